# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: Can a king capture when it's the only piece left?
    yes: Is a king able to eliminate an opposing piece?
    yes: Does the king have any way to take?
    yes: Can the king take down a rook?
    yes: Can the king remove the threat by taking it?
    yes: Can the king kill someone who's attacking him?
    yes: king takes pieces yes or no
    yes: Could my king eat the bishop that's touching him if it's all alone?
    yes: Am I permitted to capture using my king?
    yes: Can a king take a piece diagonally while in check?
    no: Is the king purely defensive, with no captures?
    no: Are there pieces that a king can't take even when they're undefended, apart from the other king?
    yes: My (opponent|friend|son) checked me with an (undefended|unprotected) (rook|bishop|pawn) on the next square. (Can the king just take it|May I capture it with the king)?
  "The king can't take a protected": |
    no: Can a king capture a piece covered by a queen?
    no: Can the king take if he'll be in check afterwards?
    no: Can my king take a piece that's guarded twice?
    yes: Is a supported piece immune to the enemy king?
    no: king takes covered piece yes or no
    no: Can the king capture the checking piece regardless of protection?
    no: May the king take a defended pawn in order to avoid stalemate or mate?
    Why is a defended piece out of bounds for the king?
  "Two kings can never stand": |
    no: Can the white king go next to the black king?
    no: kings touching yes or no
    no: Can one king put the other in checkmate?
    no: Can a king step into the other king's range?
    yes: Is there always at least one square between the kings?
    What's the minimum gap between kings?
    no: Can my king confront his king?
  "A king can capture a queen": |
    yes: Can a king ever beat a queen by taking her?
    yes: king takes lone queen yes or no
    no: Can the king take a queen that a knight is guarding?
    yes: Does the queen risk being taken by the king when she checks up close alone?
  "If your opponent leaves their": |
    no: Do I get to capture the king if he doesn't get out of check?
    What is the rule if a player fails to move out of check?
    no: Can you win by stealing the king?
    yes: Must I let my opponent fix a missed check?
  "The king is never captured.": |
    no: Is a king ever killed in a real game?
    no: Does checkmate mean that the king has been captured?
    no: Must the king be physically taken?
  "A king guards the squares": |
    no: Can my king (take|capture) a (pawn|rook|queen|knight) that's (defended|protected|guarded) only by (his king|the enemy king)?
  "None of the pieces can capture": |
    no: Can a (pawn|knight|bishop|rook|queen|horse) (capture|kill|take|eat) (the|a) king?
  "A lone king gains no extra": |
    no: Does (the|a) king (get extra moves|move further|get special powers) when (it's alone|it's the last piece|all the other pieces are gone)?

check:
  "You may never put your own": |
    no: Can a king willingly enter check?
    no: Can you self-check?
    yes: Is the king forbidden to move onto attacked squares?
    no: May I move a blocker and leave my king exposed?
    no: Can my king go to a square guarded by a pawn?
    no: Can the king step into a bishop's diagonal?
    no: Is it legal to hang your king?
  "A check must be answered": |
    no: Can I play on as if there were no check?
    yes: Is a response to check required?
    no: Can I develop instead of answering a check?
    yes: Do you need to resolve check immediately?
  "You don't have to say \"check\".": |
    no: Is check supposed to be announced by rule?
    no: Do I need to tell my opponent when his king's under attack?
    no: Is silence on check a violation?
    yes: Can you give check without a word?
  "There are three ways out": |
    What are the options for a king in check?
    How can check be stopped?
    What can be done about an attack on the king?
    How do you counter a check?
  "The king doesn't have to": |
    yes: Can you use a piece as a shield against check?
    yes: Can I stop check by putting a piece in the middle?
    no: Is the king the only piece that can move during check?
  "Three checks, or any other": |
    no: Is it (a draw|a win|checkmate|stalemate) after (three|3|five|ten) checks (in a row|)?
  "A check from a knight or": |
    no: Can (I|you) (block|shield against|get in the way of) a check from a (knight|horse)?
  "Any of your pieces may capture": |
    yes: Can my (pawn|knight|bishop|rook|queen) (take|capture|kill) the piece that's (checking me|giving check|attacking my king)?

