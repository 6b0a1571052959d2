//! `chessbot insights`: what one player's games have in common.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::ValueHint;
use serde_json::{Value, json};

use super::args::Common;
use super::screen::Screen;
use super::waiting::Waiting;
use super::{Finish, interrupt, output};
use crate::chat::insights::{Digests, Games, Survey};
use crate::chess::Color;
use crate::dialogue::{Insights, Profile};
use crate::insight::{Effort, Example, GameStage, OpeningResults, Pattern, Sample};
use crate::language::ReportPart;
use crate::persona::printable;
use crate::store::{self, Store};
use crate::voice::Narrator;

const EXAMPLES: &str = "\
Examples:
  chessbot insights                              Your saved games
  chessbot insights export.pgn                   The player whose name comes up most
  chessbot insights club.pgn --player Ann

Ctrl-C stops it and reports on the games done. The next run goes on from there.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayerInsights {
    /// A PGN file, such as a Lichess or chess.com export [default: your saved games]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Whose games to look at [default: the commonest name]
    #[arg(long, value_name = "NAME", requires = "file")]
    player: Option<String>,
}

impl PlayerInsights {
    pub fn run(self, common: &Common) -> Finish {
        let store = store::default_home().filter(|_| !common.no_save).map(Store::new);
        let games = match (self.file, &store) {
            (Some(file), _) => Games::in_file(file, self.player.as_deref())?,
            (None, Some(store)) => Games::saved(store, &store.load::<Profile>("profile")?.unwrap_or_default()),
            (None, None) => return Err("there are no saved games to read, so name a PGN file".into()),
        };
        let (waiting, stop) = (Waiting::default(), interrupt::stop_flag());
        let effort = &Effort { nodes: common.nodes, stop: &stop, progress: &waiting.progress() };
        let digests = &mut Digests::default();
        let survey = || Survey { games: &games, store: store.as_ref(), digests, effort, limit: usize::MAX }.run();
        let is_animated = io::stderr().is_terminal() && !common.screen_reader;
        let insights = if is_animated { waiting.during(true, survey) } else { waiting.aloud(survey) }?;

        let mut narrator = Narrator::new(common.screen_reader, common.seed.unwrap_or_default());
        let mut speech = narrator.speak(|speaker| speaker.insights(&insights, ReportPart::Whole)).speech;
        if common.json {
            output::print_json(&as_json(&insights, &speech.to_string()))?;
        } else {
            speech.push_sentence(way_to_examples(&insights).unwrap_or_default().into());
            Screen::new(common).print(&speech)?;
        }
        if stop.load(Ordering::Relaxed) { Err(interrupt::Interrupted.into()) } else { Ok(()) }
    }
}

fn way_to_examples(insights: &Insights) -> Option<String> {
    insights.career.examples().first()?;
    let games = match insights.file.as_ref().zip(insights.player.as_ref()) {
        Some((file, player)) => printable(&format!("my games in {}, I am {player}", file.display())),
        None => "all my games".to_owned(),
    };
    Some(format!("Practice is in the chat, where \"look at {games}\" and then \"example 1\" sets up that position."))
}

fn as_json(insights: &Insights, text: &str) -> Value {
    let career = &insights.career;
    let (patterns, trend) = (career.patterns(), career.trend());
    let mistake = |it: &Pattern| {
        let is_pattern = patterns.iter().any(|pattern| pattern.example.weakness == it.example.weakness);
        json!({
            "kind": it.example.weakness,
            "games": it.games,
            "times": it.times,
            "pattern": is_pattern,
            "example": example(&it.example),
        })
    };
    let in_stage = |stage: GameStage| mean(career.accuracy_in(stage));
    json!({
        "player": insights.player,
        "games": career.games,
        "analysed": career.analysed,
        "newly_analysed": insights.newly_analysed,
        "unreadable": insights.unreadable,
        "results": {"all": career.results(), "white": career.by_color[0], "black": career.by_color[1]},
        "better_colour": career.better_color().map(Color::name),
        "openings": Vec::from_iter(career.openings().into_iter().map(opening)),
        "strong_opening": career.strong_opening().map(opening),
        "weak_opening": career.weak_opening().map(opening),
        "accuracy": {
            "all": mean(career.accuracy),
            "opening": in_stage(GameStage::Opening),
            "middlegame": in_stage(GameStage::Middlegame),
            "ending": in_stage(GameStage::Ending),
        },
        "weak_stage": career.weak_stage().map(<&str>::from),
        "trend": trend.map(|it| {
            json!({"games": it.later.count(), "earlier": mean(it.earlier), "later": mean(it.later), "rising": it.is_rising()})
        }),
        "mistakes": Vec::from_iter(career.mistakes().into_iter().map(mistake)),
        "text": text,
    })
}

fn opening(it: OpeningResults) -> Value {
    json!({"name": it.name, "side": it.color.name(), "results": it.results})
}

fn example(it: &Example) -> Value {
    let position = it.board.position();
    json!({
        "game": it.number,
        "opponent": it.opponent,
        "ply": it.board.moves().len(),
        "fen": position.fen(),
        "played": position.san(it.played),
        "better": position.san(it.better),
        "lost": it.lost,
    })
}

fn mean(sample: Sample) -> Option<f64> {
    sample.mean().map(|mean| (mean * 10.0).round() / 10.0)
}
