//! Keys, clicks and the wheel in the order they came. macroquad's own queries would merge two clicks in one frame.

use gridwise_app::Arrow;
use gridwise_app::ui::Key;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

/// Places are in pixels.
pub enum Input {
    Key(Key),
    Paste(String),
    Move(Vec2),
    Click(Vec2),
    Wheel(isize),
}

pub struct Inputs {
    subscriber: usize,
    queue: Vec<Input>,
}

impl Inputs {
    pub fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber(), queue: Vec::new() }
    }

    pub fn take(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.queue)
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
            self.queue.push(Input::Click(vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.queue.push(Input::Wheel(-y.signum() as isize));
        }
    }

    /// Letters come from characters, since key codes follow the key's place and not its layout.
    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        if !is_shortcut(mods) {
            // On macOS, Alt types too, and the arrows and function keys come as private-use characters.
            let types = (mods.alt == mods.ctrl || cfg!(target_os = "macos"))
                && !character.is_control()
                && !('\u{e000}'..='\u{f8ff}').contains(&character);
            if types {
                self.queue.push(Input::Key(Key::Char(character)));
            }
            return;
        }
        match shortcut_letter(character) {
            Some('v') => self.queue.extend(window::clipboard_get().map(Input::Paste)),
            letter => self.queue.extend(letter.map(|letter| Input::Key(Key::Ctrl(letter)))),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        self.queue.extend(named_key(code, mods).map(Input::Key));
    }
}

/// Ctrl+Z arrives as `z` on some systems and as control character 26 on others.
fn shortcut_letter(character: char) -> Option<char> {
    match u8::try_from(character).ok()? {
        code @ 1..=26 => Some(char::from(b'a' + code - 1)),
        code => code.is_ascii_alphabetic().then(|| character.to_ascii_lowercase()),
    }
}

fn named_key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    const FUNCTIONS: [KeyCode; 6] =
        [KeyCode::F1, KeyCode::F2, KeyCode::F3, KeyCode::F4, KeyCode::F5, KeyCode::F6];
    Some(match code {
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
