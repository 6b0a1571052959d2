# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Some people make a living": |
    chess player salary
    is chess a good career
    yes: Are there people whose only job is chess?
    What do titled players do for work?
    How much money is there in professional chess?
    no: Could an ordinary master live off tournament winnings?
    I'm rated fairly well for my age and my teachers keep asking what I'd live on if I went pro. How do chess professionals manage?
  "A screen is fine for study.": |
    digital vs physical chess practice
    yes: Does it help to own a real set if I want to play in a club?
    Should I play out book examples on a board or on my laptop?
    no: Is studying on a phone worse than with wooden pieces?
    I do everything on a tablet, and wonder if I'd remember more with a proper set in front of me. Which is better for study?
  "Timed puzzle runs, such as": |
    timed tactics good or bad
    yes: Is Puzzle Battle useful practice?
    What does Puzzle Rush train?
  "To remember what you study,": |
    how to review chess material
    Why do I forget patterns so quickly?
    How often should I go back over things that I've learned?
    What's the best memory technique for chess lessons?
    how to not forget what i learn in chess
    My coach goes over the same ideas each week because I never retain them. What can I do between lessons so that they stay?
  "After years away from chess,": |
    starting chess again
    used to be good at chess now im bad
    How long does rust take to wear off, and what helps?
    What should an ex-player relearn first?
    I gave up at sixteen and I'm now forty, with a sudden urge to play. Should I start from the beginning, or what?
  "To stay focused through a": |
    how to maintain concentration chess
    tired at the end of games
    What do players do to stay alert for four hours?
    My mind keeps wandering when it's the other person's turn and doesn't come back.
  "Losses to weaker players": |
    why do i struggle vs low elo
    Why is unorthodox, bad play so hard to beat?
    I get careless when I think that I'm the better player.
    How do I avoid upsets against lower ratings?
    losing to people i should beat
    My little cousin barely knows the rules and took a game off me, as I wasn't really trying. How do I stop slipping up against weak players?
  "Playing worse on a real board": |
    bad at otb good online
    Why can't I see threats on a wooden board?
    yes: Does it take time to adjust from screen to real chess?
    How do I practise for playing face to face when I've only played online?
    real pieces confuse me
    Why does my level drop when I play in person?
    On my phone the last move's highlighted and everything's flat and clear. With a real set I feel half blind. How do I get used to it?
  "Being much weaker at blitz": |
    why do i suck at fast chess
    bullet is impossible for me
    no: Does being bad at blitz mean that I'm bad at chess?
    How come I play well slowly and terribly quickly?
    What makes someone good at fast games when I'm only good at slow ones?
    yes: Do lots of people find three minute games much harder than long ones?
    I'm respectable in classical at my club, but online blitz players half my strength beat me. Why's that?
  "You don't need a special memory": |
    no: is chess a maths game
    yes: Is an ordinary memory enough for chess?

improving.accuracy:
  "A review's \"you played like": |
    estimated game rating too high
    What's the performance estimate in the review based on, and is it any good?
    no: If the review keeps saying 1300, am I really a 1300?
    Why did one game get rated 200 and the next 1500?
    review rating vs actual rating
    My son is convinced that he's secretly an expert because the app graded one of his games 2000. How reliable is that figure?
  "In a game review, \"best\"": |
    move classification chess.com
    What does excellent mean in the game report?
    no: Is a good move the same as a best move in the review?
    Why are some of my moves great and others best?
    yes: Does great mean that it was the only good move?
    great vs brilliant
    What's the order of the positive move labels?
    I got three greats in one game and I don't know whether to be excited. What does that label signify?

minimax:
  "An engine's move can look": |
    engine move seems bad
    Why does the computer recommend moves that look like blunders?
    How do I understand the reason behind an engine's choice?
    What's meant by an inhuman move?
    I keep asking why it likes a move, and all I get is a number. How do I work out what the engine's up to?
  "To beat a computer, choose": |
    beating chess apps
    Why can't I win against even the weak computer levels?
    How should I play differently against a bot?
    no: Do cheap tricks work on strong computer levels?

