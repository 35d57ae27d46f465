//! Reads chess diagrams and counts the legal moves of every piece.
