# Words that mean the same in a question, by how much they tell (see `Class`). Endings and typos are forgiven.
# The names of the lessons are concepts too, and are listed with them.

# Words whose ending changes their meaning.
unstemmed: [castling, queening, moved, castled, checking, losing, they, here, every, pony, quite, pointy, beside,
  youre, theres, there, thats, ending, endings, ranking, initials, tripled, trapping, crossing, crosses, seconds,
  boxed, allied, considered, saying, says, spotting, characters, guys, backed, forfeiting, yours, hers, lonely, fully,
  kinged, crowned, opening, openings, rating, ratings, rated, passed, hanging, doubled, connected, timed, setting,
  bored, boring, pawned, lines, manners, odds, backward, united, trapped, forcing, evening, being, during, nothing,
  something, anything, everything, thing, things, does, was, has, his, its, this, plus, always, sideways, ways,
  flagging, closed, note, notes, planes, leaves, mining, fixed, bases, ones, crowning, pairing, pairings]

concepts:
  ignored:
    determiner: [the, a, an, my, your, ur, his, her, their, our, any, some, that, this, these, those, its, such, teh,
      either, da, ma]
    pronoun: [it, they, them, he, she, him, thats, theyre, itself, one, ones]
    person: [i, im, ive, id, ill, me, you, u, youre, youve, we, us, someone, somebody, anyone, anybody, everyone,
      everybody, people, player, person, guy, yours, mine, someones, friend, dad, mum, mom, brother, sister, son,
      daughter, kid, grandpa, grandad, wife, husband, cousin, uncle, teacher, coach, folks, theres]
    can: [can, could, may, might, able, allow, permit, legal, legally, possible, ok, okay, alright, fine, valid,
      is it possible, is it legal, is it allowed, is it ok, is it okay, is it ever, is it true, is that true,
      is that right, is this true, is that allowed, is that legal, is that ok, is that possible, is it fine,
      is it alright, is it normal, is there a way, any way, within the rules, cn, capable, is that correct,
      is that a thing, is it just me, legit, entitled, acceptable, lawful]
    grammar: [is, are, r, am, was, were, be, been, being, do, does, dose, did, done, doing, will, would, shall, has,
      have, had, having, get, gets, got, getting, gotten, to, of, in, "on", at, by, for, with, from, into, onto, as,
      and, but, so, if, then, than, there, here, about, up, out, "off", down, over, around, while, because, cause, cuz,
      since, though, also, too, as well, even, just, still, ever, at all, yet, already, once, now, really, actually,
      exactly, basically, literally, simply, very, quite, pretty, kinda, sorta, kind of, sort of, like, anyway, anyways,
      else, something, anything, thing, things, stuff, thingy, whether, or not, make, makes, made, making, give, gives,
      given, giving, gave, put, let, want, wanna, try, use, using, used, come, came, keep, kept, keeps on, own a, well,
      only have, have only, only got, only has, only had, if only, chess, in chess, game of chess, in general,
      generally, usually, normally, typically, as a rule, technically, sometimes, supposed, meant to, considered,
      count as, counts as, look, looks, looking, seem, happen to, w, bc, going to, gonna, deliver, perform, involved, s,
      directly, way, ways, normal, regular, ordinary, standard, plain, typical, proper, properly, actual, truly, indeed,
      certainly, surely, definitely, perhaps, maybe, probably, merely, essentially, effectively, precisely, somehow,
      however, although, whereas, upon, within, via, toward, towards, along, involve, involves, lead to, leads to,
      result in, results in, end up, ends up, amount to, cause, at some point, at some stage, at any stage,
      should there be, should it be, in order to, so that, able to, not just, not only, each other, one another, during,
      throughout, case, instance, sort, kind, type of, lot, lots, bit, little, themselves, manage, managed, go about,
      come about, comes about, rather, quite a, stand, stands, standing, located, belong, belongs, onto, whichever,
      whatever, whoever, no matter, regardless, thus, therefore, correct, correctly, fact, in fact, supposedly, exact,
      specific, specifically, particular, certain, various, given that, provided, as long as, until, till, eventually,
      completely, totally, suddenly, in theory, theoretically, if i want, if i like, if you want, available,
      whenever possible, when possible, if possible, whenever you can, whenever i can, whenever one can, when you can,
      when i can, when is possible, whenever a capture is, yes or no, whilst, nevertheless, manner of,
      the manner in which, or nah, ever actually, actually ever, ever really, really ever, ever even, even ever,
      ever just, ever truly]
    talk: [please, pls, plz, thanks, thank you, hey, hi, hello, um, uh, hmm, oh, wait, lol, btw, sorry, question,
      quick question, dumb question, stupid question, silly question, noob question, tell, told, explain, explanation,
      teach, describe, define, definition, remind, know, wonder, curious, understand, dont understand, dont know,
      dont get, no idea, not sure, never heard, never understood, i never, cant remember, dont remember, forget,
      forgot, confused, confusing, heard, hear, said, says, saying, saw, seen, read somewhere, i read that,
      i think that, i thought, i guess, i mean, idk, huh, yeah, "yes", right, weird, strange, funny, odd, simple terms,
      simple words, plain english, like im five, like im 5, eli5, briefly, remind me again, tell me again,
      explain again, im new, im a beginner, the deal, whole, claims that, insists, apparently, "true", heck, hell,
      on earth, talk, talking, mention, ask, help me understand, need to know, should i know, the other day, yesterday,
      video, youtube, tv, movie, commentator, streamer, could you go over, can you go over, please go over,
      lets go over, run me through, walk me through, take me through, clarify, baffles, baffled, puzzles me, unclear,
      unsure, can never remember, never remember, always forget, keep forgetting, not clear, wanted to know,
      want to know, like to know, curious about, remind me, grandson, granddaughter, grandma, grandfather, grandmother,
      nephew, niece, mate of mine, colleague, buddy, bro, boyfriend, girlfriend, partner, mother, father, child,
      children, article, newspaper, podcast, netflix, bought, reckons, swears, argue, argument, settle, honestly,
      seriously, obviously, dear, kindly, cheers, tho, thx, ty, omg, bruh, yo, ya, ur saying, golden,
      ppl, just a meme, or is that just a meme]

  light:
    what: [what, whats, wat, wats, wut, wht, which, wtf, wth]
    how: [how, hows, hw]
    mean: [mean, meaning, meant, stand for, stands for, signify, indicate, refer, represent, denote]
    rule: [rule, law, work, works, condition, requirement, restriction, concept, idea, real, official, exist, work out,
      worked out, method, procedure, technique]
    happen: [happen, occur, what if, what happens]
    or: [or]
    versus: [versus, vs, against, v]
    example: [show me, example, diagram, picture, demonstrate, demo, illustrate]
    exercise: [let me try, let me practise, let me practice, exercise, quiz, test me, can i try, a puzzle on,
      a puzzle about]
    all: [each, entire, both]
    play: [play, playing, played]

  common:
    move: [move, moved, movement, go, goes, going, went, gone, travel, walk, step, slide, run, advance, push, head,
      power, ability, moove, mov, mvoe, mve, fly, shift]
    every: [all, every]
    reach: [reach, arrive, land, hit, get to, gets to, make it to, makes it to]
    piece: [piece, men, man, chessmen, figure, unit, peice, army, troops, guys, dudes, characters, someone else,
      chessman, chesspiece]
    square: [square, space, spot, tile, box, cell, place, field]
    game: [game, match]
    board: [board, chessboard, grid]
    enemy: [enemy, opponent, opposing, other player, other person, other guy, rival, foe, other team]
    another: [another, other, others, different]
    why: [why, how come, reason, purpose, whats the point, what is the point, what for, "y", benefit, advantage of,
      so special, useful, important, importance, matter, big deal]
    when: [when]
    where: [where, wheres, which square, what square]
    who: [who, whos, whose, which side, which player, which colour, which color, what colour, what color]
    called: [call, called, name, named, term, word for, known as, terminology, is there a name]
    how many: [how many, how much, number of, how far, how long, how often, how big, how deep]
    left: [left, remain, remaining, left over, leftover]
    after: [after, afterwards, following, now that]
    beginner: [beginner, newbie, novice, noob, new player, starting out]
    position: [position, situation]

  detail:
    say: [say, announce, declare, shout, warn, warning, call out, yell, out loud, aloud, tell my opponent, tell them,
      tell the other, loudly, tell him, tell her]
    two: [two, "2", double, pair, couple, second, "2nd", multiple, several, more than one, more than 1, extra,
      additional]
    three: [three, "3", third, "3rd", thrice, triple]
    four: [four, "4"]
    five: [five, "5", fifth]
    nine: [nine, "9", eight, "8"]
    first: [first, "1st", initial, initially]
    start: [start, begin, beginning, began, at first, outset, kick off, original, home]
    end: [end, ends, finish, ended, game over, is over, be over, its over, conclude, terminate]
    far side: [other side, across, far side, opposite side, other end, far end, opposite end, end of the board,
      last rank, last row, final rank, final row, eighth rank, 8th rank, eighth row, 8th row, all the way,
      across the board, reach the end, reaches the end, get to the end, gets to the end, to the end, at the end,
      hits the end, top of the board, last square, far rank, other edge, last line, cross the board, crosses the board,
      makes it across, make it across, gets across, get across, your side, their side, opponents side, enemy side,
      opponents end, your end, their end, reaches the top, gets to the top, other persons side, opponents back row,
      their back row, your back row, last horizontal, promotion square, promotion rank, queening square,
      enemy back rank, opponents back rank, opposite edge, all the way across, got to the end]
    next to: [next to, beside, adjacent, side by side, alongside, neighbouring, neighboring, close to, near,
      touch each other, touching each other, approach, up to the]
    behind: [behind]
    front: [in front, front, across from, opposite each other, face to face, head on, facing, face]
    corner: [corner]
    edge: [edge, rim, side of the board, border]
    side: [side, wing, flank]
    white: [white, light, lighter]
    black: [black, dark, darker]
    colour: [colour, color, coloured, colored, shade]
    change: [change, switch, replace, alter]
    win: [win, won, winner, winning, beat, victory, defeat, victorious]
    lose: [lose, lost, loss, loser, losing, forfeit, loose, loosing, am i dead]
    attack: [attack, threaten, threat, under attack, danger, target, aim at, aiming at, under threat, under fire,
      controlled]
    block: [block, obstruct, in the way, in its way, in my way, in the path, in its path, interpose, shield, blockade]
    between: [between, in between, inbetween]
    escape: [escape, get out, gets out, getting out, out of, get away, run away, flee, evade, way out, ways out,
      respond, deal with, answer, save, rescue]
    stay: [stay, remain in, remain on, stick to, confined]
    ignore: [ignore, leave, overlook, disregard, notice, miss, realise, realize]
    stop: [stop, prevent, avoid, counter, defend against, defence against, defense against, guard against,
      protect against, beware, watch out, not fall for, falling for, fall for, not get, stops]
    skip: [skip, pass, passing, miss a turn, miss a go, not move at all, do nothing, stay put, forfeit a turn, sit out,
      stand still, forgo, abstain]
    at once: [at once, same time, simultaneously, together, one go, one move, one turn, single move, single turn,
      same move, same turn, per turn, at a time, each turn]
    immediately: [immediately, right away, straight away, straightaway, instantly, next move, next turn, very next,
      right after, straight after, on the spot, promptly]
    automatic: [automatic, automatically, by itself]
    early: [early, soon, quickly, quick, fast, asap, right at the start, sooner]
    fastest: [fastest, quickest, shortest, fewest, earliest, minimum]
    forever: [forever, for ever, endlessly, nonstop, non stop, indefinitely, infinitely, eternally]
    longest: [longest, maximum, max, limit, at most, how long can]
    tournament: [tournament, competition, over the board, otb, real life, in person, club, serious, competitive, irl,
      real board, physical]
    online: [online, internet, website, app, lichess, chesscom, site]
    time: [time, minute, second left, seconds, hour, timed]
    run out: [run out, runs out, ran out, running out, out of time, expire, time is up, times up, hits zero,
      reaches zero, no time]
    worth: [worth, value, valuable, point, points, cost, pts, valued, price]
    strongest: [strongest, most powerful, most valuable, best piece, most points, worth the most, most useful,
      mightiest]
    most important: [most important, more important]
    weakest: [weakest, least powerful, least valuable, worst piece, worth the least, least important, cheapest]
    best: [best, ideal, optimal, top, recommend, recommended]
    write: [write, written, wrote, writing, record, note down, notate, jot, spell, type, abbreviate]
    read: [read, decode, interpret, decipher, pronounce]
    letter: [letter, abbreviation, initials, alphabet, character]
    capital: [capital, uppercase, upper case, lowercase, lower case, small letter, caps]
    number: [number, digit, numeral, numbered, numbering]
    symbol: [symbol, sign, mark, icon]
    piece letter: ["n", k, q, b, kt]
    material: [material]
    slow: [slow, slower, slowly, longer games]
    fair: [fair]
    row: [row, rank, horizontal line, rows, back row, back line]
    column: [column, file, vertical line]
    claim: [claim, demand]
    offer: [offer, propose, ask for, request, suggest]
    agree: [agree, accept, agreement, mutual, consent]
    refuse: [refuse, decline, reject, turn down, say no, turned down, turn it down]
    reset: [reset, restart, start over, start again, starts again, back to zero]
    consecutive: [in a row, consecutive, consecutively, back to back, successive, one after another,
      one after the other, two turns running, turns running, moves running]
    choose: [choose, pick, select, decide, choice, option, determine, figure out, come up with, chose, choosing, chosen]
    find: [find, spot a, spot them, see, look for, recognise, recognize, identify, spotting, detect]
    think: [think, thinking, thought, ponder, consider]
    ahead of time: [moves ahead, think ahead, thinking ahead, look ahead, looking ahead, plan ahead, see ahead,
      far ahead, in advance, steps ahead]
    study: [study, learn, practise, practice, train, training, work on, focus on, learning]
    tip: [tip, advice, pointer, guideline, suggestion, trick, hint, secret, principle, rule of thumb, rules of thumb,
      basics]
    safe: [safe, safer, safest, safety, secure, safely]
    enough: [enough, sufficient, suffice]
    mistake: [mistake, error, accident, accidentally, by mistake, mess up, messed up, screw up, wrong, bump, brush,
      nudge, knock]
    purpose: [on purpose, deliberately, intentionally, willingly, voluntarily, purposely]
    give up: [give up, gives up, giving up, gave up, give away, giving away, gives away, throw away]
    get back: [get back, bring back, brought back, come back, comes back, revive, resurrect, return to the board,
      back on the board, respawn, back to life, recover, regain, reuse, win back, get my piece back, get a piece back,
      get pieces back, get it back, get them back, get her back, get my rook back, get my knight back,
      get my bishop back, get one back, bring a piece back, bring it back, piece back from, buy back]
    go back: [gone back, went back, go back to, goes back to, moved back to, return, back to its, back home,
      move back to, turn back into, change back]
    have moved: [has moved, have moved, already moved, ive moved, i moved, you moved, it moved, had moved, been moved,
      was moved, moved before, moved earlier, moved already, moved once, after moving, has already been moved,
      moved yet]
    spare: [spare, upside down, no extra, no spare]
    unmoved: [unmoved, never moved, not moved, hasnt moved, havent moved, not yet moved, never been moved,
      not been moved]
    sixteen: [sixteen, "16"]
    eight by eight: ["8 by 8", eight by eight, "8 x 8"]
    short for: [short for, abbreviation for, shorthand for, another word for, another name for]
    kingside: [kingside, king side, short, kings side, short side]
    queenside: [queenside, queen side, long, queens side, long side]
    which way: [which way, what way, direction, which way round, orientation, orient, way round, way around, rotate]
    bottom right: [bottom right, right hand, right corner, on the right, on my right, lower right]
    bottom left: [bottom left, left hand, left corner, on the left, on my left, lower left]
    distance: [as far as, any distance, any number of squares, as many squares, whole board, unlimited, long distance,
      many squares, multiple squares, several squares, more than one square, more than one space, more than 1 square,
      far, entire board, length of the board, corner to corner]
    one square: [one square, one space, one step, 1 square, 1 space, single square, one spot, one tile, 1 step,
      a single step, one cell, one field, one box]
    any direction: [any direction, every direction, all directions, anywhere, any way it wants, wherever]
    empty: [empty, vacant, unoccupied, clear, free square, nothing in the way, nothings in the way, nothing between]
    occupied: [occupied, same square, share a square, same space, same spot, share, stack, on top of, on one square,
      in one square, on one space, same place, same tile]
    surrounded: [surrounded, boxed in, hemmed in, smothered by, walled in, closed in, enclosed, shut in, caged, penned in, boxed]
    stuck: [stuck, trapped by, trapped behind, frozen, immobile, nowhere to go, nowhere to move, paralysed,
      no squares left]
    checkers: [checkers, draughts, chequers]
    let go: [let go, letting go, lets go of, release, released, take my hand off, took my hand off, hand off,
      put it down]
    hand: [hand, finger, fist]
    history: [invent, inventor, origin, originate, history, come from, comes from, came from, how old, created,
      introduced]
    computer: [computer, bot, ai, machine, program, software, robot]
    cheat: [cheat, cheater, peek]
    random: [random, randomly, luck, chance, dice]
    memorise: [memorise, memorize, by heart, remember, memory, rote]
    hard: [hard, difficult, tough, complicated]
    ahead: [im ahead, am ahead, are ahead, youre ahead, when ahead, up material, ahead in material, in the lead,
      ahead on, up a piece]
    trailing: [im behind, am behind, when behind, down material, behind in material, down a piece, behind on]
    tall: [tall, tallest, biggest, big, largest, cross on top, crown, cross, shape, shaped, look like, looks like,
      apart]
    reveal: [reveal, uncover, unmask, unleash, expose, out of the way, opens up, open up, moves away, move away,
      moving away]
    french: [french, language, german, italian, word]
    chat: [chat, speak during, talk during, talking during, talk to my friend, talk to my opponent, talk in a, whisper]
    first pawn: [only for the first pawn, only the first pawn]

  operator:
    must: [must, force, have to, has to, had to, need, need to, needs to, forced, force me, obliged, obligated,
      obligatory, required, require, compulsory, mandatory, necessary, always, gotta, got to, necessarily, hafta]
    only: [only, solely, exclusively, limited to, restricted to, nothing but]
    not: [not, "no", never, cant, cannot, dont, doesnt, didnt, isnt, arent, wont, wasnt, hasnt, havent, couldnt,
      without, unable, neither, nor, none, nothing, nobody, no one, shouldnt, wouldnt, except, unless, besides,
      other than, apart from, instead of, aside from, rather than]
    good: [good, should, good idea, wise, smart, worth it, advisable, sensible, worthwhile, a good thing, helpful,
      great, decent, strong, ought]
    more: [more, higher, greater, bigger, most]
    less: [less, fewer, lower, smaller]
    better: [better, stronger, more powerful, superior, prefer, preferable, outrank]
    worse: [worse, weaker, inferior, less powerful]
    same: [same, equal, identical, equivalent, alike, similar, difference, differ, compare, compared, same thing,
      as much as, as good as, as strong as, equally, distinguish, difference between]
    before: [before, earlier, previously, prior, previous, in the past]
    square name: [a1]

  subject:
    into check: [into check, into a check, in to check, into danger, into checkmate, into an attack, into attack]
    king dies: [king die, king dies, king died, king ever die, king actually die]
    out of turn: [out of turn, move on their turn, move on his turn, move on her turn, move on my opponents turn]
    kings fight: [kings fight each other, kings fight one another]
    captured pieces: [pieces go when they are captured, pieces go when they get captured, pieces go when they are taken,
      pieces go when they get taken, pieces go when they die]
    checked king: [a king be in check, a king ever be in check]
    queen back: [get my queen back, get a queen back, get the queen back, bring my queen back, get your queen back,
      win my queen back]
    backwards: [backwards, backward, back, retreat, reverse, in reverse, backwords, rearward, back up, back down]
    forwards: [forward, forwards, ahead, straight ahead, straight forward, straight on, straight in front,
      directly in front, right in front, directly ahead, foward, onward]
    sideways: [sideways, side to side, sidewards, horizontally, horizontal, laterally, left or right, left and right,
      to the side, side ways, sidestep, to the left, to the right]
    diagonally: [diagonal, diagonally, slant, at an angle, diag, crosswise, diagnal, diagonaly, diagnally, slantwise]
    straight: [straight, straight line, vertically, vertical, up and down, orthogonally]
    jump: [jump, hop, leap, leapfrog, vault, skip over, go over, goes over, move over, fly over, jump over, climb over,
      hurdle, hop over, leap over]
    through: [through, thru, past, pass through, cross over, passes through, passing through, crosses, crossing,
      pass over, passes over, passing over, go across]
    own: [own, myself, yourself, oneself, friendly, same colour piece, same color piece, teammate, my team, allied]
    protect: [protect, defend, guard, cover, support, defender, protection]
    lone: [lone, with only, with just, bare, alone, lonely, on its own, on his own, naked, solo, by himself, sole,
      just a, just my, just the, just his, single]
    again: [again, twice, second time, two times, "2 times", more than once, multiple times, on every move, every turn,
      more then once, every time, several times, more than one time]
    later: [later, any time, anytime, whenever i want, whenever i like, at any point, a few moves later, wait a turn,
      wait a move, delay, postpone, middle of the game, second move, "2nd move", whenever, whenever they want,
      whenever it wants, a turn later, a move later, the turn after]
    l shape: [l, l shape, l shaped, ell, letter l]
    x: [x, letter x]
    plus: ["+", plus, plus sign, "++"]
    hash: ["#", hash, hashtag, pound sign, number sign, hash sign, hash mark, sharp sign]
    equals: ["=", equals sign, equal sign]
    checking castle: [castling give check, castling gives check, castle with check, castling with check,
      check by castling]
    castle sign: [o-o, "0-0", o-o-o, "0-0-0", zeros, zeroes, ooo, oo, o dash o, o dash o dash o, zero dash zero,
      zero dash zero dash zero, oh dash oh, oh dash oh dash oh, o hyphen o]
    dots: ["...", dots, three dots, ellipsis, dot dot dot]
    draw with my king: [draw if i only have a king, draw if i only have my king, draw if i have only a king,
      draw if i have only my king, draw if i just have a king, draw if i just have my king]
    both agree: [both players have to agree, both players need to agree, both have to agree, both need to agree,
      must both players agree, must both agree]
    capture either way: [capture left or right, capture left and right, capture to the left, capture to the right,
      take left or right, take left and right, take to the left, take to the right, take both left and right,
      capture both left and right]
    move after castling: [move after castling, move normally after castling, move again after castling,
      move after i castle, move after you castle, move after i castled, move after ive castled,
      move after i have castled]
    two lone knights: [k n n v k, k n n vs k, knn v k, knn vs k, k 2n v k, k 2n vs k]
    lone pawn: [k p v k, k p vs k, k + p v k, k + p vs k, kp v k, kp vs k, kpvk]
    lone major piece: [k q v k, k q vs k, k + q v k, k + q vs k, kq v k, kq vs k, kqvk, k r v k, k r vs k, k + r v k,
      k + r vs k, kr v k, kr vs k, krvk]
    lone minor piece: [k b v k, k b vs k, k + b v k, k + b vs k, kb v k, kb vs k, kbvk, k n v k, k n vs k, k + n v k,
      k + n vs k, kn v k, kn vs k, knvk]
    bare kings: [k v k, k vs k, k versus k, kvk]

