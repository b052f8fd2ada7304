//! What `stress` trusts is checked first, and a failure that was seen is never dropped.

use crate::project::Project;
use crate::sources::{can_judge, extensions};

/// The largest of some numbers, with a right solution.
fn project() -> Project {
    let project = Project::new();
    project.save_case("most/example-1.args", "[1, 3, 2]\n", "3\n");
    project.save("most/solution.py", "def solution(a): return max(a)");
    project.save("most/gen.py", "from random import *\nprint([randint(1, 99) for _ in range(3)])");
    project
}

#[test]
fn a_reference_that_fails_an_example_or_is_the_solution_is_refused() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    for reference in ["def solution(a): return a[0]", "def solution(a): return a[9]"] {
        project.save("most/brute.py", reference);
        project.assert_run("stress|./most|--save|found", 2, &["brute.py fails most/example-1"]);
        assert!(!project.home.join("most/found.out").exists());
    }
    project.assert_run("stress|./most|--against|most/solution.py", 2, &["the solution itself"]);
}

#[test]
fn a_solution_that_fails_only_a_stored_case_gets_no_ac() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    project.save_case("most/four.args", "[1, 2, 3, 4]", "4");
    project.save("most/brute.py", "def solution(a): return max(a)");
    project.save("most/solution.py", "def solution(a): return max(a[:3])");
    project.assert_run("stress|./most|--rounds|20", 1, &["WA  most/four", "got      3"]);
}

#[test]
fn a_reference_that_is_wrong_only_in_a_shared_process_blames_nobody() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    let source = "import os\ndef solution(a):\n    os.seen = getattr(os, 'seen', []) + a\n    return max(os.seen)";
    project.save("most/brute.py", source);
    project.assert_run("stress|./most|--rounds|20|--save|found", 0, &["AC  most"]);
    if can_judge("js") {
        project.save_case("echo/a.in", "1\n", "1\n");
        project.save("echo/gen.py", "import random\nprint(random.randint(1, 99))");
        project.save("echo/mine.py", "print(input())");
        let source = "const n = +require('fs').readFileSync(0);\n\
            try { console.log(n); process.exit(0); } catch { console.log(-1); }";
        project.save("echo/brute.js", source);
        project.assert_run("stress|./echo|--rounds|12", 0, &["AC  echo"]);
    }
}

#[test]
fn a_wrong_answer_that_passes_when_run_again_stays_wrong() {
    for extension in extensions("py js") {
        let project = Project::with_cases(2);
        let source = match extension {
            "py" => "import os\ndef solution(e):\n    try: os.mkdir(os.environ['TRACES'] + '/once')\n\
                \x20   except OSError: return 1",
            _ => "function solution(e) {\n\
                try { require('fs').mkdirSync(process.env.TRACES + '/once'); } catch { return 1; } }",
        };
        let said = ["WA ", "not repeatable", "the order of a set", "1 passed, 1 failed"];
        project.assert_file("emails/case*", &format!("a.{extension}"), source, 1, &said);
    }
}
