//! A game in which one player starts without some pieces.

use super::Guidance;
use crate::{
    chess::{Bitboard, Color, Game, Position, Role, Square},
    dialogue::{Dialogue, Reply, Side, Sitting},
    language::Odds,
};

/// By custom the queen's rook and knight go before the king's, and the f-pawn before any other.
fn files_of(role: Role) -> &'static [u8] {
    match role {
        Role::Pawn => &[5, 2, 1, 6, 0, 7, 3, 4],
        Role::Knight => &[1, 6],
        Role::Bishop => &[2, 5],
        Role::Rook => &[0, 7],
        Role::Queen => &[3],
        Role::King => &[],
    }
}

fn giver(odds: &Odds, user: Color) -> Color {
    if odds.is_given_by_user { user } else { !user }
}

/// `None` if the king is among the pieces.
fn start_at(odds: &Odds, user: Color) -> Option<Position> {
    let mut removed = Bitboard::EMPTY;
    for &role in &odds.pieces {
        let rank = giver(odds, user).rank(u8::from(role == Role::Pawn));
        let mut squares = files_of(role).iter().map(|&file| Square::new(file, rank));
        removed |= squares.find(|&square| !removed.contains(square))?.bitboard();
    }
    Position::standard_without(removed).ok()
}

impl Dialogue {
    pub(in crate::dialogue) fn play_at_odds(&mut self, odds: Odds, reply: &mut Reply) {
        match self.sitting_at(odds, self.sitting.user_color().unwrap_or(Color::White)) {
            Some(sitting) => self.replace_game(sitting, reply),
            None => reply.say(Guidance::NoKingOdds),
        }
    }

    fn sitting_at(&self, odds: Odds, user: Color) -> Option<Sitting> {
        let game = Game::new(start_at(&odds, user)?);
        Some(Sitting { odds: Some(odds), ..self.sitting.successor(game, Some(Side::Color(user))) })
    }

    /// Until the user has moved, the odds go with the players when the colours change.
    pub(in crate::dialogue) fn same_odds_as(&self, side: Side) -> Option<Sitting> {
        let is_unbegun = self.game().last_ply_by(self.seat()).is_none() && self.sitting.side != Some(side);
        self.sitting_at(self.sitting.odds.clone().filter(|_| is_unbegun)?, side.color()?)
    }

    pub(in crate::dialogue) fn announce_odds(&self, reply: &mut Reply) {
        if let Some(odds) = &self.sitting.odds {
            reply.say(Guidance::Odds { giver: giver(odds, self.seat()), pieces: odds.pieces.clone() });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fen(pieces: &[Role], is_given_by_user: bool) -> Option<String> {
        start_at(&Odds { is_given_by_user, pieces: pieces.to_vec() }, Color::White).map(|it| it.fen())
    }

    #[test]
    fn a_rook_takes_its_castling_right_with_it() {
        let start = fen(&[Role::Rook, Role::Pawn], false).unwrap();
        assert_eq!(start, "1nbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
        assert!(fen(&[Role::Knight, Role::Knight], true).unwrap().contains("/R1BQKB1R w KQkq"));
    }

    #[test]
    fn nobody_plays_without_a_king() {
        assert_eq!(fen(&[Role::Queen, Role::King], false), None);
    }
}
