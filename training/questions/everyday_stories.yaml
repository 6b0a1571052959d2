# Questions on the rules' conditions and exceptions, in the untidy words of everyday players. Model-written.
castling:
  "You can't castle while you are in check": |
    yes: Last night I was about to castle when her knight checked me. I had to deal with that first, didn't I?
    yes: I blocked the check with a pawn so I didn't castle out of it. That's the legal way round, isn't it?
    no: The checking queen is miles away and castling would take my king right off her line. Surely that's fine?
    yes: king attacked means castling forbidden in that moment?
    no: Can I, being in check but never having been checked before, castle?
    yes: Does a check, even one I could easily block, stop me castling on that turn?
    no: can i do rochade when is shah to my king
  "The king may not cross an attacked": |
    no: I'm black. His rook is on the open f file looking at f8, and g8 is fine. Can I go short?
    no: Long side is clear and c1 is safe but her queen stares down at d1. Castle or no?
    yes: Is castling illegal when only the square the king skips, not the one he lands on, is attacked?
    yes: The app wouldn't castle me and my friend says it's since a bishop was hitting the square next door to my king. Would that do it?
    no: does the king jump when castling so the attacked square in between doesn't matter
    yes: king must not pass through beaten field in castling, correct?
    no: neither piece has moved, nothing between, no check now, but he'd finish where a pawn can take him. ok?
  "An earlier check doesn't matter": |
    yes: She checked me early and I took the bishop with my knight. Later I castled and she went mad. Was my castling legal?
    yes: Can a king who's been in check, but hasn't ever moved, still castle once it's over?
    no: Does having been checked, without the king moving, mean I can't castle?
    no: our school club has a rule no castling after you've been checked. is that the official rule as well
    yes: so old checks are forgotten as far as castling goes?
    yes: i was in check literally last move and blocked it, he moved a pawn, can i castle now
  "Once the king has moved you can never": |
    yes: My opponent shuffled his king to f1 and back and then castled. I said that's not allowed. Was I right?
    no: Can I, if nobody remembers the king moving but I know he did, legally castle?
    yes: does the king's one forced move count against castling just like a voluntary one
    no: It was twenty moves ago that my king moved. Has it worn off by now so I can castle?
    yes: moved king = no castle forever?
  "You can't castle with a rook that has moved": |
    yes: King's never moved but the only rook I have left went for a walk and came back. Is castling off?
    no: I brought my other rook round to the corner where the first one was. Can I castle with it?
    yes: does the tower also need to be unmoved, not only the king
    no: rook moved but it was only to escape a bishop, can it still castle
  "Castling needs one of your original": |
    no: He took my corner rook. Can the king do the two step by himself on that side?
    yes: one rook's dead but the other hasn't moved and nor has my king, can I castle with the survivor
    no: can i castle with a rook i got from a pawn
    yes: do I need the rook to actually be there to castle
  "Only the king's squares have to be safe": |
    yes: Can I castle when, though my king's squares are all safe, the rook is hanging?
    yes: queen is attacking my h1 tower only. i may do short castling?
    no: Is castling illegal if the rook, and not the king, is the one being threatened?
    yes: The app let him castle while I was attacking his rook. Is that correct?
    no: does my bishop aiming at his corner rook keep him from castling
  "An unmoved king and rook are the first": |
    no: my king and rook haven't moved, so I can always castle, right?
    no: is not having moved them the only thing that matters for castling
    yes: Neither has moved. Is there anything else that has to be true before I castle?
  "After castling, the king and the rook": |
    yes: once I've castled is the king allowed to come out again
    no: is the tower locked next to the king after castling
    yes: can my rook move on the very next turn after I castle
    how do the two of them move once they've done the swap
  "A castled king has no special": |
    no: I castled, so am I safe from checks now?
    yes: can a king still get mated after hiding in the corner by castling
    no: does castling give the king some kind of shield in the rules
  "The queen has no part in": |
    yes: my queen's been taken, can I still castle on her side
    no: does moving the queen stop me castling
    yes: for the long one does the queen have to be out of the way
  "Long castling, on the queen's side": |
    yes: My friend says you can only castle the short way, but I saw it done with the far rook. Is that legal?
    how does it work with the tower that's further away, there's three gaps
    no: is the big castle some unofficial thing
    queen side castle, where goes king and where rook
  "You may castle on the move after": |
    yes: my queen's under attack but my king and his path are fine, can I castle anyway
    no: does a threat to my knight stop me from castling
    yes: I checked him last move and he blocked. Can I castle now if my side's clear and safe?
  "Castling can't be reversed": |
    no: can I uncastle
    no: I castled into an attack, is there a move to swap them back
    yes: so the only way back is walking them one at a time?
  "To get ready to castle k": |
    what do I need to move out of the way to get castled quickly
    how do i prepare the king and tower move from the starting position
    I never seem to be able to castle as stuff's always in between. Which moves clear it?
  "Kingside castling is quicker": |
    which side is better to castle on
    short or long, what should a beginner normally do
    yes: is the near side usually the safer castle
  "Put off castling when it": |
    yes: is it ever a bad idea to castle
    when should I not castle even though I'm allowed
    I castled straight into his attack. How do I know when to hold off?
  "Illegal castling is taken back": |
    I castled through check in a school match without realising. What's supposed to happen?
    he castled though his king had moved, what do we do now
    yes: after an illegal castle in a tournament do I have to move my king if it can
  "A square attacked by a pinned": |
    no: The bishop covering f1 is pinned, so can I castle past it?
    yes: does a mere pawn attacking the crossing square stop castling
    no: only his king is eyeing the square I'd castle to, does that make it ok
