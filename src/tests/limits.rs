//! Time, memory, stack and output: what is limited, what is not, and what a breach costs.

use crate::project::Project;

/// Holds about this many MB in a shell variable.
fn hog(megabytes: u32) -> String {
    format!("big=$(head -c {megabytes}000000 /dev/zero | tr '\\000' x)")
}

#[test]
fn each_line_has_the_programs_own_peak_memory() {
    let project = Project::with_a_case();
    let megabytes = |stub: &str| -> u32 {
        let run = project.assert_verdict(stub, &[], "AC");
        run.stdout.split_whitespace().nth(3).unwrap().strip_suffix("MB").unwrap().parse().unwrap()
    };
    assert!(megabytes(&format!("{}; echo 1", hog(40))) >= 38);
    project.write("emails/a.out", &format!("1{}", "\n".repeat(50_000_000)));
    assert!(megabytes("echo 1") < 15);
}

#[test]
fn memory_over_the_limit_fails_whether_or_not_the_program_ends() {
    let project = Project::with_a_case();
    for rest in ["echo 1", "sleep 600"] {
        let stub = format!("({}; {rest}); :", hog(40));
        let run = project.assert_verdict(&stub, &["--memory-limit", "30"], "MLE");
        assert!(run.stdout.contains("more than 30 MB") && run.stdout.contains("--memory-limit 30"));
    }
}

#[test]
fn the_stack_is_lifted_and_files_have_no_limit() {
    let project = Project::with_a_case();
    let stack = "[ $(ulimit -s) = 262144 ] || [ $(ulimit -s) = $(ulimit -H -s) ] && echo 1";
    project.assert_verdict(stack, &[], "AC");
    project.assert_verdict("head -c 20000000 /dev/zero >big && echo 1", &[], "AC");
    project.assert_verdict("yes debugging | head -c 40000000 >&2; echo 1", &[], "AC");
}

#[test]
fn endless_output_is_cut_off() {
    let project = Project::with_a_case();
    for stub in ["yes", "cat /dev/zero", "echo 1; yes '        '; true"] {
        assert!(project.assert_verdict(stub, &["--time-limit", "60"], "OLE").stdout.len() < 2000);
    }
    assert!(project.assert_verdict("yes >&2", &["--time-limit", ".5"], "TLE").stdout.len() < 2000);
}

#[test]
fn every_subcommand_reads_a_time_limit_alike() {
    let project = Project::with_a_case();
    for command in ["emails/a", "stress emails --rounds 1"] {
        let words = |limit| command.split(' ').chain(["--time-limit", limit]).collect::<Vec<_>>();
        for limit in ["1e1", "10.", "1e300"] {
            assert_eq!(project.run(&words(limit)).status, Some(0));
        }
        for limit in ["inf", "nan", "-1", "0"] {
            project.assert_nothing_judged(&words(limit), "above 0");
        }
    }
}

#[test]
fn an_endless_loop_waits_out_the_default_limit_only_twice() {
    let project = Project { time_scale: 0.02, ..Project::with_cases(4) };
    let run = project.run(&["emails/case*", "--cmd", "sleep 600"]);
    assert_eq!(run.stdout.matches("still running after 0.2 s").count(), 2);
    assert!(run.stdout.ends_with("\n0 passed, 2 failed, 2 skipped\n") && run.status == Some(1));
    let run = project.run(&["emails/case*", "--cmd", "sleep 600", "--time-limit", "0.05"]);
    assert!(run.stdout.ends_with("\n0 passed, 4 failed\n"), "{run:?}");
}

#[test]
fn slow_counts_work_but_neither_waiting_nor_start_up() {
    let project = Project::new();
    let burn = "sh -c 'ulimit -t 1; while :; do :; done'";
    for (stub, is_slow) in [
        (format!("read n; [ $n -lt 1000 ] || {burn}"), true),
        ("read n; [ $n -lt 1000 ] || sleep 1".into(), false),
        (burn.into(), false),
    ] {
        let run = project.run(&["marbles/full-snake", "--cmd", &format!("{stub}; echo 1000")]);
        assert!(run.stdout.starts_with("AC ") && run.status == Some(0), "{run:?}");
        for mark in ["MB slow\n", " s of CPU beyond start-up; the allowance is ", "\nslow: "] {
            assert_eq!(run.stdout.contains(mark), is_slow, "{stub}: {run:?}");
        }
    }
}

/// Eight loops on one processor each get an eighth of it.
#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_counts_only_against_a_given_limit() {
    if !crate::sources::installed("taskset") {
        return;
    }
    let project = Project { time_scale: 0.1, ..Project::with_a_case() };
    project.save(
        "busy.sh",
        "for n in 1 2 3 4 5 6 7 8; do timeout 1.5 sh -c 'while :; do :; done' & done; wait",
    );
    let stub = "taskset -c $(taskset -pc $$ | sed 's/.*[ ,-]//') sh busy.sh; echo 1";
    project.assert_verdict(stub, &[], "AC");
    project.assert_verdict(stub, &["--time-limit", "1"], "TLE");
}
