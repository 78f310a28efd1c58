# Whole lines by a second model, which had seen neither the grammar nor the other lessons.

answer @ color: >
  my gut's telling me *red / red red *red come on / red, no wait, *black / forget red, *black it is / die die must be *black / paint it *black / a wee *red one / deep breath, okay, *red /
  one more time *red / *black again, and be nice / yeah nah, *black mate / I fancy *red / ugh whatever *black / everything on *black / it's been black three times so it has to be *red /
  I'm fixin' to say *black / *black, like my soul / surely to God it's *black now / ah sure we'll chance the *black / eeny meeny miny mo, *black / I was going to say red but I'll go *black /
  *black, you son of a bitch / rojo, sorry, *red / please God let it be *red / gimme a *red one nuh / black, sorry, I meant *red / right, switching to *black / shut up Ben, I'm saying *red /
  my mind dey tell me say na *red / *red to match my nails / sticking with *red till I die / still *red / I am taking the *black one / we're due a *red / fuck it, *red /
  oh is it me, *red then / this time I try with *black / *red only, what else / *black colour

answer @ count: >
  there's *six of us / five, oh and Jess, *six / total *seven members / is *three ah we / one two three four five, *five / *half a dozen / party of *four / we reach *eight /
  *seven of us girls / four, no, *three, Sam's not playing / *eight altogether / *five pax / erm, *three I think / we are in *six / *four people only

answer @ higher_lower: >
  *higher, obviously / *up we go / going *under / an eight, that's horrible, erm, *lower / *bigger card, for sure / I'll take the *over / *higher, innit, has to be / not higher, *lower /
  e go *high pass am / *less than the jack / lower, no no no, *higher / more *high / I think is more *small / Ben says lower so I'm going *higher / hi- no, lower, definitely *lower /
  lock in *lower / na *lower sha / against all logic, *higher / och, take it *down / low, baby, *low / duh, *lower / confirm *higher one / it will be *lesser only / *above, I reckon /
  gotta be *lower than a queen / I'd say *lower, so I would / only way is *up / *greater than

answer @ in_out: >
  I bet for *outside / maybe is between, yes, *between / not between, no chance, *outside / right through the goalposts, *inside / big gap there so *in / a two and a king, *inside, easy /
  six and seven, well *outside then / in the *middle of they / it will fall *within the range / is *out of the two / *out of range / *outside all day long / either side of them, so *outside /
  sandwich it, in *between / inside, hang on, *outside / I'll risk the *middle / *inside na / *outside lor / outwith, *outside I mean / no room in there, *outside / in *between, innit /
  *between them I'm guessing / we're going *outside, y'all / safe option, *outside / smack in the *middle / e dey *inside

answer @ suit: >
  anyhow pick, *spade / I choose the *hearts / let's try *diamond and see / diamonds, diamonds, no, *hearts, final / *spades, ta / *clubs, pal / hearts, man, *hearts /
  it's a *spade, I can feel it / puppy paws, *clubs / I stay with the *clubs / total stab in the dark, *diamonds / how you call it, the *spade, yes / *hearts for my late husband /
  gimme them *diamonds / I've two hearts already so I'll go *clubs / make I choose *diamond / not clubs, the other black one, *spades / hearts, actually no, *spades / *spade only it is /
  *diamond can / not seen a club in ages, *clubs / ace of spades, so *spades / the one like little tree, the *clover / shall we say *clubs / diamonds are a girl's best friend, so *diamonds /
  I'll have a *heart please / *hearts, 'cause I'm getting married

answer @ truth_or_dare: >
  gie us a *dare / I prefer say the *truth / *dare me / feck it, *dare / hell yeah, *dare / *dare, but a decent one / dare, oh God no, *truth / it's my last night of freedom, *dare /
  I'm an open book, *truth / truth, ah no, that's boring, *dare / I am brave, I make the *dare / do your worst, *dare / *truth jare / ask me a *question then / play safe, *truth lor

away: >
  *Ben go buy ice, skip am for now / *Cy's just ducked out to the car, she'll be back / I dey come, make I go ease myself, skip me / *Ben's stepped out for a smoke /
  I'll be back in two minutes, skip me till then / play without me for five minutes / nipping to the loo, skip me / *Cy's in the loo, miss her out / brb, skip my turns /
  *Cy's popped upstairs for a minute, dealer / *Dev is not here for the moment

