# What players can say. Templates are hassil's: (this|that), [optional], <part> and {slot}.
#
# A sentence with no brackets and no <part> is a usual phrase: the recogniser listens for it
# above all, and the first one is used in spoken help and on buttons. The rest are understood too.
# A whole clause must match. What fits no template goes to the network: see docs/architecture.md.
#
# A heading is an intent's name in events. Under INTENT_about stand further values of an intent
# that has phrases of its own, and under INTENT_at_MOMENT those that count at that moment only.
#
# Slots: {player}, {owner} (Ben's), {number}, {game}, {mode}, {kind} (kings), and {name} and {names} (any words).

words:
  # Dropped anywhere.
  filler: [um, umm, uh, uhh, er, erm, ah, hmm, hm, mm]
  # Dropped before and after what is meant.
  lead_in: [oh, ok, okay, alright, all right, right, well, so, and, then, yeah, please, hey,
    just, maybe, probably, definitely, obviously, actually, fine, now, sorry, i think, i guess,
    i reckon, let's see, go on, come on, can you, could you, can we, could we]
  tail: [please, thanks, thank you, then, i think, i guess, i reckon, for sure, this time, now,
    mate, baby, again, obviously, definitely, it is, ok, okay, for me, final answer, dude,
    guys, tonight, i suppose, maybe, ta, innit, lah, yaar, bro, bruv, dear, pal, sir]
  # Before an answer, these void it.
  negation: [not, never, don't, isn't, ain't, or, except, anything but]
  # After an answer, these take it back.
  retraction: ["no", nope, nah, not, or, wait, actually, sorry, i mean, i meant, hang on, hold on,
    scratch that, make that]
  # Before a guess, these say that the host took another.
  insisting: [i said, i meant, i picked, i chose, i clearly said, i actually said, i meant to say,
    i definitely said]
  # What a recogniser writes for noise, and voice assistants' wake words. Dropped anywhere.
  debris: [thank you for watching, thanks for watching, thank you so much for watching,
    thanks for listening, thank you for listening, please like and subscribe, like and subscribe,
    please subscribe to my channel, subscribe to my channel, don't forget to subscribe,
    please subscribe, subscribe, see you in the next video, see you next time,
    subtitles by the amara org community, blank audio, okay nabu, ok nabu, hey nabu, hey jarvis,
    hey mycroft, hey rhasspy]
  # Beside one of these, "too" and "for" may be numbers.
  counted: [limit, ride, bus, rows, row, pyramid, river, suit, misses, players, people, sips, us]
  # After one of these, "will" and "river" are words, though a player has that name.
  before_a_word: [i, we, you, he, she, it, they, the, a, my, your, "no"]
  speaker: [i'm, i've, my]
  cutting: [cut]
  # Next to "cut me off", these make it doubtful: "he cut me off in traffic".
  telling: [he, she, they, you, who, someone, somebody, guy, to, dare, always, nearly, "on", in, at,
    of, mid, when, last, yesterday]
  # After these the host does not ask whether someone wants to stop.
  all_clear: [not driving, not drunk, not that drunk, not even drunk, not wasted, not tipsy, not sick,
    don't feel sick, doesn't feel sick]
  someone: [someone]
  third_person: [he, she, him, her, he's, she's, they, them, they're, they've, they both, they're both,
    them both, both of them, those two]
  everyone: [everyone, everybody, we, us, we all, us all, all of us, us lot, any of us, the lot of us, the table,
    the whole table, everyone here, everybody here, the rest of us, everyone's, everybody's, we're,
    we're all, we are all, we've, we've all, we have all]
  # Of the words above and below, these hold "is" or "has", as "Ben's" does.
  with_verb: [he's, she's, they're, they've, they're both, everyone's, everybody's, we're, we're all,
    we are all, we've, we've all, we have all, we're both, we are both, we've both]
  # The speaker and one other, whom the host asks for.
  both_of_us: [we both, us both, both of us, us two, the two of us, we're both, we are both, we've both]
  # Beside a name, these give it the care that was just asked for: "I'm driving, and so is Ben".
  likewise: [too, as well, also, so is, so are, so am, so has, so have, so does, so do, neither is, neither am,
    nor is, nor am, neither, either, same for, same goes for, is too, am too]
  # A cut-off in these words also takes a rider off the bus.
  illness: [sick, ill, unwell, not well, feel well, feeling well, feel good, feeling good, feel great,
    throw up, throwing up, puke, puking, vomit, vomiting, spew, hurl, barf, chunder, boke, bucket,
    dizzy, queasy, nauseous, woozy, faint, pass out, spinning, spins, green, pale, rough, stomach]
  # These ask for soft mode itself, where other words only ask for no alcohol.
  soft_mode: [soft, softies, water, juice]
  # Advice, bets on a friend, objections and the stereo. Outside a template, only care counts
  # beside these.
  between_friends: [if i were you, if i was you, she should, he should, you should go,
    you should say, you should pick, bet she, bet he, bet you, no need to,
    music up, music down, music off, tv up, tv down, telly up, telly down, up the music,
    down the music]
  each: [each, apiece]
  half: [half]
  # After a number, people without names: "me and three others".
  others: [other, others, more, friends, mates, other people, more people, other players, guests]
  # These say that a name follows, however unlike one it is.
  introduction: [name is, name's, call me, called, spelt, spelled, rename, add player]
  # Before a name in a list, or before one name where a count was asked for.
  presenting: [my name is, my name's, i'm, i am, call me, this is, that's, that is]
  here: [here, it's, it is]  # "It's Ben" and "Ben here" say who is speaking.
  # Ordinary words that are parts of names.
  nickname_part: [the, one]
  name_part: [big, little, wee, young, old, tall, mr, mrs, miss, ms, doctor, captain, sir, lady, aunt,
    de, la, le, da, van, von, bin, al, el, ah, saint, senior]
  # Marks an utterance as meant for the host.
  address: [dealer, hey dealer]
  seat: [seat, player, number]
  and: [and, plus, then, and then, also]
  own_verb: [is, has, feels, needs, wants, looks, doesn't, am, feel]
  # These end a clause, as the words above do, but join no lists.
  but: [but, because, cos]
  myself: [me, myself, i]
  # A spoken name holding one of these is talk, not a name.
  not_a_name: [a, an, the, i, i'm, me, my, you, your, you're, we, we're, us, our, he, she, it, it's,
    they, them, this, that, that's, there, here, is, are, was, be, do, does, did, don't, have, has,
    got, get, go, going, can, can't, what, what's, who, why, how, when, where, which, not, "no",
    "yes", yeah, "on", in, of, to, for, at, with, or, but, if, so, oh, ok, okay, thank, thanks, hello,
    hi, bye, sorry, really, very, good, nice, wow, right, well, like, know, just, please, wait,
    all, some, more, up, out, huh, ha, haha, cheers, let's, come, look, maybe, sure, and,
    way, problem, idea, one, wrong, name]
  # A recogniser with a fixed vocabulary listens for these where a new name may come.
  first_name: [Emma, David, Sarah, James, Anna, Michael, Laura, John, Maria, Tom, Sophie, Daniel,
    Kate, Chris, Lucy, Alex, Hannah, Sam, Rachel, Ben, Olivia, Matt, Amy, Paul, Zoe, Luke, Priya,
    Adam, Grace, Josh, Emily, Ryan, Jessica, Peter, Chloe, Ali, Megan, Carlos, Lisa, Joe]

# Other words for numbers. The usual ones, up to a hundred, need no listing.
numbers:
  0: none
  2: a couple
  6: half a dozen
  12: a dozen
  100: a hundred

# What an open recogniser writes for an answer. Tried only for speech, and only at that question;
# those under `any` are tried at every question.
sound_alikes:
  any:
    "off": [of]
    undo: [undue]
    pause: [paws, pores]
  number:
    one: [won]
    two: [to, too]
    three: [free, tree]
    four: [for, fore]
    eight: [ate]
  color:
    red: [read, redd, rad, reed]
    black: [blac, blak, block]
  higher_lower:
    higher: [hire, hier, hiya]
    lower: [lowa, loa, lo, lore]
  in_out:
    in: [inn]
    inside: [insight]
  suit:
    hearts: [harts, hart, hertz, arts]
    clubs: [klubs]
    spades: [spayed, spaids]
  match:
    play: [played]
    hold: [holed, whole]
  confirm:
    "no": [know, noh]
  truth_or_dare:
    dare: [dair, dear]
    pass: [passed, past]
  ready:
    done: [dun]
    next: [necks]
  ready_at_dare:
    done: [dun]
    pass: [passed]
  give:
    one: [won]
    three: [free, tree]
    two: [to, too]
    to: [two, too, "2"]
    four: [for, fore]
    eight: [ate]
  count:
    two: [to, too]
    four: [for, fore]
    eight: [ate]
  bet:
    one: [won]
    two: [to, too]
    four: [for, fore]
    eight: [ate]

# The words that can carry an answer inside a longer sentence, as in "sod it, up we go". The
# network decides whether one does. One-word phrases of your own count too.
cues:
  color:
    red: [red, reds, fire, rouge, rojo, scarlet, crimson]
    black: [black, blacks, smoke, noir, dark]
  higher_lower:
    higher: [higher, high, up, above, over, bigger, big, more, greater, larger, upper, upwards]
    lower: [lower, low, down, below, under, smaller, small, less, lesser, beneath, downwards]
  in_out:
    inside: [inside, between, inbetween, in, middle, within, tween, betwixt, centre, center, inner, mid]
    outside: [outside, out, outwith, outer, outsides, beyond]
  same:
    same: [same, tie, equal, post]
  suit:
    hearts: [hearts, heart]
    diamonds: [diamonds, diamond]
    clubs: [clubs, club, clover, clovers, shamrock, shamrocks]
    spades: [spades, spade, shovel, shovels]
  truth_or_dare:
    truth: [truth, truths, question, ask]
    dare: [dare, dares, challenge]

# What a yes or a no means at a question that is not asked that way.
yes_and_no:
  match: {"yes": play, "no": hold}
  ready: {"yes": next}
  game_at_another: {"yes": "yes", "no": "no"}

parts:
  i_will: "(i'll|i will|we'll|i'm going to|i am going to|i'm gonna|i want to|i wanna|i'd like to|i would like to|let's|let me|gonna)"
  pick: "(yes|[<i_will>] (go [with|for]|say|take|pick|choose|guess|try|have|do|stick with)|(i'm|i am) (going [with|for]|saying|feeling|thinking|guessing)|i (say|pick|choose|want|go [with|for]|bet|call)|i'd (say|like)|going (with|for)|give me|gimme|make it|how about|my (guess|answer) is|(it's|it is) [(going to|gonna|got to|gotta) be]|(it'll|it will|[it] has to|[it] must|gotta|got to) be)"
  it: "(it|that|this|that one|this one|the card|my card|mine)"
  them: "(it|them|those|these|that|the (drinks|sips|points)|my (drinks|sips))"
  sips: "(sip|sips|drink|drinks|point|points)"
  give: "[<i_will>|i] (give|send|hand)"
  switch: "[<i_will>] (switch|change|swap|go|move) [back|over] to"
  tell: "(what's|what is|what are|what're|(tell|give|read|show|remind) [me|us] [of])"
  everyone: "(everyone|everybody|us|us all|the table|the whole table|all of us)"
  play: "([<i_will>|we want to|we'd like to|shall we] (play|start|begin|do) [a (game|round) of])"
  with: "([<play>] with|use|turn on|switch on|add|enable|<play>)"
  without: "([<play>] without|no|turn off|switch off|skip|drop|disable)"
  cards: "(cards|hand|card)"
  we_have: "((we|i) [only|just] have [got] [only]|(we've|i've|we have|i have|we) [only|just] got [only]|there's only|only got) [about|like|around]"
  minutes: "(minutes|minute|mins)"
  what_is: "(what's|what is|what are)"
  about: "(<what_is>|what happens (in|on|with)|explain|tell (me|us) about)"

# The answers.

color:
  red: [red, "[<pick>] [a|the] red [one|card]"]
  black: [black, "[<pick>] [a|the] black [one|card]"]

higher_lower:
  higher: [higher, "[<pick>] (higher|high|above)", "[go|going] up"]
  lower: [lower, "[<pick>] (lower|low|below)", "[go|going] (down|under)"]

in_out:
  inside: [in between, inside, between, "[<pick>] (in between|inbetween|between|inside|in side|in|in the middle)"]
  outside: [outside, "[<pick>] ([on the] outside|out side|out)"]

# The third answer of the two questions above, where the house rules allow it.
same:
  same: [same, "[<pick>] ([the] same [card|rank|number]|[a] tie|equal)"]

suit:
  hearts: [hearts, "[<pick>] [a] (hearts|heart)"]
  diamonds: [diamonds, "[<pick>] [a] (diamonds|diamond)"]
  clubs: [clubs, "[<pick>] [a] (clubs|club)"]
  spades: [spades, "[<pick>] [a] (spades|spade)"]

match:
  play: [play, play it, "[<i_will>|i] (play [<it>]|(lay|put) [<it>] down|lay [<it>]|use <it>)"]
  hold: [hold, hold it, keep it, "[<i_will>|i] (hold [<it>]|(keep|save) <it> [for later]|hold (on to|onto) <it>|keep)", "(i'm|i am) (holding|keeping) [<it>]"]

give:
  name: "{player}"
  all:
    - all to {player}
    - "[<give>] [<them>] (all [of them]|everything|both|the lot|the rest) [go|goes] (to|for|on) {player}"
    - "<give> [<them>] to {player}"
    - "<give> {player} [them all|all of them|everything|the lot|the rest]"
    - "{player} (gets|takes|can have) (<them>|them all|all of them|everything|both|the rest)"
    - "<pick> {player}"
    - "(split|share|divide) [<them>] (between|among) {player}"
  share:
    - "{number} to {player}"
    - "[<give>] {number} [more] [<sips>] [[go|goes] to|for] {player}"
    - "[<give>] {player} [gets|takes|drinks|can have] {number} [more] [<sips>]"
  one: ["[<give>] a (sip|drink) (to|for) {player}", "<give> {player} a (sip|drink)"]
  each: ["[<give>] {number} [<sips>] each [to|for] {player}"]
  # Spoken, these may have been "two, Ben" and "four, Ben".
  toward: ["(to|for) {player}"]
  spread: [spread them, "[<i_will>] (spread [<them>]|share <them>|split <them>) [out|around|round|evenly]", "[<give>] one (each|to everyone|for everyone)"]
  pick: [you pick, "(you|dealer) (pick|choose|decide) [for me|someone]", "dealer's choice"]
  myself: ["(me|myself)", "[<give>] (<them>|{number} [<sips>]|all) to (me|myself)"]

confirm:
  "yes": ["yes", yeah, yes please, "[yes] (yep|yup|sure|ok|okay|correct|of course|absolutely|why not|go ahead|go on|do it|let's do it|that's right|yes i am|yes it was|i'm sure)"]
  "no": ["no", nope, no thanks, "(nah|no way|not now|not yet|never mind|cancel|[no] i'm (fine|good|ok|okay)|no it wasn't)"]

truth_or_dare:
  truth: [truth, "[<pick>] [a|the] truth"]
  dare: [dare, "[<pick>] [a|the] dare", "dare me [then]"]
  pass: [pass, "[<i_will>|i] (pass|skip) [on] [<it>]", "(neither|no thanks)"]

ready:
  next: [next, done, carry on, continue, ready, "(next (card|one)|keep going|go on|go ahead|go|resume|unpause|[<i_will>] (carry on|continue|move on)|let's go|(we're|we are|i'm|i am|all) (ready|done|set)|we're back|finished)"]

bet:
  - "{number}"
  - "[<pick>|i bet|put me down for] {number} [miss|misses]"

# While a truth or dare is performed, people talk freely, so these few are all that count.
ready_at_dare:
  next: [done, next, "(i'm|i am|we're|we are|all) done", "[i'm|i am|we're|we are] finished"]
  pass: [pass, "(i|i'll|we) pass"]

redraw: [another one, "[give me|i want|can i (have|get)] (another|a different|a new) (one|dare|truth|question|card)", "(swap|change) (it|that)"]

# After a game.
game_at_another:
  "yes": [same again, another game, "[<play>] (again|the same again|another [one|round|game]|one more [round|game])"]
  "no": ["no", that's enough, "(we're|we are) (done|finished)", "(good night|goodnight)"]

# More ways to say yes and no to one question.
confirm_at_again:
  "yes": [another round, "[<play>] (again|another [one|round]|one more [round])"]
  "no": [that's enough, "(we're|we are) (done|finished)"]
confirm_at_resume:
  "yes": [resume, carry on, "[<i_will>] (resume|continue|carry on|pick (it|that) up) [the game|that game]"]
  "no": [new game, "[<play>] [a] new (game|one)", "start (again|over|afresh|fresh)"]
confirm_at_check_in:
  "yes": ["[<switch>|<pick>] (soft [mode|drinks]|water)"]
  "no": ["(keep going|carry on)"]
confirm_at_bus_offer:
  "yes": ["(swap|switch)", "[<switch>|<pick>] [a] (truth or dare|dare|dares|truth|truths|dare mode)"]
  "no": ["(keep going|carry on|keep riding)"]
# By voice, only this puts anyone back on alcohol.
confirm_at_lifting:
  "yes": ["yes, {player}", "(yeah|yep|yes please|yes for|yes it's) {player}"]
  everyone: ["yes, everyone"]

cancel: [never mind, nobody, "(cancel|no one|forget it)"]
cancel_at_naming: ["no"]
name_at_who: ["{player}", "(it's|it is|this is|i'm|i am|[it's|that's|it was] for) {player}", "{player} here"]

# The lobby.

count:
  - "{number}"
  - "[there are|there's|there is|we are|we're|we have|we've got|it's] {number} [of us|players|people] [playing|tonight]"

name:
  skip: [skip, "(skip (me|it|this one)|no name|use (a|my|the) [seat] number)"]
  numbers: [use numbers, "[use] [seat] numbers", "(no names|skip [the] names|number us)"]
  given: ["(my name is|my name's|i'm|i am|it's|it is|this is|call me|[it's] (spelled|spelt)) {name}", "{name} here", "{name} (will do|is fine)", "{name}"]

game:
  night: [the whole night, both, "[the|a] (whole|full) (night|thing)", "([a|the] night|everything|both games|both of them)"]
  bus: [ride the bus, the bus, "(bus|(ride|riding|right|write) (a|the) (bus|boss))"]
  river: [up and down the river, the river, "(river|up [and|n] down [the river])"]

start:
  - "(let's|i want to|we want to) (play|start) [cards|a [card|drinking] game]"
  - "<play> {game} [[in] {mode}]"
  - "[<play>] [the] [same] again (with|in) {mode}"
  - "[<play>] {game} (with|for) {number} (players|people|of us)"
  - "[<play>] {game} [[in] {mode}] (with|for) {names}"
  - "[<play>] {game} with {names} [in|with] {mode}"
  - "{names} (want|would like) to play [{game}]"
  - "<play> [a game|cards] [in {mode}] with {names}"
  - "(the players are|players are|it's|we're|we are) {names} playing"
  - "[the] players are {names}"
name_at_lobby:
  - "[it's|we're|we are|we have|we've got|there's] {names} [too|as well]"
  - "[(hi|hiya|hello|hey|evening) [there|all|everyone|dealer]] (my name is|my name's|i'm|i am|call me|this is) {names}"
same_table: [same as last time, "[<play>] [{game}] [with] [the] same (as (last time|before)|(players|people|table) [as (last time|before)])"]
wrong_name_at_lobby: [wrong name, "(no|nope|that's (wrong|not (right|it|my name)))"]
# After a sentence has seated everyone at once.
wrong_name: [wrong name, "(wrong names|that's not my name|(those|the) names are wrong|you got (my|a|the) name wrong)"]
rename_at_misheard: ["no [it's|it is|i said|i'm|my name is|my name's] {name}", "i said {name}"]
rename: ["rename {player} to {name}", "(rename|change) {player} to {name}", "call {player} {name}", "[no] [it's] {name} not {player}", "not {player} [but|it's] {name}"]

# Commands.

wake: [hey dealer, "(hi|hello|okay|ok|wake up) dealer"]

pause: [pause, stop, hold on, wait, "(pause (it|the game)|hang on|time out|[<i_will>] take a break|(wait|hold on|hang on|give (me|us)) a (second|sec|minute|moment)|one (second|moment|minute))"]
repeat: [repeat, say that again, "(repeat (that|it|the question)|say [it] again|come again|pardon [me]|what did you say|what was (that|the question)|what's the question|one more time)", "(you what|say what|huh)"]
help: [help, what can I say, "(help (me|us)|i need help|what (can|do|should) (i|we) say|what are (my|the|our) (options|choices|commands))"]
help_about:
  asking: [help with asking, "help [me] [with|on|about] (asking|questions)"]
  playing: [help with playing, "help [me] [with|on|about] (playing|the game)"]
  care: [help with care, "help [me] [with|on|about] (care|drinking|modes)"]
  people: [help with people, "help [me] [with|on|about] (people|players)"]
  voice: [help with the voice, "help [me] [with|on|about] [the|your] (voice|sound|listening)"]
new_game:
  - new game
  - start over
  - "[<play>] [a] new game [of {game}]"
  - "[<i_will>] (start (over|again|afresh)|restart [the game])"
  - "<play> {game} again"
undo: [undo, that's not what I said, "(un do|undo (that|it|the last (move|one))|go back [(a|one) (step|move|turn)]|take (that|it) back|[no] (that's|that is|that was) not what (i|he|she|they) said|[no] i didn't say that|you misheard [me])"]
quit: [quit, end the game, "[<i_will>] (quit|exit|(quit|end|stop|finish) [the|this] (game|night)|stop playing|call it a night)"]

hand:
  - my cards
  - "{owner} cards"
  - "[<tell>] (my|{owner}) <cards>"
  - "(hand|cards)"
  - "((higher|lower|higher or lower) than|[in] between|inside|outside [of]) what"
  - "what [cards] (do i have|have i got|am i holding|does {player} have|has {player} got|is {player} holding)"
hand_about:
  everyone: [everyone's cards, "[<tell>] ((everyone's|everybody's|all [the]|our) (cards|hands)|the hands)"]
score: [score, what's the score, "[<tell>] [the|my] (score|scores|totals|total|tally)", "(who's|who is) (winning|losing)"]
score_about:
  drunk:
    - how many have I had
    - how many has {player} had
    - "how (many [<sips>]|much) (have i|has {player}) (had|drunk) [tonight|so far]"
  standings: [standings, "[<tell>] [the] [evening's|overall] (standings|leaderboard)", "(who's|who is) (winning|ahead) (tonight|overall|the evening)"]
players: [who is playing, "(who's|who is|who are) (playing|the players|at the table|in the game)", "[list] [the] players"]
owed: [who owes what, who has to drink, "(who's|who is) drinking", "who (drinks|owes)", "how many (do i|does {player}) (drink|take|owe|have to drink)"]
board: [what has been turned, "(what's|what has|what cards have) been turned [over]", "[<tell>] [the] board"]
heading: [who is heading for the bus, "(who's|who is) (heading|headed) for the bus", "(who has|who's got) [the] most cards [left]"]
games: [what games are there, "(what|which) games (are there|have you got|do you (have|know)|can we play)"]
house_rules: [what house rules are there, "(what|which) (house rules|variations) (are there|have you got|do you (have|know)|can we (use|play))", "list [the] house rules"]
house_rules_about:
  dealing: [dealing rules, "[what] [house] rules [are there] for [the] dealing", "[the] dealing [house] rules"]
  pyramid: [pyramid rules, "[what] [house] rules [are there] for the pyramid", "[the] pyramid [house] rules"]
  bus: [bus rules, "[what] [house] rules [are there] for the bus", "[the] bus [house] rules"]
  river: [river rules, "[what] [house] rules [are there] for the river", "[the] river [house] rules"]
  dares: [dare rules, "[what] [house] rules [are there] for [the] dares", "[the] (dare|dares) [house] rules"]
  presets: [presets, "(what|which) presets (are there|have you got|do you have)", "[list] [the] presets"]
turn: [whose turn, whose turn is it, "(whose|who's) (turn|go) [is it]", "(who's|who is) (up|next)", "is it my (turn|go)"]
last_card: [last card, what was the last card, "[<tell>|what was] [the] (last|previous) card", "(what|which) card was (that|it)", "what was the card"]
where: [where are we, "(where (are we (up to|at|in the game)|were we)|(what|which) (round|phase|row) (is (it|this)|are we (in|on)))", how many rows are left, how many misses]
odds: [what are the odds, "[<tell>] [the|my] (odds|chances)"]
explain: [how does this round work, "how (does (this|it|the) [round|game|part|phase] work|do (i|we|you) play [this])", "explain [this|the] [round|game]", "i don't (get it|understand)"]
explain_about:
  aim: [how do I win, "how (do|does|can) (i|we|you|someone|anyone) win [this|the game]", "<what_is> the (point|aim|goal|object|idea) [of (this|it|the game|this game)]", "who wins"]
  dealing: [what is the dealing, "<about> [the] (dealing|guessing) [round|part]"]
  pyramid: [what is the pyramid, "<about> [the|a] pyramid", "how does the pyramid work"]
  bus: [what happens on the bus, "<about> [the] bus", "how does the bus work", "how (do|does) (i|you|someone) get off the bus"]
  river: [what is the river, "<about> [the] river", "how does the river work"]
  hold: [why would I hold, "why (would|should|do) (i|you|anyone) (hold|play) [it|a card]", "what does (hold|holding|play|play or hold) (mean|do)", "<about> holding"]
  ties: [does a tie count, "<about> [a] (tie|ties)", "what [happens] if (it's|it is) (a tie|the same [card])", "do ties (count|lose)"]
  aces: [are aces high, "(are aces|is [an|the] ace) (high|low|high or low|low or high) [in this [game]]"]
  giving: [how does giving work, "how do (i|you) give [them|<sips>] [out]", "can i (split|share) (them|<sips>)"]
  rider: [who has to ride, "why (am i|is {player}) (riding [the bus]|on the bus|the rider)", "how (is the rider|do you) (chosen|picked|choose the rider|pick the rider)"]
  dares: [how do dares work, "<about> (dare mode|the dares)", "do i have to do (the|a) dare"]
  sip: [how big is a sip, "<about> a sip", "how much is (a|one) sip"]
  bets: [how do bets work, "<about> [the] (bets|betting)"]
  counting: [what is the counting round, "<about> [the] counting [round]"]
  same: [what does same mean, "<about> the same (rule|call)"]
  limit: [what is the limit, "<about> (the|my|our) limit", "is there a limit"]
  why: ["why did {player} drink", "why (did|do|does) (i|{player}) (drink|pay|have to drink|get (that|those))", "why (am i|is {player}) drinking", "who gave (me|{player}) (those|that|them|these)", "what (was that|were those) for"]
recap: [what did I miss, "what (have i missed|just happened|happened|is going on|is happening)", "what's (going on|happening)", "(catch me up|recap)"]
deck: [how many cards are left, "how many [cards] [are] [left] in the (deck|pack)"]
deck_about:
  gone: ["how many {kind} (have (gone|been (played|dealt|turned))|have we (had|seen)|[are] (left|gone|out)) [in the (deck|pack)|so far]", "(are|is) there any {kind} left"]
invite: [how do we join, "how (do|can) (i|we) (join|connect) [(on|with|from) (my|our) (phone|phones)]", "<tell> the (address|code|link)"]
unable:
  language: ["(do|can) you speak (spanish|french|german|italian|portuguese|hindi|chinese|(another|any other|other) (language|languages))"]
  own_cards: ["[can we] (use|play with) (our own|real|my own|a real) (cards|deck|pack)"]
  other_game: ["(<play>|do you know) (poker|blackjack|snap|kings [cup]|ring of fire|beer pong|never have i ever)"]
rules: [what are the rules, "[<tell>] [the|our] [house] rules", "(what|which) rules are we (playing|using) [with]"]

speech:
  faster: [faster, "((speak|talk|go) [a (bit|little)]|a (bit|little)) (faster|quicker)", "speed (up|it up)"]
  slower: [slower, "((speak|talk|go) [a (bit|little)]|a (bit|little)) (slower|more slowly)", "slow (down|it down)"]
  louder: [louder, "((speak|talk|be) [a (bit|little)]|a (bit|little)) louder", "(speak|volume) up", "(we|i) can't hear you"]
  quieter: [quieter, "[speak|talk|be] [a (bit|little)] (quieter|softer|more quietly)", "volume down", "turn (it|yourself) down"]
  shorter: [shorter, "(be (brief|briefer|shorter)|(talk|say) less|keep it short)"]
  longer: [longer, "(be longer|(talk|say) more|more detail)"]
  voice: [change your voice, "((change|switch) [your|the] (voice|voices)|[use|try] (another|a different) voice)"]

remarks:
  "off": [just deal, "(no|stop the|turn off [the]) (remarks|commentary|comments)", "(remarks|commentary) off"]
  "on": [commentary on, "(turn on|bring back) [the] (remarks|commentary|comments)", "remarks on"]

pronounce: ["{player} is pronounced {name}", "({player} is|{owner}|{owner} name is) (pronounced|said) {name}", "(pronounce|say) {player} (as|like) {name}"]

listening:
  push: [push to talk, "(use|turn on|<switch>) push to talk"]
  dealer: [dealer mode, "(use|turn on|<switch>) dealer mode"]
  open: [listen freely, "(turn off|stop|no) (push to talk|dealer mode)", "(open (mic|microphone)|listen normally)"]

# The words that fill {kind}.
kinds:
  "2": ["(twos|2s|deuces)"]
  "3": ["(threes|3s)"]
  "4": ["(fours|4s)"]
  "5": ["(fives|5s)"]
  "6": ["(sixes|6s)"]
  "7": ["(sevens|7s)"]
  "8": ["(eights|8s)"]
  "9": ["(nines|9s)"]
  "10": ["(tens|10s)"]
  j: ["(jacks|jack)"]
  q: ["(queens|queen)"]
  k: ["(kings|king)"]
  a: ["(aces|ace)"]
  hearts: ["(hearts|heart)"]
  diamonds: ["(diamonds|diamond)"]
  clubs: ["(clubs|club)"]
  spades: ["(spades|spade)"]
  red: ["(reds|red [cards|ones])"]
  black: ["(blacks|black [cards|ones])"]

# The words that fill {mode}.
modes:
  drinks: ["(drinks|drink|drinking|alcohol|alcoholic) [mode]"]
  soft: ["(soft|sober|non alcoholic|nonalcoholic|alcohol free|no alcohol) [drinks] [mode]", "water [mode]"]
  dare: ["(dare|dares|truth or dare|truth and dare|truths and dares) [mode]"]

mode:
  soft: [soft mode, switch to soft, "(soft drinks|(non alcoholic|nonalcoholic|alcohol free|sober) [mode])"]
  no_alcohol:
    - none of us are drinking
    - "(none of us|nobody|no one) [here] (is|are|will be|wants to be) drinking [alcohol] [today|any more|anymore]"
    - "(nobody's|no one's) drinking [alcohol] [today|any more|anymore]"
    - "(none of us|nobody|no one) [here] (want|wants|can have|should have|is having|are having) [any] [more] (alcohol|booze|to drink)"
    - "(none of us|nobody here|no one here) (drink|drinks|can drink|should drink|want to drink|wants to drink) [alcohol]"
  dry: ["no [more] (alcohol|booze)"]
  children:
    - "[there are|there's|we have|we've got] [some|two|three] (children|kids|minors|teenagers|under eighteens) [are] (playing|here|at the table|in the game|present) [too|with us]"
    - "(there's|there is|we have|we've got) a (child|kid|minor) (playing|here|at the table|in the game) [too|with us]"
    - "([the|our|my] (children|kids) are (playing|joining in)|(we're|we are) playing with [the|our|my|some] (children|kids)) [too|with us]"
  dare: [dare mode, switch to truth or dare, "truth or dare mode"]
  drinks: [drinks mode, switch to drinks, "(drink|drinking) mode", "back to (drinks|drinking)"]
  any:
    - "(<switch>|[<i_will>] go|<play> [in|with]) {mode} [for <everyone>]"
    - "(switch|put|move|change) <everyone> [back] (to|on|in|onto) {mode}"
    - "[this time] with {mode}"
    - "({mode} for <everyone>|<everyone> [back] (on|to) {mode}|[set [the]] mode [to] {mode})"
  own:
    no_alcohol:
      - I'm driving
      - "(i'm|i am|{player} (is|are)|{owner}) (not drinking [tonight|alcohol]|driving [home])"
      - "({player} (isn't|aren't)|i ain't) drinking [alcohol]"
      - "(no alcohol for (me|{player})|{player} no alcohol)"
    soft: [soft mode for me, "soft mode for {player}", "{player} (soft|sober|non alcoholic|nonalcoholic|alcohol free|water) [drinks] [mode]"]
    dare: [dare mode for me, "dare mode for {player}", "{player} (dare|dares|truth or dare|truth and dare|truths and dares) [mode]"]
    drinks: [drinks mode for me, "put {player} back on drinks", "({player}|i) can drink again", "{player} (drinks|drink|drinking) mode"]
    any:
      - "(switch|put|move|change|swap) (me|{player}) [back|over] (to|on|in|onto) {mode}"
      - "({mode} for (me|{player})|{player} to {mode})"
      - "(set|change|switch) (my|{owner}) mode to {mode}"
      - "(i want|i'd like|i would like|{player} wants|can i (have|do|play)|(can i|i'll|i will|i want to|i'd like to|{player} wants to) (switch|swap|change|go) [back] to) {mode}"
      - "(i'm|i am|{player} [is]) [back] on {mode}"
  which: [which mode, "[switch|change|<tell>] [the] (mode|modes)", "(what|which) mode (is (it|this)|are we (in|on))"]

# On the bus these are the rider's own request.
mode_at_swap:
  dare: [truth or dare, "[<switch>|[<i_will>] swap [my <sips>] for] (truth or dare|dares) [instead]"]

cut_off:
  - cut me off
  - cut {player} off
  - "[<i_will>|you should] cut (off {player}|(me|myself|{player}) off)"
  - "(i've|i have|{player} [has|have]|{owner}) had enough [to drink]"
  - "no more (drinks|alcohol) for (me|{player})"
  - "(i'm|i am|{player} [is|are]|{owner}) (cut off|done drinking|too drunk)"
  - "(i'm|i am) [so|really|very] (drunk|wasted|hammered)"
  - "(i feel|{player} (feels|feel)) [really|so|very|a bit] (sick|ill|unwell)"
  - "(i'm|i am|{player} is|{owner}) (going to|gonna|about to) (throw up|be sick|puke|vomit)"
  - "no more for (me|{player})"
cut_off_about:
  emergency:
    - "{player} has passed out"
    - "({player} [is|are|has|have]|{owner}) (passed out|being sick|throwing up|unconscious)"

# A limit for one person. The table's is a house rule.
own_limit:
  - "my limit is {number}"
  - "stop {player} at {number}"
  - "(my|{owner}) (limit|max|maximum) is {number} [<sips>]"
  - "(stop|cap|limit|cut) (me|{player}) [off] (at|after|to) {number} [<sips>]"
  - "(set|make|change|raise|lower) (my|{owner}) limit [to] {number} [<sips>]"
  - "(no more than|[a] limit [of]|only) {number} [<sips>] for (me|{player})"
own_limit_about:
  "off": ["no limit for {player}", "(no limit for me|(lift|remove|drop|cancel) (my|{owner}) limit)"]

# Moves what was just said of "me" to someone else.
not_me: ["no {player}", "(no (it's|it was|i meant|this is|for)|i meant|not (me|him|her|them)) {player}"]

get_off: [get off the bus, "[<i_will>|can i] get off [the|this] [bus]", "((let|get) me off|i want off|(i'm|i am) getting off) [(the|this) bus]", "stop the bus"]

away:
  - "{player} is away"
  - I'm away
  - "(i'm|i am|{player} (is|are)|{owner}) (away|stepping (away|out)|taking a break|sitting out)"
  - "({player} (is|are)|{owner}) (in|at|on|gone to) the (toilet|loo|bathroom|restroom)"
  - "[<i_will>|i need to] (step (away|out)|sit out)"
  - "({player} (steps|stepped|has stepped) (away|out)|(i'll be|be) right back)"
back:
  - "{player} is back"
  - I'm back
  - "(i'm|i am|{player} [is|are]|{owner}) back"
  - "{player} (came|comes|has come) back"
leave:
  - "{player} is leaving"
  - I'm leaving
  - "(i'm|i am|{player} (is|are)|{owner}) (leaving [the game]|going home)"
  - "({player} (leaves|left|has left|(is|has) gone [home]|went home) [the game]|remove {player}|[<i_will>] leave the game|i (have|need) to leave)"
join_about:
  unnamed: [add a player, "([add] (a new|another|one more) player|new player|(someone|somebody) (wants to join|is joining)|i (want|would like) to join|can i join|deal me in)"]
join: ["add {name}", "(add [player] {name} [to the game]|deal {name} in|deal in {name})", "{name} (joins|is joining|wants to (join|play)) [us|in|the game]"]

first:
  - "{player} goes first"
  - I go first
  - "({player} [can|should|will]|i|i'll|i will|can i|let (me|{player})|i want to) (go first|start|deal first)"
  - "({player} (starts|deals first|is first|first)|me first|start with (me|{player}))"

# The value is the number of minutes.
time_limit:
  - "we only have {number} minutes"
  - "<we_have> {number} <minutes> [left|to play]"
  - "(make it|keep it to|<play> for|[<play>] a) {number} <minutes> [game]"
time_limit_about:
  "15": ["<we_have> [a] quarter of an hour [left|to play]"]
  "30": [we have half an hour, "<we_have> (half an|a half) hour [left|to play]", "<play> for half an hour"]
  "60": [we have an hour, "<we_have> (an|one) hour [left|to play]", "<play> for an hour"]
  "90": ["<we_have> an hour and a half [left|to play]"]
  "120": ["<we_have> (two|2|a couple of) hours [left|to play]"]
time_left:
  - how long is left
  - "how (long|much time) (is left|is there left|have we got left|do we have left|to go|until the end)"
  - "how much longer [is (this|it|the game)|to go|will (this|it) take]"
  - "how long (does|will) (this|it|the game|a game) (take|last)"
  - "are we (nearly|almost) (done|finished|there)"

rule:
  reward:
    "on": [play with rewards, "<with> [the|a] (reward|rewards) [rule]", "(reward|rewards) on"]
    all: [reward every right guess, "[<with>] (rewards|a reward) for (every|each) [right] (guess|round)", "(reward|rewards) all"]
    "off": [no rewards, "<without> [the] (reward|rewards) [rule]", "(reward|rewards) off"]
  stakes:
    flat: [flat stakes, "<with> flat stakes", "stakes [are] flat", "<without> rising stakes"]
    rising: [rising stakes, "<with> rising stakes", "stakes [are] rising", "raise the stakes"]
  suit_stake:
    "1": [a missed suit costs one, "[a] (missed|wrong) suit (costs|is) (one|1) [<sips>]", "[set [the]] suit stake [to|is] (one|1)"]
    "2": [a missed suit costs two, "[a] [missed|wrong] suit (costs|is) (two|2|double) [<sips>]", "[set [the]] suit stake [to|is] (two|2)"]
    shot: [a missed suit costs a shot, "[a] [missed|wrong] suit (costs|is) (a shot|four|4)", "[set [the]] suit stake [to|is] [a] shot"]
  ties:
    lose: [ties lose, "[<with>] (ties|a tie) (lose|loses|(cost|costs) one)"]
    safe: [ties are safe, "[<with>|make] ((ties|a tie) [are|is] safe|safe ties|ties count as right)"]
    double: [ties cost double, "[<with>|make] ((ties|a tie) [are|is|cost|costs|count] (double|two)|double ties)"]
    redraw: [redraw ties, "[<with>] (ties [are] (redraw|redrawn)|(redraw|redraws) [on] (ties|a tie))"]
  same:
    "on": [allow same, "<with> [the] same (rule|guess|call)", "(same [rule] on|same is allowed|allow calling same)"]
    "off": [no same, "<without> [the] same [rule|guess|call]", "same [rule] off"]
  pyramid_rows:
    "5": [five row pyramid, "[<with>] [the|a] ((five|5) row|full|big) pyramid", "(pyramid rows (five|5)|[<with>] (five|5) rows)"]
    "4": [four row pyramid, "[<with>] [the|a] ((four|4) row|small|smaller) pyramid", "(pyramid rows (four|4)|[<with>] (four|4) rows)"]
    "3": [three row pyramid, "[<with>] [the|a] ((three|3) row|tiny|smallest) pyramid", "(pyramid rows (three|3)|[<with>] (three|3) rows)"]
  pyramid:
    linear: [normal pyramid, "[<with>] [the|a] (linear|normal|regular) pyramid", "pyramid linear", "<without> [the] double pyramid"]
    double: [double pyramid, "[<with>] [the|a] (double|doubling|doubled) pyramid", "(double the pyramid|pyramid double)"]
  bus:
    classic: [classic bus, "[<with>] [the|a] (classic|normal|regular) bus", "bus classic", "<without> [the] face card bus"]
    face_card: [face card bus, "[<with>] [the|a] (face card|face cards|facecard) bus", "bus face card"]
    growing: [growing bus, "[<with>] [the|a] growing bus", "bus growing"]
  flips:
    host: [the host flips, "[the] (host|dealer) (flips|turns) [the cards]", "(flips host|you flip the cards)"]
    rider: [the rider flips, "[let] [the] rider (flip|flips|turn|turns) [the cards]", "flips rider"]
  ride:
    capped: ["[<with>] [a] (capped|limited) (ride|bus)", "(cap|limit) the (ride|bus)"]
    endless: [endless ride, "[<with>] [an|the] endless (ride|bus)", "ride endless", "<without> [the|a] (ride|bus) limit"]
    number:
      - end the ride at {number} misses
      - "(end|stop|cap|limit) the (ride|bus) (at|after|to) {number} [miss|misses]"
      - "[the] (ride|bus) (ends|stops) (at|after) {number} [miss|misses]"
      - "(ride|(ride|bus) limit) {number}"
  bets:
    "on": [play with bets, "<with> [the] (bets|betting)", "(bets|betting) on"]
    "off": [no bets, "<without> [the] (bets|betting)", "(bets|betting) off"]
  heat:
    mild: [mild dares, "[<with>] mild (dares|truths|truths and dares)", "(heat mild|keep it mild|turn down the heat)"]
    bold: [bold dares, "[<with>] (bold|bolder|spicy) (dares|truths|truths and dares)", "(heat bold|make it bold|turn up the heat)"]
  face_values:
    flat: [flat face values, "[<with>] flat face (values|cards)", "face (values|cards) [are] flat"]
    rising: [rising face values, "[<with>] rising face [card] (values|cards)", "face (values|cards) [are] rising"]
    shot: [the ace is a shot, "[the|an] (ace is|aces are) [a] (shot|shots)", "face values shot"]
  river_length:
    "4": [short river, "[<with>] [a|the] (short|normal|(four|4) card) river", "[set [the]] river length [to|is] (four|4)", "[<with>] (four|4) up [and] (four|4) down"]
    "5": [long river, "[<with>] [a|the] (long|longer|(five|5) card) river", "[set [the]] river length [to|is] (five|5)", "[<with>] (five|5) up [and] (five|5) down"]
  counting:
    "on": [play with the counting round, "<with> [the|a] counting [round]", "counting [round] on"]
    "off": [no counting round, "<without> [the] counting [round]", "counting [round] off"]
  hands:
    open: [open hands, "[<with>] open hands", "hands open", "<without> secret hands"]
    secret: [secret hands, "<with> secret hands", "hands secret"]
  dares:
    paced: [paced dares, "[<with>] paced dares", "(pace the dares|dares paced)"]
    every: [a dare for every penalty, "[<with>] [a] (dare|dares) ((for|on) (every|each) (penalty|miss)|every [time])", "every penalty is a dare"]
  limit:
    "off": [no limit, "<without> [the|a] [drink] limit", "[drink] limit off"]
    number: ["set the limit to {number}", "[set|<with>] [the|a] [drink|sip] limit [to|of|is|at] {number} [<sips>]", "(limit <everyone> to|no more than) {number} <sips> [each]"]

preset:
  classic: [classic rules, "[<with>|back to] [the] (classic|default|standard|normal) (rules|preset)", "<play> [it] classic"]
  quick: [quick game, "[<with>] [a|the] quick (game|rules|preset)", "<play> [it] quick"]
  by_the_book: [by the book, "[<with>] [it|the] by the book [rules|preset]"]
  wild: [wild rules, "[<with>] [a|the] wild (game|rules|preset)", "<play> [it] wild"]

# The two variations of the river that the host turns down, and rules that it does not have.
refused_rule:
  aces_low: ["[<with>|make] (aces|ace) [are|is|count] low"]
  jokers: ["[<with>|make] (jokers|twos|deuces) [are] wild", "<with> [the] jokers"]
  other: ["[<with>] (waterfall|thumb master|question master)"]
  reversed:
    - "[<with>|<i_will>|we] (give|giving) [drinks|sips] (on the way up|going up) [[and] (take|taking) (on the way down|going down)]"
    - "[<with>|<i_will>|we] (take|taking) [drinks|sips] (on the way down|going down) [[and] (give|giving) (on the way up|going up)]"
    - "[<with>] ((reverse|reversed|flip) [the] river|[the] river (reversed|backwards|in reverse))"
  bluffing:
    - "([<with>] (bluffing|bluffs) [allowed]|(can we|let's) bluff)"
    - "[<with>] [the river] [with] (face down (hands|cards)|(hands|cards) face down|face down) [(and|with) bluffing]"
    - "<play> the river with bluffing"
