# The game itself. words.yaml says how lines are chosen.

begin_dealing: ["Here come the cards.", "Shuffled and ready."]
begin_pyramid: ["Now the pyramid.", "On to the pyramid."]
begin_bus: ["All aboard!"]
begin_river: ["To the river! {dealer} deals."]
begin_river_again: ["Fresh cards. {dealer} deals.", "Back on the water. {dealer} deals."]
small_sips: "The rows double, up to sixteen, so keep those sips small."
small_sips_dare: "The rows double, up to sixteen. Any sips should be small."
small_sips_4_rows: "The rows double, up to eight, so keep any sips small."
small_sips_3_rows: "The rows double, up to four, so keep any sips small."

# Two sentences each: said to a new table, and on request.
explain_lobby: "Tell me who is playing and which game, or say it all at once: let's play Ride the Bus with Emma and David. House rules and modes can be set now too."
explain_dealing: "You each guess at four cards, with aces high. A miss costs a sip, and fewest sips wins. Say help at any time."
explain_dealing_dare: "You each guess at four cards, with aces high. A miss costs a point, and sometimes a truth or dare. Fewest points wins."
explain_dealing_rising: "You each guess at four cards, with aces high. Misses cost sips, and fewest sips wins. Say help at any time."
explain_dealing_rising_dare: "You each guess at four cards, with aces high. Misses cost points, and sometimes a truth or dare. Fewest points wins."
explain_pyramid: "Match my card, and you can play yours to give out sips. Most cards left rides the bus."
explain_pyramid_dare: "Match my card, and you can play yours to give out points. Most cards left rides the bus."
explain_secret_pyramid: "If you match a card I turn, play it from your phone before someone says next. Whoever has most cards left rides the bus."
explain_bus: "Get four right in a row, or say get off the bus."
explain_face_bus: "I turn ten cards, and only jacks, queens, kings and aces cost you. You can say get off the bus whenever you like."
explain_growing_bus: "I turn ten cards, but each jack, queen, king or ace costs you and adds more, up to twenty. You can say get off the bus whenever you like."
explain_river: "I turn cards. If you match one on the way up, you take sips. On the way down, you give them."
explain_river_dare: "I turn cards. If you match one on the way up, you take points. On the way down, you give them."
explain_summary: "That game is over, and the lowest count wins. Say same again, or name a game."

# Guesses.
ask_color: ["{name}, red or black?"]
stake_rises: "This round is for {number}."
ask_higher_lower: ["{name}, you have {cards}. Higher or lower?", "{name}, {cards}. Higher or lower?"]
ask_higher_lower_short: ["{name}, {cards}. Higher or lower?"]
ask_higher_lower_same: ["{name}, {cards}. Higher, lower or same?"]
ask_in_out: ["{name}, you have {cards}. In between or outside?", "{name}, {cards}. In between or outside?"]
ask_in_out_short: ["{name}, {cards}. Inside or outside?"]
ask_in_out_same: ["{name}, {cards}. Inside, outside or same?"]
ask_suit: ["{name}, last card. Hearts, diamonds, clubs or spades?", "{name}, which suit?", "{name}, pick a suit."]
ask_suit_short: ["{name}, which suit?"]
ask_secret_higher_lower: "{name}, higher or lower than your first card?"
ask_secret_higher_lower_short: "{name}, higher or lower?"
ask_secret_higher_lower_same: "{name}, higher, lower or the same as your first card?"
ask_secret_higher_lower_same_short: "{name}, higher, lower or same?"
ask_secret_in_out: "{name}, in between your two cards, or outside?"
ask_secret_in_out_short: "{name}, inside or outside?"
ask_secret_in_out_same: "{name}, in between your two cards, outside, or the same as one?"
ask_secret_in_out_same_short: "{name}, inside, outside or same?"
ask_secret_suit: "{name}, which suit?"
ask_bus_color: ["{name}, red or black?", "{name}, from the top. Red or black?"]
ask_bus_color_last_try: "{name}, one last try, and then you're off either way. Red or black?"
ask_bus_color_short: ["{name}, red or black?"]
ask_bus_higher_lower: ["{name}, {cards}. Higher or lower?"]
ask_bus_higher_lower_short: ["{Cards}. Higher or lower?"]
ask_bus_higher_lower_same: ["{name}, {cards}. Higher, lower or same?"]
ask_bus_in_out: ["{name}, {cards}. In between or outside?"]
ask_bus_in_out_short: ["{Cards}. Inside or outside?"]
ask_bus_in_out_same: ["{name}, {cards}. Inside, outside or same?"]
ask_bus_suit: ["One more and you're off, {name}. Which suit?", "Nearly there, {name}. Which suit?"]
ask_bus_suit_short: ["For freedom. Which suit?", "Last card. Which suit?", "{name}, which suit?"]

