# PyTorch links only the kernels that XNNPACK uses. The other 3,000 files are for its benchmarks.
set(XNNPACK_BUILD_ALL_MICROKERNELS OFF CACHE BOOL "")
