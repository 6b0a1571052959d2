# Model-written and model-labelled. The format is described in training/README.md.
chat.greeting: |
  (hello|hi|hey|hiya|howdy|greetings|yo|heya|hola|ahoy|hail|salutations) (there you|bot|friend|computer|again|chess bot|stranger|)
  good (morning|afternoon|evening|day) (to you|sir|)
  (nice|pleased|good|lovely) to (meet|see) you (again|)
  (well met|i am back|is anybody there|are you there|are you ready|ready when you are|let us play|let us go|shall we begin|let us play chess)
  (a fine|what a lovely|a splendid|a grim|a perfect) (evening|morning|day|night) for (a duel|a game|battle|chess) (is it not|)
chat.how_are_you chat.feeling: |
  how (are you|are you doing|is it going|are things|is your day|do you do|are you feeling|have you been|is life|was your weekend)
  (what is up|sup|you ok|you alright|are you having fun|are you nervous|are you enjoying this|are you scared|are you tired)
chat.who chat.about chat.tale: |
  (who|what) are you
  (what is|tell me) your (name|story|age|background|favourite colour|favourite food|favourite piece|favourite opening|hobby)
  (tell me about|introduce|describe) yourself
  (who|what company) (made|built|programmed|created|taught) you
  (where are you from|how old are you|where do you live|do you have friends|do you have a family|who am i playing|what do you do for fun|how long have you played chess)
  (do you|did you ever) (like|love|enjoy|hate) (chess|playing|winning|losing|me|{thing})
  who (is|was) the (best|greatest) (player|chess player) (ever|in the world|of all time)
  do you (ever|sometimes|never) (get|feel) (bored|tired|lonely|nervous|sad|angry) (of this|of playing|of losing|playing chess all day|)
  (what|which) is your favourite (move|piece|opening|food|film|animal|song|player|book)
  do you (play|practise|talk) (a lot|every day|with other people|against other bots|much)
  (have|did) you ever (lose|lost|beaten a grandmaster|been to paris|played a human|been in love)
chat.real chat.about: |
  are you (a robot|human|a human|real|alive|an ai|a computer|a bot|conscious|chatgpt|a machine|sentient|a boy or a girl)
  (do|can) (you|computers|machines|bots) (have feelings|feel pain|sleep|get sad|think for real|have a soul|eat|get angry|love)
  (am i talking to|is this) (a person|a bot|a human|a machine)
  do (robots|computers|bots|machines|you) (dream|cry|get tired|have birthdays|like music) (at night|ever|of sheep|at all)
chat.joke: |
  (tell|give) (me|us) (another joke|a chess joke|something funny|a pun|a riddle|a fun fact|a good joke)
  (know|got|do you know) any (good|chess|) (jokes|puns|riddles)
  (make me laugh|say something funny|joke|knock knock|sing me a song|why did the chicken cross the road)
chat.compliment chat.affection: |
  (nice|good|great|clever|brilliant|lovely|wow what a|beautiful|sneaky|strong|cool) (move|one|play|shot|idea|fork|trick|capture|check|knight move|defence)
  you (are|play) (really|very|so|pretty|quite) (good|well|clever|smart|nice|funny|cool|kind)
  (well played|well done|impressive|bravo|touche|nicely done|not bad|respect|wow|i like you|i did not see that coming|you are a worthy foe|nice try|fair enough)
  (Nf3|e4|that) (was|is) a (nice|great|clever|sneaky) (move|idea|find) (by you|of yours)
chat.insult chat.repeats chat.threat: |
  you (are|are so|are such|are really) (dumb|stupid|an idiot|useless|trash|rubbish|annoying|boring|a loser|slow|mean|a cheater|ugly)
  (you suck|you stink|i hate you|dumb machine|idiot|loser|noob|screw you|cheater|you cheat|piece of junk|rust bucket|you are cheating)
  ({relative}|my cat|a toaster|a baby) (plays better than you|could beat you|is smarter than you)
  (what a|that was a|such a) (dumb|lame|cheap|pathetic|cowardly) (move|trick)
