//! A case as a call of `solution`.

use crate::cases::Case;
use crate::files::{self, Result};
use crate::problems::{self, signature::Signature};
use crate::text::{shortened, shown_path, visible};
use crate::value::{self, Value};

/// How many characters of a call or of a value are shown.
const CALL: usize = 1500;
const VALUE: usize = 200;

/// What turns the case's files into values, unless they are written as values.
fn signature(case: &Case) -> Result<Option<Signature>> {
    let signature = problems::find(&case.problem()).and_then(|problem| problem.signature());
    match case.has_arguments() {
        true => Ok(None),
        false => Ok(Some(signature.ok_or("a function needs cases that are .args")?)),
    }
}

fn arguments(case: &Case) -> Result<Vec<Value>> {
    match signature(case)? {
        Some(signature) => files::parse(&case.input, |input| signature.arguments(input)),
        None => case.arguments(),
    }
}

/// The arguments, one a line, and the value to return, unless that is about to be blessed.
pub fn pose(case: &Case) -> Result<(String, String)> {
    let expected = match signature(case)? {
        _ if !case.answer().exists() => Vec::new(),
        Some(signature) => vec![files::parse(&case.answer(), |output| signature.result(output))?],
        None => vec![files::parse(&case.answer(), Value::parse)?],
    };
    Ok((value::lines(&arguments(case)?), value::lines(&expected)))
}

fn parse(answer: &[u8]) -> Result<Value> {
    Value::parse(std::str::from_utf8(answer)?)
}

/// What is no value stays as the driver wrote it, and so equals no answer.
pub fn normalise(answer: &[u8]) -> Vec<u8> {
    parse(answer).map_or(answer.into(), |value| value::lines(&[value]).into())
}

/// What the case's `.out` holds if this is its answer.
pub fn stored(case: &Case, answer: &[u8]) -> Result<Vec<u8>> {
    let value = parse(answer)?;
    Ok(signature(case)?
        .map_or(Ok(format!("{value}\n")), |signature| signature.output(&value))?
        .into())
}

/// The call as the statement would write it, or where to find one that is too long.
pub fn call(case: &Case) -> Result<String> {
    let arguments: Vec<_> = arguments(case)?.iter().map(Value::to_string).collect();
    let call = format!("solution({})", arguments.join(", "));
    Ok(if call.len() <= CALL { call } else { format!("input: {}", shown_path(&case.input)) })
}

pub fn shown(value: &[u8]) -> String {
    visible(&shortened(String::from_utf8_lossy(value).trim_end(), VALUE))
}

/// The two values and, where that may not be plain to see, how they differ.
pub fn difference(expected: &[u8], got: &[u8], [old, new]: [&str; 2]) -> Vec<String> {
    let mut lines = vec![format!("{old:8} {}", shown(expected)), format!("{new:8} {}", shown(got))];
    match (parse(expected), parse(got)) {
        (Ok(right), Ok(theirs)) => {
            lines.extend(first_difference(
                "the result".into(),
                &right,
                &theirs,
                expected.len() > 60,
            ));
        }
        (Ok(right @ Value::Array(_)), Err(_))
            if got.starts_with(b"[") && !got.starts_with(b"[object") =>
        {
            lines.push(format!(
                "wrong type: the result is {} that holds something else",
                right.kind()
            ));
        }
        (Ok(right), Err(_)) => {
            lines.push(format!("wrong type: the result is not {}", right.kind()))
        }
        (Err(_), _) => {}
    }
    lines
}

fn first_difference(place: String, right: &Value, theirs: &Value, is_long: bool) -> Option<String> {
    match (right, theirs) {
        (Value::Array(right), Value::Array(theirs)) => {
            let differing = right.iter().zip(theirs).position(|(right, theirs)| right != theirs);
            match differing {
                Some(at) => {
                    first_difference(format!("{place}[{at}]"), &right[at], &theirs[at], is_long)
                }
                None => is_long
                    .then(|| format!("{place} has length {}, not {}", theirs.len(), right.len())),
            }
        }
        _ if right.kind() != theirs.kind() => {
            Some(format!("wrong type: {place} is {}, not {}", theirs.kind(), right.kind()))
        }
        _ => {
            let [right, theirs] = [right, theirs].map(|value| shown(value.to_string().as_bytes()));
            is_long.then(|| format!("{place} is {theirs}, not {right}"))
        }
    }
}
