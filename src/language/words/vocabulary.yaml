# What words and phrases mean to the move grammar. Each key is a `Meaning`; the longest phrase that fits wins.
# Phrases are written after spellings.yaml has been applied ("let us", not "let's").

# The men
pawn: [pawn, pawns, pond, porn, prawn, palm, spawn, paw, peon, peasant, soldier, soldiers, foot soldier, footsoldier,
  footman, infantryman, infantry, pikeman, little guy, little one, little man, little dude, small guy, small one,
  little piece, small piece, baby piece, little fella, tiny guy, passer, minion, grunt, bauer, pion, peao, spearman]
knight: [knight, knights, night, nights, horse, horses, horsey, horsie, horsy, horsies, horseys, pony, steed, stallion,
  cavalry, cavalier, horseman, rider, charger, destrier, warhorse, donkey, unicorn, jumper, springer, caballo, cavallo,
  horse guy, horse piece, horse thing, horsey guy, horse head, nag, mare, paladin, cheval, cavalo, pferd, hoss, paard]
bishop: [bishop, bishops, elephant, priest, cleric, clergyman, prelate, pope, runner, alfil, pointy hat, pointy hat guy,
  pointy guy, pointy one, pointy piece, pointy thing, pointy hat one, pointy head, hat guy, diagonal guy, diagonal one,
  diagonal piece, holy man, his grace, his eminence, camel, bishop guy, laufer, laeufer, bispo, alfiere, fou, loper]
rook: [rook, rooks, rock, rocks, brook, brooke, rookie, ruck, tower, towers, turret, torre, chariot, fortress,
  siege tower, castle piece, castle thing, castle guy, castle one, tower piece, tower thing, corner piece, corner guy,
  battlement, turm, tura]
queen: [queen, queens, queenie, queeny, lady, her majesty, her highness, empress, dame, dama, princess, reina,
  her dark majesty, her black majesty, her white majesty, her royal majesty, her royal highness]
king: [king, kings, kingy, his majesty, his highness, monarch, sovereign, emperor, liege, his dark majesty,
  his royal majesty, his royal highness, konig, koenig, rey, roi]
man: [piece, pieces, guy, figure, fella, thing, something, anything, unit, minor piece]
castle: [castle, castles]
castling: [castling, rochade, roque, enroque, castle move, do the castle thing, do the castle, do a castle,
  castling thing, castle my king, castle the king, castles my king, castles the king, castles his king,
  castles her king, castle trick]

# Whose
my: [my, mine, our, my own]
your: [your, yours, enemy, the enemy, opposing, opponent, their]
the: [the, an, his, some, another]
a: [a]
that: [that, this, her, those, these]
it: [it, him, them, itself, herself, himself]
white: [white, whites, ivory, blancas, blancs]
black: [black, blacks, ebony, negras, noirs]
light: [light, light squared, light square, light squares, white squared, white square, white squares, lightsquared,
  light coloured]
dark: [dark, dark squared, dark square, dark squares, black squared, black square, black squares, darksquared,
  dark coloured, darkness, shadow, shadows, obsidian, onyx]
other: [other]
possessive: ["'s"]

# Doing
go: [move, moves, moving, go, goes, going, play, plays, playing, put, puts, putting, place, places, placing, set, sets,
  setting, bring, brings, bringing, send, sends, sending, slide, slides, sliding, jump, jumps, jumping, hop, hops,
  hopping, leap, leaps, swing, swings, swinging, shift, shifts, drop, drops, dropping, lift, lifts, run, runs, walk,
  walks, tuck, tucks, stick, plant, plants, park, post, plonk, plonks, plop, pop, glide, glides, gallop, gallops, ride,
  rides, fly, flies, zoom, zooms, scoot, scooch, shuffle, shuffles, reroute, relocate, reposition, redeploy, deploy,
  deploys, transfer, manoeuvre, head, heads, proceed, proceeds, travel, travels, come, comes, land, lands, slam, slams,
  throw, get, gets, centralise, centralize, activate, hide, sidestep, slip, slips, sneak, sneaks, stride, strides,
  sweep, sweeps, trot, trots, dispatch, try, trying, open with, opening with, start with, starting with, begin with,
  reply with, respond with, answer with, counter with, go with, going with, go for, going for, continue with,
  settled on, settle on, decided on, opt for, choose, pick, use, do, doing, make, makes, making, enter, stepping, reach,
  reaches, drag, bump, guide, guides, double on, doubles on, sashay, waltz, waltzes, dance, dances, creep, creeps,
  crawl, tiptoe, tiptoes, hurl, hurls, fling, flings, lead, leads, command, order, open, opens, begin, reply, respond,
  answer, continue, submit, take up, takes up, throws, occupy, occupies, stand, stands, kneel, falls upon, fall upon,
  pounces on, pounce on, descends, descend, swoop, swoops, positioned, placed, relocated, keep the, keeping, bung,
  chuck, whip, sling, shunt, wheel, pops, sticks, parks, slot, slots, drive, drives, roll, rolls, launch, launches,
  steer, teleport, teleports]
