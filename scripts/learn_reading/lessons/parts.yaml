# Pieces that the lessons share, written as <name>. All lessons are model-written.

# Put round lessons of every kind, so that they decide nothing.
lead: >
  um / uh / er / erm / hmm / oh / ah / ooh / okay / ok / alright / right / right then / well / so / yeah / yeah so / hey / oi / yo / look / listen /
  mate / dude / man / bro / guys / lads / oh god / oh man / oh shit / oh no / shit / fuck / damn / jesus / christ / ugh / argh / honestly / seriously /
  actually / sorry / sorry guys / like / I mean / you know what / anyway / okay okay / okay so / right so / and / but / now / eh / aye / och / ach / ah here /
  ah sure / arre / yaar / abeg / omo / eish / ag / aiyo / aiya / wah / walao / alamak / bruv / fam / boss / bloody hell / for fuck's sake / oh my god /
  haha / hold on / hang on / wait / no but / to be honest / not gonna lie / lord / oy / ay / bueno / alors / also / please / excuse me / y'all / folks / okay guys
tail: >
  mate / man / dude / bro / guys / lads / please / thanks / cheers / then / now / though / like / yeah / okay / right / eh / innit / lah / lor / leh / sia / ah / la /
  yaar / na / ji / o / oo / sha / abeg / jare / bru / boet / hey / pal / love / babe / buddy / boss / so / y'all / honestly / seriously / actually / haha / lol /
  to be honest / I think / I guess / I reckon / you know / for real / sorry / mon / boy / fam / bruv / my friend / hen / son / already / only / folks / people
to_dealer: >
  dealer / hey dealer / okay dealer / oi dealer / mister dealer / computer / robot / host / yo dealer / sorry dealer / excuse me dealer / dealer please
aside: >
  I'm so tired / this game is mad / I can't think / it's so loud in here / everyone shush / shut up you lot / shut up {q} / I wasn't paying attention / I've lost track / I keep forgetting /
  my brain's gone / quick question / just checking / before we go on / one thing / sorry about that / I hate this / I love this game / don't look at me / stop laughing / I was eating /
  for the love of God / for crying out loud / this is ridiculous / come on / oh come on / if that's okay / if you don't mind / when you get a sec / out of interest / by the way / real quick /
  I'm serious / I mean it / no offence / it's getting late / we're all confused / I'm new to this / I was on my phone / nobody was listening / for God's sake / thank you very much / you stupid machine
curse: fucking / bloody / damn / freaking / goddamn / effing / feckin / frigging / flipping
ask: >
  can you / could you / would you / will you / please / can you please / could you please / would you please / can you just / I need you to / I want you to /
  I'd like you to / kindly / do you think you could / any chance you could / you need to / is it possible to / are you able to / would you be able to / just / please can you
tell: >
  tell me / tell us / remind me / remind us / can you tell me / could you tell us / can you remind me / do you know / I forgot / I've forgotten / I can't remember /
  I want to know / let us know / I need to know / please tell me / kindly tell / may I know / can I know / I've lost track of / let me know
read: >
  read / read out / read me / read us / tell me / tell us / give me / give us / say / remind me of / remind us of / run through / go through / list / can I get /
  can I hear / can we hear / can we have / let's hear / show me / call out / I need / check / go over
lets: let's / can we / could we / shall we / we should / I think we should / we want to / I want to / how about we / why don't we / we'd like to / time to / make we / we need to / we can / we're gonna
ill: I'll / I will / I'm gonna / I'm going to / I wanna / I want to / I'd like to / let me / lemme / imma / gonna / I think I'll / I guess I'll / might as well / I'm just gonna / I'll just / let's / I go / I'd better / I have to / I gotta / I shall / I'd rather / I prefer to

