# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

minimax:
  "An engine is a program that plays chess. I try": |
    how does a computer pick its move
    minimax explained simply
    What's going on inside a chess program when it's thinking?
    How does software figure out which move is best?
    I've always wondered how the app on my phone comes up with its moves. Does it try everything and compare, or what?
    Can someone explain like I'm five how a machine is able to play chess?
  "The best engines have been far": |
    no: can any human still beat the best computers
    when did computers surpass humans at chess
    no: Have supercomputers worked out every possible game?
    With all the computing power we have today, why hasn't anybody solved chess yet?
    no: I read that checkers was completely worked out years ago. Has the same thing happened to chess?
  "Most experts believe that chess": |
    who wins if both sides play perfectly
    no: Has anyone proved that White wins with best play?
    If two gods sat down and neither ever made a mistake, what would the result be?
  "A chess engine, or bot, is": |
    engine meaning in chess
    People keep saying check it with the engine. What engine?
    Every thread mentions what the engine thinks, and I picture a car. What are they referring to?
  "An engine's move can look odd": |
    why does the engine suggest weird moves
    dont understand the computers best move
    what is a computer move
    The analysis wants me to play some random king move or give away a pawn, with no explanation. What do I do with suggestions that I can't understand?
    no: Should I copy engine moves that make no sense to me?
    Why is the top move so often something no human would think of?
  "To beat a computer, choose": |
    how to beat chess bots
    tips for beating the computer
    cant beat the easy bot
    What's the best strategy against an AI opponent?
    I've tried level three on my chess app about forty times and never won. How do you go about beating these things?
  "Engines often play each other,": |
    what happens when two engines play each other
    yes: Are there tournaments for chess computers?
    If Stockfish played against itself, who would win?
  "A computer can't see everything,": |
    no: does the engine see every possible move to the end
    yes: can stockfish be wrong
    no: Is the computer always right?
    Why can't a computer simply calculate the whole game?
  "An engine calculates moves on a board.": |
    why is chatgpt bad at chess
    chess engine vs llm
    I played a game against an AI chatbot and it kept bringing captured pieces back to life. Why, when chess computers are so strong?
  "Nearly all strong players use": |
    yes: do grandmasters train with engines
    How do the pros use computers?
  "Depth is how many half-moves": |
    what does depth mean in analysis
    engine depth 18 vs 30
    yes: Is a higher depth more trustworthy?
    There's a little label saying depth 22 by the evaluation. What's that counting?
  "Many bots are strong engines": |
    why do bots make random blunders
    why do bots play so weird
    The computer plays ten perfect moves and then hands me its queen for no reason. Why do the weaker bots act like that?
    How do they make a chess program play badly on purpose?
  "A computer can score a great": |
    Why does the computer move instantly?
    How can a bot answer in a split second when I need minutes?
  "To write an engine, start": |
    how to code a chess engine
    make a chess ai in python
    I'm a programming student and want to build a simple chess bot as a project. Where would I begin?
  "Engines are weakest where": |
    what positions do engines misjudge
    Is there anything that chess computers are still bad at?
  "A typical position has about": |
    average number of legal moves in a position
  "A chess engine counts as": |
    yes: is stockfish considered ai

minimax.evaluation:
  "An evaluation scores a position": |
    what does eval mean in chess
    What is meant by the evaluation of a position?
  "To judge who is ahead, count": |
    how to tell who is winning in chess
    how to evaluate a position
    How can I work out who's better without a computer?
    What do I look at to decide whether I'm doing well in a game?
    Good players glance at a board and say White's much better. I can't tell at all. How do they assess it?
    When my kids ask who's winning halfway through their games, I never know what to say. Is there a simple way to judge?
  "An engine counts the material,": |
    how does the engine decide who is better
    Where does the computer get its score from?
    Why does the engine say plus two when material is equal?
  "The evaluation bar shows": |
    eval bar explained
    how to read the evaluation bar
    What's the thermometer thing at the side in chess videos?
    On streams there's a vertical strip that slides up and down after each move, and the commentators scream when it drops. What does it show?
  "The evaluation jumps when": |
    why did the eval suddenly swing
    Why does the bar shoot the other way after one ordinary looking move?
    The number keeps changing even when no one has moved. Why?
  "A plus number favours White": |
    what does +1.5 mean in chess
    what does -2.3 mean in analysis
    negative evaluation meaning
    How big does the computer's number have to be to count as winning?
    yes: Does a minus score mean that Black is better?
    no: Is plus 0.3 a big advantage?
    I was Black and the analysis said minus four, so I thought I was losing, but apparently not. How do I read those numbers?
  "A score of 0.00 means that": |
    what does 0.0 mean on the engine
    no: Does 0.00 mean that the game is bound to be drawn?
  "M and a number is a forced": |
    what does M1 mean in chess
    what does M5 mean on the eval bar
    #3 in engine analysis meaning
    The number by the bar turned into an M with a digit after it. What's that?
  "In analysis, the \"best move\"": |
    What's the green arrow in the analysis?
    no: Is every move other than the engine's top choice bad?
  "Engines often disagree, because": |
    Why do two sites give different best moves for the same position?

