//! The command line.

#[doc(hidden)]
pub mod protocol;

use std::process::ExitCode;

pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|command| command == "engine") {
        return protocol::serve();
    }
    eprintln!("usage: gridwise engine");
    ExitCode::from(2)
}
