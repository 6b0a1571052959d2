# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Timed puzzle runs, such as": |
    yes: My whole family competes on the three minute puzzle dash. It's great fun, but is it making any of us better players?
    Since I started doing speed puzzles I move faster in games and guess more. Are they doing me harm or good?
  "A puzzle stops once you have": |
    My daughter gets upset when a puzzle finishes without checkmate, as she thinks that it's broken. Why do they stop early?
  "A puzzle wants the best move,": |
    I picked the move that wins a rook, the answer was a mate in three, and I lost twelve points. Either would've won the game, so why is mine wrong?
  "To remember what you study,": |
    I worked through a whole endgame chapter in the summer and couldn't reproduce any of it last night. How do people retain this stuff?
  "After years away from chess,": |
    I was school champion in 1995 and have just been flattened by my own nephew. What's the sensible way back in after so long?
  "To stay focused through a": |
    Weekend tournaments have three long games a day, and by the last one I can't concentrate at all. How do you keep your focus?
  "Losses to weaker players": |
    I can hold my own with the club's best, and then drop a game to a newcomer who opens with both rook pawns. What's wrong with me?
  "Your style is the kind of": |
    I like attacking, but I win more when I play quietly. How do I work out what my real style is, and does it matter yet?

improving.thinking_ahead:
  "In a long think a player": |
    I went to watch a tournament and nothing moved on the top board for thirty-five minutes. What were they doing all that time?
  "Calculate when there are": |
    I try to calculate three moves deep on every turn and I'm worn out by move twenty. Is that really needed all the time?

improving.accuracy:
  "High accuracy in one game": |
    no: My opponent is 550 and got 93 accuracy in our fifteen move game. I'm tempted to report him. Does that number prove anything?
  "A game review compares each": |
    The review called a move that won a pawn an inaccuracy, and a move that did nothing best. How does it decide on those labels?

improving.children:
  "Giving a child a handicap": |
    My five year old only wants to play if she wins. I've been letting her, but I'm not sure that it's wise. What's a better way?
  "Tears after a loss are common": |
    My son loves chess right up to the moment when he loses, and then there are tears and slammed doors. How can I help him?

improving.fair_play:
  "If you suspect cheating,": |
    Someone rated 400 just played thirty perfect moves against me at exactly five seconds each. What's the right thing to do about it?
  "Taking hints from a friend,": |
    yes: My boyfriend looks over my shoulder during my rated games and tells me when I'm about to hang something. Does that count as cheating?

minimax:
  "Many bots are strong engines": |
    The beginner bot found a brilliant five move tactic and then left its queen to a pawn. No human plays like that. Why do they?
  "Most experts believe that chess": |
    Suppose that a perfect computer played another perfect computer. Would White win because of going first, or would it be drawn?

piece_values:
  "The values 1, 3, 3, 5 and": |
    My maths-minded son wants to know who proved that a bishop is three pawns. Did anybody, or where do the numbers come from?
  "One pawn matters to strong": |
    At my level people drop rooks and still win, yet the pros act as though one pawn is the end of the world. Why the difference?

piece_values.minor_major:
  "Two minor pieces, about six": |
    I often have a choice between keeping a rook and keeping a bishop and a knight. Which is generally worth more?
  "Giving a bishop and a knight": |
    I've been proudly winning a rook and pawn on f7 for my knight and bishop, and the review calls it a mistake each time. It's six each, so why?

opening_principles:
  "The opening ends when the": |
    I was told to follow opening principles until the opening is over, but nobody rings a bell. How do I know when that is?
  "The principles hold for both": |
    I was taught never to move a piece twice or bring the queen out, and then I see masters doing both. Do the principles really apply?
  "The Sicilian, 1. e4 c5, is excellent": |
    I'm 700 and I took up the Sicilian as it's what the pros play, and I'm getting slaughtered. Is it the wrong choice for a beginner?
  "Bringing a rook out early": |
    The rook's worth five, so I try to get it out early by pushing the edge pawn, and a bishop keeps taking it. Is the whole idea bad?
  "Against an odd first move": |
    A man at the cafe always starts by pushing his edge pawn two squares, and it unsettles me. What's the sensible way to answer such moves?
  "You can't force your opponent": |
    I spent the weekend learning the Vienna, and the next nine opponents all played something that avoided it. Is there a way to make them cooperate?
  "Guarding e5 with f6 is a": |
    It seems natural to protect a pawn with a pawn, so I play f6 on move two, and I keep getting destroyed by a queen check. Why's it so bad?
  "Openings are named after": |
    The app told me that I'd played the Van't Kruijs, and I'd only moved a pawn. Who comes up with all these opening names?
  "Your choice of first move": |
    I agonise over whether to open with the king's pawn, the queen's pawn or a knight. At 500, how much difference does it really make?

