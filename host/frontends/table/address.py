"""Where the page listens, and the names by which a browser may reach it."""

import errno
import re
import socket
from dataclasses import dataclass
from ipaddress import ip_address

from host.errors import InputError
from host.frontends.table.network import network_addresses

DEFAULT = "127.0.0.1:0"
HOST_AND_PORT = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<host>[^:\s]+)):(?P<port>[0-9]{1,5})")
HIGHEST_PORT = 65535
SEND_BUFFER_BYTES = 32768
LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}


@dataclass(frozen=True)
class Address:
    listener: socket.socket
    name: str  # as the user gave it
    ip: str
    port: int

    def reachable(self) -> str:
        """HOST:PORT for a link. Looked up each time: a Pi may join the wi-fi after it starts."""
        host = self._reachable_ip()
        return f"[{host}]:{self.port}" if ":" in host else f"{host}:{self.port}"

    def is_private(self) -> bool:
        """Whether only this computer can open the page."""
        return ip_address(self._reachable_ip()).is_loopback

    def answers_to(self, header: str) -> bool:
        """Whether a Host header names this server, and not a stranger's domain that points here."""
        parts = HOST_AND_PORT.fullmatch(header) or HOST_AND_PORT.fullmatch(f"{header}:80")
        if not parts or int(parts["port"]) != self.port:
            return False
        names = {self.name.lower(), self.ip}
        if ip_address(self.ip).is_loopback:
            names |= LOOPBACK_NAMES
        else:
            machine = socket.gethostname().lower()
            names |= {machine, f"{machine}.local"}
        if ip_address(self.ip).is_unspecified:
            names |= {*LOOPBACK_NAMES, *network_addresses()}
        return (parts["v6"] or parts["host"]).lower() in names

    def _reachable_ip(self) -> str:
        if not ip_address(self.ip).is_unspecified:
            return self.ip
        return next(iter(network_addresses()), "127.0.0.1")


def bind(address: str) -> Address:
    parts = HOST_AND_PORT.fullmatch(address or DEFAULT)
    if not parts or int(parts["port"]) > HIGHEST_PORT:
        raise InputError(f"--table takes HOST:PORT, such as 0.0.0.0:8765, not {address!r}")
    name, port = parts["v6"] or parts["host"], int(parts["port"])
    family = socket.AF_INET6 if parts["v6"] else socket.AF_INET
    try:
        both = name == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((name, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        if getattr(error, "errno", None) == errno.EADDRINUSE:  # Windows words it obscurely.
            reason = "Address already in use"
        raise InputError(f"the table page cannot use {address or DEFAULT}: {reason}") from error
    # Or the kernel would hold megabytes of old views for a slow phone to wade through.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    return Address(listener, name, *listener.getsockname()[:2])
