//! A second run of a program that has crashed, slower but more telling.

use std::path::Path;
use std::process::Command;

use super::{Judge, Program, Run};
use crate::files::Result;
use crate::terminal::progress;

const SANITIZERS: &str =
    "handle_abort=1:handle_sigill=1:detect_leaks=0:allocator_may_return_null=1";

impl Judge<'_> {
    /// With every answer flushed, the last one tells which call did not return.
    pub(super) fn traced(self, input: &Path) -> Result<Run> {
        self.run_command(self.program.command(&self.program.words).env("JUDGE_TRACE", "1"), input)
    }

    /// Where in the user's C or C++ the crash lies, as far as the compiler's sanitizers can tell.
    pub(super) fn locate(self, input: &Path) -> Result<Vec<String>> {
        let Program { checked_build, source: Some(source), folder, .. } = self.program else {
            return Ok(Vec::new());
        };
        let Some((compiler, arguments)) = checked_build.split_first() else {
            return Ok(Vec::new());
        };
        let checked = folder.join("checked");
        if !checked.exists() {
            progress("compiling with sanitizers, to find the line");
            let draft = format!("checked-{}", std::process::id());
            Command::new(compiler)
                .args(arguments)
                .args(["-o", &draft])
                .current_dir(folder)
                .output()?;
            progress("");
            if std::fs::rename(folder.join(draft), &checked).is_err() {
                return Ok(vec!["no line is known: the compiler has no sanitizers".into()]);
            }
        }
        let mut words = self.program.words.clone();
        words[0] = checked.to_string_lossy().into();
        let judge = Judge { limits: super::Limits::DEFAULT, ..self };
        let report = judge
            .run_command(self.program.command(&words).env("ASAN_OPTIONS", SANITIZERS), input)?;
        let report = report.prints.text();

        // An undefined operation comes with its place. A fatal error comes with a stack, and that
        // may be followed by the stack of an allocation.
        let place =
            |line: &str| Some(format!("{}{}", source.name, line.split_once(&source.copy)?.1));
        let undefined = report.lines().filter(|line| line.contains(": runtime error: "));
        let mut lines: Vec<_> = undefined.filter_map(place).take(2).collect();
        if let Some((_, fatal)) = report.split_once("ERROR: AddressSanitizer: ") {
            let kind = fatal.split_whitespace().next().unwrap_or_default();
            let frames = fatal.lines().skip_while(|line| !line.contains("#0 "));
            let mut frames = frames.take_while(|line| !line.is_empty()).filter_map(place);
            lines.extend(frames.next().map(|top| format!("{kind} at {top}")));
            lines.extend(frames.take(2).map(|caller| format!("called from {caller}")));
        }
        Ok(lines.iter().map(|line| crate::text::visible(line)).collect())
    }
}
