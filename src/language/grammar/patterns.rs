//! Fills a draft's gaps from the position, and turns it into move patterns.

use std::cmp::Ordering;

use super::{
    Draft, Perspective, Phrase,
    draft::{Goal, Path, Taking},
    phrase::Pick,
};
use crate::{
    chess::{
        Bitboard, Move, MovePattern, Role, Square, Wing,
        pattern::{Castling, Promotion, Step},
    },
    language::{MoveDescription, meaning::Meaning, written},
};

const RECAPTURE_TURNS: usize = 3;

impl Draft {
    /// The readings, likeliest first.
    pub fn described(&self, view: &Perspective) -> MoveDescription {
        if let Some(text) = &self.written {
            return MoveDescription(
                written::readings(text, view.mover).into_iter().map(|it| self.qualified(it, view)).collect(),
            );
        }
        if self.castles || self.is_kings_leap() {
            return self.castling(view).into();
        }
        let pattern = self.pattern(view);
        let readings = self.variants(pattern, view).into_iter().map(|it| self.narrowed(it, view));
        MoveDescription(readings.collect())
    }

    /// As a correction of, or a follow-up to, an `earlier` move: what is not said again stays as it was.
    pub fn described_after(&self, earlier: &MovePattern, view: &Perspective) -> MoveDescription {
        let role = self.mover.and_then(|it| it.role);
        if earlier.castling.is_some() && self.wing.is_some() && role.is_none() {
            return self.castling(view).into();
        }
        if let (Promotion::To(_), Some(role), false) = (earlier.promotion, role, self.says_how()) {
            return MovePattern { promotion: Promotion::To(role), ..earlier.clone() }.into();
        }
        let pattern = self.pattern(view);
        if self.written.is_some() || self.castles || earlier.castling.is_some() {
            self.described(view)
        } else if self.names_mover() && !self.names_square() && self.victim.is_none() && self.path == Path::default() {
            MovePattern { role, from: pattern.from, ..earlier.clone() }.into()
        } else if !self.names_mover() && self.from.is_none() && self.taking.is_none() {
            let same_man =
                earlier.movers(view.position) & earlier.role.map_or(earlier.from, |it| view.position.by_role(it));
            let pawns = if self.is_bare_square() { view.position.by_role(Role::Pawn) } else { Bitboard::EMPTY };
            MovePattern { role: None, from: same_man | pawns & pattern.from, ..pattern }.into()
        } else {
            self.described(view)
        }
    }

    /// Notation, with what the words add: "Nd2 from b1", "e8, a queen".
    fn qualified(&self, pattern: MovePattern, view: &Perspective) -> MovePattern {
        // "Rf8 to d8" names the man and not the move.
        if let Some(to) =
            self.to.filter(|to| to.single().is_some() && (pattern.movers(view.position) & pattern.to).any())
        {
            return MovePattern { from: pattern.to, to, ..pattern };
        }
        // "Knight to f3+" is the knight's move, though "f3+" alone is a pawn's.
        let named = self.mover.and_then(|it| it.role).filter(|&role| Some(role) != pattern.role);
        if named.is_some()
            && pattern.castling.is_none()
            && pattern.promotion == Promotion::Unsaid
            && matches!(pattern.role, None | Some(Role::Pawn))
        {
            let from = if pattern.from.single().is_some() { pattern.from } else { Bitboard::ALL };
            return MovePattern { role: named, from, ..pattern };
        }
        let from = self.mover.filter(|it| it.role.is_none() || it.role == pattern.role).map(|it| self.origin(it, view));
        let promotion = if pattern.promotion == Promotion::Unsaid { self.promotion } else { pattern.promotion };
        let from = pattern.from & from.or(self.from).unwrap_or(Bitboard::ALL);
        let qualified = MovePattern { from, promotion, ..pattern.clone() };
        if qualified.candidates(view.position).is_empty() { pattern } else { qualified }
    }

    /// "King two squares to the right."
    fn is_kings_leap(&self) -> bool {
        let is_king = self.mover.is_some_and(|it| it.role == Some(Role::King));
        is_king && self.path.counts == [Some(2), None] && self.path.forward.is_none() && self.path.diagonal.is_none()
    }

    fn castling(&self, view: &Perspective) -> MovePattern {
        let king = view.position.king(view.mover);
        let rook = self.mover.filter(|it| it.role == Some(Role::Rook));
        let by_rook = rook.and_then(|it| match it.pick {
            Some(Pick::Towards(wing) | Pick::Outermost(wing)) => Some(wing),
            Some(pick) => pick
                .among(view.position.pieces(view.mover, Role::Rook), view.mover)
                .single()
                .map(|rook| Wing::of(king, rook)),
            None => (it.on & view.position.pieces(view.mover, Role::Rook)).single().map(|rook| Wing::of(king, rook)),
        });
        let by_square = self.destination().and_then(Bitboard::single).map(|to| Wing::of(king, to));
        let castling = self.wing.or(by_square).or(by_rook).map_or(Castling::Either, Castling::On);
        MovePattern { castling: Some(castling), ..MovePattern::default() }
    }

