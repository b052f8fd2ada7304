//! The little that the lab reads in a source's text: its literals and its names.

#[derive(PartialEq)]
pub enum Span {
    Code,
    Comment,
    Literal,
}

/// The source in spans. `comment` is `#` or `//`.
pub fn spans<'a>(mut rest: &'a str, comment: &str) -> Vec<(Span, &'a str)> {
    let block = if comment == "#" { ("'''", "'''") } else { ("/*", "*/") };
    let pairs =
        [(comment, "\n"), block, ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'"), ("`", "`")];
    let mut spans = Vec::new();
    while !rest.is_empty() {
        let (span, end) = match pairs.into_iter().find(|(open, _)| rest.starts_with(open)) {
            None => {
                let next = rest.match_indices(['#', '/', '"', '\'', '`']).find(|(at, _)| *at > 0);
                (Span::Code, next.map_or(rest.len(), |(at, _)| at))
            }
            Some((open, close)) if open.starts_with(['/', '#']) => {
                (Span::Comment, end_of(rest, open, close, false))
            }
            Some((open, close)) => (Span::Literal, end_of(rest, open, close, true)),
        };
        spans.push((span, &rest[..end]));
        rest = &rest[end..];
    }
    spans
}

/// Where the comment or the literal ends that `text` starts with.
fn end_of(text: &str, open: &str, close: &str, has_escapes: bool) -> usize {
    let bytes = text.as_bytes();
    // A quote that its line does not close is a lifetime, or part of a number or a regex.
    let is_stray = |byte| byte == b'\n' && ["\"", "'"].contains(&open);
    let mut end = open.len();
    while end < bytes.len() && !bytes[end..].starts_with(close.as_bytes()) && !is_stray(bytes[end])
    {
        end += if bytes[end] == b'\\' && has_escapes { 2 } else { 1 };
    }
    text.len().min(end + close.len())
}

/// The source with its comments and literals blanked, byte for byte.
pub fn code_only(source: &str, comment: &str) -> String {
    let blank = |(span, text): (_, &str)| match span {
        Span::Code => text.to_string(),
        _ => " ".repeat(text.len()),
    };
    spans(source, comment).into_iter().map(blank).collect()
}

/// The names in the code, dotted ones whole, each with its offset.
pub fn names(code: &str) -> Vec<(usize, &str)> {
    let parts = code.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
    let offset = |part: &str| part.as_ptr() as usize - code.as_ptr() as usize;
    parts.filter(|part| !part.is_empty()).map(|part| (offset(part), part)).collect()
}
