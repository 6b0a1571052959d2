# Model-written and model-labelled. The format is described in training/README.md.
ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks: |
  where is my knight allowed to go
  what can i even move
  what moves are left for me
  give me everything that is playable here
  i feel boxed in what can still move
  which squares are open to my bishop
  does my king have anywhere to run
  any escape squares for my king
  what are the ways out of this check
  i am in check and everything i try gets rejected what is allowed
  enumerate legal moves
  dump the legal move set
  all valid moves for the side to move
  possible destinations for the rook on e4
  knight destinations
  options for the queen
  where can the knight hop now
  where is my pawn on e4 allowed to walk
  what can my rook do from there
  which of my guys can go
  who can i move
  who can i eat right now
  show me all the places my queen can get to
  highlight the squares my knight can land on
  mark where this bishop can go
  could you read out each move available to me slowly
  i use a screen reader so please list my knight moves in words
  speak the available captures
  would you kindly run through the moves i am permitted at present
  i am afraid i can not see a single move dear which ones are there
  what choices does that leave me with
  what have i got to choose from
  lay out my options
  i do not want a hint just the legal moves
  do not tell me the best one only tell me which are allowed
  never mind good or bad what is possible here
  what is on the menu for my rook
  bro what can i even do with this bishop
  do i literally have one move
  is that my only legal move
  is my move forced or do i have alternatives
  am i out of moves
  have i any move at all
  are there any other legal replies
  how many legal replies do i have to that check
  list the flight squares
  what interpositions do i have
  which pieces can block the check
  what can i put in between
  what can i recapture with
  which of my pieces can take back on e4
  what ways are there to capture that pawn
  with what can i take your knight
  list all checks and captures
  any captures on the board for me
  got any checks here
  what checks can i give
  show me every move that gives check
  is there a capture available this turn
  which pawns can be pushed
  what pawn moves remain
  which pawns still have the double step
  do any of my pawns have a move
  what king moves exist in this position
  which moves are for me possible
  which possibilities have i with the bishop
  where can i go with the rook
  to which fields can my knight jump now
  what movements i can do now
  where i can put the knight
  which are the movements of my queen in this moment
  what variants of move i have
  where can go my bishop
  kindly list out the moves available for my rook
  what all moves can i play now
  where all can my queen go
  please tell which all pieces can move
  my king now can go where
  now i have what move can play
  this knight can walk which place
  um so like where can my bishop go from where it is
  ok list the moves for the pawn on e4
  what roads lie open to my knight
  name every path my queen may tread
  whither can my poor king flee
  which of my warriors are free to march
  arr where can me rook sail from here
  what ports can me queen make this turn
  my king cornered in a dark alley what exits has he got
  give it to me straight how many ways out do i have
  computer plot all available trajectories for the bishop
  scan for valid jump coordinates for my knight
  sorry i am new which pieces am i actually able to move right now
  i keep picking illegal moves can you just show me the allowed ones
  i am scared of typing something wrong what would you accept here
  my daughter wants to know where her knight can jump from there
  we are a bit stuck here what squares can he move his king to
  where can me bishop go mate
  whereabouts can the knight get to from there
  where can my wee pawn go
  what am i working with here list the moves
  chat wants to see every legal move
  moves for e4
  moves from e4
  legal squares for the king
  legal captures
  queen moves available
  available squares
  what is legal
  what is allowed here
  what can move
  anything movable
  show possibilities
  what is playable
  where to with the rook what is legal
  how far can my rook slide right now
  how far up the diagonal can my bishop get
  how many squares does my queen have
  count my legal moves
  how many options has the knight on e4 got
  does my bishop have any moves
  has my rook got anywhere to go
  is my knight completely stuck or does it have a square
  is the bishop on e4 blocked in or can it go somewhere
  which of my pieces have no moves
  where could the queen retreat to
  what retreat squares has my bishop got
  list the squares my king can step to
  where else can it go
  and where can the other knight go
  if not there then where can it move
  ok so what is legal then
  fine what am i allowed to play instead
  then tell me what i can do with that pawn
  what other squares are there for it
  which knight can get to e4
  can any of my pieces reach e4
  what can i move to e4
  which pieces have a move to the e4 square
  what can the piece on e4 do
  what are the e4 pawn options
  what are my king legal moves
  tell me the rook possible squares
  i picked up my bishop where can i put it down
  i touched the queen so what moves does she have
  i want to move my knight but do not know which squares it can reach
  i would like to see the full range of moves for my queen
  print every move i could make
  can you list what i am able to play
  could i get a list of possible moves
  can i see my legal moves
  let me hear my choices
  remind me what moves are open at the moment
  give me a rundown of the moves the rules allow here
  what is the complete set of moves in this position
  which moves get me out of check
  how can i legally get my king out of this
  besides moving the king what answers to the check are there
  what are all the ways i can parry this check
  what moves would be accepted right now
  which moves are not illegal
  what is left that i can legally do
  is there anything at all i can move besides the king
  what is my bishop able to capture at the moment
  which of your pieces can i capture this turn
  is there anything for my pawn to take
  what could my queen grab from there
  what promotions are available to me on this move
  where does my knight get to go
  where is my king able to step
  which directions are open for my rook right now
  which way can this pawn go from here
  what spaces can i move my queen to
  what spots can my bishop land on
  which boxes can my knight go in now
  what tiles can i reach with the rook
  what are your legal moves here
  what moves does black have in this position
  show white possible moves
  any legal way to move my queen
  i can not find a legal move
  it looks like nothing of mine can move
  i need the list of permitted moves
  no idea where this knight is able to go
  i am still learning how they go which squares can my knight reach
  everything i type gets refused so what am i actually allowed to play
  i do not want advice just every legal move
  my screen reader is slow so read only the bishop moves
  where can the queen go from here i can not follow diagonals on this screen
  sorry first time in check what are all the ways out
  my little boy wants to know everywhere his rook can go
  i feel completely boxed in have i any moves at all
  i was taught to look at captures first so which have i got
  it is been years remind me which of my pawns can move now
  i may be missing some list the checks i can give
  out of idle curiosity how many moves have i to choose from
  whither may my knight lawfully ride
  what paths lie open to my queen
  name every move the law affords me
  by what roads may my king flee this check
  which of my men are free to march
  whom may my bishop smite from where he stands
  hath my rook any road at all
  what moves remain to me
  to which squares may yon pawn advance
  * picks up the knight * where can this fellow go
  * looks around desperately * what squares has my king got
  * unrolls a scroll * list all my lawful moves
  * pokes the bishop * can he move anywhere
  what can i capture * licks lips *
  what ports can me queen sail to
  what exits has my king got gumshoe
  whereabouts can my bishop get to
  what have i got to choose from legally
  has my king got anywhere to scarper to
  give us the full list of moves i can make
  where is me knight allowed to hop
  can my rook budge at all
  run us through what is legal mate
  which of my lot can actually shift
  whaur can ma queen go
  what is on the menu for the pawn on e4
  where can go my knight
  which moves i have possible
  my king can go where
  what i can eat now
  say me all the permitted moves
  to which fields my bishop can walk
  how many variants of move i have
  which figures can to move
  what all moves are there for my rook
  i have check which moves are allowed to me
  this pawn has what possibilities
  with what pieces i can take on e4
  yo where can my knight even go
  what moves do i even got
  show me everything that is legal right now
  my queen got what squares
  give me the bishop whole moveset from here
  do i have literally any legal move
  list available manoeuvres
  report escape routes for king
  movement options rook on e4
  which units can reach e4
  state all permitted moves
  movegen output please
  valid destinations from e4
  dump legal moves captures only
  legal move count
  ls legal moves
  so my king has only one square right
  my knight can only go to e4 or e4 correct
  i have got no captures at all have i
  that bishop can not move anywhere can it
  blocking is my only legal option is not it
  so i have just three legal moves
  i am not after the best one only what the knight is able to do
  i have tried four things and all were illegal what is left
  my grandson asks which pieces he is able to move
  what liberties hath my king
  * spreads hands * what are my legal choices
  where is my queen able to get to from there love
  this bishop he can walk until where
  what squares i have for king
  what can this pawn even do right now
  all reachable squares for queen
  the king the only piece i can move right
