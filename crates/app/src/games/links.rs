//! Sharing what is on screen by a link.

use super::Effect;
use crate::api::Shared;
use crate::platform::browser;
use crate::ui::{Action, Button, Control, OpenDialog, Page, Widget};
use crate::{Result, refuse};

/// One thing that a game can give a link to.
pub struct Shareable {
    /// On the button that chooses it.
    pub name: &'static str,
    /// What whoever opens the link gets.
    pub meaning: String,
    pub content: Shared,
    /// Opening it leads back to this very screen.
    pub is_bookmark: bool,
}

/// Shows one of the links, with a button for each of the others.
pub fn share_dialog(all: &[Shareable], chosen: usize) -> Result<OpenDialog<Effect>> {
    let (Some(browser), Some(shared)) = (browser(), all.get(chosen)) else {
        refuse!("There is nothing here to share.")
    };
    let link = format!("{}#{}", browser.address, shared.content);
    let other = |(place, it): (usize, &Shareable)| {
        (place != chosen).then(|| Button::new(it.name, Page::Share(place)))
    };
    let mut buttons = vec![Button::new("Copy link", Action::CopyLink(link.clone())).primary(true)];
    buttons.extend(all.iter().enumerate().filter_map(other));
    buttons.push(Button::new("Close", Control::Close));
    let intro = Widget::link(link, shared.meaning.clone());
    Ok(OpenDialog::new("Share").with_intro(intro).with_buttons(buttons))
}
