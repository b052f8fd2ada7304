//! The one grammar of numbers, names and expressions.

use super::claim::{Entity, Part, Term, Unit};
use super::cursor::Cursor;
use super::words;
use crate::statement::rule::Operator;

const DEEPEST: usize = 6;
const MOST_OPERANDS: usize = 12;
const POWERS_OF_TWO: [&str; 9] = ["215", "216", "220", "230", "231", "232", "260", "262", "263"];
const SCALES: [(&str, i128); 5] =
    [("십", 10), ("백", 100), ("천", 1000), ("만", 10_000), ("억", 100_000_000)];

pub fn term(cursor: &mut Cursor) -> Option<Term> {
    cursor.attempt(|cursor| sum(cursor, 0))
}

fn sum(cursor: &mut Cursor, depth: usize) -> Option<Term> {
    let mut left = product(cursor, depth)?;
    for _ in 0..MOST_OPERANDS {
        let next = cursor.attempt(|cursor| {
            let operator =
                if cursor.eat_any("+ -")? == "+" { Operator::Plus } else { Operator::Minus };
            Some((operator, product(cursor, depth)?))
        });
        let Some((operator, right)) = next else { break };
        left = left.binary(operator, right);
    }
    Some(left)
}

fn product(cursor: &mut Cursor, depth: usize) -> Option<Term> {
    let mut left = power(cursor, depth)?;
    for _ in 0..MOST_OPERANDS {
        let next = cursor.attempt(|cursor| {
            let is_implied = implies_times(*cursor, &left);
            let operator = match () {
                _ if cursor.eat("/") => Operator::Over,
                _ if eat_times(cursor) || is_implied => Operator::Times,
                _ => return None,
            };
            Some((operator, power(cursor, depth)?))
        });
        let Some((operator, right)) = next else { break };
        left = left.binary(operator, right);
    }
    Some(left)
}

/// Whether a factor follows `left` without a sign, as in `2N` and `N(N-1)`.
fn implies_times(mut cursor: Cursor, left: &Term) -> bool {
    match cursor.0.strip_prefix('(') {
        Some(inside) => inside.split(')').next().is_some_and(|sum| sum.contains(['+', '-'])),
        None => {
            let is_name = cursor.0.starts_with(char::is_alphabetic) && unit(&mut cursor).is_none();
            is_name && matches!(left, Term::Number(_))
        }
    }
}

/// `×`, or an `x` that starts no name.
pub fn eat_times(cursor: &mut Cursor) -> bool {
    let starts_a_factor = |c: char| c.is_ascii_digit() || " (NMnm".contains(c);
    let letter = |cursor: &mut Cursor| {
        cursor.eat_any("x X").filter(|_| cursor.0.starts_with(starts_a_factor))
    };
    cursor.eat_any("× *").is_some() || cursor.attempt(letter).is_some()
}

fn power(cursor: &mut Cursor, depth: usize) -> Option<Term> {
    let base = atom(cursor, depth)?;
    if let Some(exponent) =
        cursor.attempt(|cursor| cursor.eat("^").then(|| atom(cursor, depth + 1))?)
    {
        return Some(base.binary(Operator::Power, exponent));
    }
    Some(base)
}

pub fn atom(cursor: &mut Cursor, depth: usize) -> Option<Term> {
    if depth > DEEPEST {
        return None;
    } else if cursor.eat("-") {
        return Some(Term::Number(0).binary(Operator::Minus, power(cursor, depth + 1)?));
    } else if cursor.eat_any("( {").is_some() {
        let inner = sum(cursor, depth + 1)?;
        return cursor.eat_any(") }").map(|_| inner);
    } else if cursor.eat("|") {
        let mut inner = entity(cursor)?;
        inner.parts.push(Part::Magnitude);
        return cursor.eat("|").then_some(Term::Of(inner));
    }
    cursor.attempt(number).or_else(|| entity(cursor).map(Term::Of))
}

/// The base and the exponent of a power that a browser has copied without its raised part.
pub fn flattened(digits: &str) -> Option<(i128, u32)> {
    let of_ten = digits
        .strip_prefix("10")
        .filter(|rest| !rest.starts_with('0'))
        .and_then(|rest| rest.parse().ok());
    let of_two = POWERS_OF_TWO.contains(&digits).then(|| digits[1..].parse().ok()).flatten();
    of_ten
        .filter(|exponent| (2..=18).contains(exponent))
        .map(|exponent| (10, exponent))
        .or(of_two.map(|exponent| (2, exponent)))
}

