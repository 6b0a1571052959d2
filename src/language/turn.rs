//! A whole turn: what it asks for, and all that it says besides.
//!
//! The line is read whole, since any of its words may hold back a move. Its passages and sentences are then read one by
//! one, for the talk in them and to keep a story from being taken for a request.

use super::{
    Asked, Aspect, Context, Focus, Label, Line, Matter, Reader, Remark, Request, SettingChange, SmallTalk, command,
    commitment::WORTH_OFFERING,
    cues::{self, Cue},
    meaning::Meaning,
    meant_move, model,
    passage::{Mode, Passage, passages, sentences},
    reading::{MOST_REQUESTS, SURE},
    remark::names_the_board,
    splitting,
    turning::bare,
    utterance::Utterance,
};
use crate::chess::Resolution;

/// A turn may be long, but each of these is a pass of the model.
const MOST_PASSAGES: usize = 8;
const MOST_SENTENCES: usize = 8;

/// What some words ask for, and what they say.
#[derive(Default)]
struct Heard {
    wanted: Vec<Request>,
    remarks: Vec<Remark>,
}

impl Heard {
    fn of(requests: Vec<Request>) -> Self {
        let mut heard = Self::default();
        for request in requests {
            match request {
                Request::Chat { remarks, .. } => heard.remarks.extend(remarks),
                request => heard.wanted.push(request),
            }
        }
        heard
    }

    /// "Call me Boss" outranks any other name in the line.
    fn prefer_name(&mut self, asked_for: &str) {
        for request in &mut self.wanted {
            if let Request::Setting(SettingChange::Name(name)) = request
                && !name.contains(asked_for)
            {
                asked_for.clone_into(name);
            }
        }
        self.wanted.dedup_by(|one, other| is_name(one) && one == other);
    }

    /// The model may mark only the title in "Sir Gawain".
    fn complete_name(&mut self, line: &str) {
        for request in &mut self.wanted {
            if let Request::Setting(SettingChange::Name(name)) = request
                && name.starts_with(char::is_uppercase)
                && let Some((_, rest)) = line.split_once(&format!("{name} "))
                && let Some(next) = rest.split(|it: char| !it.is_alphabetic()).next()
                && next.starts_with(char::is_uppercase)
                && next.ends_with(char::is_lowercase)
            {
                *name = format!("{name} {next}");
            }
        }
    }

    /// What is said in character is likelier to be talk, so it gets no doubtful answer and no list of readings.
    fn in_character(self, mode: Mode, line: &Line, context: &Context) -> Self {
        let [only] = &self.wanted[..] else { return self };
        let is_lost = matches!(only, Request::Unsure(_) | Request::Unknown(_) | Request::Unanswerable);
        if !is_lost && !is_question(only) && !is_name(only) || line.words().is_empty() {
            return self;
        }
        let utterance = alone(line, context);
        let (talk, is_spoken) = (utterance.chance(is_talk), mode == Mode::Speech);
        let stands = match only {
            Request::Setting(_) => !is_spoken || speaks_of_oneself(&utterance),
            Request::Ask(_) if names_the_board(&utterance) => true,
            _ if is_lost && is_spoken && !is_deed(only) && !names_the_board(&utterance) => false,
            _ if !is_spoken && is_of_chess(&utterance) => true,
            _ => talk < WORTH_OFFERING,
        };
        if stands {
            return self;
        }
        let remarks = if self.remarks.is_empty() { vec![Remark::heard(&utterance)] } else { self.remarks };
        Self { wanted: Vec::new(), remarks }
    }

