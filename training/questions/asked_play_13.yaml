# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Playing people a little stronger": |
    I win about eight in ten against my usual group of friends and it's got rather comfortable. If I want to get stronger, should I be looking for different opponents?
    yes: There's a club in town, but I'm worried that they'd all be far too good for me. Is it still a good way to learn?
    no: My brother is better than me and always wins, so I've stopped playing him. Was that the right decision if I want to improve?
    yes: Would I progress faster if I set my seeks to a hundred points above my own rating?
    Does it help more to be the best or the worst player in the room?
  "To study a master's game,": |
    Everyone says to look at the old masters, so I opened a famous game and understood about three moves. Is there a method to it for a weak player?
    I enjoy replaying classic games with a coffee, but it feels like entertainment rather than training. How could I make it count?
    What is the best way of studying the games of great players for a amateur?
    When going through a grandmaster game, should I try to find the moves myself or just read along?
  "Chess exercises concentration": |
    My grandmother says that chess keeps the mind sharp and I should play daily. Leaving aside fun, what does it do for a person?
    no: I'm only learning because I heard that it raises your IQ by ten points. Is that claim backed by anything?
    I have to give a two minute talk at school on why people should play chess. What are the honest benefits?
    yes: Can chess help me to practise patience?
    no: Does getting good at chess make you better at thinking in general?
    What life skills can one learn from chess?
  "Ten to twenty minutes of puzzles": |
    The free version gives me only a few puzzles a day and I wondered whether that's too few to matter. How many does a person need?
    I tend to binge two hundred puzzles on a Sunday until my eyes hurt. What would be a sensible daily dose instead?
    how much puzzle i should solve daily for improve
    yes: Would twenty minutes of careful tactics every day be enough for someone at 800?
  "Go over a game by yourself": |
    I've just discovered the analysis button and I'm drowning in lines and decimals. How should a weak player use all this?
    My coach forbids me to turn on the computer until I've written my own notes on the game. What's the reason for doing it in that order?
    The engine disagrees with nearly every move that I make. Which of its complaints are worth my time?
    no: Is it useful to go through every tiny 0.2 difference that the computer finds in my games?
  "A little every day beats": |
    Between shifts I get odd scraps of time, ten minutes here and there, and one free afternoon a fortnight. Which is more valuable for chess?
    I spend about ninety percent of my chess time playing and almost none on anything else. Is that a reasonable split?
    How many hours daily should one devote to chess to see improvement?
    no: Do I have to practise for hours each day to get anywhere?
    yes: Is twenty minutes a day enough to get better slowly?
  "Reaching 1000 online takes": |
    Is there a typical timeline? I've gone from 300 to 650 in four months and I'm wondering when I might see four digits.
    My friend bet me that I couldn't get to 1200 within a year of learning the rules. How long does that take most people?
    in how many months i can reach 1500 rating from 600
    no: Is there a set number of hours after which you're guaranteed to hit 1000?
    yes: Is it normal for 1500 to take a few years?
  "Bots and people go wrong": |
    My son is very proud of beating the 1800 computer, but he's 600 against other children. How can both be true?
    Against the machine I feel calm and see everything, but humans of supposedly half the strength tear me apart. What is it that people do differently?
    why bot is easy but real player with less rating is difficult
    yes: Is a 1200 bot weaker than a real 1200?
    no: Is beating a bot the same as beating a human with that rating?
  "To beat a friend or relative": |
    My wife learned a month after I did and has now won nine in a row. I need to restore some dignity. What's the plan?
    There's one kid in my class who beats everyone and brags about it. I've got until the end of term. How do I beat him?
    My father taught me and I've never once defeated him. He's getting old and I'd like to do it fairly while I can. Any advice?
    how to defeat my friend in chess he always win
    no: Is there some secret trick that will let me beat my uncle every time?
  "A simple study plan for half": |
    I'm the sort who needs a timetable or I'll just play bullet. Could you draw up something simple for weekdays?
    My daughter has half an hour of chess time after homework. How should we fill it so that she really improves?
    Can anyone share the daily routine that they followed as a beginner?
    please give me one timetable for chess practice at home
    What should a month of chess training look like for a novice?
  "If chess has stopped being fun,": |
    I catch myself playing under the table at family dinners and I've been late to work twice because of it. How do I rein this in?
    These days I open the app out of habit, lose, feel rotten and close it. Is it time to stop for a bit?
    yes: Chess used to be my way of unwinding and now it's a source of stress. Would a couple of weeks away do me good?
    no: Will a short holiday from chess undo all my progress?
    How do I fall back in love with the game?
  "You needn't pay to improve.": |
    I'm a student and can't justify another subscription, but the locked features make me feel that I'm missing out. Can I manage without?
    My kid is begging for the paid tier so that he can review all his games. Is it worth it, or is there a free way?
    no: Do the people who pay for premium have an advantage in learning that I can't get for free?
    yes: Can I reach a good level using only free stuff?
    Are expensive online courses any better than what's available for nothing?
  "Easy puzzles build quick": |
    Some say do hundreds of simple tactics until they're automatic, and others say struggle with difficult ones. Which camp is right?
    I've finished a puzzle book and I'm wondering whether to buy another or go through the same one again. Which is more useful?
    yes: Is it helpful to do fifty fork puzzles in a row and then fifty pins?
    What level of puzzle should I be solving for the best results?
    no: Is repeating puzzles pointless because I'd just remember the answers?
  "Nerves fade with practice.": |
    I'm a grown man and I get so tense in a ten minute game against a stranger that I need a lie-down afterwards. How do I take the edge off?
  "Videos and courses help if": |
    yes: I can't afford lessons, but there seem to be thousands of free instructional videos. Can those do the job for a beginner?
    I binge chess videos the way that other people watch cooking shows, and I cook no better either. How do I make them useful?
  "A puzzle tells you that there": |
    I've got a two hundred day puzzle streak and I still lose to simple tactics and miss my own. What's the missing link?
    I'm told that my puzzle skills should make me much stronger than I am. Why don't they show up when it counts?
  "If a puzzle beats you for": |
    I refuse to press the hint button, so some puzzles sit open on my phone for days. Is that productive, or should I give in sooner?
    When I fail a puzzle I feel silly and skip on quickly. Is there something better to do with the failures?
  "A screen is fine for study.": |
    All my chess so far has been on a phone. My uncle says that I'll never learn properly without a real board. Is there anything in that?
  "Books are optional. Puzzles,": |
    no: I haven't read a book of any kind since school and don't plan to start. Does that put a cap on my chess as a hobbyist?
    yes: With all the apps and videos around now, can a person skip chess books completely?
  "A few slow games a week,": |
    Some days I play two games and some days thirty. If the aim is to improve, what number should I settle on?
  "You don't need a special memory": |
    no: People assume I must be good at sums because I play chess, and I'm dreadful at them. Is there really any need for maths?
    yes: I can't remember phone numbers or names, let alone games. Could I still become a fair player?
  "Good free video series for": |
    I drive a lot and watch things in my breaks. Which free chess series would take me from the basics up to about 1000?
    There are so many chess channels that I don't know who's worth listening to. Who's the best teacher for a newcomer?
  "Some people make a living": |
    My parents say that there's no money in chess and I should stick to my studies. How do the people who do it full time survive?
  "Timed puzzle runs, such as": |
    I'm hooked on the mode where you solve as many as possible in five minutes. Is it doing anything for my real chess?
  "Paul Morphy and José Capablanca": |
    My coach wants me to pick one great player and go through their games this year. Who's the most understandable for a novice?
  "A puzzle stops once you have": |
    I expected every puzzle to end with the king mated, but lots just stop after I capture something. Why do they count as solved?
  "A puzzle wants the best move,": |
    It drives me mad when I find a move that wins a clear piece and the trainer says incorrect. Why isn't good enough good enough?
  "Your style is the kind of": |
    I keep being asked what kind of player I am so that people can recommend an opening, and I don't know. How do you tell?
  "Playing worse just after": |
    I was 900 playing on instinct. Then I read a book, and now I'm 780 and thinking about everything. Has learning made me worse?
  "To stay focused through a": |
    I start each game carefully and by move twenty-five I'm on autopilot with one eye on the telly. How do you sustain attention?
  "Losses to weaker players": |
    I beat a 1200 and then lost to a 600 on the same evening. It's always the weak ones that get me. Why?
  "Playing worse on a real board": |
    I was confident from online play, and then lost to everyone at the library because I couldn't read the real pieces. Does that go away?
  "Being much weaker at blitz": |
    My friends only want to play three minute games, where I'm hopeless, though I beat them when we go slowly. Why am I so bad at speed?

