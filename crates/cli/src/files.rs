//! `convert`.

use std::path::PathBuf;

use gridwise_app::games::Saving;
use gridwise_app::games::line::{FileArgs, RulesArgs};
use gridwise_app::platform::files::check_may_write;
use gridwise_app::platform::text;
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
    let store = gridwise_native::store();
    import.open(&catalog(), &store)?;
    check_may_write(&args.to, args.force)?;
    let saving = Saving::prepare(&catalog(), import.saved, &args.to)?;
    let mut notes = [&import.notes, saving.losses()].concat();
    notes.iter().for_each(note);
    let (_, kept) = saving.write(&store)?;
    kept.iter().for_each(note);
    notes.extend(kept);
    let file = args.to.to_string_lossy();
    output.answer(json!({ "file": file, "notes": notes }), || {
        format!("Wrote {}.", text::printable(&file))
    })
}
