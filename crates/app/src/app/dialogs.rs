//! Opening each dialog, and doing what it decides.

use std::time::Duration;

use super::App;
use crate::dialog::{OpenDialog, Reply, files, pages, settings};
use crate::{Action, Control, Edit, Page, Result, games, refuse};

/// A list of games that is read within this time appears with its dialog, rather than just after it.
const ARCHIVE_PATIENCE: Duration = Duration::from_millis(40);

impl App {
    pub(super) fn open_dialog(&mut self, page: Page) -> Result<()> {
        if matches!(page, Page::Games | Page::Statistics) {
            self.dialog = None;
            self.read_archive();
            self.receive_archive(ARCHIVE_PATIENCE);
        }
        let dialog = self.build_dialog(page.clone())?;
        if page == Page::Share {
            self.clipboard = self.game.share().map(|share| share.text);
        }
        self.dialog = Some(dialog);
        Ok(())
    }

    fn build_dialog(&self, page: Page) -> Result<OpenDialog> {
        let archive = self.archive.as_ref();
        Ok(match page {
            Page::Menu => pages::menu(self.game.table().saved().outcome.is_none()),
            Page::NewGame => pages::new_game(self.game.new_game_form()),
            Page::Games => pages::games(archive, self.game_id()),
            Page::ConfirmDelete(id) => pages::confirm_delete(archive, id),
            Page::Statistics => pages::statistics(archive),
            Page::Settings => settings::dialog(&self.settings),
            Page::OpenFile => files::open(),
            Page::SaveFile => files::save(self.shelf()),
            Page::Share => match self.game.share() {
                Some(share) => pages::share(share),
                None => refuse!("Only a finished Wordie has a result to share."),
            },
            Page::Help => pages::help(self.game.rules(), self.game.key_context()),
            Page::Licences => pages::licences(),
        })
    }

    /// Shows a newly read archive in the dialog that is waiting for it.
    pub(super) fn refresh_dialog(&mut self) {
        if let Some(open) =
            self.dialog.as_ref().filter(|open| matches!(open.page, Page::Games | Page::Statistics))
            && let Ok(fresh) = self.build_dialog(open.page.clone())
        {
            self.dialog = Some(fresh.in_place_of(open));
        }
    }

    pub(super) fn control_dialog(&mut self, control: Control) -> Result<()> {
        let reply = self.dialog.as_mut().map(|dialog| dialog.control(control));
        self.follow(reply)
    }

    pub(super) fn edit_dialog(&mut self, edit: Edit) -> Result<()> {
        let reply = self.dialog.as_mut().map(|dialog| dialog.edit(edit));
        self.follow(reply)
    }

    fn follow(&mut self, reply: Option<Reply>) -> Result<()> {
        let (Some(reply), Some(dialog)) = (reply, &mut self.dialog) else { return Ok(()) };
        match (reply, &dialog.page) {
            (Reply::Do(action), _) => return self.act(action),
            (Reply::Changed, Page::Settings) => {
                let before = self.settings;
                self.settings = settings::read(&dialog.form, before);
                self.game.apply(self.settings);
                return self.store.save_settings(&before, &self.settings);
            }
            (Reply::Changed, Page::SaveFile) => files::withdraw_question(dialog),
            (Reply::Accept { .. }, Page::NewGame) => {
                let start = self.game.new_game(&dialog.form)?;
                self.start(start)?;
                self.dialog = None;
            }
            (Reply::Accept { .. }, Page::OpenFile) => {
                let (path, options) = files::to_open(&dialog.form)?;
                self.start(games::import(&path, &options)?.into_start())?;
                self.dialog = None;
            }
            (Reply::Accept { may_replace }, Page::SaveFile) => match files::path(&dialog.form)? {
                path if path.exists() && !may_replace => files::ask_to_replace(dialog),
                path => {
                    self.save_as(&path, may_replace)?;
                    self.dialog = None;
                }
            },
            (Reply::Accept { .. }, Page::ConfirmDelete(id)) => {
                let id = id.clone();
                self.act(Action::Delete(id))?;
                return self.open_dialog(Page::Games);
            }
            (Reply::Close, Page::ConfirmDelete(_)) => return self.open_dialog(Page::Games),
            (Reply::Accept { .. } | Reply::Close, _) => self.dialog = None,
            (Reply::Stay | Reply::Changed, _) => {}
        }
        Ok(())
    }
}
