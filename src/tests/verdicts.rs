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
    project.assert_verdict(r"printf '1\001'", &[], "WA");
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
    for stub in ["echo 1; exit 1", "echo 1; kill -SEGV $$", "echo 1; kill 0"] {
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
fn stdout_may_be_opened_again_and_again() {
    let project = Project::with_a_case();
    project.write("emails/a.out", "1\n2\n3\n");
    project.assert_verdict("echo 1; echo 2 >/dev/stdout; echo 3 >/dev/stdout", &[], "AC");
}

#[test]
fn a_script_that_announces_more_than_the_lot_gives_is_for_our_solver_alone() {
    let project = Project::new();
    let enters = "200 1 10A0001 1 A000\n200 2 11A0001 1 B000\n200 3 12A0002 1 A001\n\
        200 4 13A0002 1 B001";
    for (name, call) in [
        ("count", "400 5 0001 3 10A 11A 12A"),
        ("fair", "400 5 0001 1 10A"),
        ("success", "200 5 14A0001 1 A000"),
    ] {
        project.write(
            &format!("parking/x-{name}.in"),
            &format!("1 100\n6\n100 2 2 500\n{enters}\n{call}"),
        );
        project.write(&format!("parking/x-{name}.out"), "#1 0");
    }
    assert!(project.run(&["parking/x-*"]).stdout.ends_with("\n3 passed, 0 failed\n"));
    let theirs = project.run(&["parking/x-*", "--cmd", "echo '#1 0'"]).stdout;
    assert!(
        theirs.starts_with("AC  parking/x-fair ") && theirs.ends_with("\n1 passed, 0 failed\n")
    );
}
