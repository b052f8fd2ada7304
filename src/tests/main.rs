//! Tests that drive the binaries and `run_tests.sh` from outside, as users do.

#![forbid(unsafe_code)]

mod binaries;
mod bless;
mod bundles;
mod damage;
mod explanations;
mod limits;
mod platforms;
mod project;
mod runaways;
mod solvers;
mod stress;
mod suite;
mod verdicts;
