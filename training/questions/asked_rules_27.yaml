# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king moves one square": |
    how king moves
    What's the king's move, and are there squares he's not allowed on?
    I'm teaching my niece tonight. What do I tell her about how the king moves and takes?
    king piece abilities
    What can and can't a king do?
    How does the raja move?
    how do you use the king
    What are the rules around moving the king?
  "The king can step one square": |
    yes: king move backward
    yes: king sideways move
    yes: My friend told me that the king can only go straight, never diagonally. Can he go diagonally?
    no: Is the king banned from diagonal moves?
    yes: Can the king go back to his starting square?
    yes: Does the king move in all directions like the queen?
    In how many directions can a king move?
    yes: I moved my king back a row and my son said that kings can't retreat. Can they?
    no: Must the king always go forward?
    yes: Is a diagonal step legal for the king?
  "The king moves just one square": |
    king how many squares
    no: Can the king slide along a whole row?
    no: My opponent's king ran four squares to escape my rook. Is that legal?
    yes: Is the king limited to one square per move?
    no: Can the king go two squares when it's an emergency?
    no: Does the king get a double step at the start?
    no: Can a king capture something two squares away?
    no: can kings move multiple spaces
  "The king can't jump over": |
    no: king jump over piece
    no: Can my king hop my own pawn to get off the back rank?
    no: My son jumps pieces with his king as in draughts. Is that allowed?
    yes: Does the king need an empty or capturable square next to him to move?
    no: Can a king jump to capture?
  "The king may move whenever": |
    yes: king move without check
    no: Is it true the king stays put unless he's checked?
    yes: Can I walk my king up the board whenever I like?
    yes: My opponent is marching his king around with nobody attacking it. Is he allowed?
    no: Do I need a reason to move the king?
  "The king can't swap places": |
    no: king swap with piece
    no: Can my king exchange squares with a knight to escape?
    no: My friend swapped his king with a pawn beside it, and called it a special move. Is it?
    no: Is there a once per game king and queen switch?
    yes: Is castling the only move that's anything like swapping the king?
  "A king with no safe square": |
    king has no moves other pieces do
    no: Is it the end of the game when my king is unable to move?
    My king's completely surrounded by my own men. Does that matter?
    yes: Can I just move another piece if my king is stuck and not in check?
    What's the outcome if a king can't go anywhere?
    no: My friend says that a trapped king is captured automatically. Is it?
    When the king can't move, what decides between mate, stalemate and playing on?
  "What matters is whether the": |
    yes: king next to enemy rook diagonal
    yes: Can my king stand right in front of an enemy bishop?
    yes: His knight is beside the square I want for my king. Can I go there if nothing attacks it?
    no: Is my king forbidden from touching any enemy piece?
    yes: Can the king get close to an enemy pawn from straight ahead?
    no: Can my king move directly beside an enemy rook on the same row?
  "The king is important as": |
    why king weak queen strong
    If the king's the leader, why is he one of the weakest pieces?
    Why wasn't the king given a better move?
  "The king protects any friendly": |
    yes: king defend pawn
    yes: Can my king guard my queen?
    yes: Is a piece next to my king considered protected?
  "A lone king gains no extra": |
    no: lone king moves like queen
    no: When you've only the king left, do the rules change for how he moves?
    no: My classmate says that a solo king can jump. Can it?
    yes: Does a bare king still have to avoid check?
    no: Is a lone king allowed to move twice per turn?
    no: Can a king on its own no longer be checkmated?
  "None of the pieces can capture": |
    no: pawn kill king
    no: My pawn is attacking his king and it's my move. Can the pawn eat him?
    no: Can a castle capture the king?
    Which piece is allowed to kill the king?
    no: Is the queen the one that can take the king?
    no: Can a horse take the king off the board?
    yes: Is the king immune from capture by every piece?
  "If you put or leave your": |
    accidentally moved into check rule
    no: I left my king where her rook could take it, by mistake. Is that the end for me?
    yes: Does a move into check get cancelled?
    What happens over the board if you don't realise that your move exposes your king?
    no: Can my opponent claim a win because I once moved into check?
    yes: Should my daughter be allowed to redo a move that puts her king in check?
  "A king guards the squares": |
    no: king take piece next to enemy king
    no: His rook is beside my king and also beside his king. Can I capture it?
    yes: Can my king protect my pawn from his king?
    yes: Is the other king's protection enough to stop mine capturing?
    no: Can kings capture pieces guarded by the other king since kings can't check?
  "Protecting your king doesn't": |
    no: defended king in check ok
    no: If my queen is guarding my king, can I ignore the check?
    no: Can I move my king onto an attacked square if my rook covers it too?
  "Your king can't step into": |
    no: king sacrifice
    no: Could I move into check to take his last piece?
    no: If every square is attacked do I have to walk into one?
    no: Can my king go into check if it makes a bigger threat?
  "A king can never give check": |
    yes: discovered mate with king move
    no: Can the king attack the other king to give check?
    yes: I moved my king and the bishop behind it checked him. Is that legal?
  "There is no escape move for": |
    no: king special escape move
    no: Does a king in check get to hop once like a horse?
    no: My uncle moves his king two squares whenever it's checked. Is that a rule?
  "Any piece but your own king": |
    yes: piece next to enemy king allowed
    yes: Can I park my rook beside his king?
    no: Is there a rule against getting too close to the enemy king with my queen?
    yes: Can a bishop stand directly in front of the opposing king?

