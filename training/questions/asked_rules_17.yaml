# Model-written and model-labelled. The format is in ../README.md.

castling:
  "Moving one rook costs you": |
    yes: Does each rook have its own castling right?
    no: If I touch off one rook does the other lose its castle as well?
    yes: Left rook moved. Right rook unmoved. King unmoved. Castle right?
    yes: My opponent had moved a rook already and then castled with the other one. Was that allowed?
    no: My teacher said "no rook moves before castling". Does that include the rook on the opposite side?
    yes: can you still castle on one side after a rook move on the other
  "You can't castle with a rook": |
    no: Right rook moved and returned. King unmoved. Castle right?
    no: Does a rook regain its castling by going home?
    yes: Is it a problem for castling that my rook went out and came back?
    no: My opponent castled with a rook I'd seen him move before. Is that ok?
    no: I shuffled my rook as a waiting move. Can I castle with it afterwards?
  "Every square between the": |
    no: Can I castle while one of my minor pieces is still at home on that side?
    yes: Does the queen have to be off the back row to castle long?
    no: Is castling a way for the king to jump over pieces?
    no: Can the rook capture something as it castles?
    yes: Do all three squares need to be empty on the queenside?
  "Castling may give check,": |
    yes: Can I castle if it puts the other king in check?
    yes: Is O-O-O with check legal?
    no: Is a check delivered by castling invalid?
  "Pawn moves don't affect the": |
    yes: Can I castle after I fianchetto and move the knight's pawn?
    no: Do pawn moves take away castling?
    yes: Is it legal to castle into a side where the pawns are all pushed?
  "You may castle on the move": |
    yes: My bishop is hanging. Do the rules still let me castle instead of saving it?
    yes: Can I castle when any piece except my king is being threatened?
  "Castling is meant as a precaution,": |
    Why is there a rule against castling through check if the king doesn't stop there?
    How come the rook may be attacked in castling but the king can't?
    What's the reason you may not castle when checked?
  "Castling is an ordinary legal": |
    yes: Is castling part of the official rules?
    yes: Is the king and rook swap actually legal?
  "Put off castling when it": |
    no: Should I castle even when he's attacking on that side?
    no: Do I need to castle once queens are traded?
  "Your opponent can hold up": |
    What are some ways to keep the enemy king from castling?
  "Castling can't be reversed:": |
    no: Is there an un-castle move?
  "The earliest that you can": |
    What's the fastest possible castle?
  "Castling is only ever along": |
    no: Can I castle if both king and rook have moved up to the second rank together?

en_passant:
  "En passant works only against": |
    no: Can en passant be used after a one-square pawn move?
    no: My pawn's on the fifth and an enemy pawn has been beside it since it crept up slowly. Can I take it?
    yes: Is en passant just for pawns that double jumped?
    no: Could I take en passant if his pawn advanced from the sixth rank to the fifth?
  "En passant must be played": |
    yes: Must en passant come straight after the two-square move?
    no: Is the pawn still capturable in passing on the turn after next?
  "If en passant is your only": |
    yes: If en passant is the only way to avoid stalemate do I have to play it?
    When is en passant actually forced?
  "Like any move, en passant": |
    Why won't it let me en passant when my pawn is in front of my king on the file?
    no: Can I en passant if my pawn is pinned to the king?
  "If en passant would capture": |
    no: Is it stalemate if my only possible move is en passant?
  "En passant takes just one": |
    no: If two of my pawns can en passant do they both move?
  "The chance of en passant": |
    no: Should I always take en passant?
    Is en passant a good move?
  "To avoid en passant, don't": |
    How do I protect myself from en passant?
  "En passant applies in every": |
    yes: Is en passant in force even in casual games?
  "\"Google en passant\" is an": |
    What's "holy hell" about?
    What's the en passant joke on anarchychess?
  "Here is an example of en": |
    Can you show me en passant with actual moves?
  "En passant is a real rule,": |
    What's the history behind en passant?
    yes: Is en passant an actual thing in chess?
    no: Is en passant a bug that became a rule?
    What language is en passant and what does it translate to?