guess_right:
  - "{Guess}? {Card}. Right!"
  - "{Guess}? {Card}. Nice!"
  - "{Guess}? {Card}. Spot on!"
  - "{Guess}? {Card}. Yes!"
  - "{Guess}? {Card}. Got it!"
  - "{Guess}? {Card}. Lovely!"
  - "{Guess}? {Card}. Good call!"
guess_wrong:
  - "{Guess}? {Card}."
  - "{Guess}? {Card}. Bad luck."
  - "{Guess}? {Card}."
  - "{Guess}? {Card}. Oh dear."
  - "{Guess}? {Card}."
  - "{Guess}? {Card}. Blame the deck."
  - "{Guess}? {Card}."
  - "{Guess}? {Card}. Not this time."
# On the bus, and for a guess that could hardly lose.
guess_right_plain: ["{Guess}? {Card}. Yes.", "{Guess}? {Card}. Right.", "{Guess}? {Card}. Good."]
guess_wrong_plain: ["{Guess}? {Card}."]
# A card that matters comes after the guess and a drum roll.
guess_said_back: "{Guess}?"
guess_right_awaited: ["{Card}! Yes!", "It's the {card}!"]
guess_wrong_awaited: ["{Card}. No!", "Oh, the {card}.", "{Card}."]
redrawn: ["{Card}. A tie, so I draw again.", "{Card}. A tie! Once more."]
tie_right_called: ["{Card}! It is the same! Everyone else pays.", "{Card}! Called it! That's on everyone else."]
tie_right: ["{Guess}? {Card}. A tie, and ties are safe."]
tie_wrong: ["{Guess}? {Card}. A tie!", "{Guess}? {Card}. Ooh, a tie."]
tie_wrong_double: ["{Guess}? {Card}. A tie, and that's double."]
tie_wrong_awaited: ["{Card}. Only ties are left, so it's a miss."]
secret_right: ["{Guess}? Right!"]
secret_wrong: ["{Guess}? Wrong."]
dealt_away: "{name} is away, and gets the {card}."
dealt_secretly: "{name} is away, and gets a card."

# Paying.
penalty: ["{Amount}, {name}.", "{Amount} for {name}.", "{Amount}, {name}."]
penalty_short: ["Take {brief}, {name}.", "{Amount}, {name}.", "{name} takes {brief}."]
penalty_river: ["{name} takes {brief}."] # The amount has just been said in full.
penalty_shot: "That's {amount}, {name}."
penalty_soft: ["{Amount}, {name}.", "{Amount} for {name}."]
penalty_dare: ["{Amount} for {name}.", "{Amount}, {name}."]
penalty_each: ["{name}, {amount} each."]
penalty_each_everyone: ["{Amount} each, everyone."]
gift: ["{name}, {amount} from {giver}.", "{Amount} for {name}.", "{name} gets {amount}, with love from {giver}."]
gift_short: ["{name} takes {brief}.", "{Amount}, {name}."]
gift_each: ["{name}, {amount} each."]
gift_each_takes: "{giver}"
gift_each_everyone: ["{Amount} each, everyone but {giver}."]
past_limit: ["And {amount} of something soft, {name}, from here on."]
lapsed: "{name} can't give out {amount} now, so nobody pays."
ask_check_in: ["{name}, that's {count} tonight. Would you like to switch to soft?"]

