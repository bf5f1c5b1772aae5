# 1.13.1.yaml explains the keys.
format: 1
version: 2.6.0
version_txt: [2.6.0a0, 2.6.0]
driver: setup.py

git:
  url: https://github.com/pytorch/pytorch.git
  commit: 1eba9b3aa3c43f86f4a2c807ac8e12c4a7767340

tarball:
  url: https://github.com/pytorch/pytorch/releases/download/v2.6.0/pytorch-v2.6.0.tar.gz
  sha256: 3005690eb7b083c443a38c7657938af63902f524ad87a6c83f1aca38c77e3b57

archive:
  debian: pool/main/p/pytorch/pytorch_2.6.0+dfsg.orig.tar.xz
  sha256: 099a9601bc40d67656e75735c44abedb0fbe92d08817852ab7472eebb7e6ddff
  sha1: 661663924b39b8d831f02b1382b8a3dfc16cb603

stand_ins:
  third_party/cpuinfo:
    debian: pool/main/c/cpuinfo/cpuinfo_0.0~git20250905.877328f.orig.tar.xz
    sha256: 557ca404a3836b9f335a3a06b65ff9fe9dbaaefab7fb5c0185f53d9f33615a10
    sha1: fc9f5a065a678ec414f8526d3ecf12555b1d244a
  third_party/FP16:
    debian: pool/main/f/fp16/fp16_0.0~git20200514.4dfe081.orig.tar.xz
    sha256: 7d7782b37b74136e0e12593a2a93ccbe7db831f4374cc408e44623d9b708b54e
    sha1: 5d3f9478229ffa7a16beee58efe0af9285e856bf
  third_party/psimd:
    debian: pool/main/p/psimd/psimd_0.0~git20200517.072586a.orig.tar.xz
    sha256: 32bbce81289866e3419e36cab6541bbddb6d45d3db10a7dcd2598dc9d0c8c6f4
    sha1: 5367bef03ec385de059d33937b97c208cd7e6bdf
  third_party/onnx:
    pypi: onnx
    sha256: 48ca1a91ff73c1d5e3ea2eef20ae5d0e709bb8a2355ed798ffc2169753013fd3
  third_party/cudnn_frontend: # 1.9.0, from NVIDIA's wheel
    pypi: nvidia-cudnn-frontend
    sha256: 28144f8e4cc67417dcf6cb25d8491cf514b5b8484711dbe574175d85d10c54ee
    folder: .
  third_party/cutlass: # 3.5.1, from NVIDIA's wheel
    pypi: nvidia-cutlass
    sha256: cb90ec9fec86504c1602175fa8a96756e9502884b6aac62a03f814e6b1bb35f1
    folder: cutlass_library/source

supports:
  python: 3.9-3.13
  gcc: 9.3-14
  cmake: 3.18-3
  cuda: 11.0-12
  cudnn: 8.5-9
requires:
  [cmake, ninja, mkl, mkl-include, numpy, pyyaml, setuptools,
   filelock, fsspec, jinja2, networkx, packaging, sympy, typing_extensions]

cuda_functions:
  10.2: [cublasSgemm, cusolverDnSgetrf, cusparseXcoo2csr]
  11.0: [cusolverDnSpotrfBatched, cusparseSpMM]
  11.1: [cusolverDnXgeqrf, cusolverDnXpotrf, cusolverDnXsyevd]
  11.3: [cusolverDnXsytrs]

features:
  lean:
    submodules: [third_party/cpuinfo, third_party/FP16, third_party/psimd, third_party/onnx]
    options:
      BLAS: MKL
      BUILD_CUSTOM_PROTOBUF: 0
      BUILD_TEST: 0
      USE_DISTRIBUTED: 0
      USE_FBGEMM: 0
      USE_ITT: 0
      USE_KINETO: 0
      USE_MKLDNN: 0
      USE_NNPACK: 0
      USE_NUMA: 0
      USE_OPENMP: 1
      USE_PYTORCH_QNNPACK: 0
      USE_SYSTEM_EIGEN_INSTALL: 1
      USE_SYSTEM_PYBIND11: 1
      USE_SYSTEM_SLEEF: 1
      USE_XNNPACK: 0
      USE_XPU: 0
    expect: [USE_LAPACK, USE_NUMPY]
    cxx_libraries: [libprotobuf.so]
    cuda:
      submodules: [third_party/cudnn_frontend, third_party/cutlass]
      options:
        USE_CUDSS: 0
        USE_CUSPARSELT: 0
        USE_FLASH_ATTENTION: 0 # these two are hours of nvcc, and attention has a fallback
        USE_MEM_EFF_ATTENTION: 0
        USE_NCCL: 0
        USE_SYSTEM_NVTX: 1
  full:
    submodules: [all]
    options:
      BLAS: MKL
      USE_DISTRIBUTED: 1
      USE_FBGEMM: 1
      USE_MKLDNN: 1
      USE_OPENMP: 1
      USE_XPU: 0
    expect: [USE_LAPACK, USE_NUMPY]

