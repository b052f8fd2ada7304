//! A folder read as a problem: its cases, its settings, and where its inputs and answers come from.

pub mod address;
pub mod authors;
pub mod backup;
pub mod builtin;
pub mod cases;
pub mod counterexample;
pub mod drafting;
pub mod folders;
mod generator;
pub mod inputs;
pub mod listing;
pub mod names;
pub mod problem;
pub mod readme;
pub mod roles;
pub mod settings;
