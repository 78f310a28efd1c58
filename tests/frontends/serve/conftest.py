import asyncio

import pytest

from tests.support.served import Served, say


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("served"), seed=1) as served:
        yield served


@pytest.fixture
def speaker(server, request):
    """Says something at a device that no other test uses."""

    def speak(text, device="", visit="first"):
        context = {"device_id": request.node.name + device, "conversation_id": visit}
        return asyncio.run(say(server.uri, text, **context))

    return speak
