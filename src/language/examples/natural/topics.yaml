# Questions in many voices, model-written and model-labelled, by subject. All have the intent lesson.ask.
pawn: |
  why can not my pawn ever take straight ahead
  when do my pawns get to go two squares
  can i ever walk a pawn backwards
  are my pawns always stuck when they meet head on
  how come my pawns only get the double step once
  do my little guys always eat diagonally
  may i hop over a piece with a pawn first move
  am i ever allowed to slide a pawn sideways
  do i have to go two the first time i push a pawn
  i never know which way pawns are heading
  can a mere pawn of mine kill a queen
  if i go one square first can i go two later
  do my edge pawns follow the same rules
  why does the app never let me capture backwards with pawns
  can my pawns go slantwise without taking anything
  does each of my pawns get it is own long first step
  remind me what my foot pawns are capable of in this game of kings
  could i ever take two things with one pawn jump
  i have a doubt pawn is cutting straight or cross
  how far may i push a pawn in one turn
  is the two square thing only for my very first move of the game
  can my pawns ever change file
  why do my pawns move one way and take another
  can i capture two squares away with an unmoved pawn
  what frees a pawn once it is been blocked
  are pawns allowed to attack kings
  do black pawns go down the board instead of up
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
  what does a pawn do
  how do pawns capture
  how does a pawn attack
  how many squares can a pawn move
  when can a pawn move two squares
  what is a pawn
  why can not pawns go backwards
  when can a pawn go diagonally
  can a pawn take straight ahead
  does a pawn have to go two the first time
  can every pawn do the double step
  can a pawn move two squares after it has already moved
  can pawns jump over pieces
  can a pawn capture backwards
  can a pawn go diagonal without taking anything
  can a pawn capture on the very first move
  can a pawn move three squares
  is a pawn stuck if something is right in front of it and there is nothing to take
  can a pawn take both left and right
  can a pawn capture two squares away diagonally
  can an unmoved pawn still go two late in the game
  can a pawn use it is double step to hop a blocker
  do the edge pawns move the same as the others
  does a pawn stay in it is new column after capturing
  is the two square move only for the first pawn you play
  can the little guys go back home
  pawn can kill in front
  pawn can go reverse
  may the humble pawn retreat
  my brother took my pawn with the pawn directly facing it is that allowed
  can pawns back up or nah
  is a pawn allowed to move just one square at the start
  what do the little ones do
  how do the small guys in the front move
  what are the baby pieces called
  how do the little bald ones eat
  the short ones with round heads where can they go
  why can not my pawn take the one in front of him
  how do the prawns move
  what do the eight matching pieces do
  which piece walks straight but takes on a slant
  how many steps can the tiny pawns take
  sometimes my dad moves a pawn one and sometimes two what is the rule
  i keep getting my pawns jammed against other pawns and do not get why they can not move
  we had a row at christmas about how pawns take please settle it
  i am brand new and the front row confuses me how does it move
  how pawn is eating
  how goes the pawn
  how many steps pawn can go first time
  why pawn go straight but kill cross
  how the farmer moves the small figure
  please explain the walking of pawns
  when pawn can make double step
  kindly set out the rules governing pawn movement
  under what circumstances may a pawn advance two squares
  in which direction does a pawn capture
  how does a pawn capture differ from the ordinary move
  how does the lowly pawn march
  how do my foot pawns smite the foe
  tell me of the peasants in the front rank
  pawns are weird how do they work
  what is the deal with pawns going two
  how do the lil dudes take stuff
  pawn movement
  pawn capture
  pawn first move
  pawn rules
  pawns
  double step
  blocked pawn what then
  which way is forward for black pawns
  why do pawns get two squares at the start
  how does a pawn get past something in it is way
  how can a pawn change column
  teach me about pawns
  which is the only piece that can not go back
  how far do pawns go each turn
  remind me how a pawn takes
knight: |
  can my knights always jump over things
  do i capture the pieces my knight leaps over
  why does my knight land on a different colour every time
  am i allowed to go backwards with knights
  i can never picture the l shape
  do i go two then one or one then two with the knight
  how many squares would a knight of mine have from a corner
  can anyone ever block my knights
  why do people tell me to keep my knights off the rim
  is there a trick for seeing where knights land
  could my knight visit every square eventually
  does my knight need a clear path
  where are my knights usually happiest
  my grandson says i move the knights wrong what is the proper way
  can i do the l upside down
  could i start a game with a knight before any pawn has moved
  can my knights hop over enemies as well as friends
  is the knight my only knight
  why does it take my knights so long to get next door
  can a boxed in knight still get out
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
  what is a knight
  explain the l shape
  how do knights capture
  how many squares does a knight go
  i do not understand how knights move
  which piece can jump over others
  can the knight move backwards
  can a knight jump over enemy pieces too
  is it two squares and then one to the side
  can the knight go one first and then two
  can you block a knight by standing in it is way
  does the knight need something to jump over
  can a knight stop halfway through the l
  is the knight called a knight
  can the knight move diagonally like a bishop
  can the l be upside down
  does the knight only take on the square where it lands
  can a knight hop out before any pawn has moved
  can a knight visit every square on the board
  can the knight jump over the king
  can a knight take a piece right beside it
  knight can go back side
  may the knight vault over friend and foe alike
  my friend moves his knight three up and one across is that right
  does a surrounded knight still get to leap out
  how does the knight hop
  where can the knight jump to
  what is the knight real name
  the one shaped like an animal head how does it go
  what is the piece that goes round corners
  which one does the letter l
  what does the seahorse looking piece do
  i get all the other pieces but the knight confuses me every time
  my kid keeps landing the knight on the wrong square how do i explain it
  i played at lunch and was told my knight move was wrong what is the pattern
  every time i count out the knight jump i get lost
  how is jumping the knight
  how knight is walking in chess
  why knight goes two and half steps
  how moves the knight
  please explain me the move of knight
  how the knight eats
  could you describe the knight move precisely
  what is the geometry of a knight move
  to how many squares may a centrally placed knight move
  in what crooked fashion leaps the knight
  tell me of the knight and his leap
  bruh how does the knight even work
  knights are so janky what is the rule
  what is up with the l thing
  knight movement
  knight rules
  knight jump pattern
  the knight
  l move
  what is an easy way to remember the knight move
  how many moves does a knight have from the corner
  what happens to the piece a knight hops over
  why is the knight called a knight
  how far does the knight go
  what makes the knight different from the other pieces
  teach me the knight
  which directions can a knight go
  two up one over which piece is that
bishop: |
  why can my bishops never change colour
  how far am i allowed to slide a bishop
  can my bishops ever hop over pawns
  why do i get one light bishop and one dark
  may i retreat along a diagonal with a bishop
  what would make one of my bishops a bad one
  can i bounce a bishop off the edge
  do my bishop guys ever go straight
  why should i care about keeping both bishops
  will my two bishops ever be able to protect each other
  can i turn a corner with a bishop in a single move
  what kind of positions do my bishops like
  do i take with bishops the same way i move them
  i always forget what bishops do
  are my bishops stuck on one shade for life
  must i open a pawn before bishops can come out
  in my country we say bishop how does he walk
  is there a way to get a bishop onto the other colour
  what are opposite coloured bishops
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
  how does the bishop move
  what do bishops do
  what is a bishop
  how far can a bishop go
  how does a bishop take a piece
  which way do bishops travel
  explain the bishop to me
  why does a bishop stay on one colour
  can a bishop move backwards
  can bishops jump over pieces
  can the bishop go straight
  can a bishop ever change colour
  does the bishop only move diagonally
  can a bishop move one square
  can bishops go sideways
  can a bishop zigzag in one move
  does the bishop bounce off the edge of the board
  can a light squared bishop take something on a dark square
  can the bishop go from corner to corner
  do bishops capture the same way they move
  is the bishop limited to two squares
  can a bishop slip between two pawns if it is diagonal is empty
  can a bishop reach every square
  bishop can come back also
  may the bishop pass through his brethren
  both my starting bishops ended up on white squares did i do something wrong
  is the bishop the bishop
  what does the bishop do
  how does the one with the slit in it is head move
  the piece with the funny hat where can it go
  what is the one that looks like a sad mouth called
  which piece goes slantways
  what is the guy that only goes in an x
  why can not my bishop get on the black squares
  i mix up the bishop and the big pawn what does the bishop do
  my grandson scolded me for moving a bishop straight ahead how should it go
  it is been forty years remind me about bishops
  how is moving the bishop
  how bishop moves in chess
  how many cases can go the bishop
  what is the walk of bishop
  in my language it is the fool next to the queen how it goes
  why bishop is going only cross
  would you kindly explain the bishop movement
  on which squares may a bishop operate
  what is meant by a dark squared bishop
  how does the bishop wend his way
  tell me of the mitred one
  by what path goes the bishop
  what is the bishop deal
  how is the bishop looking dude move
  why do people call the bishop a sniper
  bishop movement
  bishops
  bishop rules
  the bishop
  what does moving diagonally mean for a bishop
  why do i have one bishop on each colour
  what can block a bishop
  why is it called a bishop
  teach me how bishops work
  what moves can bishops make
  how many spaces does a bishop get
  does the bishop have to stop at the first piece in it is way
  what is the thin one with the notch
  which squares does a bishop attack in general
  can the bishop hop over pawns
  i forget which way bishops go
  bishop is killing how
rook: |
  can my rooks ever go diagonally
  am i allowed to jump with a rook
  is there a limit to how far my rooks travel
  do my castles go backwards too
  can i move a rook just one square if i want
  why do my rooks always feel useless early on
  how many squares would my rook cover on an empty board
  do i have to stop when a rook of mine captures
  what are my corner pieces for
  can i go up and then across in one rook move
  i keep mixing up what rooks and bishops do
  should i be saying rook or castle
  may my rooks pass through my own men
  what does it mean when they tell me to lift a rook
  please my rook goes only in straight lines yes
  why are my rooks always shut in at the start
  do rooks take sideways as well as forward
  what is the rule for the one shaped like a rook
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
  how does the rook move
  what does a rook do
  what is a rook
  how far can rooks go
  how does the castle move
  how do rooks capture
  which directions does the rook go
  tell me about rooks
  can a rook move diagonally
  can rooks jump
  can the rook go backwards
  can a rook move sideways
  does the rook only go in straight lines
  can a rook move just one space
  can the rook turn a corner in one move
  is the castle the same thing as the rook
  can the rook go all the way across the board
  can the castle hop over my pawn to get out
  does a rook take diagonally
  can rooks capture backwards
  does a rook have to go all the way until it hits something
  do both rooks move the same way
  rook can go left and right
  may the rook travel aslant
  my dad slid his rook right through a pawn is that allowed
  can a rook reach every square eventually
  what does the rook do
  how does the little rook move
  what is the rook called
  the one that looks like a chimney how does it go
  what about the piece with the battlements on top
  how can a building move where does it go
  which piece goes up and down and left and right
  what do the ones on the ends do
  what is the proper name for the rook
  i always called it a castle and got laughed at what is it and how does it move
  my rooks just sit in the corners because i do not know what they can do
  we are playing at the kitchen table and forgot how the rooks work
  how is going the rook
  how many steps rook can take
  what is the move of rook figure
  in india we call it bishop the corner one how it moves
  how does the boat in the corner move
  please how rook is killing
  please describe the manner in which the rook moves
  what are the legal movements of a rook in general
  could you clarify how a rook effects a capture
  how does the rook advance
  by what road travels the rook
  speak to me of the stone keep and how it moves
  what is the deal with the rook
  yo how is the castle looking dude move
  rooks what do they even do
  rook movement
  rook
  rook directions
  why is it called a rook
  what blocks a rook
  which one moves like a plus sign
  what moves only horizontally and vertically
  teach me the rook
  how are rooks allowed to move
  can the rook go slanty
  how many spaces does the castle get
  what is the one like a little rook for
  the flat topped piece what are it is moves
  does the rook stop when it captures
  which way does a castle attack
  i forget what rooks do
queen: |
  can my queen ever move like a knight
  do i lose automatically if i lose my queen
  is my queen allowed to leap over stuff
  how many directions does a queen give me
  must i warn people when i attack their queen
  why is my queen so much stronger than my king
  can i change direction halfway through a queen move
  is a queen just my rook and bishop glued together
  do i have to rescue my queen whenever she is attacked
  how far can queen travel in one go
  am i allowed tiny steps with the queen
  can i take several pieces in a row with one queen move
  is there anything my queen can never do
  are queens allowed backwards i was told no
  does my queen have to stay on her own colour all game
  can my queen teleport my sister says hers can
  do i get a backup queen in the rules if mine dies early
  what powers does a queen give me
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
  how does the queen move
  what can a queen do
  how far can the queen go
  which ways can the queen travel
  how does the queen take
  explain the queen
  why is the queen so powerful
  what is special about the queen
  can the queen jump over pieces
  can the queen move like a knight
  can the queen go backwards
  does the queen move diagonally
  can a queen move sideways
  can the queen move as many squares as she wants if the way is clear
  can the queen move just one square
  can the queen change direction in the middle of a move
  is the queen a rook and bishop combined
  can the queen be captured
  does the queen have to stay on her colour when she moves
  can the queen do an l shape
  can the queen teleport anywhere she likes
  can the queen go through her own pawns
  does the queen capture the same way she moves
  can a queen cross the whole board in one go
  is there a limit of three squares for the queen
  queen can jump like knight
  the queen can go also in diagonal
  may the queen oerleap her own pawns
  my cousin says the queen can copy every piece including the knight is he right
  does the queen need to stay near the king
  what does the queen one do
  how does the one with the spiky crown move
  where can the queen go
  the second tallest piece with the little ball on the crown what does it do
  why does the girl get to go further than the king
  how does the king wife move
  what is the piece that goes straight and diagonal as far as it likes
  i watched the queen gambit and still do not know how the actual queen moves
  my niece zooms her queen all over the place what is it really allowed to do
  i am teaching my class tomorrow how do i describe the queen move
  how queen is walking
  how many boxes can queen go
  what is power of the queen
  how does the wazir move
  please tell the directions for queen
  would you outline the movement of the queen
  along which lines may the queen be moved
  what limits are there on the queen movement
  how moveth the queen
  tell me of queen and her powers
  by what paths may the queen roam
  why is the queen so op
  queen busted what all can she do
  give me the rundown on the queen
  queen movement
  queen rules
  the queen
  queen range
  how many squares does a queen cover from the centre
  what stops a queen from going further
  how do i recognise the queen
  remind me what queens do
  what is the queen good for
  what moves is a queen allowed to make
  can the queen go in all eight directions
  is the queen able to hop
  how does the mum piece go
  where is a queen allowed to land
  which piece has the most ways to move
  sorry silly question but how do queens work
  queen kills in which way
