//! The single-file submissions. That they answer rightly is checked by `run_tests.sh --bundled`.

use std::fs;

use crate::project::Project;
use crate::solver::{Run, PROBLEMS};

#[test]
fn each_bundle_is_small_and_compiles_without_warnings() {
    let project = Project::new();
    let rustc = || project.command("rustc");
    let help = Run::from(rustc().arg("--help").output().unwrap()).stdout;
    for problem in PROBLEMS {
        let bundle = project.run(&["bundle", problem]).stdout;
        assert!(bundle.starts_with(&format!("// Compile with: rustc -O {problem}.rs\n\n//! # ")));
        assert!(bundle.len() < 48_000, "{problem} has {} bytes", bundle.len());
        assert!(!bundle.contains("#[test]") && !bundle.contains("JUDGE_SOURCES"));
        fs::write(project.home.join("solution.rs"), bundle).unwrap();
        // Plain rustc means 2015. An older compiler knows 2024 only as a preview, or not at all.
        let has_2024 = help.contains("2024");
        for edition in ["2015", "2021"].into_iter().chain(has_2024.then_some("2024")) {
            let check = ["-O", "--emit=metadata", "--edition", edition, "solution.rs"];
            let run = Run::from(rustc().args(check).output().unwrap());
            let is_preview = run.stderr.contains("edition 2024 is unstable");
            assert!(is_preview || run.status == Some(0) && run.stderr.is_empty(), "{}", run.stderr);
        }
    }
}
