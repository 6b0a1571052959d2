# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Playing people a little stronger": |
    play up or down in rating to improve
    yes: do you get better by losing to stronger players
    yes: Does facing tougher opposition speed up learning?
    no: Is it pointless to play someone who's better than me?
    Who should I be playing against if I want to get better?
    yes: Is it helpful to ask a stronger opponent what I did wrong?
    yes: My neighbour used to play for the county and has offered me weekly games, which I'd surely lose. Would I get anything out of that?
    no: I only challenge people I know I can beat, as I like winning. Is that a good way to progress?
    yes: will a chess club make me better
    Which is more instructive, beating weaker people or getting beaten by stronger ones?
  "To study a master's game,": |
    how to learn from gm games
    studying classic games tips
    yes: is studying master games useful
    How do I go through a pro game when I don't understand the moves?
    What should I be doing while I replay a famous game?
    yes: Does covering up the moves and guessing them help?
    I downloaded a few hundred games by great players. Just flicking through them seems pointless, so what's the active way to use them?
    My coach told me to study one master game a week and left it at that. What does that involve?
  "Ten to twenty minutes of puzzles": |
    ideal number of puzzles per day
    how much tactics training
    yes: is 10 puzzles a day enough
    no: Is it better to do lots of puzzles quickly than a few carefully?
    How long should my daily puzzle session be?
    How many tactics do I need to do to see results?
    no: Must I spend hours on puzzles to get any benefit?
    I want to set myself a daily puzzle target that's useful without taking over my life. What would you make it?
    Some people here say they do two hours of tactics a day. What's the sensible amount for an ordinary hobbyist?
  "Go over a game by yourself": |
    engine analysis for beginners
    how to learn from stockfish analysis
    self analysis vs computer analysis
    What's the right way to check my games with a computer?
    Which of the engine's corrections should I pay attention to?
    no: Should I switch the engine on straight away when reviewing?
    How do I use the analysis board to get better?
    The computer tells me a move was better but not why, so I shrug and move on. How do I get real lessons out of engine review?
    I have Stockfish on my laptop and a pile of my own games. What's a good workflow?
  "If a puzzle beats you for": |
    cant solve puzzle give up or keep trying
    time limit per puzzle
    yes: should i redo failed puzzles
    How long do you stare at a tactic before checking the answer?
    What do I do when I just can't see the solution?
    no: Is it cheating myself to reveal the answer after five minutes?
    There's a problem in my workbook that has had me stumped since yesterday. At what point is it better to look it up?
  "A screen is fine for study.": |
    2d vs 3d board for learning
    yes: is it ok to only practice on a screen
    no: Do I have to buy a chess set to improve?
    yes: Should I practise with real pieces if I plan to play in person?
    Does it make any difference whether I study on a tablet or a wooden board?
    I've heard that things stick better if you move real pieces with your hands. Should I be setting everything up physically when I study?
  "Mistakes are the best teachers.": |
    learning from mistakes chess
    yes: is losing good for improvement
    What should I take away from a game that I lost?
    How can I make my errors count for something?
    yes: Do losses teach more than wins?
    I make the same kinds of errors and just feel bad about them. How do I use them to actually learn?
  "Books are optional. Puzzles,": |
    chess books necessary
    no: do i have to study books to reach 1500
    yes: can i get good with only puzzles and games
    no: Are books the only serious way to learn?
    yes: Can you become a decent player without reading anything?
    no: The older members at my club insist that nobody improves without working through books. Is that still true?
    yes: I'm dyslexic and reading notation is a struggle. Can I get reasonably strong without chess books?
    Is just playing lots of games enough, or do I need to hit the books too?
  "A few slow games a week,": |
    games per day to improve chess
    quality vs quantity of games
    no: do i need to play hundreds of games a month
    How many games is too many in one sitting?
    What's the ideal number of games per week for a learner?
    yes: Can I improve on only three or four games a week?
    no: A friend plays fifty games a day and says volume is everything. Should I copy him?
    I can only fit in one proper game every couple of days. How many do I really need?
  "Timed puzzle runs, such as": |
    puzzle rush worth it
    speed puzzles vs slow puzzles
    yes: Does Puzzle Storm train anything useful?
    no: Should timed tactics be my only training?
    Which is better for learning, survival mode against the clock or taking my time on rated puzzles?
  "Paul Morphy and José Capablanca": |
    which grandmaster to study as a beginner
    most instructive chess players
    yes: Are Morphy's games good for beginners?
    Who played simple, clear chess that I could copy?
    I'd like a chess hero whose games I can really understand at 800. Who should it be?
  "A puzzle stops once you have": |
    puzzle ends early
    dont understand puzzle solution
    Why is the puzzle over when I've only won a knight?
    What's the goal in a puzzle if it isn't checkmate?
    I swapped my rook for a queen and it said solved, with loads of pieces still on. What was the point of that one?
  "A puzzle wants the best move,": |
    puzzle marked wrong but still winning
    Why does the puzzle reject a perfectly good move?
    no: Is any winning move accepted in a puzzle?
    I took the hanging bishop in a tactic and got a big red cross. It's a free piece, so why is that wrong?
  "A well-made puzzle has just": |
    can a puzzle have two solutions
    yes: If there are two different mates in one, will the site take either?
    no: Do puzzles normally have several right answers?
  "Your style is the kind of": |
    what type of chess player am i
    chess playing styles
    How do you discover whether you're an attacker or a defender by nature?
    no: Should I choose a style before I learn anything else?
    I took an online quiz that said I play like Petrosian, and I'm rated 500. How do people really find their style?
  "To remember what you study,": |
    chess lessons dont stick
    spaced repetition for chess
    Why can't I recall the things I've studied when I'm playing?
    How should I revise chess so that I don't forget it?
    I've learned the same rook ending three times now and it's gone again each time. How do I keep things in my memory?
  "Playing worse just after": |
    studied and got worse
    rating went down after lessons
    yes: Does learning new concepts make you worse for a while?
    Ever since I started thinking about outposts and pawn structure I hang more pieces than before. Why has studying hurt me?
    no: I did a month of serious training and my results got worse. Does that mean the training was useless?
  "After years away from chess,": |
    rusty at chess
    restart chess after 10 years
    yes: Does chess come back quickly after a long gap?
    What should I refresh first after not playing since childhood?
    I was about 1400 at university, then life happened for two decades. Now I hang everything. How do I get my old level back?
  "To stay focused through a": |
    concentration tips chess
    mental fatigue in chess games
    How do I stop zoning out in the middle of a long game?
    How can I keep my attention up for a whole classical game?
    About an hour in, I catch myself thinking about dinner and making moves without looking. What helps you stay locked in?
  "Losses to weaker players": |
    keep losing to beginners
    underestimating opponents chess
    Why is it harder for me to play against people who make random moves?
    How should I approach a game against somebody rated far below me?
    I know more about chess than my cousin, who plays total nonsense, and still he beats me sometimes. Why does that happen?
  "Playing worse on a real board": |
    physical board looks confusing
    Why do I blunder more with real pieces?
    How do I get used to a three dimensional board?
    At my first club night I missed things that I'd never miss on my phone, like whole diagonals. What can I do about that?
  "Being much weaker at blitz": |
    blitz much worse than rapid
    cant think fast enough for blitz
    Why do I fall apart in speed chess when I'm OK with more time?
    no: Is something wrong with me if I'm decent at slow games and hopeless at five minute ones?
    I'm a slow thinker, fine in daily games but dreadful at anything quick. Where does the speed come from?
  "You don't need a special memory": |
    no: does chess require photographic memory
    no: is math ability needed for chess
    yes: Can someone who's bad at maths be good at chess?
    no: Is chess basically a memory contest?
    How can top players recall games from years ago?
    no: I can't even remember where I put my keys. Does that rule me out from playing well?
  "If chess has stopped being fun,": |
    chess addiction help
    burnt out on chess
    lost interest in chess
    yes: Is it OK to step away from the game for a while?
    How do I stop playing so compulsively?
    What do you do when chess starts feeling like work?
    I say one more game and then it's two in the morning, every night, and I'm not even enjoying it. How do I cut back?
    After a year of grinding I feel nothing when I win and miserable when I lose. Is it time for a rest, and how do I come back?
    yes: I'm sick of the sight of a chessboard but afraid to lose progress. Can I safely take a fortnight off?
  "You needn't pay to improve.": |
    chess membership worth it
    is chessable worth paying for
    no: do you have to spend money to get good at chess
    yes: Are the free tools enough to improve?
    Is there a way to get unlimited game analysis for nothing?
    Should I pay for a premium account as a beginner?
    My free trial is ending and I can't decide whether to keep the subscription. Will I improve more slowly without it?
    A streamer I like sells a beginner course for quite a lot of money. Is that kind of thing worth buying?
  "Easy puzzles build quick": |
    puzzle difficulty for improvement
    woodpecker method for beginners
    themed puzzles or mixed
    yes: Does solving the same set again and again work?
    Are hard puzzles better for me than easy ones?
    yes: Should I drill one motif at a time when I'm starting out?
    I can choose easier, normal or harder in the puzzle settings. Which one will help my games the most?
    yes: Doing mate in ones feels too simple to count as training. Is it still useful?
  "Some people make a living": |
    how much do chess pros make
    yes: is chess a real profession
    How do titled players pay the bills?
    no: Is there good prize money for everyone who turns pro?
    I'm curious whether the grandmasters outside the top twenty can support themselves. What do they do for money?

