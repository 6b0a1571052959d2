//! From options to a chat and its greeting.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Chat, Options, SideOption, Start, StartError, Turn, archive::Archive, aside::Model, effects::Directions,
    files::read_game,
};
use crate::{
    chess::{Color, Game, Position},
    dialogue::{
        Calendar, Dialogue, Means, Opponent, Original, Reply, ShelfNews, Side, Sitting, Source, Statement, clean_name,
    },
    engine::Level,
    language::Reader,
    persona::{self, Persona},
    voice::{
        Memory, Spoken,
        check::{self, Severity},
    },
};

impl Chat {
    /// Starts a conversation, and gives the bot's greeting.
    pub fn start(options: Options) -> Result<(Self, Turn), StartError> {
        let mut notes = Reply::default();
        let asked_level = options.level.as_deref().map(str::parse::<Level>).transpose();
        let asked_level = asked_level.map_err(|error| StartError::Level(error.to_string()))?;
        let (game, original) = starting_game(&options.start, &mut notes)?;
        let (mut archive, settings, profile) = Archive::open(&options, &mut notes);
        let scorecard = archive.scorecard(&profile);

        let looks_back = options.start == Start::Resume || options.start == Start::New && options.side.is_none();
        let unfinished = if looks_back { archive.find_unfinished(&mut notes) } else { None };
        let resumed = if options.start == Start::Resume { archive.take_unfinished() } else { None };
        if options.start == Start::Resume && resumed.is_none() {
            notes.say(ShelfNews::NothingUnfinished);
        }

        let remembered = resumed.as_ref().map(|it| it.persona_id.as_str()).or(settings.persona.as_deref());
        let persona = first_persona(options.persona.as_deref(), remembered, &archive, &mut notes)?;
        let mut streams =
            Xoshiro256PlusPlus::seed_from_u64(options.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let (mut moves, talk) = (streams.fork(), streams.fork());

        let (mut sitting, user_name) = match resumed {
            // A game must not bring back a name that was forgotten.
            Some(resumed) => (resumed.sitting, resumed.user_name.filter(|_| profile.forgotten_at.is_none())),
            None => {
                let level =
                    scorecard.matching_level().filter(|_| settings.match_level).or(settings.level).or(persona.level);
                let mut sitting = Sitting::new(game, None, level.unwrap_or_default());
                sitting.original = original;
                (sitting, None)
            }
        };
        sitting.assisted |= sitting.is_under_way() && asked_level.is_some_and(|level| level != sitting.level);
        sitting.level = asked_level.unwrap_or(sitting.level);
        let side = options.side.map(|side| side.resolve(&mut moves)).or(sitting.side);
        sitting.assisted |= sitting.is_under_way() && side != sitting.side;
        sitting.side = side;

        let model = options.model.map(|server| Model::new(server, streams.random(), options.stop.clone()));
        let means = Means {
            nodes: options.nodes,
            stop: options.stop,
            progress: options.progress,
            rng: moves,
            practice_rng: streams.fork(),
            calendar: Calendar(options.now),
            is_saving: archive.is_on(),
        };
        let mut dialogue = Dialogue::new(sitting, opponent(&persona), settings, profile, means);
        dialogue.scorecard = scorecard;
        dialogue.practice = archive.practice();
        let given_name = options.name.as_deref().and_then(|name| clean_name(&persona::printable(name)));
        dialogue.user_name = given_name.or(dialogue.user_name.take()).or(user_name);

        let mut reply = Reply::default();
        dialogue.open(unfinished.filter(|_| options.start == Start::New), &mut reply);
        reply.statements.append(&mut notes.statements);
        let (memory, last_spoken) = (Memory::new(talk), Spoken::default());
        let mut chat = Self {
            reader: Reader::default(),
            dialogue,
            persona,
            archive,
            memory,
            last_spoken,
            last_turn_ended: Instant::now(),
            model,
            paste: None,
            digests: Default::default(),
        };
        chat.archive.keep(&chat.dialogue, &chat.persona, &mut reply);
        let greeting = chat.word_turn(reply, Directions::default());
        Ok((chat, greeting))
    }
}

impl SideOption {
    fn resolve(self, rng: &mut Xoshiro256PlusPlus) -> Side {
        match self {
            Self::White => Side::Color(Color::White),
            Self::Black => Side::Color(Color::Black),
            Self::Random => Side::random(rng),
            Self::Both => Side::Both,
        }
    }
}

fn starting_game(start: &Start, notes: &mut Reply) -> Result<(Game, Option<Arc<Original>>), StartError> {
    Ok(match start {
        Start::New | Start::Resume => (Game::default(), None),
        Start::Fen(fen) => {
            let (position, repairs) = Position::from_fen(fen)?;
            notes.statements.extend(repairs.into_iter().map(Statement::Repaired));
            (Game::new(position), None)
        }
        Start::Pgn { file, game } => {
            let read = read_game(&Source::File(file.clone()), *game);
            let original = read.map_err(|source| StartError::Pgn { file: file.clone(), source })?;
            original.announce(notes);
            (original.game.record().game.clone(), Some(Arc::new(original)))
        }
    })
}

/// A persona asked for must be found. One only remembered may have gone since, and then the default steps in.
fn first_persona(
    asked: Option<&str>,
    remembered: Option<&str>,
    archive: &Archive,
    notes: &mut Reply,
) -> Result<Persona, StartError> {
    let find = |name| persona::find(name, archive.persona_folder().as_deref());
    let found = match (asked, remembered.map(find)) {
        (Some(name), _) => find(name),
        (None, Some(Ok(persona))) => Ok(persona),
        (None, missing) => {
            notes
                .statements
                .extend(missing.and_then(Result::err).map(|error| ShelfNews::Warning(error.to_string()).into()));
            find(persona::DEFAULT_ID)
        }
    };
    let persona = found.map_err(|error| StartError::Persona(error.to_string()))?;
    if let Some(error) = check::problems(&persona).iter().find(|problem| problem.severity == Severity::Error) {
        let warning = format!("in my persona file, {error} (`chessbot personas check` lists them all)");
        notes.say(ShelfNews::Warning(persona::printable(&warning)));
    }
    Ok(crate::voice::voiced(persona))
}

pub fn opponent(persona: &Persona) -> Opponent {
    let about = persona.topics.iter().flat_map(|topic| &topic.about);
    let story_names = about.filter(|it| persona::Topic::is_name(it)).cloned().collect();
    Opponent {
        story_names,
        story_words: persona.story_words(),
        id: persona.id.clone(),
        style: persona.style,
        openings: persona.openings.clone(),
        declines_wagers: persona.declines_wagers,
    }
}
