"""Real git and HTTP servers on loopback."""

import contextlib
import http.server
import socket
import subprocess
import threading
import time


def closed_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def git_daemon(folder):
    port = closed_port()
    programs = subprocess.check_output(["git", "--exec-path"], text=True).strip()
    options = ["--export-all", "--listen=127.0.0.1", f"--port={port}", f"--base-path={folder}"]
    with subprocess.Popen([f"{programs}/git-daemon", *options]) as daemon:
        try:
            wait_until(lambda: _answers(port))
            yield f"git://127.0.0.1:{port}"
        finally:
            daemon.terminate()


class FileServer(http.server.ThreadingHTTPServer):
    """Serves `files`. Each entry of `faults` spoils one request: a status, or "drop" half way."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.faults, self.requests = {}, [], []
        self.address = f"http://127.0.0.1:{self.server_port}"


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.requests.append((self.path, start))
        fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, int) or self.path not in self.server.files:
            self.send_error(fault or 404)
            return
        body = self.server.files[self.path][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault else body)

    def log_message(self, *args):
        pass


@contextlib.contextmanager
def file_server():
    with FileServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
