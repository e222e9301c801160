//! The New game dialog of Wordie. It fills in the same [`Args`] as a command line does.

use std::path::PathBuf;

use gridwise_core::word::{Language, Rules};

use super::picking::Picking;
use super::{Args, ListArgs, Mode, Reading, WordOptions};
use crate::games::Effect;
use crate::platform::files::{encoding_named, typed_path};
use crate::store::Store;
use crate::ui::{Button, Form, OpenDialog, whole_number};
use crate::{platform, refuse};

const INSTEAD_OF_LANGUAGE: &str =
    "Your answers file is played instead, in whatever language it has.";

pub(super) fn dialog(like: &WordOptions, lists: ListArgs, store: &Store) -> OpenDialog<Effect> {
    let has_choice = platform::browser().is_none() || !store.word_lists().is_empty();
    let yours = has_choice.then(|| Button::new("Your lists", Picking::Folder(PathBuf::new())));
    // A game from another device may name a list that is not here.
    let lists = lists.recalled(store).unwrap_or_default();
    let has_only_guesses = lists.has_own_lists() && lists.answers.is_none();
    let language = if has_only_guesses { lists.language() } else { like.next_language(store) };
    let form = with_lists(form(like, language), lists);
    let dialog = OpenDialog::new("New game").with_form(form, "Start", |args| {
        if is_set_by_friend(&args) && args.answer.is_none() {
            refuse!("Type the word to be guessed.");
        }
        Ok(Effect::Start(args.dealt(true)))
    });
    dialog.also_with(yours)
}

fn is_set_by_friend(args: &Args) -> bool {
    !(args.daily || args.practice || args.elsewhere)
}

fn form(like: &WordOptions, language: Language) -> Form<Args> {
    let sources = [
        ("Daily", Mode::Daily(platform::today())),
        ("Practice", Mode::Practice),
        ("Played elsewhere", Mode::Elsewhere),
        ("Set by a friend", Mode::Chosen),
    ];
    let source = if matches!(like.mode, Mode::Chosen | Mode::Elsewhere) {
        like.mode
    } else {
        Mode::Practice
    };
    let modes = [("Off", (false, false)), ("On", (true, false)), ("Strict", (true, true))];
    let lengths = ["4", "5", "6", "7", "8", "9", "10"].into_iter().zip(Rules::LENGTHS);
    let languages = Language::ALL.iter().map(|&it| (it.own_name(), it));
    let date = |args: &mut Args, date: &str| args.date = Some(date.into());
    let answer = |args: &mut Args, word: &str| args.answer = Some(word.into());
    Form::new(Args::default())
        .choice("Word", sources, source, |args, source| {
            args.daily = matches!(source, Mode::Daily(_));
            args.practice = source == Mode::Practice;
            args.elsewhere = source == Mode::Elsewhere;
        })
        .choice("Language", languages, language, |args, it| args.lists.language = Some(it))
        .explained(|args| if args.lists.answers.is_some() { INSTEAD_OF_LANGUAGE } else { "" })
        .any_text("Date", "", format_args!("{}, or any day before", platform::today()), date)
        .when(|args| args.daily)
        .any_text("The word", "", "4 to 10 letters", answer)
        .when(is_set_by_friend)
        .any_text("The answer", "", "optional: then no colours are needed", answer)
        .when(|args| args.elsewhere)
        .choice("Letters", lengths, like.length.into(), |args, it| args.lists.length = Some(it))
        .when(|args| {
            args.lists.language().is_english()
                && (args.practice || args.elsewhere && args.answer.is_none())
        })
        .text("Rows", like.rows, "1 to 20", |args, text| {
            whole_number(text).map(|rows| args.lists.rows = Some(rows))
        })
        .when(|args| !args.daily)
        .choice("Hard mode", modes, (like.hard, like.strict), |args, mode| {
            (args.lists.hard, args.lists.strict) = mode;
        })
        .text("Seed", "", "optional: any number", |args, text| {
            whole_number(text).map(|seed| args.seed = Some(seed))
        })
        .explained(|_| "Friends who type the same seed get the same word.")
        .when(|args| args.practice)
}

/// The fields that say how a list is read show once there is a list.
fn with_lists(form: Form<Args>, like: ListArgs) -> Form<Args> {
    let path = |it: &Option<PathBuf>| it.clone().unwrap_or_default().display().to_string();
    let Reading { column, guesses_column, no_headings, encoding, ignore_accents } = like.reading;
    let encoding = encoding.map(|encoding| encoding.to_string()).unwrap_or_default();
    let answers = |it: &mut Args, name: &str| {
        (it.lists.answers, it.lists.language) = (Some(typed_path(name)), None);
    };
    let guesses = |it: &mut Args, name: &str| it.lists.guesses = Some(typed_path(name));
    let which = |it: &mut Args, text: &str| it.lists.reading.column = Some(text.into());
    let other = |it: &mut Args, text: &str| it.lists.reading.guesses_column = Some(text.into());
    let has_list = |args: &Args| args.lists.has_own_lists();
    form.any_text("Answers file", path(&like.answers), "optional: your own list", answers)
        .picking_a_file()
        .when(|args| !args.daily)
        .any_text("Guesses file", path(&like.guesses), "optional: your own list", guesses)
        .picking_a_file()
        .when(|args| !args.daily)
        .switch("Ignore accents", ignore_accents, |it, on| it.lists.reading.ignore_accents = on)
        .when(has_list)
        .any_text("Column", column.unwrap_or_default(), "if asked: a name, number or all", which)
        .when(has_list)
        .any_text("Guesses column", guesses_column.unwrap_or_default(), "if it is another", other)
        .when(|args| args.lists.answers.is_some() && args.lists.guesses.is_some())
        .switch("Skip headings", !no_headings, |it, on| it.lists.reading.no_headings = !on)
        .when(has_list)
        .text("Encoding", encoding, "detected; or such as latin1", |args, name| {
            encoding_named(name).map(|encoding| args.lists.reading.encoding = Some(encoding))
        })
        .when(has_list)
}
