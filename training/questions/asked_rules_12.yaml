# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: my friend said the king cant kill but i saw it happen online. can it or not
    yes: Sorry if this is obvious, but when an enemy piece is right beside my king and nobody's guarding it, may the king remove it?
    yes: Is the big guy with the cross able to knock out other pieces?
    yes: When my king is checked by a rook one square away, can I take the rook with the king assuming no protection?
    yes: i took a bishop with my king and my cousin flipped out, it wasnt defended, is that ok
    no: Are kings only allowed to capture in the endgame?
    yes: Does the king get to hit back when something attacks him up close?
    yes: can the king take out the horse if it's next to him
    no: Is the king only allowed to capture a piece that is checking it?
    yes: Wait, the king can take pieces?
  "The king can't take a protected": |
    no: can my king eat his castle if his other castle would eat me after
    Why does the game stop me from taking a free knight with my king? There's a bishop far behind it if that matters.
    no: Is a king allowed to capture if the square he lands on is attacked?
    no: his pawn checks me and another pawn guards it, can king take
    yes: Is it true that the king can't kill a piece that's being covered?
    no: What about when the king takes a protected piece, is that just a blunder that I'm allowed to make?
    why is Kxf7 illegal when a bishop is pointing at f7
    no: I know it's defended, but can my king take it if my rook would then be defending my king?
  "A king can capture a queen": |
    yes: can the king kill the lady
    yes: Her queen came right up to my king all on her own. I can just munch her, can't I?
    no: His queen is on f7 with a bishop on c4 behind it. Can my king on e8 take her?
    yes: Is it possible for a queen to get killed by a king?
    how can a king take a queen if she attacks him first
    yes: If the queen gives check from one square away with no helper, can the king capture her rather than run?
  "Two kings can never stand": |
    no: can i put my king by their king
    no: My opponent says kings can stand together as long as neither takes. Is that so?
    yes: Is there some rule about kings keeping their distance?
    What's the closest my king may get to the other king?
    no: Can you win by walking your king up to theirs?
    no: if kings are diagonal to each other and touching is that ok
  "The king is never captured.": |
    no: so do i ever get to take their king
    no: Does the winner remove the king at the end?
    yes: Is it true that you never really kill the king?
    no: Can the king be eaten if he doesn't move?
  "If your opponent leaves their": |
    no: my opponent didnt move out of check so i took his king, do i win
    What if the other player just doesn't realise they're in check and moves a different piece?
    no: Is capturing the king allowed when they've left it hanging?
    yes: Should I make him redo his move when he leaves his king in check?
  "If you put or leave your": |
    i moved into check without seeing it, what now
    no: If I miss that I'm in check and play on, have I lost?
    yes: Do I get to retry if I accidentally leave my king attacked?
  "Your king can't step into": |
    no: Can I move my king into check if my opponent's piece would be lost by taking it?
    no: If there's nowhere safe, do I pick the least bad square for my king?
  "A king with no safe square": |
    My king's got no legal moves but I'm not in check and my other pieces are fine. Is that called anything?
    no: do i lose if my king cant move

check:
  "Check means that a king is": |
    what does it mean when they say check
    The computer says I'm in check. What's that mean?
    what is a check
    yes: Is it check when a piece is aiming at the king and could take it?
    why do people say check in chess
  "There are three ways out": |
    how do you defend against check
    what are the legal responses to check
  "You may never put your own": |
    no: can i move my king where it can get taken
    no: Is it OK to move a piece away from in front of my king when his rook is behind it on that line?
    yes: So I'm not even permitted to make a move that hangs my king?
    no: Can you legally walk into checkmate by moving onto an attacked square?
    no: can the king move to a square the other queen can reach
  "A check must be answered": |
    no: do i have the option to not move out of check
    yes: If I'm checked, must my next move fix it?
    no: can u just let them take ur king
  "You don't have to say \"check\".": |
    no: do i gotta say check
    no: Is one supposed to, by rule, tell the opponent about a check?
    Do people say check in real life games or not?
    no: Will I be penalised in a tournament for not saying check?
  "Three checks, or any other": |
    no: if u check someone 3 times do u win
    no: My friend's rule is that ten checks in a row is a draw. Is that official?
    no: Do repeated checks with different moves ever add up to a win?
  "A check from a knight or": |
    no: can u put something in front of a horse check
    The knight is checking my king and I have pieces all around him. Why can't any of them block?
    yes: Is it true that knight checks can't be blocked?
  "Only a king can be in check.": |
    no: is it check when the queen is attacked
    no: Does my opponent have to save his queen when I attack it?
  "You can't answer a check": |
    no: can i check him while im in check and not fix mine
    no: He's checking me, but my move would be checkmate. Surely mate beats check?
    yes: Do I lose the right to mate him until my own check is dealt with?
  "While in check you may capture": |
    no: Can I capture a pawn on the other side of the board while I'm in check?
    yes: Can you capture while in check if the capture gets you out of it?

