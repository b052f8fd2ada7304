//! Work on several threads, with the results in order.

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::channel;
use std::thread;

use super::Result;

pub fn processors() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(4)
}

/// Calls `work` on up to `jobs` items at a time, and gives `take` each result in the items' order.
/// No more work starts once `take` has failed or returned false.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
    mut take: impl FnMut(&T, R) -> Result<bool>,
) -> Result<()> {
    let (senders, results): (Vec<_>, Vec<_>) = items.iter().map(|_| channel()).unzip();
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let worker = || loop {
            let index = next.fetch_add(1, SeqCst);
            let Some(item) = items.get(index) else { break };
            // Without a result, the thread that waits for it would wait for ever.
            let result = catch_unwind(AssertUnwindSafe(|| work(item)));
            let _ = senders[index].send(result.unwrap_or(Err("the judge has panicked".into())));
        };
        (0..jobs.min(items.len())).for_each(|_| drop(scope.spawn(worker)));
        let mut taken =
            items.iter().zip(&results).map(|(item, result)| take(item, result.recv()??));
        let last = taken.find(|goes_on| !matches!(goes_on, Ok(true)));
        next.store(items.len(), SeqCst);
        last.transpose().map(drop)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_worker_that_panics_is_an_error() {
        let work = |&item: &i32| if item == 2 { panic!("planted") } else { Ok(item) };
        let result = super::in_order(&[1, 2, 3], 2, work, |_, _| Ok(true));
        assert_eq!(result.unwrap_err().to_string(), "the judge has panicked");
    }
}
