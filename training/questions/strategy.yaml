# Model-written and model-labelled questions for lessons/strategy.yaml. The format is described in training/README.md.

piece_values:
  "Counted in pawns, a knight or": |
    How much is each piece worth?
    How many points is the queen?
    what's a castle worth
    yes: Is a rook worth more than a bishop?
    no: Do piece points decide who wins the game?
    yes: Is the queen worth nine pawns?
    Could you give me the standard values of the chessmen?
    no: Is the horse worth five points?
    yes: is the castle better than the bishop
    How many points costs each figure?
    My wife says a rook is worth five and I say four, which is it?
    Piece values.
    no: Are all the pieces worth the same?
    how mcuh is a rook worth
    yes: is a rook better than a horse
    give me a tier list of the pieces
    how many points is each thingy worth
    yes: is the tower better than the horse
    Could you give me the piece values in a sentence instead of a table?
    What is each of my champions worth in gold?
    How many points values the tower?
    yes: So a queen is nine points and a rook is five, right?
    The numerical values attached to the pieces seem to me a mere heuristic, but what are they conventionally taken to be?
    How much values the tower respect to the bishop?
    What's each player worth on the transfer market, from pawn up to queen?
    how many points is each piece, so i can calculate my shame
    How do I explain piece values using pocket money?
    What is each piece worth in points?
    Is a queen for a rook and a bishop enough?
    no: Do the point values always hold true?
    What integer weights should I assign to each piece?
    Is a queen for a rook and a bishop a good deal at the market?
    How many point is each piece, please tell list.
    What's a rook worth in pawns, straight answer?
    Is a queen for a rook and a bishop a decent deal?
    yes: My mate claims a rook is worth five pawns. Does that still hold?
    I'm an accountant and I like numbers, so how many points is each piece worth?
    How many points is the horse?
    What is the value of each piece, approximatively?
    piece values pls
    How does one reckon the relative worth of the men?
    yes: Is a rook generally held to be worth five pawns?
    no: Since bishops are worth five points, should I trade my rook for one?
    Is the queen always worth nine points?
    how many points is each piece
    rank the pieces from weakest to strongest
    what is the price of a rook in pawns
    relative piece worth table
    what is the cost of each figure
    what are the piece values
    how many points is a rook worth
    how does the point system work
    rank the pieces from best to worst
    yes: is a rook five points
    no: is the knight better than the queen
    my son totals up points for what he is taken what are the numbers
    i never know which of my pieces are precious and which are cheap
    what is price of each figure
    how many marks for each piece
    what is the points of rook
    kindly list the conventional values of the pieces
    what is the relative worth of the chessmen
    give me a piece tier list
    points per piece
    rook worth
    how many pawns equal a rook
    what is the second most powerful piece
    what score does each piece have
    which pieces matter most
    put the pieces in order of strength
    yes: is a queen worth more than a rook
    what are the pieces worth
    how do points work
    what is the order of the pieces by (value|strength)
    how do i count (material|points)
    what are points for
    rank the pieces from best to worst
    how many pawns equal a (rook|queen|knight|bishop)
    what score does each piece have
    yes: are the point values just a guide
    no: are all the pieces worth the same
  "A bishop and a knight are": |
    Which is better, a bishop or a knight?
    yes: Are knights and bishops worth about the same?
    When is a knight better than a bishop?
    yes: Are bishops better in open positions?
    no: Is a bishop always stronger than a horse?
    horsey vs bishop who's stronger
    yes: Is swapping my bishop for a knight a fair trade?
    Which minor piece do I want in a closed position?
    no: Is a knight worth a lot more than a bishop?
    how many points is the horse worth
    What is more strong, horse or bishop?
    yes: My daughter says trading a bishop for three pawns is fair, is it?
    yes: Knights better in closed positions?
    is a bishop better than a knight
    yes: r knights beter in closed positons
    no: My roommate says knights are better than bishops no matter what. Is he right?
    yes: Is a bishop worth about the same as a knight?
    In which positions is the knight better than the bishop?
    Is the alfil more good than the caballo?
    no: So bishops are always better than knights, right?
    yes: Are knights better in closed positions?
    Under which structural conditions does a knight come to surpass a bishop in utility?
    yes: Me and Sanjay were arguing over the last samosa and then over this, is a bishop worth about the same as a knight?
    yes: Are bishops like wingers, better when the pitch is wide open?
    yes: Is a bishop worth the same as a knight? The kids trade them like stickers.
    In what hypothetical circumstances would a knight be preferable to a bishop?
    yes: Are knights better than bishops when the board is blocked up?
    Which is more useful for a beginner, the knight or the bishop?
    Which one is more valuable, elephant or horse?
    yes: Be knights better than bishops when the waters be clogged with pawns?
    What is the menu price of a knight in pawns?
    yes: Bishop and knight are same value?
    yes: Is a knight better than a bishop when the board's all jammed up?
    no: A friend said bishops are always better than knights. Are they really?
    I can never decide which one to give up, is a bishop better than a knight?
    yes: r knights n bishops both 3 pts
    yes: Are knights to be preferred when the position is closed?
    bishop or knight which is better
    what kind of positions do my bishops like
    no: are my bishops worth more than my knights
    how many pawns equal a bishop
    no: is a knight worth five points
    how many pawns equal a knight
    bishop or knight which do masters prefer
    when is a knight stronger than a bishop
    what is a knight worth
    what is the value of a bishop
    yes: are bishops and knights worth about the same
    yes: is a knight worth about three pawns
    no: my friend says a bishop counts as five is he right
    how many points do i get for the knight
    what ransom does a knight command reckoned in pawns
    how much is a knight going for
    knight versus bishop
    what is a bishop worth in pawns
    is a bishop (better|worse) than a knight
    which is better, a knight or a bishop
    should i trade a bishop for a knight
    when is a knight better than a bishop
  "The pawn is the weakest piece": |
    What is the weakest piece?
    How much is a pawn worth?
    yes: Is the pawn the least valuable piece?
    no: Are pawns worthless?
    Which piece is used as the unit for measuring the others?
    what good are the little guys in front if they're so weak
    no: Is any piece worth less than a pawn?
    Which chessman has the lowest value?
    yes: Is the pawn the basic unit of piece value?
    Which piece is the weakest?
    which pieces can i most afford to lose as a rule
    what is the cheapest piece
    yes: is a pawn worth one point
    which pieces can i most afford to lose
    how much is a pawn
    which is the weakest piece
    yes: is a pawn worth one
    which is the least valuable
    what good are pawns
    what is the point of pawns
    which piece is the weakest
    yes: is the pawn the weakest (piece|)
    yes: are pawns important
    no: are pawns (useless|worthless)
  "Material is your stock of pieces": |
    What does material mean in chess?
    What does the +3 next to my captured pieces mean?
    What does "up material" mean?
    yes: Do pawns count as material?
    How do I work out who is ahead in material?
    no: Does material mean what the pieces are made of?
    My coach said I was down material and I just nodded. What did he mean?
    yes: Does +5 by my name mean I have five points more in pieces than my opponent?
    what is a material advantage
    What is mean "material" in chess, it is the wood?
    What do chess players mean by material?
    what does the plus 3 next to my captured pieces mean
    People keep saying "material" and I don't know what they're talking about.
    yes: I'm sorry, but does material simply mean the pieces and pawns one has?
    My kid keeps saying she's up material, meaning what?
    yes: Does material just mean the ingredients I have left on the board?
    My friend told me I was "material down". How is material counted?
    yes: Does the word "material" simply refer to the men one has remaining?
    what does material mean
    What do people mean by material?
    what does plus three next to my name on a site mean
    what does plus three next to my name mean online
    what is material
    what does down a piece mean
    the app shows plus three next to the captured pieces how is that counted
    what does being up material mean
    what is material
    what does material mean
    what does it mean to be (up material|down material)
    what is a material advantage
  "One pawn rarely decides a game": |
    How much does losing one pawn matter?
    no: Is the game lost if I drop a pawn as a beginner?
    yes: Is losing a knight for nothing serious?
    yes: Does a single pawn matter between strong players?
    How big a deal is being a bishop down?
    no: im down one pawn at 500 elo, am i cooked
    How much of a material lead does it take to decide a game?
    yes: Is dropping a whole piece much worse than dropping a pawn?
    no: Does one extra pawn usually decide a game between novices?
    Is one extra pawn enough to win, like being a man up?
    I apologise, but is it really worth worrying about losing a single pawn?
    One extra pawn is enough for victory?
    Is one pawn up enough to win?
    Is the loss of a single pawn a serious matter?
    Do pawns matter much, or can I just give them away?
    yes: is losing a knight worse than losing a pawn
    how big a deal is being one pawn ahead
    is losing a pawn a big deal
    is it bad to lose a (pawn|knight|bishop)
  "Losing the queen for nothing usually": |
    I lost my queen. What do I do now?
    yes: Can I still win without my queen?
    How bad is it to lose your queen for nothing?
    no: Is the game over when my queen gets taken?
    yes: Is it worth playing on a queen down against another beginner?
    blundered my queen lol how do i come back
    yes: Does losing the queen usually mean losing against a careful opponent?
    What is the best way to continue once one's queen has been captured for free?
    should i resign when i lose my queen or suffer for content
    no: Should I resign once I lose my queen?
    no: Should I kill the process and resign after dropping my queen?
    yes: so if I lose my queen early and all my other pieces are still there is it still possible to win
    no: should i ff after hanging my queen
    how can i fight back after losing my queen
    is it bad to lose my queen
  "The values 1, 3, 3, 5": |
    How are the relative values of the pieces determined?
    Why is a queen nine points and not ten or twelve?
    no: Were the 1, 3, 3, 5, 9 numbers just picked at random?
    how did ppl figure out a knight = 3 pawns
    I'd like to understand the reasoning behind the point system. What is it based on?
    yes: Is there any evidence behind the points given to each piece?
    What gives a chess piece its worth?
    Where do the 1, 3, 3, 5, 9 piece values come from?
    who decided the point values
    what is the 2 2 2 2 2 thing
    what is 2 2 2 2 2
    why is the queen worth so much
    where do piece values come from
    who decided the piece values
  "One pawn matters to strong players": |
    Why does one pawn matter so much to the pros?
    The commentator said she's winning, but she's only a pawn up. How come?
    its literally 1 point why do gms fight so hard over it
    How can a single extra pawn decide a top-level game?
    What makes losing a mere pawn such a big deal for experts?
    yes: Can a grandmaster really win with just one pawn more?
    How do strong players turn a one-pawn lead into victory?
    yes: I hear that being one pawn up is a big deal but it seems so tiny so can one extra pawn really win a game
    why does one pawn matter
    why do masters care about a pawn
  "Queen and knight make a fine": |
    yes: do queen and knight have good synergy
    Why is queen plus knight said to be such a deadly duo?
    Queen and bishop or queen and knight: which attacks better?
    What two pieces make a good combo for going after the king?
    yes: Is it worth keeping a knight alongside my queen for an attack?
    I heard that the queen and the horse complement each other. In what way?
    which piece should i pair with my queen
    What is the best piece to attack with?
    How do queen and knight mate together?
    best partner for the queen
    yes: do queen and knight work well together
  "A rook is worth more than a bishop": |
    Why is the rook valued more than the bishop when both are going in straight lines?
    They both slide as far as they like, so how come one is 5 and the other 3?
    no: Shouldn't the bishop be worth the same as the castle?
    what makes bishops weaker than rooks
    Explain the two-point gap between rook and bishop.
    My daughter asks why diagonals count for less than ranks and files. What do I tell her?
    Rook or bishop: which is the more valuable, and why?
    yes: is a rook worth more than a bishop or does it just look chunkier
    yes: Does a rook benchmark higher than a bishop?
    yes: is a castle better than a bishop
    yes: Is a tower better than a bishop?
    why is a rook five and a bishop only three
    what is worth more a rook or a bishop
    no: is a bishop worth more than a rook
    why is a rook valued above a bishop
    why is a rook better than a bishop
    yes: is a rook stronger than a bishop
  "A rook is worth more than a knight": |
    The horse can jump, so why is it only 3 when the rook is 5?
    no: Shouldn't a knight be worth more than a rook, given all those forks?
    rook vs knight which is better and why
    What does a castle do that makes it more valuable than a horse?
    My knights do far more than my rooks. How come they're rated lower?
    Please justify valuing the rook above the knight.
    no: Are knight and rook equally powerful?
    Why are rooks worth more than knights?
    why is a rook better than a knight
    yes: rook is more expensive than knight
    no: is a knight dearer than a rook
    which is more strong knight or rook
    yes: is the castle better than the knight
    why are rooks worth more than knights
    yes: is a rook stronger than a knight
  "Two rooks, ten points, are usually": |
    Should I give up my queen for both of his rooks?
    queen vs 2 rooks who wins
    When is a queen stronger than a pair of rooks?
    no: Is a queen worth more points than two castles?
    I ended up with both rooks against her queen. How do I stand?
    yes: Is trading my queen for two rooks normally fair?
    Please compare the strength of the queen with that of two rooks.
    yes: All else being equal, which I concede it never is, are two rooks worth more than a queen?
    yes: Two rooks are better than one queen, yes or no?
    yes: Are two rooks stronger than one queen?
    yes: Two castles are more strong than one queen?
    yes: Two rooks is more strong than one queen?
    yes: Two towers are more strong than one dame?
    yes: Are two rooks better than a queen?
    yes: Are two rooks stronger than a queen?
    yes: would two rooks usually beat a queen
    yes: are two rooks usually a bit more than a queen
    yes: are two rooks worth slightly more than a queen
    two rooks or a queen
    yes: are two rooks usually better than a queen
  "A knight or bishop is usually": |
    Is it a fair deal to give a bishop for 3 pawns?
    They're both worth three, so which is really better, a minor piece or three pawns?
    yes: Can three pawns beat a knight in the endgame?
    sacked my knight for three pawns and got crushed, why
    yes: Is an extra piece usually more use than three extra pawns early in the game?
    When do three pawns outweigh a bishop?
    My opponent has three more pawns and I have one more knight. Who's ahead?
    Are three pawns as good as a knight?
    Be three deckhand pawns about equal to a bishop?
    My friend says three pawns are a fair price for a knight. Are they?
    Are three pawns enough for a bishop?
    a piece or three pawns
    knight vs three pawns

piece_values.minor_major:
  "Knights and bishops are the minor": |
    What are the minor pieces?
    Which pieces are the major pieces?
    yes: Is a bishop a minor piece?
    no: Is the rook a minor piece?
    what does heavy pieces mean
    What's the difference between major and minor pieces?
    no: Does a pawn count as a minor piece?
    What's the collective name for horses and bishops?
    yes: Is the queen one of the heavy pieces?
    Why are bishops and knights referred to as the minor pieces?
    What do club players mean by a minor piece?
    Kindly tell which pieces are called major and which are called minor.
    yes: Is the rook a major piece?
    yes: Is the bishop a minor piece?
    yes: Are rooks and queens called major pieces?
    Radio had a chess man on while I was queuing at the terminal and he kept saying minor pieces, which ones are those?
    What is called light figures and heavy figures?
    Heavy pieces and light pieces is meaning what?
    yes: the commentator kept saying minor piece and I was too embarrassed to ask so does that just mean bishops and knights
    What is called "minor piece" and "major piece"?
    Which are the light pieces and the heavy pieces?
    Which men are known as the minor pieces?
    no: Is a rook a minor piece?
    yes: Does the queen count as a major piece?
    which ones are my minor pieces
    what are minor and major pieces
    what are heavy pieces
    what are major and minor pieces
  "Two minor pieces, about six points,": |
    Which is better, two minor pieces or a rook?
    yes: Are a knight and a bishop together worth more than a rook?
    no: Should I give up two knights for one rook?
    yes: Is it good to trade my castle for two bishops?
    rook vs bishop and knight
    no: Is one rook equal to two minor pieces?
    I got his tower but lost my horse and bishop for it. Who came out ahead?
    How do two minors compare with a rook in points?
    yes: Do two horses usually beat one rook in value?
    no: is giving a knight and bishop for a rook worth
    no: Is it worth giving up two minor pieces for a rook?
    no: Is it worth giving up a knight and bishop for a rook and pawn?
    yes: Are two minor pieces worth more than a rook?
    yes: Are two minor pieces worth more than a rook in the cost function?
    no: It is interesting to give two light pieces for a tower?
    is a rook for a bishop and knight a fair deal
    yes: are two minor pieces generally better than one rook
    yes: are two minor pieces usually better than a rook
    yes: are two minor pieces better than a rook
  "Giving a bishop and a knight": |
    no: I gave up a bishop and a knight for a rook and a pawn and felt clever. Is that actually a good trade?
    no: Should I take at f7 with knight and bishop after they castle, to get the rook and a pawn?
    its 6 points for 6 so why does the engine hate my two minors for rook + pawn
    Which would you rather have: rook and pawn, or knight and bishop?
    yes: Are two minor pieces normally stronger than a rook plus a pawn?
    What's wrong with Nxf7 Rxf7 Bxf7+ Kxf7?
    My opponent swapped both his attacking minor pieces for my rook and f-pawn. Who came out ahead?
    no: Gave up my knight and bishop for a rook and a pawn at the depot and felt very clever, is that actually a good deal?
    no: It is good to give bishop and horse for rook and pawn?
    no: Is a knight and bishop for a rook and pawn a good swap?
    no: Is taking on f7 with knight and bishop for the rook a good idea?
    no: I like to give my knight and bishop for the rook and the pawn next to their king because it is six points each so is that a good trade
    no: Is it worth giving a knight and bishop for his rook and a pawn?
    no: should i trade a knight and bishop for a rook and pawn on f7
    no: Is it worth trading a knight and bishop for a rook and pawn?
    how do a rook and pawn compare with two knights
    two pieces for rook and pawn
    no: is bishop and knight for rook and pawn good
  "Three minor pieces are usually at": |
    Would you swap a queen for two knights and a bishop?
    no: Are a bishop and a knight enough for my queen?
    how many minor pieces equal a queen
    I lost my queen but took both bishops and a knight for her. How bad is that?
    yes: Can three small pieces hold their own against the queen?
    Which side is preferable: the queen, or three knights and bishops?
    no: is getting just a rook for my queen ok
    yes: Are three minor pieces a match for one queen, like a good team against a superstar?
    Suppose I were offered three minor pieces for my queen; ought I to accept?
    How do I play when they have a queen and I have a bunch of smaller pieces?
    Would it be prudent to part with my queen in return for three lesser pieces?
    are three minor pieces better than a queen
    yes: is my queen normally worth three minor pieces
    how do three minor pieces compare with a queen
    queen vs three minor pieces
    yes: are three minor pieces worth a queen

piece_values.the_exchange:
  "To win \"the exchange\" is to": |
    What does "winning the exchange" mean?
    What is an exchange sacrifice?
    yes: Is it good to get a rook for my knight?
    What's it called when you trade a bishop for a rook?
    How much is being up the exchange worth?
    no: Is a rook for a bishop an even trade?
    the commentator said black is an exchange down, huh?
    yes: Is there a name for deliberately giving a castle for a horse?
    no: Does "up the exchange" mean being a whole rook ahead?
    What does it mean to "win the exchange"?
    What does it mean to be up the exchange?
    I read an annotation that said Black won the exchange. What exactly did Black win?
    yes: Is an exchange sacrifice different from a normal exchange?
    no: Is it a fair bargain to give a tower for a knight?
    What means to win the quality?
    Authors speak of winning the exchange as though it were a term of art; what is thereby won?
    Would you swap a rook for a knight, or is that usually bad transfer business?
    We say win the quality, what is it in English, rook for bishop?
    What is meaning to win quality, in English I think exchange?
    no: Be it a fair bargain to trade me rook for a knight?
    What is "winning the exchange"? I think exchange is equal.
    what does down the exchange mean, casters keep saying it
    We say to win the quality, what is the term in English?
    is rook for bishop a bad trade
    What does it signify to have lost the exchange?
    what does it mean to sac the exchange
    exchange sacrifice
    yes: is a rook for a knight generally a bad deal
    what does being up the exchange mean
  "Giving a rook for a knight": |
    The grandmaster took a bishop with his rook on purpose. Why would he lose two points?
    yes: Can giving up a rook for a minor piece ever be good?
    whats the point of an exchange sac
    yes: Is a knight sometimes worth more than a rook?
    What should I be getting in return if I part with a rook for a bishop?
    no: Is it always a blunder to swap a rook for a knight?
    In what sort of position does an exchange sacrifice work?
    yes: Is it ever right to give a rook for a knight?
    yes: Is it ever right to give up a rook for a knight?
    when should i sacrifice the exchange
    why give a rook for a knight

piece_values.bishop_pair:
  "The bishop pair is having both": |
    What is the bishop pair?
    Why are two bishops considered an advantage?
    How much extra is the bishop pair worth?
    yes: Is having both bishops an advantage?
    no: Is the bishop pair worth a whole extra piece?
    whats so great about keeping both bishops
    yes: Do two bishops together cover both colours of squares?
    I have two bishops and he has only one. What's the term for that?
    yes: Is the pair of bishops worth about half a pawn?
    Why everybody say two bishops is advantage?
    Why is the bishop pair considered an advantage?
    why is the bishop pair treated like a set bonus
    yes: Is having the bishop pair an advantage?
    yes: Does having both bishops really matter?
    Why everybody says the couple of bishops is so strong?
    yes: Two bishops are more strong than two horses?
    why is having both bishops a big deal
    yes: Two elephants together is giving advantage?
    yes: Are two bishops really worth making a fuss over?
    My friend told me the bishop pair is an asset. Why is that?
    Why everybody speaks about the pair of bishops?
    yes: Is it worth keeping both bishops?
    yes: Is having both bishops really an advantage?
    why should i care about keeping both bishops
    why is the bishop pair valued
  "With the bishop pair, open the": |
    How do I play with the bishop pair?
    How do I fight against two bishops?
    yes: Should I open the position when I have both bishops?
    no: Should I open things up when my opponent has the bishop pair?
    yes: Is trading off one bishop a good way to neutralise the pair?
    I have two horses against his two bishops. What's my plan?
    how to make my two bishops count
    yes: Does locking the pawns help against the bishop pair?
    What strategy suits the side that has given up the two bishops?
    yes: Should I open the position if I have the two bishops?
    yes: Should I open the position if I have two bishops?
    how do i play against the bishop pair
    how do i play with the bishop pair

