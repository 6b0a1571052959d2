# Model-written and model-labelled. The format is in ../README.md.

castling:
  "In castling the king moves": |
    I saw a guy at the library move his king and then his rook in a single turn and everyone acted like it was normal. How do I do that myself?
    how does castle work
    the king and rook thing, how's it done
    Back into chess after thirty years. Remind me how castling goes?
    castling for beginners step by step
    what is castling and how do u do it
    wat is castleing
    what's the manoeuvre where the king hides behind the tower
    I know it involves the king and one of the corner pieces but that's all I remember. What's the move?
    teach me the castling rule
    what do people mean when they say they castled
    castle move chess how
    yes: is there a way to move the king and the castle at once
    can you explain the two piece move with the king
    How exactly does one perform a castle?
  "Castling is barred if the": |
    I get told off for castling illegally nearly every week at club. Can I get the full checklist of when it's not permitted?
    what prevents castling
    castling conditions checklist
    when am I not allowed to switch king and rook
    all the cases where castling is forbidden
    what rules limit castling
    under what circumstances can a player not castle
    what are the don'ts of castling
    what things take away your ability to castle
  "An unmoved king and rook": |
    no: If my king and rook haven't moved, is that all I need to castle?
    no: neither piece has moved so I can always castle, right?
    yes: My king and rook are untouched, the gap is empty, and nothing attacks any of the king's squares. Can I castle?
    besides not having moved, what else is needed for castling
    yes: do both the king and the rook have to be unmoved
  "An attack on the king's path": |
    yes: His bishop was stopping me from castling but I've now blocked its diagonal. Can I castle?
    no: if castling is prevented once by an attacked square is it gone for good
    yes: can I castle after the piece attacking f1 moves away
    no: Is the ban on castling through check permanent?
    yes: I chased off the queen that covered my king's path. Is castling available again?
  "Your opponent can hold up": |
    yes: can I prevent the other side from castling
    what's the way to take away someone's castle
  "Having castling rights means": |
    The game review said I "lost the right to castle". What does that mean?
  "Castling can't be reversed:": |
    no: I castled into an attack. Can I swap them back the same way?
    no: reverse castling legal
  "After castling, the king": |
    yes: can I use my rook normally once I've castled
    no: is the king stuck in the corner after you castle
  "A castled king has no special": |
    yes: can you still get checkmated after castling
  "Castling is an ordinary legal": |
    no: My friend says castling is cheating and something I made up. Is it?
    no: can I castle and then make another move
  "Kingside castling is quicker": |
    which side is better to castle
    should I castle short or long
    I always go kingside out of habit. When is the other side the better choice?
    yes: is kingside castling usually safer
  "The rook moves two squares": |
    how many squares does the rook move in long castling
    yes: does the rook travel three squares on the queenside
  "The earliest that you can": |
    what's the soonest you can castle
    how many moves does it take to castle
  "Illegal castling is taken": |
    what happens if you castle illegally
    I castled in a tournament, forgetting that my king had moved. What do I have to do now?
    yes: after an illegal castle do I have to move my king
  "Put off castling when it": |
    when is castling a bad idea
    no: is it always good to castle
    when should you not castle even though you can
  "Castling grew out of a medieval": |
    who came up with castling
    history of castling
    where did the castling rule come from
  "You can't castle with a rook": |
    no: Early on I moved my rook to g1 to dodge a bishop and later put it back. King's never moved. The app says no castling there. Should it be allowed?
    yes: does a rook that has moved lose its castling even when it's back in the corner
    no: is castling ok if the tower has moved just once
    no: can I castle with a rook that's on f1 or somewhere other than the corner
    no: My opponent says only the king's history matters and the rook can have moved. Is that correct?
    no: used rook castle
    yes: Must it be the rook's first move too?
  "Moving one rook costs you": |
    yes: I lifted my a-rook into the attack ages ago. The h-rook and king are still at home. Is short castling available?
    no: If either rook moves is all castling off?
    yes: one rook moved other didn't can I castle
    yes: My friend castled with his right tower after moving the left one earlier. Was that legal?
    no: does the rook that I'm not castling with have to be unmoved
    yes: kingside rook has moved, queenside castle still possible?
  "Every square between the": |
    no: I want to castle long but my queen's still sitting on her square. Can the king and rook go round her?
    no: castle with knight still there
    yes: do I need to clear the back row between them first
    no: His bishop has landed on the square beside my king. Can castling knock it off?
    no: Can you castle when there's one piece between the king and tower?
    no: does castling let you leap over the bishop
  "Each player can castle only": |
    no: My king and rook ended up back on their first squares after I castled. Can I do it a second time?
    no: I've two rooks so do I get two castles?
    no: double castling
    yes: is one castle per player the max
    number of times castling allowed
    no: can you castle short and later long
  "The king always moves exactly": |
    no: I was taught that you just exchange the king and the rook, each taking the other's square. Is that how it works?
    no: On the long side my friend puts his king one square from the corner like on the short side. Is that right?
    yes: In queenside castling does the king still only go two?
    no: is castling a straight swap
    does the king go two or three spaces when castling long
    no: can the king move just one square when castling
  "Only the king and a rook": |
    no: Can my queen castle with the rook on her side the way the king does?
    no: can the king swap with a bishop as a castle
    no: queen castling with rook allowed
    no: can you castle with a pawn or horse
  "Castling can't save you from": |
    no: I got mated on my back rank with my king still in the middle, and castling would've got him out. Why can't I, is it really never allowed to escape mate that way?
    no: Is there an exception allowing castling when it's your only way out of check?
    no: if it's checkmate but I haven't castled yet can I still do it
  "When a site won't let you": |
    I've cleared the knight and bishop, haven't been checked, and when I drag my king over it only goes one square. Why can't I castle?
    castling bug? king won't go two squares
    how come I can castle on one side but not the other
    The computer castles all the time but when I try it's not allowed. What am I doing wrong?
    can't castle even though nothing has moved
  "If your opponent's king and": |
    I had his king lined up and suddenly it was two squares over with the rook on the other side of it. What move is that?
    no: king and rook switched places in one move, is that a hack
    how can the bot move 2 pieces in 1 turn
    why did my own rook jump when I moved my king
  "Castling may give check,": |
    yes: My opponent castled and announced check in the same breath because his rook hit my king. Is that possible?
    yes: castle with check legal
    no: I know you can't castle into check. Does that also ban castling that checks the other king?
    yes: has a game ever been won by castling mate, is it allowed

