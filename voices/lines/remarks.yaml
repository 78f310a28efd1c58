# Commentary. Each key is remark_KIND, and the comment above it says when that kind is made.
# A chance is worked out from the cards that nobody has seen since the shuffle. The lines are
# model-written.
#
# The variants go round from night to night. A remark suits every mode, so none speaks of drink;
# it claims nothing beyond its kind; and it is on the side of whoever is having a bad time.
# Where {name} may be several people, no verb agrees with it.

# Guesses.

# A wrong suit has the right colour.
remark_right_colour:
  - "Right colour, though, {name}. I'd give half marks if I could."
  - "You had the colour, {name}. Sadly, I'm a stickler."
  - "Correct colour, {name}. Wrong shape."
  - "That's the right neighbourhood, {name}, and the wrong house."
# The card is one rank from a card held, on the right side.
remark_squeaker:
  - "By one rank, {name}. They all count."
  - "{name} scrapes past the {rank} with nothing to spare."
  - "One rank in it, {name}. Never in doubt."
  - "You couldn't get a bus ticket between that and the {rank}."
# The card is one rank from a card held, on the wrong side.
remark_one_rank:
  - "Just one rank the wrong side of the {rank}. That's cruel."
  - "Right next door to your {rank}, {name}. Wrong door."
  - "One rank the wrong way, {name}. I felt that."
  - "It parked right beside the {rank}, on the wrong side."
# No card could have made the guess right.
remark_no_hope:
  - "No card in the deck could do that, {name}. I love the ambition."
  - "That had no chance at all, {name}, and you said it with such confidence."
  - "For that one, {name}, I'd have had to invent a card."
  - "A zero percent chance. Never change, {name}."
# A guess at a rank is wrong at 80% or more.
remark_safe_bet:
  - "You had {percent} percent on your side, {name}. I can only apologise."
  - "That guess wins {percent} times in a hundred. {name} was robbed."
  - "{percent} percent, and it lost. Right call, {name}, wrong card."
  - "The maths was with you, {name}: {percent} percent. The deck can't count."
  - "I'd have said the same, {name}. It was {percent} percent."
  - "{name} had {percent} percent there. I'll be having a word with this deck."
# A guess at a rank is right at 30% or less.
remark_long_odds:
  - "Only {percent} percent, and {name} walks right through it!"
  - "That works {percent} times in a hundred. What do you know, {name}?"
  - "{percent} percent! {name} has no respect for mathematics."
  - "{name} had just {percent} percent there. Outrageous."
  - "{percent} chances in a hundred, and in it goes! Somebody check {name}'s sleeves."
  - "The odds said {percent} percent. {name} wasn't listening."
# A player has three of three.
remark_streak:
  - "Three out of three, {name}. Only the suit to go."
  - "{name} hasn't missed yet. No pressure."
  - "That's three in a row for {name}. I'm watching you."
  - "{name} is one suit away from a perfect hand."
# A player has four of four.
remark_perfect:
  - "Four out of four! {name}, can you see my cards?"
  - "A perfect hand for {name}!"
  - "{name} got all four. I did shuffle, I promise."
  - "Not one miss, {name}. Would you like to deal?"
# A player has none of four.
remark_cold_hand:
  - "None out of four, {name}. That's the deck's fault, and it owes you."
  - "Four misses, {name}. That takes a special kind of bad luck."
  - "All four went against you, {name}. Be nice to {name}, everyone."
  - "{name}, the deck has been rude to you four times. I apologise on its behalf."
# A first right guess, after two misses or more.
remark_first_right:
  - "There it is! {name}'s first right guess."
  - "{name} is off the mark! The comeback starts here."
  - "That's your first, {name}, and worth the wait."
  - "At last the deck is speaking to {name}."
# The table gets five right in a row.
remark_table_hot:
  - "That's {count} right in a row. Are you all in on something?"
  - "{Count} in a row for the table. I'm starting to feel transparent."
  - "{Count} straight, between you. Nobody breathe."
  - "This table has just got {count} running. I may need a harder deck."
