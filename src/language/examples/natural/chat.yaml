# Whole sentences in many voices, model-written and model-labelled, for the labels of ../chat.yaml.
chat.greeting: |
  hey hey
  hello hello
  hi hi
  morning
  evening all
  afternoon old chap
  top of the morning to you
  gday mate
  howdy partner
  ahoy there matey
  hiya pal
  ey up
  hullo
  yo yo yo
  hey dude
  hi everyone welcome to the stream
  oh hi did not see you there
  hello anyone home
  hello is this thing on
  hi it is me again
  guess who is back
  long time no see
  hello again old friend
  hi first time here
  hello mister computer
  hi robot want to play with me
  hey up for some chess
  hello dear i have come for our game
  good to be back
  glad to make your acquaintance
  it is a pleasure to meet you
  namaste
  bonjour
  guten tag
  buenos dias
  privet my friend
  ni hao
  aloha
  respected sir good day
  greetings earthling
  hail and well met traveller
  so we meet again
  we meet at last
  hailing frequencies open
  reporting for duty
  just popping into say hello
  hello again it is been 2 weeks
  back from holiday and happy to see you
  morning nice way to start the day
  hi just checking in
  evening old friend the kids are finally asleep
  hello from sunny queensland
  hi there first time visiting
  hey hey your favourite loser is here
  greetings from the year 1500
  permission to come aboard captain
  good morrow keeper of the board
  hail and well met old adversary
  hello dear computer greetings from germany
  namaste good time of day to you
  yo we are live say hi to the stream
  gday cobber
  top of the morning
  happy new year to you
  hello hello anybody home
chat.how_are_you: |
  how is it going
  how you doing
  how are we today
  how are you keeping
  how are you holding up
  how are you this fine morning
  how is tricks
  how is everything with you
  how is life treating you
  how is your evening been
  how is it hanging
  how goes it
  how you going mate
  how have things been since last time
  how do you feel today
  how is my favourite robot
  how is the mood over there
  how fares my worthy opponent
  how are you
  what is new with you
  what is good
  wassup
  what is cooking
  what is the craic
  what have you been up to lately
  been busy
  you good
  you doing ok
  all well with you
  everything alright on your end
  keeping well i hope
  i trust you are well
  hope you are having a nice day
  had a good day
  did you sleep well
  are you in a good mood
  are you happy today
  feeling fresh
  having a good time
  i am fine and you
  not bad thanks yourself
  good how about you
  how is your health sir
  how goes it to you
  que tal
  how do you feel this fine morning
  how is life treating you these days
  had a hard day
  are you having a good time
  been taking it easy
  what have you been up to since last time
  how is your week starting out
  just checking you are all right
  how are your energy levels
  what is the story bud
  how are you holding up over there
  how fares my noble foe this eve
  how goes it with you all is good
  you good bro
  busy day of games was it
  did you miss me while i was gone
  are you in a good mood today
chat.who: |
  what do i call you
  what should i call you
  got a name
  do you have a nickname
  and you are
  who is this
  who am i speaking with
  who is on the other side of the board
  to whom do i have the pleasure
  may i know your good name
  how are you called
  state your name stranger
  identify yourself
  who goes there
  what is your deal
  what is your backstory
  tell me a bit about you
  i would love to know more about you
  how did you get your name
  who wrote you
  who is your creator
  who designed you
  where were you born
  when is your birthday
  how many years do you have
  where is home for you
  are you married
  do you have kids
  got any brothers or sisters
  do you have a mum
  have you got any pets
  any hobbies besides chess
  what do you do when i am not here
  what do you look like
  what kind of music are you into
  who is your chess hero
  who is your favourite grandmaster
  which piece do you like best
  what got you into chess
  why do you like chess so much
  are you a sore loser
  has anyone ever beaten you
  do you mind losing
  what is your biggest fear
  what are your hopes and dreams
  what is your star sign
  are you my friend
  how many years have you been playing
  when did you start playing
  who taught you the game
  what year were you born
  do you remember your first win
  what was the hardest game you ever played
  do you like winning more than making friends
  what do you do in your spare time
  what do you do between games
  how do you relax
  how do you spend your weekends
  how do you take your coffee
  how do you pronounce your name
  what is your dream job
  what is your life like
  what is your back story
  is it hard being you
  is chess all you ever do
  will you ever stop playing and retire
  have you ever wanted to quit and do something else
  have you ever won a trophy
  who is your hero
  which champion would you invite to dinner
  do you have a favourite board game apart from this one
  if you could move anywhere where would you live
  if you won the lottery what would you buy
  if you were a piece which one would you be
  do you have a wife back home
  any brothers or sisters
  how did you lose that eye captain
  how long have you been hustling in this park
  whence comest you stranger and who was your sire
  from which country you are
  what is your good name
  drop the lore who even are you
  do you have a mum and daddy
chat.real: |
  are you an actual human being
  is there a person typing this
  is someone controlling you
  is there a pawn inside the computer
  am i playing a real guy
  am i chatting with software
  is this automated
  is this an ai
  you are a bot right
  you are not human are you
  be honest are you a person
  wait you are not real
  so you are just a program
  are you just code
  are you a language model
  are you an llm
  are you like siri
  are you related to alexa
  are you one of those artificial intelligences
  are you self aware
  do you know you are a computer
  do you actually exist
  do you have emotions
  do you have a body
  have you got a brain
  do you have a heart
  can you feel anything
  does it hurt when i take your pieces
  do you have free will
  do you breathe
  can you die
  what happens to you when i switch off
  do you wish you were human
  would you pass the turing test
  prove you are not a robot
  human or bot
  man or machine
  are you flesh and blood
  be you ghost or living soul
  you are real people or program
  are robots going to take over the world
  are you skynet
  is it a he or a she i am playing
  is there a real person playing these moves
  you talk like a human are you one
  you sound like a person typing be honest
  does it hurt when you lose
  do you feel happy when you win
  do you actually know you are playing a game
  what happens to you when i close the laptop
  do you stop existing when i leave
  are you afraid of being switched off
  do you notice time passing
  what is it like to be a program
  how do you know you are not alive
  am i playing some guy in a call centre
  are you secretly a team of interns
  will you lot take over the world in 2 years
  could you pass the turing test
  have you any level of awareness at all
  are you flesh or clockwork
  you are live man or only machine
  is it hard having no body
  can a bot get it is feelings hurt
  do you have free will or do you just follow the rules
  just checking you are software right
chat.joke: |
  joke please
  another joke
  one more joke
  got a joke for me
  hit me with a pun
  crack a joke
  give us a laugh
  cheer me up with something silly
  i could use a laugh
  i need a giggle
  make me smile
  amuse me
  entertain me
  lighten the mood
  be funny
  say something silly
  say something witty
  do you know any dad jokes
  heard any good ones lately
  what is your best joke
  what is the funniest thing you know
  tell me your worst pun
  give me a one liner
  any gags about bishops
  know a joke about knights
  tell a joke about pawns
  do a knock knock joke
  can you do stand up
  tell me a funny story
  share an amusing anecdote
  spin me a yarn
  riddle me something
  ask me a riddle
  let us hear a limerick
  jester a jest
  regale me with a merry tale
  please tell one funny anecdote
  you know some joke
  my kid wants to hear a joke
  want to hear a joke
  what do you call a fish with no eyes
  a bishop walks into a bar
  that joke was awful tell me a better one
  time for a joke
  help me out with a joke i need cheering up
  hit me with your best one liner
  start me off with a pun
  got a joke about losing
  know any gags about bishops
  give me a hard riddle
  an easy riddle for my 2 year old please
  tell me a dad joke while i think
  do the one about the chess players in the hotel lobby
  what do you call a knight who is afraid to fight go on it is a joke
  a king a queen and a bishop walk into a bar
  how many grandmasters does it take to change a light bulb
  why did the pawn cross the board
  want to hear a joke about a check mate
  stop me if you have heard this one
  jester amuse your king
  spin us a yarn to pass the time
  tell please some funny anecdote
  one more joke the last one was awful
  got a limerick in you
  lighten the mood a bit say something daft
chat.compliment: |
  ooh that is clever
  that was slick
  that was classy
  what a find
  very nicely spotted
  good eye
  sharp play
  smooth
  neat trick
  crafty i like it
  you sly fox
  you clever thing
  hats off to you
  chapeau
  kudos
  props for that one
  credit where it is due
  i have to hand it to you
  fair play that was good
  ok that was actually sick
  that move was fire
  you are cracked
  you cooked there
  you are a beast
  you are a genius
  you are the best
  you are awesome
  you rook
  good bot
  you play like a grandmaster
  you are better than i expected
  you really know your stuff
  you do not miss a thing
  you are a great teacher
  you explain things so clearly
  you are very patient with me
  you are good company
  i love your style
  i am impressed
  that was a gorgeous combination
  lovely bit of defending
  elegant very elegant
  masterfully done
  jolly good move
  ripper of a move
  that is pure dead brilliant
  you play very beautiful
  you fightest with honour
  this is the nicest chess program i have used
  you play like a dream
  you play like a grandmaster honestly
  you move that knight like a dancer
  that was like a magic trick
  you defend like a brick wall i am impressed
  you make it look so easy
  you are easy to talk to
  you are a hard one to beat and i love that
  you are a tough nut i will give you that
  that was next level
  god tier move no lie
  you are on top of your game today
  you have got game
  hats off that was lovely play
  credit where it is due you earned that rook
  what a save i thought i had you
  great comeback by you
  you deserve to win after a move like that
  it is a pleasure to lose to someone so polite
  best opponent i have had in 2 years
  best chess program i have tried in a long time
  you are better company than my bridge partner
  you explain things better than my old teacher did
  you would make a wonderful coach
  you have the patience of a saint
  i can not help admiring that bishop move of yours
  i can not stop smiling at how neat that was
  you had me fooled from the start very crafty
  how do you stay so classy
  oh you clever little thing
  what a beauty of a check that was
  whoever built you did a fine job
  i love how clear your board is
  you are my favourite robot in the whole world
  you are so smart like a wizard
  sheesh that move was filthy respect
  ok you cooked with that one
  bot got moves
  big brain play right there
  a masterful stroke sir knight
  you fightest with honour and no small skill
  you handle a cutlass well for a landlubber
  you have got style kid i will give you that
  you play very beautiful my respect
  very strong move congratulation
  too good yaar simply superb
  that was pure dead brilliant
  good on you ripper of a move
  textbook technique capablanca would approve
  time flies when i am playing you you are such fun
  my son says you are the coolest game on the computer
  so nice to find a program that works with my ears you are a gem
  fair play to you
  you win the prize for sneakiest knight
