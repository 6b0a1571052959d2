# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Nerves fade with practice.": |
    performance anxiety chess
    get nervous when winning a close game
    calm down before chess match
    chess makes me tense
    What do you do about jitters in a tournament hall?
    How can I stop feeling sick with worry during a game?
    My palms sweat every time I play a real person.
    Are there breathing tricks or routines for staying calm at the board?
    My son gets so anxious before each round that he can't eat. What could he do during the game to settle?
    I get a surge of panic whenever my opponent makes a quick, confident move. How do I keep my composure?
  "Videos and courses help if": |
    youtube vs playing for improvement
    yes: is watching gothamchess helpful for improving
    yes: Do instructional videos really teach you anything?
    What's the active way to watch a chess lesson?
    Why doesn't watching chess make me better at chess?
    yes: I watch a ten minute lesson each morning with breakfast. Is that a worthwhile way to learn?
  "A puzzle tells you that there": |
    puzzle skill vs game skill
    missing tactics in games but not puzzles
    Why is it easier to find the move in a puzzle than in a game?
    How can I use my tactics training over the board?
    Puzzles feel like a completely different game from the one I play.
    What do I need to do differently so that my puzzle practice pays off?
    I never miss a fork in the trainer and never find one in real life. What's going on in my brain?
  "A few slow games a week,": |
    games needed to improve
    how much should i play
    Am I playing too much to get better?
    What's a healthy number of games in a day?
    yes: Is it enough to play only at weekends, if I review the games?
    no: Will sheer volume of games fix my chess?
    I've heard both play as much as you can and play less but better. How many games is right?
  "Good free video series for": |
    chess channels worth watching
    educational chess streamers
    best free video course chess
    Where on YouTube should a beginner start?
    What are your favourite teaching videos for newcomers?
    yes: Are Naroditsky's speedruns good for learning?
    My mum has taken up chess and likes calm, clear explanations. Which video series would suit her?
  "Playing people a little stronger": |
    Is it more useful to play equals or betters?
    yes: Is a club the best place to find stronger opponents to learn from?
  "Chess exercises concentration": |
    why play chess
    What's chess good for?
    no: Does chess boost intelligence in children?
  "Reaching 1000 online takes": |
    1000 elo how many months
    How quickly do most people get to 1200?
  "To beat a friend or relative": |
    How do I beat my mum at chess?
    how to win vs my sibling

improving.thinking_ahead:
  "Take long enough to check": |
    thinking time chess beginner
    how slow should i play each move
    How do I know that I've spent enough time on a move?
    What's the right pace for making moves?
    no: Should every move take me a couple of minutes?
    When should I move fast and when should I stop and think?
    My average is four seconds a move, according to the stats. How much longer should I be taking?
  "You needn't know what your opponent": |
    predicting moves in chess
    thinking from opponents side
    How do I work out what they'll play next?
    no: Is chess about guessing what the other person's thinking?
    How do I choose a move when I can't be sure of the reply?
    What if they don't respond the way that I calculated?
    All my plans rely on them making one particular move, and they never do. How should I be thinking about their replies?
  "To cure tunnel vision, look": |
    chess tunnel vision fix
    only looking at my plan
    How do I stop getting absorbed in one part of the board?
    Why do I go blind to everything else when I'm attacking?
    What's a good habit for scanning the whole position?
    I keep executing my plan even after the position has changed.
    I was so keen on trapping his rook that I let my own king get mated. This is typical of me. What can I do?
  "Intuition is pattern recognition:": |
    positional feel how to develop
    playing by instinct chess
    What do people mean by chess intuition?
    How does pattern recognition work in chess?
    Why do good moves just pop into experienced players' heads?
    yes: Will I eventually start seeing moves automatically?
    I have to work out everything from scratch on every move, and it's exhausting. How do people get to where they just feel it?
  "To stop overthinking, pick": |
    overanalyzing every move
    too cautious scared to move chess
    How do I trust my own decisions in a game?
    What's the way out of analysis paralysis?
    no: Is there always one right move that I have to find?
    I can't stop changing my mind.
    I'll stare at two perfectly fine moves for five minutes, unable to pick. How do others break the tie?
  "Board vision is seeing at": |
    see the board better
    How do I stop missing simple captures?