en_passant:
  "When a pawn advances two squares": |
    A girl at club took my pawn in a funny way and said some French words. I nodded. What is the actual rule?
    what is taking on the aisle, pawn rule, in english en pasan
    can someone finally explain the pawn thing that everybody memes about, how does it work
    two things: what's en passant and when can I do it
  "En passant must be played on the very next": |
    yes: He double stepped beside my pawn just now, this very move. Is this my only turn to take it in passing?
    no: Can I, having played just one other move first, go back and do the en passant?
    yes: does the right to take in passing run out after a single turn
    no: i forgot to do it last turn but nothing near the pawns has changed, still ok to en passant?
    yes: The dot for the French capture was there last move and now it's gone. Is that normal?
  "Only a pawn can capture en passant": |
    no: can my king take a pawn in passing, it jumped right beside him
    yes: Must the thing being taken en passant, as well as the taker, be a pawn?
    no: her queen moved two squares and stopped beside my pawn, does that count for en passant
    yes: so the french move is for pawns only and not my rook?
  "En passant works only against a pawn": |
    no: I walked MY pawn up next to his, which had been sitting there for ages. Can I take it in passing?
    yes: If she avoids the two step and goes one at a time, is she safe from en passant?
    no: does en passant work on a pawn that didn't jump two but is beside mine
    yes: is the two square move what triggers it
  "For en passant it doesn't matter how": |
    yes: my pawn's been on the fifth row for twenty moves and his just jumped beside it, can I take in passing
    no: does my own pawn need to have done a double step to capture en passant
    yes: my pawn got to the fifth by capturing, can it still do the french move
  "En passant needs all of these": |
    I tried the passing capture and the app said no. What did I get wrong?
    what exactly has to be true for en passant, all the conditions
    sometimes it lets me take the pawn beside me and sometimes not, why
    why en passant not working for me
  "En passant works for both colours": |
    yes: can black do en passant too
    no: is the french capture only for the middle pawns
    yes: does taking in passing work at the edge of the board, late in the game
  "Here is an example of en passant": |
    I've read the rule three times and don't get it. Can you give me actual squares for en passant?
    show an example of the pawn passing thing
    en passant with real moves please
  "To play en passant on a website": |
    where do I click to do the french capture
    I drag my pawn onto his for en passant and nothing happens, how do I enter it
  "It is said roughly \"on p": |
    how do you even say en passant
    is it en pass-ant or on pass-on
  "\"Google en passant\" is a": |
    why does everybody reply holy hell
    people keep telling me to google en passant, what's the joke
  "If en passant would capture the checking": |
    no: His pawn double stepped with check and my only out is taking it in passing. Is it mate?
    yes: can en passant save me from checkmate
  "En passant takes just one pawn": |
    I've a pawn on both sides of the one that jumped, which gets to take
    yes: with two of mine beside it can I choose which does the en passant
