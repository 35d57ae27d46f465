//! Turns the bytes of a file into text, a piece at a time.

use encoding_rs::UTF_8;

use super::encoding::Encoding;

/// How many lines are enough to tell one single-byte encoding from another.
const SAMPLE_LINES: usize = 400;

pub(super) struct Decoder {
    /// The encoding that the user gave, or that was found so far.
    encoding: Option<Encoding>,
    mode: Mode,
}

enum Mode {
    Start,
    Whole(encoding_rs::Decoder),
    /// Collections get pasted together, so each line may be UTF-8 or the one older encoding.
    ByLine {
        unfinished: Vec<u8>,
    },
}

impl Decoder {
    pub(super) fn new(encoding: Option<Encoding>) -> Self {
        Self { encoding, mode: Mode::Start }
    }

    pub(super) fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or(Encoding(UTF_8))
    }

    /// Appends the text of the next piece. Pieces should be large, since encodings are told from one.
    pub(super) fn decode(&mut self, bytes: &[u8], last: bool, text: &mut String) {
        match &mut self.mode {
            Mode::Start => {
                let found = Encoding::from_start(bytes);
                // "UTF-16" names no byte order, so the file's own wins.
                let is_wide = |given: &Encoding| !given.0.is_ascii_compatible();
                self.encoding = match self.encoding {
                    Some(given) if !is_wide(&given) => Some(given),
                    given => found.or(given),
                };
                self.mode = match self.encoding {
                    Some(encoding) => Mode::Whole(encoding.0.new_decoder_with_bom_removal()),
                    None => Mode::ByLine { unfinished: Vec::new() },
                };
                self.decode(bytes, last, text);
            }
            Mode::Whole(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                let _ = decoder.decode_to_string(bytes, text, last);
            }
            Mode::ByLine { unfinished } => {
                let mut lines = std::mem::take(unfinished);
                let (whole, rest) = bytes.split_at(if last { bytes.len() } else { safe_end(bytes) });
                *unfinished = rest.to_vec();
                if lines.is_empty() {
                    self.decode_lines(whole, text);
                } else {
                    lines.extend_from_slice(whole);
                    self.decode_lines(&lines, text);
                }
            }
        }
    }

    fn decode_lines(&mut self, bytes: &[u8], text: &mut String) {
        if let Ok(valid) = str::from_utf8(bytes) {
            return text.push_str(valid);
        }
        let lines = || bytes.split_inclusive(|&b| is_line_end(b));
        for line in lines() {
            if is_utf8(line) {
                text.push_str(&String::from_utf8_lossy(line));
                continue;
            }
            let encoding = self.encoding.get_or_insert_with(|| {
                let sample = lines().filter(|line| !is_utf8(line)).map(|line| &line[..line.len().min(1024)]);
                Encoding::guess(&sample.take(SAMPLE_LINES).collect::<Vec<_>>())
            });
            text.push_str(&encoding.0.decode_without_bom_handling(line).0);
        }
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Where a piece can be cut without splitting a line, or failing that a character.
fn safe_end(bytes: &[u8]) -> usize {
    let after = |found: Option<usize>| found.map(|at| at + 1);
    after(bytes.iter().rposition(|&b| is_line_end(b)))
        .or_else(|| after(bytes.iter().rposition(u8::is_ascii)))
        .unwrap_or(bytes.len())
}

/// Whether a line is UTF-8, perhaps damaged, rather than old text that is valid UTF-8 in places by chance.
fn is_utf8(line: &[u8]) -> bool {
    if line.is_ascii() {
        return true;
    }
    let (mut wide, mut european, mut invalid) = (0, 0, 0);
    for chunk in line.utf8_chunks() {
        for c in chunk.valid().chars().filter(|c| !c.is_ascii()) {
            wide += 1;
            european += usize::from(matches!(c, ..'\u{460}' | '\u{2000}'..'\u{2200}' | '\u{feff}'));
        }
        invalid += chunk.invalid().len();
    }
    european > invalid || (invalid == 0 && wide > 1)
}
