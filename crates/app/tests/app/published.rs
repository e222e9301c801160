//! The app worked through JSON alone, as a page in a browser works it.

use std::collections::HashSet;

use clap::Parser;
use gridwise_app::ui::Publisher;
use gridwise_app::{App, WindowArgs};
use serde_json::{Value, json};

use crate::world::World;

struct Page {
    app: App,
    publisher: Publisher,
    view: Value,
    _world: World,
}

impl Page {
    fn open(arguments: &str) -> Self {
        let world = World::new();
        let args = WindowArgs::parse_from(["gridwise"].into_iter().chain(arguments.split(' ')));
        let app = App::new(world.store(), args.game.start().unwrap()).unwrap();
        let mut publisher = Publisher::default();
        let view = publisher.publish(&app.view()).unwrap();
        Self { app, publisher, view, _world: world }
    }

    /// False if it was ignored.
    fn send(&mut self, click: Value) -> bool {
        let click = serde_json::from_str(&click.to_string()).unwrap();
        let Some(action) = self.publisher.action(click) else { return false };
        self.app.click(action);
        self.app.settle();
        self.view = self.publisher.publish(&self.app.view()).unwrap();
        assert_keys_differ(&self.view);
        true
    }

    /// In the dialog, if one is open.
    #[track_caller]
    fn element(&self, field: &str, value: &str) -> &Value {
        let top = if self.view["dialog"].is_null() { &self.view } else { &self.view["dialog"] };
        find(top, field, value).unwrap_or_else(|| panic!("no {field} {value:?} in {top:#}"))
    }

    fn message(&self, field: &str, value: &str) -> Value {
        json!({ "revision": self.view["revision"], "action": self.element(field, value)["action"] })
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        assert!(self.send(self.message("name", name)), "{name}");
    }

    fn fill(&mut self, label: &str, text: &str) -> bool {
        let mut message = self.message("label", label);
        message["text"] = text.into();
        self.send(message)
    }
}

fn children(json: &Value) -> Vec<&Value> {
    match json {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    }
}

fn find<'a>(json: &'a Value, field: &str, value: &str) -> Option<&'a Value> {
    if json[field] == value {
        return Some(json);
    }
    children(json).into_iter().find_map(|child| find(child, field, value))
}

fn assert_keys_differ(json: &Value) {
    let mut keys = HashSet::new();
    for item in json.as_array().into_iter().flatten().filter(|item| item.is_object()) {
        assert!(keys.insert(item["key"].as_str().unwrap()), "{json:#}");
    }
    children(json).into_iter().for_each(assert_keys_differ);
}

#[test]
fn a_game_is_played_and_reviewed() {
    let mut page = Page::open("--opponent human --name Ann");
    let key = page.element("name", "top left, empty")["key"].clone();
    for cell in ["bottom left", "bottom middle", "middle left", "centre", "top left"] {
        page.click(&format!("{cell}, empty"));
    }
    assert_eq!(page.view["panel"]["status"]["text"], "Ann wins");
    assert_eq!(page.element("name", "top left, X, last move, in the winning line")["key"], key);

    page.click("Review");
    let step = &page.element("type", "graph")["content"]["steps"][1];
    assert!(page.send(json!({ "revision": page.view["revision"], "action": step })));
    assert_eq!(page.element("cell", "b1")["stone"], Value::Null);
    assert_eq!(page.element("cell", "a1")["stone"], "x");
}

#[test]
fn a_click_on_an_earlier_view_or_on_nothing_is_ignored() {
    let mut page = Page::open("--opponent human");
    let stale = page.message("name", "bottom left, empty");
    page.click("centre, empty");
    assert!(!page.send(stale));
    assert!(!page.send(json!({ "revision": page.view["revision"], "action": 100_000 })));
    assert!(!page.fill("Menu", "a button takes no text"));
    assert_eq!(page.element("cell", "a1")["name"], "bottom left, empty");
}

#[test]
fn a_word_is_guessed_on_the_keyboard() {
    let mut page = Page::open("wordie --answer dumpy");
    for guess in ["MUDDY", "DUMPY"] {
        for letter in guess.chars() {
            assert!(page.send(page.message("label", &letter.to_string())));
        }
        page.click("Enter");
    }
    let first_row = &page.view["board"]["content"]["rows"][0];
    assert_eq!(first_row[0]["name"], "Row 1, letter 1, M, elsewhere in the word");
    assert_eq!(first_row[3]["name"], "Row 1, letter 4, D, absent");
    assert_eq!(page.element("label", "P")["name"], "P, in the right place");
    assert_eq!(page.view["panel"]["status"]["tone"], "good");
}

#[test]
fn a_form_takes_whole_text_and_names_its_signs() {
    let mut page = Page::open("--opponent human");
    page.click("Study");
    page.click("h8, empty");
    page.click("Notes");
    assert!(page.fill("Comment", "two\r\nlines"));
    assert_eq!(page.element("label", "Comment")["text"], "two\nlines");
    page.click("More");

    assert!(page.fill("Heading", "A first try") && page.fill("Heading", "Süd\n字"));
    assert!(page.fill("Heading", &"long".repeat(2000)));
    assert_eq!(page.element("label", "Heading")["text"], "Süd 字");
    assert!(page.element("tone", "bad")["text"].as_str().unwrap().contains("too long"));
    page.click("Interesting");
    assert_eq!(page.element("label", "!?")["is_primary"], true);
    page.click("Keep");
    assert!(page.view["dialog"].is_null());
    assert!(page.view["panel"].to_string().contains("Süd 字"));
}
