"""This computer's addresses, and which of them a guest's phone can reach."""

import functools
import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

# No phone can reach a tunnel, even one that has the default route.
TUNNELS = re.compile(r"^(u?tun|tap|tail|wg|ppp|ipsec)|vpn|wireguard|wintun|tunnel", re.IGNORECASE)
VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vm|vbox)|virtual", re.IGNORECASE)
# What prints the routing table, and where that has a default route's adapter or own address.
ROUTES = {
    "linux": ("cat /proc/net/route", r"(?m)^(\S+)\t00000000\t"),
    "darwin": ("netstat -rn -f inet", r"(?m)^default +\d\S+ +\S+ +(\S+)"),
    "win32": ("route print -4", r"(?m)^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +(\S+)"),
}


class Found(NamedTuple):
    ip: str
    adapter: str


def network_addresses() -> list[str]:
    """Those for IPv4, the likeliest to be the wi-fi's first."""
    found = []
    with suppress(OSError):  # A sandbox may refuse to list the adapters.
        found = [
            Found(each.ip, adapter.nice_name)
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if isinstance(each.ip, str) and not ip_address(each.ip).is_loopback
        ]
    return [each.ip for each in _ranked(tuple(found))]


@functools.lru_cache(maxsize=1)  # The routes are read again only when the addresses change.
def _ranked(found: tuple[Found, ...]) -> list[Found]:
    routed = _default_routes() if len(found) > 1 else set()

    def doubts(each: Found) -> tuple[object, ...]:
        ip = ip_address(each.ip)
        return (
            ip.is_link_local or bool(TUNNELS.search(each.adapter)),
            routed.isdisjoint(each),
            bool(VIRTUAL.search(each.adapter)),
            not ip.is_private,
            not each.ip.startswith("192."),
            each.ip,
        )

    return sorted(found, key=doubts)


def _default_routes() -> set[str]:
    with suppress(KeyError, OSError, subprocess.TimeoutExpired):
        command, pattern = ROUTES[sys.platform]
        table = subprocess.run(
            command.split(), stdin=subprocess.DEVNULL, capture_output=True, timeout=2
        )
        return set(re.findall(pattern, table.stdout.decode(errors="replace")))
    return set()
