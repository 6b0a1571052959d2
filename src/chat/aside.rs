//! The optional model's part in a turn, which comes after the turn is decided and saved.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::{Chat, Turn};
use crate::dialogue::{Company, Dialogue, MemoryNews, Notice, Observation, Reply, Statement, Verbosity};
use crate::language::SmallTalk;
use crate::persona::printable;
use crate::voice::model::{Audience, Contribution, ModelServer, ModelVoice, Occasion, Scene};

/// The model is told no more of a line than this many bytes.
const LONGEST_HEARD: usize = 1_000;

pub(super) struct Model {
    voice: ModelVoice,
    stop: Arc<AtomicBool>,
    /// The latest turn, until the model has been given it.
    cue: Option<Cue>,
}

struct Cue {
    heard: String,
    occasion: Occasion,
    has_moves: bool,
    /// Small talk that leaves the colours open ends with that question, whoever answers it.
    asks_side: bool,
}

impl Model {
    pub fn new(server: ModelServer, seed: u64, stop: Arc<AtomicBool>) -> Self {
        Self { voice: ModelVoice::new(server, seed), stop, cue: None }
    }

    pub fn overhear(&mut self, line: &str, reply: &Reply, dialogue: &Dialogue) {
        // Turns about files name them, in ways that no pattern would be sure to find.
        let is_about_files = reply.statements.iter().any(|statement| matches!(statement, Statement::Shelf(_)))
            || reply.intents.iter().any(|intent| ["save", "load", "set_persona"].contains(intent));
        // What has just been erased may be anywhere in the conversation, and is in this turn.
        let has_erased =
            reply.statements.iter().any(|it| matches!(it, Statement::Company(Company::Memory(MemoryNews::Erased(_)))));
        if has_erased {
            self.forget();
        }
        self.cue = (!is_about_files && !has_erased).then(|| Cue {
            heard: printable(&line[..line.floor_char_boundary(LONGEST_HEARD)]),
            occasion: occasion(reply, dialogue),
            has_moves: !reply.played.is_empty(),
            asks_side: matches!(reply.statements.last(), Some(Statement::Notice(Notice::AskSide))),
        });
    }

    /// Drops the conversation so far, which belongs to another persona or is to be forgotten.
    pub fn forget(&mut self) {
        self.voice.forget();
    }
}

fn occasion(reply: &Reply, dialogue: &Dialogue) -> Occasion {
    use SmallTalk::*;
    let kind_of = |statement: &Statement| match statement {
        Statement::Company(Company::SmallTalk { kind, .. }) => Some(*kind),
        _ => None,
    };
    // Our own answers to these tell the user something: that this is a program, that no move was made, how to get help.
    // And sad news is not left to a model that may joke.
    let is_open = |it: &Statement| {
        kind_of(it).is_some_and(|kind| !matches!(kind, AreYouReal | Musing | Frustration | Despair | SadNews))
    };
    let bot_has_moved = reply.played.iter().any(|played| !played.by_user);
    let has_talk = reply.statements.iter().any(|it| kind_of(it).is_some());
    match &reply.statements[..] {
        [talk @ .., Statement::Notice(Notice::AskSide)] | talk if has_talk && talk.iter().all(is_open) => {
            Occasion::SmallTalk
        }
        [talk, Statement::Board(_, Observation::Turn)] if kind_of(talk) == Some(Continue) => Occasion::SmallTalk,
        // A move that came with talk has had its answer.
        _ if bot_has_moved && !has_talk && dialogue.settings.verbosity >= Verbosity::Normal => Occasion::Move,
        _ => Occasion::Other,
    }
}

impl Chat {
    /// Lets the model of [`Options::model`](super::Options::model) add to the turn that [`say`](Self::say) has just
    /// given. It waits for the server until the timeout or the stop flag, and without a model does nothing.
    ///
    /// A move gains an [`aside`](Turn::aside), so it can be shown first. For small talk the aside replaces the text.
    pub fn embellish(&mut self, turn: &mut Turn) {
        self.ask_model(turn, None);
    }

    /// The same as [`embellish`](Self::embellish), but streamed: `show` is given each sentence of the aside as soon as it
    /// has arrived and been checked.
    pub fn embellish_streaming(&mut self, turn: &mut Turn, mut show: impl FnMut(&str)) {
        self.ask_model(turn, Some(&mut show));
    }

