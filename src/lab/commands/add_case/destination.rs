//! The problem that gets new cases, and how it stores them.

use crate::data::form::Form;
use crate::data::signature::Signature;
use crate::data::value::{self, Value};
use crate::problems::address::Address;
use crate::problems::cases::Case;
use crate::problems::names::plain;
use crate::problems::problem::{Overrides, Problem};
use crate::statement::page::Texts;
use crate::support::text::{count, shortened};
use crate::support::Result;

/// How an example is given.
#[derive(Clone, Copy)]
pub enum Style {
    Call,
    Text,
}

pub struct Destination(pub Problem);

impl Destination {
    /// The problem in the folder that `word` names, which need not exist yet.
    pub fn at(word: &str) -> Result<Self> {
        let address = Address::of(word, |_| true);
        if !word.starts_with(['.', '/']) {
            plain(&address.name).or(Err(format!(
                "a folder in testdata needs a plain name, not {word:?}; any other starts with . or /"
            )))?;
            if address.folder.is_symlink() {
                return Err(format!("{word:?} is a link, which may lead out of testdata").into());
            }
        }
        Problem::resolve(&address, &Overrides::default()).map(Self)
    }

    /// Refuses a call for a stdin problem, and a text for a function.
    pub fn check(&self, style: Style) -> Result<()> {
        let problem = &self.0;
        let objection = match (style, problem.form) {
            (Style::Call, Form::Function { .. }) => return Ok(()),
            (Style::Call, _) if problem.has_unknown_form() => return Ok(()),
            (Style::Text, Form::Function { .. }) => "is a function: give its arguments",
            (Style::Text, _) if !problem.is_builtin() => return Ok(()),
            _ => "is no function: put NAME.in and NAME.out into its folder",
        };
        Err(format!("{:?} {objection}", problem.address.name).into())
    }

    /// A function with a signature stores its calls as texts.
    pub fn vacant(&self, name: &str, style: Style) -> Result<Case> {
        let extension = match (style, self.0.form.signature()) {
            (Style::Call, None) => "args",
            _ => "in",
        };
        Case::vacant(&self.0.address.folder, name, extension)
    }

    /// Stores one case, and says so. The README's examples may take its name meanwhile.
    pub fn add(&self, name: &str, style: Style, texts: &Texts) -> Result<String> {
        self.vacant(name, style)?;
        self.0.keep_readme_examples()?;
        Ok(self.vacant(name, style)?.store(&texts.input, &texts.output)? + "\n")
    }

    /// What the two files of a call hold.
    pub fn texts(&self, arguments: &[Value], answer: Option<Value>) -> Result<Texts> {
        match self.0.form {
            Form::Function { signature: Some(signature), .. } => {
                self.answered(signature, arguments, answer)
            }
            _ if arguments.is_empty() => Err("give the function's arguments".into()),
            Form::Function { arity, .. } if arity != arguments.len() => {
                Err(format!("the other cases have {}", count(arity, "argument")).into())
            }
            _ => {
                let answer = answer.ok_or("a problem without a reference needs --answer VALUE")?;
                Ok(Texts { input: value::lines(arguments), output: value::lines(&[answer]) })
            }
        }
    }

    /// The same in the problem's text format. The reference has the last word.
    fn answered(
        &self,
        signature: Signature,
        arguments: &[Value],
        given: Option<Value>,
    ) -> Result<Texts> {
        let input = signature.input(arguments)?;
        let output = self.0.true_answer(&input).ok_or("the problem has no reference")?;
        let output = output.map_err(|limit| format!("outside the statement's limits: {limit}"))?;
        let right = Value::parse(&signature.result(&output)?)?;
        if given.is_some_and(|given| !right.accepts(&given, None)) {
            let right = shortened(&right.to_string(), 200);
            return Err(
                format!("the answer disagrees with the reference, which says {right}").into()
            );
        }
        Ok(Texts { input, output })
    }
}