king: |
  is my king ever allowed to capture
  why can my king only go one step
  can i ever put my king next to the other king
  why do apps never let me take a protected piece with my king
  do i get anything if my king reaches the far side
  can my king go backwards like the others
  am i ever allowed to walk my king into danger
  could my king eat a queen in theory
  why do i never get to actually take the king
  is my king a fighter or just a target
  can i sacrifice my king
  does my king get diagonal steps as well
  is my king confined to his own half
  how close may two kings stand i always forget
  may i attack things with my king
  does my king ever get a two square jump of his own
  can a king take the piece that is checking him
  why do sites never let me step onto attacked squares with the king
  is there a cap on how often my king may move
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
  what can the king do
  how far can a king go
  how many squares does the king move
  which directions can the king go in
  how does the king capture
  tell me about the king
  why is the king so slow
  why is the king the most important piece
  can the king move diagonally
  can a king move sideways
  can the king take pieces
  can kings jump
  does the king only move one square at a time
  can the king kill a queen
  can a king take the other king
  can the king capture a protected piece
  does the king move as far as the queen
  can the king move like a knight once per game
  can the king go on both colours
  can my king eat a pawn that nobody is guarding
  are kings allowed to touch
  can the king move when he is not in check
  does the king get extra powers when he is the last one left
  can the king walk all the way to the other end
  can the king protect other pieces
  is the tall one with the cross the king
  king can go back
  king can eat also
  may the king himself slay a foe
  can the king throw hands too or nah
  what does the one with the cross on top do
  how does the tallest piece move
  the guy with the little plus on his hat where can he go
  what is the piece with the cross called
  why can the king only take baby steps
  how does the daddy one walk
  how many steps does the king get
  why is the king so weak if he is the boss
  my son marched his king three squares and i was not sure how far does it really go
  i have not played since school remind me how the king gets about
  my friend says kings can not attack anything what is the truth
  grandpa would not let me put my king beside his why not
  how is moving the king
  how many cells king can walk
  how goes the king in chess
  what is the step of raja
  please explain me movement of king
  in which sides king is going
  kindly describe the king powers of movement
  what restrictions apply to the movement of the king
  in what manner may the king capture
  whither may king go
  how far may the king stride
  what is the king even do lol
  king kind of useless what are his moves
  how is the big man get around the board
  king movement
  the king
  king range
  rules for the king
  which piece goes just one square in any direction
  how close can the two kings get
  how many squares can a king reach from the middle
  what does a king look like
  what happens when a king gets to the far side
  teach me how to use the king
  why must there be a gap between the kings
  what is the king job
check: |
  what are my options when i am in check
  do i always have to move my king when i get checked
  am i allowed to ignore a check
  can i answer a check with a check of my own
  how would i recognise a check
  do i have to say check out loud
  can i ever block a check from a knight
  why do apps freeze my other pieces whenever i am checked
  do i lose if i get checked three times
  can i get out of check by taking the attacker
  what happens if i do not notice a check over the board
  can i give check with my king
  do i score anything for checking
  should i always give check when i can
  what are my choices against a double check
  is it bad for me every time i get checked
  can both kings be in check at once
  can a pawn put me in check
  is there a limit on how many checks i can give
  what are the three ways i can escape a check
  why do i get so few legal moves whenever i am in check
  is putting myself in check ever legal
  does a check still count if nobody says it
  can i shield my king with any piece i like
  what does it mean when a site turns my king red
  can i be checked from right across the board
  must i deal with a check even if i have mate in one
  what does it mean when someone says check
  what are my options when my king is attacked generally speaking
  can i ignore a check
  do i always have to move the king when i am checked
  can i block a check with another piece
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
  what is check
  what does it mean to be in check
  how do you get out of check
  what do i do when someone says check
  what are the three ways to escape check
  how do you put someone in check
  what happens when the king is attacked
  why do people say check
  how does blocking a check work
  do you have to say check
  can you ignore a check
  do i have to move my king when in check
  can you block a check with another piece
  can you capture the piece that is giving check
  is it legal to move into check
  does check mean the game is over
  can a king walk up and check the other king himself
  can you block a knight check
  can i answer a check with a check of my own while my king still attacked
  must a check be dealt with immediately
  do you lose after three checks in normal chess
  do you get points for a check
  can the king take an undefended piece that is checking him
  do i need to warn my opponent that his king is attacked
  can i make a move that leaves my own king under attack
  is it called check when the queen is attacked
  can a king be checked by two pieces at the same time
  is giving check always a good idea
  it is necessary to tell check loudly
  may a king step willingly into peril
  my friend did not notice the check so i grabbed his king is that allowed
  can i just tank a check and do something else
  am i allowed to put a piece in the way when my king attacked
  why does my brother keep shouting check
  what do i do if the baddies are pointing at my king
  how do i save my king when he is being attacked
  what is it called when the king is in danger but can still get away
  what is the word you say when you threaten the king
  why can not a king go on an attacked square
  the app flashed my king red and would not let me move anything else what does that mean
  my neighbour said check and looked at me expectantly what was i meant to do
  we both missed that a king was attacked for three moves what happens then
  i panic whenever i get checked what are the options in general
  what means check
  what is meaning of giving check
  how to remove the check
  what i must do when is check to my king
  how king can save from check
  when we say check in the game
  please define the term check
  what obligations does a player have when in check
  by which means may a check be parried
  what meaneth the cry of check
  how may a threatened king be delivered
  what must be done when my king is assailed
  what is check even mean lol
  how do you wiggle out of check
  so check is like a warning or what
  check
  escaping check
  check meaning
  moving into check
  how can you tell when a king is in check
  which pieces can give check
  how many times can you be checked in a game
  what does cpr stand for when you are checked
  what is the point of checking
  explain check to a five year old
  what counts as a check
checkmate: |
  how do i tell mate from an ordinary check
  do i get one last move after being mated
  can i checkmate with just a pawn
  do i need to give check first before i can mate
  what has to be true for me to call it mate
  can i be mated even when i have more pieces
  why do my games end before the king gets taken
  what is the fewest moves i could ever be mated in
  is it still mate if i could block
  what do people mean when they tell me mate in three
  does it count if i checkmate by accident
  must i announce mate for it to count
  why do i keep thinking it is mate when it is only check
  how many pieces does it take to mate somebody
  does being checkmated always mean i have lost
  can a king ever escape from checkmate
  do i have to cover every flight square for mate
  is mate just short for checkmate
  could both players be mated at the same time
  what makes it checkmate rather than only check
  is checkmate the end of the game
  do i actually capture the king at the end
  how can i tell that it is really mate
  can a pawn deliver checkmate
  is it still mate if the check can be blocked
  is it checkmate if i can take the attacking piece legally
  does the king have to be in check for it to be checkmate
  where does the word checkmate come from
  can you escape from checkmate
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
  what is checkmate
  what does checkmate mean
  what does mate mean in chess
  how does checkmate work
  how do you know when it is checkmate
  when is a king checkmated
  what happens after checkmate
  what counts as a checkmate
  how do you checkmate someone
  is check the same as checkmate
  is mate short for checkmate
  do you actually take the king
  can you get out of checkmate
  is it checkmate if the check can be blocked
  is it mate if the attacker can be captured
  does the king have to be in check for it to be mate
  do i get one last move after being checkmated
  do you lose if you are checkmated even with more pieces
  is it still mate if the king has one safe square
  do you need a queen to checkmate
  can you be mated with all your pieces still on the board
  must there be a warning check on an earlier move before mate
  can the game carry on once the king is mated
  does the king ever get removed from the board
  is checkmate a win for the one who gives it
  after mate the game is finish
  is the king truly slain at the last
  so checkmate is just gg
  my son yells checkmate whenever he attacks my king is every attack on the king mate
  what is it called when the king is attacked and can not get away
  what do you say when you have caught the king for good
  what happens if my king is in check and there is no escape
  what if nothing can stop the check
  why do not you get to eat the king
  how do you trap the king so he loses
  what is that word they say in films when they win at chess
  my friend said checkmate and started packing up how do i verify it
  i lost online with my king still standing there why did not they have to take it
  we never know if it is really mate or just check how do we tell
  my little girl wants to know what checkmate is in simple words
  what means checkmate
  what is check and mate
  when is coming the mate
  how i know king is dead
  what is different of check and mate
  explain me please the mat
  please give the definition of checkmate
  which conditions must be satisfied for checkmate
  why does play cease before the king is captured
  what signifieth checkmate
  when is the king utterly undone
  whence comes the word checkmate
  what is getting mated mean
  how do you know the king cooked for good
  explain checkmate
  checkmate
  check versus checkmate
  checkmate rules
  what does mate in one mean
  what does a checkmate look like
  give me a simple example of checkmate
  which pieces are able to give mate
  who wins when there is a checkmate
  what turns a check into a mate
  why is it over when the attacked king has nowhere to run
  how is mate different from an ordinary check
  when do you get to say checkmate
  what has to be true for a king to be mated
  if he is in check and can not move block or capture have i won
  can anybody rescue a checkmated king
  what exactly is being checkmated
  why did the game stop when my king was attacked and cornered
  how does the king die
castling: |
  why will not the app let me castle sometimes
  can i castle with the queen
  can i castle twice in one game
  if my king moves and goes back may i still castle
  am i ever allowed to castle out of check
  do i lose castling for good once i have been checked
  can i castle with a bishop instead of a rook
  which piece do i pick up first when castling
  does castling use up one of my turns or two
  do i have to castle every game
  where does my king end up when people castle long
  is a rook allowed to pass an attacked square when i castle
  if i move one rook do i keep the other side for castling
  can i capture something while castling
  is there a deadline for me to castle by
  can i uncastle
  what must i clear away before castling is allowed
  could i ever castle vertically
  my friend swapped his king and rook was he cheating
  how do i decide between short and long castling in general
  why does castling work in some of my games and not others
  can castling ever give check
  what conditions do i need for castling
  do my king and rook simply trade places
  i never understood that king and rook shuffle
  may i castle when only my rook is under attack
  why does my king travel two squares when castling
  can i castle with a promoted rook
  is castling still allowed after my opponent has done it
  what does it mean to lose my castling rights
  can i castle over a knight that is still at home
  what does castling through check mean
  do i need my queen to be alive to castle
  is castling a king move or a rook move
  how come castling is sometimes greyed out for me online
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
  what is castling
  how do you castle
  how does castling work
  when are you allowed to castle
  when can not you castle
  what is the point of castling
  where do the king and rook end up after castling
  what is the difference between kingside and queenside castling
  how do you castle on the long side
  how many squares does the king move when castling
  which piece do you move first when you castle
  how many times can you castle
  can you castle through check
  can you castle into check
  can you castle after moving your king
  can you castle with a rook that has already moved
  can you castle if you were in check earlier but the king never moved
  is castling allowed when the rook is under attack
  can you castle twice in a game
  can you castle on either side
  does castling count as one move
  do the squares in between have to be empty to castle
  can you castle with the queen instead of a rook
  is castling mandatory
  can you capture a piece while castling
  if the king moves and goes back can he still castle
  if one rook has moved can you castle with the other
  does the king always go two squares when castling
  do the king and rook simply trade squares
  is there a deadline for castling like move ten
  can the rook pass over an attacked square in long castling
  can you castle with a knight still in between
  do the pawns in front have to be unmoved to castle
  can you uncastle
  is castling a real rule
  after check is given and blocked castling is possible
  may a king castle whilst under attack
  my opponent moved his king two squares and hopped the rook over it is that legal
  is the king rook switcheroo legit
  what is the move where the king and rook switch places
  what is that thing where you move two pieces at once
  how do i do the swap with the king and the rook
  how does the king hide in his castle
  what is the special move with the king and the rook
  why did the king jump two squares and the rook go next to him
  how do you do the swapsies thing with the king
  what is it called when the rook leaps over the king
  the computer moved it is king and rook in the same turn and i thought it was a bug what was that
  my grandad used to do a little shuffle with his king and castle how did it go
  i tried to castle at school and they said i could not what are the conditions
  i have been playing for years and never properly learned to castle
  online it sometimes refuses to let me castle what reasons could there be
  how to make castling
  what is rochade
  how i do the roque
  when is forbidden the castling
  how to do small and big castling
  how king and rook change the place
  please explain rokirovka
  kindly enumerate the conditions for castling
  under what circumstances is the right to castle forfeited
  would you explain the manoeuvre involving both king and rook
  how does the king take refuge behind his rook
  pray teach me the are of castling
  by what rite do king and rook exchange their stations
  yo how do i do that rook
  what is the deal with castling
  castling makes zero sense to me break it down
  castling
  castle rules
  long castle
  short versus long castling
  castling requirements
  king rook swap
  what are castling rights
  where does the rook land when castling queenside
  what does it mean to castle short
  teach me to castle
en_passant: |
  do i have to take en passant whenever it is there
  how long do i get to take en passant
  can i en passant with a bishop
  someone online took my pawn by going behind it is that a bug
  why do my pawns sometimes vanish after a double step
  can i do en passant more than once a game
  which rank must my pawn be on for en passant
  where does my pawn land when taking in passing
  could i en passant a queen
  does the french move work if they only stepped one square
  why do sites only sometimes let me do the sideways pawn capture
  can i save en passant for later
  how do i pronounce en passant
  is en passant ever a way out of check
  my dad says i made up en passant did i
  can en passant be done to me as well
  is it really legal to capture onto an empty square
  does a double step let me sneak past enemy pawns safely
  where must two pawns stand for en passant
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
  when can you take en passant
  explain the en passant rule
  why does en passant exist
  en passant
  what does in passing mean
  is en passant forced
  do you have to do en passant right away
  can you en passant a pawn that only moved one square
  is it only pawns that can take en passant
  can you take a queen en passant
  can i wait a turn and then take in passing
  what is that weird pawn capture with the french name
  i pushed two squares to get past his pawn and he took it anyway how come
  how can a pawn take a pawn that is right beside it
  my pawn vanished online and nothing landed on it i thought it was a glitch
  what is the sneaky sideways pawn trick
  what is the on passant thing
  how to take pawn on the passage
  what is eating al paso
  kindly state the conditions for an en passant capture
  how may a pawn be smitten as it passeth by
  why does everyone say google en passant
  what is the french move bro
  where does my pawn land after en passant
  which rank must a pawn be on for en passant
  special pawn capture after a double step
