# Model-written and model-labelled. The format is in ../README.md.

clocks:
  "\"Timeout vs insufficient material\"": |
    I was playing blitz, my opponent's time ran out, and I expected a win, but it says draw by timeout vs insufficient material. I only had my king. What does that mean?
    timeout vs insufficient material chess.com
    what's this result, time out versus not enough material
    drawn on time??
    Why was it a tie when my clock ran out first?
    how can running out of time be a draw
    I let my clock hit zero with three queens on the board against his king and got half a point. What rule is that?
    opponent timed out and I didn't get the win, why
    explain timeout against insufficient material
    why does it say insufficient material when I had plenty of pieces and just ran out of time
    game drawn after flag fall what happened
  "If your time runs out you": |
    I've never used a clock before. If mine gets down to zero in the middle of the game, what then?
    yes: out of time = loss?
    what does lost on time mean
    what does it mean to win by timeout
    no: Does the game carry on untimed after the clock runs out?
    yes: My friend's timer ran out and he wants to keep playing. Have I already won?
    time's up who wins
    yes: is losing on time a real loss
    what happens at 0:00
    no: do you get overtime when your clock expires
  "Material doesn't decide a": |
    no: We ran out of time in the school tournament, well my clock did, but I had way more pieces. Shouldn't I be given the win?
    yes: I was one move from checkmate when my time expired. He had a rook left. Is it still my loss?
    no: does the better position win when the flag falls
    how did I lose with +15 material when the clock ran out
    no: is the winner on timeout decided by who captured more
    yes: can you lose on time in a completely winning position
  "If your time runs out but": |
    yes: I had a queen and was chasing his lone king when my clock ran out. Is that a draw?
    no: Can a player with only a king win on time?
    no: flag against bare king loss?
    what's the result if I run out of time and my opponent has nothing but the king
    yes: If the other person can't possibly mate me, am I safe from losing on time?
  "A single pawn is enough to": |
    yes: He had a single blocked-up pawn and I had two rooks, and when my time ran out he got the full point. Is that right?
    no: I flagged against king and pawn. Shouldn't that be a draw?
    yes: pawn counts as mating material on timeout?
    How can one pawn be enough to beat me on time?
  "Running out of time against": |
    no: I only had a king and ran out of time while he had a rook and pawns. Do I get the insufficient material draw?
    yes: If I've got nothing left and my clock runs out against a queen, is it a loss?
    is it my pieces or his that decide whether a timeout is a draw
  "A chess clock is two timers,": |
    how do you use a chess clock
    what are the two timers for
    what does a 10 minute game mean, per move or total
    yes: does my clock only run on my turn
    how does timing work in chess
    Why are there two clocks on the screen and why is only one counting down?
  "Friendly games need no clock,": |
    no: My brother says you only get 30 seconds for each move. Is that an official rule?
    how much time do you get per turn
    no: is there a shot clock in chess
    yes: can I take as long as I like in an untimed game
    no: do the rules say how fast you have to move
  "If your opponent forgets": |
    no: My opponent forgot to hit his clock and I noticed. Am I breaking a rule by just waiting while it ticks down?
    yes: can someone lose on time because they forgot to press the button
    what if my opponent doesn't press the clock
  "You needn't remind an opponent": |
    no: do I have to tell my opponent to press their clock
    no: can a spectator remind a player about the clock
  "Once your opponent has made": |
    yes: In blitz he replies before I've even hit the button. Is that legal?
  "Make your move first and": |
    no: can I hit the clock first and then move
  "When your opponent's time": |
    how do I claim a win on time over the board
    yes: do I have to call the flag myself if the arbiter doesn't
    no: can a bystander say that a flag has fallen
  "On a real board a flag counts": |
    yes: My flag had fallen but nobody noticed, and then I checkmated him. Does the mate count?
    what if no one notices the flag fell
  "In a tournament you may pause": |
    when can you stop the clock in a tournament
    no: can I pause the clock to get a drink
  "Clocks keep a game to a known": |
    what's the purpose of the clock
  "Lag can cost you time online,": |
    I lost on time because of lag, why does that happen
    my clock dropped several seconds though I moved instantly
  "On a digital clock, pick": |
    how to set a digital chess clock
    how do I put 5+3 on my clock
  "Play familiar and forced": |
    I keep losing on time, what do I do
    how to manage my clock better
    I'm always winning on the board and then run out of time in 10 minute games. How do I speed up?
  "To slow down, sit on your": |
    I move too fast and blunder, how do I slow down
    I finish 15 minute games with 14 minutes left. How do I make myself think?
  "Time that you don't use stays": |
    yes: does unused time carry over after move 40

