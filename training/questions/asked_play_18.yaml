# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Three habits do the most.": |
    (best|top|useful) (ways|methods|habits) to (improve at|get better at|get good at) chess
    how (do i|can i) (win more|lose less|stop being bad) (at chess|in chess|games)
    how to improove at chess
    how too get beter at chess
  "Playing people a little stronger": |
    yes: (does|will) playing (stronger|better|higher rated) (players|opponents|people) (help|make me better)
    should i play (higher|lower) rated (players|opponents) to (learn|get better)
    Who makes the best sparring partner?
    yes: Is joining a club worthwhile for a beginner who wants to improve?
  "To study a master's game,": |
    how (should i|to) (study|learn from|go through) (master|grandmaster|classic|famous) games
    What's the benefit of guessing the moves in a master game?
    How do beginners get value out of pro games?
  "Ten to twenty minutes of puzzles": |
    how (long|many minutes) should i (do|spend on) (puzzles|tactics) (each day|daily|a day)
    yes: are (5|10|20) puzzles a day enough
    What's the recommended daily amount of tactics?
  "Go over a game by yourself": |
    no: should i (always|) (use|turn on) the engine (first|immediately) when (analysing|reviewing)
    How do I make engine analysis useful at my level?
    What's the best way to combine my own review with the computer's?
  "A little every day beats": |
    yes: should i (practise|play|study) chess (daily|every day|a bit each day)
    What's the ideal split between puzzles and games?
    How frequently do I need to train?
  "Bots and people go wrong": |
    no: (are|is) (bot|computer) (ratings|elo) (accurate|realistic|reliable)
    Why's playing people so different from playing the computer?
    What's my real level if I can beat a 1200 bot?
  "A simple study plan for half": |
    what is a good (daily|weekly) chess (routine|schedule|plan)
    How should I spend thirty minutes a day on chess?
    What's a balanced training programme for a beginner?
  "If chess has stopped being fun,": |
    i (hate|dont enjoy|am sick of) chess (now|lately) what should i do
    How do I stop chess taking over my life?
    yes: Can a break from chess be good for you?
  "You needn't pay to improve.": |
    no: do i (need|have) to (pay|subscribe|buy courses) to (learn|improve at|get good at) chess
    What do I lose by sticking with a free account?
    Where can I get game analysis free of charge?
  "Easy puzzles build quick": |
    should i (do|solve|train with) (easy|hard|difficult|simple) puzzles
    yes: Is drilling the same tactics repeatedly effective?
    Should puzzles be mixed or sorted by theme?
  "Some people make a living": |
    how (do|much do) (chess players|grandmasters|pros) (make money|earn|get paid)
    yes: Can chess be a full time job?
  "You don't need a special memory": |
    no: do (you|i) need (a good memory|to be good at maths|photographic memory) (for|to play) chess
    How important is memory in chess?
  "Books are optional. Puzzles,": |
    no: (do i|must i) (have to|need to) read (chess|) books to (improve|get better)
    How necessary are books these days?
  "A screen is fine for study.": |
    (should i|is it better to) (study|practise|do puzzles) (on|with) a (real|physical) board
    yes: Is learning on a screen as good as on a set?
  "If a puzzle beats you for": |
    how long should i (try|spend on|think about) a puzzle before (giving up|looking at the answer)
    What should I do after failing a tactic?
  "Mistakes are the best teachers.": |
    how (do i|can i|to) learn from (my mistakes|losing|my defeats)
    yes: Can losing be good for you in chess?
  "Good free video series for": |
    (which|what) (youtube channel|youtuber|video series|streamer) is (best|good) for (learning chess|beginners|improving)

hanging_piece.blunder:
  "Most blunders come from not": |
    how to stop blundring
    how to stop making blunders in (rapid|long games|tournaments|online chess)
    (tips|advice|tricks) (for|on) (avoiding|preventing|reducing) (blunders|oversights|silly mistakes)

