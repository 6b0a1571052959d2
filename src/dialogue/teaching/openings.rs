//! Openings in conversation: naming them, explaining them, and playing one on request.

use super::{OpeningNews, Subject};
use crate::{
    chess::{Game, Move, Position},
    dialogue::{Dialogue, Reply},
    knowledge::openings::{self, Opening},
    language::{OpeningAngle, OpeningRequest},
};

/// A level knows one ply of the book for this many rating points: a beginner doesn't play eight moves of theory.
const RATING_PER_BOOK_PLY: u16 = 150;

/// An opening that the user has asked for.
pub struct Rehearsal {
    opening: &'static Opening,
    /// The moves through which the user is prompted.
    line: Game,
}

impl Rehearsal {
    fn move_in(&self, position: &Position) -> Option<Move> {
        self.line.plies().find(|(before, _)| before.hash() == position.hash()).map(|(_, mv)| mv)
    }
}

impl Dialogue {
    pub(in crate::dialogue) fn book_move(&mut self) -> Option<Move> {
        let (game, position) = (&self.sitting.game, self.position());
        let rehearsed = self
            .tutor
            .rehearsal
            .as_ref()
            .and_then(|it| it.move_in(&position).or_else(|| it.opening.next_move(&position)));
        let plies_known =
            self.sitting.level.rating().map_or(u32::MAX, |rating| u32::from(rating / RATING_PER_BOOK_PLY));
        let is_known = 2 * (position.fullmove_number() - 1) < plies_known;
        rehearsed
            .or_else(|| is_known.then(|| openings::book_move(game, &self.opponent.openings, &mut self.means.rng))?)
    }

    /// A wish for an opening lasts until a game has had it.
    pub(in crate::dialogue) fn end_rehearsal_in(&mut self, finished: &Game) {
        self.tutor.rehearsal.take_if(|rehearsal| rehearsal.opening.arose_in(finished));
    }

    /// Names an opening that the moves from `first_ply` on have reached.
    pub(in crate::dialogue) fn remark_on_opening(&mut self, first_ply: usize, reply: &mut Reply) {
        if self.sitting.is_over() {
            return;
        }
        let (earlier, latest) = self.game().positions().split_at(first_ply + 1);
        let (before, now) = (openings::last_named(earlier), openings::last_named(latest));
        if let Some(opening) = now {
            let family_is_new = before.is_none_or(|before| before.family() != opening.family());
            if (family_is_new && !opening.family().is_waypoint) || opening.is_well_known() {
                self.tutor.subject = Some(Subject::Opening(opening));
                reply.say(OpeningNews::Arose { opening, family_is_new });
            }
        }
    }

    /// Prompts the user's next move in the line being rehearsed, or says that it has been left or finished.
    pub(in crate::dialogue) fn follow_rehearsal(&mut self, first_ply: usize, reply: &mut Reply) {
        let Some(rehearsal) = self.tutor.rehearsal.as_ref().filter(|_| !self.sitting.is_over()) else { return };
        let steps: Vec<(Position, Move, Move)> = self
            .game()
            .plies()
            .skip(first_ply)
            .filter_map(|(before, mv)| Some((*before, mv, rehearsal.move_in(before)?)))
            .collect();

        if let Some(mv) = rehearsal.move_in(&self.position()) {
            reply.say(OpeningNews::Prompt(self.position(), mv));
        } else if let Some(&(before, _, expected)) = steps.iter().find(|(_, made, expected)| made != expected) {
            let opening = rehearsal.opening;
            if !opening.arose_in(self.game()) {
                reply.say(OpeningNews::Left(opening, before, expected));
                self.tutor.rehearsal = None;
            }
        } else if !steps.is_empty() && rehearsal.line.moves().len() > rehearsal.opening.line().moves().len() {
            reply.say(OpeningNews::LineComplete);
        }
    }