# Round an answer.
musing: >
  fuck it / screw it / sod it / feck it / stuff it / bugger it / what the hell / go on then / go on / here goes / here we go / I dunno / I don't know / no idea / no clue /
  let me think / let's see / let me see / hmm tough one / that's a hard one / ooh that's tricky / easy / that's easy / no brainer / obviously / definitely / clearly / surely /
  probably / maybe / I guess / I think / I reckon / I suppose / fine / okay fine / alright fine / why not / whatever / yolo / let's risk it / big risk / wish me luck /
  fingers crossed / God help me / please God / come on / right here we go / it's fifty fifty / coin flip / I've got a feeling / trust me / I always get this wrong /
  I'm gonna regret this / this is gonna be wrong / don't laugh / shut up I'm thinking / shush everyone / oh is it me / my turn / is it my go / oh me / sorry I wasn't listening /
  I've got a {rank} so / with a {rank} / on a {rank} / a {rank} / a {rank} and a {rank} so / ugh a {rank} / statistically / going with my gut / eeny meeny miny moe / yeah nah / nah yeah /
  yeah no / same as before / same again / third time lucky / one more time / playing it safe / feeling brave / feeling lucky / for the win / this time / for me / in that case /
  if I have to / if I must / I hate this game / what are the chances / I can't be wrong twice / ignore {q} / shut up {q} / I'm not listening to {q} / no {q} / don't rush me /
  give me a sec / let me have a think / decisions decisions / sure look / no wahala / confirm / die die / for sure / of course / naturally / easy peasy / total guess / random guess /
  okay I've decided / after careful thought / the universe says / my nan always said / I can feel it / last one was wrong so / law of averages / nothing to lose / all or nothing
after: >
  obviously / surely / definitely / defo / probably / maybe / for sure / I think / I guess / I suppose / I hope / hopefully / baby / please God / come on / let's go / final answer /
  lock it in / and that's final / has to be / gotta be / it has to be / why not / duh / of course / no question / no doubt / all day / all day long / all the way / every time / always /
  again / this time / for me / for the win / it is / it is then / isn't it / is it / innit / no / right / I'm sure / I'm sure of it / trust me / I can feel it / I've got a feeling /
  I feel it in my bones / don't let me down / fingers crossed / here we go / screw it / fuck it / whatever / I don't care / easy / a hundred percent / go on / do it / flip it / hit me /
  show me / bring it on / you bastard / you coward / I'm feeling lucky / and if I'm wrong I'm wrong / knowing my luck / wish me luck / God help me / I'm gonna regret this / don't judge me /
  shut up {q} / and I'm sticking with it / that's my answer / that's my guess / is my answer / is my guess / is what I'm going with / for my sins / if you please / if you don't mind /
  thank you very much / sir / like last time / same as {q} / just to be different / because why not / because I'm due / confirm / can / sure thing / no cap / I swear / I'd say / I'm telling you / and be quick
# Between a first thought and the one that stands.
mend: >
  no / no no / no wait / wait / wait no / wait wait / actually / actually no / no actually / sorry / sorry I mean / I mean / no I mean / no sorry / scratch that / scrap that / nah / nope /
  hang on / hang on no / hold on / no hang on / make that / no make it / change that / change it to / I changed my mind / on second thought / oh no / oops / shit no / fuck no wait / ah no /
  or no / or rather / I meant / not that / forget that / cancel that / strike that / um no / no no no / wait actually / actually wait / no no wait / ah wait / eh no / sorry sorry / nah actually

rank: two / three / four / five / six / seven / eight / nine / ten / jack / queen / king / ace
sips: sips / drinks / sips / gulps / swigs / points / fingers
booze: alcohol / booze / beer / wine / drinks / drink / shots / vodka / liquor / grog / spirits / the hard stuff / the booze / the drink / the beer / drinking / bevvy / rum / tequila
soft: >
  water / coke / juice / lemonade / soda / soft drinks / softies / tea / orange juice / diet coke / sprite / squash / sparkling water / ginger ale / mocktails / zero beer /
  non alcoholic beer / alcohol free / the soft stuff / something soft / pop / fizzy water / coffee / cola / red bull / tonic / apple juice / milk / something without alcohol / malt / fanta / iced tea / ginger beer
