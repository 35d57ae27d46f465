//! Tests of the real binary.

mod chess;
#[cfg(unix)]
mod chess_screen;
mod pdn;
mod shell;
mod support;
mod web;
