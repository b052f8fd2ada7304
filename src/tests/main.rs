//! Tests that drive the binaries and `run_tests.sh` from outside, as users do.
//!
//! `cargo test` needs only cargo and bash. A test that lacks a compiler says that it was skipped,
//! and fails under `CI=true`. `cargo test -- --ignored` runs the matrix of languages and the long
//! searches. `.ci/toolchains` repeats the languages' tests on old and new toolchains.

#![forbid(unsafe_code)]

mod asking;
mod binaries;
mod bless;
mod bundles;
mod cache;
mod causes;
mod comparing;
mod compiling;
mod damage;
mod dialects;
mod edits;
mod encodings;
mod explanations;
mod fairness;
mod folders;
mod functions;
mod generators;
mod jobs;
mod layers;
mod layouts;
mod limits;
mod loading;
mod own_problems;
mod pages;
mod pasting;
mod platforms;
mod programs;
mod project;
mod references;
mod runaways;
mod running;
mod sanitizers;
mod searching;
mod several_files;
mod solvers;
mod sources;
mod steering;
mod stored;
mod stress;
mod suite;
mod tables;
mod terms;
mod typical_bugs;
mod user_code;
mod verdicts;
mod workspaces;
