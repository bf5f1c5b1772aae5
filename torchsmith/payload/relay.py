"""distcc's connection to a worker, as its DISTCC_SSH program: relay.py HOST+PORT [IGNORED ...]

On a connection of its own, distcc cannot tell a worker that has lost power from one that is slow.
This one asks the worker's kernel for signs of life, and closes when they stop.
"""

import contextlib
import os
import socket
import sys
import threading

UNREACHABLE = "relay: cannot reach the worker"

_CONNECT_SECONDS = 4
_ASK_EVERY_SECONDS = 2
_SILENT_SECONDS = 8
_CHUNK_BYTES = 1 << 16
_TCP_USER_TIMEOUT = 18  # conda's Pythons were compiled against headers too old to name it


def connect(host: str, port: int) -> socket.socket:
    worker = socket.create_connection((host, port), _CONNECT_SECONDS)
    worker.settimeout(None)
    worker.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for option, value in (
        (socket.TCP_NODELAY, 1),
        (socket.TCP_KEEPIDLE, _ASK_EVERY_SECONDS),
        (socket.TCP_KEEPINTVL, _ASK_EVERY_SECONDS),
        (_TCP_USER_TIMEOUT, _SILENT_SECONDS * 1000),
    ):
        worker.setsockopt(socket.IPPROTO_TCP, option, value)
    return worker


def send_request(worker: socket.socket) -> None:
    with contextlib.suppress(OSError):
        for chunk in iter(lambda: os.read(0, _CHUNK_BYTES), b""):
            worker.sendall(chunk)
        worker.shutdown(socket.SHUT_WR)


def main() -> None:
    host, _, port = sys.argv[1].rpartition("+")
    for descriptor in (0, 1):  # as ssh would
        os.set_blocking(descriptor, True)
    # distcc finds the answer cut short, logs that, and compiles the file at home.
    try:
        worker = connect(host, int(port))
    except OSError:
        if "DISTCC_LOG" not in os.environ:  # in a build, this would pass for the compiler's words
            sys.stderr.write(f"{UNREACHABLE}\n")
        return
    with contextlib.suppress(OSError):
        threading.Thread(target=send_request, args=(worker,), daemon=True).start()
        for chunk in iter(lambda: worker.recv(_CHUNK_BYTES), b""):
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
