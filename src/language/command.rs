//! The details of commands and settings, and whether the words bear them out.

use super::{
    Asked, DrawKind, DrawRule, GameChoice, Label, LevelChange, LoadRequest, PieceStyle, Request, SettingChange,
    SideChoice, ViewRequest, aid,
    clause::Clause,
    commitment::Wording,
    cues::{self, Cue},
    lexer::{Line, Token, Word},
    meaning::Meaning,
    numbers, side, time_control,
    utterance::Utterance,
};
use crate::engine::Level;

/// Those with the most particular phrases first: "very easy" is not `easy`.
const LEVELS: [(Cue, Level); 6] = [
    (Cue::Max, Level::MAX),
    (Cue::Newbie, Level::NEWBIE),
    (Cue::Master, Level::MASTER),
    (Cue::Hard, Level::HARD),
    (Cue::Normal, Level::NORMAL),
    (Cue::Easy, Level::EASY),
];

/// The request of a label that changes something. `None` for any other, and if a detail that it needs is missing.
pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    Some(match label {
        // Right after a supposed move, "go back" may mean that one, and the game is the more to lose.
        Label::Undo if utterance.context.line.is_some() && !utterance.says(Cue::Takeback) => {
            Request::View(ViewRequest::Back(count(utterance)))
        }
        Label::Undo => Request::Undo { turns: count(utterance) },
        Label::Redo => Request::Redo,
        Label::Revert => Request::Revert,
        Label::Resign => Request::Resign,
        Label::DrawOffer | Label::DrawClaim => Request::Draw { kind: draw(label, utterance), after: None },
        Label::NewGame | Label::NewGameChess960 => Request::NewGame { chess960: label == Label::NewGameChess960 },
        Label::NewGameOdds => Request::OddsGame(aid::odds(utterance)),
        Label::Quit => Request::Quit,
        Label::SidePick => {
            let color = side::chosen(&utterance.clauses()).map(|(color, _)| color);
            Request::ChooseSide(SideChoice::Color(color?))
        }
        Label::SideRandom => Request::ChooseSide(SideChoice::Random),
        Label::SideSwap => Request::ChooseSide(SideChoice::Swap),
        Label::SideBoth => Request::ChooseSide(SideChoice::Both),
        Label::PersonaChange => Request::SetPersona(utterance.file_name().or_else(|| persona_name(utterance))),
        Label::Save => Request::Save { file: utterance.file_name() },
        Label::SaveExport => Request::Save { file: utterance.file_name().or_else(|| Some("game.pgn".to_owned())) },
        Label::Load => Request::Load(game_to_load(utterance)),
        Label::LoadNextGame => Request::Load(LoadRequest::Game { choice: GameChoice::Next, file: None }),
        Label::RepertoireAdd | Label::RepertoireRemove => super::training::read(label, utterance)?,
        Label::ViewPlayOn => Request::View(ViewRequest::PlayOn),
        _ => {
            return level(label, utterance)
                .map(Request::SetLevel)
                .or_else(|| setting(label, utterance).map(Request::Setting));
        }
    })
}

/// "Take back three moves". In "take that one back" nothing is counted.
pub fn count(utterance: &Utterance) -> u32 {
    numbers::first(&utterance.tokens).filter(|_| !utterance.says(Cue::ThatOne)).unwrap_or(1)
}

