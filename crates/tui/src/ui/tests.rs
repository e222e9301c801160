use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use gridwise_app::Start;
use gridwise_app::store::Store;
use gridwise_core::Random;
use ratatui::layout::Rect;

use super::*;

fn ui(home: &tempfile::TempDir, colours: Colours, is_ascii: bool) -> Ui {
    gridwise_native::install();
    Ui::new(App::new(Store::at(home.path()), Start::Resume).unwrap(), colours, is_ascii)
}

fn drawn(ui: &mut Ui, (width, height): (u16, u16)) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    ui.draw(&mut buffer);
    buffer
}

fn random_event(random: &mut Random, ui: &Ui) -> Event {
    use KeyCode::*;
    let named = [
        Enter,
        Enter,
        Tab,
        BackTab,
        Esc,
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
        Backspace,
        Delete,
        F(2),
        F(3),
        F(4),
        F(5),
    ];
    // No full stop, so that the Save dialog is never given a name that it would write to.
    let typed: Vec<char> = "123456789urhavnpclt[]{}? eäß字".chars().collect();
    let mouse = |kind, at: Position| {
        Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE })
    };
    match (random.below(10), random.pick(&ui.targets)) {
        (0..3, Some(target)) => {
            mouse(MouseEventKind::Down(MouseButton::Left), target.area.as_position())
        }
        (3, _) => mouse(
            *random.pick(&[MouseEventKind::ScrollUp, MouseEventKind::ScrollDown]).unwrap(),
            Position::ORIGIN,
        ),
        (4..7, _) => Event::Key(KeyEvent::from(*random.pick(&named).unwrap())),
        _ => Event::Key(KeyEvent::from(Char(*random.pick(&typed).unwrap()))),
    }
}

#[test]
fn random_keys_clicks_and_sizes_never_panic_and_draw_only_text() {
    let looks = [
        (Colours::Full, false),
        (Colours::Indexed, true),
        (Colours::Sixteen, false),
        (Colours::None, true),
    ];
    for (seed, (colours, is_ascii)) in (0..).zip(looks) {
        let (home, mut random) = (tempfile::tempdir().unwrap(), Random::new(seed));
        let mut ui = ui(&home, colours, is_ascii);
        for _ in 0..400 {
            let (widest, tallest) =
                [(8, 4), (500, 200), (60, 20)].get(random.below(30)).copied().unwrap_or((130, 50));
            let buffer =
                drawn(&mut ui, (1 + random.below(widest) as u16, 1 + random.below(tallest) as u16));
            assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
            // Export offers a name of its own, and would write it into the crate's folder.
            let event = match ui.app.view().dialog {
                Some(dialog) if dialog.title == "Export" => Event::Key(KeyCode::Esc.into()),
                _ => random_event(&mut random, &ui),
            };
            ui.handle(&event);
            ui.app.poll();
        }
    }
}

#[test]
fn ascii_means_ascii_and_no_colour_means_none() {
    let home = tempfile::tempdir().unwrap();
    let mut ui = ui(&home, Colours::None, true);
    for code in "5hav\t a\tcrane\n?".chars().map(|key| {
        [('\t', KeyCode::Tab), ('\n', KeyCode::Enter)]
            .into_iter()
            .find(|named| named.0 == key)
            .map_or(KeyCode::Char(key), |named| named.1)
    }) {
        ui.handle(&Event::Key(code.into()));
        for size in [(80, 24), (160, 48)] {
            let plain = ratatui::style::Color::Reset;
            assert!(
                drawn(&mut ui, size)
                    .content
                    .iter()
                    .all(|cell| cell.symbol().is_ascii() && (cell.fg, cell.bg) == (plain, plain))
            );
        }
    }
}

#[test]
fn waiting_for_a_friend_does_not_wake_the_loop_at_every_frame() {
    let home = tempfile::tempdir().unwrap();
    let mut app = ui(&home, Colours::Full, false).app;
    let network = &gridwise_app::platform::platform().network;
    let host = network
        .host(&home.path().join("served"), gridwise_app::platform::Reach::Computer, 0)
        .unwrap();
    let game = network.create(&host.own_url, &Default::default()).unwrap();
    app.paste(&game.seats[1].link.as_ref().unwrap().to_string());
    app.settle();
    assert_eq!(app.view().panel.status.text, "Friend's turn");
    assert_eq!(crate::pace(&app), crate::GLANCE);
}