promotion:
  "A pawn that reaches the far rank": |
    Played my neighbour yesterday and my pawn got right down to his end. He said I could have something back but wasn't sure what. What's the proper rule?
    the little piece touched the other wall, whats next
    if soldier goes to enemy's home line what happens and do i choose
    what's promoting and what can you promote to
  "Promotion isn't limited to pieces": |
    yes: Can I, without having lost a single rook, promote to a third one?
    no: Do I, if my queen hasn't been captured, have to settle for something else?
    no: We only had a dead bishop in the box so my wife said that's all I could have. Was she right?
    yes: So what's been taken has nothing to do with what I can turn the pawn into?
    yes: 2 queen same time possible?
  "One side can have at most nine": |
    what's the most queens you could possibly have
    yes: if all eight pawns got across could they all be queens
    no: is there a cap of two queens
  "Any number of your pawns may": |
    yes: I've already made one queen on that square and she's moved off. Can a second pawn promote on the same one?
    no: is only one pawn per game allowed to change
    yes: can I promote again after my first new queen got taken
  "A promotion is final. Th": |
    no: I picked a queen but a horse would be handier now, can I switch it
    no: can my promoted piece go back to being a pawn
    yes: am I stuck with whatever I chose at the end
  "A promotion costs nothing": |
    no: do I have to give up another piece to get the queen
    no: My friend says you pay for a promotion with a rook. True?
    yes: is the pawn itself the only price
  "A pawn one step from the last rank may": |
    yes: can I leave my pawn one short of the end until the time's right
    no: do I have to push it as soon as it's able to queen
    yes: may pawn wait on seventh line many moves
  "Under FIDE rules an upside-down": |
    no: in a FIDE tournament does a flipped rook count as a queen
    yes: The arbiter said my upside down tower was just a tower. Can that be right?
    what goes wrong if I use a turned over rook for a queen in a competition
  "Changing a pawn that reaches": |
    what's the word for when a pawn turns into something
    is there a proper name for getting a queen at the far end
  "To promote on a real board": |
    with real pieces how do I physically do the swap for a queen
    no: do I have to push the pawn onto the last square before putting the queen on
    when is my choice of new piece locked in over the board
check:
  "Check means that a king is attacked": |
    First game ever with my flatmate. She moved her bishop, said check, and looked at me. What did she want me to do?
    whats check mean and is it the end
    the app goes bong and says check. explain
  "A check must be answered at once": |
    yes: Must I, even when my queen's hanging too, see to the check first?
    no: Can I promise to get out of check next turn and do something else now?
    yes: is a move illegal if my king's still attacked after it
    no: He's checking me but he obviously won't dare take as I'd get his queen. Can I leave it?
  "You may never put your own king in check": |
    no: Can I take his queen with the knight that's the only thing between his rook and my king?
    yes: is it forbidden to open a line onto my own king even for a great move
    no: may i put my king under attack as bluff
    yes: So the rules won't let me commit suicide with my king?
  "It is check whenever the king is attacked": |
    yes: is it still check if I could just take the piece that's doing it
    no: his checking queen is unprotected so it doesn't really count as check, does it... I can ignore it?
    yes: does a check count when the attacker's about to be eaten
  "Any piece but the king can block": |
    yes: can I block a check with a pawn by moving it two from its start
    no: does the piece I put in the way have to be protected
    yes: can the queen be used as a shield against a rook check
    which pieces am I allowed to block a check with
    yes: can he just take the thing I blocked with
  "A check from the next square": |
    no: the queen's touching my king, can I squeeze something between
    what can I do about a check from right next door
    yes: with the rook right beside my king is it only take it or run
  "A piece pinned to your king can't block": |
    no: My bishop could take the checking knight, but it's shielding my king from a rook. Can it?
    yes: is it mate if my only blocker is pinned and nothing else works
    no: can a pinned piece leave its post to stop a different check
  "Escaping one check into another": |
    no: can I step out of the rook's check onto a square the bishop attacks
    yes: does the square I run to have to be free of every attack
    no: it's a different piece attacking there, so I've technically escaped the first check. allowed?
  "You never have to give check just": |
    no: if I can check him do I have to
    yes: can I stop checking and do a quiet move
    no: once I start checking must I keep going
  "Give check when it gains": |
    no: should I check every time I get the chance
    why does my coach sigh when I give checks
    yes: can a check actually be a bad move
  "When you are in check, look at all": |
    when I'm checked is it better to block, take or run
    no: is moving the king usually the first thing to try in check
    how do I choose the best way out of a check
  "To spot a check, start f": |
    on a real board I never notice I'm in check, how do I get better at seeing it
    how do I tell if my king's attacked with no app to flash at me
  "One move can capture and give": |
    yes: can I take a piece and check with the same move
    no: He took my pawn and said check too. Isn't that two things in one go and so illegal?
  "Calling \"check\" by mistake": |
    no: I said check and it wasn't, is there a penalty
    no: she called check wrongly, do I still have to move my king
