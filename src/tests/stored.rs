//! What users stored with each released format still gets its verdicts.

use crate::project::Project;
use crate::sources::can_judge;

#[test]
fn format_1_has_inputs_with_answers_or_refusals() {
    let project = Project::with_a_case();
    project.write("emails/empty.in", "");
    project.write(
        "emails/empty.err",
        "emails: line 1: N: expected a line, found the end of the input\n",
    );
    project.assert_run("emails/a|emails/empty", 0, &["2 passed, 0 failed\n"]);
}

#[test]
fn format_2_has_calls_and_a_folders_one_source() {
    if can_judge("py") {
        let project = Project::new();
        project.write("own/a.args", "[[1, 2],\n [3]]\n\"x\"\n");
        project.write("own/a.out", "[2, \"x\"]\n");
        project.write("own/gen.py", "def solution(rows, s): return [len(rows), s]");
        project.assert_run("own", 0, &["1 passed, 0 failed\n"]);
    }
}

#[test]
fn format_3_has_folders_anywhere_with_options_and_helpers() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save("algo/half/sample_input.txt", "3\r\n");
    project.save("algo/half/sample_output.txt", "1.5\r\n");
    project.save("algo/half/options", "--tolerance 0.01\n--time-limit 9\n");
    project.save("algo/half/mine.py", "print(int(input()) / 2 + 0.001)");
    project.save_case("algo/divisor/example-1.args", "6\n", "2.0\n");
    project.save("algo/divisor/mine.py", "def solution(n): return n // 2");
    project.save("algo/divisor/brute.py", "def solution(n): return 2");
    project.save("algo/divisor/gen.py", "import random\nprint(2 * random.randint(2, 99))");
    let check = "import sys\nn, got, _ = (float(open(p).read()) for p in sys.argv[1:])\nsys.exit(n % got > 0)";
    project.save("algo/divisor/check.py", check);
    project.assert_run("./algo", 0, &["2 passed, 0 failed\n"]);
    project.assert_run("stress|./algo/divisor|--rounds|20", 0, &["AC  divisor"]);
}

#[test]
fn format_4_has_other_answers_subfolders_pages_and_unread_lines() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save("algo/echo/mine.py", "print(input())");
    project.save("algo/echo/tests/1.in", "5\n");
    project.save("algo/echo/tests/1.ans", "5\n");
    let table = "<h5>입출력 예</h5>\n<table><tr><th>n</th><th>result</th></tr><tr><td>3</td><td>6</td></tr></table>";
    project.save("algo/hub/README.md", format!("### 문제 설명\n\n<p>두 배</p>\n{table}"));
    project.save("algo/hub/mine.py", "def solution(n): return 2 * n");
    project.save_case("algo/kept/example-1.args", "3\n", "6\n");
    project.save(
        "algo/kept/statement.txt",
        "문제 설명\n두 배\n제한사항\n1 ≤ n ≤ 77\n입출력 예\nn\tresult\n3\t6\n",
    );
    project.save("algo/kept/mine.py", "def solution(n): return 2 * n");
    project.assert_run("./algo", 0, &["3 passed, 0 failed\n"]);
    assert_eq!(project.assert_run("gen|./algo/kept|full", 0, &[]).stdout, "77\n");
    project.save(
        "algo/kept/gen.py",
        "from random import randint\n# UNREAD: n은 홀수\nprint(randint(1, 77))",
    );
    project.save("algo/kept/brute.py", "def solution(n): return n + 3");
    project.assert_run("stress|./algo/kept", 1, &["WA? kept", "n은 홀수"]);
}

#[test]
fn format_5_has_a_pages_time_limit_and_guesses() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save_case("echo/example-1.in", "5\n", "5\n");
    project.save(
        "echo/statement.txt",
        "시간 제한\t메모리 제한\n2 초\t128 MB\n예제 입력 1\n5\n예제 출력 1\n5\n",
    );
    project.save(
        "echo/gen.py",
        "from random import *\n# GUESS: in every example, n is odd\nprint(randint(1, 9))",
    );
    project.save("echo/brute.py", "print(input())");
    project.save("echo/mine.py", "print(int(input()) | 1)");
    project.assert_run("stress|./echo", 1, &["WA  echo on this input:\n2\n", "n is odd"]);
    assert!(project
        .paste("./echo", "예제 입력 1\n7\n예제 출력 1\n7")
        .stdout
        .contains("8 s in python"));
}
