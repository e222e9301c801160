//! The link to pass on, and its dialog.

use super::FriendGame;
use super::seats::Invitation;
use crate::api::{BaseUrl, Link};
use crate::games::Effect;
use crate::platform::Host;
use crate::ui::{Action, Button, Control, OpenDialog, Widget};

/// Neither asks anything of the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Share {
    Show,
    /// Put the next of this computer's addresses into the link.
    OtherAddress,
}

crate::commands!(Share);

impl Invitation {
    /// The port may have changed. The address stays, as long as this computer has it.
    pub fn lead_to(&mut self, host: &Host) {
        let same = host.guest_urls.iter().find(|url| url.host() == self.guest.base.host());
        self.guest.base = same.or(host.guest_urls.first()).unwrap_or(&host.own_url).clone();
        self.hosted.iter_mut().for_each(|hosted| hosted.port = host.port);
    }
}

impl FriendGame {
    /// Whoever invited passes on the friend's seat, and anyone else a place to watch from.
    fn link_to_share(&self) -> Link {
        match &self.invitation {
            Some(invitation) => invitation.guest.clone(),
            None => Link { token: None, ..self.remote.link.clone() },
        }
    }

    fn addresses(&self) -> &[BaseUrl] {
        self.host.as_ref().map_or(&[], |host| &host.guest_urls)
    }

    pub(super) fn take_other_address(&mut self) {
        let (addresses, now) = (self.addresses(), self.link_to_share().base);
        let next = addresses.iter().skip_while(|it| **it != now).nth(1).or(addresses.first());
        if let Some((next, invitation)) = next.cloned().zip(self.invitation.as_mut()) {
            invitation.guest.base = next;
        }
    }

    pub(super) fn link_dialog(&self) -> OpenDialog<Effect> {
        let (link, has_others) = (self.link_to_share(), self.addresses().len() > 1);
        let title = if link.token.is_some() { "Your invitation" } else { "Let others watch" };
        let mut buttons =
            vec![Button::new("Copy link", Action::CopyLink(link.to_string())).primary(true)];
        buttons.extend(has_others.then(|| Button::new("Other address", Share::OtherAddress)));
        buttons.push(Button::new("Close", Control::Close));
        OpenDialog::new(title).wide().with_intro(explained(&link, has_others)).with_buttons(buttons)
    }
}

fn explained(link: &Link, has_others: bool) -> [Widget; 2] {
    let who = match link.token {
        Some(_) => "Whoever opens it plays against you.",
        None => "Whoever opens it sees the game, and cannot move.",
    };
    if link.base.is_loopback() {
        return Widget::link(link.to_string(), who.into());
    }
    let other =
        if has_others { " If it does not open, try another address of this computer." } else { "" };
    let caption = format!("Send the link, or let them scan the code with a phone. {who}{other}");
    Widget::link(link.to_string(), caption)
}
