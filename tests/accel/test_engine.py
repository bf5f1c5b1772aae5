from support.user import edit


def test_each_file_compiles_alone_and_the_package_links_to_the_libraries(user):
    user("compile")
    kernels = [
        f"{name}.cpp.{isa}" for name in ("decrement", "increment") for isa in ("AVX2", "DEFAULT")
    ]
    assert user.compiled() == [
        *("Register", "constant", *kernels, "negate", "registry", "square", "twice")
    ]
    assert (user.folder() / "tree/torch/lib/libtorch_cpu.so").is_symlink()


def test_debug_files_gives_chosen_files_debug_information_until_withdrawn(user):
    def described():
        flags = ["--build-type", "release", "--break", "at::twice"]
        flags += [f"--ex=info line at::{name}" for name in ("twice", "negate")]
        text = user("gdb", *flags, "--", "-c", "import torch; torch.call('twice', 1)").stdout
        return [name for name in ("twice", "negate") if f"{name}.cpp" in text]

    assert "'nothing*' matches no source" in user.fails("compile", "--debug-files", "nothing*")
    user("compile", "--debug-files", "csrc/**/twi*.cpp")
    assert user("compile").stages == []
    assert described() == ["twice"]
    user("compile", "--no-debug-files")
    assert described() == []


def test_a_header_may_be_generated_outside_cmakes_folder(user):
    user("patch")
    with (user.source / "CMakeLists.txt").open("a") as file:
        file.write(
            "set(header ${CMAKE_SOURCE_DIR}/torch/csrc/made.h)\n"
            "add_custom_command(OUTPUT ${header} COMMAND touch ${header})\n"
            "target_sources(torch_cpu PRIVATE ${header})\n"
        )
    user("configure")
    made = user.folder() / "tree/torch/csrc/made.h"
    rules = user.folder() / "tree/build/build.ninja"
    edit(rules, " ../torch/csrc/made.h", f" {made}")  # as a newer CMake spells it
    user("compile")
    assert made.exists()
