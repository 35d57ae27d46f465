//! Tests of the layer that both front ends share.

mod chess;
mod endgame;
mod files;
mod game;
mod study;
mod tour;
mod translations;
