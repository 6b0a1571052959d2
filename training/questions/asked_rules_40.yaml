# Model-written and model-labelled. The format is in ../README.md.

check:
  "Check means that a king is": |
    I moved my bishop and the app put a little plus and made a different sound. My friend says I "checked" him. What did I do?
    My daughter asked what the word check actually means in the game and I just said "danger". What's the proper meaning?
  "There are three ways out": |
    I've been checked by a queen from a distance, and I'd like to know all the legal ways to respond before I pick one.
    Our teacher mentioned an ABC for escaping check, but I forgot what it stands for. What are the ways out?
  "A check must be answered": |
    no: I was one move from getting a new queen when he checked me. Can I get the queen first and sort the king out after?
    yes: My opponent's king has been in check for a move and he's acting as if it's nothing. Is he obliged to do something?
  "You may never put your own": |
    no: There's a juicy pawn that my bishop could take, but the bishop's the only thing between my king and his rook. Can I grab it?
    no: My king is in the corner and the one free square is covered by a far-off bishop. It isn't check now. Can I go there?
  "A check counts whether or": |
    yes: I'm playing someone who never says check, and twice I've moved without noticing. Do those checks count even though he was silent?
  "Stepping back along the line": |
    no: His bishop checks my king, and there's an empty square right behind my king on that same diagonal. The bishop can't see it yet. Can I go there?
  "Escaping one check into another": |
    no: I can get away from his rook's check, but only onto a square where his knight attacks. Does that at least count as escaping?
  "It is check whenever the": |
    yes: My friend put his queen next to my king where I can take her for free, and said check. Is it even a check if she's about to die?
  "Any piece but the king can": |
    yes: The only thing that can get between his rook and my king is a pawn. Is a pawn enough to block a rook?
  "Calling \"check\" by mistake": |
    no: I said check, but I'd misjudged the diagonal and it wasn't. My friend says that I should lose my turn. Should I?

checkmate:
  "Checkmate ends the game at": |
    no: My kids believe that after checkmate the loser can "buy" a way out by giving up the queen. Is there anything like that?
  "Checkmate stands whether or": |
    yes: I gave mate but only said check, and my opponent spent five minutes looking for a move and then claimed a draw. Did I win?
  "If you both took it for checkmate": |
    My opponent said mate, I agreed and we shook hands. On the way home I realised that I could've blocked. Is there anything to be done?
  "You don't have to play a": |
    yes: I can see a mate in one, but I'd like to take his queen first for fun. Is that allowed?
  "Your own pieces can take": |
    yes: I was mated by a rook on my back row as my own three pawns were in front of my king. Does that really count when it's my own pieces trapping him?
  "A piece that is pinned to": |
    yes: My queen gives mate next to his king, guarded by my bishop, but my bishop is pinned to my king. He says that he can take the queen. Is it mate?

king:
  "The king may move whenever": |
    yes: My friend believes the king is only allowed to move when he's in check. I moved mine just to get it safer. Was that allowed?
  "The king can't jump over": |
    no: My king is stuck behind my pawns with a rook checking along the row. Can he jump over a pawn to get out?
  "A king can never give check": |
    yes: I moved my king off the file and my rook behind it was suddenly checking his king. He says that kings can't give check. Is my move legal?
  "The king protects any friendly": |
    yes: My pawn is only guarded by my king, and he has one rook attacking it. Does my king count as a real defender?
  "Any piece but your own king": |
    yes: I know my king can't go next to his king. My friend says that the same goes for my queen. Can she go next to it?
  "The king can capture any": |
    yes: May the king take?
    yes: Can kings capture pieces in chess, yes or no?
    yes: Is king takes rook possible?
    yes: Does the king kill?
    yes: Is the king able to capture in order to escape?
  "The king can't take a protected": |
    no: May the king take something guarded?
    no: Is king takes defended bishop possible?
  "Two kings can never stand": |
    no: May kings touch?

pawn:
  "A pawn never moves sideways.": |
    no: There's an enemy pawn beside mine that has been there for ages. I'd like to just move across and take it. Can I?
  "A pawn's two-square step may": |
    yes: If I push my pawn two squares it'll land attacking his king. Is it allowed to give check with the double move?
  "When more than one capture": |
    yes: My pawn has a knight on one diagonal and a rook on the other. Can I choose which to take?
  "A pawn may use its two-square": |
    yes: His pawn is attacking the square in front of mine. Can I jump two to go past it?
  "A pawn never moves or captures": |
    no: May a pawn go back?

promotion:
  "A pawn needn't survive a": |
    yes: My pawn gets to the last row this move. Is it a queen before he gets to reply?
  "You may promote while in": |
    yes: His rook checks me along the back row, and my pawn can promote right in between. Does that count as blocking?
  "A pawn may promote on an": |
    yes: His king is next to my promotion square. Am I still allowed to push the pawn and promote?
  "A promoted bishop travels": |
    yes: If I promote to a bishop on a light square and already have a light bishop, is that allowed?
  "To promote on a real board,": |
    I've only promoted online, where a menu pops up. What do I physically do in a tournament?
  "A pawn one step from the": |
    yes: My pawn's on the seventh, but promoting now would lose it. Can I leave it there for a while?
  "Promotion isn't limited to": |
    yes: May one have two queens?

