//! The fuzz target for Hub, which needs the private parsers.

use doska_draughts::{Position, Variant};
use doska_endgame::Endgames;
use doska_engine::Limits;

use super::client::Findings;
use super::line::Line;
use super::{level, serve};
use crate::Doska;

/// Reads each line as a client would, then serves all but those that would start the engine.
pub fn fuzz(data: &[u8]) {
    let variant = Variant::ALL[data.len() % 2];
    let mut commands = Vec::new();
    for bytes in data.split_inclusive(|&byte| byte == b'\n') {
        let line = Line::parse(&String::from_utf8_lossy(bytes));
        Findings::default().absorb(&line, &Position::start(variant));
        if let Ok(limits) = level::read(&line, Limits::default()) {
            assert!(level::read(&Line::parse(&level::write(&limits).to_string()), Limits::default()).is_ok());
        }
        if !["init", "new-game", "go"].contains(&line.command.as_str()) {
            commands.extend(bytes);
        }
    }
    let mut answers = Vec::new();
    serve(Doska::new(variant, Endgames::none), &commands[..], &mut answers).expect("memory can be written");
    for answer in String::from_utf8(answers).expect("answers are text").lines() {
        let command = Line::parse(answer).command;
        assert!(["id", "param", "wait", "pong", "error"].contains(&command.as_str()), "{answer}");
    }
}
