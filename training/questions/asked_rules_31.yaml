# Model-written and model-labelled. The format is in ../README.md.

castling:
  "In castling the king moves": |
    I've been playing my uncle for years and he does this thing early on where his king ends up near the corner with the rook inside it. I'd like to learn it. How does it go?
    My daughter came home from chess club talking about castling, and I don't want to admit that I have no idea. Could you explain it so I can keep up?
    Every beginner video says "develop and castle" as if I should know what the second part means. What is castling, and how do I do it?
    I only ever learned how the pieces move, and now I find there's some move with two pieces at once. What are the steps?
    Playing on a real board for the first time after using an app that did it for me, I realise I don't actually know how castling works. Help?
  "Castling is barred if the": |
    I got told three different reasons on three different nights why my castle wasn't legal. I'd like to hear the complete set of rules once and for all.
    I'm making a poster for the school chess club about when you may not castle. What should be on it?
    It seems like there's always some catch when I want to castle. Can you list all the catches?
    My friend and I each remember different conditions for castling and we keep arguing mid game. What are the real ones?
  "You can't castle while you": |
    no: In last night's game I was checked by a queen from a5 and instantly castled, and we played on. Thinking about it in bed, was that even legal?
    no: I know the king can normally move out of check, and castling is a king move, so logically it should be allowed in check. Is it?
    yes: I tried to escape a check by castling and the computer just put my king back. Is that because it's forbidden in check?
  "The king may not cross an": |
    no: My king and rook haven't moved, nobody's checking me, and the landing square is fine. The only thing is that his rook sees the square I pass over. Am I good to castle?
    yes: My son says that I can't castle since my king would "run through the laser" of his bishop. He's eight and I'm not sure whether to believe him. Is he right?
    no: I wanted to castle long, but her queen is on the open file next to my king, looking at the square he'd cross. Can I go anyway?
  "An earlier check doesn't": |
    yes: I've had this belief since childhood that a check spoils castling. Then a streamer blocked a check and castled two moves later. Was that a legal thing to do?
    no: My opponent gave a bishop check, I blocked with a pawn, and he said "no more castling for you". Is that really how it works?
    yes: King has never moved, rook has never moved, but there were a couple of checks earlier which I dealt with by capturing. Do I still have the right?
  "Once the king has moved you": |
    no: He sacrificed a bishop on f7 and I took with my king, then walked it back to e8. It all looks normal again. May I castle?
    yes: The computer won't castle for me, and the only thing I can think of is that my king recaptured a queen ages ago. Would that still matter forty moves on?
  "You can't castle with a rook": |
    no: I moved my rook over to defend a pawn and later slid it back to the corner as I wanted to castle. My friend said nice try. Doesn't that work?
  "Moving one rook costs you": |
    yes: I pushed my h-pawn and lifted that rook up the side early. Now I want to get my king safe on the other wing, where the rook's untouched. Can I?
  "Only the king's squares have": |
    yes: His bishop on b7 is looking right down the diagonal at my rook on h1, and nothing else is attacked. My friend says castling's illegal as the rook's in danger. Can I castle?
    no: A book for children that we have says neither piece may be under attack when castling. The app lets me when the rook is attacked. Is the book right?
  "Every square between the": |
    no: My daughter wants to castle on move one, before anything has moved, by just rearranging the back row. I said the pieces in between need to leave first. Can she?
  "Each player can castle only": |
    no: I castled kingside, his attack came, and I managed to walk my king back to the centre next to my unmoved queen's rook. Can I castle that way now?
  "The king always moves exactly": |
    I've seen people castle with the king ending on g1 and others on c1, which isn't the same distance from the corner. How many squares is the king meant to move?
  "Castling may give check,": |
    yes: In a club game I castled queenside, and my rook landed on the d-file with check. My opponent said that castling with check is illegal. Was my move OK?
  "Castling counts as one move,": |
    At a tournament I picked up the king and rook together, one in each hand, and the arbiter had a word with me. How is it supposed to be done?
  "When a site won't let you": |
    I was playing on my phone, had moved the knight and bishop out, and hadn't touched the king or rook, but it refused to castle. I wasn't in check either. What else is there?
  "Castling can't save you from": |
    no: The app declared checkmate with my king still on its starting square and an open path to the rook. I could have castled to safety. Shouldn't it have let me?

