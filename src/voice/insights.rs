//! The report on all of a player's games. It is sentences throughout, so it reads aloud as it stands.

use super::{Speaker, Speech, slots};
use crate::{
    chess::Color,
    dialogue::{Insights, InsightsNews},
    insight::{Career, Example, GameStage, OpeningResults, Results, Sample},
    knowledge::openings::Opening,
    language::ReportPart,
    persona::printable,
};

/// How many openings are listed in the whole report, and when they are asked for.
const OPENINGS_IN_PASSING: usize = 3;
const MOST_OPENINGS: usize = 10;

impl Speaker<'_> {
    pub(super) fn insights_news(&mut self, news: &InsightsNews) {
        match news {
            InsightsNews::Report(insights, part) => {
                self.insights(insights, *part);
                if matches!(part, ReportPart::Whole | ReportPart::Advice) && !insights.career.examples().is_empty() {
                    self.say("insights.how_to_open", &[]);
                }
            }
            InsightsNews::OfferToGoOn => {
                self.new_paragraph();
                self.say("insights.go_on", &[]);
            }
            InsightsNews::Opened(example) => {
                let number = example.board.position().fullmove_number().to_string();
                self.say("insights.opened", slots![number = number, game = game_of(example)]);
            }
            InsightsNews::NameAFile => self.say("insights.name_a_file", &[]),
            InsightsNews::WhichPlayer { file, wanted, names } => {
                match wanted {
                    Some(name) => self.say("insights.no_player", slots![name = printable(name), file = &**file]),
                    None => self.say("insights.no_commonest", slots![file = &**file]),
                }
                let (first, all) =
                    (names.first().cloned().unwrap_or_default(), names.iter().map(|it| it.as_str().into()));
                self.say("insights.which_player", slots![names = Speech::list(all, "and"), name = first]);
            }
            InsightsNews::AlsoAcrossGames => self.say_once("insights.also", &[]),
            InsightsNews::NoSuchExample(0) | InsightsNews::NoExampleOfThat => self.say("insights.no_example", &[]),
            InsightsNews::NoSuchExample(count) => self.say("insights.examples_end", slots![count = count.to_string()]),
        }
    }

    pub fn insights(&mut self, insights: &Insights, part: ReportPart) {
        let career = &insights.career;
        if career.games == 0 {
            let key = if insights.file.is_some() { "insights.none_readable" } else { "insights.none_saved" };
            return self.say(key, &[]);
        }
        self.insights_heading(insights, part);
        match part {
            ReportPart::Openings(Some(opening)) => self.results_in(career, opening),
            ReportPart::Openings(None) => self.results_by_colour(career, MOST_OPENINGS),
            ReportPart::Whole if career.analysed == 0 => self.results_by_colour(career, OPENINGS_IN_PASSING),
            _ if career.analysed == 0 => {}
            ReportPart::Accuracy => self.accuracy_by_stage(career),
            ReportPart::Advice => {
                self.patterns(career);
                self.what_to_practise(career);
            }
            ReportPart::Whole => {
                self.results_by_colour(career, OPENINGS_IN_PASSING);
                self.accuracy_by_stage(career);
                self.patterns(career);
                self.what_to_practise(career);
            }
        }
    }

    fn insights_heading(&mut self, insights: &Insights, part: ReportPart) {
        let career = &insights.career;
        match insights.file.as_ref().zip(insights.player.as_deref()) {
            Some((file, player)) => {
                let file = printable(&file.file_name().unwrap_or_default().to_string_lossy());
                self.say("insights.of_file", slots![games = games(career.games), player = player, file = file]);
            }
            None => self.say("insights.of_saved", slots![games = games(career.games)]),
        }
        if insights.unreadable > 0 {
            self.say("insights.unreadable", slots![games = games(insights.unreadable as u32)]);
        }
        if career.analysed < career.games && !matches!(part, ReportPart::Openings(_)) {
            self.say("insights.partly", slots![count = career.analysed.to_string()]);
        }
        if let Some(cause) = &insights.not_saved {
            self.say("insights.not_saved", slots![cause = cause.as_str()]);
        }
    }

    fn results_by_colour(&mut self, career: &Career, most_openings: usize) {
        self.new_paragraph();
        for color in Color::ALL {
            let results = career.by_color[color.index()];
            if results.games() > 0 {
                self.say("insights.colour", slots![colour = color.to_string(), results = worded(results)]);
            }
        }
        match career.better_color() {
            Some(color) => self.say("insights.better_colour", slots![colour = color.to_string()]),
            None if career.results().games() == 0 => return self.say("insights.no_results", &[]),
            None => {}
        }
        let openings = career.openings();
        let is_listed = |it: &&OpeningResults| most_openings == MOST_OPENINGS || it.results.games() > 1;
        let listed: Vec<_> = openings.iter().filter(is_listed).take(most_openings).collect();
        if listed.is_empty() {
            return;
        }
        self.say("insights.most_played", &[]);
        listed.into_iter().for_each(|it| self.opening_results("insights.opening", it));
        let standing_out =
            [("insights.strong_opening", career.strong_opening()), ("insights.weak_opening", career.weak_opening())];
        if standing_out.iter().all(|(_, opening)| opening.is_none()) {
            self.new_line();
            self.say("insights.no_opening_stands_out", &[]);
        }
        for (key, opening) in standing_out {
            opening.inspect(|it| self.opening_results(key, it));
        }
    }

    fn results_in(&mut self, career: &Career, opening: &Opening) {
        let found = career.results_in(opening);
        if found.is_empty() {
            self.say("insights.never_arose", slots![opening = opening.name()]);
        }
        found.iter().for_each(|it| self.opening_results("insights.opening", it));
    }

    fn opening_results(&mut self, key: &str, it: &OpeningResults) {
        self.new_line();
        self.say(key, slots![opening = &*it.name, colour = it.color.to_string(), results = worded(it.results)]);
    }

    fn accuracy_by_stage(&mut self, career: &Career) {
        let in_stage = |stage: GameStage| {
            let sample = career.accuracy_in(stage);
            (sample.count() > 0).then(|| format!("{} in the {}", percent(sample), <&str>::from(stage)).into())
        };
        if career.accuracy.count() == 0 {
            return;
        }
        self.new_paragraph();
        let stages = Speech::list(GameStage::ALL.into_iter().filter_map(in_stage), "and");
        self.say("insights.accuracy", slots![accuracy = percent(career.accuracy), stages = stages]);
        if let Some(stage) = career.weak_stage() {
            self.say("insights.weak_stage", slots![stage = <&str>::from(stage)]);
        }
        let Some(trend) = career.trend() else { return self.say("insights.trend.too_few", &[]) };
        let key = match trend.is_rising() {
            Some(true) => "insights.trend.rising",
            Some(false) => "insights.trend.falling",
            None => "insights.trend.steady",
        };
        self.say(
            key,
            slots![later = percent(trend.later), earlier = percent(trend.earlier), games = games(trend.later.count())],
        );
    }

    fn patterns(&mut self, career: &Career) {
        self.new_paragraph();
        let (patterns, of) = (career.patterns(), games(career.analysed));
        if patterns.is_empty() {
            self.say("insights.no_pattern", slots![games = of]);
            return career.examples().into_iter().for_each(|it| self.example_in_passing("insights.costliest", 1, it));
        }
        self.say("insights.patterns", &[]);
        for (number, pattern) in (1..).zip(patterns) {
            let did = self.phrase(&format!("review.did.{}", pattern.example.weakness.name_and_topic().0), &[]);
            let (count, times) = (pattern.games.to_string(), pattern.times.to_string());
            self.new_line();
            self.say("insights.pattern", slots![did = did, count = count, games = &*of, times = times]);
            self.example_in_passing("insights.example", number, &pattern.example);
        }
    }

    fn example_in_passing(&mut self, key: &str, number: usize, example: &Example) {
        let (game, played) = (game_of(example), self.numbered(example.board.position(), example.played));
        self.say(key, slots![number = number.to_string(), move = played, game = game]);
    }

    fn what_to_practise(&mut self, career: &Career) {
        self.new_paragraph();
        match career.patterns().first().map(|it| it.example.weakness.name_and_topic().0) {
            Some(name) => {
                let what = self.phrase(&format!("insights.practise.{name}"), &[]);
                self.say("insights.practise", slots![what = what]);
                self.say(&format!("review.advice.{name}"), &[]);
            }
            None => self.say("insights.practise_at_large", &[]),
        }
        if career.weak_stage() == Some(GameStage::Ending) {
            self.say("insights.practise_endings", &[]);
        }
        if let Some(OpeningResults { name, color, .. }) = career.weak_opening() {
            self.say("insights.practise_opening", slots![opening = name, colour = color.to_string()]);
        }
    }
}

/// "game 12, against Ann".
fn game_of(example: &Example) -> String {
    let against = example.opponent.as_ref().map(|name| format!(", against {name}"));
    format!("game {}{}", example.number, against.unwrap_or_default())
}

fn games(count: u32) -> String {
    format!("{count} game{}", if count == 1 { "" } else { "s" })
}

fn percent(sample: Sample) -> String {
    format!("{:.0}%", sample.mean().unwrap_or_default())
}

/// "won 3, drawn 0, lost 1".
fn worded(Results { wins, draws, losses }: Results) -> String {
    format!("won {wins}, drawn {draws}, lost {losses}")
}
