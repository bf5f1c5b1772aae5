"""A VS Code workspace for one build. It lives beside the build, so the source stays untouched."""

from __future__ import annotations

import json
from pathlib import Path

from torchsmith.build import Build
from torchsmith.files import write_if_changed
from torchsmith.use import debugger, runtime


def write(build: Build) -> Path:
    runtime.prepare(build)
    variables = runtime.variables(build, {"PATH": "${env:PATH}"})
    launch = {
        "name": f"gdb: the open Python file, on {build.recipe.name} {build.name}",
        "type": "cppdbg",
        "request": "launch",
        "program": str(runtime.python(build)),
        "args": ["${file}"],
        "cwd": "${fileDirname}",
        "environment": [{"name": name, "value": value} for name, value in variables.items()],
        "MIMode": "gdb",
        "miDebuggerPath": str(debugger.executable(build)),
        "setupCommands": [
            {"text": f"source {debugger.write_setup(build)}"},
            {"text": "-enable-pretty-printing"},
        ],
    }
    workspace = {
        "folders": [{"path": str(build.source)}],
        "settings": {
            "clangd.arguments": [
                f"--compile-commands-dir={build.folder}",
                f"--query-driver={build.prefix}/bin/*",
            ],
            "C_Cpp.default.compileCommands": str(build.folder / "compile_commands.json"),
        },
        "launch": {"version": "0.2.0", "configurations": [launch]},
    }
    path = build.folder / "pytorch.code-workspace"
    write_if_changed(path, json.dumps(workspace, indent=2) + "\n")
    return path
