# Model-written and model-labelled questions on how to play well.
# Many put one claim in several stock wordings, both ways round. The format is described in training/README.md.

improving:
  "Three habits do the most.": |
    (How|What's the best way|Fastest way) to (get better|improve|stop sucking) at chess?
    Been playing two months and I'm still awful. What should I actually be doing?
    any tips for a total (noob|beginner)
    pls suggest how i can improve my game
    I know how the pieces move but lose every game. Where do I go from here?
  "The usual beginners' mistakes are": |
    What (mistakes|errors) do (beginners|new players|low rated players) make (the most|most often)?
    What bad habits should a new player watch out for?
  "Puzzles are the quickest way": |
    yes: Are (puzzles|tactics trainers) (worth it|useful|a good way to improve)?
    no: Are puzzles a waste of time?
    yes: Should I calculate the whole puzzle before (moving|making the first move)?
    no: Is it fine to guess the first move in puzzles?
    yes: As a (beginner|new player|low rated player), should I do puzzles regularly?
    yes: Should I do puzzles regularly?
    no: is it (wrong|unwise|a bad habit) to do puzzles regularly
  "Go over your games, the": |
    How (do I|to) (review|analyze|go over) my games (properly|effectively)?
    yes: Is it worth (reviewing|analysing) my losses?
    Everyone says analyze your games but what am I even looking for?
    yes: (is it|it is) (good|correct|ok strategy) to go over my lost games
    yes: Is it (a good idea|smart|wise|good) to go over your lost games?
    no: Is it true (that|) you shouldn't go over your lost games?
  "With a little practice most": |
    How long does it take to (get good|become decent) at chess?
    no: Can I get to club level in a (week|month)?
  "Chess skill comes from practice": |
    no: you have to be (a genius|really smart) to be good at chess(,|.) (true|is that right|is it so)?
    no: I (read|heard|was taught|was told) that you have to be (a genius|really smart) to be good at chess. (Is that true|Is this right|Is that correct)?
    no: Does being bad at chess mean I'm (dumb|stupid)?
    Is chess talent or practice?
  "Everyone loses a great deal": |
    How do (you|I) (cope with|deal with|get over) losing (all the time|so much)?
    yes: Is it normal to lose (most|nearly all) of my games as a beginner?
  "Good first books are \"Bobby": |
    (Best|Recommended|Good) chess books for (beginners|an adult beginner|a novice)?
    which book should i read first
  "Playing a computer is good": |
    yes: Is playing against (bots|the computer) good practice?
    no: Should I only play bots?
  "Chess exercises concentration and patience,": |
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say chess (raises your IQ|makes you smarter in general). Am I (right|correct)?
    no: chess (raises your IQ|makes you smarter in general)(,|.) (true|is that right|is it so)?
    What are the benefits of playing chess for the brain?
  "Ten to twenty minutes of": |
    How many puzzles (should I do|a day|per day is enough)?
    no: Do I need to do hours of puzzles daily?
  "Lichess is free, and Chess.com": |
    (Lichess or chess.com|Which chess site|What app) (is best|should I use)?
    where can i play chess online (free|)
  "Go over a game by": |
    How (should I|do I) use (an engine|Stockfish) to (analyse|learn from) my games?
    no: Should I switch the engine on straight away when reviewing?
    yes: Would you (advise me|tell me) to look at my game myself before using the engine?
    yes: My (uncle|grandpa|son|cousin) (says|told me) (that|) I should look at my game myself before using the engine. Is he (right|correct)?
    no: Is it true (that|) you shouldn't look at your game yourself before using the engine?
  "A puzzle tells you that": |
    Why (am I good at|can I solve) puzzles but (miss|never see) tactics in (real|my) games?
  "Any age will do for": |
    no: Is (25|40|55|60) too (old|late) to (learn|start|take up) chess?
    yes: Can (an adult|a retiree) still learn chess and get decent?
  "Won games are usually lost": |
    Why do I (keep throwing|always throw|blow) (won|winning) (games|positions)?
    I get up a piece and then lose anyway. How do I fix that?
  "Reaching 1000 online takes many": |
    How long (does it take|should it take) to (reach|get to|hit) (1000|1200|1500)?
  "Plateaus are normal, and progress": |
    I've been (stuck|hard stuck|plateaued) at the same rating for (months|a year). What now?
    yes: Is it normal to (plateau|stop improving for a while)?
    yes: Is it (usually|generally) (right|best) to look for your most repeated mistake when you are stuck?
    yes: Would you (advise me|tell me) to look for my most repeated mistake when I am stuck?
    no: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) look for my most repeated mistake when I am stuck. Is she (right|correct)?
  "Tilt is playing on while": |
    (What is|How do I stop|How to avoid) (tilt|tilting)?
    Lost 150 points in one night rage queuing. How do I stop doing that?
    no: Would you (advise me|tell me) to keep playing when I am tilted?
    no: Is it (usually|generally) (right|best) to keep playing when you are tilted?
    yes: is it (wrong|unwise|a bad habit) to keep playing when you are tilted
  "Bots and people go wrong": |
    Why (can I beat|do I beat) (1500|1300) bots but lose to (600|700) (humans|players)?
    yes: Are bot ratings (inflated|overrated)?
  "Fear of losing rating points": |
    I'm (scared|anxious|afraid) to play (rated games|real people) (because of my rating|). (Help|Any advice)?
    how to get over (elo|ladder|rating) anxiety
  "A puzzle wants the best": |
    Why is my (move|answer) wrong in this puzzle when it (also wins|wins a piece)?
  "A puzzle stops once you": |
    Why does the puzzle (end|stop) (without|before) checkmate?
  "Below about 1000, nearly every": |
    How do I get (out of|past) (400|500|700|800) (elo|rating)?
    What should a (300|500|800) rated player focus on?
    tips to reach 1000
  "From about 1000 to 1500,": |
    How do I (get|go) from (1000|1100|1200) to (1400|1500)?
  "You needn't pay to improve.": |
    no: My (coworker|roommate|boyfriend|coach) (says|insists|told me) (that|) I (must|have to) (pay for|buy) (premium|a membership|courses) to improve. Is (he|that) (right|correct)?
    no: I have to (pay for|buy) (premium|a membership|courses) to improve, (right|don't I)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) (pay for|buy) (premium|a membership|courses) to improve. Is she (right|correct)?
    Is (diamond|chess.com premium) worth the money?
  "Playing people a little stronger": |
    yes: Is it (usually|generally) (right|best) to play people a little stronger than you?
    yes: Is it (a good idea|smart|wise|good) to play people a little stronger than you?
    no: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I (shouldn't|should not) play people a little stronger than me. Is he (right|correct)?
  "Books are optional. Puzzles, slow": |
    no: (it is|is it) (necessary|compulsory) to read chess books to improve (or not|)
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to read chess books to improve?
    yes: Am I (free|allowed) not to read chess books to improve?

improving.thinking_ahead:
  "On each turn, ask what": |
    What should I (think about|ask myself|check) (before|on) (each|every) move?
    what's a good thought process
  "Seeing one full move ahead,": |
    How (many moves|far) ahead (should I|do I need to|do masters) (think|see|calculate)?
    no: Do I need to see (five|ten) moves ahead to be decent?
  "To train calculation, solve puzzles": |
    How (do|can) I (improve|train|practise) (calculation|visualization|calculating)?
    I lose track after two moves in my head. How do I get better at that?
  "With no idea what to": |
    What (do I do|should I play) when (I have no idea what to do|there are no obvious moves|nothing is happening)?
  "Hope chess is making a": |
    (What is|What do people mean by) hope chess?

improving.accuracy:
  "Accuracy scores a game from": |
    What does (accuracy|the accuracy percentage|the accuracy score) (mean|measure)?
  "Beginners often score 60 to": |
    (What's|What is) a (good|normal|typical) accuracy for (a beginner|my level)?
  "Accuracy is an average over": |
    How did I lose with (higher|better|90%) accuracy (than my opponent|)?
    no: Does the player with higher accuracy always win?
  "High accuracy in one game": |
    no: My opponent had 95% accuracy in one game. Does that prove cheating?
  "In a game review, \"best\"": |
    What's the difference between (best|excellent), great and (good|brilliant) moves in review?

improving.fair_play:
  "Sites catch cheats by comparing": |
    How (does chess.com|does lichess|do they) (know|catch|find out) (if someone is cheating|engine users)?

improving.coaching:
  "Plenty of people get good": |
    no: Do I (have|need) to (have|hire|get) a coach to get good?
    no: Must I (have|hire|get) a coach to get good?
    yes: Is it (ok|legal|allowed) not to (have|hire|get) a coach to get good?
    yes: Can I get good (by myself|self-taught)?

improving.children:
  "Most children can start at": |
    How (do|should) I teach chess to (my 5 year old|a child|my kids)?
    What's the best age for a child to start chess?

minimax:
  "The best engines have been": |
    no: is it true chess has been solved
    no: (So|Ok so|) chess has been solved, (right|correct|yes)?
    yes: Am I (wrong|mistaken) (to think|in thinking) that chess has been solved?
    yes: Are computers (better|stronger) than the best humans?
    Why hasn't chess been solved?
  "Most experts believe that chess": |
    What's the result of chess with perfect play?
    no: Has it been proved that (White wins|chess is a draw) with perfect play?
  "An engine's move can look": |
    Why does the engine (suggest|recommend|want) (such a weird move|moves that make no sense)?
  "Depth is how many half-moves": |
    What does (depth|depth 20|depth=18) mean in (analysis|the engine)?

minimax.evaluation:
  "The evaluation bar shows who": |
    What is the (black and white|) bar (next to|beside) the board?
    how to read the eval bar
  "A plus number favours White": |
    What does (+0.7|-2.3|+3|-1.2) mean (in engine analysis|in the evaluation)?
    yes: a negative evaluation means Black is better(,|.) (true|is that right|is it so)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) a negative evaluation means Black is better. Is (she|that) (right|correct)?
    no: a minus evaluation always means that I am losing, whichever colour I have(,|.) (true|is that right|is it so)?
    no: is it true a minus evaluation always means that I am losing, whichever colour I have
  "M and a number is": |
    What does (M1|M5|#4|-M2) mean (on the eval bar|in the engine)?

minimax.tablebase:
  "A tablebase lists the perfect": |
    What (is|are) (a tablebase|endgame tablebases|Syzygy)?
    yes: Is chess solved for (seven|7|five) pieces?

minimax.stockfish:
  "At full strength Stockfish beats": |
    no: Could (Magnus|Carlsen|the world champion) beat Stockfish (at full strength|in a match)?
    yes: Is Stockfish stronger than every grandmaster?

endgame:
  "With king and pawn against": |
    How do (I|you) win (king and pawn vs king|with just a king and one pawn|K+P vs K)?
    yes: Should my king be in front of my pawn?
    no: Should I push the pawn first and follow with the king?
    I had king and pawn against king and it ended in stalemate. What's the technique?
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I should keep my king in front of my pawn in a pawn ending. Is he (right|correct)?
    yes: Would you (advise me|tell me) to keep my king in front of my pawn in a pawn ending?
    no: is it (wrong|unwise|a bad habit) to keep your king in front of your pawn in a pawn ending
  "To defend with a lone": |
    How do I (draw|defend|hold) (with a lone king against|against) king and pawn?
  "The endgame turns an advantage": |
    Which endgames should (I|a beginner) (learn|study) first?
  "Queen against rook, with no": |
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) queen against rook is (normally|usually) a win. Is (he|that) (right|correct)?
    yes: Do I understand (correctly|it right) that queen against rook is (normally|usually) a win?
    no: queen against rook is a theoretical draw(,|.) (true|is that right|is it so)?
    no: I (read|heard|was taught|was told) that queen against rook is a theoretical draw. (Is that true|Is this right|Is that correct)?
    How do you win queen vs rook?
  "Rook against rook, or queen": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) (rook against bishop|rook against knight|rook against rook) with no pawns is normally a win. (True|Is that so|Is that right)?
    no: Is it (true|correct|really true) that (rook against bishop|rook against knight|rook against rook) with no pawns is normally a win?
    no: Can king and rook (force mate against|normally beat) king and (knight|bishop)?
    yes: Is (rook vs knight|rook vs bishop|queen vs queen) (usually|normally) a draw?
    What's the result of rook against a (knight|bishop|minor piece) with no pawns?
    no: Is a rook enough to win if he still has a (bishop|knight)?
  "A queen nearly always beats": |
    How do you (win|stop the pawn) with queen against a pawn on the seventh?
    no: Does a queen always beat a pawn on the seventh rank?
  "In rook endgames keep your": |
    (Tips|Basic principles|Any advice) for rook (endgames|endings)?
    no: Are all rook endgames drawn?
    yes: As a (beginner|new player|low rated player), should I keep my rook active in a rook ending?
    yes: My (uncle|grandpa|son|cousin) (says|told me) (that|) I should keep my rook active in a rook ending. Is he (right|correct)?
    no: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I (shouldn't|should not) keep my rook active in a rook ending. Is he (right|correct)?
  "An edge pawn, or rook's": |
    no: Can I win with (a rook pawn|an h-pawn|an a-pawn) if his king gets to the corner?
    Why are (rook|edge|a and h) pawns a draw?
  "The wrong bishop is one": |
    What is the wrong (coloured|colored|) bishop?
    no: Do bishop and rook pawn always win against a bare king?
    I was up a bishop and an h-pawn and couldn't get his king out of the corner. Why?
  "Rook and bishop against rook,": |
    yes: Is rook and (bishop|knight) against rook a theoretical draw?
    no: Is rook and knight vs rook normally a win?
  "When your opponent has only": |
    I have (loads of|way more) pieces and he has just a king but I can't finish. What do I do?
  "In the endgame, bring your": |
    yes: (is it|it is) (good|correct|ok strategy) to bring my king up first in the endgame
    yes: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I should bring my king up first in the endgame. Is he (right|correct)?
    no: is it (wrong|unwise|a bad habit) to bring your king up first in the endgame
  "Basic endgames come before opening": |
    yes: As a (beginner|new player|low rated player), should I learn basic endgames before opening lines?
    yes: Is it (usually|generally) (right|best) to learn basic endgames before opening lines?
    no: Is it (bad|a mistake|a bad idea) to learn basic endgames before opening lines?
  "Before trading the last pieces,": |
    no: (is it|it is) (good|correct|ok strategy) to trade into a pawn ending without working it out
    no: As a (beginner|new player|low rated player), should I trade into a pawn ending without working it out?
    yes: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I (shouldn't|should not) trade into a pawn ending without working it out. Is he (right|correct)?

endgame.lucena:
  "The Lucena position is the": |
    (What is|Explain) (the Lucena position|building a bridge)

endgame.philidor:
  "The Philidor position is the": |
    (What is|How do I hold) the Philidor (position|rook ending)?

endgame.opposite_bishops:
  "With one bishop each, on": |
    Why are opposite (coloured|colored|color) bishop (endings|endgames) (so drawish|often drawn)?

opposition:
  "The kings are in opposition": |
    What does (having|taking|it mean to have) the opposition (mean|)?
    no: Does the player to move have the opposition when the kings face each other?

basic_mates:
  "Against a bare king you": |
    (What is|What's) the (minimum|least) material (needed|) to (force mate|checkmate)?
    Which pieces can force mate against a lone king?
  "With king and queen, keep": |
    How (do I|to|do you) (checkmate|mate|finish) with (a queen and king|just a queen|king + queen)?
  "With king and rook, fence": |
    How (do I|to) (checkmate|mate|win) with (one rook|only a rook|a rook and my king) against a (lone|bare) king?
    I keep chasing the lone king round with my rook until the 50 moves are up. What's the method?
  "Two bishops, one on each": |
    yes: I (read|heard|was taught|was told) that two bishops can force mate. (Is that true|Is this right|Is that correct)?
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say two bishops can force mate. Am I (right|correct)?
    no: (So|Ok so|) king and two bishops against king is a draw, (right|correct|yes)?
    no: king and two bishops against king is a draw(,|.) (true|is that right|is it so)?
    How (do you|to) mate with (two|2) bishops?
  "Bishop and knight force mate,": |
    yes: bishop and knight can force mate on a bare king(,|.) (true|is that right|is it so)?
    yes: Am I (right|correct) (that|in thinking that) bishop and knight can force mate on a bare king?
    no: Is it (true|correct|really true) that bishop and knight against king is a theoretical draw?
    no: is it true bishop and knight against king is a theoretical draw
    How (hard|difficult) is the (bishop and knight|knight and bishop|KBN) mate?
    no: Can bishop and knight force mate in any corner?
  "Against a bare king, neither": |
    no: a (queen|rook) can mate a bare king without the king's help(,|.) (true|is that right|is it so)?
    yes: Do I need my king to mate with a lone queen?

basic_mates.ladder:
  "In the ladder mate two": |
    How (do I|to) (mate|checkmate) with (two|2) rooks?
    What is (a ladder|the lawnmower|the staircase) (mate|checkmate)?
    no: Do I need my king for the two rook mate?

tactics:
  "To find tactics, look at": |
    How do I (spot|find|see) tactics (in my games|during a game)?
  "Study tactics first. Beginners' games": |
    Should a beginner study openings or tactics?
    yes: Are tactics more important than openings for (beginners|a 700)?
    no: Are openings more important than tactics for (beginners|a 700)?
    yes: Should I study tactics before openings?
    yes: Is it (usually|generally) (right|best) to study tactics before openings?
    no: is it (wrong|unwise|a bad habit) to study tactics before openings
  "A good order to learn": |
    What should I learn (first|next|after the rules), and in what order?

fork:
  "A fork is one piece": |
    What (is|do you call it|is it called) when one piece attacks two (at once|at the same time)?
  "Every piece can fork, even": |
    yes: Can a (pawn|king|bishop|rook) fork?
    no: I (read|heard|was taught|was told) that only knights can fork. (Is that true|Is this right|Is that correct)?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) only knights can fork. Is (he|that) (right|correct)?
  "To avoid knight forks, look": |
    How do I (stop|avoid) (getting forked by|falling for) (knights|knight forks|the horse)?

pin:
  "A pin holds a piece": |
    What does (pinned|a pin|pinning) mean?
  "Only bishops, rooks and queens": |
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) a (knight|pawn|king) can pin a piece. Is (he|that) (right|correct)?
    no: (So|Ok so|) a (knight|pawn|king) can pin a piece, (right|correct|yes)?
    Which pieces can pin?
  "A pin lasts only while": |
    How do I (get out of|break|escape) a pin?
  "A pinned piece can't run,": |
    yes: Is it (a good idea|smart|wise|good) to attack a pinned piece again?
    yes: My (uncle|grandpa|son|cousin) (says|told me) (that|) I should attack a pinned piece again. Is he (right|correct)?
    no: Is it (bad|a mistake|a bad idea) to attack a pinned piece again?

skewer:
  "In a pin the more": |
    (pin|Pin) (vs|versus) skewer
    no: (So|Ok so|) a pin and a skewer are the same thing, (right|correct|yes)?
    no: Do I understand (correctly|it right) that a pin and a skewer are the same thing?

discovered_attack:
  "A discovered attack moves one": |
    (What is|What's) a (discovered check|discovery)?

hanging_piece:
  "A piece is hanging when": |
    What does (hanging|hung|to hang) (a piece|my queen|) mean?
  "Before each move ask two": |
    I (keep|always) (leaving|leave) pieces (undefended|hanging). How do I stop?
    how to stop giving away free pieces
  "To see whether a capture": |
    How do I (know|tell|work out) (if|whether) (a capture|a series of trades|taking) (is safe|works out for me)?
    how to count attackers and defenders
  "To stop losing your queen,": |
    How do I stop (blundering|losing|hanging) my queen?
  "Take a free piece, but": |
    yes: Is it (usually|generally) (right|best) to take a free piece once you have checked that it is safe?
    yes: Is it (a good idea|smart|wise|good) to take a free piece once you have checked that it is safe?
    no: Is it (bad|a mistake|a bad idea) to take a free piece once I have checked that it is safe?
  "Answering a threat with a": |
    no: Would you (advise me|tell me) to answer every threat with a counter-threat?
    no: Is it (a good idea|smart|wise|good) to answer every threat with a counter-threat?
    yes: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I (shouldn't|should not) answer every threat with a counter-threat. Is he (right|correct)?

hanging_piece.blunder:
  "A blunder is a move": |
    What (counts as|is) (a blunder|an inaccuracy)?
    yes: Is a blunder worse than a mistake?
    no: Is an inaccuracy worse than a mistake?
  "Most blunders come from not": |
    How (do I|can I|to) (stop blundering|blunder less|reduce blunders)?
    I see the blunder the second I let go of the piece. How do I see it before?
  "Winning material can be a": |
    Why is (taking|capturing) a free (piece|pawn|rook) (a mistake|a blunder|marked bad)?
  "In a game review, a": |
    What is a "miss" in (game review|the analysis)?
  "After a blunder, pause and": |
    yes: Is it (usually|generally) (right|best) to play on after a blunder?
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I should play on after a blunder. Is he (right|correct)?
    no: Is it true (that|) you shouldn't play on after a blunder?

back_rank_mate:
  "The back rank is the": |
    What is a (back rank|back-rank|corridor) (mate|checkmate)?
  "To prevent a back-rank mate,": |
    I keep getting mated (on the back rank|behind my own pawns). How do I prevent it?

scholars_mate:
  "Scholar's mate is the four-move": |
    What is the (four|4) move (checkmate|mate)?
    how to do scholar's mate
  "Watch f7. If the queen": |
    How (do I|to) (stop|counter|block|avoid) (the 4 move checkmate|the queen and bishop trick on f7|scholar's mate)?
    Everyone at 400 goes queen h5 and bishop c4 and mates me. What do I play?
  "Scholar's mate works only if": |
    no: Is scholar's mate a good (opening|strategy) to rely on?
    no: Does the four move mate work against decent players?
    no: Is it (usually|generally) (right|best) to go for scholar's mate every game?
    no: Is it (a good idea|smart|wise|good) to go for scholar's mate every game?
    yes: is it (wrong|unwise|a bad habit) to go for scholar's mate every game
  "At the start f7, and": |
    Why is (f7|f2|the f7 pawn) (so weak|a target)?

sacrifice:
  "Sacrifice when you can see": |
    (When|How do I know when) (should I|to) sacrifice (a piece|)?
    no: Should I sacrifice if I can't see what I get for it?
    no: Is it (a good idea|smart|wise|good) to sacrifice a piece without seeing what you get back?
    no: As a (beginner|new player|low rated player), should I sacrifice a piece without seeing what I get back?
    yes: Is it (bad|a mistake|a bad idea) to sacrifice a piece without seeing what I get back?
  "Giving up a knight or": |
    no: Is it worth (sacrificing|giving up) a bishop on f7 just to stop castling?
    no: Would you (advise me|tell me) to give up a knight just to stop my opponent castling?
    no: (is it|it is) (good|correct|ok strategy) to give up a knight just to stop my opponent castling
    yes: is it (wrong|unwise|a bad habit) to give up a knight just to stop your opponent castling

zugzwang:
  "Zugzwang, German for \"compulsion to": |
    What's it called when (any|every) move (you make|) makes (things|your position) worse?
  "Zugzwang is no rule, and": |
    no: zugzwang is (a draw|the same as stalemate)(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) zugzwang is (a draw|the same as stalemate). (True|Is that so|Is that right)?
    yes: My (uncle|grandpa|son|cousin) (says|insists|told me) (that|) I (must|have to) move when I am in zugzwang. Is (he|that) (right|correct)?
    yes: do (you|u) (have|need|always have) to move when you are in zugzwang
    no: Is it (optional|my choice whether|up to me whether) to move when I am in zugzwang?

piece_values:
  "Counted in pawns, a knight": |
    (How many points|How much) is each piece worth?
    what are the (piece values|points of the pieces)
  "A bishop and a knight": |
    (Knight or bishop|Bishop vs knight), which is (better|stronger) (in general|)?
    When is a knight better than a bishop?
    no: I (read|heard|was taught|was told) that a bishop is always better than a knight. (Is that true|Is this right|Is that correct)?
    no: (So|Ok so|) a bishop is always better than a knight, (right|correct|yes)?
  "Material is your stock of": |
    What does (material|being up material|down material) mean?
  "Losing the queen for nothing": |
    no: Is the game hopeless at beginner level once I lose my queen?
  "A rook is worth more than a bishop": |
    Why is a rook (5|five) and a bishop only (3|three) when both go any distance?
  "Two rooks, ten points, are": |
    (Queen|A queen) (vs|versus|or) two rooks, which is (better|stronger)?
    yes: Are two rooks usually (better|stronger) than a queen?
  "A number such as +3": |
    What does the (+3|+5|plus number) (next to|beside) (my name|the captured pieces) mean?
  "The king has no value": |
    (What's|What is) the (value|point value) of the king?
  "A queen, at nine points,": |
    no: Should I trade my queen for a rook with nothing else in return?
    no: Is it (a good idea|smart|wise|good) to trade your queen for a rook with nothing else in return?
    yes: Is it true (that|) you shouldn't trade your queen for a rook with nothing else in return?
    yes: I (read|heard|was taught|was told) that a queen is worth more than a rook and a bishop. (Is that true|Is this right|Is that correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a queen is worth more than a rook and a bishop. (True|Is that so|Is that right)?

piece_values.minor_major:
  "Knights and bishops are the": |
    What are (minor|major|heavy) pieces?
    no: Is a rook a minor piece?
    yes: Is a (knight|bishop) a minor piece?
  "Two minor pieces, about six": |
    yes: Are two minor pieces (usually|) better than a rook?
    no: Should I give a knight and a bishop for a rook?
    yes: (is it|it is) (good|correct|ok strategy) to give a rook for two minor pieces
    yes: Should I give a rook for two minor pieces?
    no: Is it true (that|) you shouldn't give a rook for two minor pieces?
  "Giving a bishop and a": |
    Why is knight and bishop for rook and pawn bad if it's 6 for 6?
    no: My (friend|brother|dad|opponent) (says|told me) (that|) I should trade a knight and a bishop for a rook and a pawn in the opening. Is he (right|correct)?
    no: Should I trade a knight and a bishop for a rook and a pawn in the opening?
    yes: Is it true (that|) you shouldn't trade a knight and a bishop for a rook and a pawn in the opening?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    What (is|does) (winning|losing|sacrificing) the exchange (mean|)?
    yes: (is it|it is) (good|correct|ok strategy) to give a knight or bishop for a rook
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I should give a knight or bishop for a rook. Is he (right|correct)?
    no: is it (wrong|unwise|a bad habit) to give a knight or bishop for a rook

piece_values.bishop_pair:
  "The bishop pair is having": |
    (What is|What's so good about) (the bishop pair|having two bishops)?
  "With the bishop pair, open": |
    yes: Should I open the position when I have the bishop pair?
    yes: Would you (advise me|tell me) to open the position when I have the bishop pair?
    no: is it (wrong|unwise|a bad habit) to open the position when you have the bishop pair

opening_principles:
  "The opening is the first": |
    What are the (basic|main) opening (principles|rules|ideas)?
    How should I (start|begin|open) a game?
  "The best first moves are": |
    (What is|What's) the best first move (in chess|for white)?
  "Start with 1. e4 and": |
    (What|Which) openings should (a beginner|I as a beginner|a 600) (learn|play) (first|)?
    recommend (an easy|a simple) opening for white and black
  "Keep the queen back at": |
    no: Is it good to (bring|develop|get) the queen out early?
    yes: Is (an early queen|bringing the queen out on move two) a bad idea?
    The queen is the strongest piece, so why not use her right away?
    no: Is it (usually|generally) (right|best) to bring your queen out in the first few moves?
    no: As a (beginner|new player|low rated player), should I bring my queen out in the first few moves?
    yes: Is it (bad|a mistake|a bad idea) to bring my queen out in the first few moves?
    yes: Is it (a good idea|smart|wise|good) to keep your queen back at the start?
    yes: (is it|it is) (good|correct|ok strategy) to keep my queen back at the start
    no: My (friend|brother|dad|opponent) (says|told me) (that|) I (shouldn't|should not) keep my queen back at the start. Is he (right|correct)?
  "In the opening, move each": |
    Why (shouldn't you|not) move (a|the same) piece twice in the opening?
    yes: Can I move a piece twice in the opening if it's attacked?
    no: Would you (advise me|tell me) to move the same piece again and again in the opening?
    no: Is it (usually|generally) (right|best) to move the same piece again and again in the opening?
    yes: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I (shouldn't|should not) move the same piece again and again in the opening. Is she (right|correct)?
  "Two or three pawn moves": |
    How many pawn moves should I make in the opening?
    no: Is it good to start with the (edge|rook|side) pawns?
    no: Should I make lots of pawn moves in the opening?
    no: Is it (usually|generally) (right|best) to make lots of pawn moves in the opening?
    yes: My (uncle|grandpa|son|cousin) (says|told me) (that|) I (shouldn't|should not) make lots of pawn moves in the opening. Is he (right|correct)?
    no: (is it|it is) (good|correct|ok strategy) to push my f-pawn early
    no: Would you (advise me|tell me) to push my f-pawn early?
    yes: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I (shouldn't|should not) push my f-pawn early. Is she (right|correct)?
  "You don't need to memorise": |
    no: Is it true (that|) you (must|have to) (memorise|memorize|learn) (opening lines|opening theory) as a beginner?
    no: I have to (memorise|memorize|learn) (opening lines|opening theory) as a beginner, (right|don't I)?
    yes: Is it (optional|my choice whether|up to me whether) to (memorise|memorize|learn) (opening lines|opening theory) as a beginner?
    At what rating (should I|do I need to) (start|begin) (studying|learning) openings?
    no: As a (beginner|new player|low rated player), should I memorise long opening lines?
    no: Is it (usually|generally) (right|best) to memorise long opening lines?
    yes: Is it true (that|) you shouldn't memorise long opening lines?
  "Against e4, the simplest reply": |
    What should I play (as Black|with black) against (e4|d4) as a beginner?
  "There is no opening that": |
    no: there is an (unbeatable opening|opening that always wins)(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) there is an (unbeatable opening|opening that always wins), (right|correct|yes)?
    what is the trick to win every game in few moves
  "Copying is legal, but it": |
    yes: (sir|hello|pls tell) i can (copy|mirror) my opponent's moves or not
    yes: (So|Wait, so|Just checking,) I can (copy|mirror) my opponent's moves, (right|correct)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (copy|mirror) my opponent's moves?
    no: Is it (illegal|forbidden|not allowed) to (copy|mirror) my opponent's moves?
    no: Can Black (force a draw|never lose) by mirroring White?
    How do I beat a (copycat|mirror player)?
    no: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I should copy my opponent's moves all game. Is he (right|correct)?
    no: Should I copy my opponent's moves all game?
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I (shouldn't|should not) copy my opponent's moves all game. Is he (right|correct)?
  "There are hundreds of named": |
    How many openings (should I|do I need to) (know|learn)?
  "Study an opening by its": |
    How (do I|should I|to) (study|learn|remember) (an opening|openings)?
  "The worst first moves are": |
    What is the worst (first|opening) move?
  "To punish an early queen,": |
    My opponents (always|keep) (bring|bringing) the queen out on move (two|2). How do I (deal with|punish) it?
    how to counter wayward queen
  "1. e4 tends to lead": |
    What's the difference between (e4 and d4|1.e4 and 1.d4) (games|openings)?
  "After 1. e4 e5 2.": |
    How do I (stop|defend against|avoid) (the Fried Liver|Ng5 and the fork on f7)?
  "Against someone who only pushes": |
    How do I (beat|play against|punish) someone who (only|just) (pushes|moves) pawns?
  "Get your pieces out and": |
    no: My (friend|brother|dad|opponent) (says|told me) (that|) I should attack before I have developed. Is he (right|correct)?
    no: As a (beginner|new player|low rated player), should I attack before I have developed?
    yes: Is it true (that|) you shouldn't attack before you have developed?
    yes: As a (beginner|new player|low rated player), should I finish developing before I attack?
    yes: Would you (advise me|tell me) to finish developing before I attack?
    no: is it (wrong|unwise|a bad habit) to finish developing before you attack
  "Start with a centre pawn,": |
    yes: Is it (a good idea|smart|wise|good) to start with a centre pawn?
    yes: As a (beginner|new player|low rated player), should I start with a centre pawn?
    no: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) start with a centre pawn. Is she (right|correct)?
  "Guarding e5 with f6 is": |
    no: Would you (advise me|tell me) to defend my e-pawn with the f-pawn?
    no: Is it (a good idea|smart|wise|good) to defend your e-pawn with the f-pawn?
    yes: My (uncle|grandpa|son|cousin) (says|told me) (that|) I (shouldn't|should not) defend my e-pawn with the f-pawn. Is he (right|correct)?
  "Stick with the same few": |
    yes: Is it (a good idea|smart|wise|good) to stick to the same few openings?
    yes: (is it|it is) (good|correct|ok strategy) to stick to the same few openings
    no: Is it true (that|) you shouldn't stick to the same few openings?
    no: Is it (a good idea|smart|wise|good) to change your opening after every loss?
    no: Is it (usually|generally) (right|best) to change your opening after every loss?
    yes: Is it true (that|) you shouldn't change your opening after every loss?
  "Bringing a rook out early": |
    no: Is it (usually|generally) (right|best) to bring your rooks out early along the edge?
    no: Would you (advise me|tell me) to bring my rooks out early along the edge?
    yes: Is it (bad|a mistake|a bad idea) to bring my rooks out early along the edge?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    What do people mean by (theory|main line|repertoire|a novelty)?
  "When your opponent leaves the": |
    What do I do when my opponent (doesn't follow|deviates from|goes out of) (the opening I learned|theory|my line)?

opening_principles.transposition:
  "A transposition reaches the same": |
    What does (transpose|transposition) mean (in openings|)?

centre:
  "The centre is the four": |
    Why (does everyone say to|should I) (control|fight for|take) the (center|centre|middle)?
    Which squares are the (center|centre)?
    yes: Would you (advise me|tell me) to fight for the centre?
    yes: (is it|it is) (good|correct|ok strategy) to fight for the centre
    no: My (uncle|grandpa|son|cousin) (says|told me) (that|) I (shouldn't|should not) fight for the centre. Is he (right|correct)?
  "Control the centre by putting": |
    How do I (actually|) control the (center|centre)?
  "When two pawns can recapture,": |
    yes: My (sister|mum|daughter|wife) (says|told me) (that|) I should recapture towards the centre. Is she (right|correct)?
    yes: (is it|it is) (good|correct|ok strategy) to recapture towards the centre
    no: Is it true (that|) you shouldn't recapture towards the centre?

centre.open_closed:
  "A position is open when": |
    (What's|What is) (an open|a closed) position?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say knights (like|prefer) closed positions. Am I (right|correct)?
    yes: knights (like|prefer) closed positions(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) bishops (like|prefer) closed positions, (right|correct|yes)?

development:
  "Development is bringing your pieces": |
    What (is|do people mean by) (development|developing)?
  "The usual order is a": |
    (Why|How come) knights before bishops?
    In what order should I (develop|bring out) my pieces?
    yes: Is it (usually|generally) (right|best) to develop knights before bishops?
    yes: Should I develop knights before bishops?
    no: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I (shouldn't|should not) develop knights before bishops. Is she (right|correct)?
  "Try not to block your": |
    no: Is it (usually|generally) (right|best) to block your centre pawn with a bishop?
    no: Is it (a good idea|smart|wise|good) to block your centre pawn with a bishop?
    yes: is it (wrong|unwise|a bad habit) to block your centre pawn with a bishop

development.connected_rooks:
  "Rooks are connected when nothing": |
    What does (connecting|connect) (the|your) rooks mean?

development.bad_bishop:
  "A bad bishop is hemmed": |
    What (is|makes) a (bad|good) bishop?
  "Trade a bad bishop, bring": |
    yes: Is it (usually|generally) (right|best) to trade off your bad bishop?
    yes: Should I trade off my bad bishop?
    no: is it (wrong|unwise|a bad habit) to trade off your bad bishop

castling:
  "Castling tucks the king behind": |
    (Why bother with|What is the point of|What is the benefit of) castling?
    yes: Should I (usually|generally) castle early?
    yes: As a (beginner|new player|low rated player), should I castle early in most games?
    yes: Would you (advise me|tell me) to castle early in most games?
    no: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) castle early in most games. Is she (right|correct)?
  "Kingside castling is quicker and": |
    Is it better to castle (kingside or queenside|short or long)?
    yes: Is (short|kingside) castling usually safer?
    no: Is (long|queenside) castling usually safer?
  "Put off castling when it": |
    When (should I not|is it bad to|is it better not to) castle?
    no: Is castling always (good|the right move)?
    no: Is it (usually|generally) (right|best) to castle straight into an attack?
    no: My (sister|mum|daughter|wife) (says|told me) (that|) I should castle straight into an attack. Is she (right|correct)?
    yes: is it (wrong|unwise|a bad habit) to castle straight into an attack

king_safety:
  "Castle early, leave the three": |
    How do I keep my king safe?
    no: (is it|it is) (good|correct|ok strategy) to leave my king in the centre when the files are opening
    no: As a (beginner|new player|low rated player), should I leave my king in the centre when the files are opening?
    yes: Is it (bad|a mistake|a bad idea) to leave my king in the centre when the files are opening?
  "Keep your king sheltered while": |
    yes: Should I (activate|use|centralise) my king in the endgame?
    no: Should my king stay in the corner in the endgame?
    When should I bring my king out?
    yes: (is it|it is) (good|correct|ok strategy) to march my king to the centre in the endgame
    yes: As a (beginner|new player|low rated player), should I march my king to the centre in the endgame?
    no: is it (wrong|unwise|a bad habit) to march your king to the centre in the endgame
    no: Is it (usually|generally) (right|best) to walk your king out while the queens are on?
    no: Would you (advise me|tell me) to walk my king out while the queens are on?
    yes: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) walk my king out while the queens are on. Is she (right|correct)?
  "If you can't castle any": |
    What (do I do|should I do) (if|when) I (can't castle any more|lose the right to castle)?
  "To attack a castled king,": |
    How (do I|to) (attack|break through to|crack) a castled king?
  "Each pawn move in front": |
    no: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I should push the pawns in front of my castled king for no reason. Is she (right|correct)?
    no: Is it (a good idea|smart|wise|good) to push the pawns in front of your castled king for no reason?
    yes: Is it true (that|) you shouldn't push the pawns in front of your castled king for no reason?
  "Play h3, or h6 as": |
    no: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I should play h3 in every game out of habit. Is she (right|correct)?
    no: Is it (a good idea|smart|wise|good) to play h3 in every game out of habit?
    yes: Is it true (that|) you shouldn't play h3 in every game out of habit?

gambit:
  "A gambit is an opening": |
    What does gambit mean?
    Why would (anyone|you) give away a pawn in the opening?
  "Taking the pawn accepts a": |
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to accept a gambit?
    no: Must I accept a gambit?
    yes: Is it (optional|my choice whether|up to me whether) to accept a gambit?
    Should I accept or decline gambits?
  "The Queen's Gambit is hardly": |
    no: Is the Queen's Gambit a (real|true) (gambit|sacrifice)?
    no: Do you sacrifice the queen in the Queen's Gambit?
  "Gambits are good practice for": |
    yes: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I should try gambits. Is she (right|correct)?
    yes: Is it (usually|generally) (right|best) to try gambits?
    no: Is it true (that|) you shouldn't try gambits?

fianchetto:
  "A fianchetto develops a bishop": |
    What (is it called|do you call it) when the bishop goes to g2 behind the pawn?
  "A fianchettoed bishop presses on": |
    no: As a (beginner|new player|low rated player), should I trade off my fianchettoed bishop in front of my king?
    no: My (friend|brother|dad|opponent) (says|told me) (that|) I should trade off my fianchettoed bishop in front of my king. Is he (right|correct)?
    yes: Is it (bad|a mistake|a bad idea) to trade off my fianchettoed bishop in front of my king?

tempo:
  "A tempo is one move's": |
    What does (gaining|winning|with) (a|) tempo mean?

tempo.initiative:
  "You have the initiative when": |
    What (is|does it mean to have) the initiative?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    (What's|What is) (wrong|the problem) with (doubled|stacked) pawns?
  "Avoid doubled pawns when it": |
    no: doubled pawns are always bad(,|.) (true|is that right|is it so)?
    no: Do I understand (correctly|it right) that doubled pawns are always bad?
    no: Should I avoid doubled pawns at all costs?
    no: Is it (a good idea|smart|wise|good) to give up a pawn just to avoid doubled pawns?
    no: Would you (advise me|tell me) to give up a pawn just to avoid doubled pawns?
    yes: Is it (bad|a mistake|a bad idea) to give up a pawn just to avoid doubled pawns?

pawn_structure.isolated:
  "An isolated pawn has no": |
    (What is|Why is) an isolated pawn (weak|)?

pawn_structure.backward:
  "A backward pawn has been": |
    What (is|makes) a backward pawn?

pawn_structure.break:
  "A pawn break is a": |
    What (is|do they mean by) (a pawn break|pawn tension)?

passed_pawn:
  "A passed pawn has no": |
    What (makes a pawn|counts as) (a|) (passed|passer)?
  "A rook belongs behind a": |
    Why (do|should) rooks (belong|go) behind passed pawns?
    yes: (is it|it is) (good|correct|ok strategy) to put my rook behind a passed pawn
    yes: As a (beginner|new player|low rated player), should I put my rook behind a passed pawn?
    no: is it (wrong|unwise|a bad habit) to put your rook behind a passed pawn
  "Stop a passed pawn by": |
    yes: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I should blockade a passed pawn with a knight. Is she (right|correct)?
    yes: Would you (advise me|tell me) to blockade a passed pawn with a knight?
    no: Is it (bad|a mistake|a bad idea) to blockade a passed pawn with a knight?
  "\"Passed pawns must be pushed\"": |
    no: do (you|u) (have|need|always have) to push a passed pawn
    no: My (girlfriend|niece|teacher|neighbour) (says|insists|told me) (that|) I (must|have to) push a passed pawn. Is (she|that) (right|correct)?
    yes: Is it (ok|legal|allowed) not to push a passed pawn?

passed_pawn.square_rule:
  "Picture a square with one": |
    How (do I|can I) (tell|know) (quickly|without counting) (if|whether) my king (catches|can catch) a pawn?

open_file:
  "An open file has no": |
    Why (do|should) rooks (belong|go|like to be) on open files?
    yes: Is it (a good idea|smart|wise|good) to put your rooks on open files?
    yes: Would you (advise me|tell me) to put my rooks on open files?
    no: Is it (bad|a mistake|a bad idea) to put my rooks on open files?
  "After castling, put your rooks": |
    Where (should|do) (my|the) rooks go (after castling|in the middlegame)?

open_file.seventh_rank:
  "A rook on the seventh": |
    Why is a rook on the (seventh|7th) (rank|) (so|) (good|strong)?
    yes: Would you (advise me|tell me) to get a rook to the seventh rank?
    yes: As a (beginner|new player|low rated player), should I get a rook to the seventh rank?
    no: Is it true (that|) you shouldn't get a rook to the seventh rank?

outpost:
  "An outpost is a square": |
    What (is|makes a square) (a knight|an) outpost?

trading:
  "A trade, or exchange, is": |
    (When|How do I know when) (should I|to) (trade|exchange|swap) pieces?
  "When you are ahead, trade": |
    yes: Should I (trade|simplify|swap pieces) when I'm (up material|up a piece|winning)?
    no: Should I avoid trades when I'm (up material|ahead)?
    Why trade when you're ahead?
    yes: Would you (advise me|tell me) to trade pieces when I am ahead in material?
    yes: My (sister|mum|daughter|wife) (says|told me) (that|) I should trade pieces when I am ahead in material. Is she (right|correct)?
    no: Is it (bad|a mistake|a bad idea) to trade pieces when I am ahead in material?
    no: Is it (a good idea|smart|wise|good) to trade off all the pawns when you are ahead?
    no: Is it (usually|generally) (right|best) to trade off all the pawns when you are ahead?
    yes: Is it (bad|a mistake|a bad idea) to trade off all the pawns when I am ahead?
  "When you are behind, keep": |
    no: Should I trade pieces when I'm (behind|down material|losing)?
    yes: Should I (avoid trades|keep pieces on) when I'm (behind|down a piece)?
    What should I do when I'm down (a piece|material)?
    no: (is it|it is) (good|correct|ok strategy) to trade pieces when I am behind in material
    no: Is it (usually|generally) (right|best) to trade pieces when you are behind in material?
    yes: is it (wrong|unwise|a bad habit) to trade pieces when you are behind in material
  "Trade queens when you are": |
    When should I (trade|exchange|swap) queens?
    no: Should I trade queens when I'm the one attacking?
    yes: Is trading queens good when my king is under attack?
    yes: Is it (usually|generally) (right|best) to trade queens when you are ahead?
    yes: As a (beginner|new player|low rated player), should I trade queens when I am ahead?
    no: is it (wrong|unwise|a bad habit) to trade queens when you are ahead
    no: (is it|it is) (good|correct|ok strategy) to trade queens in the middle of my own attack
    no: Would you (advise me|tell me) to trade queens in the middle of my own attack?
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I (shouldn't|should not) trade queens in the middle of my own attack. Is he (right|correct)?
  "Trading just because you can,": |
    no: Should I (take|make) every (equal|even) trade?
    no: Would you (advise me|tell me) to trade pieces just because I can?
    no: (is it|it is) (good|correct|ok strategy) to trade pieces just because I can
    yes: is it (wrong|unwise|a bad habit) to trade pieces just because you can
  "Swapping a bishop for a": |
    When (should I|is it good to) (trade|give) a bishop for a knight?

strategy:
  "Strategy is the long-term side": |
    How do I (make|come up with|find) a plan?
  "Tactics are short forcing sequences": |
    no: Do I understand (correctly|it right) that tactics and strategy are the same thing?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that tactics and strategy are the same thing?
    (tactics|Tactics) (vs|versus) (strategy|positional play)
  "To defend, first work out": |
    How do I (defend|survive) (against|) (an attack|aggressive players)?
  "Against a stronger player, play": |
    How (should|do) I play against a (much|) (stronger|higher rated) (player|opponent)?
  "Positional play is improving your": |
    What (is|does) positional (chess|play) (mean|)?
  "To convert an advantage is": |
    How do I (convert|win with) (an extra piece|a material advantage)?
  "Assume that your opponent will": |
    no: My (sister|mum|daughter|wife) (says|told me) (that|) I should play bad moves in the hope that my opponent misses a trick. Is she (right|correct)?
    no: Should I play bad moves in the hope that my opponent misses a trick?
    yes: Is it (bad|a mistake|a bad idea) to play bad moves in the hope that my opponent misses a trick?
  "Retreating a piece is fine": |
    yes: Is it (usually|generally) (right|best) to retreat a piece that is attacked and has nothing better?
    yes: Should I retreat a piece that is attacked and has nothing better?
    no: My (friend|brother|dad|opponent) (says|told me) (that|) I (shouldn't|should not) retreat a piece that is attacked and has nothing better. Is he (right|correct)?

strategy.middlegame:
  "A game has three phases:": |
    I've developed and castled. Now what?
    What (do I do|should I aim for) in the middlegame?
    What are the (three|3|) (phases|stages) of a game?

turns:
  "Moving first gives White a": |
    yes: Am I (right|correct) (that|in thinking that) White has a small advantage?
    yes: White has a small advantage(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) Black has the advantage at the start. (True|Is that so|Is that right)?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say Black has the advantage at the start. Am I (right|correct)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) White's first move is a (decisive|huge) advantage. Is (he|that) (right|correct)?
    no: I (read|heard|was taught|was told) that White's first move is a (decisive|huge) advantage. (Is that true|Is this right|Is that correct)?
    How (big|much) is (White's|the first move) advantage?

clocks:
  "Play familiar and forced moves": |
    How do I (manage my time|stop losing on time|play faster)?
  "To slow down, sit on": |
    I (move|play) too (fast|quickly). How do I slow down?

setup.chess:
  "Chess grew out of the": |
    (Where|When) (did chess come from|was chess invented|did chess originate)?
    yes: Is it (true|correct|really true) that chess (came from|began in) India?
    yes: Do I understand (correctly|it right) that chess (came from|began in) India?
  "Nothing in chess is hidden": |
    no: is it true there is (luck|a dice element|hidden information) built into chess
    no: Do I understand (correctly|it right) that there is (luck|a dice element|hidden information) built into chess?
  "A game lasts about 40": |
    How (many moves|long) (is|does) (an average|a typical) game (last|)?
  "There are far more possible": |
    How many (possible|different) (chess|) games are there?
    yes: there are more possible games than atoms in the universe(,|.) (true|is that right|is it so)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) there are more possible games than atoms in the universe. (True|Is that so|Is that right)?

resigning:
  "Strong players resign when they": |
    no: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I should resign as soon as I lose a piece. Is she (right|correct)?
    no: As a (beginner|new player|low rated player), should I resign as soon as I lose a piece?
    yes: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I (shouldn't|should not) resign as soon as I lose a piece. Is he (right|correct)?

clocks.speeds:
  "Slower games teach more, because": |
    yes: Is it (a good idea|smart|wise|good) to play slower time controls to improve?
    yes: Is it (usually|generally) (right|best) to play slower time controls to improve?
    no: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) play slower time controls to improve. Is she (right|correct)?

tactics.trap:
  "A few opening traps are": |
    no: Is it (usually|generally) (right|best) to rely on opening traps to win?
    no: Would you (advise me|tell me) to rely on opening traps to win?
    yes: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) rely on opening traps to win. Is she (right|correct)?

back_rank_mate.luft:
  "Luft, German for \"air\", is": |
    yes: Would you (advise me|tell me) to make an escape square for my castled king?
    yes: Is it (usually|generally) (right|best) to make an escape square for your castled king?
    no: Is it true (that|) you shouldn't make an escape square for your castled king?

knight:
  "\"A knight on the rim": |
    no: As a (beginner|new player|low rated player), should I put my knights on the edge of the board?
    no: Is it (usually|generally) (right|best) to put your knights on the edge of the board?
    yes: Is it true (that|) you shouldn't put your knights on the edge of the board?

centre.space:
  "When you are cramped, trade": |
    yes: Should I trade pieces when I am cramped?
    yes: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I should trade pieces when I am cramped. Is he (right|correct)?
    no: Is it true (that|) you shouldn't trade pieces when you are cramped?

king_safety.pawn_storm:
  "Meet a pawn storm by": |
    yes: Is it (usually|generally) (right|best) to answer a wing attack in the centre?
    yes: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I should answer a wing attack in the centre. Is he (right|correct)?
    no: is it (wrong|unwise|a bad habit) to answer a wing attack in the centre
