# Model-written and model-labelled. The format is in ../README.md.

pin:
  "A pinned piece still attacks": |
    no: Here's what confuses me: his knight can't move as it's pinned to his king, so how could it take my king? Can't I step onto the square it covers?
    yes: Does a piece pinned to the king still count as giving check?
    no: My queen is protected only by a pinned bishop. Can his king take my queen?
    yes: Can I checkmate using a rook that's pinned to my own king as the guard?
    no: Is a square safe for my king if the only attacker is pinned?
    why can't the king capture a piece protected by a pinned piece
    yes: do frozen pieces still attack
    no: If his rook can't leave the file without exposing his king, may my king cross its rank?
    yes: My friend says his pinned bishop is still checking me. Is he right?
    Why does a pinned piece still restrict my king when it's not allowed to move?
    no: pinned defender so king can take, right?
    yes: Must I answer a check from a piece that I have pinned?
  "A piece pinned to its king": |
    no: My pawn is pinned to my king on the diagonal. Can it advance one square?
    yes: My pawn is pinned on the file by a rook. Can it still move straight forward?
    no: Is it legal to move a piece out from between my king and an enemy rook?
    yes: can a pinned piece take the attacker
    no: Can I ignore a pin to my king?
    what moves can a pinned piece make
    yes: My knight's pinned to my queen, not my king. Do the rules allow moving it?

king:
  "The king can capture any": |
    yes: Can the king capture a piece diagonally behind him?
    yes: Can a king in check capture the checking bishop when it's adjacent and alone?
    yes: Can kings take rooks?
    yes: Can the king take a knight that's attacking his queen, if it's next to him and loose?
    no: Does the king lack the ability to capture?
    yes: Is the king an attacking piece as well, able to take things?
    yes: Can I use my king to recapture?
    yes: He took my pawn with check and his bishop is now beside my king, undefended. Can the king take back?
    no: Is there a rule that only other pieces may do the capturing for the king?
    yes: May the king seize an unguarded piece?
  "The king can't take a protected": |
    no: Can the king recapture when a second enemy piece is also covering that square?
    no: His rook took on my back rank next to my king, with his other rook behind it. Can my king take back?
    no: Could a king capture a bishop that's tied to a pawn's defence, meaning the pawn guards it?
    yes: If I protect my checking piece, is the king forbidden from taking it?
    yes: Do I need to defend my rook so that his king can't take it?
    what stops a king from capturing a piece
    when can't the king take a piece
    no: Is it legal for my king to take a piece and end up attacked?
  "Two kings can never stand": |
    no: Can a king stand in front of the other king with no gap?
    no: Can I corner his king by touching it with mine?
    yes: Is it impossible for kings to be adjacent in a legal game?
    no: Could the king give mate by stepping beside the enemy king with a rook protecting him?
    what's the rule about kings facing each other
    yes: Can kings face each other on an open file, a few squares apart?
  "The king is never captured.": |
    no: In a proper game does anyone's king leave the board?
    no: Is checkmate when you capture the king?
    no: Should I take the king after he's mated, to make it official?
    yes: Does chess end without the king being captured?
  "The king protects any friendly": |
    yes: Does my king count as a defender of the pawns next to him?
    no: Can my king recapture if two of his pieces are attacking the square?
  "Castling aside, a king has": |
    how many squares can a king reach from the corner
  "The king's leap, once a game": |
    where does the idea of the king moving like a knight once come from