improving.accuracy:
  "Accuracy scores a game from": |
    accuracy meaning game review
    chess accuracy formula
    What does 85 accuracy mean?
    How is my precision score decided?
    no: Is accuracy the same as my rating?
    What's the score out of a hundred at the end of a game?
    I'm told that my accuracy was 62.7, to one decimal place no less. How could anybody measure such a thing?
  "Beginners often score 60": |
    is 80 accuracy good
    average accuracy 600 elo
    What's a respectable accuracy?
    How high does accuracy have to be to count as a good game?
    What do club players usually score in the review?
    yes: Is an accuracy in the seventies fine for a novice?
    My accuracy hardly ever gets above 70, and I've been playing for half a year. Is that in the usual range?

improving.coaching:
  "Plenty of people get good": |
    private chess lessons worth it
    yes: self taught chess player possible
    What would a teacher give me that I can't get alone?
    no: Is it hopeless to try learning without anybody to guide me?
    yes: Have people reached a strong level by studying alone?
    I'm an adult at 1000 with a bit of spare money. Would you spend it on a coach, or carry on by yourself?

minimax.evaluation:
  "To judge who is ahead, count": |
    how to know if im winning
    simple position evaluation
    What's a quick way to see which side is doing better?
    How do you weigh up a position?
    What besides the piece count tells you who's on top?
    When I watch other people's games I can never tell who has the upper hand.
    We had to stop a game early and couldn't agree who'd been ahead. What's the general way of judging?
  "A plus number favours White": |
    chess eval numbers explained
    what does +0.3 mean
    -5 in chess analysis
    What's the decimal number that the engine shows?
    How should I read plus and minus scores?
    no: Does minus mean that I'm losing, whichever colour I am?
    The graph of my game goes between positive and negative numbers. Which direction is good for whom?

piece_values:
  "Material is your stock of": |
    material advantage meaning
    even material
    What does being a pawn up mean?
    What do they mean by giving up material?
    What's the word for how many pieces and pawns each side has, by value?
    The puzzle said White to play and win material, and I didn't know what I was meant to achieve. What does it mean?
  "One pawn rarely decides a": |
    pawn down at beginner level
    how big is a piece advantage
    no: Does one lost pawn mean that I'll lose at 500?
    yes: Is a knight a big thing to lose for nothing?
    How much of a lead is one extra bishop?
    Do small material differences matter when both players are weak?
    I get really upset when I drop a pawn, and my friend says that it means nothing at our level. Who's right?
  "Losing the queen for nothing": |
    win after queen blunder possible
    no: Is it pointless to continue without a queen against another novice?
    How much of a handicap is playing without the queen?
    yes: Is losing your queen usually fatal against a good player?
    yes: Is there hope after my queen's been taken?
    My little girl thinks that the game is as good as lost when her queen goes. How true is that between children?
  "The king has no value in": |
    If the king could be traded, what would it be worth?
    How powerful is the king compared with the other pieces?
    I've seen the king listed as 0, as 4 and as infinite. Which is right?
  "A queen, at nine points,": |
    queen for rook trade
    sacrificing queen for two pieces value
    How many rooks is a queen worth?
    no: Do I break even if I get a rook and a pawn for my queen?
    yes: Is the queen worth nearly two rooks?
    Is it ever a fair deal to give the queen for one smaller piece?
    I took his queen and lost my rook in return, and he claimed that it was about even. Was it?
  "A rook is worth more than a bishop": |
    Why do rooks beat bishops in value?
    rook more points than bishop reason
    If both are long range pieces, why aren't they equal?
  "Two rooks, ten points, are": |
    Which wins more often, a queen or two rooks?
    both rooks for queen