ask.moves ask.captures ask.checks ask.blocks ask.castling_rights: |
  can i castle yet
  am i good to castle
  is castling still on the table
  is castling off the table now
  have i lost the right to castle
  did i forfeit castling by moving the rook
  are my castling rights intact
  do i retain queenside rights
  castling rights
  castling available
  Nf3 legal
  is Nf3 still possible for me
  why will not it let me castle
  why no castling
  what is preventing me from castling short
  the squares are empty so why can not i castle
  my king has not moved why is castling refused
  i moved my king earlier can i castle anyway
  you just checked me am i still allowed to castle
  would i be castling through check here
  does your bishop stop me from castling
  my rook is attacked may i castle all the same
  is the way clear for me to castle
  can i castle on either side at the moment
  is it too late for me to castle
  am i eligible to castle
  can you still castle
  does black still have castling rights
  can i do the king and rook swap now
  can my king do the switchy thing yet
  is the rochade now allowed for me
  may i make the small rochade here
  i can do the long castle or is forbidden
  why i can not make castling
  castling is possible now no
  now can castle or can not
  whether i can castle now please tell
  kindly clarify why my castling is not being accepted
  is en passant on here
  can i en passant that
  your pawn just went past mine can i take it
  do i get to take that pawn in passing
  why did not en passant work
  has my chance for en passant expired
  is Nf3 en passant legal here
  yo is en passant available right now
  can i do the french pawn capture thingy on this turn
  can my pawn promote this move
  am i able to queen that pawn yet
  why will not my pawn promote
  would you allow me a second queen on this move
  is Nf3 a valid move here
  can this pawn still go two squares
  does my h pawn still get it is double step
  why can not my pawn go forward
  why is my pawn stuck
  why can not my e pawn take the one in front of it
  how come this pawn will not go two
  what is blocking my pawn
  is my pawn allowed to go diagonally here
  is Nf3 playable under the rules
  is Nf3 a valid move right now
  Nf3 legal or not
  Nf3 allowed
  would Nf3 be legal
  would Nf3 be against the rules here
  just checking is Nf3 permitted
  do not play it only tell me if Nf3 is legal
  i am not asking if it is good is Nf3 allowed
  before i commit is e4 a legal move
  yes or no can the knight get to e4
  validate Nf3
  legality of Nf3
  verify that Nf3 is legal
  is Nf3 within the rules
  does Nf3 count as a legal move here
  would you accept Nf3
  will it let me play e4
  is there a rule against Nf3 here
  is there any reason Nf3 would be illegal
  why was that rejected
  why is that illegal
  what is illegal about that
  how is that not legal
  what do you mean illegal
  illegal why
  why is not that allowed
  why did you refuse my move
  why did not my move go through
  why does it keep saying invalid move
  you said i can not but why not
  i do not get why that move is not possible
  explain why my bishop can not go there
  which rule did that move break
  what rule stops me moving the knight here
  that should be legal should not it
  surely i am allowed to take that
  i am pretty sure my rook can go there can not it
  bruh why can not i take the queen
  wdym i can not move there
  dude why is my knight not allowed to move
  chat why will not it let me take
  hold up i can not capture that
  so i am not allowed to move my bishop
  wait my king can not take it
  why can not my king capture your queen
  can my king take that pawn or is it illegal
  is my king allowed on e4
  can the king step to e4
  would Nf3 be moving into check
  why can not my king go left
  may my king stand next to yours here
  am i permitted to move anything other than the king
  do i have to move my king or can i block
  am i allowed to block with the bishop
  does Nf3 legally get me out of check
  can i get out of this by taking the knight is that allowed
  am i forced to take that pawn
  am i obliged to recapture here
  must i capture or is another move allowed
  can my knight move even though it is pinned
  is the pinned bishop still allowed to take your queen
  would moving that rook be illegal because of my king
  can my knight jump over those guys to e4
  can my knight eat your bishop
  is my queen allowed to go all the way over there
  why can not my castle go through my pawn
  how come my knight can not go there
  is it cheating if i move my king there now
  but why will not the queen go
  can my bishop reach e4 from where it is
  does my knight reach e4 in one move
  can the rook get across to e4
  is the path clear for my queen to go to e4
  is something in the way of my rook going to e4
  what is in the way of Nf3
  is the diagonal open for Nf3 or is it blocked
  can either rook legally go to e4
  is it possible to take on e4 with the queen
  am i able to capture the bishop with a pawn
  is that knight capturable by my rook
  is your queen legally takeable
  do i have the option of taking on e4
  is taking with the king an option
  is it within my rights to take that rook
  am i entitled to push the pawn two here
  might i be permitted to move my bishop to e4
  would it be in order for me to castle at this point
  i do beg your pardon but why is my knight not permitted there
  forgive an old man is the rook allowed onto that square
  my late husband always castled about now am i able to
  would i be breaking any rules by taking your pawn
  i hope this is not silly but is my queen allowed to go to e4
  sorry did i do something wrong it will not take my move
  i do not want to cheat by accident is e4 allowed
  i have tried three times and it will not move why
  my son says he can take your bishop is he allowed
  she wants to put the knight on e4 is that a legal move
  we are arguing over whether we can castle here can we
  the kids insist that pawn can capture can it
  is it me allowed to beat the pawn on e4
  may the knight now to e4
  goes that bishop to e4
  why goes this move not
  it is permitted that i eat your bishop
  why you do not let me move the rook
  is valid if i put the queen in e4
  the knight can go to e4 or no
  is possible take pawn now
  why is impossible this move
  i have right to go king e4
  my rook can take your rook is it allowed or what
  this move is allowed only no
  i am having a doubt is Nf3 legal
  this pawn can eat that one or not
  why my queen can not go there
  can or not bishop to e4
  is knight to e4 legal question mark
  um am i allowed to go bishop takes e4
  i heard illegal move could you tell me the reason
  i can not see the board is there a clear line for my rook to move to e4
  my reader said the move failed what was the obstacle
  do the laws of the realm allow my king to castle this turn
  what sorcery forbids my knight from moving
  why does my bishop refuse my command
  is it lawful for my queen to slay yon rook
  may my king lawfully step to e4
  by what decree am i barred from castling
  does the pirate code let me plunder that pawn
  why will not me rook budge you scallywag
  be it allowed to board your bishop with me knight
  is it on the level if my queen goes to e4 legally speaking
  who says i can not take that bishop
  computer is the knight cleared for e4
  is the rook authorised to move to e4
  state the reason that move was denied
  does protocol permit castling at this time
  am i right to castle now or is it not allowed mate
  reckon the rules let me take that pawn
  how come i cannae move my knight
  can i no castle here
  why is my wee pawn no allowed to take
  is Nf3 kosher
  is that move legit
  is Nf3 even a thing i can do here
  is bishop e4 doable or illegal
  is castling a no go right now
  am i locked out of castling
  is that square off limits to my king
  is e4 out of bounds for my king right now
  is Nf3 prohibited
  is it forbidden to take your knight here
  arbiter is Nf3 legal in this position
  can i legally interpose on e4
  is long castles legal with your rook on the d file
  e4 is attacked does that rule out Nf3 here
  is the recapture with the king legal
  can i move there
  can i take that
  can it go there
  is that allowed
  is this legal
  why can not i
  why not allowed
  allowed to take
  can i go backwards with this pawn on e4
  am i allowed to move the same knight again now
  can my queen get past that pawn to e4
  i wonder whether the rules let me castle here
  not sure if i am allowed to take on e4
  i can not tell whether Nf3 is legal
  i would like to know if castling is still open to me
  any chance i can still castle
  is there some reason the rook can not go to e4
  what makes Nf3 illegal
  how is Nf3 not possible
  e4 got refused and i do not understand why
  i typed Nf3 and you said no how come
  it says my bishop can not reach why is that
  what would have to change for me to be allowed to castle here
  can i castle right away or is something still in between
  is my knight allowed to jump to e4
  can my knight hop over your pawn to e4 or is that cheating
  is it cheating if i castle now
  am i allowed to eat your bishop with my king
  can my pawn still go two steps to e4
  why will not my pawn go to e4
  how come my castle can not zoom to e4
  does the bishop get to go to e4
  why can not my king hide on e4
  is my queen allowed to go all the way to e4
  can i do the king and castle swap yet
  my brother says i can not castle now is that true
  am i allowed another queen if my pawn goes to e4
  can i do the sneaky sideways take on e4
  why will not you let me eat the knight
  it will not let me do bishop to e4 why
  is it against the rules for my pawn to eat the one on e4
  can my pawn go backwards to e4
  are you sure i can not take your queen
  do the rules say my rook can go to e4
  is knight to e4 a real move i can do
  would it be breaking the rules to go king to e4
  daddy says rook takes pawn is not allowed here is it
  is my bishop stuck or can he go to e4
  does my knight reach e4 from there
  can my king go next to yours on e4
  but why is queen to e4 not allowed
  i moved my king before can i still castle
  will the game let me put my rook on e4
  is blocking with my knight allowed
  can my queen jump over him to e4
  no fair why can not i take your rook
  just asking is pawn to e4 allowed
  yo can i even castle right now
  bro why can not i take the knight
  wait is Nf3 even legal here
  wdym i can not go Nf3
  how is Nf3 illegal lmao
  is en passant on the menu right now or not allowed
  am i even allowed to take with the king
  is the game bugged or is Nf3 actually illegal
  why is it blocking my Nf3
  can my knight legally yoink that bishop
  is long castle still unlocked for me
  did i lose castling when i moved the rook
  lowkey forgot can this pawn still go two to e4
  is it legit by the rules to promote to a knight here
  bruh why will not it take e4 as a move
  is not no way Nf3 is illegal why
  is my bishop pinned or can it go to e4
  ok but like can my queen even reach e4
  chat says i can not castle here are they right
  is Nf3 a legal thing i can do
  not playing it just is e4 allowed
  since when can not i go king to e4
  does the game let me take on e4 en passant
  tf is stopping my rook from going to e4
  be honestly am i allowed to block with the knight
  quick q is Nf3 legal
  can i actually take your queen or is there some rule
  why does Nf3 keep getting rejected
  is pawn to e4 even possible
  so i just can not capture on e4 why
  hol up is Nf3 walking into check
  is it illegal to castle with your bishop staring at e4
  can both my knights go to e4 legally
  um am i actually allowed to castle at the moment
  computer is knight to e4 a legal move
  ok so why would not it accept bishop to e4
  i said rook to e4 and you said illegal why is that
  can the knight get to e4 from where it is question mark
  do not move it just tell me can the queen reach e4
  i can not see the board is the way clear for my rook to go to e4
  is there something in the way of bishop to e4
  have i still got the option of castling queen side
  remind me has my king moved or can i castle
  is the pawn able to go to e4 or is it blocked
  would the rules allow me to take that with my king
  er is en passant available on e4
  could you check whether pawn takes e4 is permitted
  i was wondering if king to e4 is even legal
  so what is the reason i can not take the bishop
  you keep refusing knight to e4 what is the matter with it
  is my knight free to go to e4 or is it pinned
  does blocking on e4 count as a legal way out of check
  am i permitted to promote to a rook on this move
  hang on can that pawn really not go to e4
  would it be a legal move if i said queen to e4
  is rook takes rook something i am able to do here
  yes or no is bishop to e4 allowed
  my husband says i can not castle through that square can i
  which rule stops me playing king to e4
  it beeped at pawn to e4 is that not allowed
  is either of my rooks able to get to e4
  before i try it is knight takes e4 within the rules
  can my bishop go backwards to e4 from there
  just checking the pawn can take on e4 can not it
  am i right that castling short is not legal just now
  is it possible at all for my king to go to e4
  tell me if queen takes e4 is a valid move
  may i now the short castling make
  why goes knight e4 not
  is it allowed that my rook on e4 goes
  can my bishop the pawn on e4 beat after the rules
  why i can no eat your knight
  is permitted make the enroque after your check
  the pawn can eat in e4 or is prohibited
  why the program not let me put the bishop in e4
  it is legal crown in knight now
  is it possible by rules to go king on e4
  why bishop can not on e4
  i have right to make long castling or already no
  rules allow me take on passing here
  say me why Nf3 is impossible move
  castling is allowed for me now or not sir
  kindly confirm whether knight to e4 is a valid move
  why it is telling illegal for rook to e4
  my king can cut that pawn no as per rules
  one doubt the pawn can still go two steps to e4
  knight can jump to e4 or can not
  why can not eat the queen
  now can castle or not ah
  king go e4 is break the rule or not
  this pawn still can walk to e4 or blocked already
  i have the right to do the little roque
  it is forbidden to take with the king here
  why it refuses my rook in e4
  one can play Nf3 in this position legally
  is consented to move the knight in e4
  excuse me is it a rule violation to play Nf3
  am i having permission to capture on e4
  is regular move bishop takes e4
  what is the motive that i can not block with the knight
  my queen arrives to e4 from there or no
  am i still entitled to castle short
  is long castling legal with e4 attacked
  my rook attacked does that stop me castling
  is Nf3 en passant still on or has it lapsed
  would an arbiter allow Nf3
  is Nf3 legal given the pin
  on what grounds is Nf3 illegal
  i do not see why Nf3 was disallowed
  does Nf3 get me out of check legally
  is interposing on e4 a legal option
  have i forfeited queenside castling
  does my king pass through check if i castle
  can the pinned bishop still capture on e4
  is the king permitted to take on e4 or is it protected
  point of order may i play Nf3 here
  is Nf3 possible or can only the other rook get there
  do the laws let me take a knight on e4
  is e4 available or has that pawn already moved
  just to be clear Nf3 is legal is not it
  surely i am allowed Nf3
  what makes Nf3 an illegal move
  remind me whether Nf3 is still permitted
  never mind whether it is good is Nf3 legal
  legality check on Nf3 please
  would e4 expose my king and so be illegal
  is the diagonal open for Nf3 to be legal
  why has Nf3 been rejected
  is there some rule against my recapturing with the king
  could i legally answer the check with e4
  am i barred from taking on e4
  can the rook actually get through to e4
  is Nf3 a legal move at this point
  i take it castling is illegal while that bishop on e4
  is taking it with the knight allowed
  castling legal yet
  Nf3 permitted here or no
  e4 possible for my pawn
  can the queen legally get to e4
  rook to e4 is that even a move
  why not Nf3 it says illegal
  what is illegal about e4
  i can not castle can i
  i am allowed to take the bishop right
  i want to take your knight do the rules let me
  i do not understand why Nf3 is not allowed
  i tried Nf3 and it was refused how come
  i thought i could take en passant can not i
  i have not moved my king so why no castling
  you checked me is stepping to e4 legal
  you said Nf3 is not possible why not
  is there any rule that forbids Nf3 here
  would it count if i played Nf3 or is it illegal
  will you accept e4 as a legal move
  could you check that knight to e4 is allowed
  my friend says Nf3 is illegal here is it
  does my pawn have a legal capture on e4
  is my king able to step to e4
  is my rook blocked from going to e4
  do i have the option of promoting on e4 this turn
  am i free to move the pinned knight to e4
  legal or not Nf3 just tell me which
  what prevents bishop takes rook
  is queenside castling off limits now
  am i no allowed tae take that pawn
  does the code let me king take your rook
  is it too late by the rules to take on e4 in passing
  do the laws of the realm permit my king to castle kingside
  is it lawful for my knight to ride to e4
  what sorcery prevents my bishop from reaching e4
  does the pirate code allow taking en passant here
  be i allowed to take your queen with me king
  dungeon master is rook to e4 within the rules
  why orc not allowed take knight
  hath my king forfeited his right to castle long
  why is Nf3 forbidden me
  may a lowly pawn lawfully stride to e4 from where he stands
  is my queen able to reach e4 in a single bound
  would the heralds rule Nf3 a legal blow
  am i barred from capturing on e4
  sensei do the rules let my pawn take on e4
  is the way open for my rook to go to e4 or is it blocked
  can me pawn be crowned on e4 this very turn
  is my knight bound by a pin or is Nf3 permitted
  control is castling kingside still permitted under the rules over
  request confirmation that Nf3 is a legal move
  rook is my bishop even able to reach e4
  do regulations allow pawn takes en passant at this time
  computer why is rook to e4 denied
  is there a law against my king taking that pawn sheriff
  is Nf3 on the level legally speaking
  query is Nf3 a valid command in this position
  sergeant is the pawn allowed to go two squares to e4
  what is blocking my queen from getting to e4 over
  counsel would castling long be against the rules here
  my Nf3 was rejected state the reason
  does my knight have the range to reach e4
  can a fella legally take that rook from here
  verify legality of king to e4
  is promotion on e4 available to me this turn over
  do the rules of engagement let my pinned knight take on e4
  am i still allowed to castle dear i have lost track
  is my knight able to get to e4 from there love
  it will not let me take the bishop have i done something wrong
  do they still let you take en passant and can i here
  can my little pawn go two squares to e4 or has he had his go
  i am not cheating if i move the king to e4 am i
  why ever can not my rook go to e4
  kindly confirm that Nf3 is permissible
  i write to ask whether the laws allow me to castle queenside at present
  on what grounds was Nf3 disallowed
  would capturing on e4 contravene any rule
  am i entitled to promote on this move
  is it in order for my king to take the knight
  please advise whether Nf3 is open to me under the rules
  am i at liberty to play e4 while in check
  is one permitted to move one bishop back to e4
  does any rule preclude rook takes e4
  so i moved my rook earlier and put it back can i still castle that side
  sorry if this is a silly question but is knight to e4 even legal
  oh so i am not allowed to take the bishop now why is that
  am i permitted to play e4 your majesty or is that illegal too
  my kid says i can take en passant here is she right about the rule
  i keep typing Nf3 and it keeps refusing what is stopping it
  um is my king allowed to take that queen
  wait can my pawn even go to e4 with that thing in the way
  is there some secret rule against Nf3
  not playing it only checking that Nf3 is possible
  since when is castling long illegal here
  i might be confused but can a knight get from there to e4
  would the rules police object to pawn takes e4
  just so i know is promoting on e4 possible right now
  does being in check mean i can not play Nf3
  remind me whether my bishop is able to take on e4 from there
  is Nf3 a thing i am legally able to do
  can ah still castle or huv ah moved ma king
  how come ah cannae take your bishop
  am i let take the pawn on e4 at all
  is tha allowed to go knight to e4 from theer
  is Nf3 legit by the rules guv
  am i right to castle long mate rules wise
  yall allow en passant on this move
  how come it is not letting me play Nf3
  castle now allowed or not ah
  is it permitted for me to be playing Nf3 sir
  dare i by the rules the short castling make
  it is legal that my knight goes to e4
  why is forbidden rook takes rook
  i have the right to take in passing here
  pawn go e4 this step rule allow or not
  is possible for my rook arrive to e4
  abeg rule allow make my king take that pawn
  let us check with the referee is castling legal here
  a question for the rules expert is Nf3 actually available
  is bishop takes e4 within the laws of the game from there
  chat says en passant is possible right now is it
  why will not it accept Nf3 is it illegal
  arbiter am i castling through check if i go long
  is my e pawn pinned or can it legally take on e4
  can both my rooks legally reach e4
  can my pawn be a queen yet
  i can not see the board is the path clear for bishop to e4
  Nf3 valid in this position yes or no
  * holds the king over e4 * is this even allowed
  * points at e4 * can my bishop get there
  * tries to castle and frowns * why will not it let me
  would the umpire allow king takes rook
  is a double step to e4 still open to that pawn
  can you castle
  can you castle now
  are you able to castle here
  can you castle kingside
  could you castle next move
  i moved my king earlier and put it back can i still castle
  sorry if this is a stupid question is Nf3 legal here
  my grandad used to take pawns sideways in passing can i do that right now
  i am not saying i will but am i allowed to take your queen
  it keeps refusing and i am getting cross why can not i move the knight
  can my pawn still go two squares i forget if it has moved
  i do not care if it is good only whether Nf3 is allowed
  we played different rules at home may my king take that pawn
  i have typed it three times what is illegal about Nf3
  my friend says i can not castle here is she right
  i am rusty so bear with me can the bishop get to e4 from there
  just checking before i embarrass myself is long castling still available
  i could swear that was a proper move why was it rejected
  never done it before and i am excited can i promote this turn
  is my rook able to reach e4 i can not see if something in the way
  my daughter wants to jump her knight to e4 is that permitted
  i thought i knew the rules why will not my pawn go forward
  may i lawfully castle at this hour
  does the law suffer my knight to take your pawn
  why may my king not step to e4
  is it forbidden me to strike your bishop
  have i leave to send my queen to e4
  what sorcery bars my rook from e4
  is it within my right to take in passing now
  by what decree am i denied castling
  can my pawn be crowned this very turn
  would it offend the laws of the game were i to play Nf3
  why will my knight not obey and go to e4
  * raises hand * am i allowed to castle now
  * tugs at the knight * why will not it go to e4
  * consults the rulebook * is Nf3 permitted here
  * turns to the arbiter * may i take that pawn with my king
  * frowns * what is wrong with castling why is it refused
  is en passant legal right now * hopeful look *
  does the pirate code let me king take your rook
  is there a law against my bishop going to e4 officer
  am i all right to castle rules wise
  is it above board to take that en passant now
  how come it will not let us shift the bishop to e4
  is Nf3 within the rules mate
  why the blazes can not i castle
  is castling still on the cards or have i lost the right
  is it kosher for my king to go to e4
  am i not allowed to nab that pawn then
  why is it knocking back Nf3
  how come ah cannae take your queen
  is it not on to push that pawn two by the rules
  i can castle now
  is permitted i take the pawn with king
  why i can not to move my knight
  it is legal Nf3 or not legal
  my pawn can eat this pawn
  why is not possible the rochade
  i have right to make long castle
  queen to e4 is allowed for me
  why program says no for my move
  this pawn can go two steps still
  castling is possible or not possible kindly confirm
  one may here take en passant
  why my king no can go there
  bishop take knight can or can not
  rules permit that i go Nf3
  why you do not let me move the rook to e4
  wait can i even castle right now
  bro why can not i take that
  is Nf3 even a legal thing here
  yo is en passant on
  wdym illegal why can not my knight go there
  how is that not allowed lol
  game will not let me push e4 what gives
  can my king legit just take your queen
  am i cleared to castle
  is Nf3 authorised under the rules
  confirm legality knight to e4
  castling denied state reason
  can bishop reach e4 affirmative or negative
  is legal Nf3 true or false
  validate Nf3 do not play it
  why does e4 throw an illegal move error
  castling rights still set
  legality check on Nf3
  which rule rejects Nf3
  does Nf3 pass validation
  i can still castle right
  so i am not allowed to take with the king
  my knight can get to e4 from there can not it
  castling illegal at the moment is not it
  en passant is available this move correct
  i take it that pawn can not move two any more
  so i have lost the right to castle kingside have i
  Nf3 is a legal move yeah
  i can not legally take the bishop can i
  the rules let me block with the rook here do not they
  nothing prevents me castling long i assume
  i was in check a while ago does that mean i can not castle now
  i am probably misreading the board but is Nf3 possible
  i have not touched that rook so why is castling off
  my pawn right next to yours am i entitled to take it in passing
  is it lawful for my pawn to take your knight
  why am i forbidden to move my bishop
  * points at e4 * can my king castle over there
  * shakes the pawn * why can not this one advance
  am i within my rights to castle queenside
  how come me queen can not go to e4
  i am allowed go with knight in e4
  why is impossible take your bishop
  short castle i can do or not yet
  my king he may eat the queen
  so Nf3 is legal right
  i am allowed to promote on e4 now are not i
  my rook can not get to e4 can it
  is Nf3 a valid input in this position
