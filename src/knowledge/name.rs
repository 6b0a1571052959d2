//! Finding a name in a text, however it is capitalised, accented or pluralised.

/// Shorter words are too near to ordinary ones for a typo to be forgiven.
const SHORTEST_RESPELT: usize = 7;

#[derive(Debug)]
pub struct Name(pub Vec<String>);

impl Name {
    pub fn new(text: &str) -> Self {
        let folded = deunicode::deunicode(text).to_lowercase().replace('\'', "").replace("defense", "defence");
        let words = folded.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.map(|word| word.strip_suffix('s').unwrap_or(word).to_owned()).collect())
    }

    pub fn is_in(&self, text: &Self) -> bool {
        let is_same = |(typed, word): (&String, &String)| {
            typed == word || word.len() >= SHORTEST_RESPELT && strsim::osa_distance(typed, word) == 1
        };
        !self.0.is_empty() && text.0.windows(self.0.len()).any(|window| window.iter().zip(&self.0).all(is_same))
    }

    /// Of two names in a text, the longer says more.
    pub fn length(&self) -> usize {
        self.0.iter().filter(|word| *word != "the").map(String::len).sum()
    }
}
