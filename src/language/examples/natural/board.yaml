# Whole sentences in many voices, model-written and model-labelled, for the labels of ../board.yaml.
legal_moves.list: |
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
legal_moves.may: |
  can i castle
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
ask_board.where: |
  where is your king at
  where did my bishop go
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
  all these letters look the same which one is my king
  which one is my queen
  where is my knight
  where is my bishop
  where did my castle go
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
ask_board.square: |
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
ask_board.attackers: |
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
ask_board.targets: |
  what is my queen attacking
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
  what is my queen protecting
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
ask_board.defenders: |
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
ask_board.check: |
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
ask_board.turn: |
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
ask_board.side: |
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
  are my pieces the ones at the bottom
  am i the capital letters or the small ones
  am i top or bottom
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
ask_board.material: |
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
ask_board.count: |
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
ask_board.captured: |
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
ask_board.pinned: |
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
ask_board.pawns: |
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
ask_board.castled: |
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
ask_board.clock: |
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
show_board.show: |
  board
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
  describe the entire position in words
  read the board to me from the eighth rank down
  give me a spoken description of the position
  tell me the full layout both colours
  narrate the board
  i need the whole position read out so i can set up my own board
  give me a text description of the board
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
show_board.flip: |
  flip the board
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
history.last: |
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
  hey what just happened to my rook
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
  spell out your last move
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
history.moves: |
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
history.pgn: |
  pgn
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
history.fen: |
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
history.number: |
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
history.step: |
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
opening.ideas: |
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
  train me on the najdorf
  drill me on the vienna
  quiz me on the moves of the scotch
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
  i want to brush up on my french defence
  i would like to work on my sicilian
  i want to add the petroff to my repertoire teach me
  can we rehearse the berlin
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
