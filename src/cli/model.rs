//! Which model to use, if any: from the arguments, `model.yaml` and the environment.

use std::env;
use std::error::Error;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::args::Play;
use crate::voice::model::ModelServer;

const FILE_NAME: &str = "model.yaml";
const KEY_VARIABLE: &str = "CHESSBOT_LLM_KEY";
const LARGEST_FILE: u64 = 16 << 10;
const LONGEST_TIMEOUT: f64 = 600.0;

/// The file is the user's to write; we only read it. It has no field for a key, on purpose.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the fields llm, model, timeout and context")]
struct Choice {
    llm: Option<String>,
    model: Option<String>,
    timeout: Option<f64>,
    context: Option<usize>,
}

pub fn server(play: &Play, home: Option<&Path>) -> Result<Option<ModelServer>, Box<dyn Error>> {
    if play.llm.as_deref() == Some("off") {
        return Ok(None);
    }
    let path = home.map(|home| home.join(FILE_NAME));
    let saved = path.map(|path| read(&path).map_err(|cause| format!("{}: {cause}", path.display()))).transpose()?;
    let saved = saved.unwrap_or_default();
    let Some(url) = play.llm.as_ref().or(saved.llm.as_ref()) else {
        return if play.model.is_some() { Err("--model needs a server: add --llm URL".into()) } else { Ok(None) };
    };
    let mut server = ModelServer::new(url)?;
    if let Some(name) = play.model.as_ref().or(saved.model.as_ref()) {
        server = server.with_model(name);
    }
    if let Some(seconds) = play.llm_timeout.or(saved.timeout) {
        if !(seconds > 0.0 && seconds <= LONGEST_TIMEOUT) {
            return Err(format!("the model's timeout must be above 0 and at most {LONGEST_TIMEOUT} seconds").into());
        }
        server = server.with_timeout(Duration::from_secs_f64(seconds));
    }
    if let Some(tokens) = play.llm_context.or(saved.context) {
        if !ModelServer::CONTEXTS.contains(&tokens) {
            let (least, most) = ModelServer::CONTEXTS.into_inner();
            return Err(format!("the model's context must be from {least} to {most} tokens").into());
        }
        server = server.with_context(tokens);
    }
    Ok(Some(server.with_key(&env::var(KEY_VARIABLE).unwrap_or_default())))
}

fn read(path: &Path) -> Result<Choice, Box<dyn Error>> {
    // A home that can't be looked into is reported when there is something to save.
    match path.metadata() {
        Ok(file) if file.len() > LARGEST_FILE => Err(ErrorKind::FileTooLarge.to_string().into()),
        Ok(file) if file.is_file() => {
            let bytes = std::fs::read(path)?;
            let text = crate::decoding::decode(&bytes)?;
            Ok(serde_yaml::from_str::<Option<Choice>>(&text)?.unwrap_or_default())
        }
        _ => Ok(Choice::default()),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::args::Arguments;

    fn chosen(arguments: &[&str], file: Option<&str>) -> Result<String, String> {
        let home = tempfile::tempdir().unwrap();
        file.into_iter().for_each(|text| std::fs::write(home.path().join(FILE_NAME), text).unwrap());
        let play = Arguments::parse_from(["chessbot"].iter().chain(arguments)).play;
        server(&play, Some(home.path())).map(|server| format!("{server:?}")).map_err(|error| error.to_string())
    }

    #[test]
    fn there_is_no_server_unless_one_is_named() {
        assert_eq!(chosen(&[], None).unwrap(), "None");
        assert_eq!(chosen(&[], Some("# later\n")).unwrap(), "None");
        assert_eq!(chosen(&["--llm", "off"], Some("llm: box")).unwrap(), "None");
        assert!(chosen(&["--model", "tiny"], None).unwrap_err().contains("--llm"));
    }

    #[test]
    fn arguments_outrank_the_file() {
        let server = chosen(&["--model", "large"], Some("\u{feff}llm: box:1\nmodel: tiny\n")).unwrap();
        assert!(server.contains("box:1") && server.contains("large"), "{server}");
    }

    #[test]
    fn a_key_in_the_file_is_refused_without_being_shown() {
        let refusal = chosen(&[], Some("llm: box\nkey: sesame")).unwrap_err();
        assert!(refusal.contains(FILE_NAME) && !refusal.contains("sesame"), "{refusal}");
    }

    #[test]
    fn the_context_can_be_set_within_limits() {
        assert!(chosen(&[], Some("llm: box\ncontext: 4096")).unwrap().contains("4096"));
        assert!(chosen(&["--llm-context", "8192"], Some("llm: box\ncontext: 4096")).unwrap().contains("8192"));
        assert!(chosen(&["--llm", "box", "--llm-context", "100"], None).unwrap_err().contains("from 512"));
    }

    #[test]
    fn a_timeout_must_make_sense() {
        for timeout in ["0", "-1", ".nan", "1e99"] {
            assert!(chosen(&[], Some(&format!("llm: box\ntimeout: {timeout}"))).is_err(), "{timeout}");
        }
    }
}
