//! What the model can say of a request. `training/labels.md` defines each name.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// What a request is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Label {
    #[strum(disabled)]
    Ask(Aspect),
    #[strum(disabled)]
    Chat(SmallTalk),
    #[strum(serialize = "again.same")]
    AgainSame,
    #[strum(serialize = "again.opposite")]
    AgainOpposite,
    #[strum(serialize = "again.why")]
    AgainWhy,
    #[strum(serialize = "again.which")]
    AgainWhich,
    #[strum(serialize = "again.next")]
    AgainNext,
    #[strum(serialize = "again.previous")]
    AgainPrevious,
    #[strum(serialize = "again.meaning")]
    AgainMeaning,
    #[strum(serialize = "again.simpler")]
    AgainSimpler,
    #[strum(serialize = "again.spell")]
    AgainSpell,
    #[strum(serialize = "again.another")]
    AgainAnother,
    #[strum(serialize = "line.extend")]
    LineExtend,
    #[strum(serialize = "line.back")]
    LineBack,
    #[strum(serialize = "line.next")]
    LineNext,
    #[strum(serialize = "line.explain")]
    LineExplain,
    #[strum(serialize = "line.play")]
    LinePlay,
    #[strum(serialize = "view.go")]
    ViewGo,
    #[strum(serialize = "view.start")]
    ViewStart,
    #[strum(serialize = "view.next")]
    ViewNext,
    #[strum(serialize = "view.analyse")]
    ViewAnalyse,
    #[strum(serialize = "view.return")]
    ViewReturn,
    #[strum(serialize = "view.play_on")]
    ViewPlayOn,
    Revert,
    Move,
    Delegate,
    Undo,
    Redo,
    Resign,
    #[strum(serialize = "draw.offer")]
    DrawOffer,
    #[strum(serialize = "draw.claim")]
    DrawClaim,
    NewGame,
    #[strum(serialize = "new_game.chess960")]
    NewGameChess960,
    #[strum(serialize = "new_game.odds")]
    NewGameOdds,
    Quit,
    #[strum(serialize = "side.pick")]
    SidePick,
    #[strum(serialize = "side.random")]
    SideRandom,
    #[strum(serialize = "side.swap")]
    SideSwap,
    #[strum(serialize = "side.both")]
    SideBoth,
    #[strum(serialize = "side.ask")]
    SideAsk,
    #[strum(serialize = "level.set")]
    LevelSet,
    #[strum(serialize = "level.easier")]
    LevelEasier,
    #[strum(serialize = "level.harder")]
    LevelHarder,
    #[strum(serialize = "level.match")]
    LevelMatch,
    #[strum(serialize = "level.ask")]
    LevelAsk,
    #[strum(serialize = "level.meaning")]
    LevelMeaning,
    #[strum(serialize = "level.mine")]
    LevelMine,
    #[strum(serialize = "persona.change")]
    PersonaChange,
    #[strum(serialize = "persona.list")]
    PersonaList,
    #[strum(serialize = "persona.greeting")]
    PersonaGreeting,
    #[strum(serialize = "setting.quiet")]
    SettingQuiet,
    #[strum(serialize = "setting.silent")]
    SettingSilent,
    #[strum(serialize = "setting.talkative")]
    SettingTalkative,
    #[strum(serialize = "setting.letters")]
    SettingLetters,
    #[strum(serialize = "setting.symbols")]
    SettingSymbols,
    #[strum(serialize = "setting.blocks")]
    SettingBlocks,
    #[strum(serialize = "setting.picture")]
    SettingPicture,
    #[strum(serialize = "setting.coach")]
    SettingCoach,
    #[strum(serialize = "setting.blindfold")]
    SettingBlindfold,
    #[strum(serialize = "setting.screen_reader")]
    SettingScreenReader,
    #[strum(serialize = "setting.phonetic")]
    SettingPhonetic,
    #[strum(serialize = "setting.german_files")]
    SettingGermanFiles,
    #[strum(serialize = "setting.colours")]
    SettingColours,
    #[strum(serialize = "setting.guide")]
    SettingGuide,
    #[strum(serialize = "setting.words")]
    SettingWords,
    #[strum(serialize = "setting.from_squares")]
    SettingFromSquares,
    #[strum(serialize = "setting.echo")]
    SettingEcho,
    #[strum(serialize = "setting.confirm")]
    SettingConfirm,
    #[strum(serialize = "setting.alerts")]
    SettingAlerts,
    #[strum(serialize = "setting.teasing")]
    SettingTeasing,
    #[strum(serialize = "setting.think_longer")]
    SettingThinkLonger,
    #[strum(serialize = "setting.pace")]
    SettingPace,
    #[strum(serialize = "setting.clock")]
    SettingClock,
    #[strum(serialize = "setting.pause_clock")]
    SettingPauseClock,
    #[strum(serialize = "setting.resume_clock")]
    SettingResumeClock,
    #[strum(serialize = "setting.name")]
    SettingName,
    #[strum(serialize = "setting.my_name")]
    SettingMyName,
    #[strum(serialize = "setting.forget")]
    SettingForget,
    #[strum(serialize = "setting.list")]
    SettingList,
    #[strum(serialize = "clock.ask")]
    ClockAsk,
    Save,
    #[strum(serialize = "save.export")]
    SaveExport,
    Load,
    #[strum(serialize = "load.next_game")]
    LoadNextGame,
    #[strum(serialize = "load.list")]
    LoadList,
    #[strum(serialize = "board.show")]
    BoardShow,
    #[strum(serialize = "board.flip")]
    BoardFlip,
    #[strum(serialize = "screen.piece")]
    ScreenPiece,
    #[strum(serialize = "screen.sides")]
    ScreenSides,
    #[strum(serialize = "screen.empty")]
    ScreenEmpty,
    #[strum(serialize = "screen.marks")]
    ScreenMarks,
    #[strum(serialize = "screen.captured")]
    ScreenCaptured,
    #[strum(serialize = "screen.key")]
    ScreenKey,
    #[strum(serialize = "screen.square")]
    ScreenSquare,
    #[strum(serialize = "board.ranks")]
    BoardRanks,
    #[strum(serialize = "board.next_rank")]
    BoardNextRank,
    #[strum(serialize = "record.moves")]
    RecordMoves,
    #[strum(serialize = "record.number")]
    RecordNumber,
    #[strum(serialize = "record.pgn")]
    RecordPgn,
    #[strum(serialize = "record.fen")]
    RecordFen,
    Review,
    #[strum(serialize = "review.retry")]
    ReviewRetry,
    #[strum(serialize = "review.walk")]
    ReviewWalk,
    Recap,
    Puzzle,
    #[strum(serialize = "puzzle.easier")]
    PuzzleEasier,
    #[strum(serialize = "puzzle.harder")]
    PuzzleHarder,
    #[strum(serialize = "practice.due")]
    PracticeDue,
    #[strum(serialize = "practice.progress")]
    PracticeProgress,
    #[strum(serialize = "lesson.ask")]
    LessonAsk,
    #[strum(serialize = "lesson.values")]
    LessonValues,
    #[strum(serialize = "lesson.notation")]
    LessonNotation,
    #[strum(serialize = "lesson.fen")]
    LessonFen,
    #[strum(serialize = "lesson.course")]
    LessonCourse,
    #[strum(serialize = "lesson.restart")]
    LessonRestart,
    #[strum(serialize = "lesson.progress")]
    LessonProgress,
    #[strum(serialize = "lesson.more")]
    LessonMore,
    #[strum(serialize = "lesson.show")]
    LessonShow,
    #[strum(serialize = "lesson.try")]
    LessonTry,
    #[strum(serialize = "opening.name")]
    OpeningName,
    #[strum(serialize = "opening.ideas")]
    OpeningIdeas,
    #[strum(serialize = "opening.merit")]
    OpeningMerit,
    #[strum(serialize = "opening.opposing")]
    OpeningOpposing,
    #[strum(serialize = "opening.learn")]
    OpeningLearn,
    #[strum(serialize = "opening.play")]
    OpeningPlay,
    Insights,
    #[strum(serialize = "insights.or_board")]
    InsightsOrBoard,
    #[strum(serialize = "insights.openings")]
    InsightsOpenings,
    #[strum(serialize = "insights.accuracy")]
    InsightsAccuracy,
    #[strum(serialize = "insights.advice")]
    InsightsAdvice,
    #[strum(serialize = "insights.example")]
    InsightsExample,
    Drill,
    #[strum(serialize = "drill.hold")]
    DrillHold,
    #[strum(serialize = "repertoire.add")]
    RepertoireAdd,
    #[strum(serialize = "repertoire.drill")]
    RepertoireDrill,
    #[strum(serialize = "repertoire.show")]
    RepertoireShow,
    #[strum(serialize = "repertoire.remove")]
    RepertoireRemove,
    Guess,
    Help,
    #[strum(serialize = "help.moving")]
    HelpMoving,
    #[strum(serialize = "help.sound")]
    HelpSound,
    Repeat,
    Beyond,
}

