# Model-written and model-labelled. The format is in ../README.md.

checkmate:
  "In check the king is attacked": |
    What separates a check from a checkmate?
    no: Do I say checkmate every time I attack the king?
    When is it just check?
    Is check the warning and checkmate the end, or how does it work?
    What's the relation between check and mate?
    How are check and checkmate not the same thing?
  "Checkmate ends the game at": |
    yes: Does one checkmate decide the whole game?
    no: Do you need more than one checkmate to win?
    no: Can my other pieces fight on after the king's mated?
    yes: Is there no way back after mate?
    What does checkmate mean for the result?
    no: Can a queen be promoted to king after checkmate to keep going?
  "Mate can come at any moment,": |
    yes: Can checkmate come as a total surprise?
    no: Is a warning needed before mate?
    yes: Is an early checkmate just as valid?
  "Any piece but the king can": |
    yes: Is a checkmate by a knight valid?
    yes: Can any piece deliver mate?
    yes: Can the smallest piece win the game by mate?
    no: Are pawns barred from giving mate?
  "Checkmate stands whether or": |
    yes: Does mate count even if I didn't know it was mate?
    no: Does the winner have to notice the checkmate?
    If we both miss a mate and keep playing, what's the official result?
  "To be sure that it is mate,": |
    What's the quickest way to tell if a position is mate?
    How should I double check before saying checkmate?
    How do you prove a checkmate?
  "The game stops at checkmate": |
    Why can't the game just be "capture the king"?
    Why is the king treated differently from other pieces when it's attacked?
    What's the purpose of having check at all?
  "The first checkmate wins,": |
    no: Is there a rebuttal move after checkmate?
    yes: Does it not matter that I was about to win too, he mated first so he wins?
  "It isn't checkmate if the": |
    no: Can it be mate when the attacker can simply be captured?
    yes: Is taking the checking piece a defence to what looks like mate?
    no: My queen checks but his rook can take her. Is it over?
    no: Is the king mated if a friend can kill the attacker?
  "There is no checkmate without": |
    yes: Is "no moves" alone insufficient for checkmate?
    no: If I leave him no safe squares without checking, is that mate?
  "A queen right next to the": |
    yes: Does my queen have to be guarded to mate on the square next to the king?
    no: Will an unguarded queen on the adjacent square give mate?

check:
  "Only a king can be in check.": |
    no: Does an attacked queen have to move by law?
    no: Should I call check when I attack a rook?
    yes: Is check only about the king?
  "Every piece but the king": |
    yes: Is a pawn's attack on the king a check?
    yes: Can minor pieces give check?
    Who can check the king?
  "A check from a knight or": |
    yes: Is a knight's check impossible to block?
    no: Can I hide my king behind a piece from a knight check?
    What are the only answers to a horse check?
  "A check by itself wins nothing,": |
    no: Do checks accumulate toward anything?
    no: Is a check a partial win?
    yes: Can I keep on giving different checks without limit?
  "You may answer a check with": |
    yes: Can I both stop his check and start my own?
    yes: Is it legal for a block to deliver mate?
  "A check counts whether or": |
    no: Can an uncalled check be ignored?
    yes: Is the king still in check when no one has mentioned it?
    no: Does not saying check give the opponent a free pass?
  "Any of your pieces may capture": |
    yes: Can a defender capture the piece giving check?
    yes: Can I trade off the checking piece?
    yes: Is killing the attacker with my queen a legal answer to check?
  "Three checks, or any other": |
    no: Is there a five check rule?
    no: Does the game end in stalemate after too many checks in a row, all different?
    yes: Can I give twenty checks in a row without anything happening, if the position keeps changing?
  "You can't answer a check": |
    no: Can I ignore his check if mine is checkmate?
    no: Is my own check a defence against his?
    yes: Does my king's safety come before my checkmate?
  "While in check you may capture": |
    no: Is grabbing material allowed while my king stays in check?
  "Both kings can never be in": |
    no: Could both kings be checked after one move?
  "Stepping back along the line": |
    no: Is moving away from the attacker along the same line enough?
  "If there is just one way": |
    yes: Is the only legal move compulsory, however awful?
  "You may never put your own": |
    no: can I (move|put) my king (where|somewhere) (it can be killed|he could get eaten|they can take it)
  "There are three ways out": |
    (what can I do|how do I save him|what are my options) (when|if) my king is (about to be killed|being attacked|going to get taken)

