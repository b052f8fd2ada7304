//! `ask`, with a scripted command as the assistant.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, edited};

const PAGE: &str =
    "문제 설명\n가장 큰 수를 구하세요.\n제한사항\n1 ≤ a의 길이 ≤ 2,000\n-9 ≤ a의 원소 ≤ 9\n\
    입출력 예\na|result\n[1, 3, 2]|3\n[5]|5\n";
const GEN: &str =
    "from random import *\nn = randint(1, 2000)\nprint([randint(-9, 9) for _ in range(n)])";
const PLAIN: &str = "def solution(a):\n    return sorted(a)[-1]";
const FAST: &str = "def solution(a):\n    return max(a)";
const WRONG: &str = "def solution(a):\n    return max(0, *a)";
const CHECK: &str = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())";

fn reply() -> String {
    format!(
        "```python\n# ==== gen.py ====\n{GEN}\n# ==== plain.py ====\n{PLAIN}\n\
        # ==== fast.py ====\n{FAST}\n# ==== end ====\n```\n"
    )
}

fn with_checker(checker: &str) -> String {
    edited(&reply(), "# ==== end", &format!("# ==== check.py ====\n{checker}\n# ==== end"))
}

fn pasted() -> Option<Project> {
    let project = can_judge("py").then(Project::new)?;
    project.paste("./p", PAGE);
    Some(project)
}

fn folder(project: &Project) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(project.home.join("p")).unwrap().map(Result::unwrap);
    entries
        .map(|one| (one.file_name().into_string().unwrap(), fs::read(one.path()).unwrap()))
        .collect()
}

/// Checks that the reply is sent back with each of `said`, and that the folder stays as it was.
#[track_caller]
fn assert_sent_back(project: &Project, reply: &str, said: &[&str]) -> Run {
    let before = folder(project);
    project.save("reply", reply);
    let run = project.assert_run("ask|./p|--reply|reply", 1, &[]);
    let (request, reason) = run.stdout.split_once("What the judge says").unwrap();
    assert!(request.contains("가장 큰 수") && !reason.contains("tmp/"), "{run:?}");
    assert!(said.iter().all(|part| reason.contains(part)), "{said:?} in {reason}");
    assert_eq!(folder(project), before);
    run
}

#[test]
fn a_right_reply_leads_to_the_failing_input() {
    let Some(project) = pasted() else { return };
    project.save("p/mine.py", WRONG);
    project.assert_run("stress|./p|--rounds|3", 0, &["RAN", " ask ./p\n1 passed"]);
    project.save("reply", reply());
    project.assert_run("ask|./p|--reply|reply", 0, &["2 stored cases", "wrote p/brute.py"]);
    assert!(project.saved("p/brute.py").starts_with("# Written by an AI assistant"));
    assert!(project.saved("p/brute.py").contains(FAST) && project.saved("p/gen.py").contains(GEN));
    let source = "p/brute.py (written by an assistant)";
    project.assert_run("stress|./p", 1, &["WA  p on this input:\n    solution([-1])", source]);
    project.assert_run("run|./p", 1, &["expected -1", source]);

    let stored = folder(&project);
    project.paste("./p", PAGE);
    assert_eq!(folder(&project), stored);
    fs::remove_file(project.home.join("p/mine.py")).unwrap();
    fs::remove_file(project.home.join("p/gen.py")).unwrap();
    project.assert_run("./p", 2, &["has no solver"]);
}