opening_principles.theory:
  "Professionals memorise openings,": |
    I saw two grandmasters blitz out twenty moves in a minute. Had they really memorised all that?

centre:
  "A big pawn centre can become": |
    When I'm Black I often let White get pawns on d4 and e4, and then they roll over me. How do you fight a centre like that?
  "When two pawns can recapture,": |
    They take on c3 or f6, and I can take back with either of two pawns, and I pick at random. Is there a guideline?

development:
  "Use a lead in development": |
    My opponents waste loads of time and I get fully developed, but I never seem to profit from it. What am I supposed to do with the head start?
  "Try not to block your own": |
    I develop one bishop and find that it has blocked the pawn that the other bishop needs moved. How do I avoid these traffic jams?

development.activity:
  "To find your worst piece,": |
    The advice when stuck is to improve your worst piece, but they all look about the same to me. How do I pick it out?

king_safety:
  "If you can't castle any more,": |
    An early check often forces my king to step sideways, and then my rook's stuck in the corner all game. How do I sort that out?
  "Play h3, or h6 as Black,": |
    I hate being pinned, so I push both rook pawns one square in every game before anything else. Is that costing me?
  "King safety comes before": |
    I grabbed two pawns while my king was a bit open and got mated. In general, how do you weigh extra material against danger to the king?

gambit:
  "Gambits are good practice": |
    yes: I'm 650 and gambits look like so much fun, but people say to learn proper chess first. Is it all right for me to play them?
  "Good first gambits are the": |
    I'd like to try giving up a pawn for an attack, but with something that isn't total rubbish. Which gambit is good to start with?

pawn_structure.break:
  "When centre pawns attack": |
    I put my pawn in the middle, they attack it with theirs, and I've three options and no idea. How does one choose in general?

outpost:
  "Pawns are the best weapon against": |
    Enemy knights settle in my position like squatters and I can't evict them. What's the best way of fighting knights?

trading:
  "Trade your passive pieces": |
    I swapped my lovely knight for his awful bishop because the points were equal, and was told that was wrong. How do I choose what to trade?
  "Against someone who trades everything,": |
    My regular partner swaps everything as fast as he can, and we always end up in dull pawn endings that he wins. How should I play him?

strategy:
  "Knights are best near the": |
    I develop my knights and bishops and then they stay on those squares for the rest of the game. Where should they be going later on?
  "Push a pawn to take space,": |
    Half of my mistakes in the review are pawn moves, and half of the best moves that I missed are pawn moves too. How do I know when to push one?
  "Retreating a piece is fine": |
    yes: I feel that moving backwards undoes my work, so I tend to leave pieces where they are and lose them. Is retreating acceptable?
  "Every move should have a": |
    I'm told that every move needs a reason, and often I've none better than it's my turn. How big does the reason have to be?
  "Assume that your opponent will see": |
    I often see a move that wins if they fall for it and is bad if they don't. At my level they often do fall for it. Should I play those?

strategy.middlegame:
  "The middlegame decides most": |
    I've put in time on openings and on endings, but I lose in between and can't find any drills for that. How does one study the middlegame?
  "In the middlegame the queen": |
    Once the opening's over I never know whether to keep the queen home or send her in. Where's she best placed?

tactics:
  "Learn to spot undefended": |
    My tactics book has twenty chapters, from forks to things that I can't pronounce. Which should I do first?

tactics.forcing:
  "A forcing move leaves the": |
    I'm told to look at forcing moves first, but I don't know which moves count as forcing. What are they?

tactics.trapped_piece:
  "A piece is trapped when it": |
    My queen took a pawn in the corner and then every square that she could go to was covered. Is there a word for what happened to her?

