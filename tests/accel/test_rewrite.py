from torchsmith.accel.rewrite import link_order, rewrite
from torchsmith.accel.unity.batches import Layout
from torchsmith.compile import ninja_file
from torchsmith.pipeline.resolve import resolve
from torchsmith.spec.choices import Request

OBJECTS = ["a", "b", "c", "provider", "d"]
PROVIDING = Layout(providers=frozenset({"provider"}))


def test_a_batch_takes_the_place_of_its_first_member():
    assert link_order(OBJECTS, {"a": "ac", "c": "ac"}, PROVIDING) == ["ac", "b", "provider", "d"]


def test_a_provider_stays_ahead_of_a_file_that_a_batch_moves_up():
    assert link_order(OBJECTS, {"b": "bd", "d": "bd"}, PROVIDING) == ["a", "provider", "bd", "c"]


def test_initialisers_keep_their_order_when_a_batch_would_move_one_up():
    layout = Layout(initialising=frozenset({"c", "d"}))
    assert link_order(OBJECTS, {"a": "ad", "d": "ad"}, layout) == ["c", "b", "ad", "provider"]


def test_a_library_with_objects_from_findcuda_gets_no_index_that_would_hide_them(
    settings, tmp_path
):
    (tmp_path / "build.ninja").write_text(
        "build cpu.so: CXX_SHARED_LIBRARY_LINKER__cpu a.cpp.o\n"
        "build cuda.so: CXX_SHARED_LIBRARY_LINKER__cuda a.cpp.o cuda_generated_k.cu.o\n"
    )
    graph = ninja_file.read(tmp_path / "build.ninja")
    rewrite(resolve(settings, Request(recipe="3.10-cpu")), graph, {}, Layout(), [])
    assert ["--gdb-index" in edge.variables["LINK_FLAGS"] for edge in graph.edges] == [True, False]