ask.pieces: |
  where is your king at
  where did i leave my rook
  where did i put my other knight
  where have you tucked your king
  where is your queen hiding
  where are you keeping your rooks
  where is that knight of yours
  where on earth is my king
  where the heck did your bishop get to
  whereabouts is my queen
  what square my king on
  on which square does your queen stand
  which file is my rook on
  what rank is your king on
  which corner is your king in
  which side of the board is my queen on
  what diagonal is my bishop sitting on
  is your king on the kingside or the queenside
  is my rook on e4 or e4
  which squares do my pawns occupy
  give me the coordinates of my knights
  king coordinates
  queen location
  rook positions
  white king square
  locate both kings
  black piece list
  piece locations for white
  list my pawns by square
  current square of the black queen
  report the positions of all my pieces
  i have lost my queen on this diagram which square is she on
  i can not spot my bishop
  i do not see your queen anywhere
  i can not make out where my king is
  i have forgotten where my knights are
  i lost sight of your dark squared bishop
  i can not remember where i parked the rook
  i am looking for my king
  help me find my other rook
  point me to my queen
  show me where my knight is
  can you tell me where your bishops are
  could you remind me which square my queen ended up on
  refresh my memory where is your knight
  jog my memory on where the rooks are
  where is my bishop
  i can not find my queen
  where are all my little guys
  where is your big king
  is my knight still there
  is my queen still alive
  yo where my queen at
  bro where is your king even
  wait where is my other bishop lol
  chat where is his queen
  do i even have a queen anymore
  do you still have your queen
  have i still got my light squared bishop
  are the queens still on
  is your other rook still around
  have you any knights left
  what do i have left
  what have you still got on the board
  what is left of my army
  which of my men are still standing
  what pieces remain for black
  who is still alive on my team
  read me my pieces and their squares
  read out where your pawns are
  announce the location of my king
  say the squares of my rooks
  i am blind please tell me where each of my pieces stands
  i am setting this up on my tactile board where are your knights
  my braille board got bumped where should my queen be right now
  go through just the white pieces with their squares
  playing blindfold here where is my f rook now
  i have lost the picture in my head where are the bishops
  call out your piece placement
  where are my minor pieces
  where are your heavy pieces posted
  where is your knight stationed
  where are the kings placed
  where is my most advanced pawn
  how far has my a pawn got
  what square has your pawn reached
  where does my king currently sit
  where is my queen situated at present
  would you be good enough to tell me where my bishop has wandered off to
  my eyes are not what they were where is your queen dear
  i seem to have mislaid a knight
  i have put my glasses down somewhere which square is my king on
  might i enquire as to the whereabouts of your rook
  where stands my queen now
  on which field is my king
  where is my rook standing
  where find i my bishop
  where it is my knight
  in which square is your queen
  i do not find my rook
  where is located my king
  where my bishop is
  on what cell stands your rook
  my queen is where exactly
  kindly tell the position of my bishop
  where is my rook kept
  your king is at which square
  my knight now in what place
  your queen at where
  uh where is my where is my queen
  ok tell me what square the black king is on period
  where does your cowardly king cower
  where are my knights encamped
  scouts find me the enemy queen
  in what corner of the realm dwells my bishop
  reveal the hiding place of your king
  where be me queen
  where is your flagship rook anchored
  where is the queen my queen i mean
  where is your king holed up
  i am looking for a bishop last seen on e4
  computer get a fix on the enemy king
  pinpoint my rooks
  what sector is your queen in
  track down my second knight
  sorry i am lost where is my king again
  this is embarrassing but i can not tell where my queen is
  my pawn can not find her knight where is it
  the cat knocked over our real board where were my rooks
  we are copying this onto a wooden set where is your bishop now
  where is me rook got to mate
  where is my wee king
  whereabouts have you stuck your queen
  where are my pawns at right now
  where is the white queen
  black king is where
  and the other bishop where is that
  and where is yours
  where are they both my knights
  my king square please
  the whereabouts of your queen if you please
  i need to know where your rooks are
  i want the squares of all your pawns
  just tell me where the queen is no diagram
  not where it can go where is my knight now
  do not draw the whole board only where my king is
  what is my queen current position
  what is the location of your remaining bishop
  which square did my king land on
  where is my rook ended up after castling
  is my queen still at home
  is your king still in the middle
  are my knights still on their starting squares
  which of my pieces are still on the back rank
  where do my bishops live at the moment
  where is everybody on my side
  my pieces
  your pieces and squares
  find king
  where queen
  i have left my glasses upstairs where is my queen
  sorry the letters all blur together which square is your king on
  i am copying this onto a wooden set where are your rooks
  the cat knocked my real board over tell me where my pawns stand
  i am playing blindfold and have lost my dark squared bishop where is it
  where are my knights i have been on the phone and forgotten
  senior moment have i still got both rooks
  i can not see the screen so read me where your pieces are
  where dwelleth my queen
  upon what square does your king cower
  where tarry my knights
  liveth my bishop still
  in what corner of the realm stand my rooks
  tell me where your men are encamped
  * peers through spyglass * where is your queen
  * looks under the table * where is my other knight got to
  * calls out * where are you my bishop
  where be me king anchored
  i am looking for a queen my queen seen her anywhere
  where is me rook got to
  whereabouts is your king mate
  where the dickens is my bishop
  whereve you parked your queen
  is my other knight still knocking about
  whaur ma king
  what have i got left and where is it all sat
  where is standing my queen
  your king is where
  on which field is my knight
  i not find my bishop where he is
  i have still the queen
  my two rooks are in which place
  kindly tell location of your knights
  yo where is my queen at
  where your king hiding bro
  wait do i even have a bishop still
  where my rooks at
  report position of enemy queen
  grid reference for my king
  locate all friendly knights
  disposition of your forces
  coords of my bishops
  grep for my rooks
  piece list white
  i still have my light squared bishop do not i
  your queen still on the board somewhere right
  my king over on the kingside somewhere is not it
  so both my rooks are still alive
  i have been looking for a full minute where has your queen got to
  my nephew moved things on my real board which squares are my knights on
  whither hath my bishop vanished
  * searches the ranks * where stands my king
  where is your other rook lurking then
  where it is your king
  my pawns are on which squares now
  position report my queen
  what is that thing on e4
  what is sitting on e4
  who is on e4
  who lives on e4
  anything on e4
  anybody home on e4
  is e4 clear
  is e4 taken by something
  is there a pawn on e4 or not
  is that a bishop on e4
  is that your queen on e4
  is the piece on e4 mine or yours
  whose is the pawn on e4
  who owns the knight on e4
  is that a pawn or a bishop on e4
  i can not tell what the symbol on e4 is
  what is the letter on e4 supposed to be
  which piece is the one at e4
  identify the piece on e4
  name the occupant of e4
  contents of e4
  query square e4
  inspect e4
  e4 occupied
  e4 empty
  status of square e4
  what have i got on e4
  what have you put on e4
  have you got something parked on e4
  is my pawn still on e4
  do i still have a knight sitting at e4
  nothing on e4 right
  e4 is empty is not it
  i think there is a rook on e4 correct
  remind me what is standing at e4
  tell me what occupies the e4 square
  read the fourth rank
  read me the c file from bottom to top
  what is along the seventh rank
  list everything on the d file
  are there any pieces on the b file
  is the e file empty
  what is in the top row
  what is in column g
  what is on your back rank
  what is on the long diagonal
  what pieces are in the four centre squares
  what is on the squares around my king
  what is directly in front of my d pawn
  what is next to my queen
  what is in the bottom left corner
  speak the contents of rank six
  my finger is on e4 what should be there
  what is on e4 question mark
  describe square e4 for me
  who is that guy on e4
  what is the funny one on e4
  is there a knight on e4
  yo what is chilling on e4
  wait what even is that on e4
  which figure stands on e4
  is the field e4 free
  what there is in e4
  there is some piece in e4
  what for a piece is on e4
  which coin is there on e4
  e4 has what piece
  e4 have piece or not
  would you tell me what that is on e4 i can not quite make it out
  is there anybody on e4 dear
  what creature lurks upon e4
  who holds the keep at e4
  what vessel lies at e4
  who is the stranger loitering on e4
  sensors what is at coordinate e4
  my son is pointing at e4 and asking what it is
  what is that wee thing on e4
  is e4 a white square
  is e4 dark or light
  what shade is the e4 square
  is e4 one of the black squares
  colour of e4
  is the pawn on e4 white or black
  what kind of piece is at e4
  is somebody already standing on e4
  check if e4 is vacant
  i forgot what i have on e4
  so what is on e4 these days
  read the diagonal from e4 to e4
  read me the diagonal from e4 to e4
  read out the e4 to e4 diagonal
  what is on the diagonal from e4 to e4
  describe the diagonal e4 to e4
  anything on the diagonal from e4 to e4
  the font is tiny on my phone what is that on e4
  i can not tell the b from the p which piece is on e4
  just making sure my own board matches is e4 empty
  whose pawn is on e4 i am colour blind and they look alike
  my braille display skipped a line read me the seventh rank
  silly of me but is that a bishop or a pawn on e4
  before i do anything rash is somebody standing on e4
  who standeth upon e4
  what creature lurks on e4
  lieth the square e4 vacant
  whose man keeps the square e4
  is yon figure on e4 friend or foe
  * points at e4 * what is this one
  * squints at the corner * is there anything on e4
  * knocks on e4 * anybody home
  who be moored at e4
  what is that sat on e4
  who is that bloke on e4
  is there owt on e4
  what is that thingy on e4 mate
  what have you got parked on e4
  on e4 is what piece
  what figure stays on e4
  field e4 is free
  there is somebody in e4
  this on e4 is mine or your
  e4 is white square or black square
  what is chilling on e4
  who that on e4
  identify unit at e4
  is sector e4 occupied
  recon the c file what is on it
  value at e4
  lookup square e4
  is e4 null
  your knight is on e4 right
  so my queen on e4 yes
  that is a pawn on e4 is not it
  e4 is empty correct
  i have got a rook on e4 have not i
  there is nothing on e4 now is there
  so the thing on e4 is your bishop
  i have your king on e4 is that right
  my bishop is still sitting on e4 yeah
  there is a smudge on my screen right over it what is on e4
  what manner of piece abideth on e4
  * taps e4 * whose is this
  what is that doodah on e4
  in e4 there is what
  so there is a black pawn on e4 right
  your rook on e4 at the moment is not it
  and e4 is my knight yeah
  i believe e4 is unoccupied is that so
