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
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let waited = (0..12_000).find(|_| {
        sleep(Duration::from_millis(10));
        holds()
    });
    assert!(waited.is_some());
}

/// Asks the kernel. Where orphans are never collected, a killed one stays on as a zombie.
fn is_alive(pid: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let signalled = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
    signalled.status.success() && !status.contains("(zombie)")
}

#[track_caller]
pub fn assert_none_survive(project: &Project) {
    assert!(is_alive(&std::process::id().to_string()));
    let pids = fs::read_to_string(project.home.join("pids")).unwrap();
    assert!(!pids.trim().is_empty());
    eventually(|| !pids.split_whitespace().any(is_alive));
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
        "env -i setsid sh -c 'echo $$ >pids; exec sleep 600' & until [ -s pids ]; do :; done; echo 1";
    project.assert_verdict(stub, &[], "AC");
    assert_none_survive(&project);
}

#[test]
fn ctrl_c_or_a_kill_stops_everything_and_cleans_up() {
    for arguments in
        ["emails/a --time-limit 600", "stress emails --time-limit 600", "bench matching"]
    {
        for (signal, status) in [("-INT -- -", 130), ("-HUP -- -", 129), ("-TERM ", 143)] {
            let project = Project::with_a_case();
            let mut script = project.script();
            script.args(arguments.split(' ')).args(["--cmd", &format!("{STUBBORN}; wait")]);
            let mut script = script.process_group(0).stdout(Stdio::null()).spawn().unwrap();
            eventually(|| fs::read(project.home.join("pids")).is_ok_and(|pids| !pids.is_empty()));
            let interrupt = format!("kill {signal}{}", script.id());
            assert!(Command::new("bash").args(["-c", &interrupt]).status().unwrap().success());
            assert_eq!(script.wait().unwrap().code(), Some(status));
            assert_none_survive(&project);
            project.assert_tidy();
        }
    }
}