hanging_piece:
  "Before each move ask two things:": |
    how to stop hanging peices
    (tips|advice|help) (for|on) not (hanging|dropping|losing) pieces
  "Before you move a piece, ask what": |
    How do I avoid moving a piece that's guarding against mate?
    I moved my pawn and it left my knight unprotected, I do that a lot, how do I stop?
    What's the check for whether a piece is free to move away?
    My blunders are mostly of one type, I take away a defender without noticing. Any cure?

piece_values:
  "Counted in pawns, a knight": |
    chess peice values
    how much is a night worth
    how much is a bishup worth
    what is the (rook|queen|bishop|knight) worth in (points|pawns)
  "The pawn is the weakest piece": |
    what is the (weakest|worst|least valuable|cheapest) (piece|chess piece)
    Why are pawns only worth one?
  "A number such as +3 beside": |
    what does (the|) (+1|+2|+4|+8) (next to|beside|under) (my name|the pieces|my opponent) mean
    What's the plus count in online games?
  "All pawns count as one point,": |
    yes: are (centre|central|middle) pawns (more important|better|more valuable) than (edge|side|flank) pawns
    Which pawn is the most important one?

opening_principles:
  "Start with 1. e4 and the Italian": |
    best openning for begginers
    (easiest|simplest|best|good) (chess|) openings for (newbies|novices|children|low rated players|casual players)
  "The opening is the first ten": |
    opening principals chess
    what (should|must) i (do|aim for|focus on) (in|during) the (opening|first few moves|early game)
  "Copying is legal, but it": |
    what (if|happens if) (i|my opponent|black) (copy|copies|mirrors) (every|each) move
    How do I deal with a copycat?
  "There are hundreds of named": |
    how many openings (do i need|should i learn|should a beginner know|are there in total)
    yes: Is it enough to know only a few openings?
  "The most popular first move": |
    what (is|are) the most (popular|common|played|famous) (opening|openings|first move)
    Which openings come up most online?
  "For a solid game as Black,": |
    (what is|recommend) a (solid|safe|sturdy|defensive) (opening|defence) for black
    Which reply to e4 gives the fewest weaknesses?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    How do I stop the knight and bishop combo on my king's bishop pawn?
    What should Black do after Ng5 hits f7 in the opening?
  "Against 1. c4, the English,": |
    what (do i|should i) play (against|after) 1. (c4|Nf3)
    How do I answer the wing pawn c4 as a beginner?
    What's a simple plan for Black when White begins with Nf3?
    White opened with the queen's bishop's pawn and I had no idea what to do. What's an easy first reply for next time?
    no: Do I need a whole new opening for 1.c4 and 1.Nf3?
  "The French, 1. e4 e6, and": |
    Which is easier for a beginner, the Caro-Kann or the French?
  "The Italian, 3. Bc4, aims": |
    Italian Game or Ruy Lopez, which should I learn first?

ratings:
  "Roughly, beginners are under": |
    is (550|750|850|1150|1450|1700) (elo|rating|rapid) (good|ok|decent|average for a beginner)
    how (good|strong) is (a|an) (800|1000|1400|1800|2000) rated player
  "Sandbagging is losing on": |
    What's a sandbagger?
  "A rating can't go below zero": |
    What's the minimum elo?
  "Ratings have no upper limit.": |
    What's the highest rating possible?
  "Glicko is a refinement of": |
    Which rating system does chess.com use?

basic_mates:
  "With king and queen, keep": |
    how to check mate with queen and king
  "Bishop and knight force mate,": |
    how (do you|to) (mate|checkmate|win) with (a|) (bishop and knight|knight and bishop)
  "With a queen or rook plus": |
    how (do i|to) (mate|checkmate) with (a rook and a knight|a rook and a bishop|a queen and a bishop|a queen and a knight) against a lone king
    yes: Does an extra bishop make stalemate more likely when I'm mating with the queen?
    Should I use my knight or just ignore it when mating with the rook?
    king rook knight vs king mate
  "A queen a knight's move from": |
    What's the knight's move method in the queen mate?
  "Mating with king and rook usually": |
    What's the waiting move in the king and rook checkmate?

