# Model-written and model-labelled questions on the rules: pairs that a small word tells apart, and long stories.
# The format is described in training/README.md.

check:
  "Check means that a king is": |
    I've just started playing with my neighbour on Sundays, and every so often he taps the table, says check and looks at me expectantly. I'm too embarrassed to ask. What is he telling me?
    yes: Does check only mean that the king is under attack?
    no: Does check mean that my king has to be removed?
    yes: Am I in check whenever an enemy piece attacks my king?
    no: Am I in check when my king attacks an enemy piece?
    no: is it check if a piece is merely near my king without attacking it
    yes: must i do something about a check right away
    no: Is it check if he could only attack my king next move?
    what is situation when king is under hit
    We were watching a film where the old man slides a bishop over and whispers check, and my kids asked what that actually involves. What do I tell them?
    no: Can there be check with no attack on the king?
    yes: so check is like a danger alarm for the king
    In plain words, being checked is what?
    no: Is a threat to give check already a check?
  "There are three ways out of": |
    no: Must the king be the piece that moves after a check?
    yes: May the king be the piece that moves after a check?
    yes: Are there only three ways out of check?
    no: Is there only one way out of check?
    yes: Is it mate if I can't move, block or capture?
    no: Is blocking never allowed as an answer to check?
    My uncle taught me that whenever you hear check you pick up the king and run, and I've done that for years. Now I see people doing other things. What are all my choices?
    yes: is it true i dont have to run when checked
    no: must i always block if i can
    king is attacked which possibilities i have
    yes: I was checked by a rook from across the board and slid my bishop in between, and my friend looked at me as though I'd invented something. Is that a proper way out?
    no: Is there a fourth way to end a check?
    yes: Can I choose freely between fleeing, blocking and taking, when all work?
    list the check escapes
  "A check must be answered at": |
    no: Can I leave my king in check for one turn?
    yes: Must I answer a check immediately?
    no: Is answering check optional?
    yes: Is it illegal to ignore a check?
    no: Is it legal to ignore a check?
    yes: Is it true that you can never stay in check?
    no: I was in check, but I had a lovely plan going on the other side and figured I'd risk it, since my opponent is only seven and might not notice. Is that a legal move?
    no: may i push a pawn somewhere else and stay checked
    what if i just dont respond to check
    no: can wait with check until next move?
    yes: Does a check take priority over everything else?
    yes: My friend carried on developing his knight while his king was attacked, and said that it's his king and his risk. Does he have to deal with it first?
    no: Do I only have to answer check if the attacker is a queen?
    yes: even a pawn check has to be dealt with now right
  "You may never put your own": |
    yes: Is it illegal to put my own king in check?
    yes: Is it true that a king may never step on to an attacked square?
    no: May I move a piece if that exposes my king?
    no: Can the king move into check if the opponent doesn't mind?
    yes: Must I keep my king off attacked squares?
    no: My nephew wanted to lose quickly so that he could go and watch television, and he marched his king straight in front of my rook on purpose. Is he allowed to?
    no: i can open my king to attack by moving other figure?
    no: Is it only the king's own moves that can't cause self-check?
    yes: Does uncovering my king count as moving into check?
    why cant the king go where he would be attacked
    no: I wanted to shift my bishop, but doing so would leave his rook looking straight at my king. He probably wouldn't spot it. May I make the move?
    no: Is walking into check merely a bad move and not an illegal one?
    no: Supposing it wins material, may I expose my own king?
    yes: Even by moving a shielding pawn, is self-check barred?
  "You don't have to say \"check\".": |
    no: Must I say check?
    yes: May I say check in a friendly game?
    yes: Is it true that you don't have to say check?
    yes: Is saying check only a courtesy?
    no: Is it illegal not to say check?
    yes: can i give check without a word
    no: Do tournament players have to call check?
    no: My grandfather gets cross whenever I attack his king without announcing it, and says that it's in the rules and always has been. Is announcing really required?
    no: is obligatory to tell shah
    yes: Is silence normal when checking in a tournament?
    whats the rule about calling out check
    no: At my first club night I said check loudly each time and people kept turning round. I assumed it was compulsory. Am I supposed to be saying it there?
    no: Is a warning required for every check?
    yes: Am I allowed to never announce check?
  "Only a king can be in": |
    yes: Is it only the king that can be in check?
    yes: Can I leave my queen under attack?
    no: Must I move my queen when she's attacked?
    no: is attacking a rook called check
    yes: Is it true that other pieces are never in check?
    no: My sister attacks my queen and says check to the queen, and then insists that I have to move her just as I would the king. Do I have to?
    no: check exists for other figures too?
    which pieces can be checked
    yes: may i ignore an attack on my bishop
    no: Does the check rule protect the queen as well?
    yes: I left my rook where his knight could take it because I had something better to do, and he said that's illegal, like staying in check. Was my move legal?
    no: Is it illegal to leave a knight attacked?
    no: Can a pawn be put in check?
    yes: So nothing but a king ever needs rescuing by law?
  "Every piece but the king can": |
    no: Can a king check a king?
    yes: Is the king the only piece that can't give check?
    no: Is a pawn too weak to give check?
    yes: does a knight get to check
    yes: My little girl attacked my king with a pawn and was thrilled, but her brother said that only the big pieces count for check. Was it a real check?
    which figures can make check
    no: Is it true that pawns never give check?
    yes: can a king be checked by a bishop
    yes: Can five of the six kinds of piece give check?
    Our teacher asked us to name every piece that is able to check the king, and we argued about it all the way home on the bus. What's the full list?
    no: must check come from a major piece
    yes: Would a rook's attack on the king be check just like a queen's?
    no: Is checking reserved for the long-range pieces?
  "A check from a knight or": |
    no: Can a knight's check be blocked?
    yes: Is it true that you can't block a knight check?
    yes: Must I move or capture when a knight checks me?
    no: Must I always move my king when a knight checks?
    yes: can i capture a checking knight
    no: can a pawn's check be blocked
    no: His knight checked me and I put a bishop on one of the squares along the L, feeling rather clever. He says that it does nothing. Have I stopped the check?
    horse gives check how to defend
    no: Does a wall of pawns shield my king from a knight check?
    yes: Are knight checks unblockable?
    why cant i put something in the way of the horse check
    no: Could my queen interpose against a knight's check?
    I keep getting checked by knights online, and each time I try to drop a piece in between the site refuses. What are my actual options there?
    no: Is there any line to block when a knight checks?
  "A check by itself wins nothing,": |
    no: Does giving check win the game?
    no: Do I get points for a check?
    yes: Is it true that check alone wins nothing?
    no: Have I lost when I'm only in check?
    no: My son checked me for the first time ever and ran round the kitchen shouting that he'd won, though my king could simply step aside. Does a check end the game?
    no: who make more checks is winner?
    yes: Does the game go on after a check that can be escaped?
    what do you get for checking someone
    no: Must I ration my checks?
    no: I counted afterwards and I'd checked him eleven times while he only checked me twice, and we never finished. Does that count for anything in deciding who won?
    yes: Is the number of checks unlimited?
    no: does first check win
    no: Three checks to his one, so am I ahead?
    yes: A check he can dodge decides nothing, correct?
  "You may answer a check with": |
    yes: is a cross check legal
    no: Is it forbidden to give check while escaping check?
    yes: Can I take the checker and check his king at once?
    yes: Must a cross-check also get my king to safety?
    no: Does a cross-check work if my king stays attacked?
    yes: She checked with her queen, I put my rook in between, and from there it happened to attack her king. She says you can't check on the move you're checked. Is it allowed?
    what is name when defence from check gives check
    yes: Does he have to answer my check if it also blocked his?
    no: Must my reply to a check never be a check?
    yes: can escaping check be a check too
    I saw a game where five moves in a row were all checks, alternating between the players, and I can't see how that's possible. How does that work?
    yes: Could my king step out of check and uncover a check on his?
    explain answering check with a blocking check
    yes: My interposing bishop would hit his king, so is that still playable?
  "A queen, rook or bishop checks": |
    yes: Can a bishop check from the far corner?
    no: Must the checking piece be close to the king?
    no: Does a rook only check from the next square?
    yes: Can a queen check backwards?
    no: is there a maximum range for check
    yes: Does distance not matter for a rook's check on an open line?
    yes: His bishop was seven squares away with nothing in between, and he said check. I thought that it had to be within a few squares to count. Was I in check?
    yes: check from behind is possible?
    how far away can a queen give check
    no: Is a long-range check weaker by the rules?
    yes: Must the line be clear for a distant check?
    yes: My rook had gone right past her king and was sitting behind it on the same open file. She says attacks only go forwards. Is that check?
    no: Can a rook check only from in front?
    yes: can you check sideways with a rook
  "A check can't pass through a": |
    no: Can a rook check through a pawn?
    yes: Can a knight check over a pawn?
    yes: Is the knight the only piece that checks over others?
    no: Does a queen check through her own piece?
    yes: Is my king out of check from a bishop if a piece stands between?
    no: is it check if something is in the way of the queen
    no: His queen was on the same file as my king, with my knight standing between them, and he said check because they were lined up. Was it really?
    no: elephant can check through figure?
    yes: Is it true that checks don't pass through pieces?
    no: Must I respond to a rook that's aimed at my king behind a pawn?
    which piece can check over others
    no: We argued for ages about whether a bishop sees through its own pawn, since they're on the same team. If my king is beyond that pawn, am I in check?
    no: Does an x-ray on the king count as check?
    yes: does even his own pawn block his rooks check
  "Stepping back along the line of": |
    no: Can I escape a rook's check by stepping straight back?
    yes: Must I step off the line of the check?
    no: Does my king block the ray for the square behind it?
    yes: Is the square behind my king still attacked by the checking bishop?
    no: can i run away along the same diagonal
    yes: Is retreating along the checking file illegal?
    The queen checked me along the rank, so I tried to move one square further from her, where she wasn't pointing before, and the site refused. Why was that?
    no: king go back on same line is ok?
    why cant my king back away from the rook
    no: Does getting further away end a check?
    yes: Is it true that backing up doesn't get me out of a queen's check?
    no: My daughter keeps shuffling her king one step away from my checking rook along the same row and saying that she's escaped. Has she?
    no: Is the square in my king's shadow safe?
    yes: would i still be in check one step further down the line
  "One move can capture and give": |
    yes: Can a capture also be check?
    no: Must I choose between capturing and checking?
    yes: Can I capture and mate in one move?
    no: Is it illegal to take a piece with check?
    yes: does check count if it came from a capture
    no: Does a check have to come from a non-capturing move?
    yes: I took his pawn with my queen and she landed attacking his king. He says a move can do only one thing, so it's a capture and not a check. Is it both?
    yes: eat and check same time allowed?
    yes: Is it true that one move may do both, take and check?
    no: Can a capture never be checkmate?
    capturing with check rule
    yes: My bishop grabbed a rook and the game ended at once as mate, which surprised me because I only wanted the rook. Can mate really come by a capture?
    yes: can my pawn take something and check too
    no: Do I have to wait a turn after capturing before it's check?
  "It is check whenever the king": |
    yes: Is it check even if I can take the attacker?
    no: Is it only check when the attacker is protected?
    no: Can I ignore a check from a hanging piece?
    yes: Does an undefended queen still give check?
    no: must the checking piece be safe for it to count
    yes: Do I have to respond if the checker is en prise?
    yes: He put his rook next to my king with no protection, and I said that it's not a real check as I can just take it whenever I like. Is it check?
    yes: attacker can be eaten, still is check?
    no: Does attacking the checker cancel its check?
    what if the piece checking me can be captured
    yes: Is a suicidal check still a check?
    no: Her bishop checked me while my pawn was attacking it, so I thought that I could leave things as they were and take it later. May I wait?
    yes: can i check with a piece that will get taken
    no: Is it not check if the attacker is doomed?
  "A check from the next square": |
    no: Can I block a check from an adjacent queen?
    yes: Must I capture or move when the checker touches my king?
    yes: Is a contact check unblockable?
    no: is there room to block a rook right next to my king
    yes: Can I take a checker that's on the next square?
    no: Can every queen check be blocked, even point-blank?
    Her queen landed right up against my king, and I had plenty of pieces nearby but the app wouldn't let any of them shield him. Why couldn't I block?
    no: queen touch my king, i can cover?
    what are my options against a point blank check
    yes: Is it true that there's no blocking when they're touching?
    no: Could I squeeze a pawn between the king and a bishop beside it?
    no: My son tried balancing his knight on the line between his king and my rook, which stood on neighbouring squares. Is there any legal block in that spot?
    yes: does blocking need a gap
    no: Does interposing work at zero distance?
  "Both kings can never be in": |
    yes: Is it impossible for both kings to be in check?
    yes: Must someone have moved illegally if both kings are attacked?
    no: is mutual check a legal position
    no: Can one move put both kings in check legally?
    yes: Is it true that only one king can be in check at a time?
    We looked at the board after dinner and saw that my rook was attacking her king while her bishop was attacking mine. How can that have come about?
    no: two kings under check same time is normal?
    both of us are in check what does that mean
    no: Is it a draw when both kings are checked?
    yes: Is my king always safe when I legally give check?
    no: I'm composing a puzzle for my class and thought it would be fun to begin with each side checking the other. Could that arise in a real game?
    no: can we both be in check
    no: Are simultaneous checks on both kings allowed?
    no: Could correct play ever leave each king under fire?
  "Any piece but the king can": |
    yes: Can a pawn block check with its double step?
    no: Must the blocking piece be protected?
    yes: May I block with an unprotected piece?
    yes: Can the blocker be captured?
    yes: Is the blocking piece pinned afterwards?
    no: Can only pawns block checks?
    yes: I blocked his bishop's check with my queen, and he said that the queen is too important to be used as a shield and that it isn't allowed. May she block?
    which figures can cover king from check
    no: can the king block for himself
    no: Is a blocker immune from capture?
    yes: does a knight work as a shield against a rook check
    yes: His rook checked from a distance, and I put a bishop in the way on a square where nothing defended it. He claims that a block must be guarded. Was mine legal?
    no: Is it illegal to block with a piece that will just be taken?
    yes: Can any piece except the king interpose?
  "A pawn gives check just as": |
    no: Does a pawn check a king directly in front of it?
    yes: Does a pawn check a king diagonally in front of it?
    no: Does a pawn check a king diagonally behind it?
    no: is a king beside a pawn in check from it
    yes: Does a pawn check only diagonally forward?
    no: Must my king move when a pawn is pushed straight up to it?
    no: My friend pushed his pawn until it was nose to nose with my king, on the same file, and announced check. It didn't feel right to me. Was it check?
    how pawn gives check
    no: Can a pawn check backwards?
    yes: Is it true that a pawn never checks straight ahead?
    from which squares does a pawn check
    no: My king had slipped past his pawn and was one square diagonally behind it. He says that pawns attack on all the diagonals. Am I in check there?
    yes: does a pawn check the same way it takes
    no: Can a pawn give check from two squares away?

