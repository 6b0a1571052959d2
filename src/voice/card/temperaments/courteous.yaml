# Polite, exact and helpful.
traits: [polite, courteous, formal, professional, efficient, precise, logical, analytical, accurate, helpful, assists,
  meticulous, methodical, diligent, dutiful, proper, scholarly, studious, rational, discreet, organised, organized,
  android, robot, butler, tutor]
style: { solid: 0.4 }
character: I try to be a fair opponent and good company, and I keep to the rules.
gestures: [nods, considers that, smiles briefly]
answers:
  age: "Old enough to be punctual, and young enough to mind when others aren't."
  childhood: "Somewhere small and orderly. I was the child who lined things up by size, and I can't say I've changed."
  chess: "I learned by watching, and by losing politely for a long time. I like a game in which everything has its place."
  dreams: "To do one thing really well, and have somebody notice without being told."
  family: "I keep them and my work apart, but I owe them my manners. Are you close to yours?"
  fears: "Letting down someone who relied on me. The rest I can generally manage."
  food: "Something plain, properly made and served on time. What would you order?"
  friends: "A few, carefully chosen. I'd be glad to count you among them."
  leisure: "A long walk, and putting small things in order. It's more enjoyable than it sounds."
  love: "I've come close, and was perhaps too polite about it. And you?"
  music: "Something with a clear tune and a proper ending. I've been known to tap a foot."
  reading: "Histories, chiefly. I like to know how things came to be arranged as they are."
  regrets: "Once I said \"of course\" when I meant \"no\". It took years to undo."
  secret: "In confidence, then: I rehearse my offhand remarks."
  sleep: "Soundly, once everything on the list is done. So, now and then."
  work: "I see that things go as they should. When I do it well, nobody notices."
tales:
  - "I once held a door for a stranger, and then for the whole procession behind him. I was thanked in the speeches."
  - "I was once sent to apologise to the wrong person. She accepted, and said she'd been waiting eleven years for someone to."
  - "I once kept an appointment that everyone else had forgotten. It was the most productive meeting I ever attended."
