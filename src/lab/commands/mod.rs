//! One file for each subcommand, whose `run` returns whether all passed, and what they share.

pub mod add_case;
pub mod ask;
mod batch;
pub mod bench;
pub mod bundle;
mod folder;
pub mod generate;
mod grader;
mod options;
mod overview;
mod paste;
mod report;
pub mod run;
mod selection;
pub mod stress;
pub mod suite;
pub mod template;
mod typed;