ask.attacks ask.captures ask.balance: |
  what is attacking my queen
  who is hitting e4
  what is aiming at e4
  what is pointing at my rook
  which of your pieces is eyeing my bishop
  what is got my knight in it is sights
  who is after my pawn on e4
  what is bearing down on e4
  what is putting pressure on e4
  how many times is e4 attacked
  how many attackers are there on my e pawn
  how many of your pieces converge on e4
  count the attackers on e4
  attackers e4
  list everything that hits e4
  pieces attacking e4
  who has eyes on e4
  which enemy pieces see e4
  is anything attacking e4
  is anything looking at my queen
  is e4 under attack by anything
  is e4 covered by one of your pieces
  do you have anything trained on e4
  do you control e4
  is e4 an attacked square
  is the square next to my king e4 under fire
  who owns the e4 square control wise
  who has more control over e4
  do i have any pieces hitting e4
  how many of mine attack your e4 pawn
  what do i have aimed at e4
  which of my pieces are attacking your queen
  am i hitting your knight with anything
  is your rook attacked by any of my men
  what am i attacking e4 with
  what are you attacking my bishop with
  you say my rook is attacked by what
  attacked by which piece
  where is the attack on my queen coming from
  from which square is my knight being hit
  is it the bishop or the queen that attacks e4
  which piece could capture on e4
  what of yours can take on e4
  who is being mean to my knight
  which bad guy is pointing at my queen
  who is chasing my bishop
  bro what is even hitting my rook
  what is sniping my pawn on e4
  who is staring down e4
  which figure attacks my queen
  from what is my knight attacked
  who is attacking to my rook
  how many pieces they attack e4
  who beats the square e4
  is my bishop under strike and from whom
  which all pieces are attacking e4
  my knight is attacked by who
  name each attacker of e4 with it is square
  read out what is attacking my knight on e4
  could you tell me which piece is bothering my queen
  what is it that is harassing my poor bishop
  which foes besiege my rook
  whose blades are pointed at e4
  who lays siege to e4
  whose cannons be aimed at me queen
  who is got a gun on my knight
  which hostiles have a lock on e4
  what is targeting the e4 pawn
  what is having a go at my rook mate
  my boy wants to know which piece is attacking his queen
  i can not see what is attacking my bishop
  is e4 attacked twice or just once
  does any black pawn cover e4
  is e4 within reach of your pieces
  who is contesting e4
  what is lined up against e4
  tell me who attacks the knight
  is there a second attacker on e4
  which white pieces exert pressure on e4
  show attackers of my queen
  i always miscount these how many of your pieces hit e4
  i can not trace the lines on this screen what is attacking my queen
  is e4 under attack my book keeps going on about it
  humour me which of my men bear on e4
  i am doing the counting thing my coach taught me attackers on e4 first
  who assaileth my knight
  what foes have their bows trained on e4
  is my rook beset and by whom
  who holds dominion over e4
  * ducks * who is shooting at my bishop
  * points to e4 * do you cover this square
  whose guns be trained on me queen
  who is having a pop at my knight
  what is got it is beady eye on e4
  which of your lot is having a go at my rook
  have i got anything pointing at e4 mate
  who attacks to my queen
  my pawn e4 is attacked from which piece
  how many your figures beat the field e4
  square e4 is under your control
  i am attacking your bishop with something
  who is got eyes on my knight
  what is beaming e4 right now
  who is ganging up on my d pawn
  source of fire on my bishop
  is e4 in your line of fire
  hostiles covering e4 count
  attackers of e4 list
  which pieces have e4 in their attack set
  your bishop is what is attacking my rook right
  so e4 is hit twice yes
  nothing of yours covers e4 does it
  i have got two pieces attacking e4 have not i
  my queen attacked by the knight is not she
  you control e4 i take it
ask.attacks ask.defends: |
  what is my bishop pointing at
  what does my knight hit from there
  what is my rook staring at
  what is your bishop eyeing
  which of my pieces does your knight attack
  what is in my queen line of fire
  what is in range of my rook
  which squares does the knight on e4 cover
  list the squares my bishop controls
  what squares does the e4 pawn guard
  targets of the queen on e4
  attack map for my knight
  squares controlled by e4
  what can my bishop see from e4
  what is my rook bearing down on
  is my queen hitting anything
  is my knight aiming at anything at all
  does my bishop hit e4
  does your rook see my queen
  is my rook lined up on your queen
  does my pawn attack your knight
  is my knight attacking two things at once
  which two pieces is my knight forking
  which pieces does my rook defend
  what is that bishop of yours guarding
  what is my king covering
  which pawns does my knight look after
  who is my knight scaring
  who is my queen pointing at
  what is my bishop even looking at lol
  how many squares does my queen control
  how many pieces is my knight attacking
  my bishop is attacking to which pieces
  which fields controls my rook
  what all is my queen attacking
  my knight now attack what
  read out everything the bishop on e4 attacks
  would you tell me what my rook has in it is sights
  upon whom does my queen cast her gaze
  which foes lie within reach of my knight lance
  what are me rook cannons trained on
  what has my bishop got a lock on
  what does the piece on e4 attack
  what is the scope of my dark squared bishop
  what is my g pawn hitting
  which squares are covered by your king
  what does my rook x ray on that file
  i am bad at long diagonals what is your bishop pointing at
  knights confuse me sorry which squares does yours hit
  now it is finally out what does my queen attack
  what is my rook looking at i can not see down the file
  whom does my knight menace
  over what lands does your queen hold sway
  at whom is your bishop lance levelled
  * sights along the diagonal * what does my bishop hit
  * follows your rook gaze * what is it aimed at
  what is your knight eyeing up
  what is me queen got in her sights
  is my bishop having a go at anything
  my knight attacks what
  which fields controls your queen
  this my rook is looking to what pieces
  what is my bishop even staring at
  field of fire for my rook
  targets in range of knight on e4
  attack set of the queen on e4
  my knight is hitting your queen right
  so my bishop attacks e4 does not it
  that rook of yours covers the whole file yes
ask.defends ask.balance: |
  is my knight protected
  what is guarding e4
  who is covering my bishop
  what is holding my d pawn
  what is holding e4 together
  who is looking after my rook
  is anyone watching over my queen
  does my pawn have any backup
  has my knight got any cover
  is there a defender on e4
  how many times is e4 defended
  how many guards does e4 have
  count the defenders of e4
  defenders e4
  protection on e4
  e4 guarded
  list what protects the knight on e4
  is that pawn of yours protected
  what is defending your queen
  have you got that bishop covered
  is your knight backed up by anything
  do you have anything guarding e4
  what are you defending e4 with
  is your e pawn supported by another pawn
  is the king the only defender of e4
  is my queen the only thing holding e4
  is e4 overprotected
  is e4 defended once or twice
  are my rooks protecting each other
  do my knights defend one another
  is my bishop anchored by a pawn
  what is propping up my pawn on e4
  do i have e4 covered
  have i got enough defenders on e4
  am i defending my h pawn with anything
  which of my pieces could recapture on e4 as it is defender
  is my rook still defended after that
  is my bishop on the own or is something guarding it
  does my knight have a friend protecting him
  who is keeping my queen safe
  does my little pawn have a helper
  who is got my knight back
  is anybody babysitting e4
  bro is that pawn even defended
  is my knight covered by some figure
  through what is my bishop protected
  my rook has defence
  who is defending to my pawn
  is my pawn under protection
  is there support for my knight
  my bishop is having any support or not
  this pawn have protect or no
  name the pieces that defend e4 and their squares
  tell me allowed who guards my rook on e4
  is somebody minding my bishop dear
  i am nervous about my knight is something protecting it
  my daughter asks whether her queen has a guard
  who shields my noble knight
  which sentries stand watch over e4
  does my bishop ride without escort
  who is the muscle protecting your queen
  is any unit providing cover for e4
  what is minding my wee pawn
  you said it is protected by what
  defended by which piece
  what keeps your rook protected
  i can not see what guards your bishop
  does the pawn on e4 lack a defender
  who reinforces e4
  show defenders of my knight
  i have a memory like a sieve is my e pawn protected
  i counted one defender but i am often wrong how many guard e4
  before i get ideas is your knight backed up by anything
  who is looking after my bishop i can not work it out
  my son says the rook is guarded by what
  who standeth guard over my queen
  hath your pawn on e4 any protector
  what champions defend e4
  is my knight attended by any shield bearer
  * eyes the pawn on e4 * has it got a guard
  * checks the defences * who is covering my rook
  who is got me bishop back matey
  is anyone minding my knight
  has your rook got a minder
  what is propping up my d pawn
  is anybody keeping my pawn on e4 covered mate
  my knight has protection
  who defends to the pawn e4
  your bishop is defended from some piece
  how many defences has my pawn e4
  this pawn on e4 somebody protect it
  does my knight have backup or nah
  who is babysitting your e pawn
  is my bishop covered though
  units supporting e4
  confirm my rook has cover
  escort strength for the pawn on e4
  defender count e4
  what backs up e4
  my queen protects that pawn right
  so e4 is defended twice yes
  your knight guarded by the pawn is not it
  nothing defending e4 correct
  my rooks protect each other do not they
ask.check ask.checkmate ask.stalemate ask.result: |
  is this check
  wait is that check
  was that a check
  is my king under check right now
  i am not in check am i
  so i am in check
  am i out of check now
  is my king still being checked
  check
  is that mate
  mate
  is that checkmate or just check
  am i mated
  did i just get checkmated
  have i been mated
  did i checkmate you
  are you mated
  is your king in check from my bishop
  did my move give check
  have i got you in check
  does that count as check
  is it really checkmate
  how is that checkmate
  why is this mate
  why is that check
  i do not see the check
  check from what
  check from where
  in check by which piece
  who is checking me
  what is hitting my king
  which piece has my king in check
  show me the checking piece
  what square is the check coming from
  is it the bishop giving check
  is this a double check
  are two pieces checking me
  was that a discovered check on my king
  am i stalemated
  did i stalemate you
  is this position stalemate
  why is this a stalemate
  is the game over
  is it over
  has the game ended
  is the game still going
  did the game just finish
  is that the end of the game
  so is that it game over
  check status
  king in check true or false
  either king in check
  is the side to move in check
  is this a terminal position
  is my king getting checked by the knight
  did you get my king
  is my king caught
  did i trap your king for good is it mate
  bro am i in check or what
  no way is that actually mate
  hold on chat is this check
  stand i in chess
  is my king in the check
  is it already checkmate or can the game go on
  i am in check
  this is mate or no
  you make me check
  is it check to my king
  who gives me check
  you have given check is it
  check is there or not
  my king now is check
  am i in check question mark
  my screen reader skipped the end did you say check
  i heard a plus sign does that mean i am in check now
  please say whether my king is in check
  oh dear have you put me in check
  am i to understand that this is checkmate
  goodness is that the game finished
  sorry i can not tell if i am in check
  i am panicking is my king checked
  my son thinks he is checkmated you has he
  we can not work out where the check is
  is my king in check
  who dares give check to my king
  has my king fallen is it mate
  be that check you dog
  is this curtains is it mate
  computer confirm check condition
  am i in check mate
  is that me in check aye
  is that me mated then
  anybody in check at the moment
  just to be sure no check right now
  is black checkmated
  is white king being checked
  are you sure i am in check
  it says check but i can not see why
  tell me if i am currently in check
  sorry i was not listening am i in check
  it will not let me do anything is my king being checked
  i am new to this was that check or checkmate
  which piece is giving the check i honestly can not see it
  my daughter says that is mate is it
  i went to let the dog out is the game over
  i do not want to celebrate too soon have i checkmated you
  i think i heard a beep does that mean i am in check
  stands my king in check
  is this then checkmate is it ended
  have i put your king in check
  whence comes this check
  * gasps * is that check
  * freezes * wait is it checkmate
  * looks at the king nervously * he is not in check is he
  * holds breath * is it stalemate
  hang on a tick am i in check
  what is checking me i can not see it for toffee
  is that it game done and dusted
  oi have i got you in check or what
  i am in check now
  this is mat or only check
  from where is coming the check
  my king has check
  game is finished already
  who gives me the check
  your king is under check no
  hold up am i in check
  wait that is mate
  bro how is that check
  confirm king in check over
  identify checking piece
  in check true or false
  i am not in check right
  so that is check is it
  you are in check now are not you
  that is checkmate is not it
  it is the bishop that is checking me yes
  so the game still going correct
  that is a double check i take it
  my move bounced back at me is that because i am in check
  is my king under check or do mine eyes deceive me
  * blinks * did you just check me
  is that mate mate
  now is shah to my king
  so nobody in check at the moment right
  that was mate just now was it
ask.result ask.checkmate ask.stalemate: |
  did i win
  so did i win then
  did i win that one
  wait did i win
  did i lose
  did i just lose
  have i lost
  did you win
  have i won
  so i won
  does that mean i win
  does that mean i lost
  who won
  so who won
  who is the winner
  is that it then is the game over
  is the game over
  are we finished is it over
  why is it a draw
  why was that a draw
  but why is it a draw
  how is that a draw
  how come it is a draw
  why did we draw
  why did the game end
  why has the game stopped
  why is that stalemate
  why is it checkmate
  how is that checkmate
  what happened why did it end
  what was the result
  how did our game finish
ask.turn: |
  whose turn
  who is turn is it
  my turn
  my go
  is it me
  me or you
  am i up
  who is next
  who goes next
  is it on me
  is it me to move
  is it you to play
  white to move or black
  black to play
  which colour moves next
  which side is on move
  who is got the move here
  active colour
  current player
  turn
  do i go now
  is it my go again
  is it back to me
  is it still my turn
  so it is my move right
  it is your turn is not it
  is not it your go
  are we waiting on me
  are you waiting on my move
  am i waiting for you or are you waiting for me
  who are we waiting for
  have you gone yet
  did you go already
  have you had your turn
  are you done with your move
  have you played or is it still you
  did i already move
  have i had my go
  is the ball in my court
  am i holding things up is it my move
  i lost track of whose move it is
  i forget who is supposed to go
  back from lunch whose go was it
  sorry phone rang is it me now
  the baby woke up where were we my turn
  remind me who is to play
  not sure if it is my turn
  can i go now
  do i get a turn now
  is it my turn yet yet yet
  yo who is up
  wait is it me lol
  chat is it our move
  am i on the move
  who is on the turn
  am i now in the row to move
  it touches to me
  is my turn or is your turn
  whose move now is
  now who must go
  whose chance is it
  is it my chance now
  now turn to who
  please announce the side to move
  i did not hear anything is it my turn
  um whose turn is it question mark
  is it for me to play dear
  i do apologise are you expecting a move from me
  which of us is to move
  whose turn might it be
  does the move fall to me
  which army strikes next
  be it my turn matey
  whose play is it pal
  which player is awaiting input
  is it my shot
  is it ma go
  whose go is it mate
  who is meant to be moving
  am i the one who has to move now
  sorry i was making toast whose go is it
  i nodded off for a second is it me to move
  are you thinking or waiting for me i can not tell
  back from the school run who is to play
  we were both sat here politely were not we is it my turn
  i have just loaded this and forgotten which side moves
  had to sign for a parcel am i up
  is it mine to move good sir
  upon whom does the turn fall
  do you await my move
  who strikes next you or i
  * wakes with a start * is it my turn
  * drums fingers * is it you or me to play
  * returns with snacks * whose move
  is it my go or yours love
  whose shot is it
  am i holding things up is it me
  have you had your go yet
  who is into bat mate
  now is my turn
  who must to move
  i go or you go
  you already moved or i wait
  now whose chance it is
  wait is it on me
  yo who is up next
  my go right now
  who has the move over
  am i on deck or are you
  which side is on turn
  are you blocked on my input
  it is my move right
  so it is black to play yes
  you are waiting on me are not you
  i take it it is still my go
  it is your turn now is not it
  the wifi hiccupped so whose turn did we leave it on
  tarriest you or is the move mine
  * looks up * me is it my go
  is it me or you to play
  now plays who
  so it is me to move again is it
