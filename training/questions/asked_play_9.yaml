# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Playing people a little stronger": |
    Most of my games are against my little sister, who's much worse than me, and I don't seem to be getting any better. Who should I be playing instead?
    yes: I was offered a spot in the higher section, where I'd be the weakest by a hundred points or so. Would I learn more there?
    yes: is getting beaten by better players good practice
  "To study a master's game,": |
    I bought a book of Fischer's best games and I'm just moving pieces along with the text like a robot. How do I make it a real exercise?
    how to go through annotated games
    What do you actually do when you study a GM game?
  "Ten to twenty minutes of puzzles": |
    I've got a streak going where I do fifty tactics before bed, but I'm mostly guessing by the end. Would fewer be better, and how many?
    how many (tactics|puzzles|problems) should (i|a beginner) (do|solve) (a day|daily|each day|per day)
    yes: Is a handful of puzzles each morning enough to help?
  "Go over a game by yourself": |
    I let the computer go through my game, see a load of red marks, feel bad and learn nothing. Is there a better way to use it?
    how (should i|to|do i) use (an engine|stockfish|computer analysis) to (improve|review my games|learn)
    Is it better to analyse alone first or go straight to the engine?
  "A little every day beats": |
    I go through phases of playing all weekend and then nothing for two weeks. Would I do better with a steady trickle?
    how (much|often|many hours) should i (practise|study|train) (chess|) (each day|per week|)
    yes: Does consistency matter more than total hours?
  "A few slow games a week,": |
    On a normal day I play about twenty games back to back and remember none of them. How many would be more useful?
    how many games (should i|do i need to) play (a day|per day|each week) to (improve|get better)
  "A puzzle tells you that there": |
    In the trainer I'm a genius and in games I'm a potato. The same patterns must be there, so why don't I see them?
    why (am i|do i do) (good|well) (at|in) puzzles but (bad|terrible|awful) in (games|real games)
  "Videos and courses help if": |
    I must have watched two hundred hours of chess content this year and my rating is exactly the same. Are videos any use, or am I doing it wrong?
    yes: can (watching|following) (videos|youtube|chess lessons online) (make me better|improve my chess)
  "Nerves fade with practice.": |
    When I realise that I might win, my pulse goes through the roof and my hand trembles on the mouse. How do people stay composed?
    how (do i|to) (calm|control|handle) (my nerves|nerves|stress) (during|before|in) (a game|games|a tournament)
  "Reaching 1000 online takes": |
    I began in February and I'm 640 now. My friend got to four digits in three months. What's the usual amount of time for that?
    how long (does it take|will it take|did it take you) to (reach|hit|get to) (1000|1200|1500) (elo|rating|)
  "Chess exercises concentration": |
    The school newsletter claims that chess club will raise the children's maths scores and IQ. What does the research really say about its benefits?
    no: (does|will|can) (playing|learning) chess make (you|me|kids) (smarter|more intelligent|cleverer)
    what are the (benefits|advantages|upsides) of (playing|learning) chess
  "You needn't pay to improve.": |
    Every time I try to look at a second game it asks me to upgrade. Do I have to pay to make progress, or is there another way?
    is (premium|a paid membership|diamond|a subscription) worth (it|the money|paying for) (for a beginner|)
  "If chess has stopped being fun,": |
    I've deleted the app three times and reinstalled it each time, and it only makes me cross now. How do I get to a healthier place with it?
    how (do i|to) (deal with|get over|recover from) chess (burnout|addiction|fatigue)
  "Three habits do the most.": |
    chess help i suck
    want to be good at chess
    best tips for chess newbies
    how to not be bad at chess
    improve chess skills
    how to be a pro in chess
    ways to get better at chess
    learn to play chess well
  "The usual beginners' mistakes": |
    noob mistakes
    beginner chess errors to avoid
    most frequent chess mistakes
  "Puzzles are the quickest": |
    yes: puzzles good for beginners?
    yes: tactics training effective?
    why do chess puzzles
    solve puzzles correctly
  "Go over your games, the losses": |
    analyse own games how
    review losses chess
    game review habits
  "With a little practice most": |
    months to get good at chess
    years to become strong player
  "Chess skill comes from practice": |
    chess and iq
    chess talent myth
    no: chess only for geniuses?
  "Everyone loses a great deal": |
    demotivated chess beginner
    hate losing at chess
    chess is so discouraging
  "Good first books are \"Bobby": |
    chess books beginners reddit
    starter chess book
  "Playing a computer is good": |
    practice vs computer
    yes: bots good for beginners?
  "Lichess is free, and Chess.com": |
    free online chess
    chess learning apps
    top chess sites
  "Any age will do for taking": |
    chess at 40
    adult chess beginner age
    no: too old for chess?
  "Won games are usually lost": |
    choking in chess
    blowing leads chess
  "Plateaus are normal, and": |
    chess plateau
    rating stagnation
  "Tilt is playing on while": |
    chess rage
    tilt control
  "Fear of losing rating points": |
    rating anxiety
    fear of playing online chess
  "A simple study plan for half": |
    chess routine
    beginner training plan
  "Below about 1000, nearly": |
    500 elo help
    stuck under 1000
    reach 1000 rapid
  "From about 1000 to 1500,": |
    1200 plateau what to study
    intermediate improvement chess

