# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    yes: Am I right that a check temporarily stops castling?
    no: If I'm being checked, can castling count as moving my king out of it?
    yes: Was the arbiter correct to undo my castling because I was in check at the time?
    no: Could the king use his rook swap to slip out of an attack on him?
    yes: Do I need to wait until I'm out of check to castle?
    no: A bishop on b4 is checking my king on e1. Is short castling legal?
  "The king may not cross an": |
    yes: Am I right that the king can't hop across an attacked square even when castling?
    no: His rook is on the open f-file. Can I still castle kingside?
    no: With an enemy rook on the open d-file, may I castle long?
    yes: Does the square that the king skips count when deciding whether castling is legal?
    no: Can I castle if a pawn is attacking the spot where my king ends up?
    which squares must not be attacked for me to castle
    what does "you can't castle through check" actually mean
  "An earlier check doesn't": |
    yes: Am I right that it's only being in check at the moment that matters for castling, not before?
    no: Do past checks count against castling?
    yes: My queen took the piece that checked me, and my king's still at home. Castling's fine now?
    no: Does my opponent take away my castling just by giving one check that I block?
  "Once the king has moved you": |
    yes: Am I right that one king move ends castling for the rest of the game?
    no: If I walk my king back to e8, does black regain the right to castle?
    yes: Does it matter for castling that the king has moved earlier?
    what happens to castling if my king has moved
  "Moving one rook costs you": |
    yes: Am I right that moving a rook only spoils castling with that particular rook?
    yes: My queen's rook got developed to d1. Can I go O-O still?
    no: Is it illegal to castle left after moving the right rook?
  "Only the king's squares have": |
    yes: Am I right that only the king's safety matters for castling, and not the rook's?
    yes: A knight is attacking my rook on a1. Can I castle queenside if the king's squares are safe?
    no: Does the rook have to avoid attacked squares while castling?
  "Every square between the": |
    yes: Am I right that there can't be anything between the king and rook?
    no: Can I castle kingside with my bishop on f1?
    what has to be out of the way to castle
  "To get ready to castle kingside,": |
    how do I set up so that I can castle
    which pieces do I need to move before castling
    what's the quickest way to get castled
  "Castling is never compulsory,": |
    no: Is it against the rules never to castle?
    yes: can you win without castling
  "Castling is an ordinary legal": |
    yes: My dad has never heard of castling and won't let me do it. Is it an official move?
    no: is castling a house rule
  "Your opponent's castling doesn't": |
    yes: Can we castle on opposite sides?
    no: Only one player gets to castle per game, whoever does it first, right?
  "The queen has no part in": |
    no: Does losing my queen stop me from castling queenside?
  "A square attacked by a pinned": |
    yes: Does a pinned bishop still prevent castling through its diagonal?
  "In queenside castling the": |
    yes: long castle with b8 attacked ok?
    no: Does the rook passing over an attacked b1 make queenside castling illegal?
  "Illegal castling is taken": |
    My opponent castled through check and we noticed at once. What does he have to do?
    no: do you lose for castling illegally once