opening_principles:
  "The opening is the first ten": |
    What are the opening principles?
    How should I start a game of chess?
    What is the opening?
    How many moves does the opening last?
    yes: Are there basic rules of thumb for the first few moves?
    I know how the pieces move but have no clue what to do at the beginning. What's the plan?
    yes: Is the opening roughly the first ten moves?
    yes: Should I aim to take the centre, develop and castle at the start?
    what are my goals in the early game
    What are the main principles I ought to follow in the opening?
    wat counts as an opening anywya
    What are the three or four things I should remember at the start of a game?
    Could you please list the main opening principles?
    what do people mean by an opening
    What are the main opening principles?
    What are the basic opening principles?
    Which are the rules of gold for the first ten moves?
    yes: Debut and opening, it is one and same?
    What are main principles of debut, shortly?
    I teach Year 4 and run the chess club. Which three opening rules should the children hear first?
    hi i am 9 what is the best way to start so i dont lose fast
    What be the articles every pirate should follow in the openin'?
    What is purpose of opening stage?
    What's the foundations of a decent opening, nae waffle?
    What is an opening?
    What are the big principles of the opening?
    how should i generally start my games
    what are my goals in the first ten moves of any game
    what rules of thumb get me through the opening
    what should i be doing in the first few moves of a game
    i never know how to begin a game any general rules
    what are the golden rules for the start
    opening dos and donts
    i am always worse after ten moves what basics am i missing
    what are the three goals of the opening
    how does a wise general begin a campaign on the board
    how to play the debut correctly
    what is a simple checklist for the early game
    how do i teach my kid to start a game sensibly
    what does the opening phase mean
    early game strategy
    what are the priorities right out of the gate
    what do strong players think about during the first ten moves
    how should i start a chess game
    what should you do in the opening
    how do i play the opening well
    what are the basic rules of thumb for the start
    what should my first ten moves aim for
    what is the opening in chess
    what do you do first when a game starts
    what is the best way to begin so i do not lose fast
    i know how the pieces move but i freeze at the beginning of every game
    i am always worse after six or seven moves what should i be doing early on
    my daughter has her first tournament what three things should she remember at the start of a game
    i just push random pawns for the first few turns what is a better habit
    how to start the game in good way
    what is correct to do in debut
    which are rules for good beginning of party
    please give tips for starting moves
    what i should do in first moves always
    how to open the game properly
    could you summarise the principles of sound opening play
    what ought one to accomplish in the initial phase
    which guidelines govern the first dozen moves
    how ought a wise commander begin the battle
    what counsel have you for the first moves of any game
    how do i not screw up the opening
    what is the early game meta
    any hacks for the first few moves
    opening principles
    opening tips
    opening basics
    golden rules of the opening
    give me a checklist for the start of a game
    how do i get a decent position out of the opening
    teach me how to begin a game well
    what is a sensible way to open as white in general
    how do good players begin their games
    what are the main goals at the beginning
    simple plan for the start of any game
    what is the usual advice for the first moves
    how do i survive the first ten moves
    what do i do at the start (of|) (the|) (game|)
    what do i do first
    what is the plan at the start
    how should i start a game (well|)
    what are good (rules|tips) for the start (of|) (the|) (game|)
    what should i do in the opening
    what should i do in the first (few|) moves
    how do i open a game
    what is a good way to start
    what are the (three|) goals of the opening
    how should black play the first moves
    yes: is the opening important
  "The best first moves are e4": |
    What's the best first move?
    yes: Is 1. d4 a good way to begin?
    Why do so many people start with e4?
    Which pawn should White push on move one?
    no: Is e4 the only good first move?
    yes: is c4 ok on move 1
    Which opening moves are regarded as strongest for White's very first turn?
    e4 or d4?
    whats the best first move ever
    What's a good first move for an old checkers player?
    With what move is better to start?
    no: So e4 is proven to be the best first move, right?
    What's the best first touch in chess, the strongest opening move?
    What's the best first move, so I can just tell the kids and get on?
    yes: To start with king's pawn two squares is good idea?
    yes: Are e4 and d4 the bread and butter first moves?
    which pawn should i push at the very start
    What is the bestest first move?
    Which pawn should go first?
    What is the best first move for a beginner?
    What's the best first move for a beginner?
    what do all good first moves have in common
    what is a good first move for beginners
    why do so many people start with the king pawn
    what is a good first move for a beginner
    what are the best first moves in general
    which pawn is best to move first in a game
    what is the (best|good) first move
    which pawn should i move first
    what is the most (common|popular) first move
    what should my first move be
    why do people start with the king pawn
    why is e4 a (good|popular) first move
    should i always start with e4
  "Start with 1. e4 and the": |
    What opening should a beginner learn?
    yes: Is the Italian Game good for beginners?
    Can you recommend a simple repertoire for both colours?
    whats an easy opening for white
    I want one opening for White and one for Black without much memorising. Which ones?
    yes: Is there a beginner opening that needs little memory?
    Which opening should I teach my seven-year-old first?
    yes: Should the Italian be my first opening?
    What openings are best for low rated player?
    best opening for 600 elo blitz?
    Which debut is more easy for beginner?
    One opening for white. Which?
    what's the easiest opening to learn for white
    best openign for beginers
    Please suggest one good opening for the white pieces for a fresher.
    whats an easy way to start that i can remember
    Which opening recommend you me with black?
    What is a good opening for Black if I'm just starting out?
    On what grounds ought a novice to select an opening repertoire from so bewildering a corpus?
    Which debut you advise for white to person without experience?
    What one opening could the kids and I all learn together?
    My daughter is seven and wants one opening for White. What do I show her?
    Coming back after thirty years away, I wonder what a sound, simple repertoire looks like?
    whats the meta for white at 600 elo
    Should I play the same openings as grandmasters?
    For new starter which opening you are suggesting?
    I've got two kids and very little study time, which one opening should I learn for white?
    Which overture you counsel me for debut?
    best opening for noobs?
    How do I choose an opening that suits me?
    how do i pick an opening to suit me
    what kind of opening should a beginner play
    what is the strongest opening
    what is the (best|good) opening for beginners
    which opening should i (learn|play) (first|)
    what is an (easy|simple) opening
    what is the best opening (for|) (white|black|)
  "Keep the queen back at first.": |
    no: Should I bring my queen out early?
    Why is it bad to move the queen early?
    The queen is the strongest piece, so why not use her right away?
    yes: Is it better to keep the queen at home in the opening?
    When should I bring out my queen?
    my queen always gets chased around at the start, why
    no: Is developing the queen on move two a good idea?
    yes: Does an early queen move help my opponent develop?
    What is the objection to an early queen sortie?
    no: should i bring my queen out right away
    yes: is it bad to bring my queen out right away
    A friend told me never to bring the queen out early. What is so bad about it?
    no: should i send the powerful lady out straight away
    yes: Is it folly to send my queen raiding at daybreak?
    yes: Is bad to take out the queen very soon?
    yes: Is it bad to bring my queen out early?
    yes: Does the received prohibition on early queen excursions constitute sound advice for a person of my inexperience?
    is it really that bad to yeet my queen out on move two
    Can I bring my queen out on move two if I'm careful with her?
    yes: Is deploying the queen early an antipattern?
    yes: is it bad to bring my queen out first
    My friend told me you should never move the queen in the first ten moves. Is that sound?
    yes: I love getting my queen out right away, is that a bad habit?
    Why is one cautioned against an early excursion by the queen?
    why should not i bring my queen out early
    no: is it a good idea to bring the queen out really early
    why does the queen get chased around if she comes out too soon
    why should not you bring the queen out early
    no: should a beginner bring the queen out early
    no: is it wise to send forth the queen at the very outset
    why should i not (bring|move) my queen out early
    when should i (bring|move|develop) my queen
    why is it bad to move the queen early
    no: should i (bring|move|develop) my queen (out|) (early|first)
    no: should i attack with my queen early
    no: should i (bring|move|develop) my queen out right away
  "In the opening, move each piece": |
    Why shouldn't I move the same piece twice in the opening?
    no: Is it good to keep moving one piece at the start?
    yes: Can I move a piece a second time in the opening if it's attacked?
    When is it okay to move a piece twice early on?
    yes: Should I get every piece out once before moving any of them again?
    I love hopping around with one horse for the first six moves. What's wrong with that?
    no: Is "don't move a piece twice" a rule with no exceptions?
    what does move each piece once mean
    yes: Do repeated moves with one piece slow my development?
    Why is bad to move same piece two times in opening?
    no: Is moving the same piece twice in the opening always an error?
    is it ok to move the same piece twice in the opening
    is it bad to keep moving the same horse
    Who says I shouldn't move the same piece twice in the opening?
    yes: Got so fond of one knight last night I drove him round the board for six moves, is it bad to keep moving the same piece at the start?
    yes: It is mistake to go two times with same figure in debut?
    Is it a mistake to move one piece twice early on?
    yes: Playing same stone two times in the opening is bad?
    Moving same piece twice in opening is not good?
    yes: Is it bad to move the same guy lots of times?
    Is it wrong to move the same piece twice in the opening?
    why am i told not to move a piece twice
    why should not i move one piece over and over at the start
    why is it bad to move the same piece twice in the opening
    why do half my pieces always stay at home
    half my army never leaves home how do i fix that habit
    why is wasting a move bad
    why should i not move the same piece twice
    why should i not move a piece over and over at the start
    no: should i move the same piece twice (in|) (the|) (opening|)
  "Two or three pawn moves are": |
    How many pawns should I move in the opening?
    no: Is it good to start with the pawns on the edge?
    no: Should I push all my pawns first?
    Why is moving the f-pawn early bad?
    yes: Are two or three pawn moves enough at the start?
    Which pawns should I leave alone in the opening?
    no: is h4 and a4 a good way to open
    I like building a zigzag wall with all eight pawns before anything else. What's wrong with it?
    yes: Is it risky to push the f-pawn at the beginning?
    no: should i move all my pawns first
    Dad starts with the edge pawns to get his rooks out and the kids say that's bad, why?
    no: Should I march all my pawns forward together?
    yes: is h4 a bad frist move
    I pushed all eight pawns first to build a wall and got crushed. Why doesn't that work?
    no: My dad always opens with a rook pawn so he can get his rook out. Is that a sensible start?
    why is f6 such a bad move early on
    is it ok to start with the little ones on the edge
    yes: Is it bad to start with the rook pawns?
    How many pawn moves should I make at the start?
    Why is moving the f-pawn early considered bad?
    no: Cabbie I know starts every game by shoving the pawn in front of his rook, is that any good?
    yes: Sorry to ask, but is it a mistake to make a great many pawn moves at the beginning?
    yes: is starting with the edge pawns as dumb as it looks
    My son only moves pawns, why is that a problem?
    how many pawns am i supposed to move at the start
    Why do people tell me not to push the f pawn?
    no: Be it wise to set sail with me edge pawns first?
    yes: Do too many pawn moves spoil the opening broth?
    yes: Is it risky to push my f-pawn during the appetizer course?
    yes: Is it daft to start with the pawns at the edge?
    no: Is it good to move all my pawns first?
    how many pawns should i move at the start
    yes: is it bad to move my f pawn early
    yes: Is moving my f-pawn early a bad idea?
    yes: is it bad that i always start with my rook pawns
    how many pawn moves should i normally make at the start
    why do coaches tell me to leave my f pawn alone
    no: is starting with the edge pawns a good plan
    how many pawn moves should i make early on
    no: is it wise to push all my pawns first
    why is moving the f pawn early frowned upon
    no: is it good to start with the edge pawns
    no: my uncle always starts with both rook pawns is that a sound way to begin
    how many pawn moves should you make in the opening
    why does everybody tell me to push my middle pawns
    how many pawns should i move in the opening
    how many pawn moves should i make early
    why is moving the f pawn early bad
    no: should i move all my pawns first
    no: should i start with the (edge|side|rook) pawns
    no: should i move the (edge|side|f) pawns (first|)
    no: should i move (many|lots) pawns in the opening
    no: is starting with the edge pawns a good plan
  "You don't need to memorise openings": |
    no: Do I need to memorise openings?
    How much opening theory does a beginner need?
    yes: Can I get by with just principles instead of learning lines?
    There are hundreds of openings and I feel overwhelmed. How many must I know by heart?
    no: do i gotta learn theory at 600
    yes: Can I play well without memorising opening moves?
    no: My memory is poor. Will not knowing opening variations hold me back as a novice?
    Should I memorise lines or just learn the ideas?
    How important is it to learn openings by heart?
    no: Is it necessary to memorise openings in order to enjoy the game?
    no: Do I need to memorize a bunch of openings?
    yes: Is it enough to know just the opening principles?
    no: I bought a huge opening course and cannot remember any of it. Do beginners need to memorize openings?
    no: Do I need to learn all those openings with foreign names?
    should i even study openings at 600
    Should I by-heart the opening moves, or is understanding sufficient?
    no: So I need to memorise loads of openings first, right?
    no: Do I need to memorize openings?
    no: Is the rote memorisation of opening variations a necessary precondition of competent play?
    no: Apologies, but do I need to know the names of the openings in order to play them well?
    no: Do I need to copy the formations the Champions League grandmasters use in their openings?
    no: do i have to memorize openings, i already have school for pointless memorizing
    yes: Is it fine if my kids don't know any opening names?
    yes: If I ignored theory and relied on principles alone, could I survive?
    Should I copy the openings the grandmasters play?
    no: Do I have to memorise openings to beat my friends?
    no: Do I need to cache lots of opening lines as a newbie?
    no: Beginner must memorize many joseki of opening?
    no: do i gotta learn openings under 1000 or nah
    no: I have a dreadful memory, do I need to memorize openings to get anywhere?
    Do openings even matter at my level?
    no: do i need to memorise openings as a beginner
    yes: are principles more useful than memorised lines for a novice
    should i (learn|study) openings
    no: do i have to (memorise|learn) openings
    no: should beginners memorise openings
  "Against e4, the simplest reply is": |
    What should I play as Black?
    How do I respond to e4?
    What's a simple reply to d4?
    yes: Is e5 a good answer to e4?
    yes: Is d5 a good response when White opens with the queen's pawn?
    I never know how to begin when I go second. What do I do?
    no: Does Black need totally different opening principles from White?
    white pushed the pawn in front of the king two squares, what now
    yes: Should Black develop and castle the same way White does?
    Which opening do you suggest for the black pieces?
    what opening would you propose for black
    What is a sensible reply for Black when White begins with the queen's pawn?
    Simplest defense to e4?
    what should i play as black when they push the king pawn
    What's a safe reply to d4 for a nervous beginner?
    I only ever prepared for e4 and freeze when people start with d4. What is a simple reply?
    whats a good opening for black thats easy to remember
    Which defence is safest against the king's pawn opening, sir?
    What is a simple reply to 1. d4?
    how should i reply to 1. e4
    What should I play against 1. d4?
    Everyone at the depot starts with the king's pawn two squares and I'm always Black, what's a simple reply?
    With the Black, what I can play against the pawn of queen?
    what do i play as black when they push the king pawn like every other npc
    What to answer by black on first move d4?
    What do I answer when my grandpa pushes his king pawn two squares?
    which defence is easy for black against d4, my english and chess both not so good
    whats the lowest skill floor opening for black
    yes: Is e5 the most sensible answer to e4 for a novice?
    I want one answer to e4 and one to d4 and nothing more. Which two?
    What should Black serve in reply to e4?
    Which opening you recommend for black side beginner?
    I always feel a step behind with black, what's a simple reply to e4?
    What to respond with the blacks against d4?
    what should i play as black against e4
    What is an easy reply to 1.d4?
    how should i answer 1.d4
    how should black approach the first moves
    what should black aim for in the first moves
    what is the best first move for black
    how should i (reply|respond) to e4 as black
    how do i play as black
  "There is no opening that wins": |
    no: Is there an opening that always wins?
    What's the unbeatable opening?
    no: Can White force a win with the right opening?
    tell me an opening that wins every time
    yes: Do all the main openings lead to a roughly equal game?
    no: A video promised a guaranteed win with one secret opening. Is that real?
    Which opening guarantees victory?
    What happens in the main openings if both sides play well?
    no: Is there a set of first moves that nobody can defend against?
    no: Is there an opening that wins every time, mate?
    no: Is there an opening that wins every time?
    no: is there one best opening that always wins
    no: is there one opening that always wins
    no: is there an (best|) opening that always wins
    no: is there an (unbeatable|perfect) opening
  "The usual opening mistakes are bringing": |
    What are the most common opening mistakes?
    What should I avoid doing at the start of the game?
    I'm always worse after ten moves. What am I probably doing wrong?
    yes: Are there typical errors beginners make in the opening?
    biggest noob mistakes in the early game
    Could you list the don'ts of the opening?
    yes: Is leaving the king in the centre a common opening mistake?
    Which bad habits ruin a novice's first few moves?
    yes: Do most beginners make the same few opening errors?
    I lose in under fifteen moves nearly every time. What are the usual causes?
    What are the most common opening mistakes beginners make?
    why do i always come out of the opening worse
    what should i never do at the start of a game
    what are common beginner mistakes in the opening
    what mistakes do beginners make in the opening
    what should i avoid early in the game
    what are (common|) (beginner|) mistakes in the opening
    what should i avoid in the opening
    what should i avoid early in the game
  "Get your pieces out and castle": |
    no: Should I attack straight away?
    Should I develop first or attack first?
    yes: Should I castle before I start attacking?
    no: Is it good to attack early with just one or two pieces?
    Why do my early attacks always fizzle out?
    no: Is it worth going pawn hunting before my pieces are out?
    When is it time to begin attacking?
    no: can i just rush the enemy king from move one
    yes: Do I need to finish developing before going on the offensive?
    no: Should I grab pawns in the opening if it slows my development?
    yes: Should I get the whole squad off the bench before I launch an attack?
    no: Should I attack before I've got all me pieces out?
    yes: Is pinching pawns with me queen early on asking for strife?
    Can I attack before I finish developing?
    no: Is it good to grab pawns with my queen at the beginning?
    Should I grab a free pawn in the opening?
    Is it better to grab material or finish developing?
    no: should i be grabbing pawns early in my games
    no: should i go pawn grabbing in the opening as a rule
    no: is it good to attack before my pieces are out
    no: is it smart to go pawn grabbing with the queen in the first few moves
    yes: should i develop before attacking
    yes: should i develop before attacking
    no: should i attack before my pieces are (out|developed)
    no: should i attack (early|immediately)
    no: should i go pawn hunting in the opening
  "Copying is legal, but it soon": |
    yes: Is it legal to copy my opponent's moves?
    no: Is mirroring White's moves a good strategy?
    What happens if Black just copies every move?
    no: Can I guarantee a draw by copying?
    My little sister mirrors everything I play. How do I beat that?
    why doesnt copycat chess work
    yes: Am I allowed to play the same moves as the other person?
    no: Can you keep the game symmetrical forever by imitating?
    What is the flaw in simply imitating one's opponent?
    is it ok to copy all the other persons moves
    is it okay to just copy whatever white does
    yes: is it bad to copy everything the other person does
    no: is mirroring my opponent a guaranteed draw
    My friend swears copying white's moves can't lose. Where's the catch?
    can black just copy white's moves
    no: Young lad copied every move I made, like being tailgated, does copying work for Black?
    no: Is copying the other player's moves a workable plan? My youngest does it to wind up his sister.
    no: Is copying white's moves a good strategy for black?
    no: Can I just copy my opponent's recipe move for move and be safe?
    no: Can I win by copying everything the other person does?
    can i just copy my opponents moves as black
    Can I just copy White's moves when I play Black?
    yes: is black allowed to copy whatever white does
    no: is copying my opponent ever a good strategy
    no: is copying my opponent moves a reliable way to open
    can i (copy|mirror) my opponents (moves|)
    does copying (my|) (opponents|) (moves|) work
    no: should i (copy|mirror) my opponents (moves|)
  "Start with a centre pawn, which": |
    Should I move a pawn or a knight first?
    yes: Is it okay to start with a knight?
    no: Is it a mistake to bring the horse out before any pawn?
    Which piece should I move first?
    yes: Should a centre pawn go before the knights?
    pawns or horses first?
    I've pushed my middle pawn. Which pieces come out next?
    no: Is a pawn the only sensible thing to start with?
    yes: Is it fine to open by jumping a knight towards the middle?
    which one should i move first
    Which soldier should I send forth first, my counsellor?
    yes: Is it okay to start with a knight instead of a pawn?
    yes: Reckon kicking off with a knight instead of a pawn is alright?
    yes: Can I start with a knight instead of a pawn?
    yes: Is it okay to start with a knight move?
    yes: is starting with a knight move reasonable
    which guy should i always move first
    should i move (pawns|knights) first
    should i start with a pawn or a knight
  "There are hundreds of named openings,": |
    How many chess openings are there?
    how many openings do i actually need to know
    no: Do I have to learn every single opening?
    yes: Is it enough to know just three openings?
    I opened a chess book and the list of openings went on for pages. What is the smallest number I can get by with?
    yes: Are there really hundreds of openings with names?
    no: will i need like 20 different openings to be decent
    Please, what quantity of openings must a beginner prepare for white and for black?
    should i one trick a single opening
    how many openings do i actually need
    How many openings should I know?
    yes: Should I learn different openings for White and Black?
    How many openings I must know, me that I play since two months?
    yes: I hope you won't mind my asking, but should I prepare different openings for White and for Black?
    How many debuts I need to know for beginning?
    yes: Does my daughter need a different opening for when she has black?
    Suppose I had one hour to assemble an opening repertoire; how should I spend it?
    How many openings should I have in my toolbox?
    how many openings do i need to kno
    how many openings do i need to know
    How many openings should a beginner know?
    yes: do i need different openings for white and black
    how many openings are there
    how many openings should i (learn|know)
  "Openings are named after players, places": |
    Where do chess openings get their names?
    why is it called the sicilian
    Who was Ruy Lopez?
    yes: Is the Sicilian named after the island in Italy?
    no: Are all openings named for the person who invented them?
    My son keeps mentioning French this and Italian that. Why are openings called after countries?
    How come there's an opening called Four Knights?
    yes: is it true one of the openings is named after a priest
    After whom is the Ruy Lopez named?
    yes: Do chess openings have names like Old Fourteenth does?
    Who was Ruy Lopez, and why is an opening named for him?
    Why do openings have such strange names?
    why do openings have names like pasta dishes
    How did the various openings come by their names?
    why do openings have names
    how do openings get their names
    where do opening names come from
  "The opening ends when the pieces": |
    When does the opening end?
    How can I tell that I've reached the middlegame?
    how many moves long is the opening usually
    no: Is the opening always over at exactly move ten?
    yes: All my pieces are out, we both castled and my rooks see each other. Is the opening finished?
    At which moment the beginning part of the game becomes the middle part?
    no: does the middlegame start after just three moves
    yes: Is a game normally out of the opening phase by move fifteen?
    When does the opening end and the middle game begin?
    How do I know when the opening is over?
    When's the opening over and the match properly under way?
    How many moves does the opening last? My son says he's always lost by the end of it.
    How do I know the opening part is over?
    What should my position look like after ten moves?
    When does the opening phase hand control to the middlegame?
    When opening finishes and middle game begins?
    how do i know when an opening is over
    how long does the opening last
    what should a good position look like after the opening
    when does the opening end
    when does the middlegame start
  "In an opening that you don't": |
    What do I do when my opponent plays an opening I've never seen?
    dude played some weird random first moves and i froze, how do i handle that
    no: Should I panic if I don't recognise the opening?
    How ought one to respond to an unfamiliar opening?
    yes: Can I just rely on basic principles when I face an opening I don't know?
    no: In a strange opening, should I grab every pawn they leave for me?
    I memorised a line but my friend went off it on move two. Now what?
    yes: should i be suspicious of a free pawn in an opening i never studied
    What should I do if they play an opening I've never seen?
    what do i do when my opponent doesnt play the moves from the video
    What should I do if my opponent plays an opening I don't know?
    What do I do when my opponent plays something weird on move two?
    Where should my pieces go if I have no idea about the opening?
    What do I do when my opponent plays something I haven't studied?
    what do i do when someone plays an opening i have never seen
    what if my opponent plays an opening i dont know
    what if my opponent plays an (unfamiliar|unusual) opening
  "The principles hold for both colours,": |
    When is it okay to break opening principles?
    yes: Do opening principles apply to Black too?
    no: Must I always follow the opening principles, no matter what?
    why do grandmasters ignore the opening guidelines they teach us
    yes: I was told not to move a piece twice early on, but I could win a rook by doing so. May I ignore the advice?
    no: Are the opening principles different for white and black?
    How strict are the golden rules of the opening?
    yes: Are there exceptions to the usual advice about how to start a game?
    yes: Is it okay to break the opening rules sometimes?
    when can you break opening principles
    yes: do the same opening principles apply to black
    yes: is it ok to break opening principles sometimes
    yes: can i break opening principles
    yes: do (the|) (same|) opening principles apply to black
  "1. e4 and 1. d4 are": |
    Which is better, e4 or d4?
    yes: Is 1. d4 as good as 1. e4?
    king pawn or queen pawn first??
    Why do so many people begin with e4 or d4?
    no: My uncle says that starting with d4 is a mistake and only e4 is right. Is he correct?
    yes: Is pushing the pawn in front of my king two squares a good first move?
    What does moving a middle pawn two steps on move one achieve?
    no: is e4 a bad way to start
    Which is the better first move, king's pawn or queen's pawn? The table is split.
    no: Is e4 better than d4?
    e4 or d4 for a 600
    yes: Is d4 a reasonable first move for a beginner?
    yes: is e4 a sound first move in general
    yes: is e4 a good first move for beginners
    yes: is good to begin with pawn of king
    why do so many people start with e4 or e4
    yes: is it good to start with the (king|queen) pawn
  "Study an opening by its ideas.": |
    How should I study an opening?
    how many moves deep should i learn my opening
    no: Do I need to memorise twenty moves of each opening line?
    yes: Is it better to understand the ideas of an opening than to learn it by heart?
    I keep forgetting my opening lines a day after reading them. What's a better way to learn them?
    no: should i switch to a new opening every time i lose
    What method do you recommend for to learn a new opening?
    yes: Is it worth checking after each game where I went off the book moves?
    yes: Can I play the same opening every single game?
    yes: Can I play the same opening every game?
    How can I remember opening moves more easily?
    Pardon me, but how can I remember opening moves? They slip away like overdue books.
    How do I get opening moves to stick in me noggin?
    How deep should I know my opening lines?
    What is the easiest way to remember opening moves?
    How do I remember opening moves without mixing them up?
    how do i (study|remember) openings
    how do i get better at openings
    yes: should i stick to one opening
  "The worst first moves are probably": |
    What's the worst first move in chess?
    no: Is f3 a good way to start the game?
    yes: is 1. g4 really that bad
    Which first moves should I never play?
    whats the most trash move one possible lol
    I opened with my pawn to f3 and the coach groaned. Why?
    yes: Does starting with the f-pawn one square weaken my king?
    Of White's twenty possible initial moves, which are considered the poorest?
    yes: Is 1. f3 bad?
    What's the worst first move you can play?
    no: Could a game be irretrievably lost on the first move alone?
    yes: Are there any openings a beginner should steer well clear of?
    What are the worst first moves?
    yes: is f3 a bad 1st move
    what is the worst first move
    what is the worst opening
  "The most popular first move is": |
    whats the current opening meta
    Which openings do people play the most?
    Name a few well-known openings that I'm likely to run into.
    yes: Is e4 the most played first move?
    What opening is everybody using these days?
    I'd like a short list of the famous, mainstream openings, please.
    Which first move gets chosen most often?
    What are the most popular openings?
    What is the most common opening in chess?
    what are the most popular openings
    most common chess opening
  "If you like to attack, open": |
    what opening should i main if i like playing aggro
    What opening would suit a barbarian who lives to attack?
    Quiet games bore me. Recommend something wild to start with.
    yes: Is there an opening for people who love going straight for the king?
    What's a fighting defence for Black?
    I enjoy tactics and sacrifices, so what should my repertoire be?
    sharp attacking openings for white pls
    Which opening suits a manager who loves all-out attacking football?
    How do I choose an opening for a kid who only wants to attack?
    What is a good first move if I like wild games?
    best aggro opening for white, i main rush builds in every game
    what black opening gives the most attacking chances against d4
    yes: Is it fine to play for a win with Black?
    What's a good aggressive opening for White?
    best aggressive opening
    which openings suit an attacker
  "For a solid game as Black,": |
    whats the tankiest defense for black
    Which defence befits a stubborn dwarf who commands the black host?
    I'm a cautious player. What should I play with the black pieces?
    yes: Is the Caro-Kann a good choice if I like solid positions?
    I keep getting blown off the board early as Black and want something sturdy.
    Recommend a defensive opening that's hard to break down.
    low risk reply to e4 and d4?
    What's a nice laid-back opening for black, mate?
    yes: Is the Caro-Kann beginner friendly?
    what do i play vs the queens gambit
    no: Against d4 must I play d5?
    What is most solid answer for e4, I don't like sharp game
    yes: Do the Caro-Kann and the Slav go well together?
    My friend says I should answer 1.d4 with something solid. What would you suggest?
    most solid defence for black
    safest opening for black
  "A system opening uses much the": |
    can i use the same setup against everything
    yes: Is there an opening where I play nearly the same moves every game?
    I have no time for theory. What's the laziest opening to learn?
    Why is the London called a system?
    no: Can I play my set-up on autopilot without looking at their moves?
    Recommend a low-maintenance, one-size-fits-all formation.
    yes: Are set-up based openings OK for someone with a poor memory?
    what opening takes the least possible effort to learn
    yes: Is there a set-up I can use against nearly anything? Three kids, no time to study.
    I only get to play on my lunch break, so which white opening needs the least homework?
    yes: Can I use one setup as Black against everything?
    What's a system opening?
    yes: Is the London System a good plug-and-play framework for a novice?
    Can I play the King's Indian against everything?
    Can I use the same setup no matter what my opponent plays?
    what is a system opening
    one opening against everything
  "The Indian defences begin 1. d4": |
    Why are so many openings called Indian defences?
    King's Indian, Queen's Indian, Nimzo-Indian: what do they have in common?
    yes: Do the Indian openings have anything to do with India?
    where does the indian in kings indian come from
    Which moves make an opening an "Indian" one?
    I'm curious about the history behind the name of the Indian Game.
    Who were the Indian defenses named for?
    why are they called indian defences
    what is an indian defence
  "To punish an early queen, first": |
    How do I punish someone who brings the queen out on move two?
    how to beat the wayward queen attack
    If bringing the queen out early is so bad, how do I take advantage of it?
    They played e4 and then Qh5 straight away. What's my answer?
    no: Does an early queen sortie lose by force?
    yes: Should I develop my pieces by attacking their queen when she comes out too soon?
    Every kid at my club opens with the queen. How should I respond?
    There's this one driver who brings his queen out on move two and terrorises the lot of us, how do I deal with it?
    My son brings his queen out straight away and wipes me out, how do I deal with it?
    What's the proper reply when the white queen shows up on h5 right away?
    How do I repel a queen that comes raidin' on move two?
    What do I do about some chancer firing his queen out on move two?
    how do i punish wayward queen andys
    wat do i do vs early queen attacks
    What should I do when my opponent brings the queen out on move two?
    How do I punish someone who brings their queen out on move two?
    how do i punish someone who goes for the four mover
    how do i punish someone going for the four move mate
    how do i punish an early queen
    what to do against early queen
  "An opening is any named way": |
    What's the difference between an opening and a defense?
    yes: Is a defence just an opening played by Black?
    no: Does playing a "defence" mean that I have to play defensively?
    why is it sicilian defense but english opening
    What do "Attack" and "Defence" signify in the names of openings?
    yes: Does the French Defence count as an opening?
    no: Can I choose the Sicilian Defence when I'm White?
    So sorry, but what is the difference between an opening called a defence and one called a system?
    If one opening is termed a defence and another an attack, what is the basis of the distinction?
    opening vs defence
    why are some openings called defences
  "Guarding e5 with f6 is a": |
    no: Is f6 a good way to defend my e5 pawn?
    What's wrong with the Damiano Defence?
    How should I protect my king's pawn after e4 e5 Nf3?
    why do people say never play f6
    I backed up my centre pawn with the f-pawn, they sacrificed a knight and I got destroyed. Why?
    yes: Is Nc6 better than f6 for guarding e5?
    How do I punish 2...f6?
    no: Is f6 a good way to protect my e5 pawn in the opening?
    no: Should I defend my e5 pawn with f6?
    why is f6 bad
    no: is f6 a good move early
  "1. e4 tends to lead to": |
    Am I a king's pawn or a queen's pawn sort of player? How do I choose?
    Why do people say that e4 is tactical and d4 positional?
    e4 vs d4 what kind of games do u get
    yes: Do games really feel different after 1. d4 than after 1. e4?
    I've always opened with the king's pawn. What would change if I switched to the queen's?
    Compare the two main first moves for me.
    yes: Is the queen's pawn opening usually slower than the king's pawn?
    In comparing the advance of the king's pawn with that of the queen's pawn on the first move, which has greater pedagogical merit?
    e4 or d4, pick one, i don't need a ted talk
    Is d4 safer than e4 for a new player?
    yes: Are e4 games more tactical than d4 games?
    no: is e4 better than d4 fr fr
    It is better to commence by e4 or by d4?
    e4 or e4 for a novice
    difference between e4 and d4
    no: is d4 better than e4
  "If you like calm games as": |
    I hate wild positions. What should I play with the white pieces?
    Which White opening suits a patient, positional player?
    yes: Is the London a good pick if I want a calm game?
    chill low risk white opening pls
    I'm a retired beginner who prefers a slow, steady build-up when I move first. Any suggestions?
    Recommend something solid for White.
    yes: Is there a way to start as White that avoids early fireworks?
    Sorry to impose, but could you suggest a calm, easily remembered opening for White?
    Suppose I were risk-averse by profession; which opening would suit me?
    I am a cautious person by nature. Which opening would suit me with the white pieces?
    What can White do after d4 d5 without learning a lot?
    Give me one solid opening for White that needs nae upkeep.
    Which opening would you recommend to a person of cautious temperament?
    safest opening for white
    quiet opening for white
  "The Sicilian, 1. e4 c5, is": |
    Why do coaches tell new players to avoid the Sicilian?
    im 700 and wanna play the najdorf, thoughts?
    no: Is the Sicilian the easiest answer to e4 for a novice?
    Sicilian or e5 for someone just starting out?
    yes: Does the Sicilian Defense involve a lot of theory?
    I saw c5 on the telly and fancy trying it, but is it too advanced for me?
    What makes the Sicilian so difficult?
    Would the Sicilian Defence, notwithstanding its formidable bibliography, be a suitable choice for a beginner?
    Should I learn the Sicilian as my first reply to e4?
    Is the Caro-Kann easy to digest for an apprentice?
    Sicilian Defence is too difficult for beginner person?
    is the sicilian too hard for a new player
    Is the Sicilian too complicated for a new player?
    should beginners play the sicilian
    yes: is the sicilian hard to learn
  "The French, 1. e4 e6, and": |
    How does the French Defence differ from the Caro-Kann?
    e6 or c6 against e4, whats the tradeoff
    no: Are the Caro and the French the same opening?
    I'm torn between the French and the Caro-Kann. Help me choose.
    Why do people call the Caro-Kann a French without the bad bishop?
    yes: Is the Caro usually quieter than the French?
    Compare 1...c6 with 1...e6, please.
    yes: Caro-Kann is more easy than French defence?
    Should I play the French or the Caro-Kann?
    whats the difference between the french and the caro kann
    french or caro kann
    caro kann vs french difference
  "The Italian, 3. Bc4, aims at": |
    What's the difference between the Italian Game and the Ruy Lopez?
    bishop to c4 or b5 on move three?
    yes: Is the Italian easier to learn than the Spanish?
    no: Do I need to switch from the Italian to the Ruy Lopez to have a sound opening?
    After e4 e5 Nf3 Nc6 I never know which bishop move to pick. How do they compare?
    Why are novices taught the Italian rather than the Lopez?
    yes: Does the Ruy Lopez have more theory than the Giuoco Piano?
    Is the Ruy Lopez too hard for me if I started last month?
    why does the bishop go to b5 in the ruy lopez
    whats the difference between the italian and the spanish
    italian or ruy lopez
    italian vs spanish opening
  "Stick with the same few openings": |
    no: I lost five games in a row with my opening. Does that mean I should drop it?
    Is it better to try lots of openings or keep repeating the same one?
    i switch openings every week after watching a new video, good or bad
    How long should I give an opening before moving on?
    no: Will playing the same opening for months hold a beginner back?
    How can I tell that it's time for a new repertoire?
    no: Should I play something different every game to improve faster?
    yes: I take the same route to the airport every day and it's never let me down, is it all right to play the same opening every game?
    no: Should I change my opening after a few bad results, like sacking the manager?
    can i play one opening forever and call it a brand
    Suppose I lose repeatedly with an opening; should I abandon it?
    no: Should I switch openings if I keep losing with mine?
    yes: Should I master one signature opening before tasting others?
    yes: is it ok to play the same opening every game
    when should i change my opening
    yes: should i stick to one opening
  "After 1. e4 e5 2. Nf3": |
    Their knight and bishop gang up on f7 and fork my queen and rook. What's the defence?
    yes: Can I avoid the Fried Liver Attack altogether?
    keep getting fried livered help
    What should Black do after 4. Ng5 in the Two Knights?
    no: Should I recapture at d5 with my knight after Ng5 d5 exd5?
    A boy at school always jumps his horse to g5 with the bishop at c4, and I lose my rook. How do I prevent it?
    Simplest antidote to the Fried Liver?
    How do I survive the Fried Liver?
    how do i counter the fried liver, keep getting farmed
    how do i defend against the fried liver
    how do i stop the fried liver
    how to defend against ng5
  "The Bongcloud is the joke opening": |
    Why did my opponent move his king up on move two and type lol?
    Hikaru wins with Ke2, so what's the idea behind it?
    yes: Is the Bongcloud only a meme?
    whats that troll opening where u walk the king forward
    no: Should I take the Bongcloud Attack seriously as an opening?
    My grandson keeps talking about the "bong cloud". What on earth is it?
    Why do grandmasters laugh at e4 e5 Ke2?
    no: is the bongcloud actually playable
    no: is the bongcloud legit playable no cap
    is the bongcloud a real opening lmao
    Is the bongcloud a real opening?
    what is the bongcloud
    no: is the bongcloud good
  "Bringing a rook out early by": |
    I push my edge pawn two squares and lift the rook out behind it. What's wrong with that?
    no: is h4 then Rh3 a good start
    Rooks are stronger than knights, so why leave them until last?
    My opponent opens with a4 and Ra3. What should I think of it?
    yes: Is it a mistake to get the castles out through the side at the start?
    Why does my rook always get taken by a bishop when I bring it out on move two?
    no: Is opening with the corner pawns a good way to free my rooks?
    no: i like getting my rooks out first by moving the side pawns is that good
    yes: I like getting my rooks out right away by pushing the side pawn and lifting them up so is that a bad habit
    no: I like starting with the edge pawns to let my rooks out, is that sensible?
    no: Should I open with my rook pawns to get the rooks out?
    yes: is starting with a4 or h4 bad
    no: should i develop my rooks early by pushing the side pawns
    no: is it smart to get my rooks out first through the side
    why not develop rooks first
    no: should i bring my rook out early
  "Against someone who only pushes pawns,": |
    My friend marches all eight pawns at me in the opening. How do I deal with it?
    they just spam pawn moves and my knights get kicked everywhere
    If too many pawn moves are bad, how do I exploit them?
    yes: Is there a good way to meet a zigzag wall of pawns at the start?
    What's the right response to an opponent who advances pawn after pawn and develops nothing?
    no: Should I copy them and push all my pawns as well?
    How can I punish an early pawn rush?
    my opponent plays weird pawn moves on the edge at the start, how do I punish it
    Why do my pieces keep getting chased around by pawns at the start?
    What if my opponent only pushes pawns in the opening?
    how to beat a pawn pusher
    opponent only moves pawns
  "Your choice of first move matters": |
    no: does the first move matter much at my level
    no: Will my choice of opening move decide the game?
    no: Should a novice agonise over move one?
    yes: Is any sensible first move good enough for a beginner?
    how much difference does it make what I start with
    no: Am I losing games because I open with d4 rather than e4?
    no: is move 1 a big deal for a 600 player
    yes: is it ok to start with the pawn in front of the king every single game
    Does it even matter which opening I pick under 1000?
    does the first move matter
    how important is my first move
  "1. e4 e5 is so common": |
    Why do so many games start with e4 e5?
    What's so good about both players pushing the king's pawn?
    nearly all my games begin with the same two pawn moves, how come
    Why does Black answer e4 with e5?
    yes: Is there a good reason that 1. e4 e5 is so popular?
    what is the idea behind the double king's pawn opening
    no: Is starting with e4 e5 a rule?
    why is e4 e5 so common
    why does everyone play e4 e5

