"""Invoke's entry point. `invoke --list` shows the tasks."""

from pathlib import Path

from torchsmith.cli.program import collection

namespace = collection(Path(__file__).parent)
