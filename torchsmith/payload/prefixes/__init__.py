"""What ccache runs on a miss: it compiles one file, on a precompiled prefix of that file's tokens.

This runs in the recipe's own Python. `main` has the choices, and `accel/prefixes.py` the plan.
"""
