//! The draughts game, without a front end.

mod computer;
mod editor;
mod moving;
mod saves;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use doska_app::board::Input;
use doska_app::game::{Action, Players, Preferences, Session, View};
use doska_app::{Folders, Language};
use doska_draughts::{Game, Position};
use tempfile::TempDir;

const START: &str = "W:W21-32:B1-12";

/// A session at level 1 in English, and its home folder.
struct Table {
    session: Session,
    wakes: Receiver<()>,
    home: Arc<TempDir>,
}

impl Table {
    fn new(fen: &str, players: Players) -> Table {
        Table::in_home(Arc::new(tempfile::tempdir().unwrap()), fen, players)
    }

    fn in_home(home: Arc<TempDir>, fen: &str, players: Players) -> Table {
        let (wake, wakes) = mpsc::channel();
        let waker = Arc::new(move || wake.send(()).unwrap_or_default());
        let game = Game::new(Position::from_fen(fen, None).unwrap());
        let (folders, preferences) =
            (Folders::under(home.path()), Preferences { level: 1, ..Preferences::default() });
        Table {
            session: Session::new(Language::English, folders, waker, preferences, game, players),
            wakes,
            home,
        }
    }

    fn act(&mut self, action: Action) -> View {
        self.update(action);
        self.view()
    }

    fn write(&mut self, text: &str) -> View {
        self.act(Action::Board(Input::Text(text.to_owned())))
    }

    fn number(&self, square: &str) -> u8 {
        let variant = self.game().variant();
        variant.number(variant.parse_square(square).unwrap())
    }

    fn pick(&mut self, square: &str) -> View {
        self.act(Action::Board(Input::Pick(self.number(square))))
    }

    fn notice(&self) -> String {
        self.view().notice.map(|notice| notice.text).unwrap_or_default()
    }

    /// Ticks as a front end would, only when woken or told to, until the engine is idle.
    fn wait(&mut self) -> View {
        let deadline = Instant::now() + Duration::from_secs(120);
        while self.view().thinking {
            assert!(Instant::now() < deadline, "the engine never answered");
            let _ = self.wakes.recv_timeout(self.next_tick().unwrap_or(Duration::from_secs(120)));
            self.tick();
        }
        self.view()
    }
}

impl Deref for Table {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
