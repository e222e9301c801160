//! The statistics as tables and charts.

use std::cmp::Reverse;

use super::{Statistics, Streak, Tally, WordRecord};
use crate::platform::text::count;
use crate::ui::{Bar, Column, List, Row, Tone, Widget};

impl WordRecord {
    pub(crate) fn headline(&self, streak: Streak) -> String {
        let played = self.unassisted.played();
        let won = (self.unassisted.won * 100 + played / 2).checked_div(played).unwrap_or(0);
        format!("{played} played · {won}% won · streak {}", streak.current)
    }

    /// The guess histogram. Boards with many rows show the stretch in which games were won.
    pub(crate) fn bars(&self, marked: Option<usize>) -> Vec<Bar> {
        const USUAL_ROWS: usize = 6;
        let last = self
            .guesses
            .iter()
            .rposition(|&games| games > 0)
            .map_or(0, |index| index + 1)
            .max(USUAL_ROWS);
        let first =
            self.guesses.iter().position(|&games| games > 0).unwrap_or(0).min(last - USUAL_ROWS);
        let bar = |(&count, guesses): (&usize, usize)| Bar {
            label: guesses.to_string(),
            count,
            is_marked: marked == Some(guesses),
        };
        self.guesses.iter().zip(1..).take(last).skip(first).map(bar).collect()
    }
}

impl Statistics {
    pub fn summary(&self) -> Vec<Widget> {
        let text = |text: String| vec![Widget::Text(Tone::Plain.span(text))];
        let Streak { current, best } = self.streak;
        match (self.games.is_empty(), self.wordie.is_empty()) {
            (true, true) => text("No finished games yet.".into()),
            (_, true) => Vec::new(),
            _ => text(format!("Daily Wordie streak: {}, best {best}.", count(current, "day"))),
        }
    }

    pub fn list(&self) -> List {
        let row = |names: [&str; 3], plain: Tally, helped: Tally| {
            let assisted = if helped.played() == 0 {
                "-".into()
            } else {
                format!("{}-{}-{}", helped.won, helped.lost, helped.tied)
            };
            let figures = [
                Tone::Good.span(plain.won),
                Tone::Bad.span(plain.lost),
                Tone::Plain.span(plain.tied),
                Tone::Muted.span(assisted),
            ];
            Row::new(
                [
                    Tone::Strong.span(names[0]),
                    Tone::Plain.span(names[1]),
                    Tone::Plain.span(names[2]),
                ]
                .into_iter()
                .chain(figures),
            )
        };
        let lines = self.games.iter().map(|game| {
            row([&game.titles[0], &game.player, &game.titles[1]], game.unassisted, game.assisted)
        });
        let words = self
            .wordie
            .iter()
            .map(|game| row([&game.title, "", ""], game.unassisted, game.assisted));
        let columns = ["Game", "Player", "Against"]
            .map(Column::text)
            .into_iter()
            .chain(["Won", "Lost", "Tied", "Assisted W-L-T"].map(Column::figure));
        List::new(columns, lines.chain(words))
    }

    /// A guess histogram for each Wordie board, the most played first.
    pub fn histograms(&self) -> impl Iterator<Item = Widget> {
        let mut played: Vec<_> =
            self.wordie.iter().filter(|record| record.unassisted.won > 0).collect();
        played.sort_by_key(|record| Reverse(record.unassisted.played()));
        played.into_iter().map(|record| Widget::Card {
            title: Tone::Muted.span(format_args!("{}: guesses needed", record.title)),
            body: vec![Widget::Bars(record.bars(None))],
        })
    }
}
