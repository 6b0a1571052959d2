//! Recognises talk about the persona's own world, of which `language` knows nothing.

use crate::knowledge::topic_named_in;
use crate::language::{Request, SmallTalk};
use crate::persona::{Persona, Topic, stems};

/// Rereads as small talk a question that names someone from the persona's story ("who is Pell?"), and a line that
/// was not understood but brings up one of its topics. Moves and commands are never reread.
pub fn reread(request: Request, line: &str, persona: &Persona) -> Request {
    let is_personal = match request {
        Request::Unknown { maybe } if maybe != Some("move") => persona.topic_in(line).is_some(),
        Request::Analysis(_) | Request::Board(_) | Request::History(_) | Request::Teaching(_) => {
            persona.topic_in(line).is_some_and(|(_, about)| Topic::is_name(about) && means_the_character(about, line))
        }
        _ => false,
    };
    if is_personal { Request::Chat { kind: SmallTalk::Other, text: line.to_owned() } } else { request }
}

/// A tortoise may be called Tempo, and "what is a tempo?" is still a lesson.
fn means_the_character(name: &str, line: &str) -> bool {
    let words = stems(line);
    let asks_after_someone = matches!(
        words.iter().map(String::as_str).collect::<Vec<_>>()[..],
        ["who" | "how" | "where", "is" | "s", ref rest @ ..] | ["who", ref rest @ ..] | ["how", "old", "is", ref rest @ ..]
            if rest.first().is_some_and(|word| word.eq_ignore_ascii_case(name))
    );
    asks_after_someone || topic_named_in(name).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::TeachingRequest;
    use crate::persona;

    fn is_small_talk(persona: &str, line: &str, request: Request) -> bool {
        matches!(reread(request, line, &persona::find(persona, None).unwrap()), Request::Chat { .. })
    }

    fn question_is_small_talk(persona: &str, line: &str) -> bool {
        is_small_talk(persona, line, Request::Teaching(TeachingRequest::Question(line.into())))
    }

    #[test]
    fn a_name_from_the_story_makes_a_question_small_talk() {
        assert!(question_is_small_talk("old-master", "what does pell play?"));
        assert!(question_is_small_talk("coach", "How's Tempo?"));
        assert!(!question_is_small_talk("coach", "what is a tempo?"));
        assert!(!question_is_small_talk("old-master", "what is a book move?"));
    }

    #[test]
    fn commands_and_garbled_moves_are_left_alone() {
        assert!(!is_small_talk("old-master", "I resign, tell Pell", Request::Resign));
        assert!(!is_small_talk("captain", "ship to e9", Request::Unknown { maybe: Some("move") }));
        assert!(is_small_talk("captain", "ship?", Request::Unknown { maybe: None }));
    }
}