checkmate:
  "Checkmate is a check with": |
    What are the requirements for mate?
    How does one get checkmated?
    What situation is called checkmate?
    When is the king considered trapped for good?
  "It isn't mate while any way": |
    yes: Can checkmate be prevented by interposing?
    no: Does it count as mate when a block is available?
    no: Is a trapped, checked king always mated?
    yes: Can another piece come to the rescue when the king has no escape squares?
  "When a mate looks escapable,": |
    What makes an apparent escape square unavailable in a checkmate?
    Why would a capture of the checking piece be impossible in a mate?
    chess.com says checkmate but I can move
    lichess ended game as mate wrongly?
  "Any piece but the king can": |
    yes: Can (you|I) (checkmate|give mate|deliver checkmate) with a (pawn|knight|bishop) as the checking piece?

stalemate:
  "Stalemate is when the player": |
    stalemate explained
    What exactly is stalemate?
    What is meant by a stalemate?
    How is a stalemate reached?
    What's it called if you can't make a legal move?
    When does the stalemate rule apply?
  "Stalemate is a draw, however": |
    Who is awarded the game in a stalemate?
    yes: Is stalemate half a point?
    no: Is stalemate a win for whoever moved last?
    no: Does the bigger army win in stalemate?
    yes: Is a stalemate equal to a tie?
  "Stalemate is a draw because": |
    Why is a stalemate not counted as a victory?
    Why have a stalemate rule at all?
    What's fair about stalemate?
    Why don't they change stalemate to a win?
  "A king that is trapped but": |
    Why does trapping the king without check give a draw?
    chess.com gave stalemate when king couldn't move
    lichess says stalemate but the king is trapped, isn't that a win
    Why do I draw when the enemy king has no squares?
  "It is stalemate only if no": |
    no: Does a frozen king make it stalemate regardless of other pieces?
    yes: For stalemate must the whole army be immobile?

pawn:
  "A pawn never moves or captures": |
    no: Can pawns reverse?
    no: Can a pawn strike behind itself?
    no: Are backward pawn captures a thing?
    no: May a pawn step back after overextending?
  "A pawn captures one square": |
    What squares can a pawn capture on?
    no: Can a pawn capture vertically?
    yes: Is the pawn's capture diagonal?
    no: Can a pawn take the pawn straight opposite?
  "Each pawn may advance two": |
    yes: Can any pawn start with two squares?
    When do pawns get to move twice as far?
    yes: Is the double step per pawn rather than per game?
    no: Is the two square move only for the opening move?
  "A pawn with any piece directly": |
    no: Can pawns jump at the start?
    yes: Does a piece directly ahead stop a pawn completely from advancing?
    What happens to a pawn that's blocked?
  "A pawn can capture any enemy": |
    yes: Can a pawn take the strongest piece?
    yes: Can a pawn capture a knight?

promotion:
  "A pawn that reaches the far": |
    What becomes of a pawn on the last rank?
    pawn reached the back row
    What's the rule for a pawn that crosses the whole board?
    What do I get when my pawn makes it?
  "Promotion isn't limited to": |
    yes: Can there be two white queens?
    yes: Can both sides have multiple queens?
    no: Is promotion limited by what's been captured?
    yes: Are duplicate queens legal?
    yes: Can I have a queen and promote to another queen?
  "You may choose a queen, rook,": |
    What pieces are available for promotion?
    yes: Can I promote to any piece except a king or pawn?
    no: Is a queen mandatory?
  "The new piece works at once,": |
    yes: Can (a promoted pawn|the new queen|a promotion) (give check|be checkmate) (immediately|straight away|on the same move)?
  "You can get a queen again,": |
    yes: Can I get (my queen|my rook|a lost piece) back (by promoting|if a pawn reaches the end|with a pawn)?