queen:
  "The queen moves any number": |
    queen moves chess
    How's the queen supposed to move?
    I know she's the best piece, but what exactly can the queen do?
    What's the queen's range and direction?
    Describe the way the queen travels
    rules for the queen
  "The queen goes in any of": |
    yes: queen move backwards diagonally
    yes: Can the queen go from one corner to the opposite corner?
    yes: Can the queen move horizontally?
    no: My friend says that the queen can't go backwards. Is that true?
    How many spaces can a queen move?
    yes: Does the queen move in all directions?
  "The queen can't jump. She": |
    no: queen jump pawn
    no: Can the queen pass over my own bishop?
    no: My son's queen goes straight through my pieces to reach the one he wants. Can she?
    yes: Does a single pawn block the queen's path?
    no: Is the queen allowed to leapfrog?
    no: Can the queen skip one piece if she's capturing?
    yes: Do I have to move a pawn before the queen can come out?
  "The knight's L is the one": |
    no: queen move like horse
    no: Can a queen do an L?
    no: Does the queen include the knight's move?
    no: My daughter moved her queen two up and one across. Is that legal?
    yes: Is it illegal for the queen to bend her path?
    Which piece's move can't the queen copy?
  "The queen can be captured": |
    yes: can queen be captured
    no: Must I say "watch your queen" before taking her?
    yes: My opponent took my queen with no warning at all. Is that allowed?
    no: Is the queen protected by a rule like the king is?
    What happens after the queen is killed?
    yes: Can the queen die?
    no: Do you have to give the other player a chance to move their queen?
  "The queen can capture any": |
    yes: queen take rook
    yes: Can my queen capture a pawn that's five squares up the file?
    What's the queen allowed to capture?
    no: Can the queen wipe out everything along a line?
    yes: Does the queen have to stop where she captures?
    yes: Can a queen take a castle?
  "The queen outguns the king": |
    Why does the queen have more power than the king?
    My daughter wants to know why the queen's the strongest. What's the story?

