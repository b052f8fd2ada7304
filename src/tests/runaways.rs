//! Programs that do not stop, and a user who does.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::project::Project;

/// Starts a child that ignores TERM, and notes both processes in `pids`.
const STUBBORN: &str = "trap '' TERM INT HUP; sleep 600 & echo $$ $! >>pids";

/// Polls, because a signal takes a moment to act and a first build takes long.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let waited = (0..12_000).find(|_| {
        sleep(Duration::from_millis(10));
        holds()
    });
    assert!(waited.is_some());
}

#[track_caller]
fn assert_none_survive(project: &Project) {
    let pids = fs::read_to_string(project.home.join("pids")).unwrap();
    assert!(!pids.trim().is_empty());
    for pid in pids.split_whitespace() {
        eventually(|| {
            let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
            matches!(state.stdout.first(), None | Some(b'Z'))
        });
    }
}

#[test]
fn nothing_survives_its_case() {
    let project = Project::with_a_case();
    project.assert_verdict(&format!("{STUBBORN}; wait"), &["--time-limit", "0.3"], "TLE");
    project.assert_verdict(&format!("{STUBBORN}; echo 1"), &[], "AC");
    let stress = project.run(&["stress", "emails", "--cmd", STUBBORN]);
    assert_eq!(stress.status, Some(1));
    assert_none_survive(&project);
}

#[test]
#[cfg(target_os = "linux")]
fn nor_does_a_child_that_leaves_the_process_group() {
    let project = Project::with_a_case();
    let stub =
        "setsid sh -c 'echo $$ >pids; exec sleep 600' & until [ -s pids ]; do :; done; echo 1";
    project.assert_verdict(stub, &[], "AC");
    assert_none_survive(&project);
}

#[test]
fn endless_output_is_cut_off() {
    let project = Project::with_a_case();
    for stub in ["yes", "yes >&2", "cat /dev/zero", "trap '' XFSZ; echo 1; yes '        '; true"] {
        assert!(project.assert_verdict(stub, &["--time-limit", "60"], "OLE").stdout.len() < 2000);
    }
}

#[test]
fn ctrl_c_stops_everything_and_cleans_up() {
    for arguments in
        ["emails/a --time-limit 600", "stress emails --time-limit 600", "bench matching"]
    {
        let project = Project::with_a_case();
        let mut script = project.script();
        script.args(arguments.split(' ')).args(["--cmd", &format!("{STUBBORN}; wait")]);
        let mut script = script.process_group(0).stdout(Stdio::null()).spawn().unwrap();
        eventually(|| fs::read(project.home.join("pids")).is_ok_and(|pids| !pids.is_empty()));
        let interrupt = format!("kill -INT -- -{}", script.id());
        assert!(Command::new("bash").args(["-c", &interrupt]).status().unwrap().success());
        assert_eq!(script.wait().unwrap().code(), Some(130));
        assert_none_survive(&project);
        project.assert_tidy();
    }
}
