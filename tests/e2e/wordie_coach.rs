//! Wordie's coach, games played elsewhere and challenges, through pipes.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, objects};

#[test]
fn suggest_names_no_single_word_while_another_fits() {
    let home = Home::new();
    let text = home.text("wordie suggest board:bbggg guard:bbggg", "");
    assert_has(&text, "shard");
    assert_has(&text, "Try HEARD, which could be the answer");
    let best = home.json("wordie suggest board:bbggg guard:bbggg --all");
    assert_eq!(
        (&best["left"], &best["guess"], &best["total"]),
        (&json!(1), &json!("award"), &json!(1))
    );
    assert_eq!(best["possible"], best["words"].as_array().unwrap().len());
    assert_eq!(home.json("wordie suggest")["everyday"], "slate");
}

#[test]
fn a_game_from_elsewhere_takes_any_guess_and_a_row_typed_again_is_corrected() {
    let home = Home::new();
    let lines = "crane, tarsi:gbbbb, tulpa:bbbbb, tarsi:bbbbb, zzzzz bbbbb, :hint, :hint, :hint";
    let states = home.play("wordie --elsewhere", lines);
    assert_has(&states[1]["error"], "such as crane:bybbg");
    assert_has(&states[3]["error"], "TARSI and TULPA contradict each other about the letter T");
    assert_eq!(states[4]["rows"], json!([{ "guess": "tarsi", "marks": "bbbbb" }]));
    assert_eq!((&states[6]["hint"]["everyday"], &states[5]["error"]), (&Value::Null, &Value::Null));
    assert!(states[8]["hint"]["everyday"].is_string());

    let state = home.after("wordie", "money:ggggg, :review");
    assert_eq!((&state["result"], &state["answer"]), (&json!("won"), &json!("money")));
    assert_has(&state["text"], "the coach's game");
    assert_eq!(home.json("stats")["wordie"], json!([]));
}

#[test]
fn colours_that_no_word_fits_are_kept_and_questioned() {
    let state = Home::new().after("wordie --elsewhere", "qxzjv:ggggb");
    assert_has(&state["text"], "No word in the list fits: row 1");
    let state = Home::new().after("wordie --elsewhere", "qxzjv:ggggb, crane:bbbbb, :review");
    assert_has(&state["text"], "No word that the coach knows was left");
}

#[test]
fn a_finished_game_is_reviewed_from_its_answer_or_from_its_colours_alike() {
    let home = Home::new();
    let by_answer = home.json("wordie review --elsewhere --answer shard crane board shard");
    assert_eq!(by_answer, home.json("wordie review crane:bygbb board:bbggg shard:ggggg"));
    for row in by_answer["rows"].as_array().unwrap().iter().chain([&by_answer]) {
        assert!(row["skill"].as_u64().unwrap() <= 99 && row["luck_score"].as_u64().unwrap() <= 99);
    }
    assert_eq!(by_answer["coach"].as_array().unwrap().last().unwrap()["guess"], "shard");
    assert_has(home.refusal("wordie review --answer shard crane:ggggg"), "not the colours");
    assert_has(home.refusal("wordie review crane"), "--answer");
    assert_eq!(by_answer, home.json("wordie review crane board shard"));
}

#[test]
fn a_code_carries_the_word_and_the_rules() {
    let home = Home::new();
    let code = home.json("wordie challenge Käfig --rows 3 --hard")["challenge"].clone();
    let code = code.as_str().unwrap();
    let state = home.after(&format!("wordie --challenge {}", code.to_lowercase()), "könig, käfig");
    assert_has(&state["share"], &format!("Wordie {code} 2/3*"));
    assert_eq!(state["challenge"], code);
    assert_has(home.refusal("wordie --challenge 1QYH-DX2T"), "no challenge code");
    assert_eq!(home.after("wordie --challenge 1QYH-DX2S", "crane")["result"], "won");
}

