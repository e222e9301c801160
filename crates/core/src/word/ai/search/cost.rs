//! What this search charges to its deadline, and how often it looks at the clock.

use crate::deadline::{Deadline, Spent};

/// Work on so many answers at once is slow enough to be worth a look at the time between its steps.
const LARGE: usize = 200;

/// A node is one answer swept against one block of guesses, which takes some nanoseconds.
pub fn spend(deadline: &Deadline, nodes: usize) -> Result<(), Spent> {
    // Without a limit, threads need not contend for the count.
    if deadline.budget().nodes.is_some() {
        deadline.charge(nodes as u64);
    }
    deadline.check()
}

pub fn check_if_large(deadline: &Deadline, answers: usize) -> Result<(), Spent> {
    if answers >= LARGE { deadline.check() } else { Ok(()) }
}