checkmate:
  "Checkmate is a check with": |
    what is it when the king cant escape an attack
    how is a checkmate achieved according to the rules
    Explain what has to happen for me to be checkmated
  "It isn't mate while any way": |
    yes: is it possible to get out of it by blocking when the king can't run
    Why did the computer not give me checkmate? King couldn't move.
    no: My friend's king is in check with no squares, but his queen could step in between. Can I claim the win?
    what am I missing, why is that not mate
  "When a mate looks escapable,": |
    Why's that mate? Can't black just take with the knight?
    The puzzle says this is mate in one but I think the king can escape. Why can't it?
    it says i got mated but my king could have taken the piece
  "The first checkmate wins,": |
    no: if i get checkmated but could checkmate next move is it a tie
  "Checkmate stands whether or": |
    yes: i checkmated and didnt say it, do i still win
  "Professionals almost never say": |
    Why does nobody say checkmate in the tournament videos?
  "To be sure that it is mate,": |
    how can you tell that a king really has no way out

stalemate:
  "A king that is trapped but": |
    i had 3 queens and it said stalemate wtf
    Why did I draw? His king can't move at all.
    I'm confused about why my game ended in a stalemate when he couldn't move his king without being taken.
    How is it a stalemate if his king dies wherever it goes?
    got the king in the corner with no moves and it wasnt a win
    Can somebody tell me why that's stalemate and not a win for white?
  "Stalemate is a draw because": |
    why is stalemate even a thing
    who decided that no moves means a tie, and why
    Why isn't it a loss if you can't move? You're clearly beaten.
    explain why stalemate is fair
  "To avoid stalemate, ask before": |
    how do i not stalemate
    I stalemate almost every time I'm winning. Advice?
    How can I check whether my move will stalemate him?
    how to win with extra queens without getting stalemate
  "It is stalemate only if no": |
    no: king cant move but i have other pieces is it stalemate
    no: If his king is out of moves but he's got a free pawn, have I stalemated him?
    yes: Does he have to move his other pieces when his king has nowhere to go?
  "Stalemate is a draw, however": |
    no: do i win if its stalemate and i have more pieces
    Who gets the win when one player can't move and isn't in check?
  "In both, the player has no": |
    whats the diff between stalemate and checkmate
    How do I know whether I've mated or stalemated someone?
  "Stalemate is when the player": |
    what if i cant move any of my pieces
    what does stalemate mean in chess
    what happens if there are no moves left to make
  "A stalemated player doesn't": |
    no: Playing with my father, I had no legal move and wasn't in check. He said in that case I have to move my king anyway and he takes it. Is that the rule?
  "Stalemate concerns only the": |
    no: After my move I noticed that I'd have no legal moves if it were my turn again. It's his turn now. Is it already stalemate?
  "Stalemate can happen at any": |
    yes: Is it possible to be stalemated early on, with most of the pieces still there?
    yes: can you stalemate yourself

pawn:
  "A pawn moves one square straight": |
    how do the front pieces move
    I don't get pawns. One step, two steps, diagonal, when is which?
    how does a pawn work
  "A pawn never moves or captures": |
    no: can the small ones move back
    no: Is a pawn able to attack a piece that's snuck in behind it?
    yes: Is it true pawns can never go backward?
  "A pawn captures one square": |
    no: can my pawn take the thing right in front of it
    yes: So pawns walk straight but eat diagonally?
    Why did the app refuse when I tried to take the knight ahead of my pawn?
    how does the pawn eat
  "Each pawn may advance two": |
    yes: can all my pawns go 2 at first
    no: Is it only on turn one that a pawn can go two squares?
    how come the computer moved its pawn two squares
    yes: can a pawn skip a square on its first go
  "Once a pawn has moved, it": |
    no: can i move the same pawn 2 squares again
    Why did my pawn go two the first time but now only goes one?
  "A pawn can capture any enemy": |
    yes: can a pawn really kill the queen
    yes: Are pawns able to capture knights and bishops?
  "A pawn never moves sideways.": |
    no: can a pawn move across
    no: Can my pawn kill the piece that's standing next to it, left or right, by stepping onto it?
  "A pawn may capture on its": |
    yes: can a pawn take right from the start square
  "A pawn with any piece directly": |
    my pawn is stuck behind his pawn, can it do anything
    no: can pawns hop

