# Model-written and model-labelled. The format is in ../README.md.

king:
  "Any piece but your own king": |
    yes: Can I put my queen right next to the enemy king?
    yes: can a rook stand next to the opponent's king
    no: Is it illegal to move a piece beside the other king?
    yes: Are other pieces allowed to touch the enemy king?
    no: My friend says that nothing may come within one square of his king. Is that a rule?
    yes: Can my pawn go next to their king?
    yes: I know kings can't be adjacent, but can my bishop be adjacent to his king?
    no: Does a piece have to be protected to be allowed next to the enemy king?
    yes: may a knight sit beside the enemy king
    What happens if I move a piece right up to the enemy king?
    no: do my pieces have to keep a gap from their king
    yes: can you check from the square right next to the king
    no: Is there a safety zone around the king that my rook can't enter?
    yes: My son put his horse right beside my king without checking. Is he allowed that close?
  "The king can capture any": |
    yes: If somebody drops a rook next to my king for free, is it legal for the king himself to grab it?
    yes: Does the king take by moving onto the piece, like the others?
    no: Do I need another piece to protect my king before he may capture?
    yes: Can the king take the checking piece instead of moving away?
  "The king can't take a protected": |
    no: Can my king capture a piece that's protected by a piece behind it on the same line?
    no: If two pieces are defending each other next to my king, can he take either?
  "Two kings can never stand": |
    no: Can my king step next to his king to get out of check?
    no: Can the kings be adjacent if it's the only legal move?
  "The king can step one square": |
    yes: Can the king go one square diagonally forward?
    yes: Can a king walk backwards in a straight line?
  "The king moves just one square": |
    no: Can the king take two steps if the first is safe?
  "The king is never captured.": |
    no: At the end, is the king knocked off by the winning piece?
  "If you put or leave your": |
    no: Does a beginner who moves into check lose on the spot?
  "A king with no safe square": |
    What if my king can't move but I can move a pawn?

promotion:
  "Promoting a pawn doesn't": |
    no: Do you win if your pawn reaches the other side?
    no: does getting a pawn to the end win the game
    no: My daughter got a pawn across and says that she's won. Has she?
    yes: Does the game continue after a pawn promotes?
    no: is the game over when someone promotes
    yes: Do I still need to checkmate after queening?
    no: Is the first player to promote the winner?
    no: pawn touchdown = win?
    no: My opponent made a new queen. Have I lost automatically?
    yes: can you still lose after promoting a pawn
    no: Is it a race to get a pawn to the last row, with the first one winning?
    no: does promotion end the match
  "Only pawns promote. A rook,": |
    no: Is there promotion for bishops?
  "A promoted piece is exactly": |
    no: Is a promoted queen limited to a few moves?
  "One side can have at most": |
    What's the max number of queens including promotions?

check:
  "You never have to give check": |
    no: Do I have to check if I can?
    no: is giving check compulsory
    no: Once I start checking do I have to keep going?
    yes: Can I choose not to put the king in check when I have the chance?
    no: My friend says if a check is available you must play it. Is that true?
    yes: am I allowed to stop checking and make a quiet move
    no: must I attack the king whenever possible
    yes: Can I pass up a check and take a pawn instead?
    no: Is it illegal to ignore a chance to check?
    no: do you have to follow one check with another
  "You may never put your own": |
    no: Can I move a piece that's blocking a check on my king?
    no: Is it legal to take my bishop away when it's the only thing between my king and a queen?
  "A check must be answered": |
    yes: Does a check have priority over every other threat?
  "You don't have to say \"check\".": |
    no: Are you expected by the rules to say "checkmate" when you win?
  "The king doesn't have to": |
    no: When checked do you always move the king?
    yes: Is it legal to answer check with a bishop move that blocks?
    yes: Can my knight get me out of check?
    no: Do I forfeit if I block rather than move the king?

turns.illegal_move:
  "A move that lets your opponent": |
    yes: Is it legal to make a move that allows mate in one?
    no: If my move lets him checkmate me next turn, do I get to take it back as illegal?
    yes: Can I play a move that leads to me being mated?
    Why does the app stop me moving into check but let me blunder mate?
    no: Is it illegal to allow checkmate?
    no: My son says he can't be mated because the move that allowed it should have been illegal. Is he right?
    yes: are you allowed to ignore a mate threat
    no: Do the rules force me to defend against a threat of mate?
    yes: If I'm not in check but he's threatening mate, can I legally play anything?
    no: does my opponent have to stop my mate threat by rule
  "One illegal move doesn't": |
    no: Does an illegal move mean instant defeat?

