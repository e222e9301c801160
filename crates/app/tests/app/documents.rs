//! Files as the screens open and save them, and notes that nothing may lose.

use gridwise_app::platform::files::write_file;
use gridwise_app::ui::{Key, Widget};
use gridwise_app::{Action, App, Page, Start, Travel};

use crate::study::press;
use crate::world::World;

/// On the study board, with this file open.
fn with_file(name: &str, content: &str) -> (World, App) {
    let world = World::new();
    world.write(name, content);
    let mut app = another(&world);
    app.act(Action::OpenFile(world.path(name))).unwrap();
    (world, app)
}

fn another(world: &World) -> App {
    App::new(world.store(), Start::Resume).unwrap()
}

fn dialog(app: &App) -> String {
    format!("{:?}", app.view().dialog.unwrap())
}

fn click(app: &mut App, label: &str) {
    let body = app.view().dialog.unwrap().body;
    let actions = body.into_iter().flat_map(|widget| match widget {
        Widget::Buttons(row) => {
            Vec::from_iter(row.into_iter().map(|it| (it.label.into(), it.action)))
        }
        Widget::List(list) => Vec::from_iter(
            list.rows.iter().filter_map(|it| Some((it.cells[0].text.clone(), it.action.clone()?))),
        ),
        _ => Vec::<(String, _)>::new(),
    });
    let found = actions.into_iter().find(|(name, _)| name == label);
    app.act(found.unwrap_or_else(|| panic!("no {label} in {}", dialog(app))).1).unwrap();
}

fn is_changed(app: &App) -> bool {
    app.session().file().document.as_ref().unwrap().is_changed
}

fn comment(app: &App) -> String {
    app.report().state["notes"]["comment"].as_str().unwrap_or_default().into()
}

#[test]
fn the_name_is_on_screen_and_one_key_saves() {
    let (world, mut app) = with_file("cup.sgf", "(;RU[renju];B[hh])");
    let panel = |app: &App| format!("{:?}", app.view().panel);
    assert!(["cup.sgf", "Rule: renju", "\"Saved\""].iter().all(|part| panel(&app).contains(part)));
    app.act(Action::submit("i9")).unwrap();
    assert!(!panel(&app).contains("\"Saved\""));
    app.press(Key::Ctrl('s'));
    assert!(panel(&app).contains("\"Saved\"") && app.view().dialog.is_none());
    assert!(world.read("cup.sgf").contains(";W[ig]"));
}

#[test]
fn what_a_format_cannot_hold_is_told_before_it_is_written() {
    let (world, mut app) = with_file("moves.txt", "h8 i9\n");
    press(&mut app, "wmine\x1b");
    app.act(Action::submit("j10")).unwrap();
    app.press(Key::Ctrl('s'));
    assert!(dialog(&app).contains("will lack the notes"));
    assert_eq!(world.read("moves.txt"), "h8 i9\n");
    click(&mut app, "Save anyway");
    assert_eq!(world.read("moves.txt"), "h8 i9 j10\n");
    assert!(is_changed(&app));
}

#[test]
fn a_file_that_only_changes_its_format_or_its_letters_counts_as_saved() {
    let wide = "\u{feff}(;B[hh])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(_, Vec<u8>, _, _); _] = [
        ("contest.txt", "{[C5][ann][bob];B(H,8)}".into(), "", "will become move text"),
        ("wide.sgf", wide, "w五", "cannot keep its encoding"),
        ("opening.lib", "x\0y@".into(), "w五", "notes will be in UTF-8"),
    ];
    for (name, content, keys, question) in files {
        let world = World::new();
        write_file(&world.path(name), content, false).unwrap();
        let mut app = another(&world);
        app.act(Action::OpenFile(world.path(name))).unwrap();
        app.act(Action::submit("j10")).unwrap();
        press(&mut app, keys);
        app.act(Travel::Latest.into()).unwrap();
        assert!(is_changed(&app), "{name}");
        app.press(Key::Ctrl('s'));
        assert!(dialog(&app).contains(question), "{}", dialog(&app));
        click(&mut app, "Save anyway");
        assert!(!is_changed(&app), "{name}");
    }
}

#[test]
fn save_as_proposes_a_name_and_takes_a_typed_one_into_a_folder() {
    let (world, mut app) = with_file("cup.sgf", "(;B[hh])");
    world.make_folder("club");
    app.click(Page::SAVE_AS.into());
    press(&mut app, "\n");
    app.click(Page::SAVE_AS.into());
    press(&mut app, "final");
    click(&mut app, "club/");
    press(&mut app, "\n");
    assert!(world.has("cup-2.sgf") && world.has("club/final.sgf"));
    assert_eq!(app.session().file().document.as_ref().unwrap().name(), "final.sgf");

    app.click(Page::SaveAs(world.path("")).into());
    click(&mut app, "cup.sgf");
    assert!(dialog(&app).contains("cup.sgf exists already. Replace it?"));
}

#[test]
fn typed_notes_are_kept_however_the_writing_ends_unless_they_are_discarded() {
    let (world, mut app) = with_file("cup.sgf", "(;B[hh])");
    press(&mut app, "wone");
    app.press(Key::Escape);
    assert_eq!(comment(&app), "one");
    press(&mut app, "w more");
    app.click(app.view().panel.offer.pop().unwrap().action);
    assert_eq!(comment(&app), "one");
    press(&mut app, "w two");
    drop(app);
    assert_eq!(comment(&another(&world)), "one two");
}

#[test]
fn two_programs_that_comment_on_one_move_keep_both_texts() {
    let (world, mut first) = with_file("cup.sgf", "(;B[hh])");
    let mut second = another(&world);
    press(&mut first, "wfirst\x1b");
    press(&mut second, "wsecond\x1b");
    assert!(second.view().notice.unwrap().text.contains("Both notes are kept"));
    assert_eq!(comment(&another(&world)), "first\n\nsecond");
}

#[test]
fn the_progress_page_names_a_damaged_file_of_training() {
    let (world, mut app) = with_file("cup.sgf", "(;B[hh])");
    world.write("store/training.json", "{\"format\": 2, \"pro");
    app.click(Page::Progress.into());
    while app.is_busy() {
        app.poll();
    }
    assert!(dialog(&app).contains("training.json: The file is damaged"));
}

#[test]
fn a_study_that_another_program_has_dropped_is_kept_by_the_next_note() {
    let (world, mut app) = with_file("two.sgf", "(;B[hh])(;B[aa])");
    let mut other = another(&world);
    press(&mut other, ">");
    press(&mut app, "w mine!\x1b");
    assert_eq!(comment(&app), " mine!");
    let stored = world.store().read_game(&app.session().file().id).unwrap();
    assert!(format!("{stored:?}").contains("mine"));
}

#[test]
fn a_collection_is_saved_only_when_all_its_games_are() {
    let (_world, mut app) = with_file("two.sgf", "(;B[hh])(;B[aa])");
    let is_saved = |app: &App| format!("{:?}", app.view().panel).contains("\"Saved\"");
    assert!(is_saved(&app));
    press(&mut app, "wmine\x1b>");
    assert!(!is_saved(&app));
    app.press(Key::Ctrl('s'));
    assert!(is_saved(&app));
}
