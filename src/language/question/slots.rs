//! Fills a question from the spans that the model has marked.

use super::{Anchor, Event, Locus, Question, Timing, anchor, notion, roles};
use crate::language::{
    Aspect, Form, Mention, command,
    cues::Cue,
    label::{Tag, Whose},
    lexer::Token,
    meaning::Meaning::{self, *},
    numbers,
    utterance::Utterance,
};

/// `None` if the words name a square or a move that has no part in the question.
pub fn read(aspect: Aspect, utterance: &Utterance) -> Option<Question> {
    if matches!(aspect, Aspect::Pieces | Aspect::Moves)
        && matches!(utterance.form(), Form::Claim | Form::YesNo)
        && let Some(subject) = Mention::roll_call(&utterance.tokens)
    {
        return Some(Question {
            subject,
            side: utterance.side(),
            form: Form::Claim,
            ..Question::about(Aspect::Pieces)
        });
    }
    // A count of a piece's moves is no question about any one of them.
    let only_moves = |it: Mention| it.has(|word| matches!(word, Piece(_))) && !it.names_a_deed() && !it.is_exact();
    let counts_moves =
        utterance.form() == Form::Count && Mention::new(utterance.tokens.clone()).is_some_and(only_moves);
    // Only `Moved` is asked of a piece, with no move or place named.
    let is_of_a_piece =
        matches!(utterance.prediction.spans[..], [(Tag::Subject, _)]) && utterance.form() == Form::YesNo;
    let aspect = if aspect == Aspect::Played && (counts_moves || is_of_a_piece) { Aspect::Moved } else { aspect };
    let mentions = |tag| utterance.spans(tag).filter_map(|words| Mention::new(utterance.line.tokens(words)));
    let moves = |tag| mentions(tag).flat_map(Mention::each_move).collect();
    let mut question = Question {
        at: Locus { from: Anchor::InView, then: moves(Tag::Supposed) },
        side: utterance.side(),
        subject: mentions(Tag::Subject).collect(),
        object: mentions(Tag::Object).collect(),
        except: moves(Tag::Except),
        moves: moves(Tag::Move),
        amount: mentions(Tag::Value)
            .find_map(|it| numbers::first(it.tokens()).or(it.has(|word| word == A).then_some(1))),
        form: utterance.form(),
        negated: utterance.is_negated(),
        notion: notion::read(aspect, utterance),
        is_of_both: utterance.prediction.side.best().0 == Whose::Both,
        ..Question::about(aspect)
    };
    if matches!(aspect, Aspect::Idea | Aspect::Accuracy) {
        let wing = utterance.tokens.iter().filter(|it| matches!(it.meaning, Kingside | Queenside));
        (question.amount, question.object) = (None, Vec::from_iter(Mention::new(wing.cloned().collect())));
    }
    if matches!(aspect, Aspect::Likely | Aspect::Difficulty) {
        // "A beginner" is a rating too.
        let named =
            || utterance.spans(Tag::Value).find_map(|words| command::rating_named(&utterance.line.tokens(words)));
        question.amount = question.amount.filter(|&it| it > 1).or_else(named);
    }
    if let Some((doer, target)) = roles::by_word_order(aspect, utterance) {
        (question.subject, question.object) = (doer, target);
    }
    question.side = roles::addressed(utterance).or(question.side);
    let is_opinion = matches!(aspect, Aspect::Judge | Aspect::Try);
    let names_a_fault = is_opinion && utterance.says(Cue::Fault) && !utterance.has(|it| it == Negation);
    question.negated |= names_a_fault;
    let places = [(Tag::When, Timing::At), (Tag::Before, Timing::Before), (Tag::After, Timing::After)];
    let places = places.into_iter().flat_map(|(tag, timing)| mentions(tag).map(move |it| (it, timing)));
    for (mention, timing) in places {
        let referent = question.subject.first().or(question.object.first());
        let mention = referent.map_or_else(|| mention.clone(), |it| mention.referring_to(it));
        question.place_at(anchor::read(mention, timing, utterance.context.seat));
    }
    for words in utterance.unmarked() {
        question.take_in(&words)?;
    }
    // "8...Nc4 felt wrong. What was right?" is about the board before that move.
    let is_hindsight = utterance.says(Cue::Hindsight) || question.at.from == Anchor::Pointed;
    if aspect == Aspect::Best
        && question.at.then.is_empty()
        && let Some(made) = question.moves.pop_if(|it| it.number().is_some() || is_hindsight && it.is_exact())
    {
        question.place_at(Anchor::Past(Timing::At, Event::Described(made)));
    }
    if aspect == Aspect::Check {
        // In "was that check?", the check is what is asked and no move to suppose.
        let is_the_question =
            |it: &Mention| it.has(|word| word == Check) && !it.has(|word| !matches!(word, That | It | Check));
        question.moves.retain(|it| !is_the_question(it));
        question.at.then.retain(|it| !is_the_question(it));
    }
    if aspect == Aspect::Sight {
        // "Each other" names nothing beyond the subject.
        question.object.retain(|it| it.has(|word| matches!(word, Piece(_) | Castle | It) || word.names_square()));
    }
    if matches!(aspect, Aspect::Check | Aspect::Checkmate | Aspect::Stalemate)
        && question.at == Locus::default()
        && question.moves.is_empty()
        && utterance.has(|it| matches!(it, That | It))
    {
        question.at.from = Anchor::Pointed;
    }
    if question.at == Locus::default()
        && utterance.says(Cue::Hindsight)
        && (aspect.is_about_a_choice() || aspect.weighs_a_move())
    {
        question.at.from = Anchor::Hindsight;
    }
    // A yes would say only that there is a break, and the answer itself says whether it is time.
    if aspect == Aspect::Breaks && question.moves.is_empty() && utterance.says(Cue::Timely) {
        question.form = Form::Open;
    }
    let lines: Vec<Vec<Mention>> = mentions(Tag::Move).filter(|it| !it.is_a_choice()).map(Mention::each_move).collect();
    if aspect.tries_a_move() && lines.len() > 1 && lines.iter().any(|line| line.len() > 1) {
        (question.lines, question.moves) = (lines, Vec::new());
    }
    // An empty square threatens nothing, so in "is d5 a threat?" it is a pawn's move.
    let board = utterance.context.line.unwrap_or(utterance.context.game).position();
    let is_empty_square = |it: &mut Mention| matches!(it.tokens(), [Token { meaning: Meaning::Square(square), .. }] if board.piece_at(*square).is_none());
    if aspect == Aspect::Threats && question.moves.is_empty() {
        question.moves.extend(question.subject.pop_if(is_empty_square));
    }
    // A yes that may answer the opposite question is worse than the facts alone.
    if matches!(question.form, Form::YesNo | Form::Claim) && !utterance.is_sure_of_polarity() && !names_a_fault {
        question.form = Form::Open;
    }
    if aspect == Aspect::Moved {
        question.subject.append(&mut question.moves);
    } else if !aspect.takes_moves() {
        question.at.then.append(&mut question.moves);
    }
    Some(question.in_plainer_terms())
}

