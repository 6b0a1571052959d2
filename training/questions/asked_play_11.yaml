# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Nerves fade with practice.": |
    anxious while playing chess
    stress during chess games
    shaky hands chess
    panic under pressure chess
    How do I stop my heart thumping in online games?
    What can I do to feel less nervous before I sit down to play?
    Why do I freeze up when a game matters?
    yes: Is it normal to get an adrenaline rush from a chess game?
    How do I keep a clear head in tense positions?
    My first over the board event is on Sunday and I already feel sick about it. How do I keep the nerves under control?
    I'm perfectly relaxed doing puzzles, but in a live game I'm so wound up that I can hardly see the board. Any techniques for calming down?
  "Videos and courses help if": |
    learning chess by watching videos
    yes: are chess courses helpful
    passive watching vs practice chess
    no: Is watching chess content the same as studying?
    yes: Can I pick up real skills from YouTube alone if I try the ideas in games?
    How do I turn what I see in videos into better play?
    yes: Should I pause the video and try to guess the moves?
    Everything makes sense while the presenter is talking and none of it appears in my games. What's a better way to use these lessons?
    yes: I've started a free beginner course online, about twenty short films. Is that a decent way to learn?
  "A puzzle tells you that there": |
    tactics dont show up in my games
    apply puzzles to real games
    Why do I solve hard puzzles yet miss easy wins when playing?
    How come I only see tactics when I'm told that there's one?
    How do I switch on puzzle mode during a game?
    What's the reason that puzzle practice isn't helping my results?
    I missed a simple two mover in a game this morning, and then got the very same position right when the site served it as a puzzle. Why?
    My coach says that my tactics are good on paper but vanish at the board. How do I carry them over?
  "If a puzzle beats you for": |
    when to check puzzle solution
    failing puzzles what to do
    yes: Should I come back later to puzzles that I failed?
    How many minutes should I give a hard problem?
    How do I learn from a puzzle that I couldn't do?
    no: Is it bad to look at the answer after a fair try?
    I get about four in ten wrong and just click next. What ought I to do with the ones that beat me?
  "A screen is fine for study.": |
    physical chess set for training
    yes: can i study chess only on my computer
    no: Is a real board necessary for solving puzzles?
    Do you learn better on wood or on a monitor?
    Which should I use for going through a book, an app or a set?
    yes: I live in a tiny flat with nowhere to leave a board out. Can I do all my learning on a tablet?
  "Books are optional. Puzzles,": |
    yes: improve at chess without reading
    yes: Can online stuff replace books altogether?
    no: Will I be held back if I never read a chess book?
    Do I need books or can I learn from playing?
    yes: I've bought three chess books and finished none of them. Can I stop feeling guilty and improve in other ways?
  "A few slow games a week,": |
    how often should i play games
    too many chess games a day
    no: Does playing more automatically make you better?
    yes: Is one careful game a day sufficient?
    How many rapid games in a row is sensible?
    Is it better to play a few games seriously or loads of them casually?
    I played 600 games last month and gained nothing. How many should I have played?
  "You don't need a special memory": |
    memory and chess ability
    chess and maths connection
    no: Is chess mainly about remembering things?
    no: Do mathematicians automatically make good players?
    yes: Can I do well at chess if I'm forgetful?
    How do strong players memorise a position after one glance?
    no: My daughter struggles with arithmetic, so I assumed that chess wouldn't suit her. Does it need number skills?
  "Good free video series for": |
    instructive chess youtube
    best speedrun series to learn from
    free chess video lessons recommendations
    Who should I watch if I'm under 1000?
    Which YouTuber is the best for fundamentals?
    What's a good series to binge for improving?
    I've seen all the funny clips, and now I'd like videos that really teach. Whose should I start with?
  "Some people make a living": |
    chess income
    yes: Can you earn a living by coaching or streaming chess?
    How do chess professionals get paid?
    no: Are most pro players rich from tournaments?
  "Mistakes are the best teachers.": |
    learn from defeat chess
    yes: Is it true that you have to lose a lot of games to learn?
    What's the useful thing to do with a mistake once the game's over?
  "Timed puzzle runs, such as": |
    puzzle rush benefits
    yes: Are speed puzzles good for pattern recognition?
    no: Is Puzzle Rush enough by itself?
    Does racing through puzzles build bad habits or good ones?
  "To remember what you study,": |
    retain chess knowledge
    How do I stop forgetting lessons?
    What's the best way to make patterns stay in my memory?
    I watch a lesson, and by the next day it's gone. How should I review things?
  "After years away from chess,": |
    coming back to chess
    havent played in 20 years
    How do I get back into chess?
    Where should a returning player begin?
    I played a lot as a teenager and want to restart now that the kids have left home. What should I brush up on?
  "To stay focused through a": |
    cant focus on chess
    stamina for long games
    How do I keep concentrating for the whole game?
    I get distracted easily and lose the thread of the game. What helps?
    Why do I always slip up late in long games when I'm tired?
  "Losses to weaker players": |
    upset by lower rated opponent
    Why do I play down to my opponent's level?
    How do I reliably beat people weaker than me?
    I lose to people who play terrible openings and it's infuriating. Why can't I beat them?
  "Playing worse on a real board": |
    otb blindness
    yes: Is it usual to be weaker with a real set than on screen?
    How do I adapt from online to in-person chess?
    Real pieces look like a jumble to me after a year of 2D. How do I fix that?
  "Being much weaker at blitz": |
    terrible at speed chess
    Why am I so much worse with less time?
    yes: Is it normal for my blitz to be far weaker than my slow play?
    How do people play so well so quickly when I can't?
  "Playing worse just after": |
    more i study worse i get
    Why has my play gone downhill since I began taking lessons?
    yes: Is a dip after studying temporary?
  "Your style is the kind of": |
    aggressive or positional which am i
    How do I develop my own style?
    What are the different styles of chess player?
  "Playing people a little stronger": |
    best opponents for improvement
    yes: Should I seek out people who beat me?
    How much stronger should my practice partner be?
  "To study a master's game,": |
    replaying famous games method
    How do I learn from the greats' games?
    What's the guess the move way of studying?
  "Ten to twenty minutes of puzzles": |
    puzzles per day reddit
    How many minutes of tactics is the sweet spot?
    no: Is more always better with daily puzzles?
  "Go over a game by yourself": |
    computer analysis tips
    What should I focus on when the engine shows my mistakes?
    yes: Is it better to find my errors myself before checking with Stockfish?

