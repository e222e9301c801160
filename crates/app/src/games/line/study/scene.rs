//! The study board on screen: the game's own scene, with its notes, its variations and the engine's lines.

use gridwise_core::history::Variation;
use gridwise_core::line::record::Annotation;
use gridwise_core::line::{NamedOpening, Side};
use gridwise_core::{Cell, Game};

use super::StudyBoard;
use super::commands::{Command, Dialog, EditorStep, Tool, TreeEdit};
use crate::Error;
use crate::games::Listed;
use crate::games::line::annotations::{symbol, verdict};
use crate::games::line::wording;
use crate::platform::text::{count, printable, shortened};
use crate::session::{AnySession, Kind, Request, Travel};
use crate::ui::{
    Action, Button, Column, List, Look, Markup, Moves, Note, Page, Panel, PieceBoard, Place, Row,
    Span, Step, Tone, Widget,
};

/// In characters and in lines. The rest of a comment is a click away.
const COMMENT_SHOWN: (usize, usize) = (170, 3);
const VARIATIONS_LISTED: usize = 4;
const ASIDES_LISTED: usize = 8;

impl StudyBoard {
    pub(super) fn mark_board(&self, board: &mut PieceBoard) {
        if let Some(line) = self.pointed_line() {
            let mut markup = Markup::default();
            markup.set_line(self.game.session.game().turn(), line);
            return markup.draw(board);
        }
        let notes = self.notes_here();
        let letters = self.next_moves().into_iter().zip(letters());
        let all = (letters.map(|(tried, letter)| (tried.first, Note::Variation(letter))))
            .chain(notes.marks.into_iter().map(|(cell, mark)| (cell, Note::Mark(mark))))
            .chain(notes.labels.iter().map(|(&cell, text)| (cell, Note::Label(printable(text)))));
        all.for_each(|(cell, note)| board.draw(crate::ui::Shape::note(cell, note)));
    }

    fn pointed_line(&self) -> Option<&[Cell]> {
        self.engine.as_ref()?.line_from(self.pointed_at?)
    }

    /// The moves that were tried here, if there is a choice.
    fn next_moves(&self) -> Vec<Variation<Cell>> {
        let session = &self.game.session;
        let tried = session.history().variations(session.history().step() + 1);
        if tried.len() > 1 && !session.is_previewing() { tried } else { Vec::new() }
    }

    pub(super) fn fill_panel(&self, panel: &mut Panel, look: Look) {
        let session = &self.game.session;
        if session.review().is_none() && !session.is_previewing() {
            panel.players = None;
            panel.offer = self.offer();
            self.write_head(panel, look);
            panel.coach.splice(..0, self.file_widgets());
            panel.coach.extend(
                self.bans()
                    .into_iter()
                    .nth(session.history().step().wrapping_sub(1))
                    .flatten()
                    .map(|ban| Tone::Bad.paragraph(ban)),
            );
            panel.coach.extend(self.engine.iter().map(|engine| engine.card(look)));
            panel.coach.extend(self.proof.iter().map(|proof| proof.card(look)));
            panel.coach.extend(self.notes_card());
            panel.coach.extend(self.variations_card());
        }
        let title = self.game.options().title();
        if !panel.detail.starts_with(&title) {
            panel.detail = format!("{title} · {}", panel.detail);
        }
        if let Some(moves) = panel.moves.as_mut().filter(|_| session.review().is_none()) {
            self.add_badges(moves);
            thin_out(moves);
        }
        panel.actions = vec![
            Button::new("Engine", Command::Engine).primary(self.is_engine_on),
            Button::new("Review", Request::Review).primary(session.review().is_some()),
            Button::new("Notes", Dialog::Notes),
            Button::new("Tools", Dialog::Tools),
        ];
    }

    fn write_head(&self, panel: &mut Panel, look: Look) {
        let session = &self.game.session;
        let (history, position) = (session.history(), session.game());
        if session.result().is_some() {
            return;
        }
        let place = if self.is_on_main_line() { "move" } else { "variation, move" };
        let side = wording::side(position.turn(), look);
        panel.status = Tone::Strong.span(match self.tool {
            Tool::Moves => format!("{side} to move"),
            Tool::Labels => "Choose points to label".into(),
            Tool::Marks => "Choose points to mark".into(),
        });
        let opening = NamedOpening::of(position).map(|NamedOpening { is_direct, number, name }| {
            format!("{name} ({}{number}) · ", if is_direct { 'D' } else { 'I' })
        });
        let (opening, step) = (opening.unwrap_or_default(), history.step());
        panel.detail = format!("{opening}{place} {step} of {}", history.last_step());
    }

    /// For each move of the line, why renju forbids it, if it does.
    fn bans(&self) -> Vec<Option<Error>> {
        let Ok(mut position) = self.game.options().start() else { return Vec::new() };
        let ban = |cell| {
            let refusal = position.play(cell).err()?;
            _ = position.replay(cell);
            Some(refusal.into())
        };
        self.game.session.history().line().map(ban).collect()
    }

    fn offer(&self) -> Vec<Button> {
        let history = self.game.session.history();
        if self.tool != Tool::Moves {
            vec![Button::new("Done", Command::Take(Tool::Moves)).primary(true)]
        } else if self.before_deletions.last().is_some_and(|it| it.size() > history.size()) {
            vec![Button::new("Restore", TreeEdit::Restore)]
        } else if history.size() == 0 && !self.game.options().is_set_up() {
            let open = Button::new("Open a file", Page::OPEN_FILE);
            vec![open, Button::new("Set up", EditorStep::Begin)]
        } else {
            Vec::new()
        }
    }

