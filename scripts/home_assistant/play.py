"""Play through the real Home Assistant, typed and spoken. `run`, beside this file, starts it.

Home Assistant runs in this process, on loopback, with the Wyoming integration and what that
depends on. Its usual start-up would add discovery, analytics and the rest.
"""

import asyncio
import logging
import socket
import sys
import tempfile
from contextlib import asynccontextmanager
from unittest.mock import patch

import aiohttp
from homeassistant import bootstrap, config_entries, const, core, loader
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.setup import async_setup_component

from scripts.home_assistant import assist
from tests.support.served import START, Served, answer_to

LOOPBACK = "127.0.0.1"
MOST_TURNS = 1000


@asynccontextmanager
async def home_assistant(folder):
    with socket.create_server((LOOPBACK, 0)) as probe:
        config = {"http": {"server_host": [LOOPBACK], "server_port": probe.getsockname()[1]}}
    logging.getLogger("haffmpeg").setLevel(logging.CRITICAL)  # Only a voice needs FFmpeg.
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    try:
        await loader.async_get_custom_components(hass)
        assert await bootstrap.async_load_base_functionality(hass)
        assert await async_setup_component(hass, "homeassistant", config)
        await async_process_ha_core_config(hass, {})
        for integration in ("http", "wyoming"):
            assert await async_setup_component(hass, integration, config), integration
        await hass.async_start()
        await hass.async_block_till_done()
        yield hass
    finally:
        await hass.async_stop(force=True)


async def add_agent(hass, port):
    """What "Add integration, Wyoming Protocol" does. Returns the agent's id."""
    flow = await hass.config_entries.flow.async_init("wyoming", context={"source": "user"})
    form = {"host": LOOPBACK, "port": port}
    result = await hass.config_entries.flow.async_configure(flow["flow_id"], form)
    assert result["type"] == "create_entry", result
    await hass.async_block_till_done()
    assert hass.states.get("conversation.party_host")
    return "conversation.party_host"


async def api_session(hass):
    user = await hass.auth.async_create_user("Player")
    refresh = await hass.auth.async_create_refresh_token(user, client_id=f"http://{LOOPBACK}/")
    headers = {"Authorization": f"Bearer {hass.auth.async_create_access_token(refresh)}"}
    url = f"http://{LOOPBACK}:{hass.http.server_port}"
    return aiohttp.ClientSession(url, headers=headers, raise_for_status=True)


class Speaker:
    def __init__(self, session, agent, device):
        self._session = session
        self._request = {"agent_id": agent, "device_id": device, "language": "en"}
        self.reply, self.listening, self.turns = "", False, 0

    async def say(self, text):
        request = self._request | {"text": text}
        async with self._session.post("/api/conversation/process", json=request) as response:
            result = await response.json()
        assert result["response"]["response_type"] != "error", result
        self._request["conversation_id"] = result["conversation_id"]
        self.reply = result["response"]["speech"]["plain"]["speech"]
        self.listening, self.turns = result["continue_conversation"], self.turns + 1
        microphone = "open" if self.listening else "shut"
        print(f"{request['device_id']}> {text}\n  {self.reply} [microphone {microphone}]")
        return self.reply

    def lapse(self):
        """What five idle minutes do."""
        del self._request["conversation_id"]


async def play(kitchen, porch, server):
    assert (await kitchen.say(START)).endswith("Emma, red or black?") and kitchen.listening
    await porch.say("Let's play Up and Down the River with Priya, Tom and Olga.")
    assert "David" in await kitchen.say("Read.")
    assert (await kitchen.say("Undo.")).endswith("Emma, red or black?")
    await kitchen.say("Did anybody order the pizza?")
    await kitchen.say("I thought you did.")
    assert not kitchen.listening
    kitchen.lapse()
    assert "David" in await kitchen.say("Black.") and kitchen.listening
    print("(The server is killed and started again.)")
    server.restart()
    assert (await kitchen.say("Red.")).endswith("Higher or lower?")
    assert "David is in soft mode" in await kitchen.say("Cut David off.")
    await porch.say("Switch to truth or dare.")
    for speaker in (kitchen, porch):
        while speaker.listening:
            assert speaker.turns < MOST_TURNS
            await speaker.say(answer_to(speaker.reply))
        assert "Thanks for playing" in speaker.reply, "the microphone shut too soon"
        assert "How many are playing?" in await speaker.say("Hello again.")


async def speak(hass, session, agent):
    assistant = await assist.add_assistant(hass, agent)

    def time_guesses(device):
        satellite = assist.Satellite(hass, assistant, device)
        return assist.time_guesses(satellite, Speaker(session, agent, device).say)

    night, again = await assist.play_night(assist.Satellite(hass, assistant, "lounge"))
    own = await time_guesses("study")
    with assist.home_assistants_own_rule(hass):
        theirs = await time_guesses("garden")
    print(f"From word to reply in a spoken night: {assist.summary(night)}; {again} asked again.")
    print(f"Guesses, ended by the host: {assist.summary(own)}.")
    print(f"Guesses, ended by Home Assistant: {assist.summary(theirs)}.")


async def main(command):
    with (
        tempfile.TemporaryDirectory() as home,
        tempfile.TemporaryDirectory() as folder,
        Served(home, seed=1, command=command, hears=True) as server,
        # Or it would look for its route to the internet, to learn its own address.
        patch("homeassistant.components.network.util.async_get_source_ip", return_value=LOOPBACK),
    ):
        async with home_assistant(folder) as hass, await api_session(hass) as session:
            agent = await add_agent(hass, server.port)
            kitchen, porch = (Speaker(session, agent, device) for device in ("kitchen", "porch"))
            await play(kitchen, porch, server)
            await speak(hass, session, agent)
    turns = kitchen.turns + porch.turns
    print(f"Passed: {turns} typed turns and a spoken night, in Home Assistant {const.__version__}.")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