checkmate:
  "Checkmate is a check with no way out": |
    My son and I both think we've won every game as neither knows what checkmate really is. What is it?
    whats mate and who wins when it happens
    how it looks when king is finished, what is the definition
  "Checkmate ends the game at once": |
    yes: is it over the second it's checkmate, even though I've still got my queen and everything
    no: can my other pieces fight on after my king's mated
    yes: whoever gives the checkmate is the winner, yes?
    no: after mate do we keep going for second place or points
  "It isn't mate while any way out": |
    no: Is it mate when the king, who can't move, could still be saved by a pawn stepping in between?
    yes: She said checkmate, but I found I could block with my rook. Do we play on?
    no: king no have squares but friend piece can cover him. it is mat?
    yes: Do I have to rule out blocks and captures, not just king moves, before it's mate?
  "There is no checkmate without check": |
    no: Is it mate if he isn't in check now but would be wherever he went?
    yes: My king's trapped but not attacked and my friend claims he's won. Is he wrong?
    no: can you be checkmated without being in check
  "Saying \"checkmate\" doesn't": |
    no: He said checkmate and started packing up, but I can move my king. Is it over because he said so?
    yes: can I carry on if she calls mate and I see an escape
    no: does calling it make it checkmate
  "Your own pieces can take away": |
    yes: is it still mate if it's my own pawns blocking my king's escape
    no: It's only my own rook in the way, so that doesn't count as trapped, does it? Can I get off on that?
    yes: can my own men get me mated
  "Mate can happen on any square": |
    yes: can you be mated in the middle of the board
    no: does the king have to be in a corner for checkmate
    why is mate nearly always at the side
  "\"Mate\" is just short for": |
    yes: is mate the same as checkmate
    no: is mate a different, lesser thing than checkmate
  "The word comes from the Persian": |
    why's it called checkmate, is it like mate as in friend
    where does that word checkmate come from
  "You don't have to play a checkmate": |
    no: I had mate in one and missed it, do I get it anyway
    no: am I forced to mate if it's there
    yes: can I leave the mate and take his queen instead
  "If you both took it for checkmate": |
    We shook hands thinking it was mate and then saw the king could move. What now?
    no: I signed the sheet and later saw it wasn't mate, will they normally change it
  "A piece that is pinned to your own king can still": |
    yes: My queen's mating, guarded by a bishop that's pinned. Is it still mate?
    no: can his king take my mating queen since her protector's pinned
  "Both players can't be checkmated": |
    no: can we both be checkmated at once
    no: is there a draw where both kings are mated
stalemate:
  "Stalemate is when the player to move": |
    My little girl had only her king, in the corner. I wasn't attacking him but anywhere he went I would be. We didn't know what to do. What is that?
    yes: I've no legal move with anything and I'm not in check. Is that what stalemate is?
    no: I can't move anything and I AM in check. Is that stalemate?
    whats stale mate and who gets the win
    king is safe on his place but all around is danger and no other figures, how is called
  "Stalemate is a draw, however": |
    no: Does the player who can't move, though not in check, lose?
    yes: Is it really a tie when, with five extra pieces, I leave him no move but no check?
    no: in checkers you lose if you can't move, is stalemate a loss too
    yes: pat is half point for both?
    yes: I got stalemated with just my king against a whole army. Do I get the draw?
  "It is stalemate only if no piece": |
    no: Is it stalemate when the king, who's not in check, can't move but a knight can?
    yes: His king was boxed in so I expected a draw, but the app made him push a pawn. Is that right?
    yes: So one spare pawn move is enough to stop it being stalemate?
    no: king blocked, but queen is free. pat?
  "Stalemate is just one kind": |
    no: are stalemate and draw the same word for the same thing
    no: my friend calls every tie a stalemate, is that correct
    yes: can a game be drawn without being stalemate
    what's the difference between a draw and a stalemate
  "Stalemate ends the game by itself": |
    no: do I have to claim stalemate
    no: can my opponent refuse the stalemate and keep playing
    yes: is it over right away when stalemate happens, whether we agree or not
  "Stalemate concerns only the player": |
    no: She has no moves but it's MY turn. Is it stalemate already?
    yes: if he's stuck but it's my go, can I free a square for him and avoid the draw
    yes: does it matter whose turn it is for stalemate
  "A new queen covers so many": |
    I promoted and the game instantly ended in a draw. What did the new queen do?
    yes: can getting a second queen cause stalemate
    why does making more queens keep giving me ties
  "To play for stalemate, g": |
    I'm losing badly, how do I get myself stalemated
    what's the trick for making them leave you with no moves
  "Here is a simple stalemate": |
    can you give me an example of stalemate with the squares
    I need to show my kid what a stalemate looks like, got an easy one?
  "The player who is stalemated doesn't": |
    no: do I get penalised for stalemating someone
    why did my rating drop after a stalemate
    no: does being stalemated go down as a loss on my profile
  "Stalemate is a draw because": |
    In every other game having no move means you lose. Why's chess different?
    He was helpless. What's the reason he gets half a point for that?
    how is it fair that trapping the king without check isn't a win
