"""What users write (recipes, releases, settings, flags), read and validated."""
