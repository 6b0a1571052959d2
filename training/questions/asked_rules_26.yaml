# Model-written and model-labelled. The format is in ../README.md.

check:
  "Check means that a king is": |
    check meaning chess
    what's check mean when playing chess
    My son keeps shouting check at me and I only know how the pieces move. What's he telling me?
    What is the significance of saying check?
    I heard a sound and saw a plus sign, and the app said check. What has happened?
    what does it mean to be checked
    definition of check for beginners
    Could you explain what being in check involves?
    what is the warning you give when you attack the king
    How does check work?
    In a film someone said "check" and the other person looked worried. What did it mean?
    what does shah or schach mean during a game
  "Only a king can be in check.": |
    no: queen in check rule
    no: If my rook is attacked is that a check?
    yes: Can I leave my queen where she'll be taken, with no rule against it?
    no: My friend attacked my queen and said I wasn't allowed to move anything else until I'd saved her. Is he right?
    no: do you have to get your queen out of danger like the king
    yes: is the king the only piece that gets checked
    no: Can a knight be put in check?
    no: Does the queen have to stay off attacked squares the way the king does?
    no: I threatened my opponent's queen and he ignored it. Isn't that an illegal move?
  "Every piece but the king": |
    yes: pawn check king
    yes: My pawn reached a square diagonal to her king and I said check. She says pawns don't count. Do they?
    yes: Can any piece put the king in check apart from the other king?
    no: do only the back row pieces give check
    yes: can a castle give check
    yes: Is a check from a pawn as serious as one from a queen?
    no: My friend says that the king can ignore a pawn as it's only a peasant. Can he?
    what pieces can put a king in check
    yes: does a horse attacking the king count as check
  "A check from a knight or": |
    no: horse check block
    no: I've pawns all around my king but a knight still checks him. Can one of them step in the way?
    yes: Is capturing or running the only answer to a knight check?
    Why is there no blocking option when a knight gives check?
    no: Can a rook interpose against a knight?
    no: My daughter tried to stop my horse's check by putting a pawn on the corner of the L. Does that work?
    how do you defend against a horse checking your king
    no: can a check by a pawn be blocked
  "A check by itself wins nothing,": |
    no: does checking someone win the game
    no: My friend checked me once and said he'd won. Had he?
    yes: Can the game carry on after a check?
    no: is there a max number of checks before it ends
    no: Am I allowed only so many checks per game?
    yes: Can I check my opponent on every single move?
    no: Is a check worth any points?
    no: I got checked on move three and thought that I'd lost. Was it over?
    How many times can the king be checked before he loses?
    no: do you lose a life each time you're checked
    yes: Can you give check twice in a row?
  "You may answer a check with": |
    yes: counter check that blocks, legal?
    yes: He checked me with a bishop and I took it with my queen, which now checks his king. Does he have to respond?
    yes: Is it allowed to escape check with a move that attacks the other king?
    no: My friend says that a move which gets out of check can't give check as well. Is he right?
    yes: Can my king step away and uncover a rook check on his king?
    yes: can you block and checkmate at once
    yes: I interposed my knight and it happened to fork his king and queen. Is that a legal reply to check?
    yes: Can two checks happen on consecutive moves, one by each player?
  "A queen, rook or bishop checks": |
    yes: long distance check valid
    yes: His rook is seven squares from my king on an empty file. Is that check?
    no: Does the checking piece need to be close?
    yes: Can a bishop check backwards?
    no: My friend says that a queen can only check from within three squares. True?
    yes: Can a king be checked from behind his own lines?
  "A check can't pass through": |
    no: check through a piece
    no: His rook and my king are on the same row with my bishop in between. Am I in check?
    yes: Does a pawn in between stop the bishop from checking?
    no: Can the queen see through pieces to check?
    no: My friend said check with his queen, but there's a knight standing in the line. Is it check?
    yes: Is the knight the only one that can check over other pieces?
  "Stepping back along the line": |
    no: king retreat along check line
    no: A bishop checks me on the long diagonal. Can I step one square back on that diagonal?
    Why is the square on the far side of my king attacked by the rook?
    yes: Does the rook's attack continue past the king when he moves away along the row?
    no: Can the king hide behind his own shadow by backing up?
    no: My friend moved his king straight back from my queen's check, on the same file. Is he out of check?
  "It is check whenever the": |
    yes: Is it check if the attacker is undefended?
    yes: My friend checks me with a piece that I can simply take. Does he still get to call it check?
    no: does a check only count when the checking piece is safe
    yes: Must I deal with a check even from a piece that's about to be captured?
  "Both kings can never be in": |
    no: both kings checked at once
    no: Is there a legal way for both of us to be in check?
    My friend and I both have our kings under attack, so who moves out first?
    yes: Does it mean that we made a mistake if both kings are attacked?
    no: can a single move put both kings in check
    no: In a puzzle both kings are in check. Is that a valid position?
    What's the ruling when both kings turn out to be in check in a real game?
  "Any piece but the king can": |
    yes: block check with pawn
    yes: Can I use an undefended bishop to block a check?
    yes: My pawn is on its starting square, and a double step would land it in the bishop's line. Does that stop the check?
    no: Are only certain pieces allowed to block?
    yes: Can a rook block a check from a queen?
    yes: Can the blocking piece be captured afterwards?
    no: My friend says that a blocker has to be worth as much as the checker. Is that so?
  "A pawn gives check just as": |
    no: pawn in front of king check
    yes: Is my king in check from a pawn diagonally ahead of him that's moving toward him?
    no: Does a pawn check the square two ahead on its first move?
    no: My son pushed his pawn straight up against my king and called check. Is it check?
    From where does a pawn check the king?
    no: Can a pawn check sideways?
  "A check counts whether or": |
    yes: unannounced check still counts
    no: My opponent never said check, so can I pretend that there isn't one?
    What happens when a check goes unannounced?
    yes: I didn't call it, he didn't see it, and he moved a pawn. Does he have to take the pawn move back?
    no: Does forgetting to say check make my move illegal?
    no: Do I have to undo my checking move if I didn't announce it?
    yes: Is a check automatic regardless of what anyone says?
  "While in check you may capture": |
    no: take another piece while in check
    no: His rook checks me and my knight could capture his queen. Surely winning the queen is allowed first?
    yes: Can my king get out of check by eating a different pawn, if that square's safe?
    no: Is any capture legal during check?
    yes: Can I capture a piece while checked if my piece lands in the way of the check?
    no: My friend took my bishop while his king was in check from my rook, and left the check on. Is that OK?
    Which captures are allowed while you're in check?
  "A piece pinned to your king": |
    no: pinned piece block check
    no: My knight could take the checking queen, but it's pinned to my king by a bishop. Can it?
    yes: Does a pin stop a piece from saving the king from a different check?
    no: If the only defender is pinned, may it move just this once to prevent mate?
    no: Can a rook that's shielding my king from one attacker go and block another?
  "If there is just one way": |
    yes: forced to lose queen to get out of check
    yes: The only legal move is to put my queen in front of the rook. Must I play it or resign?
    no: Can I claim a draw instead when my only way out of check loses everything?
    yes: If there's just one move that stops check is it compulsory?
    no: My friend says he shouldn't have to block with his queen as it's a bad move, so he passes. Can he?
  "Escaping one check into another": |
    no: out of check into check
    no: If I move away from the bishop's check onto a square that the rook attacks, is it legal?
    yes: Does my king need to be completely safe after I answer a check?
  "Give check when it gains": |
    Should beginners give every check they see?
    When is a check a bad idea?
    no: Is checking always useful?
  "A king that glows or flashes": |
    red king on chess.com meaning
    Why does the app highlight my king in red?

