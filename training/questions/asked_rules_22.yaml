# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    no: His bishop has just checked me. Everything else about castling is in order. Do I get to?
    yes: Would an arbiter stop me castling if my king's in check?
    no: Checked on the e-file and want to castle away, is that fine?
    no: My king's threatened. Can he hide behind the tower right now with the special move?
    yes: So castling is off the table when I'm in check?
    no: So I can castle my way out of a check?
  "The king may not cross an": |
    no: Can my king tunnel under an attack when he castles?
    yes: Is the square next to the king required to be safe when he castles past it?
    no: Does castling let the king ignore attacks on the square in between?
    yes: Is it true that a bishop aimed at the gap beside the king prevents castling?
    yes: So I can't castle if the king would pass an attacked square?
    no: So only the final square matters for castling?
  "An earlier check doesn't": |
    yes: My king's been threatened before but never stepped away. Can he still do the tower swap?
    no: Is it true that kings who were checked can't castle?
    yes: Can you castle right after the check has been removed?
    yes: So an old check doesn't stop castling?
  "Once the king has moved you": |
    no: My king took one step early on. Can he still do the tower swap?
    yes: Is it true that a king who has moved can never castle?
  "Only the king's squares have": |
    yes: My tower is being threatened. Can the king still do the swap with it?
    no: Is it true that you can't castle with a threatened rook?
    yes: So the rook being attacked makes no difference to castling?
  "When a site won't let you": |
    The swap with the tower isn't working in my game, why?
    I had everything ready for castling but the option vanished. What happened?

king:
  "The king can capture any": |
    yes: Is it true that the king can kill?
    yes: Can the king knock out a threat by himself?
    yes: May a king take an attacker that's touching him if it has no friends defending it?
    yes: Is the king capable of capturing other pieces?
  "The king can't take a protected": |
    yes: Is it true that the king can't take something that's defended?
    no: May a king take an attacker that's touching him if one of its friends is defending it?
    How does protecting a piece stop the king from taking it?
    yes: So a defended piece can't be taken by the king at all?
  "A king can capture a queen": |
    no: Is it true that a king can't take a queen?
    yes: Is it true that a king can take an unguarded queen?
  "Two kings can never stand": |
    yes: Is it true that kings can't touch?
    no: Is it true that a king can check another king?
  "If your opponent leaves their": |
    no: Is it true that you can take the king if they miss the check?
  "A lone king gains no extra": |
    no: Is it true that a lone king can move two squares?
  "The king is never captured.": |
    yes: So nobody ever captures the king?

check:
  "You don't have to say \"check\".": |
    no: Is it true that you have to say check?
  "Three checks, or any other": |
    no: Is it true that three checks in a row is a draw?
  "The king doesn't have to": |
    no: Is it true that you must move the king when in check?
  "You may never put your own": |
    yes: Is it true that you can't move into check?
    no: Is it true that you can move into check at your own risk?
    no: Can my king go somewhere he'd be eaten?
  "A check must be answered": |
    yes: Is it true that you can't ignore a check?
  "There are three ways out": |
    They're about to kill my king, what can I do?

pawn:
  "A pawn never moves or captures": |
    no: Is it true that pawns can capture backwards?
    no: When my pawn is about to be eaten can it run back?
    no: Can the front row guys ever go backward?
  "A pawn captures one square": |
    yes: Is it true that pawns can't take straight ahead?
    no: Is it true that pawns can take straight ahead?
    How do the front row guys take pieces?
    no: Can the little piece kill what's right ahead of it?
  "Each pawn may advance two": |
    no: Is it true that only the first pawn can move two?
    yes: Is it true that every pawn can go two on its first move?
    yes: So each pawn gets one chance at a double move?
  "A pawn can capture any enemy": |
    no: Is it true that a pawn can't take a queen?
  "A pawn may capture on its": |
    no: Is it true that a pawn can't capture on its first move?
  "A pawn with any piece directly": |
    Why is my little piece stuck?

promotion:
  "Promotion isn't limited to": |
    no: Is it true that you can only have one queen?
    yes: Is it true that you can have several queens?
    yes: So I could have two queens at the same time?
  "You may choose a queen, rook,": |
    no: Is it true that pawns can only become queens?
  "Promotion is compulsory. A": |
    yes: Is it true that you must promote?
  "A pawn that reaches the far": |
    What happens if one of the front row guys gets to the far side?
    My little piece reached the back row, do I get something?
  "You can get a queen again,": |
    yes: If my little piece gets to the far side can I have my queen back?