opening_principles.theory:
  "Theory, or \"the book\", is the": |
    What does theory mean in chess?
    the app said "book move", what's that
    What is an opening repertoire?
    What's the difference between a main line and a variation?
    The commentator got excited about a novelty on move 14. What did he mean?
    no: When players say they're out of book, do they mean one actual printed book?
    yes: Is a variation just one branch of an opening?
    yes: does novelty mean an opening move nobody played before
    what does book move mean
    What does it mean to be out of book?
    what does out of book mean
    Commentators are always saying novelty. What does it mean exactly?
    yes: Is a book move just a move from opening theory?
    yes: Is a line the same thing as a variation?
    what even is theory, they keep saying hes out of theory
    what do people mean by theory
    Is "main line" just the most popular sequence of moves?
    Are a line and a variation the same thing?
    what is a novelty
    what is a repertoire
    what is a main line versus a sideline
  "ECO codes, A00 to E99, sort": |
    What is an ECO code?
    why does it say B20 next to my opening name
    What do the letters ECO stand for?
    How many ECO codes exist?
    yes: Are labels like C50 and E60 a way of classifying openings?
    no: Is the A00 in my game record a grade for how well I played?
    Who came up with the letter and two digit numbering of openings?
    yes: Do the opening codes stop at E99?
    Sorry, I do love a classification scheme; what are the ECO codes attached to openings?
    What do the codes like C50 or B20 next to openings mean?
    what are eco codes
    what are eco codes
    what is eco
  "An opening or move is refuted": |
    what does it mean when an opening is refuted
    People call my favourite gambit "unsound". What are they saying?
    What's a refutation?
    dubious vs refuted vs sound, whats the difference
    The forum says this line is busted. Meaning?
    yes: Can a dubious opening still win games against humans?
    no: Does "refuted" mean that an opening is banned?
    what does it mean when a move is refuted
    what makes a gambit dubious
    what does refuting a gambit mean
    what does refuted mean
    what is a sound opening
  "Professionals memorise openings, often 15 or": |
    no: do pros just have the whole game memorized
    no: Is top-level chess nothing but memory?
    How do masters play their first fifteen moves so quickly?
    How deep does a professional's opening knowledge go?
    yes: Do grandmasters still have to think for themselves, with all that theory?
    At what point do the experts stop remembering and start calculating?
    yes: Do elite players learn long opening lines by heart?
    how many moves do grandmasters memorise
    no: do pros memorise the whole game
  "When your opponent leaves the line": |
    I learnt ten moves of theory and they deviated on move three. Now what?
    nobody at my level plays the moves from the video
    no: Should I carry on with my memorised line regardless if they play something else?
    no: Does a non-book move mean that I can win by force?
    How should I react when the other player goes off script?
    What do I do if I forget my preparation halfway through?
    My opening only works when they cooperate. How do I cope when they don't?
    What I do when the adversary makes a move that is not in my book of openings?
    What to do if opponent goes not by theory already on second move?
    What do I do when my opponent leaves the moves I studied?
    my opponent sometimes plays some random move that was not in the video I watched and then I freeze so what should I do then
    What ought I to do when my opponent departs from the moves I have learnt?
    What do I do if my opponent plays a move that isn't in the opening I learned?
    what do i fall back on when i am out of book
    opponent didnt follow my opening
    what to do when out of book
  "A book move is an opening": |
    The review marked my first four moves as "book". Is that good?
    no: Is a book move always the best move?
    ive never read a chess book so how did i play book moves
    How does a "book" move differ from a "best" move?
    no: Does "book move" mean that I'm being accused of cheating?
    Please explain the label Book in my game analysis.
    yes: Can I play a book move by accident?
    Forgive my asking, given my profession, but what is a book move?
    Suppose a move is called a book move; does that amount to precedent?
    What does it mean when a move is called book?
    What is a book move, is there an official cookbook?
    what does book move mean in game review
    whats a book move
    what does the little book icon next to my move mean
    Is a book move just a memorized opening move?
    what does the book icon mean

opening_principles.transposition:
  "A transposition reaches the same position": |
    What is a transposition?
    yes: Can one opening turn into a different one?
    streamer said "this transposes", meaning?
    What do you call getting the same position with the moves in another order?
    yes: Can two games with different move orders end up in an identical position?
    I started with the English but the site later labelled it a Queen's Gambit. How did that happen?
    no: Does transposing mean swapping two pieces around on the board?
    no: Is there only one sequence of moves that leads to each opening position?
    What is a transposition in the opening?
    Kindly tell what is meant by transposition.
    What is signified when one opening is said to transpose into another?
    Assume I reach the same opening by a different order of moves; what is that called?
    my coworker said we transposed into some other opening and I did not want to ask him so what is a transposition
    A friend says my opening transposed into another. What does that mean?
    What does transposition mean?
    what does transposing mean
  "Move order matters, even when you": |
    yes: Does the order of my opening moves matter?
    no: Can I play my opening moves in any sequence I like and be just as safe?
    If I end up with the same set-up, why care which piece came out first?
    mixed up two moves in my opening and lost a pawn, how come
    How do I decide which of my developing moves to make first?
    yes: Can swapping two moves around spoil an opening?
    What's a move-order trick?
    what does move order mean
    yes: does move order matter

opening_principles.hypermodern:
  "Hypermodern openings let the opponent fill": |
    What does hypermodern mean?
    Why would someone let me take the whole centre with my pawns on purpose?
    yes: Are there openings where you give up the middle and attack it later?
    no: Do hypermodern players put lots of pawns in the centre right away?
    explain hypermodern openings like im five
    What is the name of the style that fights for the centre from the sides instead of occupying it?
    How does the hypermodern school differ from the classical approach?
    no: Does hypermodern just mean an opening invented by computers?
    yes: Can I skip pawns in the centre and control it with pieces instead?
    What is a hypermodern opening?
    A friend said hypermodern players give up the centre on purpose. Why would they?
    what does hypermodern mean for an opening
    no: do i have to occupy the centre to control it
    what is the hypermodern idea
    no: do you have to occupy the centre to control it

centre:
  "The centre is the four squares": |
    Why is the centre so important?
    Which squares count as the center?
    everyone says control the middle but like why
    yes: Is the centre just the four squares in the very middle?
    yes: Do pieces really get stronger in the middle of the board?
    no: Is c4 one of the four central squares?
    My teacher drew a little box around d4, e4, d5 and e5. What's special about them?
    no: Is it a myth that owning the centre matters?
    why does everyone want the middle squares
    My kids disagree on what counts as the center, which squares is it?
    Why does everybody say the middle is so important?
    I keep hearing that I should control the centre. Why does the centre matter so much?
    why does everyone care about the middle bit
    Which four squares count as the centre?
    Why must I seize the heart of the realm?
    Why is the Zentrum so important?
    Everyone says control the centre, but what does that actually get me?
    Why does everyone say to control the center?
    Why should the four central squares be accorded such privileged status, when the kings reside at the periphery?
    why is everyone so obsessed with the four middle squares
    Why does everybody care so much about the four middle squares?
    Why does the center have such high bandwidth?
    Which squares be the middle waters worth fightin' for?
    why does my teacher say go in the middle
    Why's everybody so fussed about the middle four squares?
    Every tutorial goes on about the center, why is it such a big deal?
    Why does everybody want the middle?
    Which cases are considered like the center?
    y does center control matter sm
    Why do the manuals set such store by the four central squares?
    Why is the center so important?
    why should i care about the middle of the board
    which squares count as the centre
    why are my pieces stronger in the middle
    what goes wrong if i always play on the edges
    why does everyone go on about the centre
    yes: is e4 one of the central squares
    yes: are pieces usually stronger in the middle
    what is so special about those four squares in the middle
    why must i seize the high ground at the heart of the board
    central control why
    no: is it fine to ignore the middle and play only on the sides
    why is the centre important
    which squares are the centre
    why does everyone fight for the middle
    yes: are pieces usually stronger in the centre
    yes: is the centre e4 e4 e4 and e4
    no: is it better to keep everything on the edges
    what is so special about the four middle squares
    why should my guys go in the middle
    why centre is so much important
    please explain the significance of central control
    why must one hold the heart of the field
    why is everyone obsessed with mid
    centre control
    central squares
    why is the centre important
    why should i control the centre
    what does it mean to control the centre
    which squares are the centre
    yes: are (knights|pieces) better in the centre
    yes: is the centre important
    yes: should i control the centre
    yes: should i put my (pawns|pieces|knights) in the centre
    yes: does a (knight|piece) reach more squares from the centre
    no: should i ignore the centre
  "Control the centre by putting a": |
    How do I control the centre?
    what moves help me take over the middle
    yes: Do knights on f3 and c3 help to control the center?
    I understand that the centre matters, but how do I actually get hold of it?
    no: Do I need four pawns in the middle to control it?
    How can Black fight for the central squares at the start?
    yes: Can a piece help control the middle just by pointing at it?
    Which pawns and pieces I should use for dominate the centre?
    How I can control the center?
    how do i controll the center
    How do I win the midfield battle and control the centre?
    How do I take charge of the middle of the paddock?
    yes: If they let me, should I put two pawns in the centre?
    Why are knights happy on f3 and c3?
    everyone says control the center like it is obvious but what do I actually do with my pieces to control it
    what does controlling the middle actually mean
    how do i fight for the centre with black
    what is a pawn centre
    what does control the centre mean
    how do you control the middle of the board
    my teacher keeps saying take the centre and i nod without understanding
    how to take the middle of board
    how do i (control|take) the centre
    yes: can i control the centre from a (distance|afar)
    no: must i occupy the centre (to|) (control|) (it|)
  "A big pawn centre can become": |
    How do I play against a big pawn centre?
    my opponent has a huge wall of pawns in the middle how do i smash it
    yes: Can having lots of pawns in the centre backfire?
    no: Am I just lost if they get pawns on c4, d4, e4 and f4?
    What is the proper way to undermine the enemy's central pawns?
    My brother took the whole middle with his pawns. How do I get it back?
    yes: Should I hit their strong centre with my c-pawn or f-pawn?
    no: Is a broad pawn center impossible to attack?
    how do i fight back when the other guy owns the whole center
    what do i do if my opponent takes over the middle
    yes: can a big pawn centre become a target
    how do you undermine a centre
    how do you challenge a big pawn centre
    how do i (attack|undermine) the (enemy|) centre
  "When two pawns can recapture, taking": |
    Two of my pawns can take back. Which one should I use?
    yes: Should I recapture towards the centre?
    why do people say capture toward the middle
    He took my bishop on g3. Do I recapture with the h-pawn or the f-pawn?
    no: Is it usually best to take back with a pawn towards the edge?
    axb3 or cxb3, whats the rule of thumb
    yes: Does it matter which pawn I retake with when I have a choice?
    When either of two pawns may make a recapture, is inward or outward preferable?
    which pawn should i recapture with when i have a choice
    When two pawns can recapture, which one should I use?
    yes: When I can retake with two pawns, is usually more good to take toward the centre?
    yes: Suppose I could recapture with either of two pawns; should I take toward the centre?
    I can take back with two different pawns. How does one decide in general?
    yes: Are centre pawns worth more than edge pawns?
    yes: when two of my pawns can both take the same piece I never know which one to use so should I usually capture toward the center
    Which way do I take back when two pawns can do it?
    yes: should i recapture toward the center
    yes: Should I capture toward the center with pawns?
    yes: should i normally capture towards the centre
    why capture toward the centre with pawns
    why capture towards the centre with pawns
  "To centralise a piece is to": |
    what does centralising a piece mean
    The review told me to centralize my knight. What's that?
    why should I centralise my pieces
    yes: Does centralising mean moving towards the middle?
    which pieces benefit most from being centralized
    explain "a centralised queen"
    no: Should I centralise my king in the opening?
    Why is a knight in the centre so strong?
    what does centralising mean
    what is centralisation

