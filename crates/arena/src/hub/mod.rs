//! The Hub protocol, version 2: Doska as the engine, and as the client of another engine.

mod client;
mod level;
mod line;
pub(crate) mod notation;
mod server;

pub use client::HubEngine;
pub(crate) use client::TIMEOUT;
pub use server::serve;
