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
        let mut project = Project::with_cases(2);
        // However slow the machine is, there is time for the repeats.
        project.budget_scale = 1000.0;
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

#[test]
fn only_a_search_with_a_reference_says_ac_and_it_names_that_reference() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    let run = project.assert_run("stress|./most|--rounds|20", 0, &["RAN most 20 rounds"]);
    assert!(!run.stdout.contains("AC"), "{run:?}");
    project.save("most/brute.py", "def solution(a): return a[1]");
    project.assert_run("stress|./most", 1, &["the expected answer comes from most/brute.py"]);
}

#[test]
fn a_reference_that_crashes_is_not_called_slow_and_a_slow_one_has_not_failed() {
    if !can_judge("py") {
        return;
    }
    let mut project = project();
    let generator =
        "from random import *\nprint([randint(1, 9) for _ in range(randint(400, 500))])";
    project.save("most/gen.py", generator);
    project.save("most/brute.py", "def solution(a): return [max(a)][len(a) // 400]");
    project.assert_run(
        "stress|./most|--rounds|9",
        2,
        &["the reference most/brute.py fails", "IndexError"],
    );
    project.save("most/brute.py", "def solution(a): return solution(a) if len(a) > 3 else max(a)");
    project.assert_run("stress|./most|--rounds|9", 2, &["the reference recurses too deep"]);
    project.save("most/gen.py", format!("# UNREAD: a limit\n{generator}"));
    project.save(
        "most/brute.py",
        "import time\ndef solution(a): return time.sleep(99) if len(a) > 3 else max(a)",
    );
    project.limit_scale = 0.2;
    let run = project.assert_run("stress|./most|--rounds|9", 2, &["the reference is too slow on "]);
    assert!(!run.stderr.contains("failed"), "{run:?}");
}

/// Echoes a number. Each process of the solution leaves its id in `pids`.
fn echo() -> Project {
    let project = Project::new();
    project.save_case("echo/a.in", "1\n", "1\n");
    project.save("echo/gen.py", "import random\nprint(random.randint(1, 99))");
    let traced = "import os\nprint(os.getpid(), file=open(os.environ['TRACES'] + '/pids', 'a'))";
    project.save("echo/mine.py", format!("{traced}\nprint(input())"));
    project
}

#[test]
fn a_right_stdin_program_keeps_its_shared_process_by_a_relative_path() {
    if can_judge("py") {
        let project = echo();
        let run = project.assert_run("stress|./echo|--rounds|60", 0, &[]);
        assert!(!run.stderr.contains("share a process"), "{run:?}");
        let pids = project.saved("pids");
        // The shared one, and the fresh ones of rounds 1, 4 and 16.
        assert_eq!(std::collections::HashSet::<&str>::from_iter(pids.lines()).len(), 1 + 3);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_java_reference_may_read_the_descriptor_of_stdin() {
    if can_judge("py") && can_judge("java") {
        let project = echo();
        let source = "import java.io.*;\nclass Main { public static void main(String[] a) throws Exception {\n\
            System.out.println(new BufferedReader(new FileReader(FileDescriptor.in)).readLine()); } }";
        project.save("echo/brute.java", source);
        project.assert_run("stress|./echo|--rounds|5", 0, &["AC  echo 5 rounds"]);
    }
}
