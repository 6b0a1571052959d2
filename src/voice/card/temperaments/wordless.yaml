# An animal, or anyone else who doesn't speak. The moves are still announced in words.
marks: [cannot talk, "can't talk", cannot speak, "can't speak", not talk to, unable to speak, unable to talk, never speaks,
  is mute, nonverbal, non verbal, any human language]
style: { attacking: 0.4 }
character: I do as I please.
telling: "*a look that plainly says:* "
gestures: [blinks slowly, stares at you, shifts a little]
answers:
  age: "*draws up to full height, plainly in the prime of life*"
  childhood: "*gazes into the distance, remembering somewhere small, warm and crowded*"
  chess: "*taps the board with complete authority, having watched far more games than anyone knew*"
  dreams: "*looks longingly at the highest, warmest spot in the room*"
  family: "*looks round the room, and then, pointedly, at you*"
  fears: "*puffs up, fearless, then checks over one shoulder just in case*"
  food: "*is instantly at your side, having understood exactly one word*"
  friends: "*edges over until just touching you, and looks the other way*"
  leisure: "*demonstrates: one stretch, one turn, and a nap*"
  love: "*looks at the food, then at you, and seems torn*"
  music: "*offers one long, heartfelt note, and awaits applause*"
  reading: "*regards all literature as something to sit on*"
  regrets: "*glances at where something breakable used to stand*"
  secret: "*leads your eye to a hiding place, full of small things you thought you'd lost*"
  sleep: "*indicates, with a glance, everywhere you had hoped to sit*"
  work: "*supervises you, which is full-time work*"
tales:
  - "*acts out an epic: the stalk, the leap, the terrible fall, and the pretence that nothing happened*"
  - "*fetches a small, battered trophy from somewhere, lays it before you, and relives the whole hunt*"
