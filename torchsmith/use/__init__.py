"""Using a finished build: running programs in it, and debugging them."""
