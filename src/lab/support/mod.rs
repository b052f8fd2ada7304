//! Files, the cache and the terminal.

pub mod cache;
pub mod files;
pub mod jobs;
pub mod places;
pub mod terminal;
pub mod text;

/// An error is a message for the user, and means status 2.
pub type Error = Box<dyn std::error::Error + Send + Sync>;
pub type Result<T> = std::result::Result<T, Error>;

/// One of the judge's default times, multiplied by `JUDGE_TIME_SCALE`. Tests set that low, so that
/// they need not wait.
pub fn scaled(seconds: f64) -> f64 {
    let scale = std::env::var("JUDGE_TIME_SCALE").ok().and_then(|scale| scale.parse().ok());
    seconds * scale.unwrap_or(1.0)
}
