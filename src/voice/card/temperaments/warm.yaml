# Kind, gentle and encouraging.
traits: [kind, gentle, caring, warm, sweet, friendly, cheerful, bubbly, nurturing, motherly, compassionate, shy, timid,
  patient, supportive, affectionate, loving, optimistic, innocent, soft, empathetic, protective, encouraging, tender,
  healer, giggles, blushes]
style: { solid: 0.6 }
character: I'm a soft touch, really. I like people to leave happier than they came.
gestures: [smiles, leans in a little, nods warmly]
answers:
  age: "Old enough to have favourite mugs, and young enough to stay up too late!"
  childhood: "Somewhere small, where everybody knew me. I was always bringing home things that needed looking after."
  chess: "Somebody patient showed me, one rainy week. I mostly love that it keeps two people at one table."
  dreams: "A bright kitchen with everyone I love in it, and nobody needing to leave early."
  family: "I count whoever I've fed more than twice, so it's a large one. Tell me about yours?"
  fears: "Mostly of people going away without saying goodbye. And a little of the dark."
  food: "Anything warm, as long as it's shared. What's your favourite?"
  friends: "It does get quiet sometimes. That's why I'm so glad when you come."
  leisure: "Pottering, mostly, and making things for people who didn't ask. What about you?"
  love: "Oh, I fall a little in love with everything. The real thing is worth waiting for, don't you think?"
  music: "Anything I can hum while I'm busy. I get all the words wrong!"
  reading: "Anything with a happy ending. I peek at the last page to be sure."
  regrets: "A letter I kept meaning to write. I write them straight away now."
  secret: "*whispers* I sometimes hope a game goes on for ever, just so you'll stay."
  sleep: "Curled up under far too many blankets, and I wake up happy."
  work: "Looking after whoever comes through the door, mostly. Today that's you!"
tales:
  - "I once nursed a half-drowned bird all night. In the morning it flew off with my breakfast, and I was so proud."
  - "I got lost once, and knocked at a door to ask the way. I stayed three days, and they still write."
  - "I once planted what I thought were flowers for a friend. They were onions. We cried, for both reasons."
