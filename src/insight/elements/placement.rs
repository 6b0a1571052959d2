//! How well a piece stands, and where it would stand better.

use super::routes::Traveller;
use super::squares::pawns_able_to_guard;
use super::{Element, Note, bishops, owner, ranks};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};
use crate::insight::Fact;
use crate::insight::board::{attackers, is_hanging};
use crate::insight::structure::{
    distance_from_centre, file_of, is_endgame, is_outpost, mobility, officers, pawn_cover, pawns,
};

/// On the scale of [`Traveller::activity`], where 100 is all the room that a piece of its kind can hope for.
const WELL_PLACED: i32 = 55;
const WORTH_A_MOVE: i32 = 14;
const ON_THE_MAIN_LINE: i32 = 45;

impl Traveller<'_> {
    /// The squares that it would reach from `at` and that no enemy pawn guards.
    fn room(&self, at: Square) -> Bitboard {
        self.reach(at) & !self.friends() & !pawn_cover(self.position, !self.piece.color)
    }

    fn has_outpost(&self, at: Square) -> bool {
        matches!(self.piece.role, Role::Knight | Role::Bishop) && is_outpost(self.position, self.piece.color, at)
    }

    /// What a rook on `at` would have of a file or a rank.
    fn rook_line(&self, at: Square) -> Option<Element> {
        let (position, side) = (self.position, self.piece.color);
        let is_free = |side| (pawns(position, side) & file_of(at)).is_empty();
        let has_prey = (pawns(position, !side) & ranks(side, 6..=6)).any() || position.king(!side).rank_for(side) == 7;
        let lines = [
            (at.rank_for(side) == 6 && has_prey, Element::OnSeventh),
            (is_free(side) && is_free(!side), Element::OnOpenFile),
            (is_free(side), Element::OnHalfOpenFile),
        ];
        lines.into_iter().find(|it| it.0 && self.piece.role == Role::Rook).map(|it| it.1)
    }

    fn activity(&self, at: Square) -> i32 {
        let (position, side, role) = (self.position, self.piece.color, self.piece.role);
        let (room, is_early) = (self.room(at), !is_endgame(position));
        let hoped_for = match role {
            Role::Knight => 8,
            Role::Bishop => 10,
            Role::Rook => 14,
            _ => 22,
        };
        let forward = (room & ranks(side, 4..=7)).count() as i32;
        let scope = (100 * room.count() as i32 + 40 * forward) / hoped_for;
        let line = match self.rook_line(at) {
            Some(Element::OnSeventh) => 45,
            Some(Element::OnOpenFile) => 35,
            Some(_) => 22,
            None => 0,
        };
        let is_minor = matches!(role, Role::Knight | Role::Bishop);
        let terms = [
            (self.has_outpost(at), if role == Role::Knight { 45 } else { 20 }),
            (is_minor && at.rank_for(side) > 0, 15),
            (is_minor && (self.reach(at) & officers(position, !side)).any(), 15),
            (role == Role::Knight, -4 * i32::from(distance_from_centre(at))),
            (role == Role::Bishop && bishops::is_bad(position, side, at), -15),
            (is_minor && at.rank_for(side) >= 3 && pawns_able_to_guard(position, !side, at).any(), -15),
            // Heavy pieces belong behind the others until the board has cleared.
            (!is_minor && is_early && (at.rank_for(side) <= 1 || role == Role::Queen && at.rank_for(side) == 2), 22),
            (role == Role::Rook && (3..=4).contains(&at.file()), 16),
        ];
        scope + line + terms.into_iter().filter(|it| it.0).map(|it| it.1).sum::<i32>()
    }

    fn merits(&self) -> Vec<Fact> {
        let (position, side, at) = (self.position, self.piece.color, self.from);
        let list = |element: Element, others: Bitboard| others.any().then(|| element.about(position, at, others));
        let targets = (self.reach(at) & position.by_color(!side)).without(position.king(!side));
        let wards = (self.reach(at) & self.friends()).without(position.king(side));
        let room = self.room(at);
        let found = [
            self.has_outpost(at).then(|| Element::OnOutpost.about(position, at, [])),
            self.rook_line(at).map(|line| line.about(position, at, [])),
            list(Element::Eyes, targets),
            list(Element::Guards, wards.filter(|ward| attackers(position, ward, !side).any())),
            list(Element::Mobile, room).filter(|_| room.count() >= 4),
        ];
        found.into_iter().flatten().take(3).collect()
    }

    fn faults(&self) -> Vec<Fact> {
        let (position, side, at) = (self.position, self.piece.color, self.from);
        let fault = |holds: bool, element: Element| holds.then(|| element.about(position, at, []));
        let is_hemmed = self.piece.role == Role::Bishop && bishops::is_bad(position, side, at);
        let room = self.room(at);
        let found = [
            fault(is_at_home(position, at) && !is_endgame(position), Element::AtHome),
            fault(self.piece.role == Role::Knight && at.file() % 7 == 0, Element::OnRim),
            is_hemmed.then(|| Element::HemmedIn.about(position, at, bishops::obstacles(position, side, at))),
            (room.count() < 6).then(|| Element::Cramped.about(position, at, room)),
        ];
        found.into_iter().flatten().collect()
    }
}