king:
  "What matters is whether the": |
    yes: Can my king move next to an enemy pawn?
    yes: Is my king safe standing straight in front of a pawn?
    yes: Can a king go next to a knight?
    no: Can a king stand next to an enemy queen?
    yes: Can the king stand beside enemy pieces at all?
  "The king may move whenever": |
    yes: Can I move my king voluntarily?
    no: Does the king have to be threatened before it moves?
    yes: Is the king allowed to move at the start of the game?
  "The king can't jump over": |
    no: Can the king leap over an enemy piece?
    yes: Is the king blocked by his own pieces?
  "A king can never give check": |
    yes: Can a king's move result in check?
    no: Can a king directly check?
    yes: Can I use my king to help with checkmate?
  "Protecting your king doesn't": |
    no: Can my king stay attacked if he's defended?
    no: Does guarding the king cancel a check?
  "The king doesn't have to": |
    no: Must all eight squares around the king be occupied for mate?
  "Pieces needn't stay together.": |
    yes: Can the king go anywhere on the board, away from his pieces?
  "The king is the piece that": |
    What's the king's point value?
    Why does the king have no value?
  "A lone king gains no extra": |
    no: If only my king is left does he get to move further?
    no: Is there a last stand rule for the king?
  "The king can't swap places": |
    no: Can the king and queen exchange squares as a move?
    no: Is there a royal swap in chess?
  "None of the pieces can capture": |
    no: Can a rook take a king that's in check?
    no: Is it possible for a pawn to kill the king?
    no: Can the queen kill the king directly?
    no: Can a knight take the king?
  "The king can capture any": |
    yes: Is capturing with the king legal?
    yes: Can the king be used to kill the checking piece?
    yes: Can a king take a rook that's checking it from the next square?
    yes: Can my king capture a piece that isn't threatening him?
  "The king can't take a protected": |
    no: Can the king capture a piece that's being defended by another?
    no: Is it possible for a king to take a supported piece?
  "Two kings can never stand": |
    no: Can kings be placed side by side?
    no: Can a king kill the opposite king?
    no: Is it legal to check with a king?

check:
  "A check from a knight or": |
    What are my options against a knight check?
    no: Can a queen block a knight's check?
    no: Is there any way to interpose against the horse?
  "You may answer a check with": |
    yes: Can you reply to a check with a legal move that checks back?
    yes: Can I go from being in check to winning by mate in one move, if the move also stops the check?
  "While in check you may capture": |
    no: I'm in check and there's a free rook. Can I take it and deal with the check next turn?
  "If there is just one way": |
    yes: Must I block with my queen if that's all I have?
  "A piece pinned to your king": |
    no: Can a piece that's guarding my king from one attacker leave to capture a second attacker?
    Why can't my bishop block the check? It's between my king and his rook.
  "Escaping one check into another": |
    no: Is it OK to escape one attacker by stepping into another's line?
  "A check counts whether or": |
    no: Is a check cancelled if you forget to announce it?
    What if someone doesn't say check and I don't see it?
    yes: Do I have to respond to a check that wasn't called?
  "Both kings can never be in": |
    no: Is mutual check legal?
  "One move can capture and": |
    yes: Can I kill a piece and give check with the same move?
  "To spot a check, start from": |
    How do I notice that my king is attacked when there's no app to tell me?

checkmate:
  "There is no checkmate without": |
    no: Is it possible to checkmate a king that isn't in check?
    no: If he can't move his king, have I won, check or no check?
    yes: Does checkmate always involve a check?
  "The first checkmate wins,": |
    no: After checkmate does the other player get one more move?
    yes: Does the first mate end it even when the other side was one move from mating?
  "Checkmate stands whether or": |
    no: Do I have to announce mate for it to be valid?
    We only noticed afterwards that it had been checkmate. Does it count?
  "Saying \"checkmate\" doesn't make": |
    no: Is the game over if someone just says checkmate?
    What if my opponent says checkmate but I can still move?
  "You don't have to play a": |
    no: Is it compulsory to play mate when you have it?
  "A piece that is pinned to": |
    yes: Does checkmate count if the piece covering the escape square is pinned?
  "If you both took it for checkmate": |
    What if we agreed it was checkmate and later found it wasn't?
  "The word comes from the Persian": |
    What does the word checkmate literally mean?
  "It isn't mate while any way": |
    Isn't this checkmate? The game keeps going.