    fn notes_card(&self) -> Option<Widget> {
        let (notes, history) = (self.notes_here(), self.game.session.history());
        let mut body = Vec::new();
        if !history.can_undo() || !history.can_redo() && self.is_on_main_line() {
            body.extend(self.details().map(|details| Tone::Muted.paragraph(details)));
        }
        let (shown, is_cut) = opening_of(&notes.comment);
        body.extend(shown.into_iter().map(|line| Tone::Plain.paragraph(line)));
        if is_cut {
            body.push(Widget::Buttons(vec![Button::new("Read all", Dialog::Comment)]));
        }
        let title = title_of(&notes);
        (title.is_some() || !body.is_empty())
            .then(|| Widget::Card { title: title.unwrap_or(Tone::Muted.span("Notes")), body })
    }

    /// Who played, where and how it ended.
    fn details(&self) -> Option<String> {
        let names = Side::BOTH.map(|side| self.game.options().given_name(side));
        let players = names
            .iter()
            .any(Option::is_some)
            .then(|| names.map(|name| name.unwrap_or("?")).join(" v "));
        let details = ["GN", "EV", "DT", "RE", "TE"].map(|property| self.detail(property));
        let parts = players.into_iter().chain(details).filter(|part| !part.is_empty());
        let text = Vec::from_iter(parts.map(|part| shortened(&printable(&part), 60))).join(" · ");
        Some(text).filter(|text| !text.is_empty())
    }

    fn variations_card(&self) -> Option<Widget> {
        let (tried, labels) = (self.next_moves(), self.notes_here().labels);
        // The board letters them all, and the panel has other things to show.
        if tried.is_empty() || self.is_engine_on {
            return None;
        }
        let step = self.game.session.history().step() + 1;
        let row = |((index, tried), letter): ((usize, &Variation<Cell>), char)| {
            let name = labels.get(&tried.first).map_or(letter.into(), |it| printable(it));
            let cells = [
                Tone::Coach.span(shortened(&name, 6)),
                Tone::Strong.span(wording::place(tried.first, self.game.options().board)),
                Tone::Muted.span(count(tried.length, "move")),
            ];
            Row::new(cells).with(Travel::Switch { step, index })
        };
        let rows = tried.iter().enumerate().zip(letters()).take(VARIATIONS_LISTED).map(row);
        let body = vec![Widget::List(List::new([Column::text(""); 3], rows))];
        let mut title = count(tried.len(), "variation");
        if tried.len() > VARIATIONS_LISTED {
            title = format!("First {VARIATIONS_LISTED} of {title}");
        }
        Some(Widget::Card { title: Tone::Muted.span(title), body })
    }

    /// A cross after a forbidden move, a judgement, or else a sign that there is a comment.
    fn add_badges(&self, moves: &mut Moves) {
        let numbered = moves.rows.iter_mut().flatten().filter(|step| step.number.is_some());
        for ((step, node), ban) in
            numbered.zip(self.game.session.history().line_nodes()).zip(self.bans())
        {
            let notes = self.notes_at(node);
            step.badge = match notes.judgement {
                _ if ban.is_some() => Some(Tone::Bad.span("x")),
                Some(judgement) => Some(verdict(judgement).tone.span(symbol(judgement))),
                None if notes.comment.is_empty() && notes.name.is_empty() => None,
                None => Some(Tone::Muted.span("*")),
            };
        }
    }

    pub(super) fn suggested(&self) -> Vec<Action> {
        let done = (self.tool != Tool::Moves).then(|| Command::Take(Tool::Moves).into());
        let travel = [Travel::Back, Travel::Forward].map(Action::from);
        let study = [Dialog::Tools.into(), Command::Engine.into(), Dialog::Notes.into()];
        [done.as_slice(), &travel, &study, &[Travel::NextVariation.into()]].concat()
    }
}

/// A library has too many variations to list among the moves. The board shows them fork by fork.
fn thin_out(moves: &mut Moves) {
    let has = |row: &Vec<Step>, place| row.iter().any(|step| step.place == place);
    if moves.rows.iter().filter(|row| has(row, Place::Aside)).count() > ASIDES_LISTED {
        moves.rows.retain(|row| !has(row, Place::Aside));
        moves.current_row = moves.rows.iter().position(|row| has(row, Place::Here)).unwrap_or(0);
    }
}

/// Small letters, since authors label their boards in capitals. Past z a dot must do.
fn letters() -> impl Iterator<Item = char> {
    ('a'..='z').chain(std::iter::repeat('·'))
}

fn title_of(notes: &Annotation) -> Option<Span> {
    let tone = notes.judgement.map_or(Tone::Strong, |judgement| verdict(judgement).tone);
    let name = Some(&notes.name).filter(|name| !name.is_empty());
    let is_marked = notes.properties.contains_key(Annotation::HOTSPOT);
    (name.map(|name| tone.span(shortened(&printable(name), 40))))
        .or(notes.judgement.map(verdict))
        .or(is_marked.then(|| Tone::Coach.span("A marked position")))
}

/// The first lines of a comment, and whether there is more.
fn opening_of(comment: &str) -> (Vec<String>, bool) {
    let (characters, lines) = COMMENT_SHOWN;
    let start = shortened(comment, characters);
    let mut rest = start.lines().filter(|line| !line.trim().is_empty());
    let shown = rest.by_ref().take(lines).map(printable).collect();
    (shown, rest.next().is_some() || start != comment)
}
