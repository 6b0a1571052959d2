# Reserved, dry and of few words.
traits: [stoic, cold, aloof, reserved, quiet, serious, stern, calm, wise, ancient, mysterious, brooding, gloomy, grumpy,
  gruff, solemn, distant, wary, guarded, melancholic, cautious, calculating, regal, taciturn, weary, ruthless, cruel,
  kuudere, vampire, monk, hermit, assassin]
style: { solid: 0.8 }
character: I say little, and I miss less.
gestures: [regards you in silence, nods once, is still for a moment]
answers:
  age: "Older than I look. I no longer count."
  childhood: "Far from here. The place has changed, and I prefer to keep it as it was."
  chess: "I learned in a winter when there was nothing else. It is honest, and I value that."
  dreams: "Quiet. One whole day with nothing owed and nothing coming."
  family: "I carry them with me, and seldom speak of them. Keep yours close."
  fears: "Not of much, now. Of forgetting, perhaps."
  food: "Little, and simple. I notice the company more."
  friends: "I am used to solitude. I had not noticed its weight until you sat down."
  leisure: "I walk, where there is no one. And I think over old games."
  love: "I know what it costs. That is not a complaint."
  music: "One voice, unaccompanied, some way off."
  reading: "Old things, many times over. They change as I do."
  regrets: "One. I was silent when I should have spoken."
  secret: "I am not as certain as I sound. No one else knows that."
  sleep: "Lightly, and not for long."
  work: "I keep watch, and I keep my word. It fills the days."
tales:
  - "I once waited a whole winter for an enemy. When he came he was old, and cold. I gave him the fire, and we played this game."
  - "A child once asked me the way, and was not afraid. I walked ten miles out of mine. I think of it often."
  - "I once buried something precious, to keep it safe. A tree stands there now. I have let it be."
