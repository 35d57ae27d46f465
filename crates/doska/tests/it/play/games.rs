//! Whole games, and each way of making a move.

use doska_draughts::{Position, Square, Variant};

use super::*;

#[test]
fn a_whole_russian_game_is_typed_against_the_computer() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &[]);
    terminal.wait_for("Exit").send(ENTER).wait_for("Joystick").send("1").wait_for("beginner").send(ENTER);
    terminal.wait_for("Which colour will you play?").send("Ч");
    let mut random = fastrand::Rng::with_seed(1);
    let is_over = |screen: &str| screen.contains("new game");
    for plies in (1..).step_by(2) {
        let is_our_turn =
            |screen: &str| screen.contains("Your move") && figure(screen, "Half-moves") == Some(plies);
        if is_over(&terminal.wait_until("our turn", |screen| is_over(screen) || is_our_turn(screen)).text()) {
            break;
        }
        let position = *game_in(home.path(), "autosave").position();
        terminal.send(&position.move_text(random.choice(position.legal_moves()).unwrap())).send(ENTER);
    }
    let game = game_in(home.path(), "saves");
    assert!(game.outcome().is_some());
    assert_eq!(terminal.resize(80, 200).send("\x03").wait_for_exit(), 0);
    let printed = terminal.text();
    for text in game.start().line_text(game.moves(), Position::display_move) {
        assert!(printed.contains(&text), "{text} is not in:\n{printed}");
    }
}

/// Clicks a square of the international board, which at 80×24 has squares of 4×2 cells.
fn click_square(terminal: &mut Terminal, square: Square) {
    let (file, rank) = Variant::International.coordinates(square);
    terminal.click(3 + 4 * u16::from(file), 1 + 2 * u16::from(9 - rank));
}

#[test]
fn a_whole_international_game_is_played_by_mouse() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &[]);
    terminal.click_on("Draughts  ").click_on("Russian").wait_for("international").click_on("Play");
    terminal.click_on("Two people").wait_for_figure("Possible moves", 9);
    let mut game = Game::new(Position::start(Variant::International));
    let mut random = fastrand::Rng::with_seed(2);
    while game.outcome().is_none() {
        let (position, legal) = (*game.position(), game.position().legal_moves());
        let mv = *random.choice(&legal).unwrap();
        let same_piece: Vec<_> = legal.iter().filter(|other| other.from() == mv.from()).collect();
        click_square(&mut terminal, mv.from());
        if same_piece.len() > 1 {
            click_square(&mut terminal, mv.to());
        }
        if same_piece.iter().filter(|other| other.to() == mv.to()).count() > 1 {
            terminal.wait_for("Which move?").click_on(&position.display_move(mv));
        }
        game.play(mv);
        terminal.wait_for_plies(game.moves().len());
    }
    terminal.wait_for("new game");
    assert_eq!(game_in(home.path(), "saves"), game);
    terminal.click_on("new game").wait_for_plies(0);
}

#[test]
fn the_pointer_moves_in_eight_directions() {
    let [left, right, up_left, up_right, down_left, down_right] =
        ["D", "C", "H", "5~", "F", "6~"].map(|code| format!("\x1b[{code}"));
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side both");
    terminal.send(&[UP, UP, &right, &right, ENTER, &up_right, " "].concat()).wait_for("C3-D4");
    terminal.send(&[&up_left, UP, &left, ENTER, &down_left, ENTER].concat()).wait_for("B6-A5");
    terminal.send(&[&down_right, &left, DOWN, ENTER].concat()).wait_for("A3-B4");
}

#[test]
fn a_typed_move_is_corrected_refused_or_asked_about() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side both --fen W:WK4,50:B13,20,32,37,1");
    terminal.send("50-45\r").wait_for("A capture is compulsory").wait_for_plies(0);
    terminal.send("4x16\x7f5\r").wait_for("Which move?").wait_for("1  04:15 (13,32,20)");
    terminal.send("2").wait_for_plies(1).wait_for("1. 04:15 (13,37,20)");
}

#[test]
fn the_game_speaks_russian_without_colour() {
    let home = tempfile::tempdir().unwrap();
    let variables = [("LC_ALL", "ru_RU.UTF-8"), ("NO_COLOR", "1")];
    let mut terminal = Terminal::start_with(home.path(), &["draughts", "play"], &variables);
    terminal.wait_for("Каким цветом будете играть?").send("б").wait_for_figure("Возможно ходов", 7);
    terminal.wait_for("Таймер").send("с3-d4\r").wait_for_figure("Сделано полуходов", 2);
    terminal.send(ESC).wait_for("Команда:").send("д5").wait_for_figure("Уровень", 5);
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let cell = terminal.screen().cell(row, column).unwrap();
        assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2]);
    }
}