improving.thinking_ahead:
  "Take long enough to check": |
    seconds per move rapid
    when to think longer chess
    How quickly should I be moving?
    How much thought does a typical move need?
    What's the least time that I should take before playing?
    I never know when I've thought enough, so I stop when I get bored. Roughly how long is right?
  "You needn't know what your opponent": |
    anticipate replies chess
    read opponents mind chess
    How do I figure out their most likely response?
    no: Is it necessary to consider every single reply they could make?
    What should I assume my opponent is going to do?
    How can I prepare for moves that I can't predict?
    Low rated players do such random things that planning seems pointless. How do I think ahead against them?
  "To cure tunnel vision, look": |
    fixated on one side of board
    ignore opponents plans habit
    How do I widen my focus during a game?
    Why do I forget about pieces that aren't part of my attack?
    How do I stop getting so attached to one idea?
    I zoom in on one corner and the rest of the board may as well not exist.
    When I'm attacking I stop looking at their moves at all, and then I get mated. What's the cure?
  "Intuition is pattern recognition:": |
    gut feeling in chess
    chess sense how to get
    Is chess more about intuition or calculation?
    How do masters sense the right move without analysing?
    yes: Does instinct come from seeing lots of positions?
    When should I trust my first impression of a position?
    Good players often say that a move just looks wrong. I have no such feelings. How do they come by them?
  "To stop overthinking, pick": |
    cant decide on a move
    thinking too much chess
    How do I become more decisive in my games?
    Why do I play worse the longer I think?
    What do I do when I can't choose between several reasonable moves?
    I check the same line five times because I don't trust myself. How can I quit doing that?
    Every enemy move looks like a deadly trap to me and I tie myself in knots. How do I stop imagining things?
  "In a long think a player": |
    why do gms take so long to move
    What's going through a player's mind in a half hour think?
    Why would anybody need two hours for a chess game?
  "Hope chess is making a move": |
    stop hope chess
    Why shouldn't I play moves that only work if they miss something?
    My coach accuses me of hope chess. What's he on about?

