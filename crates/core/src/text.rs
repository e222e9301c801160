//! Text files as people really save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and anything else as Latin-1.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = unmarked_utf16(bytes).unwrap_or(if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    });
    // A byte order mark overrides the guess, and is removed.
    encoding.decode(bytes).0
}

/// No other encoding has zero bytes in text; in UTF-16 each line end and ASCII letter has one, always on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |parity: usize| {
        bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        // One stray zero is no sign.
        (even, odd) if even + odd < 2 || !bytes.len().is_multiple_of(2) => None,
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_the_same() {
        let text = "Käfig\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let marked = format!("\u{feff}{text}");
        let files = [
            text.into(),
            marked.clone().into_bytes(),
            b"K\xe4fig\n".to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file), text);
        }
    }
}
