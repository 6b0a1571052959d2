# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    What if I'm in check when I want to castle?
    What's the rule on castling during check?
    yes: Is there a rule against castling in check?
    no: Is there any way to castle while the king is checked?
    yes: Does a check make castling unavailable for that turn?
    no: Do I still have the option of castling on the move I'm checked?
    no: Castling out of check: legal?
    no: Am I still able to castle now that he's checked me and the check is on?
    yes: Do I have to give up on castling this turn because of the check?
  "The king may not cross an": |
    What if the king has to pass an attacked square to castle?
    What's the rule on castling through check?
    yes: Is there a rule against castling over an attacked square?
    no: Is there any way to castle when the square beside the king is attacked?
    What if castling would land my king in check?
    yes: Can an enemy piece stop castling without checking the king, just by covering his path?
    no: Castling across an attacked square: legal?
    yes: Do I have to get rid of the bishop covering my king's path before castling?
  "An earlier check doesn't": |
    What if I was in check earlier, how does that affect castling?
    no: Is there a rule against castling after you've been checked?
    yes: Do I keep my castling after blocking a check?
    no: Do I forfeit castling by being checked?
    no: Does it matter for castling that I was checked before?
    yes: Castling after an earlier check: legal?
    no: Do I have to give up on castling for good after one check?
  "Once the king has moved you": |
    What if the king moved and came back, what about castling?
    yes: Is there a rule against castling once the king has moved?
    no: Is there any way to castle after a king move?
    no: Do I keep my castling after moving the king?
    yes: Do I forfeit castling by moving the king?
  "You can't castle with a rook": |
    What if the rook has moved before, what about castling with it?
    no: Do I keep castling on that side after moving the rook?
    no: Castling with a rook that has returned home: legal?
  "Only the king's squares have": |
    What if my rook is attacked when I want to castle?
    no: Is there a rule against castling with an attacked rook?
    no: Does it matter for castling that the rook is threatened?
    yes: Castling with an attacked rook: legal?
    no: Do I have to move my attacked rook instead of castling?
  "Every square between the": |
    What if there's a piece between my king and rook?
    yes: Do I have to bring out the bishop first before castling that side?
  "Each player can castle only": |
    yes: Is there a limit on how often you can castle?
  "Castling may give check,": |
    What if castling puts the enemy king in check?
    no: Is there a rule against castling with check?
    yes: Castling with checkmate: legal?
  "Castling is only ever along": |
    no: Castling along the e-file with a promoted rook: legal?

king:
  "The king can capture any": |
    What if an unprotected piece is next to my king?
    no: Is there a rule against capturing with the king?
    yes: Is there any way for the king to take the checking piece?
    What's the rule on kings capturing?
    When can a king take a piece?
    yes: King capturing an undefended checking piece: legal?
    yes: Legality of the king taking a piece while in check
    yes: King as an attacking piece: can it capture?
    no: Do I have to run with my king when I could take the loose checker with him?
  "The king can't take a protected": |
    What if the piece my king wants to take is defended?
    yes: Is there a rule against the king taking a protected piece?
    no: Is there any way for a king to capture a defended piece?
    yes: Does it matter whether the piece is protected when the king takes it?
    no: King capturing a defended piece: legal?
    Reason the king cannot capture a guarded piece
    yes: Do I have to move away if the checking piece beside my king is defended and nothing else can take it?
  "Two kings can never stand": |
    What if the two kings end up adjacent?
    yes: Is there a rule against kings standing together?
    no: Is there any way for a king to attack the other king?
    no: Kings on adjacent squares: legal?
    Rule about the distance between kings
    yes: Do I have to keep my king away from his?
  "If your opponent leaves their": |
    What if my opponent doesn't see that he's in check?
    What if he leaves his king where I can take it?
    yes: Is there a rule against capturing a king that was left in check?
    no: Capturing the king after an ignored check: legal?
    Procedure when the opponent leaves the king in check
  "If you put or leave your": |
    What if I don't notice I'm in check and move something else?
    What if I move into check by accident?
  "A king can capture a queen": |
    What if the queen comes right next to my king?
    no: Is there a rule against the king taking the queen?
  "A lone king gains no extra": |
    What if the king is the last piece, does his move change?

