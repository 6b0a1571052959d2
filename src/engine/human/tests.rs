use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::chess::Color;
use crate::engine::exchange::see;
use crate::engine::testing::{position, wandering_positions};
use crate::engine::{Level, move_chances};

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
    let chosen = |trading, regret_of_exchange| {
        let mut ideas = [("Ba4", 1.0, 0.0), ("Bxc6", 0.0, regret_of_exchange)].map(|(san, appeal, regret)| {
            let moves = vec![position.parse_san(san).unwrap()];
            super::Idea { line: super::Line { score: super::Score::DRAW, moves }, appeal, regret }
        });
        super::apply_style(&mut ideas, &position, &Style { trading, ..Style::default() });
        position.san(ideas[0].line.moves[0])
    };
    assert_eq!([chosen(1.0, 0.0), chosen(0.0, 0.0), chosen(1.0, EQUAL_MERIT)], ["Bxc6", "Ba4", "Ba4"]);
}

/// In how many positions of two long games a player of this style makes a move of some kind.
fn habit(style: Style, is_counted: impl Fn(&Position, Move) -> bool) -> usize {
    let games = [
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8 Nf1 Bf8 Ng3 g6 a4 c5 \
         b4 Qc7 Bg5 d5 Qd2 Rad8",
        "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Qb6 Qd2 Nc6 Be2 Be7 Rd1 h6 Bh4 Bd7 Bf3 Rc8 Bf2 Qb4 O-O O-O Kh1 e5",
    ];
    let mut engine = Engine::new(1);
    let turns = games.map(game).into_iter().flat_map(|game| (6..game.moves().len()).map(move |ply| game.up_to(ply)));
    let mut counts = |game: &Game, seed| {
        is_counted(game.position(), choose(&mut engine, game, Level::from_rating(1200), &style, seed).unwrap())
    };
    turns.map(|game| (0..3).filter(|&seed| counts(&game, 100 * seed + game.moves().len() as u64)).count()).sum()
}

#[test]
fn a_trader_exchanges_more_and_its_opposite_less() {
    let exchanges = |position: &Position, mv| position.victim(mv).is_some() && see(position, mv) == 0;
    let [shy, plain, keen] = [-1.0, 0.0, 1.0].map(|trading| habit(Style { trading, ..Style::default() }, exchanges));
    assert!(2 * shy < plain && 2 * keen > 3 * plain, "{shy} {plain} {keen}");
}

#[test]
fn a_greedy_player_takes_more_material_and_its_opposite_less() {
    let gains = |position: &Position, mv| see(position, mv) > 0;
    let [shy, plain, keen] = [-1.0, 0.0, 1.0].map(|greedy| habit(Style { greedy, ..Style::default() }, gains));
    assert!(shy < plain && 10 * keen > 11 * plain, "{shy} {plain} {keen}");
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up() {
    for start in wandering_positions(300).into_iter().step_by(10).filter(|it| it.count_moves() > 0) {
        let chances = move_chances(&Game::new(start), 1200);
        assert_eq!(chances.len(), start.legal_moves().len());
        assert!(chances.is_sorted_by(|a, b| a.1 >= b.1));
        assert!((chances.iter().map(|&(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-4);
    }
    assert_eq!(move_chances(&game("f3 e5 g4 Qh4"), 1200), []);
}

#[test]
fn a_recapture_is_found_at_any_rating_and_a_sacrifice_only_at_a_higher_one() {
    let found_from = |moves, san| {
        let game = game(moves);
        Popularity::of(&game).rating_to_find(game.position().parse_san(san).unwrap())
    };
    assert_eq!(found_from("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4", "Qxd4"), Some(400));
    assert!(found_from("e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5", "Nxe5").is_none_or(|rating| rating > 1500));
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
