//! What a sighted player takes in at a glance after each turn: who is now attacking what.

use super::Guidance;
use crate::{
    chess::{Bitboard, Color, Position, Square},
    dialogue::{Dialogue, Finding, Observation, Reply, Statement},
    insight::{Fact, Kind},
};

/// Each enemy piece with those of `owner`'s men, the king aside, that it attacks now and didn't before.
fn new_attacks(before: &Position, now: &Position, owner: Color) -> Vec<(Square, Bitboard)> {
    let unmoved = now.occupied().filter(|square| now.piece_at(square) == before.piece_at(square));
    let men = now.by_color(owner).without(now.king(owner));
    let attacks = now.by_color(!owner).into_iter().map(|from| {
        let old = if unmoved.contains(from) { before.attacks_from(from) & unmoved } else { Bitboard::EMPTY };
        (from, now.attacks_from(from) & men & !old)
    });
    attacks.filter(|(_, targets)| targets.any()).collect()
}

/// The targets of the piece on `from` that a statement has named as such.
fn told(statement: &Statement, from: Square) -> Bitboard {
    let of_fact = |fact: &Fact| match (fact.kind(), fact.squares()) {
        (Kind::Fork, targets) if fact.mv().is_some_and(|mv| mv.destination() == from) => targets.to_vec(),
        (Kind::DiscoveredAttack, &[attacker, target]) if attacker == from => vec![target],
        _ => Vec::new(),
    };
    match statement {
        Statement::Analysis(finding) if let Finding::OwnRemark(remark) | Finding::NamedRemark(remark) = &**finding => {
            remark.points.iter().flat_map(of_fact).collect()
        }
        Statement::Guidance(guidance)
            if let Guidance::Danger(_, capture, _) = **guidance
                && capture.from() == from =>
        {
            capture.victim_square().bitboard()
        }
        _ => Bitboard::EMPTY,
    }
}

impl Dialogue {
    /// Announces a check, and every attack on the user's men that has arisen since `first_ply`.
    pub(in crate::dialogue) fn announce_attacks(&self, first_ply: usize, reply: &mut Reply) {
        let is_wanted = self.settings.announces_attacks() && !self.sitting.is_over();
        let Some(user) = self.sitting.user_color().filter(|_| is_wanted) else { return };
        let (before, position) = (self.game().positions()[first_ply], self.position());
        // A move in words ends in "check", which says all unless it comes from another piece.
        let moved = self.game().moves().last().map(|mv| mv.to());
        let is_plain = self.settings.moves_in_words() && position.checkers().single() == moved;
        if position.is_check() && position.turn() == user && !is_plain && !self.is_guided() {
            reply.claim(Some(Fact::attackers_of(&position, position.king(user), !user)));
            reply.say(Statement::Board(position, Observation::Check { color: user, by: position.checkers() }));
        }
        for (from, targets) in new_attacks(&before, &position, user) {
            let targets = reply.statements.iter().fold(targets, |left, it| left & !told(it, from));
            if targets.any() {
                reply.claim(Fact::attacked(&position, user, targets));
                reply.say(Guidance::NewAttack { position, from, targets });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(fen: &str, moves: &str) -> Vec<String> {
        let before = Position::from_fen(fen).unwrap().0;
        let now = moves.split(' ').fold(before, |it, san| it.play(it.parse_san(san).unwrap()));
        let pairs = new_attacks(&before, &now, Color::White).into_iter();
        pairs.flat_map(|(from, targets)| targets.into_iter().map(move |to| format!("{from}{to}"))).collect()
    }

    #[test]
    fn an_attack_is_new_whether_it_was_made_uncovered_or_walked_into() {
        assert_eq!(after("4k3/4p3/8/8/3N4/8/8/4K3 w - -", "Kf1 e5"), ["e5d4"]);
        assert_eq!(after("r3k3/8/n7/8/8/8/P7/4K3 w - -", "Kf1 Nb8"), ["a8a2"]);
        assert_eq!(after("4k3/8/8/4p3/8/5N2/8/4K3 w - -", "Nd4 Kf8"), ["e5d4"]);
    }

    #[test]
    fn an_attack_that_stood_a_turn_ago_is_no_news() {
        assert_eq!(after("r3k3/8/8/8/8/8/P7/4K3 w - -", "Kf1 Kf8"), [""; 0]);
    }
}
