//! What all languages share: reading a user's files, building them, and running the result.

pub mod advice;
pub mod build;
pub mod data_files;
pub mod host;
pub mod pair;
pub mod program;
pub mod scan;
pub mod source;
pub mod tool;
pub mod workspace;
