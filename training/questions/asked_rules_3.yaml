# Model-written and model-labelled. The format is in ../README.md.

setup:
  "Turn the board so that each": |
    chess board setup order
    where does everything go at the start
    I got a chess set for Christmas with no instructions. Where do I put all the pieces before we begin?
    correct arrangement of chess pieces
    what order do the back row guys go in
    We found an old set in the attic and want to play tonight, but nobody remembers how to lay it out. Can you help?
    how to place chessmen on the board
    setting up chess for the first time
    I'm putting a decorative chess set on my coffee table and don't want chess people laughing at it. How should it be arranged?
    easy way to remember the chess set up
    what's the lineup from left to right
    proper way to put the figures on a chessboard
    My kid knocked all the pieces off and I have to put them back like a new game. What goes where?
  "The board goes with a light": |
    which way round does the chessboard go
    white square on right or left
    yes: does it matter which way the board is turned
    no: should the bottom right corner be black
    My friend always sets the board with a dark square at his right hand and I think it's rotated wrong. Which corner should be light?
    chess board orientation
    what colour is the corner square nearest my right hand
    yes: Is it true that there has to be a white square in each player's right-hand corner?
    what does light on the right mean
    I saw a film where people said the board was sideways. How can you tell which way it should face?
    no: can the board face any direction as long as the pieces are in order
    yes: should I have a black square on my left
  "The queen starts on her own": |
    which square does the queen go on
    king and queen which side
    I always get the king and queen mixed up when setting up. Is there a trick for which goes where?
    no: is the queen always on the left of the king for both players
    does the queen go left or right of the king
    My wife says the black queen goes on a black square and I say the king does. Who has it right?
    yes: black queen on dark square?
    where do I put the lady at the beginning
    no: When I play black should my queen be on my left like it is for white?
    queen placement chess
    yes: is the queen on the d file for both sides
  "The kings start on the e-file,": |
    where does the black king begin
    yes: white king starts on a dark square?
  "The knights start next to": |
    I can never remember if the horse or the pointy one stands beside the king and queen. Which is it?
    knight and bishop starting spots
  "Black's set-up mirrors White's,": |
    yes: should the queens face each other
    no: is my king supposed to be opposite their queen
    yes: We set up and both kings are in the same column. Is that how it should be?
    why is black's king on the other side from white's point of view
    yes: are the two sides mirror images
  "The board has 64 squares,": |
    number of squares on a chessboard
    how big is the grid in chess
    how many black squares does the board have
    yes: is a chess board 8x8
  "Each side starts with 16": |
    how many pieces come in a chess set
    I bought a used set and want to check nothing is missing. How many of each should there be?
    total chessmen per player
    how many pawns does each person get
    how many horses and castles do you start with
  "The king is the tallest piece,": |
    which one is the king and which is the queen
    names of the chess pieces and what they look like
    My set has two tall pieces, one with a cross and one with a spiky crown. Which is which?
    what's the piece with the slit in its head called
    how to tell the bishop from the pawn
    yes: is the one with the cross the king
    what are all the chess figures called
  "Many sets include a spare": |
    why does my chess set have 4 queens
    My new set came with 34 pieces, two extra queens. Is that a packing mistake or are they for something?
    what are the spare queens for
  "If you find in mid-game that": |
    We are twenty moves in and just noticed my king and queen started swapped. What do we do?
    king and queen were reversed, does the game count
    what happens in a tournament if the king and queen were set up the wrong way round
  "If the pieces were set up": |
    We realised halfway through that the board is rotated with a black corner on the right. What now?
    no: do we have to restart if only the board was turned the wrong way
    what's the rule if a game began with the wrong setup
  "Whatever the colours of the": |
    my set is red and green, which one goes first
    We have a glass set, clear and frosted. Which side counts as white?
    gold and silver pieces who starts
  "The starting position is": |
    no: can I arrange my pieces however I want at the start
    no: My son likes to put his queen in the corner before we begin. Is he allowed to choose?
    yes: is the setup identical every game
  "In India the elephant (haathi)": |
    which piece is the elephant in chess
    what is the camel called in english chess
    wazir in chess english name
    haathi ghoda oont names in english
  "Diagrams are normally printed": |
    how do I know which way the pawns are going in a puzzle
    which side is white in a chess diagram
  "White's men start on ranks": |
    yes: does white go on rows 1 and 2
    which numbers does black sit at
    My board has numbers down the side. Which colour goes at the 1 end?