checkmate:
  "In check the king is attacked": |
    check and checkmate difference for kids
    My grandson says checkmate when he means check, and I can't explain it well. What's the distinction?
    no: If I'm in check have I been checkmated?
    yes: Is checkmate just a check that you can't get out of?
    Which one means I've lost, check or checkmate?
    Why are there two words, check and checkmate?
    how to know if it's check or checkmate
  "Checkmate ends the game at": |
    yes: checkmate means game over?
    no: After being mated, can I take the piece that did it with my next move?
    yes: I was mated with a queen, two rooks and a bishop still on the board. Do I really just lose?
    no: My kid wants to continue with her other pieces when her king's been mated. Is that allowed?
    Who's the winner at checkmate, the one who says it or the one who hears it?
    no: Do you play on after mate until all pieces are gone?
    yes: Is checkmate final?
    no: is there a second chance after checkmate
    What happens to the game when someone is checkmated?
  "Mate can come at any moment,": |
    yes: checkmate without prior check
    no: Do I need to have said check on an earlier move for mate to count?
    yes: Is it legal to mate someone who has never been checked in the game?
    no: My cousin says you need three checks before a mate. Is that a rule?
    yes: Can checkmate happen in the opening?
    no: Is there a minimum number of moves before you may checkmate?
    yes: I mated my friend on move four and he says it's too early to count. Does it count?
  "To give mate, take away the": |
    how to corner the king for mate
    I get a winning position and then can't finish. What's the general method for mating?
    What's the trick to getting checkmate rather than endless checks?
    how many pieces do you usually need to checkmate
    How do I stop the king from running away when I'm trying to mate?
  "Any piece but the king can": |
    yes: pawn checkmate allowed
    yes: Can a knight deliver the final blow?
    yes: My opponent mated me with a pawn and I feel that shouldn't be possible. Is it?
    no: Do you need a queen or rook to be the checking piece in a mate?
    no: Can the king be the piece that gives mate?
    yes: is it legal to win with a pawn move
    What piece has to give the checkmate?
  "Checkmate stands whether or": |
    yes: unnoticed checkmate counts
    yes: I didn't realise my move was mate, and later I lost on time. Should I have been the winner?
    no: If you don't call checkmate does the opponent get to keep playing by right?
    What happens when checkmate is on the board but neither player spots it?
    yes: Does the game end at mate automatically, even in silence?
    no: My friend says a mate that isn't announced can be ignored. Can it?
  "Saying \"checkmate\" doesn't make": |
    no: false checkmate call wins?
    yes: My opponent announced mate but my king has a square. Do I just move there?
    no: Do I have to accept it when someone says checkmate?
    yes: Can I prove that it isn't mate and carry on?
  "To be sure that it is mate,": |
    how to verify checkmate
    What questions do I ask myself to know that a king is mated?
    My friend says it's checkmate and I'm not sure. How can we test it?
    How do beginners tell whether it's really mate?
    steps to confirm checkmate
  "The game stops at checkmate": |
    why not capture the king
    Why does chess end with checkmate and not with the king being taken?
    What would change if you could just take the king, and why isn't it played so?
    Why is the final capture never played out?
    How come the king is trapped rather than killed?
    Why must you get out of check rather than simply losing if you don't?
  "The first checkmate wins,": |
    no: last move after mate
    no: I was one move away from my own checkmate. Does that earn me anything?
    yes: He mated me first, although I had mate next turn. Is it simply his win?
    no: Can I respond to checkmate by checkmating him too?
    no: Do both players get the same number of turns when one is mated?
    Who wins if both of us are about to checkmate?
  "Calling checkmate wrongly doesn't": |
    no: wrong mate call penalty
    no: I said checkmate but he could block. Do I lose for being wrong?
    yes: If I announce mate by mistake does the game just continue?
    no: Does my opponent get a free move if I call a false mate?
  "It isn't checkmate if the": |
    no: mate but can capture attacker
    no: My king can't move but my bishop can take the rook that's checking. Have I lost?
    yes: Can I get out of it by capturing the queen with a pawn, even when my king has no squares?
    no: Is it checkmate when the mating piece is hanging to a knight?
    no: My daughter checked me with an unprotected rook next to my king and says that it's mate. Is it?
    yes: If nothing can legally take the checker since my only defender's pinned, and I can't block or run, is it mate?
    yes: Does a capture of the checking piece cancel the checkmate?
  "There is no checkmate without": |
    no: mate without check
    no: The king has no legal move and isn't attacked. Is that called checkmate?
    no: I've fenced his king in with two rooks but neither is attacking it. Have I mated him?
    yes: Is being in check a necessary part of checkmate?
    no: Can you be checkmated when you aren't in check?
  "A queen right next to the": |
    no: unprotected queen next to king checkmate
    yes: If my queen's beside his cornered king and my bishop guards her, and he has nothing that can take, is it mate?
    no: My kid thinks that touching the king with the queen wins every time. Does it?
    Why does the queen need a helper to mate from the next square?
    no: I moved my queen to h7 next to his king all by herself. Is that mate?
  "You don't have to play a": |
    no: must you take mate in one
    yes: Can I delay checkmate on purpose?
    no: Is there a rule that you have to mate when you can?
  "If you both took it for checkmate": |
    We packed up thinking it was mate, but the photo shows a way out. What now?

