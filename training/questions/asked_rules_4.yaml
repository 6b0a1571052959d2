# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: My opponent moved his bishop right up to my king and said check. Nothing was covering it so I took it with the king. He says kings can't do that. Was my move fine?
    no: I've always believed that the king is only there to be protected and has no way of taking anything. Is that so?
    yes: Dumb question from someone who started this week, but is the king able to kill things or does he only run?
    yes: if a lone rook walks up to my king can I eat it
    yes: Can a king knock out a horse?
    yes: king allowed to attack?
    no: My niece says that when you're in check the king has to flee and isn't allowed to hit back. Is she right?
    yes: There's an undefended knight diagonally behind my king. Is he able to grab it?
    yes: is it possible for the king to get rid of the attacker himself
    yes: does the king have the power to capture
    yes: Can my king start picking off his loose pieces in the endgame?
    yes: When checked by an adjacent piece nobody's defending, may the king simply take it?
    no: does a king need permission, like being in check, before it can capture
    yes: can a king eat in all directions
    yes: I'm in check from a far bishop and there's a free knight next to my king on a safe square. Can the king take it to get away?
    no: is the king a pacifist piece that can't take
    how does the king kill
    yes: kings can take stuff right?
    yes: I only have my king left. Can it still capture pieces?
  "The king can't take a protected": |
    no: His knight is next to my king and I want to take it, but his rook is behind it on the same line. The rook would get me afterwards. Can I do it?
    yes: My friend took my bishop with his king even though my pawn was guarding it. I told him that's not allowed. Am I right?
    no: If my king takes the rook I'd be in check from the queen, but I'd have won a rook. Is that a legal trade?
    Every time I try to capture the pawn next to my king the app buzzes at me. It's right there. What's stopping me?
    no: can a king eat a piece that another piece is covering
    no: king capture supported piece
    yes: so the king can only take things that aren't backed up?
    no: The checking piece is defended but only by something far away on the other side of the board. Can the king take it?
    no: Is the king allowed to kill a piece if he'd get killed right after?
    how come my king can capture some pieces but not others
    no: My rook is protected by my knight. Can the enemy king take it?
    yes: Is my bishop safe from his king so long as a pawn defends it?
    no: can the king take a checking pawn that has another pawn behind it diagonally defending
    no: Two enemy rooks are guarding each other and one is touching my king. May I capture it?
    yes: does protection make a piece untouchable for the king
  "A king can capture a queen": |
    yes: I charged my queen up next to his king thinking it was mate and he just ate her with the king. I had nothing defending her. Can he do that?
    no: In scholar's mate the queen lands right next to my king with the bishop behind. Am I allowed to take her with my king?
    yes: Settle a bet: is there any situation in which the king takes the queen?
    yes: queen next to king no defender, can king take
    no: queen beside my king backed by a rook, can the king take her
    no: My wife says the king can never capture the queen because they're married. Is there any such rule?
    why can't the king kill the queen when she's right in front of him
    yes: Can the king take out the enemy queen when she checks from the next square all alone?
    no: His queen is next to my king and his knight covers her. Is capturing her with the king legal?
    when is a king allowed to capture a queen
    yes: is a lone queen vulnerable to the king if she gets too close
  "Two kings can never stand": |
    no: At the end of our game my brother pushed his king up against mine and said he'd take it next turn. Is that something you can do?
    yes: I tried to move my king toward his and the site wouldn't let me get closer than one gap. Is that a rule?
    no: can my king attack their king
    no: Is king takes king ever possible?
    no: can the two kings be neighbours
    no: kings side by side legal
    no: If my king is defended by a rook, can it go right up to the other king and give check?
    yes: do the kings always need an empty square between them
    no: We're down to kings and a few pawns and my daughter wants to chase my king with hers and check it. Can she?
    why aren't kings allowed to touch
    no: can a king put the other king in check by standing next to him
    no: corner to corner, can the kings touch diagonally
    yes: My opponent placed his king adjacent to mine in blitz. Is that an illegal move?
    how many squares apart must kings be
  "The king is never captured.": |
    no: I'm confused about how the game finishes. Do I physically take the king off the board like the other pieces?
    no: My son insists he hasn't lost until I actually eat his king, even though it's checkmate. Does he have a point?
    no: is the goal to capture the king literally
    yes: so the king stays on the board even when you lose?
    no: can you eat the king in chess
    no: king capture legal
    no: If I lose my king can I keep going with my other pieces?
    no: is killing the king a thing
  "If your opponent leaves their": |
    no: I put my dad in check, he didn't see it and moved a pawn, so I took his king and said I won. He says it doesn't count. Did I win?
    yes: My friend overlooked my check. Do I have to let him take his move back instead of grabbing the king?
    no: In a casual game my opponent moved a pinned knight and left his king wide open. May I capture it and end the game?
    what's the rule when the other player forgets they're in check
    no: they missed the check, free king?
    no: Is it an automatic win for me if my opponent fails to get out of check?
    At school people just take the king when you don't notice. What should really happen?
    no: In a FIDE rapid game he left his king en prise. Should I take it to prove the illegal move?
    no: can you snipe the king if the opponent isn't paying attention
    My opponent moved his king onto a square my rook attacks. What am I meant to do?
    yes: if my opponent walks into check does he have to redo the move
  "If you put or leave your": |
    no: I didn't see her bishop and moved my king onto its diagonal. She took it and said game over. Is that really a loss for me?
    I made a move without realising I was in check. What happens to me now?
    yes: oops moved my king into danger on a real board, do I get another go
    no: do I forfeit if I don't notice I'm in check
    what if you put your own king in check without noticing
    no: Is stepping into check by accident the same as being checkmated?
  "A king with no safe square": |
    All the squares around my king are either mine or attacked, but he's not in check and I've lots of other pieces. Does anything happen?
    no: My friend says I lose because my king is boxed in, though I've other moves and no check. Do I?
    king has nowhere to go what does that mean
    yes: can the game go on with a king that can't move
  "Your king can't step into": |
    no: Every square my king can reach is attacked. Am I supposed to just pick one and let him be taken?
    no: If I move my king into check but it uncovers an attack on his king, is that legal?
    no: can you give up your king on purpose to win a queen
  "Protecting your king doesn't": |
    no: If my king is defended by my queen, can it stand on an attacked square since I'd take back?
    no: can you trade kings
    no: My friend says he can stay in check because his king is protected. Can he?
  "A king can never give check": |
    yes: can you checkmate by moving your king to uncover a rook
    yes: can a king move cause a discovered check
    yes: can the king help give checkmate by guarding the queen
  "What matters is whether the": |
    yes: can a king go next to a rook diagonally
    yes: Is my king allowed to move beside an enemy knight?
    no: can my king move to a square touching the enemy queen
  "The king protects any friendly": |
    yes: can the king defend a piece
    yes: If he takes the pawn beside my king with an unsupported bishop, does my king count as guarding it?
  "The king doesn't have to": |
    no: does the king have to be surrounded on all sides to be mated
  "The king's leap, once a game": |
    no: My grandfather moves his king like a horse once per game. Is that allowed in modern chess?
    yes: was there an old rule that let the king jump like a knight

