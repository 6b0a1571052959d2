//! The order in which a line is read: notation, an answer to the bot's question, a move, then anything else.

use std::{collections::HashSet, ops::Range};

use super::{
    Asked, Context, Request, SideChoice, TeachingRequest, answer,
    classifier::Opinion,
    clause::{Clause, Joint, clauses},
    intent::{self, Utterance},
    lexer::{Token, tokenise},
    meaning::Meaning,
    narration, pasted,
    play::{self, Hearing},
    side, time_control, verdict,
};

const MOST_REQUESTS: usize = 3;
/// Nobody types this many words as one request, and reading them all would make the work grow faster than the line.
const MOST_TOKENS: usize = 200;
/// A part of a line is a request of its own only when it is this clear.
const CLEAR: f32 = 0.7;
const EVEN: f32 = 0.5;
const CERTAIN: f32 = 0.9;

/// What a line asks for: one to three requests, in the order in which to do them.
pub fn read(line: &str, context: &Context) -> Vec<Request> {
    let line = line.trim();
    let is_answer = matches!(context.asked, Asked::Which(_));
    if let Some(request) = pasted::record(line).or_else(|| pasted::moves(line, context).filter(|_| !is_answer)) {
        return vec![request];
    }
    if let Some(change) = time_control::pause_or_resume(line, context.asked == Asked::GoOn) {
        return vec![Request::Setting(change)];
    }
    let tokens = tokenise(line);
    if tokens.len() > MOST_TOKENS {
        return vec![Request::Unknown { maybe: None }];
    }
    if names_square_off_the_board(&tokens) {
        return vec![Request::Unknown { maybe: Some("square") }];
    }
    let reader = Reader { line, tokens: &tokens, clauses: clauses(&tokens), context };
    let requests = reader.answer().or_else(|| reader.with_move());
    let mut requests = requests.unwrap_or_else(|| narration::prefer_speech(reader.without_move(), line, context));
    requests.truncate(MOST_REQUESTS);
    requests
}

/// "Queen to e9", "knight to j4".
fn names_square_off_the_board(tokens: &[Token]) -> bool {
    let [.., man, to, place] = tokens else { return false };
    matches!((man.meaning, to.meaning), (Meaning::Piece(_), Meaning::To))
        && !place.meaning.names_square()
        && matches!(place.text.as_bytes(), [b'a'..=b'z', b'0'..=b'9'])
}

/// How probable the whole line must make a request that only a part of it makes: the more, the harder it is to put right.
fn support_needed(request: &Request) -> f32 {
    match request {
        Request::Undo { .. } | Request::Draw { .. } => 0.08,
        Request::NewGame { .. } | Request::Resign => 0.005,
        _ => 0.0,
    }
}

struct Reader<'a> {
    line: &'a str,
    tokens: &'a [Token],
    clauses: Vec<Clause<'a>>,
    context: &'a Context<'a>,
}

