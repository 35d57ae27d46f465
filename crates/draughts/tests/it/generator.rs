//! Seeded properties of the generator, routes and notation on random positions.

use std::collections::BTreeSet;

use doska_draughts::{MoveText, Piece, Position, Role, Setup, Side, Variant};
use fastrand::Rng;

use crate::plain;

fn random_positions(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let attempt = move || {
        let mut setup = Setup::empty(rng.choice(Variant::ALL).unwrap());
        let (density, kings) = (rng.f32() * 0.7, rng.f32().powi(2));
        let whites = rng.f32();
        for square in setup.variant().squares() {
            let side = if rng.f32() < whites { Side::White } else { Side::Black };
            let king = rng.f32() < kings || setup.variant().crowning_row(side).contains(square);
            let piece = Piece { side, role: if king { Role::King } else { Role::Man } };
            setup.set(square, (rng.f32() < density).then_some(piece));
        }
        setup.set_turn(rng.choice(Side::ALL).unwrap());
        setup.validate().ok()
    };
    std::iter::repeat_with(attempt).flatten().take(count)
}

#[test]
fn the_fast_generator_agrees_with_the_plain_one() {
    for position in random_positions(1, 20_000) {
        let legal = position.legal_moves();
        let found: BTreeSet<_> =
            legal.iter().map(|mv| (mv.from(), mv.to(), mv.captured().collect(), mv.crowns())).collect();
        assert_eq!(found, plain::moves(&position), "{position:?}");
        assert_eq!(found.len(), legal.len(), "{position:?}");
        assert_eq!(position.can_move(), !legal.is_empty(), "{position:?}");
    }
}

#[test]
fn hundreds_of_captures_are_all_listed_and_counted() {
    let fen = "W:WK1,K6,K16,K26,K35,K36,K45,K49,K50:B7,8,11,13,15,19,20,21,24,29,30,31,33,38,41,42";
    let position = Position::from_fen(fen, None).unwrap();
    let legal = position.legal_moves();
    assert_eq!((legal.len(), plain::moves(&position).len()), (385, 385));
    let replies: usize = legal.iter().map(|&mv| position.after(mv).legal_moves().len()).sum();
    assert_eq!(position.perft(2), replies as u64);
}

#[test]
fn bulk_counting_agrees_with_generation() {
    fn slow_perft(position: &Position, depth: u32) -> u64 {
        if depth == 0 {
            1
        } else {
            position.legal_moves().iter().map(|&mv| slow_perft(&position.after(mv), depth - 1)).sum()
        }
    }
    for (index, position) in random_positions(2, 4_000).enumerate() {
        let depth = index as u32 % 4;
        assert_eq!(position.perft(depth), slow_perft(&position, depth), "{position:?}");
    }
}

#[test]
fn every_written_move_and_position_reads_back() {
    for position in random_positions(3, 4_000) {
        assert_eq!(Position::from_fen(&position.to_fen(), Some(position.variant())), Ok(position));
        for mv in position.legal_moves() {
            let text = position.move_text(mv);
            assert_eq!(
                text.parse::<MoveText>().unwrap().resolve(&position),
                Ok(mv),
                "{text} in {position:?}"
            );
            let shown: MoveText = position.display_move(mv).parse().unwrap();
            assert!(shown.candidates(&position).contains(&mv), "{text} in {position:?}");
            assert_eq!(position.route(mv).captured().len(), mv.captured().len());
            assert_eq!(position.route(mv).squares().len(), mv.captured().len().max(1) + 1);
            assert!(position.after(mv).to_setup().validate().is_ok());
        }
    }
}
