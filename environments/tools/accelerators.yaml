# Locked apart from the recipes, so that these stay current beside an old environment.
format: 1
packages:
  - ccache>=4.10
  - mold>=2.40
  - gdb>=15