objective:
  "The aim is to checkmate the": |
    chess goal
    how to win chess rules
    My five year old asked how you win and I wasn't totally sure. What's the real answer?
    What are you trying to accomplish in chess?
    What's the winning condition?
    yes: Do you win by trapping the king?
    When does a player win?
    yes: Can you win by the opponent resigning or running out of time?
    What's the main purpose of the game of chess?
    I get the moves, but what's it all for? How does it end in a win?
  "You win by checkmate, however": |
    no: capture all pieces to win
    no: Does the person with more pieces left win?
    yes: I had just a rook and a bishop left and mated someone with a queen and two rooks. Is that a proper win?
    no: My nephew thinks that you have to clear the board like in checkers. Do you?
    yes: Can I ignore his pieces and go straight for the king?
    no: Is the king only allowed to be mated after the other pieces are gone?
    no: Do I need to take a certain number of pieces first?
    yes: Does checkmate beat having more material?
    no: is taking pieces how you win
  "Points are only a guide to": |
    no: chess won by points
    no: I took more valuable pieces than him. Doesn't that make me the winner?
    What does the +3 under my name have to do with winning?
    yes: Can someone with a lower score checkmate and win?
    no: Do tournaments add up captured piece points?
    no: My son's club counts points to see who's won. Is that a real chess rule?
    no: Is there a score you need to reach?
    yes: Are piece points just for reference?
  "A game ends in checkmate,": |
    ways a chess game ends
    What are the possible outcomes of a game?
    How do you know when to stop playing?
  "Losing every other piece": |
    no: only king left lose
    yes: I've lost all fifteen of my other pieces. Do I get to keep playing?
    no: Does capturing all his men count as a win without mate?
    What's the rule when one player has nothing but a king?
    no: My brother says a king with no army must surrender. Must he?
    yes: Do I still need to trap the king after I've taken everything else?
    no: Is a naked king an automatic defeat?
  "Capturing the queen doesn't": |
    no: lose queen lose game
    yes: Can I win after my queen has been taken?
    no: Is the aim to capture the queen?
    no: My little sister trapped my queen and shouted checkmate. Is that a thing?
    yes: Do we play on when both queens are gone?
    no: Does the game stop when the queen falls?
  "You can win without capturing": |
    yes: checkmate with no captures
    no: Do I have to capture something before I can win?
  "Reaching the far side does": |
    no: Do I win by getting a rook to his back row?
    no: Is there a prize for reaching the other end with a bishop?

