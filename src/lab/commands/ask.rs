//! `ask`: a generator and a reference from the user's own assistant.

use std::ffi::OsString;

use super::options::Options;
use super::paste::pasted;
use super::selection;
use crate::assistant::checks::{self, Checked, Passed};
use crate::assistant::reply::Reply;
use crate::assistant::{request, storing};
use crate::languages::Program;
use crate::problems::problem::Problem;
use crate::process::stderr::excerpt;
use crate::process::{Exit, Limits};
use crate::support::files::{self, Temporary};
use crate::support::places::places;
use crate::support::terminal::{print, progress, warn};
use crate::support::text::{count, quoted, shortened, shown_path};
use crate::support::Result;

const TRIES: usize = 3;
const PROSE_CHARACTERS: usize = 2000;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--assistant", "--reply"])?.at_most(1)?;
    let problem = &selection::problem(&options)?;
    if problem.is_builtin() {
        let name = &problem.address.name;
        return Err(format!("{name} has its generator and its reference; use stress").into());
    }
    let request = request::first(problem)?;
    checks::check_python()?;
    let with_reply = options.rerun(&["ask", &problem.address.word, "--reply", "-"]);
    let next =
        format!("give the request on stdout to your assistant; paste its reply into: {with_reply}");
    match (&options.assistant, &options.reply) {
        (Some(_), Some(_)) => Err("--assistant and --reply exclude each other".into()),
        (Some(command), _) => converse(problem, command, &request),
        (_, Some(file)) => {
            let reply = read_reply(file)?;
            if reply.files.is_empty() {
                show_prose(&reply);
            }
            let Some(reason) = take(problem, &reply)? else { return Ok(true) };
            print(&request::again(&request, &reply, &reason))?;
            warn(&next);
            Ok(false)
        }
        (None, None) => {
            print(&request)?;
            warn_of_users_helpers(problem)?;
            warn(&next);
            Ok(true)
        }
    }
}

fn read_reply(file: &str) -> Result<Reply> {
    match file {
        "-" => Ok(Reply::read(&pasted("the reply")?)),
        _ => files::parse(file.as_ref(), |text| Ok(Reply::read(text))),
    }
}

/// Asks until a reply passes. One that has only words is a question or an error, and is for the
/// user.
fn converse(problem: &Problem, command: &str, first: &str) -> Result<bool> {
    let assistant = Program::shell(command)?;
    warn_of_users_helpers(problem)?;
    let mut request = first.to_string();
    for number in 1..=TRIES {
        progress(&format!("asking the assistant, try {number} of {TRIES}; it may take minutes"));
        let text = answer(&assistant, &request)?;
        let reply = Reply::read(&text);
        show_prose(&reply);
        let Some(reason) = take(problem, &reply)? else { return Ok(true) };
        if reply.files.is_empty() && !text.contains("```") {
            break;
        }
        request = request::again(first, &reply, &reason);
    }
    warn("no reply has passed, so nothing was stored");
    Ok(false)
}

/// What the command prints, less any echo of the request.
fn answer(assistant: &Program, request: &str) -> Result<String> {
    let run = assistant.run(&Temporary::new(request)?.0, Limits::NONE)?;
    let printed = String::from_utf8_lossy(&run.output).replace(request.trim_end(), "");
    if run.exit == Exit::Status(0) && !printed.trim().is_empty() {
        return Ok(printed);
    }
    let said = excerpt(&format!("{printed}\n{}", run.stderr.text())).join("\n");
    Err(format!("the assistant gave no reply: {}\n{said}", run.exit.describe(Limits::NONE)).into())
}

/// It may say what it had to assume.
fn show_prose(reply: &Reply) {
    if !reply.prose.is_empty() {
        warn(&format!("the assistant says:\n{}", shortened(&reply.prose, PROSE_CHARACTERS)));
    }
}

/// Said before the wait for a reply.
fn warn_of_users_helpers(problem: &Problem) -> Result<()> {
    for (role, _) in storing::ROLES {
        if let Some(own) = storing::users_own(problem, role)?.map(|file| shown_path(&file)) {
            warn(&format!("{own} may hold your work, so it stays; delete it to get the reply's"));
        }
    }
    Ok(())
}

/// Stores the reply's files if they pass, and else returns why they do not.
fn take(problem: &Problem, reply: &Reply) -> Result<Option<String>> {
    let Passed { cases, inputs, agreements, slow_round } = match checks::check(problem, reply)? {
        Checked::Passed(passed) => passed,
        Checked::Failed(reason) => {
            warn(&format!("the reply failed a check: {}", reply.without_solutions(&reason)));
            return Ok(Some(reason));
        }
    };
    let passed = format!(
        "The reply passed {} and {}, and its two solutions agreed in {}",
        count(cases, "stored case"),
        count(inputs, "generated input"),
        count(agreements, "round")
    );
    let mut lines = storing::store(problem, reply, &passed)?;
    lines.insert(0, passed.to_lowercase());
    if let Some(size) = slow_round.map(|round| round.size_word()) {
        lines.push(format!("its reference is slow at size {size}, so no answer is compared there"));
    }
    lines.push(format!(
        "next: {} stress {}",
        quoted(&places().script),
        quoted(&problem.address.word)
    ));
    print(&(lines.join("\n") + "\n")).map(|()| None)
}
