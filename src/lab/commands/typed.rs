//! A call that is typed on the command line.

use crate::data::form::Form;
use crate::data::value::{self, Value};
use crate::problems::problem::Problem;
use crate::support::text::{count, one_line, quoted, shortened};
use crate::support::Result;

/// One value for each word, or those of a single `solution(…)`.
pub fn arguments(words: &[String]) -> Result<Vec<Value>> {
    let call = words.join(" ");
    if let Some(list) =
        call.trim().strip_prefix("solution(").and_then(|rest| rest.strip_suffix(')'))
    {
        if let Value::Array(arguments) = Value::parse(&format!("[{list}]"))? {
            return Ok(arguments);
        }
    }
    let parse = |(word, place): (&String, _)| {
        Value::parse(word).map_err(|e| format!("argument {place}: {e}").into())
    };
    words.iter().zip(1..).map(parse).collect()
}

/// The call as a case would hold it. A problem that has no cases yet becomes a function.
pub fn call(problem: &mut Problem, words: &[String]) -> Result<String> {
    match problem.form {
        _ if problem.has_unknown_form() => {
            let arguments = arguments(words)?;
            problem.form = Form::Function { arity: arguments.len(), signature: None };
            Ok(value::lines(&arguments))
        }
        Form::Function { signature: Some(signature), .. } => signature.input(&arguments(words)?),
        Form::Function { .. } => {
            let example = problem.calls()?.into_iter().next().unwrap_or_default();
            let fitting = arguments(words)
                .and_then(|typed| check(&typed, &example).map(|()| value::lines(&typed)));
            let call = format!("solution({})", one_line(&value::lines(&example), ", "));
            Ok(fitting
                .map_err(|cause| format!("{cause}; the call is like {}", shortened(&call, 300)))?)
        }
        _ => Err(format!(
            "{} reads stdin: pipe its input in, or name a file",
            quoted(&problem.address.word)
        )
        .into()),
    }
}

fn check(typed: &[Value], example: &[Value]) -> Result<()> {
    if typed.len() != example.len() {
        return Err(format!(
            "solution takes {}, not {}",
            count(example.len(), "argument"),
            typed.len()
        )
        .into());
    }
    match typed.iter().zip(example).position(|(typed, example)| !is_like(typed, example)) {
        Some(index) => Err(format!("argument {} has the wrong type", index + 1).into()),
        None => Ok(()),
    }
}

fn is_like(typed: &Value, example: &Value) -> bool {
    match (typed, example) {
        (Value::Array(typed), Value::Array(examples)) => {
            examples.is_empty()
                || typed.iter().all(|item| examples.iter().any(|example| is_like(item, example)))
        }
        _ => typed.kind() == example.kind(),
    }
}
