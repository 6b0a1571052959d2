# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: Someone told me that the king can capture pieces. Is that so?
    no: Am I right that the king isn't allowed to capture?
    no: Am I right in thinking that a king in check can't take anything?
    yes: My coach says the king can take the piece that's checking him if it's loose. Is he right?
    yes: I can take his loose rook with my king, can't I?
    no: Isn't it illegal for the king to capture?
  "The king can't take a protected": |
    yes: Someone told me that a king can't take a defended piece. Is that true?
    no: Am I right that the king can take anything next to him, defended or not?
    yes: My friend says my king can't capture his knight since it's guarded. Is that a real rule?
    no: I can take his protected rook with my king, can't I?
  "Two kings can never stand": |
    yes: Someone told me that kings can never be next to each other. Is that so?
    no: Am I right that a protected king can stand beside the other king?
    yes: My dad says one king can't check the other. Is he right?
    no: I can put my king next to his, can't I?
    yes: Isn't it illegal for kings to touch?
  "The king is never captured.": |
    yes: Someone told me that you never actually take the king. Is that true?
    no: Am I right that you win by capturing the king?
  "If your opponent leaves their": |
    yes: Someone told me that I can't take the king even if my opponent misses a check. Is that right?
    no: Am I right that a missed check lets me take the king?
  "A king can capture a queen": |
    yes: Someone told me that a king can capture a queen. Is that so?
    no: Am I right that the queen is safe from the king?
  "The king can step one square": |
    no: Am I right that the king can't move diagonally?
    yes: My friend says that the king can go backwards. Is he right?
  "A lone king gains no extra": |
    yes: My teacher says that a lone king moves just like it always did. Is that right?

check:
  "You don't have to say \"check\".": |
    yes: Someone told me that you don't need to say check. Is that true?
    no: Am I right that announcing check is compulsory?
    yes: My son's coach says that they shouldn't bother calling check as it isn't required. Is he right?
    no: You have to say check, don't you?
  "You may never put your own": |
    yes: Someone told me it's illegal to move into check. Is that so?
    no: Am I right that moving into check is legal but stupid?
    yes: My friend says I can't move a piece if it uncovers my king. Is that a real rule?
    yes: Isn't it illegal to move into check?
  "The king doesn't have to": |
    yes: Someone told me that you can block a check. Is that true?
    no: Am I right that the king has to move when he's checked?
  "A check must be answered": |
    yes: My friend says that I have to get out of check before anything else. Is he right?
    no: Am I right that I can leave a check unanswered?
  "Three checks, or any other": |
    yes: Someone told me that there's no limit on checks in a row. Is that true?
    no: Am I right that three checks make a draw?
  "You can't answer a check": |
    yes: My opponent says I can't checkmate him while I'm still in check myself. Is he right?
    no: Am I right that checkmating him cancels the check on me?
  "A check from a knight or": |
    yes: My friend says that I can't block his knight's check. Is he right?
  "Any of your pieces may capture": |
    yes: Someone told me that you can get out of check by taking the attacker. Is that so?

checkmate:
  "Any piece but the king can": |
    yes: Someone told me that a pawn can give checkmate. Is that true?
    no: Am I right that only big pieces can mate?
  "It isn't mate while any way": |
    yes: My opponent says that it's not mate as he can block. Is he right?
    no: Am I right that it's mate whenever the checked king can't move?
  "There is no checkmate without": |
    yes: My friend says it's not checkmate because his king isn't in check. Is he right?
    no: Am I right that a king with no moves is checkmated?
  "It isn't checkmate if the": |
    yes: My sister says that it isn't mate since she can take my queen. Is she right?

stalemate:
  "Stalemate is a draw, however": |
    yes: Someone told me that stalemate is a draw even if you're way ahead. Is that true?
    no: Am I right that stalemate is a win for the side that can still move?
    yes: My opponent says it's a tie because he's stalemated. Is he right?
    yes: Stalemate's a draw, isn't it?
    no: Stalemate's a win, isn't it?
  "It is stalemate only if no": |
    yes: My friend says that it isn't stalemate as I can still move a pawn. Is he right?
    no: Am I right that a stuck king means stalemate?
  "A stalemated player doesn't": |
    no: Am I right that a player with no moves just passes?
  "Stalemate is just one kind": |
    no: Am I right that stalemate is another word for any draw?

