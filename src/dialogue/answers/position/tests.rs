//! Questions put as queries, and their answers in words.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::IntoEnumIterator;

use super::{answer, evaluate_ending};
use crate::chess::Color::{self, Black, White};
use crate::chess::{Bitboard, Game, Position, Role, Square};
use crate::dialogue::Settings;
use crate::dialogue::answers::{Answer, Query, Slots};
use crate::insight::elements::Element;
use crate::insight::{Analyst, Budget};
use crate::language::{Aspect, Form, PieceFilter};
use crate::persona;
use crate::voice::{Memory, PHRASE_FILES, Scene, Speaker};

const ISOLANI: &str = "r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 10";

pub fn analyst(nodes: u64) -> Analyst {
    Analyst::new(Budget::Nodes(nodes), Default::default())
}

pub fn game(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

pub fn played(moves: &str) -> Game {
    let mut game = Game::default();
    moves.split_whitespace().for_each(|san| game.play(game.position().parse_san(san).unwrap()).unwrap());
    game
}

pub fn query(aspect: Aspect, game: Game, side: Option<Color>, slots: Slots) -> Query {
    let mut query = Query::new(aspect, game, White, slots);
    query.side = side;
    query
}

pub fn the(role: Role) -> Option<PieceFilter> {
    Some(PieceFilter { role: Some(role), ..PieceFilter::ANY })
}

fn on(square: &str) -> Option<PieceFilter> {
    Some(PieceFilter { on: square.parse::<Square>().unwrap().bitboard(), ..PieceFilter::ANY })
}

pub fn words(answer: &Answer, seat: Color) -> String {
    let (persona, settings) = (persona::find(persona::DEFAULT_ID, None).unwrap(), Settings::default());
    let mut memory = Memory::new(Xoshiro256PlusPlus::seed_from_u64(1));
    let scene = Scene { persona: &persona, user_name: None, seat: Some(seat), settings: &settings };
    let mut speaker = Speaker::new(scene, &mut memory);
    answer.statements.iter().for_each(|statement| speaker.word(statement));
    speaker.finish().speech.to_string()
}

#[track_caller]
fn check(query: &Query, holds: Option<bool>, opening: &str) -> Answer {
    let answer = answer(query, &mut analyst(15_000)).unwrap();
    let text = words(&answer, White);
    assert!(text.starts_with(opening), "{text}");
    assert_eq!(answer.holds, holds, "{text}");
    assert!(!query.has_slot_passed_over());
    answer
}

#[test]
fn every_element_has_a_wording() {
    let phrases = PHRASE_FILES.concat();
    for name in Element::iter().map(<&str>::from) {
        assert!(phrases.contains(&format!("\nposition.{name}:")), "{name}");
    }
}

#[test]
fn either_side_is_answered_for() {
    let isolated = |side| query(Aspect::Isolated, game(ISOLANI), Some(side), Slots::default());
    assert_eq!(check(&isolated(White), Some(true), "You have an isolated pawn on d4.").piece, "d4".parse().ok());
    check(&isolated(Black), Some(false), "I have no isolated pawn.");
}

#[test]
fn a_false_premise_is_corrected() {
    let slots = Slots { subject: on("h7"), ..Slots::default() };
    check(&query(Aspect::Isolated, game(ISOLANI), None, slots), Some(false), "My pawn on h7 is not isolated");
    let slots = Slots { subject: the(Role::Knight), object: on("d5"), ..Slots::default() };
    check(
        &query(Aspect::Route, game("4k3/p7/8/8/8/8/P7/4K3 w"), Some(White), slots),
        Some(false),
        "You have no knight.",
    );
}

#[test]
fn a_count_opens_with_the_number_and_a_wrong_number_is_denied() {
    let mut count = query(Aspect::Undeveloped, played("e4 e5 Nf3"), Some(White), Slots::default());
    count.form = Form::Count;
    check(&count, Some(true), "Three.");
    let slots = Slots { amount: Some(2), ..Slots::default() };
    check(&query(Aspect::Islands, game(ISOLANI), Some(White), slots), Some(false), "You have three pawn islands");
}

#[test]
fn a_tactic_is_help_only_when_it_is_the_users() {
    let fork = |fen, side| query(Aspect::Fork, game(fen), Some(side), Slots::default());
    let own = check(&fork("r3k3/pp3ppp/8/1N6/8/8/PP3PPP/2R3K1 w", White), Some(true), "Nc7+");
    assert!(own.is_help && own.mv.is_some());
    let bots = check(&fork("2r3k1/pp3ppp/8/8/1n6/8/PP3PPP/R3K3 w", Black), Some(true), "Nc2+");
    assert!(!bots.is_help && bots.mv.is_none());
}

#[test]
fn the_book_says_where_it_was_left() {
    let theory = |moves| query(Aspect::Theory, played(moves), None, Slots::default());
    check(&theory("e4 e5 Nf3"), Some(true), "We are still in my opening book");
    let left = check(&theory("e4 e5 Nf3 h5 a3"), Some(false), "The game followed");
    assert!(words(&left, White).contains("my move 2... h5") && words(&left, White).contains("Nc6"));
}

#[test]
fn only_a_settled_ending_gets_an_exact_result() {
    let holds = |aspect, fen, side| {
        evaluate_ending(&query(aspect, game(fen), Some(side), Slots::default()), &mut analyst(15_000))?.holds
    };
    assert_eq!(holds(Aspect::Evaluate, "8/3k4/8/3K4/3P4/8/8/8 b", White), Some(true));
    assert_eq!(holds(Aspect::Level, "8/3k4/8/3K4/3P4/8/8/8 b", Black), Some(false));
    assert_eq!(holds(Aspect::Level, "8/3k4/8/3K4/3P4/8/8/8 w", Black), Some(true));
    assert_eq!(holds(Aspect::Evaluate, ISOLANI, White), None);
}

/// The speaker asserts that each key it is given has a wording whose slots can be filled.
#[test]
fn any_question_at_any_point_of_a_careless_game_can_be_answered() {
    let (mut rng, mut analyst) = (Xoshiro256PlusPlus::seed_from_u64(3), analyst(300));
    let mut game = Game::new(Position::default());
    while game.outcome().is_none() && game.moves().len() < 160 {
        let moves = game.position().legal_moves();
        let careless = moves.choose(&mut rng).copied().filter(|_| rng.random_bool(0.2));
        let moment = crate::insight::Moment::of(&game);
        game.play(careless.or_else(|| analyst.recommend(&moment)).unwrap()).unwrap();
        for aspect in Aspect::iter() {
            let mut filter = || {
                let square = Square::new(rng.random_range(0..8), rng.random_range(0..8));
                let on = *[Bitboard::ALL, square.bitboard(), Bitboard::file(square.file())].choose(&mut rng)?;
                let role = Role::ALL.choose(&mut rng).copied().filter(|_| rng.random_bool(0.5));
                rng.random_bool(0.5).then_some(PieceFilter { color: None, role, on })
            };
            let slots = Slots { subject: filter(), object: filter(), ..Slots::default() };
            let mut query =
                query(aspect, game.clone(), *[None, Some(White), Some(Black)].choose(&mut rng).unwrap(), slots);
            query.form = *[Form::Open, Form::YesNo, Form::Count].choose(&mut rng).unwrap();
            let Some(answer) = answer(&query, &mut analyst) else { continue };
            let text = words(&answer, White);
            let is_tidy = text.ends_with('.') && ![" .", "  ", " ,", ": :"].iter().any(|it| text.contains(it));
            assert!(is_tidy && text.len() < 600, "{aspect:?} in {}: {text}", game.position().fen());
            assert!(answer.mv.is_none_or(|mv| game.position().is_legal(mv)), "{aspect:?}");
        }
    }
}
