//! Why a move is played: its facts, ranked so that the point comes first and trivia is left out.

use super::board::{hanging_pieces, is_hanging, positions_along, profit};
use super::direct::{EVENTS, direct_facts};
use super::motifs::{Payoff, fork, motifs};
use super::quiet::quiet_facts;
use super::step::Step;
use super::structure::is_endgame;
use super::technique::TECHNIQUES;
use super::trading::what_is_left;
use super::{Analyst, Fact, Kind, Margin, Moment};
use crate::chess::{Move, Position, Role};
use crate::engine::{Line, Score};

/// Facts lighter than this are told only when there is nothing else to say.
const TRIVIAL: u8 = 20;
/// Facts this heavy are the whole point: beside them, only other tactics are worth a word.
const DECISIVE: u8 = 78;
/// Centipawns. Material given up for a score below this is lost rather than offered.
const UNSOUND: i32 = -150;
const HOPELESS: i32 = -750;
const EXPECTED_PLIES: usize = 3;
const LONGEST_COMBINATION: usize = 9;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub position: Position,
    pub mv: Move,
    /// For the mover, after the move.
    pub score: Score,
    /// What the move itself does, the point first.
    pub points: Vec<Fact>,
    /// Everything that it does, told or not, the weightiest first.
    pub(super) all_points: Vec<Fact>,
    /// The tactics in one later move of the outcome's line.
    pub sequel: Vec<Fact>,
    /// The mate or gain that the move forces.
    pub outcome: Option<Fact>,
    /// The move and the first few that are expected after it.
    pub expected: Fact,
}

impl Explanation {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.points.iter().chain(&self.sequel).chain(&self.outcome)
    }

    /// The bare move as a line, which ties facts about the position after it to the game.
    pub fn first_step(&self) -> Fact {
        Fact::of_line(Kind::Line, &self.position, &[self.mv])
    }

    /// Whether the move mates, or wins more than was just lost.
    pub fn wins_something(&self) -> bool {
        self.outcome.as_ref().is_some_and(|fact| fact.haul().is_none_or(|haul| !haul.regained))
    }

    pub fn is_winning(&self) -> bool {
        Margin::of(self.score) == Margin::Winning
    }

    pub fn is_hopeless(&self) -> bool {
        self.score.centipawns() <= HOPELESS
    }

    pub fn mates(&self) -> bool {
        self.outcome.as_ref().is_some_and(|fact| fact.kind() == Kind::Mate)
    }

    /// What the move wins in pawns, beyond what was just lost.
    pub fn gain(&self) -> i32 {
        let haul = self.outcome.as_ref().and_then(Fact::haul);
        haul.filter(|haul| !haul.regained).map_or(0, |haul| haul.net())
    }

    /// Whether the move wins something soon enough for a player to find it by looking at forcing moves.
    pub fn is_combination(&self) -> bool {
        self.wins_something() && self.outcome.as_ref().is_some_and(|fact| fact.line().len() <= LONGEST_COMBINATION)
    }

    /// The same without what the move does for its own pieces, which says nothing of the move that it answers.
    pub(super) fn into_punishment(mut self) -> Explanation {
        use Kind::*;
        self.points.retain(|fact| !matches!(fact.kind(), Escape | Defend | Shield | Reinforce | Protects | Unpin));
        self
    }

    /// The same without anything that the mover has yet to play.
    pub fn discreet(mut self) -> Explanation {
        self.points.retain(|fact| !fact.kind().is_secret());
        Explanation { sequel: Vec::new(), outcome: None, ..self }
    }
}

impl Analyst {
    /// The best move and its reasons, unless the game is over.
    pub fn best_move(&mut self, moment: &Moment) -> Option<Explanation> {
        let mv = self.recommend(moment)?;
        self.opinions.prefer(moment, mv);
        Some(self.explain(moment, mv))
    }

