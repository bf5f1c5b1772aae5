format: 3
extends: 1.11.0a0+git8d365ae
version: 1.13.1
checked: against its wheel
version_txt: [1.13.0a0, 1.13.1]
git:
  commit: 49444c3e546bf240bed24a101e747422d1f8a0ee
earlier:
  1.13.0: {commit: 7c98e70d44abc7a1aead68b6ea6c8adc8c554db5}

tarball:
  url: https://github.com/pytorch/pytorch/releases/download/v1.13.1/pytorch-v1.13.1.tar.gz
  sha256: dbc229ee9750b02b514937d017744443a269ea0241ed3f32b9af0703589d25d4

# Upstream's tree with every submodule folder empty.
archive:
  debian: pool/main/p/pytorch/pytorch_1.13.1+dfsg.orig.tar.xz
  sha256: d0355588b8528566d477e6ebf1b4d9d036a6fd75711339f66b27472ce5879dc7
  sha1: 1080028ebf62dd5e4b241780981f85878216ee85

# What fills a submodule's folder when git cannot.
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
    sha256: 13b3e77d27523b9dbf4f30dfc9c959455859d5e34e921c44f712d69b8369eff9

# The same for features' submodules. These are Debian's versions, and newer than upstream's.
extra_archives:
  third_party/benchmark:
    debian: pool/main/b/benchmark/benchmark_1.9.1.orig.tar.gz
    sha256: 32131c08ee31eeff2c8968d7e874f3cb648034377dfc32a4c377fa8796d84981
    sha1: 6ca26bcd7804e7bebb4b0ad9eb816156496aab94
  third_party/googletest:
    debian: pool/main/g/googletest/googletest_1.12.1.orig.tar.gz
    sha256: 81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2
    sha1: cdddd449d4e3aa7bd421d4519c17139ea1890fe7
  third_party/gloo:
    debian: pool/main/g/gloo/gloo_0.0~git20231202.5354032.orig.tar.xz
    sha256: 66d6fadb7b07cfcff08f74ae2acfab504e780d6b7536ee74d2011718cda25030
    sha1: 33f67b930e60c4d2e398de5c2e831d2d3c9b4369
    folder: .
  third_party/nccl/nccl:
    debian: pool/contrib/n/nvidia-nccl/nvidia-nccl_2.22.3-1.orig.tar.gz
    sha256: 45151629a9494460e73375281e8b0fe379141528879301899ece9b776faca024
    sha1: d2d910a38b3026b473fefba8d3e98c0b79dfc19f
  third_party/pocketfft:
    debian: pool/main/p/pytorch/pytorch_2.6.0+dfsg-7.debian.tar.xz
    sha256: 3290d4e5168b6e44191882213f61ad41c134a912fe11a44364c2e74f81f68af0
    sha1: 59c19517353ab9e077e3ec03ae49156125bb4abb
    folder: debian/pocketfft-9d3ab05a7fffbc71a492bc6a17be034e83e8f0fe
  third_party/tensorpipe:
    debian: pool/main/t/tensorpipe/tensorpipe_0.0~git20250815.af0118d.orig.tar.xz
    sha256: bc8f55fde8236a96bdd5e5ab2c42a16f77c9084333416c93510d6044683381a2
    sha1: d8f431cd346ab26f58b63076863c1332823c1acd
  third_party/tensorpipe/tensorpipe/common: # older headers, as that archive's need C++17
    debian: pool/main/t/tensorpipe/libtensorpipe-dev_0.0~git20220513.bb1473a-3_amd64.deb
    sha256: f4af8066e726a76c672c19e30baf8bc023e0e4f8af36718b8b4ecd1ba4c48cfa
    sha1: 322100ea4f39552a9c7d5d3c28fc37a43857dec4
    folder: usr/include/tensorpipe/common
  third_party/tensorpipe/third_party/libnop:
    debian: pool/main/libn/libnop/libnop-dev_0.0~git20200728.45dfe0f-5_amd64.deb
    sha256: 3c76defc72aa2d2e75edfb779a4d82f278f92843a3478b2f56eecd0d5a854b80
    sha1: 6cd45a2964ce96ecf9ee11359e4f294f3dd1baf8
    folder: usr
  third_party/tensorpipe/third_party/libuv:
    debian: pool/main/libu/libuv1/libuv1_1.50.0.orig.tar.gz
    sha256: ec9de6ecf2a780fd2afb3b007947d2cd57c3bb17f3b9e721a66774980d35cd4d
    sha1: 6485caf9ce8bc449178acdded6f0fcd787343f00

