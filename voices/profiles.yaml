# The host's voices, chosen with --voice NAME. A voices/profiles.yaml in your own folder adds to
# these or replaces them; replace `default` to change the voice for good.
#
#   engine: pyttsx3 (the system's synthesiser) or piper (needs the `piper` extra)
#   voice:  pyttsx3: part of a system voice's name or id; leave it out for the system's English;
#                    eSpeak NG also takes a variant, as in gmw/en-us+f3
#           piper:   one of the two below, fetched once, or the path of any Piper .onnx file
#   speed:  0.5 to 2

default:
  engine: pyttsx3

british:
  engine: pyttsx3
  voice: gmw/en-gb-x-rp

piper:
  engine: piper
  voice: en_US-john-medium
  speed: 1.1

piper-female:
  engine: piper
  voice: en_US-ljspeech-medium
  speed: 1.1
