//! Explains the board as it is drawn for this user.

use super::{
    Appearance, ArrowKind, Canvas, Diagram, Part, Speaker, Speech, board::ORDINALS, diagram::figure, naming::counted,
    play::level_name, slots,
};
use crate::{
    chess::{Bitboard, Color, Game, Piece, Role, Square},
    engine::Level,
    language::{PieceStyle, ScreenQuestion},
};

impl Speaker<'_> {
    /// Speaks of the board last drawn, which may be a lesson's. With none, of the board in view as it would be drawn.
    pub(super) fn explain_screen(&mut self, question: &ScreenQuestion, in_view: &Game, from: Color) {
        let diagram = self.memory.drawn.clone().unwrap_or_else(|| Diagram::of_game(in_view, from));
        if self.scene.settings.screen_reader && !matches!(question, ScreenQuestion::Squares(_)) {
            self.say("screen.unseen", &[]);
        }
        if diagram.position == *in_view.position() {
            let found = self.answer_of_screen(question, &diagram);
            return self.mark(found);
        }
        self.aside_from_game(|speaker| {
            let marked = speaker.answer_of_screen(question, &diagram);
            if marked.any() && speaker.appearance() != Appearance::Grid {
                speaker.sentence(Part::Diagram(Box::new(Diagram { marked, arrows: Vec::new(), ..diagram })));
            }
        });
    }

    /// Gives the squares that it pointed to.
    fn answer_of_screen(&mut self, question: &ScreenQuestion, diagram: &Diagram) -> Bitboard {
        match question {
            ScreenQuestion::Pieces { roles, .. } if roles.is_empty() => self.all_pieces(),
            ScreenQuestion::Pieces { roles, owner } => {
                return roles.iter().fold(Bitboard::EMPTY, |all, &role| all | self.point_out(role, *owner, diagram));
            }
            ScreenQuestion::Sides => self.sides_on_screen(diagram),
            ScreenQuestion::Empty => self.say_for_grid_or_colour("screen.empty"),
            ScreenQuestion::Marks => self.marks(diagram),
            ScreenQuestion::Captured => self.captured_on_screen(diagram),
            ScreenQuestion::Squares(squares) => return self.locate_squares(*squares, diagram),
            ScreenQuestion::Key => {
                self.say("screen.frame", &[]);
                self.sides_on_screen(diagram);
                self.all_pieces();
                self.say_for_grid_or_colour("screen.key");
            }
        }
        Bitboard::EMPTY
    }

    /// A board in colour is drawn again for any marks, but a grid has to be asked for.
    fn locate_squares(&mut self, squares: Bitboard, diagram: &Diagram) -> Bitboard {
        match squares.first().zip(squares.last()) {
            Some((first, last)) if squares.count() > 2 => {
                self.say("screen.region", slots![first = self.square(first), last = self.square(last)]);
            }
            _ => squares.into_iter().for_each(|square| self.locate_square(square, diagram)),
        }
        if self.appearance() == Appearance::Grid && self.scene.settings.draws_board() {
            let marked = Diagram { marked: squares, last_move: None, arrows: Vec::new(), ..diagram.clone() };
            self.sentence(Part::Diagram(Box::new(marked)));
        }
        squares
    }

    fn locate_square(&mut self, square: Square, diagram: &Diagram) {
        let across = diagram.seat.pick(square.file(), 7 - square.file());
        let [across, up] = [across, square.rank_for(diagram.seat)].map(|index| ORDINALS[usize::from(index)]);
        let occupant = diagram.position.piece_at(square).map(|piece| self.owned(piece));
        let key = if occupant.is_some() { "screen.square.taken" } else { "screen.square.empty" };
        self.say(
            key,
            slots![square = self.square(square), across = across, up = up, piece = occupant.unwrap_or_default()],
        );
    }

    fn appearance(&self) -> Appearance {
        self.memory.canvas.appearance(self.scene.settings)
    }

    fn for_grid_or_colour(&self, key: &str) -> String {
        format!("{key}.{}", if self.appearance() == Appearance::Grid { "grid" } else { "colour" })
    }

    fn say_for_grid_or_colour(&mut self, key: &str) {
        self.say(&self.for_grid_or_colour(key), &[]);
    }

    /// "the letter N", or "the horse's head".
    fn look_of(&mut self, role: Role) -> Speech {
        if self.appearance().has_letters() {
            return self.phrase(
                "screen.look.letter",
                slots![letter = Piece { color: Color::White, role }.letter().to_string()],
            );
        }
        let shape = self.phrase(&format!("screen.shape.{role}"), &[]);
        match self.appearance() {
            Appearance::Symbols => self.phrase("screen.look.symbol", slots![symbol = figure(role), shape = shape]),
            _ => shape,
        }
    }

    fn all_pieces(&mut self) {
        if self.appearance().has_letters() {
            return self.say("screen.letters", &[]);
        }
        for role in Role::ALL.into_iter().rev() {
            self.say_look(role);
        }
    }

    fn say_look(&mut self, role: Role) {
        let look = self.look_of(role);
        self.say("screen.piece", slots![role = role.name(), look = look]);
    }

    fn point_out(&mut self, role: Role, owner: Option<Color>, diagram: &Diagram) -> Bitboard {
        self.say_look(role);
        if self.appearance().has_letters() {
            self.maybe_say("screen.case", &[]);
        }
        let first = self.scene.seat.unwrap_or(diagram.seat);
        let groups: Vec<(Piece, Bitboard)> = [first, !first]
            .into_iter()
            .filter(|&color| owner.is_none_or(|owner| owner == color))
            .map(|color| (Piece { color, role }, diagram.position.pieces(color, role)))
            .filter(|(_, squares)| squares.any())
            .collect();
        let named = Speech::join(groups.iter().map(|&(piece, squares)| self.group(piece, squares)), ", and ");
        match owner {
            _ if !groups.is_empty() => self.say("screen.piece.where", slots![pieces = named]),
            Some(owner) => self.say("screen.piece.gone", slots![who_has = self.who_has(owner), role = role.name()]),
            None => self.say("screen.piece.none", slots![role = role.name()]),
        }
        groups.into_iter().fold(Bitboard::EMPTY, |all, (_, squares)| all | squares)
    }

    fn sides_on_screen(&mut self, diagram: &Diagram) {
        if self.appearance().has_letters() {
            self.say("screen.case", &[]);
        }
        let (near, far) = (diagram.seat.to_string(), (!diagram.seat).to_string());
        let key = match self.scene.seat {
            Some(seat) if seat == diagram.seat => "screen.sides.near",
            Some(_) => "screen.sides.far",
            None => "screen.sides.neither",
        };
        self.say(key, slots![near = near, far = far]);
    }

    /// Each kind of mark, with the squares that have it now.
    fn marks(&mut self, diagram: &Diagram) {
        let checked = diagram.checked().map_or(Bitboard::EMPTY, |king| king.bitboard());
        let moved = diagram.moved() & !checked;
        let mut kinds = [("moved", moved), ("spoken_of", diagram.marked & !moved & !checked), ("check", checked)];
        kinds.sort_by_key(|(_, squares)| !squares.any());
        for (kind, squares) in kinds {
            let now = if squares.any() {
                self.phrase("screen.mark.now", slots![squares = self.squares(squares, "and")])
            } else {
                Speech::default()
            };
            self.say(&self.for_grid_or_colour(&format!("screen.mark.{kind}")), slots![now = now]);
        }
        if self.appearance() != Appearance::Picture {
            return;
        }
        self.say("screen.arrow.played", &[]);
        for (kind, key) in [(ArrowKind::Move, "screen.arrow.move"), (ArrowKind::Threat, "screen.arrow.threat")] {
            let arrows = diagram.all_arrows().filter(|arrow| arrow.kind == kind);
            let ways = arrows.map(|arrow| format!("{} to {}", self.square(arrow.from), self.square(arrow.to)).into());
            let ways = Speech::list(ways, "and");
            let now = if ways.is_empty() { ways } else { self.phrase("screen.mark.now", slots![squares = ways]) };
            self.say(key, slots![now = now]);
        }
    }

    fn captured_on_screen(&mut self, diagram: &Diagram) {
        self.say_for_grid_or_colour("screen.captured");
        for taker in [diagram.seat, !diagram.seat] {
            let kinds = diagram.captured_by[taker.index()].chunk_by(|a, b| a == b);
            let men = Speech::list(kinds.map(|same| counted(same.len() as u32, same[0].name()).into()), "and");
            if !men.is_empty() {
                self.say("screen.captured.by", slots![who_has = self.who_has(taker), men = men]);
            }
        }
    }

    /// Says what will be drawn, which is not always what was asked for.
    pub(super) fn piece_style_chosen(&mut self, wanted: PieceStyle) {
        let drawn = self.appearance();
        let obstacle = match (wanted, drawn) {
            (_, Appearance::Grid) => Some("no_colour"),
            (PieceStyle::Picture, Appearance::Blocks) => Some("no_picture"),
            (_, Appearance::Letters) => Some("no_symbols"),
            (PieceStyle::Picture, Appearance::Symbols) => Some("no_picture_or_room"),
            (PieceStyle::Blocks, Appearance::Symbols) => Some("no_room"),
            _ => None,
        };
        if let Some(obstacle) = obstacle {
            let (columns, rows) = Canvas::ROOM_FOR_BLOCKS;
            self.say(&format!("style.{obstacle}"), slots![columns = columns.to_string(), rows = rows.to_string()]);
        }
        self.say(&format!("style.is.{}", <&str>::from(drawn)), &[]);
    }

    pub(super) fn level_meaning(&mut self, asked: Level, playing: Level) {
        self.say("level.meaning", &[]);
        let like = Level::NAMED.into_iter().min_by_key(|named| match (named.rating(), asked.rating()) {
            (Some(named), Some(asked)) => named.abs_diff(asked),
            (None, None) => 0,
            _ => u16::MAX,
        });
        let key = format!("level.like.{}", like.and_then(Level::name).unwrap_or("max"));
        self.say(&key, slots![rating = asked.rating().map(|it| it.to_string()).unwrap_or_default()]);
        self.say("level.meaning.now", slots![level = level_name(playing)]);
    }
}