    /// Talk is answered before a move or a command, and after a question, whose answer must open the reply.
    fn into_requests(self) -> Vec<Request> {
        let Self { mut wanted, remarks } = self;
        if remarks.iter().any(|it| it.kind.is_weighty() && it.chance >= SURE) {
            wanted.retain(|it| !matches!(it, Request::Unsure(readings) if readings.iter().all(is_question)));
        }
        if !remarks.is_empty() || wanted.iter().any(|it| !it.asks_nothing()) {
            wanted.retain(|it| !it.asks_nothing());
        }
        wanted.truncate(MOST_REQUESTS);
        if !remarks.is_empty() {
            let is_named_first = matches!(wanted[..], [Request::Setting(SettingChange::Name(_))]);
            let at = if is_named_first || wanted.iter().any(is_question) { wanted.len() } else { 0 };
            wanted.insert(at, Request::Chat { remarks, in_passing: !wanted.is_empty() });
        }
        wanted
    }
}

impl Reader {
    pub(super) fn read_turn(&mut self, line: &Line, context: &Context) -> Vec<Request> {
        let passages = passages(line.text());
        let is_acted = passages.iter().any(|it| matches!(it.mode, Mode::Narration | Mode::Speech));
        let focus = Focus { is_in_story: is_acted || context.focus.is_in_story, ..context.focus.clone() };
        let context = &Context { focus: &focus, ..*context };
        let mut heard = match passages[..] {
            [] | [Passage { mode: Mode::Plain, .. }] if focus.is_in_story => {
                self.hear_plain(line, context).in_character(Mode::Plain, line, context)
            }
            [] | [Passage { mode: Mode::Plain, .. }] => self.hear_plain(line, context),
            [Passage { mode: Mode::Speech, text }] => self.hear_speech(text, context),
            _ => self.hear_story(line, &passages, context),
        };
        if let Some(name) = command::name_asked_for(line) {
            heard.prefer_name(name);
        }
        heard.remarks.iter_mut().for_each(|it| it.is_acted = is_acted);
        heard.complete_name(line.text());
        heard.into_requests()
    }

    fn hear_plain(&mut self, line: &Line, context: &Context) -> Heard {
        if let Some(request) = going_on(line, context) {
            return Heard::of(vec![request]);
        }
        let mut whole = Heard::of(self.read_by_model(line, context));
        let sentences = sentences(line);
        if sentences.len() < 2 && whole.remarks.is_empty() {
            whole.remarks = news_between_commas(line, context);
        }
        // The terms of a wager take several sentences.
        if sentences.len() < 2 || matches!(whole.remarks[..], [Remark { kind: SmallTalk::Wager, .. }]) {
            return whole;
        }
        let (apart, is_all_talk) = hear_each(sentences.into_iter().map(str::to_owned), context);
        if is_all_talk {
            whole.wanted.retain(|it| !is_question(it) && !matches!(it, Request::Unsure(_)));
        }
        if !whole.wanted.iter().any(is_name) {
            whole.wanted.extend(apart.wanted);
        }
        // "Nf3. No, wait." is talk only as a whole.
        let is_held = whole.remarks.iter().any(|it| it.kind == SmallTalk::Musing) && !is_all_talk;
        if !apart.remarks.is_empty() && (!is_held || apart.remarks.iter().any(|it| it.kind.is_weighty())) {
            whole.remarks = apart.remarks;
        }
        // The other half of the terms may be in a sentence that was not taken for a wager.
        for remark in whole.remarks.iter_mut().filter(|it| it.has_unread_terms) {
            bare(line.text()).clone_into(&mut remark.said);
        }
        whole
    }

    fn hear_speech(&mut self, text: &str, context: &Context) -> Heard {
        use SettingChange::*;
        let mut heard = Heard::of(self.read_words(text, context)).in_character(Mode::Speech, &Line::new(text), context);
        // "Enough talk!" may be said for the story's sake, and a setting outlasts the story.
        if let [only @ Request::Setting(TalkLess | JustPlay | TalkMore)] = &mut heard.wanted[..] {
            *only = Request::Unsure(vec![only.clone()]);
        }
        heard
    }

