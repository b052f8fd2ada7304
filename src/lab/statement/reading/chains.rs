//! Chains of comparisons, such as `1 ≤ a, b < n` and `(x, y) ≠ (r, c)`.

use super::claim::{share_parts, Claim, Entity, Predicate, Term, Unit};
use super::cursor::Cursor;
use super::lexicon::Lexicon;
use super::terms::{self, term};
use super::words;

const SIGNS: &str = "≤ < ≥ > = ≠";

/// The terms that stand between two signs.
type Operand = Vec<Term>;

pub fn chain(cursor: &mut Cursor, lexicon: &Lexicon) -> Option<Vec<Claim>> {
    if let Some(claim) = cursor.attempt(tuples) {
        return Some(vec![claim]);
    }
    let mut claims = Vec::new();
    let mut operands = vec![operand(cursor, None, true)?];
    let mut signs = Vec::new();
    while let Some(sign) = cursor.eat_any(SIGNS) {
        let before = operands.last_mut()?;
        // In `a ≤ b, c ≤ d` the comma ends the chain, and in `1 ≤ b, c ≤ d` it does not.
        let takes_list = signs.is_empty() && before.iter().all(Term::is_constant);
        let next = operand(cursor, Some(lexicon), takes_list)?;
        let goes_on = cursor.is_at(SIGNS);
        match (sign, &before[..], &next[..]) {
            ("=", [Term::Of(named)], [name])
                if goes_on && named.bare_name().is_none() && name.bare_name().is_some() =>
            {
                claims.push(Claim::Alias(name.bare_name()?.into(), named.clone()));
            }
            // Both lie within the bounds around them.
            ("≠", [left], [right]) => {
                claims.push(Claim::Differ(vec![left.clone()], vec![right.clone()]));
                before.extend(next);
            }
            ("≠", ..) => return None,
            _ => {
                signs.push(sign);
                operands.push(next);
            }
        }
    }
    for (sign, pair) in signs.iter().zip(operands.windows(2)) {
        for (left, right) in
            pair[0].iter().flat_map(|left| pair[1].iter().map(move |right| (left, right)))
        {
            claims.extend(compared(left, sign, right));
        }
    }
    Some(joined(claims)).filter(|claims| !claims.is_empty())
}

fn tuples(cursor: &mut Cursor) -> Option<Claim> {
    let tuple = |cursor: &mut Cursor| {
        let first = cursor.eat("(").then(|| term(cursor))??;
        let second = cursor.eat(",").then(|| term(cursor))??;
        cursor.eat(")").then_some(vec![first, second])
    };
    let left = tuple(cursor)?;
    if cursor.eat("≠") {
        return Some(Claim::Differ(left, tuple(cursor)?));
    }
    let right = cursor.eat("=").then(|| tuple(cursor))??;
    cursor.eat_any(words::NEVER_GIVEN).map(|_| Claim::Differ(left, right))
}

/// With a lexicon, it may be a description such as `땅의 높이`.
fn operand(cursor: &mut Cursor, lexicon: Option<&Lexicon>, takes_list: bool) -> Option<Operand> {
    let described = |cursor: &mut Cursor| {
        let nouns = lexicon?.nouns(cursor)?;
        cursor.is_at(SIGNS).then(|| Term::Of(Entity { nouns, ..Entity::default() }))
    };
    let mut list = vec![cursor.attempt(described).or_else(|| term(cursor))?];
    cursor.attempt(|cursor| terms::unit(cursor).filter(|_| list[0].is_constant()));
    let another = |cursor: &mut Cursor| {
        cursor.eat(",").then_some(())?;
        cursor.eat("…,");
        terms::entity(cursor).map(Term::Of)
    };
    while let Some(next) =
        (takes_list && matches!(list[0], Term::Of(_))).then(|| cursor.attempt(another)).flatten()
    {
        list.push(next);
    }
    cursor.attempt(|cursor| gloss(cursor, lexicon?));
    let entity = |term| if let &mut Term::Of(ref mut entity) = term { Some(entity) } else { None };
    share_parts(&mut list.iter_mut().filter_map(entity).collect::<Vec<_>>());
    Some(list)
}

/// As in `2 ≤ n (= 미로의 세로 길이) ≤ 50`.
fn gloss(cursor: &mut Cursor, lexicon: &Lexicon) -> Option<()> {
    cursor.eat_any("(= (")?;
    lexicon.nouns(cursor)?;
    cursor.eat(")").then_some(())
}

fn compared(left: &Term, sign: &str, right: &Term) -> Vec<Claim> {
    let at_most = |low: &Term, high: &Term, margin: i128| {
        let about = |subject: &Entity, predicate| Claim::About {
            subjects: vec![subject.clone()],
            predicates: vec![(Vec::new(), predicate)],
        };
        match (low, high) {
            (_, Term::Of(subject)) if !subject.is_named() || low.is_constant() => {
                about(subject, Predicate::AtLeast(low.clone().plus(margin), Unit::Plain))
            }
            (Term::Of(subject), _) if !subject.is_named() || high.is_constant() => {
                about(subject, Predicate::AtMost(high.clone().plus(-margin), Unit::Plain))
            }
            _ => Claim::AtMost(low.clone(), high.clone().plus(-margin)),
        }
    };
    match sign {
        "≤" => vec![at_most(left, right, 0)],
        "<" => vec![at_most(left, right, 1)],
        "≥" => vec![at_most(right, left, 0)],
        ">" => vec![at_most(right, left, 1)],
        _ => vec![at_most(left, right, 0), at_most(right, left, 0)],
    }
}

/// The two bounds of what is only described must go to the same values, so they become one claim.
fn joined(claims: Vec<Claim>) -> Vec<Claim> {
    let mut joined: Vec<Claim> = Vec::new();
    for claim in claims {
        match (joined.last_mut(), claim) {
            (
                Some(Claim::About { subjects: earlier, predicates }),
                Claim::About { subjects, predicates: more },
            ) if *earlier == subjects => predicates.extend(more),
            (_, claim) => joined.push(claim),
        }
    }
    joined
}