en_passant:
  "When a pawn advances two": |
    What's the thing where you can take a pawn as though it only moved one square?
    yes: If a pawn jumps two to dodge my pawn's attack, can I still take it?
    yes: Can a pawn ever capture a pawn that's on the same row?
    what is the least known pawn rule and how does it work
    could you describe how the en passant capture goes
  "En passant must be played": |
    yes: Am I right that en passant is now or never?
    no: Is en passant still legal after one intervening move?
    no: I didn't spot it at first. Can I take the pawn in passing a couple of turns afterwards?
  "En passant works only against": |
    yes: Am I right that a pawn that moves one square can't be taken en passant?
    no: His pawn went d7 to d6 and later d6 to d5, next to my pawn on e5. En passant?
    no: Can I en passant a pawn that has been sitting there when my pawn arrives next to it?
  "Only a pawn can capture en": |
    no: Can I use my queen to take en passant?
    no: His knight passed by my pawn. Can I capture it in passing?
    yes: Am I right that bishops can't do en passant?
  "En passant is optional, like": |
    yes: Am I right that "en passant is forced" is only a joke?
    no: Do you get banned for not taking en passant?
  "In en passant the capturing": |
    no: Can en passant be done on any rank?
    yes: Is en passant only possible from one particular rank for each side?
    which square does the pawn move to when capturing en passant
  "En passant is a real rule,": |
    yes: Is en passant recognised by FIDE?
    no: Did online chess invent en passant?
    what's the reasoning behind en passant
    why is it called en passant
  "En passant follows the usual": |
    yes: Can I capture a checking pawn en passant?
    yes: is en passant mate possible
  "Like any move, en passant": |
    no: Both pawns would vanish from the rank and leave my king facing his rook. Is the en passant legal?
  "There is no limit on en passant.": |
    no: Is there a maximum of one en passant for each player?
  "\"Google en passant\" is an": |
    Someone replied "google en passant" to my post. What are they on about?

promotion:
  "Promotion isn't limited to": |
    yes: Am I right that I can have a second queen without losing the first?
    no: Must the piece I promote to be one of my captured ones?
    yes: Can I promote to a rook when I still own both rooks?
    no: Does owning a queen stop me from choosing another?
    yes: The set only has one white queen. Am I still entitled to a second by the rules?
    yes: is it possible to have 4 queens
  "A pawn that reaches the far": |
    What should I do with my pawn now that it's on the very last row?
    tell me how promotion works
    what happens at the eighth rank
    how does a pawn evolve
    yes: Can the little pieces level up?
  "You may choose a queen, rook,": |
    yes: Am I right that I can pick any of queen, rook, bishop or knight?
    no: Does the pawn automatically have to be a queen under the rules?
    what can I turn my pawn into
  "The new piece works at once,": |
    yes: Am I right that a promotion can check the king on the same move?
    no: Must a promoted piece sit out one turn before it counts as attacking?
    yes: can my opponent's rook take my queen the move after I promote
  "The new piece goes on the": |
    yes: Am I right that the new queen just replaces the pawn where it stands?
    no: Do I bring the promoted piece in from my own back row?
  "Only pawns promote. A rook,": |
    yes: Am I right that a rook reaching the far end stays a rook?
    what happens if my queen gets to the other side
    what happens when a horse reaches the last row
  "A pawn promotes however it": |
    yes: Am I right that a capture onto the back rank still promotes?
    yes: My pawn on b7 can take the rook on a8. Does it become a queen too?
  "Any number of your pawns": |
    no: I've already promoted once. Is that my only one?
    yes: If three pawns get across do they all promote?
  "A promotion is final. The": |
    no: I picked a rook by mistake. Can I upgrade it to a queen later by reaching the end again?

stalemate:
  "Stalemate is when the player": |
    What's the name for the ending where someone isn't in check but has no move?
    What is the result if it's your turn and there is nothing you're allowed to play?
    What does it mean when my game ends in stalemate?
    stalemate for dummies
    what's needed for a stalemate
    yes: If my only piece is the king and he can't move without being checked, is it stalemate?
    What happens when the king is the last piece and can't move but isn't attacked?
  "Stalemate is a draw, however": |
    yes: Am I right that stalemate is a tie no matter who's ahead?
    no: Is stalemate a kind of victory?
    no: Does the side that can still move win a stalemate?
    We got a stalemate. Who should be counted as the winner for our family scoreboard?
  "It is stalemate only if no": |
    yes: Am I right that it's not stalemate as long as any piece can move?
    no: My king is boxed in and not in check, and my queen can move. Can I claim stalemate?
    yes: Can I be forced to push pawns until I get mated, when my king is stuck?
  "A king that is trapped but": |
    How come I didn't win when the other king had no squares and no other pieces?
    What makes this stalemate rather than mate?
    I blocked every exit for his king. Why does the site say it's a draw?
    why did trapping the king tie the game
    He can't move anywhere without dying, how's that not my win
  "Stalemate is a draw because": |
    Why does chess let a totally beaten player escape with a stalemate?
    is there a good argument for stalemate being a draw
    how does stalemate make sense
  "The player who is stalemated": |
    no: Is it illegal to stalemate your opponent?
    no: Did I lose if the screen says stalemate?
    My rating went down after a stalemate, but I thought it was a draw. Why?
  "Stalemate is just one kind": |
    no: Are all ties in chess called stalemates?
    how is a stalemate different from a draw
    yes: Is every stalemate a draw but not every draw a stalemate?