minimax.tablebase:
  "A tablebase lists the perfect": |
    How many pieces has chess been solved for?

minimax.stockfish:
  "Stockfish is a free engine and": |
    who is stockfish
    People keep mentioning Stockfish as though it's a player. What is it?
  "At full strength Stockfish": |
    no: can magnus beat stockfish
    no: Could the world champion win against the top engine at full power?
  "Stockfish is generally rated": |
    strongest chess engine
    What's the best chess computer in the world?
  "Deep Blue was built by a": |
    Which computer beat Kasparov?
    When did a machine first defeat the world champion in a match?
  "AlphaZero taught itself by": |
    alphazero vs stockfish difference
    How did AlphaZero learn chess?

improving.fair_play:
  "Engines, notes and other people's": |
    no: can i use an engine during online games
    no: is looking at opening notes during a game allowed
    yes: Is it cheating to have a book open while I play a live game?
    no: I'm still learning my opening, so may I keep the video up in another tab while I play someone?
    yes: Is it fine to use the computer once the game has finished?
  "Sites catch cheats by comparing": |
    how does chess.com detect cheaters
    how do sites know if you use an engine
    How can they tell that somebody is cheating when they can't see them?
    If someone had a chess program running on a second phone, how would the website ever find out?
  "If you suspect cheating,": |
    i think my opponent cheated what do i do
    how to report a cheater
    no: Should I call out a cheater in the chat?
    My opponent lost his queen, vanished for two minutes and then played like a god. What should I do about it?
  "The big sites often refund": |
    yes: do you get elo back from cheaters
    I got a message saying that my rating was adjusted because of a fair play violation. Why was I given points?
  "Cheating happens, but most": |
    how common is cheating in online chess
    no: is everyone cheating at low elo
    no: It feels like half of the 600s I meet play perfectly. Are most of them using engines?
  "Taking hints from a friend,": |
    yes: is it cheating if my friend helps me in a rated game
    no: Can my dad suggest moves while I play rated games online?
  "On the big sites an opponent": |
    yes: are my online opponents real people
    no: Does the site secretly match me with bots?

improving.blindfold:
  "In blindfold chess you play": |
    What's it called when people play without looking at the board?
  "Blind players use a board": |
    yes: Can someone who can't see play chess?
  "To hold a position in your head,": |
    how to learn blindfold chess
    How do people keep the entire board in their mind?

improving.simul:
  "In a simul one strong player": |
    What's it called when one master plays twenty people at once?

improving.odds:
  "At odds, the stronger player": |
    what does queen odds mean
    How can two players of very different strength have a fair game?
    My wife is a complete beginner and I've played for years, so games are no fun for either of us. Is there a handicap system?

improving.slang:
  "A patzer or woodpusher is": |
    what does gg mean in chess chat
  "OTB stands for \"over the": |
    People say they're 1400 online but lower OTB. What's that short for?
  "To adopt someone is to beat": |
    what does adopting mean in chess
  "The \"Botez Gambit\" is a joke": |
    Why did chat spam Botez gambit when the streamer lost her queen?
  "\"Prep\" is opening preparation:": |
    what does prep mean in chess
    Why do grandmasters play their first fifteen moves so quickly?

improving.other_games:
  "In crazyhouse and Japanese": |
    What's the version where you can put captured pieces back on as your own?
  "Ordinary chess is for two,": |
    yes: is there a chess variant for four players

improving.boxing:
  "Chess boxing is a real sport.": |
    yes: is chessboxing a real thing

