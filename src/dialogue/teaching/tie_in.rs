//! Showing a lesson in the game on the board.

use super::{Teaching, TieIn};
use crate::{
    chess::{Bitboard, Move, Position, Role},
    dialogue::{
        Dialogue, Reply, Statement,
        answers::{self, Query, Slots},
    },
    knowledge::{Answer, Topic},
    language::Aspect,
};

/// A shorter run of moves without a capture or a pawn move is not worth a mention.
const FEWEST_QUIET_MOVES: u32 = 3;

impl Dialogue {
    /// Each topic is tied to a position once, however many questions are asked about it.
    pub(in crate::dialogue) fn tie_to_game(&mut self, topic: Topic, answer: &Answer, reply: &mut Reply) {
        let position = self.position();
        let is_about_search = matches!(answer, Answer::Written(entry) if entry.with_last_search);
        if (self.sitting.is_over() || self.tutor.tied.contains(&topic)) && !is_about_search {
            return;
        }
        let is_introduction = *answer == Answer::Written(topic.introduction());
        let tie_in = match answer {
            Answer::Moves(written) => self.playable(written.iter().map(|mv| mv.text.as_str())),
            _ if is_about_search => (reply.answer != Some(false)).then(|| self.last_search_figures()),
            _ if is_introduction => self.rule_in_game(topic).or_else(|| self.illustration(topic)),
            _ => self.rule_in_game(topic),
        };
        let instance = self.instance(topic).filter(|_| tie_in.is_none());
        if let Some(tie_in) = tie_in.or(instance.as_ref().map(|_| TieIn::Instance)) {
            self.tutor.tied.push(topic);
            reply.say(Teaching::TieIn(position, tie_in));
            reply.statements.extend(instance.into_iter().flatten());
        }
    }

    /// A written move, if there is just one and it is legal exactly as written.
    fn playable<'a>(&self, mut written: impl Iterator<Item = &'a str>) -> Option<TieIn> {
        let text = written.next().filter(|_| written.next().is_none())?;
        let position = self.position();
        position.legal_moves().into_iter().find(|&mv| position.san(mv) == text).map(TieIn::MayPlay)
    }

    fn last_search_figures(&self) -> TieIn {
        self.last_search.as_ref().map_or(TieIn::NoSearchYet, |search| TieIn::Search {
            depth: search.depth,
            nodes: search.nodes,
            elapsed: self.means.nodes.is_none().then_some(search.elapsed),
        })
    }

    /// Where a rule stands now, which is news whatever was asked about it.
    fn rule_in_game(&self, topic: Topic) -> Option<TieIn> {
        let position = self.position();
        let mut moves = position.legal_moves().into_iter();
        match topic.id() {
            "castling" => castling(&position),
            "en_passant" => moves.find(|mv| mv.is_en_passant()).map(TieIn::MayPlay),
            "promotion" => moves.find(|mv| mv.promotion() == Some(Role::Queen)).map(TieIn::MayPlay),
            "fifty_moves" => {
                Some(position.halfmove_clock() / 2).filter(|&count| count >= FEWEST_QUIET_MOVES).map(TieIn::QuietMoves)
            }
            "repetition" => Some(self.game().occurrences()).filter(|&times| times > 1).map(TieIn::Occurrences),
            _ => None,
        }
    }

    /// An example for a topic's introduction.
    fn illustration(&self, topic: Topic) -> Option<TieIn> {
        let position = self.position();
        match topic.id() {
            "notation" => self.game().plies().next_back().map(|(before, mv)| TieIn::Written(*before, mv)),
            "fen" => Some(TieIn::Fen),
            "open_file" => Some(open_files(&position)).filter(|files| !files.is_empty()).map(TieIn::OpenFiles),
            _ => freest(&position, topic.role()?).filter(|_| self.sitting.side.is_some()),
        }
    }

    /// A fact of the board that is a case of the topic.
    fn instance(&mut self, topic: Topic) -> Option<Vec<Statement>> {
        let aspect = match topic.id() {
            "check" => Aspect::Check,
            "pin" => Aspect::Pinned,
            "passed_pawn" => Aspect::Passed,
            "pawn_structure.doubled" => Aspect::Doubled,
            "pawn_structure.isolated" => Aspect::Isolated,
            _ => return None,
        };
        let answer = answers::answer(
            &Query::new(aspect, self.game().clone(), self.seat(), Slots::default()),
            &mut self.analyst,
        )?;
        (answer.holds == Some(true)).then_some(answer.statements)
    }
}

fn castling(position: &Position) -> Option<TieIn> {
    let wings: Vec<_> = position.legal_moves().into_iter().filter_map(Move::wing).collect();
    if wings.is_empty() {
        (position.castling_rooks() & position.by_color(position.turn())).is_empty().then_some(TieIn::CastlingGone)
    } else {
        Some(TieIn::MayCastle(wings))
    }
}

/// Of the mover's men of one kind, the one with the most moves, the more central on a tie.
fn freest(position: &Position, role: Role) -> Option<TieIn> {
    let moves = position.legal_moves();
    let men = position.pieces(position.turn(), role).into_iter();
    let counted = men.map(|square| (moves.iter().filter(|mv| mv.from() == square && !mv.is_castle()).count(), square));
    let best = counted.max_by_key(|&(count, square)| (count, square.file().min(7 - square.file())));
    best.filter(|&(count, _)| count > 0).map(|(_, square)| TieIn::Reach(square))
}

fn open_files(position: &Position) -> Vec<char> {
    let is_open = |&(file, _): &(u8, char)| (Bitboard::file(file) & position.by_role(Role::Pawn)).is_empty();
    (0..8).zip('a'..='h').filter(is_open).map(|(_, letter)| letter).collect()
}
