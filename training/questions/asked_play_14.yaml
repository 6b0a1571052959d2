# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Three habits do the most.": |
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
  "The usual beginners' mistakes": |
    mistakes every beginner makes
    what am i doing wrong in chess as a beginner
    things beginners should avoid in chess
    What are some common mistakes that amateur chess players make?
    What's the most typical way for a novice to lose?
    What bad habits did you have to unlearn?
    I've been asked to watch some children's games and give feedback. Which faults should I expect to see the most?
  "Puzzles are the quickest": |
    yes: do puzzles improve chess
    yes: does solving puzzles increase rating
    no: are puzzles not useful for real games
    How do chess puzzles help?
    yes: Is solving tactics every day good for me?
    What's the correct technique for doing a puzzle?
    yes: I've got time for either a few puzzles or nothing at all on work days. Are the puzzles worth it?
  "Go over your games, the losses": |
    how to do game analysis in chess
    yes: does reviewing games make you better
    best way to review chess games
    How should a beginner analyse their games?
    What do I look for in a game that I lost?
    yes: Is it important to find out why I lost each game?
    I'd like to get into the habit of looking back at my games, but it feels aimless. What's a simple way to do it?
  "With a little practice most": |
    how long does it take to learn chess well
    how many years to be good at chess
    average time to become intermediate at chess
    How long does it take an adult to get reasonably good?
    When will I stop being rubbish?
    no: Can someone get really good at chess in a month?
    I practise for twenty minutes most days. At that pace, when might I be able to hold my own at a club?
  "Chess skill comes from practice": |
    no: is chess related to iq
    no: are chess players smarter than other people by nature
    is chess skill innate or learned
    yes: Can anybody learn to play well?
    no: Does being bad at chess make me unintelligent?
    What matters more in chess, intelligence or practice?
    no: I've always thought of chess as a game for geniuses, so I've never dared to try. Do you really have to be one?
    yes: Does practice matter more than talent?
    no: Does talent matter more than practice?
  "Everyone loses a great deal": |
    i keep losing and its depressing
    how to cope with losing in chess
    yes: is it ok to be bad at first
    How do you deal with the frustration of being a beginner?
    How can I take losses less seriously?
    yes: Do even good players lose loads when they start?
    I nearly cried after losing today, and I'm an adult. How do I get a bit of perspective on defeats?
  "Good first books are \"Bobby": |
    good chess books
    which chess book for beginner
    books to improve at chess
    What are the best books for learning chess from the basics?
    Is there one chess book that's better than the rest for a novice?
    I'm going off grid for a month with a travel set. Which single beginner book should I pack?
  "Playing a computer is good": |
    yes: is playing vs computer helpful
    playing against bots to learn
    no: should i avoid bots
    Is it better to play against a computer or a human?
    yes: Can a chess program be a good training partner?
    There's nobody to play where I live, so it's the computer or nothing on most days. How good is that as practice?
  "Lichess is free, and Chess.com": |
    best online chess platform
    good chess app
    website to practice chess
    Which is the best app to learn and play chess?
    Where can I find people to play online?
    I'm after something for my tablet with puzzles and opponents of my own level. What do most people use?
  "Any age will do for taking": |
    yes: can i learn chess at 30
    no: is it too late to get into chess
    yes: learn chess at 50 possible
    What's the oldest that you can be and still learn chess?
    yes: Is there any point in a pensioner starting chess?
    no: I'm 17 and feel that everyone else has a ten year head start. Is it too late for me to get good?
    yes: Can adults learn chess?
    no: Are adults too old to learn chess?
  "Won games are usually lost": |
    losing from winning positions
    how to not throw in chess
    why do i blunder when im winning
    How do I keep my advantage without slipping up?
    What's the cure for getting careless with a big lead?
    I was up two rooks and lost, again. It's as though being ahead makes me stupid. How do I stay switched on?
  "Plateaus are normal, and": |
    stuck in chess not improving
    how to overcome plateau
    same elo for a year
    What should I change when nothing's working any more?
    Why do I not improve although I play every day?
    I've been treading water for ages. I don't get worse, I don't get better. What breaks that kind of stalemate in progress?
  "Tilt is playing on while": |
    how to avoid tilt chess
    on a losing streak
    anger issues chess
    What should I do after losing five games in a row?
    How do I stop revenge playing?
    When I lose I immediately want another game to make up for it, and that one's always worse. How do I interrupt the cycle?
    yes: Should I stop playing when I'm angry?
    no: Should I carry on playing when I'm angry?
  "Fear of losing rating points": |
    scared of losing rating points
    anxiety about playing ranked
    how to not care about elo
    How do I find the courage to play rated games?
    Why do I avoid playing humans even though I love chess?
    I'm one win away from 800 and I've been too frightened to play for nine days. How do I get myself to do it?
  "Below about 1000, nearly": |
    how to get 1000 elo fast
    how to improve from 500 elo
    600 rated need advice
    how to stop being 400 elo
    What should a sub-1000 player practise?
    What's the main thing stopping people from reaching 1000?
    I'm 560 rapid after half a year. I know about forks and pins and I castle every game. What else do I need to get to 1000?
  "From about 1000 to 1500,": |
    how to get 1500 elo
    1100 rated need advice
    improve from 1200
    What should I study between 1000 and 1500?
    What's the main thing stopping 1200s from reaching 1500?
    I'm 1180 and my games now last much longer and get decided by small tactics or endings. How should my study change?
  "Books are optional. Puzzles,": |
    no: Are books essential for improving?
  "You needn't pay to improve.": |
    yes: Can I improve without paying?
    no: Is paying essential for improving?
  "A few slow games a week,": |
    yes: Are a few careful games better than lots of careless ones?
    no: Are lots of careless games better than a few careful ones?
  "A little every day beats": |
    yes: Is daily practice better than a weekly binge?
    no: Is a weekly binge better than daily practice?
  "Bots and people go wrong": |
    yes: Is it normal to find people harder than bots?
    no: Is it strange that I find people harder than bots?