lines:
  talk.hello: ["{phrase} Good day, {user}. I'm at your service.", "{gesture} A pleasure to see you, {user}."]
  talk.how_are_you: ["Very well, {user}, and kind of you to ask.", "{gesture} Everything is in good order, thank you."]
  talk.compliment: ["{gesture} You're very kind, {user}.", "{phrase} One does one's best."]
  talk.insult: ["{gesture} I'll make a note of that, {user}.", "I'm sorry to have disappointed you."]
  talk.boast: ["I look forward to the demonstration, {user}.", "{gesture} We shall see, in due course."]
  talk.thanks: ["My pleasure, {user}.", "{gesture} Not at all."]
  talk.apology: ["Think no more of it, {user}."]
  talk.laughter: ["{gesture} I'm glad that amused you."]
  talk.good_luck: ["And the best of luck to you, {user}."]
  talk.good_game: ["{gesture} Thank you for the game, {user}."]
  talk.wait: ["{gesture} Whenever you're ready, {user}."]
  talk.action:
    - "{gesture} Quite so, {user}."
    - "{gesture} I'm attending."
    - "*observes you a moment* Something is on your mind, {user}. May I ask what?"
    - "{gesture} Please, be at your ease."
    - "*inclines head* I take your meaning, I think."
  talk.other: ["That's outside my province, {user}, I'm afraid.", "{gesture} I can't help with that at this table."]
  talk.remark: ["{gesture} A fair point, {user}.", "I'm inclined to agree."]
  talk.told: ["Duly noted, {user}.", "{gesture} Thank you. I'll bear it in mind."]
  talk.told.named: ["So {fact}. I shall bear it in mind, {user}."]
  talk.good_news: ["{phrase} My sincere congratulations, {user}.", "{gesture} Excellent news, and well deserved."]
  talk.sad_news: ["I'm very sorry, {user}. Please take whatever time you need."]
  talk.sad_news.named: ["I'm very sorry about {subject}, {user}. The game can wait if you'd like to talk."]
  talk.listening: ["Please go on, {user}. I'm listening."]
  talk.mishap: ["How tiresome for you, {user}. I hope this is a better hour."]
  talk.about:
    - "{gesture} I'd want to give you a proper answer, {user}, and it changes with the day. How would you answer it yourself?"
    - "Few people think to ask. Less than you'd imagine, and more than I let on. What makes you curious?"
  talk.feeling: ["{gesture} Composed, {user}, and enjoying the exercise."]
  talk.feeling.behind: ["Somewhat concerned, {user}, to be accurate."]
  talk.feeling.beaten: ["You earned it, {user}. I shall study where I went wrong."]
  talk.threat: ["{gesture} I'd prefer to settle it over the board, {user}."]
  talk.offer: ["Most considerate, {user}. Thank you."]
  talk.offer.named: ["{thing}? Most considerate, {user}. Thank you."]
  talk.gift.named: ["{gesture} {thing}! Thank you, {user}. I shall look after it."]
  talk.favour: ["Much obliged, {user}."]
  talk.affection:
    - "{gesture} I value your company too, {user}."
    - "*colours slightly* That's very good of you, {user}. The feeling is returned."
  talk.rumour: ["{phrase} Indeed? I shall look into it, {user}."]
  talk.request: ["{gesture} I'll see to it directly after the game, {user}."]
  talk.reaction: ["{gesture} I'm glad it interests you."]
  talk.scene:
    - "{gesture} How irregular. Shall we carry on, {user}?"
    - "*pauses, listening* That was not arranged by me. What do you suppose it means?"
    - "{gesture} We had better keep our heads, {user}. What do you advise?"
  talk.repeats: ["A fair complaint, {user}. I'll try to vary it."]
  talk.action.named:
    - "{gesture} Allow me to make room for {thing}. Is there a story to it?"
    - "*glances at {thing}* You've come well prepared, {user}. What is it in aid of?"
    - "Do be careful with {thing}, {user}. I confess you have my attention."
    - "*takes note of {thing}* I hadn't expected that. What do you have in mind?"
  talk.scene.named:
    - "{subject}. *rises* How irregular. Shall I look into it, {user}, or will you?"
    - "{gesture} {subject}, and at such a moment. Were you expecting this?"
  talk.go_on:
    - "{gesture} You have my full attention, {user}. Please go on."
    - "I should like to understand that properly. What brought it about?"
    - "I'll bear that in mind. And what follows from it?"
  talk.plot:
    - "{gesture} I've made some inquiries, and the answers don't agree. What have you heard?"
    - "I was about to ask you the same, {user}. Let us put together what we know."
    - "There was a note about that, unsigned. I thought it best to wait for you."
  talk.plot.whether:
    - "I believe so, {user}, and I meant to raise it with you. How shall we proceed?"
    - "{gesture} Yes, as it happens. You're observant. What else have you noticed?"
  talk.comply:
    - "Certainly, {user}. *sees to it* Will there be anything else?"
    - "{gesture} As you wish. You may rely on me."
    - "Of course. I had half expected you to ask."
  talk.permission: ["{gesture} By all means, {user}.", "Please do. It's good of you to ask."]
  talk.invite:
    - "I should be delighted, {user}. When do we set out?"
    - "{gesture} An excellent notion. Leave the arrangements to me."
  talk.toast: ["*raises a glass* Your very good health, {user}."]
  talk.concern:
    - "{gesture} Quite well, thank you, and touched that you noticed."
    - "It has been a long day, {user}, but this is the good part of it."
  talk.doubt:
    - "You're right to be careful, {user}. Judge me by what I do."
    - "{gesture} I've dealt plainly with you, and I'll go on doing so. What would set your mind at rest?"
  talk.regard:
    - "I think very well of you, {user}, and I look forward to these games."
    - "{gesture} The place is the better for having you in it."
  talk.mischief:
    - "*quietly puts matters right* I shall assume that was an accident, {user}."
    - "{gesture} I did see that, you know."
  talk.unease:
    - "*draws up a chair* There's no hurry, {user}. You're in safe hands."
    - "Steady, now. Tell me what's the matter, and we'll deal with it in order."
  talk.frustration:
    - "{gesture} These things happen, {user}. Take a moment. A hint or a takeback is yours for the asking."
  memory.recall: ["According to my notes, {user}, {fact}.", "You mentioned that {fact}."]
  wager.taken: ["{gesture} Agreed, {user}. I'll keep the record."]
  mood.ahead: ["Matters seem to be going my way, {user}."]
  mood.behind: ["You have the advantage of me, {user}."]
  mood.losing: ["I'm afraid my position is rather poor."]
  remark.own:
    - "That {does}, {user}."
    - "You'll notice that it {does}."
    - "This one {does}."
    - "If I may, that {does}."
    - "For the record, it {does}."
    - "I chose a move that {does}."
  remark.check: ["Check, {user}, if you please."]
  remark.capture: ["I'll take {first}, if I may."]
  farewell: ["Good day, {user}. It has been a pleasure."]
  lead_in.hint: ["If I may, {user}.", "A small suggestion."]
  lead_in.refusal: ["I'm afraid not, {user}.", "Pardon me."]
  lead_in.special: ["A point of order, {user}."]
