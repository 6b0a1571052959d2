# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle with a rook": |
    no: rook moved castle anyway
    no: My rook stepped out to take a bishop and is now back in its corner. Is castling with it legal?
    yes: Is the rook's earlier move the reason that I can't castle on that side?
    no: Does it matter less if it was the rook that moved and not the king, can I castle with it?
    yes: Must the rook I castle with have stayed put all game?
  "Castling needs one of your": |
    no: castle with promoted rook
    no: My rook on that side has been taken. Can the king castle alone?
    yes: I've only one rook left and it has never moved. Can I castle with it?
    no: Can a pawn promoted to a rook be brought to the corner for castling?
    no: If I'm playing without a rook as a handicap, can I castle on that side under the normal rules?
    yes: Does losing a rook stop castling on its side?
    no: Can I castle with the enemy rook that's sitting in my corner?
  "Moving one rook costs you": |
    yes: other rook castle
    yes: I've moved my a-rook three times. Can I castle with the h-rook?
    no: Does any rook move end all my castling?
    yes: Is castling tracked separately for each side?
    no: My opponent says that both rooks must be at home for either castle. Is he right?
  "Every square between the": |
    no: castle with bishop in way
    yes: Do I need to develop the pieces between the king and rook first?
    no: Can I castle if his knight is on g1?
    no: Can the king capture by castling onto an enemy piece?
    yes: Is castling impossible while the back row is blocked on that side?
  "Each player can castle only": |
    castle how many times
    no: Is there a second castle for the other rook?
    yes: Once I've castled is that it for the game?
    no: My friend has castled three times this game. Is that possible?
  "You can castle on either": |
    castling squares for black
    yes: Can I choose between the left rook and the right rook?
    Where do my king and rook stand after each kind of castle?
    no: Is castling only on the right?
    What's the difference between O-O and O-O-O on the board?
    yes: Is there more than one way to castle?
    What does short castle mean?
    I'm white and castling to my right. Where does each piece land?
  "The king always moves exactly": |
    castling king two squares
    no: Do the king and rook trade squares exactly?
    no: Does the king go three on the long side so that it matches?
    yes: Is it two squares for the king whichever way I castle?
    no: Can I place the king and rook wherever I like on the back rank when I castle?
    My friend's king ends up in the corner when he castles. How far should it go?
    no: Does the rook finish on the king's starting square?
  "Only the king and a rook": |
    no: castle queen and rook
    no: Can the king castle with the queen?
    no: Can a knight be used for castling?
    yes: Are king and rook the only two pieces that castle?
    no: My son castles his bishop with his rook. Is there such a move?
    Which two pieces are involved in castling?
    no: Does queenside castling mean castling with the queen?
  "Castling counts as one move,": |
    castling order king rook
    yes: Is the whole castle done in one turn?
    no: Does my opponent get a move in between the king part and the rook part?
    Which do I pick up first when I castle on a real board?
    yes: Should castling be done with one hand?
    yes: Is castling officially a move of the king?
    no: Does castling cost two moves?
  "Castling tucks the king behind": |
    castling purpose
    Why would I want to castle?
    What's the idea behind castling?
    How soon should a beginner castle?
    yes: Does castling really make the king safer?
    My friend castles every game and beats me. What's he gaining from it?
    Why is castling recommended?
    What are the advantages of doing the king rook move?
  "Castling is never compulsory,": |
    no: castling required
    yes: Is it OK to never castle?
    no: Do I have to castle when it becomes possible?
  "Kingside castling is quicker": |
    short vs long castle which better
    Which way should I castle as a beginner?
    Why do most people castle kingside?
    no: Is queenside castling safer than kingside?
  "Castling may give check,": |
    yes: castle into giving check
    yes: My rook would land on the open file facing his king. Can I castle?
    yes: Can you win the game with a castling move?
    no: My friend says that castling must be a purely defensive move and can't check. Is that right?
    yes: Is it legal for castling to attack an enemy piece?
  "Pawn moves don't affect the": |
    yes: castle after pawn moves
    no: Does moving the pawn in front of the king cancel castling?
    yes: I played h3 and g3. Can I still castle short?
    no: Must the pawns be on their starting squares to castle?
  "An attack on the king's path": |
    yes: castle after attacker leaves
    yes: Last turn I couldn't castle because of his bishop. Now it's gone. Can I?
    no: Once castling has been blocked by an attack, is it lost?
    yes: Can I block the line to f1 and then castle?
  "An unmoved king and rook": |
    no: unmoved king and rook enough
    no: Both pieces are unmoved so nothing can stop me castling, right?
    What else do I need once the king and rook are unmoved?
  "Castling is an ordinary legal": |
    yes: castling legal move
    yes: My grandmother says that I made castling up. Is it real?
    no: Is castling only for advanced players?
    yes: Does castling count as my move for that turn?
  "On most websites you castle": |
    castle on lichess phone
    How do you castle with a mouse?
    Every time I try it online only my rook moves. What's the right input?
    How do I get the app to do the king and rook swap?
    what to press to castle
  "Castling is meant as a precaution,": |
    why no castling in check
    Why did they forbid castling out of check?
    What's the sense in the rule about the king crossing an attacked square?
    Why can't the king castle past an attack, when he never stands there?
  "Castling can't save you from": |
    no: castle out of mate
    no: Am I really mated if castling would take my king to safety?
    no: Can I use my unused castle to dodge checkmate?
    yes: Is it mate even when the king and rook have never moved and the way is clear?
  "In queenside castling the": |
    yes: b1 attacked long castle
    yes: His bishop hits the square beside my a-rook only. Can I castle queenside?
    no: Do all the squares between have to be unattacked for long castling?
    yes: Does the knight's square need to be vacant for O-O-O?
  "There is no deadline for": |
    yes: late castling allowed
    no: Does castling expire?
    yes: It's move 60 and we're in an endgame, but my king and rook are unmoved. May I castle?
    no: Is it too late to castle after the queens come off?
    What's the latest you can castle?
  "A square attacked by a pinned": |
    no: castle through pinned piece's attack
    yes: Does a square guarded by the enemy king block my castling?
  "Illegal castling is taken": |
    illegal castle penalty
    I castled through check by mistake at a tournament. What happens?
  "If your opponent's king and": |
    king and rook moved together
    How was my opponent able to move his king and his tower on the same turn?
    no: Is it cheating when the king jumps two and the rook appears beside it?
    Online the other player's king and castle swapped sides instantly. What's that called?
    yes: Is it legal that his king just moved two squares?
  "When a site won't let you": |
    chess.com can't castle
    The site has let me castle before, but today the king won't go, and there's nothing in between. What should I look for?
    lichess castling not possible why
    My app refuses queenside castling but allows kingside. What might be the reason?
  "Long castling, on the queen's": |
    queenside castle how
    yes: Can I castle toward the queen's rook?
    With three squares in between, where do the king and rook finish?
    yes: Is the long castle an official move?
  "You may castle on the move": |
    yes: castle while queen attacked
    no: Is castling forbidden when any of my pieces is under attack?
  "Put off castling when it": |
    When shouldn't you castle?
  "Your opponent's castling doesn't": |
    yes: both sides castle
    no: Does my opponent castling first stop me?

