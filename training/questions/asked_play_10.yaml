# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Good free video series for": |
    best youtube channels for learning chess
    chess youtubers for beginners
    who to watch to get better at chess
    good chess video series
    beginner chess playlist
    best chess teacher on youtube
    Which streamer explains things well for low rated players?
    What videos should I watch as a complete novice?
    Who makes the most instructive chess content?
    Is there a free video course that starts from the basics?
    Can anybody recommend a channel that's more teaching than entertainment?
    I like to have something on while I eat lunch and would rather learn than watch drama recaps. Whose videos are good for someone around 600?
    Most of the channels I've found go too fast and assume that I know the squares. Which ones are really aimed at beginners?
    My teenager won't read a book but will watch anything. Which chess YouTubers should I point him to?
    (recommend|suggest) (a|some) (chess|) (youtube channel|video series|youtuber) for (improving|newbies|adult learners)
    What is the Building Habits series that everybody recommends?
  "Three habits do the most.": |
    What are your best tips for someone trying to improve?
    How did you get good?
    I want to get better but I don't know how.
    What actually makes you improve at this game?
    Any advice for an aspiring chess player?
    How do I take my chess to the next level?
    What's the smartest way to practise if I want more wins?
    Help, I'm terrible and I'd like to be less terrible.
    How can I become better at chess without spending all day on it?
    What are the essentials of getting stronger?
    I've decided that this is the year I finally learn to play well, rather than just knowing the moves. What's your advice?
    I play with my grandfather every week and I'd love to give him a proper challenge some day. How does a person improve?
    We have a board in the break room and I've become hooked, but I'm clearly not getting anywhere by just playing. What should I add?
    I'm a 45 year old who plays for fun on the train. Nothing serious, but I'd like to see some progress. Where would you begin?
  "The usual beginners' mistakes": |
    What do newbies do that makes experienced players wince?
    What are the first bad habits that a coach would fix?
    Where do most new players go wrong?
    Why do people who've just learned lose so fast?
    Which mistakes should I be trying hardest to avoid while I'm new?
    I'd like to know what I'm probably doing wrong without having to show you my games. What's on the usual list for a beginner?
    My kids have been playing for a month and I want to give them a few pointers on what not to do. What are the big ones?
  "Go over your games, the losses": |
    What does a useful post-game review look like?
    How long should I spend going over a game, and on what?
    yes: Do strong players really look at all their losses?
    How do I discover the recurring problems in my play?
    What should I write down after each game?
    I click through my finished games in about twenty seconds and call that analysis. What would doing it properly involve?
    I've heard that your own games are the best textbook. How do I read that textbook, so to speak?
  "Puzzles are the quickest": |
    yes: Are puzzles really as important as people say?
    What makes puzzles so good for beginners?
    How can I get better at solving tactics problems?
    yes: Is it worth doing puzzles if I only care about winning games?
    no: Is trial and error a good way to do puzzles?
    yes: My coach sets me pages of tactics for homework and I'd rather just play. Is there a good reason for it?
  "Chess skill comes from practice": |
    no: Does a low rating mean a low IQ?
    no: Is chess something that you can only be good at if you're naturally clever?
    yes: Is pattern recognition more important than raw brainpower?
    no: Are grandmasters good only because they're smarter than everybody else?
    Why am I bad at chess if I'm good at other brainy things?
    no: I'm a doctor and my eight year old nephew wipes the floor with me. Should I be worried about my brain?
  "Everyone loses a great deal": |
    How do I not get disheartened?
    yes: Is losing this often just part of learning?
    What's a good mindset about defeats?
    How do I stop feeling like a failure when I lose?
    I feel like giving up because I never win.
    yes: My first week has been thirty losses and four wins. Is that about what I should expect?
  "Below about 1000, nearly": |
    What's the fastest way for a 400 to improve?
    How do I stop being three digits?
    What do 800s know that 400s don't?
    I'm stuck in the 500s, what do I do?
    What should my priorities be until I'm 1000?
    How do I beat other 600s consistently?
    Rated 270 here. I know the rules and not much else. What will get me moving upwards?
    My aim is a modest one, 800 by the summer, from 520 now. What would you have me do?
  "Tilt is playing on while": |
    What's the best cure for tilt?
    Why do my losses come in big clumps, and how do I stop that?
    How do I keep one bad game from ruining my whole session?
    I get so mad at this game.
    yes: Does playing while upset make you worse?
    I broke a mouse last week over a blitz game, and then lost six more. I need to get a grip. What do people do?
  "Won games are usually lost": |
    What's the trick to not relaxing when I'm ahead?
    Why do I always find a way to lose from plus five?
    How do I avoid getting swindled?
    I get overconfident when winning, what can I do?
    It's the games where I'm crushing that I end up losing, far more than the close ones. What's going wrong in my head?
  "Good first books are \"Bobby": |
    What chess book helped you most as a beginner?
    Which book should I get first?
    Any good reads for someone who's new to chess?
    What's a good chess book to give as a present to a learner?
  "Lichess is free, and Chess.com": |
    Which is better for a beginner, Chess.com or Lichess?
    Where's the best place to start playing online?
    What app do you use for chess?
    Where can I do puzzles for free?
  "Any age will do for taking": |
    no: Is there an age limit on learning chess?
    yes: Can I start from scratch at 33 and get somewhere?
    no: Am I wasting my time beginning in my fifties?
    yes: Do people who start as adults ever get decent?
  "Plateaus are normal, and": |
    What do I do when I'm not improving?
    How do I get out of a rut?
    Why has my rating stopped going up?
    no: Does being stuck for six months mean that I can't improve any further?