king:
  "The king can capture any enemy piece next": |
    yes: Can the king, while in check from it, take a bishop that nothing defends?
    yes: I took a loose pawn with my king and my brother said kings can't attack. I was allowed, wasn't I?
    no: is king forbidden to eat even undefended things
    yes: the piece is behind my king on a diagonal and has no guard, can he get it
  "The king can't take a protected": |
    no: Can my king take a pawn that, though it isn't checking me, is guarded by a rook?
    yes: I tried to take the checking bishop with my king and the app refused. Is it because his queen was behind it?
    no: If taking her defended rook is my only move, can the king do it then?
    yes: is the king the only one who can't take guarded pieces
  "Two kings can never stand": |
    no: Can the kings, if neither player minds, stand on neighbouring squares?
    yes: is one empty square between the kings enough
    yes: He marched his king next to mine and I said that's illegal. Was I right?
    no: king near king is possible in the end of game?
  "None of the pieces can capture a king": |
    which pieces are able to kill the king
    no: can a queen actually capture the king once it's in check
    no: is there any piece that gets to take a king off the board
  "A king guards the squares round it": |
    no: can my king take a pawn that's only protected by his king
    yes: does his king count as a defender against my king
    why can't I take the pawn standing next to her king with mine
  "The king protects any friendly": |
    yes: does my king count as guarding the pawn next to him
    no: two of his pieces hit the pawn and only my king defends. Can I take back with the king?
    yes: can the king be a bodyguard for my queen
  "A king can never give check itself": |
    yes: if I move my king out of the way of my rook, can that be check
    no: can a king check directly
  "The king doesn't have to be surrounded": |
    no: do I need pieces all round the king to mate him
    yes: can it be mate with empty squares next to the king
  "The chess king is quite different": |
    no: is the king like a king in checkers, that you earn by getting across
    I'm used to draughts kings, how's this one different
pawn:
  "A pawn moves one square straight": |
    Played my first game at the library. I got told off three times, all about pawns. How are they really meant to move?
    the front row men, how many steps and which way and how do they take
  "A pawn never moves or captures backwards": |
    yes: Is a pawn, even one that's about to be taken, unable to back off?
    no: Can a pawn that's reached the seventh row come back to defend?
    yes: my son took my rook backwards with a pawn and I said no. was I right
  "A pawn captures one square diagonally": |
    yes: there's a knight straight ahead of my pawn and a bishop diagonally ahead. can I take the bishop
    no: Can a pawn, if it has no other move, take the piece directly in front?
    yes: is my queen safe from a pawn when she's standing straight in front of it
    yes: pawn beats only obliquely?
  "Each pawn may advance two": |
    yes: Can a pawn that hasn't moved, even in the endgame, still do the double step?
    yes: He moved a fifth pawn two squares and I thought you only got one of those. Is he allowed?
    no: Does the two square option disappear once someone's captured something?
    yes: every soldier has own first double move?
  "A pawn with any piece directly": |
    no: The first square's empty but there's a piece on the second. Can I still go two?
    yes: If my own bishop is sat in front of my pawn, is the pawn blocked just the same?
    no: can pawn push through if the piece in front is only another pawn
  "A pawn may use its two-square step to pass": |
    yes: am I allowed to double step past an enemy pawn that would have been able to take me
    no: if I jump two to get by his pawn am I safe from it
  "A pawn's two-square step may give check": |
    yes: can a pawn give check with its double move
    yes: can I go two if the square I skip is attacked by a bishop
    no: is it illegal to attack something with the two step
  "Each side's pawns move away": |
    which way are my pawns supposed to be going, I've lost track
    yes: do black's pawns head towards row 1
    no: do both sides' pawns go in the same direction
  "All eight pawns follow t": |
    no: do the edge pawns have different rules
    no: can the pawn on the side capture round the edge to the other side
    yes: is the king's pawn just the same as all the others
  "When more than one capture": |
    my pawn can take left or right, which one do I have to do
    no: with two things on my pawn's diagonals must I take the bigger
    yes: can my pawn walk on straight though it could take either of two pieces
  "Players often keep the word": |
    why did the guy say I lost a pawn not a piece, isn't it a piece
    yes: by the rules does a pawn count as a piece
knight:
  "The knight moves in an L": |
    My nephew keeps saying that's not how the horse goes. So how does it go?
    i no understand the horse, which cells he can
    the one shaped like a dog or a dragon head, next to the corner, how does it move
  "The knight is the only piece that jumps": |
    yes: Can the knight, with a pawn of mine and a rook of his both in its path, still get there?
    no: is there any way to block a horse's path
    yes: he jumped his horse clean over my king, is that allowed
  "The knight captures only on the square": |
    no: Do the pawns my knight hops over, if they're the enemy's, come off?
    yes: Does the horse have to land exactly on a piece to take it?
    no: horse eats by jumping over like dama?
  "The knight's L covers three": |
    no: is it three straight and then one across for the horse
    yes: is it two and then one, three squares in all
    My mum counts three and turns, I count two and turn. Who's right about the horse?
  "A piece standing beside a knight": |
    no: in xiangqi you can trip the horse's leg, can you here
    no: does a piece right next to the knight stop it going that way
  "To get used to the knight": |
    I know it's an L but it takes me ages to see where it can go, any exercise?
    how do I practise the horse move with my kid
