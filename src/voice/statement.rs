//! From each statement of a reply to the code that words it.

use super::Speaker;
use crate::dialogue::Statement;

impl Speaker<'_> {
    pub fn word(&mut self, statement: &Statement) {
        match statement {
            Statement::Company(company) => self.company(company),
            Statement::Answer(yes) => self.sentence(if *yes { "Yes." } else { "No." }),
            Statement::Analysis(finding) => self.finding(finding),
            Statement::Position(coaching) => self.coaching(coaching),
            Statement::Retrospect(retrospect) => self.retrospect(retrospect),
            Statement::Claim(fact) => self.claim(fact),
            Statement::Notice(notice) => self.notice(*notice),
            Statement::Welcome(level) => self.welcome(*level),
            Statement::NotUnderstood(what) => self.not_understood(*what),
            Statement::Readings(readings) => self.readings(readings),
            Statement::Ruling(holds) => self.sentence(if *holds { "Yes, that's so." } else { "No, that isn't so." }),
            Statement::Place(name) => self.place_name(name),
            Statement::Sides(side) => self.sides(*side),
            Statement::Moves(start, moves) => self.moves_made(start, moves),
            Statement::TakenBack(start, moves) => self.about_line("undo.done", start, moves),
            Statement::Special(special, before, mv) => self.special(*special, before, *mv),
            Statement::WhichMove(position, moves) => self.which_move(position, moves),
            Statement::WhichPromotion(moves) => self.which_promotion(moves),
            Statement::ConfirmMove(position, mv) => self.confirm_move(position, *mv),
            Statement::OfferSequence(start, moves) => self.about_line("sequence.offer", start, moves),
            Statement::BadSequence { label, written } => self.bad_sequence(label, written),
            Statement::Refused(position, refusal) => self.refusal(position, *refusal),
            Statement::Remedy(position, remedy) => self.remedy(position, remedy),
            Statement::Claimable(ending) => self.say(&format!("claimable.{}", ending.code()), &[]),
            Statement::FalseClaim(claim) => self.false_claim(*claim),
            Statement::Ended(outcome) => self.ended(*outcome),
            Statement::Clock(clock) => self.clock(*clock),
            Statement::Repaired(repair) => self.repaired(*repair),
            Statement::Legality(position, legality) => self.legality(position, legality),
            Statement::Board(position, observation) => self.observation(position, observation),
            Statement::History(recollection) => self.recollection(recollection),
            Statement::Screen(question, game, from) => self.explain_screen(question, game, *from),
            Statement::Preference(preference) => self.preference(preference),
            Statement::Review(news) => self.review_news(news),
            Statement::Practice(news) => self.practice(news),
            Statement::Insights(news) => self.insights_news(news),
            Statement::Drill(news) => self.drill_news(news),
            Statement::Repertoire(news) => self.repertoire_news(news),
            Statement::Guess(news) => self.guess_news(news),
            Statement::Shelf(news) => self.shelf_news(news),
            Statement::Guidance(guidance) => self.guidance(guidance),
            Statement::Teaching(teaching) => self.teaching(teaching),
        }
    }
}
