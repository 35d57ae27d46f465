//! The chess counter in a terminal.

use std::fs;
use std::path::Path;

use crate::chess::{ANSWER, EXAMPLE};
use crate::support::pty::{ESC, Terminal, UP};

fn open(home: &Path) -> Terminal {
    let mut terminal = Terminal::start(home, &[]);
    terminal.click_on("Chess move counter").wait_for("14 2 0 1 2 2 1 0");
    terminal
}

#[test]
fn a_pasted_diagram_is_counted_and_left_in_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(home.path());
    terminal.send("\x1b[200~8/8/8/8/8/8/8/Kx6\x1b[201~").wait_for("Line 1, column 16");
    terminal.send(&format!("\x1b[200~{}\x1b[201~", EXAMPLE.replace('\n', "\r"))).wait_for(ANSWER.trim());
    terminal.wait_for("in check from").send("\t").wait_for("White queen f4: 2 moves").wait_for("×b4, d2");
    terminal.send(ESC).wait_for("Language").send(ESC);
    assert_eq!(terminal.wait_for_exit(), 0);
    assert!(terminal.text().contains(EXAMPLE));
}

#[test]
fn a_click_shows_the_pin_and_the_count_stands_under_the_piece() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(home.path());
    terminal.click_on("♘").wait_for("White knight c3: no moves").wait_for("pinned by");
    terminal.wait_until("six illegal moves", |screen| screen.matches('⊘').count() == 6);
    let (column, row) = terminal.find("♕").unwrap();
    assert_eq!(terminal.screen().contents_between(row + 1, column - 1, row + 1, column + 1), "14");
}

#[test]
fn a_position_is_set_up_with_keys_of_either_layout() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(home.path());
    terminal.send(&format!("c{UP}Q")).wait_for("White queen e4: 27 moves");
    terminal.send(&format!("{UP}{UP}{UP}З")).wait_for("White pawn e7: 4 moves");
    terminal.send("m").wait_for("White pawn e7: 1 move");
    terminal.send(&format!("{UP}P")).wait_for("A pawn is on e8");
    terminal.send("us").wait_for("Black has no pieces");
}

#[test]
fn a_position_is_typed_row_by_row_or_opened() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("mate.fen"), "7k/8/8/8/8/8/5PPP/r5K1").unwrap();
    let mut terminal = open(home.path());
    terminal.send(&format!("v{}", EXAMPLE.replace('\n', "\r"))).wait_for(ANSWER.trim());
    terminal.send("omate\r").wait_for("Cannot read mate").send(".fen\r").wait_for("checkmated");
    terminal.send("e").wait_for("14 2 0 1").send("o'mate.fen' \r").wait_for("checkmated");
}

#[test]
fn the_command_in_a_terminal_takes_input_txt_or_else_typed_rows() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &["chess", "count"]);
    terminal.wait_for("Type or paste").send(EXAMPLE).wait_for(ANSWER.trim());
    assert_eq!(terminal.wait_for_exit(), 0);

    fs::write(home.path().join("input.txt"), EXAMPLE).unwrap();
    assert_eq!(Terminal::start(home.path(), &["chess", "count"]).wait_for("output.txt").wait_for_exit(), 0);
    assert_eq!(fs::read_to_string(home.path().join("output.txt")).unwrap(), ANSWER);
}

/// Whatever the command left unread would be run by the shell.
#[test]
fn the_command_takes_the_whole_of_a_paste() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &["chess", "count"]);
    let rows = EXAMPLE.lines().rev().zip(1..).map(|(row, rank)| format!("{rank} {row}\n"));
    let labelled_below = rows.collect::<String>() + "  abcdefgh\n";
    terminal.wait_for("Type or paste").send(&labelled_below).wait_for(ANSWER.trim());
    assert_eq!(terminal.wait_for_exit(), 0);
}
