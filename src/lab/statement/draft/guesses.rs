//! What every example shows and the page does not say. Some inputs keep it and some do not, so that it
//! hides no bug. A counterexample that has to break it says so.

use super::structure::parts;
use crate::data::value::Value;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Expression, Limits, Path, Property, Quantity, Rule, Step};
use crate::support::text::visible;

/// Fewer items than this have an order by chance.
const FEWEST_ITEMS: usize = 3;
/// Fewer than this differ in almost any example.
const FEWEST_DISTINCT_ITEMS: usize = 4;

#[derive(Clone, PartialEq)]
pub enum Accident {
    /// Two lengths, or a length and a number.
    Equal(Quantity, Quantity),
    Rectangular(Path),
    Symmetric(Path),
    Sorted(Path),
    Distinct(Path),
    /// With the characters that were seen, and with all of their classes.
    Alphabet(Path, String, String),
    /// In each row, the first column is at most the second.
    Ordered(Path),
    /// In each row, the first two columns differ.
    Unlike(Path),
}

#[derive(Clone)]
pub struct Guess {
    pub(super) accident: Accident,
    pub(super) rules: Vec<Rule>,
    /// What holds in every example, and what holds in an input that breaks it.
    pub(super) kept: String,
    pub broken: String,
    /// One of the page that may speak of it.
    pub sentence: Option<String>,
}

impl Guess {
    pub(super) fn comment(&self) -> String {
        visible(&format!("in every example, {}", self.kept))
    }
}

/// An accident that an unread line may ask for becomes a rule, as that line already casts doubt.
pub fn find(limits: &mut Limits, examples: &Examples) -> Vec<Guess> {
    let mut guesses: Vec<Guess> = Vec::new();
    for accident in accidents(limits, examples) {
        let rules = accident.rules();
        let is_known = rules.iter().all(|rule| limits.rules.iter().any(|(own, _)| own == rule));
        let has_partner = |guess: &Guess| matches!((&guess.accident, &accident), (Accident::Equal(_, own), Accident::Equal(_, other)) if own == other);
        if is_known
            || guesses.iter().any(has_partner)
            || !rules.iter().all(|rule| examples.keep(rule))
        {
            continue;
        }
        let words = accident.words(examples);
        if !matches!(accident, Accident::Equal(..) | Accident::Alphabet(..))
            && limits.line_with(&words, |line| line.is_unread).is_some()
        {
            limits.rules.extend(rules.into_iter().map(|rule| (rule, None)));
            continue;
        }
        let sentence = limits
            .line_with(&words, |line| line.is_aside || line.is_unread)
            .map(|line| line.text.clone());
        let (kept, broken) = accident.told(examples);
        guesses.push(Guess { accident, rules, kept, broken, sentence });
    }
    guesses
}

