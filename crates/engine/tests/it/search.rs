use std::time::Duration;

use doska_draughts::{Game, MoveText, Position, Variant};
use doska_endgame::Endgames;
use doska_engine::network::Instructions;
use doska_engine::{Control, Engine, Level, Limits, Options, Report, Score, Source};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(fen, None).unwrap());
    for text in moves.split_whitespace() {
        game.play(text.parse::<MoveText>().unwrap().resolve(game.position()).unwrap());
    }
    game
}

fn search(engine: &mut Engine, game: &Game, limits: Limits) -> Report {
    engine.search(game, &limits, &Control::new(), &mut |_| {})
}

fn analyse(game: &Game, limits: Limits) -> Report {
    search(&mut Engine::new(Options::analysis()), game, limits)
}

fn best_text(game: &Game, report: &Report) -> String {
    game.position().move_text(report.best_move().unwrap())
}

#[test]
fn finds_the_shot_that_punishes_an_opening_mistake() {
    let game = game("W:W31-50:B1-20", "32-28 18-23 37-32");
    let report = analyse(&game, Limits::depth(8));
    assert_eq!(best_text(&game, &report), "23-29");
    assert!(report.score().hundredths() > 50, "{}", report.score());
}

#[test]
fn proves_petrovs_triangle_by_search() {
    let report = analyse(&game("W:WKc3,Kd6,Ke3:BKh4", ""), Limits::depth(20));
    assert_eq!(report.score(), Score::win_in(7));
}

#[test]
fn knows_that_the_count_runs_out_before_the_win() {
    let shuffle = "c3-a1 h4-g5 a1-c3 g5-h4";
    let fresh = game("W:WKc3,Kd6,Kg1:BKh4", "");
    assert!(analyse(&fresh, Limits::depth(24)).score().is_decided());
    let late = game("W:WKc3,Kd6,Kg1:BKh4", &[shuffle; 7].join(" "));
    assert_eq!(late.nearest_draw().1, 2);
    assert!(analyse(&late, Limits::depth(24)).score().hundredths().abs() < 20);
}

#[test]
fn the_losing_side_takes_a_repetition() {
    let game = game("B:WKc1,Ke1,Kg1,Ka3,h2,a5:BKh8", "h8-a1 c1-d2 a1-h8 d2-c1");
    let report = analyse(&game, Limits::depth(6));
    assert_eq!((best_text(&game, &report).as_str(), report.score()), ("h8-a1", Score::DRAW));
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let game = Game::new(Position::start(Variant::International));
    let control = Control::new();
    let mut engine = Engine::new(Options { threads: 2, ..Options::default() });
    let mut stop_at_depth_five = |report: &Report| {
        if report.depth >= 5 {
            control.stop();
        }
    };
    assert_eq!(engine.search(&game, &Limits::default(), &control, &mut stop_at_depth_five).depth, 5);
    let at_once = engine.search(&game, &Limits::default(), &control, &mut |_| {});
    assert!(game.position().is_legal(at_once.best_move().unwrap()));
    assert!(at_once.nodes < 1_000_000);
}

#[test]
fn pondering_ignores_the_clock_until_the_hit() {
    let (game, control) = (Game::new(Position::start(Variant::Russian)), Control::pondering());
    let mut hit_at_depth_nine = |report: &Report| {
        if report.depth >= 9 {
            control.ponder_hit();
        }
    };
    let report = Engine::new(Options::analysis()).search(
        &game,
        &Limits::time(Duration::ZERO),
        &control,
        &mut hit_at_depth_nine,
    );
    assert_eq!(report.depth, 9);
}

#[test]
fn every_instruction_set_searches_alike() {
    for variant in Variant::ALL {
        let game = Game::new(Position::start(variant));
        let result = |instructions| {
            let report = search(
                &mut Engine::new(Options::analysis()).with_instructions(instructions),
                &game,
                Limits::depth(11),
            );
            (report.nodes, report.lines)
        };
        for instructions in Instructions::available() {
            assert_eq!(result(instructions), result(Instructions::PORTABLE), "{instructions:?}");
        }
    }
}

