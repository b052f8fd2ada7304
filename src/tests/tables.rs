//! `add-case` on a statement's whole table.

use std::fs;
use std::process::{Command, Stdio};

use crate::project::Project;
use crate::runaways::eventually;

#[test]
fn a_table_that_is_refused_stores_nothing() {
    let project = Project::new();
    for (table, cause) in [("", "there is no table"), ("n|result\n1|2\n[1, 2|3", "row 3")] {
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
