//! Reshaping the game: its main line, its variations, and which way up it lies.

use gridwise_core::Cell;
use gridwise_core::line::Symmetry;

use super::Study;
use super::commands::TreeEdit;
use crate::games::line::game::{LineOptions, annotations};
use crate::platform::text::count;
use crate::session::Message;
use crate::store::{Saved, StoredOptions};
use crate::{Result, refuse};

/// How many deletions can be undone one by one. Each keeps a copy of the game, so the older ones come back together.
const DELETIONS_KEPT: usize = 10;

impl Study {
    pub(super) fn check_tree_edit(&self, edit: TreeEdit) -> Result<()> {
        match edit {
            TreeEdit::Promote if self.is_on_main_line() => refuse!("This is the main line."),
            TreeEdit::Delete if !self.table.session.history().can_undo() => {
                refuse!("Go to the move that is to be deleted.")
            }
            TreeEdit::Restore if self.before_deletions.is_empty() => {
                refuse!("Nothing has been deleted.")
            }
            TreeEdit::Promote | TreeEdit::Delete | TreeEdit::Restore => self.check_own_line(),
        }
    }

    pub(super) fn is_on_main_line(&self) -> bool {
        let history = self.table.session.history();
        let mut passed = history.forks().take_while(|&(step, _)| step <= history.step());
        passed.all(|(_, tried)| tried[0].is_current)
    }

    pub(super) fn edit_tree(&mut self, edit: TreeEdit) -> Result<()> {
        let (session, earlier) = (&mut self.table.session, &mut self.before_deletions);
        let size = session.history().size();
        session.rewrite(|saved| {
            Ok(match edit {
                TreeEdit::Promote => saved.with_current_promoted(),
                TreeEdit::Delete => {
                    if earlier.len() == DELETIONS_KEPT {
                        let oldest = earlier.remove(0);
                        earlier[0] = earlier[0].clone().restoring(oldest);
                    }
                    earlier.push(saved.clone());
                    saved.without_current()
                }
                TreeEdit::Restore => earlier.pop().into_iter().fold(saved, Saved::restoring),
            })
        })?;
        let moves = count(size.abs_diff(session.history().size()), "move");
        session.tell(Message::Note(match edit {
            TreeEdit::Promote => "This is now the main line.".into(),
            TreeEdit::Delete => {
                format!("Deleted {moves}. You can restore them while this is open.")
            }
            TreeEdit::Restore => format!("Restored {moves}."),
        }));
        Ok(())
    }

    pub(super) fn turn(&mut self, symmetry: Symmetry) -> Result<()> {
        if let Some(editor) = &mut self.editor {
            editor.turn(symmetry);
            return Ok(());
        }
        self.table.session.rewrite(|saved| turned(saved, symmetry))?;
        let earlier = self.before_deletions.drain(..).map(|saved| turned(saved, symmetry));
        self.before_deletions = earlier.collect::<Result<_>>()?;
        Ok(())
    }
}

fn turned(mut saved: Saved, symmetry: Symmetry) -> Result<Saved> {
    let mut options: LineOptions = saved.options.parse()?;
    let shape = options.board;
    let turn = |cell: Cell| symmetry.apply(cell, shape);
    for stone in options.x.iter_mut().chain(&mut options.o) {
        *stone = turn(*stone);
    }
    saved.options = StoredOptions::of(&options)?;
    let mut notes = annotations::all_in(&saved)?;
    for annotation in notes.values_mut() {
        annotation.turn(symmetry, shape);
    }
    annotations::put_in(&mut saved, notes)?;
    Ok(saved.with_moves_changed(|step| step.parse().map_or(step.into(), |it| turn(it).to_string())))
}