minimax.evaluation:
  "The evaluation bar shows": |
    chess advantage meter
    What's the vertical bar in game review?
    Why's the bar all white?
    How does the bar show who's ahead?
    what is the bar on the left in chess
    yes: Does a half and half bar mean that the game's equal?
    I've started watching tournaments and I follow them entirely by the moving bar, without really knowing what it is. Can you explain?
    What does it mean when the eval bar drops?

piece_values:
  "The pawn is the weakest piece": |
    which piece has the lowest points
    What's the value of a single pawn?
    yes: Can the weakest piece become the strongest?
    Which chess piece is the most expendable?
    why is pawn 1 point
    My daughter feels sorry for the pawns and asked if they're really the worst piece. Are they?
  "A rook is worth more than a bishop": |
    castle vs bishop
    What's the reason for the two point gap between rook and bishop?
    yes: Should I prefer a rook to a bishop?
    Why's being stuck on one colour such a handicap compared with a rook?
  "A rook is worth more than a knight": |
    tower vs horse
    What's the reason for the two point gap between rook and knight?
    yes: Should I prefer a rook to a knight?
    Why isn't the knight worth as much as a rook, given all its forks?
    is knight better than rook
  "Two rooks, ten points, are": |
    queen against two rooks who wins
    no: Am I losing material if I get two rooks for my queen?
    How do two castles compare with one queen?
    When does the queen outplay a pair of rooks?
  "A number such as +3 beside": |
    material counter in app
    Why does it show a plus and a number by the captured pieces?
    What does it mean when my opponent is +5 next to their name?
    yes: Does the plus number show who has captured more?
    whats the +1 mean by my profile pic
    How's the number beside the player's name calculated?
    My son keeps shouting that he's plus four while he plays on the tablet. Plus four what?
  "All pawns count as one point,": |
    least important pawn
    Why are flank pawns worth less?
    yes: Are the pawns in front of my king more important than the others on the wing?
    no: Is every pawn exactly as good as any other?
    Which pawns can I afford to lose?
    are d and e pawns the best pawns
    What's the strongest pawn?
    I was told never to give a centre pawn for a wing pawn. Why not, when they count the same?

piece_values.minor_major:
  "Knights and bishops are the minor": |
    light pieces chess
    What are the heavy pieces?
    no: Are bishops major pieces?
    What's the difference between minor and major pieces?
    minor piece means what
    The puzzle said that I'd win a minor piece. Which ones could that be?

piece_values.the_exchange:
  "To win \"the exchange\" is": |
    what is the exchange in chess
    lose the exchange meaning
    How much is the exchange worth?
    What's it called to give a rook for a knight deliberately?
    yes: Does the exchange mean rook against minor piece?
    Why do they say exchange down and not two points down?
    My opponent said that he'd sacked the exchange, and I just smiled. What did he mean?

piece_values.bishop_pair:
  "The bishop pair is having": |
    two bishops bonus
    Why do engines like keeping both bishops?
    What's the advantage of a light and a dark bishop together?
    yes: Is the bishop pair worth about half a pawn?
    What does it mean to win the bishop pair?
    pair of bishops explained
    Why's losing one bishop worse than losing one knight?
    Is bishop plus bishop better than bishop plus knight?