check:
  "The king doesn't have to": |
    yes: Does putting a pawn between the bishop and my king end the check?
    no: Is it true you're only allowed to touch the king when you're in check?
    yes: Can I defend against check with a different piece?
    yes: May I shield the king rather than move him?
    no: My opponent says that blocking is only allowed if the king can't move. Is that so?
    yes: Can I choose to block even though my king has a safe square?
  "A check by itself wins nothing,": |
    no: Is getting checked a lot a way to lose?
    yes: Can the same piece check me on several turns in a row?
    no: Does check cost me a turn or a piece by rule?
  "Give check when it gains": |
    is it good to check as much as possible
    why do people say patzer sees a check patzer gives a check
    no: should I always give a check if there is one
  "A king that glows or flashes": |
    The square under my king keeps flashing when I try to move. Why?
    what does the red highlight on the king mean
  "If there is just one way": |
    yes: Is a move forced when it's the sole way out of check?
    no: Can I opt out of the only legal move since it loses my queen?
  "Both kings can never be in": |
    no: Can white and black be in check together?
    Is it possible for both kings to be attacked, and if so who has to move?
  "Stepping back along the line": |
    His queen checks me on the diagonal, and I want to go one square further down that diagonal. Why is it refused?
    no: Does running directly away from a rook get me out of check?
  "A pawn gives check just as": |
    no: Can a pawn check a king that's straight ahead of it?
    no: Am I in check from a pawn that's beside my king on the same row?
  "Any piece but the king can": |
    yes: Can a knight be used to block a bishop's check?
    yes: Can my pawn go two squares to get in the way of the check?
  "A check counts whether or": |
    yes: I gave check without noticing it myself. Does it still count?
    no: Can my opponent claim the game because I didn't announce a check?

checkmate:
  "It isn't checkmate if the": |
    no: My queen gives check and his king has no squares, but his bishop could take her from far away. Is it mate?
    Why wasn't it mate? He just captured my checking rook.
    yes: Does being able to take the attacker get me out of mate?
    no: Does it count as checkmate if the king himself can legally take the checker?
  "Mate can come at any moment,": |
    yes: Can it be mate on the very first check?
    no: Must check come before checkmate?
    no: Is a surprise checkmate invalid?
  "Checkmate stands whether or": |
    My kids played on for ten moves after a checkmate that neither saw. Who won?
    yes: is an unnoticed checkmate still a win
  "Calling checkmate wrongly doesn't": |
    no: Is there a punishment for saying mate too early?
    If I wrongly announce checkmate, do I take the move back or does it stay?
  "Both players can't be checkmated": |
    no: Could one move checkmate both kings?
  "Your own pieces can take": |
    yes: My king couldn't escape since my own pawns were in the way. Is that still a valid mate?
  "Mate can happen on any square.": |
    no: Is checkmate only possible on the edge of the board?

checkmate.fools_mate:
  "Fool's mate is the fastest": |
    what's the two move checkmate
    quickest way to lose a chess game
    My friend beat me in two moves with his queen. What's that called?
    shortest possible chess game
    how does fools mate go
  "White needs at least three": |
    no: can you checkmate in one move from the start
    no: can white win in two moves
    what's the fastest mate for white

stalemate:
  "Stalemate is when the player": |
    What do you call it when you aren't in check but can't move without going into check?
    What's the official definition of a stalemate?
    What situation produces a stalemate?
    In simple terms, when does the game stop for stalemate?
    All my pawns are blocked and my king has no safe step, yet I'm not attacked. What's the ruling?
    what does it mean to be stalemated
    what's the rule if a player is out of moves
  "Stalemate is a draw, however": |
    no: If I stalemate somebody in a tournament do I get the full point?
    yes: Is it a tie even though he had one piece and I had twelve?
    no: Does stalemate go to the player with more time?
    How is a stalemate scored?
    yes: Does stalemate mean neither of us won?
  "Stalemate is a draw because": |
    What's the sense in a rule that makes you draw for being too dominant?
    Why not just let the stuck king step into check and be captured?
    Why does no legal move equal a draw?
    Can you defend the stalemate rule? It feels so unfair.
  "A king that is trapped but": |
    My opponent had no possible moves, so why does it say half-half?
    I used my queen to take away every square, like the video said, and got a stalemate. Where did it go wrong?
    What's the reason this ended in stalemate instead of me winning?
    It was king and queen against king and it suddenly said stalemate. Why?
  "Blocked pawns and pinned": |
    How can it be stalemate when he's still got four pawns?
    yes: Does a piece that can't move because of a pin count as having no move for stalemate?
  "Playing for stalemate is": |
    no: Is it dishonourable to play on hoping for a stalemate?
  "Here is a simple stalemate.": |
    can you describe a basic stalemate with a queen and king

