//! The terminal's keys as the app knows them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use gridwise_app::Arrow;
use gridwise_app::ui::Key;

pub fn key(event: &KeyEvent) -> Option<Key> {
    let (ctrl, alt) = (
        event.modifiers.contains(KeyModifiers::CONTROL),
        event.modifiers.contains(KeyModifiers::ALT),
    );
    Some(match event.code {
        // Both together are how Windows reports AltGr, which types. A plain letter means that it has nothing on that key.
        KeyCode::Char(letter) if ctrl && alt && letter.is_ascii_alphabetic() => return None,
        KeyCode::Char(character) if ctrl == alt => Key::Char(character),
        KeyCode::Char('c') if ctrl => Key::Ctrl('q'),
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char('h') if ctrl && !backspace_is_ctrl_h() => Key::Ctrl('w'),
        KeyCode::Backspace if ctrl || alt => Key::Ctrl('w'),
        KeyCode::Char(letter) if ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

/// Most terminals send Ctrl+H for Ctrl+Backspace, but a few send it for Backspace alone.
#[cfg(unix)]
fn backspace_is_ctrl_h() -> bool {
    use rustix::termios::{SpecialCodeIndex, tcgetattr};
    tcgetattr(std::io::stdin()).is_ok_and(|it| it.special_codes[SpecialCodeIndex::VERASE] == 0x08)
}

#[cfg(not(unix))]
fn backspace_is_ctrl_h() -> bool {
    true
}
