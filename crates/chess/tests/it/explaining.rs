use doska_chess::{PieceMoves, Promotion, Square};

use crate::{EXAMPLE, position};

fn piece(text: &str, square: &str) -> PieceMoves {
    let pieces = position(text).explain(Promotion::FourMoves).pieces;
    pieces.into_iter().find(|piece| piece.square.to_string() == square).unwrap()
}

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn reasons(text: &str, square: &str) -> Vec<String> {
    let restrictions = piece(text, square).restrictions;
    restrictions
        .iter()
        .map(|it| format!("{}: {:?} by {}", names(&it.squares), it.obstacle, names(&it.by)))
        .collect()
}

#[test]
fn a_check_and_the_moves_that_answer_it() {
    assert_eq!(names(&position(EXAMPLE).explain(Promotion::FourMoves).checkers), "b4");
    let moves: Vec<_> = piece(EXAMPLE, "f4").moves.iter().map(|it| (it.to.to_string(), it.capture)).collect();
    assert_eq!(moves, [("b4".to_owned(), true), ("d2".to_owned(), false)]);
    assert_eq!(reasons(EXAMPLE, "c2"), ["c4: Check by b4"]);
    assert_eq!(reasons(EXAMPLE, "e1"), ["d2: Attacked by b4"]);
}

#[test]
fn a_pin_names_the_pinner_and_the_line() {
    let fen = "4k3/8/8/8/1b6/8/3R4/4K3";
    let pin = piece(fen, "d2").pin.unwrap();
    assert_eq!((names(&[pin.by, pin.king]), names(&pin.line)), ("b4 e1".to_owned(), "c3 d2".to_owned()));
    assert!(reasons(fen, "d2")[0].ends_with("Pinned by b4"));
}

#[test]
fn a_pinned_piece_in_check_has_both_reasons() {
    assert_eq!(reasons("4r3/8/8/8/8/3p1n2/4P3/4K3", "e2"), ["e4 e3: Check by f3", "d3 f3: Pinned by e8"]);
}

#[test]
fn the_rarer_reasons() {
    assert_eq!(reasons("k7/8/8/8/8/8/8/R7", "a1"), ["a8: KingCapture by a8"]);
    assert_eq!(reasons("4k3/8/8/r2pP2K/8/8/8/8 w - d6", "e5"), ["d6: EnPassantExposes by a5"]);
    assert_eq!(reasons("4k3/8/8/8/8/8/8/r3K3", "e1"), ["d1 f1: Attacked by a1"]);
}
