use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::chess::Color;
use crate::engine::Level;
use crate::engine::testing::{position, wandering_positions};

fn game(moves: &str) -> Game {
    let mut game = Game::default();
    moves.split(' ').for_each(|san| game.play(game.position().parse_san(san).unwrap()).unwrap());
    game
}

fn choose(engine: &mut Engine, game: &Game, level: Level, style: &Style, seed: u64) -> Option<Move> {
    let limits = if level == Level::MAX { Limits::nodes(1000) } else { Limits::default() };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    engine.choose_move(game, level, style, &limits, &mut rng, &AtomicBool::new(false)).map(|choice| choice.mv)
}

/// The moves chosen in a hundred tries.
fn choices(game: &Game, level: Level, style: &Style) -> Vec<String> {
    let mut engine = Engine::new(1);
    (0..100).map(|seed| game.position().san(choose(&mut engine, game, level, style, seed).unwrap())).collect()
}

fn count(choices: &[String], wanted: &str) -> usize {
    choices.iter().filter(|san| san.contains(wanted)).count()
}

fn play_out(mut game: Game, [white, black]: [Level; 2], seed: u64) -> Option<Color> {
    let mut engine = Engine::new(1);
    while game.outcome().is_none() && !game.claim_draw() {
        let (level, seed) = (game.position().turn().pick(white, black), 1000 * seed + game.moves().len() as u64);
        game.play(choose(&mut engine, &game, level, &Style::default(), seed)?).unwrap();
    }
    game.outcome()?.winner()
}

#[test]
fn even_the_weakest_level_takes_back_a_queen() {
    let game = game("e4 e5 d4 exd4 Qxd4 Qf6 Qxf6");
    assert!(count(&choices(&game, Level::from_rating(400), &Style::default()), "xf6") >= 90);
}

#[test]
fn a_beginner_sometimes_falls_for_scholars_mate_and_a_club_player_hardly_ever() {
    let game = game("e4 e5 Bc4 Nc6 Qh5");
    let mated = |level| {
        let allows_mate = |san: &&String| {
            let after = game.position().play(game.position().parse_san(san).unwrap());
            after.legal_moves().into_iter().any(|mv| after.play(mv).is_checkmate())
        };
        choices(&game, level, &Style::default()).iter().filter(allows_mate).count()
    };
    assert!(mated(Level::NEWBIE) >= 10 && mated(Level::HARD) <= 5);
}

#[test]
fn easy_finishes_the_basic_mates() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/3k4/8/8/8/8/R3K3 w - - 0 1", "8/8/8/3k4/8/8/8/RR2K3 w - - 0 1"] {
        assert_eq!(play_out(Game::new(position(fen)), [Level::EASY, Level::MAX], 1), Some(Color::White), "{fen}");
    }
}

#[test]
fn normal_beats_newbie() {
    let wins =
        (0..6).filter(|&seed| play_out(Game::default(), [Level::NEWBIE, Level::NORMAL], seed) == Some(Color::Black));
    assert!(wins.count() >= 5);
}

#[test]
fn a_trader_takes_an_exchange_only_if_it_is_as_good_as_the_move_in_mind() {
    let position = *game("e4 e5 Nf3 Nc6 Bb5 a6").position();
    let chosen = |trading, merit_of_exchange| {
        let mut ideas = [("Ba4", 1.0, 0), ("Bxc6", 0.0, merit_of_exchange)].map(|(san, appeal, merit_class)| {
            let moves = vec![position.parse_san(san).unwrap()];
            super::Idea { line: super::Line { score: super::Score::DRAW, moves }, appeal, merit_class }
        });
        super::apply_style(&mut ideas, &position, &Style { trading, ..Style::default() });
        position.san(ideas[0].line.moves[0])
    };
    assert_eq!([chosen(1.0, 0), chosen(0.0, 0), chosen(1.0, 1)], ["Bxc6", "Ba4", "Ba4"]);
}

#[test]
fn any_position_gets_a_legal_move_and_the_same_seed_the_same_one() {
    let style = Style { attacking: f32::NAN, solid: 9.0, greedy: -1.0, trading: 0.5 };
    for start in wandering_positions(600).into_iter().step_by(5) {
        let [first, second] = [(); 2].map(|()| choose(&mut Engine::new(1), &Game::new(start), Level::EASY, &style, 7));
        assert_eq!(first, second);
        assert_eq!(first.is_some_and(|mv| start.is_legal(mv)), start.count_moves() > 0);
    }
}
