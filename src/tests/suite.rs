//! Which cases are run, against which build, and what `--bless` does to them.

use std::fs;

use crate::project::Project;

#[test]
fn a_problem_means_its_cases_in_order_and_then_its_full_size_shapes() {
    let project = Project::new();
    let names = ["example-1", "2", "10", "내 case.1"];
    for name in names {
        project.write(&format!("permutation/{name}.in"), "1 0 2\r\n5");
        project.write(&format!("permutation/{name}.out"), "201");
    }
    project.write("permutation/b.in.txt", "");
    let run = project.run(&["permutation"]);
    let cases: Vec<_> = run.stdout.lines().filter_map(|line| line.rsplitn(3, ' ').nth(2)).collect();
    assert_eq!(cases[..4], names.map(|name| format!("AC  permutation/{name}")));
    assert!(cases[4..].contains(&"AC  permutation/full-last") && run.status == Some(0));
    assert!(run.stderr.contains("b.in.txt' is no case"));
    for (pattern, count) in [
        ("testdata/permutation/내 case.1.in", 1),
        ("permutation/*1*", 3),
        ("permutation/*-last", 1),
    ] {
        assert!(project
            .run(&[pattern])
            .stdout
            .ends_with(&format!("MB\n{count} passed, 0 failed\n")));
    }
}

#[test]
fn an_answer_without_an_input_is_named_and_stops_nothing() {
    let project = Project::with_a_case();
    project.write("emails/b.out", "1");
    project.assert_run("emails", 0, &["b.out' is not run: it has no .in", "AC  emails/a "]);
}

#[test]
fn an_input_without_one_answer_stops_its_problem() {
    let project = Project::with_a_case();
    for (file, cause) in [("emails/b.in", "has no .out or .err"), ("emails/a.err", "has both")] {
        project.write(file, "");
        project.assert_nothing_judged(&["emails"], cause);
        fs::remove_file(project.data(file)).unwrap();
    }
}

#[test]
fn bad_usage_judges_nothing() {
    let project = Project::with_a_case();
    for (arguments, cause) in [
        ("emails/a emails/b", "no case to run for \"emails/b\""),
        ("email", "no problem \"email\""),
        ("e\x1bx", r"e\u{1b}x"),
        ("--fast", "unknown option"),
        ("emails --cmd", "needs a value"),
        ("--cmd true", "name a problem"),
        ("--bless", "name a problem"),
        ("--cmd true emails/a printer", "one problem"),
        ("--cmd true --bundled emails", "exclude each other"),
        ("--time-limit 0.0", "above 0"),
        ("--time-limit 1s", "above 0"),
        ("bundle", "name a problem"),
        ("gen marbles spiral", "marbles has: random "),
        ("stress --cmd true", "name a problem"),
        ("stress --rounds 0", "above 0"),
        ("stress emails --save ../a", "a plain name"),
        ("bench emails printer", "unexpected argument"),
    ] {
        project.assert_nothing_judged(&arguments.split(' ').collect::<Vec<_>>(), cause);
    }
    let help = project.run(&["--help"]);
    assert!(help.status == Some(0) && help.stdout.contains("--time-limit SECS"));
}

#[test]
fn only_the_present_sources_are_judged() {
    let mut project = Project::with_a_case();
    project.own_the_sources();
    project.write("emails/b.in", "");
    project.write("emails/b.err", "no\n");
    assert_eq!(project.run(&["emails/a"]).status, Some(0));

    let solver = project.root.join("src/bin/emails.rs");
    fs::write(&solver, r#"fn main() { eprintln!("no"); std::process::abort() }"#).unwrap();
    let run = project.run(&["emails/a", "emails/b"]);
    assert!(run.stdout.contains("RE  emails/a") && run.stdout.contains("RE  emails/b"), "{run:?}");

    fs::write(&solver, "fn main() {").unwrap();
    project.assert_nothing_judged(&["emails/a"], "the build failed");
}

#[test]
fn cargo_and_the_script_do_not_rebuild_after_each_other() {
    let mut project = Project::with_a_case();
    project.own_the_sources();
    let built = || {
        let mut cargo = project.command("cargo");
        let build =
            cargo.args(["build", "-q", "--release", "--bin", "emails"]).current_dir(&project.root);
        assert!(build.status().unwrap().success());
        project.target.join("release/emails").metadata().unwrap().modified().unwrap()
    };
    let first = built();
    assert_eq!(project.run(&["emails/a"]).status, Some(0));
    assert_eq!(built(), first);
}

#[test]
fn each_line_appears_when_its_case_is_done_and_a_closed_stdout_ends_the_run() {
    let project = Project::with_cases(400);
    let stub = "echo >>runs; [ -e seen ] || [ $(wc -l <runs) = 1 ] || until [ -e seen ]; do :; done; echo 1";
    let pipeline = r#"코딩*/run_tests.sh 'emails/case*' --cmd "$0" | { head -1; touch seen; }"#;
    let run = crate::binaries::Run::of(project.command("sh").args(["-c", pipeline, stub]));
    assert!(run.stdout.starts_with("AC  emails/case-1 ") && run.stderr.is_empty(), "{run:?}");
    assert!(fs::read(project.home.join("runs")).unwrap().len() < 400);
    project.assert_tidy();
}
