//! A scratch copy of the project, with data of the test's own, in which to run `run_tests.sh`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::binaries::Run;

/// The copies share a build, and time limits suffer on a busy machine, so they take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Project {
    /// The user's own directory, in which the script is called and stubs leave their traces.
    pub home: PathBuf,
    pub root: PathBuf,
    pub target: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Project {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let temporary = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let home = temporary.join("내 it's home");
        let root = home.join("코딩 test");
        let _ = fs::remove_dir_all(&home);
        fs::create_dir_all(root.join("testdata")).unwrap();
        fs::create_dir_all(home.join("tmp")).unwrap();
        let original = Path::new(env!("CARGO_MANIFEST_DIR"));
        for name in ["Cargo.toml", "Cargo.lock", "src"] {
            symlink(original.join(name), root.join(name)).unwrap();
        }
        // Through a link, the script would find the real project. Another process makes the copy,
        // as a file that we held open for writing during a fork could not be run.
        let copy = Command::new("cp").arg(original.join("run_tests.sh")).arg(&root).status();
        assert!(copy.unwrap().success());
        Self { home, root, target: temporary.join("빌드 dir"), _turn: turn }
    }

    /// A project with the one case `emails/a`, whose answer is 1.
    pub fn with_a_case() -> Self {
        let project = Self::new();
        project.write("emails/a.in", "1\na@b.com\n");
        project.write("emails/a.out", "1\n");
        project
    }

    /// Like that, with `count` more such cases: `emails/case-1` and so on.
    pub fn with_cases(count: usize) -> Self {
        let project = Self::with_a_case();
        for number in 1..=count {
            project.write(&format!("emails/case-{number}.in"), "1\na@b.com\n");
            project.write(&format!("emails/case-{number}.out"), "1\n");
        }
        project
    }

    /// A project with these cases of the real one, and none of its others.
    pub fn with_real_cases(problem: &str, names: &[&str]) -> Self {
        let project = Self::new();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(problem);
        for (name, ending) in names.iter().flat_map(|name| [(name, "in"), (name, "out")]) {
            let text = fs::read_to_string(folder.join(format!("{name}.{ending}"))).unwrap();
            project.write(&format!("{problem}/real-{name}.{ending}"), &text);
        }
        project
    }

    /// Saves `source` as `file`, and checks the status and that stdout or stderr has each of
    /// `said`.
    #[track_caller]
    pub fn assert_file(
        &self,
        cases: &str,
        file: &str,
        source: impl AsRef<[u8]>,
        status: i32,
        said: &[&str],
    ) -> Run {
        self.save(file, source);
        let run = self.run(&[cases, file]);
        let all = format!("{}{}", run.stdout, run.stderr);
        assert_eq!(run.status, Some(status), "{all}");
        assert!(said.iter().all(|part| all.contains(part)), "{said:?} in\n{all}");
        assert!(!all.contains("judged_file") && !all.contains("host."), "{all}");
        run
    }

    /// Gives this project sources that a test may edit, and a quick build of its own.
    pub fn own_the_sources(&mut self) {
        let sources = fs::read_link(self.root.join("src")).unwrap();
        fs::remove_file(self.root.join("src")).unwrap();
        assert!(Command::new("cp")
            .arg("-R")
            .args([&sources, &self.root])
            .status()
            .unwrap()
            .success());
        fs::create_dir(self.root.join(".cargo")).unwrap();
        fs::write(self.root.join(".cargo/config.toml"), "profile.lab.opt-level = 0").unwrap();
        self.target = self.home.join("target");
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.data(name).parent().unwrap()).unwrap();
        fs::write(self.data(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.data(name)).unwrap()
    }

    /// Saves a file in the user's directory.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.home.join(name), contents).unwrap();
    }

    /// A program that runs in the user's directory.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.home).stdin(Stdio::null());
        command.env("CARGO_TARGET_DIR", &self.target).env("TMPDIR", self.home.join("tmp"));
        command
    }

    pub fn script(&self) -> Command {
        self.command(self.root.join("run_tests.sh"))
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let run = self.script().args(arguments).output().unwrap().into();
        self.assert_tidy();
        run
    }

    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.home.join("tmp")).unwrap().count(), 0);
    }

    /// Judges `stub` on `emails/a`.
    #[track_caller]
    pub fn assert_verdict(&self, stub: &str, options: &[&str], verdict: &str) -> Run {
        let run = self.run(&[&["emails/a", "--cmd", stub], options].concat());
        let failed = i32::from(verdict != "AC");
        assert!(run.stdout.starts_with(&format!("{verdict:3} emails/a ")), "{stub}: {run:?}");
        assert!(run.stdout.ends_with(&format!("\n{} passed, {failed} failed\n", 1 - failed)));
        assert_eq!((run.status, run.stderr.as_str()), (Some(failed), ""), "{stub}");
        run
    }

    #[track_caller]
    pub fn assert_nothing_judged(&self, arguments: &[&str], cause: &str) -> Run {
        let run = self.run(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{run:?}");
        assert!(run.stderr.contains(cause), "{run:?}");
        run
    }
}
