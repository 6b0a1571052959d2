# Model-written and model-labelled. The format is in ../README.md.

castling:
  "In castling the king moves": |
    What does it mean when a player "castles"?
    Is there a simple way to remember how to castle?
    How does the king end up behind the rook?
    What's that special move with the king and the corner castle?
    castling demonstration in words
    I'd like to understand castling from scratch
    What is the rook and king manoeuvre?
    Which way do the pieces move when you castle, and what's required?
    Can someone explain castling without jargon?
    How do you perform the king's side step with the rook?
    What are you supposed to do when someone says castle your king?
    whats castling mean
  "Castling is barred if the": |
    When is castling against the rules?
    What would stop me from being able to castle?
    Give me the reasons a castle can be illegal
    When does a player lose or lack the option to castle?
    What prerequisites are there for castling?
    I need the conditions for castling in a list
  "You can't castle while you": |
    no: He's got my king under attack. Is castling something I can do about it?
    no: Can castling be used defensively once the check has been given?
    no: Can a player who's been put in check reply O-O?
    yes: Does the check need to be gone before I castle?
    no: Can I flee a check by castling long?
    no: Under check, may the king and rook still do their swap?
    yes: I castled (while in check|to escape a check) and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Is he right|Is that true)?
    no: I castled (while in check|to escape a check) and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Was I allowed to|Was my move legal|Can I do that)?
  "The king may not cross an": |
    no: Can my king skip over an enemy's line of attack by castling?
    no: Does castling work if the in-between square is covered?
    yes: Is a guarded square on the king's way a bar to castling?
    no: May I castle when my king would finish on an attacked square?
    no: Can I castle if the enemy queen sees the square next to my king on that side?
    yes: Are both the passing square and the landing square required to be safe?
    yes: I castled (across|over|through) an attacked square and my (friend|opponent) says that's (illegal|not allowed). (Is he right|Is that true)?
    no: I castled (across|over|through) an attacked square and my (friend|opponent) says that's (illegal|not allowed). (Was I allowed to|Was my move legal)?
  "An earlier check doesn't": |
    yes: Is it OK to castle after surviving a check?
    yes: I parried a check with my bishop. Can I castle later on?
    no: Is a king that's had a check disqualified from castling?
    yes: Is castling still legal once an earlier check has been blocked?
    no: Does having been in check count as having moved, for castling?
    no: I castled (after|having had) an earlier check, and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Is he right|Is that true)?
    yes: I castled (after|having had) an earlier check, and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Was I allowed to|Was my move legal|Can I do that)?
  "Once the king has moved you": |
    no: Can a king that went for a walk still castle?
    no: If I undo my king move by stepping back, is castling restored?
    yes: Does castling have to be the king's very first move?
    no: Is castling possible after Ke2 and Ke1?
  "Only the king's squares have": |
    yes: Is it fine if the rook is en prise when I castle?
    yes: Can I castle away from an attack on my rook?
    no: Can my opponent stop castling by attacking just the rook?
    yes: Is only the king's path checked for attacks when castling?
    no: I castled with my rook (under attack|threatened) and my (friend|opponent) says that's (illegal|not allowed). (Is he right|Is that true)?
    yes: I castled with my rook (under attack|threatened) and my (friend|opponent) says that's (illegal|not allowed). (Was I allowed to|Was my move legal)?
  "Every square between the": |
    no: Can I castle over my own knight?
    yes: Must the gap between king and rook be vacant?
    no: Does castling work with the bishop undeveloped?
  "The king always moves exactly": |
    no: Is castling simply switching the two pieces?
    yes: Does the king move two squares in both long and short castling?
    How many squares does each piece travel in castling, the king especially?
  "When a site won't let you": |
    The castle move isn't being offered on my app although the path's clear. What are the likely causes?
    My son can't get the computer to let him castle and thinks that it's cheating. What should he check?
    Online I sometimes can't castle for no reason I can see. What hidden conditions are there?

