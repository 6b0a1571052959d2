//! The things that the evaluation counts, and the term that each belongs to.

use super::Term;
use super::weights::fitted;

macro_rules! features {
    ($($term:ident { $($(#[$doc:meta])* $feature:ident,)* })*) => {
        /// A row of weights. Where a row has several, its comment says what they are indexed by; ranks count from the
        /// owner's side, and roles go from pawn to queen.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Feature {
            $($($(#[$doc])* $feature,)*)*
        }

        impl Feature {
            pub const ALL: &[Self] = &[$($(Self::$feature,)*)*];

            pub const fn term(self) -> Term {
                match self {
                    $($(Self::$feature)|* => Term::$term,)*
                }
            }
        }
    };
}

features! {
    Material {
        /// By role.
        Material,
        /// Each knight, bishop, rook or queen, times its side's pawns beyond five.
        PieceWithPawns,
        /// Two knights; two rooks.
        Redundancy,
    }
    Placement {
        /// By rank, then file from the edge, as are the five that follow.
        PawnSquare,
        KnightSquare,
        BishopSquare,
        RookSquare,
        QueenSquare,
        KingSquare,
        MinorBehindPawn,
        /// Own pawns on the bishop's shade: all of them; the blocked central ones.
        BishopPawns,
        LongDiagonal,
        /// The king's distance from the nearest pawn.
        KingFromPawns,
    }
    Mobility {
        /// By the number of safe squares reached, as are the three that follow.
        KnightMobility,
        BishopMobility,
        RookMobility,
        QueenMobility,
        /// Squares that the opponent reaches but can't hold.
        Restriction,
    }
    Space {
        /// Safe central squares behind the pawns, times the pieces that can use them.
        Space,
    }
    KingSafety {
        /// For each file at or beside the king: by file from the edge, then the rank of its pawn (0 for none).
        Shelter,
        /// The same for the nearest enemy pawn.
        Storm,
        /// An enemy pawn stopped by the shelter, by rank.
        BlockedStorm,
        /// The king's own file has no pawn of ours; of theirs; of either.
        KingFile,
        /// A knight's, then a bishop's, distance from its king.
        GuardDistance,
        /// The right to castle on one wing; on both.
        CastlingRights,
        /// From here to `DangerBase`, weights add up to a danger whose cost grows with its square.
        /// Enemy knights, bishops, rooks and queens that bear on the king's zone.
        DangerAttacker,
        DangerAttacks,
        DangerWeakSquares,
        /// By the checking piece, knight to queen.
        DangerSafeCheck,
        DangerUnsafeCheck,
        /// Squares of the zone guarded by a knight or bishop.
        DangerGuards,
        /// Files at or beside the king with no pawn of ours.
        DangerOpenFiles,
        /// Squares attacked on the king's wing, in its own half; squares guarded there.
        DangerWing,
        DangerNoQueen,
        DangerBase,
    }
    PawnStructure {
        /// By file from the edge.
        Isolated,
        /// With a neighbour; isolated too.
        Doubled,
        Backward,
        /// An isolated or backward pawn on a half-open file.
        ExposedWeakness,
        /// By rank.
        Phalanx,
        /// By rank.
        Supported,
    }
    PassedPawns {
        /// By rank, as are the five that follow.
        Passed,
        Candidate,
        PassedBlocked,
        PassedSafeStep,
        PassedFreePath,
        PassedEscorted,
        /// By rank, times the distance from its own king to the square ahead.
        PassedOwnKing,
        /// The same for the enemy king.
        PassedEnemyKing,
        /// Times its file from the edge.
        PassedFile,
        RookBehindPassed,
        /// It outruns a king that has no piece to help.
        Unstoppable,
    }
    Threats {
        /// By the role attacked.
        PawnThreat,
        /// By the role attacked, for targets without a pawn's guard and then with one; so is the next.
        MinorThreat,
        RookThreat,
        KingThreat,
        /// An attacked and unguarded pawn; piece.
        Hanging,
        PawnPushThreat,
        /// Safe squares from which a knight, or a bishop or rook, would attack the queen.
        QueenHarassment,
        /// To the king, by the role pinned.
        Pin,
        QueenPin,
        /// A piece that would uncover an attack on the king; on the queen.
        Discovery,
    }
    BishopPair {
        BishopPair,
    }
    RookFiles {
        /// Half open; open.
        RookFile,
    }
    Outposts {
        /// A knight on one; a bishop on one; a knight a move away from one.
        Outpost,
    }
    Initiative {
        Tempo,
    }
}

/// Where each row starts in one flat list of weights, and last the length of that list.
const OFFSETS: [usize; Feature::ALL.len() + 1] = {
    let mut offsets = [0; Feature::ALL.len() + 1];
    let mut row = 0;
    while row < Feature::ALL.len() {
        offsets[row + 1] = offsets[row] + fitted(Feature::ALL[row]).len();
        row += 1;
    }
    offsets
};

impl Feature {
    /// The number of weights in all rows together.
    pub const SLOTS: usize = OFFSETS[Self::ALL.len()];

    /// The place of this row's `index`th weight among all the weights.
    #[inline(always)]
    pub const fn slot(self, index: usize) -> usize {
        debug_assert!(index < fitted(self).len());
        OFFSETS[self as usize] + index
    }

    /// Whether the network is shown it. What the men and their squares say alone, it sees for itself.
    #[inline(always)]
    pub const fn is_input(self) -> bool {
        use Feature::*;
        let is_square = PawnSquare as u8 <= self as u8 && self as u8 <= KingSquare as u8;
        !is_square && !matches!(self, Material | PieceWithPawns | DangerBase | Tempo)
    }

    #[inline(always)]
    pub const fn is_danger(self) -> bool {
        Self::DangerAttacker as u8 <= self as u8 && self as u8 <= Self::DangerBase as u8
    }
}
