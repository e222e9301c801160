//! Writing a review into the game.

use gridwise_core::line::coach::Verdict;
use gridwise_core::line::record::Judgement;

use super::StudyBoard;
use crate::games::line::{WordedReview, annotations};
use crate::platform::text::count;
use crate::session::{AnySession, Kind, Message};
use crate::ui::Look;
use crate::{Result, refuse};

impl StudyBoard {
    pub(super) fn check_keep_review(&self) -> Result<()> {
        let session = &self.game.session;
        match session.review() {
            Some(review) if review.is_running() => refuse!("The review is not finished yet."),
            Some(_) if session.reviews_this_line() => self.check_own_line(),
            _ => refuse!("Review this line first."),
        }
    }

    /// Each error gets its sign and the coach's sentence. What the player wrote stays.
    pub(super) fn keep_review(&mut self, look: Look) -> Result<()> {
        let session = &mut self.game.session;
        let Some(review) = session.review() else { return Ok(()) };
        let worded = WordedReview {
            start: session.options().start()?,
            grades: &review.grades,
            look,
            learner: None,
        };
        let (mut nodes, mut remarks) = (Vec::new(), Vec::new());
        for (index, (grade, node)) in
            review.grades.iter().zip(session.history().line_nodes()).enumerate()
        {
            if let Some(judgement) = judgement(grade.verdict) {
                nodes.push(node);
                remarks.push((judgement, worded.remark(index).text));
            }
        }
        let told = format!("Wrote the coach's notes on {}.", count(nodes.len(), "move"));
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

fn judgement(verdict: Verdict) -> Option<Judgement> {
    match verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some(Judgement::Doubtful),
        Verdict::Mistake => Some(Judgement::Bad),
        Verdict::Blunder => Some(Judgement::Blunder),
    }
}