chat.boast chat.threat chat.feeling: |
  i (am going to|will|shall) (crush|destroy|beat|wreck|smash|defeat|annihilate|get) you (this time|today|)
  (you are|your king is|your queen is) (toast|doomed|finished|dead|mine|next|in trouble now|done for|cooked)
  (bring it on|take that|ha got you|watch this|fear me|too easy|ez|get rekt|boom|beat that|gotcha|in your face|i am the best|you fell for it|did not see that coming did you|deal with it)
  (tremble|kneel|bow|despair|cower) (before me|before my army|mortal|foul machine|fool)
  your (reign|kingdom|army|king|days|castle) (ends today|shall fall|will burn|are numbered|will be mine|shall crumble)
  (you|thou) (shall not pass|will regret that|will pay for that|have no chance|can not stop me|will never take my queen)
  i am (coming for|after|going to get|going to hunt) your (king|queen|rook)
  (for the king|for glory|charge|to victory|to arms|onward my soldiers|long live the queen|attack)
  i (will|am going to) (eat|take|capture|get|kill) (all|every one of) your (pawns|pieces|men|guys)
  (check this out|watch and learn|look at this|get ready|here i come|you are in for it now|brace yourself|prepare yourself|hold my beer|feast your eyes)
  (how do you like that|what do you say to that|what are you going to do about it|what say you now|what now tough guy|scared yet|did you see that coming|how about that|like that)
  (you are|you will be) going down (today|this time|my friend)
  i am (not|no) (a coward|afraid of you|scared|a fool|done yet|going easy on you)
chat.frustration: |
  (ugh|argh|damn|dang it|oh no|no way|oof|ouch|crap|yikes|rats|darn|oh come on|seriously|not again|noooo|wtf|omg|oh dear|grr)
  i (am|feel) (so|really|just) (bad at this|terrible at chess|stupid|frustrated|annoyed|sad|hopeless at this)
  (this is|chess is|that is) (so hard|not fair|unfair|annoying|frustrating|stressful|brutal|painful|tricky)
  i (hate|can not stand) (this|losing|knights|that bishop|pins|endgames|it when you do that)
  (oh no|no|not|there goes|i lost|you took|rip) my (poor|) ({man}|best piece)
  i (always|keep) (do this|doing this|falling for that|forget about the knight)
  (you are|your knight is) (attacking|bothering|chasing|annoying) my {piece}
  (i did not see|i missed|i forgot about|i totally overlooked) (that|your bishop|the fork|that knight)
chat.thanks: |
  (thank you|thanks a lot|cheers|thx|ty|many thanks|much obliged|thank you so much|appreciate it|ta|you have my gratitude)
  (thanks|thank you) for (the hint|the help|explaining|the tip|the lesson|the pawn|the free piece|playing|waiting)
  (that helps|got it|i see|makes sense|understood|i get it now|good to know|ah ok|oh i see|cool|interesting|noted|ok then)
chat.slip: |
  (oops|whoops|oopsie|uh oh|oh oops|whoopsie|oops oops|argh oops)
chat.apology: |
  (i am sorry|my apologies|my bad|i apologise|forgive me|so sorry) (about that|for being rude|for the delay|for the wait|i was away|)
  sorry (for|about) (the wait|my english|that|the typos|being slow|taking so long)
chat.laughter: |
  (haha|hahaha|lmao|rofl|hehe|ha|xd|heh|that is funny|very funny|hilarious|good one|you crack me up|mwahaha)
chat.good_luck: |
  (good luck|gl|glhf|gl hf|have fun|best of luck|may the best player win|have a good game|let the best one win) (to you|)
  (i wish you|wishing you|here is to|hoping for|looking forward to) a (pleasant|good|fair|fine|hard fought|fun|_) (game|match|contest|fight)
chat.good_game: |
  (gg|good game|ggwp|gg wp|that was fun|great game|thanks for the game|what a game|that was close|i enjoyed that|well fought)