python_packages: [torch, functorch, torchgen]

copied:
  - setup.py
  - tools/generate_torch_version.py
  - torch/utils/data/datapipes/gen_pyi.py

links:
  torch/utils/benchmark/utils/valgrind_wrapper/callgrind.h: third_party/valgrind-headers/callgrind.h
  torch/utils/benchmark/utils/valgrind_wrapper/valgrind.h: third_party/valgrind-headers/valgrind.h

finish_inputs:
  - setup.py
  - torch/csrc/stub.c
  - aten/src/ATen/native/native_functions.yaml
  - build/functorch/functorch.so

path_headers:
  - caffe2/core/macros.h

upstream_tests:
  - test/test_torch.py
  - test/test_autograd.py

# No feature set is proven, so these apply only with --batch. 1.13.1.yaml gives the reasons for those
# that it shares.
batching:
  alone:
    - torch/csrc/jit/runtime/register_*
    - aten/src/ATen/native/quantized/qlinear_unpack.cpp
    - c10/util/flags_use_no_gflags.cpp
    - third_party/onnx/onnx/defs/schema.cc
    - third_party/onnx/onnx/defs/tensor_proto_util.cc
    - third_party/onnx/onnx/defs/tensor_util.cc
    - aten/src/ATen/native/group_norm.cpp
    - aten/src/ATen/native/cpu/group_norm_kernel.cpp
    - aten/src/ATen/native/TensorCompare.cpp
    - aten/src/ATen/native/UnaryOps.cpp
    - torch/csrc/jit/runtime/serialized_shape_function_registry.cpp
    - aten/src/ATen/functorch/BatchRulesModules.cpp
    - torch/csrc/jit/frontend/tracer.cpp
    - torch/csrc/jit/passes/fixup_trace_scope_blocks.cpp
    - caffe2/perfkernels/*
    - aten/src/ATen/functorch/PlumbingHelper.cpp
    - aten/src/ATen/native/Bucketization.cpp
    - aten/src/ATen/native/ComparisonUtils.cpp
    - aten/src/ATen/native/quantized/cpu/MakePerTensorQuantizedTensor.cpp
    - aten/src/ATen/native/sparse/SparseFactories.cpp
    - aten/src/ATen/native/sparse/ValidateCompressedIndicesKernel.cpp
    - aten/src/ATen/vulkan/Context.cpp
    - torch/csrc/jit/passes/peephole_non_tensor.cpp
    # Its private OperatorMap would clash with a header's.
    - torch/csrc/jit/runtime/operator.cpp
    # It says ones_like for at::ones_like, which a neighbour's torch::ones_like would rival.
    - torch/csrc/autograd/FunctionsManual.cpp
  providers:
    - aten/src/ATen/VmapModeRegistrations.cpp
    - aten/src/ATen/functorch/BatchRulesBinaryOps.cpp
    - aten/src/ATen/native/quantized/cpu/fbgemm_utils.cpp
    - aten/src/ATen/native/ao_sparse/quantized/cpu/fbgemm_utils.cpp
  groups:
    functorch: [aten/src/ATen/functorch/*]
    detail:
      - ATen/native/Activation.cpp
      - ATen/native/Convolution.cpp
      - ATen/native/Distributions.cpp
      - ATen/native/Memory.cpp
      - ATen/native/Normalization.cpp
      - ATen/native/RNN.cpp
      - ATen/native/TensorConversions.cpp
      - ATen/native/TensorFactories.cpp
      - ATen/native/TensorProperties.cpp
      - ATen/native/sparse/SparseTensor.cpp
      - ATen/native/cpu/DistributionKernels.cpp
      - ATen/native/cpu/MultinomialKernel.cpp
  unguarded:
    - ATen/ExpandBase.h
    - ATen/core/interned_strings_class.h
    - ATen/cpp_custom_type_hack.h
    - ATen/native/MathBitsFallback.h
    - ATen/native/NonEmptyUtils.h
    - ATen/native/RangeFactories.h
    - ATen/native/TensorTransformations.h
    - torch/csrc/jit/runtime/graph_iterator.h
    - torch/csrc/jit/runtime/static/passes.h

bench:
  edit: aten/src/ATen/native/Cross.cpp
  library: libtorch_cpu.so
  break: at::native::cross
  call: torch.cross(torch.ones(3), torch.ones(3), dim=0)
