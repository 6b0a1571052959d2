# Model-written and model-labelled questions for lessons/board.yaml. The format is described in training/README.md.

setup:
  "Turn the board so that each": |
    How do I set up a chess board?
    where do all the pieces go at the start
    I got a set for my birthday and tipped everything out of the box. How do I arrange it all?
    Would you kindly describe the complete starting position?
    what's the order of the back row
    Please, how to put the figures on the board before begin?
    yes: Does the back line go castle, horse, bishop, queen, king, bishop, horse, castle?
    yes: Is there one fixed way to lay out all the pieces for a normal game?
    no: Can I arrange my army however I like before we start?
    no: is the back row rook bishop knight queen king knight bishop rook
    yes: Do the big pieces all line up at the back with the little ones in front?
    chess setup, step by step pls
    Board setup?
    Where do all these pieces go at the beginning?
    hey how do i set up a chess board
    yes: Is there a trick for remembering the setup so I don't embarrass myself?
    My grandson wants to play on Sunday. How do I set the pieces up properly?
    where do i put everything at the start
    In what order shall I array my host before battle?
    How I put the figures for begin?
    How do I set up the pieces?
    I should like to establish, before any play commences, the principle by which the thirty-two pieces are assigned their starting squares.
    Before kick-off, what's the starting formation for my sixteen players?
    how do i set up the pieces without looking like a total clown
    The kids tipped the box out again, where does everything go?
    Hail, sage! In what order do I muster my host along the back rank?
    Teacher, chess pieces at beginning how to put?
    Would you be so obliging as to describe the proper arrangement of the chessmen?
    Hello dear, I found my late husband's chess set in the loft under the Christmas things, so where do all the little men go?
    What is the default config for the pieces when a game boots up?
    What is the mise en place for the pieces before service starts?
    how do i put all the pieces in the right places
    Gie me the setup, what goes where on the back row?
    I just picked up a set at a yard sale and it came with no instructions, so where does everything go?
    Where do all my guys go at the start?
    Hello, how I must place the pieces for begin the party?
    whats the right way to set up the board
    Would you kindly explain how the chessmen are arranged at the commencement of play?
    What's an easy way to remember where all the pieces start?
    what order does my back row go in
    i bought a set where does everything go
    i just bought a wooden set and have no clue where anything goes
    what order do the pieces stand in along the back row
    who stands beside the king before the game begins
    starting layout
    please how i must put the figures on the board at beginning
    in what formation do the armies assemble before battle
    i am putting the pieces back after a game and forget the arrangement
    help me get a physical board ready for my kids
    how do you set up a chess board
    how to set up
    what is the correct way to arrange the chessmen
    i got chess for my birthday and i tipped it all out where do they go
    which ones go in the front and which ones go in the back
    found an old set in the attic how do i lay it out
    we are on holiday with a travel board and nobody remembers the starting places
    how is the initial position of figures
    how to keep the coins on the board before starting
    i not know how put pieces for start
    what is order of first line
    kindly explain the initial arrangement of the pieces
    pray how are the pieces arrayed ere the contest begins
    how shall i marshal my host upon the board
    yo where does everything go before you start
    bro i always mess up the back row what is the order
    initial placement of pieces
    back rank order at start
    which two pieces stand in the middle of the back line
    how should everything look before anyone has moved
    is there an easy trick to remember the setup
    how do i get the board ready for a game
    help me place the pieces on my real board
    how do i check that i have set it up right
    what goes in the back row
    what order is the back row
    how do i set up the (board|pieces)
    where do (all|) the pieces (go|start)
    where do the pieces go on the board at the start
    what order do the pieces go in
    how do i place the pieces at the start
    what does the board look like at the start
    where does everything go
    how do i get the board ready
    what order do the back pieces go
    what is the initial placement of the pieces
    how do i check that i set it up right
    how do i lay it out
    what is the back rank order at the start
    help me place the pieces
  "The board goes with a light": |
    Which way round does the board go?
    yes: Should the corner square by my right hand be white?
    no: Does the black square go bottom right?
    what colour is a1
    My grandad said "light on the right". What did he mean?
    yes: Does it matter how the board is rotated?
    no: Is a1 a light square?
    How must I turn the empty board, which colour in the right corner?
    yes: bottom left corner is supposed to be dark, right?
    How can I tell whether my board is sideways?
    no: Can we just plonk the board down facing any direction?
    What is the correct orientation of a chessboard?
    Would you kindly explain which way round the board should be placed?
    White corner must be in my right hand or left hand?
    yes: Is a1 dark?
    Which corner of the board should be on my right?
    okay so which way does the board face
    is the botom right square white or blakc
    I just bought my first wooden board and it has no letters on it. Which way round does it go?
    Does the white square go on the right or on the left?
    yes: Is a1 a dark square?
    Which corner of the realm must lie at my right hand?
    yes: Must the white field be in the right corner?
    no: My brother says it doesn't matter which way the board faces. Is that true?
    Which way round does the board go when I set it up?
    yes: Granting that the board is symmetrical in most respects, is it nevertheless required that a light square lie at each player's right hand?
    yes: White corner cell must be from right hand, it is correct?
    Which way round does the board go? The kids have it different every time.
    yes: Prithee, must a pale square lie at my right hand when the board is laid?
    yes: Board right down corner is must white square or not?
    yes: Am I correct in supposing that the square a1 ought to be a dark one?
    yes: Confirm board orientation is light square at near right, over.
    yes: My neighbour Jean says the board has a right way round, though it looks the same to me, does it really matter?
    yes: Does the board need a light square at the bottom right to validate?
    yes: Does it matter which way I turn the board on the counter?
    yes: Is a1 always a dark square, like the steak sauce?
    which corner does the white square go in
    yes: Does it matter which way round the board sits?
    yes: My walking companion says the light square goes at your right hand. Has she got that right?
    yes: My husband keeps turning the board around before we start, does it really matter which corner is white?
    The white case, it must be at my right or at my left?
    yes: is it white sq bottom right
    yes: Am I correct in thinking that each player should have a light square at his right hand?
    yes: is h1 a light square
    Which corner should the white square be in?
    which way round should i put a real board
    yes: should i have a white corner on my right
    which corner is the white square meant to be in
    no: is the bottom right square supposed to be dark
    what does white on the right mean
    my grandson says i have the board sideways how can i tell
    yes: does it matter which way round the board is
    which way does the board face
    yes: should there be a white square in my right hand corner
    would you be so good as to tell me how the board should be oriented
    board orientation
    which way does the board (go|face)
    what colour is the (bottom right|bottom left) (corner|) square
    which corner is (white|black)
    how do i turn the board
    how do i know if the board is (sideways|wrong)
    yes: is the bottom right (corner|) square white
    yes: is the bottom left (corner|) square black
    yes: does it matter which way the board (goes|faces)
    yes: (must|) a white square be in the bottom right (corner|)
    yes: does it matter which way round the board is
    yes: must the white corner be on my right
    no: is the bottom right (corner|) square black
    no: is the bottom left (corner|) square white
  "The queen starts on her own": |
    Where does the queen start?
    yes: Does the queen go on her own colour?
    no: Does the white queen begin on a dark square?
    I always mix up the two middle spots. Which one is the queen's?
    what square is the black queen on at the start
    yes: Is d1 the home square of White's queen?
    no: queen goes on e1 right?
    What does "queen on her colour" mean?
    Where I must put the lady when preparing the game?
    yes: Is the queen placed right next to the king when setting up?
    does my queen go left or right of the king
    no: I'm playing Black. Should I set my queen on the white square in the middle?
    yes: Is it true that the queen always begins on a square of her own colour?
    Where I must put the queen in the beginning?
    Settle this for us: does the queen go on the left or the right of the king?
    yes: Does it matter which color square the queen starts on?
    yes: does the white queen go on the white square
    were does the qeen go at the start
    I set up the board from memory and my friend swapped my king and queen. Where does the queen belong?
    yes: Must the queen always begin on her own colour?
    yes: Does the black queen begin on d8?
    yes: Must my queen stand upon her own colour at the dawn of war?
    yes: The dame goes always in her color?
    I always mix up the king and queen at the start, which one goes where?
    yes: Does the queen start on her own color?
    yes: Had a fare to the airport this morning who swore the queen starts on her own colour, is he right?
    Where I must put the queen and the king at the begin?
    yes: does the queen seriously have to start on her matching colour
    yes: Doth my lady queen begin upon a square of her own hue?
    Queen and king I always put opposite, which one stand where?
    yes: White queen is put on d1, correct or not?
    Request grid for both queens at zero hour, over.
    yes: I remember something about the queen's dress matching her shoes, so does she start on her own colour?
    yes: Queen is sitting on her own color in beginning?
    okay I bought a board at a yard sale with no instructions and I cannot work out which squares the king and queen go on so where do they go
    where do i put the queen when we start
    yes: Is the queen meant to start on her own colour?
    yes: Every time I set up I mix up the two tall ones, is the queen supposed to stand on her own color?
    yes: does the king go next to the queen
    yes: Is it that the black dame goes on the black case?
    queen on d or e at start
    yes: Does the white queen start on d1?
    Which square does my queen start on?
    Which way round do the king and queen go for Black?
    i always swap my king and queen when setting up
    i always get the king and queen the wrong way round when i lay them out
    is there a rhyme for remembering where the queen goes
    does the black queen begin on e4
    what does queen on her colour refer to
    where does the queen go when you set up
    what square does the black queen start on
    yes: does the black queen go on a black square
    is the white queen placed on e4
    mum says the queen matches her dress to her square what does that mean
    please where is staying queen in begin of game
    king and queen which goes where
    queen on her colour
    which way do the king and queen go
    where does the queen (start|go)
    what colour (square|) does the queen start on
    where do the king and queen (go|start)
    which side does the queen go on
    is the queen on the left or right
    what does queen on her (own|) colour mean
    yes: does it matter which (side|square) the king and queen go on
    yes: does the queen (always|) (start|go) on her own colour
    yes: does the queen start on the same colour
    yes: does the white queen start on a white square
    yes: does the queen start next to the king
    yes: does the black queen start on a black square
    yes: does the white queen start on the left
    yes: does the white queen go on white
    yes: does the black queen go on a black square
    no: can the king and queen start on either side
    no: does the king (always|) (start|go) on his own colour
    no: does the queen start in the corner
    no: does the white queen start on a black square
    no: does the black queen start on a white square
  "The kings start on the e-file,": |
    Where does the king start?
    which square do I put the black king on
    yes: Does White's king begin on e1?
    no: Does the king start on his own colour?
    yes: Do both kings start on the e-file?
    I'm setting up and have the guy with the cross left over. Where's he go?
    On which file are the kings placed at the outset?
    no: is d8 the black king's starting square
    yes: My white king is on a dark square before we've begun. Is that correct?
    What colour square does the king stand on in the beginning?
    no: Should the white king be set up on a white square?
    king home square?
    King's starting square?
    yes: Do the kings start directly across from each other?
    yes: Do the two kings face one another at the start?
    yes: Do the two kings glower at one another along the same file at the outset?
    Upon which square, pray, is the black king to be stationed at the commencement?
    yes: The two kings are face to face at the departure?
    Upon which square ought the king to be placed at the outset?
    no: do i put my king on his own colour
    no: does the white king begin on a light square
    what square is the king home
    no: does the king go on his own colour
    yes: do the kings stand opposite each other when the game starts
    my brother puts the king on the left and i put him on the right who is correct
    where does the king stand at the outset
    what colour square does the white king start on
    where does the king start
    what colour (square|) does the king start on
    does the king start on (a|) white or black (square|)
    does the (white|black) king start on a1
    which side does the king go on
    where does the (black|white) king go
    is the king on the left
    is the king on the left or right
    yes: do the kings face each other at the start
    yes: do the kings start on the same file
    yes: do the kings start opposite each other
    yes: does the white king start on a black square
    yes: does the black king start on a white square
    yes: do (both|) kings start on the e file
  "The rooks start in the four": |
    Where do the rooks start?
    yes: Do the castles go in the corners?
    which piece goes in the corner
    Where to place the towers at beginning of game?
    no: Do the rooks start right beside the king and queen?
    yes: Are a1 and h1 the white rooks' starting squares?
    What are the home squares of Black's rooks?
    no: My brother put the horses in the corners. Are they the corner pieces?
    I've got two things like little turrets, where do I set them up?
    what stands on h8 at the start
    yes: Does a rook go on each end of the back row?
    no: do the rooks begin in the middle of the back row
    Where shall my two stone towers be raised before battle?
    yes: Now the little castles, they remind me of our holiday in Wales, do they go in the corners?
    yes: Do the rooks belong in the four corners of the board?
    yes: do the rooks go in the corners
    who lives in the corners
    where do the little castles belong in the beginning
    where do the rooks start
    which piece (goes|starts) in the corner
    where do i place the rooks
    what is the starting position of the rooks
    who lives in the corners
    yes: do the rooks (always|) (start|go) in the corners
    yes: is the rook the one in the corner
    no: do the (knights|bishops|kings) start in the corners
    no: do the (knights|bishops) go in the corners
  "The knights start next to the": |
    Where do the knights start?
    Where do the bishops go when you set up?
    yes: Does the horse go next to the castle?
    no: Do the bishops start next to the rooks?
    I always forget which comes first from the corner, knight or bishop?
    yes: Are the bishops placed either side of the king and queen?
    no: do the horsies start right beside the king and queen
    What goes between the rook and the bishop?
    In which place I put the horse and the elephant at start?
    yes: From the corner inwards, is it rook, knight, bishop?
    no: Going in from the edge, is it rook, then bishop, then knight?
    The pointy hat guys, where do they stand at the beginning?
    Which piece is staying next to the rook in start position?
    Who's right, me saying the knights go next to the rooks or my son saying the bishops do?
    does the knight go next to the rook or does the bishop
    Does the knight or the bishop start next to the rook?
    yes: Be my knights stabled right beside the rooks at the start?
    yes: Are the bishops to be seated immediately beside the royal couple?
    I always muddle the horse and the bishop when I lay them out, which one goes next to the king?
    yes: Do the knights get plated right next to the rooks?
    which goes next to the rook, knight or bishop
    Where do the knights and bishops go at the start?
    do my knights or my bishops go next to the rooks
    yes: do the knights start next to the rooks
    is it knight then bishop or bishop then knight coming in from the corner
    no: do the bishops start in the corners
    where do i put the bishops before we begin
    no: do the knights go in the corners
    yes: do the bishops stand next to the king and queen at the beginning
    where do the (knights|bishops) start
    which piece (goes|starts) next to the (rook|king|queen)
    where do i place the (knights|bishops)
    does the knight or the bishop go next to the (rook|king|queen)
    what goes between the rook and the bishop
    yes: do the knights (start|go) next to the rooks
    yes: do the bishops (start|go) next to the (king|queen)
    yes: do the knights start between the rook and the bishop
    no: do the bishops start next to the rooks
    no: do the knights start next to the (king|queen)
  "The pawns fill the second row": |
    Where do the pawns start?
    yes: Do the little ones go on the second row?
    no: Do pawns begin on the back row?
    which rank are black's pawns on at the start
    I have eight small soldiers left to place. Where do they belong?
    yes: Are White's pawns set up on rank 2?
    What goes in the second row?
    no: do I line my pawns up on the third row
    On which line must stay the pawns before first move?
    yes: Should the whole seventh rank be full of black pawns at the start?
    pawn starting row?
    no: Is rank 6 where Black sets up the pawns?
    Eight small soldier should put which row?
    yes: Command, do pawns deploy across the entire second rank, over?
    yes: do the pawns line up in front of the big pieces
    which row do the pawns go on
    no: do the pawns go in the back row
    where do the pawns start
    which row do the pawns (start|go) on
    yes: do the pawns (start|go) on the (second|front) row
    yes: do the pawns start in front of the pieces
    yes: do the pawns go in front
    no: do the pawns (start|go) in the back row
  "The board has 64 squares, eight": |
    How many squares are on a chessboard?
    yes: Is the board 8 by 8?
    no: Does a chess board have 100 squares?
    how many black squares are there
    yes: Are there equal numbers of light and dark squares?
    I'm drawing a board for school. How many rows and columns does it have?
    no: are there more white boxes than black ones on the board
    What are the dimensions of the grid, in squares?
    yes: 64 squares, right?
    How many cells has the chess field?
    no: Is the chess grid ten across and ten down?
    how many spaces along one side of the board
    how many squares are on the chess board
    Board dimensions?
    how many squares are there on a chess board
    How many cases has the board?
    I was told there are 64 squares, but someone else said 204. Which is it?
    How many cases there are in the chessboard?
    How many squares are on the board all up, legend?
    How many squares make up this chequered field of war?
    Need dimensions of the battlefield in squares, over.
    How many squares be on this here deck?
    how many little squares are on the board
    I'm thinking of painting a chessboard on our patio table, so how many squares do I need?
    How many little squares are there?
    There is how many cases on the chessboard?
    yes: is the board 8x8
    how many squares does a chessboard have
    how many little squares are there altogether
    yes: is a chessboard eight by eight
    yes: are there as many dark squares as light ones
    are there 2 squares
    how many fields has the chess board
    number of squares
    how big is the board
    how many rows and columns are there
    how many squares are on the board
    how big is the board
    what size is the board
    how many (white|black) squares are there
    how many (rows|columns) are there
    yes: are there 64 squares on the board
    yes: is the board 8x8
    yes: is the board eight by eight
    yes: is the board the same as a checkers board
    yes: is there the same number of white and black squares
    yes: are there 64 squares
  "Each side starts with 16 men:": |
    How many pieces are there in chess?
    how many does each player get at the start
    yes: Does each side have 16 pieces?
    I bought a second-hand set and want to check it's complete. What should be in the box?
    How many pawns do I start with?
    no: Do you begin with ten pawns each?
    yes: Are there 32 chessmen altogether?
    how many horses do i get
    no: Does each player start with four rooks?
    What does each army consist of?
    yes: Should I have two bishops at the beginning?
    How much figures of every type has one player?
    how many pawns do i get
    How many pieces should there be in a complete chess set?
    How many pieces does each person start with?
    how mnay pawns do u get
    how many of the things does each person get
    How many warriors march beneath my banner?
    How many pawns does each player have?
    yes: Do both sides have the same pieces?
    How many pieces does each player start with?
    Apologies, our library set has been jumbled in its box; how many of each piece should there be?
    How many figures has each player in beginning of party?
    How many souls serve beneath my banner ere the first blow is struck?
    One person total have how many chess piece?
    yes: Confirm both sides start with identical forces, over.
    I tipped the box out and the cat got in among them, so how many pieces should there be altogether?
    How many stones each player is having at start?
    how many pieces do i get on my team
    We found an old box of pieces in the attic and I suspect some are missing, what should a full set contain?
    Each player has how much pieces in the beginning?
    how many pcs on the board total
    how many pieces do i start with
    how many pawns should be in my box
    what are all my pieces called
    yes: does each side get sixteen pieces
    what should be in the box for a complete set
    how many bishops does a player begin with
    no: do i get ten pawns to start with
    total number of chessmen
    how many pawns does each player get
    yes: do we both start with the same pieces
    no: do you start with two queens each
    yes: are there thirty two pieces in total
    of how many men does each side consist
    what comes in a chess set
    how many knights and rooks do i start with
    how many pieces are there
    how many pieces does each side start with
    how many (pawns|knights|bishops|rooks|queens|kings) do i start with
    how many (pawns|knights|bishops|rooks) are there
    what are (all|) the pieces called
    what pieces are there
    what are the different (types|kinds) of pieces
    how many (types|kinds) of pieces are there
    what is in a (complete|) set
    yes: does each side start with 16 pieces
    yes: are there 32 pieces
    yes: do both sides start with the same pieces
    yes: do i start with eight pawns
    yes: does each side get 16 pieces
    yes: do we both start with the same pieces
    no: do i start with (ten|12) pawns
    no: do you start with two queens each
  "The king is the tallest piece,": |
    How do I tell the king from the queen?
    yes: Is the one with the cross on top the king?
    what's the horse called
    There's a piece with a cut in its pointy head. What is it?
    no: Is the tallest piece the queen?
    What does a rook look like?
    yes: Are the eight tiny ones the pawns?
    no: is the tower looking thing the bishop
    Could you tell me the names of the pieces and how to recognise them?
    yes: Is the knight the one shaped like a horse's head?
    who is the one wearing the spiky crown
    What are the English names of all six figures?
    What's the piece that looks like a castle tower called?
    How do I tell the king and queen apart?
    what are the names of all the pieces
    How can I tell the king from the queen in an unfamiliar set?
    what are all the little figures called
    what is the one that looks like a castle tower
    whats the pointy one with a slit in its head
    what do you call the row of small ones at the front
    there are two tall ones, how do i tell which is which
    How do I tell the pieces apart by touch?
    What does a bishop feel like compared with a pawn?
    How are called the figures in English?
    In Italy we say alfiere, how is called in English this piece and the others?
    What are all the pieces called, mate? I've been saying pointy fella.
    By what outward marks may one distinguish the king from his consort?
    There are two tall ones and my eyes aren't what they were, so which is the king?
    What's the one with the slit in his hat called, he looks just like our old vicar?
    What are all the pieces called?
    Which one has the cross on top?
    how do i tell the king and queen apart on a real set
    whats the pointy piece with the slit called
    What are the names of all the chess pieces?
    How do I tell the king and queen apart in a wooden set?
    what are the baby pieces called
    what is the piece with the slit in it is head
    what is the one that looks like a sad mouth called
    what is the thin one with the notch
    what is the one with the spiky crown
    how do i recognise the queen
    what is the piece with the little plus sign on the head
    yes: is the tall one with the cross the king
    what is the piece with the cross called
    what does a king look like
    how do i tell the king from the queen in my wooden set
    how do i tell the king from the queen in a real set
    how do i tell the king and queen apart
    what does the (king|queen|bishop|rook|knight|pawn) look like
    which piece is the tallest
    how do i tell the pieces apart
    which piece has a cross
    which piece has a crown
    what is the piece with a plus on its head
    yes: is the king the tallest piece
    yes: is the king the piece with the cross
  "White's men start on ranks 1": |
    Which ranks does White start on?
    which two rows do the black pieces go on
    yes: Does White's army begin on ranks 1 and 2?
    no: Does Black start on rows 1 and 2?
    yes: Are ranks 7 and 8 Black's side?
    Which colour starts at the rank 8 end?
    no: Do the white men begin on the seventh and eighth ranks?
    In a book diagram of the start, what ranks does each army occupy?
    On what number lines are whites and on what are blacks in the beginning?
    whose side is rank 1, white or black
    yes: Does each army fill just two ranks at the start?
    no: is the first rank black's home row
    Which side of the board does white sit on, the 1 and 2 or the 7 and 8?
    which rows do i fill when i lay out the pieces
    which side of a real board do the white pieces go on
    which rows do black men occupy initially
    yes: does white sit at the end with the 2 and 2
    how many empty rows lie between the two sides at the outset
    which side of the board do the white pieces go on
    which (side|row) does (white|black) start on
    which rows do the (white|black) pieces (start|occupy)
    where does (white|black) sit
    yes: does white (always|) start on rows one and two
    yes: does white sit on row 1
  "Black's set-up mirrors White's, so every": |
    yes: Should the queens face each other at the start?
    yes: Is Black's setup a mirror image of White's?
    no: Should my king be opposite the other player's queen?
    How does Black's arrangement compare with White's?
    I've set up the white side. How do I copy it for black?
    no: Do both players have the queen on their left?
    Why is my king on my right but my opponent's is on his left?
    yes: is the starting position symmetrical
    Are the two sides mirrored or rotated?
    yes: Does each piece start straight across from the same enemy piece?
    no: Our queens are in different columns before the first move, is that how it should be?
    which piece should be directly across the board from my queen
    yes: So the queens start directly opposite each other, correct?
    yes: do the queens face each other at the beginning
    why is my king on the left whenever i am black
    yes: are the two queens meant to face each other at the start
    why does the queen start left of the king for white but right of him for black
    yes: do the queens face each other (at|) (the|) (start|)
    yes: do the queens start on the same file
    yes: does black set up the same as white
    yes: do both sides set up the same
    yes: is the set up always the same
    no: can i set up my pieces (differently|anywhere)
    no: can i choose where my pieces start
    no: can i set up my (back row|) pieces however i like
    no: can i set up the back row anywhere
    no: can i start with the pieces anywhere
  "Any chequered board of eight squares": |
    no: Do I need a board with letters and numbers on it?
    yes: Can I play chess on my checkers board?
    What are the letters and numbers round the edge for?
    yes: My board has no coordinates printed. Is it still OK to use?
    My board has numbers down the side. Which end do I put White?
    yes: can i just draw my own 8x8 board on cardboard
    no: Must it be a special official chessboard?
    What kind of board will do for chess?
    no: Does the writing on the border change how you play?
    why does my board say a b c d on the rim
    yes: We have only a draughts board with eight squares a side. Would that be suitable?
    How should I line up the printed labels on my board?
    why are there letters and numbers on my board
    yes: Can I use my checkers board to play chess?
    What do the letters and numbers around the edge of the board signify?
    why are there letters and numbers round the edge
    yes: We've a draughts board from the caravan, a bit sticky but sound, can I play chess on the same board?
    which side of the board does white go on
    yes: can i play on a checkers board
    no: do i need a board with letters and numbers
  "The colour of a square makes": |
    no: Do white pieces have to stay on white squares?
    yes: Can a black piece land on a light square?
    no: Does the colour of the square affect how a piece moves?
    What difference does it make if I'm on a dark or light square?
    yes: Can a rook go on both colours?
    no: are pieces stronger on their own color square
    yes: My sister says my white queen isn't allowed on the black boxes. Can she go there?
    Which pieces can use both colours of square?
    no: Is it forbidden for white figure to step on black field?
    which colour squares are my pieces allowed on
    no: Do I have to land on the same colour I started from with every piece?
    yes: May the king walk on light and dark squares alike?
    do the colours of the squares mean anything
    yes: can a rook land on both colours
    no: does my queen have to stay on her own colour all game
    no: does the queen have to stay on her own colour all game
    no: does the queen have to stay on her colour when she moves
    yes: can my king go on either colour of square
    yes: can the king go on both colours
    yes: can a (king|queen|rook|pawn) move on (both|either) colours
    yes: can a (king|queen|rook|pawn) land on both colours
    yes: can a (king|queen|rook|pawn) move on any colour (square|)
    yes: can white pieces move on black squares
    yes: can a (king|queen|rook|pawn) change colour
    no: must the (king|queen|rook|pawn) stay on her own colour
    no: must the (king|queen|rook|pawn) stay on (one|the same) colour
    no: must white pieces stay on white squares
    no: does the colour of the square matter
  "If the pieces were set up": |
    We set up the pieces wrong and already started. What now?
    Halfway through we noticed the board is sideways. What should we do?
    yes: Our king and queen were swapped from the start. Should we restart?
    no: Do we have to start over if only the board was turned the wrong way?
    What is the rule when the initial position is found to be incorrect?
    yes: Can we carry on the game after finding the dark corner was on the right?
    oops my knights and bishops were switched the whole time, how do we fix it
    no: Should we just keep playing if the pieces began on the wrong squares?
    We play ten moves and see that board is rotated bad. How to continue?
    yes: Is the game replayed if the men were arranged incorrectly?
    what happens if you mess up the setup and only notice later
    yes: Can we transfer our position to a correctly turned board mid-game?
    no: We set the board up with a dark square on the right, do we have to start over?
    What happens if we find out mid-game that the pieces were set up wrong?
    what if we notice the board was set up wrong after we started
    Assume the board was set up incorrectly and this is discovered mid-game; what follows?
    yes: we realized ten moves in that the king and queen were set up the wrong way round so do we have to start over
    Should we discover that the board was set up wrongly, must we begin afresh?
    What should we do if we notice halfway through that the board was set up wrong?
    we noticed halfway through that we had set the board up wrong what is the rule
    what if the (board|pieces) was set up wrong
    what if the king and queen are the wrong way round
    what if i set the board up backwards
  "Anything that both players recognise can": |
    I lost a pawn from my set. What can I use instead?
    yes: Can I use a coin for a missing piece?
    the dog ate my bishop, how do we play now
    no: Do I need to buy a new set because one piece has gone missing?
    yes: Can a Lego man stand in for my lost knight?
    What makes a suitable substitute for a mislaid chessman?
    yes: Can we still play if the box only has 31 pieces?
    no: Is it cheating to use a bottle cap as a rook at home?
    One tower is broken and thrown away. With what I can replace?
    yes: is a button ok as a pawn
    My set is incomplete, any ideas?
    no: Does a replacement for a lost piece have to look like the real one?
    what if a piece is missing from my set
  "A good first set is a": |
    What chess set should I buy?
    best first set for a kid?
    yes: Is a plastic set good enough for a beginner?
    no: Do I need an expensive wooden set to start with?
    How big should the squares be on a board I buy?
    What height of king should I look for when shopping?
    yes: Are roll-up boards any good?
    yes: Should I get Staunton pieces?
    I would like to give my grandson his first chess set. What do you recommend?
    Which style of figures is good to purchase for learning?
    no: Is a fancy themed set the best one to learn on?
    what size chess set do i get
    what size chess set should i buy
    what size board do tournaments use
    what (set|board) should i buy
    what size board should i buy
    which set is best for a beginner
  "Many sets include a spare queen": |
    Why does my set have four queens?
    what's the extra queen for
    no: Do I put both white queens on the board at the start?
    yes: Is it normal for a set to come with spare queens?
    I counted 34 pieces in the box. Why?
    no: My new set has two black queens. Did the factory make a mistake?
    yes: Are the additional queens meant for promotion?
    I've finished setting up and there's a queen of each colour left over. Where do they go?
    yes: Should the second queen stay in the box when we begin?
    In my box is two ladies of same colour, for what?
    no: got a bonus queen with my set, do i get to start with it
    What is the purpose of the duplicate queens supplied with tournament sets?
    why are there extra queens in my set
  "The alternating colours make the diagonals": |
    Why is the board black and white?
    what's the point of the checkered pattern
    no: Have chessboards always been chequered?
    yes: Were early boards all one colour?
    Why do the squares alternate in colour?
    yes: Is there a reason for having two colours of square?
    My daughter asked why the squares aren't all the same colour. What do I tell her?
    yes: Does the pattern help you see diagonals?
    What did the board look like in ancient times?
    no: is the checker pattern purely decoration
    For what reason the board has dark and light cells?
    no: Did the very first boards have dark and light squares?
    why is the board (chequered|checkered)
    why is the board black and white
    why are the squares two (different|) colours
  "Whatever the colours of the set,": |
    My pieces are red and blue. Which one is White?
    We have a gold and silver set, who goes first?
    yes: Does the lighter colour count as White?
    no: Do the pieces have to be actually black and white?
    yes: Our men are cream and brown. Does cream start?
    what if my set has no white pieces, just green and yellow
    no: With a red and ivory set, does the darker red side move first?
    My glass set is clear and smoky. Which side is which?
    yes: Is it still called White if the pieces are pale wood?
    My figures are beige and red colour, who is the whites?
    How does one determine which army is White in a novelty set?
    yes: can u play with pink and purple pieces
    My set is red and ivory; which colour is to be regarded as White?
    who strikes first the light or the dark
    yes: is it always the light pieces that begin
    what if my pieces are (red|brown) and white
    no: must the pieces be black and white
  "The pieces stand inside the squares,": |
    Do the pieces go on the squares or on the lines?
    no: Do you put pieces on the intersections, like in Go?
    yes: Are all 64 squares used?
    no: Is chess played only on the dark squares?
    yes: Does each piece stand inside a square?
    How many pieces fit on one square?
    no: can a piece sit on the line between two boxes
    I'm used to Chinese chess where men stand on the points. Where do they stand here?
    yes: Is it just one piece per square?
    no: Are any squares of the board left unused in the game?
    Which squares do we play on, the light ones or the dark ones?
    yes: Should I place the figure in the middle of the cell?
    no: Do chess pieces only go on the dark squares?
    yes: In xiangqi we put on the line, international chess is put inside the square, right?
    do pieces go on the lines or in the squares
    yes: do we use all the squares
    no: do we play only on the (black|white) squares
  "Your two rooks are alike, and": |
    no: Does it matter which rook goes in which corner?
    no: Is there a left knight and a right knight?
    yes: Are my two bishops identical pieces?
    How do I know which horse goes on which side?
    yes: Can any pawn go in any spot of the pawn row?
    what's the difference between my two castles
    no: Do the pawns have to be lined up in a particular order?
    yes: Are the two knights interchangeable when setting up?
    Which of the two bishops in the box belongs beside the king?
    no: One of my rooks has a little mark on it. Must it start on a certain side?
    I have two same towers, which is for left and which for right?
    yes: are all eight pawns the same
    yes: do both of my rooks move the same way
    yes: do both rooks move the same way
    yes: are both (rooks|knights) the same
    no: does it matter which (rook|knight|bishop) goes where
  "The players sit facing each other,": |
    Where do the players sit?
    yes: Do we sit opposite each other?
    no: Do chess players sit side by side?
    yes: Should my own pieces be the ones nearest me?
    which side of the table do i sit on
    no: Do I sit behind my opponent's pieces?
    Dad and I have set up the board. Where do our chairs go?
    What is the customary seating arrangement for a game?
    yes: If I have black, do I take the seat behind the black army?
    Where I must to sit, near my figures or near enemy?
    yes: do u play face to face
    no: Should I be seated at the side of the board, between the two armies?
    yes: do i sit opposite my opponent
  "All you need is a board": |
    What do I need to play chess?
    what equipment is required
    no: Do I have to buy anything to start playing here?
    yes: Are a board, the pieces and an opponent all I need?
    no: Do I need any special gear besides a board and pieces?
    I'd like to take up chess in retirement. What things must I have?
    yes: Can I play here without owning a set?
    what stuff do we gotta have for a game
    no: Do I need a real board to learn with you?
    Which materials are necessary for play the chess?
    We're going camping and want to play chess. What must we bring?
    yes: I own nothing chess-related at all. Can I still get started?
    no: do i need dice or cards for this
    what equipment do i need (to|) (play|)
  "The pawns start in front because": |
    Why the pawns are standing in second line and not first?
    What's the point of hiding the good pieces behind the little ones?
    yes: Is there a reason the pawns form the front line?
    how come the big pieces go at the back
    Why not put the strong pieces up front, where they can get out?
    yes: Are the pawns in front to protect the others?
    My daughter asks why the smallest pieces have to stand nearest the enemy.
    whats the wall of pawns at the start for
    why do pawns start in front
    why are the pawns on the second row
  "Each kind of piece has its": |
    Why are there so many different shapes of pieces?
    Why don't all the men look alike, as they do in draughts?
    yes: Does the shape of a piece mean anything?
    no: Are the different shapes just for decoration?
    whats with all the different looking pieces
    yes: Do pieces that look different also move differently?
    I've opened the box and there are all sorts of figures. Why so many types?
    how many different unit types does chess have
    Might I trouble you for the names of the six varieties of chessman?
    Might I trouble you for the proper names of the six different men?
    what are the six kinds of pieces called
    what are the different chess pieces
    how many kinds of piece are there
    why are the pieces different shapes
    how many kinds of piece are there
  "Diagrams are normally printed with White": |
    In a printed diagram, which way are the white pawns travelling?
    yes: Is White usually at the bottom in chess books?
    How do I tell which way up a newspaper puzzle is?
    no: Do Black's pawns go up the page in a normal diagram?
    cant tell which direction the pawns are heading in this picture
    From whose side are board illustrations shown?
    yes: In a book, do the white pawns move towards the top?
    I'm looking at a puzzle and don't know which end is whose.
    which way do pawns go in a diagram
    which side is white in a diagram
  "In India the elephant (haathi) is": |
    Please tell me, what are the official names of the elephant, camel and horse?
    yes: Is the wazir the same as the queen in international chess?
    What is haathi called in English?
    yes: Is oont the bishop?
    I learnt with Hindi names like raja, mantri and ghoda. Kindly give the English ones.
    what is the minister in english chess
    no: Is the camel the same piece as the rook?
    What are the Indian names for the chessmen?
    is the bishop the bishop
    which piece is the elephant
    which piece is the camel
  "To find a square's colour, count": |
    How can I work out a square's colour from its name?
    yes: Is there a trick for telling if a square is black or white without looking?
    formula for square color from coordinates
    I'm playing without a board. How do I tell which squares are dark?
    no: Do I have to memorise the colour of all 64 squares?
    How do people instantly know what colour f6 is?
    yes: Can the letter and number tell me the shade of a square?
    whats the odd and even rule for light and dark squares
    is e4 a light square
    how do i know what colour a square is
    is there a trick for square colours
    How can I work out light or dark from the coordinates alone?
    no: Is e4 dark?
    how do blindfold players know the color of every square
    yes: Is there a formula for whether a square is black or white?
    I want to learn the colours of the squares without looking at a board
    no: Must I memorise the colours of all 64 squares one by one?
    whats the odd and even rule for squares
    how can i tell a square colour from the name
    how do i know a squares colour
    is e4 light or dark
  "White starts with rooks at a1": |
    Please list the starting squares of all the white pieces.
    Give me the initial position in coordinates.
    I can't see the board, so read out where everything begins, square by square.
    What are the home squares of all Black's men?
    setup using letters and numbers pls
    Which piece goes where from a1 to h1?
    yes: Do White's knights begin at b1 and g1?
    no: Do the white bishops begin at b1 and g1?
    Base, this is Rookie One, request starting positions for all units, over.
    describe the starting position for someone who can not see it
    starting squares
    list the starting squares
    what square does each piece start on
  "In Spanish the king is rey,": |
    What are the French names of the chessmen?
    yes: Is torre the rook?
    I learned in Mexico. How do you say caballo and peón in English?
    which piece is le fou
    no: Is alfil the knight?
    yes: Is the cavalier what you call a knight?
    How do I say bishop in Spanish?
    Translate roi, dame and tour for me, please.
    In French we say le fou, how it is called in English?
    What is alfil in English?
    what is alfil in english
    what are the pieces called in spanish
  "In German, König is the king,": |
    yes: Is Bauer the same as pawn?
    yes: Is Remis the same like draw?
    What is Läufer in English?
    I know only the German chess words. How are Turm and Springer called?
    no: Is Patt the same as checkmate?
    rochade in english?
    How do you say knight in German?
    no: Is the Springer the bishop?
    what are the pieces called in german
    what does remis mean
  "The starting position is the same": |
    yes: Is the starting position the same every time?
    no: Do I get to choose my own formation before the game?
    no: does the layout change from game to game
    no: May I swap my knight and bishop round before we begin?
    yes: Does every chess game begin from one fixed arrangement?
    no: are the spawn positions random
    How much freedom do I have in placing my army at the start?
    yes: If I learn the set-up once, will it do for all my games?
    no: Am I cleared to rearrange my back rank before kickoff, over?
    no: can i put my pieces wherever i want at the beginning
    no: may i arrange my pieces however i like at the start
    no: can i arrange my back row however i like in normal chess
    yes: is the starting position always the same in standard chess
    yes: is the setup always the same
    no: can i arrange my pieces how i want
  "\"Light on the right\" and \"queen": |
    What difference does it make which way round the board goes?
    Why are people so fussy about the corner square being white?
    yes: Is there a reason for the white-on-right rule?
    who cares if the board is sideways, it looks identical
    What's the point of matching the queen to her square?
    yes: Is the board's orientation just a convention?
    Why do my king and queen end up swapped when the dark corner's on my right?
    how come the board has a right way round
    why does the light square have to be on the right
    Why does the queen start on her own color?
    why is the light square on the right
    why does the queen start on her colour
  "Chess has 64 squares because it": |
    Who decided on an 8x8 grid?
    Why isn't the chessboard ten by ten?
    yes: Is there a story behind the size of the board?
    where did the chess board come from
    no: Was the 64-square board invented specially for chess?
    How come it's eight rows and not more?
    yes: Is the board older than the game itself?
    What's so special about sixty-four squares?
    Why does the board have 64 squares?
    why are there 64 squares
    why is the board eight by eight
  "Pieces are named after the side": |
    My book says to move the king's pawn. Which one is that?
    How do I tell the king's rook from the queen's rook?
    no: Does the queen's bishop move differently from the king's bishop?
    why do they say kings knight, does he own it
    yes: Is the queen's pawn the one that starts in front of the queen?
    What does "queen's rook" refer to?
    yes: Is the king's knight simply the one that starts nearer the king?
    How are the two bishops told apart by name?
    which is the kings bishop
    what is the queens knight
  "The two armies are light and": |
    What's the reason for one army being light and the other dark?
    how come chessmen come in black and white
    Why not red and blue pieces?
    my set is cream and brown, so why does everyone say White and Black
    yes: Are the piece colours just for telling the sides apart?
    What is the point of the two sides having different colours?
    why are the pieces black and white
    why two colours of pieces

