# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

piece_values:
  "The values 1, 3, 3, 5 and": |
    why are the pieces worth what they are
    Is the point system scientific or just tradition?
    How do we know that a rook is really five pawns?
    I've accepted 1, 3, 3, 5, 9 on faith since I was a child. Where did those figures come from in the first place?
  "One pawn matters to strong": |
    Why do masters fight so hard over a single pawn?
    How does being one pawn up become a win at high level?
  "A knight or bishop is usually better than three": |
    knight for three pawns
    Would you rather have a minor piece or three extra pawns?
  "Queen and knight make a fine": |
    Why do people say that queen and knight work so well together?
    Which is the better partner for a queen, a knight or a bishop?

piece_values.minor_major:
  "Two minor pieces, about six": |
    two knights vs one rook
    yes: Do two small pieces outweigh one rook?
    Would you rather have a rook or two bishops?
    I can often win a rook but lose both a knight and a bishop in the process. Six for five sounds bad, but is it?
  "Giving a bishop and a knight": |
    six for six trade on f7
    no: Are a rook and a pawn as good as two minor pieces early on?
    Why's it wrong to trade knight and bishop for the castled rook and a pawn when the points match?

piece_values.bishop_pair:
  "The bishop pair is having": |
    two bishops advantage explained
    What's so good about having both bishops?
    How big an edge is the pair of bishops?
    Are two bishops better than two knights, and why?
    Videos keep warning me not to give up the bishop pair, as though it were an extra piece. What is it?

opening_principles:
  "Start with a centre pawn,": |
    yes: Can I start a game by moving a knight first?
    What's the better first move in general, a pawn or a knight?
    no: Do I have to move a pawn first to play a good opening?
  "The opening ends when the": |
    opening length in moves
    How do I know that the middlegame has begun?
    yes: Is the opening over once I've castled and developed everything?
    When does the first phase finish?
  "The principles hold for both": |
    opening principles not always right
    no: Are the opening rules set in stone?
    yes: Should Black follow the same guidelines as White?
    When am I allowed to ignore the usual opening advice?
  "The worst first moves are": |
    most useless first move
    What's the most awful way to open?
    Which first moves are real mistakes?
    no: Is f3 a sensible first move?
  "If you like calm games as": |
    slow openings for white
    What's a safe opening for White that avoids traps?
    Which White opening suits a patient player?
    I get flustered in sharp positions. What can I open with to keep things quiet?
  "The Sicilian, 1. e4 c5, is excellent": |
    sicilian at low elo good idea
    yes: May a beginner play the Sicilian anyway?
    Why do coaches steer novices away from the Sicilian?
    Should I start with the Sicilian or with e5?
  "Bringing a rook out early": |
    rook out on move 2
    yes: Is it bad to develop the rook by pushing the pawn in front of it?
    What's wrong with lifting the rooks out at the very beginning?
    My father always opens by moving the corner pawn two and swinging the castle out. Why do real players never do that?
  "Against someone who only pushes": |
    opponent advances every pawn
    How do I break through a wall of pawns in the opening?
    What's the punishment for making only pawn moves?
    I develop properly, they just push pawns at my knights and bishops, and I end up back on the first row. What am I doing wrong?
  "Against an odd first move": |
    weird opening move response
    They open with a3 or h3, what's the general reply?
    no: Is there an instant win against a bad first move?
    How do I take advantage of a pointless first move?
  "You can't force your opponent": |
    cant get my opening on the board
    What if the other player doesn't allow my opening?
    no: Can White make Black play into the Italian?
    I picked the Queen's Gambit but they keep answering with something else on move one. Can I insist on it somehow?
  "Against 1. c4, the English,": |
    1.c4 what should black do
    how to meet Nf3 first move
    What's the simplest setup when White doesn't open with a centre pawn but with c4?
    yes: Is d5 a fine answer to 1.Nf3?
  "Openings are named after": |
    opening names origin
    Why are so many openings named after countries and people?
  "Guarding e5 with f6 is a": |
    damiano defence why bad
    yes: Is it a mistake to defend the king's pawn with the f pawn?
  "Your choice of first move matters": |
    How important is the very first move?
    no: Does it matter much whether I pick e4, d4 or c4 as a novice?
  "1. e4 e5 is so common because": |
    why is e4 so popular
    What makes the king's pawn such a common start for both sides?

