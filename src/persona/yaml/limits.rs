//! Refuses YAML that is small on disk but costly to read.

use std::cell::Cell;
use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::explained;
use crate::persona::error::Fault;

const EXPANDED_MEGABYTES: usize = 4;
/// What a value costs in memory besides its text.
const BYTES_PER_VALUE: usize = 24;
/// The parser's time grows with the square of the depth, and it applies its own limit only afterwards.
const DEEPEST_BRACKETS: usize = 200;

pub(super) fn check(yaml: &str) -> Result<(), Fault> {
    if bracket_depth(yaml) > DEEPEST_BRACKETS {
        return Err(Fault::NestedTooDeeply);
    }
    // Without an anchor nothing can be repeated.
    if yaml.contains('&') { measure(yaml) } else { Ok(()) }
}

fn bracket_depth(yaml: &str) -> usize {
    let depths = yaml.bytes().scan(0_usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn measure(yaml: &str) -> Result<(), Fault> {
    let longest_number = yaml.split(|c: char| !c.is_ascii_hexdigit() && c != '.').map(str::len).max().unwrap_or(0);
    let meter = Meter { spent: &Cell::new(0), longest_number };
    meter.deserialize(serde_yaml::Deserializer::from_str(yaml)).map_err(|error| {
        if meter.is_spent() { Fault::ExpandsTooFar { megabytes: EXPANDED_MEGABYTES } } else { explained(&error, yaml) }
    })
}

/// Walks a document, aliases and all, keeping only its size.
#[derive(Clone, Copy)]
struct Meter<'a> {
    spent: &'a Cell<usize>,
    /// A number may be read as text later, and the parser doesn't say how long it was.
    longest_number: usize,
}

impl Meter<'_> {
    fn is_spent(self) -> bool {
        self.spent.get() > EXPANDED_MEGABYTES << 20
    }

    fn spend<E: de::Error>(self, text_bytes: usize) -> Result<(), E> {
        self.spent.set(self.spent.get() + BYTES_PER_VALUE + text_bytes);
        if self.is_spent() { Err(E::custom("too large")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Meter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $scalar:ty),*) => {
        $(fn $method<E: de::Error>(self, _: $scalar) -> Result<(), E> {
            self.spend(self.longest_number)
        })*
    };
}

impl<'de> Visitor<'de> for Meter<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.spend(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        self.spend(0)
    }

    /// A value with a `!tag`.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_may_be_used_but_not_to_fill_memory() {
        let repeated = |times| format!("a: !x 1\nname: &a {}\nb: [{}]", "x".repeat(10_000), "*a,".repeat(times));
        assert!(check(&repeated(100)).is_ok());
        assert!(matches!(check(&repeated(1_000)), Err(Fault::ExpandsTooFar { .. })));
    }

    #[test]
    fn deep_brackets_are_refused_before_parsing() {
        assert!(matches!(check(&"[".repeat(500_000)), Err(Fault::NestedTooDeeply)));
        assert!(check(&"- [a, '{b}']\n".repeat(1_000)).is_ok());
    }
}
