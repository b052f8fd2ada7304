//! `solution` functions, in the forms in which people write them for Programmers.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, line_of, solution};

const CASES: &str = "printer/real-*";
const CALLED: &str = "judged as a function";

fn project() -> Project {
    Project::with_real_cases("printer", &["example-1", "request-at-the-moment-of-finishing"])
}

/// The form passes, and the same form with a mistake fails in the statement's notation.
#[track_caller]
fn assert_form(project: &Project, file: &str, source: &str) {
    project.assert_file(CASES, file, source, 0, &[CALLED, "\n2 passed, 0 failed\n"]);
    let failure =
        "\n    solution([[1,0,2],[2,1,2],[3,2,1]])\n    expected [1,3,2]\n    got      [1,2,3]\n";
    project.assert_file(CASES, file, edited(source, "<= now", "* 2 <= now"), 1, &[failure]);
}

/// The solution with `code` at the start of its function.
fn starting_with(extension: &str, code: &str) -> String {
    let (head, indent) = if extension == "py" { ("data):\n", "    ") } else { ("data) {\n", "") };
    edited(&solution("printer", extension), head, &format!("{head}{indent}{code}\n"))
}

#[test]
fn a_function_is_called_in_every_installed_language() {
    let project = Project::new();
    project.save_case("twice/a.args", "[1, 2]\n", "6\n");
    for extension in extensions("py java cpp js") {
        let source = match extension {
            "py" => "def solution(a): return 2 * sum(a)",
            "java" => "class Solution { int solution(int[] a) { return 2 * (a[0] + a[1]); } }",
            "cpp" => {
                "#include <vector>\nint solution(std::vector<int> a) { return 2 * (a[0] + a[1]); }"
            }
            _ => "const solution = (a) => 2 * (a[0] + a[1]);",
        };
        project.assert_file(
            "./twice",
            &format!("a.{extension}"),
            source,
            0,
            &["as a function", "1 passed"],
        );
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn python_with_its_own_tests_at_the_top_level() {
    if can_judge("py") {
        let project = project();
        let plain = solution("printer", "py");
        let call = "solution([[1, 0, 2], [2, 1, 2], [3, 2, 1]])";
        for tests in [
            format!("print({call})\nassert len({call}) == 3"),
            format!("result = {call}\nprint(len(result))\nexit()"),
            "if __name__ == '__main__':\n    raise SystemExit(5)".into(),
            "n = int(input())\nprint(solution([list(map(int, input().split())) for _ in range(n)]))".into(),
            "import sys\nsys.stdin = open('input.txt')\nprint(solution(eval(input())))".into(),
        ] {
            assert_form(&project, "a.py", &format!("{plain}\n{tests}\n"));
        }
        let typed = edited(&plain, "(data):", "(data: List[Row], unused=None) -> list:");
        assert_form(&project, "a.py", &format!("from __future__ import annotations\n{typed}"));
    }
}

#[test]
fn javascript_with_calls_at_the_top_level() {
    if can_judge("js") {
        let project = project();
        let plain = solution("printer", "js");
        let arrow = edited(&plain, "function solution(data)", "const solution = (data) =>");
        let test = "require('assert').deepEqual(solution([[1, 0, 2]]), [1]);";
        for source in [
            format!("console.log(solution([[1, 0, 1]]));\n{plain}"),
            format!("'use strict';\n{arrow}\n{test}"),
            format!("/*\nfunction solution(a, b) {{}}\n*/\n{plain}\nmodule.exports = solution;"),
            edited(&plain, "function solution(data)", "solution = data =>"),
        ] {
            assert_form(&project, "a.js", &source);
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn java_in_any_package_class_and_file() {
    if can_judge("java") {
        let project = project();
        let plain = solution("printer", "java");
        let packaged = format!("package kakao.level2;\n{plain}");
        let main = "public static void main(String[] args) { System.exit(3); }\n";
        let fixed = edited(&packaged, "public int[]", &format!("{main}private static int[]"));
        let other = "class Old { int[] solution(int[][] data) { return null; } }";
        for source in [
            edited(&fixed, "class Solution", "public final class 프린터_인쇄"),
            edited(&packaged, "class Solution {", "public class Outer { static class Inner {")
                + "}",
            edited(&plain, "class Solution {", "public class Outer { class Solution {")
                + "}"
                + other,
        ] {
            assert_form(&project, "내 풀이.java", &source);
        }
        let two = edited(&plain, "class Solution", "class New") + other;
        project.assert_file(CASES, "a.java", two, 2, &["New.solution", "Old.solution"]);

        project.save("a.java", edited(&plain, "class Solution", "/* 풀이 */ public class 풀이"));
        let run = Run::of(project.script().env("LC_ALL", "C").args([CASES, "a.java"]));
        assert_eq!(run.status, Some(0), "{run:?}");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn cpp_with_a_main_references_and_macros() {
    if can_judge("cpp") {
        let project = project();
        let plain = solution("printer", "cpp");
        let constant =
            edited(&plain, "(vector<vector<int>> data", "(const vector<vector<int>>& data");
        let overload = "int solution(int a, int b) { return a + b; }";
        assert_form(
            &project,
            "a.cpp",
            &format!("{constant}\n{overload}\nint main() {{ return 3; }}"),
        );
        let changed = edited(&plain, "int>> data", "int>>& data");
        let macros = "#define int long long\n#define put 1\nvoid main() {}";
        assert_form(&project, "a.cc", &format!("{changed}\n{macros}"));
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn files_as_windows_saves_them() {
    for extension in extensions("py java cpp js") {
        let project = project();
        let file = format!("a.{extension}");
        let comment = if extension == "py" { "# -*- coding: cp949 -*- " } else { "// " }.as_bytes();
        let source = solution("printer", extension).replace('\n', "\r\n");
        // The same comment in CP949, and in UTF-8 after a BOM.
        for start in [
            [b"", comment, b"\xc7\xae\xc0\xcc"],
            ["\u{feff}".as_bytes(), comment, "풀이".as_bytes()],
        ] {
            project.assert_file(
                CASES,
                &file,
                [&start.concat(), &b"\r\n"[..], source.as_bytes()].concat(),
                0,
                &[],
            );
        }
        let utf16: Vec<_> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
        project.assert_file(CASES, &file, utf16, 2, &["save it as UTF-8"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn prints_are_shown_and_never_graded() {
    for extension in extensions("py java cpp js") {
        let project = project();
        let file = format!("a.{extension}");
        let (print, quit) = match extension {
            "py" => ("print('[1,3,2]')", "raise SystemExit"),
            "java" => ("System.out.println(\"[1,3,2]\");", "System.exit(0);"),
            "cpp" => ("__builtin_printf(\"[1,3,2]\\n\");", "exit(0);"),
            _ => ("console.log('[1,3,2]');", "process.exit(0);"),
        };
        let talkative = starting_with(extension, print);
        project.assert_file(CASES, &file, &talkative, 0, &[]);
        let wrong = edited(&talkative, "<= now", "* 2 <= now");
        project.assert_file(CASES, &file, wrong, 1, &["WA ", "printed: [1,3,2]"]);
        let quitter = starting_with(extension, &format!("{print}; {quit}").replace(";;", ";"));
        project.assert_file(
            CASES,
            &file,
            quitter,
            1,
            &["RE ", "before the call returned", "\n0 passed"],
        );
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_crash_shows_the_users_own_file_and_line() {
    for extension in extensions("py java cpp js") {
        let project = project();
        let file = format!("my file.{extension}");
        let (crash, cause) = match extension {
            "py" => ("data[99][0] += 1", "IndexError"),
            "java" => ("data[99][0] += 1;", "ArrayIndexOutOfBounds"),
            "cpp" => ("data.at(99)[0] += 1;", "out_of_range"),
            _ => ("data[99][0] += 1;", "TypeError"),
        };
        let source = starting_with(extension, crash);
        let name = format!("'{file}'");
        let line = line_of(&source, crash);
        let place = if extension == "py" {
            format!("{name}\", line {line}")
        } else {
            format!("{name}:{line}")
        };
        project.assert_file(CASES, &file, source, 1, &["RE ", cause, &place]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_result_of_the_wrong_type_says_so() {
    let project = Project::with_a_case();
    for extension in extensions("py java cpp js") {
        let results: &[_] = match extension {
            "py" => &["None", "'1'", "True", "[1]", "{1}"],
            "java" => &["null", "\"1\""],
            "cpp" => &["std::string(\"1\")", "true"],
            _ => &["undefined", "'1'", "true", "[1]", "new Set([1])"],
        };
        for (result, status) in results.iter().map(|result| (*result, 1)).chain([("1", 0)]) {
            let source = match extension {
                "py" => format!("solution = lambda emails: {result}"),
                "java" => {
                    format!("class A {{ Object solution(String[] e) {{ return {result}; }} }}")
                }
                "cpp" => format!("auto solution(std::vector<std::string>) {{ return {result}; }}"),
                _ => format!("function solution(emails) {{ return {result}; }}"),
            };
            let said = ["AC ", "wrong type"][status as usize];
            project.assert_file("emails/a", &format!("a.{extension}"), source, status, &[said]);
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn globals_are_fresh_for_each_case_and_each_round() {
    for extension in extensions("py java cpp js") {
        let project = project();
        let file = format!("a.{extension}");
        let source = match extension {
            "py" => {
                let once = starting_with(extension, "calls.append(1); assert len(calls) == 1");
                format!("calls = []\n{once}")
            }
            "java" => {
                starting_with(extension, "if (++Count.calls > 1) return null;")
                    + "class Count { static int calls; }"
            }
            "cpp" => {
                "int calls;\n".to_string()
                    + &starting_with(extension, "if (++calls > 1) return {};")
            }
            _ => {
                let once = starting_with(
                    extension,
                    "if (++calls > 1 || globalThis.seen) return []; seen = 1;",
                );
                format!("let calls = 0;\n{once}")
            }
        };
        project.assert_file(CASES, &file, source, 0, &[]);
        let run = project.run(&["stress", "printer", &file, "--rounds", "40"]);
        let lines: Vec<_> =
            run.stdout.lines().filter(|line| !line.contains("different inputs")).collect();
        assert_eq!(lines, ["AC  printer 40 rounds", "1 passed, 0 failed"]);
        assert!(!run.stderr.contains("a process for each round"), "{run:?}");
    }
}

#[test]
fn matching_gets_whole_lines_and_a_long_result_shows_its_first_difference() {
    if can_judge("py") {
        let project = Project::with_real_cases("matching", &["example-2"]);
        let call = r#"solution(["A abc 2","B abc 1"], ["a AB 1","b AB 1","c AB 1"])"#;
        let source = "def solution(c, a): return ['A_ab', 'B_'] if a[2] == 'c AB 1' else []";
        project.assert_file("matching/real-*", "a.py", source, 0, &[]);
        project.assert_file("matching/real-*", "a.py", edited(source, "B_", "B"), 1, &[call]);
        let swapped =
            edited(&solution("printer", "py"), "return answer", "answer[70000] = 0; return answer");
        let run = project.assert_file(
            "printer/full-idle",
            "a.py",
            swapped,
            1,
            &["[70000] is 0, not 70001"],
        );
        assert!(run.stdout.len() < 2000);
    }
}