check:
  "You may never put your own": |
    yes: Is there a rule against moving into check?
    no: Is there any way to legally put my own king in check?
    What's the rule on exposing your own king?
  "A check must be answered": |
    What if I don't want to get out of check?
    yes: Is there a rule that you must answer a check?
  "You don't have to say \"check\".": |
    no: Is there a rule that you have to say check?
    What's the rule on announcing check?
  "A check counts whether or": |
    What if I forget to say check?
    no: Does it matter to the validity of a check whether I said it?
  "The king doesn't have to": |
    no: Is there a rule that the king must move when checked?
    no: Is there a rule against blocking a check?
  "Three checks, or any other": |
    no: Is there a rule about three checks?
    What if I check someone three times in a row?
  "You can't answer a check": |
    What if I'm in check but can checkmate him?
    yes: Is there a rule against giving check while staying in check?
    no: Delivering mate while remaining in check: legal?
  "Both kings can never be in": |
    What if both kings are in check?
  "You may answer a check with": |
    yes: Blocking a check with a check: legal?

checkmate:
  "Checkmate stands whether or": |
    What if nobody notices a checkmate?
    no: Do I have to say the word for checkmate to count?
  "Calling checkmate wrongly doesn't": |
    What if I call checkmate and I'm wrong?
  "Mate can come at any moment,": |
    no: Is there a rule that you must check before mating?
  "It isn't checkmate if the": |
    What if I can capture the piece that's giving checkmate?

stalemate:
  "Stalemate is when the player": |
    What if neither my king nor anything else can move, but I'm not in check?
    What if a player has no legal move?
  "It is stalemate only if no": |
    What if only the king is stuck, is that a stalemate or not?
    yes: Does it matter for stalemate that other pieces can move?
    yes: Do I have to keep moving my other pieces when my king is boxed in?
  "Stalemate is a draw, however": |
    no: Does it matter who has more pieces in a stalemate?
  "Stalemate is a draw because": |
    Rationale for stalemate being a draw
  "A stalemated player doesn't": |
    no: Do I have to move into check when there's nothing else?

pawn:
  "A pawn never moves or captures": |
    yes: Is there a rule against pawns moving back?
    no: Is there any way for a pawn to capture behind it?
    no: Backward pawn capture: legal?
  "A pawn captures one square": |
    What if there's an enemy directly in front of my pawn, how can it capture?
    no: Is there any way for a pawn to take straight ahead?
    yes: Does a pawn have to go diagonally to take something?
  "Each pawn may advance two": |
    no: Is there a rule against double stepping a pawn late in the game?
    no: Does it matter what move number it is for the pawn's two-square step?
    no: Do I have to use the double step in the first few moves or lose it?
  "A pawn can capture any enemy": |
    no: Is there a rule against a pawn taking a queen?
  "A pawn may capture on its": |
    no: Is there a rule against capturing on a pawn's first move?
    yes: Pawn capturing from its starting square: legal?
  "A pawn with any piece directly": |
    no: Is there any way for a pawn to get over a piece in front of it?
    no: Pawn jumping a piece with its double step: legal?

promotion:
  "Promotion isn't limited to": |
    What if I already have a queen when my pawn promotes?
    no: Is there a rule against having two queens?
    no: Does it matter for promotion whether my queen has been captured?
    What if none of my pieces have been taken when the pawn arrives?
    yes: Promoting to a queen with the original still on the board: legal?
    no: Do I have to pick a rook if my queen's still alive?
  "Promotion is compulsory. A": |
    yes: Is there a rule that you must promote?
    no: Is there any way to keep it as a pawn on the last rank?
    no: Declining promotion: legal?
  "If there is no spare queen,": |
    What if there's no extra queen in the set?
  "A pawn promotes however it": |
    What if my pawn reaches the last rank by capturing?
  "The new piece works at once,": |
    What if my promoted piece attacks the king?
  "Only pawns promote. A rook,": |
    What if a piece other than a pawn reaches the far side?
  "A pawn can't become a king,": |
    no: Promoting to a king: legal?
    no: Promoting to a piece of the opposite colour: legal?
  "You may choose a queen, rook,": |
    no: Do I have to take a queen even if it causes stalemate?

