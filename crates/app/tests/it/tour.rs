//! The knight's tour lesson, with no front end.

use std::time::{Duration, Instant};

use doska_app::Language::{self, English};
use doska_app::tour::{Action, Lesson, Mode, Tone, TraceKind, View, help};
use doska_tour::{Format, Method, Square};

const SAVED: &str = include_str!("../../../tour/tests/fixtures/version-1.txt");
/// Shuts in the corner a1, and ends there.
const INTO_A_CORNER: &str = "b3 d4 c2 a1";

fn lesson(actions: impl IntoIterator<Item = Action>) -> Lesson {
    let mut lesson = Lesson::default();
    apply(&mut lesson, actions);
    lesson
}

fn apply(lesson: &mut Lesson, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| lesson.update(action, English).unwrap());
}

fn typed(squares: &str) -> impl Iterator<Item = Action> {
    squares.split(' ').map(|square| Action::Type(square.into()))
}

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

/// Runs on a clock of its own until nothing moves, and gives every view on the way.
fn run(lesson: &mut Lesson) -> Vec<View> {
    let (mut now, mut views) = (Instant::now(), Vec::new());
    while let Some(wait) = lesson.tick(now) {
        now += wait;
        views.push(lesson.view(English));
        std::thread::yield_now();
    }
    views.push(lesson.view(English));
    views
}

#[test]
fn the_user_moves_with_hints_and_undo() {
    let mut lesson = lesson(typed("a1").chain([Action::SetHint(true)]));
    let hints: Vec<_> =
        lesson.view(English).candidates.iter().map(|it| (it.square.to_string(), it.onward)).collect();
    assert_eq!(hints, [("b3".into(), Some(5)), ("c2".into(), Some(5))]);
    for (square, refusal) in
        [("b2", "b2 is not a knight's move from a1"), ("a1", "a1 was already visited at step 1")]
    {
        assert_eq!(lesson.update(Action::Type(square.into()), English).unwrap_err(), refusal);
    }
    apply(&mut lesson, [Action::Undo].into_iter().chain(typed(INTO_A_CORNER)));
    assert!(lesson.view(English).status.text.starts_with("Dead end on a1, with 60 squares unvisited"));
    assert!(lesson.view(Language::Russian).status.text.starts_with("Тупик на a1: не пройдено 60 полей"));
}

#[test]
fn auto_waits_for_a_square_and_carries_on_from_the_path() {
    let mut lesson = lesson(typed("e4 f6").chain([Action::SetAuto(true)]));
    assert_eq!(lesson.tick(Instant::now()), None);
    apply(&mut lesson, typed("h7"));
    let end = run(&mut lesson).pop().unwrap();
    assert_eq!(
        (names(&end.path[..3]), end.path.len(), end.status.tone),
        ("e4 f6 h7".into(), 64, Tone::Success)
    );
    assert!(lesson.export(Format::Saved, English).unwrap().contains("e4 f6 h7"));
}

#[test]
fn auto_takes_back_the_fewest_moves_in_sight() {
    let mut lesson = lesson(typed(INTO_A_CORNER).chain([Action::SetAuto(true)]));
    let views = run(&mut lesson);
    assert!(views.iter().any(|view| view.status.text == "This path cannot be completed."));
    let turn = views.iter().find(|view| names(&view.abandoned) == "d4 c2 a1").unwrap();
    assert_eq!(names(&turn.path), "b3 d4");
    assert_eq!(views.last().unwrap().remark, "Moves taken back: 2. No tour keeps more of your path.");
    assert_eq!(views.last().unwrap().path.len(), 64);
}

#[test]
fn auto_can_be_switched_off_and_explains_a_hopeless_start() {
    let mut lesson =
        lesson([Action::Resize("5x5".into()), Action::SetAuto(true)].into_iter().chain(typed("b1")));
    let end = run(&mut lesson).pop().unwrap();
    assert!(end.path.is_empty() && end.remark.contains("13 dark squares but only 12 light"));
    apply(&mut lesson, typed("a1"));
    assert!(lesson.update(Action::Type("b3".into()), English).is_err());
    apply(&mut lesson, [Action::SetAuto(false)].into_iter().chain(typed("b3")));
    assert_eq!(names(&run(&mut lesson)[0].path), "a1 b3");
}

