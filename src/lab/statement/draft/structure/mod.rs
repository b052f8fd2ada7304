//! The structure that the examples show where the page says nothing at all: which length is which
//! number, which rows are records, what a string is made of. Every input keeps it. Where it is not
//! certain, it is an unknown limit too.

mod arrays;
mod cells;
mod graphs;
mod room;
mod strings;

pub use self::cells::kinds_of_cells;
use crate::statement::constraints::Constraints;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule, Step};

/// Fewer values than this may agree by chance.
const FEWEST_WITNESSES: usize = 3;
/// A maze has no more kinds of cells.
const MOST_CELL_KINDS: usize = 6;

struct Completer<'a> {
    constraints: &'a mut Constraints,
    examples: &'a Examples,
}

pub fn complete(constraints: &mut Constraints, examples: &Examples) {
    let mut completer = Completer { constraints, examples };
    let paths = examples.paths();
    paths.iter().for_each(|path| completer.tie_length(path));
    paths.iter().for_each(|path| completer.find_record(path));
    paths.iter().for_each(|path| completer.find_grid(path));
    completer.find_graph();
    for path in parts(completer.constraints, examples) {
        let is_cell = path.steps.ends_with(&[Step::Item; 2]);
        match examples.kind(&path) {
            Kind::Text => completer.find_contents(&path),
            Kind::Integer if !is_cell => completer.find_numbering(&path),
            Kind::Decimal => {
                let name = examples.name(&path.value());
                completer.constraints.doubt(format!("the decimal places of {name}"));
            }
            _ => {}
        }
    }
    examples.arguments().for_each(|path| completer.find_permutation(&path));
    examples.arguments().for_each(|path| completer.find_special_cells(&path));
}

/// Adds what follows from values that must differ: there must be enough of them.
pub fn leave_room(constraints: &mut Constraints, examples: &Examples) {
    let rules: Vec<_> = constraints.rules().cloned().collect();
    let mut completer = Completer { constraints, examples };
    rules.iter().for_each(|rule| completer.leave_room_for(rule));
}

/// Each argument, and all that lies in it: a record's columns, and any other array's items.
pub fn parts(constraints: &Constraints, examples: &Examples) -> Vec<Path> {
    examples.arguments().flat_map(|path| parts_of(path, constraints, examples)).collect()
}

fn parts_of(whole: Path, constraints: &Constraints, examples: &Examples) -> Vec<Path> {
    let inner = match constraints.columns(&whole) {
        Some(names) => (0..names.len()).map(|index| whole.column(index)).collect(),
        None => Vec::from_iter(examples.is_array(&whole).then(|| whole.item())),
    };
    let deeper = inner.into_iter().flat_map(|part| parts_of(part, constraints, examples));
    [whole].into_iter().chain(deeper).collect()
}

impl Completer<'_> {
    /// Adds the rules if the examples keep them all, and returns whether they do.
    fn accept(&mut self, rules: Vec<Rule>) -> bool {
        let are_kept = self.examples.keep_all(&rules);
        if are_kept {
            self.constraints.assume(rules);
        }
        are_kept
    }

    fn accept_property(&mut self, path: &Path, property: Property) -> bool {
        self.accept(vec![Rule::has(path, property)])
    }

    /// Tells the user that only the examples show the fact.
    fn doubt_whether(&mut self, fact: String) {
        self.constraints.doubt(format!("whether {fact}, as in the examples"));
    }

    /// Whether the argument has one of the names, in either case.
    fn is_called(&self, argument: &Path, names: [&str; 2]) -> bool {
        names.iter().any(|name| self.examples.names[argument.argument].eq_ignore_ascii_case(name))
    }

    /// An array's length, or the number that gives it.
    fn count(&self, array: &Path) -> Expression {
        match self.constraints.tie(&array.length()) {
            Some(number @ Expression::Of(Quantity::Value(_))) => number.clone(),
            _ => array.length().into(),
        }
    }

    /// Either of the two may be drawn first, so both get the limit.
    fn limit_count(&mut self, array: &Path, most: Expression) {
        let mut counts = vec![self.count(array), array.length().into()];
        counts.dedup();
        self.accept(counts.into_iter().map(|count| Rule::AtMost(count, most.clone())).collect());
    }
}