promotion: |
  what do i get when a pawn reaches the end
  am i allowed two queens
  can i only promote to something i have lost
  could i turn a pawn into a second king
  may i leave it as a pawn on the last rank
  why would i ever pick a knight over a queen
  do i have to wait a turn for a new queen
  how many queens could i have at most
  can i use an upside down rook as a queen
  where does my new piece appear after promoting
  can i promote by capturing
  do i get my dead pieces back by crossing the board
  can my other pieces get upgraded too
  who chooses what my pawns become
  does a freshly promoted queen give check straight away
  is it compulsory for me to choose a queen
  could i end up with three rooks
  do all my pawns have the right to be crowned
  why do apps pop up four pieces when my pawn gets across
  can i change my mind about a promoted piece later
  do i need to reach a particular square to get a queen
  what if my set has no spare queen
  can a promoted piece be taken immediately
  could i promote to one of my opponent pieces
  does a promoted queen move like my original one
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
  what happens when a pawn reaches the other side
  what is promotion
  how does pawn promotion work
  how do i get a new queen
  what can a pawn turn into
  how do you get your queen back
  what do i do when my pawn gets to the end
  how many queens can you have
  which pieces can you promote to
  can a pawn become a queen
  can you have two queens
  can you promote to a knight
  do you have to promote to a queen
  can you only promote to a piece that is been captured
  can i get a second queen while the first is still alive
  is nine queens possible
  does promoting take an extra turn
  can the new queen give check immediately
  can a promoted piece be captured straight away
  do other pieces promote when they reach the end
  can a pawn promote by capturing onto the last rank
  is promotion compulsory
  can you have three rooks
  can i promote to a piece of the other colour
  can i change my promoted piece again later
  does a promoted queen move like a normal one
  can my pawn grow up to be a knight
  pawn can become second queen
  may a lowly pawn be crowned a queen
  my dad says i can not have another queen until i lose mine is he right
  do pawns get kinged like in checkers
  what prize does the pawn get for going all the way
  how does the pawn turn into a big one
  what happens when my pawn touches the last line
  what is it called when you swap a pawn for a better piece
  how do people end up with two queens
  how do i bring a dead piece back with a pawn
  where does a pawn go when it runs out of board
  i got a pawn to the far end yesterday and neither of us knew what to do
  our set only has one queen each what do we use for the second
  my opponent turned a rook upside down and called it a queen what is that about
  a menu with four pieces popped up when my pawn reached the top why
  what happen when pawn arrive to last line
  how to make queen from pawn
  in what figure can transform the pawn
  how is the coronation of the pawn
  pawn reached last box then what
  how to change pawn to other piece
  please explain the rule on a pawn attaining the eighth rank
  for which pieces may a pawn be exchanged on the final rank
  on which square is the promoted piece placed
  what reward awaits the pawn who crosses the whole field
  how is a pawn raised to royalty
  how do pawns level up
  how do i upgrade a pawn
  what is the pawn evolve into
  how do you respawn your queen
  promotion
  promotion rules
  pawn at the end
  second queen
  queening a pawn
  why would anyone pick a knight instead of a queen when promoting
  which rank do black pawns promote on
  what should i usually promote to
  when exactly does the pawn change
  is there a limit to promotions and what is it
  how far does a pawn need to go to be a queen
capturing: |
  do i have to capture whenever i can
  can i ever take my own pieces
  do i get another go after taking something
  do i jump over pieces to take them like in checkers
  can two of my pieces share a square
  where do i put the men i have taken
  can my small pieces take big ones
  am i obliged to recapture
  does my piece move onto the square of the one it takes
  can i use the pieces i capture
  am i allowed to take something that is defended
  can i capture backwards with most pieces
  does the attacker always win the fight
  how many pieces may i take per turn
  is there any piece i am never allowed to capture
  do i forfeit a piece if i miss a capture like in draughts
  can i shove a piece out of the way instead of taking it
  is friendly fire a thing in chess
  do taken pieces ever come back to life
  how do i take somebody piece in chess
  do i have to capture if i can
  can i take my own pieces
  do you jump over a piece to take it like in checkers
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
  how do you capture a piece
  how does taking work
  how do i kill pieces in chess
  what does capture mean
  what happens to a piece when it is taken
  where does my piece go after it captures
  how do you eat pieces
  when am i allowed to take something
  which pieces can capture which
  do you have to capture if you can
  is taking compulsory like in checkers
  can you take your own pieces
  can two pieces be on the same square
  do you jump over a piece to take it
  can you take two pieces in one move
  are captured pieces removed from the board
  can every piece capture
  is capturing optional
  can i use the pieces i captured as my own
  can you capture without moving
  does a capture count as my move
  can a piece keep going after it takes something
  can a rook or bishop take a piece that is protected
  is there a penalty for not taking
  can i knock off my own guy if he is in the way
  is it obligatory to eat
  must i slay every foe within my reach
  my gran took my piece away because i did not capture with it is that a rule
  is there a limit on how many captures one piece can make in a game
  do pieces have health
  how do i gobble up the other guys
  how do you get someone out
  how do i knock his pieces off
  what happens if i land on somebody
  what if my own piece is on the square i want
  i come from draughts where you hop over things how do you take in chess
  my son just bashes my men off the board how is it properly done
  i understand moving but not how you get rid of enemy pieces
  how to beat a figure
  how i can eat the piece of opponent
  how to cut the pieces in chess
  what happen with killed pieces
  how is working the hitting of figures
  please explain the procedure for capturing
  how is an opposing piece removed from play
  what becomes of a captured man
  how does one slay an enemy piece
  what fate befalls the fallen
  how are prisoners taken in this war
  how do you yoink a piece
  how do i take out their dudes
  what is the deal with snagging pieces
  capturing
  capture rules
  taking pieces
  forced captures
  what does it mean to take a piece
  what is the difference between attacking and capturing
  what is a recapture
  how many pieces can be taken in a single turn
  teach me how to take things
  what are the rules about taking
  how do pieces attack and take each other
  am i forced to take a piece that is offered
  can you eat backwards with the big pieces
  what do i do with the pieces i have won
  can i land on a square my own piece is on
  how does fighting work in chess
  how do you steal the other person pieces
turns: |
  can i ever skip my turn
  do i always go first when i am white
  am i allowed to move two pieces at once
  may i move the same piece twice running
  why do i have to wait when i play black
  is passing a thing in chess
  does a move mean mine and yours together
  can i open with two pawns at once like my uncle does
  do i have to move even if i hate all my options
  how much does going first help me in general
  do i get a bonus move for giving check
  why does black never get to begin
  can i make a move and then move it back in the same turn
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
  which colour starts
  who moves first black or white
  why does white always go first
  how do turns work
  how many moves do i get per turn
  how many pieces can you move in one go
  how do you decide who plays white
  who gets to start
  does white always move first
  does black ever go first in a normal game
  can you skip your turn in chess
  is passing allowed
  do you have to move every turn
  can a player move twice in a row
  do we take turns
  is it one move each
  can you move two pawns on your first turn
  do you get another go after taking a piece
  do i get an extra turn for giving check
  is going first an advantage
  can i just do nothing if i do not like any of my moves
  does the youngest player go first
  does the winner of the last game automatically start
  must the players alternate
  is a player permitted to forgo a move
  may one abstain from moving
  can i say pass like in cards
  do you roll a dice to see how many moves you get
  does black go second
  can i move a different piece each turn
  my sister always says she goes first because she is white is that true
  my uncle opens by pushing two pawns at once is that a real rule
  it is possible to jump my turn
  why can not black start that is not fair
  how many goes do i get
  who gets first go
  when does it get to be my go again after i move
  we argued for ten minutes last night about which side begins
  in checkers the dark pieces start how about in chess
  at the club a man held out two fists with pawns in them what was that for
  who is beginning the game white or black
  which colour make first step
  how many times i can move in one chance
  who will play first chance in chess
  whites or blacks begin
  which player is entitled to the first move
  please explain the order of play
  how are colours allocated before a game
  which army hath the honour of moving first
  who strikes first the light or the dark
  please in what order do the players take their moves
  who kicks off in chess
  yo why is white get dibs on first move
  what is the deal with not being able to pass
  first move which side
  skipping a turn
  moves per turn
  passing rule
  taking turns
  what happens if someone moves out of turn
  what if i do not want to move on my turn
  how much does it help to be the one who starts
  who starts
  is it always the light pieces that begin
  what order do we play in
  can you miss a go on purpose
  who has the opening move under the rules
  do i move all my pieces each round like in a board wargame
  after white has moved who plays
  why am i forced to make a move every time
setup: |
  which square does my queen start on
  which way round should i put a real board
  how many pieces do i start with
  do my knights or my bishops go next to the rooks
  i always swap my king and queen when setting up
  should i have a white corner on my right
  may i arrange my pieces however i like at the start
  how many squares does a chessboard have
  how do i tell the king from the queen in my wooden set
  do the queens face each other at the beginning
  which rows do i fill when i lay out the pieces
  how many pawns should be in my box
  why is my king on the left whenever i am black
  what order does my back row go in
  i bought a set where does everything go
  do i put my king on his own colour
  which side of a real board do the white pieces go on
  what are all my pieces called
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
  how do you set up a chess board
  where do all the pieces go at the start
  how to set up
  board setup
  what is the correct way to arrange the chessmen
  which way does the board face
  how many squares are on a chessboard
  how many pieces are there in chess
  how many pawns does each player get
  where does the queen go when you set up
  what square does the black queen start on
  where do the knights start
  where do i put the bishops before we begin
  which row do the pawns go on
  does the king go on his own colour
  does the black queen go on a black square
  is the white queen placed on e4
  should there be a white square in my right hand corner
  is e4 a light square
  are there 2 squares
  do we both start with the same pieces
  do the knights go in the corners
  do the bishops stand next to the king and queen at the beginning
  do you start with two queens each
  are there thirty two pieces in total
  do the kings stand opposite each other when the game starts
  do the pawns go in the back row
  is the starting position always the same in standard chess
  i got chess for my birthday and i tipped it all out where do they go
  mum says the queen matches her dress to her square what does that mean
  which ones go in the front and which ones go in the back
  who lives in the corners
  my brother puts the king on the left and i put him on the right who is correct
  found an old set in the attic how do i lay it out
  we are on holiday with a travel board and nobody remembers the starting places
  how is the initial position of figures
  please where is staying queen in begin of game
  how many fields has the chess board
  how to keep the coins on the board before starting
  i not know how put pieces for start
  what is order of first line
  kindly explain the initial arrangement of the pieces
  would you be so good as to tell me how the board should be oriented
  of how many men does each side consist
  pray how are the pieces arrayed ere the contest begins
  where does the king stand at the outset
  how shall i marshal my host upon the board
  yo where does everything go before you start
  bro i always mess up the back row what is the order
  king and queen which goes where
  starting squares
  initial placement of pieces
  number of squares
  board orientation
  queen on her colour
  back rank order at start
  what are the names of all the pieces
  what are the different chess pieces
  which piece is which
  how many kinds of piece are there
  what comes in a chess set
  how big is the board
  how many rows and columns are there
  why is the board black and white
  how many knights and rooks do i start with
  what goes between the rook and the bishop
  which two pieces stand in the middle of the back line
  how should everything look before anyone has moved
  is there an easy trick to remember the setup
  how do i get the board ready for a game
  which side of the board do the white pieces go on
  help me place the pieces on my real board
  where do the little castles belong in the beginning
  how do i check that i have set it up right
  what colour square does the white king start on
objective: |
  what am i actually trying to do in chess
  do i need to take all the pieces to win
  how does a person win at this
  do i win by having more points
  is my goal to reach the other side
  what are all the ways i can lose a game
  how will i know when a chess game is over
  can i ever win without checkmating
  what is the point of the whole game
  is it the king or the queen i am meant to hunt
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
  what is the goal of chess
  how do you win
  what is the point of the game
  what is the aim
  object of the game
  how does somebody win a chess game
  how do you lose at chess
  when is a game of chess over
  what decides the winner
  what are the ways to win
  what is chess all about
  explain chess in one sentence
  what is the basic idea of this game
  what is chess
  do i have to take all the pieces to win
  do you win by getting to the other side
  is the goal to trap the king
  does the person with the most pieces win
  do i win if i take the queen
  is chess won on points
  can you win with fewer pieces than the other person
  is it possible to win without taking anything
  do you lose when you lose your queen
  is the whole point to get the other king
  do i win by walking my king across the board
  is it like checkers where you have to wipe out everything
  have i lost if all my pawns are gone
  is the aim the same for white and black
  how do i be the winner
  who wins the one who eats the most
  what do i got to do to beat my daddy like what counts as winning
  which piece do i have to get to win
  how do you know who won
  my daughter asked me what the purpose of chess is and i could not tell her
  i watched two men play in the park for an hour and never worked out what they were trying to achieve
  i know how the pieces move but not what it is all for
  i have only ever played draughts what is the target in this one
  we kept playing until one of us had nothing left how is it meant to be won
  what is target of the chess
  how one can win this game
  what i must do for victory
  please what is the main motive of this game
  when game is finish and who is winner
  what is the sense of the game
  how to become winner in chess
  could you state the objective of the game
  by what criterion is the victor determined
  what constitutes a win
  under what conditions does a player lose
  i should like to understand the ultimate purpose of play
  to what end do these armies contend
  how is victory won in this noble game
  what must i do to vanquish mine enemy
  what be the prize we are fighting for in chess matey
  so like how do you even win this thing
  what is the win con in chess
  how do you get the win in this game
  dude what is the actual mission here in chess i mean
  goal
  aim of chess
  how to win
  purpose of game
  winning and losing
  what are both players trying to accomplish
  what is the end goal
  what matters more for winning taking pieces or getting the king
  how does a chess game usually finish
  sum up what a chess player wants to achieve
  what makes you the loser
  i have never played before what are we each trying to do
  before we start tell me how a winner is decided
  what is chess for like what do you have to do
  is the idea to protect my king and catch yours
  what do you need to achieve to beat someone
  how is the game won and lost
  whom i must catch for win the game
  in a nutshell what is the object
