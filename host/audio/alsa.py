"""Keeps PortAudio from opening ALSA devices that cost much and are of no use here."""

import contextlib
import ctypes

# PortAudio tries every device as it starts, and these two load all of FFmpeg: 15 MB a process.
HEAVY = (b"pcm.a52", b"pcm.lavrate")


def hide_heavy_devices() -> None:
    """From this process alone. Call it before PortAudio starts."""
    with contextlib.suppress(OSError):
        alsa = ctypes.CDLL("libasound.so.2")
        if alsa.snd_config_update() < 0:
            return
        settings, found = ctypes.c_void_p.in_dll(alsa, "snd_config"), ctypes.c_void_p()
        for name in HEAVY:
            if alsa.snd_config_search(settings, name, ctypes.byref(found)) == 0:
                alsa.snd_config_delete(found)
