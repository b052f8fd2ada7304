//! One file for each subcommand. Its `run` tells whether all went well.

pub mod add_case;
pub mod bench;
pub mod bundle;
pub mod generate;
pub mod plan;
pub mod run;
pub mod stress;
pub mod template;
