//! The course of a game as a graph, and its plainest drawing.

/// Short games are stretched by no more than this.
const MOST_COLUMNS_A_PLY: usize = 4;
const USUAL_COLUMNS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// One for each half-move.
    pub points: Vec<GraphPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraphPoint {
    /// White's winning chance after the move, from 0 to 100.
    pub chance: f64,
    pub move_number: u32,
    /// Whether the move is one of those spoken of.
    pub marked: bool,
}

impl Graph {
    /// What stands to the left of each row, the top one first.
    pub const ROW_LABELS: [&str; 7] = ["White ", "      ", "      ", "level ", "      ", "      ", "Black "];
    pub const MARGIN: &str = Self::ROW_LABELS[1];

    /// The points stretched or squeezed to at most `width` columns.
    pub fn columns(&self, width: usize) -> Vec<GraphPoint> {
        let plies = self.points.len();
        if plies <= width {
            let repeats = (width / plies.max(1)).min(MOST_COLUMNS_A_PLY);
            let stretched = |&point: &GraphPoint| {
                (0..repeats).map(move |repeat| GraphPoint { marked: point.marked && repeat == 0, ..point })
            };
            return self.points.iter().flat_map(stretched).collect();
        }
        let squeezed = |column: usize| {
            let points = &self.points[column * plies / width..(column + 1) * plies / width];
            GraphPoint { marked: points.iter().any(|point| point.marked), ..points[points.len() - 1] }
        };
        (0..width).map(squeezed).collect()
    }

    /// Round move numbers, each under the column where that move begins.
    pub fn axis(columns: &[GraphPoint]) -> String {
        let (Some(first), Some(last)) = (columns.first(), columns.last()) else { return String::new() };
        let least_step = (last.move_number - first.move_number + 1) * 6 / columns.len() as u32;
        let step = [1, 5, 10, 20, 50, 100].into_iter().find(|&step| step > least_step).unwrap_or(500);
        let mut axis = first.move_number.to_string();
        for (column, pair) in (1..).zip(columns.windows(2)) {
            let round = pair[1].move_number / step * step;
            if round > pair[0].move_number && axis.len() < column {
                axis = format!("{axis:column$}{round}");
            }
        }
        axis
    }

    /// ASCII: bars rise from the middle line where White stands better, and hang from it where Black does.
    pub fn lettered(&self, width: Option<usize>) -> String {
        let columns = self.columns(width.unwrap_or(USUAL_COLUMNS));
        let row = |(label, height): (&str, i32)| {
            let cell = |point: &GraphPoint| match ((point.chance - 50.0) / 15.0).round() as i32 {
                _ if height == 0 => '-',
                bar if bar / height > 0 => '#',
                _ => ' ',
            };
            format!("{label}{}", columns.iter().map(cell).collect::<String>())
        };
        let marks: String = columns.iter().map(|point| if point.marked { '^' } else { ' ' }).collect();
        let below = [marks, Self::axis(&columns)].into_iter().filter(|line| !line.trim().is_empty());
        let rows = Self::ROW_LABELS.into_iter().zip((-3..=3).rev()).map(row);
        let lines = rows.chain(below.map(|line| format!("{}{line}", Self::MARGIN)));
        lines.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graph(chances: impl IntoIterator<Item = f64>, marked_ply: u32) -> Graph {
        let point = |(ply, chance)| GraphPoint { chance, move_number: ply / 2 + 1, marked: ply == marked_ply };
        Graph { points: (0..).zip(chances).map(point).collect() }
    }

    #[test]
    fn bars_grow_from_the_middle() {
        let drawn = graph([50.0, 66.0, 20.0, 0.0], 2).lettered(Some(8));
        let expected =
            "White\n\n        ##\nlevel --------\n          ####\n          ####\nBlack       ##\n          ^\n      1";
        assert_eq!(drawn, expected);
    }

    #[test]
    fn a_long_game_fits_and_keeps_its_marks() {
        let columns = graph([50.0; 301], 77).columns(30);
        assert_eq!((columns.len(), columns.iter().filter(|point| point.marked).count()), (30, 1));
        assert_eq!(Graph::axis(&columns), "5        50        100       150");
    }
}