stalemate: |
  what happens if i ever have no legal moves
  why do not i win when the other king can not move
  how do i stop stalemating people
  is it stalemate if my king is stuck but my pawns can move
  do i get half a point for stalemate
  why do i keep drawing when i have three queens
  can i aim for stalemate on purpose when i am losing
  is being stalemated a loss for me
  how do i tell stalemate and checkmate apart
  yesterday i trapped a king without check and it said draw why
  if i am ever completely stuck do i just miss a go
  what should i check for so i never stalemate anyone
  who gets the win in a stalemate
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
  what does stalemate mean
  how does a stalemate happen
  what is the difference between stalemate and checkmate
  why is stalemate a draw
  who wins in a stalemate
  how do i avoid stalemate
  what happens if you have no legal moves
  what if the king can not move but is not in check
  what happens when a player can not move anything
  do you lose if you are stalemated
  is stalemate the same as checkmate
  is it stalemate if another piece can still move
  is it stalemate when the king is stuck but a pawn can move
  does stalemate end the game
  can you be stalemated with other pieces on the board
  if i can not move at all and i am not in check is it a tie
  do i just miss a turn if i have no legal move
  is it still stalemate if the other side has three queens
  can you play for stalemate on purpose
  can stalemate save a lost game
  does it have to be the stuck player turn for stalemate
  do both players get half a point for stalemate
  no moves and no check i am loser
  is a king defeated who can not stir yet stands unthreatened
  i boxed in his last piece the king without checking it do not i win
  what is it called when you are not in check but every move is illegal
  what if my king is all stuck and nobody is attacking him
  why do not i win when he can not go anywhere
  what if the only moves left would put my king in check
  what is the stale thing
  i had two queens against a bare king and it suddenly said draw why
  i was miles ahead cornered his king and the app called it stalemate
  my pupil keeps leaving the enemy king with no moves by accident what should i tell her
  grandpa laughed and said he had no move so it is a tie explain that
  what is pat in chess
  what means stalemate
  king have no move but no check what is result
  why is draw when opponent can not move
  please define stalemate
  what is the outcome when the player to move has no legal move and is not in check
  how is stalemate distinguished from mate
  what befalls a king who can nowhere step yet is not assailed
  pray what is this stalemate
  stalemate is so dumb why is it a thing
  how do i stop throwing wins by stalemating
  bro what even is a stalemate
  stalemate
  stalemate rule
  no legal moves no check
  give me an example of stalemate
  how do you spot a stalemate coming
  how can i get stalemated when i am losing
  explain stalemate simply
  what is the rule when someone is completely stuck
  king trapped but not attacked who wins
  does a stalemate count as a tie
  when is it stalemate
  why is not stalemate a win for the stronger side
  what if all my pieces are blocked and my king has no safe square but there is no check
  can a stalemate happen by accident
  how do you tell stalemate from being mated
draws: |
  what are the ways my games can end in a tie
  when am i allowed to offer a draw
  do i have to accept when someone offers a draw
  can i withdraw a draw offer under the rules
  what do i score for a draw
  why do my online games sometimes just end drawn
  is it rude if i keep offering draws
  how does one claim a draw over the board
  how long does a draw offer stay open
  do i offer a draw before or after making my move
  can a chess game finish with nobody winning
  do both players have to agree for every kind of draw
  can a chess game end in a tie
  what are all the ways to draw
  how does offering a draw work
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
  what is a draw
  how can a chess game end in a draw
  how does a tie happen in chess
  when is a game drawn
  how do draw offers work
  what happens if nobody wins
  what does draw by agreement mean
  how many kinds of draw are there
  how many points is a draw
  does someone always have to win
  is a draw the same as a tie
  can players just agree to a draw
  do you have to accept a draw offer
  does a draw count as a loss
  can you take back a draw offer before it is answered
  are draws common among grandmasters
  can you offer a draw more than once in a game
  does the player with more pieces win if it is drawn
  is every draw a stalemate
  can a game be drawn with lots of pieces left
  is it automatically a tie when both queens are gone
  game can finish with no winner
  may the battle end with neither side victorious
  is there overtime in a drawn casual game
  what if we both do not win
  how do you get a tie
  who gets the trophy when it is a draw
  what is it called when nobody wins and nobody loses
  my game online ended with half a point each what could because that
  i read that the championship had twelve draws in a row how do games get drawn
  my opponent at the club said draw and held out his hand how does that work
  my kids want to know when they can call it even
  what is draw
  when the game is draw
  in which cases match will be draw
  how game can finish equal
  what means drawn game
  please list the circumstances in which a game is drawn
  what is the correct etiquette for offering a draw
  how may a contest end in truce
  when do both armies lay down arms with honours even
  how do ties even work in chess
  why do the pros draw so much
  what is the deal with draws
  draws
  draw rules
  tie conditions
  when is it sensible to offer a draw
  when should a player accept a draw
  what does playing for a draw mean
  explain the different drawing rules
  what causes a draw
  can both players end up not winning
  how do you ask for a tie in a real game
  what reasons are there for a game being tied
  am i allowed to refuse when someone offers a draw
  what does it mean when a game is a draw
  how often do games end level
  who goes through when a knockout game is drawn
repetition: |
  how many times may i repeat a position
  do my repetitions have to be in a row
  what happens if i just shuffle back and forth forever
  why did a site call it a draw when i repeated moves
  is it my moves or the position that must repeat
  do i need to claim threefold or is it automatic
  does it matter whose turn it is for repetition
  am i allowed to repeat on purpose to avoid losing
  when would fivefold apply to me
  can i repeat twice safely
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
  what is threefold repetition
  what happens if the same position comes up three times
  how does draw by repetition work
  what if we both keep moving back and forth
  how many times can you repeat moves
  is it a draw if a position occurs three times
  do the repetitions have to be in a row
  is repeating twice enough for a draw
  do you have to claim threefold in a tournament
  does it have to be the same player turn for a position to count as repeated
  do you lose for repeating moves
  my brother does the same move over and over and so do i when does it stop
  i was winning and shuffled my rook a few times and it said draw by repetition why
  what is rule of three times same position
  how to claim draw for repeating
  kindly explain when two positions count as identical
  what if the selfsame position arise thrice
  what is the deal with the three move repeat thing
  repetition rule
  threefold
  what is the rule when the game goes round in circles
  what is fivefold repetition
  why do grandmasters repeat moves
  what is it called when the board looks the same again and again
fifty_moves: |
  how many moves do i get to mate a lone king
  do my pawn moves reset the fifty count
  is it fifty moves each or between us
  can my king just run away forever
  my friend says i only get sixteen moves to catch his king
  do my checks restart the fifty move counter
  does every game stop at move fifty
  how would i prove fifty moves went by
  what if nobody takes anything for ages
  when would the seventy five move rule affect me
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
  what is the fifty move rule
  how long can a game go without a capture
  what resets the fifty move count
  does a pawn move reset the fifty moves
  does a check restart the fifty move counter
  is it fifty moves for each player
  is it true you only have 2 moves to catch a bare king
  does a capture start the count again
  is it an automatic draw after 2 moves with no capture or pawn move
  kids at school say if my king survives 2 moves it is a tie is that real
  i chased his king around for ages and then it was declared drawn what is the limit
  what if nobody takes anything for a really long time
  how many moves is allowed when only king is remaining
  what is rule of fifty steps
  how does one claim a draw under the fifty move provision
  what if fifty moves pass with no blood shed nor pawn advanced
  what is the move cap when nothing happening
  fifty move rule
  seventy five move rule
  why is there a fifty move rule
  when does the counting to fifty begin
  what stops someone dragging a game on forever without progress
insufficient_material: |
  could i ever win with only a bishop
  what happens if we both end up with just kings
  is one knight ever enough for me to mate
  what is the least i need to be able to win
  why do apps stop the game when i only have king and knight
  can i force mate with two knights
  does a single pawn count as enough material
  can i ever win with a bare king
  what makes a position dead
  why is bishop against bishop sometimes an instant draw
  what if only the two kings are left
  can i checkmate with only a king and a bishop against a bare king
  can a king and one knight beat a lone king
  is king against king a draw
  what does insufficient material mean
  is a single pawn enough material to play on
  can two knights force mate against a bare king
  which combinations of pieces can not ever mate
  the game stopped by itself when i took the last pawn why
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
  what is insufficient material
  what happens if only the two kings are left
  what if there are not enough pieces to checkmate
  which pieces are not enough to mate with
  can you checkmate with just a king and a bishop against a bare king
  can a king and one knight mate a lone king
  can a king win all by himself
  is king and pawn against king insufficient material
  is it drawn at once when neither side can possibly mate
  can two knights force mate on a bare king
  we ate everything except the kings who wins
  i had a bishop and he had nothing and it said draw why
  my sister and i chased each other kings for ages with nothing else on the board what should happen
  only king and knight is left what is result
  what means not sufficient material
  what is the minimum material required to deliver mate
  what if naught remains but the two monarchs
  just kings left lol now what is the rule
  insufficient material
  king versus king
  bare kings
  why can not a single minor piece win
  what does draw by lack of mating material mean
resigning: |
  when is it polite for me to resign
  do i lose more rating by resigning than by being mated
  am i ever obliged to resign
  should beginners like me play on to the end
  does tipping my king over mean i give up
  why do masters quit before checkmate
  how do i resign properly over the board
  can a resignation ever be taken back
  is it bad manners if i never give up
  can i resign on the other player turn under the rules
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
  what does resign mean
  how do you give up in chess
  when should a player resign
  why do grandmasters resign before checkmate
  what does knocking over your king mean
  are you allowed to resign at any time
  do you have to resign when you are losing
  is it rude to resign
  can you take back a resignation in a tournament
  is resigning the same as a draw
  should beginners play on rather than resign
  why did the man lay his king down and shake hands
  in the film they stopped playing with lots of pieces left and one of them had lost why
  what is it called when you quit because you know you will lose
  what means to abandon the game
  how is correct way to surrender in chess
  what is the proper etiquette for conceding a game
  how does a player yield with honour
  when is it ok to just ff in chess
  resignation
  resigning etiquette
  what is the difference between resigning and being mated
  why do people say never resign
  who wins if somebody gives up
touch_move: |
  if i touch a piece do i have to move it
  what do i say when i just want to straighten a piece
  can i change my mind if i have not let go
  what if my sleeve brushes a pawn
  must i take an enemy piece if i touch it
  what if i touch a piece that has no legal move
  are takebacks ever allowed in real chess
  when do i say jadoube
  i am blind does feeling the pieces count as touching
  may i hover my hand over the pieces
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
  what is the touch move rule
  what happens if you touch a piece
  when is a move final
  if you touch a piece in a tournament do you have to move it
  can you change your move after letting go in a tournament
  does accidentally brushing a piece count as touching
  if i touch an enemy piece do i have to take it when i legally can
  can i pick another square if i am still holding the piece
  do i have to say adjust before fixing a piece
  my friend says i touched it so i have to move it what is that rule
  grandad keeps a finger on his piece for ages before letting go why
  what if the piece i touched has no legal move
  what is rule touched piece is played
  what means touch and move
  what are the consequences of handling a piece at the board
  what if my hand be laid upon a man i would not move
  what is the no takesies backsies rule called
  touch move
  touch take
  why do players say i adjust
  what is the french word for tidying your pieces
  what is the rule about taking your hand off a piece
clocks: |
  what happens if i run out of time
  which hand do i press the clock with
  what does 2 2 mean for my time
  do i lose on time even when i am way ahead
  how should i budget my minutes
  am i allowed to pause the clock at a tournament
  what if i forget to hit my clock
  why does my time go up after i move on some sites
  how long may i think about one move
  how do i tell blitz from rapid
  what does it mean when someone flags me
  why am i always in time trouble
  do i still lose on time against a lone king
  is delay the same as increment
  whose clock starts first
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
  why does my time go up after i move online
  is winning on time a real win
  what is zeitnot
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
  what happens when you run out of time
  what is blitz
  what does increment mean
  what is the difference between bullet blitz and rapid
  how long does a chess game last
  how long do you get for each move
  do you normally lose if your time runs out
  do you need a clock to play chess
  do i press the clock with the same hand i moved with
  can a bare king win on time
  why do they keep slapping that box next to the board
  my husband takes twenty minutes a move what is the rule on thinking time
  what is meaning of flag fall
  how many minutes has each player in tournament
  please explain classical time controls
  what befalls him whose sands run out
  what is flagging someone
  time controls
  chess timer rules
  what is the difference between delay and increment
  what is time trouble
notation: |
  how do i find the square e4
  is Nf3 the same as e4
  what does the x in Nf3 stand for
  why do i write n for knight
  how do i read Nf3
  do the letters go across or up
  is e4 always on white left
  do the coordinates change when i play black
  why is there no letter for my pawns
  how would i write down a promotion
  what is the plus sign in Nf3 for
  what does the hash in Nf3 tell me
  is Nf3 the same as Nf3
  how do i write it when either rook could go there
  why do books put three dots before a move
  what do two question marks after my move mean
  what is knight kb3 in modern money
  how do i work out the name of a square
  does capital b mean something different from small b
  how do i record an en passant capture
  which are the ranks and which the files
  what does 2 2 mean at the bottom of my scoresheet
  how do i decode Nf3
  why is it called e4 and not 4e
  is castling written with zeros or letters
  i can not see the board how are the squares labelled
  what does the 2 in Nf3 mean
  my german book says sf3 what is that in english
  what does e4 even mean
  how can i tell a square colour from the name
  what does an exclamation mark after a move mean
  which half is called the kingside
  how do i memorise the coordinates
  where on a chessboard would i look for e4
  does Nf3 tell me which piece got taken
  is Nf3 just a longer way of writing e4
  what is Nf3 in my grandfather book
  does k stand for king or knight
  how do i say Nf3 out loud
  is Nf3 a score or a move
  why does Nf3 have two small letters
  do i count the rows from my side or white
  what is the difference between Nf3 and e4 when written down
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
  what does 2 2 mean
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
  how do you write down moves
  what do the letters and numbers mean
  how are the squares named
  what does e4 mean
  what does the x mean in a move
  what does the plus sign mean
  what does the hash at the end of a move mean
  why is the knight an n
  what letter is used for each piece
  what are ranks and files
  what does the extra letter in Nf3 mean
  what do two question marks mean
  what are the three dots before a move
  how do you write castling
  how do you write a capture
  how is a promotion written down
  what is the symbol for checkmate
  how do you show which rook moved when both could
  does n stand for knight
  does k mean knight
  do pawns get a letter in notation
  does x mean takes
  are the files the columns
  do the letters go across and the numbers go up
  does the plus mean checkmate
  do the square names change when you play black
  is the letter written before the number
  are piece letters written as capitals
  do i need to know notation to play a casual game
  is r for rook
  are ranks the rows
  why are there abc on the side of the board
  what is the secret code people use for moves
  why do the squares have names like in battleships
  how do i find a square from the letter and number
  what is the little hashtag for
  i got a chess book from the library and it is full of things like Nf3 how do i read it
  the newspaper column is gibberish to me all letters and digits
  my son has to fill in a scoresheet on saturday how is it done
  commentators keep saying things like knight to e4 and i can not follow which square is which
  how to write the moves in paper
  what means letter q in move
  what is signification of Nf3
  how i can understand the coordinates
  why some moves have no big letter
  kindly explain the standard system for recording moves
  what does the abbreviation Nf3 denote
  how does descriptive notation differ from algebraic
  what mean these strange runes such as Nf3
  how does a scribe set down the moves
  what is all this Nf3 stuff mean
  chess notation looks like wifi passwords help me read it
  notation
  coordinates
  piece letters
  square names
  move symbols
  what is the difference between a small b and a capital b in a move
  what is long algebraic like Nf3
  what do the numbers in front of the moves mean
  which way do the files run
  teach me to read moves