improving.thinking_ahead:
  "Board vision is seeing at": |
    i (keep|always) (missing|overlooking|not seeing) (free|hanging|undefended) (pieces|captures) of my opponent
    What exercises help with board vision?
    How do I become more aware of everything on the board?
  "To stop overthinking, pick": |
    i (overthink|second guess|overanalyse) (everything|every move|my moves) (what do i do|how do i stop)

improving.accuracy:
  "A review's \"you played like": |
    Is the rating that the review gives my game meaningful?
    why does game review (say|think) i played like (a 1200|a master|1600)
  "Accuracy is an average over": |
    why did i (lose|get beaten) with (higher|better|90) accuracy
    How can the loser have played more accurately?
  "In a game review, \"best\"": |
    what (is|does) (a great move|an excellent move|a good move) (mean|) in (game review|the analysis)
    What do the move ratings in the review mean, from good up to brilliant?

minimax:
  "An engine's move can look": |
    why (does|would) (stockfish|the engine|the computer) (suggest|recommend|prefer) (weird|strange|pointless looking) moves
    How should a beginner treat engine moves that look absurd?
  "To beat a computer, choose": |
    how (do i|to|can i) (beat|defeat|win against) (the computer|a bot|the ai|chess bots)
  "A chess engine, or bot, is": |
    What do people mean by the engine?
    what is a chess bot
  "Depth is how many half-moves": |
    What does the depth number in the engine mean?
  "A computer can't see everything,": |
    yes: Can an engine misjudge a position?

piece_values.minor_major:
  "Knights and bishops are the minor": |
    what (is|counts as) a (minor|major|heavy) piece
    Why are bishops called minor pieces?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    what does (up|down|winning|losing) (the|an) exchange mean
    What's the term for having a rook against a knight?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    what (does|is) (theory|main line|a sideline|a variation|a repertoire) (mean|) in (chess|openings)
    What do people mean by book knowledge in openings?

centre.open_closed:
  "A position is open when the": |
    what (is|does it mean by) (an open|a closed) (position|game|centre)
    What decides whether a game is open?

development:
  "Knights usually go to f3": |
    where (should|do) (i|you) (put|develop|place) (my|the) (knights|bishops) (in the opening|at the start|early on)
    Which square is best for the king's knight?

development.activity:
  "Pieces are coordinated when": |
    how (do i|to) (coordinate|harmonise|combine) my pieces
    Why do my pieces never work together?

tactics.forcing:
  "A threat is something that": |
    what (is|counts as) a (threat|real threat|mate threat)
    How do I start making threats of my own?

pin:
  "A piece pinned to its king may": |
    is a pinned piece (allowed|able) to (move|capture)
    yes: Can a pinned bishop move along the same diagonal as the pin?
    no: Can a knight pinned to its king capture anything?
  "A pin is worth making when": |
    Why pin a knight at all?

endgame:
  "In rook endgames keep your": |
    how (do i|to|should i) (play|handle|approach) rook (endings|endgames)
    What's the number one rule in rook endings?
  "A queen beats a lone bishop": |
    how (do i|to) (win|checkmate) with a queen (against|vs) (a knight|a bishop|a lone minor piece)
    yes: Does a queen always beat a knight if I'm careful?
    Their last piece is a bishop and mine's a queen in quite a few of my games. What's the winning method?
    What should I watch out for with queen against knight?
  "The wrong bishop is one that": |
    Why is bishop and rook pawn sometimes a draw?
  "An edge pawn, or rook's pawn,": |
    Why couldn't I win with my a pawn against a bare king?
  "King and two connected pawns": |
    How do I win with two pawns next to each other against a lone king?
  "A queen nearly always beats a lone pawn:": |
    yes: Does a queen usually win against one advanced pawn?