rook:
  "The rook moves any number": |
    How does the castle move and capture?
    What does the piece in the corner do?
    I keep mixing up the rook and the bishop. How does the rook go?
    how does the haathi move
    Explain the rook to me
  "The rook goes forwards, backwards": |
    yes: rook backwards
    yes: Can the castle move as many squares as it wants?
    yes: Can a rook slide left and right?
    no: Is the rook only allowed to go forward?
    yes: My friend's tower shot from one end to the other. Can it go so far?
    How many squares may a rook travel?
  "The rook never moves diagonally,": |
    no: rook diagonal
    no: Can the castle kill on a diagonal like a pawn?
    no: Can the rook go around a corner?
    yes: Is a diagonal rook move illegal?
    no: My son moved his rook three up and two over. Can he?
  "The rook can't jump over": |
    no: rook jump
    no: Can the rook get out before the pawn in front has moved, by hopping it?
    no: Can a castle fly over enemy pieces?
    yes: Does a rook have to stop at the first piece in its way?
    no: Can my rook jump my other rook?
  "\"Rook\" comes from rukh, the": |
    rook or castle correct name
    Where does the name rook come from?
    Why do chess players hate it when you say castle for the piece?

bishop:
  "The bishop moves any number": |
    How does the bishop go and take?
    What does the tall thin piece with the notch do?
    I forget how the bishop works, remind me?
  "The bishop goes along any": |
    yes: bishop backwards
    no: Can bishops only go forwards?
    How far can the bishop go?
    yes: My opponent's bishop went from one corner to the other. Is that allowed?
  "The bishop moves only on": |
    no: bishop straight line
    no: Can the bishop step one square sideways to change colour?
    no: Can a bishop take a piece directly in front of it?
  "A diagonal is all one colour,": |
    no: bishop switch colour
    yes: Does my dark bishop have to stay on dark squares?
    Why can't my bishop attack pieces on the other colour?
    no: My bishop has ended up on a different colour from where it began. Can that happen legally?
  "The bishop can't jump. A": |
    no: bishop jump
    no: Can the bishop pass over my own knight?
    yes: Is the bishop stopped by a pawn on its diagonal?
    no: My friend's bishop hopped my pawn to take my rook. Legal?

knight:
  "The knight moves in an L:": |
    horse move rule
    What's the correct way to move a knight?
    My kid and I both get confused by the horse. What is its move exactly?
    how does the ghoda move
    knight L shape explained
    Where can a knight move to?
    Which piece goes two and then one?
  "The knight captures only": |
    no: knight kills jumped piece
    yes: Does the knight only capture on its final square?
    no: My horse hopped over her queen. Is the queen captured?
    no: Can the knight take something that's halfway along its L?
    How does the horse take a piece?
    yes: Are pieces safe when a knight merely jumps over them?
    no: Does a knight destroy everything in its path?
  "The knight's L can point": |
    yes: knight go back
    yes: Can the horse make its L to the left or right?
    yes: My opponent's knight jumped back toward his own side. Can it do that?
    How many squares can a knight choose from?
    yes: Can a knight go two back and one across?
  "The knight always makes its": |
    no: knight two squares straight
    no: Can the horse move one square diagonally?
    no: Can I cut the L short if a piece is there?
    no: Is a knight ever allowed to move in a line?
  "Two squares and then one,": |
    yes: knight 1 then 2
    yes: Is it the same whether the horse goes one-then-two or two-then-one?
    My dad says that the horse goes two then one, my teacher says one then two. Which is right?
  "A knight may land on an enemy": |
    no: knight land on own piece
    yes: Can a knight land on a square that an enemy occupies?
  "A knight can capture any": |
    yes: horse take queen
    no: Can a knight kill a pawn standing directly in front of it?
    yes: Can a knight take a rook that's an L away?
    no: My queen is right next to his knight. Can the knight take her?
    yes: Can the horse capture a bishop?
  "The piece stands for a mounted": |
    horse piece name
    What's the real name for the horsey?
    no: Is it wrong to say horse instead of knight?

