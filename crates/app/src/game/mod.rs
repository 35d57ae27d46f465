//! A game of draughts being played: a [`Session`] takes [`Action`]s and gives a [`View`].

mod action;
mod clock;
mod computer;
mod draws;
mod editor;
mod endings;
mod external;
mod keeping;
mod play;
mod preferences;
mod save;
mod shelf;
mod sound;
mod thinker;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use doska_draughts::{Game, Move, Position, Side};

pub use action::{Action, Edit, Players};
pub use endings::TrainingView;
pub use preferences::{LEVELS, MAX_THINK_SECONDS, Preferences};
pub use save::Save;
pub use shelf::{SavedGame, Shelf};
pub use sound::Sound;
pub use view::{EditorView, Notice, ResultView, View};

use crate::board::Picker;
use crate::{Folders, Language, Waker, text};
use clock::Clock;
use computer::Computer;
use editor::Editor;
use endings::Endings;
use shelf::Slot;

/// All that a save holds.
#[derive(Clone, Debug)]
struct State {
    game: Game,
    /// How the players ended the game, if they did.
    ending: Option<Ending>,
    players: Players,
    preferences: Preferences,
    turned: bool,
    clock: Clock,
    /// The number of half-moves at which the computer last offered a draw.
    draw_offered_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Resigned(Side),
    Agreed,
}

/// What the user must answer with yes or no.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Question {
    ComputerOffersDraw,
    PersonOffersDraw(Side),
    Resign(Side),
    Overwrite(PathBuf),
}

/// One game after another on one board. Dropping it stops the engine, and leaves an unfinished game to be continued.
pub struct Session {
    lang: Language,
    folders: Folders,
    state: State,
    /// Moves taken back, the next to redo last.
    undone: Vec<Move>,
    /// Who played before the demo began.
    before_demo: Players,
    picker: Picker,
    editor: Option<Editor>,
    question: Option<Question>,
    notice: Option<Notice>,
    hint: Option<Move>,
    sounds: Vec<Sound>,
    computer: Computer,
    endings: Endings,
    slot: Slot,
}

impl State {
    fn new(game: Game, players: Players, preferences: Preferences) -> State {
        let turned = players == Players::Black;
        State {
            game,
            ending: None,
            players,
            preferences,
            turned,
            clock: Clock::default(),
            draw_offered_at: None,
        }
    }

    /// A person who plays the computer sits at the bottom of the board.
    fn set_players(&mut self, players: Players) {
        self.players = players;
        if players.lone_person().is_some() {
            self.turned = players == Players::Black;
        }
    }

    fn is_over(&self) -> bool {
        self.ending.is_some() || self.game.outcome().is_some()
    }

    fn winner(&self) -> Option<Side> {
        match (self.ending, self.game.outcome()) {
            (Some(Ending::Resigned(loser)), _) => Some(!loser),
            (None, Some(doska_draughts::Outcome::Win(winner))) => Some(winner),
            _ => None,
        }
    }
}

impl Session {
    /// Begins from `game`, which may have moves already.
    pub fn new(
        lang: Language,
        folders: Folders,
        waker: Waker,
        preferences: Preferences,
        game: Game,
        players: Players,
    ) -> Session {
        let mut session = Session {
            lang,
            state: State::new(game, players, preferences),
            undone: Vec::new(),
            before_demo: Players::Both,
            picker: Picker::default(),
            editor: None,
            question: None,
            notice: None,
            hint: None,
            sounds: Vec::new(),
            endings: Endings::new(waker.clone()),
            computer: Computer::new(folders.clone(), waker),
            slot: Slot::new(Shelf::new(&folders)),
            folders,
        };
        session.settle();
        session
    }

