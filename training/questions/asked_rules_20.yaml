# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: Can the king take a piece to save himself?
    yes: Does the king get to capture at all?
    yes: Can a king knock off a piece that's in front of it?
    yes: Is the king able to take a castle?
    yes: Could the king kill a horse that came too close?
    yes: Are king captures legal in tournaments?
    yes: Can the king capture on the same turn he's checked?
    no: Is the king barred from taking pieces while in check?
  "The king can't take a protected": |
    no: Can the king take a horse that's being guarded?
    no: Can the king take a castle that has backup?
    no: Is the king allowed to take something if he could be taken back?
    yes: Does my king have to leave guarded pieces alone?
    no: Can the king capture a protected piece if it's his only move?
    no: Can a king take a piece protected from a distance?
  "Two kings can never stand": |
    no: Can the kings bump into each other?
    no: Is king next to king ever OK?
    yes: Do kings repel each other?
    no: Can you trap a king by moving yours right against it?
    What happens when kings get close?
  "The king is never captured.": |
    no: Does someone have to capture the king for the game to finish?
    no: Can a king be taken off the board by surprise?
    no: Do you lose when your king is eaten, is that how it ends?
  "If your opponent leaves their": |
    no: Can I punish a missed check by capturing the king?
    What's the correct response if my opponent stays in check?
    no: Does an unnoticed check let me win next move?

check:
  "You may never put your own": |
    no: Can my king stand on a square that's being attacked?
    no: Can I uncover my own king?
    no: Am I free to make a move that exposes my king?
    Why can't the king move to an attacked square in my game?
    no: Can the king pass in front of a rook by stopping on its line?
  "A check must be answered": |
    yes: Is check something I must respond to?
    no: Can a check be left standing?
    no: Can you postpone dealing with check?
  "You don't have to say \"check\".": |
    no: Is it a foul not to say check?
    no: Must check be spoken?
  "The king doesn't have to": |
    yes: Can another piece rescue the king from check?
    yes: Can I cover my king with a pawn when checked?
    no: Is the king obliged to move when attacked?
  "There are three ways out": |
    How do you get your king out of trouble when he's checked?
    What counts as getting out of check?
  "Check means that a king is": |
    What's meant by putting someone in check?
    My king is being aimed at, is there a name for that?

checkmate:
  "Checkmate is a check with": |
    What makes it checkmate?
    What is the meaning of mate?
    What does being checkmated involve?
  "In check the king is attacked": |
    Check and checkmate, aren't they the same thing, what differs?
  "It isn't mate while any way": |
    no: Is the king being unable to move enough for mate when a block exists?
    yes: Can a block stop checkmate?
    Why does the game continue after my check when his king is stuck?
  "When a mate looks escapable,": |
    What makes this mate when there seems to be a free square?

stalemate:
  "Stalemate is when the player": |
    What is a stalemate position?
    How do you end up in stalemate?
    What's it called when nobody is in check but one side can't go?
    What if I'm not in check but have no legal moves?
  "Stalemate is a draw, however": |
    no: Does anybody win a stalemate?
    no: Can a stalemate be counted as a win for the stronger side?
  "It is stalemate only if no": |
    yes: Do other pieces' moves count when deciding stalemate?
  "Stalemate is a draw because": |
    Why is being unable to move not a defeat?
    How did they justify stalemate being a draw?
  "To avoid stalemate, ask before": |
    What's the easiest way to avoid stalemating?
    How do I leave the king a move so that it's not a draw?

pawn:
  "A pawn never moves or captures": |
    no: Can a pawn capture downwards, toward me?
    no: Is moving a pawn back legal?
  "A pawn captures one square": |
    no: Can a pawn strike straight ahead?
    Which pieces is my pawn attacking, the ones ahead or at an angle?
    yes: Do pawns take at an angle?
  "Each pawn may advance two": |
    yes: Does every pawn get a two-step start?
    yes: Can the last unmoved pawn still go two?
    What's the rule about pawns moving two?
  "Once a pawn has moved, it": |
    no: Can an advanced pawn double step?
    yes: Is the two-square move only from the starting row?
  "A pawn can capture any enemy": |
    yes: Can a pawn beat a queen?
    yes: Can a pawn knock out a castle?
  "A pawn with any piece directly": |
    no: Can a pawn go through a piece?
    yes: Is a pawn frozen when something's directly in front and there's nothing to take?

promotion:
  "Promotion isn't limited to": |
    yes: Is a second queen allowed?
    yes: Can you own more than one queen at a time?
    yes: Can I have more rooks than I began with?
    no: Does the promoted piece have to come from my captured pile?
  "A pawn that reaches the far": |
    What does a pawn get for crossing the board?
    What changes when a pawn reaches the final row?
    How does a pawn get upgraded?
  "You may choose a queen, rook,": |
    Which pieces are on offer when a pawn promotes?
    yes: Can I decline the queen and take a knight?
  "The new piece works at once,": |
    yes: Can you check by promoting?
    yes: Can you mate by promoting?
    no: Can the promoted piece move on the turn that it appears?