promotion:
  "A pawn that reaches the far": |
    my pawn got to the end what happens
    What do you do when a pawn makes it to the enemy's home row?
    what happens when u get a pawn all the way
    What's supposed to happen when my soldier reaches the top of the board?
  "Promotion isn't limited to": |
    yes: can u have more then one queen
    yes: is it fair that my opponent has two queens, is that in the rules
    no: My mum says I can't get a queen as mine's still on the board. Is she right?
    yes: Can I get a piece I haven't lost?
    no: Is swapping a pawn only for getting captured pieces back?
  "You can get a queen again,": |
    yes: can i get my queen back with a pawn
    Is there a way to get pieces back in chess, and how?
    yes: Do you get a dead piece back when a pawn reaches the end?
  "You may choose a queen, rook,": |
    yes: can i turn my pawn into a horse
    yes: Can I choose what my pawn becomes?
  "Promotion is compulsory. A": |
    no: can i leave it as a pawn
    yes: Do I have to change my pawn when it gets there?
  "A pawn can't become a king,": |
    no: can i get another king
  "If there is no spare queen,": |
    what do u use as a 2nd queen
  "A pawn promotes only on the": |
    no: My son stopped his pawn on the seventh row, where my pawns start, and asked for a queen. Is that far enough?
  "A pawn may promote on an": |
    yes: If I push my pawn to the end his rook will take it at once. Do I still get to make it a queen first?
  "One side can have at most": |
    Just for fun my son is trying to queen every pawn. What's the most he could end up with?

castling:
  "In castling the king moves": |
    how do u castle
    what's the king tower move
    What's that thing where the king goes two and the rook goes on the other side?
    how do you do the switch with the king
  "Castling is barred if the": |
    when cant u castle
    what are the rules on when you can castle
  "When a site won't let you": |
    It let me castle last game but not this one. What changed?
    why is the game not letting me swap my king and rook
  "Once the king has moved you": |
    no: i moved my king can i still castle
  "Each player can castle only": |
    no: can u castle more than once
    no: After castling short my king came under fire, and my other rook hasn't moved at all. Could I castle across to the other side now?
  "Only the king and a rook": |
    no: can i castle my queen
  "The king always moves exactly": |
    no: do they just trade spots
  "You can't castle while you": |
    no: I'm an adult beginner and yesterday I was in check from a queen on the e-file. Castling would have been perfect, as it moves the king and develops the rook. Is that an option in check?
    yes: There was a row at my kid's school tournament since one boy castled when he was in check. The teacher made him take it back. Was the teacher right?
  "The king may not cross an": |
    no: I'm writing a chess program and am unsure of one case: king not in check, destination safe, but the transit square attacked. Should castling be generated as legal?
    yes: The analysis says my bishop move was great since it "prevents castling", and it only looks at the square next to his king. Does that really stop him?
  "An earlier check doesn't": |
    yes: I'm coding a move generator. If the king has been in check at some earlier time but has never moved, should castling still be allowed?
    no: I've been giving early checks with my bishop to stop people castling, but they block and then castle anyway. Shouldn't my check have ended it?
  "Only the king's squares have": |
    yes: Famous story about a grandmaster asking the arbiter whether he could castle with his rook attacked. What was the answer, could he?
  "Castling is meant as a precaution,": |
    I get that I can't castle out of check, but it seems arbitrary, since any other king move is fine. What's the reasoning?
  "If your opponent's king and": |
    My grandson moved his king two places and put the castle on the other side of it, all in one go, and said it's allowed. What was he doing?

en_passant:
  "If a pawn moved diagonally": |
    how did that pawn take me
    no: is this a glitch, his pawn took mine without touching it
    My pawn got captured by a pawn that was right next to it, not diagonal. How is that legal?
    The enemy pawn went behind mine and mine died. Explain?
    yes: Is a pawn allowed to kill by moving to the empty square behind my pawn?
    what kind of move was that, my pawn just vanished after I pushed it two
  "En passant needs all of these:": |
    what do i need for en passant to work
  "En passant is optional, like": |
    no: do i have to en passant
  "Only a pawn can capture en": |
    no: If the idea is that the pawn passes through an attacked square, then surely my bishop, which attacks that square, can take it too. Can it?
  "En passant catches a pawn": |
    It seems inconsistent that pawns can capture in passing and rooks can't. What's the justification?
    Why is there a one move limit on en passant?
  "If en passant is your only": |
    yes: Puzzle question: my king's in check from a double-stepped pawn and the sole way out is en passant. Am I obliged to play it?

