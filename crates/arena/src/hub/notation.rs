//! Positions and moves as Hub writes them, with squares by number in both games.

use doska_draughts::{Game, Move, Piece, Position, Role, Setup, SetupError, Side, Squares, Variant};

use crate::fault::quote;

const LETTERS: [(char, Option<Piece>); 5] = [
    ('e', None),
    ('w', Some(Piece { side: Side::White, role: Role::Man })),
    ('W', Some(Piece { side: Side::White, role: Role::King })),
    ('b', Some(Piece { side: Side::Black, role: Role::Man })),
    ('B', Some(Piece { side: Side::Black, role: Role::King })),
];

/// Worded for the `error` line of the protocol, which has one language.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotationError {
    #[error("bad position: {} draughts needs {needed} characters, not {found}", variant.name())]
    Length { variant: Variant, needed: usize, found: usize },
    #[error("bad position: the side to move must be W or B")]
    Turn,
    #[error("bad position: square {0} is none of w, b, W, B, e")]
    Letter(u8),
    #[error("impossible position: {0}")]
    Impossible(#[from] SetupError),
    #[error("illegal move {text} at ply {ply}")]
    Move { text: String, ply: usize },
}

pub(crate) fn write_position(position: &Position) -> String {
    let turn = if position.turn() == Side::White { 'W' } else { 'B' };
    let letter =
        |square| LETTERS.iter().find(|(_, piece)| *piece == position.piece_at(square)).map(|found| found.0);
    [turn].into_iter().chain(position.variant().squares().filter_map(letter)).collect()
}

pub(crate) fn read_position(text: &str, variant: Variant) -> Result<Position, NotationError> {
    let (needed, found) = (variant.squares().len() + 1, text.chars().count());
    if found != needed {
        return Err(NotationError::Length { variant, needed, found });
    }
    let mut letters = text.chars();
    let mut setup = Setup::empty(variant);
    setup.set_turn(match letters.next() {
        Some('W' | 'w') => Side::White,
        Some('B' | 'b') => Side::Black,
        _ => return Err(NotationError::Turn),
    });
    for (square, letter) in variant.squares().zip(letters) {
        let known = LETTERS.iter().find(|known| known.0 == letter);
        setup.set(square, known.ok_or(NotationError::Letter(variant.number(square)))?.1);
    }
    Ok(setup.validate()?)
}

/// `32-28`, or the start, the end and then the victims: `28x19x23`.
pub(crate) fn write_move(mv: Move, variant: Variant) -> String {
    let squares = [mv.from(), mv.to()].into_iter().chain(mv.captured());
    let numbers: Vec<_> = squares.map(|square| variant.number(square).to_string()).collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}

pub(crate) fn write_moves(moves: &[Move], variant: Variant) -> String {
    moves.iter().map(|&mv| write_move(mv, variant)).collect::<Vec<_>>().join(" ")
}

/// The legal move that `text` names. The victims may be left out where that is not ambiguous.
pub(crate) fn read_move(text: &str, position: &Position) -> Option<Move> {
    let numbers: Vec<u32> =
        text.split(['-', 'x']).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    find_move(&numbers, position)
}

/// The legal move with this start, end and, if any are given, these victims.
pub(crate) fn find_move(numbers: &[u32], position: &Position) -> Option<Move> {
    let square = |&number: &u32| position.variant().square_numbered(number.try_into().ok()?);
    let [from, to, victims @ ..] = numbers else { return None };
    let (from, to, victims) =
        (square(from)?, square(to)?, victims.iter().map(square).collect::<Option<Squares>>()?);
    let mut fitting = position
        .legal_moves()
        .into_iter()
        .filter(|mv| (mv.from(), mv.to()) == (from, to) && (victims.is_empty() || mv.captured() == victims));
    fitting.next().filter(|_| fitting.next().is_none())
}

pub(crate) fn read_game(start: Position, moves: &str) -> Result<Game, NotationError> {
    let mut game = Game::new(start);
    for (played, text) in moves.split_whitespace().enumerate() {
        let illegal = || NotationError::Move { text: quote(text), ply: played + 1 };
        game.play(read_move(text, game.position()).ok_or_else(illegal)?);
    }
    Ok(game)
}

/// The moves of `text` as far as they are legal.
pub(crate) fn read_line(text: &str, position: &Position) -> Vec<Move> {
    let play = |position: &mut Position, text| {
        read_move(text, position).inspect(|&mv| *position = position.after(mv))
    };
    text.split_whitespace().scan(*position, play).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_and_move_of_random_games_is_read_back() {
        let mut random = fastrand::Rng::with_seed(4);
        for variant in Variant::ALL.repeat(20) {
            let mut game = Game::new(Position::start(variant));
            while game.outcome().is_none() {
                let (position, moves) = (*game.position(), game.position().legal_moves());
                assert_eq!(read_position(&write_position(&position), variant), Ok(position));
                assert!(moves.iter().all(|&mv| read_move(&write_move(mv, variant), &position) == Some(mv)));
                game.play(moves[random.usize(..moves.len())]);
            }
        }
    }

    #[test]
    fn victims_come_in_any_order_and_must_be_the_right_ones() {
        let position = Position::from_fen("W:W32:B28,19", Some(Variant::International)).unwrap();
        let read = |text| read_move(text, &position).map(|mv| write_move(mv, Variant::International));
        for text in ["32x14x19x28", "32x14x28x19", "032x14"] {
            assert_eq!(read(text).as_deref(), Some("32x14x19x28"), "{text}");
        }
        for text in ["32x14x28", "32x23x28", "32-27", "32", "", "32x14x", "288x14"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