back: >
  that's me back / *Cy's back, y'all, put her back in / okay I'm here again / *Dev don come back / *Cy is returned, she plays again / I'm back, deal me in / I don come back o

board: >
  which cards don open / which cards are already open / tell the cards that are on table / what's on the board / what is already discovered in the pyramid / what cards are showing /
  recap the cards you've flipped / read out the pyramid / list everything that's been turned over / what's been turned so far

confirm.no @ again: >
  e don do, no / no thank you, is enough / God no / not a chance / nah, that'll do us / yeah nah / nah we're good

confirm.yes @ again: >
  oh I think we've time for another / deal 'em up / ja, same again / yes o, we go again / can, can / haan, one last round / abso-freaking-lutely / aye, why not / go on, one more /
  we will, yeah / run it back / no, oh alright, yes

cut_off: >
  *Ana's too far gone, she shouldn't have any more / stop, I actually feel sick / one more sip and I'll be sick, seriously / I've had a skinful, no more sips /
  *Dev drunk bad, he cyaan take no more / she's had plenty, cut *Ana off / *Cy's gone green, she needs to stop / *Dev's slurring, I think he should stop / *Ben's whiteying /
  no more booze for me, I'm gone / I've drunk more than I should, I'm stopping / *Cy's conked out from the wine / get a bucket, *Ana's going to be sick / I wan vomit /
  *Ben about to merlion, stop his drinks / *Ben's had enough / *Ben's asleep with his face on the table / *Dev just chundered in the garden / *Ben don high finish, no give am drink again /
  the room's spinning, I can't drink any more / I've had enough to drink, honestly / I feel very bad in the stomach / seriously, I can't keep it down / my head is spinning badly /
  I'm gonnae spew / *Ben has fainted / feeling a bit crook, no more grog for me / no more for *Dev, he's legless / I'm way too drunk for this / I'm locked, lads, I can't take another drop /
  I'm pished, gonnae stop giving me drinks / y'all, *Cy is blacking out / leave *Cy out of the drinks, she's had too much / my head bad, no more rum /
  I'm tapping out on the tequila, I'm trashed / feeling really queasy actually / I'm dizzy, I need to lie down / I'm hammered, cut me off / *Dev fell asleep on the floor, too much vodka /
  I think I need to vomit, sorry / somebody get *Cy some water, she's way too drunk / *Ana's not well, stop giving her drinks / *Ben has had too many pegs, stop his drinks /
  *Dev's in bits, don't be giving him any more / *Cy is very very drunk, she must stop / everything's going blurry and I feel awful / the alcohol is too much for *Cy, let her rest /
  that's my lot, it's gone straight to my head / I've hit my limit / basta, too much alcohol, I stop / cut *Cy off, she's wasted / I don't feel so good /
  *Dev is fully out, don't give him more / *Dev's paralytic / I can't see straight / *Dev's had one too many / I drinked too much, no more please / take *Ben off the booze, he's steaming /
  not joking, I'm proper nauseous / I cannot already, want to puke / I'm absolutely mortal, I need to stop / *Ben can't even sit up, no more for him

score.drunk: >
  how many has *Ben had / what's *Cy's total / how many *Dev don drink so far / is *Cy in the lead on sips / how much have I drunk in total / how many's *Dev had all night

cut_off.emergency: >
  vomiting sensation is coming / *Ben's been throwing up for ten minutes

explain: >
  run us through the rules again would you / how does this bit work / abeg how dem dey play this game / I never played this, how it works? /
  I don't understand the rules / kindly explain the concept once

explain @ game: >
  what's the whole night involve

game.bus @ game: >
  make we enter the bus / the bus one / first one, the bus / let's ride that bus, ladies / ride the bus, obviously

game.night @ game: >
  we'll have the lot / the complete night please / both of them, all night long / we're in it for the whole night / the whole shebang / we go play everything, whole night

game.river @ game: >
  up and down one / bus, no, let's try the river / take us down the river / river sounds nice

games: >
  how many games do you have / list out all the games / do you know any other games / what's on the menu, game-wise / what else can we play / what games have you got /
  tell me the games again, what is there

get_off @ color higher_lower in_out suit: >
  I want to get down from the bus / ah let her off the bus, dealer / enough of bus, drop me here / ding ding, getting off here / I give up, get me off / let me off this bloody bus /
  stop the bus, I wanna get off / this is my stop, I'm hopping off / I want to go out from the bus / mercy, end my ride / I'm bailing on this bus

give.pick @ give: >
  surprise me / you choose, I can't / dealer's choice / pick someone at random / anyhow choose for me lah

