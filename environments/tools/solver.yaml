# conda-lock drives this solver when `lock` runs. No other task installs it.
format: 1
packages:
  - micromamba>=2
