"""Prints, as JSON, every operator that the imported torch registers and its kernels."""

import json
import os
import re
from typing import Dict, List

import torch


def without_folders(dump: str) -> List[str]:
    """Builds spell a source file's path differently. Its name and line must agree."""
    named = re.sub(r"registered at (\S+)", lambda at: os.path.split(at.group(1))[1], dump)
    return named.splitlines()


def main() -> None:
    schemas = torch._C._jit_get_all_schemas()
    kernels = {
        name: without_folders(torch._C._dispatch_dump(name) + torch._C._dispatch_dump_table(name))
        for name in {f"{schema.name}.{schema.overload_name}".rstrip(".") for schema in schemas}
    }
    for dump in torch._C._dispatch_find_dangling_impls():  # kernels that have no schema
        kernels[dump.split()[1]] = without_folders(dump)
    # In the order in which TorchScript tries them, which comes from static initialisers.
    overloads: Dict[str, List[str]] = {
        name: [str(schema) for schema in torch._C._jit_get_schemas_for_operator(name)]
        for name in {schema.name for schema in schemas}
    }
    print(json.dumps({"kernels": kernels, "overloads": overloads}))


if __name__ == "__main__":
    main()