opening_principles:
  "Copying is legal, but it": |
    mirror chess does it work
  "There are hundreds of named": |
    how many chess openings exist
    Do I need to know dozens of openings?
    What's a reasonable number of openings for a club player starting out?
    no: Is it a problem that I know only three openings?
    How many defences does Black need?
    The app has lessons on about fifty openings and I feel obliged to do them all. How many are really necessary?
  "In an opening that you don't know,": |
    playing without knowing the opening
  "The most popular first move": |
    commonest opening move
    What opening do most people use?
    Which are the classic openings?
  "For a solid game as Black,": |
    rock solid black opening
    What defence is best if I just want not to lose?
    yes: Is the Caro-Kann a solid choice for Black?
    Which black opening has the fewest early tactics?
    safe setup vs d4 and e4
    What should a passive, careful player choose as Black?
    I keep getting mated early with Black and want something bombproof. What would you suggest?
  "1. e4 tends to lead to open": |
    which is better d4 or e4 for a new player
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    anti fried liver
    How do I not lose to Ng5 every time?
    no: Should I recapture on d5 with my knight against the Ng5 attack?
    What's the refutation of the early knight attack on f7?
  "Against someone who only pushes": |
    all pawns no pieces opponent
    How should I develop against a pawn avalanche in the opening?
    Why's it so hard to punish people who only move pawns?
    What weaknesses does pushing every pawn leave, and how do I use them?
    pawn wall how to break
    They lock up the whole board with pawns from move one, what's the approach?
    How do I beat the zigzag pawn formation?
    My grandad's entire strategy is to walk all eight pawns forward in a line, and it works on me. What should I do?
  "Against 1. c4, the English,": |
    black reply to c4
    black reply to Nf3
    yes: Is e5 a good answer to 1.c4?
    What if White's first move is neither e4 nor d4 but the knight to f3?
    How should a novice handle a c4 start?
    What do I do when they open on the flank with the c pawn?
    easy response to knight first move
    I panic whenever White's first move is Nf3, as it's in none of my beginner videos. What's the no-fuss reply?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    what is opening theory
    What's a line in chess?
    What does it mean that a move is theory?
    What's the mainline?
    Why do players talk about their repertoire?
    What's meant by a variation of an opening?
    what does theoretical mean in openings
    Somebody said that we were out of theory by move three, and I didn't know that we'd been in it. What's theory?
  "A book move is an opening": |
    What does book mean next to my move?

centre.open_closed:
  "A position is open when the": |
    open vs closed game chess
    What does a closed centre look like?
    no: Is a position open when the middle pawns are jammed together?
    Why do knights prefer closed positions, and what are they?
    What does opening up the position mean?
    locked position meaning
    The book says that this opening leads to closed games, as a warning. What's a closed game?
  "In an open position speed": |
    how to handle locked pawn chains
    What's the strategy in a closed game?
    yes: Is speed of development more important in open positions?
    How do I get through when the board's blocked?
    What should my knights be doing in a closed position?
    playing open games tips
    Neither side can capture anything and the pawns are all stuck. This happens to me a lot. How do you make progress in such games?

development:
  "Knights usually go to f3": |
    ideal opening squares
    Where does the queen's knight go?
    Which diagonals should my bishops take at the start?
    How far out should I bring my bishop?
    where to put knights opening
    I put my knights on d2 and e2 as it feels safe, and get cramped. Where are they meant to go?
  "Develop the queen after the": |
    queen when to bring out

development.activity:
  "An active piece reaches many": |
    active play meaning
    What does it mean for a rook to be passive?
    Why's an active piece better than a defending one?
    What's mobility in chess?
    piece activity for beginners
    What do people mean by activating a piece?
    yes: Is a piece that's tied to defence called passive?
    The engine says that I'm worse since my pieces lack activity, though none is lost. What's it talking about?
  "Pieces are coordinated when": |
    piece harmony
    What's meant by coordination?
    How do I attack with more than one piece at a time?
    How do I stop my pieces from being scattered?
    using pieces together chess
    How do good players get everything to support everything else?
    I use my queen, then a knight, then a rook, one after another, never together. How do I learn to combine them?

king_safety:
  "Each pawn move in front of": |
    dont move pawns in front of king why
    Which pawn moves weaken a castled king?
    Why can't I repair the holes after pushing my king's pawns?
    no: Is it a good idea to play f3 and g4 after castling there?
    pushing kingside pawns after castling
    I was told that my king was airy because I'd moved two of the pawns by it. What's the harm?

gambit:
  "A gambit is an opening that": |
    gambit simple definition

