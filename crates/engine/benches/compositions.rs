//! How many compositions get their author's first move in one second, on one thread and without databases:
//! `cargo bench -p doska-engine --bench compositions -- FILE.pdn...`

use std::fs::File;
use std::time::Duration;

use doska_draughts::pdn::{self, NodeId, Reader};
use doska_engine::{Control, Engine, Limits, Options};

fn main() {
    let mut engine = Engine::new(Options::analysis());
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let (mut solved, mut total) = (0, 0);
        for entry in Reader::new(File::open(&path).expect("a PDN file"), pdn::Options::default()) {
            let entry = entry.expect("a readable file");
            let Some(tree) = entry.tree() else { continue };
            let Some(authors) = tree.next(NodeId::ROOT).and_then(|node| tree.move_to(node)) else { continue };
            let game = tree.game_to(NodeId::ROOT);
            engine.new_game();
            let report =
                engine.search(&game, &Limits::time(Duration::from_secs(1)), &Control::new(), &mut |_| {});
            total += 1;
            match report.best_move().filter(|&mv| mv != authors) {
                None => solved += 1,
                Some(mv) => {
                    let [ours, authors] = [mv, authors].map(|mv| game.position().move_text(mv));
                    println!("  game {}: {ours} ({}) instead of {authors}", entry.number, report.score());
                }
            }
        }
        println!("{path}: {solved} of {total}");
    }
}