pawn:
  "A pawn never moves or captures": |
    yes: Someone told me that pawns can never go backwards. Is that so?
    no: Am I right that pawns can capture backwards?
    no: Pawns can take backwards, can't they?
    yes: Isn't it illegal to move a pawn back?
  "A pawn captures one square": |
    yes: Someone told me that pawns only take diagonally. Is that true?
    no: Am I right that a pawn takes the piece in front of it?
    yes: My friend says that my pawn can't capture straight ahead. Is he right?
  "Each pawn may advance two": |
    yes: Someone told me that every pawn can move two on its first go. Is that true?
    no: Am I right that the double step is only for move one?
    yes: Any pawn can go two on its first move, can't it?
  "Once a pawn has moved, it": |
    yes: My friend says my pawn can't go two since it has already moved. Is he right?
    no: Am I right that a pawn can always go two squares?
  "A pawn can capture any enemy": |
    yes: Someone told me that a pawn can take a queen. Is that really so?
    no: Am I right that pawns only fight pawns?
  "A pawn may capture on its": |
    yes: My friend says that a pawn can capture on its first move. Is he right?
  "A pawn with any piece directly": |
    yes: My dad says that my pawn can't jump his knight. Is he right?

promotion:
  "Promotion isn't limited to": |
    yes: Someone told me that you can have two queens. Is that true?
    no: Am I right that I can only promote to a captured piece?
    no: Am I right that one queen is the maximum?
    yes: My son says he's allowed a second queen. Is he right?
    yes: I can have a second queen, can't I?
    no: Isn't it illegal to have two queens?
  "You may choose a queen, rook,": |
    yes: Someone told me that you can promote to a knight. Is that so?
    no: Am I right that promotion is always to a queen?
  "Promotion is compulsory. A": |
    yes: My opponent says that I have to promote now. Is he right?
  "A pawn can't become a king,": |
    yes: My friend says that I can't promote to a king. Is he right?
  "You can get a queen again,": |
    yes: Is there any way to get a queen after losing mine?
  "A pawn promotes however it": |
    yes: Someone told me that you can capture and promote at once. Is that true?
  "The new piece works at once,": |
    yes: My opponent says that his new queen checks me immediately. Is he right?

castling:
  "You can't castle while you": |
    yes: My opponent says that I can't castle because I'm in check. Is he right?
    no: Am I right that castling gets you out of check?
    no: I can castle out of this sort of check, can't I?
    no: Isn't castling allowed when you're in check?
    yes: Isn't it illegal to castle in check?
  "The king may not cross an": |
    yes: Someone told me that you can't castle through an attacked square. Is that so?
    no: Am I right that the king can jump over an attacked square when castling?
    yes: Isn't it illegal to castle through check?
  "An earlier check doesn't": |
    yes: Someone told me that you can still castle after being checked. Is that true?
    no: Am I right that one check ends castling forever?
    yes: Is there any way to castle after I've been checked?
    yes: Can you ever castle after a check?
    yes: I can still castle after blocking a check, can't I?
    no: Isn't it illegal to castle after you've been checked?
  "Once the king has moved you": |
    yes: Someone told me that moving the king ends castling for good. Is that so?
    no: Am I right that I can castle if the king goes back home?
  "Only the king's squares have": |
    yes: Someone told me that you can castle with your rook under attack. Is that true?
    no: Am I right that a threatened rook can't castle?
    yes: I can castle even with the rook attacked, can't I?
    no: Isn't it illegal to castle when the rook's attacked?
  "Moving one rook costs you": |
    yes: Is there any way to castle after moving one rook?
    no: Am I right that moving either rook stops all castling?
  "Each player can castle only": |
    yes: Someone told me that you can only castle once. Is that so?
  "Long castling, on the queen's": |
    yes: Someone told me that you can castle on the queen's side too. Is that true?
  "Castling may give check,": |
    yes: Can castling ever give checkmate?

