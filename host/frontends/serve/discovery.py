"""Announces the server over zeroconf, so that Home Assistant offers to add it."""

import re
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from ipaddress import ip_address

from host.frontends.text import report
from host.paths import APP

SERVICE = "_wyoming._tcp.local."
LONGEST_MACHINE_NAME = 40  # A whole label may have 63 bytes.


@asynccontextmanager
async def announced(bound: list[str], port: int) -> AsyncIterator[None]:
    """On the networks of these addresses alone. The server works without it."""
    async with AsyncExitStack() as stack:
        if addresses := _addresses(bound):
            from zeroconf import Error, ServiceInfo  # It is slow to import, and seldom needed.
            from zeroconf.asyncio import AsyncZeroconf

            machine = re.sub("[^a-z0-9]", "-", socket.gethostname().lower().partition(".")[0])
            name = f"{APP}-{machine[:LONGEST_MACHINE_NAME]}-{port}"
            service = ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                port,
                server=f"{name}.local.",
                parsed_addresses=addresses,
            )
            try:
                responder = await stack.enter_async_context(AsyncZeroconf(addresses))
                await responder.async_register_service(service, allow_name_change=True)
            except (OSError, RuntimeError, Error) as error:
                report(f"cannot announce the server, so add it by its address: {error!r}")
        yield


def _addresses(bound: list[str]) -> list[str]:
    """Home Assistant tries one address only, so 0.0.0.0 stands for the likeliest."""
    if any(ip_address(each) == ip_address(0) for each in bound):
        from host.frontends.table.network import network_addresses  # It loads a web server.

        return network_addresses()[:1]
    return [each for each in bound if not ip_address(each).is_unspecified]
