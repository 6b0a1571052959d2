# Talk of the user's life and the character's, with no spans marked. Model-written.
chat.about: |
  do you have any mates
  do you like to draw
  do you live in a castle
  have you ever met a real king
  are you a night owl
  have you ever moved house
  what are your plans for the holidays
  what's your favourite food
  do you have a family
  where did you grow up
  do you ever get lonely
  what music do you like
  have you been in love
  what do you do when I'm not here
  do you have pets
  what are you afraid of
  what did you have for breakfast
  do you dream
  how did you get that scar, captain
  what was your childhood like
  are you married
  cats or dogs?
  what's the weather like in your kingdom
  Have you travelled much, my dear?
  whats ur fav colour
  do you believe in ghosts
  who's your best friend
  tell me about your ship
  why did you become a wizard
  do you miss your homeland
  what are you wearing
  got any hobbies
  does your mother know you're a pirate
  were you ever a king yourself
  have you ever had to resign from a post, professor
  what's your plan for retirement, old man
  do pirates get promotions
  who do you trade with on that island
  Do you ever get lonely?
  What's your favourite season?
  What do you do when nobody's playing?
chat.tell.* chat.good_news: |
  I was ship's mate on a trawler for years
  I like to draw in my spare time
  I grew up near Newcastle
  my nan met the Queen once
  we're going to the King's Arms later
  I work the night shift
  we move house on Friday
  I'm opening a bakery next month
  opening night is tomorrow and I'm terrified
  I defend my PhD next week
  I'm a plumber by trade
  I resigned from my job today
  I collect old clocks
  we plan to retire by the sea
  I have an exam tomorrow
  The grandchildren are visiting on Sunday.
  i am from Brazil, sorry my english
  we adopted a kitten
  I used to be a schoolteacher
  I hate broccoli
  off to Portugal next week
  big move coming up, we sold the flat
  The baby is named Oliver, after his grandad.
  I've got an opening at the gallery on Friday.
  The neighbour is called Mr Bishop.
  We named the goldfish Magnus.
  I've a check-up at the surgery on Monday.
  My best friend is Priya.
  The vicar's name is Tom King.
  I was born the year Tal beat Botvinnik, 1960.
  We call the puppy Little Rook.
  Her name is Lucia, my girlfriend.
  I'm on night shift till six.
  I'm Scottish.
  I'm a nurse.
  I am from Brazil.
  Our rabbit Snowy is white and Sooty is black.
  I've a French lesson at four.
  I'm going back to work next week.
  I teach Year 4.
  I have an English test tomorrow.
  I'm doing a course in pottery.
  I live on level 6 of the block.
  I'm 82 next birthday.
  His name's Derek, the man who does my garden.
  My mum calls the cat Your Majesty.
  I'm a night owl, not a morning person.
  My twin's name is Max and he's rubbish at football.
  Our two hens are Queenie and Dot.
  The lodger is called Vlad.
  my daughter Emily just turned nine
  this is my friend Paul's laptop
  Her name was Edith and she taught me the game.
  we named the hamster Rook
  the neighbour's parrot answers to Captain
  his name is Luca and he's my best friend
  I've got a goldfish, Sir Bubbles
  my wife Anna says hi
  they're calling the baby Noor
  Dave from accounts plays too
  my horse is Midnight
  Olga is my sister
  I have a teddy named Mr Snuggles
  I'm Irish
  I am retired
  call me old-fashioned but I like wooden sets
  call me crazy, I love Mondays
  i am engineer
  I was born in 1950
  I learned to play in 1972
  we moved here in 2005
  I'm 12
  I turn 80 in March
  my brother is rated 1800
  I live on level 3
  I've got five kids
  I've been playing for 30 years
  I take my coffee black
  black is my favourite colour
  I like black olives
  white chocolate is the best
  I always wear black
  I prefer white bread
  I love black and white films
  my rabbit Oreo chewed the cable
  my niece Zara got 1100 in her first rating list
  (his|their|my (son|daughter|wife|dog|cat|teacher|friend)'s) name is (Tom|Mabel|Rex|Aisha|Biscuit|Oleg|Luna)
  (she|he)(’s| is) (called|named) (Poppy|Max|Nina|Shadow|Kofi|Pepper)
  (we|they|I) (call|named) (her|him) (Dot|Ziggy|Bella|Mr Whiskers|Sam)
  I have a (kitten|puppy|niece|parrot) and her name is (Daisy|Mochi|Ruth|Coco)
  her (first |real |)name (is|was) (Greta|Willow|Joan|Noodle)
chat.recall.*: |
  do you remember where I live
  guess what my job is
  can you guess how old I am
  did I tell you about my operation
  What did I say my dog was called?
  Do you remember where I live?
  What job did I tell you I do?
  How old did I say I was?
  Which of my grandchildren did I mention?
  whats my cats name, i told u earlier
  Can you recall my favourite food?
  Did I mention my sister's name?
  Who did I say was visiting on Sunday?
  What was my hamster's name again?
  Do you know what town I said I'm from?
  Remind me what I told you about my knee.
  Which team did I say I support?
  Did I ever say what my wife is called?
  What instrument did I tell you I play?
  So what do you remember about my holiday?
  Where did I say my son works?
  What colour did I say my car was?
  Have I told you about my allotment?
  Remember what my daughter's studying?
  whats my favourite dinosaur, i said it before
chat.advice chat.about: |
  do you think I'm a good person
  do you think she likes me
  what do you think my dog is dreaming about
chat.offer chat.gift chat.favour chat.threat chat.action: |
  *pins a medal on your chest*
  *shakes a fist in mock threat*
  *pours us both a whisky*
  *slides a gold coin across*
  *takes your coat*
  I toss my gauntlet at your feet.
  With a flourish, I produce a rose from my sleeve.
  I save the child from the burning barn.
  *pours two glasses of brandy*
  *offers you a biscuit*
chat.scene chat.action: |
  *the knight removes his helmet*
  *a rook caws from the battlements*
  *the clock strikes midnight*
  *the soldiers close ranks*
  The queen sweeps into the hall, her ladies behind her.
  The old king coughs and calls for wine.
  A knight in black armour waits at the bridge.
  The bishop mutters a prayer over the fallen.
  Thunder rolls over the tower and the candles gutter.
  The tavern falls silent as I enter.
  My first mate hands me the spyglass.
  We come to a fork in the forest path.
  The crowd gathers in the town square.
  Wolves attack the camp at dusk.
  The villagers defend the mill with pitchforks.
  A white raven lands on my shoulder.
  The guards file out one by one.
  He places a piece of amber on the table.
  Somewhere below, a clock begins to chime.
  The smugglers load the barrels under the moon.
  the dragon goes RAWR and eats the sandwich
  Meanwhile, in the dungeon, the prisoner picks his lock.
  Once upon a time there was a very small king.
  Snow settles on the tents of both armies.
  The ship's alarm blares as we drop out of warp.
  The detective lights a cigarette and says nothing.
  A messenger bursts in, muddy to the knees.
  the princess giggles behind her fan
  The drawbridge groans open.
  Dawn breaks, and the war drums start again.
  The squire is promoted to captain of the watch amid cheers.
  Our hero, resigned to the cold, trudges on.
  Her threat hangs in the smoky air.
  The castle cook bangs a pot for supper.
  The black horse stamps, and the white one answers.
  The wind howls through the ruined tower.
  A messenger bursts in, soaked to the skin.
  The queen sweeps out of the throne room.