push: [push, pushes, pushing, shove, shoves, nudge, nudges, nudging, thrust, thrusts]
advance: [advance, advances, advancing, march, marches, marching, charge, charges, increment]
retreat: [retreat, retreats, retreating, withdraw, withdraws, withdrawing, pull, pulls, return, returns, fall back,
  falls back, back off, retire, retires, retiring]
develop: [develop, develops, developing]
escape: [out of check, out of the check, away from the check, out of danger, out of the way, to safety, away, escape,
  escapes, flee, flees, out of there, out of trouble]
capture: [take, takes, taking, capture, captures, capturing, x, eat, eats, eating, kill, kills, killing, grab, grabs,
  grabbing, snag, snags, snatch, snatches, chop, chops, gobble, gobbles, munch, munches, chomp, chomps, nab, nabs, slay,
  slays, smite, smites, destroy, destroys, beat, beats, bash, smash, smashes, whack, remove, removes, eliminate,
  eliminates, devour, devours, seize, seizes, steal, steals, yoink, yoinks, knock, knocks, knocking, strike down,
  strikes down, cut down, cuts down, cut, cuts, pick off, picks off, snap off, snaps off, collect, bag, trample,
  tramples, stomp, stomps, squash, vanquish, vanquishes, murder, get rid of, help myself to, nom, tax, text, plucks,
  pluck, scoop up, scoops up, crush, crushes, fells, slaying, win the, wins the, win your, win that, bonk, bonks,
  attack and take, eat up, eats up, gobble up, gobbles up, take out, takes out, knock out, knocks out, wipe out,
  wipes out, skewers, impale, impales, behead, beheads, slaughter, slaughters, conquer, conquers, claims, topple,
  topples, harvest, snipe, snipes, swipe, swipes, relieve you of, relieves you of, strike, strikes, striking, stab,
  stabs, spear, spears, pierce, pierces, slice, slices, bite, bites, execute, executes, runs through, ride down,
  rides down, mow down, mows down, feast upon, feasts upon, feast on, feasts on, dine on, dines on, delete, deletes,
  nick, nicks, pinch, pinches, plunder, plunders, loot, loots, avenge, accept the gambit, accept your gambit,
  accept the sacrifice, accept your sacrifice, give me that, give me your, gets rid of, take off, takes off, snap up,
  snaps up, clean up, cleans up, mop up, mops up, rub out, rubs out, blast, blasts, sink, sinks, lay waste to,
  lays waste to, off with, zap, zaps, swat, swats, pocket, pockets, knock off, knocks off, snaffle, snaffles, hoover up,
  gun down, guns down, rustle, rustles, shoot, shoots, open fire on, fire on, fire at, drain, drains, gambit accepted,
  annihilate, annihilates, obliterate, obliterates, slayeth, helps itself to, catch, catches, terminate, terminates,
  neutralise, neutralises, neutralize, neutralizes]
falls_to: [fall to, falls to, falls before, fall before, is taken by, be taken by, is captured by, be captured by,
  is eaten by, gets eaten by, gets taken by, dies to, is slain by, be slain by]
recapture: [recapture, recaptures, recapturing, retake, retakes, retaking, re capture, re take, recap]
trade: [trade, trades, trading, swap, swaps, swapping, exchange, exchanges, exchanging, change, changes, changing,
  switch, switches, switching, swop, swops, switcheroo]
sacrifice: [sacrifice, sacrifices, sacrificing, sac, sacs, sack, saccing, give up the, give up my]
promote: [promote, promotes, promoting, promotion, queening, upgrade, crown, crowns, promo]
underpromote: [underpromote, underpromotes, underpromotion, under promote, underpromoting]
become: [become, becomes, becoming, is crowned, be crowned, crowned, equals, equal, "=", turn into, turns into,
  turning into, turn it into, turn him into, turns it into, change it to, change it into, change into, transform into,
  transforms into, make it a, making it a, make him a, makes it a, make her a, rise as, rises as, reborn as, get a new,
  brand new, new, rise a, arise a, arise as, rise again as, emerge as, emerges as, ascend as, ascends as, to become,
  it becomes, promoted to, be promoted to, mutates into, convert to, converts to, reborn]
