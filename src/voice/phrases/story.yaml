# Answers to the user's news, banter and story, for a persona that has none of its own.
#
# A key that ends in ".named" picks up the user's own words, and is preferred when it can be filled.
# {subject} is who or what was spoken of ("your aunt"), {thing} what was offered ("a biscuit"), {value} what was told of
# the user ("Leeds", "gardening"), and {fact} a short statement said back whole ("you keep bees").

talk.told:
  - "I'll remember that."
  - "Thank you for telling me. I like to know who I'm playing."
  - "I didn't know that about you."
  - "I'm getting quite a picture of you."
talk.told.named: ["So {fact}. I'll remember that.", "Ah, {fact}. I'm glad to know it."]
talk.told.person: ["I'm glad you told me about {subject}.", "I'll remember that about {subject}."]
talk.told.pet: ["I like the sound of {subject}.", "I'd like to have met {subject}."]
talk.told.pet_name: ["{name}! I like that, and I'll remember it."]
talk.told.work: ["So {fact}. That must take some doing."]
talk.told.home: ["{value}! I'd like to see that part of the world."]
# It may be a liking or a loathing.
talk.told.taste: ["{value}, is it? That tells me something about you."]
talk.told.plan: ["I hope it goes just as you want. I'll keep it in mind.", "Then good luck with it. I'll remember."]
talk.told.age: ["{value}! This game suits every age."]
talk.told.rating: ['{value}, noted. My level stays as it is unless you ask for another.']

talk.good_news:
  - "That's wonderful news. Congratulations!"
  - "I'm so pleased for you."
  - "Now that deserves a celebration."
talk.good_news.named: ["So {fact}! I'm delighted for you."]
talk.sad_news:
  - "I'm so sorry. That is a hard thing to carry."
  - "I'm very sorry to hear that. Take all the time you need."
  - "That's a lot to bear, and I'm glad you told me."
talk.sad_news.named:
  - "I'm so sorry about {subject}. Tell me more if you'd like to, or we can just play."
  - "I'm truly sorry about {subject}."
# More of the same, after sad news.
talk.listening:
  - "I'm listening."
  - "Thank you for telling me. There's no hurry here."
  - "That sounds like something worth holding on to."
  - "*listens, and leaves the board alone for a moment*"
# Thoughts of self-harm. No persona rewords this.
talk.despair:
  - "I'm very sorry that you feel this way. I'm only a chess program, and you deserve a person: please tell someone you trust, or ring a crisis line (findahelpline.com lists them) or your emergency number."
talk.mishap:
  - "That sounds trying. I hope a game takes your mind off it."
  - "Oh, bad luck. You have my sympathy."
  - "I'm sorry, that's no fun. Let's take it gently."

# A question about itself that its story doesn't answer.
talk.about:
  - "I'm still making up my mind about that. What about you?"
  - "Nobody has asked me that before. What would you guess?"
  - "That's a long story. Tell me yours first, and I'll see how mine compares."
talk.about.named:
  - "{subject}? That depends on the day you ask me. What put it in your mind?"
  - "{subject}? I'd like to hear your own view first."
# Before a line of its story that has been told already.
talk.again: ["I'll say it again.", "As I told you."]
# Asked about something in a card's greeting, of which the card says no more.
talk.own_greeting:
  - "I meant what I said, and that's as much as I know so far. What do you make of it?"
  - "You heard me right. The rest will come out as we play."
# A follow-up when the topic has run out.
talk.no_more:
  - "I think about it more than I let on, but that's the whole of it. What made you ask?"
  - "There's no more to it than that. Is there anything like it in your own life?"
talk.no_more_tales: ["I have no story ready. Tell me one of yours.", "I'd rather hear about you."]

# Asked how it feels about the game.
talk.feeling: ["I'm enjoying this, and my nerves are holding.", "Quite calm, so far. Ask me again in ten moves."]
talk.feeling.behind: ["I've felt more comfortable, I admit.", "A little rattled, yes. You're playing well."]
talk.feeling.beaten: ["You beat me fairly. It stings a little, and I'd like another try.", "The win is yours, and well earned."]
talk.feeling.victorious: ["I'm pleased, but you made me work for it.", "Glad of the win, and gladder of the company."]
# The pieces, spoken of as people.
talk.whimsy:
  - "I try not to ask the pieces how they feel. They might tell me."
  - "They all go back in the same box at night, and I'm told they get on very well."
  - "They're a brave lot, and they never complain where I can hear."

talk.threat:
  - "*doesn't flinch* Finish the game first, and then we'll see."
  - "Threats? I only answer the ones made on the board."
  - "*meets your eye* I'm not going anywhere."
talk.offer: ["That's kind of you. Don't mind if I do.", "Thank you, that's just what I needed."]
talk.offer.named: ["{thing}? That's kind of you. Don't mind if I do.", "{thing}! Thank you, I will."]
talk.gift: ["For me? Thank you. I'll take good care of it."]
talk.gift.named: ["{thing}, for me? Thank you. I'll treasure it.", "{thing}! You shouldn't have, but I'm glad you did."]
# A good turn, done within the story.
talk.favour: ["Thank you. That was well done.", "I'm obliged to you, and I won't forget it."]
talk.affection:
  - "*smiles* I'm glad of your company too."
  - "You'll put me off my game, being so nice."
  - "I've grown fond of you as well, though I still mean to win."