check:
  "The king doesn't have to": |
    no: My roommate insists that when he says check I must physically move the king, and that shielding with another piece is cheating. Is that the rule?
    yes: Her queen is checking me from far away. Could I stick my knight in between rather than move my king?
    yes: can a different piece take the hit for the king
    no: in check, only king moves allowed?
    yes: Am I allowed to shield my king when it's attacked?
    yes: can you cover a check
    no: Does check force the king to move?
    yes: I don't want to lose castling. Can I get out of check without moving the king?
    yes: can I sacrifice a piece by putting it in front of the king to stop check
    no: The kids I play say putting a piece in the way doesn't cancel a check. Are they right?
  "A check must be answered": |
    no: He checked me but I've got a really good attack going elsewhere. Can I let the check sit for one move and come back to it?
    yes: My little brother just carries on with his plan when I check him. Does he have to do something about it?
    no: is responding to check optional
    no: can I gamble that he won't take my king
    yes: when you're in check is getting out the only thing you're allowed to do
    no: leave king in check and move pawn
    yes: do I have to save my king every time it's attacked
  "You may never put your own": |
    no: I want to move my knight but then his bishop would be pointing straight at my king. If I'm willing to risk it, can I?
    yes: My opponent told me I'm not permitted to move my king there as his rook covers that row. I thought it'd just be a bad move. Is it actually illegal?
    no: can the king go somewhere he can be killed
    no: Is it possible to check yourself?
    no: moving king into attacked square allowed
    why won't it let my king go to that empty square
    no: can I open a line to my own king
    yes: Are you banned from making a move that leaves your own king attacked?
    no: can my king walk in front of the enemy rook on an open file
  "You don't have to say \"check\".": |
    no: I played in a pub and the guy got annoyed since I checked him silently. I've only played online where nobody says it. Was I supposed to?
    no: Growing up I was told it's compulsory to call out check. Is it in the actual rules?
    no: do u need to tell them its check
    yes: can I keep my mouth shut when I give check
    no: At my first rated event, am I expected to announce checks?
    is saying check a rule or just politeness
    no: must I alert the other player when I threaten the king
    no: verbal check required?
    no: do I have to shout checkmate to win
    yes: is it true you don't need to say check
  "A check counts whether or": |
    no: My brother attacked my king without a word, I moved something else, and he says too bad. Can he take my king because I didn't hear a check?
    yes: Is it still check when nobody calls it?
    no: My friend claims an unannounced check is void and he may ignore it. Is he right?
    no: I forgot to say check. Do I lose my turn or anything?
    yes: silent check still valid
  "You can't answer a check": |
    no: I'm in check from his rook, but I can move my queen and checkmate him right now. Mate ends the game, so does mine count first?
    no: When I checked my dad he just checked me back without saving his king, and said now I have to deal with it. Can he do that?
    no: can you fight check with check and leave your king attacked
    no: in check but have mate in 1, can I play it without stopping the check
    why won't the app let me deliver checkmate when I'm in check
    no: if we check each other do the checks cancel out
    no: Is attacking his king a way out of check by itself?
  "You may answer a check with": |
    yes: I blocked his rook check with my bishop, and the bishop now attacks his king. He says you can't reply to check with a check. Was my move legal?
    yes: can moving my king out of check discover a check on him
    yes: Can the move that saves my king also be checkmate?
    no: is it illegal to block a check with a piece that gives check
    what's it called when you block a check with a check
  "Any of your pieces may capture": |
    yes: His horse is checking my king and my pawn can reach it. Is taking it a valid way out?
    no: My friend says I can't capture the checking queen with my bishop because she's protected. Is he right?
    yes: can you kill the thing that's checking you with some other piece
    yes: take the attacker instead of moving king?
    yes: Does the check go away if my rook captures the bishop that gave it?
  "Three checks, or any other": |
    no: In my school they play that if you get checked three times in a row it's a tie. Is that real chess?
    no: I checked him seven times straight with different moves and he said that's the limit, so it's drawn. Is there such a limit?
    no: 3 checks and you lose?
    no: does being checked ten times mean anything
    yes: Is the three checks rule made up for standard chess?
  "Both kings can never be in": |
    no: My son and I ended up with both kings under attack and each of us says the other has to move first. Can that position be legal?
    no: double sided check possible
    no: is there a position where white and black are both in check
  "It is check whenever the": |
    yes: is it still check if I can just take the piece
    yes: His queen attacks my king but she's hanging. Does it count as check anyway?
  "A check can't pass through": |
    no: am I in check if there's a piece between my king and the rook
    no: His queen is lined up with my king but his own knight is in between. Is that check?
  "Any piece but the king can": |
    yes: can I block a check with a two-square pawn move
  "Escaping one check into another": |
    no: My king escapes the rook but lands on the bishop's diagonal. Does that count as getting out?
  "A king that glows or flashes": |
    My king has a red glow around it and most of my pieces won't move. What does that mean?

