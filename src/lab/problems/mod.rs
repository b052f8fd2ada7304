//! A folder read as a problem: its cases, its settings, and where its inputs and answers come from.

pub mod address;
pub mod builtin;
pub mod cases;
mod generator;
mod guess;
pub mod inputs;
pub mod problem;
pub mod settings;