    fn ask_model(&mut self, turn: &mut Turn, audience: Option<Audience>) {
        let Some(model) = &mut self.model else { return };
        let Some(cue) = model.cue.take() else { return };
        let scene = Scene {
            persona: &self.persona,
            user: self.dialogue.user_name.as_deref(),
            greeting: self.memory.greeting_of(&self.persona),
            may_tease: self.dialogue.settings.teasing && !self.dialogue.should_be_gentle(),
            occasion: cue.occasion,
            heard: &cue.heard,
            our_words: turn.text(),
            is_of_its_story: self.memory.is_on_topic(),
            has_moves: cue.has_moves,
            remembered: &self.dialogue.remembered().map(printable).collect::<Vec<_>>(),
            mood: self.dialogue.mood(),
        };
        match model.voice.contribute(&scene, &model.stop, audience) {
            Contribution::Aside(aside) if cue.occasion == Occasion::SmallTalk => {
                let mut rest = Reply::default();
                rest.statements.extend(cue.asks_side.then_some(Statement::Notice(Notice::AskSide)));
                turn.replace_words(self.speak(&rest).speech, aside);
                self.last_spoken.speech = turn.speech.clone();
            }
            Contribution::Aside(aside) => turn.aside = Some(aside),
            Contribution::Notice(notice) => turn.notice = Some(notice),
            Contribution::Nothing => {}
        }
        // The wait was not the user's thinking time.
        self.last_turn_ended = Instant::now();
    }
}

#[cfg(test)]
mod tests {
    use crate::voice::model::loopback::{Behaviour, Loopback, saying};
    use crate::{Chat, Options, SideOption, Turn};

    fn chat_with(script: Vec<Behaviour>, side: Option<SideOption>) -> Chat {
        let model = (!script.is_empty()).then(|| Loopback::start(script).server());
        Chat::start(Options { model, side, seed: Some(1), nodes: Some(500), ..Options::default() }).unwrap().0
    }

    fn say(chat: &mut Chat, line: &str) -> Turn {
        let mut turn = chat.say(line);
        chat.embellish(&mut turn);
        turn
    }

    #[test]
    fn a_move_gains_an_aside_and_is_otherwise_the_same() {
        let white = Some(SideOption::White);
        let alone = say(&mut chat_with(vec![], white), "e4");
        let turn = say(&mut chat_with(vec![saying("I play Qh4 and win! What a morning.")], white), "e4");
        assert_eq!((turn.text(), turn.played()), (alone.text(), alone.played()));
        assert_eq!((turn.aside(), alone.aside()), (Some("What a morning."), None));
    }

    #[test]
    fn the_model_answers_small_talk_but_the_question_of_colour_stays_ours() {
        let turn = say(&mut chat_with(vec![saying("Knock knock.")], None), "tell me a joke");
        assert_eq!(turn.aside(), Some("Knock knock."));
        assert!(turn.text().contains("White"), "{}", turn.text());
        let turn = say(&mut chat_with(vec![saying("Knock knock.")], Some(SideOption::White)), "tell me a joke");
        assert_eq!(turn.text(), "");
    }

    #[test]
    fn a_failure_leaves_the_personas_line_with_one_notice() {
        let mut chat = chat_with(vec![saying(""), Behaviour::HangUp], Some(SideOption::White));
        let turns = ["tell me a joke", "e4"].map(|line| say(&mut chat, line));
        assert!(turns.iter().all(|turn| !turn.text().is_empty() && turn.aside().is_none()));
        assert_eq!(turns.map(|turn| turn.notice().is_some()), [true, false]);
    }

    #[test]
    fn the_model_hears_the_greeting_as_it_was_shown_and_nothing_of_files() {
        let home = tempfile::Builder::new().prefix("private folder").tempdir().unwrap();
        let card = home.path().join("card.json");
        std::fs::write(&card, r#"{"name": "Ada", "first_mes": "Room {{roll:1000000}} is free."}"#).unwrap();
        let loopback = Loopback::start(vec![saying("Knock knock.")]);
        let (mut chat, greeting) = Chat::start(Options {
            model: Some(loopback.server()),
            persona: Some(card.display().to_string()),
            home: Some(home.path().to_owned()),
            file_access: true,
            side: Some(SideOption::Both),
            nodes: Some(500),
            ..Options::default()
        })
        .unwrap();
        for line in ["e4", "save", "load my diary.pgn", "tell me a joke"] {
            say(&mut chat, line);
        }
        let sent = loopback.next_request().body.to_string();
        let (room, _) = greeting.text().split_once(" is free").unwrap();
        assert!(sent.contains(room) && !sent.contains("private") && !sent.contains("diary"), "{sent}");
    }

    #[test]
    fn the_model_is_told_what_is_remembered_until_it_is_forgotten() {
        let loopback = Loopback::start(vec![saying("How nice."); 3]);
        let options = Options { model: Some(loopback.server()), side: Some(SideOption::White), ..Options::default() };
        let mut chat = Chat::start(options).unwrap().0;
        let mut sent_after = |lines: [&str; 2]| {
            lines.iter().for_each(|line| drop(say(&mut chat, line)));
            loopback.requests().pop().unwrap().body
        };
        let briefing = sent_after(["my cat is called Olive", "tell me a joke"])["messages"][0].to_string();
        assert!(briefing.contains("Olive"), "{briefing}");
        assert!(!sent_after(["forget my cat", "tell me a joke"]).to_string().contains("Olive"));
    }

    #[test]
    fn a_question_about_the_game_is_not_put_to_the_model() {
        let turn = say(&mut chat_with(vec![saying("Ask someone else.")], Some(SideOption::White)), "whose turn is it?");
        assert_eq!((turn.aside(), turn.notice()), (None, None));
    }
}