/// Those that the rules leave open, and of which the examples could show something.
fn accidents(limits: &Limits, examples: &Examples) -> Vec<Accident> {
    let mut found = equal_measures(limits, examples);
    for path in parts(limits, examples) {
        let has = |fits: fn(&Property) -> bool| limits.has(&path, fits);
        let is_made_otherwise = |path: &Path| {
            limits.has(path, |has| {
                matches!(has, Property::Letters(_) | Property::OneOf(_) | Property::Fields)
            })
        };
        if examples.kind(&path) == Kind::Text && !is_made_otherwise(&path) {
            let seen: String = examples.characters(&path).into_iter().collect();
            found.extend(
                Some(with_whole_classes(&seen))
                    .filter(|wider| *wider != seen)
                    .map(|wider| Accident::Alphabet(path.clone(), seen, wider)),
            );
        }
        let longest = examples.arrays(&path).iter().map(|array| array.len()).max().unwrap_or(0);
        if !path.steps.is_empty()
            || longest < 2
            || has(|has| matches!(has, Property::Record(_) | Property::Connected { .. }))
        {
            continue;
        }
        let is_record = limits.columns(&path.item()).is_some();
        let is_grid = has(|has| *has == Property::Rectangular);
        let is_picked =
            limits.has(&path.item(), |has| matches!(has, Property::OneOf(_) | Property::Fields));
        if examples.is_grid(&path)
            && !is_record
            && !is_picked
            && limits.tie(&Quantity::Length(path.item())).is_none()
        {
            found.push(Accident::Rectangular(path.clone()));
        }
        if is_grid && is_square(limits, &path) {
            found.push(Accident::Symmetric(path.clone()));
        }
        if is_record && have_one_range(limits, examples, &path) {
            found.extend([Accident::Ordered(path.clone()), Accident::Unlike(path.clone())]);
        }
        if longest >= FEWEST_ITEMS
            && !is_grid
            && !is_picked
            && examples.kind(&path.item()) != Kind::Boolean
        {
            let is_sortable = examples.kind(&path.item()) != Kind::Array;
            found.extend(is_sortable.then(|| Accident::Sorted(path.clone())));
            found.extend(
                (longest >= FEWEST_DISTINCT_ITEMS
                    && !has(|has| matches!(has, Property::Distinct(_))))
                .then(|| Accident::Distinct(path.clone())),
            );
        }
    }
    found
}

fn equal_measures(limits: &Limits, examples: &Examples) -> Vec<Accident> {
    let mut measures: Vec<_> = examples.arguments().map(|path| examples.measure(path)).collect();
    let is_drawn = |own: &Quantity| {
        !limits.has(own.path(), |has| {
            matches!(has, Property::Record(_) | Property::OneOf(_) | Property::Fields)
        })
    };
    measures.retain(|own| is_drawn(own) && examples.kind(own.path()) != Kind::Boolean);
    measures.sort_by_key(Quantity::is_length);
    let pairs = measures
        .iter()
        .enumerate()
        .flat_map(|(at, earlier)| measures[at + 1..].iter().map(move |later| (earlier, later)));
    let is_free = |own: &Quantity| limits.tie(own).is_none();
    pairs
        .filter(|(earlier, later)| later.is_length() && is_free(later) && is_free(earlier))
        .map(|(earlier, later)| Accident::Equal(earlier.clone(), later.clone()))
        .collect()
}

fn is_square(limits: &Limits, grid: &Path) -> bool {
    let [height, width] = [grid.clone(), grid.item()].map(Quantity::Length);
    limits.tie(&width).is_some_and(|side| {
        *side == Expression::Of(height.clone()) || Some(side) == limits.tie(&height)
    })
}

/// Whether the first two columns are numbers with the same bounds, and are not compared yet.
fn have_one_range(limits: &Limits, examples: &Examples, rows: &Path) -> bool {
    let [first, second] = ends(rows);
    let are_compared = limits
        .rules
        .iter()
        .any(|(rule, _)| [&first, &second].iter().all(|end| rule.paths().contains(&end.path())));
    let are_numbers = [&first, &second].iter().all(|end| {
        examples.kind(end.path()) == Kind::Integer && examples.numbers(end).len() >= FEWEST_ITEMS
    });
    are_numbers
        && !are_compared
        && limits.highs(&first).eq(limits.highs(&second))
        && limits.lows(&first).eq(limits.lows(&second))
}

fn ends(rows: &Path) -> [Quantity; 2] {
    [0, 1].map(|column| Quantity::Value(rows.item().then(Step::Column(column))))
}

fn with_whole_classes(seen: &str) -> String {
    let classes = ['0'..='9', 'A'..='Z', 'a'..='z']
        .into_iter()
        .filter(|class| seen.contains(|c| class.contains(&c)));
    std::collections::BTreeSet::from_iter(classes.flatten().chain(seen.chars()))
        .into_iter()
        .collect()
}

