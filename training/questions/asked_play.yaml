# Questions about playing well, as people put them in public. Model-written.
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
    chess help i suck
    want to be good at chess
    best tips for chess newbies
    how to not be bad at chess
    improve chess skills
    how to be a pro in chess
    ways to get better at chess
    learn to play chess well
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
    how to improve in chess game
    how can i become good in chess
    tips for improving chess for beginners
    im bad at chess how do i get better
    how to get better at chess for free in a few simple steps
    chess improvement advice
    how to win at chess more often
    What are some good ways to improve at chess?
    How can I improve my chess skills as a beginner?
    What is the best advice you have received about chess?
    Which habits separate people who improve from people who don't?
    New player here, would love some pointers on getting better.
    I keep getting beaten and want to do something about it. Not openings, not anything fancy, just what should I be doing regularly?
    I got a chess set for my birthday and have been playing my flatmates, with mixed results. How do I become the best in the flat?
    Been lurking for a while and finally decided to ask. I love the game, I play daily, I'm still bad. What do you recommend?
    I joined the university chess society mostly for the pizza, and now I actually care about winning. What's the best way for someone like me to get stronger?
    I've been off work with a broken leg and playing loads, but I don't think I'm learning anything. What should I do so that I really improve?
    My son has overtaken me and I'd like to keep up with him for a few more years at least. What are the most effective things that I can do?
    Please no links to hour long videos. In a few sentences, what does somebody who's bad at chess do to become OK at chess?
    Hello, I am from Brazil and I start chess this year. I like very much but I lose a lot of games. What you recommend for me to evolve?
    I have the motivation and I have the time, what I don't have is any idea of what works. How do people improve?
    ok so i just started and im kinda addicted but also really bad lol. any tips on getting better
    (best|top|useful) (ways|methods|habits) to (improve at|get better at|get good at) chess
    how (do i|can i) (win more|lose less|stop being bad) (at chess|in chess|games)
    how to improove at chess
    how too get beter at chess
    What can I do to beat more people?
    I'd like to play less badly, where do I start?
    How does an average person become good at this?
    What's your advice to somebody who wants to improve but feels lost?
    Are there a few basic things that would make me a lot better?
    What's the best way to train as a beginner?
    Is there a shortcut to getting better?
    How should I go about improving from scratch, given that I know the rules?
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
    (what|which) (mistakes|blunders|errors) do (beginners|new players|novices|kids) (usually|typically|most often) make
    worst habits of low elo players
    I've lost eleven of my first twelve games and they all felt different, so I can't find a pattern. What do new people tend to be doing wrong?
    I'm writing a short handout called five things to stop doing for our library's chess afternoon. What would you include?
    Before I start playing online, I'd like to know the traps of thinking that catch most newcomers. What are the typical faults?
    What makes a bad chess player bad?
    Which errors cost novices the most games?
    noob mistakes
    beginner chess errors to avoid
    most frequent chess mistakes
    What do newbies do that makes experienced players wince?
    What are the first bad habits that a coach would fix?
    Where do most new players go wrong?
    Why do people who've just learned lose so fast?
    Which mistakes should I be trying hardest to avoid while I'm new?
    I'd like to know what I'm probably doing wrong without having to show you my games. What's on the usual list for a beginner?
    My kids have been playing for a month and I want to give them a few pointers on what not to do. What are the big ones?
    mistakes every beginner makes
    what am i doing wrong in chess as a beginner
    things beginners should avoid in chess
    What are some common mistakes that amateur chess players make?
    What's the most typical way for a novice to lose?
    What bad habits did you have to unlearn?
    I've been asked to watch some children's games and give feedback. Which faults should I expect to see the most?
    I'm about to start playing online after learning from my grandad. So that I don't look like a total fool, what are the typical newbie errors?
    My wife says that I play like every other beginner but won't tell me what she means, as she likes winning. What do beginners all do?
    I lose quickly and often, and I suspect that it's for the same boring reasons as everybody else who's new. What are those reasons?
    just started last week and i lose like every game, what are the main things noobs mess up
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
    yes: (do|will|can) (puzzles|tactics problems|chess problems) (make me|help me get) (better|stronger)
    no: are (puzzles|tactics trainers) (useless|pointless|a scam)
    yes: I've got a ten minute train ride, too short for a game. If I spend it on those little find the win exercises, will my play benefit?
    My puzzle score goes up and down because I try the first thing that looks forcing. What's the disciplined way to solve them?
    no: I find puzzles artificial, since nobody tells you in a game that it's mate in two. Am I right to think that they don't help?
    What do puzzles teach that playing doesn't?
    yes: Should I calculate the entire line before touching a piece in a puzzle?
    How do I stop guessing in puzzles?
    yes: puzzles good for beginners?
    yes: tactics training effective?
    why do chess puzzles
    solve puzzles correctly
    yes: Are puzzles really as important as people say?
    What makes puzzles so good for beginners?
    How can I get better at solving tactics problems?
    yes: Is it worth doing puzzles if I only care about winning games?
    no: Is trial and error a good way to do puzzles?
    yes: My coach sets me pages of tactics for homework and I'd rather just play. Is there a good reason for it?
    yes: do puzzles improve chess
    yes: does solving puzzles increase rating
    no: are puzzles not useful for real games
    How do chess puzzles help?
    yes: Is solving tactics every day good for me?
    What's the correct technique for doing a puzzle?
    yes: I've got time for either a few puzzles or nothing at all on work days. Are the puzzles worth it?
    yes: My friend went up three hundred points and credits it all to doing tactics on his lunch break. Could puzzles really make that much difference?
    no: I've done puzzles for a week and I'm no better, so I'm inclined to think that they're a gimmick. Should I drop them?
    I treat puzzles like a slot machine, try a move and see if it goes green. I suspect that isn't ideal. How are you meant to do them?
    yes: I only enjoy the puzzles and hardly ever play. When I do get round to playing, will they have helped?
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
    how (do you|should i|to) (go over|review|study|look back at) (my own|your own|my) games
    I've got a whole archive of losses sitting on my profile. People say that it's a goldmine, but how do I dig anything out of it?
    yes: Looking at my defeats is painful, so I only ever replay the wins. Do I really need to look at the bad ones?
    After a club game my opponent said go home and analyse it. I've never done that. Where do I begin?
    What's the point of reviewing a game that's already over?
    How do I work out why I lost?
    no: Can I skip reviewing and just play the next game?
    analyse own games how
    review losses chess
    game review habits
    What does a useful post-game review look like?
    How long should I spend going over a game, and on what?
    yes: Do strong players really look at all their losses?
    How do I discover the recurring problems in my play?
    What should I write down after each game?
    I click through my finished games in about twenty seconds and call that analysis. What would doing it properly involve?
    I've heard that your own games are the best textbook. How do I read that textbook, so to speak?
    how to do game analysis in chess
    yes: does reviewing games make you better
    best way to review chess games
    How should a beginner analyse their games?
    What do I look for in a game that I lost?
    yes: Is it important to find out why I lost each game?
    I'd like to get into the habit of looking back at my games, but it feels aimless. What's a simple way to do it?
    I've started saving my games, as everyone advises, and now I have a folder of forty losses. What do I do with them?
    When I look back at a game, all I think is yes, that was bad. How do I get from there to something that I can use next time?
    yes: I play about ten games a day and review none. Would swapping a couple of those for looking at the losses be a good trade?
    everyone says analyze ur games but like how, im 500 i dont know what im looking at
    how to learn from my losses
    yes: do you learn more from losing
    yes: Can making mistakes actually make me better?
    How do I turn a defeat into something useful?
    People keep saying you either win or you learn, but all I seem to do is lose. How do I get the learning part?
    learning from mistakes chess
    yes: is losing good for improvement
    What should I take away from a game that I lost?
    How can I make my errors count for something?
    yes: Do losses teach more than wins?
    I make the same kinds of errors and just feel bad about them. How do I use them to actually learn?
    learn from defeat chess
    yes: Is it true that you have to lose a lot of games to learn?
    What's the useful thing to do with a mistake once the game's over?
    how (do i|can i|to) learn from (my mistakes|losing|my defeats)
    yes: Can losing be good for you in chess?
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
    how long (does it take|will it take me|should it take) to (get decent|be any good|stop being bad) (at chess|)
    I've promised myself that I'll be able to give my dad a real game one day. Starting from nothing, with a bit of practice most days, what's the timescale?
    People make it sound as if chess takes a lifetime. How long is it really before a normal person plays passably?
    I'm two months in and still feel like a complete novice. How long does this stage last?
    How many years did it take you to get to club level?
    yes: Could I be beating casual players by Christmas if I start in the summer?
    months to get good at chess
    years to become strong player
    how long does it take to learn chess well
    how many years to be good at chess
    average time to become intermediate at chess
    How long does it take an adult to get reasonably good?
    When will I stop being rubbish?
    no: Can someone get really good at chess in a month?
    I practise for twenty minutes most days. At that pace, when might I be able to hold my own at a club?
    I'm learning so that I can play with my partner, who's been playing casually for years. How long before I stop being a pushover?
    With the guitar it took me about a year to be able to play in front of people. What's the equivalent stretch for chess?
    I've been at it since September and people still beat me easily. Am I being impatient? How long does it normally take to be decent?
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
    no: (do you|does one) (have|need) to be (smart|clever|a genius|intelligent) to (play|be good at) chess
    no: is chess (a sign|proof|a test) of intelligence
    no: I keep losing to a coworker who I honestly thought was a bit thick, and it's shaken me. Does it mean that he's actually brighter than I am?
    yes: I don't think I have any natural gift for this, as nothing comes easily. Can plain practice still get me somewhere?
    Is it true that you either have a chess brain or you don't, or is it mostly work?
    no: Should I feel dumb for being rated 400?
    How big a part does talent play?
    yes: Can an ordinary person become a strong player through practice?
    chess and iq
    chess talent myth
    no: chess only for geniuses?
    no: Does a low rating mean a low IQ?
    no: Is chess something that you can only be good at if you're naturally clever?
    yes: Is pattern recognition more important than raw brainpower?
    no: Are grandmasters good only because they're smarter than everybody else?
    Why am I bad at chess if I'm good at other brainy things?
    no: I'm a doctor and my eight year old nephew wipes the floor with me. Should I be worried about my brain?
    no: is chess related to iq
    no: are chess players smarter than other people by nature
    is chess skill innate or learned
    yes: Can anybody learn to play well?
    no: Does being bad at chess make me unintelligent?
    What matters more in chess, intelligence or practice?
    no: I've always thought of chess as a game for geniuses, so I've never dared to try. Do you really have to be one?
    yes: Does practice matter more than talent?
    no: Does talent matter more than practice?
    no: I've been told all my life that I'm bright, and chess is the first thing that I've been truly awful at. Was everybody wrong about me?
    yes: I have a learning difficulty and things take me longer than most. Is chess something that I can get better at with repetition?
    A colleague says that chess is a pure test of intellect and that he's better because he's cleverer. How much truth is there in that?
    no: im 300 elo after a month does that mean i have low iq
    no: Do you have to be brainy to play this well?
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
    Most of my games are against my little sister, who's much worse than me, and I don't seem to be getting any better. Who should I be playing instead?
    yes: I was offered a spot in the higher section, where I'd be the weakest by a hundred points or so. Would I learn more there?
    yes: is getting beaten by better players good practice
    best opponents for improvement
    yes: Should I seek out people who beat me?
    How much stronger should my practice partner be?
    I win about eight in ten against my usual group of friends and it's got rather comfortable. If I want to get stronger, should I be looking for different opponents?
    yes: There's a club in town, but I'm worried that they'd all be far too good for me. Is it still a good way to learn?
    no: My brother is better than me and always wins, so I've stopped playing him. Was that the right decision if I want to improve?
    yes: Would I progress faster if I set my seeks to a hundred points above my own rating?
    Does it help more to be the best or the worst player in the room?
    Is it more useful to play equals or betters?
    yes: Is a club the best place to find stronger opponents to learn from?
    yes: (does|will) playing (stronger|better|higher rated) (players|opponents|people) (help|make me better)
    should i play (higher|lower) rated (players|opponents) to (learn|get better)
    Who makes the best sparring partner?
    yes: Is joining a club worthwhile for a beginner who wants to improve?
    Will getting thrashed by the good players at the pub teach me anything?
    I only ever face people of my own standard, should I go looking for tougher ones?
    yes: Is it good for a child to play against stronger kids?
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
    yes: is it (normal|ok|common) to (keep losing|lose constantly|get crushed) (when starting out|as a newbie|at first)
    I thought that chess would be a relaxing hobby, but losing over and over leaves me feeling worthless. How do you stop it getting to you?
    no: I'm nought for nine since I made my account and I'm wondering if chess just isn't for me. Is that a sign I should give up?
    Everyone else seems to be winning and I'm just feeding them points. How do you keep your spirits up at this stage?
    How do I get comfortable with losing?
    I'm a sore loser and it's stopping me from playing, how can I change that?
    demotivated chess beginner
    hate losing at chess
    chess is so discouraging
    How do I not get disheartened?
    yes: Is losing this often just part of learning?
    What's a good mindset about defeats?
    How do I stop feeling like a failure when I lose?
    I feel like giving up because I never win.
    yes: My first week has been thirty losses and four wins. Is that about what I should expect?
    i keep losing and its depressing
    how to cope with losing in chess
    yes: is it ok to be bad at first
    How do you deal with the frustration of being a beginner?
    How can I take losses less seriously?
    yes: Do even good players lose loads when they start?
    I nearly cried after losing today, and I'm an adult. How do I get a bit of perspective on defeats?
    I knew that I'd lose a lot, but I didn't expect it to feel so humiliating. There's no luck to blame. How do you make peace with it?
    yes: I've just lost my twelfth game out of fourteen, and I'd like some reassurance. Did the rest of you start out like this?
    Each time I lose I want to delete my account, and each morning I come back. How can I be less crushed by it?
    honestly thinking of quitting, i just lose and lose and it makes me feel awful. how do yall deal with it
    I never win and it's getting me down.
    yes: Does everybody get beaten this much when they're new?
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
    (what|which) (chess|) (book|books) (should|would) (a beginner|a novice|i) (read|start with|buy) (first|)
    I get on better with a book than with videos. I know the rules and a couple of tactics, nothing more. What's a good first read?
    My friend is in prison and has taken up chess, and books are the only thing I can send. What's a good one for a beginner?
    I've got a book token to spend and want something on chess that isn't all variations. Any titles?
    Are there any classic chess books that are actually readable for a newcomer?
    chess book for (absolute beginners|adults|a 10 year old|self study)
    chess books beginners reddit
    starter chess book
    What chess book helped you most as a beginner?
    Which book should I get first?
    Any good reads for someone who's new to chess?
    What's a good chess book to give as a present to a learner?
    good chess books
    which chess book for beginner
    books to improve at chess
    What are the best books for learning chess from the basics?
    Is there one chess book that's better than the rest for a novice?
    I'm going off grid for a month with a travel set. Which single beginner book should I pack?
    I spend all day on a computer and want to learn chess away from screens in the evening. What book would take me from the rules to basic competence?
    Our library has offered to buy two or three chess books for the beginners' group. Which ones should I ask for?
    I tried a famous strategy book and gave up on page ten. Is there something written for people who really are new?
    What should I read to get better?
  "To study a master's game,": |
    how to study grandmaster games
    learning from master games method
    guess the move training
    What's the right way to go through a famous game so that I learn something?
    How do you get anything out of replaying pro games?
    People recommend going through classic games, but I just click next next next and nothing sticks. How should I be doing it?
    I bought a collection of annotated games. Do I just play the moves out on a board, or is there a better method?
    how to learn from gm games
    studying classic games tips
    yes: is studying master games useful
    How do I go through a pro game when I don't understand the moves?
    What should I be doing while I replay a famous game?
    yes: Does covering up the moves and guessing them help?
    I downloaded a few hundred games by great players. Just flicking through them seems pointless, so what's the active way to use them?
    My coach told me to study one master game a week and left it at that. What does that involve?
    I bought a book of Fischer's best games and I'm just moving pieces along with the text like a robot. How do I make it a real exercise?
    how to go through annotated games
    What do you actually do when you study a GM game?
    replaying famous games method
    How do I learn from the greats' games?
    What's the guess the move way of studying?
    Everyone says to look at the old masters, so I opened a famous game and understood about three moves. Is there a method to it for a weak player?
    I enjoy replaying classic games with a coffee, but it feels like entertainment rather than training. How could I make it count?
    What is the best way of studying the games of great players for a amateur?
    When going through a grandmaster game, should I try to find the moves myself or just read along?
    how (should i|to) (study|learn from|go through) (master|grandmaster|classic|famous) games
    What's the benefit of guessing the moves in a master game?
    How do beginners get value out of pro games?
    I like replaying old championship games, how do I make it educational?
    What do I do when I'm following a pro game and a move baffles me?
    Is there a way of practising with famous games and not only admiring them?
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
    yes: are bots useful for learning
    computer vs human opponents for practice
    yes: Is it OK to learn by playing against an app?
    no: Will playing bots ruin my chess?
    no: Can bots completely replace human opponents for training?
    Should I beat a few bots before I try real people, or jump straight in?
    I like that the computer doesn't judge me and there's no timer, but people say it's useless for improvement. What do you think?
    yes: I've no internet at my cabin, just an old chess computer. Is playing it every day worthwhile?
    yes: (is it|would it be) (useful|helpful|worthwhile) to (play|practise) against (the computer|bots|an ai)
    no: Someone told me that playing bots teaches bad habits and I should stop altogether. Is the computer really no good for practice?
    Real opponents stress me out, so about nine in ten of my games are against the machine. How much am I missing by not playing people?
    For a person who has just learned, is it better to start against the app or against humans?
    What are the pros and cons of training against bots?
    practice vs computer
    yes: bots good for beginners?
    yes: is playing vs computer helpful
    playing against bots to learn
    no: should i avoid bots
    Is it better to play against a computer or a human?
    yes: Can a chess program be a good training partner?
    There's nobody to play where I live, so it's the computer or nothing on most days. How good is that as practice?
    I've played about two hundred games, all against bots, because I can pause when the baby wakes up. Is this decent practice, or do I need humans?
    yes: I like being able to take my time against the computer with nobody waiting. Can I learn properly like that?
    My friend says that bots are pointless and only real games count for learning. I find bots helpful. Which of us has it right?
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
    what does chess teach you
    advantages of learning chess
    no: is it proven that chess improves intelligence
    What skills does playing chess develop?
    How does chess affect the mind?
    no: Will putting my child in chess club turn him into a genius?
    My wife thinks my hour of chess a day is wasted time. What are the actual benefits I can point to?
    The school newsletter claims that chess club will raise the children's maths scores and IQ. What does the research really say about its benefits?
    no: (does|will|can) (playing|learning) chess make (you|me|kids) (smarter|more intelligent|cleverer)
    what are the (benefits|advantages|upsides) of (playing|learning) chess
    My grandmother says that chess keeps the mind sharp and I should play daily. Leaving aside fun, what does it do for a person?
    no: I'm only learning because I heard that it raises your IQ by ten points. Is that claim backed by anything?
    I have to give a two minute talk at school on why people should play chess. What are the honest benefits?
    yes: Can chess help me to practise patience?
    no: Does getting good at chess make you better at thinking in general?
    What life skills can one learn from chess?
    why play chess
    What's chess good for?
    no: Does chess boost intelligence in children?
    I'm trying to persuade our head teacher to fund a chess club, and I don't want to overclaim. What benefits can I honestly list?
  "Some people make a living": |
    yes: can you make money playing chess
    how do chess players earn a living
    chess as a career
    do grandmasters get paid well
    Where does a professional's income come from?
    no: Can most grandmasters live on prize money alone?
    yes: My son says he wants to play chess for a job when he grows up. Is that something that people actually do?
    how much do chess pros make
    yes: is chess a real profession
    How do titled players pay the bills?
    no: Is there good prize money for everyone who turns pro?
    I'm curious whether the grandmasters outside the top twenty can support themselves. What do they do for money?
    chess income
    yes: Can you earn a living by coaching or streaming chess?
    How do chess professionals get paid?
    no: Are most pro players rich from tournaments?
    My parents say that there's no money in chess and I should stick to my studies. How do the people who do it full time survive?
    how (do|much do) (chess players|grandmasters|pros) (make money|earn|get paid)
    yes: Can chess be a full time job?
    chess player salary
    is chess a good career
    yes: Are there people whose only job is chess?
    What do titled players do for work?
    How much money is there in professional chess?
    no: Could an ordinary master live off tournament winnings?
    I'm rated fairly well for my age and my teachers keep asking what I'd live on if I went pro. How do chess professionals manage?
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
    ideal number of puzzles per day
    how much tactics training
    yes: is 10 puzzles a day enough
    no: Is it better to do lots of puzzles quickly than a few carefully?
    How long should my daily puzzle session be?
    How many tactics do I need to do to see results?
    no: Must I spend hours on puzzles to get any benefit?
    I want to set myself a daily puzzle target that's useful without taking over my life. What would you make it?
    Some people here say they do two hours of tactics a day. What's the sensible amount for an ordinary hobbyist?
    I've got a streak going where I do fifty tactics before bed, but I'm mostly guessing by the end. Would fewer be better, and how many?
    how many (tactics|puzzles|problems) should (i|a beginner) (do|solve) (a day|daily|each day|per day)
    yes: Is a handful of puzzles each morning enough to help?
    puzzles per day reddit
    How many minutes of tactics is the sweet spot?
    no: Is more always better with daily puzzles?
    The free version gives me only a few puzzles a day and I wondered whether that's too few to matter. How many does a person need?
    I tend to binge two hundred puzzles on a Sunday until my eyes hurt. What would be a sensible daily dose instead?
    how much puzzle i should solve daily for improve
    yes: Would twenty minutes of careful tactics every day be enough for someone at 800?
    how (long|many minutes) should i (do|spend on) (puzzles|tactics) (each day|daily|a day)
    yes: are (5|10|20) puzzles a day enough
    What's the recommended daily amount of tactics?
    What's a good daily quota of those little chess problems?
    Should I do a few problems slowly or loads quickly?
    How much of my day should go on tactics exercises?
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
    (where|what site|which app) (can i|should i|do i) (use to|go to|) (play|learn|practise) chess (online|for free|on my phone)
    I'd like to play a few games in the evening against strangers, with no adverts and no subscription if possible. Where should I go?
    My friends are split between two chess websites and each says that theirs is better. Which should a beginner join?
    Is there a free place with lessons as well as games?
    What's the most popular chess website?
    free online chess
    chess learning apps
    top chess sites
    Which is better for a beginner, Chess.com or Lichess?
    Where's the best place to start playing online?
    What app do you use for chess?
    Where can I do puzzles for free?
    best online chess platform
    good chess app
    website to practice chess
    Which is the best app to learn and play chess?
    Where can I find people to play online?
    I'm after something for my tablet with puzzles and opponents of my own level. What do most people use?
    My old chess site has shut down and I need a new home, ideally with an app and people at beginner level. Where's everyone playing these days?
    I want to set up my pupils with somewhere to play and do puzzles, and the school has no budget. Which site would you use?
    whats the best app for chess, i just wanna play and learn a bit without paying
    Where can I play on the internet?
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
    tournament nerves
    adrenaline during chess
    How do I relax while playing?
    Why do I get so stressed over a board game, and what can I do about it?
    I play fine at home, but with a person sitting across from me I sweat and can't think straight. How do I handle the jitters?
    When I realise that I might win, my pulse goes through the roof and my hand trembles on the mouse. How do people stay composed?
    how (do i|to) (calm|control|handle) (my nerves|nerves|stress) (during|before|in) (a game|games|a tournament)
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
    I'm a grown man and I get so tense in a ten minute game against a stranger that I need a lie-down afterwards. How do I take the edge off?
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
    yes: can you learn chess from youtube
    yes: do chess videos help you improve
    no: is watching streams enough to get better
    how to learn from chess videos
    yes: Are online video lessons any use?
    no: Can I get good just by watching other people play?
    I watch hours of GothamChess and Naroditsky and feel like I understand it all, yet my own play doesn't change. How do I get more out of watching?
    yes: I learn better by watching than reading. Would following a beginner series on YouTube do me any good?
    yes: are youtube chess lessons good
    watching chess but not improving
    How should I watch instructional videos so that they stick?
    yes: Is it useful to watch speedruns by masters?
    no: I put on chess streams in the background all day. Will I absorb enough that way without practising?
    I must have watched two hundred hours of chess content this year and my rating is exactly the same. Are videos any use, or am I doing it wrong?
    yes: can (watching|following) (videos|youtube|chess lessons online) (make me better|improve my chess)
    learning chess by watching videos
    yes: are chess courses helpful
    passive watching vs practice chess
    no: Is watching chess content the same as studying?
    yes: Can I pick up real skills from YouTube alone if I try the ideas in games?
    How do I turn what I see in videos into better play?
    yes: Should I pause the video and try to guess the moves?
    Everything makes sense while the presenter is talking and none of it appears in my games. What's a better way to use these lessons?
    yes: I've started a free beginner course online, about twenty short films. Is that a decent way to learn?
    yes: I can't afford lessons, but there seem to be thousands of free instructional videos. Can those do the job for a beginner?
    I binge chess videos the way that other people watch cooking shows, and I cook no better either. How do I make them useful?
    youtube vs playing for improvement
    yes: is watching gothamchess helpful for improving
    yes: Do instructional videos really teach you anything?
    What's the active way to watch a chess lesson?
    Why doesn't watching chess make me better at chess?
    yes: I watch a ten minute lesson each morning with breakfast. Is that a worthwhile way to learn?
    yes: Can I learn this game properly from online tutorials?
    I watch lots of lessons but nothing sinks in when I play.
    yes: Are the free lessons on the internet good enough for a starter?
    no: Will just watching tournaments make me strong?
  "Go over a game by yourself": |
    how to use engine to analyze games
    analyze with or without engine
    using stockfish to improve
    yes: Should I look at my game myself before turning on the computer?
    How is a beginner meant to use the computer analysis?
    no: Do I need to worry about every little inaccuracy the engine flags?
    When I run the analysis it shows arrows and numbers on every move and I can't tell what matters. How do I learn from it properly?
    no: I normally just run the automatic review, glance at the score and move on. Is that all there is to analysing with an engine?
    engine analysis for beginners
    how to learn from stockfish analysis
    self analysis vs computer analysis
    What's the right way to check my games with a computer?
    Which of the engine's corrections should I pay attention to?
    no: Should I switch the engine on straight away when reviewing?
    How do I use the analysis board to get better?
    The computer tells me a move was better but not why, so I shrug and move on. How do I get real lessons out of engine review?
    I have Stockfish on my laptop and a pile of my own games. What's a good workflow?
    I let the computer go through my game, see a load of red marks, feel bad and learn nothing. Is there a better way to use it?
    how (should i|to|do i) use (an engine|stockfish|computer analysis) to (improve|review my games|learn)
    Is it better to analyse alone first or go straight to the engine?
    computer analysis tips
    What should I focus on when the engine shows my mistakes?
    yes: Is it better to find my errors myself before checking with Stockfish?
    I've just discovered the analysis button and I'm drowning in lines and decimals. How should a weak player use all this?
    My coach forbids me to turn on the computer until I've written my own notes on the game. What's the reason for doing it in that order?
    The engine disagrees with nearly every move that I make. Which of its complaints are worth my time?
    no: Is it useful to go through every tiny 0.2 difference that the computer finds in my games?
    no: should i (always|) (use|turn on) the engine (first|immediately) when (analysing|reviewing)
    How do I make engine analysis useful at my level?
    What's the best way to combine my own review with the computer's?
    How do I use the computer's feedback without just copying it?
    The machine finds fifteen things wrong in each game, which should I study?
    When in the review should I switch on the computer?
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
    how much time to spend on chess to improve
    play more or study more
    yes: Is half an hour daily better than four hours once a week?
    How much should I practise?
    What's the right balance between games and training?
    I've no idea whether I'm doing too little. How regularly does a person have to practise to keep getting better?
    I go through phases of playing all weekend and then nothing for two weeks. Would I do better with a steady trickle?
    how (much|often|many hours) should i (practise|study|train) (chess|) (each day|per week|)
    yes: Does consistency matter more than total hours?
    Between shifts I get odd scraps of time, ten minutes here and there, and one free afternoon a fortnight. Which is more valuable for chess?
    I spend about ninety percent of my chess time playing and almost none on anything else. Is that a reasonable split?
    How many hours daily should one devote to chess to see improvement?
    no: Do I have to practise for hours each day to get anywhere?
    yes: Is twenty minutes a day enough to get better slowly?
    yes: Is daily practice better than a weekly binge?
    no: Is a weekly binge better than daily practice?
    I've got about three hours a week for chess in total. Am I better off spreading that out or doing it in one go?
    yes: should i (practise|play|study) chess (daily|every day|a bit each day)
    What's the ideal split between puzzles and games?
    How frequently do I need to train?
  "A puzzle tells you that there": |
    good at puzzles bad at games
    why cant i see tactics in real games
    puzzle skills not transferring
    Why do I find combinations in training and miss them when I play?
    How do I get what I learn in puzzles to show up in my games?
    I can solve mate in three on the trainer with no trouble, but in actual games I walk straight past simple forks. Why is that?
    I've done two thousand puzzles and the review still says I miss a winning shot almost every game. How do I bridge the gap?
    Why are tactics so much harder to notice when nobody tells you they're there?
    great at tactics trainer but miss them in games
    puzzles easy games hard
    Why doesn't my puzzle ability help me when I play?
    How can I treat my games more like puzzles?
    If you showed me the position as a puzzle I'd get it in five seconds, but in the game I didn't even look. What's the cure for that?
    I've been doing tactics daily for months, and I still never seem to use any in real play. Why not?
    In the trainer I'm a genius and in games I'm a potato. The same patterns must be there, so why don't I see them?
    why (am i|do i do) (good|well) (at|in) puzzles but (bad|terrible|awful) in (games|real games)
    tactics dont show up in my games
    apply puzzles to real games
    Why do I solve hard puzzles yet miss easy wins when playing?
    How come I only see tactics when I'm told that there's one?
    How do I switch on puzzle mode during a game?
    What's the reason that puzzle practice isn't helping my results?
    I missed a simple two mover in a game this morning, and then got the very same position right when the site served it as a puzzle. Why?
    My coach says that my tactics are good on paper but vanish at the board. How do I carry them over?
    I've got a two hundred day puzzle streak and I still lose to simple tactics and miss my own. What's the missing link?
    I'm told that my puzzle skills should make me much stronger than I am. Why don't they show up when it counts?
    puzzle skill vs game skill
    missing tactics in games but not puzzles
    Why is it easier to find the move in a puzzle than in a game?
    How can I use my tactics training over the board?
    Puzzles feel like a completely different game from the one I play.
    What do I need to do differently so that my puzzle practice pays off?
    I never miss a fork in the trainer and never find one in real life. What's going on in my brain?
    I can find the clever move only when someone tells me that there is one.
    Why am I a different player in exercises and in matches?
    How do I notice the puzzle moments when they turn up in my own games?
  "If a puzzle beats you for": |
    how long to spend on one puzzle
    stuck on a puzzle look at answer
    yes: Is it ok to look at the solution when I can't solve it?
    When should I give up on a tactics problem?
    What should I do with the puzzles I get wrong?
    no: Sometimes I stare at one problem for half an hour because peeking feels like cheating. Should I keep going until I crack it, however long it takes?
    cant solve puzzle give up or keep trying
    time limit per puzzle
    yes: should i redo failed puzzles
    How long do you stare at a tactic before checking the answer?
    What do I do when I just can't see the solution?
    no: Is it cheating myself to reveal the answer after five minutes?
    There's a problem in my workbook that has had me stumped since yesterday. At what point is it better to look it up?
    when to check puzzle solution
    failing puzzles what to do
    yes: Should I come back later to puzzles that I failed?
    How many minutes should I give a hard problem?
    How do I learn from a puzzle that I couldn't do?
    no: Is it bad to look at the answer after a fair try?
    I get about four in ten wrong and just click next. What ought I to do with the ones that beat me?
    I refuse to press the hint button, so some puzzles sit open on my phone for days. Is that productive, or should I give in sooner?
    When I fail a puzzle I feel silly and skip on quickly. Is there something better to do with the failures?
    how long should i (try|spend on|think about) a puzzle before (giving up|looking at the answer)
    What should I do after failing a tactic?
    When's it acceptable to peek at the answer to a problem?
    I'm stumped by a lot of the exercises, what should I do with them?
  "A screen is fine for study.": |
    no: do i need a physical board to study
    study on real board or computer
    yes: Can I learn everything on my phone without owning a set?
    Is it better to set positions up with real pieces or use a screen?
    yes: I'm working through a book and it's a hassle getting the wooden set out every time. Is it fine to use an app instead?
    2d vs 3d board for learning
    yes: is it ok to only practice on a screen
    no: Do I have to buy a chess set to improve?
    yes: Should I practise with real pieces if I plan to play in person?
    Does it make any difference whether I study on a tablet or a wooden board?
    I've heard that things stick better if you move real pieces with your hands. Should I be setting everything up physically when I study?
    physical chess set for training
    yes: can i study chess only on my computer
    no: Is a real board necessary for solving puzzles?
    Do you learn better on wood or on a monitor?
    Which should I use for going through a book, an app or a set?
    yes: I live in a tiny flat with nowhere to leave a board out. Can I do all my learning on a tablet?
    All my chess so far has been on a phone. My uncle says that I'll never learn properly without a real board. Is there anything in that?
    (should i|is it better to) (study|practise|do puzzles) (on|with) a (real|physical) board
    yes: Is learning on a screen as good as on a set?
    digital vs physical chess practice
    yes: Does it help to own a real set if I want to play in a club?
    Should I play out book examples on a board or on my laptop?
    no: Is studying on a phone worse than with wooden pieces?
    I do everything on a tablet, and wonder if I'd remember more with a proper set in front of me. Which is better for study?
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
    starting chess late in life
    yes: can you start chess at 20
    adult beginner is there hope
    no: Is chess only worth learning if you begin as a child?
    yes: Can a grown-up who has never played become competent?
    no: Is 45 too late to take it up as a hobby?
    yes: My mum is 72 and wants to learn so that she can play with the grandchildren. Is that realistic at her age?
    no: All the people at my level in tournaments are about nine years old, and I'm 38. Did I leave it too late to enjoy getting better?
    How much does age matter when learning chess?
    no: is (it|21|28|35|55|65) too (late|old) to (start|learn|take up|begin) (playing|) chess
    yes: I never learned as a child and always regretted it. I'm 41 now with a job and two kids. Can I still get to a respectable level?
    no: I read that the brain stops picking up patterns after your twenties. Does that make it pointless for me to start at fifty?
    yes: Can an old dog learn this particular trick?
    Has anybody here started in their thirties and become decent?
    yes: Is it still possible to improve after 60?
    chess at 40
    adult chess beginner age
    no: too old for chess?
    no: Is there an age limit on learning chess?
    yes: Can I start from scratch at 33 and get somewhere?
    no: Am I wasting my time beginning in my fifties?
    yes: Do people who start as adults ever get decent?
    yes: can i learn chess at 30
    no: is it too late to get into chess
    yes: learn chess at 50 possible
    What's the oldest that you can be and still learn chess?
    yes: Is there any point in a pensioner starting chess?
    no: I'm 17 and feel that everyone else has a ten year head start. Is it too late for me to get good?
    yes: Can adults learn chess?
    no: Are adults too old to learn chess?
    yes: I've just turned sixty and my doctor suggested a new hobby. I've never so much as moved a pawn. Can I learn chess now?
    no: I see children of seven who are far better than I'll ever be, and it makes me wonder whether starting at 29 is silly. Is it?
    yes: My kids are learning at school and I'd like to learn alongside them. Can a parent in her forties pick it up too?
    no: im 23 is it too late to start chess and get decent
    yes: Can somebody my age, nearly seventy, still learn?
  "Books are optional. Puzzles,": |
    yes: can i improve without books
    are chess books necessary or is playing enough
    can you get better just by playing
    yes: Is it possible to reach a decent level without ever opening a chess book?
    no: Is reading essential for improving?
    yes: I find chess books unbearably dry and fall asleep two pages in. Can I still make progress if I skip them completely?
    I don't want homework, I just like playing. How far will games alone take me if I never study?
    chess books necessary
    no: do i have to study books to reach 1500
    yes: can i get good with only puzzles and games
    no: Are books the only serious way to learn?
    yes: Can you become a decent player without reading anything?
    no: The older members at my club insist that nobody improves without working through books. Is that still true?
    yes: I'm dyslexic and reading notation is a struggle. Can I get reasonably strong without chess books?
    Is just playing lots of games enough, or do I need to hit the books too?
    yes: improve at chess without reading
    yes: Can online stuff replace books altogether?
    no: Will I be held back if I never read a chess book?
    Do I need books or can I learn from playing?
    yes: I've bought three chess books and finished none of them. Can I stop feeling guilty and improve in other ways?
    no: I haven't read a book of any kind since school and don't plan to start. Does that put a cap on my chess as a hobbyist?
    yes: With all the apps and videos around now, can a person skip chess books completely?
    no: Are books essential for improving?
    no: (do i|must i) (have to|need to) read (chess|) books to (improve|get better)
    How necessary are books these days?
    yes: Can I get good purely by playing and doing exercises on my phone?
    no: Do all decent players learn from books?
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
    throwing winning positions
    cant stop losing won games
    up 10 points and still lose
    How do I stay careful when the game seems to be in the bag?
    Why is it so hard to win a won game?
    I snatch defeat from the jaws of victory all the time, what's the fix?
    I'm usually the one who gets ahead, but then I start moving fast because I think it's over, and it turns round. How do I stop?
    Had a queen and two rooks against a rook yesterday and got mated. This isn't the first time. Why does it keep happening when I'm winning?
    (why do i|how do i not) (keep|always|) (throw|blow|lose|ruin) (won|winning|completely winning) (games|positions)
    I get a huge lead, start thinking about what I'll have for dinner, and next thing I know my queen's gone. How do I stay sharp to the end?
    According to my stats I was winning at some point in most of my losses. What causes that, and what do I do about it?
    As soon as I'm ahead I get scared of ruining it, and then I ruin it. Any tips?
    How do I stop letting people back into games?
    choking in chess
    blowing leads chess
    What's the trick to not relaxing when I'm ahead?
    Why do I always find a way to lose from plus five?
    How do I avoid getting swindled?
    I get overconfident when winning, what can I do?
    It's the games where I'm crushing that I end up losing, far more than the close ones. What's going wrong in my head?
    losing from winning positions
    how to not throw in chess
    why do i blunder when im winning
    How do I keep my advantage without slipping up?
    What's the cure for getting careless with a big lead?
    I was up two rooks and lost, again. It's as though being ahead makes me stupid. How do I stay switched on?
    I was a full queen ahead, started chatting to my flatmate, and walked into mate. That's three times this month. How do I stop losing when I'm winning?
    There's something about seeing plus nine that makes me play like an idiot. Has anyone found a way to stay disciplined with a lead?
    My daughter gets winning positions in nearly every tournament game and then rushes and loses half of them. What should I tell her?
    why do i ALWAYS throw when im up like 10 points of material
    I'm always winning until suddenly I'm not.
    How do I stop giving back everything that I've won?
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
    time to go from 400 to 1000
    how fast can i get to 1200
    no: is it slow to take a year to reach 1000
    What's a normal rate of rating progress in the first year?
    I see posts from people who hit 1500 in six months and feel awful. How long does it take a normal person?
    How many games or months does the climb to 1000 generally need?
    I began in February and I'm 640 now. My friend got to four digits in three months. What's the usual amount of time for that?
    how long (does it take|will it take|did it take you) to (reach|hit|get to) (1000|1200|1500) (elo|rating|)
    Is there a typical timeline? I've gone from 300 to 650 in four months and I'm wondering when I might see four digits.
    My friend bet me that I couldn't get to 1200 within a year of learning the rules. How long does that take most people?
    in how many months i can reach 1500 rating from 600
    no: Is there a set number of hours after which you're guaranteed to hit 1000?
    yes: Is it normal for 1500 to take a few years?
    1000 elo how many months
    How quickly do most people get to 1200?
    I'm seven months in and at 780. I don't need tips, I'd just like to know how long 1000 usually takes people.
  "A few slow games a week,": |
    no: is playing more games always better
    how many rapid games per week to improve
    no: Will grinding thirty games a day make me improve faster?
    yes: Is a handful of games a week enough to make progress?
    I play for four or five hours every night, game after game, and I wonder if that's too many. What's a sensible number?
    games per day to improve chess
    quality vs quantity of games
    no: do i need to play hundreds of games a month
    How many games is too many in one sitting?
    What's the ideal number of games per week for a learner?
    yes: Can I improve on only three or four games a week?
    no: A friend plays fifty games a day and says volume is everything. Should I copy him?
    I can only fit in one proper game every couple of days. How many do I really need?
    On a normal day I play about twenty games back to back and remember none of them. How many would be more useful?
    how many games (should i|do i need to) play (a day|per day|each week) to (improve|get better)
    how often should i play games
    too many chess games a day
    no: Does playing more automatically make you better?
    yes: Is one careful game a day sufficient?
    How many rapid games in a row is sensible?
    Is it better to play a few games seriously or loads of them casually?
    I played 600 games last month and gained nothing. How many should I have played?
    Some days I play two games and some days thirty. If the aim is to improve, what number should I settle on?
    yes: Are a few careful games better than lots of careless ones?
    no: Are lots of careless games better than a few careful ones?
    games needed to improve
    how much should i play
    Am I playing too much to get better?
    What's a healthy number of games in a day?
    yes: Is it enough to play only at weekends, if I review the games?
    no: Will sheer volume of games fix my chess?
    I've heard both play as much as you can and play less but better. How many games is right?
    Is it better to play loads of games or just a couple with care?
    What number of matches per day is best for learning?
  "Timed puzzle runs, such as": |
    yes: is puzzle rush good for improvement
    puzzle storm vs normal puzzles
    yes: Do the beat-the-clock puzzle modes help your real games?
    no: I only ever do the three minute puzzle sprint because it's fun. Is that enough without any slow ones?
    puzzle rush worth it
    speed puzzles vs slow puzzles
    yes: Does Puzzle Storm train anything useful?
    no: Should timed tactics be my only training?
    Which is better for learning, survival mode against the clock or taking my time on rated puzzles?
    puzzle rush benefits
    yes: Are speed puzzles good for pattern recognition?
    no: Is Puzzle Rush enough by itself?
    Does racing through puzzles build bad habits or good ones?
    I'm hooked on the mode where you solve as many as possible in five minutes. Is it doing anything for my real chess?
    is puzzle rush bad for you
    puzzle storm training value
    yes: Will doing tactics against a timer make me quicker in games?
    Should I do Puzzle Rush or ordinary rated puzzles?
    no: Is guessing quickly through a puzzle sprint the best way to learn tactics?
    I get 18 in the three minute mode and I keep replaying it to beat my score. Is that training or just a game?
    yes: My whole family competes on the three minute puzzle dash. It's great fun, but is it making any of us better players?
    Since I started doing speed puzzles I move faster in games and guess more. Are they doing me harm or good?
    timed tactics good or bad
    yes: Is Puzzle Battle useful practice?
    What does Puzzle Rush train?
  "Paul Morphy and José Capablanca": |
    best players to learn from
    Which old master is easiest to understand?
    I tried following Carlsen's games and had no clue what was going on. Whose games would suit a novice better?
    which grandmaster to study as a beginner
    most instructive chess players
    yes: Are Morphy's games good for beginners?
    Who played simple, clear chess that I could copy?
    I'd like a chess hero whose games I can really understand at 800. Who should it be?
    My coach wants me to pick one great player and go through their games this year. Who's the most understandable for a novice?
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
    (why am i|im) (stuck|stalled|not progressing) (at the same level|despite practising|after a year)
    I do everything you're supposed to do, puzzles, slow games, videos, and my level hasn't budged since March. How do you get off a plateau?
    It was steady progress until about six months ago, and now it's as if I've hit a ceiling. What did you do when that happened to you?
    yes: Is it common for improvement to just stop for months at a time?
    How can I tell what's keeping me at the same level?
    chess plateau
    rating stagnation
    What do I do when I'm not improving?
    How do I get out of a rut?
    Why has my rating stopped going up?
    no: Does being stuck for six months mean that I can't improve any further?
    stuck in chess not improving
    how to overcome plateau
    same elo for a year
    What should I change when nothing's working any more?
    Why do I not improve although I play every day?
    I've been treading water for ages. I don't get worse, I don't get better. What breaks that kind of stalemate in progress?
    My graph went up like a ski lift for four months, and has been a pancake for the last nine. I haven't changed anything. How do I get it going again?
    I'm starting to think that this is just how good I am. A year of effort and no movement. Is there a way past this?
    Puzzles, check. Lessons, check. Daily games, check. Improvement, none since spring. What do you do when the usual advice has stopped working?
    been stuck at the same rating forever and idk what to do anymore
    I've stopped getting better.
    My level never changes no matter how much I play.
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
    how (do i|to|can i) (avoid|stop|deal with|manage) (tilt|tilting|rage playing|anger after losing)
    Went from my all-time high to two hundred below in one evening because I couldn't stop clicking new game. What do you do to prevent that?
    I can feel myself getting hot and playing worse, but I keep telling myself that I'll end on a win. How do I walk away?
    I've now lost fourteen straight and each one is worse than the last. How do I snap out of this streak?
    no: Is it smart to keep queueing when I'm furious?
    After how many losses should I call it a night?
    chess rage
    tilt control
    What's the best cure for tilt?
    Why do my losses come in big clumps, and how do I stop that?
    How do I keep one bad game from ruining my whole session?
    I get so mad at this game.
    yes: Does playing while upset make you worse?
    I broke a mouse last week over a blitz game, and then lost six more. I need to get a grip. What do people do?
    how to avoid tilt chess
    on a losing streak
    anger issues chess
    What should I do after losing five games in a row?
    How do I stop revenge playing?
    When I lose I immediately want another game to make up for it, and that one's always worse. How do I interrupt the cycle?
    yes: Should I stop playing when I'm angry?
    no: Should I carry on playing when I'm angry?
    It's one in the morning, I've lost eleven in a row and I'm typing this instead of starting a twelfth. How do I avoid nights like this?
    I'm a calm person in real life, but one mouse slip and I'm slamming the desk and throwing away the next five games. How do I manage that?
    All my rating gains take weeks and all my losses happen in one angry evening. How do I protect myself from myself?
    how do u stop tilting, i lost 200 elo today
    I get cross, play again straight away and lose more.
    What do you do on days when you can't stop losing?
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
    bot rating vs human rating
    no: is a 1000 bot as strong as a 1000 player
    Why do I crush the computer but not people?
    How come my bot wins don't carry over to online games?
    yes: Are the numbers on the bots inflated?
    I beat the 2000 rated bot last week and felt like a genius, then lost five straight to 700s. Can someone explain this?
    no: I've never played a person, but I can beat all the intermediate bots. Can I assume that I'm an intermediate player?
    why (can|do) i beat (high rated|strong|1200|1800) bots but (lose to|not|struggle against) (people|humans|real players)
    The computer opponent labelled 1400 seems easier than actual people labelled 600. Are they on different scales or is it just me?
    I practised against bots for months until I could beat most of them, then went online and got humiliated. Why was it so different?
    no: Do the ratings on computer characters match real players' ratings?
    My son is very proud of beating the 1800 computer, but he's 600 against other children. How can both be true?
    Against the machine I feel calm and see everything, but humans of supposedly half the strength tear me apart. What is it that people do differently?
    why bot is easy but real player with less rating is difficult
    yes: Is a 1200 bot weaker than a real 1200?
    no: Is beating a bot the same as beating a human with that rating?
    yes: Is it normal to find people harder than bots?
    no: Is it strange that I find people harder than bots?
    I worked my way through all the beginner and intermediate bots before daring to play online, and then lost to a 400. How is that possible?
    The bot that says 1000 gives me its queen for nothing, and the humans who say 500 never do. Are bot ratings just made up?
    i can beat the 1500 bot but im 450 against people, wtf
    no: (are|is) (bot|computer) (ratings|elo) (accurate|realistic|reliable)
    Why's playing people so different from playing the computer?
    What's my real level if I can beat a 1200 bot?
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
    ladder anxiety chess
    too anxious to queue
    afraid of losing elo
    rating obsession
    Why am I scared to start a game online?
    How do I stop tying my self-worth to my rating?
    yes: Would hiding the ratings help me to play more?
    Every time I reach a new personal best I stop playing for weeks to protect it. I know that's silly. How do I get over it?
    I hover over the new game button and then go and do puzzles instead, because I dread seeing the number go down. What helps with that?
    how (do i|to) (get over|overcome|deal with) (rating|elo|online chess) (anxiety|fear)
    I've done three thousand puzzles and eleven games, because I'm so afraid of seeing my rating fall. How do I make myself play?
    I only play when I feel perfectly rested, in case I lose points, which means almost never. How do I stop caring so much?
    Why does a meaningless number make me so afraid to play?
    yes: Is it common to dread rated games?
    rating anxiety
    fear of playing online chess
    scared of losing rating points
    anxiety about playing ranked
    how to not care about elo
    How do I find the courage to play rated games?
    Why do I avoid playing humans even though I love chess?
    I'm one win away from 800 and I've been too frightened to play for nine days. How do I get myself to do it?
    I love everything about chess except for starting a rated game, which fills me with dread. I play perhaps one a week. How do I get over myself?
    My rating is at an all-time high and I've basically retired to preserve it. I know that it's daft. How do you stop being precious about it?
    anyone else scared to play cuz they dont wanna lose elo? how do i fix that
    I don't want to play in case my number goes down.
    Playing real people scares me.
  "Most online puzzles begin": |
    why does the puzzle move first by itself
    Why does a piece move before I've done anything in a puzzle?
    Every time I open a tactic the other side makes a move straight away and I get confused about whose turn it is. What's that for?
    Why do puzzles start with the computer making a move?
    yes: Is the first move shown in a puzzle the opponent's?
  "A puzzle stops once you have": |
    why did the puzzle end without checkmate
    puzzle solved but i dont get why
    no: Are all puzzles supposed to end in mate?
    It said correct after two moves and stopped, but the game clearly isn't over and I can't see what I achieved. Why does it finish there?
    puzzle ends early
    dont understand puzzle solution
    Why is the puzzle over when I've only won a knight?
    What's the goal in a puzzle if it isn't checkmate?
    I swapped my rook for a queen and it said solved, with loads of pieces still on. What was the point of that one?
    I expected every puzzle to end with the king mated, but lots just stop after I capture something. Why do they count as solved?
    puzzle finished but no mate
    Why did that count as solving it when nothing much happened?
    How do I tell what I gained at the end of a puzzle?
    yes: Can a puzzle be about winning a piece and not about mate?
    Lots of tactics end after a couple of captures and leave me none the wiser. What are they trying to show?
    My daughter gets upset when a puzzle finishes without checkmate, as she thinks that it's broken. Why do they stop early?
  "A puzzle wants the best move,": |
    why is my puzzle move wrong it wins a piece
    puzzle says incorrect but my move is good
    Why does the trainer fail me for taking a free queen?
    My move in the puzzle wins a rook and the engine agrees I'm winning, yet I lost points for it. Why wasn't it accepted?
    puzzle marked wrong but still winning
    Why does the puzzle reject a perfectly good move?
    no: Is any winning move accepted in a puzzle?
    I took the hanging bishop in a tactic and got a big red cross. It's a free piece, so why is that wrong?
    It drives me mad when I find a move that wins a clear piece and the trainer says incorrect. Why isn't good enough good enough?
    puzzle rejected my mate in 3 for mate in 2
    Why's my answer wrong if it also wins?
    yes: Does a puzzle insist on the very best move?
    I found a way to win the queen and the puzzle wanted something else. What's the reason for being so picky?
    I picked the move that wins a rook, the answer was a mate in three, and I lost twelve points. Either would've won the game, so why is mine wrong?
  "Your style is the kind of": |
    how to find my chess style
    am i a tactical or positional player
    no: Does playing style matter much for a beginner?
    People talk about being aggressive or solid players and I've no idea which I am. How would I work that out?
    what type of chess player am i
    chess playing styles
    How do you discover whether you're an attacker or a defender by nature?
    no: Should I choose a style before I learn anything else?
    I took an online quiz that said I play like Petrosian, and I'm rated 500. How do people really find their style?
    aggressive or positional which am i
    How do I develop my own style?
    What are the different styles of chess player?
    I keep being asked what kind of player I am so that people can recommend an opening, and I don't know. How do you tell?
    find my playing style
    yes: Will my style show itself as I play more?
    I like attacking, but I win more when I play quietly. How do I work out what my real style is, and does it matter yet?
  "To remember what you study,": |
    i forget everything i study in chess
    how to retain chess lessons
    How do I make what I learn stick?
    I read a chapter, understand it, and a week later it's as if I never saw it. What's a better way to remember?
    chess lessons dont stick
    spaced repetition for chess
    Why can't I recall the things I've studied when I'm playing?
    How should I revise chess so that I don't forget it?
    I've learned the same rook ending three times now and it's gone again each time. How do I keep things in my memory?
    retain chess knowledge
    How do I stop forgetting lessons?
    What's the best way to make patterns stay in my memory?
    I watch a lesson, and by the next day it's gone. How should I review things?
    forgetting chess knowledge
    How can I revise chess effectively?
    Why does nothing I study stay with me?
    yes: Does testing myself work better than rereading?
    I have a notebook full of lessons that I can't recall a word of at the board. How should I be memorising them?
    I worked through a whole endgame chapter in the summer and couldn't reproduce any of it last night. How do people retain this stuff?
    how to review chess material
    Why do I forget patterns so quickly?
    How often should I go back over things that I've learned?
    What's the best memory technique for chess lessons?
    how to not forget what i learn in chess
    My coach goes over the same ideas each week because I never retain them. What can I do between lessons so that they stay?
  "Playing worse just after": |
    getting worse after studying chess
    yes: is it normal to drop rating after learning new things
    Why do I play worse the more I learn?
    I finished a whole strategy course and promptly lost a hundred points. I was better when I knew nothing. What happened?
    studied and got worse
    rating went down after lessons
    yes: Does learning new concepts make you worse for a while?
    Ever since I started thinking about outposts and pawn structure I hang more pieces than before. Why has studying hurt me?
    no: I did a month of serious training and my results got worse. Does that mean the training was useless?
    more i study worse i get
    Why has my play gone downhill since I began taking lessons?
    yes: Is a dip after studying temporary?
    I was 900 playing on instinct. Then I read a book, and now I'm 780 and thinking about everything. Has learning made me worse?
  "After years away from chess,": |
    getting back into chess after a long break
    returning player where to start
    How do I shake off the rust?
    I played for my school thirty years ago and haven't touched a piece since. What's the best way to pick it up again?
    rusty at chess
    restart chess after 10 years
    yes: Does chess come back quickly after a long gap?
    What should I refresh first after not playing since childhood?
    I was about 1400 at university, then life happened for two decades. Now I hang everything. How do I get my old level back?
    coming back to chess
    havent played in 20 years
    How do I get back into chess?
    Where should a returning player begin?
    I played a lot as a teenager and want to restart now that the kids have left home. What should I brush up on?
    relearning chess
    back to chess after decades
    What's the quickest way to get my old strength back?
    yes: Will I relearn faster than I learned the first time?
    My dad hasn't played since the seventies and wants to start again. What should he do first?
    I was school champion in 1995 and have just been flattened by my own nephew. What's the sensible way back in after so long?
    starting chess again
    used to be good at chess now im bad
    How long does rust take to wear off, and what helps?
    What should an ex-player relearn first?
    I gave up at sixteen and I'm now forty, with a sudden urge to play. Should I start from the beginning, or what?
  "To beat a friend or relative": |
    how to beat my dad at chess
    beat my friend who always wins
    how do i finally beat my (brother|boyfriend|wife|grandpa|roommate)
    What can I do to win just once against my husband?
    My coworker has beaten me twenty times running and is really smug about it. We play again on Friday. How do I take him down?
    I've bet my cousin that I can beat him by the summer, and he's been playing for years. What's my best approach?
    want to beat my father at chess
    how to win against a friend whos better
    never beaten my older sister
    What's the quickest route to beating one particular person?
    My grandad has never lost to me in fifteen years and I'm seeing him at Easter. How can I finally get a win?
    My flatmate and I play every night and the score is about 40 to 2. He always plays the same way. How do I turn it round?
    I need to beat my boyfriend at chess just once to shut him up. Help?
    how (can i|do i|to) (finally|) (beat|defeat|win against) my (dad|mum|uncle|best friend|boss|son|teacher) (at chess|)
    My twelve year old has started beating me every time and he's unbearable about it. What can I do to win a few back?
    There's an old man in our building who beats me every Sunday with the same opening. I'd love to surprise him. How do I prepare?
    I've got a week before a rematch with a friend who thrashed me. What's the best use of it?
    My wife learned a month after I did and has now won nine in a row. I need to restore some dignity. What's the plan?
    There's one kid in my class who beats everyone and brags about it. I've got until the end of term. How do I beat him?
    My father taught me and I've never once defeated him. He's getting old and I'd like to do it fairly while I can. Any advice?
    how to defeat my friend in chess he always win
    no: Is there some secret trick that will let me beat my uncle every time?
    How do I beat my mum at chess?
    how to win vs my sibling
    Every Christmas my brother-in-law beats me and gives a little speech. I have eight months to prepare. How do I make this the year?
    My best friend taught me, and she still wins every game, usually with the same early attack. What's the best way to catch up with one specific person?
    need to beat my roommate at chess, hes so smug, what do i do
  "A simple study plan for half": |
    chess study plan for beginners
    daily chess training routine
    30 minutes a day chess schedule
    What would a good weekly training timetable look like?
    I've got about half an hour free every evening and I'd like to use it properly rather than playing random blitz. Can you give me a routine?
    My learning is all over the place, a video here and a puzzle there. Could someone lay out a simple programme to follow?
    chess training schedule
    how to study chess
    daily practice routine for adult improver
    what should i do each day to improve at chess
    What does a sensible practice session consist of?
    How do I organise my chess study?
    People say to study, but what does studying chess even involve day to day?
    I have three months over the summer and want to follow a proper regimen instead of mucking about. What would you put in it?
    I work full time and get maybe thirty or forty minutes at lunch. How would you split that up for the best results?
    (make|give|suggest) me a (simple|daily|weekly|beginner) (chess|) (study|training|practice) (plan|routine|schedule)
    I like structure and do well with checklists. What would a daily chess workout look like for somebody who can spare about thirty minutes?
    I bounce between openings, puzzles and videos with no system and feel that I'm wasting my time. How would you organise a week?
    What's a realistic improvement plan for a working adult?
    chess routine
    beginner training plan
    I'm the sort who needs a timetable or I'll just play bullet. Could you draw up something simple for weekdays?
    My daughter has half an hour of chess time after homework. How should we fill it so that she really improves?
    Can anyone share the daily routine that they followed as a beginner?
    please give me one timetable for chess practice at home
    What should a month of chess training look like for a novice?
    I've set aside half an hour each morning before work for chess. Tell me exactly how to spend it and I'll do it.
    I keep collecting resources and never using them. What I need is a minimal routine that I can stick to. What would you include?
    can someone give me a study plan, like what to do each day
    what is a good (daily|weekly) chess (routine|schedule|plan)
    How should I spend thirty minutes a day on chess?
    What's a balanced training programme for a beginner?
    What should I practise each day?
  "To stay focused through a": |
    how to concentrate in chess
    losing focus in long games
    How do I keep my mind from wandering during a game?
    I play well for the first two hours and then get tired and fall apart. How do people keep up their stamina?
    concentration tips chess
    mental fatigue in chess games
    How do I stop zoning out in the middle of a long game?
    How can I keep my attention up for a whole classical game?
    About an hour in, I catch myself thinking about dinner and making moves without looking. What helps you stay locked in?
    cant focus on chess
    stamina for long games
    How do I keep concentrating for the whole game?
    I get distracted easily and lose the thread of the game. What helps?
    Why do I always slip up late in long games when I'm tired?
    I start each game carefully and by move twenty-five I'm on autopilot with one eye on the telly. How do you sustain attention?
    improve focus chess
    drifting off during games
    How do I avoid lapses in concentration?
    What should I eat or do to keep my energy up in a long round?
    I have a short attention span and half hour games are a struggle. How do I stay with it?
    Weekend tournaments have three long games a day, and by the last one I can't concentrate at all. How do you keep your focus?
    how to maintain concentration chess
    tired at the end of games
    What do players do to stay alert for four hours?
    My mind keeps wandering when it's the other person's turn and doesn't come back.
  "Losses to weaker players": |
    losing to worse opponents
    How come I beat good players and then lose to bad ones?
    Whenever I see that my opponent is 200 points below me I somehow play my worst chess and lose to nonsense. Why?
    keep losing to beginners
    underestimating opponents chess
    Why is it harder for me to play against people who make random moves?
    How should I approach a game against somebody rated far below me?
    I know more about chess than my cousin, who plays total nonsense, and still he beats me sometimes. Why does that happen?
    upset by lower rated opponent
    Why do I play down to my opponent's level?
    How do I reliably beat people weaker than me?
    I lose to people who play terrible openings and it's infuriating. Why can't I beat them?
    I beat a 1200 and then lost to a 600 on the same evening. It's always the weak ones that get me. Why?
    lose to worse players
    Why do bad players beat me?
    How do I stop taking lower rated opponents lightly?
    no: Should I expect weaker players to just fall apart?
    I'm the top seed in my section and I always slip up against the bottom ones. What am I doing wrong?
    I can hold my own with the club's best, and then drop a game to a newcomer who opens with both rook pawns. What's wrong with me?
    why do i struggle vs low elo
    Why is unorthodox, bad play so hard to beat?
    I get careless when I think that I'm the better player.
    How do I avoid upsets against lower ratings?
    losing to people i should beat
    My little cousin barely knows the rules and took a game off me, as I wasn't really trying. How do I stop slipping up against weak players?
  "Playing worse on a real board": |
    worse over the board than online
    cant see tactics on 3d board
    yes: Is it normal to struggle with physical pieces after learning on a phone?
    I'm 1100 on the app, but I sat down at a real set in a cafe and couldn't see anything. How do I adjust?
    physical board looks confusing
    Why do I blunder more with real pieces?
    How do I get used to a three dimensional board?
    At my first club night I missed things that I'd never miss on my phone, like whole diagonals. What can I do about that?
    otb blindness
    yes: Is it usual to be weaker with a real set than on screen?
    How do I adapt from online to in-person chess?
    Real pieces look like a jumble to me after a year of 2D. How do I fix that?
    I was confident from online play, and then lost to everyone at the library because I couldn't read the real pieces. Does that go away?
    3d board vision
    Why is a physical board so much harder to read?
    How should an online player prepare their eyes for real pieces?
    I've a tournament next month and have only ever used a screen. Will I play worse, and what can I do about it?
    bad at otb good online
    Why can't I see threats on a wooden board?
    yes: Does it take time to adjust from screen to real chess?
    How do I practise for playing face to face when I've only played online?
    real pieces confuse me
    Why does my level drop when I play in person?
    On my phone the last move's highlighted and everything's flat and clear. With a real set I feel half blind. How do I get used to it?
  "Being much weaker at blitz": |
    why am i so bad at blitz
    good at rapid terrible at bullet
    yes: Is it common to be far worse in fast games?
    Give me fifteen minutes and I play decently, but in three minute games I fall to pieces. Why is there such a gap?
    blitz much worse than rapid
    cant think fast enough for blitz
    Why do I fall apart in speed chess when I'm OK with more time?
    no: Is something wrong with me if I'm decent at slow games and hopeless at five minute ones?
    I'm a slow thinker, fine in daily games but dreadful at anything quick. Where does the speed come from?
    terrible at speed chess
    Why am I so much worse with less time?
    yes: Is it normal for my blitz to be far weaker than my slow play?
    How do people play so well so quickly when I can't?
    My friends only want to play three minute games, where I'm hopeless, though I beat them when we go slowly. Why am I so bad at speed?
    slow thinker bad at blitz
    Why is my speed chess so poor?
    yes: Will slow games eventually help my fast ones?
    I'm fine with thirty minutes but with five I play like I've never seen a board. Is that common, and why?
    why do i suck at fast chess
    bullet is impossible for me
    no: Does being bad at blitz mean that I'm bad at chess?
    How come I play well slowly and terribly quickly?
    What makes someone good at fast games when I'm only good at slow ones?
    yes: Do lots of people find three minute games much harder than long ones?
    I'm respectable in classical at my club, but online blitz players half my strength beat me. Why's that?
  "You don't need a special memory": |
    no: do you need a good memory for chess
    no: do you have to be good at math to play chess
    no: is chess just memorization
    yes: Can I be good at chess with a terrible memory?
    How do masters remember entire games and positions?
    no: I was always hopeless with numbers at school. Is that going to hold me back at chess?
    no: does chess require photographic memory
    no: is math ability needed for chess
    yes: Can someone who's bad at maths be good at chess?
    no: Is chess basically a memory contest?
    How can top players recall games from years ago?
    no: I can't even remember where I put my keys. Does that rule me out from playing well?
    memory and chess ability
    chess and maths connection
    no: Is chess mainly about remembering things?
    no: Do mathematicians automatically make good players?
    yes: Can I do well at chess if I'm forgetful?
    How do strong players memorise a position after one glance?
    no: My daughter struggles with arithmetic, so I assumed that chess wouldn't suit her. Does it need number skills?
    no: People assume I must be good at sums because I play chess, and I'm dreadful at them. Is there really any need for maths?
    yes: I can't remember phone numbers or names, let alone games. Could I still become a fair player?
    no: do (you|i) need (a good memory|to be good at maths|photographic memory) (for|to play) chess
    How important is memory in chess?
    no: is chess a maths game
    yes: Is an ordinary memory enough for chess?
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
    (how do i|how to|how can i) (get|climb|go|move) (from 400 to 800|from 500 to 1000|past 700|above 600|out of the 300s|to 900) (elo|rapid|)
    (advice|tips|help) for (a|someone) (300|450|550|650|750|850) (rated|elo) (player|)
    I'm 420 and the people I play don't seem as bad as everybody says they are. What should I be focusing on to get to about 800?
    After a thousand games I'm still 580. I don't want to be a master, I only want to see 1000 once. What's the simplest path?
    For those who coach players under 800, what do you have them work on?
    I'm 730 and thinking about buying a strategy course. Is that what I need at this rating, or is it something more basic?
    What wins games below a thousand?
    500 elo help
    stuck under 1000
    reach 1000 rapid
    What's the fastest way for a 400 to improve?
    How do I stop being three digits?
    What do 800s know that 400s don't?
    I'm stuck in the 500s, what do I do?
    What should my priorities be until I'm 1000?
    How do I beat other 600s consistently?
    Rated 270 here. I know the rules and not much else. What will get me moving upwards?
    My aim is a modest one, 800 by the summer, from 520 now. What would you have me do?
    how to get 1000 elo fast
    how to improve from 500 elo
    600 rated need advice
    how to stop being 400 elo
    What should a sub-1000 player practise?
    What's the main thing stopping people from reaching 1000?
    I'm 560 rapid after half a year. I know about forks and pins and I castle every game. What else do I need to get to 1000?
    I've read that anyone can reach 1000, which is making me feel worse about being 620 after a year. What do I need to be doing?
    My pupils are all between 300 and 700. If you had them for one term, what would you drill to get them towards 1000?
    I'm 480 and I've been studying pawn structures and the Najdorf. A friend laughed and said that's not what I need. What is?
    stuck at 400 pls help how do i get to like 800
    I get to 800, lose a few, drop to 700, climb back, and repeat. What's the missing piece for getting up to a thousand?
    I'm in the low hundreds and want to get to a thousand, how?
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
    cant get past (1100|1200|1300|1400)
    how to break 1200
    improving at 1000 elo
    road to 1500
    what to study at 1100
    What does a 1000 rated player need to add to their game?
    How is getting to 1500 different from getting to 1000?
    I got to 1050 purely by not hanging things and waiting, and that no longer works. What should my training look like now?
    I've hovered around 1250 for a while, and my goal is 1500 by next year. Which areas give the most at this level?
    (how do i|how to|how can i) (get|climb|go|move) (from 1000 to 1200|from 1100 to 1400|past 1300|from 1200 to 1500) (elo|rapid|)
    (advice|tips|help) for (a|someone) (1050|1150|1250|1350) (rated|elo) (player|)
    Finally broke 1000 last month, and now everybody seems to know what they're doing. What do I need to add to keep climbing?
    I'm not a beginner any more but I'm certainly not good, about 1200. What should an early intermediate be studying?
    1200 plateau what to study
    intermediate improvement chess
    how to get 1500 elo
    1100 rated need advice
    improve from 1200
    What should I study between 1000 and 1500?
    What's the main thing stopping 1200s from reaching 1500?
    I'm 1180 and my games now last much longer and get decided by small tactics or endings. How should my study change?
    All the beginner advice got me to 1100 and now it's run out. What's the equivalent advice for the next four hundred points?
    I'm 1300 and feel that I'm no longer losing to silly blunders but to being slowly outplayed. What should I work on to get to 1500?
    just hit 1000!! what should i learn now to get to 1200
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
    chess addiction help
    burnt out on chess
    lost interest in chess
    yes: Is it OK to step away from the game for a while?
    How do I stop playing so compulsively?
    What do you do when chess starts feeling like work?
    I say one more game and then it's two in the morning, every night, and I'm not even enjoying it. How do I cut back?
    After a year of grinding I feel nothing when I win and miserable when I lose. Is it time for a rest, and how do I come back?
    yes: I'm sick of the sight of a chessboard but afraid to lose progress. Can I safely take a fortnight off?
    I've deleted the app three times and reinstalled it each time, and it only makes me cross now. How do I get to a healthier place with it?
    how (do i|to) (deal with|get over|recover from) chess (burnout|addiction|fatigue)
    I catch myself playing under the table at family dinners and I've been late to work twice because of it. How do I rein this in?
    These days I open the app out of habit, lose, feel rotten and close it. Is it time to stop for a bit?
    yes: Chess used to be my way of unwinding and now it's a source of stress. Would a couple of weeks away do me good?
    no: Will a short holiday from chess undo all my progress?
    How do I fall back in love with the game?
    I've played every single day for two years and I've just realised that I haven't enjoyed it in months. What do I do?
    i (hate|dont enjoy|am sick of) chess (now|lately) what should i do
    How do I stop chess taking over my life?
    yes: Can a break from chess be good for you?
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
    chess membership worth it
    is chessable worth paying for
    no: do you have to spend money to get good at chess
    yes: Are the free tools enough to improve?
    Is there a way to get unlimited game analysis for nothing?
    Should I pay for a premium account as a beginner?
    My free trial is ending and I can't decide whether to keep the subscription. Will I improve more slowly without it?
    A streamer I like sells a beginner course for quite a lot of money. Is that kind of thing worth buying?
    Every time I try to look at a second game it asks me to upgrade. Do I have to pay to make progress, or is there another way?
    is (premium|a paid membership|diamond|a subscription) worth (it|the money|paying for) (for a beginner|)
    I'm a student and can't justify another subscription, but the locked features make me feel that I'm missing out. Can I manage without?
    My kid is begging for the paid tier so that he can review all his games. Is it worth it, or is there a free way?
    no: Do the people who pay for premium have an advantage in learning that I can't get for free?
    yes: Can I reach a good level using only free stuff?
    Are expensive online courses any better than what's available for nothing?
    yes: Can I improve without paying?
    no: Is paying essential for improving?
    My wife has noticed the chess subscription on the bank statement and wants to know if it's necessary. Is it?
    no: do i (need|have) to (pay|subscribe|buy courses) to (learn|improve at|get good at) chess
    What do I lose by sticking with a free account?
    Where can I get game analysis free of charge?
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
    puzzle difficulty for improvement
    woodpecker method for beginners
    themed puzzles or mixed
    yes: Does solving the same set again and again work?
    Are hard puzzles better for me than easy ones?
    yes: Should I drill one motif at a time when I'm starting out?
    I can choose easier, normal or harder in the puzzle settings. Which one will help my games the most?
    yes: Doing mate in ones feels too simple to count as training. Is it still useful?
    Some say do hundreds of simple tactics until they're automatic, and others say struggle with difficult ones. Which camp is right?
    I've finished a puzzle book and I'm wondering whether to buy another or go through the same one again. Which is more useful?
    yes: Is it helpful to do fifty fork puzzles in a row and then fifty pins?
    What level of puzzle should I be solving for the best results?
    no: Is repeating puzzles pointless because I'd just remember the answers?
    should i (do|solve|train with) (easy|hard|difficult|simple) puzzles
    yes: Is drilling the same tactics repeatedly effective?
    Should puzzles be mixed or sorted by theme?
  "The Immortal Game is Adolf": |
    why is the immortal game famous
  "A well-made puzzle has just": |
    can a puzzle have two solutions
    yes: If there are two different mates in one, will the site take either?
    no: Do puzzles normally have several right answers?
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
    instructive chess youtube
    best speedrun series to learn from
    free chess video lessons recommendations
    Who should I watch if I'm under 1000?
    Which YouTuber is the best for fundamentals?
    What's a good series to binge for improving?
    I've seen all the funny clips, and now I'd like videos that really teach. Whose should I start with?
    I drive a lot and watch things in my breaks. Which free chess series would take me from the basics up to about 1000?
    There are so many chess channels that I don't know who's worth listening to. Who's the best teacher for a newcomer?
    chess channels worth watching
    educational chess streamers
    best free video course chess
    Where on YouTube should a beginner start?
    What are your favourite teaching videos for newcomers?
    yes: Are Naroditsky's speedruns good for learning?
    My mum has taken up chess and likes calm, clear explanations. Which video series would suit her?
    (which|what) (youtube channel|youtuber|video series|streamer) is (best|good) for (learning chess|beginners|improving)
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
    what (should|do) (i|you) (think about|consider|ask myself|check) (before|on) (each|every) (move|turn)
    I feel as though I'm just reacting and moving things around without any method. Is there a routine that good players follow on each move?
    When it's my turn my eyes dart all over the board and I end up picking something out of panic. How should I organise my thinking?
    Could someone describe their thought process from the moment the opponent moves until they play their own?
    How do I know what the right move is?
    What's the proper way to think during a chess game?
    chess move checklist
    how to pick moves
    What's a good thinking routine for a novice?
    How do I go about choosing a move in an ordinary position?
    What are the steps to finding a good move?
    Is there an algorithm that a human can follow on each turn?
    What should I be looking at when it's my go?
    How do I think more systematically at the board?
    My thinking is basically ooh, that looks nice, and then I move. What would a more grown-up version of that be?
    I've read about lots of concepts, but in a game I don't know which to think about first. Is there a simple order for each move?
    chess thinking process for beginners
    how to find good moves
    what to do on each turn chess
    How should I think while playing chess?
    What do you check before making a move?
    How do I evaluate my options on a turn?
    I'm trying to replace guessing with some sort of procedure. What would a simple one be, from their move to mine?
    I realised today that I don't have any process. I look, something appeals, and I play it. What do you actually do in your head on each move?
    When I watch strong players talk through a game they seem to run through the same questions each turn. What are those questions?
    My eight year old moves instantly. I'd like to give her a little routine to say to herself before each move. What should it be?
    what am i supposed to be thinking about on my turn lol
    What am I supposed to look at before I move?
    How do you decide which piece to move?
    Is there a simple set of steps for each turn?
    How do I know what a good move is?
    What should be going through my mind during a game?
  "Seeing one full move ahead,": |
    how many moves do chess players calculate
    no: do you need to see 10 moves ahead
    no: Do masters really plan twenty moves in advance all the time?
    yes: Is looking one or two moves ahead enough for a beginner?
    How deep does an average player look?
    In films the genius always sees the whole game from the start. I can barely manage my move and their answer. How far ahead do I really need to look?
    My friend claims he thinks seven moves ahead. How many is normal?
    how many steps (ahead|in advance) (can|does) (magnus|a pro|a gm) (think|see)
    moves ahead average player
    how far should a beginner calculate
    can grandmasters see 15 moves ahead
    no: Is chess all about who can see more moves in advance?
    How many turns into the future should I be planning?
    no: Is it bad that I can only see two moves ahead?
    How many moves deep does a 1000 rated player look?
    People who don't play always ask me how many moves ahead I think, and honestly it's about one. What should it be?
    I assumed good players had everything mapped out a dozen moves deep. How far do they truly look in a normal position?
    how many (moves|turns|steps) (ahead|in advance) (should|do|must) (i|beginners|good players|you) (think|look|plan|calculate)
    no: I've always avoided chess because I can't think five moves ahead like people say you have to. Is that really required?
    My dad claims that masters see thirty moves deep in every position. What's the truth about how far they look?
    yes: If I only ever consider my move and the reply, can I still beat other beginners?
    thinking moves ahead how many
    gm calculation depth
    How far ahead do I have to think to be decent?
    How many moves can Magnus see ahead?
    no: Do I need to plan the whole game in advance?
    What's a normal depth of calculation for an amateur?
    how many moves ahead do pros think
    thinking 3 moves ahead necessary
    How many moves ahead can a grandmaster calculate?
    How far ahead does a normal club player see?
    no: Must I see five moves ahead to win at 800?
    Non-players always ask me how many moves I see, and I never know what to say. What's the honest answer for most players?
    My uncle says that he plans ten moves ahead and that's why I'll never beat him. I can do about two. How many does anybody really need?
    I read an interview where a champion said that he usually looks only a few moves ahead. Can that be true? How far do they see?
    how many moves ahead do u guys think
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
    how (do i|can i|to) (improve|train|practise|develop) (my|) (calculation|visualisation|ability to think ahead)
    I can work things out if I'm allowed to slide the pieces about, but not in my head. How do I get from one to the other?
    Halfway through imagining a sequence I use a piece that was already captured earlier in it. How do I make my mental picture more reliable?
    How do you learn to see the board as it will be rather than as it is?
    What exercises would help me look three moves deep?
    calculation exercises
    visualization drills
    What's the best practice for seeing ahead?
    How can I make my mental board clearer?
    yes: Can visualisation be trained?
    How do I stop miscalculating?
    I can see my move and their reply, but a third step is beyond me. How do I stretch that?
    how to think ahead in chess
    improve calculation skills
    how to visualize the board
    How can I learn to calculate variations?
    What's the best way to practise looking several moves deep?
    I keep seeing the pieces where they are now and not where they'd be. How do I get past that when calculating?
    Whenever I try to work out a sequence I get as far as the second capture and have to start again from the beginning. How can I strengthen this?
    I have a poor mind's eye and can't really picture the pieces moving. What's the gentlest way to train looking ahead?
    My tactics are fine if they're two moves long and hopeless if they're four. How do I extend my range?
    How do I get better at imagining what will happen a few turns from now?
  "Take long enough to check": |
    average thinking time per move beginner
    How many seconds should I spend before moving?
    When is it worth stopping for a longer think?
    no: Is two seconds enough to spend on a move?
    I either move instantly or sink three minutes into nothing. What's a reasonable amount of thought for an ordinary move?
    time per move chess
    how much should i think on each move
    How long is too long to think about one move?
    yes: Is twenty seconds a reasonable time for a normal move?
    My friend complains that I take for ever and my coach says that I move too fast. About how long should a move take?
    In a fifteen minute game I usually finish with thirteen minutes left. How long ought I to be taking over each move?
    how (long|much time) should (i|a beginner) (think|spend|take) (on|for|per) (a|each|) move
    seconds per move rapid
    when to think longer chess
    How quickly should I be moving?
    How much thought does a typical move need?
    What's the least time that I should take before playing?
    I never know when I've thought enough, so I stop when I get bored. Roughly how long is right?
    I've been told both that I move too quickly and that I dawdle. For a normal, quiet move, what's a healthy amount of thinking?
    In ten minute games I don't know how to pace my thinking. How long should an ordinary move get, compared with a tricky one?
    thinking time chess beginner
    how slow should i play each move
    How do I know that I've spent enough time on a move?
    What's the right pace for making moves?
    no: Should every move take me a couple of minutes?
    When should I move fast and when should I stop and think?
    My average is four seconds a move, according to the stats. How much longer should I be taking?
    How long should I sit and look before I touch a piece?
    What's a normal amount of time to spend on a turn?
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
    no idea what move to make in quiet positions
    running out of moves chess
    what to do when theres no obvious move
    What's a good move to make when you're stumped?
    When nothing can be taken and nothing's attacked, what do you play?
    How do I make a useful move when I can't think of any?
    There's always a stage where every move I look at seems to lose something or do nothing, and I just burn the clock. What do you fall back on?
    When I can't see anything to do I tend to force a bad attack out of boredom. What should I do in those moments instead?
    what (should i|do you|to) (do|play) when (i have|you have|there is) no (idea|clue|obvious move)
    Sometimes it's my turn and I truly can't see one move that does anything. You're not allowed to pass, so what do people do in those spots?
    When a position is calm I feel obliged to do something dramatic, and it loses. What's a safe, useful kind of move for when you're out of ideas?
    Is there a go-to rule for when you're completely stuck for a move?
    What do you play when you don't have a plan or a tactic?
    I'm often stuck for a move, what's the trick?
    What's a sensible thing to do on a turn when nothing's going on?
    How do I find a move when they all look bad?
    dont know what to move
    when theres nothing to do chess
    What should I do if I can't find a good move?
    What's the default thing to do in a quiet position?
    I hit a wall in most games where no move seems to have any point. What's your rule for those moments?
    There are turns when I look at every piece and none of them has anything to do, so I move my king back and forth. What would a better player do on such turns?
    I'm fine when there's a threat to answer. It's when I've a completely free move that I panic. How do you use a free move?
    what do u do when u literally have no idea what to play
  "Candidate moves are the two to four": |
    how to pick candidate moves
    I always fixate on the first move I notice. How do I make a shortlist of alternatives before working them out?
    candidate move meaning
    finding candidate moves
    How do I decide which moves are worth looking at?
    no: Do good players analyse every legal move?
    A video told me to list my candidates before calculating, and I didn't follow. What are they and how do I choose them?
    I analyse one move deeply, play it, and then find that there was an obviously better one I never considered. How do I make sure that I look at the options?
    candidate moves method
    How do I come up with a few moves to compare?
    How many different moves should I look at before choosing?
    When you see a good move, look for a better one, they say. How do I generate the alternatives?
  "In a long think a player": |
    why do chess players think so long
    What are grandmasters doing when they stare at the board for half an hour?
    I watched a tournament stream where a guy took forty minutes over one move. What can he possibly be thinking about?
    why do chess games have such long pauses
    what do chess players think about for so long
    How can one move take twenty minutes?
    I run out of things to consider after thirty seconds. What are the pros doing with all that time?
    why do gms take so long to move
    What's going through a player's mind in a half hour think?
    Why would anybody need two hours for a chess game?
    I went to watch a tournament and nothing moved on the top board for thirty-five minutes. What were they doing all that time?
  "Hope chess is making a move": |
    how to stop playing hope chess
    hope chess meaning
    Someone looked at my game and said I was playing hope chess. What did they mean, and how do I fix it?
    What do you call making a threat and praying they don't notice?
    hope chess definition
    Why is hope chess bad?
    What does it mean when people say that I'm just hoping?
    I often play a move thinking if he doesn't see it I win the queen. I'm told that there's a name for this bad habit. What is it?
    stop hope chess
    Why shouldn't I play moves that only work if they miss something?
    My coach accuses me of hope chess. What's he on about?
    I attack the queen and pray that he doesn't notice, and about half the time it works. Someone called this hope chess. What's wrong with it?
    playing hope chess
    What is meant by hope chess, and what's the opposite?
  "You needn't know what your opponent": |
    how to predict opponents moves
    how to anticipate what opponent will play
    How can I plan ahead when I don't know what they'll do?
    no: Do I have to guess exactly what the other player will play?
    I work out a lovely sequence and then my opponent does something totally different and it's all wasted. How are you supposed to know their reply?
    yes: Should I assume the other side will find the best move?
    guessing opponents next move
    how to know what opponent will do
    How do chess players predict what's coming?
    What's the point of thinking ahead if they could play anything?
    Which of their possible replies should I plan for?
    Every time I try to look ahead, I guess their reply wrong. How do strong players always seem to know what the other person will do?
    Thinking ahead seems impossible to me, since they have thirty options each turn and I can't read minds. How do you know which one to expect?
    how (do i|do you|to) (predict|anticipate|guess) (my opponent's|the opponent's|their) (next move|moves|reply)
    anticipate replies chess
    read opponents mind chess
    How do I figure out their most likely response?
    no: Is it necessary to consider every single reply they could make?
    What should I assume my opponent is going to do?
    How can I prepare for moves that I can't predict?
    Low rated players do such random things that planning seems pointless. How do I think ahead against them?
    When people say that they saw it five moves ago, how could they know what the other person would play in between?
    I try to think ahead, but my opponent never picks the move that I expected. Am I supposed to be able to predict them?
    predicting moves in chess
    thinking from opponents side
    How do I work out what they'll play next?
    no: Is chess about guessing what the other person's thinking?
    How do I choose a move when I can't be sure of the reply?
    What if they don't respond the way that I calculated?
    All my plans rely on them making one particular move, and they never do. How should I be thinking about their replies?
    How can I plan when the other person gets a say too?
    How do people know what the other side is going to do next?
  "To cure tunnel vision, look": |
    tunnel vision chess
    too focused on my own attack
    How do I stop ignoring the other half of the board?
    I get so wrapped up in my plan that I forget they have moves too.
    I was one move from mate and so excited that I didn't notice he had mate first. This keeps happening. How do I stop fixating on my own ideas?
    How do I remember to look at the entire board and not just one corner?
    only see my own moves
    how to look at the whole board
    forgetting about opponents pieces
    Why do I only pay attention to the area where the action is?
    How do I stop being blinded by my own plan?
    I decide on a three move idea and then bash it out whatever they reply, and usually get punished. How do I break that habit?
    While I was busy on the kingside, a rook on the far side that I'd forgotten existed took my queen. How do I widen my view?
    Once I see a possible checkmate I can't think about anything else, and I've lost many games that way. How do I keep an eye on everything?
    how (do i|to) (stop|avoid|fix) (tunnel vision|fixating on one plan|ignoring my opponent's moves)
    fixated on one side of board
    ignore opponents plans habit
    How do I widen my focus during a game?
    Why do I forget about pieces that aren't part of my attack?
    How do I stop getting so attached to one idea?
    I zoom in on one corner and the rest of the board may as well not exist.
    When I'm attacking I stop looking at their moves at all, and then I get mated. What's the cure?
    I'll spend three minutes on a clever idea on the left side and not notice that my queen's attacked on the right. How do I stop being so blinkered?
    My coach says that I play as if my opponent weren't there. How do I get out of my own head and see everything?
    chess tunnel vision fix
    only looking at my plan
    How do I stop getting absorbed in one part of the board?
    Why do I go blind to everything else when I'm attacking?
    What's a good habit for scanning the whole position?
    I keep executing my plan even after the position has changed.
    I was so keen on trapping his rook that I let my own king get mated. This is typical of me. What can I do?
    I stare at one bit of the board and get hit from another.
    I only think about what I want to do, never about them.
  "Calculate when there are": |
    when to calculate in chess
    no: do i need to calculate every move
    How do I know when to stop calculating a line?
    I burn loads of energy working out variations even in dead quiet positions. When is it really needed, and when can I just go by principles?
    calculation vs general principles
    Which positions need real calculation?
    How far should I follow a line before I stop?
    no: Do masters work out variations on every single turn?
    I never know whether a moment is critical enough to sit and work everything out. How can you tell?
    when is calculation needed
    How do I spot a critical moment?
    yes: Is it OK to play on general principles when nothing's forcing?
    Sometimes I calculate for ages for nothing and sometimes I don't when I should. How do you tell the two apart?
    I try to calculate three moves deep on every turn and I'm worn out by move twenty. Is that really needed all the time?
  "Intuition is pattern recognition:": |
    what is chess intuition
    how to develop intuition in chess
    should i trust my gut in chess
    How do strong players just know the right move instantly?
    Where does a feel for the position come from?
    Streamers glance at the board and say this must be right without working anything out. How do you get that instinct?
    My first instinct is often right and then I talk myself out of it. How far should I rely on gut feeling?
    what is pattern recognition in chess
    chess instinct
    build pattern recognition chess
    yes: Can chess intuition be learned?
    no: Should I play a move just because it feels right, without checking?
    How do blitz players find good moves with no time to think?
    A master at my club looked at my position for one second and pointed to the winning move. How does anybody see that fast?
    People say that after a while you just see good moves without trying. How does that happen, and can I speed it up?
    how (do i|to) (develop|build|improve) (chess|my) (intuition|instincts|pattern recognition)
    gut feeling in chess
    chess sense how to get
    Is chess more about intuition or calculation?
    How do masters sense the right move without analysing?
    yes: Does instinct come from seeing lots of positions?
    When should I trust my first impression of a position?
    Good players often say that a move just looks wrong. I have no such feelings. How do they come by them?
    In speed games the top players can't possibly be calculating, yet their moves are great. What are they relying on, and how is it acquired?
    positional feel how to develop
    playing by instinct chess
    What do people mean by chess intuition?
    How does pattern recognition work in chess?
    Why do good moves just pop into experienced players' heads?
    yes: Will I eventually start seeing moves automatically?
    I have to work out everything from scratch on every move, and it's exhausting. How do people get to where they just feel it?
    How do experienced players know where to look straight away?
    Where does that sixth sense for good moves come from?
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
    chess blindness cure
    missing hanging pieces of opponent
    board awareness drills
    Why don't I notice when I can take something for free?
    How can I get quicker at seeing which pieces are protected?
    I'm so worried about defending that I never realise they've left a rook there to be taken. How do I begin seeing those chances?
    How do you learn to take advantage of the other player's mistakes?
    It takes me ages to trace what every piece is attacking, while others seem to see it instantly. How do I train that?
    how (do i|can i|to) (improve|train|build) (my|) board (vision|awareness|sight)
    In review it's always the same, they left a piece for free, I ignored it, they left it again, I ignored it again. How do I begin noticing?
    I feel as if I see only about a third of what's happening on the board. How do I get to where I take it all in?
    How do I spot my opponent's blunders?
    My friend watched me play and kept groaning, because apparently I could have taken things for free about six times. Why don't I see them?
    It's as if the pieces are invisible unless I'm staring right at them. Are there exercises for taking in the whole position?
    I play my own moves carefully, but never check if theirs was a mistake. How do I get good at catching free stuff?
    how to see when opponent piece is free to take
    What's the best way to notice undefended pieces?
    see the board better
    How do I stop missing simple captures?
    A stronger friend sat behind me and said that I'd missed nine free captures in one game. I'd thought that I was playing well. How do I learn to see them?
    I have to check each piece one at a time to know what it's attacking, and I still miss some. Does it ever become automatic, and how do I get there?
    why do i never see free pieces
    i (keep|always) (missing|overlooking|not seeing) (free|hanging|undefended) (pieces|captures) of my opponent
    What exercises help with board vision?
    How do I become more aware of everything on the board?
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
    cant decide on a move
    thinking too much chess
    How do I become more decisive in my games?
    Why do I play worse the longer I think?
    What do I do when I can't choose between several reasonable moves?
    I check the same line five times because I don't trust myself. How can I quit doing that?
    Every enemy move looks like a deadly trap to me and I tie myself in knots. How do I stop imagining things?
    I treat every move like a life or death decision and end up exhausted and short of time by move fifteen. How can I loosen up?
    I find a good move, then think that it's too obvious, and go hunting for something else until I'm confused. How do I stop?
    overanalyzing every move
    too cautious scared to move chess
    How do I trust my own decisions in a game?
    What's the way out of analysis paralysis?
    no: Is there always one right move that I have to find?
    I can't stop changing my mind.
    I'll stare at two perfectly fine moves for five minutes, unable to pick. How do others break the tie?
    i (overthink|second guess|overanalyse) (everything|every move|my moves) (what do i do|how do i stop)
    I freeze up because I'm afraid that every move is wrong.
    I take ages over simple decisions and still feel unsure.
improving.accuracy:
  "Accuracy scores a game from": |
    how is accuracy calculated
    accuracy percentage explained
    What's that percentage I get after each game?
    After my game the app showed 71.4 under my name and 65.2 under theirs. What is that number measuring?
    no: Is accuracy just the share of my moves that were the top engine move?
    chess.com accuracy score meaning
    what is accuracy based on
    What does it mean if I played with 80 percent accuracy?
    How does the site come up with my accuracy?
    People post screenshots boasting about 92 accuracy. Ninety-two percent of what?
    what (does|is) (the|my) accuracy (score|number|percentage) (mean|based on|measuring)
    accuracy out of 100 chess
    What is the accuracy figure in the game report?
    What would 100 accuracy mean?
    What goes into the accuracy percentage?
    Each finished game shows two percentages, one for each player. What are they telling me?
    My friend keeps sending me his accuracy as if it were an exam mark. I don't really know what it measures. Can you explain?
    accuracy meaning game review
    chess accuracy formula
    What does 85 accuracy mean?
    How is my precision score decided?
    no: Is accuracy the same as my rating?
    What's the score out of a hundred at the end of a game?
    I'm told that my accuracy was 62.7, to one decimal place no less. How could anybody measure such a thing?
    What's the mark out of 100 that the app gives my game?
    What does the percentage in the report after a match stand for?
  "Beginners often score 60": |
    what is a good accuracy in chess
    is 70 accuracy good
    average accuracy for beginners
    is 85% accuracy good for a 600
    What accuracy do grandmasters usually get?
    yes: Is 65 percent a normal score for someone new?
    My game reviews mostly come out somewhere in the sixties, with the odd eighty. How does that compare with other people?
    normal accuracy for 800 elo
    is 50 accuracy bad
    accuracy by rating level
    yes: Is 90 a high accuracy?
    What percentage should I be aiming for in the review?
    I just got 82 in a forty move game, my best so far. Is that anything to be proud of for a beginner?
    I'm usually around 58 to 70 in the review and thought that was a failing grade, like at school. What's typical at a low rating?
    what (is|counts as) (a good|a normal|an average|a decent) accuracy (score|percentage|) (for a beginner|at 700|)
    typical accuracy 1000 elo
    is 75 percent accuracy decent
    gm accuracy average
    How accurate is the average player?
    What accuracy should a 500 be getting?
    no: Is 65 accuracy terrible for a newcomer?
    I got 45 in one game and 88 in the next. What's the normal range for somebody who's new?
    I got 78 accuracy and was delighted, until I saw people here posting 95. What's a realistic figure for someone at my level?
    is 80 accuracy good
    average accuracy 600 elo
    What's a respectable accuracy?
    How high does accuracy have to be to count as a good game?
    What do club players usually score in the review?
    yes: Is an accuracy in the seventies fine for a novice?
    My accuracy hardly ever gets above 70, and I've been playing for half a year. Is that in the usual range?
    What mark out of 100 do ordinary players get in the report?
    Is a game score in the low seventies anything to be pleased with?
  "Accuracy is an average over": |
    higher accuracy but lost
    How did I lose when I played more accurately than my opponent?
    no: Does the player with the higher percentage always win?
    The review gave me 84 and him 71, and yet I'm the one who got checkmated. How does that make sense?
    lost with 90 accuracy
    won with lower accuracy
    Why doesn't the more accurate player always win?
    yes: Is it possible to win with a worse accuracy than your opponent?
    I won a game with 55 percent while the loser had 68. Is the review broken, or how does that happen?
    It says that I was more precise than the winner, which feels like an insult. How can the worse score win?
    I played what the computer says was my most accurate game ever, and I lost it. How can both of those be true?
    yes: Can the less accurate player win?
    no: Does higher accuracy guarantee a win?
    why did i (lose|get beaten) with (higher|better|90) accuracy
    How can the loser have played more accurately?
  "A review's \"you played like": |
    no: is game review estimated rating accurate
    review says i played like 1500
    no: The analysis rated my game 1650 but I'm only 700. Does that mean I'm really underrated?
    Why does the estimated elo after each game jump around so much?
    How seriously should I take the you played like number?
    game rating in review meaning
    estimated elo higher than my rating
    no: Can I trust the rating estimate for a single game?
    Why does the review think that I played like a 1400 when I'm 600?
    One game says I performed at 1800 and the next says 300. What's my real level supposed to be?
    review elo estimate reliable
    played like a 2000 game review
    no: Is the estimated rating in the review my true strength?
    Why is the game rating always above my actual rating?
    What does the rating estimate at the end of the review mean?
    no: The report keeps telling me that I play like an 1100 while I'm stuck at 650. Should I believe it?
    no: After a nice win the app told me that I'd played like a 1900. I'm rated 800. Should I take that as my real potential?
    Is the rating that the review gives my game meaningful?
    why does game review (say|think) i played like (a 1200|a master|1600)
    estimated game rating too high
    What's the performance estimate in the review based on, and is it any good?
    no: If the review keeps saying 1300, am I really a 1300?
    Why did one game get rated 200 and the next 1500?
    review rating vs actual rating
    My son is convinced that he's secretly an expert because the app graded one of his games 2000. How reliable is that figure?
  "A game review compares each": |
    how does game review work
    How does the site decide whether a move is good or bad?
    What does the computer base those labels on my moves on?
    how are moves classified in game review
    How does the computer grade each move that I made?
    What is the game review actually comparing my moves with?
    After each game every move gets a coloured badge. How are those decided?
    The review called a move that won a pawn an inaccuracy, and a move that did nothing best. How does it decide on those labels?
  "High accuracy in one game": |
    no: is 95 accuracy cheating
    no: opponent had 98% accuracy is he a cheater
    yes: Can a beginner honestly get over 90 percent?
    no: I got 96 accuracy in a twelve move game and now I'm worried. Will the site think I used an engine?
    yes: is 90+ accuracy possible at 500 elo without cheating
    no: Should I assume that someone with 97 percent in one game used an engine?
    no: My 700 rated opponent scored 94 against me after I hung my queen early. Is that proof of foul play?
    no: Will I get banned for one very accurate game?
    yes: Can low rated players have near perfect games legitimately?
    no: Is 99 accuracy in a short game suspicious?
    no: My opponent is 550 and got 93 accuracy in our fifteen move game. I'm tempted to report him. Does that number prove anything?
  "In a game review, \"best\"": |
    great move vs best move
    what does great move mean in game review
    difference between good excellent and best
    what is the blue exclamation mark in review
    Is an excellent move better than a great one?
    My review shows two great moves, nine best and five excellent. They all sound the same to me, so what's the difference?
    What makes the app call a move great?
    game review labels explained best great excellent good
    what is a great move
    excellent vs best move
    Why was my move only good and not best?
    How do you get a great move in the review?
    Which ranks higher in the analysis, great, best or excellent?
    I got a blue mark saying great for a simple recapture. What earns that label?
    My report has stars, thumbs and ticks, labelled best, excellent, good and great. Could somebody put those in order and say what each means?
    what (is|does) (a great move|an excellent move|a good move) (mean|) in (game review|the analysis)
    What do the move ratings in the review mean, from good up to brilliant?
    move classification chess.com
    What does excellent mean in the game report?
    no: Is a good move the same as a best move in the review?
    Why are some of my moves great and others best?
    yes: Does great mean that it was the only good move?
    great vs brilliant
    What's the order of the positive move labels?
    I got three greats in one game and I don't know whether to be excited. What does that label signify?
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
    chess lessons necessary or not
    self study vs coach
    yes: Can I reach a good level with no one teaching me?
    no: Does everyone who's good have a teacher?
    When is it worth hiring a chess tutor?
    yes: I've taught myself guitar and coding from the internet. Is chess something you can do the same way?
    A titled player offered me lessons at forty an hour, and I'm only 700. Do I need that, or can I get a long way alone first?
    no: (do i|does a beginner) (really|) need (a coach|a teacher|lessons|a trainer) to (improve|get good)
    chess coach worth it
    learn chess without a teacher
    yes: Is it possible to teach yourself to a good standard?
    no: Do I need lessons to get past beginner level?
    yes: Does having a coach help?
    At what point should I think about getting a trainer?
    no: Other parents at the club all pay for tutors. Does my son need one in order to keep improving?
    yes: I've got to 900 entirely on my own and people are now saying that I need a coach. Can I keep going without one?
    yes: Can I improve without a coach?
    no: Is a coach essential for improving?
    private chess lessons worth it
    yes: self taught chess player possible
    What would a teacher give me that I can't get alone?
    no: Is it hopeless to try learning without anybody to guide me?
    yes: Have people reached a strong level by studying alone?
    I'm an adult at 1000 with a bit of spare money. Would you spend it on a coach, or carry on by yourself?
improving.children:
  "Most children can start at": |
    how to teach a child chess
    best age to start chess
    teaching chess to a 5 year old
    What's a fun way to introduce the game to little kids?
    In what order should I show my daughter the pieces?
    My four year old keeps playing with my set and asking what the horses do. When can I start teaching him, and how?
    I've been asked to run a lunchtime club for seven year olds who have never played. How do I go about it without boring them?
    chess for kids how to begin
    teach toddler chess
    what age can kids learn chess
    mini games for teaching chess
    How do I get my child interested in chess?
    How young is too young to learn?
    My niece is six and has a short attention span, but she's curious about my board. What's the best way to show her?
    I barely play myself, but I'd like my twins to learn. How should a parent go about teaching it?
    how (do i|to|should i) teach (my|a) (kid|child|son|daughter|6 year old|grandchild) (to play|) chess
    I tried explaining all the rules to my five year old in one go and she wandered off. What's a better way to do it?
    chess lessons for young kids at home
    yes: Can a five year old learn chess?
    Which piece should a child learn first, and how?
    My three year old loves lining up the pieces and my six year old wants to play properly. At what age does it start to make sense, and how do I teach it?
    I'm a primary teacher who barely knows the rules, and I've been handed the chess club. How do you introduce the game to small children?
    yes: Is chess a good activity for a seven year old?
    What little games can I use to teach a kid before playing full chess?
    from which age child can start chess
    teaching kids chess tips
    When should children start playing chess?
    I'd love to share chess with my four and six year olds without putting them off for life. What's the right age and the right approach?
  "Giving a child a handicap": |
    should i let my kid win at chess
    How do I play my young son without crushing him every time?
    My daughter is losing interest because I always win, but throwing games feels dishonest. What do other parents do?
    let child win or not chess
    playing chess against my kid fairly
    Should I go easy on my six year old?
    How do I keep games with my child fun when I'm so much stronger?
    My grandson can tell when I'm losing on purpose and gets cross, but he also gets cross when I win. What's the best approach?
    Is it OK to lose on purpose to a child who's learning?
    What's a fair way for a parent to play a beginner kid?
    yes: Is giving odds better than letting a child win?
    How do I play my kid so that they don't get discouraged?
    My five year old only wants to play if she wins. I've been letting her, but I'm not sure that it's wise. What's a better way?
  "Tears after a loss are common": |
    child cries when losing chess
    How do I help my kid be a better loser?
    My seven year old has a meltdown and sweeps the pieces off whenever he's beaten. How should I handle it?
    kid upset after losing chess game
    My child can't stand losing at chess, what can I do?
    She lost all her games at her first tournament and sobbed the whole way home. What should I say to her next time?
    How do I teach my child to lose gracefully at chess?
    yes: Is it normal for young kids to cry when they lose?
    My son loves chess right up to the moment when he loses, and then there are tears and slammed doors. How can I help him?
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
    points of chess pieces
    chess scoring values pieces
    relative value of pieces
    queen points chess
    rook value
    bishop how many points
    horse points in chess
    piece hierarchy chess
    order of importance of chess pieces
    How many pawns is a queen worth?
    What number goes with each piece?
    How valuable is each of the pieces?
    How do the pieces rank from strongest to weakest?
    What are the standard values that people use for the pieces?
    How much is the pointy one that moves diagonally worth?
    What's the second most valuable piece after the queen?
    no: Is a bishop worth 4 points?
    no: Is the queen worth 10 points in the usual system?
    People say things like I'm up five points, so each piece must have a number, but nobody ever told me them. What are they?
    I'm making flash cards for my class and want to put the worth of each chessman on the back. Can you give me the list?
    When two different pieces are both attacked I don't know which one to save. How much is each kind worth?
    what is the points of elephant, horse, camel and queen
    (how much|how many points|what) (is|are) (the|each of the|all the) (chess|) (pieces|men) worth
    (value|worth|points) of (a|the) (rook|queen|knight|bishop) (in chess|)
    We've started playing at lunch and keep arguing about who got the better of a swap. Is there an agreed number for each piece?
    I know that the queen is the best and pawns are the worst, but I'm hazy on the three in between. How do they rank?
    My app adds up points for what I capture, and I can't work out how many it gives for each. What's the scale?
    What are the pieces worth relative to each other?
    piece worth
    chess points list
    knight points
    What's the standard point count for the pieces?
    How many points is the castle?
    What's a horse worth?
    Which is worth more than which, from top to bottom?
    What do the pieces count for?
    How many pawns equal one rook?
    yes: Are bishops three points each?
    no: Is the rook worth the same as the queen in points?
    I want to teach my class to add up captured pieces to see who's doing better. What values should I give them?
    chess pieces and their points
    points of each piece
    what are chess pieces worth
    queen how many points
    rook how many points
    What is the value of each chess piece?
    How are the pieces ranked?
    What's a bishop worth in pawns?
    I'm brand new and keep giving up good pieces for bad ones since I can't tell them apart in worth. What are the values?
    My grandson keeps saying things like that's five for three, Grandad, and I've no idea what he's counting. What are the values of the pieces?
    We want to decide unfinished games at our school club by adding up what each child has captured. How many points does each piece get?
    I've played for years by feel and only just heard that the pieces have standard numerical values. What are they?
    whats each piece worth again
    chess peice values
    how much is a night worth
    how much is a bishup worth
    what is the (rook|queen|bishop|knight) worth in (points|pawns)
    Which pieces are the expensive ones and which are cheap?
    How much does each figure count?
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
    knight vs bishop which is more valuable
    bishops or knights for beginners
    horse or bishop better
    no: is a bishop much stronger than a knight
    yes: is a bishop slightly better than a knight
    Which would you rather have, a knight or a bishop?
    In what kinds of position does each of the two minor pieces shine?
    How can a knight equal a bishop when it's so slow?
    A bishop only ever sees half the board while a knight can get everywhere. So why do masters tend to prefer the bishop?
    At my level knights seem far more dangerous, but I'm told that they're the same value. Which one is really superior?
    (which|what) is (better|stronger|more valuable|more useful), (a|the) (knight|horse) or (a|the) bishop
    I'm often given the choice of which to lose, the horse or the diagonal one, and I never know. Is there any real difference in value?
    Some videos act as if giving a bishop for a knight is a crime, and others say they're identical. How do they compare?
    no: Is the knight clearly the better piece because it can jump?
    What's better in general, bishops or knights?
    How do the knight and bishop compare in strength?
    Why do some people prefer knights?
    yes: Do bishops like open boards more than knights do?
    Is there a right answer to the knight versus bishop debate?
    knight or bishop
    bishop better than knight?
    Which is more powerful, the bishop or the knight?
    Why are bishop and knight given equal points?
    no: Is there a big gap in value between a knight and a bishop?
    Whenever I can choose which of their minor pieces to take, I dither. Is one of them generally the better piece?
    I always keep my knights and happily lose my bishops, and my friend does the opposite. Is either of us making the better choice?
    The chart says that both are worth three, yet commentators always seem pleased when someone gets a bishop for a knight. Which is better?
    knights or bishops whats better
  "The pawn is the weakest piece": |
    weakest piece in chess
    least valuable chess piece
    Which piece counts for the least?
    yes: I treat the little ones at the front as cannon fodder since there are eight of them. Do they have any real value?
    lowest value piece
    pawn value
    What's the least powerful chess piece?
    yes: Do pawns matter at all?
    no: Are pawns worthless since they're only one point?
    Why should I care about the little guys?
    how important are pawns
    least useful piece
    Which piece is worth only one point?
    no: Is it fine to throw pawns away since they're the cheapest?
    What's the lowest ranked chessman?
    What good are pawns if they're so weak?
    My son throws his pawns away because he says that they're rubbish and don't count. What are they really worth?
    what is the (weakest|worst|least valuable|cheapest) (piece|chess piece)
    Why are pawns only worth one?
    which piece has the lowest points
    What's the value of a single pawn?
    yes: Can the weakest piece become the strongest?
    Which chess piece is the most expendable?
    why is pawn 1 point
    My daughter feels sorry for the pawns and asked if they're really the worst piece. Are they?
  "Material is your stock of": |
    up material meaning
    down a piece meaning
    What do people mean by winning material?
    Videos keep saying that White is ahead in material or loses material and nobody explains the word. What is it?
    material definition chess
    what does down material mean
    material count
    What does being a piece up mean?
    What do they mean by equal material?
    The feedback said this loses material and I thought of fabric. What does it refer to?
    Somebody said that I was up material and should have won, but I don't know what being up material involves.
    material chess term
    what is being up 3 points of material
    What does it mean to lose material?
    What's a material imbalance or advantage?
    yes: Does material just mean the pieces and pawns?
    People say that I should count the material before deciding. What am I counting?
    Every lesson talks about material, winning it, losing it, being level on it. I've guessed from context, but what's the actual meaning?
    material advantage meaning
    even material
    What does being a pawn up mean?
    What do they mean by giving up material?
    What's the word for how many pieces and pawns each side has, by value?
    The puzzle said White to play and win material, and I didn't know what I was meant to achieve. What does it mean?
    What's the word that people use for having more stuff than the other player?
    What does it mean to be two points of material down?
  "One pawn rarely decides a": |
    how bad is being a piece down
    yes: Is dropping a knight for nothing serious?
    How much does one pawn matter at low level?
    no: I often lose a pawn in the first few moves and feel like the game is already gone. At 600, is it?
    does a pawn matter at low elo
    yes: is losing a bishop for free a big deal
    How serious is it to be one pawn down?
    no: Should I panic about dropping a single pawn against another beginner?
    How much of a disadvantage is one minor piece?
    I gave away a knight on move six, and my friend said that's basically fatal, while a pawn would've been fine. How big is the difference?
    Grandmasters resign when they're a pawn or two down, so I get very gloomy on losing one. How much does it matter between novices?
    down a pawn does it matter
    is being up a knight winning
    no: Is one pawn enough to decide a game between novices?
    yes: Does being a whole piece behind matter even at low level?
    How worried should I be when I lose a pawn early?
    What's worse in practice, and by how much, losing a pawn or a piece?
    I'm 500 and I spend ages trying to save every last pawn. How much does a single one matter at this level, compared with a piece?
    pawn down at beginner level
    how big is a piece advantage
    no: Does one lost pawn mean that I'll lose at 500?
    yes: Is a knight a big thing to lose for nothing?
    How much of a lead is one extra bishop?
    Do small material differences matter when both players are weak?
    I get really upset when I drop a pawn, and my friend says that it means nothing at our level. Who's right?
    Does it matter much if I lose one of the little ones early?
    How much trouble am I in, generally, if I give away a horse for nothing?
  "Losing the queen for nothing": |
    yes: can you win without your queen
    no: is the game hopeless after losing the queen
    how bad is it to lose your queen
    yes: Is it worth playing on at low elo after I blunder my queen?
    no: Whenever my queen gets taken I resign on the spot, as it seems pointless. Against other beginners, is that the right call?
    What are the chances of coming back from a queen down?
    lost queen is it over
    chances of winning without queen
    yes: Can I still beat a beginner after I've lost my queen?
    yes: Does losing the queen usually mean losing against a careful player?
    How big a disaster is it to drop your queen?
    no: My son gives up the moment his queen goes, saying that there's no way to win. Between kids, is he right?
    yes: is it (still|) possible to win after (losing|blundering|hanging) (my|the|your) queen
    no: Everybody I play quits as soon as I take their queen. Is it truly over at that point when you're both beginners?
    queen gone game over?
    yes: can you come back after losing your queen
    no: Have I automatically lost if I drop my queen at 400 elo?
    How likely am I to win once my queen has been taken for free?
    yes: Do beginners ever win after giving their queen away?
    I feel as if the game's finished whenever my queen goes. How bad is it really?
    yes: I hung my queen on move nine and quit, and my friend said that I should have carried on as we're both terrible. Did I have real chances?
    win after queen blunder possible
    no: Is it pointless to continue without a queen against another novice?
    How much of a handicap is playing without the queen?
    yes: Is losing your queen usually fatal against a good player?
    yes: Is there hope after my queen's been taken?
    My little girl thinks that the game is as good as lost when her queen goes. How true is that between children?
    yes: Can you still win after your strongest piece has gone?
    no: Is it all over for a beginner once the queen's been taken?
  "The values 1, 3, 3, 5 and": |
    where do chess point values come from
    Why is the queen nine and not ten?
    How did anyone work out that a knight equals three pawns?
    origin of piece values
    What are the point values based on?
    Why is a knight three and not four?
    How were the numbers for the pieces arrived at?
    The points aren't in the rules, so who came up with them and how do we know they're right?
    why are the pieces worth what they are
    Is the point system scientific or just tradition?
    How do we know that a rook is really five pawns?
    I've accepted 1, 3, 3, 5, 9 on faith since I was a child. Where did those figures come from in the first place?
    My maths-minded son wants to know who proved that a bishop is three pawns. Did anybody, or where do the numbers come from?
  "One pawn matters to strong": |
    why is one pawn so important to grandmasters
    How can a single extra pawn win a game?
    Commentators say he's a pawn up so it's basically over. How can such a tiny thing matter so much at the top?
    Why do masters fight so hard over a single pawn?
    How does being one pawn up become a win at high level?
    At my level people drop rooks and still win, yet the pros act as though one pawn is the end of the world. Why the difference?
  "A rook is worth more than a bishop": |
    why is a rook worth more than a bishop
    rook vs bishop which is stronger
    no: Is a bishop as valuable as a rook?
    They both slide as far as they like, one straight and one slanted, so why is the castle five points and the bishop only three?
    rook vs bishop value why
    why is bishop only 3 and rook 5
    What makes the castle stronger than the bishop?
    no: Shouldn't rooks and bishops be equal, as both go any distance?
    If I have to give up one of them, should it be my rook or my bishop?
    In my games bishops do far more work than rooks, so I don't get why the rook is meant to be the better piece.
    bishop or rook more valuable
    Why does the rook outrank the bishop?
    yes: Is the castle worth more than the diagonal piece?
    What can a rook do that a bishop can't, to be worth two more points?
    no: Is a bishop stronger than a rook?
    To my eye the rook and the bishop are the same piece turned forty-five degrees. Why is one worth so much more?
    Why do rooks beat bishops in value?
    rook more points than bishop reason
    If both are long range pieces, why aren't they equal?
    Why is the tower counted higher than the pointy one?
    yes: Is the piece that goes straight better than the one that goes diagonally?
    castle vs bishop
    What's the reason for the two point gap between rook and bishop?
    yes: Should I prefer a rook to a bishop?
    Why's being stuck on one colour such a handicap compared with a rook?
  "A rook is worth more than a knight": |
    rook or knight which is better
    why is a knight worth less than a rook
    no: Is the horse more valuable than the castle?
    My knights win me loads of stuff while my rooks sit in the corner all game. Why is the rook rated higher?
    knight vs rook value
    horse vs castle which is worth more
    Why is the rook better when the knight can jump?
    yes: If I can only save one, should I keep the rook over the knight?
    My son insists that the knight is the best piece after the queen and gives up rooks to keep it. How do I explain why the rook's worth more?
    rook better than knight why
    Why is a horse only three when a castle is five?
    no: Are a knight and a rook equal in value?
    Which is the bigger loss, a rook or a knight?
    yes: Is the rook really more powerful than the knight?
    I gave up a rook to get rid of an annoying knight and was told that was a bad deal. Why's the rook the more valuable of the two?
    yes: is the horse weaker than the castle
    no: is the castle weaker than the horse
    Why is the tower counted higher than the horse?
    Which should I care about more, my castles or my horses?
    tower vs horse
    What's the reason for the two point gap between rook and knight?
    yes: Should I prefer a rook to a knight?
    Why isn't the knight worth as much as a rook, given all its forks?
    is knight better than rook
  "Two rooks, ten points, are": |
    two rooks vs queen
    is a queen better than 2 rooks
    yes: Are two rooks usually a bit stronger than a queen?
    Is it a good deal to give my queen for both of their castles?
    I had a game where I could give up both rooks for his queen, and I didn't know if ten for nine is really a loss. Which side would you rather have?
    queen or two rooks which is stronger
    trade queen for 2 rooks
    no: Is a queen clearly better than a pair of rooks?
    Who's usually better off when one side has the queen and the other has both rooks?
    Our club is divided on this one. All else being equal, would you take the queen or the pair of rooks?
    2 rooks for a queen good trade
    queen vs double rooks
    When is a queen better than two rooks?
    yes: Is it usually all right to give my queen for two rooks?
    Ten points against nine, but the queen feels stronger. Which is it?
    I was offered a line where I lose the queen but take both rooks, and I chickened out. Generally speaking, who does that favour?
    yes: are two rooks worth more points than a queen
    no: is a queen worth more points than two rooks
    Which wins more often, a queen or two rooks?
    both rooks for queen
    Are both towers together better than the queen?
    queen against two rooks who wins
    no: Am I losing material if I get two rooks for my queen?
    How do two castles compare with one queen?
    When does the queen outplay a pair of rooks?
  "A knight or bishop is usually better than three": |
    piece vs three pawns
    Is a bishop really equal to three pawns?
    On points it's even, but is giving a knight for three pawns a good idea in practice?
    knight for three pawns
    Would you rather have a minor piece or three extra pawns?
  "A number such as +3 beside": |
    what does +3 next to my name mean
    plus number beside captured pieces
    What is the little +5 by my opponent's picture?
    During online games there's a small number with a plus sign by the taken pieces, and it keeps changing. What's it counting?
    +1 by my username in chess game
    what is the +9 next to the captured pieces
    no: Does the plus number next to my name decide who wins?
    Why does my opponent have plus two beside their pieces?
    The app shows tiny taken pieces under each name and then +4 under mine. Is that my score, or what?
    There's a +2 next to my opponent's captured pieces though we've each taken five things. How's that number worked out?
    plus one next to name chess.com
    number beside captured pieces meaning
    What does the +6 under my username show?
    no: Is the little plus number my score for the game?
    Why does the number by my name go up when I capture something?
    I was checkmated while it said +7 by my name, which I'd thought meant that I was winning on points. What is that number?
    what does (the|) (+1|+2|+4|+8) (next to|beside|under) (my name|the pieces|my opponent) mean
    What's the plus count in online games?
    material counter in app
    Why does it show a plus and a number by the captured pieces?
    What does it mean when my opponent is +5 next to their name?
    yes: Does the plus number show who has captured more?
    whats the +1 mean by my profile pic
    How's the number beside the player's name calculated?
    My son keeps shouting that he's plus four while he plays on the tablet. Plus four what?
  "The king has no value in": |
    why does the king have no points
    Every chart gives numbers for five pieces and leaves the king blank or puts infinity. What would he be worth if you had to say?
    yes: Is the king about as strong as a knight or bishop in the ending?
    is the king worth infinity
    Why isn't the king included in the point system?
    How would you rate the king's power compared with a bishop?
    Why do value tables put a dash next to the king?
    If the king could be traded, what would it be worth?
    How powerful is the king compared with the other pieces?
    I've seen the king listed as 0, as 4 and as infinite. Which is right?
    Why can't the king be given a price like the rest?
    How does the king's fighting strength compare with a knight's?
    Why do they say that the king's value is infinite?
    king value in chess
    king points chess
    worth of king in pawns
    What number would you give the king?
    no: My friend says the king is worth ten points since the queen is nine. Is that so?
    My nephew asked how many points he gets for the king and I was stumped. Is there an answer?
    (how much|what) is (the|a) king worth (in points|in chess|)
    king piece value
    no: Is the king worth zero points?
    Is the king the most valuable piece in points, or doesn't he have any?
    I've added up all my pieces and get 39, but that leaves out the king. Does he count for anything?
    king points
    What's the king's worth in the point system?
    no: Do you get points for the king?
  "A queen, at nine points,": |
    queen vs rook value
    no: is trading a queen for a rook good
    no: is queen for a knight a fair trade
    queen for rook and bishop worth it
    yes: Is a queen worth more than a rook and a knight together?
    no: Is a rook as good as a queen?
    How much do I lose if I give my queen for a castle?
    no: My little brother happily gives his queen away to take one of my rooks or bishops and says it's one for one. Is that an even swap?
    is a queen better than a rook
    queen for two pieces trade
    no: Should I give up my queen to take a rook?
    yes: Is it a bad deal to swap my queen for a bishop?
    yes: Is it good for me if I lose a rook but get their queen?
    yes: I sometimes get the chance to take the queen at the cost of a knight. Is that always worth doing on points?
    I had a game where I took a rook and a bishop but lost my queen doing it. Two pieces for one sounds good, so who comes out ahead in that kind of deal?
    no: is (a|my) queen for (a rook|a bishop|a knight) (a good|a fair|an even) (trade|swap|deal)
    queen vs rook and knight
    how much stronger is a queen than a rook
    no: Is it worth losing my queen to capture two minor pieces?
    yes: Should I give a rook to win their queen?
    Which is worth more, a queen or a rook plus a bishop?
    no: Are a queen and a castle about equal?
    My daughter swaps her queen for the first rook that she sees and thinks it's fair. How much more is the queen worth?
    yes: is a queen worth more than two knights
    no: is a rook plus a bishop worth more than a queen
    queen for rook trade
    sacrificing queen for two pieces value
    How many rooks is a queen worth?
    no: Do I break even if I get a rook and a pawn for my queen?
    yes: Is the queen worth nearly two rooks?
    Is it ever a fair deal to give the queen for one smaller piece?
    I took his queen and lost my rook in return, and he claimed that it was about even. Was it?
    no: Is it fine to lose my queen if I get a tower for her?
    How many of the smaller pieces does it take to equal a queen?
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
    value of central pawns
    no: Is a rook pawn as important as a centre pawn?
    Which of the eight pawns are the most precious?
    Why do people care more about the d and e pawns?
    In one opening I give a side pawn for a middle pawn and the book calls that a success. Aren't all pawns the same?
    yes: are (centre|central|middle) pawns (more important|better|more valuable) than (edge|side|flank) pawns
    Which pawn is the most important one?
    least important pawn
    Why are flank pawns worth less?
    yes: Are the pawns in front of my king more important than the others on the wing?
    no: Is every pawn exactly as good as any other?
    Which pawns can I afford to lose?
    are d and e pawns the best pawns
    What's the strongest pawn?
    I was told never to give a centre pawn for a wing pawn. Why not, when they count the same?
  "Queen and knight make a fine": |
    Why do people say that queen and knight work so well together?
    Which is the better partner for a queen, a knight or a bishop?
piece_values.minor_major:
  "Knights and bishops are the minor": |
    what are minor pieces
    major vs minor pieces
    heavy pieces meaning
    yes: Does a bishop count as a minor piece?
    A lesson told me to develop my minor pieces first and I don't know which ones those are.
    minor piece definition
    which are the major pieces
    no: Is a pawn a minor piece?
    Why are some pieces called light and others heavy?
    The book says to trade a pair of minor pieces. Which ones does it mean?
    minor pieces list
    major piece meaning
    Which pieces count as minor and which as major?
    yes: Are rooks major pieces?
    What's the collective name for knights and bishops?
    I was told not to trade my minor pieces, and I assumed that meant the pawns. Which pieces are the minor ones?
    no: Is a knight a major piece?
    what (is|counts as) a (minor|major|heavy) piece
    Why are bishops called minor pieces?
    light pieces chess
    What are the heavy pieces?
    no: Are bishops major pieces?
    What's the difference between minor and major pieces?
    minor piece means what
    The puzzle said that I'd win a minor piece. Which ones could that be?
  "Two minor pieces, about six": |
    two pieces vs rook
    yes: are knight and bishop better than a rook
    Should I give up a rook to get two of their smaller pieces?
    knight and bishop vs rook
    two bishops or a rook
    yes: Is it good to get two minor pieces for my rook?
    no: Is a rook a fair price for a knight plus a bishop?
    Which side is better off, the one with the rook or the one with bishop and knight?
    two knights vs one rook
    yes: Do two small pieces outweigh one rook?
    Would you rather have a rook or two bishops?
    I can often win a rook but lose both a knight and a bishop in the process. Six for five sounds bad, but is it?
    yes: are a bishop and a knight worth more than a rook
    no: is a rook worth more than a bishop and a knight
    I often have a choice between keeping a rook and keeping a bishop and a knight. Which is generally worth more?
  "Giving a bishop and a knight": |
    no: is knight and bishop for rook and pawn a good trade
    bishop and knight for rook and f7 pawn
    Why does the engine hate it when I take on f7 with knight and bishop and get the rook?
    It's six points for six points, and it opens up their king, so why does everybody say swapping two pieces for rook and pawn is bad?
    Nxf7 Rxf7 Bxf7 trade good or bad
    two minor pieces for rook and pawn
    yes: Is it a mistake to give two developed pieces for a rook and a pawn?
    After they castle, I love taking on f7 with my knight and then my bishop to get the rook. Stronger players tell me to stop. Why?
    six for six trade on f7
    no: Are a rook and a pawn as good as two minor pieces early on?
    Why's it wrong to trade knight and bishop for the castled rook and a pawn when the points match?
    I've been proudly winning a rook and pawn on f7 for my knight and bishop, and the review calls it a mistake each time. It's six each, so why?
  "Three minor pieces are usually": |
    yes: Are two bishops and a knight enough for a queen?
    no: Are two knights worth a queen?
piece_values.the_exchange:
  "To win \"the exchange\" is": |
    up an exchange meaning
    yes: Is it good for me to give a knight and get a rook?
    The commentator said Black is down the exchange, though both had the same number of pieces. What does that mean?
    exchange up meaning
    the exchange chess term
    What's it called when you get a rook for a bishop?
    How much do I gain by swapping a knight for a rook?
    no: Is rook for bishop an even trade?
    Annotators write that White wins the exchange, and I thought an exchange was just any swap. What's the special meaning?
    A report said that she sacrificed the exchange, which makes no sense to me as English. What was given up?
    down the exchange meaning
    rook for minor piece term
    What does being an exchange ahead mean?
    yes: Is winning a rook for a bishop a real gain?
    What does sac the exchange mean?
    My opponent said afterwards that he'd been up the exchange, after taking my rook with his bishop and losing the bishop. Is that what the phrase means?
    what does (up|down|winning|losing) (the|an) exchange mean
    What's the term for having a rook against a knight?
    what is the exchange in chess
    lose the exchange meaning
    How much is the exchange worth?
    What's it called to give a rook for a knight deliberately?
    yes: Does the exchange mean rook against minor piece?
    Why do they say exchange down and not two points down?
    My opponent said that he'd sacked the exchange, and I just smiled. What did he mean?
  "Giving a rook for a knight": |
    when to sacrifice the exchange
    Why would a strong player give a rook for a bishop on purpose?
    When is it worth swapping my rook for their knight?
    exchange sac reasons
    When is a bishop or knight worth more than a rook?
piece_values.bishop_pair:
  "The bishop pair is having": |
    why are two bishops so strong
    How much is keeping both bishops worth?
    I keep hearing that someone has the advantage of the two bishops. We all start with two, so what's special about it?
    bishop pair advantage
    two bishops better than bishop and knight why
    Why do strong players hate giving up one of their bishops?
    If a bishop and a knight are both three, why are two bishops said to be worth more than six?
    I gave a bishop for a knight and the coach said that I'd surrendered the pair. Why is having two of them such a big thing?
    two bishops advantage explained
    What's so good about having both bishops?
    How big an edge is the pair of bishops?
    Are two bishops better than two knights, and why?
    Videos keep warning me not to give up the bishop pair, as though it were an extra piece. What is it?
    An annotator said that White was better only because he had two bishops against bishop and knight. Why would that matter?
    bishop pair meaning
    Why are two bishops worth more together?
    no: Is it no loss at all to give up one of my two bishops for a knight?
    two bishops bonus
    Why do engines like keeping both bishops?
    What's the advantage of a light and a dark bishop together?
    yes: Is the bishop pair worth about half a pawn?
    What does it mean to win the bishop pair?
    pair of bishops explained
    Why's losing one bishop worse than losing one knight?
    Is bishop plus bishop better than bishop plus knight?
  "With the bishop pair, open": |
    how to play against two bishops
    How do I make use of having both bishops?
    What's the best way to play when they have two bishops and I don't?
opening_principles:
  "The opening is the first ten": |
    basic opening principles
    how to start a chess game well
    what to do in the first 10 moves
    early game tips chess
    opening fundamentals for beginners
    how to play the opening
    main goals in the opening
    What am I trying to achieve at the beginning of a game?
    What are the general guidelines for the first few turns?
    How do I get a decent position out of the start?
    What's a good strategy for the early part of the game?
    People say just follow principles, but what are they?
    What exactly is an opening in chess?
    How should a beginner begin the game?
    I know how everything moves, but when I sit down at the starting position I have no idea what I'm aiming for. What should the first several moves accomplish?
    By move eight I'm always in a mess with pieces tripping over each other, while my opponent looks neat and ready. What simple rules should I follow at the start?
    I don't want names or variations. Just tell me in plain English what a sensible person does in the first part of the game.
    My granddaughter asked me how you're supposed to set out your army at the start and I realised I've always just guessed. What's the idea?
    what are the (three|main|key|most important) (rules|ideas|principles) (of|for) (the opening|starting a game)
    chess opening rules of thumb
    how to open in chess
    first few moves strategy
    good way to begin a chess match
    opening checklist
    What should I focus on in the beginning of the game?
    What makes an opening good?
    What are the dos and don'ts for starting off?
    How do I get better at the opening phase?
    What's the general idea behind the first moves everyone plays?
    I'm playing my father-in-law this weekend and haven't played since I was ten. What should I keep in mind for the start of the game?
    Without memorising anything, how can I make sure that I come out of the first dozen moves in reasonable shape?
    I heard there are three things that you should do at the start of every game, something about the middle and castling. What are they?
    My first moves are basically random and then I wonder why I'm cramped and under attack. What should guide them?
    how i should play in starting of the game for get good position
    how (should|do) (i|you|beginners) (play|approach|handle) (the opening|the start of the game|the first moves)
    (basic|simple|general) (opening|early game) (advice|guidelines|strategy|tips)
    I've been told not to learn openings but to learn the principles instead, and then nobody said what they are. Could you list them?
    At the start there's so much choice and nothing seems to matter yet. What should I be doing with those early moves?
    I always feel behind after about seven moves, even against other newbies. What are they doing at the start that I'm not?
    What's a good way to set up my pieces at the beginning of a game?
    how to start in chess strategy
    What are the ABCs of the opening?
    How do I get off to a good start in a game?
    What matters most in the first phase?
    Can you give me a simple recipe for the beginning of the game?
    What are the rules of thumb that replace memorising openings?
    What's the purpose of the opening?
    I'm helping my mum, who's just learned, and she asks what she should be doing at the start. What are the two or three things to tell her?
    I've never studied anything and just shove pieces forward at the beginning. What would a more sensible start look like?
    chess opening principles
    how to play the first moves
    opening strategy for beginners
    What are the basic principles of chess openings?
    What are the goals of the first few moves?
    I don't want to learn an opening by name yet. I only want to know what good things to do at the start. What are they?
    I've got a friendly game with my boss on Friday, and I'd like to look as though I know what I'm doing for ten moves at least. What are the basics of starting?
    Every game I begin differently, since I've no idea what's important early on. Could you give me some principles to hang it on?
    I gather that there's a standard way to begin, involving the middle, the horses and castling. Could you spell it out?
    how do i start the game properly
    opening principals chess
    what (should|must) i (do|aim for|focus on) (in|during) the (opening|first few moves|early game)
    What should I do at the beginning?
    How do I set myself up well for the rest of the game?
    What's the right way to begin, in general terms?
    Are there rules for how to start well?
    What do good players try to do in their first few turns?
  "The best first moves are": |
    best first move in chess
    strongest opening move for white
    good first moves
    which pawn to move first
    best starting move
    What's the best way to kick off as White?
    Which of the twenty possible first moves is strongest?
    What do computers think is the best move one?
    yes: Is pushing the pawn in front of the king two squares a good start?
    I have the white pieces against my uncle tonight and I want to at least get move one right. What should I play?
    I always begin by pushing some random pawn on the side. Which pawn should I really be moving on my first turn?
    yes: is (Nf3|c4) a good first move
    best move to start chess
    top first moves for white
    ideal first move
    what to play on move 1
    What's the smartest first move?
    Which piece should I move first, and where to?
    What do most strong players consider the best way to open?
    What first move gives White the best chances?
    Is there one opening move that's better than all the rest?
    Total novice here, I sit staring at the starting position for ages. Just tell me a good move to begin with.
    If you had one game to play for your life with White, what would your first move be?
    what (is|would be) (the best|a good|the strongest|a solid) (first|opening|starting) move (for white|in chess|for a beginner|)
    My friend says that the first move should always be one of the two middle pawns. Which first moves are really the best?
    I'm about to play my first ever game against a person and I have White. What's a respectable move to open with?
    Which pawn is the best one to push at the very start?
    best opening move
    good starting moves in chess
    What is the best first move in chess and why?
    What should White play first?
    Which first move is recommended for a new player?
    I've been starting with whichever pawn I fancy. Are some first moves really better than others, and which?
    My dad always starts with the king's pawn, my mum with the queen's, and I start with the rook's. Who's making the best first move?
    There are twenty ways to begin and they can't all be equal. Which ones do good players consider the best?
    whats the best first move
  "Start with 1. e4 and the Italian": |
    best opening for beginners
    easy chess openings to learn
    what opening should i learn first
    good white opening for 600 elo
    simple beginner repertoire
    best openings under 1000
    beginner friendly openings for white and black
    Which opening would you recommend to someone who has never learned one?
    What's a simple opening that doesn't take much memorising?
    What should I play as White if I'm new?
    If I only learn one opening, which should it be?
    What are good starter openings for a kid?
    I've been winging it for two months and I think I'm ready to learn my first proper opening. There are so many. Which one is best to begin with?
    I'm about 700 and want one thing for White and one for Black that I can use every game without a lot of study. Suggestions?
    Every YouTube video claims a different opening is perfect for low rated players. What would you honestly tell a newcomer to play?
    (recommend|suggest|give me) (an|a good|an easy) opening for (a beginner|a newbie|low elo)
    good openings for new players
    easiest opening to learn
    best chess opening for (400|500|700|800|900) elo
    openings every beginner should know
    first opening for white
    simple openings for kids
    best opening for white beginner
    What's a good, no-nonsense opening for somebody just starting?
    Which openings teach good habits?
    What opening do coaches give their new students?
    yes: Is the Italian a good choice for my first opening?
    What are two or three openings that would cover me as a novice?
    I've been told that it's time to pick an opening, but the names mean nothing to me. Which is the most forgiving for a low rated player?
    Coming back to chess as an adult with little spare time. What simple openings would you set me up with for both colours?
    My eight year old is playing in her first event and asked me what opening to use. What's the standard recommendation for children?
    (what|which) (opening|openings) (should|would) (a beginner|a new player|a 500|i as a novice) (learn|play|start with|use)
    Up to now I've been making up the first moves as I go. I'd like one dependable opening to call my own. What's a good one for a novice?
    I looked up openings and got a list of hundreds, with names like Nimzo-Indian. Which single one would you point a newcomer at?
    I'm rated about 550 and have a bad memory. What's the easiest decent opening that I could take up?
    What opening did you start with, and would you recommend it to a beginner?
    beginner openings
    easy openings
    starter opening white
    What's the go-to opening for newcomers?
    Which opening is the most beginner-proof?
    What's a natural opening where the moves make sense?
    I need an opening, I'm new, what do I pick?
    What's a good basic repertoire to get me to 1000?
    Which openings are best for learning the game?
    My club's coach says that I should settle on something for White and something for Black. I've no preferences yet. What's the standard starter set?
    I'm overwhelmed by tier lists and everyone disagrees. For a person who's played fifty games, which opening is the safe recommendation?
    best beginner opening
    which opening to learn
    good chess openings for beginners white and black
    What are the best chess openings for a beginner to learn?
    What opening should I play at 600?
    Which opening is simple but strong?
    I'm ready to stop improvising and learn something with a name. What would you suggest as the very first one?
    I've been playing for a month using only general principles, and I'd like a named opening to feel a bit more official. What's the friendliest one?
    My students keep asking me for an opening, and I want to give them something sound that needs almost no memory. What do you suggest?
    I don't have ambitions beyond beating my friends. Which opening gives the most for the least study?
    whats a good opening for a noob
    best openning for begginers
    (easiest|simplest|best|good) (chess|) openings for (newbies|novices|children|low rated players|casual players)
    What's an easy set of starting moves that I can learn?
    Which named opening is good for someone who knows none?
    What's a nice simple opening for a child?
    Which opening would you teach first?
  "Keep the queen back at first.": |
    why not bring queen out early
    yes: is it bad to move the queen early
    no: should i get my queen out first
    early queen development downside
    She's the strongest piece, so why shouldn't I use her right away?
    What's wrong with attacking with the queen on move two?
    no: Is it a good idea to start the game by sending the queen out?
    yes: Should the queen stay home for the first few moves?
    I like getting my queen into the action straight away and it wins me some games, but everybody says it's a bad habit. Why?
    It feels wasteful to leave my most powerful piece at home while I fiddle about with horses. What's the reasoning behind that advice?
    Whenever I put my queen in the middle early she gets kicked around for ten moves. Is that why people say not to?
    queen out early bad why
    no: is Qh5 on move 2 good
    developing queen first
    What's the danger in leading with the queen?
    Why do teachers tell kids not to rush the queen out?
    yes: Is it a mistake to use the queen in the first few moves?
    no: Since the queen can do the most damage, shouldn't she be first into battle?
    My whole game plan is to get the queen out on move two and start grabbing things. A stronger friend says that it'll hold me back. Why?
    The computer always marks my early queen moves as inaccurate even when they threaten something. What's so wrong with them?
    why (is it|do people say it's) (bad|wrong|a mistake) to (bring|move|get) (the|your) queen out (early|first|too soon)
    My son always opens by bringing out his queen, and I know that it's meant to be wrong, but I can't explain why. What do I tell him?
    no: If I can attack three things with my queen on move three, isn't that better than slowly moving knights?
    What's the harm in an early queen move?
    Why must the queen wait?
    yes: Is leading with the queen a beginner's mistake?
    no: Is it fine to develop the queen before the knights and bishops?
    What goes wrong when you attack with the queen too soon?
    Everyone at my level brings the queen out early and it seems to work for them. Why is it supposed to be poor play?
    why is early queen bad
    no: is it good to move queen early
    Why shouldn't you develop your queen early?
    What's the problem with using the queen at the start?
    I've been told off for moving my queen on the third move even though nothing bad happened. What's supposed to go wrong?
    yes: Should I keep my queen back in the opening?
    no: Should I rush my queen out in the opening?
    yes: Is an early queen easy to chase around?
    In every other game that I've played, you use your best weapon first. Why's chess different when it comes to the queen?
    My first three moves are always pawn, queen, queen, and a teacher told me that's why I'm stuck. What's so wrong with it?
    why does everyone say dont bring ur queen out early
    Why can't I just use the queen for everything from the start?
    yes: Is it unwise to send my strongest piece out first?
  "In the opening, move each piece once": |
    why not move the same piece twice in the opening
    yes: is moving a piece twice in the opening bad
    When is it OK to move the same piece again early on?
    no: Is it a good plan to keep hopping one knight around at the start?
    I've heard you shouldn't touch a piece a second time until the others are out. What's the logic, and what if it's attacked?
    My coach tuts every time I move my bishop again in the first few turns. What harm does it do?
    dont move a piece twice rule
    same piece twice opening
    Why is it wasteful to use one piece repeatedly at the start?
    yes: May I move a piece a second time in the opening if it's being attacked?
    no: Is the rule against moving a piece twice absolute?
    I tend to get a knight out and then go adventuring with it for five moves. What's the matter with that?
    Some beginner list said never move a piece twice in the first ten moves, but sometimes it looks obviously right. What's the rule really for?
    moving same piece multiple times early
    Why should each piece move only once at first?
    yes: Does it lose time to move one piece again and again at the start?
    What are the exceptions to not moving a piece twice?
    no: Should I keep attacking with the one piece that I've developed?
    My knight makes four of my first six moves, and people say that's why I lose. Why would it be?
    I brought my bishop out, then moved it again to a nicer square, then again, and was told that I'd wasted the opening. Why's that so bad?
    yes: Should I avoid moving a piece twice in the opening?
    no: Should I move the same piece over and over in the opening?
    one move per piece opening rule
    repeat moves with same piece
    What's the reason for not moving a developed piece again?
    Why does moving one piece a lot put me behind?
    yes: Can I move a piece twice early on to win something?
    Should I bring out a new piece or improve one that's already out?
    I find a good knight move, then another, then another, and meanwhile he's got five pieces out. Is that what I'm doing wrong in openings?
    Is it bad to keep using the same horse at the beginning?
    Why should I move different pieces and not the same one at first?
  "Two or three pawn moves are": |
    how many pawn moves in the opening
    yes: is pushing lots of pawns early bad
    Which pawns should I move at the start and which should stay?
    no: I like to build a zigzag wall with all eight pawns before I bring out anything else. Is that a good way to begin?
    Why do people say not to touch the f pawn early on?
    too many pawn moves opening
    which pawns to push first
    edge pawns opening bad
    How many pawns should I bring forward before the pieces?
    yes: Is it enough to move only two pawns in the opening?
    no: Should I start by advancing the pawns on the sides?
    I feel safer with all my pawns advanced a bit before anything else comes out. Why is that frowned upon?
    I always start by moving five or six pawns, because they're in the way of everything else. How many do I really need to move?
    pawn moves at the start how many
    no: is it good to build a pawn wall first
    Why shouldn't I advance all my pawns in the opening?
    What's wrong with starting with the a and h pawns?
    yes: Should my early pawn moves be in the centre?
    My gran taught me to move every pawn one square before anything else. Is there a problem with that?
    I like to start with the two outside pawns and work inwards. A friend says that's the wrong way round. Which pawns should go, and how many?
    best pawns to move in opening
    flank pawn moves early
    How many pawn moves are too many at the start?
    no: Is it good to move the f pawn in the first few moves?
    Why are the middle pawns the ones to move first?
    no: Do I need to advance every pawn to let my pieces out?
    I open by making a neat diagonal line of pawns, because it looks strong. Is that too many pawn moves?
    Should I get all the little ones moving before the big ones?
    Which of the front row should go forward at the beginning?
  "You don't need to memorise": |
    no: do beginners need to learn openings
    no: should i memorize openings
    at what rating should i study openings
    no: do openings matter under 1000
    when to start learning opening theory
    yes: Can I get by on principles without knowing any named openings?
    no: Do I have to learn long sequences by heart to be any good?
    How important is opening knowledge for a new player?
    Why does everyone tell beginners not to study openings?
    no: My opponents seem to rattle off their first moves from memory while I make it up. At 500, do I need to be learning lines too?
    yes: The thought of memorising pages of variations puts me off the whole game. Is it all right to ignore that for now?
    I'm 850 and I don't know a single opening by name. At what point does that start to hold you back?
    no: is opening theory necessary for beginners
    are openings important at low elo
    no: Is it essential to know openings by name?
    yes: Can I reach 1000 without studying openings?
    When should I begin learning real opening lines?
    yes: Is memorising openings a waste of time at 600?
    no: Do you have to learn loads of openings before you can enjoy chess?
    no: I've been putting off playing people until I've learned a few openings properly. Is that necessary?
    Half the advice says learn an opening and the other half says don't bother until 1500. How much do they matter for someone new?
    no: (do|should|must) (i|beginners|new players) (need to|have to|) (memorise|study|learn) (opening theory|opening lines|openings by heart)
    no: I'm intimidated by how much there seems to be to remember in the opening. Do I have to know all that before I can compete at 700?
    My friend at the same rating knows fifteen moves of some variation and I know none. How much does that matter at our level?
    At what level do openings begin to matter?
    no: Is learning openings the key to getting better as a novice?
    yes: Is it fine that I don't know any openings?
    no: Will I get crushed if I haven't memorised any lines?
    yes: Are general principles enough for now at 750?
    no: do i need to know openings
    no: should beginners study openings
    when should i learn openings
    no: Is it necessary to memorise openings to play chess well as a beginner?
    yes: Can I put off learning openings for now?
    Somebody told me that I'd never get anywhere without opening theory, and somebody else that it's useless at my level. Who's right?
    yes: Can a beginner do well without memorising openings?
    no: Is memorising openings essential for a beginner?
    no: I bought an opening course with four hundred variations and I'm 600. Do I need to get through that before I can expect to win?
    yes: I like chess for the thinking and hate the idea of rote learning. Can I leave openings alone for the first year or so?
    no: do i gotta learn openings at 500
  "Against e4, the simplest": |
    best response to e4
    what to play against d4 as a beginner
    best opening for black beginners
    how to start as black
    black's best first move
    easy reply to 1.d4
    good defence against king pawn for a novice
    What should I do when White pushes the king's pawn two squares?
    How do I answer the queen's pawn opening?
    What's the simplest way to open when I'm going second?
    I know what to do with White, but what do I play with the black pieces?
    Nearly everyone starts with the pawn in front of their king, and I never know what my first move back should be. What's a simple answer?
    I'm fine against e4 but whenever someone opens with the d pawn I freeze. What is an easy thing to do there?
    As Black I feel like I'm just reacting from the first move. What's a straightforward way to begin?
    black openings for beginners
    how to respond to e4
    simple defense against d4
    what to play as black
    first move for black
    how to answer 1.e4 as a new player
    What's a good reply when White starts with a centre pawn?
    How should I open when I don't get to go first?
    yes: Can I just meet d4 with d5?
    Which defence is the easiest for a novice with Black?
    I win a fair amount with White but have no setup at all for Black. What's the most basic thing to play against the two common first moves?
    When the other person moves the pawn in front of the queen two squares, what's the normal thing for me to do?
    what (should|do|can) (i|a beginner) (play|do|answer) (against|after|versus) (e4|d4|1.e4|1.d4) (as black|)
    All the beginner guides seem to be written for White. When I get the dark pieces, how should I answer the usual first moves?
    I dread being Black because I've no plan for move one. What's the simplest thing that works against most starts?
    If White moves a middle pawn two squares, should I just do the same or is there something better?
    black vs e4 beginner
    black vs d4 beginner
    What's the easiest defence to learn?
    How do I begin a game with the black pieces?
    What's the classic reply to the king's pawn?
    What's a no-theory way to meet 1.d4?
    What should Black's first move usually be?
    I'm always Black against my dad because he likes White, and he always starts with the king's pawn. What's a sensible way to reply?
    Queen's pawn players confuse me, as my usual e5 just gets taken. What should I be answering with?
    best defense for black beginner
    what to play vs e4
    what to play vs d4
    What's the best opening for Black for a new player?
    How should Black respond to the first move?
    I lose far more with Black, and I think it's because I don't have a reply ready. What should I answer to the usual pawn moves?
    With White I just push my king's pawn and get on with it, but with Black I feel that I should be doing something cleverer. What should my first move be?
    I've been answering everything with a random knight move as Black. What are the plain, standard replies to the two centre pawn openings?
    what do i play as black lol
    What's a good first move when I'm the second player?
    They moved the pawn in front of their king, what's the usual answer to that in general?
    How do I start with the dark pieces?
  "There is no opening that wins": |
    no: opening that always wins
    best opening in chess overall
    no: is there a guaranteed way to win at chess
    no: secret trick to win every chess game
    What's the strongest opening of all?
    no: Is there a sequence of moves I can memorise that beats everybody?
    no: Does White have a forced win with the right opening?
    Which opening can't be countered?
    no: I saw a video titled win every game with this one opening. Does anything like that really exist?
    I just want a set of moves that works no matter what the other person does and gets me the win. What is it?
    how to (always win|win every time|never lose) (at|in) chess
    no: is there a perfect opening
    no: chess cheat code to always win
    most powerful opening
    no: Is there one strategy that can't be beaten?
    Which opening guarantees a win?
    no: Can White win every game by playing the right first moves?
    What's objectively the number one opening?
    no: In noughts and crosses there's a method that never loses. Is there a simple opening recipe like that which always wins in chess?
    I have a bet on a game tomorrow and need a foolproof opening that's certain to win. What is it?
    no: is there (a|an|any) (opening|strategy|trick|method) (that|which) (always wins|wins every time|guarantees a win|can't lose)
    no: My classmate says that he knows a secret series of moves that wins no matter what you do. Could that be true?
    If computers are so strong, they must have found the one best opening by now. Which one wins?
    no: winning formula chess opening
    no: Is there an opening that nobody can defend against?
    Which opening is the best of them all?
    no: I've seen thumbnails promising a 100 percent win rate with some opening. Is any of that real?
    My little cousin wants to know the moves that always win, and won't believe me that there aren't any. Are there?
    no: tell me is there any trick to win chess always
    yes: Do all the main openings lead to a roughly equal game with good play?
    no: Is one of the standard openings simply winning for White?
    no: I'm a programmer and I assume that there must be an optimal opening that wins if you follow it exactly. Is there?
    no: is there an op opening that just wins
  "The usual opening mistakes": |
    common opening mistakes
    what not to do in the opening
    why do i lose in the first 10 moves
    What errors do beginners make at the very start of the game?
    What should I avoid during the first few moves?
    I'm often completely lost by move ten and I can't tell what I'm doing to cause it. What are the typical early slip-ups?
    opening errors beginners make
    bad opening habits
    Why am I always worse after the opening?
    What are the worst things you can do early in a game?
    The review says that my openings are my weakest phase, and I don't know any theory. What do people at my level usually get wrong there?
    early game blunders to avoid
    opening donts
    What are the typical ways that novices ruin their opening?
    Which early moves should I avoid?
    Why do I get bad positions straight out of the opening?
    I'd like a list of things never to do in the first ten moves. What's on it?
    I seem to be in trouble by move six in most games, against all sorts of openings, so it must be me. What do beginners commonly do wrong there?
    beginner opening errors
    losing in the opening every game
    What ruins most beginners' openings?
    What are the cardinal sins of the opening?
    Why do my games go wrong so early?
    Which opening habits should I drop?
    My coach said that I commit all five of the classic opening mistakes, and then left. What are they?
  "Get your pieces out and castle first.": |
    develop or attack first
    yes: Should I finish developing before I start an attack?
    no: Is it worth grabbing pawns in the opening instead of developing?
    I charge in with a knight and bishop as soon as I can, and against better players it just gets pushed back. When should I begin attacking?
    premature attack chess
    attack before castling
    no: Is it good to go for the king with just two pieces at the start?
    yes: Should I castle before I launch anything?
    How soon in the game should I be attacking?
    I get bored with developing and want to go for the throat on move four. Why does it keep going wrong?
    I see a chance to threaten something on move three and I can't resist, even with everything else asleep at home. Should I be holding back?
    attacking too early chess
    no: Should I try to checkmate as fast as possible from move one?
    yes: Is it better to get everything out before going after them?
    What's wrong with attacking before I've castled?
    no: Should I chase pawns while my pieces are still at home?
    I like to get in their face straight away with whatever's out. Should I develop first instead?
    no: My plan each game is to rush the king with my queen and a knight before they're ready. Is that a sound way of playing?
    develop before attacking
    early attack fails
    When should I start attacking in the opening?
    no: Is it clever to go pawn hunting before castling?
    yes: Do I need all my pieces out before I attack?
    Why can't I attack successfully with just a knight and a bishop?
    I always try for a quick knockout in the first eight moves, and if it fails I'm lost. What should I be doing instead?
    no: Should I go for their king from the very first moves?
    Is it better to set up first or to attack straight off?
  "Copying is legal, but it": |
    what happens if black copies every move
    no: is mirroring your opponent a good strategy
    yes: is it legal to copy moves
    how to beat someone who copies my moves
    no: Can you force a draw by playing symmetrically?
    My little brother just does whatever I do on his side of the board and it drives me mad. How do I break the mirror?
    no: I don't know any openings, so as Black I simply imitate White. Will that keep working?
    mirror strategy chess
    copycat opponent
    no: Can Black just copy White all game and not lose?
    yes: Is my opponent allowed to mimic every move that I make?
    Why doesn't mirroring work?
    A guy online copied my first nine moves exactly and it really rattled me. Where does that approach break down?
    It occurred to me that if I mirror a grandmaster's moves exactly, I can't be any worse off than he is. Where's the flaw?
    symmetrical play copy moves
    no: Does copying guarantee a draw?
    no: Is it against the rules to mirror the other player?
    How do I exploit an opponent who mirrors me?
    What happens if you just repeat each of White's moves on your side?
    yes: My son has discovered that he can annoy me by mirroring all my moves. Is he allowed to, and will it work?
    yes: Is copying allowed?
    no: Is copying a good idea?
    what (if|happens if) (i|my opponent|black) (copy|copies|mirrors) (every|each) move
    How do I deal with a copycat?
    mirror chess does it work
  "Start with a centre pawn,": |
    move pawn or knight first
    yes: Is it ok to open with a knight?
    Should my very first move be a pawn or a horse?
    yes: My grandad always jumps his knight out before touching any pawn. Is that a reasonable way to start?
    knight first or pawn first opening
    no: Is it wrong to bring a knight out on move one?
    Do I lead with a pawn or with a piece?
    Some people begin with the horse and some with a pawn. Does it matter which comes first?
    yes: Can I start a game by moving a knight first?
    What's the better first move in general, a pawn or a knight?
    no: Do I have to move a pawn first to play a good opening?
  "There are hundreds of named": |
    no: Do I need to learn all the openings?
    yes: Is one opening for White and two for Black enough?
    How big should a beginner's repertoire be?
    I opened the list of openings on the site and it goes on for ever. How many of these does a normal player really need?
    number of openings to learn
    how many openings does a beginner need
    How many different openings should I have ready?
    no: Do I need a separate answer to every opening that exists?
    yes: Can I manage with just three openings?
    I've started learning six openings at the same time and they're blurring together. How many should I really have?
    My friend knows about a dozen openings and I know one. How many does a hobby player need to get by?
    how many openings are enough
    total number of named openings
    no: Must I learn lots of different openings to improve?
    How many openings should a 1000 know?
    What's the minimum number of openings that covers both colours?
    I've made a spreadsheet of twenty openings that I intend to learn. Before I start, is that far too many for a 700?
    how many openings (do i need|should i learn|should a beginner know|are there in total)
    yes: Is it enough to know only a few openings?
    how many chess openings exist
    Do I need to know dozens of openings?
    What's a reasonable number of openings for a club player starting out?
    no: Is it a problem that I know only three openings?
    How many defences does Black need?
    The app has lessons on about fifty openings and I feel obliged to do them all. How many are really necessary?
  "Openings are named after": |
    how do chess openings get their names
    why do openings have weird names
    Who decides what an opening is called?
    Sicilian, French, Fried Liver, Dragon, where do all these names come from?
    opening names origin
    Why are so many openings named after countries and people?
    The app told me that I'd played the Van't Kruijs, and I'd only moved a pawn. Who comes up with all these opening names?
  "The opening ends when the": |
    how many moves is the opening
    How can I tell that I'm out of the opening?
    People talk about the opening and the middlegame as though there's a line between them. At what point does one turn into the other?
    opening to middlegame transition
    By which move should I have finished developing?
    What marks the end of the opening phase?
    The stats page splits my games into opening and middlegame. How is the boundary decided?
    opening length in moves
    How do I know that the middlegame has begun?
    yes: Is the opening over once I've castled and developed everything?
    When does the first phase finish?
    when is opening over
    How many moves count as the opening?
    I was told to follow opening principles until the opening is over, but nobody rings a bell. How do I know when that is?
  "In an opening that you don't know,": |
    what to do against an opening i dont know
    facing unfamiliar openings
    How do I handle a start that I've never seen before?
    I can't possibly learn everything people might throw at me. What's the general approach when the first few moves are totally new to me?
    unknown opening how to respond
    opponent plays strange opening
    What should I do when I don't recognise what they're playing?
    How do I cope with weird, offbeat openings?
    As soon as someone starts with something I haven't seen, I assume it's a trap and waste five minutes. What's a sound way to handle it?
    Yesterday somebody played three moves I'd never seen and I was lost by move nine from sheer confusion. How do I handle unknown territory in future?
    surprised in the opening
    never seen this opening what do i do
    How do I play sensibly against an opening that I haven't studied?
    What's the fallback when I don't know the theory?
    People at my level play all sorts of odd stuff that isn't in any video. Is there one approach that copes with everything?
    I only know one opening, so about half the time I'm in the dark from move two. How should I play when I don't know what's going on?
    how to face offbeat openings
    dont know the opening opponent played
    What's the safe approach against something unfamiliar?
    How do I get through an opening that I've never studied?
    no: Do I need a prepared answer for every strange opening?
    What should I rely on when my knowledge doesn't cover their opening?
    The app named the opening as something that I'd never heard of, and I panicked. In general, how do you play when you don't know it?
    What do I do when they start in a way that I've never come across?
    playing without knowing the opening
  "The principles hold for both": |
    when to break opening principles
    yes: Do the opening principles apply to Black too?
    no: Must I always follow the opening rules?
    Why do grandmasters ignore the principles that we're taught?
    I followed the rule about developing and the engine said I should have moved the same piece again to win a pawn. So are the principles wrong?
    exceptions to opening principles
    yes: Is it ever right to break the opening rules?
    no: Are the opening principles only for White?
    Lots of real openings move a piece twice or bring the queen out early. How can they be good if they break the principles?
    opening principles not always right
    no: Are the opening rules set in stone?
    yes: Should Black follow the same guidelines as White?
    When am I allowed to ignore the usual opening advice?
    yes: Can opening principles be broken for a good reason?
    Why does the engine sometimes recommend moves that break the rules I was taught?
    I was taught never to move a piece twice or bring the queen out, and then I see masters doing both. Do the principles really apply?
  "1. e4 and 1. d4 are both": |
    yes: is d4 a good opening move
    no: Is 1. d4 a bad way to start?
    yes: Are e4 and d4 both fine?
  "Study an opening by its ideas.": |
    how to study openings
    best way to learn an opening
    how to remember opening lines
    how many moves deep should i learn
    how to practice a new opening
    How do you actually go about learning an opening?
    Should I memorise the moves or understand the ideas?
    I keep forgetting my lines, how do I get them into my head?
    I've chosen an opening and watched a video on it, but in games I get muddled after move three. What's the proper way to learn it?
    There are forty variations in the course I got and I can't cram them all. How should a casual player work on an opening?
    learning openings efficiently
    how to memorize chess openings
    how to build an opening repertoire
    opening study method
    What does it mean to learn an opening, in practice?
    How much of an opening do I need to know before using it?
    What's the best way to drill my first moves?
    When people say that they know the Italian, do they mean three moves or thirty? How should I go about learning one?
    I try to learn lines by rote and they fall out of my head within days. Is there a smarter approach to openings?
    how (do i|should i|to) (learn|study|practise|remember) (an opening|openings|my openings)
    I've decided on an opening, so what now? Do I watch videos, drill moves, or just play it and see?
    I can recite the first eight moves but have no idea why they're played or what comes after. How should I have learned it?
    opening prep for beginners
    How deep should I go when learning a new opening?
    no: Is rote memorisation the best way to learn an opening?
    I've watched the same opening video four times, and in a real game I still forget what to do by move five. How do people make it stick?
    Do I need software with flash cards and so on to learn an opening, or is there a simpler way for a casual player?
    I can't tell how much of my opening I should know, five moves or fifteen. How do I go about it sensibly?
    what is correct way to prepare opening
    yes: Is it better to understand the plans than to memorise long lines?
    I've picked my openings but studying them feels like learning a phone book. How do you make it meaningful and easy to recall?
    People say to look up your opening after each game, but I'm not sure what that involves. What's a sensible way to build up an opening?
    how do u actually learn openings
  "The worst first moves are": |
    worst opening move in chess
    worst first move
    What's the dumbest way to begin a game?
    Out of curiosity, which of White's twenty starting moves is the most terrible, and why?
    bad first moves in chess
    what first move should you never play
    yes: Is g4 one of the worst ways to start?
    Which opening move does the computer hate most?
    I want to give my friend a head start by making the worst possible first move. What is it?
    most useless first move
    What's the most awful way to open?
    Which first moves are real mistakes?
    no: Is f3 a sensible first move?
  "The most popular first move": |
    most common chess openings
    most played first move
    popular openings list
    What are the main openings that everyone knows?
    Which openings will I run into most often?
    Can you name some famous openings?
    I'd like to at least recognise the names people throw around. Which openings get played the most?
    most used opening in chess
    well known chess openings
    top openings played
    What do most people play on move one?
    Which openings do the pros use most?
    What are the names of the standard openings?
    famous chess openings names
    most frequent opening at beginner level
    What's the most played move in the starting position?
    Which openings are the most widely used?
    What are the big name openings that I should have heard of?
    I'm writing a quiz for the pub and need to know which first move and which openings get played the most. What are they?
    what (is|are) the most (popular|common|played|famous) (opening|openings|first move)
    Which openings come up most online?
    commonest opening move
    What opening do most people use?
    Which are the classic openings?
  "If you like to attack, open": |
    aggressive openings for white
    best attacking opening for beginners
    aggressive defence for black
    fun sharp openings
    What should I play if I want wild, exciting games?
    Which openings lead to lots of tactics?
    Slow manoeuvring bores me to tears and I just want to go after the king. What openings would suit me?
    openings for attacking players
    tactical openings for beginners
    most aggressive chess opening
    What's a good opening for someone who loves to attack?
    Which defence gives Black winning chances and a real fight?
    I've been playing the London and I'm falling asleep. What can I switch to for more fireworks?
    I don't mind losing as long as it's a brawl. Which openings get me open lines and a shot at the king early on?
    (best|good|fun) (aggressive|attacking) (openings|opening) for (white|black|beginners|low elo)
    attacking repertoire
    exciting openings
    Which opening should an aggressive player choose?
    What gives White quick attacking chances?
    What's a sharp, fighting reply for Black?
    I want to go for the throat from move one with something that's still sound. Any opening suggestions?
    I'm the sort of player who'd rather lose in twenty moves than win in eighty. What openings should somebody like that play?
    best attacking openings chess
    aggressive e4 openings
    aggressive reply to d4
    What are the most aggressive openings that are still decent?
    Which openings are good for quick attacks on the king?
    I love sacrifices and open lines, so what should my repertoire be?
    My games are boring and I want chaos. Which openings would give me that with White and with Black?
    Which way of starting leads to the most action?
    What's a good opening for someone impatient and aggressive?
  "For a solid game as Black,": |
    solid opening for black
    safest defence for black
    best defensive opening
    What's a hard-to-crack setup with the black pieces?
    I'm tired of getting blown off the board in fifteen moves when I'm Black. Is there something sturdy and low risk I could play?
    most solid black defense
    low risk openings black
    What's a reliable, quiet answer to e4 and d4 for a defensive player?
    I'd rather be hard to beat than flashy. Which black openings fit that?
    With the black pieces I only want to reach move fifteen with everything intact. What's the sturdiest thing that I could learn?
    defensive openings for black
    sturdy black repertoire
    What's the safest opening for Black?
    Which defence is the hardest for White to attack?
    I'm a careful, slow player. What should I use with the black pieces?
    My e5 games keep turning into wild gambits that I don't understand. Is there a calmer, more solid defence for Black?
    (what is|recommend) a (solid|safe|sturdy|defensive) (opening|defence) for black
    Which reply to e4 gives the fewest weaknesses?
    rock solid black opening
    What defence is best if I just want not to lose?
    yes: Is the Caro-Kann a solid choice for Black?
    Which black opening has the fewest early tactics?
    safe setup vs d4 and e4
    What should a passive, careful player choose as Black?
    I keep getting mated early with Black and want something bombproof. What would you suggest?
  "A system opening uses much": |
    opening you can play against anything
    same setup every game chess
    yes: Is there an opening where I can make much the same moves whatever they do?
    I've no time for theory and would love one arrangement of pieces that I can aim for in every game. What are my options?
    setup based openings
    universal opening for beginners
    low theory openings
    What's the difference between a system and a normal opening?
    no: Can I play a system completely on autopilot?
    Is there a lazy opening where I needn't care much what the other side does?
    A guy at my club plays the identical first eight moves against everybody and does fine. What's that sort of opening called, and is it a good idea?
    system openings explained
    one setup for everything
    yes: Are there openings where the move order hardly matters?
    What do people mean by a system?
    Is there something that I can play as White regardless of Black's replies?
    I play twice a month and can't keep variations in my head. Is there one formation that I can set up each time without thinking too hard?
    opening with same moves every time
    autopilot opening
    Which openings work against almost anything?
    What's a setup opening?
    yes: Are system openings a way to save on study?
    I want one opening that I can play against everything as Black, what sort should I look at?
    I've heard the London called a system rather than an opening, as if that were different. What does it mean?
    Is there a way of starting where I always put my pieces on the same squares?
  "To punish an early queen,": |
    how to punish early queen attacks
    how to deal with wayward queen
    opponent brings queen out on move 2
    counter early queen
    how to beat nelson bot queen
    What do I do against people who attack with the queen straight away?
    If bringing the queen out early is so bad, why do I keep losing to it?
    How do I take advantage when their queen comes out too soon?
    Half my opponents play Qh5 on the second move. I know it's supposed to be bad, but I never manage to prove it. What's the right way to respond?
    At my level everyone flings the queen out immediately and I spend the whole opening scrambling. How do I make them pay for it?
    dealing with early queen aggression
    how to counter queen rush
    wayward queen attack refutation
    beat players who only use their queen early
    How do I chase away a queen that comes out on the second move?
    What's the best reply to an immediate queen sortie?
    Everyone says that early queen attacks are easy to punish, so how?
    I play e5, they bring the queen to the edge, and two moves later I've lost a pawn and a rook. What should I be doing against that?
    I'm so tired of opponents who open with the queen and hunt for cheap shots. How do I come out on top against them?
    how (do i|to|should i) (deal with|punish|counter|respond to|handle) (early queen attacks|an early queen|the queen coming out early)
    The queen comes flying out on the second move and suddenly everything of mine is under attack. What's the calm way of handling these players?
    I know that I'm supposed to gain time by attacking their early queen, but I usually just lose a pawn or a rook instead. How's it done?
    There's one bot that always throws its queen at me from the start and I can't beat it. What's the approach against that?
    early queen counter
    vs wayward queen
    What's the antidote to the second move queen?
    How do I make an early queen look silly?
    What should I do first when their queen comes out right at the start?
    no: Should I expect to win the queen when it comes out early?
    My colleague opens with pawn, then queen, every single game, and I always end up tangled. What's the best approach?
    how to defend against early queen
    opponent attacks with queen early
    How do I deal with people who bring their queen out right away?
    What's the right way to meet a queen attack in the opening?
    At 400 it's early queen, early queen, early queen, every game. I'm sick of it. What's the general antidote?
    My nephew brings his queen out at once and waves it at everything, and although I'm the better player I spend ten moves terrified. How should I treat it?
    I follow the principles and they don't, they just go queen out on move two, and I'm the one who loses. How do I turn that round?
    how do i beat ppl who bring the queen out right away
    They always come at me with the queen straight away, what do I do about that?
    How do I get their queen to go away when it comes out at the start?
  "An opening is any named way": |
    difference between opening and defense
    why are some openings called defence
    no: Does defence in the name mean that it's passive?
    Some are called a game, some an attack and some a defence. What do those words tell me?
  "Guarding e5 with f6 is a": |
    no: Is f6 a good way to protect my e5 pawn?
    never play f6 meaning
    When their knight attacks my centre pawn I defend it with the f pawn, and the computer always calls it a mistake. What's wrong with that?
    damiano defence why bad
    yes: Is it a mistake to defend the king's pawn with the f pawn?
    It seems natural to protect a pawn with a pawn, so I play f6 on move two, and I keep getting destroyed by a queen check. Why's it so bad?
  "1. e4 tends to lead to open": |
    e4 vs d4
    e4 or d4 for beginners
    difference between king pawn and queen pawn openings
    no: Is d4 objectively better than e4?
    How do the games differ if I start with the queen's pawn and not the king's?
    I've always pushed the king's pawn, but a friend says serious players use the other one. Which should I go with?
    king pawn or queen pawn
    should i switch from e4 to d4
    Why are beginners told to play e4 and not d4?
    Why is d4 said to be more positional?
    They look like mirror images to me, one pawn or its neighbour, so why do e4 and d4 give such different games?
    I'm choosing my first move for life, or at least for this year. What are the practical differences between the king's pawn and the queen's pawn?
    e4 or d4 which to choose
    d4 vs e4 style
    Which is more tactical, e4 or d4?
    Should a novice open with the king's pawn or the queen's pawn?
    What changes if I begin with d4 in place of e4?
    Half my club swears by e4 and the other half by d4, and both say that the other is bad for learning. What's the real difference?
    1.e4 vs 1.d4 differences
    kings pawn vs queens pawn for learning
    Why is e4 called more open than d4?
    Which of the two centre pawns should a beginner push?
    no: Is e4 much stronger than d4?
    I've played e4 for a year and I'm curious about d4. What would be different?
    which is better d4 or e4 for a new player
  "If you like calm games as": |
    safe solid white opening
    What can I play as White to avoid early tactics?
    I'm a cautious person and hate sharp positions. Which opening gives White a slow, peaceful game?
    positional openings for white
    easy calm white opening
    What's a low stress way to open with White?
    I'd like to get to a middlegame safely without any early fireworks. What should I play as White?
    slow openings for white
    What's a safe opening for White that avoids traps?
    Which White opening suits a patient player?
    I get flustered in sharp positions. What can I open with to keep things quiet?
    quiet white repertoire
    What's the safest way to open as White?
  "The Sicilian, 1. e4 c5, is excellent": |
    Why do people say the Sicilian is too hard for low rated players?
    I'm 650 and love the look of the Sicilian but everyone tells me to stay away from it. Is it really unsuitable at my level?
    sicilian too complicated for beginners
    no: Is the Sicilian an easy opening for a novice?
    If it's Black's best reply to e4, why shouldn't a new player just start with the Sicilian?
    sicilian at low elo good idea
    yes: May a beginner play the Sicilian anyway?
    Why do coaches steer novices away from the Sicilian?
    Should I start with the Sicilian or with e5?
    Is the Sicilian a good idea for someone under 1000?
    yes: Is e5 easier than the Sicilian for a newcomer?
    I'm 700 and I took up the Sicilian as it's what the pros play, and I'm getting slaughtered. Is it the wrong choice for a beginner?
  "The French, 1. e4 e6, and": |
    caro kann vs french
    Should I pick the French or the Caro?
    Both of them go for d5 on move two, so what's the real difference between the Caro-Kann and the French?
    Which is easier for a beginner, the Caro-Kann or the French?
  "The Italian, 3. Bc4, aims": |
    italian or ruy lopez for beginners
    Is it better to put the bishop on c4 or b5 on move three?
    I can't choose between the Spanish and the Italian. How do they compare for someone around 900?
    Italian Game or Ruy Lopez, which should I learn first?
  "Stick with the same few openings": |
    no: should i keep switching openings
    when to change your opening
    no: Is it bad to play the same opening every game?
    Is it better to try lots of openings or specialise?
    no: I've lost four in a row with my usual opening and I'm tempted to drop it and learn another. Should I?
    one opening or many
    same opening every game ok
    yes: Is it fine to play only one opening for months?
    How long should I give an opening before trying another?
    no: I learn a new opening every week from whatever video comes up. Is that helping me?
    I'm getting a bit bored with my repertoire. How do I know when it's really time to change?
    I've played the same first moves in three hundred games and I wonder if it's making me narrow. Should I branch out or stay put?
    changing openings too often
    yes: Should I keep to the same repertoire while I'm learning?
    no: Do I need to vary my openings so that I'm not predictable?
    When is it time to take up a new opening?
    Should I play many openings to learn more, or master one?
    no: Every time I lose I blame the opening and switch to a new one. I'm on my seventh. Is that a good way to go?
    yes: Should I stay with one opening for a while?
    no: Should I change my opening after every loss?
    play same opening or mix it up
    when to learn second opening
    yes: Is repeating one opening the best way to learn it?
    no: Am I hurting my progress by always opening the same way?
    How often should I change openings?
    Should I specialise in one opening as a beginner?
    I get bored easily and want a new opening every few days. Would I do better to stay loyal to one?
    yes: Is it OK to begin every game in the same way?
    no: Do I need to keep changing how I start?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    how to stop the fried liver
    defend against knight g5 and bishop c4
    knight and bishop attack on f7 how to defend
    How do I stop their knight jumping in next to my king and forking my queen and rook?
    People keep aiming a bishop at f7, then bringing the knight to g5 and taking there, and I lose my rook. What's the defence?
    fried liver defence for black
    how to meet Ng5 in the two knights
    avoid the fried liver attack
    What do I do about the knight and bishop both hitting f7?
    How can I sidestep the Fried Liver altogether?
    I play the two knights as Black, and keep getting hit by Ng5 and a capture on f7. What's the correct response?
    Around move four their horse hops up near my king with the bishop backing it, and I can't defend that pawn twice. What's the standard answer?
    how (do i|to) (stop|counter|defend against|avoid) the fried liver (attack|)
    keep losing to fried liver
    knight takes f7 fork queen rook prevent
    How do I defend f7 when the knight comes to g5?
    yes: Can I avoid the Fried Liver by playing Bc5 first?
    What's Black's best move against the knight attack in the Italian?
    I develop both knights as Black like I was taught, and then White's knight and bishop gang up on f7 and wreck me. Where am I going wrong?
    How do I stop the knight and bishop combo on my king's bishop pawn?
    What should Black do after Ng5 hits f7 in the opening?
    anti fried liver
    How do I not lose to Ng5 every time?
    no: Should I recapture on d5 with my knight against the Ng5 attack?
    What's the refutation of the early knight attack on f7?
  "The Bongcloud is the joke": |
    no: Is moving the king on move two a real strategy?
    Why do streamers laugh when somebody plays Ke2?
  "Bringing a rook out early": |
    no: is a4 Ra3 a good opening
    Why shouldn't I push the edge pawn and bring my rook out that way?
    no: I was taught as a kid to move the corner pawns two squares and get the castles out first. Is that any good?
    early rook development bad
    h4 Rh3 opening
    no: Should I get my rooks into play first through the side?
    Why do beginners push the rook pawn and lift the rook, and why's it bad?
    rook out on move 2
    yes: Is it bad to develop the rook by pushing the pawn in front of it?
    What's wrong with lifting the rooks out at the very beginning?
    My father always opens by moving the corner pawn two and swinging the castle out. Why do real players never do that?
    The rook's worth five, so I try to get it out early by pushing the edge pawn, and a bishop keeps taking it. Is the whole idea bad?
  "Against someone who only pushes": |
    how to beat a pawn wall
    how to punish pawn pushers
    What do I do when they just march every pawn forward and never develop?
    I keep meeting people who make ten pawn moves in a row, and my pieces get shoved back until I have no room. How do I deal with it?
    pawn spam opening counter
    playing against all pawn moves
    How do I beat someone who builds a zigzag of pawns right across the board?
    They break every principle by only moving pawns and I still can't get through. What's the way to punish it?
    My nephew just pushes all his pawns one after another, and infuriatingly it works on me. How is that supposed to be beaten?
    opponent advances every pawn
    How do I break through a wall of pawns in the opening?
    What's the punishment for making only pawn moves?
    I develop properly, they just push pawns at my knights and bishops, and I end up back on the first row. What am I doing wrong?
    Eight pawn moves in a row and not one piece, and I still lost to it. I'm fuming. What's the correct way to handle that?
    beat pawn only strategy
    What do I do when their pawns keep kicking my pieces around?
    They never develop, they just roll all the pawns forward like a wall. How do I find a way in?
    all pawns no pieces opponent
    How should I develop against a pawn avalanche in the opening?
    Why's it so hard to punish people who only move pawns?
    What weaknesses does pushing every pawn leave, and how do I use them?
    pawn wall how to break
    They lock up the whole board with pawns from move one, what's the approach?
    How do I beat the zigzag pawn formation?
    My grandad's entire strategy is to walk all eight pawns forward in a line, and it works on me. What should I do?
  "Your choice of first move matters": |
    no: does the first move really matter
    no: Will my choice of first move decide the game at beginner level?
    How much difference does it make which sensible move I start with?
    How important is the very first move?
    no: Does it matter much whether I pick e4, d4 or c4 as a novice?
  "1. e4 e5 is so common because": |
    Why do nearly all games start with both king pawns?
    Almost every opponent I get pushes the same middle pawn first. What's so special about it?
    why is e4 so popular
    What makes the king's pawn such a common start for both sides?
  "Against an odd first move": |
    how to respond to weird first moves
    opponent opens with (h4|a4|Na3) what to do
    no: Do I need a special refutation for silly edge pawn openings?
    Some people start with a rook's pawn or a knight to the side and it throws me. How should I react?
    reply to 1.h4
    opponent starts with edge pawn
    What's the best answer to a silly first move?
    When somebody opens with a random side pawn, I feel I ought to be winning at once. How should I play?
    weird opening move response
    They open with a3 or h3, what's the general reply?
    no: Is there an instant win against a bad first move?
    How do I take advantage of a pointless first move?
    A man at the cafe always starts by pushing his edge pawn two squares, and it unsettles me. What's the sensible way to answer such moves?
  "You can't force your opponent": |
    no: can i force my opening every game
    opponents never let me play my opening
    I learned the Italian, but half the time Black doesn't play e5 and I never get it. How do I make them go into it?
    opponent avoids my opening
    no: Can I play my chosen opening no matter what they reply?
    no: Do I get to decide which opening is played?
    I want to practise the Ruy Lopez but nobody gives me the chance. Is there any way to make sure that I get it?
    cant get my opening on the board
    What if the other player doesn't allow my opening?
    no: Can White make Black play into the Italian?
    I picked the Queen's Gambit but they keep answering with something else on move one. Can I insist on it somehow?
    How do I get to play my opening if they keep playing something else?
    no: Is it possible to play the same named opening in every single game?
    I spent the weekend learning the Vienna, and the next nine opponents all played something that avoided it. Is there a way to make them cooperate?
  "Most of Black's set-ups can": |
    can i play a black opening as white
    Can I use my White opening when I have Black?
  "Against 1. c4, the English,": |
    what to play against c4
    simple reply to 1.Nf3
    how to respond to flank openings as black
    beginner answer to c4 or Nf3
    What do I do if White starts with a knight instead of a pawn?
    How should I reply when White opens with the c pawn?
    I have answers ready for the king's pawn and the queen's pawn, but now and then somebody starts with c4 or Nf3. What's an easy way to meet those?
    White jumps the king's knight out on move one and stops me playing e5. What's the simple thing to do?
    1.c4 what should black do
    how to meet Nf3 first move
    What's the simplest setup when White doesn't open with a centre pawn but with c4?
    yes: Is d5 a fine answer to 1.Nf3?
    what (do i|should i) play (against|after) 1. (c4|Nf3)
    How do I answer the wing pawn c4 as a beginner?
    What's a simple plan for Black when White begins with Nf3?
    White opened with the queen's bishop's pawn and I had no idea what to do. What's an easy first reply for next time?
    no: Do I need a whole new opening for 1.c4 and 1.Nf3?
    black reply to c4
    black reply to Nf3
    yes: Is e5 a good answer to 1.c4?
    What if White's first move is neither e4 nor d4 but the knight to f3?
    How should a novice handle a c4 start?
    What do I do when they open on the flank with the c pawn?
    easy response to knight first move
    I panic whenever White's first move is Nf3, as it's in none of my beginner videos. What's the no-fuss reply?
  "Your choice of first move": |
    I agonise over whether to open with the king's pawn, the queen's pawn or a knight. At 500, how much difference does it really make?
opening_principles.theory:
  "Theory, or \"the book\", is": |
    what is theory in chess
    what does main line mean
    novelty meaning chess
    What do people mean when they say an opening has a lot of theory?
    Commentators keep saying that the players are still in theory or have gone into a sideline. What's that about?
    opening theory meaning
    what is a variation in chess
    what is a line in an opening
    What's a sideline as opposed to the main line?
    People warn me that an opening is very theoretical. What are they telling me?
    theory chess definition
    main line vs sideline
    What's a repertoire?
    What does knowing your theory mean?
    Someone said that he avoids an opening because there's too much theory. I thought that theory meant ideas, so why would that be bad? What does it mean here?
    what (does|is) (theory|main line|a sideline|a variation|a repertoire) (mean|) in (chess|openings)
    What do people mean by book knowledge in openings?
    what is opening theory
    What's a line in chess?
    What does it mean that a move is theory?
    What's the mainline?
    Why do players talk about their repertoire?
    What's meant by a variation of an opening?
    what does theoretical mean in openings
    Somebody said that we were out of theory by move three, and I didn't know that we'd been in it. What's theory?
  "Professionals memorise openings,": |
    yes: do grandmasters memorize openings
    how many moves do pros know by heart
    no: Do top players have the entire game memorised beforehand?
    How much of professional chess is memory?
    how deep is grandmaster opening knowledge
    yes: Do the pros play their first moves from memory?
    no: Is top level chess nothing but memorised moves?
    How many moves of an opening does a GM know by heart?
    how much do gms memorize
    How many openings does a grandmaster know by heart?
    yes: Are the first twenty moves of elite games often prepared at home?
    no: Do professionals just recall every move of the game?
    I saw two grandmasters blitz out twenty moves in a minute. Had they really memorised all that?
  "When your opponent leaves the line": |
    opponent doesnt follow the opening
    What if they don't play the moves from the video?
    I spent a week learning ten moves of an opening, and every opponent does something different on move three. What am I meant to do then?
    no: When the other player deviates, should I carry on with my memorised moves anyway?
    nobody plays the main line at my level
    opponent deviates from theory
    What's the use of learning an opening if the other side plays random moves?
    How do I continue when they go off script early?
    I know my opening as long as Black cooperates, but one unexpected move and I'm lost. How should I react when that happens?
    The course assumes sensible replies, yet my 500 rated opponents play things it never mentions. What then?
    I learned a lovely line from a video and have had it on the board exactly zero times in forty games. What do I do when they don't go along with it?
    what (do i|should i|to) do (if|when) (my opponent|they|black|white) (doesn't follow|leaves|deviates from|ignores) (the opening|my line|the book moves)
    out of theory on move 3
    opponent plays a move not in my course
    What do I do after my preparation runs out early?
    no: Does a move that's not in the book always lose for them?
    How should I react to an unexpected move in my opening?
    The tutorial says that after my move Black plays this, but in my games Black never does. Do I carry on with my moves or stop and think?
    opening goes off book
    they never play the expected moves
    How do I handle it when the opening doesn't go like the tutorial?
    What if my opponent makes a move that isn't in my notes?
    yes: Should I stop playing from memory once they deviate?
    How do I punish a move that isn't theory?
    I rattle off my six prepared moves no matter what and sometimes lose a piece doing it. What should I do when they play something different?
    I learned a sequence for the start, but the other person never plays their half of it.
  "A book move is an opening": |
    book icon in game review
    Why do my first few moves have a little brown book next to them?
    The review called three of my moves book although I've never read one. What does it mean?
    book move meaning chess.com
    Why does it say book instead of best?
    yes: Are book moves usually good moves?
    What makes a move a book move?
    I played some random moves at the start and the analysis labelled them book. Which book is it on about?
    My first four moves weren't graded good or bad, they only had a small book symbol. What's that telling me?
    book moves explained
    What does the analysis mean by book?
    no: Is a book move necessarily the best move?
    How can I play a book move if I don't know any theory?
    book label chess
    What's the difference between a book move and a best move?
    Why do the book moves stop after a few turns in my review?
    What does book mean next to my move?
  "An opening or move is refuted": |
    what does refuted mean in chess
    What's a dubious or unsound opening?
opening_principles.transposition:
  "A transposition reaches the": |
    what does transpose mean in chess
    How did my opening turn into a different one halfway through?
    What's it called when you get the same position via other moves?
    What's a transposition?
  "Move order matters, even": |
    yes: does move order matter in the opening
    no: If I end up with the same setup, can I play the moves in any order I like?
    Why does the order of opening moves make a difference?
    no: Can I shuffle my opening moves around freely?
opening_principles.hypermodern:
  "Hypermodern openings let": |
    what is hypermodern chess
    Why do some openings let the other side have the whole centre?
centre:
  "The centre is the four squares": |
    why control the center
    why is the center important in chess
    what squares are the center
    importance of central squares
    What's so special about the middle of the board?
    Which squares do people mean by the centre?
    yes: Does it really matter who has the middle?
    What do I gain by having my stuff in the middle?
    Every beginner guide says to fight for the centre but none says why. The king isn't even there after castling, so what's the point?
    I prefer creeping up the sides where it's safer. Why is everybody so obsessed with those four squares?
    no: Are the edges just as good a place for pieces as the middle?
    center control why
    why play in the middle of the board
    what is the centre in chess
    Why are pieces better in the middle?
    What's the advantage of occupying e4 and d4?
    Why do all openings seem to revolve around the middle squares?
    Putting my pieces in the middle just seems to expose them to more attacks. Why is it considered a good thing?
    My daughter asked why she has to go for the middle and I could only say because they say so. What's the real reason?
    why (is|does) (the centre|the center|the middle|central control) (so important|matter|matter so much)
    I get told off for playing on the edges, but a square is a square, isn't it? What makes the middle ones better?
    Coming from checkers, where the sides are safe, I don't get why chess players love the centre. Can someone explain?
    Which part of the board is the most important and why?
    What's meant by the centre of the board?
    Why should I care about the middle four squares?
    How does having the centre help me win?
    yes: Are pieces really stronger in the middle?
    I've been told a hundred times that the centre is key and I follow the advice blindly. What's the actual benefit?
    why is center important
    center squares chess
    Why is controlling the centre so important in chess?
    What's the big deal about the middle?
    I've won plenty of games ignoring the centre, so I'm sceptical. What does it really give you?
    no: Is the centre unimportant?
    no: Can I safely ignore the middle of the board?
    The kings are at the ends and the pieces start at the ends, so I can't see why the empty middle should be valuable. What am I missing?
    My son asked why the middle squares are better when they're the same size as the others. How would you explain it?
    why does the center matter so much
  "Control the centre by putting": |
    how to control the center
    what does controlling the center mean in practice
    ways to take the centre
    How do I actually get hold of the middle of the board?
    Which moves help me fight for the central squares?
    Do I have to stand on the centre squares or just point at them?
    I understand that the middle matters, but I don't know what I'm physically meant to do about it. Where do my pawns and knights go?
    how to fight for the centre
    how to take the middle in chess
    center control tips
    What does it look like to have control of the centre?
    How do I claim the middle at the start of a game?
    Which pieces should I use to hold the centre?
    Control the centre is the first tip in every list, but it's so vague. Which actual moves achieve it?
    I put a pawn in the middle and it just gets swapped off, so I don't feel I'm controlling anything. How is it properly done?
    how (do i|to|do you) (control|take|dominate|claim) the (centre|center|middle)
    central control how to
    occupy the centre with pawns
    What moves give me control of the middle?
    How do knights help with the centre?
    How does Black get a share of the centre?
    What does playing for the centre involve?
    I've been told that I lost because I gave up the centre. For next time, how does one go about keeping hold of it?
    how to get center control
    keep the center chess
    What's the practical way to control the centre?
    Which pawn and knight moves fight for the middle?
    How do I put pressure on the middle squares?
    I'd like to follow the advice about the centre but don't know what success looks like. What should I have where?
    How do I get my pieces to own the middle?
  "A big pawn centre can become": |
    how to attack a strong pawn center
    opponent controls the center what to do
    How do I fight back once they've taken over the middle?
    In some games the other player gets two or three pawns planted in the middle and I feel squashed. How do you break that up?
    undermine the center
    how to challenge the centre as black
    What should I do if they get both middle pawns up first?
    White always seems to grab the whole centre before I can. How do I hit back at it?
    counter a pawn center
    How do I undermine their central pawns?
    What can I do when I've lost the battle for the middle?
    yes: Can a big centre turn into a weakness?
    They have both central pawns up, how do I strike back in general?
    break opponents center
    When I'm Black I often let White get pawns on d4 and e4, and then they roll over me. How do you fight a centre like that?
  "When two pawns can recapture,": |
    which pawn to recapture with
    why capture towards the center
    When either of two pawns can take back, how do I choose?
    capture toward or away from center
    axb3 or cxb3 general rule
    yes: Is it usually right to take back towards the middle?
    They take my knight and I have two pawns that can take back. Is there a general rule for which to use?
    recapture toward center rule
    How do I choose between two pawn recaptures?
    Why do people take back with the outer pawn, towards the middle?
    They take on c3 or f6, and I can take back with either of two pawns, and I pick at random. Is there a guideline?
  "To centralise a piece is": |
    what does centralize mean
    What's meant by centralising a knight?
centre.space:
  "Space is the room behind": |
    what is space in chess
    space advantage meaning
    Why is it good to have more room?
    The video said White is better because of space, but the material was equal. What does that mean?
    space in chess explained
    How do you measure who has more space?
    What do people mean by grabbing space with pawns?
    People talk about having more space, but the board's the same size for both of us. What do they mean?
    space advantage explained simply
    What does it mean to have less space?
    Why does pushing pawns gain space, and why would I want it?
    space meaning chess
    How does one side get more space than the other?
    What does it mean to be cramped?
  "When you are cramped, trade": |
    how to play cramped positions
    no room for my pieces
    My pieces always end up jammed on the back two rows with nowhere to go. How do you get out of a squeeze like that?
    getting squeezed chess
    how to free a cramped position
    yes: Should I trade pieces when I have less space?
    What do you do when you're being slowly suffocated and nothing can move?
    cramped position tips
    How do I get some breathing room for my pieces?
    What's the plan when the opponent has all the space?
    In lots of games I can hardly move anything by move fifteen. How do I untangle?
    I often find all my pieces squashed on three rows with enemy pawns leaning over them. What's the way out of positions like that?
    no space for pieces what to do
    How do I play when I'm being squeezed?
centre.open_closed:
  "A position is open when the": |
    open vs closed position
    what is a closed game
    How do I tell whether a position is open or closed?
    People say knights like closed positions and I just nod along. What does closed mean?
    open game closed game meaning
    what makes a position closed
    What's an open position?
    Which pieces like open boards and which like blocked ones?
    I keep reading that I should open the position. What's the difference between open and closed?
    Videos keep describing games as open or closed, and I can't see what they're looking at. How can you tell which is which?
    closed position meaning
    open position definition
    How do I recognise a closed game?
    yes: Is a position with locked centre pawns called closed?
    Why do bishops like open positions, and what are those?
    A lesson asked me whether the position was open or closed and I guessed wrong three times. What am I meant to look at?
    what (is|does it mean by) (an open|a closed) (position|game|centre)
    What decides whether a game is open?
    open vs closed game chess
    What does a closed centre look like?
    no: Is a position open when the middle pawns are jammed together?
    Why do knights prefer closed positions, and what are they?
    What does opening up the position mean?
    locked position meaning
    The book says that this opening leads to closed games, as a warning. What's a closed game?
  "In an open position speed": |
    how to play closed positions
    what to do when pawns are all locked
    how to play open positions
    When all the pawns get jammed against each other and nothing can get through, I never know how to carry on. What's the plan in those games?
    closed position strategy
    blocked pawn structure plan
    How do I make progress when the centre is totally blocked?
    How should my play differ between open and closed games?
    I hate games where the pawns lock up and we both shuffle pieces about. What should I be trying to do in them?
    locked center plans
    What do I do in positions where no pawns can move?
    How do I open up a blocked game?
    What are the priorities when the centre is wide open?
    The pawns interlocked all the way across and neither of us could do a thing for twenty moves. What's the idea in blocked games?
    closed positions are hard
    How should I play when everything's blocked?
    Where do my pieces go when the pawns are locked?
    I get bored in blocked positions and sacrifice something just to open it up. What's the patient way to play them?
    how to handle locked pawn chains
    What's the strategy in a closed game?
    yes: Is speed of development more important in open positions?
    How do I get through when the board's blocked?
    What should my knights be doing in a closed position?
    playing open games tips
    Neither side can capture anything and the pawns are all stuck. This happens to me a lot. How do you make progress in such games?
development:
  "Development is bringing your": |
    what does develop mean in chess
    piece development explained
    What do people mean by getting your pieces out?
    What counts as a developed piece?
    yes: Does it matter if half of my army is still on the back row?
    Everyone keeps commenting develop your pieces on my games and I'm embarrassed to ask what it means. Can someone explain?
    I usually fight with my queen and one knight and leave the others at home. Why is it so important to bring them all out?
    development meaning chess
    developing move definition
    why develop pieces
    What does it mean to be behind in development?
    Why must I bring out all of my pieces?
    What's meant by undeveloped?
    The review says this develops a piece, as if that's obviously good. What does developing mean and why do I want it?
    Is developing just moving something off its starting square, or is there more to it?
    what (does|do people mean by) (developing|development|develop your pieces) (mean|) (in chess|)
    I'm told that I lost because I was underdeveloped, which sounds rather personal. What does it mean in chess terms?
    Why is it such a big deal to get the back row pieces moving early?
    developing pieces meaning
    What's a developing move?
    Why does being ahead in development matter?
    A stronger player glanced at my game and said that I was playing without half my army. I gather that this is called development. Can you explain the idea?
    My opponents bring out all their back row quickly while I push pawns and poke about with one piece. Why does their way work better?
    what is meaning of develop the pieces
    yes: Is it important to get the knights and bishops off the back row early?
    no: Can I just leave most of my pieces at home until I need them?
    The word development comes up in every single video, and I've been too embarrassed to ask. What does it actually mean?
    I was a pawn up and the computer said that I was losing because of development. What is it, and how can it be worth more than a pawn?
  "The usual order is a centre": |
    what order to develop pieces
    which pieces to bring out first
    knight or bishop first
    no: Should the rooks come out before the knights?
    After my first pawn move, who goes next?
    I get that everything should come off the back row, but is there a standard sequence for doing it?
    development order
    which piece to develop first
    knights before bishops reason
    how to develop pieces properly
    What's the right sequence for getting my army out?
    Which pieces should be moved early and which left until later?
    I've heard that horses should come out ahead of bishops, but never why. What's the thinking, and where do the rest fit in?
    I've got seven pieces on the back row, all wanting to come out. Who gets priority?
    (what|which) (pieces|piece) should i (develop|move|bring out) first
    which pieces come out first
    develop knights or bishops first
    Why should the horses come out before the bishops?
    When do the rooks and queen come in the order of development?
    no: Should bishops normally be developed before knights?
    I know that I have to get everything out, but I do it in a random order, sometimes rooks first. What's the usual sequence?
    yes: Do knights come out before the queen?
    no: Does the queen come out before the knights?
    opening move order pieces
    what to develop first
    In which order do I bring out my pieces?
    Which comes first, castling or moving the queen?
    Why are knights developed before bishops?
    What should come out after the centre pawn?
    My son brings out his bishops first and the coach always corrects him. Why does the order matter, and what is it?
    Which of the back row should come out first?
    Horses or bishops first?
  "Knights usually go to f3": |
    best squares for knights and bishops in the opening
    where to develop bishops
    where should my knights go at the start
    How do I know which square to bring my bishop out to?
    The knights are easy, but each bishop has four or five squares to choose from early on and I pick at random. Where do they normally belong?
    best place for bishops in opening
    natural developing squares
    Where do the horses normally go on their first move?
    Which squares are ideal for my minor pieces early on?
    My dark bishop always ends up stuck or on a silly square. Where is it usually developed?
    I sometimes bring my knights out to the edge or in front of the king, and it never feels right. What are their normal starting posts, and the bishops'?
    where to put minor pieces opening
    bishop development squares
    Where do knights belong in the opening?
    How do I choose a square for my light squared bishop at the start?
    yes: Are f3 and c3 the usual squares for White's knights?
    My bishops are a problem. I move them out because I'm supposed to, but never know how far. What are their typical squares?
    where (should|do) (i|you) (put|develop|place) (my|the) (knights|bishops) (in the opening|at the start|early on)
    Which square is best for the king's knight?
    ideal opening squares
    Where does the queen's knight go?
    Which diagonals should my bishops take at the start?
    How far out should I bring my bishop?
    where to put knights opening
    I put my knights on d2 and e2 as it feels safe, and get cramped. Where are they meant to go?
  "Pawn moves aren't development": |
    no: Is pushing a pawn a developing move?
  "Use a lead in development": |
    I often have all my pieces out while my opponent has only moved two. How do I cash that in before they catch up?
    ahead in development what to do
    punish slow development
    yes: Should I open the centre when I'm better developed?
    They waste moves and I get everything out, but then they just catch up. How do I make my head start count?
    exploit better development
    What should I do when my opponent neglects development?
    Why must I act quickly when I have more pieces out?
    My opponents waste loads of time and I get fully developed, but I never seem to profit from it. What am I supposed to do with the head start?
  "Try not to block your own": |
    why is it bad to block your own bishop
    What's wrong with putting my bishop in front of my d pawn?
    My pieces keep getting in each other's way in the opening, how do I avoid that?
    blocking own pieces
    How do I avoid shutting my own bishop in?
    I develop one bishop and find that it has blocked the pawn that the other bishop needs moved. How do I avoid these traffic jams?
  "Develop the queen after the": |
    where to put the queen in the opening
    right time to develop queen
    If not early, then when does the queen come into play?
    I've been told off so often for early queen moves that now she never leaves home. When and where should she go?
    queen development timing
    best square for queen early
    On about which move should the queen come out?
    How early is too early for the queen?
    Where's a safe first square for my queen?
    I've taken don't move the queen early so seriously that she's still at home on move twenty-five. When is it her turn?
    when to move queen
    queen placement opening
    When is it finally OK to develop the queen?
    Where does the queen usually go once the minor pieces are out?
    yes: Should the queen come out after castling?
    I understand that the queen shouldn't come out on move two, but move ten? Move fifteen? When's the proper time, and to where?
    when to develop the queen
    good time to bring queen into game
    At what point should the queen get involved?
    How do I bring my queen out safely?
    What's a good first move for the queen later in the opening?
    How long do I have to wait before using the queen?
    I've castled and my knights and bishops are out, and the queen's still on her square. In games like that, where does she normally go?
    When should my strongest piece join the game?
    queen when to bring out
development.connected_rooks:
  "Rooks are connected when": |
    what does connect the rooks mean
    What's the point of having my two castles see each other?
    The last step in the opening checklist is connecting rooks, and I don't understand what I'm supposed to do.
    connected rooks meaning
    Why is it good when nothing is between my rooks?
    How do I connect my rooks?
    The review praised me for connecting the rooks when all I did was move my queen up one. What did I do?
    Step five on my opening list says connect your rooks. They don't attach to each other, so what does it mean?
    connecting rooks explained
    What does it mean for the rooks to be connected?
    Why's it useful for rooks to protect each other on the back row?
    why connect the rooks
    What are connected rooks?
development.activity:
  "An active piece reaches many": |
    what is piece activity
    active vs passive pieces
    I was told my position was too passive, though I hadn't lost anything. What does that mean?
    piece activity meaning
    why is activity important in chess
    What does activate your pieces mean?
    What's a passive move or piece?
    Strong players keep saying activity is worth more than a pawn. What do they mean by activity?
    active piece definition
    What's the difference between an active and a passive position?
    Why is piece activity so important?
    How do I make my pieces more active?
    A friend said that I'm level on pieces but all mine are passive. I don't know what would make them active. What's the difference?
    what makes a piece good or bad activity
    What does play actively mean?
    Why do they say that my pieces are passive?
    Everybody says activity is everything. What is it, in simple words?
    active play meaning
    What does it mean for a rook to be passive?
    Why's an active piece better than a defending one?
    What's mobility in chess?
    piece activity for beginners
    What do people mean by activating a piece?
    yes: Is a piece that's tied to defence called passive?
    The engine says that I'm worse since my pieces lack activity, though none is lost. What's it talking about?
  "To find your worst piece,": |
    how to improve your worst piece
    How do I tell which of my pieces is badly placed?
    The advice is always improve your pieces, but how do I know which one needs it and where to send it?
    identify worst placed piece
    What does improving a piece look like in practice?
    How do I find better squares for my pieces?
    which piece to improve
    How do I spot a piece that isn't doing anything?
    What's the method for rerouting a badly placed piece?
    I've heard that you should talk to your pieces and ask which is unhappy. How do I tell?
    How do I improve my pieces?
    find least active piece
    The advice when stuck is to improve your worst piece, but they all look about the same to me. How do I pick it out?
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
    coordinating pieces tips
    teamwork between pieces
    How do I get several pieces aiming at the same thing?
    What does good coordination look like?
    My pieces feel like strangers to each other. How do I make them act together?
    Watching strong players, all their pieces seem to arrive at the right place together, whereas mine trip over each other. How is that done?
    how (do i|to) (coordinate|harmonise|combine) my pieces
    Why do my pieces never work together?
    piece harmony
    What's meant by coordination?
    How do I attack with more than one piece at a time?
    How do I stop my pieces from being scattered?
    using pieces together chess
    How do good players get everything to support everything else?
    I use my queen, then a knight, then a rook, one after another, never together. How do I learn to combine them?
development.bad_bishop:
  "A bad bishop is hemmed in": |
    good bishop vs bad bishop
    Why did the commentator call the bishop a tall pawn?
    bad bishop meaning
    How can I tell which of my bishops is the good one?
    Should my pawns be on the same colour as my bishop or the opposite?
    Both my bishops move the same way, so how can one be called bad?
    I was told that my bishop was bad although it hadn't done anything wrong. What does that mean?
    good bishop definition
    Why is a bishop blocked by its own pawns called bad?
    What's a bad bishop?
  "Trade a bad bishop, bring": |
    how to fix a bad bishop
    What can I do about a bishop that's stuck behind my own pawns?
king_safety:
  "Castle early, leave the three": |
    how to keep my king safe
    king safety tips
    how to protect the king in chess
    how to stop getting checkmated so fast
    best way to defend your king
    What does king safety mean?
    How do I build a good shelter for my king?
    Why is leaving the king in the middle dangerous?
    How do I avoid getting mated all the time?
    I'm often ahead on pieces and then get checkmated out of nowhere with my king still on its starting square. How do I look after him better?
    My king always seems to be under fire by move fifteen while my opponent's is snug. What are the basics of keeping it out of trouble?
    protecting the king basics
    keep getting checkmated early
    safest place for the king
    how to defend against checkmate
    What's the best way to shield my king?
    Where should my king be during most of the game?
    How do I make it hard for people to mate me?
    I tend to forget about my king completely until it's being checked all over the place. What should I do earlier on to keep it secure?
    Why do I get mated so quickly, and what should I do for my king to prevent it?
    how (do i|to|can i) (protect|defend|safeguard|look after) (my|the) king (better|early on|)
    Most of my losses are checkmates before move twenty, with my king stuck in the middle and nothing around it. What are the basics I'm missing?
    What's the safest setup for a king?
    What are the basics of king safety?
    How do I stop my king getting attacked so easily?
    What should be around my king to keep it safe?
    how to keep king safe in chess
    What's the best way to protect my king?
    How do I avoid early checkmates in general?
    I concentrate on attacking and leave my own king wide open. What are the minimum safety measures?
    I never think about my king until somebody says check, and by then it's usually too late. What should I be doing for it from the start?
    My opponents' kings always look so cosy and mine always looks like it's standing in a field. How do I get it safe?
    How do I hide my king?
    What's the best way to stop people getting at my king?
  "Each pawn move in front of": |
    no: should i push pawns in front of my castled king
    yes: is moving pawns near your king bad
    Why shouldn't I move the pawns after castling?
    I like chasing bishops away with the pawns next to my king, and then somehow I get mated. What damage do those moves do?
    weakening the castled king
    pawn moves around king
    no: Is it safe to advance the g pawn after castling short?
    The engine always frowns when I push the pawns that shelter my king. What's so harmful about it?
    After castling I like to throw those three pawns forward to gain room. People keep telling me not to. Why?
    moving g pawn after castling
    Why is it risky to push the pawns that cover my king?
    yes: Is one small pawn step for an escape square OK?
    no: Should I attack with the pawns in front of my own castled king as a habit?
    yes: Does pushing the pawns by my king weaken it?
    no: Does pushing the pawns by my king make it safer in general?
    weakened king pawns
    What happens if I push the pawns in front of my king?
    no: Is it harmless to play g4 after castling kingside?
    I chase a bishop with my h and g pawns in most games, and later my king feels draughty. Is that connected?
    dont move pawns in front of king why
    Which pawn moves weaken a castled king?
    Why can't I repair the holes after pushing my king's pawns?
    no: Is it a good idea to play f3 and g4 after castling there?
    pushing kingside pawns after castling
    I was told that my king was airy because I'd moved two of the pawns by it. What's the harm?
  "Keep your king sheltered while": |
    when to activate the king
    yes: should the king come out in the endgame
    When is it safe to start using my king as a fighter?
    no: Should my king hide in the corner for the entire game?
    First I'm told to tuck the king away and then I'm told to march it to the middle. Which is it, and when?
    king activity endgame
    when to bring king to center
    yes: Is the king a useful attacking piece late in the game?
    no: Is it wise to walk my king up the board while the queens are still on?
    At what stage does the king stop hiding?
    My opponent marched his king right into my pawns at the end and ate them all, while mine sat in the corner. When should mine have come out?
    I watched a pro walk his king right to the middle of the board and thought that he'd gone mad. When does that become a good thing?
    using the king as an attacker
    king to the middle when
    yes: Should I centralise my king once the queens are off and few pieces remain?
    When should I stop protecting my king and start using it?
    no: Is it right to keep the king on the back row in the endgame?
    I lost an ending because my king stayed in the corner where I'd been taught to keep it. At what point does the advice flip?
    yes: Is the king strong in the endgame?
    no: Is the king useless in the endgame?
    king in the endgame role
    active king
    When does the king become an attacking piece?
    Why do players walk their king up the board at the end?
    yes: Is it safe to bring the king out when only a few pieces are left?
    Should my king stay back or join in?
    I'm scared to move my king out even when there's just pawns left. When should I stop worrying?
    yes: Should the king ever go forward and fight?
  "A king is exposed when its": |
    How can I tell when a king is in danger?
    What are the signs that a king is weak?
    unsafe king signs
    How do I judge whose king is safer?
  "If you can't castle any more,": |
    lost castling rights what now
    how to castle by hand
    How do I get my king safe after it's been forced to move?
    People sometimes sacrifice on f7 and drag my king out so I can't castle. How should I tidy things up afterwards?
    cant castle anymore king safety
    artificial castling
    My king had to move early, so how do I protect it from then on?
    What's the plan when you've lost the right to castle?
    king moved early what now
    How do I tuck my king away without castling?
    yes: Can I still get my king safe after losing the right to castle?
    They swap queens on d8 or check me early and I have to move my king. How do I manage for the rest of the game?
    What do I do with my king if castling's gone?
    castle manually
    An early check often forces my king to step sideways, and then my rook's stuck in the corner all game. How do I sort that out?
  "Play h3, or h6 as Black,": |
    when to play h3
    no: should i always play h6 to stop the pin
    Is nudging the rook pawn one square a waste of a move?
    no: I play a3 and h3 in every game so that nothing can land there. Is that a good habit?
    is h3 a good move in general
    a3 h3 waste of time
    Why do people push the edge pawn one square in the opening?
    no: Should I play h3 automatically in every game?
    When is it worth stopping a bishop from coming to g4?
    h6 in the opening good or bad
    When is the little rook pawn move useful?
    yes: Is playing a3 and h3 by reflex a waste of time?
    Should I prevent the pin before it happens with my h pawn?
    Is h3 useful or a waste?
    When should I play a3 or h3?
    I hate being pinned, so I push both rook pawns one square in every game before anything else. Is that costing me?
  "King safety comes before": |
    Should I grab a pawn if it leaves my king a bit open?
    What matters more, being ahead in pieces or having a safe king?
    yes: Is king safety more important than a pawn?
    When should I give material back to keep my king safe?
    I grabbed two pawns while my king was a bit open and got mated. In general, how do you weigh extra material against danger to the king?
  "To attack a castled king,": |
    how to attack a castled king
    breaking through the castle
    kingside attack tips
    How do I get at a king that's hiding behind three pawns?
    Once my opponent castles I have no idea how to checkmate them.
    I can mate people who leave their king in the middle, but when it's tucked in the corner with a knight on guard I just bounce off. How do you crack it?
    attack after opponent castles
    how to checkmate a castled king
    What's the way to open up the pawns in front of their king?
    Which square should I target once they've castled kingside?
    Their king is behind a wall with a rook and knight next to it and looks untouchable. How do people ever get through that?
    All my attacking ideas depend on their king being in the middle, and now my opponents have learned to castle. What do I do against that?
    how (do i|to|do you) (attack|break into|crack|get at) (a|the) castled king
    crack the castle chess
    attack h7 g7
    How do I remove the defenders around a castled king?
    What are the standard ways to go after a king in the corner?
    How do you mate someone who has castled and kept the pawns at home?
    I've got my pieces out and they've castled behind three neat pawns. I know that I should attack, but where does one begin against that?
    attacking the castled king tips
    how to open up enemy king
    How do I get past the pawn shield?
    Where do I aim my pieces when they castle short?
    Which defender should I get rid of first near their king?
    What's the plan for mating a king that's safely castled?
    Since reaching 800, everybody castles and my attacks hit a brick wall. How do you break it down?
    How do I get to a king that's tucked away in the corner behind its pawns?
  "A pawn shield is the row": |
    What do you call the three pawns in front of the king?
  "If your opponent never castles,": |
    how to punish not castling
    attack king stuck in the center
    Lots of my opponents never bother to castle and seem to get away with it. How do I exploit that?
    opponent doesnt castle
    exploit uncastled king
    How do I attack a king that stays in the middle?
    If castling is so important, how do I make people pay for skipping it?
    king left in the middle how to exploit
    What's the plan against an uncastled king?
    yes: Should I open the centre if their king is still there?
    they dont castle what do i do
    How do I take advantage of a king that stays at home in the centre?
    My friend never castles and says that he doesn't need to. How can I prove him wrong?
  "A king hunt drives the enemy": |
    What's a king hunt?
king_safety.pawn_storm:
  "A pawn storm throws pawns": |
    When is it right to throw my pawns at their king?
    pawn storm meaning
    how to pawn storm
    What's it called when you march several pawns at the enemy king?
    How do I attack with pawns when we've castled on opposite sides?
  "Meet a pawn storm by striking": |
    how to defend against a pawn storm
    After I castle they just run their g and h pawns at my king and rip it open. What's the way to meet that?
    pawns coming at my king
    How do I react when the h pawn starts marching at my castled king?
    I castle, and they immediately start marching their side pawns at me, and I never know whether to push mine or leave them. What's the right reaction?
  "Castling on opposite sides": |
    when to castle opposite sides
    Should I castle on the same side as my opponent or the other one?
    opposite side castling plans
    What changes when the kings castle on different wings?
gambit:
  "A gambit is an opening that": |
    gambit meaning chess
    define gambit
    What's the point of letting them take a pawn at the start?
    What do you call an opening where you give something away on purpose?
    Loads of openings have gambit in the name and I've only ever heard the word from Netflix and X-Men. What does it mean in chess?
    Some opponents offer me a pawn on move two, clearly on purpose. What are they getting in return?
    gambit definition
    what makes an opening a gambit
    What does the word gambit mean when chess players use it?
    Why would anybody play a gambit if it loses a pawn?
    A friend said he plays gambits and I nodded as though I understood. What are they?
    Is there a name for deliberately offering a pawn in the first few moves to get ahead in other ways?
    what (is|exactly is|do you mean by) (a gambit|a chess gambit)
    I've seen King's Gambit, Danish Gambit, Stafford Gambit and so on. What do they have in common that makes them all gambits?
    Can you explain gambits to a newcomer?
    What's the idea behind a gambit?
    What do you get in return in a gambit?
    Is a gambit a move, an opening, or what?
    My opponent left a pawn for me to take on move two and afterwards said that it was a gambit, not a blunder. What's the difference, what is a gambit?
    I've heard politicians' moves called gambits and I know that it comes from chess. What does it mean in the game itself?
    what is mean by gambit in chess
    yes: Does a gambit involve giving something up?
    Why would you start a game by losing a pawn on purpose?
    A video promised to teach me three deadly gambits, and never said what a gambit is. Could you fill me in?
    gambit simple definition
  "Taking the pawn accepts a": |
    accepted vs declined meaning
    how to play against gambits
    yes: Is it all right to refuse a gambit?
    Whenever somebody offers me a pawn early I get suspicious and don't know whether to grab it. What's the general rule?
    accept or decline gambit
    what does gambit declined mean
    how to respond to a gambit
    yes: Is it safe to take the pawn in most gambits if I develop afterwards?
    What's the best general way to deal with gambit players?
    People keep offering me pawns in the opening, I take them all, and get crushed. How should I treat these gambits?
    Some openings dangle a pawn at me on the second move. As a general policy, should I take it or leave it?
    gambit accepted meaning
    declining a gambit
    What's the difference between accepting and declining a gambit?
    no: Is it always wrong to take a gambit pawn?
    What should I do after I've accepted a gambit?
    I've heard that the best way to refute a gambit is to accept it, and also never to take free pawns in the opening. Which is it?
    no: Must I accept a gambit?
    should you take gambit pawns
    facing gambits as a beginner
    How should I react to a gambit that I don't know?
    yes: Is declining a gambit a reasonable choice?
    yes: Should I be ready to give the gambit pawn back?
    What does it mean to accept a gambit?
    I never know if the pawn they're offering is safe to take, so I just guess. What's a sensible policy on gambits?
    When they offer a pawn at the start on purpose, should I eat it?
  "A gambit is one kind of sacrifice:": |
    gambit vs sacrifice
    What's the difference between a sacrifice and a gambit?
  "A gambit gives up material for lasting": |
    gambit vs trap
    no: Is a gambit the same thing as a trap?
  "Gambits are good practice": |
    yes: are gambits good at low elo
    no: Will playing gambits ruin my chess?
    yes: I enjoy giving up a pawn for a fast attack, but I worry that I'm not learning properly. Is it OK for a new player?
    gambits for beginners good idea
    yes: Will gambits teach me to attack?
    no: Should new players avoid gambits entirely?
    What are the pros and cons of playing gambits at a low rating?
    gambits at 800 elo
    yes: Is it a good idea for a novice to try gambits?
    yes: Are gambits OK for beginners?
    no: Are gambits bad for beginners?
    yes: I'm 650 and gambits look like so much fun, but people say to learn proper chess first. Is it all right for me to play them?
  "The Queen's Gambit is a real": |
    yes: is the queens gambit a real chess move
    Why is the Netflix show called The Queen's Gambit?
  "Many of the games in the series": |
    no: is beth harmon a real person
    yes: Were the games in The Queen's Gambit based on real ones?
    How accurate is the chess in that Netflix series?
  "The Queen's Gambit is hardly": |
    no: is the queens gambit a true gambit
    Why doesn't Black just take the c4 pawn and keep it?
  "Good first gambits are the": |
    best gambits for beginners
    Which gambit is easy and fun to learn first?
    easy gambits to learn
    What's a good gambit for a 900 to try?
    I'd like to try giving up a pawn for an attack, but with something that isn't total rubbish. Which gambit is good to start with?
  "Grandmasters do play gambits,": |
    yes: do pros play gambits
    Why don't you see the King's Gambit much at the top?
  "The word \"gambit\" comes from": |
    Where does the term gambit originate?
fianchetto:
  "A fianchetto develops a bishop": |
    how to pronounce fianchetto
    What's it called when the bishop sits in the little gap where the knight's pawn was?
    I see people move the g pawn one square and tuck the bishop in behind it. Does that setup have a name?
    fianchetto meaning
    how to fianchetto
    What do you call putting your bishop on b2 or g2?
    There's an Italian sounding word for the bishop on the long diagonal behind a little pawn triangle. What is it?
    I noticed that strong players often nudge the knight's pawn a single square and slot the bishop in there. What's that manoeuvre called?
    fianchetto explained
    What does it mean to fianchetto a bishop?
    How do you say that word fianchetto?
    What's the setup with g3 and the bishop behind it?
    define fianchetto
    What's a fianchettoed bishop?
    What's the name for the bishop's little house on the side?
    The opening guide says now fianchetto your bishop and moves on. What am I supposed to do?
  "A fianchettoed bishop presses": |
    why fianchetto a bishop
    What's the benefit of putting the bishop on g2?
    no: Should I readily trade off my fianchettoed bishop?
    fianchetto advantages
    yes: Is a fianchettoed bishop good for protecting the king?
    What's the point of hiding a bishop near the corner and not bringing it to the middle?
    is fianchetto good
    What are the pros and cons of a fianchetto?
    Why is it dangerous to lose the bishop in front of my king after g6?
  "To attack a fianchettoed": |
    how to attack a fianchetto
    How do I break down a king that has a bishop sitting right in front of it on g7?
  "Fianchetto when the long": |
    when should i fianchetto
  "Fianchettoing both bishops": |
    is double fianchetto good
    yes: Is it playable to put both bishops on the long diagonals?
  "The long diagonals are the": |
    Which diagonal is the long diagonal?
tempo:
  "A tempo is one move's worth": |
    what is tempo in chess
    with tempo meaning
    How do you win a tempo?
    no: Does tempo have anything to do with the clock?
    Streamers keep saying this comes with tempo, and I thought it was about playing quickly. What do they mean?
    What's the word for getting a free move because they have to respond to your threat?
    tempo definition chess
    develop with tempo meaning
    What does it mean to gain time on the queen?
    Could you explain tempo like I'm five?
    I keep reading that a move wins a tempo, but both players still get one move each, so what has been won?
    A lesson said that attacking the queen with my knight wins a tempo. I didn't win anything that I could see. What's a tempo?
    gain a tempo example
    What's a tempo move?
    What do they mean by time in chess when it isn't the clock?
    Why is attacking a piece while developing said to gain something?
    People keep saying tempo this, tempo that, and I only know the word from music. What does it mean on a chessboard?
    win a tempo meaning
    What's a tempo?
    What does it mean to make a move with tempo?
    How can you gain a move if the players alternate?
    Can you give an example of gaining time?
    My friend said that I'd given him a free tempo by putting my queen there. What did I give him?
    What's the name for gaining a turn by making them run away?
  "You lose a tempo when a move": |
    what does losing a tempo mean
    The review says that my move wastes a tempo. What did I waste?
  "Tempo matters because each": |
    why is tempo important
    yes: Can one wasted move really decide a game?
tempo.initiative:
  "You have the initiative when": |
    what is the initiative in chess
    counterplay meaning
    What do you call it when one player makes all the threats and the other just responds?
    initiative meaning chess
    What does it mean to seize the initiative?
    The commentator said that Black has the initiative despite being a pawn down. What's that?
    I notice that in some games I'm making all the threats and in others I'm just answering them. Is there a word for that?
    having the initiative
    What does it mean to lose the initiative?
    Why's it good to be the one dictating the play?
    What do they mean by looking for counterplay?
pawn_structure:
  "Pawn structure is the way": |
    why does pawn structure matter
    good vs bad pawn structure
    What makes a pawn weak or strong?
    People talk about structure as if it's hugely important, but to me they're just pawns in various places. What should a beginner know about it?
    pawn structure basics
    pawn formation tips
    Why does it matter where my pawns are?
    What does a healthy pawn setup look like?
    I move pawns without any thought, and I'm told my structure is terrible. What does that mean, and why should I care?
    pawn structure for beginners
    What's a bad pawn structure?
    How important are pawn formations?
    Which pawn arrangements are weak?
    understanding pawn structures
    What do people mean by structure?
    Why do good players care so much about their pawns' shape?
    I hear that my pawn structure is bad in nearly every review. What would a good one be?
    pawn skeleton meaning
    What are the basics of pawn structure?
    Which kinds of pawns are weaknesses?
    Why's it so important that pawns can't go backwards?
    what is structure in chess
    What makes one pawn formation better than another?
    Commentators say that White has the better structure, and I just see two rows of pawns. What are they seeing?
  "Pawns are overextended when": |
    yes: Can you push your pawns too far?
    How do I know if I've overextended my pawns?
  "Read a plan from the pawns:": |
    how to make a plan from pawn structure
    How do the pawns tell you where your pieces belong?
    How do I use the pawn structure to choose a plan?
  "A ruined, or wrecked, structure": |
    What does it mean to damage someone's pawn structure?
pawn_structure.doubled:
  "Doubled pawns are two of": |
    stacked pawns meaning
    What's wrong with having two pawns on the same column?
    I took back with a pawn, so one ended up directly in front of another, and my friend winced. What's the problem?
    doubled pawns meaning
    yes: are doubled pawns usually a weakness
    What's the drawback of two pawns lined up one behind the other?
    Why do people try to double my pawns?
    Opponents often give a bishop for my knight just so that I have to recapture with a pawn and get two on a file. What does that gain them?
    I often end up with two pawns in the same column after a capture, and the review grumbles about it. Why does that matter?
    doubled pawn definition
    What are stacked pawns called and why are they disliked?
    Why can't doubled pawns defend each other?
    How do pawns get doubled?
    yes: Can doubled pawns open a file for a rook?
    two pawns same file
    What's bad about doubling pawns?
    What do you call it when your pawns are one in front of the other?
    yes: Are doubled pawns a small disadvantage?
    doubled pawns explained
    Why are two pawns on one file worse than side by side?
    What does it mean to double someone's pawns?
    What's the disadvantage of doubled pawns?
    double pawn meaning
    Why does the coach say that I've allowed doubled pawns?
    After a swap my pawns ended up in single file, and my opponent seemed delighted. Why would that please him?
  "Avoid doubled pawns when": |
    yes: can doubled pawns be good
    no: Do doubled pawns matter much at beginner level?
    no: I go to great lengths so that my pawns never get stacked, even retreating good pieces. Is it worth all that?
    doubled pawns always bad
    no: Should I be scared of getting my pawns doubled?
    When is it OK to accept doubled pawns?
    yes: Can the open file make up for doubled pawns?
    The engine often recaptures in a way that doubles its own pawns, which I thought was a sin. When is it fine?
    how bad are doubled pawns really
    no: Should I give up material to avoid doubling my pawns?
    yes: Is it sometimes right to let my pawns be doubled?
    How much should a beginner worry about doubled pawns?
    no: I read that doubled pawns are weak, so I never recapture with a pawn if I can help it. Is it really that serious?
    yes: Are doubled pawns often no big deal?
    Should I avoid getting doubled pawns?
pawn_structure.isolated:
  "An isolated pawn has no friendly": |
    why are isolated pawns weak
    What's the name for a pawn with no neighbours?
    iqp meaning
    isolated pawn meaning
    isolani definition
    Why is a lone pawn with none beside it a problem?
    The review said my capture leaves me with an isolated pawn. What is that, and is it bad?
    isolated pawn explained
    What's wrong with a pawn that has no friends on either side?
  "Against an isolated pawn,": |
    how to play against an isolated queen pawn
    What's the plan when I'm the one with the isolani?
pawn_structure.backward:
  "A backward pawn has been": |
    What do you call a pawn that's been left behind by the ones next to it?
pawn_structure.chain:
  "Pawns on neighbouring files": |
    how to break a pawn chain
    Where do you attack a diagonal line of pawns that all protect each other?
    pawn chain meaning
    connected pawns definition
    Which end of a pawn chain should I attack?
    What's the name for pawns defending each other in a diagonal row?
    base of pawn chain
    What's a chain of pawns?
    Why attack a pawn chain at its base?
pawn_structure.islands:
  "A pawn island is a group": |
    Why is it better to have fewer groups of pawns?
pawn_structure.break:
  "A pawn break is a pawn move": |
    Videos often say that Black needs to go for the c5 break. What's a break?
    pawn break meaning
    pawn lever definition
    What does it mean when there's tension between pawns?
    pawn breaks explained
    What's meant by breaking in the centre?
  "Make a pawn break when your": |
    when to play a pawn break
    why keep the tension
    How do I know when it's time to open up the position with a pawn?
    timing pawn breaks
    no: Should I release the pawn tension as soon as I can?
  "When centre pawns attack": |
    take or push pawn
    when to capture center pawns
    When two pawns are staring at each other diagonally I never know whether to take, go past or leave it. How do you decide?
    capture push or defend pawn
    pawn tension what to do
    Should I always take when a pawn challenges my centre pawn?
    They push a pawn up against mine in the middle nearly every game. How do I choose between exchanging and advancing?
    exchange or advance center pawn
    When should I take the pawn and when should I push past it?
    What do I do when my centre pawn is challenged by another pawn?
    Do I capture or push when pawns meet in the middle?
    take or leave pawn tension
    I put my pawn in the middle, they attack it with theirs, and I've three options and no idea. How does one choose in general?
pawn_structure.majority:
  "A majority is more pawns": |
    minority attack explained
passed_pawn:
  "A passed pawn has no enemy": |
    passer meaning chess
    What do you call a pawn that no other pawn can stop?
    The commentator got very excited about a passed pawn, and it looked like any other pawn to me. What makes it special?
    passed pawn definition
    What's the name for a pawn that has a clear run to the end?
    Why does everybody make such a fuss about passed pawns?
    In the recap he kept saying that the passer would decide the game. What's a passer, and why would it?
    passed pawn explained
    How do I recognise a passed pawn?
    What's so dangerous about a passer?
    what is a passer
    When does a pawn count as passed?
    Why is a pawn with no enemy pawns ahead so valuable?
    I keep hearing create a passed pawn and I don't know what I'd be creating.
  "Stop a passed pawn by putting": |
    how to stop a passed pawn
    how to stop a pawn from promoting
    What's the best way to deal with an enemy pawn that's running for the end?
    I keep losing endings because one of their pawns slips through and queens. How should I be stopping it?
    defend against passed pawn
    stop opponent from queening
    Which piece is best for stopping a runaway pawn?
    How do I keep their pawn from reaching my back row?
    I tend to ignore their pawns until one is two steps from becoming a queen. What's the right way of holding one back?
    blocking a passed pawn
    How do I defend when they've a pawn close to queening?
    Where do I put my pieces to hold back a passed pawn?
    One little pawn got clear of mine and tied up my whole army before queening anyway. What's the right way to stop them?
    opponent pawn about to promote how to stop in general
    What's the best blocker for a passed pawn?
    How do I prevent promotion?
    How do I keep a pawn from becoming a queen?
    stop pawn promotion
  "To make a passed pawn, advance": |
    how to create a passed pawn
    With three pawns against two on one side, how do I get one through?
    creating a passer
    How do I turn an extra pawn on one wing into a passed one?
  "In a pawn race, count the": |
    how to calculate pawn races
    When we're both running a pawn, how can I tell who queens first?
    who wins the pawn race how to count
    How do I work out a race between two passed pawns?
    We both set off with a pawn, and I was sure that I'd queen first, and I was wrong by one move. How do you count those races?
  "A rook belongs behind a passed": |
    why put rooks behind passed pawns
    Should the rook go in front of my pawn or behind it?
  "A breakthrough gives up pawns": |
    three pawns vs three pawns breakthrough
    What's that trick where you sacrifice two pawns so the third one queens?
  "Pawns grow in value as the": |
    Why do pawns matter more in the endgame?
    How much is a pawn on the seventh rank worth?
  "\"Passed pawns must be pushed\"": |
    no: Should I always push a passed pawn straight away?
  "To blockade a pawn is to": |
    What does blockade mean in chess?
passed_pawn.square_rule:
  "Picture a square with one": |
    rule of the square explained
    how to know if king can catch a pawn
    Is there a quick way to see whether a pawn will outrun the king?
    I always count I go, he goes, on my fingers to see if my king gets back in time, and I get it wrong. What's the shortcut?
    square of the pawn
    will my pawn promote before king catches it
    How can I tell without counting if a king stops a pawn?
    What's the box trick for running pawns?
    Strong players glance at a running pawn and instantly know if the king gets there. How are they doing it?
    square rule pawn endgame
    How do I know if my king is close enough to stop a pawn?
    What's the imaginary square that people draw for pawn races?
open_file:
  "An open file has no pawns": |
    why put rooks on open files
    What do you call a column with no pawns on it?
    The review keeps saying that my rook should take the open file. What is that, and why does it matter?
    open file meaning
    Why do rooks like empty columns?
    People say that rooks belong on open files. What are those?
    My rooks never do anything, and people say it's because I don't use open files. What are those?
    open files explained
    What's the benefit of controlling an open file?
    What do they mean by the file is open?
    open file definition
    Why are open files good for rooks?
    What's an open column in chess and who cares?
  "After castling, put your rooks": |
    where do rooks go after castling
    which file to put rooks on
    Where should I place my rooks once the other pieces are out?
    I've castled and cleared the back row, and now both rooks just sit there. Which squares do they belong on?
    rook placement tips
    best squares for rooks
    What do I do with my rooks in the middlegame?
    How do I decide which column each rook goes on?
    where do rooks belong
    What's the usual place for rooks when the opening is done?
    My rooks stay in the corners until the game's nearly over. Where should I be putting them?
    I'm told to develop my rooks, but there are pawns in front of them everywhere. Which squares are they meant to go to?
    rook development squares
    How do I get my rooks on to good files?
    Which rook goes where after castling?
  "To make an open file, exchange": |
    how to open a file for my rook
    All the pawns are still on and my rooks have no lines. How do I create one?
  "Semi-open and half-open mean": |
    open vs semi open file
  "To control an open file, put": |
    What do I do once my rook is on the open file?
open_file.seventh_rank:
  "A rook on the seventh rank": |
    why is a rook on the 7th rank good
    pigs on the seventh meaning
    What's so strong about getting a rook on to their pawn row?
    seventh rank rook
    Why does everyone want their rooks on the second to last row?
    My opponent got a rook on to my pawn row and it ate everything. People say that's the seventh rank. Why is it so strong there?
open_file.rook_lift:
  "A rook lift brings a rook": |
    What's it called when the rook goes up a couple of squares and then swings sideways?
outpost:
  "An outpost is a square in": |
    knight outpost meaning
    What's the term for a spot where my knight can never be kicked by a pawn?
    Someone told me my pawn move left a hole. What's a hole?
    outpost meaning chess
    hole in chess position
    I keep hearing about a beautiful outpost on d5 in videos. What makes a square count as one?
    A stronger player looked at my game and said that my knight had a perfect home on a square no pawn could hit. Is there a term for that?
    outposts explained
    What's a strong square for a knight called?
    outpost definition
    What's so good about a knight that can't be chased by pawns?
    What's a hole in the pawn structure?
  "Pawns can't drive a knight from": |
    how to get rid of a knight on an outpost
    Sometimes an enemy knight parks in my half where no pawn can touch it and ruins my game. What's the remedy?
  "Pawns are the best weapon against": |
    how to play against knights
    how to restrict enemy knights
    How do I keep their horses from hopping into my position?
    dealing with annoying knights
    how to neutralize a knight
    What's the best way to kick out or contain enemy knights?
    Their horses always end up dancing around in my half while I can't touch them. How do I keep them out?
    stop enemy knights
    How do I limit where their knights can go?
    What's the best way to chase off a knight?
    How do I play against someone who's great with the horses?
    anti knight strategy
    How do I make an enemy knight useless?
    What's the best way to deal with knights?
    Knights are the bane of my life. In general, how do you keep them under control?
    Enemy knights settle in my position like squatters and I can't evict them. What's the best way of fighting knights?
    how to counter knights
  "To create an outpost, trade": |
    How do I make an outpost for my knight?
trading:
  "A trade, or exchange, is": |
    when to trade pieces
    when should i exchange
    trading pieces basics
    How do I know when to swap pieces and when to keep them?
    What does it mean to trade?
    In what situations are equal exchanges a good idea?
    I often get the chance to take a knight with my knight and be taken back, and I never know if I should. Is there a rule of thumb?
    Stronger players seem to know just when to swap things off and when to avoid it. What are they going by?
    trade or not to trade
    rules for exchanging pieces
    when are equal trades good
    what does trading pieces mean
    When should I take a piece of the same value?
    How do I decide whether to accept an exchange?
    What's the purpose of swapping a piece for an identical one?
    If we both lose a bishop nothing has changed, so why would I ever want that, or not want it?
    Every few moves there's a possible swap, and I decide by coin flip. What are the guidelines for when to go for it?
    when (should i|is it good to|is it right to|do you) (trade|swap|exchange) (pieces|material|)
    I either swap everything or nothing, depending on my mood. What are the real reasons for or against an equal exchange?
    Somebody told me that knowing when to trade is what separates beginners from intermediates. So when do you?
    What's the basic rule on trading?
    Is swapping pieces good or bad?
    Why do players exchange pieces at all?
    What's an even trade and when do I want one?
    When is it in my interest to swap a rook for a rook?
    I'm never sure whether I should be the one to start a swap. What situations call for it?
    when to exchange pieces
    is trading pieces good
    When should you trade pieces in chess?
    How do I know if I should take an equal trade?
    I never start trades and never avoid them, I just let them happen. What should be guiding those decisions?
    Sometimes the computer loves my trades and sometimes it hates them, and they're all knight for knight. When's an even swap a good idea?
    I grew up thinking that you should never let a piece be taken, even for an equal one. When is it actually good to exchange?
  "When you are ahead, trade": |
    yes: should i trade pieces when ahead
    why trade when up material
    no: Should I avoid exchanges when I'm winning?
    When I'm up a piece, is it pawns or pieces that I should swap?
    Why does swapping equal pieces help the side that has more?
    yes: I've heard that once you win a knight you should exchange everything else. It feels wrong to give up my attackers. Is that really correct?
    trade down when winning
    yes: is simplifying good when up a piece
    yes: Does exchanging favour the player with more material?
    no: If I'm a rook up, should I keep as many pieces on as I can?
    Why do good players rush to swap everything once they're ahead?
    I was told to trade pieces but not pawns when I'm winning. What's the reason behind that?
    yes: (should|do) (i|you) (trade|swap|exchange) (pieces|down) (when|if) (ahead|winning|up material|up a piece)
    If I have one more knight than they do, why does it help me to take everything else off the board?
    no: I'm usually reluctant to swap when I'm winning, because I want lots of pieces for the checkmate. Is that the right idea?
    simplify when ahead why
    yes: Is an equal trade good for me when I have extra material?
    What should I exchange when I'm winning?
    no: Should I trade off all the pawns when I'm a piece up?
    Why does being up a knight matter more with fewer pieces on the board?
    yes: I'd won a rook and my opponent kept dodging every swap that I offered. Was I right to be trying to exchange?
    yes: ahead in material, is trading good?
    no: ahead in material, is trading bad?
    yes: Does simplifying help the side that's winning?
    no: Does simplifying hurt the side that's winning?
    up material trade pieces
    trade when winning rule
    Why should the player who's ahead exchange?
    yes: Is swapping queens and rooks the easiest way to win with an extra piece?
    no: Does trading throw away my advantage when I'm up a bishop?
    Why keep pawns but trade pieces when ahead?
    It seems odd that giving away my pieces, even for his, helps me when I'm winning. What's the logic?
    yes: If I have more pieces than them, should I swap one for one?
  "When you are behind, keep": |
    no: should i trade when im losing
    how to play when down material
    how to come back from a losing position
    what to do when down a piece
    yes: Should I avoid swaps when I have fewer pieces?
    What's the best way to fight on when you're behind?
    I usually drop a bishop or something early and then slowly get ground down. How do I give myself the best chance of a comeback?
    How do people turn around games that look lost?
    playing from behind chess
    comeback tips
    down material strategy
    What should my approach be after I've lost a piece for nothing?
    no: Is it smart to exchange pieces when I'm a rook down?
    How do I make life hard for an opponent who's winning?
    People say never resign at my level, but they don't say how to play when you're losing. What gives the best chance?
    (what|how) should i (do|play) when (i'm|i am) (losing|behind|down a piece|down material)
    I'm trying to stop resigning the moment I lose a piece. What's the practical way to keep fighting when you have less?
    no: When I'm behind I tend to swap things off to get it over with. Does that help my chances?
    fighting back when losing
    yes: Should I keep things complicated when I'm down material?
    What's the best strategy from a worse position?
    I'm usually the first to lose a piece, and after that I just go through the motions. Is there a smarter way of playing when you're the underdog?
    I notice that when I'm a knight down my opponents swap everything and I lose without a chance. What should I be doing to resist?
    how to win when opponent have more pieces than me
    no: Does swapping pieces help the player who is behind?
    yes: Is it better to trade pawns than pieces when I'm losing?
    no: behind in material, is trading pieces good?
    yes: behind in material, is trading pieces bad?
    yes: Should the losing side keep pieces on?
    no: Should the losing side swap pieces off?
    My coach has banned me from resigning, so I now spend a lot of time a piece down. How do I make the best of those games?
    I'd like to be the sort of player who's annoying to finish off. What should I do when I'm behind on material?
    What can you do when they've got more pieces than you?
    Is there a way to turn a game round after losing a rook?
  "Trade queens when you are": |
    when to trade queens
    should i accept a queen trade
    yes: Is swapping queens good when you're ahead?
    no: Should I trade queens when I'm the one attacking?
    How do I decide whether to keep the queens on?
    I hate playing without my queen so I always run away when they offer to swap. When is it actually right to agree?
    queen trade good or bad
    is it worth trading queens
    When is queen for queen a good deal?
    yes: Should I offer to swap queens if my king is under attack?
    Why would anyone want to exchange their strongest piece?
    Opponents keep putting their queen right opposite mine and daring me to take. How do I know when I should?
    (when|should) (should i|i) (trade|swap|exchange) queens
    I always feel helpless without my queen, yet stronger players seem happy to swap. In which situations is it the right decision?
    queen swap when
    keep queens on or trade
    no: Is it good to exchange queens when I'm behind but attacking?
    Who benefits from a queen trade?
    What should I consider before taking their queen with mine?
    My friend always forces the queens off and I resent it, but maybe he knows something. When is swapping queens a good idea?
    queen exchange decision
    should beginners trade queens
    When do I want the queens off?
    When should I avoid a queen trade?
    yes: Is a queen swap a good way to stop an attack?
    Is it good or bad to exchange queens?
    My opponent offers a queen swap in most games and I always refuse on principle. When should I say yes?
    Should I let them take my queen if I can take theirs back?
    Is it smart for both queens to come off?
  "Trade your passive pieces": |
    How do I know which of my pieces to keep and which to swap off?
    Which of the opponent's pieces should I try to exchange?
    good piece bad piece trades
    How do I pick which exchanges favour me when the points are equal?
    yes: Is it smart to swap my worst piece for their best one?
    which piece to exchange
    How do I judge whether my knight is better than theirs before swapping?
    Which pieces are worth keeping?
    What makes an equal trade good for one side?
    Which of my pieces should I be happy to swap?
    I swapped my lovely knight for his awful bishop because the points were equal, and was told that was wrong. How do I choose what to trade?
  "A trade is good if you get": |
    how to know if a trade is good
    what is a good trade in chess
    no: is a knight for a pawn a good trade
    no: is giving a bishop for two pawns worth it
    How do I work out whether I come out ahead in an exchange?
    What makes a trade fair or unfair?
    I take things whenever I can and then discover I've lost more than I gained. How do I judge whether a swap is worth it?
    fair trades in chess
    evaluate a trade
    no: Is losing a rook to take a pawn a good trade?
    yes: Is it worth losing a pawn to take a knight?
    How do I use the point values to decide on a capture?
    I lost a bishop but got two pawns for it and couldn't tell whether to be pleased. How do you judge deals like that in general?
    I thought that one piece for one piece was always fair until somebody laughed at me for giving a castle for a pawn. How do you tell good swaps from bad?
    good trade vs bad trade
    no: Is a bishop for a pawn a fair swap?
    How can I tell if I'm losing out in a swap?
    What's a favourable trade?
    How do I add up what I win and lose in an exchange?
    We swapped a few things and I ended up having lost a rook and a pawn for a knight. How do I tell at the time if a deal like that is bad?
    is this kind of trade worth it points
    losing trade meaning
    What's a bad trade?
    How do I compare what I take with what I lose?
    no: Is a knight for two pawns an equal trade?
    yes: Is it a good trade when I get more points than I give?
    I'm teaching my kid about swaps. What's the simple rule for whether one is good?
    How do I know if losing one piece to take another is worth it?
  "Trading just because you can,": |
    no: should i always trade when i can
    yes: is trading everything a bad habit
    no: Should I take every even exchange on offer?
    to take is a mistake meaning
    no: I swap off as many pieces as possible because fewer pieces means less to blunder. Is that a good strategy?
    trading too much chess
    no: is it good to trade everything as a beginner
    yes: Is it bad to exchange pieces for no reason?
    no: Should I capture whenever there's an equal swap available?
    I take every trade that's offered because the tension makes me nervous. Why do stronger players say that's a flaw?
    My whole approach is to take whatever can be taken, as long as the points are equal. Is there anything wrong with that?
    automatic trading habit
    no: Is capturing always better than not capturing when it's even?
    Why shouldn't I just exchange everything?
    yes: Can an equal trade still be a mistake?
    I swap whenever possible to keep things simple. What's the downside?
    no: When two equal pieces are facing each other I always take first, because I think that it's better to be the one who takes. Is that right?
    always capturing bad habit
    mindless trades
    no: Is it best to take whenever I can take?
    Why do coaches say not to trade without a reason?
    yes: Does swapping everything off hold back my improvement?
    no: Should a beginner just trade down to keep things easy?
    My games are over in twenty moves because we both capture at every chance. Is there something wrong with playing like that?
    no: Should I take their piece every time, even when they can take mine back?
  "Swapping a bishop for a knight": |
    when to take the knight with my bishop
    yes: Is bishop for knight an even trade?
    When my bishop pins a knight and they poke it with a pawn, how do I choose between taking and retreating?
    I routinely give both bishops for their knights because I'm scared of forks. When is that swap justified?
    bishop takes knight good or bad
    giving up bishop for knight early
    no: Should I always take a knight with my bishop when I get the chance?
    When is a knight worth giving a bishop for?
    They're both three points, so why does the computer dislike it when I swap my bishop for a horse in the opening?
    I bring my bishop out, it attacks a knight, they push a pawn at it, and I always just take. Should I be doing that?
    bishop for knight trade when
    Should I capture on f6 or c6 with my bishop or retreat it?
    What are good reasons to give a bishop for a knight?
    no: Do I lose points by swapping my bishop for their knight?
    Is it OK to exchange a knight and a bishop for each other early on?
    I hate knights so much that I give a bishop for one at every opportunity. Am I losing anything by doing that?
    bishop x knight exchange
    when to give up a bishop for a knight
    Is it worth swapping my bishop for a knight to double their pawns?
    Should I trade my knight for their bishop if I can?
    What's the downside of taking a knight with a bishop?
    When is bishop takes knight the right decision?
    I see masters sometimes take the knight and sometimes retreat the bishop in what look like the same positions. What decides it?
    Is it OK to give the diagonal piece for a horse?
    trading bishop for horse ok?
  "An early queen trade is usually": |
    how to play without queens on the board
    no: Is it cowardly to swap queens in the opening?
    Lots of my opponents force the queens off by move six and I lose castling. How should I play those games?
    early queen exchange
    queenless middlegame tips
    yes: Is it OK to swap queens in the first ten moves?
    no: Does trading queens early mean the game will be a draw?
    no: Is it a disaster if my king has to recapture the queen and can't castle?
    queens off early
    How do I play on after the queens are swapped in the opening?
    Why do some people trade queens as soon as they can?
    yes: Is an early queen swap a legitimate way to play?
    Someone swapped queens on move five and I had no idea how to win without her. How do those games work?
    queens traded on move 4
    What's the plan in games without queens?
    no: Is it unsporting to force an early queen swap?
    How do I win without queens after an early swap?
  "Simplifying, trading down": |
    what does simplify mean in chess
    trade down meaning
    What do commentators mean by liquidating?
    What's meant by trading down?
  "Against someone who trades everything,": |
    opponent trades everything
    how to play against people who just swap pieces
    Everyone at my rating captures at the first opportunity and we end up with only pawns by move twenty. How do I handle that style?
    how to beat players who trade all pieces
    stop opponent from trading
    What can I do about people who swap off everything and make it boring?
    My regular opponent exchanges every piece he can from move four. How do I get winning chances against that?
    opponents always trade
    How do I cope with players who capture at every chance?
    no: Do even trades hurt me if my opponent keeps forcing them?
    trade happy opponents
    How do I beat people who exchange everything?
    It's no fun when they hoover all the pieces off by move fifteen. What can I do about that style?
    What's the counter to someone who just wants to trade?
    My regular partner swaps everything as fast as he can, and we always end up in dull pawn endings that he wins. How should I play him?
strategy:
  "Strategy is the long-term": |
    how to make a plan in chess
    basic chess strategy
    chess strategy for beginners
    how to come up with a plan
    what is strategy in chess
    simple winning strategies
    How do I form a long-term idea instead of going move by move?
    What does having a plan even look like?
    What are the main strategic ideas I should know?
    They say a bad plan is better than no plan, but I have no plan at all, I only react. How do you find one?
    My moves are each fine by themselves but they never add up to anything. How do players decide what to aim for?
    planning in chess
    how to find a plan
    general chess strategy tips
    good strategies for chess
    what is the best strategy in chess
    How do I play with a purpose?
    How do strong players decide on a long-term goal?
    What are some simple strategies that a casual player can use?
    How can I begin thinking strategically?
    I can spot a fork, but when there's no tactic I have no sense of direction. How do you create a plan out of nothing?
    Commentators say White's plan is obvious here and it never is to me. How do I learn to come up with plans?
    how (do i|to|do you) (make|form|find|create|come up with) a (plan|strategy|game plan) (in chess|during a game|)
    I play one move at a time with no bigger picture. People who beat me seem to be working towards something. How do I learn to do that?
    When a book says that White should now form a plan, I'm stumped. Where does a plan come from?
    What sort of overall strategy should a beginner follow?
    What does it mean to play with a plan?
    How do I decide what my goal should be in a position?
    What are the basic elements of chess strategy?
    Is there a simple way to think about strategy?
    How do I stop making aimless moves?
    My friend asked what my plan was and I said to checkmate you, and he laughed. What would a real plan sound like, and how do I get one?
    chess strategies for beginners
    how to plan in chess
    What are some good strategies in chess?
    How do I develop a game plan?
    I'd like to feel that I'm steering the game and not just responding. How does a beginner start making plans?
    My opponents seem to know where they want their pieces in ten moves' time, and I don't know where I want mine in one. How do I learn to plan?
    I've been asked what's your plan here so many times by my coach, and I never have one. Is there a simple way to come up with something?
    how do u make a plan in chess
    How do I stop moving pieces around with no goal?
    What should my overall idea be in a game?
  "Tactics are short forcing": |
    tactics vs strategy
    difference between tactical and positional
    no: Are strategy and tactics the same thing?
    Which matters more for a beginner, tactics or strategy?
    I've always used the words tactics and strategy interchangeably, but chess people seem to mean different things. What's the distinction?
    strategy versus tactics chess
    tactical vs strategic play
    What separates a tactic from a strategy?
    yes: Are beginner games decided more by tactics than by strategy?
    Someone told me I should forget strategy and do tactics, and I didn't realise that they were two things. How do they differ?
    what (is|are) the difference between (tactics and strategy|strategy and tactics|tactical and positional play)
    tactics and strategy meaning
    How is positional play different from tactical play?
    Is chess more tactics or more strategy?
    yes: Is strategy the long term part and tactics the short term part?
    There are separate shelves in the shop for chess tactics and chess strategy. I'd have said that they were the same thing. What's the difference?
    strategy or tactics difference
    What's strategy as opposed to tactics?
    How do tactics and strategy fit together?
    Why do people say that tactics flow from strategy, and what's each one?
    no: Is a tactic the same as a plan?
    I'm told that I'm good tactically and poor strategically, and I don't know what either means. Can you contrast them?
    tactic vs plan chess
    What's the difference between playing tactically and strategically?
    Is a fork a tactic or a strategy, and what's the difference?
  "Attack where you have more pieces": |
    how to attack in chess
    how to build an attack
    how to be more aggressive
    attacking tips for beginners
    How many pieces do I need for an attack to work?
    How do I go on the offensive?
    How do I know when I'm ready to attack?
    I can set up a nice safe position but then I just sit there waiting for mistakes. How do I start putting pressure on?
    My attacks always run out of steam after a check or two. What's the proper way to organise one?
    attacking chess basics
    how to start an attack
    how to attack the king
    i play too passively how to attack
    What are the principles of a successful attack?
    How do I create threats and put my opponent on the back foot?
    How do I get my pieces working together against the king?
    I'm always the one defending and I'd like to be the one attacking for a change. How do I go about it?
    I send in one piece at a time and each gets chased off. How do good players get an attack to break through?
    how (do i|to|do you) (attack|launch an attack|go on the attack|create an attack) (properly|effectively|successfully|)
    My games are so dull, as I never manage to threaten anything. How do people get those big attacks on the king going?
    I'm told that I'm too timid and should attack more, but when I try I just lose pieces. What does a sound attack need?
    What's the recipe for a kingside attack?
    How do I turn development into an attack?
    When is the right time to attack?
    How do I become a more attacking player?
    Why do my attacks never work?
    how to attack properly chess
    attack strategy chess
    What are the basics of attacking in chess?
    How do I put my opponent under pressure?
    I have nice positions but never dare to go forward. How do you start an attack without it backfiring?
    I only ever win when my opponent gives me something. I'd like to win by attacking for once. What are the ingredients of an attack?
    I point a bishop at their king, feel very pleased, and then nothing happens. How do you build it into something real?
    How do I go after the other king?
    What's the right way to go on the attack?
  "To defend, first work out": |
    how to defend in chess
    how to play against aggressive players
    defensive tips
    how to survive an attack
    What should I do when I'm under heavy pressure?
    How do I get better at defending?
    I crumble whenever somebody throws everything at my king. What's the right way to hold things together?
    My friend attacks like a maniac from the first move and I always panic and collapse. How do you deal with that sort of player?
    defending tips chess
    how to handle aggressive opponents
    how to stop an attack on my king
    What's the best way to respond when lots of pieces are heading for my king?
    How do I stay solid against someone who keeps making threats?
    As soon as somebody starts attacking me I make panicky pawn moves and it gets worse. How should I defend?
    Hyper aggressive opponents run me over even when their play is unsound. What's the recipe for weathering it?
    how (do i|to|do you) (defend|defend better|hold off an attack|cope with an attack) (in chess|properly|)
    When three or four enemy pieces start gathering near my king I freeze and wait for the end. What should I be doing?
    There's plenty of material on attacking but hardly any on defending. What are the basics?
    What do I do when I'm being attacked and can't see a way to hit back?
    How do I become harder to beat when under fire?
    yes: Should I trade off their attacking pieces when defending?
    How do I stop getting steamrolled?
    People who sacrifice and come straight at me always win, even when the engine says that their attack was rubbish. How do I defend better?
    There's a guy at my club who throws pawns and pieces at my king every game, and I always crack. What are the principles of holding on?
    I don't mind quiet games, but as soon as there's a queen and knight near my king I make something worse. How should I think when defending?
    how to save my king when opponent is attacking with many pieces
    What's the first thing to do when you come under attack?
    no: Should I push the pawns around my king to chase attackers away?
    I played someone who gave up two pieces to get at my king, and I fell apart although I was way ahead. How should I defend in games like that?
    Defending feels like guessing which of five threats is the real one. Is there a systematic way to do it?
    What do I do when they're coming at me with everything?
    How do I survive when I'm under the cosh?
  "Knights are best near the": |
    how to use knights and bishops effectively
    where are knights strongest
    How do I get the most out of my bishops?
    What's a good square for a minor piece in the middlegame?
    best squares for knights
    how to use bishops well
    How do I make my knights more useful?
    Where do minor pieces do the most good?
    I never know what to do with my horses after they come out. Where should they be heading?
    good knight placement
    How should I use my bishops in the middlegame?
    Where's a knight at its best?
    What makes a minor piece well placed?
    use knights better
    use bishops better
    How do I get good with knights?
    What are the ideal spots for bishops and knights?
    My bishops never seem to do anything all game. How should they be used?
    I develop my knights and bishops and then they stay on those squares for the rest of the game. Where should they be going later on?
    how to play with knights
    how to play with bishops
    What squares do knights love?
    How do I give my bishops more scope?
    yes: Are knights better near the middle?
    Everybody else's knights seem dangerous and mine never are. Where should I be placing them?
  "Attack on the side where": |
    which side to attack on
    How do I choose between playing on the kingside and the queenside?
  "A weakness is something hard": |
    how to find weaknesses in opponents position
    How do I pick a target?
    I'm told to attack weaknesses, but the other side's position always looks fine to me. What am I looking for?
    spotting weaknesses chess
    what to attack in chess
    What counts as a weakness in someone's position?
    How do I know which pawn or square to go after?
    Once I'm developed I'm supposed to find a target, but everything of theirs seems protected. What does a weak spot look like?
    targets in chess
    How do I identify weak points?
    What sort of things should I be attacking?
    What do people mean by creating weaknesses?
    how to find a target
    What's a weak pawn or square, and how do I spot one?
    How do I exploit weaknesses?
  "Push a pawn to take space,": |
    when to push pawns
    how to use pawns effectively
    How do I know whether a pawn move is good or weakening?
    The engine is forever suggesting pawn moves, and when I try one myself it's a mistake. When should pawns advance?
    pawn play tips
    when to move pawns in middlegame
    What should I consider before advancing a pawn?
    What are good reasons for a pawn move?
    When I have nothing to do I push a pawn, and later I always regret it. How do I judge pawn moves?
    pawn pushes when
    How do I decide whether to advance a pawn?
    What's the downside of moving a pawn forward?
    How should I use my pawns in the middlegame?
    should i push pawns or not
    When is advancing a pawn a good idea?
    Why must I be careful with pawn moves?
    Half of my mistakes in the review are pawn moves, and half of the best moves that I missed are pawn moves too. How do I know when to push one?
    good pawn moves vs bad
    What do I lose when I advance a pawn?
    When should I kick a piece with a pawn?
    How do I know which pawn to push in general?
    pawn advance rules of thumb
    What should I check before any pawn move?
    no: Is pushing a pawn a harmless way to pass the turn?
    I treat pawn moves as free, but apparently they're the most committal. When is one justified?
  "Against a stronger player, play": |
    how to beat a higher rated player
    tips vs stronger opponent
    no: Should I change my style against someone much better?
    I'm paired with someone 500 points above me in the first round tomorrow. How should I approach the game?
    playing someone much better
    how to upset a higher rated opponent
    What's the best mindset against a far stronger player?
    no: Should I trade everything to get a draw against a better player?
    When I see a big rating across from me I go into my shell and lose without a fight. How should I play those games?
    I've been drawn against the club champion in the knockout. I don't expect to win, but how do I give myself the best chance?
    facing a much higher rated player
    how to play against experts
    What's my best chance against somebody far better?
    How do I avoid being intimidated by a high rating?
    no: Should I play extra defensively against a stronger opponent?
    Whenever I face someone much higher rated I assume that all their moves are brilliant and I just retreat. How ought I to play them?
    beat someone better than you at chess
    underdog strategy chess
    How do I play against a much higher rating?
    What should I do differently when I'm outmatched?
    no: Should I believe every threat that a stronger player makes?
    Any tips for a game against someone who's way out of my league?
    Tomorrow I'm playing a 1900 in the league, and I'm 1200. What attitude should I take into it?
    how to play vs better players
    What's a good game plan against someone who outrates me?
  "Assume that your opponent will see": |
    no: Is it a good idea to make a bad move if it sets a sneaky trap?
    When is it worth gambling that they won't spot my idea?
    Should I set traps and hope they fall for them?
    yes: Should I assume that my opponent will spot my threat?
    I often see a move that wins if they fall for it and is bad if they don't. At my level they often do fall for it. Should I play those?
  "You need both attack and": |
    is it better to attack or defend in chess
    offense or defense for beginners
    no: Can I win by only defending?
    Should a new player be aggressive or cautious?
    I can never decide whether to carry on with my own attack or stop and respond to theirs. Which comes first?
    attack vs defense chess
    aggressive or passive better
    Is the best defence a good offence in chess?
    How do I know when to attack and when to defend?
    no: Is sitting back and waiting for mistakes the best way to play?
    I'm naturally cautious and my brother's all-out attack. Which approach is right?
    Some people say always attack and others say play safe and wait for blunders. As a beginner, which should I follow?
    attack or defend first
    Which is more important, attacking or defending?
    Should I play offensively or defensively as a novice?
    yes: Should I deal with their threat before going on with my attack?
    How do I balance attack and defence?
    I've tried all-out attack and lost, and I've tried pure defence and lost more slowly. What's the right mix?
    defensive or aggressive chess better
    offence vs defence
    Is it better to be the attacker or the defender?
    Should I focus on my own threats or on stopping theirs?
    no: Is all-out attack always the best policy?
    yes: Do I need to learn both attacking and defending?
    I spend the whole game responding to my opponent and never do anything of my own. When should I switch from defending to attacking?
  "Against someone who only defends,": |
    opponent turtles
    My dad never attacks, he just huddles everything on his own side and waits for me to overreach. How do I get through?
    beating passive players
    opponent just shuffles pieces
    How do I break down somebody who sets up a wall and waits?
    I get impatient against people who do nothing, sacrifice something and lose. What should I do instead?
    how to break a turtle
    What's the way to beat a player who never takes any risks?
    My opponent parks the bus every game. How do I make progress?
    My mum just mirrors a fortress on her side and never comes out, and I lose patience and then lose. How do you beat pure defence?
    beat ultra defensive player
    How do I attack someone who just sits there?
    He keeps everything on his first three rows and protects it all twice. What's the way to beat people like that?
  "Your dark squares are weak": |
    what does weak on the dark squares mean
    color complex explained
    What are weak light squares?
  "Positional play is improving": |
    what is positional chess
    positional advantage meaning
    How can somebody be better when the pieces are equal and nothing is threatened?
    People call Karpov a positional player. What does playing positionally involve?
    positional play meaning
    what is a positional move
    What does it mean to have a better position?
    How do I begin to understand positional chess?
    People distinguish winning material from being positionally better. What does the second one mean?
    I understand winning a piece, but the engine often says that one side is much better with nothing won at all. What kind of advantage is that?
    positional vs material advantage
    positional understanding meaning
    What does a positional player do?
    What's a positional edge?
    How do you win without tactics, by slowly improving?
    My opponent never threatened anything for thirty moves and somehow I ended up unable to move. He called it positional chess. What is that?
    positional player meaning
    What does it mean to be positionally better?
    What's a positional mistake or advantage about?
    How do you improve your position when there's nothing to take?
    What's slow, manoeuvring chess called?
    A commentator called a game a positional masterpiece though hardly anything was captured. What was there to admire?
    positional chess for dummies
    What does playing for position mean?
    What are positional factors?
  "To convert an advantage is": |
    how to convert a winning position
    how to win when up a piece
    what to do when ahead in material
    converting meaning chess
    How do I turn extra pieces into an actual win?
    I'm good at winning material but then don't know how to close it out.
    I often win a rook early and then wander about for forty moves without getting anywhere. What are the steps to finish the job?
    What's the technique for winning once you have a big lead?
    how to finish a winning game
    up a piece now what
    how to close out chess games
    how to press an advantage
    cant convert winning positions
    What's the plan after I win their queen?
    How should my play change once I'm well ahead?
    I have more pieces, so how do I make them count?
    Everyone says the rest is technique once you're a knight up. What is that technique?
    I won a bishop on move eight in my last game and it still took me seventy moves and a lot of luck. How do you win those efficiently?
    Getting ahead isn't my problem, it's that I don't know what to do with the extra material. What are the steps from there to checkmate?
    how (do i|to|do you) (win|convert|finish|close out) (when|once|after) (i'm|being) (ahead|up material|a piece up|a queen up)
    My opponent blunders a rook and doesn't resign, and then I realise that I've no idea how to make the extra rook matter. What's the procedure?
    The computer says plus five but I can't see any checkmate or any way in. In general, how do you turn that kind of lead into a win?
    What's the safest way to win when I'm a rook up?
    How do I cash in a material advantage?
    What should my priorities be after winning a piece?
    How do good players make winning look so easy once they're ahead?
    I've won their queen, so why is it still so hard to finish?
    When I'm well ahead should I be going for mate straight away, or is there a calmer method?
    People resign against me less and less, so I need to learn how to really win from a piece up. What's the standard plan?
    how to win a won game
    converting material advantage
    How do I win once I'm ahead by a piece?
    What's the method for turning a lead into checkmate?
    I get a big material lead in most games against my friends and then don't know how to end it. What's the general process?
    I'm often a piece up by move fifteen at my level, and then the game drags on and gets messy. What's the cleanest path from there to a win?
    Strong players say that it's just a matter of technique when someone's a rook up. I'm frequently a rook up, and I have no technique. What is it?
    im up a queen but dont know how to win, this happens a lot, whats the general idea
    I have more pieces than they do in lots of games, but how do you win from there?
    What do you do after you've won a big piece?
  "Retreating a piece is fine": |
    no: is retreating bad in chess
    yes: Is it OK to move a piece backwards to safety?
    no: I hate going back because it feels like admitting a mistake, so I leave pieces forward. Is retreating really a waste?
    backward moves chess
    When should I pull a piece back?
    yes: Is it sometimes right to retreat?
    no: Is retreating always wrong?
    no: Am I losing time every time I move a piece back?
    yes: I feel that moving backwards undoes my work, so I tend to leave pieces where they are and lose them. Is retreating acceptable?
  "Every move should have a": |
    yes: does every move need a purpose
    no: Do I need a master plan behind each move?
    purposeful moves
    How do I make sure that each move does something?
    What does it mean to move with a purpose?
    I'm told that every move needs a reason, and often I've none better than it's my turn. How big does the reason have to be?
  "After losing your queen, keep": |
    how to play after losing your queen
    tips for winning without a queen
    What's the best strategy once my queen is gone and they still have theirs?
    I lose my queen in about a third of my games and want to stop resigning. How should I go about fighting on?
    no queen strategy
    blundered queen how to continue
    How do I fight against a queen when I haven't got one?
    What should I aim for in games where I've dropped my queen early?
    playing on a queen down
    What's the best way to keep fighting without my queen?
    How can I win their queen back after I've lost mine?
    Since I'm going to keep losing my queen for a while yet, I may as well learn to play without her. Any tips?
    strategy without queen vs queen
    What are my best chances when I'm a queen down?
    How do people win games after blundering the queen?
  "When a stronger player offers": |
    Should I take a draw when a higher rated opponent offers one?
strategy.middlegame:
  "A game has three phases:": |
    what to do after the opening
    middlegame tips for beginners
    what are the three phases of chess
    what to do after developing and castling
    how to play the middlegame
    what is the midgame
    My pieces are all out and my king is safe, so what comes next?
    What's the goal in the middle part of the game?
    What are the stages of a chess game?
    I always get lost around move ten or twelve.
    I follow all the opening principles, get a nice position and then have absolutely no idea how to continue. What are you supposed to do in the middlegame?
    Every guide covers the start and the checkmates, but the big bit in between is a mystery to me. What should I be doing there?
    Once my memorised moves run out and everything's developed I just drift until I blunder. What should I aim for at that stage?
    middlegame plans for beginners
    lost after the opening
    finished development now what
    middle game strategy
    opening middlegame endgame explained
    what to do mid game chess
    How do I proceed once everything is developed?
    What should I be aiming for between the opening and the ending?
    What are some middlegame principles?
    After castling I never know what to do.
    How do I go from a good opening to an actual advantage?
    I've got my pawns in the centre, knights and bishops out, castled and rooks connected. Then I sit there like a lemon. What's the next step?
    The first ten moves feel like following a recipe, and afterwards the recipe just stops. How do you guys handle the part that follows?
    I come out of the opening ahead according to the computer, and then lose the thread entirely. What should I be thinking about in the middlegame?
    what (should i|do i|do you|to) do (after|once) (the opening|i've developed|castling|all my pieces are out)
    how (do i|to|should i) (play|approach|handle) the (middlegame|middle game|midgame)
    I can get through the first bit and I know how to mate with a queen, but what goes in between? I just wait for somebody to blunder.
    Around move twelve both of us are set up, nobody has lost anything, and I have no clue how to proceed. This is every game. What do you aim for?
    My coach says that my opening is fine but my middlegame is aimless. What are the basic things to do in that phase?
    middlegame help
    after opening plan
    What's the middlegame all about?
    What are some good habits for the middle of the game?
    What do I do with my pieces after I've got them out?
    How do I avoid drifting once the opening is over?
    What are typical things to do on moves ten to twenty-five?
    How is a chess game divided up?
    Opening done, king safe, now what?
    I always reach this moment where I've ticked off all the beginner steps and the position is totally equal. What do people do from there?
    My results are good if the game ends early or gets to an ending, but the messy middle is where I get lost. Any general guidance?
    what to do in middlegame
    middle game tips
    phases of a chess game
    What should I do in the middle game?
    How do I continue after the opening principles are done?
    Everything's developed, I've castled, and now both of us just stare at each other. What kinds of things should I be trying in that phase of a game?
    I've watched a dozen opening videos and they all end with and White has a comfortable game. Then what? What does one do in the middlegame?
    The start has rules and the end has techniques, but the middle seems to be pure chaos. Are there any guidelines for that part?
    what do i do after i castle and develop everything
    I know how to start, but what do I do next?
    What happens in the part of the game after everything has come out?
    What are you meant to do in the middle bit?
  "The middlegame decides most": |
    how to study the middlegame
    how to improve middlegame
    What's the best way to train the middle part of the game?
    My openings and endings are OK according to the stats, but my middlegame score is awful. How do I work on it?
    middlegame training
    get better at middlegames
    There are courses for openings and drills for endings, but how does one study the middlegame?
    middlegame study resources method
    How do I practise the middlegame?
    What should I work on to play the middle part better?
    How can I get better at the middlegame?
    middlegame improvement
    I've put in time on openings and on endings, but I lose in between and can't find any drills for that. How does one study the middlegame?
  "Imbalances are the differences": |
    what are imbalances in chess
  "To equalise is to reach a": |
    what does equalize mean
  "In the middlegame the queen": |
    how to use the queen effectively
    Where does my queen belong in the middlegame?
    queen tips middlegame
    How do I use my queen well without getting her chased about?
    Once the opening's over I never know whether to keep the queen home or send her in. Where's she best placed?
strategy.prophylaxis:
  "Prophylaxis is asking what": |
    What's the word for stopping their plan before it starts?
    prophylactic move meaning
    What does prophylactic thinking mean in chess?
    A streamer called a little king move prophylactic, which I only know from the chemist's. What does it mean here?
    prophylaxis explained
    What's the name for a move that prevents the opponent's idea in advance?
    Good players seem to stop my ideas before I've even had them. Is there a term for that kind of play?
strategy.sharp:
  "A sharp position is full": |
    what does sharp mean in chess
    What do people mean by a solid position?
    sharp position meaning
    solid vs sharp
    Why do they call some openings sharp?
    sharp line meaning
    What's a solid opening or position, as opposed to a sharp one?
    Commentators keep saying that things are getting sharp. What does that mean?
  "A double-edged game or move": |
    double edged meaning chess
tactics:
  "A tactic is a short, forcing": |
    what are tactics in chess
    basic chess tactics list
    types of tactics
    tactic meaning
    main tactical motifs
    What do people mean by a tactic?
    What are the common tricks for winning pieces called?
    Can you give me an overview of the basic tactical patterns?
    Everyone says chess at my level is 99 percent tactics and I'm not really sure what counts as one. Could someone explain?
    The review said I missed a tactic, which I thought just meant a plan. What is it exactly?
    chess tactics definition
    names of chess tactics
    what are forks pins and skewers
    What are the basic tactics that everyone should know about?
    What does tactical mean in chess?
    I keep hearing about tactics as if they were a specific set of moves with names. What are they?
    what is a tactical shot
    common tactics in chess
    Which tactics are there?
    What are the main ways of winning material by force?
    What's a motif?
    I've been told to work on my tactics, and I thought that meant having a cunning plan. What do chess players mean by the word?
    tactics meaning in chess
    simple chess tactics
    What exactly is a tactic?
    What are the four main tactics?
    Which basic tricks win pieces?
    What are some chess tactics that every player should know?
    I've just found out that there are named tricks like forks and so on. What's the general idea, and what are the main ones?
  "To find tactics, look at": |
    how to spot tactics
    how to find tactics in games
    checks captures threats
    how to see combinations
    signs there is a tactic
    What clues tell you that there's a way to win something?
    How do I get better at noticing forks and pins while playing?
    What does CCT stand for?
    How should I approach a position to find the winning shot?
    Strong players seem to smell when something is on. What are they looking at that tips them off?
    After each game the computer shows me two or three ways I could have won a piece. How do I learn to find those myself?
    improve tactical vision
    how to notice winning moves
    finding tactics over the board
    How do I know when to look for a combination?
    What should I scan for so that I don't miss a tactic?
    How do people see these clever three move tricks?
    I know what forks, pins and skewers are, but knowing the definitions hasn't helped me find them. What's the method?
    What does checks, captures, attacks mean, and how do I use it to find shots?
    How can I get better at tactics during a game?
    how (do i|can i|to) (spot|find|see|notice) (tactics|combinations|tactical shots) (in my games|more often|quickly|)
    My opponents keep pulling off these neat little two move tricks, and I never see any for myself. What are they looking for that I'm not?
    What are the warning signs that a tactic might be available?
    How do I hunt for forks and skewers in a normal game?
    What do I scan first when looking for a way to win material?
    How do I become more tactically alert?
    Why do people say to look at checks and captures first?
    I only ever find tactics by accident. Is there a deliberate way of searching for them?
    how to see tactics
    spotting tactics in real games
    How do I find tactical opportunities?
    What should I look for to win material?
    I know that there must be chances in my games, as the computer finds them afterwards. How do I look for them while playing?
    I've been shown that nearly every game of mine has a hidden two move win for somebody. What should I be scanning for so that I'm the one who finds it?
    I play sensible moves and wait, and I never notice when the moment for a combination has come. What are the signs?
  "Study tactics first. Beginners'": |
    tactics or openings first
    what should a beginner study most
    no: Should I put openings ahead of tactics?
    What's the most valuable area to work on for a low rated player?
    I only have time to work on one thing. Should it be opening lines or puzzles?
    Why does everyone answer every question here with do more tactics?
    tactics vs openings for beginners
    most important thing to study in chess
    no: Will learning openings help me more than puzzles at 600?
    yes: Should a novice spend most study time on tactics?
    Which part of the game gives the biggest return for a weak player?
    Openings, tactics or strategy, which deserves my time?
    I've spent all my study time on opening videos and I'm not going up. Should I be working on something different?
    yes: Is it true that low level games are nearly all decided by tactics?
    I've got a choice between a book on openings, one on strategy and one full of tactics. At 650, which area will help the most?
    best thing to study under 1000 tactics or openings
    yes: Are tactics the top priority for beginners?
    no: Is strategy more important than tactics for a novice?
    Why are tactics stressed so much for new players?
    yes: I've got limited time and a 600 rating. Everyone says to put it into tactics rather than openings. Are they right?
    yes: Should I study tactics before openings?
    what to study first openings or tactics
    biggest bang for buck chess study
    Which is more important at low level, openings or tactics?
    no: Are openings the main reason that beginners lose?
    yes: Will tactics help me more than anything else?
    What area should I prioritise as a weak player?
    I find opening study more fun, but I suspect that it isn't what I need at 550. What should come first?
  "Learn to spot undefended": |
    which tactics to learn first
    most important tactics for beginners
    What order should I learn the tactical themes in?
    The puzzle page lists about fifty themes. Which handful should I start with?
    first tactics to learn
    essential tactical patterns for novices
    Which puzzle themes matter the most at the start?
    Should I learn forks or pins first?
    I'm introducing tactics to a group of kids. Which ones come first and which later?
    basic tactics order
    Which tactical ideas should a novice master first?
    What's the most useful tactic to know at 500?
    tactics priority list
    What's the first tactic that I should learn?
    Which motifs come up the most for beginners?
    My tactics book has twenty chapters, from forks to things that I can't pronounce. Which should I do first?
  "A good order to learn in": |
    what to learn after the rules
    chess learning roadmap
    what order to learn chess topics
    i know how pieces move what next
    beginner curriculum chess
    What's the next step once you know the moves?
    In what sequence should I study things?
    I've just got the rules down, and now there's openings, tactics, endgames and strategy all shouting for attention. What comes first, second and third?
    I'm teaching myself from scratch and want to do it in a logical order. What's the path?
    where to start studying chess
    chess syllabus for self study
    beginner progression path
    learned the rules now what
    What should a brand new player learn first, and what after that?
    What are the fundamentals I need, in order?
    Which topics can wait until later and which come first?
    I finished the how the pieces move lessons yesterday and I'm a bit lost about where to go from here. What should I tackle next?
    I'm putting together ten sessions for adult beginners who already know the moves. What sequence of topics makes sense?
    what (should i|do i|to) (learn|study) (first|next|after the basics) (in chess|as a beginner|)
    There are lessons on a hundred topics and I don't know which are for my level. What's the natural order to take them in?
    chess study order
    What are the stages of learning chess?
    Once I know the rules, what's the very next thing to learn?
    I'm starting from zero as an adult and I like to learn things systematically. If chess were a school course, what would the units be, in order?
    I've been jumping from the Sicilian to rook endings to famous sacrifices, and I suspect that I've skipped the basics. What should come first?
    after learning moves of pieces what should i learn
    What's the ideal progression from novice to intermediate?
    what to learn in chess step by step
    Where do I go after learning how to move the pieces?
    I know the rules, I've played thirty games, and I'm ready to learn properly. If you were my teacher, what would the first few topics be?
  "A combination is a series": |
    what is a combination in chess
    tactic vs combination
    What makes a sequence a combination?
    combination meaning chess
    What's a combo in chess?
    Old books keep admiring a beautiful combination. What does the term cover?
  "Tactics grow out of good": |
    how to create tactics
    how to set up tactical chances
    Why do my games never have positions like the puzzles?
    I look for forks and pins every move but there never are any. How do you make them appear?
    making tactics happen
    no tactics in my games
    How do I get into positions where there are tactical shots?
    Where do tactics come from?
    Puzzles begin with everything already lined up. How do you get your pieces to that point in a real game?
    provoking tactics
    How do I create chances for combinations?
    Why don't I ever get the opportunity to play a fork or skewer?
    I've learned all the tactics but my games never seem to contain any for me, only for my opponent. How do I get positions where they occur?
    how to get tactical positions
    How do I set up tactics rather than wait for them?
    no: Should I force a combination when there isn't one?
    how to create winning chances tactically
    Why does my opponent get all the tactics?
    What kind of position produces combinations?
    yes: Do tactics come from having well placed pieces?
tactics.forcing:
  "A forcing move leaves the": |
    forced move meaning
    What do they mean when they say the reply is forced?
    Why should I look at forcing moves first, and which moves are those?
    forcing moves definition
    what does forced mean in chess
    What makes a move forcing?
    The review said that my move was forced. Does that mean I had no choice, or what?
    What's a forcing line?
    forcing vs forced
    What's an only move?
    forcing move examples
    What does it mean to force your opponent?
    Why's a check called forcing?
    I'm told to look at forcing moves first, but I don't know which moves count as forcing. What are they?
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
    chess threat definition
    making threats in chess
    What's the difference between attacking a piece and threatening it?
    What's an empty threat?
    What does it mean that a move comes with a threat?
    The advice is to make threats, but I'm not sure what counts. If my knight attacks a protected pawn, is that a threat, or what's needed?
    what (is|counts as) a (threat|real threat|mate threat)
    How do I start making threats of my own?
    what is threatening in chess
    How's a threat different from a check?
    What does creating a threat involve?
    yes: Is it a threat if I could win a piece next move?
    What does it mean to threaten checkmate?
    My coach says that my moves never threaten anything. What would they have to do to count?
tactics.deflection:
  "Deflection forces a defender": |
    removing the defender explained
    What's the tactic where you get rid of the piece that's protecting something?
    What is it called when you drag a guard away from its job?
    deflection tactic meaning
    remove the guard chess
    What's it called when you take the defender first and then win what it was defending?
    How does luring a protector away work?
    deflection example
    What's removing the defender?
    How do I win a protected piece by dealing with its guard?
tactics.decoy:
  "A decoy lures a piece, often": |
    attraction tactic meaning
    What's the name for sacrificing to pull the king on to a bad square?
    How does an attraction sacrifice work?
tactics.overloading:
  "A piece is overloaded when": |
    overloaded piece meaning
    What's it called when one piece is defending two things and can't do both?
    overworked piece tactic
    what is overloading
    The puzzle theme says overloading and I don't know what to look for.
tactics.interference:
  "Interference puts a piece": |
    interference tactic explained
tactics.battery:
  "A battery is two pieces lined": |
    What's it called when the queen and bishop line up on the same diagonal?
    why double rooks
    People talk about stacking rooks on a file. What does that achieve?
    battery meaning chess
    doubling rooks meaning
    What do you call putting the queen behind a rook on the same column?
    The review said that I created a battery. What did I create?
    queen bishop battery meaning
    What's a rook battery?
    Why is it strong to line two pieces up behind each other?
tactics.trapped_piece:
  "A piece is trapped when it": |
    Why does my bishop keep getting boxed in by pawns and lost?
    I grabbed a corner pawn with my bishop in a game last week and it never got out again. What is that called?
    trapped piece meaning
    Which pieces get trapped most easily?
    Why do my knights get stuck on the edge with no way back?
    piece has no escape squares
    What does it mean when a piece is trapped?
    How do bishops and queens end up trapped?
    My queen took a pawn in the corner and then every square that she could go to was covered. Is there a word for what happened to her?
  "To trap a queen, list every": |
    how to trap the queen
    how to capture opponents queen
    How do you win the other person's queen when it keeps running away?
    I attack her over and over and she simply moves. What's the technique for actually catching a queen?
    queen trapping technique
    how to win the enemy queen
    How do I catch a queen that has wandered into my position?
    What's the method for leaving a queen with no squares?
    My friend relies totally on his queen, so if I could trap it I'd win every time. How is it done?
    catch the queen chess
    What's the best way to hunt down a queen?
    How do I take away all of a queen's squares?
    Sometimes their queen comes deep into my side and takes a pawn, and I feel that I ought to be able to catch her. How do you go about it?
    trap opponents queen tips
    How do I win a queen that keeps dodging?
    What's the secret to trapping the queen?
    how to win a queen
    What's the way to surround a queen?
    Should I attack the queen first or cover her escape squares first?
tactics.trap:
  "A trap invites a natural": |
    swindle meaning chess
    What do you call a pawn that looks free but loses if you take it?
    chess trap meaning
    poisoned pawn meaning
    What's a swindle?
    What do people mean when they say that a pawn is poisoned?
  "To avoid opening traps, develop,": |
    how to avoid opening traps
    keep falling for tricks in the opening
    How do I stop getting caught by cheap early tricks?
    It feels as if every opponent has some YouTube trap ready and I walk into all of them. How do I stay safe without learning each one?
    stop falling for opening tricks
    defend against cheesy openings
    How can I tell when an early move is a trap?
    What's the best protection against trick openings?
    I keep losing in under ten moves to gimmicks I've never seen, usually after taking something that looked free. How do I avoid them in general?
    There seems to be a new trick opening going round every week and I'm always the victim. Is there a general way to be trap-proof?
    not fall for traps
    spot opening tricks
    no: Do I have to memorise every trap to be safe from them?
    How do I stop getting tricked in the first few moves?
    What should I suspect when someone offers me something in the opening?
    I lost my queen in seven moves to something called the Englund, and last week to another trick. How do I stop being such an easy mark?
    defend vs opening traps
    stop losing to traps
    How do I recognise a trap?
    Why do I always fall for tricks at the start?
    What general rules keep you out of opening traps?
    yes: Should I be suspicious of free pawns in the opening?
    My opponents play instantly for eight moves and then I'm suddenly lost, so they obviously learned it from a video. How do I protect myself?
    How do I stop getting tricked out of my queen in the first few moves?
    trap proof opening play
  "An easy trap for Black is": |
    opening trap for black
    Can you show me a sneaky trick to win quickly with the black pieces?
    black opening tricks
    quick win trap as black
    What's a simple trap that I can set when I go second?
    tricks for black against e4
    Is there a fun trap for Black that mates quickly?
    Show me a trap that I can use against the Italian.
    best trap for black beginners
  "A simple trap for White is": |
    easy trap for white to win the queen
    chess tricks to win fast as white
    Teach me a little opening trick I can try on my friends.
    white opening trap for beginners
    trick to win the queen in the opening
    What's an easy trap to catch somebody who copies me?
    I'd love one cheeky trap with White that wins the queen early. Got one?
    quick trap for white
    What's a simple trick for White to catch beginners?
    I'd like to learn one trap for when I have the white pieces. Which is easy?
    chess tricks for beginners to win quickly
  "A few opening traps are worth": |
    should beginners learn opening traps
    no: Are traps a good way to improve in the long run?
    no: I've gained 200 points using nothing but trick openings from shorts. Will that keep working as I go up?
    traps vs solid play
    no: Should I build my whole game around traps?
    yes: Is it useful to know a few traps so that I don't fall into them?
    Those win in seven moves videos are very tempting. How much time should I give to that sort of thing?
    I get a real kick out of catching people with traps, but I'm told it won't make me better. Should I carry on learning them?
    learning traps good or bad
    no: Do traps still work at higher ratings?
    Will relying on tricks hurt my progress?
    traps for beginners worth it
    Should I learn traps or principles?
    no: Is playing for traps a good long term plan?
tactics.desperado:
  "A desperado is a piece that": |
    If a piece is doomed anyway, what's the name for grabbing something with it first?
tactics.quiet_move:
  "A quiet move is neither a": |
    waiting move meaning
fork:
  "A fork is one piece attacking": |
    fork meaning
    forked definition chess
    explain forks simply
    What does it mean when someone says I got forked?
    How does a fork work?
    What's the name of the move where you threaten two things and they can only save one?
    My opponent typed nice fork in the chat after my horse attacked two of his pieces. I didn't know what he meant. What is it?
    I moved a pawn up and it was threatening a bishop and a knight together. Is there a word for that?
    chess fork definition
    what does forking mean
    fork tactic example
    What's the term for attacking the rook and the bishop with one move?
    Could you explain what a fork is to a total newbie?
    Why is a fork so good?
    The puzzle said find the fork and I had no idea what I was looking for. What is one?
    Is there a name for when your knight lands somewhere and threatens two pieces, so they're bound to lose one?
    My kid came back from club saying that he forked somebody, and I nearly told him off. What does it mean?
    what (is|does it mean to get|do people mean by) (a fork|forked) in chess
    I attacked two pieces with one of mine purely by luck, and the app congratulated me with some cutlery word. What's that tactic?
    What's a knight fork?
    What does it mean to fork the king and a rook?
    What's the move called that attacks two things?
    Can you give me an example of a fork?
    One piece, two targets, what's the name of that?
    I was reading a thread where someone lost to what they called a nasty fork, and I've only been playing a week. What's a fork?
    In my last game a horse checked my king and was also attacking my queen, so I lost her. My friend says that this has a name. What is it?
    what is the meaning of fork in chess game
    fork chess
    There's a lesson called forks and I assumed that it was about choosing between two plans, like a fork in the road. What is it really?
  "Every piece can fork, even": |
    yes: Does it still count as a fork if a bishop or queen does it?
    Which piece is best at forking?
    no: All the examples I've seen use the horse. Are forks only a knight thing?
    pawn fork possible
    yes: can a bishop fork two pieces
    yes: Can any piece make a fork?
    Why are knights the best at forks?
    no: Is it impossible for a king to fork?
    yes: can a queen fork
    yes: Can even a little pawn attack two pieces and count as a fork?
    What pieces other than knights can make forks?
    no: Are knights the only ones that fork?
    yes: I attacked a rook and a bishop at once with my king and called it a fork. My friend says that only knights fork. Was I right?
  "When you are forked, look": |
    how to get out of a fork
    what to do when forked
    Which piece should I save when two are attacked at once?
    Whenever two of my pieces get attacked together I just panic and move one. What should I look for first?
    escaping a fork
    respond to knight fork
    How do I limit the damage after getting forked?
    yes: Is there sometimes a way to save both pieces in a fork?
    When a knight hits my queen and rook together, what are my options in general?
    Let's say it's too late and the knight is already attacking two of my pieces. How do you make the best of it?
    defend a fork after it happens
    two pieces attacked at once what to do
    What's the best response to a pawn fork?
    How can a check get me out of a fork?
    yes: If I can't save both, should I move the more valuable piece?
    Once a fork has landed I assume that I'm losing a piece and move at random. Are there resources that I should be looking for?
    forked what are my options
    How do I get out of a double attack?
    What's the best way to lose the least in a fork?
    A pawn is attacking two of my pieces in lots of my games. What do you look for when that happens?
    what to do after a fork
    Is there a defence once a fork has happened?
    How do I choose which piece to give up in a fork?
    yes: Can a counter-threat get me out of a fork?
    surviving a knight fork
  "A fork attacks two pieces in different": |
    difference between a pin and a fork
    no: Are a fork and a pin the same?
    I keep mixing up forks and pins in the lessons. How do I tell them apart?
    fork and pin difference
    How can I tell a pin from a fork?
  "A royal fork attacks the": |
    family fork meaning
    What's it called when a knight hits the king and queen together?
    king queen fork name
    royal fork meaning
    Is there a special name for forking the king, queen and rook all at once?
  "To avoid knight forks, look": |
    how to avoid knight forks
    keep getting forked
    how to see forks coming
    stop losing queen to knight fork
    How do I stop the horse from attacking two of my pieces at once?
    Is there a trick for knowing which squares are safe from a knight fork?
    In nearly every game a knight appears from nowhere, checks my king and takes my rook or queen. How can I spot it in advance?
    I'm fine with the straight line pieces, but I fall for knight forks constantly. Any tips for preventing them?
    knight forks are killing me
    defend against knight forks
    prevent forks chess
    knight fork same colour trick
    How do I stop falling for forks?
    What should I watch for when an enemy horse gets near my king?
    How can I tell that two of my pieces are forkable?
    I swear I lose more rooks to knights than to anything else, always with a check at the same time. How do I see it coming?
    My brother's whole strategy is hopping his horses around until they attack two things, and it works every time. How do I guard against that?
    how (do i|can i|to) (stop|avoid|prevent) (getting forked|knight forks|being forked by knights)
    The horse keeps jumping in and attacking my king and my castle at the same time, and I always lose the castle. How do I see it earlier?
    Is there a pattern to where I shouldn't put my king and queen when there's a knight around?
    How do I protect myself from knight tricks?
    What's the easiest way to see a fork one move early?
    Why do I keep walking into forks?
    yes: Does keeping my king and queen on different colours prevent a knight fork?
    I've started to dread it whenever an enemy knight crosses the halfway line, because a fork always follows. What should I check each move?
    I lost three games today to the exact same thing, a knight check that also hit my queen. How do I train myself to foresee it?
    how to escape from horse double attack before it happen
    What's the best defence against a player who's always fishing for knight forks?
    I can see a knight's next move if I try, but I never think to look until my queen's already gone. Is there a simple way to stay fork-proof?
    My grandad's knights always end up attacking two of my things, and he chuckles every time. How do I deny him the pleasure?
    The horse keeps attacking two of my things together, how do I prevent it?
  "A knight checking from c7": |
    how to stop the c7 fork
    knight fork on c2 king and rook defence
    People keep jumping a knight to c7 early, checking me and taking my corner rook. How do I prevent that?
    Nc7+ fork prevention
    defend against knight b5 and bishop f4
    How do I stop the early knight jump that forks my king and queenside rook?
    As White I keep getting hit by a knight on c2 that takes my rook in the corner. How do I guard against it?
    c7 knight check loses rook
    How do I defend the c7 square from a knight?
    What do I do when a knight lands on b5 aiming at my rook and king?
    A knight and a bishop keep teaming up on the pawn next to my queen, and the knight forks my king and rook. How do I stop that opening trick?
    knight forks king and rook in opening how to prevent
  "The knight is tricky because": |
    Why is it so hard to see what the horse is doing?
    Why do beginners find knights so dangerous?
    knights are hard to see
    Why do I always overlook knight moves?
    What makes the horse such a pain to play against?
    I can track every other piece fine, but knights take me by surprise every time. Why is that?
    why knights are tricky
    Why are knight moves so difficult to visualise?
    What makes knights such good attackers against beginners?
    why do i hate knights
    Why are horses so hard to predict?
    Why do knights cause beginners so much trouble?
    I can follow what every other piece is up to, but I have to count out the L each time and still get caught. Why's the knight so hard?
  "To set up a knight fork,": |
    how to set up a fork
    how to find knight forks
    How do I get forks in my own games instead of just suffering them?
    creating forks
    how to fork king and queen
    What should I look for to land a knight fork?
    My opponents fork me constantly and I never manage it back. How do you arrange one?
    knight fork tips
    How do I lure pieces into a fork?
    How can I spot a chance to fork with my knight?
    how to fork
    How do I make forks happen?
    What's the trick to finding a fork with the horse?
    My friend seems to conjure knight forks from nothing, while I only get them by luck. How does he set them up?
  "The fork trick gives up a": |
    what is the center fork trick
  "A fork wins something only": |
    Why do my forks so often fail to win anything?
pin:
  "A pin holds a piece in place,": |
    pinned meaning
    pin tactic explained
    What's it called when a piece can't move because the king is behind it?
    What does pinning a knight mean?
    What's the term for when moving one piece would lose the queen behind it?
    The video kept saying that the knight is pinned, but nothing seemed to be touching it. What does that mean?
    My friend put his bishop in line with my horse and my king and said now it's stuck. What is that tactic?
    chess pin definition
    what does it mean to pin a piece
    What do you call it when a piece is frozen because it's shielding something more important?
    Could someone explain pinning in simple words?
    Why are pins useful in chess and what are they?
    The app's coach said that my move allows a pin. I've no idea what that is. Can you explain?
    I noticed that if I aim my rook at a piece with the queen behind it, he daren't move it. Does that idea have a name?
    what (is|do people mean by|exactly is) (a pin|pinning|a pinned piece)
    In a lesson it said that the pawn can't really defend because it's pinned. I've never heard that word in chess. What's it mean?
    What's a pinned piece?
    Can you give me an example of a pin?
    Why is it called being pinned when a piece can't move away?
    What does pinned to the king mean?
    A piece that's stuck because of what's behind it, what's the name of that?
    The computer wouldn't let me move my knight, and a friend explained that it was pinned. I nodded, but I didn't understand. What's a pin?
    I keep seeing the advice to pin the knight with your bishop. What does that do, exactly?
    what is the meaning of pin in chess game
    yes: Is it called a pin when a piece is shielding the king from a bishop?
    pin chess
    what's a pin
    I lined my bishop up with his knight and king by accident, and he groaned and said nice pin. What had I done?
  "A piece pinned to its king may": |
    can a pinned piece move
    yes: can a pinned piece capture the attacker
    no: Can a knight that's pinned to the king move at all?
    yes: Am I allowed to move a piece that's only pinned to my queen?
    yes: Say a bishop is pinned to its king by the enemy queen on a diagonal. Is it allowed to take that queen?
    pinned piece rules
    yes: can a pinned piece take the pinning piece
    yes: Is it legal to move a knight that's pinned to a rook?
    yes: May a pinned queen move towards the piece that pins her?
    What moves does a pinned piece still have?
    My rook was between my king and his rook, and he said that it couldn't move at all. I thought I could at least take his. What's the rule for pinned pieces?
    yes: Can a piece pinned to the queen still move?
    no: Is it illegal to move a piece that's pinned to the queen?
    yes: Is it illegal to move a piece off the line when it's pinned to the king?
    is a pinned piece (allowed|able) to (move|capture)
    yes: Can a pinned bishop move along the same diagonal as the pin?
    no: Can a knight pinned to its king capture anything?
    what can a pinned piece do
    yes: Can a pinned piece move as long as it stays between the attacker and the king?
    no: May I move a piece away if that would expose my king?
    yes: Can I take the bishop that's pinning my queen to my king?
    Why can't a pinned knight move at all?
    can pinned pieces capture
    yes: Is it legal to ignore a pin if only my rook is behind?
    My piece was pinned to my queen and my friend said that I wasn't allowed to move it. What's the actual rule?
  "A pinned piece still attacks": |
    no: can my king take a piece protected by a pinned piece
    yes: Does a pinned piece still control squares?
    no: May the king step on to a square that's only attacked by a pinned piece?
    yes: It can't legally move, so it couldn't really capture my king. Does a pinned knight still stop my king going to a square it attacks?
    yes: Can a pinned piece still help to give checkmate?
    yes: Does a pinned piece still protect things from the enemy king?
    no: His bishop was pinned to his king, so I thought that my king could walk on to its diagonal. Is that allowed?
  "Only bishops, rooks and queens can pin,": |
    no: Can a pawn pin something?
  "A pin lasts only while the": |
    how to get out of a pin
    how to unpin
    ways to break a pin
    What can I do when one of my pieces is stuck in front of my king?
    My pieces get pinned all the time and then I lose them. What are the ways to escape?
    breaking a pin
    escape pin chess
    How do I free a pinned knight?
    no: Does a piece stay pinned after the king has moved away?
    What are my choices for getting rid of an annoying pin?
    I hate it when my knight is stuck in front of my king with a bishop staring at it. What are the usual ways of getting free?
    how (do i|to|can i) (break|escape|get out of|deal with) (a pin|pins|being pinned)
    unpinning methods
    How do I deal with pins?
    How can I chase away a pinning piece?
    What ends a pin?
    I seem to spend whole games with one piece or another pinned and useless. What are the standard ways of shaking off a pin?
    how to stop a pin
    What's the easiest way to unpin my knight?
    How do I release a piece that's pinned to my king?
    Should I move my king or block when something's pinned?
    remove a pin chess
    How do I get unstuck from a pin?
    What are the three ways to break a pin?
  "A pinned piece can't run,": |
    how to exploit a pin
    put pressure on the pinned piece
    I've pinned something, so how do I actually win it?
    pp on the pp meaning
    take advantage of a pin
    attack the pinned piece
    What should I do after I pin a knight?
    yes: Should I attack a pinned piece again with a pawn?
    I pin things a lot, but then only swap them off and gain nothing. How do you profit from a pin?
    winning a pinned piece
    What's the follow-up to a pin?
    Why do people say to pile up on a pinned piece?
    I pinned his knight and felt clever, then he calmly unpinned it and I'd gained nothing. What should you do once you have a pin?
  "A pin is worth making when": |
    when is a pin useful
    no: Is pinning a knight always a good move?
    What's the point of a pin if it doesn't win anything?
    Why pin a knight at all?
  "An absolute pin is a pin": |
    What are the two kinds of pin?
    relative pin meaning
    How is a pin to the king different from a pin to the queen?
  "When a bishop pins your knight": |
    how to deal with bg4 pin
    bishop pins my knight to my queen what to do
    Every game they stick a bishop on g5 or g4 so that my knight can't move without losing the queen. What's the best way to handle it?
    annoying Bg5 pin
    knight pinned to queen opening
    Should I kick the bishop with my rook pawn when it pins my knight?
    What's the standard way to meet the bishop pin in the opening?
    Bg4 pin what to do
    How should I respond to the bishop pinning my knight against my queen?
    no: Should I panic when my knight gets pinned to the queen?
    As soon as my knight comes out, a bishop lands on the diagonal to my queen and I feel paralysed. What do good players do about it?
    pin on my knight every game
    What's the best reply to Bg5 pinning my knight?
    How do I unpin my knight from the queen in the opening?
  "Any piece but the king can be pinned,": |
    yes: Can you pin a queen?
skewer:
  "A skewer attacks a valuable": |
    skewer meaning chess
    What's it called when you check the king and win the piece behind it?
    What's the name for a reverse pin?
    A rook checked my king, I had to step aside, and it took my queen on the same line. Does that trick have a name?
    skewer tactic explained
    What's the tactic where the big piece has to move and you take the smaller one behind?
    I get forks and pins, but the lesson on skewers lost me. Can you put it simply?
    I lost my rook because my queen was in front of it on a diagonal and had to run from a bishop. What's that tactic known as?
    skewer definition
    Can you give me an example of a skewer?
    What does skewering the king and queen mean?
    What's a skewer attack?
    skewer chess
    What do chess players mean by skewer?
    What's the tactic named after a kebab stick?
    I attacked his king along a row and won the rook hiding behind it. What have I just done?
    what does skewered mean
    What's the tactic of attacking through the king?
    What happens in a skewer?
  "In a pin the more valuable": |
    pin vs skewer
    difference between skewer and pin
    Both have two pieces on one line with something attacking through them, so how do I know whether it's a pin or a skewer?
    skewer or pin how to tell
    pin and skewer difference simple
    What makes something a skewer instead of a pin?
    Why do we need two words for pins and skewers when they look identical?
    I called it a pin when my bishop hit his queen with a rook behind, and he said that's a skewer. What's the distinction?
    pin or skewer
    How do pins and skewers differ?
    yes: Is a skewer just a pin in reverse?
    Which one has the more valuable piece in front, the pin or the skewer?
    I failed a quiz because I called a skewer a pin. Both have two pieces in a row, so what's the test?
    skewer pin confusion
    What's the simplest way to remember pin versus skewer?
  "Only bishops, rooks and queens can skewer,": |
    Which pieces are able to skewer?
  "To avoid skewers, keep your": |
    how to avoid skewers
    How do I stop losing the piece that's standing behind my king?
    prevent skewer
    what to do when skewered
    In endings I keep getting checked and losing the rook behind my king. How do I avoid that?
    Twice now I've promoted a pawn and instantly lost the new queen to a check through my king. How do I avoid being skewered like that?
  "A fork and a skewer are different": |
    How is a skewer different from a fork?
skewer.x_ray:
  "An x-ray is a piece acting": |
    What's it called when a piece attacks through another one?
discovered_attack:
  "A discovered attack moves": |
    what is discovered check
    discovery meaning chess
    How can I be in check from a piece that didn't move?
    My opponent moved a knight, and suddenly his bishop, which had been behind it, was hitting my queen. What's that tactic?
    discovered attack explained
    how does a discovered check work
    What's the term for unblocking a piece so that it attacks something?
    What does it mean to reveal an attack?
    I moved a pawn and the game said check, though the pawn was nowhere near the king. It turned out to be my rook behind it. What's that known as?
    He moved one piece and somehow two different things of mine were attacked, one by a piece that never moved. What happened there?
    discovered check meaning
    discovered attack example
    How does moving one piece create an attack from another?
    What's a hidden or revealed attack?
    What's a discovery in chess?
    The puzzle theme said discovered attack, and I solved it by luck without knowing what that means. Can you explain it?
    discovered attack definition
    unmasking attack chess
    What is a discovered check, in simple terms?
    How can one move make two pieces attack?
    What's the tactic where a piece gets out of the way of another?
    yes: Is it a discovered attack when the piece behind does the attacking?
    I stepped my knight aside and realised that my bishop was now hitting his queen. Does this trick have a name?
    What's it called when moving a piece opens a path for another one to attack?
    what is discovery attack
  "Watch for an enemy bishop,": |
    how to avoid discovered attacks
    How do I see it coming when a piece is about to be unmasked?
    defend against discovered check
    keep missing discovered attacks
    I only look at the piece that moved and get hit by the one behind it. How do I guard against those?
    I keep losing my queen when some piece moves with check and there's a bishop behind it. What's the warning sign?
  "A discovered attack is strong": |
    why are discovered attacks so powerful
    How do I make the most of a discovery?
  "A discovered attack can aim": |
    discovered attack vs discovered check
discovered_attack.double_check:
  "In a double check two pieces": |
    Why is a double check so strong?
    double check meaning
    What do you call it when two pieces attack the king at once?
  "In a double check only the": |
    How do you get out of check from two pieces at once?
    yes: Can the king capture one of the pieces in a double check if it's unprotected?
discovered_attack.windmill:
  "A windmill is a run of checks": |
    What's the tactic where a rook keeps checking and eating everything over and over?
hanging_piece:
  "A piece is hanging when it": |
    hung my queen meaning
    What does it mean when they say that a piece hangs?
    What's the word for leaving something where it can be taken for free?
    People on this sub keep telling me to stop hanging pieces and I honestly don't know what the phrase means.
    The coach in the app said my bishop was left hanging. Hanging from what?
    hanging meaning in chess
    to hang a piece definition
    what does hung a rook mean
    What's a hung piece?
    When is a piece considered to be hanging?
    A commenter wrote that I hung my knight on move nine. I'm not a native speaker and the dictionary doesn't help. What does it mean?
    What's the slang for leaving your queen to be captured by accident?
    The streamer yelled that the rook is hanging, and the rook was just sitting there. What does hanging mean?
    hanging pawn or piece meaning
    what is hanging mate or hanging a queen
    Why do they say hang for losing a piece?
    What does it mean to leave something hanging?
    yes: Is a piece hanging if it's attacked and nothing defends it?
    I posted a game and the only comment was you hung three pieces. I don't know whether that's a thing I did or a thing done to me. What does it mean?
    hanging definition
    what is a free piece
    What do chess players mean by hang?
    What's meant by don't hang your pieces?
    What do you call a piece that can be captured at no cost?
    Why did chat say that he hung it?
    The lesson is titled hanging pieces and assumes that I already know what they are. What are they?
  "Before each move ask two things:": |
    how to stop hanging pieces
    keep giving away pieces for free
    how to not lose pieces
    stop leaving pieces undefended
    how to keep my pieces safe
    how to protect your pieces in chess
    How do I quit putting things where they can simply be taken?
    Why do I keep losing pieces without noticing?
    What's a quick safety check so that I don't drop stuff?
    I always move my piece on to a square that's attacked.
    Every game I lose a knight or a rook for nothing, and I see it the instant I let go. How do I stop handing over free pieces?
    By move twenty half my army has been picked off and I've taken two pawns. How do I keep my pieces from being captured all the time?
    I know not hanging pieces is the number one tip, but nobody says how. What do you actually do?
    hanging pieces every game
    how to quit dropping pieces
    stop losing knights and bishops for nothing
    how not to get my pieces taken
    avoid leaving pieces unprotected
    cant stop hanging my rook
    How do I make sure that nothing of mine can be captured for free?
    What's the trick to not losing material all the time?
    How do I notice when one of my pieces is under attack?
    I keep walking my pieces into pawns.
    How can I hold on to my pieces for longer?
    My opponent attacks something, I don't notice, I play elsewhere and it's gone. This happens over and over. How do I stop it?
    I'm 350 rated and basically donate a piece every five moves. What simple thing can I do each turn to stop the bleeding?
    When I play my husband he just sits there collecting whatever I leave lying around. How do I learn to keep everything protected?
    It's never clever tactics that beat me, I simply put things on squares where they get eaten. What's the habit I'm lacking?
    i always give free pieces to opponent without seeing, how to stop this
    how (do i|can i|to) (stop|avoid|quit) (hanging|dropping|losing|giving away) (my|) (pieces|material|rooks|bishops) (for free|for nothing|)
    I lose most of my games simply because my stuff gets taken one at a time and I never take anything back. How do I keep my pieces alive?
    I move somewhere, it gets captured, and I think oh, I didn't see that one could reach there. How do I stop doing that?
    My seven year old leaves everything to be captured. Is there a simple pair of questions that I can teach him to ask?
    How can I check that a square is safe before I go there?
    Why do my pieces always end up undefended and taken?
    stop hanging pieces
    dropping pieces constantly
    piece safety tips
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
    how to not hang pieces
    i keep hanging pieces
    how to stop giving free pieces
    How do I avoid losing pieces for nothing?
    How do I make sure all my pieces are safe?
    What can I do about constantly leaving pieces to be taken?
    I'm told that if I just stopped dropping pieces I'd double my rating. So what do I do, concretely, on each move?
    I counted, and in my last game I put a piece where it could be taken for free five times. My opponent noticed three. How do I get that to zero?
    My dad says that I play as though I'm trying to get rid of my pieces. I'm not, I just don't see the captures. What should I do?
    I can't get to the interesting parts of chess, because I'm always a rook and a knight down by then. How do I stop losing them?
    how do i stop leaving my stuff undefended
    how to stop hanging peices
    (tips|advice|help) (for|on) not (hanging|dropping|losing) pieces
    My pieces keep getting eaten and I don't see it coming.
    How do I stop putting things in harm's way?
    I keep losing my horses and castles for nothing.
    What should I look at so that nothing of mine gets taken for free?
    How do I keep everything protected?
    Why does my opponent always get to take my stuff?
  "To see whether a capture is safe,": |
    how to count attackers and defenders
    how to know if a capture is safe
    which piece to capture with first
    How do I work out who wins when lots of pieces are aiming at one square?
    How can I tell if I'll come out ahead after a string of captures?
    When three of mine and three of theirs all point at the same pawn my brain melts. Is there a simple way to figure out whether to take?
    yes: Should I usually capture with my least valuable piece first?
    counting captures on a square
    attackers vs defenders rule
    calculate exchanges quickly
    How do I know whether I can take a defended pawn?
    What order should I take in when several of my pieces can capture?
    How do you keep track of a long I take, you take sequence?
    I start a chain of captures feeling sure that it works and end up a piece short. What's the reliable way of counting it out?
    There's often a pile-up on a centre pawn, with both of us adding more pieces. How do I tell when it can be won?
    how (do i|to|can i) (know|tell|work out) (if|whether) (it's safe to|i can safely) (take|capture) (a piece|a pawn|something)
    I take a pawn, he takes back, I take back, he takes back, and somehow I'm the one who's lost out. How do I figure that out beforehand?
    exchange counting
    How do I count a series of trades on one square?
    When is a defended piece still worth capturing?
    There are two of my pieces aimed at a pawn and two of his guarding it, and this sort of thing comes up constantly. How do you work out if taking is good?
    I avoid all captures in crowded positions because I can't tell how the dust will settle. Is there a counting method?
    how to calculate who wins the exchange on one square
    no: Should I start a series of captures with my most valuable piece?
    How do I tell if a piece is defended enough for me not to take it?
    is it safe to take how to count
    A pawn in the middle is attacked by my knight, bishop and queen, and guarded by two of his. I meet this all the time. How do I reason it out?
  "Take a free piece, but look": |
    should i always take free pieces
    How do I tell if a free piece is a trap or a blunder?
    no: Is it always safe to grab something that's unprotected?
    When an opponent leaves something to be taken I get paranoid that it's bait and often leave it. What's the right attitude?
    free piece or bait
    yes: should i take a hanging piece if i see no danger
    no: Should I grab free material without looking?
    When is it a bad idea to capture something that's on offer?
    Half the time the free pawn is really free and half the time I get mated. What should I check before taking?
    I've been burned so often that now I'm afraid to take anything that's offered. How do I know when a gift is really a gift?
    grab free material or not
    How do I check that a capture isn't a trap?
    yes: Should I usually take when my opponent leaves something undefended?
    What should I look at before grabbing a free pawn?
    Why do I get punished whenever I take something that's free?
    A much stronger player left a bishop where I could take it and I didn't dare. As a rule, should you take what's offered?
    is a free piece always free
    How do I know whether it's a blunder or a sacrifice when they leave something?
    yes: Is it normally right to accept free material after a quick check?
    I see something undefended and my hand takes it before I've thought. What should I look at first?
    should i capture undefended pieces
    What's the risk in taking something that's free?
    How do I avoid being lured by free material?
    always take free stuff?
  "Nobody has to point out a": |
    no: Must I tell my opponent that their piece is under attack?
  "En prise, said \"on preez\",": |
    en prise meaning
    How do you say en prise and what is it?
  "LPDO stands for \"loose pieces": |
    loose pieces drop off meaning
    lpdo meaning
    Why are undefended pieces a problem even when nothing attacks them?
  "A queen raiding alone mostly": |
    opponents queen takes all my pieces
    how to stop a queen rampage
    Their queen gets into my position and eats one thing after another while I chase her. How do I stop that from happening?
    how to defend against the queen
    enemy queen picking off my pawns
    How do I deal with someone who plays the whole game with only their queen?
    Once the other queen gets loose in the middlegame she forks everything and I lose piece after piece. How do I contain her?
    My brother only ever moves his queen and she hoovers up my whole side. What's the defence against a one woman army?
    enemy queen wreaking havoc
    How do I stop the queen from taking my loose pawns and rooks?
    What do I do about a queen that's running wild in my position?
    queen eats all my pieces
    How do I play against someone who's great with the queen?
    Why does the enemy queen always manage to win so much stuff, and how do I stop it?
  "To notice distant bishops,": |
    keep missing sniper bishops
    how to see long diagonals
    I never notice the bishop sitting far away in the corner until it takes my rook. How do I stop overlooking it?
    Why am I blind to diagonal attacks from across the board?
    bishop snipes me every game
    overlooking long range bishops
    How do I stop moving my queen on to a bishop's diagonal?
    It's always the bishop on the other side of the board, which hasn't moved in twenty turns, that gets me. Any trick for remembering it?
    Knights I've learned to watch, but it's the bishops lurking at the far end of a diagonal that keep taking my queen. How do I catch that?
    missing diagonal threats
    How do I keep track of bishops?
    Why do I keep forgetting about long range pieces on the diagonals?
    sniper bishop
    How do I stop getting sniped from across the board?
    I only look at the pieces near where I'm moving and forget the far away bishops.
  "To find your opponent's threat,": |
    how to see opponents threats
    how to spot threats in chess
    keep missing mate threats
    How do I work out what the other player is up to?
    How can I tell why they made their last move?
    I never see attacks coming until it's too late.
    I get checkmated in one move out of the blue, again and again, with no idea that it was threatened. How do I learn to notice what they're planning?
    What should I look at right after my opponent moves?
    recognising threats
    how to read your opponent in chess
    notice checkmate threats
    what is my opponent threatening how to tell in general
    How do I figure out the idea behind the other side's move?
    Is there a technique for seeing danger before it lands?
    How do I get into the habit of thinking about their plans?
    Why am I always surprised by my opponent's moves?
    The advice is to ask what they're threatening, but I ask and then can't answer. How do you actually find out?
    Their move looks harmless, I carry on with my stuff, and next turn I'm mated or a rook down. How could I learn to see that in time?
    how (do i|can i|to) (see|spot|notice|recognise|identify) (my opponent's|their|enemy) (threats|plans|ideas|attacks)
    I'm decent at finding my own ideas but totally blind to the other person's. How do I start seeing what they want to do?
    Half my losses are to a mate in one that had been staring at me for a full turn. How do I learn to notice when mate is threatened?
    What's the quickest way to check whether their last move threatens something?
    How do I know when I'm being threatened?
    What's the method for working out what their move did?
    How do I stop overlooking my opponent's ideas?
    How can I see a checkmate coming before it happens?
    how to identify threats
    not seeing opponents attacks
    How do I get better at noticing what they're aiming at?
    How can I avoid being caught off guard?
    They move a piece and I have no idea why, so I ignore it, and then I find out the hard way. How do I work out the reason?
    My opponents' attacks always seem to come from nowhere, yet in the review they were obvious for three moves. How do I see them while there's time?
    I'm good at asking what I can do and hopeless at asking what they can do. Is there a trick for switching sides in my head?
    how do i see what my opponent is trying to do
    I never know what the other person is planning.
    How do I see their traps before I step in them?
  "Counting attackers and defenders isn't": |
    no: Is a piece safe as long as it has as many defenders as attackers?
    I had more attackers than he had defenders and still lost material on the exchange. How is that possible?
    Why is my queen in danger from a pawn if she's protected?
    attacker defender count doesnt work
    no: Does having more attackers always mean that I can take?
    Why did I lose material capturing a pawn that I attacked twice and he defended once?
    I was taught to take when I have more attackers than they have defenders, and I did, and lost my queen for a pawn and knight. What's wrong with the rule?
  "Answering a threat with a": |
    should i counterattack or move my attacked piece
    danger levels chess
    When something of mine is attacked I like to attack something of theirs instead, and it often backfires. Why?
    counter threat vs retreat
    no: Is it always clever to ignore a threat and attack their queen?
    When is it safe to answer an attack with a bigger attack?
    counterattack instead of defending
    Why does attacking back so often lose me a piece?
    yes: Is it safer just to move my attacked piece?
    Should I defend my attacked piece or counterattack?
    When my bishop's attacked I like to attack their queen instead, and then they move her with check and take my bishop. Should I stop doing that?
  "To stop losing your queen,": |
    how to stop blundering my queen
    keep losing my queen
    how to protect the queen
    i hang my queen every game
    tips to not lose queen early
    Why does my queen always get captured?
    How do I keep my queen safe?
    How can I stop giving my best piece away by accident?
    Five games today and I lost the queen in four of them, usually to a bishop or knight I didn't notice. How do I stop this?
    My son plays nicely until he leaves his queen to be taken, which happens nearly every time. What can I tell him to do?
    I get so excited attacking with the queen that I put her straight where she can be eaten. Any advice?
    queen blunders every game
    stop hanging the queen
    how to not get my queen captured
    always lose my queen first
    How do I avoid leaving my queen where she can be taken?
    Why is it always the queen that I blunder?
    What can I do so that my queen survives the game?
    I'll be having a great game, and then a pawn or a horse takes my queen and I hadn't even seen that she was attacked. How do I prevent that?
    I don't think I've finished a game this week with my queen still on the board, and it's never a trade. Tips?
    People keep winning my queen in the first fifteen moves. How do I look after her better?
    how (do i|can i|to) (stop|avoid) (losing|hanging|blundering|dropping) (my|the) queen (so often|all the time|early|)
    It's become a running joke with my friends that I'll give away my queen by move twelve. How do I end the joke?
    I'm careful with everything else, but I keep parking my queen where a knight can take her. What should I be checking?
    What's the best way to keep the queen out of danger?
    i keep blundering my queen
    how to save queen in chess
    Why do I lose my queen so often?
    How do I stop my queen from getting caught out?
    In my last five losses I gave the queen away in one move each time. What should I be checking where she's concerned?
    I play really carefully for fifteen moves, finally bring my queen out, and lose her within three. What's the safe way to handle her?
    I've lost my queen to a pawn twice today. A pawn. What can I do to make sure that I notice when she's in danger?
    i literally hang my queen every other game help
  "Before you move a piece, ask what": |
    keep moving pieces that were defending something
    How do I remember that a piece is busy protecting another?
    I check that the square I'm going to is safe, but then lose something else that the piece had been guarding. How do I avoid that?
    I move one thing and it opens up an attack on another of my pieces behind it. How do I catch this beforehand?
    forgetting my piece was a defender
    moving the defender blunder
    removing my own guard by accident
    How do I stop undefending my own pieces?
    Why do I lose pieces that were safe a move ago, right after I move something else?
    My rook was stopping mate and I moved it to take a pawn. I do this sort of thing a lot. What check would catch it?
    I keep forgetting what job a piece is doing before I send it somewhere else.
    How can I remember which of my pieces are holding things together?
    Most of my blunders aren't the moved piece getting taken but whatever it left behind. How do I cure that?
    left a piece unguarded by moving another
    How do I avoid abandoning a piece that needs protection?
    What should I check about the square that I'm leaving?
    Why does moving one piece so often make me lose a different one?
    I keep unblocking lines to my own queen without realising. What habit stops that?
    I saw that my knight could go somewhere safe and strong, and forgot that it was the only thing protecting my bishop. How do I stop errors of that type?
    stop moving defenders away
    How do I keep track of what each piece is protecting?
    I forget that my queen is guarding things and wander off with her.
    Why do I so often uncover my own pieces to attack?
    How do I avoid moving a piece that's guarding against mate?
    I moved my pawn and it left my knight unprotected, I do that a lot, how do I stop?
    What's the check for whether a piece is free to move away?
    My blunders are mostly of one type, I take away a defender without noticing. Any cure?
hanging_piece.blunder:
  "A blunder is a move that": |
    blunder vs mistake vs inaccuracy
    inaccuracy meaning chess
    define blunder
    What's the difference between a mistake and a blunder?
    How bad does a move have to be to count as a blunder?
    My game summary lists two blunders, three mistakes and six inaccuracies. Aren't they all just bad moves? What separates them?
    Everyone in chess videos says blundered all the time. What does it mean?
    blunder definition
    what counts as a blunder
    mistake vs inaccuracy
    what does it mean to blunder a piece
    What does the word blunder mean in chess?
    Which is worse, a mistake or an inaccuracy?
    no: Is a blunder just the same as any small error?
    Why are some of my bad moves orange and others red in the review, and what's the difference in severity?
    My son says that he blundered whenever he loses. Is that a technical term, and what exactly does it cover?
    what (is|counts as|do people mean by) (a blunder|an inaccuracy|blundering)
    The app sorts my bad moves into three kinds and I'd like to know how worried to be about each. What do the categories mean?
    What's the definition of a blunder?
    How does an inaccuracy differ from a blunder?
    What are the grades of bad move?
    When does a mistake become a blunder?
    The report says I made one blunder and my opponent made four mistakes, yet I lost. What do those labels mean, and which is worse?
    I'm new to the lingo. When someone says that they blundered their rook, what happened?
    what is mean by blunder
    yes: Is an inaccuracy the mildest kind of error?
    no: Is a mistake more serious than a blunder?
    At school a blunder was just any mistake, but chess sites seem to use it for something specific. How's it defined?
  "Most blunders come from not": |
    how to stop blundering
    how to blunder less
    blunder check method
    reduce silly mistakes in chess
    avoid one move blunders
    tips to stop making stupid moves
    How do I cut out the careless errors?
    Why do I only see my mistake right after I've moved?
    How can I get through a game without one terrible move?
    What causes blunders and how do you prevent them?
    Is there a cure for constant blundering?
    I play twenty-five good moves and then throw it all away with one idiotic one. It happens every single game. How do I fix this?
    I can think for two minutes, reject a move, and then play something even worse without checking it. How do I stop making such dumb errors?
    People say you can reach 1000 simply by not blundering, as if it were a choice. How does one just not blunder?
    i do many silly mistake in my games how to avoid
    stop blundering pieces chess
    blunder prevention
    i blunder every game
    anti blunder routine
    how to avoid mistakes in chess
    constant blunders help
    how do you guys not blunder
    careless moves chess fix
    how to play without blunders
    What's the best habit for catching a bad move before I play it?
    How do I double check a move?
    Why do I keep making obvious mistakes that I know better than to make?
    How can I be less careless at the board?
    What do I do about brain farts in my games?
    How do strong players avoid silly oversights?
    Is there a drill for making fewer blunders?
    I make at least three blunders a game and I'm sick of it.
    I understand quite a lot about chess in theory, but every single game is decided by me overlooking something simple. How do I get rid of these lapses?
    The moment my finger leaves the screen I see exactly why the move is terrible. How can I get that realisation to come two seconds sooner?
    My last ten losses all had the same story: fine position, one awful move, resign. What can I do to stop the awful move?
    I've tried playing longer games and I still blunder, only more slowly. What am I meant to be checking for?
    My daughter rushes and makes howlers in tournaments even though she's good at puzzles. How can she learn to avoid them?
    Is it just experience, or is there an actual technique for not throwing the game away in one move?
    Whenever I find a move I like I play it at once without considering what they can do back, and it costs me. How do I fix that?
    how (do i|can i|to) (stop|avoid|reduce|cut down on|prevent) (blundering|blunders|dumb mistakes|silly errors|careless mistakes)
    why (do i|can't i stop) (keep|) (blundering|making blunders)
    I'm so tired of playing well for half an hour and then ruining it in two seconds. What worked for you to get rid of the big mistakes?
    It isn't that I don't know better. If you show me the position afterwards I see the problem at once. So how do I see it during the game?
    Every review I get has at least two red double question marks. How do I get that down to zero?
    I always assume that my move is fine and only discover otherwise when they reply. What should I do before committing?
    Is there a mental trick for catching oversights?
    How do I do a blunder check?
    stop blunders
    less blunders how
    blundering too much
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
    how to avoid blunders in chess
    how to not blunder
    why do i make so many blunders
    tips to reduce blunders
    How can I minimise mistakes in my games?
    What's the best way to eliminate one move blunders?
    How do I stop making moves that I instantly regret?
    My rating would be three hundred points higher if I could get rid of one terrible move per game. How is that done?
    I'm careful for a while and then there's always one move where I forget to look. How do I make the checking automatic?
    I've kept a log of my last thirty losses, and twenty-six were a single move that gave something away. I know the problem. What's the solution?
    It's always when I feel most confident that I play the howler. Is there a discipline that would catch those?
    I teach juniors, and they all know tactics but still make dreadful one move errors. What routine do you give kids to prevent blunders?
    Serious question, how is it that I can look at a move for a full minute and not see that it loses instantly? How do I fix it?
    how tf do i stop blundering
    i blunder sooo much its not even funny, any advice
    how to stop blundring
    how to stop making blunders in (rapid|long games|tournaments|online chess)
    (tips|advice|tricks) (for|on) (avoiding|preventing|reducing) (blunders|oversights|silly mistakes)
    I keep doing something daft that loses the game on the spot.
    How do I stop making moves without seeing what happens next?
    Every game has one moment where I ruin everything, how do I prevent it?
    How can I be more careful with my moves?
    I see my errors one second too late.
    What's the best way to sanity check a move?
    Why can't I go one game without a howler?
    How do I avoid the facepalm moves?
  "After a blunder, pause and": |
    how to recover after a blunder
    one blunder leads to another
    How do I keep my head after making a horrible move?
    As soon as I make one big mistake I get flustered and make three more. What should I do in that moment?
    mental reset after mistake
    what to do right after hanging a piece
    How do I stop one error snowballing?
    How do you calm down and refocus in the same game after a howler?
    After I drop a piece I'm so cross that I blitz out the rest and lose in five more moves. What's a better reaction?
    When I realise that I've messed up, my face goes hot and I can't think for the rest of the game. How do you regroup?
    bounce back from blunder mid game
    What should I do immediately after a bad mistake?
    How do I stop dwelling on a blunder during the game?
    Why do mistakes come in pairs?
    yes: Should I take a moment before my next move when I've just blundered?
    I can play on after losing a pawn, but after a real howler my mind goes and I hand over everything else too. How do you steady yourself?
    How do I get over a blunder quickly enough to save the game?
    composure after blunder
    What's the best thing to do straight after giving away a piece?
    I can't stop replaying the mistake in my head while the game's still going. How do I let it go?
    recover from mistakes during game
    How do I avoid a second blunder after the first?
    What do strong players do after they've blundered?
    I go to pieces after one mistake.
    yes: Should I keep playing calmly after a blunder?
  "Winning material can be a mistake": |
    why is taking a free piece a mistake
    engine says capturing the rook was a blunder
    How can a move that wins a pawn be bad?
    I took a completely undefended knight in a game yesterday and the review gave it a question mark. How can winning stuff be wrong?
    took free pawn engine says mistake
    why is winning the queen a blunder
    yes: Can capturing a free piece ever be the wrong move?
    Why doesn't the computer want me to take the rook?
    Analysis keeps scolding me for grabbing pawns that are clearly undefended. What's its problem with free stuff?
    free capture marked as blunder
    Why would the engine prefer not to take a piece?
    yes: Can winning material be a bad idea?
    why not take the free pawn
    Why does the review punish me for captures that win something?
    How can taking a rook be worse than not taking it?
    I thought that free stuff was always good, but the review keeps giving me question marks for taking pawns. Why would that be?
    Why's grabbing pawns called greedy?
    computer says dont take free piece why
  "In a game review, a \"miss\"": |
    miss vs blunder
    There's a red cross on one of my moves labelled miss, although I didn't lose anything. What's it telling me?
    miss meaning chess.com
    missed opportunity in review
    How is a miss different from a mistake?
    no: Does a miss mean that I lost a piece?
    My summary says zero blunders but five misses. What are those?
    I understand blunder and mistake, but my report also has a category called miss. What did I miss?
    miss in chess analysis
    What counts as a miss?
    Why do I get so many misses in my reviews?
    what does miss mean chess
    What did I do wrong when a move's labelled a miss?
    yes: Does a miss mean that I overlooked a chance?
  "A move can be a mistake without": |
    why is it a blunder if i didnt lose a piece
    yes: Can a move be a mistake even though nothing gets captured?
    The analysis often marks normal looking moves of mine as mistakes when nothing bad happened afterwards. Why does it do that?
    why is this kind of quiet move called a mistake
    blunder but no material lost
    no: Does a blunder always mean losing a piece right away?
    How can a move be an inaccuracy when it looks perfectly safe?
    I often get a double question mark on moves that my opponent never punished and where nothing hangs. How can those be blunders?
    I went through my game and one of my so-called blunders was just a normal developing move, with nothing lost. How can that be?
    mistake with no material loss
    Why does the computer dislike moves that don't lose anything?
    How can a harmless looking move be marked as an error?
    why was my move an inaccuracy in general
    What makes a move bad if it doesn't hang anything?
    I don't understand how a quiet move can be a blunder. Can you explain how that happens?
  "Even grandmasters sometimes": |
    no: Do you ever get so good that you never blunder?
    yes: It would make me feel better to know. Do the pros ever just leave their queen to be taken?
    yes: do pros hang pieces
    yes: does magnus ever blunder
    How often do top players make really bad mistakes?
    no: Are grandmasters immune to simple oversights?
    gm blunders
    yes: Do the best players in the world make beginner mistakes now and then?
    yes: Has a grandmaster ever hung a queen?
    yes: I just hung my queen in one move after three years of playing. Please tell me, does this ever happen to masters?
    yes: Do even masters miss mate in one?
    no: Do masters always see mate in one?
back_rank_mate:
  "The back rank is the row": |
    back rank meaning
    What's the checkmate called where the king is stuck behind its own pawns?
    A rook slid down to my bottom row and it was suddenly over, though my king had three pawns guarding it. What kind of mate is that?
    back rank checkmate explained
    corridor mate meaning
    What does getting back ranked mean?
    What's a weak back rank?
    back rank definition
    Which row is the back rank?
    Why is it mate when a rook checks a king behind three pawns?
    back rank mate meaning
    What's a back-ranker?
    I lost to something that my opponent called back rank. What is it?
  "To prevent a back-rank mate,": |
    how to avoid back rank mate
    keep getting back ranked
    How do I stop getting mated on my bottom row after castling?
    I castle like I'm told to, and then my own pawns trap my king and a rook finishes me. How do I prevent it?
    How do you fix a weak back rank?
    back rank weakness prevention
    stop losing to back rank checkmate
    How do I keep my castled king from being trapped by its own pawns?
    yes: Should I give my king an escape square against rook mates?
    I was a queen up and lost because a rook came down to my last row and my king had nowhere to go. How do I make sure that never happens again?
    how (do i|to|can i) (avoid|prevent|stop) (back rank mates|getting back ranked|back row checkmates)
    It seems unfair that I castle for safety and then get mated precisely because my pawns are in the way. What's the precaution?
    back rank defence
    How do I guard my first rank?
    What's the easiest way to make my king safe from a rook on the last row?
    When should I make an escape hole for my king?
    Why do I keep getting mated behind my own pawns, and how do I stop it?
    Twice this week I've sent both rooks up the board and been mated on my home row by a single move. What's the routine precaution?
    stop back rank mates
    king trapped behind pawns prevention
    How do I avoid being mated on the last row?
    What should I do before my rooks leave the back rank?
    Which pawn move stops back rank mate?
    How do I defend against a back rank threat?
    I keep forgetting that my castled king has no way out. What's the standard fix?
    My king keeps getting stuck behind its own three pawns and mated, what do I do?
back_rank_mate.luft:
  "Luft, German for \"air\", is": |
    What's the word for moving a pawn to give your king breathing room?
    luft meaning
    making luft
    What's the little escape hole for a castled king called?
smothered_mate:
  "In a smothered mate a knight": |
    What's it called when a knight mates a king surrounded by its own pieces?
    smothered mate meaning
    How can a single knight give checkmate when the king has all its pieces around it?
    I got mated in the corner by just a horse, because my own rook and pawns were in the way. What's that called?
    smothered checkmate explained
    What's the mate where the king is suffocated by its own army?
    I saw a clip where a lone knight mated a king that was boxed in by its own rook and pawns. What's that one called?
  "The classic smothered mate": |
    how to do a smothered mate
    How does that queen sacrifice and knight checkmate in the corner go?
  "To avoid a smothered mate,": |
    How do I avoid getting smothered by a knight?
scholars_mate:
  "Scholar's mate is the four-move": |
    4 move checkmate
    how to win in four moves
    what is scholars mate
    scholar's mate moves
    quick checkmate with queen and bishop
    How do you do that fast mate that kids use at school?
    What are the steps for the four move win?
    A boy in my class beat me in about four moves with his queen and bishop, taking the pawn next to my king. What was that?
    I want to surprise my brother with a really quick checkmate using the queen and a bishop. How does it go?
    four move checkmate steps
    checkmate in 4 moves how
    e4 Bc4 Qh5 Qxf7 mate name
    how to do the scholar's mate
    What's the trick where the queen takes the pawn beside the king and it's over at once?
    Show me the famous beginner checkmate that takes four turns.
    Years ago someone showed me a way to win in four moves with the bishop and queen, and I've forgotten it. What were the moves?
    I got mated on move four by a queen landing right next to my king, protected by a bishop. Does that have a name?
    how (do i|to|do you) (win|checkmate|mate) in (4|four) moves
    There's a well known quick win that everybody learns at primary school, with the queen and a bishop. How does it work exactly?
    I keep hearing about a checkmate that happens in only four moves and I'd like to see it for myself. What are the moves?
    My niece beat me in under a minute with her queen and bishop and said that it was called something's mate. What did she do?
    how to checkmate in 4 steps
    yes: Is there really a way to checkmate in four moves?
    When I was at school everyone knew a way to win in four goes, and now my own son wants me to show him. Can you remind me?
    win in 4 moves chess
  "Watch f7. If the queen comes": |
    how to stop scholars mate
    defend against 4 move checkmate
    counter scholar's mate as black
    How do I avoid losing in four moves?
    What's the best defence when queen and bishop both aim at the pawn by my king?
    How do I block the quick queen and bishop mate?
    I've been mated on f7 three times today before I even got my pieces out. What do I play to prevent it?
    My daughter's first tournament is on Saturday and I hear all the kids try the four mover. What should she do against it?
    scholars mate defense
    how to not get checkmated in 4 moves
    refute scholar's mate
    stop Qh5 Bc4 mate
    What do I play when they line up the queen and bishop at the start?
    How do I punish someone who tries the four move mate?
    What's the easiest way to never fall for scholar's mate again?
    Every other opponent at 400 goes for the same quick mate with queen and bishop, and I still sometimes fall for it. What's the proper defence?
    A kid at school keeps beating me in four moves the same way, and everyone laughs. How do I stop him?
    how (do i|to|do you) (stop|prevent|defend against|counter|block) (scholar's mate|the four move checkmate|the 4 move mate)
    I can see the queen and bishop trick coming now, but my way of stopping it always loses something else. What are the right moves?
    I've been caught by the queen and bishop rush so many times that I'm embarrassed. Could you give me a simple recipe against it as Black?
    When their queen comes to h5 and the bishop to c4, I attack the queen with my knight and get mated. What should I play instead?
    how to save from 4 move checkmate
    yes: Can scholar's mate be stopped easily?
    My son comes home from chess club upset each week because the same boy mates him in four. What exactly should he play to stop it?
    how do i stop that stupid 4 move checkmate
  "Scholar's mate works only": |
    no: is scholars mate a good strategy
    no: Should I go for the four move mate every game?
    no: Does scholar's mate work against good players?
    I got to 600 by trying the quick queen mate each game, but now it's stopped working and I end up worse. Why?
    scholars mate bad habit
    no: Is the four move checkmate worth trying against experienced people?
    Why do people look down on going for scholar's mate?
    What happens to my position if they defend the four move mate?
    no: My son wins all his school games with the quick queen and bishop mate. Should he keep relying on it?
    no: Is scholar's mate a reliable way to win?
    yes: Is it bad for my development to keep trying the four move mate?
    Up to what level does scholar's mate work?
    no: I've won about forty games with the four move trick and I don't know any other opening. Will it carry me to 1000?
    yes: Does scholar's mate depend on the opponent missing it?
    no: Does scholar's mate work against any defence?
    should i use scholars mate
    Why is going for the four move checkmate frowned upon?
    scholars mate drawbacks
    Why does scholar's mate stop working as you go up?
    no: Should a beginner aim for the quick mate each game?
    yes: Does going for the four move mate backfire if they know it?
    What's wrong with trying scholar's mate?
    is 4 move mate worth it
    no: Is the four move checkmate unstoppable?
    I try the quick mate every game since it costs nothing if it fails. Or does it?
  "At the start f7, and f2 for": |
    weakest square in chess
    Why does everyone attack the pawn next to my king's bishop at the start?
    f7 f2 weakness
    Why is the f pawn such a target in the opening?
    Which pawn is protected only by the king at the start?
    Nearly every early disaster I have involves something landing on f7. What is it about that square?
    why attack f7
    What's special about f2 and f7?
    What's the most vulnerable point in the starting position?
    f7 square importance
    Why do so many traps involve the f7 pawn?
    Which square should I watch most carefully in the opening?
  "Fool's mate takes two moves": |
    no: Is the two move mate the same as scholar's mate?
    difference between fool's and scholar's mate
    Which one is the two move mate and which is the four move one?
  "Scholar's mate is perfectly legal": |
    yes: is the 4 move checkmate legal
    no: Is it cheating to use scholar's mate?
    no: Is winning in four moves against the rules or unsporting?
    yes: Does a scholar's mate count as a real win?
checkmate.patterns:
  "A mating pattern is an arrangement": |
    checkmate patterns to know
    common mating patterns
    types of checkmates
    Which checkmate shapes come up most in real games?
    What are the typical ways that games end in mate?
    I'd like to recognise standard mates in the middlegame rather than stumbling on them. Which patterns should I learn?
    must know checkmates middlegame
    list of mating patterns
    learn checkmate patterns
    What are the most common ways to checkmate someone?
    Which named mates are worth memorising?
    I only ever win when they resign or I have three queens. What standard mating setups should I learn so that I can win earlier?
    I know the mates against a bare king, but not how to mate when there's still stuff on the board. Which patterns are the common ones?
    checkmate patterns for beginners
    What's a mating pattern?
    Which checkmate setups come up again and again?
    What mates should I be able to recognise at a glance?
    How many kinds of checkmate pattern should I know?
    Good players seem to recognise checkmates from shapes they already know. Which of those shapes should I learn?
    standard checkmates
    learn mating patterns
    What are the most frequent checkmates in real games?
    Which mate patterns are the most useful?
    What are the different ways to checkmate called?
    How do I learn to recognise typical mates?
    I get my pieces near the king and then don't know what arrangement would finish it. Which typical mates should I study?
  "To spot mate in one, first": |
    keep missing mate in 1
    how to spot checkmates
    how to solve mate in one puzzles
    How do I get better at seeing when I have checkmate?
    The review told me I had mate in one on three separate moves and I never saw it. How do I stop missing those?
    missed mate in one again
    how to find checkmate in a position
    recognise mate faster
    Why can't I see checkmates that are right in front of me?
    What's the method for finding a one move mate?
    I had the king surrounded and took a pawn instead of mating, because I simply didn't see it. How do I train myself to notice?
    It's humiliating to be told you missed mate in one after a game you lost. What should I do on each move so that I see it?
    find mate in 1 tips
    overlooking checkmate chances
    How do I make sure that I never miss a mate?
    What do I look at to see if there's a checkmate available?
    I keep winning slowly when there was an instant mate. How do I see those?
    I can solve mate in one in a book, but on a busy board I sail right past them. Is there a checklist for finding them?
    mate in one blindness
    how to see mate
    How do I check whether I have a checkmate?
    What's the routine for solving a mate in one?
    Why do I overlook easy mates?
    How can I get faster at finding checkmate?
    My friend pointed out afterwards that I could've mated him on four different moves. How do I become aware of those?
    How do I notice when I can end the game in a single move?
  "The commonest way to mate a castled": |
    queen and bishop battery mate on h7
    How do I checkmate a castled king with my queen and bishop?
    How does the queen and bishop mate on h7 work?
sacrifice:
  "A sacrifice gives up material": |
    sac meaning chess
    why would you give up your queen on purpose
    What's the point of letting a piece be taken deliberately?
    What's the difference between a sacrifice and a blunder?
    In highlight videos people throw away their best pieces and everyone cheers. Why is that good?
    sacrifice definition chess
    what does sacking a piece mean
    Why would anyone lose a piece deliberately?
    I thought that the aim was to keep your pieces, yet in famous games they give them away left and right. What's the idea?
    sacrifice explained
    What does it mean to sac the rook?
    What's a piece sacrifice?
    What do you get out of sacrificing?
    what is a sac
    What's it called when you let them take something in order to get more?
    Why do players give away their queen in famous games?
    what does sacrifice mean in chess
    What's a deliberate loss of a piece called?
  "Sacrifice when you can see": |
    when to sacrifice a piece
    how to know if a sacrifice works
    no: Should I sacrifice on a hunch?
    When is it worth giving up a piece for an attack?
    I keep giving up bishops near their king because it looks cool, and then I'm just a piece down. How do I tell when it's justified?
    good vs bad sacrifice
    when is a sacrifice worth it
    should beginners sacrifice pieces
    How do players know that giving up a piece will pay off?
    no: If I can't see a follow-up, should I sac anyway?
    Tal videos have inspired me to throw pieces at the king, and my rating has plunged. How do I decide when a sacrifice is right?
    When does it make sense to give up the queen?
    (when|how do i know when) (should i|to) (sacrifice|sac|give up) (a piece|material|a bishop|a knight)
    Whenever I sacrifice it's a blunder, and whenever they do it's brilliant. How can I tell beforehand whether it will work?
    sacrifice rules of thumb
    How do I know if a sac is sound?
    What do I need to get in return to justify giving up a piece?
    no: Is it a good idea to sacrifice just to open up the king without calculating?
    When should I not sacrifice?
    I've never sacrificed anything in my life, as I can't bear to be a piece down. How do you know when it's the right moment?
    yes: Should I work a sacrifice out before playing it?
    no: Should I sacrifice and hope for the best?
    how to sacrifice correctly
    when to sac
    How do you decide that a sacrifice is worth it?
    What makes a sacrifice good rather than a blunder?
    no: Should I give up pieces just because it looks exciting?
    When should a beginner sacrifice?
    I often see that I could smash a knight into their king's pawns but can't tell what happens next. Should I go for things like that?
    When is it clever to let them take one of my pieces?
  "When you are offered a sacrifice,": |
    how to respond to a sacrifice
    What should I do when someone throws a piece at my king?
    Should I accept when my opponent sacrifices?
    How do I defend after they give up a piece near my king?
    When someone plonks a piece next to my king for free, I never know whether taking is suicide or refusing is cowardice. How do you decide?
  "Giving up a knight or bishop just": |
    no: is it worth sacrificing a bishop to stop castling
    no: Is Bxf7+ good just to make the king move?
    Lots of people give a piece for my f pawn so that I can't castle. Is that really a good deal for them?
    sacrifice on f7 to prevent castling
    no: Is stopping castling worth a whole knight?
    How much is it worth to take away someone's castling?
    no: I like to give up my bishop on move four so that their king has to come out. Is that sound?
    Bxf7+ early sacrifice worth it
    no: Is a piece for a pawn fair if their king can't castle afterwards?
    Why does the engine call my f7 sacrifice a blunder when it exposes the king?
    Is it worth giving a piece to make them lose castling rights?
    no: A kid at our club always gives his bishop for the f pawn so that you can't castle, and swears by it. Is it really worth a piece?
  "Shouting \"the rook!\" is a": |
    why does gotham yell the rook
  "Mikhail Tal, world champion": |
    Which champion was famous for crazy sacrifices?
sacrifice.compensation:
  "Compensation is what you": |
    What do they mean by White has enough for the pawn?
    What's compensation for a sacrificed pawn?
zugzwang:
  "Zugzwang, German for \"compulsion": |
    What's the word for when any move you make hurts you?
    What's that German term for wishing you could skip your turn?
    I had an ending where I was fine if I could stay still, but every possible move lost something. Is there a name for that?
    zugzwang simple explanation
    what does being in zugzwang mean
    Is there a term for being forced to move when you'd rather not?
    A commentator said Black is in zugzwang and then Black resigned with nothing attacked. What does the word mean?
    There's a long German word that people use when somebody is ruined by having to move. What is it and what does it mean?
    zugzwang definition
    What's it called when having the move is a disadvantage?
    Can you explain zugzwang like I'm five?
    What is it when you'd like to pass but have to move and lose?
  "Zugzwang is no rule, and": |
    zugzwang vs stalemate
    I was told that I was in zugzwang and thought that it meant the game was drawn, like stalemate. What's the difference?
  "Zugzwang is said \"TSOOK-tsvang\",": |
    how to pronounce zugzwang
zugzwang.triangulation:
  "In triangulation the king": |
    How do you lose a move with the king?
zwischenzug:
  "A zwischenzug, or in-between": |
    intermezzo meaning chess
    What's it called when you throw in a check before taking back?
    zwischenzug meaning
    in-between move explained
    What's the term for delaying a recapture to do something more urgent first?
    I took his piece expecting him to take back, but he gave a check first and then took. Is there a word for that?
    intermediate move chess
    What's an intermezzo?
    What does zwischenzug mean in English?
    The solution said that instead of recapturing there's a zwischenzug. I can't even say it. What is one?
  "In-between moves are easy": |
    How do I stop overlooking in-between moves?
    no: Should I always recapture straight away without looking?
    I always recapture automatically and get caught by a surprise check, how do I stop?
    I calculate I take, he takes, I take, and then he throws in a check in the middle and I'm a piece down. How do I allow for that?
perpetual_check:
  "Perpetual check is a series": |
    yes: Can you get a draw by checking for ever?
    perpetual meaning chess
    What's it called when someone checks you endlessly and you can't get away?
    perpetual check meaning
    yes: Can the losing side save the game with never-ending checks?
    What's a perp?
    perpetual check explained
    How does a perpetual save a lost game?
    What's it called when a queen checks back and forth for ever?
    What does perpetual mean in chess?
    I was lost, but found that I could check his king back and forth without end, and we drew. Is there a name for that way of saving a game?
  "To escape a run of queen": |
    how to escape perpetual check
    How do I stop a queen from checking me over and over?
    In won games my opponent often starts spamming queen checks and I can't find a way to hide. What's the technique?
    How do I get out of endless checks when I'm winning?
    I was a rook and two pawns up, and his queen checked me thirty times until it was drawn. Is there a technique for getting away?
  "To find a perpetual, keep": |
    How do I look for a perpetual when I'm losing?
endgame:
  "The endgame is the stage": |
    endgame basics
    endgame tips for beginners
    how to play endgames
    basic endgame principles
    What should I be doing when only a few pieces are left?
    What's the goal in the last part of the game?
    How do you win once most things have been traded?
    I do all right until the board empties, and then I've no idea what I'm trying to do. What's the general plan in an ending?
    When it's down to kings and a handful of pawns and there's nothing left to checkmate with, how is anybody supposed to win?
    endgame meaning
    endgame strategy
    late game chess tips
    general rules for endings
    What changes in how you play when the board is nearly empty?
    What are the most important ideas for the final phase?
    I have no idea what to do once the queens and rooks are gone.
    If a game of mine lasts long enough that there's hardly anything left, I just move at random. What should I be working towards?
    Can someone give a beginner three simple rules for the end of the game?
    how (do i|to|should i) (play|approach|handle|win) (the endgame|endgames|the ending)
    Once it's just a few pawns and a piece each, I feel like I'm playing a different game that nobody taught me. What are the main ideas?
    What does endgame mean, and what should I do differently in it?
    What are the golden rules of endings?
    What's my aim when hardly any pieces remain?
    How is the endgame different from the rest of the game?
    Give me some simple endgame advice.
    I survive until the last few pieces and then don't know how to win.
    endgame tips
    how to win endgames
    What should I know about the endgame?
    How do I play when there are only a few pieces?
    I've never thought about the last part of the game, as I usually don't get there. Now I do, and I'm lost. What are the basics?
    I've only just started surviving long enough to see endgames, and they baffle me. What should a newcomer be trying to do in them?
    What should I do when most pieces are off the board?
    How do you play the last part?
  "With king and pawn against king, lead": |
    king and pawn vs king
    how to win with one pawn
    how to promote last pawn without stalemate
    How do I get my last pawn past their king?
    yes: Should my king go in front of the pawn?
    no: Should I push the pawn first and follow with the king?
    Whenever I have just one pawn left against a bare king, I push it and it ends up stalemate or I lose it. What's the right method?
    How can I tell whether one pawn is enough to win against a lone king?
    one pawn endgame how to win
    escort pawn with king
    KP vs K
    king and pawn ending technique
    How do I queen my only pawn when their king is blocking it?
    Why does my last pawn always end in a draw?
    yes: Can a king and one pawn beat a king?
    I was a pawn up with nothing else on the board, marched it down with my king behind, and it was stalemate. How should it be done?
    Sometimes my last pawn gets through and sometimes the enemy king holds it, and I can't see what makes the difference. What's the rule?
    how (do i|to|do you) (win|promote) with (king and pawn|one pawn|a single pawn) (against|vs) (a|the|) king
    I finally got an ending with one extra pawn, pushed it as fast as I could, and his king just sat in front of it. Was there a way to win those in general?
    My book says that the king must lead the pawn, which seems backwards to me. How does king and pawn against king work?
    how to make queen with one pawn when opponent king is near
    no: Does one extra pawn always win against a bare king?
    king pawn endgame win or draw
    How do I shepherd one pawn home?
    I understand that a single pawn can win by queening, but the other king always gets in the way. How do I get it through?
  "To defend with a lone king": |
    how to draw king vs king and pawn
    defending against king and pawn
    Where should my king stand to stop a single pawn?
    When I'm down to my king and they have one pawn, I hear it can be held. How do I do that?
    hold draw against one pawn
    lone king vs pawn defence
    yes: Can a bare king stop a king and pawn if it gets in front?
    Which way should my king retreat when their pawn is coming?
    I keep losing king against king and pawn even though the engine says that it's drawn. What's the defensive method?
    drawing technique vs king and pawn
    How do I stop a pawn with only my king?
    yes: Should my king stay in front of their pawn?
    I resigned with a bare king against king and pawn, and was told that it had been a draw. How should I have defended?
    king vs king and pawn defense
    How do I hold the draw when they have the last pawn?
    Where do I put my king against a lone pawn?
  "The endgame turns an advantage": |
    which endgames to learn first
    essential endgames for beginners
    What endings does every player need to know?
    Why bother studying the endgame?
    There are 400 page books on endings and I'm rated 750. Which few do I really need?
    must know endgames under 1000
    basic endgames list
    no: Can a beginner ignore endgames entirely?
    Where do I begin with endgame study?
    How much endgame knowledge does a low rated player need?
    My games mostly end early, but when they don't I'm clueless. Which endings are the bare essentials?
    I've never studied a single ending. If I give it one weekend, which ones should I cover?
    most useful endgames
    endgame priorities beginner
    Which endgames come first for a learner?
    yes: Is it worth learning endgames at 700?
    What are the top three endings to know?
    People tell me that endgames are where games are won, but the topic looks endless. What's the small set that a casual player should know?
    endgames to know
    first endgames to study
    What are the basic endgames?
    Which endings will win me the most games?
    yes: Do beginners need to study endgames at all?
    What's the point of learning endings?
    I'm making a checklist of endings to learn before my first tournament. What should be on it?
  "Queen against rook, with": |
    queen vs rook endgame
    yes: Can a queen beat a rook with no pawns left?
    how to win queen vs rook
    yes: Is queen versus rook a theoretical win?
    Why is it so hard to beat a lone rook with a queen?
    KQ vs KR
    yes: Does the queen win against the rook with correct play?
    What's the method for queen against rook?
    yes: Is queen against rook normally a win?
    no: Is queen against rook normally drawn?
    How hard is queen versus rook?
    I had a queen against a rook with no pawns, and couldn't make any progress at all. Is that supposed to be a win?
  "Rook against rook, or queen": |
    rook vs bishop endgame result
    no: Can you force a win with a rook against a knight?
    yes: Is queen against queen with nothing else normally drawn?
    We each had only a king and a rook and shuffled about for ages. Can either side win that?
    king rook vs king rook
    no: Can a rook normally beat a lone bishop?
    yes: Should we agree a draw when it's just a rook each?
    What's the result with rook against knight and no pawns?
    no: We got down to a queen each with no pawns and my opponent kept refusing a draw. Is there normally any way to win that?
    rook vs knight endgame draw
    no: Is rook against bishop usually a win?
    yes: Is it a draw when both sides have just a rook?
    no: Is king and rook against king and rook normally a win?
  "A queen nearly always beats a lone pawn:": |
    queen vs pawn on seventh
    How do I stop a pawn that's about to promote when I only have a queen?
    yes: Does a queen usually win against one advanced pawn?
  "To promote a pawn, trade": |
    how to get a pawn to the other side safely
    tips for promoting pawns
    How do I get a pawn all the way down without it being taken?
    My pawns always get picked off before they reach the end. How do people manage to make new queens?
    how to queen a pawn strategy
    escorting a pawn
    How do I get a second queen in practice without losing the pawn?
    I know that pawns can turn into queens, but I've never managed it in a game. How do you get one through?
    getting a pawn promoted tips
    How do I protect a pawn while it runs up the board?
    What's the best plan for making a queen?
    how to push a pawn to promotion
    What's the technique for queening a pawn?
    How do I get my pawns to the end?
    I run a pawn up the board by itself and it's always captured on the sixth or seventh row. How do you get one safely to the end?
  "In rook endgames keep your": |
    rook endgame tips
    how to play rook and pawn endings
    What are the main principles when we each have a rook and some pawns?
    So many of my games come down to one rook each and a few pawns, and I lose most of them. What should I know?
    rook ending principles
    rook and pawns vs rook and pawns
    Why do they say that all rook endings are drawn?
    yes: Should I keep my rook active even if it costs a pawn?
    I always tie my rook to defending pawns and get slowly squeezed. How should rook endings be played?
    I was a pawn up with rooks on and it fizzled to nothing, as usual. What are the guiding ideas in those endings?
    how to win rook endgames
    rook endgame rules of thumb
    Where should my rook be in an ending with pawns?
    yes: Are rook endings often drawn even when one side has an extra pawn?
    What matters the most in rook and pawn endings?
    Apparently rook endings are the most common kind, and I play them by pure guesswork. What are a few rules to go by?
    how (do i|to|should i) (play|handle|approach) rook (endings|endgames)
    What's the number one rule in rook endings?
    rook ending basics
    How should I use my rook when there are only pawns besides?
    Why's an active rook so important in the ending?
    no: Should my rook sit passively and guard pawns in the endgame?
    tips for rook and pawn endings
    What do I aim for in a rook endgame?
    We nearly always end up with a castle and four pawns each, and my friend nearly always wins. What does he know that I don't?
  "In queen endgames, centralise": |
    queen endgame tips
    How do you play endings with just queens and pawns?
  "In a worse endgame, trade": |
    how to save a lost endgame
    How do I hold a draw when I'm a pawn or two down in the ending?
    defending worse endings
    What are my drawing chances when I'm behind in the endgame, and how do I get them?
    I often reach endings a pawn or two down and just lose them. Are there standard ways of wriggling out with a draw?
  "In the endgame, bring your king up first,": |
    move king or pawns first in endgame
    how to play pawn endgames
    With only kings and pawns left, should I run the pawns or walk the king up?
    no: In endings I just shove all my pawns forward as fast as I can. Is that right?
    king and pawn endgame tips
    pawn ending basics
    What's the first thing to do when only kings and pawns remain?
    yes: Should my king lead the way in a pawn ending?
    When we each have five or six pawns and nothing else, I never know which to push. What's the general approach?
    pawn endgame strategy
    no: Should I rush my pawns forward as soon as the ending starts?
    What comes first in an ending, king moves or pawn moves?
    only pawns left how to play
    What do I do when it's just kings and pawns?
    How do I win pawn endings?
    We traded everything and had six pawns each, and he won easily by using his king. What's the right approach there?
    Which pawns should I push in the endgame, and when?
    king first in endgame
  "In the endgame a bishop usually": |
    bishop or knight in the endgame
    Which minor piece is better to keep for the ending?
    knight vs bishop ending
  "A knight, bishop or rook can usually stop": |
    rook vs two connected pawns
  "To practise endgames, set": |
    how to practice endgames
    best way to study endings
    how to improve my endgame
    My games rarely reach an ending, so I never get any experience. How can I train them?
    how to train endgames alone
    How do I get good at endings?
    What's the best way to make the basic endings automatic?
    I read about an endgame, understand it, then botch it in a game. How should I practise?
    endgame practice method
    yes: Is playing endings against a computer a good way to learn them?
    How do I drill the basic mates and pawn endings?
    get better at endgames
    What's the best way to learn endgames?
    How can I train endings without an opponent?
    I get perhaps one real endgame a week, which isn't enough to learn from. How can I practise them more?
    how to learn endgames
    What's a good exercise for endings?
  "An edge pawn, or rook's pawn,": |
    Why can't I promote my h pawn when their king sits in the corner?
    a pawn h pawn draw
    no: Can I win with just an edge pawn if their king reaches the corner?
    Why are the pawns on the side harder to queen?
    Why couldn't I win with my a pawn against a bare king?
    I had a king and the pawn on the very edge against a bare king, did everything that the book says and still drew. Why's that pawn different?
  "Basic endgames come before": |
    endgames or openings first
    yes: Should I learn endings before openings?
    Why do coaches say to start with the endgame?
    study endgame or opening first
    no: Should I master openings before I look at endings?
    Capablanca said to learn the endgame first, but my games are decided long before that. Which should come first?
    endgames before openings why
    Which is more useful to study for a beginner, openings or endings?
    yes: Is it true that you should start by learning endgames?
    yes: Should basic endgames come before opening lines?
    no: Should opening lines come before basic endgames?
    One coach tells me to start with endings and another with openings, and I've only time for one. Which should it be?
  "Level endgames are usually": |
    why do i always lose endgames
    I reach equal endings all the time and somehow lose every one. What am I likely to be doing wrong?
    bad at endgames why
    throwing drawn endgames
    What do beginners typically get wrong in the ending?
    The graph is flat until move forty and then I collapse, game after game. What are the usual causes?
    I can be level for fifty moves and then lose the ending to anyone, even much weaker people. What are they doing that I'm not?
    losing equal endgames
    What are the commonest errors in endings?
    Why do I keep going wrong when few pieces are left?
    endgame mistakes beginners
    Why am I so bad at endings?
    How do I stop losing drawn endgames?
  "Before trading the last pieces,": |
    when to trade into a pawn endgame
    Is it safe to swap the last rooks when I'm one pawn up?
    simplifying to a pawn ending
    How do I know if the pawn ending will be won before I swap?
    I swapped the last rooks thinking that it'd be simpler, and the pawn ending was lost. How do I judge that decision in future?
  "The wrong bishop is one that": |
    wrong colored bishop explained
    How can a bishop and a pawn fail to beat a lone king?
    Why is bishop and rook pawn sometimes a draw?
  "King and two connected pawns": |
    how to win with two pawns vs king
    yes: Are two pawns side by side enough against a bare king?
    How do I win with two pawns next to each other against a lone king?
  "The endgame has no exact": |
    How do I know that I'm in the endgame?
    no: Does the endgame always begin the moment the queens come off?
    How few pieces have to be left before it counts as an ending?
    start of endgame definition
    middlegame vs endgame
    At what point is it officially an endgame?
    no: Is there a fixed move number where the endgame begins?
    what counts as an endgame
    Where does the middlegame stop and the endgame start?
    How many pieces make it an endgame?
    I know that the king should come out in the endgame, but I never know if we're in it yet. How can you tell?
  "When your opponent has only a king": |
    opponent only has king left how to win
    how to checkmate a lone king with lots of pieces
    how to finish the game when they just have a king
    I've taken everything but can't get the checkmate.
    What's the easiest way to end it when I have loads of pieces and they have none?
    I regularly capture every piece my opponent has and then spend fifty moves failing to finish, or draw by accident. What should I be doing?
    My kid gobbles up the whole army and then has no idea how to end the game. What's a simple method for her?
    cant finish off lone king
    opponent has no pieces left how do i checkmate
    winning by a lot but cant mate
    How do I actually end the game once I've captured everything?
    Why is it so hard to catch one king with a whole army?
    What do I do when the other player has just the king and keeps dodging?
    I had a queen, two rooks and a bishop against only a king, and it took me forty moves of random checks. What's the efficient way?
    My wife and I are both new, and our games always end with one bare king wandering round until we give up. How do you finish?
    how (do i|to|do you) (checkmate|finish off|beat|catch) (a lone|a bare|the last) king (with many pieces|when i have everything left|with a big army)
    I'm really good at taking all the pieces and really bad at the bit after that. How do you wrap it up when only their king remains?
    My opponent is down to a king in lots of my games and I still only draw about half of them. What's a reliable way of finishing?
    How do I win against a king that's all by itself?
    What's the plan when I have tons of material against a bare king?
    How do I stop messing about and mate when they've nothing left?
    They have one king and I have everything, so why can't I win?
    I take every last pawn because I don't know how to checkmate, and then I still don't know how. What's the simple approach?
    It's embarrassing, but I've had games with three queens against a lone king and still not won. What's the calm, sure way to do it?
    My opponents never resign, so I need a dependable routine for when I have most of my army and they have only the king. What is it?
    opponent have only king how i can checkmate him
    no: Do I need to promote more pawns before I can mate a lone king with a queen and rook?
    finish lone king easily
    How do you mate when you have way more than you need?
    The game's been effectively won for twenty moves, he's got a king and I've got six pieces, and I just can't land it. This is how all my wins go. What's the approach?
    They're down to only the king, how do you end a game like that?
    What do I do when there's nothing left to capture but the king won't be mated?
  "A queen beats a lone bishop": |
    queen vs knight endgame
    yes: Can king and queen beat king and bishop?
    no: Is a queen against a knight a draw?
    How do I win with a queen when they still have one horse left?
    king queen vs king bishop
    how to beat a lone knight with a queen
    yes: Is queen against bishop an easy win?
    I had a queen and he had only a knight, and I got forked. How should that ending be played?
    no: Can a single bishop hold a draw against a queen?
    how (do i|to) (win|checkmate) with a queen (against|vs) (a knight|a bishop|a lone minor piece)
    yes: Does a queen always beat a knight if I'm careful?
    Their last piece is a bishop and mine's a queen in quite a few of my games. What's the winning method?
    What should I watch out for with queen against knight?
  "Rooks, pawns and the king": |
    Which pieces get stronger in the endgame?
  "Rook endings are the commonest": |
    Why do so many games end up as rook endings?
endgame.lucena:
  "The Lucena position is the": |
    building a bridge chess
    How do I win rook and pawn against rook?
  "The Lucena and Philidor positions can": |
    no: do beginners need lucena and philidor
    no: Everyone says that you must know Lucena and Philidor, but I'm 700 and have never reached either. Do I need them yet?
endgame.philidor:
  "The Philidor position is": |
    philidor position explained
    How do you draw with a rook against rook and pawn?
endgame.opposite_bishops:
  "With one bishop each, on": |
    why are opposite colored bishops drawish
    I was two pawns up, but our bishops were on different colours and I couldn't win. Why is that?
    opposite colour bishop endgame
    yes: Are endings with bishops on different colours usually drawn?
    What does opposite coloured bishops mean?
    opposite bishops draw why
    What's special about endings where the bishops are on different colours?
    no: Is one extra pawn usually enough with opposite coloured bishops?
    Why are different coloured bishops a draw so often?
opposition:
  "The kings are in opposition": |
    what is opposition in chess
    king opposition explained
    What does having the opposition mean?
    What's it called when the two kings face off with one square in between?
    The endgame lesson keeps saying White has the opposition and I can't see why standing opposite matters. Can you explain it simply?
    opposition meaning
    why is opposition important
    direct opposition chess
    Who has the opposition when the kings face each other?
    Why is it bad to be the one to move when the kings are nose to nose?
    Everyone said that I lost my pawn ending because I gave up the opposition. What is that?
    There's apparently some rule about kings standing face to face with a gap, where whoever moves loses ground. What's that about?
    opposition for dummies
    kings facing each other endgame
    How does opposition work?
    Why does it matter whose move it is when the kings are one square apart?
    What's meant by losing the opposition?
    My coach stood the two kings facing each other and said that this was the most important idea in endings, but I didn't follow. What is the opposition?
    chess opposition
    what is direct opposition
    Why do the kings have a stand-off in pawn endings?
    Can you explain opposition without jargon?
    yes: Is it the player who isn't on move that has the opposition?
    Every pawn ending video says and now we take the opposition, as though it's obvious. What's being taken?
    What's the thing where the kings stare at each other and one has to step aside?
  "To take the opposition, move": |
    how to get the opposition
    How do I make their king give way in a pawn ending?
    using opposition in pawn endings
    How do I win the opposition?
    I understand what opposition is, but how do I make sure that I'm the one who ends up with it?
  "Kings on one line with three": |
    distant opposition meaning
basic_mates:
  "Against a bare king you can force": |
    what pieces do you need to checkmate
    minimum material to force mate
    Which piece combinations can mate a lone king?
    What's the least I need to have left to be sure of winning?
    I want to know what I must keep when trading down. With what can you actually force checkmate against just a king?
    which pieces can force checkmate
    What material is enough to beat a lone king?
    Which pieces can deliver mate with only the king's help?
    enough material to mate list
    What can and can't force checkmate against a lone king?
    Which sets of pieces are sure to win against just a king?
    When I'm swapping down to win, I'm afraid of leaving myself with too little. Which pieces are enough to force mate?
    what do you need to checkmate a king
    Which pieces are sufficient for a forced mate?
  "With king and queen, keep": |
    how to checkmate with king and queen
    queen and king vs king
    queen mate technique
    mate with just a queen
    KQ vs K
    How do I finish when I have a queen and they only have the king?
    What's the easy method for mating with one queen?
    I promote a pawn and then can't checkmate with the new queen.
    I got down to my king and queen against his bare king and chased him round for thirty moves without managing it. What's the step by step way?
    Could someone explain the queen checkmate like I'm five? I keep drawing games that I should be winning.
    how to give checkmate with only queen and king left
    queen checkmate step by step
    king queen endgame how to win
    cant checkmate with queen
    lone king vs my queen
    What's the foolproof way to mate with king and queen?
    How do I corner the king with my queen and actually finish?
    How do you do the queen and king mate quickly when you're low on time?
    All I have left is a queen and he has nothing. I know that it's supposed to be easy, but how is it done in general?
    Three times this week I've queened a pawn and then failed to win against the bare king. Please teach me the pattern.
    My students can all get a queen, but none of them can mate with it. What's the simplest technique to show them?
    how (do i|to|do you) (checkmate|mate|win|finish) with (just|only|) (a|the|my) queen (and king|and my king|against a lone king)
    My opponent refused to resign with only a king, and I had a queen, and to my shame I couldn't do it. What's the method for next time?
    I get the king to the side with my queen, but then I don't know what the last steps are. How does that mate go?
    queen king mate
    mate with queen
    What are the steps in the queen and king checkmate?
    How do I use my king and queen together to mate?
    What's the simplest way to win with an extra queen and nothing else on the board?
    I have trouble mating with a lone queen, can you explain it?
    Where should my queen and king end up for the mate against a bare king, and how do I get there?
    I lost on time last night with a queen against a king because I didn't know the quick way. What is it?
    checkmate with queen and king
    how to mate with queen
    How do you checkmate with only a king and a queen?
    What's the trick to the queen checkmate?
    I can get a queen but not use her to finish. Against a bare king, what are the steps?
    I had nine minutes, a queen and a king against his king, and it ended as a draw. I never want that to happen again. What's the method?
    I know that the queen's supposed to shepherd the king to the edge, but mine just checks him back to the middle. How's it done properly?
    how do u mate with just king and queen
    how to check mate with queen and king
    How do I win with only my two royal pieces against their king?
    I've just a king and queen left in many games and can't end it.
  "With king and rook, fence": |
    how to checkmate with a rook and king
    rook and king vs king
    one rook mate
    box method rook
    How do you mate with only one castle?
    What's the technique for finishing with a single rook?
    I can do it with a queen, but with just a rook their king always slips out and I hit the fifty move limit. How is it done?
    Yesterday I had a rook against a bare king and offered a draw because I didn't know how to win. What should I have done?
    king rook checkmate steps
    rook vs lone king
    cant mate with rook
    KR vs K technique
    How do I push the king to the edge with a single rook?
    What's the procedure for king and castle against king?
    How do my king and rook work together to give mate?
    I traded down to a rook against nothing thinking it was an easy win, and then realised that I'd never learned how. Can you explain it?
    Whenever I check with my last rook, his king just walks up and attacks it. What's the correct way to do this mate?
    how (do i|to|do you) (checkmate|mate|win|finish) with (just|only|) (a|one|my) (rook|castle) (and king|and my king|against a lone king)
    The rook doesn't cover diagonals, so the king keeps wriggling out. What's the system for mating with just that and my own king?
    I'm told that king and rook against king is always a win, but I've never managed it. How?
    rook king mate
    mate with rook
    What are the steps in the rook and king checkmate?
    How does the shrinking box with a rook work?
    What's the easiest way to remember the single rook mate?
    I have trouble mating with just a rook, can you explain it?
    My club makes everyone pass a test of mating with king and rook, and I keep failing it. What's the technique?
    checkmate with rook and king
    how to mate with one rook
    How do you checkmate with only a king and a rook?
    What's the trick to the rook checkmate?
    With one castle against a bare king I just go round in circles until it's a draw. What are the steps?
    I swapped everything off so as to be left with one rook, feeling clever, and then couldn't win. Please explain the rook and king mate.
    I've watched the rook checkmate twice and it still falls apart when the king runs the other way. What's the core idea?
    how do u mate with just king and rook
    How do I win with only a tower and my king?
    Can you explain how one castle and a king trap the other king?
  "Two bishops, one on each": |
    how to checkmate with two bishops
    yes: Can two bishops force mate?
    What's the method with a pair of bishops against a bare king?
    2 bishop mate technique
    king and two bishops vs king
    no: Is it a draw if I only have both bishops left?
    I ended up with two bishops against a bare king and couldn't do it. How is it supposed to go?
    bishop pair checkmate
    How do two bishops trap a king?
    yes: Can I win with both bishops and no pawns?
    yes: Both my bishops survived and nothing else did, on either side. Is that enough to force a win?
    yes: Are two bishops enough to mate?
    no: Is it impossible to mate with two bishops?
  "Bishop and knight force mate,": |
    bishop and knight checkmate
    yes: can you mate with knight and bishop
    no: Does the bishop and knight mate come up often?
    What's the hardest basic checkmate?
    Is it worth a beginner's time to learn mating with a knight and a bishop?
    knight bishop mate how
    KBN vs K
    no: Is king, bishop and knight against king a draw?
    yes: Is the bishop and knight mate really that hard?
    Which corner do I need for mating with knight and bishop?
    I've heard that even some grandmasters have failed to mate with bishop and knight. How does it work, and do I need to know it?
    bishop knight mate difficulty
    yes: Is it possible to force mate with just a bishop, a knight and the king?
    How many moves does the bishop and knight mate take?
    Why's the bishop and knight checkmate so notorious?
    I was left with a bishop and a knight against a king and the game didn't stop, so I suppose that it's winnable. How?
    yes: Are a bishop and a knight enough to mate?
    no: Is it impossible to mate with a bishop and a knight?
    how (do you|to) (mate|checkmate|win) with (a|) (bishop and knight|knight and bishop)
    mate with horse and bishop
    yes: Does the bishop and knight mate have to happen in a corner?
    no: Can I mate with bishop and knight in any corner I like?
    How rare is the bishop and knight ending?
    knight and bishop vs king win?
  "Against a bare king, neither": |
    no: can a queen checkmate alone
    no: Can a rook mate without help from the king?
    yes: Do I need to use my king to mate with a queen?
    no: I keep my king safe at home and go after his lone king with just the queen. Can she ever finish it by herself?
    no: checkmate with only a queen without king
    no: Is a rook enough by itself if my king stays at home?
    yes: Does my king have to come up the board for the rook mate?
    Why can't my queen finish off a lone king on her own?
    no: Can the queen mate a bare king with no support at all?
    yes: Is the king needed for the one rook checkmate?
    no: Could a single rook checkmate a lone king by itself?
    yes: Does a queen need the king's help to mate a lone king?
    no: Can a queen mate a lone king without the king's help?
  "Learn the ladder with two": |
    basic checkmates every beginner should know
    What's the easiest mate to start with?
    In what order should I teach the basic mates?
    first checkmates to learn
    easiest checkmate technique to learn
    Which mates are essential for finishing games?
    I can't reliably checkmate anybody yet. Which methods should I learn, and in what order?
    basic mates order
    Which checkmate should a child learn first?
    What are the must-know ways of finishing a game?
    checkmates for beginners
    What are the simplest checkmates?
    Which basic mates do I need to know?
    I've realised that I can't checkmate unless my opponent helps. There seem to be several standard mates, so which do I learn first?
  "From any winning position,": |
    how many moves to mate with king and queen
    How many moves should the rook mate take at most?
  "With one queen or one rook,": |
    no: Can you mate a lone king in the middle of the board with just king and queen?
    Why do I have to push the king to the edge?
  "The kiss of death is mate": |
    kiss of death checkmate
  "Checks alone only chase a": |
    king keeps running away
    i keep checking but cant checkmate
    how to trap the king
    how to corner the king
    Why does their king always escape when I check it?
    How do I stop chasing the king round in circles?
    I give check after check and he just steps away each time, all over the board. What am I doing wrong?
    no: Should I just keep giving checks until one of them is mate?
    endless checks no mate
    king always escapes my checks
    how to box in the king
    How do I take away the king's squares instead of just checking?
    Why doesn't checking over and over lead to checkmate?
    I can put him in check all day, but there's always one more square to run to. How do you pin him down for good?
    no: My method at the end is to check with every move and hope. Is that the way to do it?
    why (can't i|do i never) (get|finish with|find) checkmate (even though|when) i keep (checking|giving check)
    It's like trying to catch a fly, each time I attack the king it moves one square and I start again. What's the idea I'm missing?
    stop chasing the king
    How do I restrict the enemy king's movement?
    Why do my checks just push the king to safety?
    I thought that the more checks I gave the closer I was to winning, but his king just strolls around. How do you really trap it?
    My games end with twenty checks in a row and then a draw. What should I be doing in place of all that checking?
    king is running everywhere how to catch
    yes: Is it better to cut the king off than to keep checking it?
    How do I herd the king into a corner?
    cant trap the king
    I get the enemy king out in the open and think it's over, and then he dances away from ten checks in a row. How do I close the net?
  "A queen a knight's move from": |
    How does the trick of copying the king's moves with the queen work?
    What's the knight's move method in the queen mate?
  "Mating with king and rook usually": |
    why do i need a waiting move in the rook mate
    In the rook mate their king keeps sidestepping so that it's never opposite mine. What do I do about that?
    What's the waiting move in the king and rook checkmate?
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
    queen knight king vs king
    How do I mate with a rook, a bishop and my king?
    What use is my extra knight when I'm mating with the queen?
    how (do i|to) (mate|checkmate) with (a rook and a knight|a rook and a bishop|a queen and a bishop|a queen and a knight) against a lone king
    yes: Does an extra bishop make stalemate more likely when I'm mating with the queen?
    Should I use my knight or just ignore it when mating with the rook?
    king rook knight vs king mate
basic_mates.ladder:
  "In the ladder mate two rooks,": |
    how to checkmate with two rooks
    queen and rook checkmate
    how to mate with two queens
    lawnmower mate
    What's the one where two rooks take turns pushing the king back a row?
    I often end up with both castles against a lone king and still fumble around. What's the simple way to finish?
    How do I use a queen and a rook together to end the game?
    two rook checkmate
    rook ladder
    staircase checkmate
    checkmate with 2 queens vs king
    rook roller technique
    How do I walk the king to the edge using both rooks?
    What's the way to mate with a rook and a queen against a bare king?
    I make a second queen and then usually stalemate. What's the clean way of mating with two?
    I saw someone move two rooks alternately, like climbing stairs, until the king ran out of room. How does that work?
    how (do i|to|do you) (checkmate|mate|win|finish) with (two rooks|both rooks|2 rooks|a queen and a rook|two queens)
    I have heard there's a really easy mate with two castles that kids learn first. How does it go?
    When I try the two rook thing, his king comes up and attacks one of them and I get flustered. What do you do then?
    My friend finished me off with two rooks in about five moves, just leapfrogging them down the board. How do I do that?
    I generally promote until I have two queens, as I can't mate with one. What's the pattern for using the pair?
    how to checkmate using two elephants
    yes: Can two rooks mate without the king's help?
    yes: Can a queen and a rook mate a lone king by themselves?
    no: Does the ladder mate need my king to come up?
    I've been told that if I keep both rooks I never need to learn anything harder. How does the two rook checkmate work?
    How do two towers finish off a king?
    What's the checkmate where you push the king back row by row?
notation:
  "A move is written as the piece's": |
    how to read chess notation
    chess notation explained
    how to write chess moves
    algebraic notation basics
    what do the letters and numbers in chess moves mean
    what does (Bc4|Qd2|Re1|Nc6|Kg2) mean
    How do I understand those codes people use for moves?
    Can someone teach me the shorthand for moves?
    How would I write down knight to c3?
    What's the system for recording moves?
    People in the comments answer with things like Qh5 or Rd8 and it's gibberish to me. How do I decode that?
    I was given a chess book and it's wall to wall letters and numbers. Could you explain how to read them?
    There's a list at the side of the screen that fills up with stuff like Nc3 and Be7 as we play. How does it work?
    understanding chess notation
    chess move abbreviations
    how are moves recorded
    read chess moves
    what is Qe7
    meaning of Nc3 in chess
    How do you read something like Bb5 or Rd1?
    What's the code that chess players use to describe moves?
    How do I note down a game?
    What do all the symbols in a written game stand for?
    I'd like to follow the discussions here, but everyone writes in letters and numbers. Is there a quick guide to it?
    The newspaper column prints whole games in some kind of shorthand. How do I turn that into moves on my board?
    My son has to record his games at the next tournament and neither of us knows how moves are written. Can you explain?
    how (do i|to|do you) (read|write|understand|learn) (chess|algebraic|move) notation
    Somebody replied to my post with just Re8 and got fifty upvotes. I don't know how to read that. How do these move codes work?
    My uncle wants to play by text message and sent me Nf3. How does this way of writing moves work?
    notation guide
    reading moves
    What does a move like Be3 tell me?
    How are chess moves abbreviated?
    Can you explain the letters and numbers that describe moves?
    How do I write bishop to c4 in short form?
    What's algebraic notation and how do I use it?
    chess notation for beginners
    What do things like Nf6 and Bc5 mean?
    I'd like to start reading chess books but the notation puts me off. Could you explain it in a couple of sentences?
    I want to ask for help with my games here, but I don't know how to write the moves the way that everybody else does. How does it work?
    I found a notebook of my late father's games, all in letters and numbers like e4 and Nf3, and I'd love to replay them. How do I read it?
    What's that code with a letter, another letter and a number?
    How do people write a move in three characters?
  "In tournaments with slow time": |
    do you have to write down moves in tournaments
    no: do i need to notate in blitz
    yes: Is keeping score compulsory in classical games?
    no: Must I record the moves in a casual game?
    I'm entering my first rapid event and I'm slow at notation. Will I be required to write the moves?
    is notation required
    yes: Will I have to write my moves in a long tournament game?
    no: Do people keep score in speed chess?
    When is it compulsory to record the game?
    mandatory notation tournament
    no: Do I need a scoresheet for a friendly game?
    yes: Do both players have to record a classical game?
    writing moves required?
    Do I have to notate my games?
    yes: Is a scoresheet mandatory in slow tournaments?
    yes: I've signed up for a weekend event with ninety minute games, and I've never written a move down. Will I have to?
  "A game is written as numbered": |
    what do the three dots mean in chess notation
    1...e5 meaning
    How do I know which move is White's and which is Black's in a written game?
    ellipsis before chess move
    what does 2...Nc6 mean
    Why do some moves start with dot dot dot?
    move numbers in notation
    What does 1. e4 e5 mean, with two moves after one number?
    What are the dots for in 5...Nf6?
    A comment said that 12...Qd7 was my mistake, and I can't work out what the dots are for or whose move that was. How do I read it?
  "1-0 means that White won,": |
    what does 1-0 mean in chess
    0-1 meaning
    1/2-1/2 meaning
    At the end of the move list it says 0-1. Who won?
    chess result notation
    what does ½-½ mean
    yes: Does 1-0 mean that White won?
    How do I write down who won?
    game score 1-0 0-1
    What do the two halves at the end of a game mean?
    How is a draw shown in the result?
    yes: Does 0-1 mean that Black won?
    no: Does 1-0 mean that Black won?
    The results board said 0-1 next to my son's game and he was Black. I don't want to ask him in case it's bad news. What does it mean?
  "An x marks a capture: Bxe5": |
    what does x mean in chess notation
    exd5 meaning
    what does (Bxe5|Nxd4|Qxf7|cxd4) mean
    How do you write that one piece takes another?
    Some moves have a little x in the middle and others don't. What's it for?
    x in chess moves
    what is dxe5
    Rxe1 meaning
    Why does a pawn capture start with a small letter, like gxf3?
    no: Does the notation say which piece was captured?
    How is taking shown in notation?
    In the game score I saw Qxd8 and then Kxd8. What does the letter in the middle of those mean?
    capture symbol chess
    what is Qxe7
    How do I write knight takes pawn?
    What does the x stand for?
    I'm learning to write my moves down and I can do normal ones, but what do I put when I take something?
    what does the x (mean|stand for) in (Nxf7|Bxc6|exd4|chess moves)
    How are captures written?
    what is Bxf7
    fxg6 meaning
    What does it mean when there's an x between the letter and the square?
    How do I record that my queen took something on d5?
    takes in notation
    Why is a pawn capture written with two different letters?
  "A + after a move means that": |
    what does + mean in chess
    plus sign after a move
    What's the cross at the end of Bb5+?
    Qh5+ meaning
    plus symbol chess notation
    What's the little plus on some moves in the list?
    no: Does the plus after a move mean that it's a good one?
    Some moves in my game history end with a plus, and I thought it meant that I gained points. What is it really?
    check symbol
    What does Re8+ mean, with the plus?
  "A # after a move means checkmate,": |
    hashtag in chess notation
    What's the symbol for checkmate?
    Why does the last move of the game have a pound sign on it?
    Qxf7# meaning
    number sign after chess move
    How is mate written down?
    There's a hash at the end of the puzzle solution. What's it for?
    The final move of my win is shown with a little noughts and crosses grid after it. What does that sign mean?
    checkmate symbol
    What does Rd8# mean?
  "O-O is castling kingside": |
    0-0-0 meaning
    What's the difference between two zeros and three zeros?
    In the move list there's an entry that is only two circles with a dash and no square. What move is that?
    O-O-O meaning
    0-0 chess
    castling notation
    Which is the long one, O-O or O-O-O?
    What do the zeros mean in a chess game record?
    How do I record queenside castling?
    I was following a game from a book and reached a move that's just 0-0. Is it a misprint, a score, or what?
    what is OO in chess
    three Os chess notation
    How is short castling written?
    yes: Does O-O-O mean castling on the queen's side?
    I castled in a tournament and then sat there not knowing what to write, as two pieces had moved. What's the notation?
    what (does|is) (0-0|O-O|0-0-0|O-O-O) (mean|) in (chess|notation|a game)
    How do you notate castling?
    oo chess meaning
    ooo chess meaning
    Why's castling written with circles?
    What's the symbol for long castling?
    What move is zero dash zero?
    yes: Is 0-0 the short castle?
    How do I tell kingside from queenside castling in notation?
    The solution to the puzzle was just O-O-O and I tried for ages to find that square. What does it mean?
  "A promotion is the pawn's": |
    e8=Q meaning
    How do you write a pawn turning into a queen?
    What's the equals sign in a move for?
    promotion notation
    what does =Q mean
    a1=N meaning
    How is it written when a pawn reaches the end?
  "En passant is written like": |
    how to notate en passant
  "A scoresheet has a numbered": |
    how to fill in a chess scoresheet
    They handed me a sheet with numbered rows and two columns at my first event. How am I meant to fill it in?
    scoresheet how to use
    What goes in each column of the score sheet?
    My daughter's first proper tournament gives each child a score sheet, and we want to practise at home. How's it filled in?
  "If you miss or miswrite a": |
    What happens if I write a move down wrong?
  "Record both players' moves,": |
    yes: do i write my opponents moves too
  "Notation lets you read books,": |
    is it worth learning chess notation
    What good will knowing notation do me if I only play on my phone?
    yes: should beginners learn notation
    What are the benefits of being able to read moves?
  "Say the piece and then the": |
    how to say chess moves out loud
    How do you pronounce Nxe5?
    How do I read Bxe5 aloud?
  "Players write down their moves": |
    why do chess players write down moves
    What are the players scribbling after each move in tournaments?
    What's the purpose of recording the game on paper?
    Why do they keep a notepad next to the board?
  "If a written move seems impossible,": |
    The move in my book is impossible on my board. What have I probably done wrong?
  "Chess diagrams are normally": |
    Which way are the pawns moving in a book diagram?
notation.squares:
  "Each square is named by its": |
    how are chess squares named
    chess board coordinates
    where is e4 on the board
    What are the letters and numbers around the edge of the board for?
    How do I find a square like f6?
    Which corner is a1?
    People say things like put it on d5 and I have no idea where that is. How does the grid work?
    chess grid system
    square names chess
    how to read board coordinates
    Which way do the letters and numbers go?
    How do you know which square is d4?
    My board has a to h along one side and 1 to 8 up the other. How do those give each square a name?
    My friend said that he'd play pawn to e4 over the phone and I had no idea where to put it. How do the squares get their names?
    letters and numbers on chessboard
    What's the naming system for the 64 squares?
    How do I locate c6?
    Why does each square have a letter and a number?
    Tutorials keep saying things like the f7 square and expect me to know where it is. How do I work out which square is which?
    chessboard numbering
    square labels
    How is the board labelled?
    Where's h8?
    How do I read a square name like b3?
    What do a to h and 1 to 8 refer to?
    My board has no letters printed on it, and the book keeps naming squares. How do I work them out?
    What do people mean when they call a square by a letter and a number?
  "Ranks are the rows, numbered": |
    ranks and files
    what is a file in chess
    Are files the rows or the columns?
    What are the vertical and horizontal lines on the board called?
    I can never remember which way ranks go and which way files go.
    rank vs file
    what is the e file
    7th rank meaning which row
    What do chess players call the columns?
    yes: Are ranks the horizontal ones?
    no: Are files the rows that go across?
    A lesson mentioned the d-file and the second rank, and I got lost. What are files and ranks?
    I always thought rank meant how good you are, but my book uses it for part of the board, along with file. What do those two mean?
    file meaning chess
    rank meaning chess board
    What's the proper word for a row on the chessboard?
    Which are lettered, ranks or files?
    What are ranks, files and diagonals?
    I was told to put my rook on the c-file and my king on the first rank. Which lines are those words talking about?
    what (is|are) (a rank|a file|ranks and files) (in chess|on a chessboard)
    What's the difference between a rank and a file?
    what are files
    what are ranks
    Which direction does a file run?
    What does h-file mean?
  "A square's name is the same": |
    no: do the coordinates change for black
    When I'm Black, is my bottom left corner still a1?
    no: Does Black count the rows from their own side?
    How do the coordinates work when I play as Black?
  "The kingside is the half": |
    kingside vs queenside
    Which half of the board is the queenside?
    no: Does the kingside change if the king walks over to the other half?
    queenside meaning
    Is the kingside on the left or on the right?
    Videos talk about attacking on the queenside even when the queens are gone. Which part of the board is that?
    kingside definition
    Which files make up the kingside?
    How do I tell the kingside from the queenside?
    The commentator says that Black will attack on the queenside, but I can't tell left from right when the board's flipped. Which side is that?
  "To learn the coordinates,": |
    how to memorize chess squares
    get faster at coordinates
    How do people know instantly where g5 is?
    I have to count along the edge with my finger each time a video names a square. How do I make it automatic?
    coordinate training tips
    learn square names quickly
    What's the best drill for knowing the board by heart?
    I'm so slow at finding squares that I can't keep up with commentary. How do I speed up?
    memorise board squares
    How can I learn the names of the squares by heart?
    What's a quick way to get fluent with coordinates?
    learn the board by heart
    How do I get quicker at naming squares?
    What's the best way to practise coordinates?
    Strong players rattle off square names without looking, and I'm still running my finger along the letters. How did they learn that?
  "You can play without knowing the squares": |
    no: do i need to memorize the coordinates
    yes: Can I play fine without knowing the names of the squares?
    no: Is knowing the square names essential to get good?
    yes: Can I get by without learning the coordinates?
  "Sites turn the board so that": |
    Why are the letters backwards when I play Black online?
    Why is a1 at the top when I'm Black?
notation.letters:
  "K is the king, Q the queen,": |
    chess piece abbreviations
    what does N stand for in chess
    Knight starts with a K, so why do they write it with an N?
    piece letters chess
    what is R in chess notation
    what does B stand for in chess
    Which piece is N?
    What are the initials for all the pieces?
    I assumed that Kf3 was a knight move and got very confused. Which letter is which piece?
    I can guess that Q is queen and B is bishop, but what on earth is N?
    KQRBN meaning
    letter for knight
    Which letter stands for the rook?
    yes: Is N the knight?
    Why isn't the knight written as K?
    My son wrote K for both king and knight on his sheet and got in a muddle. What are the proper letters?
    what (piece|) does (N|R|B|K|Q) (mean|stand for) in (notation|chess moves)
    Why N for knight?
    chess letters for pieces
    What does the N mean in Nf3?
    Which piece is B, bishop or black?
    What's the abbreviation for the queen?
    no: Does the pawn have a letter like the other pieces?
    what is K in chess
    I keep reading N as in night and thinking that's a spelling mistake. Why's it used for the knight?
  "A pawn move has no letter,": |
    why do pawns have no letter
    When a move is only a square like d4, which piece is moving?
    pawn notation
    d4 meaning in chess
    Some moves in the list have a capital letter and some are just e5 or c4. What's moving in the short ones?
    no letter in front of move
    yes: Does a move with no piece letter mean a pawn?
    Why is it just e4 and not Pe4?
    The solution just says g4, with no piece mentioned. How am I supposed to know what goes there?
  "Capitals are pieces and small": |
    Bxc3 vs bxc3
    yes: Does upper or lower case matter in notation?
notation.disambiguation:
  "When two pieces of a kind": |
    Rae1 meaning
    How do you write it when both rooks can go to the same square?
    Some moves have an additional letter, like Nfd2 or Rfe1. What's that extra letter telling me?
    Nge2 meaning
    R1e2 meaning
    two knights same square notation
    How do I show which knight moved if either could have?
    I understand Nd2, but the book says Nbd2, and there's no such square as bd2. What's going on?
notation.annotation:
  "Marks after a move are a": |
    what does !! mean in chess
    ?? meaning chess
    !? vs ?!
    What do the exclamation and question marks after moves mean?
    My book puts punctuation after some of the moves, sometimes two marks together. What does each one stand for?
    chess annotation symbols
    what does ! mean after a move
    what does ?! mean
    double question mark chess
    What's the difference between one exclamation mark and two?
    Why is there a question mark next to my move?
    The annotator put ?! after one move and !? after another. Surely those are the same thing?
    exclamation point chess meaning
    what does ? mean in chess notation
    What's the symbol for a blunder?
    In a magazine, one move is followed by two exclamation marks and another by a question mark. Is that part of the move or a comment?
    what (does|do) (one|two) (exclamation|question) (mark|marks) (mean|signify) after a move
    What are the punctuation marks in annotated games?
    what does !? mean
    chess punctuation meaning
    What's a double exclam?
    What does it mean when a move has ?? after it?
    no: Does a question mark mean that the move was good?
    Who decides whether a move gets an exclamation mark?
    What do the symbols after moves like ! and ? tell you?
  "Sites usually call a move brilliant": |
    brilliant vs best move
    What makes a move count as brilliant?
    brilliant move meaning chess.com
    Why are brilliant moves always sacrifices?
    What's the difference between a best move and a brilliant one?
    How does the site define brilliant?
    People post their brilliant moves here and it always seems to be a piece left hanging. What does the label mean?
    what qualifies as brilliant
    What's a brilliant in chess?
    Why was my best move not counted as brilliant?
    brilliant move criteria
    What does the double exclam in game review mean?
    how to get a brilliant move
    why do i never get brilliant moves
    yes: Can you get a brilliant by accident?
    I got my first brilliant today, and honestly I just didn't see that my knight could be taken. Why did the site reward it?
    getting brilliant moves
    no brilliant moves in 500 games
    no: Does never getting a brilliant mean that I'm bad?
    What do I have to do for the site to give me the teal double exclamation?
    how rare are brilliant moves
    How can I get a brilliant?
    Why was my hanging piece called brilliant?
    I've played a thousand games without a single brilliant, and my friend who's worse than me has six. How does one get them?
  "Signs after a line judge": |
    what does += mean
    +- symbol chess
notation.other_systems:
  "Long algebraic names both": |
    what is P-K4
    descriptive notation explained
    I found my grandfather's old chess book and the moves look like P-Q4 and N-KB3. What system is that?
    old chess notation
    How do I read moves like Kt-KB3?
notation.ply:
  "A ply, or half-move, is one": |
    Does one move mean one player's turn or both?
fen:
  "A FEN is a position written": |
    what is fen in chess
    What's that long string of letters and slashes that describes a position?
    fen meaning
    Somebody asked for the FEN of my puzzle. What do they want?
pgn:
  "PGN, Portable Game Notation,": |
    Someone asked me to post the PGN of my game. What's that?
    What's the file format for chess games?
  "A PGN records a whole game,": |
    pgn vs fen
    Should I share a FEN or a PGN, what's the difference?
  "To replay a PGN, paste it": |
    how to open a pgn file
  "I save every game as PGN": |
    How do I download my game as a PGN from a website?
ratings:
  "A rating estimates your strength": |
    how is elo calculated
    what does my rating mean
    chess rating system explained
    What's the number in brackets next to my username?
    Why does my number go up and down after each game?
    What does a 200 point gap mean in terms of winning chances?
    I'm new and everybody describes themselves as a 900 or a 1400. What are those numbers and where do they come from?
    After each game I get plus eight or minus eight. Can somebody explain the system in simple terms?
    chess elo explained
    how do rating points work
    what does elo measure
    How does the site decide how many points I have?
    What is a chess rating, exactly?
    What makes a rating rise and fall?
    Everybody here introduces themselves with a number, and I seem to have one too. What does it represent and how is it worked out?
    If I'm 1000 and my friend is 1200, how often should he be expected to beat me?
    how (does|do) (the elo system|chess ratings|the rating system|elo points) work
    I started at one number and it changes every time I finish a game, sometimes by a lot. What's the logic behind it?
    My daughter came home with a rating and I'd like to understand what it is. How does it work?
    I won a game and a number next to my name went from 612 to 620. Nobody has explained this number to me. What's it for?
    In tennis there are rankings, but chess seems to have points that go up and down. How does that system operate?
    how rating is calculated in chess
    elo system for dummies
    What does a higher rating actually mean?
    My son talks about his rating constantly, and I nod along. Could someone explain to a non-player what it is and how it changes?
  "Roughly, beginners are under": |
    is (600|800|1000|1200|1500|1800) a good rating
    beginner elo range
    chess rating levels
    what rating is intermediate
    what elo is considered advanced
    is 400 elo bad
    rating categories beginner to master
    At what number do you stop being a beginner?
    What rating does a typical club player have?
    yes: Is 500 a normal rating for someone who just started?
    How strong is a 1600 player?
    What would count as a respectable rating for a hobbyist?
    I've been playing for three months and I'm at 750 rapid. I have no idea whether that's good, bad or ordinary. Where does it put me?
    A guy at work mentioned that he's 1900 as if I should be impressed. How good is that?
    yes: Would a 1200 beat most people who only play casually?
    good elo for a beginner
    what is a decent rating
    is (300|500|700|900|1100|1300|1400|2000) elo good
    elo ranges explained
    what rating is considered good at chess
    is 1000 still beginner
    How good is somebody rated 1200?
    What rating would make me an intermediate player?
    Where do novices, club players and masters fall on the scale?
    What level is 850?
    What's a typical rating for somebody in their first few months?
    I just crossed 1000 and I'm thrilled, but my cousin says that's nothing. How is it generally regarded?
    My nine year old is rated 650. I don't play, so I have no frame of reference. What do the different numbers correspond to?
    At what rating can you tell people that you're good at chess?
    is (a rating of|an elo of|) (450|650|950|1050|1250|1600) (good|bad|decent|ok) (for a beginner|after 6 months|in chess|)
    what (rating|elo) (is|counts as) (good|decent|beginner|intermediate|advanced|expert)
    I told a colleague that I was 900 and he just said oh, nice. I can't tell if he was being polite. Where does that sit on the scale?
    I'd like to know what to aim for. What number would mean that I'm a solid amateur and no longer a novice?
    elo levels
    good elo
    rating chart chess
    What's considered a high rating?
    What's a bad rating?
    How do ratings translate to skill levels?
    Am I still a beginner at 1100?
    What elo is a strong amateur?
    What's a good number for someone who's played for a year?
    no: Is 700 an advanced rating?
    I see people calling 1500 a beginner and others calling 800 decent. What are the usual brackets?
    what is a good elo
    average rating for beginner
    chess rating meaning levels
    What is considered a good chess rating?
    Is 1000 a good rating for someone who has played for six months?
    I've settled at about 1300. In plain words, does that make me a beginner, an intermediate or what?
    I've got to 1000 after eight months and don't know whether to be proud or embarrassed. How do the rating levels break down?
    Someone on a dating app put 1700 in their profile. Is that actually impressive?
    is 600 elo bad be honest
    is (550|750|850|1150|1450|1700) (elo|rating|rapid) (good|ok|decent|average for a beginner)
    how (good|strong) is (a|an) (800|1000|1400|1800|2000) rated player
    What number means that you're good?
    What sort of score does an ordinary beginner have?
  "You get a rating by playing": |
    how to get a chess rating
    how do i find out my elo
    How can I know what my level is in numbers?
    Where do you go to get rated?
    People keep asking what my elo is, and I've only ever played with family. How do I get one?
    What number does a brand new account begin on?
    how to find my chess rating
    test my elo
    how do i get ranked in chess
    starting elo
    How do I find out how good I am?
    I've never played online, so how would I discover what my rating is?
    What rating does a person have before they've played any games?
    I think I'm pretty good, since I beat everyone I know, but I have no number to show for it. How do I get one?
    how to get an elo
    where to check my chess level
    Do I have a rating if I've never played in a tournament or online?
    How is a new player's first rating decided?
    What's the easiest way to measure my strength?
    A tournament form asks for my rating and I've left it blank, as I don't think I have one. How does a person get rated?
    get a chess rating online
    whats my elo how to know
    How can I estimate my chess level?
    What do I have to do to be given a number?
    What's the default rating for new players?
    My friend asked for my rating so that he'd know how easy to go on me, and I haven't got one. Where do they come from?
    How do I get one of those numbers that shows how good you are?
  "Elo is the usual system for": |
    elo meaning
    Why is the rating called Elo?
    Who invented the rating system?
    I see the word elo in every post and I only know it as a band. What is it?
    elo full form
    elo abbreviation
    What do the letters E L O stand for?
    Is elo just another word for rating?
    I've been writing ELO in capitals for years and somebody just told me that it doesn't stand for anything. What is it, then?
    elo definition
    Who was Elo?
    What do chess players mean by elo?
    yes: Is Elo somebody's name?
    whats elo
    Why do people say elo instead of rating?
    What's ELO short for?
    What does the word elo mean in chess?
    elo named after
  "Magnus Carlsen, world champion": |
    best chess player of all time
    highest chess rating ever
    who is the goat of chess
    magnus peak elo
    Who's the greatest player in history?
    What's the highest that any human has been rated?
    My friends were arguing over Fischer, Kasparov and Carlsen. Who is generally considered the best ever?
    greatest chess player ever
    highest elo in history
    who is the best at chess
    What's the record rating and who holds it?
    Who's considered the strongest player there has ever been?
    I don't follow chess, but I keep hearing the name Magnus. Is he really the best there has ever been?
    chess goat
    record elo rating
    Who's the most famous and strongest player of our time?
    How high did Carlsen's rating get?
    Who are the top three players in history?
    Every sport has its greatest of all time debate. Who are the contenders in chess, and who had the top rating?
    best chess player ever
    top rating of all time
    Who's the greatest of all time in chess?
    Who has had the highest elo?
    Why is Magnus Carlsen so famous?
    yes: Is Carlsen's 2882 the record?
  "Each site and federation keeps": |
    why is my lichess rating higher than chess.com
    online rating vs fide rating
    no: is chess.com rating the same as real elo
    convert lichess to chess.com rating
    why are my blitz and rapid ratings different
    no: Does 1200 on one site mean 1200 on another?
    Why do I have several different ratings?
    I'm 1350 on one app and barely 900 on the other, and I'm the same person. Which is my true rating?
    If I'm 1100 online, what would I be in over the board tournaments?
    lichess vs chess.com rating difference
    chess.com to fide conversion
    rapid rating higher than blitz
    no: Can I compare ratings from different websites?
    Why am I hundreds of points apart on two apps?
    no: Is my online elo my official elo?
    My friend brags about being 1500, but that's on Lichess, and I'm 1150 on the other site. Are those numbers comparable at all?
    why (is|are) my (rating|elo|ratings) (different|so different|higher) on (lichess|different sites|another app)
    I made an account on a second site and I'm suddenly four hundred points better. I doubt that I improved overnight, so what's the explanation?
    I'm 1000 in rapid, 700 in blitz and 1400 on another website. When somebody asks for my rating, what am I supposed to say?
    I entered a real tournament expecting to play at my online number and came out much lower. Why don't they match?
    why my lichess rating is 400 more than chess com
    no: Is a rating the same everywhere?
    yes: Do different sites have different rating scales?
    no: Do all sites share one rating scale?
    Which of my ratings is the one that counts?
    online elo vs otb elo difference
    I told someone that I was 1400 and they asked where, then smirked when I said Lichess. Why does it matter which site?
  "Only the result and the two": |
    no: do you gain more elo for winning faster
    no: does accuracy affect rating
    no: Do I lose fewer points if I resign instead of getting mated?
    no: Is a checkmate worth more rating than a win on time?
    no: does number of moves affect elo gain
    no: Do I get more points for a crushing win than a narrow one?
    no: Do brilliant moves raise my rating?
    no: Does it matter for my elo how many pieces I captured?
    I played a near perfect game and got the same eight points as for a lucky win. Doesn't the quality count?
    no: does how you win affect rating
    no: Do I lose more elo for getting checkmated quickly?
    What decides the rating change, the result or how well I played?
    no: Does winning with more material give extra elo?
    no: Is my rating affected by how many blunders I make in a win?
    no: I usually resign early when I'm losing, because I think that being mated costs more points. Does it?
  "An unrated or casual game": |
    rated vs unrated games
    no: Do casual games affect my elo?
    casual vs rated
    what is a rated game
    no: Will I lose points in an unrated game with a friend?
    There's a toggle marked rated when I create a game. What changes if I switch it off?
    unrated game meaning
    no: Does an unrated game count towards anything?
    What's the difference between ranked and casual games?
    no: Can I lose rating in a casual game?
    yes: Is my rating safe in an unrated game?
    no: I want to try a new opening without wrecking my rating. If I play casual games, will they affect it?
  "The K-factor is the most": |
    what is k factor
  "Sandbagging is losing on": |
    smurf meaning chess
    Why would somebody lose games on purpose to drop their rating?
    smurfing in chess
    What do you call a strong player hiding on a low rated account?
    What's a sandbagger?
    I looked at my opponent's history and he'd resigned twenty games on move one before crushing me. What's that called, and is it allowed?
  "A rating follows your results,": |
    how to increase my elo
    gain rating fast
    How do I get my number to go up?
    What's the quickest way to pick up a couple of hundred points?
    raise chess rating
    how to gain elo
    boost my rapid rating
    What's the most reliable way to climb the ratings?
    no: Is there a shortcut for gaining elo without playing better?
    I only care about seeing my rating go up. What should I do to gain points?
    increase elo quickly
    climb rating chess.com
    How do I gain a hundred rating points?
    What should I do to push my rating higher?
    What's the best way to rank up?
    I know that I shouldn't care about the number, but I do, and I want it higher by the end of the month. What moves it the most?
    get higher elo
    how to rank up in chess
    How can I improve my rating?
    What's the secret to gaining elo?
    How do I stop my rating from going down and make it go up?
    I'd like to add two hundred points by the end of the year. What has the most effect on a rating?
    improve my elo
    How do I get more rating points?
    What raises your rating the fastest?
  "A performance rating is the": |
    what is performance rating
  "Ratings swing by a hundred": |
    yes: is it normal to drop 100 elo
    why does my rating fluctuate so much
    suddenly lost 150 rating points
    Why do I play great one day and terribly the next?
    no: Last week I was 950 and now I'm 840 without doing anything differently. Have I really got worse?
    My graph looks like a roller coaster. How much up and down is normal?
    rating going up and down
    lost 200 elo in a week
    inconsistent chess results
    yes: Are big rating swings normal?
    Why is my level so different from one day to the next?
    no: Should I worry about an 80 point drop?
    I hit my peak on Sunday, and by Wednesday I'd given back a hundred points. Does this happen to everybody?
    One week I feel unstoppable and the next I can't beat anybody, and my rating moves a hundred either way. What's behind that?
    elo fluctuation normal
    sudden rating drop
    Why did I lose a hundred points out of nowhere?
    no: Does a bad week mean that I'm getting worse at chess?
    How much does a rating normally bounce around?
    yes: I've lost ninety points since Monday, after gaining a hundred the week before. Is that kind of seesaw normal?
    elo up and down
    bad days in chess rating
    Why is my rating so unstable?
    yes: Does everyone have slumps of a hundred points?
    What causes sudden dips in rating?
    I've been between 780 and 920 all month, up and down like a yo-yo. Which is my real level, and should I care?
  "Games against bots don't": |
    no: do bot games affect rating
    Why didn't my rating go up when I beat a bot?
    no: do you gain elo from beating bots
    no: Are games against the computer rated?
    I've beaten ten bots and my rating hasn't moved at all. Why not?
    no: Do wins over bots count for my rating?
    yes: Is my rating safe when I play the computer?
    no: My toddler got hold of my phone and lost six games to the computer. Will that have hurt my rating?
  "A rating can't go below zero": |
    lowest possible chess rating
    no: Can your elo go negative?
    What's the minimum elo?
  "A puzzle rating is on a scale": |
    puzzle rating vs real rating
    yes: Is it normal to be 1800 in puzzles and 700 in rapid?
    no: Does my tactics rating show my playing strength?
    2000 puzzle rating 800 rapid
    puzzle elo vs game elo
    no: Should my puzzle rating and my rapid rating be about the same?
    Why is there a thousand point gap between my tactics score and my real rating?
    What playing strength does a 1500 puzzle rating correspond to?
    My tactics rating is nearly three times my actual rating. Does that mean I'm underrated, or is it always like that?
    tactics rating inflated
    yes: Is a puzzle rating usually higher than a game rating?
    How does my puzzle rating relate to my real one?
    yes: I'm 2100 in puzzles and 850 in actual games, and I feel like a fraud. Is a gap like that usual?
    yes: Is the puzzle rating separate from my game rating?
    no: Is the puzzle rating on the same scale as my game rating?
    puzzle rating way higher than rapid
    What does my puzzle rating say about my real level?
    Why don't my puzzle and game ratings match?
    puzzle rating meaning vs rating
    Why's my tactics number double my game number?
    no: Am I really 1600 if that's my puzzle rating?
    yes: Is everybody's puzzle rating much higher than their playing rating?
    How big is the usual gap between puzzle and rapid ratings?
    high puzzle rating low elo
    I was thrilled to reach 2000 in puzzles until someone said that it means nothing. How does it relate to a real rating?
  "A rating is a fair guide": |
    how many games until rating is accurate
    question mark next to rating lichess
    Why am I gaining and losing over a hundred points per game on my new account?
    provisional rating meaning
    when does my elo stabilize
    How many games does it take to find my true rating?
    Why does my rating have a ? after it?
    no: Is my rating reliable after five games?
    I've played six games and my rating has been everywhere from 600 to 1300. When will it mean something?
    how many games for accurate elo
    When does a rating stop being provisional?
    Why does my rating move so much at the start?
  "\"Elo hell\", the idea that": |
    no: is elo hell real in chess
    no: I swear the 500s play better than the 1000s. Can you be trapped in a bracket that's below your real level?
    no: Is there such a thing as being stuck in elo hell?
    Why do people claim that low ratings are harder to escape than high ones?
    no: I'm convinced that I'd do fine at 1200 but the 600s are so chaotic that I can't get out. Is that a real phenomenon?
  "What counts as a top rating": |
    average chess.com rating
    what percentile is 1000
    What's the average person's rating online?
    average elo
    chess rating distribution
    what percent of players are above 1500
    yes: Is 1000 above average on chess.com?
    What does percentile mean on my stats page?
    This forum makes it seem as if everybody is 1800, but the app says that my 850 beats most users. What's the real average?
    median chess rating online
    What rating puts me in the top ten percent?
    How do I compare with other players on the site?
    What's the rating of an average online player?
    average rapid rating
    What's the typical rating on chess.com?
    What percentile is 1200?
    What rating is better than most people?
    average elo of all players
  "Ratings have no upper limit.": |
    no: is there a maximum elo
    no: Has any human reached 3000 FIDE?
    What's the highest rating possible?
  "A rating doesn't fall while": |
    no: does elo decay
    no: Will I lose my rating if I don't play for a year?
    no: Do you lose points for inactivity?
    What happens to my rating if I take six months off?
    yes: Does my rating stay the same if I stop playing?
    no: I haven't played a rated game since before my children were born. Will my rating have dropped in the meantime?
  "A draw moves your rating": |
    why did i lose points for a draw
    What happens to ratings when a game is drawn?
    yes: does a draw change your elo
    yes: Do I gain points for drawing with a higher rated player?
    We drew and I went down two points while he went up two. Why?
    I thought that a draw would leave my rating alone, but I lost three points. How do draws get counted?
  "Your rating change depends": |
    why do i lose more points than i gain
    Why did I only get two points for a win?
    I won and got plus three, then lost and got minus thirteen. How is that fair?
    how many elo points per win
    uneven rating gains
    Why do some wins give more points than others?
    yes: Do I lose more for losing to someone lower rated?
    How much do I gain for beating a much stronger player?
    My friend gets fifteen points for beating me and I get only five for beating him. Why's it lopsided?
    points gained per win why different
    Why did one loss cost me so many points?
    Why do I get hardly anything for beating weaker players?
    why only +1 elo
    How many points do you get for a win?
    Why are my rating gains and losses unequal?
  "Glicko is a refinement of": |
    glicko vs elo
    Which rating system does chess.com use?
  "Sites pair you with players": |
    Why do I only win half my games however much I improve?
    win rate stuck at 50 percent
    what is a good win percentage in chess
    no: Does losing half my games mean that I'm not improving?
    I've got 412 wins and 405 losses. Shouldn't I be winning more than that by now?
    I feel like I've learned loads this year, but I still lose every other game. Why doesn't my win rate go up?
    always 50 percent wins
    yes: Is it normal to lose as often as I win?
    What win rate should I expect online?
    50 50 win loss
    Why does the site always seem to keep me at half wins?
  "Being paired with someone": |
    why am i matched with higher rated players
    unfair matchmaking chess
    Why did the site give me an opponent 300 points above me?
    I'm 600 and just got matched with a 950, which hardly seems fair. Why does the site do that?
  "A new account's rating is": |
    started at 1200 and dropped to 500
    yes: Is it normal for your rating to crash when you first join?
    no: I signed up at 800 and have slid to 350 within a week. Am I getting worse by playing?
    rating keeps dropping new account
    Why did my elo plummet in my first ten games?
    I picked intermediate when I signed up and have lost 500 points since. What's happening?
    initial rating too high
    Why does everybody's rating fall right after signing up?
    no: Is a big drop in my first games a sign that I'm hopeless?
    The site started me at 1500 and I've lost eight straight and am now 900. Is something wrong, or is that how it works?
    rating fell after creating account
    Why did I start so high and sink so fast?
ratings.titles:
  "Grandmaster is the highest title,": |
    how to become a grandmaster
    what rating is gm
    requirements for gm title
    What does it take to be officially called a master?
    What rating do you need for each title?
    no: Do you become a grandmaster by beating one?
    no: If I reach 2500 online, am I a GM?
    gm requirements
    how do you earn chess titles
    what does grandmaster mean
    How does someone qualify as a grandmaster?
    What's the highest title in chess and how do you get it?
    People throw around the word grandmaster for anyone who's good. Is it an official thing, and what's needed for it?
    how (do you|does one|can someone|to) (become|get to be|qualify as) a (grandmaster|gm|chess master)
    My son has announced that he's going to be a grandmaster. What would he officially have to achieve?
    gm title criteria
    what elo is master
    What rating makes you a grandmaster?
    no: Is a rating of 2500 all that you normally need to be a GM?
    What's an International Master and what rating does it take?
    I've heard of grandmasters and international masters, but not how anyone becomes one. Is it an exam, a rating, or what?
    become a gm
    grandmaster definition
    What makes someone a grandmaster?
    What are the requirements for the master titles?
    How high must your rating be for GM?
    yes: Is grandmaster the top title?
    I'd always assumed that grandmaster was just a compliment. Apparently it's a real qualification. How do you get it?
  "FIDE titles are for life,": |
    can a gm lose the title
    yes: Do you stay a grandmaster if your rating drops?
    yes: Is the GM title permanent?
    no: Does the GM title expire?
  "Most tournaments and all the main": |
    yes: can women play against men in chess
    yes: Are there any female grandmasters?
    Who is the strongest woman ever to play?
    yes: Are women allowed in the open tournaments?
    no: Is the grandmaster title only for men?
  "There are about two thousand": |
    youngest grandmaster ever
    How many years does it take to become a GM?
    number of gms in the world
    How rare is it to be a grandmaster?
    At what age did the youngest GM get the title?
    how many gms exist
    Who became a GM the youngest?
  "The titles rise from Candidate": |
    chess titles in order
    chess title hierarchy
    gm vs im
    What comes below grandmaster?
    yes: Is a grandmaster higher than an international master?
    no: Does a FIDE master outrank an IM?
    order of chess titles
    What are the ranks of master, from lowest to highest?
    What's the difference between a master and a grandmaster?
    I've been beaten by an FM and by a CM in a simul, and I'd like to know which is more impressive. What's the order of the titles?
  "The letters before a name": |
    what does (IM|FM|CM|NM|WGM) mean in chess
    what is a super gm
    Some usernames have red letters such as GM or FM in front. What do they stand for?
    gm meaning chess
    title abbreviations chess
    What's an NM?
    What does the W in WIM and WFM stand for?
    what does IM mean
    What do the letters in front of streamers' names stand for?
    Some players in the arena have IM or WFM in coloured letters by their names. What do those mean?
  "Women's events and titles": |
    why is there separate womens chess
    It's not a physical sport, so why do women have their own tournaments and titles?
    why do wgm titles exist
    Why is chess split by gender?
    Why are there women-only chess titles?
  "Starting as an adult, you": |
    can i become a grandmaster starting at (20|25|30|40)
    yes: is it too late to become a gm at 25
    no: Is it realistic for an adult beginner to aim for grandmaster?
    How far can somebody get if they only begin as a grown-up?
    yes: Can an adult learner reach 1800 with years of work?
    I'm 22, rated 900 after four months, and willing to study six hours a day. What are my chances of making GM?
    What's the rating ceiling for late starters?
    adult beginner to grandmaster possible
    late starter chess master
    how good can an adult beginner get
    no: Do people who learn at 30 usually make it to GM?
    What's a realistic long term goal for someone who started in their twenties?
    no: If I quit my job at 28 and study full time, am I likely to become a grandmaster?
    yes: Have any late starters reached master level?
    I'm 19 and just discovered chess. Everybody says that GMs start at six. How high could I realistically go?
    I watched the Netflix series and now I want to be a grandmaster. I'm 26 and learned the rules last month. Is there any hope?
    gm as an adult learner
    no: Can most people become grandmasters if they start at 25 and try hard?
    What's the best that I can hope for, beginning at 35?
    yes: Is 2000 achievable for someone who started late?
    Has anybody become a GM after learning as an adult?
    no: I'm 31 with a good work ethic and I've set myself the goal of GM by 40, starting from 800. Is that likely?
    no: (is it likely|is it realistic) (that i can|to) become a (gm|grandmaster) (starting|if i start) at (20|27|35)
    How strong can an adult improver become?
    can adults become grandmasters
  "A beginner or casual player has": |
    no: can a beginner beat a grandmaster
    no: could an average person beat magnus carlsen
    odds of a 1000 beating a 2000
    no: Could I get lucky and win against a GM?
    My mate reckons that if he played a grandmaster a hundred times he'd win at least once. He's about 800. What are his real chances?
    How big is the gap between a casual player and a grandmaster?
    chance of beating a gm
    no: can a 1000 beat a 2500
    no: Could a random person off the street beat a world champion by luck?
    How often does a player beat someone 400 points higher?
    What would happen if a novice played a grandmaster?
    no: With beginner's luck and unpredictable moves, would I have a shot against a master?
    no: My brother thinks he could take a game off a grandmaster by playing so badly that it confuses him. Could that work?
    amateur vs grandmaster odds
    no: Would a 1200 ever beat Magnus in a fair game?
    How much better is a GM than a normal person?
    What are the odds of an upset when the gap is 800 points?
    no: Could a total novice fluke a win against a professional?
    If I played the world champion every day for a year, as an ordinary 900, how many games would I win?
    no: (can|could) (a beginner|an amateur|a normal person|a 1000) (beat|win against) (a gm|magnus|a grandmaster|hikaru)
    How likely is a club player to beat a grandmaster?
    beginner vs gm who wins
    no: Can luck let a novice beat a master?
    What are my chances against somebody rated 1000 points higher?
    How often would an average player beat a grandmaster?
  "Even grandmasters lose, mostly": |
    yes: Do grandmasters ever lose games?
ratings.fide:
  "FIDE is the international": |
    Who is in charge of chess worldwide?
    fide meaning
    What organisation runs world chess?
  "For a FIDE rating, join your": |
    how to get a fide rating
    What do I have to do to get an official international rating?
    become fide rated
    How many games do I need for a FIDE rating?
    I've only played online. What are the steps to getting on the official world list?
    get official chess rating fide
    What's the minimum FIDE rating and how do I earn one?
    I'd like a real, official rating rather than a website one, just to have it. What do I need to do?
ratings.champions:
  "The world title is decided": |
    first world chess champion
    How does somebody become world champion?
    current chess world champion
    Who holds the world title?
    How is the world championship decided?
    Who's the reigning world champion?
  "The world champion needn't": |
    why is magnus not world champion
    How can the number one player not be the champion?
    no: Is the world champion always the highest rated player?
    Why did Carlsen give up his title?
  "Bobby Fischer beat Boris": |
    why is bobby fischer famous
    What was so important about Fischer against Spassky?
  "The Soviet Union dominated": |
    why are russians so good at chess
minimax:
  "An engine is a program that plays chess. I try": |
    how does a computer pick its move
    minimax explained simply
    What's going on inside a chess program when it's thinking?
    How does software figure out which move is best?
    I've always wondered how the app on my phone comes up with its moves. Does it try everything and compare, or what?
    Can someone explain like I'm five how a machine is able to play chess?
    how does stockfish think
    how does chess ai choose moves
    What method do chess computers use to play?
    How does a program know that one move is better than another?
    how do chess bots work
    How does a chess computer think?
    What's the algorithm behind chess programs?
  "The best engines have been far": |
    no: can any human still beat the best computers
    when did computers surpass humans at chess
    no: Have supercomputers worked out every possible game?
    With all the computing power we have today, why hasn't anybody solved chess yet?
    no: I read that checkers was completely worked out years ago. Has the same thing happened to chess?
    no: is chess a solved game
    yes: Do computers always beat people now?
    Will chess ever be solved?
    Who's stronger today, humans or machines?
    no: Computers are so strong now that I assumed that they'd worked the whole game out. Have they?
    yes: Are engines stronger than the world champion?
    no: Is the world champion stronger than the best engines?
    computers vs humans chess
    no: Can people still beat the top chess programs?
    Why hasn't chess been solved?
  "Most experts believe that chess": |
    who wins if both sides play perfectly
    no: Has anyone proved that White wins with best play?
    If two gods sat down and neither ever made a mistake, what would the result be?
    perfect game result
    yes: Do experts think that perfect chess is a draw?
    Suppose that a perfect computer played another perfect computer. Would White win because of going first, or would it be drawn?
  "A chess engine, or bot, is": |
    engine meaning in chess
    People keep saying check it with the engine. What engine?
    Every thread mentions what the engine thinks, and I picture a car. What are they referring to?
    What do people mean by the engine?
    what is a chess bot
  "An engine's move can look odd": |
    why does the engine suggest weird moves
    dont understand the computers best move
    what is a computer move
    The analysis wants me to play some random king move or give away a pawn, with no explanation. What do I do with suggestions that I can't understand?
    no: Should I copy engine moves that make no sense to me?
    Why is the top move so often something no human would think of?
    engine recommendation makes no sense
    Why does Stockfish want me to give up a piece for no visible reason?
    How can I find out the point of a strange computer move?
    The best move according to the review is often something that I'd never consider and can't explain. Should I worry about that?
    The computer's preferred move is often some tiny pawn step on the other side of the board. How am I supposed to learn from that?
  "To beat a computer, choose": |
    how to beat chess bots
    tips for beating the computer
    cant beat the easy bot
    What's the best strategy against an AI opponent?
    I've tried level three on my chess app about forty times and never won. How do you go about beating these things?
    beat chess computer
    how to win against martin bot
    strategy against ai chess
    Is there a trick to beating the computer?
    The chess game on my laptop destroys me even on the lowest settings. What's the way to get a win?
    The chess program on the plane beat me six times on easy mode. How do you play against a machine?
    win against chess ai
    anti computer strategy
    How can I beat the bots more often?
    What weaknesses do easy computer opponents have that I can use?
    Why do I always lose to the computer, and how do I change that?
    I've been stuck on the same bot for two weeks and it's becoming personal. What's the general way to beat them?
    My dad has an old chess computer that I've never beaten on any setting. Are there general tips for winning against machines?
    how to defeat computer in chess
    What's the easiest way to beat a bot?
    how (do i|to|can i) (beat|defeat|win against) (the computer|a bot|the ai|chess bots)
    beating chess apps
    Why can't I win against even the weak computer levels?
    How should I play differently against a bot?
    no: Do cheap tricks work on strong computer levels?
  "Engines often play each other,": |
    what happens when two engines play each other
    yes: Are there tournaments for chess computers?
    If Stockfish played against itself, who would win?
  "A computer can't see everything,": |
    no: does the engine see every possible move to the end
    yes: can stockfish be wrong
    no: Is the computer always right?
    Why can't a computer simply calculate the whole game?
    yes: Can an engine misjudge a position?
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
    What does the depth number in the engine mean?
  "Many bots are strong engines": |
    why do bots make random blunders
    why do bots play so weird
    The computer plays ten perfect moves and then hands me its queen for no reason. Why do the weaker bots act like that?
    How do they make a chess program play badly on purpose?
    bots dont play like humans
    Why does the bot play like a grandmaster and then hang a rook?
    How are the easy difficulty levels made?
    bots blunder on purpose?
    yes: Are weak bots just strong engines told to make mistakes?
    Why do computer opponents make such unnatural errors?
    The beginner bot found a brilliant five move tactic and then left its queen to a pawn. No human plays like that. Why do they?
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
  "An engine's move can look": |
    dont understand engine lines
    why is this the best move engines dont explain
    Why are computer moves so hard to understand?
    What should I do when the engine's suggestion looks crazy?
    yes: Is it OK to ignore a top engine move that I can't make sense of?
    In analysis it often prefers giving up a pawn to a simple safe move. How do I find out why it likes such things?
    I thought that I'd played a sensible developing move, and the engine wanted a bizarre retreat. This happens a lot. Should I try to play like that?
    why (does|would) (stockfish|the engine|the computer) (suggest|recommend|prefer) (weird|strange|pointless looking) moves
    How should a beginner treat engine moves that look absurd?
    engine move seems bad
    Why does the computer recommend moves that look like blunders?
    How do I understand the reason behind an engine's choice?
    What's meant by an inhuman move?
    I keep asking why it likes a move, and all I get is a number. How do I work out what the engine's up to?
minimax.evaluation:
  "An evaluation scores a position": |
    what does eval mean in chess
    What is meant by the evaluation of a position?
    What are centipawns?
  "To judge who is ahead, count": |
    how to tell who is winning in chess
    how to evaluate a position
    How can I work out who's better without a computer?
    What do I look at to decide whether I'm doing well in a game?
    Good players glance at a board and say White's much better. I can't tell at all. How do they assess it?
    When my kids ask who's winning halfway through their games, I never know what to say. Is there a simple way to judge?
    who is winning how to tell
    assess a chess position
    How do I count up who's ahead?
    What makes one side's position better than the other's?
    Without the eval bar I have no clue whether I'm winning or losing. How do I judge for myself?
    evaluate position without engine
    count material who is winning
    What factors decide who stands better?
    How can a spectator tell who's winning a chess game?
    How do I know in general if I have the advantage?
    I often think I'm losing when the engine later says that I was well ahead. How do I get better at judging positions?
    Halfway through a game my friend asked who I thought was winning, and I couldn't say. What do you look at to answer that?
    how to know if im winning
    simple position evaluation
    What's a quick way to see which side is doing better?
    How do you weigh up a position?
    What besides the piece count tells you who's on top?
    When I watch other people's games I can never tell who has the upper hand.
    We had to stop a game early and couldn't agree who'd been ahead. What's the general way of judging?
    How can you tell by looking which player is doing better?
    Is counting the captured pieces the way to know who's leading?
  "An engine counts the material,": |
    how does the engine decide who is better
    Where does the computer get its score from?
    Why does the engine say plus two when material is equal?
    How can the computer say that I'm losing when I have more pieces?
    What does the engine take into account in its evaluation?
    Pieces are dead level in lots of my games and the computer still says that I'm two pawns worse. What else is it counting?
  "The evaluation bar shows": |
    eval bar explained
    how to read the evaluation bar
    What's the thermometer thing at the side in chess videos?
    On streams there's a vertical strip that slides up and down after each move, and the commentators scream when it drops. What does it show?
    eval bar meaning
    side bar in chess analysis
    What does it mean when the bar is mostly black?
    How am I supposed to read the meter next to the board?
    In every chess video there's a white and black column on the left that wobbles. Nobody ever explains it. What is it?
    what is the advantage bar
    Why does the bar beside the board go up and down?
    yes: Does more white in the bar mean that White is winning?
    What's the gauge that broadcasts use to show who's ahead?
    white black bar chess stream
    How does the eval bar work?
    What's it mean when the bar is in the middle?
    My friend keeps saying that the bar hates my move. What's this bar?
    chess advantage meter
    What's the vertical bar in game review?
    Why's the bar all white?
    How does the bar show who's ahead?
    what is the bar on the left in chess
    yes: Does a half and half bar mean that the game's equal?
    I've started watching tournaments and I follow them entirely by the moving bar, without really knowing what it is. Can you explain?
    What does it mean when the eval bar drops?
  "The evaluation jumps when": |
    why did the eval suddenly swing
    Why does the bar shoot the other way after one ordinary looking move?
    The number keeps changing even when no one has moved. Why?
    Why does the engine's score change so suddenly?
    What does a big jump in the evaluation graph mean?
    The line on my game graph is flat and then leaps up at one move where nothing was captured. What makes it jump like that?
  "A plus number favours White": |
    what does +1.5 mean in chess
    what does -2.3 mean in analysis
    negative evaluation meaning
    How big does the computer's number have to be to count as winning?
    yes: Does a minus score mean that Black is better?
    no: Is plus 0.3 a big advantage?
    I was Black and the analysis said minus four, so I thought I was losing, but apparently not. How do I read those numbers?
    +0.5 meaning chess
    what does +3 mean in engine evaluation
    -1.0 eval meaning
    What units are the engine's numbers in?
    How much of an advantage is plus one?
    The analysis shows things like +2.4 and -0.7 by each move. What are those?
    My analysis says +0.8 at one point and -5 later on. What do those figures mean in plain terms?
    engine score meaning
    plus and minus in chess analysis
    what does +7 mean stockfish
    Why is the evaluation negative when Black is winning?
    yes: Does plus two mean that White is about two pawns better?
    At what evaluation is a game basically decided?
    Somebody wrote that they were +6 and lost. Plus six what?
    I've started using the analysis board and there's a number like 1.3 or -0.4 at the top that changes each move. How do I interpret it?
    yes: Is a positive evaluation good for White?
    no: Is a positive evaluation good for Black?
    no: Is a negative evaluation good for White?
    chess eval numbers explained
    what does +0.3 mean
    -5 in chess analysis
    What's the decimal number that the engine shows?
    How should I read plus and minus scores?
    no: Does minus mean that I'm losing, whichever colour I am?
    The graph of my game goes between positive and negative numbers. Which direction is good for whom?
  "A score of 0.00 means that": |
    what does 0.0 mean on the engine
    no: Does 0.00 mean that the game is bound to be drawn?
  "M and a number is a forced": |
    what does M1 mean in chess
    what does M5 mean on the eval bar
    #3 in engine analysis meaning
    The number by the bar turned into an M with a digit after it. What's that?
    M3 meaning chess
    -M2 in analysis
    What does it mean when the evaluation says M8?
    M4 chess meaning
    mate in eval notation
    Why does the engine show M instead of a number?
    The analysis said M12 in a position where I saw nothing. What's that telling me?
  "In analysis, the \"best move\"": |
    What's the green arrow in the analysis?
    no: Is every move other than the engine's top choice bad?
  "Engines often disagree, because": |
    Why do two sites give different best moves for the same position?
  "To call a position winning,": |
    what does winning position mean
    completely lost meaning chess
    better vs winning
    Why do people say that a game is lost when it isn't over?
    no: Does a winning position mean that you're certain to win?
    What's the difference between having an advantage and being winning?
    The commentator said that Black is totally winning, but there was no checkmate anywhere in sight. What did he mean?
    What does slightly better mean?
    what does it mean a position is lost
    objectively winning meaning
    When is a position considered winning rather than just better?
    yes: Can you still lose a winning position?
    People tell me that I was completely winning in games that I lost. What do they mean by that?
    what does (winning|lost|dead lost|clearly better) mean (in chess commentary|about a position)
    How far ahead do you have to be for it to count as winning?
    no: Is being better the same as being winning?
minimax.tablebase:
  "A tablebase lists the perfect": |
    How many pieces has chess been solved for?
minimax.stockfish:
  "Stockfish is a free engine and": |
    who is stockfish
    People keep mentioning Stockfish as though it's a player. What is it?
    stockfish meaning
    What's this fish that people say found the move?
    Every comment says Stockfish likes this or Stockfish hates that. I assumed that he was a famous coach. Who or what is it?
  "At full strength Stockfish": |
    no: can magnus beat stockfish
    no: Could the world champion win against the top engine at full power?
    stockfish elo vs humans
    no: Has any human a real chance against Stockfish?
    no: My friend reckons that Magnus could beat the best computer on a good day. Could he?
  "Stockfish is generally rated": |
    strongest chess engine
    What's the best chess computer in the world?
    Which engine is the best?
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
    no: can i use an opening explorer in live games
    no: Is it OK to check just one move with the computer during a game?
    yes: Am I cheating if I look at a cheat sheet of openings while playing rapid?
    What help am I allowed to use while playing online?
    no: I've written my opening moves on a card next to the laptop. Am I allowed to look at it during rated live games?
    no: using analysis board with engine during live game allowed
    What's considered outside assistance?
    no: Can I look up the opening while the game is going on?
    yes: Is it allowed to study with an engine between games?
    I genuinely don't know where the line is. In a live online game, may I consult anything at all?
  "Sites catch cheats by comparing": |
    how does chess.com detect cheaters
    how do sites know if you use an engine
    How can they tell that somebody is cheating when they can't see them?
    If someone had a chess program running on a second phone, how would the website ever find out?
    chess anti cheat how it works
    yes: Do cheaters actually get caught online?
    What gives an engine user away?
    A friend's account was closed for cheating, and he's baffled as to how they could know. How does the detection work?
  "If you suspect cheating,": |
    i think my opponent cheated what do i do
    how to report a cheater
    no: Should I call out a cheater in the chat?
    My opponent lost his queen, vanished for two minutes and then played like a god. What should I do about it?
    suspect opponent using engine
    What's the proper thing to do if someone's play looks computer-like?
    Someone rated 400 just played thirty perfect moves against me at exactly five seconds each. What's the right thing to do about it?
  "The big sites often refund": |
    yes: do you get elo back from cheaters
    I got a message saying that my rating was adjusted because of a fair play violation. Why was I given points?
  "Cheating happens, but most": |
    how common is cheating in online chess
    no: is everyone cheating at low elo
    no: It feels like half of the 600s I meet play perfectly. Are most of them using engines?
    cheaters at low rating
    What fraction of online players cheat?
    no: Is online chess so full of cheats that it's not worth playing?
    Whenever I lose badly I start suspecting that they used a computer. How likely is that, really, at 700?
    how many people cheat in online chess
    no: Are most of my losses likely to be to cheaters?
    yes: Are the majority of online opponents honest?
    I've read so much about cheating that I'm put off playing online. How bad is it for a beginner?
  "Taking hints from a friend,": |
    yes: is it cheating if my friend helps me in a rated game
    no: Can my dad suggest moves while I play rated games online?
    yes: My boyfriend looks over my shoulder during my rated games and tells me when I'm about to hang something. Does that count as cheating?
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
    chess handicap ideas
    How do I even things up when I play a much weaker friend?
    I'm much better than my girlfriend, and neither of us enjoys it when I either crush her or pretend. Is there a traditional way to level the game?
improving.slang:
  "A patzer or woodpusher is": |
    what does gg mean in chess chat
    Why do people type gg at the end?
  "OTB stands for \"over the": |
    People say they're 1400 online but lower OTB. What's that short for?
    otb chess meaning
    What's over the board chess?
    People keep saying that they prefer OTB, and I thought that it was another website. What is it?
  "To adopt someone is to beat": |
    what does adopting mean in chess
  "The \"Botez Gambit\" is a joke": |
    Why did chat spam Botez gambit when the streamer lost her queen?
  "\"Prep\" is opening preparation:": |
    what does prep mean in chess
    Why do grandmasters play their first fifteen moves so quickly?
    What's meant by being out of prep?
  "A mouse slip is a move dropped": |
    mouseslip meaning
    What do you call it when you drop a piece on the wrong square online?
  "Dirty flagging is slang for": |
    What's it called when somebody who's lost just spams moves to run your clock out?
improving.other_games:
  "In crazyhouse and Japanese": |
    What's the version where you can put captured pieces back on as your own?
  "Ordinary chess is for two,": |
    yes: is there a chess variant for four players
improving.boxing:
  "Chess boxing is a real sport.": |
    yes: is chessboxing a real thing