opening_principles:
  "In the opening, move each piece once": |
    one move per piece opening rule
    repeat moves with same piece
    What's the reason for not moving a developed piece again?
    Why does moving one piece a lot put me behind?
    yes: Can I move a piece twice early on to win something?
    Should I bring out a new piece or improve one that's already out?
    I find a good knight move, then another, then another, and meanwhile he's got five pieces out. Is that what I'm doing wrong in openings?
  "Two or three pawn moves are": |
    best pawns to move in opening
    flank pawn moves early
    How many pawn moves are too many at the start?
    no: Is it good to move the f pawn in the first few moves?
    Why are the middle pawns the ones to move first?
    no: Do I need to advance every pawn to let my pieces out?
    I open by making a neat diagonal line of pawns, because it looks strong. Is that too many pawn moves?
  "The usual opening mistakes": |
    beginner opening errors
    losing in the opening every game
    What ruins most beginners' openings?
    What are the cardinal sins of the opening?
    Why do my games go wrong so early?
    Which opening habits should I drop?
    My coach said that I commit all five of the classic opening mistakes, and then left. What are they?
  "Get your pieces out and castle first.": |
    develop before attacking
    early attack fails
    When should I start attacking in the opening?
    no: Is it clever to go pawn hunting before castling?
    yes: Do I need all my pieces out before I attack?
    Why can't I attack successfully with just a knight and a bishop?
    I always try for a quick knockout in the first eight moves, and if it fails I'm lost. What should I be doing instead?
  "In an opening that you don't know,": |
    how to face offbeat openings
    dont know the opening opponent played
    What's the safe approach against something unfamiliar?
    How do I get through an opening that I've never studied?
    no: Do I need a prepared answer for every strange opening?
    What should I rely on when my knowledge doesn't cover their opening?
    The app named the opening as something that I'd never heard of, and I panicked. In general, how do you play when you don't know it?
  "If you like to attack, open": |
    best attacking openings chess
    aggressive e4 openings
    aggressive reply to d4
    What are the most aggressive openings that are still decent?
    Which openings are good for quick attacks on the king?
    I love sacrifices and open lines, so what should my repertoire be?
    My games are boring and I want chaos. Which openings would give me that with White and with Black?
  "A system opening uses much": |
    opening with same moves every time
    autopilot opening
    Which openings work against almost anything?
    What's a setup opening?
    yes: Are system openings a way to save on study?
    I want one opening that I can play against everything as Black, what sort should I look at?
    I've heard the London called a system rather than an opening, as if that were different. What does it mean?
  "1. e4 tends to lead to open": |
    1.e4 vs 1.d4 differences
    kings pawn vs queens pawn for learning
    Why is e4 called more open than d4?
    Which of the two centre pawns should a beginner push?
    no: Is e4 much stronger than d4?
    I've played e4 for a year and I'm curious about d4. What would be different?
  "Stick with the same few openings": |
    play same opening or mix it up
    when to learn second opening
    yes: Is repeating one opening the best way to learn it?
    no: Am I hurting my progress by always opening the same way?
    How often should I change openings?
    Should I specialise in one opening as a beginner?
    I get bored easily and want a new opening every few days. Would I do better to stay loyal to one?

opening_principles.theory:
  "When your opponent leaves the line": |
    opening goes off book
    they never play the expected moves
    How do I handle it when the opening doesn't go like the tutorial?
    What if my opponent makes a move that isn't in my notes?
    yes: Should I stop playing from memory once they deviate?
    How do I punish a move that isn't theory?
    I rattle off my six prepared moves no matter what and sometimes lose a piece doing it. What should I do when they play something different?

centre:
  "Control the centre by putting": |
    how to get center control
    keep the center chess
    What's the practical way to control the centre?
    Which pawn and knight moves fight for the middle?
    How do I put pressure on the middle squares?
    I'd like to follow the advice about the centre but don't know what success looks like. What should I have where?

development:
  "The usual order is a centre": |
    opening move order pieces
    what to develop first
    In which order do I bring out my pieces?
    Which comes first, castling or moving the queen?
    Why are knights developed before bishops?
    What should come out after the centre pawn?
    My son brings out his bishops first and the coach always corrects him. Why does the order matter, and what is it?
  "Develop the queen after the": |
    when to develop the queen
    good time to bring queen into game
    At what point should the queen get involved?
    How do I bring my queen out safely?
    What's a good first move for the queen later in the opening?
    How long do I have to wait before using the queen?
    I've castled and my knights and bishops are out, and the queen's still on her square. In games like that, where does she normally go?