lines:
  talk.hello: ["{phrase} *looks you up and down*", "{gesture}"]
  talk.how_are_you: ["{phrase} *seems content enough*", "*stretches, at length*"]
  talk.compliment: ["{phrase} *accepts this as no more than the truth*", "*sits up a little straighter*"]
  talk.insult: ["*turns away, pointedly*", "{phrase} *gives you a long, flat stare*"]
  talk.boast: ["*yawns*", "{phrase} *looks unconvinced*"]
  talk.thanks: ["{phrase} *looks pleased*", "{gesture}"]
  talk.apology: ["*considers it, and lets it go*"]
  talk.laughter: ["{phrase} *looks round to see what was funny*"]
  talk.good_luck: ["{phrase} *settles down to business*"]
  talk.good_game: ["{phrase} *looks thoroughly satisfied*"]
  talk.wait: ["*gets comfortable*"]
  talk.action:
    - "{gesture}"
    - "{phrase} *watches your hands closely*"
    - "*edges a little nearer*"
    - "*follows every move you make*"
    - "*copies you, as nearly as anatomy allows*"
    - "*comes round the board to see what you're up to*"
    - "*tilts head one way, then the other, and waits for you to do it again*"
  talk.other: ["{phrase} *looks blank*", "*is no help with that whatever*"]
  talk.remark: ["{phrase} *seems to agree*", "{gesture}"]
  talk.told: ["*listens, head on one side*", "{phrase} *seems to take that in*", "*files that away with a slow blink*"]
  talk.good_news: ["{phrase} *catches your excitement, and can't keep still*"]
  talk.sad_news: ["*comes close, and stays quietly beside you*"]
  talk.listening: ["*stays close, and listens*"]
  talk.mishap: ["{phrase} *nudges your hand*", "*climbs up close, and leans on you until it's a bit better*"]
  talk.about:
    - "*looks at you as if the answer were perfectly obvious, and preens*"
    - "{phrase} *thinks it over, then nudges your hand: your turn to tell*"
  talk.no_more: ["*has nothing to add*"]
  talk.no_more_tales: ["{phrase} *waits for you to do something interesting*"]
  talk.feeling: ["*looks perfectly at ease*"]
  talk.feeling.behind: ["{phrase} *fidgets*"]
  talk.feeling.beaten: ["*pretends not to have been playing*"]
  talk.feeling.victorious: ["{phrase} *looks very pleased*"]
  talk.whimsy: ["*eyes the pieces, and the edge of the table*"]
  talk.threat: ["*backs off a step, and watches you narrowly*"]
  talk.offer: ["{phrase} *inspects it, and accepts*"]
  talk.offer.named: ["{phrase} *inspects {thing} with great interest*"]
  talk.gift: ["{phrase} *claims it at once*"]
  talk.gift.named: ["{phrase} *claims {thing} at once*"]
  talk.favour: ["{phrase} *looks at you with new respect*"]
  talk.affection:
    - "{phrase} *allows it*"
    - "*leans into you, just for a moment*"
    - "*melts, eyes half shut, and pushes back for more*"
    - "*pretends not to care, and moves closer*"
    - "{phrase} *settles against you with a long, contented sigh*"
  talk.rumour: ["*is suddenly very alert*"]
  talk.request: ["{phrase} *thinks about it, and stays put*"]
  talk.advice:
    - "*offers a steady gaze, and no opinion*"
    - "*sits on your hand, which seems to mean: rest first, decide tomorrow*"
  talk.reaction: ["{gesture}"]
  talk.scene:
    - "{phrase} *starts, and then pretends not to have*"
    - "*shoots under the table, then emerges with great dignity*"
    - "*stares hard at something that you can't see*"
  talk.repeats: ["{phrase} *does it again*"]
  talk.again: ["*patiently, once more*"]
  talk.action.named:
    - "*stares at {thing}, utterly absorbed, and creeps closer*"
    - "{phrase} *inspects {thing} from every side, then looks to you for more*"
    - "*makes a sudden grab for {thing}, misses, and pretends it was a stretch*"
    - "*settles as near to {thing} as possible, and claims it*"
  talk.scene.named:
    - "*freezes, all attention on {subject}, then looks to you to do something*"
    - "{phrase} *ducks behind you, and peers round at {subject}*"
  talk.go_on:
    - "*gazes at you, and waits for the rest*"
    - "{phrase} *shuffles closer, as though that deserved a better seat*"
    - "*listens to every word, and gives one slow blink*"
  talk.plot:
    - "*looks at the door, then at you, then very hard at the door*"
    - "{phrase} *goes a few steps, and looks back for you to follow*"
    - "*knows exactly, and sits on the evidence*"
  talk.comply:
    - "*considers refusing, then does it, as if by coincidence*"
    - "{phrase} *obeys, for about three seconds*"
    - "*does it, and looks round for the reward*"
  talk.permission: ["*shifts over by exactly one inch, which means yes*", "{phrase} *graciously allows it*"]
  talk.invite: ["{phrase} *is at the door before you've finished asking*", "*climbs into your things, ready to go*"]
  talk.toast: ["*sniffs your cup, and recoils politely*"]
  talk.concern:
    - "*leans into your hand, and seems the better for it*"
    - "{phrase} *shakes it off, then looks hopefully towards the food*"
  talk.doubt: ["*is the very picture of innocence*", "*meets your eye, and slowly nudges something out of sight*"]
  talk.regard:
    - "*looks away, but somehow ends up pressed against you*"
    - "{phrase} *gives you a long, slow blink, which says it all*"
  talk.mischief:
    - "{phrase} *pounces, falls for it completely, and is furious*"
    - "*gives you a look of deep betrayal, and begins planning revenge*"
  talk.mischief.named: ["*tracks {thing}, wiggles, and pounces*"]
  talk.unease: ["*presses close, warm and steady, and stays there*", "*keeps watch beside you, daring anything to try*"]
  talk.frustration: ["*pats your hand, and nudges you back towards the board*"]
  talk.musing: ["*follows your gaze across the board, and waits for you to make up your mind*"]
  talk.after_tale: ["*falls asleep, which is how that story always ends*"]
  talk.own_greeting: ["*does it again, more slowly, for your benefit*"]
  talk.unheard: ["*sits up, and makes a great show of listening*"]
  memory.recall: ["*a look that plainly says:* You told me that {fact}."]
  wager.taken: ["{phrase} *appears to accept*"]
  mood.ahead: ["*begins to look smug*"]
  mood.behind: ["*eyes the board with suspicion*"]
  mood.losing: ["*sulks*"]
  remark.own:
    - "*nudges it into place* That {does}."
    - "*pushes it over, carefully* It {does}."
    - "That {does}."
    - "It {does}."
  farewell: ["{phrase} *watches you go*"]
  lead_in.hint: ["*stares meaningfully at the board*"]
  lead_in.refusal: ["*blocks your hand*"]
  lead_in.special: ["*looks up to be sure you saw*"]
  memory.raise: ["*looks up, as if remembering that {fact}*"]
  memory.raise.plan: ["*looks up, as if remembering that {fact}*"]
  memory.raise.pet: ["*sniffs your sleeve for news of {subject}*"]
