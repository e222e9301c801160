//! What a typed line means.

use std::path::PathBuf;

use gridwise_app::games::line;
use gridwise_app::platform::files::typed_path;
use gridwise_app::platform::text::quoted;
use gridwise_app::{Action, App, Error, Result, Start, Travel, refuse};

pub enum Command {
    Nothing,
    Act(Action),
    Start(Start),
    Save { path: Option<PathBuf>, is_forced: bool },
    History,
    Variations,
    Switch(usize),
    Games,
    Reopen(String),
    Delete(String),
    Stats,
    Help,
}

const TRAVEL_HELP: &str = "\
undo, redo           take back your move, or bring it back
back, forward        one step through the game
goto N               to move N; 0 is the start
history              the moves so far
variations, switch N the lines that you left, and the way back to one";

const GAMES_HELP: &str = "\
resign               give the game up
new [GAME] [options] tictactoe, gomoku, renju or wordie, with its options
puzzle, lesson [N]   train; puzzle takes the options of gridwise puzzle
drill [FILE]         play the lines of a study from memory
open FILE, open N    a file, or a past game
games, delete N      the past games
stats, help, quit";

pub fn help(app: &App) -> String {
    let own = app.help();
    [own.lead, TRAVEL_HELP, own.commands, GAMES_HELP].join("\n")
}

/// Where moves are words a command needs its colon, since `undo` and `hint` are words too.
pub fn parse(line: &str, app: &App) -> Result<Command> {
    let (line, keymap) = (line.trim(), app.keymap());
    let command = line.strip_prefix(':').map(str::trim_start);
    if line.is_empty() {
        return Ok(Command::Nothing);
    }
    if command.is_none() && keymap.letters_type {
        return Ok(Command::Act(Action::submit(line)));
    }
    let text = command.unwrap_or(line);
    let (name, rest) =
        text.split_once(char::is_whitespace).map_or((text, ""), |(name, rest)| (name, rest.trim()));
    let word = name.to_lowercase();
    if let Some(command) = with_argument(&word, rest, app)? {
        return Ok(command);
    }
    match keymap.action_named(&word).map(Command::Act).or(simple(&word)) {
        Some(command) if rest.is_empty() => Ok(command),
        Some(_) => refuse!("\"{word}\" takes nothing after it."),
        None if !keymap.letters_type && text.contains(|c: char| c.is_ascii_digit()) => {
            Ok(Command::Act(Action::submit(text)))
        }
        None if command.is_some() => {
            refuse!("{} is not a command. Type :help for the list.", quoted(text))
        }
        None => match (quoted(text), app.help().move_name) {
            (text, Some(step)) => {
                refuse!("{text} is neither a {step} nor a command. Type help for the list.")
            }
            (text, None) => refuse!("{text} is not a command here. Type help for the list."),
        },
    }
}

fn with_argument(name: &str, rest: &str, app: &App) -> Result<Option<Command>> {
    Ok(Some(match (name, rest) {
        ("goto", _) => Command::Act(Travel::To(number(name, rest)?).into()),
        ("switch", _) => Command::Switch(number(name, rest)?),
        ("new", _) => Command::Start(new_game(rest, app)?),
        ("puzzle" | "lesson" | "drill", _) => {
            Command::Start(Start::Typed([vec![name.into()], split(rest)?].concat()))
        }
        ("save", "" | "--force") if app.session().file().document.is_some() => {
            Command::Save { path: None, is_forced: !rest.is_empty() }
        }
        ("save" | "open", "" | "--force") => refuse!("\"{name}\" needs the name of a file."),
        ("save", _) => {
            let forced = rest.strip_prefix("--force ").or(rest.strip_suffix(" --force"));
            Command::Save {
                path: Some(typed_path(forced.unwrap_or(rest))),
                is_forced: forced.is_some(),
            }
        }
        ("open", _) if rest.parse::<usize>().is_ok() => Command::Reopen(rest.into()),
        ("open", _) => {
            let import = line::import(&typed_path(rest), &Default::default())?;
            Command::Start(Start::Import(Box::new(import)))
        }
        ("delete", _) => Command::Delete(number(name, rest)?.to_string()),
        _ => return Ok((app.keymap().typed)(name, rest)?.map(Command::Act)),
    }))
}

fn simple(name: &str) -> Option<Command> {
    match name {
        "history" => Some(Command::History),
        "variations" => Some(Command::Variations),
        "games" => Some(Command::Games),
        "stats" => Some(Command::Stats),
        "help" | "?" => Some(Command::Help),
        _ => None,
    }
}

fn number(name: &str, text: &str) -> Result<usize> {
    text.parse()
        .map_err(|_| Error::new(format_args!("\"{name}\" needs a number, as in \"{name} 2\".")))
}

fn new_game(options: &str, app: &App) -> Result<Start> {
    let words = split(options)?;
    if words.iter().any(|word| word == "-" || word.ends_with("=-")) {
        refuse!("Standard input is in use for the game: name a file instead of \"-\".");
    }
    if words.first().is_some_and(|word| word == "-h" || word == "--help") {
        refuse!("\"gridwise play --help\" and \"gridwise wordie --help\" list the options.");
    }
    app.catalog().typed_game(&words, Some(&app.session().header()?.options))
}

/// Splits at spaces outside quotes. Unlike in a shell a backslash stays, as in `C:\lists`, unless it protects a space or
/// a quote.
fn split(line: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, quote) {
            (_, None) if character.is_whitespace() => words.extend(word.take()),
            ('"' | '\'', None) => (quote, word) = (Some(character), word.or(Some(String::new()))),
            _ if quote == Some(character) => quote = None,
            ('\\', None | Some('"')) => {
                let is_protected =
                    |&next: &char| next == '"' || quote.is_none() && " '".contains(next);
                word.get_or_insert_default().push(characters.next_if(is_protected).unwrap_or('\\'));
            }
            _ => word.get_or_insert_default().push(character),
        }
    }
    if quote.is_some() {
        refuse!("A quote is not closed.");
    }
    words.extend(word);
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_path_stays_as_it_was_typed() {
        let line = r#"C:\lists\a.txt  "D:\my lists\b" \\host\c my\ list '' O\'Hara x='a "b"'"#;
        let words = [
            r"C:\lists\a.txt",
            r"D:\my lists\b",
            r"\\host\c",
            "my list",
            "",
            "O'Hara",
            "x=a \"b\"",
        ];
        assert_eq!(split(line).unwrap(), words);
        assert!(split("'open").is_err());
    }
}
