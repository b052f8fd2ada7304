//! From a pasted page to the hidden test that fails.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::can_judge;

const UNREAD: &str = "한 마을에 닿는 길은 많아야 다섯 개입니다.";
const RIGHT: &str =
    "def solution(n, roads): return max(sum(v in road for road in roads) for v in (1, 2))";

fn page(last_limit: &str) -> String {
    format!(
        "문제 설명\n마을과 길은 트리를 이룹니다. 1번과 2번 마을 중 길이 더 많이 닿는 쪽의 길 수를 구하세요.\n제한사항\n2 ≤ n ≤ 3,000\n\
        roads의 길이 = n - 1\nroads의 원소는 [a, b] 꼴입니다.\n1 ≤ a < b ≤ n\n{last_limit}\n입출력 예\nn|roads|result\n\
        3|[[1, 2], [1, 3]]|2\n4|[[1, 2], [1, 3], [3, 4]]|2\n입출력 예 설명\n입출력 예 #1\n그림과 같습니다.\n"
    )
}

fn pasted(page: &str) -> (Project, Run) {
    let project = Project::new();
    let run = project.paste("./roads", page);
    assert_eq!(run.status, Some(0), "{run:?}");
    project.save("roads/brute.py", RIGHT);
    project
        .save("roads/mine.py", "def solution(n, roads): return sum(1 in road for road in roads)");
    (project, run)
}

#[test]
fn a_page_gives_its_examples_its_limits_and_a_generator() {
    let (project, run) = pasted(&page(""));
    for said in [
        "solution(3, [[1,2],[1,3]]) -> 2",
        "2 ≤ n ≤ 3,000",
        "roads connects all n nodes",
        "wrote roads/gen.py",
    ] {
        assert!(run.stdout.contains(said), "{run:?}");
    }
    assert_eq!(project.run(&["template", "./roads", "gen"]).stdout, project.saved("roads/gen.py"));
    if !can_judge("py") {
        return;
    }
    project.assert_run("./roads", 0, &["2 passed"]);
    project.assert_run("stress|./roads", 1, &["WA? roads", "allows it:\n    solution(3, "]);
    let full = project.run(&["gen", "./roads", "full"]).stdout;
    assert!(full.starts_with("3000\n") && full.matches('[').count() == 3000);
}

#[test]
fn verdicts_are_doubtful_until_every_unread_line_is_deleted() {
    if !can_judge("py") {
        return;
    }
    let (project, _) = pasted(&page(UNREAD));
    let against = format!("    check it against: {UNREAD}\n");
    project.assert_run("stress|./roads", 1, &["WA? roads", &against, "ask ./roads"]);
    project.save("roads/mine.py", RIGHT);
    let delete = |line: &str| {
        let mended = project.saved("roads/gen.py").replace(&format!("# UNREAD: {line}"), "# ");
        project.save("roads/gen.py", mended);
    };
    delete(UNREAD);
    project.assert_run("stress|./roads|--rounds|20", 0, &["AC? roads", "whatever else the page"]);
    delete("whatever");
    project.assert_run("stress|./roads|--rounds|20", 0, &["AC  roads"]);
}

#[test]
fn a_verdict_depends_on_the_generators_file_alone_and_shows_three_of_its_lines() {
    if !can_judge("py") {
        return;
    }
    let (project, _) = pasted(&page(UNREAD));
    let prints = "print(3)\nprint([[1, 2], [2, 3]])\n";
    project.save("roads/gen.py", format!("# GUESS: it is a star\n{prints}"));
    let said = ["WA  roads on this input:", "it may break a guess: it is a star\n"];
    assert!(!project.assert_run("stress|./roads", 1, &said).stdout.contains(UNREAD));

    let unread = ["one", "two", "three", "four"].map(|word| format!("# UNREAD: {word}\n"));
    project.save("roads/gen.py", unread.concat() + prints);
    let run = project.assert_run("stress|./roads", 1, &["WA? roads", "against: three\n"]);
    assert_eq!(run.stdout.matches("check it against").count(), 3, "{run:?}");
    project.save("roads/mine.py", RIGHT);
    let run = project.assert_run("stress|./roads|--rounds|1", 0, &["AC? roads", "tried: three\n"]);
    assert!(!run.stdout.contains("four"), "{run:?}");
}

