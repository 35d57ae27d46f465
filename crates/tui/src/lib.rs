//! Doska's full-screen terminal program.
