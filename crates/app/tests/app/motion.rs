//! Animation, on a clock that the test sets.

use std::time::Duration;

use clap::Parser;
use gridwise_app::ui::{Change, Motion};
use gridwise_app::{Action, App, WindowArgs};

use crate::world::World;

#[test]
fn a_mark_is_drawn_in_the_callers_time() {
    let world = World::new();
    let args = WindowArgs::parse_from(["gridwise", "--opponent", "human"]);
    let mut app = App::new(world.store(), args.game.start().unwrap()).unwrap();
    let mut motion = Motion::default();
    motion.follow(&app.view());
    app.act(Action::submit("b2")).unwrap();
    motion.set_time(Duration::from_millis(1000));
    motion.follow(&app.view());

    let states = [1000, 1090, 1180].map(|now| {
        motion.set_time(Duration::from_millis(now));
        (motion.progress(Change::Cell("b2".parse().unwrap())), motion.is_moving())
    });
    assert_eq!(states, [(0.0, true), (0.5, true), (1.0, false)]);
}

#[test]
fn a_win_is_cheered_unless_animations_are_off() {
    for animations in [true, false] {
        let world = World::new();
        world.write("store/settings.toml", format!("animations = {animations}"));
        let args = WindowArgs::parse_from(["gridwise", "--opponent", "human"]);
        let (mut app, mut motion) = (world.open(args.game.start().unwrap()), Motion::default());
        for cell in ["a1", "b1", "a2", "b2", "a3"] {
            app.act(Action::submit(cell)).unwrap();
            motion.follow(&app.view());
        }
        assert_eq!(motion.progress(Change::Cheer) < 1.0, animations);
        app.act(Action::PlayAgain).unwrap();
        motion.follow(&app.view());
        assert!(!motion.is_moving());
    }
}