give.spread @ give: >
  distribute equally among all / spread the love / share them round / divvy them up / split them evenly round the table

give.to @ give: >
  *Cy, drink up, all of them / bottoms up *Ben, that's four / I gift to *Cy the four / *a couple each for *Cy and *Ben / my dear brother *Ben / *Dev looks thirsty, give 'em to him /
  *one for *Cy and the rest for *Ben / not Ben, he's been nice, *Cy / *two for *Ben and *two for *Cy / *Ben *two, *Cy *one, *Dev *one / dash *Ben *two, dash *Dev *two /
  *Cy gets *three and *Dev gets the other *one / *Dev *one, *Cy *three / *one *Ben, *one *Cy, *two *Dev / *Cy take *two, *Dev take *two / half *Cy half *Dev / I nominate *Cy /
  sorry *Cy, it's you babe / *Ben *three, and remaining *one to *Cy / *Dev go collect everything / Ben, no, Dev, *Dev gets them / send them *Ben's way / *Dev, get them down you /
  it's got to be *Dev / *Cy cops the lot

hand: >
  I forgot my cards / which cards has *Ben / how many cards am I still holding / read me my hand / what's *Dev holding / go through my cards for me, dear / which card *Dev get /
  which all cards I have / remind me what I've got / what was my card again / what's in *Cy's hand / tell *Ben's cards once / what I holding / what's *Cy got left

heading: >
  who's looking like copping the bus / is it me that's getting the bus at this rate / who is most near to the bus / who's in danger of riding / am I on course for the bus /
  who go enter bus like this / if it ended now who'd be on the bus / who going to kena the bus / who's gonna end up riding / who's heading for the bus

help: >
  abeg dealer help / I'm stuck, what do I say / what are my options here / please, which words I can use / dealer, I need some help / help, I'm lost / what kind of things do you understand /
  help me out, dealer / what do I say to you here

house_rules: >
  read out the house rules / what optional rules you got / do you do house rules / got any rule variations / what house rules are there / house rules, what are they /
  any extra rules we can add

join: >
  can *Aoife jump in / *Jun Jie want to join / *Bev from next door's joining us / add *Savannah to the game / add my friend *Inês please / add one more player, *Karthik /
  we have new player, he is *Lars / hi, I am *Lucia, can I play also / *Deepa also wants to play / I'm *Sipho, count me in / room for one more? this is *Hannah, she's playing /
  *Chidi wan join us / put *Funke inside the game / *Maya wants in / stick *Ollie in as well

last_card: >
  what did you just turn over / missed the card, what was it / the card before, what it was / what'd you just flip / what was that last card / name the last card again /
  which card you flipped just now / most recent card, please / which was the latest card / which card come out last / previous card was what

leave: >
  remove *Dev, he left / I'm off to bed, you lot carry on without me / I go to home now, continue without me / I'll take your leave, please remove my name /
  *Dev's not coming back, take him off / *Cy had to go, drop her from the game / my taxi's here, take me out of the game / comot *Ben for the game /
  *Ben doesn't play anymore, he went to his house / deal me out for good, y'all / *Ben's gone home / I dey go house, remove me / *Cy's heading off for the night

match.hold @ match: >
  saving it for the top row / I'll hang on to it / think I'll save it, worth more later / hold first lah / I holding that / keeping that up my sleeve / gonna sit on this one /
  not this row, I'll wait / play, no, hold, hold / I keep for later / that's staying in my hand

match.play @ match: >
  lay it down, so / make I drop am / slap it down / may as well use it / cash it in / chuck it on / course I'm bloody playing it / I'll put it now itself / get rid of it /
  yeah I'm playing that / heck yes I'm playing it / I throw it / hold, actually sod it, play

mode.dare: >
  dare mode please / change to the truth or dare version

mode.drinks: >
  not driving after all, put me on the beers / put it back on drinking mode / we want the version with alcohol / enough dares, go back to drinks

mode.soft: >
  make it soft drinks for everybody / put the whole table on soft mode / we are all on juice, family version

name.given @ name: >
  *Aisha, nice to meet you / this side *Rohit / put me down as *Liv / I go by *Hank / *Thabo here / y'all can call me *Dee / just *Wei will do / I am *Mateusz, from Poland /
  Margaret, but just put *Marg / it's *Callum / myself *Priya / I call myself *Giulia / *Trevor, mate / they call me *Tunde / er, *Josh