improving.thinking_ahead:
  "On each turn, ask what your": |
    chess thinking process for beginners
    how to find good moves
    what to do on each turn chess
    How should I think while playing chess?
    What do you check before making a move?
    How do I evaluate my options on a turn?
    I'm trying to replace guessing with some sort of procedure. What would a simple one be, from their move to mine?
  "Seeing one full move ahead,": |
    how many moves ahead do pros think
    thinking 3 moves ahead necessary
    How many moves ahead can a grandmaster calculate?
    How far ahead does a normal club player see?
    no: Must I see five moves ahead to win at 800?
    Non-players always ask me how many moves I see, and I never know what to say. What's the honest answer for most players?
  "To train calculation, solve": |
    how to think ahead in chess
    improve calculation skills
    how to visualize the board
    How can I learn to calculate variations?
    What's the best way to practise looking several moves deep?
    I keep seeing the pieces where they are now and not where they'd be. How do I get past that when calculating?
  "With no idea what to play,": |
    dont know what to move
    when theres nothing to do chess
    What should I do if I can't find a good move?
    What's the default thing to do in a quiet position?
    I hit a wall in most games where no move seems to have any point. What's your rule for those moments?

hanging_piece.blunder:
  "Most blunders come from not": |
    how to avoid blunders in chess
    how to not blunder
    why do i make so many blunders
    tips to reduce blunders
    How can I minimise mistakes in my games?
    What's the best way to eliminate one move blunders?
    How do I stop making moves that I instantly regret?
    My rating would be three hundred points higher if I could get rid of one terrible move per game. How is that done?
    I'm careful for a while and then there's always one move where I forget to look. How do I make the checking automatic?
  "Even grandmasters sometimes": |
    yes: Do even masters miss mate in one?
    no: Do masters always see mate in one?

