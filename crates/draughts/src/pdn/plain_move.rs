//! A short cut for moves written as two squares, which nearly all are.

use crate::bits::MoveList;
use crate::{Move, Position, Square, Variant, with_rules};

/// The only legal move with this start and end. `None` leaves the text to [`MoveText`](crate::MoveText), which
/// gives the same answer wherever this gives one.
#[inline]
pub(super) fn resolve(text: &str, position: &Position) -> Option<Move> {
    let (from, to) = match text.as_bytes() {
        [a, b, b'-' | b'x' | b':', to @ ..] => (square(&[*a, *b], position.variant())?, to),
        [a, b'-' | b'x' | b':', to @ ..] => (square(&[*a], position.variant())?, to),
        _ => return None,
    };
    let to = square(to, position.variant())?;
    with_rules!(position.variant(), R => position.board().legal_step::<R>(from, to))
        .or_else(|| search(position, from, to))
}

#[inline(never)]
fn search(position: &Position, from: Square, to: Square) -> Option<Move> {
    let mut legal = MoveList::new();
    position.generate(&mut legal);
    let ends = Move::new(from, to, 0, false).ends();
    let mut fitting = legal.iter().copied().filter(|mv| mv.ends() == ends);
    // Only captures can share their ends.
    fitting.next().filter(|mv| !mv.is_capture() || fitting.next().is_none())
}

#[inline]
fn square(name: &[u8], variant: Variant) -> Option<Square> {
    match *name {
        [units @ b'0'..=b'9'] => variant.square_numbered(units - b'0'),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
            variant.square_numbered((tens - b'0') * 10 + (units - b'0'))
        }
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] if variant == Variant::Russian => {
            variant.square_at(file - b'a', rank - b'1')
        }
        _ => None,
    }
}
