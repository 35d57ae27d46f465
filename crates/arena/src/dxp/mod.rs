//! The DamExchange protocol (DXP), for international draughts over TCP.
//!
//! Either program may be the one that listens. The initiator proposes each game, and the follower accepts it.

#[cfg(feature = "fuzzing")]
mod fuzzing;
mod link;
mod message;
mod peer;
mod session;
mod sitting;
mod socket;

#[cfg(feature = "fuzzing")]
pub use fuzzing::fuzz;
pub use link::Link;
pub(crate) use peer::{Peer, time_control};
pub use session::{Close, Event, Finished, Invitation, Operator, Order, Session, SessionError};