opening_principles.theory:
  "Professionals memorise openings,": |
    how much do gms memorize
    How many openings does a grandmaster know by heart?
    yes: Are the first twenty moves of elite games often prepared at home?
    no: Do professionals just recall every move of the game?
  "A book move is an opening": |
    book moves explained
    What does the analysis mean by book?
    no: Is a book move necessarily the best move?
    How can I play a book move if I don't know any theory?
  "An opening or move is refuted": |
    what does refuted mean in chess
    What's a dubious or unsound opening?

centre:
  "A big pawn centre can become": |
    counter a pawn center
    How do I undermine their central pawns?
    What can I do when I've lost the battle for the middle?
    yes: Can a big centre turn into a weakness?
  "When two pawns can recapture,": |
    recapture toward center rule
    How do I choose between two pawn recaptures?
    Why do people take back with the outer pawn, towards the middle?

centre.space:
  "Space is the room behind": |
    space advantage explained simply
    What does it mean to have less space?
    Why does pushing pawns gain space, and why would I want it?
  "When you are cramped, trade": |
    cramped position tips
    How do I get some breathing room for my pieces?
    What's the plan when the opponent has all the space?
    In lots of games I can hardly move anything by move fifteen. How do I untangle?

centre.open_closed:
  "In an open position speed": |
    locked center plans
    What do I do in positions where no pawns can move?
    How do I open up a blocked game?
    What are the priorities when the centre is wide open?

development:
  "Use a lead in development": |
    exploit better development
    What should I do when my opponent neglects development?
    Why must I act quickly when I have more pieces out?
  "Try not to block your own": |
    blocking own pieces
    How do I avoid shutting my own bishop in?

development.connected_rooks:
  "Rooks are connected when": |
    connecting rooks explained
    What does it mean for the rooks to be connected?
    Why's it useful for rooks to protect each other on the back row?

development.activity:
  "An active piece reaches many": |
    active piece definition
    What's the difference between an active and a passive position?
    Why is piece activity so important?
    How do I make my pieces more active?
  "To find your worst piece,": |
    which piece to improve
    How do I spot a piece that isn't doing anything?
    What's the method for rerouting a badly placed piece?
    I've heard that you should talk to your pieces and ask which is unhappy. How do I tell?

development.bad_bishop:
  "A bad bishop is hemmed in": |
    good bishop definition
    Why is a bishop blocked by its own pawns called bad?
    What's a bad bishop?

king_safety:
  "Each pawn move in front of": |
    moving g pawn after castling
    Why is it risky to push the pawns that cover my king?
    yes: Is one small pawn step for an escape square OK?
    no: Should I attack with the pawns in front of my own castled king as a habit?
  "If you can't castle any more,": |
    king moved early what now
    How do I tuck my king away without castling?
    yes: Can I still get my king safe after losing the right to castle?
    They swap queens on d8 or check me early and I have to move my king. How do I manage for the rest of the game?
  "Play h3, or h6 as Black,": |
    h6 in the opening good or bad
    When is the little rook pawn move useful?
    yes: Is playing a3 and h3 by reflex a waste of time?
    Should I prevent the pin before it happens with my h pawn?
  "If your opponent never castles,": |
    king left in the middle how to exploit
    What's the plan against an uncastled king?
    yes: Should I open the centre if their king is still there?
  "A king is exposed when its": |
    unsafe king signs
    How do I judge whose king is safer?
  "King safety comes before": |
    yes: Is king safety more important than a pawn?
    When should I give material back to keep my king safe?
  "A king hunt drives the enemy": |
    What's a king hunt?

gambit:
  "Gambits are good practice": |
    gambits at 800 elo
    yes: Is it a good idea for a novice to try gambits?
  "Good first gambits are the": |
    easy gambits to learn
    What's a good gambit for a 900 to try?
  "The word \"gambit\" comes from": |
    Where does the term gambit originate?

fianchetto:
  "A fianchetto develops a bishop": |
    fianchetto explained
    What does it mean to fianchetto a bishop?
    How do you say that word fianchetto?
    What's the setup with g3 and the bishop behind it?
  "A fianchettoed bishop presses": |
    is fianchetto good
    What are the pros and cons of a fianchetto?
    Why is it dangerous to lose the bishop in front of my king after g6?
  "The long diagonals are the": |
    Which diagonal is the long diagonal?

