from support.released import with_released_keys
from support.user import RECIPE, edit

FROM_DEBIAN = f"{RECIPE}-debian"
FLAGS = {
    RECIPE: ["--origin", "git", "--features", "full", "--set", "USE_OFFSET=1"],
    FROM_DEBIAN: ["--origin", "debian", "--set", "USE_OFFSET=1", "--batch"],
}
UNTOUCHED = (
    *("envs/*/conda-meta/*.json", "tools/*/conda-meta/*.json", "cache/downloads/*/*"),
    *("sources/*/csrc/**/*.*", "sources/*/third_party/**/*.h", "sources/*/notes.txt"),
)


def identities(home):
    found = [list(home.glob(pattern)) for pattern in UNTOUCHED]
    assert all(found)
    paths = (path for paths in found for path in paths)
    return {(str(path.relative_to(home)), path.stat().st_mtime_ns) for path in paths}


def test_a_workspace_that_the_released_code_built_carries_on(veteran, released):
    user, as_released = veteran, {"PYTHONPATH": str(released)}
    assert (
        f"{released}/patches/"
        in user(
            "build", "--dry-run", "--recipe", "3.10-cpu", "--origin", "debian", env=as_released
        ).stdout
    )
    (user.project / f"environments/{FROM_DEBIAN}.yaml").write_text(f"extends: {RECIPE}\n")
    for recipe, flags in FLAGS.items():
        user("patch", "--debug", "--recipe", recipe, *flags, env=as_released)
        edit(user.home / f"sources/{recipe}/csrc/ops/twice.cpp", "x * 2", "x * 3")
        (user.home / f"sources/{recipe}/notes.txt").write_text("mine")
        user("build", "--debug", "--recipe", recipe, *flags, env=as_released)
    before = identities(user.home)

    calls = "torch.call('twice', 5), torch.call('constant', 0), torch.call('square', 5)"
    for recipe in FLAGS:
        which = ["--debug", "--recipe", recipe]
        ran = user("run", *which, "--", "python", "-c", f"import torch; print({calls})")
        assert ran.stdout == "15 43 25\n"
        assert "an earlier torchsmith compiled this build" in ran.stderr
        log = (user.home / f"logs/{recipe}/debug/compile.log").read_text()
        assert "Register.cpp.o" in log
        assert ("batch-" in log) == ("--batch" in FLAGS[recipe])
        assert not list(user.home.glob(f"builds/{recipe}/**/preambles"))
        assert not {"env", "fetch"} & set(user("build", *which).stages)
        assert user("build", *which).stages == []
    assert "_hit" not in (user.folder("debug") / "state/ccache.log").read_text()
    changed = sorted({name for name, _ in identities(user.home) ^ before})
    assert not changed, "\n".join(changed)
    assert f"{RECIPE} debug remembers: --features full --set USE_OFFSET=1" in user("status").stdout

    edit(user.source / "csrc/ops/twice.cpp", "x * 3", "x * 4")
    (user.project / "invoke.yaml").write_text("torchsmith:\n  ccache_dir: objects\n")
    assert user.evaluate(calls, "--debug") == "20 43 25"
    edit(user.source / "csrc/ops/twice.cpp", "x * 4", "x * 5")
    user("compile", "--debug", env={"TORCHSMITH_CCACHE_DIR": str(user.project / "others")})
    assert all((user.project / name / "ccache.conf").is_file() for name in ("objects", "others"))
    manifest = with_released_keys("manifest", (user.folder("debug") / "manifest.json").read_text())
    assert manifest["source"]["edited"] == ["csrc/ops/twice.cpp"]
    with_released_keys("status", user("status", "--json").stdout)
    with_released_keys("doctor", user.attempt("doctor", "--debug", "--json").stdout)
