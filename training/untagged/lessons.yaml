# Model-written and model-labelled. The format is described in training/README.md.
lesson.ask lesson.values lesson.notation: |
  my grandson shouted en passant at me on sunday and took my pawn what was he on about
  a man at the library said i can not castle once i have been checked is he right
  we had a row at christmas over whether you can have two queens can you
  my dad always started with two pawns at once is that a real rule
  i was a queen up at school and they said stalemate why is not that a win
  my wife insists the queen goes on her own colour is that so
  i bought a set at a car boot sale which way round does the board go
  my daughter came home talking about forks and i nodded along what are they
  the commentator kept saying zugzwang last night what does it mean
  i found my late father scorebook and it is full of little crosses what do they stand for
  the newspaper column prints Nf3 and i have always wondered what it is
  a boy at my club beat me in four moves how does that trick go
  i have played for fifty years and never understood the opposition
  my coach keeps nagging me about development what does he mean by it
  somebody online called my bishop bad what makes a bishop bad
  i read a novel where the hero plays a gambit what is one exactly
  in the navy we played that a bare king loses what is the proper rule
  my uncle says you must announce check or it does not count true
  at the pub they made me move a piece i would only brushed is that really the rule
  i am helping at my son school club tomorrow how do i explain checkmate
  i keep hearing streamers say tempo and i am too shy to ask them
  my neighbour turns his rook upside down for a second queen is that allowed in tournaments
  i chased a lone king round for an hour yesterday what is the method with a rook
  my friend claimed a draw because we repeated moves how does that work
  i am entering my first tournament at 2 how do the clocks work
  the form asks for my elo and i have no idea what that is
  my book says knights need outposts but never says what they are
  in that netflix show they tip the king over what does that signify
  we lost the leaflet that came with the set how does the bishop go
  my little girl asked why the knight can jump and i had no answer
  when i was a lad we called it a castle why do people say rook
  i always swap everything off because i am nervous when is trading actually wise
  my brother gives up a rook for a knight and calls it the exchange what is that about
  i got mated behind my own pawns three times this week how do people prevent that
  an old chap in the park told me to control the centre why does it matter
  my teacher drew arrows and said skewer how is that different from a pin
  i downloaded a file ending in pgn what sort of thing is that
  someone texted me a string of letters and slashes and called it a fen what is it
  i lost on time with a queen against a bare king should not that be a draw
  my colleague says bishops beat knights is there anything in that
  i am writing a story with a chess scene can a king ever give check
  for a pub quiz how many squares are there on a chessboard
  my crossword wants a word for a bishop developed on the long diagonal what is it called
  i grew up on draughts where you have to take is capturing compulsory in chess too
  in checkers you get crowned at the far end what happens to a pawn in chess
  i come from poker is there any luck in chess
  in shogi you drop captured pieces back in can you do that in chess
  i played xiangqi as a child can the western knight be blocked too
  my mum says kings can not stand next to each other how come
  grandpa says a rook is five points what are the others
  i got told off for bringing my queen out early what is the harm
  my opponent last week said jadoube and fiddled with his knight what is that mean
  after my stroke i am relearning things remind me how pawns capture
  i was up at 2 with the baby and got wondering why does white go first
  the kids are arguing in the back seat can a pawn take straight ahead or not
  settle a bet for me can you castle with a rook that is under attack
  my boss is a chess nut and says our project is in zeitnot what is that
  i overheard two students discussing a zwischenzug whatever is that
  i have been stuck at 1500 for a year what should a person like me study
  i only have ten minutes a day what is the best way to improve
  i do fine for twenty moves and then collapse how do people stop blundering
  my son wants to get serious are puzzles or games better for learning
  i am a retired programmer and curious how does minimax choose a move
  my nephew says computers just try everything is that how engines work
  the annotator put two question marks after my move in the bulletin what does that symbol mean
  i saw Nf3 in a magazine why the extra letter
  an old book of mine says p to k4 how does that notation work
  i listen to games on audio and they say file and rank which is which
  i can not see diagrams so in words how are the squares named
  my pen pal ended his letter with Nf3 what is the equals sign for
  the results sheet said half half next to my name what does that mean
  a girl at camp smothered my king with a knight what is that mate called
  my pawns always end up stacked on one file are doubled pawns really so bad
  the club captain says passed pawns must be pushed what is a passed pawn
  everyone tells me to put rooks on open files and i just smile what are they
  i watched a tal game where he gave away everything how do players know when to sacrifice
  dad kept checking me forever and said it is a tie is that a thing
  we ended with king and bishop against king and played on for ages can that be won
  somebody counted to fifty at me and claimed a draw what rule is that
  my opponent sulked when i played on when is it polite to resign
  i am told i castle too late how early should one generally do it
  i never know what to do after the opening how do players form a plan in general
  i get to endings and freeze what are the main principles
  this may be a silly question but can the king take things
  i am embarrassed to ask after all these years what is the difference between check and mate
  forgive an old woman ignorance may a pawn ever retreat
  my husband never explains anything why is the queen so much stronger than the king
  i was reading on the train about the bishop pair why is it prized
  a video said never move the f pawn what is the reasoning
  my app gave me a badge for a discovered attack and i do not know what i did what is one
  the trainer at school said my piece was hanging hanging from what
  i heard a podcast mention prophylaxis is that really a chess word
  i teach maths and wondered how is a rating calculated
  my cousin claims he is a candidate master how do titles work
  the poster said 2 plus 2 what does the second number mean
  my mates only play bullet how is that different from blitz
  we were playing on holiday and nobody could move who wins then
  my twins both want to know if a pawn can take a queen
  at work they say a knight on the rim is dim why
  my granddad used to mutter about luft what did he mean
  last night i dreamed i promoted to a king is that even legal
  i promoted to a queen once and it was stalemate can you choose another piece
  the arbiter told me off for castling with two hands what is the right way
  i forgot to write my moves at a congress is keeping score required
  a stranger on the ferry moved his king two squares what was he doing
  my carer and i disagree about whether the knight must land on an empty square
  i spent my childhood thinking you had to capture the king so how does a game really end
  i am knitting a chess set how many of each piece does a side have
  i am making a board in woodwork which corner should be the light one
  pray tell how does the knight make his crooked way
  by what ancient law may a pawn be slain in passing
  good master what manner of beast is a zugzwang
  why may the king step but a single pace
  i beseech you expound the rite of castling
  what fate awaits the pawn who gains the farthest rank
  tell me sage is a bishop worth more than a knight in the reckoning of the wise
  how cometh a battle to end with no victor
  speak oracle of the thing men call stalemate
  may a king flee to his rook whilst under attack
  is it lawful for a king to slay with his own hand
  why must the bishop keep ever to one colour
  what meaneth this word gambit
  whence hath the queen such dreadful power
  can you tell me how the rooks march
  i have travelled far wise one to learn what a fianchetto is
  the elders whisper of a smothered mate what is this dark are
  in the scrolls i find the rune x betwixt letters what portends it
  how do the scribes set down a move in writing
  unriddle me the pin old wizard
  what counsel do the ancients give for the opening of a battle
  why do the masters covet the four middle squares
  how may a humble squire grow mighty at this game
  must a knight once touched be moved by the code of chivalry
  if thrice the same array appear what then is decreed
  can two steeds alone bring a naked king to ruin
  how many peasants is a queen ransom in points
  may a lord keep two queens at once without scandal
  does the white host always strike first
  what is the penalty when the sands of a player glass run out
  teach your apprentice the lore of the passed pawn
  o great one what is this tempo the masters hoard like gold
  my king what is meant when a piece is said to be en prise
  in what order should a wise general wake his troops in the opening
  by what sorcery does a thinking engine choose it is move
  i would fain know the difference twixt a pin and a skewer
  how shall a king and queen together corner a lonely king
  is there honour in resigning and when is it the custom
  hark what signifies the little cross after a move
  say friar can a pawn smite the man directly before him
  * opens a dusty tome * what is this opposition it speaks of
  * raises hand timidly * what is a discovered check
  * strokes beard * and why are rooks said to love the seventh rank
  * leans across the table * tell me how does promotion work
  * scribbles in a notebook * so what counts as a minor piece
  * kneels before the master * what is the secret of good pawn structure
  * squints at the rule book * what on earth is insufficient material
  * sips ale * so how does a game get drawn anyhow
  arr what be a fork if not for eating
  how does that there knight get about captain
  what be the worth of each piece in doubloons
  tell an old sea dog how castling be done
  can a deckhand pawn truly be made queen by thunder
  what in davy jones name is en passant
  be it against the code to sail your king through check
  shiver me timbers why be a stalemate no victory
  how does a body read these chart markings like Nf3
  what be this back rank mate the crew keeps muttering about
  avast when be it wise to trade cannon for cannon rooks i mean
  the queen said zwischenzug and left what did she mean by it
  level with me pal what is a skewer
  word on the street is pawns can not back up that true
  i have seen a lot in this city but never a double check what is it
  spill it what is the angle with a gambit
  a guy in a bar told me about a poisoned pawn what is the story
  just the facts how does the fifty move rule go
  so the king never actually gets whacked how does the game end then
  computer define perpetual check
  query movement parameters of the unit called rook
  access database subject pawn promotion
  my species has no such game what is the objective of chess
  explain this earth custom of castling
  ship brief me on the tactic known as deflection
  requesting intel on how knights capture
  captain log i still do not grasp triangulation explain
  state the conditions under which a draw is declared
  android how do your circuits search a game tree
  well howdy how is that bishop fella supposed to mosey
  say partner what do folks mean by a battery
  sensei what is the way of the outpost
  master why must the student develop before attacking
  i rolled a 2 on lore so what do i know about windmills in chess
  my dear holmes what precisely is an overloaded piece
  general what is the doctrine on attacking a castled king
  how knight is moving
  how goes the rook
  the bishop can go only diagonal
  what means rochade
  how i make the rochade correct
  please explain me the en passant
  what is mean stalemate
  what it is a fork
  queen can jump or no
  pawn can eat backwards
  how eats the pawn
  king can eat other piece
  when pawn arrive to the end what happen
  is possible have two queens
  is allowed castle after check
  why is draw when king can not move
  how much costs the rook in points
  how many points is having the bishop
  which figure is most strong
  what is more good knight or bishop
  the bishop stays always on same colour
  how far can the queen go
  who is beginning white or black
  where stands the queen in the beginning
  how to put the figures on the desk at start
  i have one doubt can king castle two times
  kindly explain the concept of pin
  what is the funda behind gambit
  sir bishop moves how many steps
  please tell the rules regarding touch and move
  what all are the ways of getting a draw
  pawn is moving two steps only first time no
  is it compulsory to tell check
  how to do the castling please elaborate the steps
  what is the use of fianchetto
  why we should develop the pieces fast
  what for is needed the centre
  for what is good open line for rook
  what is difference from check and checkmate
  how to say when piece can not move because king is behind
  how is called attack on two pieces same time
  how calls itself the mate with knight when king is closed
  in my language we say pat what is rule for this in english
  in spain we say enroque how it works exactly
  we call it quality when rook for bishop what is english term
  my teacher say tempo i not understand this word
  i read word outpost dictionary not help what is in chess
  sorry my english what signify hanging piece
  excuse me what is it zugzwang
  i do not understand good the notation how to read
  why knight is letter n and not k
  what means the plus after move
  what means two zeros with line
  how write the capture in the paper
  what is this 2 2
  how to become more strong in chess
  how i can stop to make blunders
  what must learn first a beginner tactic or opening
  since two years i play but no progress what to do
  give me advices for the endgame in general
  how make mate with two rooks
  how to win with only queen and king
  one knight and king is enough for mate
  can make mate with one bishop only
  three times same position is draw automatic
  what happens when time is finish
  if i touch figure i must go with it
  can player not move just wait
  king and king can stand together
  pawn reach bottom can change to what
  knight leg can be blocked in this chess or not
  why my friend say double pawn is not good
  what is the sense of sacrifice
  when is good change the queens
  what is weak square explain simple please
  how computer is thinking the moves
  what is elo number and how they count it
  there exists a rule with fifty moves or
  i become always mated on last row how avoids one this
  can the farmer also go backwards the pawn i mean
  gives it a limit how often one may check
  how functions the chess clock
  tell me please about opposition of kings
  i am interesting in passed pawn what is it
  long castle and short castle what is different
  the pawn can promote in knight also
  it is true that the king never is captured
  why is bad go out early with queen
  what is idea of to control centre
  which is the value from each piece
  yo what even is en passant
  bro why does the knight move like that
  wait so pawns just turn into queens
  what is the deal with stalemate feels like a scam
  chat keeps spamming zugzwang what is that
  honestly i have no clue what a skewer is
  lowkey never learned how the rook moves
  is the bishop actually better than the knight or is that cap
  what is the meta for getting out of 1500 elo
  how do i stop hanging my stuff every game honestly
  wtf is a fianchetto
  why is everyone obsessed with the centre
  what does it mean when someone gets flagged
  what is a premove
  people keep saying botez gambit what is a gambit anyway
  is en passant forced or is that just a meme
  how do you ladder mate asking for a friend
  what is a dirty flag
  give me the lowdown on pins
  break down forks for me real quick
  so the king basically useless what can he do
  how come you can not castle out of check
  what is a patzer
  what do the cool kids mean by a juicer on an outpost
  oi how is the pawn take again the pawn i mean
  what is the go with touch move mate
  reckon you could explain promotion to a dumb aussie
  white a stalemate when it is at hame
  how does the wee knight move again
  can you no castle if the king shifted
  yall got a rule about repeating moves
  what in tarnation is a smothered mate
  can the bishop hop over people
  why can not the little ones go backwards
  is the queen the king boss what can she do
  my teddy wants to know how the castle moves
  what happens if both kings are all alone
  do the prisoners ever get to come back on the board
  how many steps can the knight do
  mum says i can not take the king why not
  isolated pawn pros and cons
  doubled pawns good or bad
  bishop pair advantages
  knight versus bishop closed positions
  rook versus two minor pieces
  queen against two rooks which is preferable
  three pawns for a piece fair trade in general
  backwards pawn weakness why
  hanging pawns structure
  pawn islands meaning
  pawn chain base attack
  pawn majority use
  minority attack idea
  pawn break definition
  pawn storm when
  connected passers
  protected passed pawn value
  outside passed pawn
  rule of the square
  key squares king and pawn
  distant opposition
  triangulation in brief
  lucena bridge building
  philidor rook defence method
  rook behind passed pawn why
  wrong colour bishop rook pawn
  opposite coloured bishops drawish
  rook concept
  king activity endgame
  queen versus pawn on seventh
  two bishops mate steps
  bishop and knight mate outline
  rook mate box method
  lawnmower mate
  back rank weakness prevention
  smothered mate pattern
  scholar mate defence
  fool mate sequence
  common mating patterns
  greek gift conditions
  absolute versus relative pin
  pin versus skewer
  royal fork
  family fork meaning
  x ray attack
  double check rules
  discovered attack basics
  removing the defender
  decoy and deflection difference
  overloading tactic
  interference motif
  clearance sacrifice
  desperado piece
  in between move
  windmill tactic
  trapped piece patterns
  tactics versus strategy
  exchange sacrifice typical reasons
  compensation meaning
  initiative in chess
  space advantage explained
  weak colour complex
  good bishop bad bishop
  outpost criteria
  half open file
  rook lift
  doubling rooks purpose
  pigs on the seventh
  blockade principle
  prophylactic thinking
  overprotection nimzowitsch
  principle of two weaknesses
  candidate moves method
  simplifying when ahead
  trading rules of thumb
  open versus closed positions
  hypermodern approach
  fianchetto upsides and downsides
  gambits worth it for beginners
  losing a tempo
  development order
  knights before bishops why
  early queen sortie drawbacks
  centre control importance
  king safety checklist
  kingside or queenside castling general differences
  opposite side castling strategy
  castling requirements
  castling through check legal
  long castle king destination square
  en passant timing
  en passant one turn only
  pawn double step rule
  promotion choices
  underpromotion reasons
  max number of queens
  stalemate versus checkmate
  ways to draw
  threefold consecutive or not
  fifty move counter reset
  seventy five move rule
  dead position
  minimum mating material
  two knights no mate why
  perpetual check result
  ways out of check
  illegal move penalty
  touch move exceptions
  draw offer etiquette
  resignation etiquette
  flag fall rule
  increment versus delay
  rapid blitz bullet lengths
  time management tips
  swiss pairing system
  tournament scoring points
  elo formula
  rating classes
  grandmaster title requirements
  algebraic notation crash sheet
  piece letters
  notation for castling
  hash sign after a move
  exclamation question mark annotation
  two knights same square notation
  descriptive notation
  fen fields
  pgn tags
  uci move format
  ranks files diagonals
  board orientation
  starting setup king and queen squares
  knight movement pattern
  rook range
  pawn capture direction
  king point value
  relative piece strength
  major and minor pieces
  phases of the game
  middlegame planning basics
  calculation training
  visualisation practise methods
  blunder avoidance habits
  study plan adult improver
  best first chess book
  memorising openings necessary
  alpha beta pruning
  evaluation function
  centipawn meaning
  search depth and ply
  horizon effect
  tablebases
  first move advantage size
  transposition meaning
  novelty the term
  swindle definition
  luft
  zugzwang simple version
  sharp position meaning
  quiet move meaning
  waiting move purpose
  perpetual what that
  knight rules
  castle swap thingy rules
  that sideways pawn capture rule
  pawn at far end then what
  no legal moves result
  my physio plays and says i should learn endgames first is that sound advice
  i lent my rule book to a neighbour so tell me can a pinned piece still give check
  we had a power cut and played by candlelight and nobody knew if pawns can jump can they
  i got a wooden set for my retirement where do the knights and bishops go
  the lad who fixes my boiler says rooks get better later in the game why would that be
  i once drew a won game by accident how do people avoid stalemating
  my first teacher made us say gardez for the queen is that still required
  in our family the loser goes first what is the official rule on colours
  a woman on my cruise had a clock with two faces what is it for
  i saw kids slamming a button after each move what is that all about
  i watched a man play twenty people at once what is the name for that
  my father could play without looking how do people learn to do that
  the school report says my son needs to work on tactics what are tactics exactly
  i thought a draw and a stalemate were the same until my niece laughed are not they
  my lodger keeps winning with a knight that hits my king and rook together what is that trick called
  every time i move one piece another one behind it gets taken is there a word for that
  i had a game where any move i made lost and my friend said there is a german name for it
  a chap gave me a pawn on move two and seemed pleased why do people do that
  my sister tucks her bishop in front of the rook neighbour on e4 what is that setup called
  on the bus i saw a puzzle saying mate in two what does that mean
  my magazine says white is better by a plus over equals how do i read those signs
  the website says my accuracy was 2 how do they work such things out
  i am a nurse on knights with time to spare what is a sensible way to train
  i have started again after a thirty year gap have any of the rules changed
  i panic whenever a queen comes near what are the general rules of defence
  i tend to push all my pawns first why do books frown on that
  my pupil asked why castling was invented and i was stumped
  my grandmother swore the king may leap like a knight once a game was she making it up
  in prison we played that you can not promote unless the piece was captured is that right
  a kid told me his pawn could go two squares any time was he fibbing
  my friend took his own bishop to get out of mate surely that is not allowed
  we did not notice a check for three moves yesterday what is supposed to happen then
  my opponent phone rang and he was forfeited is that a real rule
  i offered a draw five times and got glared at what is the etiquette
  they gave me a bye on saturday what is a bye
  i came fourth on tiebreak and do not know how those work
  my rating dropped 2 after one loss why so much
  someone said i won the exchange and i said thank you what had i won
  a commentator said the position was closed closed how
  the lecturer went on about imbalances until i dozed off what are they
  i hear carlsen grinds endgames what does grinding mean in chess
  fischer apparently loved bishops when are they better than knights
  i read that petrosian gave up rooks on purpose what is the idea behind that
  they say morphy developed quickly why is that such a virtue
  capablanca said to start with the ending what is the logic
  i remember deep blue on the news how do machines play chess
  long story short i lost a bet so how does a knight actually capture
  not to bore you with my divorce but he took the rule book so what is castling
  i have got a date with a chess player on friday what is a pin so i do not look daft
  my therapist suggested a hobby and here i am what is the aim of the game
  i am on a ward with a man who plays how much is each piece worth
  it is raining and the kids found the old set who moves first
  while my soup cools what is a backwards pawn
  just got in from the allotment and was wondering what a half open file is
  before i forget my son asked me what the longest a game can go without a capture is
  random shower thought can a pawn give checkmate
  could not sleep for wondering can castling itself give check
  one for my homework where did chess come from
  please what is an isolated pawn and why is he so pitied
  lo the chronicles speak of a bad bishop wherein lies his sin
  what boots it to hold an open file
  instruct me o venerable one when a warrior ought to trade blades
  whither goeth the rook when the king does castle long
  may a lowly pawn lay low a queen
  is a king in peril bound to flee or may another shield him
  how oft may one give check ere the heralds cry a draw
  what recompense hath he who casts away a pawn in the opening
  by what measure are champions ranked this elo of legend
  i am but a goatherd lord what is a rank and what a file
  the prophecy names a scholar mate how is it warded off
  what doom befalls one who makes an unlawful move
  why do the wise hide their king in a corner
  verily i am confounded by the knight how leapeth he
  riddle me no riddles what is checkmate in plain speech
  tell me true can a fallen queen be raised again
  are you able to explain why the rook outvalues the bishop
  mine old tutor spake of the square of the pawn what meant he
  in the war councils they talk of the initiative what is it
  ere we ride remind me by what paths the queen may travel
  dark lord reveal how a sacrifice is judged sound
  we dwarves know little of knights how does that piece move
  in the elven courts we never castle what is the use of it
  grog not understand bishop how bishop move
  me orc me want know why no smash king
  confused i am how the pawn captures tell me you will
  beep boop requesting definition of outpost
  mission control we need a refresher on threefold repetition
  commander what is standard protocol for king and pawn against king
  the alien ambassador wishes to know why stalemate is a draw
  listen sweetheart i need the dope on discovered attacks
  three days on the case and i still do not know what a tempo is
  the stiff had a note saying Nf3 what is it mean
  yo ho what be the difference twixt a blunder and a sacrifice
  me parrot keeps squawking fianchetto what be it
  how does a lone cannon and a king sink the enemy king the rook mate i mean
  why be the middle of the board such prized waters
  i say old bean what does one mean by a minor piece
  would you be so good as to remind a queen how promotion is done
  one hears so much of gambits at the vicarage what are they
  hear you i demand to know the law of the touched piece
  what is isolated pawn is good or bad
  why two bishops is advantage
  when i should make castling early or late in general
  what to do in middle game normally i never know
  which are the principles of the debut
  in opening what is most important thing
  how to use good the rooks in final
  king in endgame must go to centre why
  how to know if change of pieces is good for me general rule
  what is called free pawn nobody can stop him
  what is binding of a piece pin i think
  what is double attack same like fork
  open check is what when one piece go away
  eternal check is draw or not
  what is children mate in four moves
  linear mate how to do
  what is light figures and heavy figures
  what is vertical and horizontal in the board how names
  how many cells has the board
  how many pawns have each player
  white field must be on right side
  can rook jump over the own pawn
  bishop can go back also
  queen is moving like knight too or not
  king how many steps can walk
  first move pawn two after only one correct
  taking on the passage how is this rule
  i must take if i can take
  if king already moved and come back castle is still ok
  after promotion new queen can move immediately
  stalemate who is winner
  draw gives how many points
  when is normal to give up the game is rude continue
  how one proposes draw in tournament
  what is blitz how many minutes
  what is meaning of increment on clock
  1500 rating is good or so so
  how person becomes grandmaster
  fen is what thing
  pgn is for what
  small letter and big letter in notation what difference
  why sometimes is written number between like Nf3
  exclamation sign near move means what
  teacher i have question what is sacrifice
  please sir what is meaning of material
  i am having confusion between skewer and pin
  my friend is telling that castling is not allowed after check is it so
  from childhood we are playing pawn one step only what is the international rule
  in school they teached me queen is nine and the others
  my grandfather in odessa always said take the opposition what it means
  in my work a colleague speak about weak squares what are this
  yesterday one man make strange capture with pawn to empty square this is legal
  i saw in video king and rook change place how is this possible
  my child ask me why knight goes like letter l what i answer
  i lose always in the final part which things to study
  how many moves in front calculates a master
  is better study openings or solve problems
  how you calculate so fast which algorithm
  hey so like what makes a move a blunder versus a mistake
  dumb q but do kings have a point value
  ok real talk how do people see tactics so fast
  my duo keeps saying trade when you are up why though
  got adopted by some 2 year old with back rank stuff how is that work
  dude hit me with a double check and i could not block why not
  some sweat underpromoted on me why would you even do that
  what is a cheapo
  what is theory like when they say out of book
  what is the eval bar actually measuring
  hikaru says takes takes takes how do you count a trade
  is castling op or overrated
  are knights cracked in closed positions or what
  why do rooks go brr on open files
  how do you not choke winning endgames
  what is hope chess
  explain tempo but make it short
  passed pawns what is the hype
  so is stalemate a w or an l
  pieces ranked worst to best go
  um so comma how does the bishop move question mark
  ok so what i wanted to ask was what is a pawn break
  er what is it called the thing where the king hides behind the rook how does that go
  sorry me again what did you say a skewer was in general
  i feel with my fingers on a peg board how do blind players call out squares
  my braille book writes moves oddly what is long algebraic
  i get so worried about breaking a rule what makes a move illegal
  i am frightened of joining a club what etiquette should i know
  i hope this is not stupid but does a check have to be answered straight away
  my barber reckons a rook and pawn equal two minor pieces do they
  i was a referee for years so i like rules what exactly counts as a completed move
  we visited a giant garden set and nobody knew where the kings go where do they
  my penfriend mentioned correspondence chess how is that played
  i got a tactics book for christmas and page one says deflection what is that
  my little brother says he can castle with his queen can anyone do that
  an arbiter once told me a position was dead what did she mean
  i lost a pawn ending by one step and was told to count how do you count a pawn race
  the club secretary wants my games in pgn and i nodded what have i agreed to
  i have been copying moves from a book and hit three dots what are they for
  our teacher gives a sticker for connecting the rooks what does that mean
  i keep being told my king needs air what is that about
  my aunt says never take the b pawn with the queen what is behind that saying
  i spent the weekend losing to my father in law what are the commonest beginner mistakes
  there was a scandal on the news about engines what is a chess engine
  my mate drew by leaving himself no moves on purpose is that a known trick
  i saw two masters shake hands after ten moves why do they agree draws so early
  a queen at the day centre says pawns are the soul of chess why
  i used to fence is there something like a feint in chess
  being an accountant i like numbers why is a bishop counted as three
  i coach football and wonder what does space mean in chess
  my son trophy says under 1500 what does the number refer to
  the box says ages 2 and up but i am baffled how does the queen capture
  i have got an exam tomorrow and i am procrastinating what is a pawn lever
  i once had three knights and my friend said it was illegal was it
  the man next to me on the plane said rook endings are always drawn why do people say so
  my old set has a cross on one piece and a slit in another which is which
  i nearly cried when my pawn got blocked can pawns ever get round things
  somebody at work said i would been pinned to my queen how does one break a pin
  my first tournament is on sunday and i feel sick how do you fill in a scoresheet
  good sir wherein differs the long castling from the short
  what virtue lies in a knight posted deep in foemen land
  does a pawn that reacheth the end have leave to become a rook
  why is it folly to move one man twice in the opening
  tell o mirror which piece is mightiest of all
  what name give the sages to a blow that strikes two at once
  how is a siege laid against a pawn that stands alone
  must the vanquished play on to the bitter mate
  may the king take a foe that is guarded by another
  whence cometh the word checkmate
  what say the old laws of fifty moves without bloodshed
  unfold to me the mystery of the waiting move
  * consults the crystal ball * what is this thing called compensation
  * tugs your sleeve * mister what is a blockade
  * lights pipe * now what would a fellow mean by a weak back rank
  * unrolls a map of the board * how are these files lettered
  arr how many paces may a pawn take on his maiden voyage
  what be a battery and has it aught to do with cannons
  tell me you old barnacle why two bishops be better than two knights
  can a scallywag be in check from two pieces at once
  my informant mentioned a decoy how does that racket work
  who is this elo character and why is he got everybody number
  they found the king in the corner smothered how is a job like that done
  computer compare tactical value of knight and bishop
  run tutorial file on the skewer
  clarify human game permits skipping a turn true or false
  my hive mind can not parse the term rook define it
  what is mean develop the piece
  why pawn can not eat in front
  rook and bishop who is more expensive
  how to defend from fork of knight generally
  what is rule when both have only king
  is obligatory to change pawn for queen or can other
  how long time is one classical game
  what is mean sharp opening
  i hear often word initiative what is sense
  pinned piece can move or is forbidden
  how many kinds of draw exist
  what is plan when i have more material in general
  why masters give up before the mate
  how looks the correct start position
  what does it mean a piece is overcharged overloaded
  when king is in check which possibilities he has by rules
  please to explain pawn chain
  what is different between tactic and strategy
  how to train for see more far
  is it permitted to take back in the tournaments
  my doubt is regarding promotion how many times it is allowed
  in our colony we played king can jump once is it there in real chess
  why corner is bad place for knight
  yo why is e4 such a big deal for beginners
  what is a brilliant move even mean
  how is flagging legal is not it kind of scummy
  what is the tea on doubled pawns
  bruh how do knights even fork stuff
  is resigning early bm or polite
  what is a smurf in online chess
  sac the exchange meaning what bro
  any hacks for remembering which way the board goes
  how do peeps memorise the square names
  queenside majority benefits
  rook pawn endings drawing chances
  cutting off the king
  shouldering technique
  corresponding squares
  pawn breakthrough three versus three
  knight outpost on the sixth worth
  open centre typical plans
  closed centre flank play
  piece coordination
  piece activity over material
  counterplay meaning
  forcing moves order
  checks captures threats habit
  counting attackers and defenders
  loose pieces drop off
  mating net
  flight square
  anastasia mate pattern
  arabian mate
  boden mate idea
  cross check
  mutual zugzwang
  stalemate tricks for defenders
  scoresheet rules
  sudden death time control
  armageddon game rules
  provisional rating
  performance rating meaning
  round robin versus swiss
  chess960 castling rules
