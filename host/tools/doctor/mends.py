"""The mends that differ from one system to another."""

import sys

REINSTALL = "run scripts/setup, or reinstall party-host"
MENDS = {
    "linux": {
        "library": REINSTALL,
        "sounddevice": "install PortAudio (sudo apt install libportaudio2)",
        "vosk": "install libatomic (sudo apt install libatomic1), on a 64-bit system",
        "device": "plug one in, and see that PipeWire or PulseAudio runs for this user "
        "(pactl info)",
        "zeros": "unless it has a noise gate, unmute it",
        "voice": "install eSpeak NG (sudo apt install libespeak-ng1), or choose another --voice",
    },
    "darwin": {
        "library": REINSTALL,
        "device": "plug one in, and choose it in System Settings, Sound",
        "zeros": "let the terminal use it in System Settings, Privacy & Security, Microphone",
        "voice": "add an English voice in System Settings, Accessibility, Spoken Content, "
        "or use --natural-voice",
    },
    "win32": {
        "library": "install Microsoft's Visual C++ Redistributable (x64), or reinstall party-host",
        "device": "plug one in, choose it in Settings, System, Sound, and let desktop apps use "
        "the microphone in Settings, Privacy & security",
        "zeros": "unmute it, and let desktop apps use it in Settings, Privacy & security",
        "voice": "add an English voice in Settings, Time & language, Speech, "
        "or use --natural-voice",
    },
}


def mend_for(fault: str) -> str:
    """A library with no mend of its own gets that of any library."""
    mends = MENDS.get(sys.platform, MENDS["linux"])
    return mends.get(fault, mends["library"])
