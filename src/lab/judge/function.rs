//! A case as a call of `solution`.

use crate::data::signature::Signature;
use crate::data::value::{self, Value};
use crate::problems::cases::Case;
use crate::support::text::{is_digits, shortened, shown_path, visible};
use crate::support::{files, Result};

/// How many characters of a call or of a value are shown.
const CALL: usize = 1500;
const VALUE: usize = 200;

/// The arguments, one a line, and the value to return, unless that is about to be blessed.
pub fn translate(case: &Case, signature: Option<Signature>) -> Result<(String, String)> {
    let arguments = match signature {
        Some(signature) => files::parse(&case.input, |input| signature.arguments(input))?,
        None => value::lines(&case.arguments()?),
    };
    let result = |output: &str| match signature {
        Some(signature) => signature.result(output),
        None => Ok(value::lines(&[Value::parse(output)?])),
    };
    let expected = case.answer.exists().then(|| files::parse(&case.answer, result));
    Ok((arguments, expected.transpose()?.unwrap_or_default()))
}

pub fn parse(answer: &[u8]) -> Result<Value> {
    Value::parse(std::str::from_utf8(answer)?)
}

pub fn accepts(expected: &[u8], got: &[u8], tolerance: Option<f64>) -> bool {
    parse(expected).is_ok_and(|right| parse(got).is_ok_and(|got| right.accepts(&got, tolerance)))
}

/// An answer that is no value is left as the driver wrote it, and so equals no expected one.
pub fn normalise(answer: &[u8]) -> Vec<u8> {
    parse(answer).map_or(answer.into(), |value| value::lines(&[value]).into())
}

/// What the case's `.out` holds if this is its answer.
pub fn stored(signature: Option<Signature>, answer: &[u8]) -> Result<Vec<u8>> {
    let value = parse(answer)?;
    Ok(signature.map_or(Ok(format!("{value}\n")), |signature| signature.output(&value))?.into())
}

/// The call as the statement would write it, or where to find one that is too long.
pub fn call(case: &Case, arguments: &str) -> String {
    let call = format!("solution({})", arguments.trim_end().replace('\n', ", "));
    if call.len() <= CALL {
        call
    } else {
        format!("input: {}", shown_path(&case.input))
    }
}

pub fn shown(value: &[u8]) -> String {
    visible(&shortened(String::from_utf8_lossy(value).trim_end(), VALUE))
}

/// The two values and, where that may not be plain to see, how they differ.
pub fn difference(
    expected: &[u8],
    got: &[u8],
    tolerance: Option<f64>,
    [old, new]: [&str; 2],
) -> Vec<String> {
    if expected.is_empty() && parse(got).is_ok() {
        return vec![format!("{new:8} {}", shown(got))];
    }
    let mut lines = vec![format!("{old:8} {}", shown(expected)), format!("{new:8} {}", shown(got))];
    match (parse(expected), parse(got)) {
        (Ok(right), Ok(theirs)) => {
            lines.extend(first_difference(
                "the result".into(),
                &right,
                &theirs,
                tolerance,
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
        (Ok(_), Err(_)) if is_digits(String::from_utf8_lossy(got).trim_matches(['-', '\n'])) => {
            lines.push("the result is an integer beyond 64 bits".into())
        }
        (Ok(right), Err(_)) => {
            lines.push(format!("wrong type: the result is not {}", right.kind()))
        }
        (Err(_), _) => lines = vec![format!("it returns {}, which is no answer", shown(got))],
    }
    lines
}

fn first_difference(
    place: String,
    right: &Value,
    theirs: &Value,
    tolerance: Option<f64>,
    is_long: bool,
) -> Option<String> {
    match (right, theirs) {
        (Value::Array(right), Value::Array(theirs)) => {
            let differing = right
                .iter()
                .zip(theirs)
                .position(|(right, theirs)| !right.accepts(theirs, tolerance));
            match differing {
                Some(at) => first_difference(
                    format!("{place}[{at}]"),
                    &right[at],
                    &theirs[at],
                    tolerance,
                    is_long,
                ),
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