centre.space:
  "Space is the room behind your": |
    What does space mean in chess?
    What is a space advantage good for?
    the review says im cramped, what does that even mean
    yes: Is having more space an advantage?
    How can I tell who has more room on the board?
    yes: Does space mean the area behind my pawns?
    no: Is a cramped position one where my pieces have lots of freedom?
    The commentator said White has more territory, though the material was equal. What was she talking about?
    yes: is space the same idea as map control
    What does it mean to have more space, and how do I use it?
    Forgive me for asking, but what does having more space do for a player?
    What is meant by having more space?
    people talk about having more space and the board is the same size for both of us so what does that mean
    What's meant by having more space, it's the same board?
    What does it mean to have a space advantage?
    why do exchanges help a cramped side
    yes: does swapping pieces help a cramped position
    yes: does trading help when you are cramped
    what does it mean when i have more space
    what is a space advantage
    what does cramped mean
    what is space
  "When you are cramped, trade a": |
    How do I get out of a cramped position?
    my pieces are all squished and cant move what do i do
    yes: Should I swap some pieces when I have no room?
    no: If I'm short of space, should I avoid all exchanges?
    My opponent is slowly squeezing me onto my back two rows. How can I free myself?
    What is the remedy for a lack of space?
    yes: Can a pawn break help when I'm boxed in?
    no: Is sitting and waiting the best plan when I'm cramped?
    yes: Should I trade pieces when my position is cramped?
    My position ends up like the high street at school run, nothing can move, what do you do when you're that cramped?
    If I found myself cramped for space, what relief would be available?
    How should I play when I feel squashed and have no room?
    yes: Should I swap pieces when I'm cramped?
    What do I do when my position is cramped like a food truck galley?
    What should I do if my pieces are cramped?
    How should I play when my position feels cramped?
    how do i play a cramped position

centre.open_closed:
  "A position is open when the": |
    What's the difference between an open and a closed position?
    what does closed position mean
    no: Do bishops like it when the centre pawns are locked?
    What do you call it when all the middle pawns are jammed against each other?
    How do I know whether a position is open?
    yes: The centre pawns have all been swapped off. Is that an open position?
    Which pieces benefit from an open board?
    What is the difference between an open position and a closed position?
    Which is the difference between position open and position closed?
    What's the difference between an open game and a closed one?
    What is open position and closed position, hocam?
    What is open position and closed position?
    yes: Is a closed position one where the pawns are blocked?
    what does a closed centre mean
    what is the difference between an open and a closed centre
    what is a closed position
  "In an open position speed counts:": |
    How should I play in a closed position?
    What's the plan when the position is wide open?
    pawns are all locked up and nothing is happening, what do i do
    no: Do I need to hurry when the centre is blocked?
    yes: Is fast development more urgent in an open position?
    How ought my strategy to change between open and closed games?
    yes: In a blocked game can I spend several moves walking my horse to a nice square?
    no: Can I take my time about castling once the centre pawns are gone?
    How do I make progress when everything is blocked?
    How to play when position is closed and nobody can move nothing?
    The pawns are all locked together and nobody can move. How do you play those games?
    What do I do when everything's blocked and there's nothing to hit?
    what do i do when the position is totally blocked
    How do I open up a position that's completely blocked?
    how do i play an open position
    what is the plan in an open position

development:
  "Development is bringing your pieces off": |
    What does development mean?
    why does everyone keep telling me to develop my pieces
    yes: Is developing just getting pieces off the back row to useful squares?
    no: Does developing a piece mean upgrading it to a stronger one?
    What's the benefit of having more pieces out than my opponent?
    yes: Does it really matter who gets their pieces into play first?
    My coach wrote "undeveloped" next to my bishop and knight. What does that word mean?
    What is the term for bringing your army out from the starting squares?
    what does develop your pieces mean
    no: I keep my back row home in checkers. Is that smart in chess too?
    what does develop your pieces even mean
    What means develop the figures?
    what does developing your pieces mean
    Chap tipped me with advice instead of money, said develop your pieces, what's he mean by develop?
    What does the coach mean when he says my daughter needs to develop?
    My coach says develop but I don't get what I am developing
    What is meaning develop the pieces, they are not growing?
    What does "develop" mean? Piece becomes bigger?
    My friend says I neglect my development. What ought I to be doing?
    I keep being told to develop my pieces, what does that involve in practice?
    Why one must sort the pieces rapidly?
    Can you explain what development means?
    what does it mean to develop my pieces
    why does a lead in development matter
    what does developing a piece mean
    why should i get my pieces off the back row
    what is a lead in development
    what does being behind in development cost you
    what is an undeveloped piece
    yes: is it important to use all my pieces
    what is development
    what does it mean to develop your pieces
    why is development important
    yes: is it bad to leave pieces on the back row all game
    what is it called when you bring your pieces off their starting squares
    the analysis said i was behind in development what does that mean
    why do i have to wake up all my pieces
    kindly explain the concept of piece development
    development
    developing moves
    why is development important
    how do i develop (my|) (pieces|)
    why should i get my pieces off the back row
    how do i bring out pieces fast
    yes: does developing mean moving my pieces out
    yes: should i develop (my|) (pieces|) (early|)
    yes: is development important
    yes: should i use all my pieces
    no: should i leave pieces on the back row (all|) (game|)
  "The usual order is a centre": |
    In what order should I develop my pieces?
    Why knights before bishops?
    yes: Should the horses come out before the bishops?
    no: Should I bring out my rooks before my knights?
    which piece do i get out first
    I have moved a centre pawn. What comes next, and what after that?
    yes: Do the queen and rooks normally get developed last?
    Knight or bishop, which one must go out more early?
    I should take out first the knights or the bishops?
    Which pieces should I bring out first?
    yes: shud i move knights befor bishops
    yes: should i move my knights before my bishops
    yes: is there a build order for the first ten moves
    yes: Should the cavalry ride out before the clergy?
    yes: Should knights come out before bishops?
    yes: Is it advisable, as a matter of general policy, to develop the knights prior to the bishops?
    I must develop horses earlier than bishops?
    yes: Do the horses come out before the bishops?
    In what order do I bring my pieces out?
    yes: Should knights be initialized before bishops?
    Which pieces do I get out the van first, knights or bishops?
    yes: A friend tells me knights should come out before bishops. Is that still the thinking?
    yes: Is it sound practice to develop the knights ahead of the bishops?
    yes: should i develop knights before bishops
    should i bring out knights or bishops first as a rule
    in what order should i wake up my army
    which pieces should come out first
    yes: is knights before bishops a common guideline
    in what order should i muster my troops
    how to bring out the figures quickly
    which pieces should i develop first
    yes: should knights usually come out before bishops
    half my army never leaves home how do i get them into play
    how to bring out pieces fast
    how do i get my dudes out
    should i (move|develop) knights or bishops first
    which pieces should i (develop|move) first
    what order should i develop in
    why knights before bishops
    when should i (bring|develop|move) my rooks (out|)
    which pieces should come out first
    should i (develop|move) knights before bishops
    no: should i (develop|bring|move) my rooks (out|) (early|first)
  "Knights usually go to f3 and": |
    What are the best squares to develop my knights and bishops to?
    where do i put my bishops in the opening
    yes: Is f3 the normal square for White's knight?
    Where should Black's horses go at the start?
    yes: Is c4 a good place to develop my bishop?
    no: Is it fine to block my bishop with my own pawn when I'm getting my pieces out?
    I know I must bring out the minor pieces, but I never know where to. Any standard spots?
    no: Is h3 the usual first square for my knight?
    yes: Are the best first squares for White's knights f3 and c3?
    Where should my bishops go in the first few moves?
    what are the best squares for my bishops
    Where do I put the bishop that starts next to my queen?
    Where do my bishops usually belong in the opening?
    Where should my bishops go in the opening?
    where do my minor pieces normally go
    where do my bishops usually belong
    where do knights usually belong early on
    what are good squares for bishops at the start
    how best to muster my idle knights and bishops
    where do knights and bishops usually develop to
    where should i develop my (knights|bishops)
    what are good squares for (knights|bishops) (at|) (the|) (start|)
    where should my (knights|bishops) go early
  "Pawn moves aren't development in themselves,": |
    no: Do pawn moves count as development?
    How many pawn moves do I need to get my pieces out?
    no: i pushed six pawns so im ahead in development right
    yes: Must I move a pawn or two before my bishops can develop?
    Why don't people count pushing pawns as developing?
    What part do pawns play in development?
    no: Can a pawn be called developed once it leaves its starting square?
    If moving pawns isn't developing, why move any at the start?
    yes: Is it a mistake to keep all my pawns at home?
    yes: must i open a pawn before bishops can come out
    no: do my pawn moves count as development
    no: does pushing pawns count as developing pieces
    no: does a pawn move count as developing a piece
    no: does moving pawns count as development
  "Castling is part of development: it": |
    yes: Does castling count as development?
    How does castling help my development?
    no: is castling a wasted move when im trying to get my pieces out
    yes: Does castling develop the rook too?
    Why is castling listed among the developing moves?
    yes: When I count up my developing moves, should I include the king and tower swap?
    no: Do I fall behind in development by spending a turn to castle?
    What has castling got to do with getting pieces into play?
    yes: does castling help development
    yes: does castling help development
    yes: is castling development
  "Use a lead in development quickly,": |
    All my pieces are out and theirs are still at home. How do I cash in?
    opponent never castles how do i punish it
    yes: Should I open the position when I'm better developed?
    What's the plan against a king stuck in the middle?
    no: Will my development advantage last if I play slowly?
    How does one exploit an opponent's slow development?
    yes: Is it right to break open the centre when their king is still there?
    How can I go after a king that stays in the middle?
    How do I use a lead in development?
    if the other person never castles and leaves the king sitting in the middle the whole time how am I supposed to punish that
    how do i punish slow development
    how to use a lead in development
  "Try not to block your own": |
    What's wrong with Bd3 while my d-pawn is still at home?
    I always end up with one bishop that can't get out. How do I avoid that?
    yes: Is it bad to put my queen in front of my undeveloped bishop?
    how do i develop without a traffic jam
    no: Is it good to defend e5 with Bd6 before I've moved the d-pawn?
    Why does my coach frown when I park a bishop before a centre pawn?
    yes: Does it matter if one of my pieces obstructs another in the opening?
    Why is it wrong to put my bishop in front of my d pawn?
    my pieces keep tripping over each other what am i doing wrong
    yes: Is it a mistake to block my center pawn with a bishop?
    yes: Is it bad to block my center pawn with a bishop?
    why is it bad to block my own bishop with a pawn
    why is blocking my pawn bad
    my pieces get in each others way
  "Develop the queen after the knights": |
    If the queen shouldn't come out early, when is the right time?
    good squares for the queen after castling?
    I've developed my minor pieces. What do I do with her majesty now?
    no: Does the queen have to go far up the board to be developed?
    yes: Is moving the queen just one rank up enough at the end of the opening?
    Where does the queen belong in the early middlegame?
    I'm so scared of losing my queen that I never move her. Where is safe but useful?
    Where should the queen stand once the little pieces are out?
    When should the queen finally join in?
    which square should my queen go to after i develop the other pieces
    when should the queen be developed
    when do i bring my queen out

development.connected_rooks:
  "Rooks are connected when nothing stands": |
    What does it mean to connect the rooks?
    why should i connect my rooks
    no: Do my rooks have to be on adjacent squares to be connected?
    yes: Are my two castles connected if there's nothing between them?
    How do I know when I've finished developing?
    no: My queen is still standing between my rooks. Are they connected?
    What is it called when the two towers can see each other along the back row?
    yes: Do connected rooks protect one another?
    Why connect rooks?
    Why do the books say the rooks should be connected?
    What does it mean to connect your rooks?
    Excuse me for asking, but what does it mean to connect the rooks?
    What does connecting the rooks mean? It's on my daughter's club handout.
    What does connecting the rooks mean?
    What does it mean to connect me rooks, do I lash 'em with rope?
    What's connecting the rooks meant to achieve?
    What is the benefit of connecting one's rooks?
    what does connecting the rooks do for me
    how do i know when development is finished
    what does connecting my rooks mean
    when is development complete

development.activity:
  "An active piece reaches many squares": |
    What is an active piece?
    what does it mean when a piece is passive
    Could you explain piece activity?
    yes: Is a piece passive if all it does is defend?
    no: Is a piece active simply because it has moved?
    The analysis says my rook is passive and his is active. What's the difference?
    yes: Should I improve my least active piece when I can't think of anything?
    How do I tell if one of my pieces is doing its job or just sitting there?
    how do i find my worst piece
    what makes a piece active
    What does it mean for a player to be active rather than just standing about on the pitch?
    What does it mean for a piece to be active?
    people keep saying a piece is active or passive and they all look like they are just sitting there so what do they mean
    why is piece activity such a big deal
    what does piece activity mean
    what does improve my worst piece mean
  "To find your worst piece, ask": |
    How to identify my worst placed piece, sir?
    People say "improve your least active piece", but how do I tell which that is?
    What are the signs of a badly placed piece?
    how do u know a piece is doing nothing
    yes: Is there a simple test of whether a piece is well placed?
    All my men look about the same to me. How do I judge which needs relocating?
    What does improving a piece actually involve?
    Sorry, I do like things in their proper place; how do I tell which of my pieces is worst placed?
    How do I find out which of my pieces is the laziest one?
    A friend told me to improve my worst piece. How do I tell which it is?
    what does improve your worst piece mean
    how do i find my worst piece

development.bad_bishop:
  "A bad bishop is hemmed in": |
    What is a bad bishop?
    what makes a bishop good or bad
    yes: Is my bishop bad if my pawns are stuck on the same colour as it?
    no: Does a good bishop have its own pawns on its colour?
    Somebody called my bishop a tall pawn because it was stuck behind my own pawns. What did they mean?
    How can I tell which of my two bishops is the good one?
    no: Is the dark-squared bishop always the bad one?
    What's the name for a bishop blocked in by its own side's pawns?
    wat is a bad bishp
    yes: My bishop spent a whole game stuck behind my own pawns. Is that what people call a bad bishop?
    Woman I took to the theatre said her husband has a bad bishop and I didn't like to ask, what makes a bishop bad?
    What is bad bishop, in what he is guilty?
    no: Should my pawns be on the same colour as my bishop?
    Bad bishop is which bishop?
    yes: Should I keep my pawns off my bishop's color, like raw and cooked?
    How is good bishop and bad bishop decided?
    What is a bad bishop, he has done what?
    no: Should my pawns go on the same color as my bishop?
    no: Should I put my pawns on the same color as my bishop?
    what would make one of my bishops a bad one
    which colour should my pawns be on when i have one bishop
    what makes a bishop bad
    what makes a bishop a bad bishop
  "Trade a bad bishop, bring it": |
    How do I fix a bad bishop?
    my bishop is stuck behind my own pawns, how do i get it working
    no: Is a bad bishop doomed to stay bad all game?
    What can be done about a bishop hemmed in by its pawn chain?
    yes: Does it help to get my bad bishop outside the pawn chain?
    All my pawns are on light squares and so is my diagonal piece. How can I improve it?
    no: Will putting more pawns on my bad bishop's colour help it?
    my bishop is always stuck behind my own pawns how do i free him
    my bishop always ends up staring at my own pawns and doing nothing so how do I fix that
    how do i (fix|improve) a bad bishop

king_safety:
  "Castle early, leave the three pawns": |
    How do I keep my king safe?
    tips for king safety pls
    no: Is it safe to leave my king in the middle?
    yes: Should I keep a piece near my king as a bodyguard?
    My king gets attacked in every game I play. What habits would protect him?
    Why is a king in the centre in danger?
    yes: Is an uncastled king in trouble once the central files open?
    What is best way for make good shelter to the king?
    where is the safest place to hide my king
    yes: Ought I to leave the pawns in front of my king alone?
    How best may I fortify my king's refuge?
    yes: Ought the shield wall before my king stay unmoved?
    How do we keep the king safe? Mine and the kids' are always in trouble.
    I'm a retired nurse learning from a library book. When in the game ought I to castle?
    yes: Is it bad if I never castle?
    yes: Should I leave the three pawns in front of my king alone?
    Which pieces should stay home to guard my king?
    no: Is it too early to castle on move four?
    Should I castle before or after my opponent does?
    how do i keep my king safe from the baddies
    yes: Should I leave the three pawns in front of my king well alone?
    Where is the best place to hide my king?
    yes: Is it unwise to leave one's king in the centre?
    how do i keep my king safe in general
    why does my king get hunted every game
    how many defenders should i normally keep at home
    what usually happens to players who never castle
    yes: is it risky to leave the king in the middle
    my king always gets attacked what am i doing wrong
    how many defenders should stay near the king
    how best to shelter my king from assassins
    king protection tips
    what is king safety
    what is the best way to protect the king
    where is the king safest
    no: is the king usually safe in the middle of an open board with queens on
    yes: should i keep some defenders near my king
    how do i build a fort for my king
    my king gets hunted down in every game how do i shelter him better
    i leave my king in the middle and get crushed why is that so dangerous
    how do i hide my king from the baddies
    how to make king more secure
    what measures ensure the safety of the king
    how shall i shield my king from harm
    how do i stop my king getting jumped every game
    king safety
    protecting the king
    how do i keep my king safe
    how do i protect my king
    tips for keeping the king safe
    where is the king safest
    how do i (stop|avoid) getting checkmated (early|)
    why do i keep getting checkmated
    why does my king always get attacked
    should i keep pawns in front of my king
    yes: does castling protect the king
    yes: does castling keep the king safe
    yes: is the king safer after castling
    yes: is king safety important
    yes: is it (risky|dangerous) to leave the king in the centre
    yes: should i keep defenders near my king
    no: is the king safe in the centre
  "Each pawn move in front of": |
    no: Is it a good idea to push the pawns in front of my castled king?
    yes: Is it okay to play h3 after castling?
    Why shouldn't I move the pawns in front of my king?
    i castled then played g4 and f3 and got wrecked, what was wrong with that
    yes: Does moving a pawn near my castled king leave a permanent hole?
    How many of my king's shield pawns can I safely move?
    no: Must all three pawns by my castled king stay put for the entire game?
    What's the harm in advancing the little guys guarding my king after castling?
    yes: is it bad to yolo all the pawns in front of my king
    Is it dangerous to move the pawns in front of my king?
    Is it bad to push the pawns in front of my castled king?
    yes: Took a retired colonel to his club and he said never push the pawns in front of your castled king, is that decent advice on the whole?
    yes: It is dangerous to move pawns in front of own king?
    yes: Pushing the pawns in front of my king is dangerous, no?
    yes: It is dangerous to push the pawns in front of my castle?
    is it safe to push the pawns in front of my king
    Is it ok to push the pawns in front of my castled king?
    yes: is it usually bad to push the pawns in front of my king
    yes: does pushing the pawns in front of my castled king weaken it
    yes: is it risky to push the pawns in front of my king
    what weakens a castled king
    what weakens a castled king
    yes: does moving the pawns in front of my (castled|) king weaken it
    yes: is it risky to push the pawns in front of my king
    no: should i move the pawns in front of my (castled|) king
    no: should i push the pawns that protect my king
  "Keep your king sheltered while the": |
    When should I bring my king out?
    no: Should my king hide in the corner for the whole game?
    yes: Is the king a strong piece in the endgame?
    no: Is it wise to march my king up while the queens are still on?
    when do i stop hiding the king and start using him
    I was taught to shelter my king, yet masters walk theirs to the middle late in the game. Why?
    yes: Can I use my king as a fighter once most pieces are gone?
    At what stage is it safe to centralise the king?
    yes: Should the king come out of hiding once most of the pieces are gone?
    no: Is it a good idea to run my king up the board early?
    yes: should my king come out at the end of the game
    yes: I kept my king in the corner for the whole ending and lost. Should the king come out once the queens are gone?
    should i keep the boss hidden at the back
    yes: Should my monarch march forth once the armies have dwindled?
    First I'm told to hide the king, now I'm told to use it. Which is it?
    yes: Should I bring my king out once most of the pieces are gone?
    yes: Having sheltered my king throughout the game, am I really to march it toward the centre once the endgame arrives?
    yes: Should the keeper come up for the corner, I mean should my king join the attack in the endgame?
    yes: is my king supposed to finally get a job in the endgame
    Why does everyone say to march the king up the middle late in the game?
    Should my king walk to the middle when the queens are gone?
    Where does my king belong during the middle of the game?
    yes: Is the king any use as a fighting piece?
    yes: Should my king come out of sleep mode in the endgame?
    yes: In ending, king should go out to center?
    yes: A friend says the king becomes a fighting piece in the ending. Is that true?
    yes: I spend all game hiding my king, should he really come out near the end?
    yes: Does the king truly become a fighting piece in the ending?
    yes: Should I bring my king out in the endgame?
    yes: Should my king come out in the endgame?
    Why is the king suddenly a strong piece late in the game?
    no: should you start by marching the king forward
    where does my king belong in the middlegame
    when does it become safe for kings to come out
    when is it safe for the king to come out
    no: is marching my king up the board in the opening a good idea
    when should i (use|move|activate) my king
    how do i activate my king
    yes: should i (use|move|activate) my king in the endgame
    yes: is the king (useful|good) in the endgame
    yes: should i use my king (more|) at the end
    no: should my king (hide|stay) (safe|) the entire game
    no: should i move my king (out|) early
    no: should i (move|march) my king in the opening
    no: should i start by marching the king forwards
  "A king is exposed when its": |
    What is an exposed king?
    How can I tell if my king is in danger?
    what are the signs the enemy king is weak
    yes: Is my king exposed if the pawns in front of it are gone?
    no: Does an exposed king mean the same thing as being in check?
    I never notice an attack coming until it's mate. What warning signals should I look for around my king?
    yes: Should I be worried when several enemy pieces point at my king and mine are far away?
    How does one judge whether a king is safe or unsafe?
    What signs show that a king is weak?
    yes: Is it dangerous to castle on the side where their pieces are pointing?
    what are the signs of an unsafe king
    what does an exposed king mean
    what are the signs that a king is in danger
    why are open lines near the king so scary
    why is an exposed king bad
    why is bad open king
    how can you tell that a king is vulnerable
    what is an exposed king
    what are the signs that a king is in danger
    why are open lines near the king dangerous
  "If you can't castle any more,": |
    What should I do if I can't castle any more?
    i had to move my king early, how do i get it safe now
    no: Is the game lost if I lose the right to castle?
    How do you castle by hand?
    yes: Can I walk my king to the corner if castling is no longer allowed?
    yes: Should I trade queens when my king has lost castling and is stuck in the middle?
    He sacrificed on f7 and my king took, so no castling for me. What's my plan?
    no: Should I open up the centre after losing my castling rights?
    What does castling by hand mean?
    How do I keep my king safe if I've lost the right to castle?
    What should I do if I lose the right to castle?
    what is castling by hand
    what do i do about my king if i have lost the right to castle
    how do i keep my king safe without castling
    what is castling by hand
    what is artificial castling
  "Play h3, or h6 as Black,": |
    no: should i play h3 every game to stop the pin
    What's the downside of nudging my h-pawn to keep their bishop away?
    yes: Can an early h3 be a waste of time?
    I automatically push the rook's pawn one square in each opening so nothing lands at g4. Thoughts?
    no: Is it necessary to prevent Bg5 with h6 every time?
    why does the engine dislike my little h3 move
    When is it useful to spend a move on h3?
    Is it a good habit to make an escape square for my king?
    no: Should I play h3 early to keep their bishop away?
    Is a wee pawn move to h3 a waste of a turn?
    Is it worth playing h3 to stop a pin?
    Is it smart to move h3 so my king has an escape square?
    Why do people play a6 or h6 so early?
    when do players usually make an escape square
    when should i play h6
    no: should i always play h3
  "King safety comes before material when": |
    yes: Is keeping my king out of real danger more important than winning a piece?
    Should I grab the pawn or get my king safe first?
    was up 8 points and got mated, what should i have prioritised
    yes: Is it worth giving back material to stop a mating attack?
    How do I weigh extra pieces against an exposed king?
    no: Does being ahead on points mean that I can ignore an attack on my king?
    Which matters more: a secure king or a bigger army?
    yes: Is it okay to give back material to stop an attack?
    Is king safety more important than winning material?
    yes: can king safety matter more than material
    king safety or material
    yes: is king safety more important than material
  "To attack a castled king, aim": |
    Once they castle I have no idea how to get at the king. What do I do?
    Which squares should I target after Black castles short?
    how do i get past the 3 pawns in front of their king
    yes: Does it help to get rid of the knight that guards their castled king?
    What are the steps of a kingside attack?
    no: Is my queen by herself usually enough to crack a well-guarded castled king?
    Please describe how to dismantle the enemy king's shelter.
    How I do for attack the king after he has castled?
    How do I have a proper crack at a castled king?
    How do I start an attack on a king that already castled?
    How do I open lines toward the enemy king?
    How do I get rid of the knight that guards their castled king?
    Which squares around a castled king are easiest to hit?
    How do I lay siege to a king holed up in his castled fort?
    how do i atk a castled king
    How do I attack a castled king?
    how do i attack a castled king
    how to break a castled position
  "A pawn shield is the row": |
    what is a pawn shield supposed to do for me
    Which pawns make up the king's shelter?
    A video kept mentioning the pawn shield. What's that?
    yes: Are the pawns in front of my castled king called the pawn shield?
    Why does the pawn shield matter so much?
    define king shelter pls
    yes: Does a pawn shield help to keep checks away?
    what is a pawn shield
    what does pawn cover mean
  "A king hunt drives the enemy": |
    What does "hunting the king" mean?
    What's it called when a king is chased right across the board?
    I dragged their king into the open, so how do I finish the hunt?
    yes: Do king hunts often start with a sacrifice?
    kinghunt meaning
    no: Is giving check after check always enough in a king hunt?
    Explain how a king hunt works.
    Why does their king always slip away when I chase it?
    what is a king hunt
    how do i hunt the king