impl Question {
    /// Some questions, once their slots are known, are better put as another aspect's.
    fn in_plainer_terms(self) -> Self {
        use Aspect::*;
        let is_of_one_move = matches!(self.at.from, Anchor::Past(Timing::At, _) | Anchor::Pointed);
        match self.aspect {
            Best if self.amount.is_some() => Self { aspect: Candidates, ..self },
            Mistakes if is_of_one_move => Self { aspect: Judge, negated: !self.negated, ..self },
            Missed if is_of_one_move => Self { aspect: JudgeBest, negated: !self.negated, ..self },
            _ => self,
        }
    }

    /// Of two places, as in "when I castled, on move 9", the more exact is kept.
    fn place_at(&mut self, anchor: Anchor) {
        let exactness = |anchor: &Anchor| match anchor {
            Anchor::InView => 0,
            Anchor::Past(_, Event::Numbered { .. }) => 4,
            Anchor::Past(_, Event::Described(_)) => 3,
            Anchor::Past(..) => 2,
            _ => 1,
        };
        let number = |anchor: &Anchor| match anchor {
            Anchor::Past(_, Event::Numbered { number, .. }) => Some(*number),
            _ => None,
        };
        if number(&anchor).zip(number(&self.at.from)).is_some_and(|(new, old)| new != old) {
            self.also = Some(anchor);
        } else if exactness(&anchor) > exactness(&self.at.from) {
            self.at.from = anchor;
        }
    }

