//! The verdict on one case, and how a failure is explained.

use crate::project::Project;

#[test]
fn near_misses_are_wrong() {
    let project = Project::with_a_case();
    project.write("emails/a.out", "Ab 1\n01\n");
    for output in [
        "",
        r"Ab 1\n",
        r"Ab\n1\n01\n",
        r"Ab 1 01\n",
        r"ab 1\n01\n",
        r"Ab 1\n1\n",
        r"Ab  1\n01\n",
        r"Ab\t1\n01\n",
        r" Ab 1\n01\n",
        r"\nAb 1\n01\n",
        r"Ab 1\n\n01\n",
        r"Ab 1\r01\n",
        r"Ab 1\n01\n\nx",
        r"Ab 1\000\n01\n",
        r"Ab 1\n01\n\000",
        r"Ab 1\n01\377\n",
        r"Ab 1\n\357\273\27701\n",
    ] {
        project.assert_verdict(&format!("printf '{output}'"), &[], "WA");
    }
    project.write("emails/a.out", "1\0\n");
    project.assert_verdict("echo 1", &[], "WA");
}

#[test]
fn what_judges_forgive_is_forgiven_on_either_side() {
    let project = Project::with_a_case();
    let forms = ["a b\nc\n", "a b\nc", "\u{feff}a b\r\nc\r\n", "a b \t\nc \r\n\r\n \n"];
    for expected in forms {
        project.write("emails/a.out", expected);
        for output in forms {
            project.assert_verdict(&format!("printf '{output}'"), &[], "AC");
        }
    }
}

#[test]
fn the_right_output_does_not_excuse_a_bad_end() {
    let project = Project::with_a_case();
    for stub in ["echo 1; exit 1", "echo 1; kill -SEGV $$", "echo 1; kill 0", "no-such-program"] {
        project.assert_verdict(stub, &[], "RE");
    }
    project.assert_verdict("echo 1; exec sleep 60", &["--time-limit", "0.2"], "TLE");
    project.assert_verdict("echo 1; echo debugging >&2", &[], "AC");
}

#[test]
fn a_refusal_needs_status_1_and_the_exact_message() {
    let project = Project::new();
    let message = "emails: line 1: N: expected a line, found the end of the input\r\n";
    for (input, refusal, verdict) in [("", message, "AC"), ("", "other", "WA"), ("0", "", "WA")] {
        project.write("emails/a.in", input);
        project.write("emails/a.err", refusal);
        let run = project.run(&["emails/a"]);
        assert!(run.stdout.starts_with(verdict), "{run:?}");
    }
    project.assert_nothing_judged(&["emails/a", "--cmd", "true"], "no case to run");
}

#[test]
fn one_bad_token_in_a_long_line_is_shown_briefly() {
    let project = Project::with_a_case();
    let line = (1..=100_000).map(|id| id.to_string()).collect::<Vec<_>>().join(" ");
    project.write("emails/a.out", &line);
    project.write("emails/a.in", &line.replace(" 77777 ", " 7\x1b7 "));
    let run = project.assert_verdict("cat; printf 'oops\\033'>&2; seq 99999 >&2", &[], "WA");
    assert!(run.stdout.contains(r#"line 1, token 77777: expected "77777", got "7\u{1b}7""#));
    assert!(run.stdout.contains(r"stderr: oops\u{1b}"));
    assert!(run.stdout.len() < 2000 && !run.stdout.contains('\x1b'), "{run:?}");
}

#[test]
fn the_rerun_command_runs_the_same_stub_on_the_same_case() {
    let project = Project::with_a_case();
    let stub = "echo \"it's $((1 + 1))\" >>trace\necho 2";
    let run = project.assert_verdict(stub, &["--time-limit=1.5"], "WA");
    let rerun = run.stdout.lines().find_map(|line| line.strip_prefix("    rerun: ")).unwrap();
    let again = project.command("bash").args(["-c", rerun]).output().unwrap();
    assert!(again.stdout.ends_with(format!("{rerun}\n0 passed, 1 failed\n").as_bytes()));
    assert_eq!(std::fs::read_to_string(project.home.join("trace")).unwrap(), "it's 2\nit's 2\n");
}
