//! Other programs that this one runs. Each has a process group of its own, so that its children end with it.

use std::io;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Shared = Mutex<Box<dyn ChildWrapper>>;

/// For an exit that drops nothing.
static RUNNING: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

/// Dropping it ends the program, and whatever that has started.
pub struct Child(Arc<Shared>);

impl Child {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // CREATE_NO_WINDOW, or a console would open beside the window.
        #[cfg(windows)]
        command
            .wrap(process_wrap::std::CreationFlags(0x0800_0000))
            .wrap(process_wrap::std::JobObject);
        let child = Arc::new(Mutex::new(command.spawn()?));
        let mut running = lock(&RUNNING);
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        Ok(Self(child))
    }

    pub fn process(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        lock(&self.0)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.process().kill();
    }
}

/// Ends this program at once, and those that it runs.
pub fn exit(status: u8) -> ! {
    for child in lock(&RUNNING).iter().filter_map(Weak::upgrade) {
        _ = lock(&child).start_kill();
    }
    std::process::exit(status.into())
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