castling:
  "After castling, the king": |
    yes: I've castled, and now I'd like to bring my king back to the middle for the endgame. Is he free to move?
  "A castled king has no special": |
    no: My son thinks that once he's castled his king is in a fortress and can't be checked. Is there any such protection?
  "Castling can't be reversed:": |
    no: I castled on the wrong side and regret it. Is there a move that puts them back?
  "The queen has no part in": |
    yes: My queen has been captured, and my friend says that means no queenside castling. Can I still do it?
  "Your opponent can hold up": |
    My opponent always castles and gets safe. Is there something I can do to stop him?
  "An unmoved king and rook": |
    no: My king and rook have never moved, so I told my friend that I can castle whatever else is going on. Is that right?
  "You can't castle while you": |
    no: May one castle in check?
  "The king may not cross an": |
    no: May one castle through check?
  "An earlier check doesn't": |
    yes: May one castle after a check has passed?

en_passant:
  "En passant takes just one": |
    yes: His pawn jumped two and landed between two of my pawns. Can I pick which one captures it?
  "For en passant it doesn't": |
    yes: My pawn got to the fifth rank by capturing, rather than pushing. Can it still take en passant?
  "If en passant would capture": |
    no: He pushed a pawn two squares with check and said mate, but my pawn beside it can take en passant. Is it mate?
  "En passant applies in every": |
    yes: My opponent says that en passant only applies if both players know about it. I took his pawn that way. Does it stand?

stalemate:
  "Stalemate ends the game by": |
    no: I stalemated my friend by accident, and offered to take the move back so we could go on, but a bystander said it's over. Does it need to be claimed first?
  "Stalemate can happen at any": |
    yes: I thought stalemate was only for lone kings, but a puzzle had one with six pieces on the stuck side. Is that possible?
  "Stalemate hasn't always been": |
    yes: I read that centuries ago stalemate wasn't a draw. Is that true?
  "Here is a simple stalemate.": |
    I understand the definition of stalemate but can't picture one. Can you give me a simple position?

draws:
  "A draw by agreement needs": |
    no: My opponent said "it's a draw" and began resetting the pieces, but I never agreed. Can he decide that alone?
  "A draw can be agreed at any": |
    yes: My friend and I both only need half a point. Are we allowed to agree a draw after ten moves?
  "To claim a draw by repetition": |
    My next move will make the same position for the third time. I'm in a rated game, so what are the exact steps to claim?
  "A draw can't be claimed just": |
    no: We've been shuffling for twenty moves and nothing is happening, but he won't take a draw. Can I force one yet?
  "A game can't go on for ever.": |
    no: If my kids both refuse to attack and just move pieces about, could their game really go on forever?

repetition:
  "If you play on without claiming": |
    no: The position occurred three times around move 30 and I didn't claim. It's move 45 now and I'm losing. Can I go back and claim?
  "Positions count as the same": |
    no: The pieces were on the same squares three times, but once it was his move and twice mine. Is that threefold?
  "A position that has appeared": |
    no: We've each gone out and back once, and my opponent's claiming a draw already. Is twice enough?

fifty_moves:
  "The fifty-move draw has to": |
    no: We passed fifty moves without a capture in a club game and nobody said anything, then he mated me on the sixtieth. Was it already drawn?
  "The fifty-move rule stops": |
    It seems harsh that I can be winning and still get a draw for being slow. Why is there a fifty move rule?

insufficient_material:
  "A lone king can never win,": |
    no: My opponent has a queen but only five seconds, and I've just my king. If I run him out of time, do I win?
  "With king and bishop each": |
    We each have a king and a bishop, on different colours, and nothing else. Is the game over automatically or do we play on?
  "A lone knight or bishop isn't": |
    I have only a knight, and he has a king and a pawn. Why hasn't the site called it a draw?

insufficient_material.dead_position:
  "A position is dead when no": |
    Our pawns are interlocked right across the board, and there's nothing else but the kings, who can't get through. Is there a rule for that?

clocks:
  "If your opponent forgets": |
    My opponent made his move and walked off without pressing the clock. His time is ticking. What am I supposed to do?
  "On a real board a flag counts": |
    yes: My time had run out but my opponent didn't notice, and I checkmated him two moves later. Does my win stand?
  "Press the clock with the": |
    yes: I'm left handed and the clock's on my right. Do I really have to press it with the hand that I move with?
  "When your opponent's time": |
    I can see that my opponent's clock has hit zero but he's still thinking. What do I do?
  "In a tournament you may pause": |
    no: I need the toilet in a tournament game and it's my move. Can I pause the clock?
  "Lag can cost you time online,": |
    I had three seconds and premoved everything, but still lost on time as my connection stuttered. How does lag get handled?

