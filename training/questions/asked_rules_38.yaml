# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: My opponent looked shocked when my king took his bishop. It was undefended and right beside me. I'm now doubting myself. That's a normal move, right?
    yes: If you're in check from a piece that's adjacent and loose, can you simply take it with the king?
    yes: Someone on a forum said kings can't capture while they're in check. That sounds wrong. Can they?
    yes: When my king is the last piece, can he still eat the opponent's men if they get careless?
    yes: Does the piece with the cross on top get to knock out other pieces too?
    yes: Is the king a piece that can capture?
    yes: Can a king ever take anything?
    yes: Will the king be allowed to capture a piece that's unprotected?
    yes: Has the king got a capturing move?
    yes: Can a king get rid of a checking piece by himself?
    yes: Can you take the checking piece with your king?
    yes: Can the king kill in all directions?
    yes: Does the king capture diagonally too?
    yes: Can the king capture straight ahead?
    yes: The bot's king just ate my rook. Can it do that?
  "The king can't take a protected": |
    no: Someone on a forum said that a king may take a defended piece if it's the only way out of check. Can it?
    yes: I've noticed that the computer's king never takes my pieces when they're guarding each other. Is it actually not allowed to?
    no: Can a king ever take a defended piece?
    no: Can you take the checking piece with your king if it's protected?
    no: Does the king get to ignore defenders when capturing?
    no: Is Kx allowed on a guarded square?
    no: May a king make a capture that leaves him attacked?
  "Two kings can never stand": |
    no: Someone told me kings can stand together if it's the endgame. Can they?
    yes: I noticed the computer's king always stays two squares from mine. Is that required?
  "If your opponent leaves their": |
    no: Someone told me that in speed chess you win by taking a king that's left in check. Is that so under FIDE rules?
  "A king can capture a queen": |
    yes: Someone told me that the king is the only piece that can't take a queen. Can he, if she's undefended?
    yes: The bot's king took my queen when I checked it from the next square with nothing behind her. Can it do that?

check:
  "You don't have to say \"check\".": |
    no: Someone told me that if you don't say check it doesn't matter in tournaments, but in casual games it's the law. Is it ever required?
  "You may never put your own": |
    no: Someone told me that you can move into check as long as you get out next turn. Can you?
    no: Can a king ever move into check?
  "The king doesn't have to": |
    no: Someone told me that you're not allowed to block a queen's check. Is that right?
  "Three checks, or any other": |
    no: Someone told me that the seventh check in a row ends the game in a tie. Does it?
  "A check must be answered": |
    no: Someone told me you can ignore a check once per game. Can you?
    no: Can you ever ignore check?
  "A check from a knight or": |
    no: Can you ever block a knight?

checkmate:
  "Any piece but the king can": |
    no: Someone told me that checkmate with a pawn is illegal. Is it?
  "Mate can come at any moment,": |
    no: Someone told me that you can't checkmate in the first ten moves. Is that a rule?
  "Checkmate stands whether or": |
    no: Someone told me that if you don't shout checkmate within a move you lose it. True?
  "It isn't mate while any way": |
    My friend's king was in check and totally stuck, so I said mate. He calmly moved his knight between my rook and his king. What did I get wrong about checkmate?
    I'm doing mate-in-one puzzles and keep choosing checks where the king can't move but it says incorrect. What else do I need to consider?
  "When a mate looks escapable,": |
    I'm doing mate-in-one puzzles and the right answer often looks as if the king could just take the piece or step away. What do I keep missing?
    The computer mated me with a bishop from far off, and I had a knight that could get in the way, but it wouldn't move. How is it mate?

stalemate:
  "Stalemate is a draw, however": |
    no: Someone told me that stalemate counts as a win in tournaments. Does it?
    no: Is stalemate ever a win in standard chess today?
  "The player who is stalemated": |
    no: Someone told me that if you stalemate the other player you lose. Do you?
  "It is stalemate only if no": |
    no: Someone told me it's stalemate as soon as the king can't move, whatever else you have. Is it?
  "A king that is trapped but": |
    I'm doing the queen mate drill and keep failing with "stalemate" even though the king's stuck in the corner, just like in the lesson. What's the difference?
  "To avoid stalemate, ask before": |
    In time scrambles I premove with my queen and often end up stalemating. What's a safe way to finish?

pawn:
  "A pawn never moves or captures": |
    no: Someone told me pawns can take backwards as long as they don't move backwards otherwise. Can they?
    no: Can a pawn ever go backwards?
    no: Does a pawn ever capture backward?
  "A pawn captures one square": |
    no: Someone told me that a pawn can take straight on its first move. Can it?
    no: Can a pawn ever capture straight ahead?
    The bot's pawn took my knight at an angle, but my pawn can't take the piece in front of it. What's the rule?
  "Each pawn may advance two": |
    no: Someone told me only the two middle pawns can jump two squares. Is that so?
    yes: The bot moved a pawn two squares halfway through the game. Is that allowed?
  "A pawn can capture any enemy": |
    no: Someone told me that a pawn has to reach the other half before it can take big pieces. Is that right?
  "A pawn never moves sideways.": |
    no: Someone told me that pawns can move sideways after crossing the middle, like in Chinese chess. Can they?
  "Once a pawn has moved, it": |
    no: Can a pawn ever move two squares after its first move?
  "A pawn with any piece directly": |
    no: Can a pawn ever jump?

