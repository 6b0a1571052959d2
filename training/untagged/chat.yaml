# Model-written and model-labelled. The format is described in training/README.md.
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
chat.how_are_you chat.feeling chat.concern: |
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
chat.who chat.about chat.tale chat.regard: |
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
  how do you celebrate a win
  how do you cheer yourself up after a loss
  what is your idea of a perfect day
  what is your guilty pleasure
  what is the best advice your mother gave you
  where do you see yourself in 2 years
  were you good at games as a child
  do you ever get a day off
  what would you save first from a burning house
  which decade would you go back to
  are you a morning person
  do you get paid for this
  who do you play when i am not here
  what music do you play at home
  what got you started in this line of work
  what do you think of me
  what is the name of your ship
  what is the name of your cat
  what is your dog called
  what is the name of your home town
  what was the name of your teacher
  do you like me
  what do you make of me
chat.real chat.about: |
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
chat.compliment chat.affection: |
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
  you think like a poet
  you are like a wise old uncle to me
  ten out of ten for that move
  you have come a long way since the chess computers of 1500
  you never stop surprising me
  you bounced back beautifully
  you are a natural at this game
  you play a mean game of chess
  hard not to like you
  you put me at ease which is not easy
  that sacrifice was a work of are
  you are a good sport
  perfect timing on that one bravo
  what a helpful little program you are
  you are in a league of your own
chat.insult chat.repeats chat.threat chat.doubt: |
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
  you play like you have got oven gloves on
  you have the imagination of a parking meter
  a bag of gravel would give me a better game
  you are hard work you know that
  you are the reason people quit chess
  1500 percent useless
  zero out of ten dreadful opponent
  years of research and they came up with you
  you could not help a duck find a pawn
  back of the class dunce
  what is the point of you you wet lettuce
  how do you sleep at knight you swindler
  you are a few cards short of a deck
  boring boring boring machine
  you win like a bully
chat.boast chat.threat chat.feeling chat.doubt: |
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
  i eat programs like you for breakfast
  you are playing checkers while i am playing chess
  time to show you who is boss
  time you learned some respect
  i am back and this time it is personal
  start counting your pieces you will not have them long
  i will stop at nothing
  i do not lose to things with a plug
  this will be over before my tea goes cold
  you will be telling your grandchildren about this beating
  i sting like a bee
  i have got you on the ropes
  make yourself comfortable it is a long way down
  save your breath you will need it
  save your tears for later
  your winning streak ends tonight
  not so easy now is it
  is that the best move you have got
  you call that an attack i have had worse from a moth
  even on your top level i would flatten you
  sixty years of cunning coming your way
  i am the final boss
  i shall have your crown for a soup bowl
  i will hang your king from the yardarm
  you can not undo the damage i am about to do
  you will want a takeback after this
  go on phone a friend
  one of us is going to lose and it is not me
  i am like a tank you can not stop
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
  i have a memory like a goldfish honestly
  i feel like a punching bag
  it is like playing against a wall aargh
  2 hours of my life for this
  i was doing so well at the start
  my nerves are shot to pieces
  why do i do this to myself
  so close and yet so far
  i never learn do i
  of all the rotten luck
  it is just not my day
  i hate losing more than i hate mondays
  oh that is a hard pill to swallow
  somebody save me from myself
  this is why i have grey hair
chat.thanks: |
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
  lolol
  ha ha ha
  hahahaha
  bahaha
  ahaha
  haha
  tee hee
  ho ho
  har har
  jajaja
  kek
  pfft haha
  haha nice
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
  two ticks the timer going on the cooker
  hold the line i am helping a customer
  just letting the dog back in
  i will be a while this needs a hard think
  wait i lost my train of thought
  bear with me changing trains
  give me 2 seconds
  easy now let me not rush
  stepping away for a smoke will not be long
  still mulling do not mind me
