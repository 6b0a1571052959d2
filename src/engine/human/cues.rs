//! What a player notices about a move without calculating: the inputs of the preference model.

use arrayvec::ArrayVec;

macro_rules! cues {
    ($($(#[$doc:meta])* $cue:ident: $kinds:expr,)*) => {
        /// Something noticeable, which comes in a number of kinds.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Cue {
            $($(#[$doc])* $cue,)*
        }

        impl Cue {
            pub const ALL: &[Self] = &[$(Self::$cue,)*];
            /// The kinds of all cues together.
            pub const SLOTS: usize = 0 $(+ $kinds)*;

            pub const fn kinds(self) -> usize {
                [$($kinds,)*][self as usize]
            }
        }
    };
}

/// The edges of the bands into which numbers are sorted.
pub(super) const MEN: [i32; 5] = [8, 14, 20, 26, 30];
pub(super) const STANDING: [i32; 6] = [-600, -250, -80, 80, 250, 600];
pub(super) const EXCHANGE: [i32; 6] = [-400, -150, 0, 1, 150, 400];
pub(super) const LOSS: [i32; 10] = [1, 15, 35, 60, 100, 160, 250, 400, 700, 3000];
pub(super) const IMPROVEMENT: [i32; 8] = [-90, -60, -40, -25, -10, 5, 25, 60];
pub(super) const RANK: [i32; 4] = [1, 2, 4, 8];
pub(super) const FREEDOM: [i32; 4] = [-3, 0, 1, 4];
pub(super) const STAKE: [i32; 4] = [1, 150, 350, 550];

cues! {
    /// The men on the board. This and the next four describe the position, and so colour all its moves.
    Men: MEN.len() + 1,
    Standing: STANDING.len() + 1,
    InCheck: 1,
    AfterCapture: 1,
    /// The most that the opponent threatens to win by a capture.
    Threatened: STAKE.len() + 1,

    Mover: 6,
    /// By role and square, the board folded down the middle.
    Origin: 6 * 32,
    Destination: 6 * 32,
    /// Ranks gained, from two or more back to three or more forward.
    Advance: 6,
    Length: 8,
    Castles: 2,
    /// To a queen; to anything else.
    Promotes: 2,
    PushesPassedPawn: 1,
    /// A file with no pawn of ours, reached by a rook.
    TakesOpenFile: 1,
    /// The change in the number of squares that the piece reaches.
    Freedom: FREEDOM.len() + 1,
    FromOwnKing: 8,
    ToEnemyKing: 8,

    Captures: 5,
    Exchange: EXCHANGE.len() + 1,
    /// The piece that has just moved; the same if that move was a capture.
    TakesLastMover: 2,
    /// A check; mate.
    Checks: 2,
    /// By role, each enemy man that the piece newly attacks.
    Attacks: 5,
    /// It could then win one man; several.
    Threatens: 2,
    BearsOnKing: 1,
    /// It lines up with the enemy king or queen through one other man.
    Pins: 1,

    ToLastMove: 8,
    AttacksLastMover: 1,
    /// The piece is attacked; could be won; is attacked by the last mover.
    Flees: 3,
    Defends: 1,
    /// By the role of the cheapest attacker of the new square, unguarded and then guarded.
    LandsUnderAttack: 12,
    /// The most that the opponent could then win by capturing some other man.
    LeavesLoose: STAKE.len() + 1,
    Repeats: 1,

    /// The change in the static evaluation, for a move that takes nothing.
    Improves: IMPROVEMENT.len() + 1,
    /// What it loses against the best move once the captures are over.
    LossAtOnce: LOSS.len() + 1,
    /// The same after any reply.
    LossAfterReply: LOSS.len() + 1,
    RankAfterReply: RANK.len() + 1,
    /// The reply that shows the loss: takes the piece; takes another; checks; is quiet; is long; goes backwards.
    Refutation: 6,
}

const OFFSETS: [usize; Cue::ALL.len()] = {
    let mut offsets = [0; Cue::ALL.len()];
    let mut cue = 1;
    while cue < Cue::ALL.len() {
        offsets[cue] = offsets[cue - 1] + Cue::ALL[cue - 1].kinds();
        cue += 1;
    }
    offsets
};

/// The cues of one move.
#[derive(Debug, Clone, Default)]
pub struct Cues(ArrayVec<u16, 46>);

impl Cues {
    /// The model's row for each cue.
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&slot| usize::from(slot))
    }

    pub(super) fn add(&mut self, cue: Cue, kind: usize) {
        debug_assert!(kind < cue.kinds());
        // No real move has so many cues that one is dropped.
        self.0.try_push((OFFSETS[cue as usize] + kind) as u16).ok();
    }

    pub(super) fn add_if(&mut self, cue: Cue, kind: usize, present: bool) {
        if present {
            self.add(cue, kind);
        }
    }

    pub(super) fn add_band(&mut self, cue: Cue, edges: &[i32], number: i32) {
        self.add(cue, edges.partition_point(|&edge| edge <= number));
    }
}