king:
  "The king can capture any": |
    yes: I've been losing games since I thought the king couldn't take anything, and people kept checking me with unprotected pieces from the next square. Could I have been taking them?
    yes: My friend moved a rook beside my king and said checkmate. I took the rook with the king since nothing was guarding it. He's furious. Is it a legal capture?
    yes: In the endgame his king started walking about and eating my pawns and even a knight. I didn't know that kings did that. Is it allowed?
  "The king can't take a protected": |
    no: His rook is next to my king giving check and his bishop is guarding it from way back. I figure if I take, he might not notice. Do the rules let me try?
    I keep getting mated by a piece that's right beside my king, and the app never lets me capture it. It's only one square away, so what's the problem?
    no: We were playing without knowing all the rules. I took her knight with my king, she took my king with a pawn, game over. Should I have been allowed to take that knight?
  "A king can capture a queen": |
    yes: My son keeps throwing his queen right next to my king with no support, and is outraged when my king takes her. Am I within my rights?
    no: Her queen is touching my king, and there's a rook behind the queen on the same file. I'd love to take her with the king. Is it possible?
  "Two kings can never stand": |
    no: I had a king and a pawn against his king and thought I could push him away by putting my king right against his. The app wouldn't allow it. Is that ever legal?
    no: Two of my students ended a game with the kings touching, and each says that they captured the other's. Can that position come about legally?
    yes: I heard there's a rule that kings have a personal space that the other king can't come into. Is that really a thing?
  "The king is never captured.": |
    no: I'm writing a story where the hero wins by knocking the black king off the board with his queen. A friend says that's not how games end. Is the king actually captured?
    no: When I get checkmate against my son he insists that I take the king on the next move, or it doesn't count. Do I need to?
  "If your opponent leaves their": |
    no: We were both low on time and he didn't see my discovered check. I took his king and stopped the clock. It was a FIDE rated blitz. Do I get the win?
    My nephew often doesn't notice that he's in check. Up to now I've been taking his king to teach him a lesson. What do the rules say I should do?
  "If you put or leave your": |
    I was playing at a café and moved a knight that turned out to be shielding my king. My opponent said "illegal" and waited. What was I supposed to do then?
  "A king with no safe square": |
    no: My king is tucked in the corner with no squares at all, but he isn't attacked and I've got most of my army. My friend says that's game over. Is it?
  "A king guards the squares": |
    no: He pushed his pawn next to my king, with only his own king behind it. I thought kings can't attack each other so I could take the pawn. Can I?
  "Protecting your king doesn't": |
    no: My son argues that his king's not in danger as his queen could take back whatever captures it. So he wants to ignore my check. Can he?
  "Your king can't step into": |
    no: I could win his queen if my king were allowed to step on one attacked square for a moment. Is there any exception for that?

check:
  "Check means that a king is": |
    I'm watching my grandchildren play and they keep saying "check" to each other and then fussing with their kings. What's going on when they say that?
  "There are three ways out": |
    I always panic when somebody checks me and just move the king anywhere. I've heard that there are other things you can do. What are they?
    His bishop's attacking my king and I can't see a safe square. Before I give up, what else am I allowed to try?
  "A check must be answered": |
    yes: My daughter doesn't see why she has to stop everything when I check her. She'd like to keep taking my pawns. Does she have to respond?
  "You may never put your own": |
    no: In a game with my dad I moved my rook away and he said "you can't, your king's behind it". I said it's my own problem if I lose the king. Can I play it?
    yes: I tried to put my king on a square next to his pawn, diagonally, and it kept jumping back. Is that because moving into an attack is illegal?
  "You don't have to say \"check\".": |
    no: I played a retired man in the park who said in his day you lost the game if you failed to announce check. Do you have to announce it nowadays?
    no: I'm shy and hate speaking during games. Will I get in trouble at a tournament if I never say check or checkmate?
  "The king doesn't have to": |
    yes: My brother checked my king with his rook and I moved my queen in front of it. He said that's cheating and the king has to run. Is blocking legal?
    no: I've been told by a friend that check means "move your king", full stop. Is that all that you can do?
  "You can't answer a check": |
    no: I was in check from a rook, and saw that my queen could mate him instantly. I played it and he said it's illegal. Surely the game's over before he can take my king?
  "Three checks, or any other": |
    no: My coworker says that in "proper rules" you may only check three times in a row and then must do something else. I've never seen this online. Is there such a limit?
  "A check counts whether or": |
    no: I gave a discovered check without noticing, so I didn't call it. My opponent says that this means it doesn't apply. Is he off the hook?
  "Both kings can never be in": |
    I came back from making tea and my kids had both kings in check and were arguing about who has to move. How can that happen and what's the fix?