improving.accuracy:
  "Accuracy scores a game from": |
    accuracy out of 100 chess
    What is the accuracy figure in the game report?
    What would 100 accuracy mean?
    What goes into the accuracy percentage?
    Each finished game shows two percentages, one for each player. What are they telling me?
  "Beginners often score 60": |
    typical accuracy 1000 elo
    is 75 percent accuracy decent
    gm accuracy average
    How accurate is the average player?
    What accuracy should a 500 be getting?
    no: Is 65 accuracy terrible for a newcomer?
    I got 45 in one game and 88 in the next. What's the normal range for somebody who's new?
  "A review's \"you played like": |
    review elo estimate reliable
    played like a 2000 game review
    no: Is the estimated rating in the review my true strength?
    Why is the game rating always above my actual rating?
    What does the rating estimate at the end of the review mean?
    no: The report keeps telling me that I play like an 1100 while I'm stuck at 650. Should I believe it?
  "High accuracy in one game": |
    no: Will I get banned for one very accurate game?
    yes: Can low rated players have near perfect games legitimately?
    no: Is 99 accuracy in a short game suspicious?

improving.coaching:
  "Plenty of people get good": |
    chess coach worth it
    learn chess without a teacher
    yes: Is it possible to teach yourself to a good standard?
    no: Do I need lessons to get past beginner level?
    yes: Does having a coach help?
    At what point should I think about getting a trainer?
    no: Other parents at the club all pay for tutors. Does my son need one in order to keep improving?

minimax:
  "An engine's move can look": |
    dont understand engine lines
    why is this the best move engines dont explain
    Why are computer moves so hard to understand?
    What should I do when the engine's suggestion looks crazy?
    yes: Is it OK to ignore a top engine move that I can't make sense of?
    In analysis it often prefers giving up a pawn to a simple safe move. How do I find out why it likes such things?
  "To beat a computer, choose": |
    win against chess ai
    anti computer strategy
    How can I beat the bots more often?
    What weaknesses do easy computer opponents have that I can use?
    Why do I always lose to the computer, and how do I change that?
    I've been stuck on the same bot for two weeks and it's becoming personal. What's the general way to beat them?
  "An engine is a program that plays chess. I try": |
    how does stockfish think
    how does chess ai choose moves
    What method do chess computers use to play?
    How does a program know that one move is better than another?
  "Many bots are strong engines": |
    bots blunder on purpose?
    yes: Are weak bots just strong engines told to make mistakes?
    Why do computer opponents make such unnatural errors?

minimax.evaluation:
  "To judge who is ahead, count": |
    evaluate position without engine
    count material who is winning
    What factors decide who stands better?
    How can a spectator tell who's winning a chess game?
    How do I know in general if I have the advantage?
    I often think I'm losing when the engine later says that I was well ahead. How do I get better at judging positions?
  "A plus number favours White": |
    engine score meaning
    plus and minus in chess analysis
    what does +7 mean stockfish
    Why is the evaluation negative when Black is winning?
    yes: Does plus two mean that White is about two pawns better?
    At what evaluation is a game basically decided?
    Somebody wrote that they were +6 and lost. Plus six what?
  "The evaluation bar shows": |
    what is the advantage bar
    Why does the bar beside the board go up and down?
    yes: Does more white in the bar mean that White is winning?
    What's the gauge that broadcasts use to show who's ahead?