en_passant:
  "En passant is a real rule,": |
    yes: Someone told me that en passant is an official rule. Is that so?
    no: Am I right that en passant is just an internet joke?
    no: Isn't en passant an illegal move?
  "En passant must be played": |
    yes: My opponent says that I missed my chance at en passant by waiting a move. Is he right?
    no: Am I right that en passant stays available?
  "En passant is optional, like": |
    yes: Someone told me that en passant is optional. Is that true?
    no: Am I right that you have to take en passant?
  "Only a pawn can capture en": |
    yes: Someone told me that only pawns can do en passant. Is that so?
  "En passant follows the usual": |
    yes: Can en passant ever get you out of check?

queen:
  "The queen can't jump. She": |
    yes: My friend says that the queen can't jump over pieces. Is he right?
    no: Am I right that the queen can jump?
  "The knight's L is the one": |
    yes: Someone told me that the queen can't move like a knight. Is that true?
    no: Am I right that the queen has every piece's move?

knight:
  "The knight is the only piece": |
    yes: Someone told me that the knight can jump over anything. Is that so?
    no: Am I right that knights only jump their own pieces?
    yes: Is there any way for a piece to jump in chess?
  "The knight captures only": |
    no: Am I right that the knight takes what it jumps over?
  "The knight's L can point": |
    yes: Can a knight ever move backwards?

capturing:
  "Capturing is your choice,": |
    yes: Someone told me that you don't have to capture in chess. Is that true?
    no: Am I right that taking is compulsory?
    no: You have to take if you can, don't you?
  "You can never capture your": |
    yes: My friend says that I can't take my own piece. Is he right?
  "Any piece can capture any": |
    no: Am I right that a piece can only take weaker ones?
  "Every piece but the pawn": |
    yes: Can a bishop ever capture backwards?

turns:
  "You must move when it is": |
    yes: Someone told me that you can't pass in chess. Is that so?
    no: Am I right that I can skip a turn?
    no: You can pass, can't you?
  "White always makes the first": |
    yes: Someone told me that white always starts. Is that true?
    no: Am I right that black goes first?
  "Moving two pawns on the first": |
    yes: My opponent says that I can't open with two pawns at once. Is he right?

objective:
  "Walking your king to the": |
    yes: My coach says that nothing happens when the king gets to the other side. Is he right?
    no: Am I right that getting my king across wins?
  "Losing every other piece": |
    no: Am I right that I've won once he has only a king?
  "Points are only a guide to": |
    no: Am I right that the higher score wins?

insufficient_material:
  "With only the two kings left": |
    yes: My friend says it's a draw as there are only kings left. Is he right?
  "A king with one bishop, or": |
    yes: My opponent says that I can't mate with just a bishop. Is he right?
    no: Am I right that king and knight can beat a lone king?
  "A king with a queen or a": |
    yes: Is there any way to win with just king and rook against king?

fifty_moves:
  "If each player has made fifty": |
    yes: Someone told me that there's a draw after fifty moves without a capture or pawn move. Is that so?
  "There is no rule that a lone": |
    no: Am I right that a lone king draws after 21 moves?
    yes: My coach says that the 16 move rule doesn't exist. Is he right?

repetition:
  "If the same position arises": |
    yes: Someone told me that three repetitions is a draw. Is that true?
  "The three occurrences need": |
    yes: Someone told me that the repetitions don't have to be in a row. Is that so?
    no: Am I right that threefold must be consecutive?

clocks:
  "If your time runs out but": |
    yes: Someone told me that you can't lose on time against a bare king. Is that true?
  "Material doesn't decide a": |
    no: Am I right that the player with more material wins on timeout?
    yes: My opponent says that he wins as my time ran out, though I had more pieces than his rook and pawns. Is he right?

touch_move:
  "In a serious game, if you": |
    yes: Someone told me that in tournaments you must move any piece you touch. Is that so?
  "Touch-move covers only deliberate": |
    no: Am I right that even an accidental touch forces the move?

pin:
  "A pinned piece still attacks": |
    yes: Someone told me that a pinned piece can still give check. Is that true?
    no: Am I right that a pinned piece doesn't attack anything?
    yes: Can a pinned piece ever give check?

turns.illegal_move:
  "One illegal move doesn't": |
    no: Am I right that an illegal move loses at once?