checkmate:
  "Checkmate is a check with no": |
    I've been told that the whole point is to get checkmate, but nobody has ever explained what has to be true on the board for that. What exactly is it?
    yes: Is it mate when the king is in check with no way out?
    no: Is it mate when the king is in check with one way out?
    yes: Must all three escapes fail for it to be mate?
    yes: Is every checkmate a check?
    what conditions make mat
    yes: so mate is a check you cant get out of
    yes: My king was attacked, every square round it was covered, and nothing of mine could take the attacker or get in between. My friend said that was it. Was that checkmate?
    no: Is it enough for mate that the attacker can't be captured?
    define checkmate for a six year old
    yes: Does the one who gives mate win?
    no: Does the one who gets mated win?
    What has to happen for a king to be mated?
    yes: Attacked, no squares, no block, no capture: is that mate?
  "In check the king is attacked": |
    no: Are check and checkmate the same?
    yes: Does the game go on after check but not after mate?
    no: Does the game go on after mate but not after check?
    My kids use the two words as if they were one thing, shouting either whenever a king is attacked, and I'd like to put them right. How does check differ from checkmate?
    what is different between shah and mat
    yes: Is the only difference whether there's a way out?
    no: Is checkmate just a fancier word for check?
    when do i say check and when checkmate
    yes: Can you escape check but not checkmate?
    no: Can you escape checkmate but not check?
    The app sometimes shows a plus and lets me carry on, and other times shows a hash and ends everything, though my king is attacked either way. What separates the two?
    no: Do check and mate both end the game?
    At what point does a check become a mate?
    One ends the game and one doesn't, but which is check and which is mate?
  "Checkmate ends the game at once,": |
    yes: Does mate win even if I have fewer pieces?
    no: Can we play on after checkmate?
    yes: Is the game over at once on checkmate?
    no: Must I be ahead in material for mate to count?
    no: does anything come after checkmate
    yes: Do I lose when mated even though I'm a queen up?
    yes: I had lost nearly everything, but I sneaked a rook down and mated him. He says that he should win since he has twenty points more. Is the win mine?
    no: after mat can continue?
    no: Does mate only win if you've captured something?
    who wins when the player with more stuff gets mated
    yes: Is checkmate final whatever else is on the board?
    no: After I mated my cousin he wanted to keep going with the rest of his army, as if the king were just out of action. Is that how it works?
    no: Is there a second round after mate?
    yes: mate ends it no matter what right
  "It isn't mate while any way": |
    no: Is it mate if the king can't move but a piece can block?
    yes: Can a block save me when my king has no squares?
    no: Is it mate whenever a checked king can't move?
    yes: Must blocks be impossible too for it to be mate?
    no: does only the king's mobility matter for mate
    yes: Is it true that it's not mate while I can interpose?
    I checked his king on the back row, where it had nowhere to go, and was sure I'd won, but the game went on and he dropped a bishop in between. Why wasn't it mate?
    no: king no moves but i can cover, is mat?
    yes: can another piece rescue a stuck king from check
    no: Is it mate if the only block just delays things by a move?
    why no checkmate when his king couldnt move out of check
    no: My sister's king was attacked and hemmed in, and she put her queen in the way, which I can simply take. I say that it was already mate. Was it?
    yes: Does one way out, however hopeless, mean it isn't mate yet?
    no: Must the king itself escape for it not to be mate?
  "Mate can come at any moment,": |
    no: Must I give check before I can give mate?
    no: Do I have to warn before mating?
    yes: can mate come out of nowhere
    no: Is mate invalid without an earlier check?
    yes: Is it true that no previous check is needed?
    yes: I mated my uncle on move nine and he said that it doesn't count, because you have to check the king at least once first to give him a fair chance. Does it count?
    no: need to make check first and only then mat?
    yes: May I go straight to checkmate?
    no: Is there a minimum number of moves before mate is allowed?
    how many checks must come before mate
    yes: I was never in check the whole game and then suddenly the screen said I had been checkmated, with no warning whatever. Can it really happen like that?
    no: does the king get one warning
    yes: Is a surprise mate legal?
    no: Does a mate need a check on the move before it?
  "Any piece but the king can": |
    no: Can a king be the piece that gives mate?
    no: Can only the queen give mate?
    yes: Is the king the only piece that can't deliver mate?
    no: Is it illegal to mate with a pawn?
    yes: can a king be mated by a knight
    yes: I pushed a pawn, it attacked his king and he had no way out, but he says that in his country you're not allowed to finish with a pawn. Did I win?
    which figures can put mat
    no: Must mate be given by a rook or queen?
    no: Is it true that bishops never give mate?
    yes: could the littlest piece be the one that mates
    yes: My friend comes from shogi, where there's some ban on mating by dropping a pawn, and he wonders about chess. Is a pawn mate allowed here?
    yes: Does a mate by a bishop count the same?
    no: Do I need a queen to deliver the mate?
    yes: If a humble pawn does the final check, is it a proper mate?
  "Mate can happen on any square.": |
    yes: Can a king be mated in the middle of the board?
    no: Must the king be on the edge to be mated?
    no: Can mate only happen in a corner?
    no: is a king in the centre immune from mate
    yes: Is it true that mate needn't be at the side?
    yes: Every mate in my puzzle book has the king against the edge, so I've been assuming that it's required. Could one happen right in the centre?
    yes: mat in center is possible?
    why are most mates on the edge
    no: Are there squares where a king can never be mated?
    where on the board can checkmate happen
    yes: I surrounded his king on the fourth rank and checked it with no way out, but he says that you have to push it to a wall first. Does my mate stand?
    no: Do the rules require a cornered king for mate?
    yes: can a king get mated on its starting square
    no: Is driving the king to the side a condition of mate?
  "Checkmate stands whether or not anyone": |
    yes: Does mate count if nobody notices?
    yes: Is an unannounced mate still a win?
    no: Is mate cancelled if we play on without seeing it?
    no: do i lose my win if i only said check
    yes: Is it true that mate needs no announcement?
    yes: I said check, we played ten more moves, and afterwards my friend's dad showed us that it had really been mate back then. Did I win at that point?
    yes: i made mat but not saw it, counts?
    what if neither of us spots the checkmate
    no: Does only a declared mate end the game?
    yes: can you checkmate by accident without knowing
    no: My opponent mated me but just sat there silently, and I'm wondering whether I could claim that it isn't valid until he says the word. Can I?
    yes: Is the game over by the rules even when the mate goes unseen?
    no: Is the word checkmate required?
    yes: I mated in silence, so is the point still mine?
  "The first checkmate wins, and the": |
    yes: Does the first mate win even if I had mate next move?
    no: Is it a draw if I could mate him right back?
    no: Must Black be given an equal number of moves after White mates?
    yes: is it true the loser gets no reply
    no: does being one move from mating count for anything
    no: He mated me just when I had mate in one myself, and since he moved first in the game I reckon I'm owed a turn to level things. Am I?
    no: white made mat, black has last move?
    yes: Does whoever mates first take the game?
    no: Is there a rebuttal turn, as in darts or beer pong?
    yes: It was a race, both of us a move from mate, and it was my turn, so I mated. She wants to call it a tie. Is the win all mine?
    no: Can I equalise with my own mate afterwards?
    yes: so being a move slower just loses
    no: Being mated, may I still play my own mating move?
    yes: Mate ends it before my reply, even a mating one, right?

