//! Wordie on a screen: copying colours in, the calendar, the review and challenges, by key and by click.

use gridwise_app::games::word::Args;
use gridwise_app::ui::{Arrow, Board, Key, Keycap, TileBoard, Widget};
use gridwise_app::{Action, App, Page, Start};
use gridwise_core::Cell;
use gridwise_core::word::Marks;
use serde_json::json;

use crate::world::World;

const SHARE: &str = include_str!("../../../../tests/fixtures/pasted-share.txt");
const GAME: &str = "CRANE:bybbg RUSSE:gybbg ROGUE:ggggg";

struct Screen {
    app: App,
    world: World,
}

impl Screen {
    fn new(args: Args) -> Self {
        let world = World::new();
        Self { app: App::new(world.store(), args.start().unwrap()).unwrap(), world }
    }

    fn elsewhere() -> Self {
        Self::new(Args { elsewhere: true, ..Args::default() })
    }

    fn hiding(answer: &str) -> Self {
        Self::new(Args { answer: Some(answer.into()), ..Args::default() })
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.app.press(key);
        self.app.settle();
        self
    }

    fn write(&mut self, text: &str) -> &mut Self {
        for key in text.chars() {
            self.press(if key == '\n' { Key::Enter } else { Key::Char(key) });
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.app.paste(text);
        self
    }

    /// The letters and the colours of the tiles, in each row that has colours.
    fn rows(&self) -> String {
        let tiles = self.board().tiles;
        let row = |row| {
            let letters = String::from_iter(tiles.row(row).iter().filter_map(|tile| tile.letter));
            let marks: Option<Marks> = tiles.row(row).iter().map(|tile| tile.mark).collect();
            Some(format!("{letters}:{}", marks?))
        };
        Vec::from_iter((0..tiles.height()).filter_map(row)).join(" ")
    }

    fn click(&mut self, column: u8, row: u8) -> &mut Self {
        self.app.click(Action::touch(Cell::new(column, row)));
        self
    }

    fn board(&self) -> TileBoard {
        let Board::Tiles(board) = self.app.view().board else { panic!("no tiles") };
        board
    }

    /// Those that have been entered.
    fn marks(&self) -> String {
        let state = self.app.report().state;
        let rows = state["rows"].as_array().unwrap().iter();
        Vec::from_iter(rows.map(|row| row["marks"].as_str().unwrap())).join(" ")
    }

    fn text(&self) -> String {
        let view = self.app.view();
        format!("{:?} {:?} {:?}", view.panel, view.dialog, view.notice)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let all = self.text();
        assert!(all.contains(text), "{all}");
        self
    }
}

impl Screen {
    /// A button or an option of the dialog.
    fn choose(&mut self, label: &str) -> &mut Self {
        let body = self.app.view().dialog.unwrap().body;
        let buttons = body.into_iter().flat_map(|widget| match widget {
            Widget::Buttons(buttons) => buttons,
            Widget::Choice(choice) => choice.options,
            _ => Vec::new(),
        });
        self.app.click({ buttons }.find(|button| button.label == label).unwrap().action);
        self
    }

