//! `stress` on a user's own problem, and whether its `AC` is earned.

use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, solution};

/// The largest of some numbers, with a solution that forgets the negative ones.
fn project() -> Project {
    let project = Project::new();
    project.save_case("most/example-1.args", "[3, 1, 2]\n", "3\n");
    project.save_case("most/example-2.args", "[-4, 7]\n", "7\n");
    project.save("most/solution.py", "def solution(a): return max(a + [0])");
    project.save("most/brute.py", "def solution(a): return max(a)");
    project
}

const NUMBERS: &str =
    "from random import *\nprint([randint(-9, 99) for _ in range(randint(1, 60))])";

#[test]
fn a_python_generator_is_seeded_and_shrunk_through_its_draws() {
    if can_judge("py") {
        let project = project();
        project.save("most/gen.py", NUMBERS);
        let [first, again, other] =
            ["7", "7", "8"].map(|seed| project.run(&["gen", "./most", "--seed", seed]).stdout);
        assert!(first == again && first != other);
        let failure =
            "WA  most on this input:\n    solution([-1])\n    expected -1\n    got      0\n";
        let run = project.assert_run("stress|./most|--save|found", 1, &[failure]);
        assert!(project.rerun(&run).stdout.contains(failure));
        project.assert_run("./most/found", 1, &["solution([-1])", "expected -1"]);
        let right = "def solution(a): return sorted(a)[-1]";
        let said = ["AC  most 30 rounds\n", " different inputs, the largest of "];
        project.assert_file("stress|./most|--rounds|30", "right.py", right, 0, &said);
    }
}

#[test]
fn without_a_generator_a_draft_is_used_and_the_finding_says_so() {
    if can_judge("py") {
        let project = project();
        project.save("most/solution.py", "def solution(a): return max(a[:2])");
        let said = ["WA? most", "    solution([0,0,1])\n", "len(a), which is taken as 10"];
        project.assert_run("stress|./most", 1, &[&said[..], &["./most gen`"]].concat());
        assert!(!project.home.join("most/gen.py").exists());
        project.save("most/gen.py", project.run(&["template", "./most", "gen"]).stdout);
        project.assert_run("stress|./most", 1, &said);
    }
}

#[test]
fn a_failing_helper_is_shown_with_its_input_or_its_seed() {
    if can_judge("py") {
        let project = project();
        for (generator, said) in [
            ("1 / 0", ["gen.py fails with seed 1", "ZeroDivisionError"]),
            ("print([1]); print(2)", ["gen.py fails with seed 1", "2 arguments, not 1"]),
            ("print([])", ["seed 1 gives this input:\n[]\n", "most/brute.py fails"]),
            ("print([5])", ["no AC", "the same input"]),
        ] {
            project.save("most/gen.py", generator);
            project.assert_run("stress|./most|--rounds|12", 2, &said);
        }
    }
}

#[test]
fn without_a_reference_only_crashes_and_hangs_are_found() {
    if can_judge("py") {
        let project = project();
        std::fs::remove_file(project.home.join("most/brute.py")).unwrap();
        project.save("most/gen.py", NUMBERS);
        project.assert_run("stress|./most|--rounds|20", 0, &["answers were not checked"]);
        project.assert_run("stress|./most|--save|a", 2, &["needs a reference"]);
        let crash = "def solution(a): return max(a[0], a[1])";
        project.assert_file("stress|./most", "a.py", crash, 1, &["RE ", "([0])", "IndexError"]);
    }
}

