"""Fits the language model. `../README.md` describes the data and the command."""
