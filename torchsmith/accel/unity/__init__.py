"""The unity build of --batch, which compiles several files as one and so is not exact."""