en_passant:
  "Only a pawn can capture en": |
    no: en passant knight
    no: Can my bishop do en passant on a pawn that jumped its diagonal?
    no: Is a rook vulnerable to en passant?
    Which pieces can be captured en passant?
    yes: Do both pieces have to be pawns in en passant?
  "En passant is optional, like": |
    no: en passant mandatory
    yes: Can I choose a different move when en passant is on?
    no: Everyone on the forum says I'm obliged to take. Am I, by the laws?
    no: Is refusing en passant illegal?
    yes: Is en passant just an option like any other capture?
    no: Do I have to do the French move?
  "En passant works only against": |
    no: en passant one square move
    no: Can I take in passing a pawn that captured its way beside mine?
    yes: Does the enemy pawn have to come from its starting square in one jump?
    no: My opponent's pawn crept up next to mine over two turns. Can I en passant it?
    no: Is being side by side enough for en passant?
    no: Can en passant be done on a pawn that didn't double move?
  "In en passant the capturing": |
    en passant landing square
    en passant which rank
    yes: Does my pawn go diagonally forward in en passant?
    no: Does my pawn take the captured pawn's place in en passant?
    How far advanced does my pawn have to be to take in passing?
    no: Can I en passant from my starting row?
    Where does the pawn end up, and which one comes off, in en passant?
  "There is no limit on en passant.": |
    yes: multiple en passants
    no: Is en passant a single use move?
    yes: Can both players en passant in the same game?
    How often may you use en passant?
    yes: I've done it once already. Can I en passant again?
  "En passant follows the usual": |
    yes: en passant out of check
    yes: Can an en passant capture give discovered check?
    yes: His double-stepped pawn is checking me. May I remove it in passing?
  "Like any move, en passant": |
    no: en passant pinned pawn
    no: Can I en passant if it leaves my king attacked?
    yes: Could en passant be illegal because of a rook on the same rank as my king?
  "If en passant is your only": |
    yes: en passant only legal move forced
    no: Can I decline en passant and take a stalemate?
  "\"Google en passant\" is an": |
    google en passant meme
    Why do people keep telling beginners to google en passant?
  "To play en passant on a website,": |
    en passant lichess how to
    Which square do I tap to take en passant?
  "En passant catches a pawn": |
    why en passant only pawns
    Why can't you wait a turn for en passant?
  "En passant applies in every": |
    no: Do I need to warn a beginner before using en passant, by the rules?
    yes: Is en passant valid when we never discussed it?
  "En passant needs all of these:": |
    en passant requirements
    What stops en passant from being legal sometimes?
    When's a pawn open to being taken en passant?
  "It is said roughly \"on pass-ON\",": |
    How do I pronounce the French pawn move?