    fn destination(&self) -> Option<Bitboard> {
        self.loose.last().map(|square| square.bitboard()).or(self.to)
    }

    fn pattern(&self, view: &Perspective) -> MovePattern {
        let mover = self.mover.unwrap_or(Phrase::ANY);
        let role = mover.role.or(self.implied_role());
        let to = self.destination().unwrap_or(Bitboard::ALL);
        let own_file = self.is_bare_square() && role == Some(Role::Pawn) && self.file.is_none();
        let file = self.file.or(to.single().filter(|_| own_file).map(Square::file));
        let from =
            self.origin(mover, view) & self.from.unwrap_or(Bitboard::ALL) & file.map_or(Bitboard::ALL, Bitboard::file);
        let mut pattern = MovePattern { role, from, to, promotion: self.promotion, ..MovePattern::default() };
        if self.taking.is_some() {
            self.add_victim(&mut pattern, view);
        }
        // Once the square is known, directions and effects are only remarks.
        if to.single().is_none() {
            pattern.step = self.step(role);
            pattern.effects.clone_from(&self.effects);
        }
        if self.goal == Some(Goal::Fianchetto) {
            let rank = Bitboard::rank(view.mover.rank(1));
            pattern.to &= rank & (Bitboard::file(1) | Bitboard::file(6));
        }
        pattern
    }

    fn implied_role(&self) -> Option<Role> {
        let is_pawn = self.promotion != Promotion::Unsaid
            || self.taking == Some(Taking::EnPassant)
            || self.mover.is_none() && (self.verb == Some(Meaning::Push) || self.file.is_some());
        if self.goal == Some(Goal::Fianchetto) {
            Some(Role::Bishop)
        } else {
            let is_pawns_square = self.is_bare_square()
                && self.mover.is_none()
                && !self.has_stranger
                && self.verb != Some(Meaning::Retreat);
            (is_pawn || is_pawns_square && self.path.forward != Some(Ordering::Less)).then_some(Role::Pawn)
        }
    }

    fn origin(&self, mover: Phrase, view: &Perspective) -> Bitboard {
        let own = view.position.by_color(view.mover);
        let men = own & mover.on & mover.role.map_or(Bitboard::ALL, |role| view.position.by_role(role));
        match mover.pick {
            _ if mover.is_pronoun => view.focus.filter(|&it| own.contains(it)).map_or(Bitboard::ALL, Square::bitboard),
            Some(pick) if !self.picks_among_candidates() && men.any() => pick.among(men, view.mover),
            _ => mover.on,
        }
    }

    /// "Take with the left pawn" compares the pawns that can take, not all eight.
    pub(super) fn picks_among_candidates(&self) -> bool {
        self.mover.is_some_and(|it| {
            let is_of_many = it.role.is_none_or(|role| role == Role::Pawn);
            let is_narrow = self.taking.is_some() || self.names_square() || !self.effects.is_empty();
            it.pick.is_some() && is_of_many && is_narrow
        })
    }

    fn add_victim(&self, pattern: &mut MovePattern, view: &Perspective) {
        let enemies = view.position.by_color(!view.mover);
        let last = view.game.plies().next_back().filter(|(before, _)| before.turn() != view.mover && !view.is_past);
        let just_moved = last.map(|(_, mv)| mv.destination());
        pattern.capture = true;
        pattern.en_passant = self.taking == Some(Taking::EnPassant);
        match self.victim {
            Some(victim) if victim.is_pronoun => {
                let proposed = view.proposed.filter(|&mv| view.position.victim(mv).is_some());
                let meant =
                    proposed.map(Move::victim_square).or(view.focus.filter(|&it| enemies.contains(it))).or(just_moved);
                pattern.victim_on =
                    meant.filter(|_| pattern.to == Bitboard::ALL).map_or(Bitboard::ALL, Square::bitboard);
            }
            Some(victim) => {
                let men = victim.men(Some(!view.mover), view);
                (pattern.victim, pattern.victim_on) = (men.role, men.on);
            }
            None if self.taking == Some(Taking::Trade) => {
                pattern.victim = pattern.role.filter(|_| pattern.to == Bitboard::ALL)
            }
            None => {}
        }
        if self.taking == Some(Taking::Recapture) && !view.is_past && pattern.to == Bitboard::ALL {
            // The capture to be answered may lie a move or two back.
            let mut theirs = view.game.plies().rev().step_by(2).take(RECAPTURE_TURNS).filter(|_| last.is_some());
            let took = theirs.find(|(before, mv)| before.victim(*mv).is_some()).map(|(_, mv)| mv.to().bitboard());
            pattern.victim_on &= took.unwrap_or(if last.is_some() { Bitboard::EMPTY } else { Bitboard::ALL });
        }
    }

