//! Which of a file's players is meant, found in bounded memory.

use std::collections::BTreeMap;

const MOST_COUNTED: usize = 1000;
const MOST_OFFERED: usize = 3;

/// Counts names by the method of Misra and Gries: exactly while there are few, and beyond that never losing one that
/// is common.
pub struct Names {
    /// In lower case, as are the keys.
    wanted: Option<String>,
    exact: Option<String>,
    counts: BTreeMap<String, (String, usize)>,
}

impl Names {
    pub fn looking_for(wanted: Option<&str>) -> Self {
        Self { wanted: wanted.map(|it| it.trim().to_lowercase()), exact: None, counts: BTreeMap::new() }
    }

    pub fn add(&mut self, name: &str) {
        let key = name.to_lowercase();
        if self.exact.is_none() && self.wanted.as_ref() == Some(&key) {
            self.exact = Some(name.to_owned());
        }
        self.counts.entry(key).or_insert_with(|| (name.to_owned(), 0)).1 += 1;
        if self.counts.len() > MOST_COUNTED {
            self.counts.retain(|_, (_, count)| {
                *count -= 1;
                *count > 0
            });
        }
    }

    /// The name wanted, or the only one that has all its words. With none wanted, the one that is commonest by itself.
    pub fn chosen(&self) -> Option<String> {
        let most = self.counts.values().map(|&(_, count)| count).max();
        let fits = |key: &str, count: usize| match &self.wanted {
            Some(wanted) => words(wanted).all(|word| words(key).any(|it| it == word)),
            None => Some(count) == most,
        };
        let mut fitting = self.counts.iter().filter(|(key, (_, count))| fits(key, *count));
        let only = fitting.next().filter(|_| fitting.next().is_none());
        self.exact.clone().or(only.map(|(_, (name, _))| name.clone()))
    }

    pub fn commonest(&self) -> Vec<String> {
        let mut all: Vec<&(String, usize)> = self.counts.values().collect();
        all.sort_by_key(|&&(_, count)| std::cmp::Reverse(count));
        all.into_iter().take(MOST_OFFERED).map(|(name, _)| name.clone()).collect()
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split([' ', ',']).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(wanted: Option<&str>, all: &[&str]) -> Option<String> {
        let mut names = Names::looking_for(wanted);
        all.iter().for_each(|name| names.add(name));
        names.chosen()
    }

    #[test]
    fn a_name_is_chosen_only_if_no_other_fits_as_well() {
        let all = ["Polgar, Judit", "Polgar, Susan", "Ann", "ann"];
        assert_eq!(chosen(None, &all).as_deref(), Some("Ann"));
        assert_eq!(chosen(Some("judit polgar"), &all).as_deref(), Some("Polgar, Judit"));
        assert_eq!(
            [chosen(Some("Polgar"), &all), chosen(Some("Bob"), &all), chosen(None, &all[..3])],
            [None, None, None]
        );
    }

    #[test]
    fn ten_thousand_opponents_take_no_more_room() {
        let mut names = Names::looking_for(None);
        (0..10_000).for_each(|number| ["me", &format!("rival{number}")].into_iter().for_each(|it| names.add(it)));
        assert!(names.counts.len() <= MOST_COUNTED);
        assert_eq!(names.chosen().as_deref(), Some("me"));
    }
}