improving:
  "The Immortal Game is Adolf": |
    why is the immortal game famous
  "Three habits do the most.": |
    help me get better at chess
    i want to improve my chess
    tips and tricks for chess beginners
    how can a beginner improve
    getting good at chess where to begin
    advice for a struggling player
    how to play chess better
    how do people get so good at this game
    keys to improving at chess
    What should I be doing if I'm serious about improving?
    I'm awful at this game and would like not to be.
    How does one go about becoming a competent player?
    What would you tell your past self when you first began playing?
    What gives the biggest improvement for the least effort?
    How can a casual player get noticeably stronger?
    What's the secret to being good at chess?
    Long time lurker, first post. I play on my commute and enjoy it, but I'd like to win a bit more than I do. What has worked for you?
    I've had an account for a year and mostly just play for fun without thinking about it. Now I want to take it seriously. How do I get stronger?
    My girlfriend got me into chess and now I'm obsessed, but I'm still dreadful. What are the main things that make a person better?
    I'm 14 and want to make the school team next year. At the moment I'm one of the weaker ones. How do I improve?
    As a busy parent I can't do anything elaborate. What are two or three simple things that would make me a better player?
    What are some lesser known or well known tips for being a better chess player?
    I am playing chess since 2 years but my level is same low. What I should do for become better?
  "The usual beginners' mistakes": |
    rookie mistakes in chess
    top errors new chess players make
    beginner pitfalls
    why am i so bad at chess
    why do i keep losing at chess
    What do beginners always get wrong?
    What are the telltale habits of a weak player?
    What should a newcomer stop doing immediately?
    I can't understand why I lose so much. I feel like I'm making reasonable moves and then it's suddenly over. What are the usual reasons for someone new?
    When you play somebody who's clearly just started, what do you notice them doing that loses them the game?
    What are some things you wish you'd been warned about as a novice?
  "Puzzles are the quickest": |
    yes: are tactics puzzles the best way to improve
    yes: should i do chess puzzles
    how to do puzzles properly
    point of chess puzzles
    how to get better at puzzles
    no: Are puzzles overrated?
    yes: Do the daily problems really translate into wins?
    What's the purpose of solving positions from other people's games?
    How should I approach tactics problems so that I get the most from them?
    yes: I'm about 500 and I've never touched the puzzle tab, I only play games. Am I missing out on something important?
    yes: Everybody's answer to everything is puzzles, puzzles, puzzles. Did they honestly make a difference for you?
    no: I rush through tactics by instinct and get about half right. Is that the right way to train with them?
  "Go over your games, the losses": |
    game analysis for beginners
    how do i analyse a game i lost
    post game review tips
    yes: is reviewing games worth the time
    how to find my weaknesses in chess
    What's the process for looking back over a finished game?
    yes: Should I go through every loss?
    How can I find out what kind of mistakes I make most?
    What questions should I ask when I replay my own game?
    I know that I should be reviewing, but I'm 600, so how can I spot errors afterwards that I couldn't spot while playing? What do I do?
    yes: My friend spends as long looking at his finished games as he does playing them. Is that really so useful?
    I lost a long game last night and can't point to any moment where it went wrong. How do you track down the turning point in a game?
  "With a little practice most": |
    how fast can you improve at chess
    how long until im not terrible at chess
    how long to master chess
    learning curve of chess in months
    How quickly does the average person improve?
    How much practice does it take before you can beat most people?
    no: Is it possible to become a strong player overnight?
    yes: Does it take years to get to club standard?
    I've been at it for six weeks and I'm impatient. When do people typically begin to feel competent?
    If I put in a little time every day starting from zero, how long would it be before I could call myself a decent player?
    How long would it take a complete novice to be able to win against their family and friends?
  "Chess skill comes from practice": |
    no: am i too stupid for chess
    no: does chess ability equal intelligence
    yes: can anyone become good at chess
    nature vs nurture in chess
    no: Do you need to be gifted to play well?
    no: Are some people just incapable of learning chess?
    yes: Is chess mostly a learned skill?
    no: If somebody is great at chess, does it prove they're brilliant at everything?
    no: I did well at university and thought I'd be a natural, but I'm 380 after two months. Is my brain just not wired for this?
    no: My partner beats me every time and I'm beginning to feel like the dim one in the relationship. Does chess really show who's smarter?
    How much does IQ have to do with how good you can get?
    yes: I'm a slow thinker and not academic at all. With enough practice could I still become a fair player?
  "Everyone loses a great deal": |
    losing every game want to quit
    chess makes me feel terrible
    frustrated with chess
    yes: do all beginners lose this much
    coping with constant defeats
    How do I keep going when all I do is lose?
    yes: Is it supposed to be this hard at the beginning?
    How can I learn to enjoy the game even when I get beaten?
    no: Am I the only one who lost their first twenty games?
    I really like chess, but every defeat feels like a punch in the stomach and I'm getting a lot of them. How do I develop a healthier attitude?
    yes: Joined my local club a month ago and haven't won a single game, not even against the children. Does everybody go through this?
    I'm embarrassed by how often I lose and it's killing my confidence. Any words of encouragement for a beginner?
  "Good first books are \"Bobby": |
    beginner chess book
    top chess books for novices
    chess books for under 1000
    easy to read chess book
    What's one book that every new player should own?
    Which authors write well for total beginners?
    I'd prefer to learn from paper, so what should I get?
    yes: Is Logical Chess Move by Move suitable for a novice?
    My twelve year old knows the rules and wants to go further. Her birthday is next week. Which book should I buy her?
    The chess shelf in the bookshop is all openings I've never heard of. Is there a general one that you'd recommend for someone starting out?
  "Playing a computer is good": |
    yes: are bots useful for learning
    computer vs human opponents for practice
    yes: Is it OK to learn by playing against an app?
    no: Will playing bots ruin my chess?
    no: Can bots completely replace human opponents for training?
    Should I beat a few bots before I try real people, or jump straight in?
    I like that the computer doesn't judge me and there's no timer, but people say it's useless for improvement. What do you think?
    yes: I've no internet at my cabin, just an old chess computer. Is playing it every day worthwhile?
  "Lichess is free, and Chess.com": |
    best place to learn chess online
    free chess app recommendation
    chess websites for beginners
    alternatives to chess.com
    best free resources for chess
    Which site has the most players?
    What's a good app for playing on my phone?
    Where can I practise online without paying?
    I want to get my elderly father playing over the internet with people of his own standard. Which website should I sign him up to?
    There are dozens of chess apps in the store and they all look alike. Which ones do actual players use?
  "Any age will do for taking": |
    starting chess late in life
    yes: can you start chess at 20
    adult beginner is there hope
    no: Is chess only worth learning if you begin as a child?
    yes: Can a grown-up who has never played become competent?
    no: Is 45 too late to take it up as a hobby?
    yes: My mum is 72 and wants to learn so that she can play with the grandchildren. Is that realistic at her age?
    no: All the people at my level in tournaments are about nine years old, and I'm 38. Did I leave it too late to enjoy getting better?
    How much does age matter when learning chess?
  "Won games are usually lost": |
    throwing winning positions
    cant stop losing won games
    up 10 points and still lose
    How do I stay careful when the game seems to be in the bag?
    Why is it so hard to win a won game?
    I snatch defeat from the jaws of victory all the time, what's the fix?
    I'm usually the one who gets ahead, but then I start moving fast because I think it's over, and it turns round. How do I stop?
    Had a queen and two rooks against a rook yesterday and got mated. This isn't the first time. Why does it keep happening when I'm winning?
  "Plateaus are normal, and": |
    rating plateau help
    no progress in chess for a year
    stagnating at chess
    feel like ive peaked
    How do you push through when your improvement has flattened out?
    Why have I been the same strength for so long?
    yes: Does everybody get stuck at some point?
    No matter what I try, I end up back at the same number, and it's been like that since last winter. How do people get unstuck?
    My friends who started with me have all moved on and I'm still where I was eight months ago. What do I do about being stalled?
    I've put hundreds of hours in and have nothing to show for the last two hundred of them. How do I start progressing again?
  "Tilt is playing on while": |
    chess tilt advice
    lost 10 games in a row
    getting angry at chess
    losing streak what to do
    when should i stop playing for the day
    Why do I lose more and more once I get annoyed?
    How do I stop chasing my losses?
    What do players mean when they say they're on tilt?
    I nearly threw my phone across the room today after the sixth loss running, and then I queued again. How do you make yourself stop?
    yes: I notice that after two defeats I play faster and worse. Would a rule about quitting for the day help?
    Whenever I drop some points I feel I can't go to bed until I've got them back, and I end up far lower. Advice?
  "Bots and people go wrong": |
    bot rating vs human rating
    no: is a 1000 bot as strong as a 1000 player
    Why do I crush the computer but not people?
    How come my bot wins don't carry over to online games?
    yes: Are the numbers on the bots inflated?
    I beat the 2000 rated bot last week and felt like a genius, then lost five straight to 700s. Can someone explain this?
    no: I've never played a person, but I can beat all the intermediate bots. Can I assume that I'm an intermediate player?
  "Fear of losing rating points": |
    ladder anxiety chess
    too anxious to queue
    afraid of losing elo
    rating obsession
    Why am I scared to start a game online?
    How do I stop tying my self-worth to my rating?
    yes: Would hiding the ratings help me to play more?
    Every time I reach a new personal best I stop playing for weeks to protect it. I know that's silly. How do I get over it?
    I hover over the new game button and then go and do puzzles instead, because I dread seeing the number go down. What helps with that?
  "To beat a friend or relative": |
    want to beat my father at chess
    how to win against a friend whos better
    never beaten my older sister
    What's the quickest route to beating one particular person?
    My grandad has never lost to me in fifteen years and I'm seeing him at Easter. How can I finally get a win?
    My flatmate and I play every night and the score is about 40 to 2. He always plays the same way. How do I turn it round?
    I need to beat my boyfriend at chess just once to shut him up. Help?
  "A simple study plan for half": |
    chess training schedule
    how to study chess
    daily practice routine for adult improver
    what should i do each day to improve at chess
    What does a sensible practice session consist of?
    How do I organise my chess study?
    People say to study, but what does studying chess even involve day to day?
    I have three months over the summer and want to follow a proper regimen instead of mucking about. What would you put in it?
    I work full time and get maybe thirty or forty minutes at lunch. How would you split that up for the best results?
  "Below about 1000, nearly": |
    how to improve at (300|400|500|600|700) elo
    cant get past (500|600|700|800|900)
    how to hit 800 rapid
    sub 1000 advice
    low elo tips
    escape 200 elo
    how to get to 1000 on chess.com
    hardstuck 600
    What's holding back most players in the 500s?
    What's enough to beat people rated around 700?
    What skills do you need in order to be a 1000?
    How should someone rated 400 spend their time?
    Those of you who got out of the 600s, what changed?
    I've been playing for five months and can't get above 600. I've learned the London and the Caro and it made no difference. What am I missing?
    My son is rated about 450 and desperately wants to reach 800 like his friend. What should he be concentrating on?
    I keep touching 950 and then sliding back. What do I need for the last push to four figures?
    Just dropped to 180 elo, which I didn't know was possible. What are the basics that will get me up to 500 or so?
  "From about 1000 to 1500,": |
    cant get past (1100|1200|1300|1400)
    how to break 1200
    improving at 1000 elo
    road to 1500
    what to study at 1100
    What does a 1000 rated player need to add to their game?
    How is getting to 1500 different from getting to 1000?
    I got to 1050 purely by not hanging things and waiting, and that no longer works. What should my training look like now?
    I've hovered around 1250 for a while, and my goal is 1500 by next year. Which areas give the most at this level?
  "Chess exercises concentration": |
    what does chess teach you
    advantages of learning chess
    no: is it proven that chess improves intelligence
    What skills does playing chess develop?
    How does chess affect the mind?
    no: Will putting my child in chess club turn him into a genius?
    My wife thinks my hour of chess a day is wasted time. What are the actual benefits I can point to?
  "A puzzle tells you that there": |
    great at tactics trainer but miss them in games
    puzzles easy games hard
    Why doesn't my puzzle ability help me when I play?
    How can I treat my games more like puzzles?
    If you showed me the position as a puzzle I'd get it in five seconds, but in the game I didn't even look. What's the cure for that?
    I've been doing tactics daily for months, and I still never seem to use any in real play. Why not?
  "Videos and courses help if": |
    yes: are youtube chess lessons good
    watching chess but not improving
    How should I watch instructional videos so that they stick?
    yes: Is it useful to watch speedruns by masters?
    no: I put on chess streams in the background all day. Will I absorb enough that way without practising?
  "A little every day beats": |
    how much time to spend on chess to improve
    play more or study more
    yes: Is half an hour daily better than four hours once a week?
    How much should I practise?
    What's the right balance between games and training?
    I've no idea whether I'm doing too little. How regularly does a person have to practise to keep getting better?
  "Nerves fade with practice.": |
    tournament nerves
    adrenaline during chess
    How do I relax while playing?
    Why do I get so stressed over a board game, and what can I do about it?
    I play fine at home, but with a person sitting across from me I sweat and can't think straight. How do I handle the jitters?
  "Reaching 1000 online takes": |
    time to go from 400 to 1000
    how fast can i get to 1200
    no: is it slow to take a year to reach 1000
    What's a normal rate of rating progress in the first year?
    I see posts from people who hit 1500 in six months and feel awful. How long does it take a normal person?
    How many games or months does the climb to 1000 generally need?

