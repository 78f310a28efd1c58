# The pieces that other lines are built from.
#
# In every file here a key has a list of variants, which are used in turn. KEY_short takes over
# once a line has been said three times, or after "shorter". KEY_drinks, KEY_soft and KEY_dare
# take its place in that mode; a line with no such ending must suit someone who is not drinking.
# {Name} is {name} with a capital letter.

list_and: "{first} and {last}"
list_or: "{first} or {last}"
a_item: "a {item}"
an_item: "an {item}"
card: "{rank} of {suit}"
pair: "a pair of {rank}s"
pair_six: "a pair of sixes"
rank_j: jack
rank_q: queen
rank_k: king
rank_a: ace
clubs: clubs
diamonds: diamonds
hearts: hearts
spades: spades
card_count: "one card"
card_counts: "{number} cards"
unit: "one sip"
units: "{number} sips"
unit_dare: "one point"
units_dare: "{number} points"
shot: "a shot"
holder_once: "{name}"
holder_twice: "{name} twice"
holder_often: "{name} {number} times"
one_score: "{name} {total}"
one_chance: "{guess} {percent} percent"
numbered_player: "Player {number}"
game_night: "the whole night"
game_bus: "Ride the Bus"
game_river: "Up and Down the River"
