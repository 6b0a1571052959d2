//! Adding to the repertoire, taking from it and reading it out.

use std::path::Path;

use super::RepertoireNews;
use crate::{
    chess::{Color, pgn::Branches},
    dialogue::{Dialogue, Pending, Reply},
    knowledge::repertoire::{self, Chapter},
    language::Chapters,
};

/// Whether a chapter is among those that were asked for.
pub(super) fn is_among(chapter: &Chapter, wanted: &Chapters) -> bool {
    let file = wanted.file.as_deref().and_then(|file| Path::new(file).file_name());
    let is_named = wanted.openings.iter().any(|it| chapter.name.starts_with(&it.name()))
        || file.is_some_and(|file| file.eq_ignore_ascii_case(&chapter.name));
    (is_named || wanted.names_none()) && wanted.color.is_none_or(|color| color == chapter.color())
}

impl Dialogue {
    /// "This opening" is the one last spoken of, or else the game's.
    pub(super) fn with_opening_in_hand(&self, mut chapters: Chapters) -> Chapters {
        if chapters.points_back && chapters.names_none() {
            chapters.openings.extend(self.opening_in_hand());
        }
        chapters
    }

    pub(super) fn add_openings(&mut self, wanted: &Chapters, reply: &mut Reply) {
        if wanted.openings.is_empty() {
            reply.say(RepertoireNews::HowToChoose);
        }
        for &opening in &wanted.openings {
            self.add_chapter(Chapter::of_opening(opening, wanted.color.unwrap_or(opening.chosen_by())), false, reply);
        }
    }

    /// Makes one chapter of a file's games. `faulty` of them could not be read.
    pub fn add_games(
        &mut self,
        name: String,
        games: &[Branches],
        faulty: usize,
        color: Option<Color>,
        reply: &mut Reply,
    ) {
        let mut chapter = Chapter::new(name, color.unwrap_or_else(|| repertoire::owner(games)));
        for game in games {
            game.lines.iter().for_each(|line| chapter.add(game.record.game.start(), line));
        }
        self.add_chapter(chapter, color.is_none(), reply);
        if let faulty @ 1.. = faulty + games.iter().map(|game| game.faulty).sum::<usize>() {
            reply.say(RepertoireNews::Faulty(faulty));
        }
    }

    fn add_chapter(&mut self, chapter: Chapter, is_color_guessed: bool, reply: &mut Reply) {
        let (name, color, lines) = (chapter.name.clone(), chapter.color(), chapter.line_count());
        let preparation = &mut self.practice.openings;
        if lines == 0 {
            reply.say(RepertoireNews::NoLines);
        } else if preparation.repertoire.add(chapter) {
            preparation.prune();
            reply.say(RepertoireNews::Added { name, color, lines, is_color_guessed });
        } else {
            reply.say(RepertoireNews::TooLarge);
        }
    }

    pub(super) fn remove_chapters(&mut self, wanted: &Chapters, reply: &mut Reply) {
        if self.chapters_among(wanted, reply).is_empty() {
            return;
        }
        if wanted.names_none() {
            self.pending = Some(Pending::ClearRepertoire(wanted.clone()));
            return reply.say(RepertoireNews::ConfirmClearing(wanted.color));
        }
        self.drop_chapters(wanted, reply);
    }

    pub(in crate::dialogue) fn drop_chapters(&mut self, wanted: &Chapters, reply: &mut Reply) {
        let preparation = &mut self.practice.openings;
        let removed = preparation.repertoire.chapters.extract_if(.., |it| is_among(it, wanted));
        reply.say(RepertoireNews::Removed(removed.map(|it| it.name).collect()));
        preparation.prune();
    }

    pub(super) fn show_repertoire(&self, wanted: &Chapters, reply: &mut Reply) {
        let found = self.chapters_among(wanted, reply);
        if !found.is_empty() {
            let (preparation, today) = (&self.practice.openings, self.today());
            reply.say(RepertoireNews::Contents {
                chapters: found.into_iter().map(|it| (it.name.clone(), it.color(), it.line_count())).collect(),
                missed: preparation.due_days().count(),
                due: preparation.due_days().filter(|&day| day <= today).count(),
            });
        }
    }

    /// If there are none, the user is told.
    pub(super) fn chapters_among(&self, wanted: &Chapters, reply: &mut Reply) -> Vec<&Chapter> {
        let all = &self.practice.openings.repertoire.chapters;
        let found: Vec<&Chapter> = all.iter().filter(|it| is_among(it, wanted)).collect();
        if found.is_empty() {
            reply.say(match wanted.color {
                _ if all.is_empty() => RepertoireNews::Empty,
                Some(color) if wanted.names_none() => RepertoireNews::EmptyFor(color),
                _ => RepertoireNews::NotInIt,
            });
            reply.say(RepertoireNews::HowToChoose);
        }
        found
    }
}