setup.chess:
  "The king steps one square": |
    how does each piece move
    moves of all the chess pieces
    I haven't played since I was eight. Can you remind me quickly how all six kinds of piece get around?
    cheat sheet for piece movement
    what does every figure do
  "The rules in brief: White": |
    basic rules of chess in a nutshell
    I've got a date who plays chess tomorrow and I know nothing. What are the rules in short?
    summarise the rules of chess
    short version of the chess rules please
  "Chess has three special moves:": |
    how many special moves does chess have
    yes: are there any secret moves besides castling
    I just found out about en passant. Are there any other hidden rules like that I should know the names of?
  "Common house rules that aren't": |
    what are some fake chess rules people believe
    I learned from my family and suspect half our rules are made up. Which common ones aren't real?
    popular chess rule myths
  "The rules that beginners": |
    which rules do new players usually mess up
    most misunderstood rule in chess
  "Chess grew out of the Indian": |
    what country does chess come from
    how old is the game of chess
  "Every piece but the pawn": |
    which chess pieces can go backwards
    yes: am I allowed to retreat my pieces
    no: My friend thinks nothing in chess may move back toward its own side. Is he right?
    what's the only piece that can't go back
  "An unfinished game has no": |
    The bell rang before we finished and I had more pieces. Who won?
    no: if we have to stop early does the player with more material win
    how to decide the winner of an unfinished game
  "A game lasts about 40 moves": |
    how long does a chess game take
    average number of moves in a game
  "The official rules are the": |
    where can I read the official chess rules
    My friend and I keep arguing about rules. Where's the real rulebook so that I can show him?
  "US Chess and FIDE rules have": |
    uscf vs fide rules differences
    no: do the pieces move differently under american rules
  "A house rule counts only": |
    My uncle sprang a family rule on me in the middle of the game. Whose rules apply?
    no: can my opponent enforce a house rule I never agreed to
  "Chess uses the same board": |
    difference between chess and checkers
  "A piece can't leave the board": |
    no: can a rook go off one side and come back on the other
  "You can play both sides yourself,": |
    yes: can you play chess by yourself
    I have nobody to play with. Is there a way to do chess alone?

setup.chess960:
  "Chess960, or Fischer Random,": |
    what is fischer random
    freestyle chess rules
    how does 960 work
    I saw Magnus playing something called freestyle with the pieces all jumbled. What is that format?
    why is it called chess960
    yes: is fischer random the same as chess960
    how are the pieces placed in Fischer random chess
    what's the version Bobby Fischer invented
  "In Chess960 castling ends": |
    how do you castle in fischer random
    yes: can you castle in chess960
    In a 960 game my king starts on b1. Where does he end up if I castle?
    castling rules freestyle chess
    yes: Fischer Random: do king and rook finish on the normal castling squares?
    no: does the king always move two squares when castling in 960
  "If a game starts with the": |
    why are my pieces in the wrong order online
    I accepted a challenge and the back row was all scrambled with bishops in the corner. Is it a bug, what is going on?