checkmate:
  "It isn't mate while any way": |
    I did a puzzle where I was sure my rook move was mate, as the king couldn't go anywhere, but the computer slid a bishop in between. Why doesn't the trapped king settle it?
    no: My friend had my king pinned in the corner with a bishop check and started putting the pieces away. I noticed I could push a pawn into the line. Was it mate?
  "When a mate looks escapable,": |
    Online game ended with me mated, yet I could see my pawn was able to capture the checking queen. The pawn was right in front of my king, if that matters. What did I miss?
    I was mated by a knight and a rook at once, apparently, and I could have taken the knight. The app says it's over. How can that be right?
    My king had one empty square next to it, directly away from the checking rook, and the site still called mate. How come?
  "It isn't checkmate if the": |
    no: My little brother put his queen in front of my king and yelled checkmate, but my knight could hop back and take her. He's crying now. Did he win?
  "There is no checkmate without": |
    no: My opponent had only a king, and I took away every square without actually attacking it. I told him that's mate as any move loses the king. Was I right?
  "Checkmate stands whether or": |
    yes: Looking at the scoresheet with my coach, we found that my move 22 was already mate, but neither of us saw and I later lost. Had I technically won at move 22?
  "Checkmate is a check with": |
    I've played about twenty games online and won some, but I honestly couldn't tell you what makes the app decide it's checkmate. What's the definition?
  "In check the king is attacked": |
    My partner and I are learning together and we can't agree on when you say check and when it's checkmate. Can you lay out the difference?
  "The game stops at checkmate": |
    My son thinks it's silly that the game stops just before the exciting bit, where the king gets taken. Why does it work like that?
  "A queen right next to the": |
    I copied the four move trick but left out the bishop, and when my queen took the pawn next to his king he just took her. Why wasn't it mate for me?

stalemate:
  "Stalemate is when the player": |
    My game just ended with a message saying stalemate, and I've never seen that word in chess before. Nobody seems to have won. What is it?
    My son and I reached a point where he has just his king, it isn't attacked, and it can't go anywhere safe. We don't know what happens next. What's the rule?
  "Stalemate is a draw, however": |
    no: I had eleven pieces and she had one, and it ended in stalemate. Surely with that much difference I'm the winner?
    yes: We bet five pounds on the game and it finished in stalemate, with me way ahead. He says that nobody pays. Is it really a draw?
  "In both, the player has no": |
    In one game the enemy king couldn't move and I won, and in the next the enemy king couldn't move and it was a tie. They looked the same to me. What's the difference?
  "It is stalemate only if no": |
    no: My friend's king was frozen in the corner and he claimed a stalemate, but he had a rook on the other side with loads of moves. Should I have accepted the draw?
  "To avoid stalemate, ask before": |
    I'm good at winning pieces but terrible at finishing, and half the time I end up stalemating the poor king. Is there a simple method to avoid it?
  "Stalemate is a draw because": |
    My nine year old asked me why you don't win when the other person can't move, and "because those are the rules" didn't satisfy her. What's the actual reason?
    I've just thrown away an hour's work to a stalemate and I'm fuming. Who benefits from this rule, and why has it never been changed?
  "A king that is trapped but": |
    I had a queen and two rooks against his lone king. After my last move he had nowhere to go, and I expected the victory screen. Instead I got stalemate. Please explain.
    I thought the whole idea was to trap the king. I trapped it completely and got a draw. What's the piece of the rules that I'm missing?
  "A stalemated player doesn't": |
    no: My dad had no legal moves and said "your go again", so I moved again and mated him. We were both happy with that. Is it the real rule?
  "The player who is stalemated": |
    I got stalemated by a lower rated player and lost three rating points, even though it says draw. Why would a stalemate cost me anything?