en_passant: [en passant, on passant, in passing, passant, en pass, on pass on, en peasant, en croissant, e p, al paso,
  french move, in passant, on the pass]
check: [check, checks, checking, give check, gives check, giving check, deliver check, a check, you in check,
  your king in check, check you, check your king, check the king, with check, give you check, gives you check,
  give you a check, say check]
checkmate: [checkmate, checkmates, check mate, mate, mates, mating, deliver mate, delivers mate, deliver checkmate,
  delivers checkmate, give mate, give checkmate, checkmate you, mate you, checkmate your king, back rank mate,
  smothered mate, mate in one, mate in 1, back rank checkmate, with mate, with checkmate, mat, is mate, is checkmate,
  jaque mate, killing blow, finish you off, finish you]
block: [block, blocks, blocking, interpose, interposes, interposing, in the way, in between, block the check,
  block that check, block your check, blocks the check, block check, stop the check, stop that check, cover the check,
  in front of the check, in front of that check, shield, shields, close from check, close the check, cover from check,
  in the way of, guard the check, guards the check, defend the check, intercept, intercepts, closing the check]
attack: [attack, attacks, attacking, hit, hits, hitting, kick, kicks, kicking, chase, chases, threaten, threatens,
  threatening, threatening to take, threatening to take on, poke, harass, challenge, challenging, target, targeting,
  eyeing, aiming at, pressure, put the question to, pressuring, scare]
defend: [defend, defends, defending, protect, protects, protecting, guard, guards, guarding, support, supports,
  supporting, cover, covers, covering, back up, reinforce, control, controlling, stopping, preventing, preparing]
fork: [fork, forks, forking]
pin: [pin, pins, pinning]
fianchetto: [fianchetto, fianchettoes, fianchettoing, finish the fianchetto, complete the fianchetto]
only_move: [only legal move, only move, forced move, only possible move, one legal move, only move i have, only option,
  only move there is]
no_capture: [without capturing, without taking, without a capture, no capture, not capturing, without taking anything]

# Where
to: [to, onto, into, too, toward, towards, over to, across to, "->"]
"on": ["on", at, in, upon, sitting on, standing on, that is on, which is on, currently on, which is in, that is in,
  who is on, who is in, which stands on, that stands on, which stays on, staying on, located on, which is at,
  that is at]
from: [from]
with: [with, by, via, using]
of: [of]
for: [for]
"off": ["off"]
forward: [forward, up, ahead, onward, onwards, forth, upward, upwards, north, past, further]
back: [back, backwards, south]
down: [down, downward, downwards]
left: [left, left hand, leftward, leftwards, lefthand, west]
right: [right, right hand, rightward, rightwards, righthand, east]
leftmost: [leftmost, left most, far left, furthest left, farthest left, furthest to my left, furthest to the left,
  farthest to my left, farthest to the left, very left, extreme left, all the way on the left, most left]
rightmost: [rightmost, right most, far right, furthest right, farthest right, furthest to my right,
  furthest to the right, farthest to my right, farthest to the right, very right, extreme right,
  all the way on the right, most right]
foremost: [front, in front, most advanced, advanced, furthest forward, furthest up, top, upper, higher, leading,
  furthest]
hindmost: [rear, bottom, lower, furthest back, nearest me, nearest to me, closest to me, closer to me, nearer to me]
diagonal: [diagonal, diagonally, slanted]
straight: [straight, vertically]
sideways: [sideways, horizontally]
farthest: [all the way, as far as possible, as far as it can, as far as it can go, as far as she can go,
  as far as he can go, as far as it goes, as far as it will go, as far as she can, as far as i can, right up,
  right down, as far as it could, the whole way]
outwards: [away from the centre, away from the middle, outward, outwards]
centre: [centre, middle, central, inward, inwards, centre of the board, middle of the board]
edge: [edge, rim, side of the board, edge of the board, outside]
corner: [corner]
home: [home, her square, where it started, where she started, where he started, where it began, starting square,
  starting position, original square, home square, starting spot, starting place, original position, original spot,
  the start]
came_from: [where it was, where it came from, where she was, where he was, where she came from, where it was before]
last_rank: [the end, the other end, the other side, last rank, last row, final rank, far end, far side,
  end of the board]
