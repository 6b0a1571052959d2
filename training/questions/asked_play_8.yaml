# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Three habits do the most.": |
    (how|what can i do) to (improve|get better) (at|in) chess (quickly|as an adult|on my own|as a kid|)
    (simple|practical|general|quick) (tips|advice) (to|that will help me) (win more|play better|get stronger)
    chess tips
    chess beginner help
    become a better chess player
    Hey everyone, I learned during lockdown, dropped it, and just came back. I'd really love to be properly decent this time round. What do you suggest I do?
    I enjoy the game a lot, but my results are embarrassing and I don't have anybody to ask. If you were in my shoes, how would you go about improving?
    There's a chess ladder at my new job and I'm at the very bottom. I've got a competitive streak. What will move me up it?
    Not looking for opening recommendations, just the general stuff that makes someone better over time. What is it?
    What do people who improve quickly do differently from people who don't?
    What's the 80/20 of getting better at chess?
    I want to be the kind of person who's good at chess, so what do I do?
    Is there anything I can start doing today that would make me win more?
  "The usual beginners' mistakes": |
    (what|which) (mistakes|blunders|errors) do (beginners|new players|novices|kids) (usually|typically|most often) make
    worst habits of low elo players
    I've lost eleven of my first twelve games and they all felt different, so I can't find a pattern. What do new people tend to be doing wrong?
    I'm writing a short handout called five things to stop doing for our library's chess afternoon. What would you include?
    Before I start playing online, I'd like to know the traps of thinking that catch most newcomers. What are the typical faults?
    What makes a bad chess player bad?
    Which errors cost novices the most games?
  "Puzzles are the quickest": |
    yes: (do|will|can) (puzzles|tactics problems|chess problems) (make me|help me get) (better|stronger)
    no: are (puzzles|tactics trainers) (useless|pointless|a scam)
    yes: I've got a ten minute train ride, too short for a game. If I spend it on those little find the win exercises, will my play benefit?
    My puzzle score goes up and down because I try the first thing that looks forcing. What's the disciplined way to solve them?
    no: I find puzzles artificial, since nobody tells you in a game that it's mate in two. Am I right to think that they don't help?
    What do puzzles teach that playing doesn't?
    yes: Should I calculate the entire line before touching a piece in a puzzle?
    How do I stop guessing in puzzles?
  "Go over your games, the losses": |
    how (do you|should i|to) (go over|review|study|look back at) (my own|your own|my) games
    I've got a whole archive of losses sitting on my profile. People say that it's a goldmine, but how do I dig anything out of it?
    yes: Looking at my defeats is painful, so I only ever replay the wins. Do I really need to look at the bad ones?
    After a club game my opponent said go home and analyse it. I've never done that. Where do I begin?
    What's the point of reviewing a game that's already over?
    How do I work out why I lost?
    no: Can I skip reviewing and just play the next game?
  "With a little practice most": |
    how long (does it take|will it take me|should it take) to (get decent|be any good|stop being bad) (at chess|)
    I've promised myself that I'll be able to give my dad a real game one day. Starting from nothing, with a bit of practice most days, what's the timescale?
    People make it sound as if chess takes a lifetime. How long is it really before a normal person plays passably?
    I'm two months in and still feel like a complete novice. How long does this stage last?
    How many years did it take you to get to club level?
    yes: Could I be beating casual players by Christmas if I start in the summer?
  "Chess skill comes from practice": |
    no: (do you|does one) (have|need) to be (smart|clever|a genius|intelligent) to (play|be good at) chess
    no: is chess (a sign|proof|a test) of intelligence
    no: I keep losing to a coworker who I honestly thought was a bit thick, and it's shaken me. Does it mean that he's actually brighter than I am?
    yes: I don't think I have any natural gift for this, as nothing comes easily. Can plain practice still get me somewhere?
    Is it true that you either have a chess brain or you don't, or is it mostly work?
    no: Should I feel dumb for being rated 400?
    How big a part does talent play?
    yes: Can an ordinary person become a strong player through practice?
  "Everyone loses a great deal": |
    yes: is it (normal|ok|common) to (keep losing|lose constantly|get crushed) (when starting out|as a newbie|at first)
    I thought that chess would be a relaxing hobby, but losing over and over leaves me feeling worthless. How do you stop it getting to you?
    no: I'm nought for nine since I made my account and I'm wondering if chess just isn't for me. Is that a sign I should give up?
    Everyone else seems to be winning and I'm just feeding them points. How do you keep your spirits up at this stage?
    How do I get comfortable with losing?
    I'm a sore loser and it's stopping me from playing, how can I change that?
  "Good first books are \"Bobby": |
    (what|which) (chess|) (book|books) (should|would) (a beginner|a novice|i) (read|start with|buy) (first|)
    I get on better with a book than with videos. I know the rules and a couple of tactics, nothing more. What's a good first read?
    My friend is in prison and has taken up chess, and books are the only thing I can send. What's a good one for a beginner?
    I've got a book token to spend and want something on chess that isn't all variations. Any titles?
    Are there any classic chess books that are actually readable for a newcomer?
    chess book for (absolute beginners|adults|a 10 year old|self study)
  "Playing a computer is good": |
    yes: (is it|would it be) (useful|helpful|worthwhile) to (play|practise) against (the computer|bots|an ai)
    no: Someone told me that playing bots teaches bad habits and I should stop altogether. Is the computer really no good for practice?
    Real opponents stress me out, so about nine in ten of my games are against the machine. How much am I missing by not playing people?
    For a person who has just learned, is it better to start against the app or against humans?
    What are the pros and cons of training against bots?
  "Lichess is free, and Chess.com": |
    (where|what site|which app) (can i|should i|do i) (use to|go to|) (play|learn|practise) chess (online|for free|on my phone)
    I'd like to play a few games in the evening against strangers, with no adverts and no subscription if possible. Where should I go?
    My friends are split between two chess websites and each says that theirs is better. Which should a beginner join?
    Is there a free place with lessons as well as games?
    What's the most popular chess website?
  "Any age will do for taking": |
    no: is (it|21|28|35|55|65) too (late|old) to (start|learn|take up|begin) (playing|) chess
    yes: I never learned as a child and always regretted it. I'm 41 now with a job and two kids. Can I still get to a respectable level?
    no: I read that the brain stops picking up patterns after your twenties. Does that make it pointless for me to start at fifty?
    yes: Can an old dog learn this particular trick?
    Has anybody here started in their thirties and become decent?
    yes: Is it still possible to improve after 60?
  "Won games are usually lost": |
    (why do i|how do i not) (keep|always|) (throw|blow|lose|ruin) (won|winning|completely winning) (games|positions)
    I get a huge lead, start thinking about what I'll have for dinner, and next thing I know my queen's gone. How do I stay sharp to the end?
    According to my stats I was winning at some point in most of my losses. What causes that, and what do I do about it?
    As soon as I'm ahead I get scared of ruining it, and then I ruin it. Any tips?
    How do I stop letting people back into games?
  "Plateaus are normal, and": |
    (why am i|im) (stuck|stalled|not progressing) (at the same level|despite practising|after a year)
    I do everything you're supposed to do, puzzles, slow games, videos, and my level hasn't budged since March. How do you get off a plateau?
    It was steady progress until about six months ago, and now it's as if I've hit a ceiling. What did you do when that happened to you?
    yes: Is it common for improvement to just stop for months at a time?
    How can I tell what's keeping me at the same level?
  "Tilt is playing on while": |
    how (do i|to|can i) (avoid|stop|deal with|manage) (tilt|tilting|rage playing|anger after losing)
    Went from my all-time high to two hundred below in one evening because I couldn't stop clicking new game. What do you do to prevent that?
    I can feel myself getting hot and playing worse, but I keep telling myself that I'll end on a win. How do I walk away?
    I've now lost fourteen straight and each one is worse than the last. How do I snap out of this streak?
    no: Is it smart to keep queueing when I'm furious?
    After how many losses should I call it a night?
  "Bots and people go wrong": |
    why (can|do) i beat (high rated|strong|1200|1800) bots but (lose to|not|struggle against) (people|humans|real players)
    The computer opponent labelled 1400 seems easier than actual people labelled 600. Are they on different scales or is it just me?
    I practised against bots for months until I could beat most of them, then went online and got humiliated. Why was it so different?
    no: Do the ratings on computer characters match real players' ratings?
  "Fear of losing rating points": |
    how (do i|to) (get over|overcome|deal with) (rating|elo|online chess) (anxiety|fear)
    I've done three thousand puzzles and eleven games, because I'm so afraid of seeing my rating fall. How do I make myself play?
    I only play when I feel perfectly rested, in case I lose points, which means almost never. How do I stop caring so much?
    Why does a meaningless number make me so afraid to play?
    yes: Is it common to dread rated games?
  "To beat a friend or relative": |
    how (can i|do i|to) (finally|) (beat|defeat|win against) my (dad|mum|uncle|best friend|boss|son|teacher) (at chess|)
    My twelve year old has started beating me every time and he's unbearable about it. What can I do to win a few back?
    There's an old man in our building who beats me every Sunday with the same opening. I'd love to surprise him. How do I prepare?
    I've got a week before a rematch with a friend who thrashed me. What's the best use of it?
  "A simple study plan for half": |
    (make|give|suggest) me a (simple|daily|weekly|beginner) (chess|) (study|training|practice) (plan|routine|schedule)
    I like structure and do well with checklists. What would a daily chess workout look like for somebody who can spare about thirty minutes?
    I bounce between openings, puzzles and videos with no system and feel that I'm wasting my time. How would you organise a week?
    What's a realistic improvement plan for a working adult?
  "Below about 1000, nearly": |
    (how do i|how to|how can i) (get|climb|go|move) (from 400 to 800|from 500 to 1000|past 700|above 600|out of the 300s|to 900) (elo|rapid|)
    (advice|tips|help) for (a|someone) (300|450|550|650|750|850) (rated|elo) (player|)
    I'm 420 and the people I play don't seem as bad as everybody says they are. What should I be focusing on to get to about 800?
    After a thousand games I'm still 580. I don't want to be a master, I only want to see 1000 once. What's the simplest path?
    For those who coach players under 800, what do you have them work on?
    I'm 730 and thinking about buying a strategy course. Is that what I need at this rating, or is it something more basic?
    What wins games below a thousand?
  "From about 1000 to 1500,": |
    (how do i|how to|how can i) (get|climb|go|move) (from 1000 to 1200|from 1100 to 1400|past 1300|from 1200 to 1500) (elo|rapid|)
    (advice|tips|help) for (a|someone) (1050|1150|1250|1350) (rated|elo) (player|)
    Finally broke 1000 last month, and now everybody seems to know what they're doing. What do I need to add to keep climbing?
    I'm not a beginner any more but I'm certainly not good, about 1200. What should an early intermediate be studying?

