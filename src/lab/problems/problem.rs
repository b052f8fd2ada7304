//! A folder, resolved into all that the lab knows of its problem.

use std::path::{Path, PathBuf};

use super::address::Address;
use super::builtin::{Allowance, Builtin, Reference, Shape, BUILTINS};
use super::cases::{self, Case};
use super::drafting;
use super::settings::Settings;
use crate::data::draws::Draws;
use crate::data::form::Form;
use crate::data::round::DEFAULT_SEED;
use crate::languages::rust::solver::{Solver, IN_ANY_EDITION, IN_EDITION_2021};
use crate::support::cache::cached;
use crate::support::terminal::progress;
use crate::support::text::shown_path;
use crate::support::{files, jobs, Result};
use crate::{languages, process};

/// The program to be judged.
#[derive(Clone, Default, PartialEq)]
pub enum Candidate {
    /// The problem's own: that in `src/bin`, or else that in its folder.
    #[default]
    Solver,
    Bundle,
    Command(String),
    Files(Vec<PathBuf>),
}

/// What the command line says about a problem.
#[derive(Clone, Default)]
pub struct Overrides {
    pub candidate: Candidate,
    pub settings: Settings,
    pub reference: Option<PathBuf>,
    pub generator: Option<PathBuf>,
}

/// Where a problem's inputs or answers come from.
pub enum Source<T> {
    BuiltIn(T),
    Program(PathBuf),
}

#[derive(Default)]
pub struct Problem {
    pub address: Address,
    pub form: Form,
    pub settings: Settings,
    /// Whether a function's stored answers have decimal numbers, if there are any.
    pub has_decimals: Option<bool>,
    overrides: Overrides,
    pub solver: Option<Solver>,
    /// The source files in its folder that are no helpers.
    pub sources: Vec<PathBuf>,
    pub helpers: Vec<PathBuf>,
    builtin: Option<&'static Builtin>,
    pub shapes: &'static [Shape],
}

impl Problem {
    pub fn resolve(address: &Address, overrides: &Overrides) -> Result<Self> {
        let (folder, name) = (&address.folder, address.name_in_testdata());
        let builtin = BUILTINS.iter().find(|builtin| Some(builtin.name) == name.as_deref());
        let flags = if builtin.is_some() { IN_ANY_EDITION } else { IN_EDITION_2021 };
        let solver = name.and_then(|name| Solver::find(&name, flags));
        let form = match builtin {
            Some(builtin) => builtin.form,
            None => cases::arity(folder)?
                .map_or(Form::Stdin, |arity| Form::Function { arity, signature: None }),
        };
        let stored = Some(folder.join("options")).filter(|file| file.is_file());
        let stored = stored.map(|file| Settings::read(&file)).transpose()?;

        let mut sources = files::list(folder)?;
        sources.retain(|path| languages::of(path).is_some() && !path.is_dir());
        let (mut helpers, mut sources): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(|path| ["brute", "check", "gen"].contains(&&*role(path)));
        match &overrides.candidate {
            Candidate::Files(own) => helpers.retain(|h| !own.iter().any(|o| files::is_same(h, o))),
            // A folder's only source file is its program, whatever its name.
            Candidate::Solver | Candidate::Bundle if solver.is_none() && sources.is_empty() => {
                let own: Vec<_> =
                    helpers.iter().filter(|file| !drafting::is_draft(file)).cloned().collect();
                if own.len() == 1 {
                    helpers.retain(|helper| !own.contains(helper));
                    sources = own;
                }
            }
            _ => {}
        }
        let settings = overrides.settings.or(stored.unwrap_or_default());
        let (address, overrides) = (address.clone(), overrides.clone());
        let shapes = builtin.map_or(&[][..], |builtin| builtin.shapes);
        let has_decimals = cases::have_decimals(folder)?;
        Ok(Self {
            address,
            form,
            settings,
            has_decimals,
            overrides,
            solver,
            sources,
            helpers,
            builtin,
            shapes,
        })
    }

