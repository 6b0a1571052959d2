# Model-written and model-labelled. The format is in ../README.md.

setup:
  "Turn the board so that each": |
    chess set up diagram in words
    how to arrange chess coins
    I want to set the board without looking it up every time. What's the order?
    What goes on the back line and what goes in front?
    How do I position the chessmen before a game?
    Could you talk me through setting up, corner to corner?
    My board's empty and I have a bag of pieces. What now?
  "The board goes with a light": |
    Is there a right way round for a chessboard, and which?
    no: Should my left corner be white?
    yes: Is the bottom left square dark?
    What's the saying for remembering how to turn the board?
    white on right meaning
    Which corner square is black?
  "The queen starts on her own": |
    yes: Does the white queen stand on a light square?
    no: Does the queen go on the e-file?
    King on left or queen on left for white?
    I can't remember if it's the king or the queen who takes their own colour. Which?
    yes: Is the king on the opposite colour and the queen on the same?
  "The rooks start in the four": |
    Where do rooks start?
    What stands on the corner squares?
    yes: Do the towers go on the outside?
  "The pawns fill the second": |
    Where do the pawns line up?
  "The knights start next to": |
    What's between the rook and the bishop?
    yes: Is the order rook, knight, bishop?
    no: Is it rook, bishop, knight from the corner?
  "The king is the tallest piece,": |
    Which chess piece is which?
    What does the bishop look like?
    What does the queen piece look like?
    What's the name of the piece with battlements?
    yes: Is the king taller than the queen?
    What are the names of all the chessmen?
  "Each side starts with 16": |
    How many chessmen are there?
    How many queens does each side start with?
    no: Are there 20 pieces a side?
  "The board has 64 squares,": |
    How many squares across is a chessboard?
    total squares chess
  "The colour of a square makes": |
    yes: Can black pieces stand on white squares?
    no: Do I have to keep my pieces on my own colour?
  "Any chequered board of eight": |
    yes: Is a checkers board the same as a chess board?
    no: Do the letters round the edge matter for playing?
  "Diagrams are normally printed": |
    In chess puzzles, which way do white's pawns travel?
    yes: Is white always at the bottom in diagrams, normally?
  "In India the elephant (haathi)": |
    What's mantri in English chess?
    Is the elephant the rook or the bishop?
  "A good first set is a plastic": |
    What kind of chess set should I get for my kid?
    best beginner chess board size

turns:
  "A turn is one move of one": |
    no: Can you move more than one piece at a time?
  "Colours are usually drawn": |
    How do you choose sides in chess?
  "Moving first gives White": |
    yes: Does white have a better chance of winning?
    no: Is chess completely even between the colours?
    Why do people prefer white?
  "The rules let you move the": |
    yes: Can I move my queen every turn?
    no: Do pieces need to rest between moves?
  "Only a pawn or a knight can": |
    Which pieces are able to move first?
    yes: Can the horse be the first piece moved?
    no: Can the king move first?
  "There is no rule about which": |
    no: Do you have to move pawns first before other pieces?
    yes: Can a piece stay at home the whole game?
  "Online, colours are given": |
    How does chess.com decide who's white?
    I've had black six times in a row online, is it rigged?
  "If you forget whose turn": |
    How do we figure out whose turn it is after a break?

objective:
  "The aim is to checkmate the": |
    What's the target in chess?
    What ends the game in my favour?
    How is victory achieved in chess?
    yes: Is checkmating the king the goal?
  "You win by checkmate, however": |
    no: Does whoever captures more win?
    yes: Can I win while down a queen?
    no: Must I kill the queen before the king?
  "Points are only a guide to": |
    no: Is there scoring in chess that picks the winner?
    What are piece points for if not for winning?
  "A game ends in checkmate,": |
    What can end a game of chess?
  "Capturing the queen doesn't": |
    no: Is taking the queen the same as winning?
    yes: Can you checkmate without a queen after losing her?
  "Pawns alone can win: they": |
    yes: Is it possible to win with just pawns?
    no: If I've only pawns left have I no chance by the rules?

