# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: At my library club a boy said that the king is "too royal" to capture. The others weren't sure. Does the king capture in real chess?
    yes: When a rook checks from the square next door and has no defender, is taking it with the king one of the legal answers?
    yes: Is there anything in the laws that lets a king remove an enemy man from an adjoining square?
    yes: In an endgame, are kings supposed to go round taking loose pawns and pieces?
    yes: Is (the|a) king (allowed|able|permitted) to (take|capture|kill|eat) (pieces|other pieces|an enemy piece|the attacker)?
    no: Is it (illegal|against the rules|cheating) to (take|capture|kill) (a piece|something|an undefended piece) with the king?
  "The king can't take a protected": |
    no: In a position where every enemy piece touching the king is defended, can he capture any of them?
    Why do the rules forbid a king from taking a defended piece instead of letting him be taken?
    no: Does a king get to capture a guarded piece if the guard is only a pawn?
    yes: Is it (illegal|against the rules) for (the|a) king to (take|capture|kill) a (protected|defended|guarded|supported) (piece|rook|pawn|bishop)?
  "Two kings can never stand": |
    no: My students keep asking whether a king can ever stand beside the other king, for instance when both are protected. Can it?
    yes: Would a diagram with the kings on touching squares be an impossible position?
  "If your opponent leaves their": |
    no: At a scholastic event a child took the other child's king after a missed check. Does the capturer get the point?
  "A king with no safe square": |
    no: Does a king having zero legal squares end the game if the rest of the army can still move?

check:
  "You may never put your own": |
    no: If a player knowingly moves a king into check and the opponent agrees, is it a legal move?
    yes: Is a move illegal whenever it leaves the mover's own king attacked?
  "A check must be answered": |
    no: Are there any exceptions where a check can be left for a move?
  "You don't have to say \"check\".": |
    no: In a club league, does failing to say check have consequences?
  "The king doesn't have to": |
    yes: Can a check be met without the king moving at all?

checkmate:
  "It isn't mate while any way": |
    no: Does a position count as mate if the only defence is a useless block that gets captured next move?
    Why do apps make you play on when the king is checked and trapped but a piece can interpose?
    no: Is it (checkmate|mate) if the king (can't move|is stuck|has no squares) but (the check can be blocked|a piece can get in the way)?
  "When a mate looks escapable,": |
    What are the usual reasons a position is mate even though it looks like there's a defence?
    I often lose to mates where I'm sure I had a move. What do beginners tend to overlook?
  "There is no checkmate without": |
    no: Can a quiet move that doesn't attack the king ever be checkmate?
  "The game stops at checkmate": |
    My kid asked why we don't just take the king like every other piece. What's a good answer?
  "It isn't checkmate if the": |
    no: Is it (checkmate|mate) if (I|he|my opponent) can (take|capture|kill) the (checking piece|attacker|piece giving check)?

stalemate:
  "A king that is trapped but": |
    Why do I get stalemates when I trap a lone king with my queen?
    Whenever I corner the enemy king so it can't move, the site calls it a draw. What am I misunderstanding?
    Why doesn't leaving the opponent's king without a move count as beating him?
  "It is stalemate only if no": |
    no: When people say the king can't move so it's stalemate, is the king all that matters?
  "Stalemate is a draw, however": |
    yes: In a rated tournament is a stalemate recorded as a half point for both?

pawn:
  "A pawn never moves or captures": |
    no: Is there any variant of the pawn's move in standard chess that goes toward its own side?
  "A pawn captures one square": |
    My kids keep asking how pawns take. What's the simple rule?
  "Each pawn may advance two": |
    yes: Is the pawn's two-square option tied to that pawn rather than to the move number?
  "A pawn with any piece directly": |
    no: Does the double step let a pawn pass over an occupied square?
  "A pawn may capture on its": |
    yes: (Can|May) a pawn (take|capture|kill|eat) (on its first move|from its starting square|before it has moved)?
  "Once a pawn has moved, it": |
    no: (Can|May) a pawn (go|move|advance) two (squares|spaces|steps) (after it has already moved|a second time|on its second move)?

promotion:
  "Promotion isn't limited to": |
    no: Do the official laws restrict promotion to pieces that are off the board?
    yes: In a tournament can I ask the arbiter for a second queen while my first is still in play?
    no: Is it (illegal|against the rules|cheating) to (have|get|make) (two queens|a second queen|an extra queen|three knights)?
  "A pawn that reaches the far": |
    What do the official rules say happens to a pawn on the last rank?
  "You may choose a queen, rook,": |
    yes: Do the laws let me pick a knight when a queen is available?
    yes: (Can|May) I (promote to|choose|ask for|pick) a (knight|rook|bishop|horse) (instead of a queen|rather than a queen)?

castling:
  "You can't castle while you": |
    no: Do the FIDE laws allow castling as a reply to check?
  "The king may not cross an": |
    no: Do the official rules allow a king to castle across a square under attack?
  "An earlier check doesn't": |
    no: Do the FIDE laws say anything that bans castling after an earlier check?
  "Only the king's squares have": |
    yes: Do the official rules allow castling with an attacked rook?
  "Once the king has moved you": |
    no: Do the laws restore castling if the king returns to its square?
  "When a site won't let you": |
    Why does chess.com sometimes refuse to let me castle when the squares are empty?
    What are the common reasons that an app rejects castling?
  "Every square between the": |
    no: (Can|May) I castle (with|over|past) (a knight|a bishop|the queen|an enemy piece) (in the way|in between|still there)?
  "Each player can castle only": |
    no: (Can|May) (I|you|a player) castle (twice|again|a second time|more than once) (in one game|in the same game|)?

en_passant:
  "If a pawn moved diagonally": |
    Why do pawns online sometimes capture a pawn that's beside them?
    What is it when a pawn disappears after another pawn moves behind it?
  "En passant needs all of these:": |
    Why does en passant work in some of my games and not in others?

draws:
  "A sudden draw when you were": |
    Why do so many of my online games end in a draw just when I'm about to win?
    What are the usual reasons for an unexpected draw on a chess site?

turns.illegal_move:
  "When a site won't accept": |
    Why do chess apps sometimes reject a move that looks normal?
  "A piece that a site won't": |
    Why would a chess site stop one piece from moving when there's no check?

clocks:
  "\"Timeout vs insufficient material\"": |
    Under what rule does a flag fall turn into a draw online?

objective:
  "Walking your king to the": |
    no: Is there anything in the official rules about the king reaching the last rank?

fifty_moves:
  "There is no rule that a lone": |
    no: Do the FIDE laws have a shorter move count for a bare king?

capturing:
  "Capturing is your choice,": |
    no: Do the laws of chess ever oblige a capture when other moves exist?

turns:
  "You must move when it is": |
    no: (Can|May) (I|you|a player) (skip|pass|miss|give up) (a turn|a move|a go) in chess?

touch_move:
  "Touch-move covers only deliberate": |
    no: Do I have to move a piece that I (bumped|brushed|knocked|touched) (by accident|accidentally|by mistake)?

insufficient_material:
  "With only the two kings left": |
    (What happens|Who wins|What's the result) (if|when) (only|just) the (two|) kings are (left|remaining)?

repetition:
  "The three occurrences need": |
    no: (Do|Must) the (three|3) (repetitions|positions|repeats) (have to|) (be consecutive|come in a row)?
