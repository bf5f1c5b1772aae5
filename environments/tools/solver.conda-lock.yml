# Written by `invoke lock`; do not edit. Addresses name no server.
# `invoke lock --render` writes a file that `conda-lock install` accepts.
version: 1
metadata:
  content_hash:
    linux-64: ed59b0fc3817032be11617a95e5505134007fe8ea1c8df399c66e9830a48abf8
  channels:
  - url: conda-forge
    used_env_vars: []
  platforms:
  - linux-64
  sources:
  - solver.yaml
  custom_metadata:
    torchsmith_format: '1'
    torchsmith_inputs: 98270d22d47d7d195337b1c87b06bcb98fd0dc753c3685f0ad54b94613fc8930
    torchsmith_packages: '1'
package:
- name: micromamba
  version: 2.9.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: conda-forge/linux-64/micromamba-2.9.0-0.tar.bz2
  hash:
    md5: f767c129850eab0c9ed2b03a523910fd
    sha256: 8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd
  category: main
  optional: false
