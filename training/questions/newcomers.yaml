# General questions in the words of people who have never played. Model-written.

setup.chess:
  "A game lasts about 40 moves": |
    how long is this going to take, roughly
    How much time does one game normally take?
    do games take minutes or hours
    how long do these things tend to take
    I've got half an hour, how long does chess take
    what's the usual time it takes to finish a game
    how long it takes one match
    about how long will a beginner's game take to play
  "Chess uses the same board as": |
    no: do you jump over pieces to take them like in checkers
    no: is this basically checkers
    I only know checkers, how is this different
    no: so is it the same as draughts, hopping over things
    no: does it work like checkers with the jumping
    what's different from checkers here
    I played draughts as a kid, what changes in this game
    no: is taking done by leaping like checkers

capturing:
  "A captured piece is out for": |
    once it's taken is there any way it comes back
    yes: is it gone forever once you take it
    no: do my dead guys come back later
    no: will I be given it back at some point
    no: do taken pieces respawn
    yes: so if you eat one of mine it stays off for the whole game?
    no: does he ever come back after he's been taken
    no: do I get them back after a while

objective:
  "The aim is to checkmate the": |
    what am I actually supposed to be doing in this game
    so what's the idea, what are we each trying to do
    I've never played, what am I meant to achieve
    what are we even trying to do in chess
    whats my goal in all this
    what is it that I'm trying to make happen to win
    sorry, what's the whole thing in aid of
    what must I do for winning this game

rook:
  '"Rook" comes from rukh, the': |
    which piece do people mean by the castle
    yes: is the castle the same piece as the rook
    you mentioned a castle, is that one of the pieces
    so which of these is called the castle
    is castle a piece or a move
    my dad says castle and you say rook, which is it
    yes: when people say castle do they mean the rook
    what's the proper name of the castle one

minimax.evaluation:
  "An evaluation scores a position": |
    what are those numbers with a plus in front
    what does plus nought point four mean
    why is there a little plus number after each suggestion
    what are the decimals in brackets
    what do the plus and minus numbers stand for
    I don't understand the scores like +0.3
    plus 0.2 of what?
    what's a minus number next to a move telling me

improving:
  "Three habits do the most.": |
    give me one tip to take away for my next game
    what should I keep in mind next time I play
    what's the main thing a beginner should remember
    any advice for my second ever game
    if I only remember one thing, what should it be
    what's the one habit I should take into the next game
    one piece of advice for next time please
    what do I do differently next time to get better
