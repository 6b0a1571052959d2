# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: In chess, can the king kill the piece that has put it in check, if that piece has no support?
    yes: In chess, is a king permitted to capture an opposing piece standing on an adjacent square?
    yes: sir can king cut other pieces
    yes: king can eat or no
    yes: Does the king have attacking power in chess?
    yes: My opponent's king just captured my knight. I had no idea that was possible. Is it?
    yes: Is it legal for a king to escape check by capturing an undefended rook?
    no: Is it true that a king can't kill anybody?
    yes: If a bishop checks from the neighbouring square and has no cover, can the king remove it?
    yes: can the king defend himself by taking
    yes: Could a king capture every other piece on the board one by one if they're unguarded?
    no: Does the king have to be out of check in order to capture?
    yes: can king beat a figure
    Which enemy pieces is a king able to take, and when?
    yes: Is the king allowed to capture toward his own side of the board?
    yes: I've been avoiding taking things with my king as I thought it was banned. Can he actually take?
  "The king can't take a protected": |
    no: In chess, can a king capture a piece that is supported by another piece?
    no: can king kill the piece which have support
    no: If capturing the checking bishop puts my king in line with a rook, can I still do it?
    Why is the king unable to capture a defended piece when every other piece can?
    no: Can a king take a knight that's guarded by a pawn?
    yes: My opponent's king took my defended rook and I was about to take his king. Should his move be undone as illegal?
    no: is it legal for a king to capture and land in check
    no: Suppose the only way out of check is for my king to take a guarded piece. May I?
    no: Can the king trade himself for a protected piece?
    yes: Does a defender on the other side of the board still stop the king from capturing?
    The pawn is right there next to my king and it won't let me take. Is it because something's guarding it?
    no: king x defended knight ok?
  "A king can capture a queen": |
    yes: In chess, can the king kill the opponent's queen?
    yes: can king cut queen
    no: In chess, can the king kill a queen that has the support of a bishop?
    yes: If the queen checks me from the adjacent diagonal square and nobody is guarding her, may my king take?
    no: Is it illegal for a king to capture an undefended queen?
    no: king vs protected queen, can he take her
    yes: king takes queen, possible?
    Why can the king sometimes take the queen and other times not?
    yes: My opponent's king ate my queen when I checked him up close with no backup. Is that a legal move?
    yes: Does the queen have to be unguarded for the king to get her?
  "Two kings can never stand": |
    no: In chess, can a king give check to the opposing king?
    no: In chess, can both kings stand on adjacent squares?
    no: can king come near to other king
    no: Is there any circumstance where the two kings may touch?
    What happens if I put my king next to my opponent's king?
    no: Could I use my king to take his king if he leaves it beside mine?
    yes: Is there a rule that keeps the kings apart?
    no: king to king check
    no: can the kings kiss
    yes: Both kings are on the same row with one square between. Is that legal?
    no: Both kings are on the same row with no square between. Is that legal?
    why does the enemy king block my king from moving forward
    no: can my king checkmate their king directly
    Why can't a king capture a king?
  "The king is never captured.": |
    no: In chess, is the king actually captured at the end?
    no: Do you need to physically knock out the king for the game to be over?
    no: can king be cut in chess
    yes: Is it right that the game stops one move before the king would be taken?
    no: After mate, do I get to play the move that takes the king?
    no: is taking the king a legal move
    no: My five year old wants to eat the king. Does that ever happen in a proper game?
    what if your king gets taken
  "If your opponent leaves their": |
    no: In chess, if my opponent fails to see that he's in check, can I kill his king on my next move?
    What should I do when my opponent makes another move while his king is in check?
    no: if opponent not see check can I cut his king
    yes: Am I obliged to point out that they're still in check instead of capturing?
    no: My opponent unpinned his own king by accident. Do I win by taking it?
    no: Does ignoring a check mean the checker wins on the spot?
    I said check, he didn't hear and pushed a pawn. What's next?
    no: is king capture a win in official blitz
    yes: If I take a king that was left in check in a FIDE event, could I be penalised myself?
  "Your king can't step into": |
    no: If my king has only attacked squares left must he step on one and die?
    no: Can I move my king into check to set a trap?
    no: is it ok to move into check if it's the only square
  "A king guards the squares": |
    no: His king is next to his pawn. Can my king capture that pawn from the other side?
    why can't my king take the queen when only his king is near her
    yes: Can a king act as the protector of a queen that gives mate?
  "A king with no safe square": |
    In chess, what happens when the king cannot move but the other pieces can?
    no: At the start of the game my king can't move at all. Is that a problem?
    what if my king is surrounded by my own pieces and can't move

