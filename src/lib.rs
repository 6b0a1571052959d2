//! A chess opponent you can talk to.

mod engine;