turns:
  "White always makes the first": |
    no: My friend says black moves first like in checkers. Is he right?
    which colour begins the game
    black or white first
    yes: Me and my sister argue every time. Is it the light pieces that move first?
    no: can we just flip a coin for which colour starts under official rules
    no: does smoke go before fire in chess
  "You must move when it is": |
    no: can you skip a turn in chess
    no: can I pass if I don't want to move
    yes: Every move I have makes my position worse. Do I really have to move?
    no: My brother said "pass" because he liked where his pieces were. Is he allowed to do that?
    no: am I allowed to forfeit my move and let the other person go
    no: can you choose not to move
    no: passing turn legal chess
    yes: do I need to play something each turn even if it loses a piece
    no: Is there a way to just stay put for one go?
    yes: is it illegal to skip your move
    no: if both players agree can one of them pass in a rated game
  "A turn is one move of one": |
    no: can you move two pieces in one turn
    how many pieces can you move per go
    no: My nephew moves a knight and a bishop in the same turn. Is that ever allowed?
    yes: is castling the only time two pieces move together
  "Moving two pawns on the first": |
    no: can you move two pawns at once on the first move
    no: Where I grew up we start by pushing two pawns one square each. Is that a real rule?
    yes: My opponent opened by moving both corner pawns at the same time. Is that illegal?
    no: two pawns first turn allowed
    no: do you get two moves at the start of the game
    why won't the app let me move two pawns on my first turn
    no: My father from India plays two pawn moves at the beginning. Is it in the official rules?
    yes: is the double pawn opening just a house rule
    no: instead of one pawn two squares can I begin with two pawns one square
  "Colours are usually drawn": |
    My friend and I both want white. What's the fair way to choose?
    what is the thing where you hide pawns in your hands
    how are colors picked in a casual game
  "Moving first gives White": |
    how much does going first matter in chess
    I keep losing with black and my friend says it's because white starts. How big is that edge really?
    white win percentage vs black
  "The rules let you move the": |
    no: is there a limit to how many turns I can use the same piece
    no: My friend says I can't move my queen more than three turns running. Is that a rule?
    yes: can I keep moving just my knight every turn
  "Only a pawn or a knight can": |
    yes: can you move a knight first
    which pieces can move on turn one
    no: My grandad says you must always open with a pawn and my horse move was illegal. Is he right?
  "White moves first by convention,": |
    when did it become the rule that white starts
    I've heard people ask if white moving first has a racist origin. Where does it really come from?
  "A piece may go straight back": |
    yes: can I move a piece back to where it just was
    yes: I brought my bishop out and want to put it right back on its home square next turn. Is that legal?
  "If someone moves twice in": |
    I accidentally moved twice in a row, what now
    We got distracted and my friend took two turns. How do we fix it?
  "If you forget whose turn": |
    we forgot whose move it is
    We took a dinner break and can't remember who is to play. How do we work it out?
  "Online, colours are given": |
    why do I always get black online
    no: can I choose to be white in rated games on chess.com

turns.illegal_move:
  "An illegal move is taken": |
    illegal move penalty
    I'm playing my first tournament on Saturday and I'm scared of making an illegal move. What would happen to me?
    what's the punishment for moving a piece wrong
    FIDE rule on illegal moves
    My friend moved his bishop like a rook by mistake. What's supposed to happen?
    consequences of an illegal move over the board
  "One illegal move doesn't": |
    no: I moved my knight to a wrong square once and my opponent declared himself the winner. Is he right?
    yes: do two illegal moves lose the game
    no: is an illegal move an automatic forfeit
    yes: do you get a second chance after one illegal move
    no: are you disqualified for a single illegal move
  "If a check went unnoticed,": |
    neither of us noticed the king was in check for several moves
    We just realised my king has been in check from a bishop for about five turns. What do we do?
    what if both players miss a check
    yes: My king was sitting in check for ages and no one saw. Do we rewind to that point?
    king was in check for 3 moves without anyone noticing, what's the rule
    no: We both overlooked a check some moves ago. Does the player who was in check lose?
  "A move is illegal if the": |
    examples of illegal moves in chess
    what makes a move not allowed
  "When a site won't accept": |
    I try to move a piece and it just jumps back to its square. What's going on?
    chess app not letting me move my pieces
    why can't I take that piece online, it keeps snapping back
  "A piece that a site won't": |
    I'm not in check but the app won't let me move my knight at all. Why is it frozen?
    why is my bishop locked in place when my king isn't attacked
    one of my pieces shows no available moves though nothing's blocking it
    Every other piece moves fine but my pawn in front of the king refuses to capture. Why?
  "If your opponent makes an": |
    The kid across from me castled through check in a rated game. How am I supposed to handle that?
    how to claim an illegal move
  "When an illegal move is found": |
    We discovered that ten moves ago my bishop hopped to the wrong colour. How far back do we go?
    illegal move noticed later in the game
  "Under FIDE rules a first": |
    no: does an illegal move lose instantly in FIDE blitz
    In blitz at the park they say one illegal move and you lose. What's the official rule?
    illegal move blitz penalty
  "An illegal move found after": |
    no: I realised at home that my opponent had made an illegal move. Can the result be changed?
    yes: does the result stand if we find an illegal move after the game
  "A checkmate given by an illegal": |
    no: He mated me by jumping his queen over a pawn. Does it count?
    no: is checkmate valid if the mating move left his own king in check

