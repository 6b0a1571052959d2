# Whole sentences in many voices, model-written and model-labelled, for the labels of ../lessons.yaml.
lesson.ask: |
  i just bought a wooden set and have no clue where anything goes
  which corner is the white square meant to be in
  does the white king begin on a light square
  i always get the king and queen the wrong way round when i lay them out
  is the bottom right square supposed to be dark
  do the rooks go in the corners
  what order do the pieces stand in along the back row
  do the knights start next to the rooks
  how many little squares are there altogether
  is a chessboard eight by eight
  does each side get sixteen pieces
  are the two queens meant to face each other at the start
  what does white on the right mean
  my grandson says i have the board sideways how can i tell
  describe the starting position for someone who can not see it
  what should be in the box for a complete set
  do the pawns line up in front of the big pieces
  who stands beside the king before the game begins
  starting layout
  is there a rhyme for remembering where the queen goes
  does it matter which way round the board is
  can i arrange my back row however i like in normal chess
  how many bishops does a player begin with
  please how i must put the figures on the board at beginning
  which rows do black men occupy initially
  does white sit at the end with the 2 and 2
  is it knight then bishop or bishop then knight coming in from the corner
  what are the six kinds of pieces called
  why does the queen start left of the king for white but right of him for black
  do i get ten pawns to start with
  in what formation do the armies assemble before battle
  is it the same board as for checkers
  what square is the king home
  we noticed halfway through that we had set the board up wrong what is the rule
  i am putting the pieces back after a game and forget the arrangement
  are there as many dark squares as light ones
  do both kings start on the e file
  how do i tell the king from the queen in a real set
  does the black queen begin on e4
  total number of chessmen
  what does queen on her colour refer to
  do the bishops start in the corners
  how many empty rows lie between the two sides at the outset
  help me get a physical board ready for my kids
  what am i actually trying to achieve in chess
  how does somebody win
  do i win by taking all the pieces
  is the whole idea to trap the enemy king
  do i lose if my queen gets taken
  what decides who the winner is
  does whoever has more points at the end win
  can i still win a game with fewer pieces than my opponent
  win condition
  do i win if i get my king to the other side
  is there a way to win other than checkmate
  i know how they all move but not what i am aiming for
  what is the end goal here mate in chess i mean
  how do we know when a game is finished
  what must a commander do to claim victory in this game of kings
  is it like checkers where you wipe the other person out
  my daughter asks what the game is about what do i tell her
  what is target of chess game
  list the ways a game can be lost
  can a game be won without capturing anything
  is the game over once all my pawns are gone
  which piece do i have to protect at all costs
  do you keep score by counting captures
  sum up the purpose of chess in one sentence
  what are the two players competing to do
  do i automatically lose when i am down to just my king
  why does everything revolve around the king
  how do you beat somebody at this like what counts as winning
  kindly tell how the winner is declared in chess
  does giving the most checks win the game
  what is the mission objective in a chess match
  am i supposed to be hunting the king or the queen
  does a pawn reaching the far side win the game on the spot
  what brings a chess game to an end
  is checkmate the goal
  who gets to go first
  does white always make the first move
  can black ever start in a normal game
  am i allowed to just pass if i do not like any of my moves
  do we take it in turns
  do i get another go after i capture something
  why is it white that begins
  can i move two different pawns on my first turn
  how many pieces may i move in one go
  is moving compulsory
  how do people decide who gets the white pieces
  my uncle hides a pawn in each fist before we play what is that for
  does going first give you an edge
  do i get a bonus move for giving check
  can i move the same piece two turns running
  must i move even when every move hurts me
  is it one move each back and forth
  does the youngest player start
  can i forfeit my turn and let the other person go again
  turn order
  how big is the first move advantage
  do both players move at the same time
  is black allowed to copy whatever white does
  my brother moved twice in a row and said that is allowed is it
  who is beginning the whites or the blacks
  is skipping a go a thing in chess
  can i move one of my opponent pieces on my turn
  do you roll dice to see who starts
  which army strikes first by custom
  do players usually swap colours for the next game
  is it unfair to always be black
  can i lift a piece put it back on the same square and call that my move
  does black move second
  could i save up a turn and use it later
  what counts as one turn
  do i have to move a different piece every time
  does my first move have to be a pawn
  what if i simply do not want to move anything
  is there a rule about which colour kicks off
  do the sides alternate for the whole game
  how far is the king allowed to walk
  can the king go backwards
  can kings move diagonally
  is the king able to capture things
  can two kings stand right next to each other
  what does the tall one with the cross do
  can my king take a queen that is beside him if nothing guards her
  can a king take a piece that is protected
  why is the king so slow if he is the most important
  does the king only go one step at a time
  can the king hop over a pawn
  can one king capture the other
  why must there always be a gap between the kings
  how many squares can a king reach from the middle of an empty board
  king moves
  is the king allowed to leave the back row
  can a king move like a knight in an emergency
  does anything special happen when a king reaches the far side
  can the king defend other pieces
  in what manner does king travel
  how goes the king
  can my king attack a pawn
  is there a limit to how many times i can move my king
  the app never let us me put my king beside the other king why is that
  can kings touch corner to corner
  does the king get extra powers when he is the last piece left
  is the king stuck in a palace like in chinese chess
  may the king step sideways
  does a king capture the same way he moves
  i have forgotten what the king is capable of
  can the king run three squares if he is in danger
  can the king eat people too
  which directions are open to a king
  is the king any use as a fighting piece late in the game
  can the king cross into the enemy half
  what is the piece with the little plus sign on the head
  can my king go on either colour of square
  could a king take a rook that another rook is defending
  how many moves has a king got in a corner
  can the king swap places with the queen
  is the king basically a queen that only goes one square
  talk me through the movement of the king
  does the king have to stay near his own pieces
  can a king capture backwards
  how close may the two monarchs get
  can a king go back to the square he started on
  can a king give check to a king by walking up to it
  does the wee king just shuffle one square
  my son thinks the king can not kill anything who is right
  what is the range of a king
  what can the queen do exactly
  can the queen jump over things
  does the queen move like a rook and a bishop combined
  can a queen move in an l shape
  can the queen go as far as she likes along a clear line
  is the queen allowed to move just one square
  how does the queen with the crown get around
  can she turn a corner in the middle of a move the queen i mean
  can queens go backwards
  why is the queen so overpowered
  how many squares does a queen cover from the middle
  can a queen take the other queen
  does the queen have to stay on her own colour all game
  queen movement please
  how moves the queen
  can the queen teleport to any square
  is there anything a queen can not do
  which piece goes both straight and slanted as far as it wants
  can my queen pass through my own pawns
  does a queen have to stop when she takes something
  can a pawn block a queen path
  what is the one with the spiky crown
  what powers does queen command
  can the queen slide sideways
  is there a maximum distance for a queen on an open diagonal other than the edge
  how is the queen move different from the king
  am i allowed to move my queen on my second turn if the way is open
  in india we call it the minister how does the queen go
  do i have to warn someone when i attack their queen
  can the queen capture diagonally
  how many directions has a queen got
  was the queen always this powerful
  how does the castle shaped piece move
  does the rook only travel in straight lines
  can a rook jump over a pawn
  what is the little rook in the corner for
  is a castle the same piece as a rook
  how far can a rook slide
  why can not rooks move at the very start of a game
  can a rook go sideways
  may a rook go up and then across in one move
  how is the rook moving please
  which piece goes up down left and right
  does a rook have to go all the way to the edge
  can a rook land on both colours
  why is it called a rook when it looks like a rook
  rook rules
  does the rook take the same way it moves
  how many squares does a rook control on an empty board
  can my two rooks pass through each other
  can a rook move only one square if i want
  how do the siege rooks roll across the field
  can a rook capture something that is diagonally next to it
  the chunky one with battlements what is it do
  is the rook the one that moves like a plus sign
  can a rook cross the whole board in one turn if nothing in the way
  what stops a rook from going further
  do rooks move along ranks and files
  remind me what the corner pieces are able to do
  can a rook take a piece behind it
  do both of my rooks move the same way
  could a rook eventually visit every square
  how does the one with the bishop move
  do bishops only go diagonally
  can a bishop move straight ahead
  can bishops jump
  why does a bishop stay on one colour all game
  can a bishop retreat
  what is the piece with the slit in it is head
  how far may a bishop travel in one turn
  what do people mean by a light squared bishop
  can my two starting bishops ever protect each other
  both my bishops ended up on dark squares with no promotion did i make a mistake somewhere
  can a bishop bounce off the edge like a pool ball
  which piece moves slantwise
  how does the bishop go i think in english it is bishop
  can a dark squared bishop take something on a light square
  is a bishop limited to half the board
  bishop how move
  can a bishop go only one square
  can a bishop squeeze diagonally between two pawns that stand either side of it is path
  does a bishop capture along the diagonal too
  can a bishop zigzag in a single move
  by what paths does the bishop wander
  can the bishop move sideways
  why are bishops stuck behind the pawns at the start
  does each player get one bishop for each colour
  is the bishop the one that moves in an x
  how many squares can a bishop see from the middle
  can a bishop take a rook
  can a bishop capture backwards
  my nan calls it the bishop what does that piece do
  does my own pawn block my bishop
  can a bishop go from one corner to the opposite corner if the way is clear
  what are the limitations of bishops
  explain the bishop
  i can never work out where the knight is allowed to land
  can knights jump over other pieces
  can a knight leap over enemy pieces as well as mine
  does the knight capture the pieces it jumps over
  can the knight go backwards
  what is this l shape everyone talks about
  is it two squares one way and then one to the side
  does a knight always land on the opposite colour
  can a knight move in a straight line
  can you block a knight by putting something in it is way
  can i move a knight on the very first turn
  which piece is the one that hops
  how many squares can a knight reach from the centre
  why does the knight move so weirdly
  can the l be upside down or sideways
  can a knight take a piece right next to it
  does it matter whether the knight goes one then two or two then one
  how springs the knight
  is there an easy trick for seeing knight moves
  can a knight make a longer l like three and one
  what does the knight do
  can a knight get out when it is completely surrounded by adjacent pieces
  can a knight stop halfway through it is jump
  how does the knight ride
  knight hops how
  does a knight in the corner only have two moves
  can a knight jump over two pieces at once
  can a knight land on one of my own pawns
  is the knight proper name the knight
  can a knight hop over a king
  does the knight need something to jump over in order to move
  in xiangqi the knight leg can be blocked is it the same here
  could a knight reach every square on the board eventually
  describe the knight jump in words i use a screen reader
  a knight went straight over my pawn wall once is that legit
  can knights move diagonally like bishops
  does the direction the knight faces matter
  what pattern does a knight follow
  my five year old can not grasp the knight how do i explain it
  does a knight only take on the square where it lands
  can a knight do two jumps in one turn
  can a knight wrap round the edge of the board
  how many hops does a knight need to get to the square next door
  the animal piece confuses me
  how do the little guys move
  can pawns go backwards
  can a pawn move two squares on the first move
  can a pawn take the piece directly in front of it
  do pawns capture diagonally
  why do pawns move one way and take another
  can a pawn move sideways
  does every pawn get the double step or only the first one i move
  can a pawn go two squares after it has already moved
  do i have to move two squares the first time i push a pawn
  what happens when two pawns meet head on
  can a pawn jump over a piece with it is two square move
  can a pawn go diagonally when it is not capturing anything
  can a pawn take a queen
  can pawns capture backwards
  when is a pawn allowed to go two
  is a pawn stuck if something right in front of it and there is nothing to take
  can a pawn ever move three squares
  what do the small round headed ones do
  how does a pawn eat
  if a pawn moved one square first can it do the double later
  can an unmoved pawn still go two squares late in the game
  can a pawn capture two squares diagonally on the first move
  may a pawn capture on the very first move
  how do pawns change files
  which squares does a pawn attack
  how walk the peasants in chess
  can a pawn take to the left as well as the right
  why can not a pawn just take what is blocking it
  do black pawns move down the board toward white
  can i take back ground with a pawn by retreating it one square
  what are the foot pawns permitted to do
  pawn capture direction
  can a pawn push another piece out of the way
  does a pawn on the edge only attack one square
  my friend says pawns always go two is he right
  can a pawn take a piece standing beside it like a knight or rook
  can all eight pawns use the two step start
  after a pawn captures does it carry on up it is new column
  does a pawn have to return to the original file after taking
  why do pawns sometimes go one square and sometimes two
  i keep trying to capture straight ahead with pawns and apps refuse why
  can a blocked pawn still capture diagonally
  can a pawn protect another pawn
  is the pawn the only piece that can not retreat
  how do i get a pawn unstuck as a general matter
  can a pawn step round an obstacle
  can a pawn take another pawn
  can two of my pawns be on the same column
  sir i have one doubt how the pawn is killing
  are pawns only allowed to capture other pawns
  what is the rule for the front row pieces
  can a pawn move forward one and then take in the same turn
  is the double step optional
  can i push a pawn two if the landing square is occupied
  which way is forward for a pawn
  does a pawn guard the square straight ahead of it
  how many moves does a pawn need to cross the board
  the prawns how do they work
  can a pawn that captured on the first move go two squares next time
  why were pawns given a two square start
  can a pawn turn around
  do the deckhands only march forward the pawns i mean
  if a pawn has two things it could take do i get to pick
  can a pawn hop over my own knight
  is a pawn allowed to advance onto an attacked square
  everything about pawn moves please
  can a pawn ever stand on the own back rank
  do the edge pawns follow the same rules as the middle ones
  what is special about a pawn first move
  how do i take somebody piece in chess
  do i have to capture if i can
  can i take my own pieces
  do you jump over a piece to take it like in checkers
  does my piece move onto the square of the one it takes
  can i capture two pieces in one move
  what happens to a piece after it is taken
  can two pieces share a square
  can a weaker piece take a stronger one
  can i use the pieces i have captured as my own
  am i allowed to take a piece that is defended
  do i have to take back when someone takes my piece
  how does eating work
  can a piece keep going after it captures
  is there huffing in chess if you miss a capture
  can i drop a captured piece back on the board like in shogi
  what does it mean when people say takes
  does the attacker always win the fight
  do pieces have hit points
  is it a must to beat a figure when it is possible
  where do the dead pieces go
  can i capture from a distance without moving my piece
  what does recapture mean
  can i remove my own pawn if it is in my way
  is friendly fire on in chess
  do most pieces capture the same way they move
  how are enemy pawns slain in this game
  what is the difference between attacking a piece and capturing it
  do i need to announce a capture
  can i take a piece that is hiding behind another one with a rook
  is there a limit on how many pieces one piece can take during a game
  can you chain captures like in draughts
  what does it mean for a piece to be protected
  may i decline a capture and play something else
  is a taken piece out for the rest of the game
  can i capture a piece that has never moved
  which pieces can be taken and which can not
  capture mechanics
  if i land on an enemy what happens
  are there safe squares where pieces can not be taken like in ludo
  do i lose my own piece too when i capture
  can a knight take a knight same kind against same kind
  my cousin says i am forced to take whenever possible true
  how do you knock pieces off the board legally
  can i stack one piece on top of another
  what does it mean when someone says check
  do i have to say check out loud
  what are my options when my king is attacked generally speaking
  can i ignore a check
  do i always have to move the king when i am checked
  can i block a check with another piece
  can i get out of check by taking the attacker
  can you block a check from a knight
  am i allowed to move into check
  does being in check mean i have lost
  can i answer a check by checking back while my own king is still attacked
  what happens if neither of us notices a check
  if my opponent misses a check can i just take their king
  can both kings be in check at the same time
  is there a limit to how many times you can be checked
  do three checks win the game in normal chess
  why does the king flash red on chess apps
  sometimes online it will not let me move anything except my king why does that happen
  can the king capture the piece that is checking him if it is unprotected
  may i make a move that exposes my own king
  can i block a check and give check with the same move
  what is it called when the king is under attack but can still escape
  is giving check always a good move
  must i give check if i have the chance
  what does interpose mean
  can a check go through another piece
  can i block a pawn check
  when i say schach what must the other player do
  does a check still count if nobody announces it
  can i take a free queen somewhere else while i am in check
  why is it illegal to leave the king attacked
  can the king back away along the same line the rook is checking on
  do i get points for checking
  is a king on the same diagonal as an enemy bishop with nothing between in check
  what must be done when the king is threatened
  how would i recognise a check on a real board
  check rules
  can i use my queen as a shield against a check
  do i have to deal with a check straight away
  could i leave my king in check if i have mate in one myself
  what is cpr for getting out of check
  can a king be checked from across the whole board
  is it best to block capture or run when checked
  can i step my king onto a square that a pawn attacks
  what does patzer sees a check mean
  do i lose instantly if i accidentally put my king in danger in a friendly game
  can a king be checked from behind
  my dad shouts check and i do not know what i am meant to do
  is check only for the king
  can i capture and check in one go
  what is a cross check
  can any piece apart from the king deliver check
  does a piece give check even when i could capture it
  what is the use of checking if they can just move away
  is it possible to block when the checking queen is right next to my king
  what is a spite check
  is walking into check just a bad move or actually forbidden
  what makes it checkmate rather than only check
  is checkmate the end of the game
  do i actually capture the king at the end
  how can i tell that it is really mate
  can a pawn deliver checkmate
  is it still mate if the check can be blocked
  is it checkmate if i can take the attacking piece legally
  does the king have to be in check for it to be checkmate
  is mate just short for checkmate
  where does the word checkmate come from
  can you escape from checkmate
  do i get one last move after being mated
  what is it called when the king is attacked and has no way out
  can i be checkmated while i still have all my pieces
  do i have to say checkmate for it to count
  what does mate in two mean
  can both players be checkmated at once
  why does the game stop before the king is taken
  can you checkmate without ever having checked before
  does the king need to be at the edge to be mated
  i won a game online and do not understand why it ended with the king still standing
  what is a forced mate
  do i need a queen to checkmate
  can a knight give mate
  what are the conditions for mate
  what is schachmatt in simple words
  how is the final blow dealt to a king
  if the king can not move but another piece can capture the checker is that mate
  can my own pieces block my king escape and get me mated
  what does m3 mean on the analysis screen
  is check the same thing as checkmate
  does checkmate win even if i am way behind in material
  what is a mating net
  if i would have mated them on the next move does that make it a tie
  my kid yells checkmate at every check how do i explain the difference
  can a checkmate happen in the middle of the board
  what does getting mated mean
  is there a checklist to confirm a checkmate
  can i keep playing with my other pieces after my king is mated
  what is a flight square
  does a faster checkmate count for more
  can the mating piece be far away from the king
  mate definition
  why can not the king just take the queen when she mates him from next door
  does the person who gets checkmated lose
  what is that move where the king and the rook both move
  can i still castle if my king has already moved
  can i still castle if i was checked earlier but blocked it
  am i allowed to castle to get out of check
  can i castle if my rook is under attack
  can i castle if the king passes over an attacked square
  can i castle if the king would end up in check
  if i move my king and then move it back can i castle
  if one rook has moved can i still castle with the other
  can you castle twice in one game
  does castling count as a single move
  do the squares between king and rook have to be empty
  can i castle with a knight still in between
  where do the king and rook end up after castling long
  what is the difference between short and long castling
  does the king always move two squares when castling
  do the king and rook simply swap places
  can i capture something while castling
  can castling give check
  is it possible to deliver mate by castling
  can i castle queenside if only e4 is attacked
  can i castle long with a knight still on e4
  may the rook pass over an attacked square the king does not cross in long castling
  my opponent king jumped two squares and the rook hopped over it what on earth
  is it too late to castle after move twenty if king and rook never moved
  do i have to castle
  can i castle with my queen instead of a rook
  can black castle too
  how does the rochade work
  how to make enroque
  can i castle if the pawns in front have moved
  can i uncastle later
  which piece do i move first when i castle on a real board
  what does losing castling rights mean
  can i castle with a rook that went away and came back
  can i castle with a promoted rook
  why do websites sometimes refuse to let me castle
  what is the switcheroo with the king and the rook
  is castling a real rule or something my brother invented
  can both players castle on the same side
  does my opponent castling stop me from doing it
  can i castle if an enemy bishop is standing between my king and rook
  does the rook move three squares in queenside castling
  is castling the only time two of my pieces move in one turn
  castling prerequisites
  what is the earliest move you can castle
  how does the king retreat into his rook with the rook aid
  can i castle on a side where my rook was captured
  can i castle after queens are traded provided king and rook have not moved
  does a check permanently take away castling
  is castling considered a king move
  do i need to announce that i am castling
  can i pick which square my king lands on when castling
  what does castling through check mean
  why was castling invented
  how can i stop an opponent from castling
  i saw a streamer slide the king two steps and the rook teleported explain
  can i castle in either direction
  can i castle vertically
  does the king land on e4 when white castles short
  does the king go to e4 in long castling
  can my king still move normally after castling
  is the rook free to move after i have castled
  if my king captured a checking piece may i castle later
  can i castle while my queen is being attacked
  what needs to be true before i am permitted to castle
  could you walk an old man through castling slowly
  is big castling different from small castling
  the thing where the king hides in the corner in one move how is it done
  can i castle as my very first move in ordinary chess
  does it matter for castling that my king was in check ten moves ago if he never moved
  can i castle with a bishop
  once the attacked square is safe again can i castle
  can you castle in the endgame if king and rook are unmoved
  what is castling by hand
  which side is the kingside for castling purposes
  why can not you castle when you are in check
  i always put the rook on the wrong square when i castle
  does the rook finish right beside the king after castling
  what are all the things that prevent castling
  what is the french pawn move everybody jokes about
  a pawn took mine by moving to the empty square behind it what was that
  is en passant a real rule
  is en passant forced whenever it is available
  do i have to capture en passant immediately or lose the chance
  can i wait a turn and then take en passant
  can you en passant a queen
  does en passant work if the pawn only moved one square
  can en passant happen more than once in a game
  where does my pawn land after taking in passing
  why does en passant even exist
  how do you pronounce en passant
  my pawn vanished online after i pushed it two squares next to theirs is that a bug
  which rank must my pawn be on for en passant
  can black do en passant as well
  can i get out of check with en passant if it removes the checking pawn
  can en passant give checkmate
  can i take en passant if it would expose my own king
  is en passant only between pawns
  what is capturing in passing
  if a pawn got beside mine in two single steps can i take it in passing
  can i sneak past an enemy pawn with the double step and be sure it can not take me
  how does captura al paso work
  what is the weird sideways looking pawn capture
  does the captured pawn come off even though i did not land on it
  if i have pawns on both sides of the one that jumped two can either take it
  is en passant allowed in tournaments
  my friend called me a cheater for en passant how do i explain it to him
  what is the holy hell meme pawn thing
  en passant conditions
  can a king take en passant
  does a white pawn need to be on the fifth rank to take en passant
  can edge pawns be taken en passant
  if en passant is my only legal move do i have to play it
  what does en passant mean in english
  by what dark are does a pawn slay one that has already marched past
  can i promote with an en passant capture
  does my pawn move diagonally in en passant
  how long does the right to take in passing last
  an enemy pawn jumps two and lands right alongside mine can i capture it
  i heard there is a secret third way pawns can move
  is there a capture where you do not land on the victim square
  on passant what is that about
  can i decline en passant
  do i need to say en passant when i do it
  when was the in passing rule added
  can en passant take two pawns at once
  the computer ate my pawn like a ghost from next door how is that legal
  does the enemy pawn have to have just made it is two square move
  how do i avoid getting en passanted
  can a knight that lands next to my pawn be taken in passing
  i have played for forty years and only now hear of this passing capture
  is en passant possible on the first move of the game
  what do i get when my pawn makes it all the way across
  can i have two queens at the same time
  does a pawn have to become a queen
  can i promote to a king
  can a pawn stay a pawn on the last row
  can i only promote to a piece that is been captured
  can i turn a pawn into a knight
  why would anyone choose something other than a queen
  what is underpromotion
  does the promotion happen in the same move
  can my new queen move straight away on the same turn
  can the new queen be captured immediately
  what do i use if the set has no spare queen
  does an upside down rook count as a queen in a tournament
  could i get nine queens in theory
  can a pawn promote by capturing
  can promoting give check right away
  where does the new piece go when i promote
  does the new queen go back to the queen starting square
  can other pieces promote when they reach the end
  how do i get my queen back
  what does queening mean
  my opponent suddenly had a second queen how
  can i have three rooks
  is there a limit of one promotion per game
  can i promote to one of my opponent colour
  can i change my mind about the piece a few moves later
  which row does a black pawn need to reach
  what happens at the end of the road for a little pawn
  can a pawn promote on the seventh rank
  can i have two bishops on the same colour through promotion
  is promoting compulsory once the pawn arrives
  how does the pawn level up
  how is a humble pawn crowned
  can i promote if my original queen is still alive
  does it matter which file the pawn promotes on for what it can become
  what is the menu of four pieces that pops up when a pawn gets to the top
  can a pawn promote by moving straight into a square that is occupied
  can a promoted queen turn back into a pawn
  does a promoted piece move just like the regular one
  pawn conversion rules please
  can i checkmate by promoting
  can i promote while in check if the new piece blocks the check
  when is a knight better than a queen to promote to
  do i choose the piece myself rather than my opponent
  is it like getting kinged in checkers where the pawn can then go backwards as a pawn
  can all eight pawns be promoted
  what are my choices on the eighth rank
  can i delay choosing the piece until next turn
  my pawn wants to know if the pawn can become a queen or a knight
  can you rescue a lost piece by walking a pawn to the end
  may i promote to a bishop
  why do people sometimes make a rook instead of a queen
  can a pawn promote on an attacked square
  does the pawn leave the board when it transforms
  pawn touchdown then what
  how does coronation of the pawn function
  do i have to give up another piece to promote
  is it really legal to have several queens running around
  what is it called when a pawn changes into something else
  can a chess game end in a tie
  what are all the ways to draw
  how does offering a draw work
  do i have to accept when someone offers a draw
  is a draw worth half a point
  can players just agree to call it even
  when is the proper moment to offer a draw
  can i take back a draw offer once it is made
  does making a move decline a draw offer
  is it rude to keep offering draws
  why do grandmasters draw so often
  what does draw mean
  is a draw the same as a loss
  what happens when nobody wins
  is there overtime in an ordinary drawn game
  can i offer a draw when i am losing
  does the player with more pieces win if the game is drawn
  what is the difference between claiming and offering a draw
  how long does a draw offer stay open
  my game ended half and half and i have no idea why
  what is a grandmaster draw
  are there draws that happen automatically
  what does splitting the point mean
  under what terms may two armies declare a truce
  types of draw
  is it a draw just because we both have the same pieces left
  do both players have to agree for a draw by agreement
  what are draw in chess
  should i accept draws against stronger players as a policy
  what is a theoretical draw
  how common are ties among beginners
  can i force my opponent to take a draw just by asking
  can i still win after my draw offer is turned down
  what does dead drawn mean
  why are there so many different ways to tie
  how do you play for a draw when you are worse
  what is the etiquette around proposing a draw
  can a game finish without a winner
  what are the sofia rules
  is it automatically a draw when the queens come off
  what if i have no legal move but i am not in check
  is stalemate a win for the player who caused it
  is stalemate a draw
  i had a queen and two rooks against a king and it said draw why
  how is stalemate different from checkmate
  is it stalemate if my king is stuck but i can still move a pawn
  is the king in check in a stalemate
  how do i stop accidentally stalemating people
  why is not it a win when they can not move
  can i be stalemated with other pieces still on the board
  do i lose if i can not move anything and i am not in check
  what is stalemate
  can i aim for stalemate on purpose when i am losing
  does the stalemated player just skip their turn
  i trapped the king completely without attacking it and did not win what gives
  does stalemate give each side half a point
  is every draw called a stalemate
  who came up with the stupid stalemate rule
  what is the word for when the king is safe where he stands but every step is into check
  does stalemate end the game immediately
  do i have to claim a stalemate
  can promoting to a queen because stalemate
  what is a stalemate trick
  does it matter how much material i am ahead in a stalemate
  stalemate we say in spanish what is the rule
  does it have to be my turn for me to be stalemated
  i keep throwing won games because the lone king has nowhere to go
  if my only legal move is terrible is that stalemate
  can a king and one pawn stalemate a king
  what befalls a king who is cornered yet unthreatened
  stalemate versus mate
  are blocked pawns and a stuck king with no check a stalemate
  why do people say to leave the enemy king a square
  can stalemate happen in the middlegame
  am i forced to move into check if there is nothing else
  my son cried because his win turned into a tie when i could not move is that right
  what is the quickest possible stalemate
  can the side with more pieces be the one stalemated
  what is a desperado rook that keeps offering itself to get a draw
  is having no moves a loss like in xiangqi
  how do i spot that a stalemate is coming
  everything frozen and nobody in check what is the result in that sort of case
  does making lots of queens raise the risk of stalemate
  is a stalemate just when both players are bored and stuck
  no moves no check equals what
  what happens if we both keep moving back and forth
  is it a draw when the same position comes up three times
  do the three repetitions have to be in a row
  is it the moves or the position that has to repeat
  does it have to be the same player turn each time for threefold
  is twice enough for a repetition draw
  do i have to claim threefold in an over the board game
  is fivefold repetition automatic
  what is the difference between threefold and fivefold
  my online game suddenly ended in a draw while we were shuffling pieces why
  do castling rights matter when comparing repeated positions
  is it a draw if only i repeat my moves while the other side keeps advancing
  how do i claim a draw by repetition
  can the losing player use repetition to escape
  why do grandmasters repeat moves once and then play something else
  is repeating moves illegal
  does the first time the position appears count as one of the three
  can either player claim threefold
  what stops a game going round in circles forever
  three times same position rule how it works
  how do i avoid repeating when i am winning
  does my opponent have to agree to a valid threefold claim
  can the position repeat through different move orders and still count
  what counts as an identical position
  does an en passant possibility make a position different for repetition
  we are caught in a time loop of the same moves what does the rulebook say about that kind of thing
  do i lose for making the same move three times
  2 fold rule
  can a position repeat from before a capture was made
  if i do not claim the repetition can the game carry on
  how does the fifty move rule work
  does a capture restart the counter
  does a check reset the fifty moves
  is it fifty moves each or fifty in total
  does every game end at move fifty
  how long can someone chase my lone king before it is a draw
  i heard you only get sixteen moves to mate a bare king true
  what is the seventy five move rule
  is the 2 move draw automatic
  do i need to claim the fifty move draw in a tournament
  does castling reset the count toward fifty
  if checkmate comes on the fiftieth move does the mate stand
  is there a limit on how long you can play without anything being taken
  i was winning but took ages and the site called a draw for no progress
  why is there a fifty move limit
  does the fifty move rule only start when one side has just a king
  who keeps count of the moves without a capture
  can the fifty move rule apply with lots of pieces on the board
  can a game go on forever
  what resets the no progress counter
  is it a hundred half moves
  at school they said 2 moves with only a king is a draw is that a real rule
  how many moves do i have to finish off the king
  can a game last more than fifty moves
  are there winning endgames that need more than fifty moves
  how do i prove fifty moves have passed
  nothing captured and no pawn pushed for ages what rule covers that
  what if only the two kings are left
  can i checkmate with only a king and a bishop against a bare king
  can a king and one knight beat a lone king
  is king against king a draw
  what does insufficient material mean
  is a single pawn enough material to play on
  can two knights force mate against a bare king
  which combinations of pieces can not ever mate
  the game stopped by itself when i took the last pawn why
  what is the least i need to be able to win
  can i win with just my king
  is king and rook versus king insufficient material
  what is a dead position
  is bishop against bishop on the same colour with no pawns a draw
  i was a whole bishop up and it was declared drawn how come
  does the game end at once when neither side can possibly mate
  why is not one knight enough
  not enough pieces to win what is that rule
  is a mate with two knights possible if the defender blunders
  is it a dead draw if the pawns are totally locked and nobody can ever get through
  do i win on points with king and knight against king
  what counts as mating material
  too few material for mate when is it so
  should i give up my knight for their last pawn to leave them with a lone bishop is that a known drawing idea
  both armies are slain save the kings who triumphs
  can knight against knight ever end in mate
  is it insufficient material if one side still has a queen
  do we have to keep playing with bare kings
  why does one pawn count as enough when a bishop does not
  is a lone minor piece always a draw against a bare king
  minimum force needed for checkmate
  my kids chase each other kings round an empty board for ages can either one win
  does the draw for lack of pieces need to be claimed
  could two bishops on the same colour mate a bare king
  what happens when nobody has enough left to finish the job
  what does resigning mean
  is resigning the same as losing
  am i allowed to give up at any point in a game
  why do pros quit before checkmate
  what does tipping your king over mean
  is it bad manners to play on in a lost position
  when is it appropriate to resign
  do i have to resign when i lose my queen
  can i take back a resignation in a tournament
  does my opponent have to agree to my resignation
  do i lose more rating by resigning than by being mated
  how do you concede politely over the board
  why do coaches tell kids never to resign
  can a player resign when it is not their turn
  they just shook hands and stopped and one of them won what happened
  is surrendering allowed in chess
  can my opponent make me resign
  do i get half a point if i resign
  what is the custom for striking your colours in a hopeless game
  is a handshake by itself officially a resignation
  have people ever resigned in winning positions
  how far behind do people usually get before throwing in the towel
  resignation etiquette
  am i entitled to play all the way to mate
  what is the difference between resigning and forfeiting
  if i touch a piece in a tournament do i have to move it assuming it has a legal move
  what does jadoube mean
  how do i straighten a piece without having to move it
  does brushing a piece by accident count as touching it
  if i touch my opponent piece do i have to take it when i legally can
  can i change my mind after letting go of a piece in a rated game
  can i pick a different square while i am still holding the piece
  what if the piece i touched has no legal moves
  does touch move apply online
  why do players say adjust
  are takebacks allowed in tournaments
  when exactly is a move final
  a boy at my club made me move the piece i would only picked up can he do that
  may i adjust pieces during my opponent turn
  what happens if i touch my rook first when i meant to castle
  do i have to say i adjust before touching
  what is touch take
  is hovering my hand over a piece the same as touching
  what if i touch two of my pieces
  touched is moved is this official rule
  how does the touch rule work for blind players who feel the board
  why does my grandpa keep a finger on the piece while he thinks
  do friendly games have to use touch move
  my sleeve knocked over the king would i be made to move it
  can i say jadoube afterwards to get out of it
  what is the hands off rule
  who enforces touch move
  do i lose the game for touching a piece that can not move
  how does a chess clock work
  what happens when my time hits zero
  do i lose on time even if i am way ahead when my opponent still has a rook
  if my flag falls and my opponent has only a king do i lose
  what does 2 2 mean
  what is the difference between blitz and rapid
  what is increment
  how is delay different from increment
  why do players slap that button after moving
  do i have to press the clock with the hand i moved with
  do you need a timer to play chess
  what does flagging someone mean
  how long does a classical game take
  is bullet faster than blitz
  does my clock run while my opponent is thinking
  is the time for each move or for the whole game
  what time control suits a beginner
  what if i forget to hit my clock
  why does my time go up after i move online
  is winning on time a real win
  what is zeitnot
  how should i budget my minutes
  can i pause the clock to go to the toilet in a tournament
  what does 2 2 stand for
  can i stop the clocks to call an arbiter
  does checkmate count if my time runs out just after i have played it
  how long am i allowed to think about one move
  what is armageddon
  who starts the clock at the beginning
  what does timeout versus insufficient material mean
  i always run out of time any tips
  what is sudden death
  does each player have their own time
  what is a fischer clock
  can i think during my opponent time
  which side of the board does the timer go on
  speed chess formats
  may i press the clock before making my move
  how do i read chess moves
  what do the letters and numbers along the edge mean
  why is the knight written as n
  does k stand for knight
  do pawns have a letter in move notation
  what is the x in Nf3
  what is Nf3 stand for
  does a plus sign mean check
  does the hash sign mean checkmate
  why is there an extra letter in Nf3
  what is the 2 doing in Nf3
  how do i write it when two knights can go to the same square
  what does Nf3 mean in words
  what do two question marks after a move mean
  is an exclamation mark a good move
  what is the difference between and
  why are there three dots before some moves
  does 2 2 mean black won
  what is 2 2 2 2
  are files the columns
  are ranks the ones with letters
  how do i find a square from the name
  does the letter come before the number
  is e4 on white left
  do the square names change when i play black
  what is algebraic notation
  my old book says Nf3 what is that
  what is descriptive notation
  how do i fill in a scoresheet
  do i have to write my moves down in a classical tournament
  do capital letters matter in written moves
  how do i tell b for bishop from the b file
  what does e p after a move mean
  what is long algebraic
  what format is Nf3
  what does san stand for
  how would you say Nf3 allowed
  these codes like Nf3 look like gibberish to me
  is q the queen
  does r mean rook
  in german we write s for the knight what are the english letters
  how is a pawn capture recorded
  what does it mean when a move is only a square like e4
  what is the plus over equals sign in books
  what does the infinity symbol mean in annotations
  how do the coordinates work
  why do moves come in numbered pairs
  is the starting square normally left out when writing a move
  how can i learn the square names quickly
  what are anna bella and cesar when blind players call moves
  how do i note down a promotion
  what is figurine notation
  decipher Nf3 for me
  what do these runes beside each move signify
  is Nf3 with zeros the same as Nf3
  what is a rank and what is a file
  does the move number go up after black move
  cheat sheet for piece abbreviations
  which row is the eighth rank
  commentators keep saying things like knight e4 how do i follow that
  what does mean after a move
  does a double exclamation mark mean brilliant
  what is a fen string for
  how do i read a fen
  what is that line of letters and slashes people paste to share a position
  what do the numbers mean in a fen
  are capital letters white in fen
  does a fen include the moves that were played
  what does kqkq mean in the position code
  does fen say whose turn it is
  what are the last two numbers of a fen
  what does the dash mean in fen
  does a fen start from the eighth rank
  what is forsyth edwards notation
  how many fields has a fen got
  how would i write a fen by hand
  is there a way to describe a whole position in one line of text
  what is rnbqkbnr supposed to be
  does fen record castling rights
  how is the en passant square shown in fen
  can you tell repetitions from a fen alone
  fen syntax
  what are the slashes separating in a fen
  why is there a w in the middle of the position string
  what is a pgn file
  what does pgn stand for
  can i open a pgn in notepad
  does a pgn hold the whole game
  can one pgn file contain several games
  what are the tags at the top of a pgn
  how do comments work in pgn
  is pgn the same thing as fen
  what is the standard file format for chess games
  what is the seven tag roster
  what does the asterisk at the end of a pgn mean
  how are variations written in pgn
  what are the dollar sign numbers in a game file
  can a pgn start from a custom position
  which programs read pgn
  my coach asked me to send a pgn and i do not know what that is
  do most chess sites understand pgn
  portable game notation explain
  when would i use pgn rather than fen
  is pgn a picture format like png
  can a pgn store clock times
  how is a game file structured
  what does elo mean
  how do chess ratings go up and down
  is 1500 a beginner rating
  what is considered a decent rating for a casual player
  do i gain more points for beating a stronger player
  can my rating change after a draw
  why is my lichess number higher than my other one
  are online ratings the same as fide ratings
  how do i get an official rating
  what rating do you need to be a grandmaster
  what do gm i am and fm stand for
  what is the highest rating anyone has reached
  is elo an acronym
  what is a provisional rating
  what is the k factor
  what is the number next to people names on chess sites
  how strong is a 1500
  does a higher number mean a better player
  what is glicko
  what are my chances against someone 1500 points above me
  do i get extra points for winning quickly
  are blitz and classical rated separately
  what is a norm
  what does unrated mean
  is the grandmaster title for life
  what is a performance rating
  my son is 1500 at age nine how does that compare
  what is sandbagging
  what order do the chess titles go in
  is 1500 elo strong for an amateur
  how are players ranked
  can a lower rated player beat a higher rated one
  what is it called when one piece attacks two at once
  can a pawn fork two pieces
  are knights the only pieces that can fork
  what is a royal fork
  why are knights so good at forking
  i keep losing my rook to a knight that checks my king at the same time
  how do i see forks coming
  can a king fork
  what is a family fork
  is a fork a kind of double attack
  what should one do after getting forked
  does a fork have to involve check
  why is it named after cutlery
  can a fork hit three pieces
  how do i set up knight forks
  someone said i got forked meaning what
  what is the trick with the knight landing on e4 and hitting king and rook
  do two pieces have to be on the same colour for a knight to fork them
  does a fork always win material
  what is gabel in english chess words two targets with one piece
  how does one blade threaten two foes
  double attack explained
  can a queen do forks too
  what is the fork trick in the opening
  is it legal to threaten two things with one move
  can a bishop fork
  how do i keep my king and queen from being hit together by a knight
  why can you usually only save one piece from a fork
  forking patterns worth knowing
  a pawn poked between my knight and bishop and attacked both what is that tactic
  what does it mean when a piece is pinned
  can a piece pinned to the king move off the line
  can a pinned piece capture the piece that is pinning it if it moves that way
  what is the difference between an absolute and a relative pin
  is it legal to move a piece that is pinned to my queen
  can a knight pin something
  which pieces are able to pin
  how do you break a pin
  what is the name for when a piece can not move because the king is behind it
  can my king step onto a square attacked only by a pinned piece
  can a pinned rook slide along the line of the pin
  why do people say pin it and win it
  what does piling up on a pinned piece mean
  can a knight pinned to the king ever move
  can pawns be pinned
  why do bishops keep coming to e4 to stare at the knight in front of the queen
  apps sometimes freeze one of my pieces even though i am not in check why
  how do i take advantage of a pin
  can my king capture a piece that is defended only by a pinned piece
  what does unpinning mean
  can a king be pinned
  can a pawn pin a piece
  what is a cross pin
  my coach says a pinned piece does not really defend why
  a piece is nailed to the king how do you call this
  what is the term for a bodyguard who dare not leave his post in front of the king
  can a queen be pinned
  can a pinned piece deliver checkmate
  pins for dummies
  is a pin permanent
  what does putting the question to the bishop mean
  can a rook pin along a rank
  why are pins so annoying to play against
  can a pawn pinned on the file still move straight forward
  what is a skewer in chess
  is a skewer like a pin in reverse
  how do i tell a skewer from a pin
  my king got checked moved away and i lost the queen behind it what is that called
  can a knight skewer
  can a bishop skewer two rooks
  is the more valuable piece in front in a skewer
  which pieces can do skewers
  how do i avoid being skewered
  does a skewer have to be a check
  what is the kebab tactic
  why is it dangerous to have king and queen on one line with the king in front
  what is an x ray attack
  how do skewers come up in rook endings
  what is an absolute skewer
  you attack a big piece so it runs and you take the one behind name
  can a pawn skewer anything
  how does one run two foes through with a single lance
  is there any escape from a skewer
  can a rook skewer a king and queen
  how to spot skewering chances
  commentator said she got skewered meaning
  what is a discovered attack
  what is it called when you move one piece and the one behind it attacks
  can i give check with a piece i did not move
  what is a discovered check
  how does double check work
  does the king have to move in a double check
  can you block a double check
  can two pieces check the king at the same time
  why are discoveries so dangerous
  can a pawn move uncover an attack
  can a king move give discovered check
  what is a windmill
  a knight hopped away and suddenly a bishop was hitting my queen what is that trick
  how do i set up a discovery
  can a knight be the piece that gets unmasked in a discovered attack
  can a discovered check be mate
  what is the difference between discovered check and double check
  how do i notice hidden attackers lined up behind other pieces
  what is a revealed attack
  what is the ambush where one pawn steps aside so the archer can fire
  can the moving piece capture something during a discovered check
  is a triple check possible in a normal game
  abzugsschach what is it in english
  how do you defend against unmasking tactics
  does every discovered attack involve the king
  what does hanging mean in chess
  what does it mean to hang your queen
  what is en prise
  what is a loose piece
  what does loose pieces drop off mean
  is an undefended piece that is under attack hanging
  how do i tell in general whether a piece is safe
  how do i count attackers and defenders
  what is the term for leaving something where it can be taken for nothing
  what do streamers mean by a free piece
  can a defended piece still be lost to a cheaper attacker
  what is lpdo
  why is it bad to leave pieces unprotected if nothing attacks them yet
  is it always safe to grab an undefended piece
  what does underdefended mean
  my friend said i hung a rook what is he on about
  what is a good habit for noticing unguarded pieces
  can a pawn be hanging
  does my opponent have to warn me that my piece can be taken
  what are the ways to rescue an attacked piece
  what does dropping a piece mean
  what is the word for a pawn left without a guard
  what is the difference between loose and hanging
  why do they say a piece is dangling
  how do i learn to spot freebies
  i keep getting mated by a rook while my king is stuck behind his own pawns
  what does luft mean
  why do people push a pawn one square in front of their castled king
  can a single rook mate a king trapped behind three pawns
  how do i prevent back row mates
  what is a weak back rank
  can a queen give a back rank mate
  does making an escape square help against back rank mate
  what is a corridor mate
  can a bishop deliver the usual back rank mate along the rank
  which pawn is best to move to give the king some air
  why keep a rook on the first rank as a guard
  what is a back ranker
  can i get back rank mated after castling
  what is the mate on the bottom row called
  how do you exploit a king with no window
  a rook slid down to my home row and it was just over what happened there
  can back rank mate happen even when i am far ahead
  how is a king slain behind his own shield wall
  last rank mate pattern
  what does giving the king breathing room mean
  is back rank mate common among beginners
  what are the warning signs of back rank trouble
  what is a smothered mate
  what is the mate where a knight gets a king boxed in by it is own pieces
  is smothered mate always given by a knight
  can a rook give a smothered mate
  what is philidor legacy
  how does the queen sacrifice on e4 followed by knight mate go
  why is it called smothered
  can one knight really mate a king that is surrounded by it is own men
  how do i avoid getting smothered
  can smothered mate happen in the opening
  does the king have to be in the corner for a smothered mate
  i got mated by a lone knight because all my own stuff was in the way
  what is the suffocation checkmate
  what are the steps of the classic smother pattern
  does a smothered mate always need a queen sacrifice
  how rare is smothered mate
  the king choked by his own courtiers what is that ending called
  can you block the check in a smothered mate
  mate de la because in english
  how do i pull off that fancy knight mate in the corner
  what is the four move checkmate
  how does scholar mate go
  how do i defend against the early queen and bishop attack on e4
  can you really win in four moves
  is scholar mate forced
  kids at school keep beating me in like four moves with the queen
  what is fool mate
  is fool mate the same as scholar mate
  can a game end in two moves
  what is the quickest possible checkmate
  why is e4 such a target at the start
  does scholar mate work against good players
  can black do scholar mate too
  how do i punish someone who goes for the four mover
  what is the wayward queen attack aiming for
  what is shepherd mate
  in russia we call it children mate what is it here
  why is it named after scholars
  can you checkmate on the first move
  what is the usual antidote when people open with Nf3 and Nf3
  is there a cheap trick to beat my brother really fast
  does scholar mate use the queen and a bishop
  should beginners rely on the four move mate
  what is the noob mate everyone tries online
  how do i stop falling for that quick queen mate next to my king
  shortest game possible
  what is a sacrifice in chess
  why would you give away a piece on purpose
  what does sac mean
  is a sacrifice the same as a blunder
  can giving up the queen ever be good
  how do i know when a sacrifice is sound
  what is an exchange sacrifice
  what is the greek gift
  do i have to accept a sacrifice
  what does compensation mean
  what is a positional sacrifice
  what is the difference between a real and a sham sacrifice
  why was tal famous for throwing pieces away
  do sacrifices always lead to mate
  why does that streamer scream about sacrificing the rook
  what should i get in return for giving up material
  when is it worth smashing a bishop into the pawns round the king
  what is a speculative sac
  is it legal to let a piece be taken deliberately
  when should a general spend a life to win the war
  what is a clearance sacrifice
  how do i learn to sacrifice with confidence
  i saw a master let his queen be taken and then win how does that work
  can a pawn be sacrificed
  what does zugzwang mean
  what is it called when any move you make worsens your position
  can having to move be a disadvantage
  is zugzwang the same as stalemate
  how do you say zugzwang
  is zugzwang mostly an endgame thing
  what is mutual zugzwang
  how do i put someone in zugzwang
  can i pass if i am in zugzwang
  that german word for being forced to move
  what is a waiting move for
  what is triangulation
  does zugzwang end the game by itself
  can zugzwang occur in the middlegame
  i lost a pawn ending only because it was my turn is there a name for that
  what is the trebuchet position
  why would anyone want to lose a move
  the curse where standing still would save you but you must step what is it
  what does running out of useful moves mean
  do you still have legal moves in zugzwang
  what is a zwischenzug
  is intermezzo the same as zwischenzug
  what is it called when you throw in a check before recapturing
  i expected them to take back but they did something else first and i lost a piece what is that idea
  does a zwischenzug have to be a check
  is zwischenzug the same as zugzwang
  how do i spot intermediate moves
  why should not i recapture automatically
  how do you pronounce zwischenzug
  what does inserting a move mean
  can an in between move be a capture
  what is a zwischenschach
  how do i stop overlooking in betweeners when i calculate
  the long german word for a surprise move in the middle of a trade
  does an intermezzo need to be forcing to work
  can you answer a zwischenzug with another one
  why are intermediate checks so strong
  does an in between move mean i move twice
  what is the tactic of delaying the obvious reply with a bigger threat
  what happens if someone just checks me forever
  is endless checking a draw
  is it allowed to keep checking over and over
  can perpetual check save a lost game
  what does a perp mean
  how do i escape a never ending series of checks
  does the checking player lose for perpetual like in xiangqi
  is perpetual check a separate rule in the current laws
  which piece is best at giving perpetual
  i was up a rook but their queen would not stop checking and we drew
  what is eternal check
  can a knight give perpetual check
  how do i look for a perpetual when i am losing
  does perpetual check count as a win
  why are queen endings so full of perpetuals
  what does bailing out with a perpetual mean
  is spamming checks to get a draw cheating
  how does a perpetual actually turn into a draw
  hounding the king without end has that a name
  how many points is each piece
  is a rook worth more than a bishop
  is a queen worth nine pawns
  are knights and bishops worth about the same
  what is the king worth
  is a knight worth five points
  are two rooks usually a bit more than a queen
  which is the most valuable piece after the king
  what is the cheapest piece
  do the points decide who wins
  why is a rook better than a knight
  is a rook for a bishop and knight a fair deal
  what does being up the exchange mean
  what does plus three next to my name mean online
  what is material
  what are minor and major pieces
  how many pawns equal a knight
  bishop or knight which do masters prefer
  why is the bishop pair valued
  is a pawn worth one point
  who decided the point values
  do piece values change with the position
  rank the pieces from weakest to strongest
  are the point values part of the official rules
  is a queen worth more than a rook and a bishop
  how do i add up who has more stuff
  what is the price of a rook in pawns
  how do three minor pieces compare with a queen
  which of my crew is worth the most gold
  is the queen the strongest piece
  what does down a piece mean
  relative piece worth table
  is losing a knight worse than losing a pawn
  what is the 2 2 2 2 2 thing
  when is a knight stronger than a bishop
  are two minor pieces generally better than one rook
  what are heavy pieces
  what is the cost of each figure
  how big a deal is being one pawn ahead
  which pieces can i most afford to lose
  is a rook a minor piece
  what should i be doing in the first few moves of a game
  i never know how to begin a game any general rules
  is it a good idea to bring the queen out really early
  what is a good first move for beginners
  do i need to memorise openings as a beginner
  why do so many people start with the king pawn
  is starting with the edge pawns a good plan
  what are the golden rules for the start
  why should not i move one piece over and over at the start
  how many pawn moves should i make early on
  is e4 a sound first move in general
  what are common beginner mistakes in the opening
  what do i do when someone plays an opening i have never seen
  how long does the opening last
  how should black approach the first moves
  is it wise to push all my pawns first
  why is moving the f pawn early frowned upon
  opening dos and donts
  i am always worse after ten moves what basics am i missing
  what are the three goals of the opening
  when can you break opening principles
  should i go pawn grabbing in the opening as a rule
  how does a wise general begin a campaign on the board
  how to play the debut correctly
  what is a simple checklist for the early game
  is it smart to get my rooks out first through the side
  why does the queen get chased around if she comes out too soon
  e4 or e4 for a novice
  does the first move matter much at my level
  what should a good position look like after the opening
  how do i teach my kid to start a game sensibly
  is it good to attack before my pieces are out
  are principles more useful than memorised lines for a novice
  how do i pick an opening to suit me
  what does the opening phase mean
  is copying my opponent moves a reliable way to open
  early game strategy
  how do i avoid opening traps in general
  what is wrong with starting with e4
  what are the priorities right out of the gate
  is there one best opening that always wins
  what do strong players think about during the first ten moves
  why does everyone go on about the centre
  which squares count as the centre
  is e4 one of the central squares
  what does controlling the middle actually mean
  do i have to occupy the centre to control it
  are pieces usually stronger in the middle
  why is a knight on the rim dim
  how do i fight for the centre with black
  what is a pawn centre
  what do i do if my opponent takes over the middle
  what is the hypermodern idea
  what does centralising mean
  what is so special about those four squares in the middle
  does a knight reach more squares from the centre than from the edge
  why meet a flank attack with a strike in the centre
  what is the extended centre
  why must i seize the high ground at the heart of the board
  can a big pawn centre become a target
  what is the difference between an open and a closed centre
  central control why
  is it fine to ignore the middle and play only on the sides
  how do you undermine a centre
  what does developing a piece mean
  why should i get my pieces off the back row
  which pieces should come out first
  is knights before bishops a common guideline
  what is a lead in development
  where do knights usually belong early on
  does pushing pawns count as developing pieces
  what does connecting the rooks mean
  when is development complete
  how do i get my rooks into the game
  half my army never leaves home how do i fix that habit
  what does being behind in development cost you
  what are good squares for bishops at the start
  does castling help development
  what is an undeveloped piece
  how do i punish slow development
  when should the queen be developed
  what does piece activity mean
  in what order should i muster my troops
  why is it bad to block my own bishop with a pawn
  is it important to use all my pieces
  how to bring out the figures quickly
  what does improve your worst piece mean
  why is morphy the model for rapid mobilisation
  how do i keep my king safe in general
  why is it good to castle early
  is it risky to leave the king in the middle
  does pushing the pawns in front of my castled king weaken it
  what is a pawn shield
  which side is usually safer to castle on
  my king always gets attacked what am i doing wrong
  when is it better not to castle
  what does an exposed king mean
  how many defenders should stay near the king
  why is a knight on e4 such a good guard
  how do you defend against a pawn storm
  is castling always the right thing to do
  what changes when players castle on opposite sides
  when is it safe for the king to come out
  how best to shelter my king from assassins
  what are the signs that a king is in danger
  does trading queens usually make my king safer
  what do i do about my king if i have lost the right to castle
  is marching my king up the board in the opening a good idea
  what does castling into it mean
  king protection tips
  why are open lines near the king so scary
  can king safety matter more than material
  what is a gambit
  why give up a pawn in the opening
  do i have to accept a gambit
  what does accepted or declined mean in opening names
  is a gambit usually a pawn sacrifice
  are gambits good for beginners
  what is a countergambit
  can black play gambits
  what do you get in return for a gambit pawn
  how should i handle people who throw pawns at me in the opening
  is every gambit sound
  where does the word gambit come from
  what is the difference between a gambit and a sacrifice
  do grandmasters ever play gambits
  i watched the netflix show and still do not know what a gambit is
  what is it called when you offer a pawn early for quick development
  why do people say to give the gambit pawn back
  is a gambit just another word for any opening
  what makes a gambit dubious
  what does refuting a gambit mean
  is a gambit the same as a trap
  gambits pros and cons
  how do you pronounce fianchetto
  what is it called when the bishop goes to e4 behind the pawns
  why put a bishop on the long diagonal
  can you fianchetto on both sides
  is fianchetto a special rule like castling
  does a fianchetto take two moves
  what are the downsides of fianchettoing
  why is it bad to trade off the fianchettoed bishop
  is it fine to castle behind a fianchetto
  how do you attack a fianchetto setup
  what is a double fianchetto
  people nudge the knight pawn one square and tuck the bishop in why
  is fianchetto an italian word
  what is a sniper bishop in the corner
  which squares do fianchettoed bishops sit on
  can black fianchetto
  when is flank development of a bishop a good idea
  which openings use a fianchetto
  the bishop in it is little pawn house what is that setup
  what does tempo mean in chess
  what is gaining a tempo
  how do you lose a tempo
  is tempo about the clock
  what does with tempo mean
  is tempi the plural of tempo
  how much is a tempo worth
  what is the initiative
  why is it good to develop while attacking something
  what do people mean by wasting time when there is no clock
  does chasing the queen with a developing move gain a tempo
  what is a spare tempo
  what does a tempo up mean
  can one tempo decide a game
  what is it called when your threat forces a reply and you get a move for free
  how do i keep the initiative
  does gaining a tempo mean i literally move twice
  why do three tempi supposedly equal a pawn
  what does making the opponent react get you
  how do you count tempi
  what is pawn structure
  what are doubled pawns
  are doubled pawns always bad
  what makes a pawn backwards
  what is a pawn chain
  what are pawn islands
  are fewer pawn islands generally better
  what is it called when two of my pawns are stacked on one file
  a pawn with no neighbours what is the name
  why attack the base of a chain
  what is an iqp
  what is a pawn break
  can an isolated pawn be protected by another pawn
  what are hanging pawns as a formation
  why did philidor call pawns the soul of chess
  what is a pawn majority
  what is a minority attack
  why capture toward the centre with pawns
  can you have tripled pawns
  what makes a pawn weak
  how should i arrange my pawns so they support each other
  what is the carlsbad structure
  what are connected pawns
  how does the pawn skeleton tell you the plan
  can doubled pawns defend each other
  what is a phalanx
  why do they say pawn moves are permanent commitments
  what does ruining someone is structure mean
  how do you play against an isolani
  what is a passed pawn
  what do you call a pawn that no enemy pawn can stop
  why must passed pawns be pushed
  what is a protected pawn
  why is an outside passed pawn so good
  how do i create a passed pawn
  do rooks usually belong behind passed pawns
  how do you stop a runaway pawn
  what is the rule of the square
  is a pawn passed if an enemy pawn is ahead of it on the next file
  can a pawn be passed when a knight stands in front of it
  is a passed pawn the same as en passant
  what is a blockade
  which piece is the best blockader
  how strong are connected passers
  do passed pawns get more dangerous in the endgame
  how can i tell if a king will catch a pawn without counting
  what is a free pawn freibauer we say
  what is a pawn breakthrough
  does a passed pawn move any differently
  what is a candidate pawn
  how do you judge a pawn race
  what is an open file
  what is a half open file
  does an open file have no pawns on it
  what is a column with no pawns called
  how do i open a file
  what does doubling rooks mean
  why is a rook on the seventh so strong
  is semi open the same as half open
  where do rooks belong in the middlegame
  how do you fight for control of a file
  is a file still open if a knight is standing on it
  what is alekhine gun
  what are pigs on the seventh
  what do i do with a file once i own it
  is a file open if both sides have a pawn on it
  what does contesting the file mean
  why put rooks on the empty lanes
  can a queen use an open file too
  what is an entry square for a rook
  what is an outpost
  why do knights love outposts
  what is a square that enemy pawns can never attack called
  should an outpost be supported by a pawn
  can a bishop use an outpost
  how do i create an outpost
  what is a hole in a position
  how do i get rid of a knight planted deep in my half
  what is an octopus knight
  what makes a square weak
  can a true outpost be attacked by an enemy pawn
  which ranks are best for outposts
  how do i find a permanent home for my knight
  is an outpost a kind of piece
  why is a knight on the sixth said to be worth a rook
  how do pawn pushes leave holes behind
  what is a forward base for the knight called
  what does anchoring a knight mean
  how do i avoid giving away outposts
  strong square concept
  when is it a good idea to trade pieces
  should you usually trade pieces when you are ahead
  should the side that is behind normally swap everything off
  what does trading mean in chess
  what is an even trade
  is giving a queen for a rook normally a good swap
  why trade pieces but not pawns when winning
  when do you want the queens off
  what does simplifying mean
  how do i decide whether an exchange helps me
  does swapping pieces help a cramped position
  should i take every trade that is offered
  what does keeping the tension mean
  why do they say to take is a mistake
  is a knight for a bishop roughly a fair trade
  which of my pieces should i try to exchange
  what is liquidation
  i hate swapping queens is that a bad habit
  do trades generally help the defender against an attack
  what is a bad trade
  when is it wise to barter man for man
  why trade off the opponent best piece
  what does trading down mean
  can i trade pieces by just agreeing with my opponent to lift them off
  exchange guidelines
  how do i convert an extra piece by swapping
  what is the opposition
  what is it called when the kings face each other with one square between
  does the player who does not have to move hold the opposition
  why does opposition matter in pawn endings
  what is distant opposition
  is there such a thing as diagonal opposition
  how do i take the opposition
  how do you win king and pawn against king
  is king and pawn versus king always a win
  what are key squares
  should the king usually go in front of his pawn
  how do i hold a draw with a lone king against one pawn
  why is a rook pawn so often a draw
  what is outflanking
  does opposition just mean my opponent
  the staring contest between kings what is the point of it
  how do i make the enemy king give way
  what does shouldering mean in king endings
  i can never get my last pawn past the king what is the technique
  what does losing the opposition mean
  how do i mate with just a king and queen
  can a king and rook force mate on a lone king
  what is the ladder mate
  how do two rooks checkmate
  i chase the king around forever and can never finish him off
  can two bishops force checkmate against a bare king
  is bishop and knight against king a forced win
  do i need my king help to mate with one queen
  can two rooks mate without the king help
  what is the box method
  how do i drive a king to the edge
  what is the lawnmower
  how many moves should king and queen against king take
  which checkmates should a beginner learn first
  can a rook mate a lone king in the middle of the board
  why keep the queen a knight move away from the king
  which corner do you need for the bishop and knight mate
  what is the kiss of death mate
  how do i finish when theyve only got a king left
  krk procedure
  is the bishop and knight mate hard
  what is the w manoeuvre
  how do i corner a lone king with my last rook
  staircase checkmate how is it go
  what are the elementary mates
  is a queen and king enough to win against a bare king
  how do i use a waiting move in the rook mate
  how do i close out a game when i have two queens
  how does one hunt down a king who has lost his whole army
  i get a queen up and then just give random checks what is the method
  can a queen alone mate a bare king with no help at all
  how to make mat with king and rook
  how do i get better at chess
  what is the fastest way to improve
  do puzzles really help
  am i too old to get better at fifty
  how much should i practise each day
  what should a beginner study first
  is it worth analysing my own games
  i have been stuck at 1500 for months what now
  which chess books do you recommend
  do i need a coach to improve
  how do i stop making silly mistakes in my games
  is playing only bullet a good way to learn
  how do i learn to think further ahead
  what is a good training routine
  how long does it take to get decent
  do you have to be a genius to be good at chess
  how can i help my daughter get stronger
  should i study tactics or openings
  i lose every game and feel stupid how do people get past that
  what should i ask myself before every move
  how do i get good enough to beat my dad
  does playing stronger people help
  how do i train visualisation
  how to git good
  what is the best way to learn from losses
  are slow games better for learning than blitz
  how do i stop tilting after a defeat
  is joining a club useful
  what separates a 1500 from a 1500
  kindly suggest a study plan for one hour daily
  how may a lowly apprentice become a master of this are
  what habits do strong players have
  i do great at puzzles but badly in real games why
  can i learn chess by myself
  how do i study master games
  any advice for an adult returning after thirty years
  how do i sharpen my calculation
  best free resources for learning
  why do i keep losing won games
  is it normal to lose a lot at first
  how do i build pattern recognition
  top three tips for a novice
  how do you decide what to play
  what goes on in your head when it is your turn
  what is minimax
  how does alpha beta pruning work
  do you look ahead at future moves
  do you search every possible game to the end
  how many positions do you examine a second
  what is an evaluation function
  how does a computer know who is winning
  do you just pick moves at random
  what does search depth mean
  what is a ply
  can you read my mind
  do you assume i will play the best reply
  how can a program play chess at all
  what is a game tree
  do you think like a human does
  what is quiescence search
  what is a transposition table
  what is iterative deepening
  what is the horizon effect
  why are computers so much better than people at chess
  what is a centipawn
  do you give positions a numerical score
  how do you make yourself weaker on the easy levels
  what are nodes in an engine
  explain your algorithm like i am ten
  by what clockwork do you divine your moves automaton
  how does stockfish work
  is it all brute force
  do engines get stronger with more thinking time
  how do you skip bad lines without looking at them
  what is negamax
  why does move ordering matter to a search
  how do you come up with moves so fast
  what is under the hood
  how would i write my own chess engine
  what factors do you weigh when scoring a position
  can a chess engine ever make a mistake
  how far into the future do you peer
  my kid wants to know how the computer thinks
  what does 2 2 mean from an engine
  where was chess invented
  how old is the game
  did chess come from india
  what was chaturanga
  who was the first world champion
  who is considered the greatest player ever
  why is bobby fischer so famous
  did a computer ever beat kasparov
  who is judit polgar
  how does someone become world champion
  what is the candidates tournament
  what is fide
  is chess in the summer olympics
  what is the chess olympiad
  is there luck from dice or cards in chess
  has chess been solved
  how many possible games are there
  what is the longest game ever played
  what was the immortal game
  what is the opera game
  what was the mechanical turk
  why are the pieces black and white
  what is a staunton set
  what do the pieces represent historically
  where does the word chess come from
  have the rules changed over the centuries
  can women play in open tournaments
  can blind people play chess
  how does blindfold chess work
  what is a simultaneous exhibition
  how do people play chess by post
  what is chess960
  is the back row shuffled in fischer random
  what is bughouse
  how does crazyhouse work
  what is king of the hill
  what is antichess
  is there a four player version
  is chess boxing real
  how is shogi different from chess
  is chess the same as checkers
  what is hand and brain
  what does giving odds mean
  how does a swiss tournament work
  what is a round robin
  what is a bye
  how do tiebreaks work
  what does an arbiter do
  can i use my phone during a tournament game
  am i allowed to ask a friend for advice in a rated game
  is using an engine in online games against people cheating
  how do sites catch cheaters
  what is the penalty for an illegal move in a tournament
  do players shake hands before a game
  may i get up and walk around during a tournament game
  what should i bring to my first tournament
  what does otb mean
  what is a kibitzer
  what is a patzer
  what does gg mean
  what is a premove
  what is a mouse slip
  what is berserking
  what is a smurf account
  what is the botez gambit joke about
  what is a blunder
  what is the difference between an inaccuracy and a mistake
  what does accuracy percentage measure
  what makes a move brilliant
  what is a book move
  what do people mean by theory
  what is a novelty
  what does transposing mean
  what is a repertoire
  what are eco codes
  what is a main line versus a sideline
  what does prep mean
  what is the middlegame
  when does the endgame begin
  how do you make a plan in the middlegame generally
  what are the three phases of a game
  what is the difference between tactics and strategy
  what is positional play
  what is a combination
  what is a candidate move
  what counts as a forcing move
  what is a quiet move
  what is prophylaxis
  what does overprotection mean
  what is an overloaded piece
  what is deflection
  what is a decoy
  what does removing the defender mean
  what is interference
  what is a battery
  what is a desperado
  what does it mean for a piece to be trapped
  what is a poisoned pawn
  what is a swindle
  what is a cheapo
  what is hope chess
  what is a rook lift
  what does counterplay mean
  what is a space advantage
  what does cramped mean
  what makes a bishop bad
  what is a colour complex
  are opposite coloured bishop endings often drawn
  what is a rook
  what is the lucena position
  how does the philidor defence in rook endings work
  what does building a bridge mean
  what is the wrong coloured bishop
  what are tablebases
  what does sharp mean about a position
  what is a closed position
  what do they mean by equalising
  what are imbalances
  what is a double edged game
  what does dynamic mean in chess talk
  what is a king hunt
  what is anastasia mate
  what is the arabian mate
  what is boden mate
  what is legal trap
  what is an epaulette mate
  what is a miniature
  what is an endgame study
  what is a helpmate
  what is the knight tour puzzle
  what is the eight queens problem
  what is a post mortem
  what was an adjournment
  what is a sealed move
  what does a second do for a grandmaster
  what does kingside mean
  what is a flank
  is chess a sport or a game
  does chess make you smarter
  can people earn a living from chess
  what age can children start learning
  why is chess so popular
  how many people play worldwide
  what size board do tournaments use
  what is a chess hustler
  who is caissa
  what was the romantic era
  why were the soviets so dominant
  what does woodpusher mean
  what does it mean to adopt someone in blitz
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
  explain castling
  honestly i have no clue what a skewer is
  lowkey never learned how the rook moves
  is the bishop actually better than the knight or is that cap
  what is the meta for getting out of 1500 elo
  how do i stop hanging my stuff every game honestly
  wtf is a fianchetto
  why is everyone obsessed with the centre
  what does it mean when someone gets flagged
  people keep saying botez gambit what is a gambit anyway
  is en passant forced or is that just a meme
  how do you ladder mate asking for a friend
  what is a dirty flag
  give me the lowdown on pins
  break down forks for me real quick
  so the king basically useless what can he do
  how come you can not castle out of check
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
  what is theory like when they say out of book
  what is the eval bar actually measuring
  hikaru says takes takes takes how do you count a trade
  is castling op or overrated
  are knights cracked in closed positions or what
  why do rooks go brr on open files
  how do you not choke winning endgames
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
  please do not laugh which one is the rook
lesson.course: |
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
  puzzle please
  i want to try it myself
  test whether i have got it
  set me an exercise on that
  drill me on this
  hit me with a puzzle
  pop quiz
  let us see if i can do it
  i learn by doing give me a task
  can i have a practise position
  another puzzle
  one more exercise please
  give me a tactic to find
  i would like to attempt one
  let me take a crack at it
  give me homework
  check my understanding with a question
  i want make exercise
  set me a trial master
  throw a mate in one at me
  got any brain teasers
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