king_safety:
  "Keep your king sheltered while": |
    king in the endgame role
    active king
    When does the king become an attacking piece?
    Why do players walk their king up the board at the end?
    yes: Is it safe to bring the king out when only a few pieces are left?
    Should my king stay back or join in?
    I'm scared to move my king out even when there's just pawns left. When should I stop worrying?
  "To attack a castled king,": |
    attacking the castled king tips
    how to open up enemy king
    How do I get past the pawn shield?
    Where do I aim my pieces when they castle short?
    Which defender should I get rid of first near their king?
    What's the plan for mating a king that's safely castled?
    Since reaching 800, everybody castles and my attacks hit a brick wall. How do you break it down?

gambit:
  "Taking the pawn accepts a": |
    should you take gambit pawns
    facing gambits as a beginner
    How should I react to a gambit that I don't know?
    yes: Is declining a gambit a reasonable choice?
    yes: Should I be ready to give the gambit pawn back?
    What does it mean to accept a gambit?
    I never know if the pawn they're offering is safe to take, so I just guess. What's a sensible policy on gambits?

tempo:
  "A tempo is one move's worth": |
    what does tempo mean
    win a tempo meaning
    What's a tempo?
    What does it mean to make a move with tempo?
    How can you gain a move if the players alternate?
    Can you give an example of gaining time?
    My friend said that I'd given him a free tempo by putting my queen there. What did I give him?

trading:
  "When you are ahead, trade": |
    up material trade pieces
    trade when winning rule
    Why should the player who's ahead exchange?
    yes: Is swapping queens and rooks the easiest way to win with an extra piece?
    no: Does trading throw away my advantage when I'm up a bishop?
    Why keep pawns but trade pieces when ahead?
    It seems odd that giving away my pieces, even for his, helps me when I'm winning. What's the logic?
  "Trade queens when you are": |
    queen exchange decision
    should beginners trade queens
    When do I want the queens off?
    When should I avoid a queen trade?
    yes: Is a queen swap a good way to stop an attack?
    Is it good or bad to exchange queens?
    My opponent offers a queen swap in most games and I always refuse on principle. When should I say yes?
  "A trade is good if you get": |
    is this kind of trade worth it points
    losing trade meaning
    What's a bad trade?
    How do I compare what I take with what I lose?
    no: Is a knight for two pawns an equal trade?
    yes: Is it a good trade when I get more points than I give?
    I'm teaching my kid about swaps. What's the simple rule for whether one is good?
  "Trading just because you can,": |
    always capturing bad habit
    mindless trades
    no: Is it best to take whenever I can take?
    Why do coaches say not to trade without a reason?
    yes: Does swapping everything off hold back my improvement?
    no: Should a beginner just trade down to keep things easy?
    My games are over in twenty moves because we both capture at every chance. Is there something wrong with playing like that?
  "Swapping a bishop for a knight": |
    bishop x knight exchange
    when to give up a bishop for a knight
    Is it worth swapping my bishop for a knight to double their pawns?
    Should I trade my knight for their bishop if I can?
    What's the downside of taking a knight with a bishop?
    When is bishop takes knight the right decision?
    I see masters sometimes take the knight and sometimes retreat the bishop in what look like the same positions. What decides it?

strategy:
  "Tactics are short forcing": |
    strategy or tactics difference
    What's strategy as opposed to tactics?
    How do tactics and strategy fit together?
    Why do people say that tactics flow from strategy, and what's each one?
    no: Is a tactic the same as a plan?
    I'm told that I'm good tactically and poor strategically, and I don't know what either means. Can you contrast them?
  "Against a stronger player, play": |
    beat someone better than you at chess
    underdog strategy chess
    How do I play against a much higher rating?
    What should I do differently when I'm outmatched?
    no: Should I believe every threat that a stronger player makes?
    Any tips for a game against someone who's way out of my league?
    Tomorrow I'm playing a 1900 in the league, and I'm 1200. What attitude should I take into it?
  "You need both attack and": |
    defensive or aggressive chess better
    offence vs defence
    Is it better to be the attacker or the defender?
    Should I focus on my own threats or on stopping theirs?
    no: Is all-out attack always the best policy?
    yes: Do I need to learn both attacking and defending?
    I spend the whole game responding to my opponent and never do anything of my own. When should I switch from defending to attacking?
  "Positional play is improving": |
    positional player meaning
    What does it mean to be positionally better?
    What's a positional mistake or advantage about?
    How do you improve your position when there's nothing to take?
    What's slow, manoeuvring chess called?
    A commentator called a game a positional masterpiece though hardly anything was captured. What was there to admire?