turns.takeback:
  "Under the rules a move is": |
    no: can you take back a move in chess under the official rules
    no: I let go of my queen and immediately saw it was a blunder. Do the rules let me undo it?
    what's the rule on do-overs
  "Your opponent is never obliged": |
    yes: My opponent says he misclicked and wants his move back. Can I say no?
    no: am I obliged to let my friend undo his blunder

touch_move:
  "In a serious game, if you": |
    touch move rule explained
    yes: if you touch a piece do you have to move it
    what does touch move mean
    yes: At the club I picked up my bishop, thought better of it, and my opponent said I had to move it. Is that a real rule?
    no: can I pick up a piece in a tournament and then move a different one
    what happens if you touch a piece in a tournament
    yes: is touch a piece move a piece an official rule
    no: I put my fingers on my rook meaning to move it and changed my mind. Can I play the knight instead in a rated game?
    what's the rule about touching pieces
  "A move is final once you": |
    when is a move considered final
    yes: I put my queen on a square but kept my finger on it. Can I still move her somewhere else?
    no: once I take my hand off can I pick another square
    yes: is the move done when you release the piece
    no: My friend lets go, looks around, then slides the piece to another square. Is that allowed?
  "Touch-move covers only deliberate": |
    no: My sleeve brushed the king as I reached for a pawn. Must I move the king?
    no: I bumped my rook while reaching across and my opponent called touch move. Is he right?
    yes: if I touch a piece that can't move am I free to play anything
    no: does accidental contact count for touch move
  "Touch-move is for games on": |
    no: if I click on a piece on chess.com do I have to move it
  "In a friendly game touch-move": |
    does touch move apply in casual games or not
    My dad enforces touch move at the kitchen table. Do we have to use it at home?
  "In a tournament, if you touch": |
    what happens if I touch the rook first when castling
    no: I moved my rook first and then the king in a FIDE game. Does it count as castling?
    yes: My opponent says because I grabbed the rook before the king I have to make a rook move. Is that correct?
  "If you deliberately touch an": |
    yes: I picked up his pawn to take it and then saw it was defended. Am I forced to take?
    what if I touch an enemy piece that I can't capture
  "If you touch a piece while": |
    I didn't see I was in check and touched my queen. What am I required to do?
    yes: I touched my queen while in check and she can block, but I'd lose her. Must I?
  "Not having pressed the clock": |
    no: can I change my move if I haven't hit the clock yet
    no: I released the piece but didn't press the timer. Can I take it back?
  "If you knock pieces over,": |
    what happens if you knock over pieces in blitz
    My opponent toppled three pieces and hit the clock. Whose time should be used to fix them?
  "In a tournament each move": |
    no: can I use both hands to capture in a tournament
    yes: do you have to play with one hand

touch_move.adjust:
  "\"J'adoube\" is French for": |
    what do you say when you want to straighten a piece
    My opponent muttered something French and fiddled with his knight without moving it. What was that?
    how do I center a piece without having to move it
    j'adoube meaning
    yes: can I fix a crooked piece without being forced to play it
  "You must say \"I adjust\" before": |
    no: can I say adjust after I've touched the piece
    no: can I adjust pieces on my opponent's time
    no: He grabbed his bishop, saw it would lose, and then said j'adoube. Does that get him off?