#[test]
fn on_a_doubtful_draft_an_input_that_the_reference_cannot_answer_is_skipped() {
    if !can_judge("py") {
        return;
    }
    let (project, _) = pasted(&page(UNREAD));
    let crashing = format!("{RIGHT} // (n < 6)");
    project.save("roads/brute.py", &crashing);
    project.save("roads/mine.py", &crashing);
    project.assert_run("stress|./roads|--rounds|20", 0, &["AC? roads 20 rounds"]);
    project.save("roads/gen.py", project.saved("roads/gen.py").replace("# UNREAD:", "# GUESS:"));
    project.assert_run("stress|./roads|--rounds|20", 0, &["AC  roads 20 rounds"]);
}

#[test]
fn a_draft_whose_inputs_the_reference_all_refuses_shows_nothing() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save_case("p/a.args", "0", "0");
    project.save("p/gen.py", "# UNREAD: all\nimport random\nprint(random.randint(1, 9))");
    project.save("p/brute.py", "def solution(n): return [0][n]");
    project.save("p/mine.py", "def solution(n): return 0");
    let said = ["the reference failed on", "check the generator against the page", "IndexError"];
    project.assert_run("stress|./p|--rounds|1", 2, &said);
}

#[test]
fn a_counterexample_shrinks_towards_what_the_examples_show() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    let limits = "1 ≤ A의 길이, B의 길이 ≤ 5\n1 ≤ A의 원소, B의 원소 ≤ 9";
    let table = "A|B|result\n[2, 1]|[1, 1]|2";
    project.paste("./p", &format!("문제 설명\n셉니다.\n제한사항\n{limits}\n입출력 예\n{table}\n"));
    project.save("p/brute.py", "def solution(A, B): return len(A)");
    project.save("p/mine.py", "def solution(A, B): return min(2, len(A))");
    project.assert_run("stress|./p", 1, &["solution([1,1,1], [1,1,1])"]);
}

const OF_STDIN: &str = "시간 제한|메모리 제한\n0.1 초 (추가 시간 없음)|128 MB\n문제\n가장 큰 수를 찾는다.\n입력\n\
    첫째 줄에 수의 개수 N이 주어진다. (1 ≤ N ≤ 100) 둘째 줄에 N개의 수가 주어진다. 이 수는 절댓값이 50 이하인 정수이다.\n\
    출력\n그 수를 출력한다.\n예제 입력 1 복사\n3\n4 9 4\n예제 출력 1 복사\n9\n비슷한 문제\n다른 문제\n";

#[test]
fn a_stdin_page_leads_to_the_failing_input() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    assert_eq!(project.paste("./p", OF_STDIN).stdout.matches("UNREAD").count(), 1);
    assert_eq!(project.saved("p/example-1.out"), "9\n");
    project.save("p/brute.py", "input()\nprint(max(map(int, input().split())))");
    project.save("p/mine.py", "input()\nprint(max(0, *map(int, input().split())))");
    project.assert_run("stress|./p", 1, &["WA? p", "allows it:\n1\n-1\n"]);
}

#[test]
fn a_cut_example_is_no_case() {
    let project = Project::new();
    let page = "[입력]\n첫 줄에 테스트 케이스의 수 T가 주어진다.\n[출력]\n답을 출력한다.\n입력\n2\n5\n…\nsample_input.txt\n출력\n#1 5\n…\nsample_output.txt\n";
    assert!(project.paste("./p", page).stdout.contains("sample_input.txt and sample_output.txt"));
    assert!(
        project.home.join("p/statement.txt").exists()
            && !project.home.join("p/example-1.in").exists()
    );
}

#[test]
fn a_generator_of_the_users_own_is_kept() {
    let (project, _) = pasted(&page(""));
    project.save("roads/gen.py", "mine");
    assert!(project.paste("./roads", &page(UNREAD)).stdout.contains("its generator is kept"));
    assert_eq!(project.saved("roads/gen.py"), "mine");
}

#[test]
fn a_draft_is_never_taken_for_the_solution() {
    let project = Project::new();
    project.paste("./roads", &page(""));
    project.assert_run("./roads", 2, &["has no solver"]);
}

#[test]
fn a_page_that_cannot_be_read_stores_nothing() {
    let project = Project::new();
    let run = project.paste("./roads", &page("").replace('|', " "));
    assert!(run.status == Some(2) && run.stderr.contains("must have tabs"), "{run:?}");
    assert!(!project.home.join("roads").exists());
}

#[test]
fn a_draft_says_that_it_needs_python() {
    let (project, _) = pasted(&page(""));
    let run = Run::of(project.script().env("PYTHON", "no-such-python").args(["gen", "./roads"]));
    assert!(run.status == Some(2) && run.stderr.contains("needs python3"), "{run:?}");
}
