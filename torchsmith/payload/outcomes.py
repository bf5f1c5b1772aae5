"""Runs a unittest script, and writes each test's outcome as JSON: OUTPUT SCRIPT [ARGUMENT ...]"""

import json
import runpy
import sys
import unittest
from pathlib import Path
from typing import Any, Dict

_METHODS = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "error",
    "addSkip": "skipped",
    "addExpectedFailure": "expected failure",
    "addUnexpectedSuccess": "unexpected success",
}


def record(method: str, outcome: str, outcomes: Dict[str, str]) -> None:
    original = getattr(unittest.TestResult, method)

    def recording(self: Any, test: Any, *details: Any) -> None:
        outcomes[test.id()] = outcome
        original(self, test, *details)

    setattr(unittest.TestResult, method, recording)


def record_failed_subtests(outcomes: Dict[str, str]) -> None:
    original = unittest.TestResult.addSubTest

    def recording(self: Any, test: Any, subtest: Any, error: Any) -> None:
        if error is not None:
            outcomes[test.id()] = "failed"
        original(self, test, subtest, error)

    setattr(unittest.TestResult, "addSubTest", recording)  # noqa: B010


def main() -> None:
    output = Path(sys.argv[1])
    sys.argv = sys.argv[2:]
    sys.path[0] = str(Path(sys.argv[0]).resolve().parent)
    outcomes: Dict[str, str] = {}
    for method, outcome in _METHODS.items():
        record(method, outcome, outcomes)
    record_failed_subtests(outcomes)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit:
        output.write_text(json.dumps(outcomes))


if __name__ == "__main__":
    main()