#[test]
fn the_checker_and_the_tolerance_decide_in_a_folder_without_cases() {
    if can_judge("py") {
        let project = Project::new();
        project.save("third/gen.py", "import random\nprint(random.randint(1, 1000))");
        project.save("third/brute.py", "print(int(input()) / 3)");
        project.save("third/mine.py", "print(round(int(input()) / 3, 4))");
        project.assert_run("stress|./third", 1, &["WA  third on this input:\n1\n"]);
        project.assert_run("stress|./third|--tolerance|1e-3|--rounds|20", 0, &[]);
        let check =
            "import sys\ngot, answer = (float(open(path).read()) for path in sys.argv[2:])\n\
            sys.exit(got != answer and got > 9)";
        project.save("third/check.py", check);
        project.assert_run("stress|./third", 1, &["on this input:\n28\n", "checker refuses"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn helpers_may_be_in_any_language() {
    let project = project();
    for extension in extensions("java cpp js") {
        let (reference, generator) = match extension {
            "java" => (
                "class A { int solution(int[] a) { return java.util.Arrays.stream(a).max().getAsInt(); } }",
                "class G { public static void main(String[] a) { \
                System.out.println(\"[\" + (Integer.parseInt(a[0]) % 90 - 9) + \"]\"); } }",
            ),
            "cpp" => (
                "#include <bits/stdc++.h>\nint solution(std::vector<int> a) { return *max_element(a.begin(), a.end()); }",
                "#include <bits/stdc++.h>\nint main(int, char** a) { printf(\"[%d]\", atoi(a[1]) % 90 - 9); }",
            ),
            _ => ("const solution = (a) => Math.max(...a);", "console.log([process.argv[2] % 90 - 9]);"),
        };
        project.save(&format!("r.{extension}"), reference);
        project.save(&format!("g.{extension}"), generator);
        let words = format!("stress|./most|--against|r.{extension}|--gen|g.{extension}");
        project.assert_run(&words, 1, &["    solution([-", "    got      0\n"]);
    }
}

#[test]
fn helpers_work_on_our_problems_within_the_statements_limits() {
    if can_judge("py") {
        let project = Project::new();
        project.save("r.py", "def solution(data): return [row[0] for row in data]");
        project.assert_run(
            "stress|printer|--against|r.py",
            1,
            &["WA  printer on this input:\n3\n"],
        );
        for (problem, generator, rule) in [
            ("printer", "print([[1, 0, 0]])", "a page count must be"),
            ("parking", "print('1 100\\n2\\n100 2 2 500\\n200')", "a call is"),
        ] {
            project.save("g.py", generator);
            project.assert_run(&format!("stress|{problem}|--gen|g.py"), 2, &[rule]);
        }
    }
}

/// Printer, with a clock that goes up by 1 while the printer is idle.
const TICKING: &str = "def solution(data):
    now, waiting, order = 0, [], []
    while data or waiting:
        while data and data[0][1] <= now:
            waiting.append(data.pop(0))
        if waiting:
            job = min(waiting, key=lambda job: job[2])
            waiting.remove(job)
            order.append(job[0])
            now += job[2]
        else:
            now += 1
    return order";

#[test]
fn small_values_come_first_and_so_expose_a_slow_and_wrong_solution() {
    if can_judge("py") {
        let wrong = edited(TICKING, "job: job[2]", "job: (job[2], -job[0])");
        Project::new().assert_file("stress|printer", "a.py", wrong, 1, &["WA  printer"]);
    }
}

#[test]
fn too_few_rounds_are_no_ac() {
    let mut project = Project::new();
    project.limit_scale = 0.02;
    let slow = "sleep 0.05; \"$CARGO_TARGET_DIR/release/emails\"";
    project.assert_run(&format!("stress|emails|--time-limit|9|--cmd|{slow}"), 2, &["no AC"]);
}

#[test]
fn a_failure_that_comes_and_goes_is_reported_as_such() {
    if can_judge("py") {
        let flaky = "import os\n    return answer if os.urandom(1)[0] % 20 else []";
        let source = edited(&solution("printer", "py"), "return answer", flaky);
        let said = ["not repeatable", "solution([[1,"];
        Project::new().assert_file("stress|printer|--rounds|400", "a.py", source, 1, &said);
    }
}

#[test]
fn what_a_program_prints_as_it_ends_counts() {
    if can_judge("py") {
        let project = Project::new();
        project.save("echo/gen.py", "import random\nprint(random.randint(1, 1000))");
        project.save("echo/brute.py", "print(input())");
        let source = "import atexit\natexit.register(print, 0)\nprint(input())";
        project.assert_file("stress|./echo", "a.py", source, 1, &["WA  echo"]);
    }
}