new_game: >
  clean slate, brand new game / wipe it, new game / reset everything and start over / we want a new game from the start / let's do a fresh game / restart the whole thing /
  can we restart, we made a hames of that / bin this one, let's have a new game / scrap this and deal a new one / can we begin from zero / make we start afresh /
  start from the beginning, that was a trial

none @ again: >
  whose round is it at the pub tomorrow / do you lot want another one? / Ben no get shame / ask Ben, he's the one with work tomorrow / she said yes in Cancun / depends what Cy wants /
  Cy, you are tired or you want more? / maybe, what time's your train / no one told me it was fancy dress / we went round and round looking for a park / he's such a yes man /
  anyone want another slice / I have no idea where my shoes are

none @ color: >
  na red oil dem use cook am / poor Ana, she lives in the bus now / black pudding's the best bit / I came with the bus today / I'm not quitting, don't you worry / book it on redBus /
  Ana, trust me, say black / have you watched Black Mirror / who finish the Black Label / my account's in the red again / it's only red or black, Ana, it's not hard /
  what time do you get off work tomorrow / what did you pick, Cy, red? / I take my coffee black / I haven't said red yet / I was on the bus for twenty cards last time /
  Ben your face has gone so red / she's never getting off that bus / the wheels on the bus go round and round / hope you brought your bus pass / did she say black? /
  the All Blacks are playing Saturday / why you keep saying red / we got it on Black Friday / whose black jacket is this / enjoy the ride, Ana / my sunburn's still bright red /
  he ran a red light on the way here / Dev reckons it's black but he's always wrong / don't listen to him, he's colour blind / there was a redback in the shed / pass me the Red Bull /
  what time's the last bus to Headingley / psst, Ana, pick red / see Ana, bus conductor / four reds in a row, that's mental / we took the red-eye from Sydney / if I were you I'd go red /
  red or black, red or black, hmm / you should've stuck with red

none @ count: >
  one of you should shift / my sister has twenty years / we ordered three pizzas / bring four glasses come / are you playing, Dev, or just watching / two minutes, I'm finding a chair /
  does the dog count / it's flat twelve, tell him to buzz / standup is at ten thirty / how many tacos do y'all want / the recipe said six eggs

none @ game: >
  we went tubing on the river last summer / Ben hates the bus, he always loses / did you finish Game of Thrones / I work nights this week / bus or river, I don't know, what you prefer guys /
  have you played the bus one before, Cy? / their place is right on the Swan River / I've been up and down those stairs all day / what a night that was

none @ give: >
  Dev, you want a bribe to go with that smile / Cy, is that your phone buzzing / Cy has two brothers / who's been mean to me tonight, let me think / Cy, what time did you get here /
  please not me, I gave you none / Cy, you've got something in your teeth / Dev can you pick me up tomorrow / Ben and Cy came in the same taxi / y'all, Ben got a haircut and nobody noticed /
  Ben, pass the crisps / oh she's going to pick Ben, I bet you / why everybody looks at Dev / is that cheese spread / I never said Ben / Ben's birthday's on the fourth /
  give Ben his phone back / Ana remember say I be your brother / stop hiding, Cy / I'd give anything for a kebab / Ben was two hours late, as usual / four sips, that's brutal /
  we split the bill four ways / hmm, who deserves it / what did I ever do to you, Ana / don't you dare give them to me

none @ higher_lower: >
  we were in high school together / he thinks he's above doing dishes / I'm not saying lower, I'm just thinking / I got a lower berth on the train / Ben is more high than me, one metre ninety /
  I went lower and got stung / hang the banner a little higher, Cy / my blood pressure's a bit high, the doctor says / could be higher, could be lower, who knows / my lower back is killing me /
  high five, Cy / dollar don go higher again / sit down Dev / the glasses are on the lower shelf / the stakes have never been higher / calm down Cy / what do you guys think, higher? /
  my phone's on low power mode / my rent's higher than yours / he went to US for higher studies / you need to lower your standards, girl

none @ in_out: >
  bring the dog inside, would you Ben / I wouldn't go inside if I were you / In-N-Out's got nothing on Whataburger / who leave slippers for outside / Cy, did you say outside on yours? /
  is there something going on between Ben and Cy / come sit in the middle / it's an inside joke / your shirt's inside out / the porch light's out again /
  inside or outside, God, I hate this one / what is inside of this cake / Swiggy guy is waiting outside / the drinks dey inside freezer

