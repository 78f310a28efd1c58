# Replies to commands. words.yaml says how lines are chosen.

not_understood: "I didn't catch that."
too_long: "That line is too long for me."
say_again: "Sorry, once more."
ask_unsure: "Was that {words}?"
never_mind: ["All right.", "As you were."]
nudge: ["No rush.", "Whenever you're ready."]
awake: "I'm here."
not_your_turn: "That's {name}'s question."
ask_who: "Who's that for?"
hint: "Say {answers}."
hint_give: "Say a name, or share them out, like one to {name}. Or say spread them, or you pick."
hint_count: "Say a number from two to twelve. Or say it all: let's play Ride the Bus with Emma and David."
hint_name: "Say a first name, or skip. If I get one wrong, say no and the right one."
hint_bet: "Say how many misses you expect, like five."
hint_who: "Say a player's name."
help: "At any time, say {commands}."

ask_paused: "Paused. Say carry on when you're ready."
unpaused: ["And we're back.", "On we go."]
ask_quit: "End the night now?"
undone: ["Undone.", "Taken back."]
nothing_to_undo: "There's nothing to undo."

# Modes and care.
table_mode_drinks: "Drinks mode for the table."
table_mode_soft: "Soft mode for the table. Water, juice, whatever you like."
table_mode_dare: "Truth or dare for the table."
table_mode_but_drinks: "The table's mode is changed. {names} will stay as before."
table_mode_but_soft: "Soft mode for the table. {names} will stay as before."
table_mode_but_dare: "Truth or dare for the table. {names} will stay as before."
own_mode_drinks: "{name} is on drinks."
own_mode_soft: "{name} is in soft mode."
own_mode_dare: "{name} is on truth or dare."
mode_hint: "To change, say soft mode or dare mode. Add for me, if it's only for you."
cut_off_soft: "Done. {name} is in soft mode from here on."
cut_off_dare: "Done. {name} is on truth or dare from here on."
cut_off_needs_name: "{name} stays as they are, unless someone asks for that by name."
check_in_yes: "Good call. {name} is in soft mode."
check_in_no: "All right. Go at your own pace, {name}."

# Coming and going.
now_away: "{name} is away. I'll keep the seat warm."
now_all_away: "{name} are away. I'll keep the seats warm."
now_here: "Welcome back, {name}."
now_left: "Goodbye, {name}. Thanks for playing."
here_already: "{name} is already here."
away_already: "{name} is already away."
left_already: "{name} has left. To rejoin, say add {name}."
joining_already: "{name} joins at the next river round."
nobody_away: "Nobody is away."
ask_deserted: "Everyone is away. When you return, tell me who is back."
ask_leave: "Without {name} the night ends. Is {name} leaving?"
ask_newcomer: "What's their name?"
ask_join: "Shall I add {new}?"
joining: "Welcome, {name}. You're in from the next river round."

# How the host speaks and listens.
now_faster: "Faster, like this."
now_slower: "Slower, like this."
now_louder: "Louder, like this."
now_quieter: "Quieter, like this."
now_shorter: "I'll be brief."
now_longer: "I'll say more."
now_voice: ["How about this one?", "Or this one? Say it again for the next."]
pronounced: "{name}. Got it, and I'll remember it."
remarks_off: "Just the cards, then. Say remarks on, if you miss me."
remarks_on: "The commentary is back."
preference_at_end: "That's as far as I go."
too_loud: "It's loud in here. Come closer, or turn the music down. Or say dealer mode, or push to talk."
listening_dealer: "Dealer mode. Start each answer with dealer. To stop, say dealer, listen freely."
listening_push: "Push to talk. Press Enter, then speak. To stop, say listen freely."
listening_open: "I'm listening freely."
