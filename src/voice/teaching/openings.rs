//! Words openings: their names, moves and ideas.

use crate::{
    chess::{Bitboard, Game},
    dialogue::OpeningNews,
    knowledge::openings::Opening,
    voice::{Speaker, Speech, slots},
};

impl Speaker<'_> {
    pub(super) fn opening_news(&mut self, news: &OpeningNews) {
        match news {
            OpeningNews::Arose { opening, family_is_new } => {
                let name = match &opening.variation {
                    Some(_) if !opening.is_well_known() => with_article(&opening.family().name),
                    Some(variation) if !family_is_new || opening.family().is_waypoint => with_article(variation),
                    _ => named(opening),
                };
                self.say("opening.arose", slots![opening = name]);
            }
            OpeningNews::Is(opening) => {
                self.say("opening.is", slots![opening = named(opening), line = self.game_line(&opening.line())]);
            }
            OpeningNews::WouldBe(game, opening) => {
                self.say("opening.would_be", slots![opening = named(opening), line = self.game_line(game)]);
            }
            OpeningNews::Unnamed => self.say("opening.unnamed", slots![]),
            OpeningNews::NotBegun => self.say("opening.not_begun", slots![]),
            OpeningNews::Line(opening, game) => {
                self.say("opening.line", slots![opening = named(opening), line = self.game_line(game)]);
            }
            OpeningNews::Ideas(opening) => match &opening.idea {
                Some(idea) => self.sentence(idea.as_str()),
                None => opening.family().ideas.iter().for_each(|idea| self.sentence(idea.as_str())),
            },
            OpeningNews::Antidote(opening) => {
                self.sentence(opening.family().ideas[(!opening.chosen_by()).index()].as_str());
            }
            OpeningNews::Reputation(opening) => opening.reputation().into_iter().for_each(|it| self.sentence(it)),
            OpeningNews::Diagram(opening) => self.opening_diagram(opening),
            OpeningNews::Sequels => self.say_once("opening.sequels", slots![]),
            OpeningNews::Which => self.say("opening.which", slots![]),
            OpeningNews::Agreed(opening) => self.say("opening.agreed", slots![opening = named(opening)]),
            OpeningNews::PickSide(opening) => {
                let side = opening.chosen_by();
                let (side, other) = (side.to_string(), (!side).to_string());
                self.say("opening.pick_side", slots![opening = named(opening), side = side, other = other]);
            }
            OpeningNews::NextGame(opening) => self.say("opening.next_game", slots![opening = named(opening)]),
            OpeningNews::Prompt(position, mv) => {
                self.say("opening.prompt", slots![ move = self.mv(position, *mv)]);
            }
            OpeningNews::Left(opening, position, mv) => {
                self.say("opening.left", slots![opening = named(opening), move = self.mv(position, *mv)]);
            }
            OpeningNews::LineComplete => self.say("opening.line_complete", slots![]),
        }
    }

    fn game_line(&self, game: &Game) -> Speech {
        self.line(game.start(), game.moves())
    }

    /// A screen reader hears the moves, which say all that the drawing would.
    fn opening_diagram(&mut self, opening: &Opening) {
        let game = opening.model_line();
        self.say("opening.model_line", slots![line = self.game_line(&game)]);
        if !self.scene.settings.screen_reader {
            self.side_board(&game, opening.chosen_by(), Bitboard::EMPTY);
        }
    }
}

fn named(opening: &Opening) -> String {
    with_article(&opening.name())
}

/// "the Italian Game" and "the King's Gambit", but "Petrov's Defence".
fn with_article(name: &str) -> String {
    let first_word = name.split(' ').next().unwrap_or_default();
    let is_a_persons = first_word.ends_with("'s") && !["King's", "Queen's", "Bishop's"].contains(&first_word);
    if is_a_persons || first_word == "The" { name.to_owned() } else { format!("the {name}") }
}