check:
  "You may never put your own": |
    yes: Am I right that you can't make any move that leaves your king attackable?
    no: Can my king move to a square that a knight is attacking?
    no: Can I take a piece with my rook if that uncovers my king to his bishop?
    no: Is it my own business if I want to put my king in danger?
    what if a move would put my own king in check
  "A check must be answered": |
    yes: Am I right that nothing else can be played until the check is dealt with?
    no: Can I attack his queen instead of getting out of check?
    Why can't I move my other pieces when I'm in check?
  "You don't have to say \"check\".": |
    yes: Am I right that calling check is only a courtesy?
    no: Do you need to warn the other player before checkmating?
    no: Is it mandatory to say check in school tournaments under the standard rules?
  "The king doesn't have to": |
    yes: Am I right that blocking counts as getting out of check?
    yes: Can my queen jump in front of the king to stop a rook check?
    no: Do I always need to move the king when it's attacked?
  "Any of your pieces may capture": |
    yes: Am I right that any of my pieces can take the checker?
    yes: Can I get out of check by capturing?
  "You can't answer a check": |
    yes: Am I right that a counter-check is illegal unless it also stops the check on me?
    no: Does putting him in check buy me a turn when I'm in check?
  "Every piece but the king": |
    yes: Can even the smallest piece threaten the king?
    no: Are there any pieces besides the king that can't give check?
  "A check can't pass through": |
    no: Does a rook attack my king through my own pawn?
    yes: Can a knight check me even with my pawns in between?
  "Escaping one check into another": |
    no: Can my king run from the queen's check onto a square the knight attacks?
  "Any piece but the king can": |
    yes: Can I block with a piece that will just get captured?

checkmate:
  "In check the king is attacked": |
    What's the point of check if it's not checkmate?
    yes: Is it only checkmate, and not check, that ends the game?
    I hear both words, check and checkmate. What does each mean?
  "It isn't checkmate if the": |
    yes: Am I right that it's not mate when the checker can be taken?
    no: He says checkmate, but his rook is unprotected and next to my king. Is it mate?
    yes: If only my king could take the checking piece and it's defended, and I have nothing else, is that mate?
    no: Can it be checkmate when I can kill the attacking piece?
  "There is no checkmate without": |
    yes: Am I right that a king that isn't in check can't be mated?
    no: Is a king with no legal moves automatically checkmated?
  "Any piece but the king can": |
    yes: Can a rook on its own be the piece that mates?
    no: Is there a rule about which piece has to deliver checkmate?
  "The game stops at checkmate": |
    why stop before taking the king
    Why can't kings be captured like all the other pieces?
  "A queen right next to the": |
    Why did my four move mate not work? I took the pawn next to his king with my queen alone and he took her.
    no: is queen beside king mate if she has no support
    yes: does my queen need backup to checkmate up close

