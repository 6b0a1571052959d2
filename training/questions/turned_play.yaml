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
  "Go over your games, the": |
    How (do I|to) (review|analyze|go over) my games (properly|effectively)?
    yes: Is it worth (reviewing|analysing) my losses?
    Everyone says analyze your games but what am I even looking for?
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
  "Tilt is playing on while": |
    (What is|How do I stop|How to avoid) (tilt|tilting)?
    Lost 150 points in one night rage queuing. How do I stop doing that?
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
  "At the start f7, and": |
    Why is (f7|f2|the f7 pawn) (so weak|a target)?

sacrifice:
  "Sacrifice when you can see": |
    (When|How do I know when) (should I|to) sacrifice (a piece|)?
    no: Should I sacrifice if I can't see what I get for it?
  "Giving up a knight or": |
    no: Is it worth (sacrificing|giving up) a bishop on f7 just to stop castling?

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

piece_values.minor_major:
  "Knights and bishops are the": |
    What are (minor|major|heavy) pieces?
    no: Is a rook a minor piece?
    yes: Is a (knight|bishop) a minor piece?
  "Two minor pieces, about six": |
    yes: Are two minor pieces (usually|) better than a rook?
    no: Should I give a knight and a bishop for a rook?
  "Giving a bishop and a": |
    Why is knight and bishop for rook and pawn bad if it's 6 for 6?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    What (is|does) (winning|losing|sacrificing) the exchange (mean|)?

piece_values.bishop_pair:
  "The bishop pair is having": |
    (What is|What's so good about) (the bishop pair|having two bishops)?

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
  "In the opening, move each": |
    Why (shouldn't you|not) move (a|the same) piece twice in the opening?
    yes: Can I move a piece twice in the opening if it's attacked?
  "Two or three pawn moves": |
    How many pawn moves should I make in the opening?
    no: Is it good to start with the (edge|rook|side) pawns?
  "You don't need to memorise": |
    no: Is it true (that|) you (must|have to) (memorise|memorize|learn) (opening lines|opening theory) as a beginner?
    no: I have to (memorise|memorize|learn) (opening lines|opening theory) as a beginner, (right|don't I)?
    yes: Is it (optional|my choice whether|up to me whether) to (memorise|memorize|learn) (opening lines|opening theory) as a beginner?
    At what rating (should I|do I need to) (start|begin) (studying|learning) openings?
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
  "Control the centre by putting": |
    How do I (actually|) control the (center|centre)?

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

development.connected_rooks:
  "Rooks are connected when nothing": |
    What does (connecting|connect) (the|your) rooks mean?

development.bad_bishop:
  "A bad bishop is hemmed": |
    What (is|makes) a (bad|good) bishop?

castling:
  "Castling tucks the king behind": |
    (Why bother with|What is the point of|What is the benefit of) castling?
    yes: Should I (usually|generally) castle early?
  "Kingside castling is quicker and": |
    Is it better to castle (kingside or queenside|short or long)?
    yes: Is (short|kingside) castling usually safer?
    no: Is (long|queenside) castling usually safer?
  "Put off castling when it": |
    When (should I not|is it bad to|is it better not to) castle?
    no: Is castling always (good|the right move)?

king_safety:
  "Castle early, leave the three": |
    How do I keep my king safe?
  "Keep your king sheltered while": |
    yes: Should I (activate|use|centralise) my king in the endgame?
    no: Should my king stay in the corner in the endgame?
    When should I bring my king out?
  "If you can't castle any": |
    What (do I do|should I do) (if|when) I (can't castle any more|lose the right to castle)?
  "To attack a castled king,": |
    How (do I|to) (attack|break through to|crack) a castled king?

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

fianchetto:
  "A fianchetto develops a bishop": |
    What (is it called|do you call it) when the bishop goes to g2 behind the pawn?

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

passed_pawn.square_rule:
  "Picture a square with one": |
    How (do I|can I) (tell|know) (quickly|without counting) (if|whether) my king (catches|can catch) a pawn?

open_file:
  "An open file has no": |
    Why (do|should) rooks (belong|go|like to be) on open files?
  "After castling, put your rooks": |
    Where (should|do) (my|the) rooks go (after castling|in the middlegame)?

open_file.seventh_rank:
  "A rook on the seventh": |
    Why is a rook on the (seventh|7th) (rank|) (so|) (good|strong)?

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
  "When you are behind, keep": |
    no: Should I trade pieces when I'm (behind|down material|losing)?
    yes: Should I (avoid trades|keep pieces on) when I'm (behind|down a piece)?
    What should I do when I'm down (a piece|material)?
  "Trade queens when you are": |
    When should I (trade|exchange|swap) queens?
    no: Should I trade queens when I'm the one attacking?
    yes: Is trading queens good when my king is under attack?
  "Trading just because you can,": |
    no: Should I (take|make) every (equal|even) trade?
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
