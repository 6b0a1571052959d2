# Model-written and model-labelled questions for lessons/improving.yaml. The format is described in training/README.md.

improving:
  "Three habits do the most. Before": |
    How do I get better at chess?
    What are the best habits for improving?
    how to stop being trash at this game
    I know the rules but I'm stuck at the same level. What should I do to get stronger?
    yes: Is there a simple recipe for improving at chess?
    Give me your top three tips for becoming a better player.
    I want to be good enough to beat my dad. What should I work on?
    Please, what I must do for increase my chess level?
    yes: Are there a few habits that would really raise my rating?
    how do i get good enough to beat my dad
    Fastest way to improve?
    What training drills will move me up the table fastest?
    What's the quickest way to go from hopeless to half decent?
    yes: Will playing slower games cut down my blunders?
    My colleagues have a board in the break room and I'd like to stop coming last. What matters most?
    How do I get really really good?
    whats the fastest way to improve at chess
    how to git good
    how may a lowly apprentice become a master of this are
    what habits do strong players have
    any advice for an adult returning after thirty years
    top three tips for a novice
    how can i improve
    what is the best way to learn chess
    any tips for a beginner
    how do i get super good so i can beat my big brother
    how can i be the best in my class at chess
    my colleague beats me every lunchtime how do i catch up
    how to become good player
    how i can play more better
    what to do for increase my level in chess
    please suggest how to improve my game
    give me advices for be strong in chess
    what training regimen would you recommend to a novice
    how might an adult learner best make progress
    i would value your advice on becoming a more competent player
    how may i attain mastery of this noble are
    by what discipline does an apprentice grow mighty at chess
    how do i stop sucking at chess
    i am trash at this game how do i git good
    how do i level up my chess
    improvement tips
    getting better
    beginner advice
    what is the secret to being good at chess
    how can i win more often
    i am stuck at a low rating how do i improve
    what should i (study|practise) (first|)
    tips for beginners
    what is the best way to (learn|improve)
    why do i keep losing
    any tips
    how do i practise
    i am stuck at (900|800|1000|600|500|400|700|1200)
    what is a good study plan (daily|)
    how do i get from (1000|800|500|600) to (1500|1200)
    what is the fastest way to improve
    where do i begin studying
    how do i increase my level
    how do adults make progress
  "The usual beginners' mistakes are leaving": |
    What mistakes do beginners make most?
    common noob errors in chess
    What bad habits should a new player avoid?
    yes: Is moving too fast a typical beginner's mistake?
    yes: Do most novices make the same few errors?
    I've just started. What are the things I'm probably doing wrong without knowing it?
    Why do new players usually lose?
    Could you list the classic pitfalls for inexperienced players?
    yes: Is forgetting to castle one of the usual rookie errors?
    What mistakes do new players make most often?
    Is moving too fast why I lose?
    yes: Does blitz make blundering worse?
    What are the most common beginner errors?
    what are the most common beginner mistakes
    what do beginners like me usually get wrong
    why do i keep losing all my games
    what are the (most|) (common|) beginner mistakes
    what mistakes should i avoid
  "Puzzles are the quickest way to": |
    yes: Do puzzles really help you improve?
    Why does everyone tell me to do puzzles?
    no: Are chess puzzles a waste of time?
    What's the right way to solve a tactics puzzle?
    no: In a puzzle, should I just try the first move that looks good?
    yes: Should I work out the whole solution before moving in a puzzle?
    what do those find the best move exercises actually teach you
    What is the single quickest kind of training for a beginner?
    How do I train myself to recognise tactical patterns?
    yes: do puzzles make you better at chess
    yes: do puzzles actually help
    fastest way to get beter at chess
    yes: Would doing the daily puzzle help my play?
    whats the chess version of aim training
    yes: Are puzzles a good way to improve?
    yes: Will doing puzzles really make me better?
    yes: do puzzles actually help or is it just homework with horses
    yes: Are puzzles really the quickest way to get better at tactics?
    yes: Are tactics puzzles good unit tests for getting stronger?
    yes: Tsume problem every day is effective for chess also?
    yes: does spamming puzzles actually give u elo
    how do streamers see tactics instantly like wallhacks
    yes: I've been doing puzzles with my morning coffee, will they actually make me better?
    r puzzles better than just playing
    yes: Are puzzles the fastest way to improve?
    yes: Will doing puzzles actually make me better?
    yes: Should I calculate the whole puzzle before making the first move?
    yes: do puzzles really help
    what is the fastest way to improve
    how do i build pattern recognition
    how do i get better at tactics
    yes: do puzzles help you improve
    what are puzzles
    how do i build pattern recognition
    how do i study tactics
    yes: do puzzles help (me|) (improve|)
    yes: should i solve puzzles
    yes: are puzzles (good|useful)
  "Go over your games, the losses": |
    yes: Should I go over my games afterwards?
    How do I analyse my own games?
    Which games are most worth reviewing, wins or losses?
    yes: Can you go through our games with me once they're finished?
    What should I look for when I replay a game I've played?
    no: is looking back at my old games pointless
    What do I type when I want you to go over a finished game?
    no: Should I mostly review the games I won?
    People tell me to study my own games, but I have no idea what that involves.
    I was told to analyse my losses but I just stare at them. What should I be looking for?
    how do i vod review my own matches
    yes: Should I review the games I lose?
    yes: should i review my games after i lose
    What methodology would you recommend for the retrospective examination of my own defeats?
    How correctly to analyse own lost party?
    yes: Should I go over my lost games to find the blunders?
    How should I debug a game I lost?
    yes: I hear that going over your own games helps but it sounds boring so is it really worth doing
    How to review my lost game by myself?
    How do I analyze my own games?
    yes: Should I go over my games after I lose?
    what is the best way to learn from my losses
    yes: is it worth analysing my own games
    what is the best way to learn from losses
    yes: should i analyse my lost games
    how do i (analyse|analyze|review) my games
    yes: should i (analyse|analyze|review) my games
    yes: is it worth (analysing|analyzing|reviewing) my (own|) games
    yes: Can I learn from my mistakes in chess?
    yes: Is it true that you learn more from losing than from winning?
    How do I turn a loss into a lesson?
    no: Is a lost game just wasted time?
    What good can come of making mistakes?
    how do i stop repeating the same mistakes
    yes: Does messing up actually help you get better?
    Grandpa says losing is good for my chess. Why?
    What should I take away from each defeat?
    how do i learn from my mistakes
    how do i learn from my mistakes
  "With a little practice most days": |
    How long does it take to get good at chess?
    How soon will I be able to beat my friends?
    How many years until I reach club level?
    no: Can I become a strong club player in a week?
    yes: If I practise most days, could I beat casual players in a few months?
    how long till i stop being a beginner
    I started in January and play a bit each evening. When can I expect to be decent?
    no: Will it take years before I can beat people who only play for fun?
    How much time is needed to become a respectable player, months or years?
    I can learn chess good in three months?
    How much time it wants for become a discreet player?
    How long till I can beat me old man, starting from scratch?
    How long does it take to go from raw to decent at chess?
    how long will it take me to get decent
    how long does it take to get decent
    how long does it take to get good
    no: will i be a master in a month
    how long does it take to get good
    (how much|how often) should i (practise|play)
    how many games should i play (a|) (day|)
  "Chess skill comes from practice and": |
    no: Do you have to be smart to be good at chess?
    no: Do I need a high IQ to play well?
    Is chess skill talent or practice?
    no: am i just too dumb for chess
    yes: Can an ordinary person get decent at chess?
    What makes strong players strong, brains or experience?
    no: I was always hopeless at maths. Does that mean I'll be bad at chess too?
    yes: Does practice count for more than being clever?
    Where does chess ability come from?
    no: Do you have to be a genius to be good at chess?
    no: Is a high IQ necessary for playing good chess?
    no: Apologies, but does one need an exceptional memory to be good at chess?
    no: do i need to be a genius for this, because bad news
    no: I was never any good at math in school and I worry about it so do you have to be really smart to play chess well
    no: am i too little to be good at chess
    do i need a good memory for chess
    is chess talent or hard work
    yes: can adults get good
    no: do i have to be (smart|clever|genius) to (play|get good)
    no: am i too old to get good
    no: am i too old to get better at (fifty|forty|sixty)
    no: do i need a high iq
    no: do i need a good memory
  "Playing people a little stronger than": |
    yes: Should I play against people who are better than me?
    yes: Is joining a chess club a good way to learn?
    Is it better to play stronger or weaker opponents?
    Where can I find somewhat stronger people to learn from?
    no: Will I learn most by playing people I can easily beat?
    What kind of opponent helps me improve the most?
    My neighbour is a bit better than I am. How can I get the most out of playing her?
    yes: is it ok to ask the person who beat me where i went wrong
    What would I gain from going to a club?
    yes: Is useful to play with people more strong than me?
    yes: Is it okay to ask my opponent what I did wrong?
    yes: should i play higher rated people to get better
    Should I play against people who are much stronger than me?
    yes: should i seek out stronger opponents
    yes: does playing stronger people help
    yes: is joining a club useful
    yes: is playing stronger opponents good practise
    yes: does playing stronger people help
    yes: should i play stronger opponents
    yes: should i join a club
    yes: is joining a club useful
  "Everyone loses a great deal at": |
    I keep losing and I feel like quitting. How do I cope?
    yes: Is it normal to lose nearly every game when you're new?
    What does being on tilt mean?
    no: Should I keep playing when I'm angry about a loss?
    lost 8 in a row and im raging, what do i do
    yes: Should I take a break during a losing streak?
    Losing makes me want to cry. How can I feel better about it?
    no: Am I the only beginner who loses this much?
    How does one deal with the frustration of constant defeat?
    what can i do so i dont get sad when i lose
    how do i stop tilting and losing 200 elo in one night
    yes: Is it normal to lose every game at first?
    How do I cope with being beaten by a child?
    how do i not get upset when i lose in front of everyone
    how do i stop tilt queueing
    yes: I'm sorry to be gloomy, but is it normal to lose nearly every game at first?
    yes: Is it normal to lose to you every single time?
    what do i do if i feel like crying when i lose
    Why do I always lose?
    yes: Is it normal to lose most of my games at first?
    yes: is it normal to lose this much when learning
    i lose every game and feel stupid how do people get past that
    yes: is it normal to lose a lot at first
    i always lose and it makes me sad how do i get gooder
    how do i stop tilting
    i lose every game and feel (stupid|frustrated)
    how do i cope with losing
    yes: is it normal to lose a lot at first
    yes: do beginners lose often
    yes: should i take a break after losing
  "Good first books are \"Bobby Fischer": |
    What's a good chess book for a beginner?
    book recs?
    yes: Is Bobby Fischer Teaches Chess a good first book?
    I'd like to buy my father something to read about chess as he's just learning. Which titles do you suggest?
    Who wrote Logical Chess: Move by Move?
    yes: Can you recommend some reading for a novice?
    Which authors write well for people new to chess?
    no: Is Seirawan's Play Winning Chess too advanced for a starter?
    What should I get from the library to learn chess?
    Which book would you recommend to a complete beginner?
    What chess book should I read first?
    Could you recommend a gentle book for a beginner?
    Which book or method you counsel for study alone at home?
    Which book you recommend for the start?
    What's a good first chess book?
    which chess book should i read first
    which chess books do you recommend
    what is a good chess book for beginners
    which books do you recommend
    what is a good book for beginners
    what books should i read
  "To study a master's game, cover": |
    How should I study grandmaster games?
    Whose games should a beginner look at first?
    yes: Are Morphy's games good for a beginner to study?
    I click through famous games and learn nothing. What's a better way?
    how does guess the move training work
    yes: Should I hide the moves and try to predict them when going through a master's game?
    Which old champion has the clearest games to learn from?
    What do I do when my guess differs from the move the master played?
    no: Is just reading through the moves the best way to study a pro's game?
    yes: Is it worthwhile to play through the games of the old masters?
    Whose games should a beginner study?
    yes: Is it useful to play through the games of the old masters?
    yes: Forgive me, we have a whole shelf of them; is playing through old master games useful for a beginner?
    yes: Is there profit in playing through the games of the old masters?
    yes: Does studying master games help beginners?
    should i copy out master games
    how do i study master games
    how do i study master games
    should i memorise games
    yes: should i study master games
  "Playing a computer is good practice,": |
    yes: Is playing against a computer good practice?
    Should I play bots or real people?
    no: Is it enough to only ever play against bots?
    no: does playing the computer make you worse
    What are the benefits of practising against a machine?
    yes: I'm comfortable playing programs. Should I play humans as well?
    Why bother with human opponents when I have a bot?
    yes: Can I improve by playing games with an AI like you?
    How is practising with a computer different from practising with a person?
    Is good for my level to practice only against bot?
    should i play against people or the computer
    yes: Is playing a bot good preparation for facing real people?
    no: is playing bots a waste of time
    yes: Does playing against bots help me improve?
    Is it better practice playing real people than bots?
    yes: Is playing against a bot a good way to improve?
    What's the point of playing you if you always win?
    Will sparring with bots season me as well as playing people?
    yes: Is playing the computer any use for getting better?
    should i play bots or people
    yes: will playing bots make me better
    yes: does playing against a computer help you learn
    should i play bots or humans
    yes: is playing against a computer good practice
    yes: can i improve by playing a computer
    yes: does playing against a computer help (you|) (learn|)
  "Chess exercises concentration and patience, but": |
    Does chess make you smarter?
    no: Has it been proven that chess raises your IQ?
    What does chess do for your brain?
    yes: Does chess exercise your concentration?
    What are the benefits of playing chess?
    no: will i turn into a genius if i play loads of chess
    What does the research say about chess and intelligence?
    Why should anyone take up chess at all?
    yes: Is chess a good workout for patience and focus?
    does chess make you better at maths
    Is chess good for keeping the memory sharp?
    Is chess actually any help with my children's schoolwork?
    does chess make you (smarter|cleverer)
    is chess good for the brain
    does chess raise iq
  "Some people make a living from": |
    yes: Can you make a living from chess?
    How do professional chess players earn money?
    no: Do most chess pros live on prize money alone?
    yes: is chess an actual job for some people
    I want to be a chess player when I grow up. How would I get paid?
    Where does a grandmaster's income come from?
    no: Are all professional players rich from winning tournaments?
    What careers are there in chess?
    yes: Do pros have to teach or stream on the side?
    yes: can people earn a living from chess
    yes: can people earn a (living|money) (from|) (chess|)
  "Ten to twenty minutes of puzzles": |
    How many puzzles should I do a day?
    How long should I spend on tactics each day?
    yes: Is fifteen minutes of puzzles daily enough?
    no: do i have to grind puzzles for hours
    Is it better to do lots of puzzles fast or a few slowly?
    no: Is rushing through a hundred puzzles better than solving five carefully?
    What daily amount of tactical exercises would you recommend?
    quality or quantity for puzzles?
    yes: I can only fit a few puzzles into my twenty minute bus ride. Is that sufficient?
    How many puzzles I need make in one day?
    how do i get better if i only have ten minutes a day
    how many puzzels shoud i do a day
    How many puzzles should I do each day?
    yes: Is good idea to make every day the puzzles?
    yes: Are ten puzzles a day enough for a parent trying to keep up with the kids?
    How many puzzles a day is sensible?
    yes: Is fifteen minutes of puzzles a day enough?
    how many puzzles should i do (a|) (day|)
  "Lichess is free, and Chess.com is": |
    Where can I play chess online?
    What's a good chess app?
    yes: Is Lichess free?
    lichess or chess.com?
    Which chess website is the biggest?
    yes: Is there a site where I can play other beginners without paying?
    Where on the internet can I find puzzles and lessons?
    yes: Do Lichess and Chess.com have phone apps?
    I would like to play people from my tablet. Which service should I use?
    yes: Can I learn chess without paying for anything?
    best free resources for learning
    where can i play online
    what is the best (app|website) (to|) (learn|)
  "Nerves fade with practice. Breathe, sit": |
    How do I stop being nervous when I play?
    My hands shake and my heart pounds in games. What can I do?
    yes: Does chess anxiety go away with practice?
    im scared to play real people, any tips
    How can I keep calm at my first tournament?
    yes: Is there a routine that helps with nerves at the board?
    no: Will I always feel this anxious during games?
    I panic under pressure and grab the first piece I see. How do I settle down?
    What is the best remedy for pre-game jitters?
    How do I calm my nerves before a game?
    I get shaky hands whenever I start a rated game. How do people deal with the nerves?
    How do I settle the nerves before me first comp?
    I am sixty-eight and my concentration goes late in the game. How can I avoid silly slips then?
    how do i get over being nervous about playing real people
    how do i stop getting (nervous|anxious|scared)
    how do i (concentrate|focus) (better|)
    how do i stay calm
  "Videos and courses help if you": |
    yes: Can YouTube videos help me get better at chess?
    no: Do I need to pay for a chess course?
    How do I get the most out of chess videos?
    i binge chess youtube but dont improve, why
    yes: Are free lessons enough for a beginner?
    no: Is passively watching videos enough to improve?
    Should I choose a paid course or free videos?
    How useful are online video courses for someone just starting?
    yes: Should I pause instructional videos and guess the move?
    yes: Are free resources enough?
    Will watching chess streamers make me better?
    can i get better just by watching streams
    can i get good just by watching videos
    is watching streamers a good way to learn
    should i watch videos or streams
    are courses worth it
  "Go over a game by yourself": |
    How should I use an engine to analyse my games?
    no: Should I switch the engine on straight away after a game?
    yes: Should I look at my game on my own before checking with the computer?
    no: Do I need to worry about every tiny inaccuracy the engine flags?
    The computer analysis marks twenty things in each of my games. Which should I focus on?
    best way to learn from stockfish analysis as a beginner
    Which comes first, my own analysis or the engine's?
    yes: Is it enough to look at just the big swings in computer analysis?
    At what stage of reviewing a game should one consult the software?
    How to make analysis of my own game?
    What is the most efficient way to analyze my own losses?
    yes: Should I analyse by myself first and then only switch on the engine?
    How should a beginner use an engine?
    My friend says I should go over my games with an engine. How do I go about it?
    yes: should i analyse without an engine first
    how do i (analyse|study) with an engine
    how do i analyse with stockfish
    yes: should i use an engine to study
  "A little every day beats a": |
    How often should I practise chess?
    Is it better to practise daily or have one long session at the weekend?
    yes: Should I play a little every day?
    no: Is one big weekly session as good as a bit each day?
    I have half an hour every evening for chess. How should I divide it?
    gimme a simple study schedule
    How should I split my time between puzzles and playing?
    no: can i just cram all my chess practice on sundays and get the same result
    How might I best use half an hour of study each day?
    I have about twenty minutes a day after the kids go to bed. How should I spend it to improve?
    How many hours of daily practice would you suggest for a working professional?
    What is the quickest way to improve if I only have twenty minutes a day?
    Sorry to ask, but how many minutes a day ought I to practise?
    yes: Can I get any better on fifteen minutes a day after the kids are asleep?
    How should I split my practice between tactics, openings and endings?
    Every day what I must study for be better?
    Where do I start if I've twenty minutes a night to learn?
    How to progress when one has only twenty minutes by day?
    Can you suggest a 20-minute daily practice routine?
    how do i study chess with only ten minutes a day
    what would a sensible weekly study plan be
    how much should i practise each day
    kindly suggest a study plan for one hour daily
    how should i practise
    yes: is fifteen minutes a day enough to make progress
    should i do puzzles or play games
    yes: should i (play|practise) every day
    yes: is fifteen minutes a day enough (to|) (improve|)
    yes: should i practise daily
  "A puzzle tells you that there": |
    Why am I good at puzzles but bad in real games?
    I solve tactics easily but miss them when I play. Why?
    my puzzle rating is way higher than my game rating, what gives
    How do I carry my puzzle skills over into actual games?
    yes: Is it normal to spot forks in puzzles and miss them in games?
    no: Is finding a tactic in a game the same as finding it in a puzzle?
    What makes combinations harder to see over the board than in exercises?
    yes: Is there a reason puzzles feel easier than games?
    In exercises I find the winning move, in my matches never. What to do?
    I solve puzzles every day on the train but never see them in my games. What am I missing?
    I'm good at puzzles but never find tactics in my games, why is that?
    Apologies for my dimness, but how does one notice that a tactic is there when nobody has labelled it a puzzle?
    I solve puzzles fine but see nothing in real games, what gives?
    How do I stay alert when the position looks boring?
    I do fine on the puzzles but then in real games I never see any of that stuff so why is that
    yes: Is it normal to solve puzzles fine but miss the same things in games?
    why am i good at puzzles but bad at games
    i do great at puzzles but badly in real games why
    why am i good at puzzles but bad at games
  "If a puzzle beats you for": |
    What should I do when I can't solve a puzzle?
    How long should I stare at a puzzle before giving up?
    yes: Is it okay to look at the solution when I'm stuck on a puzzle?
    no: Should I spend an hour on one puzzle until I crack it?
    yes: Should I redo the puzzles I failed?
    some tactics problems are just too hard for me, skip or peek?
    When should I retry a puzzle that I got wrong?
    How do I learn from an exercise that defeated me?
    no: is it bad to check the answer after five minutes stuck on a tactic
    Is it better to repeat the same puzzles or do new ones?
    what if i cant solve a puzzle
  "A screen is fine for study.": |
    no: Do I need a real board to study chess?
    yes: Is it fine to learn only on a screen?
    Is it better to practise on a physical set or on the computer?
    I play well on my phone but can't see anything on a wooden board. What should I do?
    yes: Should I practise with real pieces before an over-the-board tournament?
    2d or irl board for training?
    yes: Do positions look different on a real board than on a monitor?
    When is it worth getting out an actual chess set for study?
    no: Must I buy a chess set in order to improve?
    Is it better to learn on a wooden board than on a screen?
    Why do I see so much less on a real board than on a screen?
    Is it better to practise on a physical board rather than on the mobile?
    Is it better to learn on a real board or on a screen?
    does practising on a real board help more
    should i study with a real board
  "Any age will do for taking": |
    no: Am I too old to learn chess?
    yes: Can I start chess at 60?
    no: I'm 35 and have never played. Is it too late?
    yes: Can adults still improve at chess?
    no: Do you have to start as a kid?
    What's the oldest you can be and still take up chess?
    I have just retired and fancy learning. How do late starters get on?
    How long does a grown-up need to pick up the rules?
    how much does age matter for picking up chess
    no: is 9 too old to get really good at chess
    no: Is seventy-two too late an age at which to take up chess?
    no: Is forty-five too old to start playing chess?
    no: I am 34 and learned the moves last week. Is it too late to get good?
    no: Am I too old to take up chess at seventy-four?
    They say adults can't get good at chess. How true is that?
    no: Is chess difficult to learn as an adult?
    no: Am I too old to get good at chess if I start at forty?
    no: I'm fifty-eight and only picked this up when the airport work dried up, is it too late to get decent?
    no: I have 52 years, it is too late for begin?
    no: I am 35 years, it is late for learning chess?
    no: Is fifty-five too auld to start this caper?
    no: At seventy-eight, am I too old to become a competent player?
    no: am i too old to start at 45
    yes: Can I get good at chess if I started as an adult?
    no: am i too old to get good at chess
    no: am i too old to get better at fifty
    yes: i can become strong if i start at 2 years
    no: is (25|20|30|35|40|50|60|70) too late to get into chess
    no: is it too late to (learn|start)
    no: do i need talent
  "Books are optional. Puzzles, slow games": |
    no: Do I need to read books to get good at chess?
    yes: Can I improve without ever opening a chess book?
    I hate reading. What can I do instead of chess books?
    no: are chess books a must
    How far can I get without books?
    How important is chess literature for a beginner?
    yes: Can puzzles and slow games replace book study?
    Should I study books or is just playing enough?
    no: My uncle says nobody gets anywhere without studying chess books. Is he right?
    can i get good just by playing games only
    no: do i need (to|) (read|) books
  "Won games are usually lost by": |
    Why do I keep losing games I was winning?
    How do I stop throwing won positions?
    i always get a big lead then choke, help
    no: Can I relax once I'm a queen ahead?
    yes: Do I still need to watch for threats when I'm way ahead?
    What's the usual reason people let a won game slip?
    Last week I was up a rook and still managed to lose. How do I avoid that?
    yes: Is overconfidence why winning positions get blown?
    What should I be careful about so that a sure win doesn't slip away?
    why do i always throw when im up a rook
    why do i always throw when im up material
    Why do I throw away so many winning positions?
    Why I lose always the matches that I was winning?
    Why do I mess up most when I'm winning?
    Why do I keep burning games that I was winning?
    how do i not throw when im up like 9 points
    how do i stop throwing away winning positions
    Why do I keep losing games after I get ahead?
    why do i always throw away winning positions
    why do i keep losing won games
    why do i lose when im winning
    why do i throw away winning positions
  "Reaching 1000 online takes many beginners": |
    if i grind daily when will i hit 1000 elo
    How many hours of practice does a 1500 rating need?
    yes: Is 1000 within a year a realistic goal?
    no: Should I expect to go from beginner to 1500 in a month?
    What's a normal timeline for getting to four digits?
    no: Is there a fixed number of hours that gets you to 1000?
    I've played for six months and I'm not 1000 yet. Am I slow?
    How quickly do beginners' ratings usually climb?
    I do apologise, but what is a respectable rating for someone in their first year?
    How long does it take to reach 1000?
    how long to hit 1000 if i grind every day
    How long would it take me to reach 1000?
    how many hours does it take to hit 1500
    how long does it take to reach 1000
    how long to get to 1500
  "A few slow games a week,": |
    What number of games does it take to see some improvement?
    yes: Are three or four serious games a week enough to get better?
    no: Do I need to play twenty games a day?
    quality or quantity of games, which matters more
    yes: can you play too many games in one sitting
    no: Will simply playing more and more make me improve fastest?
    I only have time for a couple of games at weekends. How many do I really need?
    What's a sensible weekly amount of play for a learner?
    how many games should i play a day
    How many games a week should I play to see some progress?
    how many games a day should i play
    how many games should i play a week
    how many games a day should i play
  "Timed puzzle runs, such as Puzzle": |
    yes: Will Puzzle Storm carry over into my real games?
    Timed puzzles or untimed ones, which should I do?
    no: Is Puzzle Rush all the tactics training I need?
    yes: can speed puzzles teach me to guess
    Is racing through easy tactics better than solving hard ones slowly?
    no: Are puzzle sprints a waste of time?
    what do i gain from doing tactics against the clock
    yes: Should I do slow puzzles as well as puzzle rush?
    yes: does puzzle rush transfer to real games
    what is puzzle rush good for
    yes: does puzzle rush help
  "Paul Morphy and José Capablanca are": |
    Capablanca or Anand: who should a novice look at first?
    yes: Are Capablanca's games good for a learner?
    no: Should I begin with modern grandmaster games?
    which famous player is easiest to learn from
    I can't understand Carlsen's games at all. Who is simpler?
    Why do coaches recommend the old masters?
    yes: Is it better to read annotated games than bare moves?
    Recommend a great player whose games I could follow as a newcomer.
    Whose games should a beginner study, Anand's or Capablanca's?
    whose games should i study
    which master is best for beginners to study
  "Plateaus are normal, and progress tends": |
    I've been stuck at 800 for months. What now?
    yes: Is it normal to stop getting better for a while?
    my rating has flatlined even though i play every day
    How do I work out what's holding me back?
    no: Does being stuck for three months mean I've reached my limit?
    I seem to have hit a wall with my chess. Any advice?
    how to find my biggest weakness
    What should I change when my progress stalls?
    why do i feel like im getting worse
    i have been stuck at 1500 for a year any advice
    i have been stuck at 1500 for months what now
    i have been stuck at 1500 for a year what should i work on
    i play every day and do not seem to get any stronger
    how do i break through a plateau
    why am i not improving
    how do i get past a plateau
  "Tilt is playing on while upset,": |
    I lost eight in a row and keep clicking new game. Help!
    no: Should I keep playing until I win my rating back?
    yes: is it smart to quit for the day after a few losses
    What does it mean when someone says they're tilted?
    how do i avoid rage queueing
    Why does one defeat turn into five for me?
    When should I end a session that's going badly?
    yes: Does being angry make me play worse?
    yes: Did a night shift and then lost six on the trot on my phone, should I stop playing when I'm on a losing run?
    why do i get worse the more i play, love that for me
    I lose one game and get mad and then lose five more in a row so how do I stop doing that
    how do i stop tilt queueing at 3am
    yes: Should I stop playing after a losing streak?
    how do i stop tilting after a loss
    how do i stop tilting after a defeat
    what is tilt
    how do i stop a losing streak
  "Bots and people go wrong in": |
    I beat the 1500 bot but lose to 600s online. How?
    no: Does beating a 1200 bot mean I'm rated 1200?
    yes: is it normal to do worse against real opponents than the computer
    yes: Are the ratings on website bots often inflated?
    I'm fine against the app and hopeless against my friends. Why is that?
    why doesnt my success vs computers carry over to live games
    no: Is a 1000 bot just the same as a 1000 human?
    What makes real players so much tougher than computer characters with the same number?
    Are your level ratings the same as real human ratings?
    How is playing you different from playing a human?
    Why can I beat bots but lose to humans with the same rating?
    How is playing you different from playing a person?
    why can i beat bots but not people
    why are humans harder than bots
  "Fear of losing rating points is": |
    I reached my peak Elo and now I daren't play in case it drops.
    yes: Is it common to be afraid of losing points?
    how do i stop caring so much about my elo
    yes: Might hiding the ratings help me relax?
    I only play bots because ranked games frighten me. What can I do?
    no: Are lost rating points gone for good?
    what is ladder anxiety and how do i beat it
    My rating matters so much to me that I avoid playing. Any advice?
    how do i get over being scared of rated games
    im scared to play rated games
    how do i get over rating anxiety
  "Most online puzzles begin by playing": |
    yes: is it normal for the computer to move first in a puzzle
    A piece moves by itself when the puzzle loads. Why?
    no: Is the automatic first move in a puzzle a bug?
    yes: Does the opening move of a puzzle give me a clue?
    what's the highlighted move at the start of a tactics problem
    yes: am I the side that didn't just move in a puzzle
    Why does the trainer play something before I get a go?
    why does the puzzle move first
    who moves first in a puzzle
  "A puzzle stops once you have": |
    why did the puzzle stop before checkmate
    It said solved but the game wasn't over. How come?
    yes: Can the goal of a puzzle be just to win a piece?
    I got the tactic right but don't see what I achieved
    no: Is a puzzle broken if it finishes without mate?
    why do tactics problems cut off after two moves
    When does a puzzle count as finished?
    why did the puzzle end early
    no: do all puzzles end in mate
  "A puzzle wants the best move,": |
    the puzzle said wrong even though my move won a piece, why
    I took a free rook and still failed the problem. How?
    yes: Can a winning move be wrong in a puzzle?
    no: Does any good move count as solving a puzzle?
    my answer looks just as strong as the solution, why isn't it accepted
    yes: Do puzzles insist on the very best move?
    How do I find out what was the matter with my puzzle answer?
    why was my puzzle move wrong
    why does the puzzle reject a good move
  "Your style is the kind of": |
    how do i know what my playing style is
    Am I a tactical or a positional player?
    no: Does a beginner need to pick a style?
    what do people mean by a chess style
    How can I tell whether I'm an attacker or a defender by nature?
    yes: will my style become clear as I play more
    What kinds of playing style are there?
    yes: I'm sorry, I'm not an aggressive person; can one do well at chess with a quiet, careful style?
    How do I work out which opening suits me style?
    How do I choose an opening that fits my personality?
    what is my playing style
    how do i find my style
  "The Opera Game is Paul Morphy's": |
    why is morphy the model for rapid mobilisation
    Tell me about Morphy's famous game at the opera.
    Why does every coach show the Opera Game?
    yes: Did Morphy sacrifice his queen in the Opera Game?
    Who did Morphy play in the Paris opera box?
    What can a beginner learn from Morphy versus the Duke and the Count?
    which famous game shows fast development best
    what is the opera game
    who won the opera game
  "The Immortal Game is Adolf Anderssen's": |
    What is the Immortal Game?
    what was the immortal game
    Why is Anderssen against Kieseritzky so famous?
    When and where was the Immortal Game played?
    yes: Did Anderssen win the Immortal Game?
    Which pieces were sacrificed in the Immortal?
    I heard of an old game where someone gave up both rooks and the queen and still mated. Which was it?
    what is the immortal game
    who played the immortal game
  "To remember what you study, test": |
    How can I make chess lessons stick?
    I learn something and it's gone a week later. Any advice?
    yes: Does spaced repetition work for chess?
    What's the best way to revise the things I've learnt?
    no: Is just rereading my chess book the best way to remember it?
    yes: Should I test myself on old material?
    tips for retaining chess knowledge
    how do i remember what i study
    why do i forget what i learn
  "A well-made puzzle has just one": |
    Can a puzzle have more than one right answer?
    I found another good move but the puzzle rejected it. How come?
    yes: Will a different mate in one usually be accepted in a puzzle?
    yes: Are puzzles designed to have a single best move?
    What if there are two ways to checkmate in a puzzle?
    no: Does any decent move count as solving a puzzle?
    alternative solutions in tactics trainers
    do puzzles have only one solution
    why was my puzzle move wrong

