//! Keys, clicks and the wheel in the order they came. macroquad's own queries would merge two clicks in one frame.

use gridwise_app::Arrow;
use gridwise_app::ui::Key;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use unicode_normalization::UnicodeNormalization;

use crate::x11::WindowConnection;

const PASTE: Key = Key::Ctrl('v');
/// What miniquad reports for one notch of the wheel. macOS counts in points.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    20.0
} else {
    1.0
};

/// Places are in pixels.
pub enum Input {
    Key(Key),
    Paste,
    Move(Vec2),
    Click(Vec2),
    /// In notches, downwards.
    Wheel(f32),
    /// A key with Alt held. On Windows the number pad types when Alt is let go, which does not wake the loop.
    Composing,
}

/// What miniquad does not tell of a key.
#[derive(Default)]
pub struct KeyDetail {
    /// The combining accent, if it is a dead key.
    pub accent: Option<char>,
    /// The letter that a QWERTY keyboard has there.
    pub place: Option<char>,
}

pub struct Inputs {
    subscriber: usize,
    x11: Option<WindowConnection>,
    /// Of the dead keys that wait for their letter.
    accents: Vec<char>,
    queue: Vec<Input>,
}

impl Inputs {
    pub fn subscribe(x11: Option<WindowConnection>) -> Self {
        Self {
            subscriber: register_input_subscriber(),
            x11,
            accents: Vec::new(),
            queue: Vec::new(),
        }
    }

    pub fn take(&mut self) -> Vec<Input> {
        self.x11.iter().for_each(WindowConnection::note_frame);
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.queue)
    }

    fn press(&mut self, key: Key) {
        self.accents.clear();
        self.queue.push(if key.as_shortcut() == PASTE { Input::Paste } else { Input::Key(key) });
    }
}

/// Ctrl and Alt together are how Windows reports AltGr, which types.
fn is_shortcut(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

impl EventHandler for Inputs {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push(Input::Move(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.accents.clear();
            self.queue.push(Input::Click(vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push(Input::Wheel(-y / NOTCH));
    }

    /// Letters come from characters, since key codes follow the key's place and not its layout.
    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        // On macOS, Alt types too, and the arrows and function keys come as private-use characters.
        let types = (mods.alt == mods.ctrl || cfg!(target_os = "macos"))
            && !character.is_control()
            && !('\u{e000}'..='\u{f8ff}').contains(&character);
        if is_shortcut(mods) {
            if let Some(letter) = shortcut_letter(character) {
                self.press(Key::Ctrl(if letter == 'z' && mods.shift { 'y' } else { letter }));
            }
        } else if types {
            self.press(Key::Char(accented(character, &self.accents)));
        }
    }

    /// On X11 this follows the same key's character.
    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        let detail = self.x11.as_ref().and_then(WindowConnection::next_key).unwrap_or_default();
        if let (Some(Input::Key(Key::Ctrl(letter))), Some(place)) =
            (self.queue.last(), detail.place)
            && !letter.is_ascii()
        {
            self.queue.pop();
            self.press(Key::Ctrl(place));
        }
        self.accents.extend(detail.accent);
        if let Some(key) = named_key(code, mods) {
            self.press(key);
        } else if mods.alt {
            self.queue.push(Input::Composing);
        }
    }
}

/// Ctrl+Z arrives as `z` on some systems and as control character 26 on others.
fn shortcut_letter(character: char) -> Option<char> {
    match character {
        // Backspace, Tab and Enter, which arrive as keys too.
        '\x08' | '\t' | '\n' | '\r' => None,
        '\x01'..='\x1a' => Some(char::from(b'a' + character as u8 - 1)),
        _ => character.is_alphabetic().then(|| character.to_ascii_lowercase()),
    }
}

/// A letter that takes no such accent stays as it is, and Space gives the accent's own sign.
fn accented(character: char, accents: &[char]) -> char {
    match (character, accents) {
        (_, []) => character,
        (' ', ['\u{300}']) => '`',
        (' ', ['\u{301}']) => '\'',
        (' ', ['\u{302}']) => '^',
        (' ', ['\u{303}']) => '~',
        (' ', ['\u{308}']) => '"',
        // The dead key that was pressed last lies nearest to the letter.
        _ => {
            let typed = [character].into_iter().chain(accents.iter().rev().copied());
            typed.nfc().next().unwrap_or(character)
        }
    }
}

fn named_key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    const FUNCTIONS: [KeyCode; 12] = {
        use KeyCode::*;
        [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
    };
    Some(match code {
        KeyCode::Backspace if mods.logo => Key::Ctrl('u'),
        KeyCode::Backspace if mods.ctrl || mods.alt => Key::Ctrl('w'),
        KeyCode::Insert if mods.shift => PASTE,
        _ if mods.alt => return None,
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab if mods.shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Function(FUNCTIONS.iter().position(|&function| function == code)? as u8 + 1),
    })
}
