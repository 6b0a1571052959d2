//! Speech laid out for the window that it will appear in.

use std::env;
use std::io::{self, IsTerminal};

use anstyle::Style;
use textwrap::WordSplitter;

use super::args::Common;
use super::picture::{self, Graphics};
use super::{board, graph, output, palette};
use crate::dialogue::Settings;
use crate::persona::printable;
use crate::voice::{Appearance, Canvas, Diagram, Graph, Part, Speech};

/// Longer lines are hard to read, however wide the window.
const WIDEST_TEXT: usize = 100;
const USUAL_WINDOW: (usize, usize) = (80, 24);
/// Stands in for a space at which the line must not break.
const TIE: &str = "\u{a0}";

#[derive(Clone, Copy)]
pub struct Screen {
    /// Columns and rows. Text for a pipe is not wrapped.
    window: Option<(usize, usize)>,
    colour: bool,
    ascii: bool,
    graphics: Option<Graphics>,
    appearance: Appearance,
}

impl Screen {
    /// Standard output as it is now: the window may have been resized since the last turn.
    pub fn new(common: &Common) -> Self {
        Self::with_preferences(common, &Settings { screen_reader: common.screen_reader, ..Settings::default() }, None)
    }

    /// The same, with preferences that may have been changed in the chat, and any pictures that the terminal offers.
    pub fn with_preferences(common: &Common, settings: &Settings, graphics: Option<Graphics>) -> Self {
        let size = terminal_size::terminal_size().map(|(columns, rows)| (columns.0.into(), rows.0.into()));
        Screen {
            window: io::stdout().is_terminal().then(|| size.unwrap_or(USUAL_WINDOW)),
            colour: !common.plain && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            ascii: common.plain,
            graphics: graphics.and_then(Graphics::measured),
            appearance: Appearance::Grid,
        }
        .suited(settings)
    }

    /// A screen reader gets no colour and no wrapping, which would make it pause in mid-sentence.
    fn suited(mut self, settings: &Settings) -> Self {
        self.window = self.window.filter(|_| !settings.screen_reader);
        self.colour &= !settings.screen_reader;
        Screen { appearance: self.canvas().appearance(settings), ..self }
    }

    /// Whether spinners and progress bars belong here.
    pub fn is_animated(&self) -> bool {
        self.window.is_some()
    }

    pub fn has_colour(&self) -> bool {
        self.colour
    }

    pub fn canvas(&self) -> Canvas {
        // The Linux console's fonts have no chessmen, and few block characters.
        let symbols = env::var_os("TERM").is_none_or(|term| term != "linux");
        let (columns, rows) = Canvas::ROOM_FOR_BLOCKS;
        Canvas {
            colour: self.colour,
            symbols,
            blocks: symbols && self.window.is_some_and(|window| window.0 >= columns && window.1 >= rows),
            picture: self.picture_layout().is_some(),
        }
    }

    fn picture_layout(&self) -> Option<picture::Layout> {
        picture::Layout::within(self.window?, self.graphics?)
    }

    pub fn columns(&self) -> Option<usize> {
        self.window.map(|(columns, _)| columns)
    }

    pub fn print(&self, speech: &Speech) -> io::Result<()> {
        output::print_line(&self.render(None, speech))
    }

    /// With a speaker, the first words are introduced by that name.
    pub fn render(&self, speaker: Option<&str>, speech: &Speech) -> String {
        let mut label = speaker.map(|name| self.styled(palette::BOT_NAME, &format!("{name}:")) + " ");
        let is_inline =
            |part: &Part| !matches!(part, Part::Break | Part::Verbatim(_) | Part::Diagram(_) | Part::Graph(_));
        let mut blocks = Vec::new();
        let mut line_is_open = false;
        for run in speech.parts().chunk_by(|a, b| is_inline(a) && is_inline(b)) {
            match &run[0] {
                Part::Break if line_is_open => {}
                Part::Break => blocks.push(String::new()),
                Part::Verbatim(text) => blocks.push(self.text(text.trim_end())),
                Part::Diagram(diagram) => blocks.extend([String::new(), self.diagram(diagram), String::new()]),
                Part::Graph(graph) => blocks.push(self.graph(graph)),
                _ => blocks.push(self.paragraph(label.take().unwrap_or_default(), run)),
            }
            line_is_open = is_inline(&run[0]);
        }
        blocks.dedup_by(|a, b| a.is_empty() && b.is_empty());
        blocks.join("\n").trim_end().to_owned()
    }

