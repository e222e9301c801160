//! The few kinds of thing that panels and dialogs are made of. A widget says what it holds and what a click on it
//! does, and never how large it is: each frontend lays it out, and wraps or scrolls what does not fit.

use std::ops::Range;
use std::sync::Arc;

use gridwise_core::Grid;
use gridwise_core::line::Side;
use gridwise_core::word::Marks;
use serde::Serialize;

use super::{
    Action, Calendar, Control, Gallery, Look, Picture, Scroll, TextBox, Tone, Trend, json,
};
use crate::api::{BaseUrl, qr_code};

/// Widgets stack from top to bottom. [`Moves`] and [`List`] give way, and scroll, when there is too little room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "content", rename_all = "snake_case")]
pub enum Widget {
    Players([Player; 2]),
    Heading {
        title: Span,
        detail: String,
        /// As in a [`Panel`](super::Panel).
        is_won: bool,
    },
    /// A paragraph, wrapped to fit.
    Text(Span),
    Card {
        title: Span,
        body: Vec<Widget>,
    },
    Buttons(Vec<Button>),
    Choice(Choice),
    Field(Field),
    TextBox(TextBox),
    /// Many short things to choose from, side by side.
    Chips(Vec<Chip>),
    List(List),
    Moves(Moves),
    Gallery(Gallery),
    Bars(Vec<Bar>),
    Graph(Graph),
    /// The colours of a board of tiles without its letters.
    Squares(Vec<Marks>),
    Trends(Vec<Trend>),
    Calendar(Calendar),
    QrCode {
        /// The dark ones, top row first, without the light margin.
        #[serde(serialize_with = "json::modules")]
        modules: Grid<bool>,
        link: String,
        caption: String,
    },
}

impl Widget {
    /// A link as text and, if a phone could open it and it is not too long, as a code.
    pub fn link(link: String, caption: String) -> [Self; 2] {
        let text = Tone::Strong.paragraph(&link);
        // A phone would look for the link on itself.
        let base = link.split(['?', '#']).next().and_then(|it| it.parse::<BaseUrl>().ok());
        if base.is_some_and(|it| it.is_loopback()) {
            let caption = format!("This link works only on this computer. {caption}");
            return [text, Tone::Plain.paragraph(caption)];
        }
        match qr_code(&link) {
            Some(modules) => [text, Self::QrCode { modules, link, caption }],
            None => [text, Tone::Plain.paragraph(caption)],
        }
    }

