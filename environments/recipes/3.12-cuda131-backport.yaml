# PyTorch 2.6 predates CUDA 13, and gets it from a patch. It runs with driver 580 or later.
format: 2
extends: 3.12-cpu
cuda: 13.1
verified: built and tested # with distributed and openblas

packages: ["cudnn>=9,<9.20"] # a thin wheel runs with any cuDNN 9 from this one on

# The NCCL that 2.6 would compile for itself predates CUDA 13 too.
feature_packages: {distributed: [nccl]}
options: {USE_SYSTEM_NCCL: 1}