checkmate:
  "It isn't mate while any way": |
    I lined up my rook on his back row, his king was stuck behind pawns, and I was sure I'd won. Then he dropped a bishop in between. Why wasn't it over?
    no: My king is attacked and can't step anywhere, but I can put a pawn in the path. My friend says that's mate regardless. Is it?
    The puzzle says my move is only check although the king can't go anywhere. What could I be overlooking?
    no: king can't move and is in check, is that always checkmate
    yes: can you block what looks like a checkmate
    how come the game didn't end when I had his king checked and trapped
    no: Is it already mate if he can only delay it by throwing pieces in the way?
    yes: for checkmate do blocks and captures have to be impossible too
    why does my checkmate show up as just a check
  "When a mate looks escapable,": |
    I just lost and I honestly can't see why. My king seems to have a free square to the left and the site says checkmate. What am I not seeing?
    The game ended in mate but my knight could have taken the queen. Why wasn't I allowed?
    false checkmate on chess.com?
    I won by checkmate but I don't get why his king couldn't run. What usually explains that?
    why am I mated when there are empty squares around my king
    it says mate but I have a piece that can block, why can't it
    no: Can the computer be wrong about checkmate when I seem to have an escape?
  "It isn't checkmate if the": |
    no: My brother slammed his rook down and shouted checkmate, but my bishop can just take the rook. Have I lost?
    yes: If I can legally capture the piece giving "mate", does the game go on?
    no: mate even though the attacker can be eaten?
    no: I gave what I thought was mate with my knight and she took it with a pawn. Should my mate have counted?
  "There is no checkmate without": |
    no: I've got my friend's king so that wherever it moves it'd be taken, but right now nothing's attacking it. He has other pieces. Is that checkmate?
    no: can it be mate if the king is safe where it stands
    yes: must the king actually be under attack for mate
    no: king can't move, not in check = checkmate?
  "Checkmate is a check with": |
    I get that it ends the game, but what precisely has to be true for it to be checkmate?
    meaning of check mate in chess
    what are the conditions for checkmate
    yes: Is it checkmate when the king is attacked and nothing I do can stop it?
    what does it mean when someone gets mated
  "In check the king is attacked": |
    My kid says checkmate every time she attacks my king. How do I explain the difference between that and check?
    is check a win or only checkmate
    what makes it mate instead of just a check
  "Any piece but the king can": |
    yes: I pushed a pawn and it attacked his king with no escape, and it was protected. He says pawns can't finish a king. Is it a valid mate?
    yes: mate with a pawn legal
    yes: can a bishop be the piece that checkmates
    no: is it forbidden to checkmate with a pawn
  "Mate can come at any moment,": |
    no: My uncle says you need to give at least one check as a warning before you're allowed to mate. Is that so?
    yes: can you go straight to checkmate
    no: I got mated out of nowhere with no checks before it. Is that against the rules?
  "Checkmate stands whether or": |
    yes: Going over our game afterwards we saw I'd actually been checkmated on move 19, but we kept playing. Was the game technically over then?
    yes: is it still mate if nobody calls it
  "Saying \"checkmate\" doesn't make": |
    no: My friend said checkmate but I found a way out. Does he win just because he said it?
    yes: if someone calls mate and I can escape do we play on
  "If you both took it for checkmate": |
    We both thought it was checkmate and shook hands, then saw the king had a square. What's the result?
    no: I accepted a mate that wasn't one and signed the sheet. Can I get the game back?
  "The first checkmate wins,": |
    no: He mated me, but if I had one more turn I'd take his king too. Doesn't that make it a tie?
    no: can you answer a checkmate with your own checkmate
    no: My cousin says after mate the loser gets a final move to get revenge. Is that a thing?
  "You don't have to play a": |
    no: if I have mate in one am I forced to play it
  "Professionals almost never say": |
    why don't grandmasters say check
    no: do pros say checkmate out loud
  "\"Mate\" is just short for": |
    why do people just say mate
  "To give mate, take away the": |
    how do I actually checkmate someone
    I can take lots of pieces but never manage to finish the king off. How do you trap it?

