//! A second run of C or C++ that has crashed, with sanitizers.

use std::path::Path;

use super::Judge;
use crate::languages;
use crate::process::Limits;
use crate::support::text::visible;
use crate::support::Result;

const SANITIZERS: &str =
    "handle_abort=1:handle_sigill=1:detect_leaks=0:allocator_may_return_null=1";

impl Judge<'_> {
    /// Where in the user's C or C++ the crash lies, as far as the compiler's sanitizers can tell.
    pub(super) fn locate_crash(self, input: &Path) -> Result<Vec<String>> {
        let program = match languages::build_with_sanitizers(self.program) {
            None => return Ok(Vec::new()),
            Some(Err(_)) => {
                return Ok(vec!["no line is known: the compiler has no sanitizers".into()])
            }
            Some(Ok(program)) => program,
        };
        let mut command = program.command(&program.words);
        let report = program
            .run(command.env("ASAN_OPTIONS", SANITIZERS), input, Limits::default())?
            .stderr
            .text();

        // An undefined operation comes with its place. A fatal error comes with a stack, and that
        // may be followed by the stack of an allocation.
        let place = |line: &str| {
            let start = program.own_places().iter().find_map(|place| line.find(place))?;
            Some(visible(&program.with_own_names(&line[start..])))
        };
        let undefined = report.lines().filter(|line| line.contains(": runtime error: "));
        let mut lines: Vec<_> = undefined.filter_map(place).take(2).collect();
        if let Some((_, fatal)) = report.split_once("ERROR: AddressSanitizer: ") {
            let kind = fatal.split_whitespace().next().unwrap_or_default();
            let frames = fatal.lines().skip_while(|line| !line.contains("#0 "));
            let mut frames = frames.take_while(|line| !line.is_empty()).filter_map(place);
            lines.extend(frames.next().map(|top| format!("{kind} at {top}")));
            lines.extend(frames.take(2).map(|caller| format!("called from {caller}")));
        }
        Ok(lines)
    }
}