improving.thinking_ahead:
  "To stop overthinking, pick": |
    overthinking in chess
    analysis paralysis chess
    second guessing my moves
    indecisive at the board
    seeing ghosts chess
    How do I stop doubting every move?
    How can I make up my mind faster between two decent moves?
    no: Do I have to find the perfect move every turn?
    Why do I keep talking myself out of good moves?
    I go round and round the same three options for minutes and then play a fourth that I haven't checked. How do I stop dithering?
    I'm so scared of blundering that I see danger everywhere and can't commit to anything. What can I do about that?
    I'm a perfectionist and agonise over every little pawn move. How do I learn to just choose?
    how (do i|to) (stop|avoid) (overthinking|over analysing|second guessing myself) (in chess|during games|)
    I defend against threats that turn out not to exist, how do I stop?
  "On each turn, ask what your": |
    What's a good thinking routine for a novice?
    How do I go about choosing a move in an ordinary position?
    What are the steps to finding a good move?
    Is there an algorithm that a human can follow on each turn?
    What should I be looking at when it's my go?
    How do I think more systematically at the board?
    My thinking is basically ooh, that looks nice, and then I move. What would a more grown-up version of that be?
    I've read about lots of concepts, but in a game I don't know which to think about first. Is there a simple order for each move?
  "To train calculation, solve": |
    What's the best practice for seeing ahead?
    How can I make my mental board clearer?
    yes: Can visualisation be trained?
    How do I stop miscalculating?
    I can see my move and their reply, but a third step is beyond me. How do I stretch that?
  "Seeing one full move ahead,": |
    How far ahead do I have to think to be decent?
    How many moves can Magnus see ahead?
    no: Do I need to plan the whole game in advance?
    What's a normal depth of calculation for an amateur?
  "With no idea what to play,": |
    What do you play when you don't have a plan or a tactic?
    I'm often stuck for a move, what's the trick?
    What's a sensible thing to do on a turn when nothing's going on?
    How do I find a move when they all look bad?

piece_values:
  "All pawns count as one point,": |
    which pawn is most valuable
    most important pawns in chess
    no: are all pawns equally useful
    center pawns vs edge pawns value
    yes: Are the middle pawns worth more than the ones on the side?
    Which pawn matters the least?
    If I have to give up a pawn, which is the best one to lose?
    yes: Is swapping my edge pawn for their centre pawn usually a good deal?
    They're all one point on paper, but people seem far more upset about losing a central pawn. Is there really a difference?
    Which pawns should I take most care of?
  "Counted in pawns, a knight": |
    What's the standard point count for the pieces?
    How many points is the castle?
    What's a horse worth?
    Which is worth more than which, from top to bottom?
    What do the pieces count for?
    How many pawns equal one rook?
    yes: Are bishops three points each?
    no: Is the rook worth the same as the queen in points?
    I want to teach my class to add up captured pieces to see who's doing better. What values should I give them?
  "A bishop and a knight are each": |
    What's better in general, bishops or knights?
    How do the knight and bishop compare in strength?
    Why do some people prefer knights?
    yes: Do bishops like open boards more than knights do?
    Is there a right answer to the knight versus bishop debate?

