//! Fits the classifiers of intents and topics to the example sentences, so that the program starts with them ready.

#[path = "src/language/classifier/corpus.rs"]
mod corpus;
#[path = "src/language/classifier/features.rs"]
mod features;
#[path = "src/language/classifier/fit.rs"]
mod fit;

use std::{collections::BTreeMap, env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    // The YAML is included by the modules above, so Cargo already rebuilds this script when it changes.
    println!("cargo::rerun-if-changed=build.rs");
    let (intents, topics) = (corpus::Corpus::of_intents()?, corpus::Corpus::of_topics()?);
    let thesaurus = features::Thesaurus::load()?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, corpus) in [("intents", &intents), ("topics", &topics)] {
        fs::write(out.join(format!("{name}.bin")), fit::weights(corpus, &thesaurus))?;
        fs::write(out.join(format!("{name}.txt")), corpus.labels.join("\n"))?;
    }
    fs::write(out.join("words.txt"), commonest_first(&intents, &thesaurus).join("\n"))?;
    Ok(())
}

/// Every word that the classifier knows.
fn commonest_first<'a>(corpus: &'a corpus::Corpus, thesaurus: &'a features::Thesaurus) -> Vec<&'a str> {
    let mut counts: BTreeMap<&str, usize> = thesaurus.groups.keys().map(|word| (word.as_str(), 0)).collect();
    for word in corpus.examples.iter().flat_map(|example| example.text.split_whitespace()) {
        *counts.entry(word).or_default() += 1;
    }
    counts.remove(features::UNKNOWN);
    let mut words: Vec<&str> = counts.keys().copied().collect();
    words.sort_by_key(|word| std::cmp::Reverse(counts[word]));
    words
}
