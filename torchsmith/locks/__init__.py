"""Solving, reading and installing locked environments."""
