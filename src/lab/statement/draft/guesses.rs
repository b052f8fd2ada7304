//! What every example shows and the page does not say. Some inputs keep it and some do not, so that
//! it hides no bug. A counterexample that has to break it says so.

use std::collections::BTreeSet;

use super::accident::Accident;
use super::structure::parts;
use crate::statement::constraints::Constraints;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Path, Property, Quantity, Rule};
use crate::support::text::visible;

/// Fewer items than this have an order by chance.
const FEWEST_ITEMS: usize = 3;
/// Fewer than this differ in almost any example.
const FEWEST_DISTINCT_ITEMS: usize = 4;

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
pub fn find(constraints: &mut Constraints, examples: &Examples) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for accident in accidents(constraints, examples) {
        let rules = accident.rules();
        let is_known = rules.iter().all(|rule| constraints.rules().any(|known| known == rule));
        if is_known || has_partner(&accident, &guesses) || !examples.keep_all(&rules) {
            continue;
        }
        let words = accident.words(examples);
        let can_be_a_rule = !matches!(accident, Accident::Equal(..) | Accident::Alphabet(..));
        if can_be_a_rule && constraints.mentions_unread(&words) {
            constraints.assume(rules);
            continue;
        }
        let sentence = constraints
            .sentences_with(&words)
            .find(|sentence| sentence.is_aside || sentence.is_unread);
        let sentence = sentence.map(|sentence| sentence.text.clone());
        let (kept, broken) = accident.told(examples);
        guesses.push(Guess { accident, rules, kept, broken, sentence });
    }
    guesses
}

/// A length is guessed to equal only one other measure.
fn has_partner(accident: &Accident, guesses: &[Guess]) -> bool {
    let Accident::Equal(_, length) = accident else { return false };
    guesses
        .iter()
        .any(|guess| matches!(&guess.accident, Accident::Equal(_, other) if other == length))
}

/// Those that the rules leave open, and of which the examples could show something.
fn accidents(constraints: &Constraints, examples: &Examples) -> Vec<Accident> {
    let mut found = equal_measures(constraints, examples);
    for path in parts(constraints, examples) {
        found.extend(alphabet(constraints, examples, &path));
        if path.is_argument() {
            found.extend(of_array(constraints, examples, &path));
        }
    }
    found
}

fn equal_measures(constraints: &Constraints, examples: &Examples) -> Vec<Accident> {
    let is_drawn = |path: &Path| {
        !constraints.is_record(path)
            && !constraints.is_picked(path)
            && examples.kind(path) != Kind::Boolean
    };
    let mut measures: Vec<_> =
        examples.arguments().filter(is_drawn).map(|path| examples.measure(path)).collect();
    measures.retain(|measure| constraints.tie(measure).is_none());
    measures.sort_by_key(Quantity::is_length);
    let mut found = Vec::new();
    for (index, earlier) in measures.iter().enumerate() {
        let lengths = measures[index + 1..].iter().filter(|later| later.is_length());
        found.extend(lengths.map(|later| Accident::Equal(earlier.clone(), later.clone())));
    }
    found
}

fn alphabet(constraints: &Constraints, examples: &Examples, path: &Path) -> Option<Accident> {
    let is_open =
        examples.is_text(path) && !constraints.has_choices(path) && !constraints.is_picked(path);
    let seen: String = examples.characters(path).into_iter().collect();
    let classes = ['0'..='9', 'A'..='Z', 'a'..='z'].into_iter();
    let whole = classes.filter(|class| seen.contains(|letter| class.contains(&letter)));
    let wider: String =
        BTreeSet::from_iter(whole.flatten().chain(seen.chars())).into_iter().collect();
    (is_open && wider != seen).then(|| Accident::Alphabet(path.clone(), seen, wider))
}

fn of_array(constraints: &Constraints, examples: &Examples, path: &Path) -> Vec<Accident> {
    let has = |fits: fn(&Property) -> bool| constraints.properties(path).any(fits);
    let longest = examples.arrays(path).iter().map(|array| array.len()).max().unwrap_or(0);
    if longest < 2 || has(|has| matches!(has, Property::Record(_) | Property::Connected { .. })) {
        return Vec::new();
    }
    let item = path.item();
    let has_records = constraints.is_record(&item);
    let is_picked = constraints.is_picked(&item);
    let is_grid = constraints.is_rectangular(path);
    let is_ragged = examples.is_grid(path)
        && !has_records
        && !is_picked
        && constraints.tie(&item.length()).is_none();
    let has_edges = has_records && have_one_range(constraints, examples, path);
    let is_list =
        longest >= FEWEST_ITEMS && !is_grid && !is_picked && examples.kind(&item) != Kind::Boolean;
    let may_repeat =
        longest >= FEWEST_DISTINCT_ITEMS && !has(|has| matches!(has, Property::Distinct(_)));
    let accidents = [
        (is_ragged, Accident::Rectangular as fn(Path) -> Accident),
        (is_grid && is_square(constraints, path), Accident::Symmetric),
        (has_edges, Accident::Ordered),
        (has_edges, Accident::Unlike),
        (is_list && !examples.is_array(&item), Accident::Sorted),
        (is_list && may_repeat, Accident::Distinct),
    ];
    accidents
        .into_iter()
        .filter(|(is_open, _)| *is_open)
        .map(|(_, accident)| accident(path.clone()))
        .collect()
}

fn is_square(constraints: &Constraints, grid: &Path) -> bool {
    let (height, width) = (grid.length(), grid.item().length());
    let Some(side) = constraints.tie(&width) else { return false };
    *side == (&height).into() || Some(side) == constraints.tie(&height)
}

/// Whether the first two columns are numbers with the same bounds, and are not compared yet.
fn have_one_range(constraints: &Constraints, examples: &Examples, rows: &Path) -> bool {
    let ends @ [first, second] = &rows.ends();
    let is_shown = |end: &Quantity| {
        examples.kind(end.path()) == Kind::Integer && examples.numbers(end).len() >= FEWEST_ITEMS
    };
    ends.iter().all(is_shown)
        && !constraints.relates(first.path(), second.path())
        && constraints.highs(first).eq(constraints.highs(second))
        && constraints.lows(first).eq(constraints.lows(second))
}
