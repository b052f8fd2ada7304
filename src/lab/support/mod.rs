//! Files, the cache, the terminal and the clock.

pub mod cache;
pub mod files;
pub mod jobs;
pub mod places;
pub mod terminal;
pub mod text;
pub mod time;

/// An error is a message for the user, and means status 2.
pub type Error = Box<dyn std::error::Error + Send + Sync>;
pub type Result<T> = std::result::Result<T, Error>;