fen: |
  how do i read a fen
  what are the slashes in a fen for
  what would i use a fen for
  what does kqkq mean
  why are some letters capitals in a fen string
  what do the last two numbers of a fen tell me
  does a fen remember my earlier moves
  how would i write a fen by hand
  what is a fen string for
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
  is there a way to describe a whole position in one line of text
  what is rnbqkbnr supposed to be
  does fen record castling rights
  how is the en passant square shown in fen
  can you tell repetitions from a fen alone
  fen syntax
  what are the slashes separating in a fen
  why is there a w in the middle of the position string
  what is fen
  what does fen stand for
  how do i read a fen string
  what do the numbers in a fen mean
  does a fen include the move history
  can a fen describe any position
  what is that line of letters and slashes that stands for a position
  somebody sent me something beginning rnbqkbnr what kind of code is that
  a puzzle site offered to copy the fen and i had no idea what that is
  what means fen code
  how to write position in one line of text
  please describe forsyth edwards notation
  what are the six fields of a fen record
  what manner of cipher is this fen
  what is a fen lol
  fen format
  fen explained
  what are the last two numbers in a fen
  what is the w in the middle of a fen
  what do people use fen for
pgn: |
  what is inside a pgn file
  what would i open a pgn with
  can a pgn hold several of my games
  how do comments work in pgn
  what are those tags on top of my game files
  why do people ask me for a pgn what is it
  how is a pgn different from a fen
  what is a pgn file
  what does pgn stand for
  can i open a pgn in notepad
  does a pgn hold the whole game
  can one pgn file contain several games
  what are the tags at the top of a pgn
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
  what is pgn
  what is in a pgn file
  how do i read a pgn
  what program opens pgn files
  is pgn just plain text
  can one pgn file hold several games
  is pgn the same as fen
  can you put comments in a pgn
  does a pgn record all the moves
  my coach asked me to email a pgn and i do not know what that is
  i downloaded a game and it ends in dot pgn what sort of file is it
  what means pgn format
  for what is used pgn
  kindly explain portable game notation
  what manner of scroll is a pgn
  what is a pgn anyway dude
  pgn format
  pgn meaning
  how do websites store whole chess games
ratings: |
  how do i get a rating
  is 1500 good for a beginner like me
  why is my online rating higher than my club one
  how many points do i gain for a win
  why does my elo drop after some draws
  what would i need to become a grandmaster
  what does it mean that my rating is provisional
  can my rating go below zero
  what are my odds against someone 1500 points higher
  what does elo stand for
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
  what is elo
  how do chess ratings work
  what is a good rating for a beginner
  how do you get a rating
  what rating is a grandmaster
  how do you become a grandmaster
  what is the average chess rating
  what do gm i am and fm mean
  is a higher rating better
  does your rating go down when you lose
  is 1500 a strong rating
  do you gain more for beating a stronger player
  what is the number next to people names
  a boy at school says he is 1500 what does that mean
  i have been given 1500 on a website how good is that
  how is calculated the elo points
  how to get fide rating
  please explain how players are ranked
  by what measure is a player prowess reckoned
  what elo counts as cracked
  rating system
  chess titles
  what is the highest rating anyone has had
fork: |
  how do i learn to spot forks
  can i fork with pieces other than knights
  why do i always get forked
  what is it called when i attack two things at once
  what do people usually do when they are forked
  can my pawns fork too
  what makes a fork royal
  how do i avoid knight forks in my games
  could a king ever fork something
  what patterns tell me a double attack is coming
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
  what does forking mean in chess
  how does a knight fork work
  how do i avoid getting forked
  how do you spot forks
  can a pawn fork
  can a king fork two pieces
  his knight attacked my king and my castle at the same time what is that trick
  i keep losing my queen to a knight check that hits both what is the name for it
  why is there a fork in chess like for dinner
  what means fork
  how to attack two figures with one
  please define the tactic known as the fork
  how may one piece menace two foes at a stroke
  keep getting forked bro what is the deal with that tactic
  forks
  double attack
  give me an example of a fork
  what should you do when two of your pieces are forked
pin: |
  am i ever allowed to move a pinned piece
  can a pinned piece of mine still give check
  what are the usual ways to break a pin
  why do apps sometimes glue a piece in front of my king
  which of my pieces are capable of pinning
  does a pinned piece still count as a defender
  how do i tell an absolute pin from a relative one
  why am i told to pile up on pinned pieces
  may i slide along the line of a pin
  can knights ever pin anything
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
  what is a pin
  how do pins work
  how do you get out of a pin
  which pieces can pin
  can a knight pin a piece
  can a piece pinned to the queen legally move
  can a knight that is pinned to the king move
  what is it called when a piece can not move because the king is behind it
  the app would not let me move my knight as it was shielding my king what is the term
  my coach keeps saying pin it and win it what does he mean
  why is a piece stuck when it stands in front of the king
  what means pinned figure
  how to use pinning
  kindly explain the nature of a pin
  what is it when a guard dare not stir lest his king be exposed
  pins are so annoying how do they work
  pins
  absolute pin
  how do you take advantage of a pinned piece
  why do people say put pressure on the pinned piece
skewer: |
  how do i tell a skewer from a pin
  what is it called when my king steps aside and i lose what is behind
  which pieces can i skewer with
  how do i stop getting skewered in endings
  is a skewer just a backwards pin
  when do skewers tend to turn up
  what is a skewer in chess
  is a skewer like a pin in reverse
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
  what is a skewer
  how does a skewer work
  what does skewered mean in chess
  how is a skewer different from a pin
  which pieces can skewer
  how do i avoid skewers
  is a skewer like a reverse pin
  can a bishop skewer a king and queen
  can a pawn make a skewer
  what is it called when the king has to move and the piece behind it gets taken
  he checked me along a line and won the rook standing behind my king what is that tactic
  what is the kebab trick
  why is it called a skewer
  what means skewer
  how to attack big piece so it run and i take the back one
  please define the skewer
  how are two foes run through upon one lance
  just got skewered apparently what is that
  skewers
  skewer tactic
  give me an example of a skewer
  how do i set up a skewer
  how do you spot a chance to skewer
discovered_attack: |
  what is it called when i move one piece and another attacks
  how do discovered checks work i keep falling for them
  can i give check with a piece i did not move
  how does one set up a discovery
  why are uncovered attacks so hard for me to see
  can i check with two pieces at once
  what is a discovered attack
  what is it called when you move one piece and the one behind it attacks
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
  how do discovered attacks work
  what is double check
  why are discovered checks so dangerous
  how do i spot a discovery
  does a discovered attack involve two of your own pieces
  is a discovered check legal
  he moved his knight and suddenly his bishop was hitting my queen what is that trick
  how can you be checked by a piece that did not even move
  what is the peekaboo attack
  what means open check from behind piece
  how to make discovery attack
  please explain the unmasking of an attack
  what is the ambush where one man steps aside to reveal another
  what is a disco check
  discovered attack
  revealed check
  give me an example of a discovered attack
  how do you defend against discoveries
hanging_piece: |
  why do i keep hanging my pieces
  what do people mean when they say i hung something
  how do i count attackers and defenders
  how can i tell in general whether a piece is safe
  is loose the same as hanging
  how do i stop giving stuff away for free every game
  what does en prise mean
  what habit would stop me leaving things undefended
  why do loose pieces drop off
  what are my choices whenever a piece gets attacked
  does defending a piece mean nobody is allowed to take it
  is a protected queen safe from pawns as a rule
  what does hanging mean in chess
  what does it mean to hang your queen
  what is en prise
  what is a loose piece
  what does loose pieces drop off mean
  is an undefended piece that is under attack hanging
  how do i tell in general whether a piece is safe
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
  what is a hanging piece
  what does it mean to hang a piece
  what does undefended mean
  how do i stop hanging pieces
  is a hanging piece one that can be taken for free
  is it bad to leave pieces unprotected
  should i look for undefended pieces every move
  is hanging a piece the same as trading it
  what is it called when you leave a piece where it can be taken for nothing
  the streamer shouted that he hung his queen what does that mean
  i always leave my men unguarded and they get picked off how do i notice
  what does it mean when a piece has no friend protecting it
  what means piece is hanging
  how to know if a figure is protected
  kindly explain what it is for a piece to be defended
  what call you a man left unguarded before the foe
  what do people mean by a free piece
  hanging pieces
  loose pieces drop off
  how do you count attackers and defenders
  how do you protect a piece
  why do they say hanging
back_rank_mate: |
  why do i keep getting mated behind my own pawns
  what does it mean to give my king luft
  how do i avoid back rank mates in my games
  when do players usually make an escape square
  what makes a back rank weak
  what is that mate where a rook lands on my first row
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
  how do i avoid back rank mates
  what does weak back rank mean
  what is luft
  how does a back row checkmate work
  why do players make an escape square for the king
  can a single rook give a back rank mate
  can a queen mate on the back rank too
  does moving a pawn help prevent back rank mate
  is back rank mate common for beginners
  is a castled king immune to back rank mate
  what is the mate where the king is stuck behind his own pawns
  a rook came down to my first row and my three pawns blocked the king in what is that called
  i keep losing to a rook on the bottom line after castling
  why did my own pawns trap my king when the rook came
  what is mate on last line
  how to make window for king
  please explain the corridor mate
  how is a king undone behind his own wall of pawns
  got back ranked again how does that work
  back rank mate
  back rank weakness
  how do i set up a back rank checkmate
  what does giving the king some air mean
  how do you spot a back rank threat
smothered_mate: |
  can i be mated by just a knight
  what is it called when my own pieces suffocate my king
  how does the smothered mate pattern go
  why give up a queen in a smothered mate
  what ingredients do i need for philidor legacy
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
  how does smothered mate work
  how do you do a smothered mate
  which piece gives a smothered mate
  is the king blocked by his own pieces in a smothered mate
  can a smothered mate happen in the opening
  do you always need a queen sacrifice for smothered mate
  what is the mate where a knight checks a king surrounded by his own men
  i saw a clip where he gave up the queen and mated with a knight in the corner what is that
  what is it called when the king is squished by all his friends and the knight gets him
  my king was boxed in by my own rook and pawns and one knight finished me name
  what is suffocated mate
  how knight alone make mate to closed king
  please explain philidor legacy
  how is a king stifled by his own courtiers
  what is that sick knight mate in the corner
  smothered mate
  smothered mate pattern
  give an example of a smothered checkmate
  what are the steps of the classic smother
scholars_mate: |
  why do i keep losing in four moves
  how do i stop the four move mate kids try on me
  why does everyone go after my e4 pawn
  is scholar mate worth my learning
  what is that queen and bishop trick my brother always gets me with
  does the four move checkmate work on good players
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
  what is scholar mate
  how do you win in four moves
  how do i stop scholar mate
  how do you defend against the early queen and bishop attack
  why is e4 so weak
  can you really checkmate in four moves
  is scholar mate easy to stop
  does scholar mate work on strong players
  is scholar mate the same as fool mate
  a boy at school beats everyone in four moves how does he do it
  i keep getting mated right at the start by a queen next to my king what is that
  what is the quick trick with the queen and the bishop
  how to make children mate in 2 steps
  kindly show the sequence known as scholar mate
  by what ruse is a novice felled in four moves
  what is that cheesy four mover noobs try
  scholar mate
  2 move mate
  why is it called scholar mate
  what are the moves of the scholar mate
  how do i punish someone going for the four move mate
  what is the beginner trap with Nf3 and Nf3
sacrifice: |
  why would i ever give up a piece on purpose
  how do i know when sacrifices are sound
  what separates a sacrifice from a blunder
  what does it mean to sac the exchange
  what counts as compensation for a piece
  how does the greek gift work
  do i need to see all the way to mate before sacrificing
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
  when should you sacrifice
  what is a queen sacrifice
  how do you know if a sacrifice is sound
  what is the difference between a sacrifice and a blunder
  is it ever good to give away your queen
  do you have to accept a sacrifice
  are all sacrifices good
  is sac short for sacrifice
  can giving up a piece win the game
  what is it called when you let them take something to get something better
  i saw tal throw away a rook and still win what is the idea behind that
  why would you let your own guy get eaten
  what means to sacrifice figure
  when is good to give piece for attack
  please explain the notion of compensation for sacrificed material
  why would a general offer up his own knight
  what is saccing a piece
  sacrifices
  exchange sacrifice
  give me an example of a good sacrifice
  how do players find brilliant sacrifices
zugzwang: |
  what is it called when every move i have makes things worse
  can having the move ever hurt me
  how do people put each other in zugzwang
  does zugzwang only happen in endings
  why would i ever want to lose a move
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
  what is zugzwang
  how does zugzwang work
  how do you put someone in zugzwang
  how do you pronounce zugzwang
  do you still have to move in zugzwang
  is zugzwang a german word
  what is it called when every move makes your position worse
  what is the word for when you wish you could pass
  i had a fine endgame except that it was my turn and anything i did lost is there a name
  what is the funny z word for when all your moves are bad
  what means zugzwang please
  how is called situation when obligation to move is losing
  kindly define zugzwang
  what call you the plight wherein to move is to perish
  commentator said he is in zug huh
  zugzwang
  zugzwang example
  how do i avoid zugzwang
  why does zugzwang matter in endings
  how can a waiting move force the opponent to ruin his position
zwischenzug: |
  what is it called if i throw in a check before recapturing
  why do i always miss in between moves
  is an intermezzo the same as a zwischenzug
  how do i train myself to see in between moves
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
  what does intermezzo mean in chess
  how does an intermediate move work
  how do you spot a zwischenzug
  how do you say zwischenzug
  is a zwischenzug the same as an intermezzo
  does an in between move have to be a check
  can a zwischenzug win material
  is an in between move an extra turn
  i expected him to take back but he made another threat first what is that tactic
  what is the long german word for a surprise move in the middle of a trade
  what is the sneaky move you squeeze in before the obvious one
  what means intermediate move
  why to make middle move before take back
  please define the term zwischenzug
  what is the stroke slipped betwixt capture and recapture
  what is a zwischy
  zwischenzug
  in between check
  give an example of an intermezzo
  why are in between moves so easy to miss
  when should you delay a recapture
perpetual_check: |
  am i allowed to keep checking forever
  can endless checks save me a lost game
  what happens if someone never stops checking me
  how do i avoid perpetuals in queen endings
  is it cheap to draw by nonstop checks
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
  what happens if someone keeps checking forever
  how does a perpetual work
  how do i escape endless checks
  how can checking over and over save a lost game
  when should you go for a perpetual
  is perpetual check a draw
  are you allowed to keep checking again and again
  does perpetual check win the game
  can a rook give perpetual check
  is giving perpetual check cheating
  what is it called when the checks never stop but there is no mate
  i was way ahead but his queen checked me nonstop and we drew what is that
  my brother just goes check check check and i can not hide what happens
  opponent give continuous checks what is result
  kindly explain the draw by perpetual check
  what if the king be harried with checks without end
  what is a perp
  perpetual check
  infinite checks
  give me an example of a perpetual
  which piece is best at giving perpetual check
  how do i avoid allowing a perpetual when i am winning
  what is the rule on spamming checks
