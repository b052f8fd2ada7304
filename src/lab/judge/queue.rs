//! Cases side by side, from any number of problems.
//!
//! Programs that run at once slow each other down, and may run the machine out of memory together.
//! That must decide no verdict. So a case that takes long or is killed is run again, and the rest
//! of its program's cases then run one at a time. Every other verdict is final.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{Judge, Outcome};
use crate::problems::cases::Case;
use crate::support::{jobs, Result};

/// One program's cases.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub judge: Judge<'a>,
    pub cases: &'a [Case],
    /// How long a case may take beside others. With `None` they all run alone.
    pub shared_seconds: Option<f64>,
}

/// What happens to each turn, in this order.
#[allow(clippy::large_enum_variant)] // Each is handled at once, and none is stored.
pub enum Event<'a> {
    Begin,
    /// Without an outcome, the case is yet to be run, and nothing runs beside it.
    Case(&'a Case, Option<Result<Outcome>>),
    End,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Begin,
    Case(Turn<'a>, &'a Case),
    End,
}

/// Gives `take` every event with the index of its turn. One that is `None` only begins and ends.
pub fn run<'a>(
    turns: &[Option<Turn<'a>>],
    threads: usize,
    mut take: impl FnMut(usize, Event<'a>) -> Result<()>,
) -> Result<()> {
    let mut items = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let cases =
            turn.iter().flat_map(|turn| turn.cases.iter().map(|case| Item::Case(*turn, case)));
        items.extend(
            [Item::Begin].into_iter().chain(cases).chain([Item::End]).map(|item| (index, item)),
        );
    }
    let are_several = items.iter().filter(|(_, item)| matches!(item, Item::Case(..))).count() > 1;
    let mut left = &items[..];
    while !left.is_empty() {
        if threads > 1 && are_several {
            left = &left[side_by_side(left, threads, &mut take)?..];
        }
        let alone = left.iter().take_while(|(index, _)| *index == left[0].0).count();
        left[..alone].iter().try_for_each(|&(index, item)| take(index, item.event(None)))?;
        left = &left[alone..];
    }
    Ok(())
}

/// Takes the items up to the first case that must run alone, and returns how many they are.
fn side_by_side<'a>(
    items: &[(usize, Item<'a>)],
    threads: usize,
    take: &mut impl FnMut(usize, Event<'a>) -> Result<()>,
) -> Result<usize> {
    let has_stopped = AtomicBool::new(false);
    let work = |(_, item): &(usize, Item)| {
        let Item::Case(turn, case) = item else { return Ok(None) };
        let outcome = (!has_stopped.load(SeqCst)).then(|| turn.test_under_load(case)).flatten();
        has_stopped.fetch_or(outcome.is_none(), SeqCst);
        Ok(outcome)
    };
    let mut taken = 0;
    jobs::in_order(items, threads, work, |&(index, item), outcome| {
        if matches!((item, &outcome), (Item::Case(..), None)) {
            return Ok(false);
        }
        taken += 1;
        take(index, item.event(outcome)).map(|()| true)
    })?;
    Ok(taken)
}

impl<'a> Item<'a> {
    fn event(self, outcome: Option<Result<Outcome>>) -> Event<'a> {
        match self {
            Self::Begin => Event::Begin,
            Self::Case(_, case) => Event::Case(case, outcome),
            Self::End => Event::End,
        }
    }
}

impl Turn<'_> {
    /// `None` if the case must run alone.
    fn test_under_load(self, case: &Case) -> Option<Result<Outcome>> {
        let seconds = self.shared_seconds?;
        let is_brief = seconds < self.judge.limits.seconds;
        let brief = is_brief.then(|| self.judge.program.for_brief_runs());
        let program = brief.as_ref().unwrap_or(self.judge.program);
        match (Judge { program, ..self.judge }).within(seconds).test(case) {
            Ok(outcome) if outcome.run.exit.may_be_due_to_load() => None,
            tested => Some(tested),
        }
    }
}