# The pyramid.
leg_row: ["Next row, for {worth}.", "Up a row, for {worth}.", "This row gives {worth}."]
leg_row_bottom: ["The bottom row gives {worth}."]
leg_top: ["The top card, for {worth}.", "And at the top, for {worth}."]
pyramid_hit: ["{Card}."]
pyramid_hit_top: ["The {card}!"]
pyramid_miss: ["{A_rank}, no match.", "{A_rank}, no takers."]
pyramid_miss_takes: "{rank}"
pyramid_miss_several: ["{Cards}: no takers.", "{Cards}: nothing.", "{Cards}: no match."]
pyramid_miss_top: ["The {card}! And no match.", "The {card}! All that for nothing."]
ask_match: ["{name}, you have {rank}. Later rows give more. Play for {worth}, or hold?", "{name}, you have {rank}. Play for {worth}, or hold?", "{name}, you have {rank}. Play for {worth}, or hold?"]
ask_match_takes: "{face}"
ask_match_short: ["{name}, play for {worth}, or hold?"]
ask_match_other: ["{name}, you have another. Play or hold?"]
ask_match_in_turn: ["You have {rank} too. Play for {worth}, or hold?"]
ask_match_other_takes: "{worth}"
ask_phones: ["Play from your phones, then say next."]
ask_phones_short: ["Play, or say next."]
nothing_to_play: "There's no card of yours to play on this one."
laid: ["{name} plays {rank}."]
laid_short: ["{name} plays.", "{name} plays it."]
laid_top: ["{name} has one!", "A match for {name}!"]
held: ["{name} holds.", "{name} keeps it.", "{name} waits."]

ask_give: ["{name}, who gets {amount}?", "{name}, {amount} to give. Who to?"]
ask_give_short: ["{name}, who gets {number}?", "{name}, who gets {number}?", "{name}, give {number}. Who to?"]
ask_give_river: ["{name}, who gets {number}?"]
ask_give_in_turn: ["Your turn: who gets {number}?", "Now you give {number}. Who to?"]
ask_big_gift: "{name}, all {amount} to {to}?"
gift_self: "You can't give to yourself, {name}."
gift_rider: "Bets never go to the rider. {name} has done enough."
gift_absent: "{name} isn't at the table."
gift_too_many: "That's too many. You have {left} to give."
gift_nothing: "Everyone you name has to get at least one. You have {left} to give."

