//! What a coach says of a position, in words.

use crate::chess::{Bitboard, Position, Role, Square};
use crate::dialogue::{Book, Coaching, Extent, NoMove};
use crate::engine::Score;
use crate::insight::elements::{Element, Note, pawns::islands, tactics::Motif};
use crate::insight::{Explanation, Fact, Kind};
use crate::knowledge::openings::Opening;
use crate::voice::naming::{counted, number};
use crate::voice::phrasebook::NEUTRAL;
use crate::voice::{Speaker, Speech, slots};

/// Centipawns. A candidate further behind the first than this is no real alternative.
const FAR_BEHIND: i32 = 200;

/// A point lighter than this is no reason to play a move.
const TELLING: u8 = 16;

impl Speaker<'_> {
    pub(in crate::voice) fn coaching(&mut self, coaching: &Coaching) {
        match coaching {
            Coaching::Note(note) => self.note(note),
            Coaching::Named(fact) => self.say_element(fact, ".named"),
            Coaching::Advice(fact) => self.say_element(fact, ".advice"),
            Coaching::Absent(lists, extent) => self.absent(lists, *extent),
            Coaching::Count(0) => self.say("position.count.none", &[]),
            Coaching::Count(count) => self.say("position.count", slots![number = number(*count as u32)]),
            &Coaching::Missing { side, role, on, extent } => {
                let place = match on {
                    Some(square) => format!(" on {}", self.square(square)).into(),
                    None if extent == Extent::There => Speech::from(" there"),
                    None => Speech::default(),
                };
                let has = side.map_or("there is", |side| self.who_has(side));
                self.say("position.missing", slots![has = has, man = role.map_or("piece", Role::name), place = place]);
            }
            Coaching::OnlyKingAndPawns(side) => self.say("position.no_pieces", slots![we_have = self.who_has(*side)]),
            Coaching::WhereTo => self.say("position.where_to", &[]),
            Coaching::Tactic(found) => self.merits("explain.named", found),
            Coaching::TacticFirst(found) => self.merits("position.tactic_first", found),
            Coaching::ThreatFirst(found) => self.merits("position.threatened", found),
            Coaching::OtherTactic(found) => self.merits("position.other_tactic", found),
            &Coaching::NoTactic { side, motif, is_narrowed } => {
                let key = match motif {
                    None => "position.no_tactic",
                    Some(Motif::Fork) => "position.no_fork",
                    Some(Motif::Pin) => "position.no_pin",
                    Some(Motif::Skewer) => "position.no_skewer",
                    Some(Motif::Discovery) => "position.no_discovery",
                    Some(Motif::Trap) => "position.no_trap",
                };
                self.say(key, slots![us = self.whom(side), such = if is_narrowed { "such " } else { "" }]);
            }
            Coaching::FirstMove(best) if best.points.first().is_none_or(|it| it.kind().weight() < TELLING) => {
                self.claim(&best.first_step());
                self.say("position.first_move.bare", slots![move = self.mv(&best.position, best.mv)]);
            }
            Coaching::FirstMove(best) => self.sketch("position.first_move", best, &[]),
            Coaching::Sharpest(position, mv) => self.say("position.sharpest", slots![move = self.mv(position, *mv)]),
            Coaching::Safest(position, mv) => self.say("position.safest", slots![move = self.mv(position, *mv)]),
            Coaching::NothingSharp => self.say("position.nothing_sharp", &[]),
            Coaching::NothingQuiet => self.say("position.nothing_quiet", &[]),
            Coaching::Candidates(found) => self.candidates(found),
            &Coaching::NoMove(why, side) => {
                let key = match why {
                    NoMove::GameOver => "position.game_over",
                    NoMove::CheckFirst => "position.check_first",
                    NoMove::NotYet => "position.no_move_yet",
                    NoMove::NoneFits => "position.no_such_move",
                };
                self.say(key, slots![we_have = self.who_has(side), they_are = self.who_is(!side)]);
            }
            Coaching::Idea(news) => self.named_idea(news),
            Coaching::Book(book) => self.book(book),
        }
    }

    fn note(&mut self, Note { fact, reasons }: &Note) {
        let head = self.element(fact, "", true);
        let mut is_first_about_it = true;
        let mut clauses = Vec::new();
        for reason in reasons {
            let clause = match reason.kind() {
                Kind::Element(_) => self.element(reason, "", is_first_about_it),
                kind => self.fact(if kind.name().starts_with("aim_") { "aim" } else { "has" }, reason),
            };
            // "It is isolated and stands on a half-open file" names its subject once.
            is_first_about_it &= !clause.to_string().starts_with("it ");
            clauses.push(clause);
        }
        let is_long = clauses.iter().any(|clause| [" and ", ","].iter().any(|it| clause.to_string().contains(it)));
        let reasons = match clauses.split_last() {
            Some(_) if fact.is(Element::Plan) || fact.is(Element::AttackPlan) => Speech::join(clauses, "; "),
            Some((last, rest @ [_, ..])) if is_long => {
                Speech::join([Speech::join(rest.to_vec(), ", "), last.clone()], ", and ")
            }
            _ => Speech::list(clauses, "and"),
        };
        let joint = if reasons.is_empty() { "" } else { ": " };
        self.sentence(Speech::join([head, joint.into(), reasons, ".".into()], ""));
    }

    fn say_element(&mut self, fact: &Fact, variant: &str) {
        let words = self.element(fact, variant, true);
        self.sentence(Speech::join([words, ".".into()], ""));
    }

    /// A fact's wording without its full stop. A key may have a form for each number of squares.
    fn element(&mut self, fact: &Fact, variant: &str, names_subject: bool) -> Speech {
        self.claim(fact);
        let base = format!("position.{}", fact.kind().name());
        let size = match fact.squares().len() {
            0 => "none",
            1 => "one",
            2 => "two",
            _ => "more",
        };
        let keys = [format!("{base}{variant}.{size}"), format!("{base}{variant}"), format!("{base}.{size}")];
        let key = keys.into_iter().find(|key| NEUTRAL.contains_key(key)).unwrap_or(base);
        let mut slots = self.element_slots(fact);
        slots.push(("it", if names_subject { "it " } else { "" }.into()));
        slots.extend(self.slots_of(fact));
        self.phrase(&key, &slots)
    }

    fn element_slots(&self, fact: &Fact) -> Vec<(&'static str, Speech)> {
        let (side, board, squares, all) = (fact.side(), fact.board(), fact.squares(), fact.square_set());
        let rest = squares.get(1..).unwrap_or_default();
        let others: Bitboard = rest.iter().copied().collect();
        let in_order = |squares: &[Square]| Speech::list(squares.iter().map(|&it| self.square(it).into()), "and");
        let count_of = |squares: Bitboard| if squares.is_empty() { "none".into() } else { number(squares.count()) };
        let tally =
            |count: usize, noun: &str| if count == 1 { format!("one {noun}") } else { counted(count as u32, noun) };
        let groups = islands(all);
        let mut slots = slots![
            we = self.who(side),
            we_have = self.who_has(side),
            we_are = self.who_is(side),
            they = self.who(!side),
            they_have = self.who_has(!side),
            they_are = self.who_is(!side),
            number = number(squares.len() as u32),
            path = in_order(squares),
            rest = self.pieces(&board, others),
            rest_squares = self.squares(others, "and"),
            via = in_order(rest.split_last().map_or(&[], |(_, via)| via)),
            moves = tally(rest.len(), "move"),
            room = tally(rest.len(), "useful square"),
            own_count = count_of(all & board.by_color(side)),
            enemy_count = count_of(all & board.by_color(!side)),
            attackers = tally((others & board.by_color(side)).count() as usize, "attacker"),
            defenders = tally((others & board.by_color(!side)).count() as usize, "defender"),
            files = self.files(all),
            rest_files = self.files(others),
            island_count = tally(groups.len(), "pawn island"),
            islands = Speech::join(groups.iter().map(|&group| self.squares(group, "and")), "; "),
        ]
        .to_vec();
        let shade = |square: &Square| Speech::from(if square.is_light() { "light" } else { "dark" });
        slots.extend(["shade", "second_shade"].into_iter().zip(squares.iter().map(shade)));
        let wing = |it: &Square| if it.file() < 4 { "queenside" } else { "kingside" };
        slots.extend(squares.first().map(|it| ("castling_wing", wing(it).into())));
        slots.extend(squares.get(2).map(|&it| ("third_square", self.square(it).into())));
        slots.extend(squares.last().map(|&it| ("last", self.square(it).into())));
        slots.extend(rest.first().and_then(|&it| board.role_at(it)).map(|role| ("second_role", role.name().into())));
        slots.extend(fact.mv().map(|mv| ("move", self.mv(fact.position(), mv))));
        slots.extend(fact.haul().map(|haul| ("points", tally(haul.amount as usize, "point").into())));
        if let [first, reply, ..] = *fact.line() {
            slots.push(("reply", self.mv(&fact.position().play(first), reply)));
        }
        slots
    }

    /// "the b-file and the d-file".
    fn files(&self, squares: Bitboard) -> Speech {
        let firsts = (0..8).filter_map(|file| (squares & Bitboard::file(file)).first());
        Speech::list(firsts.map(|square| format!("the {}-file", self.file(square)).into()), "and")
    }

    fn absent(&mut self, lists: &[Fact], extent: Extent) {
        let Some(first) = lists.first() else { return };
        if extent == Extent::Everywhere {
            lists.iter().for_each(|list| self.claim(list));
        }
        let noun = self.phrase(&format!("position.{}.noun", first.kind().name()), &[]);
        let (other, there) = match extent {
            Extent::Everywhere => ("", ""),
            Extent::There => ("", " there"),
            Extent::Elsewhere => ("other ", ""),
        };
        let key = match lists.len() {
            _ if first.is(Element::OpenFiles) => "position.absent.at_all",
            1 => "position.absent",
            _ => "position.absent.both",
        };
        self.say(key, slots![we_have = self.who_has(first.side()), noun = noun, other = other, there = there]);
    }

    /// A move with its one chief point.
    pub(super) fn sketch(&mut self, key: &str, explanation: &Explanation, more: &[(&'static str, Speech)]) {
        self.claim(&explanation.first_step());
        let does = match explanation.points.first() {
            Some(point) => self.does([point]),
            None => self.phrase("position.quiet_move", &[]),
        };
        let slots = [more, slots![move = self.mv(&explanation.position, explanation.mv), does = does]].concat();
        self.say(key, &slots);
    }

    fn candidates(&mut self, found: &[Explanation]) {
        let Some(best) = found.first() else { return };
        let (close, behind): (Vec<_>, Vec<_>) =
            found.iter().partition(|it| best.score.centipawns() - it.score.centipawns() < FAR_BEHIND);
        for (rank, candidate) in close.into_iter().enumerate() {
            let key = if rank == 0 { "position.candidate.first" } else { "position.candidate" };
            self.sketch(key, candidate, slots![score = score(candidate.score), us = self.whom(best.position.turn())]);
            if let Some(gain) =
                candidate.outcome.as_ref().filter(|it| rank == 0 && candidate.gain() > 0 && it.line().len() > 1)
            {
                self.state("explain.wins", gain, &[]);
            }
        }
        behind.iter().for_each(|it| self.claim(&it.first_step()));
        let scored = |it: &&Explanation| {
            Speech::join([self.mv(&it.position, it.mv), format!("({})", score(it.score)).into()], " ")
        };
        if !behind.is_empty() {
            let others = Speech::list(behind.iter().map(scored), "and");
            self.say("position.candidate.behind", slots![others = others]);
        }
    }

    fn book(&mut self, book: &Book) {
        let named = |key: &str, opening: &Option<&Opening>| match opening {
            Some(opening) => (format!("position.book.{key}.named"), opening.name()),
            None => (format!("position.book.{key}"), String::new()),
        };
        let about_move = |speaker: &mut Self, key: &str, before: &Position, mv, opening| {
            let (key, name) = named(key, opening);
            speaker.claim(&Fact::bare_move(before, mv));
            let (written, mover) = (speaker.line(before, &[mv]), speaker.whose(before.turn()));
            speaker.say(&key, slots![move = written, opening = name, own = mover]);
        };
        match book {
            Book::Never => self.say("position.book.never", &[]),
            Book::EndsHere => self.say("position.book.ends", &[]),
            Book::Within(opening) => {
                let (key, name) = named("within", opening);
                self.say(&key, slots![opening = name]);
            }
            Book::Has(before, mv, opening) => about_move(self, "has", before, *mv, opening),
            Book::Lacks(before, mv) => about_move(self, "lacks", before, *mv, &None),
            Book::Left(before, mv, opening) => about_move(self, "left", before, *mv, opening),
            Book::Gives(position, moves) => {
                let key = if moves.len() == 1 { "position.book.gives.one" } else { "position.book.gives" };
                self.say(key, slots![moves = self.moves(position, moves, "and")]);
            }
            Book::Choice(idea, opening) => {
                let name = opening.map(|it| it.variation.clone().unwrap_or_else(|| it.name()));
                let key = if name.is_some() { "position.book.choice.named" } else { "explain.named" };
                self.sketch(key, idea, slots![opening = name.unwrap_or_default()]);
            }
        }
    }
}

/// For the mover, to a tenth of a pawn.
pub fn score(score: Score) -> String {
    match score.mate_in() {
        Some(_) if score > Score::DRAW => "a forced mate".to_owned(),
        Some(_) => "a forced loss".to_owned(),
        None => format!("{:+.1}", f64::from((score.centipawns() + 5).div_euclid(10)) / 10.0),
    }
}
