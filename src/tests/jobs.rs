//! Cases side by side.

use crate::project::Project;
use crate::sources::can_judge;

/// The verdict and the name on each line of a case.
fn verdicts(stdout: &str) -> Vec<Vec<&str>> {
    let lines = stdout.lines().filter(|line| !line.starts_with(' '));
    lines.map(|line| line.split_whitespace().take(2).collect()).collect()
}

#[test]
fn cases_run_at_once_and_their_lines_keep_their_order() {
    let project = Project::new();
    for number in 1..=3 {
        project.save_case(&format!("own/{number}.in"), &format!("{number}\n"), "1");
    }
    // Each case ends only after the next one has.
    let stub =
        "read n; until [ $n = 3 ] || [ -e done$((n + 1)) ]; do sleep 0.01; done; >done$n; echo $n";
    let run = project.run(&["./own", "--cmd", stub, "--jobs", "3"]);
    let lines = [["AC", "own/1"], ["WA", "own/2"], ["WA", "own/3"], ["1", "passed,"]];
    assert_eq!(verdicts(&run.stdout), lines);
    project.assert_nothing_judged(&["./own", "--jobs", "0"], "above 0");
}

#[test]
fn a_command_a_given_limit_and_blessing_stay_one_at_a_time() {
    let project = Project::with_cases(3);
    let stub = "cd \"$TRACES\" && mkdir lock && sleep 0.05 && rmdir lock && echo 1";
    project.assert_run(&format!("emails/case*|--cmd|{stub}"), 0, &["3 passed"]);
    if can_judge("py") {
        project.save("a.py", format!("import os\nexit(bool(os.system({stub:?})))"));
        project.assert_run("emails/case*|a.py|--time-limit|9", 0, &["3 passed"]);
        project.assert_run("emails/case*|a.py|--bless", 0, &["3 passed"]);
    }
}

#[test]
fn a_timeout_side_by_side_decides_nothing() {
    let project = Project::with_cases(4);
    // The first run hangs, as if another program had slowed it down.
    let stub = "mkdir once 2>/dev/null && sleep 60; echo 1";
    let words = format!("emails/case*|--jobs|2|--time-limit|1|--cmd|{stub}");
    project.assert_run(&words, 0, &["\n4 passed, 0 failed\n"]);
}

#[test]
fn a_failure_side_by_side_is_final_unless_load_can_cause_it() {
    for (first_run, tally) in
        [("exit 1", "3 passed"), ("exec echo 0", "3 passed"), ("kill -9 $$", "4 passed")]
    {
        let stub = format!("mkdir once 2>/dev/null && {first_run}; echo 1");
        let run = Project::with_cases(4).run(&["emails/case*", "--jobs", "4", "--cmd", &stub]);
        assert!(run.stdout.contains(tally), "{run:?}");
    }
}

#[test]
fn an_endless_loop_gets_the_same_lines_with_any_jobs() {
    let mut project = Project::with_cases(5);
    project.limit_scale = 0.02;
    let [alone, together] = ["1", "4"]
        .map(|jobs| project.run(&["emails/case*", "--cmd", "sleep 60", "--jobs", jobs]).stdout);
    assert_eq!(verdicts(&alone), verdicts(&together));
    assert!(together.ends_with("\n0 passed, 2 failed, 3 skipped\n"), "{together}");
}