none @ match: >
  Dev is playing mind games with you / they kept me on hold for an hour / hold the door for her, Ben / Cy played hers way too early / your socks don't match /
  anybody have a match for the candle / should I play it, Ben? / save some cake for me / the project is on hold till next quarter / I'd hold that if I was you / keep your hair on /
  did you watch the match yesterday / he plays guitar in a wedding band / you can keep the hoodie / play it or hold it, that is the question / put that phone down, Dev /
  I play volleyball on Mondays / Dev, you too dey play / why did Cy hold hers / play some Beyoncé, Cy / who are Arsenal playing tomorrow / he can't hold a tune

none @ name: >
  what's the name of that film / I'm starving / call me tomorrow about the tickets / has anyone heard from Rachel / it will never pronounce my name / Dev, you go first /
  tell it your real name, not a stupid one / I'm terrible with names / Ben, shove up

none @ paused: >
  are you ready for the demo tomorrow / is Ben back yet? / we'll carry on when the kettle's boiled / so continue your story / I will continue my master in Ghent / don't start without me /
  next door are having a party too / I need to update my resume / go on, what did he say then / the car wouldn't start this morning / school go resume on Monday / when's your next shift /
  leave it paused, I'm still eating / I only took a carry-on / I prefer red onions in it / Dev, where's the cheese board / the pizza is ready in ten minutes

none @ performed: >
  Ben, move back, give her space / the truth is I cried at Shrek / once more, once more, encore Ana / next time I choose truth / keep going, keep going, ten more seconds / go on Ana, go on /
  wait I'm not ready, my camera's not on / slower, Ana, make it sexy / you're not done yet / those moves are sick / I'm gonna pass out from laughing / do it again, I wasn't filming /
  have you finished or is there more / you can't pass now, you've started / nobody help her / louder Ana, sing it / don't give up now

none @ ready: >
  hang on, we're not ready / they had a massive row in Aldi / can you undo this zip for me, Cy / my sister's a slower eater than Dev / I've been back at the gym since June /
  you still owe me for the taxi / what are the odds, we had the same teacher / I'm not ready for Monday / history repeats itself / I was so drunk at your wedding / I've had enough of my boss /
  I got a soft spot for that boy / it took her two hours to get ready / I applied for leave on Friday / my card got declined at Tesco / it's your turn to do the bins, Dev /
  give us a hand with the esky, Dev / don't say next yet / Ben's fine, he's only had one / is the food ready / come sit next to me / we're heading for Bali in August /
  what's the score in the cricket / Ben, help me with this bottle / I'm not drunk, I'm just happy / next week I'm in Lisbon

none @ suit: >
  Hearts lost again on Saturday / which club are we going to after / book club's at mine on Wednesday / Ikoyi Club fees don increase / my tailor never finish the suit /
  which one is clubs, Cy, I forget always / suit yourself / I left my golf clubs in the ute / you wan give me heart attack / it's our diamond anniversary in May /
  nobody ever gets the suit right / look at the size of that diamond / that colour really suits you / I always mix up clubs and spades / in my language hearts is corazones /
  I know this song by heart / my granny taught me to play hearts / that's a Kate Spade purse / he broke her heart in Ibiza / the kids lost the bucket and spade / bless your heart

none @ truth_or_dare: >
  what means dare, Cy? / pass the guac / how dare you / you no get liver for dare / to tell the truth I never liked him / bet you a tenner she passes / she always picks truth, so boring /
  what was your dare, Dev / ain't that the truth / is it true you dated her cousin / you can't handle the truth / truth be told I'm hungry / we drove over the pass in the snow /
  Ben's dare was so much worse / I wouldn't dare ask her age

