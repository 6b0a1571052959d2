# Brackets can't be written in a tagged sentence.
screen.marks: |
  what does [n] mean
  what is [.]
  why does it show [P] there
  why is it [ . ] and not just a dot
  what are the [ and ] for
  one of my pieces looks like [N] now
  whats [q] on the board
  the [ ] things, what are they
  there is a [p] in the middle, why
  what is the difference between N and [N]
  why does my king look like !K!
  what does !k! mean on the diagram
  what are the ! ! round the king