chat.thinking chat.musing revert ~move ~line.play: |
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
  you will not catch me playing e4
  i would not touch that e4 pawn with a barge pole
  i would not dream of castling into that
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
  i can not bring myself to play Nf3
  i have not got the nerve for Nf3
  i am too chicken to push e4
  i am not brave enough for knight takes e4
  i know better than to take on e4
  as if i would play Nf3
  like i am going to fall for Nf3
  not in a million years would i go e4
  you could not pay me to play e4
  hell will freeze over before i play e4
  i never said Nf3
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
  the knight stays on e4
  that pawn on e4 is not going anywhere
  i am leaving the rook on e4 for now
  my king not budging from e4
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
  i expected Nf3 from you
  i had you down for e4
  did not expect you to go e4
  i never saw Nf3 coming
  funny that you chose e4
  ah so you went Nf3
  oh you castled
  so your knight on e4 now
  of course you play e4
  typical Nf3 again
  you always go e4 against me
  you do love that Nf3 check
  you and your knight to e4
  you bots always take on e4
  be my guest and capture on e4
  i double dare you to play e4
  you would be mad to take on e4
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
  my first instinct was Nf3
  i had my eye on e4 earlier
  i was going to play Nf3 until you did that
  i had Nf3 all lined up and you spoiled it
  i would been planning e4 for ages
  dodged a bullet by not playing Nf3
  just as well i castled when i did
  i am glad i got e4 in early
  quite proud of that Nf3 earlier
  i only played e4 because i panicked
  i moved the bishop to e4 earlier to be safe
  my opponent last night played e4 on move one
  a guy at the club beat me with Nf3 and Nf3
  some kid mated me on e4 yesterday
  i once won a game with Nf3
  i lost a league match after castling queenside
  in round three i blundered with Nf3
  back in 1500 i played e4 against the county champion
  at school we all opened with e4
  this morning puzzle ended with Nf3
  the answer to yesterday puzzle was knight to e4
  in my other game i just played Nf3
  on my phone i have got a game where he went e4
  my friend tried Nf3 against me and still won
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
  nobody at my club plays e4 any more
  they say never play e4
  a knight on e4 is worth a pawn so the saying goes
  i am an e4 player at heart
  i have been a e4 man all my life
  i am more of a e4 person
  normally i would go Nf3 in positions like this
  as a rule i castle by move ten
  i have a bad habit of bringing the queen to e4
  i gave up playing e4 years ago
  i have never once castled long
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
  Nf3 is a meme
  Nf3 brings back memories
  e4 is such a fussy little move
  e4 gives me the creeps
  the thought of Nf3 makes me i will
  just looking at Nf3 makes me sweat
  Nf3 would be madness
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
  bro really played e4
  bro thinks i am taking on e4
  not me almost playing Nf3
  imagine playing e4 could not be me
  chat wants Nf3 but chat is trolling
  chat stop spamming e4
  that knight on e4 is living rent free in my head
  Nf3 is so mid
  lowkey miss my bishop on e4
  e4 players are all the same
  i will not make the castling today
  yesterday i have played e4 against my colleague
  in my country everybody is playing e4
  my trainer said always knight to e4 is healthy
  before i was eating always the pawn on e4
  later maybe i make the long castle not now
  my uncle is always playing Nf3 only
  i am no daft enough to play e4
  yeah nah not castling into that
  my mate reckons he invented e4
  i darent move the knight from e4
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
  we are visiting a castle at the weekend
  the kids built a castle out of cushions
  an englishman home is his castle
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
  i see Nf3 and i am ignoring it
  yes i noticed the free pawn on e4 no i do not want it
  a braver person would play e4
  a younger me would have gone e4
  in bullet i would slam out Nf3
  in another life i am the sort who plays e4
  if i had a pound for every time i played Nf3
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
  i still have not castled how embarrassing
  we both love a knight on e4 it seems
  my knight is going to jump to e4 but not yet
  i do not want to put my knight on e4
  my knight went clip clop to e4 in the other game
  the knight does not like e4
  my daddy always does pawn to e4
  daddy plays e4 every single time and it is boring
  mum does not know how to castle
  mum did queen to e4 once and she won
  grandpa showed me knight to e4 at christmas
  my sister only ever does pawn to e4
  teacher told us to castle early
  we learned bishop e4 at chess club today
  one day i am going to eat your castle with my queen
  you are going to gobble my pawn on e4
  my pawn on e4 is all by himself
  my baby pawn is too scared to go to e4
  my castle wishes it could zoom to e4
  the bishop was on e4 before
  my king does not want to go to e4
  do not you dare eat my pawn on e4
  my queen is staying home no e4 for her
  when i am bigger i will do the long castle
  i always forget the king and castle swap
  i castled all by myself at school
  when my pawn gets to e4 i am going to have two queens
  a boy in my class did en passant and everybody shouted
  i was only pretending about bishop to e4
  just kidding i am not really doing queen takes e4
  i did not say rook to e4
  that is not my move i was just saying e4
  um maybe the pawn to e4 or maybe not um
  eeny meeny knight to e4 knight to e4 i can not pick
  i am still thinking about pawn to e4 do not rush me
  i am too scared to do queen to e4
  my secret plan is queen to e4 in three goes
  next time it is my turn after this one i will castle
  i am saving knight to e4 for the end
  i wish i did not do pawn to e4
  i forgot to take your castle silly me
  i am sad that my knight went to e4
  you ate my favourite knight on e4
  you copied my pawn to e4 copycat
  ha ha your king had to go to e4
  i beat my cousin with queen e4 on holiday
  in my chess book the boy does pawn to e4
  in my dream my knight jumped to e4
  teddy likes it when people castle
  my baby brother put the rook on e4 and then in his mouth
  knight to e4 is my best move in the whole world
  pawn to e4 is for babies
  castling looks like a hug
  bishop to e4 sounds like a robot name
  rook to e4 is a silly billy move
  i love doing checkmate with the rook on e4
  i hate it when people take my pawn on e4
  i bet you a million pounds you do knight to e4
  i know what you are going to do you are going to castle
  nuh uh no king to e4
  i promised daddy i would not bring my queen to e4
  i am never doing pawn to e4 ever again
  last time i did e4 and i cried
  once i got checkmated by queen to e4 in four moves
  the big kids all do e4
  everyone in year three does the rook pawn to e4
  my knight is having a nap so no jumping to e4
  i nearly put my queen on e4 phew
  my pawn is trying to get to e4 one day
  not yet knight e4 is for later
  after dinner i might do rook to e4
  tomorrow i am going to try starting with e4
  miss says only silly people go knight to e4
  dad is whispering castle but i am not listening
  my friend oliver cheats and castles out of check
  i used to think pawn to e4 was the best
  i did the four move trick with bishop e4 on my uncle
  i wish my king could fly to e4
  my rook looks funny on e4
  oh no you are going to do knight to e4
  uh oh your bishop is coming to take my castle
  i do not feel like pushing the pawn to e4
  i do not like any of them not e4 and not e4
  wait wait i have not picked bishop to e4 yet
  i am only touching the knight i am not putting it on e4
  my king was going to go to e4 but then he did not
  i got a sticker for castling
  the song goes pawn to e4 la la la
  soon my castle will squish your pawn
  i keep doing knight to e4 by accident
  there was a puzzle and the answer was rook to e4
  the cartoon king said castle kingside and fell over
  grandpa takes ages and then he just does e4
  my pawn on e4 is the bravest one
  that was sneaky when you did queen to e4
  you always always do knight to e4
  bishop to e4 makes my tummy feel funny
  no thank you i do not want to castle
  my queen says no way to e4
  when i grow up i will play e4 like magnus
  honestly Nf3 is kind of boring
  lowkey want to go e4 but i am not going to
  bet you go Nf3
  no cap i never castle
  deadass almost played e4
  i do not know man e4 Nf3 everything looks bad
  i am going to go Nf3 later not right now
  my friend yeets the pawn to e4 every game
  e4 is not it
  Nf3 is not happening
  e4 is so goated in bullet
  i was cooking with Nf3 last game
  i am so cooked if you find Nf3
  it is so over once you take on e4
  i got forked on e4 three times today
  not castling was a skill issue on my part
  imagine playing Nf3 lmao could not be me
  bro really played Nf3
  bro thinks i am going to take on e4
  bro wants me to grab e4 so bad
  nah i am not going queen to e4
  nah Nf3 is for npcs
  not me forgetting to castle again
  bruh i had Nf3 mate and missed it
  oof Nf3 would have saved me
  sheesh that Nf3 of yours was clean
  yikes Nf3 looks awful
  e4 is so mid
  e4 gives me the ick
  Nf3 is obvious bait
  that pawn on e4 is sus not touching it
  omg i nearly hung my queen with Nf3
  pov you are about to play Nf3
  Nf3 lives in my head rent free
  the bongcloud with Nf3 is a meme for a reason
  my whole friend group spams Nf3
  reddit is obsessed with taking en passant
  that clip where he sacs the rook on e4 is legendary
  chat keeps spamming Nf3
  chat stop i am not playing Nf3
  no chat we are not taking on e4
  someone in chat just typed knight takes e4 lol
  half of chat says castle and half says e4
  i only play e4 for the memes on my alt
  Nf3 has zero aura
  Nf3 has good vibes though still thinking
  cba to calculate Nf3 so that is out
  literally everyone at school opens e4
  i legit thought you would play Nf3
  Nf3 is probably throwing
  e4 is giving passive
  e4 is cringe and i refuse
  not to flex but i mated a 1500 with Nf3 once
  was afk and dreamt about Nf3 lol
  saw a tiktok where a guy wins with Nf3
  this youtuber keeps hyping Nf3
  my friend got me with Nf3 yesterday
  hikaru would premove e4 here
  magnus played e4 and just vibed
  i always go e4 in blitz honestly
  never tried e4 in my life
  i usually chicken out of stuff like Nf3
  was going to castle but nah
  should have played Nf3 ages ago
  not locking in Nf3 yet
  do not lock in rook takes e4 i am just yapping
  just yapping about Nf3 ignore me
  jk i am not actually playing Nf3
  sike no Nf3 for you
  that was sarcasm obviously not e4
  rip my rook did not see bishop takes e4
  you sniped my rook from e4 rude
  i mouse slipped Nf3 in a rated game once
  you are going to slide into my back rank with Nf3 watch
  calling it now you castle
  ten bucks says you push e4
  watch this bot go Nf3
  if you play Nf3 i am uninstalling
  please do not see Nf3
  praying you do not find rook takes e4
  manifesting a queen on e4 someday
  endgame plan is pawn go brr to e4
  saving Nf3 for when it really hurts
  keeping Nf3 in my back pocket
  my brain says Nf3 my heart says e4 ugh
  going back and forth on e4 right now
  the intrusive thoughts want me to play e4
  the urge to sac on e4 is real
  so tempted by Nf3 but i am being good
  me when i forget Nf3 exists
  still salty about your Nf3
  still not over losing to Nf3 cheese
  Nf3 used to be my whole personality
  castling long is such a flex
  knight to e4 is straight up trash
  whoever invented pawn to e4 needs help
  that Nf3 was a big w for you
  hard pass on Nf3
  Nf3 can wait honestly
  Nf3 is cancelled
  i is not pushing e4
  i am done playing Nf3 type moves
  not going to lie i did not even see Nf3
  my little bro thinks Nf3 is theory
  lost 1500 elo playing e4 all week
  the engine roasted me for Nf3 in my last game
  kids in my lobby always go Nf3
  i swear you bots always castle on move five
  my knight is never making it to e4 at this rate
  fun fact i have never once castled queenside
  e4 hits different at 2am
  Nf3 would have been so clean last move
  maybe Nf3 eventually i do not know
  going to learn the e4 stuff over summer
  thought about Nf3 for a sec and noped out
  lol at the idea of me finding Nf3 on my own
  ok um let us see knight to e4 no hang on
  so uh pawn to e4 or hmm no let me think
  what i will do eventually is put the bishop on e4
  what i wanted to do was castle but that is gone now
  the thing i should have played was rook to e4
  um bishop to e4 maybe or maybe not i do not know yet
  er knight to e4 no no no that is no good
  pawn to e4 takes takes and then hmm nothing
  rook over to e4 then you go there then i go there hmm
  i am just thinking out loud here bishop to e4 knight to e4
  talking to myself pawn to e4 do not mind me
  do not enter this i am only muttering queen to e4
  that was not a move i was just saying knight takes e4
  i did not say pawn to e4 i was coughing
  sorry i was telling my wife about king to e4
  not you i was explaining castling to my grandson
  that was the telly saying knight to e4
  the microphone keeps hearing bishop to e4 when i sneeze
  my phone always writes knight instead of knight to e4
  dictation turned rook to e4 into something rude yesterday
  i am just practising saying pawn to e4
  reading from my book here white plays bishop to e4
  it says in the paper that black resigned after queen to e4
  the man on the video is going on about knight to e4
  i heard you say bishop to e4
  so you went knight to e4 ok ok
  right you have castled i see
  you pushed the pawn to e4 interesting
  so your rook went to e4 let me picture that
  and then you are going to go queen to e4 no doubt
  i have a feeling bishop takes e4 is coming
  any second now you will push that pawn to e4
  you are probably lining up rook to e4
  wait wait do not move the queen to e4 yet
  hold off on pawn to e4 i am still looking
  knight to e4 no that drops a pawn forget it
  queen to e4 nah
  king to e4 hmm hmm hmm not convinced
  do i take on e4 no i do not think i do
  castle no not with that bishop there
  pawn to e4 oh goodness no
  part of me wants knight to e4 and part of me does not
  i keep coming back to pawn to e4 and then going off it
  there is rook to e4 and there is queen takes pawn and i hate both
  i am umming and ahhing over bishop to e4
  still chewing on pawn to e4 give me a minute
  i have not made my mind up about knight to e4
  i have not said castle yet so do not
  when i have finished the washing up i will have a think about pawn to e4
  at some stage the rook wants to be on e4 but not now
  down the line i would like a knight on e4
  once the bishop out of the way i will castle
  two or three moves from now queen to e4 maybe
  note to self take the knight on e4 later
  memo for next game do not open with e4
  i must remember to move the rook to e4 at some point
  i meant to take on e4 two moves ago and forgot
  if only i would put the bishop on e4
  oh why did i go king to e4 silly woman
  kicking myself about that queen check on e4
  there was a time i could have castled
  i was about to say rook to e4 and then i saw your bishop
  my late husband always began with pawn to e4
  my son telling me pawn to e4 but he is always wrong
  the queen at the library club castles on move four every week
  back when i could see the board i loved bishop to e4
  i remember winning a game with rook to e4 in about 1500
  so anyway he goes knight to e4 and the whole room goes quiet
  normally i would retreat the bishop to e4 in these positions
  as a rule i do not push the pawn to e4
  generally speaking i castle king side
  bishop to e4 always feels a bit awkward to me
  queen to e4 is one of those moves you know
  pawn to e4 does not really do anything
  knight to e4 blocks everything in
  rook to e4 would have been lovely a move ago
  funny how pawn to e4 keeps cropping up
  knight to e4 is such an ugly thing to say
  it is a pity about bishop to e4
  so much for castling queen side
  there goes my idea of king to e4
  well pawn to e4 is out then
  you have stopped queen to e4 you rotter
  i will not be putting my knight on e4 thank you very much
  i would rather not move the pawn to e4 if it is all the same
  under no circumstances is the queen going to e4
  whatever happens i am not playing knight to e4
  no point in rook to e4 really
  i do not suppose i will ever get bishop to e4 in
  i doubt i will need king to e4
  if you take on e4 i will just take back
  if the knight comes to e4 i will have to deal with it then
  as soon as you castle i will start pushing pawns
  unless something changes i will play pawn to e4 next go not this one
  the whole point was to get the rook to e4 later on
  my finger hovering over bishop takes e4 but no
  let me just picture knight to e4 in my head a moment
  where would that leave me queen to e4 dum de dum
  tum te tum knight here knight there knight to e4 who knows
  one option is pawn to e4 i will keep looking
  rook to e4 is on the list but so is everything else
  i like the sound of pawn to e4 but i am not there yet
  the puzzle this morning was queen takes e4 mate
  in the lesson she said never take on e4 with the queen
  oh that is clever your knight going to e4
  well played with that rook to e4
  i knew you would take on e4 i just knew it
  please please do not go queen to e4
  go on take my pawn on e4 i dare you
  your best bet is probably to castle but i should not help you
  i play not the knight on e4
  the short castling i make later
  my bishop stood better on e4
  the rook should have gone on e4 too bad
  i think you set your queen on e4 next
  i have long thought about e4 and know still not
  i have knight e4 not seen so a pity
  in my club plays nobody e4
  my opa has always e4 played
  Nf3 pleases me not at all
  rook e4 is for me too boring
  first in the endgame will i the king to e4 bring
  with e4 i have made bad experiences
  eventually in ten moves i become a queen on e4
  you are going to eat my pawn of e4 i know it
  my cousin always put the bishop in e4
  my queen she does not want to go to e4
  more later i advance the pawn until e4
  what a shame i had knight to e4 and i do not saw
  the other day i won to my uncle with queen e4
  in my country everybody open with e4
  pawn to e4 gives me fear
  i was at the point of playing e4
  less bad that i did not move e4
  i am thinking thinking knight to e4 bishop e4 uff
  nor crazy i play Nf3
  you ate my knight on e4 very bad person
  knight to e4 i will not go
  bishop on e4 i do not want
  knight takes on e4 was in my yesterday game
  if you take on e4 i will be very sad
  now you will give check queen e4 of course
  in soviet school they teached us first to castle
  my trainer was shouting when i played e4
  tal would sacrifice bishop on e4 without thinking
  it was needed to play Nf3 earlier
  i should not went knight to e4
  long castling is not for me i am old man
  pawn on e4 is move for hooligans
  Nf3 is how to say not beautiful
  in future i plan go by king on e4
  i almost did mistake with bishop to e4
  no no e4 i do not play i only think
  all my life i play e4 against neighbour
  i am not playing knight to e4 i was simply telling
  kindly do not move my bishop to e4
  castling i will do afterwards only
  i was about to take the pawn on e4 but left it
  my cousin brother is always playing rook to e4
  anand played Nf3 so many times
  our sir told never to bring the queen to e4 early
  why i played e4 god only knows
  Nf3 is too much risky for me
  last sunday i gave mate with queen on e4
  since childhood i am liking pawn to e4
  let it be no need of Nf3 now
  i am in two minds regarding Nf3
  day after tomorrow in tournament i will try e4
  that rook to e4 of yours was too good
  wait first i have not decide knight e4
  this step i do not go pawn e4
  next next step i want bishop e4
  aiya forgot to castle again
  my classmate every time go queen e4
  my teacher say do not anyhow push e4
  rook e4 very scary leh
  do not want king go e4 so ugly
  in chinese chess i also like knight jump to e4
  ding liren play e4 very steady
  i only say say not really play Nf3
  i hesitate still for the knight in e4
  i had envy to play queen takes e4 but no
  you are going to push in e4 it is sure
  my grandfather he played always the rook in e4
  the exchange on e4 it does not interest me
  i have failed to play king e4 before tant pis
  the knight in e4 boh i do not know
  pawn to e4 is a move a bit strange
  in the bar the old men play always bishop in e4
  i pretend to play e4 in the next game
  sorry i will not move knight to e4 yet
  bishop e4 is a little difficult for me to understand
  i am still worrying about Nf3 please wait
  i respect people who can sacrifice on e4
  tomorrow inshallah i will try e4
  i do not know say in english but e4 is like crazy move
  in my language we call castling rokada
  i write Nf3 only for practise the notation
  is not my move is only example pawn e4
  i did not wanted to say rook e4
  nobody take on e4 in this position never
  for the moment i do not touch the pawn to push e4
  when will be possible i will castle
  after you move maybe after i put rook on e4
  my dream is make mate with queen on e4
  i have fear that you do a fork on e4
  i had luck that you did not play Nf3
  it makes me nervous this your pawn going to e4
  to give the quality on e4 is not my style
  Nf3 Nf3 e4 so many moves my head is paining
  Nf3 is what i would play if i had any sense
  Nf3 is the sort of move i make when i am tired
  i have gone wrong by castling too early before now
  Nf3 needs a lot of thought bear with me
  no hurry with e4 it will not run away
  e4 will have to wait until the king tucked up
  i never trust a free pawn on e4
  i do not believe in Nf3
  taking on e4 is how i lost the club championship
  i could not make Nf3 work
  i will not be bluffed into Nf3
  you are not going to let me castle i can tell
  sooner or later i will have to take on e4
  you are angling for e4 clearly
  i keep meaning to play e4 and never do
  you will take the file with Nf3 i expect
  Nf3 is not theory as far as i recall
  i do not remember whether Nf3 came first in that line
  have not played e4 in years
  i have never liked the advance with e4
  did not fancy Nf3 in the end
  you will not talk me into Nf3
  i had intended Nf3 until you did that
  i spent ages on Nf3 and it just is not there
  i have looked at Nf3 three times and i am none the wiser
  i am keeping e4 for the league match
  lost to e4 last tuesday
  our board one plays Nf3 in everything
  my old captain had a fit whenever anyone pushed e4
  the book says Nf3 for what that is worth
  fischer played Nf3 against the sicilian for years
  karpov would have slipped in Nf3 somewhere
  petrosian was forever giving the exchange on e4
  only tal gets away with Nf3
  london players go Nf3 with their eyes shut
  i usually go Nf3 against the french
  the main line runs Nf3 e4 Nf3
  e4 used to be in my repertoire
  Nf3 would merely transpose
  e4 is all the rage with the juniors
  i have stopped taking on e4 in these lines
  Nf3 leads to the dullest ending known to man
  e4 is generally a waste of a tempo
  the standard plan is e4 and e4 once the rooks are placed
  the e4 break is what both sides are playing around
  long term the knight belongs on e4
  ideally i would get Nf3 and Nf3 in at some stage
  in the ending my rook will go to e4 behind the pawn
  when the queens come off i will bring the king to e4
  i am holding Nf3 in reserve
  the check on e4 is always there if i need it
  there is a perpetual with Nf3 should things go wrong
  the threat of Nf3 is stronger than it is execution
  Nf3 was the only move and i missed it
  Nf3 was called for with hindsight
  i ought never to have retreated to e4
  Nf3 is too miserable to contemplate
  giving up the bishop on e4 goes against the grain
  never play e4 as the saying goes
  Nf3 is a move short of working
  e4 is dubious and i know it
  the engine hated my Nf3 at the weekend congress
  i lived to regret Nf3 in that game
  i talked myself out of Nf3
  e4 loses so that is one fewer to look at
  i was relying on Nf3 and now it is gone
  we looked at Nf3 in the bar afterwards
  in the post mortem he showed me Nf3
  i once touched the king and had to play Nf3
  my flag fell as i was reaching for Nf3
  he banged out Nf3 and went for a smoke
  chap on the next board played Nf3 and offered a draw
  a nine year old hit me with Nf3 last season
  jadoube i am not moving the knight to e4
  that is not me playing Nf3 just admiring it
  i mention e4 only in passing
  do not take Nf3 as my move
  i am merely noting that Nf3 exists
  e4 should have come a move sooner
  everybody plays Nf3 here and nobody knows why
  my father always answered with e4
  Nf3 and e4 is the usual setup i gather
  you will be castling long i take it
  i assume your bishop headed for e4
  i was hoping you would not notice Nf3
  i was dreading Nf3 from you
  i expected Nf3 from you frankly
  your Nf3 came as a nasty shock
  that Nf3 was a classy little move of yours
  you had Nf3 mate a move ago you know
  i would have resigned if you would found Nf3
  do your worst take the exchange on e4
  should you push e4 i shall simply ignore it
  against Nf3 i have something prepared
  if the rook swings to e4 i am in trouble
  candidates are Nf3 and Nf3 give me five minutes
  Nf3 e4 back again no that achieves nothing
  takes takes Nf3 check and then it fizzles out
  hmm Nf3 Nf3 e4 all much of a muchness
  one minute i like Nf3 and the next i do not
  my hand wants to play Nf3 but i am sitting on it
  i am resisting the temptation to capture on e4
  i am reluctant to commit to castling
  i am loath to part with the bishop by taking on e4
  i draw the line at Nf3
  wild knights would not make me play e4
  i have ruled out Nf3
  i have gone off Nf3 altogether
  so Nf3 is a non starter
  Nf3 is wishful thinking
  Nf3 remains a pipe dream
  Nf3 is the very definition of a club move
  Nf3 is more bark than bite
  e4 has a poor reputation these days
  Nf3 scores terribly in my database
  there is a whole chapter on Nf3 in my book
  i teach the juniors to castle by move ten
  i have had this position before and went e4 that time
  underpromoting on e4 is on my bucket list
  i have only taken en passant twice in league play
  another day i might have tried Nf3
  a braver man would play Nf3
  in a blitz game i would have chopped on e4 by now
  ten years ago i would have gone e4 without blinking
  next time we reach this i will try Nf3
  Nf3 was played in a famous game i forget whose
  it all hinges on whether i ever get e4 in
  pity there is no time for e4
  much as i would love to sac on e4 i will not
  tempting as the pawn on e4 is i am leaving it
  i am castling eventually promise
  not going Nf3
  done with e4 forever
  trying e4 next game
  nearly picked Nf3
  queen not going to e4
  your knight coming to e4
  your rook taking on e4 soon
  e4 later
  Nf3 someday
  e4 never
  Nf3 no thanks
  Nf3 as if
  e4 not yet
  Nf3 afterwards
  e4 next time
  Nf3 again you are so predictable
  e4 yuck
  ugh Nf3 was right there
  e4 would have been nicer
  e4 what was i thinking
  Nf3 undecided
  definitely will not be Nf3
  can not be Nf3
  guess Nf3 is out
  looks like you are playing Nf3 next
  i think you are going to castle here
  i do not feel up to e4
  i will need to move my queen to e4 before long
  i should castle more often
  i could have retreated instead of taking on e4
  i might go knight to e4 in a few turns
  i would never have found Nf3
  i should not play Nf3 and i will not
  no reason to castle yet
  i do not see the point of Nf3
  i do not trust Nf3
  i will not take the bait on e4
  i am neither castling nor playing e4
  not e4 and not e4 either
  nobody expects e4 that is why my uncle loves it
  knight to e4 did not work last time
  pawn to e4 does not scare me
  your taking on e4 is not a real threat
  you will not like it when Nf3 finally comes
  you should not have played Nf3
  you were hoping i would play Nf3
  you thought i would castle
  you are going to take on e4 i know
  you will probably answer with Nf3
  i was scared of Nf3
  i was saving Nf3 and now it is too late
  i was told e4 controls the centre
  i had a plan with e4 and forgot it
  i missed Nf3 last move
  i wanted the rook on e4 earlier
  i regretted not castling last game
  i lost with e4 yesterday
  i have always wanted to sacrifice a queen on e4
  i have not made up my mind on knight to e4
  i have changed my mind about pawn to e4 hold on
  i promised myself no more e4
  took me a while to see why Nf3 fails
  been waiting all game to play Nf3 and i am still waiting
  you have not convinced me about Nf3
  you said e4 was good but i have my doubts
  thanks for the warning i will skip Nf3
  fine Nf3 is bad i get it
  good to know i can castle later
  if that had been check i would have gone king to e4
  if i ever get the chance i will play Nf3
  hopefully i get Nf3 in one day
  here is hoping you miss e4
  please do not put my knight on e4
  do not castle me yet
  i would appreciate it if you did not play Nf3
  i would love a queen on e4 by move fifty
  what a move Nf3 would have been
  why do i always push e4 like an idiot
  who on earth plays Nf3 honestly
  my coach says never play e4
  my friend would play Nf3 in a heartbeat
  e4 was my dad favourite
  most people castle around now
  everyone plays e4 against me
  the video was all about bishop e4
  grandmasters do not play e4 much
  knight to e4 can wait
  step three of the plan is pawn to e4
  tonight at the pub i am opening with e4
  it is not the moment for e4
  still dithering over Nf3
  my gut says Nf3 but my gut is usually wrong
  e4 or e4 hmm hmm hmm
  maybe Nf3 maybe not i do not know
  tempting Nf3 but no
  pawn takes e4 is scary
  e4 is boring i know
  Nf3 looks strong but i am not ready
  Nf3 is annoying when people do it to me
  e4 feels wrong somehow
  Nf3 wins a pawn and loses the game
  e4 is my favourite in bullet
  i like Nf3 in general
  i am sick of people taking on e4
  i am nervous about your knight going to e4
  i am no gonnae play Nf3
  yeah nah not having a crack at e4
  yall always castle so dang early
  me old captain once boarded a rook on e4
  she thought about e4 the queen did and stayed home
  the bards still sing of the pawn that marched to e4
  by my oath the knight shall never ride to e4
  i did not cross the mountains to play pawn to e4
  only a craven would send his queen to e4
  long have i dreamed of my bishop falling upon e4
  my father swore by the king pawn to e4
  we shall castle kingside when the snows have melted
  the horns once sounded for a knight upon e4
  the council has forbidden the march to e4
  let it never be written that i played e4
  rumour in the village has it that the queen removes to e4
  squire do not lead my knight to e4 just yet
  would that i had dispatched the bishop to e4
  Nf3 brought ruin on my house
  some day this pawn will rise a queen on e4
  a king who withdraws to e4 has no dignity left
  the bards still sing of the knight that leapt to e4
  the omens are i will for e4
  you meanest to set your rook upon e4 i see it in your eyes
  we ride for e4 at dawn and not before
  your capture on e4 was an insult to my line
  we are not amused by your taking on e4
  the time for Nf3 is long past
  * draws sword gazes toward e4 and sheathes it again *
  * lowers visor but can not bring himself to push e4 *
  * kneels and prays for the courage to castle queenside *
  * lifts the rook toward e4 then thinks better of it *
  * broods over the day the queen went to e4 *
  me old captain always went rook to e4
  you be fixing to take on e4 you scurvy dog
  we be boarding e4 when the tide turns and no sooner
  belay that no pawn to e4
  castling short be for landlubbers
  many a good ship went down after Nf3
  that pawn on e4 be cursed gold and i is not touching it
  i should have dropped anchor on e4 with the rook
  * spits over the rail still undecided about e4 *
  * eyes e4 through the spyglass while the knight stays aboard *
  the parrot keeps squawking Nf3 pay him no mind
  there be a tale in every port about Nf3 mate
  the runes foretell that your knight will come to e4
  i lack the mana to bring the bishop to e4
  the orb shows you playing Nf3
  my master perished sacrificing a bishop on e4
  it takes forty years of study to understand Nf3
  the ancient scrolls speak of rook to e4
  the cauldron is not ready for Nf3 dearie
  * begins the incantation for rook to e4 and forgets the words *
  * leafs through the grimoire in search of Nf3 *
  the prophecy says Nf3 mate but that is many moons away
  i have not castled in a century
  i remember playing bishop to e4 in the plague year
  * bares fangs at e4 yet the knight does not stir *
  foolish mortal you imagine i would fall for Nf3
  chief always push pawn to e4 chief dead now
  troll eat pawn on e4 later troll full
  no dwarf of my clan ever retreated a rook to e4
  the elves have a song about bishop to e4
  a dragon does not stoop to taking on e4
  my last character died moving a rook to e4
  the party is still arguing about Nf3
  i am saving en passant for the boss fight
  our bard keeps going on about queen to e4
  out of character Nf3 was not my move
  my forefathers went to valhalla playing e4
  the ravens say you will take on e4
  next summer we raid e4 with the rook
  * raises the horn to the memory of Nf3 *
  the legion is not ready to advance to e4
  the senate is forever debating knight to e4
  the oracle warned me off e4 and i shall heed her
  troy fell for less than your Nf3
  a samurai would be ashamed to play Nf3
  my sensei meditated nine years upon knight to e4
  * bows holds the pawn above e4 and returns it to the place *
  your Nf3 dishonours my school
  ah monsieur that Nf3 of yours had panache
  i ought to have parried with the bishop to e4
  to castle or not to castle thus i lie awake
  methinks you are about to castle
  the sheriff expects me to take on e4 and he can keep expecting
  only the court fool opens with e4
  us turnip farmers do not hold with knight to e4
  queen has no intention of going to e4
  guards stand down nobody seizes the knight on e4
  phase three of my evil scheme involves a rook on e4
  curses i overlooked your Nf3
  they laughed at my Nf3 at the academy
  soon my pretty soon we shall promote on e4
  my nemesis always swoops his rook to e4
  once upon a time a little bishop went to e4
  the pack will hunt on e4 when the moon is full
  * sniffs at the pawn on e4 and slinks away without taking it *
  they say a ghost plays rook to e4 here every midnight
  the whispers keep urging e4 and i keep refusing
  the siege with e4 must wait for spring
  i rue the hour i drew my bishop back to e4
  not for all the realm would i capture on e4
  e4 is the answer of a varlet
  i would not stake a groat upon Nf3
  nay i shall tarry a while ere i castle
  i nearly sent the pawn onward to e4
  you will doubtless push e4
  the elders would never allow e4
  it grieves me that we traded queens on e4
  i have sworn a vow against Nf3
  mark well Nf3 is how tyrants play
  * the old king dreams of shuffling to e4 *
  * almost drives the pawn to e4 but loses heart *
  * paces the great hall muttering about Nf3 *
  she gathers her skirts half minded to sweep to e4 and stays seated
  the stranger tells of a land where knights go to e4
  a pox on whoever invented e4
  a true knight scorns the retreat to e4
  my knight shies at the very thought of e4
  your threat of Nf3 frightens me not
  had i but loosed the rook upon e4
  tempt me not with Nf3 serpent
  many have tried Nf3 and none returned
  hold knight you goest not to e4
  so you have castled like a rat into it is hole
  in my homeland e4 is a declaration of war
  the blacksmith boy beat me with Nf3
  heavy is the head that must decide on Nf3
  a song shall be made of that rook sacrifice on e4
  when my reinforcements arrive then comes e4
  my heart says Nf3 my counsellors say otherwise and so i sit
  * shudders at the memory of king to e4 *
  * pretends to push the pawn to e4 just to watch you flinch *
  neither gold nor glory could make me play e4
  that Nf3 of your is black sorcery
  the tapestry depicts my grandsire taking en passant
  woe to him who castles into the storm
  control this is white leader holding off on knight to e4 over
  negative on pawn to e4 i say again negative
  roger your e4 stand by for my move over
  intercepts suggest you will play bishop to e4
  queen takes e4 is a no go out
  disregard any chatter about Nf3
  all stations castling kingside is postponed until further notice
  be advised rook is not moving to e4
  unable pawn to e4 at this time still thinking over
  copy your Nf3 nasty one over
  worked a station in norway last night who opens e4
  good copy on your e4 wait one
  do not log pawn to e4 that was only a mic check
  the old man who sold me this rig swore by e4
  breaker one nine heard a fella lost his whole load playing rook to e4
  dispatch my knight never made it to e4
  unit two hold position no bishop to e4 until i say
  rook queen to e4 is delayed indefinitely
  this is your captain we expect to castle long in about twenty minutes
  abort knight takes e4 abort abort
  my wingman bought it on Nf3
  the e4 launch has been scrubbed
  mission control is still arguing over e4
  in training we rehearsed Nf3 a hundred times
  sonar thinks you are about to take on e4
  nobody pushes e4 without my order private
  the sergeant used to scream knight to e4 in his sleep
  i should never have sent those lads to e4
  headquarters has not authorised capturing on e4
  e4 goes in on thursday weather permitting
  that pawn is years away from promotion on e4
  * keys the microphone to call rook to e4 then let us go *
  * circles e4 on the map for a future offensive *
  * practises tapping Nf3 with the transmitter off *
  it was raining the knight i played e4 it is always raining
  i never trusted a man who plays Nf3
  i light a cigarette and think about rook to e4
  word on the street is you are going knight to e4
  my partner played Nf3 and they found him in the river
  i is not castling mac not for you or anybody
  something about bishop to e4 stinks
  the pawn on e4 is a setup and i is not biting
  you would love me to slip the knight into e4 sweetheart
  Nf3 mate the one that got away
  * tips the fedora and leaves the king well short of e4 *
  * stubs out the cigar haunted by that en passant *
  * nearly plays Nf3 pours a drink instead *
  i deduce from your cuffs that you intend Nf3
  the murderer mon ami is a man who plays knight to e4
  your Nf3 showed no respect
  my cousin is doing ten years on account of Nf3
  the e4 job is off
  our mole tells us you are preparing bishop to e4
  i can neither confirm nor deny any interest in Nf3
  in vienna they taught us never to play Nf3
  * burns the note that said castle short *
  last fella who tried Nf3 is up on boot hill
  pa always said e4 was for city folk
  come sundown i aim to take on e4 but it is barely noon
  reckon you will be moseying that rook to e4
  they hang folks round here for rustling on e4
  * squints at e4 a good long while bishop still in hand *
  mighty fancy shooting that Nf3 of yours
  should have headed em off with rook to e4
  belay knight to e4 ensign
  captain log i remain troubled by my advance to e4
  the engines can not take e4 captain so forget it
  Nf3 is a most illogical human habit
  the simulations of Nf3 are still running
  this unit is not programmed to play e4
  this unit predicts Nf3 from you with ninety percent confidence
  on our planet Nf3 is a form of greeting
  the hive has not reached agreement on e4
  in another timeline i played e4 and we became friends
  where i come from you have already played Nf3
  every script kid in the sprawl runs knight to e4
  * finger hovers over the big red button marked Nf3 *
  * servos jam just before the pawn reaches e4 *
  i sense much fear in your Nf3
  ready for Nf3 i am not
  before the bombs fell people used to castle
  day ninety in the bunker still thinking about taking on e4
  in horror films it is always the one who goes knight to e4
  * reaches for the rook hears a noise forgets all about e4 *
  we operate on e4 next week the knight is not scrubbed in
  my client denies ever playing rook takes e4
  knight to e4 is off the menu tonight
  queen to e4 got cut from the script
  my old ringmaster could do Nf3 blindfolded
  the rook service to e4 has been cancelled
  base camp no summit push to e4 today
  * flutters her fan scandalised by your queen to e4 *
  three episodes from now i unleash e4
  impossible he countered with Nf3
  * paws at the pawn on e4 without actually taking it *
  this is only a drill nobody is playing rook to e4
  maintaining radio silence on the subject of bishop takes e4
  no orders yet regarding taking on e4
  red light on pawn takes e4
  the briefing mentioned a long castle somewhere down the line
  i had the shot at Nf3 and i froze
  the brass love e4 they do not have to fight it
  sitrep shaken by your Nf3 morale low
  the rook keeps begging me for Nf3
  the lab boys had a good laugh at e4
  Nf3 is a dead end kid
  the admiral lost his command over Nf3
  long range sensors show your knight heading for e4
  docking the rook at e4 remains a long term objective
  my handler says Nf3 my gut says no so here i sit
  * rehearses bishop to e4 in the mirror *
  * waits for orders itching to storm e4 *
  the detective wishes he had moved his king to e4
  enemy bishop sighted on e4 observing only
  Nf3 is above my pay grade
  your Nf3 has been noted in the log
  all quiet since you castled over
  Nf3 was the last thing he ever transmitted
  no plans to evacuate the queen to e4
  rumours of my playing e4 are enemy propaganda
  keep knight to e4 in reserve
  i get the shakes whenever somebody says Nf3
  the manual calls Nf3 standard procedure
  * holsters the revolver the bishop on e4 gets to live *
  they wrote a ballad about the day i took on e4
  contingency plan b is a rook lift to e4 much later
  so that is your game pal queen to e4
  hold your knights on Nf3
  just testing the channel the words pawn to e4 mean nothing
  the black box shows they tried king to e4
  i still wake up screaming about Nf3
  if you come to e4 stranger therell be shooting
  an old spacer told me Nf3 brings bad luck
  i came this close to Nf3
  somebody tipped you off about my knight going to e4
  i will pop my knight on e4 by and by dear but not yet
  my late husband always played e4
  i had my glasses on and still missed bishop to e4
  i have not played pawn to e4 since the seventies
  i suppose i ought to have castled ages ago
  the window cleaner is a great one for knight to e4
  be a love and do not move my rook to e4 i am still looking
  the doctor says moves like e4 are bad for my blood pressure
  my grandson is forever bringing his queen to e4
  i can never remember why people put the bishop on e4
  oh i do wish i would taken the pawn on e4
  at my age one does not go in for Nf3
  i will see about e4 after i have had my tablets
  it was a cold day like this when father taught me to castle
  i did not sleep a wink for fretting over e4
  we always played Nf3 at the institute
  i dare say you will push your pawn to e4
  well i never fancy you playing rook to e4
  bishop takes e4 is a young person move
  the home help thinks knight to e4 is ever so clever
  a chap at the depot won a ham with rook to e4
  i nodded off and dreamt i would played bishop to e4
  i keep dithering over the knight to e4
  i nearly did something silly and put my rook on e4
  pawn to e4 can wait until i have finished this row
  my sister will not have Nf3 in the house
  i have got Nf3 written on my pad from some other game
  i never could get on with bishop to e4
  they all play e4 at the day centre
  my old teacher rapped our knuckles for e4
  i used to be frightened of e4
  that queen to e4 of yours gave me quite a turn
  i would have to lose my marbles to play knight to e4
  in my day we called e4 pawn to king four
  that was the cat typing e4 not me
  * puts down the teacup looks at e4 picks up the teacup again *
  * tuts at your pawn to e4 *
  * dozes off halfway to playing Nf3 *
  oh i see it now i could have had knight to e4 check
  no sonny i am leaving that pawn on e4 well alone
  one minute i fancy rook to e4 and the next i do not
  you will not twist my arm into taking on e4
  fifty years and i have never once taken en passant
  dear sir i have no intention of playing knight to e4
  further to your e4 i shall reply in due course
  i write to express my dismay at your bishop taking on e4
  nothing in this letter should be construed as playing Nf3
  i should be grateful if you would refrain from taking on e4
  i reserve the right to castle at a later date
  after due consideration i have rejected e4
  the risk of capturing on e4 is one i decline to run
  it gave me great pleasure to play Nf3 in the county final
  Nf3 remains under consideration
  the proposal that the rook move to e4 is withdrawn
  the undersigned has never advanced a pawn to e4
  i apologise for the delay e4 has been much on my mind
  for the avoidance of doubt i am not playing Nf3
  my earlier plan had been to castle
  i anticipate that you will reply with pawn to e4
  permit me to congratulate you on rook to e4
  my late correspondent invariably chose e4
  the exchange of rooks on e4 was in hindsight regrettable
  the committee has deferred e4 to the next meeting
  the motion to take on e4 was defeated
  the minutes show that i played Nf3 last season
  let us park bishop to e4 and circle back
  Nf3 is on the roadmap for next quarter
  the board has yet to sign off on e4
  i note with interest your knight to e4
  i view e4 with some trepidation
  the literature on Nf3 is extensive and dull
  capablanca is said to have favoured Nf3 in such positions
  one had hoped you would not find king to e4
  i shall not be availing myself of the pawn on e4
  under no circumstances is my rook to be put on e4
  with the greatest respect your Nf3 was vulgar
  i must protest at the suggestion that i would play e4
  i had intended to withdraw the bishop to e4
  i was advised against capturing on e4 and quite rightly
  i do not propose to play e4 at present
  i say old bean ripping knight to e4 of yours
  a fellow was blackballed from my club for e4
  his lordship was partial to queen to e4 sir
  * uncaps the fountain pen writes Nf3 crosses it out *
  * straightens tie and declines to capture on e4 *
  * files castling under pending *
  dear diary today i almost played Nf3
  i confess Nf3 has always been a mystery to me
  my decision on Nf3 is adjourned
  i should like to sleep on knight to e4
  i did promise myself i would not take on e4 and i shall not
  they do not teach bishop to e4 any more
  i will make a pot of tea before i even think of Nf3
  my nephew fell for Nf3 three christmases running
  my knee plays up whenever somebody castles
  there was a book in the library all about e4
  i have got my finger on the queen but i am not saying e4 yet
  we had a lodger who did nothing but play e4
  i was taught that Nf3 is bad manners
  my pension will not stretch to sacrificing on e4
  i will tell the grandchildren about your Nf3
  please do not treat Nf3 as my move
  it is my usual practise to open with e4
  any mention of Nf3 was purely illustrative
  our club was bitterly divided over Nf3
  i look forward to playing rook to e4 on some future occasion
  we met over a game you know shed just played knight to e4
  it was on the ferry in sixty two that i first saw a man castle long
  i was ever so proud of that rook to e4
  poor old boy next door died halfway through playing Nf3
  i get in such a muddle with knight to e4
  bishop to e4 always puts me in mind of the seaside
  i had it in my head you would go Nf3
  what a pity about my pawn to e4
  i keep meaning to move the king to e4 and forgetting
  knight to e4 indeed whatever next
  the newspaper column made a great fuss of Nf3
  i am minded neither to play Nf3 nor to rule it out
  it has been put to me that e4 is fashionable
  your capture on e4 is acknowledged with thanks
  had circumstances allowed i would have played Nf3
  i hereby renounce all thought of queen to e4
  history will not be kind to my Nf3
  i fully expect to be mated by Nf3 before long
  i shall turn to the matter of Nf3 presently
  the case for e4 has been greatly overstated
  perish the thought of knight takes e4
  as a girl i thought rook to e4 terribly daring
  i am saving bishop to e4 for a rainy day
  so i was going to play knight to e4 but now the dog needs out
  i do not know i really do not pawn to e4 and me have a history
  my brother always says never play Nf3
  sorry the baby woke up i have not even looked at bishop to e4
  you know what i am not going to castle
  i looked at about nine things and hated e4 the most
  i had a whole plan with rook to e4 and i have forgotten it
  Nf3 reminds me of a game i lost on holiday
  i was going to take on e4 and then i thought better of it
  two more glasses of wine and i would be playing e4
  not that it matters now but queen to e4 was right there
  i can not tell if it is a trap so the pawn on e4 stays untaken
  the pasta boiling over knight to e4 will have to wait
  i keep going back and forth on Nf3
  last time e4 went horribly
  i read somewhere that people who play Nf3 are dim
  i regretted Nf3 in about four seconds
  my coach would kill me for e4
  i was today years old when i learned people really take en passant
  after all that i am no closer to deciding on knight to e4
  my toddler keeps shouting knight to e4 ignore her
  i meant to castle three moves ago
  first i thought e4 then i thought no and now i am just hungry
  i will worry about pawn to e4 later
  i want it known i was tired when i played Nf3
  i am not saying e4 is what i am playing
  i can not face pawn to e4 before coffee
  funny story my uncle proposed right after bishop to e4
  yes i am stalling Nf3 makes me queasy
  someone on a forum swore by Nf3
  i never know when to put the rook on e4
  i thought you would go e4 huh
  i should have played e4 earlier
  i used to hate e4 and honestly i still do
  tomorrow i will study e4
  you are going to take on e4 i know you are
  i have talked myself out of Nf3
  the longer i look at Nf3 the worse it gets
  part of me wants to grab the pawn on e4 and part of me wants a nap
  behold the towering genius of your pawn to e4
  oh sure e4 how very original of you
  let me guess Nf3
  oh yes e4 because i love losing no thanks
  Nf3 worked so well last time that i have sworn off it
  i was mildly inconvenienced by your Nf3
  in a twist nobody saw coming you castled
  alert the press the computer found rook to e4
  no i am not really playing e4
  king to e4 said no one ever
  you wish i would play pawn to e4
  a billion calculations and you came up with e4
  e4 is how i usually ruin my position
  another masterpiece that Nf3 of mine
  not to brag but i once mated a man with Nf3
  bet you are dying to take on e4
  nice try i am not touching the pawn on e4
  you would just love it if i played Nf3
  i almost played Nf3 almost
  thrilling stuff your pawn to e4
  over my dead body does the king go to e4
  pigs will fly before i play Nf3
  i would sooner eat the board than play e4
  e4 has all the charm of a wet sock
  * slow clap for your rook to e4 *
  * rolls eyes at the idea of taking on e4 *
  * yawns in no hurry to castle *
  * pretends to play Nf3 does not *
  * picks the bishop up waves it over e4 puts it back *
  um i am not ready to do knight to e4
  people laugh when i play pawn to e4
  i am not sure at all so do not play Nf3
  i chickened out of Nf3
  i have checked Nf3 three times and i still can not commit
  every time i go to push e4 my hand stops
  i have been scared of your e4 all game
  i was this close to Nf3
  never again with e4
  there is no rush to take on e4
  at some stage the rook will want to be on e4
  i said i would never play e4 and i stand by it
  my dad taught me Nf3 on a camping trip
  everyone online plays Nf3 and it drives me up the wall
  the video went on about e4 for forty minutes
  tal would have played Nf3 without blinking
  i dreamt about Nf3 which says a lot about my life
  thought about knight to e4 went off it
  totally missed knight takes e4 back there
  the plan was always to castle and look how that went
  you thought i would play Nf3 admit it
  dare me all you like Nf3 is not happening
  once you have castled i will start thinking about e4
  you only played bishop to e4 to annoy me
  my ex used to check with the queen on e4 so that is a sore spot
  which is a roundabout way of saying i miss playing knight to e4
  i digress but e4 was all the rage at my school
  my lunch break went on worrying about Nf3
  i typed e4 and deleted it
  had a shower had a think still nowhere on rook to e4
  my flatmate has a mug that says e4
  like knight e4 or not i i do not know ugh give me a minute
  i was only joking about Nf3
  i did not mean it about taking on e4
  i am just thinking out loud rook to e4 hmm hmm
  you have talked me out of Nf3
  do not play knight to e4 i am only muttering
  my therapist says i need to let go of that e4
  i know i know queen to e4 was awful
  call me a coward i am not taking on e4
  knowing my luck you will find Nf3
  oh look it is the consequences of my Nf3
  * rambles on about Nf3 without touching a piece *
  * mouth full of crisps gestures vaguely at e4 *
  shame i never got to play Nf3
  so much for my dream of promoting on e4
  thank goodness i did not go Nf3
  it is always the knight fork on e4 that gets me
  remind me never to play Nf3 again
  i have a love hate relationship with Nf3
  the number of times i have blundered with Nf3 is embarrassing
  one of these days i will have the nerve for Nf3
  imagine being the sort of person who plays e4 could not be me
  oh good Nf3 just what i needed
  of course you had bishop to e4 of course you did
  my password used to be Nf3 do not tell anyone
  the cat is sitting exactly where i would want to play rook to e4
  i will castle when i am good and ready
  there goes my chance of taking on e4
  still kicking myself over Nf3
  not falling for queen takes e4 again
  Nf3 lives rent free in my head
  half the fun is not playing Nf3
  whoever told me to play Nf3 owes me an apology
  i can feel Nf3 coming a mile off
  hmm e4 hmm no hmm
  och ahm no puttin the wee knight on e4
  ah dinnae fancy pawn tae e4
  haud on ahll castle efter ma tea
  ah didnae see your Nf3 comin
  ah cannae be bothered wi e4
  ah wis gonnae play e4 but naw
  ah shouldnae have gone rook tae e4
  yon Nf3 wis pure dead brilliant
  ah sure the whole parish plays knight to e4
  i will in me hole take the pawn on e4
  i am after making a hames of it with that e4
  the mammy always said e4 was the road to ruin
  you put the heart crossways in me with that bishop to e4
  nowt good ever came of king to e4
  appen i will shift tbishop to e4 later on
  me dad never played e4 in his life
  i divvent like the look of knight to e4
  canny move that Nf3 of yours
  me nan used to batter everyone with Nf3 la
  i is not going queen to e4 guv not on your nelly
  some geezer done me with bishop takes e4 last week
  leave it out as if i would bung the knight on e4
  your Nf3 was bare rude fam
  i will get round to e4 dreckly my lover
  i were not never going to play bishop to e4 mind
  i will do knight to e4 in a bit butt not now
  yeah nah not castling
  me mate reckons e4 is the duck guts
  strewth did not see your king to e4
  only a galah plays Nf3
  might have a crack at e4 later this arvo
  buckley chance of me playing e4
  my because always goes pawn to e4 bro
  ope almost moved my knight to e4
  oh jeez your pawn to e4 is well that is different
  yall should have seen my cousin play Nf3
  mama always castled before supper
  i am fixing to play e4 sometime after while
  that Nf3 dog will not hunt
  a queen does not step out to e4 with her queen
  granddaddy lost the farm on Nf3
  get out of here with that rook to e4
  a guy in the park hustled me with pawn to e4
  dude your bishop to e4 was gnarly
  mi nah move di knight to e4
  my oga dey always play e4
  castle later lah no hurry
  aiyo why i go and play king e4 just now so stupid
  kindly do not move my knight to e4 as yet
  in our colony everyone is playing e4 only
  i will be castling after some time
  uncle was always taking the pawn on e4
  arre i missed Nf3 such a nice chance
  i have postponed e4 boss
  you will be playing queen to e4 i am knowing it
  the short castling make i first later
  i have long thought on Nf3 and am still not sure
  in our club plays nobody bishop e4
  my father has always the rook on e4 set
  i no want to move the knight to e4
  tomorrow maybe i put the queen in e4 today no
  in my country every child knows e4
  trainer hit table when i played e4
  knight to e4 is for weak people
  bof the bishop in e4 it leaves me cold
  in paris nobody takes en passant it is ironic
  my nonna she pushed the pawn in e4 all her life
  i think long time still not dare knight jump e4
  teacher say never go queen e4
  i am ashamed of my knight to e4
  your rook to e4 was very splendid
  by god i did not want that Nf3 to happen
  oy again he plays Nf3
  * adjusts kilt and glowers at the pawn on e4 no taking it *
  * nurses the pint putting off castling *
  * rooks on the porch recollecting a fine pawn to e4 *
  * sips chai still undecided about Nf3 *
  * shrugs in french at your capture on e4 *
  ahm feart o bishop takes e4
  your queen tae e4 has fair scunnered me
  ah here Nf3 would break your heart
  by eck i nearly went queen back to e4
  theyd laugh you out of barnsley for e4
  cor blimey that Nf3 came out of nowhere
  can not be doing with Nf3 me
  i would be a mug to whack the queen on e4
  came a gutser with Nf3 last time
  good on you for spotting Nf3
  lord willing i will get to e4 someday
  i is not studying no knight takes e4
  dadgum it should have gone king to e4
  is not no way i am grabbing that pawn on e4
  was going to play rook e4 changed my mind
  i am having no mood for rook on e4
  yesterday i have lost with e4
  i hope to become a queen on e4 in the endgame
  how you say the pawn to e4 it makes me sad
  sorry for my english i did not want say bishop on e4 is my move
  at home we call Nf3 the knight move
  my village has a proverb about pawn takes e4
  i have fear of your check by the rook on e4
  before when i was student i played much Nf3
  for now i only look at Nf3 i not play
  always you make the queen on e4 always
  sure i was only codding about e4
  would not touch Nf3 with a barge pole
  i am umming and ahhing over pawn to e4 pet
  back home theyd run you out of town for Nf3
  knight to e4 is all hat and no cattle
  * scratches head under flat cap mithered about Nf3 *
  the old fellas at the bowlo all go Nf3
  you are a right one for taking pawns on e4
  i had half a notion of knight to e4
  catch me playing rook to e4 i do not think
  e4 gives me the heebie jeebies yall
  next time for sure i play knight to e4
  so near i was to play Nf3
  no no no not the rook to e4
  welcome folks we may well see e4 at some point today
  he steps up he looks at knight to e4 and he steps away again
  bishop takes e4 was the talking point of last year final
  he had Nf3 mate and he is put it over the bar
  nobody in the studio expects e4
  what a moment that was the machine knight to e4
  the bookies have you at evens to push e4
  the challenger is in no hurry to castle
  still to come after the break a possible e4
  viewers will remember my Nf3 from the opening round
  he is been threatening bishop to e4 all afternoon
  the pundits say it is too early for e4
  statistically the home side plays e4 one game in ten
  rook to e4 is a non bishop today
  he is walking round the table he does not like king to e4
  theyll be talking about that Nf3 in the pavilion for years
  rain has delayed pawn to e4
  i never saw that Nf3 it came out of nowhere
  his corner is screaming for bishop to e4 but he is not listening
  we will save e4 for the fourth quarter
  he missed a tap in with Nf3
  the young king has not yet learned to castle
  sources close to me deny reports of Nf3
  in other news the computer has taken on e4
  a pawn storm with e4 is forecast for later in the week
  a caller from leeds says he is always loved bishop to e4
  the grandmaster reaches toward Nf3 and pulls the hand back
  twenty minutes gone and white is still mulling e4
  black is widely tipped to reply e4
  let us enjoy that queen to e4 again in slow motion
  only a madman sacrifices the rook on e4 ladies and gentlemen
  * commentator voice * he wants e4 but he is not going to get it
  * crowd groans as the bishop fails to go to e4 *
  chat stop spamming Nf3
  we are not sending e4 chat
  at a hundred subs i will play Nf3
  the poll on e4 is still open
  speedrunners all go queen to e4
  i threw yesterday with Nf3
  my whole comment section is obsessed with en passant
  Nf3 is the old main line
  theory frowns on e4 these days
  Nf3 never appealed to me
  the rook lift to e4 is a typical idea in these structures
  i always forget Nf3 in the sicilian
  the e4 break needs a lot more preparation
  long term the knight belongs on e4 and then e4
  giving up the exchange on e4 is second nature to dragon players
  petrosian would never have allowed e4
  i had Nf3 in a league match and lost on time
  i spent ten minutes on Nf3 and could not make it work
  our board one wrote a pamphlet on taking on e4
  my knight does not want to go to e4
  mum always does pawn to e4
  i am not telling you when i am going to do queen to e4
  no fair you got my castle with your bishop
  a boy at school did knight to e4 and i cried
  my screen reader pronounces Nf3 in a funny way
  i had bishop to e4 in my head and then lost the thread
  Nf3 is in the backlog
  Nf3 considered and rejected
  todo castle at some point
  * picks up the knight thinks about e4 and sets it back down *
  * hovers over the bishop never quite taking on e4 *
  * holds the rook above e4 without letting go *
  * can not commit to Nf3 *
  * keeps hesitating about castling *
  * resists the urge to snatch the pawn on e4 *
  * mouths e4 silently hands in lap *
  * traces the knight path to e4 with one finger *
  * daydreams about Nf3 *
  * glances at e4 then at the bishop then out of the window *
  * feints toward e4 with the rook *
  * shakes head * no not e4
  * nods slowly admiring your Nf3 *
  * changes mind about e4 for the third time *
  * remembers grandpa playing knight to e4 *
  * counts to ten instead of taking on e4 *
  * sits on hands to avoid playing Nf3 *
  * scribbles Nf3 in the margin for later *
  * almost castles *
  * mulls over pawn to e4 *
  * a single tear falls for the queen i gave up on e4 *
  * withdraws hand before the rook reaches e4 *
  * is sorely tempted by Nf3 *
  i pause i frown i do not play Nf3
  my hand trembles too much to put the bishop on e4
  he doubts himself and Nf3 goes unplayed
  the old master recalls a pawn to e4 from his youth
  narrator he would not in fact play Nf3
  roses are red violets are blue knight to e4 is a thing i will not do
  somebody should write a song called rook to e4
  my horoscope warned me about Nf3
  i am learning to sit with my desire to capture on e4
  my pupils all rush to put the knight on e4
  no final answer yet though Nf3 keeps nagging at me
  coach benched me for queen to e4
  scenes absolute scenes after your Nf3
  oh i say that Nf3 was audacious of you
  the veteran built a career on the quiet e4
  kasparov uncorked Nf3 in a game i once saw
  white would dearly love to get e4 in one day
  i used to wheel out e4 every weekend
  whenever people hit back with e4 i panic
  a knight planted on e4 is worth a rook they say
  swinging the rook to e4 is for another day
  dropping the bishop back to e4 felt so sad
  i can not pull the trigger on Nf3
  not biting on Nf3
  have not decided about long castle
  that settles it no pawn takes e4
  now not the moment for Nf3
  i have gone right off Nf3
  rook takes e4 is the last thing on my mind
  your Nf3 deserves a round of applause
  i have a feeling Nf3 is coming from you
  the moment for Nf3 has been and gone
  pawn to e4 was my favourite move of the whole game
  that is the third game running you have played Nf3
  i am ruling out e4
  i had Nf3 lined up until you spoiled it
  scratch Nf3 off the list
  so tempted by knight takes e4 but i will behave
  i am holding back Nf3 for the time being
  you took on e4 awfully quickly
  i was bluffing about Nf3
  carlsen makes e4 look so easy
  my engine at home adores Nf3
  apparently Nf3 has a name in some old book
  ask me about Nf3 in ten moves
  i have promised my coach to stop playing Nf3
  rook to e4 is pencilled in for the endgame
  every fibre of me is resisting queen to e4
  my opening book devotes forty pages to Nf3
  the author gives Nf3 two exclamation marks
  chapter six covers the lines with e4
  a footnote dismisses e4 as coffeehouse stuff
  the old manuals frown on an early Nf3
  this paperback spends ages on castling queenside
  the index lists Nf3 under spanish
  somebody underlined Nf3 in my library copy
  the second edition quietly dropped e4
  my repertoire file stops at Nf3
  the course i bought skips Nf3 entirely
  the magazine ran a whole feature on e4
  the newspaper column printed Nf3 as the solution
  the cover shows a knight landing on e4
  page ninety has a diagram with the rook on e4
  the annotator calls Nf3 mysterious
  every primer starts with pawn to e4
  the encyclopaedia files e4 under the english
  some fellow wrote an entire book about e4
  the preface promises easy wins with Nf3
  my flashcards keep quizzing me on Nf3
  the appendix mentions rook takes e4 in passing
  the pamphlet that came with the set illustrates castling
  a misprint turned Nf3 into Nf3
  the translator rendered Nf3 as knight to e4
  the blog raves about e4
  wikipedia has an article on e4
  the forum spent a week arguing over Nf3
  a podcast did two hours on e4
  the thumbnail screams Nf3 in red letters
  my coach bans e4
  coach fines us a dollar for every early Nf3
  our trainer drills Nf3 into us
  my teacher circled knight to e4 in red
  the instructor demonstrated castling on the big wall board
  my tutor winces whenever somebody pushes e4
  our captain forbids the juniors to take on e4
  my mentor preaches e4 like a religion
  the chess queen at school showed us en passant
  coach made me write out Nf3 fifty times
  my first trainer called e4 a waste of a morning
  the lecturer kept tapping e4 with his stick
  sir gave me a sticker for finding Nf3
  miss says castling tucks the king into bed
  our coach has a whole speech about pawn to e4
  the camp counsellor nicknamed me Nf3
  my online teacher charges extra to explain e4
  his pupils all copy his Nf3
  the database shows nine thousand games with Nf3
  e4 scores fifty four percent among masters
  Nf3 tops the list in the explorer
  statistics favour e4 by a whisker
  e4 appears twice in a million games
  the tablebase marks Nf3 as drawn
  my spreadsheet logs every loss with e4
  the opening tree branches after Nf3
  e4 overtook e4 in popularity around the nineties
  the archive dates Nf3 to 1500
  the app paints a green arrow to e4
  my stats page blames Nf3 for most of my defeats
  the search turned up three games featuring Nf3
  e4 accounts for half the games in that file
  the chart puts e4 dead last
  correspondence players have abandoned Nf3
  neural nets made e4 fashionable
  old computers adored grabbing on e4
  the puzzle site keeps serving me Nf3
  the trainer app buzzes whenever i forget Nf3
  the worksheet has Nf3 as the answer to number four
  question three on my homework involves knight to e4
  the answer key reads Nf3
  we coloured e4 blue in class
  the quiz asked us to circle e4
  my son workbook has a dotted line from e4 to e4
  the handout spells out castling in four pictures
  i lost a mark for writing Nf3
  the whiteboard still says Nf3 from monday
  exercise twelve ends in rook to e4
  our poster has a smiley on e4
  the badge test includes taking en passant
  the crossword clue turned out to mean castling
  half the class put Nf3 and the rest left it blank
  the hustlers in the park bang out Nf3 all day
  everyone in my village opens with e4
  kids these days shove e4 at every opportunity
  the dutch apparently adore e4
  in our pub castling costs you a round
  the lads at work swear by Nf3
  russian schoolboys learn Nf3 before long division
  my neighbour answers everything with e4
  grandad pushes e4 out of superstition
  my sister giggles every time she takes en passant
  the tuesday crowd favours a quiet e4
  people on the ferry kept playing e4
  bullet addicts premove Nf3
  my dentist opens Nf3 and hums
  the postman specialises in e4
  uncle slams Nf3 down so hard the cups rattle
  our treasurer has pushed e4 since the moon landing
  the romantics threw in e4 before breakfast
  londoners put the bishop on e4 and go to sleep
  in my country children begin from e4
  at our academy all boys are doing Nf3 only
  my cousin brother is fond of Nf3
  by us in the verein one plays gladly e4
  in my town the old men they like much the e4
  my classmate very love knight go e4
  babushka moved always pawn on e4 for luck
  ma the aye shoves his pawn tae e4
  blokes down the surf club love a cheeky e4
  folks back home call castling circling the wagons
  the knight shift has a running joke about Nf3
  my boss castles long to show off
  prisoners used to tap e4 on the pipes
  the twins both go for Nf3
  my wife punishes Nf3 every single sunday
  tourists fall for Nf3 on that square every summer
  the club champion built his career on e4
  my daughter insists on galloping her knight to e4
  petrosian made a living from Nf3
  karpov could squeeze a win out of Nf3
  larsen lent his name to e4
  morphy finished that opera game with Nf3
  marshall got showered in gold for Nf3
  najdorf owes his fame to e4
  kramnik wore kasparov down with Nf3
  shirov stunned the hall with Nf3
  spassky applauded after the e4 game
  you write Nf3 with a capital letter
  Nf3 is pronounced knight e4
  the x in Nf3 stands for takes
  germans spell Nf3 with an s
  the plus after Nf3 denotes check
  Nf3 uses letters rather than zeros
  in descriptive notation e4 becomes pawn to king four
  my screen reader says Nf3 like a bee buzzing
  e4 sounds just like before
  e4 and e4 sound identical over the phone
  dictation keeps hearing knight to e4 as knight to free
  autocorrect turns Nf3 into nigel
  my handwriting makes e4 look like e4
  the b in Nf3 tells you which knight
  Nf3 takes four keystrokes
  Nf3 looks like a software licence
  the french write Nf3 with a d for queen
  Nf3 has an equals sign in it for some reason
  Nf3 reads like a girl name
  braille squeezes Nf3 into a few cells
  we say e4 for e4 at the blind club
  my accent turns e4 into eighty eight
  e4 rhymes with fate
  Nf3 looks like a weight on a parcel
  i keep mixing up how to spell Nf3
  the arbiter struggled to read Nf3 on my sheet
  the hash on Nf3 means mate apparently
  lowercase Nf3 and capital Nf3 mean different things
  fianchetto is a fancy word for bishop to e4
  rook to e4 has a nice ring to it
  saying castle kingside allowed makes me feel posh
  my toddler pronounces bishop to e4 as bip see pawn
  the voice stresses the wrong syllable in castles queenside
  Nf3 doubles as a video game
  Nf3 and i am lost
  Nf3 and we could go home
  e4 and my king freezes to death
  Nf3 and there goes my evening
  one careless Nf3 and the back rank collapses
  e4 and my coach disowns me
  take on e4 and i am a piece down lovely
  castle long and i get mated in five
  Nf3 and the bishop spends it is life in jail
  Nf3 and you fork me i can see it from here
  push e4 and the whole thing falls apart
  Nf3 and goodbye rook
  knight to e4 and i may as well resign
  Nf3 and wed be shaking hands
  e4 and it is curtains for me
  Nf3 and the whole club laughs at me
  pawn to e4 and my position leaks like a sieve
  Nf3 and i would be toast
  Nf3 and i can kiss my queen goodbye
  a single e4 and the roof caves in
  Nf3 and i would never hear the end of it
  e4 and i am stuck defending until christmas
  Nf3 and it is goodnight vienna for me
  Nf3 and i am cooked
  Nf3 and my rating goes down the drain
  Nf3 and my centre is history
  go Nf3 and lose a knight story of my life
  rook to e4 and i might as well pack up
  e4 and i would have holes everywhere
  Nf3 and i would regret it all week
  Nf3 and you would have me for breakfast
  one slip like Nf3 and i am finished
  e4 and the sacrifices start raining on me
  Nf3 and my own bishop suffocates
  recapture with the king and bang go my castling rights
  e4 and i would be digging my own grave
  Nf3 there and i am kaput
  i go Nf3 and i am dead man so sad
  knight to e4 and finish i lose all
  e4 and all my hard work goes up in smoke
  bishop to e4 and i am the one getting forked
  Nf3 and wed both die of boredom
  Nf3 and chat clips it forever
  king to e4 and they carry me out in a box
  e4 and the ship goes down with all hands
  Nf3 and my poor knight stays there for good
  with a pawn on e4 i would be laughing
  give me one free tempo for Nf3 and i would be fine
  a knight on e4 would settle everything
  two moves in a row and Nf3 would be mate
  without your bishop there Nf3 would win
  in a kinder world Nf3 works
  one square further and Nf3 would have mated
  another tempo and i would have castled
  minus that pin Nf3 would be lovely
  with more courage i would be a e4 person
  ten years younger and i would have sacked on e4
  a braver soul would take on e4
  Nf3 ha you wish
  Nf3 nice try
  Nf3 in your dreams
  castle into that good one
  e4 over my dead body
  Nf3 pull the other one
  e4 do i look stupid to you
  Nf3 dream on pal
  me play e4 hilarious
  Nf3 how dumb do you think i am
  Nf3 when pigs fly
  e4 fat chance
  Nf3 give me a break
  take en passant you would love that
  Nf3 keep dreaming robot
  queen to e4 oh spare me
  e4 get real
  Nf3 i would sooner eat the board
  Nf3 yuck hard pass
  Nf3 aye right
  e4 yeah nah
  Nf3 lol as if
  Nf3 bro thinks i am falling for that
  e4 you must be joking
  Nf3 pfft who do you take me for
  castling queenside what a ridiculous notion
  rook to e4 perish the thought
  e4 heaven forbid
  Nf3 i would rather resign
  pawn to e4 on your bike
  Nf3 ew
  Nf3 nope nope nope
  Nf3 that will be the day
  Nf3 some other sucker perhaps
  queen takes e4 said the fool
  e4 when hell freezes over
  Nf3 bah humbug
  take your poisoned pawn on e4 fie upon it
  Nf3 you must think me a landlubber
  Nf3 out of the question
  e4 go and boil your head
  Nf3 cheers but i choose life
  Nf3 you can whistle for it
  e4 my foot
  e4 such nonsense only a knight does
  eat the pawn on e4 jaja you would like
  Nf3 i will pass thanks
  like i would ever touch that pawn on e4
  catch me playing Nf3
  you will be waiting a long time for Nf3
  there goes my lovely Nf3 idea
  that rules out castling
  well that kills Nf3
  bye bye e4 plan
  Nf3 or Nf3 decisions decisions
  torn between e4 and e4
  Nf3 Nf3 Nf3 Nf3 argh
  heart says e4 head says e4
  eeny meeny between Nf3 and Nf3
  part of me wants Nf3 and part of me wants Nf3
  i keep flipping from e4 to e4 and back
  castle short castle long i go round in circles
  it is a toss up e4 or e4
  either Nf3 or Nf3 give me a minute
  still weighing Nf3 against Nf3
  stuck choosing among Nf3 Nf3 and Nf3
  one minute i fancy e4 the next e4
  my left hand wants Nf3 and my right hand wants Nf3
  e4 or e4 ugh i hate choosing
  Nf3 or else Nf3 or else a cup of tea
  down to two candidates Nf3 and Nf3
  the shortlist has e4 and Nf3 on it
  wavering between taking on e4 and retreating
  i need a coin to settle e4 versus e4
  knight to e4 knight to e4 both so ugly
  six of one with Nf3 half a dozen with Nf3
  back and forth e4 e4 e4 e4
  angel whispers Nf3 devil whispers Nf3
  push to e4 or take on e4 my brain is melting
  on the fence about Nf3
  in two minds over queen to e4
  umming and ahhing about castling
  Nf3 and Nf3 are fighting it out in my head
  five minutes gone and still it is Nf3 or Nf3
  i am having confusion between Nf3 and Nf3
  i hesitate me between the e4 and the e4
  or Nf3 or Nf3 difficult life
  dinnae ken whether it is e4 or e4
  the jury is still out on Nf3
  my gut and my notes disagree about e4
  so many options Nf3 Nf3 Nf3
  juggling Nf3 and e4 in my mind
  Nf3 has it is charms but then so does Nf3
  i stare at e4
  my eyes keep drifting to e4
  gazing wistfully at e4
  * looks longingly at e4 *
  * squints at e4 for a long while *
  * drums fingers and studies e4 *
  * glances at e4 then at the ceiling *
  * traces a line to e4 with one finger in the air *
  * sighs in the direction of e4 *
  * peers over spectacles at the pawn on e4 *
  * mouths Nf3 silently *
  * measures the distance to e4 *
  * rehearses Nf3 in his head *
  * daydreams about a rook on e4 *
  * strokes beard muttering about e4 *
  * sniffs suspiciously at the pawn on e4 *
  my knight pines for e4
  the bishop yearns for e4
  queen covets e4
  my rook has a crush on the e4 square
  that little pawn dreams of reaching e4
  oh e4 so near and yet so far
  sweet e4 one day you shall be mine
  e4 beckons
  e4 is calling my name
  e4 keeps winking at me
  the hole on e4 haunts my dreams
  i have been ogling e4 since move three
  my knight wishes he lived on e4
  the king gazes homesick toward e4
  the general surveys e4 through his spyglass
  the captain eyes e4 from the crow nest
  i lit a cigarette and watched e4 from across the street
  sensors remain trained on e4
  the wizard beholds e4 in his crystal ball
  my scouts bring rumours of e4
  the bards will sing of Nf3 someday
  the prophecy speaks of a knight upon e4
  legend tells of a pawn that reached e4
  my finger hovers above the bishop e4 glitters in the distance
  admiring the view from e4 to e4
  just window shopping around e4
  drooling over Nf3
  i can almost taste Nf3
  i keep picturing my queen on e4
  i feel the empty peg hole at e4 on my tactile board
  counting the attackers on e4 under my breath
  all roads seem to lead to e4
  note to self castle earlier in future
  memo look up Nf3 tonight
  reminder for later Nf3 comes before Nf3
  mental note e4 at some stage
  jotting down Nf3 for my coach
  to do list buy milk learn e4 ring mum
  dear diary today i discovered Nf3
  must remember that e4 trick for thursday
  filing Nf3 away for a rainy day
  keeping e4 in my back pocket
  Nf3 goes in the notebook
  bookmarking Nf3 for the post mortem
  sticky note on my monitor says castle you idiot
  saving e4 for the right moment
  parking the e4 idea for now
  putting e4 on the back burner
  self stop dreaming about Nf3
  homework for me understand Nf3
  new year resolution fewer e4 adventures
  captain log the crew grows restless for e4
  for my memoirs this is where Nf3 occurred to me
  adding Nf3 to my list of things to study
  future me remember the fork on e4
  i have scribbled Nf3 on a napkin for afterwards
  my meeting is in room e4
  we live in flat e4
  the lecture got moved to e4
  my locker is e4
  our seats are e4 and e4
  grandma has been transferred to ward e4
  the parcel goes to unit e4
  class moves to e4 after lunch
  the conference takes place in hall e4
  the doctor put me on e4
  i take e4 every morning
  take e4 with food says the label
  eggs have plenty of e4
  this shampoo boasts added e4
  the chemist ran out of e4 drops
  roll a e4 for damage
  my wizard only gets a e4
  the cat knocked my e4 under the sofa
  a longsword deals e4 plus strength
  traffic on the e4 is murder
  take the e4 to guildford
  we broke down on the e4
  the e4 past hamburg has roadworks again
  the printer is out of e4
  fold the e4 in half to make a booklet
  my sketchbook is e4
  the invitation fits a e4 envelope
  e4 is on telly this afternoon
  the total goes in cell e4
  the e4 summit is all over the news
  my brother drives an e4 estate
  nimzowitsch wrote poetry about blockading on e4
  my system bangs on about overprotecting e4
  the dummies guide introduces castling on page twelve
  a dusty volume in the attic champions Nf3
  the reviewer mocked the chapter on Nf3
  that dvd sells e4 as a cure for everything
  the newsletter credits our secretary with inventing Nf3
  the bulletin attaches a dubious sign to e4
  informant awarded Nf3 novelty of the year
  the sidebar warns readers about Nf3
  the glossary defines luft using e4
  my calendar has Nf3 as the puzzle for march
  the novel opens with a spy whispering knight to e4
  the detective finds Nf3 scrawled on a mirror
  in harry potter the boy shouts knight to e4
  the netflix show made e4 trendy
  the documentary lingers on Nf3
  an advert has the actor announcing queen to e4
  my mug has e4 printed on it
  he got Nf3 tattooed on his wrist
  her t shirt says keep calm and castle
  our quiz team goes by the name Nf3
  the wifi password at the club contains Nf3
  his number plate ends in Nf3
  they named their cat e4
  a meme about Nf3 made me snort
  the comments section worships en passant
  my feed is full of Nf3 traps
  some guy on tiktok teaches Nf3 in ten seconds
  the commentators predicted Nf3 for half an hour
  the audience gasped at Nf3
  the demo board operator dropped the piece showing Nf3
  the highlight reel features Nf3 twice
  the tutorial pauses right before Nf3
  the video glosses over e4
  the algorithm keeps recommending clips about e4
  my subscribers voted Nf3 move of the month
  mods time people out for typing Nf3
  the discord has an emoji for e4
  theory regards Nf3 as the main line
  fashion has swung back to Nf3
  experts disagree about Nf3
  history remembers Nf3 fondly
  the textbooks classify e4 as semi open
  purists sneer at an early Nf3
  the victorians considered declining on e4 cowardly
  the soviets analysed Nf3 to death
  hypermoderns delay e4 on principle
  amateurs overrate Nf3
  masters rarely bother with e4
  beginners gravitate to rook to e4
  juniors rattle off Nf3 in a millisecond
  veterans prefer to tuck the king on e4
  pensioners at the library favour e4
  grown ups always tell me to castle
  daddy claps when my pawn gets to e4
  mum calls knight to e4 the knight hop
  my big brother hogs e4 all the time
  my teddy likes queen to e4 best
  we sang a song about castling at chess club
  a boy in my class cried over Nf3
  i drew a picture of a knight jumping to e4
  grandpa favourite story stars a rook on e4
  our babysitter thinks en passant is made up
  the headmaster announced my Nf3 in assembly
  my eldest has just discovered Nf3 and talks of little else
  the pawn chants pawn to e4 in the bath
  my teenager rolls his eyes at e4
  the other parents gossip about that kid e4
  my father in law lectures me on e4 every christmas
  my ex ruined Nf3 for me
  my flatmate owes me a fiver over Nf3
  a colleague keeps emailing me about Nf3
  my barber has opinions on e4
  the vicar confesses a weakness for e4
  the taxi driver explained Nf3 the whole way to the airport
  a stranger on the train recommended Nf3 to his friend
  our lodger practises castling with one hand
  the landlord chalked e4 above the dartboard
  my pen pal takes three weeks to send Nf3
  the old boy opposite fell asleep over Nf3
  their top board prepared e4 for months
  the visiting team all wheeled out e4
  my rival has a file on my Nf3
  half the league copies that Nf3 line
  the scandinavians bring the queen to e4
  italians supposedly put the bishop on e4
  catalans park a bishop on e4
  in india they used to push e4 one step only
  in the cafes of vienna e4 ruled
  in cuba every child knows the Nf3
  on the boardwalk they charge a dollar to show you Nf3
  in iceland even the fishermen debate Nf3
  at the seniors home Nf3 counts as wild
  around here e4 raises eyebrows
  where i come from people apologise for taking en passant
  medieval rules had the king leap to e4
  house rules at my nan outlaw castling
  online everybody and his dog tries Nf3
  at my level e4 turns up constantly
  below a thousand Nf3 claims many victims
  in armenia schools teach e4 alongside maths
  my professor compares Nf3 to a reverse parking
  the physio likens castling to moving house
  my therapist hears a lot about Nf3
  the engine on my phone hates my beloved e4
  stockfish laughs at my usual Nf3
  the other bot falls for Nf3 every time
  my old chess computer beeped at Nf3
  the website awards a brilliant badge for stuff like Nf3
  the report flagged Nf3 in three of my club games
  the parser in my own program chokes on Nf3
  our unit test expects Nf3 as input
  the log prints Nf3 followed by a timestamp
  the regex matches Nf3 but misses the plus
  the config hardcodes e4 as the default opening
  the sample file begins with e4
  the readme uses Nf3 as an example
  the docs mention Nf3 once
  my script counted Nf3 eleven thousand times
  the heatmap glows brightest on e4
  the bug report concerns promotion on e4
  e4 encodes to two bytes
  e4 maps to index zero
  e4 sits in the top right corner of most diagrams
  the sticker on e4 has peeled off my board
  there is a coffee stain on e4
  my wooden set has a crack running through e4
  the magnet under e4 has gone weak
  the dog chewed the corner near e4
  a crumb has lodged itself on e4
  a fly just landed on e4
  the sun is shining right on e4
  my cat is sitting on e4
  the giant board in the park has a puddle on e4
  the electronic board fails to register e4
  e4 opens lines for two pieces according to the leaflet
  castling dates from the fifteenth century
  en passant baffles my whole family
  Nf3 pays the bills for half the elite
  Nf3 keeps the professionals employed
  e4 attracts a certain type of person
  e4 puts my girlfriend to sleep
  e4 demands too much homework
  e4 suits lazy people
  e4 runs in the family
  Nf3 belongs in the playground
  Nf3 separates the men from the boys
  e4 divides opinion at our club
  e4 brings back memories of school
  Nf3 cost me the county title
  Nf3 won me a plastic trophy
  e4 has it is own fan club
  Nf3 broke the internet
  Nf3 went over my head in that lecture
  Nf3 crops up in my dreams
  Nf3 earned her the brilliancy prize
  e4 gets a bad press
  Nf3 deserves a better reputation
  Nf3 fell out of favour decades ago
  e4 requires the patience of a saint
  Nf3 offends my sense of beauty
  e4 smells of a draw offer
  Nf3 gives my coach a rash
  pawn to e4 comforts nervous people like me
  knight to e4 amuses the children
  bishop to e4 features heavily in my diary
  rook to e4 comes naturally to other people
  king to e4 takes a special kind of confidence
  Nf3 followed me around all last season
  e4 sells a lot of courses
  Nf3 goes back to greco
  e4 honours a welsh sea captain
  Nf3 rings a bell from somewhere
  Nf3 slipped my mind completely
  e4 escaped my notice until now
  Nf3 crossed my mind and kept walking
  e4 tempts me about once a year
  Nf3 exists i suppose
  Nf3 lurks in the background
  e4 hangs in the air
  e4 will keep
  Nf3 can sit on the shelf a while
  Nf3 would make my grandfather weep
  the spelling of Nf3 trips me up
  people abbreviate knight takes e4 to Nf3
  the n in Nf3 comes from the sound of knight
  pawn moves like e4 leave out the letter
  three zeros signify castling long
  old books print knight where we put the n in Nf3
  spaniards write Nf3 with an a for bishop
  in russian we say kon for the knight in Nf3
  in chinese Nf3 uses the word for rook
  the dutch use a p in Nf3 which confuses everybody
  figurine notation draws a tiny knight before e4
  long algebraic expands Nf3 to Nf3
  the telegraph code for e4 had four letters
  postal players turn e4 into 1500
  my keyboard sticks whenever i type Nf3
  the font makes Nf3 look like a bra size
  my phone capitalises e4 and ruins everything
  spellcheck underlines Nf3 in red
  siri thinks rook to e4 is a restaurant
  the microphone mistakes e4 for detour
  jaws reads Nf3 as one long pawn
  nvda spells out Nf3 as oh dash oh
  my braille display splits Nf3 over two lines
  the synthesiser rushes through bishop to e4
  e4 is how we announce e4
  e4 means e4 in the radio alphabet
  americans say castles where we say castling
  my teacher rolls the r in rook to e4
  en passant is french for in passing
  i stammer on bishop to e4
  try saying Nf3 five times fast
  Nf3 sounds like anyone
  Nf3 spells a word sort of
  Nf3 looks rude in a text message
  e4 in morse takes forever
  Nf3 resembles a star wars droid
  Nf3 could pass for a chemical formula
  Nf3 sounds like a small ford
  the scoresheet has a box just wide enough for Nf3
  the dots before e4 show that black made it
  the exclamation after Nf3 signals praise
  capital k in Nf3 refers to the king
  the word takes in queen takes e4 just means captures
  Nf3 and the lights go out for me
  Nf3 and i have wasted three moves
  e4 and my d pawn becomes an orphan
  Nf3 and i am basically a spectator
  Nf3 and you mate me on the spot so that is out
  Nf3 and you just chop it off sigh
  e4 and wed be here till midnight
  e4 and my mother would faint
  Nf3 and the fork hits me in the face
  e4 and the long diagonal kills me
  Nf3 and then the pin ouch
  king to e4 and i would deserve everything i got
  pawn to e4 and the light squares cry
  Nf3 and the bishop gets buried alive
  e4 and theyd revoke my membership
  Nf3 and i could hang up my boots
  Nf3 and that would be that for me
  Nf3 and i inherit tripled pawns
  Nf3 and shed be stranded miles from home
  castle now and the h file eats me alive
  Nf3 and the undertaker starts measuring me
  e4 and i am a tempo short forever
  Nf3 and i would look a right fool
  Nf3 and i am up the creek
  Nf3 and it is instant ggs for me
  e4 and i would be throwing so hard
  queen to e4 and my fans unsubscribe
  e4 and i would be having big trouble sir
  Nf3 and then good night for me as we say
  pawn go e4 then i die very fast
  Nf3 and the hull breaches on all decks
  knight to e4 and the kingdom falls to ruin
  Nf3 and i would be sleeping with the fishes
  one Nf3 from me and the vultures circle
  all it takes is a hasty e4 and i am busted
  the moment i touch that pawn on e4 i am doomed
  the second my king steps on e4 it is over
  as soon as i push e4 you will pounce
  whenever i castle somebody storms my king
  each time i try Nf3 it ends in tears
  after Nf3 i would have only myself to blame
  anything like Nf3 leaves me a pawn short
  taking on e4 equals suicide
  pushing e4 spells disaster
  Nf3 means losing the exchange so forget that
  Nf3 amounts to resignation
  e4 invites all sorts of horrors
  Nf3 leads straight to the poorhouse
  Nf3 ha i know bait when i smell it
  Nf3 cute real cute find another victim
  Nf3 i have read about fischer thank you
  Nf3 and lose my queen sure buddy
  e4 what am i ninety
  Nf3 try the next customer
  e4 please i have standards
  castle kingside with your rook sitting there lol
  Nf3 that is a laugh
  e4 boring next idea
  Nf3 the cheek of even offering
  e4 only in a nightmare
  bishop to e4 have you lost your marbles
  Nf3 so you can fork me ha
  e4 says who
  Nf3 rubbish
  Nf3 tell him he is dreaming
  Nf3 away and bile your heid
  e4 miss me with that
  Nf3 nah fam
  e4 bless your heart
  Nf3 a gentleman would sooner die
  e4 what tosh
  Nf3 thanks but i like having a rook
  king to e4 absolutely never
  Nf3 you sly dog keep it
  Nf3 ha that is just what you are hoping for
  me retreat to e4 the very idea
  me taking on e4 that is a good joke
  as though i would fall for Nf3
  you really expected Nf3 adorable
  good luck getting me to push e4
  wild knights could not drag my king to e4
  you would have to pay me to play Nf3
  i would need three beers before Nf3
  only a mug grabs on e4 there
  Nf3 hmm Nf3 hmm Nf3 hmm
  e4 feels slow and e4 feels mad
  Nf3 one moment and Nf3 the next i am hopeless
  fifty fifty on Nf3 and Nf3
  tossing up between e4 and Nf3
  swithering between Nf3 and Nf3
  agonising over Nf3 versus Nf3
  vacillating as ever e4 or e4
  Nf3 tugs one way and Nf3 the other
  the committee in my head is split on e4
  my two brain cells are arguing about Nf3
  Nf3 has three votes and e4 has three votes
  could be e4 could be e4 could be lunchtime
  Nf3 now or Nf3 later that is my dilemma
  to castle or to wait the eternal struggle
  bishop e4 or bishop e4 um er hang on
  so there is rook e4 and there is rook e4 and i am stumped
  ok so knight e4 takes takes and then hmm lost my thread
  takes on e4 takes takes check and my head hurts
  Nf3 king takes Nf3 king back and then i run out of ideas
  let me count e4 knight moves e4 still counting
  mumbling through the Nf3 lines bear with me
  halfway through calculating Nf3
  still chewing on e4
  mulling Nf3 over a biscuit
  sleeping on Nf3
  brooding about e4
  psyching myself up for e4 it could take a while
  i change my mind about Nf3 every ten seconds
  i keep talking myself out of Nf3
  e4 the queen or e4 the tiger i dither
  two doors Nf3 and Nf3 and a dragon behind one
  my soul swings from Nf3 to Nf3
  both e4 and e4 have something going for them
  neither Nf3 nor Nf3 thrills me
  i survey the wreckage around e4
  she regards e4 with deep suspicion
  he contemplates e4 in silence
  the old man gaze settles on e4 and wanders off again
  my attention wanders over to e4
  i cast a greedy eye on the rook at e4
  i keep one eye on e4
  peeking at e4 through my fingers
  glaring at your knight on e4
  making puppy eyes at e4
  blowing a kiss to e4
  waving at e4 from afar
  * points a telescope at e4 *
  * shines a torch on the hole at e4 *
  * whistles innocently while eyeing e4 *
  * licks lips at the sight of e4 *
  * taps the table beside e4 *
  * blows the dust off e4 *
  * writes Nf3 on a slip of paper and burns it *
  * prays to the gods of e4 *
  * composes a sonnet to the e4 square *
  * frowns at e4 and orders another coffee *
  * circles the board to see e4 from the other side *
  * consults the tarot about Nf3 *
  * weeps softly for the knight that fell on e4 *
  my knight has been saving up for a holiday on e4
  the rook fancies retiring to e4
  my bishop sends postcards to e4
  the queen browses property listings around e4
  my king misses the good old days on e4
  that pawn has ambitions involving e4
  my knight hungers for e4
  the troops whisper of a march on e4
  the dragon dreams of gold beneath e4
  x marks the spot at e4 on me treasure map
  the queen had e4 written all over her face
  the oracle murmured something about Nf3
  the stars align over e4 tonight
  an outpost on e4 is all i want for christmas
  what i would give for a bishop on e4
  oh to be a knight on e4
  how i envy your rook on e4
  i ache to see a pawn on e4
  such a pretty square e4
  ah e4 the one that got away
  e4 and i go back a long way
  the toilets are next to room e4
  report to e4 for your induction the email says
  chess club has relocated to e4
  detention is in e4 again
  my hotel key says e4
  go to desk e4 for lost luggage they told me
  the dentist is upstairs in suite e4
  our pitch at the campsite is e4
  the library shelves chess under e4
  our stand at the trade fair is e4
  the coach leaves from bay e4
  i am typing this from seat e4
  the office moved from e4 to e4
  my cell block is e4 long story
  we got bumped to gate e4
  my blood test showed low e4
  e4 makes my face flush
  the midwife recommends e4 for the nausea
  marmite is packed with e4
  biotin also goes by e4
  i swallow a e4 capsule with breakfast
  mushrooms make e4 in sunlight
  the rogue adds a e4 for sneak attack
  stepping on a e4 hurts worse than lego
  i bought a sparkly purple e4
  the dm handed me a e4 of inspiration
  bless gives everyone an extra e4
  pass me the e4 it is my turn in the other game
  the e4 is jammed all the way to dover
  come off the e4 at the second roundabout
  the satnav sent us down the e4
  speed cameras line the e4
  the e4 runs right up through norway
  we followed the e4 through provence
  a lorry has jackknifed on the e4
  the e4 to stockholm is icy today
  print it on e4 please i told the intern
  the poster needs e4 card
  e4 makes a handy pocket diary
  japanese notebooks come in e4
  two sheets of e4 make one e4
  the flyers arrived in e4 by mistake
  we are low on e4 envelopes
  the architect rolled out an e4 drawing
  hit e4 to rename the file
  alt e4 closes the window
  copy e4 down to e4 in the spreadsheet
  the heading needs an e4 tag
  the orchestra tunes to e4
  i slipped a disc at e4
  the dishwasher is flashing e4
  shoot at e4 for landscapes
  my english level is e4
  e4 sauce goes on everything
  the bingo caller shouted e4
  fly like a e4 is stuck in my head
  the syllabus leaves Nf3 until year two
  our textbook prints castling in a yellow box
  the teacher notes pair Nf3 with a picture of a fork
  the mock test wanted Nf3 for full marks
  a multiple choice listed Nf3 Nf3 and Nf3
  my essay compares e4 to punk rook
  her thesis traces the history of e4
  the school play has a line about queen to e4
  the maths teacher uses knight to e4 to explain vectors
  the scouts have a rhyme for pawn to e4
  my revision cards have Nf3 on the front
  the marker wrote see me next to my Nf3
  lesson five introduces capturing on e4
  the puzzle book hides Nf3 upside down at the bottom
  the solutions page got Nf3 wrong
  the cereal box has a puzzle ending in Nf3
  a fortune cookie once advised castling early
  my horoscope hints at a bold e4 this month
  the museum displays the scoresheet with Nf3 on it
  a plaque commemorates Nf3
  the stamp depicts a bishop arriving on e4
  graffiti in the club loo reads e4 forever
  the wedding cake had a pawn iced on e4
  his gravestone just says Nf3
  the obituary mentioned her fondness for e4
  the minutes record a complaint about someone is castling
  the rulebook illustrates en passant with Nf3
  the arbiter handbook spends a paragraph on Nf3
  the federation surveyed members about e4
  the bookies have e4 at two to one
  a poll ranked Nf3 the greatest ever
  researchers timed how fast experts spot Nf3
  one study links e4 with tidy desks
  the headline reads teenager shocks champion with e4
  the radio presenter mangled Nf3
  the subtitles translated rook to e4 as crow to e4
  the audiobook narrator pauses dramatically before Nf3
  the comic has a robot shouting pawn to e4
  the villain always purrs queen to e4
  the lyrics rhyme bishop to e4 with out the door
  my ringtone is a man yelling knight e4
  the parrot has learned to squawk castle kingside
  alexa misheard Nf3 and ordered batteries
  chatgpt once invented a bxe9 and then a Nf3
  my sat nav voice would make rook to e4 sound soothing
  capablanca made Nf3 look effortless
  tal tossed knights onto e4 for fun
  botvinnik prepared Nf3 at his dacha
  alekhine name sticks to Nf3
  steinitz defended Nf3 to his dying day
  lasker bamboozled people with e4
  anand spent two minutes on Nf3 and everyone panicked
  judit polgar terrorised the men with e4
  magnus gets away with e4
  hikaru premoves Nf3 while eating
  korchnoi grabbed on e4 for breakfast
  short marched his king to e4
  smyslov hand simply knew Nf3
  philidor trusted e4
  reti popularised Nf3
  bird stuck with e4 for forty years
  gukesh studied Nf3 with his seconds
  bronstein pondered e4 for forty minutes once
  ding found Nf3 with the title on the line
  euwe explains Nf3 very patiently
  my mate dave calls Nf3 the haymaker
  we nicknamed e4 the pensioner
  the juniors refer to Nf3 as the sleeping pill
  in our family e4 means put the kettle on
  at work saying Nf3 is code for a meeting
  the regulars groan in unison at Nf3
  the barman rings a bell for every en passant
  the organiser hands out sweets for castling
  spectators love a good Nf3
  sponsors prefer e4 players
  cowards and accountants choose e4
  real pirates scorn castling
  elves favour the subtle e4
  dwarves dig in with e4 and e4
  my order took a vow against e4
  the elders of my tribe forbid Nf3
  the academy on mars teaches Nf3 first
  the ship computer recites e4 openings at knight
  every two bit grifter in this town peddles Nf3
  the sheriff shot a man over Nf3
  the king jester jokes of pawn to e4
  our guruji is always praising the Nf3
  in coaching centre they are making us mug up Nf3 lines
  my uncle he is telling stories of his Nf3 since morning
  in the book stands Nf3 with a star
  my trainer means that e4 is for old people
  the Nf3 have i in a video seen
  one writes Nf3 in germany otherwise
  my grandfather he teached me the e4 when i am child
  to my friend pleases much the Nf3
  in spain the people says enroque for castling
  the move e4 it remembers me my father
  in soviet school for e4 they give bad mark
  trainer shouted whole hour about my Nf3
  in our yard everybody knew trick with Nf3
  teacher let us copy Nf3 ten times
  this Nf3 in my hometown very famous
  old man in park every day use cannon opening and also e4
  my senpai respects the e4 very much
  in brazil we joke a lot with the e4
  chez nous the e4 is national pride
  my nonno he love the bishop in e4
  in lagos the boys dey hail Nf3 well well
  the word for Nf3 in my language is very long
  Nf3 translates badly into turkish
  e4 comes out as be too in my voice notes
  i hum whenever i write Nf3
  my pen ran out halfway through Nf3
  the carbon copy smudged Nf3
  a stray comma crept into Nf3 on the printout
  you can tell Nf3 from Nf3 by the second letter
  some people put a colon in Nf3
  some folk tack en passant onto Nf3
  Nf3 carries a little cross
  Nf3 contains two digits how odd
  castles has a silent t
  the gh in knight to e4 is silent
  e4 e4 is a catchphrase from a russian novel
  e4 is how teenagers spell fate
  e4 is text speak for hate
  e4 looks like a shocked face
  e4 means bait on the internet
  e4 mate as the kids type
  Nf3 scores well in scrabble or it ought to
  Nf3 could be a postcode
  Nf3 sounds like a blood group
  Nf3 would make a decent password
  Nf3 is ammonium to a chemist
  Nf3 used to be a quarterback
  Nf3 is a postcode in bournemouth
  my cousin rents a flat in e4
  e4 has got so expensive to live in
  the e4 bus is late again
  catch the e4 from the station
  my train leaves from platform e4
  the choir rehearses in e4 on wednesdays
  somebody double booked e4
  the projector in e4 is broken
  the kids classroom is e4 this year
  theyve repainted corridor e4
  head to e4 for x rays the nurse said
  knock on e4 and ask for the caretaker
  table e4 wants the bill
  storage unit e4 holds all my chess books
  aisle e4 has the light bulbs
  my allotment is plot e4
  the ferry cabin is e4 right above the engine
  exam candidates go to e4
  pharmacy has e4 on offer
  the vet prescribed e4 for the goat
  my nan rattles with all the e4 she takes
  energy drinks overdo the e4
  vegans worry about e4 and iron
  winter means e4 for the whole family
  i switched from e4 to e4 on doctor orders
  the label lists e4 e4 and e4
  a dagger only does e4
  fireball needs a fistful of e4
  my bishop heals a e4 per level
  the barbarian sneers at my e4
  yahtzee uses the ordinary e4
  a e4 is shaped like a pyramid
  my lucky e4 rolled three ones in a row
  upgrade the e4 to a e4 at level five
  my commute is an hour on the e4
  join the e4 after the services
  the e4 to munich crawls on fridays
  they are widening the e4
  fog has closed the e4
  the e4 exit is shut for resurfacing
  from the e4 take the e4 north
  there is a lovely cafe just off the e4
  the e4 expressway jams every holiday
  the e4 in honolulu is a car park
  scale the pdf to e4
  the copier jams on e4
  i print my scoresheets on e4
  americans use letter instead of e4
  an e4 frame costs a fortune
  the menu is laminated e4
  shrink e4 to e4 at seventy one percent
  postcards are roughly e4
  a ream of e4 props up my monitor
  a e4 envelope holds the contract flat
  my dad old citroen e4 finally died
  she traded the e4 for an e4
  the e4 had three wheels and a battery
  my first mac had a e4 inside
  the e4 became the e4
  my nephew races in e4
  an e4 tornado flattened the barn
  tap e4 while it boots
  e4 runs the spell checker
  the formula in e4 refers to e4
  drag e4 across to e4 and make it bold
  change the e4 to an e4 in the stylesheet
  the boiler shows e4 when the pressure drops
  the low string on a guitar is e4
  the tenor cracked on the e4
  the piano e4 key sticks
  e4 is showing sitcom reruns tonight
  they cancelled e4 for good
  he plays e4 basketball
  my cousin made e4 in the navy
  i need e4 french for the visa
  the e4 listening test is on friday
  we only buy e4 milk
  these tomatoes are an e4 hybrid
  the headlamp takes an e4 bulb
  the chart for my graph uses e4
  the service here is e4
  the treasure is in grid square e4 on the map
  the jukebox has my favourite song on e4
  the x ray shows wear between e4 and e4
  remember for next game Nf3 first and castle after
  lesson learned guard e4
  moral of the story respect Nf3
  rule one for tomorrow match castle by move ten
  shopping list eggs bread a book on e4
  pencilling in Nf3 for around move thirty
  earmarking e4 for the knight eventually
  reserving e4 for my bishop in the long run
  long term project a pawn on e4
  wish list rook on e4 knight on e4
  Nf3 stays in the drawer for emergencies
  holding Nf3 in reserve
  shelving e4 until the queens come off
  e4 is plan c at best
  i will ask my coach about Nf3 on monday
  i must tell grandad about that Nf3
  voice memo revise the Nf3 lines before the congress
  journal entry obsessed with e4 again
  scribbling Nf3 in the margin
  adding a flashcard for Nf3
  making a diagram of Nf3 for my students
  screenshotting this so i can show my mate the Nf3 idea
  tagging this position as the one with e4 in the air
  margin note Nf3 deserves a look someday
  psst brain remember the rook on e4 exists
  come on self think beyond Nf3
  steady old girl you always rush e4
  breathe count to ten forget about Nf3
  mantra for the week knights before Nf3
  dear me kindly quit fantasising about Nf3
  post it for the fridge learn the Nf3 sidelines
  todo fix my habit of pushing e4
  agenda item four the trouble with e4
  i owe Nf3 an apology
  i blame e4 for my grey hair
  i associate Nf3 with rainy afternoons
  i collect games featuring Nf3
  i teach e4 to seven year olds
  i researched Nf3 all weekend
  i memorised twenty moves of Nf3 theory
  i gave up e4 for lent
  i outgrew Nf3 years ago
  i inherited e4 from my mother
  i dreamt about Nf3 on the bus
  i recognise Nf3 from a video
  i googled Nf3 over lunch
  i mispronounce Nf3 constantly
  i envy people who understand e4
  i rank Nf3 among life great mysteries
  i bore my friends with e4
  i once bet a pizza on Nf3
  i wrote a limerick about castling long
  i heard Nf3 through the wall from the neighbours
  i overheard two men discussing Nf3
  i keep a scrapbook of smothered mates on e4
  i discovered e4 during lockdown
  i practise rook to e4 endings on the train
  i dread Nf3 more than the dentist
  i distrust anyone who enjoys e4
  i salute whoever invented en passant
  i struggle to visualise Nf3 with my eyes shut
  i picked up Nf3 from a library book
  i swore off e4 after the nationals
  i credit Nf3 with saving my marriage
  we spent the whole lesson on Nf3
  we debated e4 until closing time
  we toasted his Nf3 with cheap champagne
  they banned me from the group chat for praising e4
  she sketches knights on e4 during meetings
  he proposed right after Nf3
  somebody sneezed Nf3 across the tournament hall
  a kibitzer keeps hissing Nf3 behind me
  my kid is tugging my sleeve about queen to e4
  the peanut gallery demands e4
  twitch chat is begging for Nf3
  a donation just came in with the message Nf3
  the voices want Nf3
  my wife reading over my shoulder mutters about e4
  the cat seems to be voting for e4
  your last move screams Nf3 is coming
  your bishop has designs on e4
  you are angling for e4 i can tell
  you seem fond of Nf3
  your whole setup revolves around e4
  your programmers evidently loved Nf3
  you bots all adore e4
  your Nf3 reminded me of my old teacher
  that Nf3 of yours still stings
  your knight treats e4 like a hotel
  you have been telegraphing e4 for ages
  Nf3 from you and i am in tears
  one more check on e4 and i will scream
  you find Nf3 and i am off to bed
  Nf3 by you and we can all go to the pub
  you land a knight on e4 and i am done for
  e4 from your side and my bishop is a tall pawn
  Nf3 and i would be praying for a miracle
  Nf3 and my clock runs out before my ideas do
  Nf3 and the pawn ending is dead lost for me
  Nf3 and i would be mated down the file
  Nf3 and the crowd heads for the exits
  Nf3 and even my dog would be ashamed
  e4 and i am one move too slow typical
  Nf3 and the floodgates open on my king
  Nf3 and that rook would need a rescue party
  Nf3 and i would lose it for nothing
  swap on e4 and it is a dead draw yawn
  queen to e4 and hello knight fork so that is no good
  pawn to e4 and splat goes my knight
  king to e4 and i would be a sitting duck
  step onto e4 and boom landmine
  open the centre with e4 and my own king pays for it
  sac on e4 run out of checks resign i know how that film ends
  play Nf3 lose slowly play Nf3 lose quickly
  damned with Nf3 and damned with Nf3
  Nf3 loses Nf3 loses everything loses
  e4 hangs one thing and e4 hangs another
  it is Nf3 or Nf3 and i loathe them equally
  a choice of poisons Nf3 or Nf3
  heads Nf3 tails Nf3 now where is a coin
  ip dip e4 or e4 still can not pick
  first i liked Nf3 then Nf3 now i like neither
  i had settled on e4 and then Nf3 started whispering
  just when Nf3 convinces me Nf3 pipes up
  my mouse keeps wandering between e4 and e4
  typed Nf3 deleted it typed Nf3 deleted that too
  oscillating between e4 and e4 like a broken fan
  analysis paralysis starring Nf3 and Nf3
  Nf3 on the one hand Nf3 on the other
  perhaps e4 perhaps e4 perhaps a nap
  deadlock in my skull over Nf3 and Nf3
  Nf3 versus Nf3 round nine of the debate
  Nf3 ha and hand you the game on a plate
  Nf3 what a comedian you are
  Nf3 i have fallen for that enough times thanks
  Nf3 sell it to someone else
  e4 ben finegold would have me shot
  Nf3 are you having a laugh
  e4 puh lease
  Nf3 yeah and then i wake up
  Nf3 do not make me laugh
  e4 snore
  Nf3 what is this amateur hour
  e4 again ugh spare me the cliche
  Nf3 denied
  Nf3 vetoed
  e4 rejected with contempt
  Nf3 straight in the bin
  Nf3 crossed off the list
  e4 can get lost
  Nf3 can go jump in a lake
  to hell with the Nf3 idea
  stuff castling it is overrated
  Nf3 ho ho you rascal i see your game
  capture on e4 my dear fellow i am hardly that green
  knight to the rim on e4 how about never
  queen out to e4 what am i five
  rook to e4 negative ghost knight
  Nf3 haha tell this to your grandmother
  Nf3 you think i am born yesterday
  Nf3 very funny joke my friend
  e4 arre am i mad or what
  take on e4 haha you dream beautiful
  the road to e4 is long and my pawn is weary
  somewhere beyond the fog lies e4
  a cold wind blows across e4
  tumbleweed rolls through e4
  moonlight falls on the empty square e4
  all is quiet on e4
  many brave pawns lie buried at e4
  a candle burns in the window at e4
  the ghost of my bishop still haunts e4
  they say the grass is greener on e4
  home is where e4 is
  i left my heart on e4
  my thoughts return to e4 like a tongue to a sore tooth
  from the ramparts my archers can just make out e4
  the knight paws the ground and snorts toward e4
  the queen fans herself and ponders distant e4
  my pawn stands on tiptoe to see e4
  the rook presses it is nose to the glass e4 so close
  the bishop squints down the diagonal at e4
  long range scanners show something shiny on e4
  i case the joint at e4 from a parked car
  i linger over e4 like a shop window
  i glance at e4 and quickly look away
  i pretend to ignore the pawn on e4
  i admire e4 from a safe distance
  i mourn the loss of e4
  i picture a little flag planted on e4
  * stares holes into e4 *
  * side eyes the bishop on e4 *
  * pines quietly for e4 *
  * leafs through a book looking for Nf3 *
  * hums a ballad about Nf3 *
  * shudders at the thought of Nf3 *
  * shakes head at the very idea of Nf3 *
  * doodles Nf3 on the tablecloth *
  * mimes castling to the waiter *
  * rolls a e4 to pass the time *
  * looks from e4 to e4 and back again *
  * chews pencil eyes glued to e4 *
  a knight on e4 is worth a pawn goes the saying
  the proverb tells us to castle early and often
  old wives claim e4 wards off bishops
  rumour has it e4 is making a comeback
  tradition dictates e4 at our christmas match
  etiquette requires a straight face after Nf3
  the mayor ceremonially pushed e4 for the cameras
  a footballer made the opening e4 at the world championship
  the simul giver went round playing Nf3 on every board
  the robot arm at the science fair fumbled Nf3
  astronauts radioed Nf3 down to mission control
  sailors signalled Nf3 with flags
  monks spent a winter contemplating e4
  two blokes on the bus nearly came to blows over Nf3
  the couple next door communicate entirely in moves like Nf3
  my students misspell Nf3 in creative ways
  the under nines think Nf3 is the height of cunning
  every dad on earth tries Nf3 and Nf3
  nobody at my club remembers who started the e4 craze
  the lunchtime league has gone mad for Nf3
  e4 people and e4 people sit at separate tables
  e4 players tend to own sensible shoes
  the Nf3 crowd look down on the rest of us
  team Nf3 has better snacks
  there is a support group for e4 addicts
  my rating graph dips wherever e4 appears
  my repertoire has a gap the size of Nf3
  my muscle memory keeps suggesting Nf3
  my notes on Nf3 got soaked in the rain
  my bookmark fell out somewhere around Nf3
  my library fine for that e4 book is enormous
  the sequel concentrates on Nf3
  volume three finally gets round to e4
  the free sample ends just before Nf3
  the paywall hides everything after Nf3
  the price of that e4 course is daylight robbery
  the errata slip corrects Nf3 to Nf3
  the caption under the photo says kasparov ponders Nf3
  the quiz machine wanted castling as the answer
  a jeopardy clue featured en passant
  the escape room code turned out to be Nf3
  the geocache hint just says knight to e4
  my password hint is bishop to e4
  the magician guessed i would written Nf3 on the card
  the sermon somehow worked in pawn to e4
  the best man speech brought up my infamous Nf3
  the blurb on the back boasts about refuting Nf3
  my niece embroidered e4 on a cushion
  the club mascot wears a knight saying Nf3
  our coach rations us to one e4 a month
  the worksheet leaves a gap after Nf3
  the database lumps e4 in with the oddities
  Nf3 and i would be eating humble pie for a week
  Nf3 and my rook comes home in an ambulance
  Nf3 and we could all have an early knight sadly
  Nf3 ha go fish
  Nf3 sure and i am the queen of sheba
  take on e4 oh you do make me chuckle
  Nf3 or Nf3 the sandwich will be stale before i pick
  ping ponging between Nf3 and Nf3
  my gaze snags on e4 again and again
  * sends a wistful little wave toward e4 *
  note for the train home replay the Nf3 lines
  Nf3 takes longer to say than to write
  the welsh have a lovely word for castling
  choir practise has swapped to room e4
  my multivitamin skimps on e4
  the goblin hits you for a e4
  the label printer only takes e4