piece_values:
  "The pawn is the weakest piece": |
    how important are pawns
    least useful piece
    Which piece is worth only one point?
    no: Is it fine to throw pawns away since they're the cheapest?
    What's the lowest ranked chessman?
    What good are pawns if they're so weak?
  "Material is your stock of": |
    material chess term
    what is being up 3 points of material
    What does it mean to lose material?
    What's a material imbalance or advantage?
    yes: Does material just mean the pieces and pawns?
    People say that I should count the material before deciding. What am I counting?
  "One pawn rarely decides a": |
    down a pawn does it matter
    is being up a knight winning
    no: Is one pawn enough to decide a game between novices?
    yes: Does being a whole piece behind matter even at low level?
    How worried should I be when I lose a pawn early?
    What's worse in practice, and by how much, losing a pawn or a piece?
  "Losing the queen for nothing": |
    queen gone game over?
    yes: can you come back after losing your queen
    no: Have I automatically lost if I drop my queen at 400 elo?
    How likely am I to win once my queen has been taken for free?
    yes: Do beginners ever win after giving their queen away?
    I feel as if the game's finished whenever my queen goes. How bad is it really?
  "A rook is worth more than a bishop": |
    bishop or rook more valuable
    Why does the rook outrank the bishop?
    yes: Is the castle worth more than the diagonal piece?
    What can a rook do that a bishop can't, to be worth two more points?
    no: Is a bishop stronger than a rook?
  "A rook is worth more than a knight": |
    rook better than knight why
    Why is a horse only three when a castle is five?
    no: Are a knight and a rook equal in value?
    Which is the bigger loss, a rook or a knight?
    yes: Is the rook really more powerful than the knight?
  "Two rooks, ten points, are": |
    2 rooks for a queen good trade
    queen vs double rooks
    When is a queen better than two rooks?
    yes: Is it usually all right to give my queen for two rooks?
    Ten points against nine, but the queen feels stronger. Which is it?
  "A number such as +3 beside": |
    plus one next to name chess.com
    number beside captured pieces meaning
    What does the +6 under my username show?
    no: Is the little plus number my score for the game?
    Why does the number by my name go up when I capture something?
  "The king has no value in": |
    How would you rate the king's power compared with a bishop?
    Why do value tables put a dash next to the king?
  "A queen, at nine points,": |
    queen vs rook and knight
    how much stronger is a queen than a rook
    no: Is it worth losing my queen to capture two minor pieces?
    yes: Should I give a rook to win their queen?
    Which is worth more, a queen or a rook plus a bishop?
    no: Are a queen and a castle about equal?
  "All pawns count as one point,": |
    value of central pawns
    no: Is a rook pawn as important as a centre pawn?
    Which of the eight pawns are the most precious?
    Why do people care more about the d and e pawns?

piece_values.minor_major:
  "Knights and bishops are the minor": |
    minor pieces list
    major piece meaning
    Which pieces count as minor and which as major?
    yes: Are rooks major pieces?
    What's the collective name for knights and bishops?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    down the exchange meaning
    rook for minor piece term
    What does being an exchange ahead mean?
    yes: Is winning a rook for a bishop a real gain?
    What does sac the exchange mean?