setup.chess:
  "Chess is a game for two,": |
    What is chess?
    How does chess work?
    explain chess like I'm five
    Could you give me a brief overview of the game?
    I've never seen a game in my life. What's the basic idea?
    chess in a nutshell?
    yes: Is chess a board game where two sides take turns and try to trap a king?
    What kind of game is the chess, in simple words?
    everyone at school is into chess, what even is it
    yes: Can chess be summed up in a couple of sentences?
    What are the basic rules, in short?
    yes: So basically we take turns moving different pieces until someone gets checkmated?
    Basic rules, briefly.
    i have never played chess in my life, what are you even meant to do
    Hail, wise one! By what laws is this war of sixty-four squares waged?
    Hello, how is played the chess? I am total new
    What are the basic rules of chess?
    Could you give me a quick rundown of the rules?
    I have never played in my life and my father in law wants a game on sunday so could you give me the basic rules quickly
    how do you play chess
    I have never played before, so could you explain the basic rules in simple words?
    my daughter asks what the game is about what do i tell her
    what is chess all about
    explain chess in one sentence
    what is the basic idea of this game
    how do you play
    what are the rules of the game
    how does the game work
    what are the basics
  "The king steps one square any": |
    How do the pieces move?
    gimme a cheat sheet for what every piece does
    no: Do all the pieces move the same way?
    yes: Does each type of piece have its own move?
    Please summarise the movement of all six pieces.
    I haven't played since I was a kid. Remind me who goes how?
    How walks each figure?
    which piece moves which way
    What do the horse, castle, king, queen and the rest all do?
    yes: Is there a quick rundown of all the pieces' moves?
    no: Does everything just go one step at a time, whatever piece it is?
    list the moves of each chessman
    What's an easy way to remember how each piece goes?
    What is each piece's job in the kitchen brigade?
    how do (all|) the pieces move
    what does each piece do
    no: do all the pieces move the same
  "Chess has three special moves: castling,": |
    What are the special moves in chess?
    yes: Are there any special moves?
    how many special moves are there
    no: Is castling the only special move?
    yes: Does chess have secret moves that beginners don't know?
    I know how all the pieces normally go. What exceptions are left to learn?
    name the three weird moves
    no: Besides castling, en passant and promotion, is there any other special move?
    Which unusual moves exist in the chess?
    yes: Does promotion count as one of the special moves?
    My friend keeps pulling odd rule moves I never heard of. Which ones are real?
    no: Are there dozens of special moves to learn?
    Forgive the cataloguer in me, but could you list all the special moves in chess?
    What are the three special moves in chess?
    are there any (rules|moves) that beginners miss
    what are the special moves
    what (special|secret|hidden) rules are there
    how many special moves are there
    yes: are there (special|secret|hidden) (moves|rules)
  "Chess grew out of the Indian": |
    Who invented chess?
    Where does chess come from?
    how old is chess
    yes: Did chess start in India?
    no: Was chess invented in Russia?
    What is chaturanga?
    How did the game reach Europe?
    yes: Is chess more than a thousand years old?
    I need a bit on the history of chess for my homework.
    no: Did the English come up with chess?
    In what century appeared the modern form of the game?
    yes: Did chess spread through Persia and the Arab world?
    who made up chess
    yes: Is it true that chess was invented in India itself?
    From what distant land did this game first come?
    Where and in what period did the game originate, so far as the scholarship can determine?
    If I were asked who invented the game, what would the evidence support?
    From what distant land did chess first set sail?
    In which country did the game originate?
    yes: Did chess come from India?
    where was chess invented
    how old is the game
    who invented the game
    where does chess come from
    how old is the game
    when was chess invented
    what is the history
  "Nothing in chess is hidden or": |
    no: Is there any luck in chess?
    yes: Is chess pure skill?
    no: Do you roll dice in chess?
    How much of chess is chance?
    no: Is anything kept hidden from your opponent, like in cards?
    yes: Can both players see everything that's going on?
    is chess luck or skill
    no: any rng in chess?
    My brother says I only won by fluke. What part does fortune play?
    yes: Is it a game of perfect information?
    no: Has the chess some random element?
    What secret information do the players have?
    no: Is there any luck in chess? My youngest says his sister only wins by luck.
    no: Is there any luck in chess at all?
    no: is there any rng in chess
    no: Do the gods of chance play any part in this contest?
    People say there's no luck in chess. How can that be if one side starts?
    no: Is there any luck in chess, or is it all skill, mate?
    no: Chess is having luck like tavla?
    no: Is there any luck in this game at all?
    no: is there luck from dice or cards in chess
    yes: is chess a game of skill
    no: is there luck in the game
    no: is chess (a|) random (game|)
  "The rules take about half an": |
    How long does it take to learn the rules?
    no: Is chess hard to learn?
    no: I'm 68. Am I too old to learn chess?
    yes: Can I learn how to play in one evening?
    yes: can a seven year old learn the rules
    How difficult is it to pick up the basics?
    no: Will it take me weeks to learn how to play?
    What age do you have to be to learn chess?
    yes: Are the rules easy?
    How much time I need for understand the rules?
    yes: I'm playing my uncle tomorrow and know nothing. Can I get the rules down by then?
    how fast can a total noob learn to play
    How long does it take to learn all the moves?
    no: Am I too old to learn this at eighty-three, dear, be honest with me?
    is chess hard
    how long does it take to learn (the|) (rules|)
    yes: is chess easy to learn
    no: is chess hard to learn
    no: am i too old to (learn|start)
    no: is (25|30|40|50|60|70) too late to (start|learn) chess
  "A game lasts about 40 moves": |
    How long does a chess game last?
    how many moves in an average game
    no: Is there a set number of moves in a game?
    yes: Can a game go on for hours?
    yes: Is about 40 moves a normal game?
    How much time should I set aside for one game?
    no: Do games always take ages?
    What is the typical duration of a game of chess?
    yes: can a whole game be over in a few minutes
    How many minutes continues one party of chess?
    no: Is every game the same length?
    Roughly how many turns does each player get before it's over?
    Typical game length?
    How long does an ordinary game of chess last?
    no: I got to move forty in a friendly game and my opponent said time was up. Is there a maximum number of moves in chess?
    How long does an ordinary game take?
    how long does one game usually take
    no: Fare asked me what the longest run I ever did was and it set me off, is there a fixed number of moves after which every game just ends?
    How long does a normal game take? We have swimming at five.
    How long does a game take, I've a half hour for my piece?
    How long does a normal game last?
    How long does a normal game of chess take?
    how long does a game last
    how long is a game
    how many moves are in a (average|) game
    how many moves does a game take
  "Chess is played by two players,": |
    How many people play chess at once?
    yes: Is chess a two-player game?
    no: Can three people play on a normal chess set?
    number of players?
    no: There are four of us. Can we each have our own army in a regular game?
    yes: is chess 1v1
    How many persons are needed for one game?
    no: Do you need more than two people?
    How many sides are there in a game?
    yes: Is it one person with white and one person with black?
    For family game night, how many of us can join a single chess game?
    no: Is standard chess played by a group, like Monopoly?
    yes: is it just for two people
    how many players can play
    no: can (three|four) play
  "Chess is recognised as a sport": |
    yes: Is chess a sport?
    no: Is chess in the Olympics?
    yes: Does the IOC recognise chess?
    is chess a sport or just a game
    no: Can you win an Olympic gold medal for chess at the Summer Games?
    Who says chess counts as a sport?
    yes: My PE teacher laughed at me. Is chess officially a sport anywhere?
    What is the Olympic status of chess?
    yes: Do some countries class chess as sport?
    no: will i see chess events if i watch the olympic games
    How is chess classified, hobby or sport?
    yes: Chess is considered kind of sport, it is true?
    yes: Is chess officially a sport, same as football?
    is chess a sport or a game
    yes: is chess a sport
  "Chess uses the same board as": |
    What's the difference between chess and checkers?
    no: Is chess the same as draughts?
    no: Do you jump over pieces to take them like in checkers?
    yes: Do chess and draughts have the same board?
    I only know checkers. What's going to be different?
    chess vs checkers
    yes: Is chess very different from checkers?
    How does capturing in chess compare with draughts?
    no: Is chess basically checkers with fancier pieces?
    What have chess and dama in common?
    no: Do you win chess the same way you win at draughts?
    yes: Does chess have more kinds of piece than checkers?
    yes: Are draughts and chess played on the same board?
    In what respects does chess differ from draughts?
    no: do i jump over pieces to take them like in checkers
    no: do you jump over a piece to take it like in checkers
    yes: is it the same board as for checkers
    no: is chess the same as checkers
    what is the difference between chess and checkers
    is chess like checkers (at|) (all|)
    no: is chess the same as checkers
  "Every piece but the pawn can": |
    yes: Can pieces move backwards?
    Which pieces can go backwards?
    no: Can every single piece move backwards?
    yes: Am I allowed to retreat a piece?
    which is the only piece that can't go back
    no: Do all my pieces have to keep going forwards?
    yes: I pushed my big pieces too far. Can they come back toward my side?
    What figures can walk in reverse?
    yes: Is the pawn the only one that can't retreat?
    no: Is moving backwards against the rules in chess?
    who's allowed to back up
    no: Must a piece reach the far end before it may move backward, as in draughts?
    Which of the pieces are able to move backwards?
    I'm fine going forward but I get nervous about retreating, which pieces can move backwards?
    Which pieces are able to move backwards?
    which pieces can move backwards
    can pieces move backwards or only forwards
    yes: can pieces move backwards
  "The bishop moves only diagonally, and": |
    Which pieces move diagonally?
    what piece goes only on diagonals
    no: Is the bishop the only piece that can go diagonally?
    no: Can all the pieces move diagonally?
    Who can go slantwise, corner to corner?
    yes: Apart from the bishop, can anything else move on a diagonal?
    Kindly list the chessmen capable of diagonal movement.
    yes: Is there a piece that goes nothing but diagonal?
    which guys can move at an angle
    What figures go by the oblique line?
    yes: Can the bishop, queen and king all travel diagonally?
    I need to get along a diagonal. Which of my men can do that?
    which piece goes slantways
    which pieces can move diagonally
  "The rook, queen and king can": |
    Which pieces can move sideways?
    no: Can every piece go left and right?
    yes: Are any pieces allowed to move sideways?
    who can go horizontally
    no: Is the rook the only one that moves side to side?
    Which pieces can't move straight across the row?
    yes: Can the rook, queen and king all go sideways?
    What figures are able to go to the left or to the right?
    yes: Is moving sideways a thing in chess?
    I want to shuffle something along the same rank. Which men can do it?
    no: can both bishops and pawns slide sideways
    Which chessmen are permitted lateral movement?
    yes: Can any of the pieces move sideways?
    which pieces can move sideways
  "The queen, rook and bishop can": |
    Which pieces can move as far as they want?
    no: Can every piece go any distance?
    what are the long range pieces
    yes: Can some pieces cross the whole board in one move?
    How many squares can each piece travel?
    Which pieces can only go a short way?
    no: Are all pieces limited to one square per turn?
    no: Is the queen the only piece that can go a long way?
    What figures can go far and what only near?
    yes: Do the queen, rook and bishop all have unlimited range?
    who can zoom all the way across the board
    yes: Do some pieces have a fixed distance while others don't?
    which pieces can move as far as they like
    which piece moves the (furthest|farthest)
  "A piece can't leave the board": |
    no: Can a piece go off one side and come back on the other?
    no: does the board wrap around like pac-man
    no: Can a bishop bounce off the edge?
    What happens when a piece reaches the side of the board?
    yes: Does a piece have to stop at the edge?
    no: My cousin slid his rook off the h side and reappeared on the a side. Is that legal?
    no: Can my queen ricochet off the wall like a pool ball?
    How do the edges of the board work?
    no: Are the left and right borders connected?
    yes: Must a move stay within the board?
    My figure arrives to the border in middle of its move, where it continues?
    no: Can the horse step outside the board and come back in?
    no: can pieces go off one edge of the board and come back on the other
    no: can a knight wrap round the edge of the board
    no: can i bounce a bishop off the edge
    no: can a bishop bounce off the edge like a pool ball
    no: does the bishop bounce off the edge of the board
    no: can a (piece|pawn|knight|bishop|rook|queen|king) wrap round the (edge|) (board|)
    no: can a piece move off the edge
    no: can the knight jump off the edge
    no: can the knight jump out of the board
  "Any piece may go into either": |
    yes: Can my pieces go into the opponent's half?
    no: Are there safe squares where you can't be captured?
    no: Is my back row a home base where nobody can take me?
    yes: Is the king allowed to cross the middle of the board?
    Which parts of the board are off limits?
    no: Is there a river or palace like in Chinese chess?
    where's the safe zone in chess
    no: Do some pieces have to stay on their own side?
    yes: Can a piece be captured anywhere, even in a corner?
    On which squares is a piece immune from capture, like in Ludo?
    yes: May any of my figures enter to enemy territory?
    no: does the board have special zones
    no: Are the edges of the board safe like they are in checkers?
    no: Are there any forests or rivers on this battlefield that slow my troops?
    yes: If the king's my goalkeeper, is he allowed to leave his box and go anywhere on the pitch?
    no: Is there an offside rule that stops my pieces going deep into the other half early on?
    no: This board have river in middle like Chinese chess ma?
    no: King must stay inside palace area or not?
    yes: Is the king cleared to leave the back rank and cross into enemy territory, over?
    no: is my king confined to his own half
    no: is the king stuck in a palace like in chinese chess
    yes: can the king cross into the enemy half
    yes: can the king walk all the way to the other end
    no: are there safe squares where pieces can not be taken like in ludo
    yes: can the king move into the enemy half
    yes: can the king leave the back row
    yes: can the king move to the other side
    no: are there safe squares where pieces cant be captured
    no: must the king stay in the back row
    no: must the king stay near his own pieces
  "You can play both sides yourself,": |
    yes: Can I play chess by myself?
    I have nobody to play with. What can I do?
    yes: Is playing against yourself good practice?
    no: Do I need another person in order to play?
    how do you play chess solo
    yes: Can I move for both White and Black?
    no: Is it pointless to play both sides on my own?
    I live alone. How might I have a game?
    yes: is there a single player way to do chess
    None of my friends like chess, so who can I play?
    yes: It is possible to play alone, without partner?
    no: is it weird to play chess against myself
    yes: Can I learn anything by playing both sides myself?
    how can i practise if nobody wants to play with me
    yes: can i play chess against myself
    yes: will you play a practice game with me
    yes: can i play alone
    yes: can i play against myself
  "The rules of chess are the": |
    yes: Are the rules of chess the same in every country?
    Who makes the rules of chess?
    no: Do Americans play with different chess rules from Europeans?
    yes: Can my friend and I make up house rules?
    Which organisation keeps the official laws of the game?
    yes: Is there one official set of rules?
    no: I'm moving abroad. Will I have to learn different chess rules?
    How do the rules vary around the world?
    yes: Is FIDE in charge of the rules?
    who decides whats legal in chess
    no: Is it forbidden to change a rule at home if we both agree?
    yes: I learned in India. Here the chess has same rules?
    yes: Rules of chess are same in all countries?
    yes: Are the rules in England same like in Germany?
    In the event of a dispute at the board, which body's rules govern?
    who decides the official rules of chess
    no: are the rules different in other countries
    can i make up my own rules
    yes: are the rules the same in every country
    yes: are the rules the same everywhere
  "The word \"chess\" comes, through Old": |
    Why is it called chess?
    Where does the word chess come from?
    yes: Does the name chess come from Persian?
    what does the word "chess" mean
    no: Is the word chess an acronym?
    yes: Is the game's name related to "shah"?
    What is the etymology of "chess"?
    no: Is chess named after its inventor?
    From which language is the name of this game?
    yes: Does the name of the game originally mean king?
    how'd chess get its name
    no: Does the word chess have anything to do with cheese?
    why is it called chess
  "Chess began as a picture of": |
    What is chess supposed to represent?
    yes: Is chess based on war?
    yes: Are the pieces meant to be an army?
    what's the story or theme behind the game
    What did the pieces originally stand for?
    yes: Were there really elephants and chariots in old chess?
    My son asks what we're pretending to be when we play. What's it a picture of?
    no: Was chess always an abstract game with no theme?
    What symbolizes the game of chess?
    yes: is chess like a pretend battle
    Why does it feel like two armies fighting?
    no: Is it a myth that chess was modelled on a battlefield?
    what do the pieces represent historically
    yes: is chess a war game
  "A friendly game can be left": |
    yes: Can we pause a game and finish it later?
    no: Do we have to finish a game in one sitting?
    Dinner's ready and we're mid-game. What do we do?
    How do we save a game on a real board for tomorrow?
    yes: Is it OK to leave a friendly game overnight?
    What should we write down so we can resume next week?
    no: If we stop for the night, must we start all over again?
    yes: can me and my mate pack up and carry on another day
    We have no time for ending the game today. How to continue after?
    yes: May a casual game be spread over several days?
    the bell rang before we finished our game, how can we pick it back up
    no: Is a game with my dad cancelled if we take a long break?
    Dinner's ready and they haven't finished, how do we decide who won?
    yes: May we stop a game and finish it another day?
    yes: can we pause and finish (later|tomorrow)
  "The moves of the pieces haven't": |
    Have the rules changed since I learned them as a girl in the 1960s?
    when was the last balance patch for chess
    yes: I haven't played for fifty years. Do the pieces still move the same way?
    no: Will I need to relearn the moves after decades away from the game?
    does chess ever get updates
    yes: Is chess today basically the game my grandfather played?
    What's new in the laws since I was at school?
    no: has any piece been nerfed or buffed recently
    Have the rules changed since I learned in the 1960s?
    have the rules of chess changed
    when did the rules last change
  "Chess takes longer to learn than": |
    Which is more difficult, chess or draughts?
    yes: Will chess take me longer to pick up than checkers did?
    checkers vs chess which is deeper
    no: Is checkers just as complicated as chess?
    How much more complex is chess than checkers?
    yes: Are there more possibilities in chess than in draughts?
    Why do people say chess is tougher than checkers?
    I find draughts easy enough. How big a step up is chess?
    yes: Is chess harder than checkers?
    yes: is chess harder than checkers
    no: is chess easier than draughts
  "Draughts helps with looking ahead and": |
    yes: Will being good at checkers help me at chess?
    What checkers habits do I need to unlearn?
    yes: Do any draughts skills carry over?
    I've played draughts all my life. What will trip me up in chess?
    tips for a checkers player switching to chess
    no: Can I just play chess with my usual checkers strategy?
    no: Is my draughts experience useless here?
    What mistakes do people coming from checkers make?
    what checkers habits should i drop
    yes: does checkers help with chess
  "Chaturanga was slower than modern chess.": |
    May I know how chaturanga differs from modern chess?
    no: Is chaturanga exactly the same game as today's chess?
    What were the rules of the old Indian game?
    no: Did chaturanga have castling?
    shatranj vs modern chess
    yes: Did the knight and rook move the same way in the original game?
    Which pieces moved differently a thousand years ago?
    yes: was early chess slower than ours
    what was chaturanga
    yes: have the rules changed over the centuries
    how is chaturanga different from chess
    how was ancient chess played
  "Start with how each piece moves": |
    whats the very first thing i should learn
    I know absolutely nothing about chess. Where do I begin?
    no: Do I need to know every rule before my first game?
    yes: Should I start with how the pieces move?
    Which rules are essential and which can I leave until later?
    total noob, whats step one
    yes: Can I skip en passant for now and just play?
    What's the least I need to know to get through a game?
    I'm forty-seven and starting from scratch, what should I study first?
    what should i learn first
    what order should i learn the rules in
  "The official rules are the FIDE": |
    How do I know you aren't making these rules up?
    My friend doesn't believe me about a rule. Where can we look it up?
    yes: Are the Laws of Chess available online?
    source for the rules?
    no: Do I have to pay for a copy of the official laws?
    What document settles an argument about chess rules?
    Which part of the FIDE handbook should a beginner read?
    yes: Can I verify these rules somewhere myself?
    where can i read the official rules
    yes: is there an official rule book
  "The moves and the ways to": |
    What changes when I go from an app to a real board?
    no: Do the pieces move differently on chess websites?
    otb vs online rules
    yes: I've only played on my phone. Will the same moves be legal at a club?
    What does a website do for me that I'd have to do myself in person?
    no: Is internet chess a different game from face-to-face chess?
    yes: Does checkmate work the same way on a screen as over the board?
    Which rules differ between computer play and a wooden set?
    yes: Does the app block moves that would put me in check?
    no: are the rules different online than in real life
    yes: Do online sites call the draw automatically?
    how is online chess different
    yes: are the rules the same online
  "There are far more possible chess": |
    What is the Shannon number?
    no: Has every possible game been played already?
    How many positions can there be after both sides' first move?
    no: Will we ever run out of new games?
    how many different ways can a game go
    yes: Is it true that the number of games is bigger than the number of atoms in the universe?
    Just how many combinations does chess have?
    no: Could somebody memorise every possible game?
    yes: are there really more chess games than atoms
    how many possible games are there
    how big is the game tree
    how many possible chess games are there
    yes: are there more chess games than atoms
  "Hundreds of millions of people are": |
    how many people play worldwide
    Roughly how many chess players are there on the planet?
    yes: Do lots of people play chess?
    what's the global number of players
    yes: Is chess popular around the world?
    I was wondering how big the chess-playing population is
    no: Does anyone know exactly how many people play?
    how many people play chess
    how popular is chess
  "The longest tournament games have run": |
    What is the longest game ever played?
    What's the record for most moves in a tournament game?
    yes: Has a game ever gone past 200 moves?
    how many hours did the longest game last
    tell me about the biggest marathon game in history
    yes: Has a real game ever lasted twenty hours?
    How many moves were there in the lengthiest game on record?
    what is the longest game ever played
    longest chess game
  "An unfinished game has no winner,": |
    Who wins if we have to stop before the game is finished?
    Lunch break ended in the middle of our game, how do we decide the result?
    no: If we have to pack up early, does the player with more pieces win?
    what do we do when there's no time to finish a casual game
    no: Is there a winner when we both stop halfway?
    how do you settle a game that gets interrupted
    yes: Can we call it a draw if we both have to go?
    who wins if we stop early
    who wins an unfinished game
  "On most sites, the dots that": |
    no: do the little dots mean those squares are safe
    Why is there a circle around some enemy pieces when I select mine?
    Grey spots show up when I tap a piece in my app. What are they?
    yes: Are the dots my legal moves?
    no: are the dotted squares recommended moves
    yes: Does a ring round a piece mean I can take it?
    why do some squares light up when i click my knight
    what are the circles on the board
  "The rules that beginners most often": |
    Which rules do beginners get wrong most often?
    What rules trip up new players?
    Which laws of chess cause the most confusion?
    I learnt from my family, so which rules might I have picked up wrongly?
    common misconceptions about the rules
    What rules do casual players tend not to know?
    yes: Is en passant one of the rules that people often get wrong?
    which rules do beginners get wrong
    most misunderstood chess rules
  "Chess is popular because it is": |
    What's the appeal of chess?
    Why has chess lasted for so many centuries?
    What caused the recent chess boom?
    how come everyone's playing chess these days
    yes: Did streaming help to make chess popular?
    I don't get what people find so fascinating about this game.
    yes: Did The Queen's Gambit bring new players to chess?
    why is chess so popular
    why do people like chess