queen:
  "The queen can't jump. Sh": |
    yes: Is the queen, for all her power, blocked by her own pawns at the start?
    no: Can the queen hop just one piece if she's capturing?
    yes: He checked me through a bishop by saying queens can jump. He's wrong, isn't he?
  "Any piece or pawn, of either": |
    yes: do my own pieces block my rook and queen the same as his do
    no: can the long range pieces pass through friendly ones
    yes: can a mere pawn stand in the way of a queen
  "The queen began as a weak": |
    yes: is it true the queen used to be rubbish
    no: has the queen always moved like she does now
    when did the queen get so strong
  "\"Gardez\" is an old warni": |
    my grandfather said garday when he attacked my queen, what's that
    no: do I have to say gardez
  "A queen can capture a knight": |
    the horse is attacking my queen, why can't she just take it
    no: can my queen take the knight that's attacking her right now
    yes: can a queen take a horse that's on her diagonal with nothing between
bishop:
  "The bishop can't jump. A": |
    yes: Does a bishop, unlike the horse, have to stop when something's in the way?
    no: Can my bishop get out on move one over the pawns?
  "A bishop can take an enemy bishop": |
    no: can my light square bishop ever take his dark square one
    yes: can bishops take each other if they're on the same colour
  "The bishop's diagonal move is inherited": |
    why does the bishop go slantways
    how come bishops only get diagonals, what's the story
  "A bishop goes forwards only": |
    no: can the bishop step one straight ahead
    yes: so when a bishop advances it's always at an angle?
rook:
  "The rook goes forwards, backwards": |
    yes: Can the rook, having gone up the board, come straight back down?
    yes: is one square a legal move for the tower, or seven, whichever I like if it's clear
    no: does the castle piece only go up and down, never across
  "The rook can't jump over": |
    yes: Is my rook trapped in the corner until the pawn or the horse moves?
    no: My friend fires his rook over one piece like a cannon. Is that legal?
capturing:
  "Capturing is your choice": |
    yes: He put his pawn where mine could take it and said now you have to. I can say no, can't I?
    no: Must I, with other moves available, take a piece just as it's there?
    yes: can two pawns sit attacking each other for ages with neither taking
  "There is no limit on how many captures": |
    no: does a piece get used up after a few kills
    yes: my queen's taken six things this game, can she keep going
  "Captured pieces wait bes": |
    no: can I use the pieces I've taken as my own
    where do the dead pieces go
  "To capture on a real board": |
    do I knock his piece over or lift it off or what
    no: do I have to say anything when I take
    what's the proper way to pick up a captured piece
  "A piece may capture on its own first": |
    yes: can I take something as early as move two
    no: My friend says no killing for the first three turns. Is that a rule?
    yes: can a bishop that's never moved capture straight from its home square
  "A piece attacks the squares": |
    what does it mean for a square to be attacked when there's nothing on it
    what do people mean by a threat
turns:
  "You must move when it is your turn": |
    yes: I had a perfect fortress and any move wrecked it. My friend said I had to move anyway. Was he right?
    no: Can I, if I'm not in check, just stay as I am for a turn?
    yes: move is obligatory always when i have legal one?
  "White always makes the first": |
    yes: Does white start even when black won the last game?
    no: is it the youngest player who goes first whatever colour
    which side kicks off, light or dark
  "You can't split a move b": |
    no: instead of one pawn two squares can I do two pawns one square each
    no: can I skip now and have two moves later
    yes: so the double step can't be shared between two pawns?
  "There is no rule that the winner": |
    no: does the loser get white next game by the rules
    who should be white in the rematch
  "There is no rule about which piece": |
    no: do I have to move every piece at least once
    yes: can I leave my rook at home the entire game
    no: must all pawns move before the big pieces can
  "Online, colours are given": |
    why do I keep getting black
    no: can I choose white in normal rated games
    I've had black four times running, is the site against me or what
  "Black can feel harder be": |
    I win as white and always lose as black, why
    how do I get comfortable playing the dark pieces
