"""Scripts that run in a recipe's own Python or in gdb's. They cannot import torchsmith."""

from pathlib import Path

FOLDER = Path(__file__).parent
