//! What the assistant is asked. Each request stands alone, as a command remembers nothing.

use std::collections::BTreeSet;

use super::checks::MODULES;
use super::reply::Reply;
use crate::languages;
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::statement::page::Page;
use crate::support::text::{count, quoted, shortened};
use crate::support::{files, Result};

const MOST_CASES: usize = 3;
/// Of the page, and of each side of a case. Some assistants take little.
const PAGE_CHARACTERS: usize = 100_000;
const CASE_CHARACTERS: usize = 1500;

pub fn first(problem: &Problem) -> Result<String> {
    let (page, cases) = (page(problem)?, cases(problem)?);
    Ok(format!("{}\n--- The page ---\n{page}\n{cases}", instructions(problem)?))
}

/// The files stand below other lines than a reply's, so that an echo of this is no reply.
pub fn again(first: &str, reply: &Reply, reason: &str) -> String {
    let mut request = format!("{first}\nAn earlier reply to this request failed a check.\n");
    for (name, text) in &reply.files {
        request += &format!("\n--- Its {name} ---\n{}\n", text.trim_end());
    }
    format!(
        "{request}\n--- What the judge says ---\n{reason}\n\n\
        Work out from the page which file is at fault. That is gen.py if the input is not allowed. \
        Then send all the files again, whole and in the form that is asked for at the top.\n"
    )
}

fn instructions(problem: &Problem) -> Result<String> {
    let arity = problem.form.arity();
    let names = problem.page()?.names;
    let parameters = match names.len() == arity && !names.contains(&String::new()) {
        true => names.join(", "),
        false => count(arity, "parameter"),
    };
    let [input, solutions, outputs] = match arity {
        0 => ["It has the form of the cases below.", "Both read stdin and write stdout.", ""],
        _ => [
            "That is each argument on a line of its own, as JSON.",
            "Both define `solution({parameters})`, which returns the answer.",
            "Each output is one JSON value. ",
        ],
    };
    let checker = match problem.terms().tolerance {
        _ if problem.terms().allow_several_answers() => {
            "check.py is required, as an input may have several right outputs.".into()
        }
        Some(error) => format!(
            "The judge itself allows numbers an error of {error:e}, so print them with more digits \
            than that. check.py is wanted only if right outputs can differ in more."
        ),
        None => "check.py is wanted only if an input can have several right outputs.".into(),
    };
    Ok(include_str!("request.txt")
        .replace("{checker}", &checker)
        .replace("{modules}", MODULES)
        .replace("{input}", input)
        .replace("{solutions}", solutions)
        .replace("{outputs}", outputs)
        .replace("{parameters}", &parameters))
}

/// People keep their solution below the page too, so no line of the folder's programs is sent.
fn page(problem: &Problem) -> Result<String> {
    let folder = quoted(&problem.address.word);
    let file = problem.page_file();
    let file = file.ok_or(format!("{folder} has no page: paste one into `add-case {folder}`"))?;
    let code =
        BTreeSet::from_iter(problem.sources.iter().flat_map(|own| languages::code_lines(own)));
    let mut lines = files::parse(&file, |text| Ok(Page::lines(text)))?;
    lines.retain(|line| !code.contains(line.trim()));
    Ok(shortened(lines.join("\n").trim_end(), PAGE_CHARACTERS))
}

/// The smallest ones, as the programs get them.
fn cases(problem: &Problem) -> Result<String> {
    let mut cases = problem.stored_cases()?;
    cases.sort_by_key(|case| files::size(&case.input));
    if cases.is_empty() {
        let folder = quoted(&problem.address.word);
        return Err(format!("{folder} has no case to check a reply with; see add-case").into());
    }
    cases.iter().take(MOST_CASES).zip(1..).map(|(case, number)| shown(case, number)).collect()
}

fn shown(case: &Case, number: usize) -> Result<String> {
    case.check_encoding()?;
    let input =
        if case.has_arguments() { case.arguments()? } else { files::read_text(&case.input)? };
    let [input, answer] = [input, files::read_text(&case.answer)?]
        .map(|text| shortened(text.replace("\r\n", "\n").trim_end(), CASE_CHARACTERS));
    Ok(format!("\n--- Input {number} ---\n{input}\n--- Its right output ---\n{answer}\n"))
}
