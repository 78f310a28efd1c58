"""`party-host doctor`: checks what play by voice needs, and says how to mend each fault."""

import argparse
import dataclasses
import json
import os
import platform
import sys
from collections.abc import Iterator
from importlib import metadata

from host.frontends.doctor.finding import Finding
from host.frontends.doctor.libraries import check_libraries
from host.storage.settings import Settings, load_settings

CHOICES = ("engine", "model", "voice", "microphone", "speaker")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object, for a bug report")


def run(args: argparse.Namespace) -> int:
    return 0
