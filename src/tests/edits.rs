//! Stored cases that change during a run: by the user's hand, or by a program's.

use std::fs;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::can_judge;

/// Echoes its input. Its first run leaves a trace, and waits until that is deleted.
const WAITING: &str =
    "mkdir started 2>/dev/null && touch waits; while [ -e waits ]; do sleep 0.01; done; cat";

fn project() -> Project {
    let project = Project::new();
    for number in ["1", "2", "3"] {
        project.save(&format!("p/tests/{number}/input.txt"), number);
        project.save(&format!("p/tests/{number}/output.txt"), number);
    }
    project.save("p/gen.py", "import random\nprint(random.randint(1, 9))");
    project
}

/// Runs the judge on `WAITING`, and makes the edit while that waits.
fn run_during(project: &Project, arguments: &[&str], edit: impl FnOnce()) -> Run {
    let mut script = project.script();
    script.args(arguments).args(["--cmd", WAITING]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut judge = script.spawn().unwrap();
    let trace = project.home.join("waits");
    while !trace.exists() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    edit();
    fs::remove_file(trace).unwrap();
    judge.wait_with_output().unwrap().into()
}

/// The texts that a run says it has kept.
fn kept_texts(project: &Project, run: &Run) -> Vec<String> {
    let paths = run.stderr.lines().filter_map(|line| line.split_once(" is in "));
    let paths = paths.map(|(_, rest)| rest.split(". Have").next().unwrap());
    paths
        .map(|path| Run::of(project.command("sh").args(["-c", &format!("cat {path}")])).stdout)
        .collect()
}

#[test]
fn the_users_edits_stay_and_the_old_texts_are_kept() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    let run = run_during(&project, &["stress", "./p", "--rounds", "3"], || {
        project.save("p/tests/1/output.txt", "one");
        project.save("p/tests/2/output.txt", "2 ");
        fs::remove_file(project.home.join("p/tests/1/input.txt")).unwrap();
    });
    assert!(run.status == Some(0) && !run.stderr.contains("put back"), "{run:?}");
    assert_eq!(
        ["1", "2"].map(|n| project.saved(&format!("p/tests/{n}/output.txt"))),
        ["one", "2 "]
    );
    assert!(!project.home.join("p/tests/1/input.txt").exists());
    assert_eq!(kept_texts(&project, &run), ["1", "1", "2"]);
}

#[test]
fn an_answer_that_is_blessed_beside_another_run_stays() {
    let project = Project::new();
    project.save_case("p/a.in", "1\n", "old\n");
    run_during(&project, &["./p"], || {
        drop(Run::of(project.script().args(["./p/a", "--bless", "--cmd", "cat"])))
    });
    assert_eq!(project.saved("p/a.out"), "1\n");
}

#[test]
fn a_large_case_that_is_not_named_is_not_copied() {
    let project = Project::new();
    project.save_case("p/small.in", "", "none");
    project.save_case("p/large.in", &"1\n".repeat(500_000), "1");
    project.assert_run("./p/small|--cmd|find tmp -size +900k; echo none", 0, &[]);
}

#[test]
fn what_a_program_overwrites_is_put_back_and_passes_nothing() {
    let project = project();
    project.save_case("p/a.in", "1", "1");
    let answer = "p/tests/2/output.txt";
    for command in ["./p", "./p/a", "run|./p", "stress|./p|--rounds|2"] {
        for program in [format!("echo 9; echo 9 >{answer}"), format!("cat; echo 9 >{answer}")] {
            if !command.starts_with("stress") || can_judge("py") {
                let said = "writes over p/tests/2/output.txt, so that was put back";
                let run = project.assert_run(&format!("{command}|--cmd|{program}"), 2, &[said]);
                assert_eq!(
                    (project.saved(answer), kept_texts(&project, &run)),
                    ("2".into(), vec!["9\n".into()])
                );
            }
        }
    }
    if can_judge("py") {
        let base = project.home.join("p/tests/2");
        project.save(
            "p/gen.py",
            format!("BASE = {base:?}\nprint(9)\nprint(9, file=open(BASE + '/output.txt', 'w'))"),
        );
        project.assert_run("gen|./p", 2, &["was put back"]);
        assert_eq!(project.saved(answer), "2");
    }
}

#[test]
fn an_edit_stays_when_the_run_is_interrupted() {
    let project = project();
    let steps = r#"mkfifo started
        "$0" ./p --cmd 'echo >started; exec sleep 600' & read -r <started
        printf one >p/tests/1/output.txt; kill $!; wait $!"#;
    let run =
        Run::of(project.command("bash").args(["-c", steps]).arg(project.root.join("run_tests.sh")));
    assert_eq!(project.saved("p/tests/1/output.txt"), "one");
    assert_eq!(kept_texts(&project, &run), ["1"], "{run:?}");
}
