//! Plays sounds in turn, or rings the terminal's bell where nothing can play them.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use doska_app::game::Sound;

use super::platform;
use crate::screen::Message;

pub(super) struct Speaker {
    queue: Sender<Vec<Sound>>,
    missing: Arc<AtomicBool>,
}

impl Speaker {
    pub(super) fn new(inbox: Sender<Message>) -> Speaker {
        let (queue, queued) = mpsc::channel();
        let speaker = Speaker { queue, missing: Arc::default() };
        let missing = speaker.missing.clone();
        thread::spawn(move || play_queued(&queued, &missing, &inbox));
        speaker
    }

    pub(super) fn play(&self, sounds: Vec<Sound>) {
        let _ = self.queue.send(sounds);
    }

    pub(super) fn is_missing(&self) -> bool {
        self.missing.load(Ordering::Relaxed)
    }
}

fn play_queued(queued: &Receiver<Vec<Sound>>, missing: &AtomicBool, inbox: &Sender<Message>) {
    for sounds in queued {
        // Sound that has fallen behind the board is worse than none.
        let sounds = queued.try_iter().last().unwrap_or(sounds);
        let samples: Vec<i16> = sounds.iter().flat_map(|sound| sound.samples()).collect();
        if platform::play(&samples).is_some() {
            continue;
        }
        // A bell on every quiet move would be a nuisance.
        if sounds != [Sound::Move] {
            let _ = io::stdout().write_all(b"\x07").and_then(|()| io::stdout().flush());
        }
        missing.store(true, Ordering::Relaxed);
        let _ = inbox.send(Message::Wake);
    }
}