draws:
  "A sudden draw when you were": |
    i was winning and it said draw
    Why does it keep saying draw when my opponent has only a king left?
    How can it be a draw when I have all my pieces and he's got nothing?
  "A king that keeps running": |
    how many moves do i get to kill a lone king
    My friend just runs with his king until I give up. Is there a rule that ends it?
  "Having equal pieces, or no": |
    no: If we have the same number of pieces left, is it a tie?
  "A draw can't be claimed just": |
    no: We've been playing for three hours and I'm bored. Can I call it a draw without asking?

clocks:
  "\"Timeout vs insufficient material\"": |
    he ran out of time why didnt i win
    i ran out of time and it was a draw how
    What does it mean that the game was drawn by timeout versus insufficient material?
  "Material doesn't decide a": |
    i had more pieces why did i lose when time ran out
    Why does the person with only a pawn and rook beat my whole army just because of the clock?
  "A chess clock is two timers,": |
    what are the numbers counting down next to my name
    how do timed games work
  "With only a knight or a bishop,": |
    Blitz game at the club: my flag fell, I had a rook and pawns, and he had only a knight. He claimed a win, I claimed a draw. Who was right?
  "On a real board a flag counts": |
    no: My opponent's time ran out but I didn't notice and he mated me. Can I claim the win afterwards?
  "Press the clock with the": |
    yes: Somebody told me off for moving with my right hand and pressing with my left. Is that really a rule?
  "In a live online game your": |
    I got a phone call in the middle of a rapid game and lost on time. Is there no way to pause?

insufficient_material:
  "With only the two kings left": |
    just kings left now what
    yes: if theres only kings is it a tie
  "A king with one bishop, or": |
    no: can i win with a king and horse against his king

repetition:
  "If the same position arises": |
    what is three time repetition
    yes: is it a tie if we keep doing the same moves

objective:
  "Walking your king to the": |
    what if my king gets to the other side
    no: can my king get a queen back at the end of the board
  "Losing every other piece": |
    no: if i only have my king do i lose
  "Capturing the queen doesn't": |
    no: do i lose if they take my queen

capturing:
  "Capturing is your choice,": |
    no: do i have to take if i can
  "A move captures one piece": |
    no: can i kill two at once

queen:
  "The queen can't jump. She": |
    no: can the queen go over pieces
  "The knight's L is the one": |
    no: can the queen do the horse move
  "The queen moves any number": |
    how does the lady move

knight:
  "The knight moves in an L:": |
    how does the horsie move
  "The knight is the only piece": |
    yes: can the horse go over people

rook:
  "The rook can't jump over": |
    no: can the castle go over pieces
  "The rook never moves diagonally,": |
    no: can the tower go slanted

bishop:
  "The bishop can't jump. A": |
    no: can the pointy one jump

setup:
  "Turn the board so that each": |
    where do all the pieces go
  "If you find in mid-game that": |
    no: Halfway through we saw that my queen had started on the king's square. Does a tournament game just continue as it is?
  "Whatever the colours of the": |
    We've got a Harry Potter set with grey and brown pieces. How do we decide which is white?
  "The pieces stand inside the": |
    no: do the pieces go on the lines like in go

touch_move:
  "In a serious game, if you": |
    yes: if i touch it do i have to move it

turns.illegal_move:
  "When a site won't accept": |
    I'm trying to take his bishop and the piece keeps going back. Is it broken?
  "A piece that a site won't": |
    why is my horse stuck when nothing's attacking my king

fifty_moves:
  "The players keep the fifty-move": |
    In a home game nobody's writing the moves. How would we ever know that fifty have gone by?
  "Any capture or any pawn move,": |
    yes: I was at 45 moves trying to mate and then he captured my spare pawn. Does the count begin again?

resigning:
  "An online game is aborted,": |
    I got a warning for aborting too many games. What does aborting do?
    game aborted by server meaning
  "Online, leaving a game or": |
    no: If I just close the tab when I'm losing, do I avoid the loss?
    why does it say I lost by abandonment

touch_move.etiquette:
  "Anyone may ask for a rematch,": |
    yes: is it ok to never accept rematches
    why do people get mad when I don't rematch
  "Spectators may not give advice": |
    Watching my son's game I saw his opponent make an illegal move. Am I allowed to say anything?
  "Announcing \"mate in three\"": |
    yes: is it rude to announce mate in 3
  "You may look at other games": |
    yes: can I watch other boards during my tournament game
