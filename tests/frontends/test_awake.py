"""A real session bus, with a stand-in for GNOME's session manager on it."""

import queue
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import pytest

jeepney = pytest.importorskip("jeepney", reason="only Linux keeps awake through D-Bus")
from jeepney.io.blocking import open_dbus_connection  # noqa: E402

pytestmark = pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs dbus-daemon")

HOST = [Path(sys.executable).with_name("party-host"), "--text", "--players", "Ana,Ben"]
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
SUSPEND, COOKIE = 4, 77


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """Starts a desktop that refuses the given calls, and gives the queue of those that it gets."""
    (tmp_path / "bus.conf").write_text(BUS)
    command = ["dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address"]
    calls = queue.SimpleQueue()

    def serve(connection, refused):
        with connection, suppress(OSError):
            while call := connection.receive():
                if call.header.message_type is jeepney.MessageType.method_call:
                    name = call.header.fields[jeepney.HeaderFields.member]
                    calls.put((name, call.body[-1]))
                    refusal = jeepney.new_error(call, "org.freedesktop.DBus.Error.AccessDenied")
                    consent = jeepney.new_method_return(call, "u", (COOKIE,))
                    connection.send(refusal if name in refused else consent)

    def start(*refused):
        connection = open_dbus_connection()
        connection.send_and_get_reply(jeepney.message_bus.RequestName("org.gnome.SessionManager"))
        threading.Thread(target=serve, args=(connection, refused), daemon=True).start()
        return calls

    with subprocess.Popen(command, stdout=PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        yield start
        bus.terminate()


def test_the_computer_is_held_awake_until_the_host_leaves(desktop):
    calls = desktop()
    with subprocess.Popen(HOST, stdin=PIPE, stdout=PIPE, text=True) as host:
        assert any("black" in line for line in host.stdout)
        assert calls.get_nowait() == ("Inhibit", SUSPEND)
        assert calls.empty()
        host.communicate()
    assert calls.get_nowait() == ("Uninhibit", COOKIE)


@pytest.mark.parametrize("refused", ["Inhibit", "Uninhibit"])
def test_a_refusal_does_not_disturb_the_game(desktop, refused):
    calls = desktop(refused)
    done = subprocess.run(HOST, input="red", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Ben" in done.stdout.splitlines()[-1]
    assert refused in [calls.get()[0] for _ in range(calls.qsize())]
