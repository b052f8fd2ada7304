//! The single-file submissions. That they answer rightly is checked by `run_tests.sh --bundled`.

use std::fs;

use crate::binaries::{Run, PROBLEMS};
use crate::project::Project;

#[test]
#[ignore = "the matrix of languages"]
fn each_bundle_is_small_and_compiles_without_warnings() {
    let project = Project::new();
    let rustc = || project.command("rustc");
    let version = Run::from(rustc().arg("--version").output().unwrap()).stdout;
    let has_2024 = version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85;
    for problem in PROBLEMS {
        let bundle = project.run(&["bundle", problem]).stdout;
        assert!(bundle.starts_with(&format!("// Compile with: rustc -O {problem}.rs\n\n//! # ")));
        assert!(bundle.len() < 48_000, "{problem} has {} bytes", bundle.len());
        assert!(!bundle.contains("#[test]"));
        let (_, library) = bundle.split_once("\nmod judge {").unwrap();
        assert!(library.lines().all(|line| !line.trim_start().starts_with("//")));
        fs::write(project.home.join("solution.rs"), bundle).unwrap();
        // Plain rustc means 2015.
        for edition in ["2015", "2021"].into_iter().chain(has_2024.then_some("2024")) {
            let check = ["-O", "--emit=metadata", "--edition", edition, "solution.rs"];
            let run = Run::from(rustc().args(check).output().unwrap());
            assert!(run.status == Some(0) && run.stderr.is_empty(), "{}", run.stderr);
        }
    }
}