back_rank: [back rank, back row, home rank, bottom row]
in_front_of: [in front of, right in front of, directly in front of, just in front of, ahead of, above, infront of,
  before my, before the]
behind: [behind, right behind, below]
next_to: [next to, beside, right next to, besides, adjacent to, alongside]
nearest: [near, nearest, nearest to, closest to, closer to, nearer, nearer to, close to, closest, closer]
far_from: [further from, farther from, furthest from, farthest from, far from, far away from, further away from]
kingside: [kingside, king side, "king 's side", kings side, k side, kside, king wing, side of the king, side of king]
queenside: [queenside, queen side, "queen 's side", queens side, q side, qside, queen wing, side of the queen,
  side of queen]
short: [short, small, little, shorter]
long: [long, big, large, longer, grand]
open_file: [open file, open column, open line]
file_word: [file, column, line]
rank_word: [rank, row]
squares: [square, squares, step, steps, space, spaces, spot, spots, place forward, tile, tiles, cell, cells, field,
  fields, box, boxes, ranks, rows, notch, times, pace, paces, stride forward, case, cases, house, houses]
double: [double, twice, double step, double push, double move]
checker: [checking me, checking my king, giving check to me, giving me check, that is checking me, that is giving check,
  that is checking my king, that checks me, that checked me, that just checked me, checker, checking piece,
  which is checking me]
just_moved: [that just moved, you just moved, that just took, that took, that just captured, that captured,
  which just took, that you just moved, you just pushed, that you just pushed, i just moved, that i just moved,
  you just played, that just ate, you moved, that just landed, that just came, you just put there]
unmoved: [that has not moved, has not moved, unmoved, undeveloped, that i have not moved, i have not moved,
  still at home, that did not move, not moved, at home]
moved: [that already moved, that has moved, already moved, developed, that is already out, already out, i already moved,
  that moved]
attacker: [attacking me, that is attacking, that attacks, which is attacking, attacker, that is threatening]

# Numbers and letters
one: [one, "1", single, once]
two: [two, "2", a couple of, a couple]
three: [three, "3"]
four: [four, "4"]
five: [five, "5"]
six: [six, "6"]
seven: [seven, "7"]
eight: [eight, "8"]
first: [first, 1st, former]
second: [second, 2nd]
third: [third, 3rd]
fourth: [fourth, 4th]
fifth: [fifth, 5th]
sixth: [sixth, 6th]
seventh: [seventh, 7th]
eighth: [eighth, 8th]
last: [last, latter]

# What makes a named move meant
undo: [undo, undoing]
ditto: [that is what i will do, that is what we will do, that is what i am doing, that is what we are doing,
  that is what i will play, that is what i am playing, that is what i do, that is what i am going to do,
  that is my move, that it is, i will do just that, i will do as he says, i will do as she says, i will take his advice,
  i will take her advice, i will take your advice, i will listen, i will trust him, i will trust her,
  let us go with that, make it so, lock it in, go for it, send it, please do, go ahead and do it, then do so, do so]
commit: [i will, i shall, let us, i am going to, my move is, the move is, my move will be, got to be, my first move is,
  my next move is, my reply is, my answer is, my choice is, my response is, here comes, here goes, here is, time to,
  time for, it is time to, it is time for, is my move, is my choice, is my reply, is my answer, is the move,
  final answer, i have decided to, i decided to, i have decided on, i have settled on, it has to be, it will have to be,
  has to be, it must be, i had better, we will, it will be, it shall be, i think i will, i guess i will,
  i suppose i will, i believe i will, i reckon i will, i think i am going to, let it be, i might as well, might as well,
  may as well, nothing for it but, no choice but to, i am forced to, it is my move and, let us have, it is time i,
  time i, i think it is time to, i would better, i would best, i had best, we had better, i hereby, i beg to,
  i elect to, i propose to, i venture, permit me to, i have the honour to, i will have to, i will just have to,
  i will go ahead and, i decide to, decides to, chooses to, elects to, i should now like to, i would now like to,
  please help me, help me to move, i invoke, i shall avail myself of, we are going to, i am just going to,
  we are just going to]
wish: [i want, i want to, i would like, i would like to, i would love to, want to, would like to, i wish to, let me,
  i need to, i have to, i must, have to, got to, going to, need to, allow me to, i choose to, i am ready to,
  i would like you to, i want you to, i should like, i should like to, i should love to, i would prefer to,
  i intend to play, i am pleased to, i am happy to]