fork:
  "Every piece can fork, even": |
    yes: I attacked a rook and a bishop at once with my king and called it a fork. My friend says that only knights fork. Was I right?
  "The knight is tricky because": |
    I can follow what every other piece is up to, but I have to count out the L each time and still get caught. Why's the knight so hard?
  "To set up a knight fork,": |
    My friend seems to conjure knight forks from nothing, while I only get them by luck. How does he set them up?

pin:
  "A pinned piece can't run,": |
    I pinned his knight and felt clever, then he calmly unpinned it and I'd gained nothing. What should you do once you have a pin?
  "A pinned piece still attacks": |
    no: His bishop was pinned to his king, so I thought that my king could walk on to its diagonal. Is that allowed?

skewer:
  "To avoid skewers, keep your": |
    Twice now I've promoted a pawn and instantly lost the new queen to a check through my king. How do I avoid being skewered like that?

discovered_attack:
  "Watch for an enemy bishop,": |
    I keep losing my queen when some piece moves with check and there's a bishop behind it. What's the warning sign?

hanging_piece:
  "Counting attackers and defenders isn't": |
    I was taught to take when I have more attackers than they have defenders, and I did, and lost my queen for a pawn and knight. What's wrong with the rule?
  "Answering a threat with a": |
    When my bishop's attacked I like to attack their queen instead, and then they move her with check and take my bishop. Should I stop doing that?

hanging_piece.blunder:
  "Winning material can be a mistake": |
    I thought that free stuff was always good, but the review keeps giving me question marks for taking pawns. Why would that be?

sacrifice:
  "In a game review, \"brilliant\"": |
    I've played a thousand games without a single brilliant, and my friend who's worse than me has six. How does one get them?
  "Giving up a knight or bishop just": |
    no: A kid at our club always gives his bishop for the f pawn so that you can't castle, and swears by it. Is it really worth a piece?
  "When you are offered a sacrifice,": |
    When someone plonks a piece next to my king for free, I never know whether taking is suicide or refusing is cowardice. How do you decide?

zwischenzug:
  "A zwischenzug, or in-between": |
    The solution said that instead of recapturing there's a zwischenzug. I can't even say it. What is one?
  "In-between moves are easy": |
    I calculate I take, he takes, I take, and then he throws in a check in the middle and I'm a piece down. How do I allow for that?

perpetual_check:
  "Perpetual check is a series": |
    I was lost, but found that I could check his king back and forth without end, and we drew. Is there a name for that way of saving a game?
  "To escape a run of queen": |
    I was a rook and two pawns up, and his queen checked me thirty times until it was drawn. Is there a technique for getting away?

endgame:
  "Queen against rook, with": |
    I had a queen against a rook with no pawns, and couldn't make any progress at all. Is that supposed to be a win?
  "To promote a pawn, trade": |
    I run a pawn up the board by itself and it's always captured on the sixth or seventh row. How do you get one safely to the end?
  "To practise endgames, set": |
    I get perhaps one real endgame a week, which isn't enough to learn from. How can I practise them more?
  "Basic endgames come before": |
    One coach tells me to start with endings and another with openings, and I've only time for one. Which should it be?
  "The endgame has no exact": |
    I know that the king should come out in the endgame, but I never know if we're in it yet. How can you tell?
  "In a worse endgame, trade": |
    I often reach endings a pawn or two down and just lose them. Are there standard ways of wriggling out with a draw?
  "Before trading the last pieces,": |
    I swapped the last rooks thinking that it'd be simpler, and the pawn ending was lost. How do I judge that decision in future?
  "An edge pawn, or rook's pawn,": |
    I had a king and the pawn on the very edge against a bare king, did everything that the book says and still drew. Why's that pawn different?

basic_mates:
  "Learn the ladder with two": |
    I've realised that I can't checkmate unless my opponent helps. There seem to be several standard mates, so which do I learn first?

notation:
  "In tournaments with slow time": |
    yes: I've signed up for a weekend event with ninety minute games, and I've never written a move down. Will I have to?
  "A game is written as numbered": |
    A comment said that 12...Qd7 was my mistake, and I can't work out what the dots are for or whose move that was. How do I read it?
  "1-0 means that White won,": |
    The results board said 0-1 next to my son's game and he was Black. I don't want to ask him in case it's bad news. What does it mean?
  "A scoresheet has a numbered": |
    My daughter's first proper tournament gives each child a score sheet, and we want to practise at home. How's it filled in?