improving.thinking_ahead:
  "Take long enough to check": |
    time per move chess
    how much should i think on each move
    How long is too long to think about one move?
    yes: Is twenty seconds a reasonable time for a normal move?
    My friend complains that I take for ever and my coach says that I move too fast. About how long should a move take?
  "Candidate moves are the two to four": |
    candidate move meaning
    finding candidate moves
    How do I decide which moves are worth looking at?
    no: Do good players analyse every legal move?
    A video told me to list my candidates before calculating, and I didn't follow. What are they and how do I choose them?
  "In a long think a player": |
    why do chess games have such long pauses
    what do chess players think about for so long
    How can one move take twenty minutes?
    I run out of things to consider after thirty seconds. What are the pros doing with all that time?
  "Hope chess is making a move": |
    hope chess definition
    Why is hope chess bad?
    What does it mean when people say that I'm just hoping?
    I often play a move thinking if he doesn't see it I win the queen. I'm told that there's a name for this bad habit. What is it?
  "You needn't know what your opponent": |
    guessing opponents next move
    how to know what opponent will do
    How do chess players predict what's coming?
    What's the point of thinking ahead if they could play anything?
    Which of their possible replies should I plan for?
    Every time I try to look ahead, I guess their reply wrong. How do strong players always seem to know what the other person will do?
  "Calculate when there are": |
    calculation vs general principles
    Which positions need real calculation?
    How far should I follow a line before I stop?
    no: Do masters work out variations on every single turn?
    I never know whether a moment is critical enough to sit and work everything out. How can you tell?
  "Intuition is pattern recognition:": |
    chess instinct
    build pattern recognition chess
    yes: Can chess intuition be learned?
    no: Should I play a move just because it feels right, without checking?
    How do blitz players find good moves with no time to think?
    A master at my club looked at my position for one second and pointed to the winning move. How does anybody see that fast?

