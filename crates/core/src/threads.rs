//! One piece of work on several threads at once.

use std::{panic, thread};

pub const MOST_THREADS: usize = 256;
const STACK_BYTES: usize = 4 << 20;

/// Does the work on this thread and on `threads - 1` others, and gives each one's outcome, this thread's first.
/// A thread that the system refuses only leaves more for the others, and a panic in any is passed on.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut outcomes = vec![work()];
        for other in others {
            outcomes.push(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        outcomes
    })
}