    pub(super) fn step(&self, role: Option<Role>) -> Step {
        let Path { forward, right, diagonal, sideways, counts, .. } = self.path;
        let distance = counts.into_iter().max().flatten();
        let implied = match self.verb {
            Some(Meaning::Retreat) => Some(Ordering::Less),
            Some(Meaning::Advance | Meaning::Develop) if self.taking.is_none() => Some(Ordering::Greater),
            _ => None,
        };
        let mut step = Step { forward: forward.or(implied), right, diagonal, distance };
        let goes_straight =
            !matches!(role, Some(Role::Knight | Role::Bishop)) && diagonal != Some(true) && self.taking.is_none();
        let is_measured = distance.is_some() || diagonal == Some(false) || role == Some(Role::King);
        if sideways || goes_straight && is_measured && right.is_some() {
            step.forward = step.forward.or(Some(Ordering::Equal));
        } else if goes_straight && is_measured && forward.is_some() {
            step.right = Some(Ordering::Equal);
        }
        step
    }

    /// The pattern and its looser or stricter forms, in the order in which to try them.
    fn variants(&self, pattern: MovePattern, view: &Perspective) -> Vec<MovePattern> {
        let mut variants = Vec::new();
        let is_quiet = self.taking.is_none() && !self.names_square();
        if self.verb == Some(Meaning::Advance) && pattern.role.is_none() {
            variants.push(MovePattern { role: Some(Role::Pawn), ..pattern.clone() });
        }
        if is_quiet
            && pattern.role == Some(Role::Pawn)
            && self.path.diagonal.is_none()
            && self.path.right.is_none()
            && self.effects.is_empty()
            && self.promotion == Promotion::Unsaid
        {
            return vec![MovePattern { step: Step { right: Some(Ordering::Equal), ..pattern.step }, ..pattern }];
        }
        // "Retreat the knight to d7" and "take towards the kingside" choose between moves that fit the rest.
        let right = self.wing.filter(|_| self.taking.is_some()).map(|wing| {
            if wing == view.mover.pick(Wing::Kingside, Wing::Queenside) { Ordering::Greater } else { Ordering::Less }
        });
        let backwards = self.names_square()
            && (self.verb == Some(Meaning::Retreat) || self.path.forward == Some(Ordering::Less) && !self.path.is_down);
        if backwards || right.is_some() {
            let forward = if backwards { Some(Ordering::Less) } else { pattern.step.forward };
            let step = Step { forward, right: right.or(pattern.step.right), ..pattern.step };
            variants.push(MovePattern { step, ..pattern.clone() });
        }
        if self.verb == Some(Meaning::Develop) && self.mover.is_some_and(|it| it.role.is_some()) && !self.names_square()
        {
            variants.push(MovePattern { from: pattern.from & Bitboard::rank(view.mover.rank(0)), ..pattern.clone() });
        }
        if let Some(role) = self.promotes_by_name(view) {
            variants.push(MovePattern { role: Some(Role::Pawn), promotion: Promotion::To(role), ..pattern.clone() });
        }
        // "Rook down to d8" and "all the way down" may be said of either direction.
        if self.path.is_down {
            variants.push(pattern.clone());
            variants.push(MovePattern {
                step: Step { forward: Some(Ordering::Greater), ..pattern.step },
                ..pattern.clone()
            });
        }
        if self.verb == Some(Meaning::Sacrifice) && is_quiet {
            variants.push(MovePattern { capture: true, ..pattern.clone() });
        }
        if self.file == Some(1) && self.mover.is_none() && pattern.candidates(view.position).is_empty() {
            variants.push(MovePattern { role: Some(Role::Bishop), from: Bitboard::ALL, ..pattern.clone() });
        }
        if self.taking.is_none()
            && self.promotion != Promotion::Unsaid
            && (self.names_square() || self.verb == Some(Meaning::Push))
        {
            variants
                .push(MovePattern { step: Step { right: Some(Ordering::Equal), ..pattern.step }, ..pattern.clone() });
        }
        variants.retain(|it| !it.candidates(view.position).is_empty());
        variants.push(pattern.clone());
        if let Some(on) = pattern.victim_on.single().filter(|_| pattern.en_passant && pattern.to == Bitboard::ALL) {
            variants.push(MovePattern { to: on.bitboard(), victim_on: Bitboard::ALL, ..pattern });
        } else if let Some(on) = pattern.to.single().filter(|_| pattern.en_passant) {
            variants.push(MovePattern { to: Bitboard::ALL, victim_on: on.bitboard(), ..pattern });
        }
        variants
    }

    /// "C8 queen" is a promotion when the user has no queen that could go there.
    fn promotes_by_name(&self, view: &Perspective) -> Option<Role> {
        let role = self
            .mover?
            .role
            .filter(|&role| role != Role::Pawn && matches!(self.promotion, Promotion::Unsaid | Promotion::Any))?;
        // "Queen with check" can only be a promotion, but "knight takes rook" with no knight is a slip.
        let has_none = view.position.pieces(view.mover, role).is_empty();
        let Some(to) = self.destination() else { return (has_none && self.taking.is_none()).then_some(role) };
        let to = to.single().filter(|it| it.rank_for(view.mover) == 7)?;
        let own_move = MovePattern { role: Some(role), to: to.bitboard(), ..MovePattern::default() };
        own_move.candidates(view.position).is_empty().then_some(role)
    }
}
