//! Outputs as text. With no tolerance, two are equal if they normalise to the same bytes.

use crate::data::value::Value;

/// How many bytes of a token or a line are shown, and how many of them precede the difference.
const WIDTH: usize = 60;
const LEAD: usize = 20;

/// The first line and token that differ, and the two lines around that place. `old` and `new` are
/// what the two sides are called.
pub fn difference(
    expected: &[u8],
    got: &[u8],
    tolerance: Option<f64>,
    [old, new]: [&str; 2],
) -> Vec<String> {
    let mut expected = lines(expected);
    let mut got = lines(got);
    let mut number = 0;
    let pair = loop {
        number += 1;
        match [expected.next(), got.next()] {
            [None, None] => return Vec::new(),
            [left, right]
                if is_same_line(left.unwrap_or_default(), right.unwrap_or_default(), tolerance) => {
            }
            pair => break pair,
        }
    };
    let [left, right] = pair.map(Option::unwrap_or_default);
    let common = left.iter().zip(right).take_while(|(left, right)| left == right).count();
    let tokens = [left, right].map(|line| {
        line.split(|&byte| byte == b' ').filter(|token| !token.is_empty()).collect::<Vec<_>>()
    });
    let pairs = tokens[0].iter().zip(&tokens[1]);
    let token = pairs.take_while(|(left, right)| is_same_line(left, right, tolerance)).count();
    let describe = |side: usize| match (pair[side], tokens[side].get(token)) {
        (None, _) => "the end of the output".into(),
        (_, None) => "the end of the line".into(),
        (_, Some(token)) => excerpt(token, 0),
    };
    let mut lines = vec![if token == tokens[0].len().max(tokens[1].len()) {
        format!("line {number}: the spaces differ")
    } else {
        format!("line {number}, token {}: {old} {}, {new} {}", token + 1, describe(0), describe(1))
    }];
    if left.contains(&b' ') || right.contains(&b' ') || common > WIDTH - LEAD {
        let start = common.saturating_sub(LEAD);
        lines.push(format!("{old:8} {}", excerpt(left, start)));
        lines.push(format!("{new:8} {}", excerpt(right, start)));
    }
    if let (Some(left), Some(right), None) = (tokens[0].get(token), tokens[1].get(token), tolerance)
    {
        let has_point = left.contains(&b'.') || right.contains(&b'.');
        if has_point && is_same_word(left, right, Some(1e-6)) {
            lines.push(
                "the numbers are close: if the statement allows an error, give --tolerance".into(),
            );
        }
    }
    lines
}

/// A special judge reads word by word, however the lines are broken.
pub fn have_same_words(expected: &[u8], got: &[u8], tolerance: Option<f64>) -> bool {
    let [left, right] = [expected, got]
        .map(|text| text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()));
    left.clone().count() == right.clone().count()
        && left.zip(right).all(|(left, right)| is_same_word(left, right, tolerance))
}

fn is_same_line(expected: &[u8], got: &[u8], tolerance: Option<f64>) -> bool {
    if tolerance.is_none() {
        return expected == got;
    }
    let [left, right] = [expected, got].map(|line| line.split(|byte| b" \t".contains(byte)));
    left.clone().count() == right.clone().count()
        && left.zip(right).all(|(left, right)| is_same_word(left, right, tolerance))
}

/// Words that are numbers or percentages need only be close, and `nan` equals nothing.
fn is_same_word(expected: &[u8], got: &[u8], tolerance: Option<f64>) -> bool {
    let cut = usize::from(expected.ends_with(b"%") && got.ends_with(b"%"));
    let [left, right] =
        [expected, got].map(|word| String::from_utf8_lossy(&word[..word.len() - cut]));
    let numbers = match (Value::number(&left), Value::number(&right)) {
        (Some(left), None) => left.long_integer_as_decimal(&right).map(|right| (left, right)),
        (None, Some(right)) => right.long_integer_as_decimal(&left).map(|left| (left, right)),
        (left, right) => left.zip(right),
    };
    match numbers {
        Some((left, right)) => left.accepts(&right, tolerance),
        None => expected == got && !matches!(expected, b"nan" | b"-nan" | b"NaN"),
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| &line[..line.len() - 1])
}

/// The bytes from `start` on, quoted and cut, with invisible characters spelt out.
fn excerpt(text: &[u8], start: usize) -> String {
    let end = text.len().min(start + WIDTH);
    let visible = |c: char| match c {
        '"' | '\'' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = String::from_utf8_lossy(&text[start..end]).chars().map(visible).collect();
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}\"{shown}\"{}", dots(start > 0), dots(end < text.len()))
}

#[cfg(test)]
mod tests {
    use super::difference;
    use crate::data::lines::normalise;

    #[test]
    fn the_first_difference_is_named() {
        for (expected, got, first_line) in [
            ("1 2\n3 4\n", "\u{feff}1 2 \r\n3 5", r#"line 2, token 2: expected "4", got "5""#),
            ("1 2\n", "1\n2\n", r#"line 1, token 2: expected "2", got the end of the line"#),
            ("1\n2\n", "1\n", r#"line 2, token 1: expected "2", got the end of the output"#),
            ("1\n", "1\n\nx", r#"line 3, token 1: expected the end of the output, got "x""#),
            ("1\n", "1\0\u{a0}\x1b\n", r#"line 1, token 1: expected "1", got "1\0\u{a0}\u{1b}""#),
            ("1 2\n", "1  2\n", "line 1: the spaces differ"),
        ] {
            let [expected, got] = [expected, got].map(|text| normalise(text.as_bytes()));
            assert_eq!(difference(&expected, &got, None, ["expected", "got"])[0], first_line);
        }
    }
}