/// What is asked of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Aspect {
    // What stands where.
    Pieces,
    More,
    Attacks,
    Defends,
    Sight,
    Balance,
    Pinned,
    Check,
    Checkmate,
    Stalemate,
    Material,
    MaterialLevel,
    Captured,
    Fate,
    Escape,
    Castled,
    CastlingRights,
    SquareColour,
    Distance,
    Turn,
    Result,
    // What may be played.
    Moves,
    Captures,
    Checks,
    Blocks,
    SafeMoves,
    SafeChecks,
    // What was played.
    Played,
    WorstMove,
    BestPlayed,
    Purpose,
    WhyNot,
    Judge,
    JudgeBest,
    Cost,
    Forced,
    // The game so far.
    Moved,
    Mistakes,
    Missed,
    Change,
    Habit,
    Accuracy,
    // What to play.
    Hint,
    Best,
    Candidates,
    Sharpest,
    Safest,
    Plan,
    Idea,
    CastlingSide,
    Mate,
    Tactic,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Trap,
    Try,
    TryBest,
    TryWins,
    Rescue,
    // How things stand.
    Evaluate,
    Level,
    Threats,
    MateThreat,
    Danger,
    // The position, as a coach sees it.
    Passed,
    Doubled,
    Isolated,
    Backward,
    WeakPawns,
    Islands,
    Chains,
    Majority,
    Breaks,
    Structure,
    OpenFiles,
    HalfOpen,
    Outposts,
    WeakColour,
    Weakened,
    Weaknesses,
    BackRank,
    Control,
    Squares,
    Space,
    Activity,
    Compensation,
    BetterPiece,
    BestPiece,
    WorstPiece,
    Undeveloped,
    PieceRole,
    BishopQuality,
    BishopPair,
    OppositeBishops,
    BestSquare,
    Route,
    Chase,
    KingSafety,
    AttackPlan,
    Trade,
    Exchange,
    Imbalances,
    Ending,
    Catch,
    Race,
    Queening,
    Opposition,
    KeySquares,
    Theory,
    BookMoves,
    // What people play.
    Likely,
    Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum SmallTalk {
    Greeting,
    HowAreYou,
    #[strum(serialize = "who")]
    WhoAreYou,
    #[strum(serialize = "real")]
    AreYouReal,
    Joke,
    Compliment,
    Insult,
    Boast,
    Frustration,
    Thanks,
    Apology,
    /// "Oops", which may be a wish to take a move back.
    Slip,
    Laughter,
    GoodLuck,
    GoodGame,
    Thinking,
    /// Names a move or a command without ordering it or asking about it.
    Musing,
    /// A fact of the user's own life.
    #[strum(disabled)]
    Tell(Matter),
    /// Such a fact, asked back.
    #[strum(disabled)]
    Recall(Matter),
    #[strum(serialize = "recall.all")]
    RecallAll,
    Forget,
    Correct,
    /// Asks after earlier games.
    Games,
    GoodNews,
    SadNews,
    /// Speaks of self-harm.
    Despair,
    Mishap,
    Wager,
    WagerAsk,
    /// Asks about the character or its world.
    About,
    FollowUp,
    Tale,
    Feeling,
    /// Speaks of the pieces as people.
    Whimsy,
    Threat,
    Offer,
    Gift,
    Favour,
    Affection,
    Rumour,
    /// Something to do within the story.
    #[strum(serialize = "request")]
    Errand,
    /// Asks leave to do something within the story.
    Permission,
    Invite,
    Toast,
    /// Asks whether the character is all right.
    Concern,
    /// Distrusts or accuses the character.
    Doubt,
    /// Asks what the character thinks of the user.
    Regard,
    /// Asks about the scene that the user is making up.
    Plot,
    Mischief,
    /// Shows fear, cold or distress within the story.
    Unease,
    Advice,
    Reaction,
    Action,
    Scene,
    Continue,
    /// Out of character.
    Aside,
    Repeats,
    Unheard,
    Other,
    /// A question or an errand that it can't help with.
    Beyond,
}