pawn:
  "A pawn never moves or captures": |
    no: Could a pawn go back one square if it's blocked?
    no: Can I pull back a pawn that's about to be taken?
    no: Does a pawn defend the piece diagonally behind it?
    no: Is there a backwards capture for pawns like in some checkers rules?
    yes: Are pawn moves permanent?
  "A pawn captures one square": |
    no: Can a pawn take the piece that's blocking it?
    How far can a pawn reach when it captures?
    no: Can pawns capture in any direction?
    yes: Does a pawn threaten just the two squares diagonally ahead?
    no: My son bulldozes straight through my pieces with his pawns. Is that how they take?
  "Each pawn may advance two": |
    Which pawns are allowed the two square move?
    yes: Can I move a pawn two squares on move fifteen?
    yes: Is the double move available to every pawn once?
    no: Does the two square move need to be the first move of the whole game?
    yes: Can a pawn go two squares even when other pawns have already done so?
  "Once a pawn has moved, it": |
    no: Could I do the double step with a pawn that's halfway up the board?
    no: Is a pawn allowed two squares whenever the path is clear?
    what's the furthest a pawn can move
  "A pawn goes diagonally only": |
    no: Can I move a pawn diagonally just to reposition it?
    yes: Does a pawn need a target to go diagonal?
  "A pawn's two-square step can": |
    no: Does a pawn on its starting square attack two squares diagonally?
    no: Can I capture at the end of a double pawn move?
  "A pawn can capture any enemy": |
    yes: Can a pawn take a piece worth more than itself?
    yes: Will a pawn be able to take a rook?
  "Two pawns that meet head": |
    no: Do pawns destroy each other when they collide?
    no: Can pawns pass through each other?
  "Players often keep the word": |
    no: When someone says I won a piece, could that mean a pawn?
    yes: is a pawn technically a piece

promotion:
  "Promotion isn't limited to": |
    yes: Are you allowed more pieces of one type than you started with?
    no: Is nine queens impossible because you're limited to what's been captured?
    yes: Can I queen a second pawn after queening the first, with all of them on the board?
    no: Do I need to have lost a knight to promote to a knight?
    yes: My opponent already has a queen and has just made another. Can he?
    no: Does the real queen have to leave the board when I promote?
    What happens if I promote and there are no captured pieces to choose from?
  "A pawn that reaches the far": |
    What's the rule about pawns touching down at the far end?
    How do you make a queen?
    What is pawn promotion and how do I do it?
    When my pawn hits the opponent's edge, what are the next steps?
    no: Does a pawn just get stuck when it reaches the last row?
    no: Does a pawn get removed for nothing when it reaches the end?
  "You may choose a queen, rook,": |
    What are the legal choices when promoting?
    yes: Is it up to me whether it's a queen or knight?
  "A promoted piece is exactly": |
    yes: Can a promoted rook do everything a normal rook does in moving and capturing?
    no: Does the promoted queen still move like a pawn?
  "You can get a queen again,": |
    yes: Can a captured queen be replaced?
    What do I have to do to get a queen again?
  "The new piece works at once,": |
    yes: Does the check from a new queen count right away?
    no: Do I get to move twice when I promote, once the pawn and once the queen?
  "Promotion is compulsory. A": |
    yes: Is a pawn obliged to promote?
    no: Can I postpone choosing until my next turn?
  "A pawn can't become a king,": |
    no: Is king one of the promotion options?
    yes: Is promoting to a king forbidden?