resigning:
  "Nobody can make you resign.": |
    no: I'm a queen and rook down, and my opponent has called the arbiter to complain that I won't resign. Can I be made to?
  "By the rules a resignation": |
    no: I said "I resign" and then a spectator gasped, and I saw I had mate in two. Can I withdraw it?
  "Claiming victory when your": |
    yes: My opponent vanished and a button appeared saying claim victory. Is it fair to press it?
  "If you won online with no": |
    I was in a pretty even position when the site suddenly told me that I'd won. There was no mate. What might have happened?

touch_move:
  "If you touch a piece while": |
    yes: I hadn't noticed the check and picked up my queen. The only legal queen move is to block and lose her. Do I have to?
  "Claim touch-move at once,": |
    My opponent clearly picked up his rook, put it down, and moved a bishop. When I objected he denied it. What can I do?
  "Not having pressed the clock": |
    no: I put my knight down and let go, but my hand's still hovering over the clock. Can I change the move?
  "If you knock pieces over,": |
    In a time scramble I knocked over my bishop and pressed the clock anyway. What should I have done?

touch_move.etiquette:
  "Spectators may not give advice": |
    no: I was watching a friend's tournament game and saw that his opponent's flag was down, and that he had mate. Could I have told him?
  "Don't distract or annoy your": |
    My opponent kept sighing, humming and eating crisps whenever it was my move. What can I do in that situation?
  "Playing your best against": |
    My six year old wants to play me every day and I win easily. Should I be letting her win?
  "Anyone may ask for a rematch,": |
    no: I won a close game and declined the rematch as I had to go, and got an angry message. Was that rude of me?

turns.illegal_move:
  "A checkmate given by an illegal": |
    no: My friend mated me, but afterwards I saw that his mating bishop had jumped from a light square to a dark one. Does the mate count?
  "Under FIDE rules a first": |
    no: In a FIDE rated blitz my opponent claimed the game after my first illegal move. Is that still the rule?
  "Making an illegal move on": |
    yes: A guy at our club slides his king next to yours in time scrambles, hoping you won't notice. Is that cheating?

turns.takeback:
  "Your opponent is never obliged": |
    yes: My opponent dropped his queen on the wrong square and asked for a takeback. I'm winning because of it. Am I allowed to refuse?

capturing:
  "A capture ends the move:": |
    no: My son takes a piece with his rook and then slides the rook back to safety in the same turn. Is that OK?
  "Captured pieces wait beside": |
    no: My nephew has played shogi, and wants to drop the pieces that he's captured back on the board. Can you in chess?
  "A capture always succeeds.": |
    no: My kids roll a die to see whether a capture works. Is there any chance of a capture failing in real chess?
  "A piece may capture on its": |
    yes: My bishop hasn't moved yet, but it has a clear line to his rook. Can its first move be a capture?
  "When a piece is attacked": |
    no: My friend attacked my rook and says that I have to move it now. Do I?

knight:
  "The knight always makes its": |
    no: There's a piece on the square where my knight would finish, so I stopped it one square short. Is that allowed?
  "A knight needn't have anything": |
    yes: My friend says that the horse can only make its move if there's something to jump over. Can it move in open space?
  "A knight may land on an enemy": |
    no: My knight's L ends on one of my own pawns. Can it land there and bump the pawn off?

bishop:
  "Only the squares on the diagonal": |
    yes: There are two enemy pawns touching corner to corner, and my bishop's diagonal runs between them. Can it slip through?
  "The bishop moves only on": |
    no: My daughter moves her bishops straight as well as diagonally as they're "nearly queens". Can they go straight?

rook:
  "The rook goes forwards, backwards": |
    yes: My rook has gone all the way to his back row. Is it allowed to come back again?

queen:
  "A queen, rook or bishop may": |
    yes: My friend thinks that the queen has to slide until she hits something. Can she stop wherever she likes?
  "The queen may move as soon": |
    yes: My opponent brought his queen out on move two, and I said that's too early to be allowed. Is it legal?

setup:
  "The starting position is": |
    no: My son wants to set up with his king in the corner surrounded by the big pieces. Can each player choose their own arrangement?
  "Whatever the colours of the": |
    Our set is Simpsons characters in red and blue. Which side goes first?
  "In India the elephant (haathi)": |
    I learned chess in India with elephants, camels and horses, and I'm lost with the English names. Which is which?

setup.chess960:
  "If a game starts with the": |
    I clicked on a random open challenge and my king was on b1 with both bishops next to each other. What have I joined?
  "Chess960, or Fischer Random,": |
    I'm tired of memorising openings, and someone suggested Fischer Random. What is it, and how does it differ?
  "In Chess960 castling ends": |
    In a Fischer Random game my opponent castled and his king flew across five squares. How does castling work there?

objective:
  "You can win without capturing": |
    yes: My son mated me without taking a single piece, and I feel that there should be some minimum. Is that a valid win?
  "The king is the one piece": |
    My daughter guards her queen with her life and ignores her king. Which one actually matters most?

turns:
  "If someone moves twice in": |
    I was chatting and lost track, and I think that my friend made two moves in a row. What's the right way to sort it out?
  "A piece may go straight back": |
    yes: I developed my knight, he attacked it, and the only safe square is where it started. Am I allowed to go back there?