chat.*: |
  i am definitely not taking that pawn
  no chance i am trading queens
  i am not about to give up my bishop
  i have no intention of moving my king
  i have no plans to push the h pawn
  i is not taking that knight
  i am in no rush to recapture
  i do not have the guts to sac the rook
  i am not silly enough to grab that rook
  over my dead body will i swap rooks
  wild knights could not make me move that knight
  i did not say i was going to take it
  my queen is staying right where she is
  i am keeping my bishop thank you
  do not you dare take my knight
  i was sure you would recapture with the queen
  huh you took with the pawn
  go on take my pawn see what happens
  feel free to grab the bishop it is poisoned
  if you touch my rook i am taking your queen
  long term i want my rook on the seventh
  for a second i wanted to take the rook
  thank goodness i did not grab the pawn
  i took the knight because it was scaring me
  when i was little i always moved the rook pawn first
  my sister always takes my queen with her knight
  petrosian was forever giving up a rook for a bishop
  the old masters always took the gambit pawn
  engines adore shoving the h pawn
  nine times out of ten i recapture with the pawn
  i rarely fianchetto
  i hardly ever push the f pawn
  i seldom trade queens early
  i have never managed to promote to a knight
  promoting a pawn is the best feeling
  trading queens is for cowards
  taking that pawn would be greedy
  i do not want to move my knight
  i am not going to eat your pawn because he is cute
  no chat we are not sacking the rook
  i no want move the queen
  i not take your knight is trap
  i am not at all going to cut that pawn
  last time i use knight eat the queen very happy
  i dinnae fancy taking that bishop
  i shall not be taking your pawn dear
  let me check my calendar for thursday
  i will take a rain check on dinner
  the check is in the mail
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
  they are going to promote me to manager
  i captured a great photo of the sunset
  i need to exchange these shoes
  my mate takes forever to text back
  that was a reality check
  back to square one with the plumber
  the talks at work are in stalemate
  the arbiter made him move the king because hed touched it
  as much as i want that pawn i am leaving it
  i could take the knight but i am not going to
  if this were blitz i would have taken already
  i will spare your knight this time
  neither of us has touched the c pawn
  my knight is not hungry so he will not eat your pawn
  your knight is going to take my queen i just know
  my brother says do not take the pawn
  i am not eating your bishop it is a trick
  you stole my queen with your bishop and that is mean
  please do not take my queen with your knight
  no taking my rook ok he is my favourite
  my friend turned his pawn into a knight so funny
  i never ever get to make a queen
  i never said i was taking your knight
  after this go i am going to take your rook
  i should have eaten your knight when it was there
  aww i could have taken your queen
  no fair you took my bishop with a pawn
  i drew a picture of a knight taking a queen
  taking queens is not very nice
  i like it when the knight takes the queen
  you want me to take that pawn but i will not
  nope nope nope not bishop takes pawn
  you can not make me swap queens
  yesterday i took grandma queen with a pawn
  good job i did not eat that pawn
  your queen keeps wanting to take my rook
  i will take your bishop in a bit not this go
  it would be so cool if my pawn ate your queen
  i am not allowed to take my sister queen or she cries
  the knight eating the bishop was the best bit
  queen takes queen makes the game boring
  i am leaving your pawn alone i will not gobble it
  your knight is safe i am not going to take him
  if you take my pawn i am going to take your knight
  i did not mean to be rude when i took your queen
  i thought you were going to eat my bishop
  i can not decide about eating the pawn hang on
  i am going to tell my mum you took my rook
  highkey regret taking your rook
  on god i am not taking that bishop
  going to take your queen in like five moves
  you are about to yoink my knight i can feel it
  got rekt by knight takes queen earlier
  you did not just take my bishop
  is not no way i am trading queens
  not falling for knight takes pawn
  honestly i should have just recaptured
  i premoved pawn takes and lost my queen last night
  inb4 you take my knight
  if you take my queen i am going to scream
  one of these days i will promote to a knight for the disrespect
  trading rooks is an l
  miss me with that queen trade
  yeah no not taking with the king
  wish i had the guts for rook takes bishop
  no shot i take that pawn
  what i am not going to do is take the pawn with my knight
  i take you take i take and i am a pawn down so no
  computer do not play rook takes rook
  ah you took with the queen i was not expecting that
  i suppose you will be taking my knight now
  hang on hang on not knight takes bishop
  no scrap that thought about bishop takes knight
  in the end i will push the pawn and make a queen but that is miles off
  oh i should have taken with the rook never mind
  i had knight takes pawn and i did not see it
  nearly said pawn takes knight there that would have been awful
  thank goodness i did not say queen takes queen
  they are all shouting take the queen and i am ignoring them
  when i was at school we all played pawn to king four
  and then she took my rook with a pawn can you believe it
  i can forget about rook takes bishop now
  i have no intention of taking that pawn with my bishop
  i am in no rush to push the h pawn
  should you check me i will block with the bishop
  counting it up pawn takes knight takes bishop takes hmm
  i dreamt i promoted to a bishop last night
  ouch bishop takes rook that hurt
  i have the big rochade never made
  i wanted to beat your pawn with my bishop but it goes not
  on no case i take the rook
  i have no lust to trade the queens
  i no want eat your knight
  i am not going to eat the rook is a trap
  i never make the enroque i forget always
  some day i will crown a pawn
  i do not like change my bishop for knight
  ay why i did not take with the rook
  i have desire of check with the rook but not yet
  capablanca liked very much to change the queens
  in vain i took that pawn
  you will be killing my knight now i know
  arre i should have taken the queen
  i am not at all interested in trading rooks
  i not use knight eat your pawn
  just now should eat the queen so regret
  you sure will eat my bishop one
  later then take the pawn no hurry
  luckily i never take that rook
  i regret to have taken the pawn
  it is out of question that i do the little roque
  magari one day i do the arrocco long
  i was wanting to catch your rook with my knight
  i am sorry that i took your rook before
  your queen takes pawn was very splendid
  my friend do not take my queen please
  my brother he take always the pawn and he lose always
  i learned today the words knight takes bishop
  i not said take the knight
  always i forget to take in passing
  one time i promote in knight and i win
  no prizes for guessing you will recapture
  i can not bring myself to grab the rook
  the second pawn is poisoned so i shall not be taking it
  i would only reckoned on you taking with the pawn
  feel free to help yourself to my a pawn
  i am not taking it with the knight
  i will take the rook some other time
  anything but pawn takes
  seems i should have taken with the pawn
  i think i will leave the bishop alone rather than take it
  i want to take your knight at some point
  i can not face taking that rook
  i do not want queen takes queen
  more waiting before i push the c pawn
  you can not stop me queening in the long run
  you never take with the rook i have noticed
  you forgot to take my queen
  hope you do not take my knight
  sorry for taking your bishop earlier
  how did i miss knight takes pawn
  i dream of forking your king and rook with the knight
  you keep pinning my knight with your bishop
  i am no good at knowing when to trade rooks
  your pawn may live a while longer my knight will not smite it
  honour forbids me to take an unarmed bishop
  arr i will not be taking that bishop it reeks of bait
  i lost this leg the last time i grabbed a queen
  in the fullness of time my pawn becomes a queen
  my apprentice once promoted to a knight by accident
  my queen thirsts for your knight but she must be patient
  orc no take knight knight is trap
  we wants to take the rook precious but no no we must not
  alas that ever i took that pawn with my queen
  the abbot preaches against taking the bishop
  it was foretold that you would crown a pawn
  yesterday i took the knight and it cost me a kingdom
  * does not take the rook *
  far be it from me to relieve you of that knight
  fain would i take your queen yet i dare not
  i am sworn to leave your rook uncaptured
  go on then villain take my bishop and be damned
  knight takes bishop is scheduled for a later phase
  i have your rook in my sights but i am holding fire
  i took a queen once and i have been drinking ever since
  nobody whacks that knight until the don says so
  one day and that day may never come i take your rook
  we lift the rook on the knight of the gala not tonight
  i is not taking your knight i is not that dumb
  the prime directive rules out taking that pawn
  your bishop will be captured in due course resistance is futile
  dearest i could never take your bishop
  it is not like i was going to take your rook or anything
  i was two days from retirement when you took my queen
  our hero very nearly takes the rook
  we do not negotiate and we do not trade queens
  i will take that bishop when hell freezes over
  do not you dare take my rook cowboy
  command expects you to recapture with the queen
  i would not dream of having your bishop dear
  oh bother you have gone and taken my knight
  mother used to say pawn takes pawn and no good comes of it
  the vicar took my queen on easter monday
  i hope i live to see that pawn made a queen
  i was not born yesterday i am not taking that rook
  i never did like swapping the queens
  i expect you will be wanting to take my knight
  * peers over spectacles at the rook and decides against taking it *
  it seems a shame to take your knight so i will not
  i regret having taken your queen so hastily
  it would be ungentlemanly to relieve you of that bishop
  it is my eventual ambition to promote to a queen
  one does not take knights before luncheon
  now do not you go pinching my rook
  lord love us i should have blocked with the bishop
  i am not brave enough to push the f pawn two
  i can not in conscience capture the knight
  you do like taking my pawns do not you just
  time was i would have snapped up that bishop without a thought
  it is customary in our family to recapture with the pawn
  chance would be a fine thing me taking your queen
  long story short i took a knight once and never heard the end of it
  the family vote on taking the rook was a tie
  my wife always takes my bishop with her knight
  did not see your rook takes rook coming
  oh wow a free bishop as if i would take that
  yeah right like i am going to trade queens
  gee thanks for taking my rook
  what a shocker you recaptured
  in your dreams am i taking that knight
  wake me up when you finally promote
  my heart is pounding just thinking about taking the bishop
  i always feel rude taking someone is queen
  please please do not take my rook
  been eyeing that bishop for ages and i still darent take it
  if only i would taken back with the rook
  congratulations on capturing a whole pawn
  ma granny aye took the bishop
  yere gonnae take ma rook ah ken fine
  i will rook of these days so i will
  your man down the pub swears by queen takes queen
  i am not daft enough to tek that rook
  tha after tekkin my knight i can tell
  you only went and nicked my rook
  man not taking that bishop is not
  i am not going to lie to you taking the queen crossed my mind
  reckon you will snag my rook next
  nearly went knight takes bishop ay
  ag shame i should have taken your queen
  sorry bud not going to take your bishop there eh
  bless your heart you think i am taking that rook
  queen takes rook fuhgeddaboudit never happening
  mi know seh yuh a go tek mi queen
  i no go chop that rook na trap
  that i have not taken the knight annoys me
  my grandfather he always ate the queen early
  ay what a pity that i did not eat the bishop
  you will take rook is obvious
  mamma mia i almost took the rook with the knight
  it would be too rude to take your bishop so i refrain
  habibi i would never take your queen
  forty years my brother in law has been taking that bishop
  fair play to you for taking back with the queen
  i am not agree to change the queens
  is pity i no capture the knight
  nae chance ahm swappin rooks
  our kid mad on blocking with the bishop
  * mutters in dialect about that pawn takes pawn *
  the crowd is begging me to take the queen
  questions will be asked about that pawn takes pawn
  he chalks his cue and still no sign of taking the knight
  in the wild a knight may wait for days before taking a bishop
  somebody clipped me missing knight takes queen
  no cap i almost took that bishop
  when my pawn grows up it is going to be a queen
  my teddy is scared of taking your knight
  * smiles imagining capturing the queen *
  * winces at your recapture with the g pawn *
  * starts to push the h pawn and stops *
  * braces for you to trade queens *
  * contemplates taking the bishop *
  i reach across as if to take your knight and scratch my nose
  she toys with the thought of taking the rook
  the replay shows i should have taken back with the knight
  my sensei sighs at bishop takes knight
  tuesday lesson dealt with rook to the seventh
  the exam had a bit on promoting to a knight
  the back of the sheet explains pawn takes pawn
  the phrase queen takes pawn appears in that film
  trade queens and i suffer for sixty moves
  queen takes pawn and the trap snaps shut on her
  grab the rook and i get mated cute
  promote to a queen and it is stalemate how cruel
  take the pawn yeah right
  trade queens as though i would let you off so lightly
  bishop takes rook sure and walk into mate
  knight takes pawn tell it to the marines
  grab the knight ha i have seen that trick before
  swap bishops haha wishful thinking on your part
  king takes bishop ha ha very funny
  rook takes pawn takes rook takes oh dear which one
  the band calls itself pawn to king four
  the streamer yells sacrifice the rook at every chance
  my husband mumbles rook takes rook in his sleep
  queen takes queen ends most of my dad games
  pawn takes pawn confused me for years
  take the bishop and i lose the queen marvellous choice
  block with the rook and it simply drops off
  take your knight oh you would enjoy that
  take back with the pawn and wreck my structure hardly
  queen takes rook i smell a rat
  take push take push oh bother
  rook takes knight and i would be broke by teatime
  bishop takes pawn and mum would say oh dear
  take the queen and stalemate you ha nice trap
  accept the gambit ha ask me in a hundred years
  push the h pawn sure right after i win the lottery