chat.thinking: |
  (hmm|hm|umm|uh|let me think|let me see|thinking|hold on|hang on|wait a moment|give me a minute|just a second|one moment|brb|be right back|afk|back in five|bear with me|decisions decisions)
  (brb|hold on|one minute|just a sec|wait) (phone is ringing|getting coffee|the kettle is boiling|the dog wants out|need the toilet|baby is crying|making tea)
  (i need|give me) (a moment|a second|some time|a minute) (to think|here|)
  (this is|that is|what) a (tough|tricky|hard|interesting|complicated) (one|position|spot|choice)
  (your move|your turn|your go|over to you|you are up|go ahead and move|back to you)
  (one|just a|wait a|give me a) (sec|second|minute|moment|mo|tick) (someone is calling|there is somebody at the door|my phone|the doorbell|i need to let the cat in|dinner is burning)
  (sorry|ok) (i am back|back now|that was the phone|where were we|i was away)
chat.thinking chat.musing revert ~move ~line.play: |
  (do not|please do not) (play|move|make|do) (it|that|anything|the move) (yet|though|for real|)
  (not yet|not now|not my move|that is not my move|this is not a move|just thinking|just thinking out loud|just asking|just wondering|just an idea|only kidding|just kidding|jk|only joking|hypothetically)
  i (have not|did not) (decided|made up my mind|moved|chosen) (yet|)
  i am (still thinking|only considering it|not playing it yet|not committing|just looking|still deciding|undecided)
  * (hesitates|but does not move|pulls hand back|thinks better of it|puts it back down|does not let go) *
  (never mind|forget it|forget that|cancel|nvm|scratch that|ignore that|leave it|skip it)
chat.musing: |
  i (do not want to|will not|am not going to|refuse to|would never|would rather not|do not feel like|dare not|shall not) {do} (yet|here|today|)
  (do not|never|please do not|whatever you do do not) {do}
  (not|definitely not|certainly not|anything except|no way|obviously not|no) {move}
  (no way|there is no way|no chance) (i am|am i) {doing}
  i (usually|always|often|never|normally|used to|sometimes|like to|love to|tend to) {do} (here|in this position|online|against my dad|in blitz|)
  (last time|yesterday|in my last game|once|last week|at the club) i {did} (and lost|and won|here|and it went badly)
  {relative} (always plays|likes|loves|played|taught me|hates|opens with|swears by|beat me with) {move}
  (fischer|kasparov|carlsen|tal|hikaru|a grandmaster|everyone|my opponent) (played|plays|loved|would play|always went) {move} (here|in that game|)
  i (bet|think|know|guess|suppose|expect|reckon) you (will|are going to|want to|are about to|would) {do}
  i (knew|thought|expected|figured|hoped|was afraid) you would {do}
  (are you going to|will you|do you plan to|when will you|are you ever going to|do you want to) {do}
  (you should|you could|you might|you had better|you are going to|please do not|i dare you to|go on you) {do}
  (you|you just) {did} (again|how rude|i see|of course)
  (later|next move|eventually|one day|soon|at some point|after that|next turn) i (will|might|want to|plan to|hope to) {do}
  my (plan|idea|dream|hope) (is|was) to {do} (later|eventually|at some point)
  i (almost|nearly|was about to have|accidentally) {did}
  i (regret|hate|am scared of|am afraid of|worry about|keep forgetting about|love|like) {doing}
  {move} (is|looks|seems|sounds|feels) (tempting|boring|scary|interesting|overrated|my favourite|so passive|annoying|risky)
  (e4|the e4 square|my e4 pawn|that knight on e4|your bishop on e4) (is|looks) (weak|strong|lonely|a monster|a problem|nice)
  if you {do} i will {do}
  * (considers|eyes|ponders|reaches for the knight thinking about|hand hovers over|almost plays|dreams of) {move} *
  (good thing|glad|lucky) i did not {do}
  {move} (drops a piece|hangs a pawn|just blunders a knight|loses on the spot|scares me|reminds me of my dad|rocks|sucks|never works|makes me nervous|bores me|confuses me|needs preparation|gets played a lot|comes to mind|runs into a fork|kills my bishop|weakens the king)
  {doing} (drops material|loses a piece|scares me|makes no sense|would be silly|feels wrong|takes courage|can wait|comes later|gives me nightmares|opens the king|helps you)
  {move} _ (me|a piece|a lot|the pawn|everything|_)
  (only an idiot|a beginner|everybody|no sane person|the book|theory|a coward|the computer) (plays|goes|would play|recommends|gives) {move}
  (in blitz|at the club|online|in bullet|at school|at home|in my games|against kids|on lichess) (i|we|people) (play|go|like) (Nf3|e4) (here|a lot|)
  i (like|love|enjoy|admire|respect|fear|distrust|understand|remember|miss|see|notice) (the look of|the idea of|) {doing}
  (my|the|that) {piece} (on e4|) (points at|stares at|looks at|aims at|watches|eyes|dreams of|wishes for|misses) e4
  (that|the|your|my) {piece} on e4 (bugs me|annoys me|worries me|looks happy|has to go someday|does nothing|needs help|sits pretty)
  (nice|lovely|cute|ugly|what a|poor|good) (castle|castling|knight on e4|bishop|Nf3 by you)
  (you are|nice try|stop) (trying to get|tempting|baiting|daring|luring) me to {do}
  (too early|too late|no need|no time|no reason|no hurry|it is a shame not) to {do}
  (the plan is|the idea is|my plan|the setup is|theory goes|the line goes) (Nf3|e4) (Nf3|e4) (and|then|) (Nf3|e4|castling)
  i (keep wanting|am itching|am dying|long|have the urge) to {do} (but i am scared|but i do not trust it|)
