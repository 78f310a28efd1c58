# What the host says about its microphone, its speaker and its hearing.

microphone_lost:
  - "I can't find my microphone. Please check its plug. I'll wait."
microphone_back:
  - "I can hear again."
microphone_silent:
  - "My microphone is completely silent. Is it muted?"
speaker_back:
  - "My speaker is back."
taking_turns:
  - "I hear my own echo here, so please answer after the beep."
too_loud_with_phones:
  - "It's loud in here. You can tap your answers on your phones. Or say dealer mode."
name_not_hearable:
  - "I can't pick out the name {name} by ear. For {name}, say seat {seat}."

# The appliance, between nights.
asleep:
  - "Say hey dealer when you want to play."
asleep_unfinished:
  - "A game was cut short. Say hey dealer to pick it up."
abandoned:
  - "It has gone quiet, so I'll rest."
cannot_start:
  - "I can't start. {reason}."
cannot_download:
  - "I need the internet once, to fetch my speech model, but {reason}. I'll keep trying."
went_wrong:
  - "Sorry, something went wrong. I'm starting again, and your game is saved."

# Spoken by `party-host doctor`, to measure the echo.
sound_check:
  - "This is a sound check. I am listening for my own echo, so please stay quiet. Red or black? Higher or lower? In between or outside? Hearts, diamonds, clubs or spades? Thank you."

# `party-host doctor --listen`
listen_start:
  - "Now a hearing test. Sit where you will play, and after each beep say the word in your usual voice."
listen_word:
  - "Say {word}."
listen_result:
  - "I got {taken} out of {words}."
listen_good:
  - "That's good enough to play."
listen_nothing:
  - "Check that the right microphone is chosen and not muted, as I heard nobody."
listen_clipped:
  - "Turn the microphone's gain down, or move back a little."
listen_noisy:
  - "Move the microphone closer to the players, or turn the music down."
listen_faint:
  - "Turn the microphone's gain up, or move it closer."
listen_unclear:
  - "Put the microphone in the middle of the table, within a metre of everyone, and away from bare walls."
listen_engine_kept:
  - "The {engine} recogniser hears clearly better here, so I'll use it from now on."
listen_engine_better:
  - "The {engine} recogniser hears clearly better here than the others."