improving.thinking_ahead:
  "Board vision is seeing at": |
    My friend watched me play and kept groaning, because apparently I could have taken things for free about six times. Why don't I see them?
    It's as if the pieces are invisible unless I'm staring right at them. Are there exercises for taking in the whole position?
    I play my own moves carefully, but never check if theirs was a mistake. How do I get good at catching free stuff?
    how to see when opponent piece is free to take
    What's the best way to notice undefended pieces?
  "Take long enough to check": |
    I've been told both that I move too quickly and that I dawdle. For a normal, quiet move, what's a healthy amount of thinking?
    In ten minute games I don't know how to pace my thinking. How long should an ordinary move get, compared with a tricky one?
  "You needn't know what your opponent": |
    When people say that they saw it five moves ago, how could they know what the other person would play in between?
    I try to think ahead, but my opponent never picks the move that I expected. Am I supposed to be able to predict them?
  "To cure tunnel vision, look": |
    I'll spend three minutes on a clever idea on the left side and not notice that my queen's attacked on the right. How do I stop being so blinkered?
    My coach says that I play as if my opponent weren't there. How do I get out of my own head and see everything?
  "Intuition is pattern recognition:": |
    In speed games the top players can't possibly be calculating, yet their moves are great. What are they relying on, and how is it acquired?
  "To stop overthinking, pick": |
    I treat every move like a life or death decision and end up exhausted and short of time by move fifteen. How can I loosen up?
    I find a good move, then think that it's too obvious, and go hunting for something else until I'm confused. How do I stop?
  "Candidate moves are the two to four": |
    I analyse one move deeply, play it, and then find that there was an obviously better one I never considered. How do I make sure that I look at the options?
  "Hope chess is making a move": |
    I attack the queen and pray that he doesn't notice, and about half the time it works. Someone called this hope chess. What's wrong with it?