setup.chess960:
  "Chess960, or Fischer Random, is the": |
    What is Chess960?
    what's fischer random
    yes: Is there a version of chess where the back row is shuffled?
    Why is it called 960?
    yes: Are Fischer Random and Chess960 the same thing?
    no: Do memorised openings help in Chess960?
    I saw a game online where the pieces began all jumbled up. What was that?
    yes: In 960 do both players get the same setup?
    no: Can both bishops start on the same colour in Fischer Random?
    What is the most famous chess variant?
    How is the starting position arranged in Chess960?
    yes: Must the king start between the rooks in random chess?
    what are the rules in chess960
    yes: Is Chess960 the same as Fischer Random?
    Passenger said he plays a kind where the back row gets shuffled like cards, what's that Chess960 about?
    Suppose the back-row pieces were shuffled at the start; what variant would that be?
    What be this Chess960 where the crew be all shuffled?
    whats chess960 is it like a randomizer mod
    the back row pieces were all shuffled when my game started, why
    yes: is the back row shuffled in fischer random
  "In Chess960 castling ends with king": |
    How do you castle in Chess960?
    yes: Can you castle in Fischer Random?
    where does the king end up after castling in 960
    yes: In Chess960, do king and rook finish on the usual castling squares?
    no: Does the king always move exactly two squares when castling in 960?
    The back row is shuffled and my king began on b1. How does castling work?
    no: Is castling banned in Chess960?
    Where goes the tower when I make castling in Fischer chess?
    no: In 960, do the squares you castle to depend on where the king started?
    yes: Does short castling in Fischer Random still put the king on g1?
    960 castling rules?
    Would you explain castling in the variant with a randomised back rank?
    how does castling work in chess960
    yes: can you do castling in chess960

