"""How the host speaks and listens."""

from host.acts.kinds import Act, Naming
from host.dialogue import games, lobby
from host.dialogue.turn import Turn, handles
from host.game import moves

STEPS = {
    "faster": ("pace", 1),
    "slower": ("pace", -1),
    "louder": ("volume", 1),
    "quieter": ("volume", -1),
    "longer": ("wordiness", 1),
    "shorter": ("wordiness", -1),
}
RANGES = {"pace": 3, "volume": 3, "wordiness": 1}


@handles("speech")
def speech(turn: Turn, act: Act) -> None:
    memory = turn.state.memory
    if act.value == "voice":
        memory.voice_changes += 1
        turn.say("now_voice")
        return
    name, step = STEPS[str(act.value)]
    wanted = getattr(memory, name) + step
    if name == "wordiness" and step < 0:
        wanted = -1  # "Shorter" always turns the explanations off.
    if abs(wanted) > RANGES[name]:
        turn.say("preference_at_end")
        return
    setattr(memory, name, wanted)
    turn.words.lines.wordiness = memory.wordiness
    turn.say(f"now_{act.value}")


@handles("remarks")
def remarks(turn: Turn, act: Act) -> None:
    turn.state.memory.remarks = act.value == "on"
    turn.say(f"remarks_{act.value}")


@handles("pronounce")
def pronounce(turn: Turn, act: Naming) -> None:
    name = act.who.names[0]
    sound = " ".join(lobby.new_names(turn, act, as_known=False))
    turn.state.memory.pronunciations[name] = sound
    turn.say("pronounced", name=name)


@handles("listening")
def listening(turn: Turn, act: Act) -> None:
    turn.dialogue.listening = str(act.value)
    turn.say(f"listening_{act.value}")


@handles("pause")
def pause(turn: Turn, act: Act) -> None:
    games.carry_on(turn)
    turn.dialogue.paused = True


@handles("ready", at="pause")
def unpause(turn: Turn, act: Act) -> None:
    turn.dialogue.paused = False
    turn.move(moves.Change(), first="unpaused")  # Care may have answered the question meanwhile.


@handles("wake")
def wake(turn: Turn, act: Act) -> None:
    turn.say("awake")