improving.children:
  "Most children can start at": |
    My three year old loves lining up the pieces and my six year old wants to play properly. At what age does it start to make sense, and how do I teach it?
    I'm a primary teacher who barely knows the rules, and I've been handed the chess club. How do you introduce the game to small children?
    yes: Is chess a good activity for a seven year old?
    What little games can I use to teach a kid before playing full chess?
    from which age child can start chess

opening_principles:
  "There is no opening that wins": |
    no: I've seen thumbnails promising a 100 percent win rate with some opening. Is any of that real?
    My little cousin wants to know the moves that always win, and won't believe me that there aren't any. Are there?
    no: tell me is there any trick to win chess always
    yes: Do all the main openings lead to a roughly equal game with good play?
    no: Is one of the standard openings simply winning for White?
  "Study an opening by its ideas.": |
    I've watched the same opening video four times, and in a real game I still forget what to do by move five. How do people make it stick?
    Do I need software with flash cards and so on to learn an opening, or is there a simpler way for a casual player?
    I can't tell how much of my opening I should know, five moves or fifteen. How do I go about it sensibly?
    what is correct way to prepare opening
    yes: Is it better to understand the plans than to memorise long lines?
  "In the opening, move each piece once": |
    I brought my bishop out, then moved it again to a nicer square, then again, and was told that I'd wasted the opening. Why's that so bad?
  "Two or three pawn moves are": |
    I like to start with the two outside pawns and work inwards. A friend says that's the wrong way round. Which pawns should go, and how many?
  "The usual opening mistakes": |
    I seem to be in trouble by move six in most games, against all sorts of openings, so it must be me. What do beginners commonly do wrong there?
  "Get your pieces out and castle first.": |
    no: My plan each game is to rush the king with my queen and a knight before they're ready. Is that a sound way of playing?
  "Copying is legal, but it": |
    yes: My son has discovered that he can annoy me by mirroring all my moves. Is he allowed to, and will it work?
  "There are hundreds of named": |
    I've made a spreadsheet of twenty openings that I intend to learn. Before I start, is that far too many for a 700?
  "In an opening that you don't know,": |
    I only know one opening, so about half the time I'm in the dark from move two. How should I play when I don't know what's going on?
  "The most popular first move": |
    I'm writing a quiz for the pub and need to know which first move and which openings get played the most. What are they?
  "If you like to attack, open": |
    I'm the sort of player who'd rather lose in twenty moves than win in eighty. What openings should somebody like that play?
  "For a solid game as Black,": |
    My e5 games keep turning into wild gambits that I don't understand. Is there a calmer, more solid defence for Black?
  "A system opening uses much": |
    I play twice a month and can't keep variations in my head. Is there one formation that I can set up each time without thinking too hard?
  "1. e4 tends to lead to open": |
    Half my club swears by e4 and the other half by d4, and both say that the other is bad for learning. What's the real difference?
  "Stick with the same few openings": |
    no: Every time I lose I blame the opening and switch to a new one. I'm on my seventh. Is that a good way to go?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    I develop both knights as Black like I was taught, and then White's knight and bishop gang up on f7 and wreck me. Where am I going wrong?
  "Against someone who only pushes": |
    Eight pawn moves in a row and not one piece, and I still lost to it. I'm fuming. What's the correct way to handle that?

