// Breadth first over a table of where a lone marble stops.
use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let width: i32 = words[1].parse().unwrap();
    let grid = words[2..].concat().into_bytes();
    let find = |symbol| grid.iter().position(|&cell| cell == symbol).unwrap() as i32;
    let (hole, steps) = (find(b'O'), [-width, width, -1, 1]);

    let mut stops = vec![[0; 4]; grid.len()];
    for from in (0..grid.len()).filter(|&at| grid[at] != b'#') {
        for (way, step) in steps.iter().enumerate() {
            let mut at = from as i32;
            while at != hole && grid[(at + step) as usize] != b'#' {
                at += step;
            }
            stops[from][way] = at;
        }
    }

    let mut seen = [0u128; 100];
    let mut queue = VecDeque::from([(find(b'R'), find(b'B'), 1)]);
    while let Some((red, blue, tilts)) = queue.pop_front() {
        for (way, step) in steps.iter().enumerate() {
            let (mut r, mut b) = (stops[red as usize][way], stops[blue as usize][way]);
            if b == hole {
                continue;
            }
            if r == hole {
                return println!("{tilts}");
            }
            if r == b && (red - blue) * step < 0 {
                r -= step;
            } else if r == b {
                b -= step;
            }
            if seen[r as usize] >> b & 1 == 0 {
                seen[r as usize] |= 1 << b;
                queue.push_back((r, b, tilts + 1));
            }
        }
    }
    println!("-1");
}
