# Any way of asking, round the words that give the topic away. These teach that the topic decides.

explain.aim: >
  <asking> (winning|the winner|the goal|the aim|the objective|the point of the game|the purpose of all this|how you win|who wins|what we're trying to do|what this game's about|losing|the end goal|what we're playing for|the whole idea|how the winner is decided)
explain.dealing: >
  <asking> (the dealing|the deal|the first round|the first phase|the guessing|the guessing rounds|the four guesses|the opening part|the start of the game|the red or black bit|these questions|the first four rounds|the part where we get our cards|the order of the questions)
explain.pyramid: >
  <asking> (the pyramid|the pyramid|this pyramid|the pyramid phase|the pyramid business|the rows|the rows of cards|the top of the pyramid|matching cards in the pyramid|the triangle|the second phase|the middle part with the rows|the levels)
explain.bus: >
  <asking> (the bus|the bus|this bus|the bus ride|riding the bus|being on the bus|getting off the bus|getting out of the bus|the ride|the last phase|the bus part|finishing the bus|what the rider does|life on the bus) /
  how (can|do|does|will|would) (I|you|the rider|she|a person) (get out of|go out of|come off|come out from|exit|leave|get down from|be done with|break out of|get free of|get through|pass) (the|this) (bus|ride) / (now|so|okay) (that I'm|I'm|when I'm|once you're|while you're) (on the bus|riding), what (have I got|do I have|am I meant|do you need) to do / what (have I got|do I have|am I meant|does the rider need) to do (now I'm|when I'm|while|once) (on the bus|riding)
explain.river: >
  <asking> (the river|the river|this river|the river game|the river one|up and down the river|up and down|going up the river|going down the river|the way up and the way down|the other game, the river|taking and giving on the river|my cards in the river)
explain.hold: >
  <asking> (holding|hold|holding a card|holding on to it|play or hold|playing versus holding|keeping the card|keeping it for later|saving a card|not playing it|not putting it down|sitting on a card|waiting for a higher row|the hold option) / what (happens|is the risk|is the catch|do I risk|could go wrong|is the downside|is in it for me) if I (don't|do not|never) (put it down|lay it|play it|use it|lay it down) [now]
explain.ties: >
  <asking> (ties|a tie|a draw|draws|equal cards|getting the same number|the same card coming up|matching my own card|a card of the same rank|when it's equal|two cards the same|pairs in higher or lower|landing on my own number) / (if|when|suppose|what if) it's (not|neither) (higher|inside) (and not|nor|or) (lower|outside), [then what|what happens]?
explain.aces: >
  <asking> (aces|the ace|an ace|the value of an ace|where aces rank|aces being high or low|ace versus king|the order of the cards|which card is highest|the ranking of the cards)
explain.giving: >
  <asking> (giving|giving sips|giving out drinks|handing out sips|dishing them out|splitting the sips|sharing out drinks|who I can give to|passing sips to people|these sips I have to give|assigning drinks|giving to myself) / (if|when) I give (someone|{q}|a person) (sips|drinks|these), (who drinks|do they drink or do I|is it them or me|what happens)
explain.rider: >
  <asking> (who rides|who has to ride the bus|how the rider is picked|choosing the rider|who ends up on the bus|why it's me on the bus|why {q} is riding|avoiding the bus|being picked for the bus|who gets the bus and why|staying off the bus)
explain.dares: >
  <asking> (the dares|dares|dare mode|truth or dare|the truths|the forfeits|passing a dare|refusing a dare|the truth or dare thing|doing dares instead|choosing truth or dare|what the dares are like) / (I|we|you) (can|get to) (choose|pick|decide) (between|if it's) [the|a] truth (and|or) [the|a] dare?
explain.sip: >
  <asking> (a sip|sips|the size of a sip|one sip|how big a sip is|what counts as a drink|how much one drink is|sip sizes|the amount for a sip|a sip versus a gulp) / (when you say|if you say|by) (drink|take) (one|two|{n}), (do I finish the glass|is that the whole can|you mean the full bottle|is that sips or drinks|how much is that)?
explain.bets: <asking> (the bets|betting|bets on the bus|the wagers|this bet)
explain.counting: <asking> (the counting|the counting round|counting to thirteen|the count at the end)
explain.same: <asking> (calling same|the same rule|guessing same)
explain.limit: <asking> (the limit|the drink limit|the cap on sips|the maximum)

explain: >
  <asking> (this round|this bit|this part|what I do now|how to play|the rules of this|what we're doing)
time_left: >
  (it|this|the game) (lasts|takes|goes on|will take|will last|continues) [still] (long|a long time|much more|how long|how much more|many more minutes|till when)? / how much (time|longer|game) (is|do we have|have we) (remaining|pending|still to play|left to play) / (what's|what is) the (remaining time|time remaining|finish time|estimate to finish) / (how far off|how close to|how near) (is|are we to) the (end|finish) / (are we|is it) (finishing|ending|done|over) (soon|any time soon|shortly) / (any idea|do you know) (when we'll finish|how long's left|when it ends)
recap: >
  what (has|have you|did you|did they|did everybody|have they) (happened|done|do|been doing) (in the meantime|without me|while I was away|in my absence|these last minutes|since I went) / (what's|what is) (the latest|the story|the news|the update) [in the game|since I left] / (tell me|go over|say) what (I missed|went on|has gone on|you lot did) / (I've|I have) (lost the thread|missed a bit|missed all that|missed the last few), (what happened|recap|catch me up)
unable.other_game: >
  (<ask>|<lets>) (host|run|deal|set up|teach us|do) [a game of] <other_game> / (what about|do you know|can you do|ever heard of) (a game called|the game) <any> [<any>]
where: >
  how far (along|through|into|down|up) (the bus|the ride|the pyramid|the river|this round|the dealing) (am I|are we|is she|have we got) / (what|which) (question|step|card) (am I|is she|are we) (on|up to|at) [on the bus]
board: >
  how (is|does) the (board|pyramid|table|river) (looking|look|stand) [now] / (what's|what is|what cards are) (face up|up|out|showing) (at the moment|right now|currently|at present|so far)
house_rules: >
  (list|name|read|tell us|go through|what are) the (special|extra|optional|other|house) rules (we can|we could|you can|that we can|there are to) (turn on|add|use|choose|pick|switch on)
first: >
  [<ask>] (ask|deal|serve|start with|do) {p} (before anyone|before everybody else|ahead of the others|before the rest of us), [he's new|she's the host|it's her birthday] / {p} (to start|to go first|to begin|to kick us off|leads the way|has the honours|is first up|up first)
own_limit: >
  (I'll|I will|I can|I want to|I'm going to) (go|drink|have|take|do) (as far as|as many as|no further than|no more than|at most|only) {L} [<sips>] [and no further|and that's me|then water] / (count|keep|hold) (me|{p}) (to|below|under) {L} [<sips>] / ({p}|I) (stops|stop|switches to water|goes soft|is done) (at|after|on) {L} [<sips>]
mode.own=dare: >
  (I'd|{p} would|I would) (rather|sooner|prefer to) (do|have|take) (dares|forfeits|truth or dare) than (drink|sips|drinks)
cut_off: >
  {whose} (eye|eyes|head|body|belle) (dey turn|is turning|are turning|dey spin|no dey okay) [me], [the drink don do|too much drink|no more] / (the drink|the booze|drink) (don do|has finished|has done for|is too much for|has got the better of|has floored) {whom} / {is} (steaming|blootered|oot my face|mad wi it|fair gone|away wi it|pure wrecked|rotten drunk|ossified|flutered|off chops|cactus|spastic drunk|babalas|tight|high|finished), (no more drink|stop the drink|that's enough|no more) / {who} (cannot|can't) (tahan|continue drinking|go on like this|take it, too much alcohol|hold any more|keep going, too drunk) / (enough|stop|no more|basta|bas) (alcohol|drinks|drinking) for {whom}, (seriously|for real|I mean it|not joking) / {is} (feeling it|really feeling the drink|starting to spin|losing it, too much wine|not in a fit state), [so] (stop|no more|time to stop)

refused_rule.other: >
  <rule> (red cards|black cards|hearts|spades|even numbers|sevens|face cards in the pyramid|pairs|the last card) (should be|are|count as|should count|must be) (worth double|double points|worth triple|worth two|a free go|everybody drinks) / <rule> (everyone|each of us|every player|you) (gets|get|has|can have|is allowed) (one|a|two) (chance|go|shot|chances) to (change their guess|swap a card|look at the next card|redo a guess|pass a sip on|steal a card) / (can we|let's|could you) (add|have|make|bring in|invent|do) (a|another|this|our own) [new] rule (where|that|so|about|for) (<any> <any>|you <any> <any>|<kinds> <any>|the <any> drinks|everyone <any>)
rule.heat=mild: >
  [the|those|these] (dares|truths) [are] (too|a bit|way too) (full on|hardcore|extreme|racy|cheeky|bold|wild|crude), (go back to|give us|stick with|we want) [the] (tame|mild|gentle|easy|clean) (ones|dares)
rule.flips=rider: >
  (wait for|give us|we want) (a next|a go ahead|the word|my signal|the rider's say so) (between|before|after) (the|each|every) bus (cards|card), [you're too fast|don't rush them]
rule.same=on: >
  <rule> (a tie|same|equal|level|dead level|even) (can be|should be|is|counts as) (something you can call|a thing you can guess|one of the answers|a legal call|a possible guess)
preset.wild: >
  (the|a) (wildest|craziest|maddest|messiest|most chaotic|most extreme|rowdiest) (game|version|rules|setup) (you've got|there is|possible|please)

none: >
  I (can never|can't|couldn't|never) (get|keep|make) (my|the|this|his) (<any>|<thing>|hair|tie|shelf) (straight|up|down|open|right|on properly) / (too much|so much|enough) (<not_drink>|football|rain|work|politics|news) (this year|lately|this week|for one day), [even] (I've|I have|we've|she's) had enough / (we|they|the lads|everyone|we all) (got|were|ended up) (absolutely|completely|so|proper) <drunk> (in <place>|at the <any>|that year|that time|that summer|on the ferry|at her hen do) / (he's|she's|it's|that's|you're) (looking|doing|feeling|sounding) (rough|bad|great|better|pretty hurt) (on the pitch|in the polls|in this episode|for points|at work|this season) / the (rules|laws|prices|forms|tests) (for|on|about) (<any>|the <any>) (change|keep changing|are different|make no sense), it's (crazy|mad|wild|a joke) / ((five|ten|three) second rule|rule of thumb|ground rules|rules of the road|as a rule), (it's fine|that's still good|never mind|you know) / (it's|we're|that's|they're|I'm) [only|about] ({n} hours|{M} minutes|an hour|half an hour) (away|from here|down the road|behind|late|early|by train|ahead) / (I|we|you) (can|could) (walk|drive|sleep|wait|talk) for ({n} hours|{M} minutes|an hour) /
  <asking> (<any>|the <any>|your <any>|<someone>|<place>|that <thing>|this <any> <any>|your new job|the film|the wedding|his <any>) / <asking> (<any> <any>|my <any>|the <any> <any>|her <any>|the wifi|the oven|the smell|last night|the trip)
none @ color higher_lower in_out suit: >
  (I'd have|I would have|I'd've|I should have|you should have|she should've|I nearly|I almost) (said|gone|picked|called|guessed) {b} (there|then|on that one|myself|for that|last go)
none @ name: >
  ({q}|{old}), (it's asking you|it wants your name|you're next|tell it|say your name|your turn|that's you|speak up) / (they|we|she) (named|called) (the baby|the dog|her cat|their son|him) {old}
