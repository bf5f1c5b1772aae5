"""Finding mirrors and downloading pinned files."""