castling:
  "In castling the king moves two": |
    I've seen people do a thing with the king and the corner piece and I've been faking my way through games without it for a year. Could you tell me how it's done and when?
    how to make rokirovka
    yes: Does the king go two squares and the rook hop over it?
    no: Does the rook go two squares and the king hop over it?
    castling explained from scratch
    Teach me to castle, conditions included.
    whats that move where the king and tower go together
    yes: Do both king and rook move in castling?
    no: Does only the king move in castling?
    My eight-year-old came home from chess club talking about castling and I had to admit that I've no idea what it is. How would you describe it?
    Describe the mechanics of castling.
    i never learned castling how does it go
    What does a player physically do to castle, and what must be true?
    yes: Is castling a king-and-rook move with conditions attached?
  "Castling is barred if the king": |
    When can't I castle?
    What are all the things that forbid castling?
    no: Can I always castle?
    yes: Are there situations where castling is illegal?
    no: Is having moved the king the only thing that bars castling?
    no: Is check the only thing that bars castling?
    Every time I try to castle against my brother he comes up with another reason why I can't, and I suspect that he's making some of them up. What's the true list?
    in which cases castling is forbidden
    castling restrictions list
    no: may i castle whenever i feel like it
    yes: Can any one of those conditions by itself stop castling?
    I'm writing a card of reminders for my pupils and want the don'ts of castling on it, with nothing left out. What should go on the card?
    What rules out castling?
    when is the king not allowed to do the rook thing
  "You can't castle while you are": |
    yes: Is it illegal to castle out of check?
    yes: Is it true that you can never castle in check?
    no: Can I castle in check if the king lands somewhere safe?
    yes: Must I be out of check to castle?
    no: is castling a way to answer check
    no: She checked me with her bishop and I castled, which got my king well away from it, and I was quite proud. She said that I can't. Was it legal?
    no: under check can make castling?
    no: If it's only a knight check, may I castle?
    yes: If I block now, can I castle afterwards?
    why wont it castle when im checked
    no: Neither my king nor my rook has moved, the squares are empty and none is attacked, but the king itself is in check right now. Is castling on?
    no: Can I castle queenside out of check, if not kingside?
    yes: Does a present check prevent castling?
    no: With the checker far away, is castling out of it permitted?
  "The king may not cross an": |
    yes: Must the square my king crosses be safe?
    no: Is it only the landing square that must be safe?
    yes: Is castling across an attacked square illegal?
    no: can the king hop over an attacked square when castling
    no: His bishop was covering f1, but my king would start safe and finish safe, so I went ahead and castled. He objected. Was I allowed?
    no: king pass attacked field in castling, ok?
    yes: Is it true that the king can't pass through attack to castle?
    no: May I castle short if g1 is attacked?
    what if d1 is attacked and i want to castle long
    yes: I put my rook on the open f-file, aiming at the empty square beside her king, purely so that she couldn't castle short. Does that really stop her?
    no: If I'm not in check, can I castle across an attacked square?
    yes: Do both squares on the king's path need to be unattacked?
    no: Only d1 is attacked, so may White castle long?
    yes: Does an enemy knight covering f8 stop Black castling short?
  "An earlier check doesn't matter. If": |
    yes: Can I castle if I was checked earlier and blocked it?
    no: Does one check take away castling for good?
    no: Must my king never have been in check to castle?
    yes: Is it true that an old check doesn't matter for castling?
    yes: can i castle after capturing the checker with my knight
    no: Is castling only for kings that have never been checked?
    yes: Early on he checked me and I put a pawn in the way, without touching my king. Ten moves later he says that I've lost the right to castle. Can I still do it?
    yes: was check before but king not moved, castling possible?
    yes: May I castle on the very next move after blocking a check?
    no: Do three earlier checks use up castling?
    no: At our school they say that once you've been checked your king is scared and can't castle any more, even if he never moved. Is that a real rule?
    yes: Does only a current check matter, not a past one?
    no: does getting checked cancel my castle forever
    yes: Checked twice, blocked twice, king unmoved: castling still on?
  "Once the king has moved you": |
    no: Can I castle after my king has moved?
    no: Can I castle if my king moved and came back?
    yes: Must the king never have moved to castle?
    yes: Is castling gone for good once the king moves?
    no: Does returning the king restore castling?
    no: can i castle if the king only moved one time
    no: I was forced to step out of a check, and later I put my king back exactly where he started. Since it wasn't my choice to move, may I still castle?
    no: king go and return, rokada possible?
    yes: Does a king move lose castling on both sides?
    no: If the king moved, can I at least castle the other way?
    yes: Is it true that a moved king can never castle?
    no: My king recaptured the queen on move five and has since walked home, and both rooks are untouched. Everything looks as it did at the start. Is castling legal?
    what happens to castling once the king has taken a step
    no: Is it enough that the king is on its home square now?
  "You can't castle with a rook": |
    no: Can I castle with a rook that has moved?
    no: Can I castle with a rook that went out and came back?
    yes: Must the rook I castle with be unmoved?
    no: Is it only the king that has to be unmoved?
    yes: Is castling with a returned rook illegal?
    no: does putting the rook back in the corner reset it
    no: I moved my kingside rook one square to guard a pawn, then slid it back to the corner, and my king has never moved. May I castle with that rook?
    no: tower moved and return, castling with it ok?
    yes: Does the rook's history matter as well as the king's?
    yes: Is it true that a moved rook can never castle?
    why cant i castle with my rook back on h1 after it moved
    no: My friend's rook took a bishop early on and later went home again, and then he castled with it, saying only the king matters. Was that legal?
    no: If the rook moved just once, can it still castle?
    no: can i use a rook that already had a go for castling
  "Castling needs one of your original": |
    yes: Can I castle with the other rook if one was captured?
    yes: Must it be an original rook?
    no: Does losing one rook end castling on both sides?
    no: His bishop took my kingside rook in the corner, so I just moved my king two squares that way by itself and called it castling. Is that allowed?
    no: new rook from pawn can castle?
    yes: Is it true that a promoted rook never castles?
    no: May I castle if both my rooks are gone?
    castling when a rook has been taken
    no: I promoted to a rook and brought it all the way round to the empty corner, next to my unmoved king's row. Would castling with it be legal?
    yes: do i need a real starting rook to castle
    no: Can I castle with the enemy rook that took mine in the corner?
    no: With the corner empty, may the king castle alone?
    yes: One rook's been taken, so is the unmoved survivor still good for castling?
    no: Does a replacement rook inherit the castling right?
  "Moving one rook costs you castling": |
    yes: Can I castle long if only my kingside rook has moved?
    no: Can I castle short if only my kingside rook has moved?
    no: Must both rooks be unmoved to castle?
    no: Does moving one rook lose both castling rights?
    yes: Does a rook move cost castling on that side only?
    yes: can i castle with the rook i havent touched
    yes: I swung my queen's rook out early, and later castled on the king's side with the other one. My opponent says that any rook move ends castling. Was mine legal?
    yes: one rook moved, with second can castle?
    yes: Is it true that the other rook keeps its right?
    no: Is castling over entirely after Rb1?
    which side can i castle after moving my h rook
    yes: My king and my a-rook have never moved, but the h-rook has been all over the board. If the way is clear and safe, is the long castle available?
    no: Does the far rook's moving matter for castling with the near one?
    yes: Are the two rooks' castling rights separate?
  "Only the king's squares have to": |
    yes: Can I castle when my rook is attacked?
    no: Must the rook be safe for me to castle?
    yes: Is it only the king's squares that must be safe?
    no: Is castling illegal while the rook is under attack?
    yes: can the rook pass over an attacked square in castling
    yes: Is it true that a threat to the rook doesn't stop castling?
    yes: His bishop was about to take my corner rook, so I castled, which saved it and tucked my king away too. He says you can't castle an attacked rook. Can you?
    yes: rook under hit, castling allowed?
    no: Does attacking his rook prevent him from castling?
    yes: May I castle to rescue my rook?
    no: Do the check rules of castling apply to the rook too?
    yes: Nothing is aiming at my king or at the two squares he would use, but her queen is attacking the rook itself. Is the move still available to me?
    castling with threatened rook
    no: does the rook count as being in check for castling
  "Every square between the king and": |
    no: Can I castle with a bishop in between?
    yes: Must all the squares between be empty?
    no: Can castling capture a piece?
    no: Can I castle over an enemy piece?
    no: Is it only enemy pieces that block castling?
    yes: does my own knight stop me castling
    no: My knight was still at home, and I thought that since the rook jumps the king anyway it might as well jump the knight too. Can I castle like that?
    no: castling through own figure possible?
    yes: Is it true that castling never takes anything?
    no: May my king land on an enemy knight when castling and take it?
    what if something is between king and rook
    no: An enemy bishop had landed between my king and rook, and I wanted to castle and remove it in the same go. Is there any way that's legal?
    yes: Do I have to clear the back row on that side first?
    no: Can I castle on move one?
  "Each player can castle only once": |
    yes: Can I castle only once?
    no: Can I castle once on each side?
    yes: Is a second castling illegal?
    no: do i get one castle per rook
    yes: Is it true that you never castle again after castling?
    no: I castled short early on, and when the attack came I wanted to castle again with my other rook, which had never moved. Would that be allowed?
    how many times castling in one game
    no: May I castle a second time if I walk the king back?
    yes: is one castle all i get
    no: Does castling recharge?
    no: My friend castled on one side and twenty moves later did it again on the other, saying that each rook has its own go. Is he right?
    What's the limit on castlings per player?
    no: can king do the swap thing two times
    no: Having gone short, may I later go long?
  "You can castle on either side,": |
    no: Can I only castle queenside?
    where do king and rook end up in long castling
    yes: Does White's king go to c1 when castling long?
    no: Does White's king go to b1 when castling long?
    I've only ever castled on the short side, and yesterday somebody did it the other way against me. Which squares do the two pieces finish on for each side?
    yes: castling to left also possible?
    yes: Does Black castle to the same files as White?
    final squares for both castlings
    no: Must I castle towards the nearer rook?
    I get muddled when I have Black because everything is mirrored, and I put my pieces down wrongly. Where should Black's king and rook stand after each castle?
    yes: is the rook on f1 after white castles short
    no: Does the rook finish on e1 after castling?
    yes: Is the long side just as legal as the short?
    Black castles queenside: name the two squares.
  "The king always moves exactly two": |
    no: Do the king and rook just swap places?
    yes: Does the king always move two squares in castling?
    no: Does the king move three squares on the queenside?
    no: Can I choose how far the king goes when castling?
    yes: Must the rook land next to the king?
    no: can i castle my king right into the corner
    no: My dad castles by putting his king in the corner and the rook on the king's square, and says that's how he was taught. Is that the correct way?
    how many fields king goes in castling
    yes: Is it two squares for the king on both sides?
    no: May the king go only one square in castling?
    yes: Is it true that they don't simply trade squares?
    no: On the long side there's more room, so I've been sliding my king three squares to make it symmetrical with the short side. Is that legal?
    no: Can the rook stop wherever I like after castling?
    king's distance in long castling
  "Only the king and a rook": |
    no: Can the king castle with a bishop?
    yes: Is it only king and rook that castle?
    no: Can the queen castle with a rook?
    yes: Must castling involve the king?
    no: can a knight in the corner castle
    no: My niece hopped her rook over her queen and said that it was queenside castling, which does sound logical given the name. Can the queen do that?
    which figures take part in castling
    yes: Is it true that no other pair can castle?
    no: May a bishop stand in for the rook in castling?
    no: Can any piece castle?
    no: Both my rooks were gone but I had a knight sitting in the corner, so I wondered about doing the same manoeuvre with him. Would that be castling?
    yes: does it have to be a rook
    who can castle with who
    no: Is there a version of castling for king and queen?
  "Castling counts as one move, a": |
    yes: Is castling a single move?
    no: Does castling take two turns?
    no: Is castling a rook move?
    yes: Should the king move first when castling?
    no: Should the rook move first when castling?
    no: When I castled, my friend said that as I had moved two pieces he was entitled to two moves in reply. Is that right?
    which piece first in castling
    no: do i miss a go after castling
    yes: Is it true that castling counts as only one move?
    correct hand order for castling
    I'm going to play on a real board for the first time and online I just drag the king. In what order do I physically move the two pieces?
    yes: is it one turn even though two pieces go
    no: Does my opponent move between the king's part and the rook's?
    no: As two men move, is castling counted as two moves?
  "Castling is never compulsory, though it": |
    no: Must I castle?
    yes: May I go a whole game without castling?
    no: do i have to castle as soon as i can
    yes: Is it true that nobody is required to castle?
    no: My coach keeps telling me that I have to castle in every game, and I can't tell whether he means it's a law or only advice. Is it a rule?
    no: castling is obligatory?
    yes: Can I decline to castle when it's available?
    no: Is it illegal not to castle?
    yes: can i just leave my king in the middle by the rules
    no: I won a game without ever castling and my opponent grumbled that it shouldn't count because I had skipped a step. Has he got a point?
    no: Does every game have to include castling?
    yes: Is castling only a choice?
    yes: Could I legally win having never castled?
    no: Once the way is clear, am I bound to castle?
  "Castling may give check, or even": |
    yes: Can castling give mate?
    no: Is it illegal to castle if the rook then checks?
    no: Does the ban on castling and check cover checking the enemy?
    yes: can i castle and attack his king at the same time
    yes: Is O-O-O+ a legal move?
    yes: I castled long and my rook landed on the open file facing his king. He said that you can't castle into check, meaning his. Was my move fine?
    yes: castling with check to enemy allowed?
    no: Must castling be a quiet move?
    no: Can castling never be checkmate?
    which piece checks when you castle with check
    yes: Somebody told me about a game that ended with castling as the mating move, and I thought that he was pulling my leg. Is it really possible?
    yes: Can I be checked by his castling?
    yes: could i win by castling
    yes: If the rook hits his king on arrival, does the castle stand?
  "Pawn moves don't affect the right": |
    yes: Can I castle after moving the pawns in front?
    no: Must the three pawns be unmoved to castle?
    no: Does pushing the g-pawn lose the right to castle?
    yes: Is it only king and rook that need to be unmoved?
    yes: can i castle with no pawns on that side
    yes: Is it true that pawn moves never affect the right to castle?
    yes: I'd pushed my h-pawn and g-pawn before castling that way, and my uncle said that a castle needs its wall intact. Was it still legal?
    yes: pawns moved already, castling is possible?
    no: Do I need a pawn shield for castling to be legal?
    no: Does moving my king's pawn bar castling?
    pawn moves and castling rights
    yes: Two of the pawns on my kingside have been captured and the third has advanced, but my king and rook are untouched. Do I keep the right to castle there?
    no: is it against the rules to castle behind moved pawns
    yes: May I castle after a fianchetto's pawn move?
  "After castling, the king and the": |
    yes: Can the rook move normally after castling?
    no: Is my rook frozen after castling?
    no: Must the king and rook stay together after castling?
    yes: Do both move as usual afterwards?
    no: do i have to wait a turn before moving my castled rook
    no: Does the king gain new moves by castling?
    yes: After I castled, I moved my rook to the centre, and my cousin said that it has to stay as the king's guard for the rest of the game. May it leave?
    how move king and rook after castling
    yes: Can my castled rook capture on the next move?
    yes: Is it true that castling doesn't change how they move?
    no: Do they move as one unit after castling?
    I've finally learnt to castle, but now I'm not sure what the two pieces are permitted to do from their new squares. Are there any special limits, and what are they?
    yes: can the tower come out again after the swap
    no: Is the rook tied to the king once castled?
  "An attack on the king's path": |
    yes: Can I castle later once the attacker on the path has gone?
    no: Is castling lost for good if the path was once attacked?
    yes: Is an attack on f1 only a temporary bar?
    yes: Can I block the bishop's line and then castle?
    no: must the castling squares never have been attacked
    yes: If I capture the piece covering the path, may I castle next?
    yes: For several moves his bishop was covering the square next to my king, so I couldn't castle. Now I've chased it off and nothing has moved. Can I castle at last?
    yes: before was attacked field, now not, castling ok?
    no: Does a past attack on g1 count against me?
    how long does an attack on the path stop castling
    yes: Is it true that the right returns when the squares are safe?
    no: My opponent says that since his rook once controlled my king's path, my castling is spoiled for the whole game, even though the rook has left. Is it?
    yes: can i just wait till the square is safe and castle then
    no: Is the path ban permanent?
  "Your opponent's castling doesn't use up": |
    no: Can only one player castle per game?
    no: Must I castle on the same side as my opponent?
    no: Must I castle on the opposite side?
    yes: can i castle right after he does
    no: Does his castling use up mine?
    yes: My friend castled first and said that there's only one castle per game, first come first served, so I had missed out. Can I still do mine?
    yes: both can castle same side?
    yes: Is it true that his choice doesn't limit mine?
    no: Does Black have to wait for White to castle?
    yes: May we castle on different wings?
    yes: White went long in our game, and I would much rather go short, but I had a feeling that the kings have to match. Am I free to choose?
    what does my opponent's castling mean for my own
    no: if she castles do i have to as well
    yes: He's castled already, so is mine still available?

en_passant:
  "When a pawn advances two squares": |
    I keep seeing the phrase en passant in comments under videos and everybody seems to be in on it except me. What is the rule, in simple words?
    how work taking on the pass
    en passant for dummies
    What are the conditions for en passant?
    yes: Can a pawn take one that has just double-stepped to stand beside it?
    no: Can a pawn take one that has just double-stepped to stand two files away?
    whats the french pawn move
    Describe the in-passing capture.
    yes: His pawn jumped two squares on the last move and stopped right next to mine, on the same row, obviously to get past it. Is there a way for me to take it now?
    yes: Is it taken as if it had moved only one square?
    When exactly does en passant become available?
    yes: Must the two pawns end up side by side for en passant?
    i dont get en passant at all
    no: Does a double step always get a pawn safely past mine?
  "En passant must be played on": |
    no: Can I take en passant a move later?
    yes: Must en passant be played immediately, if at all?
    yes: Is the chance gone if I play something else?
    no: Does en passant stay available while the pawns are side by side?
    yes: is en passant only for the very next move
    no: Can I give a check first and take en passant afterwards?
    no: His pawn came two squares next to mine, but I castled first and only then tried to take it in passing. The pawns hadn't moved since. Is that still allowed?
    no: en passant after two moves possible?
    how long do i have to take en passant
    yes: Is it true that en passant can never be delayed?
    no: May I save the en passant for later?
    no: I only noticed the en passant three turns after it came up, and I honestly hadn't seen it before. As nothing has changed there, can I play it now?
    yes: is it now or never with en passant
    yes: Does the en passant right expire after one turn?
  "Only a pawn can capture en": |
    no: Can a pawn capture a bishop en passant?
    yes: Can a pawn capture a pawn en passant?
    no: can the queen take a pawn in passing
    no: Can a rook be taken en passant after moving two squares?
    no: His pawn double-stepped past the square that my knight was guarding, so I moved the knight there and removed the pawn. Does en passant work for knights?
    no: other figures can do en passant?
    yes: Must both pieces be pawns?
    yes: Is it true that a king never captures en passant?
    which pieces are involved in en passant
    no: Her queen slid right past my pawn, through the square that it attacks, and stopped beside it. It seems only fair that I can take her in passing. Can I?
    no: Can any piece take en passant?
    no: does en passant work on horses
    no: A knight that lands beside my pawn, can it be taken in passing?
  "En passant is optional, like any": |
    no: Must I take en passant?
    yes: May I decline en passant?
    yes: Is en passant optional when I have other moves?
    no: Is en passant forced whenever it's possible?
    no: is it illegal not to take en passant
    yes: Is it true that I needn't capture en passant?
    no: Everyone in my school's chat swears that en passant is compulsory and that you forfeit if you refuse. I had plenty of other moves. Did I have to take?
    no: en passant is obligation?
    yes: Can I play something else instead of en passant?
    no: Is there a penalty for skipping en passant?
    yes: is en passant just a choice like other captures
    yes: The chance came up but taking would have wrecked my pawns, so I developed a knight and my opponent acted outraged. Was I within my rights?
    no: Can he make me take en passant when I've other legal moves?
    no: do i always have to do the french move
  "En passant works only against a": |
    yes: Must the enemy pawn have moved two squares?
    no: Does en passant work on a pawn that came in two single steps?
    no: Can I take any pawn that's beside mine en passant?
    yes: is en passant only after a double step
    no: Can I take en passant a pawn that got there by capturing?
    no: His pawn had already moved once, then stepped one more square and ended up next to mine. It looks just like the diagrams. May I take it in passing?
    no: pawn go one field beside mine, en passant?
    yes: Is it true that a single step never allows en passant?
    no: Is standing side by side enough for en passant?
    why no en passant when his pawn moved one square next to mine
    no: My pawn is on the sixth rank and hers has just moved one square up from home to stand alongside it. Does the special capture apply there?
    yes: Does the two-square move have to be in one go?
    no: does one plus one count as a double step for en passant
    no: He crept up one square at a time, so do I get en passant?
  "In en passant the capturing pawn": |
    yes: Does my pawn land on the skipped square?
    no: Does my pawn land where the captured pawn stood?
    yes: Must a white pawn be on the fifth rank for en passant?
    no: Can a white pawn take en passant from the fourth rank?
    yes: Does Black capture en passant from rank 4?
    no: do i move sideways in en passant
    I understand when en passant is allowed, but on a real board I never know where to put my pawn down or which one comes off. Where does everything go?
    where stand my pawn after en passant
    no: Can en passant happen on any rank?
    yes: Is the capture still a diagonal move?
    which row do i need to be on for en passant
    no: When I took in passing I put my pawn on the square that his had been standing on, as with any other capture, and he corrected me. Was my way right?
    yes: Is the passed-by pawn removed though I don't land on it?
    en passant destination square
  "There is no limit on en": |
    yes: Can I take en passant more than once in a game?
    no: Is en passant allowed only once?
    yes: can both players use en passant in the same game
    no: Does en passant get used up, like castling?
    yes: Is it true that there's no cap on en passant?
    yes: I took in passing on the queenside, and later the same chance arose on the kingside. My friend says it's one per customer. May I do it again?
    how many times en passant in one game
    yes: May I play en passant every time it comes up?
    no: Must I save my en passant for the best moment, as I only get one?
    yes: could i do three en passants with different pawns
    no: My brother has done the passing capture to me twice today in a single game, and I'm sure that special moves are once only. Is he cheating?
    no: Is a second en passant illegal?
    yes: are en passants unlimited
    yes: Having used en passant earlier, do I still have it?
  "En passant follows the usual rules": |
    yes: Can I get out of check by taking the checking pawn en passant?
    no: Is en passant never allowed while in check?
    no: Is it illegal to check with en passant?
    yes: can i en passant the pawn thats checking me
    no: Does en passant have its own rules about check, like castling?
    yes: His pawn came two squares with check and landed beside my pawn. I know you can't castle out of check, so I wondered about this. May I take it in passing?
    yes: en passant with check to enemy allowed?
    yes: Does en passant follow the ordinary check rules?
    yes: Could an en passant capture uncover a check on his king?
    en passant while in check from that pawn
    yes: I took in passing and my pawn ended up attacking her king. She says special moves can't be used to give check. Does the check count?
    no: Must I move my king rather than take the checking pawn en passant?
    yes: is exd6 e.p. with check a thing
    yes: The double step checked me, so is taking it in passing a valid answer?
  "Like any move, en passant is": |
    no: Can I take en passant if it exposes my king?
    yes: Is en passant illegal when it leaves me in check?
    no: Can a pawn pinned on the file take en passant?
    no: Does en passant override a pin to the king?
    yes: must my king be safe after en passant
    no: May I take en passant and ignore a bishop's check?
    My king and his rook were on the same rank with only our two pawns between, and the site refused my en passant although he had just double-stepped. Why?
    no: en passant opens my king, still can?
    yes: Is it true that en passant can't leave my own king attacked?
    no: Is en passant exempt from the self-check rule?
    pinned pawn en passant
    no: Taking in passing would remove both pawns from the row and let her queen see my king, but it's my only chance to do it. Is it legal anyway?
    yes: Can a pin make en passant illegal?
    no: can i do en passant if then my king gets attacked
  "If en passant is your only": |
    yes: Must I take en passant if it's my only legal move?
    no: Can I decline en passant when nothing else is legal?
    yes: Is en passant ever forced?
    no: Is en passant never forced?
    no: can i pass instead of my only move en passant
    yes: Do I have to play en passant if it alone gets me out of check?
    yes: All my other men were stuck and my king had no squares, but I could take in passing. I'd read that it's always optional. Did I have to play it?
    yes: only move is en passant, i must?
    no: Is en passant optional even as the sole move?
    yes: Can a position leave no choice but en passant?
    yes: My opponent had nothing legal except the in-passing capture and didn't want to make it because it loses. If he plays on, is he obliged to?
    forced en passant case
    no: May I refuse a lone en passant and skip my turn?
    yes: With no other legal move, does en passant stop being optional?
  "En passant takes just one pawn.": |
    yes: If I have pawns on both sides, can either take en passant?
    no: Can both my pawns take en passant at once?
    no: Must the left pawn be the one to take en passant?
    yes: Do I choose which pawn captures en passant?
    no: can two pawns both move for one en passant
    yes: Does just one of my two pawns make the capture?
    His pawn double-stepped right into the gap between two of mine, so that all three stood in a row. Which of mine gets to take it in passing?
    two my pawns can en passant which one
    no: Does having two neighbours cancel en passant?
    yes: Is it true that only one pawn is taken en passant?
    pawn lands between two enemy pawns en passant
    yes: I had a pawn on each side of hers after its two-square move, and she said that the one nearer the centre has priority. May I use the outer one?
    no: Is there a priority rule between two en passant captures?
    yes: can i pick either side to en passant from