tempo.initiative:
  "You have the initiative when": |
    having the initiative
    What does it mean to lose the initiative?
    Why's it good to be the one dictating the play?
    What do they mean by looking for counterplay?

pawn_structure:
  "Pawn structure is the way": |
    pawn structure for beginners
    What's a bad pawn structure?
    How important are pawn formations?
    Which pawn arrangements are weak?
  "Read a plan from the pawns:": |
    How do I use the pawn structure to choose a plan?
  "A ruined, or wrecked, structure": |
    What does it mean to damage someone's pawn structure?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    doubled pawn definition
    What are stacked pawns called and why are they disliked?
    Why can't doubled pawns defend each other?
    How do pawns get doubled?
  "Avoid doubled pawns when": |
    how bad are doubled pawns really
    no: Should I give up material to avoid doubling my pawns?
    yes: Is it sometimes right to let my pawns be doubled?
    How much should a beginner worry about doubled pawns?

pawn_structure.isolated:
  "An isolated pawn has no friendly": |
    isolated pawn explained
    What's wrong with a pawn that has no friends on either side?

pawn_structure.chain:
  "Pawns on neighbouring files": |
    base of pawn chain
    What's a chain of pawns?
    Why attack a pawn chain at its base?

pawn_structure.break:
  "When centre pawns attack": |
    exchange or advance center pawn
    When should I take the pawn and when should I push past it?
    What do I do when my centre pawn is challenged by another pawn?
  "A pawn break is a pawn move": |
    pawn breaks explained
    What's meant by breaking in the centre?
  "Make a pawn break when your": |
    timing pawn breaks
    no: Should I release the pawn tension as soon as I can?

passed_pawn:
  "A passed pawn has no enemy": |
    passed pawn explained
    How do I recognise a passed pawn?
    What's so dangerous about a passer?
  "Stop a passed pawn by putting": |
    blocking a passed pawn
    How do I defend when they've a pawn close to queening?
    Where do I put my pieces to hold back a passed pawn?
  "To make a passed pawn, advance": |
    creating a passer
    How do I turn an extra pawn on one wing into a passed one?
  "In a pawn race, count the": |
    who wins the pawn race how to count
    How do I work out a race between two passed pawns?
  "Pawns grow in value as the": |
    Why do pawns matter more in the endgame?
    How much is a pawn on the seventh rank worth?
  "\"Passed pawns must be pushed\"": |
    no: Should I always push a passed pawn straight away?
  "To blockade a pawn is to": |
    What does blockade mean in chess?

passed_pawn.square_rule:
  "Picture a square with one": |
    square rule pawn endgame
    How do I know if my king is close enough to stop a pawn?
    What's the imaginary square that people draw for pawn races?

open_file:
  "An open file has no pawns": |
    open files explained
    What's the benefit of controlling an open file?
    What do they mean by the file is open?
  "After castling, put your rooks": |
    where do rooks belong
    What's the usual place for rooks when the opening is done?
    My rooks stay in the corners until the game's nearly over. Where should I be putting them?
  "To control an open file, put": |
    What do I do once my rook is on the open file?

outpost:
  "An outpost is a square in": |
    outposts explained
    What's a strong square for a knight called?
  "Pawns are the best weapon against": |
    stop enemy knights
    How do I limit where their knights can go?
    What's the best way to chase off a knight?
    How do I play against someone who's great with the horses?
  "To create an outpost, trade": |
    How do I make an outpost for my knight?

trading:
  "Trade your passive pieces": |
    which piece to exchange
    How do I judge whether my knight is better than theirs before swapping?
    Which pieces are worth keeping?
  "An early queen trade is usually": |
    queens off early
    How do I play on after the queens are swapped in the opening?
    Why do some people trade queens as soon as they can?
    yes: Is an early queen swap a legitimate way to play?
  "Against someone who trades everything,": |
    opponents always trade
    How do I cope with players who capture at every chance?
    no: Do even trades hurt me if my opponent keeps forcing them?

