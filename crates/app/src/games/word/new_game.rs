//! The New game dialog of Wordie.

use std::path::PathBuf;

use gridwise_core::word::Rules;

use super::{Args, ListArgs, Mode, Options};
use crate::dialog::{Form, Input};
use crate::platform;
use crate::{Result, Start, refuse};

const WORD: &str = "Word";
const DATE: &str = "Date";
const ANSWER: &str = "The word";
const LENGTH: &str = "Letters";
const ROWS: &str = "Rows";
const HARD: &str = "Hard mode";
const SEED: &str = "Seed";
const ANSWERS: &str = "Answers file";
const GUESSES: &str = "Guesses file";

const PRACTICE: usize = 0;
const DAILY: usize = 1;
const CHOSEN: usize = 2;

pub(super) fn form(options: &Options) -> Form {
    let path = |path: &Option<PathBuf>| {
        path.as_ref().map(|path| path.display().to_string()).unwrap_or_default()
    };
    let length = usize::from(options.length).saturating_sub(*Rules::LENGTHS.start());
    Form(vec![
        Input::choice(
            WORD,
            &["Practice", "Daily", "Set by a friend"],
            if options.mode == Mode::Chosen { CHOSEN } else { PRACTICE },
        ),
        Input::text(DATE, "", format_args!("{}, or any day before", platform::today()))
            .when(WORD, &[DAILY]),
        Input::text(ANSWER, "", "4 to 10 letters").when(WORD, &[CHOSEN]),
        Input::choice(LENGTH, &["4", "5", "6", "7", "8", "9", "10"], length)
            .when(WORD, &[PRACTICE]),
        Input::text(ROWS, options.rows, "1 to 20").when(WORD, &[PRACTICE, CHOSEN]),
        Input::switch(HARD, options.hard),
        Input::text(SEED, "", "optional: a number to share").when(WORD, &[PRACTICE]),
        Input::text(ANSWERS, path(&options.answers), "optional: your own list")
            .when(WORD, &[PRACTICE, CHOSEN]),
        Input::text(GUESSES, path(&options.guesses), "optional: your own list")
            .when(WORD, &[PRACTICE, CHOSEN]),
    ])
}

pub(super) fn start(form: &Form) -> Result<Start> {
    let word = form.chosen(WORD);
    if word == CHOSEN && form.text(ANSWER).is_none() {
        refuse!("Type the word to be guessed.");
    }
    let path = |label| form.text(label).map(|name| platform::typed_path(&name));
    let lists = ListArgs {
        answers: path(ANSWERS),
        guesses: path(GUESSES),
        length: (word == PRACTICE).then(|| form.chosen(LENGTH) + Rules::LENGTHS.start()),
        rows: form.number(ROWS)?,
        hard: form.is_on(HARD),
    };
    let args = Args {
        lists,
        no_hard: false,
        daily: word == DAILY,
        date: form.text(DATE),
        seed: form.number(SEED)?,
        answer: form.text(ANSWER),
    };
    args.deal().map(Start::Wordie)
}
