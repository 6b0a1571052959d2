//! A chess opponent you can talk to.
