//! Draughts positions and moves.

use doska_app::wording;
use doska_draughts::{Move, MoveText, Position, ResolveError, Variant};

use crate::check_wording;

/// A FEN that is read is written as the same position, and each of its moves is read as it is written.
pub fn fen(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    for variant in [None, Some(Variant::Russian), Some(Variant::International)] {
        match Position::from_fen(&text, variant) {
            Ok(position) => {
                assert_eq!(Position::from_fen(&position.to_fen(), Some(position.variant())), Ok(position));
                position.legal_moves().into_iter().for_each(|mv| check_written_move(&position, mv));
            }
            Err(error) => check_wording(|lang| wording::fen_error(lang, &error)),
        }
    }
}

fn check_written_move(position: &Position, mv: Move) {
    let text = position.move_text(mv);
    assert_eq!(text.parse::<MoveText>().map(|read| read.resolve(position)), Ok(Ok(mv)), "{text}");
}

/// A FEN, then a typed move on each line. Each is a legal move, or is refused with a reason.
pub fn moves(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let mut lines = text.lines();
    let start = lines.next().and_then(|fen| Position::from_fen(fen, None).ok());
    let mut position = start.unwrap_or(Position::start(Variant::ALL[data.len() % 2]));
    for typed in lines.filter_map(|line| line.parse::<MoveText>().ok()) {
        match typed.resolve(&position) {
            Ok(mv) => {
                assert!(position.is_legal(mv));
                position = position.after(mv);
            }
            Err(ResolveError::Ambiguous(moves)) => {
                assert!(moves.len() > 1 && moves.iter().all(|&mv| position.is_legal(mv)));
            }
            Err(refusal) => check_wording(|_| refusal.to_string()),
        }
    }
}
