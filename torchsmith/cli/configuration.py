"""Our section of Invoke's configuration, with each value as it was typed."""

from pathlib import Path
from typing import Any

import yaml

from torchsmith.base.document import Loader
from torchsmith.base.files import decode
from torchsmith.cli.mistakes import SECTION

_LEVELS = ("system", "user", "project", "runtime")  # each overrides those before it


def section(config: Any) -> object:
    """Invoke's YAML reader takes 2.10 for 2.1, and 0755 for 493, so its files are read again."""
    name = next((key for key in config if str(key).lower() == SECTION), None)
    if name is None:
        return None
    files = (getattr(config, f"_{level}_path", None) for level in _LEVELS)
    paths = [Path(str(file)) for file in files if str(file).endswith((".yaml", ".yml"))]
    roots = [yaml.compose(decode(path.read_bytes()), Loader) for path in paths if path.is_file()]
    return _as_typed(config[name], _under(roots, name))


def _as_typed(value: Any, nodes: list[Any]) -> object:
    """`nodes` are the places that give this value. Invoke's mappings are not Mappings."""
    if hasattr(value, "keys"):
        return {key: _as_typed(value[key], _under(nodes, key)) for key in value}
    last = nodes[-1] if nodes else None
    if isinstance(value, list) and isinstance(last, yaml.SequenceNode):
        return [_as_typed(item, [node]) for item, node in zip(value, last.value, strict=False)]
    if value is None or isinstance(value, str) or not isinstance(last, yaml.ScalarNode):
        return value
    return last.value if yaml.safe_load(last.value) == value else value  # else a variable gave it


def _under(nodes: list[Any], key: object) -> list[Any]:
    found = []
    for node in nodes:
        if isinstance(node, yaml.MappingNode):
            yaml.constructor.SafeConstructor().flatten_mapping(node)  # `<<` takes in another's keys
            found += [value for name, value in node.value if name.value == key]
    return found