pin:
  "A pinned piece still attacks": |
    yes: In chess, does a piece that's absolutely pinned still give check?
    no: My opponent's bishop is pinned to his king by my rook. Can my king walk onto the bishop's diagonal, seeing as it can't move?
    yes: His rook is pinned and can't legally move. Does it still stop my king from crossing that file?
    Why is it checkmate when the piece defending the queen is pinned and couldn't recapture?
    no: If a piece can't move because it'd expose its king, does it stop attacking squares?
    yes: can a piece that can't move still check
    no: king takes piece guarded only by pinned knight legal?
    yes: Does a pinned pawn still guard its two diagonal squares against my king?
    no: I argued that his pinned queen can't really capture my king, so I'm not in check. Was I right?
    yes: pinned piece still defends against the king?
  "A piece pinned to its king": |
    yes: My bishop is pinned to my king by his bishop. Can I capture the pinner with it?
    no: My knight is between my king and his rook. Can it move away to give check?
    no: Can a piece that's shielding my king step aside to take his queen somewhere else?
    yes: Can a pinned piece move at all?
    no: can you break a pin to the king if you give mate with that move
    yes: May a pinned queen move closer to the piece pinning her along the same line?

check:
  "Check means that a king is": |
    In chess, what is meant by "check"?
    what is check and what am I supposed to do about it
    the app says check, meaning?
    What does it mean if my king is being attacked by a piece?
    check in chess definition
    when is a king in check
  "There are three ways out": |
    In chess, what can a player do when his king is in check?
    how to save king from check
    what moves are legal when in check
    how do you respond to check
    I keep getting checked and only ever run with the king. What other options are there?
    what's CPR in chess for getting out of check
    how can I get my king out of danger
  "The king doesn't have to": |
    no: In chess, is it compulsory to move the king when it is checked?
    yes: can we put other piece in front of king when check
    yes: When in check, can I move something other than my king to cover him?
    no: Is a player in check restricted to king moves?
    yes: is interposing a legal answer to a check
    yes: My friend blocked my check with a pawn rather than moving his king. Can he do that?
    no: if it's check does the king HAVE to move
  "A check must be answered": |
    no: In chess, can I make some other move when my king is under check?
    yes: Is it compulsory to remove the check?
    no: can we play other move in check
    no: Could I leave my king in check deliberately as a bluff?
    yes: Does a check have to be dealt with on the very next move?
    why do I have to respond to check
    no: Can I develop a piece while in check if it does nothing about the check?
  "You may never put your own": |
    no: In chess, are you allowed to move your king into a position where it could be captured?
    no: can king move to check position
    no: Can a player make a move that results in his own king being checked?
    yes: Is it against the rules to expose your own king?
    no: Is a king allowed to walk into a pawn's attack?
    no: can I step into the queen's line with my king
    no: May I discover a check on my own king?
    yes: Does the king always have to go to a safe square?
  "You don't have to say \"check\".": |
    no: In chess, is it necessary to say "check" when you attack the king?
    no: is it compulsory to tell check
    no: Do the FIDE laws require you to announce check?
    yes: Is it fine not to call check in a casual game?
    no: Do I need to say "check" every single time?
    no: My opponent says it's poor form and illegal to check silently. Is it illegal?
    no: do you have to declare check over the board
    no: otb do i say check
  "Only a king can be in check.": |
    no: In chess, is there such a thing as check to the queen?
    no: My friend says "check" when he attacks my queen and says I must move her. Must I?
    no: can any piece other than the king be checked
    yes: Am I allowed to ignore an attack on my queen?
  "Every piece but the king": |
    yes: In chess, can a pawn give check to the king?
    yes: can soldier give check
    yes: Can a rook, bishop and knight all give check?
    yes: My pawn is diagonally next to his king. Does he have to treat it as check?
  "A check from a knight or": |
    no: In chess, can a check by a knight be blocked by another piece?
    no: can you shield against a pawn check
    no: I put a pawn in the middle of the knight's L. Does that stop the check?
  "A check by itself wins nothing,": |
    no: My kid checked me and started celebrating. Is check a win?
    no: Is there a maximum number of checks allowed per game?
    no: do I lose if I'm in check
    yes: can you be checked many times and still win
  "While in check you may capture": |
    no: His bishop checks me but his queen is hanging to my pawn. Can I take the queen first?
    yes: In check, can my king capture a piece that isn't the checker if the square's safe?
    no: can you take any piece you like while in check
  "If there is just one way": |
    yes: My only legal reply to the check is to block with my queen and lose her. Am I forced to?
    what if the only way out of check loses a piece
  "Stepping back along the line": |
    no: A rook checks my king along the row. Can I move one square further away on that row?
    Why is the square behind my king not safe when the king himself is blocking the bishop?
    yes: does a check go through the king to the square behind
  "Calling \"check\" by mistake": |
    what happens if I say check when it's not check
    no: My friend called check but it wasn't. Do I still have to move my king?
  "One move can capture and": |
    yes: can you take a piece and check at the same time
    yes: Can a capture be checkmate too?
  "To spot a check, start from": |
    I keep not noticing that I'm in check on a real board. How do I see it?
  "When you are in check, look": |
    is it better to block or move the king when checked

