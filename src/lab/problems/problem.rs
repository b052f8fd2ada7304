//! A folder, resolved into all that the lab knows of its problem. That value never changes.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::address::Address;
use super::backup::Backup;
use super::builtin::{Allowance, Builtin, NamedGenerator, Solve, BUILTINS};
use super::cases::{self, Case};
use super::listing::{self, Listing};
use super::roles::{self, helper, Candidate, Roles};
use super::settings::Settings;
use super::{folders, names, readme};
use crate::data::draws::Draws;
use crate::data::form::Form;
use crate::data::round::DEFAULT_SEED;
use crate::languages::pair;
use crate::languages::rust::solver::{Solver, IN_ANY_EDITION, IN_EDITION_2021};
use crate::process;
use crate::statement::page::Terms;
use crate::support::cache::cached;
use crate::support::files::Temporary;
use crate::support::places::places;
use crate::support::terminal::progress;
use crate::support::text::quoted;
use crate::support::{files, jobs, Result};

/// What the command line says about a problem.
#[derive(Clone, Default)]
pub struct Overrides {
    pub candidate: Candidate,
    pub settings: Settings,
    pub reference: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    /// For a problem that has no case to show its form.
    pub form: Option<Form>,
}

/// Where a problem's inputs or answers come from.
pub enum Provider<T> {
    BuiltIn(T),
    Program(PathBuf),
}

#[derive(Default)]
pub struct Problem {
    pub address: Address,
    /// The folder of its program, its helpers and its options: its own, or else one above.
    pub home: PathBuf,
    /// Where its cases lie.
    case_folders: Vec<PathBuf>,
    /// The README whose examples stand in for stored cases, if there are none.
    readme: Option<PathBuf>,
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
    pub(super) terms: OnceLock<Terms>,
}

impl Problem {
    pub fn resolve(address: &Address, overrides: &Overrides) -> Result<Self> {
        let name = address.name_in_testdata();
        let builtin = BUILTINS.iter().find(|builtin| Some(builtin.name) == name.as_deref());
        let flags = if builtin.is_some() { IN_ANY_EDITION } else { IN_EDITION_2021 };
        let solver = name.and_then(|name| Solver::find(&name, flags));
        let home = overrides.candidate.home(&address.folder);
        let Roles { helpers, sources } = Roles::of(&home, &overrides.candidate, solver.is_some())?;

        let mut case_folders = folders::with_cases(&address.folder);
        let has_cases = case_folders.iter().any(|folder| listing::has_any(folder));
        let readme = (!has_cases).then(|| readme::find(&address.folder)).flatten();
        case_folders.extend(readme.as_deref().map(readme::unpack).transpose()?);
        let form = match builtin {
            Some(builtin) => builtin.form,
            None => listing::arity(&case_folders)?
                .map(|arity| Form::Function { arity, signature: None })
                .or(overrides.form)
                .unwrap_or(Form::Stdin),
        };
        let options = Some(home.join("options")).filter(|file| file.is_file());
        let stored_settings = options.map(|file| Settings::read(&file)).transpose()?;
        Ok(Self {
            address: address.clone(),
            home,
            has_decimals: listing::have_decimals(&case_folders)?,
            case_folders,
            readme,
            form,
            settings: overrides.settings.or(stored_settings.unwrap_or_default()),
            overrides: overrides.clone(),
            solver,
            sources,
            helpers,
            builtin,
            terms: OnceLock::new(),
        })
    }

    /// This problem, resolved with the form that something other than a case has shown.
    pub fn with_form(&self, form: Form) -> Result<Self> {
        Self::resolve(&self.address, &Overrides { form: Some(form), ..self.overrides.clone() })
    }