development:
  "Development is bringing your": |
    A stronger player glanced at my game and said that I was playing without half my army. I gather that this is called development. Can you explain the idea?
    My opponents bring out all their back row quickly while I push pawns and poke about with one piece. Why does their way work better?
    what is meaning of develop the pieces
    yes: Is it important to get the knights and bishops off the back row early?
    no: Can I just leave most of my pieces at home until I need them?
  "The usual order is a centre": |
    I know that I have to get everything out, but I do it in a random order, sometimes rooks first. What's the usual sequence?
  "Knights usually go to f3": |
    My bishops are a problem. I move them out because I'm supposed to, but never know how far. What are their typical squares?
  "Develop the queen after the": |
    I understand that the queen shouldn't come out on move two, but move ten? Move fifteen? When's the proper time, and to where?

gambit:
  "A gambit is an opening that": |
    My opponent left a pawn for me to take on move two and afterwards said that it was a gambit, not a blunder. What's the difference, what is a gambit?
    I've heard politicians' moves called gambits and I know that it comes from chess. What does it mean in the game itself?
    what is mean by gambit in chess
    yes: Does a gambit involve giving something up?
    Why would you start a game by losing a pawn on purpose?
  "Taking the pawn accepts a": |
    I've heard that the best way to refute a gambit is to accept it, and also never to take free pawns in the opening. Which is it?

trading:
  "When you are behind, keep": |
    I'm usually the first to lose a piece, and after that I just go through the motions. Is there a smarter way of playing when you're the underdog?
    I notice that when I'm a knight down my opponents swap everything and I lose without a chance. What should I be doing to resist?
    how to win when opponent have more pieces than me
    no: Does swapping pieces help the player who is behind?
    yes: Is it better to trade pawns than pieces when I'm losing?
  "When you are ahead, trade": |
    yes: I'd won a rook and my opponent kept dodging every swap that I offered. Was I right to be trying to exchange?
  "Trade queens when you are": |
    My friend always forces the queens off and I resent it, but maybe he knows something. When is swapping queens a good idea?
  "A trade is good if you get": |
    We swapped a few things and I ended up having lost a rook and a pawn for a knight. How do I tell at the time if a deal like that is bad?
  "Trading just because you can,": |
    no: When two equal pieces are facing each other I always take first, because I think that it's better to be the one who takes. Is that right?
  "Swapping a bishop for a knight": |
    I hate knights so much that I give a bishop for one at every opportunity. Am I losing anything by doing that?
  "An early queen trade is usually": |
    Someone swapped queens on move five and I had no idea how to win without her. How do those games work?

strategy:
  "To defend, first work out": |
    There's a guy at my club who throws pawns and pieces at my king every game, and I always crack. What are the principles of holding on?
    I don't mind quiet games, but as soon as there's a queen and knight near my king I make something worse. How should I think when defending?
    how to save my king when opponent is attacking with many pieces
    What's the first thing to do when you come under attack?
    no: Should I push the pawns around my king to chase attackers away?
  "Tactics are short forcing": |
    There are separate shelves in the shop for chess tactics and chess strategy. I'd have said that they were the same thing. What's the difference?
  "Against a stronger player, play": |
    Whenever I face someone much higher rated I assume that all their moves are brilliant and I just retreat. How ought I to play them?
  "You need both attack and": |
    I've tried all-out attack and lost, and I've tried pure defence and lost more slowly. What's the right mix?
  "Positional play is improving": |
    My opponent never threatened anything for thirty moves and somehow I ended up unable to move. He called it positional chess. What is that?
  "Against someone who only defends,": |
    My mum just mirrors a fortress on her side and never comes out, and I lose patience and then lose. How do you beat pure defence?
  "After losing your queen, keep": |
    Since I'm going to keep losing my queen for a while yet, I may as well learn to play without her. Any tips?