side.ask: |
  am i white
  am i black
  what colour am i
  which colour am i again
  which ones are mine
  which side is mine
  what colour are you
  are you black or white
  you are black right
  i am white are not i
  so i have the black pieces
  who is white
  who has black
  who got white this game
  which of us is playing white
  what am i playing as
  what side did i get
  which colour did i pick
  what colour did i end up with
  which team am i on
  am i the white guys
  are the dark ones mine
  my colour
  player colour assignment
  which side do i control
  wait i am black
  lol i forgot what colour i am
  i have been moving the wrong pieces which colour is mine
  which colour have i
  play i with white or with black
  i am with the whites or the blacks
  for what colour i play
  i am having which colour
  i am which side
  please announce my colour
  do remind me which colour i have dear
  was i given white or black
  sorry i do not know which pieces belong to me
  my son forgot which side he is on
  which army do i command
  under whose banner do i fight white or black
  what colours am i sailin under
  which faction am i assigned
  which lot am i mate
  what colour is the computer
  and you are playing which side
  tell me which colour i have got
  this is embarrassing but which colour am i
  i have three games going at once am i white in this one
  we started yesterday and i have forgotten which pieces are mine
  under which banner do i fight the white or the black
  which host is mine to command
  do you lead the dark army or do i
  * looks at both armies * which one is mine again
  * checks own tabard * am i white or black
  what colours be i sailin under in this game
  which lot am i again
  am i the white ones mate
  which mob mine
  i am white or i am black
  my colour is which
  you play with the blacks
  wait what team am i on
  lol which colour am i even
  identify my side
  confirm friendly colour
  whoami white or black
  i am white right
  so you are playing black yes
  i have got the black pieces this game have not i
ask.material ask.material_level ask.more: |
  how is the material
  am i up material
  am i down a piece
  am i a pawn up
  how much am i down
  how much material am i ahead by
  who is up on points
  who has more stuff
  who is got more pieces left
  what is the point difference
  what is the score in points
  what is the score in pieces
  are we even on pieces
  are we level materially
  material equal right
  is it still even material
  do i have an extra pawn
  have you got an extra piece
  am i the exchange up
  am i down the exchange for a pawn
  what is the material imbalance
  is it two pieces for a rook
  how many pawns do i have for the piece
  did i come out ahead in material after those trades
  after all that swapping who has more
  are we even after that trade piece for piece
  tally up the material
  add up the points for both sides
  total piece value for each side
  sum my material
  material diff
  net material
  points
  material check
  give me the raw material count no evaluation
  just counting pieces who leads
  forget the position who has more wood
  what is my material deficit
  how big is my material lead
  by how many points do i trail
  how many points behind am i
  what are my pieces worth altogether
  what is your army worth in points
  am i plus three in material
  do i have more guys than you
  who has the most pieces
  do you have more than me
  bro how many points am i down
  chat are we up a rook
  am i seriously down a whole queen
  who has more figures
  have i a quality more
  lie i in material behind
  i have one piece of advantage
  who has more of material
  i have extra pawn or no
  how much points i am having
  who is leading in material kindly tell
  my pieces more or your pieces more
  read out the material balance
  say the point totals for white and black
  am i a bishop short dear
  how do we stand for material
  would you tot up the pieces and say who has more
  i have lost a lot how far behind am i in points
  my kid wants to know who has more points
  whose army is the larger
  do your forces outnumber mine
  weigh our two hosts against each other in points
  who is got more loot by points
  report relative fleet strength in material
  am i a couple of pawns down mate
  am i a wee bit behind on material
  is either side up anything
  do we have the same pieces
  have i won my pawn back or am i still one down
  is the material back to level
  what is the piece tally
  compare my material with yours
  maths was never my subject who is ahead on points
  after that flurry i have lost count am i a piece down
  never mind the position i just want the material tally
  my son keeps score by points what is he on
  is material level i got muddled in the exchanges
  whose host is the greater in number and worth
  am i the poorer in men
  weigh our forces who hath more
  * counts on fingers * am i up a pawn
  * gets out the scales * how is the material
  who has the heavier treasure chest in points matey
  tot up the points for us
  am i a pawn to the good
  are we all square on material
  how many points am i adrift
  who is got more wood left mate
  who has more material i or you
  i am with one piece less
  in points how we are
  i have quality more
  how much material am i down lol
  am i up stuff or down stuff
  force ratio in points
  compare troop strength both sides
  sum piece values per side
  so i am a pawn up right
  material even is not it
  you are up the exchange correct
  i have got two pieces for the rook have not i
  i take it i am three points behind
ask.pieces ask.more: |
  how many pawns have i got left
  how many pieces are still on the board
  how many pawns are you down to
  how many knights do you still have
  how many rooks are in play
  how many queens are there now
  how many of my guys are left
  how many little ones do i have
  how many knights are still alive
  how many minor pieces does black have
  how many white pawns remain
  how many men are there altogether
  what is the total number of pieces on the board
  what is my pawn count
  pawn count for black
  number of bishops remaining
  count up my pawns
  count all the pieces for me
  give me a headcount of my army
  do i have five pawns or six
  do you have one rook or two
  have i still got all eight pawns
  are all thirty two pieces still on
  are we down to seven men yet
  how many pawns do i have on the kingside
  how many pawns each
  how many figures have i still
  how much pawns i have
  how many pieces are remaining with me
  i still have how many pawn
  how many pawns me remain
  say the number of black pieces on the board
  could you count my remaining pawns dear
  how many pawns yet stand under my banner
  how many of me crew be left
  number of surviving units on my side
  how many wee pawns have i left
  my son wants to know how many pieces he still has
  how many pieces you got
  i can not count them on this screen how many pawns are there
  my eyes keep skipping how many pawns have i got
  we are practising counting with my four year old how many pieces are on the board
  how many pawns are you on i am checking against my own set
  how many footmen remain to me
  what number of men have you yet standing
  * calls the roll * how many of my pieces are left
  how many hands be left in me crew
  how many bits have i got left
  how many of your blokes are still standing
  you have how many figures
  how many knights stay on board
  how many dudes do i have left
  headcount my side
  number of enemy pawns remaining
  total piece count on board as a number of men
  i have got six pawns left right
  you are down to five pieces are not you
  so there are four rooks still on yes
ask.captured: |
  what have i taken
  what have you taken off me
  what have i lost so far
  what did i lose
  which of my pieces are gone
  what am i missing
  which pieces are off the board
  what is come off so far
  what is been exchanged
  which pieces got swapped off
  what is in the box already
  what is in the captured pile
  show the pieces at the side of the board
  list captures so far
  captured list
  pieces lost by each side
  taken pieces
  kill count
  body count
  what is the death toll
  who died
  which of my guys got eaten
  who did i eat so far
  who is in jail
  how many of your guys did i get
  what have i bagged
  what have you nicked from me
  what pieces have you pinched
  what have i picked off so far
  bro what have i even captured
  how many pawns have i dropped
  have i captured anything yet
  have i lost any pawns
  has anything been taken yet
  have there been any captures this game
  did i lose a bishop at some point
  have you taken one of my rooks
  which figures have i beaten
  which pieces are already out
  what pieces you have eaten me
  what i have lost from pieces
  which all pieces have i cut
  i already eat what pieces
  read out the captured pieces for both colours
  which pieces should be off my tactile board by now
  would you remind me what i have captured dear
  what have you had off me so far
  my daughter wants to hear which pieces she has won
  name my fallen warriors
  who has perished in this battle
  what prisoners have i taken
  what plunder have i seized
  who is gone to davy jones locker
  who is in the morgue
  casualty report
  list destroyed units
  show me my trophies the pieces i took
  what is my haul so far
  which black pieces have been removed
  give me the list of everything we have traded
  i was not keeping track sorry what have you taken off me
  on a real board i would see them at the side which pieces are gone
  cheer me up what have i captured
  what have i lost so far i am putting them back in the box as we go
  name my fallen that i may mourn them
  which of your men have i slain
  who languishes in your dungeon
  * removes hat * read the names of the dead
  * counts trophies * which pieces have i won
  who is gone to davy jones so far
  what have you pinched off me so far
  which of mine have carked it
  what is back in the box
  what have i bagged up to now
  which figures you ate from me
  what pieces i have lost until now
  how many pawns i killed
  who is already out from the board
  what is the body count
  show me my kills
  enemy losses to date
  list removed pieces
  you have taken two of my pawns so far right
  so i have only lost a knight yes
  we have each captured a bishop have not we
ask.pinned: |
  is my knight pinned
  am i pinned anywhere
  have you pinned something of mine
  anything pinned
  pins
  list current pins
  show pinned pieces for both sides
  is that a pin on my knight
  is your bishop pinning my knight
  is my bishop pinning anything
  am i pinning your knight
  did i just pin your queen
  which of your pieces are pinned
  what is my knight pinned to
  pinned by what
  which piece is doing the pinning
  is the e4 pawn pinned against the king
  is the pin on e4 absolute or relative
  is the pin still there
  is my knight unpinned now
  have i broken the pin
  am i out of that pin yet
  is my rook stuck in front of my king
  is my knight tied to my queen by your bishop
  is my knight stuck shielding the king
  is anything of mine nailed to the king
  bro is my pawn pinned again
  is my knight in a binding pinned i mean
  my knight is pinned or no
  there is some pin on my pieces
  which all pieces are pinned
  read out any pins on the board
  i fear my bishop may be pinned is it
  i can not see the pin where is it
  my son says his rook is pinned is that right
  is my knight bound in place to shield his king
  scan the position for pins
  are there pins on the e file
  does either side have a pinned piece
  is the piece on e4 under a pin
  i only learned the word yesterday is my knight pinned
  i never notice them until too late any pins on the board
  is that bishop pinning something it looks smug
  is my knight bound fast to his king
  which of my men stand shackled by a pin
  * wiggles the knight * is this pinned
  * frowns at the diagonal * what is pinning my pawn
  is me rook nailed to the king
  have i got any of your lot pinned mate
  my knight is in pin
  some my figure is pinned to king
  who makes the pin on my bishop
  is my knight stuck in a pin right now
  report pinned units
  list absolute pins
  my knight pinned is not it
  so your pawn is pinned to the queen right
  nothing of mine is pinned any more correct
? "ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure"
: |
  do i have a pawn
  any passers on the board
  is my a pawn passed
  is that d pawn of yours a passed pawn
  who has a passed pawn here
  have i created a passed pawn
  which pawn is my pawn
  are my passers connected
  is my passed pawn a protected one
  are my pawns doubled
  did that double my pawns
  did i just double your c pawns
  which file are my doubled pawns on
  have i got tripled pawns
  do i have an isolani
  is this an isolated queen pawn i have got
  is my d pawn isolated now
  which of your pawns are isolated
  do i have a backwards pawn
  is e4 backwards
  how many pawn islands do i have
  list passed doubled and isolated pawns
  passed pawns in this position
  describe my pawn structure
  what does your pawn structure look like right now
  any structural weaknesses in my pawns doubled or isolated
  is my pawn all alone with no neighbours
  are two of my pawns stacked on one file
  does my h pawn have any enemy pawns left to stop it
  have i a free pawn
  have i a double pawn somewhere
  i have some pawn isolated
  am i having any passed pawn
  my pawn is passed pawn or not
  read out my isolated pawns
  are any of my pawns doubled up dear
  does any pawn of mine stand isolated from his brothers
  bro are my pawns doubled again
  has black got any passed pawns
  point out the doubled pawns on the board
  i have just read the chapter on them have i any isolated pawns
  is my a pawn passed i get confused about the neighbouring files
  i fear i have made a mess which of my pawns are doubled
  hath any pawn of mine become a passed pawn
  stands any pawn of your isolated and friendless
  * inspects the pawns * any doubled ones
  have i got a pawn on the go
  are any of me pawns isolated mate
  i have some passed pawn
  your pawns are doubled somewhere
  do i got any passers
  report passed pawns both sides
  list isolated and doubled pawns
  my d pawn is passed right
  so your c pawns are doubled now are not they
  that is an isolated pawn i have got on e4 yes
ask.castled ask.castling_rights ask.played: |
  have i castled
  did i castle already or not
  am i castled
  are you castled yet
  is your king castled
  has black castled
  has either of us castled
  have we both castled
  who has castled so far
  which side did you castle on
  did i castle long or short
  did you go kingside or queenside with your castling
  are we castled on opposite sides
  is my king still uncastled
  i can not remember if i castled
  i have not castled yet have i
  remind me whether you have castled
  did i move my king earlier
  has my king ever moved this game
  have i touched my h rook yet
  has the e4 rook been moved before
  has your king left it is square at any point
  castled yet
  did i do the king and rook swap already
  wait did i ever castle lol
  have i already made the rochade
  you did already the castling
  i made castling or not yet
  castling is done for me no
  i already castle or not
  tell me whether white has castled i can not see the board
  my memory going did i castle earlier on
  has my king already withdrawn to his castle
  did my son castle while i was out of the room
  have you castled yet
  my memory going did i castle already
  i was out of the room have you castled
  has my king moved at all this game i really can not recall
  hath your king yet castled
  has my king ever stirred from his throne
  * scratches head * did i ever castle
  have you gone and castled already
  has me rook shifted at any point
  you made already the castling
  my king was moved before
  wait did you castle yet
  castled status both kings
  you have already castled right
  i have not moved my king yet have i
  so neither of us has castled correct
