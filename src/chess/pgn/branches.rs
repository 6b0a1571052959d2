//! A game's variations, each as a whole line from the start.

use super::Record;
use super::draft::Mark;
use super::letters::Letters;
use crate::chess::{Move, Position};

/// A line is cut off after this many plies.
const LONGEST_LINE: usize = 60;

#[derive(Debug)]
pub struct Branches {
    pub record: Record,
    /// The main line, and then each variation with the moves that lead to it.
    pub lines: Vec<Vec<Move>>,
    /// The variations that were cut short at a move that can't be made.
    pub faulty: usize,
}

/// A variation being read.
#[derive(Clone)]
struct Branch {
    moves: Vec<Move>,
    is_cut_off: bool,
}

impl Branches {
    pub(super) fn of(record: Record, marks: Vec<(usize, Mark)>, letters: Letters) -> Self {
        let (start, main) = (*record.game.start(), record.game.moves());
        let up_to = |plies: usize| main[..plies.min(main.len()).min(LONGEST_LINE)].to_vec();
        let (mut lines, mut open, mut faulty) = (vec![up_to(main.len())], Vec::<Branch>::new(), 0);
        for (plies, mark) in marks {
            match (mark, open.last_mut()) {
                (Mark::VariationStart, parent) => {
                    let of_main = || Branch { moves: up_to(plies), is_cut_off: plies > LONGEST_LINE };
                    let mut branch = parent.map_or_else(of_main, |it| it.clone());
                    branch.moves.pop();
                    open.push(branch);
                }
                (Mark::Move(written), Some(branch)) if !branch.is_cut_off => {
                    let position = branch.moves.iter().fold(start, |position: Position, &mv| position.play(mv));
                    let read = letters.read(&position, &written).ok();
                    faulty += usize::from(read.is_none());
                    let fitting = read.filter(|_| branch.moves.len() < LONGEST_LINE);
                    branch.moves.extend(fitting);
                    branch.is_cut_off = fitting.is_none();
                }
                (Mark::VariationEnd, _) => lines.extend(open.pop().map(|branch| branch.moves)),
                _ => {}
            }
        }
        Self { record, lines, faulty }
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::pgn::Reader;

    #[test]
    fn nested_and_faulty_variations_become_lines() {
        let text = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6 2. Ke3 d5 (2... a6)) 2. Nf3 *";
        let branches = Reader::of_text(text).next_branches().unwrap().unwrap();
        let squares =
            |line: &Vec<crate::chess::Move>| Vec::from_iter(line.iter().map(|mv| mv.to().to_string())).join(" ");
        let lines: Vec<String> = branches.lines.iter().map(squares).collect();
        assert_eq!(lines, ["e4 e5 f3", "e4 c5 c3 d5", "e4 c5 f3 d6", "e4", "e4 e6"]);
        assert_eq!(branches.faulty, 1);
    }
}