promotion:
  "A pawn that reaches the far": |
    My pawn has somehow made it all the way across for the first time ever and I have no idea what comes next. What do I do with it now?
    yes: Does a pawn change when it reaches the far rank?
    no: Does a pawn just die at the far rank?
    pawn come to end what happen
    how does promoting work
    yes: Is the pawn replaced by a piece of my choice?
    no: Does getting a pawn across win the game outright?
    What's the reward for getting a pawn to the other side?
    my little guy got to the end yay now what
    We were playing on holiday without a rulebook, my wife's pawn reached my back row, and we just left it there because neither of us knew. What should have happened?
    Explain the promotion rule.
    yes: Do most people turn the pawn into a queen?
    last rank pawn rule
    no: Is the pawn simply removed with nothing in return at the end?
  "You may choose a queen, rook,": |
    no: Must I promote to a queen?
    yes: May I promote to a queen?
    no: Is a queen the only choice?
    yes: can i take a rook instead of a queen
    yes: Is it true that it needn't be a queen?
    yes: A queen would have been stalemate, so I asked for a rook, and my opponent said that pawns always turn into queens and I have no choice. Could I have the rook?
    to which figures pawn can change
    yes: Are there exactly four choices?
    no: Is promoting to a bishop illegal?
    what can my pawn become
    yes: My daughter loves the horses and wants every pawn that gets across to become one, never mind that the queen is stronger. Is she allowed to?
    no: Is the queen automatic under the rules?
    yes: Would a bishop be an acceptable pick for my pawn?
    no: Is anything but a queen against the promotion rules?
  "A pawn can't become a king,": |
    yes: Is it true that a pawn can never become a king?
    no: Can I promote to an enemy piece?
    yes: Must the new piece be my own colour?
    no: can i get a second king
    no: Can a pawn become absolutely any piece?
    no: I was about to be mated, so I pushed my pawn through and asked for a spare king, reasoning that he'd then have to catch both. Is that legal?
    no: pawn to king possible?
    yes: Is promoting to a king illegal?
    which pieces can a pawn not become
    no: May White promote to a black knight?
    no: There's an old trick puzzle in which the solution is to promote to a piece of the opponent's colour to block his king. Would that be allowed today?
    yes: Is the king excluded from promotion choices?
    no: can my pawn be a prince and then king
  "Promotion is compulsory. A pawn that": |
    yes: Must a pawn promote on the last rank?
    no: can i decline to promote
    yes: Is it illegal not to promote?
    no: Any new piece would give stalemate, so I'd like to push the pawn to the end and just leave it as a pawn for now. May I do that?
    no: i can keep pawn on last line without change?
    no: May I choose the piece on a later turn?
    yes: Is it true that a pawn can never remain on the eighth?
    what if i dont want to promote
    yes: My son is fond of his pawn after its long journey and doesn't want to give it up now that it has arrived. Does he have to swap it?
    yes: do i have to change it
    no: On arriving at the end, may the pawn keep its identity?
    yes: Once it lands on the eighth, is changing it required?
    no: Can the swap be put off indefinitely after reaching the end?
    yes: Is there no way to refuse a promotion?
  "Promotion isn't limited to pieces that": |
    no: Must my queen be gone before I promote to a queen?
    yes: Can I promote to a queen while I still have mine?
    no: is one queen the limit
    yes: Is it true that the piece needn't have been captured?
    yes: I got a pawn through while my first queen was still alive, and my grandmother said that I could only choose from the pieces she had taken. Can I have a second queen?
    yes: three knights is allowed?
    no: Is it illegal to have more than one queen?
    yes: Could I get a third rook?
    how many queens can i have at once
    no: The box only came with one white queen, and my friend argues that this proves you can't ever have two on the board. Is he right?
    yes: does my first queen stay when i get another
    no: Are promotions limited to what's beside the board?
    yes: Nothing of mine has been taken, so may I still promote?
    no: With my queen alive, must I settle for a rook?
  "You can get a queen again,": |
    yes: Can I get my queen back by promoting?
    yes: Can a pawn bring back a lost rook?
    yes: Is the queen I get by promoting technically a new piece?
    no: Is a lost queen impossible to replace?
    yes: can i get my horsey again with a pawn
    yes: I lost my queen on move six and have been miserable ever since, but one of my pawns is getting close to the far end. Can that give me a queen again?
    yes: dead queen can return by pawn?
    Is there some way to regain a captured bishop, and how?
    no: Once my queen is taken, can I never have one again?
    yes: Does promoting let me replace a piece I lost?
    My kids talk about rescuing the queen by getting a pawn across, and I'm not sure that's quite the idea. How does getting her again really work?
    regaining the queen
    yes: Will a pawn at the end get me a knight like the one I lost?
    yes: She's been captured, but could a pawn earn me another?
  "The new piece works at once,": |
    yes: Can promoting give check at once?
    no: Can the new queen move on the turn she appears?
    yes: Can the new queen be captured straight away?
    no: Is a new queen immune for a turn?
    yes: can promotion be checkmate
    no: Must the new piece wait a turn before it gives check?
    yes: I promoted and the queen was immediately on the same row as his king. He says that she's asleep until my next turn. Is he in check right now?
    no: after promotion i can move queen immediately?
    yes: Must I wait until my next turn to move the promoted piece?
    no: May I promote and then capture with the queen in one go?
    when does the promoted piece become active
    yes: I finally got my queen and his rook took her on the very next move, before I had used her even once. Is he allowed to do that?
    yes: Is it true that the new piece attacks immediately?
    no: does a fresh queen get spawn protection
  "A pawn promotes however it reaches": |
    no: Must a pawn go straight to promote?
    no: Does a pawn promote only by a non-capturing step?
    yes: Can I take a rook and queen in the same move?
    yes: does it still promote if it gets there diagonally by taking
    no: Is capturing and promoting together illegal?
    yes: My pawn took his knight on the back row and I reached for a queen, but he said that I get the capture or the promotion, not both. Do I get both?
    yes: eat and become queen same move?
    yes: Is it true that it doesn't matter how the pawn arrives?
    no: Does a capture on the last rank leave it a pawn?
    capture with promotion rule
    yes: The square ahead of my pawn is blocked, but there's a bishop diagonally in front on the final row. If I take it, does the pawn still change?
    yes: Is bxa8=Q legal in principle?
    no: do i lose the promotion if i take something
    yes: Arriving by a capture, does the pawn change all the same?
  "A promoted piece is exactly like": |
    no: Does it keep any pawn moves?
    no: must the new queen stay on the last row
    yes: Is it true that a promoted rook moves like any rook?
    no: My friend says that a queen made from a pawn can only go one square at a time, because she's really still a pawn underneath. Is that so?
    how moves queen from pawn
    no: Can a promoted piece only go forwards?
    yes: Can a promoted knight jump?
    yes: is my new queen a real queen
    yes: I've promoted and my queen is down at his end, while my king is in trouble at home. Can she come all the way back in one move if the line is open?
    no: Are there restrictions on a promoted queen?
    difference between promoted and original queen
    yes: Has a pawn-born queen the full range?
    no: Is a promoted bishop stuck going forwards like the pawn was?
    yes: Once promoted, is it identical to an original piece?
  "A pawn promotes only on the": |
    yes: Must a pawn reach the very last rank?
    no: Can pawns promote only in the corners?
    no: Does Black promote on rank 8?
    no: My pawn reached the row where his pawns started, and I thought that being in enemy territory was enough, as it is in shogi. Do I promote there?
    on which line pawn promotes
    no: Is crossing the halfway line enough to promote?
    yes: Is it only on rank 8 that White promotes?
    how far does a pawn have to go to change
    yes: It's my edge pawn that is furthest up, and somebody told me that only the middle pawns are able to promote. Will this one do it at the end?
    no: Can I promote a square early?
    where are the promotion squares
    no: Is the sixth rank far enough to promote?
    yes: Will the h-file do for promoting as well as the d-file?
    Which row is Black's finishing line?
  "A promotion is final. The new": |
    yes: Is a promotion permanent?
    no: May I swap my promoted knight for a queen afterwards?
    yes: am i stuck with the piece i chose
    yes: Is it true that a promotion can never be changed?
    no: I took a knight for the check, and now that it has done its job I'd really like to trade it up for a queen. Is there any way to do so?
    no: promoted rook can become queen later?
    no: Does the queen revert when she returns to my side?
    yes: Must I keep the promoted piece as it is?
    no: Does promotion wear off?
    no: My brother promoted to a bishop and five moves later brought it back to the last row and said he was re-promoting. Can he change it like that?
    how long does a promotion last
    no: can i switch what i picked next turn
    no: Having picked a rook, may I reconsider ten moves on?
    yes: Once a knight, always a knight, after promoting?
  "A pawn may promote on an": |
    yes: Can I promote on an attacked square?
    no: Must the promotion square be safe?
    no: Does guarding the last square make promotion illegal?
    yes: May I queen even though she'll be taken?
    no: is promoting into attack banned like castling through check
    yes: Is it true that an attack on the square doesn't stop promotion?
    yes: His rook was watching the whole back row, and he told me that I'm not permitted to promote until it leaves. Could I have pushed the pawn anyway?
    yes: last field is under attack, can promote?
    no: Can I only promote where nothing attacks?
    yes: Can I promote right next to the enemy king?
    promotion on a guarded square
    yes: I want to promote just to make her give up her bishop for the new queen, since it covers that square. Is that a legal move?
    no: Does my pawn need protection in order to promote?
    yes: can my pawn still change if he can take it there
  "You may promote while in check": |
    yes: Can I promote in check if it blocks the check?
    no: Can I promote in check if the check remains?
    yes: Can I promote by capturing the checking rook?
    yes: Must a promotion in check also end the check?
    no: is promoting never allowed in check
    no: Does promotion take priority over check?
    no: I was one step from queening when he checked me from the other side of the board. I'd like to get the queen first and sort the king out after. May I?
    in check can i promote
    no: Can I always promote while in check?
    yes: Is promoting in check legal only when it stops the check?
    when may a checked player promote
    yes: Her rook checked my king along the last rank, and my pawn could step up in between, becoming a queen as it does. Is that a legal block?
    why wont it let me queen while im checked
    no: Does getting a queen excuse me from a check?
  "A pawn can't promote straight ahead": |
    no: Can a pawn promote straight on to an occupied square?
    yes: Does a piece on the promotion square block the pawn?
    no: Can my pawn take the piece ahead of it to promote?
    yes: Must the square ahead be empty to promote by a step?
    no: can i promote if his king stands right in front of my pawn and theres nothing to take
    yes: Can a blocked pawn still promote by a diagonal capture?
    My pawn is on the seventh, his rook has parked right in front of it on the last row, and the app won't let me move. What can I do about promoting?
    no: last field is occupied, pawn can go there straight?
    no: Does the pawn promote where it stands if it's blocked?
    yes: Is it true that it has to wait until the square clears?
    promotion square blocked
    no: My own bishop is sitting on the square where my pawn wants to promote. Can I just replace the bishop with the new queen as the pawn arrives?
    yes: can he stop my queen by standing on the square
    no: Is there an exception for forward captures on the last rank?
  "Any number of your pawns may": |
    no: Can each square be used for promotion only once?
    yes: Can all my pawns promote?
    no: Can only one pawn promote per game?
    no: must the second pawn use a different file
    yes: Must the first queen move off before the next pawn steps there?
    yes: I have doubled pawns, and the front one has already queened and moved away. My friend says that square is spent. Can the second promote there too?
    how many pawns can promote
    no: Is there a cap on the number of promotions?
    yes: Is it true that a promotion square is never used up?
    yes: can i promote again after i already did once
    yes: I promoted earlier and lost that queen, and now another pawn is nearly through. My opponent claims I've had my one go. May this pawn promote as well?
    no: Is a third promotion illegal?
    yes: second pawn also can become queen?
    yes: Could a fourth pawn promote after three already have?

