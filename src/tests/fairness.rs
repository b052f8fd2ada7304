//! A pass means that nothing failed, and a failure is the solution's own.

use crate::project::Project;
use crate::sources::{can_judge, extensions};

/// Its answer is its input, which the generator draws so.
fn echo(draw: &str) -> Project {
    let project = Project::new();
    project.save_case("p/a.in", "7\n", "7\n");
    project.save("p/gen.py", format!("from random import *\n{draw}"));
    project
}

#[test]
fn a_crash_in_a_thread_is_a_crash() {
    let project = echo("print(randint(0, 7))");
    for extension in extensions("py java").into_iter().filter(|_| can_judge("py")) {
        let (source, trace) = match extension {
            "py" => (
                "import threading\ndef main(): print(49 // int(input()))\n\
                threading.Thread(target=main).start()",
                "line 2, in main",
            ),
            _ => (
                "class Main { public static void main(String[] a) { new Thread(null, () ->\n\
                System.out.println(49 / new java.util.Scanner(System.in).nextInt()), \"\", 1 << 26).start(); } }",
                "ArithmeticException",
            ),
        };
        project.assert_file(
            "stress|./p",
            &format!("a.{extension}"),
            source,
            1,
            &["RE  p", "\n0\n", trace],
        );
    }
}

#[test]
fn a_thread_that_exits_has_not_crashed() {
    if can_judge("py") {
        let source = "import threading\nthreading.Thread(target=lambda: exit(print(7))).start()";
        echo("").assert_file("./p", "a.py", source, 0, &[]);
    }
}

#[test]
fn a_checker_is_asked_without_a_reference_and_names_one_that_it_refuses() {
    if !can_judge("py") {
        return;
    }
    let project = echo("print(randint(0, 7))");
    let words = "import sys\ngiven, got, _ = (open(path).read().split() for path in sys.argv[1:])";
    project.save("p/check.py", format!("{words}\nsys.exit(given != got)"));
    let wrong = "print(int(input()) or 1)";
    project.assert_file(
        "stress|./p",
        "a.py",
        wrong,
        1,
        &["WA  p", "\n0\n", "the checker refuses 1"],
    );
    project.assert_file("stress|./p|--rounds|9", "a.py", "print(input())", 0, &["RAN p"]);
    project.save("p/brute.py", wrong);
    project.assert_run("stress|./p|a.py", 2, &["the input was:\n0\n", "comes from p/brute.py"]);
}

#[test]
fn a_grid_of_digits_reaches_its_limits_or_the_verdict_says_that_it_did_not() {
    if !can_judge("py") {
        return;
    }
    let grid = "n, m = randint(1, 300), randint(1, 300)\n\
        for _ in range(n): print(''.join(choice('01') for _ in range(m)))";
    let project = echo(grid);
    assert_eq!(project.run(&["gen", "./p", "full"]).stdout.len(), 300 * 301);
    let short = "no input is known to have all its sizes at their limits";
    let stress = "stress|./p|--cmd|cat|--size|full|--rounds|1";
    assert!(!project.assert_run(stress, 0, &[]).stdout.contains(short));
    project.save("p/gen.py", project.saved("p/gen.py") + "\nassert n < 300");
    project.assert_run(stress, 0, &[short]);
}

#[test]
fn a_relative_path_to_stdin_gives_the_case() {
    if can_judge("js") {
        for path in ["dev/stdin", "./dev/stdin"] {
            let source = format!("console.log(+require('fs').readFileSync('{path}'))");
            assert!(!echo("").assert_file("./p", "a.js", source, 0, &[]).stderr.contains(path));
        }
    }
}

#[test]
fn a_variable_named_mark_makes_no_pro_problem() {
    if can_judge("py") {
        let project = Project::new();
        project.save("p/a.in", "1 4\n");
        project.save("p/mine.py", "A, MARK = map(int, input().split())\nprint(A + MARK)");
        project.assert_run("./p|--bless", 0, &[]);
        assert_eq!(project.saved("p/a.out"), "5\n");
    }
}

#[test]
fn uniform_stays_below_its_upper_end() {
    if can_judge("py") {
        let project = echo("print(int(uniform(0, 10)), int(uniform(5, 10)))");
        assert_eq!(project.run(&["gen", "./p", "highest"]).stdout, "9 9\n");
    }
}

#[test]
fn a_limit_below_the_start_up_is_a_timeout_and_no_traceback() {
    if can_judge("py") {
        let project = echo("");
        project.save("p/mine.py", "print(7)");
        project.save_script(
            "python",
            "case $* in *host.py) [ \"$JUDGE_MODE\" ] || \\\n\
            exec python3 -c 'import time; time.sleep(9)' ;; esac\nexec python3 \"$@\"",
        );
        let mut script = project.script();
        let run =
            script.env("PYTHON", "./python").args(["./p", "--time-limit", "0.5"]).output().unwrap();
        let said = String::from_utf8_lossy(&run.stdout);
        assert!(said.starts_with("TLE p/a") && !said.contains("Traceback"), "{said}");
    }
}

#[test]
fn a_board_of_fixed_size_keeps_only_the_stones_that_matter() {
    if can_judge("py") {
        let project = echo("for _ in range(19): print(*[randint(0, 2) for _ in range(19)])");
        project.save("p/mine.py", "assert '1 1 1 1 1' not in open(0).read()\nprint(7)");
        let run = project.assert_run("stress|./p", 1, &["RE  p"]);
        let board = run.stdout.lines().skip(1).take(19).collect::<String>();
        assert_eq!(board.replace(['0', ' '], ""), "11111");
    }
}