improving.accuracy:
  "Accuracy is an average over": |
    lost with 90 accuracy
    won with lower accuracy
    Why doesn't the more accurate player always win?
    yes: Is it possible to win with a worse accuracy than your opponent?
    I won a game with 55 percent while the loser had 68. Is the review broken, or how does that happen?
  "A review's \"you played like": |
    game rating in review meaning
    estimated elo higher than my rating
    no: Can I trust the rating estimate for a single game?
    Why does the review think that I played like a 1400 when I'm 600?
    One game says I performed at 1800 and the next says 300. What's my real level supposed to be?
  "A game review compares each": |
    how are moves classified in game review
    How does the computer grade each move that I made?
    What is the game review actually comparing my moves with?
    After each game every move gets a coloured badge. How are those decided?
  "High accuracy in one game": |
    yes: is 90+ accuracy possible at 500 elo without cheating
    no: Should I assume that someone with 97 percent in one game used an engine?
    no: My 700 rated opponent scored 94 against me after I hung my queen early. Is that proof of foul play?
  "In a game review, \"best\"": |
    game review labels explained best great excellent good
    what is a great move
    excellent vs best move
    Why was my move only good and not best?
    How do you get a great move in the review?
    Which ranks higher in the analysis, great, best or excellent?
    I got a blue mark saying great for a simple recapture. What earns that label?

improving.children:
  "Giving a child a handicap": |
    let child win or not chess
    playing chess against my kid fairly
    Should I go easy on my six year old?
    How do I keep games with my child fun when I'm so much stronger?
    My grandson can tell when I'm losing on purpose and gets cross, but he also gets cross when I win. What's the best approach?
  "Tears after a loss are common": |
    kid upset after losing chess game
    My child can't stand losing at chess, what can I do?
    She lost all her games at her first tournament and sobbed the whole way home. What should I say to her next time?

