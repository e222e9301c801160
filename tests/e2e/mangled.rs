//! Seeded nonsense for the parser of play commands: the fuzzers' ground, quickly.

use gridwise_core::Random;

use crate::home::Home;

#[test]
fn any_line_of_play_gets_one_answer_and_a_refused_one_changes_nothing() {
    let words: Vec<_> = "undo redo back forward goto switch go hint line return mistake retry review resign new \
        variations history open delete yes a1 b2 c3 5 7 9 0 1 2 99999999999999999999 -1 : \" é --as o --rule renju"
        .split_whitespace()
        .collect();
    let mut random = Random::new(1);
    let mut line = || {
        let length = 1 + random.below(4) / 3 + random.below(8) / 7;
        (0..length).map(|_| *random.pick(&words).unwrap()).collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<_> = (0..600).map(|_| line()).collect();
    let states = Home::new().play("play --seed 1", &lines.join(", "));
    assert_eq!(states.len(), lines.len() + 1);
    for (pair, line) in
        states.windows(2).zip(&lines).filter(|(pair, _)| !pair[1]["error"].is_null())
    {
        for key in ["moves", "current", "result"] {
            assert_eq!(pair[0][key], pair[1][key], "{line}");
        }
    }
}
