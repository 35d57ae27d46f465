use std::fs;
use std::path::Path;

use doska_draughts::pdn::GameTree;
use serde_json::json;

use super::{BINARY, assert_dated, contest, games, summary};

const LEVELS: [&str; 2] = ["doska:3", "doska:1"];
const QUICK: &str = "--depth 4 --param hash=1 --param databases=false";
const NO_ENGINES: [&str; 2] = ["", ""];

fn rounds(path: &Path) -> Vec<u32> {
    let mut rounds: Vec<_> =
        games(path).iter().map(|game| game.tags.get("Round").unwrap().parse().unwrap()).collect();
    rounds.sort_unstable();
    rounds
}

fn start(game: &GameTree) -> String {
    game.game_to(game.end()).start().to_fen()
}

#[test]
fn each_opening_is_played_with_both_colours_to_the_end_of_the_rules() {
    for variant in ["russian", "international"] {
        let home = tempfile::tempdir().unwrap();
        let engines = [&format!("\"{BINARY}\" draughts hub"), "doska:1"];
        let report =
            summary(home.path(), engines, &format!("{QUICK} --variant {variant} --games 5 -o m.pdn"));
        let games = games(&home.path().join("m.pdn"));
        assert_eq!((games.len(), &report["games"], &report["forfeits"]), (6, &json!(6), &json!([])));
        assert!(report["wins"].as_u64() > report["losses"].as_u64(), "{report}");
        assert!(report["time"][0]["total_us"].as_u64() > Some(0) && report["elo"].is_object());
        for pair in games.chunks(2) {
            assert_eq!(start(&pair[0]), start(&pair[1]));
            assert_eq!(pair[0].tags.get("White"), pair[1].tags.get("Black"));
        }
        assert_ne!(start(&games[0]), start(&games[2]));
        games.iter().for_each(assert_dated);
        assert!(
            games
                .iter()
                .all(|game| game.variant().name() == variant && game.game_to(game.end()).outcome().is_some())
        );
    }
}

#[test]
fn results_are_the_first_engines_whatever_its_colour() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("won.fen"),
        "\u{feff}# White takes the last man\r\nW:W32:B28\r\nW:W37:B32\r\n",
    )
    .unwrap();
    let ran = contest(home.path(), LEVELS, &format!("{QUICK} --openings won.fen --games 4"));
    assert!(
        ran.stdout.contains("International draughts\nGames: 4, won 2, drawn 0, lost 2; score 50.0%"),
        "{}",
        ran.stdout
    );
    assert!(ran.stdout.contains("Pairs with 0, ½, 1, 1½ and 2 points: 0, 0, 2, 0, 0"));
    assert!(ran.stdout.contains("Adjudication: off\nForfeits: none"));
    assert_eq!(ran.stderr.matches("2-0").count(), 4);
}

#[test]
fn a_match_resumes_from_a_torn_journal_and_restores_its_pdn() {
    let home = tempfile::tempdir().unwrap();
    let (pdn, journal) = (home.path().join("m.pdn"), home.path().join("m.pdn.journal"));
    summary(home.path(), LEVELS, &format!("{QUICK} --games 4 -o m.pdn"));
    let written = fs::read_to_string(&journal).unwrap();
    fs::write(&journal, &written[..written.len() - 30]).unwrap();
    fs::remove_file(&pdn).unwrap();
    let ran = contest(home.path(), LEVELS, &format!("{QUICK} --games 8 -j 3 -o m.pdn"));
    assert!(ran.stderr.starts_with("Resuming m.pdn: 3 played, 5 to go"), "{}", ran.stderr);
    assert!(fs::read_to_string(&journal).unwrap().lines().take(4).eq(written.lines().take(4)));
    assert_eq!(rounds(&pdn), [1, 2, 3, 4, 5, 6, 7, 8]);
    fs::write(&journal, fs::read_to_string(&journal).unwrap().trim_end()).unwrap();
    let ran = contest(home.path(), LEVELS, &format!("{QUICK} --games 10 -o m.pdn"));
    assert!(ran.stderr.starts_with("Resuming m.pdn: 8 played, 2 to go"), "{}", ran.stderr);
    assert_eq!(summary(home.path(), NO_ENGINES, "--report m.pdn")["games"], 10);
}

#[cfg(unix)]
#[test]
fn the_same_command_resumes_an_interrupted_match() {
    let home = tempfile::tempdir().unwrap();
    let command = format!("match doska:3 doska:1 {QUICK} --games 100000");
    for opening in ["The games go to", "Resuming"] {
        let mut running = super::Running::start(home.path(), &command.split(' ').collect::<Vec<_>>());
        running.errors.find(opening);
        running.errors.find("Game ");
        // SAFETY: `kill` touches no memory, and the child has not been reaped.
        unsafe { libc::kill(running.child.id() as libc::pid_t, libc::SIGINT) };
        running.errors.find("The match was interrupted");
        assert_eq!(running.status(), Some(1));
    }
    let files = fs::read_dir(home.path().join("matches")).unwrap().map(|entry| entry.unwrap().path());
    let rounds = rounds(&files.min().unwrap());
    assert!(rounds.len() >= 2 && rounds.iter().copied().eq(1..=rounds.len() as u32), "{rounds:?}");
}

