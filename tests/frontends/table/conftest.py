from contextlib import ExitStack, closing

import pytest

from tests.frontends.table.party import Party
from tests.frontends.table.wire import Wire


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def host(stack):
    """Starts the command. It must end with status 0 and nothing on standard error."""
    return lambda *flags, **options: stack.enter_context(Party(*flags, **options))


@pytest.fixture
def wire(stack):
    return lambda *arguments, **options: stack.enter_context(closing(Wire(*arguments, **options)))