archives_cuda:
  # Older ones cannot load the function that launches its kernels, and 13 dropped types that it uses.
  third_party/nccl/nccl: 11.3-12

usual_cuda: [11.6]
prefers: {gcc: 11}

# `doctor` links every function that the source calls and the headers declare, and from each of
# these CUDA versions on, these too.
cuda_functions:
  10.2: [cublasSgemm, cusolverDnSgetrf, cusparseXcoo2csr]
  11.0: [cusolverDnSpotrfBatched, cusparseSpMM]
  11.1: [cusolverDnXgeqrf, cusolverDnXpotrf, cusolverDnXsyevd]
  11.3: [cusolverDnXsytrs]

features:
  lean:
    submodules: [third_party/cpuinfo, third_party/FP16, third_party/psimd, third_party/onnx]
    packages: # libraries that upstream would otherwise build from submodules
      - eigen=3.4
      - flatbuffers=2.0.0 # 2.0.8 cannot compile flatbuffer_loader.cpp
      - fmt=9
      - libprotobuf=3.19.6 # with 3.20 a debug build links, then fails at import
      - pybind11>=2.10,<2.12
      - sleef=3.5.1
    options:
      BUILD_CAFFE2_OPS: ~
      BUILD_CUSTOM_PROTOBUF: 0
      USE_BREAKPAD: ~
      USE_ITT: 0
      USE_SYSTEM_EIGEN_INSTALL: 1
      USE_SYSTEM_PYBIND11: 1
      USE_SYSTEM_SLEEF: 1
    expect: [USE_LAPACK, USE_NUMPY]
    cxx_libraries: [libprotobuf.so] # from the lock, and passed std::string, so the ABI must match
    cuda:
      options:
        USE_EXPERIMENTAL_CUDNN_V8_API: 0 # it needs the cudnn_frontend submodule
        USE_FLASH_ATTENTION: 0 # from nvcc 11.6 on it would need the cutlass submodule
  full:
    # Other parts use these too, whichever features are left out.
    submodules:
      - all
      - third_party/fmt
      - third_party/FXdiv
      - third_party/kineto
      - third_party/pocketfft
      - third_party/pthreadpool
    options: {USE_BREAKPAD: ~}
    expect: [USE_LAPACK, USE_NUMPY]
  distributed:
    submodules:
      - third_party/gloo
      - third_party/tensorpipe
      - third_party/tensorpipe/third_party/libnop
      - third_party/tensorpipe/third_party/libuv
    cuda:
      submodules: [third_party/nccl/nccl]
  mkldnn:
    submodules: [third_party/ideep, third_party/ideep/mkl-dnn, third_party/ideep/mkl-dnn/third_party/oneDNN]
  xnnpack:
    submodules: [third_party/XNNPACK, third_party/FXdiv, third_party/pthreadpool]
  fbgemm:
    submodules: [third_party/fbgemm, third_party/fbgemm/third_party/asmjit]
  nnpack:
    submodules:
      - third_party/NNPACK
      - third_party/FXdiv
      - third_party/pthreadpool
      - third_party/python-enum
      - third_party/python-peachpy
      - third_party/python-six
  profiler:
    submodules: [third_party/kineto, third_party/fmt]
  cpp-tests:
    submodules: [third_party/benchmark, third_party/googletest]
  openblas:
    submodules: [third_party/pocketfft] # in place of MKL's FFT

