//! Random inputs, and making a failing one small.

pub mod draws;
pub mod hunt;
pub mod seeds;
mod shrink;