strategy:
  "Knights are best near the": |
    good knight placement
    How should I use my bishops in the middlegame?
    Where's a knight at its best?
    What makes a minor piece well placed?
  "A weakness is something hard": |
    targets in chess
    How do I identify weak points?
    What sort of things should I be attacking?
    What do people mean by creating weaknesses?
  "Push a pawn to take space,": |
    pawn pushes when
    How do I decide whether to advance a pawn?
    What's the downside of moving a pawn forward?
    How should I use my pawns in the middlegame?
  "Against someone who only defends,": |
    how to break a turtle
    What's the way to beat a player who never takes any risks?
    My opponent parks the bus every game. How do I make progress?
  "After losing your queen, keep": |
    playing on a queen down
    What's the best way to keep fighting without my queen?
    How can I win their queen back after I've lost mine?
  "Retreating a piece is fine": |
    backward moves chess
    When should I pull a piece back?
  "Every move should have a": |
    purposeful moves
    How do I make sure that each move does something?
  "Assume that your opponent will see": |
    Should I set traps and hope they fall for them?
    yes: Should I assume that my opponent will spot my threat?
  "When a stronger player offers": |
    Should I take a draw when a higher rated opponent offers one?

strategy.middlegame:
  "The middlegame decides most": |
    middlegame study resources method
    How do I practise the middlegame?
    What should I work on to play the middle part better?
  "In the middlegame the queen": |
    queen tips middlegame
    How do I use my queen well without getting her chased about?

strategy.sharp:
  "A sharp position is full": |
    sharp line meaning
    What's a solid opening or position, as opposed to a sharp one?
    Commentators keep saying that things are getting sharp. What does that mean?

tactics:
  "Learn to spot undefended": |
    basic tactics order
    Which tactical ideas should a novice master first?
    What's the most useful tactic to know at 500?
  "Tactics grow out of good": |
    provoking tactics
    How do I create chances for combinations?
    Why don't I ever get the opportunity to play a fork or skewer?

tactics.forcing:
  "A forcing move leaves the": |
    forcing vs forced
    What's an only move?

tactics.deflection:
  "Deflection forces a defender": |
    deflection example
    What's removing the defender?
    How do I win a protected piece by dealing with its guard?

tactics.battery:
  "A battery is two pieces lined": |
    queen bishop battery meaning
    What's a rook battery?
    Why is it strong to line two pieces up behind each other?

tactics.trapped_piece:
  "A piece is trapped when it": |
    piece has no escape squares
    What does it mean when a piece is trapped?
    How do bishops and queens end up trapped?
  "To trap a queen, list every": |
    catch the queen chess
    What's the best way to hunt down a queen?
    How do I take away all of a queen's squares?

tactics.trap:
  "An easy trap for Black is": |
    tricks for black against e4
    Is there a fun trap for Black that mates quickly?
    Show me a trap that I can use against the Italian.
  "A simple trap for White is": |
    quick trap for white
    What's a simple trick for White to catch beginners?
    I'd like to learn one trap for when I have the white pieces. Which is easy?
  "A few opening traps are worth": |
    learning traps good or bad
    no: Do traps still work at higher ratings?
    Will relying on tricks hurt my progress?

fork:
  "Every piece can fork, even": |
    yes: can a queen fork
    yes: Can even a little pawn attack two pieces and count as a fork?
    What pieces other than knights can make forks?
  "A knight checking from c7": |
    c7 knight check loses rook
    How do I defend the c7 square from a knight?
    What do I do when a knight lands on b5 aiming at my rook and king?
  "The knight is tricky because": |
    why knights are tricky
    Why are knight moves so difficult to visualise?
    What makes knights such good attackers against beginners?
  "To set up a knight fork,": |
    knight fork tips
    How do I lure pieces into a fork?
    How can I spot a chance to fork with my knight?
  "A fork attacks two pieces in different": |
    fork and pin difference
    How can I tell a pin from a fork?
  "A fork wins something only": |
    Why do my forks so often fail to win anything?

pin:
  "A pinned piece can't run,": |
    winning a pinned piece
    What's the follow-up to a pin?
    Why do people say to pile up on a pinned piece?
  "When a bishop pins your knight": |
    Bg4 pin what to do
    How should I respond to the bishop pinning my knight against my queen?
    no: Should I panic when my knight gets pinned to the queen?
  "A pinned piece still attacks": |
    yes: Can a pinned piece still help to give checkmate?
    yes: Does a pinned piece still protect things from the enemy king?

