"""Accelerators: a rewrite of CMake's Ninja file that `--plain` leaves out."""