none talk: >
  where'd you get those boots / mmm / who send you message / these crisps are stale / my cousin bringing roti later / is there any more dip / how's your mother keeping /
  we must take a photo all together / wine your waist / Mummy is calling you / somebody get a picture of her face / you wouldn't hurt a pensioner / who made this margarita, it's so strong /
  good luck with that / my grandmother makes this with plums / that's so creepy / love the new curtains / my cheeks hurt from laughing / I thought we were friends / wah so spicy /
  the universe doesn't like you today / bravo, bravissima / the library was rammed so I just went to Greggs / did you break a mirror or something / there's a grand stretch in the evenings /
  brunch is at eleven, don't forget / broker is asking ten months' deposit / what a performance, too good / NEPA don take light / na robot dey talk so? /
  veg is in the left box, non-veg in the other / is my mascara running / can I borrow your lip gloss / I've not even started that essay / put your phone away / my abs hurt /
  this is so embarrassing for me / someone's left the tap running / thanks, darl / that's what she said / interesting / I am innocent / I drove you to the airport, remember /
  the landlord said he'd send someone on Tuesday but that was a month ago / the delivery guy can't find the gate / the bairns are at their gran's / woooo / Carnival costume cost me a fortune /
  who do you think you're fooling / I miss the bread from home / remember who does your washing up / shine your eye / see shakara / phew / we saw whales off Albany, dozens of them /
  I've got pins and needles / my ears are burning / samosas are getting cold / my sash keeps falling off / throw us over a cushion / aunty is listening from the kitchen / I'm easy, me /
  the council's changed bin day / I got it for a fiver on Vinted / was that the doorbell / so paiseh / good craic, this / did you book the Uber / in Erasmus nobody studies, be honest /
  ketchup or mayo / the queue was one hour, siao / it's baltic in this flat / have you got a tissue / sounds like a satnav / rub my head for luck / shift, you're on my scarf /
  is this gluten free / would you look at the head on that pint / she's been promoted, you know, she's running the whole branch / blimey / did you push the fix or not /
  my parents have started seeing alliances / excuse me, that was a burp / I don die with laugh / I'm scarlet for you / open the window, is very hot / I thought it was Thursday all day /
  the Dockers were woeful on the weekend / the rain has started, my clothes are on the terrace / the breeze nice tonight / that sauce is lekker / this is going on the group chat /
  yoh, that's rough / we're too old for this, Barb / he said he was six foot and he came up to my chin / children, go and sleep / my leg's gone to sleep / you got this, babe /
  who wants a brew / somebody's phone ringing / we never did get that deposit sorted / that was hilarious / don't sabo me / tomorrow I will regret / my battery is almost dead /
  here the supermarket closes so early / my grandson set it up for us / sneaky / I brought a wine from my region / ugh, warm lager / spicy / where do y'all keep the trash bags /
  these peanuts are addictive / avoid eye contact, everyone / sorry for the late / grab a stool from the kitchen / I can never find my reading glasses / is this the app you were telling about /
  Kevin's having his hip done / I don't even like cider / we'll be here till Christmas / howdy, sorry, parking was a nightmare / it's fierce warm in here / this is painful to watch /
  Bunnings was packed this arvo / you're joking / is that supposed to be French / take your time, why don't you / this suya get pepper / shift the bottle that side / nice apartment, very cosy /
  na Nollywood be this / ooooh / you put pineapple on pizza, this is a crime / happy birthday to you, happy birthday to you /
  I saw a fox going through our recycling and it looked me dead in the eye / oh for crying out loud / who's Venmoing me for the Airbnb / uh oh / pastor must not hear this /
  it's chucking it down / your lemon tree's doing well / I have a little bit fear / how body / I hate all of you / I can't believe it's midnight / this should be good / what luck yaar /
  anyone want supper later / durian season coming / Ryanair lost my baggage / have I told you how well you're looking / did anybody bring limes / my hearing aid's whistling /
  move the vase first / chuck your coats on the bed / I can't unsee that / what is the word for this in English / bless you / warm the stew small / greet your uncle /
  the nachos are getting soggy / we're getting solar put on the roof / whose vape is this / I forgot to water the basil / anyway, as I was saying about the boiler /
  what are y'all wearing tomorrow / to the bride! / budge up a bit / work it, queen / forty-one degrees tomorrow, they reckon / your eyes are like two beautiful potatoes /
  the floor is sticky here / mind the candle / wetin dey smell like that / is it, hey / student loan's gone already / isn't technology marvellous / I'm just going to look at the ceiling /
  the cat's after getting into the press / come in out of the rain / that went down the wrong way / quack quack quack / hmm / she's blushing already / fuel price is something else now /
  Jesus, Mary and Joseph / tomorrow got work sia / they've dug up our street for fibre / I'll GPay you my share / is that a new cardigan / she's got a poker face / look at that evil grin /
  you poor thing / order some more kebabs no / stop kicking the table / that's a shame, hen / why's the ceiling wet / milk and one sugar / no pressure / the neighbours must think we're mad /
  the table's wobbly / how do you say this, the thing for open the wine / I love this song / allyuh too loud / the grandkids are coming Sunday / I ordered the cake with buttercream / prost /
  sorry, that was my foot / is there any more ranch / somebody wants the last piece? / mosquito biting me / sorry, wrong glass / has anyone got a charger / cabs are showing surge / sheesh /
  you'll do yourself an injury / nobody tell HR / and then she just walked off without paying / I've got a cramp / I should've worn flats / what happens in Austin stays in Austin /
  we need more napkins / everybody scoot in / concentrate, woman / so close / what's the wifi password / I approved your timesheet, just saying / who's doing the Otley Run on Saturday /
  how do you work this oven / that fridge makes a weird noise / dinnae look at me like that / the florist wants eight hundred dollars / your man from the chipper was asking for you /
  this queso is unreal / that candle smells like Christmas / I've lost a contact lens / the professor speaks so boring / the suspense is killing me / Friday finally, what a week /
  in my country we eat much later / my flatmate never washes the dishes / what's that beeping / I've spilt it all down my jeans / cheers / aiyo / who ate all the olives /
  who brought the kolaches / erm / who shuffled these / are the curtains closed / ooh, tricky / we took the caravan up to Broome in July / full strategy is going on /
  that tastes like cough medicine / somebody knows how works the washing machine? / use a coaster please / this biryani is from Meghana's or what / I'd murder a cheese toastie /
  my first kiss was behind a Morrisons / church is by eight tomorrow / filter coffee after this, anyone / never buy a lotto ticket, love / my visa appointment got postponed /
  careful of the lamp / I know all her secrets anyway / I haven't done this since nineteen seventy-four / who's got the bottle opener / that wedding had two thousand guests / it talks! /
  has anyone seen my other earring / I think I left my curling iron plugged in / I only know Whot / he texted me at three in the morning just to ask where the colander was /
  RCB will break us this year also / look at the state of this table / my BTO still not coming / ow / your village people are after you / shame man / my horoscope said to avoid big decisions /
  who cooked this jollof / we were meant to be having a quiet one / your shoe just flew across the room / Third Mainland was blocked from morning / there's hummus if anyone's peckish / wahala /
  oops / metro closes by eleven I think / you eat already? / I need a bigger glass / fear God o / the ferry to Rotto was choppy as / send me that video / here comes trouble / mwahaha /
  Ron's nodding along to the radio