improving.thinking_ahead:
  "On each turn, ask what your": |
    move checklist for beginners
    what to look for every turn
    decision making in chess
    how to choose the right move
    thinking system chess
    What's the first thing I should consider when it's my move?
    What order should I check things in before playing?
    How do good players decide what to do?
    How can I stop playing on autopilot and actually think?
    What should my inner monologue sound like during a game?
    There are thirty or so legal moves each turn and I feel paralysed. How do you narrow it down and settle on one?
    I'm teaching my nephew and want to give him two or three questions to ask himself on each go. What should they be?
    I have lots of time on the clock and no idea how to use it. Can you walk me through how you think on a typical move?
  "Seeing one full move ahead,": |
    moves ahead average player
    how far should a beginner calculate
    can grandmasters see 15 moves ahead
    no: Is chess all about who can see more moves in advance?
    How many turns into the future should I be planning?
    no: Is it bad that I can only see two moves ahead?
    How many moves deep does a 1000 rated player look?
    People who don't play always ask me how many moves ahead I think, and honestly it's about one. What should it be?
    I assumed good players had everything mapped out a dozen moves deep. How far do they truly look in a normal position?
  "To train calculation, solve": |
    calculation training
    cant visualize moves
    improve chess visualisation
    exercises for thinking ahead
    How do I learn to see further than one move?
    How can I hold a sequence in my head without moving anything?
    Why does the position go fuzzy when I imagine a few moves, and how do I fix that?
    In puzzles I can get the first move but can't picture the position after it well enough to find the second. How do I develop that?
    My opponents always seem to be one step ahead of me. How can I practise looking deeper?
    Books give long variations with no diagram and I can't follow them mentally. Is there a way to build up that skill?
  "With no idea what to play,": |
    no idea what move to make in quiet positions
    running out of moves chess
    what to do when theres no obvious move
    What's a good move to make when you're stumped?
    When nothing can be taken and nothing's attacked, what do you play?
    How do I make a useful move when I can't think of any?
    There's always a stage where every move I look at seems to lose something or do nothing, and I just burn the clock. What do you fall back on?
    When I can't see anything to do I tend to force a bad attack out of boredom. What should I do in those moments instead?
  "To cure tunnel vision, look": |
    only see my own moves
    how to look at the whole board
    forgetting about opponents pieces
    Why do I only pay attention to the area where the action is?
    How do I stop being blinded by my own plan?
    I decide on a three move idea and then bash it out whatever they reply, and usually get punished. How do I break that habit?
    While I was busy on the kingside, a rook on the far side that I'd forgotten existed took my queen. How do I widen my view?
  "Board vision is seeing at": |
    chess blindness cure
    missing hanging pieces of opponent
    board awareness drills
    Why don't I notice when I can take something for free?
    How can I get quicker at seeing which pieces are protected?
    I'm so worried about defending that I never realise they've left a rook there to be taken. How do I begin seeing those chances?
    How do you learn to take advantage of the other player's mistakes?
    It takes me ages to trace what every piece is attacking, while others seem to see it instantly. How do I train that?