clocks.increment:
  "An increment is time added": |
    what does 5+3 mean in chess
    what does 10+0 mean
    what is the plus number on the clock
    Tournament flyer says 90+30. What does that mean?
    how does increment work
    what is fischer time
  "Without an increment, games": |
    should I play with or without increment
    10+0 or 10+5 which is better
  "If a clock goes up during": |
    My opponent was down to two seconds and somehow climbed back to thirty. How did he get more time?
    clock increasing after each move why

clocks.speeds:
  "Games are named by the time": |
    chess time controls explained
    what counts as classical chess
    how fast is bullet
    what's rapid mean in chess
    what are the different speeds of chess
  "Bullet does no lasting harm": |
    is bullet bad for your chess
    no: will playing lots of one minute games make me better
  "In a slow tournament game": |
    how long do tournament games last per player
    how much time do grandmasters get in classical

clocks.correspondence:
  "In correspondence or daily": |
    what is daily chess
    how does a 3 days per move game work
  "In daily or correspondence": |
    yes: are opening books allowed in correspondence games

clocks.armageddon:
  "Armageddon is a tie-break": |
    why does black win with a draw in that tiebreak game

clocks.premove:
  "Premove only when the move": |
    when is it safe to premove
    I premoved and lost my queen, when should I use them
  "A premove can be cancelled": |
    yes: can I turn premoves off
  "Premoves exist only online.": |
    no: can you premove over the board

touch_move:
  "In a serious game, if you": |
    yes: My son's first tournament is coming up and another parent warned us that touching a piece means moving it. Is that really enforced?
    yes: I lifted my queen, put her back on her square, and played a pawn. My opponent objected. Was he right to?
    touch piece rule
    yes: is "you touch it you move it" real
    no: If I just pick a piece up to think and put it back, am I free to move another in a rated game?
    what's the rule where you can't change which piece you move
    yes: do I have to move the piece I touched even if every move with it is bad
    yes: touch move in blitz too?
    explain touch and move
  "A move is final once you": |
    yes: I slid my rook to a square, held on to it, saw the danger and slid it elsewhere. He says it had touched the square so it's done. Could I change it?
    no: I let go for a split second and grabbed it again. Can I move it to a different square?
    at what point can you no longer change your move
    yes: is it ok to keep my finger on the piece while I check the square
    yes: once your hand leaves the piece is that it
    no: hand off the piece, can I still switch squares
  "Touch-move covers only deliberate": |
    no: I knocked my bishop with my knuckle while moving the knight. Does he get to make me move the bishop?
    I touched a pinned knight that has no legal move. What do I have to play?
    no: If the touched piece can't move do I have to move my king instead?
    yes: does touch move need intent
  "If you deliberately touch an": |
    yes: I tapped his knight with my bishop, about to capture, then saw it was a trap. Do I have to go through with it?
    touch take rule
    no: can I pick up my opponent's piece and then decide not to take it when I legally could
  "In a friendly game touch-move": |
    no: is touch move compulsory when playing friends at home
    We never said anything about touch move before our pub game and now he's insisting on it. Who's right?
  "Claim touch-move at once,": |
    My opponent touched his queen, moved something else, and denies it. What can I do?
    how do I enforce touch move
  "Touch-move makes players think": |
    why does the touch move rule exist
    what's the point of having to move what you touch
  "Hovering over a piece, or": |
    no: does hovering my hand over a piece count as touching it
  "If you deliberately touch more": |
    I touched my knight and then my bishop. Which must I move?
  "On a real board, saying a": |
    no: if I say my move out loud do I have to play it

