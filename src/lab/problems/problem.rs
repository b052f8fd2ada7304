//! A folder, resolved into all that the lab knows of its problem.

use std::path::{Path, PathBuf};

use super::address::Address;
use super::builtin::{Builtin, Reference, Shape};
use super::cases::{self, Case};
use super::settings::Settings;
use super::BUILTINS;
use crate::data::draws::{Draws, Generator, DEFAULT_SEED};
use crate::data::form::Form;
use crate::languages::rust::solver::Solver;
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
pub struct Given {
    pub candidate: Candidate,
    pub settings: Settings,
    pub reference: Option<PathBuf>,
    pub generator: Option<PathBuf>,
}

/// Where a problem's inputs or answers come from.
pub enum Part<T> {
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
    given: Given,
    pub solver: Option<Solver>,
    /// The source files in its folder that are no helpers.
    pub sources: Vec<PathBuf>,
    pub helpers: Vec<PathBuf>,
    pub builtin: Option<&'static Builtin>,
    pub shapes: &'static [Shape],
}

impl Problem {
    pub fn resolve(address: &Address, given: &Given) -> Result<Self> {
        let (folder, name) = (&address.folder, address.name_in_testdata());
        let builtin = BUILTINS.iter().find(|builtin| Some(builtin.name) == name.as_deref());
        let is_ours = builtin.is_some_and(|builtin| builtin.is_ours);
        let solver = name.and_then(|name| Solver::find(&name, is_ours));
        let form = match builtin.map(|builtin| builtin.form).unwrap_or_default() {
            Form::Stdin => cases::arity(folder)?
                .map_or(Form::Stdin, |arity| Form::Function { arity, signature: None }),
            form => form,
        };
        let stored = Some(folder.join("options")).filter(|file| file.is_file());
        let stored = stored.map(|file| Settings::read(&file)).transpose()?;

        let mut sources = files::list(folder)?;
        sources.retain(|path| languages::of(path).is_some() && !path.is_dir());
        let (mut helpers, mut sources): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(|path| ["brute", "check", "gen"].contains(&&*role(path)));
        match &given.candidate {
            Candidate::Files(own) => helpers.retain(|h| !own.iter().any(|o| files::is_same(h, o))),
            // A folder's only source file is its program, whatever its name.
            Candidate::Solver | Candidate::Bundle
                if solver.is_none() && sources.is_empty() && helpers.len() == 1 =>
            {
                sources.append(&mut helpers)
            }
            _ => {}
        }
        let settings = given.settings.or(stored.unwrap_or_default());
        let (address, given) = (address.clone(), given.clone());
        let shapes = builtin.map_or(&[][..], |builtin| builtin.shapes);
        let has_decimals = cases::have_decimals(folder)?;
        Ok(Self {
            address,
            form,
            settings,
            has_decimals,
            given,
            solver,
            sources,
            helpers,
            builtin,
            shapes,
        })
    }

    pub fn checker(&self) -> Result<Option<PathBuf>> {
        let is_ours = self.builtin.is_some_and(|builtin| builtin.is_ours);
        if is_ours {
            Ok(None)
        } else {
            helper(&self.helpers, "check", &None)
        }
    }

    pub fn reference(&self) -> Result<Option<Part<Reference>>> {
        let file = helper(&self.helpers, "brute", &self.given.reference)?;
        Ok(file.map(Part::Program).or(self.builtin.map(|row| Part::BuiltIn(row.reference))))
    }

    pub fn generator(&self) -> Result<Option<Part<Generator>>> {
        let file =
            helper(&[&self.helpers[..], &self.sources].concat(), "gen", &self.given.generator)?;
        let built_in = self.builtin.map(|row| Part::BuiltIn(row.stress.unwrap_or(row.random)));
        Ok(file.map(Part::Program).or(built_in))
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