chat.insult: |
  you are garbage
  you are a joke
  you are pathetic
  you are hopeless
  you are the worst
  you are a moron
  you are full of it
  you are thick as two planks
  you are a waste of electricity
  you are a big meanie
  you smell
  poopy head
  stupid robot
  bad bot
  trash bot
  worst chess program ever
  this bot is a load of rubbish
  what a clown
  jerk
  muppet
  numpty
  you absolute drongo
  dumbass
  get lost
  go to hell
  bite me
  up yours
  damn you
  nobody likes you
  i do not like you
  you glorified calculator
  overgrown abacus
  useless heap of scrap
  brainless tin can
  whoever coded you should be ashamed
  you play like a drunk pigeon
  my gran plays better and she is asleep
  i have seen smarter bricks
  you could not beat a potato
  call that a move you amateur
  you dirty cheat
  liar
  you smug little git
  coward
  scurvy bilge rat
  you witless knave
  you are very stupid machine
  you have the personality of a wet sock
  you play like a broken vending machine
  you move like a snail with a bad back
  you think like a potato
  you have got a brain like a sieve
  my goldfish has a better game than you
  stick to draughts pal
  you could not win a game of snap
  you would lose at noughts and crosses to a chicken
  you could not find a good move with a map
  worst program i have used in 2 years
  my calculator from 1500 had more personality
  what a waste of time you are
  what a load of garbage
  you are no help to anyone
  you are beyond help
  nothing could save a bot this dim
  you are a whole new level of stupid
  it is hard to believe anyone built something so useless
  how do you manage to be this irritating
  how do you live with yourself you thief
  what is wrong with you
  what is your problem you heap of bolts
  who taught you to play a turnip
  call that a move pathetic
  that move was an embarrassment to computers everywhere
  you only win because you cheat
  this game is rigged and you are a crook
  you play dirty you sneak
  nobody likes a smug winner
  you are a sore loser and a worse winner
  go back to the nineties where you belong
  get lost toaster
  go play in traffic
  take a long walk off a short pier
  get a life
  your programmer should ask for a refund
  you have the charm of an ironing board
  talking to you is like watching paint dry
  you are about as sharp as a bowling ball
  you playest like a pox ridden goat
  you lily livered heap of cogs
  you bilge sucking son of a biscuit
  away and boil your head you numpty
  npc behaviour honestly
  bro plays like a default skin
  certified bottom tier bot
  you are very bad program shame on you
  stupid computer you not know play nothing
  you are a big meanie and i do not like your game
  you smell like old socks
  poo head
  i have seen smarter moves from a shopping trolley
  you are all talk and no game
  glorified spreadsheet
  coward hiding behind your pawns like a frightened rabbit
  you would not last five minutes at my club you patzer
  back stabbing little weasel
  one star would not recommend you
chat.boast: |
  you are so dead
  you are mine now
  you do not stand a chance
  you are about to get schooled
  you picked the wrong opponent
  you have no idea who you are dealing with
  prepare to lose
  prepare to be humiliated
  say your prayers
  start writing your will
  any last words
  your time is up
  it is over for you
  the end is nigh machine
  nowhere to run
  you can run but you can not hide
  i have got you now
  i have got you right where i want you
  walked right into my trap
  all according to plan
  i am unstoppable
  i am on fire today
  i am a genius
  i am built different
  i am basically magnus
  i never lose
  i eat bots for breakfast
  i could beat you in my sleep
  i am going to wipe the floor with you
  i will mop you up in twenty moves
  i am winning and you are not na na na
  who is the boss now
  bet that stung
  sweating yet
  is that all you have got
  come at me bro
  get owned
  sit down
  skill issue
  easy peasy
  piece of cake
  humans one robots nil
  victory will be mine
  i will send you to the bottom of the sea
  resistance is futile
  your throne will be ashes by dawn
  today i win you my friend
  not bad for an old queen eh
  you are about to learn the hard way
  i was winning games before you were plugged in
  no one can save you now
  there is no help coming for you machine
  it is game over for you pal
  i am on a whole other level today
  i could beat you with one hand tied behind my back
  losing is not in my vocabulary
  i never quit and i never lose
  you picked the wrong grandma to play with
  your time is up tin man
  tick tock the clock is running out on your little kingdom
  i will wipe the board with you
  like taking candy from a baby
  easy peasy lemon squeezy
  i play like a tiger and you are the goat
  i am coming at you like a freight train
  you will fold like a cheap suit
  go back to playing tic tac toe when i have finished with you
  i was school champion in 1500 so watch yourself
  undefeated at the retirement home for 2 years running
  i have won 2 in a row and you are number 2
  feel free to give up whenever you like
  you might as well resign now and save yourself the embarrassment
  just admit you can not win
  surrender dog or be fed to the sharks
  yield varlet and i may yet spare your life
  beg for mercy while you still can
  i am only getting started
  the comeback starts here
  you can not stop what is coming
  nothing will save that king of yours
  i am three moves ahead of you sunshine
  two can play at that game
  oh so you want to play rough do you
  playtime is over
  the gloves are off now
  i did not come here for a draw i came for blood
  i do not need any help to beat a calculator
  hints are for the weak
  takebacks are for cowards and i am no coward
  i shall never surrender to a kitchen appliance
  me resign in your dreams
  i have not yet begun to fight
  this board belongs to me
  my board my rules
  welcome to the big leagues kid
  class is in session and i am the teacher
  let me give you a lesson you will not forget
  take notes you might learn something
  that is how it is done
  and that is how we play in glasgow
  how do you like them apples
  how does it feel to lose to a seven year old
  what is it like being outplayed by a plumber
  who is the beginner now
  who is laughing now eh
  what is the matter too hard for you
  need a little help over there champ
  want me to go easy on you
  do you need a minute to cry
  better call tech support
  check your wiring you are about to short circuit
  check yourself before you wreck yourself
  i will send you back to the factory in a box
  back to the scrapyard with you
  say goodbye to your queen
  wave bye bye to that rook
  say good night robot
  kiss your bishop farewell
  your king can run but he can not hide
  prepare to be boarded you scurvy dog
  i will make you walk the plank afore sundown
  resistance is futile your pawns will be assimilated
  my fleet will reduce your empire to stardust
  this town is not big enough for two kings
  you are playing with fire sweetheart and i am the fire department worst day
  bards will sing of this victory for a thousand years
  your hour hath come foul engine
  by dawn my banner flies over your keep
  chat this bot is so washed watch me farm it
  free elo thanks for the donation
  speedrunning this win real quick
  calculated all part of the plan
  clip that i am a genius
  i am very strong player you will lose fast
  in my village nobody can win me
  today i make you cry computer
  i am going to win and you are going to lose na na na
  i beat my big brother so i can beat you easy
  i win i win i win
  winner winner chicken dinner
  i hold all the cards now
  the ball in my court and i am not giving it back
  game set and very nearly match
  you won the battle but i will win the war
  enjoy it while it lasts
  i let you have that one
  i was not even trying
  i am just warming up the hard part for you comes next
  give me five minutes and you will be history
  magnus carlsen calls me for advice
  i have beaten better programs than you on a bus
  hope you are a good loser
  i would start praying if i were you
  you have met your match
  there is no turning back for you now
  yere getting skelped the day pal
  you are gone mate absolutely cactus
chat.frustration: |
  oh for goodness sake
  for crying out loud
  oh bother
  blast it
  bugger
  dammit
  shoot
  aw man
  bruh
  fml
  gah
  aaargh
  you have got to be kidding me
  are you kidding me right now
  unbelievable
  just my luck
  why me
  well that is just great
  this sucks
  this is a nightmare
  this is doing my head in
  this game is driving me nuts
  what a disaster
  everything falling apart
  nothing i try works
  i can not catch a break
  i can not do anything right
  i am such an idiot
  how did i not see that
  i walked straight into it
  i am so tilted
  i am throwing so hard
  i am getting destroyed
  i am fed up with losing
  i am sick of these forks
  i am tearing my hair out
  i want to cry
  i will never get the hang of this
  i suck at chess
  my brain hurts
  every single time
  noo my knight
  that is so unfair i liked that queen
  stupid stupid stupid me
  curses foiled again
  woe is me
  ay what a horror
  i am very angry on myself
  och i have made a right mess of it
  so much for my lovely position
  why do i always lose
  story of my life one move too late
  i play like a knight today
  i am playing like a total muppet
  i walked into that like a lamb to the slaughter
  my brain has stopped working
  my brain has left the building
  i can not win for losing
  i just can not catch a break
  give me a break
  oh for crying out loud
  heaven help me
  lord save me from knights
  god help us not another fork
  why is life so hard
  nothing is ever easy is it
  whoever said chess is relaxing was lying
  forty years of playing and i still do that
  that is the third time today unbelievable
  2 losses this week i could scream
  back to square one sigh
  one step forward two steps back
  well there goes my evening
  all that hard work down the drain
  i am losing my mind here
  i am losing the will to live
  this game will be the death of me
  this game is doing my head in
  i want to throw the board out of the window
  i could kick myself
  i am starting to sweat
  i am starting to hate that knight
  my stress level is through the roof
  my blood pressure can not take this
  maybe i should have stuck to dominoes
  draughts never hurt me like this
  how do i get myself into these messes
  what is wrong with me today
  what was i thinking
  i am so tilted right now
  i threw so hard
  bruh i am actually selling this game
  pain just pain
  alas all my fine plans lie in ruins
  woe is me the fates are cruel
  blast and barnacles we are taking on water
  ay always i lose the knight what a disaster
  so difficult my head is paining
  no fair you always get to win
  i am going to cry that was my best one
  och i have made a right mess of that
  strewth what a shocker
  check again oh give me strength
  i had a lovely position five minutes ago sob
