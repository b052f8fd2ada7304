//! The judge's own times, in seconds. Tests scale the two kinds apart, so that they need not wait.

/// A time limit: whatever takes longer has failed. `JUDGE_LIMIT_SCALE` multiplies it.
pub fn limit(seconds: f64) -> f64 {
    seconds * scale("JUDGE_LIMIT_SCALE")
}

/// A time budget: how long the judge tries more than the least that it must. Using it up fails
/// nobody. `JUDGE_BUDGET_SCALE` multiplies it.
pub fn budget(seconds: f64) -> f64 {
    seconds * scale("JUDGE_BUDGET_SCALE")
}

fn scale(variable: &str) -> f64 {
    std::env::var(variable).ok().and_then(|scale| scale.parse().ok()).unwrap_or(1.0)
}