improving.thinking_ahead:
  "On each turn, ask what your": |
    What should I think about on every move?
    Give me a checklist to run through before I move.
    How do I decide which move to play?
    yes: Is there a thinking routine I can use each turn?
    What questions should I ask myself when it's my go?
    whats a good thought process in chess
    yes: Should I find my opponent's best reply before I commit to a move?
    What does checks, captures, threats mean as a way of choosing moves?
    no: Should I start thinking about my own ideas before looking at what their last move threatens?
    how do you know what move to do
    Checklist before each move?
    yes: Is there a checklist I can run before each move?
    how do i think ahaed more
    what does checks captures attacks mean
    What should a general ponder before each command?
    What should I look for before I make each move?
    yes: Should I look at checks and captures first when I calculate?
    What's a simple checklist my kid can run through before every move?
    How can I learn to think the way you do?
    I get tunnel vision on my own idea and miss theirs. Any cure?
    What does checks captures threats mean?
    Please tell me a simple thinking routine for the middle game.
    What should be going through my head when it's my turn?
    what should i think about before i move
    what should i look for before each move
    what questions should i ask myself every turn
    yes: is there a checklist i can run through
    what should i ask myself before every move
    yes: could i use minimax in my own head
    how can i think further ahead
    what should i think about before each move
    what should i (check|ask) before i move
    how do i think ahead
    what should i think about before (every|) move
    how do i (choose|find) a good move
    what should i look for on my turn
    how do i (see|find) my opponents threats
  "Seeing one full move ahead, every": |
    How many moves ahead should I think?
    How far ahead do grandmasters see?
    no: Do I need to see ten moves ahead to win?
    yes: Is looking one move ahead enough to beat beginners?
    no: Do masters calculate twenty moves deep in every position?
    how deep does a noob need to calculate
    I can only picture my move and their answer. How much further do I need to look?
    no: Is it true that good players have the whole game worked out in advance?
    How many turns in advance must a novice foresee?
    how many moves ahead am i supposed to think
    Do good players really see ten moves ahead?
    no: Do I need to think heaps of moves ahead to be any good?
    How many moves ahead does a beginner need to look?
    How deep should my search tree go when I calculate?
    How many moves ahead I should read?
    do pros really see 20 moves ahead or is that cap
    how far ahead should i calculate in the middlegame
    how far ahead should i be thinking
    how many moves ahead should i think
    how many moves ahead do grandmasters think
    yes: should i think ahead
    no: do i have to think many moves ahead
  "To train calculation, solve puzzles to": |
    How can I improve my calculation?
    How do I get better at visualising moves in my head?
    I lose track of the pieces when I imagine a line. How can I train that?
    yes: Are there exercises for learning to see further ahead?
    no: Should I move the pieces around when I'm training calculation?
    yes: Does naming the squares help with visualisation practice?
    drills for thinking ahead?
    How long should the lines be when I first start practising calculation?
    yes: Can calculating variations be trained?
    How can I learn calculate the variants in my head?
    How do I learn to see the board in my head like she does on the ceiling?
    how do i get better at seeing moves in my head
    How can I learn to picture moves in my head?
    I've got the whole street map in my head but can't picture two moves ahead, how do I get better at seeing it?
    How to train calculation of variants in head?
    How do I get better at calculating without moving the pieces?
    I lose track halfway through working out a line. How do I keep it straight?
    I tried to picture the board a few moves ahead and it all goes fuzzy so how do I train that
    how do i calculate lines without my brain lagging
    how do i learn to see moves in my head
    How can I get better at seeing a few moves ahead?
    how do i learn to calculate
    how can i practise visualising the board
    how do i learn to think further ahead
    how do i train visualisation
    how do i sharpen my calculation
    how do i learn to think ahead
    how do i get better at calculating
    how do i learn to visualise
    how do i improve my calculation
  "Take long enough to check your": |
    How long should I think about each move?
    How many seconds per move is sensible for a beginner?
    When should I slow down and take more time on a move?
    no: Is two seconds enough thinking for a move?
    yes: Should I think longer when there are captures or checks around?
    no: Do I need to spend five minutes on every move?
    My sister says I move too quick. How much time should I take?
    yes: is like 20 secs a move a reasonable pace
    How do I know I've thought for long enough before moving?
    How long should I think on one move?
    How do I recognise the moment when I need to slow down and calculate?
    how long should i think (per|) (move|)
  "With no idea what to play,": |
    What do I do when I have no idea what to play?
    I often run out of ideas and can't find any move. What's a good fallback?
    what to do when my mind goes blank mid game
    yes: Is there a default thing to do when I can't think of a move?
    no: When I'm clueless, should I just push a random pawn?
    yes: If I'm stuck and nothing's threatened, is improving my worst piece a good idea?
    Sometimes nothing is happening and I don't know which guy to move. How do I pick?
    What should one play when no move suggests itself?
    Any tips for those turns when I'm totally stuck?
    what should i do when i can't find any good moves
    How do I come up with a plan when my mind goes blank?
    what do i do when there are no tactics
    what do i do when i have no idea what to move
    Suppose I had no idea what to do and no threats existed; what would be the prudent default?
    I have nothing to take and nothing to check so what kind of move do I look for
    no: Should I push pawns when I can't think of anything?
    What should I do when my move queue is empty and I have no plan?
    what do i do if i dont know what to move
    what do i do if i cant see any good move
    what should i do when i have no clue what to (move|play)
    what do i do when i cant think of a move
  "Candidate moves are the two to": |
    My coach keeps telling me to find my candidates. What does she mean?
    no: Do I have to analyse every legal move?
    yes: should i make a shortlist before calculating
    I always play the first idea that I notice. How do I widen my search?
    define candidate move
    How do good players narrow down which moves to look at?
    yes: Should checks and captures go on my list of candidates first?
    How ought one to select candidate moves, given that an exhaustive search exceeds human cognitive capacity?
    I hear the words candidate moves a lot in videos and nobody ever explains it so what are they
    What's a candidate move?
    how do i pick candidate moves
    what is a candidate move
    what are candidate moves
    how do i choose candidate moves
  "In a long think a player": |
    What is going on in someone's head during a twenty-minute think?
    how can one move need half an hour
    I run out of things to think about after ten seconds. What are the pros doing?
    no: Are they just daydreaming when they stare at the board for ages?
    When do strong players spend the most time?
    yes: Are masters calculating variations when they sit so still?
    what does going into the tank involve
    Why would anybody ponder a single position that long?
    What are players thinking about when they sit there for twenty minutes?
    what do players think about for so long
    why do grandmasters take so long to move
  "Hope chess is making a move": |
    Someone said I play hope chess. What did they mean?
    no: Is hope chess a good habit?
    whats it called when you make a move and pray they dont notice
    yes: Is it hope chess if my plan only works when they blunder?
    Why do coaches complain about hope chess?
    meaning of hope chess
    I keep banking on my opponent overlooking things. How do I break that?
    yes: Should I assume that the other player will spot my threat?
    what does hope chess mean, got roasted for it
    what is hope chess
    what does hope chess mean
    My coach says I play hope chess. What is he getting at?
    yes: Is hope chess a bad habit?
    why does everyone say dont play hope chess
    What's the term for making a move and praying they don't notice?
    no: Is it a compliment if someone calls my game hope chess?
    Could you define the expression "hope chess" for me?
    how do i know if im playing hope chess
    whats hope chess
    what is hope chess
    how do i stop playing hope chess

improving.accuracy:
  "Accuracy scores a game from 0": |
    What does accuracy mean in chess?
    How is the accuracy score calculated?
    What's the percentage that sites show after a game?
    yes: Is accuracy measured against an engine's moves?
    no: Is accuracy just the percentage of my moves that matched the computer's?
    what is that 0 to 100 number in game review
    What makes my accuracy go down?
    no: Is accuracy the same thing as my rating?
    yes: Is accuracy based on how much winning chance my moves lose?
    How does the computer decide that my move was a mistake?
    How do you work out my accuracy score?
    Apologies, but what does the accuracy percentage after a game measure?
    How do you work out accuracy?
    what does accuracy percentage measure
    how do programs calculate accuracy
  "Beginners often score 60 to 75": |
    What is a good accuracy for a beginner?
    yes: Is 70 percent accuracy normal for a new player?
    What accuracy do masters get?
    no: I got 95 accuracy in a ten move game. Does that mean I play like a master?
    avg accuracy for club players?
    Why is my accuracy so high in short games?
    no: Are accuracy scores the same on every site?
    I usually score about 65 in the game report. How does that compare with other people?
    no: is 68 accuracy terrible for someone who just started
    is 85 accuracy good or mid
    is 70 accuarcy good
    is 75 percent accuracy good
    what is a good accuracy
    is (80|70|60|90|85) accuracy good
  "Accuracy is an average over the": |
    I had 85% and he had 72%, and he won. How?
    no: Does the more accurate player always win?
    why did i win when my accuracy was lower
    no: Is the review broken if the loser has the better percentage?
    90 accuracy and still got mated, makes no sense
    yes: Can a single blunder lose the game and still leave me with a decent accuracy?
    Why doesn't the accuracy score match the result?
    The stats say I played better, so why was I beaten?
    I had 85% accuracy and still lost, how?
    how did i lose with higher accuracy than my opponent
    how did i lose with higher accuracy
    yes: can you lose with better accuracy
  "A review's \"you played like 1300\"": |
    no: The review says I played like an 1800. Am I really that good?
    Why is my estimated Elo so different after each game?
    no: can one game show my true rating
    How seriously should I take the rating estimate in the analysis?
    im 600 but game review keeps giving me 1200, which is right
    yes: Should I trust my actual rating over the per-game estimate?
    no: Is the post-game Elo guess reliable?
    What's the game rating number in Chess.com's report worth?
    no: game review said i played like a 1300, is that reliable
    what does played like a 1300 mean
    no: is the game review rating accurate
  "A game review compares each move": |
    I won a rook and the analysis marked it as an error. Why?
    What are the good and bad labels on moves based on?
    yes: Can a move that wins material still be an inaccuracy?
    How does a site decide between excellent, good and mistake?
    yes: Does the review compare my moves with an engine's?
    took a free pawn and got a question mark for it, how come
    no: Does a mistake label always mean that I lost a piece?
    Why would an engine dislike a move that wins a piece?
    how does game review judge moves
    why was my good move called a mistake
  "High accuracy in one game doesn't": |
    My 700-rated opponent scored 94%. Were they using an engine?
    yes: Can a beginner honestly get over 90 accuracy?
    no: will i get banned for one really accurate game
    How could such a low-rated player have a near-perfect score?
    no: Can I tell a cheat from one game's percentage?
    what accuracy is suspicious
    yes: I got 98 in a ten-move win. Is that normal?
    My friend says my 92% shows that I cheated. What do I tell him?
    no: is 90 accuracy sus for a noob
    no: does high accuracy mean cheating
    no: is 95 accuracy proof of cheating