    fn hear_story(&mut self, line: &Line, passages: &[Passage], context: &Context) -> Heard {
        let whole = Heard::of(self.read_by_model(line, context)).wanted;
        let mut parts = Heard::default();
        for passage in passages.iter().take(MOST_PASSAGES) {
            let mut part = match passage.mode {
                Mode::Narration => hear_narration(passage.text, context),
                Mode::Speech => self.hear_speech(passage.text, context),
                Mode::Plain => Heard::of(self.read_words(passage.text, context)),
                Mode::Aside => {
                    let focus = Focus { is_in_story: false, ..context.focus.clone() };
                    Heard::of(self.read_words(passage.text, &Context { focus: &focus, ..*context }))
                }
            };
            if passage.mode == Mode::Aside {
                part.remarks.iter_mut().filter(|it| is_of_the_story(it.kind)).for_each(|it| it.kind = SmallTalk::Aside);
            }
            let standing =
                part.wanted.into_iter().filter_map(|it| in_the_whole(it, passage.mode, &whole, line, context));
            parts.wanted.extend(standing);
            parts.remarks.append(&mut part.remarks);
        }
        // `*lifts the knight* "f3."` is one move, which neither passage gives.
        let is_move = |it: &Request| matches!(it, Request::Move { .. });
        let apart = parts.wanted.iter().position(is_move);
        parts.wanted.retain(|it| !is_move(it) || !whole.iter().any(is_move));
        if let Some(played) = whole.iter().find(|it| is_move(it) && (apart.is_some() || is_legal(it, context))) {
            parts.wanted.insert(apart.unwrap_or(parts.wanted.len()), played.clone());
        }
        let first_move = parts.wanted.iter().find(|it| is_move(it)).cloned();
        parts.wanted.retain(|it| !is_move(it) || Some(it) == first_move.as_ref());
        parts.wanted.dedup();
        if parts.wanted.is_empty() && parts.remarks.is_empty() {
            parts.remarks.push(Remark::of(SmallTalk::Action, &alone(line, context)));
        }
        parts
    }
}

/// What comes of one passage's request, given how the line reads as a whole.
fn in_the_whole(request: Request, mode: Mode, whole: &[Request], line: &Line, context: &Context) -> Option<Request> {
    let is_agreed = whole.iter().any(|it| it.intent() == request.intent());
    let has_move = whole.iter().any(|it| matches!(it, Request::Move { .. }));
    match request {
        _ if mode == Mode::Aside || is_name(&request) => Some(request),
        Request::Move { ref described, guessed } if !has_move => {
            let is_legal = is_legal(&request, context);
            let is_meant = meant_move::find(&line.tokens(0..line.words().len()), context).is_some();
            (is_meant && is_legal || !is_legal && line.words().iter().any(|it| it.meaning.names_square()))
                .then(|| Request::Move { described: described.clone(), guessed: guessed || mode != Mode::Narration })
        }
        Request::Resign if mode == Mode::Narration && !has_move => Some(request),
        Request::Unknown(_) => None,
        Request::Unsure(_) => is_agreed.then_some(request),
        _ if is_agreed => Some(request),
        _ if has_move || mode == Mode::Narration || matches!(request, Request::Answer(_)) => None,
        _ if is_question(&request) => Some(request),
        _ if mode == Mode::Speech && !is_deed(&request) && whole.is_empty() => None,
        _ => Some(Request::Unsure(vec![request])),
    }
}

