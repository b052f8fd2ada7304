//! A problem's last counterexample. It is kept in the build directory, as nothing is written into a
//! problem's folder unasked.

use std::fs;
use std::path::PathBuf;

use super::cases::Case;
use super::problem::Problem;
use crate::support::cache::fingerprint;
use crate::support::places::places;
use crate::support::{files, Result};

/// The extension of the file that tells which generator made it.
const MAKER: &str = "maker";

impl Problem {
    /// Folders of one name differ in their fingerprints.
    fn counterexample_file(&self, extension: &str) -> PathBuf {
        let folder = self.address.folder.canonicalize().unwrap_or(self.address.folder.clone());
        let name = format!("{}-{:.8}", files::name(&folder), fingerprint(&folder));
        places()
            .built("lab")
            .join("counterexamples")
            .join(name)
            .join("latest")
            .with_extension(extension)
    }

    /// `maker` is the fingerprint of the generator.
    pub fn keep_counterexample(
        &self,
        input: &str,
        answer: Option<&str>,
        maker: &str,
    ) -> Result<Case> {
        let case = Case::at(&self.counterexample_file(self.form.extension()));
        files::make_folder(files::folder_of(&case.input))?;
        let _ = fs::remove_file(&case.answer);
        files::replace(&case.input, input.as_bytes())?;
        files::replace(&self.counterexample_file(MAKER), maker.as_bytes())?;
        answer.iter().try_for_each(|answer| files::replace(&case.answer, answer.as_bytes()))?;
        Ok(case)
    }

    /// Its input, unless the problem's function has since come to take other arguments.
    pub fn last_counterexample(&self) -> Option<String> {
        let input = files::read_text(&self.counterexample_file(self.form.extension())).ok()?;
        (!self.form.has_args_cases() || input.lines().count() == self.form.arity()).then_some(input)
    }

    /// The same, if this generator made it. One that was mended since may have made an invalid
    /// input.
    pub fn last_counterexample_of(&self, maker: &str) -> Option<String> {
        let is_own =
            files::read_text(&self.counterexample_file(MAKER)).is_ok_and(|own| own == maker);
        self.last_counterexample().filter(|_| is_own)
    }
}