opening_principles:
  "In the opening, move each piece once": |
    moving same piece multiple times early
    Why should each piece move only once at first?
    yes: Does it lose time to move one piece again and again at the start?
    What are the exceptions to not moving a piece twice?
    no: Should I keep attacking with the one piece that I've developed?
    My knight makes four of my first six moves, and people say that's why I lose. Why would it be?
  "Two or three pawn moves are": |
    pawn moves at the start how many
    no: is it good to build a pawn wall first
    Why shouldn't I advance all my pawns in the opening?
    What's wrong with starting with the a and h pawns?
    yes: Should my early pawn moves be in the centre?
    My gran taught me to move every pawn one square before anything else. Is there a problem with that?
  "The usual opening mistakes": |
    early game blunders to avoid
    opening donts
    What are the typical ways that novices ruin their opening?
    Which early moves should I avoid?
    Why do I get bad positions straight out of the opening?
    I'd like a list of things never to do in the first ten moves. What's on it?
  "Get your pieces out and castle first.": |
    attacking too early chess
    no: Should I try to checkmate as fast as possible from move one?
    yes: Is it better to get everything out before going after them?
    What's wrong with attacking before I've castled?
    no: Should I chase pawns while my pieces are still at home?
    I like to get in their face straight away with whatever's out. Should I develop first instead?
  "Copying is legal, but it": |
    symmetrical play copy moves
    no: Does copying guarantee a draw?
    no: Is it against the rules to mirror the other player?
    How do I exploit an opponent who mirrors me?
    What happens if you just repeat each of White's moves on your side?
  "There are hundreds of named": |
    how many openings are enough
    total number of named openings
    no: Must I learn lots of different openings to improve?
    How many openings should a 1000 know?
    What's the minimum number of openings that covers both colours?
  "In an opening that you don't know,": |
    surprised in the opening
    never seen this opening what do i do
    How do I play sensibly against an opening that I haven't studied?
    What's the fallback when I don't know the theory?
    People at my level play all sorts of odd stuff that isn't in any video. Is there one approach that copes with everything?
  "The most popular first move": |
    famous chess openings names
    most frequent opening at beginner level
    What's the most played move in the starting position?
    Which openings are the most widely used?
    What are the big name openings that I should have heard of?
  "If you like to attack, open": |
    attacking repertoire
    exciting openings
    Which opening should an aggressive player choose?
    What gives White quick attacking chances?
    What's a sharp, fighting reply for Black?
    I want to go for the throat from move one with something that's still sound. Any opening suggestions?
  "For a solid game as Black,": |
    defensive openings for black
    sturdy black repertoire
    What's the safest opening for Black?
    Which defence is the hardest for White to attack?
    I'm a careful, slow player. What should I use with the black pieces?
  "A system opening uses much": |
    system openings explained
    one setup for everything
    yes: Are there openings where the move order hardly matters?
    What do people mean by a system?
    Is there something that I can play as White regardless of Black's replies?
  "1. e4 tends to lead to open": |
    e4 or d4 which to choose
    d4 vs e4 style
    Which is more tactical, e4 or d4?
    Should a novice open with the king's pawn or the queen's pawn?
    What changes if I begin with d4 in place of e4?
  "Stick with the same few openings": |
    changing openings too often
    yes: Should I keep to the same repertoire while I'm learning?
    no: Do I need to vary my openings so that I'm not predictable?
    When is it time to take up a new opening?
    Should I play many openings to learn more, or master one?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    keep losing to fried liver
    knight takes f7 fork queen rook prevent
    How do I defend f7 when the knight comes to g5?
    yes: Can I avoid the Fried Liver by playing Bc5 first?
    What's Black's best move against the knight attack in the Italian?
  "There is no opening that wins": |
    no: winning formula chess opening
    no: Is there an opening that nobody can defend against?
    Which opening is the best of them all?
  "Study an opening by its ideas.": |
    opening prep for beginners
    How deep should I go when learning a new opening?
    no: Is rote memorisation the best way to learn an opening?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    theory chess definition
    main line vs sideline
    What's a repertoire?
    What does knowing your theory mean?
  "When your opponent leaves the line": |
    out of theory on move 3
    opponent plays a move not in my course
    What do I do after my preparation runs out early?
    no: Does a move that's not in the book always lose for them?
    How should I react to an unexpected move in my opening?

centre:
  "Control the centre by putting": |
    central control how to
    occupy the centre with pawns
    What moves give me control of the middle?
    How do knights help with the centre?
    How does Black get a share of the centre?
    What does playing for the centre involve?

centre.open_closed:
  "A position is open when the": |
    closed position meaning
    open position definition
    How do I recognise a closed game?
    yes: Is a position with locked centre pawns called closed?
    Why do bishops like open positions, and what are those?

