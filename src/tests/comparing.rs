//! Numbers by value, tolerances and checkers.

use crate::project::Project;
use crate::sources::{can_judge, extensions};

/// Each row is the expected answer, the given one, and whether that is right.
fn assert_answers(extension: &str, options: &str, rows: &[(&str, &str, bool)]) {
    let project = Project::new();
    for (number, (expected, got, _)) in rows.iter().enumerate() {
        project.save_case(&format!("p/{number}.{extension}"), &number.to_string(), expected);
        project.save(&format!("got-{number}"), got);
    }
    let run = project.assert_run(&format!("p|--cmd|cat got-$(cat){options}"), 1, &[]);
    for (number, row) in rows.iter().enumerate() {
        let line = format!("{}  p/{number} ", if row.2 { "AC" } else { "WA" });
        assert!(run.stdout.contains(&line), "{row:?} in {run:?}");
    }
}

#[test]
fn values_compare_by_value_and_a_command_gets_them_as_json() {
    let rows = [
        ("4", "4.0", true),
        ("4.0", "4", true),
        ("[0.5, 1e9]", "[0.500001,\n1000000999]", true),
        ("[0.5]", "[0.500002]", false),
        ("[0.5]", "[0.5, 0.5]", false),
        ("0.5", "NaN", false),
        ("7", "6.999999999999998", true),
        ("1000000000", "1000000900", false),
        ("1e20", "100000000000000000000", true),
        ("[\"a\", true]", "['a', True]", true),
        ("1", "true", false),
        ("1", "", false),
    ];
    assert_answers("args", "", &rows);
    // With no decimal point in any answer, all are exact.
    let rows = [
        ("4", "4.0", true),
        ("4", "4.0000001", false),
        ("1000000000", "1000000001", false),
        ("9007199254740993", "9007199254740992.0", false),
        ("9007199254740994", "9.007199254740994E15", true),
    ];
    assert_answers("args", "", &rows);
    let rows = [("1", "1.01", true), ("9007199254740993", "9007199254740990", false)];
    assert_answers("args", "|--tolerance|2", &rows);
}

#[test]
fn text_is_exact_but_for_numbers_within_a_given_tolerance() {
    assert_answers("in", "", &[("4", "4.0", false), ("nan", "nan", true)]);
    let rows = [
        ("#1 0.333\n#2 2", "#1 0.3334\n#2 2.0001", true),
        ("#1 0.333", "#1 0.335", false),
        ("#1 0.333", "#2 0.333", false),
        ("5000.0", "5004", true),
        ("5000", "5004", false),
        ("100000000000000000000.0", "100000000000000000000", true),
        ("100000000000000000000", "100000000000000000000.0", true),
        ("1 2", "1\n2", false),
        ("1 2", "1 2 3", false),
        ("1.0", "inf", false),
        ("nan", "nan", false),
        ("500000000000000001", "5e+17", true),
        ("99999999999999999998", "99999999999999999999", false),
    ];
    assert_answers("in", "|--tolerance|1e-3", &rows);
}

#[test]
fn a_checker_decides_and_its_own_fault_is_no_verdict() {
    if can_judge("py") {
        let mut project = Project::new();
        project.save_case("p/a.args", "6", "2");
        let check = "import sys\nn, got, answer = (int(open(p).read()) for p in sys.argv[1:])\n\
            if n % got or answer != 2: sys.exit(f'{got} does not divide {n}')";
        project.save("p/check.py", check);
        project.save("p/mine.py", "def solution(n): return n // 2");
        project.assert_run("p", 0, &["AC  p/a"]);
        project.assert_run("p|--cmd|echo 4", 1, &["WA  p/a", "checker: 4 does not divide 6"]);
        project.assert_run("p|--cmd|echo 3; exit 1", 1, &["RE  p/a"]);
        project.save("p/check.py", "raise SystemExit(3)");
        project.assert_nothing_judged(&["p"], "check.py failed on the output `2`: exit status 3");
        project.save("p/check.py", "while True: pass");
        project.limit_scale = 0.05;
        project.assert_nothing_judged(&["p", "--time-limit", "9"], "still running");
    }
}

#[test]
fn a_near_miss_and_a_table_without_quotes_get_a_hint() {
    let project = Project::new();
    project.save_case("text/a.in", "", "0.3333333333333333");
    project.assert_run("./text|--cmd|echo 0.3333333333333334", 1, &["give --tolerance"]);
    assert!(!project.assert_run("./text|--cmd|echo 0.4", 1, &[]).stdout.contains("--tolerance"));
    project.save_case("digits/a.args", "[6, 10, 2]", "6210");
    project.assert_run("./digits|--cmd|echo '\"6210\"'", 1, &["may lack its quotes"]);
}

#[test]
fn a_checker_is_named_and_is_itself_checked() {
    for extension in extensions("py js") {
        let project = Project::new();
        project.save_case("p/a.args", "6", "2");
        let (refusal, typo, assertion) = match extension {
            "py" => (
                "raise SystemExit(1)",
                "import sys\nif open(sys.argv[2]).read() != '2\\n': prnt('no')",
                "import sys\nassert open(sys.argv[2]).read() == '2\\n'",
            ),
            _ => (
                "process.exit(1)",
                "if (require('fs').readFileSync(process.argv[3], 'utf8') != '2\\n') prnt('no')",
                "require('assert')(require('fs').readFileSync(process.argv[3], 'utf8') == '2\\n')",
            ),
        };
        for (check, status, said) in [
            ("", 2, "accepts even"),
            (refusal, 2, "refuses the expected answer `2`"),
            (typo, 2, "failed on the output `3`"),
            (assertion, 1, "WA  p/a"),
        ] {
            project.save(&format!("p/check.{extension}"), check);
            project.assert_run("./p|--cmd|echo 3", status, &[" is the checker", said]);
        }
    }
}

#[test]
fn a_checker_that_refuses_only_in_words_is_broken() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save_case("p/a.in", "6\n", "2\n");
    project.save("p/mine.py", "print(5)");
    let read = "import sys\nn, got, answer = (int(open(p).read()) for p in sys.argv[1:])\n";
    for decide in ["print('AC' if got == answer else 'WA')", "print(['WA', 'AC'][got - 2])"] {
        project.save("p/check.py", format!("{read}{decide}"));
        project.assert_run("./p", 2, &["accepts even", "status 1 or 2"]);
    }
    // It accepts 3 and 1, and crashes on 0.
    project.save("p/check.py", format!("{read}sys.exit(n % got > 0)"));
    project.assert_run("./p", 1, &["the checker refuses 5"]);
}

#[test]
fn texts_that_look_alike_are_told_apart() {
    let project = Project::new();
    project.save_case("p/nfd.args", "1", "\"\u{1100}\u{1161}\"");
    project.assert_run("./p|--cmd|echo '\"가\"'", 1, &["expected U+1100 U+1161, got U+AC00"]);
    project.save_case("q/example-1.args", "1", "[\"# ##\"]");
    project.assert_run("./q|--cmd|echo '[\"#  ##\"]'", 1, &["browsers collapse"]);
    let run = project.assert_run("./q|--cmd|echo '[\"#  #\"]'", 1, &[]);
    assert!(!run.stdout.contains("browsers"), "{run:?}");
}
