from host.events import event
from host.frontends.voice.script import Script, cues_of


def turn(card, result, question, intent="color"):
    return [
        event("heard", intent=intent),
        event("card", card=card),
        event("say", text=result, tone="wrong"),
        event("say", text="What a night."),
        event("say", text=question),
        event("ask", question="color"),
    ]


def command(intent, line):
    return [event("heard", intent=intent), event("say", text=line), event("ask", question="ready")]


def texts(cues):
    return [cue.text for cue in cues]


ANA = turn("9H", "Black? Nine of hearts.", "Ben, red or black?")
BEN = turn("2C", "Two of clubs.", "Cy, red or black?")


def test_a_reply_starts_with_words_and_its_tone_follows():
    assert texts(cues_of(ANA))[:3] == ["Black?", "Nine of hearts.", "wrong"]


def test_talking_over_drops_the_old_question_and_keeps_the_result():
    said = Script().after(cues_of(ANA)[1:], BEN, [], spoken=True)
    assert texts(said) == ["Nine of hearts.", *texts(cues_of(BEN))]


def test_stop_is_silence_and_the_result_comes_after_the_pause():
    script = Script()
    assert texts(script.after(cues_of(ANA), command("pause", "Paused."), [], True)) == ["Paused."]
    said = script.after([], command("ready", "Ben?"), [], True)
    assert texts(said) == ["Black?", "Nine of hearts.", "Ben?"]


def test_an_undone_result_is_not_announced():
    assert texts(Script().after(cues_of(ANA), command("undo", "Ana?"), [], True)) == ["Ana?"]


def test_fast_typing_builds_no_endless_backlog():
    script, unsaid = Script(), []
    for _ in range(50):
        unsaid = script.after(unsaid, BEN, [], spoken=False)
    assert texts(unsaid).count("Two of clubs.") == 4


def test_an_aside_leaves_the_question_last():
    said = Script().after([], BEN, [event("say", text="Wait for the beep.")], True)
    assert texts(said)[-2:] == ["Wait for the beep.", "Cy, red or black?"]
