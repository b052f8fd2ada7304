//! `run`, and the other steps from a counterexample to the mended solution.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::can_judge;

const RIGHT: &str = "def solution(a): return max(a)";
const WRONG: &str = "def solution(a): return max(a + [0])";
const GENERATOR: &str =
    "from random import *\nprint([randint(-9, 9) for _ in range(randint(1, 5))])";

fn largest(folder: &str, project: &Project, solution: &str) {
    project.save(&format!("{folder}/example-1.args"), "[3, 1, 2]\n");
    project.save(&format!("{folder}/example-1.out"), "3\n");
    project.save(&format!("{folder}/gen.py"), GENERATOR);
    project.save(&format!("{folder}/mine.py"), solution);
}

#[test]
#[ignore = "the matrix of languages"]
fn every_print_comes_through_and_then_the_value() {
    let lines: String = (0..50).map(|line| format!("{line}\n")).collect();
    for (extension, source) in [
        ("py", "def solution(a):\n    for i in range(50): print(i)\n    return a[0]"),
        ("js", "function solution(a) { for (let i = 0; i < 50; i++) console.log(String(i)); return a[0]; }"),
        ("java", "class Solution { int solution(int[] a) { for (int i = 0; i < 50; i++) System.out.println(i); return a[0]; } }"),
        ("cpp", "#include <cstdio>\n#include <vector>\nint solution(std::vector<int> a) { for (int i = 0; i < 50; i++) printf(\"%d\\n\", i); return a[0]; }"),
    ] {
        if can_judge(extension) {
            let project = Project::new();
            project.save("p/example-1.args", "[3, 1, 2]\n");
            project.save("p/example-1.out", "3\n");
            project.save(&format!("p/mine.{extension}"), source);
            assert_eq!(project.assert_run("run|./p|[-7, 8]", 0, &[]).stdout, format!("{lines}-7\n"));
            let stored = project.assert_run("run|./p/example-1", 0, &[]).stdout;
            assert_eq!(stored, format!("{lines}3\nAC  p/example-1\n    expected 3\n"));
        }
    }
}

#[test]
fn a_call_is_taken_where_every_case_is_large() {
    let project = Project::new();
    project.save_case("p/large.args", &format!("[{}1]", "1,".repeat(60_000)), "1");
    project.assert_run("run|./p|--cmd|cat|[7, 8]", 0, &["[7,8]\n"]);
    project.assert_run("run|./p|--cmd|cat|7|8", 2, &["takes 1 argument, not 2\n"]);
    project.assert_run("template|./p|gen", 2, &["small"]);
}

#[test]
fn a_call_is_taken_as_it_was_printed_and_checked_against_the_reference() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    largest("p", &project, WRONG);
    project.assert_run("run|./p|solution([-2, -5])", 0, &["0\n"]);
    project.save("p/brute.py", RIGHT);
    project.assert_run(
        "run|./p|solution([-2, -5])",
        1,
        &["0\nWA  p\n    expected -2\n    got      0\n"],
    );
    project.save("loose.args", "[4]");
    project.assert_run("run|./p|loose.args", 0, &["4\nAC  p\n"]);
    project.assert_run("run|./p|1|2", 2, &["takes 1 argument, not 2", "solution([3,1,2])"]);
    project.assert_run(
        "run|./p|[\"a\"]",
        2,
        &["argument 1 has the wrong type", "solution([3,1,2])"],
    );
    project.save("p/mine.py", "def solution(a):\n    return a[9]");
    project.assert_run(
        "run|./p",
        1,
        &["File \"p/mine.py\", line 2", "IndexError", "RE  p/example-1", "expected 3"],
    );
    assert_eq!(std::fs::read_dir(project.home.join("p")).unwrap().count(), 5);
}

#[test]
fn a_stdin_program_gets_what_is_piped_in() {
    let project = Project::new();
    project.save_case("p/one.in", "1\n", "1\n");
    project.save("big.txt", "첫째\n".repeat(50_000));
    let input = File::open(project.home.join("big.txt")).unwrap();
    let run =
        Run::of(project.script().args(["run", "./p", "--cmd", "cat; echo said >&2"]).stdin(input));
    assert!(
        run.status == Some(0)
            && run.stdout == project.saved("big.txt")
            && run.stderr.ends_with("said\n")
    );
    project.assert_run("run|./p|--cmd|printf 2", 1, &["2\nWA  p/one\n"]);
    project.assert_run("run|./p|--cmd|exec sleep 9|--time-limit|0.1", 1, &["TLE p/one"]);
    project.save("p/options", "--time-limit 0.01");
    project.assert_run("run|./p|--cmd|sleep 0.1; cat", 0, &["AC  p/one"]);
    project.assert_run("run|./p|--cmd|cat|7", 2, &["reads stdin"]);
}

