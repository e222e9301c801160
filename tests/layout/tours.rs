//! Screens that the walk cannot reach by clicking, since they need the right moves or a second player.

use gridwise_app::ui::View;
use gridwise_app::{Action, App, Page, Start};
use gridwise_core::Cell;
use serde_json::json;

use crate::club::{self, Club};
use crate::controls;
use crate::world::World;

/// Each step is a point, or else the start of a control's name.
fn follow(app: &mut App, steps: &[&str], mut visit: impl FnMut(&str, &View)) {
    for (done, &step) in steps.iter().enumerate() {
        let all = controls::of(&app.view());
        let control = all.iter().find(|it| it.name().starts_with(step));
        let action = step.parse::<Cell>().map(Action::touch).ok();
        let action = action.or(control.map(|it| it.click.clone()));
        let names = Vec::from_iter(all.iter().map(|it| it.name()));
        app.archive();
        app.click(action.unwrap_or_else(|| panic!("no {step} among {names:?}")));
        app.settle();
        visit(&format!("{:?}", &steps[..=done]), &app.view());
    }
}

pub fn drill(mut visit: impl FnMut(&str, &View)) {
    let (world, name) = (World::new(), "My openings for the club championship.sgf");
    world.write(name, "(;GM[4]RU[renju];B[hh](;W[hg];B[ig])(;W[ig];B[jf]))");
    let mut app = world.open(Start::Resume);
    app.act(Action::OpenFile(world.path(name))).unwrap();
    let lines =
        ["Tools", "Drill as Black", "a1", "Try again", "Hint", "h8", "Solution", "Next line"];
    follow(&mut app, &lines, &mut visit);
    app.act(Page::NewGame.into()).unwrap();
    follow(&mut app, &["Your openings", "My openings", "Stop drilling"], &mut visit);
    app.act(Page::NewGame.into()).unwrap();
    follow(&mut app, &["Your openings", "My openings"], visit);
}

/// Both players' screens at each step of each opening, and the invitation to another such game.
pub fn friends(mut visit: impl FnMut(&str, &View)) {
    let club = Club::new();
    for (rule, steps) in [
        ("rif", "h8, h9, h6, swap, h7, g7, g9, g9"),
        ("yamaguchi", "h8, h9, h6, declare 1, stay"),
        ("soosyrv", "h8, h9, h6, swap, h7, declare 8, swap"),
        ("taraguchi", "h8, swap, h9, stay, h6, stay, h7, offer"),
    ] {
        let names = ["Annabella Põldsepp", "Bo"];
        let links = club.game(json!({ "opening": rule, "clock": "60+30", "names": names }));
        let seated = |seat: usize| club.world.open(Start::Typed(vec![links[seat].to_string()]));
        for step in steps.split(", ") {
            let state = club::state(&links[0]);
            let actor = &links[usize::from(state.summary.to_move != state.you)];
            if step.parse::<Cell>().is_ok() {
                club::play(actor, step)
            } else {
                club::act(actor, step)
            }
            (0..2).for_each(|seat| visit(&format!("{rule} {step}"), &seated(seat).view()));
        }
        let mut app = seated(0);
        app.act(Page::NewGame.into()).unwrap();
        follow(&mut app, &["Invite", "Open to: A server"], &mut visit);
    }
}