piece_values:
  "The pawn is the weakest piece": |
    lowest value piece
    pawn value
    What's the least powerful chess piece?
    yes: Do pawns matter at all?
    no: Are pawns worthless since they're only one point?
    Why should I care about the little guys?
  "One pawn rarely decides a": |
    does a pawn matter at low elo
    yes: is losing a bishop for free a big deal
    How serious is it to be one pawn down?
    no: Should I panic about dropping a single pawn against another beginner?
    How much of a disadvantage is one minor piece?
    I gave away a knight on move six, and my friend said that's basically fatal, while a pawn would've been fine. How big is the difference?
  "The values 1, 3, 3, 5 and": |
    origin of piece values
    What are the point values based on?
    Why is a knight three and not four?
    How were the numbers for the pieces arrived at?
    The points aren't in the rules, so who came up with them and how do we know they're right?
  "A rook is worth more than a bishop": |
    rook vs bishop value why
    why is bishop only 3 and rook 5
    What makes the castle stronger than the bishop?
    no: Shouldn't rooks and bishops be equal, as both go any distance?
    If I have to give up one of them, should it be my rook or my bishop?
    In my games bishops do far more work than rooks, so I don't get why the rook is meant to be the better piece.
  "A rook is worth more than a knight": |
    knight vs rook value
    horse vs castle which is worth more
    Why is the rook better when the knight can jump?
    yes: If I can only save one, should I keep the rook over the knight?
    My son insists that the knight is the best piece after the queen and gives up rooks to keep it. How do I explain why the rook's worth more?
  "A number such as +3 beside": |
    +1 by my username in chess game
    what is the +9 next to the captured pieces
    no: Does the plus number next to my name decide who wins?
    Why does my opponent have plus two beside their pieces?
    The app shows tiny taken pieces under each name and then +4 under mine. Is that my score, or what?

piece_values.minor_major:
  "Knights and bishops are the minor": |
    minor piece definition
    which are the major pieces
    no: Is a pawn a minor piece?
    Why are some pieces called light and others heavy?
    The book says to trade a pair of minor pieces. Which ones does it mean?
  "Two minor pieces, about six": |
    knight and bishop vs rook
    two bishops or a rook
    yes: Is it good to get two minor pieces for my rook?
    no: Is a rook a fair price for a knight plus a bishop?
    Which side is better off, the one with the rook or the one with bishop and knight?
  "Giving a bishop and a knight": |
    Nxf7 Rxf7 Bxf7 trade good or bad
    two minor pieces for rook and pawn
    yes: Is it a mistake to give two developed pieces for a rook and a pawn?
    After they castle, I love taking on f7 with my knight and then my bishop to get the rook. Stronger players tell me to stop. Why?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    exchange up meaning
    the exchange chess term
    What's it called when you get a rook for a bishop?
    How much do I gain by swapping a knight for a rook?
    no: Is rook for bishop an even trade?
    Annotators write that White wins the exchange, and I thought an exchange was just any swap. What's the special meaning?

piece_values.bishop_pair:
  "The bishop pair is having": |
    bishop pair advantage
    two bishops better than bishop and knight why
    Why do strong players hate giving up one of their bishops?
    If a bishop and a knight are both three, why are two bishops said to be worth more than six?

