# Words and phrases that settle a detail once the intent is known. Each key is a `Cue`.

# A request that changes the game is acted on only if the line holds one of its cues.
undo: [undo, go back, going back, take back, taking back, it back, that back, this back, one back, move back,
  moves back, back one, back a, back up, turn back, step back, roll back, give back, have back, get back, piece back,
  time back, return, scratch, takeback, retract, revert, rewind, reverse, withdraw my last, withdraw that move, cancel,
  erase, mulligan, do over, redo, misclick, misclicked, slip, typo, accident, did not mean, never meant,
  not what i meant, did not want, ctrl z, never happened, pretend, change my move, move again, that again, unplay,
  wrong move, wrong square, wrong piece, mouseslip, rollback, come back, go again]
misheard: [not what i, did not mean]
amending: [i meant, i mean, i said, meant to, make that, wrong move, wrong square, wrong piece, wrong one, typo]
takeback: [undo, takeback, my last move, my move, real, the game]
resign: [resign, resigns, resigning, resignation, give up, giving up, gives up, surrender, surrenders, concede,
  concedes, forfeit, yield, capitulate, towel, white flag, defeat, you win, you won, ff, my king, his king, her king,
  the king over, my sword, i lost, my loss, abandon, you have won]
draw: [draw, drawn, tie, truce, peace, even, split the point, share the point, half a point, threefold, repetition,
  fifty, equals, nobody wins, no one wins, shake hands, half point]
new_game: [new, another, again, restart, reset, resets, rematch, over, fresh, afresh, anew, scratch, beginning, revenge,
  one more, once more, next game, run it back, the top, clear, wipe, best of, chess960, "960", fischer, freestyle,
  shuffle, start, other game, from zero]
quit: [quit, exit, q, bye, goodbye, byebye, farewell, cya, ciao, adieu, adios, ttyl, see you, good night, goodnight,
  later, leave, leaving, close, cheerio, stop playing, us stop, to stop, end, shut down, terminate, "off", out, go, run,
  bed, sleep, done, enough, all, finished, meet again, fare you well, logging, call it a]
swap: [swap, switch, change, trade, exchange, reverse, flip, other, your side, your pieces, my side, my pieces]
chance: [random, randomly, pick, choose, decide, flip, toss, coin, surprise, any, either, whichever]
taking: [be, play, playing, take, have, switch, swap, change, want, prefer, choose, pick, give me]

agree: ["yes", yeah, yep, yup, yea, yah, ya, "y", aye, sure, ok, alright, all right, fine, of course, certainly,
  absolutely, definitely, indeed, affirmative, correct, right, exactly, go ahead, go on, go for it, do it, please do,
  please, why not, sounds good, i do, i am, i am sure, confirm, confirmed, that is right, that is it, that one,
  let us do it, let us go, very well, gladly, by all means, si, oui, ja, uh huh, mhm, you bet, i guess, i suppose, deal,
  agreed, i accept, accept, play it, make it so, so be it, verily, totally, k, i am ready, ready]
refuse: ["no", nope, nah, nay, "n", negative, not really, not now, not yet, no way, never, never mind, cancel, do not,
  please do not, forget it, i would rather not, rather not, i do not think so, of course not, certainly not,
  absolutely not, definitely not, maybe later, later, wait no, actually no, actually never mind, on second thought,
  on second thoughts, i changed my mind, keep playing, play on, decline, i decline, not that, wrong, neither, none, non,
  nein, stop, i am not, i am good, enough, back to the game, back to our game, back to my game, that is enough,
  leave it]

first: [first, start, begin, open, lead, starts, opening move]
second: [second, last]
after_you: [after you, ladies first]

doubt: [maybe, perhaps, might, possibly, probably, could, thinking, considering, tempted, almost, nearly, wish, or,
  heard, named, called]
condition: [legal, allowed, possible, can, safe, good, ok, works, work, sound, think, agree, hypothetically, theory,
  say, supposing]

newbie: [newbie, beginner, novice, easiest, lowest, weakest, baby, as easy as possible, very easy, super easy, noob,
  minimum]
easy: [easy]
normal: [normal, medium, intermediate, average, moderate]
hard: [hard, difficult, advanced, club player, strong, tough]
master: [master, expert]
max: [max, maximum, full strength, full power, grandmaster, hardest, strongest, highest, your best, all you have got,
  hold back, hold nothing back, no mercy, as hard as possible, as well as you can, impossible, top, magnus,
  everything you have]

# Dropped from a line to leave the name of the opponent wanted.
not_a_name: [i, me, my, you, your, we, us, let, want, would, like, to, can, could, may, will, please, play, playing,
  talk, speak, against, with, as, a, an, the, switch, change, swap, be, become, bring, "on", back, in, forth, summon,
  act, pretend, give, have, get, pick, send, now, instead, opponent, opponents, character, characters, persona,
  personas, personality, voice, player, rival, different, another, new, some, other, someone, somebody, else, ok, hey,
  thanks, for, this, time, it, is, do, of, champion, challenger, foe, try, use, set, choose, one]