    pub fn update(&mut self, action: Action) {
        self.notice = None;
        // Going on with the game says no to an open question.
        let question = self.question.take();
        match action {
            Action::NewGame { variant, players } => {
                self.remember(|preferences| preferences.variant = variant);
                let game = Game::new(Position::start(variant));
                self.begin(State::new(game, players, self.state.preferences.clone()));
            }
            Action::Board(input) => self.point(&input),
            Action::SetPlayers(players) => self.set_players(players),
            Action::StopDemo => self.stop_demo(),
            Action::SetLevel(level) => self.set_level(level),
            Action::SetThinkTime(seconds) => self.set_think_time(seconds),
            Action::SetSound(on) => self.remember(|preferences| preferences.sound = on),
            Action::Turn => self.state.turned ^= true,
            Action::TakeBack => self.take_back(),
            Action::Redo => self.redo(),
            Action::Hint => self.ask_for_hint(),
            Action::Verdict => self.ask_for_verdict(),
            Action::Train { variant, lesson } => self.train(variant, &lesson),
            Action::MoveNow => self.move_now(),
            Action::Resign => self.ask_to_resign(),
            Action::OfferDraw => self.offer_draw(),
            Action::Answer(yes) => self.answer(question, yes),
            Action::Place => self.open_editor(),
            Action::Edit(edit) => self.edit(edit),
            Action::Save(name) => self.save_by_name(&name),
            Action::Load(name) => self.load_by_name(&name),
            Action::Continue(id) => self.continue_unfinished(&id),
        }
        self.settle();
    }

    /// Collects what the engine has found. Call it when the waker was called, or [`Session::next_tick`] runs out.
    pub fn tick(&mut self) {
        if self.collect_thought() | self.collect_finding() {
            self.name_bad_table();
            self.settle();
        }
    }

    /// How soon the view changes by itself: a timer's second passes, or a reply that was held back is due.
    pub fn next_tick(&self) -> Option<Duration> {
        self.state.clock.time_to_next_second().into_iter().chain(self.computer.time_to_reply()).min()
    }

    /// The sounds to play since this was last called.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn game(&self) -> &Game {
        &self.state.game
    }

    pub fn preferences(&self) -> &Preferences {
        &self.state.preferences
    }

    /// Shows a message where the game shows its own, until the next action.
    pub fn tell(&mut self, message: &str) {
        self.notice = Some(Notice { text: text::capitalize(message), is_error: false });
    }

    /// Like [`Session::tell`], for something that went wrong.
    pub fn refuse(&mut self, message: &str) {
        self.notice = Some(Notice { text: text::capitalize(message), is_error: true });
    }

    fn position(&self) -> &Position {
        self.state.game.position()
    }

    fn is_playing(&self) -> bool {
        self.editor.is_none() && !self.state.is_over()
    }

    fn is_persons_turn(&self) -> bool {
        self.is_playing() && self.state.players.is_person(self.position().turn())
    }

    /// Puts another game on the board. The old one goes on the shelf.
    fn begin(&mut self, state: State) {
        self.shelve();
        self.state = state;
        self.endings.reset();
        self.undone.clear();
        self.before_demo = Players::Both;
        (self.editor, self.question) = (None, None);
        self.position_changed();
    }

    /// Forgets what was meant for the position before.
    fn position_changed(&mut self) {
        self.hint = None;
        self.computer.cancel();
    }

    /// Brings the timers, the engine and the autosave into line with the state.
    fn settle(&mut self) {
        if self.state.is_over() && self.editor.is_none() {
            self.stop_demo();
        }
        let to_move = self.is_playing().then(|| self.position().turn());
        self.state.clock.run(to_move);
        if self.is_playing() && !self.is_persons_turn() {
            self.think_of_move();
        }
        if self.endings.lesson.is_none() {
            self.autosave();
        }
    }

    fn answer(&mut self, question: Option<Question>, yes: bool) {
        match question.filter(|_| yes) {
            Some(Question::ComputerOffersDraw | Question::PersonOffersDraw(_)) => self.end(Ending::Agreed),
            Some(Question::Resign(side)) => self.end(Ending::Resigned(side)),
            Some(Question::Overwrite(path)) => self.write_save(&path),
            None => {}
        }
    }
}