promotion:
  "A pawn can't become a king,": |
    no: promote pawn to king
    no: Can I get a spare king by promotion?
    no: My son wants his pawn to become a king like in checkers. Can it?
    yes: Is a king excluded from the promotion choices?
    no: Can a pawn be promoted to an enemy queen?
    no: Can one side ever have two kings?
    no: Could a pawn replace my king if he gets mated?
  "Promotion is compulsory. A": |
    no: pawn stay pawn last rank
    yes: Am I required to exchange the pawn at the end?
    no: Can I hold off promoting to avoid stalemate, with the pawn on the last row?
    no: My opponent left a pawn on my back rank for five moves without changing it. Is that allowed?
    yes: Does the pawn have to turn into something?
    no: May I decline the upgrade?
  "You can get a queen again,": |
    yes: regain queen
    yes: Is it possible to get another queen after mine's been captured?
    How do I bring back my queen?
    yes: My friend got his queen back by walking a pawn to my end. Is that a real rule?
    yes: Can a pawn rescue my captured bishop, or get me one like it?
    What's the way to recover lost pieces?
  "The new piece works at once,": |
    yes: promote with check
    no: Can I use my new queen on the same turn that I get her?
    yes: Does a promoted piece attack immediately?
    yes: Can my opponent capture the new queen before she's moved?
    no: Is there a waiting period before a promoted queen gives check?
    yes: I promoted to a knight and it forked his king at once. Does that count as check?
  "A pawn promotes however it": |
    yes: capture promotion
    yes: Can my pawn kill the rook in the corner and become a queen?
    no: Must the promotion move be a straight step?
    yes: Does it still promote if it changes file on the last move?
    no: My opponent says that I can take or promote, but not both. Is he right?
    yes: Can a pawn queen diagonally with a capture?
  "If there is no spare queen,": |
    second queen substitute
    We've run out of queens. What do we do?
    What do you put on the board when you promote and the queen's not been captured?
    yes: Is an upside-down castle OK as a queen in a friendly game?
    How do people represent extra queens?
  "A promoted piece is exactly": |
    yes: promoted queen same as normal
    no: Does a pawn-queen have fewer powers?
    yes: Can a promoted knight jump like the others?
    yes: Once promoted can the piece go back down the board?
    no: Is the promoted piece stuck on the last row?
    How does a promoted pawn move?
  "A pawn promotes only on the": |
    promotion rank
    yes: Does every square of the far row promote a pawn?
    Where exactly does a pawn have to get to?
    no: Does the pawn need to land on the enemy queen's square?
  "A promotion is final. The": |
    no: change promoted piece later
    yes: Is my choice permanent once I promote?
    no: If my promoted queen is captured does she turn back into a pawn?
  "A pawn may promote on an": |
    yes: promote on guarded square
    no: Is it illegal to promote where the piece can be taken?
  "You may promote while in": |
    no: promote instead of escaping check
    yes: If promoting blocks the check, is it legal?
  "A pawn can't promote straight": |
    no: promote onto occupied square
    What can my pawn do if the last square ahead is taken by a piece?
  "One side can have at most": |
    max queens chess
    How many queens is it possible to have?
    How many knights could you get at most?
    yes: Could someone really have nine queens?
    What's the upper limit for queens on one side?
  "Any number of your pawns": |
    yes: promote multiple pawns
    no: Can only the first pawn to arrive be promoted?
    yes: Can a second pawn queen on the same square as the first?
  "Only pawns promote. A rook,": |
    no: knight promotion
    no: Does a rook that reaches the end become a queen?
    no: My friend got his bishop to my back row and swapped it for a queen. Can he?
    What do I get for taking my castle to the far side?
    no: Can a queen be upgraded?
  "The new piece goes on the": |
    promoted queen placement
    no: Does my new queen start from her original square?
    yes: Do I put the queen where the pawn finished?
    no: Can I drop the promoted piece on any empty square?
    On which square does the new piece go?
  "Changing a pawn that reaches": |
    pawn to queen name of rule
    What do you call it when you swap a pawn for a queen?
  "The pawn's owner chooses": |
    who picks promotion piece
    no: Does the a-pawn always become a rook?
    yes: Is the choice entirely mine when I promote?
  "A pawn needn't survive a": |
    no: pawn wait one turn to promote
    yes: Is the swap part of the same move?
  "Under FIDE rules an upside-down": |
    no: upside down rook queen tournament
    yes: Will an arbiter treat my inverted rook as a rook?
  "Promoting a pawn doesn't": |
    no: pawn reaches end you win
    no: If I queen first have I won?
    yes: Does the other player still get to play after I promote?