improving.blindfold:
  "In blindfold chess you play without": |
    What is blindfold chess?
    yes: Can people really play without looking at the board?
    How do you make moves in a blindfold game?
    What's it called when you play a whole game in your head?
    no: Do blindfold players get to look at the pieces?
    I saw a man with his eyes covered beating people at chess. How does that work?
    yes: Are the moves said out loud in blindfold chess?
    how do blindfold players know where everything is
    yes: Is it possible to play chess purely from memory with no board?
    yes: Can you really play a whole game without a board?
    how do people play with a blindfold on
    yes: Is blindfold chess played by the same rules?
    How do people play blindfolded?
    how does blindfold chess work
  "Blind players use a board with": |
    How do blind people play chess?
    yes: Can a visually impaired person play chess?
    yes: Are there special boards for players who can't see?
    yes: Are blind players allowed to feel the pieces?
    My grandmother has lost her sight. What kind of set would let her keep playing?
    How does a blind player tell the dark squares from the light ones?
    no: Do blind players have to keep the entire game in their heads without a board?
    whats the chess set with pegs and raised squares for
    How does someone without sight know what move the opponent made?
    yes: Are there special sets for people with poor eyesight?
    yes: Can I learn chess without ever seeing the board?
    yes: Are the dark squares raised on a braille chess board?
    Am I allowed to feel the pieces without having to move one?
    Does my opponent have to say their moves aloud?
    no: i am blind does feeling the pieces count as touching
    how does the touch rule work for blind players who feel the board
    yes: can blind people play chess
    how do blind people play
    yes: can blind people play
  "On a tactile set the black": |
    On my adapted set, how can I feel which men are Black's?
    What's the little spike on top of half the pieces for?
    why is there a hole in every square of this board
    yes: Are the raised squares the dark ones?
    How do you feel the position without knocking everything over?
    yes: Do the pieces with a bump on top belong to Black?
    I've been given a braille chess set. How does it work?
    no: do the two colours feel exactly alike on a tactile set
    On a tactile set, how do I know which pieces are black?
    Why do the pieces in my adapted set have pegs underneath?
    how do blind players tell black from white
    why do the pieces have pegs
  "Blind and partially sighted players can": |
    How does a blind player compete against a sighted one?
    yes: May I bring my adapted set to a match with someone who can see?
    no: Are visually impaired players limited to special events?
    why are there two boards at that blind player's table
    yes: Am I allowed a helper at the board if I can't see?
    I'm losing my sight. What arrangements will a tournament make?
    yes: Does my sighted opponent have to say their moves aloud?
    Who should I tell about my low vision before a competition?
    yes: Can blind people play in ordinary tournaments?
    yes: May I use my own board when playing a sighted opponent?
    how do blind players compete over the board
    yes: can blind people play in normal tournaments
    yes: can i use my own tactile board
  "Anna, Bella, Cesar, David, Eva, Felix,": |
    Why do blind players use people's names when calling moves?
    yes: Is there a phonetic alphabet for the files?
    I heard "knight Felix three". What's Felix?
    How can I say moves so that b, d and e aren't confused?
    yes: does gustav mean the g file
    List the spoken names for a to h.
    who are david and hector in chess announcements
    What word is used for the c-file in blind chess?
    What are Anna, Bella and Cesar when people announce moves?
    what are anna bella and cesar when blind players call moves
    what are anna bella cesar
    what does eva 4 mean
  "A blind player may keep score": |
    What's the way to keep a braille record of my games?
    yes: May a visually impaired player dictate moves into a voice recorder?
    I can't see the scoresheet. What are my options?
    yes: can an assistant write the moves down for a blind player
    no: Must a blind competitor fill in a printed scoresheet by hand?
    no: Do blind players name their moves by a completely different system?
    How do I notate a tournament game without sight?
    yes: Could I use my brailler to take down the game?
    How can I keep a record of my games in braille?
    how do blind players record their moves
    yes: can i keep score in braille
  "Blind players normally get the same": |
    no: Is a visually impaired player automatically given more minutes?
    yes: Are there chess clocks that speak?
    How will I know how much time I have left if I can't see the display?
    yes: can a helper press the clock for a blind player
    yes: Is the time control normally the same for blind and sighted opponents?
    yes: May I bring a talking timer to a tournament because of my sight?
    what timing arrangements exist for players with low vision
    no: Are games with a blind player always untimed?
    no: Do visually impaired players get extra time on the clock?
    how do blind players use the clock
    no: do blind players get extra time
  "A blind beginner can start with": |
    yes: Is there a chess site that works with a screen reader?
    yes: Are there organisations for visually impaired chess players?
    My father has lost his sight and wants to learn. Where should he begin?
    what is the ibca
    yes: is lichess accessible with nvda
    How can I meet other blind players?
    accessible chess resources for someone with no vision
    What do I need to take up the game without being able to see?
    Where should a blind beginner start practising?
    where can a blind beginner practise
    how do i start chess if im blind
  "To hold a position in your": |
    I lose track of the pieces when I can't see the board. Any tips?
    What's a good method for remembering where everything stands?
    no: Do I need a photographic memory for blindfold chess?
    yes: should i begin blindfold practice with just a few pieces
    How do people keep a whole board in their mind?
    exercises for picturing the board without looking
    yes: Can an ordinary player learn to follow a game mentally?
    After five spoken moves my mental picture falls apart. What helps?
    how do ppl play blindfolded thats actually insane
    What is a good way to hold a position in my head?
    how do i hold a position in my head
    how do i learn to play blindfold

improving.simul:
  "In a simul one strong player": |
    What's it called when one master plays lots of people at the same time?
    How does a simultaneous exhibition work?
    yes: Can one person play twenty opponents at once?
    A grandmaster is visiting our school to play all of us together. What sort of event is that?
    no: Is a simul a one-on-one game?
    yes: Does the master walk from board to board in a simul?
    saw a vid of a guy going round a ring of tables making one move at each, what is that
    Who plays whom in a simul?
    How does it work when one person plays twenty people at once?
    Why does one man walk round playing twenty people at once, and what is it called?
    whats a simul
    What's a simul, where one pro takes on a whole league at once?
    what is a simultaneous exhibition

improving.odds:
  "At odds, the stronger player starts": |
    What does playing at odds mean?
    yes: Is there a handicap system in chess?
    How can we make a game fair when one player is much stronger?
    what are queen odds
    What does it mean to give time odds?
    yes: Can the better player start without a piece to even things up?
    no: In an odds game, is it the weaker player who gives up a piece?
    My wife always beats me easily. What head start could she give me?
    What's it called when someone takes off their own castle before the game starts?
    What's a fair handicap so my seven-year-old stops saying the teams are unfair?
    How can we make the game fair when one of us is much stronger?
    yes: Is there handicap game in chess, like komaochi?
    yes: is there a fair way to give a weaker player a head start
    what does giving odds mean

improving.slang:
  "A patzer or woodpusher is a": |
    What is a patzer?
    what does gg mean
    Somebody called me a woodpusher. What's that?
    What is a kibitzer?
    no: Is patzer a compliment?
    yes: Does gg stand for good game?
    What do you call a person who watches a game and keeps suggesting moves?
    yes: Is there a slang word for a bad chess player?
    Could you explain some common chess slang?
    Is being called a patzer an insult?
    what does gg ez flag mean after a blitz game
    whats a patzer
    Is a patzer what I think it is, ha ha?
    what does kibitzing mean
    what does woodpusher mean
  "A mouse slip is a move": |
    What is a mouse slip?
    What happens if I drop a piece on the wrong square online?
    yes: Does a misclick count as my move?
    no: Does my opponent have to let me take back a mouse slip?
    My finger slipped on a chess site and the queen landed one square short. What's the rule?
    no: do sites automatically undo misclicks
    An online opponent typed "slip, sorry" after a weird move. What did he mean?
    yes: Can a mouse slip be undone if the other player agrees?
    What's the term for accidentally letting go of a piece in the wrong place on a website?
    is a mouse slip takeback a thing or am i cooked
    can i undo a misclick in a rated game
    whats a mouse slip and do i get a redo
    r takebacks allowed online
    can i undo a move against a real person like i can against the bot
    I dropped my queen on the wrong square by accident, is there anything I can do?
    what is a mouse slip
    what is a (misclick|mouseslip)
  "To berserk, in a Lichess arena,": |
    What does berserk mean on Lichess?
    What do I get for going berserk in an arena?
    yes: Does berserking cut my clock in half?
    no: Do I get the berserk bonus point if I lose?
    Why did my arena opponent start with only half their time?
    whats zerking
    What's the button in Lichess tournaments that trades time for an extra point?
    yes: Is there an extra point for winning a berserked game?
    no: Does berserk give me more time?
    yes: is it normal for my opponent to start with half the time in an arena
    what is berserking
    what is berserking
  "A miniature is a short decisive": |
    What is a miniature in chess?
    What do you call a very short game that somebody wins?
    How many moves can a game have and still be a miniature?
    yes: Is a win in 20 moves a miniature?
    no: Does a quick draw count as a miniature?
    no: Does "a miniature" mean a game played on a tiny board?
    I saw a book called 100 Chess Miniatures. What does the word mean?
    yes: is there a name for games won in under 25 moves
    no: Would a forty-move victory be called a miniature?
    what is a miniature
    what is a miniature
  "A post-mortem is the players going": |
    What is a post-mortem in chess?
    What's it called when both players discuss the game after it ends?
    My opponent asked if I wanted to do a post-mortem. What was she offering?
    no: Does a post-mortem happen during the game?
    yes: Is a post-mortem done together with your opponent?
    postmortem?? who died lol, whats it mean in chess
    Who takes part in a post-mortem?
    yes: Is there a term for two opponents replaying their game together afterwards?
    Why do tournament players sit down together and move the pieces around again when they've finished?
    What is a post-mortem? It sounds alarming.
    what is a post mortem
    what is a post mortem
  "A hustler plays fast games for": |
    What is a chess hustler?
    Who are those guys who play chess for cash in parks?
    yes: Do hustlers play for money?
    What do you call someone who plays street blitz for bets?
    Where do chess hustlers usually play?
    no: Do hustlers usually play long, slow games?
    A man in Washington Square offered me a speed game for five dollars. What are people like him called?
    hustling meaning in chess
    no: Is a hustler an official chess title?
    what is a hustler
  "A helpmate is a composed problem": |
    What is a helpmate?
    What's the kind of puzzle where both sides cooperate to get checkmate?
    yes: In a helpmate, does Black try to get mated?
    no: Does Black defend in a helpmate problem?
    Which side gets mated in a helpmate?
    A newspaper problem said "helpmate in 2". What is it asking for?
    no: Is a helpmate something that happens in normal competitive games?
    how is a helpmate different from a normal mate puzzle
    yes: Are there chess problems where White and Black work as a team?
    what is a helpmate
  "In an adjournment one player sealed": |
    What is an adjournment?
    What's a sealed move?
    In The Queen's Gambit they put a move in an envelope. Why?
    no: Are tournament games still commonly adjourned overnight?
    Why did adjournments die out?
    yes: Did players really use to stop a game and finish it another day?
    yes: Was it computers that ended adjourned games?
    when did they stop adjourning games
    How did the old masters pause a long game until the next morning?
    What does it mean to adjourn a game?
    no: Are sealed moves still a thing?
    yes: A friend says games aren't adjourned overnight these days. Is that so?
    what was an adjournment
    what is a sealed move
    what is an adjournment
    what is a sealed move
  "Staunton is the standard design of": |
    What is a Staunton set?
    What's the standard design of chess pieces called?
    Who are Staunton pieces named after?
    When was the Staunton design first sold?
    yes: Is Staunton the normal style of chessmen?
    no: Is Staunton a kind of wood?
    I'm shopping for a set and every listing says Staunton. What does it mean?
    yes: Was Staunton a real chess player?
    no: is the usual look of the pieces from medieval times
    what is a staunton (set|)
  "The Romantic era was the 1800s,": |
    What was the Romantic era of chess?
    When was romantic chess played?
    Who were the famous Romantic players?
    yes: Did masters in the 1800s love sacrifices and gambits?
    no: Is romantic chess about love?
    A commentator said someone plays in the romantic style. What does that refer to?
    yes: Was Morphy part of the Romantic period?
    what was chess style like in the 19th century
    no: Were the Romantic masters cautious and defensive?
    what was the romantic era
    what was the romantic era
  "OTB stands for \"over the board\":": |
    People keep mentioning their OTB rating. What's OTB?
    otb stands for?
    yes: Does OTB just mean playing in person?
    no: Is an online game an OTB game?
    What do chess players call playing face to face?
    Someone asked whether I play otb and I had no idea what to say
    Please expand the abbreviation O.T.B.
    yes: does over-the-board mean with a physical set
    wat does otb mean
    yes: Does OTB mean playing in person?
    what does otb stand for
    what does otb mean
    what does otb mean
    what is over the board chess
  "To adopt someone is to beat": |
    The streamer said he got adopted. What happened to him?
    how many wins in a row to adopt someone
    yes: Is adoption ten straight wins?
    no: Is adopting an official chess term?
    what's it called when you beat somebody 10-0
    My friend is threatening to adopt me at blitz. Huh?
    no: does a run of five wins count as an adoption
    Why is chat spamming "adoption" after nine wins?
    what does it mean to adopt someone in chess
    what does it mean to adopt someone in blitz
    what does adopt mean in chess
    what is an adoption match
  "\"Juicer\" is streamers' slang, made popular": |
    Why does Hikaru say "take the juicer"?
    no: Is juicer a proper chess term?
    which piece is the juicer
    where did the word juicer come from in chess streams
    yes: Is a juicer just a piece you can grab?
    My son keeps shouting about free juicers while he plays. Translation?
    juicer meaning twitch chess
    A commentator talked about collecting all the juicers. What are they?
    what are juicers
    what is a juicer
    what are juicers in chess
  "The \"Botez Gambit\" is a joke": |
    I hung my queen and my friend yelled "Botez Gambit". Why?
    Who is the Botez Gambit named after?
    no: should i learn the botez gambit
    yes: Does Botez Gambit just mean blundering your queen?
    whats the meme name for losing your queen
    How do you play the Botez Gambit?
    why does chat type botez when someone drops the queen
    no: Is there a clever idea behind the Botez gambit?
    bro what is the botez gambit
    what is the botez gambit
    no: is the botez gambit a real opening
    whats the botez gambit lol
    I lost my queen and my friend shouted "Botez Gambit!" Why?
    yes: Is the Botez gambit just a meme?
    chat keeps spamming botez gambit, what does it mean
    no: Should I add the Botez Gambit to my repertoire?
    What's the joke name streamers use for blundering the queen?
    what is the botez gambit joke about
    what is the botez gambit
    no: is the botez gambit a real opening
  "Dirty flagging is slang for winning": |
    My opponent called me a dirty flagger. What's that?
    no: Will I get banned for dirty flagging?
    whats the name for shuffling pieces quickly just to run down their clock
    How do I stop people dirty flagging me?
    no: is a dirty flag cheating online
    Why do streamers call some wins on time dirty?
    yes: Does an increment protect me from being dirty flagged?
    He was totally lost and just spammed moves until my time ran out. Is there a word for that?
    no: is dirty flagging against the rules fr
    what is dirty flagging
    what does dirty flag mean
  "A cheapo is a simple trick": |
    An old club player said I won with a cheapo. Meaning?
    what's a howler in chess
    no: Is "coffeehouse player" praise for sound play?
    Why was my attack described as coffee-house stuff?
    yes: Is a cheapo a kind of trap?
    The report said he was playing for cheapos. What was he doing?
    yes: does howler mean a really bad move
    define cheapo for me
    what is a cheapo
    what is a cheapo
    what is coffeehouse chess
  "\"Prep\" is opening preparation: lines studied": |
    The commentator says he's still in prep. What's that?
    what is a second in chess, as in a person
    yes: Are top players moving from memory at the start?
    What does being out of prep mean?
    How can they bang out fifteen moves without thinking?
    yes: do pros study a particular opponent before a game
    What is home preparation?
    She thanked her seconds after the match. Who are they?
    what does a second do for a grandmaster
    what does prep mean
    What is meant by home preparation, sir?
    The commentators say he's "still in prep". What's that?
    How do players prepare for a particular opponent?
    out of prep meaning
    yes: Do professionals study their opponent's openings before the game?
    What does it mean to walk into someone's preparation?
    I heard that a game was won by home analysis. How does that work?
    what does prep mean
    why do grandmasters play the opening so fast
  "Asking your opponent to go over": |
    no: Would it be rude to ask the person who beat me where I went wrong?
    Where should we go to discuss our game once it's over?
    no: Can we analyse at our board while others are still playing?
    no: does my opponent have to go over the game with me
    yes: Is it usual to talk through the moves together afterwards?
    What's the etiquette for reviewing a game with the other player?
    yes: I'd love to hear what my opponent was thinking. May I ask when we've finished?
    how do i invite someone to look at the game after
    Would it be discourteous to point out my opponent's error afterwards?
    yes: Is it okay to ask my opponent to go over the game afterward?
    yes: Is it okay to ask my opponent to go over the game afterwards?
    should i point out my opponent mistakes afterwards
    yes: can i ask my opponent to analyse after the game
    yes: is it ok to ask for a post mortem
  "An endgame study is a composed": |
    How does a study differ from a chess problem?
    no: Are endgame studies usually taken from real games?
    What does "White to play and draw" mean under a study?
    yes: Are endgame studies good for calculation?
    Someone called a finish "study-like". What is a study?
    no: Does a study have to be solved in a set number of moves?
    chess etude meaning
    what is an endgame study
    what is a composed study

improving.other_games:
  "In crazyhouse and Japanese shogi, captured": |
    What is crazyhouse?
    How does bughouse work?
    What's the version where you try to lose all your pieces?
    What is xiangqi?
    yes: Is there a kind of chess where you can put captured pieces back on the board?
    How is shogi different from normal chess?
    no: Is Chinese chess the same as regular chess?
    yes: Does Chinese chess really have cannons and a river?
    what are some fun chess variants and related games
    whats bughouse the older kids play it
    how does crazyhouse work
    why could my opponent drop captured pieces back on the board
    what is bughouse
    what is antichess
    how is shogi different from chess
  "Ordinary chess is for two, but": |
    yes: Can four people play chess?
    How many players does a game of chess have?
    What is four-player chess?
    yes: Is there a version of chess for more than two people?
    There are four of us and everyone wants to play at once. What can we do?
    whats that giant plus shaped board with four armies
    no: Is ordinary chess meant for more than two players?
    What kind of board is used for chess with four people?
    no: Is every form of chess strictly for two?
    yes: is there a 2v2 mode in chess
    yes: can four people play chess at once
    yes: is there a four player version
    yes: is there a four player (version|variant)
  "Three-check is a variant in which": |
    yes: I lost after being checked three times. Is that a different kind of chess?
    How does 3-check chess work?
    yes: Is there a variant where three checks win?
    why did the site say I lost by three checks
    My opponent walked his king to the middle and the app said he won. Why?
    no: Is three-check part of the normal rules?
    explain the 3check game mode
    what is three check
    what is king of the hill
  "The eight queens problem asks you": |
    How do you put 8 queens on a board without any attacking each other?
    How many solutions does the eight queens puzzle have?
    yes: Can eight queens be placed so that none attacks another?
    8 queens riddle answer
    My computing teacher mentioned the queens problem. What is it?
    no: Is there only one answer to the eight queens problem?
    Give me one arrangement of eight non-attacking queens.
    what is the eight queens problem
    solve the eight queens puzzle
  "King of the Hill is a": |
    their king walked to the middle and i lost, was that a variant
    How do you win in King of the Hill?
    yes: Is there a variant where you win by getting your king to the centre?
    yes: Does checkmate still count in King of the Hill?
    Which squares are the hill?
    no: In normal chess, do I win if my king reaches the middle?
    koth chess explained
    what is king of the hill
    king of the hill rules
  "Exploding pieces belong to the variant": |
    Why did a bunch of pieces explode when I captured one?
    What are the rules of atomic?
    yes: Is there a variant where captures blow things up?
    no: Do pieces explode in normal chess?
    I took a pawn online and all the pieces round it vanished. What happened?
    How do you win at atomic chess?
    exploding chess variant name
    what is atomic chess
    why did my pieces explode
  "Hand and brain is chess for": |
    How do you play hand and brain chess?
    What's the game where one partner names a piece and the other moves it?
    no: Can the brain tell the hand which square to go to?
    yes: Is hand and brain played in pairs?
    What does the brain do and what does the hand do?
    saw streamers playing hand & brain, how's it work
    How many people do you need for hand and brain?
    what is hand and brain
    hand and brain rules

