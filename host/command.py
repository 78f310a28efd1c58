"""The command line: its flags, and which front end or tool they choose."""

import argparse
import re
from dataclasses import replace
from importlib import import_module
from typing import NoReturn

from host.dialogue.setup import Manner
from host.errors import InputError, suggestion
from host.frontends import text
from host.frontends.hosting import Hosting
from host.frontends.voice.flags import add_sound_flags, flagged_settings
from host.game.names import checked_names
from host.game.rules import GAMES, MODES, PRESETS, checked_preset, checked_rule
from host.storage.settings import Settings

COMMANDS = {
    "demo": "synthetic players speak a whole night through the real recogniser",
    "hear": "show what the host would understand in recordings",
    "doctor": "check devices, voices and models, and say how to mend each fault",
    "serve": "be a conversation agent and speech-to-text for Home Assistant",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def run(arguments: list[str]) -> int:
    if arguments and not arguments[0].startswith("-"):
        return _run_command(arguments[0], arguments[1:])
    return _host(arguments)


def _run_command(name: str, arguments: list[str]) -> int:
    if name not in COMMANDS:
        raise InputError(f"unknown command {name!r}{suggestion(name, COMMANDS)}")
    command = import_module("host.frontends.serve" if name == "serve" else f"host.tools.{name}")
    parser = Parser(prog=f"party-host {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(arguments)))


def _host(arguments: list[str]) -> int:
    args = _hosting_parser().parse_args(_names_attached(arguments))
    if args.appliance and args.text:
        raise InputError("--appliance never reads typed lines, so it cannot go with --text")
    show = text.print_events if args.json else text.print_lines
    if args.appliance:
        from host.frontends.appliance import check_files_aloud

        check_files_aloud(show)
    Hosting(_settings(args), show, _manner(args), args.text, args.appliance, args.table).run()
    return 0


def _hosting_parser() -> Parser:
    commands = "\n".join(f"  party-host {name:7} {job}" for name, job in COMMANDS.items())
    parser = Parser(
        prog="party-host",
        description="Host Ride the Bus and Up and Down the River by voice, offline.",
        epilog=f"other commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--players", metavar="Ana,Ben,Cy", help="seat these players and start")
    add("--game", choices=GAMES, help="default: night, which is the bus and then the river")
    add("--mode", choices=MODES, help="how penalties are paid (default: drinks)")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    add("--preset", metavar="NAME", help=f"several house rules: {', '.join(PRESETS)}")
    add("--seed", type=int, metavar="N", help="repeatable shuffles")
    add("--text", action="store_true", help="type and read, with no sound")
    add("--json", action="store_true", help="print events, one JSON object a line")
    add("--resume", action="store_true", help="carry on the last unfinished game")
    add("--stay", action="store_true", help="offer another game after each, even with --json")
    add("--appliance", action="store_true", help="run as a service, woken by 'hey dealer'")
    add("--table", nargs="?", const="", metavar="HOST:PORT", help="also serve the table page")
    add_sound_flags(parser)
    return parser


def _names_attached(arguments: list[str]) -> list[str]:
    """So that a first name with a leading dash is not taken for a flag."""
    if "--players" in arguments[:-1]:
        at = arguments.index("--players")
        if re.match("-.*,", arguments[at + 1]):
            return [*arguments[:at], f"--players={arguments[at + 1]}", *arguments[at + 2 :]]
    return arguments


def _flagged_rules(args: argparse.Namespace) -> dict[str, str]:
    rules = {} if args.preset is None else dict(PRESETS[checked_preset(args.preset)])
    for rule in args.rule:
        name, equals, value = rule.partition("=")
        if not equals:
            raise InputError(f"--rule takes NAME=VALUE, not {rule!r}")
        name, value = checked_rule(name, value)
        rules[name] = value
    return rules


def _manner(args: argparse.Namespace) -> Manner:
    has_page = args.table is not None
    for_people = not args.text or text.at_terminal() or (has_page and text.has_no_input())
    stays = args.stay or (for_people and not args.json)
    limit = _flagged_rules(args).get("limit")
    return Manner(args.resume, stays, has_page, args.mode, limit, voiced=not args.text)


def _settings(args: argparse.Namespace) -> Settings:
    settings = flagged_settings(args)
    if settings.model and not settings.model.exists():
        raise InputError(f"the model {settings.model} does not exist")
    return replace(
        settings,
        players=settings.players
        if args.players is None
        else checked_names(args.players.split(",")),
        game=args.game or settings.game,
        mode=args.mode or settings.mode,
        seed=settings.seed if args.seed is None else args.seed,
        rules=settings.rules.having_all(_flagged_rules(args)),
    )