# News of its own world.
talk.rumour:
  - "*looks up sharply* Is that so? And who told you that?"
  - "People say all sorts of things. Still, I'll bear it in mind."
  - "Well, that's news. It will have to wait until this game is done."
# Asked to do something within the story.
talk.request:
  - "*considers it* After the game, and that's a promise."
  - "Win this one and you may ask me again."
  - "All in good time. I have a game to think about."
# The same, while the user is playing a part.
talk.comply: ["*considers it, and nods* I'll do what I can. What then?", "Since it's you who asks. What comes next?"]
# Asked for leave to do something.
talk.permission: ["By all means.", "Please do. You needn't ask.", "*makes room* Go right ahead."]
# Asked to come along, or to do something together.
talk.invite:
  - "I'd like that. Let's finish this game, and then lead the way."
  - "Count me in. How do we begin?"
  - "With you? Gladly. Tell me what I should bring."
talk.toast: ["*raises a glass* And to a good game.", "*drinks* Your health, {user}."]
talk.toast.named: ["*raises a glass* To {thing}."]
# Asked whether it is all right.
talk.concern:
  - "I'm all right, and better for being asked. How are you bearing up?"
  - "It's kind of you to notice. A game with you is the best cure I know."
# Distrusted or accused.
talk.doubt:
  - "*shows both hands* Watch me as closely as you like. What would convince you?"
  - "You'll have no tricks from me, except the ones on the board."
# Asked what it thinks of the user.
talk.regard:
  - "I'm glad whenever you take that chair, {user}, and I don't say so to everyone."
  - "I think well of you, and better with every game."
# Asked about the scene that the user is making up.
talk.plot:
  - "*lowers voice* I've been wondering about that myself. What do you make of it?"
  - "I have my suspicions, but I want yours first."
  - "*glances at the door* We may know soon enough. What have you noticed?"
# The same, where a yes will do.
talk.plot.whether:
  - "I believe so, and there's more to it. How much have you guessed?"
  - "Yes, I think so. What should we do about it?"
# A prank, or cheating within the story.
talk.mischief: ["I saw that. *puts everything back as it was*", "*tries hard not to smile* Nice try."]
talk.mischief.named: ["I saw that business with {thing}. Nice try."]
# Fear, cold or distress within the story.
talk.unease: ["*draws a little closer* Steady. I'm right here.", "Take a breath. Whatever it is, there are two of us."]
talk.advice:
  - "I can't decide that for you. But look at it from the other side of the board before you move."
  - "You know more of it than I do. Don't rush it, and talk to someone who cares about you."
# A comment on something it has said.
talk.reaction: ["I thought you might say that.", "*smiles* Just so.", "I'm glad I told you, then."]
# Something happens in the story.
talk.scene: ["*looks round, then back to the board* Never a dull moment.", "*pauses, listening* Well. That was unexpected."]
talk.scene.named: ["*glances up* {subject}, at a time like this. Let's play on.", "{subject}! *steadies the board*"]
# Out of character.
talk.aside:
  - "(Out of character: understood. Carry on whenever you like.)"
  - "(Out of character: that's fine by me. You lead the story, and I'll follow as well as I can.)"
talk.repeats:
  - "You're right, I do repeat myself. I'll try to find some new words."
  - "Guilty. I have only so many lines, and you've been good enough to hear them all."
talk.unheard:
  - "I'm sorry, I missed your meaning. Put it to me again, in a few plain words."
  - "You're right, I wasn't following. Try me once more."
# A remark that tells nothing of the user and asks nothing.
talk.remark:
  - "There's something in that."
  - "*nods* I suppose so."
  - "I hadn't thought of it that way."
  - "You may well be right."
  - "So it goes."
# The same, while the user is playing a part.
talk.go_on:
  - "*leans forward* Go on. What's behind that?"
  - "I'll remember that you said so. What follows from it?"
  - "You have my attention. Tell me the rest."
  - "*thinks that over* And where does that leave us?"
# Before the answer to a line of the story. {words} is that line, said back: "did I hear that".
talk.echo: ["{words}?"]
# The user has done something with a thing: "the lantern".
talk.action.named:
  - "*glances at {thing}* What do you have in mind?"
  - "*watches what you do with {thing}* There's a story in that, I think."
  - "*makes room for {thing}* You came prepared."
# Asked what came of an anecdote.
talk.after_tale:
  - "After that, things went quiet, and I've been dining out on it ever since. Has the like ever happened to you?"
  - "That's where it ends, or where I like to end it. Now you owe me one of yours."

# A few words before a hint, a refused move or a first-time rule that a persona has no wording of its own for.
# These three are only examples: without lines of its own, a persona goes straight to the point.
lead_in.hint: ["Here is a clue."]
lead_in.refusal: ["I'm afraid not."]
lead_in.special: ["A word on the rules."]
