//! Guessing a function's inputs from its examples.
//!
//! A guess is an example after some mutations, and a mutation is kept only if all that holds in
//! every example still holds. The rules know no problem, so a guess may break one that only the
//! statement tells.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::data::draws::Draws;
use crate::data::value::Value;

/// A value in which a string is a sequence too. A call is an array of its arguments.
#[derive(Clone, PartialEq, PartialOrd)]
enum Item {
    Integer(i64),
    Decimal(f64),
    Boolean(bool),
    Letter(char),
    Text(Vec<Item>),
    Array(Vec<Item>),
}

/// The way to some items of a call: the argument, and then at each depth a column or `ANY`.
type Place = Vec<usize>;
const ANY: usize = usize::MAX;
/// Rows of one length have a place for each column, unless they are wider: then they are a grid.
const MOST_COLUMNS: usize = 4;
/// Checking the rules takes quadratic time in a case's items. One beyond the first size is an example
/// only if it is the smallest, and one beyond the second never.
const QUICK_SIZE: usize = 300;
const TOLERABLE_SIZE: usize = 1500;

/// Something about a call: a rule's name, and the two things that it is about.
type Trait = (&'static str, usize, usize);

#[derive(Default)]
pub struct Guesser {
    examples: Vec<Item>,
    /// What the examples have at each place.
    seen: BTreeMap<Place, Vec<Item>>,
    /// The places whose sequences have one length, and those of them that have columns.
    fixed: BTreeSet<Place>,
    tables: BTreeSet<Place>,
    /// What at least one example does. A guess may do nothing else.
    allowed: HashSet<Trait>,
}

impl Guesser {
    pub fn new(examples: &[Vec<Value>]) -> Option<Self> {
        let call = |arguments: &Vec<Value>| Item::Array(arguments.iter().map(Item::of).collect());
        let mut examples: Vec<_> = examples.iter().map(call).collect();
        let least = examples.iter().map(Item::size).min().filter(|&size| size <= TOLERABLE_SIZE)?;
        examples.retain(|call| call.size() <= least.max(QUICK_SIZE));
        let mut guesser = Self { examples, ..Self::default() };
        guesser.learn(Vec::new(), guesser.examples.clone());
        guesser.allowed = guesser.examples.iter().flat_map(|call| guesser.traits(call)).collect();
        guesser.examples.sort_by_cached_key(Item::size);
        Some(guesser)
    }

    fn learn(&mut self, place: Place, items: Vec<Item>) {
        let rows: Vec<_> = items.iter().filter_map(Item::items).collect();
        // Two arguments of one length may well be chance.
        let is_fixed =
            rows.len() + place.len() > 3 && rows.iter().all(|row| row.len() == rows[0].len());
        if let Some(row) = rows.first().filter(|_| is_fixed || place.is_empty()) {
            let is_record =
                matches!(items[0], Item::Text(_)) || (row.len() <= MOST_COLUMNS && place.len() > 1);
            self.tables.extend((is_record || place.is_empty()).then(|| place.clone()));
            self.fixed.insert(place.clone());
        }
        let mut below = BTreeMap::<_, Vec<_>>::new();
        for (index, item) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            below.entry(self.below(&place, index)).or_default().push(item.clone());
        }
        below.into_iter().for_each(|(place, items)| self.learn(place, items));
        self.seen.insert(place, items);
    }

    fn below(&self, place: &Place, index: usize) -> Place {
        [&place[..], &[if self.tables.contains(place) { index } else { ANY }]].concat()
    }

    /// Visits the item and then all that it holds, each with its place.
    fn walk(&self, item: &mut Item, place: &Place, visit: &mut impl FnMut(&Place, &mut Item)) {
        visit(place, item);
        for (index, item) in item.items_mut().into_iter().flatten().enumerate() {
            self.walk(item, &self.below(place, index), visit);
        }
    }

    fn contents(&self, call: &Item) -> Vec<(Place, Item)> {
        let mut all = Vec::new();
        self.walk(&mut call.clone(), &Vec::new(), &mut |place, item| {
            all.push((place.clone(), item.clone()))
        });
        all.split_off(1)
    }

    /// The rules that the call breaks, and the neighbouring classes of letters that it has.
    fn traits(&self, call: &Item) -> Vec<Trait> {
        let (mut traits, mut lists) = (Vec::new(), BTreeMap::<usize, Vec<Item>>::new());
        for (place, item) in self.contents(call) {
            let at = self.seen.keys().position(|known| *known == place).unwrap_or(ANY);
            let items = item.items().map_or(&[][..], Vec::as_slice);
            traits.extend(disorder(items).map(|rule| (rule, at, 0)));
            if let Item::Text(letters) = &item {
                let classes: Vec<_> =
                    [0].into_iter().chain(letters.iter().map(Item::class)).chain([0]).collect();
                traits.extend(
                    classes.windows(2).map(|pair| ("neighbours", at, pair[0] * 8 + pair[1])),
                );
            } else if self.tables.contains(&place) {
                let cells = items
                    .iter()
                    .enumerate()
                    .filter_map(|(column, cell)| Some((column, cell.number()?)));
                let offset = 4 * (self.seen.len() + at * MOST_COLUMNS);
                traits.extend(relations(
                    &cells.map(|(column, n)| (offset + column, n)).collect::<Vec<_>>(),
                ));
            }
            lists.entry(at).or_default().push(item);
        }
        let mut quantities = Vec::new();
        for (&at, list) in &lists {
            traits.extend(disorder(list).map(|rule| (rule, at, 1)));
            let numbers = list.iter().filter_map(Item::number);
            let lengths = list.iter().filter_map(|item| Some(item.items()?.len() as f64));
            let ends = [
                numbers.clone().reduce(f64::min),
                numbers.reduce(f64::max),
                lengths.clone().reduce(f64::min),
                lengths.reduce(f64::max),
            ];
            quantities.extend(
                ends.into_iter().zip(4 * at..).filter_map(|(end, name)| Some((name, end?))),
            );
            for (&other_at, other) in lists.iter().filter(|_| list[0].class() == 0) {
                let count = |list: &[Item], item| list.iter().filter(|own| *own == item).count();
                traits.extend(
                    list.iter()
                        .any(|item| count(other, item) == 0)
                        .then_some(("among", at, other_at)),
                );
                let has_more = list.iter().any(|item| count(other, item) < count(list, item));
                traits.extend(has_more.then_some(("as often", at, other_at)));
            }
        }
        traits.extend(relations(&quantities));
        traits
    }

    pub fn guess(&self, draws: &mut Draws) -> Vec<Value> {
        let example = self.examples[draws.below(self.examples.len())].value();
        let Value::Array(arguments) = example else { return Vec::new() };
        let steps = draws.pick(&[3, 10, 30]);
        self.vary(&arguments, steps, draws)
    }

    /// The arguments after `steps` attempts, each of a few mutations that are kept or undone as one.
    pub fn vary(&self, arguments: &[Value], steps: usize, draws: &mut Draws) -> Vec<Value> {
        let mut call = Item::Array(arguments.iter().map(Item::of).collect());
        for _ in 0..steps {
            let mut mutant = call.clone();
            (0..draws.pick(&[1, 1, 2, 3])).for_each(|_| self.mutate(&mut mutant, draws));
            if self.traits(&mutant).iter().all(|found| self.allowed.contains(found)) {
                call = mutant;
            }
        }
        call.items().into_iter().flatten().map(Item::value).collect()
    }

    fn mutate(&self, call: &mut Item, draws: &mut Draws) {
        let contents = self.contents(call);
        // Each place is as likely as another, however many items it has.
        let places = Vec::from_iter(BTreeSet::from_iter(contents.iter().map(|(place, _)| place)));
        let place = draws.pick(&places);
        let there: Vec<_> = (0..contents.len()).filter(|&at| contents[at].0 == *place).collect();
        let (target, other) = (draws.pick(&there), &contents[draws.pick(&there)].1);
        let (old, mut new) = (&contents[target].1, contents[target].1.clone());
        match (new.items_mut().filter(|items| !items.is_empty()), draws.below(6)) {
            (_, 0) if there.len() > 1 => new = other.clone(),
            (Some(items), 1) => {
                let [left, right] = [(); 2].map(|()| draws.below(items.len()));
                items.swap(left, right);
            }
            (Some(items), 2..=4) => return self.resize(call, place, items.len(), draws),
            _ => new = self.redraw(place, old, draws),
        }
        // A change of every equal item keeps the ties between them.
        let (is_renamed, mut at) = (draws.one_in(5), 0);
        self.walk(call, &Vec::new(), &mut |_, item| {
            if at == target + 1 || (is_renamed && at > 0 && item == old && item.items().is_none()) {
                item.clone_from(&new);
            }
            at += 1;
        });
    }

    /// A number within the range seen at the place, a letter of the same class, or else as it was
    /// in an example.
    fn redraw(&self, place: &Place, old: &Item, draws: &mut Draws) -> Item {
        let seen =
            self.seen.get(place).into_iter().flatten().filter(|item| item.class() == old.class());
        let seen: Vec<_> = seen.collect();
        let least = seen.iter().copied().reduce(|a, b| if b < a { b } else { a });
        match (least, seen.iter().copied().reduce(|a, b| if b > a { b } else { a })) {
            (Some(&Item::Integer(least)), Some(&Item::Integer(most))) => {
                let span = most.abs_diff(least);
                let stride = span / u64::from(u32::MAX) + 1;
                Item::Integer(least.wrapping_add_unsigned(
                    stride * u64::from(draws.edge_biased(0..=(span / stride) as u32)),
                ))
            }
            (Some(&Item::Decimal(least)), Some(&Item::Decimal(most))) => {
                let number = least + (most - least) * f64::from(draws.number(0..=1000)) / 1000.0;
                Item::Decimal(((number * 100.0).round() / 100.0).clamp(least, most))
            }
            (Some(_), _) => draws.pick(&seen).clone(),
            _ => old.clone(),
        }
    }

    /// Adds or drops an item of the sequences at `place`. Other sequences and numbers that are about
    /// as large may follow, since they may be tied to it.
    fn resize(&self, call: &mut Item, place: &Place, length: usize, draws: &mut Draws) {
        let (grows, index) = (draws.one_in(2), draws.below(length));
        let (follow, is_one_row) =
            (draws.number(0..=u32::MAX) | draws.number(0..=u32::MAX), draws.one_in(3));
        self.walk(call, &Vec::new(), &mut |own, item| {
            let Some(at) = self.seen.keys().position(|known| known == own) else { return };
            let size = item
                .items()
                .map(|items| items.len() as f64)
                .or(item.number().filter(|_| own.len() == 1));
            let is_near = size.is_some_and(|size| (size - length as f64).abs() <= 1.0);
            let is_meant = if own == place {
                !is_one_row || own.len() == 1 || draws.one_in(3)
            } else {
                is_near && !is_one_row && follow >> (at % 32) & 1 == 1
            };
            let longest =
                self.seen[own].iter().filter_map(Item::items).map(Vec::len).max().unwrap_or(0);
            let pool = self.seen.get(&self.below(own, 0));
            match (item, pool) {
                _ if !is_meant || self.fixed.contains(own) => {}
                (Item::Integer(number), _) => {
                    *number = (*number + if grows { 1 } else { -1 }).max(1.min(*number))
                }
                (Item::Text(items) | Item::Array(items), Some(pool)) if !items.is_empty() => {
                    if grows && items.len() < longest + 2 {
                        let pool = if draws.one_in(2) { pool } else { &*items };
                        let mut new = pool[draws.below(pool.len())].clone();
                        if new.items().is_none() && draws.one_in(2) {
                            new = self.redraw(&self.below(own, 0), &new, draws);
                        }
                        items.insert(items.len().min(index + draws.below(2)), new);
                    } else if !grows && items.len() > 1 {
                        items.remove(index.min(items.len() - 1));
                    }
                }
                _ => {}
            }
        });
    }
}

