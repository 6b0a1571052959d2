//! Whole games put into words: every fact has a wording, and every wording fits its fact.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Tense;
use crate::chess::{Game, Position};
use crate::insight::{Analyst, Budget, Kind, Moment, Revision, Verdict};
use crate::voice::phrasebook::NEUTRAL;
use crate::voice::{Narrator, Speaker};

#[test]
fn every_kind_that_analysis_finds_has_a_wording() {
    // These are told in whole sentences, or by the board questions.
    let is_told_elsewhere = |kind: Kind| kind.weight() == 0 || matches!(kind, Kind::Mate | Kind::WinsMaterial);
    for &kind in Kind::ALL.iter().filter(|&&kind| !is_told_elsewhere(kind)) {
        let is_worded = |family: &&str| NEUTRAL.contains_key(&format!("{family}.{}", kind.name()));
        assert!(["does", "has", "aim"].iter().any(is_worded), "{kind:?}");
    }
}

#[test]
fn every_wording_of_a_fact_belongs_to_a_kind() {
    let names = NEUTRAL.keys().filter_map(|key| key.split_once('.'));
    for (family, name) in names.filter(|(family, _)| ["does", "in_words", "has", "aim", "remark"].contains(family)) {
        let is_frame = family == "remark" && ["own", "yours", "named", "referee"].contains(&name);
        assert!(is_frame || Kind::ALL.iter().any(|kind| kind.name() == name), "{family}.{name}");
    }
}

/// The speaker asserts that each key it is given has a wording whose slots can be filled.
#[test]
fn everything_about_a_careless_game_can_be_said() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut analyst = Analyst::new(Budget::Nodes(600), Default::default());
    let (mut narrator, mut game) = (Narrator::new(false, 7), Game::default());
    while game.outcome().is_none() && game.moves().len() < 120 {
        let (moment, side) = (Moment::of(&game), game.position().turn());
        let careless = game.position().legal_moves().choose(&mut rng).copied().filter(|_| rng.random_bool(0.2));
        let mv = careless.or_else(|| analyst.recommend(&moment)).unwrap();
        let (judgement, threats, standing) =
            (analyst.judge(&moment, mv), analyst.threats(&moment, !side), analyst.assess(&moment));
        let answers: [&dyn Fn(&mut Speaker); 5] = [
            &|speaker| speaker.judgement(&judgement, Tense::Past),
            &|speaker| speaker.own_reasons(&judgement),
            &|speaker| speaker.idea(&judgement.played),
            &|speaker| speaker.threats(&threats),
            &|speaker| speaker.assessment(&standing),
        ];
        for answer in answers {
            let text = narrator.speak(answer).speech.to_string();
            assert!(text.ends_with(['.', '?']) && !text.contains(" .") && !text.contains("  "), "{text}");
        }
        game.play(mv).unwrap();
    }
}

#[test]
fn a_fork_is_told_with_its_owner_its_prize_and_its_line() {
    let position: Position = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/3R2K1 w".parse().unwrap();
    let best = Analyst::new(Budget::Nodes(20_000), Default::default()).best_move(&Moment::new(position)).unwrap();
    let spoken = Narrator::new(false, 1).speak(|speaker| speaker.explanation(&best));
    let text = spoken.speech.to_string();
    assert!(
        ["Nc7+", "fork", "Black's king and rook on a8", "a rook", "Nxa8"].iter().all(|part| text.contains(part)),
        "{text}"
    );
    assert_eq!(spoken.facts.iter().map(|fact| fact.kind()).collect::<Vec<_>>(), [Kind::Fork, Kind::WinsMaterial]);
}

#[test]
fn a_change_of_mind_names_both_opinions() {
    let position = Position::default();
    let [mv, was, now] = ["f3", "d4", "e4"].map(|san| position.parse_san(san).unwrap());
    let revision = Revision { position, mv, verdicts: Some((Verdict::Good, Verdict::Mistake)), best: Some((was, now)) };
    let text = Narrator::new(false, 1).speak(|speaker| speaker.revisions(&[revision])).speech.to_string();
    let parts = ["changed my mind", "took f3 for a good move", "now think it a mistake", "preferred d4", "prefer e4"];
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}