#[test]
fn strict_mode_keeps_greys_out_and_moves_yellows_also_after_a_restart() {
    let home = Home::new();
    home.after("wordie --answer shard --strict", "rainy");
    let states = home.play("wordie", "brain, radar, aroma, shard, :new");
    assert_has(&states[1]["error"], "the word has no I");
    assert_has(&states[2]["error"], "letter 1 cannot be R");
    assert_has(&states[4]["share"], "3/6**");
    assert_has(home.text("wordie", ""), "strict mode");
}

#[test]
fn the_daily_word_comes_first_and_its_skill_is_kept() {
    let home = Home::new();
    assert_has(home.text("wordie", ""), "Daily ");
    let state = home.after("wordie", "soare, :resign, :calendar");
    assert_has(&state["text"], "X/6");
    home.after("wordie --seed 1", ":hint, trace, :resign");
    home.after("wordie --answer trace", "trace");
    home.after("wordie --elsewhere", "slate:ggggg");
    let skills = home.json("stats")["skill"].clone();
    assert_eq!((skills.as_array().unwrap().len(), &skills[1]["skill"]), (2, &json!(99)));
    assert_has(home.text("stats", ""), "Average Wordie skill");
}

#[test]
fn a_share_is_taken_line_by_line() {
    let (home, share) = (Home::new(), include_str!("../fixtures/pasted-share.txt"));
    let typed = format!("{share}\ncrane\nrusse\nrogue\n");
    let whole = "Wordle 1,234 3/6\nCRANE ⬛🟨⬛⬛🟩\n🟩🟨⬛⬛🟩 RUSSE\nROGUE🟩🟩🟩🟩🟩\n";
    for input in [&typed, whole] {
        let states = objects(&home.text("wordie --elsewhere --json", input));
        assert!(states.iter().all(|state| state["error"].is_null()), "{states:?}");
        let last = states.last().unwrap();
        assert_eq!(last["rows"][1], json!({ "guess": "russe", "marks": "gybbg" }));
        assert_has(&last["share"], "3/6");
    }
}

#[test]
fn elsewhere_a_guess_may_be_repeated() {
    let home = Home::new();
    let review = home.json("wordie review --elsewhere --answer shard crane crane shard");
    assert_eq!(review, home.json("wordie review crane:bygbb crane:bygbb shard:ggggg"));
    let again = &review["rows"][1];
    assert_eq!((&again["skill"], &again["words_after"]), (&json!(0), &again["words_before"]));
    assert_has(home.refusal("wordie review --answer shard crane crane shard"), "already guessed");

    let state = home.after("wordie --elsewhere", "crane:bygbb, crane:bygbb, crane:bygbg");
    assert_eq!(
        state["rows"],
        json!([{ "guess": "crane", "marks": "bygbg" }, { "guess": "crane", "marks": "bygbg" }])
    );
    home.after("wordie --elsewhere --answer shard", "crane, crane, :save twice.json");
    assert_has(&home.after("wordie", ":open twice.json, shard")["share"], "3/6");
}

#[test]
fn a_stored_game_is_shown_whole_and_stays_as_it_was() {
    let home = Home::new();
    home.after("wordie --answer shard", "crane, shard, :undo");
    home.after("wordie --daily", "crane");
    let games = home.text("games --json", "");
    let (daily, chosen) = (home.json("games show 1"), home.json("games show 2"));
    assert_eq!((&daily["mode"], &daily["answer"]), (&json!("daily"), &Value::Null));
    assert_eq!((&chosen["mode"], &chosen["answer"]), (&json!("chosen"), &json!("shard")));
    assert_eq!(chosen["rows"][1], json!({ "guess": "shard", "marks": "ggggg" }));
    assert_has(home.text("games show 2", ""), "SHARD (noun): a broken piece");
    assert_eq!(daily["meaning"], Value::Null);
    assert_has(home.refusal("games show 3"), "no game");
    assert_eq!(home.text("games --json", ""), games);
    assert_has(home.text("wordie", ""), "Daily ");
}

#[test]
fn a_game_from_elsewhere_does_not_count_again_when_its_file_is_opened() {
    let home = Home::new();
    home.after("wordie --elsewhere", "trace:ggggg, :save mine.json");
    home.after("wordie", ":open mine.json");
    assert_eq!(home.json("stats")["elsewhere"][0]["won"], 1);
}