# The table gets four wrong in a row.
remark_table_cold:
  - "That's {count} misses in a row. It's not you, it's the deck."
  - "{Count} wrong in a row. At least you're doing it together."
  - "The deck has won {count} straight. Somebody stop it."
  - "{Count} misses running. I promise there are right answers in here."
# Three or more of one colour in a row, in the first round.
remark_colour_run:
  - "That's {count} {colour} cards running. Make of that what you will."
  - "{Count} {colour} in a row. There is another colour, I promise."
  - "{Colour} again! That's {count} on the trot."
  - "{Count} straight {colour} cards. And yes, I shuffled."
# The dealing ends with more than half right.
remark_table_ahead:
  - "Between you, {count} right out of {guesses}. The table beats the deck."
  - "That's {count} of {guesses} for the table. The humans have it."
  - "{Count} right from {guesses} guesses. You've done this before."
  - "You got {count} of my {guesses}. I'm quietly impressed."
# The dealing ends with half right or fewer.
remark_table_behind:
  - "Between you, {count} right out of {guesses}. Luckily, the next part needs no guessing."
  - "That's {count} of {guesses} for the table. Let's call it a warm-up."
  - "{Count} right from {guesses} guesses. We need never speak of it."
  - "You got {count} of my {guesses}. The deck is looking smug."

# The pyramid.

# Three players match one card. Also on the river.
remark_crowd:
  - "{Count} of you have that one. Popular card."
  - "That {rank} has {count} friends at this table."
  - "{Count} players on one {rank}. Form a queue."
  - "It seems {count} of you were collecting that card."
# Nobody matches three cards in a row. Also on the river.
remark_dry_spell:
  - "That's {count} cards without a match. Is it something I said?"
  - "{Count} in a row with no takers. I'm just reading aloud now."
  - "{Count} blanks running. You do have cards, don't you?"
  - "{Count} cards, and not a nibble."
# A match worth three or more is held.
remark_bold_hold:
  - "Turning down {count}! {name} has a plan."
  - "{name} says no to {count}. Bold."
  - "That's {count} left on the table. I'll remember this, {name}."
  - "{Count} wasn't enough for {name}. I like it."
# A held card is played in a dearer row.
remark_hold_paid:
  - "That's the {rank} you held at {count}. Patience pays, {name}!"
  - "{name} turned down {count} for that {rank}, and now gets {worth}. Genius."
  - "Held at {count}, played for {worth}. {name} knew all along."
  - "The {rank} came back! That's {worth} instead of {count}, {name}."
# A held card is played on the top card.
remark_hold_top:
  - "{name} held that {rank} all the way to the top! Tell your grandchildren."
  - "Turned down {count}, and hit the very top! Take a bow, {name}."
  - "That's the {rank} {name} held at {count}. On the top card! Unbelievable."
  - "From {count} to {worth}, on the last card there is. What a hold, {name}!"
# A held card was never played.
remark_held_for_nothing:
  - "And {name} is still holding that {rank}. It was a lovely idea."
  - "A moment's silence for {name}'s {rank}, held and never played."
  - "{name}, you can keep that {rank} you held, as a souvenir."
  - "{name} could have had {count} for that {rank}. We've all been there."
# A held card that was never played is the rider's.
remark_hold_regret:
  - "And that {rank} you held is coming along for the ride, {name}."
  - "Let's none of us mention the {rank} that {name} held."
  - "You held that {rank}, {name}. It was brave, and I stand by you."
  - "Remember the {rank} you held, {name}? It seemed so wise at the time."
# A hand is down to one card.
remark_last_card:
  - "{name} is down to one card."
  - "Just one card left for {name}."
  - "That leaves {name} a single card. Travelling light."
  - "Three down, {name}, and one to go."
# A hand is empty.
remark_out_of_cards:
  - "And {name} is out of cards! Feet up."
  - "That's all four gone. Try not to look smug, {name}."
  - "Empty hands for {name}. Beautifully done."
  - "{name} has nothing left, in the best possible way."
