//! Self-play, training and book building for Doska's engine.

fn main() {}
