//! Line ends and blanks, which judges forgive.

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

/// An input with no BOM and with LF at the end of each line, unless it is so already.
pub fn cleaned(input: &[u8]) -> Option<Vec<u8>> {
    let text = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
    let is_ended = text.last().map_or(true, |&last| last == b'\n');
    if text.len() == input.len() && is_ended && !text.contains(&b'\r') {
        return None;
    }
    let mut clean = Vec::with_capacity(text.len() + 1);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        clean.extend(line.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }));
        clean.push(b'\n');
    }
    Some(clean)
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !b" \t\r\n".contains(byte)).map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use super::{cleaned, normalise};

    #[test]
    fn only_what_judges_forgive_is_taken_from_an_output() {
        assert_eq!(normalise("\u{feff} a  b \t\r\n\r\nc\r\n \n".as_bytes()), b" a  b\n\nc\n");
        assert_eq!(normalise(b" \n"), b"");
    }

    #[test]
    fn an_input_gets_plain_line_ends_and_keeps_its_blanks() {
        for input in ["\u{feff}a \nb\n", "a \r\nb\r\n", "a \rb\r", "a \nb"] {
            assert_eq!(cleaned(input.as_bytes()).unwrap(), b"a \nb\n", "{input:?}");
        }
        assert_eq!([cleaned(b"a \nb\n"), cleaned(b"")], [None, None]);
    }
}