/// Narration may do what a hand can do at a board. It asks nothing, and tells no fact of the user's life.
fn hear_narration(text: &str, context: &Context) -> Heard {
    let starred = |text: &str| format!("*{text}*");
    let line = Line::new(&starred(text));
    let mut heard = Heard::of(Reader::default().read_by_model(&line, context));
    let utterance = alone(&line, context);
    let may_be_a_gesture = utterance.chance(is_talk) >= WORTH_OFFERING;
    heard.wanted.retain(|it| is_deed(it) && !(matches!(it, Request::Unsure(_)) && may_be_a_gesture));
    // A resignation is asked about first, so a gesture that has a word for one need not be sure.
    if heard.wanted.is_empty()
        && utterance.says(Cue::Resign)
        && utterance.chance(|it| it == Label::Resign) >= WORTH_OFFERING
    {
        return Heard::of(vec![Request::Resign]);
    }
    if heard.wanted.is_empty() && heard.remarks.is_empty() {
        heard.remarks.push(Remark::heard(&utterance));
    }
    let plain = Line::new(text);
    if let sentences @ [_, _, ..] = &sentences(&plain)[..] {
        heard.remarks = hear_each(sentences.iter().map(|it| starred(it)), context).0.remarks;
    }
    for remark in &mut heard.remarks {
        use SmallTalk::*;
        if remark.kind == SadNews && remark.chance < SURE
            || matches!(
                remark.kind,
                Tell(_)
                    | Recall(_)
                    | Forget
                    | Correct
                    | About
                    | FollowUp
                    | Mishap
                    | Other
                    | Beyond
                    | Plot
                    | Errand
                    | Advice
                    | Frustration
                    | Regard
            )
        {
            (remark.kind, remark.object) = (Action, None);
        }
    }
    heard
}

/// The talk and any introduction in each sentence, and whether there was nothing else.
fn hear_each(sentences: impl Iterator<Item = String>, context: &Context) -> (Heard, bool) {
    let (mut heard, mut is_all_talk) = (Heard::default(), true);
    for sentence in sentences.take(MOST_SENTENCES) {
        let line = Line::new(&sentence);
        for utterance in splitting::utterances(&line, context) {
            let is_named = utterance.chance(|it| it == Label::SettingName).min(utterance.chance_of_order()) >= SURE;
            let name = command::introduction(&utterance).or_else(|| {
                command::read(Label::SettingName, &utterance)
                    .filter(|it| is_named && is_name(it) && speaks_of_oneself(&utterance))
            });
            let is_talk = utterance.chance(is_talk) >= SURE;
            if let Some(name) = name {
                heard.wanted = vec![name];
            } else if is_talk && !utterance.has(Meaning::names_square) {
                let remark = Remark::heard(&utterance);
                is_all_talk &= remark.kind != SmallTalk::Musing;
                heard.remarks.push(remark);
            } else {
                is_all_talk = false;
            }
        }
    }
    (heard, is_all_talk)
}

/// "My cat is called Olive, anyway Nf3" is one sentence, and one request to the model.
fn news_between_commas(line: &Line, context: &Context) -> Vec<Remark> {
    let may_be_news = |part: &&str| {
        let part = Line::new(part);
        let tokens = part.tokens(0..part.words().len());
        Cue::FirstPerson.is_in(&tokens) && tokens.iter().any(|it| it.meaning.is_foreign())
    };
    let parts = line.text().split(", ").filter(|it| it.len() < line.text().len()).filter(may_be_news);
    let mut remarks = hear_each(parts.map(str::to_owned), context).0.remarks;
    remarks.retain(|it| it.kind.tells() && !matches!(it.kind, SmallTalk::Mishap | SmallTalk::Tell(Matter::Other)));
    remarks
}

/// "Morning, Gloria" names somebody else.
fn speaks_of_oneself(utterance: &Utterance) -> bool {
    utterance.says(Cue::FirstPerson) || utterance.says(Cue::Naming)
}