stalemate:
  "Any legal move, however bad,": |
    no: Can I claim stalemate if my one move would lose the game?
    yes: If I've only one legal move must I make it?
  "Stalemate ends the game by": |
    no: Can we keep playing after a stalemate under the rules?
    yes: Does the game stop immediately at stalemate?
  "Stalemate can happen at any": |
    yes: Can stalemate occur with queens still on the board?
    no: Does stalemate only happen in endgames?
  "Stalemate hasn't always been": |
    Was stalemate a win in the old days?
  "A new queen covers so many": |
    Why do I get stalemate when I make more queens?
  "Stalemate is a draw because": |
    Why on earth is stalemate a tie?
    What's the justification for calling stalemate a draw?
    Why doesn't the stalemated side lose?

draws:
  "A draw offer can't be withdrawn.": |
    no: Can I retract my offer of a draw?
  "A draw offer can't be saved": |
    no: Can I accept an earlier draw offer after making more moves?
    How long is a draw offer valid for?
  "A draw can be agreed at any": |
    yes: Can two players agree to a draw on move five?
    When is the earliest you can offer a draw?
  "When you are losing, a draw": |
    What are ways to save a draw when I'm down material?
  "A game can't go on for ever.": |
    no: Could two stubborn players make a game go on infinitely?
  "A draw can't be claimed just": |
    no: Can I ask the arbiter for a draw because the position is boring and level?
  "You can't escape a lost game": |
    no: If I refuse to move does the game count as a draw?

repetition:
  "Repetition is a draw because": |
    What's the logic behind threefold repetition?
    Why is repeating moves a draw rather than being banned?
  "Strong players often repeat": |
    Why do masters repeat the position twice before continuing?
  "If you play on without claiming": |
    yes: Can I still claim if the position comes up a fourth time?
  "Positions count as the same": |
    What counts as the same position for threefold?
  "Checking again and again": |
    yes: Can a losing player check forever to get a tie?
    What's the rule about never-ending check?

fifty_moves:
  "The fifty-move draw has to": |
    no: Does the game stop by itself at 50 moves in a tournament?
  "The fifty-move rule applies": |
    When do you begin counting for the 50 move rule?
    no: Is the 50 move rule only for endgames?

insufficient_material:
  "If the game ended in a draw": |
    I captured his last pawn and the game immediately drew, although I had a bishop. What gives?
    How is it a draw when I'm up a knight?
  "With king and knight each,": |
    Is knight versus knight a draw?
  "With king and bishop each": |
    Is king and bishop against king and bishop a draw?
  "A lone knight or bishop isn't": |
    yes: Can a lone knight mate if the other side still has a pawn?

insufficient_material.dead_position:
  "A position is dead when no": |
    yes: Is it a draw if the pawns form a wall and nobody can ever get through?
    What happens when no checkmate is possible even though there are lots of pawns?

pawn:
  "After a capture a pawn stays": |
    no: Does the pawn have to return to its original file?
    yes: Can two pawns end up in the same column after a capture?
  "When more than one capture": |
    no: If my pawn attacks two pieces must it take the more valuable one?
  "Each side's pawns move away": |
    How do I know which way my pawns go?
  "A pawn's two-square step may": |
    yes: Can a pawn check the king with its first move?
  "A king can capture an unprotected": |
    yes: Can a king kill a pawn?
    yes: Is the king allowed to take pawns?
    yes: Can my king capture a pawn from the side?
  "The pawn has captured diagonally": |
    Why do pawns attack diagonally but move straight?
  "The pawn's two-square step": |
    Who came up with the pawn's double move, and why?
  "A pawn never turns round": |
    no: Can a pawn go backwards after it reaches the other end?
  "Two pawns that meet head": |
    What do you do when pawns are blocked by each other?

promotion:
  "A promotion is final. The": |
    no: Can a queen be demoted back to a pawn?
    no: After promoting can I swap for a different piece next turn?
  "Any number of your pawns": |
    yes: Can all of my pawns be promoted?
    no: Is there a limit of one promotion each?
  "A pawn may promote on an": |
    yes: Can a pawn promote when the enemy king guards the square?
  "You may promote while in": |
    Can you promote while you're in check?
  "A promoted piece is exactly": |
    yes: Can a promoted queen go anywhere a normal queen can?
    yes: Can a promoted piece give checkmate like any other?
  "Changing a pawn that reaches": |
    What's the term for turning a pawn into a queen?
    Is it called crowning, kinging or promoting?
  "To promote on a real board,": |
    When is my choice of promotion piece final over the board?
  "Promotion rewards a pawn": |
    Why does a pawn become a queen, of all things?