improving.thinking_ahead:
  "On each turn, ask what your": |
    what (should|do) (i|you) (think about|consider|ask myself|check) (before|on) (each|every) (move|turn)
    I feel as though I'm just reacting and moving things around without any method. Is there a routine that good players follow on each move?
    When it's my turn my eyes dart all over the board and I end up picking something out of panic. How should I organise my thinking?
    Could someone describe their thought process from the moment the opponent moves until they play their own?
    How do I know what the right move is?
    What's the proper way to think during a chess game?
  "Seeing one full move ahead,": |
    how many (moves|turns|steps) (ahead|in advance) (should|do|must) (i|beginners|good players|you) (think|look|plan|calculate)
    no: I've always avoided chess because I can't think five moves ahead like people say you have to. Is that really required?
    My dad claims that masters see thirty moves deep in every position. What's the truth about how far they look?
    yes: If I only ever consider my move and the reply, can I still beat other beginners?
  "To train calculation, solve": |
    how (do i|can i|to) (improve|train|practise|develop) (my|) (calculation|visualisation|ability to think ahead)
    I can work things out if I'm allowed to slide the pieces about, but not in my head. How do I get from one to the other?
    Halfway through imagining a sequence I use a piece that was already captured earlier in it. How do I make my mental picture more reliable?
    How do you learn to see the board as it will be rather than as it is?
    What exercises would help me look three moves deep?
  "With no idea what to play,": |
    what (should i|do you|to) (do|play) when (i have|you have|there is) no (idea|clue|obvious move)
    Sometimes it's my turn and I truly can't see one move that does anything. You're not allowed to pass, so what do people do in those spots?
    When a position is calm I feel obliged to do something dramatic, and it loses. What's a safe, useful kind of move for when you're out of ideas?
    Is there a go-to rule for when you're completely stuck for a move?
  "Board vision is seeing at": |
    how (do i|can i|to) (improve|train|build) (my|) board (vision|awareness|sight)
    In review it's always the same, they left a piece for free, I ignored it, they left it again, I ignored it again. How do I begin noticing?
    I feel as if I see only about a third of what's happening on the board. How do I get to where I take it all in?
    How do I spot my opponent's blunders?