pawn:
  "A pawn never moves or captures": |
    no: His bishop slipped in behind my pawns and is sitting diagonally behind one of them. It looks so takeable. Can a pawn capture in that direction?
    no: I pushed a pawn in front of my king and now there's a hole. Can I move it back to where it was on a later turn?
  "A pawn captures one square": |
    no: My friend's rook stopped right in front of my pawn and I took it. He said pawns can't do that, but they move forward, so why not? Was my capture legal?
    I'm confused because my pawn couldn't take the piece in front of it, but a minute later his pawn took my piece from an angle. How do pawns take?
  "Each pawn may advance two": |
    yes: I thought the two-square move was a one-off bonus at the start of the game, but the computer did it on move 31. Is that allowed?
    My grandson moves some pawns two squares and others one, and I can't see the pattern. When is the two-square move allowed?
  "Once a pawn has moved, it": |
    no: I'm in a pawn race and my pawn's on the fifth row. It never used its double step as I went one at a time. Can I use it now?
  "A pawn with any piece directly": |
    no: My friend put his bishop directly in front of my unmoved pawn, so I jumped over it using the two-square move. He objected. Can a pawn do that?
  "A pawn can capture any enemy": |
    yes: My daughter took my queen with a pawn, and I told her pawns can only take other pawns, mostly since I was losing. Was her capture actually legal?
  "A pawn goes diagonally only": |
    no: My pawn is blocked and there's an empty square diagonally ahead. It would be a great escape route. Can I go there without capturing?
  "A pawn never moves sideways.": |
    no: My pawn and his rook are shoulder to shoulder on the same row. It seems like I ought to be able to take it. Can I?
  "Two pawns that meet head": |
    We both opened with the pawn in front of the king and now they're touching. My friend says whoever's turn it is can take the other. What really happens?

promotion:
  "A pawn that reaches the far": |
    After a long slog one of my pawns is about to reach the opposite edge of the board. My opponent looks worried and I don't know why. What happens when it gets there?
    I remember something from school about pawns turning into something at the end, but not the details. What's the rule?
  "Promotion isn't limited to": |
    yes: My sister says that since there's only one white queen in the box, I can't have another until she's captured it. I say that the box has nothing to do with it. Can I have two?
    no: In our family, a pawn at the end frees one captured piece. If nothing good has been captured you get a rubbish piece. Is that the official rule?
    yes: I watched a video where one side had five queens. I assumed that it was some modded version. Is that possible in normal chess?
  "You may choose a queen, rook,": |
    yes: I've got a pawn about to promote, and I fancy another knight just for fun. My opponent says it's queen or nothing. Do I get a choice?
  "Promotion is compulsory. A": |
    no: I've a pawn on the last row, and any new piece would just get taken by his rook. I'd like to keep it as a pawn so that he doesn't bother. Can I?
  "You can get a queen again,": |
    yes: I lost my queen in the first few moves and nearly gave up, but my friend hinted that there's a way to get one again. Is there?
  "The new piece works at once,": |
    no: I got my pawn to the end, swapped it for a queen, and moved her back to take his rook all in one go. He says I have to wait a turn. Could I do that?
  "Only pawns promote. A rook,": |
    no: My son spent the whole game getting his knight to my back row and now wants to know what it turns into. Does it turn into anything?

en_passant:
  "When a pawn advances two": |
    I thought I knew all the rules until someone mentioned a pawn capture with a French name. I looked it up and I'm more confused than before. Can you explain it simply?
  "If a pawn moved diagonally": |
    I moved my pawn two squares to get it safely past his. His pawn then moved to the square mine had jumped over, and mine was removed. I've no idea how. What was that?
    no: Playing a bot on easy, and I think it cheated: its pawn took mine while standing beside it. Do these bots break rules?
    My elderly father is convinced that his chess computer is faulty since it captured a pawn "from the side". What do I tell him?
  "En passant must be played": |
    no: He pushed his pawn two squares next to mine, I was busy with a check, and now two moves later I'd like to take it in passing. Is it still allowed?
  "En passant works only against": |
    no: His pawn was one step from its start, and then moved up one more, ending next to mine. It's on the same square as if it had jumped. Can I en passant?
  "Only a pawn can capture en": |
    no: My friend's pawn jumped two squares across my rook's line, and I took it on the skipped square with the rook, calling en passant. Was that right?
  "En passant is a real rule,": |
    yes: I used en passant in a game against my boss, who now thinks I'm a cheat. Before I bring it up again, is it definitely in the official rules?
  "En passant is optional, like": |
    no: I keep seeing posts about how you have to take en passant no matter what. As a new player I can't tell if it's a joke. Is it really forced?

