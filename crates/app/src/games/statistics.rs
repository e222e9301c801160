//! Results so far. They are not stored: each kind of game derives its part from the archive.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::Error;
use crate::platform::text::count;
use crate::ui::{Action, Column, List, Row, Tone, Trend, Widget};

#[derive(Default)]
pub struct Statistics {
    /// The keys of `gridwise stats`.
    pub json: Map<String, Value>,
    /// Above the charts of the progress page.
    pub headlines: Vec<Widget>,
    pub sentences: Vec<Widget>,
    pub trends: Vec<Trend>,
    /// For games that the table of wins, losses and ties does not suit.
    sheets: Vec<Sheet>,
    /// Why some of them are missing.
    pub unreadable: Vec<Error>,
    rows: Vec<Row>,
    /// The games in those rows and on the sheets.
    pub finished: usize,
    has_assisted: bool,
    suggestions: Vec<Row>,
}

/// One page of Results.
#[derive(Clone)]
pub struct Sheet {
    pub name: &'static str,
    pub sentences: Vec<Widget>,
    /// The most telling first, since a screen has room for only one.
    pub charts: Vec<Widget>,
    pub list: List,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
    /// Newest first.
    #[serde(skip)]
    pub latest: [Option<Score>; 5],
}

/// How a game ended for the player in question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Won,
    Lost,
    Tied,
}

impl Tally {
    /// Games are added as the archive has them, newest first.
    pub fn add(&mut self, score: Score) {
        match score {
            Score::Won => self.won += 1,
            Score::Lost => self.lost += 1,
            Score::Tied => self.tied += 1,
        }
        if let Some(free) = self.latest.iter_mut().find(|it| it.is_none()) {
            *free = Some(score);
        }
    }

    pub fn played(self) -> usize {
        self.won + self.lost + self.tied
    }

    /// As "W W L", the latest last.
    pub fn last_five(self) -> String {
        let mut latest = self.latest.iter().rev().flatten().map(|score| match score {
            Score::Won => 'W',
            Score::Lost => 'L',
            Score::Tied => 'T',
        });
        latest.join(" ")
    }

    fn row(self, [game, player, opponent]: [&str; 3]) -> Row {
        Row::new([
            Tone::Strong.span(game),
            Tone::Strong.span(player),
            Tone::Good.span(self.won),
            Tone::Bad.span(self.lost),
            Tone::Plain.span(self.tied),
            Tone::Plain.span(opponent),
            Tone::Plain.span(self.last_five()),
        ])
    }
}

impl Statistics {
    pub fn add_row(&mut self, names: [&str; 3], plain: Tally, assisted: Tally) {
        self.finished += plain.played() + assisted.played();
        self.add_other_side(names, plain, assisted);
    }

    /// For games that a row has counted already, as the other player had them. Those with help stand apart.
    pub fn add_other_side(
        &mut self,
        [game, player, opponent]: [&str; 3],
        plain: Tally,
        assisted: Tally,
    ) {
        self.has_assisted |= assisted.played() > 0;
        for (game, tally) in [(game.into(), plain), (format!("{game}, with help"), assisted)] {
            self.rows.extend((tally.played() > 0).then(|| tally.row([&game, player, opponent])));
        }
    }

    /// One with an empty list is left out.
    pub fn add_sheet(&mut self, sheet: Sheet) {
        self.sheets.extend((!sheet.list.rows.is_empty()).then_some(sheet));
    }

    /// Something to do next, and why. One click does all of `actions`.
    pub fn suggest(&mut self, what: impl ToString, why: impl ToString, actions: Vec<Action>) {
        self.suggestions.push(Row::choice(what, why, Action::Each(actions)));
    }

    pub fn warnings(&self) -> impl Iterator<Item = Widget> {
        self.unreadable.iter().map(|error| Tone::Bad.paragraph(error))
    }

    pub fn next_steps(&self) -> List {
        List::new([Column::text("What next"), Column::text("Why")], self.suggestions.clone())
    }

    /// The top of the progress page.
    pub fn overview(&self) -> Vec<Widget> {
        let nothing_yet = self.trends.is_empty().then(|| match self.finished {
            0 => Tone::Plain.paragraph("Finish a game or a puzzle, and your progress shows here."),
            finished => Tone::Plain.paragraph(format_args!(
                "You have finished {}. Review a game against the computer, and a chart of your accuracy begins here.",
                count(finished, "game")
            )),
        });
        self.figures().into_iter().chain(nothing_yet).collect()
    }

    /// A single value makes no chart, so it is put into words.
    fn figures(&self) -> Vec<Widget> {
        let (lone, charts): (Vec<_>, _) =
            self.trends.iter().cloned().partition(|it| it.heights.len() == 1);
        let in_words = |it: Trend| {
            Tone::Plain.paragraph(format_args!("{}: {} {}", it.title, it.figure, it.span))
        };
        let charts = (!charts.is_empty()).then_some(Widget::Trends(charts));
        self.headlines.iter().cloned().chain(lone.into_iter().map(in_words)).chain(charts).collect()
    }

    /// Never empty.
    pub fn sheets(&self) -> Vec<Sheet> {
        let note =
            "\"With help\" is with a hint or a second try. A player's card counts those too.";
        let mut sentences = self.sentences.clone();
        sentences.extend(self.has_assisted.then(|| Tone::Muted.paragraph(note)));
        if self.rows.is_empty() && sentences.is_empty() {
            if !self.sheets.is_empty() {
                return self.sheets.clone();
            }
            sentences.push(Tone::Plain.paragraph("No finished games yet."));
        }
        let names = ["Game", "Player"].map(Column::text);
        let figures = ["Won", "Lost", "Tied"].map(Column::figure);
        let rest = ["Against", "Last five"].map(Column::text);
        let list = List::new(names.into_iter().chain(figures).chain(rest), self.rows.clone());
        let first = Sheet { name: "Boards", sentences, charts: Vec::new(), list };
        [first].into_iter().chain(self.sheets.clone()).collect()
    }

    /// All of it, to be printed.
    pub fn widgets(&self) -> Vec<Widget> {
        let printed = |Sheet { sentences, charts, list, .. }| {
            [vec![Widget::List(list)], sentences, charts].concat()
        };
        let sheets = Vec::from_iter(self.sheets().into_iter().map(printed));
        [sheets.join(&Tone::Plain.paragraph("")), self.figures()].concat()
    }
}
