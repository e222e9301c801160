//! Finding the screens by clicking. From each of a few games, every control is followed once, and then those of the
//! screen that it leads to. An app cannot be copied, so each path is played from its start in a world of its own.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use clap::Parser;
use gridwise_app::ui::View;
use gridwise_app::{Action, App, Control as DialogControl, Page, Request, Travel, WindowArgs};

use crate::controls::{self, Control, Kind};
use crate::world::World;

/// A command line, a tab to go to, and moves, of which `<` is a step back.
type Opening = (&'static str, Option<&'static str>, &'static str);

const OPENINGS: [Opening; 16] = [
    ("--opponent human --name Ann --opponent-name Bob", None, "a1 b1 a2 b2 a3"),
    ("--seed 1", None, ""),
    ("--game gomoku --opponent human", None, "h8 a1 h9 a3 h10 a5 h11"),
    ("--game gomoku --opponent human --swap2", None, "h8 h9 i8"),
    ("--opening yamaguchi --opponent human --tournament --clock 5+3", None, "h8 h9 h6"),
    ("--opening taraguchi --opponent human", None, "h8 stay h9 swap h6 stay h7"),
    ("--opening taraguchi --opponent human", None, "h8 stay h9 stay h6 stay h7 offer g7"),
    ("--opening soosyrv --opponent human", None, "h8 h9 h6 swap"),
    ("--game gomoku --opponent human --clock 5+3", None, "h8"),
    ("wordie --answer dumpy", None, "moist bumpy"),
    ("wordie --answer dumpy", None, "moist dumpy"),
    ("wordie --elsewhere --answer pansy", None, "moist crane handy pansy"),
    ("wordie --language ru --answer книга", None, "слово"),
    ("wordie --language pl --answer łóżko", None, "żółty"),
    ("--opponent human", Some("Study"), "h8"),
    (
        "--game renju --study",
        None,
        "a1 < b2 < c3 < d4 < e5 < f6 < g7 < h8 < i9 < j10 < k11 < l12 < m13 <",
    ),
];

/// Shows each view to `visit`, with the way that led there.
pub fn walk(mut visit: impl FnMut(&str, &View)) {
    let mut paths = VecDeque::from(OPENINGS.map(|opening| (opening, Vec::new())));
    let mut followed = HashSet::new();
    while let Some((opening, clicks)) = paths.pop_front() {
        let Some(view) = play(opening, &clicks) else { continue };
        visit(&format!("{opening:?} {clicks:?}"), &view);
        let mut actions = Vec::new();
        for control in controls::of(&view).into_iter().filter(is_worth_following) {
            if !actions.contains(&control.action) && followed.insert(destination(&view, &control)) {
                paths.push_back((opening, [&clicks[..], &[control.name()]].concat()));
            }
            actions.push(control.action);
        }
    }
}

/// Of the dialog, or else of the tab.
pub fn title(view: &View) -> &str {
    match &view.dialog {
        Some(dialog) => &dialog.title,
        None => view.tabs.iter().find(|tab| tab.is_primary).unwrap().label,
    }
}

/// Two controls for which this is the same are taken to lead to the same kind of screen.
fn destination(view: &View, control: &Control) -> String {
    match control.action {
        Action::Show(_) => control.name(),
        Action::Request(Request::Travel(_)) => format!("{}: another move", title(view)),
        _ if control.is_row && view.dialog.is_none() => format!("{}: a row", title(view)),
        _ => format!("{}: {}", title(view), control.name()),
    }
}

fn is_worth_following(control: &Control) -> bool {
    match &control.action {
        _ if matches!(control.kind, Kind::Disabled | Kind::Key) => false,
        Action::Quit
        | Action::QuitAnyway
        | Action::Delete(_)
        | Action::Save { .. }
        | Action::OpenFile(_) => false,
        Action::Open(Page::OpenFile(folder) | Page::SaveAs(folder)) => {
            folder.as_os_str().is_empty()
        }
        // Other forms write a file, delete a game, open a port or call another computer.
        Action::Dialog(DialogControl::Accept) => ["Start", "Find"].contains(&&*control.label),
        _ => true,
    }
}

/// None if a control is not there this time, as after a puzzle that is drawn at random.
fn play((arguments, tab, moves): Opening, clicks: &[String]) -> Option<View> {
    let world = World::new();
    let args = WindowArgs::parse_from(["gridwise"].into_iter().chain(arguments.split(' ')));
    let mut app = world.open(args.game.start().unwrap());
    if let Some(tab) = tab {
        click(world, &mut app, tab).unwrap();
    }
    for text in moves.split_whitespace() {
        let command = (app.keymap().typed)(text, "").unwrap();
        let command = command.or((text == "<").then(|| Travel::Back.into()));
        app.act(command.unwrap_or_else(|| Action::submit(text))).unwrap();
    }
    clicks.iter().try_for_each(|name| click(world, &mut app, name))?;
    Some(app.view())
}

fn click(world: World, app: &mut App, name: &str) -> Option<()> {
    let control = controls::of(&app.view()).into_iter().find(|it| it.name() == name)?;
    if matches!(&control.action, Action::Open(page) if page.needs_archive()) {
        app.archive();
    }
    if is_worth_following(&control) {
        app.click(control.action);
    }
    // Some searches go on until they are stopped: they are awaited for their first word, and then their time is up.
    while format!("{:?}", app.view().panel.coach).contains("Looking...") {
        app.poll();
        std::thread::yield_now();
    }
    world.pass(Duration::from_secs(2));
    app.settle();
    Some(())
}
