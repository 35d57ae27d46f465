//! Builds, stores and probes draughts endgame databases.