clocks:
  "A chess clock is two timers,": |
    how does the chess timer work
    why do chess players hit that clock thing
    In films they slap a box with two buttons after every move. What is it for and how does it work?
    no: is the ten minutes shared between both players
    what's the deal with clocks in chess
  "If your time runs out you": |
    what happens when your time runs out
    yes: do you lose if the clock hits zero
    what if I run out of time in chess
    no: do I get to keep playing after my timer ends
    yes: My clock reached 0:00 and it said I lost though there was no checkmate. Is that normal?
    yes: can you win just because the other person runs out of time
    who wins when the timer ends
  "If your time runs out but": |
    no: I ran out of time and my opponent had only a king. Do I lose?
    yes: is it a draw if I flag and he has a bare king
    what happens if time runs out and the other player can't checkmate
    no: My opponent's clock expired but I only have my king. Do I get the win?
  "\"Timeout vs insufficient material\"": |
    why is it a draw when my opponent ran out of time
    His clock hit zero and instead of a win I got a draw with some message about material. What's that about?
    draw by timeout vs insufficient material meaning
    I ran out of time but it gave me a draw rather than a loss. Why?
    opponent flagged but game drawn
    I had a queen and rook, timed out, and it says insufficient material. How is that insufficient?
    why didn't I win on time
  "Material doesn't decide a": |
    no: if time runs out does the player with more pieces win
    yes: I was up a queen and two rooks when my clock ran out and he had a rook. Do I really lose?
    no: I had mate in one when my flag fell. Does that count for anything?
    no: are points counted when the clock expires
    How is it fair that I lose on time with way more material?
  "A single pawn is enough to": |
    yes: can you win on time with just a pawn
    yes: I flagged with a queen against his king and one pawn. Is that a loss for me?
    why did I lose on time when he only had one pawn
    no: is a lone pawn insufficient material on timeout
  "With only a knight or a bishop,": |
    My opponent ran out of time and I have just a king and knight while he has pawns. What's the result?
    can you win on time with only a bishop
    lichess gave me a loss on time against a lone knight but chess.com gives a draw, why
  "Running out of time against": |
    no: I timed out with only my king left and he had a queen. Shouldn't that be a draw since I have insufficient material?
    whose material matters when the flag falls, mine or my opponent's
    yes: I had a bare king and my time ran out against a rook. Do I lose?
    why wasn't it a draw by insufficient material when I ran out of time with just a king
    no: does my own lack of pieces give me a draw if I flag
  "Friendly games need no clock,": |
    no: is there a time limit per move in chess
    how long are you allowed to think on one move
    yes: My friend takes twenty minutes on each move and we have no clock. Is that within the rules?
    yes: can I spend all my time on a single move
  "Press the clock with the": |
    yes: do you have to hit the clock with the hand you moved with
    no: can I move with my right and press with my left
    which hand presses the chess clock
  "Checkmate ends the game the": |
    yes: I gave checkmate and my flag fell before I could press the clock. Do I win?
    checkmate and time out at the same moment who wins
  "If your opponent forgets": |
    My opponent moved but didn't hit his clock. What happens?
    yes: can I just sit there and let his time run if he forgot to press
  "White's clock is started": |
    who starts the clock in chess
    yes: does black get to choose where the clock sits
  "If both clocks have run out": |
    both players ran out of time who wins
    We looked up and both flags were down. What's the result?
  "Having more time left on": |
    no: do I win a drawn position if I have more time on my clock
    no: does the person with more time left win a stalemate
  "In a live online game your": |
    no: can you pause a game on chess.com
    yes: does my timer keep going if I close the app

clocks.increment:
  "An increment is time added": |
    what does increment mean in chess
    what does the second number in a time control mean
    I picked a game labelled 3+2 and have no idea what the plus two is for
    what's bonus time per move called
  "An increment is added to": |
    what's the difference between a 5 second delay and a 5 second increment
  "If a clock goes up during": |
    why does my opponent's time keep going up
    no: My opponent had 10 seconds and now has 25. Is he hacking the clock?
    how am I gaining time when I move

clocks.speeds:
  "Games are named by the time": |
    difference between bullet blitz and rapid
    how long is a rapid game
    is 10 minutes blitz or rapid
    I see bullet, blitz, rapid and classical on the menu and don't know what any of them mean
  "Slower games teach more,": |
    what time control should a beginner play
    I just started and keep losing 3 minute games. Which time setting is best for learning?
  "The moves are the same at": |
    no: do pieces move differently in blitz
    yes: can you castle and en passant in bullet just the same

clocks.flag:
  "To flag is to run out of": |
    Streamers keep saying they got flagged. What is that?
  "The clock is part of the": |
    no: is it bad sportsmanship to win on time
    yes: I was completely lost but moved fast until he ran out of time. Is that a legit win?
    yes: My opponent called me dirty for playing on his clock. Is it acceptable to do that?

clocks.premove:
  "Online, a premove is a move": |
    how does my opponent move instantly with no time used
    People in bullet reply in zero seconds. How do they move before I've even finished?

