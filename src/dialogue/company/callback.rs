//! Remarks that look back over the game: "that knight again".

use crate::chess::{Game, Move, Position, Role};

const LONG_GAME: usize = 40;
/// With fewer men than this, moving one piece again and again is nothing to remark on.
const CROWDED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    /// The bot has taken a piece that had made two captures or more.
    Revenge(Role),
    /// The user's piece has captured or given check, not for the first time, and is still on the board.
    Again(Role),
    /// The bot's piece has made its third capture.
    Hero(Role),
    /// The user has made three quiet moves running with one piece.
    Restless(Role),
    QueensOff,
    LongGame,
}

impl Callback {
    /// Whether it is at the user's expense.
    pub(super) fn could_sting(self) -> bool {
        matches!(self, Self::Hero(_) | Self::Restless(_))
    }
}

/// What one man has done so far.
#[derive(Clone, Copy, Default)]
struct Career {
    captures: u32,
    /// Moves that captured or gave check.
    blows: u32,
}

/// One move, with the careers of the man that made it and of the man that it took.
#[derive(Clone, Copy)]
struct Deed {
    mv: Move,
    role: Role,
    is_blow: bool,
    career: Career,
    victim: Option<(Role, Career)>,
}

/// What there is to recall once the bot has made the game's last move. It is worked out afresh from the moves, so
/// takebacks and loaded games need no care.
pub fn callback(game: &Game) -> Option<Callback> {
    let deeds = deeds(game);
    let [.., users, bots] = deeds[..] else { return None };
    // "That knight" must not be taken for the one that the bot has just moved.
    let can_be_pointed_at =
        !matches!(users.role, Role::Pawn | Role::King) && users.role != bots.role && bots.mv.to() != users.mv.to();
    match bots.victim {
        _ if queens_just_traded(game.positions()) => Some(Callback::QueensOff),
        Some((role, career)) if career.captures >= 2 && role != bots.role => Some(Callback::Revenge(role)),
        _ if can_be_pointed_at && users.is_blow && users.career.blows >= 2 => Some(Callback::Again(users.role)),
        Some(_) if bots.career.captures == 3 => Some(Callback::Hero(bots.role)),
        _ if can_be_pointed_at && is_restless(&deeds, game.position()) => Some(Callback::Restless(users.role)),
        _ => (deeds.len() / 2 == LONG_GAME && *game.start() == Position::default()).then_some(Callback::LongGame),
    }
}

fn deeds(game: &Game) -> Vec<Deed> {
    let mut careers = [Career::default(); 64];
    let plies = game.plies().zip(&game.positions()[1..]);
    let deeds = plies.map(|((before, mv), after)| {
        let victim = before.victim(mv).map(|role| (role, careers[mv.victim_square().index()]));
        let is_blow = victim.is_some() || after.is_check();
        let mut career = std::mem::take(&mut careers[mv.from().index()]);
        career.captures += u32::from(victim.is_some());
        career.blows += u32::from(is_blow);
        if mv.is_en_passant() {
            careers[mv.victim_square().index()] = Career::default();
        }
        careers[mv.destination().index()] = career;
        Deed { mv, role: before.mover(mv), is_blow, career, victim }
    });
    deeds.collect()
}

/// Both sides had a queen before the last exchange, and the last one went in this turn.
fn queens_just_traded(positions: &[Position]) -> bool {
    let queens =
        |plies_ago: usize| Some(positions.iter().rev().nth(plies_ago)?.by_role(Role::Queen).into_iter().count());
    queens(0) == Some(0) && (queens(2) == Some(2) || queens(2) == Some(1) && queens(3) == Some(2))
}

fn is_restless(deeds: &[Deed], now: &Position) -> bool {
    let users: Vec<&Deed> = deeds.iter().rev().skip(1).step_by(2).take(4).collect();
    let run = 1 + users.windows(2).take_while(|pair| pair[0].mv.from() == pair[1].mv.to()).count();
    run == 3 && users[..run].iter().all(|deed| !deed.is_blow) && now.occupied().into_iter().count() >= CROWDED
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &str) -> Option<Callback> {
        let mut game = Game::default();
        for san in moves.split(' ') {
            game.play(game.position().parse_san(san).unwrap()).unwrap();
        }
        callback(&game)
    }

    #[test]
    fn a_piece_is_followed_through_its_career() {
        assert_eq!(after("Nf3 e5 Nxe5 a6"), None);
        assert_eq!(after("Nf3 e5 Nxe5 a6 Nxf7 a5"), Some(Callback::Again(Role::Knight)));
        assert_eq!(after("Nf3 e5 Nxe5 a6 Nxf7 Kxf7"), Some(Callback::Revenge(Role::Knight)));
        assert_eq!(after("e4 Nf6 a3 Nxe4 a4 Nxf2 a5 Nxh1"), Some(Callback::Hero(Role::Knight)));
    }

    #[test]
    fn two_knights_are_not_taken_for_one() {
        assert_eq!(after("Nf3 e5 Nxe5 d5 Nc3 a6 Nxd5 a5"), None);
        assert_eq!(after("Nf3 a6 Nc3 a5 Nd4 a4"), None);
        assert_eq!(after("Nf3 e5 Nxe5 a6 Nxf7 Nc6"), None);
    }

    #[test]
    fn only_the_third_move_running_is_restless() {
        assert_eq!(after("Nf3 a6 Nd4 a5 Nb3 h6"), Some(Callback::Restless(Role::Knight)));
        assert_eq!(after("Nf3 a6 Nd4 a5 Nb3 h6 Nc5 h5"), None);
    }

    #[test]
    fn a_trade_of_queens_is_noticed_once() {
        assert_eq!(after("d4 e5 dxe5 d6 exd6 Qxd6 Qxd6 Bxd6"), Some(Callback::QueensOff));
        assert_eq!(after("d4 e5 dxe5 d6 exd6 Qxd6 Qxd6 Bxd6 a3 a6"), None);
    }
}
