//! The hunt for a counterexample.

pub mod hunt;
pub mod seeds;
