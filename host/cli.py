"""The `party-host` command, and its exit statuses."""

import io
import os
import sys
from collections.abc import Sequence

from host.errors import InputError
from host.libraries import check_processor, loading_fault

WRONG_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name need not fit the terminal's encoding.
    try:
        check_processor()
        # Imported here, so that Ctrl-C during start-up leaves no traceback either.
        from host import command

        return command.run(list(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        print("party-host:", *str(error).splitlines(), file=sys.stderr)
        return WRONG_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has gone. Without this, the last flush would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if not (fault := loading_fault(error)):
            raise
        print("party-host:", fault, file=sys.stderr)
        return WRONG_INPUT