#[test]
fn shards_share_out_whole_pairs_and_are_reported_together() {
    let home = tempfile::tempdir().unwrap();
    let parts = [1, 2].map(|part| {
        summary(home.path(), LEVELS, &format!("{QUICK} --games 6 --shard {part}/2 -o {part}.pdn"))
    });
    assert_eq!(rounds(&home.path().join("1.pdn")), [1, 2, 5, 6]);
    assert_eq!(rounds(&home.path().join("2.pdn")), [3, 4]);
    let whole = summary(home.path(), NO_ENGINES, "--report 1.pdn 2.pdn.journal 1.pdn");
    assert_eq!(whole["games"], 6);
    assert_eq!(whole["wins"].as_u64(), parts.iter().map(|part| part["wins"].as_u64()).sum());
}

#[test]
fn the_sequential_test_stops_the_match_with_the_right_verdict() {
    for (engines, verdict) in [(LEVELS, "h1"), (["doska:1", "doska:3"], "h0")] {
        let home = tempfile::tempdir().unwrap();
        let options = format!("{QUICK} --games 2000 --sprt -20,20 -j 2 -o m.pdn");
        let report = summary(home.path(), engines, &options);
        assert!(report["sprt"]["accepted"] == verdict && report["games"].as_u64() < Some(200), "{report}");
        assert_eq!(summary(home.path(), engines, &options), report);
    }
}

#[test]
fn adjudication_is_counted_and_named() {
    let home = tempfile::tempdir().unwrap();
    let ran =
        contest(home.path(), LEVELS, &format!("{QUICK} --games 2 --fen W:WKc1:BKb8 --adjudicate-endgames"));
    assert!(ran.stdout.contains("drawn 2") && ran.stdout.contains("endgame databases: 2"), "{}", ran.stdout);
    let lopsided = "W:Wa1,c1,e1,g1,b2,d2,f2,h2:Bb8,d8,f8";
    let ran = contest(
        home.path(),
        LEVELS,
        &format!("{QUICK} --games 2 --fen {lopsided} --adjudicate-win 1,2 -o m.pdn"),
    );
    assert!(ran.stdout.contains("by scores (a win from 1 for 2 moves, from move 1): 2"), "{}", ran.stdout);
    for game in games(&home.path().join("m.pdn")) {
        assert_eq!(
            (game.plies(), game.tags.get("Result"), game.tags.get("Termination")),
            (4, Some("1-0"), Some("adjudication"))
        );
    }
}

#[test]
fn a_game_that_the_rules_end_begins_with_its_event() {
    let home = tempfile::tempdir().unwrap();
    contest(home.path(), LEVELS, &format!("{QUICK} --games 2 --fen W:Wc3:Bd4 -o m.pdn"));
    let text = fs::read_to_string(home.path().join("m.pdn")).unwrap();
    assert!(text.starts_with("[Event ") && text.matches("[Result \"1-0\"]").count() == 2, "{text}");
}

#[test]
fn a_journal_of_version_1_is_read() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("old.journal"), include_str!("../../fixtures/match-v1.journal")).unwrap();
    let report = summary(home.path(), NO_ENGINES, "--report old.journal");
    assert_eq!([&report["wins"], &report["draws"], &report["losses"]], [2, 1, 1]);
    assert_eq!(report["pairs"], json!([0, 0, 1, 1, 0]));
    assert_eq!(report["forfeits"], json!([{"game": 3, "engine": 1, "fault": "illegal-move", "text": "1-2"}]));
}

#[test]
fn what_cannot_be_played_is_refused_and_no_file_is_harmed() {
    let home = tempfile::tempdir().unwrap();
    summary(home.path(), LEVELS, &format!("{QUICK} --games 2 -o m.pdn"));
    fs::write(home.path().join("mine.pdn"), "1. 32-28 *").unwrap();
    fs::write(home.path().join("bad.fen"), "W:W31-50:B1-20\nW:W51:B1\n").unwrap();
    fs::write(home.path().join("new.journal"), "{\"format\":\"doska-match\",\"version\":2,\"plan\":7}\n")
        .unwrap();
    let before = fs::read(home.path().join("m.pdn")).unwrap();
    let cases = [
        (LEVELS, "-o mine.pdn", "mine.pdn already holds something else"),
        (LEVELS, "-o m.pdn", "belongs to a match with other engines"),
        (LEVELS, "--openings bad.fen", "bad.fen, line 2: "),
        (LEVELS, "--param1 colour=red", "doska:3 has no parameter 'colour'"),
        (LEVELS, "--shard 3/2", "'3/2' is not a valid value"),
        (["doska:6", "doska"], "", "'doska:6' is not an engine"),
        (["doska:1", "./no-such-engine"], "-o none.pdn", "there is no program './no-such-engine'"),
        (["doska:1", "dxp-listen:0"], "--nodes 5", "only a time per move"),
        (NO_ENGINES, "--report new.journal", "a later version"),
    ];
    for (engines, options, cause) in cases {
        let ran = contest(home.path(), engines, options);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{options}: {}", ran.stderr);
    }
    assert_eq!(fs::read(home.path().join("m.pdn")).unwrap(), before);
    assert_eq!(fs::read_to_string(home.path().join("mine.pdn")).unwrap(), "1. 32-28 *");
    assert!(!home.path().join("none.pdn").exists());
}