#[test]
fn every_line_of_whole_games_is_legal() {
    for (seed, variant) in (0..6).zip(Variant::ALL.into_iter().cycle()) {
        let level = if seed < 2 { Level::MAX } else { Level::ALL[seed as usize - 2] };
        let mut engine =
            Engine::new(Options { level, lines: 3, seed: Some(seed), hash_mib: 1, ..Options::default() });
        let mut game = Game::new(Position::start(variant));
        while game.outcome().is_none() {
            let report = search(&mut engine, &game, Limits::nodes(3000));
            assert_eq!(report.lines.len(), game.position().legal_moves().len().min(3));
            assert!(report.lines.is_sorted_by(|a, b| a.score >= b.score));
            for line in &report.lines {
                let mut continued = game.clone();
                line.moves.iter().for_each(|&mv| continued.play(mv));
            }
            game.play(report.best_line()[0]);
        }
    }
}

#[test]
fn the_weakest_level_misses_a_shot_but_hangs_nothing() {
    let shot = game("W:W31-50:B1-20", "32-28 18-23 37-32");
    let tempting = game("W:Wc3,g3:Bb6,e5", "");
    let mut choices = std::collections::HashSet::new();
    for seed in 0..20 {
        let mut engine =
            Engine::new(Options { level: Level::ALL[0], seed: Some(seed), ..Options::default() });
        let safe = best_text(&tempting, &search(&mut engine, &tempting, Limits::default()));
        assert!(["c3-b4", "g3-h4"].contains(&safe.as_str()), "{safe}");
        choices.insert(best_text(&shot, &search(&mut engine, &shot, Limits::default())));
    }
    assert!(choices.iter().filter(|&choice| choice != "23-29").count() >= 2, "{choices:?}");
}

#[test]
fn the_book_varies_and_can_be_switched_off() {
    let limits = Limits { depth: Some(3), ..Limits::time(Duration::from_secs(60)) };
    for variant in Variant::ALL {
        let game = Game::new(Position::start(variant));
        let mut engine = Engine::new(Options { seed: Some(1), ..Options::default() });
        let reports: Vec<Report> = (0..20).map(|_| search(&mut engine, &game, limits)).collect();
        assert!(reports.iter().all(|report| report.source == Source::Book));
        assert!(reports.iter().any(|report| report.best_move() != reports[0].best_move()));
        assert_eq!(analyse(&game, limits).source, Source::Search);
    }
}

#[test]
fn a_seed_set_later_works_as_one_given_at_the_start() {
    let (game, limits) = (Game::new(Position::start(Variant::International)), Limits::time(Duration::MAX));
    for level in [Level::ALL[0], Level::MAX] {
        let options = Options { level, seed: Some(7), ..Options::default() };
        let mut later = Engine::new(Options::default());
        later.set_options(options);
        let choices = |mut engine: Engine| [(); 20].map(|()| search(&mut engine, &game, limits).lines);
        assert_eq!(choices(later), choices(Engine::new(options)));
    }
}

#[test]
fn the_databases_answer_at_the_root_and_inside_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let endgames = Endgames::open(Variant::International, folder.path());
    endgames.wait();
    let mut engine = Engine::new(Options::analysis());
    engine.set_endgames(endgames);
    let won = search(&mut engine, &game("W:WK46:B1", ""), Limits::depth(1));
    assert_eq!(won.source, Source::Endgames);
    assert_eq!(won.score().plies_to_end(), Some(won.best_line().len() as u32));
    let drawn = search(&mut engine, &game("W:WK46,45:BK1", ""), Limits::depth(4));
    assert_eq!((drawn.source, drawn.score()), (Source::Endgames, Score::DRAW));
    let converting = game("W:WK46,50:B1,28", "");
    assert!(search(&mut engine, &converting, Limits::depth(1)).score().is_decided());
    assert!(!analyse(&converting, Limits::depth(1)).score().is_decided());
}
