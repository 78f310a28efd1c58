# From one game to the next. words.yaml says how lines are chosen.

ask_new_game: "End this game, and start another?"
ask_another: ["Same again? Or name another game.", "Same again, or something else?", "One more? Say same again, or no."]
ask_wished_game: "{Game} next?"
hint_another: "Say same again, or name a game, or say no. You can change players and house rules first."
same_again: ["Same again!", "Here we go again!", "That's the spirit."]
same_rules: "Same house rules as last time."
promised: "Welcome, {name}. You're in from the next game."

# What still holds, as a game starts.
still_in_soft: "Soft mode still holds for {names}."
still_in_dare: "Truth or dare still holds for {names}."
table_stands_soft: "Soft mode still holds for the table tonight."
table_stands_dare: "Truth or dare still holds for the table tonight."
limit_stands: "Tonight's limit is {limit} each."

# Undo says what it took back.
undone_what: "That was {what}."
move_unknown: "the last move"
move_guess: "{name}'s guess, {value}"
move_play: "{name} playing a card"
move_hold: "{name} holding a card"
move_gift: "{name}'s gift"
move_bet: "{name}'s bet"
move_choice: "{name}'s choice"
move_pass: "{name}'s pass"
move_done: "the end of a truth or dare"
move_redraw: "swapping the truth or dare"
move_next: "the last next"
move_again: "the new round"
move_check_in_yes: "{name}'s yes"
move_check_in_no: "{name}'s no"
move_bus_offer_yes: "{name}'s yes"
move_bus_offer_no: "{name}'s no"
move_get_off: "{name} getting off the bus"
move_away: "{name} stepping away"
move_here: "{name} coming back"
move_left: "{name} leaving"
move_join: "{name} joining"
move_rename: "the name {name}"
move_count: "how many are playing"
move_game: "the choice of game"
move_prompt: "this question"
move_seating: "the last change to the table"

# Why the appliance cannot start.
reason_line: "There's a mistake on line {line} of the file {file}"
reason_file: "There's a mistake in the file {file}"
reason_other: "Something in my set-up is wrong, and my log says what"
reason_offline: "I can't reach it"