check:
  "Check means that a king is": |
    What does it mean that the king is in check?
    What happens during a check?
    When is it check?
  "Only a king can be in check.": |
    no: Is there "check" for other pieces?
    yes: Can I leave any piece but the king under attack?
  "Every piece but the king": |
    yes: Can any piece give check?
    yes: Can a rook check?
  "A check from a knight or": |
    How do you deal with a knight check?
    no: Can I put my queen between the horse and my king?
  "A check by itself wins nothing,": |
    no: Does a check count towards winning?
    no: Is there a limit to checks in a game?
  "A check can't pass through": |
    no: Can you check through another piece?
    no: Does an enemy piece check me through its own pawn?
  "Both kings can never be in": |
    no: Can two kings both be under attack?
  "A check counts whether or": |
    yes: Is it check even if he didn't tell me?
    yes: Does (it|a check) (still|) count if (I|he|my opponent) (didn't say check|forgot to call it|never announced it)?
  "While in check you may capture": |
    no: Can I eat something else while I'm being checked and stay in check?
  "A pawn gives check just as": |
    yes: Does a pawn check the same way that it captures?
  "A check must be answered": |
    no: (Can|May) I (ignore|disregard) (a|the) check and (take a piece|move a pawn|play something else|carry on attacking)?

checkmate:
  "Checkmate ends the game at": |
    yes: Is the game finished at checkmate?
    no: Can a checkmated player still win?
  "To be sure that it is mate,": |
    How do you know when it's checkmate?
    How can I be certain that there's no way out?
  "The word comes from the Persian": |
    origin of the word checkmate
  "Professionals almost never say": |
    Do grandmasters announce checkmate, and if not why?
  "Mate can happen on any square.": |
    yes: Can a king be mated in the centre?
  "To give mate, take away the": |
    How do I go about checkmating a king?
  "There is no checkmate without": |
    no: Is it (checkmate|mate|a win) if the king (can't move|has no squares|is trapped) but (isn't in check|isn't being attacked|nothing is attacking it)?
  "The first checkmate wins,": |
    no: Do I get (a last move|one more turn|a draw) if I'm (checkmated|mated) but (have mate in one myself|could mate him next move)?

king:
  "The king moves one square": |
    What's the king's movement?
    How should I explain the king's move?
  "The king can step one square": |
    yes: Can a king go diagonal?
    yes: Can the king back up?
  "The king moves just one square": |
    yes: Does the king only go one space?
    no: Can the king travel far in one move?
  "The king can't jump over": |
    no: Does the king jump?
  "The king may move whenever": |
    yes: Can the king move at any time?
  "The king can't swap places": |
    no: Can my king and my bishop exchange places?
  "None of the pieces can capture": |
    no: Can the king be eaten by a pawn?
  "The king is the piece that": |
    How much is a king worth?
  "The king can capture any": |
    yes: Can (my|the) king (take|capture|eat) (a rook|a bishop|a knight) that's (right next to him|touching him|one square away) and (has no defender|isn't protected|is unguarded)?
  "The king can't take a protected": |
    no: Can (my|the) king (take|capture|eat) (a rook|a bishop|a knight|a pawn) that's (right next to him|touching him|one square away) but (has a defender|is protected|is guarded)?
  "Two kings can never stand": |
    no: (Can|May) (the two|both|the) kings (be|stand|sit) (next to each other|side by side|on touching squares|together)?
  "If you put or leave your": |
    (What happens|What's the rule) if I (accidentally|mistakenly) (move into check|leave my king in check|expose my king) (in a real game|over the board|against a friend|)?

queen:
  "The queen moves any number": |
    How does a queen travel?
    What's special about the way the queen moves?
    Which way does the queen go?
  "The queen goes in any of": |
    yes: Can the queen go as far as she likes?
    yes: Can the queen go straight and diagonal?
    yes: Can the queen retreat?
    no: Is the queen only allowed one square like the king?
  "The queen is the strongest": |
    What's the strongest chess piece?
  "The queen can be captured": |
    yes: Can you take the queen?
    no: Is capturing the queen banned?
  "Any piece or pawn, of either": |
    no: Can long range pieces pass through friendly ones?
  "The queen began as a weak": |
    How did the queen get her powers?

rook:
  "The rook moves any number": |
    How's a rook move?
    What can a castle do in chess?
    Which piece goes up, down and across?
  "The rook goes forwards, backwards": |
    yes: Can the rook go left?
    yes: Can the castle move back?
  "The rook never moves diagonally,": |
    no: Does the rook go diagonally?
  "The rook can't jump over": |
    no: Can a rook pass over anything?
  "\"Rook\" comes from rukh, the": |
    What's the tower called?

bishop:
  "The bishop moves any number": |
    How's a bishop move?
    What can a bishop do in chess?
  "The bishop goes along any": |
    yes: Can the bishop travel several squares?
  "The bishop moves only on": |
    no: Can a bishop go horizontally?
  "A diagonal is all one colour,": |
    yes: Are bishops colour bound?
    What does dark-squared bishop mean?
  "The bishop can't jump. A": |
    no: Can a bishop pass over anything?
  "The piece began as an elephant.": |
    Where did the bishop get its name?

knight:
  "The knight moves in an L:": |
    How's a knight move?
    What's the L move?
    How does the horse travel on the board?
  "The knight's L can point": |
    yes: Can a horse go backward?
  "The knight captures only": |
    Where does the knight capture?
    no: Does jumping capture in chess?
  "A knight lands on the opposite": |
    yes: Does the knight alternate colours?
  "A knight needn't have anything": |
    no: Must a knight jump over something to move?
  "The piece stands for a mounted": |
    What's the horse's proper name?

pawn:
  "A pawn moves one square straight": |
    How's a pawn move?
    What are a pawn's options?
  "A pawn never moves sideways.": |
    no: Can pawns go across?
  "A pawn goes diagonally only": |
    no: Can pawns move diagonally freely?
    no: Can a pawn (move|go|step) diagonally (to an empty square|without capturing|if there's nothing to take)?
  "The two-square step is a": |
    yes: Can a pawn start with one step?
  "A pawn needs five moves to": |
    How long does it take for a pawn to promote?
  "Each side's pawns move away": |
    Which way is forward for black's pawns?
  "A pawn with any piece directly": |
    no: Can a pawn (jump|hop|leap) over (a piece|a knight|another pawn) (on its first move|with the double step|)?

capturing:
  "You capture by moving your": |
    How does taking a piece work?
    What's a capture?
  "A square holds only one piece.": |
    no: Can pieces share squares?
  "A move captures one piece": |
    no: Can you take more than one piece per turn?
  "A captured piece is out for": |
    Where do captured pieces go, and are they gone for good?
  "A piece is protected when": |
    What does protecting a piece mean?
  "A capture ends the move:": |
    yes: Does my piece stay on the square after capturing?
  "A capture, a check or a promotion": |
    no: Do you get a bonus move for a kill?
  "Pieces of the same kind can": |
    yes: Can the same type of piece capture each other?

castling:
  "You can castle on either": |
    Which ways can you castle?
  "The king always moves exactly": |
    Where exactly does the king stop when castling, how many squares along?
  "Castling counts as one move,": |
    yes: Is castling considered one move?
  "Castling tucks the king behind": |
    What's castling for?
    When's a good time to castle?
  "Castling is never compulsory,": |
    no: Must you castle?
  "Kingside castling is quicker": |
    Which castle is better?
  "After castling, the king": |
    yes: Can my king leave after castling?
  "To get ready to castle kingside,": |
    What do I have to move so that I can castle?
  "Having castling rights means": |
    What does "castling rights" refer to?
  "You can't castle with a rook": |
    no: Can I castle (with a rook that|if that rook) (has moved|moved and came back|has already been used)?
  "Moving one rook costs you": |
    yes: Can I (still|) castle (kingside|short) if I (moved|have already moved) (the other rook|my queenside rook|the a-rook)?

en_passant:
  "In en passant the capturing": |
    Where does en passant take place on the board?
  "There is no limit on en passant.": |
    yes: Can en passant be repeated?
  "The chance of en passant": |
    How common is en passant?
  "It is said roughly \"on pass-ON\",": |
    How is en passant said?
  "En passant works only against": |
    no: Can I (take|capture) en passant if (his|the) pawn (moved only one square|got there in two single steps|didn't just double step)?

promotion:
  "A pawn promotes only on the": |
    Where do pawns promote?
  "One side can have at most": |
    How many queens max?
  "Any number of your pawns": |
    How many times can you promote?
  "Changing a pawn that reaches": |
    What's it called when you get a queen for a pawn?
  "A promoted piece is exactly": |
    yes: Is a promoted queen a real queen?
  "Promotion is compulsory. A": |
    no: Can (I|you) (leave|keep) (a|the) pawn as a pawn (on the last rank|at the end of the board|when it gets across)?
  "A pawn promotes however it": |
    yes: Can a pawn (promote|become a queen) (by capturing|by taking a piece on the last row|with a diagonal capture)?

draws:
  "A draw is a game that nobody": |
    What's a drawn game?
    How do you tie in chess?
  "Either player may offer a": |
    How do you call a draw?
  "A draw scores half a point": |
    What's the score for a draw?
  "A drawn game is finished": |
    no: Is a drawn game played again?

resigning:
  "To resign is to give up the": |
    How do you forfeit a chess game?
    What's resigning?
  "Tipping your king over is": |
    Why do people knock their king down?
  "Strong players resign when": |
    Should I ever resign?

clocks:
  "A chess clock is two timers,": |
    What's the clock for in chess and how's it used?
  "A single pawn is enough to": |
    yes: Do I lose if (I run out of time|my flag falls) and (he|my opponent) has (only|just) (a pawn|one pawn and a king)?

setup.chess:
  "The queen, rook and bishop": |
    Which pieces can go any distance?
  "The bishop moves only diagonally,": |
    What pieces can go diagonal?
  "The rules of chess are the": |
    yes: Is chess played the same everywhere?
  "The moves and the ways to": |
    yes: Is online chess the same as real chess?
  "Start with how each piece": |
    Where do I start with learning chess?

stalemate:
  "Stalemate is a draw, however": |
    no: Do I win (a stalemate|if it's stalemate) (when|if) I have (more pieces|more points|a queen and he has nothing)?
  "Stalemate is a draw because": |
    Why (is|would) stalemate (a draw|a tie) (and not a win|instead of a win|when I'm so far ahead)?

repetition:
  "The whole position has to": |
    no: Is it (a draw|threefold) if (only I|only one player|just my opponent) (repeats|moves back and forth|keeps making the same move)?
