//! Random inputs, and making a failing one small.

pub mod draws;
pub mod shrink;
