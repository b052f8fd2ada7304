//! Which cases are run, against which build, and what `--bless` does to them.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::time::SystemTime;

use crate::project::Project;

#[test]
fn a_problem_means_its_cases_and_its_full_size_shapes() {
    let project = Project::new();
    project.write("permutation/내 case.1.in", "1 0 2\r\n5");
    project.write("permutation/내 case.1.out", "201");
    project.write("permutation/b.in.txt", "");
    let run = project.run(&["permutation"]);
    let cases: Vec<_> = run.stdout.lines().map(|line| line.rsplit_once(' ').unwrap().0).collect();
    let names = ["내 case.1", "full-last", "full-ten-digits"];
    assert_eq!(cases[..3], names.map(|name| format!("AC  permutation/{name}")));
    assert!(run.stdout.ends_with("s\n3 passed, 0 failed\n") && run.status == Some(0));
    assert!(run.stderr.contains("b.in.txt' is not run"));
    assert_eq!(project.run(&["testdata/permutation/내 case.1.in"]).status, Some(0));
}

#[test]
fn half_a_case_stops_the_run() {
    let project = Project::with_a_case();
    for (file, cause) in [
        ("emails/b.in", "has no .out or .err"),
        ("emails/b.out", "has no .in"),
        ("emails/b.err", "has no .in"),
        ("emails/a.err", "has both"),
        ("emials/b.in", "no problem 'emials'"),
    ] {
        project.write(file, "");
        project.assert_nothing_judged(&[], cause);
        fs::remove_file(project.data(file)).unwrap();
    }
}

#[test]
fn bad_usage_judges_nothing() {
    let project = Project::with_a_case();
    for (arguments, cause) in [
        ("emails/a emails/b", "no case to run for 'emails/b'"),
        ("email", "no problem 'email'"),
        ("e\x1bx", r"e\Ex"),
        ("--fast", "unknown option"),
        ("emails --cmd", "needs a value"),
        ("--cmd true", "name a problem"),
        ("--bless", "name a problem"),
        ("--cmd true emails/a printer", "one problem"),
        ("--cmd true --bundled emails", "exclude each other"),
        ("--time-limit 0.0", "above 0"),
        ("--time-limit 1s", "above 0"),
        ("bundle", "name a problem"),
        ("gen marbles spiral", "marbles has: random slides snake stars"),
        ("stress --cmd true", "name a problem"),
        ("stress --rounds 0", "above 0"),
        ("stress emails --save ../a", "a plain name"),
        ("bench emails printer", "unexpected argument"),
    ] {
        project.assert_nothing_judged(&arguments.split(' ').collect::<Vec<_>>(), cause);
    }
    let help = project.run(&["--help"]);
    assert!(help.status == Some(0) && help.stdout.contains("--time-limit SECS"));
}

#[test]
fn only_the_present_sources_are_judged() {
    let mut project = Project::with_a_case();
    project.own_the_sources();
    project.write("emails/b.in", "");
    project.write("emails/b.err", "no\n");
    assert_eq!(project.run(&["emails/a"]).status, Some(0));

    // Dated as a restored backup is, which cargo alone takes for unchanged.
    let solver = project.root.join("src/bin/emails.rs");
    fs::write(&solver, r#"fn main() { eprintln!("no"); std::process::abort() }"#).unwrap();
    let file = File::options().write(true).open(&solver).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let run = project.run(&["emails/a", "emails/b"]);
    assert!(run.stdout.contains("RE  emails/a") && run.stdout.contains("RE  emails/b"), "{run:?}");

    fs::write(&solver, "fn main() {").unwrap();
    project.assert_nothing_judged(&["emails/a"], "the build failed");
}

#[test]
fn bless_writes_only_after_a_clean_run_and_says_so() {
    let project = Project::with_a_case();
    project.assert_verdict("echo 2; exit 3", &["--bless"], "RE");
    project.assert_verdict("echo 2; sleep 60", &["--bless", "--time-limit", "0.2"], "TLE");
    project.assert_verdict("yes", &["--bless"], "OLE");
    assert!(!project.assert_verdict("echo '1 '", &["--bless"], "AC").stdout.contains("wrote"));
    assert_eq!(project.read("emails/a.out"), "1\n");

    project.write("emails/a.out", "7\n");
    project.write("emails/new.in", "0\n");
    let run = project.run(&["--bless", "emails"]);
    for (name, answer) in [("emails/a.out", "1\n"), ("emails/new.out", "0\n")] {
        assert!(run.stdout.contains(&format!("wrote testdata/{name}\n")), "{run:?}");
        assert_eq!(project.read(name), answer);
    }
}

/// Stands in for a Mac: bash in its 3.2 mode, and only programs that one has.
#[test]
fn the_script_needs_nothing_that_stock_macos_lacks() {
    let project = Project::with_a_case();
    let script = fs::read_to_string(project.root.join("run_tests.sh")).unwrap();
    let newer = "declare -,local -,mapfile,readarray,wait -n,coproc,;&,|&,&>>,^^,@Q,[-1],BASHPID,\
        EPOCH,read -t,sed -i,sed -r,grep -P,sort -z,-printf,[[ -v";
    assert_eq!(newer.split(',').find(|construct| script.contains(construct)), None);

    project.assert_verdict("echo 1", &[], "AC");
    let tools = project.home.join("tools");
    fs::create_dir(&tools).unwrap();
    let path = std::env::var_os("PATH").unwrap();
    let stock = "awk bash cargo cat cksum cmp cp dirname find grep mkfifo mktemp mv rm rustc sed \
        sh sleep sort tr";
    for tool in stock.split(' ') {
        let mut places = std::env::split_paths(&path).map(|folder| folder.join(tool));
        symlink(places.find(|place| place.exists()).unwrap(), tools.join(tool)).unwrap();
    }
    for arguments in [&["emails/a", "--cmd", "echo '1 '"][..], &["stress", "--rounds", "1"]] {
        let mut script = project.script();
        let run = script.env("PATH", &tools).env("BASH_COMPAT", "32").args(arguments).output();
        let run = run.unwrap();
        assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
    }
}
