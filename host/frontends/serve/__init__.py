"""`party-host serve`: a conversation agent and speech-to-text for Home Assistant."""

import argparse
import asyncio
import errno
import gc
import os
import signal
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from host.errors import InputError
from host.frontends.opening import load_grammar, open_conversation
from host.frontends.serve.agent import Agent
from host.frontends.serve.connections import Connections
from host.frontends.serve.discovery import announced
from host.frontends.serve.tables import Tables
from host.frontends.serve.transcriber import Ears
from host.frontends.text import report
from host.frontends.voice.flags import add_sound_flags, flagged_settings
from host.frontends.voice.remembered import recall
from host.hearing.engines import open_recogniser
from host.paths import saves_folder
from host.storage.download import DownloadError
from host.storage.settings import Settings

DEFAULT_URI = "tcp://127.0.0.1:10500"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--uri",
        default=DEFAULT_URI,
        metavar="tcp://HOST:PORT",
        help=f"where to listen; port 0 picks a free one (default: {DEFAULT_URI})",
    )
    add_sound_flags(parser, "engine", "model")
    parser.add_argument(
        "--agent-only", action="store_true", help="offer no speech-to-text, and load no model"
    )


def run(args: argparse.Namespace) -> int:
    host, port = _address(args.uri)
    settings = replace(flagged_settings(args), players=())  # Each device seats its own.
    if settings.rules.hands == "secret":
        raise InputError("hands=secret in settings.toml needs phones, and serve has no table page")
    _warm_up(settings)
    ears = None if args.agent_only else _open_ears(settings)
    gc.freeze()  # A collection holds up every table, so it need not walk all this again.
    asyncio.run(_serve(host, port, Agent(Tables(settings, saves_folder() / "tables"), ears)))
    return 0


def _address(uri: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname and parts.port is not None:
            return parts.hostname, parts.port
    raise InputError(f"--uri must look like {DEFAULT_URI}, not {uri!r}")


def _warm_up(settings: Settings) -> None:
    """Show mistakes in the user's files now, and leave the threads a grammar to read only."""
    with TemporaryDirectory() as empty:
        open_conversation(settings, folder=Path(empty)).close()
    load_grammar().warm_up()


def _open_ears(settings: Settings) -> Ears | None:
    try:
        first = open_recogniser(settings.engine, settings.model, report, recall("engine"))
        # With a second, speakers that talk at once are heard on two cores.
        return Ears([first, open_recogniser(first.name, settings.model, report)])
    except InputError as error:
        chosen = settings.model or settings.engine not in (None, "auto")
        if chosen and not isinstance(error, DownloadError):
            raise
        report(f"serving as a conversation agent alone, with no speech-to-text, because {error}")
        return None


async def _serve(host: str, port: int, agent: Agent) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    try:
        server = await Connections(agent.answerer).listen(host, port)
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot listen on {host} port {port}: {_cause(error)}") from error
    reachable = []
    for bound, port, *_ in (each.getsockname() for each in server.sockets):
        report(f"listening on tcp://{f'[{bound}]' if ':' in bound else bound}:{port}")
        if not ip_address(bound).is_loopback:
            report("Wyoming has no authentication: anyone who can reach this port can play")
            reachable.append(bound)
    try:
        async with announced(reachable, port):
            await stop.wait()
    finally:
        server.close()  # Every turn is on disk before it is answered, so nothing is left to save.


def _cause(error: Exception) -> str:
    """Without the address that asyncio puts in its message."""
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:  # os.strerror does not know Windows' number for it.
        return "Address already in use"
    return os.strerror(number) if number > 0 else str(getattr(error, "strerror", error))