#[test]
fn each_problem_has_its_last_counterexample_which_is_tried_first() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    for folder in ["a/p", "b/p"] {
        largest(folder, &project, WRONG);
        project.save(&format!("{folder}/brute.py"), RIGHT);
    }
    let found = project.assert_run("stress|./a/p", 1, &["solution([-1])"]);
    assert!(found.stdout.ends_with("run_tests.sh' run ./a/p\n0 passed, 1 failed\n"), "{found:?}");
    project.assert_run("run|./a/p", 1, &["the last counterexample: [-1]", "expected -1"]);
    project.assert_run("run|./b/p", 0, &["AC  p/example-1"]);
    project.assert_run("stress|./a/p", 1, &["solution([-1])", "the last counterexample"]);
    project.assert_run("stress|./a/p|--seed|1", 1, &["found in round"]);
    // The mended generator no longer allows it.
    project.save("a/p/gen.py", GENERATOR.replace("-9", "0"));
    project.assert_run("stress|./a/p|--rounds|20", 0, &["AC  p"]);
}

#[test]
fn a_counterexample_keeps_its_doubt_and_goes_with_its_problem() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    largest("p", &project, WRONG);
    project.save("p/brute.py", RIGHT);
    project.save("p/gen.py", format!("# UNREAD: all\n{GENERATOR}"));
    project.assert_run("stress|./p", 1, &["WA? p"]);
    project.assert_run("run|./p", 1, &["WA? p"]);
    project.save_case("p/example-1.args", "[4]", "4");
    project.assert_run("run|./p", 0, &["AC  p/example-1"]);
}

#[test]
fn what_is_piped_in_comes_before_the_last_counterexample() {
    let project = Project::with_a_case();
    project.assert_run("stress|emails|--cmd|exit 3|--size|1", 1, &["RE  emails on this input"]);
    project.save("piped", "1\nx@y.org\n");
    let piped = File::open(project.home.join("piped")).unwrap();
    let run = Run::of(project.script().args(["run", "emails", "--cmd", "cat"]).stdin(piped));
    assert!(run.stdout.starts_with("1\nx@y.org\n"), "{run:?}");
}

#[test]
fn only_a_stdin_problem_waits_for_stdin_and_says_so() {
    let project = Project::new();
    project.save_case("function/a.args", "7", "7");
    project.save_case("program/a.in", "7", "7");
    let start = |folder| {
        let mut script = project.script();
        script.args(["run", folder, "--cmd", "cat"]).stdin(Stdio::piped()).stdout(Stdio::null());
        let mut judge = script.stderr(Stdio::piped()).spawn().unwrap();
        let mut said = String::new();
        BufReader::new(judge.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        assert!(judge.wait().unwrap().success());
        said
    };
    assert!(start("./function").contains("the input is function/a"));
    assert!(start("./program").contains("waiting for the input on stdin"));
}

#[test]
#[ignore = "the matrix of languages"]
fn an_index_past_the_end_gets_its_line_though_nothing_crashed() {
    if !can_judge("cpp") {
        return;
    }
    let project = Project::new();
    project.save("p/example-1.args", "[3, 1, 2]\n");
    project.save("p/example-1.out", "3\n");
    project.save(
        "p/mine.cpp",
        "#include <vector>\nint solution(std::vector<int> a) {\n  a.push_back(99);\n  a.pop_back();\n  return a[3];\n}",
    );
    project.assert_run("./p", 1, &["WA  p/example-1", "an index past the end at p/mine.cpp:5"]);
    project.assert_run("run|./p", 1, &["an index past the end at p/mine.cpp:5"]);
}

#[test]
fn an_endless_loop_in_python_gets_its_line() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    largest("p", &project, "def solution(a):\n    i = 0\n    while i < 3: i *= 2\n    return i");
    project.assert_run(
        "./p|--time-limit|1.5",
        1,
        &["TLE p/example-1", "it was at line 3: while i < 3: i *= 2"],
    );
}

#[test]
fn a_template_has_the_types_that_the_page_needs() {
    let project = Project::new();
    let page = "문제 설명\n셉니다.\n제한사항\n1 ≤ x ≤ 10^12\n1 ≤ k ≤ 9\n입출력 예\nx|k|names|grid|result\n3|2|[\"a\"]|[[1]]|[4]\n";
    project.paste("./p", page);
    project.assert_run(
        "template|./p|java",
        0,
        &["long[] solution(long x, int k, String[] names, int[][] grid)"],
    );
    project.assert_run(
        "template|./p|cpp",
        0,
        &["(long long x, int k, vector<string> names, vector<vector<int>> grid)"],
    );
    project.assert_run("template|./p|python", 0, &["def solution(x, k, names, grid):"]);
    project.assert_run("template|./p|rust", 2, &["is not called"]);
    project.paste("./wide", "n|result\n3|3000000000\n");
    project.assert_run("template|./wide|java", 0, &["long solution(int n)"]);
    project.save_case("wide/mine.args", "3000000000", "1");
    project.assert_run("template|./wide|java", 0, &["long solution(long n)"]);
    project.save_case("q/one.in", "1\n", "1\n");
    project.assert_run("template|./q|java", 0, &["public static void main"]);
}