    /// A forced mate for the side to move. A long one shows only to a longer search, which then stands as the best line.
    pub fn forced_mate(&mut self, moment: &Moment) -> Option<Explanation> {
        let score = self.study(moment).score;
        if score.mate_in().is_none() && Margin::of(score) == Margin::Winning {
            let deeper = self.study_deeply(moment);
            if deeper.score.mate_in().is_some() {
                self.remember(moment, deeper);
            }
        }
        self.best_move(moment).filter(Explanation::mates)
    }

    /// The reasons for a legal move, good or not.
    pub fn explain(&mut self, moment: &Moment, mv: Move) -> Explanation {
        let mut line = self.follow(moment, mv);
        // A search from before the move may know a mate that is quicker, or that the later search missed.
        let is_quicker = |known: &&Line| {
            let is_mate = known.score.mate_in().is_some_and(|moves| moves > 0);
            let is_shorter = line.score.mate_in().is_none() || known.moves.len() < line.moves.len();
            is_mate && is_shorter && known.moves.first() == Some(&mv)
        };
        if let Some(known) = self.recall(moment).filter(is_quicker) {
            line = known.clone();
        }
        self.explain_line(moment, mv, &line)
    }

    /// A line carried on for a few more moves. `None` if it has reached the end of the game.
    pub fn continuation(&mut self, moment: &Moment, shown: &[Move]) -> Option<Fact> {
        let reached = moment.along(shown);
        let more = self.study(&reached).moves;
        let line = [shown, followable(reached.position(), &more)].concat();
        (!more.is_empty()).then(|| Fact::of_line(Kind::Line, moment.position(), &line))
    }

    /// The reasons for `mv`, which is the first move of `line`.
    pub(super) fn explain_line(&mut self, moment: &Moment, mv: Move, line: &Line) -> Explanation {
        let position = *moment.position();
        let mut techniques = Step::new(&position, mv, &[]).facts(&TECHNIQUES);
        // A method that is going to lose is only its likeness.
        techniques.retain(|_| Margin::of(-line.score) < Margin::Winning);
        // The search cashes in a book win at the first chance, even for a rook, which is not what the method is for.
        let is_method = techniques.iter().any(|fact| fact.kind().is_technique()) && line.score.mate_in().is_none();
        let outcome =
            if is_method { None } else { self.outcome(moment, line).or_else(|| self.gain_in_hand(moment, line)) };
        let moves = outcome.as_ref().map_or(&line.moves, |outcome| &outcome.moves);
        let step = Step::new(&position, mv, moves.get(1..).unwrap_or_default());
        let proven = outcome.as_ref().map(|outcome| &outcome.fact);
        let mut points = direct_facts(moment, &step);
        if proven.is_some() || Margin::of(line.score) >= Margin::Clear {
            points.extend(motifs(&step, proven.map_or(Payoff::Unproven, |proven| payoff(proven, 0))));
        } else {
            points.extend(fork(&step, false));
        }
        points.extend(sacrifice(&step).filter(|_| proven.is_some() || line.score.centipawns() > UNSOUND));
        if proven.is_some() && points.iter().any(|fact| is_forcing(fact.kind())) {
            points.retain(|fact| is_forcing(fact.kind()) || fact.kind() == Kind::Attack);
        } else {
            points.extend(quiet_facts(&step));
            points.extend(techniques);
            points.extend(what_is_left(&step));
            points.extend(self.zugzwang(moment, &step, line.score));
            points.extend(self.prevents(moment, &step, line.score));
            points.extend(offer(&step, line.score).filter(|_| proven.is_none()));
            points.extend(self.new_threat(moment, &step));
            points.extend(self.threat_parried(moment, &step, line.score));
        }
        points.sort_by_key(|fact| std::cmp::Reverse(fact.kind().weight()));
        let (points, all_points) = (rank(points.clone()), points);
        Explanation {
            position,
            mv,
            score: line.score,
            sequel: proven.map(|proven| later_tactics(proven, moves, &points)).unwrap_or_default(),
            points,
            all_points,
            expected: Fact::of_line(Kind::Line, &position, followable(&position, moves)),
            outcome: outcome.map(|outcome| outcome.fact),
        }
    }
}

