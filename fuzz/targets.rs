//! One target for each parser; `GRIDWISE_FUZZ` names the one to run. See `fuzz/run`.
#![no_main]

use std::io::{Cursor, sink};
use std::sync::LazyLock;

use gridwise_app::games::{Import, line, word};
use gridwise_app::store::{Saved, Settings, Store};
use gridwise_app::{App, Start, catalog};
use gridwise_core::line::record::{self, Format};
use gridwise_core::word::{Lexicon, List, list};

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("GRIDWISE_FUZZ").as_deref() {
        Ok("saves") => saves,
        Ok("sgf") => |bytes| game_file(b"(;", bytes),
        Ok("psq") => |bytes| game_file(b"Piskvorky ", bytes),
        Ok("playok") => |bytes| game_file(b"[Event \"?\"]\n", bytes),
        Ok("renlib") => |bytes| game_file(b"\xffRenLib\xff", bytes),
        Ok("rif") => |bytes| game_file(b"<database>", bytes),
        Ok("pos") => |bytes| game_file(&[bytes.len() as u8], bytes),
        Ok("settings") => |bytes| _ = Settings::from_toml(&gridwise_core::text::decode(bytes)),
        Ok("moves") => |bytes| game_file(b"", bytes),
        Ok("lists") => lists,
        Ok("protocol") => protocol,
        Ok("play") => play,
        other => panic!("no target {other:?}"),
    });

libfuzzer_sys::fuzz_target!(init: gridwise_native::install(), |bytes: &[u8]| TARGET(bytes));

/// Whatever is accepted can be shown.
fn saves(bytes: &[u8]) {
    // A saved Wordie names its lists, and the fuzzer must not wander through the machine's files.
    let names_a_list = |saved: &Saved| {
        let options = saved.options.parse::<word::WordOptions>();
        options.is_ok_and(|game| game.answers.is_some() || game.guesses.is_some())
    };
    if let Ok((saved, notes)) = line::read(bytes, &record::Options::default())
        && !names_a_list(&saved)
    {
        let home = tempfile::tempdir().unwrap();
        let import = Import { path: "fuzzed".into(), saved, notes };
        if let Ok(app) = App::new(Store::at(home.path()), Start::Import(Box::new(import))) {
            app.view();
        }
    }
}

/// Whatever is accepted survives being written and read again.
fn game_file(start: &[u8], bytes: &[u8]) {
    let Ok((game, _)) = record::read(&[start, bytes].concat(), &record::Options::default()) else {
        return;
    };
    for format in [Format::Sgf, Format::Psq, Format::Text, Format::Library] {
        let Ok(written) = record::write(&game, format) else { continue };
        let (again, _) = record::read(&written.bytes, &record::Options::default()).unwrap();
        assert_eq!(again.main_line(), game.main_line());
    }
    _ = record::write_over(&[start, bytes].concat(), &record::Options::default(), &game, Format::Sgf);
}

/// The length of the input chooses the options.
fn lists(bytes: &[u8]) {
    let options = list::Options {
        column: [None, None, None, Some("1"), Some("2"), Some("word"), Some("all")]
            [bytes.len() % 7]
            .map(str::to_owned),
        has_no_headings: bytes.len().is_multiple_of(5),
        ignores_accents: bytes.len().is_multiple_of(3),
        encoding: None,
    };
    if let Ok((list, _)) = List::read(bytes, &options)
        && let Ok(lexicon) = Lexicon::from_lists(Some(list), None, None)
    {
        let word = lexicon.pick(&mut gridwise_core::Random::new(0));
        assert!(lexicon.accepts(&word));
    }
}

fn protocol(bytes: &[u8]) {
    gridwise_cli::protocol::serve_streams(Cursor::new(bytes.to_vec()), sink(), 50).unwrap();
}

fn play(bytes: &[u8]) {
    // Files stay within the scratch folder that `fuzz/run` starts in, and the computer's time stays short.
    let text = gridwise_core::text::decode(bytes);
    if ["/", "\\", "~", "time-ms", "nodes", "engine", "prove"]
        .iter()
        .any(|part| text.replace(['"', '\''], "").contains(part))
    {
        return;
    }
    let thinking = line::Thinking { nodes: Some(50), ..line::Thinking::default() };
    let start = if text.starts_with(':') {
        catalog().first_game("wordie").unwrap()
    } else {
        line::LineOptions { thinking, ..line::LineOptions::default() }.into()
    };
    let home = tempfile::tempdir().unwrap();
    gridwise_cli::play_streams(Store::at(home.path()), start, bytes, bytes.len().is_multiple_of(2))
        .unwrap();
}