polite: [can you, could you, would you, will you please, would you mind, would you be so kind as to, can you please,
  could you please, may i please, can i please, can i have, if you please, if you would, if you do not mind,
  if you would be so kind, i would be grateful if you could, i would be grateful if you would,
  i should be grateful if you would, i would appreciate it if you could, i would appreciate it if you would,
  be so good as to, would you kindly, could you kindly, might i trouble you to, may i trouble you to,
  could i trouble you to]
subject: [i, we]
filler: [me, us, am, will, shall, please, kindly, thanks, thank you, just, now, here, there, out, over, across, along,
  around, all, um, umm, uh, uhh, er, erm, hm, hmm, ah, oh, eh, lol, haha, lmao, i think, i guess, i suppose, i reckon,
  i believe, simply, quickly, quietly, calmly, gently, slowly, carefully, boldly, of course, obviously, naturally,
  definitely, for me, this time, for now, right now, right away, again, more, side, way, board, the board, period,
  full stop, comma, dot, next, yet, your move, your turn, your go, why not then, as always, as usual, like always,
  like usual, this day, this night, this morning, this evening, this very day, this instant, this minute, this second, this once, if you dare, if you insist, if i must, if i may, if you like, go ahead, go ahead and, yes, yeah, yep, yup,
  hey, hi, hello, yo, bro, man, buddy, sir, cool, great, good, gg, ez, really, very, already, also, still, instead, own,
  number, position, free, nice, honestly, basically, literally, exclamation mark, exclamation point, no problem,
  no worries, no doubt, no fear, no regrets, without fear, without hesitation, without a word, without looking,
  good night, long night, take care, no matter, come on, here we go, there we go, there you go, for you, on you, at you,
  see what happens, can not resist, could not resist, is forced, it is forced, you know what, guess what,
  whatever happens, what the heck, what the hell, by the way, be, pick up, picks up, picking up, obv, obvs, baby, dear,
  dude, bruh, fam, lad, love it, what else, i hope, take your time, shall we, straight away, at once, for the memes,
  for fun, for the lulz, for safety, rq, quick, real quick, i am afraid, i fear, after some thought, after much thought,
  after a little thought, after careful thought, after a long think, after careful consideration,
  after due consideration, after some consideration, after much consideration, after much deliberation,
  after some deliberation, after all, on reflection, upon reflection, having thought about it, i hereby confirm that,
  i confirm that, please note that, for the record, lowkey, highkey, no cap, deadass, ong, chat, ch, yolo, i insist,
  i suppose so, as it were, watch and learn, only, if that is not too much trouble, if it is not too much trouble,
  if that is ok with you, totally not, brb, ji, nothing fancy, if that is all right, if that is alright, if that is ok,
  if that is fine, if it is all the same to you, if it is ok, if it is all right, if that is allowed by you,
  do not mind if i do, i regret to inform you that, i regret to inform you, for my next move, as my next move,
  there we are, i say again, the thing where, that thing where, thing where, try and stop me, try to stop me, sudo,
  alexa, siri, for the win, bestie, matey, my dear, no re, for the avoidance of doubt, take notice that, prosze,
  por favour, bitte]
you: [you]
someone: [he said, she said, they, someone, somebody, everyone, everybody, people, nobody, dad, mum, father, mother,
  brother, sister, coach, teacher, grandpa, grandma, grandad, granddad, uncle, aunt, wife, husband, son, daughter,
  cousin, magnus, carlsen, hikaru, kasparov, fischer, stockfish, engine, book, video, says, recommends, suggests,
  opens with, my friend says, beginners]
negation: [no want, not, never, no way, no chance, neither, nor, avoid, avoiding, refuse, refuses, dare not, against, hate,
  hates, dislike, afraid, scared, worried, fear, forbid, resist, resists, resisting, without, stop me, too risky,
  far be it, i am afraid to, i am afraid of, i fear to, no intention, no plans, no desire, no wish, no need to,
  negative on, forget, disregard, skip, screw, ignore, scrap, ditch, pass on the, none, no time to, as if,
  no intention whatever]
contrast: [instead of, rather than, anything but, everything but, anything except, except, other than, apart from,
  as opposed to, in place of]
supposing: [if, suppose, supposing, imagine, assume, assuming, hypothetically, hypothetical, theoretically, in theory,
  unless, whether, in case, let us say, let us suppose, let us imagine, let us assume, let us pretend, say i, pretend,
  provided, were i to, what about, how about, question, before i, for example, for instance, what if, as soon as,
  once you, after you, wonder, wondering, wonders, curious, should my, were my, what of, for the sake of argument,
  say black, say white, say you]
