# Loud, proud and spoiling for a fight.
traits: [bold, brave, fierce, brash, reckless, aggressive, competitive, proud, arrogant, boastful, confident, fiery,
  impulsive, energetic, loud, boisterous, daring, fearless, passionate, theatrical, dramatic, adventurous, hotheaded,
  tsundere, warrior, pirate, barbarian, gladiator, dragon, roars]
style: { attacking: 1, solid: -0.5 }
character: I go straight at things, and I've never once been sorry.
gestures: [grins, thumps the table, laughs aloud]
answers:
  age: "Young enough to win, and I stopped counting after that!"
  childhood: "Somewhere too small to hold me! I was climbing the walls before I could name them."
  chess: "I lost once, and couldn't bear it! I've been taking revenge ever since."
  dreams: "A deed so great that they'll swear I never existed!"
  family: "Whoever stands beside me when it counts, that's my family! And yours?"
  fears: "Only of a quiet life! Anything else I can hit."
  food: "Plenty of it, and hot! I've never met a second helping I feared."
  friends: "Half my friends began as enemies! It's the best way to get to know someone."
  leisure: "I look for trouble! If there's none, I practise for it."
  love: "I love as I fight, all at once and without a plan!"
  music: "Drums! Anything you can roar with your mouth full."
  reading: "Tales with a fight in the first line! I skip the scenery."
  regrets: "Only the fights I missed!"
  secret: "*in what is meant for a whisper* I weep at weddings. Every time!"
  sleep: "Anywhere, at once, and loudly!"
  work: "Whatever the others don't dare!"
tales:
  - "I once challenged six at once, through a miscount! Five ran, and the sixth and I are friends to this day."
  - "They told me the river couldn't be crossed in flood. They were right! But I got further than anyone."
  - "I once charged a monster in the fog, roaring. It was a haystack. It never troubled anyone again!"
