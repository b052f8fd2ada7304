//! A problem's page, and the generator that is drafted from it. Nothing here touches a file.
//!
//! A draft is a first try for a page with plain bounds, and always says so. Each step uses only the
//! results of those before it:
//!
//! 1. [`page`] cuts the text into its sections and its examples.
//! 2. [`wording`] turns each sentence into phrases and claims. It alone parses Korean.
//! 3. [`layout`] turns the examples into named values.
//! 4. [`reading`] turns the claims into [`rule`]s on those values, which the [`examples`] must
//!    keep.
//! 5. [`draft`] turns the rules into ranges, and those into Python.
//!
//! A mechanism belongs here only if several real pages lose a valid draft without it.

mod constraints;
pub mod draft;
mod examples;
mod keeping;
mod layout;
pub mod page;
mod reading;
mod rule;
#[cfg(test)]
mod tests;
mod wording;

use self::draft::Draft;
use self::layout::Values;
use self::page::Page;
use crate::data::value::Value;

impl Draft {
    /// For a function. Each call has the same number of arguments.
    pub fn of_calls(page: &Page, calls: Vec<Vec<Value>>) -> Self {
        let values = Values::of_calls(&page.names, calls);
        Self::new(&reading::read(&wording::parse(page), &values), &values.examples, None)
    }

    /// For a stdin program. There is at least one input.
    pub fn of_inputs(page: &Page, inputs: &[String]) -> Self {
        let sentences = wording::parse(page);
        let Some((layout, values)) = Values::of_inputs(&sentences, inputs) else {
            return Self::without_layout(&inputs[0]);
        };
        Self::new(&reading::read(&sentences, &values), &values.examples, Some(&layout))
    }
}
