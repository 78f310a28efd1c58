"""A table that types, for tests of the conversation."""

from host.dialogue.setup import Manner
from host.events import as_json
from host.frontends.opening import open_conversation
from host.game.rules import HouseRules
from host.storage.settings import Settings

# A table stays open, like a host that is still running, until it is closed or its test ends.
OPEN = []


class Typed:
    def __init__(
        self,
        players="Ana,Ben,Cy",
        resume=False,
        folder=None,
        seed=1,
        game=None,
        mode=None,
        decks="add",
        stays=False,
        **rules,
    ):
        names = tuple(players.split(",")) if players else ()
        settings = Settings(names, game, mode, HouseRules(**rules), seed=seed, decks=decks)
        manner = Manner(resume, stays, rules.get("hands") == "secret", mode, rules.get("limit"))
        self.conversation = open_conversation(settings, manner, folder)
        OPEN.append(self.conversation)
        self.log = []
        self._got(self.conversation.start())

    def type(self, *lines, spoken=False, sender=None):
        for line in lines:
            self._got(self.conversation.respond(line, spoken, sender))
        return self

    def mumble(self, words, origin=None):
        """As when the listener has only half heard them."""
        meaning = self.conversation.expectation().understand(words)
        origin = origin or self.conversation.origin(spoken=True)
        return self._got(self.conversation.take(meaning.doubted(), origin) if meaning else [])

    def _got(self, reply):
        self.reply = [*map(as_json, reply)]
        self.log += self.reply
        return self

    def speak(self, *lines):
        return self.type(*lines, spoken=True)

    def play_until(self, question=None, phase=None, **fields):
        """Answer with the first option, or no, until this ask or the end. Rides are cut short."""
        wanted = fields | ({"question": question} if question else {})
        for _ in range(3000):
            if self.night.over:
                assert not wanted, f"the night ended before {wanted}"
                return self
            fits = all(self.ask.get(key) == value for key, value in wanted.items())
            if (wanted or phase) and fits and phase in (None, self.night.phase.name):
                return self
            usual = "no" if self.ask["question"] == "confirm" else self.ask["options"][0]
            self.type("get off the bus" if self.ask.get("about") == "bus_offer" else usual)
        raise AssertionError("the night never ended")

    def events(self, name):
        return [each for each in self.reply if each["event"] == name]

    def all_events(self, name):
        return [each for each in self.log if each["event"] == name]

    def close(self):
        self.conversation.close()

    @property
    def night(self):
        return self.conversation.night

    @property
    def ask(self):
        return as_json(self.conversation.ask())

    @property
    def heard(self):
        return next(((each["intent"], each["value"]) for each in self.events("heard")), None)

    @property
    def said(self):
        return " ".join(spoken_lines(self.reply))

    @property
    def paid(self):
        return [(each["player"], each["amount"], each["kind"]) for each in self.events("penalty")]

    def miss(self):
        """Guess wrongly at red or black, by looking at the next card."""
        return self.type("black" if self.night.deck[0][-1] in "DH" else "red")

    def kill(self):
        """As a power cut would: nothing more is written, and the journal's lock is free."""
        OPEN.remove(self.conversation)
        self.conversation.session.journal.close()

    def mode(self, name):
        return self.night.mode_of(self.night.names.index(name))


def spoken_lines(events):
    return [each["text"] for each in events if each["event"] == "say"]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
