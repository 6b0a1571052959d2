//! Plans, hints and the coach's queries: words that point the way without giving the move.

use crate::chess::{Move, Position};
use crate::insight::{Cause, Explanation, Fact, Fault, Kind};
use crate::voice::{Speaker, slots};

impl Speaker<'_> {
    /// The first step of a hint.
    pub(super) fn idea(&mut self, best: &Explanation) {
        let motif = best.facts().find_map(|fact| motif_hint(fact.kind()));
        match (&best.outcome, motif) {
            (Some(mate), _) if best.mates() && !best.is_combination() => self.state("hint.long_mate", mate, &[]),
            (Some(mate), _) if best.mates() => {
                self.state(if mate.line().len() == 1 { "hint.mate_at_once" } else { "hint.mate" }, mate, &[]);
            }
            (Some(gain), _) if best.wins_something() => self.state(motif.unwrap_or("hint.gain"), gain, &[]),
            _ if best.position.is_check() => self.say("hint.check", &[]),
            _ => self.say(best.points.iter().find_map(|fact| quiet_hint(fact.kind())).unwrap_or("hint.improve"), &[]),
        }
        self.maybe_say("hint.more", &[]);
    }

    pub(super) fn piece_to_move(&mut self, position: &Position, mv: Move) {
        self.claim(&Fact::occupancy(position, mv.from().bitboard()));
        self.say("hint.piece", slots![piece = self.piece(position, mv.from())]);
    }

    /// Says where to look, and leaves the user to find it.
    pub(super) fn caution(&mut self, position: &Position, mv: Move, fault: &Fault) {
        let after = position.play(mv);
        let other = !position.turn();
        let (key, square) = match (fault.cause, &fault.reply) {
            (Cause::AllowsMate, _) => ("coach.mate", None),
            (Cause::AllowsStalemate, _) => ("coach.stalemate", None),
            (Cause::HangsPiece, Some(reply)) => ("coach.hangs", Some(reply.mv.victim_square())),
            (Cause::AllowsTactic, Some(reply)) => ("coach.tactic", Some(reply.mv.from())),
            _ => ("coach.missed", None),
        };
        let piece = square.map(|square| self.piece(&after, square)).unwrap_or_default();
        square.into_iter().for_each(|square| self.claim(&Fact::occupancy(&after, square.bitboard())));
        self.say(
            key,
            slots![move = self.mv(position, mv), piece = piece, they = self.who(other), them = self.whom(other)],
        );
        self.say("coach.choice", &[]);
    }
}

fn motif_hint(kind: Kind) -> Option<&'static str> {
    use Kind::*;
    Some(match kind {
        Fork => "hint.fork",
        Pin | PinnedGuard | PinnedTarget => "hint.pin",
        Skewer => "hint.skewer",
        DiscoveredAttack | DiscoveredCheck | DoubleCheck | Clearance => "hint.discovery",
        Trapped => "hint.trap",
        RemovesDefender | Deflection => "hint.defender",
        TakesHanging => "hint.free_piece",
        _ => return None,
    })
}

fn quiet_hint(kind: Kind) -> Option<&'static str> {
    use Kind::*;
    Some(match kind {
        _ if kind.is_capture() => "hint.capture",
        Escape | Defend | Shield | StopsMate | StopsThreat => "hint.danger",
        Check | Attack | Threat | MateThreat | QuietPin | KingAttack => "hint.attack",
        Development | LongDiagonal | OpensBishop | PreparesCastling => "hint.develop",
        Centre | CentreControl | Centralisation => "hint.centre",
        Castle | KingSafety | Luft => "hint.king_safety",
        OpenFile | HalfOpenFile | CentralFile | SeventhRank | BehindPasser | PreparesDoubling | BehindBreak
        | RookLift | Bridge | CutsOff | ThirdRankDefence | ChecksFromBehind => "hint.rook",
        Promotion | PassedPawn | CreatesPasser | PawnBreak | PawnStorm | Space | PawnChain | KeepsOut => "hint.pawns",
        Undermines | PreparesBreak | Majority | MinorityAttack | Fixes => "hint.pawns",
        ActiveKing | KingHunts | Opposition | DistantOpposition | KeySquare | EntersSquare | EscortsPasser => {
            "hint.king"
        }
        _ => return None,
    })
}
