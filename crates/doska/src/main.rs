//! Draughts, the knight's tour and a chess move counter, in the terminal and the browser.

fn main() {}