resigning:
  "To resign is to give up the": |
    what's the proper way to concede a game
    how do I resign in person
    what is resignation in chess
    yes: can you forfeit in the middle of a game
    what does "white resigned" mean
  "Resigning counts as a loss,": |
    no: is resigning less bad for your elo than losing
    yes: do I lose the same points if I resign
    no: Does giving up count as a draw?
    yes: if my opponent resigns do I get a full win
    what happens to my rating if I resign
  "Strong players resign when": |
    People say never resign. Is that good advice at my level?
    at what point is it time to give up a game
    no: is it worth resigning as a beginner when I lose my rook
  "Resigning is perfectly polite,": |
    no: I like to play until the end even if I'm lost. Is that disrespectful to my opponent?
    no: is resigning cowardly
    no: Is it impolite to resign early and deny them the checkmate?
    yes: is it bad manners to just leave the game instead of resigning
    is it more polite to resign or let them mate you
  "Strong players resign because": |
    I watched a world championship game and one guy resigned when he was only down a pawn or two. Why not play on?
    why do pros give up so early
  "Tipping your king over is": |
    yes: is toppling your king how you resign
    no: does it count as resigning if my king falls over by accident
    In the Queen's Gambit they put the king on its side. What does that signify?
  "An outstretched hand means": |
    no: does offering a handshake always mean resigning
    My opponent stuck out his hand and I shook it, then he said it was a draw. What does a handshake mean in the rules?
  "Online, leaving a game or": |
    what happens if my opponent disconnects
    yes: does abandoning count as losing
  "Claiming victory when your": |
    no: is it rude to claim victory when my opponent leaves
    should I claim the win or wait when they disconnect
  "On most websites you resign": |
    how do I offer a draw on chess.com
  "Resigning is choosing to": |
    resign vs forfeit
  "Resigning needs nobody's consent": |
    difference between resigning and offering a draw

draws:
  "A draw is a game that nobody": |
    My son asked me how many different ways a chess game can be tied and I could only think of stalemate. What are the rest?
    draw rules in chess
    what does it mean when a game is drawn
    how do draws happen
    all the ways to get a tie
  "Either player may offer a": |
    I think our position is dead even and want to call it a day. How do I suggest a draw properly?
    draw offer etiquette
    yes: can you end the game in a tie by mutual agreement
    do I offer a draw on my turn or theirs
  "You never have to accept": |
    no: A little half sign popped up saying my opponent offers a draw. Must I take it?
    no: is it rude to turn down a draw
    what happens if I don't respond to a draw offer and just move
    yes: can I say no to a tie
  "One draw offer is polite.": |
    My opponent offers a draw after every single move. Is that allowed?
    how many times can you offer a draw
  "A draw offer can't be withdrawn.": |
    no: I offered a draw, then noticed I'm winning before he answered. Can I cancel it?
  "A draw offer can't be saved": |
    no: He offered a draw five moves ago and I declined. Now I'm losing. Can I accept it?
    no: is a draw offer still valid later in the game
  "Take or offer a draw when": |
    should beginners take draws
  "A drawn game is simply over,": |
    no: is there overtime if a chess game is tied
    how do they break a tie when the game is drawn
  "A draw can be agreed at any": |
    yes: can you agree a draw after just a few moves
    no: is there a minimum number of moves before offering a draw under the basic rules
  "When you are losing, a draw": |
    how do I get a draw from a losing position
    yes: should I play for a draw when I'm way behind
  "A game can't go on for ever.": |
    no: can a chess game last forever
    what stops a game from going on endlessly
  "Having only your king left": |
    no: I took my friend's last pawn and he said "only king left, that's a stalemate" and started packing up. I still had a queen. Is it a draw?
    yes: if he only has a king and I have a rook do we play on
    no: just a king left = tie?
  "Offering a draw when you": |
    My opponent hung his queen and immediately offered a draw. Why do they do that, is it considered rude?
    yes: is asking for a draw when you're dead lost poor etiquette