opening_principles:
  "In the opening, move each piece once": |
    dont move a piece twice rule
    same piece twice opening
    Why is it wasteful to use one piece repeatedly at the start?
    yes: May I move a piece a second time in the opening if it's being attacked?
    no: Is the rule against moving a piece twice absolute?
    I tend to get a knight out and then go adventuring with it for five moves. What's the matter with that?
  "Two or three pawn moves are": |
    too many pawn moves opening
    which pawns to push first
    edge pawns opening bad
    How many pawns should I bring forward before the pieces?
    yes: Is it enough to move only two pawns in the opening?
    no: Should I start by advancing the pawns on the sides?
    I feel safer with all my pawns advanced a bit before anything else comes out. Why is that frowned upon?
  "The usual opening mistakes": |
    opening errors beginners make
    bad opening habits
    Why am I always worse after the opening?
    What are the worst things you can do early in a game?
    The review says that my openings are my weakest phase, and I don't know any theory. What do people at my level usually get wrong there?
  "Get your pieces out and castle first.": |
    premature attack chess
    attack before castling
    no: Is it good to go for the king with just two pieces at the start?
    yes: Should I castle before I launch anything?
    How soon in the game should I be attacking?
    I get bored with developing and want to go for the throat on move four. Why does it keep going wrong?
  "Copying is legal, but it": |
    mirror strategy chess
    copycat opponent
    no: Can Black just copy White all game and not lose?
    yes: Is my opponent allowed to mimic every move that I make?
    Why doesn't mirroring work?
    A guy online copied my first nine moves exactly and it really rattled me. Where does that approach break down?
  "Start with a centre pawn,": |
    knight first or pawn first opening
    no: Is it wrong to bring a knight out on move one?
    Do I lead with a pawn or with a piece?
    Some people begin with the horse and some with a pawn. Does it matter which comes first?
  "There are hundreds of named": |
    number of openings to learn
    how many openings does a beginner need
    How many different openings should I have ready?
    no: Do I need a separate answer to every opening that exists?
    yes: Can I manage with just three openings?
    I've started learning six openings at the same time and they're blurring together. How many should I really have?
  "The opening ends when the": |
    opening to middlegame transition
    By which move should I have finished developing?
    What marks the end of the opening phase?
    The stats page splits my games into opening and middlegame. How is the boundary decided?
  "In an opening that you don't know,": |
    unknown opening how to respond
    opponent plays strange opening
    What should I do when I don't recognise what they're playing?
    How do I cope with weird, offbeat openings?
    As soon as someone starts with something I haven't seen, I assume it's a trap and waste five minutes. What's a sound way to handle it?
  "The principles hold for both": |
    exceptions to opening principles
    yes: Is it ever right to break the opening rules?
    no: Are the opening principles only for White?
    Lots of real openings move a piece twice or bring the queen out early. How can they be good if they break the principles?
  "The worst first moves are": |
    bad first moves in chess
    what first move should you never play
    yes: Is g4 one of the worst ways to start?
    Which opening move does the computer hate most?
    I want to give my friend a head start by making the worst possible first move. What is it?
  "The most popular first move": |
    most used opening in chess
    well known chess openings
    top openings played
    What do most people play on move one?
    Which openings do the pros use most?
    What are the names of the standard openings?
  "If you like to attack, open": |
    openings for attacking players
    tactical openings for beginners
    most aggressive chess opening
    What's a good opening for someone who loves to attack?
    Which defence gives Black winning chances and a real fight?
    I've been playing the London and I'm falling asleep. What can I switch to for more fireworks?
  "For a solid game as Black,": |
    most solid black defense
    low risk openings black
    What's a reliable, quiet answer to e4 and d4 for a defensive player?
    I'd rather be hard to beat than flashy. Which black openings fit that?
  "A system opening uses much": |
    setup based openings
    universal opening for beginners
    low theory openings
    What's the difference between a system and a normal opening?
    no: Can I play a system completely on autopilot?
    Is there a lazy opening where I needn't care much what the other side does?
  "1. e4 tends to lead to open": |
    king pawn or queen pawn
    should i switch from e4 to d4
    Why are beginners told to play e4 and not d4?
    Why is d4 said to be more positional?
    They look like mirror images to me, one pawn or its neighbour, so why do e4 and d4 give such different games?
  "If you like calm games as": |
    positional openings for white
    easy calm white opening
    What's a low stress way to open with White?
    I'd like to get to a middlegame safely without any early fireworks. What should I play as White?
  "The Sicilian, 1. e4 c5, is excellent": |
    sicilian too complicated for beginners
    no: Is the Sicilian an easy opening for a novice?
    If it's Black's best reply to e4, why shouldn't a new player just start with the Sicilian?
  "Stick with the same few openings": |
    one opening or many
    same opening every game ok
    yes: Is it fine to play only one opening for months?
    How long should I give an opening before trying another?
    no: I learn a new opening every week from whatever video comes up. Is that helping me?
    I'm getting a bit bored with my repertoire. How do I know when it's really time to change?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    fried liver defence for black
    how to meet Ng5 in the two knights
    avoid the fried liver attack
    What do I do about the knight and bishop both hitting f7?
    How can I sidestep the Fried Liver altogether?
    I play the two knights as Black, and keep getting hit by Ng5 and a capture on f7. What's the correct response?
  "Bringing a rook out early": |
    early rook development bad
    h4 Rh3 opening
    no: Should I get my rooks into play first through the side?
    Why do beginners push the rook pawn and lift the rook, and why's it bad?
  "Against someone who only pushes": |
    pawn spam opening counter
    playing against all pawn moves
    How do I beat someone who builds a zigzag of pawns right across the board?
    They break every principle by only moving pawns and I still can't get through. What's the way to punish it?
  "Against an odd first move": |
    reply to 1.h4
    opponent starts with edge pawn
    What's the best answer to a silly first move?
    When somebody opens with a random side pawn, I feel I ought to be winning at once. How should I play?
  "You can't force your opponent": |
    opponent avoids my opening
    no: Can I play my chosen opening no matter what they reply?
    no: Do I get to decide which opening is played?
    I want to practise the Ruy Lopez but nobody gives me the chance. Is there any way to make sure that I get it?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    opening theory meaning
    what is a variation in chess
    what is a line in an opening
    What's a sideline as opposed to the main line?
    People warn me that an opening is very theoretical. What are they telling me?
  "A book move is an opening": |
    book move meaning chess.com
    Why does it say book instead of best?
    yes: Are book moves usually good moves?
    What makes a move a book move?
    I played some random moves at the start and the analysis labelled them book. Which book is it on about?
  "Professionals memorise openings,": |
    how deep is grandmaster opening knowledge
    yes: Do the pros play their first moves from memory?
    no: Is top level chess nothing but memorised moves?
    How many moves of an opening does a GM know by heart?

