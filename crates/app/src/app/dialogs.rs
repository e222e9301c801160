//! Opening each dialog, and doing what it decides.

use std::time::Duration;

use super::{App, Surroundings, pages};
use crate::games::{
    Effect, Start, export_dialog, export_name, import_dialog, open_dialog, save_dialog,
    share_dialog,
};
use crate::platform::browser;
use crate::platform::files::typed_path;
use crate::session::Request;
use crate::ui::{Action, Consent, Input, OpenDialog, Page, Reply, pasted_line};
use crate::{Result, refuse};

/// A list of games that is read within this time appears with its dialog, rather than just after it.
const ARCHIVE_PATIENCE: Duration = Duration::from_millis(40);

pub(super) struct Shown {
    /// None for a dialog of the game's own.
    pub page: Option<Page>,
    pub dialog: OpenDialog<Effect>,
}

impl App {
    pub(super) fn open(&mut self, page: Page) -> Result<()> {
        // A browser decides for itself where a download goes.
        if page == Page::EXPORT && browser().is_some() {
            return self.export(export_name().into(), Consent::Everything);
        } else if page.needs_archive() {
            self.read_archive();
            self.receive_archive(ARCHIVE_PATIENCE);
        }
        self.dialog = Some(Shown { dialog: self.build(&page)?, page: Some(page) });
        Ok(())
    }

    fn build(&self, page: &Page) -> Result<OpenDialog<Effect>> {
        let Surroundings { catalog, store, settings, archive, .. } = &self.around;
        let archive = archive.as_ref();
        let statistics = || archive.map(|archive| catalog.statistics(store, archive));
        Ok(match page {
            Page::Menu => {
                pages::menu(self.game.new_game_words(), self.check(&Request::Resign.into()).is_ok())
            }
            Page::NewGame => refuse!("This game has no other to start."),
            Page::Games => pages::games(archive, &self.session().file().id),
            Page::ConfirmDelete(id) => pages::confirm_delete(archive, id),
            Page::ConfirmResign => pages::confirm_resign(),
            Page::Progress => pages::progress(archive, statistics()),
            Page::Results(sheet) => pages::results(archive, statistics(), sheet),
            Page::Settings => pages::settings(catalog, settings),
            Page::OpenFile(folder) => open_dialog(store, folder)?,
            Page::SaveAs(folder) => save_dialog(
                catalog,
                self.session().header()?,
                folder,
                self.name_to_save_as(folder),
            )?,
            Page::Export(folder) => export_dialog(folder)?,
            Page::Import(folder) => import_dialog(folder)?,
            &Page::Share(chosen) => share_dialog(&self.game.links()?, chosen)?,
            Page::Help => pages::help(&self.help(), &self.keymap()),
            Page::Keys => {
                OpenDialog::new("Keys").with_list(self.keymap().table(self.help().board_keys))
            }
            Page::Licences => OpenDialog::new("Licences").with_page(&gridwise_assets::notices()?),
        })
    }

    /// Shows a newly read archive in the dialog that is waiting for it.
    pub(super) fn refresh_dialog(&mut self) {
        if let Some(Shown { page: Some(page), .. }) = &self.dialog
            && page.needs_archive()
            && let Ok(fresh) = self.build(page)
        {
            self.renew_dialog(fresh);
        }
    }

    pub(super) fn renew_dialog(&mut self, fresh: OpenDialog<Effect>) {
        if let Some(Shown { dialog, .. }) = &mut self.dialog
            && dialog.title() == fresh.title()
        {
            *dialog = fresh.in_place_of(dialog);
        }
    }

    pub(super) fn close_dialog(&mut self) -> Result<()> {
        // With a field that is wrong it stays open, or the others would be lost.
        let edits = self.dialog.as_mut().and_then(|shown| shown.dialog.kept_edits()).transpose()?;
        (self.dialog, self.awaited) = (None, None);
        edits.map_or(Ok(()), |edits| self.apply(edits))
    }

    /// A name that was typed goes along into another folder, unless it was that folder's.
    fn name_to_save_as(&self, folder: &std::path::Path) -> &str {
        let shown =
            self.dialog.as_ref().filter(|shown| matches!(shown.page, Some(Page::SaveAs(_))));
        let typed = shown.and_then(|shown| shown.dialog.typed()).unwrap_or_default();
        if folder.ends_with(typed_path(typed)) { "" } else { typed }
    }

    /// None for an action that is not for the dialog.
    pub(super) fn offer_to_dialog(&mut self, action: &Action) -> Result<Option<Reply<Effect>>> {
        Ok(Some(match (action, &mut self.dialog) {
            (Action::Dialog(control), Some(shown)) => shown.dialog.control(control.clone())?,
            (Action::Dialog(_), None) => refuse!("No dialog is open."),
            (Action::Input(Input::Edit(edit)), Some(shown)) => shown.dialog.edit(*edit)?,
            (Action::Paste(text), Some(shown)) => shown.dialog.paste(&pasted_line(text)?)?,
            _ => return Ok(None),
        }))
    }

    pub(super) fn follow(&mut self, reply: Reply<Effect>) -> Result<()> {
        match reply {
            Reply::Stay => Ok(()),
            Reply::Close => self.close_dialog(),
            Reply::Do(action) => self.act(action),
            Reply::Accepted(Effect::Start(start)) => self.start_from_dialog(start),
            Reply::Accepted(Effect::Act(Action::Delete(id))) => {
                self.delete(&id)?;
                self.open(Page::Games)
            }
            Reply::Accepted(effect) => self.apply(effect),
        }
    }

    /// Until the game has started the dialog stays, to be corrected if need be.
    pub(super) fn start_from_dialog(&mut self, start: Start) -> Result<()> {
        let form = self.dialog.take();
        let started = self.start(start);
        if started.is_err() || self.awaited.is_some() {
            self.dialog = form;
        }
        started
    }
}