lesson.course lesson.restart: |
  i have never played before can you walk me through it
  start me from zero
  assume i know nothing and teach me
  chess 1500 please
  i would love a beginner course
  give me a crash course
  can we do lessons instead of a game
  be my chess teacher
  take me through the rules one at a time
  i have not played since school and need a full refresher
  how is this game played
  i do not know any of the rules sorry
  what do i need to know before my first game
  run me through the fundamentals
  i am six and i want to learn chess
  my grandson plays and i would like to learn so i can join him
  chess for dummies
  is there a tutorial mode
  onboard me
  please teach me the chess from beginning
  i want learn play chess i am total new
  kindly teach me the game step by step
  train me master for i know nothing of this are
  show a landlubber the ropes of this here game
  upload the rules of chess into my brain
  yo i am a complete noob teach me the whole thing
  never touched a chess piece in my life where do we begin
  lesson one please
  on to the next lesson
  let us carry on with the course
  pick up the tutorial where we left off
  i am ready for the next chapter
  what is the next thing on the syllabus
  restart the lessons from the top
  can you go through what every piece does
  introduce me to the game
  i only know checkers teach me this one
  give me the quick start guide
  i need the abc of chess
  could you teach my daughter and me the rules together
  i am a bit nervous i do not really know how to play at all
  explain chess to me like i am five
  teach me properly from the ground up
  i would like a guided introduction
  beginner walkthrough
  how does chess even work
  what are the rules of this thing
  i watched a show about chess and now i want to learn it
  help me learn the game i am blind and starting from scratch
  gonnae teach me how to play
  give us the rundown on how to play mate
  the whole rulebook in easy steps please
  i have forgotten everything start with the basics
  school me in chess
  can i learn before we play
  i want to take the course
  let us have a chess class
  teach me something new next topic
  first timer here need the basics
  i would better learn the rules first
