"""What is fetched, and from where. These run the fetch stage alone, and so need no environment."""

import hashlib
import io
import shutil
import tarfile

import pytest
import yaml

from support import servers
from support.upstream import commit, git, link
from support.user import User
from torchsmith.base.errors import FetchError
from torchsmith.base.workspace import Workspace
from torchsmith.diagnose.doctor.source import submodules
from torchsmith.pipeline.resolve import feature_obstacle, resolve
from torchsmith.pipeline.stages.fetch import Fetch
from torchsmith.source import clone, edits, origins, patches, tree
from torchsmith.source.files import scan
from torchsmith.spec.context import Context
from torchsmith.spec.project import Project
from torchsmith.spec.request import Request
from torchsmith.spec.settings import Settings, read_settings

FEATURES = {
    "lean": {"base": True, "submodules": ["core", "void"]},
    "full": {"base": True, "submodules": ["all"]},
    "deep": {"submodules": ["outer", "outer/inner"]},
    "fragile": {"submodules": ["dead"]},
}


class World:
    """A project on a git server, whose submodule `dead` is on no host and `void` has no files."""

    def __init__(self, root, user, hosts, files, reporter):
        self.root, self.user, self.hosts, self.files = root, user, hosts, files
        self.reporter, self.source, self.top = reporter, user.source, root / "top"
        commit(root / "outer", code="outer")
        link(root / "outer", "spare", "../absent", "1" * 40)
        outer = link(root / "outer", "inner", "../inner", commit(root / "inner", code="inner"))
        commit(self.top, **{"version.txt": "0.1.0a0"})
        link(self.top, "core", "../core", commit(root / "core", code="core"))
        link(self.top, "void", "../void", commit(root / "void"))
        link(self.top, "dead", "../absent", "2" * 40)
        self.commit = link(self.top, "outer", "../outer", outer)
        self.address = f"{hosts.address}/top"
        user.env["TORCHSMITH_MIRRORS_DEBIAN"] = files.address
        self.keys = {
            "format": 2,
            "version": "0.1.0",
            "version_txt": ["0.1.0a0"],
            "driver": "setup.py",
            "python_packages": ["torch"],
            "features": FEATURES,
            "git": {"url": self.address, "commit": self.commit},
            "archive": self.pin("debian", {"version.txt": "0.1.0a0"}),
            "stand_ins": {name: self.pin(name, {"code": "packaged"}) for name in ("core", "void")},
        }
        self.release()

    def release(self, **keys):
        self.keys |= keys
        self.user.release.write_text(yaml.safe_dump(self.keys, sort_keys=False))

    def pin(self, name, contents, **more):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as tar:
            for path, text in contents.items():
                member = tarfile.TarInfo(f"{name}/{path}")
                member.size = len(text)
                tar.addfile(member, io.BytesIO(text.encode()))
        self.files.files[f"/{name}.tar.gz"] = packed.getvalue()
        sha256 = hashlib.sha256(packed.getvalue()).hexdigest()
        return {"debian": f"{name}.tar.gz", "sha256": sha256, **more}

    def add_tarball(self):
        self.release(tarball=self.pin("whole", {"version.txt": "0.1.0a0", "dead/code": "released"}))

    def add_extra_archives(self):
        both = self.pin("both", {"a/code": "a", "b/code": "b"})
        self.release(
            extra_archives={
                "outer/include": {**both, "folder": "both/a"},
                "outer/inner": {**both, "folder": "both/b"},
            }
        )

    def build(self, **flags):
        return resolve(read_settings(self.user.project, None, self.user.env), Request(**flags))

    def fetch(self, **flags):
        """The text of each file named `code` that the build sees, by its folder."""
        build = self.build(**flags)
        build.paths.workspace.prepare()
        self.reporter.said.clear()
        Fetch().run(Context(build, self.reporter))
        build = self.build(**flags)
        assert Fetch().is_current(build)
        assert [c.status for c in submodules(Context(build, self.reporter))] == ["ok"]
        seen = scan(build)
        names = [name for name in seen.marks if name.endswith("/code")]
        return {name[:-5]: (self.root / seen.place(name)).read_text() for name in names}

    @property
    def said(self):
        return "\n".join(self.reporter.said)


