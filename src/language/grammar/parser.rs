//! Reads the parts of a move in whatever order they come.

use std::cmp::Ordering;

use super::{
    Draft, Perspective, Phrase,
    draft::{Goal, Taking},
    phrase, place, prepare,
};
use crate::{
    chess::{
        Bitboard, Color, Role,
        pattern::{Effect, Promotion},
    },
    language::{
        lexer::Token,
        meaning::Meaning::{self, *},
    },
};

struct Parser<'a> {
    words: &'a [Meaning],
    view: &'a Perspective<'a>,
    draft: Draft,
}

pub fn parse(tokens: &[Token], view: &Perspective) -> Draft {
    let words = prepare::meanings(tokens, view);
    let mut parser = Parser { words: &words, view, draft: outline(tokens) };
    while !parser.words.is_empty() {
        let rules = [Parser::promotion, Parser::man, Parser::place, Parser::taking, Parser::effect, Parser::path];
        if !rules.into_iter().any(|rule| parser.attempt(rule)) {
            parser.lone_word();
        }
    }
    parser.draft.settled(view)
}

/// What the tokens say that their meanings alone do not.
fn outline(tokens: &[Token]) -> Draft {
    let mut written = tokens.iter().filter(|token| token.meaning == Notation).map(|token| token.text.clone());
    let first = written.next();
    let decides = |token: &&Token| matches!(token.meaning, Piece(_) | Castle | Kingside | Queenside | Promote);
    let is_stranger = |pair: &[Token]| pair[0].meaning == Unknown && matches!(pair[1].meaning, Square(_));
    Draft {
        guessed: written.any(|other| Some(&other) != first.as_ref())
            || tokens.iter().filter(decides).any(|it| it.guessed),
        written: first,
        unexplained: tokens.iter().filter(|token| token.meaning.is_foreign()).count(),
        has_stranger: tokens.windows(2).any(is_stranger),
        // "The knight mates" tells of a move, where "knight mate" may name a pattern.
        verb: tokens.iter().any(|it| it.meaning == Checkmate && it.text.ends_with("mates")).then_some(Go),
        ..Draft::default()
    }
}