en_passant:
  "When a pawn advances two": |
    My nephew keeps threatening to "en passant" me and laughing. What is it and how does it work?
    en pessant how does it work
    what's the rule that lets a pawn take a pawn alongside it
    define en passant
    what is the in passing rule
    that french word for the pawn thing, what's the rule
    I sort of get it but not really. Can you explain the en passant capture slowly?
    yes: Is there a rule that lets you capture a pawn that tried to run past yours with a double move?
    wtf is en passant
    how to do an en passant
    en passant for beginners
  "Only a pawn can capture en": |
    no: If a pawn uses its double step to skip over a square my knight attacks, does the knight get to take it in passing?
    no: My pawn is on the fifth rank and his bishop just landed beside it. En passant?
    no: rook en passant
    no: can big pieces do the french move
    yes: is it strictly pawn versus pawn for en passant
    no: can you en passant the king
    no: does en passant apply to a queen moving two squares past a pawn
    no: Can every piece capture in passing or am I misunderstanding?
  "En passant is optional, like": |
    no: Reddit says if you don't take en passant you get bricked. Jokes aside, do the rules make you take it?
    yes: I had the option of en passant and played something else. Was that legal?
    no: must I capture in passing when I can
    no: forced en passant real rule?
    yes: am I free to let the pawn go by
    no: do you forfeit for declining en passant
  "En passant works only against": |
    no: His pawn was on its third rank and moved one step to land beside mine. Can I take it in passing?
    no: does en passant work if the pawn only moved 1
    yes: Is en passant possible only right after a double step?
    no: I moved my pawn up next to his pawn. Can I now take it en passant?
    no: two pawns side by side, can one always take the other
    no: My pawn has already moved once, and then stepped next to his. Can he en passant it?
  "In en passant the capturing": |
    no: My pawn's on the sixth rank and his just double stepped past it. Does en passant work from there?
    no: as white can I en passant from the fourth rank
    yes: as black do I en passant from the fourth rank
    after en passant which square is my pawn on
    no: does the pawn move sideways in en passant
    where must my pawn be standing for en passant
  "En passant is a real rule,": |
    yes: I did en passant against my grandfather and he accused me of cheating and stopped playing. Is it a legit move that I can show him?
    no: is en passant only a chess.com thing
    no: is en passant just a meme
    yes: en passant legit?
    why was such a weird rule as en passant created
    yes: Does en passant exist in over the board chess?
    how long has en passant been around
    why is en passant a thing
    no: Was en passant added in a recent update to chess?
    yes: is the french move actually allowed
  "There is no limit on en passant.": |
    yes: My opponent did en passant three times in one game. Is that many allowed?
    no: do you only get one en passant
    yes: can the same pawn be used for en passant after another pawn did it earlier
  "En passant takes just one": |
    I have pawns on both sides of the pawn that just moved two. Which one may take?
    yes: can either of two pawns capture en passant
  "If en passant would capture": |
    no: His pawn double stepped with check and my king can't move, but I can take it en passant. Is it mate?
    yes: can en passant save you from checkmate
  "To avoid en passant, don't": |
    how can I stop my pawns being taken in passing
  "The chance of en passant": |
    how rare is en passant
  "Here is an example of en": |
    give an example of en passant with squares
    what's a sample en passant sequence
  "En passant never captures": |
    no: can you promote with en passant

