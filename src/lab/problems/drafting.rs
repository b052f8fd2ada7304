//! The generator that is drafted for a problem, from its page and its cases.

use std::path::PathBuf;

use super::cases::Case;
use super::folders::{DRAFT, STATEMENT};
use super::problem::Problem;
use super::{names, readme};
use crate::data::prototype::{Declared, Prototype, Scalar};
use crate::data::seal::sealed;
use crate::data::value::Value;
use crate::statement::draft::Draft;
use crate::statement::page::{Page, Terms};
use crate::support::cache::cached;
use crate::support::text::quoted;
use crate::support::{files, Result};

/// A draft learns from the first cases, as far as they are small.
const MOST_CASES: usize = 30;
const MOST_BYTES: u64 = 100_000;
/// The work on the bounds grows with the cube of this.
const MOST_ARGUMENTS: usize = 30;

impl Problem {
    /// The file of its page: `statement.txt`, or else a README that holds one.
    pub fn page_file(&self) -> Option<PathBuf> {
        let kept = Some(self.home.join(STATEMENT)).filter(|file| file.is_file());
        kept.or_else(|| readme::with_a_page(&self.home))
    }

    /// Its page, or else an empty one. One whose examples cannot be read still has its words.
    pub fn page(&self) -> Result<Page> {
        let read = |text: &str| Ok(Page::read(text).unwrap_or_else(|_| Page::read_words(text)));
        self.page_file().map_or(Ok(Page::default()), |file| files::parse(&file, read))
    }

    /// Those of a stdin problem's page. The user's tolerance takes the place of the page's.
    pub fn terms(&self) -> &Terms {
        self.terms.get_or_init(|| {
            let page = self.form.is_stdin().then(|| self.page().ok()).flatten();
            let mut terms = page.unwrap_or_default().terms;
            terms.tolerance = self.settings.tolerance.or(terms.tolerance);
            terms
        })
    }

    /// A page's own examples come first. A case of the user's may break a limit, and would then
    /// make it look misread.
    pub fn draft(&self) -> Result<Draft> {
        let page = self.page()?;
        let draft = match self.form.arity() {
            0 => Draft::of_inputs(&page, &self.inputs_for(&page)?),
            1..=MOST_ARGUMENTS => Draft::of_calls(&page, self.calls_for(&page)?),
            _ => return Err(format!("a draft takes up to {MOST_ARGUMENTS} arguments").into()),
        };
        Ok(Draft { python: sealed(&draft.python), ..draft })
    }

    fn inputs_for(&self, page: &Page) -> Result<Vec<String>> {
        if page.has_limits() && !page.texts.is_empty() {
            return Ok(page
                .texts
                .iter()
                .take(MOST_CASES)
                .map(|texts| texts.input.clone())
                .collect());
        }
        self.small_cases()?.iter().map(|case| files::read_text(&case.input)).collect()
    }

    fn calls_for(&self, page: &Page) -> Result<Vec<Vec<Value>>> {
        let calls = page.calls.iter().take(MOST_CASES).map(|call| call.arguments.clone());
        match page.has_limits() && page.names.len() == self.form.arity() {
            true => Ok(calls.collect()),
            false => self.calls(),
        }
    }

    /// The arguments of a function's examples, or else of any small cases.
    pub fn calls(&self) -> Result<Vec<Vec<Value>>> {
        let arguments = |case: &Case| match self.form.signature() {
            Some(signature) => files::parse(&case.input, |input| signature.arguments(input)),
            None => case.arguments(),
        };
        let parse = |case| Value::parse_lines(&arguments(case)?);
        let mut calls: Vec<_> = self.small_cases()?.iter().map(parse).collect::<Result<_>>()?;
        calls.retain(|call| call.len() == self.form.arity());
        Ok(calls)
    }

    /// A function's. Its result is long if any argument is.
    pub fn prototype(&self) -> Result<Prototype> {
        let mut answers = Vec::new();
        for case in self.small_cases()?.iter().filter(|case| case.answer.exists()) {
            answers.push(files::parse(&case.answer, Value::parse)?);
        }
        let parameters = self.draft()?.parameters;
        let result = Declared::of(&answers);
        let is_wide = parameters.iter().any(|(_, own)| own.scalar == Scalar::Long);
        Ok(Prototype { parameters, result: if is_wide { result.widened() } else { result } })
    }

    /// The draft as a file outside the problem's folder.
    pub fn draft_file(&self) -> Result<PathBuf> {
        let python = self.draft()?.python;
        Ok(cached(&self.address.folder, "draft", &python, |folder| {
            files::write(&folder.join(DRAFT), &python)
        })?
        .join(DRAFT))
    }

    /// The examples, or else any cases.
    fn small_cases(&self) -> Result<Vec<Case>> {
        let listing = self.listing("*")?;
        let mut cases = [listing.cases, listing.unanswered].concat();
        cases.retain(|case| !case.is_refusal() && files::size(&case.input) <= MOST_BYTES);
        cases.sort_by_cached_key(|case| names::order(&case.name));
        let examples = cases.iter().take_while(|case| case.is_example()).count();
        cases.truncate(if examples > 0 && !self.form.has_args_cases() {
            examples
        } else {
            MOST_CASES
        });
        if cases.is_empty() {
            let folder = quoted(&self.address.word);
            return Err(format!(
                "{folder} has no generator, and no small case to draft one from; see add-case"
            )
            .into());
        }
        Ok(cases)
    }
}
