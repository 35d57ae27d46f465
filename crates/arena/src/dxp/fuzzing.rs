//! The fuzz target for DamExchange, which needs the private parsers.

use doska_draughts::{Position, Variant};

use super::link::{self, RECEIVE_LIMIT};
use super::message::Message;
use super::session::starting_position;
use crate::wire::{Frame, Frames};

/// Follows the games of a stream. A move that is accepted is legal, and any message can be sent on.
pub fn fuzz(data: &[u8]) {
    let mut position = Position::start(Variant::International);
    for frame in Frames::new(data, 0, RECEIVE_LIMIT) {
        let Frame::Text(text) = frame else { continue };
        let Some(message) = Message::parse(&text) else { continue };
        assert!(Message::parse(&message.to_string()).is_some(), "{message}");
        match message {
            Message::GameRequest(request) => position = starting_position(&request).unwrap_or(position),
            Message::Move { from, to, captured, .. } => {
                if let Ok(mv) = link::read_move(from, to, &captured, &position) {
                    assert!(position.is_legal(mv));
                    position = position.after(mv);
                }
            }
            _ => {}
        }
    }
}