wavering: [maybe, perhaps, might, may, could, would, should, ought, possibly, thinking, think about, thought, thoughts,
  thinks, consider, considers, considering, contemplate, contemplates, contemplating, ponder, ponders, pondering,
  tempted, tempting, tempts, debating, leaning, torn, unsure, hover, hovers, hovering, hesitates, almost, nearly, wish,
  hope to, plan, plans, planning, intend, dream, dreams, dreaming, idea, option, candidate, candidates, look at,
  looking at, looks at, eyes, analyse, evaluate, calculate, explain, compare, assess, rate, tell me, show me, teach me,
  describe, define, opinion, pros, cons, about, or, versus, can, toying, itching, mulling, weighing, weighs, studies,
  stares, eval, legal, illegal, allowed, possible, meaning, means, any good, worth, after, before, until, know how,
  learn, learning, remind me, check if, check whether, see if, love, loves, likes, prefers, favourite, understand,
  help me, deciding, options, cancel, retract, regret, forgot, forget to, keep forgetting, threat, is it, between,
  choose between, choosing between, hesitate, hesitating, permit my, permits my, allow my, allows my, doubts, doubting,
  dry run, simulate, simulating, test, preview, probe, query, rehearse, visualise, visualize, picture, wanting, urge,
  fancy, fantasise, advise, regarding, estimation, talk me through, walk me through, look into, verdict on, thoughts on,
  let me guess]
question: [what, why, how, which, who, whose, whom, where, when, whither, question mark]
auxiliary: [is, are, does, has, have, looks, seems, sounds, feels, works, wins, loses, hangs, fails]
past: [has advanced, has pushed, has retreated, has gone, has played,
  was, were, had, did, been, played, went, gone, took, taken, castled, pushed, captured, traded, promoted,
  sacrificed, tried, wanted, meant to, missed, blundered, saw, knew, lost, won, said, told, ago, earlier, yesterday,
  previously, last time, last game, last move, last turn, last week, last night, used to, expected, watched, visited,
  swore, answered, replied, opened with, forgotten, remember, remembered, once played, heard, read somewhere, taught]
later: [back pocket, up my sleeve, in reserve, on the back burner,
  later, soon, eventually, next move, next turn, next time, next game, one day, someday, some day, sometime,
  at some point, tomorrow, afterwards, after that, in a few moves, in a bit, in the future, always, usually, often,
  normally, sometimes, generally, in blitz, in bullet, online, at the club, in my games, in this line, tend to,
  every game, every time, followed by, one of these days, once my, once the, in the end]

# Joints between clauses
and: [and, "&", plus]
then: [then, and then]
but: [but, anyway, anyways, anyhow, however, although, though, regardless, screw it, why not just, in that case,
  no idea if this works, not sure if this works, not sure if it works, see if this works, going forward, moving forward,
  that said, having said that, either way]
so: [so, because, since, therefore, while, whilst, thus, hence]
okay: [whatever, ok, alright, fine, well, all right, i do not know]
aside: [like, as, just like, in order to, so as to, before you, before your, before it, hoping, in the hope,
  with the idea, where it, where he, where she, which attacks, which should, which i, planning to, before someone,
  before i change, before i forget, before anything, before things, while i can, to get out of it, to get out of this,
  to save the, to save my]
correction: [no wait, wait no, i mean, i meant, scratch that, strike that, make that, or rather, or no, correction,
  change that to, on second thought, on second thoughts, actually no, no actually, never mind, forget that, forget it,
  cancel that, belay that, no no, wait, hold on, hang on, just kidding, jk, kidding, i changed my mind, changed my mind,
  psych, sike, no sorry, sorry no, typo, or actually, or better, or better yet, better yet, nope, nah, euh non, non,
  pardon, nein, no not that, hold up, delete that, abort, ignore that, disregard that, more exactly, my mistake, my bad,
  no no no, no thanks, no thank you, yeah right, my foot, you wish, in your dreams, fat chance]
apology: [sorry, oops, whoops, actually, rather, the wait, i beg your pardon]
"no": ["no"]
# Words after which "I will" goes on with the same thought: "I doubt I will castle".
link: [think, guess, know, believe, bet, hope, feel, doubt, say, mean, sure, certain, chance, reason, promise, swear,
  time, day]
