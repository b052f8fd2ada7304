//! The cache of compiled programs, under edits, other runs and interrupts.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::binaries::Run;
use crate::project::Project;
use crate::runaways::{assert_none_survive, eventually};
use crate::sources::can_judge;

const ONE: &str = "int puts(const char*); int main() { puts(\"1\"); }";

/// Saves `a.c`, and a `gcc` that runs `before` each compile, with the folder of its output in `$D`.
fn with_compiler(before: &str) -> Project {
    let project = Project::with_a_case();
    project.save("a.c", ONE);
    let steps = r#"for last; do :; done; D=${last%/*}; [ "$1" != --version ] || exec cat version"#;
    project.save("version", "1");
    project
        .save_script("bin/gcc", &format!("{steps}\n{before}\nPATH=${{PATH#*:}} exec gcc \"$@\""));
    project
}

fn judge(project: &Project) -> Run {
    Run::of(project.script_with_bin().args(["emails/a", "a.c"]))
}

#[test]
fn a_run_finishes_on_its_own_text_while_an_edit_is_judged() {
    if can_judge("py") {
        let project = Project::with_cases(8);
        let waits =
            "import os\nos.chdir(os.environ['TRACES'])\nopen('began', 'w')\nwhile not os.path.exists('edited'): pass\nprint(1)";
        project.save("a.py", waits);
        let mut script = project.script();
        script.args(["emails/case*", "a.py", "--time-limit", "600"]);
        let first = script.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| project.home.join("began").exists());
        project.save("a.py", "print(2)");
        assert_eq!(Run::of(project.script().args(["emails/a", "a.py"])).status, Some(1));
        project.save("edited", "");
        let first = Run::from(first.wait_with_output().unwrap());
        assert!(first.stdout.ends_with("\n8 passed, 0 failed\n"), "{first:?}");
    }
}

#[test]
fn an_old_version_goes_once_no_run_uses_it() {
    if can_judge("c") {
        let project = with_compiler(r#"printf %s "${D%/*}" >slot"#);
        for edit in ["", " ", "  "] {
            project.save("a.c", ONE.to_string() + edit);
            assert_eq!(judge(&project).status, Some(0));
        }
        let slot = fs::read_to_string(project.home.join("slot")).unwrap();
        assert_eq!(
            fs::read_dir(slot).unwrap().count(),
            3,
            "one version, its last lease and the origin"
        );
    }
}

#[test]
fn another_compiler_behind_the_same_launcher_compiles_again() {
    if can_judge("c") {
        let project = with_compiler("echo >>log");
        for (version, compiles) in [("21", 1), ("21", 1), ("8", 2)] {
            project.save("version", version);
            assert_eq!(judge(&project).status, Some(0));
            assert_eq!(fs::read(project.home.join("log")).unwrap().len(), compiles);
        }
    }
}

#[test]
fn pythons_launcher_starts_once_in_a_run() {
    if can_judge("py") {
        let project = Project::with_cases(2);
        project.save_script("bin/python3", r#"echo >>log; PATH=${PATH#*:} exec python3 "$@""#);
        project.save("a.py", "print(1)");
        let mut script = project.script_with_bin();
        let run = Run::of(script.env_remove("PYTHON").args(["emails/case*", "a.py"]));
        assert!(run.stdout.ends_with("\n2 passed, 0 failed\n"), "{run:?}");
        assert_eq!(fs::read(project.home.join("log")).unwrap().len(), 1);
    }
}

#[test]
fn a_build_that_cannot_be_renamed_is_status_2_with_the_cause() {
    if can_judge("c") {
        let project =
            with_compiler(r#"touch "${D%.*.partial}"; printf %s "${D%.*.partial}" >obstacle"#);
        let run = judge(&project);
        fs::remove_file(fs::read_to_string(project.home.join("obstacle")).unwrap()).unwrap();
        assert!(run.status == Some(2) && run.stderr.contains("Not a directory"), "{run:?}");
    }
}

#[test]
fn sigterm_during_a_compile_ends_the_compiler_and_deletes_its_partial_build() {
    if can_judge("c") {
        let project = with_compiler(r#"printf %s "$D" >draft; sleep 600 & echo $$ $! >pids; wait"#);
        let mut script = project.script_with_bin().args(["emails/a", "a.c"]).spawn().unwrap();
        eventually(|| fs::read(project.home.join("pids")).is_ok_and(|pids| !pids.is_empty()));
        let draft = PathBuf::from(fs::read_to_string(project.home.join("draft")).unwrap());
        assert!(draft.is_dir());
        let kill = format!("kill {}", script.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(script.wait().unwrap().code(), Some(143));
        assert_none_survive(&project);
        assert!(!draft.exists());
    }
}

#[test]
fn what_was_built_for_a_source_goes_with_that_source() {
    if can_judge("c") {
        let project = with_compiler(r#"printf %s "${D%/*}" >slot"#);
        project.save("a.c", ONE);
        assert_eq!(judge(&project).status, Some(0));
        let slot = std::path::PathBuf::from(project.saved("slot"));
        project.assert_run("emails/full-mixed", 0, &[]);
        assert!(slot.exists());
        fs::remove_file(project.home.join("a.c")).unwrap();
        project.assert_run("emails/full-mixed", 0, &[]);
        assert!(!slot.exists());
    }
}