promotion:
  "Promotion isn't limited to": |
    no: Someone told me that two queens is an online thing and not allowed on a real board. Is that so?
    yes: I'm playing the beginner bots and one just got a second queen while it still had the first. Is that allowed?
  "You may choose a queen, rook,": |
    no: Someone told me that in tournaments you must always promote to a queen. Must you?
  "A pawn needn't survive a": |
    no: Someone told me that promoting takes a whole extra turn. Does it?
  "The new piece goes on the": |
    no: Someone told me that the promoted piece goes back to your own side. Does it?
  "A pawn can't become a king,": |
    no: Can a pawn ever become a king?
  "A pawn that reaches the far": |
    I'm playing the beginner bots and one of their pawns suddenly became a queen on my back row. What happened?

castling:
  "You can't castle while you": |
    no: Someone told me that castling is the one move that always gets you out of check. Is it allowed then?
    no: Can you ever castle in check?
    no: Has castling out of check ever been legal in modern rules?
  "An earlier check doesn't": |
    no: Someone told me that you have to castle before you're ever checked. Do you?
  "Only the king's squares have": |
    no: Someone told me that the rook can't be in danger when you castle. Is that so?
  "There is no deadline for": |
    no: Someone told me you can only castle before any piece has been captured. Is that right?
  "Pawn moves don't affect the": |
    no: Someone told me that moving the rook's pawn stops castling. Does it?
  "The queen has no part in": |
    no: Someone told me that you can't castle once your queen has moved. Is that true?
  "Long castling, on the queen's": |
    no: Someone told me that only black can castle on the queen's side. Is that so?
  "Your opponent's castling doesn't": |
    no: Someone told me that both players can't castle on the same side. Is that a rule?
  "The king may not cross an": |
    no: Can you ever castle through check?
    no: Can a king castle past an attack?
  "Once the king has moved you": |
    no: Can you ever castle after the king's moved?
  "Each player can castle only": |
    no: Can you ever castle twice?
  "If your opponent's king and": |
    I'm playing the beginner bots and they keep moving the king and the corner piece at the same time. How do they do that?

en_passant:
  "En passant is a real rule,": |
    no: Someone told me that en passant was removed from the rules. Was it?
  "There is no limit on en passant.": |
    no: Someone told me that you get one en passant per game. Is that right?
  "Only a pawn can capture en": |
    no: Someone told me that queens can do en passant too. Can they?
  "If a pawn moved diagonally": |
    I'm playing the beginner bots and one of them took my pawn by moving behind it. I didn't think that bots could break rules. What was it?

queen:
  "The queen can't jump. She": |
    no: Someone told me that the queen can jump once per game. Can she?
    no: Can the queen ever jump?
  "The queen may move as soon": |
    no: Someone told me that the queen isn't allowed out until move five. Is that a rule?

knight:
  "The knight is the only piece": |
    no: Someone told me that a knight can't jump over the king or queen. Is that so?
    yes: The bot's horse went straight over my pawns. Is it allowed to do that?
  "The knight's L can point": |
    no: Someone told me that knights can't go backwards. Is that true?

bishop:
  "The bishop goes along any": |
    no: Someone told me that bishops can only move three squares. Is that true?
  "A diagonal is all one colour,": |
    no: Can a bishop ever change its square colour?

rook:
  "The rook goes forwards, backwards": |
    no: Someone told me rooks can't move backwards. Is that right?

capturing:
  "Capturing is your choice,": |
    no: Someone told me that if you don't capture when you can, it's an illegal move. Is it?
    yes: Are you ever forced to capture, say when it's your only legal move?
  "Pieces of the same kind can": |
    no: Someone told me that a queen isn't allowed to take a queen. Is that so?
  "You can never capture your": |
    no: Can you ever take your own piece?

turns:
  "You must move when it is": |
    no: Someone told me that each player can pass once per game. Can they?
    no: Can you ever pass?
  "White always makes the first": |
    no: Someone told me that whoever lost the last game moves first, even as black. Is that right?

objective:
  "Walking your king to the": |
    no: Someone told me that if your king touches the far wall it's an automatic draw. Is it?
  "Losing every other piece": |
    no: Someone told me that baring the king wins. Does it in modern chess?

draws:
  "Having only your king left": |
    no: Someone told me that you can't lose once you've only the king. Is it an automatic draw?
  "A sudden draw when you were": |
    I'm playing the beginner bots and about one in three of my wins turns into a draw at the very end. Why does that keep happening?

fifty_moves:
  "There is no rule that a lone": |
    no: Someone told me that a lone king needs to last just 13 moves. Is that so?
  "If each player has made fifty": |
    I'm playing the beginner bots and the game ended with "50 move rule" while I was trying to mate. What does that mean?

repetition:
  "Playing the same move three": |
    no: Someone told me that repeating a move three times is an automatic loss. Is it?
  "If the same position arises": |
    I'm playing the beginner bots and the game ended with "repetition" while I was chasing the king. What does that mean?

clocks:
  "Material doesn't decide a": |
    no: Someone told me that when the time runs out, the one with more points wins. Is that so?
  "Having more time left on": |
    no: Someone told me that in a draw the player with more time gets the win. Do they?

touch_move:
  "Touch-move covers only deliberate": |
    no: Someone told me that if you touch a piece that can't move you have to move your king. Is that still a rule?

resigning:
  "Resigning counts as a loss,": |
    no: Someone told me that resigning only costs half the rating points. Does it?

turns.illegal_move:
  "When a site won't accept": |
    I'm playing the beginner bots and sometimes the app won't let me move most of my pieces, with no explanation. What's going on?

insufficient_material:
  "The game is drawn at once": |
    I'm playing the beginner bots and the game ended with "insufficient material". I still had a piece. What does that mean?
