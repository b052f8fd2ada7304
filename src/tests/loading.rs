//! The top level of a Python or JavaScript file loads as far as it can, and tells what it has.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, extensions};

const CALLED: &str = "judged as a function";
/// Each is right for `emails/a`, unless a test of its own has run before.
const PYTHON: &str =
    "calls = []\ndef solution(emails):\n    calls.append(1)\n    return len(calls) * ONE\n";
const JAVASCRIPT: &str =
    "let calls = 0;\n  function solution(emails) {\n    return ++calls * ONE;\n  }\n";

#[test]
fn python_skips_what_reads_or_exits_and_says_so() {
    if can_judge("py") {
        let project = Project::with_a_case();
        let statements = [
            "n, *rest = open(0).read().split()",
            "import sys, os, unittest\nprint(rest[1])",
            "unittest.main()\nos._exit(3)",
            "while sys.stdin.readline() != 'end': pass",
            "sys.stdout.close()",
            "emails = []\nemails.append(input())\nsolution(emails)",
        ];
        let source = format!("{PYTHON}{}\nONE = 1", statements.join("\n"));
        let said =
            [CALLED, "skipped line 5, 10, 13: it reads stdin; line 7, 14: it needs a skipped line"];
        project.assert_file("emails/a", "a.py", source, 0, &said);
        let source = format!("{PYTHON}ONE = int(input())");
        let said = ["NameError", "skipped line 5: it reads stdin"];
        project.assert_file("emails/a", "a.py", source, 1, &said);
    }
}

#[test]
fn javascript_skips_what_reads_or_exits_and_says_so() {
    if can_judge("js") {
        let project = Project::with_a_case();
        let statements = [
            "const input = require('fs').readFileSync('input.txt'); const one = () => 1",
            "[[], []].length; process.exit(0); // so; it ends",
            "if (!one())\n  one();\nelse\n  solution(input);",
            "let emails = []\nemails = require('fs').readFileSync(0)\nsolution(emails)",
            "const lines = require('fs').readFileSync('/dev/stdin').toString().split('\\n')\nlines[1].trim()",
            "const ONE = [0]\n  .map(one)\n  [0]",
        ];
        let source = format!("{JAVASCRIPT}{}", statements.join(";\n"));
        for line_end in ["\n", "\r"] {
            project.assert_file("emails/a", "a.js", source.replace('\n', line_end), 0, &[CALLED]);
        }
        let source =
            "const text = require('fs').readFileSync('input.txt');\nconst ONE = text[0];\n";
        let said = ["ONE is not defined", "skipped line 1: it opens \"input.txt\""];
        project.assert_file("emails/a", "a.js", format!("{source}{JAVASCRIPT}"), 1, &said);
    }
}