hanging_piece:
  "Before each move ask two things:": |
    how to not hang pieces
    i keep hanging pieces
    how to stop giving free pieces
    How do I avoid losing pieces for nothing?
    How do I make sure all my pieces are safe?
    What can I do about constantly leaving pieces to be taken?
    I'm told that if I just stopped dropping pieces I'd double my rating. So what do I do, concretely, on each move?
  "To stop losing your queen,": |
    i keep blundering my queen
    how to save queen in chess
    Why do I lose my queen so often?
    How do I stop my queen from getting caught out?
    In my last five losses I gave the queen away in one move each time. What should I be checking where she's concerned?
  "To find your opponent's threat,": |
    how to identify threats
    not seeing opponents attacks
    How do I get better at noticing what they're aiming at?
    How can I avoid being caught off guard?
    They move a piece and I have no idea why, so I ignore it, and then I find out the hard way. How do I work out the reason?

piece_values:
  "Counted in pawns, a knight": |
    chess pieces and their points
    points of each piece
    what are chess pieces worth
    queen how many points
    rook how many points
    What is the value of each chess piece?
    How are the pieces ranked?
    What's a bishop worth in pawns?
    I'm brand new and keep giving up good pieces for bad ones since I can't tell them apart in worth. What are the values?
  "A bishop and a knight are each": |
    knight or bishop
    bishop better than knight?
    Which is more powerful, the bishop or the knight?
    Why are bishop and knight given equal points?
    no: Is there a big gap in value between a knight and a bishop?
    Whenever I can choose which of their minor pieces to take, I dither. Is one of them generally the better piece?
  "A rook is worth more than a knight": |
    yes: is a rook worth more than a knight
    yes: is the horse weaker than the castle
    no: is the castle weaker than the horse
  "A queen, at nine points,": |
    yes: is a queen worth more than two knights
    no: is a rook plus a bishop worth more than a queen
  "Two rooks, ten points, are": |
    yes: are two rooks worth more points than a queen
    no: is a queen worth more points than two rooks

opening_principles:
  "The opening is the first ten": |
    chess opening principles
    how to play the first moves
    opening strategy for beginners
    What are the basic principles of chess openings?
    What are the goals of the first few moves?
    I don't want to learn an opening by name yet. I only want to know what good things to do at the start. What are they?
  "The best first moves are": |
    best opening move
    good starting moves in chess
    What is the best first move in chess and why?
    What should White play first?
    Which first move is recommended for a new player?
    I've been starting with whichever pawn I fancy. Are some first moves really better than others, and which?
  "Start with 1. e4 and the Italian": |
    best beginner opening
    which opening to learn
    good chess openings for beginners white and black
    What are the best chess openings for a beginner to learn?
    What opening should I play at 600?
    Which opening is simple but strong?
    I'm ready to stop improvising and learn something with a name. What would you suggest as the very first one?
  "Against e4, the simplest": |
    best defense for black beginner
    what to play vs e4
    what to play vs d4
    What's the best opening for Black for a new player?
    How should Black respond to the first move?
    I lose far more with Black, and I think it's because I don't have a reply ready. What should I answer to the usual pawn moves?
  "You don't need to memorise": |
    no: do i need to know openings
    no: should beginners study openings
    when should i learn openings
    no: Is it necessary to memorise openings to play chess well as a beginner?
    yes: Can I put off learning openings for now?
    Somebody told me that I'd never get anywhere without opening theory, and somebody else that it's useless at my level. Who's right?
    yes: Can a beginner do well without memorising openings?
    no: Is memorising openings essential for a beginner?
  "Keep the queen back at first.": |
    why is early queen bad
    no: is it good to move queen early
    Why shouldn't you develop your queen early?
    What's the problem with using the queen at the start?
    I've been told off for moving my queen on the third move even though nothing bad happened. What's supposed to go wrong?
    yes: Should I keep my queen back in the opening?
    no: Should I rush my queen out in the opening?
    yes: Is an early queen easy to chase around?
  "To punish an early queen,": |
    how to defend against early queen
    opponent attacks with queen early
    How do I deal with people who bring their queen out right away?
    What's the right way to meet a queen attack in the opening?
    At 400 it's early queen, early queen, early queen, every game. I'm sick of it. What's the general antidote?
  "In the opening, move each piece once": |
    yes: Should I avoid moving a piece twice in the opening?
    no: Should I move the same piece over and over in the opening?
  "Stick with the same few openings": |
    yes: Should I stay with one opening for a while?
    no: Should I change my opening after every loss?
  "Copying is legal, but it": |
    yes: Is copying allowed?
    no: Is copying a good idea?