# The bus.
rider_most_cards: "With {cards} left, {name} rides the bus."
rider_higher_card: "Level on {cards}, so the higher hand rides: {name}."
rider_last_laid: "Every hand is empty. {name} played last, and rides the bus."
rider_cut: "{name} cut highest, and rides the bus."
rider_alone: "Only {name} is here, and rides the bus."
cut_needed: "The hands are dead level, so we cut."
cut: "{name} cuts {rank}."
reshuffled: ["That's the whole deck! I'll shuffle.", "Shuffling again."]
bus_hit: ["{Card}!"]
bus_miss: ["{A_rank}, safe."]
bus_miss_takes: "{rank}"
bus_miss_several: ["{Cards}: safe.", "Safely past {cards}."]
bus_grew: ["That adds {cards}, making {length}.", "The bus grows to {length} cards."]
ask_ready_flip: ["{name}, {cards} to go. Say next to turn one."]
ask_ready_flip_short: ["{Cards} to go. Next?", "Next?"]
bus_won: ["Four in a row! {name} is off the bus, after {misses}!"]
bus_won_clean_ride: ["Four in a row, first time! {name} never even sat down!"]
bus_won_short_ride: ["Four in a row! Just {misses}, and {name} is off the bus!"]
bus_won_long_ride_takes: "{misses}"
bus_won_long_ride: ["At last! Four in a row, and {name} is off the bus!", "Four in a row! {name} walks free!"]
bus_served: ["Last stop! The doors open, and {name} is free!", "And that's your stop, {name}! Welcome home!"]
bus_served_takes: "{misses}"
bus_arrived: "Last stop! You're free, {name}."
bus_arrived_clean_ride: "Last stop, and not one face card! You're free, {name}."
bus_got_off: "This is your stop, {name}. Mind the step."
bus_got_off_long_ride: "This is your stop, {name}. Good call."
bus_got_off_long_ride_takes: "{misses}"
bus_gone: "The bus ends here."
nobody_riding: "Nobody is on the bus."
ask_bus_offer: ["That's {misses} misses, {name}. Swap the sips for truth or dare?", "{Misses} misses, {name}, and you can get off any time. Swap to truth or dare?"]
ask_bus_offer_short: ["{Misses} misses, {name}, and you can still get off the bus. Swap to truth or dare?", "{Misses} misses, {name}. Swap to truth or dare?"]
bus_offer_yes: "Truth or dare it is, {name}."
bus_offer_no: ["On we go, {name}.", "Riding on, {name}."]
ask_first_bet: "Place your bets. The nearest gives three, or just one if we reach the last stop. {name}, how many misses for {rider}?"
ask_first_bet_endless: "Place your bets: the nearest gives three. {name}, how many misses for {rider}?"
ask_bet: ["{name}, how many misses?", "{name}, your bet?"]
bet_made: ["{name} says {number}.", "{Number} for {name}."]
bet_won: "{name} bet nearest, and wins."
bet_won_takes: "{misses}"
bets_won: "{name} bet nearest, and share the win."
bets_won_takes: "{misses}"
bets_lapsed: "The bets are off."

# The river.
river_hand: ["{name} has {ranks}."]
river_hand_takes: "{cards}"
leg_up: ["Going up."]
leg_down: ["Going down."]
leg_count: "Now the count. When the card matches the number, everyone pays."
up_hit: ["{Card}, for {amount}."]
up_hit_takes: "{worth}"
up_hit_twice: ["{Card}, for {amount} a match."]
up_hit_twice_takes: "{worth}"
up_miss: ["{A_rank}. No match.", "{A_rank}. All clear."]
up_miss_takes: "{rank} {worth}"
down_hit: ["{Card}. That matches {holders}."]
down_hit_takes: "{worth}"
down_miss: ["{A_rank}. No match.", "{A_rank}. No takers."]
down_miss_takes: "{rank} {worth}"
count_hit: ["On {worth}, the {card}! A match!"]
count_miss: ["On {worth}, {a_rank}."]
count_miss_takes: "{rank}"
ask_ready: ["Say next to go on.", "Say next.", "Ready?"]
ask_ready_short: ["Ready?", "Next?"]
ask_again: ["That's the river. Another round?", "Dry land! Another round?"]

# Truth or dare.
ask_truth_or_dare: ["{name}, truth or dare? You can always pass.", "{name}, truth or dare?"]
ask_truth_or_dare_short: ["{name}, truth or dare?"]
your_truth: "Truth for {name}. {text}"
your_dare: "A dare for {name}. {text}"
your_group: "A dare for {name}, all together. {text}"
your_truth_vote: "Quick vote! {text} Everyone answers, then {name} explains. One, two, three!"
your_dare_vote: "Quick vote! {text} Everyone answers, then {name} explains. One, two, three!"
your_group_vote: "Quick vote! {text} Everyone answers together. One, two, three!"
ask_done_first: "If you don't like it, say another one. Say done when you've finished, or pass."
ask_done: ["Say done when you've finished, or pass."]
ask_done_short: ["Done, or pass?"]
performed: ["Bravo!", "Well played.", "Wonderful.", "I'll remember that one.", "A fine effort.", "Take a bow."]
performed_truth: ["Thank you.", "Thanks for telling us.", "Now we know.", "Fair enough."]
dare_ended: ["Your dare is over, {name}.", "You can stop that dare now, {name}."]
passed: ["Passed. No problem.", "Passed."]
