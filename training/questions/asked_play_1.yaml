# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Three habits do the most.": |
    how to get better at chess fast
    chess improvement tips
    best way to improve as a beginner
    tips to win more chess games
    top 3 things to get good
    beginner advice that actually works
    how to become strong chess player
    I know how the pieces move but that's it, how do I actually get good?
    What's the single best piece of advice for a new player?
    What habits should I build if I want to win more often?
    How can I go from terrible to decent?
    What helped you improve the most when you were starting out?
    Any tips for someone who just picked up the game?
    What are some ways to sharpen my chess skills at home?
    I started playing three weeks ago after watching some streams and I'm hooked, but I hardly ever win. What should I be doing to improve?
    Everyone in my office plays at lunch and I'm easily the worst. I don't need to be a master, I just want to be respectable. Where do I put my effort?
    Hi all, new here. Learned the rules as a kid, never took it seriously, now I'd like to get properly good. Any general advice appreciated.
    My school has a competition next term and I would like to do well in it. How can I make my game stronger?
    There is so much advice out there that I'm overwhelmed. If you had to boil getting better down to a few things, what would they be?
    sir please tell how i can improve my chess game
    What is the most effective way to (improve|get stronger|level up) at chess?
    (quickest|fastest|easiest) way to (get good|stop losing) at chess
  "The usual beginners' mistakes": |
    common beginner mistakes chess
    biggest noob errors
    bad habits to avoid in chess
    what do low rated players do wrong
    things not to do in chess
    why do beginners lose
    What mistakes does almost every new player make?
    What gives away that somebody is a novice?
    What are the classic errors I should watch out for as a newbie?
    Which bad habits should I get rid of early?
    I lose nearly every game and have no idea why, what am I most likely doing wrong?
    I've only played about twenty games and I'd rather not pick up bad habits that are hard to break later. What do people usually get wrong at the start?
    For those of you who coach, what are the errors you see again and again from people who have just learned the game?
    I'm helping at a school club and want to put a list of don'ts on the wall for the new kids. What belongs on it?
    what are the (most common|typical|worst) (mistakes|errors) (amateurs|newbies|weak players) make
  "Puzzles are the quickest": |
    yes: do chess puzzles actually help
    yes: are puzzles worth doing
    no: are puzzles a waste of time
    benefits of chess puzzles
    right way to solve puzzles
    yes: Will solving those find-the-best-move problems make me win more games?
    Why does everybody say to do puzzles?
    no: Should I just play the first move that looks right in a puzzle?
    yes: Am I supposed to see the whole solution before I make the first move?
    yes: The app keeps pushing daily tactics at me, but the positions look nothing like my games. Is there any real benefit in doing them?
    I tend to guess a check and see if the trainer accepts it, then guess the next move. How should I be going about puzzles instead?
    no: My friend says that tactics trainers are useless because those exact positions will never come up in a real game. Is he right?
    yes: is tactics training (good|useful|helpful) for (beginners|improving)
    What do you actually gain from grinding tactics problems?
    yes: Can doing puzzles raise my rating?
  "Go over your games, the losses": |
    how to analyze my chess games
    yes: should i review my games
    how to review a lost game
    yes: is analysing your own games important
    what to look for when reviewing games
    no: Is it a waste of time to look back at games I lost?
    People say analyze your games but what does that actually mean?
    How do I figure out where I went wrong in a game?
    Should I look over my wins or my losses?
    Everyone here tells me to study my own games, but when I click through them I just see the moves I already made. What am I meant to be looking for?
    yes: After I lose I hit new game straight away because I can't bear to look at it. Would going back through it really make a difference?
    I've played 900 games and never once looked at one afterwards. How do I start doing that in a useful way?
    yes: does going (over|back through) (old|finished) games help you improve
  "With a little practice most": |
    how long to become decent
    time needed to reach club level
    how many months to get ok at chess
    How long before I stop being a beginner?
    How many years does it take to be a strong player?
    When can I expect to start beating ordinary people?
    yes: Can I become reasonably good in a few months?
    no: Can I get to club strength in a week?
    I picked up the game in January and practise a bit most evenings. Realistically, how long until I can hold my own against friends who play casually?
    I'm not trying to go pro, I only want to not embarrass myself at the pub. What sort of timeframe am I looking at?
    How long did it take you guys before chess started to click?
    how much time (does it take|is needed) to (be|become) (good|competent|intermediate) in chess
  "Chess skill comes from practice": |
    no: do you need a high iq for chess
    no: does being bad at chess mean im dumb
    is chess talent or practice
    no: are good chess players all geniuses
    chess skill and intelligence link
    yes: Can a person of average intelligence get good at chess?
    no: Is chess only for smart people?
    no: Does losing all the time mean that I'm stupid?
    no: Are you just born good at chess?
    yes: Can hard work make up for having no natural talent?
    no: I have a degree in engineering and I'm getting crushed by ten year olds rated 500. Does this say something about my intelligence?
    yes: I was never the clever one at school and I've always assumed chess was beyond me. Can someone like me still learn to play well?
    My brother says he beats me because he's smarter. How much of chess is brains and how much is just experience?
    no: is (chess rating|elo|chess ability) a measure of (iq|how smart you are)
  "Playing people a little stronger": |
    yes: should i play stronger opponents to improve
    yes: is joining a chess club good for improving
    better to play higher or lower rated players
    yes: Do you learn more by playing people who are better than you?
    no: Will I improve faster by only playing people I can beat?
    What level of opponent is best for learning?
    yes: There's a guy at work who is a few hundred points above me and wins most of our games. Is it good for my chess to keep playing him?
    I can set the rating range of my opponents in the app. To get better, should I aim it above my own level or below?
    yes: I've only ever played on my phone. Would going to the local club and facing tougher people help me progress?
  "Everyone loses a great deal": |
    yes: is it normal to lose a lot as a beginner
    how to deal with losing at chess
    feeling discouraged keep losing
    how to not feel bad after a loss
    yes: did everyone suck at first
    Why does losing at chess hurt so much more than other games?
    How do I stop taking defeats personally?
    no: Is it unusual to lose nearly all of your first games?
    How do you stay motivated when you never win?
    yes: I've played fifteen games since making my account and won exactly one, on time. Is it normal to be this bad at the start?
    I feel awful for hours when I lose and start thinking I should give up on the whole thing. How do you all cope with it?
    no: Just started last week and I get destroyed every single game. It's really demoralising. Should I just quit?
    how (do i|to) (handle|accept|get over) (losing|defeat|constant losses)
  "Good first books are \"Bobby": |
    best chess books for beginners
    chess book recommendations
    first chess book to buy
    good book for adult novice
    what to read to learn chess
    Which book would you suggest for someone who only knows the rules?
    yes: Is Bobby Fischer Teaches Chess a good one to start with?
    Is there a book that explains every move in plain words?
    What are the must-read titles for a new player?
    My dad has just retired and taken up chess, and he hates screens. I'd like to get him something to read for Christmas. Any suggestions?
    I've got a long flight coming up and want one easy book that will help a 600 rated player. Which should I pick?
    I borrowed My System from the library and it's way over my head. What's a gentler book?
    (recommend|suggest) (a|some|one) (good|easy|simple) chess (book|reading) for (a newbie|starters|a kid)
  "To study a master's game,": |
    how to study grandmaster games
    learning from master games method
    guess the move training
    What's the right way to go through a famous game so that I learn something?
    How do you get anything out of replaying pro games?
    People recommend going through classic games, but I just click next next next and nothing sticks. How should I be doing it?
    I bought a collection of annotated games. Do I just play the moves out on a board, or is there a better method?
  "Playing a computer is good": |
    yes: is playing bots good practice
    bots or humans to improve
    yes: can you get better by playing the computer
    no: is playing against ai bad for you
    should beginners play bots or real people
    no: Should I only ever play against the computer?
    Which teaches more, games against the machine or against other people?
    no: Are games against bots a waste of time?
    yes: I'm too shy to play strangers so I've been sticking to the computer opponents on my phone. Will I still learn something that way?
    I've been working my way up the bot ladder for a month and haven't played one human yet. Is that a sensible way to train, or should I mix it up?
    yes: does (practising|training|playing) (against|with) (an engine|the cpu|bots) help
  "Chess exercises concentration": |
    no: does chess increase iq
    benefits of playing chess
    is chess good for your brain
    mental benefits of chess
    What do you get out of chess in everyday life?
    no: Will playing every day raise my intelligence?
    Do chess skills carry over to school or work?
    no: I keep seeing articles claiming that chess boosts IQ and grades. Is there solid evidence that it makes people cleverer in general?
    I'm thinking of replacing my evening scrolling with chess in the hope that it sharpens my mind. What does it really do for you?
    Why should anyone bother learning chess?
  "Some people make a living": |
    yes: can you make money playing chess
    how do chess players earn a living
    chess as a career
    do grandmasters get paid well
    Where does a professional's income come from?
    no: Can most grandmasters live on prize money alone?
    yes: My son says he wants to play chess for a job when he grows up. Is that something that people actually do?
  "Ten to twenty minutes of puzzles": |
    how many puzzles a day
    daily tactics how long
    puzzles quantity or quality
    How much time should I put into tactics each day?
    yes: Is 15 minutes of puzzles a day enough?
    no: Do I need to do a hundred puzzles every day?
    What's a good number of problems to solve daily?
    I've been doing about five tactics on the bus each morning, while a friend races through eighty. How many should a beginner be aiming for?
    yes: With work and kids I can only manage a quarter of an hour of tactics in the evening. Is that sufficient?
  "Lichess is free, and Chess.com": |
    best site to play chess online
    best chess app for beginners
    where can i play chess for free
    free chess puzzles website
    good apps to learn chess
    Where do people go to play against others on the internet?
    Which app should I download to practise?
    What's the difference between the two big chess sites?
    yes: Is Lichess really free?
    Where can I find unlimited tactics to solve?
    Nobody I know plays, so I'd like to find opponents at my level on my phone. What is a good place for that?
    I've just learned the moves and want one website with lessons, problems and games all together. Which would you go with?
    what (online resources|websites|platforms|apps) (are best|do you recommend) for (learning|practising) chess
  "Nerves fade with practice.": |
    how to stay calm during chess
    nervous during games hands shake
    chess nerves tips
    heart races when i play
    How do I stop panicking in the middle of a game?
    What can I do about butterflies before a match?
    How do you keep your cool under pressure at the board?
    Whenever a game gets tense my heart pounds and my mind goes blank, and then I play something silly. How can I settle myself down?
    yes: I was shaking so much at my first club night that I could barely move the pieces. Does that get better with time?
  "Videos and courses help if": |
    yes: can you learn chess from youtube
    yes: do chess videos help you improve
    no: is watching streams enough to get better
    how to learn from chess videos
    yes: Are online video lessons any use?
    no: Can I get good just by watching other people play?
    I watch hours of GothamChess and Naroditsky and feel like I understand it all, yet my own play doesn't change. How do I get more out of watching?
    yes: I learn better by watching than reading. Would following a beginner series on YouTube do me any good?
  "Go over a game by yourself": |
    how to use engine to analyze games
    analyze with or without engine
    using stockfish to improve
    yes: Should I look at my game myself before turning on the computer?
    How is a beginner meant to use the computer analysis?
    no: Do I need to worry about every little inaccuracy the engine flags?
    When I run the analysis it shows arrows and numbers on every move and I can't tell what matters. How do I learn from it properly?
    no: I normally just run the automatic review, glance at the score and move on. Is that all there is to analysing with an engine?
  "A little every day beats": |
    how many hours a day should i practice chess
    study vs play ratio
    yes: should i play chess every day
    how often to practice chess
    Is it better to do a bit daily or one long session at the weekend?
    How should I divide my time between playing and studying?
    Should I be spending more time on puzzles or on games?
    no: Is one big session a week as good as short daily practice?
    I can either do twenty minutes every evening or a three hour block on Sundays. Which of those would get me further?
  "A puzzle tells you that there": |
    good at puzzles bad at games
    why cant i see tactics in real games
    puzzle skills not transferring
    Why do I find combinations in training and miss them when I play?
    How do I get what I learn in puzzles to show up in my games?
    I can solve mate in three on the trainer with no trouble, but in actual games I walk straight past simple forks. Why is that?
    I've done two thousand puzzles and the review still says I miss a winning shot almost every game. How do I bridge the gap?
    Why are tactics so much harder to notice when nobody tells you they're there?
  "If a puzzle beats you for": |
    how long to spend on one puzzle
    stuck on a puzzle look at answer
    yes: Is it ok to look at the solution when I can't solve it?
    When should I give up on a tactics problem?
    What should I do with the puzzles I get wrong?
    no: Sometimes I stare at one problem for half an hour because peeking feels like cheating. Should I keep going until I crack it, however long it takes?
  "A screen is fine for study.": |
    no: do i need a physical board to study
    study on real board or computer
    yes: Can I learn everything on my phone without owning a set?
    Is it better to set positions up with real pieces or use a screen?
    yes: I'm working through a book and it's a hassle getting the wooden set out every time. Is it fine to use an app instead?
  "Any age will do for taking": |
    no: is 30 too old to learn chess
    no: too late to start chess at (18|25|40|50|60)
    yes: can adults get good at chess
    learning chess as an adult
    yes: can seniors learn chess
    no: Have I missed the boat if I didn't play as a kid?
    yes: Can you still improve in your forties?
    no: Is there an age after which it's pointless to begin?
    yes: Is it worth picking up chess in middle age?
    no: I'm 34 and only learned how the horse moves last month. Everyone good seems to have started at five. Am I too old for this?
    yes: I've just retired at 67 and always fancied learning, though my memory isn't what it was. Can I still become a reasonable player?
    yes: im 16 and just started, can i still get good
  "Mistakes are the best teachers.": |
    how to learn from my losses
    yes: do you learn more from losing
    yes: Can making mistakes actually make me better?
    How do I turn a defeat into something useful?
    People keep saying you either win or you learn, but all I seem to do is lose. How do I get the learning part?
  "Books are optional. Puzzles,": |
    yes: can i improve without books
    are chess books necessary or is playing enough
    can you get better just by playing
    yes: Is it possible to reach a decent level without ever opening a chess book?
    no: Is reading essential for improving?
    yes: I find chess books unbearably dry and fall asleep two pages in. Can I still make progress if I skip them completely?
    I don't want homework, I just like playing. How far will games alone take me if I never study?
  "Won games are usually lost": |
    why do i lose winning positions
    how to stop throwing won games
    keep choking when ahead
    always blow my lead
    How do I stop messing up when I'm way ahead?
    Why do I play worse as soon as I'm winning?
    I keep getting a big advantage and then losing anyway.
    Three games in a row today I won the queen early, got comfortable and ended up checkmated. How do I stop doing this?
    The graph after my games always shows me at plus eight and then falling off a cliff. Why can't I hold on to a lead?
    Once I'm up a rook my brain switches off and I give it all back. Any advice?
  "Reaching 1000 online takes": |
    how long to reach 1000 elo
    how long does it take to get to 1500
    average time to hit 1200 rating
    yes: is 1000 in a year realistic
    no: Can I count on hitting 1500 within two months?
    How many months does it usually take to get a four digit rating?
    How many hours of play does it take to get to 1000?
    I started at 400 in the spring and I'm at 720 now. How long do people typically need to get up to a thousand?
    My new year's resolution is 1500 rapid and I'm a total beginner. What's a realistic timeline?
  "A few slow games a week,": |
    no: is playing more games always better
    how many rapid games per week to improve
    no: Will grinding thirty games a day make me improve faster?
    yes: Is a handful of games a week enough to make progress?
    I play for four or five hours every night, game after game, and I wonder if that's too many. What's a sensible number?
  "Timed puzzle runs, such as": |
    yes: is puzzle rush good for improvement
    puzzle storm vs normal puzzles
    yes: Do the beat-the-clock puzzle modes help your real games?
    no: I only ever do the three minute puzzle sprint because it's fun. Is that enough without any slow ones?
  "Paul Morphy and José Capablanca": |
    best players to learn from
    Which old master is easiest to understand?
    I tried following Carlsen's games and had no clue what was going on. Whose games would suit a novice better?
  "Plateaus are normal, and": |
    stuck at same rating for months
    how to break a chess plateau
    not improving anymore
    yes: is it normal to plateau
    hit a wall in chess
    Why has my progress completely stalled?
    What do you do when you stop getting better no matter what?
    My rating has been flat for a year even though I play daily.
    I climbed quickly for the first six months and since then nothing, the graph is a flat line despite puzzles and videos. How do I get moving again?
    no: I've played thousands of games and I'm exactly where I was last summer. Does that mean I've reached my limit for good?
    Why am I not getting any better despite all the practice?
  "Tilt is playing on while": |
    what is tilt in chess
    how to stop tilting
    rage queueing after losses
    how to end a losing streak
    tilted meaning
    How do I stop playing game after game when I'm angry?
    yes: Should I take a break after losing several in a row?
    no: Should I keep playing until I win my points back?
    I lost one stupid game last night, got furious, and kept hitting rematch until 3am and dropped 150 points. How do I stop myself from doing that?
    One loss turns into eight because I get mad and start moving instantly. Is there a way to break that spiral?
    How do I control my temper when I play online?
  "Bots and people go wrong": |
    why can i beat 1500 bots but lose to 600 players
    bots easier than humans
    no: are chess.com bot ratings accurate
    beat bots lose to real people
    Why are real opponents so much harder than computers with the same number?
    no: If I beat the 1300 bot, does that make me 1300?
    yes: Are the bots overrated?
    I can take down Nelson and even the 1600 bot, but against humans I'm stuck at 550. What's going on there?
    yes: I do fine against the computer characters, then play an actual person with half their rating and get flattened. Is that normal?
  "Fear of losing rating points": |
    elo anxiety
    scared to play rated games
    how to stop caring about rating
    afraid to play real people online
    How do I get over being frightened to press the play button?
    yes: Does anyone else avoid playing so their number won't drop?
    I finally hit 1000 two weeks ago and haven't played since because I'm terrified of falling back under. How do I get past this?
    I do puzzles and bots all day but the thought of a ranked game against a human makes my stomach turn. Any advice?
    How can I be less obsessed with my elo?
  "Most online puzzles begin": |
    why does the puzzle move first by itself
    Why does a piece move before I've done anything in a puzzle?
    Every time I open a tactic the other side makes a move straight away and I get confused about whose turn it is. What's that for?
  "A puzzle stops once you have": |
    why did the puzzle end without checkmate
    puzzle solved but i dont get why
    no: Are all puzzles supposed to end in mate?
    It said correct after two moves and stopped, but the game clearly isn't over and I can't see what I achieved. Why does it finish there?
  "A puzzle wants the best move,": |
    why is my puzzle move wrong it wins a piece
    puzzle says incorrect but my move is good
    Why does the trainer fail me for taking a free queen?
    My move in the puzzle wins a rook and the engine agrees I'm winning, yet I lost points for it. Why wasn't it accepted?
  "Your style is the kind of": |
    how to find my chess style
    am i a tactical or positional player
    no: Does playing style matter much for a beginner?
    People talk about being aggressive or solid players and I've no idea which I am. How would I work that out?
  "To remember what you study,": |
    i forget everything i study in chess
    how to retain chess lessons
    How do I make what I learn stick?
    I read a chapter, understand it, and a week later it's as if I never saw it. What's a better way to remember?
  "Playing worse just after": |
    getting worse after studying chess
    yes: is it normal to drop rating after learning new things
    Why do I play worse the more I learn?
    I finished a whole strategy course and promptly lost a hundred points. I was better when I knew nothing. What happened?
  "After years away from chess,": |
    getting back into chess after a long break
    returning player where to start
    How do I shake off the rust?
    I played for my school thirty years ago and haven't touched a piece since. What's the best way to pick it up again?
  "To beat a friend or relative": |
    how to beat my dad at chess
    beat my friend who always wins
    how do i finally beat my (brother|boyfriend|wife|grandpa|roommate)
    What can I do to win just once against my husband?
    My coworker has beaten me twenty times running and is really smug about it. We play again on Friday. How do I take him down?
    I've bet my cousin that I can beat him by the summer, and he's been playing for years. What's my best approach?
  "A simple study plan for half": |
    chess study plan for beginners
    daily chess training routine
    30 minutes a day chess schedule
    What would a good weekly training timetable look like?
    I've got about half an hour free every evening and I'd like to use it properly rather than playing random blitz. Can you give me a routine?
    My learning is all over the place, a video here and a puzzle there. Could someone lay out a simple programme to follow?
  "To stay focused through a": |
    how to concentrate in chess
    losing focus in long games
    How do I keep my mind from wandering during a game?
    I play well for the first two hours and then get tired and fall apart. How do people keep up their stamina?
  "Losses to weaker players": |
    losing to worse opponents
    How come I beat good players and then lose to bad ones?
    Whenever I see that my opponent is 200 points below me I somehow play my worst chess and lose to nonsense. Why?
  "Playing worse on a real board": |
    worse over the board than online
    cant see tactics on 3d board
    yes: Is it normal to struggle with physical pieces after learning on a phone?
    I'm 1100 on the app, but I sat down at a real set in a cafe and couldn't see anything. How do I adjust?
  "Being much weaker at blitz": |
    why am i so bad at blitz
    good at rapid terrible at bullet
    yes: Is it common to be far worse in fast games?
    Give me fifteen minutes and I play decently, but in three minute games I fall to pieces. Why is there such a gap?
  "You don't need a special memory": |
    no: do you need a good memory for chess
    no: do you have to be good at math to play chess
    no: is chess just memorization
    yes: Can I be good at chess with a terrible memory?
    How do masters remember entire games and positions?
    no: I was always hopeless with numbers at school. Is that going to hold me back at chess?
  "In a printed puzzle, the": |
    whose move is it in a puzzle
    How do I know which colour I am in a chess problem?
    The newspaper diagram doesn't say who goes first. Which side am I meant to solve for?
  "Below about 1000, nearly": |
    how to get out of (300|400|500|600) elo
    how to reach 1000 elo
    tips for 500 rated player
    stuck at (400|600|700|800) what should i do
    what to focus on under 1000
    how to climb out of low elo
    400 to 800 rating advice
    road to 1000 rapid tips
    What should a 600 be working on?
    What do I need to do to break a thousand?
    What matters most at three digit ratings?
    How do I get from 700 to 900?
    What separates a 500 from a 1000?
    I'm rated 350 and can't seem to climb, what should I practise?
    I've been bouncing between 450 and 550 since I joined. I know a couple of openings and watch videos. What will actually get me to 1000?
    My goal for this year is four digits in rapid and I'm at 680 now. Which things should I concentrate on to get there?
    Everyone says low elo is easy to escape but I'm 250 and it doesn't feel easy. What is the way out?
    yes: Can I get to 1000 mostly by not giving pieces away?
    no: Do I need opening lines to get past 800?
    my rating is 520 how can i increase it to 1000
  "From about 1000 to 1500,": |
    how to get from 1000 to 1500
    how to reach (1200|1300|1400|1500) elo
    tips for intermediate players
    stuck at (1100|1200|1300) what to study
    1200 to 1400 advice
    What should I work on now that I've passed 1000?
    What's the difference between a 1000 and a 1500 player?
    How do I go from beginner to intermediate?
    I rarely give away pieces in one move any more and I've settled at about 1150. What's the next thing to learn?
    Just hit 1200 rapid, and opponents have stopped handing me free stuff. What does it take to push on to 1500?
    What does a 1300 need to study to move up?
  "If chess has stopped being fun,": |
    chess burnout
    addicted to online chess
    not enjoying chess anymore
    how to make chess fun again
    yes: should i take a break from chess
    no: Will I lose my skill if I stop for a week or two?
    How do I cut down on how much I play?
    I've lost all motivation to play, what should I do?
    I used to love this game but lately it feels like a chore and I only play to keep my streak going. How do I get the joy back?
    I play blitz in bed, at work and on the toilet, and it's starting to affect my life. How do I get it under control?
  "You needn't pay to improve.": |
    is chess.com premium worth it
    no: do i need diamond membership to improve
    yes: can i get good at chess for free
    are paid chess courses worth the money
    free alternative to game review
    no: Do I have to buy a subscription to get better?
    How can I analyse my games without paying?
    I only get one review and three puzzles a day on the free plan and I'm a broke student. Is upgrading worth it?
    yes: I keep seeing adverts for hundred dollar courses. Can I make the same progress without spending anything?
  "Easy puzzles build quick": |
    easy or hard puzzles better
    what is the woodpecker method
    yes: should i repeat the same puzzles
    puzzles by theme or random
    What difficulty of tactics should I be training on?
    yes: Is there any point in solving really simple puzzles?
    no: Should I only do the hardest problems I can find?
    The trainer now gives me problems that take ten minutes each and I fail half. Would I be better off with lots of simple ones?
    What kind of puzzles are best for a beginner?

