//! A move in algebraic notation, taken apart without a board.

use crate::chess::{Role, Square, Wing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    /// In standard spelling, whatever case it was typed in.
    pub text: String,
    pub motion: Motion,
    pub check: bool,
    pub mate: bool,
    pub annotation: Option<Annotation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Castle(Wing),
    Step {
        /// `None` in coordinates such as `g1f3`, which don't say.
        role: Option<Role>,
        from_file: Option<char>,
        from_rank: Option<char>,
        capture: bool,
        to: Square,
        promotion: Option<Role>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Annotation {
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
    Good,
    Mistake,
}

const ANNOTATIONS: [(&str, Annotation); 6] = [
    ("!!", Annotation::Brilliant),
    ("??", Annotation::Blunder),
    ("!?", Annotation::Interesting),
    ("?!", Annotation::Dubious),
    ("!", Annotation::Good),
    ("?", Annotation::Mistake),
];

impl WrittenMove {
    /// Reads one move, with or without its number.
    pub fn parse(word: &str) -> Option<Self> {
        let unnumbered = word.rsplit_once('.').filter(|(_, rest)| !rest.is_empty()).map_or(word, |(_, rest)| rest);
        let marked = ANNOTATIONS.iter().find(|(mark, _)| unnumbered.ends_with(mark));
        let signed = unnumbered.trim_end_matches(['!', '?', '.']);
        let motion = Motion::parse(signed.trim_end_matches(['+', '#']))?;
        let (check, mate) = (signed.ends_with('+'), signed.ends_with('#'));
        let sign = &signed[signed.len() - usize::from(check || mate)..];
        let text = format!("{}{sign}{}", motion.spelling(), marked.map_or("", |(mark, _)| mark));
        Some(Self { text, motion, check, mate, annotation: marked.map(|&(_, annotation)| annotation) })
    }

    /// The moves written in a sentence. A question mark that ends it is punctuation.
    pub fn all_in(sentence: &str) -> impl Iterator<Item = Self> {
        let sentence = sentence.trim_end();
        let unasked = if sentence.ends_with("??") { sentence } else { sentence.strip_suffix('?').unwrap_or(sentence) };
        let words = unasked.split_whitespace().map(|word| word.trim_matches(['"', '\'', '“', '”', '(', ')', ',']));
        words.filter_map(Self::parse)
    }

    /// The square, if that is all there is to it: "e4" may be meant as a place or as a pawn's move.
    pub fn bare_square(&self) -> Option<Square> {
        self.text.trim_end_matches('?').parse().ok()
    }
}

impl Motion {
    fn parse(body: &str) -> Option<Self> {
        match body.to_ascii_uppercase().replace('0', "O").as_str() {
            "O-O" => return Some(Self::Castle(Wing::Kingside)),
            "O-O-O" => return Some(Self::Castle(Wing::Queenside)),
            _ if !body.is_ascii() => return None,
            _ => {}
        }
        let promotion = body.chars().last().and_then(Role::from_letter);
        let body = body[..body.len() - usize::from(promotion.is_some())].trim_end_matches('=');
        let (prefix, to) = body.split_at_checked(body.len().checked_sub(2)?)?;
        let to: Square = to.parse().ok()?;
        let capture = prefix.ends_with(['x', 'X']);
        let (letter, origin) = split_piece_letter(prefix);
        let mut origin = origin.trim_end_matches(['x', 'X', '-']).chars().map(|c| c.to_ascii_lowercase()).peekable();
        let from_file = origin.next_if(|c| ('a'..='h').contains(c));
        let from_rank = origin.next_if(|c| ('1'..='8').contains(c));
        let role = match (letter, from_file, from_rank) {
            (Some(role), ..) => Some(role),
            (None, Some(_), Some(_)) => None,
            (None, file, None) if file.is_some() == capture => Some(Role::Pawn),
            _ => return None,
        };
        let can_promote = matches!(role, None | Some(Role::Pawn)) && matches!(to.rank(), 0 | 7);
        let is_sound = promotion.is_none_or(|new| can_promote && Role::PROMOTIONS.contains(&new));
        (origin.next().is_none() && is_sound).then_some(Self::Step {
            role,
            from_file,
            from_rank,
            capture,
            to,
            promotion,
        })
    }

    fn spelling(self) -> String {
        match self {
            Self::Castle(Wing::Kingside) => "O-O".to_owned(),
            Self::Castle(Wing::Queenside) => "O-O-O".to_owned(),
            Self::Step { role, from_file, from_rank, capture, to, promotion } => {
                let letter = role.filter(|&role| role != Role::Pawn).map(Role::letter);
                let prefix: String =
                    [letter, from_file, from_rank, capture.then_some('x')].into_iter().flatten().collect();
                format!("{prefix}{to}{}", promotion.map(|role| format!("={}", role.letter())).unwrap_or_default())
            }
        }
    }
}

/// A small `b` is the file where a pawn's capture or coordinates could follow, and otherwise a bishop.
fn split_piece_letter(prefix: &str) -> (Option<Role>, &str) {
    let is_file = |rest: &str| prefix.starts_with('b') && rest.starts_with(|c: char| c == 'x' || c.is_ascii_digit());
    match prefix.chars().next().and_then(Role::from_letter) {
        Some(role) if !is_file(&prefix[1..]) => (Some(role), &prefix[1..]),
        _ => (None, prefix),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_respelt_in_standard_form() {
        let spellings = [
            ("nbd7", "Nbd7"),
            ("R1a3", "R1a3"),
            ("Qh4xe1+", "Qh4xe1+"),
            ("12...exd8Q#!!", "exd8=Q#!!"),
            ("0-0-0", "O-O-O"),
            ("bxc3", "bxc3"),
            ("Bxc3", "Bxc3"),
            ("bc4", "Bc4"),
            ("g1-f3", "g1f3"),
        ];
        for (typed, standard) in spellings {
            assert_eq!(WrittenMove::parse(typed).map(|mv| mv.text).as_deref(), Some(standard), "{typed}");
        }
    }

    #[test]
    fn other_words_are_not_moves() {
        for word in ["", "x", "q", "be", "Ni9", "e5=Q", "Ne8=Q", "e8=K", "xe4", "é4", "1.", "ace4", "+"] {
            assert_eq!(WrittenMove::parse(word), None, "{word}");
        }
    }
}