@pytest.fixture
def world(tmp_path, upstream, server, reporter, monkeypatch):
    monkeypatch.setattr(clone, "ATTEMPTS", 1)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    user = User(tmp_path / "project", tmp_path / "home", upstream)
    with servers.git_over_http(tmp_path / "hosts") as hosts:
        yield World(tmp_path / "hosts", user, hosts, server, reporter)


def test_only_needed_submodules_are_fetched_and_a_later_feature_keeps_edits(world):
    assert world.fetch() == {"core": "core"}
    assert set(world.hosts.packs) == {"top", "core", "void"}
    (world.source / "core/code").write_text("mine")
    assert not Fetch().is_current(world.build(features="deep"))
    assert world.fetch(features="deep") == {
        "core": "mine",
        "outer": "outer",
        "outer/inner": "inner",
    }
    assert Fetch().is_current(world.build())


def test_everything_leaves_out_what_is_known_to_be_unused(world):
    features = {**FEATURES, "full": {**FEATURES["full"], "includes": ["deep"]}}
    world.release(features=features, optional_submodules={"outer/spare": "never"})
    assert set(world.fetch(features="full")) == {"core", "outer", "outer/inner"}
    assert not Fetch().is_current(world.build(features="full,fragile"))


def test_a_dead_submodule_comes_from_the_release_archive(world):
    world.fetch()
    (world.source / "core/code").write_text("mine")
    with pytest.raises(FetchError, match="git could not fetch dead"):
        world.fetch(features="fragile,deep")
    assert edits.find(world.source) == ["edited: core/code"]
    assert world.fetch()["core"] == "mine"

    world.add_tarball()
    assert world.fetch(features="fragile")["dead"] == "released"
    assert "dead is empty in the source; the build uses the release archive" in world.said
    assert "dead" not in world.fetch()


def test_a_ref_never_falls_back_to_the_release_archive(world):
    world.add_tarball()
    with pytest.raises(FetchError, match="git could not fetch dead"):
        world.fetch(features="fragile", ref="main")
    assert world.files.requests == []


@pytest.mark.parametrize("fault", ["is down", "drops the pack"])
def test_the_release_archive_serves_for_a_repository_that(fault, world):
    world.add_tarball()
    if fault == "is down":
        shutil.rmtree(world.top)
    world.hosts.drops = {"top": 99}
    with pytest.raises(FetchError):
        world.fetch(origin="git")
    assert world.fetch() == {"dead": "released"}
    assert "from its release archive" in world.said


def test_no_request_lists_the_pull_requests_or_tags(world):
    for name in ("top", "core"):
        folder = world.root / name
        pinned = git(folder, "rev-parse", "HEAD").decode().strip()
        kinds = ["pull/{}/head", *(["tags/ciflow/{}"] if name == "top" else [])]
        refs = sorted(f"refs/{kind.format(n)}" for kind in kinds for n in range(20_000))
        (folder / ".git/packed-refs").write_text("".join(f"{pinned} {ref}\n" for ref in refs))
        commit(folder, code="later")
    git(world.top, "tag", "-am", "v1", "v1", world.commit)
    git(world.root, "ls-remote", world.address, "HEAD")
    assert world.hosts.sent > 2_000_000

    world.hosts.sent = 0
    world.release(git={"url": world.address, "commit": world.commit[:8]})
    assert world.fetch() == {"core": "core"}
    for name, ref in (("12345", "refs/pull/12345/head"), ("v1", "refs/tags/v1")):
        found = world.build(ref=name).ref
        assert (found.name, found.commit) == (ref, world.commit)
    world.fetch(ref="main")
    assert world.hosts.sent < 50_000


def test_a_slow_git_is_waited_for_and_never_passed_over(world, monkeypatch):
    world.hosts.delay = 0.1
    with monkeypatch.context() as impatient:
        impatient.setattr(clone, "PATIENT_SECONDS", 0.05)
        with pytest.raises(FetchError, match=r"no answer in 0\.05 s") as refusal:
            world.fetch()
    assert "--origin debian" in refusal.value.fix
    assert not world.source.exists()
    assert world.fetch()["core"] == "core"