king:
  "The king can step one square": |
    yes: Can the king move backwards?
    no: Can the king only move forwards?
    no: Can the king only move straight?
    yes: does the king go sideways too
    no: Is there a direction the king can never go?
    yes: I retreated my king one square diagonally and my grandson told me that kings are too proud to go backwards. Was my move all right?
    in which directions king walks
    yes: Are all eight directions open to the king?
    no: Must the king stay on its own colour?
    yes: Is it true that the king isn't limited to straight lines?
    yes: I come from Chinese chess, where the general can't step diagonally, and I keep forgetting to consider it. Can the western king take a diagonal step?
    no: is the king banned from retreating
    which ways can the king step
    yes: Is a step diagonally backwards legal for the king?
  "The king moves just one square": |
    no: Can the king move two squares, apart from castling?
    yes: Can the king move two squares when castling?
    yes: Does the king move only one square, castling aside?
    no: Can the king go two on its first move like a pawn?
    no: can the king slide as far as he wants
    yes: Is castling the only time a king goes two?
    no: My friend moved his king three squares up an open file and said that it's fine so long as the way is clear. Is that a legal king move?
    how many fields king can go
    no: May the king take two steps to capture?
    yes: Is it true that the king never goes three squares?
    no: We've been playing that the king may go two squares forward once per game, and I can't remember where we got it from. Is that in the rules?
    yes: must the king go one step at a time normally
    no: Does the king get faster in the endgame?
    no: With an open road, may the king cover two squares in an ordinary move?
  "The king can capture any enemy": |
    yes: Can the king capture?
    yes: Can the king take an unprotected rook next to it?
    yes: Can the king take the piece that's checking it, if it's unguarded?
    no: Can the king only capture when in check?
    no: is the king not allowed to take anything
    yes: His knight wandered next to my king with nothing guarding it, and I took it. He says the king is only there to be protected and can't fight. Was it legal?
    yes: king can eat figures?
    no: Can the king capture only pawns?
    no: Can the king take a piece two squares away?
    yes: She checked me with a rook on the very next square and no other piece of hers was anywhere near. Can my king simply take it himself?
    yes: Must the piece be adjacent and undefended for the king to take it?
    yes: can an undefended bishop be taken by the king
    yes: A loose bishop is touching my king, so may he take it?
    no: Is the king purely a non-combatant?
  "The king can't take a protected": |
    yes: Is it illegal for the king to take a defended piece?
    no: Can the king take a protected piece if it's giving check?
    no: Can the king take a rook guarded only by a pawn?
    yes: is it true the king never captures guarded pieces
    no: May my king take it if the defender is far away?
    The rook was right beside my king and I kept trying to take it, but the app bounced me back. Later I saw a bishop aiming at that square. Why does that matter?
    no: king can eat defended figure?
    yes: Does protecting my knight keep his king from taking it?
    no: Can the king take a defended piece when it has no other move?
    why cant my king take the pawn next to it when another pawn guards it
    no: I'd happily take his guarded knight with my king, because I can recapture whatever takes back. Do the rules let me make that capture?
    yes: Would taking a guarded piece put my king in check?
    no: Is taking a protected bishop with the king just risky rather than illegal?
    no: Her knight is guarded by a rook, but may my king take it anyway?
  "Two kings can never stand on": |
    no: Can a king capture a king?
    no: can kings touch diagonally
    yes: Is it true that kings can never be adjacent?
    no: I walked my king right up to his and said check, since mine was protected by a rook. He said that it's impossible. Is my move allowed?
    no: king near king is possible?
    no: May the kings touch if mine is defended?
    yes: Is moving next to the enemy king illegal?
    no: With only a few pieces left my daughter put her king beside mine so that they could be friends, and now wants to take mine with it. Can she?
    no: Can a king be taken by the other king?
    yes: do kings have to keep their distance
    no: Is corner-to-corner contact between kings legal?
    yes: Does a gap always have to separate the two kings?
    no: May one king attack the other directly?
  "The king is never captured. The": |
    no: Can I capture a king that's in check?
    yes: Is it true that the king is never captured?
    no: Do I have to capture the king to win?
    no: can you take the king
    no: Is the king removed from the board at the end?
    no: I'm teaching myself from an app and have had his king under attack several times, but I never get a turn to take it. Do you ever actually capture it?
    no: is possible to eat the king?
    yes: Is capturing the king illegal?
    no: Can my king be captured?
    no: If the king is attacked, may it be taken?
    no: In our family the game isn't over until somebody knocks the king off with a piece, and my son-in-law says that's wrong. Is taking the king part of chess?
    yes: so the king always stays on the board
    no: Can a king in check be captured on the next move?
    no: Does a won game finish with the king being taken?
  "The king can't jump over anything,": |
    no: Can the king jump over a pawn?
    yes: Is it true that the king never jumps?
    no: Can the king jump its own pieces?
    no: Can the king jump an enemy piece to capture it?
    no: does the king hop like in checkers
    yes: Must the king go round other pieces?
    no: My king was stuck behind three pawns, so I hopped him over one to get some air, and my opponent put him back. Can't kings do that, is it legal?
    no: king can jump figures?
    no: Can the king leap when it's surrounded?
    yes: Is jumping with the king illegal?
    king jumping rule
    no: Since the king and rook pass each other in castling, I assumed that the king can vault over things at other times as well. Can he?
    no: May a king skip over a bishop?
    no: Is the king able to jump only once?
  "The king may move whenever it": |
    yes: Can the king move when it's not in check?
    no: Can the king move only when in check?
    no: Must I wait for a check to move my king?
    yes: Can I move my king on move two?
    yes: is the king free to move any time he has a safe square
    no: Is it illegal to move the king for no reason?
    yes: I moved my king up a square just to improve it, and my friend said that the king has to sit still unless somebody attacks it. Was I allowed?
    yes: king can walk without check?
    when is the king allowed to move
    no: Do I have to castle before the king may move?
    yes: Is it true that the king needs no reason to move?
    yes: At school they say that the king is asleep until the first check wakes him up. I'd like to move him sooner than that. May I?
    no: does the king have to stay home until the endgame
    yes: May the king move voluntarily?
  "A king with no safe square": |
    no: Do I lose just because my king has no moves?
    yes: Does the game go on if my king is stuck but a rook can move?
    no: Must my king always have a safe square?
    yes: Is a stuck king fine while other pieces can move?
    what if my king cant move anywhere
    no: Is it illegal to leave my king with no squares?
    My king is completely hemmed in, partly by my own men, but he isn't attacked and I have lots of other moves. What does that mean for the game?
    king has no fields what happens
    no: Is the game over whenever a king is immobile?
    yes: Does it depend on check and on my other pieces when the king can't move?
    no: Do I have to free my king if it has no moves?
    At the very start the king can't move at all, and my son asked why that isn't already the end of the game. What should I tell him?
    yes: is it ok that my king has no squares right now
    king with zero moves outcomes
  "What matters is whether the square": |
    yes: Can my king stand diagonally next to an enemy rook?
    no: Must my king keep away from all enemy pieces?
    yes: can the king go next to a knight if the square isnt attacked
    yes: Is it only attacked squares that the king must avoid?
    yes: I moved my king directly beside his bishop, on the same row, and he said that kings may never touch enemy pieces. Nothing attacked that square. Was it legal?
    yes: king can stay near enemy figure?
    which enemy pieces can my king stand next to
    no: Is every square next to an enemy piece forbidden to the king?
    yes: May my king approach a rook from the diagonal?
    yes: Her pawn is running and I want to plant my king on the square just ahead of it. It feels as though that must be check. Can I go there?
    no: Is there any safe square touching the enemy queen?
    no: is being near an enemy the same as being in check
    yes: Nothing attacks the square beside his pawn, so may my king use it?
    no: Does mere closeness to a rook bar my king from a square?
  "If your opponent leaves their king": |
    no: Do I win by taking the king if he leaves it in check?
    yes: Must I point out that his king is still in check?
    no: Can I capture the king in FIDE blitz?
    yes: Is taking the king an illegal move in a tournament?
    no: he didnt see the check so can i grab his king
    yes: Does he get to replay the move if he left his king attacked?
    no: My friend ignored my check and moved a pawn, so I whipped his king off the board and claimed victory. He says that it doesn't work like that. Did I win?
    opponent forgot his king in check, i take it?
    no: Is a king left in check fair game?
    yes: Could I be penalised for capturing a king left in check?
    what do i do when they leave their king hanging
    no: In a five-minute game at an official event my opponent missed a check, and an old hand told me afterwards that I should have taken the king. Should I have?
    yes: Is it true that snatching an exposed king doesn't win?
    no: May I take the king to show that his move was illegal?
  "A lone king gains no extra": |
    no: Does a lone king get extra moves?
    yes: Does a lone king still move only one square?
    no: Can a lone king move like a queen?
    no: Can a lone king step into check?
    yes: can a king on its own still be checkmated
    yes: Is it true that a bare king gains nothing?
    no: When I'd taken everything else, my cousin said that his king goes into rage mode and moves two squares at a time. Is there such a rule?
    no: alone king has special power?
    no: Does the last king get two turns in a row?
    yes: Must a lone king obey the same rules?
    what changes when only my king is left
    no: In our village they play that a king with no army may jump like a horse, to give him a sporting chance. Is this in the official game?
    no: Is a solitary king immune from mate?
    no: does the king power up when all his friends are gone

pawn:
  "A pawn never moves or captures": |
    yes: Is it true that pawns never go back?
    yes: Is the pawn the only piece that can't retreat?
    no: can a pawn step back to block a check
    yes: Is retreating a pawn illegal?
    no: A knight had slipped in diagonally behind my pawn, and I took it with the pawn, thinking that captures go any diagonal way. Was that allowed?
    no: pawn can go back one time?
    no: May a blocked pawn back up?
    yes: Must pawns always advance when they move?
    no: Can a pawn retreat only when attacked?
    no: I pushed a pawn too far and now it's in danger, and I'd like to spend my next turn returning it to where it was. Is that a legal move?
    which piece cant go backwards
    no: do pawns have a reverse gear
    no: Is a diagonal step back open to a pawn if it takes something?
    yes: Once pushed, is a pawn unable to return?
  "A pawn never moves sideways. It": |
    no: Can a pawn step sideways to capture?
    yes: Does a pawn change file only by capturing?
    yes: Is it true that pawns never move sideways?
    no: can a blocked pawn sidestep
    no: Can a pawn go sideways after crossing the middle?
    no: My pawn was stuck behind his, so I shifted it one square left to get round, and he said that I was making things up. Can pawns do that?
    no: pawn can go left or right?
    yes: Is a sideways pawn move illegal?
    how can a pawn get to another column
    no: In Chinese chess the soldiers can walk sideways once they're over the river, and I assumed the same here. Does a pawn ever get that move?
    yes: must a pawn stay in its lane unless it takes
    no: May a pawn slide along its row?
    no: Could my pawn shuffle one file over without taking?
    no: Is crab-walking a thing for pawns?
  "A pawn captures one square diagonally": |
    yes: Can a pawn capture diagonally forward?
    yes: Does a pawn capture only diagonally?
    no: Does a pawn capture only to the right?
    yes: can pawns take both left and right
    yes: Is it true that a pawn never takes what's directly in front?
    no: His bishop stopped right in front of my pawn and I took it by moving forward, as that's the way pawns go. He complained. Was the capture legal?
    how pawn eats
    no: Can a pawn capture two squares along the diagonal?
    yes: Must a pawn's capture be one square?
    I've just begun and the pawns confuse me most, since the app sometimes lets them take and sometimes doesn't. In which direction do they capture?
    no: Is the piece in front of a pawn in danger from it?
    no: does a pawn kill the way it walks
    no: With an enemy dead ahead, may the pawn take it?
  "Each pawn may advance two squares": |
    no: Can only the first pawn moved go two squares?
    no: Is the double step only for move one of the game?
    yes: Can an unmoved pawn go two in the endgame?
    yes: can the edge pawns jump two as well
    no: Is the two-square move allowed only once per game?
    yes: On move thirty I pushed a pawn that had never moved two squares, and my opponent said that it's only allowed at the beginning. Was I right to do it?
    yes: all eight pawns have double step?
    yes: Is it each pawn's own first move that counts?
    no: Do I lose the double step after being checked?
    when can a pawn go two
    yes: I've already used the two-square move with three different pawns and my sister says that I've run out. Can a fourth, still at home, do it?
    yes: Is it true that the double step has no deadline?
    no: Do only centre pawns get the long move?
    yes: Late in the game, does a home pawn keep its long step?
  "Once a pawn has moved, it": |
    no: Can a pawn move two after it has already moved?
    yes: Is the double step only from the starting square?
    no: If I moved one first, can I move two next?
    yes: must a pawn go one at a time after its first move
    no: Can the same pawn double-step twice?
    no: I only moved my pawn one square the first time, so I reckon that it still has its double move saved up for later. Can I use it now?
    no: pawn on third line can go two?
    yes: Is it true that a moved pawn never goes two?
    no: Can a pawn always go two squares?
    whats the furthest a pawn can go in one move
    no: My nephew races his pawn down the board two squares every turn and gets a queen in no time at all. Is he allowed to do that?
    yes: Is the double step lost after a single step?
    no: does a pawn speed up near the end
    no: From the fourth rank, may a pawn go two?
  "A pawn with any piece directly": |
    no: Can a pawn jump a piece with its double step?
    yes: Is a pawn blocked by a piece directly in front?
    no: Can a pawn hop over my own knight from its starting square?
    no: can a pawn go two if the first square is taken
    yes: Must a blocked pawn with nothing to take just wait?
    no: My knight was standing just in front of my unmoved pawn, and I moved the pawn two squares, over its head, to the empty square beyond. Is that legal?
    no: pawn can jump on first move?
    no: Is it only enemy pieces that block a pawn?
    yes: Is it true that a pawn never jumps?
    what can a pawn do with something right in front of it
    yes: She put her bishop directly ahead of my pawn at its starting place, and now the site offers me neither one square nor two. Is that correct?
    no: May a pawn push past a blocker?
    yes: does a piece in front stop both the one and two step
    no: The far square is free but the near one isn't, so may my pawn go two?
  "A pawn can capture any enemy": |
    no: Can a pawn only take pawns?
    yes: Can a rook be captured by a pawn?
    yes: Is the king the only thing a pawn can't capture?
    no: is the queen too strong for a pawn to take
    yes: Can a pawn take a knight?
    yes: I took my brother's queen with a pawn and he says that a peasant can't kill royalty, so I have to give her back. Does my capture stand?
    yes: small pawn can eat big figure?
    no: Must a pawn capture only pieces of its own value?
    what can a pawn capture
    yes: Is it true that no piece except the king is safe from a pawn?
    yes: Her bishop is sitting diagonally in front of my pawn, but it's worth three and mine is worth one. Am I permitted to take something bigger?
    no: Is it illegal for a pawn to take a rook?
    yes: can the queen get killed by a pawn
    yes: Value aside, may a pawn take any piece but the king?
  "A pawn may capture on its": |
    no: Must a pawn move forward before it may capture?
    yes: Can a pawn take from its starting square?
    no: After capturing on its first move, can it still go two?
    yes: can an unmoved pawn take a bishop one square diagonally ahead
    no: Is a pawn's first move never a capture?
    yes: His knight landed diagonally in front of a pawn that I hadn't moved yet, and I took it. He says pawns have to get going first. Was it legal?
    yes: pawn from start position can eat?
    yes: Does a first-move capture use up the double step?
    yes: Do pawns at home guard the squares diagonally ahead?
    pawn capturing from home rule
    no: My pawn's first move was a capture, so it has never gone straight at all. Does it keep the two-square move for its next turn?
    no: Does a pawn have to be developed before it attacks?
    yes: Is it true that a pawn needn't have moved in order to take?
    yes: Never having moved, may my pawn still take diagonally?

