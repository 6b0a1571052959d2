# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    no: castle while checked
    no: castling under check rule
    no: checked by queen can i castle
    no: is castle allowed on check
    yes: castling in check illegal?
    no: can u castle to dodge a check
    no: escape check by castling queenside
    no: Quick one: in check, castle, yes or no?
  "The king may not cross an": |
    no: castle through attack
    no: castling past a threatened square
    no: castle into attacked square
    no: can king castle over check
    yes: castling through check illegal?
    no: castle when f8 is attacked
    no: long castle with d1 attacked
    no: castle if king path is under fire
  "An earlier check doesn't": |
    yes: castling after a check
    yes: checked before can still castle
    no: check removes castling forever?
    yes: castle once check is gone
    yes: previously checked king castle rule
  "Once the king has moved you": |
    no: king already moved castle
    no: castle after king returns home
    no: moved king then castling
    yes: king move cancels castling?
    no: castle after king took a piece
  "You can't castle with a rook": |
    no: rook moved back can i castle
    no: castle with moved rook
    yes: rook move cancels castling with it?
  "Only the king's squares have": |
    yes: rook under attack castling
    yes: castle with rook threatened
    yes: can rook go through check when castling
    no: attacked rook prevents castle?
  "Every square between the": |
    no: castling over bishop
    no: castle through pieces
    no: castle and capture same move
  "You can castle on either": |
    castling positions both sides
    short castle long castle meaning
    yes: castle left or right both allowed?
    where does king end up after castle
  "Castling counts as one move,": |
    castle king first or rook first
    no: castling counts as two moves?
    I moved the rook and then the king to castle and got told that's the wrong order. Which goes first?
  "Castling tucks the king behind": |
    why castle in chess
    is castling worth a move, what do you gain
    what does castling achieve
    how early should you castle
    I never castle since it feels like a wasted turn. What am I missing?
  "On most websites you castle": |
    how to castle in app
    how do you castle on the computer
    castle on mobile chess how
    I can't work out how to input a castle on the website, it only moves one piece
  "There is no deadline for": |
    yes: castle on move 50?
    yes: Can I still castle when most of the pieces are gone?
    no: castling only in the opening?
  "Castling needs one of your": |
    no: castle with no rook
    no: My rook was captured on its corner and I recaptured with the other rook, which now stands there. Can I castle with that one?
  "Pawn moves don't affect the": |
    yes: castle after pushing g pawn
    yes: All my kingside pawns are gone. Is castling there still legal?

king:
  "The king can capture any": |
    yes: king capture rules can he take
    yes: can kings kill
    yes: king takes checking piece
    yes: can a king capture a horse
    yes: king eating pieces allowed
    yes: can the king capture in check
    yes: may the king take backwards
    yes: can the king take sideways
    yes: Teaching my six year old, and she asked if the king can gobble up a piece that comes too close. I realised I wasn't sure. Can he?
    yes: I was in check from a knight, and there was an unguarded pawn next to my king on a safe square. I took it with the king to get away. Is that a proper move?
    no: A guy at the park told me that the king can only take pawns and never the bigger pieces. Is there any truth to it?
    yes: So I forked his king and rook with my bishop from right next door, and his king just took the bishop, which had no defender. Can a checked king do that?
    yes: I understand the king is slow, but if an enemy piece is left unguarded beside him, does he get to capture like anybody else?
  "The king can't take a protected": |
    no: king take guarded piece
    no: king capture into check
    no: king kills protected rook?
    no: I was playing my mum and captured her rook with my king. She said I couldn't because her bishop was "watching" it. Could I have?
    I'm in check from a rook that's right beside my king and the site won't let me take it, then says I'm mated. Why couldn't the king capture?
    no: We disagree on this: if my king takes a defended knight, I say he just has to notice and take my king. He says I can't even try. Can I?
    yes: My opponent's pawn next to my king is defended by another pawn. Is that why I can't take it?
  "Two kings can never stand": |
    no: kings next to each other
    no: king check king
    no: king take king
    no: adjacent kings
    king distance rule
    no: can kings meet
    no: can 2 kings be together
    no: Endgame with my nephew: he wanted to shove my king back by stepping his right up to it. I said they can't be that close. He wants a second opinion. Can they?
    I'm trying to walk my king forward and the app won't let me go to any of the three squares near his king. Why is that?
    no: If both kings are next to each other, is the one who moves next able to capture and win?
    yes: I read that kings have a kind of force field that the other king can't enter. Is that accurate?
  "The king is never captured.": |
    no: capture the king to win?
    no: do u kill the king
  "If your opponent leaves their": |
    opponent didn't see check
    opponent ignores check what happens
    no: take king after missed check
    no: Playing blitz with friends, I gave check, he premoved in real life basically and pushed a pawn, and I grabbed his king. Do the official rules give me the win?
    I'm running a kids' club and they love taking the king when the other child misses a check. What should I teach them to do instead?
    no: My wife didn't spot that my bishop was on her king. I stayed quiet, waited a turn, and took it. Fair win?
  "A king with no safe square": |
    king stuck not in check other pieces can move
  "A lone king gains no extra": |
    no: When I was a kid we let the king move like a knight as well once he was the only piece left. Was that ever the proper rule?
  "Protecting your king doesn't": |
    no: My king is guarded by two rooks, so if he takes my king I take his queen. Doesn't that mean I can leave it attacked?