improving.fair_play:
  "Engines, notes and other people's advice": |
    no: Can I use an engine while playing someone online?
    no: Am I allowed to look at my opening notes during a game?
    yes: Is it cheating if my friend tells me moves while I play another person?
    When is it okay to use a chess engine?
    What counts as cheating in chess?
    no: can i peek at stockfish for just one move against a real person
    yes: Is it fine to consult books and computers after the game is over?
    What outside help is permitted while playing against a human?
    no: May my dad give me advice in the middle of my match?
    no: can my friend help me while im playing
    no: May I consult my own notes while playing at the local club?
    yes: is it cheating if i have an opening vid up while playing
    yes: Is it cheating if my daughter asks a chess app for hints while playing her brother?
    no: Are teammates allowed to give you advice during a game?
    no: Can I bring a little cheat sheet of how the pieces move?
    no: Is it cheating to go over my game with an engine afterwards?
    no: can my friend help me during a tournament game
    no: May I keep a few notes beside me while I play at a club?
    no: can i use the opening explorer during a live game
    yes: is it cheating to look up openings while playing online
    no: Is legal to use a program for help me when I play online against persons?
    yes: If I consulted you during an online game against a person, would that be cheating?
    no: Can I use you for help during an online game against a person?
    Why are engines banned in tournaments?
    yes: Is querying an engine during an online game against the terms of service?
    I keep a book next to the laptop when I play online, does that count as cheating?
    yes: is it cheating to use an engine mid game
    yes: is the engine supposed to be turned off during live games
    yes: Is it cheating to look up moves while playing online?
    yes: is using an engine in online games against people cheating
    can i use an (engine|stockfish) during a (rated|tournament|) game
    can i use an engine online
    is using an engine (online|) cheating
    yes: can i use an engine to (analyse|analyze) (my|) (games|)
    no: can i ask for (advice|help) during a (rated|tournament) game
    no: can i use notes during a (tournament|) game
    no: can i take notes in a tournament
  "In tournaments, phones must be switched": |
    no: Can I keep my phone in my pocket at a tournament?
    What happens if my phone rings during a tournament game?
    yes: Can you really lose a game because your mobile went off?
    What are the rules about phones at chess events?
    no: is silent mode good enough at a tournament
    Where should I put my cell phone while I play in a competition?
    yes: Must I switch off my mobile before the round?
    no: Can I text my mum between moves at a tournament?
    Why was a player forfeited just for carrying a phone?
    what happens if ur phone goes off in an otb game
    yes: Does my phone have to be switched off completely?
    yes: If my mobile rings in the playing hall, will I be given a loss?
    no: Am I allowed to have my phone with me at a tournament?
    Suppose my telephone rang during a tournament game; what sanction would apply?
    yes: if my phone goes off in my pocket in the middle of a tournament game can I lose because of it
    yes: My friend says a phone ringing at a tournament loses you the game. Is that really so?
    What if my phone rings during a tournament game?
    what happens if my phone rings in a match
    no: can i use my phone during a tournament game
    what if my phone rings
    no: can i use my phone during a tournament (game|)
    no: can i have a (phone|telephone|mobile) in a tournament
  "Sites catch cheats by comparing their": |
    How do chess sites catch cheaters?
    yes: Can a website tell if someone is using an engine?
    What happens to people who cheat online?
    yes: do cheaters get banned on chess.com
    How does anti-cheat detection work in online chess?
    yes: Do sites look at move times to spot cheats?
    no: Will one really good game get me flagged as a cheat?
    Nobody can see you at home, so how would Lichess know about computer help?
    no: Is online cheating impossible to detect?
    how do sites know if someones using an engine
    how do sites detect people using engines
    How do websites catch people who use engines?
    how do websites catch cheaters
    how do sites catch cheaters
    how do sites (catch|detect) cheaters
    how do people cheat online
  "Headphones, smartwatches and other electronic devices": |
    no: Can I wear headphones during a tournament game?
    no: Is a smartwatch allowed at the board?
    no: can i listen to music on my airpods in an otb tournament
    Which electronic devices are banned in tournaments?
    I wear a hearing aid. What's the rule on that in competitions?
    yes: Can the arbiter allow a medical device such as an insulin pump?
    yes: Do I have to take off my Fitbit for a rated over-the-board game?
    What is the policy on earbuds at chess events?
    Who do I ask about keeping my glucose monitor on during a tournament?
    no: can i wear airpods at a tournament
    no: can i wear headphones while playing over the board
    no: can i wear headphones at a tournament
    no: can i listen to music in a tournament
    no: can i wear (headphones|earbuds|smartwatch) (in|) (a|) (tournament|)
  "If you suspect cheating, don't accuse": |
    What should I do if I think my opponent is cheating?
    How do I report a cheater online?
    no: Should I call my opponent out if I suspect they're using an engine?
    yes: Should I tell the arbiter if something seems fishy about my opponent?
    A boy at my last tournament kept sneaking off to the toilet and came back with perfect moves. Who should I have told?
    yes: Should I keep playing if I suspect cheating?
    some guy online was mega sus, what do i do about people like that
    no: Is it okay to write "cheater" in the chat when I'm suspicious?
    What is the proper procedure for raising a suspicion of foul play?
    What should I do if I think someone online is cheating?
    What do I do if the other kid cheats?
    How do I report someone I think is cheating?
    what do i do if i suspect someone of cheating
    what if my opponent is cheating
    how do i report a cheater
  "The big sites often refund rating": |
    I got a message saying my rating was adjusted because of a fair play violation. Why?
    no: Do I need to apply to get my Elo back after a cheat is banned?
    yes: Do sites ever return points lost to engine users?
    my rating went up overnight without playing, how
    What happens to my loss if the opponent's account is closed for cheating?
    no: Will I always be refunded, even for a game from years ago?
    yes: lost to a guy who just got banned, might i be compensated
    How do rating refunds work on Chess.com and Lichess?
    i got a message saying rating points were refunded, why
    do i get my points back if a cheater beat me
    do i get my points back from a cheater
    what is a rating refund
  "Cheating happens, but most online opponents": |
    no: Is everyone at 600 using an engine?
    yes: Are most of my internet opponents playing fairly?
    I feel like half the people I lose to are cheats. Am I right?
    no: is low elo full of cheaters
    How likely is it that my 500-rated opponent had computer help?
    no: Is online chess pointless because of all the cheats?
    yes: Can a weak player suddenly play well without cheating?
    how worried should i be about cheaters at my level
    no: are people at 600 cheating a lot
    how common is cheating online
    no: do lots of beginners cheat online
  "Drawing your own arrows or highlights": |
    no: Can my opponent see the arrows that I draw?
    yes: Are right-click highlights okay in rated games?
    Streamers draw lines all over the board while playing. How is that allowed?
    no: Is a browser extension that shows best-move arrows allowed?
    no: will i get banned for marking squares in ranked
    What are the rules about arrows in online play?
    yes: May I use the site's arrow tool to help me calculate?
    yes: are my red squares and arrows private
    what are the colored arrows that appeared when i right clicked
    no: Can my opponent see the arrows I draw?
    yes: is drawing arrows on the board allowed in ranked
    yes: can i draw arrows during a game
    no: is drawing arrows cheating
  "Smartwatches are banned in tournament games.": |
    Is my old wind-up wristwatch permitted at the board?
    no: Can I keep my Apple Watch on during a rated game?
    yes: do some events ban even analogue watches
    Must I take off my watch before the round?
    yes: Is a plain watch normally okay at a small local congress?
    Why was a player made to remove his wristwatch?
    What's the rule about wearing a timepiece while playing?
    yes: Should I ask the arbiter before wearing my watch?
    Is wearing a wristwatch allowed during a tournament game?
    no: can i wear a smartwatch at the board
    can i wear a watch in a tournament
    are watches allowed
  "Taking hints from a friend, parent": |
    no: May I suggest moves while my child plays rated games online?
    yes: Is it still cheating if the person advising me is a beginner too?
    no: can my brother and i share one account and pick moves together in ranked
    How can two of us play as a team without breaking the rules?
    no: Is my coach allowed to talk me through a live rated game?
    yes: Can we discuss moves together when the opponent is a bot?
    my dad points out blunders over my shoulder when i play people online, whats the rule
    no: Is a little whispered advice okay in a rated game so long as there's no engine?
    no: Is my mom allowed to help me?
    no: am i allowed to ask a friend for advice in a rated game
    yes: is getting hints from a friend cheating
    no: can my friend help me in an online game
  "Agreeing a result before the game,": |
    no: Is it okay to arrange a result so that we share the prize?
    yes: Is a prearranged draw against the rules?
    What counts as match fixing in chess?
    no: my teammate needs the point more than me, am i allowed to throw the game
    My opponent suggested before the round that we just split the point. What's the rule?
    yes: Is throwing a tournament game a form of cheating?
    no: May I accept money to lose?
    How is a fixed draw different from an ordinary agreed one?
    yes: is it wrong to agree a result beforehand
    no: can we agree a draw before the game
    no: can i lose on purpose to help a friend
  "Taking the same few seconds over": |
    my opponent takes five seconds on every single move, are they cheating
    no: Does using the same time on each move prove that someone is cheating?
    Why would a player think just as long over an obvious recapture as over a hard move?
    yes: Can regular move times be innocent?
    How can I tell from the clock whether they're using an engine?
    opponent moves like clockwork, suspicious?
    yes: Could a constant delay before each move point to engine use?
    is steady move timing a sign of cheating
    what are the signs of cheating
  "On the big sites an opponent": |
    How can I tell whether I am playing a real person on the internet?
    yes: Are bots labelled on the big chess sites?
    no: Are most of my online opponents secretly computers?
    What does BOT beside a username mean?
    Who am I actually up against when I press play on a website?
    human or computer opponent online, how to check
    yes: Do I normally get a human when a site pairs me at random?
    are online opponents real people
    how do i know its not a bot

improving.coaching:
  "Plenty of people get good without": |
    no: Do I need a coach to get good?
    yes: Can I teach myself chess?
    yes: Would a coach help me improve faster?
    How far can a self-taught player get?
    I can't afford a teacher. How can I improve without one?
    coach or learn solo?
    no: Are private lessons essential?
    What difference does having a chess trainer make?
    yes: Do people become strong without ever having a tutor?
    How I can become more strong without trainer?
    no: Need a coach?
    Would it be worth getting a coach at my level?
    no: do i need a coach to reach 1000
    yes: Can one become a strong player without joining any coaching academy?
    Can you replace a human coach?
    no: do i need a coach
    no: do i need a coach to get past 1000
    no: do i need a coach to improve
    yes: can i learn chess by myself
    no: do i need a coach to get better
    yes: can i get good by teaching myself
    should i get a coach
    yes: can i (learn|improve) by (myself|alone)
    yes: can i (learn|improve) for free
    no: do i need a coach to get better

improving.children:
  "Most children can start at five": |
    What age can children start chess?
    How do I teach my kid to play?
    yes: Is six old enough to learn chess?
    My daughter gets bored quickly. How can I make chess lessons fun for her?
    no: Should I teach a small child all the pieces at once?
    yes: Is chess good for young kids?
    What mini games work for introducing chess to little ones?
    how do i show my 5 year old brother chess
    no: Should chess sessions for a first grader be long?
    We can't agree on whether five is too young for chess, what's a good age to start?
    yes: Is there a simpler practice game using only a few pieces?
    what's a good way to teach my six year old chess
    What is a good age to start teaching a child?
    Sorry, we're starting a children's hour at the branch; how best do I teach chess to a small child?
    What's a good age to start the kids on chess?
    What mini-games can I use for a child who won't sit through a whole game?
    How do I teach chess to a six-year-old?
    how do i teach my six year old chess
    how can i help my daughter get stronger
    my eight year old loves chess how can i help her progress
    what age can children start learning
    what age should kids start
    what is the best age to (start|learn)
    how do i teach a youngster
  "Giving a child a handicap usually": |
    My partner thinks we should lose to our son on purpose and I don't. Who's right?
    How do I keep games fair with a six-year-old?
    yes: Is playing without my queen better than throwing the game for my kid?
    no: Should I crush my daughter every game so that she learns?
    i always beat my kid and he's losing interest, what do i do
    yes: Do children need to win sometimes?
    Is it wrong to go easy on a young learner?
    How can I give my grandson a chance without faking it?
    Should I let my children win sometimes?
    Should I let my kid win when we play?
    Should I let my kid win? My wife and I disagree.
    Should I let my grandchildren win now and then?
    should i let my child win
    should i let my grandchildren win
  "Tears after a loss are common": |
    yes: Is it normal for a seven-year-old to get upset over losing at chess?
    My son sweeps the pieces off whenever he's beaten. What can I do?
    What should I say to my daughter after she loses a tournament game?
    no: Should I go through his mistakes while he's still in tears?
    dealing with a sore loser aged 6
    yes: Should I praise effort more than results?
    How can I help my pupil cope with defeats?
    my granddaughter wont play any more because losing upsets her
    How do I help my daughter cope with losing without the board going flying?
    my child cries when they lose
    how do i teach a kid to lose well
  "Parents usually wait outside the playing": |
    Why was I asked to leave the hall when my son's game began?
    no: May I step in if my child's opponent makes an illegal move?
    no: can i sit beside my daughter and help during her tournament game
    What should I tell my kid to do if there's a problem and I'm not in the room?
    yes: Will I probably have to wait outside at a junior event?
    first time chess mum here, where do i go during the rounds
    What are the rules for family at children's competitions?
    no: Am I allowed to signal to my child to slow down during a game?
    can parents watch at junior events
    can parents watch at a tournament
    what do parents do at a chess tournament

improving.boxing:
  "Chess boxing is a real sport.": |
    What is chess boxing?
    yes: Is chessboxing a real sport?
    How do you win in chess boxing?
    What's that sport where they play chess and then punch each other?
    yes: Can you win a chess boxing match by knockout?
    no: Do chess boxers box and play at the same moment?
    no: chess boxing is just a meme right
    How are the rounds organised in chess boxing?
    yes: Does checkmate end the fight in chessboxing?
    yes: is chess boxing real