odds: >
  dealer, what do the numbers say, what's more likely / statistically which is better / how much percent for higher / odds on lower? / which suit's most likely /
  what possibility I have to win this / how many hearts are still in the deck / wetin be my chance / how many reds are left in the pack / what are my chances / is it still fifty fifty /
  how likely is it to be higher / what's the smart bet, dealer

owed: >
  who need to drink ah / who cops that one, who's drinking / how many does Ben have to drink / sorry, I must drink or no? / so who drinks / how many I have to drink now /
  who suppose drink now / does anyone still owe sips / how many sips Dev has to take / any drinks outstanding / was that two sips or three for Cy

mode.own=dare: >
  for me dares, not sips

mode.own=no_alcohol: >
  when we start again make mine soft / doing dry January, so squash for me / I'm behind the wheel later, so zero alcohol / *Dev doesn't drink / I'm a teetotaller, juice for me /
  before we start, I'm teetotal / I'm swapping to lemonade, early shift / me nah drink tonight / I'm on antibiotics, can't drink / *Cy only takes zobo, no alcohol for her /
  I'm expecting, so mocktails for me / switch me to water please / mark me as a non-drinker / I am keeping a fast, no hard drinks for me / na only malt I dey drink, no alcohol /
  just so you know I'm not drinking / can I play with just water / *Ben's the designated driver / I'm on the wagon / it doesn't mix with my tablets, so I'm on tea /
  I'm two years sober, no alcohol for me / I driving, cannot drink / I be the driver today, I no fit drink / I've got the car with me, soft mode for me / put *Dev on soft drinks /
  I'm off it for Lent, so no drink for me / I'm DD, y'all, just Dr Pepper for me / *Cy's pregnant, she's on lemonade / I'm on the water from here /
  just Irn-Bru for me the night, I'm no drinking / *Cy's breastfeeding, she's not on alcohol / I've got to drive these lot home / *Dev's our ride home, he's on soda /
  doctor's got me off the drink / I don't take alcohol

pause: >
  freeze the game / abeg pause am small / can you pause, my mum's calling / pause for now, light don go / smoko, everyone, stop the game for a bit / stop one moment the game, we come back /
  time out, time out / hang fire dealer, someone's at the door / just pause for some time / let's have a breather / let's take a two minutes break / can we take five /
  put it on hold while I get the sausage rolls / pause it, pizza's here