/// Whether a fact of this kind shows by itself how a move begins to win.
fn is_forcing(kind: Kind) -> bool {
    use Kind::*;
    kind.is_motif() || kind.is_capture() || matches!(kind, Check | Checkmate | Sacrifice | Promotion)
}

/// What an outcome's line has yet to bring after the mover's move at `ply`.
fn payoff(outcome: &Fact, ply: usize) -> Payoff {
    match outcome.kind() {
        _ if ply + 2 >= outcome.line().len() => Payoff::Unproven,
        Kind::Mate => Payoff::Mate,
        _ => Payoff::Material,
    }
}

/// The tactics of the mover's second move in an outcome's line, or else a later fork or the pattern of its mate.
fn later_tactics(outcome: &Fact, moves: &[Move], told: &[Fact]) -> Vec<Fact> {
    let positions = positions_along(outcome.position(), moves);
    let is_news = |fact: &Fact| {
        let repeats = |told: &Fact| told.kind().public_name() == fact.kind().public_name();
        fact.kind() != Kind::Checkmate && !told.iter().any(repeats)
    };
    let tactics = |ply: usize| {
        let step = Step::new(&positions[ply], moves[ply], &moves[ply + 1..outcome.line().len()]);
        let facts = step.facts(&EVENTS).into_iter().chain(motifs(&step, payoff(outcome, ply)));
        let is_point = |kind: Kind| ply == 2 || kind.is_checkmate() || kind == Kind::Fork && outcome.haul().is_some();
        rank(facts.filter(|fact| is_news(fact) && is_point(fact.kind())).collect())
    };
    (2..outcome.line().len()).step_by(2).map(tactics).find(|facts| !facts.is_empty()).unwrap_or_default()
}

fn sacrifice(step: &Step) -> Option<Fact> {
    let is_taken = step.rest.first().is_some_and(|reply| reply.to() == step.to());
    step.fact_if(is_taken && profit(&step.before, step.mv) <= -2, Kind::Sacrifice)
}

/// A pawn put where it can be won, by a move that doesn't lose for it.
fn offer(step: &Step, score: Score) -> Option<Fact> {
    let is_gambit = step.role == Role::Pawn && step.victim().is_none() && is_hanging(&step.after, step.to());
    let is_only_loss = hanging_pieces(&step.after, step.side).len() == 1;
    (is_gambit && is_only_loss && score.centipawns() > UNSOUND && !is_endgame(&step.after))
        .then(|| step.fact(Kind::Offer).on([step.to()]))
}

/// The start of a line, run on so as not to stop in the middle of an exchange.
fn followable<'a>(start: &Position, line: &'a [Move]) -> &'a [Move] {
    let positions = positions_along(start, line);
    let takes = |ply: usize| positions[ply].victim(line[ply]).is_some();
    let is_calm = |&ply: &usize| !(takes(ply) && takes(ply - 1) || positions[ply].is_check());
    let end = (EXPECTED_PLIES..line.len()).find(is_calm).unwrap_or(line.len());
    // Material given away late in a line is the search running out of depth, not play to expect.
    let is_dubious = |&ply: &usize| profit(&positions[ply], line[ply]) < 0;
    &line[..(2..end).find(is_dubious).unwrap_or(end)]
}

fn rank(mut facts: Vec<Fact>) -> Vec<Fact> {
    facts.sort_by_key(|fact| std::cmp::Reverse(fact.kind().weight()));
    let all = facts.clone();
    facts.retain(|fact| !all.iter().any(|other| says_better(other, fact)));
    let mut kept: Vec<Fact> = Vec::new();
    for fact in facts {
        let is_worth_adding = kept.first().is_none_or(|point| is_worth_adding(point.kind(), fact.kind()));
        if is_worth_adding && !kept.iter().any(|heavier| covers(heavier, &fact)) {
            kept.push(fact);
        }
    }
    kept.truncate(3);
    kept
}

