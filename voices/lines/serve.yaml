# On a Home Assistant speaker. Once its microphone has shut, only its wake word opens it.

serve_still_open: "The game with {names} is still open."
serve_waiting: "I'll wait. Wake me when you have an answer."
serve_lost: "Wake me with your answer, or with repeat, or help."
serve_paused: "Wake me first."
serve_dare: "If I've stopped listening by then, wake me first."
serve_in_dare: "Wake me with done, or pass."
serve_voice: "My voice belongs to this speaker, so change it there, or in Home Assistant."
serve_push: "From now on, wake me for each answer. To stop, say listen freely."
serve_full: "All my tables are taken. Please try again tomorrow."
serve_went_wrong: "Sorry, something went wrong. Your game is saved. Wake me and say repeat."
serve_which: "Which is it?"

# Care that has come with a player from another speaker.
serve_followed_soft: "Soft mode still holds for {name}, from earlier this evening."
serve_followed_dare: "Truth or dare still holds for {name}, from earlier this evening."