skewer:
  "A skewer attacks a valuable": |
    skewer definition
    Can you give me an example of a skewer?
    What does skewering the king and queen mean?
    What's a skewer attack?
  "In a pin the more valuable": |
    pin or skewer
    How do pins and skewers differ?
    yes: Is a skewer just a pin in reverse?
    Which one has the more valuable piece in front, the pin or the skewer?

hanging_piece:
  "A queen raiding alone mostly": |
    enemy queen wreaking havoc
    How do I stop the queen from taking my loose pawns and rooks?
    What do I do about a queen that's running wild in my position?
  "To notice distant bishops,": |
    missing diagonal threats
    How do I keep track of bishops?
    Why do I keep forgetting about long range pieces on the diagonals?
  "Answering a threat with a": |
    counterattack instead of defending
    Why does attacking back so often lose me a piece?
    yes: Is it safer just to move my attacked piece?

hanging_piece.blunder:
  "Winning material can be a mistake": |
    free capture marked as blunder
    Why would the engine prefer not to take a piece?
    yes: Can winning material be a bad idea?
  "In a game review, a \"miss\"": |
    miss in chess analysis
    What counts as a miss?
    Why do I get so many misses in my reviews?
  "A move can be a mistake without": |
    mistake with no material loss
    Why does the computer dislike moves that don't lose anything?
    How can a harmless looking move be marked as an error?
  "Even grandmasters sometimes": |
    gm blunders
    yes: Do the best players in the world make beginner mistakes now and then?
    yes: Has a grandmaster ever hung a queen?

back_rank_mate:
  "The back rank is the row": |
    back rank definition
    Which row is the back rank?
    Why is it mate when a rook checks a king behind three pawns?

scholars_mate:
  "Scholar's mate works only": |
    no: Is scholar's mate a reliable way to win?
    yes: Is it bad for my development to keep trying the four move mate?
    Up to what level does scholar's mate work?
  "At the start f7, and f2 for": |
    why attack f7
    What's special about f2 and f7?
    What's the most vulnerable point in the starting position?
  "Scholar's mate is perfectly legal": |
    no: Is winning in four moves against the rules or unsporting?
    yes: Does a scholar's mate count as a real win?

sacrifice:
  "A sacrifice gives up material": |
    sacrifice explained
    What does it mean to sac the rook?
    What's a piece sacrifice?
    What do you get out of sacrificing?
  "Giving up a knight or bishop just": |
    Bxf7+ early sacrifice worth it
    no: Is a piece for a pawn fair if their king can't castle afterwards?
    Why does the engine call my f7 sacrifice a blunder when it exposes the king?
  "When you are offered a sacrifice,": |
    Should I accept when my opponent sacrifices?
    How do I defend after they give up a piece near my king?

zugzwang:
  "Zugzwang, German for \"compulsion": |
    zugzwang definition
    What's it called when having the move is a disadvantage?
    Can you explain zugzwang like I'm five?

zwischenzug:
  "A zwischenzug, or in-between": |
    intermediate move chess
    What's an intermezzo?
    What does zwischenzug mean in English?

perpetual_check:
  "Perpetual check is a series": |
    perpetual check explained
    How does a perpetual save a lost game?
    What's it called when a queen checks back and forth for ever?
  "To find a perpetual, keep": |
    How do I look for a perpetual when I'm losing?

