from host.events import AskEvent, CardEvent, HeardEvent, SayEvent
from host.frontends.voice.script import Script, cues_of, lead_in


def turn(card, result, question, intent="color", sound=None, echoes=False):
    return [
        HeardEvent(intent, None),
        CardEvent(card, "hand"),
        SayEvent(result, "result", "wrong", sound, echoes=echoes),
        SayEvent("What a night.", remark="streak"),
        SayEvent("Next round."),
        SayEvent(question, "question"),
        AskEvent("color", []),
    ]


def command(intent, line):
    return [HeardEvent(intent, None), SayEvent(line, "question"), AskEvent("ready", [])]


def texts(cues):
    return [cue.text for cue in cues]


ANA = turn("9H", "Black? Nine of hearts.", "Ben, red or black?", echoes=True)
BEN = turn("2C", "Two of clubs.", "Cy, red or black?")


def test_a_reply_starts_with_words_and_its_tone_follows():
    assert texts(cues_of(ANA))[:3] == ["Black?", "Nine of hearts.", "wrong"]


def test_a_sound_goes_before_its_line_but_never_before_the_guess():
    guess = turn("9H", "Black? Nine of hearts.", "Ben?", sound="beat", echoes=True)
    flip = turn("9H", "Nine.", "Ben?", intent="match", sound="card")
    assert texts(cues_of(guess))[:3] == ["Black?", "beat", "Nine of hearts."]
    assert texts(cues_of(flip))[:2] == ["card", "Nine."]


def test_no_card_is_given_away_before_the_answer_is_final():
    assert texts(lead_in(ANA)) == ["Black?"]
    assert texts(lead_in(command("give", "Two sips, Ben. Cy?"))) == ["Two sips, Ben."]
    assert lead_in(BEN) == lead_in(turn("QS", "Any queens?", "Ben?", intent="match")) == []


def test_talking_over_drops_the_old_question_and_keeps_the_result():
    said = Script().after(cues_of(ANA)[1:], BEN, [], spoken=True)
    assert texts(said) == ["Nine of hearts.", *texts(cues_of(BEN))]


def test_a_doubt_drops_only_the_remark_and_the_question():
    doubt = command("", "Was that red?")[1:]
    said = Script().after(cues_of(ANA)[3:], doubt, [], spoken=True)
    assert texts(said) == ["Next round.", "Was that red?"]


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
    said = Script().after([], BEN, [SayEvent("Wait for the beep.")], True)
    assert texts(said)[-2:] == ["Wait for the beep.", "Cy, red or black?"]