improving.thinking_ahead:
  "On each turn, ask what your": |
    chess thought process
    what to think about before each move
    checklist for every move
    how to decide on a move
    how to think in chess
    mental routine each turn
    How do you pick a move out of all the possibilities?
    What goes through a good player's head on every turn?
    Is there a step by step method for choosing what to play?
    How do I find the best move in any position?
    How do I start thinking like a chess player?
    I basically move whatever catches my eye first and hope for the best. What should I actually be going through in my mind before I move?
    People tell me to slow down and think, but when I do I just stare at the board. Think about what, exactly?
    I'd like a short list I can stick next to my monitor and run through on each turn. What should be on it?
  "Seeing one full move ahead,": |
    how many moves do chess players calculate
    no: do you need to see 10 moves ahead
    no: Do masters really plan twenty moves in advance all the time?
    yes: Is looking one or two moves ahead enough for a beginner?
    How deep does an average player look?
    In films the genius always sees the whole game from the start. I can barely manage my move and their answer. How far ahead do I really need to look?
    My friend claims he thinks seven moves ahead. How many is normal?
    how many steps (ahead|in advance) (can|does) (magnus|a pro|a gm) (think|see)
  "To train calculation, solve": |
    how to improve calculation
    chess visualization exercises
    how to learn to think ahead
    train seeing moves in your head
    how to calculate deeper
    How can I get better at picturing the board a few moves on?
    I lose track of where the pieces are when I try to look ahead.
    What drills help with working out long lines?
    When I try to imagine I go here, he goes there, the picture dissolves by the second move and I forget what's been taken. How do I practise this?
    I rely on drawing arrows and can't follow a sequence without them. How do I build up the ability to do it mentally?
    How do I get better at planning several moves in advance?
  "Take long enough to check": |
    average thinking time per move beginner
    How many seconds should I spend before moving?
    When is it worth stopping for a longer think?
    no: Is two seconds enough to spend on a move?
    I either move instantly or sink three minutes into nothing. What's a reasonable amount of thought for an ordinary move?
  "With no idea what to play,": |
    what to do when you dont know what to move
    no good moves what now
    what to play when nothing is happening
    stuck no ideas chess
    What do you do when you can't find anything useful to do?
    What's a sensible default move when there are no captures or threats?
    How do I choose when every move looks equally pointless?
    In lots of my games there comes a point where nothing is attacked and I've no clue, so I push a random pawn. What's a better fallback?
    My mind often goes blank in quiet positions and I shuffle a rook back and forth. What do you do when you run out of ideas?
  "Candidate moves are the two to four": |
    how to pick candidate moves
    I always fixate on the first move I notice. How do I make a shortlist of alternatives before working them out?
  "In a long think a player": |
    why do chess players think so long
    What are grandmasters doing when they stare at the board for half an hour?
    I watched a tournament stream where a guy took forty minutes over one move. What can he possibly be thinking about?
  "Hope chess is making a move": |
    how to stop playing hope chess
    hope chess meaning
    Someone looked at my game and said I was playing hope chess. What did they mean, and how do I fix it?
    What do you call making a threat and praying they don't notice?
  "You needn't know what your opponent": |
    how to predict opponents moves
    how to anticipate what opponent will play
    How can I plan ahead when I don't know what they'll do?
    no: Do I have to guess exactly what the other player will play?
    I work out a lovely sequence and then my opponent does something totally different and it's all wasted. How are you supposed to know their reply?
    yes: Should I assume the other side will find the best move?
  "To cure tunnel vision, look": |
    tunnel vision chess
    too focused on my own attack
    How do I stop ignoring the other half of the board?
    I get so wrapped up in my plan that I forget they have moves too.
    I was one move from mate and so excited that I didn't notice he had mate first. This keeps happening. How do I stop fixating on my own ideas?
    How do I remember to look at the entire board and not just one corner?
  "Calculate when there are": |
    when to calculate in chess
    no: do i need to calculate every move
    How do I know when to stop calculating a line?
    I burn loads of energy working out variations even in dead quiet positions. When is it really needed, and when can I just go by principles?
  "Intuition is pattern recognition:": |
    what is chess intuition
    how to develop intuition in chess
    should i trust my gut in chess
    How do strong players just know the right move instantly?
    Where does a feel for the position come from?
    Streamers glance at the board and say this must be right without working anything out. How do you get that instinct?
    My first instinct is often right and then I talk myself out of it. How far should I rely on gut feeling?
    what is pattern recognition in chess
  "Board vision is seeing at": |
    how to improve board vision
    what is board vision
    i keep missing free pieces
    not noticing when opponent hangs a piece
    How do I get better at spotting things I can take for nothing?
    How can I see at a glance what's attacking what?
    The review showed that my opponent's queen was there for the taking for four moves and I never saw it. How do I stop overlooking gifts like that?
    People say that at my level opponents give away pieces every game, but I never notice them do it. How do I train my eye?
    How do I punish blunders if I can't even see them?