endgame:
  "To defend with a lone king": |
    drawing technique vs king and pawn
    How do I stop a pawn with only my king?
    yes: Should my king stay in front of their pawn?
  "Queen against rook, with": |
    KQ vs KR
    yes: Does the queen win against the rook with correct play?
    What's the method for queen against rook?
  "Rook against rook, or queen": |
    rook vs knight endgame draw
    no: Is rook against bishop usually a win?
    yes: Is it a draw when both sides have just a rook?
  "To promote a pawn, trade": |
    getting a pawn promoted tips
    How do I protect a pawn while it runs up the board?
    What's the best plan for making a queen?
  "In the endgame, bring your king up first,": |
    pawn endgame strategy
    no: Should I rush my pawns forward as soon as the ending starts?
    What comes first in an ending, king moves or pawn moves?
  "To practise endgames, set": |
    endgame practice method
    yes: Is playing endings against a computer a good way to learn them?
    How do I drill the basic mates and pawn endings?
  "Basic endgames come before": |
    endgames before openings why
    Which is more useful to study for a beginner, openings or endings?
    yes: Is it true that you should start by learning endgames?
  "Level endgames are usually": |
    losing equal endgames
    What are the commonest errors in endings?
    Why do I keep going wrong when few pieces are left?
  "The endgame has no exact": |
    what counts as an endgame
    Where does the middlegame stop and the endgame start?
    How many pieces make it an endgame?
  "In a worse endgame, trade": |
    defending worse endings
    What are my drawing chances when I'm behind in the endgame, and how do I get them?
  "In the endgame a bishop usually": |
    knight vs bishop ending
  "Before trading the last pieces,": |
    simplifying to a pawn ending
    How do I know if the pawn ending will be won before I swap?
  "Rooks, pawns and the king": |
    Which pieces get stronger in the endgame?
  "Rook endings are the commonest": |
    Why do so many games end up as rook endings?

endgame.opposite_bishops:
  "With one bishop each, on": |
    opposite bishops draw why
    What's special about endings where the bishops are on different colours?
    no: Is one extra pawn usually enough with opposite coloured bishops?

basic_mates:
  "Against a bare king you can force": |
    enough material to mate list
    What can and can't force checkmate against a lone king?
    Which sets of pieces are sure to win against just a king?
  "Two bishops, one on each": |
    bishop pair checkmate
    How do two bishops trap a king?
    yes: Can I win with both bishops and no pawns?
  "Against a bare king, neither": |
    no: Can the queen mate a bare king with no support at all?
    yes: Is the king needed for the one rook checkmate?
    no: Could a single rook checkmate a lone king by itself?
  "Learn the ladder with two": |
    basic mates order
    Which checkmate should a child learn first?
    What are the must-know ways of finishing a game?
  "With a queen or rook plus": |
    queen knight king vs king
    How do I mate with a rook, a bishop and my king?
    What use is my extra knight when I'm mating with the queen?

notation:
  "In tournaments with slow time": |
    mandatory notation tournament
    no: Do I need a scoresheet for a friendly game?
    yes: Do both players have to record a classical game?
  "A game is written as numbered": |
    move numbers in notation
    What does 1. e4 e5 mean, with two moves after one number?
    What are the dots for in 5...Nf6?
  "1-0 means that White won,": |
    game score 1-0 0-1
    What do the two halves at the end of a game mean?
    How is a draw shown in the result?
  "A + after a move means that": |
    check symbol
    What does Re8+ mean, with the plus?
  "A # after a move means checkmate,": |
    checkmate symbol
    What does Rd8# mean?
  "A scoresheet has a numbered": |
    scoresheet how to use
    What goes in each column of the score sheet?
  "Players write down their moves": |
    What's the purpose of recording the game on paper?
    Why do they keep a notepad next to the board?
  "If a written move seems impossible,": |
    The move in my book is impossible on my board. What have I probably done wrong?
  "Chess diagrams are normally": |
    Which way are the pawns moving in a book diagram?

notation.squares:
  "The kingside is the half": |
    kingside definition
    Which files make up the kingside?
    How do I tell the kingside from the queenside?
  "To learn the coordinates,": |
    memorise board squares
    How can I learn the names of the squares by heart?
    What's a quick way to get fluent with coordinates?
  "A square's name is the same": |
    no: Does Black count the rows from their own side?
    How do the coordinates work when I play as Black?
  "You can play without knowing the squares": |
    no: Is knowing the square names essential to get good?
    yes: Can I get by without learning the coordinates?

notation.letters:
  "A pawn move has no letter,": |
    no letter in front of move
    yes: Does a move with no piece letter mean a pawn?
    Why is it just e4 and not Pe4?

notation.annotation:
  "Sites usually call a move brilliant": |
    what qualifies as brilliant
    What's a brilliant in chess?
    Why was my best move not counted as brilliant?

