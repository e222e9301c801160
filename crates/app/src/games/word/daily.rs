//! The daily word: how today stands, when the next one comes, and the calendar of past days.

use gridwise_core::word::Language;
use jiff::civil::Date;
use jiff::{Span, ToSpan};

use super::options::daily_id;
use super::wording::in_language;
use super::{Command, Mode, WordOptions};
use crate::games::{Archive, Effect, Statistics};
use crate::platform;
use crate::platform::text::count;
use crate::store::GameResult;
use crate::ui::{Action, Arrow, Button, Calendar, Control, Day, OpenDialog, Tone, Widget};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Begun,
    Solved(usize),
    Missed,
}

impl State {
    fn of(language: Language, date: Date, archive: &Archive) -> Self {
        let id = daily_id(language, date);
        let Some(entry) = archive.entries.iter().find(|entry| entry.id == id) else {
            return Self::Waiting;
        };
        match &entry.outcome {
            Some(outcome) if outcome.result == GameResult::Won => Self::Solved(outcome.length()),
            Some(_) => Self::Missed,
            None if entry.size > 0 => Self::Begun,
            None => Self::Waiting,
        }
    }

    fn in_words(self) -> String {
        match self {
            Self::Waiting => "not played yet".into(),
            Self::Begun => "begun, but not finished".into(),
            Self::Solved(guesses) => format!("solved in {guesses}"),
            Self::Missed => "not solved".into(),
        }
    }

    fn is_over(self) -> bool {
        matches!(self, Self::Solved(_) | Self::Missed)
    }
}

/// For the side panel of any Wordie.
pub(super) fn card(game: &WordOptions, archive: Option<&Archive>) -> Widget {
    let today = platform::today();
    let language = archive.map_or(game.language, |archive| game.chosen_language(archive));
    let state = archive.map_or(State::Waiting, |archive| State::of(language, today, archive));
    let mut buttons = vec![Button::new("Calendar", Command::Calendar(None))];
    let text = match state {
        _ if game.mode == Mode::Daily(today) && state.is_over() => next_word(),
        _ if game.mode == Mode::Daily(today) => {
            "Everyone has this word today. It has no hints and no undo.".into()
        }
        _ if state.is_over() => format!("Today's word was {}. {}", state.in_words(), next_word()),
        _ => {
            buttons.insert(0, Button::new("Play it", Command::Daily(None)));
            format!("Today's word is {}.", state.in_words())
        }
    };
    let body = vec![Tone::Plain.paragraph(text), Widget::Buttons(buttons)];
    let language = in_language(language);
    Widget::Card { title: Tone::Muted.span(format_args!("The daily word{language}")), body }
}

/// Only to someone who plays Wordie, and in their language.
pub(super) fn suggest(statistics: &mut Statistics, archive: &Archive) {
    let Some((last, _)) = archive.finished::<WordOptions>().next() else { return };
    let state = State::of(last.chosen_language(archive), platform::today(), archive);
    if !state.is_over() {
        let play = vec![Action::Show(super::kind::TAB), Command::Daily(None).into()];
        statistics.suggest("Play today's Wordie", format!("it is {}", state.in_words()), play);
    }
}

fn next_word() -> String {
    let now = platform::local(platform::now());
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    let minutes = midnight.map_or(0, |midnight| now.duration_until(&midnight).as_mins()) as usize;
    let wait = match minutes {
        ..60 => count(minutes + 1, "minute"),
        _ => count((minutes + 30) / 60, "hour"),
    };
    format!("The next word comes at midnight, in {wait}.")
}

/// The month of the chosen day. The arrows choose another, up to today.
pub(super) fn calendar(game: &WordOptions, chosen: Date, archive: &Archive) -> OpenDialog<Effect> {
    let language = game.chosen_language(archive);
    let (today, state) = (platform::today(), State::of(language, chosen, archive));
    let go = |step: Span| Command::Calendar(Some(chosen.saturating_add(step).min(today)));
    let first = chosen.first_of_month();
    let dates = first.series(1.day()).take(first.days_in_month() as usize);
    let day = |date: Date| Day {
        result: match State::of(language, date, archive) {
            State::Waiting => Tone::Muted.span(""),
            State::Begun => Tone::Coach.span("begun"),
            State::Solved(guesses) => Tone::Good.span(format_args!("{guesses}/6")),
            State::Missed => Tone::Bad.span("X/6"),
        },
        is_chosen: date == chosen,
        action: (date <= today).then(|| Command::Daily(Some(date)).into()),
    };
    let name = chosen.strftime("%A %-d");
    let next = if chosen == today { format!(" {}", next_word()) } else { String::new() };
    let intro = [
        Tone::Strong.paragraph(chosen.strftime("%B %Y").to_string() + &in_language(language)),
        Widget::Calendar(Calendar {
            first_weekday: first.weekday().to_monday_zero_offset() as usize,
            days: dates.map(day).collect(),
        }),
        Tone::Plain.paragraph(format_args!("{name}: {}.{next}", state.in_words())),
    ];
    let open = if state.is_over() { "Look at it" } else { "Play it" };
    let later = Button::new("Later", go(1.month()));
    let buttons = [
        Button::new(open, Command::Daily(Some(chosen))).primary(true),
        Button::new("Earlier", go(-1.month())),
        Button { is_enabled: chosen.last_of_month() < today, ..later },
        Button::new("Close", Control::Close),
    ];
    let arrows = [(Arrow::Left, -1), (Arrow::Right, 1), (Arrow::Up, -7), (Arrow::Down, 7)];
    OpenDialog::new("Daily words")
        .with_intro(intro)
        .with_buttons(buttons)
        .with_arrows(arrows.map(|(arrow, days)| (arrow, go(days.days()).into())))
}
