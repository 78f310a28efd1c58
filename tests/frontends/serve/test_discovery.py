"""Zeroconf, only ever inside a network namespace of the test's own, which leads nowhere."""

import shutil
import subprocess
import sys

import pytest

from host.frontends.serve.discovery import SERVICE
from tests.support.served import COMMAND

ADDRESS = "192.0.2.1"  # kept for documentation
ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c"]
NETWORK = (
    "ip link set lo up && ip link add one type veth peer name two && ip link set one up && "
    f'ip link set two up && ip address add {ADDRESS}/24 dev one && exec "$@"'
)
BROWSE = """
import queue, subprocess, sys
from zeroconf import ServiceBrowser, Zeroconf

command, service, address = sys.argv[1:]
servers = [
    subprocess.Popen([command, "serve", "--agent-only", "--uri", uri], stderr=subprocess.PIPE)
    for uri in ("tcp://127.0.0.1:10500", "tcp://0.0.0.0:10501")
]
try:
    for server in servers:
        assert b"listening" in server.stderr.readline()
    with Zeroconf([address]) as browser:
        changes = queue.Queue()
        note = lambda name, state_change, **_: changes.put((name, state_change.name))
        ServiceBrowser(browser, service, [note])
        name, _ = changes.get(timeout=60)
        found = browser.get_service_info(service, name, timeout=30_000)
        print(*found.parsed_addresses(), found.port)
        for server in servers:
            server.terminate()
        while (change := changes.get(timeout=60)) != (name, "Removed"):
            assert change[0] == name
finally:
    for server in servers:
        server.kill()
"""


def test_only_a_server_beyond_loopback_is_announced_and_until_it_stops():
    inside = [*ISOLATED, NETWORK, "sh"]
    if not shutil.which("unshare") or subprocess.run([*inside, "true"]).returncode:
        pytest.skip("it needs a network namespace, and ip: run scripts/setup test")
    command = [*inside, sys.executable, "-c", BROWSE, COMMAND, SERVICE, ADDRESS]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert (done.returncode, done.stdout.split()) == (0, [ADDRESS, "10501"]), done.stderr
