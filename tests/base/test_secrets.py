import pytest

from torchsmith.base import mirrors, secrets
from torchsmith.base.errors import InputError


@pytest.mark.parametrize(
    ("name", "value", "sealed"),
    [
        ("URL", "https://me:hunter2@host.test/a", "https://me:***@host.test/a"),
        ("URL", "https://me:x@host.test", "https://me:***@host.test"),
        ("URL", "https://me:hunter two@host.test", "https://me:***@host.test"),
        ("URL", "http://me:hunter#2/€@two@host:8080", "http://me:***@host:8080"),
        ("URL", "me:hunter2@proxy.test:3128", "me:***@proxy.test:3128"),
        ("URL", "https://hunter2hunter2hunter2@host.test", "https://***@host.test"),
        ("URL", "https://host.test/a?x=1&token=hunter2", "https://host.test/a?x=1&token=***"),
        ("URL", "https://host.test/t/hunter2-hunter2-2/a", "https://host.test/t/***/a"),
        ("URLS", "a://a:hunter2@b.test;a://c:hunter3@d", "a://a:***@b.test;a://c:***@d"),
        ("ARGS", "--retry 3 --password=hunter2", "--retry 3 --password=***"),
        ("HEADER", "Authorization: Bearer hunter2", "Authorization: Bearer ***"),
        ("HF_TOKEN", "hunter2", "***"),
        ("aws_secret_access_key", "hunter2", "***"),
    ],
)
def test_a_secret_is_taken_out_of_its_value_and_of_all_later_text(name, value, sealed):
    assert secrets.sealed(value, name) == sealed
    assert secrets.is_sealed(sealed, name)
    secrets.learn(value, name)
    assert "hunter" not in secrets.hide(f"cannot parse {value.replace('@', ' at ')}")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", "https://host.test:8080/feed@Local"),
        ("URL", "ssh://git@host.test/team"),
        ("URL", "git@host.test:team/repository"),
        ("CXXFLAGS", "-DTOKEN_LIMIT=100 -DEOS_TOKEN=end @flags.txt"),
        ("LDFLAGS", "-Wl,-rpath,/a:/b @more"),
        ("CMAKE_PREFIX_PATH", "/home/a:/home/me@corp.test/lib"),
        ("USE_AUTH", "1"),
        ("SIGNING_KEY", "/etc/keys/mine.pem"),
        ("PATTERN", "a***b"),
    ],
)
def test_an_ordinary_value_is_left_alone(name, value):
    assert secrets.sealed(value, name) == value
    assert not secrets.is_sealed(value, name)


def test_a_mirror_with_a_query_is_refused_unseen():
    with pytest.raises(InputError, match="has a query") as refusal:
        mirrors.checked("https://host.test/conda?token=hunter2", "it")
    assert "hunter2" not in str(refusal.value)
    assert "https://USER:TOKEN@host" in refusal.value.fix
