//! Whether a reply's files can be trusted. This is `stress`, with `fast.py` as the solution and
//! `plain.py` as the reference.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::reply::{Reply, CHECK, FAST, GEN, PLAIN};
use super::storing;
use crate::data::lines::normalise;
use crate::data::round::{Round, DEFAULT_SEED};
use crate::judge::{Judge, Programs};
use crate::languages::python;
use crate::problems::cases::Case;
use crate::problems::inputs::Inputs;
use crate::problems::problem::Problem;
use crate::problems::roles::CHECKER;
use crate::process::{self, Limits};
use crate::search::answers::{build_reference, Answers};
use crate::search::rounds::Search;
use crate::search::schedule::{Plan, FEWEST_ROUNDS};
use crate::search::vetting::Vetting;
use crate::search::{evidence, findings};
use crate::support::files::{self, Temporary};
use crate::support::terminal::progress;
use crate::support::text::shown_path;
use crate::support::Result;

/// Those that only compute. This guards against accidents, and is no sandbox.
pub const MODULES: &str =
    "__future__ array ast bisect calendar cmath collections copy dataclasses \
    datetime decimal enum fractions functools heapq io itertools json math numbers operator queue \
    random re statistics string struct sys textwrap threading typing unicodedata";
/// For the small rounds. A later `stress` has a minute, and the user's solution needs some of that.
const SMALL_SECONDS: f64 = 40.0;
const ROUNDS_ADVICE: &str = "The judge must compare 100 small inputs within seconds. So gen.py must \
    draw each size and value with the functions of random, and all files must be instant on tiny inputs.";

/// What a reply has passed.
pub struct Passed {
    pub cases: usize,
    /// The different inputs that were tried, and the rounds in which both solutions agreed.
    pub inputs: usize,
    pub agreements: usize,
    /// One on which `fast.py` is too slow for a reference.
    pub slow_round: Option<Round>,
}

pub enum Checked {
    Passed(Passed),
    /// With the reason, which names no folder of the user's.
    Failed(String),
}

/// Fails if no reply could be checked on this machine.
pub fn check_python() -> Result<()> {
    python::run_script("", &[])
        .map(drop)
        .map_err(|error| format!("ask needs Python: {error}").into())
}

pub fn check(problem: &Problem, reply: &Reply) -> Result<Checked> {
    if let Some(fault) = reply.fault() {
        return Ok(Checked::Failed(fault));
    }
    let folder = Temporary::unwritten("");
    files::make_folder(&folder.0)?;
    let mut checks = Checks { problem, cases: problem.stored_cases()?, files: Vec::new() };
    for (name, text) in &reply.files {
        files::write(&folder.0.join(name), text)?;
        checks.files.push(folder.0.join(name));
    }
    match checks.run() {
        Ok(passed) => Ok(Checked::Passed(passed)),
        Err(reason) => {
            // Ctrl-C and a full disk are no faults of the reply's.
            process::check_interrupt().and(Temporary::new("room"))?;
            Ok(Checked::Failed(checks.with_bare_names(reason.to_string().trim_end())))
        }
    }
}

struct Checks<'a> {
    problem: &'a Problem,
    cases: Vec<Case>,
    /// The reply's, in the scratch folder, and any other there that a failure names.
    files: Vec<PathBuf>,
}

impl Checks<'_> {
    fn file(&self, name: &str) -> Option<PathBuf> {
        self.files.iter().find(|file| file.ends_with(name)).cloned()
    }

    fn run(&mut self) -> Result<Passed> {
        let problem = self.problem;
        self.check_imports()?;
        let [generator, plain, fast] =
            [GEN, PLAIN, FAST].map(|name| self.file(name).unwrap_or_default());
        let checker = storing::users_own(problem, CHECKER)?.or(self.file(CHECK));
        if checker.is_none() && problem.terms().allow_several_answers() {
            Err(format!("the page allows several right outputs, and the reply lacks {CHECK}"))?
        }
        let programs = Programs::new(build_reference(problem, &fast)?, checker.as_deref())?;
        // The page's limits, and the user's, are meant for the user's solution.
        let judge = Judge { limits: Limits::default(), ..programs.judge(problem) };
        let inputs = Inputs::of_file(problem, &generator)?;
        let mut search = Search::new(judge, inputs, Answers::of_file(problem, &plain)?);
        search.vetting = Some(Vetting::default());

        progress("trying the stored cases");
        if let Some((case, failure)) = search.meet_stored_cases()? {
            let told = findings::stored_case(judge, &case, &failure)?;
            return Err(format!("{FAST} fails a stored case:\n{told}").into());
        }
        self.compare(judge, &mut search)?;
        self.check_coverage(&mut search)?;
        Ok(Passed {
            cases: self.cases.len(),
            inputs: search.tally.different.len(),
            agreements: search.tally.compared,
            slow_round: search.vetting.and_then(|vetting| vetting.slow_round),
        })
    }

    fn check_imports(&self) -> Result<()> {
        progress("reading the reply");
        let paths = Vec::from_iter(self.files.iter().map(|file| file.to_string_lossy()));
        let arguments =
            Vec::from_iter([MODULES].into_iter().chain(paths.iter().map(|path| &**path)));
        let faults = python::run_script(include_str!("imports.py"), &arguments)?;
        faults.is_empty().then_some(()).ok_or(faults.into())
    }

    fn compare(&mut self, judge: Judge, search: &mut Search) -> Result<()> {
        let plan = Plan {
            seed: DEFAULT_SEED,
            rounds: None,
            model: None,
            enough: FEWEST_ROUNDS,
            most_small_seconds: SMALL_SECONDS,
            has_reference: true,
        };
        let Some(found) = search.run(plan)? else { return Ok(()) };
        let failed = &found.counterexample;
        self.files.push(failed.trial.case.input.clone());
        let told = findings::counterexample(judge, search, failed, &failed.trial.case)?;
        Err(format!("{FAST} fails on an input from {GEN}:\n{told}").into())
    }

    /// Refuses an agreement that shows nothing.
    fn check_coverage(&self, search: &mut Search) -> Result<()> {
        if let Some(lack) = evidence::lack(search, None)? {
            let cause = lack.cause.replace("the reference", PLAIN).replace("the generator", GEN);
            return Err(format!("{cause}. {ROUNDS_ADVICE}").into());
        }
        let answers = self.cases.iter().map(|case| Ok(normalise(&files::read(&case.answer)?)));
        let has_several = answers.collect::<Result<BTreeSet<_>>>()?.len() > 1;
        if has_several && search.tally.different_answers.len() == 1 {
            Err(format!(
                "all inputs from {GEN} have the same answer, and the examples do not. \
                It must often build an input that has another"
            ))?
        } else if search.tally.full_size == 0 {
            Err(format!("{GEN} fails an assert whenever its sizes are at their limits"))?
        }
        Ok(())
    }

    fn with_bare_names(&self, reason: &str) -> String {
        let stored = self.cases.iter().flat_map(|case| [&case.input, &case.answer]);
        let bare =
            |text: String, file: &PathBuf| text.replace(&shown_path(file), &files::name(file));
        self.files.iter().chain(&self.problem.helpers).chain(stored).fold(reason.into(), bare)
    }
}
