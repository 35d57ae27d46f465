//! Tests of the layer that both front ends share.

mod chess;
mod files;
mod translations;