king:
  "The king can capture any": |
    yes: Am I right that the king can take undefended pieces?
    no: Does a king capturing something break the rules?
    yes: Can the king take two different pieces on consecutive turns?
    yes: Is my loose knight in danger from his king when they're adjacent?
  "The king can't take a protected": |
    yes: Am I right that the king can never take something that's defended?
    no: Can my king capture the checking knight if his queen is covering it?
    no: If his king takes my guarded pawn, is that a legal move?
  "A king can capture a queen": |
    yes: Am I right that a king can take a queen that isn't guarded?
    yes: Could my queen be captured by the king if I put her next to him alone?
    no: Could my queen be captured by the king if my rook defends her?
  "Two kings can never stand": |
    yes: Am I right that kings can never be on neighbouring squares?
    no: May I use my king to give check?
    no: Can a king threaten a king?
  "The king moves just one square": |
    no: Can the king ever move more than a square to capture something?
    what's the king's range
  "The king can step one square": |
    yes: Is a king allowed to move diagonally backwards?
    yes: can the king retreat
  "None of the pieces can capture": |
    no: Can a pawn take the king if he's diagonal to it?
    what piece can kill the king
  "A king guards the squares": |
    no: Can my king take a rook that's standing next to the enemy king?
    yes: Is a piece safe from my king when its own king is beside it?

pawn:
  "A pawn never moves or captures": |
    yes: Am I right that pawns can't take anything behind them?
    no: Is a bishop sitting diagonally behind my pawn under attack from it?
    no: Can a pawn return to its starting square?
  "A pawn captures one square": |
    yes: Am I right that a pawn can't hurt a piece directly in front of it?
    no: Is my rook in danger if it stands right in front of an enemy pawn?
    yes: Is my rook in danger if it stands diagonally in front of an enemy pawn?
    where does a pawn attack
  "Each pawn may advance two": |
    yes: Am I right that any pawn on its home square can go two?
    no: Does the double step run out after the opening?
    yes: Can two different pawns both move two squares in the same game?
  "Once a pawn has moved, it": |
    yes: Am I right that a pawn that went one step has lost the double?
    no: Can a pawn on the fourth rank move two squares?
  "A pawn can capture any enemy": |
    yes: Am I right that a pawn can take absolutely anything but the king?
    yes: Could a mere pawn capture my queen?
    no: Do pawns need to be promoted before they can take big pieces?
  "A pawn with any piece directly": |
    yes: Am I right that pawns can never jump?
    What happens when a pawn runs into a piece?
  "A pawn goes diagonally only": |
    yes: Am I right that a pawn can't go diagonal unless it's taking?
    no: Can a pawn's first move be diagonal onto an empty square?

knight:
  "The knight is the only piece": |
    yes: Am I right that only knights can jump?
    yes: Does the horse ignore pieces in its way?
    no: Is it illegal for a knight to pass over an enemy queen?
  "The knight captures only": |
    yes: Am I right that jumping over a piece doesn't capture it?
    no: Can a horse kill two pieces, one it jumps and one it lands on?
  "The knight's L can point": |
    yes: Can a knight retreat?
    no: Is the knight only allowed to make its L away from me?

capturing:
  "Capturing is your choice,": |
    yes: Am I right that taking is never compulsory unless it's my only move?
    no: Does a pawn have to take when it meets an enemy on the diagonal?
    yes: Can I decline a trade?
  "You can never capture your": |
    yes: Am I right that I can't take my own men?
    no: Could I capture my own knight with a pawn in order to promote?
  "Any piece can capture any": |
    yes: Can a knight take a rook even though it's worth less?
    no: Are there rules about which pieces can take which?
    yes: can a bishop kill a horse
    yes: can a castle eat a bishop
  "A square holds only one piece.": |
    yes: Is it one piece per square?
    what happens if two pieces land on the same square

repetition:
  "The three occurrences need": |
    yes: Am I right that the three positions can be spread over the game?
    no: Does it have to be three identical moves in succession?
  "The whole position has to": |
    yes: Am I right that me repeating alone isn't enough for a draw?
    My opponent moved his rook back and forth twenty times and no draw came. Why not?
  "Threefold repetition has to": |
    no: Will the arbiter stop the game at the third repetition without being asked?
    Why didn't the game end by itself after the third repetition in my club match?
  "Repetition draws however far": |
    no: Is it cheap to take a repetition when you're losing?
    yes: Can someone with just a queen against my whole army get a draw by repeating?
  "Checking again and again": |
    yes: Is perpetual check legal?
    no: Is there a rule against checking too many times with the same back and forth?
    My opponent won't stop checking me and I can't escape. Does he have to stop at some point, or what happens?

