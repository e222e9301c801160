//! The player's files: saving the game on screen to one, and exporting or importing everything.

use std::path::{Path, PathBuf};

use super::App;
use super::dialogs::Shown;
use crate::games::{self, Saving, other_games};
use crate::platform::files::{exists, name_of};
use crate::ui::{Action, Button, Consent, OpenDialog, Page, Tone};
use crate::{Result, refuse};

impl App {
    /// Asks first, about whatever the player has not agreed to.
    pub(super) fn save(&mut self, path: Option<PathBuf>, consent: Consent) -> Result<()> {
        self.game.session_mut().catch_up();
        let saved = self.session().to_saved()?;
        let own = saved.file.as_ref().map(|file| file.path.clone());
        let writable =
            own.clone().filter(|own| self.around.catalog.can_export(&saved.options, own));
        let Some(path) = path.or(writable) else { return self.open(Page::SAVE_AS) };
        let saving = Saving::prepare(&self.around.catalog, saved, &path)?;
        let saving = saving.with_other_games(&self.around.catalog, &self.around.store)?;
        let (conflict, losses) = (saving.conflict(), saving.losses().to_vec());
        match (consent, &conflict) {
            (Consent::Losses, Some(conflict)) => refuse!("{conflict} Add --force to replace it."),
            (Consent::Nothing, _) if conflict.is_some() || !losses.is_empty() => {
                let save = Action::Save { path: Some(path), consent: Consent::Everything };
                self.ask_to_write(save, conflict, &losses);
                return Ok(());
            }
            _ => {}
        }
        let (document, kept) = saving.write(&self.around.store)?;
        self.around.messages.tell(format_args!("Saved as {}.", name_of(&path)));
        // Whoever was asked has read them.
        let unread = if self.dialog.take().is_some() { Vec::new() } else { losses.clone() };
        unread.into_iter().chain(kept).for_each(|note| self.around.messages.tell(note));
        if let Some(document) = document {
            // The list is only a convenience, and the file is safe.
            _ = self.around.store.note_recent_file(&path);
            // A copy with less in it does not become the game's own file.
            if !document.is_changed || own.as_ref() == Some(&document.path) {
                self.game.session_mut().set_document(document);
            }
        }
        self.drop_spare_games();
        Ok(())
    }

    pub(super) fn export(&mut self, path: PathBuf, consent: Consent) -> Result<()> {
        if consent < Consent::Everything && exists(&path) {
            let conflict = format!("{} exists already.", name_of(&path));
            self.ask_to_write(
                Action::Export { path, consent: Consent::Everything },
                Some(conflict),
                &[],
            );
            return Ok(());
        }
        let exported = games::export(&self.around.catalog, &self.around.store, &path, true)?;
        self.dialog = None;
        self.around.messages.tell(format_args!("{exported} to {}.", name_of(&path)));
        exported.left_out.into_iter().for_each(|fault| self.around.messages.fail(fault));
        Ok(())
    }

    pub(super) fn import(&mut self, path: &Path) -> Result<()> {
        let imported = games::import(&self.around.catalog, &self.around.store, path)?;
        self.dialog = None;
        self.around.messages.tell(imported);
        self.around.settings = self.around.store.settings(drop);
        self.game.session_mut().catch_up();
        self.read_archive();
        Ok(())
    }

    fn ask_to_write(&mut self, write: Action, conflict: Option<String>, losses: &[String]) {
        let (label, question) = match conflict {
            Some(_) => ("Replace", "Replace it?"),
            None => ("Save anyway", "Save all the same?"),
        };
        let sentences =
            Vec::from_iter(losses.iter().cloned().chain(conflict).chain([question.into()]));
        let shown = self
            .dialog
            .get_or_insert_with(|| Shown { page: None, dialog: OpenDialog::new("Save") });
        shown.dialog.ask(Tone::Bad.span(sentences.join(" ")), Button::new(label, write));
    }

    /// A collection is one row in Games, however many of its games have been looked at.
    pub(super) fn drop_spare_games(&mut self) {
        let Some(shown) = &self.session().file().document else { return };
        let others = other_games(&self.around.catalog, &self.around.store, shown);
        self.game.session_mut().file_mut().has_changed_sibling =
            others.iter().any(|(_, file)| file.is_changed);
        for (id, file) in others {
            if !file.is_changed && self.save_error().is_none() {
                // One that stays does no harm.
                _ = self.delete(&id);
            }
        }
    }
}
