//! Runs one page for one tab, on that tab's own thread.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use doska_app::tr;
use serde_json::Value;
use tokio::sync::mpsc::Sender;

use crate::page::{Page, Tab};
use crate::protocol::ToTab;

/// An engine reports hundreds of times in its first moments; a tab is sent its news no oftener than this.
const NEWS_INTERVAL: Duration = Duration::from_millis(40);

pub(crate) enum Input {
    Action(Value),
    Upload {
        name: String,
        bytes: Vec<u8>,
    },
    /// Something that the socket turned away, and why.
    Refused(String),
    /// A worker has news.
    Wake,
}

pub(crate) struct Session {
    pub(crate) tab: Tab,
    pub(crate) kept: Option<String>,
    pub(crate) inputs: Receiver<Input>,
    pub(crate) outputs: Sender<ToTab>,
}

/// What the tab already has, so that nothing is sent twice.
#[derive(Default)]
struct Sent {
    view: String,
    seen: u64,
    kept: Option<String>,
}

impl Session {
    /// Returns when the tab has gone, dropping the page and with it any engine.
    pub(crate) fn run<P: Page>(self) {
        let mut tab = self.tab;
        let mut page = P::open(self.kept.as_deref(), &mut tab);
        let mut sent = Sent::default();
        let mut seen = 0;
        loop {
            let wait = page.tick(&mut tab);
            for message in sent.news(&page, &mut tab, seen) {
                if self.outputs.blocking_send(message).is_err() {
                    return;
                }
            }
            match next_input(&self.inputs, wait) {
                Err(RecvTimeoutError::Timeout) => {}
                Ok(input) => {
                    seen += 1;
                    apply(&mut page, input, &mut tab);
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// The user's next input. It times out when `wait` has passed, or soon after a worker's news.
fn next_input(inputs: &Receiver<Input>, wait: Option<Duration>) -> Result<Input, RecvTimeoutError> {
    let (since, mut wait) = (Instant::now(), wait.unwrap_or(Duration::MAX));
    loop {
        match inputs.recv_timeout(wait.saturating_sub(since.elapsed()))? {
            Input::Wake => wait = wait.min(NEWS_INTERVAL),
            input => return Ok(input),
        }
    }
}

fn apply<P: Page>(page: &mut P, input: Input, tab: &mut Tab) {
    match input {
        Input::Action(action) => match serde_json::from_value(action) {
            Ok(action) => page.update(action, tab),
            Err(_) => tab.refuse(tr!(tab.lang, "web-bad-request")),
        },
        Input::Upload { name, bytes } => page.upload(&name, bytes, tab),
        Input::Refused(why) => tab.refuse(why),
        Input::Wake => {}
    }
}

impl Sent {
    /// The view goes last, so that whatever is on the screen has already been kept.
    fn news(&mut self, page: &impl Page, tab: &mut Tab, seen: u64) -> Vec<ToTab> {
        let mut messages = tab.take_messages();
        let view = serde_json::value::to_raw_value(&page.view(tab.lang)).expect("a view is plain data");
        if view.get() == self.view && seen == self.seen {
            return messages;
        }
        let kept = page.keep();
        if kept != self.kept {
            messages.extend(kept.clone().map(ToTab::Keep));
        }
        *self = Sent { view: view.get().to_owned(), seen, kept };
        messages.push(ToTab::View { view, seen });
        messages
    }
}
