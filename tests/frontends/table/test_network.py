"""Which address goes in the QR code. The routing tables are model-written."""

import subprocess
import sys

import ifaddr
import pytest

from host.frontends.table.network import network_addresses

LINUX = """Iface\tDestination\tGateway \tFlags
enx0\t0007A8C0\t00000000\t0001
wlan0\t00000000\t0100000A\t0003
"""
MACOS = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            link#19            UCSIg           bridge100      !
"""
WINDOWS = """Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
          0.0.0.0          0.0.0.0      192.168.9.1      192.168.9.2      1
      192.168.7.0    255.255.255.0   Auf Verbindung      192.168.7.1    281
"""


@pytest.mark.parametrize(
    ("platform", "routes", "names"),
    [
        ("linux", LINUX, ["enx0", "wg0", "wlan0"]),
        ("darwin", MACOS, ["en5", "utun4", "en0"]),
        ("win32", WINDOWS, ["Npcap Loopback Adapter", "WireGuard Tunnel", "Intel(R) Wi-Fi 6"]),
        ("win32", "", ["VirtualBox Host-Only Ethernet Adapter", "OpenVPN Wintun", "Realtek"]),
    ],
    ids=["linux", "macos", "windows", "windows with no routes"],
)
def test_the_wifi_comes_before_side_networks_and_tunnels(monkeypatch, platform, routes, names):
    ips = ["192.168.7.1", "192.168.9.2", "10.0.0.7"]
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in zip(names, ips, strict=True)
    ]
    printed = subprocess.CompletedProcess([], 0, routes.encode())
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: printed)
    monkeypatch.setattr(sys, "platform", platform)
    assert network_addresses()[0] == "10.0.0.7"