drunk: >
  drunk / wasted / hammered / smashed / pissed / plastered / trashed / shitfaced / sloshed / steaming / blootered / bladdered / legless / mortal / paralytic / maggoted / munted / blotto /
  sozzled / wrecked / locked / langered / ossified / trollied / battered / rat arsed / mangled / blitzed / tanked / loaded / sloppy / intoxicated / gone / far gone / messed up / fucked up /
  out of it / blackout / cooked / lit / tipsy / blasted / bombed / twatted / wankered / mullered / steamboats / gesuip / mabuk / talli / fluthered / scuttered / stocious / pished / sauced / pickled
ill_feeling: sick / ill / unwell / queasy / nauseous / dizzy / rough / awful / terrible / rotten / crook / woozy / faint / giddy / bad / horrible / wobbly / funny / poorly / green / off / lightheaded / like shit / like death / like crap / not good / not well / not right / dodgy / grim
vomit: throw up / be sick / puke / vomit / spew / hurl / barf / chunder / boke / yak / pass out / faint / black out / whitey / chuck up / merlion / keel over / kotch / collapse / upchuck / ralph
vomiting: throwing up / being sick / puking / vomiting / spewing / hurling / barfing / chundering / boking / retching / heaving / getting sick
toilet: toilet / loo / bathroom / restroom / bog / washroom / jacks / dunny / gents / ladies / john / can / lavatory / WC / little boys room / kitchen / garden / balcony / shop / car / other room / fridge / bar
errand: >
  a smoke / a cigarette / a wee / a piss / a pee / a slash / a leak / some air / fresh air / a fag / a vape / a refill / more ice / the pizza / another beer / a top up / a ciggie / a phone call / a dart / a durry / snacks / the delivery
a_while: a sec / a second / a minute / a moment / a mo / a min / a tick / two seconds / two secs / two minutes / five minutes / five / ten minutes / a bit / a while / a few minutes / a couple of minutes / one second / one minute / one moment / a wee minute / small

# For talk that is not for the host.
thing: >
  crisps / chips / beer / wine / bottle / lighter / charger / phone / remote / pizza / ice / glass / cup / opener / napkins / salt / dip / nachos / speaker / jacket / keys / wallet / vape /
  gin / vodka / lemon / blanket / bag / cushion / popcorn / menu / ketchup / bowl / towel / tissues / candle / chair / shoes / coat / cake / peanuts / cable / laptop / straw / hummus / rum / plate / hat
machine: music / telly / TV / heating / radio / speaker / fan / oven / aircon / lights / bass / song / thermostat / stereo / playlist / film / lamp / football / podcast / heater
someone: >
  my mum / my dad / my boss / my sister / my brother / my ex / my flatmate / my roommate / the landlord / my nan / her boyfriend / his girlfriend / the neighbour / my cousin / that guy /
  the teacher / my manager / the dog / the cat / the baby / my wife / my husband / the doctor / the waiter / my uncle / his mum / the taxi driver / my colleague / our coach / my kid
place: >
  work / the gym / the pub / London / Spain / the office / school / uni / the airport / town / the beach / the wedding / the festival / Lagos / Mumbai / the shops / church / the hospital /
  the cinema / the station / Vegas / the party / the concert / Dublin / college / the restaurant / the park / Bali / the match / the mall / Tesco / the hotel
past: >
  yesterday / last night / last week / last year / last time / on Saturday / at Christmas / the other day / this morning / in college / at the wedding / on holiday / last weekend / once /
  on New Year's / years ago / at uni / in March / when I was a kid / at {q}'s party / last summer / on my birthday / that night / back then