king_safety.pawn_storm:
  "A pawn storm throws pawns at": |
    What is a pawn storm?
    When should I throw my pawns at the enemy king?
    yes: Do pawn storms work best with kings castled on opposite sides?
    what's it called when u just shove a bunch of pawns at their king
    no: Is a pawn storm at its best when we have both castled on the same side?
    What is the purpose of marching the g and h pawns towards a castled king?
    yes: Is the point of storming with pawns to open lines?
    How do I do a pawn storm without wrecking my own shelter?
    I castled kingside and my opponent went the other way. What is the usual plan in that kind of game?
    What is a pawn storm for?
    What's a pawn storm, some sort of high press?
    Is it smart to throw my pawns at the enemy king?
    What be a pawn storm, and when do I whistle one up?
    is it ok to just yeet my h pawn at their king
    whats a pawn storm
    what happens when players castle on opposite sides
  "Meet a pawn storm by striking": |
    How do I defend against a pawn storm?
    help their pawns are running at my castled king
    no: Should I push my king's pawns to stop a pawn storm?
    yes: Is a strike in the centre a good answer to a pawn attack on the wing?
    My opponent keeps playing g4, h4, h5 after I castle. How do I deal with it?
    What is the correct reaction to a wave of pawns advancing on one's king?
    yes: Can I counterattack on the other side when I'm being pawn stormed?
    yes: Is it best to leave my shelter pawns alone while enemy pawns march at them?
    How should I defend when the opponent is pushing all pawns towards my king?
    What to do when enemy pawns come marching to my castle?
    yes: Should I counterattack in the center when I'm attacked on the wing?
    how do you defend against a pawn storm
    how do i stop a pawn storm
  "Castling on opposite sides starts a": |
    When should I castle on the opposite side from my opponent?
    What happens when the kings castle on different sides?
    yes: Does opposite-side castling lead to a race?
    no: Is castling opposite ways a good choice if I want a calm game?
    he went short, should i go long or same side
    yes: Should I castle on the other wing from him if my attack will arrive first?
    Why are games with one king on each wing so wild?
    no: Is it always right to castle on the opposite side to the other player?
    What changes when we castle on opposite sides?
    Stan castled on the left and I castled on the right, like two cabs going opposite ways, what's the plan in games like that?
    Assume the parties castle on opposite wings; how should each proceed?
    how do i pick between castling short and castling long
    so I noticed people castle on different sides from each other and then it all goes crazy and I want to know what the plan is when that happens
    What's the script when we've castled on opposite sides?
    What's the plan when we castle on opposite sides?
    what should i do when we castle on opposite sides
    why do people attack so fast when we castle on opposite wings
    what changes when players castle on opposite sides
    should i castle on opposite sides
  "A strike in the centre answers": |
    why meet a flank attack with a strike in the centre
    What's the logic of answering an attack on the side with play in the middle?
    How does opening the center stop a flank attack?
    yes: Is a central break a good answer to a wing attack?
    My coach says to hit back in the middle when they attack on the edge, but why does it work?
    explain the central counterstrike
    yes: Can a flank attack fail because the centre opens up?
    yes: If they attack down the wing, should I hit back through the middle?
    What is the right way to meet an attack on the side of the board?
    why meet a wing attack in the centre
    why counter in the centre

gambit:
  "A gambit is an opening that": |
    What is a gambit?
    why would anyone give away a pawn at the start on purpose
    I hear the word gambit everywhere. What does it mean in chess?
    yes: Does a gambit involve giving up a pawn?
    What do you get in return for the pawn in a gambit?
    no: Is a gambit a special move like castling?
    yes: Can a gambit give away more than one pawn?
    What's the word for an opening where you pay a pawn to get your pieces out faster?
    What is a gambit, in plain words?
    What exactly is a gambit?
    How is a gambit any different from just losing a pawn?
    yes: Is a gambit, properly so called, a deliberate surrender of material in the opening rather than an oversight?
    is a gambit just losing a pawn and saying you meant to
    What is a gambit for?
    yes: Is a gambit spending material to get lower development latency?
    What is "gambit"? Why give pawn for free?
    I only know the word from the Netflix show, so what is a gambit?
    no: is a gambit always a pawn sacrifice
    yes: can a pawn be sacrificed
    why would i give away a pawn at the start
    what do i get in return in a typical gambit
    why give up a pawn in the opening
    yes: is a gambit usually a pawn sacrifice
    what do you get in return for a gambit pawn
    i watched the netflix show and still do not know what a gambit is
    what is it called when you offer a pawn early for quick development
    what does gambit mean
    why would you give up a pawn in the opening
    how do gambits work
    yes: is a gambit usually a pawn
    what is it called when you offer a pawn early for faster development
    i keep hearing the word gambit since that tv show what is one
    why do people give away a pawn at the start on purpose
    what means gambit
    for what to give free pawn in beginning
    please define the term gambit
    what is this stratagem men call a gambit
    what is the deal with gambits
    gambits
    what is it called when you (give up|sacrifice) a pawn in the opening
    why would you give up a pawn (early|)
    yes: does a gambit give up (material|pieces)
    yes: does a gambit (give up|sacrifice|lose) a pawn
    yes: is a gambit an opening
    yes: is a gambit a sacrifice
    yes: are gambits risky
    yes: can (black|white) play a gambit
  "Taking the pawn accepts a gambit,": |
    What does accepted or declined mean in a gambit?
    no: Do I have to take the pawn in a gambit?
    someone offers me a gambit, take it or leave it?
    yes: Is it okay to accept a gambit?
    I took the gambit pawn. How should I continue?
    no: Should I hang on to the gambit pawn at all costs?
    yes: Can I refuse a gambit?
    How does one decline a gambit?
    no: Do you have to take the pawn in a gambit? My kid says it's rude not to.
    My opponent offered me a free pawn on move two and I got suspicious. Should you accept gambits?
    Should I accept gambits?
    If I were offered a gambit, would it be wise to accept?
    yes: Is it okay to take the free pawn in a gambit?
    no: Must I accept a gambit when it be offered?
    A friend says the Queen's Gambit can be accepted or declined. What's the difference?
    should i usually accept gambits
    what does declining a gambit mean
    no: do i have to accept a gambit
    what does accepted or declined mean in opening names
    how should i handle people who throw pawns at me in the opening
    why do people say to give the gambit pawn back
    what does it mean to decline a gambit
    no: do you have to accept a gambit
    gambit accepted versus declined
    how should a beginner respond to gambits
    should i accept a gambit
    what does it mean to (accept|decline) a gambit
    what does accepted or declined mean (in|) (opening|) (names|)
    why give the gambit pawn back
    how do i play against a gambit
    are gambits good
    yes: can i decline a gambit
    no: do i have to accept a gambit
  "A gambit is one kind of": |
    What's the difference between a gambit and a sacrifice?
    yes: Is a gambit a type of sacrifice?
    no: Is every sacrifice a gambit?
    gambit vs sac, same thing or what
    no: I gave up my rook on move 35 to get mate. Is that called a gambit?
    When is a sacrifice called a gambit?
    yes: Do all gambits count as sacrifices?
    no: Are the words gambit and sacrifice interchangeable?
    no: Is a gambit the same thing as a sacrifice?
    what is the difference between a gambit and a sacrifice
    what is the difference between a gambit and a sacrifice
  "Only an opening that offers material": |
    no: Is every opening a gambit?
    no: Are all gambits unsound?
    yes: Are any gambits actually sound?
    What's the difference between a gambit and an ordinary opening?
    how legit are gambits against someone who knows what theyre doing
    no: Is gambit just another word for opening?
    yes: Do some gambits only work if the other player makes a mistake?
    Why are some openings called gambits and others not?
    no: is every gambit sound
    no: is a gambit just another word for any opening
    no: is every opening a gambit
    no: is gambit another word for an opening
    no: is every gambit sound
  "A gambit gives up material for": |
    How is a gambit different from a trap?
    no: Is a gambit just a trap?
    trap vs gambit whats the diff
    yes: Can a gambit still work if my opponent sees what I'm up to?
    no: Does a trap still work when they spot it, the way a gambit does?
    My friend calls his opening trick a gambit, but I say it's only a trap. How do we tell which it is?
    no: Are gambits and opening tricks the same thing?
    yes: Is there any real distinction between setting a trap and playing a gambit?
    no: is a gambit the same as a trap
    what is the difference between a gambit and a trap
    no: is a gambit the same as a trap
  "Gambits are good practice for beginners:": |
    yes: Should beginners play gambits?
    What would I learn from playing gambits?
    whats the risk if i play a gambit
    no: Are gambits only for advanced players?
    yes: My daughter is new to chess and loves giving up a pawn for an attack in the opening. Is that good practice?
    What are the pros and cons of gambits for a novice?
    no: im 500 elo should i stay away from gambits
    yes: Will gambits help me get better at attacking?
    yes: The gambits are adapt for a beginner?
    yes: Gambits are suitable for weak player like me?
    no: Should I avoid gambits until I'm better?
    yes: are gambits good for low elo or am i inting
    yes: r gambits ok at low elo
    yes: are gambits good for someone at my level
    yes: are gambits good for beginners
    gambits pros and cons
    are gambits risky
    yes: should beginners play gambits
  "The Queen's Gambit is a real": |
    yes: Is the Queen's Gambit from Netflix a real opening?
    Why is the TV show called The Queen's Gambit?
    no: Was the Queen's Gambit made up for the series?
    which came first, the queens gambit show or the opening
    no: Is the opening named after the Beth Harmon novel?
    I just finished that miniseries about the orphan chess prodigy. What does its title refer to?
    yes: is queen's gambit an actual thing in chess or am i dreaming
    What chess moves is the book The Queen's Gambit named for?
    Is the Queen's Gambit a real opening, or merely the title of the television series?
    Is the Queen's Gambit an actual opening or just the name of the show?
    I watched The Queen's Gambit and now want to try the opening. What are the moves?
    yes: Is the Queen's Gambit from the television programme a real thing?
    is the queens gambit a real thing or only the tv show
    Drove a fella who watched that Queen's Gambit programme twice, what are the moves of the real opening?
    What are the first moves of the Queen's Gambit?
    Is the Queen's Gambit a real opening or just a TV show?
    is the queens gambit a real thing or just the show
    yes: is the queens gambit real
    yes: is the queens gambit a real opening
  "Many of the games in the": |
    yes: Are the games in the series based on real ones?
    no: Is the Netflix chess show a true story?
    Who came up with the chess positions in The Queen's Gambit?
    was the chess in that netflix series accurate
    no: Did the girl from The Queen's Gambit actually exist?
    I just finished watching Beth Harmon's story and wondered how much of it is made up.
    yes: Did real chess experts advise on the Queen's Gambit TV show?
    no: was beth harmon a real person
    yes: are the queens gambit games real
    no: is beth harmon real
  "The Queen's Gambit is hardly a": |
    Why does White give away the c-pawn after d4 d5?
    How do I get my pawn back if they accept the Queen's Gambit?
    no: Should I try to hang on to the extra pawn after dxc4?
    why do ppl say queens gambit isnt really a gambit
    yes: Is it OK for Black to capture at c4 on move two?
    no: Do I risk staying a pawn down for nothing if I play the Queen's Gambit properly?
    Isn't c4 just a free pawn for Black? What's the catch?
    no: In Queen's Gambit white really loses the pawn?
    no: Is the Queen's Gambit a real sacrifice?
    no: Queen's Gambit is really losing the queen?
    no: Queen's Gambit is real sacrifice of pawn?
    I should accept the gambit of the dame?
    Should I accept the Queen's Gambit?
    Should I take the pawn in the Queen's Gambit?
    should i take the queens gambit pawn
    no: is the queens gambit a real sacrifice
  "Good first gambits are the Evans,": |
    I'd like to try giving up a pawn in the opening. Where should I start?
    fun easy gambits for white?
    yes: Is the Evans Gambit a reasonable first gambit?
    Name a few gambits with simple ideas.
    What gambit would you suggest for a ten-year-old who likes quick games?
    yes: Are there any gambits that are easy to pick up?
    Recommend me a pawn sacrifice opening after e4 e5.
    which gambit should i learn
    best gambit for beginners
  "Black can play gambits too, such": |
    yes: can black play gambits too
    no: Are gambits only for White?
    Which gambits are there for the black pieces?
    How is a counter gambit different from a normal gambit?
    yes: If they offer me a gambit, may I offer one straight back?
    name a gambit for black
    I saw "Countergambit" in an opening's name and wondered what it means.
    what is a countergambit
    yes: can black play gambits
  "The word \"gambit\" comes from the": |
    What is the origin of the term gambit?
    yes: Is gambit originally an Italian word?
    no: Does the word gambit come from gambling?
    etymology of gambit
    Which language gave us "gambit"?
    I'm curious how gambits got that name.
    What did gambit literally mean at first?
    where does the word gambit come from
    why is it called a gambit
  "Grandmasters do play gambits, mostly sound": |
    yes: do grandmasters ever play gambits
    yes: Are gambits still seen at the top level?
    no: Are gambits only for amateurs?
    yes: Would a professional really give up a pawn in the opening?
    what gambits do the pros use
    no: Have strong players stopped playing gambits altogether?
    How common are gambits in elite tournaments?
    which gambits do masters play
    yes: do grandmasters play gambits

fianchetto:
  "A fianchetto develops a bishop to": |
    What is a fianchetto?
    How do you pronounce fianchetto?
    how do i fianchetto my bishop
    What's it called when you push the g-pawn one step and tuck the bishop in behind?
    yes: Can I fianchetto with the b-pawn as well as the g-pawn?
    no: Is fianchetto said with a ch sound like in cheese?
    My opponent put his bishops on b2 and g2, in little pawn houses. Has that got a name?
    yes: Does a fianchetto put the bishop on the long diagonal?
    How does one pronounce "fianchetto", and what does it describe?
    A streamer kept saying his bishop was fianchettoed. What does that mean?
    How is fianchetto pronounced, and what is it?
    I would appreciate an operational definition of fianchetto, together with some indication of its purpose.
    yes: Fianchetto is Italian word, but in chess it means to put the bishop on the long diagonal?
    why do streamers keep yelling fianchetto
    What is the fianchetto pattern and when is it used?
    What is "fianchetto"? How to use it?
    What wants to say fianchetto?
    what does fianchetto mean
    what is it called when i put my bishop on e4
    how do i say fianchetto
    what is it called when the bishop goes to e4 behind the pawns
    what is a sniper bishop in the corner
    which squares do fianchettoed bishops sit on
    the bishop in it is little pawn house what is that setup
    how do you fianchetto a bishop
    how is fianchetto pronounced
    is a bishop on e4 behind a e4 pawn a fianchetto
    what is it called when the bishop goes on the long diagonal behind a pawn
    my opponent played e4 and tucked his bishop in the gap what is that setup
    what is the little house of pawns for the bishop
    what is the italian word for the bishop thing on the side
    what means fianchetto
    kindly explain the flank development of a bishop
    what is a fianchetto sounds like pasta
    fianchetto
    fianchettoed bishop
    which squares does a fianchetto use
    what is it called when the bishop goes on the long diagonal
    how do i fianchetto (a|) (bishop|)
    yes: is a fianchetto (done|) (with|) a bishop
    yes: can i fianchetto both bishops
    yes: can i fianchetto on both sides
    yes: can (black|white) fianchetto
    no: can i fianchetto a (knight|rook)
  "A fianchetto is no special rule,": |
    no: Is fianchetto a special move like castling?
    no: Can I move the pawn and the bishop in one turn when I fianchetto?
    What language does the word fianchetto come from?
    yes: does a fianchetto take two moves
    What does fianchetto literally translate to?
    yes: Is fianchetto an Italian word?
    How many turns does it cost to fianchetto?
    no: Is there a separate rule I must learn before I'm allowed to fianchetto?
    no: is fianchetto a special rule like castling
    yes: is fianchetto italian
    where does the word fianchetto come from
    yes: does a fianchetto take two moves
    yes: is fianchetto an italian word
    no: is fianchetto a special (move|rule) (like|) (castling|)
    no: is a fianchetto one move
  "A fianchettoed bishop presses on the": |
    Why would I fianchetto a bishop?
    no: Should I trade my fianchettoed bishop?
    whats so good about a bishop on g2
    yes: Is it safe to castle behind a fianchetto?
    What are the advantages and drawbacks of the fianchetto?
    I swapped off my g7 bishop and then got mated on the dark squares. Why did that happen?
    yes: Does a fianchettoed bishop help control the centre?
    yes: Do the squares round my king get weak if I lose the fianchetto bishop?
    yes: Should I keep the bishop that sits in front of my castled king?
    yes: can i control the centre from a distance
    yes: can a bishop control the centre from far away
    why would i tuck a bishop in the corner
    yes: is it risky to trade off a fianchettoed bishop
    why put a bishop on the long diagonal
    what are the downsides of fianchettoing
    why is it bad to trade off the fianchettoed bishop
    yes: is it fine to castle behind a fianchetto
    people nudge the knight pawn one square and tuck the bishop in why
    when is flank development of a bishop a good idea
    what is the point of a fianchetto
    why to put bishop in e4 or e4
    why does the bishop lurk upon the long diagonal
    why should i fianchetto
    when should i fianchetto (a|) (bishop|)
    yes: can i castle behind a fianchetto
    yes: is a fianchetto good
  "The King's Indian, Grünfeld, Catalan, Pirc": |
    Which openings use a fianchetto?
    yes: Does the King's Indian involve a fianchetto?
    i love putting my bishop on g7, what openings do that
    yes: Is the bishop fianchettoed in the Catalan?
    What do the Pirc, the Grünfeld and the Dragon have in common?
    Could you name some openings with the king's bishop on the long diagonal?
    no: Is the King's Indian the only opening with a fianchetto?
    Which Sicilian has the fianchetto?
    yes: can black fianchetto
    yes: can black fianchetto as well
    which openings use a fianchetto
  "The long diagonals are the two": |
    Which squares make up the long diagonal?
    The video said that my bishop "owns the long diagonal". What's that?
    yes: Is a1 to h8 one of the long diagonals?
    why do ppl want their bishop on the big diagonal
    How many squares are there in the longest diagonal?
    What is the corner-to-corner line called?
    What colour is each of the two main diagonals?
    yes: Are long diagonals important for bishops?
    What's the long diagonal?
    What is the long diagonal?
    what is the long diagonal
    where are the long diagonals
  "Fianchettoing both bishops is perfectly playable,": |
    Is it a good idea to fianchetto both bishops?
    What's the drawback of playing both g3 and b3?
    yes: is double fianchetto viable
    I like putting my bishops at b2 and g2 every game. What do you think?
    no: Is it simply a blunder to develop both bishops on the long diagonals?
    Pros and cons of two sniper bishops?
    yes: Do strong players ever fianchetto on both wings?
    should i fianchetto both bishops
    yes: Is it okay to fianchetto both bishops?
    yes: can i fianchetto on both sides in a game
    yes: can you fianchetto on both sides
    what is a double fianchetto
    yes: can you fianchetto both bishops
    what is a double fianchetto
    yes: can i fianchetto both bishops
  "To attack a fianchettoed king, trade": |
    how do you attack a fianchetto setup
    What's the plan against a king castled behind a fianchettoed bishop?
    My friend always puts his bishop at g7 and castles. How do I break through?
    yes: Should I trade off my opponent's fianchettoed bishop?
    How can I get rid of their fianchetto bishop?
    yes: Is pushing the h-pawn good against a kingside fianchetto?
    tips for playing against fianchettos
    how do you crack a fianchetto castle
    How do I deal with a monster bishop on the long diagonal?
    how do you attack a fianchetto
    how to beat a fianchetto
  "Fianchetto when the long diagonal is": |
    How do I decide between a fianchetto and developing the bishop normally?
    no: Should I fianchetto in every game?
    When is it a bad idea to fianchetto?
    What kind of position calls for a fianchetto?
    no: Is a fianchetto always the best way to develop a bishop?
    I never know the right time to fianchetto my bishop.
    yes: Is it worth fianchettoing if the long diagonal is open?
    Should I put my bishop on g2 in that little house?
    when should you fianchetto
    when is a fianchetto good