pin:
  "A piece pinned to its king": |
    yes: Can a knight pinned to the queen move?
    yes: Can a pinned rook move along the line of the pin?
    no: Can a piece pinned to the king leave the line?
    yes: can a pinned bishop take the bishop thats pinning it
    no: Is a pinned piece never allowed to move?
    yes: His rook pins my queen to my king on the file, and he says she's frozen solid. I want to take the rook with her. Is that legal?
    pinned figure can move or not
    no: May a piece pinned to the king step off the line to give check?
    yes: Must a piece pinned to the king stay on the line?
    what moves does a pinned queen have
    no: My knight is the only thing between her bishop and my king, but it could take her queen on the other side. It's so tempting. May I play it?
    yes: Can a pawn pinned on the file still advance?
    no: Can a rook pinned diagonally to the king move?
    yes: Sliding towards the pinner, is that legal for a pinned queen?
  "A pinned piece still attacks squares.": |
    no: Can my king take a piece guarded by a pinned piece?
    no: does pinning a piece switch off its attacks
    yes: Is it true that a pinned knight still guards against my king?
    no: I pinned his bishop to his king, then moved my king on to its diagonal, since it can't legally move to take me. He objected. Was my move legal?
    yes: pinned figure still controls fields?
    no: Can I ignore a check from a pinned piece?
    yes: Must my king avoid squares covered by a pinned rook?
    why cant my king take when the defender is pinned
    no: Her pawn is protected only by a knight which is pinned to her king and so could never recapture. May my king help himself to the pawn?
    no: Does pinning the checker end the check?
    yes: am i in check from a piece that cant move
    yes: Does a knight that's pinned still keep my king off its squares?
    no: Is a pinned defender void as far as my king is concerned?
    yes: Would a check be valid from a rook that is itself pinned?
  "An absolute pin is a pin": |
    yes: Is a pin to the king absolute?
    no: Is a pin to the queen absolute?
    yes: Is it legal to move out of a relative pin?
    no: Is it legal to move off the line in an absolute pin?
    no: Are all pins binding by the rules?
    My book talks about two kinds of pin and says that only one is enforced by the laws, but I've lost track of which. How do they differ?
    what means relative pin
    yes: Is it only a pin to the king that makes moving illegal?
    no: Is breaking a relative pin against the rules?
    what makes a pin absolute
    A commentator said that the knight was only relatively pinned, just before it jumped away and the queen was lost. What did he mean by relatively?
    yes: is a pin against a rook a relative one
    no: Are absolute and relative pins the same thing?
    no: Does a relative pin forbid the move?

discovered_attack.double_check:
  "In a double check two pieces": |
    yes: Can two pieces check at once?
    no: Is double check illegal?
    no: can my rook take one checker to end a double check
    no: Is a double check automatically mate?
    I moved my knight with check and it uncovered my rook's check as well. My friend didn't know what he was supposed to do, and nor did I. What's the rule?
    what is two checks same time
    yes: Is it true that no block stops a double check?
    no: Is it enough to deal with just one of two checks?
    how does a double check come about
    no: I was checked by a bishop and a knight together, and my queen could take the knight. The site wouldn't let me. Should it have?
    yes: Does a double check always involve an uncovered piece?
    no: can one piece shield me from both checks
    no: Two checks at once, so may I interpose against the nearer?
    yes: With two checkers, is a king move compulsory?
  "In a double check only the": |
    yes: Can the king capture one of two checking pieces, if it's unprotected?
    no: Can the king capture a protected checker in a double check?
    yes: Is the king the only piece that may capture in a double check?
    no: Are captures never possible in a double check?
    yes: can my king eat his way out of double check
    no: Must the king go to an empty square in a double check?
    yes: I'm in check from two pieces, and one of them, a rook, is right beside my king with nothing defending it. Can my king take that rook?
    yes: double check, king can eat one attacker?
    yes: Must the checker be adjacent and loose for the king to take it in double check?
    who may capture during a double check
    no: Can the king take both checkers in one move?
    yes: My opponent said that in double check you must run and taking is forbidden, but his checking bishop was next to my king and undefended. Could I have taken it?
    king capture in double check rule
    yes: Does a king capture count as the required king move in double check?

perpetual_check:
  "Perpetual check is a series of": |
    no: Is perpetual check a win for the checker?
    no: Is perpetual check illegal?
    yes: May I check forever to save a lost game?
    no: must the checking player stop and vary
    yes: Does perpetual check draw through repetition?
    yes: I was miles ahead, but his queen just kept checking me back and forth and I couldn't get away. He says that's a draw. Is it really?
    no: Does the perpetual checker lose, as in xiangqi?
    yes: Is it true that endless checks don't win?
    what if i can never get out of the checks
    yes: I'm a rook down and have found a way to check her king from two squares endlessly. It feels a bit cheap. Am I allowed to do it?
    no: is nonstop checking cheating
    yes: Can the losing side use perpetual check?
    yes: If the checks can never be escaped, do we split the point?
    no: Do never-ending checks eventually count as mate?

stalemate:
  "Stalemate is when the player to": |
    yes: Is it stalemate if I have no legal move and am not in check?
    no: Is it stalemate if I have no legal move and am in check?
    yes: Must the king be out of check for stalemate?
    no: Can a king in check be stalemated?
    what is pat
    yes: so stalemate means no moves and no check
    The word stalemate came up on my screen and I only know it from the news, where it means that talks are stuck. What does it mean in chess?
    What has to be true for stalemate?
    no: Does stalemate just mean that neither side is making progress?
    yes: Does stalemate need both no move and no check?
    stalemate in kid words
    It's my turn, nothing is attacking my king, and yet every move I try is refused as illegal. I've no other pieces. What is this situation called?
    no: Is stalemate a kind of check?
    Give the exact definition of stalemate.
  "Stalemate is a draw, however far": |
    no: Does stalemate count as a win?
    yes: Does stalemate count as a draw?
    no: Does the stalemated player win?
    yes: is stalemate a draw even if i have three queens
    no: Does the side with more material win a stalemate?
    no: I stalemated my dad when I had a queen and a rook and he had nothing, and I think that should at least be a small win for me. Is it?
    who wins in pat
    yes: Is it true that nobody loses in stalemate?
    no: Is stalemate only a draw when material is equal?
    We finished in stalemate in the final of our office cup and now both of us are claiming the mug. How is that result supposed to be scored?
    no: do i lose for causing stalemate
    yes: Do both players get the same from a stalemate?
    no: Does the one who delivers stalemate get the point?
    yes: However lopsided, stalemate is level, correct?
  "In both, the player has no": |
    no: Are stalemate and checkmate the same?
    yes: Is check the only difference between mate and stalemate?
    no: Is the king attacked in both mate and stalemate?
    yes: Is there no legal move in both mate and stalemate?
    what is different pat and mat
    In both cases the other king can't go anywhere, yet one time I'm given a win and another time a draw. How do I tell the two apart?
    yes: Is mate a loss and stalemate a draw?
    no: Is stalemate a loss and mate a draw?
    how do i know if its stalemate or checkmate
    no: Is stalemate a type of checkmate?
    My pupils mix up the two endings that finish in mate, and I need one clear sentence to separate them. What would you say?
    no: do checkmate and stalemate score the same
    Which of the two has the king in check, mate or stalemate?
    Mate and stalemate look alike to me, so what's the test?
  "It is stalemate only if no": |
    no: Is it stalemate if my king is stuck but a pawn can move?
    yes: Must I move the pawn if only it can move?
    yes: Is it stalemate only when nothing at all can move?
    no: Does only the king matter for stalemate?
    no: can i claim stalemate with a free bishop
    yes: Do all my pieces have to be immobile for stalemate?
    no: My king had no squares and wasn't in check, so I claimed a draw, but my opponent pointed at a pawn on the far side that could still advance. Was it stalemate?
    no: king cannot move but rook can, is pat?
    yes: Does one movable pawn prevent stalemate?
    why wasnt it stalemate when my king was frozen
    no: Can I ignore my other pieces and call stalemate?
    yes: I left him one pawn that could move on purpose, while I shut his king in completely. Does he have to keep pushing that pawn?
    yes: Is it true that a stuck king alone isn't stalemate?
    no: is it a tie as soon as the king cant go anywhere
  "Stalemate ends the game by itself,": |
    no: Must stalemate be claimed?
    no: Do both players have to agree to stalemate?
    no: Can I refuse a stalemate?
    yes: does stalemate end the game instantly
    no: Does the arbiter have to declare stalemate for it to count?
    no: I stalemated him by accident and said that I don't accept the draw and would like to continue. Do I get any say in it?
    no: need to ask for pat?
    yes: Is it true that stalemate needs no claim?
    yes: Does stalemate count if nobody says it?
    who has to call stalemate
    yes: Neither of us said anything for a minute after the position became stalemate, and then my flag fell. Had the game already ended as a draw?
    no: Is stalemate only an offer?
    no: can you decline stalemate
    yes: Like it or not, does stalemate finish the game?
  "Any legal move, however bad, means": |
    yes: Must I play a legal move even if it loses?
    no: Is it stalemate if my only move allows mate?
    yes: Does one awful legal move rule out stalemate?
    no: can i call stalemate when every move drops my queen
    no: Is having no good move the same as having no move?
    no: The only thing I could move was a pawn, and pushing it let him mate me at once. I said that no sane move exists so it's stalemate. Was it?
    no: only bad moves left is pat?
    yes: Is it true that a suicidal but legal move prevents stalemate?
    yes: Do I have to give away my rook if that's my one move?
    what if my only legal move is terrible, is that a draw or what
    yes: My sister has exactly one legal move and it loses her last piece, so she wants to call it stalemate. Does she have to make the move?
    no: May I claim stalemate rather than play a losing move?
    no: Does stalemate cover positions with only losing moves?
    no: With one legal but ruinous move, am I stalemated?

draws:
  "Either player may offer a draw,": |
    yes: Can either player offer a draw?
    no: Can only the player who's ahead offer a draw?
    yes: Should I offer a draw just after moving?
    no: Can only White offer a draw?
    how to propose draw correctly
    yes: is the game over once a draw offer is accepted
    I think that my club game tonight may end up level, and I've never offered a draw in person before. What's the proper way and moment to do it?
    yes: Can we simply agree to a draw?
    no: Does an offer end the game without being accepted?
    when in my turn do i offer a draw
    how do i ask for a tie
    yes: We were both tired and the position was going nowhere, so I asked whether we could call it even and she said fine. Is that a legitimate result?
    draw offer procedure
    no: Is it illegal to suggest a draw?
  "You never have to accept a": |
    no: Must I accept a draw offer?
    yes: May I refuse a draw offer?
    yes: Does making a move decline the offer?
    no: Do I have to accept the third offer?
    no: is it illegal to ignore a draw offer
    yes: Is it true that I never have to take a draw offer?
    no: My opponent offered a draw in a level position and said that the rules oblige me to agree when material is equal. Do they?
    how to refuse draw
    no: Must I give a reason for declining?
    yes: Can I turn it down without speaking, by just moving?
    yes: can i say no when he asks for a tie
    yes: A much older player offered me a draw and I felt that I couldn't really say no, though I liked my position. Was I free to play on?
    no: Do I have to answer a draw offer out loud?
    What's the way to decline a draw?
  "A draw offer can't be withdrawn.": |
    no: Can I withdraw a draw offer?
    yes: Is a draw offer binding until answered?
    no: Can I cancel my offer while he's thinking?
    yes: Can he take his time and then accept?
    no: can i take back asking for a draw
    yes: Is it true that an offer can never be retracted?
    no: I offered a draw, and while she was considering it I noticed that I had a winning move coming. She hasn't answered yet. May I take the offer back?
    no: i proposed draw and changed mind, can cancel?
    yes: Must I stand by my offer?
    no: Does my offer expire after a minute?
    what if i regret offering a draw
    yes: He offered a draw, then said never mind ten seconds later, before I had touched anything or replied. Can I still accept it?
    no: Is a draw offer revocable?
    yes: am i stuck with my draw offer
  "Stalemate, too little material to mate,": |
    no: Must every draw be claimed?
    yes: Do some draws need a claim?
    yes: Are only threefold and fifty moves claimed?
    which draws happen without asking
    Online everything just ends by itself, but I'm told that on a real board I have to speak up for some draws and not for others. Which are which?
    what draws need claim
    yes: Do fivefold and seventy-five moves both end it without a claim?
    no: Do threefold and fifty moves both end it without a claim?
    automatic draws list
    I'm helping to run a school event and need to know when I should step in and declare a draw without being asked. In which cases does the game end by itself?
    yes: is there any draw that needs no one to ask
    Sort the draw rules into claimed and instant.
    For which draws must I speak up?
    no: Do all the draw rules work without a claim?
  "Having equal pieces, or no queens,": |
    no: Is it a draw when both queens are gone?
    no: Is it a draw when we have the same pieces?
    yes: Does play go on with equal material?
    no: Does equal material mean a tie?
    no: is it automatically drawn when we both have a rook and four pawns
    yes: Is it true that losing both queens doesn't end the game?
    no: We had each captured exactly the same things, and my friend said that when it's perfectly even like that the game is a tie. Is it?
    no: same figures both, so draw?
    yes: Can someone still win after the queens are traded?
    no: Must we stop when the points are level?
    what happens when we have identical armies left
    no: After the queens came off my son started packing up, since he thinks that nobody can win without one. Is the game drawn at that point?
    yes: do we keep going with a rook each
    no: Is a symmetrical position a draw by rule?
  "Having only your king left doesn't": |
    no: Is it a draw as soon as I have only my king?
    yes: Does the game go on when I have only a king and he has a rook?
    no: Does taking all his other pieces make it a draw?
    yes: Is it drawn only if the other side can't mate either?
    no: do i get a tie for being down to just the king
    yes: Is it true that a bare king doesn't end the game?
    no: I captured everything but his king, and he said that this was my mistake because a king on its own is an automatic draw. I still had a queen. Is it?
    no: only king left is draw at once?
    what happens when one side has just the king
    no: Must I leave him a piece to avoid an instant draw?
    yes: Can I play on against a bare king with my queen?
    yes: My last pawn has just gone and she still has two rooks. I rather hoped that would be the end of it. Do we have to continue unless I resign?
    no: Does the game stop when one player has one piece left?
    no: is lonely king an instant tie

