//! The kinds of fact about a position's lasting features.

use strum::{EnumIter, IntoStaticStr};

/// Brackets list a fact's squares. A comment holds for the variants below it, up to the next comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Element {
    /// [the side's pawns of that sort]
    PassedPawns,
    IsolatedPawns,
    DoubledPawns,
    BackwardPawns,
    WeakPawns,
    PawnIslands,
    /// [a pawn, then the pawns that make it so]
    NotPassed,
    NotIsolated,
    NotDoubled,
    NotBackward,
    SoundPawn,
    ProtectedPasser,
    /// [a pawn, then the man in its way]
    BlockedPasser,
    /// [the pawn]
    WeakestPawn,
    WeakPawn,
    IsIsolated,
    IsBackward,
    IsDoubled,
    OnExposedFile,
    /// [from base to head]
    Chain,
    /// [both sides' pawns on those files]
    QueensideMajority,
    KingsideMajority,
    CentralMajority,
    NoMajority,
    SoundStructure,

    /// [the squares that pawns would advance to]
    Breaks,
    /// [the pawns that the move attacks]
    TimelyBreak,
    EarlyBreak,
    NotBreak,
    /// [the square, the pawn attacked from it, the piece in the way]
    BlockedBreak,
    /// [the square, the pawn attacked from it], for a pawn that needs more than one move.
    DistantBreak,
    /// The search prefers this move.
    BetterFirst,

    /// [the squares that the formation's plans turn on]
    Isolani,
    HangingPawns,
    Carlsbad,
    FrenchChain,
    KingsIndianChain,
    Benoni,
    MaroczyBind,
    Stonewall,
    BoleslavskyHole,
    OpenSicilian,
    CaroSlav,
    PawnCentre,
    OpenCentre,

    /// [a square of each file]
    OpenFiles,
    HalfOpenFiles,
    /// [the pawns on it]
    ClosedFile,
    /// [the rooks and queens on such files]
    HoldsFile,
    TakesFile,
    /// [the squares]
    Outposts,
    Holes,
    WeakColour,
    NoBishopForColour,
    /// [a square, then the pawns that can attack it]
    NoOutpost,
    OutsideEnemyCamp,
    /// [the squares or men that a move affects]
    Weakens,
    WeakensNothing,
    LeavesHoles,
    GivesUpGuard,
    LeavesLoose,
    LeavesWeakPawns,
    LoosensKing,

    /// The side has the upper hand in the region asked about, or nobody has.
    MoreControl,
    EvenControl,
    /// [the squares that the side covers better than the other]
    Controls,
    /// [the rooks and queens on the file]
    HasFile,
    /// [every square that some of the side's men attack or guard]
    CoveredByAll,
    /// [the advanced pawns]
    SpaceLead,
    /// Nothing.
    EvenSpace,
    ActivityLead,
    EvenActivity,
    FullCompensation,
    SomeCompensation,
    NoCompensation,
    NoWeakness,

    /// [two pieces, the better placed first]
    BetterPiece,
    EvenPieces,
    /// [a piece, then the squares or men concerned]
    Covers,
    BestPiece,
    WorstPiece,
    WellPlaced,
    BadlyPlaced,
    HasDuties,
    Mobile,
    Cramped,
    AtHome,
    OnRim,
    OnOutpost,
    OnOpenFile,
    OnHalfOpenFile,
    OnSeventh,
    HemmedIn,
    Eyes,
    Guards,
    CanBeWon,
    StaysPut,
    /// [the pieces]
    Undeveloped,
    Developed,
    /// [a piece, then each square of its way]
    BestSquare,
    Route,
    AlreadyThere,
    NoRoute,
    WrongColour,
    /// [the square concerned]
    UnsafeStop,
    OccupiedGoal,
    GainsScope,
    GainsOutpost,
    GainsFile,
    /// [the piece to be chased, then the pawn that would do it]
    Chases,
    ChaseLoses,
    AlreadyChased,
    ChaseLater,
    CannotChase,
    NotThatWay,

    /// [a bishop, then its own pawns on its colour]
    GoodBishop,
    BadBishop,
    ActiveBadBishop,
    ShutInBishop,
    /// [the bishops]
    BothBishops,
    OneBishop,
    NoBishop,
    OppositeBishops,
    SameBishops,
    BishopAgainstKnight,

    /// [the king, then the men or files concerned]
    SafeKing,
    AiryKing,
    ExposedKing,
    Sheltered,
    ThinShelter,
    NoShelter,
    FilesAtKing,
    Besieged,
    Unbothered,
    StuckInCentre,
    Uncastled,
    FewAttackers,
    WeakBackRank,
    HasLuft,
    GuardedBackRank,
    NoBackRankDanger,
    KingBelongsInCentre,
    KingBelongsInShelter,
    /// [the king], of the two the nearer to the centre.
    NearerCentre,
    /// [the square that the king would castle to]
    CastleThere,
    /// [the pawns in front of that square]
    WingCover,
    /// [a square of each file without the side's pawn, on the other wing]
    OtherWingOpen,
    /// [the side's pawns that have advanced on the other wing]
    OtherWingLoose,
    /// [the enemy pawns that have advanced there]
    OtherWingStormed,
    /// [the pieces in the way of castling there]
    OtherWingSlower,
    OtherWingBarred,
    /// [the pieces in the way]
    WayToClear,
    /// The best move, when it is the king's.
    KingMove,
    /// The line mates.
    MateLooms,
    /// [the target], with the steps as reasons.
    AttackPlan,
    NoAttack,
    /// [the target, then its attackers and defenders]
    TargetCount,
    /// [the target]
    AddsAttacker,

    /// The steps are the reasons.
    Plan,
    /// [the squares or men that a step concerns]
    StepStorm,
    StepOpenCentre,
    StepFile,
    StepColour,
    StepBring,
    StepFocus,
    StepBreak,
    StepPrepareBreak,
    StepMinorityAttack,
    StepMajority,
    StepTarget,
    StepReroute,
    /// The line is the other side's threat.
    ThreatFirst,
    /// The plan is for after this move.
    Supposing,
    /// The side's advantages are the reasons.
    Assets,
    OppositeKings,
    NoImbalance,

    /// The line, if there is one, begins with the trade.
    TradeHelps,
    TradeHurts,
    TradeNeutral,
    TradeWorks,
    TradeFails,
    TradePlayable,
    AheadInMaterial,
    BehindInMaterial,
    LevelMaterial,
    OwnKingInDanger,
    EnemyKingInDanger,
    /// [the piece given, the piece got]
    GivesMore,
    GetsMore,
    GivesWorse,
    GivesBetter,
    BreaksOwnPair,
    BreaksEnemyPair,
    /// [the pawn]
    OwnIsolani,
    EnemyIsolani,
    /// [the weak pawns of the side that has more of them]
    OwnWeakPawns,
    EnemyWeakPawns,
    /// The line is the captures on one square, and the side is the one that gains.
    ExchangeGains,
    ExchangeLoses,
    ExchangeEven,
    ExchangeRefuted,
    /// [the man]
    CannotCapture,

    /// [the targets of the move], or for a pin [attacker, front, behind].
    Forks,
    Pins,
    Traps,
    /// [attacker, front, behind]
    Skewers,
    /// [the piece uncovered, its target]
    Discovers,
    /// The line answers such a move.
    Refuted,

    /// What is left on the board.
    NotEnding,
    PawnEnding,
    RookEnding,
    QueenEnding,
    KnightEnding,
    BishopEnding,
    OppositeBishopEnding,
    BishopKnightEnding,
    MixedEnding,
    LoneKing,
    BishopKnightMate,
    NoMatingMaterial,
    /// [the pawn, its queening square]
    Lucena,
    Philidor,
    WrongBishop,
    /// By the tables or a forced mate; the side is the winner.
    Won,
    Drawn,
    /// By a search that doesn't reach the end.
    LooksWon,
    LooksDrawn,
    /// The move keeps the result.
    OnlyWin,
    OnlyDraw,
    KeepsWin,
    KeepsDraw,
    /// [the king, the pawn, its queening square]
    Catches,
    CatchesWith,
    OutsideSquare,
    KeptFromPawn,
    /// [a pawn, then each square of its run]
    QueensFirst,
    Runs,
    /// [the pawn], which queens or is lost along the expected line, or does neither.
    LikelyQueens,
    LikelyFalls,
    HeldUp,
    /// [a pawn, then the enemy men that stand on its way or watch it]
    PathBlocked,
    PathWatched,
    /// [the king that has it, the other]
    DirectOpposition,
    DistantOpposition,
    DiagonalOpposition,
    NoOpposition,
    TakesOpposition,
    /// [a pawn, then its key squares]
    KeySquares,
    KeySquaresAsGuide,
    NoKeySquares,
    /// [the king]
    OnKeySquare,
}