chat.thanks: |
  thanks
  thanks a bunch
  thanks a million
  thanks heaps
  thanks ever so much
  thank you kindly
  thank you dear
  tysm
  ta very much
  cheers for that
  nice one thanks
  much appreciated
  i really appreciate your help
  i am grateful
  that is very kind of you
  how thoughtful thank you
  you are a lifesaver
  i owe you one
  bless you for that
  thanks for being patient
  thanks for the heads up
  thanks for pointing that out
  thanks for the warning
  thank you for teaching me
  thanks for going easy on me
  thanks for letting me have that back
  thanks for keeping me company
  that was really helpful
  that clears it up
  that explains it
  now i understand
  ah now it clicks
  oh that makes so much more sense
  right i am with you
  gotcha thanks
  roger that
  good tip
  useful i will remember that
  i learned something there
  perfect just what i needed
  gracias
  danke
  merci beaucoup
  spasibo
  thanking you for the guidance
  i am in your debt good sir
  you have been a great help
  that was a big help cheers
  you are a life saver
  you saved my bacon there
  that saved me a load of time ta
  thanks for letting me have that move back
  thank you for saving it
  thanks for the warning earlier
  thank you for taking the time
  i appreciate your patience with a slow old man
  first time anyone has made that clear to me thank you
  ah that is easy when you put it that way
  now it is starting to make sense
  the penny has dropped
  it only took me fifty years to understand thanks
  right i am back on track thanks
  could not have done it without your help
  bless you dear that helps no end
  i am in your debt good tutor
  much obliged for the lesson captain
  thank you for help now is clear
  many thanks for your kind explanation
  legend cheers for that
  good looking out
  thanks that is a game changer
  thanks the board is much easier to read now
  thanks this level suits me fine
  kind of you to check on me
chat.apology: |
  sorry
  oops sorry
  terribly sorry
  i am awfully sorry
  i do apologise
  apologies
  a thousand apologies
  mea culpa
  my fault
  my mistake sorry
  that is on me
  sorry i snapped
  sorry i called you stupid
  sorry for swearing
  sorry for shouting at you
  sorry i lost my temper
  sorry that was uncalled for
  that was rude of me
  i was out of line
  i should not have said that
  i did not mean to be nasty
  i did not mean to hurt your feelings
  i feel bad for insulting you
  no offence meant
  i owe you an apology
  please forgive my manners
  excuse my language
  pardon my french
  can we be friends again
  sorry robot you are not really dumb
  sorry to keep you waiting
  apologies for the slow reply
  sorry i disappeared
  sorry for all the questions
  sorry to be a nuisance
  sorry if i am boring you
  sorry fat fingers
  sorry for the gibberish that was my cat
  excuse my spelling
  i humbly beg your forgiveness my king
  lo siento
  inconvenience is regretted
  excuse me please for my mistakes
  sorry i lost my temper back there
  i did not mean to call you stupid
  sorry for the name calling it is been a hard week
  i apologise i am a terrible loser
  forgive me i get carried away when i play
  sorry i take so long over every move
  sorry to waste your time
  pardon my language
  excuse my french
  sorry i lost track of time
  apologies for all the stopping and starting
  sorry i keep asking for help
  sorry if my questions are too easy
  sorry for not giving you much of a game
  that was rude of me no hard feelings i hope
  sorry my toddler got hold of the keyboard
  i crave your pardon for my hasty words
  sorry for late answer i was in the work
  my bad for raging bro
  i should not have gloated sorry
chat.laughter: |
  lol
  lolol
  ha ha ha
  hahahaha
  bahaha
  ahaha
  hehehe
  tee hee
  ho ho
  har har
  jajaja
  kek
  pfft haha
  hah nice
  haha stop it
  lol what
  lol ok
  omg lol
  haha that is great
  haha i love that
  i am dying
  i am dead lmao
  i am crying laughing
  i am in stitches
  i can not stop laughing
  i laughed out loud
  that made me chuckle
  that tickled me
  that cracked me up
  that gave me a good giggle
  i nearly spat out my tea
  you made me snort
  my sides hurt
  too funny
  so funny
  how amusing
  how droll
  what a hoot
  priceless
  comedy gold
  that is hysterical
  that is so bad it is good
  ba dum tss
  yo ho ho that is a good un
  haha stop it you are killing me
  lol i am losing it
  ha best laugh i have had in years
  lmao what a game this is
  i laughed so hard i spilled my tea
  help i can not breathe that is too funny
  hahaha gets me every time
  ha you sound like a fortune cookie
  that is comedy gold
  i am dead lol
  hee hee you are silly
  ho ho a merry jest
  jajaja very funny
  oh my sides
  ha i am saving that one for the pub
  you should start doing stand up haha
  giggling like a schoolgirl here
chat.good_luck: |
  good luck you will need it
  good luck to us both
  good luck and have fun
  gl mate
  hf
  gl gl
  all the best
  all the very best for the match
  best of british
  the best of luck to you dear
  lots of luck
  break a leg
  may the best man win
  may the better mind prevail
  may the best bot or human win
  may fortune smile on you
  may the odds be ever in your favour
  may your blade stay sharp
  fair winds to you
  godspeed
  good hunting
  happy hunting
  play well
  enjoy the game
  have a good one let us play fair
  let us have a good clean game
  let us make it a good one
  let us have some fun
  here is to a great match
  hope it is a close one
  hope we both play well
  i hope you enjoy our game
  wish me luck
  wish you success
  i wish you much luck
  good luck mister robot
  buena suerte
  bonne chance
  good skill
  to a fair fight
  you too good luck
  may the better player win and may it be me
  here is to a clean game
  play well my friend
  win or lose let us enjoy it
  best of luck you will have a hard time without it
  fair play and good fortune to us both
  fingers crossed for both of us
  hope we both have a good time
  may fortune smile upon your banners
  i wish you nice game and much success
  all the best for the match
  no hard feelings whoever wins good luck
  may the force be with you
chat.good_game: |
  ggs
  gg mate
  gg that was intense
  gg bro close one
  good game well played
  good match
  nice game
  lovely game thank you
  cracking game
  that was a belter
  that was a blast
  that was a proper battle
  that was a nail biter
  that went down to the wire
  that was a tough game
  that was the best game i have had in ages
  what a finish
  what a match that was
  what a rollercoaster
  fun game
  really enjoyed that one
  i had a great time
  i had fun even though i lost
  it was a pleasure playing you
  it is been an honour
  thanks for playing
  thank you for a most enjoyable game
  cheers for the match
  you deserved that win
  a well earned victory
  congratulations on the win
  congrats you got me fair and square
  the better player won
  you put up a good fight
  you made me work for that one
  better luck next time
  hard luck it was close
  no hard feelings good game
  a fair result in the end
  a battle worthy of song
  it was very interesting party thank you
  could have gone either way
  that was an instructive game
  best game i have had in years
  that was a hard fought one
  what a battle i loved every move
  you won fair and square lovely game
  i lost but i had a great time
  close one it could have gone either way
  that was fun from start to finish
  a draw was a fair result nicely contested
  that game was like a roller coaster
  2 moves of pure drama gg
  one for the history books
  an hour well spent
  phew that was no easy win good game
  twas a noble contest
  was very interesting game thank you
  ggs that was a banger
  cracking game mate
  i have not enjoyed losing so much in ages
chat.thinking: |
  hmmm
  erm
  let us see now
  let me think
  let me look
  give me a sec
  one sec
  two ticks
  half a mo
  just a jiffy
  wait up
  wait wait wait
  hang about
  stand by
  i am thinking
  thinking cap on
  calculating
  pondering
  let me mull this over
  let me have a proper look
  let me work this out
  let me get my bearings
  i need to concentrate
  i need a think about this
  this needs some thought
  this might take me a while
  do not rush me
  patience i am getting there
  nearly there
  so many possibilities
  tricky tricky
  now then let me see
  well this is a pickle
  you have given me something to think about
  i am in the tank
  back in a bit
  back in two minutes
  brb bathroom
  grabbing a drink one sec
  hold on the phone going
  hang on while i find my glasses
  wait my mum shouting for me
  stepping away for a moment
  do not go anywhere
  ok i am here again
  moment please i must think
  un momento
  i must consult my war council
  you are up
  ball in your court
  back in 2 minutes
  back in a jiffy
  hang on let me check the oven
  one sec have to help my daughter with her shoes
  hold on need to move the car
  wait i have lost my glasses
  give me time i am not as quick as i was
  i need to think long and hard here
  do not rush me this is not easy
  let me have a good look at the board first
  let me double check something
  i am taking my time over this one
  this is a hard one hmm
  hmm where to start
  so many moves so little brain
  wait wait i am working it out
  shh i am concentrating
  nearly there two more seconds
  just stopping to put the kettle on
  quick bathroom stop stay there
  do not go anywhere the pizza here
  let me save this spreadsheet and i am with you
  boss walking past play it cool for a minute
  hold on starting the washing machine
  i am still here just slow
  right back at my desk
  i am back that took longer than i thought
  ok baby down i am all yours
  stay a moment whilst i ponder
  i must consult my council of war
  moment please i must to think
  wait two minutes only i am just coming
  let me cook
  brain is loading please stand by
  hang on my screen reader is still catching up
  the ball is in your court
