# Model-written and model-labelled. The format is in ../README.md.

checkmate:
  "Checkmate is a check with": |
    My mother wants to learn chess at eighty and asked me what checkmate is. What's a clear one-line answer?
    I know it's the thing that you want, but what precisely is a checkmate made of?
    yes: If the king's attacked and can't run, and nothing can block or take, is that the end?
    What do people mean by "mate" when they talk about chess games?
  "In check the king is attacked": |
    I said checkmate and my friend said "no, that's just check". What does he mean by just check?
    The app sometimes says check and sometimes checkmate, and only one ends the game. What makes the difference?
    What('s| is) the difference between (check and checkmate|checkmate and check|check and mate) (in chess|exactly|)?
  "Checkmate ends the game at": |
    yes: I've been checkmated, but I still have a pawn that's about to become a queen. Is it over regardless?
  "Any piece but the king can": |
    yes: My knight is giving check and his king's buried by his own pieces. Can one horse really win the game like that?
  "To be sure that it is mate,": |
    My opponent claims mate, and I'd like to go through it properly before agreeing. What do I test?
  "Checkmate stands whether or": |
    yes: Does (checkmate|a mate) (still|) count if (nobody notices|I don't say it|it isn't announced)?

check:
  "Check means that a king is": |
    What's it mean when my opponent's piece is pointing at my king?
    My friend said "you're in check" and waited. What was he waiting for?
  "There are three ways out": |
    My king's attacked by a rook and I don't want to move him. What are the other ways out?
    I know about running away from check. What are the other two methods?
  "Only a king can be in check.": |
    yes: My queen is attacked but I've a stronger move elsewhere. Am I allowed to leave her hanging?
    no: Do I have to (say check|move her|get her out) when (the|my) queen is attacked?
  "A check by itself wins nothing,": |
    no: I checked my opponent eight times and he only checked me twice. Does that count for anything when the game's drawn?
  "Both kings can never be in": |
    no: Can both (kings|players|sides) be in check (at once|at the same time|together)?
  "Every piece but the king": |
    yes: Can a (pawn|knight|bishop) (check|give check to|attack) (the|a) king?
  "You may answer a check with": |
    yes: Can I (block|escape|get out of) (a|the) check and (give check|check him|checkmate) (with the same move|at the same time)?

king:
  "The king moves one square": |
    I've been told that the king is the key piece, but not what he does. How does he move and what can't he do?
  "The king moves just one square": |
    yes: Is it really just one square for the king, even when he's running for his life?
  "None of the pieces can capture": |
    no: My knight is an L away from his king, and it's my turn. Do I take the king with it?
  "A lone king gains no extra": |
    no: To make it fair when he's down to one piece, my son gives his king two moves per turn. Is that from the real rules?
  "The king can capture any": |
    yes: (Is it legal|Is it allowed|Is it OK) to (take|capture) (a piece|the checking piece|an attacker) with (your|my|the) king?
    yes: (In chess|Under the rules|In a real game), can (a|the) king (capture|take|kill) (other pieces|an enemy piece)?
  "If your opponent leaves their": |
    (What happens|What's the rule|What do I do) (if|when) (my opponent|the other player|someone) (doesn't notice|ignores|misses) (a|my|the) check?
  "A king with no safe square": |
    What happens (if|when) (my|the) king (can't move|has no moves|is stuck) but (other pieces can|I have other moves)?
  "The king is never captured.": |
    no: Do (you|I) (have to|need to|actually) (capture|take|kill|knock over) the king to (win|end the game)?

pawn:
  "A pawn moves one square straight": |
    Which way do pawns go, how far, and how do they take?
    I've mastered the big pieces but keep making illegal pawn moves. What are their rules?
  "A pawn never moves sideways.": |
    no: Once a pawn's in the enemy half, does it gain a sideways move?
  "A pawn goes diagonally only": |
    yes: My friend says that my pawn can only go diagonal if there's something there to eat. Is that so?
  "Once a pawn has moved, it": |
    no: I captured with my pawn on its first move. Does it still have its two-square jump for later?
  "A pawn's two-square step can": |
    no: Can a pawn (move|go) two squares and (capture|take|kill) (at the same time|on its first move|diagonally)?
  "The two-square step is a": |
    no: Does a pawn (have to|need to) (move|go) two (squares|spaces) (on its first move|at the start)?

knight:
  "The knight moves in an L:": |
    I can never see where the horse is going to land. What's the shape it moves in?
    What's the knight allowed to do?
  "The knight is the only piece": |
    yes: My knight's completely boxed in by my own pawns and bishop. Can it hop out over them?
  "The knight captures only": |
    no: If my knight jumps over his king, does that count as anything?
  "The knight's L can point": |
    yes: Can (a|the) (knight|horse) (move|go|jump) (backwards|sideways|back)?

queen:
  "The queen moves any number": |
    What can the queen do that makes her so good?
  "The queen can't jump. She": |
    no: There's just one little pawn between my queen and his rook. Can she go over it to take the rook?

capturing:
  "You capture by moving your": |
    When my piece gets to an enemy piece, what do I do with the two of them?
  "Capturing is your choice,": |
    yes: My pawn and his pawn can take each other, and we've both left it for five moves. Is that legal?
  "Any piece can capture any": |
    yes: Can my bishop take his queen, or anything else it can reach, whatever it's worth?
  "A capture, a check or a promotion": |
    no: Do (I|you) get (another|an extra|a bonus) (turn|move|go) (after|for) (capturing|taking a piece|giving check)?

castling:
  "In castling the king moves": |
    People keep telling me my king should "go behind the pawns" with one special move. What's the move and how does it work?
  "You can castle on either": |
    yes: I've got room on both sides of my king. Am I free to pick either rook?
  "Castling tucks the king behind": |
    What do I lose by not castling?
    Why do coaches nag about castling so much?
  "Castling can't save you from": |
    no: Can (I|you) castle (out of|to escape|to avoid) (checkmate|mate)?
  "Castling may give check,": |
    yes: Can (I|you) castle (if it|when it) (gives check|checks the enemy king|is checkmate)?
  "There is no deadline for": |
    yes: Can (I|you) (still|) castle (late in the game|in the endgame|after move 30)?

promotion:
  "A pawn that reaches the far": |
    My opponent's pawn is two squares from my end and he's grinning. What happens if it gets there?
  "You can get a queen again,": |
    yes: We've both lost our queens. Can either of us get one again with a pawn?
  "The new piece works at once,": |
    yes: If I promote to a rook on his back rank and his king's trapped there, is that mate straight away?
  "The new piece goes on the": |
    Where does (the new queen|the promoted piece|my queen) go (after promotion|when the pawn reaches the end)?
  "One side can have at most": |
    How many queens can (you|one player|one side) (have|get) (at once|in a game|at most)?
  "If there is no spare queen,": |
    What do (I|you|we) use (for|as) a (second|promoted|new) queen (on a real board|if there's no spare|)?

stalemate:
  "Stalemate is when the player": |
    A commentator said "he has to watch out for stalemate". What is the thing he's watching out for?
  "In both, the player has no": |
    His king can't move. How do I work out whether I've won or it's stalemate?
  "To avoid stalemate, ask before": |
    How (do|can) I (avoid|stop getting|prevent) (stalemates|stalemate) when (I'm winning|he only has a king|I have a queen)?

draws:
  "A draw is a game that nobody": |
    My game ended without a winner and I didn't know that was possible. What are the ways that it can happen?
  "You never have to accept": |
    no: (Do I have to|Must I) (accept|take|agree to) (a draw offer|my opponent's draw offer|a tie)?

repetition:
  "If the same position arises": |
    My son and I each keep making the same move and neither will budge. Is there a rule that ends it?

fifty_moves:
  "If each player has made fifty": |
    My friend is threatening to claim "fifty moves". What does he need for that?

insufficient_material:
  "The game is drawn at once": |
    How little can be left on the board before the game's automatically a tie?
  "Two knights can't force mate": |
    no: Can (I|you) force (mate|checkmate|a win) with (two knights|two horses) against a (lone|bare) king?

clocks:
  "If your time runs out you": |
    I'm about to play my first game with a timer. What's the consequence if I use it all up?
  "\"Timeout vs insufficient material\"": |
    Why (was it|did I get) a draw (when|after) (my opponent|I|he) (ran out of time|timed out|flagged) (online|on chess.com|)?

objective:
  "The aim is to checkmate the": |
    We've set the board up and know the moves, but the box doesn't say how it ends. How do you win?
  "Capturing the queen doesn't": |
    no: (Do I lose|Is the game over) (if|when) (my queen is taken|I lose my queen|the queen dies)?
  "You win by checkmate, however": |
    no: Do (I|you) (have|need) to (take|capture|kill) all the (other|enemy|) pieces (to win|before checkmating)?

turns:
  "White always makes the first": |
    We've set the board up. Which of us goes first, the light pieces or the dark?
  "The rules let you move the": |
    yes: Can (I|you) move the same piece (twice|three times|many times) in a row (on consecutive turns|)?

setup:
  "Turn the board so that each": |
    We've unfolded the board and have two bags of pieces. Where does each one go?

en_passant:
  "En passant is optional, like": |
    no: (Do I have to|Must I|Am I forced to) (take|play|capture) en passant (when I can|if it's available|)?
  "There is no limit on en passant.": |
    yes: Can (I|you) (do|play|use) en passant (twice|more than once|several times) (in a game|)?

pin:
  "A pinned piece still attacks": |
    no: Can (my|the) king (move to|step on|go to) a square (attacked|covered|guarded) by a pinned (piece|knight|bishop|rook)?
    yes: Can a pinned (piece|knight|bishop|rook|queen) (give check|check the king|protect a piece from the king)?

resigning:
  "Strong players resign because": |
    Why do (grandmasters|pros|top players|masters) (resign|give up|quit) (before checkmate|instead of playing on|so early)?

touch_move:
  "A move is final once you": |
    yes: Can I (change my mind about the square|pick another square) if (I haven't let go|my hand is still on the piece|I'm still holding it)?

turns.illegal_move:
  "If a check went unnoticed,": |
    What (happens|do we do) if (neither of us|nobody|no one) (noticed|saw) (a check|that the king was in check) (for several moves|until later|)?

rook:
  "The rook goes forwards, backwards": |
    yes: Can (a|the) (rook|castle|tower) (move|go) (backwards|sideways|any number of squares)?

bishop:
  "The bishop goes along any": |
    yes: Can (a|the) bishop (move|go) (backwards|any number of squares|all the way across)?
