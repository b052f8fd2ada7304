//! A problem's page, and the generator that is drafted from it. Nothing here touches a file.
//!
//! 1. [`page`] cuts the text into its sections and its examples.
//! 2. [`layout`] turns a stdin program's examples into the values of calls.
//! 3. [`reading`] turns the sentences into rules, which [`examples`] checks.
//! 4. [`draft`] adds what only the examples show, and writes the rules as a generator.

pub mod draft;
mod examples;
mod layout;
pub mod page;
mod reading;
mod rule;