check:
  "You may never put your own": |
    no: move into check
    no: king into danger allowed
    no: putting yourself in check
    yes: moving into check illegal?
  "You don't have to say \"check\".": |
    no: say check rule
    no: have to call check?
    no: announce checkmate required
  "The king doesn't have to": |
    yes: block check allowed
    no: check must move king?
    yes: other piece stop check
  "A check from a knight or": |
    no: block knight check
    how to get out of knight check
  "Three checks, or any other": |
    no: three checks draw
    no: 3 check rule in normal chess real
  "A check counts whether or": |
    no: My opponent slid his bishop and didn't say anything. I castled, and he said "you were in check". I say it isn't a check unless he calls it. Am I right?
    yes: If I don't call check and he doesn't notice, is he still in check?
    My friend never says check and then tries to punish me when I miss it. What's the correct procedure?
  "You may answer a check with": |
    yes: He checked me with his queen and I blocked with my rook, which also happens to attack his king. Now he says he's not obliged to respond. Is my check real?
    yes: Can I capture the piece checking me and give mate with that same capture?
  "A check by itself wins nothing,": |
    no: My son has checked me fourteen times this game and thinks that should count for something. Does it?
  "Only a king can be in check.": |
    no: My grandmother always says "queen check" and expects me to move her. Is an attacked queen in check?

pawn:
  "A pawn never moves or captures": |
    no: pawn backwards
    no: pawn take behind
    no: can pawns go back
    no: can pawns attack backwards
  "A pawn captures one square": |
    no: pawn attack forward
    no: pawn kill straight
    how do pawns take
  "Each pawn may advance two": |
    pawn two squares rule
    yes: pawn first move 2 spaces all pawns
    pawn double step when
    yes: I've played with my dad for years with the rule that only the first pawn each player moves may go two. Online everybody does it with all of them. Is the online way correct?
    yes: It's the endgame and my h-pawn has been sitting at home the entire time. Does it still have its two-square jump?
  "A pawn can capture any enemy": |
    yes: pawn take queen
    yes: pawn vs rook can it capture
  "A pawn may capture on its": |
    yes: pawn capture first move
  "A pawn with any piece directly": |
    no: pawn jump over piece
    pawn blocked rule
  "Once a pawn has moved, it": |
    no: My son pushes the same pawn two squares every turn and has a queen in three moves. I feel like that isn't right. Can a pawn keep doing that?
  "A pawn's two-square step can": |
    no: There's a knight two squares straight ahead of my unmoved pawn. As the pawn can go two on its first move, can it land there and take?
    no: My friend captured my bishop with a pawn from two squares away diagonally, since it was the pawn's first move. Is that allowed?
  "Two pawns that meet head": |
    My daughter and I both pushed our middle pawns and now they're touching face to face. She thinks that she can take mine. What actually happens?