centre:
  "A big pawn centre can become": |
    undermine the center
    how to challenge the centre as black
    What should I do if they get both middle pawns up first?
    White always seems to grab the whole centre before I can. How do I hit back at it?
  "When two pawns can recapture,": |
    capture toward or away from center
    axb3 or cxb3 general rule
    yes: Is it usually right to take back towards the middle?
    They take my knight and I have two pawns that can take back. Is there a general rule for which to use?

centre.space:
  "Space is the room behind": |
    space in chess explained
    How do you measure who has more space?
    What do people mean by grabbing space with pawns?
  "When you are cramped, trade": |
    getting squeezed chess
    how to free a cramped position
    yes: Should I trade pieces when I have less space?
    What do you do when you're being slowly suffocated and nothing can move?

centre.open_closed:
  "A position is open when the": |
    open game closed game meaning
    what makes a position closed
    What's an open position?
    Which pieces like open boards and which like blocked ones?
    I keep reading that I should open the position. What's the difference between open and closed?
  "In an open position speed": |
    closed position strategy
    blocked pawn structure plan
    How do I make progress when the centre is totally blocked?
    How should my play differ between open and closed games?
    I hate games where the pawns lock up and we both shuffle pieces about. What should I be trying to do in them?

development:
  "Knights usually go to f3": |
    best place for bishops in opening
    natural developing squares
    Where do the horses normally go on their first move?
    Which squares are ideal for my minor pieces early on?
    My dark bishop always ends up stuck or on a silly square. Where is it usually developed?
  "Use a lead in development": |
    ahead in development what to do
    punish slow development
    yes: Should I open the centre when I'm better developed?
    They waste moves and I get everything out, but then they just catch up. How do I make my head start count?
  "Develop the queen after the": |
    queen development timing
    best square for queen early
    On about which move should the queen come out?
    How early is too early for the queen?
    Where's a safe first square for my queen?

development.connected_rooks:
  "Rooks are connected when": |
    connected rooks meaning
    Why is it good when nothing is between my rooks?
    How do I connect my rooks?
    The review praised me for connecting the rooks when all I did was move my queen up one. What did I do?

development.activity:
  "An active piece reaches many": |
    piece activity meaning
    why is activity important in chess
    What does activate your pieces mean?
    What's a passive move or piece?
    Strong players keep saying activity is worth more than a pawn. What do they mean by activity?
  "To find your worst piece,": |
    identify worst placed piece
    What does improving a piece look like in practice?
    How do I find better squares for my pieces?

development.bad_bishop:
  "A bad bishop is hemmed in": |
    bad bishop meaning
    How can I tell which of my bishops is the good one?
    Should my pawns be on the same colour as my bishop or the opposite?
    Both my bishops move the same way, so how can one be called bad?