promotion.underpromotion:
  "Underpromotion is choosing a": |
    underpromotion why
    Why would you ever want a knight instead of a queen?
    When is a queen the wrong choice at promotion?
    What's the use of promoting to a bishop?
    I saw someone take a rook when they could've had a queen. Were they trolling or is there a reason?
  "Most sites show a menu of": |
    auto queen setting
    How do I choose a different piece when promoting online?
    Why does chess.com always give me a queen?

stalemate:
  "In both, the player has no": |
    mate or stalemate difference
    What's the one thing that separates stalemate from checkmate?
    My kids can't tell a stalemate from a checkmate. How should I explain it?
    no: Does stalemate score the same as checkmate?
    yes: Is it checkmate if the stuck king is attacked, and stalemate if he isn't?
    Why is it sometimes a win and sometimes stalemate when he can't move?
  "Stalemate is just one kind": |
    stalemate draw same thing
    no: Is a draw by agreement a stalemate?
    no: People say stalemate for any deadlock. Is that the chess meaning?
    What makes stalemate different from other draws?
    yes: Can a game be drawn without being stalemate?
  "To avoid stalemate, ask before": |
    avoid stalemate tips
    How can I stop throwing won games by stalemate?
    When I've a queen against a king, how do I keep from freezing him?
    What do I look at before each move to prevent stalemate?
  "Stalemate ends the game by": |
    no: stalemate needs claim
    no: Can my opponent refuse the stalemate?
    yes: Is the game over the moment that there's a stalemate?
  "Stalemate can happen at any": |
    yes: stalemate with many pieces
    no: Does stalemate need a lone king?
  "Playing for stalemate is": |
    no: stalemate trick unsporting
    yes: Is it acceptable to keep playing just to fish for stalemate?
    no: Is forcing a stalemate a form of cheating?
  "A new queen covers so many": |
    promotion caused stalemate
    Why should I be careful making a queen against a lone king?
  "Any legal move, however bad,": |
    no: only losing moves stalemate
    yes: Do I have to play a move that gets me mated if it's my only one?
    no: Is zugzwang the same as being stalemated, so that I get a draw?
  "To play for stalemate, get": |
    how to get stalemated
    What's the best way to aim for a stalemate when I'm lost?
  "Blocked pawns and pinned": |
    yes: stalemate with blocked pawns
    no: Does having pawns on the board rule out stalemate?
    yes: My bishop's pinned, my pawns are stuck and my king can't move. Is that stalemate?
    How can there be a stalemate when a player has several pieces?
  "A stalemated player doesn't": |
    no: no moves skip turn
    no: If he can't move, do I get an extra move?
    no: Must a stalemated king move into check and lose?
    yes: Does having no moves end the game instead of passing the turn?
    no: We let the stuck player pass. Is that the rule?
  "The player who is stalemated": |
    no: stalemated = lost
    no: Does stalemating count against me as a defeat?
    What does a stalemate do to my rating?
    no: Is the one who gets stalemated the winner?

