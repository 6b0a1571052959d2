//! Questions that the board answers by itself, with no search.

use super::{Dialogue, Notice, Preference, Recollection, Reply, Statement};
use crate::{
    chess::{Bitboard, Color, Position, Role, Square, Wing},
    insight::Fact,
    language::{BoardQuestion, PawnKind, PieceFilter, Premise},
};

/// A plain fact of a position. An empty set of men says that there are none.
#[derive(Clone, Debug, PartialEq)]
pub enum Observation {
    Standing(Bitboard),
    NoneSuch(PieceFilter),
    Empty(Bitboard),
    Count {
        color: Color,
        role: Option<Role>,
        count: u32,
    },
    Attackers {
        target: Square,
        by: Color,
        men: Bitboard,
    },
    /// None of these men is attacked.
    Unattacked(PieceFilter),
    Defenders {
        target: Square,
        men: Bitboard,
    },
    Targets {
        from: Square,
        men: Bitboard,
    },
    Check {
        color: Color,
        by: Bitboard,
    },
    Pin {
        by: Square,
        piece: Square,
        behind: Square,
    },
    NotPinned(PieceFilter),
    Pawns {
        kind: PawnKind,
        of: Color,
        on: Bitboard,
    },
    Castled {
        color: Color,
        wing: Option<Wing>,
    },
    SquareColour(Square),
    Turn,
    Material,
    /// The men that a side has taken, the dearest first.
    Captured {
        by: Color,
        men: Vec<Role>,
    },
}

impl Observation {
    /// The same claim as JSON gives it. Counts and the like can be read off the FEN, and have none.
    fn fact(&self, position: &Position) -> Option<Fact> {
        match *self {
            Self::Standing(squares) | Self::Empty(squares) => Some(Fact::occupancy(position, squares)),
            Self::Attackers { target, by, .. } => Some(Fact::attackers_of(position, target, by)),
            Self::Defenders { target, .. } => {
                Some(Fact::attackers_of(position, target, position.piece_at(target)?.color))
            }
            Self::Check { color, .. } => Some(Fact::attackers_of(position, position.king(color), !color)),
            Self::Targets { from, .. } => Fact::targets_of(position, from),
            Self::Pin { piece, .. } => Fact::pin_on(position, piece),
            Self::Pawns { kind, of, .. } => Some(pawns_fact(position, kind, of)),
            _ => None,
        }
    }
}

/// The answer to a question's yes-or-no form, if it has one, and what to say.
type Findings = (Option<bool>, Vec<Observation>);

impl Dialogue {
    pub(super) fn answer_board(&mut self, question: BoardQuestion, reply: &mut Reply) {
        let position = self.position();
        let (yes, observations) = match question {
            BoardQuestion::Side => return self.say_sides(reply),
            BoardQuestion::Result(winner) => return self.say_result(winner, reply),
            BoardQuestion::Clock => return self.say_clock(reply),
            BoardQuestion::Turn(_) if self.sitting.is_over() => return self.say_turn(reply),
            BoardQuestion::Turn(whose) => (whose.map(|color| color == position.turn()), vec![Observation::Turn]),
            BoardQuestion::Vacant(squares) => {
                let (is_occupied, observations) = contents(&position, squares);
                (is_occupied.map(|it| !it), observations)
            }
            BoardQuestion::Where(men) | BoardQuestion::Exists(men) => self.about(men, whereabouts(&position, men)),
            BoardQuestion::WhatIsOn(squares) => {
                self.about(PieceFilter { on: squares, ..PieceFilter::ANY }, contents(&position, squares))
            }
            BoardQuestion::Count(men) => (None, counts(&position, men)),
            BoardQuestion::Attackers { target, by } => self.about(target, attackers(&position, target, by)),
            BoardQuestion::Defenders(men) => self.about(men, defenders(&position, men, self.seat())),
            BoardQuestion::Targets(men) => self.about(men, targets(&position, men)),
            BoardQuestion::Pinned(men) => self.about(men, pins(&position, men)),
            BoardQuestion::Check(color) => {
                let (is_check, observations) = check(&position, color.unwrap_or(position.turn()));
                let is_enough = match reply.slant.premise {
                    Some(Premise::Checkmate) => position.is_checkmate(),
                    Some(Premise::Stalemate) => return self.say_result(None, reply),
                    _ => true,
                };
                (is_check.map(|it| it && is_enough), observations)
            }
            BoardQuestion::Pawns { kind, of } => pawns(&position, kind, of),
            BoardQuestion::Castled(color) => self.castled(color),
            BoardQuestion::SquareColour(square) => (None, vec![Observation::SquareColour(square)]),
            BoardQuestion::Material => (None, vec![Observation::Material]),
            BoardQuestion::Captured => (None, self.captures()),
        };
        if let Some(yes) = yes {
            reply.answer_if_asked(yes);
        }
        for observation in observations {
            reply.claim(observation.fact(&position));
            reply.say(Statement::Board(position, observation));
        }
    }