# Before a dear row, one player has most cards.
remark_bus_bound:
  - "{name} has most left, with {cards}. I can hear an engine."
  - "As it stands, {name} rides the bus. There's still time."
  - "With {cards}, {name} is nearest the bus stop."
  - "I don't want to worry you, {name}, but you have the most cards."
# Before a dear row, two or three players have most cards.
remark_bus_race:
  - "{name} are level on {cards}, and the bus has one seat."
  - "Waiting at the bus stop, with {cards} each: {name}."
  - "{name} have most left, with {cards} each. It's a race nobody wants to win."
  - "The bus has its eye on {name}, with {cards} apiece."
# The player of bus_bound rides.
remark_called_it:
  - "I did warn you, {name}. I take no pleasure in it."
  - "I saw that coming, {name}, and saved you a window seat."
  - "I hoped I'd be wrong about that, {name}."
  - "It's been pulling up for a while, {name}. We're all with you."
# The player of bus_bound does not ride.
remark_escape:
  - "And I had {name} down for that seat. What an escape!"
  - "{name} was at the front of the queue, and slipped away!"
  - "{name}, that bus had your name on it. Well dodged."
  - "So I was wrong about {name}. It happens."
# The pyramid ends with cards unplayed.
remark_leftovers:
  - "{Count} cards never got played. I hope they'll be happy."
  - "That pyramid left {count} cards in your hands. I did my best."
  - "Between you, {count} cards went unplayed. Souvenirs, all of them."
  - "{Count} cards left over at this table, and only one ticket."

# The bus.

# The rider misses, having got three or four right in the dealing.
remark_in_form:
  - "You got {count} right in the dealing, {name}. You can do this."
  - "{name} guessed {count} of four earlier. Form is temporary, class is permanent."
  - "{Count} right in the dealing, and this is the thanks {name} gets."
  - "Remember your {count} right guesses, {name}. More of those."
# A miss at the suit.
remark_fall:
  - "Three right, and then the suit. That's the bus for you."
  - "You had one foot on the pavement, {name}."
  - "The doors were open, {name}. I saw them."
  - "One card from freedom. Everybody say aww."
# Every third miss at the suit.
remark_falls:
  - "That's {count} times at the very last card. This bus has no heart."
  - "{Count} falls at the suit, {name}. You're doing the hard part right."
  - "{Count} times you've reached the door, {name}. I think it's stuck."
  - "The last card again! That's {count}. I'd write to the bus company."
  - "{Count} times, one card short. {name} deserves better."
  - "That makes {count} at the final hurdle. I can hardly watch."
# Three misses in a row at red or black.
remark_false_starts:
  - "{Count} colours wrong in a row. We haven't left the depot."
  - "That's {count} coin flips lost running, {name}. It's nothing you did."
  - "{Count} straight misses at red or black. The engine won't start."
  - "The first card, {count} times running. Somebody give this bus a push."
# At 4, 7, 12, 18 and 24 misses. It gives the others something to do, or shows the way off.
remark_long_ride:
  - "That's {count} misses. {other}, some words of encouragement for {name}, please."
  - "{Count} misses. {other}, you're the coach now. What's the plan?"
  - "{Count} misses. Everyone, boo the deck for {name}."
  - "That's {count}. No shame in saying get off the bus, {name}."
  - "{Count} misses. {other}, lend {name} some of your luck."
  - "{Count} misses: the scenic route. {other}, what can you see out of the window?"
  - "That's {count} misses. {other}, tell {name} something nice."
  - "{Count} misses, {name}. The bell works: just say get off the bus."
  - "{Count} misses. {other}, this ride needs a theme tune. Hum us one."
  - "That's {count}. Everyone, cross your fingers for {name}."
  - "{Count} misses. {other}, you're the conductor. Announce the next stop."
  - "{Count} misses, {name}. You can get off whenever you like."
# At the second miss: the chance of getting off before the last stop, to the nearest 5%, with the
# best guesses from a full deck.
remark_ride_odds:
  - "It's about {percent} percent that {name} gets off early. {other}, you're the lucky mascot."
  - "Guessing well, {name} beats this bus about {percent} times in a hundred. Fingers crossed, {other}."
  - "About {percent} percent to beat the last stop, {name}. {other} is in charge of cheering."
  - "{other}, the odds on {name} getting off early are about {percent} percent. Start hoping."
