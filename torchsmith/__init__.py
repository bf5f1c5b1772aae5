"""Build PyTorch from source in a locked environment."""