discovered_attack.double_check:
  "In a double check two pieces": |
    what happens if my king is attacked by two pieces at once
  "In a double check only the": |
    no: In double check, can my rook capture one of the two checkers?
    yes: Can the king take one of the pieces in a double check if it's undefended?

checkmate:
  "Checkmate is a check with": |
    In chess, what is the meaning of checkmate?
    How is checkmate defined in the rules?
    what is a mate in chess
    yes: If the king is in check and can't move, block or capture, is that checkmate?
  "In check the king is attacked": |
    In chess, what is the difference between check and checkmate?
    check or checkmate what's the difference
    no: Are check and mate two names for one thing?
    Why is it sometimes check and sometimes checkmate?
  "It isn't mate while any way": |
    Why isn't this considered a checkmate?
    Isn't this mate? The king has no squares at all and he's in check.
    no: Is it checkmate when the king can't move out of the check but a knight can jump in between?
    I checked with my queen, the king couldn't move, and the bot just put a rook in the way. Why didn't that end it?
    puzzle says it's not mate but the king is trapped, why
    no: If my opponent can block only by losing his queen, do I get to call it mate?
    yes: Can a piece other than the king stop a checkmate?
  "When a mate looks escapable,": |
    Why is this considered checkmate?
    How is this mate when the king can take the queen?
    Why did the game end here? I thought my king could go up one.
    I got mated but I swear my bishop could capture the rook. Why couldn't it?
    someone explain why I'm checkmated, can't the king go diagonal
    Why can't the king just step aside in this mate?
  "There is no checkmate without": |
    no: In chess, is it a checkmate if the king is not in check but has no place to move?
    no: can u win by just trapping the king without attacking it
    yes: For it to be mate does one of my pieces have to be attacking the king at that moment?
    no: Is it mate if every move he makes would put him in check but he's not in check now?
  "Checkmate ends the game at": |
    yes: If I'm checkmated, is that it, even though I still have my queen and both rooks?
    no: Is there any coming back from a checkmate?
    who wins when it's checkmate
    yes: does checkmate mean you lost
    no: do you continue after checkmate to take the king
  "The game stops at checkmate": |
    Why is the king never actually taken in chess?
    Why is it illegal to blunder your king when you can blunder anything else?
    what's the reason the game ends one move early
    Why do we need checkmate at all rather than just playing until a king is captured?
  "A queen right next to the": |
    no: I drove my queen right in front of his king with nothing behind her and announced mate. Was it?
    yes: Is it mate if my protected queen is directly in front of his king on the edge and nothing else can take her?
    When is a queen next to the king checkmate and when isn't it?
  "Your own pieces can take": |
    yes: can I be checkmated because my own pieces block my king
  "Mate can happen on any square.": |
    yes: can you checkmate in the middle of the board
    no: does the king have to be in a corner to be mated
  "To be sure that it is mate,": |
    What should I go through to confirm a position is checkmate?
    how do you check if it's mate
    My kids keep calling me over to ask if it's checkmate. What's a simple test they can do?
  "Calling checkmate wrongly doesn't": |
    no: I yelled checkmate but he had a block. He says a false call means I forfeit. Does it?
    wrongly announced mate what happens