def test_naming_the_origin_that_was_a_fallback_keeps_the_tree_and_holds(world):
    shutil.rmtree(world.top)
    world.fetch()
    (world.source / "core/code").write_text("mine")
    assert world.fetch(origin="debian")["core"] == "mine"
    assert world.build().origin == "debian"


def test_extra_archives_join_a_debian_tree_only_for_builds_that_need_them(world):
    world.fetch(origin="debian")
    record = tree.record_of(world.source)
    (world.source / "core/code").write_text("mine")
    assert "needs outer, outer/inner" in feature_obstacle(world.build(), "deep")

    world.add_extra_archives()
    assert Fetch().is_current(world.build())
    assert feature_obstacle(world.build(), "deep") is None
    assert feature_obstacle(world.build(features="deep"), "fragile").endswith("needs dead.")
    base = {"core": "mine", "void": "packaged"}
    assert world.fetch(features="deep") == {**base, "outer/include": "a", "outer/inner": "b"}
    assert world.fetch() == base
    assert tree.record_of(world.source) == record
    assert edits.find(world.source) == ["edited: core/code"]


def test_an_archive_of_a_folder_inside_another_wins_file_by_file(world):
    archives = {
        "dead/common": world.pin("older", {"code": "older"}),
        "dead": world.pin("newer", {"common/code": "newer", "common/more/code": "newer"}),
    }
    world.release(extra_archives=archives)
    seen = world.fetch(origin="debian", features="fragile")
    assert (seen["dead/common"], seen["dead/common/more"]) == ("older", "newer")


def test_a_checkout_gets_archives_for_what_it_leaves_empty(world, tmp_path):
    mine = tmp_path / "mine"
    git(tmp_path, "clone", world.address, mine)
    git(mine, "submodule", "update", "--init", "void", "outer")
    world.add_extra_archives()
    seen = world.fetch(source=mine, features="deep")
    assert seen == {"core": "packaged", "outer": "outer", "outer/inner": "b"}
    with pytest.raises(FetchError, match="outer/spare is empty"):  # no archive serves for `full`
        world.fetch(source=mine, features="full,deep")


def test_a_plan_names_only_origins_that_could_serve(world):
    def planned(**flags):
        return Fetch().plan(Context(world.build(**flags), world.reporter))[0].partition(": ")[2]

    assert planned() == "from git, else debian"
    assert planned(features="deep") == "from git"
    with pytest.raises(FetchError, match="the feature deep needs outer, outer/inner") as refusal:
        planned(origin="debian", features="deep")
    assert "--origin git" in refusal.value.fix
    assert "--features no-deep" in refusal.value.fix
    del world.keys["archive"]
    world.add_tarball()
    assert planned() == "from git, else archive"
    with pytest.raises(FetchError, match="Debian has no source archive"):
        Fetch().before_any(Context(world.build(origin="debian"), world.reporter))
    assert (world.hosts.sent, world.files.requests) == (0, [])
    assert not world.user.home.exists()


def test_a_second_project_is_fetched_and_patched_with_no_build(world, tmp_path, reporter):
    settings, workspace = Settings(project=tmp_path, home=tmp_path / "w"), Workspace(tmp_path / "w")
    workspace.prepare()
    patch = tmp_path / "0001-shout.patch"
    patch.write_text("--- a/code\n+++ b/code\n@@ -1 +1 @@\n-vision\n+VISION\n")
    commit(world.root / "vision", code="vision\n")
    inner = git(world.root / "inner", "rev-parse", "HEAD").decode().strip()
    pinned = link(world.root / "vision", "inner", "../inner", inner)
    address, folder = f"{world.hosts.address}/vision", workspace.source("vision")
    project = Project("torchvision", "0.21.0", folder, address, pinned, patches=(patch,))

    tree.replace(project, origins.choose(project, settings, reporter), settings, reporter, False)
    assert (tree.is_whole(project), patches.are_applied(project)) == (True, False)
    patches.apply(project, workspace, reporter, force=False)
    assert [(folder / name).read_text() for name in ("code", "inner/code")] == ["VISION\n", "inner"]
    assert patches.are_applied(project)
    assert edits.find(folder) == []
    assert reporter.said == ["Fetching torchvision 0.21.0 from git"]
