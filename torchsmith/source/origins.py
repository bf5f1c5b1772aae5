"""Filling a folder with a release's pristine source, from git or from Debian."""

from __future__ import annotations

import time
from pathlib import Path

from torchsmith import process
from torchsmith.build import Build
from torchsmith.config.release import ALL_SUBMODULES, Pin
from torchsmith.errors import FetchError
from torchsmith.net.download import fetch_pin
from torchsmith.net.mirrors import redact
from torchsmith.report import Reporter
from torchsmith.source import archive
from torchsmith.source.git import Git

ANSWER_SECONDS = 8
ATTEMPTS = 3
_UPSTREAM_HOST = "https://github.com/"


def choose(build: Build, reporter: Reporter) -> str:
    """The origin to fetch from: the one asked for, else git if its host answers in time."""
    if build.origin == "debian":
        return "debian"
    git = _git(build, build.workspace.tmp)
    ask = git.command("ls-remote", build.release.git_url, "HEAD")
    answer = process.capture(ask, timeout=ANSWER_SECONDS * (4 if build.origin else 1))
    if answer.status == 0:
        return "git"
    said = answer.stderr.strip().splitlines() or ["no reason given"]
    silence = redact(f"{build.release.git_url} does not answer ({said[0]})")
    if build.origin:
        raise FetchError(
            f"{silence}.",
            "Use --origin debian, or set TORCHSMITH_MIRRORS_GIT (mirrors.git in invoke.yaml).",
        )
    reporter.say(f"{silence}; using Debian's source archive")
    return "debian"


def from_git(build: Build, folder: Path, reporter: Reporter) -> None:
    git = _new_repository(build, folder)
    git("remote", "add", "origin", build.release.git_url)
    _download(build, git, ["fetch", "--depth=1", "origin", build.release.commit], reporter)
    git("checkout", "--quiet", "--detach", build.release.commit)
    add_submodules(build, folder, reporter)


def add_submodules(build: Build, folder: Path, reporter: Reporter) -> None:
    if build.submodules:
        which = ["--recursive"] if ALL_SUBMODULES in build.submodules else ["--", *build.submodules]
        update = ["submodule", "update", "--init", "--depth=1", "--jobs=8", *which]
        _download(build, _git(build, folder), update, reporter)


def from_debian(build: Build, folder: Path, reporter: Reporter) -> None:
    # Every download comes first, so that a missing one shows before any work is done.
    files = {
        path: fetch_pin(pin, build.settings, reporter) for path, pin in debian_pins(build).items()
    }
    for path, file in files.items():
        reporter.progress(f"unpacking {file.name}")
        archive.unpack(file, folder / path)
    git = _new_repository(build, folder)
    git("add", "--force", "--all")
    title = f"PyTorch {build.release.version} from Debian's archive"
    commit = git("commit-tree", "--no-gpg-sign", git("write-tree").strip(), "-m", title)
    git("update-ref", "--no-deref", "HEAD", commit.strip())


def debian_pins(build: Build) -> dict[str, Pin]:
    """What to unpack, by folder."""
    release = build.release
    if release.archive is None or not set(build.submodules) <= set(release.stand_ins):
        raise FetchError(
            f"Debian's archive cannot supply PyTorch {release.version} with the features "
            f"'{','.join(build.feature_names)}': their submodules come only from git.",
            "Use --features lean, or --origin git (with mirrors.git set, if you need a mirror).",
        )
    return {".": release.archive, **release.stand_ins}


def _git(build: Build, folder: Path) -> Git:
    mirror = build.settings.mirrors.get("git")
    rewrite = [f"url.{mirror}/.insteadOf={_UPSTREAM_HOST}"] if mirror else []
    return Git(folder, ("http.lowSpeedLimit=100", "http.lowSpeedTime=120", *rewrite))


def _new_repository(build: Build, folder: Path) -> Git:
    folder.mkdir(parents=True, exist_ok=True)
    git = _git(build, folder)
    git("init", "--quiet", "--template=")
    git("config", "core.autocrlf", "false")
    git("config", "core.looseCompression", "1")
    return git


def _download(build: Build, git: Git, args: list[str], reporter: Reporter) -> None:
    for attempt in range(ATTEMPTS):
        time.sleep(attempt)
        reporter.progress(f"git {' '.join(args[:2])}")
        result = git.attempt(*args)
        if result.status == 0:
            return
    raise FetchError(
        redact(f"git could not fetch PyTorch {build.release.version}:\n{result.stderr.strip()}"),
        "Run the command again, or use --origin debian.",
    )