    /// Whether it is one of our six.
    pub fn is_builtin(&self) -> bool {
        self.builtin.is_some()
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

    /// A case for which no reference is run. It has an answer if the problem itself knows that, as
    /// User Code cannot be called without one.
    pub fn temporary_case(&self, input: &str) -> Result<(Case, [Temporary; 2])> {
        let (case, temporaries) = Case::temporary(self.form, input)?;
        if let Some(Ok(answer)) = self.true_answer(input) {
            files::write(&case.answer, answer)?;
        }
        Ok((case, temporaries))
    }

    /// The simplest valid input, if the problem itself knows one.
    pub fn smallest_input(&self) -> Option<String> {
        self.builtin.map(|builtin| (builtin.random)(&mut Draws::seeded(0).replay(Vec::new())))
    }

    /// Whether nothing shows yet which form its site asks for.
    pub fn has_unknown_form(&self) -> bool {
        self.builtin.is_none() && !self.case_folders.iter().any(|folder| listing::has_any(folder))
    }

    /// Each of our six has one right answer, so it has no checker.
    pub fn checker(&self) -> Result<Option<PathBuf>> {
        match self.builtin {
            Some(_) => Ok(None),
            None => helper(&self.helpers, roles::CHECKER, &None),
        }
    }

    pub fn reference(&self) -> Result<Option<Provider<Solve>>> {
        let file = helper(&self.helpers, roles::REFERENCE, &self.overrides.reference)?;
        Ok(file.map(Provider::Program).or(self.builtin.map(|row| Provider::BuiltIn(row.reference))))
    }

    pub fn generator(&self) -> Result<Option<Provider<&'static Builtin>>> {
        let all = [&self.helpers[..], &self.sources].concat();
        let file = helper(&all, roles::GENERATOR, &self.overrides.generator)?;
        Ok(file.map(Provider::Program).or(self.builtin.map(Provider::BuiltIn)))
    }

    /// What its folders hold under names that fit `pattern`.
    pub fn listing(&self, pattern: &str) -> Result<Listing> {
        let mut listing = Listing::default();
        for folder in &self.case_folders {
            let prefix = folder
                .strip_prefix(&self.address.folder)
                .ok()
                .filter(|_| !folder.starts_with(&places().scratch));
            listing.add(folder, prefix.unwrap_or("".as_ref()), self.form, pattern)?;
        }
        if self.is_swea_pro() {
            for case in std::mem::take(&mut listing.unanswered) {
                match cases::with_full_marks(&case)? {
                    Some(answered) => listing.cases.push(answered),
                    None => listing.unanswered.push(case),
                }
            }
        }
        Ok(listing)
    }

    /// Those that have an answer, in order.
    pub fn stored_cases(&self) -> Result<Vec<Case>> {
        let mut cases = self.listing("*")?.cases;
        cases.retain(|case| !case.is_refusal());
        cases.sort_by_cached_key(|case| names::order(&case.name));
        Ok(cases)
    }

    /// Guards the files of its stored cases, for as long as the result lasts. `run` are the cases
    /// that will be judged.
    pub fn backup(&self, run: &[Case]) -> Result<Backup> {
        let mut paths = Vec::new();
        for folder in
            self.case_folders.iter().filter(|folder| !folder.starts_with(&places().scratch))
        {
            paths.extend(listing::stored_files(folder)?);
        }
        Backup::of(paths, run)
    }

    /// Whether its program is SWEA's main with the User Code that it scores.
    fn is_swea_pro(&self) -> bool {
        self.overrides
            .candidate
            .files()
            .iter()
            .chain(&self.sources)
            .any(|file| pair::is_scored(file))
    }

    /// Whether its only cases are the examples in its README.
    pub fn has_readme_cases(&self) -> bool {
        self.readme.is_some()
    }

    /// Stores the README's examples, which would otherwise give way to the first stored case.
    pub fn keep_readme_examples(&self) -> Result<()> {
        self.readme.iter().try_for_each(|readme| readme::store(readme, &self.address.folder))
    }

    /// The last line of a verdict that an assistant's helpers would make sure.
    pub fn ask_line(&self) -> Option<String> {
        let [script, folder] = [&places().script, &self.address.word].map(|word| quoted(word));
        (!self.is_builtin()).then(|| format!("ask: {script} ask {folder}"))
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
        let generate = |(shape, generator): &NamedGenerator| {
            let case = |folder: &Path| Case::at(&folder.join(format!("full-{shape}.in")));
            let folder =
                cached(&places().lab, (self.address.name_in_testdata(), shape), (), |folder| {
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

    pub fn shapes_named(&self, pattern: &str) -> Vec<NamedGenerator> {
        let pattern = pattern.strip_suffix(".in").unwrap_or(pattern);
        let fits = |(shape, _): &&NamedGenerator| names::fits(pattern, &format!("full-{shape}"));
        self.builtin.iter().flat_map(|builtin| builtin.shapes).filter(fits).copied().collect()
    }
}