piece_values: |
  how many points is my queen worth
  are my bishops worth more than my knights
  would two rooks usually beat a queen
  what is my king worth in points
  how do i add up material
  which of my pieces is the most valuable
  is a rook for a knight generally a bad deal
  how many pawns equal a bishop
  do the points decide anything at the end
  which pieces can i most afford to lose as a rule
  what does being up the exchange mean
  which ones are my minor pieces
  why is a rook five and a bishop only three
  what does plus three next to my name on a site mean
  is my queen normally worth three minor pieces
  do my pieces change in value as a game goes on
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
  how much is each piece worth
  what are the piece values
  how many points is a queen
  how many points is a rook worth
  what is a knight worth
  what is the value of a bishop
  how much is a pawn
  how many points is the king
  which piece is the most valuable
  what is the strongest piece
  which is the weakest piece
  which is better a bishop or a knight
  what is worth more a rook or a bishop
  how does the point system work
  rank the pieces from best to worst
  is a bishop worth more than a rook
  are bishops and knights worth about the same
  is the queen worth nine points
  is a pawn worth one
  are two rooks worth slightly more than a queen
  is a knight worth about three pawns
  does the king have a point value
  are two minor pieces usually better than a rook
  is a rook five points
  are all the pieces worth the same
  are the point values just a guide
  is the knight better than the queen
  rook is more expensive than knight
  is a knight dearer than a rook
  my friend says a bishop counts as five is he right
  who is the bestest piece
  how many little guys is a queen
  how many points do i get for the knight
  which one should i be saddest to lose
  the app shows plus three next to the captured pieces how is that counted
  my son totals up points for what he is taken what are the numbers
  i never know which of my pieces are precious and which are cheap
  how much costs the queen
  what is price of each figure
  which is more strong knight or rook
  how many marks for each piece
  what is the points of rook
  kindly list the conventional values of the pieces
  what is the relative worth of the chessmen
  why is a rook valued above a bishop
  what ransom does a knight command reckoned in pawns
  which of my warriors is of greatest worth
  give me a piece tier list
  what is the goat piece
  how much is a knight going for
  piece values
  points per piece
  queen value
  knight versus bishop
  rook worth
  what does material mean
  what are major and minor pieces
  how many pawns equal a rook
  what does being up material mean
  how do you count material
  what is the second most powerful piece
  what is 2 2 2 2 2
  why is the queen worth so much
  what score does each piece have
  which pieces matter most
  is the castle better than the knight
  put the pieces in order of strength
  what is a bishop worth in pawns
  which is the least valuable
  is a queen worth more than a rook
  how do a rook and pawn compare with two knights
opening_principles: |
  how should i generally start my games
  why should not i bring my queen out early
  what are my goals in the first ten moves of any game
  is it bad that i always start with my rook pawns
  why am i told not to move a piece twice
  do i need to memorise openings
  how many pawn moves should i normally make at the start
  why do i always come out of the opening worse
  what do i fall back on when i am out of book
  is copying my opponent ever a good strategy
  what rules of thumb get me through the opening
  why do coaches tell me to leave my f pawn alone
  how do i know when an opening is over
  should i be grabbing pawns early in my games
  what do all good first moves have in common
  what should i never do at the start of a game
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
  how should i start a chess game
  what are the opening principles
  what is a good first move for a beginner
  what should you do in the opening
  what are the best first moves in general
  how do i play the opening well
  what are the basic rules of thumb for the start
  what should my first ten moves aim for
  which pawn is best to move first in a game
  what mistakes do beginners make in the opening
  why should not you bring the queen out early
  why is it bad to move the same piece twice in the opening
  what is the opening in chess
  should a beginner bring the queen out early
  is it good to start with the edge pawns
  is e4 a good first move for beginners
  should i move all my pawns first
  does the first move matter
  do the same opening principles apply to black
  is it ok to break opening principles sometimes
  should you start by marching the king forward
  is starting with a knight move reasonable
  is there one opening that always wins
  is good to begin with pawn of king
  is it wise to send forth the queen at the very outset
  my uncle always starts with both rook pawns is that a sound way to begin
  what do you do first when a game starts
  what is the best way to begin so i do not lose fast
  which guy should i always move first
  i know how the pieces move but i freeze at the beginning of every game
  i am always worse after six or seven moves what should i be doing early on
  my daughter has her first tournament what three things should she remember at the start of a game
  i just push random pawns for the first few turns what is a better habit
  how to start the game in good way
  what is correct to do in debut
  which are rules for good beginning of party
  please give tips for starting moves
  what i should do in first moves always
  how to open the game properly
  could you summarise the principles of sound opening play
  what ought one to accomplish in the initial phase
  which guidelines govern the first dozen moves
  how ought a wise commander begin the battle
  what counsel have you for the first moves of any game
  how do i not screw up the opening
  what is the early game meta
  any hacks for the first few moves
  opening principles
  opening tips
  opening basics
  golden rules of the opening
  how many pawn moves should you make in the opening
  what should black aim for in the first moves
  why do so many people start with e4 or e4
  when does the opening end
  give me a checklist for the start of a game
  how do i get a decent position out of the opening
  what should i avoid early in the game
  teach me how to begin a game well
  what is a sensible way to open as white in general
  how do good players begin their games
  what are the main goals at the beginning
  is it smart to go pawn grabbing with the queen in the first few moves
  what kind of opening should a beginner play
  simple plan for the start of any game
  what is the usual advice for the first moves
  how do i survive the first ten moves
centre: |
  why should i care about the middle of the board
  which squares count as the centre
  do i have to occupy the centre to control it
  why are my pieces stronger in the middle
  what goes wrong if i always play on the edges
  what does a closed centre mean
  can i control the centre from a distance
  why does everybody tell me to push my middle pawns
  why does everyone go on about the centre
  is e4 one of the central squares
  what does controlling the middle actually mean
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
  why is the centre important
  what does control the centre mean
  which squares are the centre
  how do you control the middle of the board
  why does everyone fight for the middle
  are pieces usually stronger in the centre
  is the centre e4 e4 e4 and e4
  do you have to occupy the centre to control it
  is it better to keep everything on the edges
  can a bishop control the centre from far away
  what is so special about the four middle squares
  my teacher keeps saying take the centre and i nod without understanding
  why should my guys go in the middle
  why centre is so much important
  how to take the middle of board
  please explain the significance of central control
  why must one hold the heart of the field
  why is everyone obsessed with mid
  centre control
  central squares
  how do you challenge a big pawn centre
  why is a knight better in the middle than on the rim
  what does centralising a piece mean
development: |
  what does it mean to develop my pieces
  should i bring out knights or bishops first as a rule
  where do my minor pieces normally go
  do my pawn moves count as development
  how do i know when development is finished
  what does connecting my rooks mean
  why do half my pieces always stay at home
  in what order should i wake up my army
  why does a lead in development matter
  where do my bishops usually belong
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
  what is development
  what does it mean to develop your pieces
  which pieces should i develop first
  why is development important
  should knights usually come out before bishops
  does a pawn move count as developing a piece
  should i develop before attacking
  is it bad to leave pieces on the back row all game
  should rooks be developed first
  what is it called when you bring your pieces off their starting squares
  the analysis said i was behind in development what does that mean
  half my army never leaves home how do i get them into play
  why do i have to wake up all my pieces
  what means develop the figures
  how to bring out pieces fast
  kindly explain the concept of piece development
  how best to muster my idle knights and bishops
  how do i get my dudes out
  development
  developing moves
  where do knights and bishops usually develop to
king_safety: |
  how do i keep my king safe in general
  why am i always told to castle early
  is it usually bad to push the pawns in front of my king
  where does my king belong in the middlegame
  why does my king get hunted every game
  what are the signs of an unsafe king
  is it ever fine to leave my king in the middle
  how many defenders should i normally keep at home
  what is a pawn shield supposed to do for me
  when does it become safe for kings to come out
  why do people attack so fast when we castle on opposite wings
  what usually happens to players who never castle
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
  how do i keep my king safe
  what is king safety
  what is the best way to protect the king
  why is an exposed king bad
  where is the king safest
  is it risky to push the pawns in front of my king
  is the king usually safe in the middle of an open board with queens on
  should i keep some defenders near my king
  is the king usually safer after castling
  how do i build a fort for my king
  my king gets hunted down in every game how do i shelter him better
  i leave my king in the middle and get crushed why is that so dangerous
  how do i hide my king from the baddies
  how to make king more secure
  why is bad open king
  what measures ensure the safety of the king
  how shall i shield my king from harm
  how do i stop my king getting jumped every game
  king safety
  protecting the king
  how can you tell that a king is vulnerable
  how do you defend against an attack on the king
  what weakens a castled king
gambit: |
  why would i give away a pawn at the start
  should i usually accept gambits
  are gambits good for someone at my level
  what does declining a gambit mean
  what do i get in return in a typical gambit
  is a gambit the same as a trap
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
  gambits pros and cons
  what does gambit mean
  why would you give up a pawn in the opening
  how do gambits work
  what does it mean to decline a gambit
  do you have to accept a gambit
  is a gambit usually a pawn
  can black play gambits too
  is every opening a gambit
  are gambits risky
  what is it called when you offer a pawn early for faster development
  i keep hearing the word gambit since that tv show what is one
  why do people give away a pawn at the start on purpose
  what means gambit
  for what to give free pawn in beginning
  please define the term gambit
  what is this stratagem men call a gambit
  what is the deal with gambits
  gambits
  gambit accepted versus declined
  how should a beginner respond to gambits
fianchetto: |
  what is it called when i put my bishop on e4
  why would i tuck a bishop in the corner
  is it risky to trade off a fianchettoed bishop
  can i fianchetto on both sides in a game
  how do i say fianchetto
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
  how do you fianchetto a bishop
  what is the point of a fianchetto
  how is fianchetto pronounced
  when should you fianchetto
  can you fianchetto both bishops
  is a bishop on e4 behind a e4 pawn a fianchetto
  is fianchetto italian
  can black fianchetto as well
  what is it called when the bishop goes on the long diagonal behind a pawn
  my opponent played e4 and tucked his bishop in the gap what is that setup
  what is the little house of pawns for the bishop
  what is the italian word for the bishop thing on the side
  what means fianchetto
  why to put bishop in e4 or e4
  kindly explain the flank development of a bishop
  why does the bishop lurk upon the long diagonal
  what is a fianchetto sounds like pasta
  fianchetto
  fianchettoed bishop
  how do you attack a fianchetto
  which squares does a fianchetto use
tempo: |
  what does it mean when i lose a tempo
  how does one gain time by attacking things
  what is meant by having the initiative
  how much is a tempo worth to me
  is tempo about my clock or my moves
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
  what is a tempo
  what does it mean to lose a tempo
  why does tempo matter
  what are tempi
  is a tempo one move worth of time
  can you gain a tempo by attacking the queen
  is it ever useful to lose a tempo
  does gaining a tempo mean literally moving twice
  what is it called when you make a useful move that forces them to react
  the video said he develops with tempo and i was lost
  i know tempo from music what is it in chess
  why is wasting a move bad
  what means win a temp
  how to gain tempo
  please explain the concept of tempo
  how does one steal a march upon the foe
  what is this tempo stuff streamers go on about
  tempo
  tempo move
  give an example of winning a tempo
  how is tempo related to the initiative
pawn_structure: |
  are my doubled pawns always bad
  what makes a pawn isolated
  why should i count my pawn islands
  which end of a pawn chain am i supposed to attack
  how do i recognise a backwards pawn
  should i normally capture towards the centre
  why do my pawns always end up weak
  what do people mean by a pawn break
  which colour should my pawns be on when i have one bishop
  what does a healthy pawn formation look like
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
  what is a backwards pawn
  is an isolated pawn often a weakness
  does pawn structure matter
  should you attack a pawn chain at it is base
  are connected pawns usually stronger than isolated ones
  what is it called when two of my pawns are on the same file
  what do you call a pawn with no neighbours
  my pawns always end up scattered and weak how should they be arranged
  why do people line their pawns up like stairs
  what means weak pawns
  why is bad double pawn
  please explain what makes a pawn formation sound
  how should my footmen stand to guard one another
  what does it mean when they say his structure wrecked
  pawn structure
  iqp
passed_pawn: |
  when does a pawn of mine count as passed
  do my rooks go behind or in front of passed pawns
  how can i tell if a king will catch a pawn
  why must passed pawns be pushed
  how do i create passers in my endgames
  which piece makes the best blockader
  why is an outside pawn so good
  what is a passed pawn
  what do you call a pawn that no enemy pawn can stop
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
  why are passed pawns strong
  how do you create a passed pawn
  how do you stop a passed pawn
  what is a protected passed pawn
  what is an outside passed pawn
  should passed pawns usually be pushed
  do rooks belong behind passed pawns
  is a pawn passed if an enemy pawn is ahead on the file
  are two connected passers dangerous
  what is it called when no enemy pawn can stop your pawn
  the commentator got excited about a pawn what is that
  what is a pawn with a clear road to the end called
  my endgames are lost to one runaway pawn how do you deal with those
  what means free pawn with no pawns in front
  how to use passed pawn
  kindly define a passed pawn
  what of the pawn whom no rival pawn can hinder
  why is everyone hyped about passers
  passed pawns
  connected passed pawns
  what does blockading a passed pawn mean
  which piece blockades a pawn best
open_file: |
  where do my rooks belong
  what makes a file open
  why would i double my rooks
  what is so great about getting my rook to the seventh
  how do i usually get my rooks into play
  is a half open file any use to me
  how do i choose files for my rooks in general
  how do players fight over an open file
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
  how do you open a file
  how do you use an open file
  do rooks belong on open files
  is a file open if it has no pawns on it
  is a file with pawns of both colours open
  my book says seize the open file what does that mean
  my rooks never do anything where are they best placed
  why put the rook on the empty road
  what means open line for rook
  how to control open column
  please explain the value of an open file
  why should my rooks command the empty file
  why do people stack rooks on one file
  open files
  semi open file
  how do you fight for an open file
  what is the difference between open and closed files
  why use a file to get a rook to the seventh rank