opening_principles:
  "Against 1. c4, the English,": |
    what to play against c4
    simple reply to 1.Nf3
    how to respond to flank openings as black
    beginner answer to c4 or Nf3
    What do I do if White starts with a knight instead of a pawn?
    How should I reply when White opens with the c pawn?
    I have answers ready for the king's pawn and the queen's pawn, but now and then somebody starts with c4 or Nf3. What's an easy way to meet those?
    White jumps the king's knight out on move one and stops me playing e5. What's the simple thing to do?
  "The opening is the first ten": |
    What are the ABCs of the opening?
    How do I get off to a good start in a game?
    What matters most in the first phase?
    Can you give me a simple recipe for the beginning of the game?
    What are the rules of thumb that replace memorising openings?
    What's the purpose of the opening?
    I'm helping my mum, who's just learned, and she asks what she should be doing at the start. What are the two or three things to tell her?
    I've never studied anything and just shove pieces forward at the beginning. What would a more sensible start look like?
  "Start with 1. e4 and the Italian": |
    What's the go-to opening for newcomers?
    Which opening is the most beginner-proof?
    What's a natural opening where the moves make sense?
    I need an opening, I'm new, what do I pick?
    What's a good basic repertoire to get me to 1000?
    Which openings are best for learning the game?
    My club's coach says that I should settle on something for White and something for Black. I've no preferences yet. What's the standard starter set?
    I'm overwhelmed by tier lists and everyone disagrees. For a person who's played fifty games, which opening is the safe recommendation?
  "Against e4, the simplest": |
    What's the easiest defence to learn?
    How do I begin a game with the black pieces?
    What's the classic reply to the king's pawn?
    What's a no-theory way to meet 1.d4?
    What should Black's first move usually be?
    I'm always Black against my dad because he likes White, and he always starts with the king's pawn. What's a sensible way to reply?
    Queen's pawn players confuse me, as my usual e5 just gets taken. What should I be answering with?
  "Keep the queen back at first.": |
    Why must the queen wait?
    yes: Is leading with the queen a beginner's mistake?
    no: Is it fine to develop the queen before the knights and bishops?
    What goes wrong when you attack with the queen too soon?
    Everyone at my level brings the queen out early and it seems to work for them. Why is it supposed to be poor play?
  "To punish an early queen,": |
    What's the antidote to the second move queen?
    How do I make an early queen look silly?
    What should I do first when their queen comes out right at the start?
    no: Should I expect to win the queen when it comes out early?
    My colleague opens with pawn, then queen, every single game, and I always end up tangled. What's the best approach?
  "You don't need to memorise": |
    no: Is learning openings the key to getting better as a novice?
    yes: Is it fine that I don't know any openings?
    no: Will I get crushed if I haven't memorised any lines?
    yes: Are general principles enough for now at 750?

development.activity:
  "Pieces are coordinated when": |
    piece coordination
    how to coordinate pieces
    make pieces work together
    what is harmony in chess
    How do I get my pieces to cooperate?
    What does it mean when pieces are uncoordinated?
    How do I use my army as a team rather than one piece at a time?
    Each of my pieces seems to be off doing its own thing while my opponent's all support each other. How do I get mine to do that?
    I was told that my pieces lack coordination. What does that mean, and how do I fix it?
    How can I set my pieces up so they back each other up?

tactics.forcing:
  "A threat is something that": |
    threat vs attack
    what does threatening mate mean
    how to create threats
    mate threat meaning
    What counts as a real threat?
    no: Is every attack on a piece a threat?
    How do I make moves that my opponent has to respond to?
    What do people mean by a one move threat?
    Commentators say that White is threatening something when nothing has happened yet. What exactly does that mean?
    I attack things all the time and my opponents just ignore me, and they're right to. What makes a threat genuine?
    What does it mean to threaten a piece?

