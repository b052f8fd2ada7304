//! A problem's last counterexample. It is kept in the build directory, as nothing is written into a
//! problem's folder unasked.

use std::fs;
use std::path::PathBuf;

use super::cases::Case;
use super::problem::Problem;
use crate::support::cache::fingerprint;
use crate::support::places::places;
use crate::support::{files, Result};

/// The extension of the file that tells its problem, its maker and its doubt, a line each.
const ORIGIN: &str = "origin";

pub struct LastCounterexample {
    pub input: String,
    /// The fingerprint of the generator that made it.
    pub maker: String,
    /// Whether that generator's inputs were doubtful.
    pub is_doubtful: bool,
}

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

    /// Another problem may come to lie in the same folder, and then has another first case.
    fn identity(&self) -> String {
        let cases = self.stored_cases().unwrap_or_default();
        fingerprint(
            cases.first().map(|case| [&case.input, &case.answer].map(|file| files::start(file))),
        )
    }

    pub fn keep_counterexample(
        &self,
        last: &LastCounterexample,
        answer: Option<&str>,
    ) -> Result<Case> {
        let case = Case::at(&self.counterexample_file(self.form.extension()));
        let origin = format!("{}\n{}\n{}", self.identity(), last.maker, last.is_doubtful);
        files::make_folder(files::folder_of(&case.input))?;
        let _ = fs::remove_file(&case.answer);
        files::replace(&case.input, last.input.as_bytes())?;
        files::replace(&self.counterexample_file(ORIGIN), origin.as_bytes())?;
        answer.iter().try_for_each(|answer| files::replace(&case.answer, answer.as_bytes()))?;
        Ok(case)
    }

    pub fn last_counterexample(&self) -> Option<LastCounterexample> {
        let [input, origin] = [self.form.extension(), ORIGIN]
            .map(|extension| files::read_text(&self.counterexample_file(extension)).ok());
        let origin = origin?;
        let [identity, maker, is_doubtful] = Vec::from_iter(origin.lines())[..] else {
            return None;
        };
        let last = LastCounterexample {
            input: input?,
            maker: maker.into(),
            is_doubtful: is_doubtful == "true",
        };
        (identity == self.identity()).then_some(last)
    }
}