king:
  "The king can capture any": |
    yes: Can the king defend by capturing?
    yes: Is it a legal move for the king to take an unprotected attacker?
    yes: Can the king snack on loose pieces?
    yes: If a knight's adjacent to my king and undefended, is it mine to take?
    yes: Does a king threaten the pieces around him?
    yes: Can an enemy king take my pieces?
    yes: Do I have to watch out for the other king capturing my rook?
    no: Are my undefended pieces safe next to the enemy king?
    no: Is the enemy king harmless to my pieces?
    yes: Can the king capture while escaping?
    yes: When I was in check, I (took|captured|ate) the (checking|attacking) (rook|bishop) with my king. It wasn't (defended|protected). My (friend|dad|sister) says that's (cheating|illegal). (Was it legal|Was I allowed to|Is my move OK)?
    no: When I was in check, I (took|captured) the (undefended|unprotected) (rook|bishop) with my king. My (friend|dad) says that's (cheating|illegal). (Is he right|Is that true)?
  "The king can't take a protected": |
    no: Can the enemy king take my rook if I've defended it?
    yes: Is my defended bishop safe next to the enemy king?
    no: Can a king swap himself for a queen-guarded rook?
    no: Can the king grab a pawn that's part of a chain, defended by another pawn?
    no: Would capturing a guarded piece with the king just be a legal blunder?
    yes: Must a piece be hanging for the king to capture it?
    yes: I (took|captured) a (defended|protected) (rook|bishop|knight) with my king. My (friend|dad) says that's (not allowed|illegal). (Is he right|Is that true)?
  "Two kings can never stand": |
    no: Can my king approach to touching distance of his?
    no: Is a king allowed inside the other king's eight squares?
    yes: Do the kings have to keep a one square buffer?
    no: Can the kings ever capture one another?
    no: Could a king win by attacking the other king directly?
    What stops one king from walking up to the other?
    yes: I moved my king next to (his|the other king) and my (friend|dad) says that's (illegal|not allowed). (Is he right|Is that true)?
    no: I moved my king next to (his|the other king) and my (friend|dad) says that's (illegal|not allowed). (Was I allowed to|Can I do that)?
  "If your opponent leaves their": |
    no: He didn't respond to check, so is his king fair game?
    What's the etiquette and the rule when the opponent overlooks a check?
    no: Do missed checks end in the king being taken?
    yes: Does he have to retract a move that ignored my check?
    yes: I took the king when he (missed|ignored) my check, and he says (that's not a win|I can't do that). (Is he right|Is that true)?
    no: I took the king when he (missed|ignored) my check, and he says (that's not a win|I can't do that). (Did I win|Was I allowed to)?
  "The king is never captured.": |
    no: Is the king supposed to be taken at the end?
    no: When you win do you remove their king?
    yes: Is the king the only piece that's never captured?
  "A king can capture a queen": |
    yes: Could a king take an enemy queen standing beside him unguarded?
    no: Could a king take an enemy queen standing beside him guarded?
    yes: Can the king out-muscle the queen and capture her up close?
  "A king with no safe square": |
    no: Does a king without moves lose automatically?
    What if the king's hemmed in but the game isn't check?