clock.ask: |
  how long have i got
  how long do i have left
  how is my time
  how am i doing on the clock
  what is my clock say
  what does your clock show
  how many minutes have i got left
  how many seconds remain
  time check
  time remaining
  clock
  clock status
  both clock times please
  what are the clocks at
  am i running out of time
  am i about to flag
  am i in time trouble
  did my flag fall
  who has more time
  am i up on the clock
  how far behind on time am i
  how much time have i used
  how much have you got on your clock
  is my clock running
  is the timer ticking right now
  do i have lots of time left
  bro how much time i got
  am i under a minute
  how much time stays me
  how many time i have
  how much time is remaining for me
  i still have how many minutes
  read out my remaining time
  i can not see the timer what is it on
  have i time enough on my clock to make a cup of tea
  i am nervous about the clock how long is left
  how much sand remains in my hourglass
  report countdown remaining
  how long before my time runs out
  what is left on the timer mate
  i tend to dawdle how long have i got on the clock
  i went to answer the door how much of my time is gone
  am i about to flag i can not see the timer
  how much sand remaineth in my glass
  how many minutes are left to you
  * glances at the clock * how long do i have
  * sweating * how many seconds left
  how am i doing for time mate
  am i cutting it fine on the clock
  how many time i have still
  my clock shows how much
  how many minutes rest for you
  yo how much time i got
  time remaining both clocks
  clock readout
  i have got about five minutes left right
  you are lower on time than me are not you
  so my clock nearly out yes
board.show: |
  board please
  show it
  let us see the board
  let me see the board
  give me the board
  pull up the board
  pop the board up
  throw the board on screen
  put the board back up
  bring the board back
  can i get a look at the position
  i need a visual
  i need to see the pieces
  i would like another look
  let us have a look at where things stand on the board
  quick peek at the board
  one more look at the position
  show me what it looks like now
  what is the board looking like
  what does the position look like after that
  show me where everything is
  where is everything draw it for me
  show the whole thing
  show the updated board
  update the diagram
  draw it again
  redraw
  reprint
  refresh the display
  repaint the board
  print position
  render current state
  dump the board
  ascii board
  output the grid
  board state
  view board
  the board scrolled off my screen
  the board has disappeared
  all this chat pushed the board away
  i cleared my terminal show the board
  i do not want to scroll up print it again
  the diagram came out garbled try again
  there is no board on my screen
  where did the board go
  you forgot to show the board
  i can not play without seeing the board
  i can not picture it anymore show me
  i can not hold all this in my head diagram please
  i give up on blindfold for a second let me peek
  i want to see the chess picture
  show me the squares and the guys
  can i see the checkerboard
  make the picture come back
  yo show the board
  board check chat needs to see it
  get the position up for the stream
  set out the current position for me
  diagram of the current position please
  might i see the board once more
  would you mind displaying the chessboard again dear
  i should be grateful for a fresh diagram
  may i have a glance at the board
  show me please the board
  can you the board once again show
  i want see the table of chess
  put me the board
  show desk please
  give picture of position
  kindly display the board once
  please do show the current board
  let me look look the board
  board can show again
  um show me the board please full stop
  show me the field of war
  let me gaze upon the battlefield
  spread the war map on the table
  let the scrying glass reveal the board
  unroll the chart matey
  give us a look at the deck
  let me see the scene of the crime
  on screen
  tactical display
  bring up the holographic board
  main viewer show the position
  sorry could i see the board again i got confused
  i am a bit lost a picture would help
  my son wants to see the board
  we are back from dinner can you put the board up again
  give us a squiz at the board
  chuck the board up mate
  gie a look at the board
  let us have a gander at the board
  can i get eyes on the board real quick
  show the game as it stands
  how are the pieces laid out right now
  snapshot of the board please
  just the board not the moves
  display the layout
  current board
  show me the board before i move
  all this chatting has pushed it off the screen board again please
  sorry i cleared my terminal by accident can you redraw it
  i can not hold it in my head like you can show me the position
  back from walking the dog let us see the board
  my husband wants a look put the board up
  one more look at the pieces i am a visual person
  i resized the window and it is all scrambled print it fresh
  i thought i could manage blindfold and i can not diagram please
  let me see where everything is it is been a long day
  i need to set up my wooden set to match display the board
  let mine eyes behold the field
  please lay the board before me
  i would fain look upon the armies
  show to me how the hosts are arrayed
  part the mists that i may see the battlefield
  bring forth the chequered field anew
  paint me a likeness of the position
  grant me sight of the board
  * wipes spectacles * let me see the board again
  * waves hand over the scrying pool * show me the field
  * pulls up a chair * let us have the position up
  * lights a torch * reveal the board
  the board please * snaps fingers *
  roll out the chart bosun
  put the board on the main viewer
  let me get a look at the scene of the crime
  give us a butcher at the board
  let us have a gander at the position
  pop the board back on the screen would you
  can i have a shufti at the pieces
  giz a look at the board
  bung the diagram up again
  let us have a sticky beak at the board
  let the dog see the rabbit board please
  you can show me the table
  i want to see again the desk with figures
  i no see board put it please
  make me see the position
  draw one more time the chess field
  board is disappeared give again
  how looks now the board
  yo pull up the board
  let me peep the position
  board please i am lost in the scroll
  drop the board again fam
  where did the board go lol
  request visual
  map on screen
  need eyes on the battlefield
  display tactical overview of the board
  dump board state
  cat board
  repaint
  pretty print the position
  ascii diagram current
  i have scrolled and scrolled and can not find it show the board
  i think better with a picture could you draw the position
  my mum come in and wants to see the board
  suffer me to gaze once more upon the board
  * clears the table * lay out the position for me
  * squints * board again please
  whack the board up for us
  let us have a dekko at the board
  please one more time the picture of board
  i can look the board
  board check put it on screen
  refresh view
board.flip: |
  flip it round
  turn it around
  turn the board the other way
  spin it round for me
  swing the board around
  rotate 1500
  rotate the board 1500 degrees
  flip it back
  unflip the board
  put the view back the way it was
  other way up please
  it is upside down
  the board is backwards
  the board facing the wrong way
  my pieces are at the top i want them at the bottom
  put my pieces nearest me
  i want my side facing me
  black at the bottom please
  draw it with white on top
  rank eight at the bottom
  orient the board for black
  change the orientation
  toggle board orientation
  reverse view
  switch the perspective
  swap the view not the colours
  keep my colour but turn the diagram round
  black pov
  view as white
  let me see it through your eyes
  what does it look like from your side
  i would like to look from the other end
  show it the way black sees it
  can i see it from your seat
  make it go upside down
  yo flip the view
  turn please the board around
  can you give the turn to the board upside down
  overturn the view please
  kindly rotate the board to my side
  board direction is wrong please reverse
  would you mind turning the board so my men are at the near end
  i get confused playing from the top can you flip it
  my son is sitting opposite turn the board towards him
  show me the field from the enemy camp
  bring the board about matey
  invert the tactical display
  birl the board round
  wrong way round mate flip it
  i am getting a crick in my neck turn the board round
  i can not think upside down sorry put my pieces at the bottom
  my friend is sitting opposite rotate it for her
  show it from your side i want to see what you see
  i am used to books so white at the bottom please
  let me behold the field through your eyes
  turn the board about i pray you
  set mine army nearest me in the picture
  * walks round the table * show it from this side
  * tilts head sideways * could you flip the view
  swing the chart about matey
  it is the wrong way round mate spin it
  the board arse about turn it
  whizz the board round for us
  it is all back to front swap the view
  you can turn the board to other side
  i want see with black down
  board is reversed for me rotate please
  make my figures be below
  flip the cam
  give me black pov
  view from enemy lines
  rotate display one eighty
  toggle orientation
  invert board view
ask.played: |
  what did you play
  what did you do
  what did you just move
  what was that move
  what was your move again
  you played what
  you moved what now
  you went where
  where did you go
  where did you move to
  which piece moved
  which one did you move
  what changed
  what changed on the board
  what is different from before
  something moved but i can not tell what
  i can not see what you moved
  i did not notice your move
  i blinked and missed it
  missed that what did you play
  that was too fast what was the move
  your move scrolled past
  i was not paying attention what did you do
  i zoned out what was played
  sorry i was on the phone what did you go with
  back from the kitchen what did i miss on the board
  the dog was barking what was your reply
  i stepped out for a minute which move did you make
  what was your answer to my move
  what did you reply with
  how did you respond to e4
  what did you answer Nf3 with
  what was black reply
  what did white just play
  black last move
  latest move
  most recent move please
  last ply
  last move in algebraic
  print last move
  echo your previous move
  from and to squares of the last move
  last half move played
  your move again please i missed it
  tell me again what you played
  one more time what was your move
  run that last move by me again
  remind me what you just did
  remind me what i played
  what did i just do
  what did i move a moment ago
  i forgot my own move
  what did i play before that
  what was the move before that one
  what did you play two moves ago
  what was your move before last
  what did i do on my previous turn
  which move did you record for me
  what move did you think i said
  what did my move go in as
  did i play Nf3 or Nf3
  did i move the bishop last turn
  was my last move e4
  was that Nf3 you played
  did you play e4 or e4
  was it the knight you moved
  did you move your queen just now
  did you just castle
  did you push a pawn
  which pawn did you push
  which knight was it that moved
  which rook did you use
  where did that knight come from
  what square did your bishop just leave
  where was your queen before this move
  where did you put it
  where did that piece land
  what did you just take
  what did you capture with
  what took my bishop
  which piece just captured my pawn
  did you just eat my knight
  was that a capture
  was anything taken on that move
  what did i just capture
  my pawn just vanished what did you play
  what did you promote to
  what was your first move
  what did i open with
  what was the very first move of the game
  what was played on move five
  what was my tenth move
  what did black do on move 2
  what was move 2
  your third move what was it
  what did you do on your go
  which guy did you move
  where did your knight jump just now
  did your pawn go just now
  i did not see do tell me what you moved
  what did you doooo
  bro what did you just play
  wait what moved
  yo what was that last one
  i was tabbed out what did you play
  i was reading chat what did he play
  afk sorry last move
  lagged out what was your move
  i need your last move for my scoresheet
  i did not get your move written down
  what was the last move on the sheet
  what was the final move
  what was the mating move
  i beg your pardon what did you play just then
  would you be so kind as to repeat your move
  i am afraid i nodded off what was your last move
  i did not have my spectacles on which piece did you shift
  do remind me what i did last dear
  what have you just gone and played
  what have you drawn as last move
  what was your last pull
  which figure have you moved
  what have you now played
  what movement you did
  which was your last play
  what you have moved
  i no see your move
  how you went
  what move you made just now
  where you moved
  repeat please last move
  kindly repeat your previous move
  what did you play just now only
  which coin you moved
  please tell once more your move
  just now you move what
  you just walk which piece
  last step is what
  um what was the last move question mark
  sorry say your move again
  my screen reader cut off your move
  the speech was too quick which move was it
  say your last move with the starting square
  did you say e4 or e4
  was that bishop to e4 or to e4
  announce the last move again
  i need to copy your move onto my board what was it
  give me your move in plain words
  what manoeuvre did your army just make
  which of your warriors just stirred
  what deed did you just do
  herald repeat the enemy last move
  what did you just move you bilge rat
  which way did your ship just sail
  what did you just pull wise guy
  i looked away for one second and somebody moved who
  computer report last enemy movement
  state most recent hostile manoeuvre
  sorry i am slow which piece did you just move
  i am confused i do not know what you played
  i can not work out which move you made
  the board looks the same to me what did you move
  my daughter missed your move can you tell her
  had to change a nappy what did you play
  my toddler hit the keyboard what move got played
  what did you play mate
  what are you just move
  what did you play there
  i didnae see your move
  what was that you shifted
  what did you come back with
  what was the last thing played
  what is the last thing you did
  what happened on your turn
  what happened last turn
  show me the move you just made
  highlight the last move
  point out which piece just moved
  i do not need the reason just what the move was
  only the last move not the whole list
  which move brought your bishop there
  so your move was what
  and you played
  your reply was
  prior move
  did mine eyes deceive me or did you play knight to e4
  was that your bishop what just landed on e4
  have you just castled
  herald was the enemy last move pawn to e4
  i was at the rum did you take me pawn on e4
  the mist was thick was it Nf3 you played
  you just move knight to e4 yes
  dungeon master did the enemy rook go to e4 just then
  was it to e4 that your bishop went
  did your queen truly just slay my knight
  * looks up from the scroll * was that e4 you played
  scribe confirm that the last blow was Nf3
  your move was e4 was it not
  came your king to e4 just now
  did i hear aright that you played Nf3
  was it your pawn or your knight that took on e4
  so your latest stroke was e4 have i that right
  say again was that knight to e4 over
  confirm your last was bishop to e4
  you were breaking up did you send e4
  i read back rook to e4 is that correct
  i copied Nf3 please verify
  was that e4 or e4 you transmitted over
  did you just castle over
  let me get this straight pal you just took my knight on e4
  was that your rook i saw sneak onto e4
  computer was the last recorded move Nf3
  sensors blinked did your queen just jump to e4
  did you just shoot my bishop stranger
  static on the line you played e4 affirmative
  for the log your move was king to e4 correct
  did i hear pawn takes e4 or was that interference
  so the last thing you did was Nf3 is that the story
  checking my plot your pawn went to e4 just now yes
  was that your knight to e4 dear i had my glasses off
  did you just take my bishop love
  i nodded off was it rook to e4 you did
  you did say pawn to e4 did not you
  have you castled just now or are my eyes going
  the print is so small is that Nf3 you have played
  was it the pawn you moved to e4 while i was at the door
  kindly confirm that your last move was Nf3
  am i correct in understanding that you captured on e4
  my records show Nf3 as your latest move is that accurate
  do i take it that your queen has just gone to e4
  please verify that you replied e4
  for my scoresheet was that the rook to e4
  was your most recent move e4 or e4
  i say did you just bag my knight
  i have written down king to e4 for you is that what you played
  forgive me did your bishop go to e4 a moment ago
  sorry the baby woke up did you just play Nf3
  wait was that rook to e4
  did you seriously just play e4
  hang on did your queen just take my pawn
  i scrolled past it was your move bishop to e4
  i was on the phone you went Nf3 right
  um was it the knight that just landed on e4
  so that was a queen trade you just did yes
  am i seeing things or did you push e4
  just checking your last one was Nf3
  you castled while i was making toast is that right
  my screen glitched was it Nf3 or Nf3 you played
  tell me i misread that did you take my rook
  that was e4 just now was not it
  did i miss you playing Nf3
  lost my place is e4 the move you just made
  hold on your knight went to e4 last go correct
  wis that your knight tae e4
  did you just take ma bishop there
  is it rook to e4 you are after playing
  did tha just go pawn to e4
  was that Nf3 you done just then guv
  didja just chuck your bishop on e4 mate
  did yall just castle
  you went Nf3 there eh
  a mi rook yuh just tek
  just now you push e4 is it
  you have played Nf3 just now no
  have you just the rook on e4 set
  you ate my knight now true
  your last move was king e4 i understand correct
  it is the bishop in e4 that you just played
  just now your queen go e4 right or not
  na e4 you just play
  let us see the replay was that knight to e4
  for those just joining us did the machine play Nf3
  i was looking at the crowd was it e4
  can we confirm that the last move was queen takes e4
  did the champion just castle folks
  chat says you played Nf3 did you
  wait bro did you just go Nf3
  i am behind on my scoresheet was your move e4
  was it the knight you just dropped back to e4
  did you recapture with the f pawn just now
  my screen reader cut out did it say bishop to e4
  last move Nf3 correct
  * blinks * did your rook just go to e4
  * rubs eyes * was that pawn to e4
  * looks back at the board * you took on e4 did not you
  i heard e4 but it might have been e4 which did you play
  sorry the doorbell went what did you play
  i sneezed and missed it which piece moved
  my screen reader talked over you say your move again
  i was stirring the soup where did you go
  what was that last one i am writing them down and fell behind
  something different but i can not spot what what did you move
  i have been away an hour remind me what i played last
  the kids were yelling did you say e4 or e4
  you are too quick for me where did that knight come from
  my connection dropped for a moment what was your reply
  i blinked did you take something
  i am moving the pieces on a real board so give me your move once more
  i typed so fast i am not sure what i actually played
  forgive me i was miles away your move was what
  i have slept since then what did i open with
  for my scorebook what did you play on move six
  what move have you made
  whither went your knight just now
  speak again your move for i heard it not
  which of your men did stir
  what was mine own last deed upon the board
  did you even now take my pawn
  my mind did wander what stroke was your
  with what move did this battle commence
  * looks up from book * sorry what did you move
  * cups ear * your move again
  * returns from the kitchen * what did i miss what did you play
  * rubs eyes * did your bishop just move
  * spins round * which piece was that
  what did you just play * puts phone down *
  what was your last manoeuvre you scallywag
  run that last move by me again wise guy
  what did you just shift
  come again where did you go
  i nipped to the loo what did you play
  whatve you gone and moved
  did not catch that mate what was your move
  what did you just nick off me
  i was putting the kettle on what was your go
  ducked out for a smoko what did you play
  white did you just move
  sorry pet which one did you budge
  what you have played now
  you moved which figure
  repeat please your move i not saw
  your last move it was what
  where you went with the queen just now
  what i played before i forgot
  you ate something now
  from where to where you moved
  please tell once again what you played
  just now you go where
  which was my first move
  wait what did you play
  was afk what moved
  bro i zoned out what was your move
  tabbed out what did you do
  hold up what did you just take
  say again your last move over
  report last enemy movement
  last move not copied repeat
  read back my last order
  echo last move
  most recent ply
  tail the move log one entry
  last move in coordinates
  so your knight went to e4 right
  you just played e4 yes
  that was bishop to e4 you played was not it
  you took my pawn just now did not you
  so you castled just then correct
  i take it you moved the queen
  your last move was Nf3 if i am not mistaken
  so the rook came across to e4 did it
  you pushed the d pawn two squares yeah
  just to confirm you recaptured with the knight
  i played e4 last did not i
  so my bishop went to e4 last turn right
  let me get this straight you moved your king to e4
  you said knight to e4 is that right
  am i right that you answered with e4
  so it was the a rook you moved not the other one
  you went pawn to e4 eh
  your queen came out to e4 just now is not
  your bishop hath gone to e4 hath it not
  you moved knight to e4 it is correct
  copy your move was Nf3 confirm
  if i heard right that was pawn takes pawn
  i opened with e4 did not i
  so you have just dropped the bishop back to e4 have you
  and that was your rook taking on e4 was it
  the postman knocked just as you moved what was it
  my hearing aid whistled could you repeat that move
  i was reading your comment and missed the actual move
  i looked down to find my pen which pawn did you push
  what did you whilst my back was turned which move
  * startled * you moved where
  * holds pen over scoresheet * that was which move
  sorry was miles away what did you bung where
  what did you get up to just then which piece
  you did what move i was in toilet
  last time you played which thing
  missed it lol what was the move
  confirm your last move
  so your pawn just gone to e4 right
  you brought the bishop out to e4 did you
  that was you taking my knight with the pawn yes
  ok so you played Nf3
  you replied knight e4 if i have got that right
  so you went for e4 correct
  your king stepped to e4 did not it
  just checking that was castles kingside you played
  you have moved the rook to e4 is that it
  so i took on e4 and you took back right
  your last was e4 yeah
