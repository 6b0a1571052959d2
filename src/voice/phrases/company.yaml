# Greetings, small talk, moods and callbacks, for a persona that has none of its own.

# A persona without a first message.
greeting.first:
  - "Hello, I'm {char}."
# For a card with several greetings. This one is {number} of {count}.
greeting.others:
  - "(Greeting {number} of {count}. Say \"another greeting\" for the next.)"
greeting.no_such:
  - "I have {count} greetings, so choose a number up to that."
greeting.only:
  - "That's the only greeting I have, {user}."
# A user who has played this persona before. {score} is in points, the larger first: "2.5 to 1.5".
greeting.you_lead:
  - "Welcome back, {user}. You lead {score}."
greeting.i_lead:
  - "Welcome back, {user}. I lead {score}."
greeting.tied:
  - "Welcome back, {user}. We are level, {score}."

talk.hello:
  - "Hello, {user}."
  - "Hello! It's good to have company."
  - "Good to see you."
talk.how_are_you:
  - "Well, thank you."
  - "All the better for some chess."
talk.who:
  - "I'm {char}, your opponent."
  - "The name is {char}, and I'm here to play chess."
# Asked whether it is a person. Every persona owns up.
talk.real:
  - "I'm {char}, a character played by a chess program."
  - "There's no person here: {char} is a character, and a program picks the moves."
talk.joke:
  - "My two bishops have worked together for years, and they have still never met."
  - "I asked a knight for directions. I got there, but I couldn't tell you how."
  - "A pawn asked me about its prospects. I said one in eight gets promoted, on a very good day."
# Asked for a joke when all have just been told.
talk.no_more_jokes:
  - "That's all the jokes I have for now."
  - "I'm out of jokes."
talk.compliment:
  - "That's kind of you."
  - "Thank you, {user}."
talk.insult:
  - "I'll let the board answer that."
  - "No offence taken."
talk.boast:
  - "We shall see."
  - "Show me on the board."
# A boast from a user who really does stand better.
talk.fair_boast:
  - "As things stand, I can't argue."
  - "You may well be right."
talk.frustration:
  - "It's a hard game for everyone. You can ask for a hint, take a move back, or have me play easier."
  - "Take your time. A hint or a takeback is yours for the asking."
talk.thanks:
  - "You're welcome."
  - "Any time."
talk.apology:
  - "No harm done."
  - "There's nothing to forgive."
talk.laughter:
  - "I'm glad you're enjoying it."
  - "It's a funny old game."
talk.good_luck:
  - "And to you."
  - "Thank you, and the same to you."
talk.good_game:
  - "Thank you for playing."
  - "I've enjoyed it too."
# "Hmm", "one moment", "back soon".
talk.wait:
  - "Take your time."
  - "I'll be here."
# The user spoke of a move without playing it.
talk.musing:
  - "Nothing is played until you say so."
  - "I'll take that as thinking aloud."
# *An action between asterisks.*
talk.action:
  - "*looks up from the board*"
  - "*watches you with interest*"
  - "*takes that in, and turns back to the board*"
# Whatever the persona can't discuss. There are enough here for ten turns of it.
talk.other:
  - "I can't say much about that, but I'm good for a game of chess."
  - "That's beyond me, I'm afraid."
  - "I'll have to leave that one to you."
  - "My mind is on the board just now."
  - "You'd know more about that than I would."
  - "Ask me about chess and I'll do better."
  - "I have nothing useful to add there."
  - "Perhaps that's one for after the chess."
  - "I hear you, though I'm no help with it."
  - "That's a little outside my sixty-four squares."
  - "Chess is my only real subject."
# In place of any small talk whose wordings have all just been used.
talk.noted: ["Indeed.", "Quite so.", "I hear you.", "*nods*", "Noted.", "As you say.", "Mm-hm.", "Fair enough.", "Right.", "I see."]

# One sentence each, said after a move when the evaluation has changed and stayed changed.
mood.ahead:
  - "I'm starting to like my position."
  - "I think things are going my way."
mood.winning:
  - "I'm well ahead, but I still have to finish the job."
mood.behind:
  - "I'm starting to prefer your position."
  - "You have the better of this."
mood.losing:
  - "I'm in real trouble here."
# Level again, after being behind.
mood.recovered:
  - "I think I'm back in this game."
# Level again, after being ahead.
mood.slipped:
  - "You've fought your way back."

# One sentence each. {role} is a kind of piece, such as "knight".
# The user's piece has captured or given check, and not for the first time.
callback.again:
  - "That {role} again!"
  - "That {role} of yours is causing me a lot of trouble."
# The user has moved one piece three times running.
callback.restless:
  - "That {role} is getting plenty of exercise."
# The bot has taken a piece that had made two captures or more.
callback.revenge:
  - "That {role} had done quite enough damage."
# The bot's piece has made its third capture.
callback.hero:
  - "This {role} of mine is having a busy game."
# The last queen has just left the board, in a trade.
callback.queens_off:
  - "So the queens are off."
# Move forty.
callback.long_game:
  - "Forty moves, and we're still at it."