tactics:
  "A good order to learn in": |
    I'm starting from zero as an adult and I like to learn things systematically. If chess were a school course, what would the units be, in order?
    I've been jumping from the Sicilian to rook endings to famous sacrifices, and I suspect that I've skipped the basics. What should come first?
    after learning moves of pieces what should i learn
    What's the ideal progression from novice to intermediate?
  "A tactic is a short, forcing": |
    I've been told to work on my tactics, and I thought that meant having a cunning plan. What do chess players mean by the word?
  "Study tactics first. Beginners'": |
    yes: I've got limited time and a 600 rating. Everyone says to put it into tactics rather than openings. Are they right?
  "Tactics grow out of good": |
    I've learned all the tactics but my games never seem to contain any for me, only for my opponent. How do I get positions where they occur?

fork:
  "A fork is one piece attacking": |
    I was reading a thread where someone lost to what they called a nasty fork, and I've only been playing a week. What's a fork?
    In my last game a horse checked my king and was also attacking my queen, so I lost her. My friend says that this has a name. What is it?
    what is the meaning of fork in chess game
  "To avoid knight forks, look": |
    I've started to dread it whenever an enemy knight crosses the halfway line, because a fork always follows. What should I check each move?
    I lost three games today to the exact same thing, a knight check that also hit my queen. How do I train myself to foresee it?
    how to escape from horse double attack before it happen
    What's the best defence against a player who's always fishing for knight forks?
  "When you are forked, look": |
    Once a fork has landed I assume that I'm losing a piece and move at random. Are there resources that I should be looking for?
  "A knight checking from c7": |
    A knight and a bishop keep teaming up on the pawn next to my queen, and the knight forks my king and rook. How do I stop that opening trick?

pin:
  "A pin holds a piece in place,": |
    The computer wouldn't let me move my knight, and a friend explained that it was pinned. I nodded, but I didn't understand. What's a pin?
    I keep seeing the advice to pin the knight with your bishop. What does that do, exactly?
    what is the meaning of pin in chess game
    yes: Is it called a pin when a piece is shielding the king from a bishop?
  "A piece pinned to its king may": |
    My rook was between my king and his rook, and he said that it couldn't move at all. I thought I could at least take his. What's the rule for pinned pieces?
  "A pin lasts only while the": |
    I seem to spend whole games with one piece or another pinned and useless. What are the standard ways of shaking off a pin?
  "When a bishop pins your knight": |
    As soon as my knight comes out, a bishop lands on the diagonal to my queen and I feel paralysed. What do good players do about it?

hanging_piece:
  "To see whether a capture is safe,": |
    There are two of my pieces aimed at a pawn and two of his guarding it, and this sort of thing comes up constantly. How do you work out if taking is good?
    I avoid all captures in crowded positions because I can't tell how the dust will settle. Is there a counting method?
    how to calculate who wins the exchange on one square
    no: Should I start a series of captures with my most valuable piece?
  "A piece is hanging when it": |
    I posted a game and the only comment was you hung three pieces. I don't know whether that's a thing I did or a thing done to me. What does it mean?
  "Take a free piece, but look": |
    A much stronger player left a bishop where I could take it and I didn't dare. As a rule, should you take what's offered?
  "Before you move a piece, ask what": |
    I saw that my knight could go somewhere safe and strong, and forgot that it was the only thing protecting my bishop. How do I stop errors of that type?

hanging_piece.blunder:
  "A blunder is a move that": |
    The report says I made one blunder and my opponent made four mistakes, yet I lost. What do those labels mean, and which is worse?
    I'm new to the lingo. When someone says that they blundered their rook, what happened?
    what is mean by blunder
    yes: Is an inaccuracy the mildest kind of error?
    no: Is a mistake more serious than a blunder?
  "After a blunder, pause and": |
    I can play on after losing a pawn, but after a real howler my mind goes and I hand over everything else too. How do you steady yourself?
  "Even grandmasters sometimes": |
    yes: I just hung my queen in one move after three years of playing. Please tell me, does this ever happen to masters?

