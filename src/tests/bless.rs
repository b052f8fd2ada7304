//! `--bless`, and the judge's own faults: neither may lose an answer.

use crate::binaries::Run;
use crate::project::Project;

#[test]
fn bless_writes_only_after_a_clean_run_and_shows_the_change() {
    let project = Project::with_a_case();
    project.assert_verdict("echo 2; exit 3", &["--bless"], "RE");
    project.assert_verdict("echo 2; sleep 60", &["--bless", "--time-limit", "0.2"], "TLE");
    project.assert_verdict("yes", &["--bless"], "OLE");
    assert!(!project.assert_verdict("echo '1 '", &["--bless"], "AC").stdout.contains("wrote"));
    assert_eq!(project.read("emails/a.out"), "1\n");

    project.write("emails/a.out", "7\n");
    project.write("emails/a.new", "mine");
    project.write("emails/new.in", "0\n");
    let said =
        ["wrote '코딩 test/testdata/emails/new.out'\n", "WA  emails/a ", "its answer is kept"];
    project.assert_run("--bless|emails", 1, &said);
    assert_eq!([project.read("emails/a.out"), project.read("emails/new.out")], ["7\n", "0\n"]);
    project.assert_run("--bless|emails/*", 0, &[r#"was "7", now "1""#]);
    assert_eq!(project.read("emails/a.out"), "1\n");
    assert_eq!(project.read("emails/a.new"), "mine");
}

#[test]
fn nothing_is_never_blessed() {
    let project = Project::with_a_case();
    for stub in ["true", "echo ' '; echo"] {
        assert!(project.assert_verdict(stub, &["--bless"], "WA").stdout.contains("not blessed"));
        assert_eq!(project.read("emails/a.out"), "1\n");
    }
    std::fs::remove_file(project.data("emails/a.out")).unwrap();
    project.assert_verdict("true", &["--bless"], "WA");
    assert!(!project.data("emails/a.out").exists());
}

/// The program spoils each of the judge's files in turn, as a disk does that fills up meanwhile.
#[test]
fn a_file_that_the_judge_cannot_write_is_status_2() {
    let project = Project::with_a_case();
    let spoil = |file| match cfg!(target_os = "linux") {
        true => format!("ln -sf /dev/full {file}"),
        false => format!("rm -f {file}; mkdir {file}"),
    };
    for (file, command) in [
        ("1.expected", "emails/a"),
        ("1.got", "emails/a --bless"),
        ("$(ls | sed -n '1s/-.*//p')-$n.in", "stress emails --rounds 9"),
    ] {
        let stub =
            format!("cd \"$TMPDIR\"/judge.*; for n in $(seq 40); do {}; done; echo 1", spoil(file));
        let words: Vec<_> = command.split(' ').chain(["--cmd", &stub]).collect();
        project.assert_nothing_judged(&words, "cannot write");
        assert_eq!(project.read("emails/a.out"), "1\n");
    }
    let run = Run::of(project.script().env("TMPDIR", "missing").arg("emails/a"));
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
}

#[test]
fn blessing_does_not_build_the_checker() {
    let project = Project::new();
    project.save("own/a.in", "1\n");
    project.save("own/check.rs", "fn main( {");
    project.assert_run("./own|--bless|--cmd|echo 2", 0, &["wrote own/a.out"]);
    project.assert_run("./own|--cmd|echo 2", 2, &["check.rs cannot be judged"]);
}
