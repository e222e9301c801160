//! `wordie suggest` and `wordie review`.

use std::num::NonZeroU8;
use std::thread;
use std::time::{Duration, Instant};

use gridwise_app::games::word::wording::coach::{Voice, no_word, words_left};
use gridwise_app::games::word::wording::{bad_clues, not_listed};
use gridwise_app::games::word::{ListArgs, WordedReview, parse_clue, parse_guess, parse_word};
use gridwise_app::platform::arguments;
use gridwise_app::platform::text::count;
use gridwise_app::{Error, Result, refuse};
use gridwise_core::word::ai::{self, ClueError, Suggestion};
use gridwise_core::word::coach::{self, Hint, Optimum, Played, Prior, ReviewError};
use gridwise_core::word::{Board, Entry, Lexicon, Orthography, split_clue};
use gridwise_core::{Budget, Game};
use serde_json::json;

use super::budget;
use crate::long_work::LongWork;
use crate::output::{Output, note};
use crate::print;

const MOST_WORDS_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Suggest {
    /// The rows so far, such as crane:bybbg
    #[arg(value_name = "GUESS:MARKS")]
    clues: Vec<String>,
    /// Answer within so many milliseconds
    #[arg(long, value_name = "T", default_value_t = 1000)]
    time_ms: u64,
    /// List every word that fits
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    lists: ListArgs,
}

#[derive(clap::Args)]
pub struct Review {
    /// The hidden word [default: the last of several guesses, unless they have their marks]
    #[arg(long, value_name = "WORD")]
    answer: Option<String>,
    /// The game was played elsewhere: any word may have been the answer, or a guess
    #[arg(long)]
    elsewhere: bool,
    /// The guesses, in order, such as crane or crane:bybbg
    #[arg(value_name = "GUESS", required = true)]
    played: Vec<String>,
    /// Threads for the exact figures of --json [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroU8>,
    #[command(flatten)]
    lists: ListArgs,
}

pub fn suggest(args: &Suggest, output: &mut Output) -> Result<()> {
    let first = args.clues.first().and_then(|clue| Some(split_clue(clue)?.0));
    let (rules, lexicon, notes) = super::recalled(&args.lists)?.load(first)?;
    notes.iter().for_each(note);
    let clues = args.clues.iter().map(|clue| parse_clue(clue, lexicon.orthography()));
    let clues = clues.collect::<Result<Vec<_>>>()?;
    let prior = args.lists.prior();

    let (work, start) = (LongWork::start("Searching"), Instant::now());
    let time = Duration::from_millis(args.time_ms);
    let within = |time| Budget { time: Some(time), ..budget(&work, None) };
    let whole = within(time);
    let (hint, best) = side_by_side(
        || coach::hint(&lexicon, rules, prior, &clues),
        || ai::suggest(&lexicon, rules, &clues, &whole),
    );
    let explain = |error| match error {
        ClueError::NoWord { clue } if coach::Candidates::withholds_any(&lexicon, &clues) => {
            Error::new(no_word(&lexicon, &clues, clue))
        }
        error => bad_clues(error, &clues),
    };
    let (best, hint) = (best.map_err(explain)?, hint.map_err(explain)?);
    let rest = within(time.saturating_sub(start.elapsed()));
    let optimum = Optimum::new(&lexicon, rules, &clues, &best, hint.everyday, &rest);
    drop(work);

    let mut json = json!({
        "left": best.left.len(),
        "guess": best.guess.to_string(),
        "total": best.total,
        "proven": best.proven,
        "sure": best.sure,
        "wider": best.is_wider,
        "everyday": hint.everyday,
        "gain": optimum.and_then(|optimum| optimum.gain),
        "possible": hint.left.count().words,
    });
    if args.all {
        json["words"] = json!(Vec::from_iter(hint.left.words()));
    }
    output.answer(json, || advice(&hint, &best, optimum, Voice(lexicon.orthography()), args.all))
}