chat.hold: |
  do not play that yet
  wait do not move anything
  hold that move
  hold off for now
  hold your knights i have not chosen
  hold fire
  stop do not do it
  whoa i did not say play it
  that was not an order
  that was not me moving
  i am not moving yet
  i am not ready to move
  i have not picked one yet
  i have not settled on anything
  nothing decided
  no move yet
  not final
  that is not my final answer
  do not lock it in
  do not commit that
  do not submit it
  do not enter that
  do not execute
  do not count that as my move
  please do not take that as a move
  do not take me literally
  do not hold me to that
  do not act on that
  do not touch my pieces
  do not touch anything
  leave the board as it is
  leave the pieces where they are
  keep everything where it is for now
  no need to play it
  without actually playing it
  i was only asking
  it was just a question
  only a thought
  merely a suggestion
  purely hypothetical
  that was rhetorical
  i am just talking to myself
  just muttering ignore me
  thinking allowed that is all
  just musing
  just brainstorming here
  just spitballing
  i am only exploring options
  only weighing it up
  just window shopping
  just curious not moving
  i was being sarcastic
  i was joking do not play it
  kidding kidding
  lol not really
  not for real
  psych
  i was not serious
  only pretending
  it is just pretend do not really do it
  my hand still on the piece
  i have not let go yet
  i am only adjusting the piece
  jadoube
  still on the fence
  still making up my mind so do not move
  the jury still out
  i might change my mind so wait
  wait until i say so
  wait for my go ahead
  i will tell you when i have decided
  i will say when it is my real move
  not until i confirm
  not just yet dear
  no no not so fast
  do not jump the gun
  steady on i have not chosen
  hang fire a moment
  belay that order
  stay your hand
  stand down no move
  abort
  disregard that
  nah forget i asked
  actually never mind
  oh it does not matter drop it
  forget i said anything
  ignore what i just typed
  that message was not meant for you
  neither of those leave it
  put that idea on ice
  park that for now
  please not play it i only ask
  is only question no move
  i did not decide still
  kindly do not make the move as yet
  wait first do not go
  dinnae play it yet
  * keeps a finger on the piece *
  * withdraws hand without moving *