improving.accuracy:
  "Accuracy scores a game from": |
    how is accuracy calculated
    accuracy percentage explained
    What's that percentage I get after each game?
    After my game the app showed 71.4 under my name and 65.2 under theirs. What is that number measuring?
    no: Is accuracy just the share of my moves that were the top engine move?
  "Beginners often score 60": |
    what is a good accuracy in chess
    is 70 accuracy good
    average accuracy for beginners
    is 85% accuracy good for a 600
    What accuracy do grandmasters usually get?
    yes: Is 65 percent a normal score for someone new?
    My game reviews mostly come out somewhere in the sixties, with the odd eighty. How does that compare with other people?
  "Accuracy is an average over": |
    higher accuracy but lost
    How did I lose when I played more accurately than my opponent?
    no: Does the player with the higher percentage always win?
    The review gave me 84 and him 71, and yet I'm the one who got checkmated. How does that make sense?
  "A review's \"you played like": |
    no: is game review estimated rating accurate
    review says i played like 1500
    no: The analysis rated my game 1650 but I'm only 700. Does that mean I'm really underrated?
    Why does the estimated elo after each game jump around so much?
    How seriously should I take the you played like number?
  "A game review compares each": |
    how does game review work
    How does the site decide whether a move is good or bad?
    What does the computer base those labels on my moves on?
  "High accuracy in one game": |
    no: is 95 accuracy cheating
    no: opponent had 98% accuracy is he a cheater
    yes: Can a beginner honestly get over 90 percent?
    no: I got 96 accuracy in a twelve move game and now I'm worried. Will the site think I used an engine?
  "In a game review, \"best\"": |
    great move vs best move
    what does great move mean in game review
    difference between good excellent and best
    what is the blue exclamation mark in review
    Is an excellent move better than a great one?
    My review shows two great moves, nine best and five excellent. They all sound the same to me, so what's the difference?
    What makes the app call a move great?

