"""Configuring and compiling with upstream's build systems, as a plain build does."""