level: [level, rating, rated, elo, difficulty, strength, mode, play, playing, set, bot, opponent, easy, normal, hard,
  medium, master, max, maximum, newbie, beginner, expert, intermediate, grandmaster, hardest, easiest, strongest, make, be]
naming: [my name, name is, name, call me, go by, am called, address me, refer to me, i am, call, me, it is, this is, here]
name_follows: [call me, my name is]
calling: [call me]
paste: [fen, pgn, file, paste, position]
saved_games: [saved, our games, against you, with you, we played, we have played]
philidor: [philidor]
repertoire: [repertoire]
ending: [ending, endings, endgame, endgames]
mating: [mate, mating, checkmate, checkmating]
holding: [hold, holding, draw, defend, defending]
offer: [offer, offering, offers, propose, agree, accept]
claim: [claim, claims, claiming, demand, invoke]
repetition: [repetition, repeated, repeat, repeating, threefold, fivefold, fold, thrice, times, perpetual]
fifty_moves: [fifty, "50", seventy, "75"]
stalemate: [stalemate]
dead_position: [insufficient, dead position]
# A yes that loses something is one of these, with nothing else but courtesy.
consent: ["yes", yeah, yep, yup, yea, yah, ya, "y", aye, sure, ok, alright, all right, of course, certainly, absolutely,
  definitely, indeed, affirmative, correct, go ahead, go for it, do it, please do, i do, i am, i am sure, confirm,
  confirmed, that is right, very well, by all means, si, oui, ja, so be it, make it so, fine]
courtesy: [please, thanks, thank you, then, sadly, i am afraid, sir]
overwrite: [overwrite, overwrite it, replace it]

# Places in the game.
ago: [ago, back, earlier]
latest: [last, previous, latest, recent, just, just now, prior]
penultimate: [before last, before the last, second last, second to last, last but one, penultimate, next to last]
outset: [start, beginning, outset, starting]
worst: [worst, biggest, blunder, blundered, mistake, went wrong, error]
live: [real, actual, actually, current, live, really, the game, our game]
that_one: [that one, this one, last one, previous one, the one]
hindsight: [should have, should i have, should you have, could i have, could you have, could have, ought i to have,
  ought to have, what was the, what was my, what was best, what was better, was there, did i miss, did you miss,
  did i have, did you have, have been]

fault: [a blunder, a mistake, an error, an inaccuracy]
timely: [time, moment, ready, should]
except: [except, except for, anything but, everything but, apart from, other than, besides]

# Lessons.
meaning: [mean, means, meaning, stand for, stands for, signify, decode, translate, read]
ability: [can, could, may, do, does, is, are, able, allowed, to, ever, also, even, an, any, other, another, enemy, over,
  am, i, you, it, legal, possible]
circumstance: [when, if, in, while, once, after]
jumping: [jump, jumps, hop, hops, leap, leaps]
example: [show, example, diagram, demonstrate]
exercise: [let me try, exercise, quiz me, test me, puzzle]
pronoun: [it, they, them, she, he, him, her, that]
this_game: [my, mine, here, now, yet, am i, did i, did you, do i have, are you, have i, play]
versus: [and, or, vs, versus, than, from, as, against, for, to, worth, equal, is]
how_many: [how many]
more: [more, better, stronger]
less: [less, worse, weaker]
same: [same, equal, as much, worth]

# Small talk.
title: [mr, mrs, ms, dr, st, prof]
third_person: [he, she, they, him, her, his, them, their]
# What a verdict on the game may be about, besides the men.
play: [move, moves, played, position, material, advantage, attack, defence, defences, defense, defenses, blunder, mistake,
  gambit, sacrifice, opening, endgame, strategy, tactic, tactics, trap]
why: [why, how come, what made, the reason]
correcting: ["no", nope, actually, sorry, oops, wait, correction, i meant]
forget: [forget, erase, delete, remove, wipe, scrub, unlearn, scratch]
forget_that: [forget that, forget it, forget that please, please forget that, actually forget that, scratch that, delete that]
continue: [continue, go on, carry on, keep going, proceed, please continue, continue please]
party: [loser, winner, loses, wins, lose]
user_wins: [if i win, when i win, should i win, if i beat you, when i beat you, if you lose, when you lose, should you lose,
  if i win this game, if i win this, should i prevail]
user_loses: [if i lose, should i lose, if you win, should you win, if you beat me, if you win this game, if you win this,
  if i lose this game]
first_person: [i, my, me, mine, we, our, us]
denying: [not, never]
needing: [need, want, wonder, help, forgot]
