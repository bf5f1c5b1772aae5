"""The stages of a build: env, fetch, patch, configure, compile, test."""
