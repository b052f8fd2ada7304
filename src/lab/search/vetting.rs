//! A candidate that is to become a reference, on the inputs that are too much for the present one.
//!
//! It must not crash there, but it may be slow. The present reference is meant for tiny inputs, so
//! that may even crash on a large one.

use super::reference::FOR_A_LARGE_ROUND;
use super::runner::{Examined, Failure, Runner};
use crate::data::round::{Round, Shape};
use crate::judge::Verdict;
use crate::problems::cases::Case;
use crate::support::{time, Result};

#[derive(Default)]
pub struct Vetting {
    /// The last round on which it took longer than a reference may.
    pub slow_round: Option<Round>,
}

impl Vetting {
    /// Once it is known to be slow, it gets just one more input, of full size.
    pub(super) fn examine(
        &mut self,
        runner: &mut Runner,
        case: &Case,
        round: Round,
    ) -> Result<Examined> {
        let is_full_size = |round: Round| matches!(round.shape, Shape::Named(_));
        if self.slow_round.is_some_and(|slow| is_full_size(slow) || !is_full_size(round)) {
            return Ok(Examined::Passed(None));
        }
        let examined = runner.examine(case, false)?;
        let is_slow = match &examined {
            Examined::Failed(Failure { outcome, .. }) => outcome.verdict() == Verdict::TimeLimit,
            Examined::Passed(outcome) => outcome.as_ref().is_some_and(|outcome| {
                outcome.run.elapsed.as_secs_f64() > time::limit(FOR_A_LARGE_ROUND)
            }),
        };
        if !is_slow {
            return Ok(examined);
        }
        self.slow_round = Some(round);
        Ok(Examined::Passed(None))
    }
}