turns:
  "White always makes the first": |
    first move chess white or black
    no: My friend set up as black and moved first. Is that allowed?
    yes: Is white first in every game?
    Which colour opens?
    no: Does the winner of a coin toss move first even with black?
    My kids fight over who starts. Which colour is it by the rules?
    no: is it dark moves first
    yes: White begins, correct?
  "A turn is one move of one": |
    no: two pieces same turn
    no: Can I move a pawn and a knight together?
    How many moves does each person make before it's the other's turn?
    no: My nephew makes two moves whenever he thinks I'm slow. Is there any rule for double moves?
    yes: Do players alternate one move at a time?
    no: Can I move one piece twice in a single turn?
    no: Is there a combo move with two pieces other than castling?
  "Colours are usually drawn": |
    who gets white how to decide
    What's the traditional way to choose sides?
    My dad hid a pawn in each hand and told me to pick. What's that for?
    How is it decided who plays black?
    Do you swap colours each game, how does it work?
  "Moving first gives White": |
    white advantage chess
    yes: Is it easier to win with white?
    no: Is black at a huge disadvantage?
    Does it matter which colour a beginner plays?
    How much better is white statistically?
    My son always demands white because he says it's better. How much truth is there in that?
  "The rules let you move the": |
    yes: same piece consecutive moves
    yes: My opponent has moved only his queen for ten turns. Is that legal?
    no: Is there a cap on how many times one knight can move?
    yes: Can I move one pawn all the way up without moving anything else?
  "Only a pawn or a knight can": |
    yes: knight first move allowed
    no: Can I open with my queen?
    no: Can the rook move on the first turn?
    What are my options on move one?
    no: My friend says that a game has to begin with a pawn move. Does it?
    yes: Can black reply with a knight on the first move?
  "White moves first by convention,": |
    why white first
    What's the history of white moving first?
    no: Did white always start in the old days?
    Is there a reason that it's white and not black who begins?
  "Moving two pawns on the first": |
    no: two pawn opening same move legal
    no: Can I push both centre pawns one square as my first turn?
    yes: Is the two-pawn start a made up rule?
    no: My uncle opens with two pawns and says that it's the international rule. Is it?
    no: Does each player get two moves on the first turn?
    no: Can you move a pawn and a knight together at the start?
  "A piece may go straight back": |
    yes: Can a bishop return to its starting square?
    no: Is it illegal to undo my last move by moving the piece back on my next turn?