#[test]
fn the_examples_are_as_the_help_says() {
    for method in [Method::Backtrack, Method::Warnsdorff] {
        let views = run(&mut lesson([Action::SetMethod(method), Action::Example]));
        let end = views.last().unwrap();
        assert_eq!(end.status.tone, Tone::Success);
        let (side, start, steps, backtracks) = (end.board.width(), end.path[0], end.steps, end.backtracks);
        for lang in Language::ALL {
            let facts = [
                format!("{side}×{side} "),
                format!(" {start}"),
                format!(" {steps} "),
                format!(" {backtracks} "),
            ];
            assert!(help(lang).lines().any(|line| facts.iter().all(|fact| line.contains(fact))), "{facts:?}");
        }
        let stuck =
            views.iter().position(|view| view.trace.last().unwrap().kind == TraceKind::DeadEnd).unwrap();
        let turn = views[stuck..].iter().find(|view| !view.candidates.is_empty()).unwrap();
        assert_eq!(turn.path.last().copied(), views[stuck].fork);
        assert_eq!(turn.abandoned.last(), views[stuck].path.last());
    }
}

#[test]
fn a_search_pauses_steps_and_speeds_up() {
    let mut lesson =
        lesson([Action::Open(Mode::Search), Action::Type("a1".into()), Action::Step, Action::Step]);
    let now = Instant::now();
    assert_eq!((lesson.tick(now), lesson.view(English).steps), (None, 2));
    apply(&mut lesson, [Action::SetPaused(false), Action::SetSpeed(0)]);
    assert_eq!(lesson.tick(now), Some(Duration::from_secs(1)));
    apply(&mut lesson, [Action::SetSpeed(99)]);
    let views = run(&mut lesson);
    assert_eq!((views.len(), views[1].steps), (2, 63));
    assert_eq!(views[1].trace.last().unwrap().call, "is_tour(64) = true");
}

#[test]
fn the_jet_knight_ends_with_a_row_for_each_start() {
    let mut lesson = lesson([Action::Resize("5x5".into()), Action::Open(Mode::Jet)]);
    let views = run(&mut lesson);
    assert!(views.len() > 25);
    let end = views.last().unwrap();
    assert_eq!(end.attempts.len(), 25);
    assert!(end.status.text.starts_with("Starts with a tour: 13 of 25"));
    apply(&mut lesson, [Action::Open(Mode::Path)]);
    assert_eq!(lesson.view(English).tour[0].to_string(), "e5");
}

#[test]
fn bad_input_keeps_the_tour_in_hand() {
    let mut lesson = Lesson::default();
    assert!(lesson.export(Format::Saved, English).unwrap_err().contains("no tour yet"));
    lesson.load(SAVED.as_bytes(), English).unwrap();
    let lengths: Vec<_> = run(&mut lesson).iter().map(|view| view.path.len()).collect();
    assert_eq!(lengths, (1..=12).collect::<Vec<_>>());
    for size in ["0x5", "101x3", "big"] {
        assert!(lesson.update(Action::Resize(size.into()), English).is_err());
    }
    assert_eq!(lesson.load(b"a1 b3 b4", English).unwrap_err(), "step 3: b4 is not a knight's move from b3");
    apply(&mut lesson, [Action::Resize("6x6".into())]);
    assert_eq!(lesson.export(Format::Saved, English).unwrap(), SAVED);
}

#[test]
fn a_snapshot_of_version_1_restores_the_lesson() {
    let snapshot = include_str!("../fixtures/tour-lesson-1.json").trim();
    let lesson = Lesson::restore(snapshot).unwrap();
    let view = lesson.view(English);
    assert_eq!((view.mode, view.paused, view.steps + view.backtracks), (Mode::Search, true, 30));
    assert_eq!(lesson.snapshot(), snapshot);
    assert!(Lesson::restore(&snapshot.replace("b3", "b4")).is_none());
}
