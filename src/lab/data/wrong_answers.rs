//! Answers that are written as a right one is, and are most likely wrong.

/// The answer with its numbers, or its words, changed in a few ways. Each differs from it.
pub fn wrong_answers(answer: &str) -> Vec<String> {
    let changes: [fn(&str) -> String; 5] = [
        |word| number(word, |number| number.saturating_add(1)),
        |word| number(word, |number| number.saturating_sub(1).max(0)),
        |word| number(word, |_| 0),
        |word| number(word, |number| if number > 1_000_000 { 7 } else { 987_654_321 }),
        other_word,
    ];
    let changed = |change: fn(&str) -> String| pieces(answer).map(change).collect::<String>();
    let mut answers = Vec::from(changes.map(changed));
    answers.dedup();
    answers.retain(|wrong| wrong != answer);
    answers
}

/// The text as runs of digits, runs of letters, escapes and other characters.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let run = |is_part: fn(char) -> bool| rest.chars().take_while(|&c| is_part(c)).count();
        let length = match first {
            '\\' if rest.starts_with("\\u") => 6,
            '\\' => 2,
            '0'..='9' => run(|c| c.is_ascii_digit()),
            _ => run(char::is_alphabetic).max(1),
        };
        let piece;
        (piece, rest) = rest.split_at(rest.chars().take(length).map(char::len_utf8).sum());
        Some(piece)
    })
}

fn number(word: &str, change: fn(i64) -> i64) -> String {
    word.parse().map_or(word.into(), |number| change(number).to_string())
}

fn other_word(word: &str) -> String {
    match word {
        "true" => "false".into(),
        "false" => "true".into(),
        // An exponent.
        "e" => word.into(),
        _ if word.starts_with(char::is_alphabetic) => format!("zq{word}"),
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::wrong_answers;

    #[test]
    fn numbers_and_words_change_and_the_notation_stays() {
        assert_eq!(
            wrong_answers("3 -5\n"),
            ["4 -6\n", "2 -4\n", "0 -0\n", "987654321 -987654321\n"]
        );
        assert_eq!(wrong_answers(r#"[true,"가\u0009b"]"#), [r#"[false,"zq가\u0009zqb"]"#]);
        assert!(wrong_answers("[]\n").is_empty());
    }
}
