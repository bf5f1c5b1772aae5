from concurrent.futures import ThreadPoolExecutor

import pytest

from torchsmith.base.files import decode, write_if_changed


@pytest.mark.parametrize(
    "text", ["a", "a: \u00e9", "# \u65e5\u672c\n", "\x1b[1m\u2018x\u2019", "+AGE-"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_short_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_threads_may_write_one_file_at_once(tmp_path):
    texts = [str(number) * 9999 for number in range(400)]
    with ThreadPoolExecutor(8) as pool:
        assert all([*pool.map(lambda text: write_if_changed(tmp_path / "file", text), texts)])
    assert [path.read_text() in texts for path in tmp_path.iterdir()] == [True]
