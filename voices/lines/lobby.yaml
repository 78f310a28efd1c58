# Before a game. words.yaml says how lines are chosen.

welcome: ["Welcome! I'm your dealer."]
welcome_back: "Let's play."
ask_count: "How many are playing?"
ask_count_or_same: "How many are playing? Or say: same as last time."
counted: "{Number} players."
count_out_of_range: "The table seats two to twelve."
ask_first_name: "Say your names one at a time, or say use numbers. Seat one, what's your name?"
ask_name: ["Seat {number}?", "Who's in seat {number}?"]
ask_name_again: "If I keep getting a name wrong, spell it, try a nickname, or say skip. Seat {number}?"
seated: ["Hello, {name}.", "Welcome, {name}.", "Hi, {name}."]
numbered: "Seat numbers it is."
ask_rename: "Shall I call {old} {new} from now on?"
renamed: "{name}. Got it."
name_dropped: "Sorry. Let's try that again."
name_taken: "We already have {name}. Try a nickname."
name_unusable: "I can't use that as a name. Try a shorter one."
ask_nickname: "{name} sounds a lot like {other}. Would you like a nickname?"
ask_nickname_name: "What shall I call you? Say skip to be player {number}."
name_kept: "{name} it is. If I mishear, say seat {number}."
name_warning: "{name} sounds like {other}. If I mishear, say seat {number} for {name}."
no_last_table: "I have no earlier table to go by."
ask_game: "Which game: Ride the Bus, Up and Down the River, or the whole night?"
game_chosen: "{Game} it is."
game_and_players: "{Game}, with {name}."
game_and_heard: "{Game}, with {name}. If I misheard, say wrong name."
game_under_way: "A game is under way. To start another, say quit first."
nobody_seated: "Nobody is seated yet."

ask_resume: "A game with {names} was cut short. Shall we pick it up?"
resumed: "Picking up where we left off."
nothing_to_resume: "There's no unfinished game, so here is a new one."
disk_failed: "Warning: I can't save to disk ({detail}). We can play on, but this game may not resume."
file_damaged: "A saved file is damaged, so I've put it aside: {detail}"
file_newer: "A saved file is from a newer version, so I've kept it and won't use it: {detail}"

# House rules that are refused.
rule_too_late: "The limit can only go up before a game or a river round."
limit_too_high: "That limit is too high."
secret_needs_table: "Secret hands need phones. Start me with the table page for that."
refused_reversed: "Not that one. Giving on the way up and taking on the way down is prohibited by the river's rules."
refused_bluffing: "Not that one. Face down hands with bluffing is a different game."
