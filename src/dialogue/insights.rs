//! What a player's games have in common, and its examples.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Dialogue, Effect, Pending, Reply, Statement, practice::Card};
use crate::{
    insight::{Career, Effort, Example, Moment},
    language::{ExampleChoice, InsightsRequest, ReportPart, ReportRequest, Request},
};

/// What came of going through some games.
#[derive(Debug, Default)]
pub struct Insights {
    /// Both are `None` for the saved games.
    pub file: Option<PathBuf>,
    pub player: Option<String>,
    pub career: Career,
    pub unreadable: usize,
    pub newly_analysed: usize,
    /// Why the analysis could not be saved.
    pub not_saved: Option<String>,
}

pub enum InsightsNews {
    Report(Arc<Insights>, ReportPart),
    OfferToGoOn,
    NameAFile,
    WhichPlayer {
        file: String,
        wanted: Option<String>,
        names: Vec<String>,
    },
    /// How to ask about the player, after an answer about the board.
    AlsoAcrossGames,
    /// There are only so many examples.
    NoSuchExample(usize),
    NoExampleOfThat,
    Opened(Box<Example>),
}

impl From<InsightsNews> for Statement {
    fn from(news: InsightsNews) -> Self {
        Statement::Insights(news)
    }
}

/// What the next question about the games goes on from.
#[derive(Default)]
pub struct LastLook {
    insights: Option<Arc<Insights>>,
    /// A file whose player is yet to be named.
    awaiting: Option<PathBuf>,
    next_example: usize,
}

impl Dialogue {
    /// What a review may spend.
    pub fn effort(&self) -> Effort<'_> {
        Effort { nodes: self.means.nodes, stop: &self.means.stop, progress: &self.means.progress }
    }

    /// The file, and its player if that is settled.
    pub fn last_games_looked_at(&self) -> Option<(&Path, Option<&str>)> {
        match (&self.last_look.awaiting, &self.last_look.insights) {
            (Some(file), _) => Some((file, None)),
            (None, Some(insights)) => Some((insights.file.as_deref()?, insights.player.as_deref())),
            (None, None) => None,
        }
    }

    pub fn await_player(&mut self, file: PathBuf, names: Vec<String>, part: ReportPart) {
        self.last_look.awaiting = Some(file);
        self.pending = Some(Pending::Player(names, part));
    }

    /// Tells whether the request was a question of the board, and so has been answered as one.
    pub(super) fn redirect_insights(&mut self, request: &Request, reply: &mut Reply) -> bool {
        let Request::Insights(InsightsRequest::OfBoard(question)) = request else { return false };
        self.carry_out(Request::Ask(question.clone()), reply);
        reply.say(InsightsNews::AlsoAcrossGames);
        true
    }

    pub(super) fn answer_insights(&mut self, request: InsightsRequest, reply: &mut Reply) {
        match request {
            InsightsRequest::Report(request) => reply.effects.push(Effect::LookAtGames(request)),
            InsightsRequest::OfBoard(question) => self.ask(&question, reply),
            InsightsRequest::Example(choice) => self.open_example(choice, reply),
        }
    }

    pub fn report_insights(&mut self, insights: Insights, part: ReportPart, reply: &mut Reply) {
        let insights = Arc::new(insights);
        reply.say(InsightsNews::Report(Arc::clone(&insights), part));
        if insights.career.analysed < insights.career.games && !matches!(part, ReportPart::Openings(_)) {
            reply.say(InsightsNews::OfferToGoOn);
            let again = InsightsRequest::Report(ReportRequest { part, ..ReportRequest::default() });
            self.pending = Some(Pending::Readings(vec![Request::Insights(again)]));
        }
        self.last_look = LastLook { insights: Some(insights), ..LastLook::default() };
    }

    fn open_example(&mut self, choice: ExampleChoice, reply: &mut Reply) {
        let Some(insights) = self.last_look.insights.clone().filter(|it| it.career.analysed > 0) else {
            return reply.effects.push(Effect::LookAtGames(ReportRequest::default()));
        };
        let examples = insights.career.examples();
        let index = match choice {
            ExampleChoice::Numbered(number) => number.wrapping_sub(1),
            ExampleChoice::Last => examples.len().wrapping_sub(1),
            ExampleChoice::Next => self.last_look.next_example % examples.len().max(1),
            ExampleChoice::Of(topic) => {
                let is_treated = |it: &&Example| it.weakness.name_and_topic().1.starts_with(topic.id());
                return match insights.career.mistakes().into_iter().map(|it| &it.example).find(is_treated) {
                    Some(example) => self.set_example(example, reply),
                    None => reply.say(InsightsNews::NoExampleOfThat),
                };
            }
        };
        let Some(example) = examples.get(index) else { return reply.say(InsightsNews::NoSuchExample(examples.len())) };
        self.last_look.next_example = index + 1;
        self.set_example(example, reply);
    }

    /// Sets the position as a puzzle.
    fn set_example(&mut self, example: &Example, reply: &mut Reply) {
        self.begin_analysis();
        let better = self.analyst.explain(&Moment::of(&example.board), example.better);
        let Some(card) = Card::of_better_move(&example.board, example.played, &better) else {
            return reply.say(InsightsNews::NoExampleOfThat);
        };
        reply.say(InsightsNews::Opened(Box::new(example.clone())));
        self.set_mistake(card, reply);
    }
}
