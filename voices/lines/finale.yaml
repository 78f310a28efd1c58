# The end of a game. words.yaml says how lines are chosen.

summary: "That's the game! The final count: {totals}."
luckiest: ["And the winner, with the lowest count, is {name}!", "Lowest count wins, so the game goes to {name}!"]
luckiest_takes: "{total}"
luckiest_points: "Fewest points wins. With {points}, it's {name}!"
luckiest_stayer: "Of those who played it through, the winner is {name}, on {total}!"
winners: "Lowest count wins, and it's shared: {name}, on {total}!"
winners_points: "Fewest points wins, and it's shared: {name}, with {points} each!"
winners_stayer: "Of those who played it through, {name} share the win, on {total}!"
no_winner: "A dead heat! That needs a rematch."
goodbye: "Thanks for playing. Get home safe!"
goodbye_drinks: "Thanks for playing. Have some water, and get home safe!"

# Awards. The table page shows the title too.
title_hold: "Boldest hold"
award_hold:
  - "{title}: {name}, who turned down {count} with {rank}, and got {worth}."
  - "{title} goes to {name}, for turning {count} into {worth} with {rank}."
title_optimist: "Biggest optimist"
award_optimist:
  - "{title}: {name}, who turned down {count} for {rank}, and is still waiting."
  - "{title} goes to {name}, for holding {rank} that was worth {count}."
title_long_shot: "Against the odds"
award_long_shot:
  - "{title}: {name}, right on a chance of {percent} percent."
  - "The prize for beating the odds goes to {name}, at {percent} percent."
title_guesser: "Best guesser"
award_guesser:
  - "{title}: {name}, with {count} right in the dealing."
  - "{title} goes to {name}. {Count} right in the dealing, and nobody beat it."
title_patience: "Most patient"
award_patience:
  - "{title}: {name}, for putting up with that bus."
  - "{title} goes to {name}, our long-suffering passenger."
award_patience_takes: "{count}"
title_generous: "Most generous"
award_generous:
  - "{title}: {name}, who gave away {count}."
  - "{title}, if that's the word: {name}, who handed out {count}."
title_fair: "Fairest dealer"
award_fair:
  - "{title}: {name}, who gave to {count} different people."
  - "{title} goes to {name}, for remembering {count} of you."
title_dodger: "Best swimmer"
award_dodger:
  - "{title}: {name}, who dodged {count} cards going up the river."
  - "{title} goes to {name}, for slipping past {count} cards on the way up."
title_loved: "Best loved"
award_loved:
  - "{title}: {name}. Nobody gave {name} a single one."
  - "{title}, or most feared: {name}, whom nobody picked."

# A reason to play again. What follows "Say" must be a phrase that sets the rule.
suggest_quick: "For a shorter ride next time, there's a quick version. Say quick game."
suggest_bets_on: "Next time, the rest of you could bet on the bus. Say bets on."
suggest_same_on: "You haven't tried calling a tie, where everyone else pays. Say allow same."
suggest_bus_growing: "You haven't met the bus that grows as you ride it. Say growing bus."
suggest_ties_redraw: "Next time, a tie could get a second card. Say redraw ties."
suggest_reward_on: "Next time, a right colour could let you give one away. Say rewards on."
suggest_counting_on: "You haven't tried the river's big finish, a count to thirteen. Say counting round."
suggest_river_length_5: "There's more river than this, with five cards each way. Say long river."
