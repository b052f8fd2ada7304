//! The folders of one run of the lab.

use std::path::PathBuf;
use std::sync::OnceLock;

pub struct Places {
    /// `run_tests.sh`, as the user typed it.
    pub script: String,
    pub root: PathBuf,
    /// A temporary folder, which the script removes when it ends.
    pub scratch: PathBuf,
    /// The lab's own binary, `TARGET/lab/examples/lab`.
    pub lab: PathBuf,
}

pub static PLACES: OnceLock<Places> = OnceLock::new();

pub fn places() -> &'static Places {
    PLACES.get().expect("main sets the places first")
}

impl Places {
    pub fn testdata(&self) -> PathBuf {
        self.root.join("testdata")
    }

    /// Cargo's folder for a profile, wherever the target directory is.
    pub fn built(&self, profile: &str) -> PathBuf {
        self.lab.ancestors().nth(3).unwrap_or(&self.root).join(profile)
    }
}