/// The part of the user's life that a fact belongs to.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, serde::Serialize, serde::Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Matter {
    Person,
    Pet,
    Work,
    Home,
    Taste,
    Plan,
    Age,
    Rating,
    #[default]
    #[serde(other)]
    Other,
}

impl SmallTalk {
    fn from_name(name: &str) -> Option<Self> {
        name.parse().ok().or_else(|| match name.split_once('.')? {
            ("tell", matter) => matter.parse().ok().map(Self::Tell),
            ("recall", matter) => matter.parse().ok().map(Self::Recall),
            _ => None,
        })
    }
}

/// The side that a request is about, as the words give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Whose {
    #[strum(serialize = "none")]
    Unsaid,
    Me,
    Bot,
    White,
    Black,
    Both,
}

/// The kind of answer that a question takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    Open,
    #[strum(serialize = "yn")]
    YesNo,
    Count,
    /// A statement, to be confirmed or corrected.
    Claim,
    /// "When did that file open?"
    Since,
}

/// How a move or a command is put. Only an order is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Stance {
    Order,
    Question,
    Denial,
    Report,
    Later,
    Story,
}

/// The part that a run of words plays in a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Tag {
    #[strum(serialize = "s")]
    Subject,
    #[strum(serialize = "o")]
    Object,
    #[strum(serialize = "x")]
    Except,
    #[strum(serialize = "m")]
    Move,
    #[strum(serialize = "i")]
    Supposed,
    #[strum(serialize = "w")]
    When,
    #[strum(serialize = "b")]
    Before,
    #[strum(serialize = "a")]
    After,
    #[strum(serialize = "n")]
    Value,
}