promotion:
  "Promotion isn't limited to": |
    yes: I'm about to get a pawn across but haven't lost my queen. Everyone at the table says I can't have two. Can I?
    yes: is it ok to have 2 queens on the board at the same time
    no: do the rules cap you at the pieces that came in the box
    yes: Could I end up with four castles?
    no: When a pawn gets to the end do you only get to choose from the graveyard?
    yes: double queen allowed in tournaments
    no: My teacher said that you can only promote to a piece you've lost. Is that so?
    yes: can u get another queen if u already have one
    yes: more than one queen possible?
    no: does promotion need a captured piece to swap with
    yes: Can I make a queen although mine was never taken?
    no: is a second queen against the rules
    yes: I saw a game with four queens on the board, two each. Is that legal?
    what if my pawn gets to the end and I haven't lost any pieces
    no: Do I have to wait till my queen is taken before my pawn can become one?
    yes: three bishops on one side legal?
  "Promotion is compulsory. A": |
    no: My pawn reached the end and I'd rather it just sat there as a pawn. Is that my choice?
    yes: is it required to change the pawn at the last rank
    no: can you say no to promotion
    no: Can I keep the pawn on the eighth and cash it in when I need to?
    no: is promoting optional
  "A pawn promotes however it": |
    yes: There's a knight on his back row diagonal to my pawn. If I eat it do I also get a queen?
    yes: take and queen at once
    no: If a pawn gets to the last row by killing, does it miss out on promotion?
    yes: can a pawn capture, promote and check all in one move
  "If there is no spare queen,": |
    I promoted but both queens in the set are in use. What do people normally do?
    what do you do in a tournament if there's no queen available to promote to
    how to mark a pawn as a queen when you have no spare
    yes: may I pause the clock to fetch a queen
  "A pawn may promote on an": |
    yes: can I promote on a square that's under attack
    no: His rook guards the last square. Does that stop my pawn from promoting?
    yes: is queening allowed even if she'll be taken straight away
  "A promotion is final. The": |
    no: can I change my promoted queen to a knight later
    no: can a promoted piece turn back into a pawn
    no: can you promote the same pawn twice
  "Any number of your pawns": |
    yes: can more than one pawn promote
    no: is promotion once per game
    yes: can two pawns promote on the same square one after the other
    how many pawns can you promote in a game
  "A promotion costs nothing": |
    no: do you trade in another piece when you get a queen
  "To promote on a real board,": |
    how do you physically promote a pawn over the board
    what's the correct procedure for queening in a tournament
    no: do I have to push the pawn onto the last square before swapping it
  "In a tournament, leaving": |
    My opponent pushed his pawn to the eighth, said queen, and hit the clock without replacing it. What's the ruling?
    yes: is it an illegal move to press the clock without swapping the pawn
  "A promoted bishop travels": |
    yes: can you have two bishops on the same colour by promoting
    what colour is a promoted bishop
  "Promotion rewards a pawn": |
    why do pawns get promoted
    why can a pawn turn into a queen, what's the story
  "A pawn one step from the": |
    no: do I have to push my pawn once it's on the seventh
    yes: can I leave a pawn one square from the end as long as I want