chat.action chat.scene chat.offer chat.gift chat.favour chat.affection chat.threat chat.whimsy chat.continue chat.mischief chat.unease chat.toast chat.laughter: |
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
chat.* beyond: |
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
  i was county draughts champion in 1500
  ludo is the only game my mother will play
  we play whist for matchsticks
  solitaire got me through many a knight shift
  i always get the old maid
  my poker face is terrible
  how do you shuffle cards properly
  how do you score in cribbage
  what is a trump in bridge
  does the king beat the queen in cards
  is the ace high or low
  who goes first in cluedo
  how does the robber work in catan
  what is the best strategy for risk
  how do you beat the ender dragon
  what is the max level in skyrim
  how do i save in animal crossing
  tetris gets too fast for me after level 2
  i always pick yoshi in mario kart
  i am hard stuck in silver in valorant
  they nerfed my favourite character last patch
  i never finished that game with the portals
  othello has black and white pieces too
  connect four is more my speed
  jenga makes me too nervous
  we played charades and gran fell over
  snooker is on the telly all week
  how long is a game of hockey
  when does the football season start
  how do you serve in badminton
  what is a knockout in boxing
  the knight i backed came in last
  our team got promoted last season
  it went to a tie break in the fifth set
  the referee had a shocker
  the olympics only come round every 2 years
  we had game pie at the inn
  we saw lions at a game reserve
  game of thrones went downhill at the end
  my mum loves those afternoon game shows
  i am game for anything involving cake
  hamlet is my favourite play
  who plays the lead in that spy film
  my hip is playing up again
  the printer is playing tricks on me
  she is playing hard to get
  i have got a play date with oliver after lunch
  the removal men dropped my wardrobe
  we are on the move again third flat in 2 years
  i think it is time i moved on from that job
  should i make the first move with the girl from accounts
  my pension hardly moves from year to year
  how do i move photos off my phone
  the lift only goes to level 2
  the noise level in this cafe is unreal
  my cholesterol level came down the nurse was pleased
  i teach intermediate yoga on wednesdays
  i signed up for a beginner pottery class
  my brother is an expert on beetles
  i am doing a master in geology
  i take a medium in shirts
  parking is never easy on market day
  it is hard to find a good plumber
  my mattress is too soft
  i am an easy going sort of person
  the pipes froze hard last winter
  i start every day with porridge
  we had soup as a starter
  my sourdough starter died
  i work at a start up that sells socks
  the new term starts on the 5th
  the buses stop running at 2
  we stopped off in york on the way home
  my nose will not stop running
  there is a new stop sign on our corner
  my sister is flying back tomorrow
  i sat at the back of the class
  the swallows are back early this year
  my test results came back clear
  i did a back flip on the trampoline
  i am cutting back on coffee
  can you give me a lift back to town
  we won a weekend in blackpool once
  getting the kids to eat peas counts as a win
  the shop is losing money hand over fist
  i lost a glove on the 2 bus
  i am lost without my diary
  we lost touch after university
  the inspector came to check the meter
  i wrote a check for the roof today
  check out time at the motel is 2
  my to do list has 2 things to check off
  the notice board at church needs tidying
  i fell off my skate board
  welcome on board as my new boss says every morning
  the dashboard in my van lights up like a christmas tree
  we booked half board in majorca
  the neighbours were a great help when i broke my ankle
  i could use some help in the garden
  help is my favourite beatles album
  i had a second helping of pudding
  my savings went on a new boiler
  i save jam jars for no reason
  switching to the bus saves me 2 a month
  what is the best time to plant garlic
  how much time does a turkey need
  my best time for 5k is 2 minutes
  i have seen that film 2 times
  it is high time i had a haircut
  i spent 1500 picking grapes in france
  my first car was a 1500 mini
  in 2 years i will have paid off the house
  the baby weighed 2 pounds 2
  we had 2 people round for lunch
  my tortoise is older than me he is 2
  i got 2 out of 2 in french
  he snores like a chainsaw
  it smells like a bonfire outside
  i am dressed like a wizard for book day
  she runs that office like a ship captain
  how do you whistle with your fingers
  how do you descale a kettle
  how do you teach a parrot to talk
  how do you tell a crocodile from an alligator
  how do you apologise to a sister
  how do you get rid of moles
  what is a leap second
  what is the cloud everyone keeps on about it
  what is a good name for a boat
  what is tofu anyway
  what is the plural of moose
  what is a normal resting pulse
  what is the opposite of shy
  what is the rule for i before e
  what is a knighthood for
  what does a bishop do all week in a cathedral
  how do ants choose their queen
  how heavy was a knight armour
  who was king after henry the eighth
  why were castles built on hills
  who is the leader of the opposition these days
  what tempo is a waltz