turns.illegal_move:
  "An illegal move is taken": |
    what's the rule if someone plays a move that isn't allowed
    In a casual game my friend moved a rook diagonally. Does he lose the piece, lose the game, or just redo it?
    illegal move otb what happens
    no: do you lose your turn for an illegal move
    no: do you lose the piece if you move it illegally
  "One illegal move doesn't": |
    no: A kid at my son's tournament said one illegal move means you forfeit. Is it really that harsh?
    no: is it three illegal moves and you lose under FIDE rules
    no: instant loss for illegal move?
    yes: I've already made one illegal move this game. Will another lose it?
  "If a check went unnoticed,": |
    My wife and I are both beginners and we noticed that her king had been attacked by my bishop for who knows how long. How do we sort it out?
    missed check several moves ago
    no: We just spotted that his king has been in check for three turns. Can I take it now rather than go back?
    what do you do when you find out a king was in check all along
    yes: do we undo the moves if nobody saw the check
  "When a site won't accept": |
    It keeps refusing my move and I can't see anything wrong with it. What are the usual reasons?
    piece won't go where I put it
    The computer only lets me move a couple of my pieces and not the others. Why?
  "A piece that a site won't": |
    My rook could take his queen for free but the site won't let me, and I'm not in check. What's wrong?
    no dots appear when I click my bishop even though the diagonal is open
    why is my pawn not allowed to take even though it's diagonal and I'm not in check
  "If it is your turn, you are": |
    None of my pieces will move but the game hasn't ended and my clock is running. Am I stuck?
    game won't let me move anything and it isn't checkmate
  "If you click back through": |
    I pressed the back arrow and now I can't move

setup:
  "Turn the board so that each": |
    I need to set up the board for my kids in five minutes. Quick, where do the pieces go?
    chess starting layout
    how do you line up chess pieces
    pieces order left to right for white and black
    how should a chess board look at the beginning
    what goes in the first row and what goes in the second
    first time opening the box, how do I set it up
  "The board goes with a light": |
    Our board has no letters or numbers. How do we know which edge faces us?
    yes: white on right?
    which corner is white on a chess board
    board direction rule
    yes: Is there a wrong way to put the board down?
    is h1 light or dark
    how do I turn the board before setting up
  "The queen starts on her own": |
    queen on white or black square
    Setting up with my son and we can't agree which of the two middle squares gets the queen. How do you tell?
    yes: white queen white square, black queen black square?
    which side of the king is the queen
    yes: is it "the dress matches the shoes" for the queen
    where do the king and queen go
    no: are both queens on the right of their king
    how to remember queen position
  "The rooks start in the four": |
    where do the castles go at the start
    which piece goes in the corners
  "The pawns fill the second": |
    where do the little ones go
    which row is for pawns
  "The knights start next to": |
    horse or bishop next to the tower
    where do the horses start
  "The colour of a square makes": |
    no: is chess played only on the dark squares like checkers
    no: does the colour of the square matter for moving
  "Anything that both players": |
    I lost a pawn from my set, what can I use
    yes: can we play with a bottle cap for a missing rook
  "A good first set is a plastic": |
    what chess set should a beginner buy
    what size board is tournament standard
  "To find a square's colour,": |
    how can I tell a square's colour from its name

rook:
  "The rook moves any number": |
    what can the corner piece do
    how do rooks move and take
    The piece that looks like a little tower, how does it get around?
    rook movement rules
  "The rook never moves diagonally,": |
    no: My friend took my bishop by moving his castle one square on the slant. Can rooks do that?
    no: rook diagonal one square allowed
    no: Can a tower go up and then across in a single turn?
  "The rook can't jump over": |
    no: My rook's stuck in the corner behind my pawns. Can it hop out over them?
    no: castle piece jump over enemy
    no: Can a rook capture something on the far side of another piece?
    yes: does a rook get blocked by pieces in its way
  "The rook goes forwards, backwards": |
    yes: Can the rook go the whole length of the board in one go?
    no: is there a limit on how many squares the castle moves
    yes: can the tower come back toward my side
  "Rooks come out last. Develop": |
    my rooks never get into the game, how do I use them
  "\"Rook\" comes from rukh, the": |
    what's the proper name of the castle piece
    I got corrected for saying castle. What's it really called and why?

bishop:
  "The bishop moves any number": |
    bishop rules chess
    how does the one with the pointy hat move
    which piece goes diagonally all the way
  "The bishop moves only on": |
    no: can the bishop go one square sideways
    no: My friend moved his bishop straight up the board. Is that allowed?
  "A diagonal is all one colour,": |
    no: Is there any way to get my bishop from the white squares onto the black ones?
    why does my bishop only go on dark squares
    what's a light squared bishop
  "The bishop can't jump. A": |
    no: My pawn is on my bishop's diagonal. Can the bishop skip over it?
    no: bishop leap over enemy piece
    yes: do I need to move a pawn before my bishop can get out
  "The bishop goes along any": |
    yes: Can a bishop retreat along its diagonal?
    yes: can the bishop cross the entire board in one move
    no: is the bishop limited to two or three squares
  "Only the squares on the diagonal": |
    yes: There are pieces on both sides of the diagonal but not on it. Can my bishop pass?
  "The piece began as an elephant.": |
    why does the bishop have a cut in its head
  "A bishop can take an enemy": |
    no: can a light squared bishop capture a dark squared bishop

