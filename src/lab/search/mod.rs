//! The search for a counterexample: rounds, confirming and shrinking.

pub mod answers;
pub mod evidence;
pub mod findings;
mod growth;
mod reduce;
mod reference;
pub mod rounds;
pub mod runner;
pub mod schedule;
mod slow_inputs;
pub mod tally;
pub mod trial;
pub mod vetting;