improving.accuracy:
  "Accuracy scores a game from": |
    chess.com accuracy score meaning
    what is accuracy based on
    What does it mean if I played with 80 percent accuracy?
    How does the site come up with my accuracy?
    People post screenshots boasting about 92 accuracy. Ninety-two percent of what?
  "Beginners often score 60": |
    normal accuracy for 800 elo
    is 50 accuracy bad
    accuracy by rating level
    yes: Is 90 a high accuracy?
    What percentage should I be aiming for in the review?
    I just got 82 in a forty move game, my best so far. Is that anything to be proud of for a beginner?

improving.children:
  "Most children can start at": |
    chess for kids how to begin
    teach toddler chess
    what age can kids learn chess
    mini games for teaching chess
    How do I get my child interested in chess?
    How young is too young to learn?
    My niece is six and has a short attention span, but she's curious about my board. What's the best way to show her?
    I barely play myself, but I'd like my twins to learn. How should a parent go about teaching it?

improving.coaching:
  "Plenty of people get good": |
    chess lessons necessary or not
    self study vs coach
    yes: Can I reach a good level with no one teaching me?
    no: Does everyone who's good have a teacher?
    When is it worth hiring a chess tutor?
    yes: I've taught myself guitar and coding from the internet. Is chess something you can do the same way?
