"""Just enough of AppKit and SAPI for pyttsx3's real drivers to run on any system.

Model-written from the drivers' source, and never compared with the real things.
"""

import contextlib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import soundfile

SOUND = np.sin(np.arange(22050) / 9) / 2
LONGEST_LOOP = 20  # turns with nothing to do, after which a real driver would wait for ever


class System:
    """`voices` maps each id to its language. The first is the user's own choice."""

    def __init__(self, voices):
        self.voices = voices
        self.spoken = []  # the voice and rate of each file written
        self.fault = None
        self._idle = 0

    def speak(self, voice, rate, path, kind):
        self._idle = 0
        self.spoken.append((voice, rate))
        with Path(path).open("wb") as file:
            soundfile.write(file, SOUND, 22050, format=kind)

    def idle(self):
        self._idle += 1
        assert self._idle < LONGEST_LOOP, "the driver hangs"


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        return self


def macos(system):
    """Modules by name. The synthesiser works in the run loop, and can be stopped before it has."""
    jobs, stoppers = [], []

    class Synthesiser(NSObject):
        availableVoices = staticmethod(lambda: list(system.voices))

        @staticmethod
        def attributesForVoice_(voice):
            language, name = system.voices[voice], voice.rpartition(".")[2]
            return {"VoiceIdentifier": voice, "VoiceName": name, "VoiceLocaleIdentifier": language}

        def initWithVoice_(self, _):
            self.state = {"voice": next(iter(system.voices)), "volume": 1}
            return self

        def __getattr__(self, name):
            if name.startswith("set"):
                return lambda value: self.state.update({name[3:-1].lower(): value})
            return lambda: self.state[name]

        def startSpeakingString_toURL_(self, text, path):
            if system.fault:
                raise system.fault
            Path(path).touch()

            def finish():
                system.speak(self.voice(), self.rate(), path, "AIFF")
                self.delegate().speechSynthesizer_didFinishSpeaking_(self, True)

            self.state["job"] = finish
            jobs.append(finish)

        def stopSpeaking(self):
            with contextlib.suppress(KeyError, ValueError):
                jobs.remove(self.job())

    class Stopper(NSObject):
        shouldStop = False
        addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

        def shouldRun(self):
            return not self.shouldStop

    def turn(*_):
        (jobs.pop(0) if jobs else system.idle)()
        return True

    def schedule(_, target, *__):
        jobs.append(lambda: target.onPumpFirst_(None))

    loop = SimpleNamespace(limitDateForMode_=lambda _: None, runMode_beforeDate_=turn)
    helper = SimpleNamespace(
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=lambda: stoppers and stoppers[-1].stop(),
    )
    return {
        "objc": SimpleNamespace(python_method=lambda method: method, super=super),
        "AppKit": SimpleNamespace(NSSpeechSynthesizer=Synthesiser),
        "Foundation": SimpleNamespace(
            NSURL=SimpleNamespace(fileURLWithPath_=str),
            NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=lambda _: 0),
            NSDefaultRunLoopMode=0,
            NSObject=NSObject,
            NSRunLoop=SimpleNamespace(currentRunLoop=lambda: loop),
            NSTimer=SimpleNamespace(
                scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule
            ),
        ),
        "PyObjCTools": SimpleNamespace(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


def windows(system):
    """Modules by name. Speaking to a file is over when the call returns, and fires no event."""
    tokens = [
        SimpleNamespace(
            Id=voice,
            GetDescription=lambda voice=voice: voice,
            GetAttribute={"Language": language, "Gender": "Female", "Age": "Adult"}.get,
        )
        for voice, language in system.voices.items()
    ]

    class SpVoice:
        Voice, Rate, AudioOutputStream = tokens[0], 0, None

        def GetVoices(self):
            return tokens

        def Speak(self, text):
            if system.fault:
                raise system.fault
            system.speak(self.Voice.Id, self.Rate, self.AudioOutputStream.path, "WAV")

    class SpFileStream:
        def Open(self, path, _):
            self.path = Path(path)
            self.path.touch()

        def close(self):
            pass

    classes = {"sapi.spvoice": SpVoice, "sapi.spfilestream": SpFileStream}
    client = SimpleNamespace(
        CreateObject=lambda name: classes[name.lower()](), GetEvents=lambda *_: None
    )
    return {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(PumpWaitingMessages=system.idle),
    }
