//! Words drills, the repertoire and guess the move.

use super::{
    Speaker, Speech,
    naming::{counted, number},
    practice::when,
    slots,
};
use crate::{
    chess::{Color, Ending, Game, Move, Position, Role},
    dialogue::{DrillNews, GuessMark, GuessNews, GuessScore, Observation, RepertoireNews},
    insight::{Achievement, Cause, DrillStep, Explanation, Fault, Loss, elements::pawn_endings::key_squares},
    knowledge::{Goal, repertoire::MOST_LINES},
};

/// The most plies that are told from the start.
const LONGEST_TOLD: usize = 16;

impl Speaker<'_> {
    pub(super) fn drill_news(&mut self, news: &DrillNews) {
        match news {
            DrillNews::Menu => self.say("drill.menu", &[]),
            DrillNews::OtherSide => self.say("drill.other_side", &[]),
            DrillNews::Set { drill, position, mate_in } => {
                self.say(&format!("drill.set.{}", drill.name()), slots![side = position.turn().to_string()]);
                if let Some(moves) = mate_in {
                    self.say("drill.par", slots![moves = so_many(*moves as usize, "move")]);
                }
                self.say_once("drill.how", &[]);
                self.read_out_unless_drawn(position);
            }
            DrillNews::Step(step, position) => self.drill_step(*step, position),
            DrillNews::Technique(fact) => {
                let (Some(mv), does) = (fact.mv(), self.does([fact])) else { return };
                self.say("drill.technique", slots![move = self.mv(fact.position(), mv), does = does]);
            }
            DrillNews::Slower { now, could_be } => {
                self.say("drill.slower", slots![now = now.to_string(), best = could_be.to_string()]);
            }
            DrillNews::ThrownAway { goal, before, mv, answer, loss } => {
                self.thrown_away(*goal, before, *mv, *answer, *loss)
            }
            DrillNews::TakenBack => self.say("drill.taken_back", &[]),
            DrillNews::PastSaving => self.say("drill.past_saving", &[]),
            DrillNews::WhatNext => self.say("drill.what_next", &[]),
            DrillNews::Advice(position, mv) => self.say("drill.advice", slots![move = self.mv(position, *mv)]),
            DrillNews::Achieved { how, moves, is_unaided } => {
                let name = match how {
                    Achievement::Mated => "mated",
                    Achievement::Converted => "converted",
                    Achievement::Drawn(ending) => &format!("drawn.{}", drawn_by(*ending)),
                    Achievement::PawnWon => "pawn_won",
                    Achievement::HeldLongEnough => "held",
                };
                self.say(&format!("drill.done.{name}"), slots![moves = so_many(*moves, "move")]);
                self.say(if *is_unaided { "drill.unaided" } else { "drill.aided" }, &[]);
            }
        }
    }

    fn drill_step(&mut self, step: DrillStep, position: &Position) {
        let pawn = position.by_role(Role::Pawn).first().filter(|_| step == DrillStep::ReachKeySquare);
        let keys = pawn.map(|pawn| key_squares(position, pawn));
        keys.iter().for_each(|fact| self.claim(fact));
        let squares =
            keys.map(|fact| self.squares(fact.squares().iter().skip(1).copied().collect(), "or")).unwrap_or_default();
        // The ranks that the books name are counted from the user's side.
        let [third, fourth] = [2, 3].map(|rank| (position.turn().rank(rank) + 1).to_string());
        self.say(
            &format!("drill.step.{}", <&str>::from(step)),
            slots![squares = squares, third = third, fourth = fourth],
        );
    }

    fn thrown_away(&mut self, goal: Goal, before: &Position, mv: Move, answer: Option<Move>, loss: Loss) {
        let (result, outcome) = if goal == Goal::Hold { ("draw", "lost") } else { ("win", "drawn") };
        self.say("drill.thrown", slots![move = self.mv(before, mv), result = result]);
        let answer = answer.map(|answer| self.announced(&before.play(mv), answer)).unwrap_or_default();
        let key = match loss {
            Loss::Ended(ending) => &format!("drill.why.{}", drawn_by(ending)),
            Loss::TooSlow => "drill.why.too_slow",
            Loss::ByTheTables => &format!("drill.why.proven_{outcome}"),
            Loss::ByTheSearch => &format!("drill.why.looks_{outcome}"),
        };
        self.say(key, slots![answer = answer]);
    }

    pub(super) fn repertoire_news(&mut self, news: &RepertoireNews) {
        match news {
            RepertoireNews::HowToChoose => self.say("repertoire.how_to_choose", &[]),
            RepertoireNews::Empty => self.say("repertoire.empty", &[]),
            RepertoireNews::EmptyFor(color) => self.say("repertoire.empty_for", slots![colour = color.to_string()]),
            RepertoireNews::NotInIt => self.say("repertoire.not_in_it", &[]),
            RepertoireNews::Contents { chapters, missed, due } => {
                for color in Color::ALL {
                    let own = chapters.iter().filter(|it| it.1 == color);
                    let listed = Speech::list(
                        own.map(|(name, _, lines)| format!("{name} ({})", so_many(*lines, "line")).into()),
                        "and",
                    );
                    if !listed.is_empty() {
                        self.say("repertoire.contents", slots![colour = color.to_string(), chapters = listed]);
                    }
                }
                if *missed > 0 {
                    self.say("repertoire.missed", slots![lines = so_many(*missed, "line"), due = due.to_string()]);
                }
                self.say_once("repertoire.how_to_drill", &[]);
            }
            RepertoireNews::Added { name, color, lines, is_color_guessed } => {
                self.say(
                    "repertoire.added",
                    slots![name = &**name, colour = color.to_string(), lines = so_many(*lines, "line")],
                );
                if *is_color_guessed {
                    self.say("repertoire.other_colour", slots![colour = (!*color).name()]);
                }
                self.say_once("repertoire.how_to_drill", &[]);
            }
            RepertoireNews::Faulty(count) => self.say("repertoire.faulty", slots![count = count.to_string()]),
            RepertoireNews::NoLines => self.say("repertoire.no_lines", &[]),
            RepertoireNews::TooLarge => self.say("repertoire.too_large", slots![count = MOST_LINES.to_string()]),
            RepertoireNews::Removed(names) => {
                self.say(
                    "repertoire.removed",
                    slots![names = Speech::list(names.iter().map(|it| it.as_str().into()), "and")],
                );
            }
            RepertoireNews::ConfirmClearing(None) => self.say("repertoire.clear_all", &[]),
            RepertoireNews::ConfirmClearing(Some(color)) => {
                self.say("repertoire.clear", slots![colour = color.to_string()])
            }
            RepertoireNews::Set { board, opening, is_due } => {
                let side = board.position().turn().to_string();
                match opening {
                    _ if *is_due => self.say("repertoire.set_due", slots![side = side]),
                    Some(opening) => self.say("repertoire.set_opening", slots![side = side, opening = opening.name()]),
                    None => self.say("repertoire.set", slots![side = side]),
                }
                self.way_here(board);
                self.say("repertoire.your_move", &[]);
                self.say_once("repertoire.how", &[]);
            }
            RepertoireNews::Left { before, mv, fault } => {
                self.say("repertoire.left", slots![move = self.mv(before, *mv)]);
                self.harm_if_any(fault.as_deref());
            }
            RepertoireNews::Expected(position, moves) => {
                self.say("repertoire.expected", slots![moves = self.moves(position, moves, "or")]);
            }
            RepertoireNews::Complete { opening, returns_in } => {
                match opening {
                    Some(opening) => self.say("repertoire.complete_in", slots![opening = opening.name()]),
                    None => self.say("repertoire.complete", &[]),
                }
                returns_in.inspect(|&days| self.say("repertoire.returns", slots![when = when(days)]));
            }
            RepertoireNews::Gap(position, mv) => {
                self.say("repertoire.gap", slots![move = self.numbered(position, *mv)])
            }
            RepertoireNews::WhatNext => self.say("repertoire.what_next", &[]),
        }
    }

    pub(super) fn guess_news(&mut self, news: &GuessNews) {
        match news {
            GuessNews::NoGame => self.say("guess.no_game", &[]),
            GuessNews::NoSuchPlayer => self.say("guess.no_such_player", &[]),
            GuessNews::NothingLeft(color) => self.say("guess.nothing_left", slots![side = color.to_string()]),
            GuessNews::Set { board, player, moves_left } => {
                let side = board.position().turn().to_string();
                let who = player.as_ref().map_or(side.clone(), |name| format!("{side} ({name})"));
                self.say("guess.set", slots![who = who, moves = so_many(*moves_left, "move")]);
                self.say_once("guess.how", &[]);
                self.way_here(board);
                self.say("guess.ask", slots![side = side, number = board.position().fullmove_number().to_string()]);
            }
            GuessNews::Marked { guess, mark, points, played, fault } => {
                let (guess, points) = (self.mv(&played.position, *guess), so_many(*points as usize, "point"));
                self.say(&format!("guess.{}", <&str>::from(mark)), slots![move = guess, points = points]);
                self.harm_if_any(fault.as_deref().filter(|_| *mark == GuessMark::Poor));
                self.game_move(played, *mark != GuessMark::Same);
            }
            GuessNews::Shown(played) => self.game_move(played, true),
            GuessNews::Answer(position, mv) => {
                self.say(
                    "guess.answer",
                    slots![side = position.turn().to_string(), move = self.announced(position, *mv)],
                );
            }
            GuessNews::SoFar(score) => self.guess_score("guess.so_far", *score),
            GuessNews::Final(score) => self.guess_score("guess.final", *score),
            GuessNews::WhatNext => self.say("guess.what_next", &[]),
        }
    }

    /// A move whose whole point lies in what follows is left unexplained, since that is still to be guessed.
    fn game_move(&mut self, played: &Explanation, is_named: bool) {
        if is_named {
            self.say("guess.played", slots![move = self.mv(&played.position, played.mv)]);
        }
        if !played.points.is_empty() {
            self.merits("explain.it", played);
        }
    }

    fn guess_score(&mut self, key: &str, score: GuessScore) {
        let [points, possible, matched] = [score.points, score.possible, score.matched].map(|it| it.to_string());
        self.say(key, slots![points = points, possible = possible, matched = matched, moves = score.moves.to_string()]);
    }

    /// What a move misses is not told, since that would give the answer away.
    fn harm_if_any(&mut self, fault: Option<&Fault>) {
        fault.filter(|it| !matches!(it.cause, Cause::MissesMate | Cause::MissesGain)).inspect(|it| self.harm(it));
    }

    /// The moves so far if they are few; or else the last, and for those who see no board the position.
    fn way_here(&mut self, board: &Game) {
        let is_told_whole = *board.start() == Position::default() && board.moves().len() <= LONGEST_TOLD;
        let told = if is_told_whole { 0 } else { board.moves().len().saturating_sub(1) };
        if told < board.moves().len() {
            let line = self.line(&board.positions()[told], &board.moves()[told..]);
            self.say(if is_told_whole { "training.so_far" } else { "training.last" }, slots![line = line]);
        }
        if !is_told_whole {
            self.read_out_unless_drawn(board.position());
        }
    }

    pub(super) fn read_out_unless_drawn(&mut self, position: &Position) {
        if !self.scene.settings.draws_board() {
            self.new_line();
            self.observation(position, &Observation::Standing(position.occupied()));
            self.new_line();
        }
    }
}

fn drawn_by(ending: Ending) -> &'static str {
    use Ending::*;
    match ending {
        Checkmate => "checkmate",
        Stalemate => "stalemate",
        ThreefoldRepetition | FivefoldRepetition => "repetition",
        FiftyMoves | SeventyFiveMoves => "fifty_moves",
        _ => "material",
    }
}

/// "one move", "12 moves".
fn so_many(count: usize, noun: &str) -> String {
    if count == 1 { format!("{} {noun}", number(1)) } else { counted(count as u32, noun) }
}