resigning:
  "To resign is to give up the": |
    yes: can I surrender whenever I want
  "Resigning counts as a loss,": |
    yes: does resigning count as a loss
    no: do you lose more rating if you resign than if you get checkmated
    yes: is resigning the same as being mated for my rating
    no: do I save any points by quitting before the mate
  "Strong players resign when": |
    no: should beginners resign after losing the queen
    I blundered a rook at 600 elo. Should I give up or play it out?
  "Resigning is perfectly polite,": |
    no: is it disrespectful to resign
    yes: My opponent got angry in chat that I played on a queen down. Is it ok to make him mate me?
    no: is it bad manners to resign one move before mate
  "Nobody can make you resign.": |
    yes: can I play until checkmate no matter what
    no: My opponent says I'm required to give up since I only have a king and a pawn. Am I?
  "Tipping your king over is": |
    what does it mean when a player knocks over their king
    no: I bumped my king over by accident and my friend says that's resigning. Is it?
    why do people lay their king down
  "Strong players resign because": |
    why do grandmasters resign instead of playing to checkmate
    In pro games they just shake hands and stop while there are loads of pieces on the board and no mate. Why?
    why do you never see checkmate in top games
  "Online, leaving a game or": |
    yes: do I lose if I disconnect
    what happens if I close the app in the middle of a game
    what does game abandoned mean
  "An online game is aborted,": |
    no: do you lose rating for aborting
    why do people abort before the first move
    abort vs resign
  "If you won online with no": |
    The game suddenly ended and said I won though his king was fine. What happened?
  "By the rules a resignation": |
    no: I said I resign and then saw a saving move. Do the rules let me carry on?

touch_move.etiquette:
  "Shake hands before and after": |
    chess etiquette basics
    I'm going to a club for the first time. How do I behave so I don't offend anybody?
  "Making needless extra queens": |
    yes: is it rude to promote several queens instead of mating
    My opponent made four queens against my bare king. Is that bad manners?
  "If your opponent won't move,": |
    my opponent is stalling what can I do
    He's lost and is just letting his eight minutes run out rather than resign. What do I do?
    what if my friend refuses to make a move
  "Anyone may ask for a rematch,": |
    no: I won and left, and he messaged calling me a coward. Do I owe him another game?
  "In a tournament, stay silent": |
    no: can you chat during a tournament game
    are you allowed to talk in chess
  "Spectators may not give advice": |
    no: can someone watching point out an illegal move to the players
    no: My friend's dad keeps suggesting moves from the sofa. Are onlookers allowed to help?
  "Asking your opponent to resign": |
    yes: is it rude to tell someone to resign
  "In a tournament you may get": |
    yes: can you walk around during a tournament game
    why do chess players leave the table in the middle of a game

touch_move.tournaments:
  "Most tournaments are Swiss:": |
    swiss vs round robin
  "A bye is a round without": |
    what is a bye in chess
    I can't make Friday night's round. Can I skip it and what do I score?
    half point bye meaning
  "Players level on points are": |
    how do tiebreaks work in chess tournaments
    I had the same score as the winner but came third. How was that decided?
  "You may go to the toilet": |
    yes: can you go to the bathroom during a chess game
    no: does the clock stop if I need the restroom
  "At your first tournament,": |
    what rules should I know before my first otb tournament
    I've only played online and have a real tournament next week. Which rules will catch me out?
  "In a Swiss or a round robin": |
    no: am I eliminated if I lose the first round of a swiss
  "Each tournament sets how": |
    what happens if you show up late to a chess game

