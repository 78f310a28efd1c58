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