check:
  "You may never put your own": |
    no: Can I put my king in harm's way?
    no: Can I make a move after which my king could be taken?
    yes: Am I barred from unblocking an attack on my king?
    no: Can the king go onto a threatened square?
    no: Can I move the king next to a queen that would capture him?
    yes: Must the king's destination be unattacked?
    yes: I moved my king (into check|onto an attacked square) and my (friend|dad) says (I have to take it back|that's illegal). (Is he right|Is that true)?
  "A check must be answered": |
    yes: Is it obligatory to save the king from check?
    no: Can you let a check slide?
    no: Can I go on attacking while my king is attacked?
    yes: Is my choice of moves restricted when I'm in check?
  "You don't have to say \"check\".": |
    no: Is there a duty to warn of check?
    no: Do I need to vocalise check?
    yes: Can a whole game be played without saying check?
    no: Do the rules make you say "checkmate"?
  "The king doesn't have to": |
    yes: Can a check be covered by a piece?
    yes: Can another piece take the bullet for the king?
    no: Is a king move the only legal reply to check?
    yes: Am I allowed to put a piece between the attacker and my king?
    no: I blocked a check with my (bishop|knight|pawn) and my (friend|dad) says (I have to move the king|that's not allowed). (Is he right|Is that true)?
    yes: I blocked a check with my (bishop|knight|pawn) and my (friend|dad) says (I have to move the king|that's not allowed). (Was I allowed to|Can I do that)?
  "There are three ways out": |
    What do you do if you're put in check?
    What's allowed as an answer to check?
    How do I deal with being checked?

checkmate:
  "It isn't mate while any way": |
    no: Is the game won if the checked king is immobile but a blocker exists?
    yes: Could a defender from the other side of the board spoil my mate by blocking?
    Why isn't a checked king with no moves always checkmate?
  "When a mate looks escapable,": |
    What hidden things make a position checkmate when it doesn't look it?
    The site declared mate and I think my king had a capture. What explains that?
  "Checkmate is a check with": |
    What's a checkmate, really?
    How's checkmate different from just having the king stuck, what's its definition?
  "There is no checkmate without": |
    no: Can you have a mate with no piece attacking the king?
  "Any piece but the king can": |
    no: I mated with a pawn and my (friend|uncle) says (it doesn't count|that's not allowed). (Is he right|Is that true)?
    yes: I mated with a pawn and my (friend|uncle) says (it doesn't count|that's not allowed). (Did I win|Does it count)?

stalemate:
  "A king that is trapped but": |
    The enemy king was stuck and the site gave a draw. I want to know what I did wrong.
    How can having no moves be good for my opponent? It said draw.
    I had him surrounded on all sides and didn't win. What was lacking?
    The lone king couldn't move and chess.com called it a draw. Is there something I don't get about mate?
  "Stalemate is a draw because": |
    What's the thinking behind giving a draw for stalemate?
    Why does the weaker side get saved by stalemate?
    Is there a deeper reason that stalemate isn't a win, and what is it?
  "Stalemate is when the player": |
    What's the term for no legal moves without check?
    What happens when you're out of legal moves?
    How do stalemates work?
  "Stalemate is a draw, however": |
    Does white or black win a stalemate?
    yes: Is the result of stalemate always half each?
    no: Is a stalemate a technical win?
    yes: I stalemated my (friend|dad|brother) and he says (it's a draw|nobody wins). (Is he right|Is that true)?
    no: I stalemated my (friend|dad|brother) and he says (it's a draw|nobody wins). (Didn't I win|Did I win|Is it my win)?

pawn:
  "A pawn never moves or captures": |
    no: Can a pawn withdraw?
    no: Can a pawn hit a piece at its back?
    no: Are pawns able to go both ways?
    yes: Is forward the only way for a pawn?
    yes: I (captured|took a piece) backwards with a pawn and my (friend|dad) says that's (illegal|not allowed). (Is he right|Is that true)?
    no: I (captured|took a piece) backwards with a pawn and my (friend|dad) says that's (illegal|not allowed). (Was I allowed to|Can I do that)?
  "A pawn captures one square": |
    no: Does a pawn capture by walking into things?
    yes: Does a pawn strike to the front left and front right?
    Which two squares does a pawn hit?
    no: Can a pawn take a king's guard that's straight in front?
  "Each pawn may advance two": |
    yes: Can each pawn leap two from home?
    yes: May an untouched pawn still go two in the endgame?
    no: Is the pawn's double move limited to the first turn of the game?
    no: I moved an unmoved pawn two squares (late in the game|on move 20) and my (friend|dad) says that's (illegal|only for the opening). (Is he right|Is that true)?
    yes: I moved an unmoved pawn two squares (late in the game|on move 20) and my (friend|dad) says that's (illegal|only for the opening). (Was I allowed to|Can I do that)?
  "A pawn can capture any enemy": |
    yes: Does a pawn have the power to take a queen?
    yes: Can pawns take officers?
  "A pawn with any piece directly": |
    yes: Is a pawn stopped dead by a piece in front?
    no: Can a pawn bypass a blocker using its double move?

promotion:
  "Promotion isn't limited to": |
    yes: Can I field two queens?
    yes: Is promoting to a piece I already have allowed?
    no: Must there be a vacancy, a lost piece, to promote into?
    yes: Can my army have more queens than it started with?
    no: Is the maximum one queen and two rooks at any time?
    no: I (made|got|promoted to) a second queen and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Is he right|Is that true)?
    yes: I (made|got|promoted to) a second queen and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Was I allowed to|Can I do that)?
  "A pawn that reaches the far": |
    What's meant by promoting a pawn?
    What happens to a pawn at the end of its file?
    What do you do on reaching the eighth?
  "You may choose a queen, rook,": |
    yes: Is there a choice of piece at promotion?
    What's on the menu when a pawn promotes?
    no: I promoted to a (knight|rook|bishop) and my (friend|opponent) says (it has to be a queen|that's not allowed). (Is he right|Is that true)?

en_passant:
  "When a pawn advances two": |
    What sort of move is en passant?
    How can a pawn take a pawn that just passed it?
  "If a pawn moved diagonally": |
    My pawn evaporated when his moved diagonally behind it
    no: Was it a glitch when a pawn captured thin air and mine vanished?
    What move removes a pawn without landing on it?
  "En passant must be played": |
    no: Does the en passant chance last more than a turn?
  "En passant is a real rule,": |
    yes: Is that French pawn move for real?
    no: I took en passant and my (friend|dad|opponent) says (that's cheating|I made it up|there's no such move). (Is he right|Is that true)?
    yes: I took en passant and my (friend|dad|opponent) says (that's cheating|I made it up|there's no such move). (Is it a real rule|Was I allowed to|Is it legal)?

draws:
  "A sudden draw when you were": |
    What turns a winning online game into a draw all of a sudden?
    I was miles ahead and it ended in a tie. Possible reasons?
  "A king that keeps running": |
    How many moves until the fleeing king gets a draw?

repetition:
  "If the same position arises": |
    What's a repetition draw?
    When do repeated moves end the game?

clocks:
  "\"Timeout vs insufficient material\"": |
    What's a timeout draw?
    How can time running out give a draw instead of a loss?

insufficient_material:
  "With only the two kings left": |
    What's the ruling for king against king?

objective:
  "Walking your king to the": |
    no: Does crossing the board with the king do anything?

capturing:
  "Capturing is your choice,": |
    no: I didn't take a piece when I could and my (friend|dad) says (I had to|that's illegal). (Is he right|Is that true)?
    yes: I didn't take a piece when I could and my (friend|dad) says (I had to|that's illegal). (Was I allowed to leave it|Can I do that)?

knight:
  "The knight is the only piece": |
    no: I jumped my (knight|horse) over his (pawns|pieces) and my (friend|brother) says that's (cheating|not allowed). (Is he right|Is that true)?

queen:
  "The queen can't jump. She": |
    yes: I jumped my queen over (a pawn|a piece) and my (friend|brother) says that's (cheating|not allowed). (Is he right|Is that true)?

turns:
  "You must move when it is": |
    yes: I tried to (pass|skip my turn) and my (friend|opponent) says (I have to move|that's not allowed). (Is he right|Is that true)?
