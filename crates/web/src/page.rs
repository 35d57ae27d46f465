//! What a page must provide to be served: a state that takes actions and gives views.

use std::time::Duration;

use doska_app::game::Sound;
use doska_app::{Folders, Language, Waker, tr};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::ToTab;

/// The state behind one tab. It lives on a thread of its own and is dropped when the tab goes.
pub(crate) trait Page: Sized {
    /// What the page's script may send. No action may carry a path.
    type Action: DeserializeOwned;

    /// Starts the page. `kept` is the last answer of [`Page::keep`] in this tab, by way of the browser.
    fn open(kept: Option<&str>, tab: &mut Tab) -> Self;

    fn update(&mut self, action: Self::Action, tab: &mut Tab);

    /// Takes a chosen, dropped or pasted file. `name` is only a label.
    fn upload(&mut self, _name: &str, _bytes: Vec<u8>, tab: &mut Tab) {
        tab.refuse(tr!(tab.lang, "web-bad-request"));
    }

    /// Advances what runs by itself, and says how soon to be called again; `None` waits for an action
    /// or for [`Tab::waker`].
    fn tick(&mut self, _tab: &mut Tab) -> Option<Duration> {
        None
    }

    /// Everything the script draws. It is sent after each action, and after a tick that changed it.
    fn view(&self, lang: Language) -> impl Serialize;

    /// What to rebuild the page from after a reload or a restart of the server.
    fn keep(&self) -> Option<String> {
        None
    }
}

/// The browser tab that a page is shown in.
pub(crate) struct Tab {
    pub(crate) lang: Language,
    pub(crate) folders: Folders,
    /// For a worker thread to call when it has news; the page then ticks.
    pub(crate) waker: Waker,
    outbox: Vec<ToTab>,
}

impl Tab {
    pub(crate) fn new(lang: Language, folders: Folders, waker: Waker) -> Self {
        Self { lang, folders, waker, outbox: Vec::new() }
    }

    /// Shows a passing message.
    pub(crate) fn notify(&mut self, text: String) {
        self.outbox.push(ToTab::Notice(text));
    }

    /// Says why something was not done.
    pub(crate) fn refuse(&mut self, text: String) {
        self.outbox.push(ToTab::Refusal(text));
    }

    /// Offers `text` as a file to keep.
    pub(crate) fn download(&mut self, name: impl Into<String>, text: String) {
        self.outbox.push(ToTab::Download { name: name.into(), text });
    }

    /// Puts `text` on the clipboard.
    pub(crate) fn copy(&mut self, text: String) {
        self.outbox.push(ToTab::Copy(text));
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.outbox.push(ToTab::Sound(sound));
    }

    /// Sends the tab to another page, which then gets `handed` as its action `take`.
    pub(crate) fn hand_over(&mut self, page: &'static str, handed: &impl Serialize) {
        self.outbox.push(ToTab::HandOver { page, action: serde_json::json!({ "take": handed }) });
    }

    pub(crate) fn take_messages(&mut self) -> Vec<ToTab> {
        std::mem::take(&mut self.outbox)
    }
}