# The misses pass someone's bet.
remark_bet_passed:
  - "That's past {count}, the bet from {name}."
  - "{name}, you said {count}. We've just sailed by."
  - "There goes the stop marked {count}. Wave, {name}."
  - "{Count} was optimistic, {name}, but it was kind."
  - "We're beyond your {count} now, {name}."
  - "{name} had faith in {count}. The bus had other plans."
# The misses pass the highest bet.
remark_bets_outlasted:
  - "That's past every bet. The highest was {count}, from {name}."
  - "Nobody bet more than {count}. We're off the map, {other}."
  - "Even {name} only said {count}. You all believed in {other}."
  - "The top bet was {count}, and there it goes."
# Two or more costly cards in a row on a face-card bus.
remark_face_run:
  - "That's {count} costly cards running. Sorry, {name}."
  - "{Count} in a row! They travel in packs, {name}."
  - "You wait ages for a big card, and {count} come at once."
  - "{Count} straight. This bus is full of important people."

# The river.

# A hand has two pairs.
remark_two_pairs:
  - "Two pairs, {name}. Everything happens twice to you."
  - "Two pairs! Wrong game, {name}, but lovely."
  - "{name} has doubled up, twice."
  - "Only two ranks to worry about, {name}."
# A hand has three or four of a kind.
remark_big_hand:
  - "So a single {rank} from me would be quite an event for {name}."
  - "That's a fine poker hand, {name}. If only this were poker."
  - "{name}, you'll want to listen out for the {rank}."
  - "All your eggs are in one basket, {name}. Well, most."
# The way up hit nobody.
remark_calm_water:
  - "All the way up, and not a splash on anyone."
  - "Not one match going up. What a calm river."
  - "You all got up there untouched. Suspicious."
  - "No matches on the way up. Enjoy the view."
# The way up hit one player twice or more.
remark_swamped:
  - "{Count} of those cards found {name}. The way down owes you."
  - "{name} was hit {count} times going up. Go gently, everyone."
  - "That river had it in for {name}: {count} cards."
  - "{Count} hits on the way up, {name}. I hope it's downhill from here."
# The way up missed up to three players.
remark_spared:
  - "Not a splash on {name}, all the way up."
  - "The way up missed {name} completely."
  - "A smooth climb for {name}: no matches at all."
  - "Still dry after that climb: {name}."
# A rank that cost a player going up comes again going down.
remark_echo:
  - "The {rank} cost {name} going up. It's come to apologise."
  - "The {rank} again! It hurt {name} before, and now it pays."
  - "What the {rank} took from {name}, the {rank} gives back."
  - "That {rank} has changed sides. Enjoy it, {name}."
# Before the first card, one player leads by two or more.
remark_leader:
  - "As we set off, {name} leads, on {count}."
  - "The one to catch is {name}, on {count}."
  - "Lowest count wins, and that's {name} so far, on {count}."
  - "{name} takes the lead onto the water, with {count}."
# Before the first card, two players are within one.
remark_close_race:
  - "It's neck and neck for the win: {name}."
  - "Lowest count wins, and there's at most one between {name}."
  - "{name} are out in front, with next to nothing between them."
  - "The river may have to separate {name} at the top."
# Before the round's last card, one or two players lead.
remark_last_stretch:
  - "One card to go. In the lead, on {count}: {name}."
  - "The last card of the round, with {name} in front on {count}."
  - "Land ahead! First up the beach, on {count}: {name}."
  - "Just one more card. The lowest count is {count}, for {name}."

# Giving.

# A player who was on zero after three guesses first pays.
remark_first_penalty:
  - "That's {name}'s first of the whole game. It was a fine run."
  - "And there goes {name}'s clean sheet."
  - "{name} was on zero until now. Welcome to the scoreboard."
  - "So {name} is mortal after all. First of the game."