repetition:
  "If the same position arises": |
    I was dodging his checks between two squares and after a few the game ended by itself saying repetition. What exactly triggers that?
    what does threefold mean
    repetition rule chess
    3 times same position
    what's the rule when the game goes in a loop
    yes: If we both refuse to change our moves and go round in circles, is it a tie?
    what is a draw by repeated moves
    how many repeats for a draw
    why did it end in repetition when I was winning on material
    explain three fold repetition to a beginner
    Neither of us wants to back down so we keep making the same two moves. What happens?
    is there a rule about doing the same thing three times, and what is it
  "The three occurrences need": |
    yes: My opponent claimed a draw for a position we'd had twice about ten moves earlier. I thought the repeats had to be one after another. Is his claim good?
    no: threefold only if in a row?
    yes: can there be other moves in between the repetitions
    The site called a draw by repetition, but I was checking from different squares each time. How can that be?
    no: Does the count start over if a different position comes in between?
    is threefold about moves or positions
  "The whole position has to": |
    no: My friend has only a king and goes left, right, left, right while I bring my pieces up. He says three times is a draw. Is it?
    no: one player repeating = draw?
    no: if I give the same check three times but his king goes somewhere new each time is that repetition
    yes: does my opponent's position have to repeat too
    no: Does moving the same piece to the same square three times draw the game?
  "Playing the same move three": |
    no: My cousin says whoever repeats a move three times forfeits. Do they?
    yes: is it legal to just move my knight out and back again and again
    no: is there a ban on repeating moves like in go
    no: Do I get disqualified for going back and forth?
  "Repetition draws however far": |
    yes: I was a whole rook up and he got a draw by making the position repeat. Does my advantage really count for nothing?
    no: can I refuse a threefold repetition draw
    yes: is repeating moves on purpose a fair way to save half a point
    no: does the player who's ahead win if the position repeats
  "Checking again and again": |
    yes: I was losing so I checked his king back and forth endlessly with my rook, and he called me a cheater. Am I allowed to do that?
    no: My friend says the one who keeps checking has to play something else after a while. Does he?
    endless checks what's the result
    no: is infinite checking banned
    what happens if I can't ever get out of repeated checks but it's never mate
    yes: can you just check someone forever to avoid losing
  "If you play on without claiming": |
    no: I could have claimed threefold but played on. Can I claim it now in a different position?
    what if nobody claims the repetition
  "Strong players often repeat": |
    why do grandmasters repeat moves once and then play on

repetition.fivefold:
  "When the same position has": |
    yes: is five times the same position an automatic draw
    threefold vs fivefold

fifty_moves.seventy_five:
  "After seventy-five moves each": |
    yes: can the arbiter stop the game after 75 moves without a capture

