//! Every tab and dialog that can be reached, laid out by the window and by the terminal: no control may be cut so
//! that it cannot be read, overlap another or lie off the screen. Neither frontend needs a display for that.

#[path = "../../crates/app/tests/app/club.rs"]
#[allow(dead_code, reason = "the app's own tests use the rest")]
mod club;
mod controls;
mod faults;
mod tours;
mod walk;
#[path = "../../crates/app/tests/app/world.rs"]
mod world;

use std::collections::{BTreeMap, BTreeSet};

use faults::Screen;
use gridwise_app::ui::View;
use gridwise_tui::preview::{Colours, preview};

type Frontend = Box<dyn Fn(&View) -> Screen>;

fn terminals() -> Vec<(String, Frontend)> {
    let terminal = |colours| -> (String, Frontend) {
        let lay_out = move |view: &View| {
            let shown = preview(view, colours, 80, 24);
            let controls = shown.controls.into_iter().map(|it| (it.0, it.1.map(f32::from), it.2));
            Screen::new([80.0, 24.0], shown.text, controls)
        };
        (format!("terminal ({colours:?})"), Box::new(lay_out))
    };
    [Colours::Sixteen, Colours::Full].map(terminal).into()
}

#[cfg(feature = "gui")]
fn windows() -> Vec<(String, Frontend)> {
    use gridwise_gui::preview::{Previewer, SIZES};
    let window = |size @ [width, height]: [f32; 2]| -> (String, Frontend) {
        let previewer = Previewer::new().unwrap();
        let lay_out = move |view: &View| {
            let shown = previewer.preview(view, size);
            Screen::new(size, shown.text, shown.controls)
        };
        (format!("window {width}x{height}"), Box::new(lay_out))
    };
    SIZES.map(window).into()
}

#[cfg(not(feature = "gui"))]
fn windows() -> Vec<(String, Frontend)> {
    Vec::new()
}

#[test]
fn every_control_that_can_be_reached_can_be_read_and_clicked() {
    let frontends = Vec::from_iter(terminals().into_iter().chain(windows()));
    let (mut found, mut titles) = (BTreeMap::new(), BTreeSet::new());
    let mut visit = |path: &str, view: &View| {
        let title = walk::title(view);
        titles.insert(title.to_owned());
        for (name, lay_out) in &frontends {
            for fault in lay_out(view).faults(view) {
                found.entry(format!("{name}, {title}: {fault}")).or_insert_with(|| path.to_owned());
            }
        }
    };
    walk::walk(&mut visit);
    tours::drill(&mut visit);
    tours::friends(&mut visit);
    let report = found.iter().map(|(fault, path)| format!("{fault}\n    after {path}\n"));
    assert!(found.is_empty(), "{}", String::from_iter(report));
    // A walk that had lost its way would find nothing wrong either.
    for title in [
        "Friends",
        "Themes",
        "Licences",
        "Notes",
        "Found",
        "Add a file",
        "Share",
        "Your openings",
        "Drill a study",
        "Drill",
        "Delete this game?",
    ] {
        assert!(titles.contains(title), "{title} is not among {titles:?}");
    }
}
