"""Who may use a worker. Whoever does can run code as its user, so nobody else may by default."""

import ipaddress
import os
import socket
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torchsmith.base import process
from torchsmith.base.errors import InputError
from torchsmith.base.report import Reporter

_LOOPBACK = "127.0.0.1"
_MAPPED = "0000000000000000FFFF0000"  # how /proc/net/tcp6 starts an IPv4 address


@dataclass(frozen=True)
class Door:
    address: str
    port: int
    networks: tuple[ipaddress.IPv4Network, ...]

    @property
    def admitted(self) -> str:
        return ", ".join(map(str, self.networks)) or "your own user on this machine"

    def admits(self, peer: str, user: int | None) -> bool:
        """`user` owns the other end, if that is here. Only a loopback network admits them all."""
        address = ipaddress.IPv4Address(peer)
        networks = [network for network in self.networks if address in network]
        if user is not None or address.is_loopback:
            return user == os.geteuid() or any(network.is_loopback for network in networks)
        return bool(networks)


def door(listen: str | None, port: int, allow: Sequence[str]) -> Door:
    try:
        networks = tuple(ipaddress.IPv4Network(each, strict=False) for each in allow)
        address = ipaddress.IPv4Address(listen or ("0.0.0.0" if allow else _LOOPBACK))
    except ValueError as error:
        raise InputError(
            f"That is not an IPv4 address: {error}.", "Write it like --allow 192.0.2.0/24."
        ) from None
    if not (allow or address.is_loopback):
        raise InputError(
            f"A worker on {address} must be told whom to admit.", "Add --allow ADDRESS[/BITS]."
        )
    try:
        socket.create_server((str(address), port)).close()
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot listen on {address}:{port}: {error}.", "Choose another --port or --listen."
        ) from None
    return Door(str(address), port, networks)


def serve(door: Door, command: process.Command, jobs: int, reporter: Reporter) -> None:
    """Run the command on each connection that is admitted, until stopped."""
    slots = threading.Semaphore(jobs)

    def answer(connection: socket.socket) -> None:
        with connection, slots:
            process.on_connection(command, connection.fileno())

    with socket.create_server((door.address, door.port), backlog=1024) as server:
        while True:
            connection, peer = server.accept()
            if door.admits(peer[0], owner(peer, connection.getsockname())):
                threading.Thread(target=answer, args=(connection,), daemon=True).start()
            else:
                connection.close()
                reporter.progress(f"refused a connection from {peer[0]}")


def owner(peer: tuple[str, int], own: tuple[str, int]) -> int | None:
    """The user whose socket is at the other end. None if that is on another machine."""
    ends = [
        f"{int.from_bytes(socket.inet_aton(host), sys.byteorder):08X}:{port:04X}"
        for host, port in (peer, own)
    ]
    for table in Path("/proc/net").glob("tcp*"):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if [end.removeprefix(_MAPPED) for end in row[1:3]] == ends:
                return int(row[7]) if row[9] != "0" else -1  # a closed one passes for root's
    return None