repetition:
  "If the same position arises three": |
    yes: Can I claim a draw when the same position comes up three times?
    no: Is threefold repetition a win for anyone?
    what is triple repetition
    yes: Must the same player be on move each time?
    yes: three times the same position is a draw claim right
    My game ended with the words draw by repetition while we were both moving our pieces back and forth, and I'd never met that rule. What does it say?
    no: Does repetition apply only when there are checks?
    Explain the threefold rule.
    yes: Does threefold apply in the opening too?
    why did it say repetition
    yes: We each moved a knight out and back, out and back, until the board had looked identical three times with me to play. Could I claim a draw?
    no: Is repetition only an endgame rule?
    what counts as threefold
    What entitles someone to a draw for repeating?
  "The three occurrences need not be": |
    no: Must the repetitions be consecutive?
    yes: Can the three occurrences be far apart?
    no: Must the same moves lead to the position?
    yes: Is it the position that counts and not the moves?
    no: does the count reset if we play other piece moves in between
    yes: Is it true that they needn't be in a row?
    yes: The same position appeared on moves thirty, thirty-six and forty-four, with different manoeuvres in between. My opponent says it has to be back to back. Is it threefold?
    no: repetition must be one after other?
    why was it repetition when i didnt repeat my moves
    yes: Does it count if we reach it by a different route?
    no: Is it only threefold when it's three in a row?
    The site called a draw by repetition, but my last three moves were all different from each other, and I'm baffled. How can that be?
    yes: can spread out repeats count
    no: Does a gap between repeats cancel them?
  "Threefold repetition has to be claimed,": |
    yes: Must threefold be claimed over the board?
    no: Is threefold automatic on a real board?
    yes: Do many websites claim threefold for you?
    yes: Can I claim before playing the move that repeats?
    no: does the third repetition end it by itself under fide
    yes: Is it true that threefold isn't automatic in the Laws?
    We repeated three times at the club and I sat waiting for somebody to stop the game, as my app does, but nobody came. Why didn't it end?
    yes: need to claim triple repetition?
    no: Will threefold draw the game without anyone asking, in a tournament?
    why is repetition instant online but not in person
    yes: Is threefold only a right to claim?
    yes: My next move will bring the position about for the third time, and I don't want to give him the chance to deviate. Can I claim by declaring it?
    no: Is a claim unnecessary for threefold over the board?
    is threefold automatic or claimed
  "The whole position has to repeat,": |
    no: Is it threefold if only I repeat my moves?
    yes: Must both sides' pieces be in the same places?
    no: Can I draw by shuffling my king while he makes progress?
    yes: Does the whole position have to repeat?
    no: does one piece going back and forth make a draw
    no: Is it enough that my own pieces repeat?
    no: I moved my king between the same two squares six times while she pushed her pawns up the board, and then I claimed repetition. Is that a valid claim?
    no: only me repeat, opponent not, is draw?
    why no draw when i repeated my move three times
    yes: Is it true that one side's repeating isn't enough?
    no: Does my rook visiting a square three times count as threefold?
    no: My opponent has rocked his bishop to and fro for ages while I've been bringing up new pieces each turn. Can he get a draw out of that?
    yes: do both of us have to repeat
    no: Can a player force repetition all alone, whatever the other does?

fifty_moves:
  "If each player has made fifty": |
    What's the rule with fifty moves?
    yes: Can I claim a draw after fifty moves each with no capture or pawn move?
    no: Can I claim it after forty such moves?
    no: Is the fifty-move rule a win for the side ahead?
    explain 50 moves rule simple
    yes: Must there be neither a capture nor a pawn move?
    I was chasing his king about for what felt like forever, and then the game stopped and mentioned fifty moves. What rule did I run into?
    no: Is having no captures enough, if pawns moved?
    yes: is there a draw for nothing happening for ages
    draw by 50 move rule meaning
    no: Does someone lose under the fifty-move rule?
    yes: We've both just been moving rooks and kings about, with nothing taken and no pawn touched, for over fifty moves apiece. May I claim a draw on my turn?
    When does the fifty-move draw apply?
    how does the fifty thing work
  "Any capture or any pawn move,": |
    yes: Does a pawn move reset the fifty?
    yes: Does a capture reset the fifty?
    no: Do only my own captures reset it?
    yes: Does his pawn move reset my count too?
    no: must it be both a capture and a pawn move to reset
    yes: Does the count go right back to zero?
    yes: We had reached forty-eight when he nudged a pawn one square and said that we begin again from nothing. It seems so unfair. Is he right?
    what resets 50 counter
    no: Does a pawn move only pause the count?
    yes: Does promoting reset the count, as a pawn move?
    yes: does taking a pawn restart the fifty
    yes: I'm struggling to mate and the count is getting high, but I have a spare pawn at home. Would pushing it buy me another fifty moves?
    no: Does the count carry on through a capture?
    How can I restart the fifty-move clock?
  "Checks, castling and other piece moves": |
    no: Does castling reset the fifty-move count?
    yes: Do only captures and pawn moves reset it?
    yes: Is it true that checks don't restart the fifty?
    no: does a king move reset the 50
    yes: Does the count keep running through checks?
    no: I checked him on move forty-five of the count and assumed that this proved I was making progress, so we should start over. Does it work like that?
    no: check makes counter zero?
    no: Does threatening mate restart the count?
    yes: Do checking moves count towards the fifty?
    no: Does a queen move reset it?
    I gave dozens of checks in that ending and still got a fifty-move draw, although I was attacking all the time. Why didn't my checks matter?
    no: Does losing castling rights reset the fifty?
    no: can i keep the fifty away by checking
    no: Would a string of checks wipe the fifty-move count?
  "It means fifty moves by each": |
    yes: Is it fifty moves each?
    no: Is it twenty-five moves each?
    no: Is a game drawn at move fifty?
    yes: is it 100 turns in total
    no: Is the fifty counted from the start of the game?
    no: We got to move fifty on the scoresheet, with pieces being captured all along, and my opponent said that's the limit and it's a draw. Is it?
    50 moves for one player or both together
    no: Do both players' turns add up to the fifty?
    yes: Is it true that the rule doesn't cap the game's length?
    how can games go 80 moves with a fifty move rule
    no: My friend counts one for my move and two for his, and so reaches fifty in no time and claims the draw. Is he counting properly?
    yes: Does a move mean one by White and one by Black here?
    fifty moves or fifty half moves
    yes: Do White and Black each need fifty?
  "There is no rule that a": |
    no: Does a lone king draw after 16 moves?
    no: Must I mate a bare king within 21 moves?
    yes: Do I get fifty moves to mate a lone king?
    no: Is there a 15-move rule for a bare king?
    how many moves to mate alone king before draw
    yes: Is it true that the sixteen-move rule doesn't exist?
    no: As soon as his last piece went, my classmate began counting out loud and said that if he got to twenty he'd have a draw. Is that a real rule?
    no: king alone 13 steps is draw?
    yes: Is fifty the only move limit against a bare king?
    no: Does a bare king win by surviving 25 moves?
    how long does a lone king need to survive
    Where I grew up everybody knew that a king alone needs to last eighteen moves, but my wife's family says twelve. What's the official number?
    no: Is the limit shorter when only the king is left?
    no: do i only get ten moves to catch the king

insufficient_material:
  "With only the two kings left": |
    no: Can anyone win with only the kings left?
    no: Must we play on with two bare kings?
    yes: Does it end at once with just the kings?
    no: does the king who gets to the middle win when only kings are left
    yes: Is it true that two bare kings can never mate?
    We've taken absolutely everything and now just have a king each, and my son has been chasing mine round for ten minutes. How does this end?
    only two kings what result
    no: Does whoever made the last capture win king against king?
    no: Can I win on time in king against king?
    yes: is it a tie if its just the kings
    no: It's down to the two kings and my opponent insists on playing fifty more moves in case I slip up. Do we have to?
    no: Is there a tiebreak duel between bare kings?
    K v K
    yes: Nothing left but the two kings, so are we done and level?
  "A king with one bishop, or": |
    no: Can king and bishop mate a bare king?
    no: Can king and knight mate a bare king?
    yes: Is king and knight against king an instant draw?
    no: Can a lone bishop mate a bare king if he blunders?
    yes: is it true one minor piece never mates a lone king
    no: Is one knight enough to win against just a king?
    no: I've been trying for twenty minutes to corner his bare king with my king and bishop, and I'm sure there must be a trick to it. Can it be done?
    no: king and horse against king can win?
    yes: Must I have more than one bishop to mate a bare king?
    no: Do we play on in king and bishop against king?
    how do i mate with only a knight and king against king
    yes: All that's left is my king and knight against her king, and she says that it's over and drawn, whatever I do. Is she right?
    no: Is it only difficult, not impossible, to mate a bare king with one bishop?
    KB vs K result
  "Two knights can't force mate against": |
    yes: Can two knights mate a bare king if he blunders?
    no: Is two knights against king an automatic draw?
    yes: Is mate with two knights possible but not forced?
    no: are two horses enough to win for sure
    yes: Does the game go on with two knights against a king?
    I had both knights against a bare king, six points up, and every time I got close it was stalemate. What am I missing?
    two horses against king is win or draw
    no: Is mate with two knights utterly impossible?
    yes: Can a lone king always hold against two knights with care?
    why cant two knights force mate
    no: I'm the one with the bare king against two knights, in a FIDE event, and I'd like to stop now. Is it drawn at once for lack of material?
    yes: Does a two-knight mate need the defender's mistake?
    KNN v K
    no: Against perfect defence, will a pair of knights mate a bare king?
  "A single pawn is enough to": |
    yes: Is one pawn enough material to play on?
    no: Does king and pawn always beat a king?
    yes: Can king and pawn sometimes beat a king?
    no: is a single pawn insufficient material
    yes: Does it depend on where the kings are with one pawn left?
    A bishop is worth three and that's an instant draw, yet a pawn is worth one and the game carries on. Why is the pawn enough?
    yes: one pawn and king can win?
    no: Can I claim a draw because he has only a pawn?
    yes: Does a pawn count as mating material because it can promote?
    only a pawn left draw or not
    yes: My friend wants to stop, since all I have is one pawn and he says that a pawn can't mate a king alone. May I play on?
    no: Must the game end when just one pawn remains?
    yes: can my last little pawn still win it
    no: Does being down to one pawn trigger insufficient material?
  "A king with a queen or": |
    yes: Is king and rook enough to mate a bare king?
    no: Is king and rook against king a draw by material?
    no: Do I need two rooks to mate?
    yes: can one rook force mate with the kings help
    no: Is a single queen insufficient material?
    no: I have only a king and rook against his king, and he says everybody knows that's a draw and I should stop wasting time. Is it a draw?
    yes: king with tower against king can win?
    yes: Does the game continue with king and queen against king?
    no: Can the bare king hold against a rook with best play?
    yes: Is it true that a rook is sufficient material?
    yes: After all the swapping I'm left with just my queen and king against a lone king, and I've never finished one off. Is a win definitely there?
    no: Must I have more than a rook to force mate?
    KR v K enough or not

