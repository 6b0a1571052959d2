# How files and ranks are spoken, and what dictation makes of them. The first entry of each list is file a, or rank 1.
# A `plain` file and a `plain` rank always make a square; a `doubtful` word, only where a square is expected.
files:
  plain:
    - [alpha, alfa, anna, ay]
    - [b, bravo, bella, beta]
    - [c, charlie, cesar, caesar, cee]
    - [d, delta, david, dee]
    - [e, echo, eva, ee]
    - [f, foxtrot, felix, eff, ef]
    - [g, golf, gustav, gee, jee]
    - [h, hotel, hector, aitch, haitch]
  doubtful:
    - [a, eh, hey]
    - [be, bee, bea]
    - [see, sea, si]
    - [de, di, the]
    - [he, eat]
    - [if]
    - [ji, j]
    - [age, each, ache, etch]
ranks:
  plain:
    - ["1", one]
    - ["2", two]
    - ["3", three]
    - ["4", four]
    - ["5", five]
    - ["6", six]
    - ["7", seven]
    - ["8", eight]
  doubtful:
    - [won, wun]
    - [to, too, tu]
    - [free, tree]
    - [for, fore, fower]
    - [fife, hive]
    - [sicks, sex, sics]
    - [sevin]
    - [ate, ait]
# Single words heard for a whole square, after "to".
squares: { before: b4, beefier: b4, defore: d4, seafloor: c4, befive: b5, ephor: e4 }
# Nicknames that are also what dictation makes of a piece and a file.
run_on: { rookie: e, queenie: e }
