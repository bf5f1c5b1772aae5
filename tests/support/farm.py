"""A real Redis, an HTTP store and distcc workers, all on loopback."""

import contextlib
import ctypes
import os
import select
import shutil
import socket
import struct
import subprocess
import threading

import pytest

from support import servers
from support.processes import kill_tree


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@contextlib.contextmanager
def redis(password):
    port = servers.closed_port()
    options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", password]
    with subprocess.Popen(["redis-server", *options], stdout=subprocess.DEVNULL) as server:
        try:
            servers.wait_until(lambda: servers.answers(port))
            yield f"redis://:{password}@127.0.0.1:{port}"
        finally:
            server.kill()


@contextlib.contextmanager
def worker(user, *flags):
    for folder in (user.home, *user.home.parents):  # distccd will not run as root
        if folder.name.startswith(("pytest-", "popen-", "home")):
            folder.chmod(0o711)
        elif os.geteuid() == 0 and not folder.stat().st_mode & 0o001:
            pytest.skip(f"distccd's own user cannot enter {folder}")
    port = servers.closed_port()
    with user.start("worker", "--port", port, "--jobs", "2", *flags) as server:
        try:
            servers.wait_until(lambda: servers.answers(port) or server.poll() is not None)
            assert server.poll() is None, server.stderr.read()
            server.port, server.address = port, f"127.0.0.1:{port}/2"
            yield server
        finally:
            kill_tree(server.pid)


@contextlib.contextmanager
def losing_power(port):
    """A front for the server at `port` that passes one connection on, and dies in the next."""

    def serve():
        with front.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
            other = {client: server, server: client}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(1 << 16):
                other[ready].sendall(data)
        with front.accept()[0] as client:
            client.recv(1)
            for each in (front, client):
                _drop_every_packet(each)
            ended.wait()

    ended = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as front:
        threading.Thread(target=serve, daemon=True).start()
        try:
            yield f"127.0.0.1:{front.getsockname()[1]}"
        finally:
            ended.set()


def _drop_every_packet(connection):
    so_attach_filter, bpf_return = 26, 6
    program = ctypes.create_string_buffer(struct.pack("HBBI", bpf_return, 0, 0, 0))
    described = struct.pack("HP", 1, ctypes.addressof(program))
    connection.setsockopt(socket.SOL_SOCKET, so_attach_filter, described)