impl Reader<'_> {
    fn answer(&self) -> Option<Vec<Request>> {
        match self.context.asked {
            Asked::Which(offered) => answer::pick(&self.clauses, offered, self.context)
                .map(Request::Pick)
                .or_else(|| pasted::moves(self.line, self.context))
                .or_else(|| self.bare_answer())
                .map(|request| vec![request]),
            Asked::Side => self.side(),
            Asked::YesOrNo => self.bare_answer().map(|request| vec![request]),
            Asked::GameNumber | Asked::Persona => intent::from_list(&self.whole()).map(|request| vec![request]),
            Asked::Nothing | Asked::GoOn => None,
        }
    }

    fn bare_answer(&self) -> Option<Request> {
        answer::yes_or_no(self.tokens).and_then(|(agrees, is_all)| is_all.then_some(Request::Answer(agrees)))
    }

    /// A colour, and perhaps a first move with it.
    fn side(&self) -> Option<Vec<Request>> {
        let (color, index) = side::chosen(&self.clauses)?;
        let tokens = self.clauses[index].tokens;
        let opinion = Opinion::of(tokens);
        let is_plain = tokens.len() == 1
            || !tokens.iter().any(|it| it.meaning.is_foreign() && it.text != "w" || it.meaning == Meaning::Question);
        let is_other = opinion.chance_of_any(&["lesson", "help", "chat.other", "opening", "load", "new_game"]) > 0.75;
        if !is_plain && is_other {
            return None;
        }
        let context = Context { seat: color, ..*self.context };
        let first_move = play::find(&self.clauses, &context, Hearing::Wary).filter(|play| {
            let describes =
                |&index: &usize| self.clauses[index].has(|it| it.names_square() || matches!(it, Meaning::Piece(_)));
            play.clauses.iter().any(describes)
        });
        let used = first_move.as_ref().map_or(Vec::new(), |play| play.clauses.clone());
        let others = self.clear_parts(|at| at != index && !used.contains(&at)).into_iter().map(|(_, it)| it);
        let mut requests: Vec<Request> =
            others.filter(|it| matches!(it, Request::SetLevel(_) | Request::Setting(_))).collect();
        requests.push(Request::ChooseSide(SideChoice::Color(color)));
        requests
            .extend(first_move.map(|play| Request::Move { guessed: play.needs_asking(), described: play.described }));
        Some(requests)
    }

    /// A move, with any command that comes before it and any plain request after it.
    fn with_move(&self) -> Option<Vec<Request>> {
        let play = verdict::meant_move(self.tokens, &self.clauses, self.context)?;
        let first = *play.clauses.first()?;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (index, request) in self.clear_parts(|at| !play.clauses.contains(&at)) {
            match request {
                Request::Undo { .. } | Request::NewGame { .. } if index < first && self.is_order(index) => {
                    before.push(request)
                }
                Request::SetLevel(_) | Request::Setting(_) if self.is_order(index) => before.push(request),
                Request::Draw { kind, .. } => return Some(vec![Request::Draw { kind, after: Some(play.described) }]),
                Request::ShowBoard { .. } | Request::Save { .. } | Request::Quit if index > first => {
                    after.push(request)
                }
                Request::Analysis(_) | Request::Teaching(_) if index > first && self.clauses[index].is_question() => {
                    after.push(request);
                }
                _ => {}
            }
        }
        // A move meant to follow an undo must not be played without it.
        let asks_undo = self.clauses[..first].iter().any(|it| it.has(|word| word == Meaning::Undo));
        let guessed = play.needs_asking() || asks_undo && !before.iter().any(|it| matches!(it, Request::Undo { .. }));
        before.push(Request::Move { described: play.described, guessed });
        before.extend(after);
        Some(before)
    }

    fn is_order(&self, index: usize) -> bool {
        !self.clauses[index].has(|it| it.is_guard() && it != Meaning::Undo || it == Meaning::You)
    }

    fn without_move(&self) -> Vec<Request> {
        let (whole, chance) = intent::understand(&self.whole());
        if let Some(agrees) = self.wordy_answer(&whole, chance) {
            return vec![Request::Answer(agrees)];
        }
        let is_lesson = matches!(whole, Request::Teaching(TeachingRequest::Question(_))) && chance >= CERTAIN;
        let parts = self.clear_parts(|_| true).into_iter().filter(|(at, it)| !(is_lesson && self.is_of_story(*at, it)));
        let mut parts: Vec<Request> = parts.map(|(_, request)| request).collect();
        // "The board has gone. Put it back": a part alone doesn't get to change the game against the sense of the whole.
        let opinion = Opinion::of(self.tokens);
        parts.retain(|it| opinion.chance(it.intent()) >= support_needed(it));
        let mut intents = HashSet::new();
        parts.retain(|request| intents.insert(request.intent()));
        if let Some(requests) = self.new_game_with_side(&whole, &parts) {
            return requests;
        }
        let is_one_thought = self.clauses.iter().any(|it| it.has(|word| word == Meaning::Supposing));
        match parts.len() {
            _ if is_one_thought && !whole.asks_nothing() => vec![whole],
            2.. if !is_one_thought && self.lists_requests() => parts,
            1.. if chance < if whole.asks_nothing() { CERTAIN } else { EVEN } => parts.split_off(parts.len() - 1),
            _ => vec![whole],
        }
    }

    /// In "two knights can't force mate. Why not?" the second part asks nothing about this game.
    fn is_of_story(&self, index: usize, request: &Request) -> bool {
        let clause = &self.clauses[index];
        let leans_back = clause.tokens.len() <= 2
            || clause.has(|it| matches!(it, Meaning::It | Meaning::That))
                && !clause.has(|it| matches!(it, Meaning::Piece(_)))
            || clause.tokens.iter().any(|it| ["he", "she", "they", "one"].contains(&it.text.as_str()));
        matches!(
            request,
            Request::Analysis(_)
                | Request::Board(_)
                | Request::Legality(_)
                | Request::History(_)
                | Request::ChooseSide(SideChoice::Both)
        ) && (leans_back || !clause.is_question() && index + 1 < self.clauses.len())
    }

    /// "Yes, I resign" to the bot's question, or a stray yes or no. "Ok, what is a pin?" is no answer.
    fn wordy_answer(&self, whole: &Request, chance: f32) -> Option<bool> {
        use Request::{Draw, Load, Move, NewGame, Resign};
        let (agrees, is_all) = answer::yes_or_no(self.tokens)?;
        let is_echo = matches!(whole, Resign | NewGame { .. } | Draw { .. } | Load(_) | Move { .. })
            || !agrees && *whole == Request::Teaching(TeachingRequest::Course);
        let answers = self.context.asked == Asked::YesOrNo && (whole.asks_nothing() || chance < CLEAR || is_echo);
        let is_small_talk = self.tokens[0].meaning == Meaning::Okay || whole.asks_nothing() && self.tokens.len() > 1;
        (answers || is_all && !is_small_talk && chance < CERTAIN).then_some(agrees)
    }

    /// "New game, I'll be black", "start over as white".
    fn new_game_with_side(&self, whole: &Request, parts: &[Request]) -> Option<Vec<Request>> {
        let new_game = parts.iter().chain([whole]).find(|it| matches!(it, Request::NewGame { .. }))?;
        let names_color = self.tokens.iter().any(|it| matches!(it.meaning, Meaning::White | Meaning::Black));
        let (color, _) = side::chosen(&self.clauses).filter(|_| names_color)?;
        Some(vec![new_game.clone(), Request::ChooseSide(SideChoice::Color(color))])
    }

    /// "Save and quit", "Who is winning? What should I play?"
    fn lists_requests(&self) -> bool {
        self.clauses.iter().skip(1).any(|it| matches!(it.joint, Joint::And | Joint::Then | Joint::Sentence))
    }

    /// The clauses that are clear requests by themselves, with their indices.
    fn clear_parts(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<(usize, Request)> {
        if self.clauses.len() < 2 {
            return Vec::new();
        }
        let wanted = self.clauses.iter().enumerate().filter(|&(index, it)| {
            is_wanted(index) && !it.tokens.is_empty() && it.joint != Joint::Aside && !it.narrated
        });
        let understood = wanted.filter_map(|(index, clause)| {
            let (request, chance) =
                intent::understand(&self.part(clause, clause.start..clause.start + clause.tokens.len()));
            let is_request = !matches!(
                request,
                Request::Chat { .. } | Request::Unknown { .. } | Request::Move { .. } | Request::Repeat
            );
            (is_request && chance >= CLEAR).then_some((index, request))
        });
        understood.collect()
    }

    fn whole(&self) -> Utterance<'_> {
        Utterance { text: self.line.to_owned(), tokens: self.tokens, clauses: &self.clauses, context: self.context }
    }

    fn part<'a>(&'a self, clause: &'a Clause, range: Range<usize>) -> Utterance<'a> {
        Utterance { tokens: &self.tokens[range], clauses: std::slice::from_ref(clause), ..self.whole() }
    }
}
