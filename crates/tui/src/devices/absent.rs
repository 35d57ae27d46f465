//! Systems for which Doska has neither sound nor a joystick.

use std::sync::mpsc::Sender;

use super::joystick::Signal;

pub(super) fn play(_samples: &[i16]) -> Option<()> {
    None
}

pub(super) fn watch_joysticks(_signals: Sender<Signal>) -> bool {
    false
}
