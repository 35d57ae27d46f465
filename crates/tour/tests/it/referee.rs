//! A validator and a brute-force search that share no code with the library.

use doska_tour::{Board, Square};

pub(crate) fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub(crate) fn square(text: &str) -> Square {
    text.parse().unwrap()
}

pub(crate) fn boards_up_to(side: u32) -> impl Iterator<Item = Board> {
    (1..=side).flat_map(move |width| (1..=side).map(move |height| Board::new(width, height).unwrap()))
}

pub(crate) fn is_leap(a: Square, b: Square) -> bool {
    (i64::from(a.file) - i64::from(b.file)).pow(2) + (i64::from(a.rank) - i64::from(b.rank)).pow(2) == 5
}

#[track_caller]
pub(crate) fn assert_tour(board: Board, start: Square, closed: bool, squares: impl Iterator<Item = Square>) {
    let (width, height) = (board.width() as usize, board.height() as usize);
    let mut seen = vec![false; width * height];
    let mut last = None;
    for square in squares {
        let (file, rank) = (square.file as usize, square.rank as usize);
        assert!(file < width && rank < height, "{board} from {start}: {square} is off the board");
        assert!(!std::mem::replace(&mut seen[file * height + rank], true), "{board}: {square} twice");
        assert!(last.map_or(square == start, |last| is_leap(last, square)), "{board}: bad move to {square}");
        last = Some(square);
    }
    assert!(!seen.contains(&false), "{board} from {start}: squares are missed");
    assert!(!closed || is_leap(last.unwrap(), start), "{board} from {start}: not closed");
}

/// Tries every continuation of `path`, and counts the tours up to `enough`. At most 64 squares.
pub(crate) fn brute_force(board: Board, path: &[Square], closed: bool, enough: u64) -> u64 {
    let squares: Vec<Square> = board.squares().collect();
    let mask = |keep: &dyn Fn(Square) -> bool| -> u64 {
        squares.iter().enumerate().filter(|&(_, &square)| keep(square)).map(|(bit, _)| 1 << bit).sum()
    };
    let leaps: Vec<u64> = squares.iter().map(|&from| mask(&|to| is_leap(from, to))).collect();
    let ends = mask(&|end| !closed || is_leap(end, path[0]));
    let here = squares.iter().position(|square| Some(square) == path.last()).unwrap();
    extend(&leaps, here, mask(&|square| !path.contains(&square)), ends, enough)
}

fn extend(leaps: &[u64], here: usize, free: u64, ends: u64, enough: u64) -> u64 {
    if free == 0 {
        return ends >> here & 1;
    }
    let bits = |set: u64| (0..leaps.len()).filter(move |bit| set >> bit & 1 == 1);
    // A square with one way in can only be the last.
    if bits(free).filter(|&bit| (leaps[bit] & (free | 1 << here)).count_ones() < 2).count() > 1 {
        return 0;
    }
    let mut found = 0;
    for next in bits(leaps[here] & free) {
        if found < enough {
            found += extend(leaps, next, free & !(1 << next), ends, enough - found);
        }
    }
    found
}
