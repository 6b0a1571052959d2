# What is remembered of the user, earlier games, and wagers.
# {fact} is the user's own statement, said back: "your cat is called Olive".

memory.recall:
  - "You told me that {fact}."
  - "I remember: {fact}."
  - "As you told me, {fact}."
# The question found nothing of the very thing, but this is near it.
memory.nearest:
  - "I'm not sure that you've told me just that. You did say that {fact}."
  - "You may not have told me that. The nearest I have is that {fact}."
memory.not_told:
  - "I don't think you've told me that. Tell me, and I'll remember."
  - "That I haven't heard from you, and I won't guess."
memory.corrected:
  - "I have it right now: {fact}."
memory.how_to_correct: ["Then tell me again in a whole sentence, and I'll put it right."]
memory.confirm_erasing: ["Shall I forget that {fact}?"]
memory.erased: ["I have erased my note that {fact}."]
memory.nothing_to_erase: ['I find no note of that. "What do you know about me?" lists what I have.']
memory.empty: ["Nothing yet. What you tell me of yourself, I'll remember."]
memory.no_more: ["That is all I know of you."]
memory.list: ["You have told me:"]
memory.item: ["- {fact}."]
memory.how_to_erase: ['Say "forget" and any of these to erase it, or "forget me" to erase them all.']

# Brought up unasked, after a quiet move.
memory.raise:
  - "I was just thinking of what you told me, that {fact}."
  - "By the way, I haven't forgotten that {fact}."
memory.raise.pet:
  - "I hope {subject} is keeping well."
# The day may have come and gone.
memory.raise.plan:
  - "You once told me that {fact}. I'd like to hear how that turns out."

games.none: ["We haven't finished a game together yet."]
games.results: ["Against me you have won {wins}, drawn {draws} and lost {losses}."]
# {how} is one of the two phrases below.
games.last.user_won: ["You won our last game, {how}."]
games.last.bot_won: ["I won our last game, {how}."]
games.last.drawn: ["We drew our last game, {how}."]
games.opening: ["in the {opening}"]
games.length: ["at move {moves}"]

# The terms follow each of these two.
wager.taken: ["You have a bet.", "Done, I'll take that wager."]
wager.stands: ["Our wager stands.", "I haven't forgotten our bet."]
# A stake may be a thing or a deed: "my hat", "I buy the drinks".
wager.terms: ["If you win: {prize}. If I win: {stake}."]
wager.terms.prize: ["If you win: {prize}."]
wager.terms.stake: ["The stake: {stake}."]
wager.quoted: ['The terms, in your words: "{terms}".']
wager.quoted.more: ['And you added: "{terms}".']
wager.user_won.quoted: ["You win our wager."]
wager.bot_won.quoted: ["I win our wager."]
wager.no_terms: ['I''m willing. Name the terms: "if I win..., and if you win...".']
wager.declined: ["No wagers for me, thank you."]
wager.too_late: ["Not from this position! Offer me that at the start of the next game."]
wager.none: ["We have no wager yet. Name your terms, if you'd like one."]
wager.user_won: ["And you win our wager, which I shall honour: {terms}."]
wager.bot_won: ["That settles our wager too: {terms}."]
# Asked about after it was settled.
wager.user_won.again: ["You won it fairly, and I keep my word: {terms}."]
wager.bot_won.again: ["That one went to me: {terms}."]
wager.drawn: ["With a draw, our wager is off and neither of us pays."]
wager.nothing_due: ["I win our wager, but you staked nothing, so you owe me nothing."]