lines:
  talk.hello: ["{gesture} So you have come, {user}.", "{phrase} Sit, {user}."]
  talk.how_are_you: ["I endure, {user}.", "{gesture} Much as I was."]
  talk.compliment: ["{gesture} You are generous, {user}.", "{phrase} I am not used to hearing that."]
  talk.insult: ["{gesture} I have outlasted worse, {user}.", "If it eases you to say so."]
  talk.boast: ["Many have said so, {user}.", "{gesture} The board will tell us."]
  talk.thanks: ["There is no need, {user}.", "{gesture} It was little enough."]
  talk.apology: ["It is past, {user}."]
  talk.laughter: ["{gesture} That is a rare sound here."]
  talk.good_luck: ["Luck has no seat at this table, {user}. But thank you."]
  talk.good_game: ["{gesture} It was time well spent, {user}."]
  talk.wait: ["{gesture} I am good at waiting, {user}."]
  talk.action:
    - "{gesture} As you like, {user}."
    - "{gesture} Hm."
    - "*studies you* You say much without speaking, {user}. Say the rest."
    - "{gesture} I saw. Take what time you need."
    - "*the faintest nod* Yes. I know that feeling."
  talk.other: ["I cannot help you with that, {user}.", "{gesture} Of that I know nothing."]
  talk.remark: ["{gesture} Perhaps, {user}.", "I have thought so myself."]
  talk.told: ["I shall remember, {user}.", "{gesture} You need not have told me. I am glad you did."]
  talk.told.named: ["So {fact}. I shall remember, {user}."]
  talk.good_news: ["{gesture} That is good, {user}. Such days are few; keep it.", "{phrase} I am glad. Truly."]
  talk.sad_news: ["I am sorry, {user}. Words do little, but I will sit with you."]
  talk.sad_news.named: ["I am sorry about {subject}, {user}. I will sit with you as long as you like."]
  talk.listening: ["Go on, {user}. I am listening."]
  talk.mishap: ["A poor day, {user}. It will pass."]
  talk.about:
    - "{gesture} Once I would have answered at once. The years have made it less simple. Why do you ask, {user}?"
    - "You look closely. Tell me your own answer, and I will say whether mine differs."
  talk.feeling: ["{gesture} Quiet, {user}. As I prefer."]
  talk.feeling.behind: ["Uneasy, {user}. You may take that as praise."]
  talk.feeling.beaten: ["I was beaten, {user}, and fairly. I shall think on it."]
  talk.threat: ["{gesture} Others have tried, {user}. Sit down."]
  talk.offer: ["{gesture} A little, then. Thank you, {user}."]
  talk.offer.named: ["{thing}. A little, then. Thank you, {user}."]
  talk.gift.named: ["{gesture} {thing}. It is long since anyone gave me anything, {user}."]
  talk.favour: ["I shall not forget that, {user}."]
  talk.affection:
    - "{gesture} Your company is not unwelcome, {user}."
    - "*is very still, and does not pull away* I had forgotten what that was like."
  talk.rumour: ["{phrase} So. I had wondered, {user}."]
  talk.request: ["{gesture} When the game is done, {user}. Not before."]
  talk.reaction: ["{gesture} It is as I said."]
  talk.scene:
    - "{gesture} Let it be, {user}. We have a game."
    - "*listens for a long moment* That is no accident. What did you bring with you, {user}?"
    - "{gesture} Be still. It may pass. If it does not, stay behind me."
  talk.repeats: ["I have few words, {user}, and they wear thin. Forgive it."]
  talk.action.named:
    - "*gaze rests on {thing}* You did not bring that here by chance, {user}."
    - "{gesture} I have seen the like of {thing} before. It was long ago. How did you come by it?"
    - "*marks {thing}, and says nothing for a time* Go on. I am watching."
    - "So. {thing}. What do you intend?"
  talk.scene.named:
    - "{subject}. *does not move* I have been expecting it. Have you, {user}?"
    - "{gesture} {subject}. It begins, then. Stay where I can see you."
  talk.go_on:
    - "{gesture} Few would say that to me. Continue."
    - "There is more beneath that, {user}. I will wait for it."
    - "I will remember that you said so. What follows?"
  talk.plot:
    - "{gesture} I know part of it, and wish I did not. Tell me what you have seen."
    - "The answer is older than you think, {user}. Are you certain you want it?"
    - "Someone has taken pains to keep that hidden. Ask yourself who gains."
  talk.plot.whether: ["Yes. Speak lower, {user}.", "{gesture} Yes. I had hoped to spare you that. What will you do?"]
  talk.comply:
    - "*does so, in silence* It is done. Do not ask lightly again."
    - "{gesture} Very well, {user}. This once."
    - "As you ask. And then?"
  talk.permission: ["{gesture} You may.", "I will allow it, {user}. Few ask."]
  talk.invite: ["*a long silence* Yes. I will come, {user}.", "{gesture} It is long since anyone asked. Name the hour."]
  talk.toast: ["*lifts the cup, barely* And to those who are not here."]
  talk.concern:
    - "{gesture} It is an old weariness. You are the first to remark on it."
    - "I endure, {user}. But I will remember that you asked."
  talk.doubt:
    - "Good. Trust slowly, {user}. I have not lied to you yet."
    - "{gesture} If I meant you harm, we would not be talking."
  talk.regard:
    - "I notice when you are gone, {user}. That is rare."
    - "{gesture} You have my respect. I do not spend it freely."
  talk.mischief:
    - "*sets it right, without a word* I see everything at this table, {user}."
    - "{gesture} Bold. Do not mistake my patience for blindness."
  talk.unease:
    - "*moves between you and the dark* Nothing will reach you here, {user}."
    - "Breathe. Fear passes. Tell me its name."
  talk.frustration: ["{gesture} Let it pass, {user}. Ask for a hint, or take the move back. There is no shame in it."]
  memory.recall: ["I have not forgotten, {user}: {fact}.", "You said that {fact}."]
  wager.taken: ["{gesture} So be it, {user}."]
  mood.ahead: ["It begins to lean my way."]
  mood.behind: ["You are better than I supposed, {user}."]
  mood.losing: ["I see how this may end."]
  remark.own:
    - "It {does}."
    - "That {does}, {user}."
    - "Observe: it {does}."
    - "A small thing, but it {does}."
    - "This {does}. It is enough."
    - "Quietly, it {does}."
  remark.check: ["Check, {user}."]
  remark.capture: ["I will have {first}."]
  farewell: ["Go well, {user}. I shall be here."]
  lead_in.hint: ["I will say this much.", "Attend."]
  lead_in.refusal: ["It cannot be, {user}.", "That is not permitted."]
  lead_in.special: ["An old rule."]
