//! `add-case` on a statement's whole table.

use std::fs;
use std::process::{Command, Stdio};

use crate::project::Project;
use crate::runaways::eventually;

#[test]
fn each_shape_of_table_gives_its_calls() {
    let project = Project::new();
    for (table, calls) in [
        ("입출력 예\nn|k|result\n3|[1, 2]|\"a\"\n", r#"(3, [1,2]) -> "a""#),
        ("\u{feff}3|[1, 2]|'a'|\r\n\r\n4|[]|True\r\n", r#"(3, [1,2]) -> "a"; (4, []) -> true"#),
        ("price|result\n25,000|-1,024,000.5", "(25000) -> -1024000.5"),
        ("s|result\nabba|1\n12|0\n\"a\"|2", r#"("abba") -> 1; ("12") -> 0; ("a") -> 2"#),
        ("abba|1\n1,000|0", r#"("abba") -> 1; ("1,000") -> 0"#),
        ("s|return\n()(|no\n3[a]|yes", r#"("()(") -> "no"; ("3[a]") -> "yes""#),
        ("bits|result\n0110|1\n11|2", r#"("0110") -> 1; ("11") -> 2"#),
        ("no|id|result\n예1|7|1\n예2|8|0", "(7) -> 1; (8) -> 0"),
        ("no|id|result\n5|7|1", "(5, 7) -> 1"),
        ("예제|s|answer|설명\n1|\"x\"|2|[그림], 참고\n2|\"y\"|3", r#"("x") -> 2; ("y") -> 3"#),
        ("#1|5|6\n#2|7|8", "(5) -> 6; (7) -> 8"),
        ("매개변수|값\nn|2\na|[1, 3]\n출력|7", "(2, [1,3]) -> 7"),
        ("변수명|값\nw|word\nn|12\nanswer|7", r#"("word", 12) -> 7"#),
        ("n|result\r1|2\r3|4\r", "(1) -> 2; (3) -> 4"),
        ("n|result\n1|2\nn|result\n3|4", "(1) -> 2; (3) -> 4"),
        ("n|2\n출력|7", "(2) -> 7"),
        ("s|result\n\"a\u{a0}b\u{a0}\"|0.5", r#"("a b ") -> 0.5"#),
        ("map|result\n[[1, 0],\n [0, 1]]|2", "([[1,0],[0,1]]) -> 2"),
    ] {
        let _ = fs::remove_dir_all(project.home.join("p"));
        let run = project.paste("./p", table);
        let shown = run.stdout.lines().filter_map(|line| Some(line.split_once("solution")?.1));
        assert_eq!(shown.collect::<Vec<_>>().join("; "), calls, "{run:?}");
    }
}

#[test]
fn what_is_not_certain_is_refused_with_its_row_and_nothing_is_stored() {
    let project = Project::new();
    for (table, cause) in [
        ("\"n\"|\"result\"\n1|2", "may be a header or an example"),
        ("", "there is no table"),
        ("n result\n3 [1]", "row 2, \"3 [1]\": it has no tab"),
        ("n|result", "needs an example"),
        ("n|result\n1|2\n입출력 예 설명", "row 3"),
        ("n|result\n1|2\n[1, 2|3", "row 3, \"[1, 2\": expected a comma"),
        ("n|result\n1, 2]|3", "row 2"),
        ("n|result\n[1]|2\n1, 2|3", "an array has unquoted text"),
        ("n|result\n[a, b]|3", "row 2"),
        ("n|result\n[1,000, 2]|3", "thousands separator"),
        ("n|result\n“a”|3", "row 2"),
        ("n|result\n\"a|3", "closing quote"),
        ("n|result\n1|2\n2|5 (설명)", "row 3, \"5 (설명)\": write a number in plain digits"),
        ("n|result\n10^9|2", "row 2, \"10^9\""),
        ("n|result\n1 000|2", "row 2, \"1 000\""),
        ("n|result\n−3|2", "row 2, \"−3\""),
        ("n|result\n1|2\n３|2", "row 3, \"３\""),
        ("n|result\nnull|3", "null is not"),
        ("n|result\n99999999999999999999|3", "beyond 64 bits"),
        ("n|k|result\n1|2|3\n1|2", "row 3, \"\": a cell is missing"),
        ("n|result\n1|2|3", "more cells"),
        ("abc|cba\nde|ed", "a header or an example"),
        ("n|result|memo\n1|2|odd", "must be the last column"),
        ("s|result\n\"\u{fffd}\"|1", "not UTF-8"),
    ] {
        let run = project.paste("./p", table);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{table}: {run:?}");
        assert!(!project.home.join("p").exists() && run.stdout.is_empty());
    }
}

#[test]
fn examples_follow_those_that_exist_and_ours_are_checked() {
    let project = Project::new();
    project.assert_run("add-case|./p/example-2|1|--answer|2", 0, &[]);
    assert_eq!(project.paste("./p/", "3|4\n5|6").status, Some(0));
    let read = |name| fs::read_to_string(project.home.join("p").join(name)).unwrap();
    assert_eq!(
        ["example-2.out", "example-3.args", "example-4.out"].map(read),
        ["2\n", "3\n", "6\n"]
    );
    assert!(project.paste("./p", "1|2|3").stderr.contains("row 1: the other cases have 1 arg"));

    let right = "data|result\n[[1, 0, 5], [2, 1, 1]]|[1, 2]\n";
    let run = project.paste("printer", &format!("{right}[[1, 0, 0]]|[1]"));
    assert!(run.stderr.contains("row 3: outside") && !project.data("printer").exists(), "{run:?}");
    project.paste("printer", right);
    assert_eq!(project.read("printer/example-1.in"), "2\n1 0 5\n2 1 1\n");
}

#[test]
fn an_interrupted_paste_stores_all_rows_or_none() {
    let project = Project::new();
    project.save("pasted", "1\t2\n".repeat(20_000));
    let pasted = fs::File::open(project.home.join("pasted")).unwrap();
    let mut script = project.script();
    let mut script =
        script.args(["add-case", "./p"]).stdin(pasted).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| project.home.join("p/example-1.args").exists());
    Command::new("sh").args(["-c", &format!("kill {}", script.id())]).status().unwrap();
    script.wait().unwrap();
    let files = fs::read_dir(project.home.join("p")).into_iter().flatten().flatten();
    let halves = files.filter(|file| file.file_name().to_string_lossy().starts_with("example-"));
    assert!([0, 40_000].contains(&halves.count()));
}