fn is_at_home(position: &Position, square: Square) -> bool {
    let files: &[u8] = match position.role_at(square) {
        Some(Role::Knight) => &[1, 6],
        Some(Role::Bishop) => &[2, 5],
        Some(Role::Rook) => &[0, 7],
        Some(Role::Queen) => &[3],
        _ => return false,
    };
    square.rank_for(owner(position, square)) == 0 && (position.is_chess960() || files.contains(&square.file()))
}

/// Those of a side's pieces among `men` that stand on their starting squares.
pub fn undeveloped(position: &Position, side: Color, men: Bitboard) -> Fact {
    Element::Undeveloped.at(position, side, (men & position.by_color(side)).filter(|it| is_at_home(position, it)))
}

pub(super) fn activity(position: &Position, square: Square) -> i32 {
    Traveller::on(position, square).map_or(0, |piece| piece.activity(square))
}

pub fn best_piece(position: &Position, among: Bitboard) -> Option<Note> {
    // A queen that waits at home is rightly placed, but nobody's best piece.
    let is_waiting = |it: Square| position.role_at(it) == Some(Role::Queen) && it.rank_for(owner(position, it)) <= 1;
    let square =
        among.into_iter().max_by_key(|&it| (!is_hanging(position, it), !is_waiting(it), activity(position, it)))?;
    Some(Element::BestPiece.about(position, square, []).because(Traveller::on(position, square)?.merits()))
}

pub fn worst_piece(position: &Position, among: Bitboard) -> Option<Note> {
    // A queen is never short of work unless she is shut in.
    let is_free_queen = |it: Square| position.role_at(it) == Some(Role::Queen) && mobility(position, it) > 1;
    let square = among.into_iter().min_by_key(|&it| (is_free_queen(it), activity(position, it)))?;
    Some(Element::WorstPiece.about(position, square, []).because(Traveller::on(position, square)?.faults()))
}

/// Which of two pieces does more from where it stands.
pub fn compare(position: &Position, first: Square, second: Square) -> Fact {
    let lead = activity(position, first) - activity(position, second);
    let verdict = if lead.abs() < WORTH_A_MOVE { Element::EvenPieces } else { Element::BetterPiece };
    if lead >= 0 { verdict.about(position, first, [second]) } else { verdict.about(position, second, [first]) }
}

/// Whether a piece stands well, and what it does there.
pub fn role(position: &Position, square: Square) -> Option<Note> {
    let piece = Traveller::on(position, square)?;
    let note = |verdict: Element, reasons: Vec<Fact>| verdict.about(position, square, []).because(reasons);
    Some(if is_hanging(position, square) {
        note(Element::BadlyPlaced, vec![Element::CanBeWon.about(position, square, [])])
    } else if piece.activity(square) >= WELL_PLACED {
        note(Element::WellPlaced, piece.merits())
    } else {
        note(Element::BadlyPlaced, piece.faults())
    })
}

/// What a piece attacks and guards, however it stands.
pub fn duties(position: &Position, square: Square) -> Option<Note> {
    let mut jobs = Traveller::on(position, square)?.merits();
    jobs.retain(|it| it.is(Element::Guards) || it.is(Element::Eyes));
    (!jobs.is_empty()).then(|| Element::HasDuties.about(position, square, []).because(jobs))
}

/// Those of some pieces that have left their starting squares.
pub fn developed(position: &Position, pieces: Bitboard) -> Option<Fact> {
    Element::Developed
        .at(position, owner(position, pieces.first()?), pieces.filter(|it| !is_at_home(position, it)))
        .if_any()
}

/// The square within a few safe moves on which a piece does most. Those it visits in `main_line` are favoured.
pub fn best_square(position: &Position, square: Square, main_line: &[Move]) -> Option<Note> {
    let piece = Traveller::on(position, square)?;
    let (mut visited, mut at) = (Bitboard::EMPTY, square);
    for mv in main_line.iter().take(7).step_by(2) {
        if mv.from() == at {
            at = mv.to();
            visited |= at.bitboard();
        }
    }
    let gain = |way: &Vec<Square>| {
        let Some(&goal) = way.last() else { return 0 };
        let bonus = if visited.contains(goal) { ON_THE_MAIN_LINE } else { 0 };
        piece.activity(goal) - piece.activity(square) + bonus - WORTH_A_MOVE * way.len() as i32
    };
    let longest = match piece.piece.role {
        Role::Knight => 3,
        Role::Queen => 1,
        _ => 2,
    };
    let ways = piece.ways(Bitboard::EMPTY, true).into_iter().filter(|way| way.len() <= longest);
    // A queen has room almost anywhere, so only the search can tell where she is wanted.
    let ways = ways.filter(|way| piece.piece.role != Role::Queen || way.iter().all(|&it| visited.contains(it)));
    let Some(way) = ways.max_by_key(gain).filter(|way| gain(way) > 0) else {
        return Some(Element::StaysPut.about(position, square, []).because(piece.merits().into_iter().take(2)));
    };
    let goal = *way.last()?;
    let point = match piece.rook_line(goal) {
        _ if piece.has_outpost(goal) => Some(Element::GainsOutpost),
        Some(Element::OnOpenFile | Element::OnHalfOpenFile) => Some(Element::GainsFile),
        _ => (piece.room(goal).count() > piece.room(square).count()).then_some(Element::GainsScope),
    };
    let point = point.map(|point| point.at(position, piece.piece.color, [goal]));
    Some(Element::BestSquare.about(position, square, way).because(point))
}