record.moves: |
  show the moves
  what are the moves so far
  list everything we have played
  give me the whole move list
  all moves from the start
  every move up to now
  the full sequence please
  what is been played
  what was the move order
  what sequence got us here
  how has the game gone move by move just list it
  write out the game
  type out all our moves
  print the game log
  dump move history
  move log
  full history in algebraic
  list plies
  notation so far
  show the notation
  can i see the scoresheet
  let me check my scoresheet against yours
  i have messed up my scoresheet read me the moves
  i need the game score
  what were the last three moves
  give me the last five moves
  the past few moves please
  what were the first ten moves
  list the moves since move 2
  recent moves
  list only my moves
  what moves have you made this game
  all of white moves so far
  what have i played up to now
  remind me of all the moves we have made
  catch me up on the moves
  i have been away a while list what is been played
  i lost the thread go over the list of moves
  no analysis just the moves we played
  not the possible moves the ones already played
  i want to write the moves in my notebook
  i would like to copy the game onto my real board what were the moves
  tell me all the moves we did
  what did we both do from the beginning
  drop the move list
  yo let me see the history
  chat wants the moves so far
  would you read the moves back to me from the beginning
  might i have a record of our play so far
  i like to keep a note of my games could you list the moves
  show me please the notation of the party
  which moves were until now played
  give me the list of the plays
  what movements we have done
  show record of game
  write all moves which were
  kindly share the moves played till now
  what all moves have happened
  all the steps before please show
  from start to now we play what
  read the game allowed from move one
  speak the move history slowly
  dictate all the moves so i can braille them
  uh list the moves so far period
  recite the chronicle of this battle
  scribe read back every move
  tell the tale of our moves from the first
  read me the ship log
  give me the rap sheet every move
  access the mission log of moves
  sorry can i see what we have both played
  my son coach wants the list of moves
  give us the moves so far mate
  rattle off the moves for me
  what is the story so far in moves
  are you keeping a record of the moves show me
  where is the move list
  previous moves
  past moves
  timeline of the moves
  i have spilt coffee on my scoresheet read me all the moves
  i want to play it over on my real board later list the moves
  my friend just joined and wants to see the moves from the start
  i have lost the thread entirely what have we played up to now
  give me the last five moves i was on autopilot
  i keep a chess diary could you write out the game so far
  recite the chronicle of our moves
  let the scribe read back every move
  by what steps came we to this pass
  rehearse for me each move from the first
  * dips quill * dictate the moves so far
  * unrolls parchment * the record of the game please
  read me the ship log every move
  run us through the moves so far mate
  let us have a look at the scoresheet then
  reel off what we have both played
  give us the blow by blow just the moves
  which moves we made until now
  you can write all moves from beginning
  i want see list of the moves of this party
  tell from starting what all we played
  show protocol of the game
  give me the receipts every move
  let me see the move history real quick
  full movement log
  read back all moves in sequence
  git log for this game
  print last ten plies
  so we have gone e4 e4 Nf3 Nf3 so far right
  the game went e4 e4 and then e4 did not it
record.pgn: |
  pgn please
  give me the pgn
  pgn of the game so far
  spit out the pgn
  dump pgn to the screen
  print it as pgn
  pgn to stdout
  show the pgn text do not save it
  i need pgn i can copy and paste
  let me copy the pgn
  can i grab the pgn
  drop the pgn in chat
  paste the pgn here so i can put it in lichess
  what is this game in pgn
  what does our pgn look like
  write the moves out in pgn form
  format the game as pgn
  pgn with headers
  full pgn with the tags
  portable game notation for this game please
  show this game in portable game notation
  could i trouble you for the pgn
  my coach asked for the pgn can you show it
  i want to run this through an engine show the pgn
  give me please the pgn from this party
  you can pass me the pgn
  kindly share the pgn
  this game pgn can give me
  read out the pgn
  p g n please
  inscribe our battle here in pgn
  transmit the pgn on screen
  chuck us the pgn mate
  got a pgn for this
  my coach wants it as pgn can you print that
  i would like to paste this into another site so show the pgn
  pgn please i am showing off to my brother
  inscribe our battle in pgn for me to read
  * holds out a scroll * the pgn if you please
  let us have the pgn ta
  you can give me game in pgn
  i need pgn text for copy
  drop the pgn bro
  transmit pgn
  dump pgn with headers
record.fen: |
  fen please
  fen
  give me the fen
  what is the fen
  fen of this position
  fen for the current board
  dump fen
  emit the fen
  spit out a fen for this
  serialise the position as fen
  board to fen
  encode this position in fen
  i need a fen to paste into an engine
  let me copy the fen
  can i grab the fen real quick
  drop the fen in chat
  what would the fen be right now
  what is this position fen code
  forsyth edwards notation for this position
  give me the forsyth string
  the position as a one line string
  that code for the position that i can paste into lichess
  show the position string
  i want to set this up elsewhere fen please
  my coach wants the fen of this
  might i have the fen for this position
  give me please the fen from the position
  you can write the fen
  kindly share the fen
  now position fen is what
  read the fen character by character
  f e n please
  transmit current fen
  flick us the fen mate
  got the fen handy
  i want to ask my club about this position what is the fen
  fen please i am putting it in a forum post
  sorry to be a nerd can i get the fen string
  render this position in the runes called fen
  * readies pen * read me the fen
  give us the fen would you
  bung the fen on the screen
  what is fen of this position give please
  you can write me the fen code
  yo fen me
  send fen over
  serialise position as fen
  echo fen
record.number: |
  what move are we on
  which move number are we up to
  what is the move number
  what number move is this
  how many moves in is this
  how many moves has it been so far
  how far into the game are we
  how deep into the game are we in moves
  how many turns have gone by
  how many goes have i had
  how many moves have i made
  how many moves have i survived
  how many moves did the game last
  how many moves did that take
  is this move 2
  are we past move ten yet
  have we reached move forty
  are we still on move five
  current move number
  fullmove counter
  ply count
  turn number
  total moves played
  count the moves so far
  what round are we in
  i have lost count of the moves
  what number do i write on my scoresheet now
  in which move are we
  how many plays we have done
  how many moves are over
  now is number what move
  announce the move number
  how many moves have we had dear
  how many turns hath this battle raged
  what move we up to mate
  feels like we have been at it all knight what move are we on
  my scoresheet has got out of step which move number is this
  i bet my brother i would last thirty moves how many is it so far
  how many turns have passed since battle was joined
  what is the count of our moves scribe
  * yawns * how many moves has this been
  * checks tally marks * what move number are we at
  how many goes have we had
  what move are we up to mate
  we are in which move
  how much moves we played already
  now is move number what
  how many moves deep are we lol
  state current move number
  this is move twenty right
  we are about fifteen moves in are not we
  so we have passed move forty yes
view.start view.next view.go line.back: |
  replay the game for me
  play it back from the beginning
  let us step through it
  go through the moves one by one on the board
  show me the game one position at a time
  i want to watch the replay
  run the replay
  start the playback
  let me click through the game
  let me browse the earlier positions
  scroll through the game
  flick through the moves on the board
  step ahead
  step once more
  forward one
  one step forward in the replay
  advance the replay
  next one in the replay
  next frame
  show the following position
  show the position before this one
  back one step in the replay
  rewind the replay a move
  skip ahead to move 2
  fast forward to the end
  jump to the final position
  jump to the start of the replay
  take me to move 2 just to look
  what did the board look like at move 2
  show the board as it was after move ten
  let me see the position three moves ago without undoing
  do not take anything back just show me the earlier position
  view move 2
  goto ply 2
  show me please the position after the move 2
  kindly replay the game step by step
  read the game one move at a time and wait for me
  might we play through the moves again slowly
  let me relive the battle move by move
  my son wants to watch the game again from the start
  i would like to watch it unfold again one move at a time please
  slowly i am following on my own board next position
  just to look not to undo show the board at move ten
  let the battle play out again before mine eyes move by move
  show me the field as it stood at the fifth move
  * turns the page * next position
  * rewinds the tape * show me move eight
  let us have an action replay a move at a time
  wind it on one in the replay mate
  skip along to move twelve for a look
  show how was the board in move seven
  i want see the game step after step
  run the replay from the top
  scrub to move fifteen
  advance replay one frame
  seek to move nine
  single step through the game