castling:
  "In castling the king moves": |
    How do I castle my king?
    What's involved in castling?
    How's the castle move done?
  "You can't castle while you": |
    no: Can the king castle when he's being checked?
    no: Is castling a valid response to check?
  "The king may not cross an": |
    no: Can the king go through check to castle?
    no: Can you castle across a checked square?
  "An earlier check doesn't": |
    yes: Can you castle if you were checked previously?
  "Once the king has moved you": |
    no: Can you castle once your king has been moved?
  "Only the king's squares have": |
    yes: Can you castle if the rook is being attacked?
  "Only the king and a rook": |
    no: Can (I|you|the king) castle with (a bishop|a knight|the queen)?
  "Pawn moves don't affect the": |
    yes: Can I (still|) castle (if|after) (I've moved|I pushed) (the pawns in front|the g-pawn|a pawn on that side)?

en_passant:
  "When a pawn advances two": |
    en passant meaning
    How's en passant done?
    What's the en passant capture?
  "En passant is a real rule,": |
    Why is there an en passant rule?
    yes: Is en passant an official move?
  "If a pawn moved diagonally": |
    pawn took my pawn from the side
    pawn moved diagonally and captured nothing but my pawn is gone
    illegal pawn move by computer?
    pawn behind pawn capture bug

fifty_moves:
  "There is no rule that a lone": |
    no: Does a lone king get a draw after a dozen moves?
    no: king alone 16 moves draw rule
    no: 20 moves with only king stalemate

clocks:
  "\"Timeout vs insufficient material\"": |
    timeout vs insufficient material explained
    ran out of time draw not loss
    opponent out of time but draw
  "If your time runs out but": |
    no: Do I (lose|get a loss) if (my time runs out|I flag) and (he has|my opponent has) (only a king|a bare king|nothing but the king)?

draws:
  "A sudden draw when you were": |
    winning but got a draw
    draw out of nowhere online
    game drawn even though I had more pieces
  "A king that keeps running": |
    only king left how many moves
    moves allowed to checkmate lone king

insufficient_material:
  "With only the two kings left": |
    both players only have kings
    just two kings draw or not
  "A lone king can never win,": |
    no: Can (I|you) win (with only|with just|with nothing but) (a|the|my) king?

objective:
  "Walking your king to the": |
    king reaches other side rule
    no: king to end of board win

repetition:
  "If the same position arises": |
    draw by repetition meaning
    repeating moves rule

pin:
  "A pinned piece still attacks": |
    yes: pinned piece give check
    no: king move into pinned piece attack
    yes: Does a piece still control squares while it's pinned?
    no: Can a king capture a queen that's defended by a pinned pawn?
    yes: My rook is pinned to my king, but it's also cutting off his king. Does that still work?
    no: It seems unfair that a piece which can't move can still stop my king. Is there an exception for pinned pieces?
  "A piece pinned to its king": |
    no: move pinned piece legal
    yes: Can a pinned bishop move along the pin?
    no: Can a pinned knight capture?
    yes: Can a pinned pawn take the bishop that's pinning it?

discovered_attack.double_check:
  "In a double check two pieces": |
    no: block double check
    yes: Is it legal to check with two pieces at once?
    My opponent moved a knight, and now both the knight and a rook are attacking my king. What can I do?
  "In a double check only the": |
    yes: king capture in double check

capturing:
  "Any piece can capture any": |
    yes: Can a (knight|bishop|rook) (take|capture|kill|eat) a (rook|queen|pawn) (in chess|by the rules)?
  "Every piece but the pawn": |
    yes: Can a (knight|bishop|rook|queen) (take|capture|kill|attack) (backwards|a piece behind it)?
  "A move captures one piece": |
    no: Can a (queen|rook|bishop|knight) (take|capture|kill) (two pieces|more than one piece|several pieces) (in one move|in a single turn|at once)?

touch_move:
  "In a serious game, if you": |
    yes: (In a tournament|In a rated game|At a club match), do I have to move a piece (if I touch it|once I've picked it up)?

resigning:
  "Resigning is perfectly polite,": |
    no: Is it (rude|bad manners|disrespectful|unsporting) to (not resign|play on when lost|play until checkmate)?