ready_at_dare.next @ performed: >
  okay she did it, move on / dare completed, proceed / done it, next / I have finished the dare / I don do am finish / that counts, dealer, carry on / there, dare done, happy? next /
  all finished, on we go / nailed it, next card

ready_at_dare.pass @ performed: >
  I can't do this in front of my manager, I'll pass / no way, I'll drink instead / I refuse, sorry / nope, not doing that, pass / God forbid, I pass

players: >
  who've you got in the game / read the names back / who and who dey play / how many of us have you got / what's everyone called again / list the players / who all in this game /
  who all are playing / roll call, dealer

quit: >
  don't want play already, close the game / exit, please / we want to finish the game now / quit the game / close the game, we are leaving / shut it down, we're all off to bed /
  Uber's outside, kill the game / right, end the game / let's wind up the game here / pack it in, game over / we're all done playing, goodnight dealer

ready.next @ paused: >
  okay start it back up / let's pick up where we left off / game on again / okay, resume / we can continue now / break's over, carry on / oya make we continue / pause is finished, go on /
  right, unpause / kindly resume the game / wake up dealer, let's keep going

ready.next @ ready: >
  next next next / go to the following card / ready when you are, dealer / lekker, next card / next one please / fire away / let's have the next card / yes, go ahead please / on ye go /
  onwards / chalo, next / keep 'em coming / we are ready for the next / okay dealer, hit us / crack on

redraw @ performed: >
  some other dare give no / we've had that one, draw again / new dare please, I'm in a dress / give me a different one / swap that for something else / reroll / can give easier dare or not /
  that's rubbish, another dare / got one that doesn't involve standing up / this one too hard, change am

remarks.off: >
  turn off the wisecracks / no more jokes please, only the cards / nobody asked your opinion, dealer, no more remarks / just deal and drop the chit-chat / spare us the banter, dealer /
  we no need your commentary

repeat: >
  run that by me again / repeat, repeat / come again? / what was the question / sorry dealer, miles away, what did you ask / say that one more time, hon / I no hear you, talk am again /
  sorry I was not listening, again please / can you repeat me the question / huh? say again / sorry, what was that

repeat @ game: >
  once more tell, it was not audible

repeat @ performed: >
  read the dare out again

score: >
  final standings please / what's the damage so far, scores please / scores on the doors / who's been getting off lightest on sips / who's drunk the most / how many sips I did until now /
  who has had the least / what's the tally / wetin be the score / give us the totals / how's everybody doing on points

speech.faster: >
  talk a bit quicker / pick up the pace, you talk like molasses / you can speak more quick / speak fast fast / speed it up a wee bit

speech.louder: >
  speak more strong, we don't hear / increase your volume / crank it up, dealer / we can't hear you over the music

speech.quieter: >
  use your inside voice, dealer / lower your volume / shh, turn yourself down, the baby's asleep / not so loud, you'll wake the neighbours / dealer, stop shouting

speech.shorter: >
  just give us the short version from now on / keep it short and crisp

speech.slower: >
  more slowly please, my English is not so good / slow down, you're gabbling / whoa, you talk way too fast

speech.voice: >
  can we get a lady's voice / try sounding like somebody else / change your accent, it's doing my head in / have you got a different voice / put another voice

truth_or_dare.pass @ truth_or_dare: >
  I'm sitting this one out, pass / I'll pass on this one yaar / neither, thanks / hard pass

turn: >
  whose go is it / am I up / who must guess now / is who turn it is / wait, is it me? / who's up / is it Ben's turn or mine / who are you asking / who are we waiting on / whose turn was it /
  na whose turn / who's giving these out, is it my go

undo: >
  rewind, that's not what she said / scratch that last move / undo that / you misheard me, go back one / control Z that / you gave them to the wrong person, go back /
  cancel my last answer, was a mistake / please revert the last one / oops, those were meant for Cy, undo / roll that back / return one step please / I need a do-over on that last one /
  can I take that back / that wasn't my answer, undo it / no be wetin I talk, reverse am / wrong answer got recorded, please undo / we weren't talking to you, undo

where: >
  which stage we dey / how many have I got right so far / which round is going on / how many rows remain / how many more till I'm off this thing /
  how many misses have I had / what row are we on / where were we up to / how far through are we / where are we in the game / what round's this / what row is this one, dealer /
  are we going up the river or down now / how many rows to go / how many times I failed