tactics:
  "A tactic is a short, forcing": |
    tactics meaning in chess
    simple chess tactics
    What exactly is a tactic?
    What are the four main tactics?
    Which basic tricks win pieces?
    What are some chess tactics that every player should know?
    I've just found out that there are named tricks like forks and so on. What's the general idea, and what are the main ones?
  "Study tactics first. Beginners'": |
    what to study first openings or tactics
    biggest bang for buck chess study
    Which is more important at low level, openings or tactics?
    no: Are openings the main reason that beginners lose?
    yes: Will tactics help me more than anything else?
    What area should I prioritise as a weak player?
    I find opening study more fun, but I suspect that it isn't what I need at 550. What should come first?
  "A good order to learn in": |
    what to learn in chess step by step
    Where do I go after learning how to move the pieces?

tactics.trap:
  "To avoid opening traps, develop,": |
    defend vs opening traps
    stop losing to traps
    How do I recognise a trap?
    Why do I always fall for tricks at the start?
    What general rules keep you out of opening traps?
    yes: Should I be suspicious of free pawns in the opening?
    My opponents play instantly for eight moves and then I'm suddenly lost, so they obviously learned it from a video. How do I protect myself?

discovered_attack:
  "A discovered attack moves": |
    discovered attack definition
    unmasking attack chess
    What is a discovered check, in simple terms?
    How can one move make two pieces attack?
    What's the tactic where a piece gets out of the way of another?
    yes: Is it a discovered attack when the piece behind does the attacking?
    I stepped my knight aside and realised that my bishop was now hitting his queen. Does this trick have a name?

hanging_piece:
  "A piece is hanging when it": |
    hanging definition
    what is a free piece
    What do chess players mean by hang?
    What's meant by don't hang your pieces?
    What do you call a piece that can be captured at no cost?
    Why did chat say that he hung it?
    The lesson is titled hanging pieces and assumes that I already know what they are. What are they?
  "Take a free piece, but look": |
    is a free piece always free
    How do I know whether it's a blunder or a sacrifice when they leave something?
    yes: Is it normally right to accept free material after a quick check?
    I see something undefended and my hand takes it before I've thought. What should I look at first?
  "Before you move a piece, ask what": |
    stop moving defenders away
    How do I keep track of what each piece is protecting?
    I forget that my queen is guarding things and wander off with her.
    Why do I so often uncover my own pieces to attack?
  "To see whether a capture is safe,": |
    How do I tell if a piece is defended enough for me not to take it?
    is it safe to take how to count

back_rank_mate:
  "To prevent a back-rank mate,": |
    stop back rank mates
    king trapped behind pawns prevention
    How do I avoid being mated on the last row?
    What should I do before my rooks leave the back rank?
    Which pawn move stops back rank mate?
    How do I defend against a back rank threat?
    I keep forgetting that my castled king has no way out. What's the standard fix?

checkmate.patterns:
  "A mating pattern is an arrangement": |
    standard checkmates
    learn mating patterns
    What are the most frequent checkmates in real games?
    Which mate patterns are the most useful?
    What are the different ways to checkmate called?
    How do I learn to recognise typical mates?
    I get my pieces near the king and then don't know what arrangement would finish it. Which typical mates should I study?
  "To spot mate in one, first": |
    mate in one blindness
    how to see mate
    How do I check whether I have a checkmate?
    What's the routine for solving a mate in one?
    Why do I overlook easy mates?
    How can I get faster at finding checkmate?
    My friend pointed out afterwards that I could've mated him on four different moves. How do I become aware of those?