checkmate.forced_mate:
  "A forced mate is one that": |
    what does mate in 3 mean
    what is a forced checkmate
    no: does mate in two count my opponent's moves as well
  "Mate in one means that the": |
    what does mate in 1 mean

stalemate:
  "Stalemate is when the player": |
    In chess, what is a stalemate and how does it occur?
    What happens in chess if a player cannot make any legal move but is not in check?
    king not in check but cannot move anywhere and no other pieces what is result
    what's a stalemate in layman's terms
    What is the rule when the king is the only piece and it has no safe move?
    stalemate conditions
    what is the situation called where the king is safe where he is but can't go anywhere and nothing else can move
    how is stalemate determined
  "Stalemate is a draw, however": |
    In chess, who is the winner if there is a stalemate?
    yes: Is stalemate considered a draw even if one player has far more material?
    no: in stalemate the player with more points wins?
    no: Does stalemating your opponent count as beating them?
    stalemate who gets the win
    no: Is a stalemate a win for white?
  "In both, the player has no": |
    In chess, what's the difference between a stalemate and a checkmate?
    compare stalemate and checkmate
    How come one kind of trapped king is a win and the other's a draw?
    mate vs stale mate
  "Stalemate is a draw because": |
    In chess, why is stalemate a draw instead of a win for the player who caused it?
    Why shouldn't the king be forced to move into check and lose?
    why is stalemate not a loss for the person who can't move
    What's the rationale for the stalemate rule?
    I hate stalemate. Why is it in the game?
  "A king that is trapped but": |
    Why is this a stalemate? I have two queens and he can't move.
    How is it stalemate if I'm the one with all the pieces and he has no move?
    I thought I delivered mate but it came up stalemate. What was missing?
    I left the king with no squares and got a draw. Shouldn't I have won?
    stalemate when the opponent's king was stuck in the corner, why no win
    pls explain this stalemate, his king can't go anywhere
  "It is stalemate only if no": |
    no: In chess, if the king cannot move but other pieces can, is it a stalemate?
    no: Is it a draw when only my king is stuck?
    yes: If my king has no legal moves, am I forced to move another piece?
    no: He has a pawn that can still capture something, but his king's frozen. Stalemate?
  "The player who is stalemated": |
    no: In chess, does the stalemated player lose?
    no: Is getting stalemated counted as a loss on my record?
    do you gain or lose elo in a stalemate
    yes: Does a stalemate count just like any other draw for rating?
  "Stalemate is just one kind": |
    In chess, is there any difference between a draw and a stalemate?
    no: Is a repetition draw a stalemate?
    draw or stalemate which word is right
  "Stalemate ends the game by": |
    no: do you have to claim stalemate
    no: can I decline a stalemate and let him move

