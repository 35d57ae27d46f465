//! Finds out how a text was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};

/// The encoding that a byte order mark names, or UTF-16 where zero bytes betray it.
pub(super) fn sniff(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    let zeros = |offset: usize| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    // A stray zero, such as a C string's end, is not enough.
    (even.max(odd) * 16 > start.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match sniff(bytes) {
        Some(encoding) => encoding.decode(bytes).0,
        None => decode_narrow(bytes),
    }
}

/// UTF-8, or else Windows-1251, whose `…`, `·` and no-break space are also those of Windows-1252.
pub(super) fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1251.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}
