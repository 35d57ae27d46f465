//! The draughts screens: the menu, the questions before a game, and the game.

mod commands;
mod dialog;
mod editor;
mod game;
mod layout;
mod menu;
mod opening;
mod panel;
mod trainer;

use doska_app::game::{Players, Preferences, Save, Session};
use doska_app::settings::Section;
use doska_draughts::{Game, Position};

use crate::screen::{Context, Screen};
use game::GameScreen;
use opening::{ColourQuestion, Unfinished};

/// How a game is to start.
#[derive(Clone)]
pub struct Launch {
    pub preferences: Preferences,
    /// What to play on from; a new game if absent.
    pub game: Option<Game>,
    /// Asked for if absent.
    pub players: Option<Players>,
    /// A saved game, which takes the place of the fields above.
    pub save: Option<Save>,
    /// The command line of a Hub engine to play against.
    pub engine: Option<String>,
}

impl Launch {
    /// A new game, with the colour still to be asked.
    pub fn new(preferences: Preferences) -> Launch {
        Launch { preferences, game: None, players: None, save: None, engine: None }
    }

    pub(crate) fn open(self, cx: &mut Context) -> Box<dyn Screen> {
        match (self.players, &self.game) {
            _ if self.save.is_some() => self.play(Players::Both, cx),
            (Some(players), _) => self.play(players, cx),
            (None, Some(_)) => ColourQuestion::open(self),
            (None, None) => {
                Unfinished::open(cx, self.clone(), true).unwrap_or_else(|| ColourQuestion::open(self))
            }
        }
    }

    fn play(self, players: Players, cx: &mut Context) -> Box<dyn Screen> {
        GameScreen::open(self.session(players, cx), cx)
    }

    fn session(self, players: Players, cx: &Context) -> Session {
        let game = self.game.unwrap_or_else(|| Game::new(Position::start(self.preferences.variant)));
        let mut session =
            Session::new(cx.lang, cx.folders.clone(), cx.waker(), self.preferences, game, players);
        if let Some(save) = self.save {
            session.load(save);
        }
        if self.engine.is_some() {
            session.set_engine(self.engine);
        }
        session
    }
}

/// The draughts menu, with the remembered settings.
pub(crate) fn menu(cx: &mut Context) -> Box<dyn Screen> {
    menu::DraughtsMenu::open(Launch::new(Preferences::load(&cx.folders)), cx)
}

/// The endgame trainer.
pub(crate) fn trainer(cx: &mut Context) -> Box<dyn Screen> {
    trainer::TrainerMenu::open(cx)
}

/// Asks for a colour and plays on from `game`.
pub(crate) fn play_on(game: Game, cx: &mut Context) -> Box<dyn Screen> {
    Launch { game: Some(game), ..Launch::new(Preferences::load(&cx.folders)) }.open(cx)
}

/// The offer to continue a game that was left unfinished, if there is one.
pub(crate) fn offer_unfinished(cx: &mut Context) -> Option<Box<dyn Screen>> {
    Unfinished::open(cx, Launch::new(Preferences::load(&cx.folders)), false)
}
