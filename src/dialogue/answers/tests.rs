//! A student's questions, each beside its near miss.

use std::sync::{Arc, atomic::AtomicU8};

use strum::IntoEnumIterator;

use super::position::tests::{analyst, game, played, query, the, words};
use super::position::{Coaching, IdeaNews, idea};
use super::{Answer, Query, Slots, answer, compare_lines, report, salvage};
use crate::chess::Color::{Black, White};
use crate::chess::{Game, Move, Role};
use crate::insight::{Effort, Review, elements::ideas::Idea};
use crate::language::{Aspect, Form, Notion};

const NODES: u64 = 15_000;
const CARLSBAD: &str = "r1bqr1k1/pp1nbppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w";
const GAMBIT: &str = "d4 d5 c4 e6 Nc3 Nf6";

#[track_caller]
fn check(answer: Answer, holds: Option<bool>, parts: &[&str]) {
    let text = words(&answer, White);
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(answer.holds, holds, "{text}");
}

fn ask(query: &Query) -> Answer {
    answer(query, &mut analyst(NODES)).unwrap()
}

fn mine(aspect: Aspect, game: Game) -> Query {
    query(aspect, game, Some(White), Slots::default())
}

fn about(aspect: Aspect, game: Game, role: Role) -> Query {
    query(aspect, game, Some(White), Slots { subject: the(role), ..Slots::default() })
}

fn moves(game: &Game, written: &str) -> Vec<Move> {
    let play = |at: &mut crate::chess::Position, san| at.parse_san(san).ok().inspect(|&mv| *at = at.play(mv));
    written.split(' ').scan(*game.position(), play).collect()
}

#[test]
fn a_feared_move_is_a_threat_only_if_it_wins_something() {
    let feared = |san| {
        let board = game("2r3k1/pp3ppp/8/8/1n6/8/PP3PPP/R3K3 w");
        let mv = board.position().pass().unwrap().parse_san(san).unwrap();
        ask(&query(Aspect::Threats, board, Some(Black), Slots { moves: vec![mv.into()], ..Slots::default() }))
    };
    check(feared("Nc2+"), Some(true), &["Nc2+", "fork"]);
    check(feared("Nxa2"), Some(false), &["Nxa2 would be a mistake", "Nc2+"]);
}

#[test]
fn an_idea_is_weighed_where_the_board_allows_it() {
    let weighed = |game, notion| idea(&mine(Aspect::Idea, game), Some(notion), &mut analyst(NODES));
    check(weighed(game(CARLSBAD), Notion::MinorityAttack), Some(true), &["The move for that is"]);
    check(weighed(played(GAMBIT), Notion::MinorityAttack), Some(false), &["half-open c-file", "Your plan"]);
    check(weighed(played(GAMBIT), Notion::Tension), None, &["keeps the tension, and cxd5 releases it"]);
    check(weighed(game(CARLSBAD), Notion::Tension), None, &["no tension"]);
    for idea in Idea::iter() {
        check(Answer::of(None, Coaching::Idea(IdeaNews::Impossible(idea, White))), None, &["."]);
    }
}

#[test]
fn the_wing_to_castle_on_comes_with_its_reasons() {
    let exchanged = played("d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 O-O Bd3 c6 Nf3 Nbd7");
    check(ask(&mine(Aspect::CastlingSide, exchanged)), None, &["castle kingside", "no pawn on the c-file"]);
}

#[test]
fn a_pawn_is_said_to_queen_only_if_the_play_shows_it() {
    let queens = |fen| ask(&about(Aspect::Queening, game(fen), Role::Pawn));
    check(queens("8/6pk/P6p/8/8/8/8/K7 w"), Some(true), &["a8=Q"]);
    check(queens("8/k4r2/P7/8/8/8/8/R6K w"), Some(false), &["taken first", "a draw"]);
    check(queens("k7/P7/8/8/8/8/8/K5B1 w"), None, &["blocked by my king"]);
}

#[test]
fn of_two_lines_the_one_that_ends_better_is_preferred() {
    let board = played("e4 e5 Nf3 Nc6");
    let compared = |first, second| {
        let lines = [moves(&board, first), moves(&board, second)];
        compare_lines(&mine(Aspect::Try, board.clone()), &lines, &mut analyst(NODES))
    };
    check(compared("Nxe5 Nxe5 d4", "Bb5 a6 Ba4"), Some(false), &["the second line", "3. Nxe5 is a blunder"]);
    check(compared("Bb5 a6 Ba4", "Nxe5 Nxe5 d4"), Some(true), &["the first line"]);
}

#[test]
fn a_piece_could_have_been_saved_only_if_it_was_lost() {
    let saved = |moves, role| salvage(&about(Aspect::Rescue, played(moves), role), &mut analyst(NODES)).unwrap();
    check(saved("e4 e5 Nf3 Nc6 Bb5 a6 O-O axb5", Role::Bishop), Some(true), &["axb5", "would have kept it"]);
    check(saved("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", Role::Bishop), None, &["not lost but traded"]);
    check(saved("e4 e5 Nf3 Nc6 Bb5 a6 O-O axb5", Role::Knight), None, &["no such piece has been taken"]);
}

#[test]
fn a_stage_is_judged_by_its_own_moves() {
    let board = played("e4 e5 Nf3 Nc6 Bb5 a6 O-O axb5");
    let effort = Effort { nodes: Some(3000), stop: &Default::default(), progress: &AtomicU8::new(0) };
    let review = Arc::new(Review::of(&board, &effort).unwrap());
    let told =
        |aspect, side, notion| report(&query(aspect, board.clone(), Some(side), Slots::default()), notion, &review);
    check(told(Aspect::Accuracy, White, Some(Notion::Opening)), Some(false), &["in the opening", "4. O-O"]);
    check(told(Aspect::Accuracy, Black, None), Some(true), &["My accuracy"]);
    check(told(Aspect::Accuracy, White, Some(Notion::Ending)), None, &["no ending"]);
    check(told(Aspect::Habit, White, None), Some(false), &["on move 4 you left something"]);
}

#[test]
fn no_yes_or_no_stands_before_a_sentence_that_seems_to_deny_it() {
    let mut trade = about(Aspect::Trade, game("3q2k1/5ppp/8/8/8/8/5PPP/R1Q3K1 w"), Role::Queen);
    trade.form = Form::YesNo;
    check(ask(&trade), Some(true), &["suits you"]);
    trade.negated = true;
    check(ask(&trade), None, &["suits you"]);
}

#[test]
fn kings_are_compared_only_once_they_can_come_out() {
    let kings = |fen| ask(&about(Aspect::BetterPiece, game(fen), Role::King));
    check(kings("r5k1/5ppp/8/8/4K3/8/5PPP/1R6 w"), Some(true), &["nearer to the centre"]);
    check(kings(CARLSBAD), None, &["behind its pawns"]);
}
