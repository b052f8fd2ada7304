//! Tests that drive the binaries and `run_tests.sh` from outside, as users do.

mod bundles;
mod damage;
mod project;
mod runaways;
mod solver;
mod solvers;
mod stress;
mod suite;
mod verdicts;
