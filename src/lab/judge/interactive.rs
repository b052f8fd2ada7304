//! A case under `run`: the program has the terminal, and all that it prints is passed on.

use super::sanitizers::{run_with_sanitizers, Diagnosis};
use super::{Judge, Outcome};
use crate::languages;
use crate::problems::cases::Case;
use crate::process::{Exit, Limits, Run};
use crate::support::terminal::warn;
use crate::support::Result;

/// A run that the user has watched.
pub struct Shown {
    pub run: Run,
    diagnosis: Option<Diagnosis>,
}

impl Judge<'_> {
    /// C and C++ are shown in their build with sanitizers, and judged in their usual one.
    pub fn run_interactively(self, case: &Case) -> Result<Shown> {
        let input = self.translate(case)?;
        let show = || {
            Ok(Shown {
                run: languages::interactive(self.program.clone()).run(&input.input, self.limits)?,
                diagnosis: None,
            })
        };
        let Some(Ok(sanitized)) = languages::build_with_sanitizers(self.program) else {
            return show();
        };
        let limits = Limits { megabytes: Limits::default().megabytes, ..self.limits };
        let (shown, diagnosis) =
            run_with_sanitizers(&languages::interactive(sanitized), &input.input, limits);
        let shown = shown.map_err(|interrupt| {
            diagnosis.lines(Some("it was")).iter().for_each(|line| warn(line));
            interrupt
        })?;
        // After a bad access, the usual build may never end.
        let seconds = Limits::default().seconds + shown.elapsed.as_secs_f64();
        let judged = self.within(seconds).run(&input.input)?;
        if diagnosis.has_bad_access() || end_alike(&shown, &judged, &diagnosis) {
            return Ok(Shown { run: judged, diagnosis: Some(diagnosis) });
        }
        warn(
            "with the sanitizers it ends otherwise, or cannot start, so it runs again without them",
        );
        Ok(Shown { diagnosis: Some(diagnosis), ..show()? })
    }

    /// The answer may have come only after the run.
    pub fn grade_shown(self, case: &Case, Shown { run, diagnosis }: Shown) -> Result<Outcome> {
        let mut outcome = self.grade(case, self.translate(case)?, run)?.unless_unanswered(case);
        diagnosis.into_iter().for_each(|diagnosis| outcome.add_diagnosis(diagnosis));
        outcome.was_shown = true;
        Ok(outcome)
    }
}

/// A crash of the usual build may lose what it has printed.
fn end_alike(shown: &Run, judged: &Run, diagnosis: &Diagnosis) -> bool {
    match judged.exit {
        Exit::Status(0) => shown.exit == judged.exit && shown.output == judged.output,
        Exit::Signal(_) => diagnosis.is_fatal(),
        exit => shown.exit == exit,
    }
}
