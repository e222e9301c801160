//! `wordie` and its commands.

mod coach;
mod solve;

use std::fmt::Display;
use std::num::NonZeroU8;

use gridwise_app::games::word::{self, ListArgs, parse_word};
use gridwise_app::platform;
use gridwise_app::ui::{Column, List, Row, Tile, Tone, Widget};
use gridwise_app::{Error, Result};
use gridwise_core::Budget;
use gridwise_core::word::{Language, Lexicon, Mark, Orthography, Rules, Word, score_text};
use serde_json::json;

use crate::long_work::LongWork;
use crate::output::Output;
use crate::{play, print};

const SOLVER_MEMORY: usize = 256 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: word::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play line by line; any option starts a new game, and none resumes the last
    Play(word::Args),
    /// The marks that a guess earns: g right place, y elsewhere, b absent
    Score { guess: String, answer: String },
    /// A good next guess that people know, and the very best, for a game played anywhere
    Suggest(coach::Suggest),
    /// The strategy with the fewest guesses in total
    Solve(solve::Solve),
    /// The skill and the luck of each guess of a game
    Review(coach::Review),
    /// A code that lets a friend play a word of yours, and does not show it
    Challenge(Challenge),
    /// The languages that Wordie has words for
    Languages,
}

#[derive(clap::Args)]
struct Challenge {
    /// The word to be guessed
    word: String,
    /// Its language, such as es [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Guesses allowed, 1 to 20 [default: 6]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// To be played in hard mode
    #[arg(long)]
    hard: bool,
    /// To be played in strict hard mode
    #[arg(long)]
    strict: bool,
}

impl Args {
    pub fn has_stray_options(&self) -> bool {
        self.command.is_some() && self.play != word::Args::default()
    }
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(args) => play::play(args.start()?, output),
        Command::Score { guess, answer } => score(&guess, &answer, output),
        Command::Suggest(args) => coach::suggest(&args, output),
        Command::Solve(args) => solve::solve(&args, output),
        Command::Review(args) => coach::review(&args, output),
        Command::Challenge(args) => challenge(&args, output),
        Command::Languages => languages(output),
    }
}

fn recalled(lists: &ListArgs) -> Result<ListArgs> {
    lists.clone().recalled(&gridwise_native::store())
}

fn languages(output: &mut Output) -> Result<()> {
    let (mut objects, mut rows) = (Vec::new(), Vec::new());
    for &language in Language::ALL {
        let (lexicon, name) = (Lexicon::of(language, Rules::STANDARD.length())?, language.name());
        let (answers, guesses) = (lexicon.answers().len(), lexicon.guesses().len());
        objects.push(
            json!({ "code": language, "name": name, "answers": answers, "guesses": guesses }),
        );
        let cells: [&dyn Display; 4] = [&language, &name, &answers, &guesses];
        rows.push(Row::new(cells.map(|cell| Tone::Plain.span(cell))));
    }
    let columns = [["code", "name"].map(Column::text), ["answers", "guesses"].map(Column::figure)];
    if output.is_json {
        return objects.iter().try_for_each(|object| output.answer(object, String::new));
    }
    output.document(&print::widgets(&[Widget::List(List::new(columns.concat(), rows))]))
}

fn budget(work: &LongWork, threads: Option<NonZeroU8>) -> Budget {
    Budget {
        threads: threads.map_or_else(platform::cores, |threads| threads.get().into()),
        memory: SOLVER_MEMORY,
        ..work.budget()
    }
}

fn score(guess: &str, answer: &str, output: &mut Output) -> Result<()> {
    let marks = score_text(guess, answer)?;
    let text: String = marks.iter().map(Mark::to_string).collect();
    output.answer(json!({ "marks": text }), || {
        let letters = guess.parse::<Word>().map(|word| word.letters().to_vec()).unwrap_or_default();
        let tiles = letters.into_iter().zip(marks).map(|(letter, mark)| Tile {
            letter: Some(Orthography::default().capital(letter)),
            mark: Some(mark),
        });
        format!("{text}  {}", print::tiles(tiles))
    })
}

fn challenge(
    &Challenge { ref word, language, rows, hard, strict }: &Challenge,
    output: &mut Output,
) -> Result<()> {
    let language = language.unwrap_or_default();
    let answer = parse_word(word, language.orthography())?;
    let rules = ListArgs { rows, hard, strict, ..ListArgs::default() }.rules(answer.len())?;
    let challenge =
        gridwise_core::word::challenge::Challenge::new(rules, answer).map_err(Error::new)?;
    let challenge = challenge.in_language(language)?;
    output.answer(json!({ "challenge": challenge.to_string() }), || {
        let invitation = print::widgets(&word::invitation(challenge));
        format!("{invitation}\nOn a command line: gridwise wordie --challenge {challenge}")
    })
}