/// A guess alone never changes the game: the line must hold a word for it, in a clause that doesn't deny it.
pub fn wording(label: Label, utterance: &Utterance) -> Wording {
    let is_choosing = utterance.context.asked == Asked::Side;
    let cue = match label {
        Label::Undo | Label::Revert if sends_a_piece_somewhere(utterance) => return Wording::Guessed,
        Label::Revert if utterance.says(Cue::Misheard) => return Wording::Plain,
        Label::Undo if may_mean_recapture(utterance) => return Wording::Guessed,
        Label::Undo => Cue::Undo,
        Label::Resign => Cue::Resign,
        Label::DrawOffer | Label::DrawClaim => Cue::Draw,
        Label::Quit => Cue::Quit,
        Label::NewGame | Label::NewGameChess960 => Cue::NewGame,
        Label::SideSwap => Cue::Swap,
        Label::SideRandom if !is_choosing => Cue::Chance,
        Label::SidePick if !is_choosing && utterance.tokens.len() > 2 => Cue::Taking,
        Label::LevelSet if utterance.tokens.len() > 1 => Cue::Level,
        Label::SettingName => Cue::Naming,
        Label::RepertoireAdd if utterance.says(Cue::Repertoire) => return Wording::Plain,
        _ => return Wording::Loose,
    };
    let clauses = utterance.clauses();
    let naming: Vec<&Clause> = clauses.iter().filter(|clause| cue.is_in(clause.tokens)).collect();
    match naming.first() {
        None if utterance.says(cue) => Wording::Loose,
        None => Wording::Guessed,
        Some(_) if naming.iter().all(|clause| is_denied(cue, clause)) => Wording::Vetoed,
        Some(_) if utterance.has(Meaning::is_foreign) && utterance.tokens.len() > 3 => Wording::Loose,
        Some(_) => Wording::Plain,
    }
}

/// "Back to a4" may be a retreat.
fn sends_a_piece_somewhere(utterance: &Utterance) -> bool {
    let meanings: Vec<Meaning> = utterance.tokens.iter().map(|it| it.meaning).collect();
    meanings.windows(3).any(|it| matches!(it, [Meaning::Back | Meaning::Retreat, Meaning::To, Meaning::Square(_)]))
}

/// Just after a capture, "take it back" is as likely to be about the board, unless another move follows it.
fn may_mean_recapture(utterance: &Utterance) -> bool {
    let game = utterance.context.game;
    let taken_on = game.plies().next_back().and_then(|(before, mv)| before.victim(mv).map(|_| mv.to()));
    let can_retake = taken_on.is_some_and(|square| game.position().legal_moves().iter().any(|it| it.to() == square));
    let is_worded_so = utterance.has(|it| it == Meaning::Capture) && utterance.has(|it| it == Meaning::Back);
    let rest = &utterance.line.words()[utterance.prediction.words.end..];
    can_retake
        && is_worded_so
        && !rest.iter().any(|it| it.meaning.names_square())
        && !utterance.says(Cue::Takeback)
        && !utterance.tokens.iter().any(|it| it.text.contains("move"))
}

/// "I will never resign", "what if I undo".
fn is_denied(cue: Cue, clause: &Clause) -> bool {
    let words = cues::words(clause.tokens);
    let before = &words[..cue.position_in(&words).unwrap_or(0)];
    let is_offer = matches!(before, ["why" | "how" | "what", "not" | "about", ..] | ["why", "do", "not", ..]);
    let is_negated =
        before.iter().rev().take(5).any(|it| ["not", "never", "if"].contains(it)) && !before.contains(&"mind");
    is_negated && !is_offer
}

fn game_to_load(utterance: &Utterance) -> LoadRequest {
    match (utterance.file_name(), numbers::first(&utterance.tokens)) {
        (Some(file), _) => LoadRequest::File(file),
        (None, Some(number)) if !utterance.has(|it| it == Meaning::Past) => LoadRequest::Numbered(number as usize),
        _ if utterance.says(Cue::Paste) => LoadRequest::Shelf,
        _ => LoadRequest::Latest,
    }
}

/// Naming a rule makes a claim, unless the line says that it is an offer.
fn draw(label: Label, utterance: &Utterance) -> DrawKind {
    let rules = [
        (Cue::Repetition, DrawRule::Repetition),
        (Cue::FiftyMoves, DrawRule::FiftyMoves),
        (Cue::Stalemate, DrawRule::Stalemate),
        (Cue::DeadPosition, DrawRule::DeadPosition),
    ];
    let rule = rules.into_iter().find(|&(cue, _)| utterance.says(cue)).map(|(_, rule)| rule);
    let is_claim =
        utterance.says(Cue::Claim) || !utterance.says(Cue::Offer) && (label == Label::DrawClaim || rule.is_some());
    if is_claim { DrawKind::Claim(rule) } else { DrawKind::Offer }
}

