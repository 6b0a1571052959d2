//! Fits the classifiers to their example sentences, so that the program starts with them ready.
//!
//! The files that turn words into features are shared with the program, so the two cannot disagree. Each has parts
//! that only the program uses, hence the `dead_code`.

#[path = "src/linear"]
#[expect(dead_code)]
mod linear {
    pub mod dice;
    pub mod fit;
    mod model;
    pub use model::{Features, hash, to_unit_length};
}

#[path = "src/language/classifier"]
mod intents {
    pub mod corpus;
    mod features;
    pub mod training;
}

#[path = "src/knowledge/lookup"]
#[expect(dead_code)]
mod answers {
    mod corpus;
    #[path = "../entry.rs"]
    mod entry;
    mod features;
    mod form;
    mod question;
    pub mod training;
    mod vocabulary;
    mod words;
}

use std::{env, error::Error, fs, path::PathBuf, thread};

fn main() -> Result<(), Box<dyn Error>> {
    // The YAML is included by the modules above, so Cargo already rebuilds this script when it changes.
    println!("cargo::rerun-if-changed=build.rs");
    let corpus = intents::corpus::Corpus::load()?;
    let (intents, answers) = thread::scope(|scope| {
        let answers = scope.spawn(|| answers::training::files(&intents::training::other_than_questions(&corpus)));
        (intents::training::files(&corpus), answers.join())
    });
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, bytes) in intents?.into_iter().chain(answers.map_err(|_| "fitting the answers panicked")??) {
        fs::write(out.join(name), bytes)?;
    }
    Ok(())
}