/// A break or an offer to trade attacks something too, but the attack is not its point.
fn says_better(fact: &Fact, plainer: &Fact) -> bool {
    let Some(&target) = fact.squares().first() else { return false };
    let takes_target = |mv: &Move| mv.to() == target && Some(&mv.from()) == fact.squares().get(1);
    match (fact.kind(), plainer.kind()) {
        (Kind::PawnBreak | Kind::Undermines | Kind::OffersTrade, Kind::Attack) => plainer.squares() == [target],
        (Kind::OffersTrade, Kind::Threat) => plainer.line().first().is_some_and(takes_target),
        _ => false,
    }
}

/// Whether a lighter fact deserves a word beside the point of a move.
fn is_worth_adding(point: Kind, lighter: Kind) -> bool {
    let floor = match point {
        _ if point.is_checkmate() => return lighter.is_motif() || lighter == Kind::TakesHanging,
        // Of several ways to take back or to answer a check, something has to tell this one apart.
        Kind::Recapture | Kind::PawnTrade | Kind::BlocksCheck | Kind::EscapesCheck => Kind::Reinforce.weight(),
        _ if point.is_technique() => return false,
        _ if point.weight() >= DECISIVE => Kind::Shield.weight(),
        _ => TRIVIAL.max(point.weight() / 3 * 2),
    };
    is_forcing(lighter) || lighter.weight() >= floor
}

/// Whether saying `heavier` leaves nothing to be learnt from `lighter`.
fn covers(heavier: &Fact, lighter: &Fact) -> bool {
    use Kind::*;
    let share_a_square = lighter.squares().iter().any(|square| heavier.squares().contains(square));
    match (heavier.kind(), lighter.kind()) {
        (kind, Attack | Pressure | QuietPin | Reinforce | PawnChain | Protects | PawnBreak | KingHunts)
            if share_a_square && !kind.is_capture() =>
        {
            true
        }
        (Pin | PinnedTarget | PinnedGuard, Pin | PinnedTarget | PinnedGuard) => true,
        (Fork | Skewer, Check) => heavier.squares().contains(&heavier.board().king(!heavier.side())),
        (RemovesDefender, kind) => kind.is_capture(),

        (StopsMate, Shield) => true,
        (StopsMate | StopsThreat | Defend | Shield | Escape | Prevents, Prevents) => true,
        (Prevents, KeepsOut) => heavier.line().first().map(|mv| mv.to()) == lighter.squares().first().copied(),
        (Prepares | PreparesBreak | PreparesDoubling | PreparesCastling, Prepares | PreparesPush | PreparesBreak) => {
            true
        }
        (HeadsForOutpost | Manoeuvre, Manoeuvre | HeadsForHole)
        | (OccupiesHole, Centralisation)
        | (LongDiagonal, Diagonal) => true,
        (Development | LongDiagonal, WorstPiece | Diagonal | OpensLine) | (WorstPiece, Activity) => true,
        (Undermines | Majority | MinorityAttack, Space)
        | (EntersSquare | DistantOpposition, ActiveKing | KingHunts) => true,
        (Threat, Attack) | (OnlyMove, BlocksCheck | EscapesCheck) => true,
        (Escape | Defend | Shield | StopsMate | Recapture | Capture | Trade | PawnTrade | TradeAhead, StopsThreat) => {
            true
        }
        (Centre | Centralisation | LongDiagonal, CentreControl) | (Outpost, Centralisation) => true,
        (Centre | PawnBreak | PassedPawn | CreatesPasser | PawnStorm | Offer, Space) => true,
        (LongDiagonal, Development) | (OpenFile | Battery, HalfOpenFile | CentralFile) => true,
        (Opposition | ActiveKing | EscortsPasser, ActiveKing | KingHunts) => true,
        (MateThreat, KingAttack) | (PreparesPush | KeepsOut, CentreControl) => true,
        _ => false,
    }
}