hanging_piece.blunder:
  "Most blunders come from not": |
    how (do i|can i|to) (stop|avoid|reduce|cut down on|prevent) (blundering|blunders|dumb mistakes|silly errors|careless mistakes)
    why (do i|can't i stop) (keep|) (blundering|making blunders)
    I'm so tired of playing well for half an hour and then ruining it in two seconds. What worked for you to get rid of the big mistakes?
    It isn't that I don't know better. If you show me the position afterwards I see the problem at once. So how do I see it during the game?
    Every review I get has at least two red double question marks. How do I get that down to zero?
    I always assume that my move is fine and only discover otherwise when they reply. What should I do before committing?
    Is there a mental trick for catching oversights?
    How do I do a blunder check?
  "A blunder is a move that": |
    what (is|counts as|do people mean by) (a blunder|an inaccuracy|blundering)
    The app sorts my bad moves into three kinds and I'd like to know how worried to be about each. What do the categories mean?

hanging_piece:
  "Before each move ask two things:": |
    how (do i|can i|to) (stop|avoid|quit) (hanging|dropping|losing|giving away) (my|) (pieces|material|rooks|bishops) (for free|for nothing|)
    I lose most of my games simply because my stuff gets taken one at a time and I never take anything back. How do I keep my pieces alive?
    I move somewhere, it gets captured, and I think oh, I didn't see that one could reach there. How do I stop doing that?
    My seven year old leaves everything to be captured. Is there a simple pair of questions that I can teach him to ask?
    How can I check that a square is safe before I go there?
    Why do my pieces always end up undefended and taken?
  "To stop losing your queen,": |
    how (do i|can i|to) (stop|avoid) (losing|hanging|blundering|dropping) (my|the) queen (so often|all the time|early|)
    It's become a running joke with my friends that I'll give away my queen by move twelve. How do I end the joke?
    I'm careful with everything else, but I keep parking my queen where a knight can take her. What should I be checking?
    What's the best way to keep the queen out of danger?
  "To find your opponent's threat,": |
    how (do i|can i|to) (see|spot|notice|recognise|identify) (my opponent's|their|enemy) (threats|plans|ideas|attacks)
    I'm decent at finding my own ideas but totally blind to the other person's. How do I start seeing what they want to do?
    Half my losses are to a mate in one that had been staring at me for a full turn. How do I learn to notice when mate is threatened?
    What's the quickest way to check whether their last move threatens something?
  "To see whether a capture is safe,": |
    how (do i|to|can i) (know|tell|work out) (if|whether) (it's safe to|i can safely) (take|capture) (a piece|a pawn|something)
    I take a pawn, he takes back, I take back, he takes back, and somehow I'm the one who's lost out. How do I figure that out beforehand?

fork:
  "To avoid knight forks, look": |
    how (do i|can i|to) (stop|avoid|prevent) (getting forked|knight forks|being forked by knights)
    The horse keeps jumping in and attacking my king and my castle at the same time, and I always lose the castle. How do I see it earlier?
    Is there a pattern to where I shouldn't put my king and queen when there's a knight around?
  "A fork is one piece attacking": |
    what (is|does it mean to get|do people mean by) (a fork|forked) in chess
    I attacked two pieces with one of mine purely by luck, and the app congratulated me with some cutlery word. What's that tactic?

piece_values:
  "Counted in pawns, a knight": |
    (how much|how many points|what) (is|are) (the|each of the|all the) (chess|) (pieces|men) worth
    (value|worth|points) of (a|the) (rook|queen|knight|bishop) (in chess|)
    We've started playing at lunch and keep arguing about who got the better of a swap. Is there an agreed number for each piece?
    I know that the queen is the best and pawns are the worst, but I'm hazy on the three in between. How do they rank?
    My app adds up points for what I capture, and I can't work out how many it gives for each. What's the scale?
    What are the pieces worth relative to each other?
  "A bishop and a knight are each": |
    (which|what) is (better|stronger|more valuable|more useful), (a|the) (knight|horse) or (a|the) bishop
    I'm often given the choice of which to lose, the horse or the diagonal one, and I never know. Is there any real difference in value?
    Some videos act as if giving a bishop for a knight is a crime, and others say they're identical. How do they compare?
    no: Is the knight clearly the better piece because it can jump?
  "Losing the queen for nothing": |
    yes: is it (still|) possible to win after (losing|blundering|hanging) (my|the|your) queen
    no: Everybody I play quits as soon as I take their queen. Is it truly over at that point when you're both beginners?

opening_principles:
  "The opening is the first ten": |
    how (should|do) (i|you|beginners) (play|approach|handle) (the opening|the start of the game|the first moves)
    (basic|simple|general) (opening|early game) (advice|guidelines|strategy|tips)
    I've been told not to learn openings but to learn the principles instead, and then nobody said what they are. Could you list them?
    At the start there's so much choice and nothing seems to matter yet. What should I be doing with those early moves?
    I always feel behind after about seven moves, even against other newbies. What are they doing at the start that I'm not?
    What's a good way to set up my pieces at the beginning of a game?
  "The best first moves are": |
    what (is|would be) (the best|a good|the strongest|a solid) (first|opening|starting) move (for white|in chess|for a beginner|)
    My friend says that the first move should always be one of the two middle pawns. Which first moves are really the best?
    I'm about to play my first ever game against a person and I have White. What's a respectable move to open with?
    Which pawn is the best one to push at the very start?
  "Start with 1. e4 and the Italian": |
    (what|which) (opening|openings) (should|would) (a beginner|a new player|a 500|i as a novice) (learn|play|start with|use)
    Up to now I've been making up the first moves as I go. I'd like one dependable opening to call my own. What's a good one for a novice?
    I looked up openings and got a list of hundreds, with names like Nimzo-Indian. Which single one would you point a newcomer at?
    I'm rated about 550 and have a bad memory. What's the easiest decent opening that I could take up?
    What opening did you start with, and would you recommend it to a beginner?
  "Against e4, the simplest": |
    what (should|do|can) (i|a beginner) (play|do|answer) (against|after|versus) (e4|d4|1.e4|1.d4) (as black|)
    All the beginner guides seem to be written for White. When I get the dark pieces, how should I answer the usual first moves?
    I dread being Black because I've no plan for move one. What's the simplest thing that works against most starts?
    If White moves a middle pawn two squares, should I just do the same or is there something better?
  "You don't need to memorise": |
    no: (do|should|must) (i|beginners|new players) (need to|have to|) (memorise|study|learn) (opening theory|opening lines|openings by heart)
    no: I'm intimidated by how much there seems to be to remember in the opening. Do I have to know all that before I can compete at 700?
    My friend at the same rating knows fifteen moves of some variation and I know none. How much does that matter at our level?
    At what level do openings begin to matter?
  "Keep the queen back at first.": |
    why (is it|do people say it's) (bad|wrong|a mistake) to (bring|move|get) (the|your) queen out (early|first|too soon)
    My son always opens by bringing out his queen, and I know that it's meant to be wrong, but I can't explain why. What do I tell him?
    no: If I can attack three things with my queen on move three, isn't that better than slowly moving knights?
    What's the harm in an early queen move?
  "To punish an early queen,": |
    how (do i|to|should i) (deal with|punish|counter|respond to|handle) (early queen attacks|an early queen|the queen coming out early)
    The queen comes flying out on the second move and suddenly everything of mine is under attack. What's the calm way of handling these players?
    I know that I'm supposed to gain time by attacking their early queen, but I usually just lose a pawn or a rook instead. How's it done?
    There's one bot that always throws its queen at me from the start and I can't beat it. What's the approach against that?
  "There is no opening that wins": |
    no: is there (a|an|any) (opening|strategy|trick|method) (that|which) (always wins|wins every time|guarantees a win|can't lose)
    no: My classmate says that he knows a secret series of moves that wins no matter what you do. Could that be true?
    If computers are so strong, they must have found the one best opening by now. Which one wins?
  "Study an opening by its ideas.": |
    how (do i|should i|to) (learn|study|practise|remember) (an opening|openings|my openings)
    I've decided on an opening, so what now? Do I watch videos, drill moves, or just play it and see?
    I can recite the first eight moves but have no idea why they're played or what comes after. How should I have learned it?

centre:
  "The centre is the four squares": |
    why (is|does) (the centre|the center|the middle|central control) (so important|matter|matter so much)
    I get told off for playing on the edges, but a square is a square, isn't it? What makes the middle ones better?
    Coming from checkers, where the sides are safe, I don't get why chess players love the centre. Can someone explain?
    Which part of the board is the most important and why?

development:
  "Development is bringing your": |
    what (does|do people mean by) (developing|development|develop your pieces) (mean|) (in chess|)
    I'm told that I lost because I was underdeveloped, which sounds rather personal. What does it mean in chess terms?
    Why is it such a big deal to get the back row pieces moving early?

strategy.middlegame:
  "A game has three phases:": |
    what (should i|do i|do you|to) do (after|once) (the opening|i've developed|castling|all my pieces are out)
    how (do i|to|should i) (play|approach|handle) the (middlegame|middle game|midgame)
    I can get through the first bit and I know how to mate with a queen, but what goes in between? I just wait for somebody to blunder.
    Around move twelve both of us are set up, nobody has lost anything, and I have no clue how to proceed. This is every game. What do you aim for?
    My coach says that my opening is fine but my middlegame is aimless. What are the basic things to do in that phase?

strategy:
  "Strategy is the long-term": |
    how (do i|to|do you) (make|form|find|create|come up with) a (plan|strategy|game plan) (in chess|during a game|)
    I play one move at a time with no bigger picture. People who beat me seem to be working towards something. How do I learn to do that?
    When a book says that White should now form a plan, I'm stumped. Where does a plan come from?
    What sort of overall strategy should a beginner follow?
  "Attack where you have more pieces": |
    how (do i|to|do you) (attack|launch an attack|go on the attack|create an attack) (properly|effectively|successfully|)
    My games are so dull, as I never manage to threaten anything. How do people get those big attacks on the king going?
    I'm told that I'm too timid and should attack more, but when I try I just lose pieces. What does a sound attack need?
  "To defend, first work out": |
    how (do i|to|do you) (defend|defend better|hold off an attack|cope with an attack) (in chess|properly|)
    When three or four enemy pieces start gathering near my king I freeze and wait for the end. What should I be doing?
    There's plenty of material on attacking but hardly any on defending. What are the basics?
  "To convert an advantage is": |
    how (do i|to|do you) (win|convert|finish|close out) (when|once|after) (i'm|being) (ahead|up material|a piece up|a queen up)
    My opponent blunders a rook and doesn't resign, and then I realise that I've no idea how to make the extra rook matter. What's the procedure?
    The computer says plus five but I can't see any checkmate or any way in. In general, how do you turn that kind of lead into a win?
  "Tactics are short forcing": |
    what (is|are) the difference between (tactics and strategy|strategy and tactics|tactical and positional play)

trading:
  "A trade, or exchange, is": |
    when (should i|is it good to|is it right to|do you) (trade|swap|exchange) (pieces|material|)
    I either swap everything or nothing, depending on my mood. What are the real reasons for or against an equal exchange?
    Somebody told me that knowing when to trade is what separates beginners from intermediates. So when do you?
  "When you are ahead, trade": |
    yes: (should|do) (i|you) (trade|swap|exchange) (pieces|down) (when|if) (ahead|winning|up material|up a piece)
    If I have one more knight than they do, why does it help me to take everything else off the board?
    no: I'm usually reluctant to swap when I'm winning, because I want lots of pieces for the checkmate. Is that the right idea?
  "When you are behind, keep": |
    (what|how) should i (do|play) when (i'm|i am) (losing|behind|down a piece|down material)
    I'm trying to stop resigning the moment I lose a piece. What's the practical way to keep fighting when you have less?
    no: When I'm behind I tend to swap things off to get it over with. Does that help my chances?
  "Trade queens when you are": |
    (when|should) (should i|i) (trade|swap|exchange) queens
    I always feel helpless without my queen, yet stronger players seem happy to swap. In which situations is it the right decision?

king_safety:
  "Castle early, leave the three": |
    how (do i|to|can i) (protect|defend|safeguard|look after) (my|the) king (better|early on|)
    Most of my losses are checkmates before move twenty, with my king stuck in the middle and nothing around it. What are the basics I'm missing?
    What's the safest setup for a king?

basic_mates:
  "With king and queen, keep": |
    how (do i|to|do you) (checkmate|mate|win|finish) with (just|only|) (a|the|my) queen (and king|and my king|against a lone king)
    My opponent refused to resign with only a king, and I had a queen, and to my shame I couldn't do it. What's the method for next time?
    I get the king to the side with my queen, but then I don't know what the last steps are. How does that mate go?
  "With king and rook, fence": |
    how (do i|to|do you) (checkmate|mate|win|finish) with (just|only|) (a|one|my) (rook|castle) (and king|and my king|against a lone king)
    The rook doesn't cover diagonals, so the king keeps wriggling out. What's the system for mating with just that and my own king?
    I'm told that king and rook against king is always a win, but I've never managed it. How?
  "Checks alone only chase a": |
    why (can't i|do i never) (get|finish with|find) checkmate (even though|when) i keep (checking|giving check)
    It's like trying to catch a fly, each time I attack the king it moves one square and I start again. What's the idea I'm missing?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    how (do i|to|do you) (checkmate|mate|win|finish) with (two rooks|both rooks|2 rooks|a queen and a rook|two queens)
    I have heard there's a really easy mate with two castles that kids learn first. How does it go?
    When I try the two rook thing, his king comes up and attacks one of them and I get flustered. What do you do then?

endgame:
  "When your opponent has only a king": |
    how (do i|to|do you) (checkmate|finish off|beat|catch) (a lone|a bare|the last) king (with many pieces|when i have everything left|with a big army)
    I'm really good at taking all the pieces and really bad at the bit after that. How do you wrap it up when only their king remains?
    My opponent is down to a king in lots of my games and I still only draw about half of them. What's a reliable way of finishing?
  "The endgame is the stage": |
    how (do i|to|should i) (play|approach|handle|win) (the endgame|endgames|the ending)
    Once it's just a few pawns and a piece each, I feel like I'm playing a different game that nobody taught me. What are the main ideas?
    What does endgame mean, and what should I do differently in it?

notation:
  "A move is written as the piece's": |
    how (do i|to|do you) (read|write|understand|learn) (chess|algebraic|move) notation
    Somebody replied to my post with just Re8 and got fifty upvotes. I don't know how to read that. How do these move codes work?
    My uncle wants to play by text message and sent me Nf3. How does this way of writing moves work?

ratings:
  "Roughly, beginners are under": |
    is (a rating of|an elo of|) (450|650|950|1050|1250|1600) (good|bad|decent|ok) (for a beginner|after 6 months|in chess|)
    what (rating|elo) (is|counts as) (good|decent|beginner|intermediate|advanced|expert)
    I told a colleague that I was 900 and he just said oh, nice. I can't tell if he was being polite. Where does that sit on the scale?
    I'd like to know what to aim for. What number would mean that I'm a solid amateur and no longer a novice?
  "A rating estimates your strength": |
    how (does|do) (the elo system|chess ratings|the rating system|elo points) work
    I started at one number and it changes every time I finish a game, sometimes by a lot. What's the logic behind it?
    My daughter came home with a rating and I'd like to understand what it is. How does it work?
  "Each site and federation keeps": |
    why (is|are) my (rating|elo|ratings) (different|so different|higher) on (lichess|different sites|another app)
    I made an account on a second site and I'm suddenly four hundred points better. I doubt that I improved overnight, so what's the explanation?

scholars_mate:
  "Scholar's mate is the four-move": |
    how (do i|to|do you) (win|checkmate|mate) in (4|four) moves
    There's a well known quick win that everybody learns at primary school, with the queen and a bishop. How does it work exactly?
  "Watch f7. If the queen comes": |
    how (do i|to|do you) (stop|prevent|defend against|counter|block) (scholar's mate|the four move checkmate|the 4 move mate)
    I can see the queen and bishop trick coming now, but my way of stopping it always loses something else. What are the right moves?

pin:
  "A pin holds a piece in place,": |
    what (is|do people mean by|exactly is) (a pin|pinning|a pinned piece)
    In a lesson it said that the pawn can't really defend because it's pinned. I've never heard that word in chess. What's it mean?

tactics:
  "To find tactics, look at": |
    how (do i|can i|to) (spot|find|see|notice) (tactics|combinations|tactical shots) (in my games|more often|quickly|)
    My opponents keep pulling off these neat little two move tricks, and I never see any for myself. What are they looking for that I'm not?
  "A good order to learn in": |
    what (should i|do i|to) (learn|study) (first|next|after the basics) (in chess|as a beginner|)
    There are lessons on a hundred topics and I don't know which are for my level. What's the natural order to take them in?

gambit:
  "A gambit is an opening that": |
    what (is|exactly is|do you mean by) (a gambit|a chess gambit)
    I've seen King's Gambit, Danish Gambit, Stafford Gambit and so on. What do they have in common that makes them all gambits?

ratings.titles:
  "Grandmaster is the highest title,": |
    how (do you|does one|can someone|to) (become|get to be|qualify as) a (grandmaster|gm|chess master)
    My son has announced that he's going to be a grandmaster. What would he officially have to achieve?

back_rank_mate:
  "To prevent a back-rank mate,": |
    how (do i|to|can i) (avoid|prevent|stop) (back rank mates|getting back ranked|back row checkmates)
    It seems unfair that I castle for safety and then get mated precisely because my pawns are in the way. What's the precaution?

sacrifice:
  "Sacrifice when you can see": |
    (when|how do i know when) (should i|to) (sacrifice|sac|give up) (a piece|material|a bishop|a knight)
    Whenever I sacrifice it's a blunder, and whenever they do it's brilliant. How can I tell beforehand whether it will work?

improving.children:
  "Most children can start at": |
    how (do i|to|should i) teach (my|a) (kid|child|son|daughter|6 year old|grandchild) (to play|) chess
    I tried explaining all the rules to my five year old in one go and she wandered off. What's a better way to do it?

improving.accuracy:
  "Accuracy scores a game from": |
    what (does|is) (the|my) accuracy (score|number|percentage) (mean|based on|measuring)
