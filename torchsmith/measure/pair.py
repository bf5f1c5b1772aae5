"""A build and its plain twin: the same source, compiler and options, with no acceleration."""

from __future__ import annotations

from dataclasses import dataclass, replace

from torchsmith import pipeline, resolve
from torchsmith.errors import InputError
from torchsmith.stages import install
from torchsmith.stages.base import Job


@dataclass(frozen=True)
class Pair:
    ours: Job
    plain: Job

    @classmethod
    def of(cls, job: Job) -> Pair:
        build = job.build
        ours = replace(build.choices, plain=False)
        plain = replace(build.choices, plain=True, batch=None, debug_files=())
        return cls(*(replace(job, build=replace(build, choices=c)) for c in (ours, plain)))

    def compile(self, plain_too: bool = True) -> None:
        """Bring both up to date. Later commands go on meaning the accelerated one."""
        reporter = self.ours.reporter
        if plain_too and not install.is_importable(self.plain.build):
            reporter.warn("this needs a plain build as well, which takes hours on a few cores")
            if not reporter.confirm("Build it now?"):
                raise InputError("Nothing was built.", "Answer y when you have the time.")
        pipeline.run(self.ours, "compile")
        if plain_too:
            try:
                pipeline.run(self.plain, "compile")
            finally:
                resolve.remember(self.ours.build)