/// The span that the model marked, or else a short line without its idle words.
pub fn persona_name(utterance: &Utterance) -> Option<String> {
    let unmarked = || {
        let words = utterance.line.words()[utterance.prediction.words.clone()].iter();
        let is_idle =
            |word: &str| !word.starts_with(char::is_alphanumeric) || Cue::NotAName.length_at_start(&[word]).is_some();
        let name: Vec<&str> =
            words.filter(|it| !is_idle(&it.text)).map(|it| &utterance.line.text()[it.span()]).collect();
        (1..=3).contains(&name.len()).then(|| name.join(" "))
    };
    let marked = utterance.value().map(|name| name.strip_prefix("the ").unwrap_or(name).to_owned());
    marked.or_else(unmarked).map(|name| name.to_lowercase())
}

/// "Call me Sam" is a command like "undo", with the name as its argument. "Call me later" has no capital.
pub fn introduction(utterance: &Utterance) -> Option<Request> {
    let words = &utterance.line.words()[utterance.prediction.words.clone()];
    let lead = Cue::NameFollows.length_at_start(&Vec::from_iter(words.iter().map(|it| it.text.as_str())))?;
    let end = lead + length_of_name(&words[lead..], utterance.line);
    let is_all =
        words[end..].iter().all(|it| matches!(it.meaning, Meaning::Mark(',' | '.' | '!')) || it.text == "please");
    let start = utterance.prediction.words.start;
    (end > lead && is_all)
        .then(|| Request::Setting(SettingChange::Name(utterance.line.typed(start + lead..start + end).to_owned())))
}

/// The name after the last "call me" in a line, unless that is a "don't call me".
pub fn name_asked_for(line: &super::Line) -> Option<&str> {
    let texts = Vec::from_iter(line.words().iter().map(|it| it.text.as_str()));
    (0..texts.len()).rev().find_map(|at| {
        let start = at + Cue::Calling.length_at_start(&texts[at..])?;
        let end = start + length_of_name(&line.words()[start..], line);
        let is_denied = Cue::Denying.position_in(&texts[at.saturating_sub(3)..at]).is_some();
        (end > start && !is_denied).then(|| super::turning::without_marks(line.typed(start..end)))
    })
}

/// How many of the first words have a name's capital.
fn length_of_name(words: &[Word], line: &super::Line) -> usize {
    let typed = words.iter().map(|word| &line.text()[word.span()]);
    typed.take_while(|it| it.starts_with(char::is_uppercase) && it.ends_with(char::is_lowercase)).count()
}

/// The level that the words name, by its name or its rating.
pub fn level_named(utterance: &Utterance) -> Option<Level> {
    match level(Label::LevelSet, utterance)? {
        LevelChange::To(level) => Some(level),
        _ => None,
    }
}

/// The rating of the level that some words name, such as "a beginner".
pub fn rating_named(words: &[Token]) -> Option<u32> {
    let (_, level) = LEVELS.into_iter().find(|(cue, _)| cue.is_in(words))?;
    Some(level.rating().unwrap_or(*Level::RATINGS.end()).into())
}

/// The rating that a text gives in figures or in words, as in "about fifteen hundred".
pub fn rating_in(text: &str) -> Option<u16> {
    let line = Line::new(text);
    let numbers = numbers::all(&line.tokens(0..line.words().len()));
    numbers.into_iter().find(|&number| number >= 100).and_then(|number| number.try_into().ok())
}