pawn_structure:
  "Pawn structure is the way": |
    pawn skeleton meaning
    What are the basics of pawn structure?
    Which kinds of pawns are weaknesses?
    Why's it so important that pawns can't go backwards?
    what is structure in chess
    What makes one pawn formation better than another?
    Commentators say that White has the better structure, and I just see two rows of pawns. What are they seeing?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    doubled pawns explained
    Why are two pawns on one file worse than side by side?
    What does it mean to double someone's pawns?
    What's the disadvantage of doubled pawns?
    double pawn meaning
    Why does the coach say that I've allowed doubled pawns?
    After a swap my pawns ended up in single file, and my opponent seemed delighted. Why would that please him?

trading:
  "Swapping a bishop for a knight": |
    trading bishop for horse ok?
  "An early queen trade is usually": |
    How do I win without queens after an early swap?

strategy:
  "Tactics are short forcing": |
    tactic vs plan chess
    What's the difference between playing tactically and strategically?
    Is a fork a tactic or a strategy, and what's the difference?
  "Knights are best near the": |
    how to play with knights
    how to play with bishops
    What squares do knights love?
    How do I give my bishops more scope?
    yes: Are knights better near the middle?
    Everybody else's knights seem dangerous and mine never are. Where should I be placing them?
  "Push a pawn to take space,": |
    good pawn moves vs bad
    What do I lose when I advance a pawn?
    When should I kick a piece with a pawn?
    How do I know which pawn to push in general?
    pawn advance rules of thumb
    What should I check before any pawn move?
    no: Is pushing a pawn a harmless way to pass the turn?
    I treat pawn moves as free, but apparently they're the most committal. When is one justified?
  "Against a stronger player, play": |
    how to play vs better players
    What's a good game plan against someone who outrates me?
  "Positional play is improving": |
    positional chess for dummies
    What does playing for position mean?
    What are positional factors?

tactics.forcing:
  "A threat is something that": |
    what is threatening in chess
    How's a threat different from a check?
    What does creating a threat involve?
    yes: Is it a threat if I could win a piece next move?
    What does it mean to threaten checkmate?
    My coach says that my moves never threaten anything. What would they have to do to count?

tactics.trap:
  "To avoid opening traps, develop,": |
    trap proof opening play

fork:
  "When you are forked, look": |
    what to do after a fork
    Is there a defence once a fork has happened?
    How do I choose which piece to give up in a fork?
    yes: Can a counter-threat get me out of a fork?
    surviving a knight fork

pin:
  "A piece pinned to its king may": |
    what can a pinned piece do
    yes: Can a pinned piece move as long as it stays between the attacker and the king?
    no: May I move a piece away if that would expose my king?
    yes: Can I take the bishop that's pinning my queen to my king?
    Why can't a pinned knight move at all?
    can pinned pieces capture
    yes: Is it legal to ignore a pin if only my rook is behind?
    My piece was pinned to my queen and my friend said that I wasn't allowed to move it. What's the actual rule?
  "A pin lasts only while the": |
    remove a pin chess
    How do I get unstuck from a pin?
    What are the three ways to break a pin?

discovered_attack:
  "A discovered attack moves": |
    what is discovery attack

hanging_piece:
  "Take a free piece, but look": |
    should i capture undefended pieces
    What's the risk in taking something that's free?
    How do I avoid being lured by free material?
    always take free stuff?

hanging_piece.blunder:
  "After a blunder, pause and": |
    recover from mistakes during game
    How do I avoid a second blunder after the first?
    What do strong players do after they've blundered?
    I go to pieces after one mistake.
    yes: Should I keep playing calmly after a blunder?
  "Winning material can be a mistake": |
    Why's grabbing pawns called greedy?
    computer says dont take free piece why

scholars_mate:
  "Scholar's mate is the four-move": |
    win in 4 moves chess
  "Scholar's mate works only": |
    scholars mate drawbacks
    Why does scholar's mate stop working as you go up?
    no: Should a beginner aim for the quick mate each game?
    yes: Does going for the four move mate backfire if they know it?
    What's wrong with trying scholar's mate?
    is 4 move mate worth it
    no: Is the four move checkmate unstoppable?
    I try the quick mate every game since it costs nothing if it fails. Or does it?

