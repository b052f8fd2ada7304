//! Folders as people keep them.

use std::fs::{self, File};
use std::path::Path;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::can_judge;

const SUM: &str = "print(sum(map(int, input().split())))";
const DOUBLE: &str = "def solution(n): return n * 2";
const PRO_MAIN: &str = "from solution import twice\ncases, mark = map(int, input().split())\n\
    for case in range(cases): print(f'#{case + 1}', mark * (twice(int(input())) == 6))";
const README: &str = "# [level 1] 두 배\n\n### 문제 설명\n\n<p><code>n</code>의 두 배를 구하세요.</p>\n\n<h5>제한사항</h5>\n\
    <ul>\n<li>0 &lt; <code>n</code> ≤ 10<sup>4</sup></li>\n</ul>\n<h5>입출력 예</h5>\n<table class=\"table\">\n\
    <thead><tr>\n<th>n</th>\n<th>result</th>\n</tr>\n</thead>\n<tbody><tr>\n<td>3</td>\n<td>6</td>\n</tr>\n</tbody>\n</table>\n";
/// The program of each layout, in the order in which they are judged.
const PROGRAMS: [&str; 9] = [
    "scratch.py",
    "ans/a.py",
    "hub/a.py",
    "numbered/a.py",
    "oj/main.py",
    "pro/solution.py",
    "res/a.py",
    "two/a.py",
    "two/b.py",
];

/// A tree that mixes every layout, with right programs.
fn tree() -> Project {
    let project = Project::new();
    for (file, text) in [
        ("input.txt", "1 2"),
        ("output.txt", "3"),
        ("nohup.out", "log"),
        ("ans/1.in", "1 2"),
        ("ans/1.ans", "3"),
        ("ans/main.out", "\0"),
        ("hub/README.md", README),
        ("lone/a.py", SUM),
        ("lone/input2.txt", "1 2"),
        ("lone/output_2.txt", "3"),
        ("lone/in1.txt", "1 2"),
        ("none/a.py", SUM),
        ("numbered/testcases/1/input.txt", "1 2"),
        ("numbered/testcases/1/output.txt", "3"),
        ("oj/test/sample-1.in", "1 2"),
        ("oj/test/sample-1.out", "3"),
        ("pro/main.py", PRO_MAIN),
        ("pro/sample_input.txt", "2 100\n3\n3\n"),
        ("res/res/sample_input.txt", "1 2"),
        ("res/res/sample_output.txt", "3"),
        ("two/1.in", "1 2"),
        ("two/1.out", "3"),
    ] {
        project.save(&format!("algo/{file}"), text);
    }
    for program in PROGRAMS {
        let source = match program {
            "hub/a.py" => DOUBLE,
            "pro/solution.py" => "def twice(n): return n * 2",
            _ => SUM,
        };
        project.save(&format!("algo/{program}"), source);
    }
    project
}

fn count_files(folder: &Path) -> usize {
    let below =
        |entries: fs::ReadDir| entries.map(|entry| count_files(&entry.unwrap().path())).sum();
    fs::read_dir(folder).map_or(1, below)
}

fn labels(run: &Run, verdict: &str) -> Vec<String> {
    let lines = run.stdout.lines().filter_map(|line| line.strip_prefix(verdict));
    lines.map(|line| line.trim().rsplitn(3, ' ').last().unwrap().into()).collect()
}

const LABELS: [&str; 9] = [
    "algo/input",
    "ans/1",
    "hub/example-1",
    "numbered/testcases/1/input",
    "oj/test/sample-1",
    "pro/sample_input",
    "res/res/sample_input",
    "two/1 (a.py)",
    "two/1 (b.py)",
];

#[test]
fn one_command_judges_every_layout_names_what_it_leaves_out_and_writes_nothing() {
    if !can_judge("py") {
        return;
    }
    let project = tree();
    let files = count_files(&project.home.join("algo"));
    let said = [
        "9 passed, 0 failed, 2 skipped",
        "with no answers: ./algo/lone\n",
        "1 folder with a program: algo/none\n",
        "nohup.out is not run",
    ];
    assert_eq!(labels(&project.assert_run("./algo", 0, &said), "AC"), LABELS);
    assert_eq!(count_files(&project.home.join("algo")), files);
}