    fn keys(&self) -> String {
        let row = |keys: &Vec<Keycap>| String::from_iter(keys.iter().map(|key| key.label.as_str()));
        Vec::from_iter(self.board().keyboard.iter().map(row)).join(" ")
    }
}

#[test]
fn a_language_brings_its_keyboard_and_is_remembered() {
    let mut screen = Screen::hiding("crane");
    for (language, keys) in [
        ("Español", "QWERTYUIOP ASDFGHJKLÑ EnterZXCVBNMBack"),
        ("Français", "AZERTYUIOP QSDFGHJKLM EnterWXCVBNBack"),
        ("Polski", "ĄĆĘŁŃÓŚŹŻ QWERTYUIOP ASDFGHJKL EnterZXCVBNMBack"),
        ("Русский", "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ EnterЯЧСМИТЬБЮBack"),
    ] {
        screen.press(Key::Ctrl('n')).choose("Daily").choose(language).choose("Start");
        assert_eq!(screen.keys(), keys);
    }
    screen.press(Key::Ctrl('n')).choose("Start").shows("Practice · Russian");
    screen.press(Key::Ctrl('d'));
    screen.world.pass(std::time::Duration::from_secs(2 * 24 * 3600));
    screen.app = screen.world.open(Start::Resume);
    screen.shows("The daily word in Russian").shows("Everyone has this word today");
}

#[test]
fn a_list_is_picked_remembered_and_forgotten() {
    let mut screen = Screen::hiding("crane");
    screen.world.write("Birds.txt", "heron\n");
    let path = screen.world.path("Birds.txt").display().to_string();
    screen.press(Key::Ctrl('n')).choose("Your lists").write(&path).write("\n").choose("Practice");
    screen.choose("Start").shows("Practice · birds").shows("The list is remembered as");
    screen.world.write("Birds.txt", "robin\n");
    screen.press(Key::Ctrl('n')).choose("Your lists").press(Key::Arrow(Arrow::Down)).write("\n");
    screen.choose("Start").write("heron\n").shows("Solved in 1");
    screen.press(Key::Ctrl('n')).choose("Your lists").choose("Forget a list").write("\n");
    screen.shows("No list is remembered.");
}

#[test]
fn colours_are_set_by_click_by_number_or_by_spelling_them() {
    let mut screen = Screen::elsewhere();
    screen.write("cra1").shows("Type the whole guess");
    screen.write("ne").click(1, 0).click(2, 0).click(2, 0).write("\n");
    screen.write("board334455\n").write("guard").app.paste("⬛⬛🟩🟩🟩");
    assert_eq!(screen.write("\n").marks(), "bygbb bbggg bbggg");
}

#[test]
fn colours_that_contradict_are_pointed_at_and_can_be_corrected_in_any_row() {
    let mut screen = Screen::elsewhere();
    screen.write("cranegbbbb\nplumb\n\nclick\n\n");
    let board = screen.board();
    assert_eq!(board.faults, [Cell::new(0, 0), Cell::new(0, 2), Cell::new(3, 2)]);
    assert!(board.refusal.unwrap().contains("CRANE and CLICK contradict"));
    assert_eq!(screen.marks(), "gbbbb bbbbb");

    screen.press(Key::Arrow(Arrow::Up)).press(Key::Arrow(Arrow::Up)).write("1");
    assert_eq!(screen.board().faults, []);
    assert_eq!(screen.write("\n").marks(), "bbbbb bbbbb bbbbb");
    assert!(!screen.app.session().to_saved().unwrap().assisted);
}

#[test]
fn a_row_that_was_not_coloured_is_entered_as_grey_only_by_a_second_enter() {
    let mut screen = Screen::elsewhere();
    assert!(screen.write("crane\n").board().refusal.unwrap().contains("If all were grey"));
    assert_eq!(screen.marks(), "");
    assert_eq!(screen.write("\nmoist\n").marks(), "bbbbb");
    assert_eq!(screen.write("bbbbb\nfuzzybbbbb\n").marks(), "bbbbb bbbbb bbbbb");
}

#[test]
fn games_played_elsewhere_have_a_streak_and_results_of_their_own() {
    let Screen { mut app, world } = Screen::elsewhere();
    for game in [GAME, "CRANE:ggggg"] {
        app.paste(game);
        app.settle();
        world.pass(std::time::Duration::from_hours(24));
        app.act(Action::PlayAgain).unwrap();
    }
    let json = app.statistics().json;
    assert_eq!(json["elsewhere_streak"], json!({ "current": 2, "best": 2 }));
    assert_eq!(json["elsewhere"][0]["guesses"], json!([1, 0, 1, 0, 0, 0]));
    assert_eq!(
        json["openers"],
        json!([{ "opener": "crane", "won": 2, "lost": 0, "average": 2.0 }])
    );
    assert_eq!((&json["wordie"], &json["streak"]["best"]), (&json!([]), &json!(0)));
    assert_eq!(
        (&json["luck"][1]["luck"], &json["elsewhere"][0]["average"]),
        (&json!(99), &json!(2.0))
    );

    app.archive();
    app.click(Page::Results("").into());
    let mut screen = Screen { app, world };
    assert!(!screen.shows("Streak elsewhere: 2 days").text().contains("Tied"));
    screen.app.click(Page::Results("Openers").into());
    screen.shows("CRANE");
    screen.app.click(Page::Progress.into());
    screen.shows("Average Wordie luck").shows("Streak elsewhere: 2 days");
}

#[test]
fn a_game_that_was_ended_by_a_wrong_colour_goes_on_once_that_is_corrected() {
    let mut screen = Screen::elsewhere();
    screen.write("shardggggg\n").shows("Solved in 1").click(0, 0).write("\n").shows("Guess 2 of 6");
    screen.write("chardggggg\n").press(Key::Ctrl('s'));
    assert_eq!(screen.app.take_clipboard().unwrap(), "Wordie 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩");
}

#[test]
fn elsewhere_the_advice_goes_on_from_row_to_row() {
    let mut screen = Screen::elsewhere();
    screen.press(Key::Function(2)).press(Key::Function(2)).press(Key::Function(2));
    screen.shows("Try SLATE").write("boardbbggg\nguardbbggg\n").shows("Try HEARD");
    screen.press(Key::Function(5)).shows("SHARD").shows("liard");
}

#[test]
fn a_refusal_stands_by_its_row_until_the_next_key() {
    let mut screen = Screen::hiding("night");
    screen.write("zzzzz\n");
    assert_eq!(screen.board().refusal.unwrap(), "ZZZZZ is not in the word list.");
    assert_eq!(screen.app.view().notice, None);
    assert_eq!(screen.press(Key::Backspace).board().refusal, None);
}

#[test]
fn a_review_shows_the_coachs_game_and_is_shared_from_any_step_without_a_word() {
    let mut screen = Screen::hiding("night");
    screen.write("sight\nnight\n").press(Key::PageUp).shows("Share").press(Key::Ctrl('s'));
    assert_eq!(screen.app.take_clipboard().unwrap(), "Wordie 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩");

    screen.press(Key::Escape).press(Key::Function(4));
    let coach = screen.board().coach.unwrap();
    assert_eq!(String::from_iter(coach.row(0).iter().filter_map(|tile| tile.letter)), "SLATE");
    screen.press(Key::Function(5)).shows("would have played SLATE").shows("MIGHT").shows("abbey");
    let text = screen.press(Key::Escape).press(Key::Ctrl('s')).app.take_clipboard().unwrap();
    assert!(text.contains("🟩🟩🟩🟩🟩 skill ") && !text.to_lowercase().contains("ight"), "{text}");
}

#[test]
fn the_calendar_goes_back_by_the_arrows_and_never_past_today() {
    let mut screen = Screen::new(Args::default());
    assert!(screen.text().contains("Daily 2026-03-10"));
    assert!(screen.press(Key::Function(3)).text().contains("comes at midnight"));
    for arrow in [Arrow::Down, Arrow::Up, Arrow::Left] {
        screen.press(Key::Arrow(arrow));
    }
    assert!(screen.write("\n").text().contains("Daily 2026-03-02"));
    assert!(screen.press(Key::Ctrl('d')).text().contains("Daily 2026-03-10"));
}

#[test]
fn a_word_that_was_never_begun_gives_way_to_the_next_days() {
    let Screen { app, world } = Screen::new(Args::default());
    drop(app);
    world.pass(std::time::Duration::from_hours(12));
    let app = world.open(gridwise_app::Start::Resume);
    assert!(Screen { app, world }.text().contains("Daily 2026-03-11"));
}

#[test]
fn a_word_goes_out_as_a_code_and_comes_back_as_a_game() {
    let mut screen = Screen::new(Args::default());
    screen.press(Key::Function(6)).shows("Finish the game first");
    screen.press(Key::Function(7)).press(Key::Tab).write("planet\n\n");
    let code = screen.app.take_clipboard().unwrap();

    let mut friend = Screen::new(Args::default());
    friend
        .press(Key::Function(7))
        .press(Key::Arrow(Arrow::Right))
        .press(Key::Tab)
        .write(&code[1..]);
    friend.write("\n").shows("no challenge code").press(Key::Escape);
    friend.press(Key::Function(7)).press(Key::Arrow(Arrow::Right)).press(Key::Tab).write(&code);
    friend.write("\n").shows("Challenge · 6 letters").write("planet\n").shows("Solved in 1");
}

#[test]
fn the_rows_of_a_pasted_share_wait_for_their_words() {
    let own = "Wordie 3/6\nSkill 90, luck 50\n\n⬜🟦⬜⬜🟧 skill 80, luck 20, 5 left\n\
               🟧🟦⬜⬜🟧 skill 80, luck 20, 2 left\n🟧🟧🟧🟧🟧 skill 99, luck 70, 1 left";
    let (selected, titled) = (SHARE.replace('⬛', "⬛\u{fe0f}"), SHARE.replace("3/6", "score"));
    for share in [SHARE, own, &selected, &titled, &SHARE.replace('\n', "\r\n")] {
        let mut screen = Screen::elsewhere();
        assert_eq!(screen.paste(share).paste(share).rows(), ":bybbg :gybbg :ggggg", "{share}");
        assert_eq!(screen.shows("Guess 1 of 6").marks(), "");
        screen.write("cranx").press(Key::Backspace).write("e\nrusse\nrogue\n").shows("Solved in 3");
        assert_eq!(screen.rows(), GAME);
    }
}

#[test]
fn pasted_rows_with_their_words_are_entered_whole() {
    for text in [
        "Wordle 1,234 3/6\n\nCRANE ⬛🟨⬛⬛🟩\nRUSSE 🟩🟨⬛⬛🟩\nROGUE 🟩🟩🟩🟩🟩",
        "Wordle 1,234 3/6\n⬛🟨⬛⬛🟩 >!CRANE!<\n🟩🟨⬛⬛🟩 >!RUSSE!<\n🟩🟩🟩🟩🟩 >!ROGUE!<",
        GAME,
    ] {
        assert_eq!(Screen::elsewhere().paste(text).rows(), GAME, "{text}");
        let mut known =
            Screen::new(Args { elsewhere: true, answer: Some("rogue".into()), ..Args::default() });
        assert_eq!(known.paste(text).rows(), GAME, "{text}");
    }
}

#[test]
fn a_share_that_does_not_fit_the_game_changes_nothing() {
    assert_eq!(Screen::elsewhere().paste("⬛🟨⬛🟩\n🟩🟩🟩🟩").shows("has 5 squares").rows(), "");
    let clash = "CRANE 🟩⬛⬛⬛⬛\nCLICK ⬛⬛⬛⬛⬛";
    assert_eq!(Screen::elsewhere().paste(clash).shows("contradict").rows(), "");
    let mut here = Screen::hiding("night");
    assert_eq!(here.paste(SHARE).shows("played elsewhere").board().tiles.row(0)[0].letter, None);
}

#[test]
fn a_game_that_is_left_as_it_ends_is_scored_all_the_same() {
    let Screen { mut app, world } = Screen::elsewhere();
    app.paste(GAME);
    drop(app);
    let app = App::new(world.store(), Args::default().start().unwrap()).unwrap();
    assert_eq!(app.statistics().json["skill"].as_array().unwrap().len(), 1);
}

#[test]
fn a_hint_goes_by_the_colours_on_the_board_though_they_were_not_entered() {
    let mut app = World::new()
        .open(gridwise_app::Start::Typed(["wordie", "--elsewhere"].map(String::from).into()));
    app.act(Action::submit("crane:bbbbb")).unwrap();
    app.act(Action::touch(gridwise_core::Cell::new(0, 0))).unwrap();
    app.press(Key::Function(2));
    app.settle();
    let state = app.report().state;
    assert_ne!(state["rows"][0]["marks"], "bbbbb");
    assert!(state["hint"]["left"].as_u64() > Some(0));
}
