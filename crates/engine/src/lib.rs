//! Doska's draughts engine: search, evaluation, book and levels.