minimax:
  "An engine is a program that": |
    How do you choose your moves?
    What is minimax?
    How does a chess computer decide what to play?
    yes: Do you use the minimax algorithm?
    explain how ur brain works when picking a move
    yes: When you pick a move, do you assume we'll both play our best?
    What does it mean to pick the move with the best worst case?
    I'm curious about programming. What is the basic algorithm behind your play?
    yes: Do you try out my possible replies before deciding?
    How does a computer decide which move to play?
    What means minimax in chess program?
    How does the computer pick its move?
    yes: Do you look ahead the way a checkers program does?
    How does minimax search work?
    I downloaded Stockfish and it answers instantly. How does it choose a move?
    how do you know which piece to move
    How you calculate your movements?
    How does a chess engine choose a move?
    How do you pick your moves?
    I am curious, epistemologically speaking, as to the process by which you arrive at your choice of move.
    how do you pick your moves, magic 8 ball?
    My daughter wants to know how you decide where to move, what do I tell her?
    What's going on under your bonnet when you pick a move?
    Do you have an actual plan, or just wing it move by move?
    How do you decide which move to play?
    what goes on inside you when it's your turn
    How you choose the move, please explain simple?
    yes: My grandson says you try out all the moves in your head first, is that so?
    What algorithm do you use to select moves?
    What makes you prefer one move over another?
    yes: Do you think about what I might play back?
    How do you decide when to castle?
    How do you choose whether to swap pieces?
    What do you do when all your moves are bad?
    How do you notice that a piece is hanging?
    yes: Do you use minimax?
    I'm not a computer person at all, so how do you decide what to play?
    How do you think with no brain?
    How you do for find the best move?
    how do u pick ur moves
    By what process do you arrive at your moves, if I may enquire?
    how do you think
    what goes on inside you while i wait
    are you just doing brute force
    what algorithm do you run
    explain minimax like i am five
    what is going on in that silicon brain when you choose
    tell me about your thought process in general
    walk me through how an engine decides
    pray tell by what sorcery do you choose your moves
    computer describe your decision procedure
    level with me tin man how do you figure the angles
    how is the program calculating please explain
    kindly tell the logic you are using for selecting moves
    how dye work out your moves pal
    how do you suss out what to play mate
    i am curious what makes your chess tick
    yes: do you try out moves in your imagination
    yes: do you play both sides in your head
    yes: do you go through my replies as well
    why is it called minimax
    how do you handle a position you have never seen
    how does an engine know a move is best
    what is under your hood chess wise
    your search algorithm briefly
    what method lies behind your play
    do you give every move a score and take the highest
    yes: do you reason backwards from the end of each line
    how do you decide what to play
    what goes on in your head when it is your turn
    yes: do you look ahead at future moves
    explain your algorithm like i am ten
    by what clockwork do you divine your moves automaton
    is it all brute force
    what is under the hood
    what algorithm do you use
    yes: does minimax assume the opponent plays the best reply
    how does your robot brain know what to play
    i am a programmer and curious what your search does
    how you calculate the variants
    what is going on under the hood when you pick a move
    minimax
    how do you think
    how do you (choose|find) (your|) moves
    how do computers (play|think)
    how does the computer choose a move
    how do you work
    how do you know what to play
    how do you calculate (your|) moves
    how were you (programmed|built)
    how does your brain work
    what goes on in your (mind|brain) when you think
    what is under the hood
    yes: do you assume i will play the best (move|reply)
  "I look from a move or": |
    How many moves ahead do you look?
    How deep does your search go?
    no: Do you always search to the same fixed depth?
    What is iterative deepening?
    How do you know when to stop thinking about a move?
    yes: Do you follow captures and checks further than other moves?
    how far into the future can u see bot
    yes: Do you search shallow first and then go deeper?
    no: Do you look equally far down every line?
    How many moves in future you can see?
    how many moves ahead can you see
    How many moves into the future can you scry, oracle?
    To what depth, measured in moves or half-moves, does your analysis ordinarily extend?
    how many moves ahead do you see, o mighty toaster
    how deep is ur search
    Can you think ten moves ahead?
    How long do you spend on each move?
    no: Is your search depth fixed?
    How do you know when to stop thinking?
    How many step in future you are calculate?
    Do you have a time limit for each move?
    What's your max depth?
    How do you spot tactics that I can't see at all?
    I can barely see one move ahead myself, how far ahead do you look?
    how many moves ahead can u c
    how many moves ahead do you usually see
    how do you decide when to stop thinking
    is your search depth first or breadth first
    yes: is there a limit to how deep you can look
    how far into the future do you peer
    how many moves ahead do you (think|see|calculate)
    how deep do you (search|think|calculate)
    how far ahead do you look
    how many positions do you look (at|search)
    what is search depth
    what is iterative deepening
    what are nodes
    yes: do you think ahead
    yes: do you look ahead at (future|) moves
    yes: do engines get stronger with more (thinking|) time
    no: do you search (every|) (game|) to the end
  "I see only the board, just": |
    no: Are you cheating?
    no: Can you read my mind?
    no: Do you know what I'm planning?
    yes: Do you follow the same rules as I do?
    no: Can you see anything that I can't?
    How do you always seem to know what I'm going to do?
    What information do you have about me when you play?
    no: do u get secret special moves cuz ur the bot
    yes: Is the board the only thing you look at?
    no: can you see what im going to do next
    no: Does the computer know what I'm planning?
    What stops you from cheating when you play me?
    no: Can you tell what I'm planning?
    no: Do you cheat?
    no: I can tell where a fare's going before they open their mouth, can you tell what I'm planning?
    no: I don't mean to accuse you of anything, and I'm sorry, but do you ever cheat?
    no: can you read my mind or are my plans just that obvious
    no: Do you cheat? My eldest is convinced you do.
    How do you guess what my reply is going to be?
    yes: Do you assume your opponent will make the perfect move?
    How do I know you are not cheating?
    no: Do you ever move pieces when I'm not looking?
    no: Can you see which piece I'm about to pick up?
    How is it fair when you can calculate so much more than me?
    no: Is the game rigged so that I lose?
    What information do you have that I don't?
    yes: Do you play by the same rules as me?
    no: Do you use what I type in the chat against me?
    no: do you have aimbot for chess lol
    no: Do you consider how hard a move is for a human to find?
    no: Can you see what I'm going to do?
    no: do you ever cheat
    yes: do you assume i will play the best reply
    can you predict what people will do
    do you read my mind or just calculate
    no: do you need to cheat to find good moves
    no: do you cheat
    no: can you read my mind
    no: do computers cheat
  "My moves come from a search,": |
    no: Do your moves come from a language model?
    no: Are you just copying moves from a database of games?
    Are your moves memorised or calculated?
    Where do your moves come from, a search or a stored list?
    yes: Do you actually work out your moves yourself?
    no: is an LLM picking your moves
    no: Have you got every move looked up in advance?
    How much of your play is from memory?
    no: Are you replaying old grandmaster games against me?
    no: Have you memorized every game ever played?
    no: So you just look up every move in a database, right?
    no: Are your moves programmed in ahead of time?
    no: Does your program have a giant list of if statements for every position?
    no: Have you memorised all the grandmaster games?
    no: Do you have a database of games to look things up in?
    no: Do you consult a library of games played in the past?
    no: do you have a database of games
    no: does a language model choose your moves
    is there a little list of moves in your head
    no: did someone type in every position for you
    yes: do you use an opening book
    no: do you use (chatgpt|llm) for your moves
    no: do you memorise every (game|position|move)
    no: are your moves random
    no: do you learn from our games
    no: do you pick moves at random
    no: do you think like a human
  "Below my top level a small": |
    yes: Do you use a neural network?
    What does your neural net do?
    no: Do you use the neural network at full strength?
    What part does machine learning play in picking your moves?
    yes: Was your network trained on human games?
    What makes your moves look so human?
    no: does the neural net pick your move all by itself with no checking
    How does move selection at your top level differ from the levels below?
    yes: Does your search double-check what the network suggests?
    You are using neural network for play?
    do you use a neural network for your moves
    how do they make engines play like humans
    do you use a neural network for your moves
  "The best engines have been far": |
    yes: Are computers better than humans at chess?
    no: Has chess been solved?
    When did engines become stronger than people?
    Why haven't computers solved chess yet?
    no: Can the best humans still keep up with the best programs?
    man vs machine, who's better at chess these days
    no: Since computers beat everyone, does that mean they've figured out the entire game?
    How do top engines compare with top human players?
    yes: Is chess still unsolved?
    yes: can a computer beat the world champion
    no: Has chess been completely solved by computers?
    no: Has chess been solved like checkers has?
    no: I read that checkers has been solved by computers. Has chess been solved too?
    If computers are so good, why isn't chess solved?
    no: Has chess been solved in the game-theoretic sense, such that the outcome of perfect play is known?
    yes: The computers today are more strong than the champion of the world?
    no: Computer already solved chess until the end?
    When did computers get better than people?
    no: Has chess been solved by computers?
    Will computers ever solve chess?
    no: Has chess been solved by brute force?
    is chess solved or is there still a meta
    no: Have computers now worked out the game of chess in its entirety?
    could a computer ever solve chess
    why can not humans beat engines any more
    how many different (games|positions) are there
    are (computers|engines) better than (humans|grandmasters)
    can (computers|engines) beat (humans|grandmasters)
    can humans beat the best (computers|engines)
  "I try to win, but I": |
    yes: Can you be beaten?
    yes: Do you ever make mistakes?
    no: Are you unbeatable?
    no: Do you always play the best move?
    yes: Are you actually trying to win?
    yes: do i even have a chance against u
    You're a computer, so how come you sometimes blunder?
    no: Is your play perfect?
    What are your weaknesses as a player?
    yes: Can a mere mortal ever defeat you?
    yes: Could a beginner ever beat you?
    yes: Could a pub team player like me ever beat you?
    yes: do you ever blunder or are you perfect like my sister
    no: Do you always play the best move you can find?
    yes: Do you look further ahead on the harder levels?
    yes: Can you miss something because it is too far ahead?
    yes: Can a beginner beat you?
    What changes inside you when the level goes up?
    Have you ever lost a game?
    yes: Do you ever blunder?
    Are you trying your hardest?
    Why don't you simply play perfectly all the time?
    yes: can a human even beat u
    yes: Can a beginner ever beat you?
    no: Do you play endgames perfectly?
    how do you play weaker on the easy levels
    how do the (difficulty|) levels work
    can i beat the computer
    does the computer let me win
    do you let me win (on|) (purpose|)
    yes: do you make mistakes
    yes: can you be beaten
    no: are you (perfect|unbeatable)
    no: do you always play the best move
  "Most experts believe that chess is": |
    What would happen if both sides played perfectly?
    Is chess a draw or a win with perfect play?
    no: Has anyone proved that chess is a draw?
    no: Is it known that White wins by force with perfect play?
    yes: Do experts think a perfect game ends in a draw?
    if two gods played chess who would win
    What's the theoretical result of chess?
    If nobody makes a single mistake, who wins?
    no: Do most experts believe the first move is enough for a forced win?
    no: My son says with perfect play white always wins, is that true?
    Is chess a draw with perfect play?
    If both sides play perfectly, will the game always be drawn?
    Would a perfectly played game end in a draw?
    Supposing both sides played flawlessly, would the game be drawn?
    What would happen if two perfect engines played each other?
    Is chess a draw if both sides play perfectly?
    is chess a draw with perfect play
    who wins with perfect play
  "A chess engine, or bot, is": |
    What is a chess engine?
    whats a chess bot
    yes: Are you a chess engine?
    yes: Is a bot the same thing as an engine?
    People keep saying "the engine". What are they talking about?
    no: Is a chess engine a physical machine with a motor?
    What do you call a computer program that plays chess?
    Please define the term engine as chess players use it.
    yes: Is an engine just a piece of software?
    how do chess engiens work
    What manner of spirit are you, that plays chess without hands?
    How does a chess engine work?
    how does a robot know where to put the horsey
    How does a chess engine work, in plain English?
    How can a machine play chess without a brain?
    What exactly is a chess engine?
    What's the difference between a chess bot and a chess engine?
    How does a chess computer choose its moves?
    how does a computer play chess
    my son wants to know how the computer knows what to do
    how does the robot know where to go
    arr how does a machine chart it is course through the moves
    yo how do bots even cook up moves
    how functions a chess computer
    how engines think
    i have always wondered how machines choose a move
    how can a program play chess at all
    my kid wants to know how the computer thinks
    how does a chess computer choose it is moves
    how do chess engines work
    yes: do engines search lots of possible moves
    my grandson asked how a machine can play chess and i had no answer
    how computer is finding the move
    by what sorcery does a machine divine it is moves
    what is a bot
  "There is no person behind my": |
    no: Am I playing against a real person?
    no: Do you need the internet to play?
    yes: Can I play you offline?
    no: Is somebody secretly making your moves?
    Where do you run, on my computer or in the cloud?
    yes: will u work on a plane with no wifi
    Who is behind your moves, a human or a program?
    yes: Are you running locally on my machine?
    no: Are your moves sent from a server somewhere?
    are you a real person or a robot
    hey are you a real person or a computer
    Are you a maschine or a human?
    no: Spent all afternoon chatting to what I thought was a woman at the insurance and it was a robot, so are you a real person?
    no: My son asks if there's a real person typing, is there?
    yes: Do you still work without internet? Bit patchy out bush!
    no: Does my internet speed affect how well you play?
    no: Do you look up the answers on the internet?
    no: Is a real person secretly making your moves?
    yes: Do you run on my device?
    no: Do you need the internet to work?
    no: Are you alive?
    no: do u have a brain in there
    Sorry for my English, you are program or human teacher?
    yes: Are you a robot?
    r u an ai or a real person
    yes: Am I corresponding with a machine?
    no: do you look your moves up online
    am i playing a (real|) human
    is the (computer|engine) (a|) real (person|) or (a|) human
    yes: does the (computer|engine) work offline
    no: is there a (real|) (human|person) (behind|controlling) the (computer|engine)
    no: is there a real person making the computers moves
    no: is the (computer|engine) a human
    no: does the (computer|engine) need the (internet|wifi)
  "A program has no feelings, and": |
    no: Do you get tired?
    no: Do you get bored when I think for ages?
    no: Do chess computers have feelings?
    no: are u sad when you lose
    yes: Can I play you twenty games in a row without wearing you out?
    no: Does a bot ever get nervous?
    How do you feel when someone beats you?
    no: I'm a very slow player. Will that annoy you?
    How many games can you play before you need a rest?
    no: Apologies if it's personal, but do you get bored or impatient when I take a long time?
    no: Do you get a kick out of winning, mate?
    no: Do you ever get tired after a big arvo of games?
    no: Do you get tired after lots of games?
    no: Do you get nervous?
    How do you feel when you lose?
    no: Do you enjoy playing chess?
    no: Am I holding you up if I take a long time over my move?
    no: Do you get cross if I win?
    no: Would you ever refuse to play a game?
    no: Do you get sad when you lose?
    no: Would it inconvenience you if I took a long while over my moves?
    no: does your calculation get worse in long games
    no: does the (computer|engine) get (tired|bored|nervous|angry|sad|impatient|annoyed)
    no: does the (computer|engine) have (feelings|emotions)
    no: do you get bored
    no: do you have feelings
    no: does the (computer|engine) need a (rest|break)
  "My play doesn't learn from our": |
    no: Do you learn from our games?
    no: Will you get stronger the more I play you?
    How did you learn to play chess?
    no: Do you adapt to my style over time?
    Who taught you chess, or were you just programmed?
    yes: Was your judgement tuned before you ever played me?
    no: if i beat u with a trick will u learn to avoid it
    How were you trained?
    yes: Does your skill stay the same however many games we play?
    no: Does a chess program learn from the games it plays against me?
    no: does the bot learn from playing me
    no: Do chess engines learn from the games I play against them?
    no: So you learn from every game we play, right?
    no: Do you learn from the games we play?
    no: Do you modify your future behaviour in the light of our past games, in a manner that could be called learning?
    I'm sorry if this is impertinent, but where does your chess knowledge come from?
    no: Do you scout my weaknesses and change your tactics to target them?
    no: You become more clever from playing with me?
    no: Do you get better the more you play?
    Who taught you?
    How many games were you trained on?
    no: Do you learn from your own mistakes?
    How long did it take you to get good?
    no: Did you teach yourself by playing against yourself?
    no: Do you practise when nobody is playing with you?
    Where does your chess knowledge come from?
    no: Are my games used to train you?
    no: Can I teach you a new trick?
    Why don't you learn from losing?
    no: Does playing bad players make you worse?
    no: Have you read any chess books?
    How come you know so much if you never went to school?
    no: I've been playing you most evenings, are you learning my habits?
    Who taught you chess?
    no: Do you remember the mistakes I usually make?
    who told you what the pieces are worth
    no: do you adapt to my style
    were you trained or programmed to play
    no: do you get smarter the more we play
    how did the (computer|engine) learn (to|) (play|)
    does the (computer|engine) learn from games
    who taught the (computer|engine)
    does the (computer|engine) get better over time
    does the (computer|engine) learn (from|) (playing|) (me|)
    no: does the (computer|engine) learn from its mistakes
  "You choose my level: say \"go": |
    How do I change your difficulty?
    What levels do you have?
    yes: Can I make you easier?
    Which level should a total beginner pick?
    yes: Can you play like a 1200 rated player?
    What rating is your normal level?
    how many difficulty settings r there
    no: Are you stuck at one strength?
    What should I say when I'd like a tougher opponent?
    whats ur elo
    yes: Can the computer go easy on me?
    yes: can you go easy on me
    yes: Will you show mercy to a young apprentice?
    How much Elo you have?
    yes: Can I change how strongly you play?
    What's your rating?
    My passengers give me stars out of five whether I like it or not, so what sort of rating have you got?
    yes: You can play more weak, so I don't lose always?
    what's your rating, go on, flex
    how do i make you less of a tryhard
    Can you play gently enough for a five-year-old?
    yes: Do you have different difficulty levels?
    What's your Elo?
    How many levels have you got?
    Which level should a total beginner start on?
    What rating is your lowest level?
    yes: Can I change the difficulty in the middle of a game?
    Do you go easy on kids?
    yes: Is there a level gentle enough for a seventy-eight-year-old who has only just learned the moves?
    How do I make you easier?
    How big is the gap between one level and the next?
    no: Do you secretly get stronger when I start winning?
    Is you playing same strong in every game?
    no: Does this bot have rubber banding?
    What do the numbers on your levels stand for?
    Do you play the same against everybody?
    yes: I'm a bit tired of losing after a long day at work, can you play at an easier level?
    What is your level in Elo?
    yes: Can you play easier for me?
    what levels are there
    which (level|difficulty) should i (pick|play)
    how do i change the (level|difficulty)
    how do i make the (computer|engine) (easier|harder)
    can i make the (computer|engine) (easier|harder)
    does the (computer|engine) get harder when i win
    how (strong|good) is the (computer|engine)
    what rating is the (computer|engine)
    does the (computer|engine) adapt to my level
    yes: can i change the (level|difficulty)
  "At the lower levels I pick": |
    How do you play weaker on the easy levels?
    no: Do you let me win on the low levels?
    yes: Are you still trying to win on newbie?
    How do you imitate a low-rated player?
    yes: Are your mistakes on easy like the ones a real person would make?
    no: r u throwing on purpose in easy mode
    What actually changes inside you when I lower the difficulty?
    Why do your errors at the beginner setting look so natural?
    no: Do you check your moves carefully at the lower levels?
    no: do you ever lose on purpose
    My son thinks the easy bot just moves randomly, how does it really work?
    How do bot difficulty levels work?
    do you make mistakes on purpose
    How is a bot's strength reduced for the lower levels?
    Why does the computer play perfectly and then suddenly give away a piece?
    do easy bots throw on purpose
    So you make mistakes on purpose at the easy levels, don't you?
    Do you ever make mistakes on purpose?
    What changes when I lower your difficulty?
    When set to a lower level of difficulty, do you commit errors by design?
    Why would you give away a piece for nothing, are you throwing the match?
    no: are you letting me win out of pity
    Why you make weak moves specially on low level?
    How far ahead do you look on the easiest setting?
    Do you make mistakes on purpose on easy mode?
    How do you make yourself play worse?
    no: Do you let people win?
    Why are you so hard even on easy?
    yes: Does your easy level play like a real beginner?
    How do the devs nerf you for noobs?
    If you are so strong, why do you ever lose to beginners?
    yes: Is your strongest level slower than your weakest?
    no: I won't be offended either way, but do you ever let people win?
    You make sometimes errors voluntarily?
    do u go easy on me tbh
    In what way do you moderate your strength for a novice?
    no: Are you letting me win?
    Do you make bad moves on purpose at the lower levels?
    What changes when I raise your difficulty?
    how do you make mistakes on purpose
    how do the easy levels work under the hood
    what changes inside you at higher difficulty
    how does a weak bot differ from a strong one inside
    how do you make yourself weaker on the easy levels
    how is the (computer|engine) made easier for beginners
    does the (computer|engine) mess up on purpose (on|) (easy|)
    why do (computer|engine) make dumb moves
    why does the (computer|engine) blunder
    does the (computer|engine) go easy on me
    yes: does the (computer|engine) blunder
    yes: can the (computer|engine) lose
    no: does the (computer|engine) lose on purpose
  "Chance helps to choose my openings": |
    no: Are your moves just random?
    no: Do you play the same game every time?
    Why do you answer the same move differently in different games?
    yes: Is there any randomness in how you play?
    How do you pick which opening to play each time?
    no: If I repeat my moves from last game, will you always repeat yours?
    how much rng is in your moves
    yes: Will our games be different each time?
    no: Do you ever pick any old legal move by rolling dice?
    My husband says a computer plays the same way every time, so why does it vary?
    no: Will an engine always choose the same move in the same position?
    no: is the easy bot just playing randon moves
    no: Do you always play the same move in the same position?
    How do you choose between two moves that are equally good?
    no: Do you play the same moves every time?
    no: You make always the same move in the same position?
    Sorry to ask, but what do you do when two moves seem equally good to you?
    no: Do you play the same moves every time? My son is trying to memorise a win.
    Suppose two moves appear equally good to you; how do you adjudicate?
    no: Do you just pick moves at random?
    When two moves seem equally good, how do you choose between them?
    no: Will you always answer the same position with the same move?
    yes: Is there any randomness in your play?
    no: If I beat you once, can I win again with exactly the same moves?
    no: Do you always start with the same move?
    How much of your play is RNG?
    Why you don't play always the same response?
    no: Will you always play the same move in the same position?
    How do you choose between two equally good moves?
    do you ever guess
    yes: is there randomness in how you choose
    no: will you always answer the same position the same way
    no: are you deterministic
    no: is the (computer|engine) random
    no: does the (computer|engine) (always|) play the same (moves|opening)
    no: does the (computer|engine) play the same every time
    no: does the (computer|engine) play random moves
    no: does the (computer|engine) move randomly
  "I resign after three moves at": |
    yes: Do you ever resign?
    When do you give up?
    no: Do you always play on until checkmate?
    How far behind do you have to be before you resign?
    yes: On easy, can I practise the checkmate instead of you resigning?
    why do some bots never surrender even when they're totally lost
    no: Will you quit as soon as you lose a knight?
    What's your rule for conceding a game?
    yes: Do you ask me before resigning at the beginner levels?
    yes: Do bots ever resign?
    yes: do bots ever resing
    yes: Do you ever throw in the towel and resign when you're getting thrashed?
    yes: Suppose your position were hopeless; would you resign?
    Why do computers keep playing in hopeless positions?
    what do you do when every line loses
    when does the (computer|engine) (resign|give up)
    why does the (computer|engine) not (resign|surrender|give up) (when|) (it|) (is|) (losing|)
    yes: does the (computer|engine) (resign|give up)
  "I accept a draw when I": |
    When do you accept a draw?
    yes: Do you ever agree to draws?
    no: Will you take a draw when you're winning?
    How do you decide on my draw offers?
    why do u keep turning down my draw offers
    yes: Would you accept a draw in a level position after move 30?
    no: Would you agree to a draw on move five if things are equal?
    What does it take to get you to call it a tie?
    yes: Do you say yes to a draw if you're clearly losing?
    How do you decide whether to accept a draw?
    Do you try to avoid draws?
    yes: Would you ever accept a draw from me?
    how do you decide whether to accept draws
    does the (computer|engine) accept draws
    why does the (computer|engine) refuse a draw
    why wont the (computer|engine) accept a draw
    yes: can i offer the (computer|engine) a draw
  "A program plays by the same": |
    no: Do chess computers cheat?
    How does a computer always see my plan coming?
    no: Can a chess program know what I intend to do?
    yes: Do chess programs have to obey the same rules as people?
    Every time I set a trap the app on my phone dodges it. How does it know?
    no: do bots get extra info that the player doesnt
    Why does it feel like engines read my mind?
    no: Are computer opponents rigged to peek at my next move?
    How can software anticipate my ideas if it only sees the board?
    no: My kid says the computer cheats when it's losing, does it?
    no: does the bot cheet
    how does the computer know what im going to do
    Assume I set a trap; by what process would you detect it?
    Why does it feel like you always know what I'm about to do?
    no: does a bot get information that i do not
    yes: does the (computer|engine) play fair
    no: does the (computer|engine) know my plan
    no: can the (computer|engine) tell what i am planning (to|) (do|)
    no: can the (computer|engine) read my mind
    no: do engines cheat
  "A computer can score a great": |
    How do computers move so fast?
    Why do you reply instantly sometimes?
    yes: Does an engine play better if it gets more time?
    how can u think in like one second when i need a minute
    yes: At full strength, would you be stronger with longer to think?
    no: If a computer moves instantly, does it mean it didn't calculate?
    What does a chess program do with extra thinking time?
    yes: Can a computer really check loads of positions every second?
    Why does a machine take no time at all over obvious moves?
    how do you think so fast
    why does the computer move so fast
    yes: does the compter get stronger if it thinks longr
    why do you move so fast
    Takes me longer to find the handbrake than it takes you to move, how do you decide so quick?
    Why you sometimes think long and sometimes answer momentally?
    If you had unlimited time to think, how much better would you play?
    How come computers are so much better than us at this?
    yes: Would you play better if you had more time?
    Why do you sometimes take longer to answer than other times?
    I take five minutes over a move and you take a blink, how on earth is that possible?
    Do you get slower in complicated positions?
    yes: Are you faster than a human brain?
    Why are computers so good at chess?
    how r u so good at this
    How come you move so fast?
    how do you calculate so fast
    Why do you sometimes take longer to move?
    why does your best move change when you think longer
    would more time make you stronger
    why do you sometimes answer instantly
    why do some moves take you longer than others
    how can you calculate so quickly
    why are machines so sharp at tactics
    how can a phone outcalculate carlsen
    why are computers so much better than people at chess
    yes: do engines get stronger with more thinking time
    how do you come up with moves so fast
    why do (computer|engine) (move|play) so fast
    why is the (computer|engine) so (fast|slow)
    why does the (computer|engine) take so long
    why does the (computer|engine) think so long
    yes: does the (computer|engine) play better if it is given longer to think
    yes: does the (computer|engine) play better with more time
  "An engine's move can look odd": |
    Why do engine moves look so weird?
    What should I do when I don't understand the computer's suggestion?
    no: Should I play an engine's recommendation even if it makes no sense to me?
    stockfish suggests random looking moves sometimes, why
    yes: Is it okay to prefer a move I understand over the engine's strange one?
    How can I figure out the point of a mysterious computer move?
    yes: Is there usually a reason behind a bizarre engine move?
    The analysis wanted me to put my horse in the corner and I can't see why. How come it recommends such things?
    yes: Does it help to play out the line when an engine move puzzles me?
    Why does the computer sometimes recommend a move that no person would consider?
    Why do people say a move looks like a computer move?
    no: Should I worry if I can't understand the engine's suggestions?
    why does the engine want me to play random pawn moves
    no: is the top engine move always best for a human
    Why do you sometimes recommend a move that gives up a piece?
    Why do you suggest a different move from my kid's coach?
    Why do computers play such weird looking moves?
    What do people mean by a computer move?
    Should I copy the way computers play?
    Why do you give checks that don't seem to do anything?
    Why does your advice sometimes break the opening principles you teach?
    Why do you sometimes suggest moves that look so weird?
    why do bots play such weird moves
    why does the (computer|engine) suggest (such|) (weird|) moves
    why does the (computer|engine) play weird moves
    what if i dont understand the (computer|engine) move
    should i always play the engine move
  "To beat a computer, choose a": |
    How do I beat a chess computer?
    What's the best strategy against bots?
    any tips for beating u
    no: Do cheap traps work on strong bots?
    no: Will scholar's mate tricks beat a high level computer?
    I always lose to the computer on my tablet. How should I play against it?
    yes: Is playing safe and waiting for a mistake a good way to beat a bot?
    yes: Should I trade pieces once the computer has blundered?
    What is the secret to defeating a chess program?
    yes: can a beginner ever beat the computer
    What's the best way to beat you?
    Can you be tricked with a trap?
    no: is there some cheese strat that always works on you
    Will you fall for scholar's mate?
    how do i beat the (computer|engine)
    why do i always lose to the (computer|engine)
    can i trick the (computer|engine)
  "Engines often play each other, and": |
    yes: Do chess engines play against each other?
    yes: Is there a championship for computers?
    What happens when two top engines play each other?
    bot vs bot who wins
    Why are engines given set openings in their matches?
    yes: Are most games between the best computers drawn?
    no: When two top programs meet, does one of them usually win from the normal start?
    What kind of competitions exist for chess programs?
    How do organisers stop computer tournaments from being all draws?
    what happens if two computers play each other
    What happens if you play against yourself?
    yes: Do engines have their own tournaments?
    Why do engine games end in draws so often?
    what happens if two (computer|engine) play each other
    who wins if two (computer|engine) play
    yes: can two (computer|engine) play each other
  "Most programs play their first moves": |
    What is an engine's opening book?
    yes: Do you use an opening book?
    yes: Do computers memorise their first moves?
    How much opening theory do you know?
    no: Do most programs calculate from the very first move?
    Why do bots play the first few moves instantly and then slow down?
    no: Do you know as many openings on easy as on max?
    what happens when a computer is out of book
    no: Is your opening book huge?
    yes: Do you keep a library of openings in your memory?
    Do engines use an opening book or calculate from move one?
    yes: Do you consult a tome of openings, wizard?
    yes: Do you have openings memorized?
    yes: Do you, in the course of your deliberations, consult a stored library of opening moves?
    yes: You have inside book of debuts?
    What is an opening book?
    yes: Are your first few moves memorised?
    How many openings do you know?
    What do you do when I play something that isn't in your book?
    How do you choose your first move?
    How many moves deep does your opening knowledge go?
    What does it mean when a computer says book move?
    no: Is using an opening book a kind of cheating?
    Why do engines need opening books if they're so clever?
    no: Will a strange opening confuse you?
    Is it that you know the openings by heart?
    do you memorise openings or work them out
    how does an opening book work in a program
    yes: does the (computer|engine) (know|memorise) openings
    yes: do (computer|engine) have openings memorised
  "A computer can't see everything, as": |
    no: Can a computer see every possible move to the end of the game?
    yes: Can even the best engine be wrong?
    no: Is Stockfish always right?
    Why can't an engine just calculate everything?
    How can a top engine miss something?
    no: do engines check every single line
    yes: Do chess programs skip lines that look unpromising?
    What are the limits of what a chess computer can see?
    no: Should computer analysis be treated as infallible?
    yes: do chess robots make mistakes
    no: Computer is always finding the best move?
    no: We're debating whether chess computers know every possible game, do they?
    Do you consider every possible move?
    no: Do you look at every possible move?
    yes: Can you be wrong about a position?
    no: Hypothetically, do you examine every possible move before ruling?
    Do you look at every possible move before choosing one?
    Is it all just brute force?
    no: Can you see all the way to the end of the game?
    Why can't a computer just calculate the whole game?
    no: Is your evaluation always correct?
    yes: Is Stockfish ever wrong?
    no: You calculate all the possibilities until the end?
    why can not engines just search to the end
    can pruning make you overlook something
    how can a machine ever blunder
    no: can you see the whole game from move one
    no: do you know the result before we begin
    yes: can a computer evaluation be wrong
    no: do you search every possible game to the end
    yes: can a chess engine ever make a mistake
    no: can a computer calculate chess all the way to the end
    no: does the (computer|engine) see everything
    no: does the (computer|engine) (check|calculate) every (single|) (possible|) move
    no: does the (computer|engine) always play the best move
    no: is the (computer|engine) (perfect|unbeatable)
    no: has the (computer|engine) memorised every game (ever|) (played|)
  "An engine doesn't understand or bluff": |
    no: Does a computer really understand chess?
    no: Can an engine bluff?
    no: Do chess programs think like humans?
    How is a computer's thinking different from a person's?
    no: do bots play mind games
    yes: Is an engine only crunching numbers?
    Does a machine have intuition or does it just calculate?
    no: When a computer sacrifices a piece, is it trying to scare me?
    In what sense does an engine "know" what it is doing?
    Do you actually understand chess, or are you simply calculating?
    Does the computer really think, or does it only look things up?
    no: Do you think the way a human player does?
    no: You think really, like a person, when you play?
    Do you actually think or just calculate?
    no: Do you make plans like a person does?
    no: Do you have intuition?
    What is the difference between how you think and how a grandmaster thinks?
    Do you understand chess or only do sums?
    Can computers be creative?
    Do you genuinely understand the game, or do you merely calculate?
    no: Do you think like a human player?
    Do you actually understand chess or just calculate?
    do you actually understand chess
    no: do you make plans like a person
    no: do engines have intuition
    no: can a computer bluff
    do you recognise patterns or just calculate
    how is your thinking different from mine
    no: do you think like a grandmaster does
    yes: is it all just maths to you
    do engines understand strategy at all
    no: do you think like a human does
    no: do computers think about chess the way people do
    how does a (computer|engine) think without a brain
    does the (computer|engine) understand the game
    no: does the (computer|engine) bluff
    no: does the (computer|engine) have a brain
    no: does the (computer|engine) think like a human
  "An engine calculates moves on a": |
    What's the difference between a chess engine and ChatGPT?
    yes: Can ChatGPT play chess at all?
    Why does ChatGPT make illegal moves?
    no: Is a chess engine the same kind of AI as ChatGPT?
    How are you different from ChatGPT at chess?
    no: is chatgpt as good at chess as a real engine
    I played a chatbot and it moved a rook through its own pawn. Why would an AI do that?
    no: Can a large language model be relied on to follow the rules of chess?
    Which is better for playing chess, an LLM or an engine?
    no: Are you ChatGPT?
    Why is ChatGPT bad at chess when engines are so good?
    can chatgpt play
    do you use (chatgpt|llm)
    no: is an engine the same (kind|) (of|) (thing|) as chatgpt
  "Nearly all strong players use engines": |
    yes: Do grandmasters use engines?
    How do professionals use computers?
    no: Do top players consult an engine during their games?
    yes: Do pros prepare their openings with computers?
    what do GMs use stockfish for
    yes: Do strong players check their games with software afterwards?
    What role do engines play in a master's training?
    no: Do the best players avoid computers and work everything out alone?
    How common is engine preparation among strong players?
    How do professionals train with engines?
    How have engines changed the way people play?
    yes: do grandmasters (use|train with) (computer|engine)
  "Depth is how many half-moves ahead": |
    What does depth mean in engine analysis?
    What does depth 20 mean?
    no: Does depth 20 mean twenty moves for each side?
    yes: Is a higher depth more reliable?
    Theres a number labelled depth that keeps climbing on the analysis board, what is it
    yes: Is engine depth counted in half-moves?
    Why does analysis get slower at greater depth?
    How many full moves ahead is depth 30?
    no: Is a low-depth evaluation as trustworthy as a deep one?
    what does depth 20 mean on the engine
    What does depth 20 mean in an engine's output?
    what does depth mean on the engine
    What does search depth mean?
    what does depth mean when you analyze
    What means depth, which shows the engine?
    What does depth mean for a chess engine?
    whats engine depth
    why does the engine keep changing its mind about the best move
    what does engine depth mean
    what does depth mean in your analysis
    what does depth mean for an engine
    what does depth 2 actually mean
    engine search depth
    what does depth mean (in|) (the|) (analysis|)
    what does depth (20|18|15|30|10) mean
    what is depth
    yes: is higher depth better
  "I save each game so that": |
    yes: Do you save our games?
    What do you do with my old games?
    no: Do you look through my saved games to prepare against me?
    yes: Do you keep a game so I can carry on with it another day?
    Why do you store the games we play?
    yes: are my past games kept so i can review them
    no: Is a game gone for good once I close the program?
    What do you remember about previous games?
    no: Are the stored games used to choose your moves?
    yes: Forgive me, I'm rather careful about records; do you keep my games after I leave?
    do you remember my old games, please say no
    What do you remember about my previous games?
    no: Are you studying my habits to use against me?
    yes: do u remember our old games
    does the (computer|engine) remember my games
  "In a timed game a computer": |
    yes: Does the computer have a clock in timed games?
    yes: Can a bot ever run out of time?
    no: Does a computer get unlimited time when I'm on the clock?
    How does an engine manage its clock?
    no: is flagging a bot a good plan
    How often do chess programs lose on time?
    Why does the computer never seem to get into time trouble?
    no: Do engines often lose on the clock?
    In a blitz game against a machine, what happens with its time?
    can u even flag a bot
    Do you ever run out of time?
    how do computers manage their clock
    does the (computer|engine) run out of time
  "In our chat I think about": |
    no: Are you thinking while it's my turn?
    What is pondering?
    no: If I take ages over a move, do you get stronger?
    what do u do while ur waiting for me to move
    yes: Can some chess programs calculate during the opponent's turn?
    no: Should I hurry so that you have less time to plan?
    yes: Do you wait for my move before you start calculating?
    When do you actually do your thinking?
    no: Do you think while it is my turn?
    no: Do you keep thinking while it's my turn?
    Do engines think on my time?
    no: do you think on my time
    do engines think on my time
    no: do you think on my time
  "At my top level I should": |
    no: Are you as strong as Stockfish?
    How would you do against a grandmaster?
    yes: Would your max level beat an ordinary club player?
    no: r u the best engine in the world
    How do you compare with other chess engines?
    no: Has your strength been tested against top human players?
    yes: Are there engines that are better than you?
    no: Would a beginner stand a chance against your highest level?
    What division would you be playing in if you were a human?
    Could a human being, in principle, defeat you at full strength?
    How strong are you?
    Could you beat Magnus Carlsen?
    Are you as good as a grandmaster?
    Is it possible to beat your hardest level?
    What is the rating of your top level?
    How was your strength measured?
    yes: Could you beat an average club player?
    Are you better than my dad?
    whats the final boss difficulty like
    How good would I have to be to draw with you at full strength?
    no: Do you have an official FIDE rating?
    no: Could you beat Stockfish?
    Could you beat the best person in the world?
    how strong are you at full strength
    could you beat magnus carlsen
  "Many bots are strong engines made": |
    why do bots play like a gm then randomly hang a queen
    Why does the game on my tablet play brilliantly and then do something daft?
    yes: Are some bots programmed to throw in mistakes on purpose?
    How do chess apps make a strong engine play badly?
    no: Do all bots make the same sort of mistakes as people?
    Why do easy computer opponents feel so unlike real beginners?
    yes: Is it normal for a weak bot to find great moves and then drop a piece?
    whats with bots going from genius to potato in one move
    Why do bots play five great moves and then hang their queen?
    Why would a computer give away a piece for free?
    Why would an engine miss a simple checkmate?
    Why did the bot give me its queen for free?
    the easy bot suddenly played like a genius, is that on purpose
    why do bots play brilliantly and then hang a queen
    why do bots blunder randomly
    why are bots so inconsistent
  "I don't set traps on purpose": |
    no: Do you ever bluff?
    no: Could I psych you out by acting confident about a bad move?
    no: Are you deliberately laying bait when you leave a piece loose?
    yes: Could you walk into one of my traps on an easy level?
    no: do mind games work on u
    How do you deal with bluffs and trickery?
    no: Do you play bad moves hoping that I won't see the answer?
    yes: Might there be a tactic behind a move of yours that looks harmless?
    no: Do you bluff?
    no: Do you set traps for me?
    no: Can I bluff you?
    How do you react to a totally crazy move?
    no: Do you play mind games?
    no: Do you ever play a bad move hoping I won't notice?
    Can you see a trap coming before it's sprung?
    no: Can a bot fall for a bluff?
    no: do you set traps deliberately
    can a bot fall for a bluff
    no: do you set traps for me
  "I hold the position as data:": |
    Do you see the board, or is it all text to you as well?
    How do you keep track of where everything is?
    no: Do you ever forget where a piece is?
    no: Do you look at the diagram the way I do?
    how does a computer store a chess position
    no: Will you get muddled about the position in a very long game?
    yes: Do you still know where everything is when the board is hidden?
    no: does blindfold mode make it harder for u too
    no: Do you see the board as a picture?
    How do you represent the board in memory?
    Why don't you ever miss it when I leave a piece undefended?
    How do you keep track of where all the pieces are?
    Does it matter to you what moves came before, or only where the pieces are now?
    how do you store the board in memory
    how do you see the board without eyes
    how do you see the board
    how do you remember the position
  "Some engines use neural networks and": |
    no: Does a chess program need a neural network to play well?
    What do engines use neural networks for?
    yes: Are there still engines with a hand-written evaluation?
    no: Is your evaluation a neural net?
    yes: do u use a neural net anywhere
    How does your way of scoring positions differ from Stockfish's?
    yes: Does Leela judge positions with a neural network?
    no: Is every chess computer based on deep learning nowadays?
    You are neural network or usual program?
    Do you follow rules of thumb such as knights before bishops?
    What is the difference between an engine that learns and one that is programmed?
    How are you different from Stockfish?
    As a developer I'm curious, is your evaluation handcrafted rather than learned?
    no: Do all chess engines use neural networks?
    no: is your chess all if statements
    yes: do you follow rules of thumb
    yes: does stockfish use a neural network
    no: do all engines use neural networks
  "Most engines, and I am one,": |
    does the engine run better with a good gpu
    no: Would a better GPU make you stronger?
    yes: Does Leela benefit from a graphics card?
    What hardware do chess engines run on?
    no: Will your easy level be harder on a fast PC?
    yes: Is an ordinary laptop enough to run you?
    no: does stockfish use the gpu
    How much difference does my computer's speed make to your play?
    Does a faster computer make you stronger?
    Are you weaker on my phone than on a laptop?
    no: Do you need a graphics card?
    does a faster computer play better
    no: does an engine need a graphics card
    no: do you need a graphics card
    no: do you need a powerful computer
  "UCI, the Universal Chess Interface, is": |
    what is UCI in chess
    What's a UCI engine?
    my program asks for moves in UCI format, what is that
    How does a chess GUI communicate with an engine?
    yes: Is e2e4 a UCI move?
    explain the Universal Chess Interface
    what does e7e8q mean
    Do you support UCI?
    what is uci
    what does uci stand for
  "A game tree, or search tree,": |
    what is a node in a search
    what are nodes in an engine
    Why do programmers talk about a tree of moves?
    yes: Is a node just a position in the search?
    What are the root, branches and leaves in a chess search?
    no: Does an engine explore the whole game tree from the opening?
    explain the tree of variations a computer builds
    What are nodes?
    What does it mean when people say you search a tree?
    what is a search tree
    what is a game tree
  "Negamax is a shorter way to": |
    what is being minimised and what is maximised
    no: Does negamax choose different moves from minimax?
    Why does the search negate the score at every level?
    negamax vs minimax
    yes: Is negamax just minimax written more simply?
    What do the min and the max in minimax refer to?
    Why do chess programmers prefer negamax?
    what is negamax
    how is negamax different
  "To write an engine, start with": |
    how would i write my own chess engine
    What are the first steps in programming a computer to play chess?
    yes: Could a hobby programmer build a simple engine?
    What parts does a basic chess program need?
    I know some Python and want to make a chess AI. Where do I begin?
    yes: Is there a library that helps with making a chess bot?
    resources for engine development
    How hard would it be to write my own chess engine?
    how do i write a chess engine
    how to code a chess bot
  "My search works the same way": |
    yes: Does your evaluation change in the endgame?
    How does an engine adjust its scoring as the board empties?
    no: Do you score the middlegame and the endgame in exactly the same way?
    tapered eval explained
    How does a program know which phase of the game it is in?
    Why would an engine keep two sets of weights?
    yes: Do you use a tapered evaluation?
    Do you see deeper in the endgame when there are fewer pieces?
    Are you good at endgames?
    How do you play endgames without memorising them?
    How do you know when the endgame has started?
    do you think differently in endgames
    what does tapered evaluation mean
  "The earliest chess programs looked a": |
    what did shannon propose for computer chess
    When was the first chess program written?
    yes: Did Alan Turing design a chess program?
    What did Claude Shannon have to do with chess?
    history of the first chess computers
    yes: Did the first chess programs use minimax?
    How did machines play chess back in the 1950s?
    What was the first chess computer?
    how did the earliest chess programs work
    who invented computer chess
  "Minimax suits two-player games of turns": |
    yes: would your method work for checkers
    why is go harder for computers than chess
    yes: Could the same kind of search play tic-tac-toe?
    Which other games can be played with a chess engine's algorithm?
    no: Is minimax only for chess?
    Why did computers master chess long before Go?
    yes: Do draughts programs look ahead the way chess engines do?
    why is go hard for computers
    yes: does minimax work for other games
  "Iterative deepening is searching one half-move": |
    Why does an engine redo its search at every depth?
    Why not jump straight to the full depth?
    no: Is it a big waste of time to repeat the shallow searches?
    yes: Does iterative deepening help with time management?
    How does a program have a move ready whenever it is stopped?
    benefit of deepening one ply at a time
    yes: Do you use iterative deepening?
    What happens when you can't find a good move in time?
    what is iterative deepening
    how does iterative deepening help
  "Engines find distant mates by following": |
    how do computers spot mate so far away
    Can you see a checkmate coming before I can?
    What is a search extension?
    How can a program announce mate in twelve?
    yes: Do engines look deeper in forcing lines?
    yes: Do computers often see a forced mate before people do?
    check extensions, what are they for
    How do you spot a mate several moves away, like a playmaker seeing the pass early?
    How do you find checkmates?
    Can you spot a mate in five?
    how do engines find long mates
    why do engines extend on checks
  "A typical position has about 30": |
    how many options do you consider each turn
    How many legal moves does a player have on average?
    How fast does the number of lines grow as you look ahead?
    what is the complexity of minimax
    yes: Does the search grow exponentially with depth?
    no: Do engines follow every option equally deeply?
    Why does each extra move of lookahead cost so much?
    Why does each extra move of lookahead take so much longer?
    what is the branching factor
    how many moves in a typical position
  "A program finds legal moves by": |
    how do you know which moves are legal
    How does a computer work out what it's allowed to play?
    How does software detect that a move leaves the king in check?
    yes: Does a move generator have to handle castling and en passant?
    explain legal move generation
    I wonder how an app knows where each piece can go.
    How does an engine build its list of possible moves?
    What stops you from making an illegal move?
    yes: Do you know about en passant?
    how does a program generate moves
    what is a move generator
  "Nodes per second is an engine's": |
    how many positions do you check per second
    what does nodes per second measure
    how many positions do you examine a second
    What does nps stand for in an engine's output?
    no: Does a higher nps always mean a stronger engine?
    yes: Does your search speed depend on my computer?
    Roughly how many positions can you get through in one second?
    How many positions do you chew through in a second?
    Do you really look at millions of positions?
    How many positions do you go through before making a single move?
    what is nodes per second
    how fast do you search
  "An engine finds a sacrifice as": |
    Why would a program that counts material ever give some up?
    How do bots come up with queen sacs?
    no: Does an engine need intuition to find a sacrifice?
    yes: Will an engine give up its queen if it sees mate?
    How does a computer know that a sacrifice works?
    why are engines so greedy yet still sacrifice
    yes: Can an engine miss a sacrifice whose point lies too deep?
    yes: Can you sacrifice a piece on purpose?
    How do you tell a sacrifice from a blunder?
    how does an engine find a sacrifice
    yes: can computers sacrifice pieces
  "Programmers test a change by having": |
    how do programmers test that an engine got stronger
    How do developers know whether a change improved their bot?
    no: Are ten games enough to show a small improvement in an engine?
    Why do engine authors run thousands of games?
    yes: Do engines get tested against their own older versions?
    I tweaked my chess program. How can I tell if it's better?
    self play testing for engines, how does it work
    How do chess engines improve over the years?
    how are engines tested
    how is engine strength measured
  "Engines are weakest where the truth": |
    what are computers bad at in chess
    why do closed positions confuse computers
    yes: Do chess engines have any blind spots?
    Which kinds of position do programs get wrong?
    Why does the engine show a big advantage in a blocked position nobody can win?
    yes: Can a computer mistake a fortress for a win?
    weaknesses of chess engines
    What are your weaknesses?
    What part of the game are you worst at?
    yes: Are there positions that engines don't understand?
    What kinds of positions are hardest for computers?
    What do you find difficult about chess?
    what are computers bad at
    why do engines misjudge fortresses
  "A chess engine counts as artificial": |
    yes: is a chess engine really artificial intelligence
    What sort of AI is a chess program?
    no: Does an engine need machine learning to be called AI?
    Is a chess computer intelligent or just a calculator?
    no: Is a chess engine a general intelligence?
    In what sense is Stockfish artificial intelligence?
    yes: would a plain minimax program count as AI
    yes: Are you an AI?
    What kind of AI are you?
    Is a chess engine the same thing as artificial intelligence?
    Are you smarter than me?
    yes: is a chess engine ai
    yes: do chess bots count as ai
  "An engine needs both depth and": |
    how much strength does one extra ply buy
    is looking deeper better than evaluating better
    How many Elo is one more half-move of search worth?
    yes: Are there diminishing returns from searching deeper?
    search versus evaluation, which makes an engine strong
    no: Does every extra ply add the same amount of strength?
    yes: Does a deep search still need a good evaluation?
    How much stronger does an engine get from seeing one move further?
    how much does extra depth help
    is depth or evaluation more important
  "A bitboard is a 64-bit number": |
    Why do engines store the board as 64-bit integers?
    What makes a bitboard faster than an array of squares?
    yes: Does a bitboard use one bit per square?
    bit board representation explained
    I keep seeing the word bitboard in chess programming guides.
    no: Is a single bitboard enough to hold a whole position?
    How can a number stand for a set of squares?
    Do you use bitboards?
    what are bitboards
    how do bitboards work
  "Monte Carlo tree search explores a": |
    How does Monte Carlo search differ from alpha-beta?
    no: Do you use Monte Carlo tree search?
    yes: Does Leela use a form of MCTS?
    What kind of search did AlphaZero use?
    How can playing random games help to pick a move?
    monte carlo method in chess engines
    no: Is MCTS the same as minimax?
    what is monte carlo tree search
    what is mcts
  "I am chessbot, a free, open-source": |
    What programming language are you written in?
    Who made you?
    How much do you cost?
    yes: Are you free to use?
    yes: can i read your source code
    no: Do I have to pay for you?
    what licence is your code under
    what are you written in
    yes: are you open source
  "My words come from prepared lessons": |
    Is there a large language model writing your replies?
    Is the part of you that talks the same as the part that plays?
    How do you come up with what you say?
    no: Do you just make up your explanations?
    who writes your replies
    where do your answers come from
    yes: are your answers written in advance
  "I know chess and little else:": |
    What are you not able to do?
    What do you know besides chess?
    no: Do you know the latest tournament results?
    no: Can you talk about things other than chess?
    no: do you follow chess news
    what are your weaknesses as a teacher
    what are your limits
    what can you not do
  "I choose my openings from a": |
    What's your favourite opening?
    yes: Do you ever play gambits?
    Where did your opening lines come from?
    how do you choose your opening
    yes: Do you have a favourite opening?
    what opening do you like best
    which openings do you play
    yes: do you play gambits
  "From easy upwards I know how": |
    How do you avoid stalemating me when you're far ahead?
    Will you know how to finish me off with a king and rook?
    why did you take so long to checkmate me
    Are you any good at finishing won endings?
    how good are you at endgames
    yes: do you know the basic mates

