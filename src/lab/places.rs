//! Where things are.

use std::ffi::OsStr;
use std::path::PathBuf;

use crate::files::Result;

pub struct Places {
    /// `run_tests.sh`, as the user typed it.
    pub script: String,
    pub root: PathBuf,
    /// A temporary folder, which the script removes.
    pub scratch: PathBuf,
    /// The lab's own part of the build directory, which lasts from run to run.
    pub cache: PathBuf,
}

impl Places {
    pub fn new(script: &OsStr, root: &OsStr, scratch: &OsStr) -> Result<Self> {
        let lab = std::env::current_exe()?;
        let cache = lab.ancestors().nth(2).ok_or("the lab was moved")?.into();
        let script = script.to_string_lossy().into();
        Ok(Self { script, root: root.into(), scratch: scratch.into(), cache })
    }

    pub fn testdata(&self) -> PathBuf {
        self.root.join("testdata")
    }
}
