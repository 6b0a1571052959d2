//! A plan that follows from the structure and agrees with the search, and the differences between the sides.

use super::breaks::{self, Break};
use super::formations::formation;
use super::pawns::{PawnSort, Sector, weakest};
use super::{Element, Note, bishops, files, kings, placement};
use crate::chess::{Bitboard, Color, Move, Position, Role};
use crate::insight::board::{profit, with_turn};
use crate::insight::structure::{CENTRE, distance_from_centre, file_of, is_endgame, officers, pawns};
use crate::insight::{Analyst, Fact, Kind, Moment, Verdict, plan};

const MOST_STEPS: usize = 3;
/// How many of the side's own moves in the main line show what the search is after.
const TELLING_MOVES: usize = 4;

/// Whether a move carries out a step of a plan.
fn serves(step: &Fact, mv: Move) -> bool {
    use Element::*;
    let (position, squares) = (step.position(), step.square_set());
    let moves = |role| position.pieces(step.side(), role).contains(mv.from());
    match step.kind() {
        Kind::AimCastle => mv.is_castle(),
        Kind::AimCentre => moves(Role::Pawn) && CENTRE.contains(mv.to()),
        Kind::AimKing => moves(Role::King),
        Kind::AimFile => moves(Role::Rook) && squares.into_iter().any(|it| file_of(it).contains(mv.to())),
        Kind::AimOutpost => moves(Role::Knight) && squares.contains(mv.to()),
        Kind::AimDevelop | Kind::AimPush | Kind::Element(StepStorm | StepMajority) => squares.contains(mv.from()),
        Kind::Element(StepReroute) => step.squares().starts_with(&[mv.from(), mv.to()]),
        Kind::Element(StepBreak | StepPrepareBreak) => moves(Role::Pawn) && step.squares().first() == Some(&mv.to()),
        _ => false,
    }
}

fn is_break(step: &Fact) -> bool {
    step.is(Element::StepBreak) || step.is(Element::StepPrepareBreak)
}

fn break_step(position: &Position, side: Color, main_line: &[Move], expected: &[Move]) -> Option<Fact> {
    let all = Break::all(position, side);
    let is = |it: &Break, mv: &Move| (mv.from(), mv.to()) == (it.from, it.to);
    let is_thematic = |it: &&Break| {
        let is_free = with_turn(position, side).is_none_or(|at| it.as_move(&at).is_none_or(|mv| profit(&at, mv) >= -1));
        it.hits_fixed_pawn(position, side) && distance_from_centre(it.target) <= 1 && is_free
    };
    let chosen = all.iter().find(|it| expected.iter().any(|mv| is(it, mv))).or_else(|| all.iter().find(is_thematic))?;
    let is_next = main_line.first().is_some_and(|mv| is(chosen, mv));
    let element = if is_next { Element::StepBreak } else { Element::StepPrepareBreak };
    Some(element.at(position, side, [chosen.to, chosen.target]))
}

/// A majority with no doubled pawn, which can therefore make a passed pawn, and hasn't yet.
fn majority_step(position: &Position, side: Color) -> Option<Fact> {
    let spoilt = PawnSort::Doubled.find(position, side) | PawnSort::Passed.find(position, side);
    let mut wings = Sector::WINGS.into_iter().map(|wing| wing.majority(position));
    let wing =
        wings.find(|it| !it.is(Element::NoMajority) && it.side() == side && (it.square_set() & spoilt).is_empty())?;
    let own = wing.square_set() & pawns(position, side);
    let shelters_king = own.into_iter().any(|pawn| pawn.file().abs_diff(position.king(side).file()) <= 1);
    (own.several() && (is_endgame(position) || !shelters_king)).then(|| Element::StepMajority.at(position, side, own))
}

fn reroute_step(position: &Position, side: Color, main_line: &[Move], busy: Bitboard) -> Option<Fact> {
    let idle = officers(position, side) & !busy & !position.by_role(Role::Queen);
    let mut idle: Vec<_> = idle.into_iter().collect();
    idle.sort_by_key(|&piece| placement::activity(position, piece));
    let mut notes = idle.into_iter().filter_map(|piece| placement::best_square(position, piece, main_line));
    let note = notes.find(|it| it.is(Element::BestSquare))?;
    Some(note.fact.recast(Kind::Element(Element::StepReroute)))
}