future: tomorrow / next week / on Monday / next year / this weekend / in June / on Friday / after Christmas / next month / in the morning / on Sunday / in the summer / someday / next time / on Tuesday
judged: >
  amazing / terrible / so good / hilarious / weird / boring / expensive / ridiculous / lovely / disgusting / brilliant / mental / insane / fine / not bad / awful / overrated / cute / huge /
  tiny / broken / freezing / rubbish / great / wild / cool / stupid / perfect / a nightmare / a joke / the best / the worst / sick / gross / annoying / unreal / class / crazy / interesting / fair
insult: an idiot / a legend / a cheat / so lucky / evil / the worst / a muppet / so bad at this / a liar / a genius / a coward / a menace / hilarious / ridiculous / a dick / a snake / mean / cursed / on fire / a star / so slow / so loud / so annoying / dead to me

# Words that are left standing when a line's other words are swapped for random ones.
frame: >
  i / i'm / i've / i'll / i'd / me / my / you / you're / your / he / he's / him / his / she / she's / her / it / it's / we / we're / us / our / they / they're / them / a / an / the / this / that /
  that's / these / those / there / there's / is / are / am / was / were / be / been / do / does / did / don't / didn't / doesn't / have / has / had / can / can't / could / would / will / should /
  to / of / for / with / at / on / in / from / and / but / so / if / or / not / no / what / what's / who / who's / how / which / where / when / too / very / really / just / some / any / let's /
  got / get / gonna / going / please / now / bit / much / many / more / all

# What {a} and {b} become. The first is drawn most.
color.red: red / red / red / red / reds / fire / rouge / rojo / scarlet / crimson / read / rad
color.black: black / black / black / black / blacks / smoke / noir / dark / block / blak
higher_lower.higher: higher / high / high / up / up / above / over / bigger / bigger / more / greater / larger / upwards / hire / hiya
higher_lower.lower: lower / low / low / down / down / below / under / smaller / smaller / less / lesser / beneath / downwards / lowa
in_out.inside: in between / inside / inside / inside / inside / between / between / between / inbetween / in / in / in the middle / middle / within / tween / centre
in_out.outside: outside / out / out / out / on the outside / outwith / outer / beyond
same.same: same / the same / a tie / equal / tie / post
suit.hearts: hearts / heart / heart / heart / harts / arts
suit.diamonds: diamonds / diamond
suit.clubs: clubs / club / club / club / clovers / clover / shamrocks
suit.spades: spades / spade / spade / spade / shovels
truth_or_dare.truth: truth
truth_or_dare.dare: dare / dare / dare / dare / dare / dear

# For questions about the game.
about: >
  what's / what is / what's / what exactly is / what on earth is / what the hell is / explain / can you explain / please explain / could you explain to us / tell me about / tell us about / what do you mean by /
  what's the deal with / what's all this about / what's the idea of / what are the rules for / walk me through / talk us through / remind me about / I don't understand / I don't get / I'm confused about /
  what's the story with / describe / can you go over / wetin be / what is meant by / <tell> how you do / I've never heard of / help me understand / break down / what's the point of / run me through
game: this game / the game / this / this thing / the whole thing / this whole game
deck: deck / deck / pack / pile / stack
kinds: >
  aces / kings / queens / jacks / tens / nines / eights / sevens / sixes / fives / fours / threes / twos / aces / kings / hearts / diamonds / clubs / spades / reds / blacks / red cards / black cards / red ones / black ones
tie: a tie / a tie / a draw / the same card / the same number / the same rank / an equal card / the same value / a matching card / a dead heat
tied: >
  it's a tie / you tie / I tie / we tie / there's a tie / it's a draw / it's the same / it's the same card / it's the same number / they're equal / the cards are equal / I get the same number / you get the same card /
  it's equal / the cards match / it lands on one of my cards / it's the same as mine / the same rank comes up / it's exactly the same / someone ties / it's neither higher nor lower / you draw the same value / it hits the post