king:
  "A king with no safe square": |
    yes: Can a game continue while one king is immobile?
    What's the status of a king that has no moves?
    no: Do I have to resign when my king can't move?
  "If you put or leave your": |
    no: Is an accidental self-check a forfeit?
    yes: Is a move that leaves the king in check just replayed?
    What's done when a player puts their own king in check?
  "None of the pieces can capture": |
    no: Can a rook capture a king?
    no: Does any piece get to take the king?
    no: Can a pawn take down the king by capturing him?
  "A lone king gains no extra": |
    no: Does the last king standing get a speed boost?
    yes: Are the king's moves unchanged when he's alone?
  "The king can step one square": |
    yes: Can the king move to any of the squares around him?
    yes: Does the king have diagonal moves?
  "The king moves just one square": |
    no: Can a king leap two squares to capture?
    What's the most squares a king can move?
  "The king can't swap places": |
    no: Can the king teleport by swapping?
  "A king guards the squares": |
    yes: Does the enemy king defend the pieces next to it against my king?
  "Your king can't step into": |
    no: Can the king be used as a sacrifice?
  "The king can capture any": |
    yes: can my king (kill|take|eat) (his|her|their) (horse|castle|tower|bishop) if (nobody's guarding it|it's all alone|nothing protects it)
  "The king can't take a protected": |
    no: can my king (kill|take|eat) (his|her|their) (horse|castle|tower|bishop) if (something's guarding it|it has backup|another piece protects it)

pawn:
  "A pawn never moves sideways.": |
    no: Can a pawn change file without taking?
    no: Do pawns capture sideways?
    yes: Is sidestepping illegal for pawns?
  "A pawn goes diagonally only": |
    no: Is a diagonal pawn move possible on an empty board?
    yes: Does a pawn only change file when it captures?
  "Once a pawn has moved, it": |
    no: Can pawns keep going two at a time?
    no: Can a pawn take a double step to reach the last rank?
  "The two-square step is a": |
    yes: Can a pawn open with a single step?
    no: Is a pawn obliged to go two if it can?
  "A pawn may capture on its": |
    yes: Can a home-square pawn capture?
    yes: Is a capture allowed as a pawn's opening move?
  "A pawn's two-square step can": |
    no: Can a pawn's double move end in a capture?
    no: Does a pawn reach two diagonals on its first move?
  "Two pawns that meet head": |
    yes: Are opposing pawns on the same file blocked when they touch?
    no: Can a pawn beat the pawn directly opposite?
  "A king can capture an unprotected": |
    yes: Is a pawn capturable by the king?
  "A pawn moves one square straight": |
    What's the full rule for pawn moves?
  "A pawn captures one square": |
    no: can my (pawn|little guy|soldier) (kill|eat|take) (the horse|the castle|the queen|a piece) (right in front of it|straight ahead|that's blocking it)
  "A pawn never moves or captures": |
    no: can my (pawn|little guy|soldier) (kill|eat|take) (the horse|the castle|a piece) (behind it|that went past it|going backwards)

promotion:
  "A pawn can't become a king,": |
    no: Is a second king obtainable?
    no: Can I choose a king at the last rank?
  "Promotion is compulsory. A": |
    yes: Is swapping the pawn unavoidable at the last rank?
    no: Can a pawn sit on the eighth as a pawn?
  "You can get a queen again,": |
    yes: Can a dead queen be brought back with a pawn?
    How can I replace a captured queen?
    yes: Do pawns let you regain pieces?
  "The new piece works at once,": |
    yes: Can a queen check on the move she's created?
    no: Does a new queen get to move immediately?
  "A pawn promotes however it": |
    yes: Is a capturing promotion legal?
  "If there is no spare queen,": |
    What do I do about a missing queen for promotion?
  "Only pawns promote. A rook,": |
    no: Does a bishop get promoted at the end of the board?
    no: Can a rook be exchanged for a queen on the last rank?
  "One side can have at most": |
    What's the theoretical maximum of queens?
  "A pawn promotes only on the": |
    Which rank is the promotion rank?
  "The new piece goes on the": |
    no: Do I choose where the new queen goes?
  "A pawn that reaches the far": |
    what (happens|do I get|do I do) when my (pawn|little guy|soldier) (gets to|reaches|makes it to) the (far side|back row|other end|last line)

castling:
  "You can't castle with a rook": |
    yes: Does moving the rook spoil castling with it?
    no: Can a rook that's been away castle?
  "Castling needs one of your": |
    no: Can I castle on a side with no rook?
  "Moving one rook costs you": |
    yes: Is the second rook still good for castling?
  "Each player can castle only": |
    no: Can castling be repeated?
  "You can castle on either": |
    yes: Are both directions allowed for castling?
    What squares are used in castling?
  "Only the king and a rook": |
    no: Can other pieces castle?
  "Castling counts as one move,": |
    no: Is castling two moves in the score?
  "Castling tucks the king behind": |
    What's the benefit of castling early?
  "Castling may give check,": |
    yes: Can castling be an attacking move that checks?
  "Pawn moves don't affect the": |
    no: Does castling need the pawn shield intact?
  "There is no deadline for": |
    no: Is there a cutoff move for castling?
  "Castling can't save you from": |
    no: Is castling an exception that escapes mate?
  "If your opponent's king and": |
    What was it when my opponent's king and rook crossed over in one turn?
  "On most websites you castle": |
    How do I castle with drag and drop?
  "In castling the king moves": |
    how do (I|you) do the (swap|switch|thing) with the king and the (castle|tower|rook)
  "Once the king has moved you": |
    no: can I still do the (swap|switch) with the (castle|tower|rook) if my king (already moved|has moved before|moved and went back)
  "You can't castle while you": |
    no: can I do the (swap|switch) with the (castle|tower|rook) when my king is (being attacked|in check|about to be killed)

en_passant:
  "Only a pawn can capture en": |
    no: Can a rook be captured in passing?
    no: Can a king take in passing?
  "En passant is optional, like": |
    no: Is there a law forcing en passant?
  "En passant works only against": |
    no: Is a single-step pawn open to en passant?
  "In en passant the capturing": |
    Which square do I move to for en passant?
  "There is no limit on en passant.": |
    no: Is en passant limited per game?

stalemate:
  "In both, the player has no": |
    What's checkmate and what's stalemate?
    Is the difference between mate and stalemate just the check, or what?
  "A stalemated player doesn't": |
    no: Can a stalemated player be made to pass?
  "Blocked pawns and pinned": |
    yes: Can stalemate happen with immobile pieces on the board?
  "Stalemate is just one kind": |
    no: Is insufficient material a stalemate?
  "Stalemate is when the player": |
    what happens (if|when) my king is (trapped|stuck|cornered) but not (being attacked|in check) and (I have nothing else|nothing else can move|he's my only piece)

capturing:
  "You capture by moving your": |
    How are captures made?
  "You can never capture your": |
    no: Is friendly capture allowed?
  "A move captures one piece": |
    no: Can captures be chained?
  "Any piece can capture any": |
    no: Does rank matter in capturing?
  "A capture, a check or a promotion": |
    no: Are there bonus turns in chess?
  "Only the king has to keep": |
    yes: Can I move a piece into a threatened square?

queen:
  "The queen can't jump. She": |
    no: Can the queen bypass blockers?
  "The knight's L is the one": |
    no: Can the queen make a knight's hop?
  "The queen can be captured": |
    no: Is a warning owed before capturing a queen?
  "The queen moves any number": |
    What's the movement of the queen?

knight:
  "The knight moves in an L:": |
    What's the movement of the knight?
  "The knight captures only": |
    no: Are jumped pieces removed?
    no: does the (horse|knight|horsey) (kill|eat|take) the (pieces|ones|guys) it (jumps over|hops over|passes)

rook:
  "The rook moves any number": |
    What's the movement of the rook?

bishop:
  "The bishop moves any number": |
    What's the movement of the bishop?

insufficient_material:
  "A lone king can never win,": |
    no: if (all|everything) I have left is (my|the) king can I (still win|beat him|checkmate)

objective:
  "Losing every other piece": |
    no: if (he kills|she takes|they eat) (all my pieces|everything) (except|but) (my|the) king (do I lose|is it over|have I lost)