scholars_mate:
  "Scholar's mate is the four-move": |
    I keep hearing about a checkmate that happens in only four moves and I'd like to see it for myself. What are the moves?
    My niece beat me in under a minute with her queen and bishop and said that it was called something's mate. What did she do?
    how to checkmate in 4 steps
    yes: Is there really a way to checkmate in four moves?
  "Watch f7. If the queen comes": |
    I've been caught by the queen and bishop rush so many times that I'm embarrassed. Could you give me a simple recipe against it as Black?
    When their queen comes to h5 and the bishop to c4, I attack the queen with my knight and get mated. What should I play instead?
    how to save from 4 move checkmate
    yes: Can scholar's mate be stopped easily?
  "Scholar's mate works only": |
    no: I've won about forty games with the four move trick and I don't know any other opening. Will it carry me to 1000?

endgame:
  "With king and pawn against king, lead": |
    I finally got an ending with one extra pawn, pushed it as fast as I could, and his king just sat in front of it. Was there a way to win those in general?
    My book says that the king must lead the pawn, which seems backwards to me. How does king and pawn against king work?
    how to make queen with one pawn when opponent king is near
    no: Does one extra pawn always win against a bare king?
  "When your opponent has only a king": |
    It's embarrassing, but I've had games with three queens against a lone king and still not won. What's the calm, sure way to do it?
    My opponents never resign, so I need a dependable routine for when I have most of my army and they have only the king. What is it?
    opponent have only king how i can checkmate him
    no: Do I need to promote more pawns before I can mate a lone king with a queen and rook?
  "The endgame turns an advantage": |
    People tell me that endgames are where games are won, but the topic looks endless. What's the small set that a casual player should know?
  "In rook endgames keep your": |
    Apparently rook endings are the most common kind, and I play them by pure guesswork. What are a few rules to go by?
  "To defend with a lone king": |
    I resigned with a bare king against king and pawn, and was told that it had been a draw. How should I have defended?

basic_mates:
  "Checks alone only chase a": |
    I thought that the more checks I gave the closer I was to winning, but his king just strolls around. How do you really trap it?
    My games end with twenty checks in a row and then a draw. What should I be doing in place of all that checking?
    king is running everywhere how to catch
    yes: Is it better to cut the king off than to keep checking it?
  "Bishop and knight force mate,": |
    I was left with a bishop and a knight against a king and the game didn't stop, so I suppose that it's winnable. How?
  "Two bishops, one on each": |
    yes: Both my bishops survived and nothing else did, on either side. Is that enough to force a win?
  "Against a bare king you can force": |
    When I'm swapping down to win, I'm afraid of leaving myself with too little. Which pieces are enough to force mate?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    My friend finished me off with two rooks in about five moves, just leapfrogging them down the board. How do I do that?
    I generally promote until I have two queens, as I can't mate with one. What's the pattern for using the pair?
    how to checkmate using two elephants
    yes: Can two rooks mate without the king's help?

ratings:
  "A rating estimates your strength": |
    I won a game and a number next to my name went from 612 to 620. Nobody has explained this number to me. What's it for?
    In tennis there are rankings, but chess seems to have points that go up and down. How does that system operate?
    how rating is calculated in chess
  "Each site and federation keeps": |
    I'm 1000 in rapid, 700 in blitz and 1400 on another website. When somebody asks for my rating, what am I supposed to say?
    I entered a real tournament expecting to play at my online number and came out much lower. Why don't they match?
    why my lichess rating is 400 more than chess com
    no: Is a rating the same everywhere?
  "You get a rating by playing": |
    A tournament form asks for my rating and I've left it blank, as I don't think I have one. How does a person get rated?
  "Magnus Carlsen, world champion": |
    Every sport has its greatest of all time debate. Who are the contenders in chess, and who had the top rating?
  "A rating follows your results,": |
    I know that I shouldn't care about the number, but I do, and I want it higher by the end of the month. What moves it the most?
  "Ratings swing by a hundred": |
    yes: I've lost ninety points since Monday, after gaining a hundred the week before. Is that kind of seesaw normal?
  "A puzzle rating is on a scale": |
    yes: I'm 2100 in puzzles and 850 in actual games, and I feel like a fraud. Is a gap like that usual?
  "A new account's rating is": |
    The site started me at 1500 and I've lost eight straight and am now 900. Is something wrong, or is that how it works?

