//! Studying a collection, as both front ends do it.

use std::fs;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use doska_app::board::Input;
use doska_app::study::{Action, DrillStage, GameView, Study};
use doska_app::{Folders, Language};
use tempfile::TempDir;

const LANG: Language = Language::English;
const FIRST: &str =
    "[White \"Ivanov\"] [Result \"1-0\"]\n1.cd4 fg5 {[%clk 0:10:00] sharp} (1... ba5) 1:0\n\n";
const SECOND: &str = "[White \"Petrov\"] [Result \"0-1\"]\n1.cd4 ba5 0:1\n\n[GameType \"21\"] *\n";
/// White's second move allows a combination that wins two men, and Black misses it.
const MISSED_SHOT: &str = "1. 32-28 18-23 2. 37-32 12-18 *";

struct Bench {
    study: Study,
    woken: Receiver<()>,
    home: TempDir,
}

impl Bench {
    fn new(text: &str) -> Bench {
        let home = tempfile::tempdir().unwrap();
        let (path, folders) = (home.path().join("games.pdn"), Folders::under(home.path()));
        fs::write(&path, text).unwrap();
        let (wake, woken) = mpsc::channel();
        let waker = Arc::new(move || wake.send(()).unwrap_or_default());
        let study =
            Study::from_file(LANG, &path, text.as_bytes(), Default::default(), &folders, waker).unwrap();
        Bench { study, woken, home }
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Bench {
        actions.into_iter().for_each(|action| self.study.update(LANG, action).unwrap());
        self
    }

    fn play(&mut self, text: &str) -> &mut Bench {
        self.act([Action::Board(Input::Text(text.into()))])
    }

    fn game(&self) -> GameView {
        self.study.view(LANG).game.unwrap()
    }

    fn notation(&self) -> String {
        self.game().notation.into_iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    fn wait_until(&mut self, is_ready: impl Fn(&GameView) -> bool) -> GameView {
        while !is_ready(&self.game()) {
            self.woken.recv_timeout(Duration::from_secs(120)).unwrap();
            self.study.tick(LANG);
        }
        self.game()
    }

    fn drill_stage(&mut self) -> DrillStage {
        let stage = |game: &GameView| game.drill.as_ref().unwrap().stage;
        stage(&self.wait_until(|game| stage(game) != DrillStage::Checking))
    }
}

fn collection() -> Bench {
    Bench::new(&[FIRST, SECOND].concat())
}

#[test]
fn the_list_is_searched_and_says_why_a_game_does_not_open() {
    let mut bench = collection();
    let rows = bench.act([Action::Search("PETR".into())]).study.view(LANG).list.rows;
    assert_eq!(rows.iter().map(|row| (row.index, row.result)).collect::<Vec<_>>(), [(1, "0-1")]);
    let refusal = bench.study.update(LANG, Action::Open(2)).unwrap_err();
    assert_eq!(refusal, "line 7: this is English draughts, which Doska does not play");
}

#[test]
fn moves_and_variations_are_stepped_through() {
    let mut bench = collection();
    let game = bench.act([Action::Open(0), Action::End]).game();
    assert_eq!((game.comment.as_str(), game.clock.as_deref()), ("sharp", Some("0:10:00")));
    assert_eq!(bench.act([Action::NextVariation]).game().board.last_move.unwrap().text, "B6-A5");
    assert_eq!(bench.study.game_so_far().unwrap().moves().len(), 2);
    bench.act([Action::Start]).play("cd4").act([Action::NextGame]);
    assert_eq!((bench.game().title.as_str(), bench.study.view(LANG).unsaved), ("Petrov – Black, 0-1", false));
}

#[test]
fn changes_are_made_and_undone() {
    let mut bench = collection();
    bench.act([Action::Open(0)]).play("ab4").act([Action::Mark("!?".into()), Action::Promote]);
    assert_eq!(bench.notation(), "1. a3-b4!? ( 1. c3-d4 f6-g5 sharp ( 1... b6-a5 ) )");
    assert_eq!(bench.act([Action::Delete]).notation(), "1. c3-d4 f6-g5 sharp ( 1... b6-a5 )");
    assert!(bench.act([Action::Undo, Action::Undo]).notation().starts_with("1. c3-d4 ( 1. a3-b4!? )"));
}

#[test]
fn saving_keeps_the_other_games_and_anothers_changes() {
    let mut bench = collection();
    let path = bench.study.path().unwrap().to_owned();
    bench.act([Action::Open(0), Action::End, Action::Comment("a } b".into()), Action::List]);
    bench.study.save(LANG, &path).unwrap();
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("f6-g5 {[%clk 0:10:00]} {a &#125; b}") && saved.ends_with(SECOND), "{saved}");

    fs::write(&path, "edited elsewhere").unwrap();
    bench.act([Action::Open(1), Action::Comment("mine".into())]);
    assert!(bench.study.save(LANG, &path).unwrap_err().contains("changed by another program"));
    assert!(bench.study.rescue(LANG).unwrap().contains("study-1.pdn"));
    let rescued = Folders::under(bench.home.path()).data().join("unsaved/study-1.pdn");
    assert!(fs::read_to_string(rescued).unwrap().contains("{mine}"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "edited elsewhere");
}

#[test]
fn analysis_gives_lines_and_what_the_collection_plays() {
    let mut bench = collection();
    bench.act([Action::Open(0), Action::Forward, Action::Analyse(true)]);
    let analysis =
        bench.wait_until(|game| game.analysis.as_ref().unwrap().lines.len() == 3).analysis.unwrap();
    assert!(analysis.lines[0].text.starts_with("1... "));
    let played: Vec<_> = analysis.played.iter().map(|mv| (mv.text.as_str(), mv.games, mv.score)).collect();
    assert_eq!(played, [("b6-a5", 1, Some(100)), ("f6-g5", 1, Some(0))]);
}

#[test]
fn analysis_quotes_the_endgame_tables() {
    let mut bench = Bench::new("[FEN \"W:WKc3,Kd6,Ke3:BKh4\"] *");
    let game = bench
        .act([Action::Analyse(true)])
        .wait_until(|game| game.analysis.as_ref().unwrap().verdict.is_some());
    assert_eq!(game.analysis.unwrap().verdict.unwrap(), "White wins in 4 moves");
}

#[test]
fn a_missed_combination_is_tried_again_to_its_end() {
    let mut bench = Bench::new(MISSED_SHOT);
    let review =
        bench.act([Action::Review(Some(0.01))]).wait_until(|game| game.review.is_some()).review.unwrap();
    assert!(bench.study.view(LANG).unsaved, "the annotations are not in the file yet");
    assert_eq!(review.totals[1], "Black: 1 missed combination");
    assert!(bench.notation().contains("( 2... 23-29"), "{}", bench.notation());

    bench.act([Action::Goto(review.points[3].node), Action::TryAgain]);
    assert_eq!(bench.play("12-18").drill_stage(), DrillStage::Wrong);
    assert_eq!(bench.play("20-25").drill_stage(), DrillStage::Wrong);
    while let Some(step) = Some(bench.game().drill.unwrap()).filter(|drill| drill.stage != DrillStage::Solved)
    {
        let moves = bench.game().board.moves;
        let wanted = ["23-29", "20:29", "17-22", "19:26"]
            .into_iter()
            .find_map(|start| moves.iter().find(|mv| mv.text.starts_with(start)));
        assert_ne!(bench.play(&wanted.expect(&step.feedback).text).drill_stage(), DrillStage::Wrong);
    }
    assert_eq!(bench.game().board.last_move.unwrap().captured.len(), 3);

    let revealed = bench.act([Action::NextExercise, Action::Reveal]).game();
    assert_eq!((revealed.board.arrows.len(), revealed.board.turned), (1, false));
    assert_eq!(bench.act([Action::NextExercise]).game().drill, None);
}