/// `1,000`, `100 000`, `109` for 10⁹, or `10만`.
fn number(cursor: &mut Cursor) -> Option<Term> {
    let first = cursor.take_word(|c| c.is_ascii_digit())?;
    let mut digits = first.to_string();
    while let Some(group) = cursor.attempt(group_of_digits).filter(|_| first.len() <= 3) {
        digits += group;
    }
    // Only the whole part of a decimal number counts.
    cursor.attempt(|cursor| {
        cursor.0 = cursor.0.strip_prefix('.')?;
        Some(cursor.take_run(|c| c.is_ascii_digit())).filter(|decimals| !decimals.is_empty())
    });
    let mut number = match flattened(&digits) {
        Some((base, exponent)) if digits == first && !cursor.0.starts_with('^') => {
            base.pow(exponent)
        }
        _ => digits.parse::<u64>().ok()?.into(),
    };
    for (_, scale) in SCALES.iter().filter(|(word, _)| !cursor.is_at_blank() && cursor.eat(word)) {
        number = number.checked_mul(*scale).filter(|&number| number < 1 << 64)?;
    }
    Some(Term::Number(number))
}

fn group_of_digits<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let is_blank = cursor.is_at_blank();
    cursor.0 = if is_blank { cursor.0.trim_start() } else { cursor.0.strip_prefix([',', '\''])? };
    Some(cursor.take_run(|c| c.is_ascii_digit()))
        .filter(|group| group.len() == 3 && (!is_blank || group.ends_with("00")))
}

pub fn unit(cursor: &mut Cursor) -> Option<Unit> {
    let units = [
        (Unit::Letters, words::LETTERS),
        (Unit::Things, words::THINGS),
        (Unit::Plain, words::MEASURES),
    ];
    let goes_on = |c: char| c.is_ascii_alphabetic() || "연수째".contains(c);
    let is_whole = |cursor: &Cursor, word: &str| {
        !(cursor.0.starts_with(goes_on) || (word == "m" && cursor.is_at_blank()))
    };
    units.into_iter().find_map(|(unit, list)| {
        cursor.attempt(|cursor| {
            cursor.eat_any(list).filter(|word| is_whole(cursor, word)).map(|_| unit)
        })
    })
}

/// A name with its indices and its parts: `A_i`, `board[i][0]`, `rows의 각 원소의 길이`.
pub fn entity(cursor: &mut Cursor) -> Option<Entity> {
    cursor.peek().filter(char::is_ascii_alphabetic)?;
    let mut name = cursor.take_word(|c| c.is_ascii_alphanumeric() || c == '_')?.to_string();
    if name.ends_with('_') && cursor.0.starts_with('{') {
        name += cursor.take_run(|c| c != '}').trim_start_matches('{');
        cursor.eat("}");
    }
    let (mut parts, mut indices) = (Vec::new(), Vec::new());
    while let Some(index) = cursor.attempt(index) {
        // `a[i][i]` is only the diagonal.
        if indices.contains(&index) && index.parse::<usize>().is_err() {
            return None;
        }
        parts.push(index.parse().map_or(Part::Item, Part::Index));
        indices.push(index);
    }
    while let Some(part) = cursor.attempt(part).filter(|_| parts.len() < DEEPEST) {
        parts.push(part);
    }
    Some(Entity { name: Some(name), parts, ..Entity::default() })
}

fn index<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.0 = cursor.0.strip_prefix('[')?;
    let index = cursor.take_word(|c| c.is_ascii_alphanumeric())?;
    cursor.eat("]").then_some(index)
}

fn part(cursor: &mut Cursor) -> Option<Part> {
    // As in `표(board)의 크기`.
    cursor.attempt(|cursor| (cursor.eat(")") && cursor.0.starts_with('의')).then_some(()));
    while cursor.eat_any(words::BEFORE_A_PART).is_some() {}
    let (part, _) = words::PARTS.iter().find(|(_, list)| cursor.eat_any(list).is_some())?;
    let mut after = *cursor;
    // `A의 크기 N` only describes `N`.
    let is_described = after.0.trim_start().starts_with(|c: char| c.is_ascii_alphabetic())
        && !eat_times(&mut after);
    let ends_its_word = cursor.0.starts_with("보다") || { *cursor }.take_ending().is_some();
    (ends_its_word && !is_described).then_some(*part)
}

#[cfg(test)]
mod tests {
    use super::{term, Cursor, Term};

    fn value(term: &Term) -> i128 {
        match term {
            Term::Number(number) => *number,
            Term::Binary(left, operator, right) => {
                operator.apply(value(left), value(right)).unwrap()
            }
            _ => 7,
        }
    }

    #[test]
    fn numbers_are_read_as_pages_write_them() {
        for (text, number) in [
            ("5십만", 500_000),
            ("-20억", -2_000_000_000),
            ("1,000만", 10_000_000),
            ("100 000", 100_000),
            ("4,294,967,295", 4_294_967_295),
            ("102", 100),
            ("-109", -1_000_000_000),
            ("1000", 1000),
            ("1024", 1024),
            ("231-1", 2_147_483_647),
            ("2 × 107", 20_000_000),
            ("10^{12}", 1_000_000_000_000),
            ("n x (n-1) / 2", 21),
            ("N(N-1)/2", 21),
            ("2N + 1", 15),
        ] {
            let mut cursor = Cursor(text);
            assert_eq!(
                (term(&mut cursor).as_ref().map(value), cursor.0),
                (Some(number), ""),
                "{text}"
            );
        }
    }
}