promotion.underpromotion:
  "Underpromotion is choosing a": |
    Why would anybody not choose a queen?
    When would you promote to a rook?
    no: Is the queen always the best promotion?
    Why pick a horse when your pawn gets across?

capturing:
  "A square holds only one piece.": |
    no: Can my piece and an enemy piece share a square?
  "A piece may capture on its": |
    yes: Can you take something on the second move of the game?
  "Captured pieces wait beside": |
    no: Can I put a captured enemy piece on the board as mine?
  "When a piece is attacked": |
    no: If my rook is attacked am I obliged to move it?
  "A piece is protected when": |
    What does it mean for a piece to have support?
    no: Is a protected piece uncapturable?

knight:
  "A knight lands on the opposite": |
    no: Can a knight land on the same colour it started from in one move?
  "The piece stands for a mounted": |
    What's the horse piece called?
    Why is the horse called a knight?
  "The knight has had its leap": |
    Why is the knight's move so weird?
  "To get used to the knight,": |
    How do I stop missing knight moves?

bishop:
  "The piece began as an elephant.": |
    What's the slit on the bishop for?
    Why is there a bishop in a war game?
  "The bishop moves only on": |
    no: Can a bishop move forward in a straight line?

rook:
  "\"Rook\" comes from rukh, the": |
    What does the word rook mean?
    Why isn't the castle called a castle?

queen:
  "The queen may move as soon": |
    no: Do I have to wait some number of moves before I can use my queen?
  "The queen began as a weak": |
    What was the queen originally?

objective:
  "The king is the one piece": |
    What's the most important piece in chess?
  "Pawns alone can win: they": |
    yes: Can you checkmate with nothing but pawns and a king?
  "Reaching the far side does": |
    no: Is the goal to get to the other side?

turns:
  "The rules let you move the": |
    yes: Is it legal to move one piece several turns in a row?
  "A piece may go straight back": |
    yes: Can a knight go back to the square it came from?
  "If someone moves twice in": |
    What's the rule if someone moves out of turn and gets two moves?
  "Online, colours are given": |
    Why do I keep getting the black pieces?

clocks:
  "Once your opponent has made": |
    no: Do I have to wait for him to hit the clock before I move?
  "When your opponent's time": |
    What do I say when my opponent's flag falls?
  "In a tournament you may pause": |
    yes: Can I stop the clock to call the arbiter?
  "Lag can cost you time online,": |
    Why do I lose time even when I move immediately?
  "Clocks keep a game to a known": |
    Why do chess players use a timer?
    When did chess clocks start being used?

resigning:
  "By the rules a resignation": |
    no: Can I un-resign?
  "Claiming victory when your": |
    yes: Is it fair to take the win when my opponent disconnects?
  "Nobody can make you resign.": |
    no: Can an arbiter force me to resign?
  "An outstretched hand means": |
    no: Is shaking hands the same as resigning?

touch_move:
  "Not having pressed the clock": |
    no: Is my move only final when I press the clock?
  "If you knock pieces over,": |
    What do I do if I knock a piece over during a timed game?
  "In a tournament, if you touch": |
    yes: Do I have to touch the king first to castle in a tournament?

setup:
  "The starting position is": |
    no: Can I swap my knights and bishops before the game?
  "If the pieces were set up": |
    What if the board was set up incorrectly and we've already started?
  "White's men start on ranks": |
    Which end of the board is white's?
  "In India the elephant (haathi)": |
    What is the elephant called in chess?
    What is the minister in chess in English?
  "Diagrams are normally printed": |
    In a newspaper puzzle which way is white moving?

setup.chess960:
  "Chess960, or Fischer Random,": |
    What is Freestyle Chess?
    How does Fischer Random work?
    What's the point of Chess960?
    yes: Is freestyle chess just chess960?
  "If a game starts with the": |
    My knights and rooks started in strange places in an online game. Why?