stalemate:
  "A king that is trapped but": |
    I had a queen, a rook and five pawns, and he had just the king in the corner. I moved my queen close and it said stalemate. He couldn't move, so why isn't that my win?
    New player here. The enemy king had literally zero moves and the game gave me a draw. Isn't that the whole point of checkmate? What went wrong?
    stalemate?? he had no moves, I should have won
    how did this end in stalemate when any move he makes gets his king killed
    why is it a tie if I've got the king stuck
    I cornered the computer's king so it couldn't go anywhere and it says draw by stalemate. Explain please.
    what did I do to cause a stalemate, the king was totally trapped
    My son had my king unable to move but not attacked, with nothing else left, and the app told him he didn't win. How do I explain why?
    king surrounded yet draw why
    no: He has only a king, it isn't in check and every square is covered by my pieces. That's a win for me, right?
  "Stalemate is a draw because": |
    I really don't get the reasoning. If my opponent can't make any move without losing his king, I've outplayed him. Why did the rule makers call it a draw?
    why does stalemate even exist
    stalemate makes no sense to me, justify it
    why not count stalemate as a win for the side with more pieces
    what would be wrong with making stalemate a loss for the stuck player
    Why am I punished for leaving my opponent with no moves?
    what's the idea behind the stalemate rule
    why is having no legal moves a tie rather than a defeat
  "Stalemate is a draw, however": |
    no: At lunch I left my coworker with no legal moves, not in check. He says draw, I say I won as I had all the pieces. Did I win?
    yes: stalemate = tie?
    who gets the point when it's stalemate
    no: does the person who causes stalemate win
    yes: My daughter was stalemated with just her king against my whole army. Does she really get a draw out of that?
    is stalemate a win, a loss or a draw
    no: do material points break a stalemate
    what does stalemate count as
  "It is stalemate only if no": |
    no: My friend's king has no safe squares and he's calling stalemate, but he has a pawn on the side that could still advance. Does he get the draw?
    yes: His king is frozen but he still has a rook running around. Does he have to keep moving the rook?
    no: is a stuck king enough for stalemate
    no: stalemate with movable pawns?
    yes: does stalemate need every single piece to be stuck
  "Stalemate is when the player": |
    what happens when a player has no legal moves
    can't move anything, what now
    I hear the word stalemate on the news all the time. What does it mean in actual chess?
    what is stale mate
    what if it's my turn and every move is illegal
    when does stalemate occur
  "A stalemated player doesn't": |
    no: I couldn't move anything, so my dad said I miss a go and he moved again and mated me. Was that right?
    no: if the king is the only piece and can't move safely does he have to move anyway
    no: no moves available, does the turn go back to the other player
  "To avoid stalemate, ask before": |
    I'm 400 rated and about a quarter of my winning games end in stalemate. What habit would fix that?
    how not to stalemate with a queen
    how do I finish off a lone king without it being a tie
    any trick for spotting stalemate before it happens
  "Stalemate can happen at any": |
    yes: can stalemate happen in the middle of a game with lots of pieces
    yes: can the player with more material be the one stalemated
  "Stalemate concerns only the": |
    no: is it stalemate if he has no moves but it's my turn
  "Here is a simple stalemate.": |
    give me an example of a stalemate position
    what does a typical stalemate look like
  "Stalemate is a rescue for": |
    should I be happy about getting a stalemate

