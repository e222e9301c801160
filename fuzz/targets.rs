//! One target for each parser; `GRIDWISE_FUZZ` names the one to run. See `fuzz/run`.
#![no_main]

use std::io::{Cursor, sink};
use std::sync::LazyLock;

use gridwise_app::store::{Options, Saved, Shelf, Store};
use gridwise_app::games::line;
use gridwise_app::{App, Start, games};
use gridwise_core::line::record::{self, Format};
use gridwise_core::word::{Lexicon, List};

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("GRIDWISE_FUZZ").as_deref() {
        Ok("saves") => saves,
        Ok("sgf") => |bytes| game_file(b"(;", bytes),
        Ok("psq") => |bytes| game_file(b"Piskvorky ", bytes),
        Ok("moves") => |bytes| game_file(b"", bytes),
        Ok("lists") => lists,
        Ok("protocol") => protocol,
        Ok("play") => play,
        other => panic!("no target {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

/// Whatever is accepted can be put on the table and shown.
fn saves(bytes: &[u8]) {
    // A saved Wordie names its lists, and the fuzzer must not wander through the machine's files.
    let names_a_list = |saved: &Saved| match &saved.options {
        Options::Wordie(game) => game.answers.is_some() || game.guesses.is_some(),
        Options::Line(_) => false,
    };
    if let Ok(import) = games::read(bytes, &record::Options::default())
        && !names_a_list(&import.saved)
    {
        let home = tempfile::tempdir().unwrap();
        App::new(Store::at(home.path()), import.into_start()).unwrap().view();
    }
}

/// Whatever is accepted survives being written and read again.
fn game_file(start: &[u8], bytes: &[u8]) {
    let Ok((game, _)) = record::read(&[start, bytes].concat(), &record::Options::default()) else {
        return;
    };
    for format in [Format::Sgf, Format::Psq, Format::Text] {
        let Ok((text, _)) = record::write(&game, format) else { continue };
        let (again, _) = record::read(text.as_bytes(), &record::Options::default()).unwrap();
        assert_eq!(again.main_line(), game.main_line(), "{text}");
    }
}

fn lists(bytes: &[u8]) {
    if let Ok(Ok(lexicon)) =
        List::read(bytes).map(|list| Lexicon::from_lists(Some(list), None, None))
    {
        assert!(lexicon.accepts(&lexicon.pick(&mut gridwise_core::Random::new(0))));
    }
}

fn protocol(bytes: &[u8]) {
    gridwise_cli::protocol::serve_streams(Cursor::new(bytes.to_vec()), sink(), 50).unwrap();
}

fn play(bytes: &[u8]) {
    // Files stay within the scratch folder that `fuzz/run` starts in, and the computer's time stays short.
    let text = gridwise_core::text::decode(bytes);
    if ["/", "\\", "~", "time-ms", "nodes"]
        .iter()
        .any(|part| text.replace(['"', '\''], "").contains(part))
    {
        return;
    }
    let thinking = line::Thinking { nodes: Some(50), ..line::Thinking::default() };
    let start = if text.starts_with(':') {
        Start::Resume(Shelf::Wordie.alone())
    } else {
        Start::Line(line::Options { thinking, ..line::Options::default() })
    };
    let home = tempfile::tempdir().unwrap();
    gridwise_cli::play_streams(Store::at(home.path()), start, bytes, bytes.len().is_multiple_of(2))
        .unwrap();
}
