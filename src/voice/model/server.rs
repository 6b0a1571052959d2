//! Where the model is, and how long to wait for it.

use std::fmt;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::time::Duration;

use ureq::http::Uri;

/// A server that speaks the OpenAI chat-completions protocol, such as llama.cpp or Ollama.
#[derive(Clone)]
pub struct ModelServer {
    pub(super) endpoint: Uri,
    pub(super) model: Option<String>,
    pub(super) key: Option<String>,
    pub(super) timeout: Duration,
    pub(super) context: usize,
}

/// Why a URL can't be that of a [`ModelServer`]. It never repeats the URL, which may hold a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelUrlError {
    /// It is not an `http` or `https` URL.
    #[error("the model's URL should look like http://127.0.0.1:8080")]
    Malformed,
    /// It holds a user name, a password or a query.
    #[error("the model's URL may hold no user name, password or query; give a key in the environment instead")]
    HoldsSecret,
}

impl ModelServer {
    /// How long a reply may take, unless [`with_timeout`](Self::with_timeout) says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);
    /// The tokens that a prompt and its reply may take, unless [`with_context`](Self::with_context) says otherwise.
    pub const DEFAULT_CONTEXT: usize = 2_048;
    /// The sizes of context that a prompt can be fitted to.
    pub const CONTEXTS: RangeInclusive<usize> = 512..=131_072;

    /// The server at `url`, given with or without `/v1` or `/v1/chat/completions`. Nothing is sent yet.
    pub fn new(url: &str) -> Result<Self, ModelUrlError> {
        Ok(Self {
            endpoint: endpoint(url.trim())?,
            model: None,
            key: None,
            timeout: Self::DEFAULT_TIMEOUT,
            context: Self::DEFAULT_CONTEXT,
        })
    }

    /// Names the model to use, for a server that has several.
    pub fn with_model(self, name: &str) -> Self {
        Self { model: Some(name.to_owned()), ..self }
    }

    /// Sends `key` as a bearer token. It is never shown, nor sent over plain `http` to another machine.
    pub fn with_key(self, key: &str) -> Self {
        Self { key: Some(key.trim().to_owned()).filter(|key| !key.is_empty()), ..self }
    }

    /// Sets how long a reply may take, from connecting to its last byte.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Sets how many tokens a prompt and its reply may take, held to [`CONTEXTS`](Self::CONTEXTS).
    pub fn with_context(self, tokens: usize) -> Self {
        Self { context: tokens.clamp(*Self::CONTEXTS.start(), *Self::CONTEXTS.end()), ..self }
    }

    /// The key, unless it would cross a network in the clear.
    pub(super) fn key_to_send(&self) -> Option<&str> {
        let host = self.endpoint.host().unwrap_or_default();
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>().map(|address| address.to_canonical());
        let is_this_machine = host.eq_ignore_ascii_case("localhost")
            || address.is_ok_and(|address| address.is_loopback() || address.is_unspecified());
        self.key.as_deref().filter(|_| is_this_machine || self.endpoint.scheme_str() == Some("https"))
    }
}

/// Leaves out the key.
impl fmt::Debug for ModelServer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("ModelServer");
        fields
            .field("endpoint", &self.endpoint)
            .field("model", &self.model)
            .field("context", &self.context)
            .finish_non_exhaustive()
    }
}

fn endpoint(url: &str) -> Result<Uri, ModelUrlError> {
    if url.contains(['@', '?']) {
        return Err(ModelUrlError::HoldsSecret);
    }
    let (scheme, rest) = url.split_once("://").unwrap_or(("http", url));
    let scheme = scheme.to_ascii_lowercase();
    let base = rest.trim_end_matches('/').trim_end_matches("/chat/completions");
    if !matches!(scheme.as_str(), "http" | "https")
        || base.is_empty()
        || base.starts_with(['/', ':'])
        || url.contains('#')
    {
        return Err(ModelUrlError::Malformed);
    }
    let version = if base.contains('/') { "" } else { "/v1" };
    format!("{scheme}://{base}{version}/chat/completions").parse().map_err(|_| ModelUrlError::Malformed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_gives_the_same_endpoint() {
        for url in ["box:8080", "http://box:8080/", "HTTP://box:8080/v1/", "http://box:8080/v1/chat/completions"] {
            assert_eq!(endpoint(url).unwrap(), "http://box:8080/v1/chat/completions", "{url}");
        }
        assert_eq!(endpoint("https://box/api/v2").unwrap(), "https://box/api/v2/chat/completions");
    }

    #[test]
    fn refuses_other_urls() {
        for url in ["", "ftp://box", "http://", "http://two words", "/tmp/model.gguf", ":8080"] {
            assert_eq!(endpoint(url), Err(ModelUrlError::Malformed), "{url}");
        }
        assert_eq!(endpoint("http://me:secret@box"), Err(ModelUrlError::HoldsSecret));
    }

    #[test]
    fn the_key_goes_only_over_https_or_to_this_machine() {
        let is_sent = |url| ModelServer::new(url).unwrap().with_key("secret").key_to_send().is_some();
        for url in ["https://box", "LocalHost:1", "127.0.0.2", "http://[::1]:1"] {
            assert!(is_sent(url), "{url}");
        }
        for url in ["box", "http://192.0.2.1:1", "localhost.example", "127.0.0.1.example", "http://box/localhost"] {
            assert!(!is_sent(url), "{url}");
        }
    }

    #[test]
    fn the_key_is_not_shown() {
        assert!(!format!("{:?}", ModelServer::new("box").unwrap().with_key("secret")).contains("secret"));
    }
}
