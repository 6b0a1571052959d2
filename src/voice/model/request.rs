//! What is sent to a server, in the fields that it accepts.

use serde::Serialize;
use serde_json::{Value, json};

/// Room for reasoning that can't be switched off. Only the first sentences of a reply are used anyway.
const HOSTED_TOKENS: u32 = 1_024;
const TEMPERATURE: f64 = 0.8;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Message {
    pub role: Author,
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Author {
    System,
    User,
    Assistant,
}

#[derive(Clone, Debug)]
pub(super) struct Query {
    pub messages: Vec<Message>,
    pub max_tokens: u32,
    pub seed: u32,
    /// Whether the reply is wanted as it is written. A server may send it whole all the same.
    pub is_streamed: bool,
}

/// Local servers pass over a field that they don't know. Hosted services refuse it, and disagree on which they know.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Dialect {
    #[default]
    Local,
    MaxTokens,
    /// OpenAI's reasoning models, which also refuse a temperature.
    MaxCompletionTokens,
    Bare,
}

impl Dialect {
    /// The one to try when this is refused.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Local => Some(Self::MaxTokens),
            Self::MaxTokens => Some(Self::MaxCompletionTokens),
            Self::MaxCompletionTokens => Some(Self::Bare),
            Self::Bare => None,
        }
    }

    pub fn body(self, model: Option<&str>, query: &Query) -> Value {
        let mut body = match self {
            Self::Local => json!({
                "max_tokens": query.max_tokens,
                "temperature": TEMPERATURE,
                "seed": query.seed,
                // Reasoning would use up the tokens. llama.cpp reads the first of these and Ollama the second.
                "chat_template_kwargs": { "enable_thinking": false },
                "reasoning_effort": "none",
            }),
            Self::MaxTokens => json!({ "max_tokens": HOSTED_TOKENS, "temperature": TEMPERATURE }),
            Self::MaxCompletionTokens => json!({ "max_completion_tokens": HOSTED_TOKENS }),
            Self::Bare => json!({}),
        };
        if query.is_streamed && self != Self::Bare {
            body["stream"] = true.into();
        }
        body["model"] = model.unwrap_or("default").into();
        body["messages"] = json!(query.messages);
        body
    }
}