tempo:
  "A tempo is one move's worth": |
    What is a tempo?
    how do u gain a tempo
    What does developing with tempo mean?
    no: Is tempo about how many seconds I have on the clock?
    yes: If I bring out my knight and attack the queen at once, do I win a tempo?
    The book says Black has lost two tempi. What are those?
    yes: Is a tempo simply one move of time?
    What's the term for getting a free move because they have to answer your threat?
    what do streamers mean by tempo
    What do commentators mean by tempo?
    What does it mean when they say someone has lost a tempo?
    People keep saying tempo. What does it mean, if anything?
    whats a tempo
    What is meant by a tempo, given that the word evidently has nothing to do with either music or the clock?
    what's a tempo, i didn't sign up for band
    What is a tempo and why would I want one?
    What does tempo mean, is it like a CPU cycle?
    What is "tempo"? It is music word I think.
    I play piano so tempo means something else to me, what is it in chess?
    What does tempo mean in chess?
    what does it mean when i lose a tempo
    how does one gain time by attacking things
    is tempo about my clock or my moves
    what is gaining a tempo
    no: is tempo about the clock
    what does with tempo mean
    why is it good to develop while attacking something
    what do people mean by wasting time when there is no clock
    yes: does chasing the queen with a developing move gain a tempo
    what does a tempo up mean
    what is it called when your threat forces a reply and you get a move for free
    no: does gaining a tempo mean i literally move twice
    what does it mean to lose a tempo
    what are tempi
    yes: is a tempo one move worth of time
    yes: can you gain a tempo by attacking the queen
    no: does gaining a tempo mean literally moving twice
    what is it called when you make a useful move that forces them to react
    the video said he develops with tempo and i was lost
    i know tempo from music what is it in chess
    what means win a temp
    how to gain tempo
    please explain the concept of tempo
    how does one steal a march upon the foe
    what is this tempo stuff streamers go on about
    tempo
    tempo move
    give an example of winning a tempo
    what does it mean to (gain|lose|win) a tempo
    how do i gain a tempo
    why develop while attacking
    yes: is a tempo a (move|turn)
    yes: does (attacking|chasing) the queen (with|) (a|) (developing|) (move|) gain a tempo
    yes: is tempo important
    yes: can a tempo decide a game
    no: is tempo (about|) the clock
    no: does (gaining|) a tempo mean i move twice
  "A tempo is worth about a": |
    how much is a tempo worth to me
    why do three tempi supposedly equal a pawn
    How many tempi make up for a pawn?
    no: Is one tempo normally worth a whole pawn?
    yes: Are three tempi worth roughly a pawn?
    Can you put a number on an extra move, in points?
    tempo vs pawn, what's the exchange rate
    how much is a tempo worth
    what is the value of a tempo
  "You lose a tempo when a": |
    What does "loss of tempo" mean?
    The review says my move loses a tempo. What is it telling me?
    Which kinds of move waste tempi?
    yes: Do I lose a tempo if my piece gets chased back home?
    yes: Would anyone ever lose a tempo on purpose?
    example of losing tempo pls
    no: Is losing a tempo always bad?
    how do you lose a tempo
    what is a wasted tempo
  "Tempo matters because each side gets": |
    Why do players care so much about a single tempo?
    yes: Is tempo really that important?
    yes: Could being one move behind cost me the whole game?
    When does a tempo count the most?
    what's the big deal about tempo
    I don't see why one wasted move should make any difference.
    yes: Do tempi matter in the endgame as well?
    why does tempo matter
    yes: can one tempo decide a game
  "Tempi is the plural of tempo,": |
    yes: is tempi the plural of tempo
    How can I tell how many tempi ahead I am?
    What does it mean to be two tempi up?
    What's the plural of tempo?
    yes: Is tempo an Italian word?
    My book says White leads by three tempi. How did the author work that out?
    counting tempos in the opening, how
    how do you count tempi
    what does tempi mean

tempo.initiative:
  "You have the initiative when you": |
    What is the initiative?
    what does counterplay mean
    How do I know who has the initiative?
    yes: Do I have the initiative if my opponent keeps having to answer my threats?
    no: Does having the initiative mean having more pieces?
    All game I was only reacting while she called the shots. Is there a word for what she had?
    yes: Is counterplay when the defender makes threats of his own?
    Commentators say a player has "seized the initiative". Kindly explain the phrase.
    what does having the initiative mean
    What does it mean to have the initiative?
    What means to have the initiative, is a thing I hear since many months?
    yes: The commentators keep shouting about counterplay, is that like hitting them on the break?
    Suppose someone asked me to define the initiative; what would I say?
    What is counterplay?
    What does it mean to hold the initiative, like havin' the weather gauge?
    What is meaning of "initiative" in chess talking?
    Could you define the term "initiative" for me?
    what is meant by having the initiative
    how do i keep the initiative
    what does making the opponent react get you
    how is tempo related to the initiative

pawn_structure:
  "Pawn structure is the way the": |
    What is pawn structure?
    why does it matter how my pawns are arranged
    What makes a pawn structure good or bad?
    yes: Is pawn structure really important?
    Which kinds of pawns are considered weak?
    yes: Are pawns stronger when they can protect one another?
    no: Does the pawn formation change as quickly as the piece placement?
    A club player told me I had ruined my pawn skeleton. What is that?
    Someone commented that my pawn structure was awful. What makes a structure good or bad?
    What is meant by pawn structure?
    What is pawn structure and why should I care?
    What's a solid back line in chess, what makes a good pawn structure?
    Does pawn structure matter much for a weekend hack like me?
    How do I guard my pawns without tying up all my pieces?
    What is pawn structure, is it the crust that holds the pie?
    whats pawn structure n y shld i care
    why do my pawns always end up weak
    what does a healthy pawn formation look like
    what makes a pawn weak
    yes: does pawn structure matter
    yes: are connected pawns usually stronger than isolated ones
    my pawns always end up scattered and weak how should they be arranged
    what means weak pawns
    please explain what makes a pawn formation sound
    pawn structure
    what makes a pawn (weak|strong) in a structure
    how should i arrange my pawns
    what makes a pawn a weak pawn
    yes: is pawn structure important
  "Pawns are overextended when they have": |
    I grabbed loads of space and then all my pawns fell. Why?
    The commentator said that White has overextended. What's that?
    no: Is more space always a good thing?
    how far is too far when advancing pawns
    What are the signs of overextension?
    yes: Can advanced pawns turn into a weakness?
    How do I gain ground with my pawns without overreaching?
    what does overextended mean
    yes: can i push pawns too far
  "\"Pawns are the soul of chess\"": |
    What did Philidor mean with his famous quote about pawns?
    no: Are pawns just cannon fodder?
    if pawns are the weakest why does everyone say theyre so important
    yes: Do the little pawns really shape the whole game?
    I saw "the soul of chess" on a poster. What does it refer to?
    Explain the old maxim about pawns and the soul.
    Why should I care about my pawns at all?
    why did philidor call pawns the soul of chess
    why are pawns the soul of chess
    who said pawns are the soul of chess
  "Read a plan from the pawns:": |
    how does the pawn skeleton tell you the plan
    What should I look for in the pawn formation when choosing a plan?
    yes: Can the pawn structure tell me what to do next?
    People say the pawns show you where to play. How?
    yes: Should my plan depend on how the pawns stand?
    planning from pawn structure, where do I start
    How do I turn the pawn skeleton into a middlegame idea?
    How do the pawns tell me what my plan should be?
    how do pawns suggest a plan
    how to read a pawn structure
  "A ruined, or wrecked, structure is": |
    what does ruining someone is structure mean
    what does it mean when they say his structure wrecked
    How do I damage my opponent's pawn structure?
    The commentator said Black's pawns were crippled. Meaning what?
    yes: Can a trade wreck my pawn structure?
    what counts as a broken structure
    How do pawns end up being ruined?
    what is a ruined pawn structure
    what are shattered pawns

pawn_structure.doubled:
  "Doubled pawns are two of one": |
    What are doubled pawns?
    why are doubled pawns bad
    I have two pawns in the same column, one behind the other. What's that called?
    no: Can doubled pawns protect each other?
    yes: Are stacked pawns a weakness?
    no: Are two pawns side by side called doubled?
    yes: Do doubled pawns open a file for my rook?
    What is the problem when my pawn stands in front of my other pawn?
    is it bad to have two pawns in the same column
    no: I recaptured with a pawn and ended up with two on one file. Are doubled pawns always a weakness?
    no: Are double pawns always bad?
    no: Are doubled pawns always bad?
    what's so tragic about doubled pawns
    yes: Are doubled pawns two stacked on one file like pancakes?
    no: Two pawns in same vertical line is illegal, like nifu?
    Why doubled pawn is said as bad shape?
    I often end up with one pawn in front of another, are doubled pawns really so bad?
    yes: Are doubled pawns two pawns on the same file?
    yes: can two of my pawns be on the same column
    what is it called when two of my pawns are stacked on one file
    no: can doubled pawns defend each other
    what is it called when two of my pawns are on the same file
    why is bad double pawn
    why are doubled pawns bad
    what is it called when two pawns are on the same file
    yes: are doubled pawns (bad|weak)
    yes: can two pawns be on the same file
    no: are doubled pawns always bad
    no: can doubled pawns protect each other
  "Avoid doubled pawns when it costs": |
    no: Should I always avoid doubled pawns?
    How worried should I be about getting my pawns doubled?
    yes: Is it worth taking doubled pawns to get the bishop pair?
    when is it ok to let them double my pawns
    no: Should I give up a bishop for a knight every time it doubles their pawns?
    yes: Can an open file make up for doubled pawns?
    I go out of my way to prevent doubled pawns and end up passive. How much effort do they deserve?
    no: do i need to be scared of doubling my pawns
    no: Are doubled pawns always a disadvantage?
    no: Ought I to regard doubled pawns as a defect in every instance, without regard to context?
    no: Would doubled pawns, in every conceivable case, be a liability?
    no: Are doubled pawns really that terrible?
    no: Are doubled pawns always technical debt?
    do doubled pawns actually matter at 600
    no: are my doubled pawns always bad
    should i avoid doubled pawns
    how do i (avoid|fix) doubled pawns
  "Tripled pawns are three of one": |
    yes: Is it legal to have three pawns on one file?
    yes: Are tripled pawns bad?
    How do three pawns end up in the same column?
    no: Is two the most pawns I can have on a file?
    I've got three pawns stacked in a line. What's that called?
    yes: are triple pawns usually worse than doubled ones
    no: Can tripled pawns protect one another?
    what are tripled pawns
    yes: can you have tripled pawns

pawn_structure.isolated:
  "An isolated pawn has no friendly": |
    Why is an isolated pawn weak?
    whats the name for a lonely pawn with no buddies on either side
    no: Can another pawn defend an isolated pawn?
    yes: I have a d-pawn but no c-pawn or e-pawn. Is it isolated?
    What does isolani mean?
    no: Is a pawn isolated if I still have one on the next file, further back?
    Why is the square in front of an isolated pawn important?
    What's supposed to be so terrible about an isolated pawn?
    What renders a pawn isolated, and in what does its alleged infirmity consist?
    Why isolated pawn is considered as weakness?
    What is isolated pawn, why he is alone?
    what makes a pawn isolated
    a pawn with no neighbours what is the name
    what is an iqp
    no: can an isolated pawn be protected by another pawn
    yes: is an isolated pawn often a weakness
    what do you call a pawn with no neighbours
    iqp
    why are isolated pawns bad
    what is a pawn with no pawns next to it called
    yes: are isolated pawns (bad|weak)
    no: can an isolated pawn be protected by another pawn
  "An isolated centre pawn gives open": |
    no: Is an isolated pawn always bad?
    What's good about an isolated queen's pawn?
    why do pros go into an IQP on purpose
    yes: Can an isolated centre pawn be a strength?
    yes: Does an isolated pawn get weaker as pieces come off?
    In which phase of the game is a lone d-pawn an asset, and when a liability?
    no: Is an isolated d-pawn better in the endgame than in the middlegame?
    What compensation do I get for having an isolated pawn in the middle?
    Isolated pawn is a bad thing?
    no: Is an isolated pawn always a weakness?
    are isolated pawns really that bad
    no: Is an isolated queen's pawn always a liability, like a lone striker with no service?
    no: Is an isolated queen pawn always a weakness?
    no: Isolated pawn is always weakness?
    no: A pawn isolated is always a weakness?
    no: is an isolated pawn always bad
  "Against an isolated pawn, put a": |
    How do I play against an isolated pawn?
    i ended up with an isolated d pawn, whats my plan
    yes: Should I trade pieces if my opponent has an isolated pawn?
    no: Should I swap everything off when I'm the one with the isolated pawn?
    What is the technique for winning the enemy's isolani?
    yes: Is it good to park a knight in front of their isolated pawn?
    Her pawn has no neighbours left to protect it. How do I take advantage?
    How do you handle IQP positions from each side?
    How do I take advantage of an isolated pawn?
    how do you play against an isolani
    how do i attack an isolated pawn
    how do i play (with|against) an isolated pawn

pawn_structure.backward:
  "A backward pawn has been left": |
    What is a backward pawn?
    no: Is a backward pawn one that moves backwards?
    why is a backward pawn a problem
    The pawns on both sides went ahead and one got left behind and can't advance. What's that called?
    no: Can my neighbouring pawns guard a backward pawn?
    How do I recognise a backward pawn on the board?
    yes: Is a pawn backward when it lags behind its neighbours and can't safely step up?
    The annotator calls the d6 pawn "backward". Meaning what?
    Backward pawn?
    Please explain what a backward pawn is.
    What's a backward pawn?
    What means pawn backward, if the pawns cannot go backward?
    What's a backward pawn? Sounds like me brother-in-law!
    What be a backward pawn, a mutineer?
    What's a backward pawn, seeing as they cannae go backwards?
    What is a backward pawn, if you please?
    What makes a pawn backward?
    how do i recognise a backwards pawn
    what makes a pawn backwards
    what is a backwards pawn

pawn_structure.chain:
  "Pawns on neighbouring files are connected.": |
    What is a pawn chain?
    What are connected pawns?
    where do i attack a pawn chain
    yes: Should I go for the base of a pawn chain?
    His pawns make a diagonal staircase, each protecting the next. Which one is the weak link?
    no: Is the front pawn the weakest part of a chain?
    yes: Are pawns on adjacent files called connected?
    What is meant by the base of the chain?
    whats a pawn chian
    Could you explain what a pawn chain is?
    What is a chain of pawns and where I must attack her?
    yes: Is a pawn chain just pawns lined up on a diagonal?
    How do I attack a pawn chain?
    Where do I strike to break a pawn chain, matey?
    What's a pawn chain and where do I put the sledgehammer?
    yes: is it a good idea to attack the base of a pawn chain
    What's the best way to attack a pawn chain?
    yes: can a pawn protect another pawn
    which end of a pawn chain am i supposed to attack
    why attack the base of a chain
    how should i arrange my pawns so they support each other
    yes: should you attack a pawn chain at it is base
    why do people line their pawns up like stairs
    how should my footmen stand to guard one another
    how do i (attack|break) a pawn chain
    yes: are pawn chains good
  "A phalanx is two or more": |
    What do you call two pawns standing side by side?
    Why are pawns strong next to each other on the same rank?
    yes: Is a pawn phalanx a good formation?
    no: Is a phalanx the same as a pawn chain?
    explain pawn phalanx
    I read that I should keep my pawns abreast. What for?
    How does a phalanx of pawns work?
    what is a phalanx
    what is a pawn duo

pawn_structure.islands:
  "A pawn island is a group": |
    What is a pawn island?
    What are hanging pawns?
    no: Is it good to have lots of pawn islands?
    how do i count pawn islands
    yes: Are two pawn islands better than four?
    My pawns are split into three separate clumps. What are such groups called?
    no: Does the term "hanging pawns" in strategy books just mean undefended pawns?
    What's the name for a c- and d-pawn pair standing side by side with no friends next to them?
    What are pawn islands?
    yes: Be pawn islands better few than many?
    A friend says I have too many pawn islands. What are those?
    no: is a pawn chain the same as a pawn island
    why should i count my pawn islands
    yes: are fewer pawn islands generally better
    what are hanging pawns as a formation
    yes: are fewer pawn islands better

pawn_structure.break:
  "A pawn break is a pawn": |
    What is a pawn break?
    what does tension mean in chess
    Two pawns can each take the other but neither does. What's that situation called?
    no: Does a pawn break mean my pawn structure is broken?
    yes: Is a pawn break when I push a pawn to attack one of theirs?
    The video kept saying "the c5 break". What is a break?
    yes: Are pawn breaks meant to open lines?
    Please define pawn tension.
    What's a pawn break?
    what does keep the tension mean
    Pardon the question, but what is a pawn break and when does one play it?
    What does keeping the tension mean?
    What is a pawn break, like cracking an egg?
    What's a pawn break when it's no a tea break?
    My friend says I release the tension too early. What tension does she mean?
    no: is a pawn break the same as a pawn storm
    what do people mean by a pawn break
  "Make a pawn break when your": |
    When should I play a pawn break?
    no: Should I always capture when two pawns attack each other?
    why do coaches say keep the tension
    How do I decide whether to release the tension?
    yes: Should my pieces be ready before I open things up with a pawn break?
    Our pawns are staring at each other in the centre. Do I take or wait?
    yes: Can taking the pawn first actually help my opponent get free?
    no: is it smart to make a pawn break before my pieces are out
    When two pawns can take each other, should I take first?
    Is it better to start the exchange or let them take me?
    yes: Is it better to let the tension simmer than to capture right away?
    What does keeping the tension mean, and when should I do it?
    why do they say to take is a mistake
    when should i make a pawn break
  "When centre pawns attack each other,": |
    when should i take a pawn in the center and when should i push past
    How do I choose between exchanging centre pawns and advancing?
    Our central pawns are attacking each other: capture, advance or leave it?
    no: Should I always capture when centre pawns meet?
    When is it better to close the centre than to trade pawns there?
    take or advance in the middle, any rule of thumb
    no: Is pushing past always better than swapping the pawns?
    When should I push a centre pawn forward instead of capturing?
    when to push past a pawn

pawn_structure.majority:
  "A majority is more pawns than": |
    What is a pawn majority?
    What is the minority attack?
    what does queenside majority mean
    yes: I have three pawns against two on one side. Is that a majority?
    Why would somebody advance two pawns against three?
    no: Is a minority attack an attack with the minor pieces?
    yes: Is the aim of a minority attack to leave a weak pawn?
    What is the use of having more pawns than the opponent on one wing?
    Kindly explain the minority attack in a simple manner.
    What is a minority attack?
    My friend spoke of a minority attack as if I should know it. What is it?
    what is a minority attack for

passed_pawn:
  "A passed pawn has no enemy": |
    What is a passed pawn?
    why are passers so strong
    What do you call a pawn that no enemy pawn can stop?
    yes: Are passed pawns valuable in the endgame?
    no: Is a passed pawn the same as en passant?
    The commentator said "she has a dangerous passer". What is that?
    no: Can an enemy pawn block a passed pawn?
    Explain me please the meaning of free pawn or passed pawn.
    What is a passed pawn, and why is it so highly prized?
    what's a passed pawn
    What makes a wandering footman a passed pawn?
    What is a Freibauer?
    yes: One of my pawns had a clear road ahead like the bypass at four in the morning, is that what they call a passed pawn?
    what's a passed pawn, did it pass away
    What makes a pawn qualify as passed, spec-wise?
    What is passed pawn and why it is precious?
    A streamer I like gets thrilled about passed pawns, what makes a pawn passed?
    Why are passed pawns so dangerous?
    when does a pawn of mine count as passed
    what is a free pawn freibauer we say
    why are passed pawns strong
    what is it called when no enemy pawn can stop your pawn
    the commentator got excited about a pawn what is that
    what is a pawn with a clear road to the end called
    what means free pawn with no pawns in front
    kindly define a passed pawn
    what of the pawn whom no rival pawn can hinder
    why is everyone hyped about passers
    passed pawns
    why are passed pawns good
    what is a pawn called when no pawns can stop it
    what is a (protected|outside|connected) passed pawn
    yes: can a passed pawn promote
    yes: can a passed pawn be blocked
    yes: are passed pawns good
    yes: are passed pawns (dangerous|good) in the endgame
    no: is a passed pawn the same as en passant
  "Stop a passed pawn by putting": |
    How do I stop a passed pawn?
    Which piece is the best blockader?
    yes: Do rooks belong behind passed pawns?
    their pawn is running to become a queen and none of my pawns can stop it, help
    yes: Is a horse good at blocking a passed pawn?
    no: Is my rook best placed in front of the enemy passer?
    Where should the tower stand in relation to a passed pawn?
    What does it mean to blockade a passed pawn?
    Where must stay my rook when I have passed pawn?
    yes: do rooks go behnd passed pawns
    do rooks go behind or in front of passed pawns
    Does the rook go behind a passed pawn or in front of it?
    How do I stop an enemy pawn from queening?
    Who's the best man-marker for stopping a passed pawn?
    How do I stop the other bloke's pawn from queening?
    How do I stop a passed pawn from queening?
    when the other person has a pawn running down the board with no pawns to stop it what is the best way to deal with it
    how do i stop an enemy passed pawn
    how do you stop a runaway pawn
    how do you stop a passed pawn
    my endgames are lost to one runaway pawn how do you deal with those
    how do i (stop|block) a passed pawn
    how do i stop a pawn from promoting
    yes: do rooks belong behind passed pawns
    yes: should my rook go behind a passed pawn
  "Only enemy pawns decide whether a": |
    yes: Is my pawn still passed if a knight is standing in front of it?
    no: Does a passed pawn get any special moves?
    no: Is it a passed pawn if there's an enemy pawn ahead on the next file?
    Which matter for deciding if a pawn is passed, enemy pieces or only enemy pawns?
    how does a passed pawn move
    no: Can a passer go two squares every turn?
    yes: Their king is blocking my pawn but they have no pawns nearby. Does it count as passed?
    What would disqualify a pawn from being passed?
    no: is a pawn passed if an enemy pawn is ahead of it on the next file
    yes: can a pawn be passed when a knight stands in front of it
    no: does a passed pawn move any differently
    no: is a pawn passed if an enemy pawn is ahead on the file
    yes: can a pawn be passed with a (piece|knight|bishop|king) in front of it
    no: does a passed pawn move differently
    no: is a pawn passed if an enemy pawn is ahead of it (on|) (the|) (next|) (file|)
  "To make a passed pawn, advance": |
    How do I create a passed pawn?
    I have three pawns against two on the queenside. Which do I push first?
    yes: Should I lead with the pawn that has nothing opposite it?
    how do u get a passer
    no: To make a passed pawn, should I advance on the side where I have fewer pawns?
    What is the method for converting a pawn majority into a passed pawn?
    yes: Can I get a passed pawn by trading pawns where I outnumber him?
    On which side of the board I must push for obtain a passed pawn?
    Which pawn should I push first when I have a majority?
    Forgive me, but how does one create a passed pawn from a majority?
    Supposing I had a pawn majority on one wing, how would I realise that asset?
    How do I make meself a passed pawn, cobber?
    How do I make a passed pawn?
    Which pawn do I push first when I have more on one side?
    how do i create passers in my endgames
    how do you create a passed pawn
    how do i create a passed pawn
    how do i use a pawn majority to win
  "In a pawn race, count the": |
    How do I work out who wins a pawn race?
    we both have a pawn running, how do i know who queens first
    yes: Does it matter whose turn it is in a pawn race?
    no: Does the first player to promote always win the race?
    What should I calculate when both sides are about to promote?
    yes: Is queening with check important when two pawns are racing?
    My pawn needs four steps and so does grandpa's. How can I tell how it'll turn out?
    Any trick for counting pawn races?
    How do I know who wins a pawn race?
    When both sides have a pawn through on goal, how do I work out who wins the race?
    Imagine both sides have a pawn racing to promote; how do I establish who arrives first?
    how do i win a pawn race
    How do I tell who wins a pawn race?
    how do you judge a pawn race
    what is a pawn race
    how do i (judge|win) a pawn race
  "An outside passed pawn is far": |
    What is an outside passed pawn?
    why is a passer far away on the edge so good
    yes: Can I use a distant passed pawn as a decoy for their king?
    How do you win with an outside passer?
    no: Does an outside passed pawn have to promote to be useful?
    What's the term for a passed pawn a long way from all the other pawns?
    yes: All the other pawns are on the kingside and I have a free a-pawn. Is that an advantage in a king ending?
    no: Is an outside passed pawn one that's close to the other pawns?
    why is an outside passed pawn so good
    Why is an outside passed pawn so dangerous, like a winger hugging the touchline?
    Why is a faraway passed pawn so useful?
    how do i get my king to eat their pawns at the end
    A friend said an outside passed pawn wins endings. How does it do that?
    Why is an outside passed pawn useful?
    why is an outside pawn so good
    why is an outside passed pawn good
  "Connected passed pawns, on neighbouring files,": |
    yes: Are connected passed pawns usually stronger than separated ones?
    Why are two passers side by side such a big deal?
    split passers or connected passers, which do i want
    I can end up with two passed pawns together or two on opposite wings. Which is preferable?
    yes: Can two widely separated passed pawns beat a lone king?
    What makes a pair of adjacent passed pawns so hard to stop?
    How do linked passed pawns compare with scattered ones?
    yes: In the final, two pawns passed and united are more strong than two separated?
    yes: Are two connected passed pawns as good as they look, mate?
    Why are two passed pawns side by side so strong?
    can a king stop two passed pawns alone
    yes: Are connected passed pawns stronger than separated ones?
    how strong are connected passers
    yes: are two connected passers dangerous
    connected passed pawns
    what are connected passed pawns
    yes: are connected passed pawns strong
  "A rook belongs behind a passed": |
    Why do they say rooks belong behind passed pawns?
    What's wrong with having my rook in front of my passer?
    yes: Is a rook usually better behind a passed pawn than ahead of it?
    rook behind or in front of the pawn, and why
    I know the maxim about supporting a runner from the rear with the rook, but not the reason for it.
    yes: Does the rook-behind rule apply to my opponent's passed pawn too?
    Explain the logic of putting the castle at the back of an advancing pawn.
    yes: Old Harry, who drove cabs before I was born, says rooks belong behind passed pawns, is he right?
    Where to put rook, behind of passed pawn or before?
    yes: Does the rook belong behind a passed pawn?
    yes: Rook should stay behind of passed pawn?
    yes: The tower must go behind the passed pawn?
    yes: Do rooks really belong behind passed pawns?
    do my rooks go behind or in front of passed pawns
    yes: do rooks usually belong behind passed pawns
    why do rooks go behind passed pawns
    what is the tarrasch rule
  "Pawns grow in value as the": |
    Why do pawns matter so much late in the game?
    no: Is a pawn always worth exactly one point?
    How much is a pawn worth when it's one step from queening?
    yes: Can a far-advanced passer be as valuable as a piece?
    do pawns get buffed the further they go
    How does a pawn's value change as the game goes on?
    yes: Should I take more care of my pawns once the big pieces are gone?
    yes: are pawns worth more in the endgame
    yes: do passed pawns get more dangerous in the endgame
    yes: are pawns worth more in the endgame
    yes: are advanced pawns worth more
  "A breakthrough gives up pawns so": |
    How does a pawn breakthrough work?
    yes: Can I sacrifice two pawns to get the third one through?
    Three of my pawns face three of theirs in a row. Which do I push to make a queen?
    saw a short where a guy gives up 2 pawns and promotes the last, how
    Explain the classic 3 v 3 pawn puzzle.
    yes: Is it possible to force a passed pawn through a wall of equal numbers?
    What's the idea behind breaking through in a pawn ending?
    How can three pawns break through three pawns?
    how do three pawns break through against three pawns
    How does a pawn breakthrough work with three against three?
    what is a pawn breakthrough
    what is a pawn breakthrough
    three pawns against three trick
  "A protected passed pawn is a": |
    The annotator says that White has a "protected passer". Meaning?
    no: Can the king capture a passed pawn that another pawn defends?
    whats so good about a passed pawn backed up by a pawn
    yes: Is a supported passed pawn usually better than an ordinary one?
    How does a protected passed pawn tie down the enemy king?
    What's the term for a passer with a friendly pawn diagonally behind it?
    no: Does my king need to stay and guard a passed pawn that's already protected by a pawn?
    what is a protected passed pawn
    what is a protected passed pawn
    why are protected passers strong
  "To blockade a pawn is to": |
    Why are knights said to be good at blockading?
    no: Is the queen a good piece to park in front of a pawn?
    blockading meaning in chess
    The lesson told me to blockade the d-pawn. What am I supposed to do?
    yes: Is a knight usually a better blocker of pawns than a rook?
    What did Nimzowitsch mean by the blockade?
    Why shouldn't I use my rook to stand in a pawn's way?
    Which piece is best for blocking a passed pawn?
    A friend says I should blockade passed pawns. Which piece does that best?
    Which piece is best for blockading a pawn?
    which piece makes the best blockader
    what is a blockade
    what does blockading a passed pawn mean
    which piece blockades a pawn best
    what is a blockade
    which piece is the best blockader
  "\"Passed pawns must be pushed\" is": |
    no: Do I always have to push a passed pawn?
    What's behind the saying that passed pawns must be pushed?
    no: Is it an actual rule that a passer has to advance?
    yes: Can I push a passed pawn too early?
    why advance a passer
    I've got a passed pawn. How do I know whether to run with it or wait?
    What do I gain by moving my passed pawn up the board?
    no: Should I hurry my passed pawn up the board as soon as I get one?
    Should I push a passed pawn while it is hot?
    why must passed pawns be pushed
    when should i push a passed pawn
  "A passed pawn and en passant": |
    What's the difference between en passant and a passed pawn?
    no: Is en passant just French for passed pawn?
    yes: Are passed pawns and en passant two separate ideas?
    I keep mixing up passed pawns and en passant.
    no: does passed pawn mean one that was taken in passing
    How does a passer differ from the en passant rule?
    passed pawn or en passant
    no: is a passed pawn en passant
  "A candidate pawn is one that": |
    What does "candidate passed pawn" mean?
    How do I spot which pawn is the candidate?
    no: Is a candidate pawn already a passed pawn?
    yes: Should the candidate pawn go first?
    My endgame book says to push the candidate. Which pawn is that?
    potential passed pawn, explain
    yes: Can a candidate pawn turn into a passer?
    what is a candidate pawn
    what is a candidate passer

