//! The tag pairs at the head of a game.

/// Tag pairs in the order they were given. Whatever is put in, each stays one well-formed line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of a tag, whatever the case of its name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The value of a tag, unless it is one of the usual ways to write "unknown".
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !value.chars().all(|c| "?.-* ".contains(c)))
    }

    /// Adds or replaces a tag. Control characters are dropped, as is anything that a tag's name can't hold.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = without(name, |c| !c.is_ascii_alphanumeric() && c != '_');
        let value = without(value, char::is_control);
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some((_, old)) => *old = value,
            None if name.is_empty() => {}
            None => self.0.push((name, value)),
        }
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether there are no tags at all.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn without(text: &str, unwanted: impl Fn(char) -> bool + Copy) -> String {
    if text.contains(unwanted) { text.replace(unwanted, "") } else { text.to_owned() }
}

impl<Name: AsRef<str>, Value: AsRef<str>> FromIterator<(Name, Value)> for Tags {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(pairs: I) -> Self {
        let mut tags = Tags::default();
        for (name, value) in pairs {
            tags.set(name.as_ref(), value.as_ref());
        }
        tags
    }
}