fifty_moves:
  "If each player has made fifty": |
    I was trying to mate with a rook for ages and then the game was drawn by something called the 50 move rule. What is that?
    fifty move draw how does it work
    yes: if no pawn moves and nothing's taken for 50 moves is it a draw
    what's the no progress rule in chess
    50 moves no capture
    what is the rule with 50 in it
  "There is no rule that a lone": |
    no: Where I come from, when you've only the king left you count 16 moves and if you survive it's a tie. Is that in the real rules?
    no: My coworker started counting out loud to 13 when I took his last piece and then declared a draw. Can he do that?
    no: lone king 20 moves draw
    no: is it 25 moves to mate a bare king
    no: My dad says I've got ten moves to checkmate once he's down to his king. Do I?
    is it 21 or 50 moves when only the king is left
    no: 12 move rule chess real?
    no: Does a king alone win if it survives 21 turns?
  "It means fifty moves by each": |
    no: We're on move 50 of the game and my friend says that's the limit so it's a draw. Is he right?
    yes: does one move mean both white and black have moved for the 50 move rule
    no: is it 25 moves each
  "Any capture or any pawn move,": |
    yes: I've got a pawn left while hunting his king. If I push it do I get a fresh fifty?
    yes: does a capture by either player reset the count
    no: Is it only captures that restart the fifty, not pawn moves?
    what makes the 50 move counter go back to zero
  "The fifty-move draw has to": |
    no: is the 50 move rule automatic in over the board games
    yes: do I need to claim the fifty move draw
  "The players keep the fifty-move": |
    who counts the 50 moves
    how do you keep track of the fifty move rule in a casual game
  "The fifty-move rule stops": |
    why is there a 50 move rule
    why fifty moves and not some other number
  "You never have to give check": |
    no: do I have to check the lone king every few moves
    no: My friend says if I go five moves without checking his king it's a draw. True?

insufficient_material:
  "With only the two kings left": |
    We killed off everything and there's just my king and his king wandering about. How does the game end?
    only kings left who wins
    yes: two kings alone = draw?
    no: My friend says with just kings left the first to reach the other side wins. Is that right?
    2 kings left on the board what happens
    no: Is there any trick to checkmate when we each have nothing but a king?
    what is it called when only the two kings remain
    yes: should we stop when it's king against king
    both of us have just the king
  "A king with one bishop, or": |
    no: I've been chasing his king with my king and bishop for twenty minutes. Is mate even possible?
    no: king + knight vs king winnable?
    no: Can one horse and a king trap the other king?
    yes: Is it a tie if all I have left is a bishop and he has nothing?
    how do I checkmate with only a bishop and king
    how to mate with king and one knight
    no: is a single minor piece enough to mate a lone king
  "The game is drawn at once": |
    what's the rule for not enough pieces
    draw due to insufficient material why
    what is insufficient mating material
    when is there too little left on the board to carry on
    which endings are automatic draws
  "A lone king can never win,": |
    no: All my pieces are gone but my king. Is there any possible way I still win this?
    no: can a solo king beat anything
    no: king alone can he give mate
    what's the best result I can get with just a king
  "With king and knight each,": |
    no: is king and knight vs king and knight an automatic draw under FIDE rules
    yes: is mate possible with one knight each
  "With king and bishop each": |
    yes: is bishop vs bishop on the same colour an immediate draw
    we each have a king and one bishop, is the game over or not
  "A lone knight or bishop isn't": |
    why isn't it a draw when I have only a knight and he has a pawn
    no: is bishop against pawn insufficient material

insufficient_material.dead_position:
  "A position is dead when no": |
    what's a dead position
    All the pawns are locked across the board and neither king can ever get through. What's the result?
  "Blocked pawns alone don't": |
    no: is it a draw just because all the pawns are blocked

