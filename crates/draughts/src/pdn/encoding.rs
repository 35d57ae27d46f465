//! The character encodings that game files come in, and how to tell them apart.

use std::fmt;

use chardetng::EncodingDetector;
use encoding_rs::{IBM866, ISO_8859_2, KOI8_R, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257};

/// A character encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding with this name, such as `utf-8`, `windows-1251`, `cp866`, `koi8-r` or `latin-1`.
    pub fn from_label(label: &str) -> Option<Self> {
        let label = label.replace('_', "-");
        let windows = format!("cp{}", label.trim_start_matches(|c: char| !c.is_ascii_digit()));
        let joined = label.replace('-', "");
        let hyphenated = joined.to_ascii_lowercase().replace("utf", "utf-");
        [label, joined, hyphenated, windows]
            .iter()
            .find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()))
            .map(Self)
    }

    /// The encoding that the first bytes of a file give away: a byte order mark, or the zeros of UTF-16.
    pub(super) fn from_start(bytes: &[u8]) -> Option<Self> {
        if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(bytes) {
            return (encoding != UTF_8).then_some(Self(encoding));
        }
        let (pairs, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
        let ascii_at = |byte: usize| {
            pairs.iter().filter(|pair| pair[byte] != 0 && pair[1 - byte] == 0).count() * 4 > pairs.len()
        };
        [UTF_16LE, UTF_16BE].into_iter().enumerate().find(|&(byte, _)| ascii_at(byte)).map(|(_, e)| Self(e))
    }

    /// The single-byte encoding in which these lines read best.
    pub(super) fn guess(lines: &[&[u8]]) -> Self {
        if has_non_latin_words(lines) {
            // Files hold little more than surnames and initials, too little for a general detector.
            let score = |encoding: &&'static encoding_rs::Encoding| -> i64 {
                lines.iter().map(|line| russian_score(&encoding.decode_without_bom_handling(line).0)).sum()
            };
            return Self(
                [KOI8_R, IBM866, WINDOWS_1251].into_iter().max_by_key(score).unwrap_or(WINDOWS_1251),
            );
        }
        let mut detector = EncodingDetector::new();
        for line in lines {
            detector.feed(line, false);
        }
        // The hint asks for good evidence before anything but Latin-1 is believed.
        let guess = detector.guess(Some(b"nl"), false);
        Self(if [WINDOWS_1250, ISO_8859_2, WINDOWS_1257].contains(&guess) { guess } else { WINDOWS_1252 })
    }

    /// The bytes of `text`, or `None` if this encoding lacks one of its characters.
    pub(super) fn encode(self, text: &str) -> Option<Vec<u8>> {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        if self.0 == UTF_16LE {
            return Some(units().flat_map(u16::to_le_bytes).collect());
        }
        if self.0 == UTF_16BE {
            return Some(units().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, lossy) = self.0.encode(text);
        (!lossy).then(|| bytes.into_owned())
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// Accents are scattered among ASCII letters; another alphabet fills whole words.
fn has_non_latin_words(lines: &[&[u8]]) -> bool {
    let words = lines.iter().flat_map(|line| line.split(|b| b.is_ascii() && !b.is_ascii_alphabetic()));
    let (mut foreign, mut accented) = (0, 0);
    for word in words {
        let high = word.iter().filter(|b| !b.is_ascii()).count();
        if high >= 2 && high * 4 >= word.len() * 3 && word.iter().any(|&b| b != word[0]) {
            foreign += high;
        } else if high < word.len() {
            accented += high;
        }
    }
    foreign > accented
}

/// How much `text` looks like Russian: common letters, and capitals only at the start of a word.
fn russian_score(text: &str) -> i64 {
    const RAREST_FIRST: &str = "ъёэфщцюшжхйчбзгьыяупдмклрвстниаео";
    let mut previous = ' ';
    let mut score = 0;
    for c in text.chars() {
        let lower = c.to_lowercase().next().unwrap_or(c);
        score += match RAREST_FIRST.chars().position(|letter| letter == lower) {
            Some(_) if c.is_uppercase() && previous.is_lowercase() => -40,
            Some(rank) if c.is_uppercase() && previous.is_uppercase() => rank as i64 - 3,
            Some(rank) => rank as i64,
            None if c.is_ascii() || "«»№–—…".contains(c) => 0,
            None => -40,
        };
        previous = c;
    }
    score
}