pawn:
  "A pawn captures one square": |
    no: My pawn is face to face with his knight. My friend says I can't take it although it's right in front. Can I?
    yes: I've been taking straight ahead with pawns all my life and an app just refused. Is it really only on the slant?
    which squares does a pawn threaten
    no: do pawns kill forward
    how do the little ones eat
    no: pawn takes piece directly ahead legal
    yes: Can my pawn take something that's one up and one to the left?
    why can't my pawn capture the piece in front of it
    no: can a pawn capture along the whole diagonal like a bishop
    no: The queen is standing right in front of my pawn. Can the pawn take her?
    yes: The queen is one square diagonally in front of my pawn. Can the pawn capture that way?
  "A pawn never moves or captures": |
    no: His rook slipped past my pawn and is now sitting one square diagonally behind it. My pawn attacks diagonally, so can it take?
    no: I pushed a pawn too far and regret it. Is there any way to bring it back a step?
    no: backwards pawn capture
    no: can a pawn ever retreat, even to kill
    yes: My grandson keeps moving pawns back toward himself. Should I tell him that's not allowed?
    no: do pawns attack all four diagonals
    no: can soldiers walk back in chess
    no: Is there any exception that lets a pawn go backward?
  "Each pawn may advance two": |
    yes: Late in the game I pushed my untouched rook pawn two squares and my friend said that's only allowed in the opening. Was my move legal?
    no: I thought only your very first move of the game could be a double pawn step. Is that right?
    yes: does each of the eight pawns get its own double move
    how many pawns can do the two step
    no: is there a limit on how many pawns can jump two squares
    yes: can black's pawns move two as well
    yes: Can a pawn still go two after I've castled or been checked?
    why can pawns sometimes move two and sometimes only one
    no: Do I lose the two-square option on the other pawns once I've used it on one?
  "Once a pawn has moved, it": |
    no: My friend moved a pawn one square, and next turn moved the same pawn two, saying he'd saved his double. Can he?
    no: can a pawn go 2 squares from the third row
    no: pawn double move twice
    no: After capturing with it, can a pawn still do the two-square move?
  "A pawn with any piece directly": |
    no: There's a bishop on the square just in front of my unmoved pawn. Can I use the double move to leap over it?
    My pawn has an enemy piece right ahead of it and nothing on the diagonals. What can it do?
    no: can a pawn go around a blocker
    no: can a pawn hop over my own knight at the start
    blocked pawn what to do
  "A pawn goes diagonally only": |
    no: My pawn is blocked, so can it slide diagonally into the empty square to get past?
    no: pawn diagonal move with nothing to take
    yes: My friend moved his pawn diagonally onto an empty square with no pawn of mine nearby. Is that illegal?
  "A pawn can capture any enemy": |
    yes: I took my husband's queen with a pawn and he says a foot soldier can't kill royalty. Does my capture stand?
    yes: can the weakest piece take the strongest
    no: are there pieces other than the king that a pawn isn't allowed to take
    yes: pawn eats castle allowed
    yes: can a pawn take a horse
  "A pawn never moves sideways.": |
    no: An enemy rook is right next to my pawn on the same row. Can the pawn take it?
    no: can pawns switch lanes without capturing
    no: is a pawn allowed to sidestep
  "A pawn's two-square step may": |
    yes: can a pawn give check with its two-square move
    yes: can a pawn double step past a square attacked by a bishop
  "A pawn may use its two-square": |
    yes: can I move my pawn two squares to get past an enemy pawn
  "Pawns have gone only forwards": |
    what's the reason pawns aren't allowed to retreat
  "The pawn's two-square step": |
    why can pawns move two squares on the first move
  "Players often keep the word": |
    is a pawn considered a piece
    why do people say pawns aren't pieces

