//! Kills, second copies and bad input.

use super::*;
use crate::support::run;

#[test]
fn a_killed_game_is_offered_but_a_running_one_is_not() {
    let home = tempfile::tempdir().unwrap();
    let mut first = play(home.path(), "--side both");
    first.send("cd4\r").wait_for_plies(1);
    let mut second = Terminal::start(home.path(), &["draughts", "play"]);
    second.wait_for("Which colour").send("\rab4\rba5\r").wait_for_plies(2);
    drop(first);

    let mut third = Terminal::start(home.path(), &[]);
    third.wait_for("left unfinished").send("y").wait_for("C3-D4").command("q");
    third.wait_for("Joystick").wait_for("The game is kept");
    assert_eq!(second.signal(libc::SIGHUP).wait_for_exit(), 0);
    Terminal::start(home.path(), &[]).wait_for("2 half").send("n").wait_for("Exit");
    assert_eq!(fs::read_dir(home.path().join("autosave")).unwrap().count(), 0);
    assert_eq!(fs::read_dir(home.path().join("saves")).unwrap().count(), 2);
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_whole_files() {
    let home = tempfile::tempdir().unwrap();
    play(home.path(), "--side both").send("cd4\rfg5\r").command("okept\r").wait_for("Saved as");
    let busy_saving = format!("{ESC}t{ESC}okept\ry").repeat(100);
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..std::env::var("DOSKA_KILLS").map_or(12, |kills| kills.parse().unwrap()) {
        let mut terminal = Terminal::start(home.path(), &[]);
        terminal.wait_for("left unfinished").send("y").wait_for("C3-D4").send(&busy_saving);
        // Any moment will do; the pause only varies it.
        std::thread::sleep(std::time::Duration::from_micros(random.u64(..60_000)));
        drop(terminal);
        for folder in ["autosave", "saves"] {
            assert_eq!(game_in(home.path(), folder).moves().len(), 2);
        }
    }
}

#[test]
fn bad_arguments_are_refused_before_the_screen_opens() {
    let cut_short = include_str!("../../../../app/tests/fixtures/save-v1.pdn").replace(" 2. 28x19 *", "");
    for (line, cause) in [
        ("--fen W:Wc3:Bc4", "bad FEN: 'c4' is not a playing square"),
        ("--level 6", "'6' is not a valid value for --level"),
        ("--time nan", "the time must be a number of seconds"),
        ("no-such.pdn", "cannot read no-such.pdn: no such file or folder"),
        ("-", "cannot load standard input: it is cut short"),
    ] {
        let arguments: Vec<_> = ["draughts", "play"].into_iter().chain(line.split(' ')).collect();
        let ran = run(&arguments, cut_short.as_str());
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{line}: {}", ran.stderr);
    }
}