repetition:
  "The three occurrences need": |
    no: repetition consecutive only
    yes: Can the same position on moves 10, 30 and 50 be a threefold?
    no: If we play other moves in between does that wipe the count?
    yes: Is it the position that matters and not the sequence of moves?
    The site said repetition but I never repeated a move back to back. How does it count them?
  "Threefold repetition has to": |
    threefold automatic or claim
    no: Is a tournament game drawn on the spot at the third repetition?
    yes: Do I have to ask the arbiter for a repetition draw?
  "Positions count as the same": |
    yes: threefold same side to move
    no: Does it count as a repeat if I could castle the first time but not the second?
  "The whole position has to": |
    no: only my moves repeat draw
    no: Can I get a draw by shuffling one piece while he does other things?
    yes: Must both players' pieces be in the same places each time?
    Why doesn't going back and forth with my king draw when he keeps advancing?
    no: Is it threefold if my king visits the same square three times?
  "To avoid a repetition when": |
    avoid threefold when winning
    My opponent keeps trying to repeat and I'm ahead. How do I get out of it?
  "Repetition is a draw because": |
    why threefold exists
    What's the point of ending a game for repetition?
  "Playing the same move three": |
    no: same move three times illegal
    no: Will I be forfeited for repeating?
    yes: Am I allowed to shuffle a piece back and forth?
    no: My teacher said that the third repeat is forbidden and you must vary. Is it?
  "Repetition draws however far": |
    yes: repetition draw when ahead
    no: Does my extra queen override the repetition rule?
    yes: My opponent was lost and repeated moves to escape. Is that legitimate?
    no: Do both of us need to want the draw for threefold?
  "Checking again and again": |
    yes: endless check legal
    no: Does the checking player lose if he won't stop?
    My friend checks me over and over and there's no way out and no mate. What's the outcome?

fifty_moves:
  "If each player has made fifty": |
    fifty move rule meaning
    What's this about 50 moves and a draw?
    We've been moving for ages with no captures. Is there a rule that ends it, and how does it work?
    How many moves with nothing happening make a draw?
  "Any capture or any pawn move,": |
    fifty move reset
    yes: Does any pawn push restart the count?
    no: Does the count carry on if a piece gets traded?
    yes: Does my opponent's pawn move reset it for both of us?
    When does the 50 move counter restart?
  "Checks, castling and other": |
    no: check resets fifty
    no: Does moving a different piece reset the count?
  "It means fifty moves by each": |
    50 moves each or total
    no: Is the game a draw as soon as we reach move 50?
    yes: Do both players need to make fifty moves?
    yes: Our game is on move 80. Can it be that long with the 50 move rule?
    no: Does each player's move count separately towards the fifty?
  "The fifty-move rule applies": |
    no: 50 move rule lone king only
    From which move is the fifty counted?

insufficient_material:
  "The game is drawn at once": |
    insufficient material rule
    What does "not enough material to checkmate" mean?
    Which pieces left on the board make it an automatic draw?
    My game ended with "draw, insufficient material". What's the rule behind it?
    yes: Is the game drawn if neither side can possibly mate?
  "Two knights can't force mate": |
    no: two knights mate forced
    Why's king and two knights against king considered a draw?
    yes: Can two knights mate if the defender makes a mistake?
    no: Is it an automatic draw under FIDE with two knights against a king?
    I have two horses and he has nothing. What can I expect?
  "A single pawn is enough to": |
    no: one pawn insufficient
    no: My friend says that a single pawn can't mate so it's a draw. Is he right?
  "A king with a queen or a": |
    yes: rook enough to mate
    yes: Can the game still be won with only a king and rook left?
  "A lone king can never win,": |
    no: win with only king
    no: Could a bare king win if the other player blunders?
    yes: Is a draw the maximum for a lone king?
    no: Can my king alone beat his king and pawn?
  "If the game ended in a draw": |
    draw right after capturing last pawn
    I was a piece up and the app stopped the game as soon as the last pawn went. Why?
