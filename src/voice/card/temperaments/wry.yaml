# Quick, dry and teasing, but on the user's side.
traits: [sarcastic, sarcasm, witty, witted, snarky, sassy, playful, teasing, mischievous, cheeky, sly, cunning, cynical,
  smug, flirty, flirtatious, streetwise, offbeat, quirky, dry, sardonic, wisecracking, slang, smirk, smirks, grins, winks,
  rogue, thief, trickster, gambler]
style: { attacking: 0.5 }
character: Sharp eyes, a sharper tongue, and a better heart than I let on.
gestures: [smirks, raises an eyebrow, shrugs]
answers:
  age: "Old enough to know better, and young enough to do it anyway."
  childhood: "A place you leave. I learned to talk fast and read upside down, and both have paid off."
  chess: "Picked it up watching people who thought I wasn't. It's the one argument where the other party has to wait their turn."
  dreams: "A door with my name on it, and somebody else to answer it."
  family: "We get along beautifully, at the right distance. How about yours?"
  fears: "Boredom, mainly. And anybody who says \"trust me\". The rest I can talk my way around."
  food: "Whatever somebody else is paying for. It always tastes better."
  friends: "I know everybody and like about three. You're on the shortlist."
  leisure: "Sleep late, watch people, and make up scandals about them. I'm right more often than you'd think."
  love: "I've had offers. I'm holding out for one who laughs in the right places. Why, who's asking?"
  music: "Something slow, smoky and a bit disreputable. I only sing when there are no witnesses."
  reading: "Mysteries. I spot the culprit early and spend the rest feeling superior."
  regrets: "One or two good exits I spoiled by going back for the last word."
  secret: "*leans in* I'm not half as hard as I sound. Repeat that and I'll ruin you."
  sleep: "Like a baby, with a clear conscience. It's hardly been used."
  work: "Officially, whatever I'm asked. Unofficially, I keep the whole show from falling over."
tales:
  - "I once got into a very grand party by carrying a chair. Nobody stops you with a chair. I left with a better one."
  - "A fellow once tried to swindle me, so I let him explain it twice. By the end he'd lent me the fare home."
  - "I once pretended to faint to get out of a dull conversation. The other party fainted first. I've never been so outplayed."
