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
    project.assert_run("stress|./roads", 1, &["WA  roads on this input:\n    solution(3, "]);
    let full = project.run(&["gen", "./roads", "full"]).stdout;
    assert!(full.starts_with("3000\n") && full.matches('[').count() == 3000);
}

#[test]
fn an_unread_line_marks_the_verdicts_until_it_is_deleted() {
    if !can_judge("py") {
        return;
    }
    let (project, _) = pasted(&page(UNREAD));
    let against = format!("    check it against: {UNREAD}\n");
    project.assert_run(
        "stress|./roads",
        1,
        &["WA? roads on this input, if the statement allows it:", &against],
    );
    project.save("roads/mine.py", RIGHT);
    project.assert_run(
        "stress|./roads|--rounds|20",
        0,
        &["AC? roads", UNREAD, "delete its UNREAD lines"],
    );
    let mended = project.saved("roads/gen.py").replace(&format!("# UNREAD: {UNREAD}\n"), "");
    project.save("roads/gen.py", mended);
    project.assert_run("stress|./roads|--rounds|20", 0, &["AC  roads"]);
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
