//! The Hub protocol, version 2: Doska as the engine, and as the client of another engine.

mod client;
#[cfg(feature = "fuzzing")]
mod fuzzing;
mod level;
mod line;
pub(crate) mod notation;
mod server;

pub use client::HubEngine;
pub(crate) use client::TIMEOUT;
#[cfg(feature = "fuzzing")]
pub use fuzzing::fuzz;
pub use server::serve;