minimax.alpha_beta:
  "Alpha-beta pruning stops looking at a": |
    How does alpha-beta make the search faster?
    no: Does alpha-beta pruning change the result of minimax?
    yes: Does alpha-beta give the same answer as full minimax?
    How much deeper can an engine search with alpha-beta?
    What's the trick where a program stops examining a move after finding one refutation?
    eli5 alpha beta cutoffs
    no: Could alpha-beta accidentally discard the move minimax would choose?
    For my computing homework, what is the difference between minimax and alpha-beta?
    Alpha-beta pruning, plain English.
    no: Can alpha-beta pruning discard the best move by accident?
    As the gaffer, how do you sift through all those possible moves without checking every one?
    How do you throw away the silly moves so quickly?
    how do you skip bad lines without missing good ones
    what is a beta cutoff
    how do you narrow down millions of possibilities
    how does alpha beta pruning work
    how do you skip bad lines without looking at them
    how do you skip bad lines
    no: do you look at every (possible|) (move|position)
  "Move ordering matters because alpha-beta skips": |
    what are killer moves in a search
    why does move ordering matter to a search
    Which moves does an engine look at first?
    yes: Does alpha-beta prune more when good moves come first?
    killer heuristic explained
    Why do programs sort their moves before searching them?
    yes: Do engines try good captures before most quiet moves?
    Which moves do you consider first?
    How do you order moves to get more cutoffs?
    why does move ordering matter
    what are killer moves
  "In null move pruning an engine": |
    Why would an engine pretend to pass?
    How does the null move heuristic save time?
    yes: Can null move pruning go wrong in zugzwang?
    no: Is a null move ever really played in a game?
    explain nullmove in chess programming
    Why do programs switch off null moves in pawn endings?
    I read that engines give the opponent two moves in a row while searching. What for?
    Do you use null move pruning or late move reductions?
    what is null move pruning
    what is a null move
  "Alpha is the score that the": |
    What are the alpha and beta values in a search?
    yes: Are alpha and beta lower and upper bounds on the score?
    What is the search window?
    Why would an engine begin with a narrow window?
    what's a beta cutoff
    I follow minimax, but what do the two Greek letters keep track of?
    What happens when the score falls outside the aspiration window?
    what do alpha and beta stand for
    what are aspiration windows

