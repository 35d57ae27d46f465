//! Sound and the joystick. Both work on threads of their own, and the program goes on without either.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(any(target_os = "macos", windows), path = "desktop.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "absent.rs")]
mod platform;

mod joystick;
mod speaker;

use std::sync::mpsc::Sender;

use doska_app::game::Sound;
use doska_app::{Language, tr};

use crate::screen::Message;
use joystick::Joystick;
use speaker::Speaker;

pub(crate) struct Devices {
    speaker: Speaker,
    joystick: Joystick,
    told_of_speaker: bool,
    told_of_joystick: bool,
}

impl Devices {
    /// Nothing is opened until it is wanted.
    pub(crate) fn new(inbox: Sender<Message>) -> Devices {
        let (speaker, joystick) = (Speaker::new(inbox.clone()), Joystick::new(inbox));
        Devices { speaker, joystick, told_of_speaker: false, told_of_joystick: false }
    }

    pub(crate) fn play(&mut self, sounds: Vec<Sound>) {
        if !sounds.is_empty() {
            self.speaker.play(sounds);
        }
    }

    /// Turning it on looks for a joystick again if there is none.
    pub(crate) fn use_joystick(&mut self, on: bool) {
        self.joystick.set_enabled(on);
    }

    /// Word of a missing device, once for each.
    pub(crate) fn take_notice(&mut self, lang: Language) -> Option<String> {
        if self.joystick.is_missing() && !std::mem::replace(&mut self.told_of_joystick, true) {
            return Some(tr!(lang, "draughts-no-joystick"));
        }
        let is_news = self.speaker.is_missing() && !std::mem::replace(&mut self.told_of_speaker, true);
        is_news.then(|| tr!(lang, "draughts-no-sound"))
    }
}