basic_mates:
  "With a queen or rook plus": |
    checkmate with queen and knight vs king
    queen and bishop vs lone king
    rook and bishop checkmate lone king
    rook and knight vs king
    How do I mate a bare king when I've got a rook and a horse?
    yes: Can I force mate with a rook and a bishop against just a king?
    no: Do I need a special method for queen plus knight against a king?
    I often finish with a queen and one bishop against a lone king and don't know how to use them together. What's the way?
    I had a castle and a knight left and he had nothing, and I couldn't work out a mate. How is it done in general?
  "With king and queen, keep": |
    What are the steps in the queen and king checkmate?
    How do I use my king and queen together to mate?
    What's the simplest way to win with an extra queen and nothing else on the board?
    I have trouble mating with a lone queen, can you explain it?
    Where should my queen and king end up for the mate against a bare king, and how do I get there?
    I lost on time last night with a queen against a king because I didn't know the quick way. What is it?
  "With king and rook, fence": |
    What are the steps in the rook and king checkmate?
    How does the shrinking box with a rook work?
    What's the easiest way to remember the single rook mate?
    I have trouble mating with just a rook, can you explain it?
    My club makes everyone pass a test of mating with king and rook, and I keep failing it. What's the technique?

minimax.evaluation:
  "To call a position winning,": |
    what does winning position mean
    completely lost meaning chess
    better vs winning
    Why do people say that a game is lost when it isn't over?
    no: Does a winning position mean that you're certain to win?
    What's the difference between having an advantage and being winning?
    The commentator said that Black is totally winning, but there was no checkmate anywhere in sight. What did he mean?
    What does slightly better mean?

hanging_piece.blunder:
  "Most blunders come from not": |
    What's the number one way to cut out blunders?
    I can't stop making game-losing moves.
    How do I make fewer mistakes?
    Why do I play terrible moves even when I've plenty of time?
    How do I train myself to look before I leap?
    What do you say to yourself before letting go of a piece?
    How do you get consistent and stop having those what was I thinking moments?
    I'm 900 and one move oversights are still deciding all my games. I thought that I'd have outgrown them by now. What can I do?
    I get a good idea, get excited, play it instantly, and it turns out to lose on the spot. How do I put a brake on that?
    People make it sound so simple, just don't blunder. Could someone break down how, for a person who does it constantly?
    Is there any way to practise not blundering, the way that you practise tactics?
  "A blunder is a move that": |
    What's the definition of a blunder?
    How does an inaccuracy differ from a blunder?
    What are the grades of bad move?
    When does a mistake become a blunder?

hanging_piece:
  "Before each move ask two things:": |
    What's the simplest way to stop giving stuff away?
    How do I keep track of which of my pieces are in danger?
    I never realise that something's attacked until it's gone.
    How can I make sure that I'm not moving into a capture?
    Why do my pieces keep getting taken for free?
    How do I play so that I don't lose a piece every few moves?
    What's the habit that stops you hanging things?
    My opponents don't do anything clever, they just wait and take what I leave. How do I stop leaving things?
    I'm forever putting a bishop on a square that a pawn can take. It's such a basic error. What should I do before I move?
    By the middle of every game I'm three pieces down and I couldn't tell you where they went. How do I stop leaking material?
  "To find your opponent's threat,": |
    How do I know when I'm being threatened?
    What's the method for working out what their move did?
    How do I stop overlooking my opponent's ideas?
    How can I see a checkmate coming before it happens?

strategy.middlegame:
  "A game has three phases:": |
    What's the middlegame all about?
    What are some good habits for the middle of the game?
    What do I do with my pieces after I've got them out?
    How do I avoid drifting once the opening is over?
    What are typical things to do on moves ten to twenty-five?
    How is a chess game divided up?
    Opening done, king safe, now what?
    I always reach this moment where I've ticked off all the beginner steps and the position is totally equal. What do people do from there?
    My results are good if the game ends early or gets to an ending, but the messy middle is where I get lost. Any general guidance?

