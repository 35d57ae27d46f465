//! Winning within the draw rules.

use std::cell::Cell;

use doska_draughts::{Game, Move, Outcome, Side, Variant};
use doska_endgame::{Appraisal, Conversion, Endgames, Material, Wdl, built_in_pieces};

use crate::{built_in, game};

fn appraise(endgames: &Endgames, game: &Game) -> Appraisal {
    endgames.appraise(game, &|| false).unwrap()
}

/// Plays to the end: White by the tables, Black by `defence`.
fn play_out(endgames: &Endgames, game: &mut Game, mut defence: impl FnMut(&Appraisal) -> Move) -> Outcome {
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let appraisal = appraise(endgames, game);
        game.play(if game.position().turn() == Side::White { best(&appraisal) } else { defence(&appraisal) });
    }
}

fn best(appraisal: &Appraisal) -> Move {
    appraisal.best_moves().next().unwrap()
}

#[test]
fn promises_are_kept_to_the_ply() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut kept = 0;
    for variant in Variant::ALL {
        let endgames = built_in(variant);
        for material in Material::up_to(built_in_pieces(variant)).repeat(20) {
            let start = Game::new(material.random_position(variant, &mut rng).unwrap());
            let Appraisal { theory, conversion, .. } = appraise(endgames, &start);
            let (Wdl::Win, Some(Conversion::InTime { plies })) = (theory.wdl, conversion) else { continue };
            let mut game = start.clone();
            assert_eq!(play_out(endgames, &mut game, best), Outcome::Win(Side::White), "{start:?}");
            assert_eq!(game.moves().len(), plies.into(), "{start:?}");
            let erratic = |appraisal: &Appraisal| appraisal.moves[rng.usize(..appraisal.moves.len())].mv;
            assert_eq!(
                play_out(endgames, &mut start.clone(), erratic),
                Outcome::Win(Side::White),
                "{start:?}"
            );
            kept += 1;
        }
    }
    assert!(kept > 400, "only {kept} wins were promised");
}

#[test]
fn a_win_becomes_too_long_when_moves_are_wasted() {
    let endgames = built_in(Variant::Russian);
    let mut game = game("W:WKa1,Kc1,Kc3:BKb8");
    assert_eq!(appraise(endgames, &game).conversion, Some(Conversion::InTime { plies: 23 }));
    while matches!(appraise(endgames, &game).conversion, Some(Conversion::InTime { .. })) {
        let appraisal = appraise(endgames, &game);
        let slowest = appraisal.moves.iter().rfind(|ranked| ranked.theory.wdl == Wdl::Win);
        game.play(slowest.map_or(best(&appraisal), |ranked| ranked.mv));
    }
    let appraisal = appraise(endgames, &game);
    assert_eq!((appraisal.theory.wdl, appraisal.conversion), (Wdl::Loss, Some(Conversion::TooLong)));
    assert!(matches!(play_out(endgames, &mut game, best), Outcome::Draw(_)));
}

#[test]
fn in_a_drawn_ending_all_and_only_the_drawing_moves_are_best() {
    let appraisal = appraise(built_in(Variant::Russian), &game("B:WKc1,Ke1,Kh4:BKa1"));
    assert_eq!((appraisal.theory.wdl, appraisal.conversion), (Wdl::Draw, None));
    assert!(appraisal.moves.iter().all(|ranked| (ranked.rank == 0) == (ranked.theory.wdl == Wdl::Draw)));
    assert!(appraisal.moves.iter().any(|ranked| ranked.rank > 0));
}

/// Five-piece tables keep no distances, so here the winner has to find its own way.
#[test]
fn four_kings_beat_one_without_distances() {
    let root = tempfile::tempdir().unwrap();
    crate::install_four_kings(root.path());
    let endgames = Endgames::open(Variant::Russian, root.path());
    let mut game = game("W:WKc1,Ke1,Kg1,Kh2:BKa1");
    let appraisal = appraise(&endgames, &game);
    assert_eq!((appraisal.theory.wdl, appraisal.theory.plies), (Wdl::Win, None));
    assert_eq!(appraisal.conversion, Some(Conversion::Unknown), "no promise without a proof");
    assert_eq!(play_out(&endgames, &mut game, best), Outcome::Win(Side::White));
}

#[test]
fn a_proof_that_outgrows_its_budget_promises_nothing_and_keeps_the_win() {
    let (endgames, game) = (built_in(Variant::Russian), game("W:WKa1,Kc1,Kc3:BKb8"));
    let within = |positions| endgames.appraise_within(&game, positions, &|| false).unwrap();
    assert_eq!(within(250_000).conversion, Some(Conversion::InTime { plies: 23 }));
    let cut_short = within(100);
    assert_eq!(
        (cut_short.conversion, cut_short.moves[0].theory.plies),
        (Some(Conversion::Unknown), Some(23))
    );
}

#[test]
fn looking_for_progress_keeps_to_the_budget_and_heeds_a_stop() {
    let root = tempfile::tempdir().unwrap();
    crate::install_four_kings(root.path());
    let (endgames, game) = (Endgames::open(Variant::Russian, root.path()), game("W:WKc1,Ke1,Kg1,Kh2:BKa1"));
    let polls = Cell::new(0);
    let stop_after = |allowed: u32| {
        let polls = &polls;
        polls.set(0);
        move || polls.replace(polls.get() + 1) >= allowed
    };
    let bounded = endgames.appraise_within(&game, 1000, &stop_after(u32::MAX)).unwrap();
    assert!(polls.get() <= 4, "it neither looks far ahead nor waits for a slice");
    assert!(bounded.moves.iter().all(|ranked| ranked.rank > 0 || ranked.theory.wdl == Wdl::Win));

    endgames.appraise_within(&game, 100_000, &stop_after(0)).unwrap();
    assert_eq!(polls.get(), 1, "with no slice to wait for, it is the look ahead that asks");
}
