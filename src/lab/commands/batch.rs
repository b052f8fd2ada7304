//! One problem's part of the suite: its cases, and how they are run.

use super::options::Options;
use super::selection::Selection;
use crate::data::form::Form;
use crate::judge::Judge;
use crate::problems::cases::Case;
use crate::problems::listing::Listing;
use crate::problems::names;
use crate::problems::problem::Problem;
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// A problem and its selected cases. The full-size ones are made when their turn comes.
pub struct Batch {
    pub problem: Problem,
    /// Of the cases' names, if the command line names cases and not the whole folder.
    pattern: Option<String>,
    pub cases: Vec<Case>,
    /// For each input that is no case, what it lacks.
    pub skipped: Vec<String>,
    /// The cases that lack their answers, and so stop the problem.
    unanswered: Vec<Case>,
    /// Whether `--bless` is given.
    is_blessing: bool,
}

impl Batch {
    pub fn new(selection: &Selection, options: &Options) -> Result<Self> {
        let problem = Problem::resolve(&selection.address, &options.overrides)?;
        let pattern = selection.pattern.clone();
        let Listing { cases, unanswered, unusable } =
            problem.listing(pattern.as_deref().unwrap_or("*"))?;
        let mut batch = Self {
            problem,
            pattern,
            cases,
            skipped: Vec::new(),
            unanswered: Vec::new(),
            is_blessing: options.bless,
        };
        for case in unanswered {
            let input = shown_path(&case.input);
            let answer = shown_path(&case.answer);
            match files::extension(&case.input) {
                _ if options.bless => batch.cases.push(case),
                "txt" => batch.skipped.push(format!("{input} is no case without {answer}")),
                _ => batch.unanswered.push(case),
            }
        }
        let lack = match batch.problem.form.has_args_cases() {
            true => "is no case of a function, which needs NAME.args",
            false => "is no case without the name NAME.in, and NAME.out beside it",
        };
        batch.skipped.extend(unusable.iter().map(|input| format!("{} {lack}", shown_path(input))));
        batch.cases.retain(|case| !(options.bless && case.is_refusal()));
        Ok(batch)
    }

    pub fn check_answers(&self) -> Result<()> {
        let lack =
            |case: &Case| Err(format!("{} has no .out or .err", shown_path(&case.input)).into());
        self.unanswered.first().map_or(Ok(()), lack)
    }

    fn pattern(&self) -> &str {
        self.pattern.as_deref().unwrap_or("*")
    }

    /// An answer that exists is replaced only if its case is named.
    pub fn blesses(&self, case: &Case) -> bool {
        self.is_blessing && !case.is_derived() && (self.pattern.is_some() || !case.answer.exists())
    }

    /// A case that is blessed needs none.
    pub fn needs_checker(&self) -> bool {
        !self.is_blessing || !self.cases.iter().all(|case| self.blesses(case))
    }

    /// They have their answers from the reference, so they cannot be blessed.
    fn has_full_size_cases(&self) -> bool {
        !self.is_blessing && !self.problem.shapes_named(self.pattern()).is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty() && !self.has_full_size_cases()
    }

    pub fn nothing_to_run(&self) -> String {
        let cases = format!("{}/{}", self.problem.address.word, self.pattern());
        format!("no case to run for {cases:?}; name a problem, or store its examples with add-case")
    }

    /// What the skipped inputs lack, in one line.
    pub fn told_of_skipped(&self) -> Option<String> {
        (!self.skipped.is_empty()).then(|| format!("skipped: {}", self.skipped.join("; ")))
    }

    /// The cases that the program gets, in order. There is at least one.
    pub fn cases_for(&self, judge: Judge) -> Result<Vec<Case>> {
        let program = judge.program;
        let mut cases = self.cases.clone();
        cases.retain(|case| program.is_from_bin() || self.problem.suits_others(case, program.form));
        cases.iter().try_for_each(|case| judge.check_form(case))?;
        if self.has_full_size_cases() {
            cases.extend(self.problem.full_size_cases(self.pattern())?);
        }
        cases.sort_by_cached_key(|case| {
            let (is_full_size, is_no_example, name) = names::order(&case.name);
            // One mistake in User Code fails many scripts, and the shortest explain it best.
            let is_short_first = matches!(program.form, Form::ParkingCalls) && !is_full_size;
            (is_full_size, is_no_example, is_short_first.then(|| files::size(&case.input)), name)
        });
        if cases.is_empty() {
            return Err(self.nothing_to_run().into());
        }
        Ok(cases)
    }

    /// How long a case may take beside others, if it may run so at all.
    pub fn shared_seconds(&self, options: &Options, judge: Judge) -> Option<f64> {
        // A command may keep files of its own, and a given limit is meant for a case that runs
        // alone.
        let is_serial =
            options.bless || judge.program.shell.is_some() || !judge.limits.excuses_waiting;
        match options.jobs {
            // Only a case that runs alone can be spared the checker, which needs an answer.
            _ if options.bless && judge.checker.is_some() => None,
            // Jobs that are asked for last to the limit, unless they could decide a `slow`.
            Some(_) if is_serial || !self.problem.is_builtin() => Some(f64::MAX),
            None if is_serial => None,
            _ => Some(judge.allowance()),
        }
    }
}