improving.accuracy:
  "Accuracy scores a game from": |
    My friend keeps sending me his accuracy as if it were an exam mark. I don't really know what it measures. Can you explain?
  "Beginners often score 60": |
    I got 78 accuracy and was delighted, until I saw people here posting 95. What's a realistic figure for someone at my level?
  "Accuracy is an average over": |
    I played what the computer says was my most accurate game ever, and I lost it. How can both of those be true?
  "A review's \"you played like": |
    no: After a nice win the app told me that I'd played like a 1900. I'm rated 800. Should I take that as my real potential?
  "In a game review, \"best\"": |
    My report has stars, thumbs and ticks, labelled best, excellent, good and great. Could somebody put those in order and say what each means?

improving.coaching:
  "Plenty of people get good": |
    yes: I've got to 900 entirely on my own and people are now saying that I need a coach. Can I keep going without one?

minimax:
  "An engine's move can look": |
    I thought that I'd played a sensible developing move, and the engine wanted a bizarre retreat. This happens a lot. Should I try to play like that?
  "To beat a computer, choose": |
    My dad has an old chess computer that I've never beaten on any setting. Are there general tips for winning against machines?
  "The best engines have been far": |
    no: Computers are so strong now that I assumed that they'd worked the whole game out. Have they?

minimax.evaluation:
  "To judge who is ahead, count": |
    Halfway through a game my friend asked who I thought was winning, and I couldn't say. What do you look at to answer that?
  "A plus number favours White": |
    I've started using the analysis board and there's a number like 1.3 or -0.4 at the top that changes each move. How do I interpret it?

piece_values:
  "The pawn is the weakest piece": |
    My son throws his pawns away because he says that they're rubbish and don't count. What are they really worth?
  "Material is your stock of": |
    Every lesson talks about material, winning it, losing it, being level on it. I've guessed from context, but what's the actual meaning?
  "One pawn rarely decides a": |
    I'm 500 and I spend ages trying to save every last pawn. How much does a single one matter at this level, compared with a piece?
  "Losing the queen for nothing": |
    yes: I hung my queen on move nine and quit, and my friend said that I should have carried on as we're both terrible. Did I have real chances?
  "A rook is worth more than a bishop": |
    To my eye the rook and the bishop are the same piece turned forty-five degrees. Why is one worth so much more?
  "A rook is worth more than a knight": |
    I gave up a rook to get rid of an annoying knight and was told that was a bad deal. Why's the rook the more valuable of the two?
  "Two rooks, ten points, are": |
    I was offered a line where I lose the queen but take both rooks, and I chickened out. Generally speaking, who does that favour?
  "A number such as +3 beside": |
    I was checkmated while it said +7 by my name, which I'd thought meant that I was winning on points. What is that number?
  "A queen, at nine points,": |
    My daughter swaps her queen for the first rook that she sees and thinks it's fair. How much more is the queen worth?
  "All pawns count as one point,": |
    In one opening I give a side pawn for a middle pawn and the book calls that a success. Aren't all pawns the same?

piece_values.minor_major:
  "Knights and bishops are the minor": |
    I was told not to trade my minor pieces, and I assumed that meant the pawns. Which pieces are the minor ones?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    My opponent said afterwards that he'd been up the exchange, after taking my rook with his bishop and losing the bishop. Is that what the phrase means?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    Someone said that he avoids an opening because there's too much theory. I thought that theory meant ideas, so why would that be bad? What does it mean here?
  "When your opponent leaves the line": |
    The tutorial says that after my move Black plays this, but in my games Black never does. Do I carry on with my moves or stop and think?

centre:
  "Control the centre by putting": |
    I've been told that I lost because I gave up the centre. For next time, how does one go about keeping hold of it?

centre.open_closed:
  "A position is open when the": |
    A lesson asked me whether the position was open or closed and I guessed wrong three times. What am I meant to look at?
  "In an open position speed": |
    The pawns interlocked all the way across and neither of us could do a thing for twenty moves. What's the idea in blocked games?

development.activity:
  "Pieces are coordinated when": |
    Watching strong players, all their pieces seem to arrive at the right place together, whereas mine trip over each other. How is that done?
  "An active piece reaches many": |
    A friend said that I'm level on pieces but all mine are passive. I don't know what would make them active. What's the difference?

