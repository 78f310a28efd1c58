# Answers to questions about how the game works. words.yaml says how lines are chosen.

about_aim: "The lowest count wins. Guess well, and hope that your friends are kind when they have sips to give."
about_aim_dare: "The lowest count wins. Guess well, and hope that your friends are kind when they have points to give."
about_dealing: "The dealing comes first."
about_pyramid: "After the dealing I turn a pyramid of cards, and each row is worth more than the last."
about_bus: "The bus is for whoever has most cards left after the pyramid."
about_river: "On the river you each get four new cards."
about_hold: "In the pyramid, playing a card gives out what its row is worth. Hold it, and it may match a dearer row. But whoever has most cards left rides the bus."
about_ties: "A tie is a card of the same rank as one that you're guessing against."
about_same: "With the same rule, you can call a tie in place of higher or lower, or in between or outside."
about_aces: "Aces are high, above the king."
about_aces_counting: "Aces are high, above the king. Only in the counting round is an ace one."
about_giving: "Name one player to take them all, or share them out. You can't give to yourself."
about_rider: "Whoever has most cards left after the pyramid rides the bus. If that's level, the higher hand does."
about_dares: "In dare mode you pay with a truth or a dare, whichever you choose, and you can always pass."
about_sip: "A sip is as small as you like, and it can be of anything. I just keep the count."
about_bets: "With bets, the others call how the ride will go, and the nearest wins some to give."
about_counting: "In the counting round I count to thirteen, turning a card each time. If it matches the number, everyone takes that many."
about_limit: "Past your limit, everything is soft. You can have one of your own: say, my limit is ten."

why_nothing: "{name} hasn't paid anything in this game."
why_guess: "{name} said {guess}, and it was the {card}. That cost {number}."
why_tie: "{name} said {guess}, and the {card} was a tie. That cost {number}."
why_secret: "{name} said {guess}, and was wrong. That cost {number}."
why_same: "Someone called the tie, so {name} took {number}."
why_gift: "{giver} gave {name} {number}."
why_up: "{name} matched the {card} on the way up, and took {number}."
why_bus: "{name} turned the {card} on the bus, and took {number}."
why_count: "The {card} matched the count, so {name} took {number}."

deck_left: "The deck has {cards} left."
deck_gone: "Of the {total} {kind}, we've seen {gone} since I shuffled."
deck_none_gone: "None of the {total} {kind} has come up since I shuffled."
deck_turned: "Of the {total} {kind}, I've turned {gone}. Hands are secret."
kind_2: twos
kind_3: threes
kind_4: fours
kind_5: fives
kind_6: sixes
kind_7: sevens
kind_8: eights
kind_9: nines
kind_10: tens
kind_j: jacks
kind_q: queens
kind_k: kings
kind_a: aces
kind_hearts: hearts
kind_diamonds: diamonds
kind_clubs: clubs
kind_spades: spades
kind_red: red cards
kind_black: black cards

# What the host does not have, and the nearest thing that it has.
unable_language: "I only speak English, I'm afraid. If I'm too quick, say slower."
unable_own_cards: "I can't see real cards, so I deal my own. Say my cards to hear yours."
unable_other_game: "I don't know that one. I have Ride the Bus, and Up and Down the River."
refused_aces_low: "I don't have that rule: aces are always high. I do have house rules for ties."
refused_jokers: "My deck has no jokers, and nothing is wild. The nearest I have is the wild rules."
refused_other: "I don't have that rule. To hear mine, ask what house rules there are."
no_page: "Phones need the table page, and I was started without it."
