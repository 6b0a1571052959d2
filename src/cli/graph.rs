//! The graph of a game in colour: White's share of each column is White's winning chance.

use super::palette::{self, paint};
use crate::voice::{Graph, GraphPoint};

const EIGHTHS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

pub fn draw(graph: &Graph, width: usize) -> String {
    let columns = graph.columns(width);
    let rows = Graph::ROW_LABELS.len();
    let row = |(label, rows_below): (&str, usize)| {
        let cell = |point: &GraphPoint| {
            let height = (point.chance / 100.0 * (8 * rows) as f64).round() as usize;
            match EIGHTHS.get(height.saturating_sub(8 * rows_below)) {
                Some(part) => paint(palette::WHITE_AREA.on(palette::BLACK_AREA), part),
                // In many fonts a full block leaves a line between rows; a background doesn't.
                None => paint(palette::BLACK_AREA.on(palette::WHITE_AREA), ' '),
            }
        };
        format!("{label}{}", columns.iter().map(cell).collect::<String>())
    };
    let mut lines: Vec<String> = Graph::ROW_LABELS.into_iter().zip((0..rows).rev()).map(row).collect();
    if columns.iter().any(|point| point.marked) {
        let marks: String = columns.iter().map(|point| if point.marked { '▲' } else { ' ' }).collect();
        lines.push(format!("{}{}", Graph::MARGIN, paint(palette::MOMENT, marks.trim_end())));
    }
    lines.push(format!("{}{}", Graph::MARGIN, Graph::axis(&columns)));
    lines.join("\n")
}