impl Label {
    pub fn from_name(name: &str) -> Option<Self> {
        match name.split_once('.') {
            Some(("ask", aspect)) => Aspect::from_name(aspect).map(Self::Ask),
            Some(("chat", kind)) => SmallTalk::from_name(kind).map(Self::Chat),
            _ => name.parse().ok(),
        }
    }

    /// Whether an answer to the one is near enough an answer to the other that doubt between them needs no asking.
    pub fn is_akin_to(self, other: Self) -> bool {
        use Aspect::*;
        const ASPECTS: &[&[Aspect]] = &[
            &[WorstMove, Mistakes, Missed, Habit, Accuracy],
            &[Played, Moved],
            &[Attacks, Squares, Control, Danger, Threats, MateThreat],
            &[Moves, Captures, Checks, Blocks, SafeMoves, SafeChecks, CastlingRights],
            &[Hint, Best, Candidates, Sharpest, Safest, Plan, Idea, AttackPlan, Rescue, Ending, KeySquares],
            &[Tactic, Fork, Pin, Skewer, Discovery, Trap, Mate],
            &[Try, TryBest, TryWins, Judge, JudgeBest, Cost, Forced, Purpose, WhyNot, Trade, Exchange],
            &[Evaluate, Level, Compensation, Material, MaterialLevel],
            &[Check, Checkmate, Stalemate, Result, Escape],
            &[Pieces, More],
            &[Sight, Attacks, Squares],
            &[OpenFiles, HalfOpen],
            &[Structure, WeakPawns, Isolated, Backward, Weaknesses],
            &[BestPiece, WorstPiece, PieceRole, BishopQuality, BetterPiece, BestSquare],
            &[Ending, KeySquares, Catch, Race, Queening],
        ];
        const OTHERS: &[&[Label]] = &[
            &[Label::LessonAsk, Label::LessonValues, Label::LessonNotation, Label::AgainMeaning],
            &[
                Label::OpeningName,
                Label::OpeningIdeas,
                Label::OpeningMerit,
                Label::OpeningOpposing,
                Label::OpeningLearn,
            ],
            &[Label::Undo, Label::Revert, Label::LineBack],
            &[
                Label::Insights,
                Label::InsightsOrBoard,
                Label::InsightsOpenings,
                Label::InsightsAccuracy,
                Label::InsightsAdvice,
            ],
            &[Label::InsightsOrBoard, Label::Ask(Weaknesses)],
            &[Label::Drill, Label::DrillHold],
            &[Label::DrawOffer, Label::DrawClaim],
            &[Label::Delegate, Label::Ask(Best), Label::Ask(Rescue)],
            &[Label::Help, Label::HelpMoving],
            &[Label::SettingPhonetic, Label::SettingGermanFiles],
            &[Label::ScreenSides, Label::SideAsk],
            &[
                Label::ScreenPiece,
                Label::ScreenSides,
                Label::ScreenEmpty,
                Label::ScreenMarks,
                Label::ScreenCaptured,
                Label::ScreenKey,
            ],
            &[Label::SettingPicture, Label::SettingBlocks],
            &[Label::LevelMeaning, Label::LevelAsk],
            &[Label::Save, Label::SaveExport],
            &[Label::Puzzle, Label::PuzzleEasier, Label::PuzzleHarder, Label::AgainAnother],
            &[Label::Review, Label::ReviewRetry, Label::ReviewWalk],
            &[Label::AgainMeaning, Label::AgainSimpler],
            &[Label::SettingQuiet, Label::SettingSilent],
            &[Label::LevelSet, Label::LevelEasier, Label::LevelHarder],
            &[Label::AgainWhy, Label::AgainWhich, Label::Ask(Purpose)],
        ];
        match (self, other) {
            (Self::Chat(_) | Self::Beyond, Self::Chat(_) | Self::Beyond) => true,
            (Self::Ask(one), Self::Ask(other)) => {
                one == other || ASPECTS.iter().any(|it| it.contains(&one) && it.contains(&other))
            }
            _ => self == other || OTHERS.iter().any(|it| it.contains(&self) && it.contains(&other)),
        }
    }
}

macro_rules! from_name {
    ($($class:ty),*) => {$(
        impl $class {
            pub fn from_name(name: &str) -> Option<Self> {
                name.parse().ok()
            }
        }
    )*};
}

from_name!(Aspect, Whose, Form, Stance, Tag);
