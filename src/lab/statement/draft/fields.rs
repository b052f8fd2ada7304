//! Strings that are made of fields, such as `09:30 0412 IN`, and Python that makes more of them.

use std::collections::{BTreeMap, BTreeSet};

use crate::data::value::Value;

const SEPARATORS: [char; 5] = [' ', ':', '.', ',', '-'];
/// A string with more fields is a list, and no record.
const MOST_FIELDS: usize = 8;

/// A string's fields, and the separators between them. A minus before a number is its sign.
fn split(text: &str) -> (Vec<&str>, String) {
    let mut fields = Vec::new();
    let mut separators = String::new();
    let mut start = 0;
    for (at, separator) in text.match_indices(SEPARATORS) {
        if separator != "-" || at > start {
            fields.push(&text[start..at]);
            separators += separator;
            start = at + 1;
        }
    }
    fields.push(&text[start..]);
    (fields, separators)
}

pub fn are_fields(texts: &[&str]) -> bool {
    let are_filled = |text: &&str| split(text).0.iter().all(|field| !field.is_empty());
    texts.iter().all(are_filled)
        && 2 * texts.iter().filter(|text| !split(text).1.is_empty()).count() > texts.len()
}

/// Whether several strings all have the same separators.
pub fn have_one_pattern(texts: &[&str]) -> bool {
    let patterns: BTreeSet<_> = texts.iter().map(|text| split(text).1).collect();
    texts.len() > 2 && patterns.len() == 1 && are_fields(texts)
}

/// Python for a string like one of these.
pub fn python(texts: &[&str]) -> String {
    let rows: Vec<_> = texts.iter().map(|text| split(text)).collect();
    // A command's first word decides what follows it.
    let has_commands = rows.iter().all(|(fields, _)| fields[0].chars().all(char::is_alphabetic))
        && 2 * BTreeSet::from_iter(rows.iter().map(|(fields, _)| fields[0])).len() <= rows.len();
    let mut groups: BTreeMap<_, Vec<&[&str]>> = BTreeMap::new();
    for (fields, separators) in rows.iter().filter(|(fields, _)| fields.len() <= MOST_FIELDS) {
        groups
            .entry((if has_commands { fields[0] } else { "" }, separators))
            .or_default()
            .push(fields);
    }
    let choices: Vec<_> =
        groups.iter().map(|((_, separators), rows)| record(rows, separators)).collect();
    match &choices[..] {
        [] => one_of(texts.iter().copied()),
        [only] => only.clone(),
        _ => format!("choice([{}])", choices.join(", ")),
    }
}

fn record(rows: &[&[&str]], separators: &str) -> String {
    let separators: Vec<_> = separators.chars().collect();
    let mut pattern = String::new();
    let mut draws = Vec::new();
    for index in 0..=separators.len() {
        let column: Vec<_> = rows.iter().map(|row| row[index]).collect();
        let is_sixtieth = index > 0 && separators[index - 1] == ':';
        let (format, draw) = field(&column, is_sixtieth);
        pattern += &format;
        pattern.extend(separators.get(index));
        draws.push(draw);
    }
    format!("{} % ({},)", Value::Text(pattern), draws.join(", "))
}

/// The field's format, and its draw. A number after a colon counts minutes or seconds.
fn field(column: &[&str], is_sixtieth: bool) -> (String, String) {
    let numbers: Option<BTreeSet<i64>> = column.iter().map(|field| field.parse().ok()).collect();
    let is_flag = BTreeSet::from_iter(column).len() <= 2 && column.len() > 2 && !is_sixtieth;
    let Some(numbers) = numbers.filter(|_| !is_flag) else {
        return ("%s".into(), one_of(column.iter().copied()));
    };
    let width = column[0].len();
    let has_one_width = column.iter().all(|field| field.len() == width);
    let format = if has_one_width && width > 1 { format!("%0{width}d") } else { "%d".into() };
    let least = numbers.first().copied().unwrap_or(0);
    let most = numbers.last().copied().unwrap_or(0);
    (
        format,
        if is_sixtieth && most < 60 {
            "randint(0, 59)".into()
        } else {
            format!("randint({least}, {most})")
        },
    )
}

fn one_of<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let texts: Vec<_> = BTreeSet::from_iter(texts)
        .into_iter()
        .map(|text| Value::Text(text.into()).to_string())
        .collect();
    match &texts[..] {
        [only] => only.clone(),
        _ => format!("choice([{}])", texts.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::python;

    #[test]
    fn a_time_keeps_its_width_and_stays_below_sixty() {
        let made = python(&["05:34 IN", "22:07 OUT", "18:59 IN"]);
        assert_eq!(
            made,
            r#""%02d:%02d %s" % (randint(5, 22), randint(0, 59), choice(["IN", "OUT"]),)"#
        );
    }
}