impl Accident {
    fn rules(&self) -> Vec<Rule> {
        let has = |path: &Path, property| vec![Rule::Has(path.clone(), property)];
        match self {
            Self::Equal(left, right) => {
                Rule::equal(Expression::Of(left.clone()), Expression::Of(right.clone()))
            }
            Self::Rectangular(path) => has(path, Property::Rectangular),
            Self::Symmetric(path) => has(path, Property::Symmetric),
            Self::Sorted(path) => has(path, Property::Sorted(None)),
            Self::Distinct(path) => has(path, Property::Distinct(None)),
            Self::Alphabet(path, seen, _) => has(path, Property::Letters(seen.clone())),
            Self::Ordered(rows) => {
                let [first, second] = ends(rows).map(Expression::Of);
                vec![Rule::AtMost(first, second)]
            }
            Self::Unlike(rows) => {
                let [first, second] = ends(rows).map(|end| vec![Expression::Of(end)]);
                vec![Rule::Differ(first, second)]
            }
        }
    }

    /// The words by which a sentence may speak of it, without blanks in them.
    fn words(&self, examples: &Examples) -> String {
        match self {
            Self::Equal(count, _) if !count.is_length() => {
                let name = &examples.names[count.path().argument];
                ["수{}", "길이{}", "크기{}", "길이가{}", "{}개", "{}명"].map(|words| words.replace("{}", name)).join(" ")
            }
            Self::Equal(..) => "길이가같 길이는같 같은길이 같은크기 크기가같 i번째 순서대로 차례대로 대응".into(),
            Self::Rectangular(_) => "길이가같 길이는같 같은길이 2차원 이차원 가로 세로".into(),
            Self::Symmetric(_) => "대칭 양방향 연결 친구".into(),
            Self::Sorted(_) => "정렬된 정렬되어 순으로주어 순서로주어 순서로한줄 증가하는순 오름차순으로주어".into(),
            Self::Distinct(_) => "중복되지 중복되는 중복없 중복된 중복은 고유 유일한 모두다르 모두다릅 서로다르 서로다릅 순열 두번이상 겹치 겹쳐 같은두 같은경우".into(),
            Self::Alphabet(..) => "로만이루어 로만구성".into(),
            Self::Ordered(_) => "구간 시작 보다작 보다크".into(),
            Self::Unlike(_) => "자기자신 서로다른두 서로다르 서로다릅 같은경우 보다작다 보다크다".into(),
        }
    }

    /// That it holds, and that it does not.
    fn told(&self, examples: &Examples) -> (String, String) {
        let name = |path: &Path| examples.name(&Quantity::Value(path.clone()));
        match self {
            Self::Equal(left, right) if left.is_length() => {
                let (left, right) = (name(left.path()), name(right.path()));
                (
                    format!("{right} is as long as {left}"),
                    format!("{left} and {right} differ in length"),
                )
            }
            Self::Equal(left, right) => {
                let (left, right) = (examples.name(left), examples.name(right));
                (format!("{left} is {right}"), format!("{left} is not {right}"))
            }
            Self::Rectangular(path) => (
                format!("the items of {} have one length", name(path)),
                format!("the items of {} differ in length", name(path)),
            ),
            Self::Symmetric(path) => {
                (format!("{} is symmetric", name(path)), format!("{} is not symmetric", name(path)))
            }
            Self::Sorted(path) => {
                (format!("{} is sorted", name(path)), format!("{} is not sorted", name(path)))
            }
            Self::Distinct(path) => (
                format!("the items of {} differ", name(path)),
                format!("{} has equal items", name(path)),
            ),
            Self::Alphabet(path, seen, _) => {
                let seen = Value::Text(seen.clone());
                (
                    format!("{} has only the characters {seen}", name(path)),
                    format!("{} has a character that is none of {seen}", name(path)),
                )
            }
            Self::Ordered(rows) => (
                format!("each row of {} starts with its smaller number", name(rows)),
                format!("a row of {} starts with its larger number", name(rows)),
            ),
            Self::Unlike(rows) => (
                format!("each row of {} starts with two different numbers", name(rows)),
                format!("a row of {} starts with two equal numbers", name(rows)),
            ),
        }
    }
}