turns.illegal_move:
  "When an illegal move is found several": |
    We noticed five moves later that my bishop had changed colour. How far back do we go?
    an illegal move happened a while ago and we only just saw, what's the fix
    yes: in a slow game do we rewind to before the bad move even if it was ages ago
  "Under FIDE rules a first illegal": |
    no: in FIDE blitz does one illegal move lose on the spot
    The park guys say illegal move loses in speed chess. What's the official rule?
  "If it is your turn, you are connected": |
    it won't let me move anything but the game isn't over, am I stuck
    I'm sure it's checkmate on me but my clock's still running, why hasn't it ended
    yes: if the site hasn't ended the game does that mean I have a legal move somewhere
  "Making an illegal move on purpose": |
    yes: is it cheating to sneak in an illegal move hoping he won't see
    no: is it fair game to try an illegal move if the opponent doesn't catch it
objective:
  "You win by checkmate, however": |
    yes: He had nearly all his pieces and I had three, but I mated him. He says it doesn't count. It does, doesn't it?
    no: is the goal to wipe out the whole army
  "You can win without capturing": |
    yes: can you win without taking a single piece
    no: does something have to be captured before mate is allowed
  "Pawns alone can win: the": |
    yes: can I win with nothing but pawns and my king
    no: only little ones left, is winning impossible
  "The king is the one piece that you must": |
    which piece do I lose the game by losing
    no: is the queen the one I have to protect to stay in the game
    who's the most important piece, king or queen
draws:
  "A sudden draw when you were winning": |
    Played for forty minutes, got all his pieces, made two queens. Then it just says half half. Can you tell me what probably happened?
    how is it a tie when he had only king and i had everything
  "A draw by agreement needs both": |
    no: can I declare a draw by myself just because I want one
    no: does he have to agree for a repetition or stalemate draw
    yes: do both of us need to say yes for an agreed draw
  "A draw is worth half a point, so": |
    yes: is a tie better than losing
    no: is a draw as good as a win
  "A draw can be agreed at any stage": |
    yes: can we agree a draw after five moves if the event has no rule against it
    no: do you have to reach the endgame before offering a draw
    how early can I offer a draw
  "Offering a draw while your opponent is": |
    no: is it fine to offer a draw while he's in the middle of thinking
    He blurted out draw? on my time. Is that proper, and does it count?
  "Only the player whose turn it is can claim": |
    who gets to claim the repetition, me or the one who was checking
    no: can I claim threefold while it's her move
  "Draws are common among grandmasters": |
    how often do games end in a tie
    no: are draws common between beginners
repetition:
  "If the same position arises three": |
    I checked, he moved, I checked, he moved back, and after a few of those the app called it. What rule did that?
    yes: if the exact same position shows up three times with the same person to move, can I have a draw
    whats threefold and does it end the game
  "The whole position has to repeat": |
    no: Is it repetition when I give the same check three times but his king's somewhere new each time?
    yes: Does every piece on the board, not only the ones we're moving, need to be on the same square?
  "Positions count as the same only": |
    no: same picture three times but once it was the other person's turn, does that count
    yes: does losing the right to castle make it a different position for repetition
  "If you play on without claiming": |
    no: we repeated three times earlier and moved on, can I claim it now that I'm losing
    yes: if the position comes up a fourth time can I claim then
fifty_moves:
  "If each player has made fifty": |
    yes: No captures and no pawn moves for fifty moves each. Can I have my draw now?
    my friend started counting out loud and said at fifty it's a tie. what is he on about
  "Any capture or any pawn move": |
    yes: Does a pawn move, even a pointless one, wipe the count?
    no: I'd survived 45 moves and he pushed a pawn. Do I only need five more?
  "You never have to give check every": |
    no: must I check the lone king at least every few moves or it's a draw
    yes: can I make ten quiet moves in a row against a bare king
insufficient_material:
  "With only the two kings": |
    yes: We took absolutely everything off each other apart from the kings. Can we stop and call it a tie?
    no: with two kings only does the one nearer the middle win
  "A lone knight or bishop isn't": |
    no: I have only a bishop and he has a pawn, is that an automatic draw
    why didn't it end when I had just a knight, he still had one pawn
  "With king and bishop each": |
    yes: one bishop each, both on dark squares, nothing else. instant draw?
    no: king and bishop each on opposite colours, does it end automatically under FIDE rules
