//! What a player notices: the inputs of the models of people's choices.

use arrayvec::ArrayVec;

/// Something noticeable, which comes in a number of kinds. Each kind has a slot, which is a row of a model.
pub trait Noticeable: Copy {
    const SLOTS: usize;

    fn slot(self, kind: usize) -> usize;
}

macro_rules! noticeable {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $cue:ident: $kinds:expr,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name {
            $($(#[$doc])* $cue,)*
        }

        impl Noticeable for $name {
            const SLOTS: usize = 0 $(+ $kinds)*;

            #[inline(always)]
            fn slot(self, kind: usize) -> usize {
                const KINDS: &[usize] = &[$($kinds,)*];
                debug_assert!(kind < KINDS[self as usize]);
                KINDS[..self as usize].iter().sum::<usize>() + kind
            }
        }
    };
}

/// The edges of the bands into which numbers are sorted.
pub(super) const MEN: [i32; 5] = [8, 14, 20, 26, 30];
pub(super) const STANDING: [i32; 6] = [-900, -400, -120, 120, 400, 900];
pub(super) const EXCHANGE: [i32; 6] = [-400, -150, 0, 1, 150, 400];
pub(super) const STAKE: [i32; 4] = [1, 150, 350, 550];
pub(super) const FREEDOM: [i32; 4] = [-3, 0, 1, 4];
pub(super) const IMPROVEMENT: [i32; 14] = [-300, -200, -150, -115, -90, -70, -55, -40, -25, -5, 25, 80, 250, 600];
pub(super) const LOSS: [i32; 11] = [1, 15, 35, 60, 100, 160, 250, 400, 650, 1100, 4000];
pub(super) const RANK: [i32; 5] = [1, 2, 3, 5, 9];
pub(super) const SHARE_PER_MILLE: [i32; 8] = [2, 8, 25, 60, 130, 250, 450, 750];
pub(super) const SURPRISE: [i32; 4] = [-60, 30, 120, 400];

noticeable! {
    /// What colours all the moves of a position. Squares are seen from the mover's side.
    Setting {
        /// Own men and then the enemy's, by role and square.
        Man: 12 * 64,
        LastOrigin: 64,
        /// By role and square.
        LastDestination: 6 * 64,
        OwnLastDestination: 64,
        OwnLastMover: 6,
        Men: MEN.len() + 1,
        Standing: STANDING.len() + 1,
        InCheck: 1,
        /// By the role that the last move took; by that which our own took.
        AfterCapture: 10,
        /// The most that the opponent threatens to win by a capture.
        Threatened: STAKE.len() + 1,
        /// The most that we can win by one.
        Offered: STAKE.len() + 1,
        /// By role, each of our men that could be won.
        Loose: 6,
        MayCastle: 1,
        IsBlack: 1,
    }
}

noticeable! {
    /// What is seen of a move without calculating.
    Cue {
        Mover: 6,
        /// By role and square.
        Origin: 6 * 64,
        Destination: 6 * 64,
        /// By role, and the ranks gained from two or more back to three or more forward.
        Advance: 6 * 6,
        Length: 8,
        Castles: 2,
        /// To a queen; to anything else.
        Promotes: 2,
        PushesPassedPawn: 1,
        /// A rook reaches a file with no pawn of ours; with no pawn at all.
        TakesOpenFile: 2,
        /// The change in the number of squares that the piece reaches.
        Freedom: FREEDOM.len() + 1,
        FromOwnKing: 8,
        /// By role and distance.
        ToEnemyKing: 6 * 8,

        /// By the mover's role and the victim's.
        Captures: 6 * 5,
        Exchange: EXCHANGE.len() + 1,
        /// The piece that has just moved; the same if that move was a capture.
        TakesLastMover: 2,
        /// By role; then mate.
        Checks: 7,
        /// By the mover's role and that of each enemy man that it newly attacks.
        Attacks: 6 * 5,
        /// It could then win one man; several.
        Threatens: 2,
        /// The most that we could then win by a capture, if that is more than before.
        RaisesStake: STAKE.len() + 1,
        /// It adds to the attackers of a man.
        PilesUp: 1,
        /// It bears on a square beside the enemy king; on one that we already attack.
        BearsOnKing: 2,
        /// It lines up with the enemy king or queen through one other man.
        Pins: 1,
        /// It opens a line for another piece; on to an enemy piece.
        Uncovers: 2,

        /// By distance.
        ToLastMove: 8,
        FromLastMove: 8,
        ToOwnLastMove: 8,
        /// The piece moved last turn; it goes back; it moved the turn before; that move made way for it.
        FollowsUp: 4,
        AttacksLastMover: 1,
        /// The piece is attacked; could be won; is attacked by the last mover.
        Flees: 3,
        /// It guards a man that could be won; one that the last mover attacks.
        Defends: 2,
        /// It steps between the last mover and one of our men.
        Blocks: 1,
        /// By the role of the cheapest attacker of the new square, unguarded and then guarded.
        LandsUnderAttack: 12,
        /// That attacker is far off, and so easily overlooked.
        DistantAttacker: 1,
        /// For a pawn and then a piece: the new square has no guard; one; several.
        Support: 6,
        /// The most that the opponent could then win by capturing some other man.
        LeavesLoose: STAKE.len() + 1,
        Repeats: 1,
        /// The change in the static evaluation.
        Improves: IMPROVEMENT.len() + 1,
    }
}

noticeable! {
    /// What a little calculation shows of a move, beside what decides whether a player would calculate it.
    Outcome {
        Standing: STANDING.len() + 1,
        Mover: 6,
        /// A capture; a check.
        Forcing: 2,
        Exchange: EXCHANGE.len() + 1,
        /// How readily it comes to mind at a middling rating.
        InstinctShare: SHARE_PER_MILLE.len() + 1,
        InstinctRank: RANK.len() + 1,
        /// What it loses against the best move once the captures are over.
        LossAtOnce: LOSS.len() + 1,
        /// The same after any reply.
        LossAfterReply: LOSS.len() + 1,
        RankAfterReply: RANK.len() + 1,
        /// The reply that shows the loss: takes the piece; takes another; checks; is quiet; is long; goes backwards.
        Refutation: 6,
        /// A short search chooses it. By how much better that finds it than any move looked after one reply.
        Calculated: SURPRISE.len() + 1,
    }
}

/// The slots of what was noticed.
#[derive(Debug, Clone, Default)]
pub struct Cues(ArrayVec<u16, 62>);

impl Cues {
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&slot| usize::from(slot))
    }

    #[inline(always)]
    pub(super) fn add(&mut self, cue: impl Noticeable, kind: usize) {
        // No real move or position has so many cues that one is dropped.
        self.0.try_push(cue.slot(kind) as u16).ok();
    }

    #[inline(always)]
    pub(super) fn add_if(&mut self, cue: impl Noticeable, kind: usize, present: bool) {
        if present {
            self.add(cue, kind);
        }
    }

    #[inline(always)]
    pub(super) fn add_band(&mut self, cue: impl Noticeable, edges: &[i32], number: i32) {
        self.add(cue, edges.iter().filter(|&&edge| edge <= number).count());
    }
}

/// A position as a model sees it.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub setting: Cues,
    /// For each legal move, in the generator's order.
    pub moves: Vec<Cues>,
}
