//! A problem's page, and the generator that is drafted from it. Nothing here touches a file.
//!
//! 1. [`page`] cuts the text into its sections and its examples.
//! 2. [`layout`] turns a stdin program's examples into the values of calls.
//! 3. [`reading`] turns the sentences into [`rule`]s, which [`examples`] checks and [`constraints`]
//!    holds.
//! 4. [`draft`] adds what only the examples show, and writes the rules as a generator.

mod constraints;
pub mod draft;
mod examples;
mod keeping;
mod layout;
pub mod page;
mod reading;
mod rule;
