"""Running CMake, Ninja and the compiler, and reading what they say."""
