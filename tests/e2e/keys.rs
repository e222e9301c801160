//! Every binding of the key table, tried in each frontend. The programs write down the actions that they were asked for.

use std::collections::HashSet;

use gridwise_app::store::Store;
use gridwise_app::ui::{Binding, Key};
use gridwise_app::{App, Start};

use crate::home::{Home, eventually};

/// Between them these have every binding: a game's options, and the keys that lead on from there.
const SCENES: [(&str, &[Key]); 8] = [
    ("--game 3x3x3 --opponent human", &[]),
    ("--game gomoku --player easy --opponent easy", &[]),
    ("wordie --answer shake", &[]),
    ("--game 3x3x3 --study", &[]),
    // The Train tab, a lesson, and the Friends tab.
    ("--game 3x3x3", &[Key::Tab; 3]),
    ("--game 3x3x3", &[Key::Tab, Key::Tab, Key::Tab, Key::Enter]),
    ("--game 3x3x3", &[Key::Tab; 4]),
    ("--game 3x3x3", &[Key::Function(1)]),
];

/// A program with a real keyboard.
#[cfg(unix)]
pub trait Screen {
    fn strike(&mut self, key: Key);
}

/// The app without a frontend, which tells what each key should do.
fn model(home: &Home, args: &str, keys: &[Key]) -> App {
    gridwise_native::install();
    let app = App::new(Store::at(home.store()), Start::Resume).unwrap();
    let current = app.session().header().unwrap().options;
    let start =
        app.catalog().typed_game(&shell_words::split(args).unwrap(), Some(&current)).unwrap();
    let mut app = App::new(Store::at(home.store()), start).unwrap();
    keys.iter().for_each(|&key| app.press(key));
    app
}

#[track_caller]
fn assert_does(home: &Home, binding: &Binding, input: &str, try_it: impl FnOnce()) {
    let actions = || std::fs::read_to_string(home.actions()).unwrap_or_default();
    let (before, action) = (actions().len(), format!("{:?}", binding.action));
    try_it();
    let is_done = eventually(|| actions()[before..].lines().any(|line| line == action));
    assert!(is_done, "{input} should be {action}, not {:?}", &actions()[before..]);
}

/// `open` starts the program with those options.
#[cfg(unix)]
pub fn try_every_key<S: Screen>(home: &Home, open: impl Fn(&str) -> S) {
    let (model_home, mut tried) = (Home::new(), HashSet::new());
    for (args, lead) in SCENES {
        let table = model(&model_home, args, lead).keymap_in_force();
        let mut running: Option<(S, App)> = None;
        for binding in &table.bindings {
            for key in table.keys_of(binding) {
                if !tried.insert(format!("{key} {:?}", binding.action)) {
                    continue;
                }
                running.take_if(|(_, app)| {
                    app.has_quit()
                        || app.keymap_in_force().action_for(key) != Some(binding.action.clone())
                });
                let (screen, app) = running.get_or_insert_with(|| {
                    let mut screen = open(args);
                    lead.iter().for_each(|&key| screen.strike(key));
                    (screen, model(&model_home, args, lead))
                });
                assert_does(home, binding, &key.to_string(), || screen.strike(key));
                app.press(key);
            }
        }
    }
    assert!(tried.len() > 40, "{tried:?}");
}

#[test]
fn every_word_of_the_key_table_works_line_by_line() {
    let (home, model_home, mut tried) = (Home::new(), Home::new(), HashSet::new());
    for (args, _) in SCENES {
        // A small board, since a watched game is played out before the first line is read.
        let args = args.replace("gomoku", "3x3x3");
        let command = if args.starts_with('-') { format!("play {args}") } else { args.clone() };
        for binding in model(&model_home, &args, &[]).keymap().bindings {
            for word in binding
                .words
                .iter()
                .filter(|word| tried.insert(format!("{word} {:?}", binding.action)))
            {
                assert_does(&home, &binding, word, || {
                    _ = home.run(&command, &format!(":{word}\n"))
                });
            }
        }
    }
    assert!(tried.len() > 15, "{tried:?}");
}