    pub fn gives_way(&self) -> bool {
        matches!(self, Self::List(_) | Self::Moves(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn span(self, text: impl ToString) -> Span {
        Span { text: text.to_string(), tone: self }
    }

    pub fn paragraph(self, text: impl ToString) -> Widget {
        Widget::Text(self.span(text))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Player {
    pub side: Side,
    pub look: Look,
    pub name: String,
    pub tally: String,
    /// With one, the card has to stay in sight.
    pub clock: Option<Clock>,
    /// To move, or the winner.
    pub is_outlined: bool,
    /// What a click on the card does.
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Clock {
    /// "4:07".
    pub face: String,
    pub is_running: bool,
    pub is_low: bool,
}

impl Clock {
    const LOW_SECONDS: u64 = 10;

    pub fn new(seconds: u64, is_running: bool) -> Self {
        let face = format!("{}:{:02}", seconds / 60, seconds % 60);
        Self { face, is_running, is_low: seconds <= Self::LOW_SECONDS }
    }

    pub fn tone(&self) -> Tone {
        if self.is_low { Tone::Bad } else { Tone::Strong }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Button {
    #[serde(flatten, serialize_with = "json::label")]
    pub label: &'static str,
    pub action: Action,
    /// In a panel the app sets this, from whether the action is allowed now.
    pub is_enabled: bool,
    pub is_primary: bool,
    pub is_focused: bool,
}

impl Button {
    pub fn new(label: &'static str, action: impl Into<Action>) -> Self {
        let action = action.into();
        Self { label, action, is_enabled: true, is_primary: false, is_focused: false }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub label: &'static str,
    /// The primary one is chosen.
    pub options: Vec<Button>,
    /// One for each of the first options. Most choices have none.
    pub pictures: Vec<Picture>,
    pub is_focused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Field {
    pub label: &'static str,
    pub text: String,
    /// Shown while the text is empty.
    pub placeholder: String,
    /// The caret's byte offset, while the field has the focus.
    pub caret: Option<usize>,
    /// It names a file to read, which a browser lets the player pick.
    pub is_file: bool,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chip {
    /// What the board marks it with.
    pub mark: String,
    pub text: String,
    pub action: Action,
}

/// Rows in aligned columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub columns: Vec<Column>,
    pub rows: Arc<[Row]>,
    pub selected: Option<usize>,
    /// How many rows the keys have scrolled in all, in a list that is for reading. Only the screen knows where it ends.
    pub(crate) turned: isize,
    pub is_focused: bool,
    /// One click opens a row.
    pub is_menu: bool,
}

impl List {
    /// Only so many rows decide the widths of the columns, so that a long list costs no more than a short one.
    const MEASURED_ROWS: usize = 300;

    pub fn new(
        columns: impl IntoIterator<Item = Column>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let (columns, rows) = (columns.into_iter().collect(), rows.into_iter().collect());
        Self { columns, rows, ..Self::default() }
    }

    /// Keys, each with what it does.
    pub fn of_keys<'a>(keys: impl Iterator<Item = (String, &'a str)>) -> Self {
        let row = |(key, meaning)| Row::new([Tone::Strong.span(key), Tone::Plain.span(meaning)]);
        Self::new([Column::text(""); 2], keys.map(row))
    }

    /// What a click on a row does: a list with a selection is worked through its dialog.
    pub fn action(&self, row: usize) -> Option<Action> {
        if self.selected.is_some() {
            Some(Action::Dialog(Control::Row(row)))
        } else {
            self.rows.get(row)?.action.clone()
        }
    }

    /// The rows to show in so much room.
    pub fn window(&self, room: usize, scroll: &mut Scroll) -> Range<usize> {
        if self.is_for_reading() {
            scroll.page(self.rows.len(), room, self.turned)
        } else {
            scroll.window(self.rows.len(), room, self.selected)
        }
    }

    pub fn is_marked(&self, row: usize) -> bool {
        self.selected == Some(row) && !self.is_for_reading()
    }

    /// Text to read, such as a licence, scrolls as a page and shows no selection.
    pub fn is_for_reading(&self) -> bool {
        self.rows.first().is_none_or(|row| row.action.is_none())
    }

    pub fn header(&self) -> Option<Row> {
        let titles = self.columns.iter().map(|column| Tone::Muted.span(column.title));
        self.columns.iter().any(|column| !column.title.is_empty()).then(|| Row::new(titles))
    }

    /// The width of each column, with the widest ones cut until all of them fit in `room`.
    pub fn widths(&self, room: usize, measure: impl Fn(&str) -> usize) -> Vec<usize> {
        let widest = |(index, column): (usize, &Column)| {
            let cells =
                self.rows.iter().take(Self::MEASURED_ROWS).filter_map(|row| row.cells.get(index));
            cells.map(|cell| measure(&cell.text)).fold(measure(column.title), usize::max)
        };
        let mut widths: Vec<usize> = self.columns.iter().enumerate().map(widest).collect();
        for _ in room..widths.iter().sum() {
            if let Some(widest) = widths.iter_mut().max() {
                *widest -= 1;
            }
        }
        widths
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Column {
    pub title: &'static str,
    /// Figures line up on the right.
    pub is_figure: bool,
}

impl Column {
    pub const fn text(title: &'static str) -> Self {
        Self { title, is_figure: false }
    }

    pub const fn figure(title: &'static str) -> Self {
        Self { title, is_figure: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub cells: Vec<Span>,
    pub action: Option<Action>,
}

impl Row {
    pub fn new(cells: impl IntoIterator<Item = Span>) -> Self {
        Self { cells: cells.into_iter().collect(), action: None }
    }

    /// One of a menu's: what to do, and a remark on it.
    pub fn choice(name: impl ToString, remark: impl ToString, action: impl Into<Action>) -> Self {
        Self::new([Tone::Strong.span(name), Tone::Muted.span(remark)]).with(action)
    }

    pub fn with(self, action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), ..self }
    }
}

/// The move list: every step from the game's start on, and the variations beside them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Moves {
    /// Each row holds one step or, in long games, a move and its reply.
    pub rows: Vec<Vec<Step>>,
    pub steps_per_row: usize,
    pub current_row: usize,
    /// So many rows stay in sight, however much else there is to show.
    pub least_rows: usize,
    pub look: Look,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    /// None for the game's start and for variations.
    pub number: Option<usize>,
    pub side: Option<Side>,
    pub text: String,
    /// The coach's grade.
    pub badge: Option<Span>,
    pub place: Place,
    pub action: Action,
}

/// Where a step lies, seen from the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Behind,
    Here,
    Ahead,
    Aside,
}

impl Step {
    pub fn tone(&self) -> Tone {
        match (self.place, self.number) {
            (Place::Here, _) | (Place::Behind, Some(_)) => Tone::Strong,
            _ => Tone::Muted,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bar {
    pub label: String,
    pub count: usize,
    pub is_marked: bool,
}

/// X's advantage after each move, from -1 to 1; only a proven win reaches those. A click goes to that step.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Graph {
    /// One for each step known so far, the start included.
    pub values: Vec<f32>,
    #[serde(rename = "steps", serialize_with = "json::steps")]
    pub last_step: usize,
    pub current: usize,
    pub look: Look,
    /// What X and O are called.
    pub names: [&'static str; 2],
}
