//! The hunt for a counterexample.

mod answers;
mod guess;
pub mod hunt;
pub mod inputs;
pub mod seeds;
mod trial;