pawn:
  "A pawn moves one square straight": |
    pawn moves explained
    What can a pawn do on its turn?
    I'm helping my son learn and the pawn has the most rules. Can you sum them up?
    how do pawns go
    How does the pyada move?
    What are the basics of pawn movement?
    How do the eight little ones move and capture?
  "A pawn never moves sideways.": |
    no: pawn move sideways
    no: Can a pawn capture a piece right beside it on the same row by moving across?
    no: My opponent shuffled a pawn left by one. Is that allowed?
    yes: Do pawns have to stay in their column unless they capture?
    no: Can a pawn dodge to the side?
    no: Is a horizontal pawn move ever legal?
  "A pawn goes diagonally only": |
    no: pawn diagonal empty square
    no: Can I move my pawn on the slant whenever I want?
    yes: Must something be captured for a pawn to go diagonal?
    no: My son wants to zigzag his pawn up the board with no captures. Can he?
    When is a pawn allowed to go diagonally?
    no: Does a pawn get to choose between straight and diagonal on every move?
  "The two-square step is a": |
    yes: pawn one square first move
    yes: I only moved my pawn one on its first go, and my friend says it has to be two. Is one fine?
    yes: Is the two square move optional?
    no: Do centre pawns have to go two?
  "Once a pawn has moved, it": |
    no: pawn two squares second move
    no: My pawn moved one square earlier. Can it make up for it with a double now?
    yes: Is a pawn limited to one square once it's off its home row?
    no: Can a pawn ever go three?
    no: Can a pawn sprint two squares to promote?
    How many squares does a pawn move after the first time?
  "After a capture a pawn stays": |
    Where does a pawn go next after taking diagonally?
    yes: Does my pawn continue straight in its new file?
    no: Must a pawn capture back to its own column?
  "A pawn may capture on its": |
    yes: pawn take on first move
    yes: Can a pawn that hasn't moved capture a bishop diagonal to it?
    no: Is the first pawn move always straight ahead?
    no: My friend says that pawns are asleep until they've moved once, so they can't take. Is that right?
    yes: Do pawns on the starting row attack the squares diagonally in front?
  "A pawn's two-square step can": |
    no: pawn two squares diagonal capture
    no: Can a pawn capture with its double move?
    no: There's a pawn two squares in front of my unmoved pawn. Can I land on it?
    no: Can a pawn combine a step and a capture on its first move?
    yes: Does the landing square have to be empty for the two-square move?
  "A king can capture an unprotected": |
    yes: king take pawn
    yes: Can my king capture a pawn that's facing him?
    yes: Can the king eat an undefended pawn that's diagonal to him?
    no: Is a king unable to take pawns?
    yes: A lone pawn is right behind my king. Can he take it?
  "Two pawns that meet head": |
    pawns facing each other rule
    no: Can either pawn take when they're head to head?
    yes: Do pawns that meet just block each other?
    My pawn and his are stuck nose to nose. How do they ever get free?
    no: Do both pawns come off when they meet?
  "Players often keep the word": |
    pawn a piece or not
    Why do commentators say "a piece and two pawns" as if pawns weren't pieces?
  "The pawn has captured diagonally": |
    why pawns capture diagonally history
    Who decided that pawns take on the diagonal, and why?