notation.squares:
  "The kingside is the half": |
    The commentator says that Black will attack on the queenside, but I can't tell left from right when the board's flipped. Which side is that?
  "To learn the coordinates,": |
    Strong players rattle off square names without looking, and I'm still running my finger along the letters. How did they learn that?

notation.letters:
  "A pawn move has no letter,": |
    The solution just says g4, with no piece mentioned. How am I supposed to know what goes there?

ratings:
  "Only the result and the two": |
    no: I usually resign early when I'm losing, because I think that being mated costs more points. Does it?
  "An unrated or casual game": |
    no: I want to try a new opening without wrecking my rating. If I play casual games, will they affect it?
  "Games against bots don't": |
    no: My toddler got hold of my phone and lost six games to the computer. Will that have hurt my rating?
  "A draw moves your rating": |
    I thought that a draw would leave my rating alone, but I lost three points. How do draws get counted?
  "Sandbagging is losing on": |
    I looked at my opponent's history and he'd resigned twenty games on move one before crushing me. What's that called, and is it allowed?
  "A rating doesn't fall while": |
    no: I haven't played a rated game since before my children were born. Will my rating have dropped in the meantime?
  "Being paired with someone": |
    I'm 600 and just got matched with a 950, which hardly seems fair. Why does the site do that?
  "\"Elo hell\", the idea that": |
    no: I'm convinced that I'd do fine at 1200 but the 600s are so chaotic that I can't get out. Is that a real phenomenon?

ratings.titles:
  "The titles rise from Candidate": |
    I've been beaten by an FM and by a CM in a simul, and I'd like to know which is more impressive. What's the order of the titles?
  "The letters before a name": |
    Some players in the arena have IM or WFM in coloured letters by their names. What do those mean?

ratings.fide:
  "For a FIDE rating, join your": |
    I'd like a real, official rating rather than a website one, just to have it. What do I need to do?

improving.odds:
  "At odds, the stronger player": |
    I'm much better than my girlfriend, and neither of us enjoys it when I either crush her or pretend. Is there a traditional way to level the game?

king_safety.pawn_storm:
  "Meet a pawn storm by striking": |
    I castle, and they immediately start marching their side pawns at me, and I never know whether to push mine or leave them. What's the right reaction?

passed_pawn:
  "In a pawn race, count the": |
    We both set off with a pawn, and I was sure that I'd queen first, and I was wrong by one move. How do you count those races?

minimax.evaluation:
  "An engine counts the material,": |
    Pieces are dead level in lots of my games and the computer still says that I'm two pawns worse. What else is it counting?
  "The evaluation jumps when": |
    The line on my game graph is flat and then leaps up at one move where nothing was captured. What makes it jump like that?

minimax.stockfish:
  "Stockfish is a free engine and": |
    Every comment says Stockfish likes this or Stockfish hates that. I assumed that he was a famous coach. Who or what is it?
  "At full strength Stockfish": |
    no: My friend reckons that Magnus could beat the best computer on a good day. Could he?

improving.slang:
  "OTB stands for \"over the": |
    People keep saying that they prefer OTB, and I thought that it was another website. What is it?

open_file.seventh_rank:
  "A rook on the seventh rank": |
    My opponent got a rook on to my pawn row and it ate everything. People say that's the seventh rank. Why is it so strong there?

strategy.prophylaxis:
  "Prophylaxis is asking what": |
    Good players seem to stop my ideas before I've even had them. Is there a term for that kind of play?

smothered_mate:
  "In a smothered mate a knight": |
    I saw a clip where a lone knight mated a king that was boxed in by its own rook and pawns. What's that one called?

zugzwang:
  "Zugzwang is no rule, and": |
    I was told that I was in zugzwang and thought that it meant the game was drawn, like stalemate. What's the difference?

endgame.lucena:
  "The Lucena and Philidor positions can": |
    no: Everyone says that you must know Lucena and Philidor, but I'm 700 and have never reached either. Do I need them yet?
