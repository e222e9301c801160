use std::io::{self, BufRead, BufReader, Cursor, Write};
use std::thread;

use gridwise_core::Random;

use super::input::LONGEST_LINE;
use super::serve_streams;

fn replies_within(script: impl Into<Vec<u8>>, nodes: u64) -> Vec<String> {
    gridwise_native::install();
    let mut output = Vec::new();
    serve_streams(Cursor::new(script.into()), &mut output, nodes).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// Semicolons stand for line ends.
fn replies(script: &str) -> Vec<String> {
    replies_within(script.replace(';', "\n"), 500)
}

/// The first word of each reply, with `MOVE` for a move.
fn kinds(replies: &[String]) -> String {
    let is_move = |reply: &str| reply.split(',').map(|n| n.parse::<u8>().is_ok()).eq([true; 2]);
    let kind =
        |reply| if is_move(reply) { "MOVE" } else { reply.split([' ', '=']).next().unwrap() };
    replies.iter().map(|reply| kind(reply)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_as_a_manager_runs_it() {
    let script = "ABOUT;INFO timeout_turn 200;START 20;INFO folder /a b;BEGIN;TURN 0,19;TAKEBACK 0,19;RESTART;\
                  TURN 0,19;START 15;BOARD;DONE;END;ABOUT";
    assert_eq!(kinds(&replies(script)), "name OK MOVE MOVE OK OK MOVE OK MOVE");
    assert_eq!(
        replies("ABOUT"),
        [format!(r#"name="gridwise", version="{}""#, env!("CARGO_PKG_VERSION"))]
    );
}

#[test]
fn case_line_ends_and_empty_lines_do_not_matter() {
    assert_eq!(
        replies("\u{feff}start 15\r;;\r; Info RULE 1\r;turn 7, 7\r"),
        replies("START 15;INFO rule 1;TURN 7,7")
    );
}

#[test]
fn field_one_is_the_engines_own_stone_and_rows_count_from_the_top() {
    let stones = |own, other| {
        (0..4).map(|i| format!("{i},0,{own};19,{},{other};", 6 - i)).collect::<String>()
    };
    assert_eq!(replies(&format!("RECTSTART 20,7;BOARD;{}DONE", stones(1, 2))), ["OK", "4,0"]);
    assert_eq!(replies(&format!("RECTSTART 20,7;BOARD;{}DONE", stones(2, 1))), ["OK", "19,2"]);
}

#[test]
fn the_rule_decides_whether_an_overline_wins() {
    let board = "BOARD;0,0,1;9,9,2;1,0,1;9,10,2;2,0,1;9,12,2;4,0,1;9,13,2;5,0,1;0,14,2;DONE";
    let reply = |rule, extra| {
        replies(&format!("START 15;INFO rule {rule};{}", board.replace("DONE", extra)))
            .pop()
            .unwrap()
    };
    assert_eq!([0, 1, 2, 4].map(|rule| reply(rule, "DONE")), ["3,0", "9,11", "9,11", "9,11"]);
    // A stone behind, the engine is white, whom renju allows an overline.
    assert_eq!([1, 4].map(|rule| reply(rule, "14,14,2;DONE")), ["9,11", "3,0"]);
}

#[test]
fn forbidden_points_are_shown_on_blacks_turn() {
    let stones = "6,3,2;0,14,1;8,3,2;2,14,1;7,2,2;4,14,1;7,4,2";
    let shown = |rule, last| {
        replies(&format!("START 15;INFO rule {rule};YXBOARD;{stones};{last};DONE;YXSHOWFORBID"))
    };
    assert_eq!(shown(2, "14,14,1"), ["OK", "FORBID 0703."]);
    assert_eq!(shown(2, ""), ["OK", "FORBID ."]);
    assert_eq!(shown(0, "14,14,1"), ["OK", "FORBID ."]);
}

#[test]
fn a_refused_command_gets_one_error_and_changes_nothing() {
    let refused = [
        "START 4",
        "START 27",
        "START",
        "RECTSTART 15",
        "RECTSTART -1,15",
        "TURN 0,0",
        "TURN 15,0",
        "TURN 1",
        "TAKEBACK 9,9",
        "BOARD;1,1,1;1,1,2;2,2,1;DONE",
        "BOARD;1,1,3;DONE",
        "YXBOARD;99,1,1;DONE",
        "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE",
        "INFO rule 8;TURN 5,5;INFO rule 0",
        "INFO timeout_turn soon;TURN 5,5",
        "INFO max_memory 9;BEGIN;INFO max_memory 0",
    ];
    for command in refused {
        let script = format!("START 15;YXBOARD;0,0,1;1,0,1;2,0,1;3,0,1;DONE;{command};TURN 5,5");
        let replies = replies(&script);
        assert_eq!(
            (kinds(&replies).as_str(), replies[2].as_str()),
            ("OK ERROR MOVE", "4,0"),
            "{command}"
        );
    }
    assert_eq!(
        kinds(&replies("BEGIN;RESTART;BOARD;1,1,1;DONE;HELLO;DONE;INFO")),
        "ERROR ERROR ERROR UNKNOWN UNKNOWN"
    );
}

#[test]
fn a_carriage_return_alone_ends_a_command() {
    assert_eq!(kinds(&replies("START 15\rBEGIN\rRESTART\r")), "OK MOVE OK");
}

#[test]
fn a_line_that_is_too_long_is_refused_whole() {
    let padding = " END".repeat(LONGEST_LINE);
    assert_eq!(
        kinds(&replies(&format!("START 15{padding};INFO folder{padding};START 15"))),
        "ERROR OK"
    );
}

#[test]
fn a_search_of_hours_is_cut_short_by_yxstop_and_by_end() {
    let (input, mut commands) = io::pipe().unwrap();
    let (replies, output) = io::pipe().unwrap();
    let engine = thread::spawn(|| serve_streams(BufReader::new(input), output, u64::MAX));
    let mut replies = BufReader::new(replies).lines().map(Result::unwrap);
    let mut exchange = |lines: &str| {
        writeln!(commands, "{lines}").unwrap();
        kinds(&Vec::from_iter(replies.next()))
    };
    assert_eq!(exchange("START 15\nINFO timeout_turn 36000000\nTURN 7,7"), "OK");
    assert_eq!(exchange("INFO time_left 999000000\nYXSTOP"), "MOVE");
    assert_eq!(exchange("TURN 0,0\nEND"), "MOVE");
    engine.join().unwrap().unwrap();
}

#[test]
fn yxstop_is_heard_behind_thousands_of_lines() {
    let queued = "INFO caution_factor 1;".repeat(50_000);
    let script = format!("START 15;INFO timeout_turn 36000000;TURN 7,7;{queued}YXSTOP;ABOUT");
    assert_eq!(kinds(&replies_within(script.replace(';', "\n"), u64::MAX)), "OK MOVE name");
}

/// What Yixin-Board sends when it starts, at its default level.
const YIXIN: &str = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node -1;INFO timeout_match 100000000;\
    INFO time_left 100000000;INFO timeout_turn 2000000;INFO max_depth 225;INFO time_increment 0;\
    INFO caution_factor 1;INFO thread_num 1;INFO hash_size 524288;INFO pondering 0;INFO vcthread 0;INFO rule 0";

/// The messages, and the other replies.
fn told(script: &str) -> (Vec<String>, Vec<String>) {
    replies(script).into_iter().partition(|reply| reply.starts_with("MESSAGE "))
}

#[test]
fn yixin_board_plays_and_sees_the_search() {
    let turn = "INFO time_left 99000000;yxhashclear;start 15 15;board;7,7,2;done";
    let after = "yxblockreset;yxblockpathreset;yxquerydatabaseall;7,7;6,6;done";
    let (messages, replies) = told(&format!("{YIXIN};{turn};{after};turn 0,0"));
    assert_eq!(kinds(&replies), "OK OK MOVE MOVE");
    assert!(messages.contains(&format!("MESSAGE REALTIME BEST {}", replies[3])), "{messages:?}");
}

#[test]
fn yixin_board_names_the_row_first_and_is_shown_the_best_moves() {
    let stones: String = (0..4).map(|i| format!("0,{i},1;{},19,2;", 6 - 2 * i)).collect();
    let (messages, replies) = told(&format!("start 20 7;yxboard;{stones}done;yxnbest 3"));
    assert_eq!(replies, ["OK", "0,4"]);
    let ranked: Vec<_> = messages.iter().filter(|text| text.starts_with("MESSAGE (")).collect();
    assert!(
        ranked.len() == 3 && ranked[0].contains("wins in 1") && ranked[0].ends_with(": e7"),
        "{ranked:?}"
    );
}

#[test]
fn a_blocked_point_is_not_played() {
    let board = "start 15 15;board;0,1,1;9,9,2;0,2,1;9,11,2;0,3,1;9,13,2;0,4,1;11,9,2;done";
    for played in ["0,5", "0,0"] {
        let script = format!("yxblock;0,0;0,5;done;yxblockundo;{played};done;{board}");
        assert_eq!(told(&script).1, ["OK", played]);
    }
}

#[test]
fn what_we_lack_of_yixins_gets_one_error_with_all_its_lines() {
    let script =
        "start 15 15;yxsetdatabase;/my games/a.db;yxsoosorvstep3;7,7;7,8;done;yxswap2step1;begin";
    assert_eq!(kinds(&replies(script)), "OK ERROR ERROR ERROR MOVE");
}

#[test]
fn a_closed_output_ends_the_conversation() {
    let (replies, output) = io::pipe().unwrap();
    drop(replies);
    let error = serve_streams(Cursor::new("ABOUT\n"), output, 0).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::BrokenPipe);
}

#[test]
fn garbage_gets_only_replies_of_the_protocol() {
    let starts = [
        "START ",
        "RECTSTART ",
        "RESTART",
        "BEGIN",
        "TURN ",
        "TURN ",
        "TURN ",
        "BOARD",
        "YXBOARD",
        "DONE",
        "TAKEBACK ",
        "YXSTOP",
        "YXSHOWFORBID",
        "INFO rule ",
        "INFO timeout_turn ",
        "INFO timeout_match ",
        "INFO time_left ",
        "INFO max_depth ",
        "INFO max_node ",
        "INFO thread_num ",
        "",
        "",
        "",
        "\u{1b}[2J",
        "\0é",
    ];
    let numbers =
        ["0", "1", "1", "2", "2", "3", "4", "5", "26", "-1", "9223372036854775807", "1e99"];
    let mut moves = 0;
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let mut script = b"START 6\n".to_vec();
        for _ in 0..100 {
            let arguments: Vec<_> =
                (0..1 + random.below(3)).map(|_| *random.pick(&numbers).unwrap()).collect();
            script.extend(
                random
                    .pick(&starts)
                    .unwrap()
                    .bytes()
                    .chain([b' '])
                    .chain(arguments.join(",").bytes()),
            );
            script.push(if random.below(20) == 0 { random.below(256) as u8 } else { b'\n' });
        }
        let replies = replies_within(script, 50);
        assert!(
            replies.iter().all(|reply| reply.bytes().all(|byte| (b' '..=b'~').contains(&byte)))
        );
        for kind in kinds(&replies).split(' ') {
            assert!(["OK", "MOVE", "ERROR", "UNKNOWN", "FORBID"].contains(&kind), "{kind}");
            moves += u32::from(kind == "MOVE");
        }
    }
    assert!(moves > 100, "only {moves} moves were made");
}

#[test]
fn swap2board_opens_takes_the_better_colour_and_plays_on() {
    let reply = |stones: &str| replies(&format!("START 15;SWAP2BOARD;{stones}DONE;TURN 14,7"));
    assert_eq!(reply("")[1].split(' ').count(), 3);
    for (stones, expected) in [
        ("7,7;0,0;8,8;", "OK SWAP MOVE"),
        ("0,0;7,7;14,14;", "OK MOVE MOVE"),
        ("7,7;0,0;8,8;0,14;8,7;", "OK SWAP MOVE"),
        ("0,0;7,7;14,14;8,8;0,14;", "OK MOVE MOVE"),
        ("7,7;", "OK ERROR MOVE"),
        ("7,7;7,7;8,8;", "OK ERROR MOVE"),
        ("7,7,1;0,0,2;8,8,1;", "OK ERROR MOVE"),
    ] {
        assert_eq!(kinds(&reply(stones)), expected, "{stones}");
    }
}