lesson.show: |
  can i see that on a board
  got an example
  show me what you mean
  i would understand better with a picture
  diagram please
  put an example up
  could you illustrate it
  demo it
  let me see it in action
  how would that look in a real position
  for instance
  such as
  give me a concrete case
  i am a visual learner can you draw that
  set up a position that shows it
  play it out for me so i can see
  walk me through an example
  another example please
  show me one more of those
  i can not picture it
  do you have a sample position
  please make an example for this
  conjure me a vision of it
  pics or it did not happen show me one
  act it out with the pieces
  sketch that for me
  a worked example would help
  let us see one
  would you mind demonstrating dear
  show how that goes in practise
lesson.try: |
  let me have a go
  can i practise that
  give me one to solve
  i want to try it myself
  test whether i have got it
  set me an exercise on that
  drill me on this
  pop quiz
  let us see if i can do it
  i learn by doing give me a task
  can i have a practise position
  i would like to attempt one
  let me take a crack at it
  give me homework
  check my understanding with a question
  i want make exercise
  set me a trial master
  hands on practise please
  i think i get it let me prove it
  can i give it a whirl
  time to put that into practise
  ask me a question about it
  let me find one on my own
lesson.more: |
  tell me a bit more
  go into more depth
  is there more to it
  and then
  keep explaining
  what else should i know about it
  expand on that please
  i want the long version
  give me the details
  dig deeper
  any exceptions to that
  please continue the explanation
  interesting say more
  can you flesh that out
  that was a bit brief more please
  unpack that for me
  what are the finer points
  anything to add
  i would like to hear more on this
  do go on dear
  more info
  explain further
  kindly elaborate on the same
  pray continue sage
  give me the full story
  what is the advanced version
  do not stop there
  deep dive please
  is that all there is to know about it
  ooh what else about that
puzzle: |
  puzzle please
  hit me with a puzzle
  give me a tactic to find
  throw a mate in one at me
  got any brain teasers