    /// A man asked about becomes "it".
    fn about(&mut self, men: PieceFilter, findings: Findings) -> Findings {
        self.focus.piece = men.find(self.game().position()).single().or(self.focus.piece);
        findings
    }

    fn castled(&self, color: Color) -> Findings {
        let wing = self.game().plies().filter(|(before, _)| before.turn() == color).find_map(|(_, mv)| mv.wing());
        (Some(wing.is_some()), vec![Observation::Castled { color, wing }])
    }

    fn captures(&self) -> Vec<Observation> {
        [self.seat(), !self.seat()].map(|by| Observation::Captured { by, men: self.game().captured_by(by) }).into()
    }

    pub(super) fn say_turn(&self, reply: &mut Reply) {
        reply.say(match self.game().outcome() {
            Some(_) => Notice::GameIsOver.into(),
            None => Statement::Board(self.position(), Observation::Turn),
        });
    }

    fn say_sides(&self, reply: &mut Reply) {
        reply.say(self.sitting.side.map_or(Notice::AskSide.into(), Statement::Sides));
    }

    fn say_clock(&self, reply: &mut Reply) {
        reply.say(self.sitting.clock.map_or(Preference::NoClock.into(), Statement::Clock));
    }

    pub(super) fn show_board(&mut self, flip: bool, reply: &mut Reply) {
        self.sitting.flipped ^= flip;
        reply.say(Recollection::Diagram { game: self.game().clone(), from: self.sitting.viewpoint() });
    }
}

fn none_such(men: PieceFilter) -> Findings {
    (Some(false), vec![Observation::NoneSuch(men)])
}

fn whereabouts(position: &Position, men: PieceFilter) -> Findings {
    let found = men.find(position);
    if found.any() {
        return (Some(true), vec![Observation::Standing(found)]);
    }
    let (yes, mut observations) = none_such(men);
    let there_instead = men.on.single().map(|square| square.bitboard() & position.occupied()).filter(|it| it.any());
    observations.extend(there_instead.map(Observation::Standing));
    (yes, observations)
}

fn contents(position: &Position, squares: Bitboard) -> Findings {
    let men = squares & position.occupied();
    (Some(men.any()), vec![if men.any() { Observation::Standing(men) } else { Observation::Empty(squares) }])
}

fn counts(position: &Position, men: PieceFilter) -> Vec<Observation> {
    let colors = Color::ALL.into_iter().filter(|&color| men.color.is_none_or(|wanted| wanted == color));
    let count = |color| (men.find(position) & position.by_color(color)).count();
    colors.map(|color| Observation::Count { color, role: men.role, count: count(color) }).collect()
}

