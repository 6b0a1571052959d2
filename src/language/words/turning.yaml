# For saying the user's words back.

turned:
  {i: you, me: you, my: your, mine: yours, myself: yourself, "i'm": "you're", im: "you're", "i've": "you've",
  ive: "you've", "i'll": "you'll", "i'd": "you'd", we: you, us: you, our: your, ours: yours, ourselves: yourselves,
  "we're": "you're", "we've": "you've", "we'll": "you'll", "we'd": "you'd", you: me, your: my, ur: my, yours: mine,
  yourself: myself, "you're": "I'm", "you've": "I've", "you'll": "I'll", "you'd": "I'd"}
# After these, "you" is a subject.
before_subject: [and, but, or, if, that, when, then, so, because, what, where, why, how, who, whether, unless, until, should]
# In a question, the subject follows one of the auxiliaries.
auxiliaries: [am, are, was, were, do, did, have, had, will, would, can, could, shall, should, may, might, must, "aren't",
  "weren't", "don't", "didn't", "haven't", "won't", "wouldn't", "can't", "couldn't"]
agreeing: {am i: are, was i: were, are you: am, were you: was, "weren't you": "wasn't"}
# In a story these take in the listener, so an echo leaves them alone.
shared: [we, us, our, ours, ourselves, "we're", "we've", "we'll", "we'd"]
articles: [a, an, the]
determiners: [a, an, the, my, your, his, her, their, our, some, another, this, that]
# These are no names, though they may open a sentence.
lower_case: [a, an, the, this, that, these, those, there, "there's", it, "it's", he, "he's", she, "she's", they, "they're",
  "they've", his, her, their, some, one, two, three, ten, in, at, "on", for, before, after, since, when, as, if, today,
  tomorrow, next, last, just, born, home, here, loser, winner, whoever, tea, coffee, wine, whisky, rum, cake, drink]

openers: [oh, ah, well, so, ok, okay, um, hey, and, also, but, anyway, actually, honestly, "no", nope, sorry, oops, wait,
  btw, by the way, fyi, fun fact, guess what, you know, just so you know, for the record, then, remember that, note that,
  "don't forget that", keep in mind that, good news, great news, lol, ugh, yeah, "yes"]
closers: [btw, by the way, you know, you see, actually, honestly, lol, haha, though, fyi, anyway, believe it or not, you know that, please]