opening.name: |
  what is this opening called
  what is this called
  what opening are we in
  which opening have we got here
  what opening did i just play
  what did we end up in opening wise
  what have we transposed into
  what opening have i stumbled into
  did i accidentally play a real opening
  is this an actual opening
  is this a named opening or did i make it up
  did i invent this or does it have a name
  is there a name for this
  is there a name for what i am playing
  is there a name for what you just played
  has this got a proper name
  does my setup have an official name
  what is the technical name for this start
  what do people call this
  what do chess players call these first moves
  what would a book call this
  what is this line known as
  what name does this go by
  put a name to this opening
  can you name the opening
  do you recognise this opening
  do you know what this is called
  any idea what opening this is
  no clue what opening we are playing
  i would love to know the name of this opening
  i want to look this opening up later what is it called
  what should i search for to find this opening
  i always play this but never knew it is name
  this looks familiar which opening is it
  i have seen this on youtube what is the name
  the name on the tip of my tongue which defence is this
  remind me what this variation is called
  what was the name of that opening again
  what opening was that
  what opening did we have in this game
  which defence did you pick
  what is your defence called
  what is that gambit you are playing
  which gambit did i just accept
  what system is that
  what is this attack called
  which variation exactly
  which sub variation are we in
  what branch of the sicilian is this
  which line of the french is this
  what kind of indian defence is this
  what flavour of queen gambit have we got
  is this the najdorf or the dragon
  is this the italian or the spanish
  is this a sicilian
  is that the london
  this is the caro kann right
  so we are in a ruy lopez
  is not this the scotch
  looks like a french is it
  am i playing the vienna without knowing it
  does this count as a king indian
  would you call this a catalan
  is it a slav or a semi slav now
  are we in the exchange variation
  is this the accepted or the declined
  have we transposed to a queen gambit
  is it still a pirc after that move
  did that turn it into a different opening
  is this some sort of reversed sicilian
  was that the fried liver
  is this the berlin
  is this the one fischer used to play what is it is name
  who is this opening named after
  are we out of theory yet
  is this all theory
  is this known theory
  am i still following the book
  was that move in the book
  is my last move a book move
  did i just leave theory
  who deviated first
  at what move did we go off book
  how long did we stay in theory
  is this a novelty
  is this mainline or a sideline
  are we in uncharted territory or is this a known opening
  is this in your opening book
  is this a standard opening
  is this a recognised line
  eco
  what is the eco code for this
  eco classification
  classify this opening
  opening i would
  identify opening
  current opening
  name and variation
  opening lookup for these moves
  opening
  name of this line
  what is 2 e4 e4 called
  what opening is e4 e4 e4
  what is e4 e4 known as
  which opening begins with e4
  what is the name for starting with e4
  does 2 e4 have a name
  what is it called when i bring the bishop to e4 like this
  does my start have a cool name
  what is the name of the thing we are doing with the pawns at the start
  is my opening a famous one
  does this one have a funny name
  yo what opening is this even
  bro what is this opening
  is this the bongcloud
  chat is asking what opening this is
  what is this goofy gambit called
  how calls one this opening
  how is the name of this opening
  which opening play we here
  how is named this defence
  how it is called this aperture
  what aperture is this
  this opening has name
  what is this debut
  how is this debut called
  what for an opening is that
  which opening is this one kindly tell
  what is the good name of this opening
  this is sicilian only no
  this opening call what name
  we now play is what opening
  um what opening is this question mark
  announce the opening name
  please read out the name of the current variation
  might i ask what this opening is called
  we played this at school sixty years ago what do they call it now
  i believe this is the giuoco piano am i right
  has this arrangement a name dear
  what do the sages call this stratagem of opening
  under what title is this opening writ in the old tomes
  what name do the bards give this beginning
  what be the name o this opening
  this opening got a name sweetheart
  i have seen this setup before in another town what is it called
  computer match this opening against the database
  state the designation of this opening
  sorry if it is obvious but which opening is this
  i do not know any openings is this one of them
  my son wants to tell his teacher which opening he played
  my daughter asks if this start has a name
  what do you call this one mate
  what opening do you reckon this is
  white this opening called
  what is this wee gambit called
  what are we playing here opening wise
  just the name of the opening no explanation
  tell me which opening we are in
  my dad always started like this and i never knew what it is called
  i am just making it up as i go does this opening have a name
  i want to look it up afterwards which opening have we got
  is this the sicilian it is the only one i have heard of
  i feel i have seen this in a book what is the variation
  pardon my ignorance what defence is that you are playing
  my memory ran out three moves ago are we still in theory
  i am labelling my games what is the eco for this one
  i meant to play the london is that what this is
  what name do the sages give this opening
  how is this manner of beginning styled
  is this the gambit of the queen of which the bards sing
  what defence is this you wieldest
  have we strayed beyond the ancient books
  * leafs through a dusty tome * which opening is this
  * peers over glasses * is this the french
  * snaps fingers * i know this one what is it called again
  what do sailors call this here opening
  what is this opening when it is at home
  what do you call this one then this opening
  is this a proper opening or am i making it up mate
  have we wandered off the book yet
  is this that scotch thingummy
  how is named this debut
  this opening has which name
  we are playing spanish now
  it is sicilian defence or other
  this is still theory or already no
  what opening even is this lol
  yo is this the caro
  is this a real line or are we freestyling
  designation of this defence
  classify opening eco and name
  opening lookup current position
  this is the italian right
  so we are in a queen gambit declined are not we
  that is the najdorf you are playing yes
  i take it we are out of book now
  we have transposed into a slav have not we
  so this is what they call the ruy lopez
  it is called the scandinavian is not it
  i stumbled into this by accident is it a known opening
  my opponent at the club does this too what is the system called
  hath this gambit a name among the learned
  * consults the almanac * what variation have we reached
  what is this set up go by mate
  how you say this opening it is name
  so this counts as a sicilian does it
  we are still following the main line are not we
opening.ideas opening.merit opening.opposing ask.book_moves ask.theory lesson.ask: |
  what is the idea behind this opening
  what is this opening all about
  what am i aiming for in this opening
  what is white trying to achieve in the italian
  what does black want in the french
  what are the usual plans in this variation
  what is the gist of the london
  give me the big picture of the caro kann
  sum up the sicilian in a few words
  overview of the catalan
  what is the philosophy of the king indian
  what is the strategy in the queen gambit
  what is the logic of the scandinavian
  what is the deal with the ruy lopez
  why do people play the sicilian
  why is the london so popular
  why does everyone hate the french
  what is so special about the najdorf
  pros and cons of the dutch
  what are the drawbacks of the pirc
  what does white get for the pawn in the king gambit
  what are the typical pawn breaks in this line
  where do the pieces usually belong in this opening
  what sort of middlegame does this opening lead to
  which side do you normally castle in this opening
  any traps i should know in the italian
  what are the common mistakes in this opening
  what does theory recommend here
  how does the book continue from here
  what is the standard continuation
  what do masters usually play in this line
  what are the main variations of the sicilian
  what is the critical line against the dragon
  is the king gambit refuted
  is the scandinavian playable at club level
  is this opening aggressive or quiet
  is the caro kann solid
  is the vienna too sharp for a beginner
  is there a lot of theory in the grunfeld
  does this opening have a good reputation
  do grandmasters play the london
  what do you think of the english opening
  how is the slav different from the queen gambit declined
  italian or ruy lopez which is better
  french versus caro kann
  how do i deal with the london
  what is a good antidote to the sicilian
  i keep losing to the fried liver what is the remedy
  my brother always plays the queen gambit how do i counter it
  best reply to e4 as an opening choice
  what is an easy opening to start with
  which opening suits an attacking player
  i need a low theory defence to e4
  what should my repertoire be as black
  recommend something sharp for white
  what opening would you suggest for a seven year old
  what is the best opening
  which gambit is the most fun
  e4 or e4 which is better to open with in general
  what is the dragon is it a real dragon opening
  why is it called the fried liver
  is the london cringe
  is the stafford gambit legit
  what is the vibe of the alekhine
  nimzo indian key concepts
  sicilian plans
  benoni main themes
  what is the sense of this opening
  which plans has white in the spanish
  in what consists the sicilian defence
  for what serves the london system
  what is main idea of this debut
  kindly explain the concept behind the french defence
  sicilian is good for beginner or not
  this opening purpose is what
  describe in words what each side wants in this opening
  i have often heard of the queen gambit what is it exactly
  could you say a little about the history of the ruy lopez
  what wisdom lies behind this opening
  what be the point o the evans gambit
  what is the angle with this gambit
  brief me on the objectives of the english opening
  i know the moves of the italian but not the reasons
  i do not understand what this opening is for
  my son loves the scotch is it a sensible choice
  is the petroff any chop mate
  give me some background on this defence
  what should i know about the four knights
  what is a safe opening for someone nervous
  how does black equalise in this variation
  i know the moves by heart but not why what is the point of this opening
  my brother beats me with the london every christmas how do i deal with it
  i have no time to study which opening would suit a busy person
  everyone at my club plays the caro kann what is the appeal
  is the king gambit sound my grandfather swore by it
  i keep ending up in this line and drifting what are it is usual plans
  i have a tournament on saturday what is a reliable defence to e4
  i watched the series so what is the queen gambit actually about
  expound the philosophy of the sicilian
  what lore have you of the french defence
  what virtue lies in this opening
  which opening befits a humble novice
  how may a man withstand the king gambit
  * settles by the fire * tell me of the ruy lopez
  * takes notes * what are the themes of this variation
  * leans in * what is the secret behind the catalan
  what is the gist of the italian mate
  is the dutch any cop
  what is the english opening all about then
  is the scandinavian a bit naff
  what is a decent opening for a duffer like me
  what is the go with the king indian
  what is idea of this debut
  sicilian is good for beginner or too much difficult
  which opening you recommend me for black
  against french what i should play
  explain me the sense of queen gambit
  in this opening what is normal plan
  is the london cringe or actually good
  what is the meta opening for noobs
  how do i counter the fried liver it is so annoying
  tldr on the grunfeld
  brief me on the nimzo indian
  doctrine behind this opening
  countermeasures for the sicilian
  pirc pros and cons
  summary of key ideas slav
  the point of the italian is to aim at e4 right
  so the french is all about the pawn chain yes
  the caro kann meant to be solid is not it
  in this opening black usually goes for e4 correct
opening.learn: |
  teach me the sicilian step by step
  i would love to learn the london
  i want to learn the queen gambit
  i have always wanted to learn the french
  i need to learn the caro kann by saturday
  help me memorise the italian
  help me get the hang of the ruy lopez
  coach me through the king indian
  tutor me in the slav
  give me a lesson on the english opening
  crash course in the scandinavian please
  london system tutorial
  sicilian walkthrough
  caro kann for dummies
  run me through the main line of the catalan
  go through the dutch with me move by move
  demonstrate the evans gambit
  show me how the dragon goes
  show the first few moves of the pirc
  lay out the king gambit on the board for me
  how do you set up the london
  how do i get into the nimzo indian
  how does the queen gambit start
  what is the move order for the grunfeld
  which moves make up the four knights
  i forgot how the italian goes
  let us study the benoni
  let us learn an opening
  teach me my first opening
  i do not know any openings can you teach me one
  show me an opening i can learn for black
  teach me a gambit
  can you teach me the dragon one
  show me how to do the fried liver thing
  bro teach me the stafford
  put me on to the vienna show me the moves
  i want the spanish opening to learn
  can you me the sicilian teach
  learn me the italian please
  i want that you teach me the french
  how to play london show please
  kindly teach the queen gambit from basics
  i want study sicilian you teach me
  dictate the moves of the ruy lopez so i can follow along
  would you be patient enough to teach an old queen the italian game
  instruct me in the ancient are of the king gambit
  show me the ropes o the scotch matey
  upload the najdorf to my brain
  i am a total beginner could you gently take me through the london
  my daughter needs to learn the italian for chess club
  give us a lesson in the caro mate
  get me started with the english
  i saw the queen gambit on tv and want to learn the opening
  i have just retired and finally have time teach me the ruy lopez
  my granddaughter plays the sicilian and i would like to learn it too
  take me through the london slowly i forget things
  i only know one opening and it is getting stale teach me another
  school me in the ways of the french defence
  i would fain learn the queen gambit
  instruct your pupil in the moves of the spanish game
  initiate me into the mysteries of the dragon
  * bows low * master teach me the king indian
  * sharpens pencil * show me how the scotch goes
  learn me the king gambit you old sea dog
  show us the ropes with the english opening
  i am keen to get my head round the slav take me through it
  i need to swot up on the vienna
  run us through how the dutch goes mate
  you can learn me the sicilian
  i want study italian opening show the moves
  how it is played the queen gambit
  put me on to the stafford gambit teach me the moves
  i want to grind the najdorf lines
  teach me the london bro
  commence training caro kann
  tutorial for the catalan
  walkthrough of the evans gambit move by move
opening.play: |
  play the sicilian
  play the french against my e4
  answer e4 with the caro kann
  meet e4 with the dutch please
  respond with the scandinavian
  start with the english this game
  open with the king gambit i dare you
  go into the najdorf
  steer the game into a ruy lopez
  head for the dragon
  stick to the london this game
  follow the main line of the italian as black
  hit me with the fried liver
  throw the evans gambit at me
  come at me with the vienna
  bring on the sicilian
  give me a french to play against
  i want to face the king indian
  i would like to play against the queen gambit
  i need practise against the london so you play it
  my next opponent plays the pirc can you use it
  you be black and play the slav
  you take white and go for the catalan
  could you defend with the petroff
  would you mind opening with the scotch
  do the dragon one against me
  do the queen gambit
  let us do a sicilian
  let us have an italian game
  how about we play a caro kann
  fancy a game in the king gambit
  i am in the mood for a french play it
  can we get a grunfeld on the board and play it out
  let us spar in the berlin
  thematic game nimzo indian
  force opening sicilian
  set your opening to the london
  bro play the bongcloud
  chat wants you to play the stafford
  play please the spanish against me
  i want that you play the sicilian
  we can play the italian now
  kindly play the french defence from your side
  you use london i try to beat
  would you indulge me with a queen gambit
  unleash your sicilian upon me
  engage the alekhine defence
  play the scandinavian so my son can practise against it
  have a crack at the dutch mate
  play a gambit against me
  i am facing a french player on thursday so play the french against me
  i am bored of e4 give me a sicilian this time
  open with the queen gambit if you would i have been reading up
  my rival always uses the london pretend you are him and play it
  i feel like fireworks tonight let us have a king gambit
  meet me with the sicilian if you darest
  i bid you open with the english
  let us do battle in the spanish game
  wield the dutch defence against me knave
  * throws down gauntlet * play the king gambit
  * cracks knuckles * come at me with the dragon
  fancy playing the scotch against me
  give the caro kann a burl this game
  have a bash at the french for me would you
  let us have an italian game shall we old boy
  you play please sicilian against me
  i want that you use the french defence
  we can make game with queen gambit
  next game you start with english opening ok
  hit me with the najdorf
  run the london on me bro
  bust out the stafford
  deploy the king indian
  execute scandinavian defence
  set your opening to the slav
  force book line ruy lopez
repertoire.drill: |
  drill me on the vienna
  quiz me on the moves of the scotch
  can we rehearse the berlin
  i am sick of losing in ten moves drill me on the italian
  opening drill petrov
repertoire.drill opening.learn: |
  train me on the najdorf
  i want to brush up on my french defence
  i would like to work on my sicilian
  i promised my coach i would practise the caro kann this week
  please make me practise of french defence
repertoire.add opening.learn: |
  i want to add the petroff to my repertoire teach me
