//! `convert`.

use std::path::PathBuf;

use gridwise_app::games::line::{FileArgs, RulesArgs};
use gridwise_app::platform::text;
use gridwise_app::store::Store;
use gridwise_app::{Result, catalog};
use serde_json::json;

use crate::output::{Output, note};

#[derive(clap::Args)]
pub struct Convert {
    /// The game to read, in any format; - is standard input
    #[arg(value_name = "IN")]
    file: PathBuf,
    /// The file to write: .json, .sgf, .lib, .psq, .txt or .svg
    #[arg(value_name = "OUT")]
    to: PathBuf,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: FileArgs,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub fn convert(args: &Convert, output: &mut Output) -> Result<()> {
    let import = args.reading.import(&args.file, &args.rules)?;
    // Only a game that its rules accept is written out.
    import.open(&catalog(), &Store::of_user())?;
    let notes = [import.notes, catalog().export(&import.saved, &args.to, args.force)?].concat();
    notes.iter().for_each(note);
    let file = args.to.to_string_lossy();
    output.answer(json!({ "file": file, "notes": notes }), || {
        format!("Wrote {}.", text::printable(&file))
    })
}