king_safety:
  "Each pawn move in front of": |
    weakening the castled king
    pawn moves around king
    no: Is it safe to advance the g pawn after castling short?
    The engine always frowns when I push the pawns that shelter my king. What's so harmful about it?
  "Keep your king sheltered while": |
    king activity endgame
    when to bring king to center
    yes: Is the king a useful attacking piece late in the game?
    no: Is it wise to walk my king up the board while the queens are still on?
    At what stage does the king stop hiding?
    My opponent marched his king right into my pawns at the end and ate them all, while mine sat in the corner. When should mine have come out?
  "If you can't castle any more,": |
    cant castle anymore king safety
    artificial castling
    My king had to move early, so how do I protect it from then on?
    What's the plan when you've lost the right to castle?
  "Play h3, or h6 as Black,": |
    is h3 a good move in general
    a3 h3 waste of time
    Why do people push the edge pawn one square in the opening?
    no: Should I play h3 automatically in every game?
    When is it worth stopping a bishop from coming to g4?
  "To attack a castled king,": |
    attack after opponent castles
    how to checkmate a castled king
    What's the way to open up the pawns in front of their king?
    Which square should I target once they've castled kingside?
    Their king is behind a wall with a rook and knight next to it and looks untouchable. How do people ever get through that?
  "If your opponent never castles,": |
    opponent doesnt castle
    exploit uncastled king
    How do I attack a king that stays in the middle?
    If castling is so important, how do I make people pay for skipping it?

king_safety.pawn_storm:
  "A pawn storm throws pawns": |
    pawn storm meaning
    how to pawn storm
    What's it called when you march several pawns at the enemy king?

gambit:
  "Taking the pawn accepts a": |
    accept or decline gambit
    what does gambit declined mean
    how to respond to a gambit
    yes: Is it safe to take the pawn in most gambits if I develop afterwards?
    What's the best general way to deal with gambit players?
    People keep offering me pawns in the opening, I take them all, and get crushed. How should I treat these gambits?
  "Gambits are good practice": |
    gambits for beginners good idea
    yes: Will gambits teach me to attack?
    no: Should new players avoid gambits entirely?
    What are the pros and cons of playing gambits at a low rating?

fianchetto:
  "A fianchetto develops a bishop": |
    fianchetto meaning
    how to fianchetto
    What do you call putting your bishop on b2 or g2?
    There's an Italian sounding word for the bishop on the long diagonal behind a little pawn triangle. What is it?
  "A fianchettoed bishop presses": |
    fianchetto advantages
    yes: Is a fianchettoed bishop good for protecting the king?
    What's the point of hiding a bishop near the corner and not bringing it to the middle?

tempo.initiative:
  "You have the initiative when": |
    initiative meaning chess
    What does it mean to seize the initiative?
    The commentator said that Black has the initiative despite being a pawn down. What's that?

pawn_structure.doubled:
  "Avoid doubled pawns when": |
    doubled pawns always bad
    no: Should I be scared of getting my pawns doubled?
    When is it OK to accept doubled pawns?
    yes: Can the open file make up for doubled pawns?
    The engine often recaptures in a way that doubles its own pawns, which I thought was a sin. When is it fine?

pawn_structure.isolated:
  "An isolated pawn has no friendly": |
    isolated pawn meaning
    isolani definition
    Why is a lone pawn with none beside it a problem?
    The review said my capture leaves me with an isolated pawn. What is that, and is it bad?

pawn_structure.chain:
  "Pawns on neighbouring files": |
    pawn chain meaning
    connected pawns definition
    Which end of a pawn chain should I attack?
    What's the name for pawns defending each other in a diagonal row?

pawn_structure.break:
  "A pawn break is a pawn move": |
    pawn break meaning
    pawn lever definition
    What does it mean when there's tension between pawns?
  "When centre pawns attack": |
    capture push or defend pawn
    pawn tension what to do
    Should I always take when a pawn challenges my centre pawn?
    They push a pawn up against mine in the middle nearly every game. How do I choose between exchanging and advancing?

passed_pawn:
  "Stop a passed pawn by putting": |
    defend against passed pawn
    stop opponent from queening
    Which piece is best for stopping a runaway pawn?
    How do I keep their pawn from reaching my back row?

open_file:
  "An open file has no pawns": |
    open file meaning
    Why do rooks like empty columns?
    People say that rooks belong on open files. What are those?
  "After castling, put your rooks": |
    rook placement tips
    best squares for rooks
    What do I do with my rooks in the middlegame?
    How do I decide which column each rook goes on?