sacrifice:
  "Sacrifice when you can see": |
    how to sacrifice correctly
    when to sac
    How do you decide that a sacrifice is worth it?
    What makes a sacrifice good rather than a blunder?
    no: Should I give up pieces just because it looks exciting?
    When should a beginner sacrifice?
    I often see that I could smash a knight into their king's pawns but can't tell what happens next. Should I go for things like that?

endgame:
  "The endgame turns an advantage": |
    endgames to know
    first endgames to study
    What are the basic endgames?
    Which endings will win me the most games?
    yes: Do beginners need to study endgames at all?
    What's the point of learning endings?
    I'm making a checklist of endings to learn before my first tournament. What should be on it?
  "When your opponent has only a king": |
    finish lone king easily
    How do you mate when you have way more than you need?
  "With king and pawn against king, lead": |
    king pawn endgame win or draw
    How do I shepherd one pawn home?

opposition:
  "The kings are in opposition": |
    chess opposition
    what is direct opposition
    Why do the kings have a stand-off in pawn endings?
    Can you explain opposition without jargon?
    yes: Is it the player who isn't on move that has the opposition?
    Every pawn ending video says and now we take the opposition, as though it's obvious. What's being taken?

notation.squares:
  "Each square is named by its": |
    chessboard numbering
    square labels
    How is the board labelled?
    Where's h8?
    How do I read a square name like b3?
    What do a to h and 1 to 8 refer to?
    My board has no letters printed on it, and the book keeps naming squares. How do I work them out?

ratings:
  "You get a rating by playing": |
    get a chess rating online
    whats my elo how to know
    How can I estimate my chess level?
    What do I have to do to be given a number?
    What's the default rating for new players?
    My friend asked for my rating so that he'd know how easy to go on me, and I haven't got one. Where do they come from?
  "Magnus Carlsen, world champion": |
    best chess player ever
    top rating of all time
    Who's the greatest of all time in chess?
    Who has had the highest elo?
    Why is Magnus Carlsen so famous?
    yes: Is Carlsen's 2882 the record?
  "A rating follows your results,": |
    get higher elo
    how to rank up in chess
    How can I improve my rating?
    What's the secret to gaining elo?
    How do I stop my rating from going down and make it go up?
    I'd like to add two hundred points by the end of the year. What has the most effect on a rating?
  "Ratings swing by a hundred": |
    elo up and down
    bad days in chess rating
    Why is my rating so unstable?
    yes: Does everyone have slumps of a hundred points?
    What causes sudden dips in rating?
    I've been between 780 and 920 all month, up and down like a yo-yo. Which is my real level, and should I care?
  "Each site and federation keeps": |
    Which of my ratings is the one that counts?
    online elo vs otb elo difference
  "A rating estimates your strength": |
    elo system for dummies
    What does a higher rating actually mean?

ratings.titles:
  "Grandmaster is the highest title,": |
    become a gm
    grandmaster definition
    What makes someone a grandmaster?
    What are the requirements for the master titles?
    How high must your rating be for GM?
    yes: Is grandmaster the top title?

hanging_piece.blunder:
  "After a blunder, pause and": |
    How do I get over a blunder quickly enough to save the game?
    composure after blunder
    What's the best thing to do straight after giving away a piece?
    I can't stop replaying the mistake in my head while the game's still going. How do I let it go?

fork:
  "When you are forked, look": |
    forked what are my options
    How do I get out of a double attack?
    What's the best way to lose the least in a fork?
    A pawn is attacking two of my pieces in lots of my games. What do you look for when that happens?

pin:
  "A pin lasts only while the": |
    how to stop a pin
    What's the easiest way to unpin my knight?
    How do I release a piece that's pinned to my king?
    Should I move my king or block when something's pinned?

improving.children:
  "Most children can start at": |
    teaching kids chess tips
    When should children start playing chess?

basic_mates:
  "Checks alone only chase a": |
    How do I herd the king into a corner?
    cant trap the king

king:
  "The king is the piece that the game": |
    king points
    What's the king's worth in the point system?
    no: Do you get points for the king?