passed_pawn.square_rule:
  "Picture a square with one side": |
    How can I tell if my king will catch a pawn?
    yes: Is there a quick way to see whether a pawn outruns the king without counting?
    how do i draw that imaginary box for a running pawn
    yes: If my king can step into the pawn's square, will he catch it?
    no: Can the king catch a pawn if he can't get inside its square?
    How does the square rule work when the pawn still has its double step?
    I chased a pawn with my king and was one move late. How could I have known beforehand?
    can a king catch a pawn that is running away
    What is the rule of the square in pawn endings?
    can a king catch a pawn before it turns into a queen
    How does the rule of the square work?
    how can i tell if my king can catch a pawn
    Please explain the rule of the square.
    yes: Can I work out whether a king catches a pawn just by counting?
    How works the rule of the square in the finals?
    How can I tell if my king will catch a running pawn?
    yes: Is there a geometrical shortcut for determining whether a king can overtake a running pawn, without counting move by move?
    What is rule of square for pawn?
    How can my daughter tell if her king will catch a runaway pawn?
    yes: Is there a trick to see if a king can catch a running pawn?
    yes: Is there a constant-time trick to see whether a king catches a pawn?
    How to know my king can catch running pawn without counting?
    A friend told me about a rule of the square. How is it applied?
    yes: I'm terrible at counting moves ahead, is there a quick way to tell if a king can catch a pawn?
    Can you explain me the rule of the square?
    How can I tell if my pawn will outrun the enemy king?
    how can i tell if a king will catch a pawn
    how can i tell if a king will catch a pawn without counting
    how do i know if my king can catch a pawn

open_file:
  "An open file has no pawns": |
    What is an open file?
    What's the difference between an open and a half-open file?
    What do you call a column with no pawns in it?
    yes: Is a file half-open for me if only my opponent has a pawn on it?
    yes: Do castles belong on open files?
    Please explain the expression semi-open file.
    no: Is a half-open file one with no pawns at all?
    Why is it recommended that rooks be placed on open files?
    How does an open file differ from a half-open file?
    What does it mean to have an open file?
    What does open file mean? It sounds like a computer command.
    What's an open file?
    yes: Is a half-open file different from an open file?
    yes: Is it the case that rooks are most profitably stationed on files devoid of pawns?
    yes: Rook must stand on open line, it is true?
    What is an open file good for?
    How should I use a rook when I've won it for a bishop?
    yes: Do rooks get better throughput on open files?
    What's an open file and why would I want one?
    yes: A column open, it is a column without no pawns?
    yes: r rooks better on open files
    no: Is a file still open if there's one pawn on it?
    yes: is a half open file any use to me
    what is a half open file
    yes: does an open file have no pawns on it
    what is a column with no pawns called
    no: is a file open if both sides have a pawn on it
    why put rooks on the empty lanes
    yes: do rooks belong on open files
    yes: is a file open if it has no pawns on it
    no: is a file with pawns of both colours open
    why put the rook on the empty road
    what means open line for rook
    please explain the value of an open file
    why should my rooks command the empty file
    open files
    semi open file
    what is the difference between open and closed files
    how do i activate my rooks
    what is a file with no pawns called
    where do rooks belong in the middlegame
    what is an open line for a rook
    yes: does open file mean no pawns
    yes: is an open file a file with no pawns
    yes: are open files good for rooks
    yes: should i put my rooks on open files
    yes: do rooks belong on open files
    yes: is a file open if it has no pawns
    no: does an open file have pawns
  "Only pawns decide whether a file": |
    yes: Is a file still open if there's a bishop on it?
    no: Does a file have to be completely empty of pieces to be open?
    no: can i make a file not count as open by sticking my knight on it
    Which count when deciding whether a file is open, pieces or just pawns?
    yes: Can a file open because a pawn captures sideways off it?
    The d-file has both queens on it but no pawns. Why does the book call it open?
    All files start with pawns on them, so how does one ever become open?
    no: Does a file stop being open once a rook stands on it?
    what makes a file open
    yes: is a file still open if a knight is standing on it
    how do i open a file
    yes: is a file open if a (knight|piece|bishop) is on it
    no: is a file open if (both|) (sides|) have a pawn on it
  "To control an open file, put": |
    How do I take control of an open file?
    ok my rook is on the open file, now what
    yes: Should I double my rooks on an open file?
    How does one exploit an open file?
    We both want the only open column. How do I win the fight for it?
    yes: Does it matter who gets a rook to the open file first?
    no: Is it enough to leave my rook sitting on the open file without ever invading?
    Where am I trying to get to once I own the open file?
    yes: Is it a good idea to double my rooks?
    yes: Is playing two rooks up front on the same file a good tactic?
    Should both rooks go on the same file?
    yes: Is it good to double my rooks on a file?
    why would i double my rooks
    how do players fight over an open file
    how do you fight for control of a file
    what do i do with a file once i own it
    how do you use an open file
    my book says seize the open file what does that mean
    how to control open column
    why do people stack rooks on one file
    how do you fight for an open file
    how do i (control|contest|use) an open file
    how do i fight for control of a file
    what does contesting the file mean
  "After castling, put your rooks on": |
    Where should my rooks go after castling?
    i never know what to do with my rooks, where do they go
    yes: Are d1 and e1 good squares for my rooks?
    no: Should I leave my rooks in the corners after I've castled?
    Which files are best for the towers if nothing is open yet?
    My knights and bishops are out and the king is tucked away. How do I develop the castles?
    yes: Is it useful to put a rook behind a centre pawn?
    What is the proper placement of the rooks as the opening finishes?
    what do i even do after i castle
    Where do me rooks belong? They just sit in the corner like stunned mullets.
    Where do rooks like to live?
    Which rook should I move to the middle, left or right?
    My rooks never do anything the whole game. How do I wake them up?
    Should I keep my rooks on the back row until later?
    Where should my rooks be stationed during the dinner rush?
    Where rook should be placed after castling?
    How do I get my rooks working instead of standing about like apprentices?
    My rooks spend the whole game in the corners, where should I be putting them?
    how do i choose files for my rooks in general
    where do rooks belong in the middlegame
    my rooks never do anything where are they best placed
    where do rooks (belong|go) after castling
  "To make an open file, exchange": |
    How do I open a file?
    my rooks are stuck behind pawns, how do i make a lane for them
    yes: Do I need to trade pawns to create an open file?
    There are no open files on the board. How can I create one?
    yes: Should I have a rook ready before I open a file?
    no: Can I create an open file just by pushing my pawn forward, with no captures?
    By what means can a player clear a column of pawns?
    no: Will swapping knights open a file for my rook?
    how do you open a file
    how do i create an open file
  "Semi-open and half-open mean the same:": |
    yes: is semi open the same as half open
    no: Is there any difference between semi-open and half-open files?
    no: Is a semi-open file completely free of pawns?
    One book says half-open file and another says semi-open. Which is right?
    yes: Is a rook useful on a semi-open file?
    semiopen file meaning
    When do we call a file semi-open?
    yes: I do apologise, but is a half-open file one where only one side has a pawn?
    yes: Is a rook useful on a file where only their pawn is left?
    My friend said to put rooks on half-open files. Which files are those?
    what is a semi open file
    what is a closed file
  "A queen can use an open": |
    yes: can a queen use an open file too
    Which belongs on the open file, my queen or my rook?
    Why are rooks preferred to the queen on open files?
    yes: Should the queen go behind the rook on an open file?
    queen on open file good or bad
    yes: Can a rook chase my queen off an open file?
    What's the drawback of holding a file with the queen?
    yes: can a queen use an open file
    no: are open files only for rooks
  "To contest a file is to": |
    Their rook has the only open file. How do I challenge it?
    What is meant by opposing rooks?
    yes: Should my rook be protected before I contest a file?
    How do you fight back when the opponent owns the open file?
    challenge the file, meaning?
    yes: Can contesting a file lead to a rook trade?
    The notes say "Black contests the d-file". What is Black doing?
    What do I do when they have already taken the only open file?
    Should I trade rooks when they face each other on an open file?
    what does contesting the file mean
    how do i contest an open file
  "An entry square is a square": |
    what is an entry square for a rook
    What do people mean by a rook's point of entry?
    Why is my open file useless when all the squares at the far end are guarded?
    yes: Does a rook need an entry square to make use of a file?
    invasion square meaning
    How do I find a square where my rook can get into their position?
    yes: Are entry squares usually on the seventh or eighth rank?
    what is an entry square
    what is a penetration square

open_file.seventh_rank:
  "A rook on the seventh rank": |
    Why is a rook on the seventh rank so strong?
    what are pigs on the seventh
    yes: Is it good to get my rook onto the row where their pawns start?
    yes: Can two rooks on the seventh win the game?
    My opponent's castle landed on my second row and ate everything. Why is it so powerful there?
    no: Is a rook on the 7th overrated?
    What does a rook accomplish on the opponent's second rank?
    yes: Does a rook on the seventh trap the king on the back row?
    Rook on the seventh, why good?
    why is a rook on the seventh so good
    yes: Is it good to get a rook to the seventh rank?
    My neighbour gave me a lift for a change and talked about rooks on the seventh all the way, what's so special about that row?
    yes: If I placed a rook on the seventh rank, would that confer a real benefit?
    yes: Is it worth putting a rook on the seventh row?
    Why are two rooks on the seventh rank so powerful?
    Why be a rook on the seventh rank such a terror o' the seas?
    Why rook on seventh rank is praised?
    Why is a rook upon the seventh rank so highly regarded?
    what is so great about getting my rook to the seventh
    why is a rook on the seventh so strong
    why use a file to get a rook to the seventh rank
    why is a rook on the seventh good
    yes: is a rook on the seventh good

open_file.rook_lift:
  "A rook lift brings a rook": |
    What is a rook lift?
    how do i get my rook in front of my pawns to attack
    no: Does a rook lift mean the rook jumps over pawns?
    I saw a player go Re3 and then Rg3. What's that manoeuvre called?
    yes: Can I bring my tower up to the third row and slide it sideways towards their king?
    What is the point of swinging a rook along the third rank?
    no: Is a rook lift just picking the rook up off the board?
    What do people mean by lifting the rook?
    What is meant by a rook lift, please?
    What's a rook lift?
    My friend said a rook lift would help my attacks. What is one of those?
    what does it mean when they tell me to lift a rook

outpost:
  "An outpost is a square in": |
    What is an outpost?
    what's a hole in chess
    Why is a knight on an outpost so good?
    no: Is it an outpost if an enemy pawn can still chase my piece away?
    yes: Does an outpost need to be protected by my pawn?
    My horse sits deep in their half, backed by a pawn, and no pawn can kick it. Is there a name for that square?
    How do I spot an outpost square?
    yes: Is my outpost the same square that my opponent would call a hole?
    What is outpost for the knight?
    What is the definition of an outpost?
    Can you tell me what an outpost is?
    What properties must a square possess in order to qualify as an outpost?
    What means word outpost, dictionary gives only military?
    What makes a square an outpost?
    yes: Is an outpost a square that enemy pawns can never evict me from?
    What is "outpost"? Dictionary says military base.
    yes: My friend says a knight needs a pawn's support to be any good on an outpost. Is that so?
    whats an outpost
    what are weak squares and how do i use them
    What is a weak square?
    How do I get a knight onto a good outpost?
    how do i recognise an outpost
    what is a square called where no pawn can kick my knight
    why do my knights want outposts
    what do people mean by holes in my position
    yes: does an outpost need a pawn supporting it
    why do knights love outposts
    what is a square that enemy pawns can never attack called
    yes: should an outpost be supported by a pawn
    what is a hole in a position
    no: can a true outpost be attacked by an enemy pawn
    how do i find a permanent home for my knight
    no: is an outpost a kind of piece
    what is a forward base for the knight called
    strong square concept
    what is a knight outpost
    why are outposts good
    what is a hole in chess
    yes: are knights good on outposts
    no: can an enemy pawn chase a piece off a true outpost
    yes: is an outpost usually protected by a pawn
    what is a square called where pawns can never kick your knight
    he planted a knight in my half and i could never shift it what is the term
    what is a safe camp for my knight in enemy land called
    my coach told me to look for outposts what am i looking for
    what means outpost
    what is strong field for knight
    kindly define an outpost square
    where may my knight stand unassailed deep in hostile country
    outposts
    how do i find outposts
    why are outposts good for knights
    what is a square that enemy pawns can never attack called
    yes: are outposts good for knights
    yes: should i put a knight on an outpost
    yes: should an outpost be protected by a pawn
    yes: can a (bishop|rook) use an outpost
    yes: is an outpost a square
    no: can a pawn attack an outpost
  "Pawns can't drive a knight from": |
    How do I get rid of a knight on an outpost?
    theres a horse parked in my half and none of my pawns can kick it, what do i do
    yes: Should I give a bishop for their outposted knight?
    no: Can I chase a knight off a true outpost with a pawn?
    How can I avoid giving my opponent outposts?
    What is the way to prevent holes from appearing in my position?
    yes: Is trading the best way to deal with a monster knight stuck in a hole in my camp?
    How do I defend against an outpost?
    How do I get rid of an enemy knight that's sitting in my half of the board?
    how do i get rid of an enemy knight stuck in my position
    how do i get rid of a knight planted deep in my half
    how do pawn pushes leave holes behind
    how do i avoid giving away outposts
    how do you get rid of a knight on an outpost
    how do i avoid giving my opponent an outpost
    how do i get rid of a knight on an outpost
    how do i avoid giving away outposts
    how do i stop an outpost
  "Pawns are the best weapon against": |
    whats the hard counter to knights
    My opponent's horses hop all over me. How do I tame them?
    yes: Are pawns good for keeping knights out?
    What is a knight's weakness that I can exploit?
    How can I keep enemy knights from jumping into my half?
    best way to shut down an annoying knight
    Kindly suggest a method of neutralising the opponent's knights.
    A knight keeps landing deep in my side. How do I get rid of those?
    how do i play against knights
    how to restrict a knight
  "Any piece can use an outpost,": |
    yes: Can a rook sit on an outpost?
    Which piece is best on an outpost?
    Why do outposts suit knights more than bishops?
    yes: Is there such a thing as a bishop outpost?
    I have no knights left. What else can go on an outpost?
    yes: do other pieces benefit from outposts
    no: Does it have to be a knight that occupies the outpost?
    yes: Do bishops work well from far away?
    yes: can a bishop use an outpost
    no: are outposts only for knights
  "To create an outpost, trade off": |
    how do you create an outpost
    What can I do to get a permanent square for my knight?
    yes: Can a pawn trade create an outpost?
    How do I force a hole in my opponent's position?
    There are never any outposts in my games. How do good players get them?
    steps for setting up a knight outpost
    yes: Can I provoke a pawn move to gain an outpost?
    How do I keep my knight from being kicked off a nice square?
    how do i create an outpost
    how to make an outpost
  "The best outposts are near the": |
    why is a knight on the sixth said to be worth a rook
    what does anchoring a knight mean
    Where on the board is an outpost strongest?
    yes: Is a protected knight strong on the sixth rank?
    The streamer called his knight an octopus. Why?
    what's an anchored knight
    yes: Can a well-posted knight be as good as a rook?
    what is an octopus knight
    which ranks are best for outposts