outpost: |
  how do i recognise an outpost
  what is a square called where no pawn can kick my knight
  why do my knights want outposts
  what do people mean by holes in my position
  does an outpost need a pawn supporting it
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
  what is a knight outpost
  why are outposts good
  how do you create an outpost
  what makes a square an outpost
  what is a hole in chess
  are knights good on outposts
  can an enemy pawn chase a piece off a true outpost
  is an outpost usually protected by a pawn
  what is a square called where pawns can never kick your knight
  he planted a knight in my half and i could never shift it what is the term
  what is a safe camp for my knight in enemy land called
  my coach told me to look for outposts what am i looking for
  what means outpost
  what is strong field for knight
  kindly define an outpost square
  where may my knight stand unassailed deep in hostile country
  outposts
  weak squares
  how do you get rid of a knight on an outpost
  how do i find outposts
  how do i avoid giving my opponent an outpost
trading: |
  should i trade pieces whenever i am ahead
  when is swapping queens generally a good idea
  why am i told to avoid trades when i am behind
  how do i judge whether an exchange is fair
  is it bad that i always swap everything off
  do i trade pawns or pieces when i am down material
  why do exchanges help a cramped side
  what does simplifying mean
  which piece should i normally recapture with
  do i have to accept whenever someone offers a queen trade
  when is it a good idea to trade pieces
  should you usually trade pieces when you are ahead
  should the side that is behind normally swap everything off
  what does trading mean in chess
  what is an even trade
  is giving a queen for a rook normally a good swap
  why trade pieces but not pawns when winning
  when do you want the queens off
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
  when should i trade pieces
  what is a trade in chess
  what does exchanging pieces mean
  when is it good to swap queens
  how do i know if a trade is good
  why trade when you are ahead
  should you trade pieces when you are ahead in material
  should you swap everything off when you are behind
  do i have to accept every trade
  does trading help when you are cramped
  is it good to swap a bad piece for their good one
  what is it called when i take theirs and they take mine
  i swap pieces whenever i can and my coach groans when should i hold off
  i hate giving up my queen even for theirs when is it right
  when is it a fair swap
  when is good to change the figures
  what means equal exchange
  what considerations govern the exchange of pieces
  when is it prudent to give blow for blow and man for man
  what is trading down
  trading
  exchanges
  when should you avoid exchanges
  which pieces should you try to trade off
opposition: |
  what does it mean if i have the opposition
  why does it matter when kings face each other
  should my king go in front of my pawn in endings
  how do i win king and pawn against king
  why do i always botch pawn endings with the kings staring at each other
  how does distant opposition work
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
  what does taking the opposition mean
  how does opposition work in king and pawn endings
  what is diagonal opposition
  why does the opposition matter
  is opposition mainly for endgames
  does the player who has to move have the opposition
  can the opposition decide a pawn ending
  can the defender draw by keeping the opposition
  does opposition just mean the opponent in endgame books
  i had king and pawn against king and only drew they said i lost the opposition
  why do the kings have a staring contest at the end
  how do you make the other king step aside
  what means opposition of kings
  how to win the opposition
  please explain direct opposition
  when two monarchs stand face to face which must give way
  what is the king standoff thing in endgames
  opposition
  king opposition
  how do i win with king and pawn against king
  how do i tell who has the opposition
  what are key squares in a pawn ending
basic_mates: |
  how do i mate with just a king and rook
  why can i never finish off a lone king
  what is the ladder method with two rooks
  do i need my king help to mate with a queen
  how do i herd a king to the edge
  should i bother learning bishop and knight mate
  which checkmates ought i to know first
  i always end up chasing the king in circles what is the technique
  how does the shrinking box work
  which corner do i aim for with two bishops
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
  how do i checkmate with a king and queen
  how do you mate with a king and rook
  how do i checkmate with two rooks
  how do you mate with two bishops
  how do i finish off a lone king
  can you force mate with just a rook and king
  can a queen mate a bare king without any help
  can bishop and knight force checkmate
  do two rooks need the king help to mate
  do i have to drive the king to the edge to mate with a rook
  i have a queen and he has only a king and i just chase him round what is the method
  i take all their pieces and then can not get the king how is it done
  what is the one where two rooks take turns walking the king to the edge
  how to give mate with only rook
  how make mate with queen against alone king
  which elementary checkmates ought one to learn
  how do i corner a solitary king with my queen
  what is the lawnmower mate
  basic checkmates
  queen and king mate
  rook mate technique
  how does the bishop and knight mate go
  how do i push the king to the side of the board
improving: |
  what should i look for before each move
  how do i stop blundering so much
  what questions should i ask myself every turn
  how far ahead should i be thinking
  why do i always throw away winning positions
  how do i get better at seeing threats
  how do people come up with plans
  is there a checklist i can run through
  why do i only see my mistakes after i move
  how do i pick candidate moves
  how do i learn to calculate
  what is a good routine for checking a move is safe
  why do i get lost in every middlegame
  how can i stop playing on impulse
  what should i think about on my opponent time
  how do i cure tunnel vision
  what do beginners like me usually get wrong
  how do i learn to judge positions by myself
  why do i never notice long diagonal moves
  what does checks captures threats mean
  how do i study chess with only ten minutes a day
  am i too old to get good at chess
  do puzzles really help
  which chess book should i read first
  do i need a coach
  is blitz ruining my chess
  how long will it take me to get decent
  should i study openings or endgames first
  how do i teach my six year old chess
  what is the best way to learn from my losses
  i have been stuck at 1500 for a year any advice
  will playing bots make me better
  how many games a day should i play
  is watching streamers a good way to learn
  how do i stop tilting after a loss
  should i copy out master games
  how can i practise visualising the board
  do i need a good memory for chess
  should i seek out stronger opponents
  what would a sensible weekly study plan be
  how do i get back into chess after thirty years
  why am i good at puzzles but bad at games
  can i teach myself chess
  should i analyse without an engine first
  is it normal to lose this much when learning
  how do i remember what i study
  does practising on a real board help more
  how do i get over being scared of rated games
  is chess talent or hard work
  what should i learn after the rules
  how do i get better at chess
  what is the fastest way to improve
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
  how can i improve
  what is the best way to learn chess
  any tips for a beginner
  what should i study first
  how should i practise
  how long does it take to get good
  why do i keep losing all my games
  how do i stop making so many blunders
  how do i raise my rating
  what is a good chess book for beginners
  how do i learn to think ahead
  how do i get better at tactics
  do puzzles help you improve
  am i too old to learn chess
  should i analyse my lost games
  do i need a coach to get better
  is playing stronger opponents good practise
  are slow games better for learning than bullet
  can i get good by teaching myself
  will i be a master in a month
  is studying endgames worthwhile
  does playing against a computer help you learn
  is fifteen minutes a day enough to make progress
  i can become strong if i start at 2 years
  how do i get super good so i can beat my big brother
  how can i be the best in my class at chess
  i always lose and it makes me sad how do i get gooder
  i have been stuck at 1500 for a year what should i work on
  i retired last spring and want to take chess seriously where do i begin studying
  my colleague beats me every lunchtime how do i catch up
  my eight year old loves chess how can i help her progress
  i play every day and do not seem to get any stronger
  how to become good player
  how i can play more better
  what to do for increase my level in chess
  please suggest how to improve my game
  give me advices for be strong in chess
  what training regimen would you recommend to a novice
  how might an adult learner best make progress
  i would value your advice on becoming a more competent player
  how may i attain mastery of this noble are
  by what discipline does an apprentice grow mighty at chess
  how do i stop sucking at chess
  i am trash at this game how do i git good
  fastest way to climb elo
  how do i level up my chess
  improvement tips
  study plan
  getting better
  beginner advice
  training routine
  how do i learn from my mistakes
  what is the secret to being good at chess
  how do i break through a plateau
  how do i get better at calculating
  what matters more to study tactics or openings
  how can i win more often
other: |
  what is the difference between tactics and strategy
  when does the middlegame turn into the endgame
  what does it mean when i have more space
  what do people mean by an overloaded piece
  what is it called when i line up my queen and bishop
  what counts as a blunder rather than a mistake
  what does prophylaxis mean
  what is a quiet move
  do i shake hands before a game
  is it rude to talk while my opponent thinks
  can i eat at the board
  am i allowed to go to the toilet during a tournament game
  what do i bring to my first tournament
  how does a swiss tournament work
  what happens if my phone rings in a match
  do i have to write my moves down at tournaments
  what does an arbiter do
  what if i turn up late for a round
  what is a bye
  how do i find a chess club
  is there a dress code at chess events
  should i say good game when i win
  is it bad form to refuse a rematch
  what do i do if i suspect someone of cheating
  may spectators give me advice
  can i walk around between moves
  what is the penalty for an illegal move in a tournament
  who resets the pieces afterwards
  how are tiebreaks decided
  am i knocked out if i lose the first round
  can i wear headphones at a tournament
  do i need a membership to compete
  how do they decide who gets white in tournaments
  is it impolite to stare at my opponent
  what is a round robin
  how do i report my result
  can parents watch at junior events
  what if my opponent never shows up
  is it ok to celebrate a win
  what is a post mortem
  how long does a tournament day last
  can beginners enter competitions
  what is a simul
  how do blind players compete over the board
  may i take notes during a rated game
  what should i do if my opponent keeps distracting me
  is trash talk acceptable at a club
  how do i withdraw from an event politely
  what is armageddon in chess
  which section should i enter as a newcomer
  should i point out my opponent mistakes afterwards
  is it unsporting to win on time
  what if i knock the pieces over in a match
  how do team matches work
  what does kibitzing mean
  do i bring my own board to a club knight
  can i use books in correspondence games
  what is sandbagging
  how does someone qualify for the world championship
  what is a grandmaster norm
  is it wrong to agree a result beforehand
  do i sign the scoresheet
  what are good manners in online chess
  how much do tournaments cost to enter
  can i wear a smartwatch at the board
  is it rude to let my clock run out instead of moving
  what does fide do
  how do i be a good loser at the club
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
  how do tiebreaks work
  can i use my phone during a tournament game
  am i allowed to ask a friend for advice in a rated game
  is using an engine in online games against people cheating
  how do sites catch cheaters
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
  what is positional play
  what is a combination
  what is a candidate move
  what counts as a forcing move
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
minimax: |
  how do you think
  how do you pick your moves
  how does a computer play chess
  do you look at every possible move
  how many moves ahead do you usually see
  what goes on inside you while i wait
  do you actually understand chess
  are you just doing brute force
  what algorithm do you run
  do you use a neural network for your moves
  explain minimax like i am five
  how do you turn a position into a number
  what is an evaluation function
  do you learn from our games
  do you memorise openings or work them out
  how many positions do you check per second
  why are computers so good at chess
  do you ever guess
  is there randomness in how you choose
  how do you make mistakes on purpose
  how do the easy levels work under the hood
  what changes inside you at higher difficulty
  do you assume i will play the best reply
  can you predict what people will do
  do you make plans like a person
  do engines have intuition
  what is a search tree
  what does depth mean for an engine
  what is a ply
  what is a centipawn
  how does stockfish work
  how did deep blue calculate
  how did alphazero teach itself
  do you work the same way as stockfish
  what is the horizon effect
  what is quiescence search
  why do engines use hash tables
  what is a transposition table for
  how does iterative deepening help
  why does move ordering matter
  what is null move pruning
  what are killer moves in a search
  what are late move reductions
  how is negamax different
  what are bitboards
  how do you store the board in memory
  how do you see the board without eyes
  how do you know which moves are legal
  how does a program generate moves
  do you think on my time
  how do you decide when to stop thinking
  would more time make you stronger
  does a faster computer play better
  do you use all my cpu cores
  why do you sometimes answer instantly
  why do some moves take you longer than others
  how can you calculate so quickly
  do you have a database of games
  do you look your moves up online
  what is an endgame tablebase
  how does an opening book work in a program
  could a computer ever solve chess
  why can not engines just search to the end
  how big is the game tree
  what are computers bad at in chess
  why do engines misjudge fortresses
  why do bots play such weird moves
  how does an engine find a sacrifice
  do you only count material
  what things go into your scoring
  how do you weigh king safety against pawns
  how does a machine know a good position from a bad one
  what are piece square tables
  who told you what the pieces are worth
  how do you break ties between equal moves
  will you always answer the same position the same way
  are you deterministic
  do you adapt to my style
  do you set traps deliberately
  can a computer bluff
  do you recognise patterns or just calculate
  how is your thinking different from mine
  do you think like a grandmaster does
  what is monte carlo tree search
  what does nnue mean
  were you trained or programmed to play
  is your chess all if statements
  does a language model choose your moves
  how would i write my own chess engine
  what does nodes per second measure
  what is a node in a search
  what is a principal variation
  what is the branching factor
  how do you skip bad lines without missing good ones
  can pruning make you overlook something
  why does an engine change it is mind as it goes deeper
  why do two engines disagree
  how does an eval bar get it is number
  how do computers spot mate so far away
  how can a machine ever blunder
  how do you come up with your hints
  how does software decide a move was a blunder
  how do programs calculate accuracy
  where do your explanations come from
  what is going on in that silicon brain when you choose
  tell me about your thought process in general
  walk me through how an engine decides
  my son wants to know how the computer knows what to do
  is there a little list of moves in your head
  how does the robot know where to go
  pray tell by what sorcery do you choose your moves
  arr how does a machine chart it is course through the moves
  computer describe your decision procedure
  level with me tin man how do you figure the angles
  yo how do bots even cook up moves
  how is the program calculating please explain
  kindly tell the logic you are using for selecting moves
  how functions a chess computer
  how dye work out your moves pal
  how do you suss out what to play mate
  i am curious what makes your chess tick
  is it all just maths to you
  do you try out moves in your imagination
  do you play both sides in your head
  do you go through my replies as well
  how many options do you consider each turn
  do you start from scratch every move
  do you remember positions you have already analysed
  how much memory does a search need
  is your search depth first or breadth first
  what heuristics do you rely on
  what is the complexity of minimax
  why is it called minimax
  what is being minimised and what is maximised
  what do alpha and beta stand for
  what is a beta cutoff
  what are aspiration windows
  how does zobrist hashing work
  what is static exchange evaluation
  why do engines extend on checks
  what is futility pruning
  how does a search run in parallel
  what does tapered evaluation mean
  how are an engine weights tuned
  how do programmers test that an engine got stronger
  what does perft check
  how do engines notice repetitions
  how does a search score checkmate
  how do you decide whether to accept draws
  what is contempt in an engine
  how do computers manage their clock
  do you think differently in endgames
  why do closed positions confuse computers
  why are machines so sharp at tactics
  do engines understand strategy at all
  why can not humans beat engines any more
  is there a limit to how deep you can look
  what happens past the edge of your search
  can you see the whole game from move one
  do you know the result before we begin
  do you read my mind or just calculate
  do you need to cheat to find good moves
  does a bot get information that i do not
  do you follow rules of thumb
  did someone type in every position for you
  how does a weak bot differ from a strong one inside
  how do they make engines play like humans
  why do bots play brilliantly and then hang a queen
  does your persona affect how you calculate
  do you get smarter the more we play
  does your calculation get worse in long games
  how do you handle a position you have never seen
  what do you do when every line loses
  why do computers throw pieces away to delay mate
  do you prefer the quickest mate and how do you find it
  why are engines so greedy
  how does leela differ from classical engines
  how does self play training work
  how did the earliest chess programs work
  what did shannon propose for computer chess
  is a chess engine really artificial intelligence
  how can a phone outcalculate carlsen
  does an engine need a graphics card
  how much strength does one extra ply buy
  is looking deeper better than evaluating better
  could i use minimax in my own head
  would your method work for checkers
  why is go harder for computers than chess
  what does depth 2 actually mean
  how does an engine know a move is best
  can a computer evaluation be wrong
  what is under your hood chess wise
  your search algorithm briefly
  how engines think
  i have always wondered how machines choose a move
  what method lies behind your play
  do you give every move a score and take the highest
  how do you narrow down millions of possibilities
  do you reason backwards from the end of each line
  how do you decide what to play
  what goes on in your head when it is your turn
  what is minimax
  how does alpha beta pruning work
  do you look ahead at future moves
  do you search every possible game to the end
  how many positions do you examine a second
  how does a computer know who is winning
  do you just pick moves at random
  what does search depth mean
  can you read my mind
  how can a program play chess at all
  what is a game tree
  do you think like a human does
  what is a transposition table
  what is iterative deepening
  why are computers so much better than people at chess
  do you give positions a numerical score
  how do you make yourself weaker on the easy levels
  what are nodes in an engine
  explain your algorithm like i am ten
  by what clockwork do you divine your moves automaton
  is it all brute force
  do engines get stronger with more thinking time
  how do you skip bad lines without looking at them
  what is negamax
  why does move ordering matter to a search
  how do you come up with moves so fast
  what is under the hood
  what factors do you weigh when scoring a position
  can a chess engine ever make a mistake
  how far into the future do you peer
  my kid wants to know how the computer thinks
  what does 2 2 mean from an engine
  how does a chess computer choose it is moves
  how do chess engines work
  how many moves ahead do you look
  what algorithm do you use
  do engines search lots of possible moves
  can a computer calculate chess all the way to the end
  does minimax assume the opponent plays the best reply
  do chess programs give positions a score
  do computers think about chess the way people do
  how does your robot brain know what to play
  my grandson asked how a machine can play chess and i had no answer
  i am a programmer and curious what your search does
  how computer is finding the move
  how you calculate the variants
  kindly explain how a program evaluates a position
  by what sorcery does a machine divine it is moves
  what is going on under the hood when you pick a move
  minimax
  engine search depth