draws:
  "A sudden draw when you were": |
    I was up by 25 points with four minutes left, made an ordinary queen move, and the game ended as a draw. I didn't agree to anything. What could have done it?
    This keeps happening: I take all their pieces, start closing in, and get a draw instead of a win. What's going on?
  "A king that keeps running": |
    My friend's down to a king and says he'll just run until I get bored. I have a queen, but I'm bad at mating. Is there a deadline for me?
  "Having only your king left": |
    no: My opponent online had only a king left and kept typing "draw, only king". I had a rook and three pawns. Was he entitled to a draw?
  "A draw is a game that nobody": |
    I assumed that chess always has a winner, but half the games in this tournament I'm following are ties. How does a game get drawn?

repetition:
  "If the same position arises": |
    I was attacking his queen with my rook, she moved, I followed, she moved back, and after three rounds of this the game ended. What's that rule about?
  "Repetition draws however far": |
    yes: I was up two pieces and got careless, and he managed to repeat the position three times. It seems absurd that he gets half a point. Is that really the rule?
  "Checking again and again": |
    yes: My opponent was about to be mated, so he started checking my king left and right with his queen, forever. I couldn't get away. Is that a legit way to draw?

fifty_moves:
  "If each player has made fifty": |
    I had king and rook against king and was slowly working it out when the site declared a draw by the fifty move rule. I'd never heard of it. What is it?
  "There is no rule that a lone": |
    no: As soon as I took his last piece my friend started counting my moves aloud, and at fifteen he said "stalemate". Is there any such count?

insufficient_material:
  "The game is drawn at once": |
    We traded nearly everything and the app suddenly stopped with "insufficient material", although there were still three pieces on the board. What does it mean?
  "With only the two kings left": |
    I took his last pawn with my king and now it's just the two kings. My friend wants to keep playing to see who gets cornered first. What's the result?
  "A king with one bishop, or": |
    no: I've watched videos on mating with a queen and a rook, but I can't find any on mating with a single bishop, which is what I have. Can it be done?

clocks:
  "\"Timeout vs insufficient material\"": |
    I had a completely won game with a queen against a bare king, but ran out of time. I expected a loss, and got a draw with a strange message. Can you decode it?
  "If your time runs out you": |
    My friend and I want to try a clock for the first time. If one of us uses up all our time before the game's finished, what happens?
  "Material doesn't decide a": |
    yes: I had him down to a rook and a pawn while I had nearly everything, but I was slow and my time ran out. The site gave him the win. Is that correct?

objective:
  "Walking your king to the": |
    no: My son read somewhere that if your king makes it to the enemy's back row you can bring back one piece. He's now marching his king up every game. Is it true?
  "Points are only a guide to": |
    no: I was ahead on points the entire game and the little number said +8, and then I got checkmated. Doesn't being ahead count for something in the result?
  "Losing every other piece": |
    no: I took all fifteen of my opponent's other pieces and assumed the app would give me the win, but the game went on. Shouldn't I have won?

capturing:
  "Capturing is your choice,": |
    no: I learned checkers first, and my chess opponent keeps leaving pieces where I can take them, as traps. Am I forced to take like in checkers?

turns:
  "You must move when it is": |
    no: I've set up a fortress and don't want to disturb it. My opponent says that I have to move something every turn. Can't I just say pass?

knight:
  "The knight is the only piece": |
    yes: My friend says that a horse may jump its own pieces but has to go round the enemy's. That doesn't match my app. Can it jump enemy pieces?

queen:
  "The queen can't jump. She": |
    no: I had my queen lined up with his rook, with just one of my own pawns between them. I thought she could pass through friendly pieces. Can she?
