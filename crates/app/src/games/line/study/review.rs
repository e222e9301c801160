//! Writing a review into the game.

use super::Study;
use crate::games::line::coach::Coach;
use crate::games::line::game::annotations;
use crate::platform::text::count;
use crate::session::Message;
use crate::ui::Look;
use crate::{Result, refuse};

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
        let Some(worded) = Coach::worded(&self.table.session, look) else { return Ok(()) };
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
