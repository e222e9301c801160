//! Opening the window, and a loop that sleeps whenever nothing happens.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridwise_app::{App, Error, Result, Start};
use gridwise_native::children;
use gridwise_native::signals;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, window};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit, screen_dpi_scale};

use crate::icon;
use crate::input::Inputs;
use crate::labels::LabelFile;
use crate::screen::USUAL_SIZE;
use crate::ui::Ui;
use crate::x11::{WindowConnection, WindowFinder};

pub const TITLE: &str = "gridwise";
/// Without one, a game that cannot start is reported in the window.
pub const HAS_CONSOLE: bool = !cfg!(windows);
/// Cmd+Q would end the process with the clocks and the last step unsaved, so there the loop must look out for it.
const CATCHES_QUIT: bool = cfg!(target_os = "macos");
const FRAME: Duration = Duration::from_millis(16);
/// While only the computer is busy, frames would take time from it.
const WAITING_FRAME: Duration = Duration::from_millis(50);
/// Input comes in bursts, and a loop that is awake answers it soonest.
const AFTER_INPUT: Duration = Duration::from_millis(400);

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn open(start: Result<Start>) -> Result<()> {
    // Without a display, or without OpenGL, miniquad panics; that is the only way to find out.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| {
        let finder = WindowFinder::new();
        let title = finder.as_ref().map_or(TITLE, |finder| &finder.title);
        macroquad::Window::from_config(configuration(title), play(start, finder))
    })) {
        Ok(()) => Ok(()),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(Error::new(
            "There is no display with OpenGL to open a window on. \"gridwise-tui\" plays in a \
             terminal, and \"gridwise\" anywhere.",
        )),
    }
}

fn configuration(title: &str) -> Conf {
    let platform = miniquad::conf::Platform {
        blocking_event_loop: true,
        linux_wm_class: "gridwise",
        ..Default::default()
    };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: title.into(),
        window_width: USUAL_SIZE.x as i32,
        window_height: USUAL_SIZE.y as i32,
        high_dpi: true,
        icon: Some(icon::icon()),
        platform,
        ..Default::default()
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_motion: true,
        mouse_wheel: true,
        ..Default::default()
    };
    // The shapes have three indices to a vertex, and every batch of them gets buffers of the full size.
    let draw_call_index_capacity = 3 * Conf::default().draw_call_vertex_capacity;
    Conf {
        miniquad_conf,
        update_on: Some(update_on),
        draw_call_index_capacity,
        ..Default::default()
    }
}

async fn play(start: Result<Start>, finder: Option<WindowFinder>) {
    IS_OPEN.store(true, Ordering::Relaxed);
    enlarge_for_dense_screens();
    // On Windows an input method would swallow the shortcuts.
    window::set_ime_enabled(false);
    let connection = finder.and_then(WindowFinder::connect);
    let waker = connection.as_ref().map(WindowConnection::waker);
    // Without the watcher a signal simply ends the program.
    _ = signals::watch(|| waker.into_iter().for_each(|wake| wake()), || ());
    if let Err(error) = run(start, Inputs::subscribe(connection)).await {
        crate::report(&error);
        children::exit(1);
    }
    if let Some(status) = signals::received() {
        children::exit(status);
    }
}

async fn run(start: Result<Start>, mut inputs: Inputs) -> Result<()> {
    let mut ui = Ui::new(app(start)?)?;
    let mut label_file = LabelFile::if_asked_for();
    let (mut last_input, mut size) = (Instant::now(), window::screen_size());
    let mut catches_quit = CATCHES_QUIT;
    while !ui.app.has_quit() && signals::received().is_none() {
        let frame_start = Instant::now();
        // macroquad has no way back from this.
        catches_quit |= ui.app.asks_before_quitting();
        if catches_quit {
            prevent_quit();
        }
        if is_quit_requested() {
            ui.ask_to_quit();
        }
        if std::mem::replace(&mut size, window::screen_size()) != size {
            last_input = frame_start;
        }
        for input in inputs.take() {
            ui.handle(input);
            last_input = frame_start;
        }
        let is_lively = ui.draw() || last_input.elapsed() < AFTER_INPUT;
        if let Some(file) = &mut label_file {
            file.update(&ui.frame.labels)?;
        }
        // A worker cannot wake the loop, so the loop keeps itself awake while one runs.
        let stays_awake = is_lively || ui.app.is_busy() || catches_quit;
        if stays_awake {
            window::schedule_update();
        }
        next_frame().await;
        if stays_awake {
            let pace = if is_lively { FRAME } else { WAITING_FRAME };
            std::thread::sleep(pace.saturating_sub(frame_start.elapsed()));
        }
    }
    Ok(())
}

fn app(start: Result<Start>) -> Result<App> {
    match start.and_then(|start| App::new(gridwise_native::store(), start)) {
        Err(error) if !HAS_CONSOLE => {
            let mut app = App::new(gridwise_native::store(), Start::Resume)?;
            app.report_failure(error);
            Ok(app)
        }
        app => app,
    }
}

/// X11 reports a scale but opens the window at its size in pixels.
fn enlarge_for_dense_screens() {
    let size = USUAL_SIZE * screen_dpi_scale();
    if window::screen_size().0 < size.x * 0.9 {
        window::set_window_size(size.x as u32, size.y as u32);
    }
}
