# What newcomers ask on meeting the program. Model-written and model-labelled.
ratings:
  "Roughly, beginners are under 1000": |
    you said your level is about (400|600|900|1200), what is that number
    what is the (400|900|1300) after the level
    about (500|900|1200) what? points?
    what does (the number|that number) (next to|after|beside) your level (mean|stand for)
    is (400|900|1100) (a lot|strong|good|high)
    (400|900|1200) of what
    how good is a (400|600|900) player
    why is there a number in brackets after easy