impl Analyst {
    /// The steps for the side to move, those that the main line carries out first.
    pub fn plan_for(&mut self, moment: &Moment) -> Note {
        let (position, side) = (moment.position(), moment.position().turn());
        let main_line = self.study(moment).moves;
        let expected: Vec<Move> = main_line.iter().copied().step_by(2).take(TELLING_MOVES).collect();
        let (mut steps, lesser): (Vec<Fact>, Vec<Fact>) = plan(moment, side)
            .into_iter()
            .filter(|aim| !matches!(aim.kind(), Kind::AimImprove | Kind::AimTarget))
            .partition(|aim| aim.kind().weight() > Kind::AimFile.weight());
        if !steps.iter().any(|aim| aim.kind() == Kind::AimMate) {
            let mut busy = steps.iter().fold(Bitboard::EMPTY, |all, aim| all | aim.square_set());
            for aim in &lesser {
                busy |= position.by_role(if aim.kind() == Kind::AimFile { Role::Rook } else { Role::Knight });
            }
            // No piece moves twice while another has yet to move once.
            let is_developed = !steps.iter().any(|aim| aim.kind() == Kind::AimDevelop);
            let carlsbad = formation(position).filter(|it| it.is(Element::Carlsbad) && it.side() == side);
            let targets = !PawnSort::Passed.find(position, !side);
            let more = [
                kings::storm(position, side),
                carlsbad.map(|it| it.recast(Kind::Element(Element::StepMinorityAttack))),
                break_step(position, side, &main_line, &expected),
                majority_step(position, side),
                Element::StepTarget.at(position, side, weakest(position, !side, targets)).if_any(),
            ];
            let reroute = reroute_step(position, side, &main_line, busy)
                .filter(|it| is_developed && self.can_set_off(moment, it));
            steps.extend(more.into_iter().flatten().chain(lesser).chain(reroute));
        }
        if main_line.first().is_some_and(|mv| mv.from() == position.king(side) && !mv.is_castle()) {
            steps.retain(|step| step.kind() != Kind::AimCastle);
        }
        steps.sort_by_key(|step| expected.iter().position(|&mv| serves(step, mv)).unwrap_or(TELLING_MOVES));
        if steps.len() < MOST_STEPS - 1 && !is_endgame(position) && !steps.iter().any(is_break) {
            let at_hand = Break::all(position, side).into_iter().find(|it| distance_from_centre(it.target) <= 2);
            let distant = || breaks::distant(position, side, files(2..=5)).map(|it| it.squares().to_vec());
            let squares = at_hand.map(|it| vec![it.to, it.target]).or_else(distant);
            steps.extend(squares.map(|squares| Element::StepPrepareBreak.at(position, side, squares)));
        }
        steps.truncate(MOST_STEPS);
        if steps.is_empty() {
            return kings::king_post(position, side).into();
        }
        Element::Plan.of(position, side).because(steps)
    }

    /// Whether the first move of a route is no mistake: an idle-looking piece may be holding something.
    fn can_set_off(&mut self, moment: &Moment, route: &Fact) -> bool {
        let &[from, to, ..] = route.squares() else { return false };
        let moves = moment.position().moves_between(from.bitboard(), to.bitboard());
        moves.first().is_some_and(|&mv| self.grade(moment, mv).verdict < Verdict::Mistake)
    }

    /// The recapture or the answer to a check that the side to move has to make before the other can plan.
    pub fn forced_reply(&mut self, moment: &Moment) -> Option<Fact> {
        let is_forced = |mv: &Move| moment.position().is_check() || moment.just_captured_on() == Some(mv.to());
        self.recommend(moment).filter(is_forced).map(|mv| Element::Supposing.by(moment.position(), mv))
    }

    /// The threat that the side to move has to meet before any plan.
    pub fn threat_to_meet(&mut self, moment: &Moment) -> Option<Fact> {
        self.threat(moment).map(|threat| Element::ThreatFirst.along(threat.position(), threat.line()))
    }

    /// What each side has that the other hasn't, `first`'s first.
    pub fn imbalances(&mut self, moment: &Moment, first: Color) -> Vec<Note> {
        let (position, assessment) = (moment.position(), self.assess(moment));
        let assets = [first, !first].into_iter().filter_map(|side| {
            let assets = if side == assessment.leader { &assessment.assets } else { &assessment.compensation };
            (!assets.is_empty()).then(|| Element::Assets.of(position, side).because(assets.iter().take(3).cloned()))
        });
        let more = |side, role| position.pieces(side, role).count() > position.pieces(!side, role).count();
        let bishop_side = Color::ALL.into_iter().find(|&side| more(side, Role::Bishop) && more(!side, Role::Knight));
        let majorities = Sector::WINGS.map(|wing| wing.majority(position));
        let are_rival =
            majorities.iter().all(|it| !it.is(Element::NoMajority)) && majorities[0].side() != majorities[1].side();
        let has_opposite_kings = kings::are_on_opposite_wings(position) && !is_endgame(position);
        let contrasts = [
            bishop_side.map(|side| Element::BishopAgainstKnight.of(position, side)),
            bishops::colours(position, first).filter(|it| it.is(Element::OppositeBishops)),
            has_opposite_kings.then(|| Element::OppositeKings.of(position, first)),
        ];
        let contrasts = contrasts.into_iter().flatten().chain(majorities.into_iter().filter(|_| are_rival));
        let notes: Vec<Note> = assets.chain(contrasts.take(3).map(Note::from)).collect();
        if notes.is_empty() { vec![Element::NoImbalance.of(position, first).into()] } else { notes }
    }
}