#[test]
fn the_request_has_the_page_and_the_cases_and_never_the_solution() {
    let Some(project) = pasted() else { return };
    let page = format!("{PAGE}내 풀이\n{WRONG}\nsolution.py\ndef solution(a): return a[0]\n");
    project.save("p/statement.txt", page.replace('|', "\t"));
    project.save("p/mine.py", format!("'''\n가장 큰 수를 구하세요.\n'''\n{WRONG}"));
    let mut ask = project.script();
    let mut child = ask
        .args(["ask", "./p"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It ends though stdin stays open.
    let _stdin = child.stdin.take();
    let run = Run::from(child.wait_with_output().unwrap());
    assert!(run.status == Some(0) && run.stderr.contains("ask ./p --reply -"), "{run:?}");
    for part in
        ["가장 큰 수를 구하세요.", "`solution(a)`", "[1,3,2]\n--- Its right output ---\n3\n"]
    {
        assert!(run.stdout.contains(part), "{part} in {run:?}");
    }
    assert!(!run.stdout.contains("max(0") && !run.stdout.contains("a[0]"), "{run:?}");
}

#[test]
fn the_request_has_the_tolerance_and_the_number_of_unnamed_parameters() {
    if can_judge("py") {
        let project = Project::new();
        project.save("p/statement.txt", "Divide the two numbers.");
        project.save_case("p/a.args", "1\n4\n", "0.25\n");
        project.save("p/options", "--tolerance 0.001");
        project.assert_run("ask|./p", 0, &["2 parameters", "1e-3"]);
    }
}

#[test]
fn what_cannot_be_asked_about_is_refused() {
    let project = Project::new();
    project.assert_nothing_judged(&["ask", "printer"], "has its generator and its reference");
    project.save_case("p/1.in", "1\n", "1\n");
    project.assert_nothing_judged(&["ask", "./p"], "has no page");
    project.save("q/statement.txt", "Print the number.");
    project.assert_nothing_judged(&["ask", "./q"], "has no case");
    if can_judge("py") {
        project.save("p/statement.txt", "Print the number.");
        let both = ["ask", "./p", "--reply", "-", "--assistant", "cat"];
        project.assert_nothing_judged(&both, "exclude each other");
    }
}

#[test]
fn a_wrong_solution_is_sent_back() {
    let Some(project) = pasted() else { return };
    let beyond_the_examples = ["solution([-1])", "expected -1", "got      0", "from plain.py"];
    assert_sent_back(&project, &edited(&reply(), FAST, WRONG), &beyond_the_examples);
    for (old, new, said) in [
        ("max(a)", "a[0]", &["fast.py fails a stored case", "solution([1,3,2])"][..]),
        ("sorted(a)[-1]", "a[0]", &["plain.py fails p/example-1", "expected 3"]),
        ("sorted(a)[-1]", "sorted(a)[-1] + 0 // a[0]", &["plain.py fails", "ZeroDivisionError"]),
        (FAST, "print(3)", &["fast.py has no fitting solution function"]),
    ] {
        let run = assert_sent_back(&project, &edited(&reply(), old, new), said);
        assert!(run.stdout.contains(new) && !run.stderr.contains(new), "{run:?}");
    }
}

#[test]
fn plain_may_crash_on_a_large_input_and_fast_may_not() {
    let Some(project) = pasted() else { return };
    let tiny = edited(&reply(), "return sorted", "assert len(a) < 700\n    return sorted");
    let crashing = edited(&tiny, "max(a)", "max(a) + 0 // (len(a) < 700)");
    assert_sent_back(&project, &crashing, &["fast.py fails on an input", "ZeroDivisionError"]);
    project.save("reply", tiny);
    project.assert_run("ask|./p|--reply|reply", 0, &["wrote p/brute.py"]);
}

#[test]
#[ignore = "a long search"]
fn a_crash_at_full_size_is_sent_back() {
    let Some(project) = pasted() else { return };
    let crashing = edited(&reply(), "max(a)", "max(a) + ([0] * 2000)[len(a)]");
    assert_sent_back(&project, &crashing, &["RE  p", "2,000 numbers", "IndexError"]);
}

#[test]
fn nothing_runs_of_a_reply_that_imports_what_it_should_not() {
    let Some(project) = pasted() else { return };
    let trace = format!("open({:?}, 'w')", project.home.join("ran"));
    for (line, said) in [
        ("import math, os.path", "plain.py imports os.path"),
        ("def f():\n    from subprocess import run", "plain.py imports subprocess"),
        ("from . import gen", "plain.py imports ."),
        ("__import__('socket')", "through __import__"),
        ("if", "plain.py is not valid Python"),
    ] {
        let text = edited(&reply(), PLAIN, &format!("{line}\n{PLAIN}"));
        assert_sent_back(&project, &edited(&text, FAST, &format!("{trace}\n{FAST}")), &[said]);
    }
    assert_sent_back(&project, &reply()[..100], &["cut off"]);
    assert!(!project.home.join("ran").exists());
}

#[test]
fn a_generator_that_shows_nothing_is_sent_back() {
    let Some(project) = pasted() else { return };
    for (old, new, said) in [
        ("n = ", "n = m + ", "NameError"),
        ("print(", "print(n)\nprint(", "it printed 2 arguments, not 1"),
        (GEN, "print([1, 2])", "the same input"),
        ("print([", "print([9] + [", "the same answer"),
        ("print(", "assert n < 700\nprint(", "whenever its sizes are at their limits"),
    ] {
        assert_sent_back(&project, &edited(&reply(), old, new), &[said]);
    }
}

#[test]
#[ignore = "waits for time limits"]
fn a_file_that_hangs_is_sent_back_and_a_slow_reference_is_not() {
    let Some(mut project) = pasted() else { return };
    project.limit_scale = 0.3;
    assert_sent_back(&project, &edited(&reply(), "print(", "while n: pass\nprint("), &["hangs"]);
    let hanging = |when| format!("while {when}: pass\n    return ");
    let fast = edited(&reply(), "return max", &(hanging("0 in a") + "max"));
    assert_sent_back(&project, &fast, &["TLE", "solution([0])"]);
    let plain = edited(&reply(), "return sorted", &(hanging("a") + "sorted"));
    assert_sent_back(&project, &plain, &["plain.py is too slow"]);
    let slow = edited(&reply(), "return max", &(hanging("len(a) > 900") + "max"));
    project.save("reply", edited(&slow, "return sorted", "assert len(a) < 700\n    return sorted"));
    project.assert_run("ask|./p|--reply|reply", 0, &["its reference is slow at size"]);
}

#[test]
fn a_broken_checker_is_sent_back() {
    let Some(project) = pasted() else { return };
    for (checker, said) in [
        ("pass", "check.py accepts even"),
        ("import sys\nint(open(sys.argv[2]).read())", "check.py accepts even `987654321`"),
        (
            "import sys\nsys.exit(1)",
            "check.py refuses the expected answer `3`\nthe input was:\n[1,3,2]",
        ),
        ("import sys\nsys.argv[4]", "IndexError"),
    ] {
        assert_sent_back(&project, &with_checker(checker), &[said]);
    }
}

#[test]
fn only_unedited_files_of_the_judges_are_replaced() {
    let Some(project) = pasted() else { return };
    project.save("reply", with_checker(CHECK));
    project.assert_run("ask|./p|--reply|reply", 0, &["wrote p/gen.py", "wrote p/check.py"]);
    let generator = project.saved("p/gen.py").replace("2000", "20");
    project.save("p/gen.py", &generator);
    project.save("p/brute.cpp", "mine");
    project.assert_run("ask|./p", 0, &["p/gen.py may hold your work, so it stays"]);
    project.save("reply", reply());
    let said = ["kept your p/gen.py", "kept your p/brute.cpp", "deleted p/check.py"];
    project.assert_run("ask|./p|--reply|reply", 0, &said);
    assert!(project.saved("p/gen.py") == generator && !folder(&project).contains_key("check.py"));
}

/// Keeps its Nth request as `request-N`, and prints `reply-N`.
const ASSISTANT: &str = "echo >>calls; n=$(($(wc -l <calls))); tee request-$n; cat reply-$n";

#[test]
fn a_command_is_asked_again_with_the_reason() {
    let Some(project) = pasted() else { return };
    project.save("reply-1", edited(&reply(), FAST, WRONG));
    project.save("reply-2", format!("I assumed integers.\n{}", reply()));
    let run = project.assert_run(
        &format!("ask|./p|--assistant|{ASSISTANT}"),
        0,
        &["I assumed integers."],
    );
    assert!(!run.stderr.contains("max(") && !run.stderr.contains("Python 3.8"), "{run:?}");
    let [first, second] = ["request-1", "request-2"].map(|name| project.saved(name));
    assert!(
        second.starts_with(&first) && second.contains(WRONG) && second.contains("solution([-1])")
    );
    assert_sent_back(&project, &second, &["no file"]);
}

#[test]
fn a_command_gets_three_tries_unless_it_fails_or_has_a_question() {
    let Some(project) = pasted() else { return };
    let before = folder(&project);
    for (command, status, said, calls) in [
        ("printf '# ==== gen.py ====\\nprint('", 1, "cut off", 3),
        ("echo Which picture is it?", 1, "Which picture is it?", 1),
        ("echo Not logged in; exit 3", 2, "exit status 3\nNot logged in", 1),
        ("cat", 2, "gave no reply", 1),
    ] {
        project.save("calls", "");
        project.assert_run(
            &format!("ask|./p|--assistant|echo >>calls; {command}"),
            status,
            &[said],
        );
        assert_eq!((project.saved("calls").len(), folder(&project)), (calls, before.clone()));
    }
}

#[test]
fn an_interrupt_ends_the_assistant_and_stores_nothing() {
    let Some(project) = pasted() else { return };
    let before = folder(&project);
    let steps = r#"mkfifo started
        "$0" ask ./p --assistant 'echo $$ >started; exec sleep 600' & read -r assistant <started
        kill $!; wait $!; echo $?; kill -0 "$assistant""#;
    let run =
        Run::of(project.command("bash").args(["-c", steps]).arg(project.root.join("run_tests.sh")));
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), "143\n"), "{run:?}");
    assert_eq!(folder(&project), before);
    project.assert_tidy();
}
