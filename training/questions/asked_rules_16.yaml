# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: First week of chess. An enemy rook parked itself beside my king, totally alone, and I ran away instead of taking. Could I have just captured it with the king?
    yes: My husband and I have a bet for who does the dishes. He says the king can never capture, I say he can if the piece is unprotected. Am I right?
    no: My husband says the king can never capture anything at all. Is he right?
    yes: I thought the king was just a flag you protect, but in a video it started taking pawns and a bishop. Is that normal?
    yes: If a piece comes next to my king with no bodyguard, can my king get rid of it?
  "The king can't take a protected": |
    no: So my king was in check from a bishop next to it. I took the bishop, and my friend took my king with his knight and said I lost. Was my capture even legal?
    Puzzle help: the rook checks right beside the king and the solution says that the king can't take it. Why can't he?
    no: I'd happily have my king take that pawn, but his bishop's covering it from the corner. Is it allowed anyway?
    yes: Does a defended piece count as off limits for the king, even a pawn?
  "If your opponent leaves their": |
    no: In our office games, if you don't notice check, the other guy takes your king and you lose. Is that how official chess works?
    I checked my opponent at a tournament and he calmly played a pawn on the other side. I didn't know what to do. What should I have done?
    no: If my opponent moves a piece and uncovers his king to my rook, can I take the king?
  "Two kings can never stand": |
    no: In a movie the final move was a king stepping next to the other king for checkmate. Is that a legal finish?
    no: My son's strategy is to chase my king with his king. Can he ever actually attack it?