objective:
  "The aim is to checkmate the": |
    What's the goal of the game?
    yes: Is the aim to checkmate the king?
    what am i even trying to do in chess
    What are the ways to win?
    no: Is checkmate the only way to win?
    yes: Can I win without giving checkmate?
    What is the object of a game of chess?
    I know how things move but not what I'm aiming for. What is it?
    yes: So the whole point is to trap the other king?
    What I must do for be the winner?
    win condition in chess?
    how do you win chess
    Sorry for my English, what is the goal of this game?
    what's the whole point of the game like how do you win
    what are all the win conditions
    What is the goal of the game, in one short sentence I can listen to?
    What must I achieve to claim victory over the rival kingdom?
    What is the objective for win the party?
    How do you win a game?
    What is the actual goal of the game?
    Apart from checkmate, how else can you lose?
    Picked up a lady who teaches chess in schools and forgot to ask her the obvious one, what are you actually trying to do to win?
    What's the actual aim of the game, in one sentence I can repeat to the kids?
    Play this game, final purpose is what?
    What, if I may presume to ask, is the object of the entire exercise?
    State the win condition for this operation, over.
    Arr, what be the whole aim o' this checkered voyage?
    how do you win the whole game
    Right, whit's the actual point of this game then?
    I've honestly never played a single game in my life, so what am I actually trying to do?
    How do you win?
    What is the goal of the game of checks?
    how do u actually win lol
    What, precisely, is the object of the game?
    In what ways, other than checkmate, may a game be lost?
    Why did I suddenly win when there was no checkmate?
    what is the goal of the game
    What is the actual goal of chess?
    what am i actually trying to do in chess
    how does a person win at this
    what are all the ways i can lose a game
    yes: can i ever win without checkmating
    what is the point of the whole game
    what am i actually trying to achieve in chess
    how does somebody win
    yes: is the whole idea to trap the enemy king
    what decides who the winner is
    win condition
    yes: is there a way to win other than checkmate
    i know how they all move but not what i am aiming for
    what is the end goal here mate in chess i mean
    what must a commander do to claim victory in this game of kings
    what is target of chess game
    list the ways a game can be lost
    sum up the purpose of chess in one sentence
    what are the two players competing to do
    how do you beat somebody at this like what counts as winning
    kindly tell how the winner is declared in chess
    what is the mission objective in a chess match
    yes: is checkmate the goal
    what is the goal of chess
    what is the point of the game
    what is the aim
    object of the game
    how does somebody win a chess game
    how do you lose at chess
    what decides the winner
    yes: is the goal to trap the king
    yes: is the whole point to get the other king
    how do i be the winner
    what do i got to do to beat my daddy like what counts as winning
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
    sum up what a chess player wants to achieve
    what makes you the loser
    i have never played before what are we each trying to do
    before we start tell me how a winner is decided
    what is chess for like what do you have to do
    what do you need to achieve to beat someone
    how is the game won and lost
    in a nutshell what is the object
    how do you win (the|) (game|)
    what is the goal of the game
    who wins
    how do i know who won
    what do i need to do to win
    how do you lose (the|) (game|)
    how many ways are there to win
    what is the game about
    how is the winner decided
    how do i become the winner
    yes: do i win by checkmating the king
    yes: is checkmate the goal
    yes: is the goal to (trap|checkmate) the (enemy|) king
    yes: is the point to get the other king
    yes: is the aim the same for white and black
  "You win by checkmate, however many": |
    no: Do I have to capture all the pieces to win?
    yes: Can I win with fewer pieces than my opponent?
    no: Does whoever takes the most pieces win?
    What's the point of capturing if it doesn't win the game?
    yes: Does checkmate count even if he still has most of his army?
    How many pieces do I need to take to win?
    no: do i gotta wipe out everything before going for the king
    I took way more pieces but my sister mated me. Who won?
    yes: Is it possible to win without capturing anything?
    no: The goal is to eat all the enemy figures?
    How does taking pieces help me win?
    no: Is the winner the one with more men left on the board?
    no: Do I win by taking all the other guy's pieces?
    no: do i win by getting all of their pieces
    yes: Can you win without ever capturing anything?
    no: If I've captured more pieces when we stop playing, do I win?
    no: Do I win on goal difference if I've captured more pieces when we stop?
    no: Is the victory awarded to whichever party has captured the greater number of men?
    no: Do I need to take every last one of his pieces to win, because we'd be there till bedtime?
    no: do you win if you have eaten the most pieces
    no: I usually collect more pieces than my son, does that count for anything if he mates me?
    no: Do I have to get all the pieces to win?
    why did i lose when i had more pieces
    no: do i need to take all the pieces to win
    no: do i win by taking all the pieces
    yes: can i still win a game with fewer pieces than my opponent
    no: is it like checkers where you wipe the other person out
    no: do i have to take all the pieces to win
    no: does the person with the most pieces win
    yes: can you win with fewer pieces than the other person
    no: is it like checkers where you have to wipe out everything
    no: who wins the one who eats the most
    what matters more for winning taking pieces or getting the king
    yes: can i win with fewer pieces
    yes: can i win without capturing (any|) (pieces|)
    yes: can i win without my queen
    yes: can i checkmate without capturing
    no: do i have to capture all the (enemy|) pieces to win
    no: do i win by capturing (all|) (the|) (most|) pieces
    no: do i have to capture the queen to win
    no: do i win if i capture the queen
    no: do i lose (the|) (game|) if my queen is captured
    no: does the game end when the queen is captured
    no: is the goal to capture all the pieces
    no: do i lose if i lose my queen
    no: is the game over if (all|) my pawns are (gone|captured)
    no: do i lose if i lose all my pawns
    no: does the person with the most pieces win
    no: do i have to get all the pieces to win
    no: do i win if i capture all the pawns
  "Points are only a guide to": |
    no: Do you win chess on points?
    no: If I have more points at the end, do I win?
    How many points do you need to win?
    yes: Can I lose even though I'm ahead on points?
    What are the piece points for if they don't decide the winner?
    no: Do we add up the score of captured pieces to see who won?
    yes: Are the points just a guide?
    I was +9 and still lost, how come
    no: Is there a target score that ends the game?
    Which matters for the result, points or checkmate?
    yes: can i still win if im down 10 points
    no: My friend says he won because his captures were worth more. Is he right?
    no: Do the points for captured pieces count toward winning? My son is keeping score.
    no: do u win if u hav more points
    no: do you win if you have more points when the bell rings
    If points don't decide who wins, why count them?
    no: Is the total of captured points used to compute the winner?
    no: Do the little captured pieces beside the board decide who wins?
    how many points to win chess
    no: do you get points for taking pieces
    no: do i win by having more points
    no: does whoever has more points at the end win
    no: do you keep score by counting captures
    no: is chess won on points
    no: do the points decide anything at the end
    no: do the points decide who wins
    no: are the point values part of the official rules
    yes: are the point values just a guide
    no: do i get points for capturing (pieces|)
    no: do i need to (keep|count) (score|points)
    no: do points matter (for|) (winning|)
    no: do points count (for|) (winning|)
    no: is there a score
    no: do you win by having more points
    no: do i win on points
    no: do points decide who wins
    no: does the player with the most (points|pieces) win
    no: do you keep score by counting captures
  "A game ends in checkmate, resignation,": |
    How does a chess game end?
    when is the game over
    What are all the ways a game can finish?
    no: Does every game end in checkmate?
    yes: Can a game end without checkmate?
    How do we know when to stop playing?
    Please list the circumstances in which a game is concluded.
    yes: Is there more than one way for a game to finish?
    In which moment finishes the party?
    no: Are mate and a draw the only two ways it can end?
    Apart from mate, what else ends a game?
    me and my friend just keep moving, what actually makes it game over
    how do i know when the game is over
    What are all the ways the final whistle can go in a chess match?
    What are the ways you can lose a game besides checkmate?
    how will i know when a chess game is over
    how do we know when a game is finished
    what brings a chess game to an end
    when is a game of chess over
    how does a chess game usually finish
    how does the game end
    when does the game end
    when is the game over
    how do i know the game is over
    when is a game of chess over
    yes: can you win without checkmate
    yes: can the game end without checkmate
    yes: can a game end without a winner
    no: is checkmate the only way to win
    no: must a game end in checkmate
    no: must someone win
    no: do i have to checkmate
  "Reaching the far side does nothing": |
    no: Do I win if my king reaches the other side?
    What happens when a rook gets to the far end?
    no: Does a knight get promoted on the last row?
    no: Do I get a piece back if my king walks to the end of the board?
    yes: Is the pawn the only piece that gains from reaching the end?
    My bishop made it to the enemy's back row. What do I get?
    no: can the queen level up by getting across
    What is the reward if the king arrives to last line?
    no: Is the aim to race your pieces to the opposite side?
    no: Do pieces get crowned at the far side like in checkers?
    yes: Does my horse just stay a horse when it reaches the top?
    what if my king gets all the way across
    what happens if my king walks all the way to the end
    no: Does anything happen if my rook gets to the far row?
    no: My brother walked his king to my back row and demanded his queen back. Does that rule exist?
    no: Is any piece besides the pawn eligible for promotion?
    no: Does my king earn anything for reaching the far side, over?
    no: If my king arrives to the other end of board, I get some stone back?
    no: can my king go to the other end and turn into something
    no: Rook and bishop also can promote in enemy area?
    What happens if my king gets to the other end?
    what happens if my king reaches the other side of the board
    no: Does anything happen if my king reaches the other end of the board?
    no: do i get anything if my king reaches the far side
    no: does anything special happen when a king reaches the far side
    what happens when a king gets to the far side
    no: can my other pieces get upgraded too
    no: can other pieces promote when they reach the end
    no: do other pieces promote when they reach the end
    no: is my goal to reach the other side
    no: do i win if i get my king to the other side
    no: do you win by getting to the other side
    no: do i win by walking my king across the board
    what happens when my (king|rook|knight|bishop|queen) reaches the other side
    yes: can only pawns promote
    no: do i win if my (king|pawn|piece) reaches the other side
    no: can a (king|rook|knight|bishop|queen) promote
    no: does anything happen when my (king|rook|knight|bishop|queen) reaches the other side
    no: do you win by getting to the other side
    no: do i win when i promote
  "Losing every other piece doesn't lose": |
    no: Do I lose if I only have my king left?
    What happens when all my pieces are gone except the king?
    yes: Can I keep playing with just a king?
    no: Can a lone king win?
    yes: Can I still get a draw with only my king?
    My dad took everything but my king. What can I hope for?
    no: is it automatically game over when ur king is alone
    I have only king, no other figures. What now?
    yes: Does the game continue once one side is reduced to a bare king?
    no: I captured all his men apart from the king. Have I won already?
    What is the best result a solitary king can achieve?
    yes: all my guys are dead but the king, any way to not lose?
    no: Is it a win if you capture everything except the king?
    yes: Is there any hope of a draw when I only have my king left?
    no: If I have nothing left but my king, have I lost?
    no: can i win with just a king and good vibes
    no: I only remain one king, already count as lose?
    no: Can I still win if I only have my king?
    What if I only have my king left?
    what happens if i take everything except the king
    no: is the game over once all my pawns are gone
    no: do i automatically lose when i am down to just my king
    no: have i lost if all my pawns are gone
    no: can i ever win with a bare king
    no: can a king win all by himself
    what happens if i run out of pieces
    what happens if my king is (my|) (only|) last piece
    what if i have a lone king
    what happens if i lose all my pieces (except|) (the|) (king|)
    yes: can a lone king draw
    no: do i lose if i run out of pieces
    no: do i lose if i have no pieces left
    no: do i lose if all my pieces are (gone|captured) except the king
    no: is the game over if (only|) my king is left
    no: do i lose if (only|) my king is left
    no: can a lone king (win|checkmate)
    no: can i (win|checkmate) with (lone|only|) a lone king
    no: do i lose if i lose all my pieces
    no: do i (automatically|) lose with a lone king
  "The king is the one piece": |
    Which piece is the most important?
    Which piece do I have to protect above all?
    yes: Is the king more important than the queen?
    no: Is the queen the piece I must keep safe to stay in the game?
    which enemy piece am I supposed to be hunting
    yes: Is the king the only piece I can't afford to lose?
    Who matters more, the king or the queen?
    no: Apart from the king, is there any piece whose loss ends the game?
    What is the main figure in the chess?
    yes: Can I lose any piece except the king and still play on?
    My kid guards her queen and ignores everything else. Which piece should she really be guarding?
    no: is the queen the main target in chess
    yes: Can I win without my queen?
    no: I usually give up as soon as my queen is gone, is the game actually over at that point?
    wat happens if u lose ur queen
    is it the king or the queen i am meant to hunt
    no: do i lose if my queen gets taken
    which piece do i have to protect at all costs
    why does everything revolve around the king
    am i supposed to be hunting the king or the queen
    no: do i win if i take the queen
    no: do you lose when you lose your queen
    which piece do i have to get to win
    yes: is the idea to protect my king and catch yours
    whom i must catch for win the game
    which piece must i protect
    should i (attack|hunt) the king or the queen
    yes: do i have to protect my king
  "Pawns alone can win: they can": |
    yes: Can you win with only pawns?
    yes: I've just got my king and three pawns left. Can I still win?
    no: Do I need a big piece left in order to win?
    How can I win when all I have is pawns?
    no: is it hopeless if i only have the little guys left
    yes: Are pawns by themselves enough to beat someone?
    All my good pieces are gone and only pawns remain. What are my chances of winning?
    no: Is it automatically a draw when only pawns and kings are left?
    yes: With only soldiers it is possible the victory?
    what good is an army of nothing but pawns
    yes: Could pawns alone deliver mate, with no other pieces helping?
    no: Should I give up on winning since I've nothing but pawns?
    yes: Can I still win if I only have pawns left?
    yes: can i (win|checkmate) with only pawns
  "Either colour can win. White's first": |
    yes: Can Black win?
    no: Does White always win?
    no: Am I doomed if I get the black pieces?
    yes: Can the player who goes second still win?
    Which colour wins in chess?
    no: My brother says he only lost because he was Black. Does colour decide the game?
    yes: Can a good player win with either colour?
    What matters more for winning, your colour or your skill?
    no: do i need to be white to win
    yes: Have the blacks a real possibility of victory?
    If a stronger player has Black and a weaker one has White, who usually wins?
    no: is playing black an auto loss
    no: Playing Black feels like an away fixture, should I just be aiming for a draw?
    yes: can black win
    yes: can black checkmate
    no: does white always win
  "A game has one winner and": |
    no: Can both players win?
    Can both players lose a game, and how?
    no: Is there always a winner?
    What are the possible results of a game?
    no: can there be two winners in chess
    yes: If one player wins, does the other always lose?
    yes: Is it possible for both players to be given a loss in a tournament?
    What does each player get if nobody wins?
    no: In a game at home, can we both lose?
    yes: Are the outcomes basically win, lose or draw?
    My twins both say they won the same game. How many winners can there be?
    no: Must somebody be the loser in every party?
    can both people lose
    no: Can both people win?
    no: does someone always have to win
    can both (players|) lose
    no: can both (players|) win
  "You can win without capturing anything.": |
    no: Do I have to take at least one piece before I can checkmate?
    yes: Is mate possible with all 32 men still on the board?
    How many captures do I need before I'm allowed to win?
    yes: is a pacifist run possible in chess
    no: Must I get rid of the queen before going after the king?
    yes: I was mated and hadn't lost a single piece. Does that count?
    no: Is there a minimum number of kills for a win?
    How can a game be over when nothing has been taken?
    yes: Is possible to win without eating not even one piece?
    yes: Reckon I can win without taking a single piece?
    yes: Is it possible to win without capturing a single unit, over?
    yes: Can you be checkmated with nearly all your pieces still on, it hardly seems fair?
    yes: Can I win without takin' a single prisoner?
    yes: Can I win without taking a single piece?
    yes: Can one be checkmated whilst still in possession of all one's men?
    yes: can you win without capturing anything
    yes: can i be checkmated while i still have all my pieces
    yes: can you be mated with all your pieces still on the board
    yes: can a game be won without capturing anything
    yes: is it possible to win without taking anything
    yes: can you win without capturing
    yes: can you mate without taking a piece
  "To see why an online game": |
    how can i find out why my last game ended
    My online game suddenly stopped and I missed the message, where can I look?
    yes: Can I check afterwards whether I lost on time or by mate?
    how to tell what kind of draw it was on the website
    yes: does the site record how each game finished
    I closed the pop-up too fast. How do I learn what finished the game?
    where do apps say how you lost
    how do i see why a game ended
    where is the reason for the result shown