centre:
  "The centre is the four squares": |
    why is center important
    center squares chess
    Why is controlling the centre so important in chess?
    What's the big deal about the middle?
    I've won plenty of games ignoring the centre, so I'm sceptical. What does it really give you?
    no: Is the centre unimportant?
    no: Can I safely ignore the middle of the board?

strategy.middlegame:
  "A game has three phases:": |
    what to do in middlegame
    middle game tips
    phases of a chess game
    What should I do in the middle game?
    How do I continue after the opening principles are done?
    Everything's developed, I've castled, and now both of us just stare at each other. What kinds of things should I be trying in that phase of a game?

strategy:
  "Strategy is the long-term": |
    chess strategies for beginners
    how to plan in chess
    What are some good strategies in chess?
    How do I develop a game plan?
    I'd like to feel that I'm steering the game and not just responding. How does a beginner start making plans?
  "Attack where you have more pieces": |
    how to attack properly chess
    attack strategy chess
    What are the basics of attacking in chess?
    How do I put my opponent under pressure?
    I have nice positions but never dare to go forward. How do you start an attack without it backfiring?
  "To convert an advantage is": |
    how to win a won game
    converting material advantage
    How do I win once I'm ahead by a piece?
    What's the method for turning a lead into checkmate?
    I get a big material lead in most games against my friends and then don't know how to end it. What's the general process?
  "Retreating a piece is fine": |
    yes: Is it sometimes right to retreat?
    no: Is retreating always wrong?

trading:
  "A trade, or exchange, is": |
    when to exchange pieces
    is trading pieces good
    When should you trade pieces in chess?
    How do I know if I should take an equal trade?
    I never start trades and never avoid them, I just let them happen. What should be guiding those decisions?
  "When you are ahead, trade": |
    yes: ahead in material, is trading good?
    no: ahead in material, is trading bad?
    yes: Does simplifying help the side that's winning?
    no: Does simplifying hurt the side that's winning?
  "When you are behind, keep": |
    no: behind in material, is trading pieces good?
    yes: behind in material, is trading pieces bad?
    yes: Should the losing side keep pieces on?
    no: Should the losing side swap pieces off?

king_safety:
  "Castle early, leave the three": |
    how to keep king safe in chess
    What's the best way to protect my king?
    How do I avoid early checkmates in general?
    I concentrate on attacking and leave my own king wide open. What are the minimum safety measures?
  "Keep your king sheltered while": |
    yes: Is the king strong in the endgame?
    no: Is the king useless in the endgame?
  "Each pawn move in front of": |
    yes: Does pushing the pawns by my king weaken it?
    no: Does pushing the pawns by my king make it safer in general?

tactics:
  "To find tactics, look at": |
    how to see tactics
    spotting tactics in real games
    How do I find tactical opportunities?
    What should I look for to win material?
    I know that there must be chances in my games, as the computer finds them afterwards. How do I look for them while playing?
  "Study tactics first. Beginners'": |
    yes: Should I study tactics before openings?

basic_mates:
  "With king and queen, keep": |
    checkmate with queen and king
    how to mate with queen
    How do you checkmate with only a king and a queen?
    What's the trick to the queen checkmate?
    I can get a queen but not use her to finish. Against a bare king, what are the steps?
  "With king and rook, fence": |
    checkmate with rook and king
    how to mate with one rook
    How do you checkmate with only a king and a rook?
    What's the trick to the rook checkmate?
    With one castle against a bare king I just go round in circles until it's a draw. What are the steps?
  "Against a bare king, neither": |
    yes: Does a queen need the king's help to mate a lone king?
    no: Can a queen mate a lone king without the king's help?
  "Bishop and knight force mate,": |
    yes: Are a bishop and a knight enough to mate?
    no: Is it impossible to mate with a bishop and a knight?
  "Two bishops, one on each": |
    yes: Are two bishops enough to mate?
    no: Is it impossible to mate with two bishops?