pawn:
  "A pawn moves one square straight": |
    In chess, how does a pawn move and kill?
    how soldier moves in chess
    Can you go over all the pawn's moves for me?
    what are pawns allowed to do
    Why does my pawn go straight sometimes and diagonal other times, what are its rules?
  "A pawn never moves or captures": |
    no: In chess, can a pawn move or kill in the backward direction?
    no: can soldier go back
    no: Is a pawn able to capture a piece that has passed it?
    no: can a pawn move back diagonally
    yes: Once a pawn advances is it stuck going forward?
    no: Can a pawn take a piece directly behind it?
  "A pawn captures one square": |
    no: In chess, can a pawn kill a piece that is directly in front of it?
    yes: pawn cuts only cross?
    yes: Do pawns have to capture on the diagonal?
    In which direction does a pawn kill?
    no: Can a pawn take head on if it has no other move?
    no: can pawn kill straight in first move
    yes: Is it illegal for a pawn to take the piece straight ahead?
  "Each pawn may advance two": |
    yes: In chess, can all the pawns move two steps in their first move?
    yes: can pawn move 2 steps in middle of game if not moved before
    When exactly is a pawn allowed to advance two squares?
    no: Is the two-square move something you can use only once per game?
    yes: Does the double step apply per pawn?
    yes: My opponent moved a fourth pawn two squares. Is he allowed that many?
  "Once a pawn has moved, it": |
    no: In chess, can a pawn move two steps at any time?
    no: If my pawn went one square first, does it keep the two-square move for later?
    how many squares can a pawn move after its first move
    no: can a pawn go 2 and then 2 again
  "A pawn can capture any enemy": |
    yes: In chess, can a pawn kill a queen?
    yes: can soldier kill elephant
    yes: Is a pawn allowed to capture a major piece?
    no: Is the queen safe from pawns?
  "A pawn may capture on its": |
    yes: In chess, can a pawn kill on its first move?
    yes: Can a pawn take diagonally straight from its starting square?
    no: Is it illegal to capture with a pawn that hasn't moved yet?
  "A pawn's two-square step can": |
    no: In chess, can a pawn move two squares diagonally on its first move to capture?
    no: Can an unmoved pawn go one forward and then one diagonal to take, as its two steps?
    no: pawn double move capture
  "Two pawns that meet head": |
    Our two pawns have run into each other in the same column. What happens to them?
    no: can my pawn take the pawn facing it
    yes: are two pawns facing each other both stuck
  "When more than one capture": |
    My pawn can take on the left or on the right. Which do I have to take?
    yes: if a pawn has two captures can I pick
  "Each side's pawns move away": |
    which direction do pawns move
  "A king can capture an unprotected": |
    yes: Can my king take a pawn that's directly in front of him, if it's undefended?
    yes: king eats pawn from behind ok?

promotion:
  "A pawn that reaches the far": |
    In chess, what happens when a pawn reaches the opposite end of the board?
    what happen when soldier reach last line
    What is the rule for a pawn arriving on the eighth rank?
    explain pawn promotion
    yes: Can you exchange a pawn for a better piece when it gets to the other side?
    how do you queen a pawn
  "You may choose a queen, rook,": |
    In chess, which pieces can a pawn be exchanged for?
    yes: Can a pawn be promoted to something other than a queen?
    no: Is it compulsory to take a queen on promotion?
    yes: can I take horse instead of queen when pawn reach end
  "Promotion isn't limited to": |
    yes: In chess, can a player have two queens at the same time?
    yes: In chess, can I promote a pawn to a queen when my queen is still alive?
    no: Can a pawn only be exchanged for a piece that was killed earlier?
    yes: can we make 2 queens
    yes: Is it legal to have three queens?
    no: Is there a rule against a third rook?
    yes: If I promote two pawns can they both be queens alongside my first?
  "A pawn can't become a king,": |
    no: In chess, can a pawn be promoted to a king?
    why can't you promote to a king
    no: Could I promote to a black piece as white?
  "The new piece works at once,": |
    yes: In chess, if a pawn promotes and the new queen attacks the king, is it check immediately?
    no: Can I promote and move the new queen in one turn?
    yes: Can the enemy king kill my pawn right after it becomes a queen, if it's unguarded?
  "Only pawns promote. A rook,": |
    no: In chess, does anything happen when a knight or rook reaches the other end?
    no: can a horse be exchanged for a queen at the last row
  "You can get a queen again,": |
    yes: In chess, can you bring back your queen once she's been killed?
    how to get back dead pieces with a pawn
    yes: Can I recover a lost knight by getting a pawn to the end?