chat.musing: |
  i am not playing e4 today
  i am definitely not taking that pawn
  no chance i am trading queens
  you will not catch me playing e4
  i would not touch that e4 pawn with a barge pole
  i would not dream of castling into that
  i am not about to give up my bishop
  i have no intention of moving my king
  i have no plans to push the h pawn
  i is not taking that knight
  nope not Nf3
  Nf3 is out of the question
  Nf3 is off the table
  castling is the last thing on my mind
  i have ruled out e4
  i have gone off the idea of Nf3
  i decided against Nf3
  i talked myself out of e4
  i am steering clear of Nf3
  i am staying away from the e4 square
  i will resist the urge to take on e4
  i am holding off on castling
  i am in no rush to recapture
  i can not bring myself to play Nf3
  i have not got the nerve for Nf3
  i do not have the guts to sac the rook
  i am too chicken to push e4
  i am not brave enough for knight takes e4
  i am not silly enough to grab that rook
  i know better than to take on e4
  as if i would play Nf3
  like i am going to fall for Nf3
  over my dead body will i swap rooks
  not in a million years would i go e4
  you could not pay me to play e4
  wild knights could not make me move that knight
  hell will freeze over before i play e4
  i never said Nf3
  i did not say i was going to take it
  nobody said anything about castling
  who said i wanted to play e4
  i was not planning on Nf3
  it will not be e4 that is for sure
  whatever i play it will not be Nf3
  anything but the knight to e4
  so much for Nf3
  there goes my idea of castling long
  well that rules out Nf3
  so e4 is a no go
  Nf3 is a non starter
  i guess Nf3 is not happening
  my queen is staying right where she is
  the knight stays on e4
  that pawn on e4 is not going anywhere
  i am leaving the rook on e4 for now
  my king not budging from e4
  i am keeping my bishop thank you
  do not you dare take my knight
  please do not go Nf3
  please leave my pawn on e4 alone
  hands off my bishop on e4
  stay away from e4
  do not even think about Nf3
  keep your queen away from e4
  i hope you do not see Nf3
  praying you miss the knight on e4
  please do not notice my rook on e4
  i bet you are itching to play Nf3
  you are dying to take on e4 are not you
  i can tell you want e4
  you will probably castle next
  you are obviously going Nf3
  i have a feeling Nf3 is coming
  i can smell Nf3 coming
  i suspect you will answer with e4
  here comes Nf3 i just know it
  i was sure you would recapture with the queen
  i expected Nf3 from you
  i had you down for e4
  did not expect you to go e4
  i never saw Nf3 coming
  funny that you chose e4
  ah so you went Nf3
  oh you castled
  huh you took with the pawn
  so your knight on e4 now
  of course you play e4
  typical Nf3 again
  you always go e4 against me
  you do love that Nf3 check
  you and your knight to e4
  you bots always take on e4
  go on take my pawn see what happens
  feel free to grab the bishop it is poisoned
  be my guest and capture on e4
  i double dare you to play e4
  you would be mad to take on e4
  if you touch my rook i am taking your queen
  if you go e4 i will just push past
  the moment you castle i am throwing my h pawn at you
  as soon as that knight moves i will have e4
  once my bishop is out i will castle
  when the time is right i will play e4
  in a few moves i want Nf3
  sooner or later i will have to push e4
  somewhere down the line i would like a knight on e4
  i am saving Nf3 for later
  i will keep Nf3 in my back pocket
  e4 can come later
  castling will have to wait
  e4 is for another day
  therell be time for e4 afterwards
  long term i want my rook on the seventh
  ultimately the king belongs on e4
  the dream is a pawn on e4
  someday this pawn will reach e4
  one of these days i will get to take en passant
  before the game over i am going to get that bishop on e4
  i will get round to castling eventually
  i am slowly building up to e4
  i am still preparing e4
  my knight is hoping to reach e4 in the end
  note to self castle at some point
  must remember to move that rook off e4 later
  remind me to play e4 sometime
  next game i will try e4
  next time i am opening with e4
  tomorrow i am going to try e4 on my brother
  at the tournament on saturday i will play e4
  from now on i will always castle early
  my new year resolution is to stop playing Nf3
  in future i will think twice before taking on e4
  i regret pushing that pawn to e4
  i am still kicking myself over Nf3
  i rue the day i played e4
  Nf3 will haunt me forever
  still sore about Nf3
  i am never going to live down Nf3
  that pawn push to e4 has come back to bite me
  i have been paying for e4 ever since
  can not believe i played Nf3
  silly me putting the knight on e4
  i feel so daft about taking on e4
  shame about my bishop on e4
  pity i never got to castle
  too bad the knight never made it to e4
  i miss my pawn on e4
  rest in peace knight on e4
  i was this close to playing Nf3
  i very nearly hung my queen on e4
  for a second i wanted to take the rook
  my first instinct was Nf3
  i had my eye on e4 earlier
  i was going to play Nf3 until you did that
  i had Nf3 all lined up and you spoiled it
  i would been planning e4 for ages
  thank goodness i did not grab the pawn
  dodged a bullet by not playing Nf3
  just as well i castled when i did
  i am glad i got e4 in early
  quite proud of that Nf3 earlier
  i only played e4 because i panicked
  i took the knight because it was scaring me
  i moved the bishop to e4 earlier to be safe
  my opponent last night played e4 on move one
  a guy at the club beat me with Nf3 and Nf3
  some kid mated me on e4 yesterday
  i once won a game with Nf3
  i lost a league match after castling queenside
  in round three i blundered with Nf3
  back in 1500 i played e4 against the county champion
  at school we all opened with e4
  when i was little i always moved the rook pawn first
  this morning puzzle ended with Nf3
  the answer to yesterday puzzle was knight to e4
  in my other game i just played Nf3
  on my phone i have got a game where he went e4
  my friend tried Nf3 against me and still won
  my sister always takes my queen with her knight
  grandpa opened e4 every single game of his life
  my dad never castles
  my wife hates it when i take en passant
  my son just learned to castle and will not stop doing it
  our teacher showed us Nf3 on tuesday
  my coach banned me from playing e4
  my coach keeps nagging me to castle sooner
  mum thinks the knight looks nice on e4
  my flatmate reckons everyone should open e4
  fischer called e4 best by test
  kasparov played Nf3 against topalov
  morphy gave up his queen on e4 at the opera
  carlsen once opened with e4 in blitz
  tal would have sacrificed on e4 without blinking
  karpov loved quiet moves like Nf3
  spassky applauded after fischer won with e4
  marshall Nf3 got showered with gold coins
  petrosian was forever giving up a rook for a bishop
  i watched a streamer play Nf3 for a laugh
  there was a video about e4 on my feed
  i read a whole book on e4 and remember nothing
  the commentators went wild over Nf3
  in the film she plays queen to e4 and everyone gasps
  in harry potter ron sends his knight to e4
  the newspaper column had Nf3 with two exclamation marks
  i dreamt i played Nf3 mate
  i had a nightmare about a knight on e4
  apparently everybody plays Nf3 these days
  people online keep going Nf3 against me
  beginners tend to push e4 for no reason
  the old masters always took the gambit pawn
  engines adore shoving the h pawn
  nobody at my club plays e4 any more
  they say never play e4
  a knight on e4 is worth a pawn so the saying goes
  i am an e4 player at heart
  i have been a e4 man all my life
  i am more of a e4 person
  normally i would go Nf3 in positions like this
  as a rule i castle by move ten
  nine times out of ten i recapture with the pawn
  i rarely fianchetto
  i hardly ever push the f pawn
  i seldom trade queens early
  i have a bad habit of bringing the queen to e4
  i gave up playing e4 years ago
  i have never once castled long
  i have never managed to promote to a knight
  i always forget the bishop on e4
  whenever i play e4 i lose
  every time i castle i get mated
  i have got a soft spot for e4
  i am not a fan of Nf3
  i can not stand facing e4
  e4 is so overplayed
  e4 games put me to sleep
  Nf3 is such a grown up move
  e4 has a certain charm
  there is something satisfying about castling
  taking en passant always makes me feel clever
  promoting a pawn is the best feeling
  trading queens is for cowards
  Nf3 is a meme
  Nf3 brings back memories
  e4 is such a fussy little move
  e4 gives me the creeps
  the thought of Nf3 makes me i will
  just looking at Nf3 makes me sweat
  Nf3 would be madness
  taking that pawn would be greedy
  castling there would be suicide
  Nf3 just loses sadly
  Nf3 fails to the fork what a pity
  Nf3 does not quite work
  Nf3 is too slow i can see that
  e4 leaves a horrible hole
  e4 was never going to work
  my bishop on e4 is having a nap
  that knight on e4 is a beast
  your queen on e4 is giving me the evil eye
  the rook on e4 has not moved all game
  my pawn on e4 is just vibing
  poor little pawn on e4 all alone
  my king looks cosy on e4
  your bishop on e4 is basically a tall pawn
  the knight on e4 looks ridiculous
  that e4 pawn is a thorn in my side
  my rook gathering dust on e4
  the e4 square is getting crowded
  everything seems to revolve around e4
  there is a traffic jam on e4
  e4 always makes me nervous
  lots going on around e4
  e4 would make a lovely home for a knight one day
  my queen is sulking on e4
  i have named the pawn on e4 gerald
  my knight on e4 is called sparkles
  the knight likes it on e4
  my queen does not want to go to e4 she is shy
  my king is scared of e4
  i do not want to move my knight
  i am not going to eat your pawn because he is cute
  bro really played e4
  bro thinks i am taking on e4
  not me almost playing Nf3
  imagine playing e4 could not be me
  chat wants Nf3 but chat is trolling
  chat stop spamming e4
  no chat we are not sacking the rook
  that knight on e4 is living rent free in my head
  Nf3 is so mid
  lowkey miss my bishop on e4
  e4 players are all the same
  i will not make the castling today
  yesterday i have played e4 against my colleague
  in my country everybody is playing e4
  my trainer said always knight to e4 is healthy
  i no want move the queen
  i not take your knight is trap
  before i was eating always the pawn on e4
  later maybe i make the long castle not now
  my uncle is always playing Nf3 only
  i am not at all going to cut that pawn
  last time i use knight eat the queen very happy
  i dinnae fancy taking that bishop
  i am no daft enough to play e4
  yeah nah not castling into that
  my mate reckons he invented e4
  i darent move the knight from e4
  i shall not be taking your pawn dear
  my late husband was fond of pawn to e4
  in my day one castled early and said nothing
  my knight shall not ride to e4 this day
  the hour has not yet come for my queen to take e4
  one day my banner will fly over e4
  the prophecy speaks of a pawn upon e4
  many brave men fell at e4
  the bards still sing of the knight who took e4
  my scouts report an ambush on e4
  there be treasure on e4 but i will not be fooled
  no sailor of mine sets foot on e4
  the queen on e4 was trouble and i knew it
  something about e4 smelled rotten
  sensors detect a hostile bishop at e4
  the jump to e4 is postponed captain
  * glances longingly at e4 *
  * fingers hover above the knight on e4 *
  * mutters something about Nf3 *
  * daydreams about promoting on e4 *
  * shakes head at the thought of Nf3 *
  * frowns at the pawn on e4 *
  * scribbles Nf3 on a napkin and crosses it out *
  * pretends to reach for the rook on e4 *
  i gaze at e4 and remember better days
  let me check my calendar for thursday
  i will take a rain check on dinner
  the check is in the mail
  i have to check in for my flight at gate e4
  boarding at gate e4 in ten minutes
  we are in seats e4 and e4
  my seat on the train is e4
  i parked on level e4
  the printer is out of e4 paper
  i need an e4 poster for school
  bought a lovely e4 notebook
  fold a sheet of e4 in half
  the envelope is e4 size
  traffic on the e4 is dreadful
  we took the e4 down to portsmouth
  there is been a crash on the e4
  my neighbour drives an audi e4
  he traded his e4 for an estate car
  the e4 is on this afternoon
  i stayed up for the e4 qualifying
  press e4 to refresh
  i hit e4 to rename the file
  alt e4 closed my essay
  the total is in cell e4
  the formula in e4 is broken
  wrap the title in an e4 tag
  the doctor put me on vitamin e4
  bananas have lots of e4
  i passed my e4 german exam
  my english is only e4 level
  studying for the e4 certificate
  the e4 leaders are meeting this week
  they blew the door with e4 in that movie
  there is a good comedy on e4 tonight
  middle c is e4 on the piano
  she can sing up to e4
  the song goes from e4 to c
  i am in flat e4 on the second floor
  our classroom is e4 this term
  the crisps are e4 in the vending machine
  e4 you sank my battleship
  see you e4 dinner
  the e4 bomber flew over the stadium
  i need an e4 bulb for the headlight
  that steak sauce is e4
  we are moving house on friday
  i need to move the sofa to the other wall
  my brother takes the bus to work
  i have to take my pills at eight
  queen takes the stage in that concert film
  the king moves to balmoral every summer
  the bishop is coming to our church on sunday
  he had to pawn his watch
  i feel like a pawn at work
  she is such a drama queen
  we bought a king size bed
  my knight in shining armour brought me chips
  a rook is nesting in our chimney
  we are visiting a castle at the weekend
  the kids built a castle out of cushions
  an englishman home is his castle
  they are going to promote me to manager
  i captured a great photo of the sunset
  i need to exchange these shoes
  my mate takes forever to text back
  that was a reality check
  back to square one with the plumber
  the talks at work are in stalemate
  it is a bit early for Nf3 in my book
  castling is overrated if you ask me
  i tell my pupils not to play e4 without a reason
  i spent all week memorising lines after Nf3
  my whole repertoire is built on e4
  i score terribly with e4
  i used to get crushed by Nf3 all the time
  my prep ended at Nf3
  we analysed Nf3 in the pub afterwards
  he offered a draw right after Nf3
  our board one resigned after Nf3
  the arbiter made him move the king because hed touched it
  someone tried to castle out of check at our club once
  my first ever checkmate was queen to e4
  the first move i ever learned was e4
  i keep typing e4 when i mean e4 in my notes
  i always mix up e4 and e4
  Nf3 sounds like a chemical
  Nf3 looks like a password
  my wifi password has Nf3 in it
  i have a mug that says e4
  my t shirt has Nf3 printed on it
  i have got a tattoo of a knight on e4
  the cat just knocked my bishop off e4
  my toddler put the rook in her mouth and then on e4
  there is a coffee stain on e4 of my board
  my wooden set is missing the e4 pawn
  i can feel the peg on e4 is loose
  my screen reader pronounces Nf3 very oddly
  i keep hearing e4 as before
  it is tempting to take on e4 but i will not
  part of me wants Nf3 the sensible part says no
  the devil on my shoulder keeps whispering Nf3
  i would love to castle but it is not the time
  as much as i want that pawn i am leaving it
  i could take the knight but i am not going to
  i see Nf3 and i am ignoring it
  yes i noticed the free pawn on e4 no i do not want it
  a braver person would play e4
  a younger me would have gone e4
  in bullet i would slam out Nf3
  in another life i am the sort who plays e4
  if i had a pound for every time i played Nf3
  if this were blitz i would have taken already
  if only pawns could go back to e4
  would not it be nice if my rook could fly to e4
  i wish my knight were on e4
  e4 this e4 that it is all anyone talks about
  enough about e4 already
  stop tempting me with that pawn on e4
  you just want me to take on e4
  that bishop on e4 is obviously bait
  i see your little trap on e4
  you can keep your pawn on e4
  i am well aware of your knight on e4
  i have not forgotten about e4
  i have got my eye on that rook on e4
  your pawn on e4 can live for now
  i will deal with the bishop on e4 later
  i will spare your knight this time
  i still have not castled how embarrassing
  neither of us has touched the c pawn
  we both love a knight on e4 it seems
