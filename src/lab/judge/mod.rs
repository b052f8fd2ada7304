//! One program on one case: the run, the comparison and the verdict.

mod allowance;
pub mod candidate;
mod causes;
mod checker;
mod explain;
mod function;
pub mod interactive;
mod parking;
pub mod queue;
mod repeat;
mod sanitizers;
mod shared;
mod text;

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub use self::allowance::{Excess, SLOW};
pub use self::candidate::Programs;
use self::checker::Checker;
pub use self::checker::REFUSES_THE_EXPECTED;
pub use self::repeat::NOT_REPEATABLE;
use self::sanitizers::Diagnosis;
use crate::data::form::Form;
use crate::data::lines;
use crate::data::signature::Signature;
use crate::languages::Program;
use crate::problems::builtin::parking::calls;
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::process::{Exit, Limits, Run};
use crate::support::files::{self, Temporary};
use crate::support::text::shown_path;
use crate::support::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        })
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub checker: Option<&'a Mutex<Checker>>,
    pub limits: Limits,
}

/// How a program's input and output are written.
#[derive(Clone, Copy)]
enum Notation {
    Text,
    /// One JSON value a line. The signature translates a case that is stored as text.
    Values(Option<Signature>),
    /// Parking's, one a line.
    Calls,
}

/// A case as one program gets it.
pub struct Test {
    notation: Notation,
    pub input: PathBuf,
    /// Owns `input`, if that is a translation.
    _translation: Option<Temporary>,
    /// Normalised, and empty for a case that is about to be blessed.
    pub expected: Vec<u8>,
}

pub struct Outcome {
    pub test: Test,
    pub run: Run,
    /// Normalised as the expected answer is.
    pub got: Vec<u8>,
    /// The verdict. `None` means that it is AC if `got` equals the expected answer, and else WA.
    pub settled: Option<Verdict>,
    /// What the checker printed, if it refused the answer.
    objection: Option<String>,
    /// Whether the page allows other answers than the expected one, and no checker knows them.
    lacks_checker: bool,
    /// If it has also been run with sanitizers.
    diagnosis: Option<Diagnosis>,
    /// Whether the user has seen what it printed.
    was_shown: bool,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        let is_equal = self.test.expected == self.got;
        self.settled.unwrap_or(if is_equal { Verdict::Accepted } else { Verdict::WrongAnswer })
    }

    pub fn may_be_right(&self) -> bool {
        self.lacks_checker && self.verdict() == Verdict::WrongAnswer
    }

    /// The verdict as it is printed. `is_doubtful` tells that the page may forbid the input.
    pub fn label(&self, is_doubtful: bool) -> String {
        format!("{}{}", self.verdict(), if is_doubtful || self.may_be_right() { "?" } else { "" })
    }

    /// This outcome, or an AC if it is only a WA against an answer that the case lacks.
    pub fn unless_unanswered(mut self, case: &Case) -> Self {
        if self.verdict() == Verdict::WrongAnswer
            && self.objection.is_none()
            && !case.answer.exists()
        {
            self.settled = Some(Verdict::Accepted);
        }
        self
    }
}