clocks:
  "If your time runs out you lose, however": |
    yes: I wasn't in check or anything, the timer just hit zero, and he had his queen. Is that a real loss?
    no: Do I get a few extra seconds or a last move once my time's gone?
  "Running out of time against a player with a queen": |
    no: I flagged with a queen and two rooks against his one rook. Shouldn't that be a draw at least?
    yes: do I lose on time against a single rook though I was about to mate
  "If your opponent forgets to press": |
    yes: She forgot to hit her clock. Can I just sit there while it runs?
    what happens if he doesn't press the button after moving
    yes: can someone lose on time from forgetting to press
  "If both clocks have run out": |
    we looked up and both clocks said zero, who wins
    both flags are down and nobody saw which first, what's the result
  "Both players normally start": |
    yes: can I give my kid ten minutes and take two myself
    no: does white get less time to make up for going first
  "Time that you don't use": |
    yes: if I move fast do I keep the leftover time for later moves
    no: do my spare minutes carry to the next game
    no: does the clock reset each turn
  "A phone app will do as a": |
    no: do I need to buy a real clock for home games
    yes: can we use a phone as the chess timer at home
    which kind of clock should I buy
  "Lag can cost you time on": |
    I had five seconds and then suddenly lost on time, my internet's bad. Is that why?
    yes: can slow wifi eat my clock
  "You may think on your opponent's": |
    yes: am I allowed to think while it's her turn
    no: is it cheating to plan on his clock
  "With only a knight or a bishop, you win": |
    his time ran out and I only have a horse, he has some pawns, who wins
    no: I've just a bishop, he has a bare king and flagged. Do I win?
touch_move:
  "In a serious game, if you deliberately": |
    yes: Must I, in a league match, move a piece I picked up even if every move with it is terrible?
    no: I only lifted it a centimetre, on purpose, in a tournament. Can I put it back and move another?
    what's touch move and do people really enforce it
  "Claim touch-move at once": |
    He touched his queen then moved a pawn and denies it. What can I do?
    no: can I complain about a touched piece after I've already made my reply
  "If you deliberately touch more than one": |
    I touched my knight and then my bishop, which do I have to move
    no: if I handle two of my pieces can I choose between them
  "On a real board, saying a move": |
    no: I said queen takes out loud but hadn't touched her, am I bound
    yes: can I say one move and then play another
  "If the board is upset, r": |
    the cat jumped on the board, what do we do
    my brother knocked the table and everything fell, how do we carry on
resigning:
  "Resigning needs nobody's": |
    no: does he have to accept my resignation
    no: if I stop because I'm losing can we count it as a draw without her agreeing
    what's the difference between resigning and offering a draw
  "Players do resign in drawn": |
    I gave up and then the computer said I was winning. Does that happen to others?
    no: I resigned in a won position, can I get the result back
  "Claiming victory when yo": |
    no: he disconnected and a claim victory button came up, is it mean to press it
    yes: is it fair to take the win when they've left
setup:
  "Turn the board so that each player": |
    My kid knocked the set off the shelf and Grandad's coming in an hour. Tell me where it all goes?
    how stand the pieces before game and which side is board
  "The queen starts on her own": |
    no: Should both queens, white and black, be on light squares?
    yes: as black my queen's on my right hand side of the king, is that correct
    which of the two tall ones goes on d1
  "If you find in mid-game that a king": |
    halfway through we saw my king and queen had started swapped, does the game count
    what's the rule if the two royals were on the wrong squares from the start
  "Your two rooks are alike": |
    no: is there a left horse and a right horse
    no: does it matter which tower goes in which corner
    yes: are the two bishops interchangeable when setting up
  "White's men start on ranks": |
    which colour sits at the side with 1 and 2
    no: we put black on rows 1 and 2, is that the right way
  "In India the elephant (h": |
    we say haathi and oont at home, what are those in English
    which one is the camel
    what is wazir called in english chess
  "White starts with rooks at a1": |
    I can't see the board well, give me every starting square by name
    list the exact square for each piece at the start
setup.chess:
  "The moves and the ways to win are": |
    yes: are the moves the same on the app as on a wooden board
    no: do pieces move differently online
    what changes when I go from my phone to a real board
  "The rules that beginners most often": |
    which rules do casual players usually mess up
    I'm self taught. What am I probably getting wrong about the rules?
  "The official rules are the FIDE": |
    where can I find the real rulebook to show my brother
    yes: are the official rules written down somewhere I can read free
  "You can play both sides": |
    yes: can I play chess on my own
    nobody at home wants to play, is there a way to do it alone
  "Chess is recognised as a sport": |
    yes: does chess count as a sport
    my PE teacher says chess isn't a sport, what's the official view
  "Draughts helps with looking": |
    I'm good at checkers, what do I have to unlearn
    yes: will my draughts help me at all with chess
  "The queen, rook and bishop can go as far": |
    which pieces can go as far as they want
    no: can every piece slide the full length of the board
  "The bishop moves only diagonally, and": |
    which ones are allowed to go slantways
    no: is the bishop the only piece that can go diagonal
  "The rook, queen and king can move sideways": |
    who can move left and right
    no: can all the pieces go sideways
  "Any piece may go into either half": |
    yes: can my king cross into his half
    no: is there a safe zone where I can't be taken
    no: is my back row like a home base where pieces can't be captured
