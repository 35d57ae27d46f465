//! Hub engines that break the rules, written as shell scripts.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::{Running, contest, eventually, games, summary};

const OPTIONS: &str = "--games 2 --param1 hash=1 -o m.pdn";

/// An engine that does `on_go` when asked to move. It and a child of its own write their ids to `pids`.
pub(super) fn mock(home: &Path, on_go: &str) -> String {
    let script = format!(
        r#"cd "$(dirname "$0")"
        sleep 600 >/dev/null 2>&1 &
        echo $$ $! >> pids
        while read -r command rest; do
            case $command in
                hub) printf 'id name=Mo'; sleep 0.05; printf 'ck\r\nwait\r\n';;
                init) echo loading; echo ready;;
                ping) echo pong;;
                quit) exit;;
                go) {on_go};;
            esac
        done"#
    );
    fs::write(home.join("mock.sh"), script).unwrap();
    format!("sh '{}'", home.join("mock.sh").display())
}

pub(super) fn pids(home: &Path) -> Vec<String> {
    fs::read_to_string(home.join("pids")).unwrap().split_whitespace().map(str::to_owned).collect()
}

pub(super) fn await_death(pid: &str) {
    eventually(|| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z')).then_some(())
    });
}

/// The mock loses both games for `fault`, is restarted in between, and leaves nothing running.
fn loses_for(on_go: &str, options: &str, fault: &str, reason: &str) {
    let home = tempfile::tempdir().unwrap();
    let report =
        summary(home.path(), ["doska:1", &mock(home.path(), on_go)], &format!("{OPTIONS} {options}"));
    assert_eq!(report["wins"], 2, "{report}");
    assert_eq!([&report["forfeits"][0]["fault"], &report["forfeits"][1]["fault"]], [&json!(fault); 2]);
    let games = games(&home.path().join("m.pdn"));
    assert_eq!(
        games.iter().map(|game| game.notes(game.end()).comments.concat()).collect::<Vec<_>>(),
        [reason; 2]
    );
    assert_eq!(pids(home.path()).len(), 4);
    pids(home.path()).iter().for_each(|pid| await_death(pid));
}

#[test]
fn a_crash_loses() {
    loses_for("echo 'out of memory' >&2; exit 1", "", "crashed", "Mock quit unexpectedly: out of memory");
}

#[test]
fn a_hang_loses() {
    loses_for("trap '' TERM; sleep 600", "--timeout 0.3", "hung", "Mock stopped answering");
}

#[test]
fn an_empty_clock_loses() {
    loses_for("sleep 600", "--clock 0.2+0.01 --time1 0.1", "out-of-time", "Mock ran out of time");
}

#[test]
fn a_flood_loses() {
    loses_for("yes info", "--timeout 100", "flooded", "Mock sent a flood of messages");
}

#[test]
fn an_endless_line_loses() {
    loses_for("cat /dev/zero", "", "too-long", "Mock sent a message longer than 65536 bytes");
}

#[test]
fn an_illegal_move_loses_and_its_text_stays_text() {
    loses_for(r"printf 'done move=1-2\033c\n'", "", "illegal-move", "Mock played an illegal move: 1-2 c");
}

#[test]
fn an_error_or_no_move_loses() {
    loses_for("echo 'error message=\"no eval\"'", "", "reported", "Mock reported an error: no eval");
    loses_for("echo done", "", "bad-message", "Mock sent a malformed or untimely message: done");
}

#[test]
fn an_engine_that_cannot_start_stops_the_match_with_its_last_words() {
    let home = tempfile::tempdir().unwrap();
    let ran = contest(home.path(), ["doska:1", "sh -c 'echo no scan.ini >&2'"], OPTIONS);
    assert!(ran.status == 2 && ran.stderr.contains("quit unexpectedly: no scan.ini"), "{}", ran.stderr);
}

#[test]
fn ending_the_match_ends_a_thinking_engine_and_blames_nobody() {
    let home = tempfile::tempdir().unwrap();
    let engine = &mock(home.path(), "touch thinking; sleep 600");
    let mut running =
        Running::start(home.path(), &["match", engine, "doska:1", "--time", "500", "-o", "m.pdn"]);
    eventually(|| home.path().join("thinking").exists().then_some(()));
    let second = contest(home.path(), [engine, "doska:1"], "--time 500 -o m.pdn");
    assert!(second.stderr.contains("in use by a running match"), "{}", second.stderr);
    // SAFETY: `kill` touches no memory, and the child has not been reaped.
    unsafe { libc::kill(running.child.id() as libc::pid_t, libc::SIGTERM) };
    assert_eq!(running.status(), Some(1));
    running.output.find("No game has been played");
    pids(home.path()).iter().for_each(|pid| await_death(pid));
}

#[test]
fn an_engine_of_one_game_decides_it_or_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let engine =
        r#"sh -c 'printf "param name=variant value=normal\nwait\nready\npong\ndone\n"; cat >/dev/null'"#;
    assert_eq!(summary(home.path(), ["doska:1", engine], OPTIONS)["plan"]["variant"], "international");
    let ran = contest(home.path(), ["doska:1", engine], "--variant russian");
    assert!(ran.status == 2 && ran.stderr.contains("does not play this kind"), "{}", ran.stderr);
}