time: >
  {T} minutes / {T} minutes / {T} minutes / {T} mins / {T} more minutes / half an hour / an hour / a quarter of an hour / quarter of an hour / an hour and a half / *two hours / *one hour / a half hour / *three quarters of an hour / *a couple of hours / *one and a half hours
language: >
  Spanish / French / German / Italian / Portuguese / Hindi / Chinese / Mandarin / Japanese / Korean / Polish / Dutch / Russian / Arabic / Swedish / Turkish / Greek / Welsh / Irish / Tamil / Yoruba / Afrikaans / Tagalog / Spanish / French
other_game: >
  poker / blackjack / kings cup / king's cup / ring of fire / kings / never have I ever / beer pong / uno / snap / rummy / go fish / cheat / bullshit / president / asshole / horse race / fuck the dealer / circle of death / flip cup / charades /
  would you rather / most likely to / spin the bottle / Texas hold em / bridge / solitaire / chess / trivia / a quiz / monopoly / bingo / cards against humanity / twenty one / crazy eights / werewolf / liar's dice / teen patti / roulette / quarters / war

# For house rules.
rule: >
  [<proposal>] / [<proposal>] / <proposal>
proposal: >
  can we make it so / let's make it so / make it so that / let's say / can we say / how about / what if we say / new rule, / house rule, / from now on / I think / let's play that / we play that / we always play that / in our house /
  can we play where / can we have it so / change it so / I want it so / could you set it so / where I'm from / I vote / let's agree / the way we play, / at uni we played that / can we do it so / set it up so / for this game / I reckon / next game
want: >
  can we have / can we do / let's have / let's do / let's play with / can we play with / we want / I want / we'd like / give us / how about / could we get / can we get / I'd prefer / let's use / let's try / we should have / switch to / I vote for / can we try / we need / go with / please use
without: >
  no / no more / get rid of / let's get rid of / can we get rid of / turn off / switch off / drop / let's drop / scrap / ditch / lose / skip / can we skip / let's skip / forget / remove / take out / leave out / cancel / we don't want / let's not do / can we not do / let's play without / can we do without / enough of / stop / disable / let's not bother with / kill / we're done with
