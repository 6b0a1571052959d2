//! Text for `--plain`.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The nearest ASCII: accents go, typographic signs are spelt plainly, and the rest becomes `?`.
pub fn nearest(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for character in text.nfkd().filter(|&c| !is_combining_mark(c)) {
        match character {
            '\u{2010}'..='\u{2015}' | '−' | '•' | '·' => ascii.push('-'),
            '‘' | '’' => ascii.push('\''),
            '“' | '”' | '„' | '«' | '»' => ascii.push('"'),
            '⁄' => ascii.push('/'),
            '×' => ascii.push('x'),
            '→' => ascii.push_str("->"),
            '±' => ascii.push_str("+/-"),
            'ß' => ascii.push_str("ss"),
            'ø' => ascii.push('o'),
            'ł' => ascii.push('l'),
            _ => ascii.push(if character.is_ascii() { character } else { '?' }),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    #[test]
    fn signs_and_accents_are_spelt_plainly() {
        assert_eq!(super::nearest("½–½, “Réti” isn’t… 棋"), "1/2-1/2, \"Reti\" isn't... ?");
    }
}