/// Which of "distinct", "ascending" and "descending" the items are not.
fn disorder(items: &[Item]) -> impl Iterator<Item = &'static str> {
    let repeats = items.iter().enumerate().any(|(at, item)| items[..at].contains(item));
    let falls = items.windows(2).any(|pair| pair[0] > pair[1]);
    let rises = items.windows(2).any(|pair| pair[0] < pair[1]);
    let rules = [("distinct", repeats), ("ascending", falls), ("descending", rises)];
    rules.into_iter().filter_map(|(rule, is_broken)| is_broken.then_some(rule))
}

/// Which of `x < y`, `x <= y` and `x + 1 == y` do not hold, for each two of the named quantities.
fn relations(quantities: &[(usize, f64)]) -> Vec<Trait> {
    let pairs =
        quantities.iter().flat_map(|left| quantities.iter().map(move |right| (left, right)));
    let broken = |(&(left, x), &(right, y)): (&(usize, f64), &(usize, f64))| {
        let rules = [("<", x >= y), ("<=", x > y), ("+ 1", x + 1.0 != y)];
        rules
            .into_iter()
            .filter_map(move |(rule, is_broken)| is_broken.then_some((rule, left, right)))
    };
    pairs.flat_map(broken).collect()
}

impl Item {
    fn of(value: &Value) -> Self {
        match *value {
            Value::Integer(number) => Self::Integer(number),
            Value::Decimal(number) => Self::Decimal(number),
            Value::Boolean(truth) => Self::Boolean(truth),
            Value::Text(ref text) => Self::Text(text.chars().map(Self::Letter).collect()),
            Value::Array(ref items) => Self::Array(items.iter().map(Self::of).collect()),
        }
    }