promotion:
  "A pawn that reaches the far": |
    We're playing on holiday with no rulebook and my daughter's pawn has just arrived on my back line. She says she gets a prize. What does she get?
    what happens when a pawn can't go any further because it's at the edge
    little piece got to the other end what do I do
    pawn at last square rule
    I got a pawn across and a menu with four pieces popped up. What is that?
    why did his pawn turn into a queen
    what do pawns do when they cross the whole board
    yes: do you get something for getting a pawn to the opposite side
  "You may choose a queen, rook,": |
    yes: When my pawn reached the end I asked for a knight and my opponent said only queens are allowed. Could I have had the knight?
    what pieces am I allowed to swap a pawn for
    no: is it always a queen when you get to the end
    yes: pawn to rook promotion allowed
    no: can a pawn turn into absolutely any piece
  "A pawn can't become a king,": |
    no: If I promote to a king would I have a spare life?
    no: My friend got his pawn across and said king me. Can it really be made a king?
  "You can get a queen again,": |
    yes: My queen was eaten on move ten. My friend says if I walk a pawn to his end I can have her again. Is that true?
    how can I bring my queen back to life
    yes: can you respawn a queen with a pawn
    how did my opponent get his queen back after I took it
  "The new piece works at once,": |
    yes: The moment my pawn turned into a queen it was attacking his king along the back row. Does he have to respond right away?
    yes: I got my queen and he took it with his rook the very next move. Is that allowed?
    no: do I get a free move with the piece I just promoted to
    no: is a new queen protected from capture for one turn
  "The new piece goes on the": |
    no: When I get my queen back, does she start again from her home square next to the king?
    which square does the promoted piece appear on
  "Only pawns promote. A rook,": |
    no: My son ran his knight to my back row and demanded a second queen. Does it work that way?
    no: does the queen get anything for reaching the other end
    no: can a bishop be upgraded

