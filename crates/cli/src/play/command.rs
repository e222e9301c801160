//! What a typed line means.

use std::path::PathBuf;

use clap::Parser;
use gridwise_app::games::line;
use gridwise_app::games::word;
use gridwise_app::platform;
use gridwise_app::platform::text::quoted;
use gridwise_app::store::Options;
use gridwise_app::{Action, Coaching, Error, Result, Start, Travel, games, refuse};

pub enum Command {
    Nothing,
    Act(Action),
    Start(Start),
    History,
    Variations,
    Switch(usize),
    Save { path: PathBuf, may_replace: bool },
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

const LINE_HELP: &str = "\
go                   let the computer make the next move
hint                 a good move, and why
analyze              switch the analysis of every candidate on or off
review               grade each move; then: mistake (go to the next), retry
line, return         step into the coach's line, and come back
save FILE [--force]  as .sgf, .psq, .txt or .json";

const WORD_HELP: &str = "\
hint                 how many words are left; ask again for more
review               what each guess cost, and how lucky it was
save FILE [--force]  as .json";

const GAMES_HELP: &str = "\
resign               give the game up
new [GAME] [options] tictactoe, gomoku, renju or wordie, with its options
open FILE, open N    a file, or a past game
games, delete N      the past games
stats, help, quit";

pub fn help(current: &Options) -> String {
    let (lead, own) = match current {
        Options::Line(_) => {
            ("Type a cell, such as b2 (or 1 to 9 in tic-tac-toe), or one of:", LINE_HELP)
        }
        Options::Wordie(_) => ("Type a guess, or a colon and one of:", WORD_HELP),
    };
    [lead, TRAVEL_HELP, own, GAMES_HELP].join("\n")
}

#[derive(Parser)]
#[command(name = "new", no_binary_name = true, disable_help_flag = true)]
struct New<A: clap::Args> {
    #[command(flatten)]
    args: A,
}

/// In Wordie a command needs its colon, since `undo` and `hint` are words.
pub fn parse(line: &str, current: &Options) -> Result<Command> {
    let line = line.trim();
    let command = line.strip_prefix(':').map(str::trim_start);
    if line.is_empty() {
        return Ok(Command::Nothing);
    }
    if command.is_none() && matches!(current, Options::Wordie(_)) {
        return Ok(Command::Act(Action::Submit(line.into())));
    }
    let text = command.unwrap_or(line);
    let (name, rest) =
        text.split_once(char::is_whitespace).map_or((text, ""), |(name, rest)| (name, rest.trim()));
    match (name.to_lowercase().as_str(), rest) {
        ("goto", _) => Ok(Command::Act(Action::from(Travel::To(number(name, rest)?)))),
        ("switch", _) => Ok(Command::Switch(number(name, rest)?)),
        ("new", _) => new_game(rest, current).map(Command::Start),
        ("save" | "open", "") => refuse!("\"{name}\" needs the name of a file."),
        ("save", _) => {
            let name = rest.strip_prefix("--force ").or(rest.strip_suffix(" --force"));
            Ok(Command::Save {
                path: platform::typed_path(name.unwrap_or(rest)),
                may_replace: name.is_some(),
            })
        }
        ("open", _) if rest.parse::<usize>().is_ok() => Ok(Command::Reopen(rest.into())),
        ("open", _) => Ok(Command::Start(
            games::import(&platform::typed_path(rest), &Default::default())?.into_start(),
        )),
        ("delete", _) => Ok(Command::Delete(number(name, rest)?.to_string())),
        (word, _) => match simple(word) {
            Some(command) if rest.is_empty() => Ok(command),
            Some(_) => refuse!("\"{word}\" takes nothing after it."),
            None if matches!(current, Options::Line(_))
                && text.contains(|c: char| c.is_ascii_digit()) =>
            {
                Ok(Command::Act(Action::Submit(text.into())))
            }
            None if command.is_some() => {
                refuse!("{} is not a command. Type :help for the list.", quoted(text))
            }
            None => {
                refuse!("{} is neither a cell nor a command. Type help for the list.", quoted(text))
            }
        },
    }
}

fn simple(name: &str) -> Option<Command> {
    Some(Command::Act(match name {
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "back" => Action::from(Travel::Back),
        "forward" => Action::from(Travel::Forward),
        "go" => Action::GoOn,
        "hint" => Action::Coach(Coaching::Hint),
        "analyze" | "analyse" => Action::Coach(Coaching::Analysis),
        "review" => Action::Coach(Coaching::Review),
        "line" => Action::Coach(Coaching::ShowLine),
        "return" => Action::Coach(Coaching::BackToGame),
        "mistake" => Action::Coach(Coaching::NextMistake),
        "retry" => Action::Coach(Coaching::TryAgain),
        "resign" => Action::Resign,
        "quit" | "exit" | "q" => Action::Quit,
        "history" => return Some(Command::History),
        "variations" => return Some(Command::Variations),
        "games" => return Some(Command::Games),
        "stats" => return Some(Command::Stats),
        "help" | "?" => return Some(Command::Help),
        _ => return None,
    }))
}

fn number(name: &str, text: &str) -> Result<usize> {
    text.parse()
        .map_err(|_| Error::new(format_args!("\"{name}\" needs a number, as in \"{name} 2\".")))
}

fn new_game(options: &str, current: &Options) -> Result<Start> {
    let words = shell_words::split(options).map_err(|_| Error::new("A quote is not closed."))?;
    if words.iter().any(|word| word == "-" || word.ends_with("=-")) {
        refuse!("Standard input is in use for the game: name a file instead of \"-\".");
    }
    let first = words.first().map_or("", String::as_str);
    match (first, current) {
        ("-h" | "--help", _) => {
            refuse!("\"gridwise play --help\" and \"gridwise wordie --help\" list the options.")
        }
        ("wordie", Options::Line(_)) => parse_options::<word::Args>(&words[1..])?.start(),
        ("wordie", Options::Wordie(before)) => {
            parse_options::<word::Args>(&words[1..])?.start_after(before)
        }
        ("tictactoe" | "gomoku" | "renju", _) => new_game(&format!("--game {options}"), current),
        ("--game", Options::Wordie(_)) => parse_options::<line::Args>(&words)?.start(),
        (_, Options::Line(before)) => parse_options::<line::Args>(&words)?.start_after(before),
        (_, Options::Wordie(before)) => parse_options::<word::Args>(&words)?.start_after(before),
    }
}

fn parse_options<A: clap::Args>(words: &[String]) -> Result<A> {
    New::try_parse_from(words).map(|new| new.args).map_err(|error| {
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Error::new(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    })
}