minimax.evaluation:
  "An evaluation scores a position in": |
    What is an evaluation in chess?
    What's a centipawn?
    What unit is the engine's score measured in?
    yes: Are 100 centipawns equal to one pawn?
    what does eval mean
    no: Is a centipawn a kind of piece?
    How many centipawns make a pawn?
    yes: Is a position's evaluation expressed in pawns?
    My book speaks of the "evaluation" of a position. Could you define it?
    What is centipawn, please?
    What is a centipawn?
    I ran a game through the computer and it showed +2.3. What is that number measuring?
    By what scales do you weigh which army prevails?
    yes: So plus one in an evaluation means white is about a pawn ahead, right?
    When you report an evaluation such as plus one point five, what quantity is being measured and in what units?
    Suppose I were cross-examining you on centipawns; how would you define one?
    What does your evaluation number mean?
    yes: Do you take pawn structure into account?
    yes: Are your scores measured in pawns?
    I've seen a bar with numbers like +1.5 next to games, what is it measuring?
    What does the evaluation number mean?
    what is an evaluation function
    yes: do you give positions a numerical score
    yes: do chess programs give positions a score
    what does (+1|+2|+3|+0|+4|+5) mean
    what do the plus and minus numbers mean
    how do you (evaluate|score|judge) a position
    how does a computer know who is winning
    yes: do you give positions a (numerical|) score
  "To judge who is ahead, count": |
    How can I tell who is winning in a chess game?
    How do I judge a position by myself without an engine?
    If material is equal, how do I decide who stands better?
    yes: Should I count material first when working out who's ahead?
    no: Is counting pieces the only thing that matters in judging who is better?
    me and my friend always argue about whos ahead, how do we figure it out
    What should I compare when assessing a position?
    yes: Is there a quick way for a person to see which side is leading?
    How to know, looking at board, which player has advantage?
    How can you tell who's winning just by looking?
    How do I tell who's better in a position?
    How do I read the game and tell who's on top when the score's level on material?
    If material were exactly equal, on what grounds could one side be judged better?
    How many points do you think each piece is worth?
    Do you value bishops more than knights?
    how do i tell who is better in a position
    How can I tell who is winning just by looking at the board?
    how do i add up material
    how do i add up who has more stuff
    how do you count material
    how do i learn to judge positions by myself
    how do i know who is (ahead|better) in a position
    how do i know who has the advantage
  "An engine counts the material, adds": |
    How does an engine work out who is ahead?
    What does a computer look at when it scores a position?
    no: Does an engine only count material?
    yes: Do engines give points for king safety?
    how does the bot come up with its eval number
    What goes into an evaluation function?
    yes: Does a program score the position at the end of each line it searches?
    The pieces were equal but the computer said one side was better. How does it calculate that?
    yes: Does pawn structure count in a computer's score?
    how do you know who's winning
    How can you tell who is winning?
    how do u know whos winning the game
    How do you work out which side is winning?
    how does the bot know who is ahead
    How the program knows who is winning?
    no: Does a chess program just count who has more pieces?
    Kindly explain how an engine decides which side is better.
    How do you decide who is winning?
    What do you look at besides counting the pieces?
    Had a computer science lass in the cab and didn't follow a word, how does a program like you tell who's winning?
    By what method you evaluate who stands better?
    How do you know who is winning?
    no: Do you just count up the pieces to see who's ahead?
    Can you tell who will win before the game is over?
    yes: Do you care about king safety when you score a position?
    How does your evaluation function work?
    How can you say one side is better when both have the same pieces?
    yes: Do you know when you are losing?
    How do you turn a whole chess position into one number?
    What things do you look at apart from material?
    How you know who has the advantage?
    How do you determine that one position is better than another?
    What do you look at when you judge a position?
    how do you turn a position into a number
    no: do you only count material
    what things go into your scoring
    how do you weigh king safety against pawns
    how does a machine know a good position from a bad one
    how does an eval bar get it is number
    what heuristics do you rely on
    how does a computer know who is winning
    what factors do you weigh when scoring a position
    kindly explain how a program evaluates a position
    how does the computer know whos ahead
    how does an engine know who is winning
  "The evaluation bar shows who an": |
    What is the evaluation bar?
    What's the black and white bar next to the board?
    How do I read the eval bar?
    yes: If the bar is mostly white, is White winning?
    What does it mean when the bar is half and half?
    no: Does the black and white bar show how much time is left?
    streamers have this thermometer thing that goes up and down, what is it
    no: Is a mostly black bar good for White?
    yes: Does the side gauge show who the computer thinks is ahead?
    what's that black and white bar on the side of the board
    What is the moving black and white bar beside the board in the broadcasts?
    What's the evaluation bar, is it like expected goals?
    What is the eval bar?
    there is a black and white bar going up and down next to the board on streams and I would love to know what it is showing
    wtf is the eval bar even measuring
    What is the black and white bar next to the board?
    what is the (black|) (and|) (white|) bar next to the board
    what is the bar (on|) (the|) (side|)
    what does the (eval bar|bar) (show|mean)
    how do i read the (eval bar|bar)
  "The evaluation jumps when a move": |
    Why does the evaluation suddenly jump?
    Why does the eval keep changing a little when nobody has moved?
    the bar went crazy after one move in my review, what causes that
    yes: Does a big swing in the evaluation mean somebody made a mistake?
    no: Should I worry when the score drifts from 0.3 to 0.2?
    How can the engine's score go from +3 to -2 in a single move?
    yes: Can the evaluation drop just because I missed a chance?
    What causes fluctuations in the computer's assessment?
    no: Does every little wobble of the eval mean an error?
    Why does the evaluation change as the engine thinks longer?
    Why does your evaluation sometimes change after you think longer?
    Why does the computer score jump around so much?
    Why does a computer sometimes change its mind about a move?
    why does an engine change it is mind as it goes deeper
    why did the (bar|evaluation) (drop|jump|move)
    why does the (evaluation|bar) keep changing
  "A plus number favours White and": |
    What does +1.5 mean in analysis?
    What does a minus number mean on the engine?
    yes: Is +3 usually enough to win?
    no: Does a negative score mean White is ahead?
    How big an advantage is 0.5?
    yes: If I have Black, is -2 good for me?
    how high does the eval need to be before its winning
    no: Is plus half a pawn a decisive lead?
    How should I interpret the plus and minus figures that the computer displays?
    What does it mean when the computer says a position is plus one and a half?
    yes: Negative eval means black's winning?
    What does an evaluation of +1.5 represent?
    yes: is a negative eval good for black
    What does it mean when you say a position is +2?
    What means the number negative in the bar of evaluation?
    what does +1.5 mean on the little judgement bar
    What does it mean when an engine says +1.5?
    no: If an engine says I'm ahead, does that mean I will definitely win?
    yes: Does a minus score mean Black is better?
    How big a lead does the computer need to show before a game is really won?
    What does an engine output of +1.5 represent?
    yes: does +3 mean white is straight up winning
    wat does -2.3 on the eval bar mean
    no: Does +5 mean I'm winning even when I play Black?
    what does +1.5 mean when you evaluate
    what does 2 2 mean from an engine
    why does the (computer|engine) show a (minus|negative) number
    what does a (minus|negative) (number|score) mean
    what does minus mean
    what does (+0.5|+1.5|1.5|0.5) mean
    is +1 enough to win
    what do the (computer|engine) numbers mean
    what does (+7|+6|+8|+9) mean on the engine
    does minus mean black is winning
    yes: does +3 mean white is winning
    yes: does minus mean black is better
  "A score of 0.00 means that": |
    What does 0.00 mean?
    Why would an engine show all zeros?
    no: Does 0.00 guarantee that the game will be drawn?
    yes: Can I still lose a position that's rated 0.00?
    yes: Does a score of zero mean the position is equal?
    One side had an extra rook but the analysis said 0.0. How can that be?
    commentator said triple zeros, meaning?
    no: Does 0.00 mean the engine has stopped working?
    yes: Can a zero evaluation mean the computer sees a forced draw?
    why does the eval say 0.0 when one side is a piece up
    What does 0.00 mean on a chess computer?
    Do you know when a position is a dead draw?
    no: does the engine saying 0.00 mean its a guaranteed draw
    no: Does 0.00 mean the game is definitely a draw?
    what does (0.00|0.0) mean
    what does an evaluation of zero mean
    yes: does (0.00|0.0) mean the game is equal
  "M and a number is a": |
    What does M2 mean?
    What does #3 mean in the engine's evaluation?
    Why does the eval bar show an M instead of a normal number?
    yes: Does M1 mean checkmate in one move?
    no: If the engine shows M4, can the defender escape with the right moves?
    yes: Are #2 and M2 the same thing?
    analysis said i had M5, whats that
    How does an engine display a forced checkmate?
    no: Does M3 stand for three mistakes?
    what does M3 mean on the eval bar
    wat does M3 mean on the eval bar
    what does M5 on the eval bar mean
    What does M3 mean in engine analysis?
    How sure are you when you say there's a forced mate?
    what does M5 mean on the bar thingy
    yes: does M3 on the bar mean somebody has mate in three
    What does it mean when you say mate in 5?
    what does m3 mean on the analysis screen
    what does (m1|m2|m3|m4|m5|m) mean (on|) (the|) (eval bar|engine|)
  "In analysis, the \"best move\" is": |
    What does "best move" mean in game analysis?
    What is the arrow on the analysis board?
    no: Is my move bad if it wasn't the engine's best move?
    yes: Is the arrow showing the computer's first choice?
    Who decides which move gets labelled best in a review?
    no: Is there always only one good move in a position?
    why is there a green arrow pointing at a square when i review
    yes: Can other moves be nearly as good as the one marked best?
    What is meant by the top engine move?
    What do you mean by best move?
    no: Is there always just one best move according to a computer?
    what does best move mean
    what are the arrows (in|) (analysis|)
  "Engines often disagree, because they score": |
    Two apps gave us different best moves and now nobody agrees, why does that happen?
    Why are two engines suggesting different moves in the same position?
    yes: Is it normal for two programs to give different evaluations?
    why does ur best move not match the one on lichess
    no: Is one of them broken if two engines recommend different moves?
    Which engine should I believe when they differ?
    yes: Can an engine change its mind if it searches for longer?
    How come your numbers differ from Stockfish's?
    Why do two engines give different scores for the same position?
    Why would your suggestion be different from the one on Lichess?
    no: Do all chess engines play the same moves?
    why do two engines disagree
    why do engines disagree
    no: do all engines give the same best move
  "A search scores checkmate as a": |
    why do computers throw pieces away to delay mate
    do you prefer the quickest mate and how do you find it
    yes: Does an engine choose the shortest mate it can see?
    What number does a program give to a mate?
    The bot started giving away everything just before I mated it. Why?
    no: Are mate in two and mate in five scored the same?
    why does a lost engine make pointless blocks
    no: Do you toy with people instead of finishing them off?
    Why do engines sometimes take the long way to checkmate?
    how does a search score checkmate
    why do engines delay mate
  "NNUE stands for \"efficiently updatable neural": |
    What do the letters NNUE stand for?
    yes: Does Stockfish use NNUE?
    Why is an NNUE so fast?
    The analysis board says NNUE beside the engine's name. What's that?
    yes: Is NNUE a kind of neural network?
    efficiently updatable network, explain
    When did Stockfish switch to a neural evaluation?
    What does NNUE mean?
    what does nnue mean
    what is nnue
  "An engine's weights, the points that": |
    how are an engine weights tuned
    Where do the numbers in an evaluation function come from?
    How was your evaluation trained?
    yes: Can an engine's weights be tuned automatically?
    Who decides how many points a passed pawn or an open file gets in a program?
    How many positions were you tuned on?
    no: Are all of an engine's bonuses just guessed by hand?
    Who decided the numbers you use to judge a position?
    What data were you trained on?
    how are engine weights tuned
    what is texel tuning
  "A piece-square table gives a bonus": |
    How does a program know that a knight is better in the centre?
    yes: Does an engine value a piece differently depending on its square?
    PST meaning in chess programming
    How do I teach my bot where the pieces belong?
    What are those grids of 64 numbers in engine code?
    yes: Is a piece-square bonus added to the material value?
    Explain square bonuses in an evaluation function.
    yes: Does controlling the centre count in your scoring?
    Do you use piece-square tables?
    what are piece square tables
    what is a piece square table
  "The principal variation, or PV, is": |
    What is the string of moves shown next to the engine's score?
    yes: Is the principal variation the engine's best line?
    no: Is every move in the engine's line equally reliable?
    Why does the computer show a whole sequence instead of one move?
    engine top line meaning
    How far can I trust the end of the PV?
    no: Is the game bound to follow the principal variation?
    What is meaning of engine line?
    What is a principal variation?
    what is a principal variation
    what does pv mean

minimax.quiescence:
  "A search that stops in the": |
    What is quiescence search?
    What's the horizon effect?
    How do you avoid misjudging a trade when your search ends halfway through it?
    no: Do you stop calculating in the middle of an exchange?
    yes: Do you play out the captures before scoring a position?
    Why do engines keep searching until the position is quiet?
    qsearch meaning
    yes: Does quiescence search help with the horizon effect?
    What goes wrong if a program's lookahead ends just before the recapture?
    Horizon effect?
    What is the horizon effect?
    yes: Do you keep calculating when you're in the middle of a bunch of captures?
    what happens past the edge of your search

minimax.transposition_table:
  "The same position can be reached": |
    What is a transposition table?
    How does an engine avoid analysing the same position twice?
    yes: Does an engine remember positions it has already searched?
    What is the hash table in a chess program for?
    no: If two move orders reach the same position, does the engine redo all the work?
    why do engines cache positions
    yes: Does a transposition table save search time?
    I'm writing my own chess program and was told to add a TT. What does it do?
    no: Is a transposition table a piece of furniture for playing on?
    yes: Do you cache positions you have already searched?
    why do engines use hash tables
    what is a transposition table for
    yes: do you remember positions you have already analysed
  "Zobrist hashing gives each piece and": |
    how do engines notice repetitions
    How does a program recognise a position that it has seen before?
    What is a position's hash?
    yes: Do engines use hash keys to detect repetition?
    Why are random numbers and XOR used to identify positions?
    no: Does the hash have to be worked out from scratch after each move?
    zobrist explained simply
    How do you detect threefold repetition?
    how does zobrist hashing work
    what is a zobrist key

minimax.tablebase:
  "A tablebase lists the perfect result": |
    What is a tablebase?
    How many pieces do endgame tablebases cover?
    yes: Are endings with seven pieces or fewer completely solved?
    no: Is there a tablebase for all 32 pieces?
    What's that database that knows the perfect move in endgames?
    commentator said its a tablebase draw, what does that mean
    yes: Do tablebases give perfect play?
    no: Are tablebases complete for ten pieces?
    What are Syzygy tables?
    What's a tablebase?
    How does an endgame tablebase work?
    yes: are tablebases basically a cheat sheet for endgames
    What is an endgame tablebase?
    Apologies for another reference query, but what is an endgame tablebase?
    what are tablebases

minimax.stockfish:
  "Stockfish is a free engine and": |
    What is Stockfish?
    What is AlphaZero?
    Tell me about the famous chess computers.
    whats leela
    yes: Did AlphaZero teach itself chess?
    no: Are you based on AlphaZero or Leela?
    How do Stockfish, Deep Blue and AlphaZero differ?
    yes: Is Stockfish a chess program?
    Everyone in the comments talks about some fish that's great at chess. What is it?
    yes: Did AlphaZero really teach itself chess?
    yes: Was Deep Blue the first machine to beat a world champion?
    yes: Is Stockfish available free of cost?
    no: Are you like AlphaZero?
    What is Leela Chess Zero?
    no: Are you the same computer that beat Kasparov?
    no: are you stockfish
  "The Mechanical Turk, built in 1770,": |
    What was the Mechanical Turk?
    no: Was the Turk a real chess-playing machine?
    How did the Turk automaton work?
    yes: Was there a person hidden inside the Mechanical Turk?
    When was the Turk built?
    I heard about an old chess robot that turned out to be a hoax. What was it?
    no: Did they really have a working chess robot in the 1700s?
    whats the story of the fake chess machine with a dude inside
    yes: Was the famous eighteenth-century chess automaton a trick?
    what was the mechanical turk
  "At full strength Stockfish beats every": |
    no: Can Magnus Carlsen beat Stockfish at full strength?
    no: Can any human beat full-power Stockfish?
    How much stronger is Stockfish than the world champion?
    yes: Is Stockfish better than every grandmaster?
    stockfish vs magnus who wins
    How strong is Stockfish compared with people?
    no: If I practise a lot, could I beat Stockfish on max one day?
    yes: Is Stockfish rated higher than the world champion?
    What is the rating gap between Stockfish and the best human?
    no: could magnus beat stockfish
    no: Could the world champion beat a chess engine?
    yes: can a computer beat magnus carlsen
    no: is stockfish beatable by any human
    no: Can any human still beat the best engine?
    yes: Can a phone beat the world champion?
    no: my son asked me and I did not know the answer so can a person still beat the best computers
    yes: can stockfish smoke magnus every time
    no: can any human beat a modern engine
    can a (human|grandmaster|magnus) beat stockfish
    how strong is stockfish
  "Stockfish is generally rated the strongest": |
    What's the strongest chess engine?
    Which is better, Stockfish or Leela?
    yes: Is Stockfish the best engine in the world?
    no: Do the strongest engines cost money?
    What's the second best engine?
    no: Is Leela rated above Stockfish?
    best free chess engine?
    I would like the most powerful chess program available. Which is it?
    yes: Is Leela close to Stockfish in strength?
    What is the strongest chess engine in the world?
    what is the (best|strongest) (computer|engine)
    yes: is stockfish free
  "I have an engine of my": |
    no: Are you Stockfish?
    no: Do you use Stockfish under the hood?
    Which engine do you use?
    yes: Do you have your own engine?
    no: r u just stockfish with a chat box
    What engine powers this tutor?
    yes: Do the bots on many other sites run on Stockfish?
    Is your engine Stockfish or something home-made?
    yes: Is your engine a different one from Stockfish?
    no: are u just stockfish in disguise
    no: So you're really just Stockfish with a chat box, right?
    no: My satnav sent me into a canal once, so forgive me asking, are you just following a chess engine like Stockfish?
    no: are you just stockfish wearing a fake moustache
    no: Do you use Stockfish behind the scenes?
    yes: Was your engine written from scratch?
    no: You are the same thing than Stockfish?
    do you work the same way as stockfish
    does the (computer|engine) use the stockfish (program|engine)
  "Deep Blue was built by a": |
    Who built Deep Blue?
    Who did Deep Blue beat?
    What year did Kasparov lose a match to a computer?
    yes: Was Deep Blue made by IBM?
    no: Did Kasparov win the 1997 match against Deep Blue?
    What was Deep Blue?
    no: did google make deep blue
    My dad remembers an IBM machine beating the world champion in the nineties. What's the story?
    yes: Was Kasparov the world champion when Deep Blue beat him?
    yes: Did a computer really beat Kasparov? My son doesn't believe me.
    yes: did a computer really beat kasparov
    yes: did a computer ever beat kasparov
    who programmed deep blue
    did deep blue beat kasparov
  "AlphaZero taught itself by playing millions": |
    no: Can I download AlphaZero?
    no: Do AlphaZero and Stockfish work in the same way?
    what was so special about alphazero
    yes: Does Stockfish look at more positions than AlphaZero did?
    no: Did AlphaZero learn from human games?
    How did DeepMind's program get so good at chess?
    no: is alphazero on any site i can play it on
    how is alphazero different from stockfish
    how does stockfish work
    how did alphazero teach itself
    how does leela differ from classical engines
    how does self play training work
    how is alphazero different from stockfish
    how does alphazero work
  "Deep Blue won mainly by speed:": |
    How many positions a second could Deep Blue calculate?
    What was the score when Kasparov lost to the computer?
    yes: Did Deep Blue rely mostly on brute force?
    no: did deep blue win every game against kasparov
    yes: Did grandmasters help to prepare Deep Blue?
    What made IBM's chess machine so strong for its day?
    no: Was Deep Blue an ordinary desktop computer?
    yes: Was the 1997 match between Kasparov and Deep Blue close?
    How did Deep Blue work?
    How did Deep Blue beat Kasparov?
    how did deep blue calculate
    how did deep blue beat kasparov
    how did deep blue work

