//! `gen`, `stress` and `bench`, on programs with planted mistakes.

use crate::binaries::{solve, PROBLEMS};
use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, solution};

/// Stresses a wrong program, and gives the input that is shown and saved.
#[track_caller]
fn counterexample(problem: &str, stub: &str, verdict: &str) -> String {
    let project = Project::new();
    let stub = stub.replace("OURS", &format!("\"$CARGO_TARGET_DIR/release/{problem}\""));
    let arguments = ["stress", problem, "--cmd", &stub, "--time-limit", "1", "--save", "found"];
    let run = project.run(&arguments);
    assert_eq!(run.status, Some(1), "{run:?}");
    let input = project.read(&format!("{problem}/found.in"));
    assert!(run.stdout.starts_with(&format!("{verdict:3} {problem} on this input:\n{input}")));
    assert_eq!(project.run(&[&format!("{problem}/found")]).status, Some(0));
    project.assert_nothing_judged(&arguments, "already has a case");

    assert!(project.rerun(&run).stdout.contains(&input));
    input
}

#[test]
fn an_empty_name_shrinks_to_one_address() {
    let input = counterexample("emails", r"grep -cE '^[a-z.]*@[a-z]+\.(com|net|org)$'; true", "WA");
    assert_eq!(input, "1\n@a.com\n");
}

#[test]
fn ignoring_the_last_row_shrinks_to_two_stars() {
    let input = counterexample("marbles", "sed '$s/[*]/#/g' | OURS", "WA");
    assert!(input.starts_with("5\n") && input.matches('*').count() == 2, "{input}");
}

#[test]
fn printing_in_request_order_shrinks_to_three_documents() {
    let input = counterexample("printer", "awk 'NR > 1 { printf \"%s \", $1 }'", "WA");
    assert!(input.starts_with("3\n"), "{input}");
}

#[test]
fn a_wrong_fee_for_towing_shrinks_to_two_calls() {
    let input = counterexample("parking", "awk '$1 == 300 && $4 < -1 { $4-- } 1' | OURS", "WA");
    assert!(input.starts_with("1 100\n3\n"), "{input}");
}

#[test]
fn printing_the_mark_without_looking_is_caught() {
    let stub = "awk 'NR == 1 { for (n = 1; n <= $1; n++) print \"#\" n, $2 }'";
    assert!(counterexample("parking", stub, "WA").lines().count() <= 5);
}

#[test]
#[ignore = "a long search"]
fn crashes_and_hangs_are_shrunk_too() {
    let crash = "tee input | OURS; [ $(wc -l <input) -le 4 ]";
    assert!(counterexample("matching", crash, "RE").lines().count() == 5);
    let hang = "tee input | OURS; [ $(wc -w <input) -le 2 ] || sleep 60";
    assert_eq!(counterexample("permutation", hang, "TLE"), "0 1\n1\n");
}

#[test]
#[ignore = "a long search"]
fn a_rare_large_round_is_found_and_its_seed_alone_repeats_it() {
    let stub =
        r"exec awk '/^[a-z.]+@[a-z]+\.(com|net|org)$/ { n++ } END { print n + 0; exit (NR > 40) }'";
    let input = counterexample("emails", stub, "RE");
    assert!(input.starts_with("40\n"), "{input}");
}

#[test]
#[ignore = "the matrix of languages"]
fn a_file_is_stressed_in_one_process_and_its_failure_confirmed_in_another() {
    let project = Project::new();
    for extension in extensions("py java cpp js") {
        let file = format!("a.{extension}");
        let right = solution("printer", extension);
        project.save(&file, edited(&right, "<= now", "<= now - now % 2"));
        let run = project.run(&["stress", "printer", &file]);
        let call = run.stdout.lines().nth(1).unwrap();
        assert!(call.starts_with("    solution([[1,") && call.matches('[').count() <= 6, "{run:?}");
    }
    if can_judge("py") {
        let right = solution("printer", "py");
        project.save(
            "a.py",
            format!("import os\nprint(os.getpid(), file=open(os.environ['TRACES'] + '/pids', 'a'))\n{right}"),
        );
        project.run(&["stress", "printer", "a.py", "--rounds", "30"]);
        let pids = std::fs::read_to_string(project.home.join("pids")).unwrap();
        // Rounds 1, 4 and 16 run alone.
        let host = pids.lines().last().unwrap();
        assert_eq!(pids.lines().filter(|pid| *pid == host).count(), 27, "{pids}");

        // This one is right, but only once in a process.
        project.save(
            "a.py",
            edited(&right, "return answer", "del __import__('os').EX_OK\n    return answer"),
        );
        let run = project.run(&["stress", "printer", "a.py", "--rounds", "12"]);
        assert!(run.stdout.starts_with("AC  printer 12 rounds\n"), "{run:?}");
        assert!(run.stderr.contains("a process for each round"), "{run:?}");
    }
}

#[test]
fn gen_prints_a_valid_input_that_depends_only_on_the_seed() {
    let project = Project::new();
    for problem in PROBLEMS {
        let [first, again, other] =
            ["7", "7", "8"].map(|seed| project.run(&["gen", problem, "--seed", seed]).stdout);
        assert!(first == again && first != other);
        let run = solve(problem, first);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn the_full_size_lot_gets_full_and_takes_the_most_calls() {
    let script = Project::new().run(&["gen", "parking", "lot"]).stdout;
    let calls = |code| script.lines().filter(|line| line.starts_with(code)).count();
    assert_eq!(["200 ", "300 ", "400 "].map(calls), [70_000, 40_000, 50_000]);
    assert!(script.contains(" 1 Z999\n"));
    assert!(script.lines().any(|line| line.starts_with("200 ") && line.ends_with(" 0")));
}

#[test]
fn the_swea_script_is_as_large_as_the_sites_own() {
    let script = Project::new().run(&["gen", "parking", "swea"]).stdout;
    assert!(script.starts_with("25 100\n") && (9_500_000..11_000_000).contains(&script.len()));
    let last_time = script.lines().last().unwrap().split(' ').nth(1).unwrap();
    assert!((1_400_000..1_480_000).contains(&last_time.parse::<u32>().unwrap()));
    assert!(script.rsplit_once("\n100 ").unwrap().1.starts_with("3 "));
}

#[test]
fn bench_times_only_right_answers() {
    let project = Project::new();
    let run = project.run(&["bench", "permutation", "--cmd", "echo 9876543210"]);
    assert_eq!(run.status, Some(1));
    let lines: Vec<_> = run.stdout.lines().collect();
    let row: Vec<_> = lines[1].split_whitespace().collect();
    assert_eq!((&row[..2], row.len()), (&["permutation/full-last", "28"][..], 7));
    assert_eq!(lines[2], "WA  permutation/full-ten-digits");
}

#[test]
fn one_towing_limit_holds_as_many_enters_as_the_statement_allows() {
    let script = Project::new().run(&["gen", "parking", "piles"]).stdout;
    let in_time = |line: &&str| line.split(' ').nth(1).unwrap().parse::<u32>().unwrap() <= 100_000;
    let counts = script.split("\n100 ").skip(1).map(|case| {
        let enters = case.lines().filter(|line| line.starts_with("200 ")).filter(in_time);
        (enters.clone().count(), enters.filter(|line| !line.ends_with(" 0")).count())
    });
    assert_eq!(counts.collect::<Vec<_>>(), [(63_000, 63_000), (70_000, 56_000), (70_000, 4)]);
}
