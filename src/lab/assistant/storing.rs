//! A reply's files as the helpers of a folder. A file of the user's is never replaced.

use std::fs;
use std::path::PathBuf;

use super::reply::{Reply, CHECK, FAST, GEN};
use crate::data::seal::sealed;
use crate::problems::authors::{self, ASSISTANTS_HEADING};
use crate::problems::folders;
use crate::problems::problem::Problem;
use crate::problems::roles::{has_role, CHECKER, GENERATOR, REFERENCE};
use crate::process;
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// Each helper, and the file of a reply that becomes it.
pub const ROLES: [(&str, &str); 3] = [(GENERATOR, GEN), (REFERENCE, FAST), (CHECKER, CHECK)];

/// The folder's helper of this role, in any language, if the user has written or edited it.
pub fn users_own(problem: &Problem, role: &str) -> Result<Option<PathBuf>> {
    let mut sources = folders::sources(&problem.home)?.into_iter();
    Ok(sources.find(|file| has_role(file, role) && !authors::is_replaceable(file)))
}

/// Stores all or nothing, and returns what it has done. `passed` says what the files have passed.
pub fn store(problem: &Problem, reply: &Reply, passed: &str) -> Result<Vec<String>> {
    let (mut new, mut outdated, mut said) = (Vec::new(), Vec::new(), Vec::new());
    for (role, name) in ROLES {
        let file = problem.home.join(role).with_extension("py");
        match (reply.files.get(name), users_own(problem, role)?) {
            (Some(_), Some(own)) => {
                said.push(format!("kept your {}, and left the reply's out", shown_path(&own)));
            }
            (Some(text), None) => {
                said.push(format!("wrote {}", shown_path(&file)));
                let heading = format!("{ASSISTANTS_HEADING}, and stored by `ask`.\n# {passed}.");
                new.push((file, sealed(&format!("{heading}\n{text}"))));
            }
            (None, _) if authors::is_replaceable(&file) => {
                said.push(format!("deleted {}, which an earlier reply had", shown_path(&file)));
                outdated.push(file);
            }
            (None, _) => {}
        }
    }
    process::defer_interrupts();
    process::check_interrupt()?;
    files::replace_all(&new)?;
    outdated.iter().try_for_each(|file| files::attempt("delete", file, fs::remove_file(file)))?;
    Ok(said)
}
