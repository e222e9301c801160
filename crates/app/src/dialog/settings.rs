//! The Settings dialog. Each change takes effect at once.

use super::{Form, Input, OpenDialog};
use crate::Page;
use crate::store::{Keyboard, Settings, Theme};

const THEME: &str = "Theme";
const ANIMATIONS: &str = "Animations";
const PIECES: &str = "Gomoku pieces";
const NUMBERS: &str = "Move numbers";
const KEYBOARD: &str = "Wordie keys";

pub fn dialog(settings: &Settings) -> OpenDialog {
    let form = Form(vec![
        Input::choice(THEME, &["Dark", "Light", "High contrast"], settings.theme as usize),
        Input::switch(ANIMATIONS, settings.animations),
        Input::choice(PIECES, &["X and O", "Stones"], settings.stones.into()),
        Input::switch(NUMBERS, settings.move_numbers),
        Input::choice(KEYBOARD, &["QWERTY", "AZERTY", "QWERTZ"], settings.keyboard as usize),
    ]);
    OpenDialog { form, ..OpenDialog::new(Page::Settings, "Settings") }
}

pub fn read(form: &Form, before: Settings) -> Settings {
    Settings {
        theme: [Theme::Dark, Theme::Light, Theme::Contrast][form.chosen(THEME)],
        animations: form.is_on(ANIMATIONS),
        stones: form.is_on(PIECES),
        move_numbers: form.is_on(NUMBERS),
        keyboard: [Keyboard::Qwerty, Keyboard::Azerty, Keyboard::Qwertz][form.chosen(KEYBOARD)],
        ..before
    }
}
