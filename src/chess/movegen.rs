//! Legal move generation. Moves come out in sets, so that counting them need not list them.

use super::{Bitboard, Move, MoveList, Position, Role, Square, attacks};

/// What is done with the moves found.
trait Sink {
    fn one(&mut self, mv: Move);

    #[inline]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        targets.into_iter().for_each(|to| self.one(Move::new(from, to)));
    }

    /// Pawns that arrive on `targets` by one change of index.
    #[inline]
    fn pawns(&mut self, targets: Bitboard, step: i8) {
        for to in targets & !Bitboard::END_RANKS {
            self.one(Move::new(to.shifted(-step), to));
        }
        for to in targets & Bitboard::END_RANKS {
            Move::promotions(to.shifted(-step), to).into_iter().for_each(|mv| self.one(mv));
        }
    }
}

impl Sink for MoveList {
    #[inline]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}

struct Counter(u32);

impl Sink for Counter {
    #[inline]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline]
    fn pawns(&mut self, targets: Bitboard, _: i8) {
        self.0 += targets.count();
        if (targets & Bitboard::END_RANKS).any() {
            self.0 += 3 * (targets & Bitboard::END_RANKS).count();
        }
    }
}

struct Finder {
    wanted: Move,
    found: bool,
}

impl Sink for Finder {
    #[inline]
    fn one(&mut self, mv: Move) {
        self.found |= mv == self.wanted;
    }
}

/// Which moves to generate. Noisy moves are captures and promotions.
#[derive(Clone, Copy)]
struct Selection {
    from: Bitboard,
    to: Bitboard,
    noisy: bool,
    quiet: bool,
}

impl Selection {
    const ALL: Self = Self { from: Bitboard::ALL, to: Bitboard::ALL, noisy: true, quiet: true };

    /// The wanted targets, given those on which a move would be noisy.
    #[inline]
    fn targets(self, noisy_on: Bitboard) -> Bitboard {
        let noisy = if self.noisy { noisy_on } else { Bitboard::EMPTY };
        let quiet = if self.quiet { !noisy_on } else { Bitboard::EMPTY };
        self.to & (noisy | quiet)
    }
}

impl Position {
    /// Every legal move, in a fixed order.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.list(Selection::ALL)
    }

    /// The legal captures and promotions.
    #[inline]
    pub(crate) fn noisy_moves(&self) -> MoveList {
        self.list(Selection { quiet: false, ..Selection::ALL })
    }

    /// The legal moves that neither capture nor promote.
    #[inline]
    pub(crate) fn quiet_moves(&self) -> MoveList {
        self.list(Selection { noisy: false, ..Selection::ALL })
    }

    /// The legal moves from some squares to others.
    pub(crate) fn moves_between(&self, from: Bitboard, to: Bitboard) -> MoveList {
        self.list(Selection { from, to, ..Selection::ALL })
    }