capturing:
  "You capture by moving your": |
    how to take a piece
    How do I get rid of an enemy piece?
    I'm used to checkers, where you jump. How does taking work in chess?
    What's the rule for killing pieces?
    no: Do you capture by moving next to a piece?
    yes: Do I capture by moving onto its square?
    how does eating work in chess
    What happens when my piece lands on an enemy piece?
  "You can never capture your": |
    no: take own piece
    no: Can I capture my own rook to give my king a square?
    no: My son takes his own pawns when they're in the way. Is he allowed?
    no: Can you destroy your own piece for a tactical reason?
    no: Is there any situation where you may take your own man?
  "A square holds only one piece.": |
    no: two pieces one square
    no: Can a knight and a pawn stand on the same square?
    no: My daughter puts two pieces on one square to "keep each other company". Legal?
    yes: Does a square have to be free of my own pieces for me to move there?
  "A move captures one piece": |
    no: double capture chess
    no: Can my bishop take two pawns on the same diagonal in one move?
    no: Can I keep capturing as long as there's something to take?
    yes: Does my turn end after one capture?
    no: My friend's knight took three pieces in a row on one turn. Can it?
  "Any piece can capture any": |
    yes: any piece capture any piece
    yes: Can a bishop take a castle?
    no: Is there a hierarchy in which only stronger pieces take weaker ones?
    yes: My friend says that his rook is too powerful for my knight to capture. Can my knight take it?
    yes: Can a rook eat a queen?
    no: Are some pieces immune to certain others?
    yes: Can a bishop kill a pawn?
  "A captured piece is out for": |
    no: captured piece return
    What do you do with a piece that has been killed?
    no: Does a captured piece come back after some turns?
  "A piece is protected when": |
    protected piece meaning
    yes: Can my queen capture a protected pawn?
    no: My friend says that I can't take his knight as it's defended. Is that a rule for my bishop?
    What does it mean when a piece is guarded?
    yes: Is taking a defended piece legal for anything but the king?
  "Only the king has to keep": |
    yes: move piece into attack legal
    yes: Can my queen stop on a square that's attacked?
    no: Is it against the rules to put a piece where it can be captured?
    yes: Can a rook slide past squares that enemy pieces attack?
    no: Can my opponent capture my rook while it's passing through his line?
    yes: May I offer a piece for free?
  "Every piece but the pawn": |
    yes: capture backwards chess
    yes: Can my queen take a piece that's behind her on the diagonal?
    no: Do captures have to be made going forward?
    yes: My friend's rook took my bishop by moving back toward his side. Is that legal?
    yes: Can a knight eat in reverse?
    Which pieces can capture backwards?
  "A capture, a check or a promotion": |
    no: extra turn after capture
    no: Do I get a free move for giving check?
    yes: Is it my opponent's turn straight after I capture?
    no: If I take the queen do I move again?
  "Pieces of the same kind can": |
    yes: queen takes queen legal
    yes: Can a horse kill a horse?
    no: Are identical pieces unable to capture each other?
    yes: Can my castle take his castle?
  "When a piece is attacked": |
    no: must move attacked piece
    What are my choices when my queen's under attack?
    yes: Can I ignore a threat to my bishop?

setup:
  "The kings start on the e-file,": |
    king starting square
    Where's the king supposed to stand at the start?
    no: Does the black king begin on a black square?
    yes: Is the king on e1?
    Which side of the queen does the king go?
  "The knights start next to": |
    knight bishop order
    no: Does the bishop go next to the rook?
    yes: Do the horses go beside the castles?
    I always swap the knights and the bishops. Which way round are they?
    Where do the knights go when you set up?
  "The board has 64 squares,": |
    chessboard squares count
    How many spaces are there on the board?
    no: Is a chessboard 10 by 10?
    yes: Are there 32 squares of each colour?
  "Each side starts with 16": |
    chess set piece count
    How many pieces should I have when I tip out the box?
    How many rooks, knights and bishops per side?
    How many pawns are in a full set?
    What makes up one player's army?
  "The king is the tallest piece,": |
    chess piece names
    Which is taller, the king or the queen?
    What's the pointy one called?
    I've a fancy set and can't identify the pieces. How are they normally told apart?
    What do you call the small pieces?
    Which piece is the knight?
    how to identify the queen
  "Black's set-up mirrors White's,": |
    yes: queens opposite each other
    Our kings aren't facing each other. Is the setup wrong?
    yes: Is black's king meant to be on black's left?
    no: Is the setup the same from each player's own point of view?
  "Many sets include a spare": |
    extra queens in box why
    yes: Is it normal for a set to have two queens of each colour?
  "Whatever the colours of the": |
    red and black chess set who starts
    My set is blue and yellow. Which one plays as white?
  "The starting position is": |
    no: custom starting position allowed
    no: Can each player choose his own formation?
  "If the pieces were set up": |
    board set up wrong mid game
    no: Does the game count if we started with the knights and bishops swapped?
  "White's men start on ranks": |
    which side white numbers
    no: Does white sit at the 8 end?
