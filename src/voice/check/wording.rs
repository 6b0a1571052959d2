//! Holds one of a persona's wordings against the neutral wordings of its key.

use std::collections::BTreeSet;

use super::{Severity, nearest};
use crate::voice::mentions::{Mention, mentions};
use crate::voice::phrasebook::slots_in;

/// The slots that every key has.
const NAMES: [&str; 2] = ["user", "char"];

pub fn faults(wording: &str, neutral: &[String]) -> Vec<(Severity, String)> {
    if let Some(error) = misplaced_braces(wording).or_else(|| unknown_slot(wording, neutral)) {
        return vec![(Severity::Error, error)];
    }
    let warnings = [missing_slot(wording, neutral), named_without_a_slot(wording, neutral)];
    warnings.into_iter().flatten().map(|warning| (Severity::Warning, warning)).collect()
}

fn misplaced_braces(wording: &str) -> Option<String> {
    if wording.contains("{{") {
        return Some("slots take single braces; only {{user}} and {{char}} take two".to_owned());
    }
    let is_all_slots = wording.matches(['{', '}']).count() == 2 * slots_in(wording).count();
    (!is_all_slots).then(|| "a slot is one word between braces, with no spaces".to_owned())
}

fn unknown_slot(wording: &str, neutral: &[String]) -> Option<String> {
    let known: BTreeSet<&str> = neutral.iter().flat_map(|wording| slots_in(wording)).chain(NAMES).collect();
    let unknown = slots_in(wording).find(|slot| !known.contains(slot))?;
    let advice = match nearest(unknown, known.iter().copied()) {
        Some(meant) => format!("did you mean {{{meant}}}?"),
        None => format!("this key has {{{}}}", Vec::from_iter(known).join("}, {")),
    };
    Some(format!("unknown slot {{{unknown}}}; {advice}"))
}

/// A slot that every neutral wording has carries the point of the sentence.
fn missing_slot(wording: &str, neutral: &[String]) -> Option<String> {
    let has = |wording: &str, slot| slots_in(wording).any(|other| other == slot);
    let mut essential = slots_in(neutral.first()?).filter(|&slot| neutral.iter().all(|other| has(other, slot)));
    let missing = essential.find(|&slot| !NAMES.contains(&slot) && !has(wording, slot))?;
    Some(format!("leaves out {{{missing}}}, so the user won't be told it"))
}

fn named_without_a_slot(wording: &str, neutral: &[String]) -> Option<String> {
    let safe = mentions(&neutral.join("\n"));
    let named = mentions(wording).into_iter().filter(|mention| !safe.contains(mention)).filter(Mention::is_particular);
    let fullest = named.map(|mention| mention.to_string()).max_by_key(|name| (name.len(), name.clone()))?;
    Some(format!("\"{fullest}\" is not from a slot, so it may be untrue of the board"))
}