# Concepts that are near enough to choose an answer by, but not to settle a yes or no.
related:
  - [capturing, attack]
  - [straight, forwards]
  - [forwards, front]
  - [again, later]
  - [again, two]
  - [win, checkmate]
  - [lone, only]
  - [lone, left]
  - [good, best, better]
  - [stop, escape]
  - [stop, protect]
  - [safe, protect]
  - [start, first]
  - [start, early]
  - [start, opening_principles]
  - [start, setup]
  - [end, far side]
  - [end, endgame]
  - [draws, stalemate]
  - [row, column]
  - [letter, symbol, piece letter]
  - [write, read, notation]
  - [time, clocks]
  - [jump, through]
  - [between, block]
  - [front, block]
  - [stuck, surrounded, block]
  - [change, trading]
  - [study, improving, tip]
  - [think, choose, find]
  - [give up, sacrifice, resigning]
  - [worth, piece_values]
  - [fastest, early]

# Phrases that mean the opposite of a concept, and so turn a yes into a no.
opposites:
  fair: [unfair]
  can: [illegal, forbidden, prohibited, banned, impossible, against the rules, disallowed, is it illegal,
    is it impossible, is it cheating, is that cheating]
  must: [optional, voluntary, up to me]
  good: [bad, weak, bad idea, unwise, a bad thing, a mistake to, wrong to, stupid, dumb, harmful, a problem,
    a weakness, terrible, silly, foolish]
  same: [different from, different to, different than, different things, any different]