outpost:
  "An outpost is a square in": |
    outpost meaning chess
    hole in chess position
    I keep hearing about a beautiful outpost on d5 in videos. What makes a square count as one?
  "Pawns are the best weapon against": |
    dealing with annoying knights
    how to neutralize a knight
    What's the best way to kick out or contain enemy knights?
    Their horses always end up dancing around in my half while I can't touch them. How do I keep them out?

trading:
  "Trade your passive pieces": |
    good piece bad piece trades
    How do I pick which exchanges favour me when the points are equal?
    yes: Is it smart to swap my worst piece for their best one?
  "A trade is good if you get": |
    fair trades in chess
    evaluate a trade
    no: Is losing a rook to take a pawn a good trade?
    yes: Is it worth losing a pawn to take a knight?
    How do I use the point values to decide on a capture?
    I lost a bishop but got two pawns for it and couldn't tell whether to be pleased. How do you judge deals like that in general?
  "Trading just because you can,": |
    trading too much chess
    no: is it good to trade everything as a beginner
    yes: Is it bad to exchange pieces for no reason?
    no: Should I capture whenever there's an equal swap available?
    I take every trade that's offered because the tension makes me nervous. Why do stronger players say that's a flaw?
  "Swapping a bishop for a knight": |
    bishop takes knight good or bad
    giving up bishop for knight early
    no: Should I always take a knight with my bishop when I get the chance?
    When is a knight worth giving a bishop for?
    They're both three points, so why does the computer dislike it when I swap my bishop for a horse in the opening?
  "An early queen trade is usually": |
    early queen exchange
    queenless middlegame tips
    yes: Is it OK to swap queens in the first ten moves?
    no: Does trading queens early mean the game will be a draw?
    no: Is it a disaster if my king has to recapture the queen and can't castle?
  "Against someone who trades everything,": |
    how to beat players who trade all pieces
    stop opponent from trading
    What can I do about people who swap off everything and make it boring?
    My regular opponent exchanges every piece he can from move four. How do I get winning chances against that?

strategy:
  "Knights are best near the": |
    best squares for knights
    how to use bishops well
    How do I make my knights more useful?
    Where do minor pieces do the most good?
    I never know what to do with my horses after they come out. Where should they be heading?
  "A weakness is something hard": |
    spotting weaknesses chess
    what to attack in chess
    What counts as a weakness in someone's position?
    How do I know which pawn or square to go after?
  "Push a pawn to take space,": |
    pawn play tips
    when to move pawns in middlegame
    What should I consider before advancing a pawn?
    What are good reasons for a pawn move?
    When I have nothing to do I push a pawn, and later I always regret it. How do I judge pawn moves?
  "Against a stronger player, play": |
    playing someone much better
    how to upset a higher rated opponent
    What's the best mindset against a far stronger player?
    no: Should I trade everything to get a draw against a better player?
    When I see a big rating across from me I go into my shell and lose without a fight. How should I play those games?
  "You need both attack and": |
    attack vs defense chess
    aggressive or passive better
    Is the best defence a good offence in chess?
    How do I know when to attack and when to defend?
    no: Is sitting back and waiting for mistakes the best way to play?
    I'm naturally cautious and my brother's all-out attack. Which approach is right?
  "Against someone who only defends,": |
    beating passive players
    opponent just shuffles pieces
    How do I break down somebody who sets up a wall and waits?
    I get impatient against people who do nothing, sacrifice something and lose. What should I do instead?
  "Positional play is improving": |
    positional play meaning
    what is a positional move
    What does it mean to have a better position?
    How do I begin to understand positional chess?
    People distinguish winning material from being positionally better. What does the second one mean?
  "After losing your queen, keep": |
    no queen strategy
    blundered queen how to continue
    How do I fight against a queen when I haven't got one?
    What should I aim for in games where I've dropped my queen early?

strategy.middlegame:
  "The middlegame decides most": |
    middlegame training
    get better at middlegames
    There are courses for openings and drills for endings, but how does one study the middlegame?

strategy.prophylaxis:
  "Prophylaxis is asking what": |
    prophylactic move meaning
    What does prophylactic thinking mean in chess?
    A streamer called a little king move prophylactic, which I only know from the chemist's. What does it mean here?

strategy.sharp:
  "A sharp position is full": |
    sharp position meaning
    solid vs sharp
    Why do they call some openings sharp?