fifty_moves:
  "If each player has made fifty": |
    How does the rule about fifty moves go?
    What's the rule that ends a game where nothing is happening?
    when can I claim a 50 move draw
  "It means fifty moves by each": |
    no: Is a chess game limited to fifty moves in total?
    does the fifty move rule count half moves or full moves
  "There is no rule that a lone": |
    yes: Am I right that there's no special 16 move count for a lone king?
    no: My classmates say that after 18 moves with only a king it's a stalemate. Is it?
    no: Do you get just seven moves to mate a bare king?

insufficient_material:
  "With only the two kings left": |
    yes: Am I right that two lone kings is a dead draw?
    What's the outcome if everything gets traded off but the kings?
    no: Can one king corner the other king and win?
  "A king with one bishop, or": |
    yes: Am I right that a bishop alone can't mate?
    no: If he plays badly can I mate his lone king with my king and one knight?
  "A lone king can never win,": |
    yes: Am I right that a bare king can't win even on time?
    no: Has anyone ever won with just a king on the board?

clocks:
  "If your time runs out you": |
    yes: Am I right that running out of time normally loses even without checkmate?
    no: Is it a draw whenever somebody's time runs out?
    what's the penalty for using up all your time
  "If your time runs out but": |
    yes: Am I right that I can't lose on time to a bare king?
    when is running out of time a draw rather than a loss
  "Material doesn't decide a": |
    no: When time's up do we count the pieces to see who won?
    yes: I'm way ahead but have two seconds. If I flag against his rook, do I lose?
  "Friendly games need no clock,": |
    no: Can I make my friend move if he's taking forever and we've no clock?
    no: Is there a maximum thinking time for one move in tournaments?

turns.illegal_move:
  "An illegal move is taken": |
    What's the normal procedure after an illegal move?
    what does the arbiter do about an illegal move
    yes: does my opponent get extra time if I make an illegal move
  "One illegal move doesn't": |
    yes: Am I right that the first illegal move isn't a loss?
    no: Does my friend win because I moved a pinned piece once?
  "If a check went unnoticed,": |
    How do you fix a game where a check was overlooked for a while?
    we played on with a king in check without realising
  "When an illegal move is found": |
    what if an illegal move isn't noticed right away
    no: In unsupervised blitz can I claim an illegal move after I've replied?
  "Making an illegal move on": |
    yes: is it cheating to make an illegal move deliberately
    no: Can I try an illegal move in blitz and hope he doesn't see it?

objective:
  "The aim is to checkmate the": |
    What decides who wins?
    what are the ways to win a game of chess
  "Walking your king to the": |
    yes: Am I right that nothing happens when the king reaches the far side?
    no: Does the king become a super king at the other end?
  "Losing every other piece": |
    yes: Am I right that losing all my pieces doesn't end the game?
    no: Do you win by taking everything except the king?

setup:
  "The queen starts on her own": |
    yes: Am I right that the white queen begins on d1?
    no: Does the king start on d1?
    Which of the two centre squares is the queen's?
  "The board goes with a light": |
    yes: Am I right that h1 should be a white square?
    Why do chess players complain that boards in adverts are set up wrong, what's the correct way round?

draws:
  "A draw is a game that nobody": |
    What are the reasons a game can be drawn?
    besides stalemate how else can you draw
    yes: is a tie possible in chess
  "A sudden draw when you were": |
    What does it mean when I'm winning and it ends in a draw?
    I dominated and got half a point, why
  "Either player may offer a": |
    how to ask for a draw
    yes: Can I offer a draw even when it's not dead equal?

resigning:
  "To resign is to give up the": |
    How do I quit a game that I know I've lost?
    yes: Can I resign when it's not my turn?
    why does it say I won by resignation
  "Strong players resign because": |
    Why do chess players resign rather than play to the end?
    what makes a master give up a game
  "Resigning is perfectly polite,": |
    no: is never resigning bad sportsmanship
    no: Should I apologise for playing on until mate?