castling:
  "You can't castle while you": |
    no: In chess, can you castle when your king is in check?
    no: can we do castling when check is given
    no: Is it permissible to castle in order to get out of a check?
    no: king is on check, castling is possible or not
    yes: Does a check have to be resolved some other way than castling?
  "The king may not cross an": |
    no: In chess, can you castle if the king has to pass over a square that is under attack?
    no: can we castle if the way is attacked
    no: Is castling legal when an enemy piece controls one of the two squares the king moves along?
    yes: Would castling be illegal if my king finished in check?
  "An earlier check doesn't": |
    yes: In chess, can you castle after your king has been checked, if the king didn't move?
    yes: can we do castling after check is given and blocked
    no: Is castling prohibited once a king has received a check?
    yes: Can a king castle after being in check earlier in the game?
  "Once the king has moved you": |
    no: In chess, can you castle after the king has moved and returned to its original square?
    no: can we do castling after moving king one time
    yes: Is the right to castle permanently lost when the king moves?
  "Only the king's squares have": |
    yes: In chess, is castling allowed if the rook is under attack?
    yes: can we do castling if elephant is in danger
    no: Is castling prevented when the rook is being threatened?
  "Each player can castle only": |
    In chess, how many times can a player do castling?
    no: can we do castling two times
  "Long castling, on the queen's": |
    yes: In chess, can you castle on the queen's side as well as the king's?
    how to do big castling
    What are the steps for castling long as black?
    yes: My friend castled with three empty squares between king and rook. Is that a thing?
    how is queenside castling done
    where does the rook end up when you castle long

capturing:
  "Capturing is your choice,": |
    no: In chess, is it compulsory to kill a piece when you have the chance?
    no: is cutting compulsory in chess
    yes: Can a player refuse to capture?
    no: Do I lose anything by rule if I don't take an available piece?
  "You can never capture your": |
    no: In chess, can you kill your own piece?
    no: Is the king allowed to take one of his own men to get out of check?
    why can't you capture your own pieces
  "Every piece but the pawn": |
    yes: In chess, can pieces kill in the backward direction?
    yes: Can the queen take something behind her?
    no: My friend says you can only capture going forward, with any piece. True?

objective:
  "Walking your king to the": |
    In chess, what happens when the king reaches the other side of the board?
    no: If my king gets to the opponent's first row, do I get anything?
    no: Is it a draw if my last king makes it to the enemy king's starting square?
  "Losing every other piece": |
    In chess, what happens if only the king is left on one side?
    no: Have I lost when my king is the last one standing?
    yes: Can the king play alone?
  "The aim is to checkmate the": |
    In chess, how is the winner decided?
    what is the main objective in a game of chess

insufficient_material:
  "With only the two kings left": |
    In chess, what happens if both players are left with only their kings?
    if only king and king remain then who is winner
    yes: Is the game automatically drawn with two bare kings?
  "A king with one bishop, or": |
    no: In chess, is it possible to checkmate with only a king and a knight against a king?
    no: can king and camel checkmate lone king
    yes: Is the game drawn at once with king and bishop against king?
  "A lone king can never win,": |
    no: In chess, is it possible to win with only the king left?
    no: can alone king win the game
  "Two knights can't force mate": |
    no: In chess, can two knights and a king force checkmate on a lone king?
    no: Is king and two knights versus king an automatic draw?
    no: are two horses enough to force a win

fifty_moves:
  "There is no rule that a lone": |
    no: In chess, is there a rule that you must checkmate within 16 moves when only the king is left?
    no: if only king left then 16 steps draw is true?
    no: Is the 21 move rule official?
  "If each player has made fifty": |
    In chess, what is the 50-move rule?
    yes: Can a draw be claimed after fifty moves with no capture or pawn move?

draws:
  "A king that keeps running": |
    In chess, how many moves are allowed when only the king is left?
    how many steps for king alone to draw
    If my opponent has only a king, within how many moves must I checkmate?

turns:
  "You must move when it is": |
    no: In chess, can a player pass his turn?
    no: can we skip our chance
    yes: Is a player obliged to move even when it's to his disadvantage?
  "White moves first by convention,": |
    In chess, why does white always move first?
    who decided that white starts
  "White always makes the first": |
    In chess, which colour moves first?
    no: can black play first in chess

queen:
  "The queen can't jump. She": |
    no: In chess, can the queen jump over other pieces?
    no: can queen cross over soldier
  "The knight's L is the one": |
    no: In chess, can the queen move like a knight?
    no: can queen move two and half steps like horse

knight:
  "The knight moves in an L:": |
    In chess, how does the horse move?
    what is the two and a half move of the horse
  "The knight is the only piece": |
    yes: In chess, can a knight jump over the opponent's pieces?
    In chess, which is the only piece that can jump over others?
