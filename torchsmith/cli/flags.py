"""The flags that tasks share. Values stay text, so that a bad one gets our message."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Flag:
    name: str
    help: str
    kind: type = str  # or bool, or list for one that may be repeated
    short: str = ""
    positional: bool = False


def file(name: str) -> Flag:
    return Flag(name, "The file to read. Default: stdin, as with -.", positional=True)


RECIPE = (
    Flag("recipe", "The recipe to use; `recipes` lists them."),
    Flag("python", "With --cuda, another way to name the recipe, such as 3.10."),
    Flag("cuda", "With --python: a CUDA version, or cpu."),
)
WHICH_BUILD = (
    *RECIPE,
    Flag("debug", "Short for --build-type debug.", bool),
    Flag("build-type", "debug, relwithdebinfo or release. Default: the recipe's."),
    Flag("source", "Build your own PyTorch checkout. Remembered."),
    Flag("interpreter", "Build for your own CPython, in a build of its own. Remembered."),
    Flag("plain", "Turn all acceleration off, in a build of its own. Remembered.", bool),
    Flag("no-plain", "Go back to the accelerated build.", bool),
    Flag("reset", "Forget this build's remembered flags first.", bool),
)
JOBS = Flag("jobs", "How many compilers to run. Default: from cores and free memory.", short="j")
BUILD = (
    *WHICH_BUILD,
    Flag("origin", "git, archive or debian. Default: git, if it answers. Remembered."),
    Flag("ref", "Fetch a branch, tag, commit or pull request's number from git. Remembered."),
    Flag("features", "The feature set, lean or full, and any others, such as mpi. Remembered."),
    Flag("set", "NAME=VALUE: any upstream build option. May be repeated. Remembered.", list),
    Flag("cxx11-abi", "Use libstdc++'s C++11 ABI, which is the default. Remembered.", bool),
    Flag("no-cxx11-abi", "Use the older ABI, as PyTorch's wheels did up to 2.5. Remembered.", bool),
    Flag("batch", "Compile in batches even with options not shown to be safe. Remembered.", bool),
    Flag("no-batch", "Compile each file alone. Remembered.", bool),
    Flag("debug-files", "Compile the files that match a pattern with -O0 -g. Remembered.", list),
    Flag("no-debug-files", "Withdraw every --debug-files pattern.", bool),
    Flag("arch", "GPU architectures, such as 7.5,8.6+PTX. Default: the recipe's, or your GPUs'."),
    Flag("quick-kernels", "CUDA kernels compile much sooner, and run slower. Remembered.", bool),
    Flag("no-quick-kernels", "Optimise CUDA kernels fully, which is the default.", bool),
    Flag("cuda-home", "The CUDA toolkit to use. Remembered."),
    Flag("allow-cuda-mismatch", "Let --cuda-home be another version than the recipe's.", bool),
    Flag("accept-nvidia-license", "Accept NVIDIA's licence, to have a toolkit downloaded.", bool),
    Flag("force", "Save your edits aside where going on would lose them.", bool),
    Flag("no-doctor", "Go on without doctor's checks.", bool),
    JOBS,
)
KEEP_GOING = Flag("keep-going", "Compile all that can be compiled, and show every error.", bool)
NO_BUILD = Flag("no-build", "Use the build as it is, without compiling your edits.", bool)
JSON = Flag("json", "Print JSON.", bool)
