//! The details of lessons, openings and small talk, and of moves that the guard held back.

use super::{Utterance, analysis, lesson};
use crate::language::{Request, SmallTalk, TeachingRequest, classifier::Label, cues::Cue, meaning::Meaning};

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    let text = utterance.text.clone();
    Some(Request::Teaching(match (label.intent, label.kind) {
        ("lesson", "ask") => lesson::request(utterance),
        ("lesson", "course") if utterance.says(Cue::Afresh) => TeachingRequest::CourseAfresh,
        ("lesson", "course") => TeachingRequest::Course,
        ("lesson", "show") => TeachingRequest::ShowMe,
        ("lesson", "try") => TeachingRequest::LetMeTry,
        ("lesson", "more") => TeachingRequest::More,
        ("opening", "name") => TeachingRequest::NameOpening(text),
        ("opening", "ideas") => TeachingRequest::OpeningIdeas(text),
        ("opening", "learn") => TeachingRequest::LearnOpening(text),
        ("opening", "play") => TeachingRequest::PlayOpening(text),
        ("chat", kind) => return Some(Request::Chat { kind: small_talk(kind), text }),
        ("move", _) => return Some(held_move(utterance)),
        _ => return None,
    }))
}

/// The words sound like a move but were not sure enough to be played.
fn held_move(utterance: &Utterance) -> Request {
    let musing = || Request::Chat { kind: SmallTalk::Musing, text: utterance.text.clone() };
    let is_denied = utterance.has(|it| {
        matches!(
            it,
            Meaning::Negation
                | Meaning::Contrast
                | Meaning::Later
                | Meaning::You
                | Meaning::Someone
                | Meaning::Correction
        )
    });
    match utterance.moves(&utterance.view()).pop() {
        None => Request::Unknown { maybe: Some("move") },
        Some(_)
            if utterance.is_question() || utterance.has(|it| matches!(it, Meaning::Supposing | Meaning::Wavering)) =>
        {
            Request::Analysis(analysis::what_if(utterance))
        }
        Some(described) if !is_denied && utterance.has(Meaning::names_square) => {
            Request::Move { described, guessed: true }
        }
        Some(_) => musing(),
    }
}

fn small_talk(kind: &str) -> SmallTalk {
    match kind {
        "greeting" => SmallTalk::Greeting,
        "how_are_you" => SmallTalk::HowAreYou,
        "who" => SmallTalk::WhoAreYou,
        "real" => SmallTalk::AreYouReal,
        "joke" => SmallTalk::Joke,
        "compliment" => SmallTalk::Compliment,
        "insult" => SmallTalk::Insult,
        "boast" => SmallTalk::Boast,
        "frustration" => SmallTalk::Frustration,
        "thanks" => SmallTalk::Thanks,
        "slip" => SmallTalk::Slip,
        "apology" => SmallTalk::Apology,
        "laughter" => SmallTalk::Laughter,
        "good_luck" => SmallTalk::GoodLuck,
        "good_game" => SmallTalk::GoodGame,
        "thinking" | "hold" => SmallTalk::Thinking,
        "musing" => SmallTalk::Musing,
        "action" => SmallTalk::Action,
        _ => SmallTalk::Other,
    }
}
