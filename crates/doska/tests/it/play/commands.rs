//! Every command behind Esc, and the menu's settings.

use super::*;

#[test]
fn black_white_two_people_and_demo_change_who_plays() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side both --level 1");
    terminal.send(ESC).wait_for("Command:").send("B").wait_for("Computer ●").wait_for_plies(1);
    terminal.command("w").wait_for("Computer ○").wait_for_plies(2);
    terminal.command("2").wait_for("White to move").command("d").wait_for("Any key");
    terminal.wait_until("a few moves", |screen| figure(screen, "Half-moves") > Some(4));
    terminal.send("z").wait_for(" to move");
}

#[test]
fn a_demo_plays_to_the_end() {
    let home = tempfile::tempdir().unwrap();
    play(home.path(), "--side none --level 3 --fen W:WKc1,Ke1:Bh8")
        .wait_for("new game")
        .send("m")
        .wait_for("FEN W:");
}

#[test]
fn level_time_move_now_and_sound_are_changed_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side white --fen W:W21-23,29-32:B1-4,9,10,12");
    terminal.command("l5").wait_for_figure("Level", 5).command("ltsoon\r").wait_for("The time must be");
    terminal.command("lt600\r").wait_for("5 · 600 s").command("s").wait_for("Sound is off");
    terminal.send("ab4\r").wait_for("thinking").command("n").wait_for_plies(2);
    terminal.command("q").wait_for("Joystick").click_on("Joystick").wait_for("No joystick").click_on("Mouse");
    assert_eq!(terminal.send(ESC).wait_for_exit(), 0);

    let mut terminal = play(home.path(), "--side both");
    terminal.wait_for("5 · 600 s").wait_for("No joystick").command("s").wait_for("Sound is on");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn turn_move_help_advice_undo_and_redo() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side both");
    terminal.wait_for("Pick a piece").wait_for("A   B   C").command("t").wait_for("H   G   F");
    terminal.command("h").wait_for("rotate the board").send(ESC).wait_for("Half-moves");
    terminal.command("m").wait_for("Legal moves").wait_for("A3-B4").click_on("G3-H4").wait_for("1. G3-H4");
    terminal.command("u").wait_for_plies(0).command("r").wait_for_plies(1).command("a").wait_for("Hint: ");
    terminal.command(DOWN).send(&DOWN.repeat(4)).send(ENTER).wait_for("A   B   C");
}

#[test]
fn a_game_is_resigned_or_drawn() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side white");
    terminal.command("=").wait_for("rather play on").command("g").wait_for("Resign the game for White?");
    terminal.send("y").wait_for("Black wins · 0-1").wait_for("White resigned").send("q").wait_for("Joystick");
    terminal.send(ESC).wait_for_exit();
    assert!(terminal.text().contains("Black wins, 0-1. White resigned."));

    let mut terminal = play(home.path(), "--side white --level 4 --fen B:WKc1,Ke1:BKb8,Kd8");
    terminal.wait_for("Do you agree to a draw?").click_on("Yes").wait_for("The players agreed");
}

#[test]
fn place_takes_keys_their_stand_ins_clicks_and_a_fen() {
    let home = tempfile::tempdir().unwrap();
    let fen = || game_in(home.path(), "autosave").start().to_fen();
    let mut terminal = play(home.path(), "--side both");
    terminal.send("cd4\r").command("p\x1b[3~c3\r/e1\ra3\r.a3\r").send(ENTER).send(ESC);
    terminal.wait_for("Impossible position: Black").send(" h8\r\t").click(7, 3).send(ESC).wait_for_plies(0);
    terminal.wait_for("Black ○ 00:00");
    assert_eq!(fen(), "W:Wc3,a1,Ke1:Bb8,h8");

    terminal.command("pxc1 /g7mp").wait_for("Black to move").wait_for_figure("Possible moves", 9);
    assert_eq!(fen(), "B:Wc1:BKg7");
    terminal.command("p\x1b[2~").send(ESC).wait_for_figure("Possible moves", 7);
    terminal.command("p\x1b[200~W:Wc3:Bz9\x1b[201~").wait_for("Bad FEN");
    terminal.send("\x1b[200~B:W31-50:B1-20\r\x1b[201~n").send(ESC).wait_for("International draughts");
    terminal.wait_for("White to move").command("pxq").send("32-28\r").wait_for_plies(1);
}

#[test]
fn output_and_input_keep_the_whole_state() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side both --level 4");
    terminal.send("cd4\r").command("t").command("ofirst\r").wait_for("Saved as");
    terminal.send("fg5\r").command("ofirst\r").wait_for("first.pdn already exists").send("n");
    terminal.command("o./second.pdn\r").command("l1").command("t").wait_for("A   B   C");
    terminal.command("inothing\r").wait_for("Cannot read nothing").wait_for_plies(2);
    terminal
        .command("i")
        .click_on("first")
        .wait_for_plies(1)
        .wait_for_figure("Level", 4)
        .wait_for("H   G   F");
    terminal.command("isecond.pdn\r").wait_for_plies(2);
    play(home.path(), "second.pdn --level 3").wait_for("F6-G5").wait_for_figure("Level", 3);
}
