//! A call that is typed on the command line.

use crate::data::form::Form;
use crate::data::value::{self, Value};
use crate::problems::problem::Problem;
use crate::support::text::{count, quoted, shortened};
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
    let parse = |(word, number): (&String, _)| {
        Value::parse(word).map_err(|e| format!("argument {number}: {e}").into())
    };
    words.iter().zip(1..).map(parse).collect()
}

/// The call as a case would hold it.
pub fn call(problem: &Problem, words: &[String]) -> Result<String> {
    match problem.form {
        Form::Function { signature: Some(signature), .. } => signature.input(&arguments(words)?),
        Form::Function { arity, .. } => {
            // A folder may have only cases that are too large to serve as an example.
            let example = problem.calls().unwrap_or_default().into_iter().next();
            let hinted = |cause| match &example {
                Some(example) => {
                    let call = shortened(&value::call(&value::lines(example)), 300);
                    format!("{cause}; the call is like {call}").into()
                }
                None => cause,
            };
            fitting(words, arity, example.as_deref().unwrap_or_default()).map_err(hinted)
        }
        _ => {
            let name = quoted(&problem.address.word);
            Err(format!("{name} reads stdin: pipe its input in, or name a file").into())
        }
    }
}

/// The arguments, one a line, if there are so many and they have the example's types.
fn fitting(words: &[String], arity: usize, example: &[Value]) -> Result<String> {
    let typed = arguments(words)?;
    if typed.len() != arity {
        let wanted = count(arity, "argument");
        return Err(format!("solution takes {wanted}, not {}", typed.len()).into());
    }
    match typed.iter().zip(example).position(|(typed, example)| !is_like(typed, example)) {
        Some(index) => Err(format!("argument {} has the wrong type", index + 1).into()),
        None => Ok(value::lines(&typed)),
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