objective:
  "The aim is to checkmate the": |
    I know how the pieces move but not how somebody actually wins. What's the objective?
    how does someone win a chess match
    what do you have to do to beat the other player
    win condition chess
    what's the point of the whole game
  "You win by checkmate, however": |
    no: My son thinks the winner is whoever takes all of the other's pieces. Is that right?
    yes: I had three pieces left against his ten and mated him. Do I still win?
    no: is chess about capturing the most pieces
    no: must I wipe out his army to win
    yes: can you lose while having more pieces
  "Points are only a guide to": |
    no: My friend adds up the captured pieces at the end and says he won on points although I checkmated him. Did he?
    no: does the +5 next to my name decide who wins
    why did I lose when I had more points
    no: can you win on points in chess
  "Walking your king to the": |
    no: In our house, if your lone king gets to the other end you get your queen back. Is that official?
    no: king reaches 8th rank win?
    no: does the king turn into anything at the far row
    no: My opponent says that touching my back rank with his king makes it a stalemate. Does it?
    yes: Is the king-to-the-other-side thing just a made up rule?
    what do you get for walking the king all the way across
    no: do you get pawns back if your king crosses the board
  "Capturing the queen doesn't": |
    no: My daughter thinks she's won when she takes my queen. Has she?
    no: is killing the queen how you win
    no: His queen is trapped with no safe squares. Is that checkmate?
    no: queen dead game over?
  "Losing every other piece": |
    no: I'm down to my king and my friend says that means he wins automatically. Does he?
    yes: do you still have to checkmate when the opponent has only a king left
    no: bare king = loss?
    what if the king is my only piece left
    no: is the game over when all your pieces except the king are gone
  "You can win without capturing": |
    yes: can you checkmate without taking any pieces
    yes: is it possible to win with no captures at all
  "A game ends in checkmate,": |
    what are all the ways a chess game can end
    no: is checkmate the only way a game ends
  "The king is the one piece": |
    which piece do I have to protect
  "Pawns alone can win: they": |
    yes: can I win with only pawns left
    yes: I've just got my king and two pawns. Is a win still possible?
  "To see why an online game": |
    how do I find out why my game ended
    where can I see the reason for the result on chess.com

turns:
  "You must move when it is": |
    no: I've got a perfect defensive setup and anything I touch ruins it. May I just tell my opponent to go again?
    yes: do you always have to make a move
    no: can I give up my go
    no: skip turn allowed?
    yes: My friend says I must move even though all my moves lose. Is he right?
    no: In the endgame can the king stay where he is for a turn?
    why can't you pass in chess
  "White always makes the first": |
    first move goes to which colour
    no: My grandad always lets black begin. Is that the proper way?
    yes: is it a rule that white moves first
    who starts, light or dark
    no: does the younger player go first
    no: Is it ever black who opens the game?
  "Moving two pawns on the first": |
    no: A guy at work opens every game by pushing two different pawns a square each and says that's standard in his country. Is it legal in real chess?
    no: can I move 2 pawns 1 space each for my opening move
    no: two pieces on first move rule
    no: Is there a special first turn where you get to move two soldiers?
    yes: is starting with two pawns at once illegal in tournaments
  "A turn is one move of one": |
    no: can I move two different pieces before my opponent goes
    how many moves do you get per turn
    yes: is it one piece per turn

queen:
  "The queen can't jump. She": |
    no: Since the queen is the most powerful piece, I assumed she could go over things. Can she?
    no: At the very start can my queen come out over the pawns?
    no: queen hop pieces
    no: Can the queen take a piece that's hiding behind another?
    yes: is the queen blocked by her own men
    no: My friend jumped my knight with his queen to give check. Legal?
  "The knight's L is the one": |
    no: I was told the queen can do whatever any other piece can. So can she do the horse move?
    no: queen L shape move allowed
    no: Can the queen go straight and then diagonal in the same turn?
    no: does the queen have the knight's jump pattern
    yes: My brother moved his queen like a knight to take my rook. That's illegal, isn't it?
  "The queen can be captured": |
    yes: I took my mom's queen and she said I had to warn her first so it doesn't count. Does the capture stand?
    no: do you say check for the queen
    yes: is it legal to capture the queen
    no: is there a word you must say when threatening the queen
    yes: can the queen be eaten like the other pieces
  "The queen moves any number": |
    what are the queen's moves
    which ways can the crown piece go
    I'm confused by the queen, what is she allowed to do on a turn?
  "The queen is the strongest": |
    what's the most powerful piece in chess
  "The queen may move as soon": |
    yes: can I move my queen on the second move
    no: is there a rule against bringing the queen out early
  "\"Gardez\" is an old warning": |
    My grandfather says en garde when he attacks my queen. What is that?
  "The queen began as a weak": |
    no: did the queen always move like this
    when did the queen become so powerful
