import io

from torchsmith.cli.console import Console


class Terminal(io.StringIO):
    def isatty(self):
        return True


def shown(stream):
    console = Console(stream)
    for step in range(1000):
        console.progress(f"step {step}")
    console.say("done")
    return stream.getvalue()


def test_progress_in_a_file_is_a_few_plain_lines():
    assert shown(io.StringIO()) == "  step 0\ndone\n"


def test_progress_on_a_terminal_is_overwritten():
    text = shown(Terminal())
    assert text.startswith("\r\x1b[K  step 0\r\x1b[K")
    assert text.count("\n") == 1


def test_a_suggested_command_is_spelt_as_the_user_started_this_one(monkeypatch):
    monkeypatch.setenv("TORCHSMITH_COMMAND", "./smith")
    Console(stream := io.StringIO()).say("error: invoke is private. See `invoke status`.")
    assert stream.getvalue() == "error: invoke is private. See `./smith status`.\n"