stalemate:
  "Stalemate is a draw, however": |
    yes: Is it true that stalemate is a draw?
    no: Is it true that the player who stalemates wins?
    yes: So I can be miles ahead and still only tie by stalemate?
  "The player who is stalemated": |
    no: Is it true that the stalemated player loses?
  "It is stalemate only if no": |
    yes: So if any piece can move it isn't stalemate?
  "A king that is trapped but": |
    Enemy king can't move, I'm not checking it, he has nothing else, and I didn't win. Explain?
    I got "draw by stalemate" with a queen and king against a king. What did I do?
    Why didn't I get the win when the king was trapped in the corner?
    How come trapping the king isn't enough to win?
  "Stalemate is when the player": |
    What does "draw by stalemate" mean?
    The game says stalemate. What is that?
    Can you tell me what stalemate is in plain English?
    What happens when the only piece I have is my king and it can't move?

en_passant:
  "En passant is optional, like": |
    no: Is it true that en passant is forced?
  "En passant must be played": |
    yes: Is it true that en passant has to be done at once?
  "Only a pawn can capture en": |
    no: Is it true that any piece can take en passant?
  "If a pawn moved diagonally": |
    What's this move where the pawn takes a pawn without landing on it?
    Why did my pawn disappear after I moved it two spaces?
    no: Is there a pawn glitch on chess.com?
    yes: Can a pawn take another pawn by going behind it?
    How was my pawn captured when nothing was attacking its square?

capturing:
  "Capturing is your choice,": |
    no: Is it true that you have to capture if you can?
    yes: Is it true that captures are optional?
  "Any piece can capture any": |
    yes: Can the horse eat the castle?
    yes: Can the castle kill the horse?
  "Every piece but the pawn": |
    yes: Can the castle eat going backwards?

queen:
  "The knight's L is the one": |
    no: Is it true that the queen can move like any piece, knight included?
  "The queen can't jump. She": |
    yes: Is it true that the queen can't jump?

objective:
  "Walking your king to the": |
    no: Is it true that you win if your king gets across?
  "Losing every other piece": |
    no: Is it true that you lose when only your king remains?
  "The aim is to checkmate the": |
    Which piece do I have to trap to win?

fifty_moves:
  "There is no rule that a lone": |
    no: Is it true that a lone king draws after 16 moves?

turns:
  "Moving two pawns on the first": |
    no: Is it true that you can move two pawns on your first turn?
  "You must move when it is": |
    yes: Is it true that you can't pass?

touch_move:
  "In a serious game, if you": |
    yes: Is it true that you have to move a piece once you touch it?

insufficient_material:
  "A king with one bishop, or": |
    yes: Is it true that a king and knight can't checkmate a lone king?

clocks:
  "If your time runs out but": |
    yes: Is it true that you can't win on time with only a king?
  "\"Timeout vs insufficient material\"": |
    What does timeout vs. insufficient material mean on chess.com?
    Why did I draw when my time ran out?
    Why did I draw when my opponent's time ran out?

checkmate:
  "Any piece but the king can": |
    no: Is it true that a pawn can't checkmate?
  "Mate can come at any moment,": |
    no: Is it true that you need to check before you can mate?
  "When a mate looks escapable,": |
    Why is it mate if I can still move my king to the side?
    How can it be checkmate when I have pieces that could take the attacker?
    The bot says checkmate but I'm sure there's a way out. What's usually going on?
    Why does the site call it mate when the square behind my king is free?
  "It isn't mate while any way": |
    Why is it only check when his king can't move anywhere?
    The king is surrounded and checked, so why no checkmate?
    I gave check and he had no king moves, how did he survive?

draws:
  "A sudden draw when you were": |
    Why does the computer say draw when I have more pieces?
    Why do I keep drawing against a lone king?
    What causes a surprise draw?

turns.illegal_move:
  "A piece that a site won't": |
    Why can't I move my bishop even though I'm not in check?
    Why is my pawn unable to move when the square ahead is empty?
    My queen will only move along one line, why?

pin:
  "A pinned piece still attacks": |
    yes: Can a pinned piece checkmate?
    no: Can the king walk into a pinned piece's attack?
    yes: Does a pinned piece still guard?

knight:
  "The knight is the only piece": |
    yes: Can the pony jump over other guys?
  "The knight moves in an L:": |
    How does the piece shaped like a horse's head move?

setup:
  "Turn the board so that each": |
    I've mixed all the pieces up, how do they go back?
  "The queen starts on her own": |
    I think I've mixed up my king and queen, which goes on which square?
