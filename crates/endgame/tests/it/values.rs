//! The values in the tables.

use doska_draughts::{Position, Variant};
use doska_endgame::{Endgames, Material, Theory, Totals, Wdl, built_in_pieces};

use crate::{built_in, russian};

#[test]
fn totals_match_those_of_independent_solvers() {
    let expected = [
        (Variant::Russian, 2, [1_291, 1_507, 690], 13),
        (Variant::Russian, 3, [67_475, 95_144, 33_413], 25),
        (Variant::Russian, 4, [2_409_393, 2_544_014, 1_255_909], 86),
        (Variant::International, 2, [3_205, 3_678, 1_962], 17),
        (Variant::International, 3, [265_795, 394_163, 146_342], 33),
    ];
    for (variant, pieces, [wins, draws, losses], longest) in expected {
        let tables = built_in(variant).tables().into_iter().filter(|table| table.material.pieces() == pieces);
        let totals: Totals = tables.map(|table| table.totals).sum();
        assert_eq!(totals, Totals { wins, draws, losses, longest: Some(longest) });
    }
}

#[test]
fn classic_wins_have_their_known_lengths() {
    for (fen, plies) in [("W:WKc3,Kd6,Ke3:BKh4", 7), ("W:WKa1,Kc1,Kc3:BKb8", 23), ("B:WKa5:BKf6,Ke3,Kd6", 7)]
    {
        let theory = built_in(Variant::Russian).probe(&russian(fen));
        assert_eq!(theory, Some(Theory { wdl: Wdl::Win, plies: Some(plies) }), "{fen}");
    }
}

#[test]
fn a_probe_agrees_with_its_successors_through_a_cache_of_two_pages() {
    let root = tempfile::tempdir().unwrap();
    let variant = Variant::International;
    let endgames = Endgames::with_cache(variant, root.path(), 8192);
    endgames.wait();
    let mut rng = fastrand::Rng::with_seed(1);
    for material in Material::up_to(built_in_pieces(variant)).repeat(20) {
        let position = material.random_position(variant, &mut rng).unwrap();
        let theory = endgames.probe(&position).unwrap();
        let next = position.legal_moves().into_iter().map(|mv| endgames.probe(&position.after(mv)).unwrap());
        let next: Vec<_> = next.collect();
        assert_eq!(theory.wdl, next.iter().map(|next| -next.wdl).max().unwrap_or(Wdl::Loss), "{position:?}");
        let lengths =
            next.iter().filter(|next| -next.wdl == theory.wdl).filter_map(|next| Some(next.plies? + 1));
        let plies = match theory.wdl {
            Wdl::Win => lengths.min(),
            Wdl::Draw => None,
            Wdl::Loss => lengths.max().or(Some(0)),
        };
        assert_eq!(theory.plies, plies, "{position:?}");
        if !position.legal_moves().iter().any(|mv| mv.is_capture()) {
            assert_eq!(endgames.quiet_wdl(position.board()), Some(theory.wdl));
        }
    }
}

#[test]
fn what_the_tables_do_not_cover_has_no_value() {
    let endgames = built_in(Variant::Russian);
    assert_eq!(endgames.probe(&russian("W:WKa1,Kc1,Ke1,Kg1:BKb8")), None);
    assert_eq!(endgames.quiet_wdl(Position::start(Variant::Russian).board()), None);
    assert_eq!(built_in(Variant::International).probe(&russian("W:WKa1:BKb8")), None);
    assert_eq!(Endgames::none(Variant::Russian).probe(&russian("W:WKa1:BKb8")), None);
}
