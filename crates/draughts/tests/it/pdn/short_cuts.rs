//! The reader's short cuts for runs of ordinary moves must change nothing but its speed.

use doska_draughts::pdn::Options;
use doska_draughts::{Position, Side, Variant};
use fastrand::Rng;

use super::{contents, read_with};

/// Whatever can break into a run of moves.
const INTERRUPTIONS: [&str; 16] = [
    "1.", "7.", "12...", "!", "$1", "{a}", "(", ")", "()", "*", "1-0", "[A\"b\"]", "word", "cd4", "11-17",
    "\n",
];

fn random_words(rng: &mut Rng) -> Vec<String> {
    let mut position = Position::start(rng.choice(Variant::ALL).unwrap());
    let (noise, short_forms) = (rng.f32().powi(3) / 2.0, rng.bool());
    let mut words = Vec::new();
    for ply in 0..rng.usize(..60) {
        let Some(mv) = rng.choice(position.legal_moves()) else { break };
        words.extend((position.turn() == Side::White).then(|| format!("{}.", ply / 2 + 1)));
        let mut text = position.move_text(mv);
        if short_forms && position.variant() == Variant::Russian && !mv.is_capture() && rng.bool() {
            text.replace_range(1..3, "");
        }
        words.push(text);
        position = position.after(mv);
    }
    for _ in 0..(words.len() as f32 * noise) as usize {
        words.insert(rng.usize(..=words.len()), rng.choice(INTERRUPTIONS).unwrap().into());
    }
    words
}

/// All that the reader makes of `text`, less the white space that it quotes.
fn reading(text: &str, strict: bool) -> String {
    let entries = read_with(text.as_bytes(), Options { strict, ..Options::default() });
    let found: Vec<_> = entries
        .iter()
        .map(|it| (it.line, &it.fault, &it.warnings, it.tags(), it.tree().map(contents)))
        .collect();
    format!("{found:?}").replace("\\t", "").replace(' ', "")
}

#[test]
fn runs_of_moves_are_read_as_they_would_be_one_by_one() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..500 {
        let words = [random_words(&mut rng), vec!["\n\n".into()], random_words(&mut rng)].concat();
        // No short cut is taken for a word that a tab follows.
        let (quick, general) = (words.join(" "), words.join("\t"));
        for strict in [false, true] {
            assert_eq!(reading(&quick, strict), reading(&general, strict), "{quick}");
        }
    }
}
