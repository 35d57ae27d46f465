//! What a Doska user does, shared by the terminal and the browser.
//!
//! This crate is a part of the `doska` program, with no interface of its own to rely on.

#![doc(hidden)]

pub mod arena;
mod background;
pub mod board;
pub mod chess;
pub mod endgame;
pub mod files;
mod folders;
pub mod game;
mod language;
pub mod settings;
pub mod study;
pub mod text;
pub mod tour;
pub mod wording;

pub use background::Waker;
pub use folders::Folders;
pub use language::{Argument, Language};