    /// A question with nothing marked would be of the whole board, and pass over any piece or line that it names.
    fn take_in_topic(&mut self, words: &[Token]) {
        use Aspect::*;
        let is_topic =
            |it: &Token| matches!(it.meaning, Piece(_) | RankWord | FileWord | Meaning::BackRank | Centre | Corner);
        let is_lead =
            |it: &Token| matches!(it.meaning, My | Your | White | Black | File(_) | Ordinal(_) | Light | Dark);
        let is_tail = |it: &Token| matches!(it.meaning, On | File(_) | Number(_) | Meaning::Square(_));
        let Some(at) = words.iter().position(is_topic) else { return };
        if self.aspect == Played {
            let deed = words[..at]
                .iter()
                .rposition(|it| Mention::new(vec![it.clone()]).is_some_and(|it| it.tells_of_a_move()));
            return self.moves.extend(deed.and_then(|verb| Mention::new(words[verb..].to_vec())));
        }
        let start = at - words[..at].iter().rev().take_while(|it| is_lead(it)).count();
        let end = at + 1 + words[at + 1..].iter().take_while(|it| is_tail(it)).count();
        let is_taken = words[..start].iter().any(|it| it.meaning == Capture);
        let slot = match self.aspect {
            Moves | Captures if is_taken => &mut self.object,
            Pieces | Moves | SafeMoves | Checks | SafeChecks | Pinned | Danger | Rescue => &mut self.subject,
            BestSquare | PieceRole | Moved | Squares | Trade | Fate | BetterPiece | Queening => &mut self.subject,
            _ => return,
        };
        slot.extend(Mention::new(words[start..end].to_vec()));
    }

    /// Finds a part for a move, a square or a move's number that the model left unmarked.
    fn take_in(&mut self, words: &[Token]) -> Option<()> {
        if let Some(number) =
            words.windows(2).filter(|pair| pair[0].text == "move").find_map(|pair| numbers::of(&pair[1]))
        {
            self.place_at(Anchor::Past(Timing::At, Event::Numbered { number, by: None }));
        }
        if self.aspect.takes_moves() && self.moves.is_empty() && self.at.then.is_empty() {
            let special = words.iter().position(|it| matches!(it.meaning, Castle | Castling | EnPassant));
            let is_rook = |at: usize| at > 0 && matches!(words[at - 1].meaning, My | Your | The | A);
            self.moves.extend(special.filter(|&at| !is_rook(at)).and_then(|at| {
                let wing = words.iter().filter(|it| matches!(it.meaning, Kingside | Queenside));
                Mention::new([&words[at]].into_iter().chain(wing).cloned().collect())
            }));
        }
        if [&self.subject, &self.object, &self.moves].iter().all(|it| it.is_empty()) {
            self.take_in_topic(words);
        }
        for token in words.iter().filter(|token| token.meaning.names_square()) {
            let all = [&self.at.then, &self.subject, &self.object, &self.except, &self.moves];
            if all.into_iter().flatten().any(|it| it.tokens().contains(token)) {
                continue;
            }
            let is_move = token.meaning == Notation || self.aspect.looks_back() || self.aspect.tries_a_move();
            let slot = match self.aspect {
                _ if is_move => &mut self.moves,
                Aspect::Sight if !self.subject.is_empty() => &mut self.object,
                Aspect::Attacks
                | Aspect::Defends
                | Aspect::Balance
                | Aspect::Captures
                | Aspect::Exchange
                | Aspect::Route => &mut self.object,
                _ => &mut self.subject,
            };
            // Moves that are tried can be compared, but no other part holds two.
            let is_taken = slot.iter().any(|it| it.has(Meaning::names_square)) || is_move && !slot.is_empty();
            if is_taken && !(self.aspect.tries_a_move() && slot.iter().all(Mention::is_exact)) {
                return None;
            }
            slot.extend(Mention::new(vec![token.clone()]));
        }
        Some(())
    }
}