endgame:
  "In rook endgames keep your": |
    rook ending basics
    How should I use my rook when there are only pawns besides?
    Why's an active rook so important in the ending?
    no: Should my rook sit passively and guard pawns in the endgame?
    tips for rook and pawn endings
    What do I aim for in a rook endgame?
    We nearly always end up with a castle and four pawns each, and my friend nearly always wins. What does he know that I don't?
  "To practise endgames, set": |
    how to learn endgames
    What's a good exercise for endings?
  "In the endgame, bring your king up first,": |
    Which pawns should I push in the endgame, and when?
    king first in endgame

basic_mates:
  "Bishop and knight force mate,": |
    mate with horse and bishop
    yes: Does the bishop and knight mate have to happen in a corner?
    no: Can I mate with bishop and knight in any corner I like?
    How rare is the bishop and knight ending?
    knight and bishop vs king win?

notation:
  "An x marks a capture: Bxe5": |
    what is Bxf7
    fxg6 meaning
    What does it mean when there's an x between the letter and the square?
    How do I record that my queen took something on d5?
    takes in notation
    Why is a pawn capture written with two different letters?
  "O-O is castling kingside": |
    oo chess meaning
    ooo chess meaning
    Why's castling written with circles?
    What's the symbol for long castling?
    What move is zero dash zero?
    yes: Is 0-0 the short castle?
    How do I tell kingside from queenside castling in notation?
    The solution to the puzzle was just O-O-O and I tried for ages to find that square. What does it mean?

notation.squares:
  "Ranks are the rows, numbered": |
    what are files
    what are ranks
    Which direction does a file run?
    What does h-file mean?

notation.letters:
  "K is the king, Q the queen,": |
    chess letters for pieces
    What does the N mean in Nf3?
    Which piece is B, bishop or black?
    What's the abbreviation for the queen?
    no: Does the pawn have a letter like the other pieces?
    what is K in chess
    I keep reading N as in night and thinking that's a spelling mistake. Why's it used for the knight?

notation.annotation:
  "Marks after a move are a": |
    what does !? mean
    chess punctuation meaning
    What's a double exclam?
    What does it mean when a move has ?? after it?
    no: Does a question mark mean that the move was good?
    Who decides whether a move gets an exclamation mark?
    What do the symbols after moves like ! and ? tell you?

ratings:
  "A rating follows your results,": |
    improve my elo
    How do I get more rating points?
    What raises your rating the fastest?
  "A puzzle rating is on a scale": |
    puzzle rating meaning vs rating
    Why's my tactics number double my game number?
    no: Am I really 1600 if that's my puzzle rating?
    yes: Is everybody's puzzle rating much higher than their playing rating?
    How big is the usual gap between puzzle and rapid ratings?
    high puzzle rating low elo
    I was thrilled to reach 2000 in puzzles until someone said that it means nothing. How does it relate to a real rating?
  "Elo is the usual system for": |
    What does the word elo mean in chess?
    elo named after
  "What counts as a top rating": |
    What rating is better than most people?
    average elo of all players

ratings.titles:
  "Starting as an adult, you": |
    can adults become grandmasters
  "A beginner or casual player has": |
    beginner vs gm who wins
    no: Can luck let a novice beat a master?
    What are my chances against somebody rated 1000 points higher?
    How often would an average player beat a grandmaster?

tactics:
  "Tactics grow out of good": |
    how to create winning chances tactically
    Why does my opponent get all the tactics?
    What kind of position produces combinations?
    yes: Do tactics come from having well placed pieces?

tactics.trapped_piece:
  "To trap a queen, list every": |
    how to win a queen
    What's the way to surround a queen?
    Should I attack the queen first or cover her escape squares first?

skewer:
  "A skewer attacks a valuable": |
    what does skewered mean
    What's the tactic of attacking through the king?
    What happens in a skewer?

sacrifice:
  "A sacrifice gives up material": |
    what does sacrifice mean in chess
    What's a deliberate loss of a piece called?

passed_pawn:
  "Stop a passed pawn by putting": |
    How do I keep a pawn from becoming a queen?
    stop pawn promotion

outpost:
  "Pawns are the best weapon against": |
    how to counter knights
