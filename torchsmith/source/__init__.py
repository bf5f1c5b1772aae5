"""The editable source tree, and each build's view of it."""