capturing:
  "Capturing is your choice,": |
    no: I'm used to draughts where you must jump. In chess, if my bishop can take a pawn, am I obliged to?
    yes: My opponent offered his knight and I smelled a trap. Can I simply not take it?
    no: do I have to eat
    no: My grandfather says refusing a capture is illegal. Is he right?
    yes: is killing optional in chess
    no: if a pawn has a diagonal capture must it take rather than go straight
    no: forced captures in normal chess?
    yes: can I move past a chance to take and do something else
  "You can never capture your": |
    no: My king would escape mate if he could take my own pawn and stand there. Is that allowed in an emergency?
    no: can I eat my own guy to clear a path
    no: self capture allowed
    no: Can you sacrifice a piece by taking it yourself?
    no: can I land on a square my own piece is on and kick it off
  "A move captures one piece": |
    no: After my knight took a pawn there was another piece an L away. Can I keep jumping and take that too?
    no: multi kill in one turn chess
    no: can a bishop sweep everything on its diagonal
    how many pieces can you take in a single move
  "Only the king has to keep": |
    yes: can my queen pass through a square that's attacked
    yes: am I allowed to move my rook where it can be taken
    no: My friend says I can't put my bishop on a square he's attacking. Is that a rule?
    yes: can pieces other than the king move into danger
  "A piece is protected when": |
    what does it mean that a piece is protected
    yes: can I capture a defended piece with my rook
    no: does protecting a piece make it illegal to take
  "Captured pieces wait beside": |
    no: can I use the pieces I've captured as my own
    what do you do with pieces after you take them
  "There is no penalty for missing": |
    no: My uncle removed my bishop because it failed to take when it could. Is that a chess rule?

knight:
  "The knight is the only piece": |
    yes: My friend built a wall of pawns and my horse went right over it. He says that's cheating. Is the horse allowed to?
    no: can other pieces jump like the horse does
    yes: can the knight leap over both friendly and enemy pieces
    what's the one piece that can hop over things
    yes: horse jump over queen allowed
    no: Is the knight limited to jumping over one piece only?
    no: can I stop a knight by putting pieces in its way
  "The knight captures only": |
    no: My horse passed over two of her pawns on its way. Do I get to take those off as well?
    no: do jumped pieces get captured in chess
    which square does the knight actually attack, the end of the L or all of it
    yes: Are the pieces a knight leaps over left alone?
  "The knight moves in an L:": |
    explain the knight's move simply
    what's the pattern for the horse
    The horse seems to go to random places when the computer moves it. What is the rule?
    how many squares does the pony go and which way

draws:
  "A sudden draw when you were": |
    Up a queen and a rook, plenty of time on the clock, and all of a sudden the box pops up saying Draw. I didn't press anything. What could have caused it?
    I took every one of his pieces and still didn't win, it said draw
    how does my opponent keep getting a draw when he's losing
    why did the game end 1/2-1/2 when I had more material
    what did I do to tie a won game
  "A king that keeps running": |
    My brother has just a king and runs it round the board forever, and I can't pin it down. Is there a point where the game is called off?
    how many turns does a lone king have to survive for a draw
    no: if I dodge with my king for a while do I automatically get a tie
    yes: Is there a countdown once my opponent has only his king?
    how many moves to mate once all his other pieces are gone
