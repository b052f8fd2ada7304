//! What a page says of how a solution is judged: time, memory, a tolerance and several answers.

use crate::project::Project;
use crate::sources::can_judge;

/// Its one example is `1 3`.
fn pasted(title: &str, limits: &str, output: &str, answer: &str) -> (Project, String) {
    let project = Project::new();
    let page = format!(
        "{title}\n시간 제한|메모리 제한\n{limits}\n문제\n계산한다.\n입력\n\
        첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9)\n출력\n{output}\n예제 입력 1\n1 3\n예제 출력 1\n{answer}\n"
    );
    let said = project.paste("./p", &page).stdout;
    (project, said)
}

#[test]
fn the_pages_time_limit_counts_unless_another_is_given() {
    let (project, said) = pasted("합", "0.1 초 (추가 시간 없음)|128 MB", "합을 출력한다.", "4");
    assert!(said.contains("time: 0.1 s in cpp, 0.1 s in java, 0.1 s in python"), "{said}");
    if can_judge("py") {
        project.save("p/mine.py", "import time\nwhile time.process_time() < 1.6: pass\nprint(4)");
        project.assert_run("./p", 1, &["TLE p/example-1", "the page allows this language 0.1 s"]);
        project.assert_run("./p|--time-limit|60", 0, &["AC  p/example-1"]);
    }
}

#[test]
fn memory_above_the_pages_is_marked_and_clearly_above_it_fails() {
    if !can_judge("py") {
        return;
    }
    let (project, _) = pasted("합", "9 초|32 MB", "합을 출력한다.", "4");
    let taking = |megabytes: &str| {
        let sum = "a, b = map(int, input().split())\nprint(a + b)";
        project.save("p/mine.py", format!("{sum}\nheld = b'x' * (({megabytes}) << 20)"));
    };
    let allowed = "the page allows this language 96 MB";
    taking("120");
    project.assert_run("./p", 0, &["MB heavy\n", allowed]);
    project.assert_run("stress|./p|--size|full|--rounds|1", 0, &["1 round heavy\n", allowed]);
    taking("300");
    project.assert_run("./p", 1, &["MLE p/example-1", allowed]);
    project.assert_run("./p|--memory-limit|999", 0, &["MB\n1 passed"]);
    taking("300 * (a + b == 18)");
    project.assert_run("stress|./p|--size|highest|--rounds|3", 1, &["MLE? p", "\n9 9\n", allowed]);
}

#[test]
fn the_pages_tolerance_counts_unless_another_is_given() {
    let output = "비율을 출력한다. 절대/상대 오차는 10-3까지 허용한다.";
    let (project, said) = pasted("비율 스페셜 저지", "1 초|9 MB", output, "33.333%");
    assert!(said.contains("tolerance: 1e-3\n") && !said.contains("several"), "{said}");
    project.assert_run("./p|--cmd|echo; echo 33.34%", 0, &[]);
    project.assert_run("./p|--cmd|echo 33.34% 1", 1, &[]);
    project.assert_run("./p|--cmd|echo 33.5%", 1, &["WA  p/example-1"]);
    project.assert_run("./p|--cmd|echo 33.34%|--tolerance|1e-9", 1, &["WA  p/example-1"]);
}

#[test]
fn where_several_answers_are_right_a_difference_is_doubtful_until_there_is_a_checker() {
    if !can_judge("py") {
        return;
    }
    let (project, _) = pasted("둘 중 하나 스페셜 저지", "1 초|128 MB", "A나 B를 출력한다.", "1");
    project.save("p/mine.py", "print(input().split()[1])");
    project.save("p/brute.py", "print(max(input().split()))");
    for command in ["./p", "run|./p", "stress|./p"] {
        project.assert_run(command, 1, &["WA? p/example-1", "several answers", "ask ./p\n"]);
    }

    let files = "# ==== gen.py ====\nfrom random import *\nprint(randint(1, 9), randint(1, 9))\n\
        # ==== plain.py ====\nprint(input().split()[0])\n# ==== fast.py ====\nprint(input()[0])\n";
    project.save("reply", format!("{files}# ==== end ====\n"));
    project.assert_run("ask|./p|--reply|reply", 1, &["check.py is required", "lacks check.py"]);

    let words = "import sys\ngiven, got, _ = (open(path).read().split() for path in sys.argv[1:])";
    project.save("p/check.py", format!("{words}\nsys.exit(len(got) != 1 or got[0] not in given)"));
    project.assert_run("./p", 0, &["AC  p/example-1"]);
    project.assert_run("./p|--cmd|echo 2", 1, &["WA  p/example-1"]);
}

#[test]
fn a_functions_page_has_no_terms() {
    let page = "문제 설명\n셉니다.\n제한사항\n시간 제한: 1초\n입출력 예\nn|result\n1|2\n";
    assert!(!Project::new().paste("./p", page).stdout.contains("terms:"));
}