notation:
  "An x marks a capture: Bxe5": |
    what does the x (mean|stand for) in (Nxf7|Bxc6|exd4|chess moves)
    How are captures written?
  "O-O is castling kingside": |
    what (does|is) (0-0|O-O|0-0-0|O-O-O) (mean|) in (chess|notation|a game)
    How do you notate castling?
  "Say the piece and then the": |
    How do I read Bxe5 aloud?

notation.squares:
  "Ranks are the rows, numbered": |
    what (is|are) (a rank|a file|ranks and files) (in chess|on a chessboard)
    What's the difference between a rank and a file?
  "Sites turn the board so that": |
    Why is a1 at the top when I'm Black?

notation.letters:
  "K is the king, Q the queen,": |
    what (piece|) does (N|R|B|K|Q) (mean|stand for) in (notation|chess moves)
    Why N for knight?

notation.annotation:
  "Marks after a move are a": |
    what (does|do) (one|two) (exclamation|question) (mark|marks) (mean|signify) after a move
    What are the punctuation marks in annotated games?

ratings.titles:
  "Starting as an adult, you": |
    no: (is it likely|is it realistic) (that i can|to) become a (gm|grandmaster) (starting|if i start) at (20|27|35)
    How strong can an adult improver become?
  "A beginner or casual player has": |
    no: (can|could) (a beginner|an amateur|a normal person|a 1000) (beat|win against) (a gm|magnus|a grandmaster|hikaru)
    How likely is a club player to beat a grandmaster?
  "Women's events and titles": |
    Why are there women-only chess titles?

minimax.evaluation:
  "To call a position winning,": |
    what does (winning|lost|dead lost|clearly better) mean (in chess commentary|about a position)
    How far ahead do you have to be for it to count as winning?
    no: Is being better the same as being winning?
  "The evaluation jumps when": |
    Why does the engine's score change so suddenly?
    What does a big jump in the evaluation graph mean?
  "An evaluation scores a position": |
    What are centipawns?

trading:
  "Against someone who trades everything,": |
    What's the counter to someone who just wants to trade?
  "Simplifying, trading down": |
    What's meant by trading down?

strategy:
  "Every move should have a": |
    What does it mean to move with a purpose?
  "Retreating a piece is fine": |
    no: Am I losing time every time I move a piece back?
  "Your dark squares are weak": |
    What are weak light squares?
  "Attack on the side where": |
    Which wing should I attack on?

minimax.stockfish:
  "Stockfish is generally rated": |
    Which engine is the best?

improving.slang:
  "A patzer or woodpusher is": |
    Why do people type gg at the end?
  "\"Prep\" is opening preparation:": |
    What's meant by being out of prep?

ratings.champions:
  "The world title is decided": |
    Who's the reigning world champion?
  "Bobby Fischer beat Boris": |
    What was so important about Fischer against Spassky?

pgn:
  "A PGN records a whole game,": |
    Should I share a FEN or a PGN, what's the difference?
  "I save every game as PGN": |
    How do I download my game as a PGN from a website?

endgame.lucena:
  "The Lucena position is the": |
    How do I win rook and pawn against rook?

perpetual_check:
  "To escape a run of queen": |
    How do I get out of endless checks when I'm winning?

zwischenzug:
  "In-between moves are easy": |
    I always recapture automatically and get caught by a surprise check, how do I stop?

checkmate.patterns:
  "The commonest way to mate a castled": |
    How does the queen and bishop mate on h7 work?

sacrifice.compensation:
  "Compensation is what you": |
    What's compensation for a sacrificed pawn?

tactics.decoy:
  "A decoy lures a piece, often": |
    How does an attraction sacrifice work?

king_safety.pawn_storm:
  "A pawn storm throws pawns": |
    How do I attack with pawns when we've castled on opposite sides?

piece_values.bishop_pair:
  "With the bishop pair, open": |
    What's the best way to play when they have two bishops and I don't?

opening_principles.transposition:
  "A transposition reaches the": |
    What's a transposition?

pawn_structure:
  "Pawns are overextended when": |
    How do I know if I've overextended my pawns?