strategy:
  "To convert an advantage is": |
    What's the safest way to win when I'm a rook up?
    How do I cash in a material advantage?
    What should my priorities be after winning a piece?
    How do good players make winning look so easy once they're ahead?
    I've won their queen, so why is it still so hard to finish?
    When I'm well ahead should I be going for mate straight away, or is there a calmer method?
    People resign against me less and less, so I need to learn how to really win from a piece up. What's the standard plan?
  "Strategy is the long-term": |
    What does it mean to play with a plan?
    How do I decide what my goal should be in a position?
    What are the basic elements of chess strategy?
    Is there a simple way to think about strategy?
    How do I stop making aimless moves?
    My friend asked what my plan was and I said to checkmate you, and he laughed. What would a real plan sound like, and how do I get one?
  "To defend, first work out": |
    What do I do when I'm being attacked and can't see a way to hit back?
    How do I become harder to beat when under fire?
    yes: Should I trade off their attacking pieces when defending?
    How do I stop getting steamrolled?
    People who sacrifice and come straight at me always win, even when the engine says that their attack was rubbish. How do I defend better?
  "Attack where you have more pieces": |
    What's the recipe for a kingside attack?
    How do I turn development into an attack?
    When is the right time to attack?
    How do I become a more attacking player?
    Why do my attacks never work?

tactics:
  "To find tactics, look at": |
    What are the warning signs that a tactic might be available?
    How do I hunt for forks and skewers in a normal game?
    What do I scan first when looking for a way to win material?
    How do I become more tactically alert?
    Why do people say to look at checks and captures first?
    I only ever find tactics by accident. Is there a deliberate way of searching for them?

ratings:
  "Roughly, beginners are under": |
    What's considered a high rating?
    What's a bad rating?
    How do ratings translate to skill levels?
    Am I still a beginner at 1100?
    What elo is a strong amateur?
    What's a good number for someone who's played for a year?
    no: Is 700 an advanced rating?
    I see people calling 1500 a beginner and others calling 800 decent. What are the usual brackets?

centre:
  "The centre is the four squares": |
    What's meant by the centre of the board?
    Why should I care about the middle four squares?
    How does having the centre help me win?
    yes: Are pieces really stronger in the middle?
    I've been told a hundred times that the centre is key and I follow the advice blindly. What's the actual benefit?

fork:
  "A fork is one piece attacking": |
    What's a knight fork?
    What does it mean to fork the king and a rook?
    What's the move called that attacks two things?
    Can you give me an example of a fork?
    One piece, two targets, what's the name of that?
  "To avoid knight forks, look": |
    How do I protect myself from knight tricks?
    What's the easiest way to see a fork one move early?
    Why do I keep walking into forks?
    yes: Does keeping my king and queen on different colours prevent a knight fork?

pin:
  "A pin holds a piece in place,": |
    What's a pinned piece?
    Can you give me an example of a pin?
    Why is it called being pinned when a piece can't move away?
    What does pinned to the king mean?
    A piece that's stuck because of what's behind it, what's the name of that?

trading:
  "A trade, or exchange, is": |
    What's the basic rule on trading?
    Is swapping pieces good or bad?
    Why do players exchange pieces at all?
    What's an even trade and when do I want one?
    When is it in my interest to swap a rook for a rook?
    I'm never sure whether I should be the one to start a swap. What situations call for it?

endgame:
  "When your opponent has only a king": |
    How do I win against a king that's all by itself?
    What's the plan when I have tons of material against a bare king?
    How do I stop messing about and mate when they've nothing left?
    They have one king and I have everything, so why can't I win?
    I take every last pawn because I don't know how to checkmate, and then I still don't know how. What's the simple approach?
  "The endgame is the stage": |
    What are the golden rules of endings?
    What's my aim when hardly any pieces remain?
    How is the endgame different from the rest of the game?
    Give me some simple endgame advice.
    I survive until the last few pieces and then don't know how to win.

notation:
  "A move is written as the piece's": |
    What does a move like Be3 tell me?
    How are chess moves abbreviated?
    Can you explain the letters and numbers that describe moves?
    How do I write bishop to c4 in short form?
    What's algebraic notation and how do I use it?

gambit:
  "A gambit is an opening that": |
    Can you explain gambits to a newcomer?
    What's the idea behind a gambit?
    What do you get in return in a gambit?
    Is a gambit a move, an opening, or what?

king_safety:
  "Castle early, leave the three": |
    What are the basics of king safety?
    How do I stop my king getting attacked so easily?
    What should be around my king to keep it safe?