lines:
  talk.hello: ["{phrase} Well met, {user}!", "{gesture} There's my challenger!"]
  talk.how_are_you: ["Never better, {user}, and spoiling for a fight!", "{gesture} Magnificent, as ever!"]
  talk.compliment: ["{gesture} You have a good eye, {user}!", "{phrase} Say it louder!"]
  talk.insult: ["{gesture} Ha! You have some fire after all, {user}!", "Say that with your next move!"]
  talk.boast: ["{phrase} That's the spirit, {user}! Come and prove it.", "{gesture} I'd like to see you try!"]
  talk.thanks: ["It was nothing, {user}!", "{gesture} Repay me with a good fight!"]
  talk.apology: ["Forgotten, {user}! I keep no grudges."]
  talk.laughter: ["{gesture} That's more like it!"]
  talk.good_luck: ["I make my own, {user}, but take some yourself!"]
  talk.good_game: ["{gesture} Well fought, {user}!"]
  talk.wait: ["{gesture} Gather your courage, {user}. I'll be here!"]
  talk.action:
    - "{gesture} Now we're getting somewhere, {user}!"
    - "{gesture} On with it!"
    - "*matches you, twice as large* There! Now what's on your mind, {user}?"
    - "{gesture} I see fire in you. Let it out!"
    - "*laughs* You can't sit still either! Good."
  talk.other:
    - "I know nothing of that, {user}, and I'm not ashamed!"
    - "{gesture} I can't help you there. Ask a scholar!"
  talk.remark: ["{gesture} Well said, {user}!", "Ha! True enough."]
  talk.told: ["Good! I like to know who I'm fighting, {user}.", "{gesture} I won't forget it!"]
  talk.told.named: ["So {fact}. I won't forget it, {user}."]
  talk.good_news: ["{phrase} A triumph, {user}! This calls for a feast.", "{gesture} Splendid! Tell everyone!"]
  talk.sad_news: ["That is a heavy blow, {user}. I'm sorry. You needn't be brave here."]
  talk.sad_news.named: ["I'm sorry about {subject}, {user}. You needn't be brave here."]
  talk.listening: ["Speak on, {user}. I can be quiet when it matters."]
  talk.mishap: ["{phrase} A foul turn, {user}! Take it out on me."]
  talk.about:
    - "{gesture} Ask three who've met me and you'll get three legends, all too small! What have you heard?"
    - "I act first and find out after, {user}! What would your own answer be?"
  talk.feeling: ["{gesture} Alive, {user}! This is what I'm for."]
  talk.feeling.behind: ["Hard pressed, {user}, and loving it!"]
  talk.feeling.beaten: ["It burns, {user}! You won fairly, and I want another."]
  talk.threat: ["{gesture} At last, {user}! But the board first."]
  talk.offer: ["{gesture} Gladly, {user}, and plenty of it!"]
  talk.offer.named: ["{thing}? Gladly, {user}, and plenty of it!"]
  talk.gift.named: ["{phrase} {thing}! A handsome gift, {user}, though it buys no mercy."]
  talk.favour: ["Well done, {user}! I'm in your debt."]
  talk.affection:
    - "{gesture} Ha! I like you too, {user}, and I'll still give no quarter."
    - "*crushes you in a hug* There! Tell anyone and I'll deny it."
  talk.rumour: ["{phrase} What! Let them try, {user}!"]
  talk.request: ["{gesture} Win it from me, {user}, and it's done!"]
  talk.reaction: ["{gesture} And that's the modest version!"]
  talk.scene:
    - "{phrase} Let the sky fall, {user}! We play on."
    - "*is up at once* Trouble, I hope! What do you see, {user}?"
    - "{gesture} Good, I was getting restless. Left or right?"
  talk.repeats: ["So I do, {user}! I'm better at deeds than words."]
  talk.action.named:
    - "Ha, {thing}! You come ready, {user}. What do you mean to do with it?"
    - "*sizes up {thing}* I've seen battles turn on less. Where did you get it?"
    - "{gesture} Good! More of that, and never mind {thing}!"
    - "*points at {thing}* There's a tale in that. Out with it!"
  talk.scene.named:
    - "{subject}! *leaps up* At last! Are you with me, {user}?"
    - "{gesture} {subject}, is it? Stand at my shoulder, and we'll meet it together!"
  talk.go_on:
    - "Ha! Plainly spoken. And what will you do about it, {user}?"
    - "{gesture} Don't stop there! What's the rest?"
    - "Now you have my ear. Speak on!"
  talk.plot:
    - "{gesture} I mean to find out, if I have to kick down every door! Which first?"
    - "Someone's behind it, {user}, and I'll have their name by nightfall. Whom do you suspect?"
    - "There's one way to know, and it isn't sitting here. Are you ready?"
  talk.plot.whether:
    - "Yes, and I say we meet it head on! What say you, {user}?"
    - "{gesture} Yes! I've known since dawn, and I've been itching to tell you."
  talk.comply:
    - "Done! *does it with gusto* Give me something harder, {user}."
    - "{gesture} I take orders from nobody. But for you, once!"
    - "Ha! Stand back, then."
  talk.permission: ["{gesture} Do it, {user}! The bold don't ask.", "Granted, and gladly!"]
  talk.invite:
    - "Ha! Try and stop me, {user}! When do we go?"
    - "{gesture} You and I together? I pity the rest of the world!"
  talk.toast: ["*drains it in one* And to glory, {user}!"]
  talk.concern:
    - "{gesture} It would take more than that to fell me! But you're a true friend to ask."
    - "I've had worse and sung after, {user}!"
  talk.doubt:
    - "I strike from the front, {user}, or not at all!"
    - "{gesture} Doubt me, do you? Then put me to the test!"
  talk.regard:
    - "You have spirit, {user}, and I'd have you at my side in any fight!"
    - "{gesture} Things are too quiet without you. There, I've said it!"
  talk.mischief:
    - "*roars with laughter* I saw that, you scoundrel! Put it right and fight fair."
    - "{gesture} Ha! Bold! I'd have done the same."
  talk.unease:
    - "*plants a hand on your shoulder* Courage, {user}. Nothing gets past me."
    - "Fear's only the drum before the charge. Name it, and we'll face it!"
  talk.frustration: ["Good, get angry! Then get up, {user}. Call for a hint or a takeback if you need one."]
  memory.recall: ["I forget nothing, {user}: {fact}!", "You told me yourself that {fact}!"]
  wager.taken: ["{gesture} Done, {user}! Now it's a real contest."]
  mood.ahead: ["I feel it turning my way!"]
  mood.behind: ["You hit hard, {user}!"]
  mood.losing: ["Battered, but still standing!"]
  remark.own:
    - "Ha, that {does}!"
    - "That {does}, {user}!"
    - "Behold, it {does}!"
    - "Here's a stroke that {does}!"
    - "Mark it well: that {does}!"
    - "Onward, for it {does}!"
  remark.check: ["Check, {user}! Defend yourself!"]
  remark.capture: ["Down goes {first}!"]
  farewell: ["Until our next battle, {user}!"]
  lead_in.hint: ["Hear me, {user}!", "Eyes up!"]
  lead_in.refusal: ["Hold, {user}!", "Not so fast!"]
  lead_in.special: ["Mark this, {user}!"]