improving.coaching:
  "Plenty of people get good": |
    no: do i need a chess coach
    yes: can i learn chess on my own
    is a coach worth it for a beginner
    yes: can you be self taught in chess
    yes: Would private lessons speed up my progress?
    no: Is it impossible to get good without a trainer?
    yes: There are no teachers where I live and I couldn't afford one anyway. Can I get to a decent level by myself?
    I'm around 900 and thinking about paying someone for weekly lessons. Is it needed at this stage or can I manage alone?

improving.children:
  "Most children can start at": |
    how to teach a child chess
    best age to start chess
    teaching chess to a 5 year old
    What's a fun way to introduce the game to little kids?
    In what order should I show my daughter the pieces?
    My four year old keeps playing with my set and asking what the horses do. When can I start teaching him, and how?
    I've been asked to run a lunchtime club for seven year olds who have never played. How do I go about it without boring them?
  "Giving a child a handicap": |
    should i let my kid win at chess
    How do I play my young son without crushing him every time?
    My daughter is losing interest because I always win, but throwing games feels dishonest. What do other parents do?
  "Tears after a loss are common": |
    child cries when losing chess
    How do I help my kid be a better loser?
    My seven year old has a meltdown and sweeps the pieces off whenever he's beaten. How should I handle it?

piece_values:
  "Counted in pawns, a knight": |
    chess piece values
    points for queen rook bishop knight pawn
    how much is a (rook|knight|bishop|queen|castle|horse) worth
    chess pieces ranked by value
    piece point chart
    value of each coin in chess
    What is each piece worth compared to a pawn?
    Can you list the pieces from most to least valuable?
    How many points do you get for the tower?
    Which pieces are worth the most and which the least?
    What's the 1 3 3 5 9 thing?
    yes: Is a rook worth five pawns?
    I never know whether I'm coming out ahead when we capture each other's stuff, because I don't know what anything is worth. What are the numbers?
    My son came home from chess club talking about three pointers and five pointers. Could you tell me what each piece counts as?
  "A bishop and a knight are each": |
    bishop vs knight
    which is better knight or bishop
    yes: are knights and bishops worth the same
    no: is a knight worth more than a bishop
    why is bishop considered better than knight
    Is the horse stronger than the one that goes diagonally?
    Why do they both count as three when they move so differently?
    If I have to lose one, should I keep the bishop or the knight?
    yes: Are a bishop and a knight roughly equal?
    My friend swears knights are better because they jump, and I say bishops because they go further. Which of us is right?
    I've seen some lists give the bishop 3.25 and others a flat 3 like the knight. Is one of them really stronger?
  "The pawn is the weakest piece": |
    weakest piece in chess
    least valuable chess piece
    Which piece counts for the least?
    yes: I treat the little ones at the front as cannon fodder since there are eight of them. Do they have any real value?
  "Material is your stock of": |
    up material meaning
    down a piece meaning
    What do people mean by winning material?
    Videos keep saying that White is ahead in material or loses material and nobody explains the word. What is it?
  "One pawn rarely decides a": |
    how bad is being a piece down
    yes: Is dropping a knight for nothing serious?
    How much does one pawn matter at low level?
    no: I often lose a pawn in the first few moves and feel like the game is already gone. At 600, is it?
  "Losing the queen for nothing": |
    yes: can you win without your queen
    no: is the game hopeless after losing the queen
    how bad is it to lose your queen
    yes: Is it worth playing on at low elo after I blunder my queen?
    no: Whenever my queen gets taken I resign on the spot, as it seems pointless. Against other beginners, is that the right call?
    What are the chances of coming back from a queen down?
  "The values 1, 3, 3, 5 and": |
    where do chess point values come from
    Why is the queen nine and not ten?
    How did anyone work out that a knight equals three pawns?
  "One pawn matters to strong": |
    why is one pawn so important to grandmasters
    How can a single extra pawn win a game?
    Commentators say he's a pawn up so it's basically over. How can such a tiny thing matter so much at the top?
  "A rook is worth more than a bishop": |
    why is a rook worth more than a bishop
    rook vs bishop which is stronger
    no: Is a bishop as valuable as a rook?
    They both slide as far as they like, one straight and one slanted, so why is the castle five points and the bishop only three?
  "A rook is worth more than a knight": |
    rook or knight which is better
    why is a knight worth less than a rook
    no: Is the horse more valuable than the castle?
    My knights win me loads of stuff while my rooks sit in the corner all game. Why is the rook rated higher?
  "Two rooks, ten points, are": |
    two rooks vs queen
    is a queen better than 2 rooks
    yes: Are two rooks usually a bit stronger than a queen?
    Is it a good deal to give my queen for both of their castles?
    I had a game where I could give up both rooks for his queen, and I didn't know if ten for nine is really a loss. Which side would you rather have?
  "A knight or bishop is usually better than three": |
    piece vs three pawns
    Is a bishop really equal to three pawns?
    On points it's even, but is giving a knight for three pawns a good idea in practice?
  "A number such as +3 beside": |
    what does +3 next to my name mean
    plus number beside captured pieces
    What is the little +5 by my opponent's picture?
    During online games there's a small number with a plus sign by the taken pieces, and it keeps changing. What's it counting?
  "The king has no value in": |
    why does the king have no points
    Every chart gives numbers for five pieces and leaves the king blank or puts infinity. What would he be worth if you had to say?
    yes: Is the king about as strong as a knight or bishop in the ending?
  "A queen, at nine points,": |
    queen vs rook value
    no: is trading a queen for a rook good
    no: is queen for a knight a fair trade
    queen for rook and bishop worth it
    yes: Is a queen worth more than a rook and a knight together?
    no: Is a rook as good as a queen?
    How much do I lose if I give my queen for a castle?
    no: My little brother happily gives his queen away to take one of my rooks or bishops and says it's one for one. Is that an even swap?

