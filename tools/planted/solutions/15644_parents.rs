// 15644: breadth first with parent pointers, along which the path is read backwards.
use std::collections::{HashMap, VecDeque};

type Position = (i32, i32);
type Parents = HashMap<Position, (Position, char)>;

fn roll(grid: &[u8], mut at: i32, step: i32) -> i32 {
    while grid[at as usize] != b'O' && grid[(at + step) as usize] != b'#' {
        at += step;
    }
    at
}

fn trace(parents: &Parents, start: Position, mut at: Position, last: char) -> String {
    let mut letters = vec![last];
    while at != start {
        let (from, letter) = parents[&at];
        letters.push(letter);
        at = from;
    }
    letters.iter().rev().collect()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let width: i32 = words[1].parse().unwrap();
    let grid = words[2..].concat().into_bytes();
    let find = |symbol| grid.iter().position(|&cell| cell == symbol).unwrap() as i32;
    let (start, hole) = ((find(b'R'), find(b'B')), find(b'O'));

    let mut parents = Parents::new();
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((now, tilts)) = queue.pop_front() {
        for (letter, step) in [('D', width), ('L', -1), ('U', -width), ('R', 1)] {
            let (mut red, mut blue) = (roll(&grid, now.0, step), roll(&grid, now.1, step));
            if blue == hole {
                continue;
            }
            if red == hole {
                let path = trace(&parents, start, now, letter);
                return println!("{tilts}\n{path}");
            }
            if red == blue && (now.0 - now.1) * step < 0 {
                red -= step;
            } else if red == blue {
                blue -= step;
            }
            let next = (red, blue);
            if tilts < 10 && next != start && !parents.contains_key(&next) {
                parents.insert(next, (now, letter));
                queue.push_back((next, tilts + 1));
            }
        }
    }
    println!("-1");
}
