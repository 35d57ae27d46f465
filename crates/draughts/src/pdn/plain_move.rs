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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{MoveText, Role};

    /// Every pair of squares, in some positions of random games.
    fn for_every_try(check: impl Fn(&Position, Square, Square)) {
        let mut rng = fastrand::Rng::with_seed(4);
        for variant in Variant::ALL.repeat(6) {
            let mut position = Position::start(variant);
            for _ in 0..150 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position = position.after(mv);
                for from in variant.squares().filter(|_| rng.u8(..4) == 0) {
                    variant.squares().for_each(|to| check(&position, from, to));
                }
            }
        }
    }

    #[test]
    fn the_short_cut_finds_a_move_exactly_where_one_has_those_ends() {
        for_every_try(|position, from, to| {
            let variant = position.variant();
            let named = format!("{}-{}", variant.square_name(from), variant.square_name(to));
            for text in [named, format!("{:02}x{}", variant.number(from), variant.number(to))] {
                let fitting = text.parse::<MoveText>().unwrap().candidates(position);
                let only = (fitting.len() == 1).then(|| fitting[0]);
                assert_eq!(resolve(&text, position), only, "{text} in {position:?}");
            }
        });
    }

    #[test]
    fn a_step_is_legal_exactly_where_the_generator_has_it() {
        for_every_try(|position, from, to| {
            let by_man = position.piece_at(from).is_some_and(|piece| piece.role == Role::Man);
            let is_step = |mv: &Move| by_man && !mv.is_capture() && (mv.from(), mv.to()) == (from, to);
            let step = with_rules!(position.variant(), R => position.board().legal_step::<R>(from, to));
            assert_eq!(step, position.legal_moves().into_iter().find(is_step), "{position:?}");
        });
    }
}
