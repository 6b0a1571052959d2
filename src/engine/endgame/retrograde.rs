//! Solves an ending against a lone king by working back from the mates.
//!
//! White attacks. For each placement of White's men, all 64 squares of the black king are handled at once as a bitboard.

use arrayvec::ArrayVec;

use crate::chess::{Bitboard, Color, Piece, Role, Square, attacks};

/// The white king's square and then those of its men, six bits each, lowest first.
type Placement = usize;
type Men = ArrayVec<(Role, Square), 3>;

pub(super) struct Table {
    /// With Black to move, by placement and Black's square: one more than the moves to mate, or 0 for a draw.
    depths: Vec<u8>,
    /// Moves to mate from the worst position.
    pub(super) longest: usize,
}

impl Table {
    /// `roles` are White's men beside the king, such that losing any of them draws. A pawn needs the tables of
    /// the `promotions` that can win.
    pub(super) fn solve(roles: &'static [Role], promotions: &[&Table]) -> Self {
        let placements = 64 << (6 * roles.len());
        let mut solver = Solver { roles, won: vec![0; placements], changed: vec![false; placements] };
        let mut lost = vec![0; placements];
        let mut table = Self { depths: vec![0; 64 * placements], longest: 0 };
        let mut pending: Vec<Placement> = (0..placements).filter(|&placement| solver.is_wanted(placement)).collect();

        for moves in 0.. {
            let mut news = Vec::new();
            for placement in pending {
                let fresh = solver.lost_squares(placement) & !Bitboard(lost[placement]);
                if fresh.any() {
                    lost[placement] |= fresh.0;
                    fresh.into_iter().for_each(|king| table.depths[64 * placement + king.index()] = moves as u8 + 1);
                    table.longest = moves;
                    news.push((placement, fresh));
                }
            }
            if news.is_empty() && promotions.iter().all(|promoted| promoted.longest < moves) {
                break;
            }
            news.into_iter().for_each(|(placement, fresh)| solver.retract_moves(placement, fresh));
            promotions.iter().for_each(|promoted| solver.retract_promotions(promoted, moves));
            pending = (0..placements).filter(|&placement| std::mem::take(&mut solver.changed[placement])).collect();
        }
        table
    }

    /// With Black to move. `white` is the king's square, then the others in the order of their roles.
    pub(super) fn moves_to_mate(&self, white: impl IntoIterator<Item = Square>, black: Square) -> Option<usize> {
        usize::from(self.depths[64 * placement_of(white) + black.index()]).checked_sub(1)
    }
}

fn placement_of(squares: impl IntoIterator<Item = Square>) -> Placement {
    squares.into_iter().enumerate().map(|(man, square)| square.index() << (6 * man)).sum()
}

struct Solver {
    roles: &'static [Role],
    /// The black king's squares for which White, to move, is known to win.
    won: Vec<u64>,
    changed: Vec<bool>,
}

impl Solver {
    fn men(&self, placement: Placement) -> (Men, Bitboard) {
        let roles = std::iter::once(&Role::King).chain(self.roles);
        let men: Men =
            roles.enumerate().map(|(man, &role)| (role, Square::from_index(placement >> (6 * man)))).collect();
        let occupied = men.iter().map(|&(_, square)| square).collect();
        (men, occupied)
    }

    /// A possible placement, with the first bishop on a light square and any second one on a dark.
    fn is_wanted(&self, placement: Placement) -> bool {
        let (men, occupied) = self.men(placement);
        let fits = |(man, &(role, square)): (usize, &(Role, Square))| match role {
            Role::Pawn => !Bitboard::END_RANKS.contains(square),
            Role::Bishop => square.is_light() == (man == 1),
            _ => true,
        };
        occupied.count() as usize == men.len() && men.iter().enumerate().all(fits)
    }

    /// Where the black king, to move, is mated or can only step into a position known to be won.
    fn lost_squares(&self, placement: Placement) -> Bitboard {
        let (men, occupied) = self.men(placement);
        let attacked = men.iter().fold(Bitboard::EMPTY, |all, &(role, square)| all | reach(role, square, occupied));
        let king = men[0].1;
        let free = !attacked.0 & !king.bitboard().0;
        let not_stalemate = attacked | neighbours(Bitboard(free));
        not_stalemate & !neighbours(Bitboard(free & !self.won[placement])) & !occupied & !attacks::king(king)
    }

    /// Marks as won every position from which White can move to `placement` with the black king on one of `lost`.
    fn retract_moves(&mut self, placement: Placement, lost: Bitboard) {
        let (men, occupied) = self.men(placement);
        for (man, &(role, to)) in men.iter().enumerate() {
            let origins = if role == Role::Pawn { pawn_origins(to, occupied) } else { reach(role, to, occupied) };
            for from in origins & !occupied {
                let before = placement ^ (from.index() ^ to.index()) << (6 * man);
                self.mark_won(before, lost.without(from) & !attacks::between(from, to));
            }
        }
    }

    /// The same for promotions into the positions of `promoted` that are lost in `moves`.
    fn retract_promotions(&mut self, promoted: &Table, moves: usize) {
        for to in Bitboard::rank(7) {
            let from = to.shifted(-8);
            for king in Bitboard::ALL.without(from).without(to) {
                let lost = Bitboard::ALL.filter(|black| promoted.moves_to_mate([king, to], black) == Some(moves));
                self.mark_won(placement_of([king, from]), lost.without(from));
            }
        }
    }

    fn mark_won(&mut self, placement: Placement, squares: Bitboard) {
        self.changed[placement] |= squares.0 & !self.won[placement] != 0;
        self.won[placement] |= squares.0;
    }
}

fn reach(role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    attacks::of(Piece { color: Color::White, role }, square, occupied)
}

fn pawn_origins(to: Square, occupied: Bitboard) -> Bitboard {
    let step = to.bitboard().forward(Color::Black) & !occupied & !Bitboard::END_RANKS;
    step | (step.forward(Color::Black) & Bitboard::rank(1))
}

/// Every square a king's move from any of `squares`.
fn neighbours(squares: Bitboard) -> Bitboard {
    let sideways = squares.east() | squares.west();
    sideways | (sideways | squares).forward(Color::White) | (sideways | squares).forward(Color::Black)
}