trading:
  "A trade, or exchange, is a": |
    What is a trade in chess?
    When should I exchange pieces?
    what does swapping pieces mean
    yes: If I take his knight and he takes mine back, is that a trade?
    no: Should I trade every time I get the chance?
    What are good reasons to make an exchange?
    no: Does trading mean that we hand each other captured pieces?
    I never know whether to swap or keep the pieces on. What are the guidelines?
    When I should change my pieces with opponent pieces?
    wen should i trade peices
    I dislike parting with my pieces. When is an exchange a good idea?
    no: should i take every equal trade
    yes: Is a trade the same as an exchange?
    is it ok to just trade everything off and go for an endgame
    When is swapping pieces a good thing for me?
    yes: Is trading pieces a good way to calm down an attack?
    When's it worth swapping pieces and when's it no?
    How to choose if I exchange or not?
    when is it a good idea to trade pieces
    what does trading mean in chess
    what is an even trade
    when is it wise to barter man for man
    no: can i trade pieces by just agreeing with my opponent to lift them off
    exchange guidelines
    when should i trade pieces
    what does exchanging pieces mean
    what is it called when i take theirs and they take mine
    when is good to change the figures
    what means equal exchange
    what considerations govern the exchange of pieces
    when is it prudent to give blow for blow and man for man
    trading
    exchanges
    when should i trade (pieces|)
    is it good to trade pieces
    how do i know if a trade is good
    what is a (good|fair|equal) trade
    why would i trade pieces
    yes: does trading (pieces|) help a cramped position
    yes: does trading help the defender (against|) (an|) (attack|)
    yes: should i trade when under attack
    no: do i have to trade (pieces|)
    no: should i (take|accept) every trade
  "When you are ahead, trade pieces": |
    yes: Should I trade pieces when I'm ahead?
    im up a knight, what should i be swapping
    no: Should I trade off all the pawns when I'm winning?
    Why does simplifying help the side with more material?
    When I have extra material, is it pieces or pawns I should exchange?
    yes: Does an extra piece count for more on an emptier board?
    I won a rook early on. How do I make the advantage tell?
    no: Should I avoid exchanges if I have more stuff than my opponent?
    yes: Is it wise to exchange pieces when one is ahead?
    A stronger friend swaps everything off as soon as he wins a piece. Why does he do that?
    how do i snowball once im a piece ahead
    yes: Is convenient to change pieces when I go winning?
    yes: Having obtained a material surplus, should I as a general policy seek to exchange pieces?
    should i trade everything when i'm winning so i can't mess it up
    Why do people say trade pieces not pawns when ahead?
    If I am one pawn up, is it time to exchange everything?
    yes: Should I refactor by trading pieces when I am ahead in material?
    yes: Should I reduce the position like a sauce when I am a piece up?
    yes: Exchange pieces is good when I am leading material?
    yes: I'm a bit of a hoarder by nature, but should I trade pieces when I'm ahead?
    yes: is it good to trade pieces when im ahead
    should i trade pawns or pieces when im up in an endgame
    should i trade pieces whenever i am ahead
    yes: should you usually trade pieces when you are ahead
    why trade pieces but not pawns when winning
    why trade when you are ahead
    yes: should you trade pieces when you are ahead in material
    why should i trade when i (am ahead|winning)
    how do i win when i am up a (queen|rook|knight|bishop)
    what should i do when i am ahead
    how do i win when i am ahead
    how do i convert an advantage
    how do i win with an extra pawn
    how do i stop throwing won games
    yes: should i trade (pieces|queens|) when i (am ahead|winning)
    no: should i trade pawns when i am ahead
  "When you are behind, keep pieces": |
    no: Should I trade pieces when I'm losing?
    down a bishop, what do i trade and what do i keep
    yes: Is it better to swap pawns than pieces when behind?
    Why should the player with less material avoid exchanges?
    yes: I lost a knight and now he keeps offering swaps. Should I dodge them?
    What is the right exchanging policy when one is material down?
    no: Do even piece trades help me catch up when I have fewer points?
    How do I keep my chances alive after falling behind in material?
    Should I trade when behind?
    yes: Should I avoid trades when I'm behind?
    should i trade pawns or pieces when im behind
    How should I play when I'm a piece down?
    Dropped a piece early against the mechanic while he did my brakes, what's the best way to carry on when you're behind?
    yes: So sorry, but should I avoid exchanges when I have fewer pieces than my opponent?
    yes: Should my son avoid swapping pieces when he's behind?
    How do I hang in there when I'm a piece down?
    yes: If I am behind, should I keep pieces on the board?
    whats the comeback strat when ur down material
    How do I hold on in a worse position without just waiting to lose?
    no: When I am behind in stones, changing pieces is good for me?
    when I am down a piece I just kind of give up inside and move fast so how should I be playing when I am behind
    How am I meant to claw it back when I'm a piece down?
    yes: My friend says it's best to trade pawns when you're behind. Is it?
    no: shld i trade queens if im losing
    why am i told to avoid trades when i am behind
    do i trade pawns or pieces when i am down material
    no: should the side that is behind normally swap everything off
    no: should you swap everything off when you are behind
    when should you avoid exchanges
    what should i do when i (am behind|losing)
    how do i come back when i (am behind|losing)
    how should i play when i have fewer pieces
    no: should i trade (pieces|queens|) when i (am behind|losing)
    no: should i always trade (pieces|)
  "Trade queens when you are ahead": |
    When should I trade queens?
    yes: Should I swap queens if my king is under attack?
    no: Is it smart to exchange queens while I'm attacking?
    he offered a queen trade, how do i decide
    yes: I'm a rook up. Is giving my queen for hers a good idea?
    no: Is trading queens always bad?
    In what circumstances is it better to keep the queens on the board?
    I love my queen and hate swapping her. When is it actually right?
    no: should i just trade queens asap
    is it okay to trade queens early
    is swapping queens a bad idea
    yes: Is it advisable to exchange queens when I am under attack?
    Should I trade queens when I have the chance?
    Should I swap queens if I get the chance?
    Lad at the car wash swaps queens the first chance he gets, when's it actually right to trade them?
    When is profitable to change queens?
    yes: Should I trade queens when I'm a piece up?
    I hate losing my queen even in a trade. Is avoiding queen trades hurting me?
    Should I avoid trades while I'm attacking?
    When should I keep the queens on?
    Do I need my queen to have a good attack?
    yes: Should I swap queens when me own ship be under heavy attack?
    I am scared to trade queens because she is the only piece I know how to use so when is it a good idea
    yes: does trading queens help when im being attacked
    should i trade queens if i can
    yes: does trading queens usually make my king safer
    when is swapping queens generally a good idea
    when do you want the queens off
    i hate swapping queens is that a bad habit
    when is it good to swap queens
    i hate giving up my queen even for theirs when is it right
    when should i trade queens
    is it bad to trade queens early
    yes: can i trade queens
    yes: does trading queens make my king safer
  "Trade your passive pieces for your": |
    Which pieces should I trade and which should I keep?
    yes: Is it good to swap my passive piece for their active one?
    How do I choose whether to keep my bishop or my knight?
    no: Should I give my best placed piece for one of theirs that's doing nothing?
    which of the enemy pieces do i wanna trade off
    yes: The pawns are locked. Should I hold on to my knights and exchange the bishops?
    How should the pawn structure influence which minor piece I exchange?
    no: In an open position, should I be trading my bishops for their horses?
    When should I give up a bishop for a knight?
    Which enemy pieces should I try to trade off?
    yes: Is it good to exchange my sleepy piece for their busy piece?
    which of my pieces should i try to exchange
    why trade off the opponent best piece
    yes: is it good to swap a bad piece for their good one
    which pieces should you try to trade off
    how do i know which pieces to trade
  "A trade is good if you": |
    How do I know if a trade is good?
    no: Is giving a rook for a knight a fair trade?
    yes: Is a bishop for a knight an even swap?
    how do i do the math on whether i come out ahead in an exchange
    yes: Is it worth losing my horse to take their castle?
    no: Is my queen for a rook a good deal?
    I gave a bishop and got two pawns. Who did better out of that?
    How can one tell a favourable exchange from an unfavourable one?
    How do I decide whether a trade is good for me?
    no: It conveniences to give the queen for one tower and one horse?
    How do I decide whether an equal trade helps me or them?
    How do I decide whether swapping one ingredient for another is a good trade?
    how do i know if a trade is good for me
    how do i judge whether an exchange is fair
    no: is giving a queen for a rook normally a good swap
    how do i decide whether an exchange helps me
    what is a bad trade
    when is it a fair swap
    how do i know if a trade is good or bad
    why is a trade good
  "Trading just because you can, or": |
    no: Is it sensible to trade pieces so there is less to remember?
    I swap off everything because a full board confuses me. What do you make of that?
    whats wrong with taking every even trade
    What does the saying "to take is a mistake" mean?
    no: Do I have to accept each exchange that I'm offered to play well?
    yes: Can an equal trade still be a bad move?
    My coach says that I exchange too automatically. Why does it matter?
    no: I must always change the pieces when the adversary offers me?
    I take everything I can take. Is that a problem?
    Why does the computer hate my trades when the points are equal?
    Is it good to trade pieces in the first few moves?
    yes: is it bad to trade everything off as fast as possible
    what does it mean to simplify
    yes: is it bad that i always swap everything off
    no: should i take every trade that is offered
    i swap pieces whenever i can and my coach groans when should i hold off
    no: should i trade whenever i can
    no: is trading everything a good idea
  "Swapping a bishop for a knight": |
    My bishop is pinning a knight and gets kicked by a pawn. Take or retreat?
    no: Should I always capture the knight when my bishop can?
    both are 3 points so why do ppl say dont swap bishop for knight
    yes: Is it reasonable to give up a bishop for a knight to wreck their pawns?
    What counts as a good reason to play Bxf6 or Bxc6?
    I hate knights, so I chop them off with my bishops at once. Wise?
    no: Do I lose material by exchanging my bishop for their horse?
    Is it alright to swap a bishop for a knight early doors?
    yes: Is giving a bishop for a knight a fair deal?
    Is it worth swapping my bishop for a knight just to double their pawns?
    yes: is a knight for a bishop roughly a fair trade
    when to give a bishop for a knight
  "An early queen trade is usually": |
    My opponent swaps queens on move five every game. What's my plan after that?
    no: Does an early queen exchange mean that the game will be drawn?
    they took my queen, i took back with the king and now cant castle, how bad is it
    no: Is it cowardly to get the queens off straight away?
    I feel lost once both queens are gone. What should I aim for?
    yes: Can I still win after we trade queens in the opening?
    What changes in a queenless middlegame?
    What should I aim for after queens get traded early?
    my friend trades everything off right away and its boring how do i beat him
    no: is trading queens early an npc move
    no: Is an early queen trade bad for me?
    how to play without queens
    no: is trading queens early bad
  "Simplifying, trading down and liquidating all": |
    what is liquidation
    what does trading down mean
    yes: Is simplification the same as trading down?
    The commentator said White should liquidate into an ending. What's that?
    define simplify in chess
    no: Does trading down mean giving a big piece for a smaller one?
    I was told to "just simplify" and didn't understand the word.
    What does simplify mean?
    what does simplifying mean
    what is trading down

strategy:
  "Strategy is the long-term side of": |
    How do I make a plan in chess?
    What is chess strategy?
    nothing to capture and no threats, i have no clue what to do
    What are the basics of positional play?
    yes: Is improving my worst piece a reasonable plan?
    People say I move aimlessly. How do I come up with a long-term idea?
    no: Does a plan have to lead straight to checkmate?
    yes: Is there a simple way for a beginner to find a plan?
    How should I go about forming a plan in the middle of the game?
    I finally got all my pieces out and then sat there with no idea. How do you come up with a plan?
    What I must do after the opening? I have never a plan
    How do I come up with a plan in the middlegame?
    Once my pieces are developed and no tactic presents itself, by what method am I to formulate a plan?
    How to compose plan in middle of the game?
    how to make plan when nothing is happening
    How do I try to win when everything is dead even?
    How do I make plan in the middle game? I become blank.
    Once my pieces are out I just sit there staring, how do I come up with a plan?
    How do I make a plan in the middlegame?
    How do you come up with a plan in the middlegame?
    What should I do after I've developed everything and castled?
    how do people come up with plans
    why do i get lost in every middlegame
    how do you make a plan in the middlegame generally
    how do i make a plan
    what is a (good|basic) strategy (for|) (beginners|)
    what do i do when i dont know what to do
    what should i do when i dont know what to move
    how do i find a plan in the middlegame
    yes: should i have a plan
  "Tactics are short forcing sequences that": |
    What's the difference between tactics and strategy?
    no: Are tactics and strategy the same thing?
    strategy or tactics, which matters more for a noob
    yes: Are beginner games mostly decided by tactics?
    no: Is strategy more important than tactics at my low level?
    How does positional play relate to tactical play?
    yes: Does good strategy lead to tactics?
    My book has one part called Tactics and another called Strategy. How do I tell which is which?
    yes: Is there a difference between strategy and tactics?
    What is the difference between tactics and strategy?
    Tactics and strategy sound like the same thing to me. What's the difference?
    What's the difference between strategy and tactics?
    What distinction, if a principled one exists, separates tactics from strategy?
    yes: Tactics and strategy are different things?
    yes: Is chess mostly tactics at my level?
    Do pawn weaknesses matter at beginner level?
    yes: Is tactics the knife work and strategy the menu planning?
    Whit's the difference between tactics and strategy, or is it the same thing dearer?
    What is the difference between the tactic and the strategy?
    what is the difference between tactics and strategy
    no: are tactics the same as strategy
  "Attack where you have more pieces": |
    How do I attack the king?
    How many pieces do I need for an attack?
    no: Can I mount a proper attack with just my queen?
    yes: Should I finish developing before I attack?
    my attacks always fizzle out, what am i doing wrong
    What are the steps for building an assault on a castled king?
    yes: Do I need more attackers than they have defenders?
    I want to be aggressive. How to begin a good attack?
    How do I play aggressively like Beth Harmon?
    how do i atack a castled king
    how many pieces do i need to bring for an attack to work
    My attacks always fizzle out after two checks. Why?
    How do I know it's time to attack?
    How do I get more of my army near their king?
    My friend says I attack before I'm ready. How do I know when it's time?
    how do i attack (the|) (king|)
    when should i attack
    should i play (aggressively|defensively)
  "To defend, first work out exactly": |
    How do I defend when I'm being attacked?
    all their pieces are coming at my king and i panic, what do i do
    yes: Should I trade off my opponent's most dangerous attacker?
    no: Is pushing lots of pawns a good way to fend off an attack?
    What are the principles of good defence?
    What's the first thing to do when under pressure?
    yes: Should I bring my pieces back home when my king is under fire?
    How can I hold out against a very aggressive player?
    How to defend when opponent attacks my king with many pieces?
    How do I play against someone who is super aggressive?
    What's the best way to defend when my king is under attack?
    I'm afraid I panic rather; how should I defend when my king is being attacked?
    My brother attacks me with everything and I panic. How do I defend?
    What's the first thing to do when I see a mate threat against me?
    How can I become a tougher defender in general?
    What should I do when the pawns around my king have been ripped open?
    How to defend when opponent attacks my castled king?
    How should one conduct the defence when under heavy attack?
    What is the best way to defend when my king is under attack?
    How do I defend when my opponent throws everything at my king?
    how do you defend against an attack on the king
    yes: do trades generally help the defender against an attack
    how do i defend (better|)
    how do i defend against an attack
  "Knights are best near the centre,": |
    Where are knights and bishops best placed in the middlegame?
    what makes a square good for a horse
    yes: Are knights strongest near the centre?
    What kind of position does a bishop want to stand in?
    yes: Do bishops work best on long open diagonals?
    no: Is a square good for my knight if a pawn can just chase it off?
    How do I get the most out of my minor pieces?
    My knight and bishop are developed but feel useless. What sort of homes should I seek for them?
    Is a knight on the side of the board always wrong?
    Where should I put my pawns in a bishop ending?
    I never know where to put my knights after the first few moves so what squares are good for them
    how do i use my knights better
    where are my knights usually happiest
    where are (knights|bishops) best placed
    what is a good strategy for (knights|bishops)
    how should i use my (knights|bishops) well
  "Attack on the side where you": |
    Which side of the board should I attack on?
    kingside or queenside, how do i pick where to play
    yes: Should I attack in the direction my pawn chain points?
    no: Is it safe to attack on the wing while my centre is shaky?
    no: Should I always attack on the kingside?
    What must be in place before starting a flank attack?
    yes: I have more space on the queenside. Is that where I should play?
    How I can know if go left or go right with my attack?
    Which side of the board should I be playing on?
    yes: Do I need to control the centre before attacking on the wing?
    yes: Can I attack on the queenside even if the king isn't there?
    What should I do with extra space once I have it?
    which side of the board should i play on
    should i attack on the wing
  "A weakness is something hard to": |
    What is a weakness in chess?
    how do i find targets in my opponents position
    What should I do once I spot a weak point?
    yes: Can an empty square be a weakness?
    yes: Does an undefended piece count as a weakness?
    My coach says "play against the weaknesses" but I can't see any. What am I looking for?
    no: Are pawns the only things that can be weaknesses?
    How does one exploit weak spots in the enemy camp?
    What makes a square weak?
    Forgive me, but what makes a square weak, when there's nothing standing on it?
    What's a weak square and how do I spot one, mate?
    What do people mean by a weak square?
    How do I find a target to go after?
    yes: Are weak squares the holes in my Swiss cheese?
    What's a weak square, and how do I patch it?
    weak squares
    how do i (find|spot) weaknesses (in|) (a|) (position|)
  "Push a pawn to take space,": |
    When should I push a pawn?
    What should I check before moving a pawn forward?
    no: Is it harmless to push a random pawn when I can't think of a move?
    yes: Can advancing a pawn leave squares unguarded?
    how do i know if a pawn move is good or not
    yes: Is chasing a piece away a valid reason to advance a pawn?
    What are the good reasons for a pawn advance in the middle of the game?
    I often shove a pawn and regret it later. How should I think about those moves?
    how do i use my pawns properly they just get in the way
    When should I push my pawns?
    when should i push a pawn
  "Against a stronger player, play your": |
    How do I play against someone much stronger than me?
    no: Should I trade everything against a better player to get a draw?
    paired with a guy 500 points above me, any tips
    no: Do I need to change my style against a higher rated opponent?
    yes: Should I just play my normal game against the club champion?
    My big sister is way better at chess and I get scared of every move she makes. How should I play her?
    no: If a strong player threatens something, should I simply trust that it works?
    What approach is advisable when facing a superior opponent?
    how do i beat a kid whos way older than me
    How should I play against somebody much stronger than me?
    no: Should I play differently against a higher rated opponent?
    how do i play against a stronger player
    how do i beat a stronger player
  "Assume that your opponent will see": |
    no: Should I play a move hoping my opponent won't notice the threat?
    When is it okay to set a trap?
    whats wrong with hope chess
    yes: Should I assume my opponent will see my trick?
    yes: I'm totally lost anyway. Is it worth trying a cheap trap?
    no: Is it good to make a bad move if it sets a sneaky trap?
    I keep going for cheap tricks and end up worse when they get spotted. What should I do differently?
    How much should I rely on traps to win?
    yes: Is it bad to play a move just hoping my opponent misses the threat?
    no: Is it fine to play a move hoping they won't notice my trick?
    no: Is threatening their queen always a useful move?
    no: should i play for tricks
  "You need both attack and defence,": |
    My older one says attack and my younger one says defend, which is better for a beginner?
    no: Is it best to just play defensively all game?
    aggressive or passive, what wins more at low elo
    How do I know when to go on the offensive and when to hold back?
    no: Should I attack on every move no matter what?
    I like to sit back and wait for mistakes. What do you think of that style?
    yes: Does a beginner need to learn both attacking and defending?
    no: Should I stick to my plan no matter what the other side does?
    Am I playing too passively if I answer every threat by retreating?
    im too scared to attack how do i become more aggressive
    yes: Is it bad to only react to what the other player does?
    Is attacking better than defending for new players?
    Is it better to attack or defend?
    should i attack or wait for a mistake
    Is it better to attack or defend as a beginner?
    Can I win just by defending and waiting for a mistake?
    Is it okay to just play defensively?
    should i attack or defend as a beginner
    is attack better than defence
  "Against someone who only defends, take": |
    how do i beat someone who just turtles
    My grandad hides behind his pawns and never attacks. How do I get through?
    What's the plan when the opponent just shuffles back and forth and waits?
    no: Should I sacrifice a piece just because they're camping and I'm bored?
    they park the bus every game, how do i crack it
    How does one make progress against an opponent who refuses to come out?
    yes: Is there a good way to break down someone who builds a wall and sits there?
    How do I break down a side that puts everyone behind the ball and locks the pawns?
    how to beat a defensive player
    how do i beat passive play
  "Your dark squares are weak when": |
    The commentator said Black is weak on the light squares. What's that about?
    How can a whole colour of squares be a weakness?
    wdym play on the dark squares
    yes: Can trading a bishop leave the squares of its colour weak?
    What's the danger in putting all my pawns on one colour?
    Please explain light-square weaknesses in simple terms.
    How do I recognise a weak color complex?
    What does it mean to be weak on the dark squares?
    what does weak dark squares mean
    what is a colour complex
    what does weak dark squares mean
    what is a colour complex
  "When a stronger player offers a": |
    Should I accept a draw from a much stronger player?
    Why would someone rated 400 above me propose a draw?
    higher rated guy wants a draw, take it or nah
    How do I decide whether to agree to a draw or keep playing?
    no: Should I always grab the half point against a better opponent?
    yes: Could a draw offer from an expert mean that I'm actually winning?
    When is it wise to turn down a draw?
    Should I be happy with a draw against a stronger player?
    should i accept draws against stronger players as a policy
    should i accept a draw offer
    stronger player offered a draw
  "Positional play is improving your position": |
    People describe Karpov as a positional player. What does that mean?
    material is equal so how can i be positionally lost
    yes: Can I be better without having more pieces?
    What would be an example of a positional move?
    yes: Is positional chess much the same as strategic play?
    Explain the word "positional" as if I were five.
    no: Does playing positionally mean doing nothing?
    What is positional play, in plain English?
    How do I keep up pressure without rushing?
    What does positional play mean?
    what is positional play
    what is positional play
    what is a positional advantage
  "To convert an advantage is to": |
    I won a knight early on. What's the plan from here?
    What do commentators mean by "converting"?
    im +5 and have no clue how to finish
    no: Do I need to go for a quick mate once I'm a rook ahead?
    What are the steps from extra material to actual victory?
    They say "the rest is a matter of technique". What technique?
    yes: Is there a simple recipe for winning when I have more pieces?
    When I'm a piece up, how do I see the game out without bottling it?
    My child gets way ahead and then throws it away, how do you finish off a won game?
    I get a whole rook ahead and still lose. How do you finish people off?
    how do i get a small advantage to snowball
    How do I win with an extra knight and a few pawns each?
    How do I finish the job when I'm a rook up?
    how do i convert an extra piece by swapping
    how do i convert an advantage
    how to win when a piece up
  "Retreating a piece is fine when": |
    I hate pulling pieces back because it feels like a wasted move. What's your view?
    a pawn is attacking my knight, where should it run to
    no: Should I sacrifice a piece rather than withdraw it?
    yes: Do strong players ever move pieces back towards home?
    When is a backward move the right one?
    no: Is it a sign of weak play to back off?
    How do I choose a good square when I have to retreat?
    yes: Is it okay to move a piece backwards?
    no: Is retreating a piece a waste of a move?
    yes: is it ok to move backwards
    no: is retreating bad
  "Every move should have a purpose,": |
    yes: Does every move need to have a purpose?
    yes: Should I have a reason for each move I make?
    no: Must there be a deep idea behind every single move?
    What counts as a good enough reason for a move?
    yes: is it bad to make aimless moves
    I often move something just because it's my turn. What should I do instead?
    yes: Should I be able to explain why I played a move?
    no: Do I need a plan on every move?
    yes: Can a plan be as small as moving one knight to a better place?
    How far into the future should a plan go?
    yes: should every move have a purpose
    no: do i need a plan every move

strategy.middlegame:
  "A game has three phases: the": |
    What are the three phases of a chess game?
    What is the middlegame?
    ive developed and castled, what do i do in the middlegame
    yes: Is a chess game divided into stages?
    What's the difference between opening, middlegame and endgame?
    What do you call the part between the opening and the ending?
    no: Does the endgame come straight after the opening?
    Could you give me a few basic guidelines for the middle part of the game?
    okay what do i do after i get all my pieces out
    whats my objective in the mid game
    What are the three phases of a game?
    What should I do after all my pieces are developed?
    Apologies, but what should I be doing in the middlegame, once the books stop telling me?
    what am i meant to do once my pieces are out, admire them?
    yes: Is the middlegame a real term or did my nine-year-old invent it?
    After all my pieces are out I just stare at the board. What comes next?
    how do i get from opening to middlegame without getting lost
    How do I plan the main course once my pieces are all out?
    What I must search in the middle of game?
    wat do i do after the opening idk
    what do i do after all my pieces are developed
    Could you tell me what the middlegame is?
    what should i do after the opening
    what do i do after (developing|castling)
    what should i do in the middlegame
    what are the three parts of a game
  "To equalise is to reach a": |
    What does equalise mean in chess?
    book says "black has equalized", meaning?
    yes: Is Black's first goal in the opening to get a level position?
    no: Does equalizing mean the game has ended in a draw?
    What is Black trying to achieve first in the opening?
    What's the word for when Black cancels out White's head start?
    no: If I've equalised, does that mean I'm winning?
    Why do opening guides keep talking about reaching equality?
    I always feel one step behind with black pieces. What should be my goal in the opening?
    what do they mean by equalising
    what does (equalise|equalize|equalising|equalizing|equality) mean
  "Imbalances are the differences between the": |
    What are imbalances?
    how do i use imbalances to make a plan
    yes: Is bishop versus knight an imbalance?
    no: Does an imbalance always mean one side has more material?
    I hear that Silman teaches something called imbalances. What's the idea?
    What is the term for the differences between White's position and Black's?
    Give me some examples of an imbalance in a position.
    yes: Can space or pawn structure count as imbalances?
    what are imbalances
  "The middlegame decides most games. Study": |
    How do I study the middlegame?
    best way to get better at middlegames?
    Which phase decides most games?
    yes: Will going through annotated master games help my middlegame?
    yes: Is the middlegame worth studying?
    I get good openings and then fall apart around move twenty. What should I train?
    no: Are puzzles useless for improving middlegame play?
    What sort of material would you recommend for learning middle game plans?
    how do i study the middlegame
    yes: is the middlegame important
  "In the middlegame the queen does": |
    Where is the best place for my queen in the middlegame?
    I've developed everything, so what should my queen be doing now?
    How do I use my queen well once the opening is over?
    no: Should my queen go deep into enemy territory alone in the middlegame?
    yes: Does the queen need support when she goes forward in the middle game?
    any tips on queen placement mid game
    What makes a square a good post for the queen later on?
    Is the queen safe in the middle of the board?
    where does the queen go in the middlegame
    best middlegame square for the queen

strategy.prophylaxis:
  "Prophylaxis is asking what your opponent": |
    What is prophylaxis?
    what's a prophylactic move
    What's it called when you stop your opponent's plan before it starts?
    yes: Does prophylaxis mean preventing what the other player wants to do?
    no: Is prophylaxis just reacting to a threat that's already there?
    The commentator used a medical sounding word, prophy-something, for a quiet king move. What does it mean?
    How do I think prophylactically?
    yes: Is it worth spending a move to prevent an idea that isn't a threat yet?
    what does prophylaxis mean
    What is prophylaxis in chess?
    Sorry to pester, but what do writers mean by prophylaxis?
    What's prophylaxis mean? Sounds like something from the chemist!
    What is prophylaxis, some kind of food safety for chess?
    whats prophylaxis, sounds like a dentist thing
    what does prophylaxis mean in simple words
  "Overprotection is guarding an important pawn": |
    What's the point of defending something more often than it is attacked?
    Who came up with overprotection?
    yes: Is overprotection one of Nimzowitsch's ideas?
    explain over-protecting a square
    yes: Can it be useful to have more defenders than I need?
    My book tells me to overprotect e5. What does it want me to do?
    How does overprotecting help my pieces?
    what does overprotection mean
    why overprotect a pawn

strategy.sharp:
  "A sharp position is full of": |
    What is a sharp position?
    what do people mean by solid
    What's the difference between sharp and solid play?
    yes: Are sharp positions risky?
    no: Does solid mean full of wild tactics?
    What do you call a position where a single mistake loses for either side?
    An opening was described to me as "very sharp". What should I understand by that?
    yes: Does a solid setup have few weaknesses?
    what does it mean when a position is sharp
    What do commentators mean by a sharp position?
    What do they mean by a sharp position, cobber?
    what does sharp mean about a position
  "A dynamic advantage, such as a": |
    What is a dynamic advantage?
    static vs dynamic advantage explain pls
    no: Does a lead in development last forever?
    yes: Is extra material a static advantage?
    Which advantages are temporary and which are permanent?
    yes: Do I have to act fast to use a development lead?
    I had far more pieces out, played slowly, and my edge vanished. Why?
    no: Is a better pawn structure a short-lived kind of advantage?
    what does dynamic mean in chess talk
    what does (dynamic|static) mean
  "A double-edged game or move gives": |
    What makes a position double-edged?
    The annotator calls a move double-edged. Is that praise or criticism?
    yes: Can either side win a double-edged position?
    no: Does double-edged mean dull and drawish?
    example of a double edged position
    yes: Is a double-edged move risky for the player who makes it?
    Why do they describe some openings as double-edged?
    what is a double edged game
    what does double edged mean
