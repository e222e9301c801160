//! The study board on screen: the game with its notes, its variations and the engine's lines.

use gridwise_core::history::Variation;
use gridwise_core::line::explorer::Move;
use gridwise_core::line::record::Annotation;
use gridwise_core::line::{NamedOpening, Side};
use gridwise_core::{Cell, Game};
use itertools::Itertools;

use super::Study;
use super::commands::{Command, Dialog, EditorStep, Tool, TreeEdit};
use super::explorer::Explore;
use super::writing::Pen;
use crate::Error;
use crate::games::line::game::annotations::verdict;
use crate::games::line::wording;
use crate::games::{Context, Listed, Scene};
use crate::platform::text::{count, printable, shortened};
use crate::session::{AnySession, Kind, Request, Travel};
use crate::ui::{
    Action, Button, Chip, Look, Markup, Moves, Note, Page, Panel, PieceBoard, Place, Span, Step,
    Tone, Widget,
};

/// In characters and in lines. The rest of a comment is a click away.
const COMMENT_SHOWN: (usize, usize) = (170, 3);
const ASIDES_LISTED: usize = 8;

impl Study {
    pub(super) fn scene(&self, context: Context) -> Scene {
        let (table, session) = (&self.table, &self.table.session);
        let (mut board, coach) = table.coached_board(context.settings);
        if self.tool != Tool::Moves {
            (board.cursor, board.to_place) = (table.pointer.cursor(), None);
        }
        let offer = table.coach.offer(session);
        let explored = offer.is_none().then(|| self.explored_moves()).flatten();
        self.mark_board(&mut board, explored.as_deref(), context.hovered);
        let (look, usual) = (board.look, Panel { coach, ..self.common_panel(board.look) });
        let Some(offer) = offer else {
            let scene = table.scene(board, self.own_panel(usual, explored.as_deref(), look));
            return Scene { suggested: self.suggested(), ..scene };
        };
        let side = table.options().side;
        let players =
            [side, !side].map(|side| table.player(side, look, wording::side(side, look).into()));
        table.scene(board, Panel { players: Some(players), offer, ..usual })
    }

    fn mark_board(
        &self,
        board: &mut PieceBoard,
        explored: Option<&[Move]>,
        hovered: Option<&Action>,
    ) {
        if let Some(&Command::ShowLine(first)) = hovered.and_then(Action::get)
            && let Some(line) = self.engine.as_ref().and_then(|engine| engine.line_from(first))
        {
            let mut markup = Markup::default();
            markup.set_line(self.table.session.game().turn(), line);
            return markup.draw(board);
        }
        let notes = self.notes_here();
        let all = (self.lettered(explored).into_iter().zip(letters().map(Note::Variation)))
            .chain(notes.marks.into_iter().map(|(cell, mark)| (cell, Note::Mark(mark))))
            .chain(notes.labels.iter().map(|(&cell, text)| (cell, Note::Label(printable(text)))));
        all.for_each(|(cell, note)| board.draw(crate::ui::Shape::note(cell, note)));
    }

    /// In the order of their letters. The study's own moves keep theirs when the explorer adds others.
    pub(super) fn lettered(&self, explored: Option<&[Move]>) -> Vec<Cell> {
        let mut own = Vec::from_iter(self.next_moves().iter().map(|it| it.first));
        let Some(explored) = explored else { return own };
        own.extend(self.table.session.history().next_move());
        own.into_iter().chain(explored.iter().map(|it| it.cell)).unique().collect()
    }

    /// The moves that were tried here, if there is a choice.
    fn next_moves(&self) -> Vec<Variation<Cell>> {
        let session = &self.table.session;
        let tried = session.history().variations(session.history().step() + 1);
        if tried.len() > 1 && !session.is_previewing() { tried } else { Vec::new() }
    }

    /// What also holds while the coach has the board.
    fn common_panel(&self, look: Look) -> Panel {
        let (mut panel, title) = (self.table.panel(look), self.table.options().title());
        let is_reviewing = self.table.session.review().is_some();
        if !panel.detail.starts_with(&title) {
            panel.detail = format!("{title} · {}", panel.detail);
        }
        let mut actions = vec![
            Button::new("Engine", Command::Engine).primary(self.is_engine_on),
            Button::new("Explore", Explore::Switch).primary(self.explorer.is_on() && !is_reviewing),
            Button::new("Review", Request::Review).primary(is_reviewing),
            Button::new("Notes", Pen::Take),
            Button::new("Tools", Dialog::Tools),
        ];
        if let Some(steps) = self.table.step_buttons() {
            actions.splice(..2, steps);
        }
        if !is_reviewing {
            panel.moves = Some(thinned(self.table.moves(look, &self.badges())));
        }
        Panel { actions, aside: Vec::new(), ..panel }
    }

    fn own_panel(&self, usual: Panel, explored: Option<&[Move]>, look: Look) -> Panel {
        let session = &self.table.session;
        let ban = self.bans().into_iter().nth(session.history().step().wrapping_sub(1)).flatten();
        let coach = itertools::chain!(
            explored.map_or_else(|| self.file_widgets(), |_| Vec::new()),
            // The way to the threats and the glossary is under Tools.
            usual.coach.into_iter().filter(|it| !matches!(it, Widget::Buttons(_))),
            ban.map(|ban| Tone::Bad.paragraph(ban)),
            self.engine.as_ref().map(|engine| engine.card(look)),
            self.proof.as_ref().map(|proof| proof.card(look)),
            self.notes_card(),
            explored.map_or_else(
                || Vec::from_iter(self.variations_card()),
                |it| self.explorer_widgets(it, look)
            ),
        );
        let (status, detail) =
            if session.result().is_some() { (usual.status, usual.detail) } else { self.head(look) };
        Panel { status, detail, offer: self.offer(), coach: coach.collect(), ..usual }
    }

