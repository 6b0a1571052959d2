//! Wording the plain facts of a board.

mod lines;

use std::cmp::Ordering;

use super::{
    Speaker, Speech,
    naming::{counted, number},
    slots,
};
use crate::{
    chess::{Bitboard, Color, Move, Piece, Position, Role, attacks},
    dialogue::{Observation, PlaceName},
    language::PieceFilter,
};

pub(super) const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

impl Speaker<'_> {
    pub(super) fn observation(&mut self, position: &Position, observation: &Observation) {
        match *observation {
            Observation::Standing(men) => self.whereabouts(position, men),
            Observation::Remaining(men) => self.say("board.remaining", slots![men = self.pieces(position, men)]),
            Observation::Holding(men) => {
                self.mark(men);
                self.say("board.holding", slots![men = self.pieces(position, men)]);
            }
            Observation::Diagonal(squares) => self.diagonal(position, squares),
            Observation::NoSquares => self.say("board.no_squares", &[]),
            Observation::Sight { from, pieces, clear_to } => self.sight(position, from, pieces, clear_to),
            Observation::LineTo { from, to, obstacles } => self.line_to(position, from, to, obstacles),
            Observation::NoneSuch(men) => self.none_such(men),
            Observation::Empty(squares) => {
                let listed = (squares.count() <= 8).then(|| format!("on {}", self.squares(squares, "or")));
                self.say("board.empty", slots![place = self.place(squares).or(listed).unwrap_or("there".to_owned())]);
            }
            Observation::Count { color, role, count } => {
                let men = counted(count, role.map_or("piece", Role::name));
                self.say(
                    if role.is_some() { "board.count" } else { "board.count_all" },
                    slots![who_has = self.who_has(color), men = men],
                );
            }
            Observation::NoOthers => self.say("board.no_others", &[]),
            Observation::Surplus { count: 0, .. } => self.say("board.surplus.none", &[]),
            Observation::Surplus { color, count } => {
                self.say("board.surplus", slots![who_has = self.who_has(color), count = number(count)])
            }
            Observation::Number(count) => {
                self.say("board.number", slots![count = if count == 0 { "none".to_owned() } else { number(count) }])
            }
            Observation::Attackers { target, by, pieces } if pieces.is_empty() => {
                self.say("board.no_attackers", slots![whose = self.whose(by), piece = self.piece(position, target)]);
            }
            Observation::Attackers { target, pieces, .. } => {
                self.relation("board.attackers", position, target.bitboard(), pieces)
            }
            Observation::Unattacked(filter) => self.all_of("board.unattacked", position, filter),
            Observation::AllGuarded(filter) => self.all_of("board.all_guarded", position, filter),
            Observation::Defenders { target, pieces } => {
                self.relation("board.defenders", position, target.bitboard(), pieces)
            }
            Observation::Targets { from, pieces } => {
                self.relation("board.targets", position, from.bitboard(), pieces);
                let empty = position.attacks_from(from) & !position.occupied();
                if pieces.is_empty() && empty.any() {
                    self.say("board.covers", slots![squares = self.squares(empty, "and")]);
                }
            }
            Observation::Wards { from, pieces } => self.relation("board.wards", position, from.bitboard(), pieces),
            Observation::OutOfReach { pieces, target, is_guard, blocker } => {
                let key = if blocker.is_some() { "board.out_of_reach.blocked" } else { "board.out_of_reach" };
                let blocker = blocker.map(|square| self.piece(position, square)).unwrap_or_default();
                let (verb, does) =
                    (if is_guard { "guard" } else { "attack" }, if pieces.several() { "do" } else { "does" });
                self.say(
                    key,
                    slots![
                        pieces = self.pieces(position, pieces),
                        does = does,
                        verb = verb,
                        piece = self.piece(position, target),
                        blocker = blocker
                    ],
                );
            }
            Observation::StillWon { target, by } => {
                let is_cheaper = position.role_at(by).map(Role::value) < position.role_at(target).map(Role::value);
                let key = if is_cheaper { "board.still_won.cheaper" } else { "board.still_won" };
                self.say(key, slots![attacker = self.piece(position, by), target = self.piece(position, target)]);
            }
            Observation::Balance { attackers, defenders } => {
                self.say(
                    "board.balance",
                    slots![attackers = counted(attackers, "attacker"), defenders = counted(defenders, "defender")],
                );
            }
            Observation::Check { color, by } => {
                self.relation("board.check", position, position.pieces(color, Role::King), by)
            }
            Observation::Pin { by, piece, behind } => {
                self.mark([by, piece, behind].into_iter().collect());
                let [by, piece, behind] = [by, piece, behind].map(|square| self.piece(position, square));
                self.say("board.pin", slots![by = by, piece = piece, behind = behind]);
            }
            Observation::NotPinned(filter) => self.all_of("board.not_pinned", position, filter),
            Observation::CastlingRights { color, ref wings } => {
                let key = ["board.rights.none", "board.rights.one", "board.rights.both"][wings.len().min(2)];
                self.say(
                    key,
                    slots![who_has = self.who_has(color), wing = wings.first().map_or("", |wing| wing.name())],
                );
            }
            Observation::BishopColour(square) => {
                self.say(
                    "board.bishop_colour",
                    slots![
                        piece = self.piece(position, square),
                        shade = if square.is_light() { "light" } else { "dark" }
                    ],
                );
            }
            Observation::Distance { from, to } => {
                let steps = counted(from.distance(to).into(), "square");
                self.say(
                    "board.distance",
                    slots![piece = self.piece(position, from), steps = steps, target = self.piece(position, to)],
                );
            }
            Observation::Journey(_) if self.moves_in_words() && self.scene.settings.from_squares => {}
            Observation::Journey(mv) => self.journey(position, mv),
            Observation::Castled { color, wing: Some(wing) } => {
                self.say("board.castled", slots![who = self.who(color), wing = wing.name()]);
            }
            Observation::Castled { color, wing: None } => {
                self.say("board.not_castled", slots![who_has = self.who_has(color)])
            }
            Observation::SquareColour(square) => {
                let shade = if square.is_light() { "light" } else { "dark" };
                self.say("board.square_colour", slots![square = self.square(square), shade = shade]);
            }
            Observation::Turn => {
                let key = if position.is_check() { "turn.in_check" } else { "turn" };
                self.say(key, slots![whose = self.whose(position.turn()), who_is = self.who_is(position.turn())]);
            }
            Observation::Material => self.material(position),
            Observation::Captured { by, ref pieces } => self.captured(by, pieces),
        }
    }

    /// How one man stands to some others. With no others, the key's `.none` form is said.
    fn relation(&mut self, key: &str, position: &Position, subject: Bitboard, others: Bitboard) {
        self.mark(subject | others);
        let key = if others.any() { key.to_owned() } else { format!("{key}.none") };
        self.say(&key, slots![piece = self.pieces(position, subject), others = self.pieces(position, others)]);
    }

    /// A few men in a sentence each; many along one line in its order; others as a list for each side.
    fn whereabouts(&mut self, position: &Position, men: Bitboard) {
        let kinds = |color| {
            Role::ALL.into_iter().rev().map(move |role| (Piece { color, role }, men & position.pieces(color, role)))
        };
        let groups = |color| kinds(color).filter(|(_, squares)| squares.any()).collect::<Vec<_>>();
        let user = self.scene.seat.unwrap_or(Color::White);
        let sides = [user, !user].map(|color| (color, groups(color)));
        let kinds = sides.iter().map(|(_, groups)| groups.len()).sum::<usize>();
        // Someone who can't see the board builds a line from one end to the other.
        if attacks::are_in_line(men) && kinds > 1 && men.count() > 2 {
            self.mark(men);
            return self.say("board.in_order", slots![men = self.in_order(position, men)]);
        }
        if kinds <= 3 {
            self.mark(men);
            return sides.into_iter().flat_map(|(_, groups)| groups).for_each(|(piece, on)| self.standing(piece, on));
        }
        for (color, groups) in sides.into_iter().filter(|(_, groups)| !groups.is_empty()) {
            let listed = groups.into_iter().map(|(piece, on)| {
                format!("{}{} on {}", piece.role, if on.several() { "s" } else { "" }, self.squares(on, "and")).into()
            });
            let listed = Speech::join(listed, "; ");
            self.new_line();
            self.say("board.side", slots![whose = self.whose(color), men = listed]);
        }
    }

    pub(super) fn standing(&mut self, piece: Piece, on: Bitboard) {
        let key = if on.several() { "board.stand" } else { "board.stands" };
        self.say(key, slots![piece = self.owned(piece), squares = self.squares(on, "and")]);
    }

    /// "on e4", "on the e-file" or "on the fourth rank"; `None` for any other set.
    pub(super) fn place(&self, squares: Bitboard) -> Option<String> {
        let first = squares.first()?;
        if !squares.several() {
            Some(format!("on {}", self.square(first)))
        } else if squares == Bitboard::file(first.file()) {
            Some(format!("on the {}-file", self.file(first)))
        } else {
            (squares == Bitboard::rank(first.rank()))
                .then(|| format!("on the {} rank", ORDINALS[usize::from(first.rank())]))
        }
    }

    /// "your knights", "the pieces".
    fn men(&self, men: PieceFilter) -> String {
        format!("{} {}s", men.color.map_or("the", |color| self.whose(color)), men.role.map_or("piece", Role::name))
    }

    fn none_such(&mut self, men: PieceFilter) {
        let owner = men.color.map_or("there is", |color| self.who_has(color));
        if let Some(role) = men.role.filter(|_| (!men.on).single().is_some()) {
            return self.say("board.no_other", slots![who_has = owner, role = role.name()]);
        }
        let place =
            self.place(men.on).unwrap_or(if men.on == Bitboard::ALL { "on the board" } else { "there" }.to_owned());
        self.say(
            "board.none_such",
            slots![who_has = owner, role = men.role.map_or("piece", Role::name), place = place],
        );
    }

    /// Something that is so of every piece of a kind. If there are only one or two, they are named.
    fn all_of(&mut self, key: &str, position: &Position, filter: PieceFilter) {
        let found = filter.find(position);
        match found.count() {
            1 => self.say(&format!("{key}.one"), slots![piece = self.pieces(position, found)]),
            _ => self.say(
                key,
                slots![men = if filter.on == Bitboard::ALL { self.men(filter) } else { "those pieces".to_owned() }],
            ),
        }
    }

    pub(super) fn journey(&mut self, position: &Position, mv: Move) {
        let Some(piece) = position.piece_at(mv.from()).filter(|_| !mv.is_castle()) else { return };
        let victim = position.piece_at(mv.victim_square()).map(|victim| self.owned(victim));
        let key = if victim.is_some() { "board.journey.capture" } else { "board.journey" };
        let (from, to) = (self.square(mv.from()), self.square(mv.to()));
        self.say(key, slots![piece = self.owned(piece), from = from, to = to, victim = victim.unwrap_or_default()]);
    }

    pub(super) fn place_name(&mut self, name: &PlaceName) {
        match name {
            PlaceName::Start => self.say("place.start", &[]),
            PlaceName::OnMove(number) => self.say("place.on_move", slots![number = number.to_string()]),
            PlaceName::After(start, moves) => self.about_line("place.after", start, moves),
            PlaceName::IfTurnOf(side) => self.say("place.if_turn", slots![whose = self.whose(*side)]),
        }
    }

    fn material(&mut self, position: &Position) {
        let lead = position.material_lead(Color::White);
        let ahead = if lead > 0 { Color::White } else { Color::Black };
        let [more, less] = [ahead, !ahead].map(|color| position.material(color).to_string());
        let surplus = |color: Color| {
            let extra =
                |role| position.pieces(color, role).count().saturating_sub(position.pieces(!color, role).count());
            tally(Role::ALL.into_iter().rev().map(|role| (role, extra(role))))
        };
        let (extra, missing) = (surplus(ahead), surplus(!ahead));
        let key = match (lead.cmp(&0), missing.is_empty()) {
            (Ordering::Equal, true) => "board.material.level",
            (Ordering::Equal, false) => "board.material.balanced",
            (_, true) => "board.material.ahead",
            (_, false) => "board.material.ahead_for",
        };
        let (who_is, who_has) = (self.who_is(ahead), self.who_has(ahead));
        self.say(
            key,
            slots![
                who_is = who_is,
                who_has = who_has,
                extra = extra,
                missing = missing,
                more = more,
                less = less,
                lead = counted(lead.unsigned_abs(), "point")
            ],
        );
    }

    fn captured(&mut self, by: Color, men: &[Role]) {
        let men = tally(men.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)));
        let key = if men.is_empty() { "board.captured.none" } else { "board.captured" };
        self.say(key, slots![who_has = self.who_has(by), men = men]);
    }
}

/// "a rook and two pawns".
fn tally(counts: impl Iterator<Item = (Role, u32)>) -> Speech {
    Speech::list(counts.filter(|&(_, count)| count > 0).map(|(role, count)| counted(count, role.name()).into()), "and")
}