piece_values.minor_major:
  "Knights and bishops are the minor": |
    what are minor pieces
    major vs minor pieces
    heavy pieces meaning
    yes: Does a bishop count as a minor piece?
    A lesson told me to develop my minor pieces first and I don't know which ones those are.
  "Two minor pieces, about six": |
    two pieces vs rook
    yes: are knight and bishop better than a rook
    Should I give up a rook to get two of their smaller pieces?
  "Giving a bishop and a knight": |
    no: is knight and bishop for rook and pawn a good trade
    bishop and knight for rook and f7 pawn
    Why does the engine hate it when I take on f7 with knight and bishop and get the rook?
    It's six points for six points, and it opens up their king, so why does everybody say swapping two pieces for rook and pawn is bad?
  "Three minor pieces are usually": |
    yes: Are two bishops and a knight enough for a queen?
    no: Are two knights worth a queen?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    up an exchange meaning
    yes: Is it good for me to give a knight and get a rook?
    The commentator said Black is down the exchange, though both had the same number of pieces. What does that mean?
  "Giving a rook for a knight": |
    when to sacrifice the exchange
    Why would a strong player give a rook for a bishop on purpose?
    When is it worth swapping my rook for their knight?

piece_values.bishop_pair:
  "The bishop pair is having": |
    why are two bishops so strong
    How much is keeping both bishops worth?
    I keep hearing that someone has the advantage of the two bishops. We all start with two, so what's special about it?
  "With the bishop pair, open": |
    how to play against two bishops
    How do I make use of having both bishops?

king:
  "The king is the piece that the game": |
    king value in chess
