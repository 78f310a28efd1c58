# The end of a game. words.yaml says how lines are chosen.

summary: "That's the game! Final count: {totals}."
luckiest: ["Lowest wins, and that's {name}!", "The winner, with the lowest count: {name}!"]
luckiest_takes: "{total}"
luckiest_points: "Fewest points wins. With {points}, it's {name}!"
luckiest_stayer: "Of those who were dealt the whole game, the winner is {name}, on {total}!"
winners: "Lowest count wins, and it's shared: {name}, on {total}!"
winners_points: "Fewest points wins, and it's shared: {name}, with {points} each!"
winners_stayer: "Of those who were dealt the whole game, {name} share the win, on {total}!"
no_winner: "A dead heat! That needs a rematch."
goodbye: "Thanks for playing. Get home safe!"
goodbye_drinks: "Thanks for playing. Have some water, and get home safe!"

# Awards. The table page shows the title too.
title_hold: "Boldest hold"
# The held card that was played for most.
award_hold:
  - "{title} goes to {name}, for holding out for {worth}."
  - "{title}: {name}, who turned down {count} and got {worth}."
  - "{title}: {name}, whose patience turned {count} into {worth}."
award_hold_takes: "{rank}"
title_optimist: "Biggest optimist"
# If no hold paid, the dearest one of three or more.
award_optimist:
  - "{title}: {name}, who really believed in that hold."
  - "{title}: {name}, who held {rank}, and is still waiting."
  - "{title}: {name}, for turning down {count}."
title_long_shot: "Against the odds"
# The least likely right guess at a rank, at 30% or less.
award_long_shot:
  - "{title}: {name}, who needed only {percent} percent."
  - "{title}: {name}, right at {percent} percent."
  - "{title}: {name}, who made {percent} percent look easy."
title_guesser: "Best guesser"
# Most right in the dealing.
award_guesser:
  - "{title}: {name}, who called {count} cards in the dealing."
  - "{title}: {name}, with {count} right in the dealing."
  - "{title} goes to {name}, for {count} good calls in the dealing."
title_patience: "Owed an apology"
# A classic ride of eight misses or more.
award_patience:
  - "{title}: {name}, who deserved a kinder bus."
  - "{title}: {name}, from the bus company."
  - "{title}: {name}. That bus was my fault."
award_patience_takes: "{count}"
title_generous: "Most generous"
# Giving most.
award_generous:
  - "{title}: {name}, with {count} given away."
  - "{title}: {name}, who gave away {count}."
  - "{title}, if that's the word: {name}, who handed out {count}."
title_fair: "Fairest giver"
# Giving to most people.
award_fair:
  - "{title}: {name}, who shared among {count} of you."
  - "{title}: {name}, who gave to {count} different people."
  - "{title} goes to {name}, for remembering {count} of you."
title_dodger: "Best swimmer"
# Matching fewest cards on the way up.
award_dodger:
  - "{title}: {name}, who ducked {count} cards going up."
  - "{title}: {name}, who dodged {count} going up."
  - "{title}: {name}, for slipping past {count} cards upstream."
title_loved: "Best loved"
# Being given nothing.
award_loved:
  - "{title}: {name}, who was given nothing, in the nicest way."
  - "{title}: {name}. Nobody gave {name} a single one."
  - "{title}, or most feared: {name}, whom nobody picked."

# A reason to play again. What follows "say" must be a phrase that sets the rule.
suggest_quick: "For a shorter ride next time, say quick game."
suggest_bets_on: "To bet on the rider next time, say bets on."
suggest_same_on: "To call a tie next time, and make everyone pay, say allow same."
suggest_bus_growing: "For a bus that gets longer as you ride, say growing bus."
suggest_ties_redraw: "For a second chance on ties next time, say redraw ties."
suggest_reward_on: "To give one for a right colour next time, say rewards on."
suggest_counting_on: "For a big finish next time, say counting on."
suggest_river_length_5: "For five up and five down next time, say long river."