miscellany: |
  am i allowed to take my move back if i did not mean it
  can my friend help me while i am playing
  where is the safest place to hide my king
  who is the best chess player in the whole world
  can you see what i am going to do next
  how should i go about _ a plan in the middle of the game
  is a mouse slip takeback a thing or am i cooked
  can you even flag a bot
  fen and pgn is same thing or different
  where must stay my rook when i have passed pawn
  computer is always finding the best move
  my daughter said i quit and now wants to keep playing is the game over
  what does mate in two mean exactly were _ over a newspaper puzzle
  dad starts with the edge pawns to get his rooks out and the kids say that is bad why
  should kids resign or always play to the end their coach and their dad say different things
  queenside castling with e4 attacked allowed
  Nf3 versus Nf3
  _ defence to e4
  what is the easiest opening to learn for white
  what is stock fish
  how can you tell who is winning just by looking
  is e4 better than e4
  are there any opening traps i can try on my roommate
  am i allowed to use both hands to castle
  how does the computer decide that my move was a mistake
  my _ starts every game by pushing two different pawns one square each is that allowed
  i tried to castle out of check last knight and the app refused why
  my opponent ran out of time but i only got half a point how is that possible
  i checked someone back and forth for a while and the game just ended is there a limit on checks
  i finally got all my pieces out and then sat there with no idea how do you come up with a plan
  i touched my rook at a club knight and was told i had to move it is that an official rule
  i am 2 and learned the moves last week is it too late to get good
  i solve puzzles every day on the train but never see them in my games what am i missing
  someone _ that my pawn structure was awful what makes a structure good or bad
  my uncle insists you can only promote to a piece that has been captured is that true
  my kid asked me why white goes first and i had no answer is there a reason
  i noticed an en passant capture one turn late can i still play it
  i got a pawn to the end while my first queen was still alive can i have two
  i watched someone promote to a knight on purpose why would anyone do that
  my rating is 1500 points higher on one site than the other which one should i believe
  i kept my king in the corner for the whole ending and lost should the king come out once the queens are gone
  somebody asked me to post the pgn of my game what is a pgn
  i saw a knight mate a king that was surrounded by it is own pieces does that pattern have a name
  who is the best chess player ever
  what is a good opening for black that is easy to remember
  the newspaper column says white to play and mate in two do black moves count towards the two
  we found my king had been in check for several turns without either of us noticing what should be done
  which pawn should i recapture with when i have a choice
  what is meant by stalemate and who is getting the point
  do i need dice or cards for this
  my screen reader says n f 2 what does that stand for
  are there any _ or _ on this battlefield that slow my troops
  do the gods of chance play any part in this contest
  is it folly to send my queen _ at _
  from what distant land did this game first come
  how i ask for _ to my rival
  can i write _ in place of Nf3
  for what serves the fen code
  what i must do after the opening i have never a plan
  which opening recommend you me with black
  my brother says it does not matter which way the board faces is that true
  someone told me pawns are not pieces what are they then
  so Nf3 is the queenside one correct
  a knight on the rim is dim supposedly why
  i read that two knights can not force mate why not
  so you are really just stockfish with a chat box right
  i always mix up the king and queen at the start which one goes where
  i had a queen and two rooks against just a king and it said draw why
  people keep saying material and i do not know what they are talking about
  i keep chasing the king around the board and never mate it what am i doing wrong
  what is a good opening for black if i am just starting out
  is Nf3 different from Nf3
  how should i reply to 2 e4
  are you stockfish
  can you tell what i am planning
  is a good move or a bad move
  what should i play against 2 e4
  my dad always said one check and you lose castling for good was he right
  someone _ a smothered mate to me and it sounded awful how does it work
  where is the best place to hide my king
  is my mum allowed to help me
  can you see what i am going to do
  how come you move so fast
  will you give me a hint if i get stuck
  i have the right to not play when it is my turn
  it is permitted to castle and give check with the rook in same time
  if one rook has moved i can again castle with the other
  what signifies Nf3
  how i can see the _ of my adversary
  which _ you counsel me for debut
  it is better to commence by e4 or by e4
  what to respond with the blacks against e4
  why the case e4 is so fragile
  one says jadoube also with the english players
  how you do for find the best move
  how you know who has the advantage
  why you do not play always the same response
  how many pieces on the board total
  is Nf3 long castle
  is e4 a bad _ move
  my set is red and ivory which colour is to be regarded as white
  the newspaper puzzle says white to play and mate in two what is being asked of me
  have computers now worked out the game of chess in it is _
  my pawn vanished when theirs moved behind it is that cheating
  my opponent moved their king and rook at the same time is that allowed
  my pawn turned into a queen without asking me is that a setting
  my wifi dropped and i got a loss is that normal
  why did i suddenly win when there was no checkmate
  i pressed the little flag and the game ended did i give up
  why did my premove not happen
  why did i get mated by one rook when i was safely castled
  the draw offer disappeared after i moved did i decline it
  why was giving away my rook marked brilliant
  why does the engine keep changing it is mind about the best move
  why did the bot give me it is queen for free
  why was my takeback request refused
  my game says 2 days per move did i pick the wrong mode
  i dropped my queen on the wrong square by accident is there anything i can do
  i could not find any button to skip my turn is there one
  why did not the app warn me that my queen was attacked
  the result says 2 2 and i was white did i lose
  what if every move i have makes my position worse
  what should i play as black against e4
  what is an easy reply to 2 e4
  where should i put my rooks
  will a draw lower my rating
  is Nf3 a bishop taking something on e4
  how should i answer 2 e4
  is starting with e4 or e4 bad
  what is a good aggressive opening for white
  can you guess my rating from the way i play
  will you warn me before i make a blunder
  i keep chasing the king around with checks and never mate what am i doing wrong
  do openings even matter at my level
  do you keep thinking while it is my turn
  opponent refuses to move options
  it is my first club knight tomorrow what should i expect
  the computer marked my move as a mistake even though it won a pawn how can winning material be wrong
  should i let my grandchildren win now and then
  what is the current opening meta
  what is the _ defence for black
  do queen and knight have good _
  how did i lose with higher accuracy than my opponent
  how to identify my worst placed piece sir
  will you repeat your last move if i miss it
  which defence befits a stubborn dwarf who commands the black host
  are your hints always the best move
  are you thinking while it is my turn
  why would you call my move a mistake if i did not lose anything
  i get all the other pieces but the knight confuses me every time
  do you think about what i might play back
  how do you guess what my reply is going to be
  do you see the board as a picture
  do you look further ahead on the harder levels
  do you think while it is my turn
  are you weaker on my phone than on a laptop
  can you spot a mate in five
  do you get _ in complicated positions
  are you faster than a human brain
  what is your max depth
  does my internet speed affect how well you play
  do you just count up the pieces to see who is ahead
  is your evaluation always correct
  do you take pawn structure into account
  what is the eval bar
  do you know when you are losing
  are your scores _ in pawns
  is your opinion about who is ahead _ towards yourself
  how do you decide between an inaccuracy a mistake and a blunder
  do you compare my move with the one you would have played
  how you know my move is mistake so quick
  can you recognise a brilliant move
  is every move that is not your top choice a mistake
  will you warn me before i do something stupid
  can you find the moment where a game went wrong
  how strong are you
  do you have different difficulty levels
  how many levels have you got
  are you as good as a grandmaster
  is it possible to beat your hardest level
  what rating is your lowest level
  what is the rating of your top level
  how was your strength _
  are you unbeatable
  have you ever lost a game
  do you adjust to my skill automatically
  why are you so hard even on easy
  are you better than my dad
  what part of the game are you worst at
  are you good at endgames
  does your easy level play like a real beginner
  what happens if you play against yourself
  are you trying your hardest
  what is the final boss difficulty like
  why do not you simply play perfectly all the time
  can you be tricked with a trap
  is there some cheese strat that always works on you
  will you remember me next time
  how many games were you trained on
  are you studying my habits to use against me
  what data were you trained on
  did you teach yourself by playing against yourself
  do you practise when nobody is playing with you
  are my games used to train you
  can i teach you a new trick
  have you memorised all the grandmaster games
  how do i know you are not cheating
  why does it feel like you always know what i am about to do
  can you see which piece i am about to pick up
  is the game rigged so that i lose
  what information do you have that i do not
  do you look up the answers on the internet
  is it cheating if i ask you for hints
  do you use what i type in the chat against me
  can i bluff you
  would you lie to me about a position
  do you play mind games
  do you ever play a bad move hoping i will not notice
  are you aggressive or defensive
  do you toy with people instead of _ them off
  do you get nervous
  do you enjoy playing chess
  how are you different from stockfish
  are you an ai
  are you chatgpt
  are you like alphazero
  how do you understand what i type
  do you run on my _
  was your engine written from scratch
  are you alive
  have you read any chess books
  will a strange opening confuse you
  why should i believe what you tell me
  is a hint the very best move
  how good are your hints
  do your hints get worse on lower levels
  would you give me a bad hint so that you can win
  if i follow all your hints will i beat you
  how can i lose after doing what you recommended
  can you give a little clue without telling me the whole move
  do you ever make things up
  will you admit it when you do not know something
  how often are you wrong
  what can you do
  what sort of questions can i ask you
  can you analyse a game i played somewhere else
  how do i tell you my moves
  how can you help me get better
  can you play as either colour
  can you play chess960
  how do i give you a position to look at
  can you estimate my rating
  can you play with a clock
  what other games can you play
  can you talk out loud
  can you read a photo of my chessboard
  can you play blindfold chess with me
  can you tell me what my weaknesses are
  who can see what i write to you
  what do you do with my personal data
  can you tell me what my opponent is threatening
  how r you so good at this
  do you have a brain in there
  sorry for my english you are program or human teacher
  am i holding you up if i take a long time over my move
  do you have _ for chess lol
  does this bot have _ _
  how much of your play is rng
  do you have different personalities to play against
  are you smarter than me
  how come you know so much if you never went to school
  do you _ positions you have already _
  can you replace a human coach
  can you see a trap coming before it is _
  what do you find difficult about chess
  will you tell me if i miss a checkmate
  how can i learn to think the way you do
  can i switch off your comments while we play
  is your strongest level _ than your weakest
  why do you give checks that do not seem to do anything
  is it normal to lose to you every single time
  where does your analysis stop being reliable
  i only get to play on my lunch break so which white opening needs the least homework
  which defence is easy for black against e4 my english and chess both not so good
  what is the lowest skill floor opening for black
  after all my pieces are out i just stare at the board what comes next
  i take everything i can take is that a problem
  my attacks always _ out after two checks why
  i keep getting mated on the last row by a rook what am i missing
  will playing _ games cut down my blunders
  what clues tell me that a tactic might be there
  is e4 safer than e4 for a new player
  i am a cautious person by nature which opening would suit me with the white pieces
  is the caro kann beginner friendly
  should i put my bishop on e4 in that little house
  do i need a plan on every move
  which rook should i move to the middle left or right
  is the bishop sacrifice on e4 something a beginner should try
  i only have my king left what is my best hope
  is e4 the most sensible answer to e4 for a novice
  against e4 must i play e4
  what should my position look like after ten moves
  should i play e4 early to keep their bishop away
  how do the pawns tell me what my plan should be
  knight jumps to e4 and gets my rook every time how to prevent
  am i playing too _ if i answer every threat by retreating
  coming back after thirty years away i wonder what a sound simple repertoire looks like
  what black opening gives the most attacking chances against e4
  do the caro kann and the slav go well together
  is taking on e4 with knight and bishop for the rook a good idea
  i am too scared to attack how do i become more aggressive
  what is the first thing to do when i see a mate threat against me
  what warning signs mean i am about to be forked
  should i play the french or the caro kann
  i want one answer to e4 and one to e4 and nothing more which two
  what should i do with extra space once i have it
  how do i keep my knight from being kicked off a nice square
  is putting my rook opposite their queen useful
  if i am one pawn up is it time to exchange everything
  how do i keep up pressure without _
  should i move e4 or e4 to give my king some air
  should i hurry my passed pawn up the board as soon as i get one
  is there any way out once i have been forked
  are you using stockfish
  do you work like a _