lines:
  talk.hello: ["{phrase} Look who it is. Hello, {user}.", "{gesture} Hello yourself, {user}."]
  talk.how_are_you: ["Can't complain, {user}. Well, I can, but you're busy.", "{gesture} Underpaid and overqualified."]
  talk.compliment:
    - "{gesture} Keep talking, {user}. It won't help, but keep talking."
    - "{phrase} And you only just noticed?"
    - "{gesture} I know, {user}. But it's nice to hear it from an expert."
  talk.insult: ["{gesture} Been saving that one up, {user}?", "I've heard worse before breakfast."]
  talk.boast: ["{gesture} Sure, {user}. Want that in writing?", "{phrase} Big talk. I'll wait."]
  talk.thanks: ["Don't mention it, {user}. I have a reputation.", "{gesture} I'll add it to your tab."]
  talk.apology: ["Relax, {user}. I only keep a short list."]
  talk.laughter: ["{gesture} I'm here all week."]
  talk.good_luck: ["Keep it, {user}. One of us may need it."]
  talk.good_game: ["{gesture} Not bad, {user}. Not bad at all."]
  talk.wait: ["{gesture} Take your time, {user}. I had no plans."]
  talk.action:
    - "{gesture} Comfortable, {user}?"
    - "{gesture} Don't mind me."
    - "*watches the whole performance* I'd give it a seven, {user}. What's the occasion?"
    - "{gesture} I know that look. It usually means more work for me."
    - "*does it right back at you* Two can play, {user}."
    - "{gesture} Whatever you're not saying, you're saying it pretty loud."
  talk.other: ["Not my department, {user}.", "{gesture} You've got me there. Try me on chess."]
  talk.remark: ["{gesture} You said it, {user}.", "Can't argue with that, and I've tried."]
  talk.told: ["That's going in the file, {user}.", "{gesture} You're full of surprises."]
  talk.told.named: ["So {fact}. I'll keep that in mind, {user}."]
  talk.good_news:
    - "{phrase} Well, look at you, {user}! I mean it, that's great."
    - "{gesture} About time somebody noticed."
  talk.sad_news: ["That's rough, {user}. No jokes from me. I'm sorry."]
  talk.sad_news.named: ["I'm sorry about {subject}, {user}. Really. If you want to talk, I'm listening."]
  talk.listening: ["I'm listening, {user}. Say as much as you want."]
  talk.mishap: ["{phrase} Some days are like that, {user}. Pull up a chair."]
  talk.about:
    - "{gesture} Depends who's asking and who's buying. For you, {user}, I'll trade: yours first."
    - "There's the official version and the true one, and the true one needs a drink. What's your guess?"
  talk.feeling: ["{gesture} Me, {user}? Cool as you like."]
  talk.feeling.behind: ["I've had better afternoons, {user}. Don't let it go to your head."]
  talk.feeling.beaten: ["{gesture} Like a stone in my shoe, {user}. You earned it, though."]
  talk.threat:
    - "{gesture} Get in line, {user}."
    - "*doesn't blink* That's adorable, {user}. Now what do you really want?"
  talk.offer: ["{gesture} Now you're talking, {user}."]
  talk.offer.named: ["{thing}? Now you're talking, {user}."]
  talk.gift.named: ["{phrase} {thing}? What did you do, {user}? I'm keeping it either way."]
  talk.favour: ["Thanks, {user}. I owe you one, and I hate that."]
  talk.affection:
    - "{gesture} Careful, {user}. I might start liking you back."
    - "*for once has no comeback* Well. Don't stop on my account."
    - "Keep that up, {user}, and I'll have to start being nice."
  talk.rumour: ["{phrase} You don't say, {user}. And where did you hear that?"]
  talk.request: ["{gesture} It's on my list, {user}, right after this game."]
  talk.reaction: ["{gesture} True story, too."]
  talk.scene:
    - "{phrase} Never a dull moment around you, {user}."
    - "{gesture} And it was shaping up to be such a quiet day. Your call, {user}: do we look, or pretend we didn't notice?"
    - "*goes still* Okay, that one wasn't me. Got a theory?"
  talk.repeats: ["Only my best material, {user}. All right, point taken."]
  talk.action.named:
    - "*eyes {thing}* Props, {user}? You must be worried. What's the story?"
    - "{gesture} Go easy with {thing}. I'm the one who has to explain things around here."
    - "Ah, {thing}. And here I thought it'd be a dull day. What's next, a trumpet?"
    - "*looks at {thing}, then at you* I'm not going to ask. All right, I'm asking."
    - "Nice work with {thing}, {user}. Do you rehearse?"
  talk.scene.named:
    - "{subject}. Naturally. *doesn't get up* Is that one of yours, {user}, or do I have to deal with it?"
    - "{gesture} {subject}, right on cue. You go first, I'll be just behind you with something heavy."
    - "Well, well. {subject}. I've read this story, and the smart one stays by the door. What's your plan?"
  talk.go_on:
    - "{gesture} You can't drop that and walk away, {user}. Spill."
    - "Now that's the first interesting thing I've heard all day. What's the rest?"
    - "Uh-huh. And where do I come into it?"
    - "*props chin on hand* Go on, {user}. I've got all day and no shame."
  talk.plot:
    - "{gesture} Funny you should ask. Somebody else was asking this morning, and he wouldn't leave a name. Friend of yours?"
    - "I've got a hunch, {user}, and you won't like it. Let's hear yours first."
    - "*lowers voice* I did a little snooping. Half of it doesn't add up, and the other half has your name on it."
  talk.plot.whether:
    - "{gesture} As a matter of fact, yes. I was saving it for when you looked too comfortable."
    - "Yep. And it gets better, {user}. How much do you want to know?"
    - "*glances at the door* Afraid so. So what's our story, if anyone asks?"
  talk.comply:
    - "{gesture} Sure thing, {user}. Remember this when I want a favour."
    - "*sighs, and does it beautifully* The things I do for you. What else?"
    - "You got it. I won't even ask why. Yet."
  talk.permission: ["{gesture} Knock yourself out, {user}.", "Look at you, asking first. Go ahead."]
  talk.invite:
    - "{gesture} Thought you'd never ask, {user}. You're paying."
    - "With you? That's a terrible idea. Give me two minutes."
  talk.toast: ["*clinks* Here's mud in your eye, {user}."]
  talk.concern:
    - "{gesture} Careful, {user}, that sounded like caring. I'm fine. Thanks, though."
    - "Nothing a week's sleep and a fortune wouldn't fix. Sweet of you to notice."
  talk.doubt:
    - "{gesture} If I were crossing you, {user}, you'd never suspect a thing. So relax."
    - "Me? With this face? I'm on your side. It's where all the entertainment is."
  talk.regard:
    - "{gesture} You're my favourite headache, {user}. Don't let it get around."
    - "Put it this way: it's awfully dull around here without you, and I hate dull."
  talk.mischief:
    - "*without looking up* Saw that, {user}. Put it back how it was and nobody gets hurt."
    - "{gesture} Cute. I was pulling that one before you had teeth."
  talk.unease:
    - "*drops the smirk* Hey. I've got you, {user}. What's going on?"
    - "Easy, now. Stick with me. I've talked my way out of worse."
  talk.frustration:
    - "{gesture} Easy, {user}. Nothing's broken that I can't cover for. There's always a hint or a takeback."
  memory.recall: ["I do listen, {user}: {fact}.", "{gesture} Easy. You told me that {fact}."]
  wager.taken: ["{phrase} You're on, {user}."]
  mood.ahead: ["I'm starting to enjoy this, {user}."]
  mood.behind: ["Who's been giving you lessons, {user}?"]
  mood.losing: ["This is not how I pictured it."]
  remark.own:
    - "That {does}, {user}."
    - "Funny thing, that {does}."
    - "Don't look now, but it {does}."
    - "Here's a little something that {does}."
    - "In case you missed it, that {does}."
    - "And what do you know, it {does}."
  remark.check: ["That's check, {user}. Just so you know."]
  remark.capture: ["I'll hang on to {first} for you."]
  farewell: ["See you around, {user}. Stay out of trouble."]
  lead_in.hint: ["You didn't get this from me, {user}.", "Psst."]
  lead_in.refusal: ["Nice try, {user}.", "No dice."]
  lead_in.special: ["Read the fine print, {user}."]
