mod files;
mod play;
mod values;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use doska_draughts::{Game, Position, Variant};
use doska_endgame::Endgames;

/// The built-in tables of a game, made once for all tests. They stay in memory after their folder is gone.
fn built_in(variant: Variant) -> &'static Endgames {
    static TABLES: [OnceLock<Endgames>; 2] = [const { OnceLock::new() }; 2];
    TABLES[variant as usize].get_or_init(|| {
        let root = tempfile::tempdir().unwrap();
        let endgames = Endgames::open(variant, root.path());
        endgames.wait();
        endgames
    })
}

fn russian(fen: &str) -> Position {
    Position::from_fen(fen, Some(Variant::Russian)).unwrap()
}

fn game(fen: &str) -> Game {
    Game::new(russian(fen))
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

/// Puts the Russian tables of four kings against one under `root`.
fn install_four_kings(root: &Path) {
    std::fs::create_dir(root.join("russian")).unwrap();
    for name in ["russian/KKKKvK.edb", "russian/KvKKKK.edb"] {
        std::fs::copy(fixtures().join(name), root.join(name)).unwrap();
    }
}