castling:
  "You can castle on either": |
    yes: Can I castle towards either corner?
    Where exactly should the king and rook be after castling short?
    What are kingside and queenside castling?
    no: Does black castle on different files from white?
  "Long castling, on the queen's": |
    My rook is four squares away on the left. How do I castle with that one?
    yes: Is there a castle on the far side too?
    What's different about castling long?
    no: Does the king end up on b1 or b8, next to the corner, in a queenside castle like it's mirrored?
  "Castling counts as one move,": |
    yes: Is moving both king and rook in a castle just one turn?
    Do I move the king and the rook at the same time or one after another?
  "Castling may give check,": |
    yes: Can my rook give check as it lands after castling?
  "After castling, the king": |
    no: Is there any restriction on moving the rook after castling?
  "Castling tucks the king behind": |
    What's so great about castling?
    Why do strong players castle in nearly every game?
    What does castling do for you?
  "Kingside castling is quicker": |
    pros and cons of castling queenside
    Is long castling worse than short?
  "Having castling rights means": |
    What does it mean to ruin someone's castling rights?
  "An attack on the king's path": |
    yes: If I capture the bishop that's covering f1, can I castle afterwards?
  "An unmoved king and rook": |
    no: Is it enough that the king and rook are on their first move?
    yes: Nothing's moved, nothing's between, no checks or attacks anywhere. May I castle?

en_passant:
  "When a pawn advances two": |
    How would you explain en passant to a child?
    What's the mechanism of en passant?
    I need a simple explanation of the pawn passing rule
    What does en passant let you do?
  "In en passant the capturing": |
    Where do I put my pawn when I take in passing?
    yes: Is the captured pawn removed even though I don't land on its square?
    How far up the board must my pawn be for en passant?
  "En passant is a real rule,": |
    yes: Is en passant used in professional chess?
    Why was the in passing capture introduced?
  "En passant must be played": |
    How many turns do I have to take en passant?
  "It is said roughly \"on pass-ON\",": |
    Is it on pass-ont or on pass-on?

knight:
  "The knight moves in an L:": |
    What shape does the knight move in?
    Can you describe the horse's jump?
  "A knight may land on an enemy": |
    yes: Does the knight capture when it lands on an enemy?
    no: Can the horse land on a square with my own piece?
  "A knight needn't have anything": |
    yes: Can the horse move when there's nothing to jump?
  "The knight's L can point": |
    How many different moves does a knight have from the centre?
    yes: Can a knight go two to the side and one back?
  "A knight can capture any": |
    no: His king walked right next to my knight. Is he in check from it?
    no: Does a knight attack the squares around it?
    yes: can a horse eat a queen

bishop:
  "The bishop moves any number": |
    What are the rules for the bishop?
    How does a bishop capture?
    how does the camel move
  "A diagonal is all one colour,": |
    no: Can a bishop that starts on black ever stand on white?
  "The bishop goes along any": |
    yes: Can the bishop go backward diagonally?
  "The bishop can't jump. A": |
    no: Can a bishop capture a piece that's behind another piece?
  "Your two bishops start on": |
    no: Is it possible to have two bishops on the same colour without promoting?

rook:
  "The rook moves any number": |
    How does a rook capture?
    how does the elephant move in chess
    What's the rook able to do?
  "The rook goes forwards, backwards": |
    How many spaces can the castle move?
    yes: Can rooks move horizontally as well as vertically?
  "The rook can't jump over": |
    no: Since the rook jumps the king in castling, can it jump other times?
  "The rook slides along ranks": |
    What's the difference between a rook and a bishop?

queen:
  "The queen moves any number": |
    Explain the queen's movement
    yes: Can the queen move in any straight line?
    What are the limits on the queen's move?
  "The queen can't jump. She": |
    no: Can a queen leap over a pawn to give check?
    yes: Must the queen stop when she meets a piece?
  "The knight's L is the one": |
    Is there any move the queen can't make?

capturing:
  "You capture by moving your": |
    What does it mean to capture in chess?
    yes: Does my piece take the place of the one it captures?
    no: Do you capture by surrounding a piece?
  "A captured piece is out for": |
    What happens to a piece after it's captured?
  "Every piece but the pawn": |
    yes: Is it legal for my bishop to capture while retreating?
  "Pieces of the same kind can": |
    yes: Can a bishop take a bishop of the same square colour?
    yes: Can my queen kill the other queen?
  "A capture ends the move:": |
    no: Can my rook take a pawn and slide further along?
  "A piece attacks the squares": |
    What does it mean for a piece to be attacking another?
    what's a threat in chess

