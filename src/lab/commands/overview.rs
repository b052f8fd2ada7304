//! How a tree's problems came out, for its end.

use std::collections::BTreeMap;

use crate::support::text::{count, quoted};

/// So many problems are named on the line of those that were skipped for one reason.
const MOST_NAMED: usize = 20;

/// Where a problem has several programs, the first of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Failing,
    Unjudged,
    WithoutAnswers,
    Passing,
    InAnotherLanguage,
    WithoutSolution,
}

/// By each problem's word on a command line.
#[derive(Default)]
pub struct Overview(BTreeMap<String, Standing>);

impl Overview {
    pub fn add(&mut self, problem: &str, standing: Standing) {
        let own = self.0.entry(problem.into()).or_insert(standing);
        *own = standing.min(*own);
    }

    fn with(&self, wanted: Standing) -> Vec<String> {
        let own = self.0.iter().filter(|(_, standing)| **standing == wanted);
        own.map(|(problem, _)| quoted(problem)).collect()
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(
            self.with(Standing::Failing).iter().map(|name| format!("failing: {name}")),
        );
        let mut counts = vec![
            format!("{} passing", self.with(Standing::Passing).len()),
            format!("{} failing", lines.len()),
        ];
        for (standing, words) in [
            (Standing::Unjudged, "not judged"),
            (Standing::WithoutSolution, "with no solution"),
            (Standing::WithoutAnswers, "with no answers"),
            (Standing::InAnotherLanguage, "in a language that needs --cmd"),
        ] {
            let problems = self.with(standing);
            if !problems.is_empty() {
                lines.push(format!("{words}: {}", named(&problems)));
                counts.push(format!("{} {words}", problems.len()));
            }
        }
        lines.push(format!("{}: {}", count(self.0.len(), "problem"), counts.join(", ")));
        lines
    }
}

/// The first of the names.
pub fn named(names: &[String]) -> String {
    let more = if names.len() > MOST_NAMED { " ..." } else { "" };
    names[..names.len().min(MOST_NAMED)].join(" ") + more
}
