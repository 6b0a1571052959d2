//! Every sort of claim, with its name and how much a listener cares about it.

use super::elements::Element;

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident $name:literal $weight:literal,)*) => {
        /// What a [`Fact`](super::Fact) claims. Brackets in a variant's comment list the fact's squares.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($(#[$doc])* $kind,)*
            /// A lasting feature of a position.
            Element(Element),
        }

        impl Kind {
            #[cfg(test)]
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];

            /// The name under which the kind is worded.
            pub fn name(self) -> &'static str {
                match self {
                    $(Kind::$kind => $name,)*
                    Kind::Element(element) => element.into(),
                }
            }

            /// From 0 to 100: of two facts about one move, the heavier is its point.
            pub fn weight(self) -> u8 {
                match self {
                    $(Kind::$kind => $weight,)*
                    Kind::Element(_) => 0,
                }
            }
        }
    };
}

kinds! {
    // What a move is.
    Checkmate "checkmate" 98,
    BackRankMate "back_rank_mate" 99,
    SmotheredMate "smothered_mate" 99,
    Stalemate "stalemate" 98,
    /// The position has stood on the board before.
    Repetition "repetition" 44,
    Check "check" 47,
    DoubleCheck "double_check" 92,
    OnlyMove "only_move" 80,
    Castle "castle" 62,
    Promotion "promotion" 79,
    /// [the victim], as for the six kinds below.
    Capture "capture" 70,
    EnPassant "en_passant" 77,
    /// Takes a piece that nothing defended.
    TakesHanging "takes_hanging" 93,
    Recapture "recapture" 76,
    Trade "trade" 60,
    PawnTrade "pawn_trade" 56,
    TradeAhead "trade_ahead" 61,
    /// Gives up material, and the search approves.
    Sacrifice "sacrifice" 72,
    /// [a pawn that may now be taken], which the search doesn't mind.
    Offer "offer" 46,

    // What a trade leaves, once the piece has been taken back.
    WinsBishopPair "wins_bishop_pair" 53,
    BreaksBishopPair "breaks_bishop_pair" 51,
    /// A bishop of the pair goes for a knight.
    CedesPair "cedes_pair" 41,
    /// [the bishop], as for the kind below.
    LeavesBadBishop "leaves_bad_bishop" 52,
    UnopposedBishop "unopposed_bishop" 50,
    TradesBadBishop "trades_bad_bishop" 52,
    TradesStrongKnight "trades_strong_knight" 51,
    LeavesOppositeBishops "leaves_opposite_bishops" 48,
    IsolatesPawn "isolates_pawn" 46,
    IntoPawnEnding "into_pawn_ending" 54,

    // Endgame technique.
    Bridge "bridge" 73,
    CompletesBridge "completes_bridge" 73,
    DrivesKingOff "drives_king_off" 73,
    ThirdRankDefence "third_rank_defence" 73,
    ChecksFromBehind "checks_from_behind" 73,
    /// [the pawn], as for the two kinds below.
    CutsOff "cuts_off" 53,
    KeySquare "key_square" 65,
    EntersSquare "enters_square" 69,
    DistantOpposition "distant_opposition" 49,
    Zugzwang "zugzwang" 59,

    // What deserves praise.
    /// The next best move is a mistake or worse.
    OnlyGoodMove "only_good_move" 0,
    SoundSacrifice "sound_sacrifice" 0,
    /// Few players would choose it, and the next best move is an error.
    RareFind "rare_find" 0,

    // Tactics that the search has confirmed.
    /// [the targets]
    Fork "fork" 90,
    /// [attacker, front, behind], as for the four kinds below.
    Pin "pin" 86,
    /// A pin that wins nothing yet.
    QuietPin "quiet_pin" 52,
    /// The piece in front would take the moved piece, or block its check, if it weren't pinned.
    PinnedGuard "pinned_guard" 84,
    /// The move attacks a piece that was already pinned.
    PinnedTarget "pinned_target" 85,
    Skewer "skewer" 88,
    /// [uncovered attacker, target]
    DiscoveredAttack "discovered_attack" 89,
    /// [uncovered attacker, king]
    DiscoveredCheck "discovered_check" 91,
    /// [the piece]
    Trapped "trapped" 87,
    /// [the defender, the square it guarded], as for the kind below.
    RemovesDefender "removes_defender" 82,
    Deflection "deflection" 81,
    /// [attacker, target, the piece that the recapture takes out of the way]
    Clearance "clearance" 81,

    // Lines.
    Mate "mate" 100,
    WinsMaterial "wins_material" 95,
    /// After a pass, the line would win material.
    Threat "threat" 58,
    /// After a pass, the line would mate.
    MateThreat "mate_threat" 75,
    Line "line" 0,
    /// Expected play, not forced, by the end of which the side has gained material.
    LikelyGain "likely_gain" 0,

    // Attack and defence.
    /// [the targets]
    Attack "attack" 55,
    /// [a defended piece, newly attacked]
    Pressure "pressure" 26,
    /// [a piece that could have been won]
    Defend "defend" 57,
    /// [an attacked piece that gains a defender]
    Reinforce "reinforce" 30,
    /// [a piece that could have been won], made safe other than by the moved piece's guard.
    Shield "shield" 56,
    /// [the attacker that the moved piece has fled]
    Escape "escape" 66,
    BlocksCheck "blocks_check" 68,
    EscapesCheck "escapes_check" 68,
    /// The line is the other side's move that is no longer a threat, as for the kind below.
    StopsMate "stops_mate" 74,
    StopsThreat "stops_threat" 54,
    /// [the piece set free]
    Unpin "unpin" 40,
    /// [the piece that can be taken at a profit]
    Hanging "hanging" 78,

    /// [pieces that are attacked], whether or not they can be won.
    Attacked "attacked" 0,
    /// [the checking pieces]
    InCheck "in_check" 0,

    // Quiet reasons.
    Development "development" 42,
    /// [the bishop]
    OpensBishop "opens_bishop" 32,
    PreparesCastling "prepares_castling" 34,
    Centre "centre" 45,
    /// [the central squares]
    CentreControl "centre_control" 24,
    Centralisation "centralisation" 36,
    LongDiagonal "long_diagonal" 43,
    OpenFile "open_file" 41,
    HalfOpenFile "half_open_file" 33,
    CentralFile "central_file" 20,
    SeventhRank "seventh_rank" 53,
    /// [the other rook]
    PreparesDoubling "prepares_doubling" 37,
    /// [the pawn that can open the file]
    BehindBreak "behind_break" 30,
    RookLift "rook_lift" 30,
    /// [the two ends]
    Diagonal "diagonal" 38,
    /// [the bishop or rook that was screened]
    OpensLine "opens_line" 27,
    /// The least mobile piece gets more squares.
    WorstPiece "worst_piece_improved" 28,
    /// [the enemy piece, the piece that it can take]
    OffersTrade "offers_trade" 49,
    /// [the partner on the file]
    Battery "battery" 38,
    ConnectsRooks "connects_rooks" 22,
    Outpost "outpost" 50,
    /// No pawn can attack it, but none guards it.
    OccupiesHole "occupies_hole" 39,
    /// [the outpost]
    HeadsForOutpost "heads_for_outpost" 40,
    /// [the hole]
    HeadsForHole "heads_for_hole" 30,
    PassedPawn "passed_pawn" 48,
    CreatesPasser "creates_passer" 50,
    /// [the passed pawn], as for the two kinds below.
    BehindPasser "behind_passer" 43,
    Blockade "blockade" 42,
    EscortsPasser "escorts_passer" 40,
    /// [the pawn attacked]
    PawnBreak "pawn_break" 46,
    /// [the pawn attacked, the man that it supports]
    Undermines "undermines" 51,
    /// [the square of the break, the pawn that it would attack]
    PreparesBreak "prepares_break" 39,
    PawnStorm "pawn_storm" 39,
    Space "space" 38,
    Majority "majority" 40,
    MinorityAttack "minority_attack" 41,
    /// [the pawn that can no longer advance, or not without being taken]
    Fixes "fixes" 34,
    /// After a pass, the line's one move is sound, as it wasn't before.
    Prepares "prepares" 36,
    /// The line is the other side's first choice after a pass, which is now illegal or loses material.
    Prevents "prevents" 40,
    /// [the pawn supported]
    PawnChain "pawn_chain" 23,
    /// [the square, the piece kept out of it]
    KeepsOut "keeps_out" 27,
    /// [the square of the pawn advance]
    PreparesPush "prepares_push" 35,
    /// [the square that the piece is expected to go on to]
    Manoeuvre "manoeuvre" 31,
    Luft "luft" 25,
    KingSafety "king_safety" 25,
    /// [the enemy piece whose line the king leaves]
    Sidesteps "sidesteps" 28,
    LeavesBackRank "leaves_back_rank" 27,
    ActiveKing "active_king" 39,
    /// [the pawn that the king walks towards]
    KingHunts "king_hunts" 30,
    Opposition "opposition" 49,
    Confines "confines" 41,
    /// [the squares beside the enemy king]
    KingAttack "king_attack" 36,
    Activity "activity" 19,
    /// The recapture will double the other side's pawns.
    DoublesPawns "doubles_pawns" 45,
    /// [a piece that had no defender]
    Protects "protects" 15,
    /// [a square newly attacked]
    Covers "covers" 5,

    // What is wrong with a move.
    /// [the piece that loses its defender]
    Unguards "unguards" 79,
    WeakensKing "weakens_king" 50,
    LosesCastling "loses_castling" 55,
    Passive "passive" 36,
    EarlyQueen "early_queen" 42,
    NeglectsDevelopment "neglects_development" 38,
    RimKnight "rim_knight" 40,
    /// [the bishop]
    BlocksBishop "blocks_bishop" 35,
    TradeBehind "trade_behind" 45,
    GivesBishopPair "gives_bishop_pair" 37,
    /// The line leaves the mover with a new doubled or isolated pawn.
    SpoilsPawns "spoils_pawns" 41,
    KingRetreat "king_retreat" 44,

    // What one side has in a position.
    MaterialLead "material_lead" 90,
    BishopPair "bishop_pair" 35,
    DevelopmentLead "development_lead" 55,
    /// [the pawn]
    HasPasser "has_passer" 60,
    SaferKing "safer_king" 65,
    BetterPawns "better_pawns" 40,
    MoreActive "more_active" 50,
    MoreCentre "more_centre" 45,
    MoreSpace "more_space" 38,
    BetterKing "better_king" 52,

    // What the board shows by itself.
    /// [the men spoken of]
    Occupied "occupied" 0,
    /// [the squares]
    Vacant "vacant" 0,
    /// [a square, then every man of the side that attacks or guards it]
    Attackers "attackers" 0,
    /// [a man, then every enemy man that it attacks]
    Targets "targets" 0,

    // What one side should aim for.
    /// [the pieces at home]
    AimDevelop "aim_develop" 80,
    AimCastle "aim_castle" 75,
    AimCentre "aim_centre" 82,
    AimTrade "aim_trade" 70,
    AimKeepPieces "aim_keep_pieces" 55,
    /// [the pawn], as for the two kinds below.
    AimPush "aim_push" 72,
    AimStop "aim_stop" 68,
    AimTarget "aim_target" 45,
    AimKing "aim_king" 74,
    AimAttack "aim_attack" 65,
    /// [a square of the file]
    AimFile "aim_file" 50,
    /// [the square]
    AimOutpost "aim_outpost" 48,
    /// [the piece with least to do]
    AimImprove "aim_improve" 30,
    AimMate "aim_mate" 95,
}