#[test]
fn a_tree_ends_with_its_failing_problems() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    for (name, answer) in [("good", "1\n"), ("bad", "2\n"), ("new", "1\n"), ("newer", "1\n")] {
        project.save_case(&format!("tree/{name}/one.in"), "1\n", answer);
    }
    project.save("tree/open/one.in", "1\n");
    ["good", "bad", "open"]
        .iter()
        .for_each(|name| project.save(&format!("tree/{name}/main.py"), "print(input())"));
    let end = "failing: ./tree/bad\nwith no solution: ./tree/new ./tree/newer\nwith no answers: ./tree/open\n\
        5 problems: 1 passing, 1 failing, 2 with no solution, 1 with no answers\n1 passed, 1 failed, 2 skipped\n";
    let run = project.assert_run("./tree", 2, &["AC  good/one", "WA  bad/one"]);
    assert!(run.stdout.ends_with(end), "{run:?}");
}

#[test]
fn a_last_counterexample_that_the_reference_now_refuses_blames_nobody() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    largest("p", &project, "def solution(a): return max(a) // (min(a) >= 0)");
    project.assert_run("stress|./p", 1, &["RE  p"]);
    project.save("p/brute.py", project.saved("p/mine.py"));
    project.assert_run("stress|./p", 2, &["the reference p/brute.py fails"]);
}

#[test]
fn a_slow_case_of_a_tree_gets_its_whole_time() {
    if can_judge("py") {
        let mut project = Project::new();
        project.limit_scale = 0.5;
        for (name, seconds) in [("quick", 0.0), ("slow", 1.0)] {
            project.save_case(&format!("tree/{name}/one.in"), "1\n", "1\n");
            project.save(
                &format!("tree/{name}/main.py"),
                format!("import time\ntime.sleep({seconds})\nprint(1)"),
            );
        }
        project.assert_run("./tree|--jobs|2", 0, &["2 passing"]);
    }
}

/// Runs its arguments on a terminal, answers each of the debugger's prompts, and prints what was
/// said and the status.
const DEBUGGING: &str = "
import os, pty, sys
child, terminal = pty.fork()
if child == 0: os.execv(sys.argv[1], sys.argv[1:])
said = b''
try:
    for number, command in enumerate([b'p n * 6\\n', b'q\\n']):
        while said.count(b'(Pdb)') <= number: said += os.read(terminal, 999)
        os.write(terminal, command)
    while chunk := os.read(terminal, 999): said += chunk
except OSError: pass
print(said.decode(), 'status', os.waitpid(child, 0)[1])
";

#[test]
fn the_debugger_reads_the_terminal_and_leaving_it_just_ends_the_run() {
    if can_judge("py") {
        let project = Project::new();
        project.save_case("p/a.in", "7\n", "7\n");
        project.save("p/mine.py", "import pdb\nn = int(input())\npdb.set_trace()\nprint(n)");
        let mut python = project.command("python3");
        python
            .args(["-c", DEBUGGING])
            .arg(project.root.join("run_tests.sh"))
            .args(["run", "./p/a"]);
        let said = Run::of(&mut python).stdout;
        assert!(
            said.contains("42") && !said.contains("p/a\r\n  ") && said.ends_with("status 0\n"),
            "{said}"
        );
    }
}

#[test]
fn a_javascript_function_overflows_in_run_too_where_the_stack_is_capped() {
    if can_judge("js") {
        let project = Project::new();
        project.save_case("p/a.args", "100000", "100000");
        project.save("p/mine.js", "function solution(n) { return n && 1 + solution(n - 1); }");
        let mut bash = project.command("bash");
        bash.args(["-c", "ulimit -s 8192 && \"$0\" run ./p"])
            .arg(project.root.join("run_tests.sh"));
        assert!(Run::of(&mut bash).stdout.contains("RE  p/a"));
    }
}

#[test]
fn a_folder_without_cases_is_a_function_once_it_is_given_a_call() {
    if can_judge("py") {
        let project = Project::new();
        project.save("p/mine.py", "def solution(a, k): return a[k]");
        project.save("loose.args", "[4, 5]\n0\n");
        assert_eq!(project.assert_run("run|./p|[7, 8]|1", 0, &[]).stdout, "8\n");
        assert_eq!(project.assert_run("run|./p|loose.args", 0, &[]).stdout, "4\n");
    }
}

#[test]
fn a_case_is_named_by_its_file_too_and_takes_no_arguments() {
    let project = Project::new();
    project.save_case("p/a.in", "1\n", "1\n");
    project.save_case("p/b.in", "2\n", "2\n");
    project.assert_run("run|./p/b.in|--cmd|cat", 0, &["2\nAC  p/b"]);
    project.assert_run("run|./p/b|--cmd|cat|7", 2, &["a case takes no argument such as 7"]);
}