fn attackers(position: &Position, target: PieceFilter, by: Option<Color>) -> Findings {
    let attack = |target, by| (target, by, position.attackers(target, by, position.occupied()));
    let empty_square =
        target.on.single().filter(|&square| position.piece_at(square).is_none() && target.role.is_none());
    let mut found: Vec<_> = match empty_square {
        Some(square) => {
            by.map_or(Color::ALL.to_vec(), |by| vec![by]).into_iter().map(|by| attack(square, by)).collect()
        }
        None => {
            let owners =
                target.find(position).into_iter().filter_map(|square| Some((square, position.piece_at(square)?.color)));
            owners.map(|(square, owner)| attack(square, by.unwrap_or(!owner))).collect()
        }
    };
    let any = found.iter().any(|(.., men)| men.any());
    if found.is_empty() {
        return none_such(target);
    } else if found.len() > 2 {
        found.retain(|(.., men)| men.any());
    }
    let said = found.into_iter().map(|(target, by, men)| match position.piece_at(target) {
        Some(piece) if piece.color == by => Observation::Defenders { target, men },
        _ => Observation::Attackers { target, by, men },
    });
    let said: Vec<_> = said.collect();
    (Some(any), if said.is_empty() { vec![Observation::Unattacked(target)] } else { said })
}

/// An empty square is defended by whoever was named, or else by the user.
fn defenders(position: &Position, men: PieceFilter, seat: Color) -> Findings {
    let found = men.find(position);
    if found.is_empty() {
        return attackers(position, men, men.color.or(Some(seat)));
    }
    let guards = |target| {
        position
            .piece_at(target)
            .map_or(Bitboard::EMPTY, |it| position.attackers(target, it.color, position.occupied()))
    };
    let unguarded = found.filter(|target| {
        guards(target).is_empty() && (position.role_at(target) != Some(Role::King) || !found.several())
    });
    // Of many men, only the unguarded ones are news.
    let spoken_of = if found.count() > 3 && unguarded.any() { unguarded } else { found };
    let said = spoken_of.into_iter().map(|target| Observation::Defenders { target, men: guards(target) });
    (Some(unguarded.is_empty()), said.collect())
}

fn targets(position: &Position, men: PieceFilter) -> Findings {
    let found = men.find(position);
    let prey = |from| {
        position.piece_at(from).map_or(Bitboard::EMPTY, |it| position.attacks_from(from) & position.by_color(!it.color))
    };
    let attacking = found.filter(|from| prey(from).any());
    if found.is_empty() {
        return none_such(men);
    }
    let spoken_of = if found.count() > 2 && attacking.any() { attacking } else { found };
    (Some(attacking.any()), spoken_of.into_iter().map(|from| Observation::Targets { from, men: prey(from) }).collect())
}

pub(super) fn pins(position: &Position, men: PieceFilter) -> Findings {
    let found = men.find(position);
    let pins: Vec<Observation> = found.into_iter().filter_map(|piece| pin_on(position, piece)).collect();
    match (found.any(), pins.is_empty()) {
        (false, _) => none_such(men),
        (true, true) => (Some(false), vec![Observation::NotPinned(men)]),
        (true, false) => (Some(true), pins),
    }
}

fn pin_on(position: &Position, piece: Square) -> Option<Observation> {
    let &[by, piece, behind] = Fact::pin_on(position, piece)?.squares() else { return None };
    Some(Observation::Pin { by, piece, behind })
}

pub(super) fn check(position: &Position, color: Color) -> Findings {
    let by = if position.turn() == color { position.checkers() } else { Bitboard::EMPTY };
    (Some(by.any()), vec![Observation::Check { color, by }])
}

pub(super) fn pawns(position: &Position, kind: PawnKind, of: Color) -> Findings {
    let on: Bitboard = pawns_fact(position, kind, of).squares().iter().copied().collect();
    (Some(on.any()), vec![Observation::Pawns { kind, of, on }])
}

fn pawns_fact(position: &Position, kind: PawnKind, of: Color) -> Fact {
    match kind {
        PawnKind::Passed => Fact::passed_pawns(position, of),
        PawnKind::Doubled => Fact::doubled_pawns(position, of),
        PawnKind::Isolated => Fact::isolated_pawns(position, of),
    }
}