castling:
  "You can't castle while you": |
    no: I always get caught with my king in the middle. When the check finally comes, is it too late or can I castle then and there?
    yes: Is it correct that the computer refuses to castle for me when my king's being attacked?
    no: Can castling be my answer to a discovered check?
    no: My king's attacked by a pawn. Does castling get me out of it legally?
  "The king may not cross an": |
    no: Could I castle over a square that's attacked only by a knight?
    yes: He's got a rook pointing down the file my king has to step over. Do I need to deal with that before I can castle?
    no: If the square is attacked but my rook is about to land there, does that make castling OK?
    no: Is queenside castling possible with c1 under attack?
  "An earlier check doesn't": |
    yes: I've been checked three times this game and blocked each one. King and rook haven't moved. Castling's legal now?
    no: Does the check from the opening stop me castling in the middlegame?
  "Only the king's squares have": |
    yes: My rook was attacked earlier in the game, but never moved. Can I castle with it?
    yes: Can I castle to get my rook out of a bishop's line?
  "Long castling, on the queen's": |
    yes: Is castling with the queen's rook allowed?
    Which squares need to be clear for queenside castling?
    How do you do O-O-O on the board?
    yes: Can you castle on the side with the bigger gap?
    long castle where do pieces go
    no: Is long castling banned in some tournaments?
  "You may castle on the move": |
    yes: Can I castle if my queen is attacked at that moment?
    no: Does a threat to one of my pawns prevent castling?
    yes: I checked him last move and he blocked. May I castle now?
    no: Do all my pieces have to be safe before I can castle?
    yes: Is castling allowed when my knight's about to be taken?
  "In castling the king moves": |
    What's the move where the king goes into a little fort?
    How do I get my king behind the three pawns in one move?
  "Castling tucks the king behind": |
    Why does everyone put their king in the corner?
  "Castling is barred if the": |
    What ruins castling?

pawn:
  "A pawn captures one square": |
    no: If there's nothing on the diagonals can a pawn take straight as a fallback?
    yes: Does a pawn capture differently from how it moves?
  "A pawn never moves or captures": |
    no: Can a pawn capture backwards if it has no forward move?
    no: Can a pawn retreat to protect the king?
  "Each pawn may advance two": |
    yes: Can a pawn move two squares if I've already moved all the others?
    yes: Is the double step OK after pieces have been captured?
  "A pawn can capture any enemy": |
    yes: Can a pawn capture a promoted queen?
  "A pawn goes diagonally only": |
    no: Can a pawn move diagonally to an empty square to avoid being blocked?
  "The two-square step is a": |
    no: Do I lose the game or the pawn if I only go one square first?
  "Two pawns that meet head": |
    no: When pawns face each other does the one that arrived first get to take?

stalemate:
  "Stalemate is when the player": |
    My friend used the word stalemate and I nodded along. What does it really mean on the board?
    What has to be true for a position to be stalemate?
  "Stalemate is a draw because": |
    Why would the rules give a draw to someone who has only a king and no moves?
  "To avoid stalemate, ask before": |
    What's a good habit to keep from stalemating in time trouble?
  "The player who is stalemated": |
    no: Is there a penalty for stalemating someone?
    Why did my elo go up after I got stalemated?
    no: Does a stalemate show as a loss in my stats?
    no: I had no legal moves and wasn't in check, so did I lose?
    yes: Is stalemate rated the same as a normal draw?
  "A stalemated player doesn't": |
    no: If one side can't move does the other side go twice?
  "In both, the player has no": |
    How can I remember which is stalemate and which is checkmate?

draws:
  "A king that keeps running": |
    Is there a set number of moves to catch a king that's on its own, and what is it?
    no: Is running away with the king for ten moves enough for a draw?
    yes: Do I have a limited number of moves to mate a bare king?
    How many chances do I get to checkmate when he only has his king?
    lone king how many moves to draw
    What's the rule when someone just dodges with the king?
  "A draw is a game that nobody": |
    Can you list the ways that a game ends without a winner?

en_passant:
  "En passant works only against": |
    no: If a pawn moves one square and then another on the next turn, is that the same as two for en passant?
  "En passant must be played": |
    no: If I was in check when he double stepped, do I keep the en passant for afterwards?
  "En passant needs all of these:": |
    What's the checklist for en passant?
    How do I know if I'm allowed to take en passant?
    en passant conditions list
    Under which circumstances may a pawn capture in passing?
    I tried en passant twice and the app refused both times. What are the rules I might be breaking?
  "En passant is a real rule,": |
    yes: Would a referee accept en passant?
  "When a pawn advances two": |
    What's the pawn move everyone thinks is a glitch, and how does it work?