    fn head(&self, look: Look) -> (Span, String) {
        let (history, position) = (self.table.session.history(), self.table.session.game());
        let status = Tone::Strong.span(match self.tool {
            Tool::Moves => format!("{} to move", wording::side(position.turn(), look)),
            Tool::Labels => "Choose points to label".into(),
            Tool::Marks => "Choose points to mark".into(),
        });
        let opening = NamedOpening::of(position).map(|it| format!("{it} · ")).unwrap_or_default();
        let place = if self.is_on_main_line() { "move" } else { "variation, move" };
        let (title, step, last) =
            (self.table.options().title(), history.step(), history.last_step());
        (status, format!("{title} · {opening}{place} {step} of {last}"))
    }

    /// For each move of the line, why renju forbids it, if it does.
    fn bans(&self) -> Vec<Option<Error>> {
        let Ok(mut position) = self.table.options().start() else { return Vec::new() };
        let ban = |cell| {
            let refusal = position.play(cell).err()?;
            _ = position.replay(cell);
            Some(refusal.into())
        };
        self.table.session.history().line().map(ban).collect()
    }

    fn offer(&self) -> Vec<Button> {
        let history = self.table.session.history();
        if self.tool != Tool::Moves {
            vec![Button::new("Done", Command::Take(Tool::Moves)).primary(true)]
        } else if self.before_deletions.last().is_some_and(|it| it.size() > history.size()) {
            vec![Button::new("Restore", TreeEdit::Restore)]
        } else if history.size() == 0 && !self.table.options().is_set_up() {
            let open = Button::new("Open a file", Page::OPEN_FILE);
            vec![open, Button::new("Set up", EditorStep::Begin)]
        } else {
            Vec::new()
        }
    }

    fn notes_card(&self) -> Option<Widget> {
        let (notes, history) = (self.notes_here(), self.table.session.history());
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
        let names = Side::BOTH.map(|side| self.table.options().seat(side).given_name());
        let players =
            (names != [None, None]).then(|| names.map(|it| it.unwrap_or("?")).join(" v "));
        let details =
            ["GN", "EV", "DT", "RE", "TE"].map(|it| wording::detail(it, &self.detail(it)));
        let parts = players.into_iter().chain(details).filter(|part| !part.is_empty());
        parts.map(|part| shortened(&printable(&part), 60)).reduce(|all, part| all + " · " + &part)
    }

    fn variations_card(&self) -> Option<Widget> {
        let (tried, labels) = (self.next_moves(), self.notes_here().labels);
        // The board letters them all, and the panel has other things to show.
        if tried.is_empty() || self.is_engine_on {
            return None;
        }
        let step = self.table.session.history().step() + 1;
        let chip = |((index, tried), letter): ((usize, &Variation<Cell>), char)| Chip {
            mark: labels.get(&tried.first).map_or(letter.into(), |it| shortened(&printable(it), 4)),
            text: wording::place(tried.first, self.table.options().board),
            action: Travel::Switch { step, index }.into(),
        };
        let body = vec![Widget::Chips(tried.iter().enumerate().zip(letters()).map(chip).collect())];
        Some(Widget::Card { title: Tone::Muted.span(count(tried.len(), "variation")), body })
    }

    /// A cross after a forbidden move, a judgement, or else a sign that there is a comment.
    fn badges(&self) -> Vec<Option<Span>> {
        let badge = |(notes, ban): (Annotation, Option<Error>)| match notes.judgement {
            _ if ban.is_some() => Some(Tone::Bad.span("x")),
            Some(judgement) => Some(verdict(judgement).tone.span(judgement.symbol())),
            None if notes.comment.is_empty() && notes.name.is_empty() => None,
            None => Some(Tone::Muted.span("*")),
        };
        let notes = self.table.session.history().line_nodes().map(|node| self.notes_at(node));
        notes.zip(self.bans()).map(badge).collect()
    }

    fn suggested(&self) -> Vec<Action> {
        let done = (self.tool != Tool::Moves).then(|| Command::Take(Tool::Moves).into());
        let travel = [Travel::Back, Travel::Forward].map(Action::from);
        let study = [
            Dialog::Tools.into(),
            Command::Engine.into(),
            Explore::Switch.into(),
            Pen::Take.into(),
        ];
        [done.as_slice(), &travel, &study, &[Travel::NextVariation.into()]].concat()
    }
}

/// A library has too many variations to list among the moves. The board shows them fork by fork.
fn thinned(mut moves: Moves) -> Moves {
    let has = |row: &Vec<Step>, place| row.iter().any(|step| step.place == place);
    if moves.rows.iter().filter(|row| has(row, Place::Aside)).count() > ASIDES_LISTED {
        moves.rows.retain(|row| !has(row, Place::Aside));
        moves.current_row = moves.rows.iter().position(|row| has(row, Place::Here)).unwrap_or(0);
    }
    moves
}

/// Small letters, since authors label their boards in capitals. Past z a dot must do.
pub(super) fn letters() -> impl Iterator<Item = char> {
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
pub(super) fn opening_of(comment: &str) -> (Vec<String>, bool) {
    let (characters, lines) = COMMENT_SHOWN;
    let start = shortened(comment, characters);
    let mut rest = start.lines().filter(|line| !line.trim().is_empty());
    let shown = rest.by_ref().take(lines).map(printable).collect();
    (shown, rest.next().is_some() || start != comment)
}
