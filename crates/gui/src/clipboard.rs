//! The system's clipboard. miniquad's own does not say which formats it offers, so many programs cannot paste from it.

use gridwise_app::{Error, Result};

/// Opened at its first use, and then kept: on X11 copied text lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Empty if the clipboard holds no text.
    pub fn text(&mut self) -> String {
        self.open().and_then(arboard::Clipboard::get_text).unwrap_or_default()
    }

    pub fn copy(&mut self, text: &str) -> Result<()> {
        let copied = self.open().and_then(|clipboard| clipboard.set_text(text));
        copied.map_err(|error| Error::new(format_args!("Nothing was copied. {error}")))
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        Ok(match &mut self.0 {
            Some(clipboard) => clipboard,
            closed => closed.insert(arboard::Clipboard::new()?),
        })
    }
}