development:
  "The usual order is a centre": |
    which pieces come out first
    develop knights or bishops first
    Why should the horses come out before the bishops?
    When do the rooks and queen come in the order of development?
    no: Should bishops normally be developed before knights?
  "Knights usually go to f3": |
    where to put minor pieces opening
    bishop development squares
    Where do knights belong in the opening?
    How do I choose a square for my light squared bishop at the start?
    yes: Are f3 and c3 the usual squares for White's knights?
  "Develop the queen after the": |
    when to move queen
    queen placement opening
    When is it finally OK to develop the queen?
    Where does the queen usually go once the minor pieces are out?
    yes: Should the queen come out after castling?
  "Development is bringing your": |
    developing pieces meaning
    What's a developing move?
    Why does being ahead in development matter?

development.activity:
  "Pieces are coordinated when": |
    coordinating pieces tips
    teamwork between pieces
    How do I get several pieces aiming at the same thing?
    What does good coordination look like?
    My pieces feel like strangers to each other. How do I make them act together?

king_safety:
  "Keep your king sheltered while": |
    using the king as an attacker
    king to the middle when
    yes: Should I centralise my king once the queens are off and few pieces remain?
    When should I stop protecting my king and start using it?
    no: Is it right to keep the king on the back row in the endgame?
  "To attack a castled king,": |
    crack the castle chess
    attack h7 g7
    How do I remove the defenders around a castled king?
    What are the standard ways to go after a king in the corner?
    How do you mate someone who has castled and kept the pawns at home?

gambit:
  "Taking the pawn accepts a": |
    gambit accepted meaning
    declining a gambit
    What's the difference between accepting and declining a gambit?
    no: Is it always wrong to take a gambit pawn?
    What should I do after I've accepted a gambit?

tempo:
  "A tempo is one move's worth": |
    gain a tempo example
    What's a tempo move?
    What do they mean by time in chess when it isn't the clock?
    Why is attacking a piece while developing said to gain something?

trading:
  "When you are ahead, trade": |
    simplify when ahead why
    yes: Is an equal trade good for me when I have extra material?
    What should I exchange when I'm winning?
    no: Should I trade off all the pawns when I'm a piece up?
    Why does being up a knight matter more with fewer pieces on the board?
  "Trade queens when you are": |
    queen swap when
    keep queens on or trade
    no: Is it good to exchange queens when I'm behind but attacking?
    Who benefits from a queen trade?
    What should I consider before taking their queen with mine?
  "A trade is good if you get": |
    good trade vs bad trade
    no: Is a bishop for a pawn a fair swap?
    How can I tell if I'm losing out in a swap?
    What's a favourable trade?
    How do I add up what I win and lose in an exchange?
  "Trading just because you can,": |
    automatic trading habit
    no: Is capturing always better than not capturing when it's even?
    Why shouldn't I just exchange everything?
    yes: Can an equal trade still be a mistake?
    I swap whenever possible to keep things simple. What's the downside?
  "Swapping a bishop for a knight": |
    bishop for knight trade when
    Should I capture on f6 or c6 with my bishop or retreat it?
    What are good reasons to give a bishop for a knight?
    no: Do I lose points by swapping my bishop for their knight?
    Is it OK to exchange a knight and a bishop for each other early on?
  "When you are behind, keep": |
    fighting back when losing
    yes: Should I keep things complicated when I'm down material?
    What's the best strategy from a worse position?

strategy:
  "Tactics are short forcing": |
    tactics and strategy meaning
    How is positional play different from tactical play?
    Is chess more tactics or more strategy?
    yes: Is strategy the long term part and tactics the short term part?
  "Against a stronger player, play": |
    facing a much higher rated player
    how to play against experts
    What's my best chance against somebody far better?
    How do I avoid being intimidated by a high rating?
    no: Should I play extra defensively against a stronger opponent?
  "You need both attack and": |
    attack or defend first
    Which is more important, attacking or defending?
    Should I play offensively or defensively as a novice?
    yes: Should I deal with their threat before going on with my attack?
    How do I balance attack and defence?
  "Positional play is improving": |
    positional vs material advantage
    positional understanding meaning
    What does a positional player do?
    What's a positional edge?
    How do you win without tactics, by slowly improving?