#[test]
fn a_wrong_solution_is_caught_in_each_layout_and_its_rerun_fails_again() {
    if !can_judge("py") {
        return;
    }
    let project = tree();
    for program in PROGRAMS {
        let wrong =
            project.saved(&format!("algo/{program}")).replace("sum", "max").replace("* 2", "* 3");
        project.save(&format!("algo/{program}"), wrong);
    }
    let run = project.assert_run("./algo", 1, &["0 passed, 9 failed"]);
    assert_eq!(labels(&run, "WA"), LABELS);
    for rerun in run.stdout.lines().filter_map(|line| line.strip_prefix("    rerun: ")) {
        let again = Run::of(project.command("bash").args(["-c", rerun]));
        assert!(again.stdout.ends_with("\n0 passed, 1 failed\n"), "{rerun}: {again:?}");
    }
    project.assert_run("algo/oj/main.py", 1, &["WA  oj/test/sample-1 "]);
}

#[test]
fn a_broken_program_or_a_pair_without_one_stops_no_other() {
    if !can_judge("py") {
        return;
    }
    let project = tree();
    fs::remove_file(project.home.join("algo/scratch.py")).unwrap();
    project.assert_run(
        "./algo",
        0,
        &["with no solution: ./algo\n", "8 passed, 0 failed, 3 skipped"],
    );
    project.save("algo/two/a.py", ")");
    project.assert_run("./algo/two", 2, &["SyntaxError", "1 passed, 0 failed, 1 skipped"]);
    project.assert_run(
        "./algo/lone",
        2,
        &[
            "input2.txt is no case without algo/lone/output2.txt",
            "in1.txt is no case",
            "no case to run",
        ],
    );
}

#[test]
fn a_module_is_a_part_of_its_program() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save_case("p/1.in", "", "7");
    project.save("p/main.py", "from tools import SEVEN\nprint(SEVEN)");
    project.save("p/tools.py", "SEVEN = 7");
    project.assert_run("./p", 0, &["AC  p/1 0", "1 passed", "tools.py is not judged alone"]);
}

#[test]
fn an_ans_beside_an_out_that_differs_stops_the_run() {
    let project = Project::new();
    project.save_case("p/1.in", "", "3\r\n");
    project.save("p/1.ans", "3");
    project.assert_run("./p|--cmd|echo 3", 0, &[]);
    project.save("p/1.out", "4");
    project.assert_nothing_judged(&["./p", "--cmd", "echo 4"], "p/1.out and p/1.ans");
}

#[test]
fn a_pro_problems_score_of_0_cannot_be_blessed() {
    if !can_judge("py") {
        return;
    }
    let project = tree();
    project.save("algo/pro/solution.py", "def twice(n): return 0");
    for cases in ["./algo/pro", "./algo/pro/*"] {
        project.assert_run(&format!("{cases}|--bless"), 1, &["WA "]);
    }
    assert!(!project.home.join("algo/pro/sample_output.txt").exists());
}

#[test]
fn a_readme_gives_stress_its_limits_and_a_saved_case_keeps_its_examples() {
    if !can_judge("py") {
        return;
    }
    let project = tree();
    project.save("algo/hub/a.py", "def solution(n): return n * 2 % 20000");
    project.save("algo/hub/brute.py", DOUBLE);
    project.assert_run("stress|./algo/hub", 1, &["WA? hub", "\n    solution(10000)"]);
    assert_eq!(count_files(&project.home.join("algo/hub")), 3);
    project.assert_run("stress|./algo/hub|--save|found", 1, &[]);
    project.assert_run("./algo/hub", 1, &["AC  hub/example-1", "WA  hub/found"]);
    assert!(project.paste("./copy", README).stdout.contains("example-1: solution(3) -> 6"));
}

#[test]
fn add_case_stores_a_stdin_programs_examples() {
    let project = Project::new();
    let run = project
        .paste("./p", "예제 입력 1 복사\n1 2\n예제 출력 1 복사\n3\n입력 #2\n4 5\n출력 #2\n9");
    assert!(run.stdout.starts_with("example-1: 1 2 -> 3\nexample-2: 4 5 -> 9\n"), "{run:?}");
    project.paste("./p/pasted", "예제 입력 1\n0 0\n예제 출력 1\n0");
    project.save("input", "7 1\n");
    let input = File::open(project.home.join("input")).unwrap();
    Run::of(project.script().args(["add-case", "./p/given", "--answer", "8"]).stdin(input));
    project.assert_run(
        "./p|--cmd|awk '{ print $1 + $2 }'",
        0,
        &["p/pasted", "p/given", "4 passed"],
    );
    project.assert_run("add-case|./p/call|1|--answer|2", 2, &["is no function"]);
}

