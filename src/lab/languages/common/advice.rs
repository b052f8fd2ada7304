//! What to say of the compile errors whose own words hide their cause.

use crate::data::form::{Form, PARKING_FUNCTIONS};
use crate::languages::Language;
use crate::support::text::count;

/// How each linker misses `main`. Java's host uses the second.
const NO_MAIN: [&str; 3] =
    ["reference to `main'", "undefined symbol: main", "\"_main\", referenced"];
/// How each linker misses any name.
const UNDEFINED: [&str; 3] =
    ["undefined reference to ", "undefined symbol: ", "\", referenced from"];
/// How SWEA's main misses the User Code, in each language.
const NO_USER_CODE: [&str; 5] = [
    "No module named 'solution'",
    "class UserSolution\n",
    "reference to `init(",
    "undefined symbol: init(",
    "\"init(int, int, int)\", referenced",
];
const NOT_CONST: [&str; 3] =
    ["invocable as const", "argument discards qualifiers", "but method is not marked const"];

/// A line to show in place of `errors`, if the file lacks what would be run.
pub fn missing_entry(errors: &str, language: &Language, form: Form) -> Option<String> {
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| errors.contains(phrase));
    let other_name = errors.lines().find(|line| {
        let says = |phrases: [&str; 3]| phrases.iter().any(|phrase| line.contains(phrase));
        says(UNDEFINED) && !says(NO_MAIN)
    });
    let wanted = match (form, language.function_template) {
        (Form::ParkingCalls, _) if has(&NO_USER_CODE) => {
            return Some("it is SWEA's main alone; give the User Code".into())
        }
        _ if !has(&NO_MAIN) => return None,
        // A file that is called needs no main, so another missing name is the cause.
        _ if other_name.is_some() => return other_name.map(|line| line.trim().into()),
        (Form::Stdin, _) => return Some("it has no main".into()),
        (_, None) => {
            return Some("it has no main, and C functions are not called; C++ ones are".into())
        }
        (Form::ParkingCalls, _) => {
            format!("{} as `template` has them", PARKING_FUNCTIONS.join(", "))
        }
        (Form::Function { signature: Some(signature), .. }, Some(template)) => {
            let head = template(&signature.prototype())
                .lines()
                .find(|line| line.contains("solution("))?
                .to_string();
            head.trim_matches([' ', '{']).into()
        }
        (Form::Function { arity, .. }, _) => {
            let parameters = count(arity, "parameter");
            format!(
                "solution that returns its answer, with {parameters} of numbers, strings or arrays"
            )
        }
    };
    Some(format!("it has no main, and no {wanted}"))
}

/// A line to show after `errors`.
pub fn hint(errors: &str) -> &'static str {
    if errors.contains("fffd") || errors.contains('\u{fffd}') {
        "\nThe file is not UTF-8, which matters outside comments."
    } else if NOT_CONST.iter().any(|phrase| errors.contains(phrase)) {
        "\nWith this compiler, a comparator needs `const`: bool operator()(...) const { ... }"
    } else {
        ""
    }
}

#[cfg(test)]
mod tests {
    use super::{hint, missing_entry, Form};
    use crate::languages::{c, cpp};

    #[test]
    fn a_missing_main_is_told_as_what_the_problem_needs() {
        let no_main = "undefined reference to `main'";
        let function = Form::Function { arity: 2, signature: None };
        for (errors, form, said) in [
            (no_main, Form::Stdin, "it has no main"),
            (no_main, function, "with 2 parameters of numbers, strings or arrays"),
            (no_main, Form::ParkingCalls, "init, enter, pullout, search as `template` has them"),
            ("undefined symbol: init(int", Form::ParkingCalls, "give the User Code"),
            ("undefined symbol: main\nundefined symbol: go()", function, "undefined symbol: go()"),
        ] {
            let advice = missing_entry(errors, &cpp::LANGUAGE, form).unwrap();
            assert!(advice.ends_with(said), "{advice}");
        }
        assert!(missing_entry(no_main, &c::LANGUAGE, function).unwrap().contains("C functions"));
        assert_eq!(missing_entry("expected ';'", &cpp::LANGUAGE, function), None);
    }

    #[test]
    fn only_an_error_that_hides_its_cause_gets_a_hint() {
        assert!(hint("illegal character: '\\ufffd'").contains("not UTF-8"));
        assert!(hint("comparison object must be invocable as const").contains("needs `const`"));
        assert_eq!(hint("expected ';'"), "");
    }
}