fn advice(
    hint: &Hint,
    best: &Suggestion,
    optimum: Option<Optimum>,
    voice: Voice,
    all: bool,
) -> String {
    let (left, shown) = (hint.left.count(), if all { usize::MAX } else { MOST_WORDS_SHOWN });
    let words = Vec::from_iter(hint.left.words().take(shown).map(|word| word.to_string()));
    let more = match left.words - words.len() {
        0 => String::new(),
        more => format!(", and {}, which --all lists", count(more, "other")),
    };
    let mut lines = vec![words_left(left), words.join(", ") + &more, voice.advice(hint)];
    if best.is_wider {
        lines
            .push("None of the answers fits, so these come from the wider list of guesses.".into());
    } else if let Some(optimum) = optimum.filter(|_| left.words > 1) {
        lines.push(voice.optimum(optimum, hint.everyday, hint.left.prior()));
    }
    print::paragraph(&lines.join("\n"))
}

pub fn review(args: &Review, output: &mut Output) -> Result<()> {
    let first = args.played.first().map(|text| split_clue(text).map_or(&**text, |it| it.0));
    let (rules, lexicon, notes) =
        super::recalled(&args.lists)?.load(args.answer.as_deref().or(first))?;
    notes.iter().for_each(note);
    let answer = args.answer().map(|text| parse_word(text, lexicon.orthography()));
    let board = match answer.transpose()? {
        Some(answer) if !args.elsewhere => Board::new(rules, answer).map(Board::from),
        answer => Board::elsewhere(rules, answer),
    };
    let mut board = board.map_err(|refusal| Error::from(refusal).at("the answer"))?;
    for (text, number) in args.played.iter().zip(1..) {
        let entered = args.enter(&mut board, text, &lexicon);
        entered.map_err(|error| error.at(format_args!("guess {number}")))?;
    }

    let (work, mut done) = (LongWork::start("Reviewing"), 0);
    let game =
        Played::on(&board, if args.is_elsewhere() { Prior::Open } else { args.lists.prior() });
    let budget = budget(&work, args.threads);
    // Only scripts get the exact figures, which take longer than all the rest.
    let is_exact = output.is_json;
    let (exact, report) = side_by_side(
        || if is_exact { exact_figures(&lexicon, &board, &budget) } else { Ok(None) },
        || {
            coach::review(&lexicon, game, &budget.stop, |_| {
                done += 1;
                work.advance(done, args.played.len());
            })
        },
    );
    drop(work);
    let (exact, report, voice) =
        (exact?, report.map_err(Error::new)?, Voice(lexicon.orthography()));
    let review = WordedReview { rows: &report.rows, summary: &report.summary, voice };
    output.answer(review.to_json(exact.as_ref()), || print::widgets(&review.widgets()))
}

impl Review {
    /// Several guesses without marks are those of a game that was won.
    fn answer(&self) -> Option<&str> {
        let has_marks = self.played.iter().any(|text| split_clue(text).is_some());
        let last = self.played.last().filter(|_| !has_marks && self.played.len() > 1);
        self.answer.as_ref().or(last).map(String::as_str)
    }

    fn is_elsewhere(&self) -> bool {
        self.elsewhere || self.answer().is_none()
    }

    fn enter(&self, board: &mut Board<Entry>, text: &str, lexicon: &Lexicon) -> Result<()> {
        if self.answer().is_none() {
            if split_clue(text).is_none() {
                refuse!("Give the word with --answer, or each guess its marks, as in crane:bybbg.");
            }
            return Ok(board.play(&parse_clue(text, lexicon.orthography())?.into())?);
        }
        let guess = parse_guess(text, board.answer(), lexicon.orthography())?;
        board.play(&guess.into())?;
        let is_known = self.elsewhere || board.answer() == Some(guess) || lexicon.accepts(&guess);
        if is_known { Ok(()) } else { Err(not_listed(&Orthography::default().capitals(&guess))) }
    }
}

/// None without an answer, and for lists that are too large.
fn exact_figures(
    lexicon: &Lexicon,
    board: &Board<Entry>,
    budget: &Budget,
) -> Result<Option<coach::Figures>> {
    match coach::figures(lexicon, board, budget) {
        Err(error @ ReviewError::TooLarge { .. }) => {
            note(error);
            Ok(None)
        }
        figures => figures.map_err(Error::new),
    }
}

/// Does `first` on a thread of its own, or after `second` if there is none to be had.
fn side_by_side<A: Send, B>(first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let thread = gridwise_native::search_thread().spawn_scoped(scope, &first);
        let second = second();
        (thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(&first), second)
    })
}
