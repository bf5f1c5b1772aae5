"""The outermost layer, and the only one that prints or exits."""
