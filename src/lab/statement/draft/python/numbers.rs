//! The draws of numbers and lengths.

use super::spelling::{applied, formula};
use super::{Writer, BOTH_WAYS};
use crate::data::value::Value;
use crate::statement::draft::guesses::Guess;
use crate::statement::draft::ranges::Range;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Path, Quantity, Rule, Step};

impl Writer<'_> {
    fn formula(&self, expression: &Expression) -> String {
        formula(expression, &|quantity| self.number(quantity))
    }

    fn applied(&self, function: &str, arguments: &[Expression]) -> String {
        applied(function, arguments.iter().map(|argument| self.formula(argument)))
    }

    pub(super) fn ends(&self, range: &Range) -> [String; 2] {
        [self.applied("max", &range.lows), self.applied("min", &range.highs)]
    }

    /// What stands for the quantity, or else its draw.
    pub(super) fn number(&self, quantity: &Quantity) -> String {
        match (self.terms.get(quantity), self.ranges.of.get(quantity)) {
            (Some(term), _) => term.clone(),
            (None, Some(range)) => range
                .fixed()
                .map_or_else(|| self.draw(quantity, range), |value| self.formula(value)),
            (None, None) => "1".into(),
        }
    }

    fn draw(&self, quantity: &Quantity, range: &Range) -> String {
        let [low, high] = self.ends(range);
        if self.examples.kind(quantity.path()) == Kind::Decimal {
            let places =
                self.examples.values(quantity.path()).into_iter().map(decimal_places).max();
            return format!("round(uniform({low}, {high}), {})", places.unwrap_or(1));
        }
        let step = self.constraints.rules().find_map(|rule| match rule {
            Rule::Remainder { of, divisor, remainder } if of.covers(quantity) => {
                Some((*divisor, *remainder))
            }
            _ => None,
        });
        let Some((divisor, remainder)) = step else { return format!("randint({low}, {high})") };
        let first = match range.lows[..] {
            [Expression::Number(low)] => (low + (remainder - low).rem_euclid(divisor)).to_string(),
            _ => format!("{low} + ({remainder} - ({low})) % {divisor}"),
        };
        format!("randrange({first}, {high} + 1, {divisor})")
    }

    /// Only a formula can leave a range empty.
    pub(super) fn assert_room(&self, range: &Range) -> Option<String> {
        let [low, high] = self.ends(range);
        let has_formula =
            range.lows.iter().chain(&range.highs).any(|bound| bound.linear().is_none());
        (has_formula && range.fixed().is_none()).then(|| format!("assert {low} <= {high}"))
    }

    /// Draws a number or a length of which a call has just one.
    pub(super) fn write_number(&mut self, quantity: &Quantity) {
        let range = &self.ranges.of[quantity];
        let is_argument = !quantity.is_length() && quantity.path().is_argument();
        if range.fixed().is_some() && !is_argument {
            self.terms.insert(quantity.clone(), self.number(quantity));
            return;
        }
        let name = if is_argument {
            self.argument(quantity.path())
        } else {
            self.new_name(quantity.path())
        };
        self.comment(|rule| match rule {
            Rule::AtMost(low, _) => low.variables().iter().any(|bounded| bounded.covers(quantity)),
            _ => false,
        });
        self.assert_room(range).into_iter().for_each(|assertion| self.line(assertion));
        let draw = self.number_or_its_equal(quantity);
        self.line(format!("{name} = {draw}"));
        self.terms.insert(quantity.clone(), name);
        self.conditions(quantity)
            .iter()
            .for_each(|condition| self.line(format!("assert {condition}")));
    }

    /// For a column, or for the length of what the path leads to.
    fn new_name(&mut self, path: &Path) -> String {
        match path.steps.last() {
            None => self.variable_for(path, "length"),
            Some(Step::Item) => self.variable_for(path, "width"),
            Some(Step::Column(index)) => self.variable_for(path, &index.to_string()),
        }
    }

    /// Its draw or, at times, an earlier quantity that it is guessed to equal.
    fn number_or_its_equal(&mut self, quantity: &Quantity) -> String {
        let draw = self.number(quantity);
        let mut drawn = Vec::from_iter(self.terms.keys().cloned()).into_iter();
        let Some(other) =
            drawn.find(|other| self.guesses(Guess::Equal(other.clone(), quantity.clone())))
        else {
            return draw;
        };
        let equal = &self.terms[&other];
        let ends @ [low, high] = &self.ends(&self.ranges.of[quantity]);
        match self.ends(&self.ranges.of[&other]) == *ends {
            true => format!("{equal} if {BOTH_WAYS} else {draw}"),
            false => format!("{equal} if {low} <= {equal} <= {high} and {BOTH_WAYS} else {draw}"),
        }
    }

    /// That the quantity, which has been drawn, differs from what it must not equal.
    pub(super) fn conditions(&self, quantity: &Quantity) -> Vec<String> {
        let condition = |other| format!("{} != {}", self.number(quantity), self.formula(other));
        self.ranges.of[quantity].excluded.iter().map(condition).collect()
    }
}

fn decimal_places(number: &Value) -> usize {
    number.to_string().split_once('.').map_or(1, |(_, decimals)| decimals.len())
}
