"""All that --plain turns off, with one mechanism to a module or folder."""
