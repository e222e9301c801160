//! `export` and `import`.

use std::path::PathBuf;

use gridwise_app::platform::text::printable;
use gridwise_app::{Result, catalog, games};
use serde_json::json;

use crate::output::{Output, note};

#[derive(clap::Args)]
pub struct Export {
    /// The file to write, such as gridwise.json
    file: PathBuf,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct Import {
    /// What export wrote, here or in a browser; - is standard input
    file: PathBuf,
}

pub fn export(args: &Export, output: &mut Output) -> Result<()> {
    let exported = games::export(&catalog(), &gridwise_native::store(), &args.file, args.force)?;
    exported.left_out.iter().for_each(note);
    let file = args.file.to_string_lossy();
    let json = json!({ "file": file, "games": exported.games, "notes": exported.left_out });
    output.answer(json, || format!("{exported} to {}.", printable(&file)))
}

pub fn import(args: &Import, output: &mut Output) -> Result<()> {
    let imported = games::import(&catalog(), &gridwise_native::store(), &args.file)?;
    output.answer(json!(imported), || imported.to_string())
}
