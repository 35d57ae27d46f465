//! A DamExchange follower as an engine in a match. To it, the referee is the initiator and its opponent.

use std::time::Duration;

use doska_draughts::{Game, Position, Side};
use doska_engine::{Line, Report, Score};

use super::link::{self, Link};
use super::message::{Answer, Claim, Message};
use crate::Fault;
use crate::contest::Pace;
use crate::wire::Patience;

/// The greatest number of minutes, or of moves, that a request can hold.
const FIELD_LIMIT: u64 = 999;
const MINUTE_MS: u64 = 60_000;
/// A follower ends the game when the moves are used up, so it is given more than any game has.
const AMPLE_MOVES: u64 = 250;

pub(crate) struct Peer {
    link: Link,
    pace: Pace,
    name: String,
    /// `None` between games.
    side: Option<Side>,
}

/// The minutes and the number of moves that come nearest to `pace`, if the protocol can express it.
pub(crate) fn time_control(pace: Pace) -> Option<(u32, u32)> {
    let (minutes, moves) = match pace {
        Pace::MoveTime { ms } => {
            let minutes = (ms * AMPLE_MOVES).div_ceil(MINUTE_MS);
            (minutes, (minutes * MINUTE_MS).checked_div(ms)?.min(FIELD_LIMIT))
        }
        Pace::Clock { ms, .. } if ms.is_multiple_of(MINUTE_MS) => (ms / MINUTE_MS, 0),
        _ => return None,
    };
    (1..=FIELD_LIMIT).contains(&minutes).then_some((minutes as u32, moves as u32))
}

impl Peer {
    pub(crate) fn new(link: Link, pace: Pace) -> Self {
        Self { link, pace, name: "DXP".to_owned(), side: None }
    }

    /// Known once it has accepted a game.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn begin(&mut self, start: &Position, side: Side, patience: Patience) -> Result<(), Fault> {
        let time = time_control(self.pace).expect("the match has checked the pace");
        self.name =
            self.link.propose(link::request("Doska match".to_owned(), start, side, time), patience, drop)?;
        self.side = Some(side);
        Ok(())
    }

    /// Passes on the opponent's move, and waits for the reply.
    pub(crate) fn think(&mut self, game: &Game, patience: Patience) -> Result<Report, Fault> {
        if let Some(&mv) = game.moves().last() {
            self.link.send_move(mv, Duration::ZERO)?;
        }
        loop {
            match self.link.await_message(patience, Some)? {
                Message::Move { from, to, captured, .. } => {
                    let moves = vec![link::read_move(from, to, &captured, game.position())?];
                    return Ok(Report {
                        lines: vec![Line { score: Score::DRAW, moves }],
                        ..Report::default()
                    });
                }
                Message::GameEnd { claim, .. } => {
                    self.confirm_end()?;
                    return Err(if claim == Claim::Loss { Fault::Resigned } else { Fault::Abandoned });
                }
                Message::BackRequest { .. } => self.link.send(&Message::BackAccept(Answer::Declined))?,
                Message::Chat(_) => {}
                other => return Err(link::untimely(&other)),
            }
            patience.check()?;
        }
    }

    pub(crate) fn end(&mut self, game: &Game, winner: Option<Side>, patience: Patience) -> Result<(), Fault> {
        let Some(side) = self.side.take() else { return Ok(()) };
        // Only the side to move may end a game, so a peer on move is left to end it or to move once more.
        if game.position().turn() == side {
            match self.think(game, patience) {
                Ok(_) => {}
                Err(Fault::Resigned | Fault::Abandoned) => return Ok(()),
                Err(fault) => return Err(fault),
            }
        }
        self.link.close_game(Claim::of(winner, !side), false, patience).map(drop)
    }

    fn confirm_end(&mut self) -> Result<(), Fault> {
        self.side = None;
        self.link.send(&Message::GameEnd { claim: Claim::Unknown, last_game: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_becomes_minutes_and_moves() {
        assert_eq!(time_control(Pace::MoveTime { ms: 100 }), Some((1, 600)));
        assert_eq!(time_control(Pace::MoveTime { ms: 2000 }), Some((9, 270)));
        assert_eq!(time_control(Pace::Clock { ms: 180_000, increment_ms: 2000 }), Some((3, 0)));
        assert_eq!(time_control(Pace::Clock { ms: 1000, increment_ms: 10 }), None);
        assert_eq!(time_control(Pace::Nodes(1000)), None);
    }
}
