//! What a failure tells.

use crate::binaries::Run;
use crate::project::Project;

#[test]
fn a_short_input_is_shown_and_a_long_one_is_named() {
    let project = Project::with_a_case();
    let run = project.assert_verdict("echo 2", &[], "WA");
    assert!(run.stdout.contains("\n    input: 1\n           a@b.com\n"), "{run:?}");
    project.write("emails/a.in", &"a@b.com\n".repeat(100));
    let run = project.assert_verdict("echo 2", &[], "WA");
    assert!(run.stdout.contains("input: '코딩 test/testdata/emails/a.in'\n"), "{run:?}");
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
fn a_crash_shows_its_cause_after_any_amount_of_debugging() {
    let project = Project::with_a_case();
    for debugging in ["seq 500000", "seq 500000 | tr '\\n' ' '"] {
        let stub = format!(r"({debugging}; printf '\t단언 C:\\a 실패\n') >&2; exit 1");
        let run = project.assert_verdict(&stub, &[], "RE");
        for part in ["stderr: 1", "[...]", "\t단언 C:\\a 실패\n"] {
            assert!(run.stdout.contains(part), "{part}: {run:?}");
        }
    }
}

#[test]
fn a_signal_is_named_and_a_status_is_never_called_one() {
    let project = Project::with_a_case();
    let run = project.assert_verdict("exit 139", &[], "RE");
    assert!(run.stdout.contains("exit status 139") && !run.stdout.contains("signal"));
    project.save("crash.sh", "kill -SEGV $$");
    assert!(project.assert_verdict("sh crash.sh", &[], "RE").stdout.contains("signal SIGSEGV"));
    for (stub, cause) in [("exit 7", "exit status 7"), ("sh crash.sh", "SIGSEGV")] {
        let run = project.run(&["bench", "permutation", "--cmd", stub]);
        assert!(run.status == Some(1) && run.stdout.contains(cause), "{run:?}");
    }
}

#[test]
fn only_the_first_three_failures_are_explained() {
    let run = Project::with_cases(5).run(&["emails/case*", "--cmd", "echo 2"]);
    assert_eq!([run.stdout.matches("WA ").count(), run.stdout.matches("rerun").count()], [5, 3]);
}

#[test]
fn a_command_that_cannot_start_is_said_once() {
    let project = Project::with_cases(3);
    project.save("unrunnable", "echo 1");
    for stub in ["pyhton3 a.py", "./a.out", "./unrunnable", "sh typo.sh", "cd . && typo", "echo '1"]
    {
        for what in [&["emails/case*"][..], &["stress", "emails"], &["bench", "matching"]] {
            let run = project.assert_nothing_judged(&[what, &["--cmd", stub]].concat(), "started");
            assert_eq!(run.stderr.matches("run_tests.sh").count(), 1);
        }
    }
    project.assert_verdict("exit 127", &[], "RE");
}

#[test]
fn the_rerun_command_runs_the_same_stub_on_the_same_case() {
    let project = Project::with_a_case();
    let stub = "echo \"it's $((1 + 1))\" >>trace\necho 2";
    let run = project.assert_verdict(stub, &["--time-limit=9.5"], "WA");
    let rerun = run.stdout.lines().find_map(|line| line.strip_prefix("    rerun: ")).unwrap();
    let again = Run::of(project.command("bash").args(["-c", rerun]));
    assert!(again.stdout.ends_with(&format!("{rerun}\n0 passed, 1 failed\n")));
    assert_eq!(std::fs::read_to_string(project.home.join("trace")).unwrap(), "it's 2\nit's 2\n");
}