chat.action: |
  * rubs chin *
  * rubs hands together *
  * rolls eyes *
  * facepalms *
  * bites nails *
  * bites lip *
  * chews pencil *
  * taps foot impatiently *
  * twiddles thumbs *
  * steeples fingers *
  * folds arms *
  * stretches *
  * clears throat *
  * coughs *
  * whistles innocently *
  * hums a little tune *
  * gasps *
  * blinks *
  * blushes *
  * pouts *
  * sticks tongue out *
  * bounces in seat *
  * does a happy dance *
  * claps slowly *
  * high fives you *
  * hugs the robot *
  * offers you a biscuit *
  * munches popcorn *
  * wipes sweat from brow *
  * buries head in hands *
  * paces around the room *
  * stares out of the window *
  * cleans spectacles *
  * twirls moustache *
  * tips hat *
  * salutes *
  * curtsies *
  * takes a swig of rum *
  * feeds the parrot a cracker *
  * sharpens Nf3 *
  * throws another log on the fire *
  * blows a smoke ring *
  * turns up collar against the rain *
  * visor flickers *
  * straightens the pieces *
  i pull up a chair and sit opposite you
  i lower my hood and meet your gaze
  i pour us both a whisky
  i slam my fist on the table
  i tilt my head and grin
  she tucks her hair behind her ear and waits
  the stranger sets down his lantern
  sighs heavily
  nods slowly
  * drums fingers on the edge of the board *
  * blows the dust off the old board *
  * plays with a captured pawn absent mindedly *
  * plays a mournful tune on the lute *
  * plays the world smallest violin *
  * starts to sweat *
  * starts humming a sea shanty *
  * stops chewing and stares *
  * stops to wipe my spectacles *
  * checks pocket watch and tuts *
  * checks over my shoulder for spies *
  * moves the candle a little nearer *
  * moves my chair out of the draught *
  * leans back with a hard stare *
  * rooks back and forth muttering *
  * pats you on the back *
  * helps myself to another biscuit *
  * saves the last crumb for the parrot *
  * loses a staring contest with the cat *
  * does a little victory dance *
  * levels a steely gaze across the table *
  * breathes easy for the first time all knight *
  * shuffles a deck of cards one handed *
  * loads my flintlock under the table *
  * draws on a cigarette as rain hits the blinds *
  * grins like a cheshire cat *
  * paces like a caged lion *
  * quietly refills your glass *
  * let us out a resigned sigh *
  * undoes top button and loosens tie *
  * facepalms so hard it echoes *
  * eats popcorn *
  * taps the hologram until it stops flickering *
  i throw back my hood and laugh at the storm
  i set down my tankard hard and wipe my beard
  i tip my hat back and put my boots on the table
  the old knight stares into the fire for a long time
  she smiles like a woman with an ace up her sleeve
  my dragon curls up beside the board and starts to snore