turns:
  "White moves first, and then the": |
    How do turns work in chess?
    yes: Do we take turns?
    What is the order of play?
    no: Do both players move at the same time?
    yes: Is it one move each, back and forth?
    no: Can I go twice in a row?
    Who moves when?
    yes: Does play simply alternate between White and Black?
    White has just made the first move. Who goes next, and how does it carry on?
    How the players change the turn?
    yes: is chess turn based
    no: My friend is slow. Can I take another turn while he thinks?
    no: Can I have two turns in a row?
    yes: Must the players move strictly in alternation?
    yes: do we take it in turns
    turn order
    no: my brother moved twice in a row and said that is allowed is it
    yes: does black move second
    no: could i save up a turn and use it later
    yes: do the sides alternate for the whole game
    how do turns work
    how many moves do i get per turn
    no: can a player move twice in a row
    yes: is it one move each
    no: do i get an extra turn for giving check
    yes: must the players alternate
    no: do you roll a dice to see how many moves you get
    yes: does black go second
    how many goes do i get
    when does it get to be my go again after i move
    how many times i can move in one chance
    please explain the order of play
    please in what order do the players take their moves
    taking turns
    what order do we play in
    after white has moved who plays
    how do turns work
    how many pieces can i move at once
    what is the order of play
    what counts as one turn
    yes: do players take turns
    yes: does black move second
    yes: do players take turns for the entire game
    yes: is it one move each
    no: do both players move at once
    no: can i save a turn for later
  "White always makes the first move.": |
    Who goes first?
    yes: Does White always start?
    no: Does Black move first?
    which colour starts
    no: Can Black ever make the opening move?
    yes: I have the white pieces. Do I begin?
    Which side is entitled to the first move?
    Who begins, whites or blacks?
    no: In checkers black starts. Same in chess?
    yes: white moves first right
    The board's all set up and we're staring at each other. Whose move is it?
    no: im black, do i go first
    Who is starting the game, the white or the black?
    Does the loser get to go first next game, or is it always white?
    Black goes first in checkers, so who goes first here?
    wich color gos first
    Can Black make the first move if both players are agreeing?
    yes: do the light coloured ones always go first
    yes: Doth the ivory army always strike first?
    Who makes the first movement, whites or blacks?
    yes: So white always goes first, right?
    yes: Does White always get the first move?
    yes: Am I correct in inferring, from every diagram I have examined, that the player of the white pieces invariably moves first?
    yes: My twins both want to start, does white always have to go first?
    yes: Is it ever the white host that rideth out first?
    no: Black side also can go the first step?
    yes: Is it the invariable custom that White should open the proceedings?
    yes: Does Black have to hold until White makes the first move, over?
    yes: My grandson always grabs the white ones and says they go first, the little monkey, is that true?
    yes: Is White hardcoded to execute the first move?
    no: Black can start first if we want, by the rules?
    yes: does the white team always get first go
    no: A friend claims Black may move first if both agree, under the official rules. True?
    yes: My roommate and I always argue at the start, does white have to go first?
    yes: It is always the whites who commence?
    no: can blk ever go 1st
    can black go first if we both agree
    yes: do i always go first when i am white
    who gets to go first
    yes: does white always make the first move
    no: can black ever start in a normal game
    no: does the youngest player start
    who is beginning the whites or the blacks
    which army strikes first by custom
    yes: is there a rule about which colour kicks off
    who moves first black or white
    who gets to start
    yes: does white always move first
    no: does black ever go first in a normal game
    no: does the youngest player go first
    no: does the winner of the last game automatically start
    yes: my sister always says she goes first because she is white is that true
    who gets first go
    we argued for ten minutes last night about which side begins
    in checkers the dark pieces start how about in chess
    who is beginning the game white or black
    which colour make first step
    who will play first chance in chess
    whites or blacks begin
    which player is entitled to the first move
    which army hath the honour of moving first
    who kicks off in chess
    first move which side
    who starts
    who has the opening move under the rules
    who (goes|moves|plays) first
    who starts (the|) (game|)
    does white or black (go|start) first
    who has the first move
    who starts white or black
    yes: does white (always|) (go|move|play) first
    yes: does white (always|) start (the|) (game|)
    yes: is it (always|) white who starts
    no: can black (go|move|play) first
    no: does black (always|) start (the|) (game|)
    no: does the youngest (player|) start
    no: does the youngest (player|) go first
  "You must move when it is": |
    no: Can I skip my turn?
    yes: Do I have to move every turn?
    no: Am I allowed to pass?
    What if I don't want to move anything?
    yes: Every move I have is bad. Must I still play one?
    no: can i just do nothing this go
    yes: Is moving compulsory?
    How do I pass in chess?
    no: I like my position as it is. May I let my opponent go again?
    All my options lose a piece and I'd rather stay put. What does the rule say?
    no: It is permitted to miss my move if opponent agrees?
    yes: am i forced to move even if it wrecks my position
    no: can i skip my turn if i dont want to move
    no: Is passing allowed?
    Do I have to move every turn or can I pass?
    no: can i skip my trun
    no: I had no good moves and asked my friend if I could skip. Are you ever allowed to pass?
    no: can i skip my go if i dont like any of the moves
    yes: Is obligatory to move in every turn?
    no: So I can just pass when all my moves are bad, right?
    no: Am I allowed to skip my turn if all my moves are bad?
    no: Supposing that every available move would worsen my position, may I simply abstain from moving for one turn?
    no: Can I to skip my move if all moves are bad?
    no: May I bide my time and make no move at all upon my turn?
    no: Can I hold position and skip my turn, over?
    no: Can I just say pass when I don't fancy any of my moves, like we do in dominoes?
    no: Can I submit a no-op instead of moving?
    yes: sometimes every move I have makes things worse and I would rather just sit there so do I really have to move
    no: can i miss my turn if i dont want to move anything
    no: Sometimes I like everything right where it is, can I just pass my turn?
    no: I have the right to not play when it is my turn?
    no: can u skip a go if all ur moves r bad
    no: i couldnt find any button to skip my turn, is there one
    why cant i pass my turn
    no: Can I skip my turn if I don't like any of my moves?
    What if my only legal move loses my queen?
    no: can i ever skip my turn
    no: is passing a thing in chess
    yes: do i have to move even if i hate all my options
    no: am i allowed to just pass if i do not like any of my moves
    yes: must i move even when every move hurts me
    no: can i forfeit my turn and let the other person go again
    no: is skipping a go a thing in chess
    what if i simply do not want to move anything
    no: can you skip your turn in chess
    yes: do you have to move every turn
    no: can i just do nothing if i do not like any of my moves
    no: is a player permitted to forgo a move
    no: may one abstain from moving
    no: can i say pass like in cards
    no: it is possible to jump my turn
    what is the deal with not being able to pass
    skipping a turn
    passing rule
    what if i do not want to move on my turn
    no: can you miss a go on purpose
    why am i forced to make a move every time
    what if i dont want to move on my turn
    what if i want to skip
    yes: do i have to move every turn
    yes: do i have to move on my turn
    yes: is moving compulsory
    yes: must i move if every move (loses|hurts)
    no: can i skip if every move loses
    no: can i skip my go
    no: can i skip if i dont like my moves
    no: can i skip if i have no good moves
    no: can i skip (a|) (turn|)
    no: can i skip my move
    no: can i choose not to move
    no: can i not move on my turn
    no: can i skip my turn and let my opponent go (again|)
    no: can i skip on purpose
  "A turn is one move of": |
    no: Can I move two pieces in one turn?
    How many pieces can I move per turn?
    yes: Is it only one piece per go?
    no: My friend moves two pawns at once on his first turn. Is that allowed?
    yes: Is there any move where two pieces move together?
    What counts as one turn?
    no: can i split my move between a rook and a bishop
    When may two men be moved on the same turn?
    yes: Is castling the only time you move two pieces?
    How many figures I can move in one time?
    no: Do I get to move all my guys each turn?
    no: Instead of one pawn two squares, can I push two pawns one square each?
    no: can i move two pawns on my first turn
    no: can you move two pawns on your first turn
    no: My coworker starts every game by pushing two different pawns one square each. Is that allowed?
    Is it permitted to move two pieces in a single turn?
    no: can i move more than one thing on my go
    no: May I command two soldiers in a single turn?
    Apparently you can move two pawns on your first turn. Says who?
    no: Is one permitted to move two separate men in the course of a single turn?
    no: Can I work two pieces in one turn, like two pans on the burner?
    no: can i move two pawns at the same time
    Is it ever lawful to move two of one's men in the same turn?
    yes: My opponent moved their king and rook at the same time, is that allowed?
    no: can i move 2 pieces in one turn
    no: can a pawn move forward one and then take in the same turn
    no: can a knight do two jumps in one turn
    yes: is castling the only time two of my pieces move in one turn
    no: am i allowed to move two pieces at once
    how many pieces may i move in one go
    how many pieces can you move in one go
    moves per turn
    no: do i move all my pieces each round like in a board wargame
    how many moves do i get each turn
    how many times can i move on my turn
    yes: can i only move one piece per turn
    yes: is castling the only time two pieces move at once
    no: do i get another (go|turn) if i capture a piece
    no: do i go again if i capture (a|) (piece|)
    no: do i get a (second|extra|bonus) (move|turn) for capturing
    no: can i move two (pieces|pawns) at once
    no: can i move two (pieces|pawns) on my (first|) turn
    no: can i move twice (in a row|)
    no: can i make two moves (in a row|at once)
    no: do i get another (turn|move) after a (capture|check)
    no: do i go again after a (capture|check)
    no: can i move two pawns on the first move
    no: do i get a (bonus|extra) (move|turn) for check
    no: can two (rooks|knights|bishops) move together
    no: can i move two pawns one square each
  "Colours are usually drawn by lot:": |
    How do we decide who plays White?
    who gets to be white
    yes: Do we swap colours after each game?
    Why did my opponent hold out two closed fists?
    yes: Are colours picked at random?
    no: Does the winner keep White for the next game?
    My kids both want the white pieces. What's a fair way to settle it?
    no: Does the youngest player automatically get White?
    How to choose the colour of each player?
    yes: Is hiding a pawn in each hand the usual way to pick sides?
    whats that thing where u hide pawns behind ur back
    How are colours allotted over a series of games?
    who gets to be white if we both want to
    How we decide the colors before the game?
    how do we decide who gets to be white
    Why does someone hide a pawn in each fist before playing?
    How do players decide who gets White?
    We nearly came to blows at the depot over who gets the white pieces, how's that meant to be decided?
    By what rite is it decided which lord commandeth the white army?
    How do we settle who commands the white fleet?
    how do we choose who gets to be white
    How we decide who takes the whites?
    How do we decide who gets white?
    how do people decide who gets the white pieces
    my uncle hides a pawn in each fist before we play what is that for
    no: do you roll dice to see who starts
    yes: do players usually swap colours for the next game
    how do you decide who plays white
    at the club a man held out two fists with pawns in them what was that for
    how are colours allocated before a game
    how do you decide who plays (white|black)
    who gets to be (white|black)
    how do you choose (colours|sides)
    why hide a pawn in each hand
    does the winner go first (next|) (game|)
    do we roll a dice to start
    yes: do players (swap|change) colours (next|) (game|)
  "Moving first gives White a small": |
    yes: Is it an advantage to go first?
    How big is White's advantage?
    no: Is moving first a huge advantage?
    no: Does the first move matter much for beginners?
    what percent does white score
    yes: Does White do better statistically among masters?
    no: is white op
    How much is having the first move worth?
    yes: Has the first player some small benefit?
    no: Are the chances exactly fifty-fifty for the two colours?
    My friend always grabs White. How much of an edge is he really getting?
    The kids both want white, how much of an advantage is it really?
    yes: Does the side that goes first have an advantage?
    How large is White's first-move advantage statistically?
    yes: Does White have a real advantage by going first?
    no: is white broken because of first move
    If white has an advantage, why is the game considered fair?
    yes: Does White have an advantage from going first?
    yes: Does the privilege of moving first confer a statistically demonstrable advantage?
    yes: White has real advantage from first move?
    yes: Does the privilege of moving first confer any material advantage?
    yes: White side has more chance for winning?
    yes: White has advantage because of sente?
    yes: does white actually have a buff from going first
    yes: I've heard people complain about getting black, does white really have an advantage?
    yes: Does White win more often than Black?
    how much does going first help me in general
    yes: does going first give you an edge
    how big is the first move advantage
    is it unfair to always be black
    yes: is going first an advantage
    how much does it help to be the one who starts
    is it unfair that white (starts|goes) (first|)
    is the game fair
    which colour is better
    why is white better
    yes: does white have an advantage
    yes: is it better to go first
    yes: is white better than black
    yes: is going first an advantage
    yes: does white win more
    yes: does going first give an (edge|advantage)
  "The rules let you move the": |
    yes: Can I move the same piece twice in a row?
    no: Do I have to use a different piece each turn?
    How many turns running can I move the same piece?
    yes: I moved my horse last turn. Can I move it again now?
    no: is there a cooldown after you move a piece
    yes: Is it legal to play the same man on consecutive turns?
    no: My sister says three goes in a row with one piece is cheating. Is it?
    yes: can i just spam queen moves every turn
    How long must I wait before using the piece I just moved?
    no: Must I change the figure after every move?
    What's the rule on moving one piece turn after turn?
    yes: May I push the same pawn on my next go as well?
    yes: may i move the same piece twice running
    yes: can i move the same piece two turns running
    no: do i have to move a different piece every time
    yes: can i move a piece and then move it back
    yes: can a piece go back to where it was
    yes: can i move the same (piece|pawn|knight|bishop|rook|queen) (twice|again) (in a row|)
    yes: can i move the same piece in a row
    no: must i move a different piece (every turn|)
  "Only a pawn or a knight": |
    Which pieces can move on the first turn?
    How many possible first moves are there?
    no: Does the first move have to be a pawn?
    yes: Can I start the game with a knight?
    no: Can I move my bishop on the very first move?
    Why can't I move my rook at the very start?
    yes: Are there 20 legal opening moves?
    yes: can the horsey go first before any pawns
    no: Can any piece make the first move?
    With which figures it is allowed to begin?
    Nothing has moved yet. What are my legal options?
    yes: Are pawns and knights the only ones able to move from the starting position?
    My daughter says you have to start with a pawn, can't you start with a knight?
    yes: Can a knight move on the very first turn?
    How many legal moves exist in the starting position?
    yes: May one with propriety commence the game with a knight?
    yes: I was wondering because the pawns are all in the way can I start the game with a knight as my very first move
    yes: can i move the horse first before any pawns
    yes: Can I move my horse before any pawns?
    How many legal first moves does White have?
    no: Is my first move required to be a pawn move?
    How many different first moves does White have?
    yes: could i start a game with a knight before any pawn has moved
    yes: can i move a knight on the very first turn
    yes: can a knight hop out before any pawn has moved
    why can not rooks move at the very start of a game
    no: does my first move have to be a pawn
    which pieces can move first
    how many first moves are there
    what can i move on the first turn
    yes: can i move a (knight|pawn) first
    yes: can i start (the|) (game|) with a (knight|pawn)
    yes: can a knight move before the pawns
    no: do i have to move a pawn first
    no: do i have to start with a pawn
    no: can i move the (queen|bishop|rook|king) first
    no: can i (capture|promote) on the first move (of|) (the|) (game|)
  "You move only the pieces of": |
    no: Can I move my opponent's pieces?
    yes: Do I only move my own colour?
    Which pieces am I allowed to move, mine or anyone's?
    no: Can I use my turn to push an enemy pawn out of the way?
    When do I get to handle the other player's pieces?
    no: im white, can i move a black one
    yes: Is removing a captured piece the only time I pick up an enemy man?
    no: My little brother moved my queen on his turn. Can he do that?
    Who controls which pieces?
    no: It is possible to make a move with figure of the rival?
    yes: If I'm Black, are the black men the only ones I control?
    no: Is there any rule that lets you take control of an enemy piece?
    no: can i move one of my opponent pieces on my turn
    no: can i move my opponents pieces
    no: can i move the enemy (pawn|knight|bishop|rook|queen|king)
  "A move has to take a": |
    no: Does picking up a piece and putting it back count as a move?
    no: Can a piece move to the square it's already on?
    yes: Does a piece have to end on a different square?
    no: can i move zero squares
    no: Can my rook go out and come back to the same spot in one move?
    I lifted my knight and set it down where it was. What does that count as?
    yes: I raised a piece and replaced it on its square. Is it still my move?
    no: My friend tapped his king on the spot and said that was his go. Is it?
    What is the least that counts as a move?
    yes: Must the figure really change its place for be a move?
    no: Is spinning a piece round on its square a legal move?
    Why isn't lifting a piece and dropping it back a turn?
    no: can i make a move and then move it back in the same turn
    no: can i lift a piece put it back on the same square and call that my move
    can i pick up a piece and put it back
    no: can i lift a piece and put it back on the same square
  "There is no rule about which": |
    no: Do I have to move every piece at some point?
    yes: Can I move whichever piece I want?
    no: Must the pieces be moved in a certain order?
    yes: Can my rook stay on its starting square all game?
    What happens if I never move one of my pieces?
    no: Do I have to move all my pawns before the big pieces?
    What rule says which piece I must move next?
    no: If he moves a knight, do I have to move a knight too?
    yes: is it legal to just never use my bishop
    no: Is there a penalty for leaving a piece unmoved?
    yes: I am free to select any figure for my turn?
    In what order am I required to move my men?
    yes: can i move a different piece each turn
    yes: can i move any piece i choose
    no: must i move all my pieces
    no: must i move the pieces in order
  "White moves first by convention, settled": |
    Why does White go first?
    no: Has White always moved first?
    When was it decided that White starts?
    yes: Could Black go first in the old days?
    who came up with white moving first
    yes: Is White starting just a convention?
    Why not Black first?
    What is the historical origin of White's having the first move?
    no: Is the white-first rule as old as chess itself?
    My daughter thinks it's odd that the white side always begins. What's the reason?
    yes: Did the rule that White begins only come in the 1800s?
    Since which year the whites begin the game?
    why does white always get to go first
    Why does White always get to start?
    My kid asked me why white goes first and I had no answer. Is there a reason?
    Apologies if this is filed under obvious, but why does White get to go first?
    who decided white goes first and why should i care
    Why does White always move first?
    why do i have to wait when i play black
    why does black never get to begin
    why is it white that begins
    why does white always go first
    why can not black start that is not fair
    yo why is white get dibs on first move
    why does white go first
  "You may move only on your": |
    What happens if someone moves out of turn?
    no: Can I move when it's not my turn?
    Black went first by accident. What do we do?
    yes: Should we restart if Black began by mistake?
    yes: Is a move made out of turn taken back?
    oops i moved before my friend had gone, now what
    no: Does a move count if I played it during my opponent's turn?
    yes: Must I wait for the other player to move before I do?
    How should we correct a move played when it was the other side's go?
    I did my move but was not my turn. How to repair?
    no: Do I lose the game at home for going out of turn?
    We forgot whose go it was and the wrong person moved. How is that fixed?
    My son moved twice in a row while I was at the stove, what's the fair fix?
    what if i move out of turn
    what if black moved first by mistake
    no: can i move out of turn
  "White and Black follow exactly the": |
    yes: Are the rules the same for White and Black?
    no: Do the black pieces move differently?
    What's the difference between playing White and playing Black?
    no: Do we switch colours in the middle of a game?
    no: Does Black get any special powers?
    yes: Do I keep the same colour for the whole game?
    yes: Is going first the only difference between the two sides?
    Which rules are different for Black?
    no: im losing, can we turn the board and swap sides halfway
    yes: Can the blacks do everything what the whites can?
    no: Is the white queen able to do things the black queen can't?
    I've only ever learned with the white pieces. What changes when I have the black ones?
    yes: Are both White and Black authorized to use en passant, over?
    yes: is the aim the same for white and black
    yes: do white and black have the same rules
    no: can we swap sides in the middle (of|) (the|) (game|)
  "Black can feel harder because you": |
    why do i play so much worse with black
    I win as White and keep losing as Black. What can I do?
    yes: Is it normal to find the black pieces harder?
    hate going second, any tips
    no: Am I doomed whenever I get Black?
    Everything looks backwards and I'm always defending when I have the dark pieces.
    Why does playing second feel so uncomfortable?
    yes: Can I fix my poor results with Black?
    no: I always seem to lose when I have the black pieces so am I supposed to just defend when I am black
    Why do I get battered every time I'm Black?
    why am i worse with black
    how do i get better with black
  "Moving two pawns on the first": |
    no: Instead of one pawn two squares, may I push two pawns one square each?
    My uncle always opens by moving two pawns together. Where does that come from?
    yes: Is the two-pawn opening turn just a house rule?
    no: do you get a double move on turn one
    How many pawns may I move on my very first go?
    no: Back home we begin with two moves each. Is that allowed internationally?
    no: Can the double step be split between two different pawns?
    yes: Was my friend wrong to advance both centre pawns in a single turn?
    no: My brother-in-law, who's never paid a fare in his life, moves two different pawns on his first go, is that legal?
    no: Can both pawns move on the first turn, one square each, like my kids do?
    no: In first move I can push two different pawns one square, like in our village?
    no: My old school chum says you may open by moving two pawns one square each. Can you?
    no: My uncle used to open by pushing two pawns at once, is that a real rule?
    no: Can I move two different pawns one square each on my first turn?
    no: can i open with two pawns at once like my uncle does
    no: can i move two different pawns on my first turn
    no: my uncle opens by pushing two pawns at once is that a real rule
    no: can i move two pawns at the start
    no: can you move two pawns at once
  "A piece may go straight back": |
    yes: I moved my knight out last turn. May I put it back home this turn?
    no: Is there a rule against reversing my previous move on my next turn?
    yes: can my bishop go back to the back row
    no: Do I have to wait a turn before returning to the same square?
    What happens if I send a rook back to where it just came from?
    yes: Is a queen allowed to revisit a square?
    no: Once a piece has left the first rank, is it barred from going back?
    My friend says you can't retreat to the square you just left. Who's right?
    yes: Is it legal to move a piece back to where it just came from?
    yes: can a king go back to the square he started on
    no: is repeating moves illegal
    yes: can i move a piece back where it was
    yes: can a piece return to its starting square
  "If you forget whose turn it": |
    We took a tea break and can't remember who was to play.
    yes: Is there a way to figure out whose go it is after an interruption?
    lost track of turns on a real board, what do we do
    My sister and I both think it's our move. How do we settle it?
    yes: If we've each made the same number of moves, is it White's turn?
    no: Do we have to start again if we can't recall who moved last?
    How do players keep track of whose move it is?
    Neither of us knows who went last!
    what if we forget whose turn it is
    how do we work out who moves next
  "Online, colours are given out by": |
    Why did I get black three games in a row?
    can i choose to always be white online
    no: Is the site rigged to give me Black?
    yes: Is it normal to have the same colour several games running?
    who decides which side I play on a chess app
    yes: Can I pick my colour when I play a bot on a website?
    I never seem to get the white pieces, what's going on?
    why do i keep getting black
    how are colours chosen online