    /// Whether a move, perhaps from another position, may be made here.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        let mut finder = Finder { wanted: mv, found: false };
        self.generate(Selection { from: mv.from().bitboard(), to: mv.to().bitboard(), ..Selection::ALL }, &mut finder);
        finder.found
    }

    pub(crate) fn count_moves(&self) -> u32 {
        let mut counter = Counter(0);
        self.generate(Selection::ALL, &mut counter);
        counter.0
    }

    /// Whether the side to move is checkmated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// Whether the side to move is stalemated.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_moves() == 0
    }

    /// The number of legal sequences of `depth` plies: the usual test of a move generator.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves().into(),
            _ => self.legal_moves().iter().map(|&mv| self.play(mv).perft(depth - 1)).sum(),
        }
    }

    #[inline(always)]
    fn list(&self, selection: Selection) -> MoveList {
        let mut moves = MoveList::default();
        self.generate(selection, &mut moves);
        moves
    }

    // Inlined so that each caller's constant selection folds away.
    #[inline(always)]
    fn generate(&self, selection: Selection, sink: &mut impl Sink) {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let targets = selection.targets(self.by_color(!us)) & !self.by_color(us);
        if !self.checkers().several() {
            let answers_check = self.answers_to_check();
            self.all_pawn_moves(selection, answers_check, sink);
            self.piece_moves(selection.from, targets & answers_check, sink);
        }
        if selection.from.contains(king) {
            self.king_steps(king, targets, sink);
            if selection.quiet && !self.is_check() {
                self.castling_moves(king, selection.to, sink);
            }
        }
    }

    /// Where a man other than the king must go to meet a single check; anywhere if there is none.
    #[inline]
    pub(super) fn answers_to_check(&self) -> Bitboard {
        let king = self.king(self.turn());
        self.checkers().first().map_or(Bitboard::ALL, |checker| attacks::between(king, checker) | checker.bitboard())
    }

    #[inline(always)]
    fn all_pawn_moves(&self, selection: Selection, allowed: Bitboard, sink: &mut impl Sink) {
        let pawns = self.pieces(self.turn(), Role::Pawn) & selection.from;
        let allowed = allowed & selection.targets(self.by_color(!self.turn()) | Bitboard::END_RANKS);
        self.pawn_moves(pawns & !self.pinned(), allowed, sink);
        for pawn in pawns & self.pinned() {
            self.pawn_moves(pawn.bitboard(), allowed & attacks::line(self.king(self.turn()), pawn), sink);
        }
        if let Some(to) = self.en_passant().filter(|&to| selection.noisy && selection.to.contains(to)) {
            (self.en_passant_capturers(to) & pawns).into_iter().for_each(|from| sink.one(Move::en_passant(from, to)));
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, pawns: Bitboard, allowed: Bitboard, sink: &mut impl Sink) {
        let (us, empty) = (self.turn(), !self.occupied());
        let (ahead, prey) = (pawns.forward(us), self.by_color(!us) & allowed);
        sink.pawns(ahead.west() & prey, us.forward() - 1);
        sink.pawns(ahead.east() & prey, us.forward() + 1);
        sink.pawns(ahead & empty & allowed, us.forward());
        let on_third_rank = ahead & empty & Bitboard::rank(us.rank(2));
        sink.pawns(on_third_rank.forward(us) & empty & allowed, 2 * us.forward());
    }

    /// Two men leave one rank at once, so the king is simply tested on the board that results.
    pub(super) fn en_passant_capturers(&self, to: Square) -> Bitboard {
        let us = self.turn();
        let victim = to.shifted(-us.forward());
        (attacks::pawn(!us, to) & self.pieces(us, Role::Pawn)).filter(|from| {
            let occupied = self.occupied().without(from).without(victim) | to.bitboard();
            self.attackers(self.king(us), !us, occupied).without(victim).is_empty()
        })
    }

    #[inline(always)]
    fn piece_moves(&self, from: Bitboard, targets: Bitboard, sink: &mut impl Sink) {
        let (king, occupied) = (self.king(self.turn()), self.occupied());
        let own = |role| self.pieces(self.turn(), role) & from;
        let allowed = |from| if self.pinned().contains(from) { targets & attacks::line(king, from) } else { targets };
        for from in own(Role::Knight) & !self.pinned() {
            sink.piece(from, attacks::knight(from) & targets);
        }
        for from in own(Role::Bishop) {
            sink.piece(from, attacks::bishop(from, occupied) & allowed(from));
        }
        for from in own(Role::Rook) {
            sink.piece(from, attacks::rook(from, occupied) & allowed(from));
        }
        for from in own(Role::Queen) {
            sink.piece(from, attacks::queen(from, occupied) & allowed(from));
        }
    }

    #[inline(always)]
    fn king_steps(&self, king: Square, targets: Bitboard, sink: &mut impl Sink) {
        // The king must not shield the square behind it from a slider.
        let occupied = self.occupied().without(king);
        for to in attacks::king(king) & targets {
            if self.attackers(to, !self.turn(), occupied).is_empty() {
                sink.one(Move::new(king, to));
            }
        }
    }

    #[inline(always)]
    fn castling_moves(&self, king: Square, rooks: Bitboard, sink: &mut impl Sink) {
        for rook in rooks & self.castling_rooks() & self.by_color(self.turn()) {
            if self.castling_obstacles(rook).is_empty() && self.castling_danger(rook).is_none() {
                sink.one(Move::castle(king, rook));
            }
        }
    }
}
