//! Reading and writing the notes on a position, and writing a review into them.

use gridwise_core::Cell;
use gridwise_core::history::NodeId;
use gridwise_core::line::record::{Annotation, Mark};

use super::Study;
use super::commands::Entry;
use super::file::with_fresh_outcome;
use crate::games::line::game::{LineOptions, annotations};
use crate::games::line::wording;
use crate::platform::text::count;
use crate::session::{AnySession, Message};
use crate::store::StoredOptions;
use crate::ui::Look;
use crate::{Result, refuse};

impl Study {
    /// Nothing while the board shows a line that is not the game's.
    pub(super) fn notes_at(&self, node: NodeId) -> Annotation {
        let session = &self.table.session;
        let json = session.annotation(node).filter(|_| !session.is_previewing());
        annotations::parse(json).unwrap_or_default()
    }

    pub(super) fn notes_here(&self) -> Annotation {
        self.notes_at(self.table.session.history().node())
    }

    pub(super) fn detail(&self, property: &str) -> String {
        let values = self.notes_at(NodeId::START).properties.remove(property);
        values.unwrap_or_default().join(", ").trim().to_owned()
    }

    pub(super) fn write(&mut self, entry: &Entry) -> Result<()> {
        self.explorer.study_has_changed();
        let session = &mut self.table.session;
        let node = match *entry {
            Entry::Player(side, ref name) => {
                return session.rewrite(|mut saved| {
                    let mut options: LineOptions = saved.options.parse()?;
                    options.seat_mut(side).name.clone_from(name);
                    saved.options = StoredOptions::of(&options)?;
                    Ok(saved)
                });
            }
            Entry::Label(cell, _) | Entry::Mark(cell, _)
                if !session.game().stones().contains(cell) =>
            {
                return Err(wording::not_a_cell(&cell.to_string(), session.options().board));
            }
            Entry::Detail(..) => NodeId::START,
            _ => session.history().node(),
        };
        session.annotate(&[node], |_, json| {
            let mut notes = annotations::parse(json)?;
            enter(&mut notes, entry.clone());
            annotations::to_json(&notes)
        })?;
        let is_result = matches!(entry, Entry::Detail("RE", _));
        if is_result { session.rewrite(with_fresh_outcome) } else { Ok(()) }
    }

    /// A click with the labelling tool: the first letter that is free, or no label again.
    pub(super) fn next_label(&self, cell: Cell) -> Entry {
        let labels = self.notes_here().labels;
        let mut letters = ('A'..='Z').map(String::from).chain((1..).map(|n: u32| n.to_string()));
        let free = letters.find(|letter| !labels.values().any(|label| label == letter));
        Entry::Label(cell, free.filter(|_| !labels.contains_key(&cell)).unwrap_or_default())
    }

    /// A click with the marking tool goes through the shapes, and then to none.
    pub(super) fn next_mark(&self, cell: Cell) -> Entry {
        let drawn = self.notes_here().marks.remove(&cell);
        let index = Mark::ALL.iter().position(|&mark| Some(mark) == drawn);
        Entry::Mark(cell, Mark::ALL.get(index.map_or(0, |index| index + 1)).copied())
    }
}

fn enter(notes: &mut Annotation, entry: Entry) {
    match entry {
        Entry::Heading(name) => notes.name = name,
        Entry::Comment(comment) => notes.comment = comment,
        Entry::Judgement(judgement) => notes.judgement = judgement,
        Entry::Label(cell, label) if label.is_empty() => _ = notes.labels.remove(&cell),
        Entry::Label(cell, label) => _ = notes.labels.insert(cell, label),
        Entry::Mark(cell, None) => _ = notes.marks.remove(&cell),
        Entry::Mark(cell, Some(mark)) => _ = notes.marks.insert(cell, mark),
        Entry::Detail(name, text) if text.is_empty() => _ = notes.properties.remove(name),
        Entry::Detail(name, text) => _ = notes.properties.insert(name.into(), vec![text]),
        Entry::Player(..) => {}
    }
}

impl Study {
    pub(super) fn check_keep_review(&self) -> Result<()> {
        let session = &self.table.session;
        match session.review() {
            Some(review) if review.is_running() => refuse!("The review is not finished yet."),
            Some(_) if session.reviews_this_line() => self.check_own_line(),
            _ => refuse!("Review this line first."),
        }
    }

    /// Each error gets its sign and the coach's sentence. What the player wrote stays.
    pub(super) fn keep_review(&mut self, look: Look) -> Result<()> {
        let Some(worded) = self.table.coach.worded(&self.table.session, look) else {
            return Ok(());
        };
        let graded = worded.grades.iter().zip(self.table.session.history().line_nodes());
        let errors = graded.enumerate().filter_map(|(index, (grade, node))| {
            Some((node, (annotations::judgement(grade.verdict)?, worded.remark(index).text)))
        });
        let (nodes, remarks): (Vec<_>, Vec<_>) = errors.unzip();
        let told = format!("Wrote the coach's notes on {}.", count(nodes.len(), "move"));
        let session = &mut self.table.session;
        session.annotate(&nodes, |index, json| {
            let (mut notes, (judgement, sentence)) = (annotations::parse(json)?, &remarks[index]);
            notes.judgement.get_or_insert(*judgement);
            if !notes.comment.contains(sentence) {
                notes.add_comment(sentence);
            }
            annotations::to_json(&notes)
        })?;
        session.end_review();
        session.tell(Message::Note(told));
        Ok(())
    }
}
