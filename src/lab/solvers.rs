//! The solvers in `src/bin`, built by cargo or as bundles.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::cache::{cached, fingerprint};
use crate::commands::bundle;
use crate::files::{self, Result};
use crate::places::Places;
use crate::terminal::progress;

/// The file that holds the solver's `main`, if there is one.
pub fn main_file(places: &Places, problem: &str) -> Option<PathBuf> {
    let files = [format!("{problem}.rs"), format!("{problem}/main.rs")];
    files.iter().map(|file| places.root.join("src/bin").join(file)).find(|path| path.is_file())
}

/// Builds these solvers and no others, so that an unfinished one stands in nobody's way. Gives the
/// folder of the binaries, from cargo's own account of where they went.
pub fn build(places: &Places, problems: &[&str]) -> Result<PathBuf> {
    progress(&format!("building {}", problems.join(" ")));
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--release", "--message-format=json-render-diagnostics"]);
    cargo.args(problems.iter().map(|problem| format!("--bin={problem}")));
    // This forces a rebuild when the sources differ but their dates do not say so: see lib.rs.
    cargo.env("JUDGE_SOURCES", fingerprint(contents(&places.root.join("src"))?));
    let built = cargo.current_dir(&places.root).stderr(Stdio::inherit()).output();
    let built = files::attempt("run", "cargo".as_ref(), built)?;
    let account = String::from_utf8_lossy(&built.stdout);
    let binary = account.rsplit_once(r#""executable":""#).filter(|_| built.status.success());
    let (binary, _) =
        binary.and_then(|(_, rest)| rest.split_once(r#"","fresh""#)).ok_or("the build failed")?;
    Ok(Path::new(&binary.replace(r#"\""#, "\"").replace(r"\\", r"\")).with_file_name(""))
}

/// All that a solver is built from: the files below `folder`, but for the lab and the tests.
fn contents(folder: &Path) -> Result<Vec<Vec<u8>>> {
    let mut all = Vec::new();
    for path in files::list(folder)? {
        if path.is_file() {
            all.push(files::read(&path)?);
        } else if !path.ends_with("src/lab") && !path.ends_with("src/tests") {
            all.extend(contents(&path)?);
        }
    }
    Ok(all)
}

/// The solver's bundle, compiled the way its first line says.
pub fn compiled_bundle(places: &Places, problem: &str) -> Result<PathBuf> {
    let source = bundle::source(places, problem)?;
    let folder = cached(places, ("bundle", problem), &source, |folder| {
        progress(&format!("compiling the bundle of {problem}"));
        let file = format!("{problem}.rs");
        files::write(&folder.join(&file), &source)?;
        let compiled = Command::new("rustc")
            .args(bundle::flags(problem))
            .arg(&file)
            .current_dir(folder)
            .status();
        let compiled = files::attempt("run", "rustc".as_ref(), compiled)?.success();
        Ok(compiled.then_some(()).ok_or(format!("the bundle {file} does not compile"))?)
    })?;
    Ok(folder.join(problem))
}
