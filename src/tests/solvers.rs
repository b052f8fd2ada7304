//! What the solvers promise beyond the statements, and so beyond `testdata`.

use std::fs::File;
use std::io::Write;

use crate::binaries::{cases, feed, limited, solve, solver, Run, PROBLEMS};

/// `/` separates lines.
#[track_caller]
fn assert_answer(problem: &str, input: &str, answer: &str) {
    let stdout = answer.replace(" / ", "\n") + "\n";
    let expected = Run { status: Some(0), stdout, stderr: String::new() };
    assert_eq!(solve(problem, input.replace(" / ", "\n")), expected);
}

#[test]
fn every_ordinary_form_of_a_case_gives_its_answer() {
    for problem in PROBLEMS {
        for (input, answer) in cases(problem) {
            for form in [
                input.trim_end().to_string(),
                format!("\u{feff}{}", input.replace('\n', "\r\n")),
                format!("\n {}", input.replace(' ', "\t  ").replace('\n', " \t\r\n\n\t")),
            ] {
                let run = solve(problem, &form);
                assert_eq!((run.status, &run.stdout), (Some(0), &answer), "{form:?}");
            }
        }
    }
}

#[test]
fn whatever_has_one_clear_answer_is_answered() {
    assert_answer("emails", "0", "0");
    assert_answer("emails", "5 / A@b.com / a1@b.com / a b@c.com / a@b.com x / 가@b.com", "0");
    assert_answer("emails", &format!("1 / {}@{}.org", "a.".repeat(9000), "b".repeat(999)), "1");
    assert_answer("emails", "4 / a{@b.com / a@b~.com / a@b.com{ / a_b@c.com", "0");
    assert_answer("marbles", "1 / *", "1");
    assert_answer("marbles", "3 / *## / *## / <##", "2");
    assert_answer("marbles", "3 / >># / ><# / <##", "3");
    assert_answer("marbles", "2 / ** / *#", "1");
    assert_answer("matching", "2 1 / A a 26 / B a 3 / a BA 2", "A_ / B_a");
    assert_answer("matching", "1 2 / A ba 1 / a A 1 / b A 1", "A_b");
    assert_answer("printer", "01 / 001 0000000000007 +5", "1");
    let equal_times = "200 0 10A0001 1 A000 / 300 0 10A0001 0 / 200 0 10A0001 1 A000";
    let towed = "200 9 11A0001 0 / 200 10 11A0001 1 A000 / 300 11 10A0001 -15";
    assert_answer(
        "parking",
        &format!("1 100 / 7 / 100 1 1 10 / {equal_times} / {towed}"),
        "#1 100",
    );
}

#[test]
fn a_run_of_arrows_of_any_length_ends_on_the_right_cell() {
    for arrows in 1..100 {
        let pad = "#".repeat(99 - arrows);
        let rightward = [">".repeat(arrows) + "*" + &pad, "#".repeat(arrows) + "*" + &pad];
        let leftward = rightward.clone().map(|row| row.replace('>', "<").chars().rev().collect());
        for [slide, stop] in [rightward, leftward] {
            let rest = format!(" / {}", "#".repeat(100)).repeat(98);
            assert_answer(
                "marbles",
                &format!("100 / {slide} / {stop}{rest}"),
                &pad.len().to_string(),
            );
        }
    }
}

#[test]
fn an_endless_line_is_refused_in_one_short_line() {
    for problem in PROBLEMS {
        let endless = solver(problem).stdin(File::open("/dev/zero").unwrap()).output().unwrap();
        let run = Run::from(endless);
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        let start = format!("{problem}: line 1: length: expected at most 64 KiB, found ");
        assert!(run.stderr.starts_with(&start) && run.stderr.len() < 200, "{run:?}");
    }
}

#[test]
fn the_example_in_each_help_is_right() {
    for problem in PROBLEMS {
        let help = feed(solver(problem).arg("--help"), "");
        assert_eq!(help.status, Some(0));
        let (_, example) = help.stdout.split_once("Example input:\n").unwrap();
        let (input, answer) = example.split_once("Example output:\n").unwrap();
        assert_eq!(solve(problem, input).stdout, answer.replace("  ", ""));
    }
}

