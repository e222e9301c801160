//! The terminal's events, with what crossterm leaves out on Windows put back: pastes, and Alt with the number pad.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Nobody types so many characters between two frames.
const LEAST_PASTE: usize = 4;

#[derive(Default)]
pub struct Console {
    /// A key has been pressed that types more than ASCII, so the release of such a character is that of a key.
    has_other_letters: bool,
}

impl Console {
    /// What has come within `patience`.
    pub fn events(&mut self, patience: Duration) -> io::Result<Vec<Event>> {
        if !event::poll(patience)? {
            return Ok(Vec::new());
        }
        let mut events = vec![event::read()?];
        if cfg!(windows) {
            while event::poll(Duration::ZERO)? {
                events.push(event::read()?);
            }
            events = self.mend(events);
        }
        Ok(events)
    }

    /// Windows sends pasted text as keys, which would act as shortcuts.
    fn mend(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let events: Vec<_> = burst.into_iter().filter_map(|event| self.pressed(event)).collect();
        match events.iter().map(typed).collect::<Option<String>>() {
            Some(text) if events.len() >= LEAST_PASTE => vec![Event::Paste(text)],
            _ => events,
        }
    }

    /// A character from Alt and the number pad comes only as a release. Any other release is dropped.
    fn pressed(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let is_other_letter = key.code.as_char().is_some_and(|letter| !letter.is_ascii());
        if key.kind != KeyEventKind::Release {
            self.has_other_letters |= is_other_letter;
            return Some(event);
        }
        (is_other_letter && !self.has_other_letters).then(|| Event::Key(KeyEvent::from(key.code)))
    }
}

fn typed(event: &Event) -> Option<char> {
    // AltGr comes as Ctrl and Alt together, and types.
    let key = event.as_key_event().filter(|key| key.modifiers != KeyModifiers::CONTROL)?;
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(character: char, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent { kind, ..KeyCode::Char(character).into() })
    }

    fn strokes(text: &str) -> Vec<Event> {
        let kinds = [KeyEventKind::Press, KeyEventKind::Release];
        text.chars().flat_map(|character| kinds.map(|kind| key(character, kind))).collect()
    }

    #[test]
    fn a_burst_of_keys_is_a_paste_and_a_single_one_is_not() {
        let mut console = Console::default();
        assert_eq!(console.mend(strokes("h8 q9")), [Event::Paste("h8 q9".into())]);
        assert_eq!(console.mend(strokes("q")), [key('q', KeyEventKind::Press)]);
        let undos = vec![Event::Key(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL)); 4];
        assert_eq!(console.mend(undos.clone()), undos);
    }

    #[test]
    fn a_lone_release_types_and_that_of_a_key_does_not() {
        let (mut console, press) = (Console::default(), [key('é', KeyEventKind::Press)]);
        assert_eq!(console.mend(vec![key('é', KeyEventKind::Release)]), press);
        assert_eq!(console.mend(strokes("é")), press);
    }
}
