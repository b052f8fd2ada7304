//! The one definition of equal output: two outputs are equal if they normalise to the same bytes.

/// The text without what judges forgive: a BOM, CRLF, blanks that end a line, and blank lines that
/// end the text.
pub fn normalise(text: &[u8]) -> Vec<u8> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let mut normal = Vec::with_capacity(text.len() + 1);
    for line in trim_end(text).split_inclusive(|&byte| byte == b'\n') {
        normal.extend_from_slice(trim_end(line));
        normal.push(b'\n');
    }
    normal
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !b" \t\r\n".contains(byte)).map_or(0, |last| last + 1)]
}
