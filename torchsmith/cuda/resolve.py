"""Settling a CUDA recipe's toolkit and architectures, from the flags and this machine."""

from __future__ import annotations

from dataclasses import replace

from torchsmith.config.choices import Choices, Request
from torchsmith.config.cuda import ARCH_OPTION, split_architectures
from torchsmith.config.recipe import Recipe
from torchsmith.config.settings import Settings
from torchsmith.cuda import architectures, toolkit
from torchsmith.errors import InputError
from torchsmith.toolchain import cmake
from torchsmith.workspace import Workspace

_OLD_SWITCHES = ("NO_CUDA", "NO_CUDNN")


def with_cuda(
    settings: Settings, recipe: Recipe, request: Request, choices: Choices
) -> tuple[Choices, list[InputError]]:
    """The choices with what was found, and each reason why that will not do."""
    if recipe.cuda == "cpu":
        if request.arch or request.cuda_home or request.any_cuda or request.quick_kernels:
            raise InputError(
                "--arch, --cuda-home and --quick-kernels are for CUDA builds, and "
                f"{recipe.name} is for the CPU.",
                "Name a CUDA recipe with --recipe; `invoke recipes` lists them.",
            )
        return choices, []
    choices = _in_our_terms(choices, request)
    if cmake.switch({**recipe.options, **choices.options}.get("USE_CUDA", "1")) is False:
        return replace(choices, toolkit=None, detected=None), []
    workspace, problems = Workspace(settings.home), []
    try:
        found = toolkit.locate(recipe, choices, workspace, settings.environ)
    except InputError as error:
        problems.append(error)
        found = toolkit.locate(recipe, replace(choices, cuda_home=None), workspace, {})
    same = choices.toolkit and choices.toolkit.version == found.version
    try:
        wanted, earlier = choices.arch or recipe.arch, choices.detected if same else None
        detected = architectures.settle(found, wanted, earlier, settings)
    except InputError as error:
        problems.append(error)
        detected = None
    return replace(choices, toolkit=found, detected=detected), problems


def _in_our_terms(choices: Choices, request: Request) -> Choices:
    """Blog posts give the architectures as an option, and old ones say NO_CUDA=1."""
    options = dict(choices.options)
    listed = options.pop(ARCH_OPTION, None)
    for name in options.keys() & _OLD_SWITCHES:
        options[name.replace("NO_", "USE_")] = "0" if cmake.switch(options.pop(name)) else "1"
    arch = split_architectures(listed) if listed and not request.arch else choices.arch
    return replace(choices, options=options, arch=arch)
