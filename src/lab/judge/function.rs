//! A case as a call of `solution`.

use crate::data::form::Form;
use crate::data::notation;
use crate::data::signature::Signature;
use crate::data::value::{Value, TOLERANCE};
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::support::text::{count, is_digits, revealed, shortened, shown_path};
use crate::support::{files, Result};

/// How many characters of a value are shown.
const VALUE: usize = 200;
const LACKS_QUOTES: &str =
    "if the answer is a string, the table may lack its quotes: add them in the .out";

/// The arguments in JSON, one a line. `None` means that the case's input is just that already.
pub fn arguments(case: &Case, signature: Option<Signature>, form: Form) -> Result<Option<String>> {
    let arguments = match signature {
        Some(signature) => files::parse(&case.input, |input| signature.arguments(input))?,
        None if case.is_generated() => return Ok(None),
        None => case.arguments()?,
    };
    let given = arguments.lines().count();
    let wanted = form.arity();
    if given != wanted {
        let file = shown_path(&case.input);
        let given = count(given, "argument");
        return Err(format!("{file} has {given}, and the other cases have {wanted}").into());
    }
    Ok(Some(arguments))
}

/// The value to return, or nothing if the case has no answer.
pub fn expected(case: &Case, signature: Option<Signature>) -> Result<String> {
    let result = |output: &str| match signature {
        Some(signature) => signature.result(output),
        None => notation::to_json(output),
    };
    let expected = case.answer.exists().then(|| files::parse(&case.answer, result));
    Ok(expected.transpose()?.unwrap_or_default())
}

pub fn parse(answer: &[u8]) -> Result<Value> {
    Value::parse(std::str::from_utf8(answer)?)
}

/// The one that is given, or else the usual one if any of the problem's answers has a decimal
/// point.
fn tolerance(problem: &Problem) -> Option<f64> {
    problem.terms().tolerance.or((problem.has_decimals == Some(true)).then_some(TOLERANCE))
}

pub fn accepts(problem: &Problem, expected: &[u8], got: &[u8]) -> bool {
    let (Ok(right), Ok(got)) = (parse(expected), std::str::from_utf8(got)) else {
        return false;
    };
    let got = Value::parse(got).ok().or_else(|| right.long_integer_as_decimal(got.trim_end()));
    got.is_some_and(|got| right.accepts(&got, tolerance(problem)))
}

/// An answer that is no value is left as the driver wrote it, and so equals no expected one.
pub fn normalise(answer: &[u8]) -> Vec<u8> {
    let json = std::str::from_utf8(answer).ok().and_then(|text| notation::to_json(text).ok());
    json.map_or(answer.into(), String::into_bytes)
}

/// What the case's `.out` holds if this is its answer.
pub fn stored(signature: Option<Signature>, answer: &[u8]) -> Result<Vec<u8>> {
    let value = parse(answer)?;
    Ok(signature.map_or(Ok(format!("{value}\n")), |signature| signature.output(&value))?.into())
}

/// The names that the source gives the parameters of `solution`, or else `argument 1` and so on.
pub fn parameter_names(source: &str, arity: usize) -> Vec<String> {
    let names_after = |text: &str| -> Option<Vec<String>> {
        let list = text.split_once('(')?.1.split_once(')')?.0;
        let name = |parameter: &str| {
            // Python's type follows the name, and Java's and C++'s come before it.
            let declared = parameter.replace("::", " ");
            let words = declared.split([':', '=']).next()?;
            let mut words = words.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.rfind(|word| !word.is_empty()).map(String::from)
        };
        list.split(',').map(name).collect::<Option<Vec<_>>>().filter(|names| names.len() == arity)
    };
    let numbered = || (1..=arity).map(|number| format!("argument {number}")).collect();
    source.split("solution").skip(1).find_map(names_after).unwrap_or_else(numbered)
}

pub fn shown(value: &[u8]) -> String {
    revealed(&shortened(String::from_utf8_lossy(value).trim_end(), VALUE))
}

/// The two values and, where that may not be plain to see, how they differ.
pub fn difference(
    problem: &Problem,
    expected: &[u8],
    got: &[u8],
    [old, new]: [&str; 2],
) -> Vec<String> {
    if expected.is_empty() && parse(got).is_ok() {
        return vec![format!("{new:8} {}", shown(got))];
    }
    let mut lines = vec![format!("{old:8} {}", shown(expected)), format!("{new:8} {}", shown(got))];
    match (parse(expected), parse(got)) {
        (Ok(right), Ok(theirs)) => {
            let comparison =
                Comparison { tolerance: tolerance(problem), is_long: expected.len() > 60 };
            lines.extend(comparison.first_difference("the result", &right, &theirs));
            let is_quoted = matches!(&theirs, Value::Text(text) if Value::number(text).is_some());
            if is_quoted && right.kind() == "a number" && problem.form.has_args_cases() {
                lines.push(LACKS_QUOTES.into());
            }
        }
        (Ok(right), Err(_)) => lines.push(why_no_value(&right, got)),
        (Err(_), _) => lines = vec![format!("it returns {}, which is no answer", shown(got))],
    }
    lines
}

fn why_no_value(right: &Value, got: &[u8]) -> String {
    // JavaScript writes an object as `[object Set]`.
    let is_array = got.starts_with(b"[") && !got.starts_with(b"[object");
    if is_array && matches!(right, Value::Array(_)) {
        "wrong type: the result is an array that holds something else".into()
    } else if is_digits(String::from_utf8_lossy(got).trim_matches(['-', '\n'])) {
        "the result is an integer beyond 64 bits".into()
    } else {
        format!("wrong type: the result is not {}", right.kind())
    }
}

struct Comparison {
    tolerance: Option<f64>,
    /// Whether the values are too long to compare by eye.
    is_long: bool,
}

impl Comparison {
    /// `name` is what the two values are called.
    fn first_difference(&self, name: &str, right: &Value, theirs: &Value) -> Option<String> {
        match (right, theirs) {
            (Value::Array(right), Value::Array(theirs)) => {
                let differs = |(right, theirs): (&Value, _)| !right.accepts(theirs, self.tolerance);
                if let Some(at) = right.iter().zip(theirs).position(differs) {
                    return self.first_difference(
                        &format!("{name}[{at}]"),
                        &right[at],
                        &theirs[at],
                    );
                }
                self.is_long
                    .then(|| format!("{name} has length {}, not {}", theirs.len(), right.len()))
            }
            _ if right.kind() != theirs.kind() => {
                Some(format!("wrong type: {name} is {}, not {}", theirs.kind(), right.kind()))
            }
            _ => {
                let [right, theirs] =
                    [right, theirs].map(|value| shown(value.to_string().as_bytes()));
                self.is_long.then(|| format!("{name} is {theirs}, not {right}"))
            }
        }
    }
}