promotion:
  "Promotion isn't limited to": |
    yes: 2 queens chess
    yes: second queen rule
    yes: promote with queen still on board
    no: promote only captured pieces
    yes: extra queen allowed
  "A pawn that reaches the far": |
    pawn other side
    pawn end of board rule
    pawn to queen how
  "A pawn can't become a king,": |
    no: pawn into king
    no: My king's about to be mated and my pawn is one step from the end. Could I make a new king and carry on with that one?
  "A pawn promotes however it": |
    yes: promote on capture
  "A promotion costs nothing": |
    no: My friend says to get a queen I have to hand over a rook as well as the pawn. Is there any price like that?
  "If there is no spare queen,": |
    Got two queens for the first time on a wooden board and we didn't know what to use. We stacked two pawns. What's the usual thing?
  "The new piece works at once,": |
    yes: My pawn reached the end and became a queen, and that made it checkmate on the spot. My friend says the queen isn't active until next turn. Is it mate?
    no: After promoting I thought I'd get to move the queen straight away as part of the same turn. Do I?
  "You can get a queen again,": |
    yes: I blundered my queen and my friend said not to worry, I could earn her back. Is that really possible?

stalemate:
  "Stalemate is when the player": |
    no legal move not check
    stalemate def
    whats stalemate
    can't move chess rule
  "Stalemate is a draw, however": |
    stalemate winner
    no: stalemate counts as win
    stalemate result
  "Stalemate is a draw because": |
    stalemate why draw
    why stalemate not win

insufficient_material:
  "With only the two kings left": |
    two kings left
    only kings remaining result
    king v king who wins
  "A king with one bishop, or": |
    king and bishop vs king
    king and knight vs king
    no: one knight checkmate possible vs bare king

clocks:
  "If your time runs out you": |
    time runs out chess
    clock zero what happens
  "\"Timeout vs insufficient material\"": |
    timeout draw why
    out of time but draw

repetition:
  "If the same position arises": |
    repeat moves draw
    same move 3 times rule

fifty_moves:
  "There is no rule that a lone": |
    no: 16 moves king alone
    no: 21 move draw rule

turns:
  "You must move when it is": |
    no: pass move chess
    no: King and pawn ending, and whoever moves loses. It's my turn. My friend says I can't just pass. Can I?
    yes: I'd be fine if I could leave everything where it is. Is there really no way round having to move?
  "Moving two pawns on the first": |
    no: I played a man from Germany who opened by moving both rook pawns at the same time, one with each hand. He said it's normal. Is it legal?

setup:
  "The queen starts on her own": |
    queen color square
    queen left or right
  "The board goes with a light": |
    chess board which way
    right corner colour

checkmate:
  "There is no checkmate without": |
    no: I've blocked in my sister's king so that it has no squares, and I announced checkmate. She pointed out that nothing is attacking it and she moved a pawn. Had I won?
  "Mate can come at any moment,": |
    no: I beat my friend in four moves and he says it's not valid as you need to check the king at least once first. Do you?
  "Saying \"checkmate\" doesn't make": |
    no: My older brother says checkmate and sweeps up the pieces before I can look. I think I had a move. Is it over just because he called it?
  "If you both took it for checkmate": |
    At my daughter's tournament both kids agreed it was mate, but I could see that it wasn't. They reported it. Does the result stay?
  "You don't have to play a": |
    no: I missed a mate in one and my friend says that means I forfeit. Is there any penalty?

capturing:
  "Capturing is your choice,": |
    no: My opponent put his queen where my pawn could take her, but taking would let him mate me. He says that I'm required to capture. Am I?
    yes: I grew up on checkers so I keep feeling I have to take everything on offer. In chess can I leave it?
  "You can never capture your": |
    no: I was smothered by my own rook and pawns and a knight checked me. Couldn't my king have just taken one of my own pawns to get out?
  "A capture, a check or a promotion": |
    no: We play that if you capture a piece you get to move again, like in some board games. A friend said that's not chess. Do you really get a second move?