improving.coaching:
  "Plenty of people get good": |
    A titled player offered me lessons at forty an hour, and I'm only 700. Do I need that, or can I get a long way alone first?
    no: (do i|does a beginner) (really|) need (a coach|a teacher|lessons|a trainer) to (improve|get good)

improving.thinking_ahead:
  "To cure tunnel vision, look": |
    Once I see a possible checkmate I can't think about anything else, and I've lost many games that way. How do I keep an eye on everything?
    how (do i|to) (stop|avoid|fix) (tunnel vision|fixating on one plan|ignoring my opponent's moves)
  "Take long enough to check": |
    In a fifteen minute game I usually finish with thirteen minutes left. How long ought I to be taking over each move?
    how (long|much time) should (i|a beginner) (think|spend|take) (on|for|per) (a|each|) move
  "You needn't know what your opponent": |
    Thinking ahead seems impossible to me, since they have thirty options each turn and I can't read minds. How do you know which one to expect?
    how (do i|do you|to) (predict|anticipate|guess) (my opponent's|the opponent's|their) (next move|moves|reply)
  "Intuition is pattern recognition:": |
    People say that after a while you just see good moves without trying. How does that happen, and can I speed it up?
    how (do i|to) (develop|build|improve) (chess|my) (intuition|instincts|pattern recognition)
  "On each turn, ask what your": |
    chess move checklist
    how to pick moves
  "Seeing one full move ahead,": |
    thinking moves ahead how many
    gm calculation depth
  "To train calculation, solve": |
    calculation exercises
    visualization drills

improving.accuracy:
  "Beginners often score 60": |
    I'm usually around 58 to 70 in the review and thought that was a failing grade, like at school. What's typical at a low rating?
    what (is|counts as) (a good|a normal|an average|a decent) accuracy (score|percentage|) (for a beginner|at 700|)
  "Accuracy is an average over": |
    It says that I was more precise than the winner, which feels like an insult. How can the worse score win?

piece_values:
  "A queen, at nine points,": |
    I had a game where I took a rook and a bishop but lost my queen doing it. Two pieces for one sounds good, so who comes out ahead in that kind of deal?
    no: is (a|my) queen for (a rook|a bishop|a knight) (a good|a fair|an even) (trade|swap|deal)
  "Two rooks, ten points, are": |
    Our club is divided on this one. All else being equal, would you take the queen or the pair of rooks?
  "One pawn rarely decides a": |
    Grandmasters resign when they're a pawn or two down, so I get very gloomy on losing one. How much does it matter between novices?
  "Counted in pawns, a knight": |
    piece worth
    chess points list
    knight points
  "A number such as +3 beside": |
    There's a +2 next to my opponent's captured pieces though we've each taken five things. How's that number worked out?
  "Material is your stock of": |
    Somebody said that I was up material and should have won, but I don't know what being up material involves.

opening_principles:
  "In the opening, move each piece once": |
    Some beginner list said never move a piece twice in the first ten moves, but sometimes it looks obviously right. What's the rule really for?
  "Two or three pawn moves are": |
    I always start by moving five or six pawns, because they're in the way of everything else. How many do I really need to move?
  "Get your pieces out and castle first.": |
    I see a chance to threaten something on move three and I can't resist, even with everything else asleep at home. Should I be holding back?
  "Copying is legal, but it": |
    It occurred to me that if I mirror a grandmaster's moves exactly, I can't be any worse off than he is. Where's the flaw?
  "There are hundreds of named": |
    My friend knows about a dozen openings and I know one. How many does a hobby player need to get by?
  "In an opening that you don't know,": |
    Yesterday somebody played three moves I'd never seen and I was lost by move nine from sheer confusion. How do I handle unknown territory in future?
  "Stick with the same few openings": |
    I've played the same first moves in three hundred games and I wonder if it's making me narrow. Should I branch out or stay put?
  "If you like to attack, open": |
    I don't mind losing as long as it's a brawl. Which openings get me open lines and a shot at the king early on?
    (best|good|fun) (aggressive|attacking) (openings|opening) for (white|black|beginners|low elo)
  "For a solid game as Black,": |
    With the black pieces I only want to reach move fifteen with everything intact. What's the sturdiest thing that I could learn?
  "A system opening uses much": |
    A guy at my club plays the identical first eight moves against everybody and does fine. What's that sort of opening called, and is it a good idea?
  "1. e4 tends to lead to open": |
    I'm choosing my first move for life, or at least for this year. What are the practical differences between the king's pawn and the queen's pawn?
  "Against someone who only pushes": |
    My nephew just pushes all his pawns one after another, and infuriatingly it works on me. How is that supposed to be beaten?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    Around move four their horse hops up near my king with the bishop backing it, and I can't defend that pawn twice. What's the standard answer?
    how (do i|to) (stop|counter|defend against|avoid) the fried liver (attack|)
  "The opening is the first ten": |
    how to start in chess strategy
  "Start with 1. e4 and the Italian": |
    beginner openings
    easy openings
    starter opening white
  "Against e4, the simplest": |
    black vs e4 beginner
    black vs d4 beginner
  "To punish an early queen,": |
    early queen counter
    vs wayward queen

opening_principles.theory:
  "When your opponent leaves the line": |
    I learned a lovely line from a video and have had it on the board exactly zero times in forty games. What do I do when they don't go along with it?
    what (do i|should i|to) do (if|when) (my opponent|they|black|white) (doesn't follow|leaves|deviates from|ignores) (the opening|my line|the book moves)
  "A book move is an opening": |
    My first four moves weren't graded good or bad, they only had a small book symbol. What's that telling me?

centre:
  "Control the centre by putting": |
    I put a pawn in the middle and it just gets swapped off, so I don't feel I'm controlling anything. How is it properly done?
    how (do i|to|do you) (control|take|dominate|claim) the (centre|center|middle)

development:
  "The usual order is a centre": |
    I've got seven pieces on the back row, all wanting to come out. Who gets priority?
    (what|which) (pieces|piece) should i (develop|move|bring out) first
  "Knights usually go to f3": |
    I sometimes bring my knights out to the edge or in front of the king, and it never feels right. What are their normal starting posts, and the bishops'?
  "Develop the queen after the": |
    I've taken don't move the queen early so seriously that she's still at home on move twenty-five. When is it her turn?

king_safety:
  "Each pawn move in front of": |
    After castling I like to throw those three pawns forward to gain room. People keep telling me not to. Why?
  "Keep your king sheltered while": |
    I watched a pro walk his king right to the middle of the board and thought that he'd gone mad. When does that become a good thing?
  "To attack a castled king,": |
    All my attacking ideas depend on their king being in the middle, and now my opponents have learned to castle. What do I do against that?
    how (do i|to|do you) (attack|break into|crack|get at) (a|the) castled king

gambit:
  "Taking the pawn accepts a": |
    Some openings dangle a pawn at me on the second move. As a general policy, should I take it or leave it?

fianchetto:
  "A fianchetto develops a bishop": |
    I noticed that strong players often nudge the knight's pawn a single square and slot the bishop in there. What's that manoeuvre called?

tempo:
  "A tempo is one move's worth": |
    A lesson said that attacking the queen with my knight wins a tempo. I didn't win anything that I could see. What's a tempo?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    I often end up with two pawns in the same column after a capture, and the review grumbles about it. Why does that matter?

passed_pawn:
  "A passed pawn has no enemy": |
    In the recap he kept saying that the passer would decide the game. What's a passer, and why would it?
  "Stop a passed pawn by putting": |
    I tend to ignore their pawns until one is two steps from becoming a queen. What's the right way of holding one back?

open_file:
  "An open file has no pawns": |
    My rooks never do anything, and people say it's because I don't use open files. What are those?

outpost:
  "An outpost is a square in": |
    A stronger player looked at my game and said that my knight had a perfect home on a square no pawn could hit. Is there a term for that?

trading:
  "Trading just because you can,": |
    My whole approach is to take whatever can be taken, as long as the points are equal. Is there anything wrong with that?
  "Swapping a bishop for a knight": |
    I bring my bishop out, it attacks a knight, they push a pawn at it, and I always just take. Should I be doing that?
  "A trade is good if you get": |
    I thought that one piece for one piece was always fair until somebody laughed at me for giving a castle for a pawn. How do you tell good swaps from bad?

strategy:
  "You need both attack and": |
    Some people say always attack and others say play safe and wait for blunders. As a beginner, which should I follow?
  "Against a stronger player, play": |
    I've been drawn against the club champion in the knockout. I don't expect to win, but how do I give myself the best chance?
  "Positional play is improving": |
    I understand winning a piece, but the engine often says that one side is much better with nothing won at all. What kind of advantage is that?
  "A weakness is something hard": |
    Once I'm developed I'm supposed to find a target, but everything of theirs seems protected. What does a weak spot look like?

tactics:
  "Study tactics first. Beginners'": |
    I've got a choice between a book on openings, one on strategy and one full of tactics. At 650, which area will help the most?

skewer:
  "A skewer attacks a valuable": |
    I lost my rook because my queen was in front of it on a diagonal and had to run from a bishop. What's that tactic known as?

discovered_attack:
  "A discovered attack moves": |
    He moved one piece and somehow two different things of mine were attacked, one by a piece that never moved. What happened there?

pin:
  "A pin lasts only while the": |
    I hate it when my knight is stuck in front of my king with a bishop staring at it. What are the usual ways of getting free?
    how (do i|to|can i) (break|escape|get out of|deal with) (a pin|pins|being pinned)

fork:
  "When you are forked, look": |
    Let's say it's too late and the knight is already attacking two of my pieces. How do you make the best of it?

hanging_piece:
  "Take a free piece, but look": |
    I've been burned so often that now I'm afraid to take anything that's offered. How do I know when a gift is really a gift?
  "A queen raiding alone mostly": |
    My brother only ever moves his queen and she hoovers up my whole side. What's the defence against a one woman army?
  "To notice distant bishops,": |
    Knights I've learned to watch, but it's the bishops lurking at the far end of a diagonal that keep taking my queen. How do I catch that?
  "Before each move ask two things:": |
    stop hanging pieces
    dropping pieces constantly
    piece safety tips
  "A piece is hanging when it": |
    The streamer yelled that the rook is hanging, and the rook was just sitting there. What does hanging mean?

hanging_piece.blunder:
  "After a blunder, pause and": |
    When I realise that I've messed up, my face goes hot and I can't think for the rest of the game. How do you regroup?
  "A move can be a mistake without": |
    I went through my game and one of my so-called blunders was just a normal developing move, with nothing lost. How can that be?
  "Most blunders come from not": |
    stop blunders
    less blunders how
    blundering too much
  "In a game review, a \"miss\"": |
    I understand blunder and mistake, but my report also has a category called miss. What did I miss?

checkmate.patterns:
  "To spot mate in one, first": |
    It's humiliating to be told you missed mate in one after a game you lost. What should I do on each move so that I see it?
  "A mating pattern is an arrangement": |
    I know the mates against a bare king, but not how to mate when there's still stuff on the board. Which patterns are the common ones?

tactics.trap:
  "To avoid opening traps, develop,": |
    There seems to be a new trick opening going round every week and I'm always the victim. Is there a general way to be trap-proof?
  "A few opening traps are worth": |
    I get a real kick out of catching people with traps, but I'm told it won't make me better. Should I carry on learning them?

endgame:
  "With king and pawn against king, lead": |
    Sometimes my last pawn gets through and sometimes the enemy king holds it, and I can't see what makes the difference. What's the rule?
    how (do i|to|do you) (win|promote) with (king and pawn|one pawn|a single pawn) (against|vs) (a|the|) king
  "The endgame turns an advantage": |
    I've never studied a single ending. If I give it one weekend, which ones should I cover?
  "In rook endgames keep your": |
    I was a pawn up with rooks on and it fizzled to nothing, as usual. What are the guiding ideas in those endings?
  "Rook against rook, or queen": |
    no: We got down to a queen each with no pawns and my opponent kept refusing a draw. Is there normally any way to win that?
  "Level endgames are usually": |
    I can be level for fifty moves and then lose the ending to anyone, even much weaker people. What are they doing that I'm not?

opposition:
  "The kings are in opposition": |
    There's apparently some rule about kings standing face to face with a gap, where whoever moves loses ground. What's that about?

notation.squares:
  "Each square is named by its": |
    My friend said that he'd play pawn to e4 over the phone and I had no idea where to put it. How do the squares get their names?
  "Ranks are the rows, numbered": |
    I always thought rank meant how good you are, but my book uses it for part of the board, along with file. What do those two mean?

notation.letters:
  "K is the king, Q the queen,": |
    I can guess that Q is queen and B is bishop, but what on earth is N?

ratings:
  "You get a rating by playing": |
    I think I'm pretty good, since I beat everyone I know, but I have no number to show for it. How do I get one?
  "Elo is the usual system for": |
    I've been writing ELO in capitals for years and somebody just told me that it doesn't stand for anything. What is it, then?
  "Ratings swing by a hundred": |
    One week I feel unstoppable and the next I can't beat anybody, and my rating moves a hundred either way. What's behind that?
  "A puzzle rating is on a scale": |
    My tactics rating is nearly three times my actual rating. Does that mean I'm underrated, or is it always like that?
  "What counts as a top rating": |
    This forum makes it seem as if everybody is 1800, but the app says that my 850 beats most users. What's the real average?
  "Magnus Carlsen, world champion": |
    I don't follow chess, but I keep hearing the name Magnus. Is he really the best there has ever been?
  "Roughly, beginners are under": |
    elo levels
    good elo
    rating chart chess
  "A rating is a fair guide": |
    I've played six games and my rating has been everywhere from 600 to 1300. When will it mean something?
  "Sites pair you with players": |
    I feel like I've learned loads this year, but I still lose every other game. Why doesn't my win rate go up?
  "Your rating change depends": |
    My friend gets fifteen points for beating me and I get only five for beating him. Why's it lopsided?

ratings.titles:
  "Starting as an adult, you": |
    I watched the Netflix series and now I want to be a grandmaster. I'm 26 and learned the rules last month. Is there any hope?
  "A beginner or casual player has": |
    no: My brother thinks he could take a game off a grandmaster by playing so badly that it confuses him. Could that work?

minimax.evaluation:
  "The evaluation bar shows": |
    In every chess video there's a white and black column on the left that wobbles. Nobody ever explains it. What is it?
  "A plus number favours White": |
    My analysis says +0.8 at one point and -5 later on. What do those figures mean in plain terms?

strategy.middlegame:
  "A game has three phases:": |
    middlegame help
    after opening plan

basic_mates:
  "With king and queen, keep": |
    queen king mate
    mate with queen
  "With king and rook, fence": |
    rook king mate
    mate with rook
  "Bishop and knight force mate,": |
    I've heard that even some grandmasters have failed to mate with bishop and knight. How does it work, and do I need to know it?

notation:
  "A move is written as the piece's": |
    notation guide
    reading moves
  "An x marks a capture: Bxe5": |
    In the game score I saw Qxd8 and then Kxd8. What does the letter in the middle of those mean?
  "O-O is castling kingside": |
    I was following a game from a book and reached a move that's just 0-0. Is it a misprint, a score, or what?
  "A + after a move means that": |
    Some moves in my game history end with a plus, and I thought it meant that I gained points. What is it really?
  "A # after a move means checkmate,": |
    The final move of my win is shown with a little noughts and crosses grid after it. What does that sign mean?

notation.disambiguation:
  "When two pieces of a kind": |
    I understand Nd2, but the book says Nbd2, and there's no such square as bd2. What's going on?

notation.annotation:
  "Marks after a move are a": |
    The annotator put ?! after one move and !? after another. Surely those are the same thing?
  "Sites usually call a move brilliant": |
    People post their brilliant moves here and it always seems to be a piece left hanging. What does the label mean?

zugzwang:
  "Zugzwang, German for \"compulsion": |
    There's a long German word that people use when somebody is ruined by having to move. What is it and what does it mean?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    A report said that she sacrificed the exchange, which makes no sense to me as English. What was given up?

piece_values.bishop_pair:
  "The bishop pair is having": |
    I gave a bishop for a knight and the coach said that I'd surrendered the pair. Why is having two of them such a big thing?

development.connected_rooks:
  "Rooks are connected when": |
    Step five on my opening list says connect your rooks. They don't attach to each other, so what does it mean?

centre.open_closed:
  "A position is open when the": |
    Videos keep describing games as open or closed, and I can't see what they're looking at. How can you tell which is which?

tempo.initiative:
  "You have the initiative when": |
    I notice that in some games I'm making all the threats and in others I'm just answering them. Is there a word for that?

development.bad_bishop:
  "A bad bishop is hemmed in": |
    I was told that my bishop was bad although it hadn't done anything wrong. What does that mean?

centre.space:
  "Space is the room behind": |
    People talk about having more space, but the board's the same size for both of us. What do they mean?

passed_pawn.square_rule:
  "Picture a square with one": |
    Strong players glance at a running pawn and instantly know if the king gets there. How are they doing it?

improving.fair_play:
  "Cheating happens, but most": |
    Whenever I lose badly I start suspecting that they used a computer. How likely is that, really, at 700?

minimax:
  "An engine's move can look odd": |
    The computer's preferred move is often some tiny pawn step on the other side of the board. How am I supposed to learn from that?
  "To beat a computer, choose": |
    The chess program on the plane beat me six times on easy mode. How do you play against a machine?

king:
  "The king is the piece that the game": |
    My nephew asked how many points he gets for the king and I was stumped. Is there an answer?
    (how much|what) is (the|a) king worth (in points|in chess|)
