//! A page's lines as sentences, in one notation.

/// TeX, and the signs that pages spell in several ways. Longer spellings come first.
const SPELLINGS: &[(&str, &str)] = &[
    ("≤", r"\leq \le <= ≦ ⩽ =<"),
    ("≥", r"\geq \ge >= ≧ ⩾"),
    ("≠", r"\neq \ne !="),
    ("<", r"\lt ＜"),
    (">", r"\gt ＞"),
    ("…", r"\cdots \ldots \dots ... ⋯ ···"),
    ("×", r"\times \cdot ∙ ⋅ *"),
    ("min", r"\min"),
    ("|", r"\lvert \rvert \vert"),
    ("-", "– − ‐ ‑ －"),
    ("~", r"\sim ∼ ～"),
    ("\"", "“ ”"),
    ("'", "‘ ’"),
    ("^2", "²"),
    ("^3", "³"),
    ("l", r"ℓ \ell"),
    (" ", r"\, \; \! \: \quad"),
    ("", r"\( \) \displaystyle \mathrm \text"),
];

pub fn sentences(line: &str) -> Vec<&str> {
    let is_bullet = |rest: &&str| rest.starts_with(' ');
    let line = line.strip_prefix(['-', '*', '•', '·', '※', '▶']).filter(is_bullet).unwrap_or(line);
    let ends_a_sentence = |&(at, _): &(usize, &str)| {
        let before = line[..at].trim_end_matches(')');
        before.ends_with(['다', '요', '오', '라']) && !line[at..].starts_with("..")
            || line[..at].ends_with(')') && line[at..].starts_with(". ")
    };
    let ends =
        line.match_indices('.').filter(ends_a_sentence).map(|(at, _)| at + 1).chain([line.len()]);
    let mut start = 0;
    let parts = ends.map(|end| line[std::mem::replace(&mut start, end)..end].trim());
    parts.flat_map(parted_from_bounds).filter(|part| part.contains(char::is_alphanumeric)).collect()
}

/// Bounds in parentheses after a full stop belong to the sentence before, and not to the next.
fn parted_from_bounds(sentence: &str) -> [&str; 2] {
    let is_bounds = |&end: &usize| {
        let start = &sentence[..end];
        start.starts_with('(')
            && start.matches('(').count() == start.matches(')').count()
            && in_plain_notation(start).contains(['≤', '<', '≥', '>'])
    };
    let end = sentence.find(") ").map(|at| at + 1).filter(is_bounds).unwrap_or(0);
    [&sentence[..end], sentence[end..].trim_start()]
}

/// The sentence without TeX. A character in quotes stays as it is.
pub fn in_plain_notation(sentence: &str) -> String {
    let mut plain = String::new();
    let mut rest = sentence;
    while let Some(first) = rest.chars().next() {
        let spelt = |&(sign, spellings): &(&'static str, &'static str)| {
            spellings
                .split(' ')
                .find(|spelling| rest.starts_with(spelling))
                .map(|spelling| (sign, spelling.len()))
        };
        let is_quoted = plain.ends_with(['"', '\''])
            && rest[first.len_utf8()..].starts_with(['"', '\'', '’', '”']);
        let (sign, length) = match first {
            _ if is_quoted => (&rest[..first.len_utf8()], first.len_utf8()),
            '$' => ("", 1),
            '\\' if rest.starts_with("\\ ") => (" ", 2),
            '\\' if rest.starts_with("\\$") => ("$", 2),
            _ if rest.starts_with("\\left") => ("", 5),
            _ if rest.starts_with("\\right") => ("", 6),
            _ => SPELLINGS
                .iter()
                .find_map(spelt)
                .unwrap_or((&rest[..first.len_utf8()], first.len_utf8())),
        };
        plain += sign;
        rest = &rest[length..];
    }
    plain.replace("{,}", ",")
}

#[cfg(test)]
mod tests {
    use super::{in_plain_notation, sentences};

    #[test]
    fn a_line_is_cut_after_each_sentence_and_loses_its_bullet() {
        assert_eq!(
            sentences("- 수가 온다.(1 ≤ N ≤ 2.5) 끝이다. "),
            ["수가 온다.", "(1 ≤ N ≤ 2.5)", "끝이다."]
        );
        assert_eq!(sentences("-1 ≤ k"), ["-1 ≤ k"]);
    }

    #[test]
    fn tex_becomes_signs() {
        assert_eq!(
            in_plain_notation(r"$1 \le A_i \leq 100\,000$, '*' 2*n"),
            "1 ≤ A_i ≤ 100 000, '*' 2×n"
        );
    }
}