checkmate:
  "Checkmate is a check with": |
    What does it take for the king to be considered dead?
    How do you define a checkmate for a six year old?
  "It isn't checkmate if the": |
    no: If the mating piece can be taken by a pawn, is it mate?
  "A queen right next to the": |
    no: Queen touching the king with no defender, is that mate?
    yes: Is a supported queen directly in front of a cornered king checkmate, if no one else can take her?
    Why does my queen always get eaten when I try to checkmate with her up close?
    no: If I put my queen on f7 with nothing covering her, have I mated him?
    yes: Does a queen mate at point blank range need a guard?
    When does putting the queen beside the king win?
  "In check the king is attacked": |
    What's worse, check or checkmate?
  "Checkmate ends the game at": |
    no: Can you survive checkmate?

capturing:
  "Any piece can capture any": |
    yes: Can a knight capture a bishop even though they're worth the same?
    no: Do piece values decide who's allowed to capture whom?
  "Only the king has to keep": |
    yes: Is sacrificing a piece on purpose legal?
    yes: Can I leave my knight where it'll be taken?
  "A move captures one piece": |
    no: Can a piece capture, then capture again in the same turn?
  "A square holds only one piece.": |
    no: Can I put my pawn on top of my rook's square along with it?

objective:
  "You win by checkmate, however": |
    yes: Is it possible to win with just two pieces left against his eight?
  "Losing every other piece": |
    yes: Am I still in the game if my king is all I have?
  "Capturing the queen doesn't": |
    no: Can the queen be put in checkmate?
  "Points are only a guide to": |
    no: If I reach 39 points do I win?

queen:
  "The queen can capture any": |
    yes: Can the queen take a piece on the far side of the board if nothing's in the way?
    yes: Can a queen capture a bishop?
    no: Can a queen capture without moving, from a distance?
    yes: Can the queen kill sideways?
    Which pieces is the queen able to take?
    yes: Can the queen take a piece that's right next to her?

knight:
  "A knight can capture any": |
    yes: Can a knight capture a pawn that's an L away?
    no: Can a horse take a piece that's diagonal to it?
    no: Is a piece standing beside a knight in danger from it?
    yes: Is a knight allowed to take the queen?
    Which pieces can the horse kill?

clocks:
  "Running out of time against": |
    no: If I have only a king and my own time runs out, is it a draw?
    yes: Do I lose on time with a bare king when he still has a queen?
    I had insufficient material and ran out of time, so why was it a loss?
    no: Does having no mating material myself save me from a time loss?
    yes: Is it only my opponent's material that counts when I flag?
    Whose pieces get looked at for timeout versus insufficient material?
  "If your time runs out you": |
    yes: Is running out of time as bad as being checkmated?

repetition:
  "Checking again and again": |
    yes: My opponent gives the same two checks endlessly. Is he allowed to do that for a draw?
    no: Is there a rule that forces you to stop perpetual check like in Chinese chess?
    yes: Can I save a lost game by checking non-stop?
    no: Does nonstop checking get you disqualified?
    yes: If I can't get away from the checks, will it end in a draw?
  "If the same position arises": |
    What's a draw by three repeats?

setup:
  "The board goes with a light": |
    yes: Is the rule "white on the right" real?
  "The queen starts on her own": |
    yes: Is "queen on her colour" the right way to set up?

turns:
  "White always makes the first": |
    yes: Light pieces first, right?

insufficient_material:
  "A lone king can never win,": |
    no: With only a king could I stalemate him and win that way?
  "A king with one bishop, or": |
    no: Does king plus one bishop ever mate a bare king?

resigning:
  "Resigning counts as a loss,": |
    no: Does resigning early protect your rating?

touch_move:
  "A move is final once you": |
    no: I put the piece down and took my hand away but he hasn't moved yet. Can I redo it?

fifty_moves:
  "It means fifty moves by each": |
    no: Does the game have to finish within 50 moves?

rook:
  "The rook can't jump over": |
    no: Can my castle leapfrog a bishop?

bishop:
  "The bishop can't jump. A": |
    no: Can a bishop leapfrog a knight?

pin:
  "A pinned piece still attacks": |
    no: Does a pinned queen lose her power to check?

setup.chess:
  "The king steps one square": |
    Tell me how each of the pieces is allowed to move