tactics:
  "A tactic is a short, forcing": |
    what is a tactical shot
    common tactics in chess
    Which tactics are there?
    What are the main ways of winning material by force?
    What's a motif?
  "Study tactics first. Beginners'": |
    best thing to study under 1000 tactics or openings
    yes: Are tactics the top priority for beginners?
    no: Is strategy more important than tactics for a novice?
    Why are tactics stressed so much for new players?
  "A good order to learn in": |
    chess study order
    What are the stages of learning chess?
    Once I know the rules, what's the very next thing to learn?

tactics.forcing:
  "A threat is something that": |
    chess threat definition
    making threats in chess
    What's the difference between attacking a piece and threatening it?
    What's an empty threat?
    What does it mean that a move comes with a threat?

tactics.trap:
  "To avoid opening traps, develop,": |
    not fall for traps
    spot opening tricks
    no: Do I have to memorise every trap to be safe from them?
    How do I stop getting tricked in the first few moves?
    What should I suspect when someone offers me something in the opening?

fork:
  "When you are forked, look": |
    defend a fork after it happens
    two pieces attacked at once what to do
    What's the best response to a pawn fork?
    How can a check get me out of a fork?
    yes: If I can't save both, should I move the more valuable piece?

pin:
  "A pin lasts only while the": |
    unpinning methods
    How do I deal with pins?
    How can I chase away a pinning piece?
    What ends a pin?

discovered_attack:
  "A discovered attack moves": |
    discovered check meaning
    discovered attack example
    How does moving one piece create an attack from another?
    What's a hidden or revealed attack?
    What's a discovery in chess?

hanging_piece:
  "A piece is hanging when it": |
    hanging pawn or piece meaning
    what is hanging mate or hanging a queen
    Why do they say hang for losing a piece?
    What does it mean to leave something hanging?
    yes: Is a piece hanging if it's attacked and nothing defends it?
  "Take a free piece, but look": |
    grab free material or not
    How do I check that a capture isn't a trap?
    yes: Should I usually take when my opponent leaves something undefended?
    What should I look at before grabbing a free pawn?
    Why do I get punished whenever I take something that's free?
  "Before you move a piece, ask what": |
    left a piece unguarded by moving another
    How do I avoid abandoning a piece that needs protection?
    What should I check about the square that I'm leaving?
    Why does moving one piece so often make me lose a different one?
    I keep unblocking lines to my own queen without realising. What habit stops that?
  "To see whether a capture is safe,": |
    exchange counting
    How do I count a series of trades on one square?
    When is a defended piece still worth capturing?

hanging_piece.blunder:
  "After a blunder, pause and": |
    bounce back from blunder mid game
    What should I do immediately after a bad mistake?
    How do I stop dwelling on a blunder during the game?
    Why do mistakes come in pairs?
    yes: Should I take a moment before my next move when I've just blundered?

back_rank_mate:
  "To prevent a back-rank mate,": |
    back rank defence
    How do I guard my first rank?
    What's the easiest way to make my king safe from a rook on the last row?
    When should I make an escape hole for my king?
    Why do I keep getting mated behind my own pawns, and how do I stop it?

checkmate.patterns:
  "A mating pattern is an arrangement": |
    checkmate patterns for beginners
    What's a mating pattern?
    Which checkmate setups come up again and again?
    What mates should I be able to recognise at a glance?
    How many kinds of checkmate pattern should I know?
  "To spot mate in one, first": |
    find mate in 1 tips
    overlooking checkmate chances
    How do I make sure that I never miss a mate?
    What do I look at to see if there's a checkmate available?
    I keep winning slowly when there was an instant mate. How do I see those?

sacrifice:
  "Sacrifice when you can see": |
    sacrifice rules of thumb
    How do I know if a sac is sound?
    What do I need to get in return to justify giving up a piece?
    no: Is it a good idea to sacrifice just to open up the king without calculating?
    When should I not sacrifice?