king_safety:
  "Keep your king sheltered while": |
    I lost an ending because my king stayed in the corner where I'd been taught to keep it. At what point does the advice flip?
  "To attack a castled king,": |
    I've got my pieces out and they've castled behind three neat pawns. I know that I should attack, but where does one begin against that?

tempo:
  "A tempo is one move's worth": |
    People keep saying tempo this, tempo that, and I only know the word from music. What does it mean on a chessboard?

tactics.forcing:
  "A threat is something that": |
    The advice is to make threats, but I'm not sure what counts. If my knight attacks a protected pawn, is that a threat, or what's needed?

tactics.trap:
  "To avoid opening traps, develop,": |
    I lost my queen in seven moves to something called the Englund, and last week to another trick. How do I stop being such an easy mark?

discovered_attack:
  "A discovered attack moves": |
    The puzzle theme said discovered attack, and I solved it by luck without knowing what that means. Can you explain it?

back_rank_mate:
  "To prevent a back-rank mate,": |
    Twice this week I've sent both rooks up the board and been mated on my home row by a single move. What's the routine precaution?

checkmate.patterns:
  "A mating pattern is an arrangement": |
    Good players seem to recognise checkmates from shapes they already know. Which of those shapes should I learn?
  "To spot mate in one, first": |
    I can solve mate in one in a book, but on a busy board I sail right past them. Is there a checklist for finding them?

sacrifice:
  "Sacrifice when you can see": |
    I've never sacrificed anything in my life, as I can't bear to be a piece down. How do you know when it's the right moment?

opposition:
  "The kings are in opposition": |
    My coach stood the two kings facing each other and said that this was the most important idea in endings, but I didn't follow. What is the opposition?

notation:
  "An x marks a capture: Bxe5": |
    I'm learning to write my moves down and I can do normal ones, but what do I put when I take something?
  "O-O is castling kingside": |
    I castled in a tournament and then sat there not knowing what to write, as two pieces had moved. What's the notation?

notation.squares:
  "Each square is named by its": |
    Tutorials keep saying things like the f7 square and expect me to know where it is. How do I work out which square is which?
  "Ranks are the rows, numbered": |
    I was told to put my rook on the c-file and my king on the first rank. Which lines are those words talking about?

notation.letters:
  "K is the king, Q the queen,": |
    My son wrote K for both king and knight on his sheet and got in a muddle. What are the proper letters?

notation.annotation:
  "Marks after a move are a": |
    In a magazine, one move is followed by two exclamation marks and another by a question mark. Is that part of the move or a comment?

ratings.titles:
  "Grandmaster is the highest title,": |
    I've heard of grandmasters and international masters, but not how anyone becomes one. Is it an exam, a rating, or what?
  "Starting as an adult, you": |
    no: I'm 31 with a good work ethic and I've set myself the goal of GM by 40, starting from 800. Is that likely?
  "A beginner or casual player has": |
    If I played the world champion every day for a year, as an ordinary 900, how many games would I win?

improving.fair_play:
  "Engines, notes and other people's": |
    no: I've written my opening moves on a card next to the laptop. Am I allowed to look at it during rated live games?
  "Sites catch cheats by comparing": |
    A friend's account was closed for cheating, and he's baffled as to how they could know. How does the detection work?

piece_values.bishop_pair:
  "The bishop pair is having": |
    An annotator said that White was better only because he had two bishops against bishop and knight. Why would that matter?

centre.space:
  "When you are cramped, trade": |
    I often find all my pieces squashed on three rows with enemy pawns leaning over them. What's the way out of positions like that?

pawn_structure.doubled:
  "Avoid doubled pawns when": |
    no: I read that doubled pawns are weak, so I never recapture with a pawn if I can help it. Is it really that serious?

passed_pawn:
  "Stop a passed pawn by putting": |
    One little pawn got clear of mine and tied up my whole army before queening anyway. What's the right way to stop them?

open_file:
  "After castling, put your rooks": |
    I'm told to develop my rooks, but there are pawns in front of them everywhere. Which squares are they meant to go to?

tactics.trapped_piece:
  "To trap a queen, list every": |
    Sometimes their queen comes deep into my side and takes a pawn, and I feel that I ought to be able to catch her. How do you go about it?

skewer:
  "In a pin the more valuable": |
    I failed a quiz because I called a skewer a pin. Both have two pieces in a row, so what's the test?

king:
  "The king is the piece that the game": |
    I've added up all my pieces and get 39, but that leaves out the king. Does he count for anything?
