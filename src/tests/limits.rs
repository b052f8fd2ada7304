//! Time, memory, stack and output: what is limited, what is not, and what a breach costs.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, extensions};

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
    let project = Project { limit_scale: 0.02, ..Project::with_cases(4) };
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
    let project = Project { limit_scale: 0.1, ..Project::with_a_case() };
    project.save(
        "busy.sh",
        "for n in 1 2 3 4 5 6 7 8; do timeout 1.5 sh -c 'while :; do :; done' & done; wait",
    );
    let stub = "taskset -c $(taskset -pc $$ | sed 's/.*[ ,-]//') sh busy.sh; echo 1";
    project.assert_verdict(stub, &[], "AC");
    project.assert_verdict(stub, &["--time-limit", "1"], "TLE");
}

#[test]
fn a_long_answer_lifts_the_limit_on_output() {
    let project = Project::with_a_case();
    project.write("emails/a.out", &"1234567890\n".repeat(2_000_000));
    project.assert_verdict("yes 1234567890 | head -n 2000000", &[], "AC");
    assert!(project.assert_verdict("yes", &[], "OLE").stdout.contains("more than 41 MiB"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "it reads 60 MB"]
fn a_large_call_is_judged_in_little_memory_and_a_larger_one_is_refused() {
    let project = Project::new();
    project.save_case("p/a.args", &format!("[{}1]", "1,".repeat(30_000_000)), "1");
    let steps = "ulimit -v 1000000; \"$0\" ./p --cmd 'echo 1'";
    let run =
        Run::of(project.command("bash").args(["-c", steps]).arg(project.root.join("run_tests.sh")));
    assert_eq!(run.status, Some(0), "{run:?}");
    let file = std::fs::File::create(project.home.join("p/a.args")).unwrap();
    file.set_len(129 << 20).unwrap();
    project.assert_nothing_judged(
        &["./p", "--cmd", "true"],
        "a.args is larger than the limit of 128 MiB",
    );
}

#[test]
fn a_javascript_function_gets_nodes_own_stack_unless_another_is_given() {
    if !can_judge("js") {
        return;
    }
    let project = Project::with_a_case();
    for source in [
        "const solution = (e) => Math.max(...Array(200000).fill(1));",
        "const deep = (n) => (n ? deep(n - 1) % 7 : 1), solution = (e) => deep(100000);",
    ] {
        project.assert_file("emails/a", "a.js", source, 1, &["RE ", "RangeError"]);
        project.assert_run("emails/a|a.js|--stack-limit|64", 0, &[]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_stack_limit_holds_for_any_program() {
    let project = Project::new();
    project.save_case("p/a.args", "100000", "1");
    project.save("p/options", "--stack-limit 1");
    project.assert_run("./p|--cmd|[ $(ulimit -s) = 1024 ] && echo 1", 0, &[]);
    for extension in extensions("java cpp js") {
        let source = match extension {
            "java" => {
                "class A { int solution(int n) { return n == 0 ? 1 : solution(n - 1) % 7; } }"
            }
            "cpp" => {
                "int solution(int n) { volatile int a[16]; a[n % 9] = 7; \
                return n ? solution(n - 1) % a[n % 9] : 1; }"
            }
            _ => "function solution(n) { return n ? solution(n - 1) % 7 : 1; }",
        };
        project.assert_file("./p", &format!("a.{extension}"), source, 1, &["RE "]);
        project.assert_run(&format!("./p|a.{extension}|--stack-limit|100"), 0, &[]);
    }
}
