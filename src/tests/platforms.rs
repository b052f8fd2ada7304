//! The script on other systems, in other shells, and from other places.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::installed;

/// The first thing in `script` that bash 3.2 or the tools of stock macOS lack. No newer bash can
/// tell: its compatibility levels change what old syntax means, and reject none of the new.
fn too_new(script: &str) -> Option<&'static str> {
    let newer = "declare -|local -|mapfile|readarray|wait -|coproc|;&|&>>|^^|,,}|@Q|[-1]|: -1|\
        BASHPID|EPOCH|read -t|read -N|[[ -v|globstar|lastpipe|%(|{fd}|[@]|\
        sed -i|sed -r|grep -P|sort -z|sort -V|-printf|readlink -|realpath|timeout |stat -";
    newer.split('|').chain(["|&"]).find(|construct| script.contains(construct))
}

#[test]
fn the_script_has_no_syntax_that_stock_macos_lacks() {
    for line in [
        "declare -A seen",
        "make |& tee log",
        "echo \"${name,,}\"",
        "echo \"${cases[-1]}\"",
        "set -u; none=(); echo \"${none[@]}\"",
        "root=$(readlink -f \"$0\")",
        "printf '%(%s)T' -1",
        "wait -n",
    ] {
        assert!(too_new(line).is_some(), "{line}");
    }
    assert_eq!(too_new(include_str!("../../run_tests.sh")), None);
}

#[test]
fn the_script_calls_only_programs_that_stock_macos_has() {
    let project = Project::with_a_case();
    project.assert_verdict("echo 1", &[], "AC");
    let tools = project.home.join("tools");
    fs::create_dir(&tools).unwrap();
    let path = std::env::var_os("PATH").unwrap();
    for tool in "bash cargo cmp dirname mktemp ps rm rustc sed sh".split(' ') {
        let mut places = std::env::split_paths(&path).map(|folder| folder.join(tool));
        if let Some(place) = places.find(|place| place.exists()) {
            symlink(place, tools.join(tool)).unwrap();
        }
    }
    for arguments in ["emails/a", "stress emails --rounds 1"] {
        let run = Run::of(
            project.script().env_remove("JUDGE_LAB").env("PATH", &tools).args(arguments.split(' ')),
        );
        assert!(run.status == Some(0) && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn it_works_through_links_and_from_other_shells() {
    let project = Project::with_a_case();
    fs::create_dir(project.home.join("bin")).unwrap();
    symlink("../코딩 test/run_tests.sh", project.home.join("bin/near")).unwrap();
    symlink(project.home.join("bin/near"), project.home.join("judge")).unwrap();
    let shells =
        ["bash", "sh", "bash --posix"].into_iter().chain(installed("zsh").then_some("zsh"));
    for shell in shells {
        let run = Run::of(project.command("sh").args(["-c", &format!("{shell} judge emails/a")]));
        assert!(run.stdout.ends_with("\n1 passed, 0 failed\n"), "{shell}: {run:?}");
    }
}

#[test]
fn git_bash_is_sent_to_wsl() {
    let run = Run::of(Project::new().script().env("OSTYPE", "msys"));
    assert!(run.status == Some(2) && run.stderr.ends_with("use WSL\n"), "{run:?}");
}

#[test]
fn a_windows_clone_keeps_the_scripts_line_ends() {
    let project = Project::new();
    if !installed("git") {
        return;
    }
    let attributes = Path::new(env!("CARGO_MANIFEST_DIR")).join(".gitattributes");
    fs::copy(attributes, project.root.join(".gitattributes")).unwrap();
    let steps =
        "cd 코딩* && git init -q && git add .gitattributes run_tests.sh && rm run_tests.sh &&
        git -c core.autocrlf=true checkout -q run_tests.sh && cat run_tests.sh";
    let run = Run::of(project.command("sh").args(["-c", steps]));
    assert!(run.stdout.starts_with("#!/usr/bin/env bash\n"), "{run:?}");
}
