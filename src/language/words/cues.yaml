# Words and phrases that settle a detail once the intent is known. Each key is a `Cue`.

# A request that changes the game is acted on only if the line holds one of its cues.
undo: [undo, go back, going back, take back, taking back, it back, that back, this back, one back, move back,
  moves back, back one, back a, back up, turn back, step back, roll back, give back, have back, get back, piece back,
  time back, return, scratch, takeback, retract, revert, rewind, reverse, withdraw my last, withdraw that move, cancel,
  erase, mulligan, do over, redo, misclick, misclicked, slip, typo, accident, did not mean, never meant,
  not what i meant, did not want, ctrl z, never happened, pretend, change my move, move again, that again, unplay,
  wrong move, wrong square, wrong piece, mouseslip, rollback, come back, go again]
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

"off": ["off", disable, "no", stop, without, remove, not, quit, rid, enough, cut, end, nice, nicer, kind, untimed]
hide: [hide, stop showing, stop drawing, do not show, do not print, do not draw, no board, off the board,
  without the board]
show: [show the board, always show]
silence: [just play, just the moves, moves only, only moves, shut up, silence, silent, mute, no commentary, no comments,
  stop talking, no more, no talking, and play]
safe: [safe, ok, fine, alright, secure]
losing: [losing, lose, lost, worse, behind, trouble, busted, toast, cooked, hopeless, down]
winning: [winning, win, better, ahead, beating, won, advantage, well, ok]
this_game: [my, mine, here, now, this, yet, still, just, your move, am i, did i, did you, do i have, are you, have i,
  give me, should i, for me, the best, the eval, the engine eval, is there mate, is there a mate, the mate]
presence: [is there, are there, do i, do you, have i, have you, is my, is your, is the, still]
vacant: [empty, free, vacant, open, clear, unoccupied]
own_threat: [am i threatening, i am threatening, do i threaten, my threat, my threats, i have a threat,
  i have any threats, i threatening]
afresh: [restart, over, again from, course again, lessons again, from the beginning, from the start, first lesson,
  lesson one]
safely: [safely, safe squares, safe square, safe moves, without being taken, without losing, without getting]
unguarded: [undefended, unprotected, unguarded, not defended, not protected]
doubt: [maybe, perhaps, might, possibly, probably, could, thinking, considering, tempted, almost, nearly, wish, or,
  heard, named, called]
passed: [passed, passer]
doubled: [doubled]
isolated: [isolated]
captures: [captures, capture, take, eat]
checks: [checks]
meaning: [mean, means, meaning, stand for, stands for, signify, decode, translate, read, what is]
condition: [legal, allowed, possible, can, safe, good, ok, works, work, sound, think, agree, hypothetically, theory,
  say, supposing]
why: [why, how come, what stops, what prevents, stopping]
ellipsis: [and, what about, how about, same for, and what about, and how about, now]
increment: [increment, bonus, plus, second, seconds, sec]
bullet: [bullet]
blitz: [blitz]
hour: [hour, hours]
naming: [name is, call me, go by, am called, address me as, i am, "i'm", im, "name's", names]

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

# Dropped from a lesson question, in which they would be mistaken for its subject.
flourish: [pray tell, pray, speak to me of, speak of, enlighten me, the secret art of, the art of, the ancient art of,
  the ways of, the mystery of, the secret of, manner of bargain, manner of beast, manner of thing, manner of, sorcery,
  witchcraft, dreaded, fabled, legendary, mysterious, ancient, sacred, noble, humble, mighty, lowly, valiant, holy,
  the field, the battlefield, of which the bards sing, friend and foe alike, wise one, good sir, kindly,
  be so kind as to, be so good as to, i wonder if you could, i was wondering, if you do not mind, quick question,
  silly question, dumb question, sorry for my english, excuse me, like i am five, real quick, on earth, the heck,
  the hell, bro, bruh, lol, a busy mum, at my age, just curious, out of curiosity, remind me, question mark,
  whenever the opportunity arises, one ought to follow, my screen reader says, please explain, please clarify,
  please confirm, could you confirm, whenever i can, bet you can not even, i am afraid to ask]
