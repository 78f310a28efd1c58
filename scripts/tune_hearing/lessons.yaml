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
  "get off the bus", "what's the {word}", "say that again", "{name}, {word}"]
numbers: [one, two, three, four, five]