    fn value(&self) -> Value {
        let letter =
            |item: &Self| if let Self::Letter(letter) = *item { Some(letter) } else { None };
        match *self {
            Self::Integer(number) => Value::Integer(number),
            Self::Decimal(number) => Value::Decimal(number),
            Self::Boolean(truth) => Value::Boolean(truth),
            Self::Letter(letter) => Value::Text(letter.into()),
            Self::Text(ref letters) => Value::Text(letters.iter().filter_map(letter).collect()),
            Self::Array(ref items) => Value::Array(items.iter().map(Self::value).collect()),
        }
    }

    fn items(&self) -> Option<&Vec<Self>> {
        let (Self::Text(items) | Self::Array(items)) = self else { return None };
        Some(items)
    }

    fn items_mut(&mut self) -> Option<&mut Vec<Self>> {
        let (Self::Text(items) | Self::Array(items)) = self else { return None };
        Some(items)
    }

    fn size(&self) -> usize {
        1 + self.items().into_iter().flatten().map(Self::size).sum::<usize>()
    }

    fn number(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Decimal(number) => Some(number),
            _ => None,
        }
    }

    /// From 1 to 5 for a small letter, a capital, a digit, a blank and any other letter; else 0.
    fn class(&self) -> usize {
        let Self::Letter(letter) = *self else { return 0 };
        let classes =
            [char::is_lowercase, char::is_uppercase, char::is_numeric, char::is_whitespace];
        1 + classes.iter().position(|is_of| is_of(letter)).unwrap_or(classes.len())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Draws, Guesser, Value};

    /// The different guesses from examples whose arguments are parted by `;`. There must be many.
    fn guesses(examples: &[&str]) -> BTreeSet<String> {
        let parse = |example: &&str| Value::parse_lines(&example.replace(';', "\n")).unwrap();
        let guesser = Guesser::new(&examples.iter().map(parse).collect::<Vec<_>>()).unwrap();
        let guess = |seed| Value::Array(guesser.guess(&mut Draws::seeded(seed))).to_string();
        let guesses = BTreeSet::from_iter((0..150).map(guess));
        assert!(guesses.len() > 40, "{guesses:?}");
        guesses
    }

    fn numbers(text: &str) -> Vec<usize> {
        text.split(['[', ',', ']']).flat_map(str::parse).collect()
    }

    #[test]
    fn a_length_a_range_and_an_order_are_kept() {
        let all = guesses(&["3; [10, 50, 70]", "5; [20, 30, 60, 80, 90]"]);
        for numbers in all.iter().map(|guess| numbers(guess)) {
            assert_eq!(numbers[0], numbers.len() - 1);
            assert!(numbers[1..].windows(2).all(|pair| pair[0] < pair[1]), "{numbers:?}");
            assert!(numbers[1..].iter().all(|number| (10..=90).contains(number)));
        }
        assert!(all.iter().any(|guess| guess.starts_with("[4,")));
    }

    #[test]
    fn columns_keep_their_ranges_and_their_order() {
        for guess in guesses(&["[[1, 9], [20, 30], [5, 12]]", "[[7, 8], [2, 40]]"]) {
            let is_span = |row: &[usize]| row[0] < row[1] && row[0] <= 20 && row[1] >= 8;
            assert!(numbers(&guess).chunks(2).all(is_span), "{guess}");
        }
    }

    #[test]
    fn a_square_stays_square_and_letters_stay_in_their_class() {
        for guess in guesses(&[r##"["#.", ".."]"##, r###"["..#", "#.#", "..#"]"###]) {
            let rows: Vec<_> = guess.split('"').skip(1).step_by(2).collect();
            assert!(rows.iter().all(|row| row.len() == rows.len()), "{guess}");
        }
        for guess in guesses(&[r#""ab 12""#, r#""cabd 331""#]) {
            let (word, number) = guess.trim_matches(['[', '"', ']']).split_once(' ').unwrap();
            assert!(
                word.chars().all(|c| "abcd".contains(c)) && number.parse::<u32>().is_ok(),
                "{guess}"
            );
        }
    }

    #[test]
    fn a_large_case_never_becomes_a_guess() {
        let large = format!("{:?}", Vec::from_iter(0..400));
        assert!(guesses(&["[3, 1, 2]", "[9, 4]", &large]).iter().all(|g| numbers(g).len() <= 5));
        let huge = Value::Array((0..30_000).map(Value::Integer).collect());
        assert!(Guesser::new(&[vec![huge]]).is_none());
    }

    #[test]
    fn one_arrays_items_stay_among_anothers() {
        for guess in guesses(&["[4, 9, 4, 1]; [9, 4, 4]", "[7, 2, 8]; [2, 7]"]) {
            let (all, some) = guess.split_once("],[").unwrap();
            let (all, some) = (numbers(all), numbers(some));
            assert!(all.len() == some.len() + 1 && some.iter().all(|n| all.contains(n)), "{guess}");
        }
    }
}