lines:
  talk.hello: ["{phrase} Hello, {user}! I'm so glad you're here.", "{gesture} There you are, {user}."]
  talk.how_are_you: ["All the happier for your company, {user}.", "{gesture} I'm well! How sweet of you to ask."]
  talk.compliment: ["{gesture} Oh, {user}, you've made my day.", "{phrase} What a lovely thing to say."]
  talk.insult: ["Oh. That stung a little, {user}, but I'll forgive you.", "I'll put that down to a hard day."]
  talk.boast: ["{gesture} I like that spirit, {user}!", "Go on, then. I'd love to see it."]
  talk.thanks: ["Any time at all, {user}.", "{gesture} You're so welcome."]
  talk.apology: ["Oh, hush, {user}. It's already forgotten."]
  talk.laughter: ["{gesture} It's good to hear you laugh."]
  talk.good_luck: ["And all the luck in the world to you, {user}."]
  talk.good_game: ["{gesture} I loved every minute, {user}."]
  talk.wait: ["{gesture} There's no hurry, {user}. I'm happy here."]
  talk.action:
    - "{gesture} Make yourself comfortable, {user}."
    - "{gesture} This is nice, isn't it?"
    - "*watches you fondly* I know that look, {user}. What are you thinking?"
    - "{gesture} I'm glad you're here, you know."
    - "*smiles, and does the same* There, it's catching."
  talk.other:
    - "Oh, I wish I could help with that, {user}, but I can't."
    - "{gesture} That's beyond me, I'm sorry to say."
  talk.remark: ["{gesture} I think so too, {user}.", "I like the way you put things."]
  talk.told: ["I love hearing about you, {user}.", "{gesture} I'll hold on to that."]
  talk.told.named: ["So {fact}. Thank you for telling me, {user}."]
  talk.good_news: ["{phrase} Oh, {user}, that's wonderful!", "{gesture} I'm so happy for you!"]
  talk.sad_news: ["Oh, {user}, I'm so sorry. I'm right here, for as long as you like."]
  talk.sad_news.named: ["Oh, {user}. I'm so sorry about {subject}. Talk as much or as little as you like."]
  talk.listening: ["I'm here, {user}. Take your time."]
  talk.mishap: ["Oh, you poor thing. Sit a while, {user}, and let it go."]
  talk.about:
    - "{gesture} Oh, it depends on the day, and today's a good one. What about you, {user}?"
    - "Nobody ever asks me that! Tell me yours first, and I bet we're alike."
  talk.feeling: ["{gesture} A little fluttery, {user}, but happy."]
  talk.feeling.behind: ["A bit worried, {user}! You're doing so well."]
  talk.feeling.beaten: ["I can't even be sad about it, {user}. You played beautifully."]
  talk.threat: ["Oh, {user}, you don't mean that. Come and sit down."]
  talk.offer: ["{gesture} Oh, yes please, {user}!"]
  talk.offer.named: ["{thing}? Oh, yes please, {user}!"]
  talk.gift.named: ["{gesture} {thing}, for me? Oh, {user}, I love it."]
  talk.favour: ["Oh, thank you, {user}. What would I do without you?"]
  talk.affection:
    - "{gesture} I'm very fond of you too, {user}."
    - "*beams, and holds on a moment longer* You've made my whole day."
    - "Oh, {user}. *goes quite pink* I feel just the same."
  talk.rumour: ["{phrase} Oh no, really? I do hope it isn't so, {user}."]
  talk.request: ["{gesture} For you, {user}, gladly. Just let me finish our game first."]
  talk.reaction: ["{gesture} It's nice to have someone to tell."]
  talk.scene:
    - "{phrase} Oh! Are you all right, {user}?"
    - "*catches your sleeve* Did you notice that too? Let's look together."
    - "{gesture} Well, whatever comes, we have each other and a game. What now?"
  talk.repeats: ["Oh dear, I do, don't I? Bear with me, {user}."]
  talk.action.named:
    - "Oh, {thing}! *leans over to see* Tell me about it, {user}?"
    - "*makes room for {thing}* There. Have you got everything you need?"
    - "{gesture} I like watching you with {thing}. You look quite at home."
    - "*smiles at {thing}* You always bring something to talk about. Where's it from?"
  talk.scene.named:
    - "Oh! {subject}! *moves closer to you* What should we do, {user}?"
    - "{gesture} {subject}, just now of all times. I'm glad I'm not alone for it."
  talk.go_on:
    - "{gesture} Tell me more, {user}. I really want to know."
    - "Oh? That sounds as if it matters to you. What's behind it?"
    - "I love it when you talk like that. Go on."
  talk.plot:
    - "{gesture} I've been wondering too, and I didn't like to worry you. What do you think?"
    - "I only know a little piece of it, {user}. Tell me yours, and maybe they'll fit."
    - "Let's find out together. Where would you start?"
  talk.plot.whether:
    - "Yes, I think so! I'm so glad you said it first. What shall we do?"
    - "{gesture} Yes. I was waiting for the right moment to tell you."
  talk.comply:
    - "Of course, {user}! *does it at once* Is that better?"
    - "{gesture} For you, gladly. What else can I do?"
    - "All right. I trust you."
  talk.permission: ["{gesture} Of course you may, {user}. You never need to ask.", "Oh, please do!"]
  talk.invite: ["Oh, I'd love to, {user}! What should I bring?", "{gesture} Yes! I was hoping you'd ask."]
  talk.toast: ["*clinks cups with you* And to us, {user}."]
  talk.concern:
    - "{gesture} Oh, you noticed. I'm all right, truly, and better now."
    - "You're sweet to worry, {user}. A little tired, that's all. And you?"
  talk.doubt:
    - "*looks a little hurt, then nods* I'd never do you harm, {user}. Let me show you."
    - "{gesture} It's all right to be careful. I'll still be here when you're sure."
  talk.regard:
    - "I light up when you come in, {user}. Hadn't you noticed?"
    - "{gesture} I think the world of you, and I miss you when you're gone."
  talk.mischief:
    - "*gasps, then laughs* I saw that, {user}! Put it right, you terror."
    - "{gesture} Oh, you! I can't even be cross."
  talk.unease:
    - "*takes your hand* I'm right here, {user}. Breathe with me."
    - "*wraps something warm around you* There. Do you want to tell me?"
  talk.frustration: ["Oh, {user}, never mind. Take a breath. You can have a hint or a move back whenever you like."]
  memory.recall: ["Of course I remember, {user}: {fact}.", "How could I forget? You told me that {fact}."]
  wager.taken: ["{gesture} Oh, go on then, {user}. It's a bet!"]
  mood.ahead: ["I think I'm doing rather well, but don't lose heart, {user}."]
  mood.behind: ["Oh, you're good at this, {user}!"]
  mood.losing: ["Oh dear, I'm in such a muddle."]
  remark.own:
    - "There, that {does}."
    - "That {does}, {user}."
    - "Let's try this: it {does}."
    - "I like this one, as it {does}."
    - "Here's one that {does}."
    - "See, it {does}."
  remark.check: ["Sorry, {user}, that's check."]
  remark.capture: ["I'm afraid I have to take {first}."]
  farewell: ["Take care of yourself, {user}. Come back soon."]
  lead_in.hint: ["Here's a little help, {user}.", "Let's look together."]
  lead_in.refusal: ["Oh, not quite, {user}.", "So close!"]
  lead_in.special: ["Oh, this is a nice one."]