en_passant:
  "En passant must be played": |
    What if I don't take en passant straight away?
    yes: Is there a time limit on en passant?
    no: Is there any way to take en passant later on?
    no: Delayed en passant: legal?
  "En passant works only against": |
    What if the pawn only moved one square, does en passant apply or not?
  "Only a pawn can capture en": |
    no: En passant by a bishop: legal?
  "En passant applies in every": |
    no: Do I have to explain en passant first for it to count?

capturing:
  "Capturing is your choice,": |
    What if I don't want to take a piece?
  "You can never capture your": |
    yes: Is there a rule against taking your own pieces?
    no: Is there any way to remove my own piece?

turns:
  "You must move when it is": |
    yes: Is there a rule against passing?
    no: Is there any way to skip a move?
    no: Passing a move: legal?
  "The rules let you move the": |
    no: Is there a rule against moving one piece repeatedly?

objective:
  "Walking your king to the": |
    What if my king makes it to the last row?
    no: Is there a rule about the king reaching the other side?
  "Losing every other piece": |
    What if I lose everything except my king?
  "Capturing the queen doesn't": |
    What if my queen gets captured, is that the end or not?
  "You win by checkmate, however": |
    no: Do I have to take his pieces before mating?

insufficient_material:
  "With only the two kings left": |
    What if we both end up with only kings?
    no: Is there any way to win with king against king?
    no: Do we have to keep playing with just kings?
  "A king with one bishop, or": |
    What if I have only a king and a bishop left against a king?
    no: Is there any way to mate a lone king with one knight?
  "A lone king can never win,": |
    no: Is there any way to win with a bare king?

repetition:
  "If the same position arises": |
    What if we keep repeating the same moves?
  "Playing the same move three": |
    no: Is there a rule against making the same move three times?
  "Checking again and again": |
    What if someone just keeps checking forever?
    no: Is there a rule against endless checks?
  "The three occurrences need": |
    yes: Non-consecutive threefold repetition: valid?

fifty_moves:
  "If each player has made fifty": |
    What if nobody captures for fifty moves?
  "There is no rule that a lone": |
    no: Is there a rule that a lone king is safe after 21 moves?

clocks:
  "If your time runs out you": |
    What if my clock runs out?
  "If your time runs out but": |
    What if I run out of time but he only has a king?
  "Material doesn't decide a": |
    What if I run out of time while I'm ahead?
    no: Does it matter who has more pieces when the time runs out?
  "With only a knight or a bishop,": |
    Flag fall against a lone knight: result?
  "Checkmate ends the game the": |
    Checkmate and flag fall together: result?

touch_move:
  "In a serious game, if you": |
    What if I touch a piece and then don't want to move it?
    yes: Is there a rule about touching pieces?

turns.illegal_move:
  "An illegal move is taken": |
    What if someone makes an illegal move?

queen:
  "The queen can't jump. She": |
    no: Is there any way for the queen to get over a piece?
  "The queen can be captured": |
    no: Is there a rule about warning before you take the queen?

knight:
  "The knight is the only piece": |
    no: Is there any way to block a knight's move?
    no: Does it matter what colour the pieces are that a knight jumps?

draws:
  "You never have to accept": |
    What if I don't want the draw he offered?
  "Having only your king left": |
    What if one player has only a king, is that a draw or not?
  "A king that keeps running": |
    yes: Do I have to mate a lone king within a certain number of moves?

pin:
  "A pinned piece still attacks": |
    yes: Check from a pinned piece: valid?
    no: Moving the king to a square covered by a pinned piece: legal?