fn level(label: Label, utterance: &Utterance) -> Option<LevelChange> {
    let numbers = numbers::all(&utterance.tokens);
    let is_negative = utterance.typed().split_whitespace().any(|word| word.parse::<i64>().is_ok_and(|it| it < 0));
    let rating = numbers.iter().find(|&&number| number >= 100 || is_negative).map(|&number| {
        let rating = u16::try_from(number).ok().filter(|it| Level::RATINGS.contains(it) && !is_negative);
        rating.map_or(LevelChange::OutOfRange, |it| LevelChange::To(Level::from_rating(it)))
    });
    let named = LEVELS.into_iter().find(|&(cue, _)| utterance.says(cue)).map(|(_, level)| LevelChange::To(level));
    let numbered = numbers.first().map(|&number| {
        let level = (number as usize).checked_sub(1).and_then(|index| Level::NAMED.get(index));
        level.map_or(LevelChange::OutOfRange, |&level| LevelChange::To(level))
    });
    Some(match label {
        Label::LevelSet => rating.or(named).or(numbered).unwrap_or(LevelChange::Ask),
        Label::LevelEasier => rating.unwrap_or(LevelChange::Easier),
        Label::LevelHarder => {
            rating.or(named.filter(|&it| it == LevelChange::To(Level::MAX))).unwrap_or(LevelChange::Harder)
        }
        Label::LevelMatch => rating.unwrap_or(LevelChange::MatchMine),
        _ => return None,
    })
}

fn setting(label: Label, utterance: &Utterance) -> Option<SettingChange> {
    let is_on = !utterance.is_negated();
    Some(match label {
        Label::SettingQuiet | Label::SettingSilent if !is_on => SettingChange::TalkMore,
        Label::SettingQuiet => SettingChange::TalkLess,
        Label::SettingSilent => SettingChange::JustPlay,
        Label::SettingTalkative if is_on => SettingChange::TalkMore,
        Label::SettingTalkative => SettingChange::TalkLess,
        Label::SettingLetters => SettingChange::Letters(is_on),
        Label::SettingSymbols if !is_on => SettingChange::Letters(true),
        Label::SettingPicture if is_on => SettingChange::Pieces(PieceStyle::Picture),
        Label::SettingPicture => SettingChange::Pieces(PieceStyle::Blocks),
        Label::SettingBlocks if is_on => SettingChange::Pieces(PieceStyle::Blocks),
        Label::SettingBlocks | Label::SettingSymbols => SettingChange::Pieces(PieceStyle::Symbols),
        Label::SettingCoach => SettingChange::Coach(is_on),
        Label::SettingBlindfold => SettingChange::Blindfold(is_on),
        Label::SettingScreenReader => SettingChange::ScreenReader(is_on),
        Label::SettingPhonetic => SettingChange::Phonetic(is_on),
        Label::SettingGermanFiles => SettingChange::GermanFiles(is_on),
        Label::SettingColours => SettingChange::Colours(is_on),
        Label::SettingGuide => SettingChange::Guide(is_on),
        Label::SettingWords => SettingChange::Words(is_on),
        Label::SettingFromSquares => SettingChange::FromSquares(is_on),
        Label::SettingEcho => SettingChange::Echo(is_on),
        Label::SettingConfirm => SettingChange::ConfirmMoves(is_on),
        Label::SettingAlerts => SettingChange::Alerts(is_on),
        Label::SettingTeasing => SettingChange::Teasing(is_on),
        Label::SettingPace => SettingChange::Pace(is_on),
        Label::SettingThinkLonger => SettingChange::ThinkLonger(is_on),
        Label::SettingClock => SettingChange::Clock(is_on.then(|| time_control::read(utterance.typed()))),
        Label::SettingPauseClock => SettingChange::PauseClock,
        Label::SettingResumeClock => SettingChange::ResumeClock,
        Label::SettingName => SettingChange::Name(utterance.value()?.to_owned()),
        Label::SettingForget => SettingChange::Forget,
        _ => return None,
    })
}
