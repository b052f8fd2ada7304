//! A problem's page, and the generator that is drafted from it. Nothing here touches a file.
//!
//! 1. [`page`] finds the examples and the lines of the limits.
//! 2. [`reading`] turns those lines into rules, and [`shape`] adds what only the examples show.
//! 3. [`python`] writes the rules as a generator.

mod bounds;
mod examples;
mod fields;
mod layout;
mod markup;
mod operands;
pub mod page;
mod phrases;
mod properties;
mod python;
mod ranges;
mod reading;
mod rule;
mod shape;
mod summary;
mod table;
mod tokens;

use self::examples::Examples;
use self::layout::Layout;
use self::page::Page;
use self::ranges::Ranges;
use self::rule::Limits;
use crate::data::value::Value;

/// How a draft starts, and how each of its lines starts that tells what it does not know.
pub const DRAFT_HEADING: &str = "# Prints one input.";
const UNREAD: &str = "# UNREAD:";

pub struct Draft {
    pub python: String,
    /// The limits as they were understood, one a line.
    pub summary: Vec<String>,
}

impl Draft {
    /// For a function. Each call has the same number of arguments.
    pub fn of_calls(page: &Page, calls: Vec<Vec<Value>>) -> Self {
        let examples = Examples::new(&page.names, calls);
        Self::new(page, &examples, &Layout::of_arguments(&examples), Vec::new())
    }

    /// For a stdin program.
    pub fn of_texts(page: &Page, texts: &[String]) -> Self {
        let (layout, calls) = Layout::of_texts(texts);
        let gap = "the input's layout, which is taken from the examples".into();
        Self::new(page, &Examples::new(&[], calls), &layout, vec![gap])
    }

    fn new(page: &Page, examples: &Examples, layout: &Layout, gaps: Vec<String>) -> Self {
        let mut limits = Limits { gaps, ..reading::read(page, examples) };
        shape::complete(&mut limits, examples);
        let ranges = Ranges::solve(&mut limits, examples);
        let python = python::write(&limits, &ranges, examples, layout);
        Self { summary: summary::lines(&limits, &ranges, examples), python }
    }
}

/// What a generator says that it does not know.
pub fn unread_lines(generator: &str) -> Vec<String> {
    let marked = generator.lines().filter_map(|line| line.trim_start().strip_prefix(UNREAD));
    marked.map(|line| line.trim().into()).collect()
}