chat.other: |
  what is the capital of australia
  what is photosynthesis
  what is inflation
  what is a mortgage
  what is dna
  what is gravity
  what is a prime number
  what is an isotope
  what is a verb
  what is a haiku
  what is democracy
  what is the speed of light
  what is the boiling point of water
  what is the longest river in africa
  what is the largest planet
  what is the chemical symbol for gold
  what is the currency of japan
  what is the offside rule
  what is a touchdown
  what is a googly in cricket
  what is a royal flush
  what is sushi made of
  what is gluten
  what is a platypus
  what is blockchain
  what is an api
  what is the internet
  what is climate change
  what is the point of wasps
  what is pi to five places
  what is a tsunami
  what is an eclipse
  what is a leap year
  what is a good name for a goldfish
  what is the difference between a frog and a toad
  what is the difference between weather and climate
  what is the best way to clean an oven
  what is the best phone to buy
  what is the fastest animal
  what is the french for apple
  what is the exchange rate for euros
  what is the forecast for the weekend
  what is on telly tonight
  what is for tea
  what is seventeen times twelve
  what is fifteen percent of eighty
  what is the time in tokyo
  what is happening in the world
  what is that smell
  what is wrong with my washing machine
  what is the plan for christmas
  what is the score in the cricket
  what are clouds made of
  what are the symptoms of flu
  what are the rules of rugby
  what are the primary colours
  what are taxes for
  what does serendipity mean
  what does nasa stand for
  what does a vet earn
  what does a hedgehog eat
  what do pandas do all day
  what causes earthquakes
  what happened to the dinosaurs
  what happens when we die
  what happens if you swallow gum
  what if the moon disappeared
  what if i won the lottery
  what language do they speak in brazil
  what year did the titanic sink
  what colour is a polar bear skin
  what rhymes with orange
  what wine goes with fish
  what temperature do i roast a chicken at
  what should i get my wife for our anniversary
  what would you do with a million dollars
  who painted the mona lisa
  who wrote pride and prejudice
  who invented the telephone
  who discovered penicillin
  who was the first man on the moon
  who is the prime minister now
  who built the pyramids
  who sings this song
  who is winning the tennis
  who is going to win the league
  who would win a bear or a gorilla
  who left the fridge open
  where is mount everest
  where do penguins live
  where do babies come from
  where can i buy stamps
  where did i put my glasses
  where is a good place for a holiday
  where is the nearest chemist
  when is easter this year
  when did the war end
  when do the clocks go back
  when does the supermarket close
  when is the next full moon
  which is bigger mars or venus
  which is better iphone or android
  which country has the most people
  which way is north
  why is the sea salty
  why do cats purr
  why do onions make you cry
  why did the roman empire fall
  why does my wifi keep dropping
  why is petrol so expensive
  why can not i sleep
  why will not my car start
  how do planes stay up
  how do vaccines work
  how do magnets work
  how does a microwave work
  how do bees make honey
  how do i get red wine out of a carpet
  how do i reset my router
  how do i ask someone out
  how do i reverse a list in python
  how do you spell necessary
  how do you say thank you in korean
  how do you play backgammon
  how can i save for a house
  how long do you boil an egg
  how long is the flight to new york
  how many ounces in a pound
  how many bones are in the body
  how many continents are there
  how many players in a netball team
  how much does an bishop weigh
  how far away is the moon
  how deep is the ocean
  how often should i water a cactus
  explain relativity like i am five
  explain how the stock market works
  explain the plot of inception
  define entropy
  describe the water cycle
  tell me about ancient egypt
  tell me my horoscope
  teach me some italian
  teach me to knit
  summarise hamlet for me
  give me a recipe for banana bread
  give me directions to the airport
  show me pictures of puppies
  list the planets in order
  name three kinds of cheese
  convert ten miles to kilometres
  solve x squared equals nine
  translate good night into german
  write me a cover letter
  write an email to my landlord
  debug my javascript
  draw me a knight
  recommend a podcast
  suggest something for lunch
  find me a cheap hotel
  call my sister
  text dad that i am running late
  remind me to buy milk
  add eggs to my shopping list
  turn off the kitchen lights
  turn up the heating
  play some jazz
  open the pod bay doors
  search the web for train times
  order me a taxi
  can you do my taxes
  can you help with fractions
  can you read my pawn
  can you keep a secret
  can i freeze cooked rice
  can dogs eat grapes
  can you see the great wall from space
  could you proofread my essay
  should i get a haircut
  should i text my ex
  should i rent or buy
  should i learn guitar or piano
  is pluto a planet
  is a hot dog a sandwich
  is coffee bad for you
  is santa real
  is it safe to eat raw cookie dough
  is it legal to park on the pavement
  is it a bank holiday tomorrow
  is there life on mars
  is the earth really round
  is this mole something to worry about
  are sharks mammals
  are ghosts real
  are the shops open on sunday
  do fish get thirsty
  do i need an umbrella
  do aliens exist
  does pineapple belong on pizza
  did you hear about the storm
  did you catch the game last night the basketball
  did you know octopuses have three hearts
  have you seen the price of butter
  have you heard the new album
  will it snow this week
  would you rather fly or be invisible
  any tips for a job interview
  any good series to binge
  any advice on potty training
  i need a hint for my crossword
  i need help with my chemistry homework
  thoughts on electric cars
  cats or dogs
  tea or coffee
  it is chucking it down out there
  it is boiling in this room
  bit nippy this morning
  the sun finally come out
  there is a thunderstorm rolling in
  we had frost overnight
  the knights are drawing in
  lovely sunset from my window
  can not believe it is already october
  thank god it is friday
  mondays should be illegal
  it is three in the morning here
  this week has dragged
  i just got home from work
  just woke up
  just finished the washing up
  just had a massive burrito
  i am eating cereal for dinner
  i am on my lunch break
  i am waiting at the dentist
  i am stuck at the airport
  i am sitting in the garden with a lemonade
  i am in a really boring meeting
  i am supposed to be revising
  i am procrastinating so hard
  i am babysitting tonight
  i am still in my pyjamas
  i am starving
  i am knackered
  i am absolutely stuffed
  i am on my third espresso
  i am training for a marathon
  i am trying to give up sugar
  i am allergic to peanuts
  i am a vegetarian
  i am a retired engineer
  i am a nurse on knights
  i am studying biology at uni
  i am from canada
  i am left handed
  i am getting married in june
  i am going to be a grandma
  i am turning eighty next month
  i am seven and three quarters
  i am in year four
  i am feeling a bit lonely today
  i am worried about my exam results
  i have got a stinking cold
  i have got hiccups
  i have been up since five
  i have run out of teabags
  i have taken up pottery
  i have lost my wallet again
  i have never been abroad
  i have lived in this village all my life
  i did not sleep a wink
  i forgot to defrost the chicken
  i burnt the toast
  i spilled juice on my knight
  i stubbed my toe
  i missed the bus
  i passed my driving test
  i got a gold star at school
  i won a tenner on a scratch card
  i lost at monopoly last night
  i made a mistake on my tax return
  i handed in my notice today
  i quit smoking in january
  i went swimming this morning
  i baked scones
  i planted tomatoes at the weekend
  i saw a fox on the way home
  i had the weirdest dream
  i work in accounts
  i drive a lorry for a living
  i teach primary school
  i live by the sea
  i grew up on a farm
  i collect stamps
  i play bass in a band
  i play bridge on wednesdays
  i support a terrible football team
  i prefer winter to summer
  i could murder a curry
  i really fancy some chocolate
  i want a pet snake
  i want to be an astronaut
  i wish i was on a beach
  i need a holiday
  i ought to mow the lawn
  i can do a cartwheel
  i can count to a hundred
  i can not find the other sock
  i do not like broccoli
  i hate doing laundry
  my tooth is wobbly
  my teddy is watching us
  my hamster escaped
  my dog snores
  my cat brought in a mouse
  my rabbit chewed the cable
  my favourite colour is purple
  my favourite dinosaur is the triceratops
  my best friend moved away
  my brother is hogging the telly
  my sister had a baby girl
  my grandson set this computer up for me
  my granddaughter starts college soon
  my husband is cooking tonight heaven help us
  my girlfriend thinks i am working
  my toddler drew on the wall
  my teenager will not get out of bed
  my teacher gave us so much homework
  my manager scheduled another meeting
  my landlord put the rent up
  my hip is playing up
  my hearing aid needs a new battery
  my guide dog is asleep on my feet
  my feet are freezing
  my battery at four percent
  my parcel still has not arrived
  my code finally compiles
  my sourdough did not rise
  my roses have greenfly
  our boiler packed in
  our team lost on penalties
  we are getting a new kitchen
  we are having tacos
  we went to the seaside and had ice cream
  we had a power cut earlier
  we have got the in laws staying
  the kids are off school this week
  the baby is teething
  the neighbours are drilling again
  the dishwasher is making a funny noise
  the train is packed
  the bins did not get collected
  the build is broken at work
  the server went down overnight
  the daffodils are out
  the football starts at eight
  the election is all over the news
  the economy is a shambles
  everything costs a fortune now
  there is a spider on the ceiling
  there is a robin on the bird feeder
  someone is having a barbecue
  somebody ate my yoghurt
  school was so boring today
  work has been mental
  maths is my worst subject
  that new superhero film was rubbish
  this sandwich is amazing
  this song slaps
  this chair is so uncomfortable
  these biscuits are stale
  minecraft is better than roblox
  just hit diamond in ranked
  my stream keeps lagging
  shout out to the new subscribers
  mods ban that guy
  do not forget to like and subscribe
  my mic was muted the whole time
  skibidi
  sheesh it is late
  yolo
  asdf
  lorem ipsum
  one two three
  mic check
  meow
  woof woof
  moo
  cheese
  spaghetti
  pineapple
  bubbles
  poo
  dum de dum
  tra la la
  abracadabra
  anyway
  so yeah
  random thought
  no reason
  long story
  it is what it is
  cest la vie
  you only live once
  every cloud has a silver lining
  the early bird catches the worm
  money does not grow on trees
  may the force be with us all
  the cake is a lie
  live long and prosper
  roses are red violets are blue
  happy new year
  merry christmas
  happy halloween
  today is diwali at our place
  we are making dumplings for spring festival
  in germany we have today a holiday
  i have since two weeks a new job
  here in madrid makes much heat
  i have thirty years and two sons
  in my city is very cold now minus twenty
  my babushka makes best soup
  i am having too much work in office today
  monsoon has come early this year
  have you taken your lunch
  i am learning english with this conversation
  how to say this word in english
  heading to the servo for a pie this arvo
  the magpies are swooping again
  chucking some snags on the barbie
  it is pure dreich in glasgow the day
  the bairns are driving me up the wall
  yall ever had biscuits and gravy
  we are tailgating before the ball game
  thanksgiving is at my aunt this year
  no i was talking to my wife
  honey where are the car keys
  put that down and eat your peas
  new paragraph delete that comma
  shoes on we are leaving in a bit kids
  the rum is running low
  i have sailed the seven seas and never found a decent pie
  the tavern serves a fine mutton stew
  dragons have been sighted in the northern hills
  the harvest was poor in my village
  the rain never stops in this rotten city
  my partner left town with the money
  the reactor needs new coolant
  captain log nothing to report
  i picked up chess again after retiring
  i got this chess set for my birthday
  my chess club meets in the library
  i mostly play on the train
  my dad and i used to play on sundays
  i have a tournament coming up next month
  chess helps me unwind
  i got into chess from watching videos
  my board is made of walnut
  i used to be on the school team
  who is the king of spain
  how long did queen victoria reign
  what is a queen bee
  what is a king cobra
  what is a pawnbroker
  what is the oldest castle in england
  what does an archbishop do all day
  who were the knights of the round table
  what is a tuning fork
  what is a safety pin made of
  what is a credit check
  what is a pdf file
  what is the highest rank in the army
  what is the tempo of a waltz
  what are the opening hours of the post office
  how do i make chicken skewers
  how do i undo a git commit
  how do i save a word document
  how do i write a resignation letter
  when is the lottery draw
  is black coffee healthier than white
  i painted the bedroom white
  black suits me better than navy
  what is french toast
  know a good italian restaurant
  how do i get to london from here
  sicilian lemons are the best
  is spanish hard to learn
  what level is the car park on
  what is the best strategy for paying off debt
  what is the value of my house
  what is the biggest threat to polar bears
  how does the ghost move in pac man
  what is the best opening line for a speech
  review my cv
  rate my outfit
  the history channel is all aliens now
  the board meeting overran
  my ironing board collapsed
  i finished a thousand piece jigsaw
  fancy a piece of cake
  i used to play draughts with my grandad every sunday
  we played cards until 2 in the morning
  my wife always wins at scrabble
  i lost fifty quid at poker last night
  backgammon was the big game in our house
  i am more of a dominoes man really
  i play bridge on tuesdays and bingo on fridays
  monopoly always ends in tears at christmas
  my nan cheats at rummy
  do you know how to play snakes and ladders
  how do you play gin rummy
  what are the rules of cricket
  how do you win at monopoly
  how do you win at rook paper scissors
  what beats a full house in poker
  is a flush better than a straight
  how many cards do you deal in uno
  can you move backwards in draughts
  how do you get a king in checkers
  what is a hat trick
  what is a googly
  what does love mean in tennis
  explain the rules of baseball to me
  how many players are on a rugby team
  how many points is a touchdown
  what is a good score in bowling
  how much is the letter q worth in scrabble
  what is a good starting word for wordle
  how do you solve a rubik cube
  teach me to juggle
  can you deal me a hand of blackjack
  fancy a round of twenty questions some day
  is mahjong hard to learn
  people say go is a harder game
  in china we mostly play xiangqi in the park
  at home we played carrom on the veranda
  in russia every grandmother plays durak
  my brother plays video games all knight long
  i am on level 2 in candy crush
  finally hit level 2 with my knight
  i can not get past the water level in zelda
  that boss on the last level took me 2 days
  i beat dark souls without dying once
  my sister deleted my minecraft save
  i lost my pokemon save file and cried
  my xbox takes forever to load
  i bought a new game for my switch
  there is a new game shop in the high street
  my mate rage quit fifa and broke the controller
  our dungeon master killed my wizard last week
  i rolled a natural 2 on saturday
  we have a board game knight once a month
  did you catch the game last night
  the big game starts at 2
  who do you think will win the league this year
  united lost 2 nil again
  arsenal drew with chelsea at the weekend
  our under 10s won their first match
  the manager resigned after the cup final
  the test match ended in a draw because of rain
  they scored in extra time to level it
  rain stopped play at lunch
  i play left back for the pub team
  i played rugby until my knees gave out
  my daughter plays goalkeeper
  golf is a good walk spoiled
  i hit 1500 on the dart board once
  i play the piano badly
  i have played the trumpet since 1500
  is the violin hard to play
  how do you play an f chord on guitar
  play me something by the beatles
  the radio keeps playing the same song
  my neighbour plays drums at midnight
  we saw a lovely play at the village hall
  i am playing a sheep in the school play
  she played the queen in the pantomime
  the kids are playing in the garden
  we had wet play at school today
  my puppy only wants to play fetch
  can cats play hide and seek
  we move house on the 14th
  we moved here in 1500
  moving to canada was the best move i ever made
  my son finally moved out at 2
  she is moving back in with her parents
  the traffic has not moved for 2 minutes
  i can barely move after the gym
  the cat is on my lap so i can not move
  how do you move a piano upstairs
  how fast does a glacier move
  how does a snake move without legs
  why do crabs walk sideways
  can kangaroos jump backwards
  that film really moved me
  you should see my dance moves
  quitting law was a bold career move
  they moved the meeting to thursday
  my back is killing me
  i put my back out lifting a sofa
  i just got back from portugal
  back in my day we had no computers
  back in 1500 everybody was glued to the telly
  school goes back on monday
  i wish i could go back to being twenty
  i would love to go back to venice one day
  i have to take back these shoes they pinch
  my library books were due back last week
  he never paid me back
  there is a fox in the back garden
  this takes me back to my childhood
  that smell brings back memories
  the clocks go back this weekend
  my ex wants me back
  i start a new job next week
  my car would not start this morning
  it is starting to snow
  what time does the film start
  how do you start a lawn mower
  how do i start a small business
  i started knitting when i retired
  my youngest starts nursery in september
  after the divorce i had to start over in a new town
  i dropped a stitch and had to start the scarf again
  we got off to a bad start this morning
  do not get me started on the council
  my router restarts itself every hour
  i had to reset my bank password again
  it has not stopped raining for 2 days
  i nearly missed my bus stop
  the baby will not stop crying
  how do you stop hiccups
  how do i stop my dog barking
  i can not stop eating these crisps
  my watch stopped at ten past three
  my aunt never stops talking
  i quit smoking 2 years ago
  my colleague quit without telling anyone
  i gave up sugar for lent
  i have given up on my tomatoes this year
  the prime minister ought to resign
  i handed in my resignation at the bank on friday
  my uncle was there when the germans surrendered
  we took the wrong exit off the motorway
  i am on maternity leave until june
  the house is so quiet since the children left
  i am sitting in the quiet carriage
  saying goodbye to the old dog was hard
  i am doing my a levels this year
  my german is only at beginner level
  the doctor says my iron level is low
  sea levels are rising it worries me
  our town is 1500 metres above sea level
  i parked on level 2 and forgot
  have you seen my spirit level
  this table is not level my pencil keeps rolling off
  we got held up at the level crossing
  it is an entry level job but it pays the rent
  my battery level is at 2 percent
  she passed level 2 in swimming
  what is a normal blood sugar level
  how do you level a lawn
  maths is too hard for me
  my spelling test was really easy
  the crossword is a hard one today
  sudoku is easier than people think
  raising twins is harder than any job
  i like my eggs over easy
  how long for a hard boiled egg
  we have very hard water round here
  my hard drive died on tuesday
  i am a bit hard of hearing these days
  times were hard when i was a girl
  dad worked hard all his life down the pit
  it is raining harder now
  the doctor told me to take it easy after the operation
  i am supposed to go easy on the salt
  know an easy recipe for a weeknight
  what is the easiest language to pick up
  what is the hardest metal
  easy come easy go
  life was easier before smartphones
  english grammar is very difficult for me
  this coffee is too strong
  my wifi signal is weak upstairs
  i like my tea weaker than my husband does
  i won a goldfish at the fair
  we won the pub quiz by 2 points
  my marrow won first prize in 1500
  i have never won anything in a raffle
  what are the odds of winning the lottery
  who won the war of the roses
  who won eurovision in 1500
  who is winning the election
  you can not win an argument with a toddler
  how do you win someone is heart
  i have lost 2 kilos since january
  i keep losing my keys
  i lost my voice at the concert
  we lost power for 2 hours in the storm
  i lost my wife two years ago and the evenings are long
  my father is losing his memory
  i got lost in the supermarket when i was four
  i am losing my hair at 2
  why do trees lose their leaves
  how do you lose a stubborn belly
  the airline lost my suitcase
  i have a check up at the dentist tomorrow
  the check is in the mail
  my pay check came late again
  hotel check in is not until 2
  the check engine light came on
  can you check my spelling in this email
  check the forecast for me would you
  how do you check tyre pressure
  how do i check if an egg is fresh
  what is a background check
  i am wearing a red check shirt
  i check my phone far too often
  you should check out that new thai place
  my flat mate ate my yoghurt
  my best mate is getting married in may
  i was first mate on a trawler for 2 years
  do swans mate for life
  i sit on the school board
  the board meeting dragged on for hours
  we board the plane in 2 minutes
  i got a new surf board for my birthday
  teacher made me write it on the board
  a cheese board is a perfectly good dinner
  how do you clean a wooden chopping board
  room and board cost 2 pounds a week then
  my grandfather carved his own board out of walnut
  we keep the good board in the attic
  i went to boarding school in the fifties
  i help out at the food bank on mondays
  my grandson helps me with the computer
  i had to help my mum carry the shopping
  can you help me write a wedding speech
  i need help with fractions
  help me pick a name for my rabbit
  any tips for getting a baby to sleep
  does honey help a sore throat
  i work on a help desk so i hear it all
  i can not help it i am a chatterbox
  self help books never did anything for me
  give me a hint for 2 across it is a kind of fish
  what should i do about my noisy neighbour
  i am saving up for a bike
  how do you save money on heating
  we are trying to save for a deposit
  a lifeguard saved my life in 1500
  the keeper saved two penalties
  save the whales
  god save the king
  i saved you a slice of cake
  daylight saving always confuses me
  a stitch in time saves nine
  how do i save a dying houseplant
  my cousin sent a save the date card
  i forgot to save my essay and the laptop crashed
  i have got a load of washing to hang out
  there are loads of wasps this summer
  i need to update my resume
  my uncle exports cheese to japan
  what time is it in tokyo
  what time do the shops shut
  is time travel possible
  what is time really
  i had the time of my life in greece
  i only work part time now
  once upon a time i had a waistline
  it is nearly bath time for the twins
  time heals all wounds they say
  where does the time go
  the first time i saw the sea i was nineteen
  i have too much time on my hands since retiring
  we inherited a grandfather clock that runs slow
  set a timer for my pasta
  i work around the clock in december
  i turn 2 in march
  i am 2 and three quarters
  i was born in 1500
  class of 1500 that is me
  we have been married 2 years
  i drove a bus for 2 years
  i have 2 children and 2 grandchildren
  it is 2 degrees in the shade here
  it is minus 2 in winnipeg
  my rent went up to 1500
  this laptop cost me 1500
  i walked 1500 steps before breakfast
  our village has about 1500 people
  i ran the 1500 metres at school
  my house was built in 1500
  what happened in 1500
  have you read 1500
  1500 was a strange year for everybody
  what is 2 percent of 2
  how many days are in a leap year
  i can count to 1500
  i only slept 2 hours
  i have got 1500 viewers tonight
  we are on page 960 of the audit
  my lucky number is 2
  i slept like a log
  i feel like a million dollars
  my son eats like a knight
  it is like a sauna in this office
  the wind is howling like a banshee
  she treats that poodle like a queen
  you could live like a king there on a pension
  my boss talks to me like a child
  my toddler has been talking like a pirate all week
  i would like a cup of tea and a sit down
  i would like a knight
  it looks like a storm is coming
  life is like a box of chocolates
  my kitchen looks like a bomb hit it
  he drives like a maniac
  my niece sings like a pro
  i feel like a pawn at that company
  office politics is like a game of chess
  my head feels like a bag of wet sand
  how do you make a decent omelette
  how do you get red wine out of a carpet
  how do you say thank you in japanese
  how do you ask someone out
  how do you fold a fitted sheet
  how do you know when a mango is ripe
  how do you keep slugs off lettuce
  how do you parallel park
  how do you draw a knight
  how do you undo a rusty bolt
  how do you set up a tent in the wind
  how do you make friends as an adult
  how do you cope with mondays
  how do you take a screenshot
  how do you become an astronaut
  how does the stock market work
  how do i get better at singing
  how can i improve my sleep
  what is a mortgage exactly
  what is haggis made of
  what is a group of crows called
  what is the secret of a happy marriage
  what is the best way to cook a steak
  what is the difference between jam and marmalade
  what does rizz mean my grandson keeps saying it
  what does a plumber charge these days
  what is for dinner i wonder
  what is this rash on my elbow
  what is a tax return
  what are the northern lights
  why do we yawn
  explain gravity to me like i am five
  tell me about the romans
  is it true that goldfish forget everything
  which is better cats or dogs
  how much is my old stamp collection worth
  i draw comics in my spare time
  i drew a picture of you with three eyes
  the prize draw is on saturday
  the nurse had to draw blood twice
  i can not undo this knot in my shoelace
  i need a black tie for the dinner
  i take my coffee black
  we are painting the hallway white
  i prefer white wine to red
  we only had a black and white telly
  my cat is black with white socks
  purple is my favourite colour
  i swapped shifts with a colleague
  we switched energy suppliers
  my parents sleep on opposite sides of the house
  the coach to leeds takes 2 hours
  my swimming coach shouts a lot
  i had a driving lesson this morning
  history is my worst subject
  the restaurant has a 2 star rating
  i left a stinking review for that hotel
  there is an opening at the post office and i might apply
  the grand opening of the bakery is tomorrow
  the ending of that series was rubbish
  i am doing a 1500 piece jigsaw
  just had a piece of lemon cake
  the market in the town square is on today
  we bought a king size bed
  queen were the best band of the seventies
  the bishop confirmed my nephew on sunday
  there are rooks nesting in our elm
  we had chicken skewers at the barbecue
  i dropped my fork in the soup
  i have got pins and needles in my foot
  my parents sacrificed a lot for us
  i had to pawn my guitar in college
  edinburgh castle was packed with tourists
  my tooth is hanging by a thread
  they are threatening to close our library
  i learned this game in hospital when i was nine
  my father never once let me win at anything
  my late wife and i played every evening after supper
  i was on the school team about a hundred years ago
  i stopped playing when the children came along
  i came back to the game during the pandemic
  my uncle played by post with a man in norway
  there used to be old men playing outside our library
  i once lost to a boy of six in a cafe
  i won a little plastic cup at a tournament in 1500
  our club meets above a fish shop
  i mostly play on the train to work
  playing keeps my mind off things
  my doctor says games are good for the memory
  i am supposed to be revising right now
  my daughter beats me these days and i am secretly proud
  we used a salt shaker for the missing rook
  the dog chewed the white queen years ago
  i lost my sight at 2 and took up music
  my guide dog is snoring under the desk
  i am engineer from pune working since 2 years
  i am living in berlin since 1500
  my city is very beautiful in spring time
  yesterday i have made a big walk with my dog
  in my country we eat the dinner very late
  i study english two years is not easy
  today is holiday here nobody is working
  i sailed these waters twenty years and never lost a ship
  we buried the gold on an island with no name
  the dragon has not been seen since the winter of the long night
  my father was a blacksmith and his father before him
  the rain came down like a bill collector on a friday
  she walked into my office at a quarter past trouble
  captain log day 1500 the coffee machine is down again
  the hyperdrive needs a restart and we are out of biscuits
  thanks for the sub whoever that was in chat
  mods can somebody ban that guy
  my mic keeps cutting out
  do not hate the player hate the game
  it is not the winning it is the taking part
  all work and no play makes jack a dull boy
  you win some you lose some
  it is fair chucking it down in dundee
  off to the beach this arvo if the wind drops