clocks:
  "If your time runs out you": |
    yes: Do I lose if my time runs out and he can still mate?
    no: Do I always lose when my time runs out?
    no: Is running out of time always a draw?
    yes: Do I win if his time runs out and I have a queen?
    what happens when the timer hits zero
    no: Do I get extra time when mine runs out?
    I've only played without clocks, and tomorrow we're using them at the library. If mine gets to nothing in the middle of the game, what then?
    time is finished what result
    no: Can I finish the game after my flag falls?
    yes: Is a timeout normally a loss?
    yes: Is there an exception to losing on time?
    yes: My clock reached zero in a completely normal middlegame with most pieces still on, and my opponent claimed the point. Is that really a loss for me?
    no: does the game just pause when time ends
    Consequence of using up my time?
  "If your time runs out but": |
    yes: Is it a draw if I flag and he has only a king?
    no: Do I lose if I flag and he has only a king?
    yes: Must my opponent be able to mate to win on time?
    no: Does a bare king get the win when my time ends?
    yes: can i avoid losing on time by taking all his pieces
    yes: Is it true that a flag isn't a loss if he can't possibly mate?
    yes: I had a queen and three pawns against her bare king, but my flag fell before I could finish. She wanted the full point. Is it just a draw?
    my time ended, he has only king, result
    no: Do I win if I flag while he has no mating material?
    yes: Does any legal mating sequence have to exist for a time win?
    when is a flag fall a draw
    yes: With two seconds left I grabbed his last pawn instead of going for mate, and then my time ran out. Did that save half a point?
    no: Is every flag fall decisive?
    yes: is timeout a tie when the other guy cant ever checkmate
  "Friendly games need no clock, and": |
    no: Must we use a clock?
    yes: Can we play without a clock?
    yes: May I spend most of my time on one move?
    no: do i have to move within a minute
    yes: Is it true that there's no per-move limit?
    no: My husband says that the rules allow two minutes a move at most, and he starts tapping when I go over. We don't own a clock. Is there such a limit?
    how long can think for one move
    no: Is a game without a clock not real chess?
    yes: Is it only the total time that matters?
    yes: can i split my time however i want
    yes: In a game with an hour each I thought for twenty-five minutes on a single move, and my opponent said that isn't permitted. Was it allowed?
    no: Must every move take about the same time?
    no: is a timer required for a casual game
    no: Do the rules cap a single think?
  "Press the clock with the same": |
    yes: Must I press the clock with the hand that moved?
    no: Can I move with one hand and press with the other?
    which hand presses the clock
    no: May I use either hand on the clock, whichever moved?
    yes: does my time keep running if i forget to press
    yes: Is pressing with the other hand against the rules?
    no: In blitz I move with my right and keep my left by the button, which is much faster, but somebody complained. Is my method allowed?
    no: other hand for clock is ok?
    no: Does the clock switch by itself when I move on a real board?
    yes: Is it true that one hand must do both?
    yes: I'm left-handed and the clock is on my right, so reaching across is awkward. If I move with my left, do I still have to press with it?
    no: Can I use my elbow or spare hand for the button?
    same hand rule
    yes: Moved with the right, so press with the right?
  "In a tournament you may pause": |
    yes: Can I pause the clock to call the arbiter?
    no: Can I pause the clock to think?
    no: Can I pause the clock whenever I like?
    yes: Must I have a good reason to pause the clock?
    no: can i stop the clock to get a coffee
    yes: Does my time run on if I just walk away?
    no: I was getting flustered in a tournament game and stopped both clocks for a minute to calm down. My opponent was not pleased. Was I entitled to?
    when is allowed to stop clock
    no: Is pausing the clock never allowed?
    no: Do I get a timeout like in basketball?
    valid reasons for pausing
    yes: There's a dispute on my board and I need to fetch the arbiter from across the hall, but I have only a minute left. May I pause the clock?
    yes: Is stopping the clock without a reason against the rules?
    no: can i pause for a snack break in a tournament
  "Checkmate ends the game the moment": |
    yes: Does mate count if my flag falls before I press the clock?
    no: Must I press the clock after giving mate?
    yes: Does mate end the game the instant it's played?
    no: Do I lose if time runs out just after I mate?
    yes: is mate with one second left a win
    no: Is mate incomplete until the clock is pressed?
    yes: I put my queen down with mate and let go, and my time ran out while my hand was on the way to the button. Is the win mine?
    i give mat then time finish who wins
    yes: Is it true that a later flag can't undo a mate?
    no: Can he claim on time after the mate because I never pressed?
    mate then flag which counts
    no: My opponent mated me with a second to spare and didn't touch the clock, so it ran down to zero. Can I claim that I won on time?
    yes: do i still win if i mate and forget the button
    no: Does the clock matter once mate is on the board?
  "Make your move first and then": |
    no: Can I press the clock before moving?
    yes: Must I move first and then press?
    no: Can I press the clock without moving, to pass?
    yes: Is pressing without moving an illegal move?
    no: can i hit the button while still placing my piece
    yes: Is it true that the press always comes after the move?
    no: In a scramble my opponent kept hitting the clock first and then making his move on my time. Is he allowed to do it in that order?
    first clock or first move
    what if i press the clock and havent moved
    no: Is the order of move and press up to me?
    yes: Can I be penalised for pressing with no move made?
    I absent-mindedly pressed my button when I sat back down, without having played anything, and the arbiter came over. How is that treated?
    no: May I press early to save seconds?
    yes: move then clock right

touch_move:
  "In a serious game, if you": |
    yes: Must I move a piece that I deliberately touched, if it can move?
    no: Can I touch one piece and move another in a serious game?
    yes: Must I move it even if all its moves are bad?
    what is touch and move
    no: is touch move a myth
    yes: Is touch-move a real tournament rule?
    yes: In a league game I took hold of my queen, saw that every square loses her, and let go again. My opponent says that I have to move her. Do I?
    touched figure must go?
    no: Can I pick up a piece to think and then choose another, in a tournament?
    no: Does touch-move apply only when the piece is lifted?
    Explain the touch rule.
    At chess club a boy yelled touch move at me when I put my finger on my bishop, and I didn't know what he meant. What is that rule?
    yes: does touching it on purpose commit me
    no: Am I let off touch-move if moving it would be a blunder?
  "A move is final once you": |
    yes: Can I change the square if I haven't let go?
    no: Can I change the square after letting go?
    no: Can I switch to another piece if I haven't let go?
    yes: Is a move final once I release the piece?
    yes: can i slide it somewhere else while my finger is still on it
    no: Is a move final as soon as the piece touches a square?
    yes: I set my knight down, kept my fingers on it, saw the danger and took it to a different square instead. He says the first square counts. Was I allowed?
    when move is finished
    no: Must I leave the piece on the first square that I tried?
    yes: Is it true that it's not final until my hand leaves?
    finger still on the piece rule
    no: I let go of my rook for barely half a second and grabbed it again at once when I saw the bishop. Can I still put it elsewhere?
    yes: Does letting go fix the move?
    no: Is there a three-second grace after releasing?
  "Touch-move covers only deliberate touches of": |
    no: Must I move a piece that I brushed by accident?
    no: Must I move a touched piece that has no legal move?
    yes: Does touch-move cover only deliberate touches?
    yes: Am I free if the touched piece can't move?
    no: does my sleeve touching a pawn count
    no: Is there a penalty for touching a piece that can't move?
    no: Reaching for my rook, I bumped my king with my wrist, and my opponent pounced and said that now I must move the king. Do I have to?
    no: touched by accident, must go with it?
    yes: Is it true that accidental contact doesn't count?
    no: Do I have to move my king instead if the touched piece is stuck?
    what if the piece i touched has no moves
    yes: I picked up my bishop and then realised that it was completely blocked in, with nowhere to go at all. May I now play something else?
    no: Does every contact count for touch-move?
    yes: must the touch be on purpose
  "Touch-move is for games on a": |
    yes: Is touch-move only for real boards?
    no: Must I move a piece that I clicked?
    yes: Can I click one piece and then move another?
    no: is there touch move on lichess
    yes: Is it true that websites have no touch-move?
    no: I often pick up a piece with the mouse, drag it round a bit and drop it back, and I wonder if I'm technically cheating. Does the touch rule apply there?
    no: in internet game touch rule exists?
    yes: May I tap pieces on the app to see their moves without committing?
    touch move in online chess
    no: My friend says that on his tablet you should honour touch-move just as in a club, and calls me a cheat for tapping about. Is it a rule online?
    no: Does selecting a piece on screen commit me?
    yes: can i deselect a piece online
    no: Is dragging a piece on a site binding like a touch?
    yes: On screen, may I pick a piece up and put it back?
  "In a friendly game touch-move is": |
    no: Must we use touch-move in a casual game?
    yes: Can friends agree to skip touch-move?
    yes: Can friends agree to use touch-move?
    yes: Should we settle touch-move before starting?
    no: is touch move compulsory at home
    yes: Is touch-move up to us in a friendly?
    We were having a relaxed game at the pub when my mate suddenly called touch-move on me, though we had never mentioned it. How should that be handled?
    with friends touch rule or no
    no: Do I have to hold my six-year-old to touch-move?
    yes: Is it true that casual games needn't have touch-move?
    touch move in family games
    yes: My partner and I like to try pieces on squares while we think, and neither of us minds. Is it fine to drop the touch rule between us?
    no: Is touch-move always on, even in friendlies?
    who decides on touch move in a casual game
  "In a tournament, if you touch": |
    no: Can I castle if I touched the rook first, under FIDE rules?
    yes: Must I touch the king first to castle in a tournament?
    yes: Must I move the rook if I touched it first?
    no: Is rook-first castling fine in a FIDE event?
    what happens if i grab the rook first when castling
    yes: Does touching the rook first cost me castling on that side for that move?
    no: In a rated game I moved my rook next to the king and then reached for the king, and my opponent said that my move was just the rook move. Could I still castle?
    no: rook first then king in tournament ok?
    yes: Is it true that rook-first turns it into a rook move?
    no: Does it not matter which I touch first when castling in a tournament?
    rook first castling penalty
    yes: My opponent picked up her rook, hesitated, and then castled with it. We're in a FIDE tournament. Can I insist on a rook move?
    no: May I start castling with the rook in a rated game?
    yes: can i get stuck with a rook move for castling in the wrong order
  "In a tournament each move is": |
    no: Can I castle with both hands in a tournament?
    yes: Must I use one hand for a move?
    no: Can I capture with two hands in a tournament?
    yes: Does the one-hand rule cover castling?
    no: is two handed castling ok in rated blitz
    yes: Is it true that only one hand may be used?
    no: I lift his piece with my left and put mine down with my right, which feels natural, but an arbiter had a word with me. Is that allowed in tournaments?
    no: two hands for move allowed in competition?
    how many hands may i use to move
    yes: Is using both hands against tournament rules?
    no: Is castling an exception to the one-hand rule?
    no: With seconds left my opponent swapped king and rook in a flash using a hand for each. It was a rated event. May he do that?
    yes: one hand even for taking?
    two-handed moves rule

touch_move.adjust:
  "\"J'adoube\" is French for \"I adjust\".": |
    yes: Can I straighten a piece without moving it if I say j'adoube first?
    no: Must I move a piece after saying I adjust?
    what means jadoube
    yes: Does j'adoube just mean I adjust?
    how do i centre a piece without being made to move it
    no: Is there no way to tidy a piece under touch-move?
    My opponent muttered something French, fiddled with three of his pawns and then moved a knight, and nobody objected. What was he saying?
    yes: Can I say it in English?
    what do i say to fix a wonky piece
    yes: Is adjusting allowed on my own turn?
    no: Is j'adoube a draw offer?
    One of my bishops is half off its square and it's driving me mad, but I'm terrified of the touch rule. What's the proper way to put it straight?
    j'adoube rule
    yes: does saying adjust let me nudge a piece
  "You must say \"I adjust\" before": |
    no: Can I say j'adoube after touching the piece?
    yes: Must I say j'adoube before touching?
    no: Can I adjust on my opponent's turn?
    yes: Can I adjust only on my own turn?
    no: does a late i adjust get me out of touch move
    yes: Is it true that saying it afterwards doesn't help?
    no: He picked up his queen, saw that she'd be lost, put her down and only then said j'adoube with a smile. Does that let him off?
    no: say adjust after touch is ok?
    when exactly do i have to say i adjust
    no: May I tidy my pieces while his clock is running?
    yes: Do I still have to move it if I said adjust too late?
    no: My opponent keeps straightening her pieces during my thinking time, saying adjust each time, and it's very distracting. Is she allowed to do it then?
    no: Can j'adoube be used retroactively?
    yes: does the warning have to come first

capturing:
  "Capturing is your choice, unlike in": |
    no: Must I capture if I can?
    yes: May I decline a capture?
    yes: Must I capture if it's my only legal move?
    yes: Is capturing optional when I have other moves?
    no: are takes forced like in checkers
    yes: Is it true that I needn't take?
    no: My grandad put a pawn where I could take it and told me that I had to, as in draughts, and then he took my queen. Was I obliged to capture?
    no: eating is obligatory?
    no: Is it illegal not to capture?
    when is a capture compulsory
    no: Do pawns have to take when they can?
    yes: Her knight has been sitting where my bishop could take it for three turns, and I would rather leave it there. Can I keep ignoring it?
    no: Is a capture never forced?
    yes: can i choose not to take his queen
  "You can never capture your own": |
    yes: Is taking my own piece illegal?
    no: Can my king take my own pawn to escape mate?
    yes: Is it true that you can never take your own men?
    no: can i remove my own pawn to free my rook
    yes: Can I capture only enemy pieces?
    no: My own bishop was blocking my queen from giving mate, so I offered to take it off and lose it for good. Is a sacrifice like that legal?
    no: eat own figure possible?
    no: Is friendly fire allowed?
    no: May I take my own piece if my opponent agrees it's in the way?
    self capture rule
    no: My son's king was smothered by his own pawns, and he had the king eat one of them to get out. Can he do that?
    yes: Must I move my own piece away rather than take it?
    no: can my horse land on my pawn and kill it
    no: To clear a line, may I take one of my own?
  "A move captures one piece at": |
    yes: Can a move capture only one piece?
    no: Are there chain captures as in checkers?
    no: Can a rook take everything in its row?
    no: can a pawn zigzag and take three
    yes: Is it true that double captures don't exist?
    no: Two of his pawns were lined up on my bishop's diagonal, so I swept through and took both. He wasn't happy. Is that a legal move?
    no: eat two figures one move possible?
    how many pieces can you take in a turn
    no: If my knight forks two pieces, do I take both?
    yes: Must I stop after the first capture?
    no: My daughter's queen took one piece and then carried straight on to take another that was now in reach, all in one go. Is that allowed?
    no: Is there a combo capture?
    yes: one capture per move at most?
    no: After one capture, may the same piece keep jumping and taking?

turns:
  "You must move when it is": |
    no: Can I pass my turn?
    yes: Must I move even if I don't want to?
    yes: Is passing illegal?
    no: Can I pass if every move is bad?
    no: can i skip just once
    yes: Is it true that you can never pass?
    no: My position was perfect as it stood and anything I did would spoil it, so I said pass and told him to go again. Is that permitted?
    no: possible to not make move?
    no: May I pass if my opponent would prefer it?
    what if i dont want to move anything
    no: I play Go, where passing is a normal part of the game, and I've just started chess. Is there a pass here too?
    no: Is passing allowed only in the endgame?
    yes: do i have to do something every turn
    no: Is sitting out a turn ever permitted?

turns.illegal_move:
  "One illegal move doesn't lose the": |
    no: Does one illegal move lose the game?
    yes: Do two illegal moves lose in a tournament?
    yes: Is a first illegal move just taken back, with time for the opponent?
    no: Am I disqualified for a single illegal move?
    yes: does my opponent get extra time for my illegal move
    yes: Is it only the second illegal move that loses?
    no: In my first slow tournament game I moved a knight wrongly, and my opponent stuck out his hand and said that he wins. It was my only slip. Does he?
    no: one wrong move and i lose?
    no: Can I make unlimited illegal moves in a tournament?
    yes: Is it true that the first illegal move isn't fatal?
    yes: I've already made one illegal move in this rated game and the arbiter gave her two minutes. If I make another, will I lose?
    no: Do I get three strikes for illegal moves?
    no: is an illegal move an instant loss
    yes: Do I stay in the game after a single illegal move?
  "If a check went unnoticed, go": |
    yes: Do we go back if a check went unnoticed for several moves?
    no: Do we just carry on if the king has been in check for a while?
    nobody saw the check for three moves what now
    no: Does the player who sat in check unknowingly lose?
    yes: must we undo all the moves since the missed check
    no: Do the moves after an unnoticed check stand?
    We suddenly saw that my king had been attacked by her bishop for who knows how long, and we had both been happily moving other things. How do we put it right?
    king was in check long time and we not saw
    yes: Is the position restored to when the check was first missed?
    no: Do I simply move out of the old check now and continue?
    how far do we rewind for an overlooked check
    My two pupils played five moves each with one king in check all along, and called me over when they noticed. What should I tell them to do?
    both missed a check fix
    no: Is the game void if we both missed a check?