castling:
  "You can't castle while you": |
    no: Playing my neighbour yesterday, he got my king with a bishop from the side and I wanted to do the king-tower switch to hide. He wouldn't let me. Should I have been allowed?
    yes: The app greys out castling whenever my king is lit up red. Is that really the rule, that you can't do it under check?
    no: I've been taught castling is the king's emergency exit. So when he's attacked, that's when I can use it, yes?
    no: Hi all, total beginner here. If the queen is giving me check down the middle, is castling away a legal reply?
    yes: I teach a school club and two kids argued about castling as a reply to check. I ruled it illegal. Was I correct?
    no: king under fire, swap with rook to escape?
    no: if someone checks you can you castle right then
    yes: can't castle in check, true?
    no: Is a checked king permitted to castle provided he's never moved?
    no: does the rule let me castle away from a knight check
  "The king may not cross an": |
    no: So I had everything cleared out and wasn't in check, but his queen was looking down the file right next to my king. I castled across it. Was that legal?
    yes: My coach said the king can't "walk through fire" when castling. Does that mean an attacked square in between makes it illegal?
    no: The king ends on g1 which is safe, but f1 is hit by a bishop on a6. Does that still let me castle?
    no: My opponent castled and his king hopped over a square my rook was covering. I didn't say anything. Was he entitled to?
    no: Since the king sort of jumps when castling, can it skip a dangerous square?
    yes: does it matter if the middle square is attacked when you castle
    no: castle across enemy bishop's diagonal
    no: Can I do the castle thing if my king would land where the horse can get him?
    yes: is castling blocked by an enemy piece controlling d8
    no: king passes over guarded square castling ok
  "An earlier check doesn't": |
    yes: Early on my friend checked me with his queen and I blocked with a pawn. Ten moves later I castled and he blew up, saying I'd been checked. Was my move legal?
    no: In my family the rule has always been that a check takes away your castle for good. I just saw someone online do it anyway. Was my family right?
    yes: If the check is over and I dealt with it without touching the king, is castling back on the table?
    no: is castling only for kings that were never checked
    yes: been checked twice, king still on e1, rook unmoved, can I castle
    no: My teacher said you can't castle in check. Does that mean after any check at all in the game as well?
    yes: Does a king keep the right to castle after a check he didn't move for?
    yes: was in check last turn but not now, castle?
  "Once the king has moved you": |
    no: We traded queens and I had to take back with my king. A few moves later I put him back where he started. Everything looks like the start, so can I castle?
    yes: The site won't let me castle and I think it's because I nudged my king once at move 6, even though he's home again. Does that really matter?
    no: My mate says that so long as the king and rook are on their starting squares it doesn't matter whether the king has wandered. Is he right?
    no: king went to f1 then back, castle still ok
    yes: one king move and no more castling ever?
    no: if I've used the king can I still do the switcheroo
  "Only the king's squares have": |
    yes: In a club game my opponent's bishop was attacking my rook in the corner, and I castled, saving it. He called the arbiter. Was I in the right?
    no: I was taught that neither the king nor the rook can be under attack when you castle. Is the part about the rook true?
    yes: The computer just castled while I was threatening to eat its tower. Is that really allowed?
    yes: rook threatened, king fine, path safe. castle?
    no: Does it matter that my rook crosses an attacked square if the king doesn't?

en_passant:
  "If a pawn moved diagonally": |
    I was playing the computer and put my pawn right next to its pawn so it couldn't get me. It moved diagonally to nothing and my pawn was gone. What is this?
    no: I think I found a bug on lichess. Black's pawn captured my pawn although mine wasn't on the square it moved to. Is the site broken?
    My friend took my pawn by going behind it and said it's a special move. I think he's making it up. What did he do?
    pawn eaten from the side??
    yes: A pawn just killed my pawn without touching its square, right after I moved two. Can they do that?
    ghost pawn capture
    Twice now an opponent's pawn has passed mine and mine has been deleted from the board. Is there something I don't know?
    why is the game letting my pawn move diagonally to an empty square behind his pawn
  "En passant must be played": |
    no: I noticed one move too late that I could have taken his pawn in passing. Neither pawn has moved since. Is it still on?
    yes: My opponent waited till it suited him, about four moves, and then took my pawn en passant. I thought it had to be at once. Am I right?
    no: Does the right to en passant stay open until one of the pawns moves?
    yes: use it or lose it for en passant?
    why could I en passant last move but not now

promotion:
  "Promotion isn't limited to": |
    yes: Playing with my father-in-law, I got a pawn to the end while my queen was still alive. He said I had to take a bishop as that's all he'd captured. Could I have had a queen?
    no: We always played that you rescue a prisoner when the pawn gets across, so with no prisoners you get nothing. Is that the real rule?
    yes: The bot has two queens now and I've got one. Is that even possible in real chess?
    yes: second queen while first is alive
    no: My kid wants three queens. I told her one per side is the maximum. Was I right?
    yes: Can a pawn become a third horse if both of mine are still out there?
    no: can you only get back what you lost when a pawn crosses
    yes: is having double queens a real thing
