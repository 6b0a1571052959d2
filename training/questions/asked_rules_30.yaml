# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    yes: Was I wrong to castle when his rook was checking me?
    no: Was my opponent wrong to stop me castling while I was in check?
    yes: Does the castling have to be taken back if the king was in check?
    no: Does a castle made in check stand?
    no: (settle a bet|settle an argument|rules dispute), can you castle (when checked|out of a check|while you're in check)
  "The king may not cross an": |
    yes: Was I wrong to castle across a square that his bishop attacked?
    no: Was my friend wrong to say that you can't castle through check?
    yes: Does castling have to be undone if the king crossed an attacked square?
    no: Is it safe to assume I can castle as long as the start and end squares aren't attacked?
  "An earlier check doesn't": |
    no: Was I wrong to castle after having been checked earlier?
    yes: Was my friend wrong to say that an earlier check bans castling?
    no: Does castling have to be taken back because the king had once been in check?
    yes: Does my castling stand if I'd been checked ten moves before?
    yes: (settle a bet|settle an argument|rules dispute), can you castle (after being checked|if you were in check before|after a blocked check)
  "Once the king has moved you": |
    yes: Was I wrong to castle after my king had moved and returned?
    no: Does castling stand if the king had moved earlier?
  "Only the king's squares have": |
    no: Was I wrong to castle while my rook was attacked?
    yes: Was my opponent wrong to object when I castled with a threatened rook?
    yes: Does castling stand if only the rook was under attack?
  "Moving one rook costs you": |
    no: Was I wrong to castle kingside after moving the queenside rook?
  "Each player can castle only": |
    yes: Was my friend wrong to castle a second time?
  "Castling may give check,": |
    no: Was I wrong to castle with check?

king:
  "The king can capture any": |
    no: Was I wrong to take an undefended rook with my king?
    yes: Was my friend wrong to say that kings can't capture?
    no: Do I have to put the piece back if I took it with my king and it was unguarded?
    yes: Does a capture by the king stand when the piece had no defender?
    no: Is there anything stopping a king from taking a loose piece?
    yes: i (checked|attacked) his king with (a rook|a bishop) from right next to it and he (took it|ate it|killed it) with the king, it wasnt protected, (is that allowed|can he do that)
    yes: (hey|hi|quick question), (can|is it ok for) (the king|a king|my king) (take|capture|kill) (stuff|things|other pieces)
  "The king can't take a protected": |
    yes: Was I wrong to take a defended knight with my king?
    no: Was my friend wrong to say that my king couldn't take his guarded bishop?
    yes: Do I have to put the piece back if my king took it while it was protected?
    no: Does a king's capture of a guarded piece stand?
    yes: Is there anything stopping a king from taking a defended piece?
    no: (hey|hi|quick question), can (the king|a king|my king) (take|capture|kill) (a piece|something) (that's protected|that another piece is guarding|with backup)
  "A king can capture a queen": |
    no: Was I wrong to take her unprotected queen with my king?
    yes: Was I wrong to take her protected queen with my king?
    no: Is my queen safe next to his king if nothing guards her?
    yes: Is my queen safe from his king if my bishop guards her?
  "Two kings can never stand": |
    yes: Was I wrong to move my king next to his?
    no: Was my dad wrong to say that kings can't touch?
    yes: Is my king prevented from approaching the other king too closely?
  "If your opponent leaves their": |
    yes: Was I wrong to take the king when he missed the check?
    no: Does my win stand if I captured the king after an ignored check?
    yes: Do I need to give the king back and let him make another move?
  "If you put or leave your": |
    yes: Was my friend wrong to claim a win when I accidentally moved into check?
    yes: Does play go on after someone moves into check by mistake?
  "A lone king gains no extra": |
    yes: Was my cousin wrong to move his last king two squares?

check:
  "You don't have to say \"check\".": |
    no: Was I wrong not to say check?
    yes: Was my opponent wrong to complain that I didn't announce check?
    no: Am I cheating if I don't call check?
    yes: Can I get away without ever saying check?
    no: (settle a bet|settle an argument|rules dispute), (do you have to|must you|are you required to) (say|call|announce) check
  "The king doesn't have to": |
    no: Was I wrong to block the check rather than move my king?
    yes: Was my friend wrong to insist that only the king may move in check?
  "You may never put your own": |
    yes: Was I wrong to move my king onto an attacked square?
    yes: Does the move have to be taken back if it exposes my own king?
    yes: Am I prevented from moving into check?
  "A check must be answered": |
    yes: Was my son wrong to ignore the check and take a pawn?
    no: Does a move stand if it ignores a check?
  "Any of your pieces may capture": |
    no: Was I wrong to capture the checking piece with my knight?
  "You can't answer a check": |
    yes: Was my friend wrong to check me while his own king was still in check?
  "You may answer a check with": |
    no: Was I wrong to block a check with a move that also gave check?
  "Three checks, or any other": |
    yes: Was my opponent wrong to claim a draw after three checks in different positions?
    yes: Does play go on after three checks in a row?
  "Only a king can be in check.": |
    no: Was I wrong to leave my queen attacked, rules-wise?

checkmate:
  "It isn't mate while any way": |
    yes: Was I wrong to call checkmate when he could block?
    yes: Does play go on if the king can't move but a block exists?
    no: Have I lost if my king's stuck in check but my rook can interpose?
  "It isn't checkmate if the": |
    yes: Was he wrong to call mate when I could capture his queen?
    no: Have I lost if I can take the piece that's checking me?
  "There is no checkmate without": |
    yes: Was I wrong to call checkmate when his king wasn't attacked?
    no: Have I lost if my king can't move but isn't in check?
  "Any piece but the king can": |
    yes: Was my uncle wrong to say that pawns can't checkmate?
    yes: Have I lost if a mere pawn mates me?
  "Checkmate ends the game at": |
    no: Does play go on after a checkmate?
    yes: Have I lost if I'm checkmated but have more pieces?
  "The first checkmate wins,": |
    yes: Have I lost even though I had mate on my next move?

stalemate:
  "Stalemate is a draw, however": |
    yes: Was my friend wrong to claim a win by stalemate?
    no: Was the app wrong to call my stalemate a draw when I had two queens?
    no: Have I won if I stalemate him?
    (settle a bet|settle an argument|rules dispute), (who wins|what's the result) (in a stalemate|if it's stalemate|when someone's stalemated)
  "The player who is stalemated": |
    no: Have I lost if I'm stalemated?
  "It is stalemate only if no": |
    yes: Was he wrong to call stalemate when his pawn could move?
    yes: Does play go on when the king is stuck but a bishop can move?
  "A stalemated player doesn't": |
    yes: Were we wrong to let the stalemated player pass?
    no: Does play go on when one side has no legal move?

pawn:
  "A pawn never moves or captures": |
    yes: Was I wrong to capture backwards with a pawn?
    no: Was my friend wrong to say that pawns can't retreat?
    yes: Is my knight safe from a pawn if it's behind it?
    yes: Is a pawn prevented from going back?
    no: (noob question|dumb question|sorry, beginner here), can (pawns|a pawn) (go|take|move|attack) (backwards|back|behind)
  "A pawn captures one square": |
    yes: Was my son wrong to take straight ahead with his pawn?
    yes: Is my piece safe from a pawn if it's directly in front of it?
    no: Is my piece safe from a pawn if it's diagonally in front of it?
    no: Was I wrong to take diagonally with a pawn?
    no: (noob question|dumb question|sorry, beginner here), can (pawns|a pawn) (take|attack|kill) (straight ahead|forward|head on)
  "Each pawn may advance two": |
    no: Was I wrong to move an unmoved pawn two squares late in the game?
    yes: Was my dad wrong to say that only one pawn gets the double step?
  "Once a pawn has moved, it": |
    yes: Was I wrong to move a pawn two squares on its second move?
  "A pawn can capture any enemy": |
    no: Was I wrong to take a queen with a pawn?
  "A pawn may capture on its": |
    no: Was I wrong to capture with a pawn from its starting square?
  "A pawn with any piece directly": |
    yes: Was my friend wrong to jump his pawn over my knight?
  "A pawn goes diagonally only": |
    yes: Was I wrong to move my pawn diagonally without taking anything?

promotion:
  "Promotion isn't limited to": |
    no: Was I wrong to take a second queen?
    yes: Was my grandfather wrong to say that I could only have a captured piece?
    no: Does my second queen have to come off the board?
    no: Is there anything stopping me from having three queens?
    no: Am I cheating if I promote to a queen while I still have one?
    yes: (noob question|dumb question|settle a bet), can you (have|get|own) (two|2|multiple|more than one) (queens|queen)
  "You may choose a queen, rook,": |
    no: Was I wrong to promote to a knight?
    no: Am I stuck with a queen when I promote?
  "Promotion is compulsory. A": |
    yes: Was I wrong to leave my pawn unpromoted on the last rank?
  "A pawn can't become a king,": |
    yes: Was my kid wrong to promote to a king?
  "The new piece goes on the": |
    yes: Was he wrong to put his new queen on her home square?
  "A pawn promotes however it": |
    no: Was I wrong to promote with a capture?

en_passant:
  "En passant must be played": |
    yes: Was my friend wrong to take en passant two moves later?
    yes: Is my pawn safe from en passant once he has played another move?
  "En passant works only against": |
    yes: Was he wrong to take en passant after my pawn moved one square?
    yes: Is my pawn safe from en passant if I only advance it one square?
  "Only a pawn can capture en": |
    yes: Was he wrong to take en passant with a bishop?
    yes: Is my rook safe from en passant?
  "En passant is optional, like": |
    no: Was I wrong, legally, to decline en passant?
  "En passant is a real rule,": |
    no: Was I cheating when I took en passant?
    yes: Was my dad wrong to say that en passant doesn't exist?

capturing:
  "Capturing is your choice,": |
    no: Was I wrong not to take when I could, as far as the rules go?
    yes: Was my friend wrong to force me to capture?
    no: Am I cheating if I ignore a capture?
  "You can never capture your": |
    yes: Was I wrong to take my own pawn?
  "A move captures one piece": |
    yes: Was he wrong to take two pieces in one move?
  "A capture, a check or a promotion": |
    yes: Was she wrong to move again after capturing?
  "Every piece but the pawn": |
    no: Was I wrong to capture backwards with my bishop?
    yes: Is my piece still in danger from a rook if it's behind the rook?

queen:
  "The queen can't jump. She": |
    yes: Was my sister wrong to jump her queen over a pawn?
    yes: Is my rook safe from his queen if there's a pawn in between?
  "The knight's L is the one": |
    yes: Was he wrong to move his queen in an L?
  "The queen can be captured": |
    no: Was I wrong to take the queen without warning?

knight:
  "The knight is the only piece": |
    no: Was I wrong to jump my knight over his pieces?
    no: Is my king safe from a knight behind a wall of pawns?
  "The knight captures only": |
    yes: Was he wrong to remove the pawn his knight jumped?
  "The knight's L can point": |
    no: Was I wrong to move my knight backwards?

turns:
  "You must move when it is": |
    yes: Was my friend wrong to pass his turn?
    no: Is there any way to avoid moving?
  "Moving two pawns on the first": |
    yes: Was he wrong to start with two pawns at once?
  "White always makes the first": |
    yes: Were we wrong to let black go first?
  "The rules let you move the": |
    no: Was I wrong to move the same knight four turns running, by the rules?

objective:
  "Walking your king to the": |
    yes: Was he wrong to claim a win for getting his king across?
    yes: Does play go on when a king reaches the last rank?
  "Losing every other piece": |
    yes: Was my brother wrong to claim a win when I had only my king left?
    yes: Does play go on when one side has only the king?
  "Capturing the queen doesn't": |
    yes: Does play go on after the queen is captured?
    no: Have I lost if my queen is taken?

fifty_moves:
  "There is no rule that a lone": |
    yes: Was my opponent wrong to claim a draw after 16 moves with his lone king?
    yes: Does play go on after 21 moves against a bare king?

insufficient_material:
  "With only the two kings left": |
    no: Does play go on with only the two kings?
  "A king with one bishop, or": |
    no: Does play go on with king and knight against king?
    no: Was the app wrong to draw my king and bishop against king?
  "A king with a queen or a": |
    yes: Does play go on with king and rook against king?
  "A single pawn is enough to": |
    yes: Does play go on with king and pawn against king?

repetition:
  "The whole position has to": |
    yes: Was he wrong to claim a draw when only he had repeated?
  "The three occurrences need": |
    no: Was the site wrong to call repetition when the positions weren't consecutive?
  "Playing the same move three": |
    no: Have I lost if I repeat a move three times?

clocks:
  "If your time runs out you": |
    yes: Have I lost if my clock reaches zero and he has a rook?
    no: Does play go on after a flag falls?
  "If your time runs out but": |
    no: Have I lost if I flag against a bare king?
    no: Was the site wrong to give a draw when my opponent flagged and I had only a king?
  "Material doesn't decide a": |
    no: Was the site wrong to give me a loss on time when I was a queen up?

turns.illegal_move:
  "One illegal move doesn't": |
    no: Have I lost if I make one illegal move?
    yes: Does play go on after a first illegal move?

touch_move:
  "Touch-move covers only deliberate": |
    yes: Was my opponent wrong to call touch move when I only brushed the piece?
  "A move is final once you": |
    no: Was I wrong to change squares while still holding the piece?

pin:
  "A pinned piece still attacks": |
    yes: Was I wrong to move my king onto a square covered by a pinned piece?
    no: Is my king safe on a square that only a pinned piece attacks?