impl Kind {
    /// The name in JSON, where kinds that differ only in wording are one.
    pub fn public_name(self) -> &'static str {
        match self {
            Kind::TakesHanging => Kind::Hanging,
            Kind::QuietPin | Kind::PinnedGuard | Kind::PinnedTarget => Kind::Pin,
            Kind::DiscoveredCheck => Kind::DiscoveredAttack,
            Kind::MateThreat => Kind::Threat,
            Kind::PawnTrade => Kind::Trade,
            Kind::Pressure => Kind::Attack,
            Kind::Reinforce | Kind::Protects | Kind::PawnChain => Kind::Defend,
            other => other,
        }
        .name()
    }

    /// Whether the fact's first square is that of the piece that its move takes.
    pub fn is_capture(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Capture | EnPassant | TakesHanging | Recapture | Trade | PawnTrade | TradeAhead | RemovesDefender
        )
    }

    pub fn is_threat(self) -> bool {
        matches!(self, Kind::Threat | Kind::MateThreat)
    }

    pub fn is_checkmate(self) -> bool {
        matches!(self, Kind::Checkmate | Kind::BackRankMate | Kind::SmotheredMate)
    }

    /// Whether this is a step of a method from the endgame books.
    pub fn is_technique(self) -> bool {
        use Kind::*;
        matches!(self, Bridge | CompletesBridge | DrivesKingOff | ThirdRankDefence | ChecksFromBehind)
    }

    /// Whether this is a tactic with a name of its own.
    pub fn is_motif(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Fork | Pin
                | PinnedGuard
                | PinnedTarget
                | Skewer
                | DiscoveredAttack
                | DiscoveredCheck
                | DoubleCheck
                | Trapped
                | RemovesDefender
                | Deflection
                | Clearance
                | BackRankMate
                | SmotheredMate
        )
    }

    /// Whether saying it would give away something that the mover has yet to play.
    pub fn is_secret(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Threat
                | MateThreat
                | Sacrifice
                | Offer
                | Clearance
                | Deflection
                | RemovesDefender
                | PinnedTarget
                | Manoeuvre
                | Prepares
                | PreparesBreak
                | PreparesDoubling
                | HeadsForOutpost
                | HeadsForHole
        )
    }
}
