# The pieces that other lines are built from.
#
# In every file here a key has a list of variants, which are used in turn. KEY_short takes over
# once a line has been said three times, or after "shorter". KEY_drinks, KEY_soft and KEY_dare
# take its place in that mode; a line with no such ending must suit someone who is not drinking.
# Other endings are narrower cases, such as bus_won_long_ride; your own KEY covers those too.
# {Name} is {name} with a capital letter. KEY_takes is never said: it lists more placeholders
# that your own KEY may use.

list_and: "{first} and {last}"
list_or: "{first} or {last}"
a_item: "a {item}"
an_item: "an {item}"
an_before: "a e" # the first letters of the ranks that take "an"
card: "{rank} of {suit}"
pair: "a pair of {rank}s"
pair_six: "a pair of sixes"
several: "{number} {rank}s"
several_six: "{number} sixes"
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
miss_count: "one miss"
miss_counts: "{number} misses"
win_count: "one win"
win_counts: "{number} wins"
unit: "one sip"
units: "{number} sips"
unit_dare: "one point"
units_dare: "{number} points"
# For someone in soft mode where others drink. soft_amount goes round your own unit.
soft_unit: ["one sip of something soft", "one soft sip", "one soft sip"]
soft_units: ["{number} sips of something soft", "{number} soft sips", "{number} soft sips"]
soft_amount: "{amount} of something soft"
soft_count: "one soft sip"
soft_counts: "{number} soft sips"
shot: "a shot"
everyone: everyone
holder_once: "{name}"
holder_twice: "{name} has a pair, which counts twice."
holder_often: "{name} has {number} of them."
one_score: "{name} {total}"
one_chance: "{guess} {percent} percent"
numbered_player: "Player {number}"
part_hands: the hands
part_pyramid: the pyramid
part_bus: the bus
part_bets: the bets
part_river: the river
minute_count: "a minute"
minute_counts: "{number} minutes"
game_night: "the whole night"
game_bus: "Ride the Bus"
game_river: "Up and Down the River"

# A guess, as it is said back.
answer_red: red
answer_black: black
answer_higher: higher
answer_lower: lower
answer_inside: in between
answer_outside: outside
answer_same: same
answer_clubs: clubs
answer_diamonds: diamonds
answer_hearts: hearts
answer_spades: spades

# Larger numbers are written in digits.
number_0: zero
number_1: one
number_2: two
number_3: three
number_4: four
number_5: five
number_6: six
number_7: seven
number_8: eight
number_9: nine
number_10: ten
number_11: eleven
number_12: twelve
number_13: thirteen
number_14: fourteen
number_15: fifteen
number_16: sixteen
number_17: seventeen
number_18: eighteen
number_19: nineteen
number_20: twenty
