//! Fitting texts into a model's context.

/// Tokenisers differ, so this errs low: English has about four bytes to a token.
pub(super) const BYTES_PER_TOKEN: usize = 3;

/// Divides `room` among claims, each a weight and a size. What one doesn't need goes to the others.
pub(super) fn shares<const N: usize>(mut room: usize, claims: [(usize, usize); N]) -> [usize; N] {
    let mut order: [usize; N] = std::array::from_fn(|index| index);
    order.sort_by_key(|&index| claims[index].1 / claims[index].0);
    let mut weight_left: usize = claims.iter().map(|&(weight, _)| weight).sum();
    let mut shares = [0; N];
    for index in order {
        let (weight, size) = claims[index];
        shares[index] = size.min(room * weight / weight_left);
        room -= shares[index];
        weight_left -= weight;
    }
    shares
}

/// The start of a text, cut after a sentence or else a word, where that loses less than half of the room.
pub(super) fn shortened(text: &str, bytes: usize) -> &str {
    if text.len() <= bytes {
        return text;
    }
    let start = &text[..text.floor_char_boundary(bytes)];
    let after = |marks: &[char]| start.rfind(marks).filter(|&at| at > bytes / 2).map(|at| &start[..=at]);
    after(&['.', '!', '?', ';', '\n']).or_else(|| after(&[' '])).unwrap_or(start).trim_end()
}

/// Of lines with the most wanted first, those that fit whole. The first is cut rather than left out.
pub(super) fn fitting<T>(lines: impl IntoIterator<Item = (T, String)>, mut room: usize) -> Vec<(T, String)> {
    let mut kept = Vec::new();
    for (tag, line) in lines {
        let line = if kept.is_empty() { shortened(&line, room.saturating_sub(1)).to_owned() } else { line };
        if !line.is_empty() && line.len() < room {
            room -= line.len() + 1;
            kept.push((tag, line));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_short_text_leaves_goes_to_the_long_ones_by_weight() {
        assert_eq!(shares(100, [(2, 500), (1, 10), (1, 500), (3, 0)]), [60, 10, 30, 0]);
        assert_eq!(shares(100, [(1, 20), (1, 30)]), [20, 30]);
    }

    #[test]
    fn a_text_is_cut_where_it_reads_best() {
        assert_eq!(shortened("One two three. Four five", 20), "One two three.");
        assert_eq!(shortened("A. One two three four", 20), "A. One two three");
        assert_eq!(shortened("ééé", 3), "é");
    }
}
