//! Failures whose first symptom would mislead: each must name its real cause.

use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, solution};

#[test]
#[ignore = "the matrix of languages"]
fn a_missing_return_fails_and_is_named() {
    if can_judge("cpp") {
        let project = Project::with_a_case();
        for end in ["", "if (n == 1 && e[0] == \"x\") return n;"] {
            let source =
                format!("int solution(std::vector<std::string> e) {{ int n = e.size(); {end} }}");
            project.assert_file(
                "emails/a",
                "a.cpp",
                source,
                1,
                &["RE ", "lacks its `return`", "a.cpp:1"],
            );
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn endless_recursion_is_a_short_error_and_no_timeout() {
    for extension in extensions("py java") {
        let (source, error) = match extension {
            "py" => (
                "import sys\nsys.setrecursionlimit(10**6)\ndef solution(e): return solution(e)",
                "RecursionError",
            ),
            _ => (
                "class A { int solution(String[] e) { return solution(e) + 1; } }",
                "StackOverflowError",
            ),
        };
        let project = Project::with_a_case();
        let file = format!("a.{extension}");
        let cases = if extension == "py" { "emails/a" } else { "emails/a|--memory-limit|600" };
        let run = project.assert_file(cases, &file, source, 1, &["RE ", error]);
        assert!(run.stdout.lines().count() < 20, "{run:?}");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_file_with_nothing_to_run_is_refused_in_one_line() {
    let project = Project::with_real_cases("parking", &["example"]);
    project.write("emails/a.in", "1\na@b.com\n");
    project.write("emails/a.out", "1\n");
    for extension in extensions("py java cpp c") {
        const MAIN: &str = "SWEA's main alone; give the User Code";
        let rows: &[_] = match extension {
            "py" => {
                &[("parking", "from solution import init, enter, pullout, search\ninput()", MAIN)]
            }
            "java" => &[
                ("parking", "class Solution { UserSolution user = new UserSolution(); }", MAIN),
                (
                    "emails",
                    "class A { int solution(int n) { return 1; } }",
                    "solution(String[] emails)",
                ),
            ],
            "cpp" => &[
                (
                    "parking",
                    "extern void init(int, int, int); int main() { init(2, 2, 500); }",
                    MAIN,
                ),
                (
                    "emails",
                    "int solution(int domain) { return 1; }",
                    "no int solution(vector<string> emails)",
                ),
            ],
            _ => &[(
                "emails",
                "int solution(int a[], long n) { return 1; }",
                "C functions are not called",
            )],
        };
        for (problem, source, cause) in rows {
            let run = project.assert_file(problem, &format!("a.{extension}"), source, 2, &[cause]);
            assert_eq!((run.stdout.as_str(), run.stderr.lines().count()), ("", 1), "{run:?}");
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn slow_user_code_is_told_how_far_it_got_and_what_took_the_time() {
    let project = Project::new();
    let calls: String = (1..=5000).map(|time| format!("300 {time} 10A0001 -1\n")).collect();
    project.write("parking/long.in", &format!("1 100\n5001\n100 2 2 500\n{calls}"));
    project.write("parking/long.out", "#1 100\n");
    for extension in extensions("py java cpp") {
        let (head, pause) = match extension {
            "py" => ("def pullout(mTime, mCarNo):\n", "    __import__('time').sleep(0.01)\n"),
            "java" => (
                "pullout(int mTime, String mCarNo) {",
                "java.util.concurrent.locks.LockSupport.parkNanos(10000000);",
            ),
            _ => ("pullout(int mTime, char mCarNo[]) {", "usleep(10000);"),
        };
        let include = if extension == "cpp" { "#include <unistd.h>\n" } else { "" };
        let source = edited(&solution("parking", extension), head, &format!("{head}{pause}"));
        let said = [
            "\"10A0001\"): it got about this far, ",
            "% of 5001 calls",
            "went to pullout ",
            "s of CPU",
            "parking/main.rs",
        ];
        let run = project.assert_file(
            "parking/long|--time-limit|2",
            &format!("a.{extension}"),
            format!("{include}{source}"),
            1,
            &said,
        );
        assert!(!run.stdout.contains("spent"), "{run:?}");
    }
}

#[test]
fn wrong_user_code_gets_the_shortest_true_script_and_its_prints_until_the_mistake() {
    if can_judge("py") {
        let project = Project::new();
        let start = "100 2 2 500\n200 1 10A0001 1 A000\n300 502 10A0001";
        let later = "300 503 10A0001 -1\n";
        project.write(
            "parking/a-long.in",
            &format!("1 100\n5\n{start} -505\n{later}300 504 10A0001 -1\n"),
        );
        project.write("parking/a-long.out", "#1 100\n");
        project.write("parking/a-short.in", &format!("1 100\n4\n{start} 777\n{later}"));
        project.write("parking/a-short.out", "#1 0\n");
        let head = "def pullout(mTime, mCarNo):\n";
        let source =
            edited(&solution("parking", "py"), head, &format!("{head}    print('at', mTime)\n"));
        let said = ["300 502 10A0001 -505", "printed: at 502"];
        let run =
            project.assert_file("parking/a-*", "a.py", edited(&source, "* 5", "* 4"), 1, &said);
        assert!(run.stdout.starts_with("WA  parking/a-short"), "{run:?}");
        assert!(!run.stdout.contains(" 777\n") && !run.stdout.contains("at 503"), "{run:?}");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn cpp_names_an_undefined_function_and_the_place_of_a_failed_assertion() {
    if can_judge("cpp") {
        let project = Project::with_a_case();
        let head =
            "#include <bits/stdc++.h>\nint helper(int);\nint solution(std::vector<std::string>)";
        let source = format!("{head} {{ return helper(1); }}");
        let run = project.assert_file("emails/a", "a.cpp", source, 2, &["helper(int)"]);
        assert!(!run.stderr.contains("main"), "{run:?}");
        let source = format!("{head} {{ assert(false); }}");
        let run = project.assert_file("emails/a", "a.cpp", source, 1, &["RE ", "a.cpp"]);
        assert!(!run.stdout.contains("/cache/"), "{run:?}");
    }
}

#[test]
fn a_forgotten_modulus_is_a_wrong_answer_of_too_many_digits() {
    if can_judge("py") {
        let project = Project::with_a_case();
        let said = ["WA ", "an integer beyond 64 bits"];
        project.assert_file("emails/a", "a.py", "def solution(e): return -10 ** 5000", 1, &said);
    }
}