"on": turn on / switch on / enable / bring back / put on / activate / bring in / let's add / can you turn on / allow
wrong_suit: a wrong suit / the wrong suit / missing the suit / a missed suit / getting the suit wrong / the suit / the suit round / the suit question / guessing the suit wrong / messing up the suit / the last question
misses: misses / misses / wrong guesses / tries / attempts / fails / mistakes / goes / strikes / wrong answers / wrong / failed attempts
spicier: spicier / spicier / bolder / naughtier / hotter / riskier / juicier / cheekier / ruder / dirtier / wilder / edgier / saucier / harder / more daring / more personal / more intense / more adult / more revealing / more exciting / less tame / less boring / racier / more embarrassing / more spicy
tamer: tamer / milder / gentler / cleaner / softer / easier / nicer / safer / lighter / clean / mild / tame / gentle / family friendly / less spicy / less personal / less rude / less embarrassing / less intense / more innocent / PG
card_rule: >
  (<kinds>) (are wild|count double|reverse the order|skip the next player|mean everyone drinks|are worth triple|let you make a rule|are a waterfall|mean the girls drink|mean you swap hands|make you miss a turn) /
  (if|when|whenever) (you get|someone draws|you pull|there's) (a <rank>|a pair|a heart|two in a row|three of a kind), (everyone drinks|you make a rule|you swap seats|you finish your drink|the person on your left drinks|you skip a turn|the boys drink) /
  the (loser|rider|winner|dealer) (buys the next round|has to finish their drink|does the dishes|picks the music|drinks too|wears a hat|picks a friend to ride with|downs a pint) / (suits have a ranking|spades beat hearts|red beats black|you get two guesses|you can pass your turn|you can trade cards|everyone rides the bus|the youngest rides the bus)
odd_rule: >
  <card_rule> / <card_rule> / no swearing / no first names / no pointing / you drink with your left hand / anyone who swears drinks / whoever checks their phone drinks / if you spill you drink / you have to say cheers first / last one to touch the table drinks / if you laugh you drink / you can't say the word drink / if you take too long you drink / everyone talks in an accent

# For banter that sounds like care.
not_drink: >
  <any> / <any> / <any> <any> / garlic bread / pizza / crisps / chips / cake / cheese / nachos / chocolate / sweets / hummus / chicken wings / popcorn / biscuits / snacks / dip / coffee / sugar / carbs / sleep / luck / attention / turns / fun / screen time /
  karaoke / gossip / drama / selfies / excuses / tattoos / holidays / aces / good cards / chances / sun / Netflix / bad ideas / dad jokes / sausage rolls / hot sauce / ice cream / boyfriends / playlist privileges
habit: >
  <any> / texting his ex / texting her ex / calling him / cheating / talking / singing / whining / complaining / bragging / guessing red / picking on me / buying shoes / eating my chips / checking her phone / dating musicians / hogging the sofa / telling that story /
  flirting / showing off / working so late / spending money / watching that show / biting his nails / being so smug / overthinking / apologising / interrupting / lying / winning / snoring / dancing / posting everything / giving advice / making puns / stalking people online / laughing

# In a command, or in talk, any of a group may stand for its first.
synonyms: >
  row, level, tier, layer, floor, step / rows, levels, tiers, layers, floors, steps / sip, drink, swig, gulp, mouthful / sips, drinks, swigs, gulps, fingers / cost, be worth, count as, be / costs, is worth, counts as, carries, gets you /
  misses, fails, failures, mistakes, errors, wrong ones, slip ups, screw ups / miss, fail, mess up, get wrong, blow, fluff, botch / wrong, incorrect, bad, failed, missed / correct, right, good, successful / guess, answer, call, pick / guesses, answers, calls /
  flip, turn, open, reveal, turn over, draw / flips, turns, opens, reveals / double, twice, two times, doubled, times two / everyone, everybody, all of us, the whole table, the group, all players / someone, somebody, anyone, a player, a person / nobody, no one, no player /
  rider, person riding, one on the bus, loser, passenger / penalty, punishment, forfeit, fine, cost / penalties, punishments, forfeits / limit, cap, maximum, ceiling, max / should, must, ought to, has to, needs to, will, can / if, when, whenever, once, any time, in case /
  want, would like, prefer, fancy, wish for, need / make, set, have, keep, get / let's, let us, we should, we'll, please, shall we / can, could, may, might / give, hand out, dish out, deal out, share out, assign / explain, describe, clarify, go over, teach me, run through /
  smaller, littler, shorter, less big, lower / bigger, larger, taller, greater / longer, lengthier, more long / deck, pack, pile / left, remaining, still there, to go / gone, out, played, used, dealt, finished, over / ends, stops, finishes, is over / end, stop, finish /
  start, begin, kick off / normal, regular, usual, standard, ordinary, default / just, only, simply / every, each, any, all / same, identical, equal, matching, level / number, value, rank / round, question, stage, turn / part, bit, phase, section, stage, round /
  happens, goes on, occurs, is happening / work, go, function, play out, operate / point, purpose, aim, goal, idea / dares, truths and dares, truth or dares, forfeits, challenges / bet, wager, gamble, punt / bets, wagers, betting, gambling / quick, fast, short, speedy / crazy, mad, wild, nuts, bonkers, chaotic /
  real, actual, physical, proper / tonight, today, this evening, for the night, this time / colour, color / enough, plenty, his fill, her fill / alcohol, booze, liquor, drink, grog / hold, keep, save, hang on to, sit on / holding, keeping, saving / chosen, picked, selected, decided, worked out
# Words that people add, and that change nothing.
needless: >
  just / really / actually / even / then / now / like / also / maybe / always / still / all / that / the / a / it / so / exactly / basically / here / again / there / please / only / simply / kind of / right / ever / already / a bit / for us / of it / in this / then / up
# Said beside a house rule.
reason: >
  that's only fair / it's more fun that way / that's how we play it / make that the rule / put that in / can you do that / is that possible / okay / I say / change that / set that up / it's too easy otherwise / this is too harsh / it's getting boring / like we do at home /
  that's the rule now / if you can / agreed / it takes too long otherwise / that's better / trust me / that would be good / for this game / from now on / that's ridiculous / I've had it with that / we're not animals / we're not kids / it's no fun like this / that's what we want / sort it out / this is brutal
# Words that hurried and second-language speakers leave out.
small: a / an / the / is / are / do / does / did / to / of / that / it / be / for / on / in / at / you / we / have / will / so / and

# Round a topic that someone asks about.
wonder: >
  <tell> / I don't get / I don't understand / I'm not sure / I have no idea / I've no clue / I'm wondering / I'd like to know / can you explain / explain / I still don't know / nobody told me / I never understood / I'm not clear on / could you say / you haven't said
topic_is: so / and / okay so / about / now / sorry / as for / wait / this thing,
topic_asked: >
  , what's that / , how does that work / , what is it / , how does it go / , what's involved / , explain / , what do we do there / , what's that about / , what are the rules / , tell me more / , I don't get it / , how is it played / , what does that mean / is what exactly / works how / means what / is new to me, explain
was_away: >
  I was in the <toilet> / I just got back / I wasn't listening / sorry, phone call / I went for <errand> / I was answering the door / I spaced out / I nodded off / I stepped out / I was texting / I was chatting / I popped out / I wasn't here / sorry, distracted

# How some speakers' words get written.
accents: >
  to=tae give=gie don't=dinnae can't=cannae what=whit what's=whit's down=doon hold=haud no=naw more=mair you=ye your=yer my=ma gonna=gonnae was=wis about=aboot know=ken yes=aye yeah=aye with=wi now=noo just=jist have=hae not=no didn't=didnae isn't=isnae won't=willnae little=wee from=frae do=dae out=oot go=gan old=auld home=hame all=aw off=aff on=oan for=fur myself=masel get=git them=thum /
  the=di them=dem that=dat this=dis give=gi me=mi my=mi I=mi can't=cyaan don't=nuh what=wah there=deh thing=ting you=yuh with=wid nothing=nuttin for=fi to=fi going=gwine little=likkle /
  what=wetin what's=wetin it=am him=am is=dey are=dey am=dey will=go don't=no has=don have=don let's=make it's=na please=abeg they=dem want=wan can=fit know=sabi /
  you=ya your=yer my=me them=em going=goin having=havin nothing=nothin because=cos to=ta of=o about=bout isn't=ain't little=lil what's=wassa doing=doin drinking=drinkin feeling=feelin playing=playin

# Before any topic.
asking: >
  <about> / <about> / <about> / <wonder> / what's the (story|craic|score|deal|go|idea|situation|thing|crack|gist|rule|catch) with / what about / (what|how) is it with / can you (tell|teach|remind) (me|us) (about|of) / (I have a question|quick question|one doubt|I have one doubt|a question) (about|on|regarding) /
  (I'm|we're) (lost|confused|unclear|not sure|in the dark|clueless|stuck) (about|on|with) / (I|we) (don't|do not|still don't|never) (know about|follow|get|understand|grasp) / (shed some light on|enlighten us about|fill me in on|clue me in on|give me the lowdown on|give us the rundown on|spell out|clarify|kindly elaborate on|say more about|run me through|refresh my memory on) /
  (I'm going to be honest|to be honest|not gonna lie|I'm new|I've never played|first time here|sorry, stupid question|maybe I missed it|this may be obvious), (<about>|I don't get|what's) / what (do I need|should I|is there) to know about / how (am I meant|are we supposed) to understand / what (do you|does it|did you) mean (by|with|about) / (would you mind|mind) explaining / (no|not a) (idea|clue|notion) about