knight:
  "The knight's L can point": |
    yes: My horse is deep in his territory. Can it jump back toward my side?
    yes: knight backwards move legal
    which directions can the horse jump
  "Two squares and then one,": |
    yes: My friend moves his knight one forward and two to the side, I do two forward and one aside. Are both right?
    no: Must the knight do the long part of the L first?
  "The knight's L covers three": |
    no: does a knight move three squares and then one
    how long is the knight's L
  "A knight may land on an enemy": |
    no: can my knight land on my own pawn
    what if there's a piece on the square where my horse lands
  "A knight needn't have anything": |
    no: does a knight need a piece to jump over
    yes: can a knight move if it's totally surrounded
  "The piece stands for a mounted": |
    is it a horse or a knight
    yes: is it ok to call the knight a horse
    why is the knight shaped like a horse
  "The knight has had its leap": |
    why can the horse jump when nothing else can
  "The way a knight faces makes": |
    no: does it matter which way the horse's head points
    which way should knights face
  "To get used to the knight,": |
    I can't visualise knight moves, how do I get better at seeing them
  "A knight can capture any": |
    yes: My horse is an L away from her queen. Can it take her?
    no: There's a pawn touching my knight. Can the knight eat it?
    yes: can a knight take a bishop
    no: can a knight check a king that's right beside it

capturing:
  "You capture by moving your": |
    I know how they move, but how do you actually knock an enemy piece out?
    how does taking work in chess
    no: Do I hop over the piece to take it?
    yes: do you take by landing on the same square
    how to kill in chess
  "Any piece can capture any": |
    no: My son thinks it's like Stratego, where a bigger piece beats a smaller one. Is there a pecking order for captures?
    yes: can a horse kill a castle
    yes: can a low value piece capture a high value one
    who can eat who in chess
    no: are there pieces, other than the king, that can't be captured
  "A capture, a check or a promotion": |
    no: If I take a piece do I get to go again?
    no: extra move after kill?
    no: does promoting give you a bonus turn
  "A capture ends the move:": |
    yes: When my bishop takes a pawn, does it have to stop on that square?
    no: can I take a piece and go back to where I was in the same move
  "Pieces of the same kind can": |
    yes: My friend says queens can't take each other. Can they?
    yes: rook takes rook allowed
  "A piece may capture on its": |
    no: is there a rule against capturing in the first few moves
  "A captured piece is out for": |
    no: Once my rook's been eaten is there some way of getting that same rook back in play?
    yes: are captured pieces gone for good
  "A square holds only one piece.": |
    no: can my king share a square with a rook
    no: Can two of my pawns stand on one square?
  "Pieces can't push or shove": |
    no: can a piece push another piece out of the way

capturing.recapture:
  "To recapture is to take the": |
    no: do I have to take back after my piece is captured

king:
  "The king can step one square": |
    yes: Can my king go back to the square he just came from, behind him?
    yes: king diagonal move legal
    yes: can a king move in all 8 directions
    no: Does the king only go forward like a pawn?
  "The king moves just one square": |
    no: My friend slid his king three squares to get away. Can he?
    king how many steps
    no: can the king run across the board like the queen
    yes: apart from castling is it always one square for the king
  "A lone king gains no extra": |
    no: My cousin says once the king's all alone he gets to take two steps per turn. Is that a real thing?
    no: last piece king special powers
    no: Does a king with no army get extra lives or moves?
  "The king can't swap places": |
    no: My grandma swaps her king and queen when she's in trouble. Is there such a move?
    no: king queen switch rule
  "None of the pieces can capture": |
    no: My pawn is diagonal to his king. Can it capture him?
    no: can a horse kill the king
    no: is the queen able to eat the king
    no: can any piece take the king
  "There is no limit on how": |
    no: My friend says the king only gets 15 moves a game. True?
  "The king and queen move in": |
    what's the difference between how the king and queen move