#[test]
fn an_unknown_argument_gives_status_2_and_is_escaped() {
    for problem in PROBLEMS {
        let run = feed(solver(problem).arg("in\x1b.txt"), "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains(r#"unknown argument "in\u{1b}.txt""#), "{run:?}");
    }
}

#[test]
fn a_closed_stdout_ends_a_solver_quietly() {
    let mut child = solver("emails").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"0\n").unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let run = feed(solver("emails").stdout(File::create("/dev/full").unwrap()), "0\n");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.starts_with("emails: cannot write the answer: "), "{run:?}");
}

/// macOS does not enforce this limit.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "a debug build takes 20 s to fill the memory"]
fn running_out_of_memory_is_one_line_and_status_1() {
    let lines = |count, line: fn(u32) -> String| (1..=count).map(line).collect::<String>();
    let script =
        |count: u32, line| format!("1 100\n{}\n100 1 1 1\n{}", count + 1, lines(count, line));
    let plate = |n| format!("200 {n} {:02}A{:04} 1 A000\n", n / 10_000, n % 10_000);
    for (problem, flag, input) in [
        ("parking", None, script(600_000, |n| format!("200 {n} 10A0001 1 A000\n"))),
        ("parking", None, script(600_000, plate)),
        ("parking", Some("--answer"), script(600_000, |n| format!("300 {n} 10A0001\n"))),
        ("printer", None, format!("2000000\n{}", lines(2_000_000, |n| format!("{n} {n} 9999\n")))),
    ] {
        let run = feed(limited(problem, "-v 20000").args(flag), input);
        let stderr = format!("{problem}: out of memory\n");
        assert_eq!(run, Run { status: Some(1), stdout: String::new(), stderr });
    }
}

#[test]
fn a_late_refusal_follows_no_output() {
    let requests = (1..=50_000).map(|id| format!("{id} {id} 1\n")).collect::<Vec<_>>().concat();
    let run = solve("printer", format!("50000\n{requests}x\n"));
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
}

#[test]
fn parking_explains_only_the_first_mismatch_of_each_case() {
    let case = "3\n100 2 2 500\n200 1 10A0001 1 B000\n400 2 0001 0\n";
    let run = solve("parking", format!("2 100\n{case}{case}"));
    let said = r#"enter "200 1 10A0001": the script says "1 B000", the lot says "1 A000""#;
    let stderr = format!("parking: line 4: case 1: {said}\nparking: line 8: case 2: {said}\n");
    assert_eq!(run, Run { status: Some(0), stdout: "#1 0\n#2 0\n".into(), stderr });
}

#[test]
fn parking_prints_the_cases_that_it_finished_before_a_refusal() {
    let script = "2 100\n1\n100 2 2 500\n3\n100 2 2 500\n300 1 10A0001 7\nx\n";
    let scored = solve("parking", script);
    assert_eq!((scored.status, scored.stdout.as_str()), (Some(1), "#1 100\n"));
    assert_eq!(scored.stderr.lines().count(), 1);
    assert_eq!(feed(solver("parking").arg("--answer"), script).stdout, "2 100\n1\n100 2 2 500\n");
}

#[test]
fn parking_fills_in_absent_answers_and_corrects_wrong_ones() {
    let answer = |script: &str| feed(solver("parking").arg("--answer"), script).stdout;
    for (script, scores) in cases("parking") {
        let words = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
        let bare = script.lines().map(words).map(|words| match words[0].as_str() {
            "200" | "300" | "400" => words[..words.len().min(3)].join("\t"),
            _ => words.join(" "),
        });
        let filled = answer(&bare.collect::<Vec<_>>().join("\n"));
        assert_eq!(answer(&script), filled);
        assert_eq!(
            filled.lines().map(words).eq(script.lines().map(words)),
            !scores.contains(" 0\n")
        );
    }
}