# A gift is split among three or more.
remark_fair_share:
  - "Shared among {count}. {name} should go into politics."
  - "{name} makes {count} small enemies instead of one big one."
  - "Split {count} ways. Very diplomatic, {name}."
  - "{Count} people, one gift. {name} was raised to share."
# A gift goes back to the giver's last giver.
remark_revenge:
  - "And {name} pays {other} back. I wondered when."
  - "{name} hadn't forgotten, {other}."
  - "That's revenge, {other}. Served with a smile."
  - "What goes around, {other}, comes back from {name}."
  - "Return to sender. {name} keeps receipts."
  - "{other} gave, and {name} gives back. Isn't friendship lovely?"
# A giver picks one player for the third time.
remark_favourite:
  - "That's {count} times {name} has picked {other}. There are other names, you know."
  - "{name} picks {other} again. That's {count}. What did {other} ever do?"
  - "{Count} times now, {name}. Let {other} have some peace."
  - "{other}, that's {count} gifts from {name}. I'd ask for flowers next time."
# Three gifts in a row, from two or more givers, go wholly to one player.
remark_pile_on:
  - "{other} keep going for {name}. I'm on your side, {name}."
  - "{name} again! I saw that, {other}. Pick on someone else."
  - "Nothing but {name} lately. {other}, other players are available."
  - "This is turning into a pile-on. {name} has earned a rest."
# A player has been given 10, 20 or 30, and has twice anyone else's total.
remark_ganged_up:
  - "{name} is on {total}, and nobody else is past {count}. Spread it around, you lot."
  - "That's {total} for {name}, and the next is {count}. Give {name} a break."
  - "{name} is on {total} now. You can always skip one, {name}, and nobody will mind."
  - "{Total} for {name}, against {count} at most for the rest. I'm with {name}."
  - "I make it {total} for {name}. Dealer's advice: leave {name} alone."
  - "{name} is up to {total}. Take it at your own pace, {name}, or not at all."
  - "The score is {name} {total}, next highest {count}. That's not a fair fight."
  - "{name} has {total}. If you can't think of anyone else, say you pick."
  - "That's {total}, {name}. None of it is compulsory, whatever this lot say."
# After a ride of five misses or more, the rider is given to.
remark_mercy:
  - "After {count} misses on the bus? Have a heart."
  - "{name} had {count} misses on that bus. Be gentle."
  - "Go easy. {name} has had a long journey."
  - "{Count} misses on the bus, and now this. I'm sorry, {name}."
# After a ride of five misses or more, the rider gives.
remark_rider_gives:
  - "The bus took {count}, and now {name} gets to give."
  - "{name} had a whole bus ride to plan that one."
  - "Fresh off the bus, and giving them out. Welcome back, {name}."
  - "That's for the {count} misses. Feel better, {name}?"

# The evening.

# The dealing begins, and the last game's winner is here.
remark_champion:
  - "{name} won the last game, and has a title to defend."
  - "Last game's winner was {name}. Let's see if it was luck."
  - "Your reigning champion: {name}."
  - "Can anyone take the crown from {name}?"
# The rider has ridden before this evening.
remark_rides_again:
  - "Back on board, {name}? That's rotten luck."
  - "{name} has ridden before this evening. The driver says hello."
  - "Again, {name}! Your usual seat?"
  - "{name} again? This bus should pick on someone else."
# The evening's least likely right guess so far.
remark_odds_record:
  - "{percent} percent! I've seen no longer odds beaten this evening."
  - "Just {percent} percent, {name}. I've seen nobody top that tonight."
  - "At {percent} percent, that's as unlikely a guess as I've seen land this evening."
# The evening's longest ride so far.
remark_longest_ride:
  - "That's the unluckiest ride of the evening. Give {name} a quiet spell."
  - "No ride tonight has had more misses. Be kind to {name}."
  - "The worst bus of the evening, and none of it {name}'s fault."
# The evening's shortest ride so far.
remark_shortest_ride:
  - "That's the fewest misses of any ride this evening!"
  - "A new record for the evening. {name} took the express."
  - "Nobody has got off with fewer misses tonight."
