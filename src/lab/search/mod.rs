//! The search for a counterexample.

mod answers;
pub mod hunt;
mod trial;
