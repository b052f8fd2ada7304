//! A scratch copy of the project, with data of the test's own, in which to run `run_tests.sh`.

use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::thread;

use crate::binaries::Run;

/// The lab's place in a target directory.
const LAB: &str = "lab/examples/lab";
/// This level takes a third off the lab's build, which is more than it adds to the tests' runs.
const QUICK_BUILD: (&str, &str) = ("CARGO_PROFILE_LAB_OPT_LEVEL", "z");

pub struct Project {
    /// The user's own directory, in which the script is called and stubs leave their traces.
    pub home: PathBuf,
    pub root: PathBuf,
    pub target: PathBuf,
    /// Multiplies the judge's time limits. A low one suits only a test that expects a timeout.
    pub limit_scale: f64,
    /// Multiplies its time budgets. At 0 a search plays the same rounds on any machine.
    pub budget_scale: f64,
}

/// The target directory that the projects share, with the lab built in it.
fn shared_target() -> PathBuf {
    static TARGET: OnceLock<PathBuf> = OnceLock::new();
    let build = || {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("빌드 dir");
        let mut script = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("run_tests.sh"));
        script.envs([QUICK_BUILD]).env("CARGO_TARGET_DIR", &target);
        let run = Run::of(script.args(["gen", "emails"]));
        assert_eq!(run.status, Some(0), "{run:?}");
        // Those of the tests' last run would be tried first.
        let _ = fs::remove_dir_all(target.join("lab/counterexamples"));
        target
    };
    TARGET.get_or_init(build).clone()
}

/// An interpreter without the machine's packages and launcher, which take longer than most runs.
fn python() -> &'static str {
    static PYTHON: OnceLock<String> = OnceLock::new();
    let make = || {
        let folder = format!("{}/python", env!("CARGO_TARGET_TMPDIR"));
        let steps = ["-m", "venv", "--without-pip", "--clear", &folder];
        let is_made =
            Command::new("python3").args(steps).output().is_ok_and(|run| run.status.success());
        if is_made {
            folder + "/bin/python3"
        } else {
            "python3".into()
        }
    };
    PYTHON.get_or_init(|| std::env::var("PYTHON").unwrap_or_else(|_| make()))
}

/// Another process makes the copy, as a file that we held open for writing during a fork could not
/// be run.
fn copy(from: &Path, to: &Path) {
    assert!(Command::new("cp").arg("-R").args([from, to]).status().unwrap().success());
}

impl Project {
    /// An empty project in a folder of the test's own.
    pub fn new() -> Self {
        let mut test = DefaultHasher::new();
        thread::current().name().hash(&mut test);
        let home = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(test.finish().to_string())
            .join("내 it's home");
        let root = home.join("코딩 test");
        let _ = fs::remove_dir_all(&home);
        fs::create_dir_all(root.join("testdata")).unwrap();
        fs::create_dir_all(home.join("tmp")).unwrap();
        let original = Path::new(env!("CARGO_MANIFEST_DIR"));
        for name in ["Cargo.toml", "Cargo.lock", "src"] {
            symlink(original.join(name), root.join(name)).unwrap();
        }
        // Through a link, the script would find the real project.
        copy(&original.join("run_tests.sh"), &root);
        Self { home, root, target: shared_target(), limit_scale: 1.0, budget_scale: 0.0 }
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
        for (name, extension) in names.iter().flat_map(|name| [(name, "in"), (name, "out")]) {
            let text = fs::read_to_string(folder.join(format!("{name}.{extension}"))).unwrap();
            project.write(&format!("{problem}/real-{name}.{extension}"), &text);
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
        self.assert_run(&format!("{cases}|{file}"), status, said)
    }

    /// Gives this project sources that a test may edit, and a target directory of its own.
    pub fn own_the_sources(&mut self) {
        let sources = fs::read_link(self.root.join("src")).unwrap();
        fs::remove_file(self.root.join("src")).unwrap();
        copy(&sources, &self.root);
        fs::create_dir(self.root.join(".cargo")).unwrap();
        let quick = "profile.release.opt-level = 0";
        fs::write(self.root.join(".cargo/config.toml"), quick).unwrap();
        let shared = std::mem::replace(&mut self.target, self.home.join("target"));
        fs::create_dir_all(self.target.join(LAB).parent().unwrap()).unwrap();
        copy(&shared.join(LAB), &self.target.join(LAB));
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
        fs::create_dir_all(self.home.join(name).parent().unwrap()).unwrap();
        fs::write(self.home.join(name), contents).unwrap();
    }

    /// Saves a case there: its input as `name`, and its `.out`.
    pub fn save_case(&self, name: &str, input: &str, answer: &str) {
        self.save(name, input);
        self.save(Path::new(name).with_extension("out").to_str().unwrap(), answer);
    }

    /// Saves a shell script there, which can be run.
    pub fn save_script(&self, name: &str, body: &str) {
        self.save("draft", format!("#!/bin/sh\n{body}"));
        self.save(name, "");
        let steps = r#"cat draft >"$0" && chmod +x "$0""#;
        assert_eq!(Run::of(self.command("sh").args(["-c", steps, name])).status, Some(0));
    }

    /// The script, with the user's folder `bin` first on the PATH.
    pub fn script_with_bin(&self) -> Command {
        let mut script = self.script();
        let path = std::env::var("PATH").unwrap();
        script.env("PATH", format!("{}/bin:{path}", self.home.display()));
        script
    }

    /// A program that runs in the user's directory.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.home).stdin(Stdio::null());
        command.env("CARGO_TARGET_DIR", &self.target).env("TMPDIR", self.home.join("tmp"));
        command.env("JUDGE_LAB", self.target.join(LAB)).envs([QUICK_BUILD, ("PYTHON", python())]);
        // A file runs in a directory of its own, so a stub needs this to leave traces.
        command.env("TRACES", &self.home);
        // Node would read these at every start.
        command.env_remove("NODE_EXTRA_CA_CERTS");
        // Python would compile its host at every start.
        command.env_remove("PYTHONDONTWRITEBYTECODE");
        command.env("JUDGE_LIMIT_SCALE", self.limit_scale.to_string());
        command.env("JUDGE_BUDGET_SCALE", self.budget_scale.to_string());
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

    /// Checks the status, and that stdout or stderr has each of `said`. `|` parts the arguments.
    #[track_caller]
    pub fn assert_run(&self, arguments: &str, status: i32, said: &[&str]) -> Run {
        let run = self.run(&arguments.split('|').collect::<Vec<_>>());
        let all = format!("{}{}", run.stdout, run.stderr);
        assert_eq!(run.status, Some(status), "{all}");
        assert!(said.iter().all(|part| all.contains(part)), "{said:?} in\n{all}");
        assert!(!all.contains("judged_file") && !all.contains("host."), "{all}");
        run
    }

    /// Pastes `text` into `add-case`. In it, `|` stands for a tab.
    pub fn paste(&self, folder: &str, text: &str) -> Run {
        self.save("pasted", text.replace('|', "\t"));
        let pasted = fs::File::open(self.home.join("pasted")).unwrap();
        Run::of(self.script().args(["add-case", folder]).stdin(pasted))
    }

    /// A file in the user's directory.
    pub fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.home.join(name)).unwrap()
    }

    /// Runs the `rerun:` command of a failure.
    pub fn rerun(&self, failure: &Run) -> Run {
        let mut lines = failure.stdout.lines();
        let command = lines.find_map(|line| line.strip_prefix("    rerun: ")).unwrap();
        Run::of(self.command("bash").args(["-c", command]))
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
