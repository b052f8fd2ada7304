//! The suite: every named case of every named problem, in one run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

use super::folder::{Class, Company, Folder};
use super::grader::{Failures, Grader};
use super::options::Options;
use super::overview::{Overview, Standing};
use super::report::Report;
use super::selection::{selections, Selection};
use crate::judge::queue::{self, Event};
use crate::problems::settings;
use crate::process;
use crate::support::files::Temporary;
use crate::support::terminal::warn_once;
use crate::support::{jobs, Error, Result};

const OPTIONS: &[&str] = &["--cmd", "--jobs", "--bundled", "--bless"];
/// So many folders of a tree are built side by side, and their cases then share the queue.
const GROUP: usize = 32;

/// One program of a folder, or a folder that has none to run.
struct Entry<'a> {
    folder: &'a Folder,
    /// Among the folder's programs.
    number: usize,
    grader: Option<Result<Grader<'a>>>,
}

#[derive(Default)]
struct Suite {
    report: Report,
    /// For each problem's folder and each program of it.
    failures: BTreeMap<(PathBuf, usize), Failures>,
    overview: Overview,
    /// The report's count of cases when the present entry began, unless that has since broken down.
    began_at: Option<usize>,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = &Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?;
    let folders = classify(&selections(options)?, options)?;
    let has_tree = folders.iter().any(|folder| folder.company == Company::InATree);
    let threads = options.jobs.unwrap_or(jobs::processors());
    let mut suite = Suite::default();
    for group in folders.chunks(if has_tree { GROUP } else { 1 }) {
        let entries = build(group, options, threads)?;
        let turns = entries.iter().map(|entry| Some(entry.grader.as_ref()?.as_ref().ok()?.turn()));
        queue::run(&Vec::from_iter(turns), threads, |index, event| {
            suite.take(&entries[index], event)
        })?;
    }
    if !suite.report.has_result() {
        suite.go_on_after(&"no case was judged".into(), 0)?;
    }
    if has_tree {
        suite.overview.lines().iter().try_for_each(|line| suite.report.say(line))?;
    }
    suite.report.end().map(|()| true)
}

fn classify(selections: &[Selection], options: &Options) -> Result<Vec<Folder>> {
    let problems =
        BTreeSet::from_iter(selections.iter().map(|selection| &selection.address.folder));
    if options.has_given_program() && problems.len() != 1 {
        return Err("your program is judged on one problem at a time".into());
    }
    let company = |selection: &Selection| match selection.address.name_in_testdata() {
        _ if problems.len() == 1 => Company::Alone,
        Some(_) => Company::InTestdata,
        None => Company::InATree,
    };
    selections.iter().map(|selection| Folder::new(selection, company(selection), options)).collect()
}

/// Builds the folders' programs, side by side.
fn build<'a>(group: &'a [Folder], options: &Options, threads: usize) -> Result<Vec<Entry<'a>>> {
    let numbered =
        |folder: &'a Folder| (0..folder.programs().max(1)).map(move |number| (folder, number));
    let entry = |&(folder, number): &(&'a Folder, usize)| {
        let grader = match &folder.class {
            Class::Judged(batch, candidates) => Some(Grader::new(
                batch,
                options.with_candidate(&candidates[number]),
                candidates.len() > 1,
            )),
            _ => None,
        };
        Ok(Entry { folder, number, grader })
    };
    let mut entries = Vec::new();
    jobs::in_order(
        &Vec::from_iter(group.iter().flat_map(numbered)),
        threads,
        entry,
        |_, entry| {
            entries.push(entry);
            process::check_interrupt().map(|()| true)
        },
    )?;
    Ok(entries)
}

impl Suite {
    fn take(&mut self, entry: &Entry, event: Event) -> Result<()> {
        let folder = entry.folder;
        if matches!(event, Event::Begin) {
            self.begin(entry)?;
        }
        let (Some(grader), Some(began_at), Class::Judged(batch, _)) =
            (&entry.grader, self.began_at, &folder.class)
        else {
            return Ok(());
        };
        let failures =
            self.failures.entry((batch.problem.address.folder.clone(), entry.number)).or_default();
        let taken = match (grader, event) {
            (Err(error), _) => Err(error.to_string().into()),
            (Ok(grader), Event::Begin) => grader.begin(),
            (Ok(grader), Event::Case(case, outcome)) => {
                grader.take(case, outcome, &mut self.report, failures)
            }
            (Ok(grader), Event::End) => grader.end(),
        };
        self.overview.add(
            &folder.word,
            if failures.all > 0 { Standing::Failing } else { Standing::Passing },
        );
        match taken {
            Ok(()) => Ok(()),
            Err(error) if folder.company == Company::Alone && folder.programs() == 1 => Err(error),
            Err(error) => {
                self.began_at = None;
                self.overview.add(&folder.word, Standing::Unjudged);
                self.go_on_after(
                    &error,
                    (began_at + batch.cases.len()).saturating_sub(self.report.cases),
                )
            }
        }
    }

    /// Before a folder's first program comes what it leaves out.
    fn begin(&mut self, &Entry { folder, number, .. }: &Entry) -> Result<()> {
        if number == 0 {
            folder.remarks.iter().for_each(|remark| warn_once(remark));
            self.report.skip(folder.skipped)?;
        }
        self.began_at = Some(self.report.cases);
        match folder.class {
            Class::Judged(..) => {}
            Class::Skipped(standing) => self.overview.add(&folder.word, standing),
            Class::Unjudged(standing) => {
                self.overview.add(&folder.word, standing);
                self.report.unjudged(0)?;
            }
        }
        Ok(())
    }

    /// One broken problem does not stop the others, but an interrupt or a full disk does.
    fn go_on_after(&mut self, error: &Error, skipped: usize) -> Result<()> {
        process::check_interrupt().and(Temporary::new("room"))?;
        warn_once(&error.to_string());
        self.report.unjudged(skipped)
    }
}