turns.illegal_move:
  "An illegal move is taken back": |
    What happens if you make an illegal move?
    My opponent moved his bishop like a rook. What do we do?
    yes: Does an illegal move have to be taken back?
    yes: After an illegal move, must I use the same piece if I can?
    What's the penalty for an illegal move in a tournament?
    no: Does an illegal move stand once it's been played?
    i moved my horse somewhere it cant go, how do we fix it
    yes: Does my opponent get extra time if I play an illegal move?
    What is the correct procedure following a move that breaks the rules?
    no: After taking back an impossible move, can I choose any piece I like?
    What to do when rival makes not permitted move?
    illegal move rule?
    What is punishment for make impossible move?
    what do i do if the other kid makes an illegal move
    yes: Will two illegal moves lose the game in a tournament?
    What happens if I make an illegal move because I lost track?
    What should I do if my opponent makes an illegal move?
    What happens on tournament if I did impossible move?
    What is to be done upon discovering that an illegal move has been made?
    What is the error handling for an illegal move over the board?
    What happens if I put my king in check without do it on purpose?
    What is the sanction for a move illegal?
    What happens if someone makes an illegal move in a tournament?
    what is the penalty for an illegal move in a tournament
    what happens if i make an illegal move
    what is the penalty for an illegal move
    what happens if i (do|make) a move that is not allowed
  "One illegal move doesn't lose the": |
    no: Do you lose if you make an illegal move?
    no: Is one illegal move an instant loss?
    How many illegal moves before you lose?
    yes: Do two illegal moves lose a tournament game?
    no: My friend moved his knight wrong once. Do I win automatically?
    no: will i get disqualified for one wrong move thats against the rules
    yes: Can I keep playing after making one illegal move?
    Is it the first or the second illegal move that loses?
    no: I'm nervous about my first tournament. Would a single illegal move forfeit the game?
    yes: Do you get a second chance after an illegal move?
    How many impossible moves are forgiven in competition?
    no: A boy at school says breaking a movement rule means game over. True?
    no: Will I lose straight away if I make an illegal move?
    no: Do you get a straight red and lose the game for one illegal move?
    no: Illegal move is immediately lose in chess?
    no: Do I lose right away if I leave my king in check in blitz?
    no: do i lose instantly if i accidentally put my king in danger in a friendly game
    no: do i lose (immediately|) if i make an illegal move
    no: do i lose if i put my king in check by mistake
    no: do i lose if i move into check
  "If a check went unnoticed, go": |
    We just noticed my king has been in check for three moves. What now?
    What happens if nobody notices a check?
    yes: Do we rewind if a check was missed?
    no: Neither of us saw the check a few turns ago. Do we just carry on from here?
    How far back do we go after an overlooked check?
    no: Do I lose because I didn't notice I was in check?
    lol both of us missed that his king was attacked for ages, what do we do
    no: Must we start a whole new game if a check went unseen?
    What is the remedy when a king has inadvertently been left in check for several turns?
    no: Do the moves played after a missed check still count?
    My king was under attack long time and we didn't see. How to continue?
    yes: Should we restore the position from when the check was first ignored?
    What is the correct procedure if an illegal move is noticed several turns later?
    If opponent not see the check, what I should do?
    What happens if we just noticed a king has been in check for three turns?
    What is the procedure if an illegal move is discovered several turns later?
    What if I don't notice that I'm in check?
    We found my king had been in check for several turns without either of us noticing. What should be done?
    What happens if I not see that my king is in check?
    What happens if neither of us notices that a king is in check?
    What procedure is followed when an illegal move is discovered only after several further moves have been played?
    What happens if I don't see the check and I move another thing?
    Suppose a player is in check and neither party notices for three moves; what is the remedy?
    Last Sunday neither of us noticed a king was in check for ages, what with the roast, what should we have done?
    My wife and I are both new and we often miss checks for several moves, what should we do when we notice?
    What is to be done if a king has been left in check unnoticed?
    What if neither player notices a check?
    what if we notice an illegal move ten moves later
    what happens if i do not notice a check over the board
    what happens if neither of us notices a check
    we both missed that a king was attacked for three moves what happens then
    what if we both missed a check (for|) (several|) (moves|)
  "A move is illegal if the": |
    what even counts as an illegal move otb
    Could you give me some examples of moves that aren't allowed?
    no: Is a really bad move the same as an illegal one?
    What do people mean by a legal move?
    yes: Does leaving my king in check count as an illegal move?
    which kinds of move are against the rules
    no: is it illegal to blunder my queen
    My friend keeps shouting "illegal!" and I don't know what makes a move illegal.
    What makes a move illegal?
    what is an illegal move
    what counts as an illegal move
  "When a site won't accept your": |
    I drag my knight on the website and it just jumps back. What's wrong?
    Why can I move only a couple of my pieces all of a sudden?
    no: Is the site usually broken when it rejects a normal-looking move?
    chess.com wont let me take his queen why
    yes: Could my king be the reason the app refuses my move?
    My bishop seems frozen online although its diagonal is clear.
    What are the usual reasons for a move being refused on a site?
    no dots show up when i tap my piece
    Why computer not let me move the piece in front of my king?
    why does my piece snap back when i drop it
    yes: It's my turn but nothing moves, could I be in check without noticing?
    why wont the app let me move a piece thats in front of my king
    apps sometimes freeze one of my pieces even though i am not in check why
    why wont the app let me move
    why does my piece snap back
  "An illegal move found after the": |
    Going over the game at home, I saw my opponent castled illegally. What now?
    yes: Does my win still count if we spot an earlier illegal move the next day?
    no: Can I get a loss overturned because of an illegal move that nobody noticed?
    no: do we replay the game if we realise later a move wasnt allowed
    yes: Is it too late to complain about an illegal move once we've signed the result?
    How long do I have to object to an illegal move?
    We finished, then realised a bishop had changed colour halfway through. Who won?
    what if we find an illegal move afterwards
    no: does an illegal move cancel the result
  "If your opponent makes an illegal": |
    What should I do when the other player moves a piece in a way it can't go?
    opponent just castled through check at a tournament, what do i say
    no: Is it rude to tell someone their move isn't allowed?
    yes: Do I call the arbiter when my opponent plays something illegal?
    no: Should I make my own move first and mention the illegal one later?
    Who do I tell if my opponent breaks a movement rule?
    What's the right procedure for challenging a move in blitz?
    yes: May I stop the clock to report an illegal move?
    what do i do if the other kid does a move thats not allowed
    how do i claim an illegal move
    yes: should i point out an illegal move
  "If you click back through the": |
    why cant i move after clicking back through the move list
    I pressed the left arrow in an online game and now my pieces won't budge
    no: Does the back arrow on a site undo my move?
    the website is showing an old position and ignores my clicks
    no: Does the clock stop while I scroll through earlier moves?
    What do the arrows under the move list do during a live game?
    no: can i play a move from an earlier position in a live game
    why cant i move after clicking back
    how do i get back to the current position
  "If it is your turn, you": |
    no: is the board frozen if i only have one legal move and cant find it
    Every move I try snaps back but it doesn't say checkmate. What now?
    no: Will the website make my only legal move for me?
    how do i find the one move the app will accept
    yes: If the site hasn't ended the game, must there be a legal move?
    nothing seems to be allowed and yet the game isn't over
    How do I hunt down my only possible move?
    why wont any of my pieces move
    what if i cant find a legal move

turns.takeback:
  "Under the rules a move is": |
    Can I take back a move?
    yes: Is a move final once I let go of the piece?
    no: Do the official rules allow takebacks?
    How do I undo a move?
    yes: Are takebacks OK between friends?
    yes: Will you let me undo if I mess up?
    When does a move become final?
    no: I released my queen and then saw it was a blunder. Am I entitled to change my move?
    whats the deal with do-overs in chess
    yes: My dad lets me redo bad moves. Is that common in casual games?
    I regret my move, what is the rule for return it?
    no: In a serious game, can I change my mind after my hand has left the piece?
    am i allowed to take my move back if i didnt mean it
    no: can i take a move back if i already let go of it
    yes: can i undo if i mess up
    Can I take a move back in a friendly game?
    I walk wrong, can regret the move and take back?
    is it cheating to take my move back
    are takebacks ever allowed in real chess
    can i take back a move (if|) (i|) (make|) (a|) (mistake|)
    no: can you take back a move in a tournament
    no: can i take back a move after i let go
