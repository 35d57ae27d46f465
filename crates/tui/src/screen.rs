//! What a screen is, and what it may ask of the program around it.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use doska_app::{Folders, Language, Waker};
use ratatui::layout::{Rect, Size};

use crate::canvas::Canvas;
use crate::devices::Devices;
use crate::event::Event;

/// One page of the program. Screens form a stack; only the top one is drawn and given events.
pub(crate) trait Screen {
    /// Draws into `area`, which is the whole terminal and at least [`Screen::min_size`].
    fn draw(&mut self, canvas: &mut Canvas, area: Rect);

    fn handle(&mut self, event: Event, cx: &mut Context) -> Flow;

    /// Called before every drawing: after input, after [`Context::waker`] was called, and when
    /// [`Screen::next_tick`] runs out. Collects workers' results and advances animation.
    fn tick(&mut self, _cx: &mut Context) -> Flow {
        Flow::Stay
    }

    /// How soon to tick even if nothing happens.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// Below this size the user is asked for a larger window instead.
    fn min_size(&self) -> Size {
        Size::new(40, 12)
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    /// Called once as the screen leaves the stack, also when a signal ends the program.
    fn close(&mut self, _cx: &mut Context) {}
}

/// Where to go next.
pub(crate) enum Flow {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Back to the screen below; from the last one, out of the program.
    Pop,
    Quit,
}

/// What the program leaves to do once the terminal is restored.
#[derive(Debug, Default)]
pub struct Farewell {
    /// Text to print, such as the moves of the last game.
    pub text: String,
    /// Set when the user chose to go on in the browser, in this language.
    pub browser: Option<Language>,
}

/// What wakes the event loop.
pub(crate) enum Message {
    Input(Event),
    Wake,
    Quit,
}

pub(crate) struct Context {
    pub(crate) lang: Language,
    pub(crate) folders: Folders,
    pub(crate) farewell: Farewell,
    pub(crate) inbox: Sender<Message>,
    /// Absent where there is no real terminal.
    pub(crate) devices: Option<Devices>,
}

impl Context {
    /// A function for a worker thread to call when it has news; the top screen then ticks.
    pub(crate) fn waker(&self) -> Waker {
        let inbox = self.inbox.clone();
        Arc::new(move || drop(inbox.send(Message::Wake)))
    }
}
