//! One problem's part of the suite: its cases, and how they are run.

use super::options::Options;
use super::selection::Selection;
use crate::data::form::Form;
use crate::judge::{Judge, Outcome, Parallelism};
use crate::languages;
use crate::problems::backup::Backup;
use crate::problems::cases::Case;
use crate::problems::listing::Listing;
use crate::problems::problem::Problem;
use crate::problems::{folders, names};
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::{files, jobs, time, Result};

/// A head start takes the first cases, so many at most, while each ends within so many seconds.
const EARLY_CASES: usize = 10;
const EARLY_SECONDS: f64 = 1.0;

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
}

/// What was done for a batch before its turn, beside other batches.
#[derive(Default)]
pub struct HeadStart {
    pub backup: Backup,
    /// Of its first cases.
    pub outcomes: Vec<Outcome>,
}

impl Batch {
    pub fn new(selection: &Selection, options: &Options) -> Result<Self> {
        let problem = Problem::resolve(&selection.address, &options.overrides)?;
        let pattern = selection.pattern.clone();
        let Listing { cases, unanswered, unusable } =
            problem.listing(pattern.as_deref().unwrap_or("*"))?;
        let mut batch =
            Self { problem, pattern, cases, skipped: Vec::new(), unanswered: Vec::new() };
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
        if options.bless {
            // Neither a refusal nor a full-size case can be blessed.
            batch.cases.retain(|case| !case.is_refusal());
            batch.problem.shapes = &[];
            if batch.cases.iter().all(|case| batch.blesses(case, options)) {
                batch.problem.helpers.clear();
            }
        }
        Ok(batch)
    }

    pub fn has_unanswered_case(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub fn check_answers(&self) -> Result<()> {
        let lack =
            |case: &Case| Err(format!("{} has no .out or .err", shown_path(&case.input)).into());
        self.unanswered.first().map_or(Ok(()), lack)
    }

    /// Whether it has inputs, and no answer to any.
    pub fn lacks_answers(&self) -> bool {
        self.is_empty() && (self.has_unanswered_case() || !self.skipped.is_empty())
    }

    fn pattern(&self) -> &str {
        self.pattern.as_deref().unwrap_or("*")
    }

    /// An answer that exists is replaced only if its case is named.
    pub fn blesses(&self, case: &Case, options: &Options) -> bool {
        options.bless && !case.is_derived() && (self.pattern.is_some() || !case.answer.exists())
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty() && self.problem.shapes_named(self.pattern()).is_empty()
    }

    pub fn nothing_to_run(&self) -> String {
        let cases = format!("{}/{}", self.problem.address.word, self.pattern());
        format!("no case to run for {cases:?}; name a problem, or store its examples with add-case")
    }

    /// Says in one line what the skipped inputs lack, and returns how many they are.
    pub fn warn_of_skipped(&self) -> usize {
        if !self.skipped.is_empty() {
            warn(&format!("skipped: {}", self.skipped.join("; ")));
        }
        self.skipped.len()
    }

    /// Builds the folder's one program and runs its first cases, without a word. Whatever goes
    /// wrong here happens again in its turn.
    pub fn head_start(&self, options: &Options) -> Option<HeadStart> {
        let problem = &self.problem;
        let files = folders::programs(&problem.sources);
        let is_plain = !self.has_unanswered_case()
            && problem.solver.is_none()
            && files.len() == 1
            && problem.checker().ok()?.is_none();
        let backup = is_plain.then(|| problem.backup(&self.cases).ok())??;
        let program = languages::build(&files, problem.form, problem.settings.stack_limit).ok()?;
        let judge = Judge::new(problem, &program);
        let cases =
            self.cases_for(judge).ok().filter(|_| self.parallelism(options, judge).jobs > 1)?;
        let seconds = judge.allowance().min(time::limit(EARLY_SECONDS));
        let run = |case| judge.test_under_load(case, seconds).ok()?;
        Some(HeadStart {
            backup,
            outcomes: cases.iter().take(EARLY_CASES).map_while(run).collect(),
        })
    }

    /// The cases that the program gets, in order. There is at least one.
    pub fn cases_for(&self, judge: Judge) -> Result<Vec<Case>> {
        let program = judge.program;
        let mut cases = self.cases.clone();
        cases.retain(|case| program.is_from_bin() || self.problem.suits_others(case, program.form));
        cases.iter().try_for_each(|case| judge.check_form(case))?;
        cases.extend(self.problem.full_size_cases(self.pattern())?);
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

    pub fn parallelism(&self, options: &Options, judge: Judge) -> Parallelism {
        // A command may keep files of its own, and a given limit is meant for a case that runs
        // alone.
        let is_serial =
            options.bless || judge.program.shell.is_some() || !judge.limits.excuses_waiting;
        let (jobs, seconds) = match options.jobs {
            // Only a case that runs alone can be spared the checker, which needs an answer.
            _ if options.bless && judge.checker.is_some() => (1, f64::MAX),
            // Jobs that are asked for last to the limit, unless they could decide a `slow`.
            Some(jobs) if is_serial || self.problem.shapes.is_empty() => (jobs, f64::MAX),
            Some(jobs) => (jobs, judge.allowance()),
            None if is_serial => (1, f64::MAX),
            None => (jobs::processors(), judge.allowance()),
        };
        Parallelism { jobs, seconds }
    }
}