#[test]
fn a_leftover_call_runs_as_on_the_site() {
    let project = Project::with_a_case();
    for extension in extensions("py js") {
        let (start, print) =
            if extension == "py" { (PYTHON, "print") } else { (JAVASCRIPT, "console.log") };
        let judge = |top: &str, status, said: &[&str]| {
            let source = format!("{start}ONE = 1\n{top}\n");
            project.assert_file("emails/a", &format!("a.{extension}"), source, status, said);
        };
        judge("", 0, &[]);
        judge(&format!("{print}(solution([]))"), 1, &["got      2", "line 6 calls solution first"]);
        judge(&format!("{print}(solution([]), misspelt)"), 1, &["RE ", "misspelt"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn solution_is_whatever_the_loaded_file_has_by_that_name() {
    let project = Project::with_a_case();
    project.save("package.json", r#"{"type": "module"}"#);
    for extension in extensions("py js") {
        let sources: &[_] = match extension {
            "py" => &[
                "def first(e): return 0\ndef second_try(e): return 1\nsolution = second_try",
                "import functools\nsolution = functools.partial(lambda n, e: n, 1)",
                "def logged(f): return lambda *a: f(*a)\n@logged\ndef solution(e): return ONE\n\
                @logged\ndef one(): return 1\nONE = one()",
            ],
            _ => &[
                "function solution(a, less = (x, y) => x < y) { return 1; }",
                "function solution(a) { return solution.one; }\nsolution.one = 1;",
                "const second = (a) => 1, solution = second;",
                "import fs, { readFileSync as read } from 'fs';\nimport * as os from 'os'\n\
                await null;\nexport default function solution(a) { return +(read === fs.readFileSync); }",
            ],
        };
        for source in sources {
            project.assert_file("emails/a", &format!("a.{extension}"), source, 0, &[CALLED]);
        }
    }
    if can_judge("js") {
        let program = "import readline from 'readline';\n\
            for await (const line of readline.createInterface({ input: process.stdin })) {\n\
            console.log(line); break; }";
        project.assert_file("emails/a", "a.js", program, 0, &["a stdin program"]);
        let wrong = "const count = 0;\nfunction solution(a) { return ++count; }";
        project.assert_file("emails/a", "a.js", wrong, 1, &["constant variable", "a.js:2"]);
    }
}

#[test]
fn a_solution_that_could_not_be_defined_says_why() {
    if can_judge("py") {
        let project = Project::new();
        project.save_case("own/a.args", "[1]", "1");
        let source = "@cache\ndef solution(a): return 1";
        let run = project.assert_file("./own", "a.py", source, 2, &["no fitting solution"]);
        assert!(run.stderr.contains(": NameError: name 'cache'"), "{run:?}");
    }
}

#[test]
fn asking_a_program_what_it_has_replaces_no_file() {
    if can_judge("py") {
        let project = Project::with_a_case();
        project.save("notes.txt", "mine");
        let source = "def solution(): print(open('input.txt').readline())\n\
            open('notes.txt', 'w').close()\nsolution()";
        project.assert_file("emails/a", "a.py", source, 0, &["a stdin program"]);
        assert_eq!(std::fs::read_to_string(project.home.join("notes.txt")).unwrap(), "mine");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_call_needs_only_to_be_one_that_the_site_could_make() {
    let project = Project::new();
    project.save_case("sum/a.args", "[1, 2, 3]", "6");
    for extension in extensions("py cpp js") {
        let sources: &[_] = match extension {
            "py" => &[
                "solution = sum",
                "import functools, operator\nsolution = functools.partial(functools.reduce, operator.add)",
            ],
            "cpp" => &["#define R 0\nint solution(std::vector<int>& a, unsigned at = R) {\n\
                return at == a.size() ? 0 : a[at] + solution(a, at + 1); }"],
            _ => &[
                "function solution(a, sum) { sum = sum || 0; a.forEach((n) => sum += n); return sum; }",
                "function solution() { return arguments[0].reduce((sum, n) => sum + n); }",
            ],
        };
        for source in sources {
            project.assert_file("./sum", &format!("a.{extension}"), source, 0, &[]);
        }
    }
    if can_judge("cpp") {
        let source = "#include <vector>\nint solution(std::vector<int> a, int more) { return 6; }";
        project.assert_file("./sum", "a.cpp", source, 2, &["with 1 parameter"]);
    }
}

#[test]
fn any_other_failure_of_the_top_level_is_a_crash() {
    let project = Project::with_a_case();
    for extension in extensions("py js") {
        let rows = match extension {
            "py" => [
                ("from collections import dequeue", "ImportError"),
                (
                    "import sys\nsys.stdin = open('input.txt')\nsys.setrecursionlimt(9)",
                    "AttributeError",
                ),
                ("TABLE = [1 // n for n in range(9)]", "ZeroDivisionError"),
            ],
            _ => [
                ("const heap = require('no-such-heap');", "no-such-heap"),
                ("const table = Array(-1);", "RangeError"),
                ("console.log(solution([]));\nnull.a;", "TypeError"),
            ],
        };
        let solution = if extension == "py" {
            "def solution(e): return 1"
        } else {
            "function solution(e) { return 1; }"
        };
        for (top, cause) in rows {
            let source = format!("{solution}\n{top}\n");
            project.assert_file("emails/a", &format!("a.{extension}"), source, 1, &["RE ", cause]);
        }
    }
}

#[test]
fn a_package_of_the_site_that_is_missing_here_is_no_verdict() {
    if !can_judge("py") {
        return;
    }
    let project = Project::with_a_case();
    // Without `site`, Python finds no installed package.
    project.save_script("bare-python", "exec python3 -S \"$@\"");
    for source in ["import numpy\ndef solution(e): return 1", "import numpy\nprint(1)"] {
        project.save("a.py", source);
        let run =
            Run::of(project.script().env("PYTHON", "./bare-python").args(["emails/a", "a.py"]));
        assert!(run.status == Some(2) && run.stderr.contains("the site has numpy"), "{run:?}");
    }
}

#[test]
fn javascript_is_cut_into_statements_as_node_reads_it() {
    if !can_judge("js") {
        return;
    }
    let project = Project::with_a_case();
    let long = format!("function long(n) {{\n{}}}\n", "  n += 1;\n".repeat(6000));
    let many: String = (0..6000).map(|number| format!("const n{number} = {number};\n")).collect();
    for top in [
        "function strict() {\n'use strict';\n}\nfunction sloppy() { ONE = 1; }\nsloppy()",
        "const r = /[({'\"`]\\//g, t = `a${`}${{ a: 1 }.a}`}{`, ONE = 4 / 2 / 2",
        "let ONE = 0\ndo { ONE++ }\nwhile (ONE < 1)\ntry { } catch { }\nfinally { }",
        "const ONE = function () { return 3 }\n() // (\n- 2",
        "let ONE = 0\nfor (const n of [1])\n[ONE] = [n]\nif (ONE)\n/[(]/.test('')",
        &format!("{long}{many}const ONE = n1"),
    ] {
        let source = format!("{top}\nprocess.exit(0)\n{JAVASCRIPT}");
        let skipped = format!("skipped line {}: it exits.", top.lines().count() + 1);
        project.assert_file("emails/a", "a.js", source, 0, &[&skipped]);
    }
}