#[test]
#[ignore = "the matrix of languages"]
fn what_swea_refuses_is_said_and_the_verdict_stays() {
    let project = Project::new();
    project.save("p/sample_input.txt", "1\n");
    project.save("p/sample_output.txt", "#1 5\n");
    if can_judge("py") {
        project.assert_file(
            "./p",
            "a.py",
            "import os, sys\nprint('#1 5')",
            0,
            &["SWEA refuses `import sys`"],
        );
    }
    if can_judge("java") {
        let source = "package swea;\nclass Solution { public static void main(String[] a) { System.out.println(TEXT); } }";
        let said = "SWEA refuses a `package` line, so";
        project.assert_file("./p", "A.java", source.replace("TEXT", "\"#1 5\""), 0, &[said]);
        project.assert_file(
            "./p",
            "A.java",
            source.replace("TEXT", "\"#1 5\".strip()"),
            0,
            &["what Java 8 lacks"],
        );
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_pro_pair_in_cpp_is_compiled_as_cpp_14_first() {
    if can_judge("cpp") {
        let project = Project::new();
        project.save("p/sample_input.txt", "1 14\n");
        project.save(
            "p/main.cpp",
            "#include <cstdio>\nint year();\nint main() { printf(\"#1 %d\", year()); }",
        );
        project.save("p/solution.cpp", "int year() { return __cplusplus / 100 % 100; }");
        project.assert_run("./p", 0, &["1 passed"]);
    }
}

#[test]
fn the_current_directory_is_the_problem_that_no_argument_names() {
    if !can_judge("py") {
        return;
    }
    let project = Project::with_a_case();
    project.save_case("twice/example-1.args", "3", "6");
    project.save("twice/mine.py", "def solution(n): return n");
    project.save("twice/gen.py", "import random\nprint(random.randint(1, 77))");
    let inside = |words: &str| {
        Run::of(
            project.script().current_dir(project.home.join("twice")).args(words.split_whitespace()),
        )
    };
    for (words, status, said) in [
        ("", 1, "0 passed, 1 failed"),
        ("stress --rounds 3", 1, "WA  twice/example-1"),
        ("--cmd cat", 1, "WA  twice/example-1"),
        ("gen full", 0, "77\n"),
        ("template gen", 0, "randint"),
        ("emails/a", 0, "1 passed"),
    ] {
        let run = inside(words);
        assert!(run.status == Some(status) && run.stdout.contains(said), "{words}: {run:?}");
    }
}

#[test]
fn a_folder_with_a_program_in_another_language_borrows_none() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save("ps/old.py", SUM);
    project.save("ps/new/Main.kt", "fun main() = println(0)");
    project.save_case("ps/new/1.in", "1 2\n", "3\n");
    project.save("ps/new/2.in", "2 2\n");
    for command in ["./ps/new/1", "./ps/new|--bless", "./ps|--bless"] {
        project.assert_run(command, 2, &["Main.kt is not judged", "--cmd"]);
    }
    assert!(!project.home.join("ps/new/2.out").exists());
    for (name, source) in [("a/a.py", DOUBLE), ("a/a.go", ""), ("b/b.kt", ""), ("c/c.sql", "")] {
        project.save(&format!("hub/{name}"), source);
        project.save(&format!("hub/{}/README.md", &name[..1]), README);
    }
    project.assert_run(
        "./hub",
        0,
        &["needs --cmd: ./hub/b ./hub/c\n", "1 passed, 0 failed, 3 skipped"],
    );
}

#[test]
fn a_file_that_is_named_like_a_part_of_the_library_is_judged() {
    if can_judge("py") {
        let project = Project::new();
        project.save_case("p/1.in", "1 2\n", "3\n");
        project.save("p/mine.py", format!("from math import gcd\nimport heapq\n{SUM}"));
        project.save("p/gcd.py", "print(0)");
        project.save("p/heapq.py", "print(0)");
        project.assert_run("./p", 1, &["WA  p/1 (gcd.py)", "WA  p/1 (heapq.py)", "1 passed"]);
    }
}

#[test]
fn sweas_main_with_the_user_code_in_it_is_held_to_the_full_mark() {
    if can_judge("py") {
        let project = Project::new();
        project.save("pro/sample_input.txt", "2 100\n3\n3\n");
        let main = PRO_MAIN.replace("mark", "MARK");
        for (factor, status) in [(2, 0), (3, 1)] {
            let source = main.replace(
                "from solution import twice",
                &format!("def twice(n): return {factor} * n"),
            );
            project.assert_file("./pro", "pro/all.py", source, status, &["pro/sample_input "]);
        }
    }
}

#[test]
fn namesakes_in_two_trees_have_different_labels() {
    if can_judge("py") {
        let project = Project::new();
        for tree in ["x", "y"] {
            project.save(&format!("{tree}/a/main.py"), SUM);
            project.save_case(&format!("{tree}/a/test/sample-1.in"), "1 2\n", "3\n");
        }
        project.assert_run("./x|./y", 0, &["AC  ./x/a/test/sample-1 ", "AC  ./y/a/test/sample-1 "]);
    }
}
