//! Writing a comment in the panel, with its position in sight. It is stored whenever the writer pauses.

use std::time::Duration;

use super::Study;
use super::commands::{Dialog, Entry};
use crate::Result;
use crate::games::{Effect, Scene};
use crate::platform::{Poll, Workload, since, uptime};
use crate::session::Request;
use crate::ui::{Action, Button, Key, KeyHint, Keymap, Panel, TextBox, Tone, Widget, bind};

const PAUSE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pen {
    Take,
    Done,
    /// Put back the comment as it was.
    Discard,
    ToStart,
    ToEnd,
}

crate::commands!(Pen);

pub(super) struct Writing {
    text: TextBox,
    original: String,
    /// What the study held when it was last level with the text.
    stored: String,
    last_key: Duration,
}

impl Study {
    /// None for an action that has nothing to do with writing. That ends it, and what was written is kept.
    pub(super) fn work_pen(&mut self, action: &Action) -> Result<Option<Effect>> {
        match (action.get(), &mut self.writing) {
            (Some(Pen::Take), None) => {
                let comment = self.notes_here().comment;
                let text = TextBox::new("Comment", comment.clone());
                self.writing = Some(Writing {
                    text,
                    original: comment.clone(),
                    stored: comment,
                    last_key: uptime(),
                });
                self.table.session.end_review();
                self.table.pointer.typed = None;
            }
            (Some(&pen @ (Pen::ToStart | Pen::ToEnd)), Some(it)) => {
                it.text.go_to_edge(pen == Pen::ToEnd)
            }
            (Some(Pen::Discard), Some(it)) => {
                it.text = TextBox::new(it.text.label, it.original.clone());
                self.stop_writing()?;
            }
            (Some(_), _) => self.stop_writing()?,
            (None, Some(it)) => match it.text.take(action) {
                true => it.last_key = uptime(),
                false => return self.stop_writing().map(|()| None),
            },
            // A browser's last letters may come after the box has gone.
            (None, None) if matches!(action, Action::Write(_)) => {}
            (None, None) => return Ok(None),
        }
        Ok(Some(Effect::Done))
    }

    pub(super) fn stop_writing(&mut self) -> Result<()> {
        let Some(Writing { text, original, stored, .. }) = self.writing.take() else {
            return Ok(());
        };
        let text = if text.text == original { &original } else { text.text.trim_end() };
        if text == stored { Ok(()) } else { self.write(&Entry::Comment(text.into())) }
    }

    /// Stores what has been typed, and takes in what another program has written here.
    pub(super) fn follow_writing(&mut self, poll: &mut Poll) -> Result<()> {
        let Some(Writing { text, stored, last_key, .. }) = &mut self.writing else { return Ok(()) };
        if text.text != *stored {
            if since(*last_key) < PAUSE {
                poll.note(Workload::Background);
                return Ok(());
            }
            stored.clone_from(&text.text);
            let entry = Entry::Comment(stored.clone());
            self.write(&entry)?;
            poll.has_news = true;
        }
        let comment = self.notes_here().comment;
        if let Some(it) = self.writing.as_mut().filter(|it| it.stored != comment) {
            (it.text, it.stored) = (TextBox::new(it.text.label, comment.clone()), comment);
            poll.has_news = true;
        }
        Ok(())
    }
}

impl Writing {
    pub fn scene(&self, usual: Scene) -> Scene {
        let offer = vec![
            Button::new("Done", Pen::Done).primary(true),
            Button::new("More", Dialog::Notes),
            Button::new("Discard", Pen::Discard),
        ];
        let (status, coach) =
            (Tone::Strong.span("Write a comment"), vec![Widget::TextBox(self.text.clone())]);
        Scene {
            panel: Panel { status, offer, coach, ..usual.panel },
            move_keys: Some(KeyHint::plain("Enter", "new line")),
            suggested: vec![Pen::Done.into(), Dialog::Notes.into()],
            ..usual
        }
    }

    /// Every sign types, so only keys with a name are left to be shortcuts.
    pub fn keymap(usual: Keymap) -> Keymap {
        let mut keymap = Keymap { letters_type: true, ..usual }
            .without(&[Request::Undo.into(), Request::Redo.into()])
            .under([
                bind(&[Key::Escape], &[], Pen::Done, "done"),
                bind(&[Key::Ctrl('k')], &[], Dialog::Notes, "more"),
                bind(&[Key::Home], &[], Pen::ToStart, "start of the line"),
                bind(&[Key::End], &[], Pen::ToEnd, "end of the line"),
            ]);
        let types = |key: &Key| {
            matches!(key, Key::Char(sign) if !sign.is_alphabetic()) || *key == Key::Delete
        };
        keymap.bindings.retain(|binding| !binding.keys.iter().any(types));
        keymap
    }
}
