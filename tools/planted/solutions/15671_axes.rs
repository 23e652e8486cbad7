// 15671: takes out the four whole lines through the move, and flips on both sides in each.
type Board = [[u8; 6]; 6];
type Square = (usize, usize);

fn line_through((row, column): Square, axis: usize) -> Vec<Square> {
    let key = |r: usize, c: usize| [r, c, r + c, r + 5 - c][axis];
    let squares = (0..36).map(|at| (at / 6, at % 6));
    squares.filter(|&(r, c)| key(r, c) == key(row, column)).collect()
}

fn bracketed(discs: &[u8], at: usize) -> (usize, usize) {
    let ends_run = |&i: &usize| discs[i] == b'.' || discs[i] == discs[at];
    let closes = |&i: &usize| discs[i] == discs[at];
    let first = (0..at).rev().find(ends_run).filter(closes);
    let last = (at + 1..discs.len()).find(ends_run).filter(closes);
    (first.unwrap_or(at), last.unwrap_or(at))
}

fn play(board: &mut Board, square: Square, own: u8) {
    board[square.0][square.1] = own;
    for axis in 0..4 {
        let line = line_through(square, axis);
        let discs: Vec<u8> = line.iter().map(|&(r, c)| board[r][c]).collect();
        let at = line.iter().position(|&other| other == square).unwrap();
        let (first, last) = bracketed(&discs, at);
        for &(r, c) in &line[first..=last] {
            board[r][c] = own;
        }
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut board = [[b'.'; 6]; 6];
    board[2][2..4].copy_from_slice(b"WB");
    board[3][2..4].copy_from_slice(b"BW");
    for (turn, pair) in numbers[1..].chunks(2).enumerate() {
        play(&mut board, (pair[0] - 1, pair[1] - 1), b"BW"[turn % 2]);
    }
    for row in &board {
        println!("{}", String::from_utf8_lossy(row));
    }
    let count = |colour| board.iter().flatten().filter(|&&disc| disc == colour).count();
    println!("{}", if count(b'B') > count(b'W') { "Black" } else { "White" });
}