/// After talk, a line that would otherwise lean on the game leans on the talk: "why?", "go on", "forget that".
fn going_on(line: &Line, context: &Context) -> Option<Request> {
    use SmallTalk::*;
    let tokens = line.tokens(0..line.words().len());
    let words = cues::words(&tokens);
    let is_nudge = Cue::Continue.length_at_start(&words) == Some(words.len());
    // Of the nudges, "go on" may be said of an answer about the game, and "continue" only of a lesson or a list.
    let is_playing = matches!(context.asked, Asked::Nothing | Asked::Reading(_))
        && !context.game.moves().is_empty()
        && context.line.is_none()
        && match &context.focus.request {
            Some(
                Request::Teaching(_)
                | Request::Review(_)
                | Request::View(_)
                | Request::Record(_)
                | Request::ShowBoard { .. },
            ) => false,
            Some(Request::Ask(last)) => last.aspect != Aspect::Pieces && words == ["continue"],
            _ => true,
        };
    let is_free = is_playing || matches!(context.asked, Asked::Nothing | Asked::Side | Asked::YesOrNo);
    let last = context.focus.talk.or((is_nudge && is_playing).then_some(Other)).filter(|_| is_free)?;
    let utterance = alone(line, context);
    let has_told_of_itself = matches!(last, About | FollowUp | Tale | WhoAreYou | Whimsy | Continue);
    let is_of_a_fact = last.tells() || matches!(last, Recall(_) | Correct);
    let is_acting = context.focus.is_in_story
        && !names_the_board(&utterance)
        && !utterance.says(Cue::Play)
        && !words.contains(&"play");
    let (label, _) = utterance.prediction.label.best();
    let kind = match (label, last) {
        _ if is_nudge && has_told_of_itself && last != Continue => FollowUp,
        _ if is_nudge && (is_playing || has_told_of_itself) => Continue,
        _ if is_of_a_fact && Cue::ForgetThat.length_at_start(&words) == Some(words.len()) => Forget,
        (Label::Ask(Aspect::Best | Aspect::Plan), Mishap | SadNews | Advice) if is_acting => Advice,
        (Label::Ask(Aspect::Best | Aspect::Plan), Scene | Plot | Rumour) if is_acting => Plot,
        _ if is_of_chess(&utterance) => return None,
        (Label::AgainSame, Recall(_) | About) => last,
        (
            Label::AgainWhy | Label::AgainWhich | Label::LessonMore | Label::LineNext | Label::Ask(Aspect::Purpose),
            _,
        ) if has_told_of_itself => FollowUp,
        _ => return None,
    };
    Some(Request::Chat { remarks: vec![Remark::of(kind, &utterance)], in_passing: false })
}

fn alone<'a>(line: &'a Line, context: &'a Context) -> Utterance<'a> {
    Utterance::new(line, model::predict_alone(line.words(), 0..line.words().len()), context)
}

pub(super) fn is_of_chess(utterance: &Utterance) -> bool {
    utterance.has(|it| it.names_square() || it.is_move_verb() || matches!(it, Meaning::Piece(_)))
}

fn is_talk(label: Label) -> bool {
    matches!(label, Label::Chat(_) | Label::Beyond)
}

/// Said out of character, it is about the story and no part of it.
fn is_of_the_story(kind: SmallTalk) -> bool {
    use SmallTalk::*;
    matches!(kind, Action | Scene | Rumour | Errand | Reaction | Continue | Plot | Other | Beyond | Tell(Matter::Other))
}

fn is_question(request: &Request) -> bool {
    matches!(request, Request::Ask(_) | Request::Teaching(_) | Request::AskSide | Request::Unanswerable)
}

fn is_name(request: &Request) -> bool {
    matches!(request, Request::Setting(SettingChange::Name(_)))
}

fn is_deed(request: &Request) -> bool {
    match request {
        Request::Unsure(readings) => {
            matches!(&readings[..], [only] if matches!(only.intent(), "move" | "resign" | "draw"))
        }
        _ => matches!(request.intent(), "move" | "resign" | "draw" | "choose_side" | "new_game" | "undo" | "answer"),
    }
}

fn is_legal(request: &Request, context: &Context) -> bool {
    matches!(request, Request::Move { described, .. }
        if !matches!(described.resolve(context.game.position()), Resolution::Refused(_)))
}
