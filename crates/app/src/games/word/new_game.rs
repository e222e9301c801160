//! The New game dialog of Wordie. It fills in the same [`Args`] as a command line does.

use std::path::PathBuf;

use gridwise_core::word::Rules;

use super::{Args, Mode, Reading, WordOptions};
use crate::games::Effect;
use crate::platform::files::{encoding_named, typed_path};
use crate::ui::{Form, OpenDialog, whole_number};
use crate::{Result, platform, refuse};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Practice,
    Daily,
    Friend,
    Elsewhere,
}

pub(super) fn dialog(like: &WordOptions) -> OpenDialog<Effect> {
    OpenDialog::new("New game").with_form(form(like), "Start", start)
}

fn form(like: &WordOptions) -> Form<(Source, Args)> {
    let path = |path: &Option<PathBuf>| path.clone().unwrap_or_default().display().to_string();
    let sources = [
        ("Daily", Source::Daily),
        ("Practice", Source::Practice),
        ("Played elsewhere", Source::Elsewhere),
        ("Set by a friend", Source::Friend),
    ];
    let source = match like.mode {
        Mode::Chosen => Source::Friend,
        Mode::Elsewhere => Source::Elsewhere,
        Mode::Practice | Mode::Daily(_) | Mode::Challenge => Source::Practice,
    };
    let modes = [("Off", (false, false)), ("On", (true, false)), ("Strict", (true, true))];
    let lengths = ["4", "5", "6", "7", "8", "9", "10"].into_iter().zip(Rules::LENGTHS);
    let form = Form::new((source, Args::default()))
        .choice("Word", sources, source, |it, source| it.0 = source)
        .text(
            "Date",
            "",
            format_args!("{}, or any day before", platform::today()),
            |(_, args), date| {
                args.date = Some(date.into());
                Ok(())
            },
        )
        .when(|it| it.0 == Source::Daily)
        .text("The word", "", "4 to 10 letters", |(_, args), word| {
            args.answer = Some(word.into());
            Ok(())
        })
        .when(|it| it.0 == Source::Friend)
        .text("The answer", "", "optional: then no colours are needed", |(_, args), word| {
            args.answer = Some(word.into());
            Ok(())
        })
        .when(|it| it.0 == Source::Elsewhere)
        .choice("Letters", lengths, like.length.into(), |(_, args), it| {
            args.lists.length = Some(it)
        })
        .when(|it| it.0 != Source::Daily && it.0 != Source::Friend && it.1.answer.is_none())
        .text("Rows", like.rows, "1 to 20", |(_, args), text| {
            whole_number(text).map(|rows| args.lists.rows = Some(rows))
        })
        .when(|it| it.0 != Source::Daily)
        .choice("Hard mode", modes, (like.hard, like.strict), |(_, args), mode| {
            (args.lists.hard, args.lists.strict) = mode;
        })
        .text("Seed", "", "optional: any number", |(_, args), text| {
            whole_number(text).map(|seed| args.seed = Some(seed))
        })
        .explained(|_| "Friends who type the same seed get the same word.")
        .when(|it| it.0 == Source::Practice)
        .text("Answers file", path(&like.answers), "optional: your own list", |(_, args), name| {
            args.lists.answers = Some(typed_path(name));
            Ok(())
        })
        .when(|it| it.0 != Source::Daily)
        .text("Guesses file", path(&like.guesses), "optional: your own list", |(_, args), name| {
            args.lists.guesses = Some(typed_path(name));
            Ok(())
        })
        .when(|it| it.0 != Source::Daily);
    with_reading(form, &like.reading)
}

/// The fields that say how a list is read show once there is a list.
fn with_reading(form: Form<(Source, Args)>, like: &Reading) -> Form<(Source, Args)> {
    let has_list = |it: &(Source, Args)| it.1.lists.has_own_lists();
    let [column, guesses_column] =
        [&like.column, &like.guesses_column].map(|column| column.as_deref().unwrap_or_default());
    let encoding = like.encoding.map(|encoding| encoding.to_string()).unwrap_or_default();
    form.switch("Ignore accents", like.ignore_accents, |it, is_on| {
        it.1.lists.reading.ignore_accents = is_on
    })
    .when(has_list)
    .text("Column", column, "if asked: a name, number or all", |it, text| {
        it.1.lists.reading.column = Some(text.into());
        Ok(())
    })
    .when(has_list)
    .text("Guesses column", guesses_column, "if it is another", |it, text| {
        it.1.lists.reading.guesses_column = Some(text.into());
        Ok(())
    })
    .when(|it| it.1.lists.answers.is_some() && it.1.lists.guesses.is_some())
    .switch("Skip headings", !like.no_headings, |it, is_on| it.1.lists.reading.no_headings = !is_on)
    .when(has_list)
    .text("Encoding", encoding, "detected; or such as latin1", |it, name| {
        encoding_named(name).map(|encoding| it.1.lists.reading.encoding = Some(encoding))
    })
    .when(has_list)
}

fn start((source, args): (Source, Args)) -> Result<Effect> {
    if source == Source::Friend && args.answer.is_none() {
        refuse!("Type the word to be guessed.");
    }
    let (daily, elsewhere) = (source == Source::Daily, source == Source::Elsewhere);
    Ok(Effect::Start(Args { daily, elsewhere, ..args }.deal()?.into()))
}
