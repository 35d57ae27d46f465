//! A Hub engine as the opponent in the full-screen game.

use std::path::Path;

use super::misbehaving::{await_death, mock, pids};
use super::{BINARY, eventually};
use crate::support::pty::Terminal;

/// A game in which `engine` has White, and moves first.
fn play(home: &Path, engine: &str, options: &[&str]) -> Terminal {
    let arguments = ["draughts", "play", "--side", "black", "--level", "1", "--engine", engine];
    Terminal::start(home, &[&arguments, options].concat())
}

#[test]
fn the_engines_move_and_name_are_shown_and_it_ends_with_the_program() {
    let home = tempfile::tempdir().unwrap();
    let engine = mock(home.path(), "echo done move=35-30");
    let mut terminal = play(home.path(), &engine, &["--variant", "international"]);
    terminal.wait_for("35-30").wait_for("Mock").signal(libc::SIGTERM).wait_for_exit();
    pids(home.path()).iter().for_each(|pid| await_death(pid));
}

#[test]
fn an_engine_is_told_which_game_to_play() {
    let home = tempfile::tempdir().unwrap();
    let engine = format!("'{BINARY}' draughts hub --param level=1");
    play(home.path(), &engine, &["--fen", "W:Wc3:Bd4,h8"])
        .wait_for("C3:E5")
        .wait_for(concat!("Doska ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_failure_is_explained_and_our_engine_plays_on() {
    let home = tempfile::tempdir().unwrap();
    let engine = mock(home.path(), "echo done move=1-2");
    let mut terminal = play(home.path(), &engine, &["--fen", "W:Wc3:Bd4,h8"]);
    terminal.wait_for("C3:E5").wait_for("Mock played an illegal move: 1-2");
}

#[test]
fn an_engine_that_ignores_stop_does_not_hold_up_leaving() {
    let home = tempfile::tempdir().unwrap();
    let engine = mock(home.path(), "touch thinking; sleep 600");
    let mut terminal = play(home.path(), &engine, &["--time", "300"]);
    eventually(|| home.path().join("thinking").exists().then_some(()));
    terminal.signal(libc::SIGTERM).wait_for_exit();
    pids(home.path()).iter().for_each(|pid| await_death(pid));
}
