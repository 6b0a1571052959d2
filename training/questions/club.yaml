# Questions on how deep the program looks, and on what to study. Model-written.
minimax:
  "I look from a move or two ahead": |
    how far ahead did you calculate just now
    How many moves deep were you thinking?
    how far were you looking on that move
    how many moves did you see ahead there
    how deep did your search go this time
    How far in advance had you worked it out?
    how many moves ahead have you been calculating in this game
    how long were the lines you were looking at