optional_submodules:
  third_party/breakpad: ~
  third_party/cub: if USE_CUDA=1
  third_party/cudnn_frontend: if USE_CUDA=1
  third_party/cutlass: if USE_CUDA=1
  third_party/eigen: unless USE_SYSTEM_EIGEN_INSTALL=1
  third_party/foxi: if BUILD_CAFFE2=1
  third_party/ittapi: unless USE_ITT=0
  third_party/nccl/nccl: unless USE_SYSTEM_NCCL=1 or USE_NCCL=0
  third_party/neon2sse: if BUILD_CAFFE2=1
  third_party/nlohmann: never # for Core ML
  third_party/protobuf: unless BUILD_CUSTOM_PROTOBUF=0
  third_party/pybind11: unless USE_SYSTEM_PYBIND11=1
  third_party/QNNPACK: unless USE_QNNPACK=0
  third_party/sleef: unless USE_SYSTEM_SLEEF=1
  third_party/tbb: if USE_TBB=1
  third_party/VulkanMemoryAllocator: if USE_VULKAN=1
  # Submodules' own copies, for their own tests or in place of PyTorch's.
  third_party/fbgemm/third_party/cpuinfo: never
  third_party/fbgemm/third_party/googletest: never
  third_party/fbgemm/third_party/hipify_torch: never
  third_party/gloo/third-party/googletest: never
  third_party/kineto/libkineto/third_party/fmt: never
  third_party/kineto/libkineto/third_party/googletest: never
  third_party/onnx/third_party: never
  third_party/protobuf/third_party: never
  third_party/tensorpipe/third_party/googletest: never
  third_party/tensorpipe/third_party/pybind11: never

python_packages: [torch, functorch, torchgen]

# Scripts that locate or touch files through their own real path. Linked, they would
# write into the shared source tree, so each build gets a copy.
copied:
  - setup.py
  - tools/generate_torch_version.py
  - torch/utils/data/datapipes/gen_pyi.py

# What setup.py compiles or copies after CMake. It runs again only when one of these changes.
finish_inputs:
  - setup.py
  - torch/csrc/stub.c
  - torch/csrc/stub_with_flatbuffer.c
  - aten/src/ATen/native/native_functions.yaml
  - build/functorch/functorch.so

# Patches that only make it compile here. A checkout gets no others, and --prebuilt warns of them.
build_fixes:
  - "000?-fmt-from-the-environment.patch"
  - "000?-fmt-9-output-iterator.patch"
  - "000?-flatbuffers-from-the-environment.patch"
  - "000?-foxi-only-for-caffe2.patch"
  - "000?-httplib-only-for-distributed.patch"
  - "000?-profiler-without-kineto.patch"
  - "0005-blackwell.patch"
  - "0006-cuda-13.patch"

# A checkout that has the submodule does without these.
unless_submodule:
  "*-fmt-*": third_party/fmt
  "*-flatbuffers-*": third_party/flatbuffers
  "*-foxi-*": third_party/foxi
  "*-httplib-*": third_party/cpp-httplib
  "*-kineto.patch": third_party/kineto

# What `invoke compare --tests` runs on both builds.
upstream_tests:
  - test/test_torch.py
  - test/test_autograd.py
  - test/test_nn.py -k conv

# The features that clang is known to compile in debug. Such a build takes it by default.
clang: [lean]

bench:
  edit: aten/src/ATen/native/Cross.cpp
  library: libtorch_cpu.so
  break: at::native::cross
  call: torch.cross(torch.ones(3), torch.ones(3))
  header: torch/csrc/jit/jit_log.h # which 101 files include
  operators: aten/src/ATen/native/native_functions.yaml
  declaration: "- func: bench_operator(Tensor self) -> int"
  kernel: "namespace at { namespace native { int64_t bench_operator(const Tensor&) { return TOKEN; } } }"
  operator_call: torch.bench_operator(torch.ones(1))
  new_declaration: |
    - func: bench_scale(Tensor self) -> Tensor
      dispatch:
        CompositeExplicitAutograd: bench_scale
  derivatives: tools/autograd/derivatives.yaml
  derivative: |
    - name: bench_scale(Tensor self) -> Tensor
      self: grad * TOKEN.0
  new_file: aten/src/ATen/native/BenchScale.cpp
  new_kernel: |
    #include <ATen/core/Tensor.h>
    #include <ATen/ops/bench_scale_native.h>
    namespace at { namespace native { Tensor bench_scale(const Tensor& self) { return self.mul(TOKEN.0); } } }
  derivative_call: "(lambda x: int(torch.autograd.grad(torch.bench_scale(x), x)[0]))(torch.ones(1).double().requires_grad_())"