draws:
  "A draw is a game that nobody": |
    How many ways can a game be drawn and what are they?
    What does 'draw' mean in chess?
    What makes a chess game a tie?
  "Either player may offer a": |
    What words do I use to offer a draw at a tournament?
  "You never have to accept": |
    yes: Am I free to decline a draw and play on?
    What does it mean when my opponent offers a draw, do I need to agree?
  "Take or offer a draw when": |
    My opponent is higher rated and offered a draw. Should I take it?
    When does it make sense to offer a draw?
  "A draw and a tie are the": |
    no: Is there any difference between tying and drawing?
  "Stalemate, too little material": |
    Which draws happen without anybody asking for them?
  "A drawn game is simply over,": |
    no: Is there sudden death after a draw?
  "Offering a draw when you": |
    yes: Is it bad form to offer a draw a queen down?

repetition:
  "If the same position arises": |
    What happens when the same position keeps appearing?
    yes: Is there a limit to how long we can repeat moves?
    What does draw by threefold repetition mean?
    How is the repetition rule worded?
  "The three occurrences need": |
    yes: Does a position from much earlier in the game count towards threefold?
    Why was it a draw by repetition when my last three moves were all different?
  "Positions count as the same": |
    no: Is it the same position if it's the other player's move?
  "Playing the same move three": |
    no: Can I be penalised for repeating moves?
    no: Does the player who repeats lose the game?
  "A position that has appeared": |
    no: We went back and forth twice. Is it a draw yet?

fifty_moves:
  "If each player has made fifty": |
    Explain the fifty move draw
    What does "draw by 50 move rule" mean?
    yes: Can I claim a draw if nothing has been captured and no pawn has moved in fifty moves?
  "Any capture or any pawn move,": |
    Which moves reset the counter?
  "There is no rule that a lone": |
    no: Is there a 30 move limit once a player has only the king?
    no: I was taught you get 14 moves to catch the king. Is that right?

insufficient_material:
  "The game is drawn at once": |
    Which piece combinations can't give checkmate?
    What is meant by insufficient material in chess?
    When does a lack of pieces end the game?
  "A king with one bishop, or": |
    Why can't a king and bishop checkmate?
    yes: Is king and knight against a bare king insufficient material?
  "A king with a queen or a": |
    yes: Does a lone queen count as sufficient material?

clocks:
  "A chess clock is two timers,": |
    What's a chess clock and how do you operate it?
    When do I press the button?
  "If your time runs out you": |
    What does "won on time" mean?
    yes: Is the game over the instant my time is gone?
  "\"Timeout vs insufficient material\"": |
    Can you explain the "timeout vs insufficient material" result?
    Why did I only get a draw when his flag fell?
  "Having more time left on": |
    no: Do I get bonus points for finishing with more time?
  "White's clock is started": |
    Who presses the clock first?

objective:
  "The aim is to checkmate the": |
    What's the aim of chess?
    How do I know when I've won?
  "A game ends in checkmate,": |
    How does a chess game finish?
  "You win by checkmate, however": |
    no: Is it about who takes the most?

turns:
  "Moving first gives White": |
    yes: Does moving first help?
  "Colours are usually drawn": |
    How do players choose colours?
  "White moves first by convention,": |
    Has white always gone first?
  "A turn is one move of one": |
    no: Can I ever make two moves in a row?

setup:
  "Turn the board so that each": |
    How is a chessboard arranged at the start of the game?
    What's the right order for the back rank?
    Help me put the pieces on the board
  "The king is the tallest piece,": |
    How can I tell the king from the queen?
    What are the six pieces called?
  "Each side starts with 16": |
    How many pieces does white start with?
  "Many sets include a spare": |
    Why are there two extra pieces in my chess box?

resigning:
  "Resigning counts as a loss,": |
    no: Is a resignation scored differently from a checkmate?
  "Tipping your king over is": |
    Why do players tip the king?
  "Strong players resign when": |
    How lost do I have to be before resigning?

touch_move:
  "In a serious game, if you": |
    How strict is the touch move rule?
    What is the touch-move rule and when does it apply?
  "A move is final once you": |
    When is it too late to change a move?
    yes: Can I try a piece on a square and then choose another while holding it?