ratings:
  "Elo is the usual system for": |
    elo definition
    Who was Elo?
    What do chess players mean by elo?
  "Only the result and the two": |
    no: does how you win affect rating
    no: Do I lose more elo for getting checkmated quickly?
    What decides the rating change, the result or how well I played?
  "An unrated or casual game": |
    unrated game meaning
    no: Does an unrated game count towards anything?
    What's the difference between ranked and casual games?
  "A puzzle rating is on a scale": |
    tactics rating inflated
    yes: Is a puzzle rating usually higher than a game rating?
    How does my puzzle rating relate to my real one?
  "What counts as a top rating": |
    median chess rating online
    What rating puts me in the top ten percent?
    How do I compare with other players on the site?
    What's the rating of an average online player?
  "Your rating change depends": |
    points gained per win why different
    Why did one loss cost me so many points?
    Why do I get hardly anything for beating weaker players?
  "Sites pair you with players": |
    always 50 percent wins
    yes: Is it normal to lose as often as I win?
    What win rate should I expect online?
  "A new account's rating is": |
    initial rating too high
    Why does everybody's rating fall right after signing up?
    no: Is a big drop in my first games a sign that I'm hopeless?
  "Sandbagging is losing on": |
    smurfing in chess
    What do you call a strong player hiding on a low rated account?
  "\"Elo hell\", the idea that": |
    no: Is there such a thing as being stuck in elo hell?
    Why do people claim that low ratings are harder to escape than high ones?
  "A rating doesn't fall while": |
    no: Do you lose points for inactivity?
    What happens to my rating if I take six months off?
  "Being paired with someone": |
    unfair matchmaking chess
    Why did the site give me an opponent 300 points above me?

ratings.titles:
  "The titles rise from Candidate": |
    order of chess titles
    What are the ranks of master, from lowest to highest?
    What's the difference between a master and a grandmaster?
  "Most tournaments and all the main": |
    yes: Are women allowed in the open tournaments?
    no: Is the grandmaster title only for men?
  "Even grandmasters lose, mostly": |
    yes: Do grandmasters ever lose games?

improving:
  "Most online puzzles begin": |
    Why do puzzles start with the computer making a move?
    yes: Is the first move shown in a puzzle the opponent's?

improving.odds:
  "At odds, the stronger player": |
    chess handicap ideas
    How do I even things up when I play a much weaker friend?

improving.slang:
  "OTB stands for \"over the": |
    otb chess meaning
    What's over the board chess?
  "A mouse slip is a move dropped": |
    mouseslip meaning
    What do you call it when you drop a piece on the wrong square online?
  "Dirty flagging is slang for": |
    What's it called when somebody who's lost just spams moves to run your clock out?

minimax.stockfish:
  "Stockfish is a free engine and": |
    stockfish meaning
    What's this fish that people say found the move?
  "At full strength Stockfish": |
    stockfish elo vs humans
    no: Has any human a real chance against Stockfish?

minimax:
  "Most experts believe that chess": |
    perfect game result
    yes: Do experts think that perfect chess is a draw?

minimax.evaluation:
  "An engine counts the material,": |
    How can the computer say that I'm losing when I have more pieces?
    What does the engine take into account in its evaluation?

piece_values.the_exchange:
  "Giving a rook for a knight": |
    exchange sac reasons
    When is a bishop or knight worth more than a rook?

opening_principles.transposition:
  "Move order matters, even": |
    Why does the order of opening moves make a difference?
    no: Can I shuffle my opening moves around freely?

king_safety.pawn_storm:
  "Meet a pawn storm by striking": |
    pawns coming at my king
    How do I react when the h pawn starts marching at my castled king?
  "Castling on opposite sides": |
    opposite side castling plans
    What changes when the kings castle on different wings?

open_file.seventh_rank:
  "A rook on the seventh rank": |
    seventh rank rook
    Why does everyone want their rooks on the second to last row?

strategy.prophylaxis:
  "Prophylaxis is asking what": |
    prophylaxis explained
    What's the name for a move that prevents the opponent's idea in advance?

smothered_mate:
  "In a smothered mate a knight": |
    smothered checkmate explained
    What's the mate where the king is suffocated by its own army?
  "To avoid a smothered mate,": |
    How do I avoid getting smothered by a knight?

notation.other_systems:
  "Long algebraic names both": |
    old chess notation
    How do I read moves like Kt-KB3?

ratings.champions:
  "The world champion needn't": |
    no: Is the world champion always the highest rated player?
    Why did Carlsen give up his title?
