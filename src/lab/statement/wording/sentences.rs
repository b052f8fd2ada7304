//! A page's lines as sentences, in one notation.

/// TeX, and the signs that pages spell in several ways. Longer spellings come first.
const SPELLINGS: &[(&str, &str)] = &[
    ("", r"\left \right"),
    ("≤", r"\leq \le <= ≦ ⩽ =<"),
    ("≥", r"\geq \ge >= ≧ ⩾"),
    ("≠", r"\neq \ne !="),
    ("<", r"\lt ＜"),
    (">", r"\gt ＞"),
    ("…", r"\cdots \ldots \dots ... ⋯ ···"),
    ("×", r"\times \cdot ∙ ⋅"),
    ("-", "– − ‐ ‑ －"),
    ("~", r"\sim ∼ ～"),
    ("\"", "“ ”"),
    ("'", "‘ ’"),
    ("^2", "²"),
    ("^3", "³"),
    ("l", r"ℓ \ell"),
    (" ", r"\, \; \! \: \quad"),
    (",", "{,}"),
    ("", r"$ \( \) \displaystyle \mathrm \text"),
];

pub fn split(line: &str) -> Vec<&str> {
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
    parts.filter(|part| part.contains(char::is_alphanumeric)).collect()
}

/// The sentence without TeX.
pub fn in_plain_notation(sentence: &str) -> String {
    let respelt = |text: String, &(sign, spellings): &(&str, &str)| {
        spellings.split(' ').fold(text, |text, spelling| text.replace(spelling, sign))
    };
    SPELLINGS.iter().fold(sentence.replace("\\ ", " "), respelt)
}

#[cfg(test)]
mod tests {
    use super::{in_plain_notation, split};

    #[test]
    fn a_line_is_cut_after_each_sentence_and_loses_its_bullet() {
        assert_eq!(
            split("- 수가 온다.(1 ≤ N ≤ 2.5) 끝이다. "),
            ["수가 온다.", "(1 ≤ N ≤ 2.5) 끝이다."]
        );
        assert_eq!(split("-1 ≤ k"), ["-1 ≤ k"]);
    }

    #[test]
    fn tex_becomes_signs() {
        assert_eq!(
            in_plain_notation(r"$1 \le A_i \leq 100\,000$, 2 \times n"),
            "1 ≤ A_i ≤ 100 000, 2 × n"
        );
    }
}