    pub fn diagram(&self, diagram: &Diagram) -> String {
        match (self.appearance, self.picture_layout()) {
            (Appearance::Grid, _) => diagram.lettered(),
            (Appearance::Picture, Some(layout)) => picture::draw(diagram, layout),
            (appearance, _) => board::draw(diagram, appearance, self.window.unwrap_or(USUAL_WINDOW)),
        }
    }

    pub fn styled(&self, style: Style, text: &str) -> String {
        if self.colour { palette::paint(style, self.text(text)) } else { self.text(text) }
    }

    fn graph(&self, graph: &Graph) -> String {
        let columns = self.window.unwrap_or(USUAL_WINDOW).0.min(WIDEST_TEXT);
        // The last move number may stick out past the last column.
        let width = columns.saturating_sub(Graph::MARGIN.len() + 2).max(1);
        if self.colour { graph::draw(graph, width) } else { graph.lettered(Some(width)) }
    }

    fn paragraph(&self, mut text: String, parts: &[Part]) -> String {
        for part in parts {
            match part {
                Part::Words(words) => text.push_str(&self.text(words)),
                Part::Aside(words) => text.push_str(&self.styled(palette::ASIDE, &[Part::ASIDE_MARK, words].concat())),
                Part::Move(mv) => {
                    tie_move_number(&mut text);
                    text.push_str(&self.styled(palette::MOVE, mv));
                }
                _ => {}
            }
        }
        let wrapped = match self.window {
            Some((columns, _)) => wrap(&text, columns.min(WIDEST_TEXT)),
            None => text,
        };
        wrapped.replace(TIE, " ")
    }

    /// The text as it may be shown, unwrapped.
    pub fn text(&self, text: &str) -> String {
        if self.ascii { nearest_ascii(&printable(text)) } else { printable(text) }
    }
}

/// Piece by piece, because `deunicode` drops line breaks and tabs.
fn nearest_ascii(text: &str) -> String {
    let spelt = |piece: &str| {
        let words = piece.trim_end_matches(['\n', '\t']);
        deunicode::deunicode_with_tofu(words, "?") + &piece[words.len()..]
    };
    text.split_inclusive(['\n', '\t']).map(spelt).collect()
}

/// Keeps a move number that ends the text on the same line as the move to come.
fn tie_move_number(text: &mut String) {
    let last_word = text.strip_suffix(". ").and_then(|rest| rest.rsplit(' ').next());
    if last_word.is_some_and(|word| word.trim_end_matches('.').parse::<u32>().is_ok()) {
        text.pop();
        text.push_str(TIE);
    }
}

fn wrap(text: &str, columns: usize) -> String {
    // Hyphens are left alone because of O-O and 1-0.
    textwrap::fill(text, textwrap::Options::new(columns).word_splitter(WordSplitter::NoHyphenation))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(columns: usize) -> Screen {
        Screen {
            window: Some((columns, 24)),
            colour: false,
            ascii: false,
            graphics: None,
            appearance: Appearance::Grid,
        }
    }

    fn speech(parts: impl IntoIterator<Item = Part>) -> Speech {
        Speech::join(parts.into_iter().map(Speech::from), "")
    }

    #[test]
    fn a_move_is_never_parted_from_its_number() {
        let said = speech([Part::Words("Now I play 12... ".into()), Part::Move("O-O-O".into())]);
        assert_eq!(screen(26).render(Some("Bot"), &said), "Bot: Now I play\n12... O-O-O");
        assert_eq!(screen(27).render(Some("Bot"), &said), "Bot: Now I play 12... O-O-O");
    }

    #[test]
    fn records_are_not_wrapped_and_escapes_are_dropped() {
        let said = speech([Part::Words("Here\u{1b}[2J:".into()), Part::Verbatim("a long line\u{7} of PGN".into())]);
        assert_eq!(screen(10).render(None, &said), "Here[2J:\na long line of PGN");
    }

    #[test]
    fn plain_output_spells_signs_and_names_in_ascii() {
        let screen = Screen { ascii: true, ..screen(80) };
        assert_eq!(screen.text("½–½, “Réti” isn’t…\n\tТаль"), "1/2-1/2, \"Reti\" isn't...\n\tTal'");
    }

    #[test]
    fn a_screen_reader_gets_whole_lines() {
        let screen =
            Screen { colour: true, ..screen(5) }.suited(&Settings { screen_reader: true, ..Settings::default() });
        assert_eq!(screen.render(Some("Bot"), &"One long line.".into()), "Bot: One long line.");
    }
}