castling:
  "You can't castle while you": |
    no: Does castling work as an escape from check?
    no: Can I castle with my king attacked?
    yes: Is castling disabled during check?
  "The king may not cross an": |
    no: Can the king castle over a guarded square?
    no: Can I castle into an attack on my king's landing square?
    yes: Must the king's route be free of attacks?
  "An earlier check doesn't": |
    yes: Can a once-checked king castle?
    no: Does one check spoil castling for the whole game?
  "Once the king has moved you": |
    no: Can a king that has moved castle?
    yes: Is an unmoved king essential for castling?
  "Only the king's squares have": |
    yes: Can an attacked rook castle?
    no: Must the rook be unattacked?
  "Each player can castle only": |
    no: Can I re-castle?
  "In castling the king moves": |
    How is castling performed?
    What is a castle in chess, the move I mean?

en_passant:
  "When a pawn advances two": |
    What does en passant mean and how's it played?
    How does the pawn passing thing work?
  "En passant must be played": |
    yes: Is en passant only legal for one turn?
  "Only a pawn can capture en": |
    yes: Is en passant exclusive to pawns?
  "If a pawn moved diagonally": |
    Why did a pawn capture mine by moving to an empty square?
    How could his pawn kill mine from next door?

draws:
  "A draw is a game that nobody": |
    What leads to a draw?
    In which cases is nobody the winner?
  "A sudden draw when you were": |
    What made the site declare a draw?
  "A king that keeps running": |
    How long can a lone king keep escaping before the game ends?

repetition:
  "If the same position arises": |
    What's the threefold rule?
    When is a game drawn by repetition?
  "The three occurrences need": |
    no: Do the repetitions have to follow each other?

fifty_moves:
  "If each player has made fifty": |
    What's the fifty move thing?
  "There is no rule that a lone": |
    no: Is the sixteen move rule a real thing?
    no: Is there a twenty one move rule?

insufficient_material:
  "With only the two kings left": |
    What if there's nothing left but two kings?
  "The game is drawn at once": |
    What is a draw by insufficient material?

clocks:
  "If your time runs out you": |
    What's the result when a player's clock expires?
  "\"Timeout vs insufficient material\"": |
    Why is a timeout sometimes a draw?

capturing:
  "Capturing is your choice,": |
    no: Is there a must-take rule in chess?
    yes: Is it legal not to capture?
  "You can never capture your": |
    no: Can a piece capture a teammate?
  "A move captures one piece": |
    no: Are double captures possible?
  "Any piece can capture any": |
    yes: Is every piece except the king capturable by any other?

queen:
  "The queen can't jump. She": |
    no: Does the queen have the ability to jump?
  "The knight's L is the one": |
    no: Does the queen have knight powers?
  "The queen can be captured": |
    no: Do I need to announce an attack on the queen?

knight:
  "The knight moves in an L:": |
    What's the knight's move?
  "The knight captures only": |
    no: Does the horse kill what it jumps?

objective:
  "Walking your king to the": |
    no: Does anything special happen when the king crosses the board?
  "Losing every other piece": |
    no: Does a bare king mean that I've lost?

turns:
  "You must move when it is": |
    no: Is skipping a move permitted?

rook:
  "The rook moves any number": |
    What directions can the rook go and how does it take?
    how does the castle thing move
    which piece moves in straight lines only
  "The rook can't jump over": |
    no: Can a rook skip over a pawn?
    no: Can a rook pass through my own king apart from castling?
  "The rook never moves diagonally,": |
    no: Can the rook take a piece that's diagonal to it?
    no: Can a rook move in an L?
  "The rook goes forwards, backwards": |
    yes: Can a rook go back to its corner?
    yes: Can a rook move seven squares at once?

bishop:
  "The bishop moves any number": |
    What's the bishop's move?
    how does the priest piece move
  "The bishop can't jump. A": |
    no: Can the bishop hop over a pawn at the start?
  "A diagonal is all one colour,": |
    no: Do bishops ever switch colours?
    yes: Is each bishop stuck on one colour?
  "The bishop goes along any": |
    yes: Can a bishop go as far as it likes?
    yes: Are bishops allowed to move back?

setup:
  "Turn the board so that each": |
    Where does each piece belong at the start?
    How do I lay out a chess set?
  "The queen starts on her own": |
    On what colour does the queen begin?
    How do I know where the queen goes?
  "The board goes with a light": |
    What colour should the bottom right square be?
    Which way up does the board go?
  "The king is the tallest piece,": |
    Which piece has the cross on top?
    Which piece is the one that looks like a tower?

touch_move:
  "In a serious game, if you": |
    yes: Must a touched piece be moved?
  "Touch-move covers only deliberate": |
    no: Does brushing a piece count as touching it?

resigning:
  "Strong players resign when": |
    When is it right to give up?
    yes: Should a beginner always play on?
  "To resign is to give up the": |
    What does it mean when a player resigns?

turns.illegal_move:
  "An illegal move is taken": |
    What's the rule for illegal moves?
  "If a check went unnoticed,": |
    What if nobody noticed a check?

clocks.increment:
  "An increment is time added": |
    What does the +2 mean?

clocks.speeds:
  "Games are named by the time": |
    What do blitz and bullet mean?