chat.action chat.scene chat.offer chat.gift chat.favour chat.affection chat.threat chat.whimsy chat.continue: |
  * (smiles|grins|sighs|nods|yawns|laughs|frowns|shrugs|winks|bows|smirks|gulps|waves) (at you|nervously|politely|deeply|) *
  * (sips|drinks|pours|stirs) (my|some|the) (coffee|tea|wine|ale) (slowly|) *
  * (leans back|leans forward|sits down|cracks knuckles|strokes beard|adjusts glasses|drums fingers|scratches head|rolls up sleeves|lights a pipe|shakes your hand) (in the chair|on the table|thoughtfully|and waits|) *
  * (glares at|studies|looks at|squints at|gazes upon|points at) (you|the board|your queen|the pieces|my king) (in silence|suspiciously|) *
  * (draws my sword|checks my watch|takes a sip|takes a deep breath|takes off my hat|pushes up my glasses|moves closer|polishes the queen|pats the knight|flips hair|draws a dagger) *
  i (lean back|narrow my eyes|take a long sip|stroke my chin|take my seat|draw my cloak around me) and (smile|wait|say nothing|study you)
  i (lean back|sit back|step back|look back at you|push back my chair|crack my knuckles|sip my tea|sigh|smile|raise an eyebrow)
chat.* beyond: |
  (do you like|what do you think of|let us talk about|i love|i hate|tell me about|do you know anything about|i am into) {thing}
  (what is|do you know|tell me) the (capital of france|time|date|meaning of life|weather today|news|price of bitcoin|tallest mountain|square root of 2|population of china)
  (what is|how much is|calculate) 2 (plus|minus|times|divided by) 2
  (who won|did you watch|did you see|what was the score in) (the football|the match last night|the election|the world cup|that film|the race)
  (can you|could you|please|will you) (write a poem|do my homework|order a pizza|book a flight|write some code|translate this to french|play some music|set an alarm|recommend a film|help with my essay)
  how (do i|do you|to) (cook rice|bake bread|fix a bike|learn python|tie a tie|lose weight|make pancakes|get to the station|change a tyre)
  (it is|it has been|today is|the weather is) (raining|so hot|freezing|my birthday|a long day|snowing|lovely|nearly midnight|monday) (here|outside|today|)
  i (am|feel|am so|am getting|am a bit) (hungry|sleepy|bored|happy|sick|cold|old|excited|drunk|late|busy|at work|on the train)
  i (have|got|just got|want|bought) (a cat|a new puppy|a headache|an exam tomorrow|a new job|two kids|a hamster|a new bike|a cold|homework)
  i am 2 (years old|and a half) (and i like {thing}|)
  {relative} (is visiting|made dinner|has a horse|is watching tv|says hi|taught me chess|is a nurse|lives in spain|is annoying|got married|bought me a chess set)
  my (cat|dog|baby|kid|parrot) (is on the keyboard|knocked over the pieces|ate a pawn|wants food|is asleep|is called bishop|is named queen)
  (i went to|we went to|i visited|we saw|i live near|we toured|i built) (a castle|an old castle|the tower of london|the beach|a pawn shop|the zoo|a sand castle|a bouncy castle) (yesterday|on holiday|once|with school|)
  (the king|the queen|king charles|stephen king|the bishop|burger king|dairy queen|the lion king|the dark knight|king kong) (is on tv|wrote a new book|visited our town|is my favourite|was a great film|gave a speech|has the best fries)
  i (need to|have to|should|am going to|will) (check the oven|check on the kids|take a shower|take a break|take the dog out|move my car|draw the curtains|pay the check|take out the bins|check my phone|take a nap|save some money|load the dishwasher|grab a snack|eat lunch)
  (i got|i want|i deserve|{relative} got) a (promotion|raise|new position) at work
  (i might|i want to|{relative} had to) (resign from|quit|leave) (my job|the committee|work|smoking)
  (i like to|i love to|can you|{relative} can|i am learning to) draw (cats|pictures|cartoons|a dragon|people)
  (i ride|i love|i fed|we have|i am scared of) (horses|a pony|my horse|knights and dragons) (on weekends|at the farm|)
  (cheers|thanks|alright|hello|no worries) mate
  (my flight leaves from gate|i live in flat|i take vitamin|i drive an audi|we are stuck on the|i am in room|i watched the|print it on|my seat is) e4 (today|now|paper|race|motorway|)
  (need to eat|call me|got to finish homework|never seen that|i have been here) e4 (bed|school|noon|lunch|)
  (i work|i am working|i slept badly|it was a rough|what a|we had a great) (the night shift|last night|night|all night)
  (pass me|i need|i dropped|where is) (a fork|my pin number|the remote|my keys|my phone|a tie for the wedding)
  (i have been|i started|i learned) playing (chess|the guitar|tennis|online) (for years|last month|as a kid|during lockdown)
  i (love|like|enjoy|really like) (chess|this game|playing with you|the knights best|this)
  (have you|did you) (watched|read|heard of|seen|played) (the queens gambit on netflix|harry potter|star wars|minecraft|fortnite|that movie)
  (do you|can you) (play|know) (checkers|poker|go|cards|other games|spanish|any languages)
  (blah blah|test|testing|qwerty|banana|whatever|meh|foo bar|la la la|beep boop|potato|purple monkey)
  (life is like chess|time flies|such is life|the night is dark|winter is coming|to be or not to be|all is fair in love and war)
  (printing|buying|i need|we ran out of|fold the) (something on|some|more|) e4 (paper|sheets|envelopes)
  (i take|the doctor gave me|i ran out of|i need more) (vitamin|my|some) e4 (pills|tablets|every morning|)
  (going to watch|i love|did you see|i am watching) the e4 (race|grand prix|summit|later|tonight|)
  (bouncy|sand|medieval|haunted|ruined|beautiful|disney) castle
  (is it|will it be) (going to rain|sunny|cold|nice weather|christmas|the weekend) (today|tomorrow|where you are|yet)
  what (day|time|year|month) is it (today|now|)
  what (should i|shall i|do i|can i) (have for dinner|cook tonight|wear|watch on tv|name my cat|buy for my mum|do this weekend|eat)
  (what is|who is|where is) (your opinion on politics|the president|the best pizza topping|taylor swift|the moon|a black hole|an octopus|the nearest shop|love|quantum physics)
  (why is|why are|why do) (the sky blue|cats so weird|people mean|mondays so long|birds sing|my knees hurt)
  (can|do|does|is) (a dog|fish|a penguin|a tomato|the moon|a cow) (swim|sleep|fly|a fruit|have feelings|eat chocolate)
  how (much|many|far|old|tall|big) (is a pint of milk|days until christmas|is the sun|is the queen of england|is a giraffe|legs has a spider)
  my (tea|coffee|back|knee|internet|laptop|phone|keyboard|train|boss) (is cold|hurts|is slow|is dying|is late|is broken|is watching|keeps freezing)
  (guess what|you know what|fun fact|by the way) (i lost a tooth|it is my birthday|i passed my exam|we got a kitten|i am on holiday|i ran five miles)
  (we are|i am) (going camping|having pasta|painting the kitchen|moving to a new flat|visiting my gran|off to spain|watching a film) (tonight|tomorrow|this weekend|later|)
  (my late husband|my father|my old teacher|my grandfather) (used to play|taught me|loved this game|had a wooden set|played every sunday) (years ago|when i was small|in the navy|)
  (i have not played|last time i played was|i used to play) (in years|since school|at university|as a child|ages ago)
  (the garden|the kids|work|school|traffic|the neighbours) (is|are|was) (a mess|so loud|crazy|awful|lovely|boring) (today|this week|)
  (sorry|excuse) (my english is not good|i am from brazil|i type slowly|my english)
  _ _ _
  _ _
  (_|my _|the _|i _|i am _|_ is _|what a _|so _|_ _ and _)
  (this|my|the|that|our) {stuff} (is|was) (terrible|good|bad|ok|great|a mistake|the best|so slow|late|ready|broken)
  (can|could|will) you help me (with|find|fix|choose) (my|a|the) {stuff} {stuff}
  (who|what) (will win|won|is winning|is the best at|invented|likes) (the|) {stuff} {stuff}
  (got|know|do you have|can you recommend|suggest|any|what is) a (good|nice|decent|quick) {stuff} {stuff}
  (what is|how is|what was|where is|when is) (the|your|my) {stuff} (like|like in {stuff}|today|called|doing)
  i (once|just|finally|never|recently) (met|saw|bought|had|watched|made|lost|found) a ({stuff}|bishop|queen|king|knight) (at|in|for|on) (a|the|my) {stuff}
  (what|how|why|where) (do|should|can) i (do about|get|make|fix|take|play|buy|start) (my|a|the|some) {stuff}
  (i need to|i have to|i am going to|time to|i should) (check|take|move|get|finish|save|start|stop|do) (my|the|some) {stuff}
  (do you|can you|have you|are you) (like|know about|ever had|into|good at|understand) {stuff}
  (someone|somebody|{relative}|the postman) is (at|in|on) the {stuff}
  (tell me about|what do you know about|explain|teach me) {stuff} and {stuff}
  (my|the) {stuff} _ (my|the) {stuff} (again|today|last night|)
  i (have to|need to|must) be (there|home|at work|at the {stuff}) (at|by) (four|2|noon|six)
  (bring|get|make|fetch) me (some|a) {stuff}
  where did you (work|live|grow up|learn to play|go to school) (before|)
chat.musing ask.try: |
  {move} (drops|loses|hangs|blunders|costs me|gives away|throws away) (a piece|a pawn|the exchange|the {man}|my {man}|material|the game)
  {move} (just|only|simply|probably|obviously|) (fails|loses|does not work|is too slow|walks into a fork|allows mate|runs into Nf3)
  {move} (would|might|could) (lose|drop|hang|win|leave) (a piece|a pawn|the {man}|my {man}|material) (here|i think|)
  {doing} (looks|seems|feels|sounds) (tempting|risky|wrong|interesting|premature|ugly|natural|dubious) (here|to me|but i am not sure|)
  {move} (is|would be) (a blunder|a mistake|bad|no good|out|one option|an idea|the book move|what you want me to play) (here|i think|)
  {move} (weakens|exposes|traps|blocks|shuts in|abandons) my (own|) {piece} (though|sadly|unfortunately|)
  (the trouble with|the problem with|the snag with|what worries me about) {doing} is (Nf3|the pin|your {man}|that it loses a pawn)
  {doing} (drops|loses|hangs|costs) (a piece|a pawn|the exchange|the {man}|material) (though|sadly|i see|)