check:
  "You may never put your own": |
    no: My knight is the only thing between my king and her queen, but it could take a rook. She says I can't since it'd expose my king. Can I?
    no: I sometimes want to move my king onto a square that's attacked, hoping that they won't see it. Is that a legal gamble?
    yes: Online I can't move into check at all. Is that an actual rule and not just the site being nice?
    no: (Am I allowed to|Is it legal to|May I) (move|put|walk) my king (into check|onto an attacked square|where it could be taken)?
    yes: (Is it illegal|Is it forbidden|Is it against the rules) to (move|put|walk) (my|your) king (into check|onto an attacked square|where it could be taken)?
  "You don't have to say \"check\".": |
    no: I learnt online where the app makes a noise for check. Now I'm playing a real person tomorrow. Do I have to say it out loud?
    no: My opponent, an older gentleman, scolded me for not announcing check in a league match. Was I in the wrong by the rules?
    no: My (friend|dad|grandpa|opponent) says (you have to|you must|it's a rule to) (say|call|announce) check. (Is that true|Is he right)?
    yes: My (coach|friend) says (you don't have to|there's no need to) (say|call|announce) check. (Is that true|Is he right)?
  "A check must be answered": |
    no: My king's in check from a bishop, but I could take his queen, which seems more important. Do I get to choose not to fix the check?
  "The king doesn't have to": |
    yes: I lose my castling every game as I move my king whenever I'm checked. A friend said I could be blocking instead. Can I?
    yes: A (rook|bishop|queen) is checking me from a distance. (Can I|Am I allowed to|May I) (block it|put a piece in between|shield the king) (instead of moving the king|rather than run)?
  "You can't answer a check": |
    no: I'm in check. (Can I|May I) (check him back|give checkmate|attack his king) (without getting out of it|and leave my king attacked|instead of saving my king)?

pawn:
  "A pawn never moves or captures": |
    no: I moved my bishop behind my friend's pawn, on the diagonal, and he took it with that pawn going back toward himself. Can he?
    no: My daughter says that it's not fair pawns can't go home, and wants to know if they can at least take backwards. Can they?
    no: May a pawn (retreat|step back|go in reverse) (to escape an attack|to defend the king|when it's stuck)?
    no: A (knight|bishop|rook|queen) is diagonally behind my pawn. (Can the pawn take it|Is it under attack from the pawn)?
  "A pawn captures one square": |
    no: I put my queen directly in front of his pawn thinking she was safe, and he took her by moving straight ahead. Was that legal?
    yes: I put my knight diagonally in front of her pawn and she took it with the pawn. I thought they only go straight. Is that how they capture?
  "Each pawn may advance two": |
    yes: My opponent moved his fifth pawn two squares and I objected since I thought that you only get to do it once. Was he allowed?
    no: My grandfather plays that the double step is only for the first two moves of the game. Is that the real rule?
    yes: It's (late in the game|move 25|the endgame) and one of my pawns (hasn't moved|is still at home). (Can it go two squares|Does it still get the double step)?
  "A pawn with any piece directly": |
    no: My knight is on f3 and I wanted to play my f-pawn two squares, over the knight. The board wouldn't let me. Shouldn't it?
  "A pawn can capture any enemy": |
    yes: My five year old took my queen with a pawn and I wondered if that's truly permitted or if there's some rank system. Is it permitted?
    yes: Is a (pawn|little soldier) (allowed|able|permitted) to (take|kill|eat|capture) a (queen|rook|knight|bishop|castle|horse)?
    no: My (friend|brother|son) says a pawn (can't|isn't allowed to) (take|kill|capture) a (queen|rook|bishop). (Is he right|Is that true)?
  "A pawn never moves sideways.": |
    no: Is a pawn (allowed|able) to (move|go|step|capture) (sideways|horizontally|to the side)?

promotion:
  "Promotion isn't limited to": |
    yes: I'm reading conflicting things. One site says that you swap the pawn for a captured piece, another says any piece. Can I take a queen even if mine's on the board?
    yes: Lost to someone who had three queens by the end. It felt like cheating. Is it legit?
    no: We play that if none of your pieces are captured, the pawn waits on the last row until one is. Is that official?
  "A pawn that reaches the far": |
    I'm refereeing my twins and one has pushed a pawn right to the end. They're both screaming different rules. What really happens?
  "You may choose a queen, rook,": |
    yes: My pawn is about to reach the end and a knight would fork his king and queen. Can I ask for the knight?
  "The new piece works at once,": |
    yes: I promoted next to his king with nothing defending, and he took my new queen with the king straight away. Can he do that?
  "A pawn can't become a king,": |
    no: (Can|May) (I|you) (promote|turn|change) a pawn (to|into) (a king|a second king|another king)?
  "Only pawns promote. A rook,": |
    no: If my (rook|knight|bishop|queen|horse) (reaches|gets to) the (other side|last row|far end), (does it get promoted|do I get anything|can I swap it for another piece)?

stalemate:
  "A king that is trapped but": |
    Beginner, 300 elo. I had a rook and queen and he had a king on the edge. I moved the rook, he couldn't move, and it said stalemate. I don't get what I did wrong.
    My dad had only his king and no legal move, and he says that's a draw because I wasn't checking him. Why would that matter?
    I surrounded him completely, which I thought was the goal. Why is the result a draw?
    I (trapped|cornered|boxed in|surrounded) (his|her|the enemy) king (so it couldn't move|completely) and (it said stalemate|got a draw|it was a tie). (Why|Why didn't I win|How is that not checkmate)?
  "Stalemate is a draw because": |
    I've been told why my game was a stalemate, but not why the rule is like that. Why should the helpless side get half a point?
  "It is stalemate only if no": |
    no: My king couldn't move and I said stalemate, but my friend pointed out that my rook could. I said that doesn't matter. Is it stalemate?
    no: (My|His|The) king (can't move|has no moves|is stuck) but (a pawn|a rook|a bishop|another piece) (can|can still move). (Is it stalemate|Is that a draw)?
  "Stalemate is when the player": |
    It's my turn, I've only a king, he's not being attacked, and all eight squares are covered. We don't know what the rule is. Help?

castling:
  "You can't castle while you": |
    no: Dad checks me, I castle, he says no. Mum says yes. Can you or can't you?
  "The king may not cross an": |
    no: There's a black bishop on c4 looking at f1. My king goes from e1 to g1 and never stops on f1. So it's fine to castle?
  "An earlier check doesn't": |
    yes: I've avoided castling in dozens of games since I'd been checked earlier and assumed that it was illegal. Could I have castled all along, if the king hadn't moved?
  "Once the king has moved you": |
    no: I played the Bongcloud for fun and then put the king back. Can I castle now?
  "Only the king's squares have": |
    yes: I've got a bishop pointing at my rook in the corner, and castling would save the rook and my king too. Is it allowed?
  "Long castling, on the queen's": |
    yes: I've only ever seen castling on the short side. Today someone did it on the side with the queen, and the rook moved three squares. Is that legit?

en_passant:
  "If a pawn moved diagonally": |
    yes: I'm 60 and have played since I was a boy. The computer just took my pawn with a pawn that was level with it. Is this some genuine move?
    Can someone look at this? His pawn was on the same row as mine and somehow captured it. How?
  "En passant must be played": |
    no: I had an en passant available but took a knight first. Now the option has gone from the screen. Shouldn't it still be there?
    no: Can I (still|) (take|capture) en passant (a move later|two turns later|after playing something else first|whenever I like)?
  "Only a pawn can capture en": |
    no: (Can|May) a (bishop|rook|knight|queen|king) (capture|take|be taken) en passant?

checkmate:
  "When a mate looks escapable,": |
    Lost in four moves to a queen next to my king. Why was it checkmate, couldn't I take her with something or run?
    My opponent's rook is at the other end of my back row and it's mate. Why can't my king just move along one?
  "It isn't checkmate if the": |
    no: My cousin said checkmate and started celebrating, but my pawn could capture his queen. He says once it's said it's too late. Is it mate?

draws:
  "A sudden draw when you were": |
    I had ten minutes left and a massive lead, and was just moving my queen around collecting pawns when it ended in a draw. What happened?
  "A king that keeps running": |
    My opponent has been running his lone king for ages, and typed "10 more moves and it's a draw". What's he counting?

clocks:
  "\"Timeout vs insufficient material\"": |
    My opponent had a queen and I had only my king, then his time ran out. I was happy until I saw that it was a draw. What's the rule?
  "Material doesn't decide a": |
    yes: I (ran out of time|flagged|timed out) while (up a queen|way ahead|completely winning), and he had (a rook|some pawns|a queen) left. (Do I really lose|Is that a loss)?

objective:
  "Walking your king to the": |
    no: My neighbour's kid got his king to my back rank and announced he'd won. I'd never heard of it. Is that a way to win?
    no: If my king (reaches|gets to) the (other side|far end|opponent's back row), (do I win|is it a draw|do I get a piece back|does it get promoted)?

turns:
  "You must move when it is": |
    no: We reached a position where neither of us wants to move, so we both said pass. Is that legal?

capturing:
  "Capturing is your choice,": |
    no: A man in the park insisted that I had to take his pawn since it was offered, then he won my queen. Did I have to?
    no: My (friend|dad|brother|opponent) says (I have to|I must|you're forced to) (take|capture|kill) (whenever I can|if it's possible). (Is that true|Is he right)?
    yes: My (pawn|bishop|knight|rook) (can|could) (take|capture) something but I'd rather not. (Can I do something else|Is that allowed|May I refuse)?
  "You can never capture your": |
    no: Am I (allowed|permitted) to (take|capture|kill|eat) my own (pawn|piece|knight|bishop) (to make room|to escape mate|to open a line|)?

setup:
  "The board goes with a light": |
    Bought a wooden board with no markings. Does the light or dark corner go at my right hand?
    yes: Should each player have a light square at the right end of their nearest row?
  "The queen starts on her own": |
    yes: Does the queen always start on a square matching her colour?
    Is the queen on d or e?
    which side does the queen go on for black
  "Turn the board so that each": |
    What is the starting position in chess?
    how to set up a chess board step by step
    In what order do rook, knight, bishop, queen and king go?

setup.chess:
  "The rules in brief: White": |
    How do you play chess, briefly?
    chess rules for complete beginners in a few lines
  "The official rules are the": |
    What's the official source for chess rules?
    Where do I find the FIDE laws of chess?
  "Chess uses the same board": |
    How is chess different from draughts?
  "Chess began as a picture": |
    What do the chess pieces represent?
  "Chaturanga was slower than": |
    How was ancient chess different?
  "A friendly game can be left": |
    yes: Can we pause a game and finish it tomorrow?
  "Any piece may go into either": |
    no: Is there a safe zone on the board?
  "Chess is played by two players,": |
    How many players does chess need?

touch_move.etiquette:
  "Shake hands before and after": |
    What's considered good manners at the board?
    Are there any etiquette rules I should know for playing in person?
  "If your opponent won't move,": |
    What do I do when someone lets their time run instead of resigning?
    yes: Can I report an opponent for stalling?
  "Making needless extra queens": |
    yes: Is promoting extra queens seen as disrespectful?
  "In a tournament, stay silent": |
    no: Can I talk to my opponent during a rated game?
  "Asking your opponent to resign": |
    no: Is it OK to ask my opponent to resign?
  "Anyone may ask for a rematch,": |
    no: Am I supposed to give a rematch after I win?

touch_move.tournaments:
  "Most tournaments are Swiss:": |
    What does swiss mean in a tournament?
  "A bye is a round without": |
    What happens if there's an odd number of players?
    yes: Do you get a point for a bye?
  "Players level on points are": |
    What happens if two players finish on the same score?
  "At your first tournament,": |
    First tournament tomorrow, what do I need to remember?
  "After the game both players": |
    What do I do when my tournament game ends?
  "A walkover, forfeit or default": |
    no: Does a forfeit win affect my rating?
  "The pairing list, posted": |
    How do I find out who I'm playing and what colour I have?

turns.takeback:
  "Under the rules a move is": |
    no: Can I change my mind after making a move, by the rules?
    Is undoing a move ever allowed?
  "Your opponent is never obliged": |
    no: Is my opponent required to let me take back an obvious slip?

turns.illegal_move:
  "An illegal move found after": |
    What if we only realise after checkmate that there was an illegal move earlier?
  "A checkmate given by an illegal": |
    no: My opponent mated me with a pinned piece. Does the mate stand?
  "A piece that a site won't": |
    Why does my knight have no legal moves when my king is safe?
    I'm not in check, so why can't I move this one piece?

clocks.flag:
  "The clock is part of the": |
    no: Is it dirty to make random fast moves to flag someone?
    yes: Does a win on time count the same as any other?

queen:
  "The queen can't jump. She": |
    no: Is the queen (allowed|able|permitted) to (jump|hop|leap|skip) over (a pawn|other pieces|my own pieces|enemy pieces)?
    yes: My (friend|sister|son) (jumped|hopped) the queen over (a pawn|my knight). (Is that illegal|Is that against the rules)?
  "The knight's L is the one": |
    no: Is the queen (allowed|able) to (move|go|jump) (like a knight|like the horse|in an L shape)?

rook:
  "The rook can't jump over": |
    no: Is a (rook|castle|tower) (allowed|able) to (jump|hop|leap) over (a pawn|other pieces|my own men)?
  "The rook never moves diagonally,": |
    no: Is a (rook|castle|tower) (allowed|able) to (move|go|capture) (diagonally|on a slant)?

bishop:
  "The bishop can't jump. A": |
    no: Is a bishop (allowed|able) to (jump|hop|leap) over (a pawn|other pieces|my own men)?

knight:
  "The knight is the only piece": |
    yes: Is a (knight|horse) (allowed|able) to (jump|hop|leap) over (enemy pieces|a row of pawns|my own pieces|the queen)?
    no: My (friend|dad|sister) says the (knight|horse) (can't|isn't allowed to) jump over (enemy pieces|her pieces|more than one piece). (Is that true|Is that right)?

fifty_moves:
  "There is no rule that a lone": |
    no: My (friend|uncle|dad|opponent) says it's a draw if (I don't mate|I can't catch) his lone king in (10|12|15|16|20|21|25) moves. (Is that true|Is that a real rule|Is he right)?

insufficient_material:
  "A king with one bishop, or": |
    no: Can (I|you) (checkmate|win|mate) with (only|just) a king and (a bishop|a knight|one horse) against a (lone|bare) king?