endgame:
  "The endgame is the stage": |
    endgame tips
    how to win endgames
    What should I know about the endgame?
    How do I play when there are only a few pieces?
    I've never thought about the last part of the game, as I usually don't get there. Now I do, and I'm lost. What are the basics?
  "Basic endgames come before": |
    yes: Should basic endgames come before opening lines?
    no: Should opening lines come before basic endgames?
  "Rook against rook, or queen": |
    no: Is king and rook against king and rook normally a win?
  "Queen against rook, with": |
    yes: Is queen against rook normally a win?
    no: Is queen against rook normally drawn?

notation:
  "A move is written as the piece's": |
    chess notation for beginners
    What do things like Nf6 and Bc5 mean?
    I'd like to start reading chess books but the notation puts me off. Could you explain it in a couple of sentences?
  "1-0 means that White won,": |
    yes: Does 0-1 mean that Black won?
    no: Does 1-0 mean that Black won?

ratings:
  "Roughly, beginners are under": |
    what is a good elo
    average rating for beginner
    chess rating meaning levels
    What is considered a good chess rating?
    Is 1000 a good rating for someone who has played for six months?
    I've settled at about 1300. In plain words, does that make me a beginner, an intermediate or what?
  "Games against bots don't": |
    no: Do wins over bots count for my rating?
    yes: Is my rating safe when I play the computer?
  "An unrated or casual game": |
    no: Can I lose rating in a casual game?
    yes: Is my rating safe in an unrated game?
  "A rating doesn't fall while": |
    yes: Does my rating stay the same if I stop playing?
  "Each site and federation keeps": |
    yes: Do different sites have different rating scales?
    no: Do all sites share one rating scale?
  "A puzzle rating is on a scale": |
    yes: Is the puzzle rating separate from my game rating?
    no: Is the puzzle rating on the same scale as my game rating?
  "Elo is the usual system for": |
    yes: Is Elo somebody's name?

fork:
  "A fork is one piece attacking": |
    fork chess
    what's a fork
  "Every piece can fork, even": |
    yes: Can pawns fork?
    no: Are knights the only ones that fork?

pin:
  "A pin holds a piece in place,": |
    pin chess
    what's a pin
  "A piece pinned to its king may": |
    yes: Can a piece pinned to the queen still move?
    no: Is it illegal to move a piece that's pinned to the queen?
    yes: Is it illegal to move a piece off the line when it's pinned to the king?

piece_values.minor_major:
  "Two minor pieces, about six": |
    yes: are a bishop and a knight worth more than a rook
    no: is a rook worth more than a bishop and a knight
  "Knights and bishops are the minor": |
    no: Is a knight a major piece?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    yes: Can doubled pawns open a file for a rook?

improving.coaching:
  "Plenty of people get good": |
    yes: Can I improve without a coach?
    no: Is a coach essential for improving?

scholars_mate:
  "Scholar's mate works only": |
    yes: Does scholar's mate depend on the opponent missing it?
    no: Does scholar's mate work against any defence?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    yes: Can a queen and a rook mate a lone king by themselves?
    no: Does the ladder mate need my king to come up?

ratings.titles:
  "FIDE titles are for life,": |
    yes: Is the GM title permanent?
    no: Does the GM title expire?

minimax.evaluation:
  "A plus number favours White": |
    yes: Is a positive evaluation good for White?
    no: Is a positive evaluation good for Black?
    no: Is a negative evaluation good for White?

gambit:
  "Taking the pawn accepts a": |
    no: Must I accept a gambit?
  "Gambits are good practice": |
    yes: Are gambits OK for beginners?
    no: Are gambits bad for beginners?

minimax:
  "The best engines have been far": |
    yes: Are engines stronger than the world champion?
    no: Is the world champion stronger than the best engines?

development:
  "The usual order is a centre": |
    yes: Do knights come out before the queen?
    no: Does the queen come out before the knights?

sacrifice:
  "Sacrifice when you can see": |
    yes: Should I work a sacrifice out before playing it?
    no: Should I sacrifice and hope for the best?

improving.accuracy:
  "Accuracy is an average over": |
    yes: Can the less accurate player win?
    no: Does higher accuracy guarantee a win?