    /// The whole task with its limits and an example, or nothing.
    pub fn task(&self) -> &'static str {
        self.builtin.map_or("", |builtin| builtin.task)
    }

    pub fn allowance(&self) -> Allowance {
        self.builtin.map_or(Allowance::USUAL, |builtin| builtin.allowance)
    }

    /// The output for this input, or the limit that it breaks, if the problem itself knows that.
    pub fn true_answer(&self, input: &str) -> Option<Result<String>> {
        self.builtin.map(|builtin| (builtin.reference)(input))
    }

    /// The simplest valid input, if the problem itself knows one.
    pub fn smallest_input(&self) -> Option<String> {
        self.builtin.map(|builtin| (builtin.random)(&mut Draws::seeded(0).replay(Vec::new())))
    }

    /// Whether nothing shows yet which form its site asks for.
    pub fn has_unknown_form(&self) -> bool {
        self.builtin.is_none() && !cases::has_any(&self.address.folder)
    }

    /// Whether its cases are texts, which is so even for a function that has a signature.
    pub fn stores_texts(&self) -> Result<bool> {
        let paths = files::list(&self.address.folder)?;
        Ok(self.builtin.is_some() || paths.iter().any(|path| files::extension(path) == "in"))
    }

    /// Each of our six has one right answer, so it has no checker.
    pub fn checker(&self) -> Result<Option<PathBuf>> {
        match self.builtin {
            Some(_) => Ok(None),
            None => helper(&self.helpers, "check", &None),
        }
    }

    pub fn reference(&self) -> Result<Option<Source<Reference>>> {
        let file = helper(&self.helpers, "brute", &self.overrides.reference)?;
        Ok(file.map(Source::Program).or(self.builtin.map(|row| Source::BuiltIn(row.reference))))
    }

    pub fn generator(&self) -> Result<Option<Source<&'static Builtin>>> {
        let file =
            helper(&[&self.helpers[..], &self.sources].concat(), "gen", &self.overrides.generator)?;
        Ok(file.map(Source::Program).or(self.builtin.map(Source::BuiltIn)))
    }

    /// The stored cases whose names fit `pattern`. Unless they are `unanswered`, each needs its answer.
    pub fn stored_cases(&self, pattern: &str, unanswered: bool) -> Result<Vec<Case>> {
        cases::stored(&self.address.folder, self.form, pattern, unanswered)
    }

    pub fn label(&self, case: &Case) -> String {
        format!("{}/{}", self.address.name, case.name)
    }

    /// Whether other people's programs of this `form` get the case. Refusals, and a few of the
    /// cases with an answer, test only the solver in `src/bin`.
    pub fn suits_others(&self, case: &Case, form: Form) -> bool {
        let text = |path| files::read_text(path).unwrap_or_default();
        let check = self.builtin.and_then(|row| row.is_fair).filter(|_| form.is_stdin());
        !case.is_refusal()
            && check.map_or(true, |check| check(&text(&case.input), &text(&case.answer)))
    }

    /// The case `full-SHAPE` of each shape whose name fits `pattern`, generated if need be.
    pub fn full_size_cases(&self, pattern: &str) -> Result<Vec<Case>> {
        let Some(Builtin { reference, .. }) = self.builtin else { return Ok(Vec::new()) };
        let generate = |(shape, generator): &Shape| {
            let case = |folder: &Path| Case::at(&folder.join(format!("full-{shape}.in")));
            let folder = cached((self.address.name_in_testdata(), shape), (), |folder| {
                process::check_interrupt()?;
                progress(&format!("generating {}", self.label(&case(folder))));
                let input = generator(&mut Draws::seeded(DEFAULT_SEED));
                files::write(&case(folder).answer, reference(&input)?)?;
                files::write(&case(folder).input, input)
            });
            Ok(case(&folder?))
        };
        let mut cases = Vec::new();
        jobs::in_order(&self.shapes_named(pattern), jobs::processors(), generate, |_, case| {
            cases.push(case);
            Ok(true)
        })?;
        Ok(cases)
    }

    pub fn shapes_named(&self, pattern: &str) -> Vec<Shape> {
        let pattern = pattern.strip_suffix(".in").unwrap_or(pattern);
        let fits = |(shape, _): &&Shape| cases::fits(pattern, &format!("full-{shape}"));
        self.shapes.iter().filter(fits).copied().collect()
    }
}

fn role(path: &Path) -> String {
    files::stem(path).to_lowercase()
}

/// The file that is `given`, or else the one whose name is `NAME.*`.
fn helper(paths: &[PathBuf], name: &str, given: &Option<PathBuf>) -> Result<Option<PathBuf>> {
    match &paths.iter().filter(|path| role(path) == name).collect::<Vec<_>>()[..] {
        _ if given.is_some() => Ok(given.clone()),
        [_, other, ..] => Err(format!("{} is a second {name}.*", shown_path(other)).into()),
        found => Ok(found.first().map(|path| path.into())),
    }
}
