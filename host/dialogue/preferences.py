"""How the host speaks and listens."""

from host.dialogue import lobby
from host.dialogue.prompts import Paused
from host.dialogue.request import Request
from host.dialogue.turn import Turn

STEPS = {
    "faster": ("pace", 1),
    "slower": ("pace", -1),
    "louder": ("volume", 1),
    "quieter": ("volume", -1),
    "longer": ("wordiness", 1),
    "shorter": ("wordiness", -1),
}
RANGES = {"pace": 3, "volume": 3, "wordiness": 1}


def speech(turn: Turn, request: Request) -> None:
    memory = turn.state.memory
    if request.value == "voice":
        memory.voice_changes += 1
        turn.say("now_voice")
        return
    name, step = STEPS[request.value]
    wanted = getattr(memory, name) + step
    if name == "wordiness" and step < 0:
        wanted = -1  # "Shorter" always turns the explanations off.
    if abs(wanted) > RANGES[name]:
        turn.say("preference_at_end")
        return
    setattr(memory, name, wanted)
    turn.words.lines.wordiness = memory.wordiness
    turn.say(f"now_{request.value}")


def remarks(turn: Turn, request: Request) -> None:
    turn.state.memory.remarks = request.value == "on"
    turn.say(f"remarks_{request.value}")


def pronounce(turn: Turn, request: Request) -> None:
    name = turn.night.names[request.reading.seats[0]]
    sound = " ".join(lobby.new_names(turn, request, as_known=False))
    turn.state.memory.pronunciations[name] = sound
    turn.say("pronounced", name=name)


def listening(turn: Turn, request: Request) -> None:
    turn.dialogue.listening = request.value
    turn.say(f"listening_{request.value}")


def pause(turn: Turn, request: Request) -> None:
    turn.dialogue.ask(Paused())


def wake(turn: Turn, request: Request) -> None:
    turn.say("awake")