impl Judge<'_> {
    pub fn test(self, case: &Case) -> Result<Outcome> {
        let test = self.translate(case)?;
        let run = self.for_test(&test).run(&test.input)?;
        self.grade(case, test, run)
    }

    /// This judge, with a time limit of at most so many seconds.
    pub fn within(self, seconds: f64) -> Self {
        Self { limits: Limits { seconds: seconds.min(self.limits.seconds), ..self.limits }, ..self }
    }

    /// This judge, with room in its limits for the test's answer.
    pub fn for_test(self, test: &Test) -> Self {
        Self { limits: self.limits.for_answer_of(test.expected.len()), ..self }
    }

    /// This judge for a generated case, which may lack its answer.
    pub fn for_case(self, case: &Case) -> Self {
        match case.answer.exists() {
            true => self,
            false => Self { limits: self.limits.for_any_answer(), ..self },
        }
    }

    /// Refuses a case that the program's form cannot take.
    pub fn check_form(self, case: &Case) -> Result<()> {
        self.notation(case).map(drop)
    }

    fn notation(self, case: &Case) -> Result<Notation> {
        let lack = match (self.program.form, case.has_arguments()) {
            (Form::Stdin, false) => return Ok(Notation::Text),
            (Form::ParkingCalls, false) => return Ok(Notation::Calls),
            (Form::Stdin, true) if self.program.shell.is_some() => {
                return Ok(Notation::Values(None))
            }
            (Form::Function { .. }, true) => return Ok(Notation::Values(None)),
            (Form::Function { signature: None, .. }, _) => {
                "a stdin program, and a folder without .args"
            }
            (Form::Function { signature, .. }, _) => return Ok(Notation::Values(signature)),
            (_, true) => {
                "a fitting solution function, in Python, Java, C++ or JavaScript, or --cmd"
            }
        };
        Err(format!("{} needs {lack}", shown_path(&case.input)).into())
    }

    pub fn translate(self, case: &Case) -> Result<Test> {
        let notation = self.notation(case)?;
        let (input, expected) = match notation {
            Notation::Text => {
                let answer = case.answer.exists().then(|| files::read(&case.answer)).transpose()?;
                // A solver of `src/bin` gets its case byte for byte, as the case may test its
                // reader.
                let clean = match self.program.is_from_bin() {
                    true => None,
                    false => lines::cleaned(&files::read(&case.input)?),
                };
                (clean, lines::normalise(&answer.unwrap_or_default()))
            }
            Notation::Values(signature) => {
                let arguments = function::arguments(case, signature, self.problem.form)?;
                (arguments.map(Vec::from), function::expected(case, signature)?.into())
            }
            Notation::Calls => {
                let scores = files::read_text(&case.answer)?;
                let (calls, answers) =
                    files::parse(&case.input, |script| calls::translate(script, &scores))?;
                (Some(calls.into()), answers.into())
            }
        };
        let file = input.map(Temporary::new).transpose()?;
        let input = file.as_ref().map_or(&case.input, |file| &file.0).clone();
        Ok(Test { notation, input, _translation: file, expected })
    }

    pub fn run(self, input: &Path) -> Result<Run> {
        self.program.run(input, self.limits)
    }

    pub fn grade(self, case: &Case, test: Test, run: Run) -> Result<Outcome> {
        let (has_returned, got) = match test.notation {
            Notation::Text if case.is_refusal() => (true, lines::normalise(&run.stderr.0)),
            Notation::Text => (true, lines::normalise(&run.output)),
            Notation::Values(_) if run.output == test.expected && !run.output.is_empty() => {
                (true, run.output.clone())
            }
            Notation::Values(_) => (
                self.program.form.is_stdin() || !run.output.is_empty(),
                function::normalise(&run.output),
            ),
            Notation::Calls => {
                let wanted = parking::count_lines(&test.expected);
                (parking::count_lines(&run.output) >= wanted, run.output.clone())
            }
        };
        let settled = match run.exit {
            Exit::Status(status) if status == i32::from(case.is_refusal()) && has_returned => None,
            Exit::Status(0) if case.is_refusal() => Some(Verdict::WrongAnswer),
            Exit::Status(_) | Exit::Signal(_) => Some(Verdict::RuntimeError),
            Exit::OutOfTime => Some(Verdict::TimeLimit),
            Exit::OutOfMemory => Some(Verdict::MemoryLimit),
            Exit::TooMuchOutput => Some(Verdict::OutputLimit),
        };
        let lacks_checker = self.checker.is_none() && self.problem.terms().allow_several_answers();
        let mut outcome = Outcome {
            test,
            run,
            got,
            settled,
            objection: None,
            lacks_checker,
            diagnosis: None,
            was_shown: false,
        };
        if settled.is_none() && !case.is_refusal() {
            self.compare(case, &mut outcome)?;
        }
        Ok(outcome)
    }

    /// Settles the verdict where equal bytes are not what decides it.
    fn compare(self, case: &Case, outcome: &mut Outcome) -> Result<()> {
        let expected = &outcome.test.expected;
        let got = &outcome.got;
        let tolerance = self.problem.terms().tolerance;
        let is_right = match (outcome.test.notation, self.checker) {
            (Notation::Calls, _) => return Ok(()),
            (Notation::Values(_), Some(_)) if function::parse(got).is_err() => return Ok(()),
            (_, Some(checker)) => {
                let mut checker = checker.lock().unwrap_or_else(PoisonError::into_inner);
                outcome.objection = checker.objection(
                    &outcome.test.input,
                    case.answer.exists().then_some(expected),
                    got,
                )?;
                outcome.objection.is_none()
            }
            (Notation::Text, None) if tolerance.is_none() => return Ok(()),
            (Notation::Text, None) if self.problem.terms().has_special_judge => {
                text::have_same_words(expected, got, tolerance)
            }
            (Notation::Text, None) => {
                text::difference(expected, got, tolerance, ["", ""]).is_empty()
            }
            (Notation::Values(_), None) => {
                expected == got || function::accepts(self.problem, expected, got)
            }
        };
        if self.checker.is_some() || is_right != (expected == got) {
            outcome.settled = Some(if is_right { Verdict::Accepted } else { Verdict::WrongAnswer });
        }
        Ok(())
    }
}

impl Outcome {
    /// What the case's `.out` would hold if this answer were right.
    pub fn stored_answer(&self) -> Result<Vec<u8>> {
        match self.test.notation {
            _ if self.got.is_empty() => Err("the program printed nothing".into()),
            Notation::Text => Ok(self.run.output.clone()),
            Notation::Values(signature) => function::stored(signature, &self.got),
            Notation::Calls => Err("User Code is held to the true answers".into()),
        }
    }
}