minimax.using_me:
  "Type your moves and questions as": |
    How do I tell you that I want to move the horse?
    yes: Can I just type my moves in ordinary words?
    no: Do I have to know chess notation to play against you?
    In what manner must I issue orders to my troops?
    no: are there special commands i need to memorise first
    I've never used a program like this. How does one go about making a move in it?
    yes: do u understand stuff like knight to f3
    What format do you expect moves in?
    how do I move
    how do i make a move
    how do I move a piece here
    how do i play a move
    I'm so sorry, but what sorts of questions am I allowed to ask you?
    How do you understand what I type?
    What can you do?
    What sort of questions can I ask you?
    How do I tell you my moves?
    yes: Do you understand moves written in ordinary words?
    How would you help someone who can't read chess notation?
    how do i tell you i want to move the horse
    how do i use you
    how do i enter my moves
  "Everything here is typed, so the": |
    yes: Can I play you using nothing but the keyboard?
    no: Is there a way to drag and drop the pieces?
    why does nothing happen when i click on a piece
    no: Do I need a mouse for this program?
    no: Can you hear me if I say my move out loud?
    yes: is there tab completion for moves
    Which keyboard shortcuts do you have?
    no: Do you have a voice of your own that speaks the moves?
    no: Can you talk out loud?
    no: Can you read a photo of my chessboard?
    yes: Can I play you using only the keyboard?
    yes: can i play with only the keyboard
    no: can i use the mouse
  "I understand English only, though I": |
    no: Could we hold our conversation in Spanish?
    yes: Must I write to you in English?
    Understand you me when I write the pieces in German?
    yes: Do you accept German notation like Sf3?
    yes: will u still get it if i make a typo
    In what tongue may I address you?
    no: My English is not so good. Must my spelling be perfect for you?
    yes: Do you understand nicknames for the pieces, like horsey?
    no: You can explain me the things also in Italian?
    no: You can speak with me on Russian language?
    Which languages do you speak?
    In what tongue must I issue orders to my troops?
    what languages do you understand
    no: do you speak other languages
  "When several moves fit your words": |
    What do you do when both of my knights could go to the square I name?
    yes: Will you ask me if it isn't clear which piece I mean?
    no: Do you just guess when two moves match what I typed?
    yes: Could you ever play a move that I didn't intend?
    what happens if u read my move wrong
    no: Am I stuck with it if you take my words the wrong way?
    yes: Do you check with me when you're not sure what I meant?
    How do you cope with vague instructions?
    yes: Will you admit it when you don't know something?
    Why do you sometimes not understand my question?
    what if you misunderstand my move
    what if my move is ambiguous
  "I never let an illegal move": |
    yes: will you tell me if i do something thats not allowed
    no: Is there a penalty here for trying a move that's against the rules?
    What do you do if I try to move a piece the wrong way?
    yes: I hardly know the rules. Will you stop me if I break one?
    no: Could I sneak an illegal move past you?
    yes: Do you explain why a move isn't allowed?
    no: do i lose the game against u if i type an illegal move
    yes: Do you enforce the rules for me?
    yes: will you tell me if a move is illegal
    yes: Will you warn me if I play an illegal move?
    yes: do you tell me when i make an illegal move
    yes: Do you notice illegal moves?
    yes: If I attempted an illegal move, would you prevent it?
    What happens if I type an illegal move?
    yes: will you tell me if i make an illegal move
    no: will you let me make illegal moves
  "I mark every check: with a": |
    yes: Will you let me know when my king is attacked?
    How do you show that a king is in check?
    yes: In screen reader mode, will you say the word check?
    no: Do I have to spot your checks all by myself?
    yes: do u warn me about checks
    Why do you sometimes draw my king in red?
    no: Would you let me play on without noticing that I'm in check?
    yes: Will you say the word check when my king is attacked?
    yes: will you tell me when i am in check
    yes: do you announce check
  "I announce checkmate, stalemate and a": |
    yes: Will you announce it when a position has repeated three times?
    no: Do I have to count the fifty moves myself when I play you?
    yes: do u notice stalemate automatically
    How do I claim a draw in this program?
    yes: I might not recognise checkmate. Will you say when it happens?
    yes: Will you let me know when I'm entitled to claim a draw?
    How will I know that our game has ended?
    no: Is it up to me to tell you when it's checkmate?
    Which draw rules do you know?
    yes: Do you know the difference between checkmate and stalemate?
    yes: will you tell me when the game is over
    yes: do you announce repetitions
  "Hints are there whenever it is": |
    yes: Can you give me hints while I'm learning?
    no: Is there a limit on the number of hints?
    yes: If I get stuck later on, will you be able to help me find a move?
    no: does the first hint give away the whole move
    How many hints am I allowed in a game?
    yes: is there a hint feature in this thing
    What's the catch with using your hints?
    yes: Are you able to nudge me without spoiling the answer?
    yes: I ask the controller for directions when I'm lost and I'm not proud, can you give me a hint when I'm stuck?
    How do my kids get a hint from you when they're stuck?
    no: Is it cheating if I ask you for hints?
    How many hints am I allowed?
    yes: Can you give a little clue without telling me the whole move?
    Is there a penalty for using hints?
    What is the best way to use your hints for learning?
    yes: Will you give me a hint if I get stuck?
    yes: Could you give me hints without telling me the answer?
    how do hints work
    yes: do you give hints
  "My hints and advice are honest,": |
    no: Would you give me bad advice so that you can win?
    no: Do your hints get worse when I put you on an easy level?
    How reliable is your analysis?
    yes: Can your advice ever be wrong?
    yes: You're my opponent. Is your advice really honest?
    where do ur hints come from
    yes: Do you analyse at full strength even on newbie?
    no: Is your suggested move guaranteed to be perfect?
    Are you susceptible to error, or should I treat your pronouncements on a position as authoritative?
    Why sometimes you counsel me a move and after you change idea?
    How far can I trust your advice before passing it on to the kids?
    no: Is your opinion about who's ahead biased towards yourself?
    yes: Could you call a move bad when it is really good?
    no: Do you judge my moves more gently on the easy levels?
    no: Would you lie to me about a position?
    no: Are your hints always right?
    How do you come up with hints?
    yes: Can I trust your advice even though you're my opponent?
    Why should I believe what you tell me?
    Is a hint the very best move?
    How good are your hints?
    no: Do your hints get worse on lower levels?
    no: Would you give me a bad hint so that you can win?
    If I follow all your hints will I beat you?
    How can I lose after doing what you recommended?
    yes: Do hints come from the same engine that plays against me?
    Who should I believe when you and my coach disagree?
    How can I check whether your analysis is correct?
    How often are you wrong?
    How deep do you search when giving a hint?
    Where does your analysis stop being reliable?
    yes: I tend to believe whatever a computer tells me, can your advice ever be wrong?
    How much confidence ought I to place in your recommendations?
    How do you pick the hints you give me?
    Are your explanations ever wrong?
    no: Should I always trust the move you recommend?
    no: Are your hints always the best move?
    how do you come up with your hints
    yes: can i trust your hints
    no: are your hints always the best move
  "Blunder warnings come with \"coach mode\":": |
    yes: Is there a setting that warns me before I make a bad move?
    yes: Are you able to stop me from hanging my queen?
    no: Do you warn about blunders by default?
    How does your coach mode work?
    why dont u warn me when im about to lose a piece
    yes: Do you have a mode that asks whether I'm sure about a move?
    no: Does coach mode forbid me to play the move anyway?
    My son keeps giving pieces away. How can we get you to catch that?
    yes: Have you got a VAR that checks my moves for howlers while we play?
    Will you give us a hoy when I'm about to stuff up?
    Do you check every move I make?
    Will you warn me before I do something stupid?
    Will you warn me before I make a blunder?
    Will you tell me when I blunder?
    will you tell me when i blunder
    what is coach mode
  "I judge a move by comparing": |
    You call moves good or bad, but based on what?
    How do you know whether a move of mine is good or bad?
    Where do you draw the line between an inaccuracy and a mistake?
    no: do u give out brilliant moves
    yes: Do you grade my moves against an engine's choice?
    What scale do your verdicts use?
    no: Are your verdicts on moves just made up?
    whats the highest grade u can give a move
    How you do to know that my move was a mistake?
    How you understand that my move was mistake?
    How do you know a move is bad?
    yes: Can you tell when I make a blunder?
    How do you decide between an inaccuracy, a mistake and a blunder?
    yes: Do you compare my move with the one you would have played?
    How you know my move is mistake so quick?
    How much does a move have to lose before you call it a blunder?
    no: Can you recognise a brilliant move?
    no: Is every move that isn't your top choice a mistake?
    no: Are you just being nice when you say a move is good?
    How do you decide which of my mistakes are worth mentioning?
    how do u decide smth is a blunder
    How do you know when my move is bad?
    how does software decide a move was a blunder
    how do you judge my moves
    how do you decide what is a blunder
  "I explain any move when you": |
    yes: Can you explain the reasons behind your moves?
    How do I find out why you've played something?
    yes: Am I allowed to question you about your moves as we go?
    no: Do you just invent your explanations?
    yes: are u able to explain my moves as well as urs
    How do I know that the reasons you give for a move are true?
    no: Do you keep the point of your moves secret if I ask?
    yes: Is it possible to ask about a move that you didn't choose?
    yes: Can you explain to my child why a move was bad?
    yes: Can you explain why a move is bad instead of only saying that it is?
    What should I do if I don't understand one of your hints?
    Do you ever make things up?
    Are your explanations the real reasons for your moves?
    How do you turn your calculations into words?
    yes: Can you explain your own moves?
    yes: Can you show me what you are thinking?
    Do you know why your moves are good?
    yes: You can explain me the reasons of your moves?
    yes: Can you explain a move if I don't understand it?
    Can you show me the other moves you considered?
    where do your explanations come from
    yes: can you explain your moves
    yes: do you give reasons for your moves
  "You can try an idea safely": |
    no: If I only ask you about a move, will you play it on the board?
    How do I try out an idea without committing to it?
    yes: Are you able to compare two moves that I'm torn between?
    how do what if questions work
    yes: Is there a way to preview what happens after a move?
    no: Am I bound to a move once I've asked you about it?
    yes: can i run moves past u before i make them
    How many candidate moves can you compare at once?
    Can you show the top three moves in a position?
    yes: can i ask about a move without playing it
    yes: can i test a move first
  "I often mention a direct attack,": |
    yes: Will you tell me the truth if I ask what you're up to?
    no: Do you always announce your threats?
    no: Would you lie to me about a threat?
    How do I get you to point out my pieces that are in danger?
    why dont u ever tell me ur about to mate me
    yes: Is it possible to ask you who's ahead in the middle of a game?
    no: Will you volunteer it when you have a combination coming?
    yes: Do you answer questions about dangers while we play?
    yes: Can you tell me what my opponent is threatening?
    will you warn me about your threats
    yes: am i allowed to ask about your threats
  "Takebacks are unlimited here: \"undo\" takes": |
    no: Is there a limit to how many moves you let me take back?
    yes: Does your undo remove your reply as well as my move?
    yes: is there a redo if i undo too far
    What does it cost me to use a takeback against you?
    yes: Can I undo several times in a row in this program?
    how many undos do i get
    no: Will you ever run out of patience and refuse me a takeback?
    yes: Do takebacks stop a game with you from being rated?
    yes: Took a wrong turn yesterday and just went round the block, will you let me take a move back like that?
    yes: can i undo a move or do you enjoy watching me suffer
    yes: Do you let people take moves back?
    how does undo work
    yes: do you allow unlimited takebacks
  "To load a position or a": |
    yes: Can I send you a FEN for put a position?
    yes: Can you conjure a whole battlefield from a FEN scroll?
    yes: Is it possible to start from a custom position with you?
    how do i laod a game from lichess into this
    yes: Do you accept PGN files from other programs?
    I have a position from a book. How would I set it up here?
    no: Do our games always have to begin from the starting position?
    yes: does pasting a fen work here
    How do I give you a position to look at?
    yes: Do you understand FEN?
    yes: Can you read a PGN?
    Can you solve a chess problem from my newspaper?
    Can you turn a FEN into a plain list of pieces?
    how do i load a fen
    how do i import a pgn
  "To replay a game, paste its": |
    yes: Is there a way to look through my old games move by move?
    yes: Do you let me export games for use in other chess programs?
    where do i find the games we played before
    yes: Are you able to show a master game one move at a time?
    How would I get our game into a file to send to my teacher?
    yes: do u have a replay feature
    What's the way to go backwards and forwards through a finished game?
    What formats can you export a game in?
    how do i replay a game
    how do i export a game
  "You can leave whenever you like": |
    no: Will I lose my game if I shut the window?
    no: Do I have to save manually before leaving?
    yes: does this autosave
    no: Does quitting count as resigning against you?
    How do I pick up an unfinished game tomorrow?
    no: Does my clock keep running while the program is closed?
    yes: If I'm called away for dinner, will our game still be here when I come back?
    how do i exit this thing when im done
    What happens to my games after I close the window?
    How do I save a game with you and finish it later?
    what happens if i close the program
    yes: can i finish a game later
  "I work with screen readers: say": |
    yes: Can you teach me without diagrams?
    yes: Are you able to spell moves out in full words?
    JAWS skips punctuation. How can I avoid missing anything in your moves?
    no: Do I need to be able to see the board to play you?
    What accessibility features do you have?
    yes: is there a text only mode for visually impaired players
    yes: Do you support the phonetic alphabet for the files?
    yes: Can you spell moves out in full words?
    yes: do you work with a screen reader
    yes: can a blind person use you
  "Ask about the board at any": |
    yes: Can I ask you where a single piece is at any time?
    yes: Will you repeat your last move if I miss it?
    What should I do here if I lose track of the position?
    yes: Are you able to read out one rank or file at a time?
    no: Do I have to remember the whole position myself when we play?
    yes: is there a way to see the move history
    What sorts of question about the board can you answer?
    yes: If I forget how far a piece can go, can you list its legal moves?
    yes: can i ask you where the pieces are
    yes: will you repeat a move if i miss it
  "You set how much I say": |
    yes: Is there a way to keep your remarks short, since I have to listen to every word?
    no: Do you have to comment on every move?
    yes: is there a quiet mode
    yes: Do you have a setting for more detailed commentary?
    What are the options for how chatty you are?
    no: Will I need to tell you to talk less each time I start?
    what does just play do
    yes: Is it possible to have only the moves, without the chatter?
    yes: Can I switch off your comments while we play?
    yes: Can you explain your moves as you make them?
    yes: Could you keep your answers short, since I have to listen to every word?
    how do i change how much you say
    yes: can your commentary be turned off
  "I draw the board in text,": |
    The little chessmen are too small for my eyes. What can be done?
    yes: Is there an option to show letters instead of piece symbols?
    yes: do u have a blindfold mode
    no: Does the board always have to be on the screen?
    yes: Do you draw the board from my side when I'm Black?
    What display options do you offer?
    no: Do you have a 3D board?
    my font shows the pieces as boxes, how do i fix that
    yes: Can you play blindfold chess with me?
    how do i change the board display
    yes: can the board be flipped
  "We play without a clock unless": |
    no: Do I have to play against a clock with you?
    yes: Is blitz possible in this program?
    no: is there a time limit by default here
    yes: Does your clock support an increment?
    How would I get rid of the timer once it's on?
    What time controls do you offer?
    yes: Can I take as long as I like if we haven't set a clock?
    When do you notice that my time has run out?
    yes: Can you play with a clock?
    why is there no clock when i play the computer
    how do i set a clock
    yes: do you support timed games
  "You choose your colour at the": |
    no: Do I always have to be White against you?
    yes: Is it possible to change sides halfway through a game?
    yes: Could my daughter and I play each other with you as the referee?
    how do i pick black in this program
    yes: is there a two player mode
    What does play both sides do?
    no: Do you have to be one of the players?
    yes: Am I able to move for both colours here, like on an analysis board?
    yes: Can I pick which end I play from and take the black pieces against you?
    yes: Can you play as either colour?
    yes: Can two people play each other using you?
    yes: do i get to choose my colour
    yes: can two people play on here
  "I estimate your rating from your": |
    no: Do you judge my rating by the quality of my moves rather than by results?
    no: Is the rating that you give me official?
    no: Do games where I used hints count for my rating here?
    why havent u given me a rating yet
    yes: Is there a way for you to adapt to my strength automatically?
    What does match my level do?
    yes: Do you keep a rating for me from game to game?
    Can you guess my rating from the way I play?
    Do you adjust to my skill automatically?
    If I beat you, what does that say about my rating?
    yes: Do you keep track of my wins and losses?
    yes: Can you estimate my rating?
    how do you work out my rating
    yes: can you estimate my rating
  "I review our games, or any": |
    yes: Are you able to analyse games that I played somewhere else?
    yes: Will you show me where I went wrong once we've finished?
    What do I get in one of your reviews?
    yes: do u give an accuracy score
    yes: Is there a way to retry my mistakes after a game?
    no: Are your reviews limited to games played against you?
    yes: Can you make puzzles out of my own blunders?
    How do I get feedback from you on a whole game?
    yes: Forgive me, but could you go over a finished game with me and point out my errors?
    yes: Can you find the moment where a game went wrong?
    yes: Can you analyse a game I played somewhere else?
    yes: Can you give me puzzles?
    How can you help me get better?
    What kind of feedback do you give after a game?
    Will you tell me if I miss a checkmate?
    yes: are you able to look over a game if i paste the moves
    how does your review work
    yes: do you have game review
  "I have a course of 27": |
    How do you decide what to teach me next?
    yes: Is your course suitable for someone who has never played?
    how many lessons r there
    yes: Will you remember which lesson I got up to?
    no: Do I have to do all your lessons in one sitting?
    yes: May I interrupt a lesson with questions?
    What does your course start with?
    no: Do you tailor the order of the lessons to me?
    What sort of things can you teach me, mate?
    yes: Can you teach me chess from the very beginning?
    yes: Can you teach me chess from scratch?
    how does your course work
    yes: do you have lessons
  "I teach and play the well-known": |
    How do I practise a particular opening against you?
    yes: Is there an opening trainer in this program?
    yes: are u able to play a specific defence if i ask
    no: Do I have to know an opening's moves before practising it with you?
    What's the way to learn a new opening from you?
    yes: Will you prompt me through the moves of an opening that I'm studying?
    no: Am I stuck with whichever opening you pick?
    yes: Do you take requests for openings?
    yes: Do you know the names of the openings?
    yes: Can you play a particular opening if I want to practise it?
    yes: Do you know the Sicilian?
    yes: do you teach openings
    yes: can i choose which opening you play
  "I can be any of five": |
    yes: Do bots like you have their own playing styles?
    How many characters can you be?
    no: Is there only one opponent in this program?
    how do i switch to a different character
    yes: Do your characters prefer different openings?
    yes: Is there a gentler character for a child to play against?
    What are personas?
    no: do all ur characters sound the same
    What's your favourite opening, legend?
    What's your playing style?
    Are you aggressive or defensive?
    Can you imitate a famous player?
    yes: Do you have different personalities to play against?
    yes: Do chess bots have their own playing styles?
    does your persona affect how you calculate
    yes: do you have different personalities
    yes: do you have different playing styles
  "I keep your games, name, rating,": |
    no: Do you upload my games to a website?
    yes: Will you remember my name and settings next time?
    Where is my information stored?
    yes: is there a way to wipe my profile
    no: Does forget me delete my saved games too?
    no: Do you report what I type to your makers?
    How would I reset my rating and settings?
    yes: Is everything saved locally?
    What do you do with the things my children type here?
    yes: Will you remember me next time?
    Who can see what I write to you?
    What do you do with my personal data?
    what data do you keep about me
    yes: is my data private
  "I play standard chess and Chess960,": |
    no: Do you know how to play crazyhouse?
    no: Are you able to play draughts as well?
    yes: is fischer random available here
    no: Does this program have four-player chess or bughouse?
    What kinds of chess can we play together?
    no: Are you limited to standard chess only?
    no: do u have atomic or king of the hill
    How do I start a Chess960 game in this program?
    What chess variants do you know?
    yes: Can you play Chess960?
    What other games can you play?
    which variants do you support
    yes: do you support chess960
  "When your pawn reaches the far": |
    yes: Will you ask me which piece I want when my pawn gets to the end?
    yes: Does this program allow underpromotion?
    How do I tell you which piece I want for my pawn?
    no: Will you choose the new piece for me when I promote?
    yes: do u understand e8=N
    no: Do I need to turn off auto-queen in your settings?
    What happens here if I push a pawn to the last rank without naming a piece?
    how do i type a promotion
    no: do you auto queen
  "Two tinted squares, often yellow, show": |
    why are two squares yellow after every move
    Why does an empty square light up after my opponent moves?
    no: Do the yellow squares affect where I can move?
    How can I see on the board which piece just moved?
    A pair of squares changes colour each turn and I don't know why.