queen:
  "The queen can't jump. She": |
    no: My niece insists that the queen is magic and can fly over pieces, and she's beaten me twice like that. Is she allowed to?
  "The knight's L is the one": |
    no: I lost a game since I assumed my queen could take the knight that was attacking her, by going the same L back. Can't she?
  "A queen can capture a knight": |
    why can't my queen take the knight that's attacking her
    yes: can a queen capture a knight on the same diagonal

objective:
  "Walking your king to the": |
    no: An old man at the cafe walked his bare king up to my back rank and told me it's now a draw, and that everyone knows this. Is he right?
    no: I remember from childhood that getting your king across wins you back one piece. I can't find it in any rules. Does it exist?
  "Capturing the queen doesn't": |
    no: My friend always quits when I take his queen, as he thinks that's the end of the game. Is it?
  "Losing every other piece": |
    no: I captured everything my brother had except the king and told him that's a win. He's still moving it around. Did I win already?

draws:
  "Having only your king left": |
    no: My friend has lost everything but the king and says you can't checkmate a king that's alone, so it's an automatic tie. I have two rooks. Is it?
  "One draw offer is polite.": |
    yes: A kid offered me a draw six times in a lost position at a tournament. Could I have complained to the arbiter?
  "You never have to accept": |
    no: I'm a rook up and my opponent keeps sending draw requests and says it's unsporting to refuse. Do I need to accept?

resigning:
  "Nobody can make you resign.": |
    no: My opponent typed "resign already" about ten times when I was a queen down. Is there a rule that I must?
    yes: Am I entitled to play on in a hopeless position?
  "Resigning counts as a loss,": |
    no: I always resign just before mate as I thought it costs fewer points. Does it?
  "Strong players resign when": |
    I resign whenever I hang a piece and my friend says that's why I'm stuck at 500. When is it actually right to resign?
  "Players do resign in drawn": |
    I resigned and then the analysis showed I was winning. Does that happen to others?
    yes: has a grandmaster ever resigned in a won position
  "Resigning after checkmate or": |
    no: If my opponent resigns after I've stalemated him, do I win?

touch_move:
  "In a tournament, if you touch": |
    I always castle by picking up the rook first. Will that get me in trouble at a tournament?
    no: can I castle rook first in FIDE events
  "If the board is upset, rebuild": |
    the cat knocked over the board mid game, what do we do
  "Touch-move is for games on": |
    yes: Online, can I pick up a piece, put it back and move another?

touch_move.adjust:
  "\"J'adoube\" is French for": |
    what does I adjust mean
    A piece is half off its square and it's bugging me. How do I fix it without triggering touch move?
    yes: can I adjust my opponent's pieces if I say so first on my turn

turns.takeback:
  "Under the rules a move is": |
    no: My friend takes back moves whenever he blunders. Do the rules allow that?
    are takebacks allowed in chess
  "Your opponent is never obliged": |
    no: I mouse slipped my queen. Does my opponent have to give me a takeback?
    yes: can I refuse a takeback request

setup.chess960:
  "Chess960, or Fischer Random,": |
    what's chess 960 and how is it different
    yes: do pieces move the same in fischer random
    What's the variant where the back rank is shuffled?
    why did Fischer invent random chess
    fischer random rules
  "In Chess960 castling ends": |
    how to castle in 960
    In Fischer Random my king and rook start side by side. How does castling work then?

clocks.flag:
  "To flag is to run out of": |
    why is it called flagging
    what does it mean when your flag falls
  "The clock is part of the": |
    no: Should I feel bad for flagging someone who had mate in two?
    yes: is it fair to play for time in a lost position
  "Short of time, keep your": |
    what to do when I only have 10 seconds left
    how to play in time trouble
  "A clock that turns red or": |
    why did my clock go red
