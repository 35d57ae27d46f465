use std::io::{self, Read};

use doska_chess::{Batch, Promotion};

const KING: &str = "8/8/8/8/8/8/8/K7";
const QUEEN: &str = "… … … …Q.... … … … …";

fn lines(input: impl Read) -> Vec<String> {
    let describe = |line: io::Result<_>| match line.unwrap() {
        Ok(Some(doska_chess::Reading { position, .. })) => position.counts(Promotion::FourMoves).to_string(),
        Ok(None) => String::new(),
        Err(error @ doska_chess::ReadError { .. }) => error.to_string(),
    };
    Batch::new(input, None).unwrap().map(describe).collect()
}

#[test]
fn every_line_keeps_its_place_whatever_the_line_ends_and_encoding() {
    let expected = ["3", "", "line 3, column 16: unknown character 'x'", "27"];
    for end in ["\n", "\r\n", "\r"] {
        let text = [KING, " ", "8/8/8/8/8/8/8/Kx6", QUEEN].join(end);
        assert_eq!(lines(text.as_bytes()), expected);
        assert_eq!(lines(&*encoding_rs::WINDOWS_1251.encode(&text).0), expected);
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{text}{end}");
            assert_eq!(lines(text.as_bytes()), expected);
            assert_eq!(lines(&*text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), expected);
        }
    }
}

#[test]
fn an_overlong_line_is_skipped() {
    let tail = format!("\n{KING}");
    let input = io::repeat(b'.').take(1_000_000).chain(tail.as_bytes());
    assert_eq!(lines(input), ["line 1, column 1: the text is longer than 4096 bytes", "3"]);
}

#[test]
fn an_endless_stream_is_answered_as_it_comes() {
    let first = format!("{KING}\n");
    let mut batch = Batch::new(first.as_bytes().chain(io::repeat(b'\n')), None).unwrap();
    assert!(batch.next().unwrap().unwrap().unwrap().is_some());
    assert_eq!(batch.nth(1000).unwrap().unwrap(), Ok(None));
}