endgame:
  "The endgame turns an advantage": |
    most useful endgames
    endgame priorities beginner
    Which endgames come first for a learner?
    yes: Is it worth learning endgames at 700?
    What are the top three endings to know?
  "In rook endgames keep your": |
    how to win rook endgames
    rook endgame rules of thumb
    Where should my rook be in an ending with pawns?
    yes: Are rook endings often drawn even when one side has an extra pawn?
    What matters the most in rook and pawn endings?

opposition:
  "The kings are in opposition": |
    opposition for dummies
    kings facing each other endgame
    How does opposition work?
    Why does it matter whose move it is when the kings are one square apart?
    What's meant by losing the opposition?

basic_mates:
  "Bishop and knight force mate,": |
    bishop knight mate difficulty
    yes: Is it possible to force mate with just a bishop, a knight and the king?
    How many moves does the bishop and knight mate take?
    Why's the bishop and knight checkmate so notorious?
  "Checks alone only chase a": |
    stop chasing the king
    How do I restrict the enemy king's movement?
    Why do my checks just push the king to safety?

notation:
  "An x marks a capture: Bxe5": |
    capture symbol chess
    what is Qxe7
    How do I write knight takes pawn?
    What does the x stand for?
  "O-O is castling kingside": |
    what is OO in chess
    three Os chess notation
    How is short castling written?
    yes: Does O-O-O mean castling on the queen's side?

notation.squares:
  "Each square is named by its": |
    letters and numbers on chessboard
    What's the naming system for the 64 squares?
    How do I locate c6?
    Why does each square have a letter and a number?
  "Ranks are the rows, numbered": |
    file meaning chess
    rank meaning chess board
    What's the proper word for a row on the chessboard?
    Which are lettered, ranks or files?
    What are ranks, files and diagonals?

notation.letters:
  "K is the king, Q the queen,": |
    KQRBN meaning
    letter for knight
    Which letter stands for the rook?
    yes: Is N the knight?
    Why isn't the knight written as K?

notation.annotation:
  "Marks after a move are a": |
    exclamation point chess meaning
    what does ? mean in chess notation
    What's the symbol for a blunder?

ratings:
  "You get a rating by playing": |
    how to get an elo
    where to check my chess level
    Do I have a rating if I've never played in a tournament or online?
    How is a new player's first rating decided?
    What's the easiest way to measure my strength?
  "Magnus Carlsen, world champion": |
    chess goat
    record elo rating
    Who's the most famous and strongest player of our time?
    How high did Carlsen's rating get?
    Who are the top three players in history?
  "A rating follows your results,": |
    increase elo quickly
    climb rating chess.com
    How do I gain a hundred rating points?
    What should I do to push my rating higher?
    What's the best way to rank up?
  "Ratings swing by a hundred": |
    elo fluctuation normal
    sudden rating drop
    Why did I lose a hundred points out of nowhere?
    no: Does a bad week mean that I'm getting worse at chess?
    How much does a rating normally bounce around?

ratings.titles:
  "Grandmaster is the highest title,": |
    gm title criteria
    what elo is master
    What rating makes you a grandmaster?
    no: Is a rating of 2500 all that you normally need to be a GM?
    What's an International Master and what rating does it take?
  "Starting as an adult, you": |
    gm as an adult learner
    no: Can most people become grandmasters if they start at 25 and try hard?
    What's the best that I can hope for, beginning at 35?
    yes: Is 2000 achievable for someone who started late?
    Has anybody become a GM after learning as an adult?
  "A beginner or casual player has": |
    amateur vs grandmaster odds
    no: Would a 1200 ever beat Magnus in a fair game?
    How much better is a GM than a normal person?
    What are the odds of an upset when the gap is 800 points?
    no: Could a total novice fluke a win against a professional?

improving.children:
  "Giving a child a handicap": |
    Is it OK to lose on purpose to a child who's learning?
    What's a fair way for a parent to play a beginner kid?
  "Most children can start at": |
    chess lessons for young kids at home
    yes: Can a five year old learn chess?
    Which piece should a child learn first, and how?

king:
  "The king is the piece that the game": |
    king piece value
    no: Is the king worth zero points?
    Is the king the most valuable piece in points, or doesn't he have any?