turns.illegal_move:
  "An illegal move is taken": |
    illegal move rule otb
    If someone moves a piece in a way that it can't go, what do the rules say?
    My opponent castled out of check at a tournament. What's the penalty?
    yes: Is an illegal move simply replaced with a legal one?
    no: Does the piece that moved illegally get removed?
    What's the standard ruling for a first illegal move?
    no: Do I miss a turn for making an illegal move?
    How are illegal moves handled in real life, where nothing stops you?
  "One illegal move doesn't": |
    no: illegal move = loss?
    no: I made one illegal move in a rapid event and my opponent stopped the clock to claim a win. Does he get it?
    yes: Can I keep playing after making an illegal move?
    How many illegal moves until you're forfeited?
    no: Is it one strike and you're out for illegal moves?
    yes: Do I get a warning, in effect, for the first one and lose on the second illegal move?
  "If a check went unnoticed,": |
    unnoticed check rule
    Neither of us saw that my king was attacked, and we made four more moves each. What now?
    yes: Do we have to go back to when the check first happened?
    no: Do the moves that were played during an unnoticed check stand?
    We've just found that a knight has been checking the king for a while. How do we continue?
    What's the fix when both beginners miss a check?
  "A move is illegal if the": |
    illegal move definition
    Which moves are forbidden in chess?
    no: Is a really stupid move against the rules?
    yes: Is leaving my king in check an illegal move?
    What are the most common illegal moves?
  "When a site won't accept": |
    chess.com won't let me move my piece
    The app only accepts king moves and ignores everything else I try. What does that mean?
    Why do my pieces bounce back when I drop them online?
    lichess not accepting my move
    My son says the chess app is broken because it won't take his move. What's the likely reason?
  "A piece that a site won't": |
    piece frozen on chess.com not in check
    The app shows no moves for my knight, although there are empty squares all round it and I'm not in check. What's the cause?
    Online my pawn couldn't take a free bishop, and it was standing between my king and a rook. Is that why, and what's it called?
    Why does lichess lock one of my pieces sometimes?
  "When an illegal move is found": |
    We realised a knight made a wrong jump about six moves back. What do we do?
    yes: Do you rewind the game if an old illegal move is discovered?
  "If your opponent makes an": |
    opponent made illegal move what to do
    Should I just tell my opponent or get the arbiter when he moves illegally?
  "Under FIDE rules a first": |
    no: Does leaving your king in check lose immediately in official blitz?
    yes: Do you get a minute added for your opponent's illegal move in blitz?

turns.takeback:
  "Under the rules a move is": |
    takeback rule chess
    no: Are do-overs legal?
    no: My son wants to redo every bad move. Do real players get to?
    yes: Can friends agree to allow takebacks?
  "Your opponent is never obliged": |
    no: must I grant a takeback
    no: My opponent begs for takebacks after each blunder. Do I have to give them?
    yes: Is it my right to deny an undo?