impl Parser<'_> {
    /// A rule that fails consumes nothing.
    fn attempt(&mut self, rule: fn(&mut Self) -> Option<()>) -> bool {
        let before = self.words;
        let applied = rule(self).is_some();
        if !applied {
            self.words = before;
        }
        applied
    }

    fn next(&mut self) -> Option<Meaning> {
        self.words.split_off_first().copied()
    }

    fn skip(&mut self, skipped: impl Fn(Meaning) -> bool) {
        while self.words.first().is_some_and(|&word| skipped(word)) {
            self.next();
        }
    }

    fn phrase(&mut self) -> Option<Phrase> {
        phrase::read(&mut self.words, self.view)
    }

    fn promotion(&mut self) -> Option<()> {
        let unnamed = match (self.next()?, self.words) {
            (Piece(Role::Queen), [It, ..] | [The | My | That, Piece(Role::Pawn) | File(_) | Square(_), ..]) => {
                self.draft.promotion = Promotion::To(Role::Queen);
                return Some(());
            }
            (Promote, _) => Some(Promotion::Any),
            (Underpromote, _) => Some(Promotion::Under),
            (Become, _) => None,
            (To | For, _) if self.draft.promotion != Promotion::Unsaid || self.reaches_last_rank() => None,
            _ => return None,
        };
        self.skip(|word| matches!(word, To | The | Ordinal(_) | Become));
        self.draft.promotion = match self.words {
            [Piece(role), ..] if *role != Role::Pawn || unnamed.is_none() => {
                self.next();
                Promotion::To(*role)
            }
            _ if matches!(self.draft.promotion, Promotion::To(_)) => unnamed.map(|_| self.draft.promotion)?,
            _ => unnamed?,
        };
        Some(())
    }

    /// A pawn may be going to its last rank, so that a piece named now is what it becomes.
    fn reaches_last_rank(&self) -> bool {
        let (draft, side) = (&self.draft, self.view.mover);
        let named = draft.to.or(draft.loose.last().map(|it| it.bitboard())).or(draft.victim.and_then(|it| it.place));
        let may_promote = self.view.may_promote();
        let mover = draft.mover.and_then(|it| it.role);
        match named {
            Some(to) => (to & Bitboard::rank(side.rank(7))).any() && mover.map_or(may_promote, |it| it == Role::Pawn),
            None => {
                may_promote
                    && mover.map_or(
                        draft.verb == Some(Push)
                            || draft.written.is_some()
                            || draft.victim.is_some()
                            || draft.promotion != Promotion::Unsaid,
                        |it| it == Role::Pawn,
                    )
            }
        }
    }

    fn man(&mut self) -> Option<()> {
        let has_subject = self.draft.mover.is_some() || self.draft.from.is_some();
        if has_subject && matches!(self.words, [Left | Right, Number(1), ..]) {
            return None;
        }
        // "Up just the one" counts squares.
        if has_subject && self.words == [The, Number(1)] {
            return None;
        }
        // "Kick the bishop with h3" is the pawn's move.
        if let [With, Square(square)] = *self.words
            && !has_subject
            && self.view.position.piece_at(square).is_none()
        {
            self.draft.mover = Some(Phrase { role: Some(Role::Pawn), ..Phrase::ANY });
            return self.next().map(drop);
        }
        let is_instrument = self.words.first() == Some(&With);
        self.skip(|word| word == With);
        let is_indefinite = !matches!(self.words, [My, ..]);
        let man = self.phrase()?;
        let is_enemy = man.color == Some(!self.view.mover) || self.draft.names_mover() && self.is_placed_enemy(man);
        let may_become = self.draft.says_how()
            || self.draft.mover.is_some()
            || self.draft.verb == Some(Push) && self.words.is_empty();
        match (man.role, self.draft.mover) {
            _ if is_enemy && self.draft.taking.is_some() && self.draft.victim.is_none() => {
                self.draft.victim = Some(man)
            }
            // "My horse gets your queen": whatever the verb, it is a capture.
            _ if is_enemy && self.draft.names_mover() && !self.draft.says_how() && !is_instrument => {
                (self.draft.victim, self.draft.taking) = (Some(man), Some(Taking::Capture));
                self.draft.unexplained += 1;
            }
            _ if is_enemy => self.draft.unexplained += 1,
            (Some(role), _)
                if role != Role::Pawn && may_become && is_indefinite && !is_instrument && self.reaches_last_rank() =>
            {
                self.draft.guessed |= matches!(self.draft.promotion, Promotion::To(other) if other != role);
                self.draft.promotion = Promotion::To(role);
                self.draft.to = self.draft.to.or(man.place);
            }
            (_, None) => self.draft.mover = Some(man),
            // "I take with the knight the pawn."
            (Some(_), Some(_)) if man.color.is_none() && !is_instrument && self.awaits_victim() => {
                self.draft.victim = Some(man)
            }
            (None, Some(_)) if man.place.is_none() && man.on == Bitboard::ALL && man.pick.is_none() => {}
            (_, Some(earlier)) if earlier.role.zip(man.role).is_none_or(|(a, b)| a == b) || self.draft.castles => {
                self.draft.mover = Some(Phrase {
                    role: man.role.or(earlier.role),
                    on: earlier.on & man.on,
                    place: man.place.or(earlier.place),
                    pick: man.pick.or(earlier.pick),
                    ..man
                });
            }
            _ if self.draft.names_square() => self.draft.unexplained += 1,
            // "The king sends his knight to f3."
            _ => {
                self.draft.mover = Some(man);
                self.draft.unexplained += 1;
                self.draft.guessed |= !self.words.iter().any(|it| it.names_square() || *it == Capture);
            }
        }
        Some(())
    }

    /// "The pawn on d5", where the other side has one.
    fn is_placed_enemy(&self, man: Phrase) -> bool {
        let found = man.place.and_then(Bitboard::single).and_then(|square| self.view.position.piece_at(square));
        man.color.is_none() && found.is_some_and(|it| it.color != self.view.mover && Some(it.role) == man.role)
    }

    fn awaits_victim(&self) -> bool {
        self.draft.taking == Some(Taking::Capture) && self.draft.victim.is_none()
    }

    fn place(&mut self) -> Option<()> {
        let preposition = self.words.first().copied().filter(|word| matches!(word, To | On | From));
        self.words = &self.words[usize::from(preposition.is_some())..];
        // "My c6 bronco": whatever it is called, it stands there.
        if preposition.is_none() && matches!(self.words, [My, Square(_), ..]) {
            self.next();
        }
        if let (None, [Square(square), ..]) = (preposition, self.words) {
            self.draft.loose.push(*square);
            return self.next().map(drop);
        }
        let region = match self.words {
            [InFrontOf | Behind | NextTo | Nearest, ..] => place::beside_man(&mut self.words, None, self.view)?,
            [The | My, Ordinal(_), Go, ..] if preposition != Some(On) || self.draft.mover.is_none() => return None,
            [The, Piece(_), Possessive, FileWord, ..] => place::region(&mut self.words, self.view)?,
            [The | My, Piece(_), ..] if preposition == Some(To) => {
                self.next();
                place::described_square(&mut self.words, self.view)?
            }
            [Piece(_), ..] if preposition == Some(To) => place::described_square(&mut self.words, self.view)?,
            _ => place::region(&mut self.words, self.view)?,
        };
        if preposition == Some(From) {
            self.draft.from = Some(region);
            return Some(());
        }
        match self.draft.to {
            // "To c4, next to the knight": the square said it all.
            Some(to) if to.single().is_some() => self.draft.guessed |= region.single().is_some() && region != to,
            Some(to) if region.single().is_none() => self.draft.to = Some(to & region),
            _ => self.draft.to = Some(region),
        }
        Some(())
    }

    fn taking(&mut self) -> Option<()> {
        let mut taking = match self.next()? {
            Capture => Taking::Capture,
            Recapture => Taking::Recapture,
            Trade => Taking::Trade,
            EnPassant => Taking::EnPassant,
            Off if self.draft.names_mover() && self.draft.taking.is_none() && self.words.is_empty() => Taking::Trade,
            For if self.draft.taking == Some(Taking::Trade) || self.draft.verb == Some(Sacrifice) => Taking::Capture,
            _ => return None,
        };
        if let [Back, after @ ..] | [It | That, Back, after @ ..] = self.words {
            (taking, self.words) = (Taking::Recapture, after);
        }
        // "Takes one step ahead" captures nothing.
        if taking == Taking::Capture && matches!(self.words, [Number(_) | The, Squares, ..]) {
            return Some(());
        }
        self.skip(|word| matches!(word, Off | Of | Down));
        if let [Forward, The | That | Your, ..] = self.words {
            self.next();
        }
        let object = match self.words {
            [File(file), after @ ..] if !matches!(after, [Piece(_) | FileWord, ..]) => {
                self.words = after;
                Some(Phrase { on: Bitboard::file(*file), ..Phrase::ANY })
            }
            _ => self.phrase(),
        };
        match object {
            Some(own) if taking == Taking::Trade && own.color != Some(!self.view.mover) => self.draft.mover = Some(own),
            Some(own) if self.is_led(own) => {
                self.draft.mover = Some(own);
                return Some(());
            }
            Some(victim) => self.draft.victim = Some(victim),
            None => {}
        }
        if self.draft.victim.is_some() && self.words.first() == Some(&Back) {
            (taking, self.words) = (Taking::Recapture, &self.words[1..]);
        }
        self.draft.taking = self.draft.taking.max(Some(taking));
        Some(())
    }

    /// "Take my knight to f3" captures nothing.
    fn is_led(&self, object: Phrase) -> bool {
        let goes_somewhere = matches!(
            self.words,
            [To, Square(_), ..] | [From, Square(_), To, ..] | [Forward | Back, Number(_), ..] | [To, The, Centre]
        );
        self.draft.mover.is_none() && object.color.map_or(goes_somewhere, |color| color == self.view.mover)
    }

    fn effect(&mut self) -> Option<()> {
        let (verb, mover) = (self.next()?, self.view.mover);
        let effect = match verb {
            Check => Effect::Check,
            Checkmate => Effect::Checkmate,
            Defend if self.view.position.is_check() && self.guards_king() => {
                self.skip(|word| matches!(word, My | The | Your | That | From | Check | Piece(Role::King)));
                Effect::Block
            }
            Block => {
                if matches!(self.words, [It | That | Your, ..] | [My | The, Piece(Role::King), ..]) {
                    place::anchor(&mut self.words, None, self.view);
                }
                self.skip(|word| matches!(word, My | The | That | Of | From | Check | Piece(Role::King)));
                Effect::Block
            }
            Attack => Effect::Attack(self.targets(!mover)),
            Defend => Effect::Defend(self.wards()),
            Fork => Effect::Fork(self.targets(!mover)),
            Pin => Effect::Pin(self.targets(!mover)),
            _ => return None,
        };
        self.draft.effects.push(effect);
        Some(())
    }

    fn guards_king(&self) -> bool {
        matches!(self.words, [From, ..] | [My | The, Piece(Role::King), ..])
    }

    /// "Protect my pawn" is said of one that needs it.
    fn wards(&mut self) -> Bitboard {
        let (named, position) = (self.targets(self.view.mover), self.view.position);
        let attacked = named.filter(|it| position.attackers(it, !self.view.mover, position.occupied()).any());
        if attacked.any() { attacked } else { named }
    }

    /// What is attacked or defended: all of a side's men unless some are named.
    fn targets(&mut self, owner: Color) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        // "King and rook" has lost its "and", and must not be read as the king's rook.
        while let [The | Your, Piece(role), Piece(_), ..] | [Piece(role), Piece(_), ..] = *self.words
            && !self.words.contains(&Piece(Role::Pawn))
        {
            targets |= self.view.position.pieces(owner, role);
            self.skip(|word| matches!(word, The | Your));
            self.next();
        }
        let is_pronoun = matches!(self.words, [It, ..]);
        while let Some(men) = place::anchor(&mut self.words, Some(owner), self.view) {
            targets |= men;
        }
        let men = self.view.position.by_color(owner);
        if is_pronoun && (targets & men).is_empty() {
            return men.filter(|man| self.view.position.attackers(man, !owner, self.view.position.occupied()).any());
        }
        if targets.any() { targets } else { men }
    }

    fn path(&mut self) -> Option<()> {
        let word = self.next()?;
        let (path, wing) = (&mut self.draft.path, phrase::wing_of(word, self.view));
        let mut count = |number: u8| path.counts.iter_mut().find(|it| it.is_none()).map(|free| *free = Some(number));
        match word {
            Number(number @ 1..=7) => count(number as u8)?,
            Double => count(2)?,
            The if self.words == [Number(1)] => {}
            The if self.words.first() == Some(&Squares) => count(1)?,
            Forward => path.forward = Some(Ordering::Greater),
            // "Back rook" may say which rook, or which way.
            Back if self.draft.mover.is_none() && matches!(self.words, [Piece(_), ..]) => {}
            Back => path.forward = Some(Ordering::Less),
            Down if self.draft.taking.is_none() && self.draft.mover.is_some_and(|it| it.role != Some(Role::Pawn)) => {
                (path.forward, path.is_down) = (Some(Ordering::Less), true)
            }
            Left | Right | Leftmost | Rightmost => {
                path.right = Some(if matches!(word, Left | Leftmost) { Ordering::Less } else { Ordering::Greater });
                path.sideways_first = path.forward.is_none();
            }
            Diagonal => path.diagonal = Some(true),
            Straight => path.diagonal = Some(false),
            Sideways => path.sideways = true,
            Kingside | Queenside | Short | Long => {}
            _ => return None,
        }
        self.draft.wing = wing.or(self.draft.wing);
        Some(())
    }

    fn lone_word(&mut self) {
        let Some(word) = self.next() else { return };
        let draft = &mut self.draft;
        match word {
            Go => draft.verb = draft.verb.or(Some(Go)),
            Push | Advance | Retreat | Develop | Sacrifice => draft.verb = Some(word),
            Castling => draft.castles = true,
            File(file) => draft.file = Some(file),
            Centre => draft.goal = Some(Goal::Centre),
            Outwards => draft.goal = Some(Goal::Outwards),
            Foremost => draft.path.forward = Some(Ordering::Greater),
            Ordinal(index) if index == 0 || self.words.first() == Some(&Go) => {}
            Farthest => draft.goal = Some(Goal::Farthest),
            Home => draft.goal = Some(Goal::Home),
            CameFrom => draft.goal = Some(Goal::CameFrom),
            Fianchetto => draft.goal = Some(Goal::Fianchetto),
            Escape => draft.goal = draft.goal.or(Some(Goal::OutOfDanger)),
            NoCapture => draft.goal = Some(Goal::NoCapture),
            OnlyMove => draft.goal = Some(Goal::OnlyMove),
            Notation | The | My | To | On | With | Of | For | Off | Down | Squares | Possessive | White | Black => {}
            _ => draft.unexplained += 1,
        }
    }
}
