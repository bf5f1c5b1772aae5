"""Scripts that run inside a build's Python or inside gdb. They never import torchsmith."""