    /// The opening last spoken of, or else that of the board in view.
    pub(in crate::dialogue) fn opening_in_hand(&self) -> Option<&'static Opening> {
        match self.tutor.subject {
            Some(Subject::Opening(opening)) => Some(opening),
            _ => openings::identify(self.board_in_view().0),
        }
    }

    pub(super) fn speak_of_opening(&mut self, request: &OpeningRequest, reply: &mut Reply) {
        let in_hand = match self.tutor.subject {
            Some(Subject::Opening(opening)) => Some(opening),
            _ => None,
        };
        let of_moves = self.opening_of(&request.moves).filter(|_| request.named.is_none());
        let current = openings::identify(self.game());
        let meant = request.named.or(of_moves.as_ref().map(|&(_, opening)| opening)).or(in_hand).or(current);
        match (request.angle, meant) {
            (OpeningAngle::Name, _) if let Some((line, opening)) = of_moves => {
                self.tutor.subject = Some(Subject::Opening(opening));
                reply.say(OpeningNews::WouldBe(line, opening));
            }
            (OpeningAngle::Name, _) if request.named.is_none() => self.say_opening(current, reply),
            (OpeningAngle::Name, Some(asked)) if request.is_yes_or_no => {
                let arose = asked.arose_in(self.game());
                reply.answer(arose);
                self.say_opening(current, reply);
                if !arose {
                    self.tutor.subject = Some(Subject::Opening(asked));
                    reply.say(OpeningNews::Line(asked, asked.line()));
                }
            }
            (OpeningAngle::Learn, Some(opening)) => self.teach_opening(opening, reply),
            (OpeningAngle::Play, Some(opening)) => self.rehearse(opening, opening.line(), reply),
            (OpeningAngle::Learn | OpeningAngle::Play, None) => reply.say(OpeningNews::Which),
            (angle, Some(opening)) => self.describe_opening(opening, angle, reply),
            (_, None) => self.say_opening(None, reply),
        }
    }

    fn say_opening(&mut self, opening: Option<&'static Opening>, reply: &mut Reply) {
        self.tutor.subject = opening.map(Subject::Opening);
        let nameless = if *self.game() == Game::default() { OpeningNews::NotBegun } else { OpeningNews::Unnamed };
        reply.say(opening.map_or(nameless, OpeningNews::Is));
    }

    /// "What is 1. e4 c5 called?", or "the opening with c5": moves from this position, or else from the start.
    fn opening_of(&self, written: &[String]) -> Option<(Game, &'static Opening)> {
        let play = |mut game: Game| {
            written.iter().try_for_each(|mv| game.play(game.position().parse_san(mv).ok()?).ok())?;
            let opening = openings::last_named(&game.positions()[game.positions().len() - written.len()..])?;
            Some((game, opening))
        };
        play(self.game().clone()).or_else(|| play(Game::default()))
    }

    /// Begins with whatever the question asks of it.
    pub(super) fn describe_opening(&mut self, opening: &'static Opening, angle: OpeningAngle, reply: &mut Reply) {
        use OpeningNews::{Antidote, Ideas, Reputation, Sequels};
        self.tutor.subject = Some(Subject::Opening(opening));
        let line = |opening: &'static Opening| OpeningNews::Line(opening, opening.line());
        let news = match angle {
            OpeningAngle::Merit if opening.reputation().is_some() => vec![Reputation(opening), line(opening), Sequels],
            // A variation has one idea for both sides, and its reputation tells how much to fear it.
            OpeningAngle::Opposing if opening.idea.is_some() => {
                vec![line(opening), Ideas(opening), Reputation(opening)]
            }
            OpeningAngle::Opposing => vec![line(opening), Antidote(opening), Sequels],
            OpeningAngle::Comparison(both) => both.into_iter().flat_map(|it| [line(it), Reputation(it)]).collect(),
            _ => vec![line(opening), Ideas(opening), Sequels],
        };
        news.into_iter().for_each(|it| reply.say(it));
    }

    fn teach_opening(&mut self, opening: &'static Opening, reply: &mut Reply) {
        self.tutor.subject = Some(Subject::Opening(opening));
        reply.say(OpeningNews::Line(opening, opening.line()));
        reply.say(OpeningNews::Ideas(opening));
        reply.say(OpeningNews::Diagram(opening));
        self.rehearse(opening, opening.model_line(), reply);
    }

    /// Heads for an opening from now on, in this game if it isn't too late.
    pub(super) fn rehearse(&mut self, opening: &'static Opening, line: Game, reply: &mut Reply) {
        let (rehearsal, position) = (Rehearsal { opening, line }, self.position());
        let next = rehearsal.move_in(&position).filter(|_| !self.sitting.is_over());
        match next {
            Some(_) if self.sitting.side.is_none() => reply.say(OpeningNews::PickSide(opening)),
            Some(mv) => {
                reply.say(OpeningNews::Agreed(opening));
                reply.say(OpeningNews::Prompt(position, mv));
            }
            None if opening.arose_in(self.game()) && !self.sitting.is_over() => {
                return self.say_opening(openings::identify(self.game()), reply);
            }
            None => reply.say(OpeningNews::NextGame(opening)),
        }
        self.tutor.subject = Some(Subject::Opening(opening));
        self.tutor.rehearsal = Some(rehearsal);
    }
}
