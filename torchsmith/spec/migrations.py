"""All that is known of how released versions stored the user's files.

What is derived has no migration. An older build's folder is built again, by `pipeline/folders.py`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from torchsmith.base.document import Node

# By an archive's sha256, the one that a tree which was fetched by format 1 has in its place.
_REPLACED_ARCHIVES = {
    # CUTLASS 3.5.1, with which several of 2.6.0's kernels do not compile
    "743c0ef66233c6ffaf348d9509ddb541d5c68f320ae85076bec0c3e047964f15": (
        "cb90ec9fec86504c1602175fa8a96756e9502884b6aac62a03f814e6b1bb35f1"
    ),
}


def release_file(keys: Mapping[str, Node], version: int) -> dict[str, Node]:
    """A release file's own keys, as the present format has them."""
    gone = ("batching", "former_stand_ins", "path_headers") if version < 3 else ()
    own = {key: node for key, node in keys.items() if key.lower() not in gone}
    if version == 1 and "features" in own and "extends" not in own:
        own["features"] = _with_bases_marked(own["features"])
    return own


def _with_bases_marked(features: Node) -> Node:
    """In format 1, any feature with submodules was a base."""
    marks = {
        name: replace(node, value={"base": replace(node, value="true")})
        for name, node in features.mapping().items()
        if any(key.lower() == "submodules" and part.value for key, part in node.mapping().items())
    }
    return replace(features, value=marks).over(features)


def as_first_fetched(sha256: str) -> str:
    """Such a tree, with its edits, serves every build that does not use that archive."""
    return _REPLACED_ARCHIVES.get(sha256, sha256)


def remembered_elsewhere(builds: Path, build_type: str) -> Iterator[Path]:
    """Where else a tree's flags may be. One file served all trees, and each build had a copy."""
    yield builds / f"{build_type}.json"
    copies = builds.glob(f"{build_type}*/state/choices.json")
    yield from sorted(copies, key=lambda path: -path.stat().st_mtime_ns)


def as_first_derived(spec: str) -> str:
    """The first release's locks know only their specs' digest, which held pytest with no bound."""
    return "pytest" if spec == "pytest<9" else spec
