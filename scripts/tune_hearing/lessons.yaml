# What synthetic voices say to teach the adapter, besides common English words.
# The names that the benchmark uses are left out.
names: >-
  Aaron Abby Adam Aisha Alan Alex Alice Amir Amy Andy Angela Anna Arthur Ava Bella Beth Bill Bob
  Brian Bruno Carl Carlos Carol Cathy Charlie Chloe Chris Claire Colin Daisy Dan Diana Diego Dylan
  Ed Elena Eli Ella Emily Eric Ethan Eva Felix Fiona Frank Fred Gary George Gina Grace Greg Hannah
  Harry Helen Henry Holly Hugo Ian Isaac Ivan Ivy Jake James Jane Jason Jen Jess Jim Joe John Josh
  Julia Karen Kate Ken Kevin Kim Laura Lee Leo Liam Lily Lisa Louis Lucy Luke Maria Mark Matt Max
  Maya Meg Mia Mike Molly Nick Nina Noah Nora Olivia Omar Oscar Pat Paul Pete Rachel Raj Ray Rob
  Rosa Ruby Ryan Sally Sam Sarah Sean Simon Sophie Steve Sue Ted Tina Tom Tony Vera Will Zoe
short: [red, black, higher, lower, in between, inside, outside, between, hearts, diamonds, clubs,
  spades, play, hold, play it, hold it, "yes", "no", yeah, nope, truth, dare, pass, next, done,
  carry on, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, stop, pause,
  hold on, repeat, help, undo, score, my cards, quit, cut me off, spread them, you pick, soft mode,
  hey dealer, dealer, high, low]
# Near misses, so that the adapter does not bend every sound towards the game.
near: [bread, ready, rent, dead, said, fred, lead, wreck, back, block, blank, slack, lack, fire,
  hi there, hello, tire, liar, slower, lover, hurts, cards, parts, hot, gloves, cups, shades, space,
  spain, pay, plate, cold, old, guess, less, yet, so, go, know what, now, oh, tooth, there, hair,
  past, text, neck, fun, gone, free, more, door, fine, sick, heaven, late, mine, then, top, shop,
  step, hell, quick, hey dear, hey dylan, the healer, a dollar, hey there, okay, what, sorry, cheers]
# The words that are most easily taken for each guess.
nearest:
  red: [bread, bed, dead, head, said, rent, ready, wreck, thread, rid, rest]
  black: [lack, back, block, blank, slack, plaque, flag, blah]
  higher: [fire, hiya, tire, liar, wire, buyer, hi there]
  lower: [slower, lover, mower, over, flower, lawyer, hello]
  inside: [insane, beside, aside]
  outside: [outright, upside]
  hearts: [parts, arts, hurts, cards, starts, hard, darts, hats]
  diamonds: [almonds, demons, dying]
  clubs: [cubs, gloves, cups, pubs, clothes]
  spades: [shades, space, spain, speeds, blades]
  play: [pay, plate, clay, place]
  hold: [cold, old, hole, told]
frames: ["I'll go with {short}", "um, {short}", "{short} please", "I think {short}", "not {short}",
  "{short} or {short}", "dealer, {short}", "let's say {short}", "{number} to {name}",
  "{number} to {name} and {number} to {name}", "give them to {name}", "cut {name} off",
  "{name}, {name} and {name}", "let's play Ride the Bus with {name} and {name}",
  "{name} is leaving", "my name is {name}", "the {word} was {short}", "{short} is my {word}",
  "did you {word} the {word}", "it's {short}", "no, {name}", "up and down the river",
  "I'm going with {short}", "I guess {short}", "uh, {short}", "okay, {short}", "I'll say {short}",
  "I pick {short}", "{short} I think", "give {number} to {name}", "{number} for {name}",
  "{number} to {name} and {number} to {name}", "all to {name}", "seat {number}", "add {name}",
  "{word} {word}", "the {word}", "a {word} {word}", "{short} {word}", "switch to {word} mode",
  "get off the bus", "what's the {word}", "say that again", "{name}, {word}",
  "{guess}, no wait, {guess}", "{guess}, {guess}", "{name}, {guess}"]
numbers: [one, two, three, four, five]
# The words that no human recording teaches.
guesses: [red, black, higher, lower, in between, inside, outside, hearts, diamonds, clubs, spades,
  play, hold, truth, dare, pass]
leads: ["I reckon", "gotta be", "I'm gonna say", "oh god,", "let's go", "I'm feeling", "it's", "hmm,",
  "right,", "go on then,", "definitely", "probably", "give me", "I'll take", "make it", "yeah,",
  "nah,", "oh,", "fuck it,", "shit,", "I said", "I'm thinking", "how about", "is it", "don't say",
  "maybe", "alright,", "no wait,", "actually", "it has to be", "I'll have", "I want", "erm,",
  "screw it,", "so,", "well,", "I dunno,", "my guess is", "we'll do", "you should say", "it was"]
tags: [please, mate, I guess, I think, obviously, for me, again, this time, baby, then, for sure, man,
  innit, "I suppose", dude, thanks, "come on", "of course", it is, all the way, "final answer"]
sentences: ["I've had enough", "I feel sick", "no more for me", "I'm driving", "I'm too drunk",
  "{name} is too drunk", "{name} has had enough", "I need some water", "cut me off please",
  "I can't drink any more", "I'm done drinking", "what did you say", "we can't hear you",
  "speak up", "slow down", "whose turn is it", "what are my cards", "what have I got",
  "who's winning", "what's the score", "hang on a second", "wait a minute", "go back",
  "that's not what I said", "{name} is in the toilet", "{name} is back", "skip {name}",
  "{name} wants to join", "I'm going home", "let's call it a night", "start a new game",
  "what are the odds", "what was the last card", "how does this work", "there are {number} of us",
  "{name} can have them", "{name} drinks {number}", "half to {name}, half to {name}",
  "split them between {name} and {name}", "share them out", "I'll keep it", "put it down",
  "we're ready", "keep going", "one more round", "yeah go on", "no thanks", "hi, I'm {name}",
  "call me {name}", "drinks mode for {name}", "who's got the {word}", "pass me a beer",
  "I love this {word}", "are you serious", "that's so {word}", "where's the {word}",
  "can you {word} it", "I don't know", "oh no", "who has to drink", "how many rows are left"]
# A guess after one of these, in the same voice, is no answer.
unfinished: ["my favourite one is", "last time she said", "I would not go for", "it's either that or",
  "he always ends up with", "why did you have to say", "don't you dare choose", "I wish I had said",
  "do you think it will be", "nobody ever picks", "you should have gone", "what do you mean by"]
laughs: [ha ha ha, ha ha ha ha ha, hee hee hee, heh heh heh heh, ho ho ho, ah ha ha ha, huh huh huh]
# eSpeak NG voices. The benchmark's are left out.
accents: [en-us, en-us, en-gb, en-gb-scotland, en-us-nyc, en-029]
variants: [m2, m4, m5, m6, m7, f1, f4, f5, klatt, klatt2, klatt3, Andy, Annie, linda, steph, david,
  paul]
# The parts of invented names.
onsets: [b, ch, d, f, g, h, j, k, kh, l, m, "n", p, r, s, sh, t, th, v, w, "y", z, br, dr, kr, st, tr]
vowels: [a, a, a, e, i, i, o, o, u, ee, ai, ia, ei, ou, "y"]
ends: ["", "", "", "n", l, m, sh, k, na, ra]
introductions: ["{}", "{}", "my name is {}", "I'm {}", "it's {}"]
