# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

tactics:
  "Study tactics first. Beginners'": |
    tactics vs openings for beginners
    most important thing to study in chess
    no: Will learning openings help me more than puzzles at 600?
    yes: Should a novice spend most study time on tactics?
    Which part of the game gives the biggest return for a weak player?
    Openings, tactics or strategy, which deserves my time?
    I've spent all my study time on opening videos and I'm not going up. Should I be working on something different?
    yes: Is it true that low level games are nearly all decided by tactics?
  "Learn to spot undefended": |
    first tactics to learn
    essential tactical patterns for novices
    Which puzzle themes matter the most at the start?
    Should I learn forks or pins first?
    I'm introducing tactics to a group of kids. Which ones come first and which later?
  "A combination is a series": |
    combination meaning chess
    What's a combo in chess?
    Old books keep admiring a beautiful combination. What does the term cover?
  "Tactics grow out of good": |
    making tactics happen
    no tactics in my games
    How do I get into positions where there are tactical shots?
    Where do tactics come from?
    Puzzles begin with everything already lined up. How do you get your pieces to that point in a real game?

tactics.forcing:
  "A forcing move leaves the": |
    forcing moves definition
    what does forced mean in chess
    What makes a move forcing?
    The review said that my move was forced. Does that mean I had no choice, or what?
    What's a forcing line?

tactics.deflection:
  "Deflection forces a defender": |
    deflection tactic meaning
    remove the guard chess
    What's it called when you take the defender first and then win what it was defending?
    How does luring a protector away work?

tactics.overloading:
  "A piece is overloaded when": |
    overworked piece tactic
    what is overloading
    The puzzle theme says overloading and I don't know what to look for.

tactics.battery:
  "A battery is two pieces lined": |
    battery meaning chess
    doubling rooks meaning
    What do you call putting the queen behind a rook on the same column?
    The review said that I created a battery. What did I create?

tactics.trapped_piece:
  "A piece is trapped when it": |
    trapped piece meaning
    Which pieces get trapped most easily?
    Why do my knights get stuck on the edge with no way back?
  "To trap a queen, list every": |
    queen trapping technique
    how to win the enemy queen
    How do I catch a queen that has wandered into my position?
    What's the method for leaving a queen with no squares?
    My friend relies totally on his queen, so if I could trap it I'd win every time. How is it done?

tactics.trap:
  "A trap invites a natural": |
    chess trap meaning
    poisoned pawn meaning
    What's a swindle?
    What do people mean when they say that a pawn is poisoned?
  "To avoid opening traps, develop,": |
    stop falling for opening tricks
    defend against cheesy openings
    How can I tell when an early move is a trap?
    What's the best protection against trick openings?
    I keep losing in under ten moves to gimmicks I've never seen, usually after taking something that looked free. How do I avoid them in general?
  "An easy trap for Black is": |
    black opening tricks
    quick win trap as black
    What's a simple trap that I can set when I go second?
  "A simple trap for White is": |
    white opening trap for beginners
    trick to win the queen in the opening
    What's an easy trap to catch somebody who copies me?
    I'd love one cheeky trap with White that wins the queen early. Got one?
  "A few opening traps are worth": |
    traps vs solid play
    no: Should I build my whole game around traps?
    yes: Is it useful to know a few traps so that I don't fall into them?
    Those win in seven moves videos are very tempting. How much time should I give to that sort of thing?

fork:
  "Every piece can fork, even": |
    pawn fork possible
    yes: can a bishop fork two pieces
    yes: Can any piece make a fork?
    Why are knights the best at forks?
    no: Is it impossible for a king to fork?
  "When you are forked, look": |
    escaping a fork
    respond to knight fork
    How do I limit the damage after getting forked?
    yes: Is there sometimes a way to save both pieces in a fork?
    When a knight hits my queen and rook together, what are my options in general?
  "A royal fork attacks the": |
    king queen fork name
    royal fork meaning
    Is there a special name for forking the king, queen and rook all at once?
  "A knight checking from c7": |
    Nc7+ fork prevention
    defend against knight b5 and bishop f4
    How do I stop the early knight jump that forks my king and queenside rook?
    As White I keep getting hit by a knight on c2 that takes my rook in the corner. How do I guard against it?
  "The knight is tricky because": |
    knights are hard to see
    Why do I always overlook knight moves?
    What makes the horse such a pain to play against?
    I can track every other piece fine, but knights take me by surprise every time. Why is that?
  "To set up a knight fork,": |
    creating forks
    how to fork king and queen
    What should I look for to land a knight fork?
    My opponents fork me constantly and I never manage it back. How do you arrange one?

pin:
  "A piece pinned to its king may": |
    pinned piece rules
    yes: can a pinned piece take the pinning piece
    yes: Is it legal to move a knight that's pinned to a rook?
    yes: May a pinned queen move towards the piece that pins her?
    What moves does a pinned piece still have?
  "A pin lasts only while the": |
    breaking a pin
    escape pin chess
    How do I free a pinned knight?
    no: Does a piece stay pinned after the king has moved away?
    What are my choices for getting rid of an annoying pin?
  "A pinned piece can't run,": |
    take advantage of a pin
    attack the pinned piece
    What should I do after I pin a knight?
    yes: Should I attack a pinned piece again with a pawn?
    I pin things a lot, but then only swap them off and gain nothing. How do you profit from a pin?
  "An absolute pin is a pin": |
    relative pin meaning
    How is a pin to the king different from a pin to the queen?
  "When a bishop pins your knight": |
    annoying Bg5 pin
    knight pinned to queen opening
    Should I kick the bishop with my rook pawn when it pins my knight?
    What's the standard way to meet the bishop pin in the opening?

skewer:
  "To avoid skewers, keep your": |
    prevent skewer
    what to do when skewered
    In endings I keep getting checked and losing the rook behind my king. How do I avoid that?

discovered_attack:
  "Watch for an enemy bishop,": |
    defend against discovered check
    keep missing discovered attacks
    I only look at the piece that moved and get hit by the one behind it. How do I guard against those?

discovered_attack.double_check:
  "In a double check two pieces": |
    double check meaning
    What do you call it when two pieces attack the king at once?

hanging_piece:
  "Take a free piece, but look": |
    free piece or bait
    yes: should i take a hanging piece if i see no danger
    no: Should I grab free material without looking?
    When is it a bad idea to capture something that's on offer?
    Half the time the free pawn is really free and half the time I get mated. What should I check before taking?
  "LPDO stands for \"loose pieces": |
    lpdo meaning
    Why are undefended pieces a problem even when nothing attacks them?
  "A queen raiding alone mostly": |
    how to defend against the queen
    enemy queen picking off my pawns
    How do I deal with someone who plays the whole game with only their queen?
    Once the other queen gets loose in the middlegame she forks everything and I lose piece after piece. How do I contain her?
  "To notice distant bishops,": |
    bishop snipes me every game
    overlooking long range bishops
    How do I stop moving my queen on to a bishop's diagonal?
    It's always the bishop on the other side of the board, which hasn't moved in twenty turns, that gets me. Any trick for remembering it?
  "Counting attackers and defenders isn't": |
    attacker defender count doesnt work
    no: Does having more attackers always mean that I can take?
    Why did I lose material capturing a pawn that I attacked twice and he defended once?
  "Answering a threat with a": |
    counter threat vs retreat
    no: Is it always clever to ignore a threat and attack their queen?
    When is it safe to answer an attack with a bigger attack?
  "Before you move a piece, ask what": |
    moving the defender blunder
    removing my own guard by accident
    How do I stop undefending my own pieces?
    Why do I lose pieces that were safe a move ago, right after I move something else?
    My rook was stopping mate and I moved it to take a pawn. I do this sort of thing a lot. What check would catch it?
    I keep forgetting what job a piece is doing before I send it somewhere else.
    How can I remember which of my pieces are holding things together?
    Most of my blunders aren't the moved piece getting taken but whatever it left behind. How do I cure that?

hanging_piece.blunder:
  "After a blunder, pause and": |
    mental reset after mistake
    what to do right after hanging a piece
    How do I stop one error snowballing?
    How do you calm down and refocus in the same game after a howler?
    After I drop a piece I'm so cross that I blitz out the rest and lose in five more moves. What's a better reaction?
  "Winning material can be a mistake": |
    took free pawn engine says mistake
    why is winning the queen a blunder
    yes: Can capturing a free piece ever be the wrong move?
    Why doesn't the computer want me to take the rook?
    Analysis keeps scolding me for grabbing pawns that are clearly undefended. What's its problem with free stuff?
  "In a game review, a \"miss\"": |
    miss meaning chess.com
    missed opportunity in review
    How is a miss different from a mistake?
    no: Does a miss mean that I lost a piece?
    My summary says zero blunders but five misses. What are those?
  "A move can be a mistake without": |
    why is this kind of quiet move called a mistake
    blunder but no material lost
    no: Does a blunder always mean losing a piece right away?
    How can a move be an inaccuracy when it looks perfectly safe?
    I often get a double question mark on moves that my opponent never punished and where nothing hangs. How can those be blunders?
  "Even grandmasters sometimes": |
    yes: do pros hang pieces
    yes: does magnus ever blunder
    How often do top players make really bad mistakes?
    no: Are grandmasters immune to simple oversights?

back_rank_mate.luft:
  "Luft, German for \"air\", is": |
    luft meaning
    making luft
    What's the little escape hole for a castled king called?

smothered_mate:
  "In a smothered mate a knight": |
    smothered mate meaning
    How can a single knight give checkmate when the king has all its pieces around it?
    I got mated in the corner by just a horse, because my own rook and pawns were in the way. What's that called?

scholars_mate:
  "Scholar's mate works only": |
    scholars mate bad habit
    no: Is the four move checkmate worth trying against experienced people?
    Why do people look down on going for scholar's mate?
    What happens to my position if they defend the four move mate?
    no: My son wins all his school games with the quick queen and bishop mate. Should he keep relying on it?
  "At the start f7, and f2 for": |
    f7 f2 weakness
    Why is the f pawn such a target in the opening?
    Which pawn is protected only by the king at the start?
    Nearly every early disaster I have involves something landing on f7. What is it about that square?
  "Fool's mate takes two moves": |
    difference between fool's and scholar's mate
    Which one is the two move mate and which is the four move one?

sacrifice:
  "Giving up a knight or bishop just": |
    sacrifice on f7 to prevent castling
    no: Is stopping castling worth a whole knight?
    How much is it worth to take away someone's castling?
    no: I like to give up my bishop on move four so that their king has to come out. Is that sound?
  "In a game review, \"brilliant\"": |
    getting brilliant moves
    no brilliant moves in 500 games
    no: Does never getting a brilliant mean that I'm bad?
    What do I have to do for the site to give me the teal double exclamation?

notation.annotation:
  "Sites usually call a move brilliant": |
    brilliant move meaning chess.com
    Why are brilliant moves always sacrifices?
    What's the difference between a best move and a brilliant one?
    How does the site define brilliant?
  "Marks after a move are a": |
    chess annotation symbols
    what does ! mean after a move
    what does ?! mean
    double question mark chess
    What's the difference between one exclamation mark and two?
    Why is there a question mark next to my move?

zwischenzug:
  "A zwischenzug, or in-between": |
    zwischenzug meaning
    in-between move explained
    What's the term for delaying a recapture to do something more urgent first?
    I took his piece expecting him to take back, but he gave a check first and then took. Is there a word for that?

perpetual_check:
  "Perpetual check is a series": |
    perpetual check meaning
    yes: Can the losing side save the game with never-ending checks?
    What's a perp?

endgame:
  "The endgame turns an advantage": |
    must know endgames under 1000
    basic endgames list
    no: Can a beginner ignore endgames entirely?
    Where do I begin with endgame study?
    How much endgame knowledge does a low rated player need?
    My games mostly end early, but when they don't I'm clueless. Which endings are the bare essentials?
  "To defend with a lone king": |
    hold draw against one pawn
    lone king vs pawn defence
    yes: Can a bare king stop a king and pawn if it gets in front?
    Which way should my king retreat when their pawn is coming?
    I keep losing king against king and pawn even though the engine says that it's drawn. What's the defensive method?
  "Queen against rook, with": |
    how to win queen vs rook
    yes: Is queen versus rook a theoretical win?
    Why is it so hard to beat a lone rook with a queen?
  "Rook against rook, or queen": |
    king rook vs king rook
    no: Can a rook normally beat a lone bishop?
    yes: Should we agree a draw when it's just a rook each?
    What's the result with rook against knight and no pawns?
  "To promote a pawn, trade": |
    how to queen a pawn strategy
    escorting a pawn
    How do I get a second queen in practice without losing the pawn?
    I know that pawns can turn into queens, but I've never managed it in a game. How do you get one through?
  "In rook endgames keep your": |
    rook ending principles
    rook and pawns vs rook and pawns
    Why do they say that all rook endings are drawn?
    yes: Should I keep my rook active even if it costs a pawn?
    I always tie my rook to defending pawns and get slowly squeezed. How should rook endings be played?
  "In the endgame, bring your king up first,": |
    king and pawn endgame tips
    pawn ending basics
    What's the first thing to do when only kings and pawns remain?
    yes: Should my king lead the way in a pawn ending?
    When we each have five or six pawns and nothing else, I never know which to push. What's the general approach?
  "To practise endgames, set": |
    endgame drills
    how to train endgames alone
    How do I get good at endings?
    What's the best way to make the basic endings automatic?
    I read about an endgame, understand it, then botch it in a game. How should I practise?
  "An edge pawn, or rook's pawn,": |
    a pawn h pawn draw
    no: Can I win with just an edge pawn if their king reaches the corner?
    Why are the pawns on the side harder to queen?
  "Basic endgames come before": |
    study endgame or opening first
    no: Should I master openings before I look at endings?
    Capablanca said to learn the endgame first, but my games are decided long before that. Which should come first?
  "Level endgames are usually": |
    bad at endgames why
    throwing drawn endgames
    What do beginners typically get wrong in the ending?
    The graph is flat until move forty and then I collapse, game after game. What are the usual causes?
  "The endgame has no exact": |
    start of endgame definition
    middlegame vs endgame
    At what point is it officially an endgame?
    no: Is there a fixed move number where the endgame begins?
  "A queen beats a lone bishop": |
    king queen vs king bishop
    how to beat a lone knight with a queen
    yes: Is queen against bishop an easy win?
    I had a queen and he had only a knight, and I got forked. How should that ending be played?
    no: Can a single bishop hold a draw against a queen?

endgame.opposite_bishops:
  "With one bishop each, on": |
    opposite colour bishop endgame
    yes: Are endings with bishops on different colours usually drawn?
    What does opposite coloured bishops mean?

opposition:
  "To take the opposition, move": |
    using opposition in pawn endings
    How do I win the opposition?
    I understand what opposition is, but how do I make sure that I'm the one who ends up with it?

basic_mates:
  "Against a bare king you can force": |
    which pieces can force checkmate
    What material is enough to beat a lone king?
    Which pieces can deliver mate with only the king's help?
  "Two bishops, one on each": |
    2 bishop mate technique
    king and two bishops vs king
    no: Is it a draw if I only have both bishops left?
    I ended up with two bishops against a bare king and couldn't do it. How is it supposed to go?
  "Bishop and knight force mate,": |
    knight bishop mate how
    KBN vs K
    no: Is king, bishop and knight against king a draw?
    yes: Is the bishop and knight mate really that hard?
    Which corner do I need for mating with knight and bishop?
  "Against a bare king, neither": |
    no: checkmate with only a queen without king
    no: Is a rook enough by itself if my king stays at home?
    yes: Does my king have to come up the board for the rook mate?
    Why can't my queen finish off a lone king on her own?
  "Learn the ladder with two": |
    first checkmates to learn
    easiest checkmate technique to learn
    Which mates are essential for finishing games?
    I can't reliably checkmate anybody yet. Which methods should I learn, and in what order?

passed_pawn.square_rule:
  "Picture a square with one": |
    square of the pawn
    will my pawn promote before king catches it
    How can I tell without counting if a king stops a pawn?
    What's the box trick for running pawns?

notation:
  "In tournaments with slow time": |
    is notation required
    yes: Will I have to write my moves in a long tournament game?
    no: Do people keep score in speed chess?
    When is it compulsory to record the game?
  "A game is written as numbered": |
    ellipsis before chess move
    what does 2...Nc6 mean
    Why do some moves start with dot dot dot?
  "1-0 means that White won,": |
    chess result notation
    what does ½-½ mean
    yes: Does 1-0 mean that White won?
    How do I write down who won?
  "An x marks a capture: Bxe5": |
    x in chess moves
    what is dxe5
    Rxe1 meaning
    Why does a pawn capture start with a small letter, like gxf3?
    no: Does the notation say which piece was captured?
    How is taking shown in notation?
  "A + after a move means that": |
    Qh5+ meaning
    plus symbol chess notation
    What's the little plus on some moves in the list?
    no: Does the plus after a move mean that it's a good one?
  "A # after a move means checkmate,": |
    Qxf7# meaning
    number sign after chess move
    How is mate written down?
    There's a hash at the end of the puzzle solution. What's it for?
  "O-O is castling kingside": |
    O-O-O meaning
    0-0 chess
    castling notation
    Which is the long one, O-O or O-O-O?
    What do the zeros mean in a chess game record?
    How do I record queenside castling?
  "A promotion is the pawn's": |
    promotion notation
    what does =Q mean
    a1=N meaning
    How is it written when a pawn reaches the end?
  "Notation lets you read books,": |
    yes: should beginners learn notation
    What are the benefits of being able to read moves?

notation.squares:
  "Each square is named by its": |
    chess grid system
    square names chess
    how to read board coordinates
    Which way do the letters and numbers go?
    How do you know which square is d4?
    My board has a to h along one side and 1 to 8 up the other. How do those give each square a name?
  "Ranks are the rows, numbered": |
    rank vs file
    what is the e file
    7th rank meaning which row
    What do chess players call the columns?
    yes: Are ranks the horizontal ones?
    no: Are files the rows that go across?
    A lesson mentioned the d-file and the second rank, and I got lost. What are files and ranks?
  "The kingside is the half": |
    queenside meaning
    Is the kingside on the left or on the right?
    Videos talk about attacking on the queenside even when the queens are gone. Which part of the board is that?
  "To learn the coordinates,": |
    coordinate training tips
    learn square names quickly
    What's the best drill for knowing the board by heart?
    I'm so slow at finding squares that I can't keep up with commentary. How do I speed up?

notation.letters:
  "K is the king, Q the queen,": |
    piece letters chess
    what is R in chess notation
    what does B stand for in chess
    Which piece is N?
    What are the initials for all the pieces?
    I assumed that Kf3 was a knight move and got very confused. Which letter is which piece?
  "A pawn move has no letter,": |
    pawn notation
    d4 meaning in chess
    Some moves in the list have a capital letter and some are just e5 or c4. What's moving in the short ones?

notation.disambiguation:
  "When two pieces of a kind": |
    Nge2 meaning
    R1e2 meaning
    two knights same square notation
    How do I show which knight moved if either could have?

pgn:
  "PGN, Portable Game Notation,": |
    What's the file format for chess games?

fen:
  "A FEN is a position written": |
    fen meaning
    Somebody asked for the FEN of my puzzle. What do they want?

ratings:
  "You get a rating by playing": |
    how to find my chess rating
    test my elo
    how do i get ranked in chess
    starting elo
    How do I find out how good I am?
    I've never played online, so how would I discover what my rating is?
    What rating does a person have before they've played any games?
  "Elo is the usual system for": |
    elo full form
    elo abbreviation
    What do the letters E L O stand for?
    Is elo just another word for rating?
  "Magnus Carlsen, world champion": |
    greatest chess player ever
    highest elo in history
    who is the best at chess
    What's the record rating and who holds it?
    Who's considered the strongest player there has ever been?
  "Only the result and the two": |
    no: does number of moves affect elo gain
    no: Do I get more points for a crushing win than a narrow one?
    no: Do brilliant moves raise my rating?
    no: Does it matter for my elo how many pieces I captured?
    I played a near perfect game and got the same eight points as for a lucky win. Doesn't the quality count?
  "An unrated or casual game": |
    casual vs rated
    what is a rated game
    no: Will I lose points in an unrated game with a friend?
    There's a toggle marked rated when I create a game. What changes if I switch it off?
  "A rating follows your results,": |
    raise chess rating
    how to gain elo
    boost my rapid rating
    What's the most reliable way to climb the ratings?
    no: Is there a shortcut for gaining elo without playing better?
    I only care about seeing my rating go up. What should I do to gain points?
  "Ratings swing by a hundred": |
    rating going up and down
    lost 200 elo in a week
    inconsistent chess results
    yes: Are big rating swings normal?
    Why is my level so different from one day to the next?
    no: Should I worry about an 80 point drop?
    I hit my peak on Sunday, and by Wednesday I'd given back a hundred points. Does this happen to everybody?
  "Games against bots don't": |
    no: do you gain elo from beating bots
    no: Are games against the computer rated?
    I've beaten ten bots and my rating hasn't moved at all. Why not?
  "A puzzle rating is on a scale": |
    2000 puzzle rating 800 rapid
    puzzle elo vs game elo
    no: Should my puzzle rating and my rapid rating be about the same?
    Why is there a thousand point gap between my tactics score and my real rating?
    What playing strength does a 1500 puzzle rating correspond to?
  "A rating is a fair guide": |
    provisional rating meaning
    when does my elo stabilize
    How many games does it take to find my true rating?
    Why does my rating have a ? after it?
    no: Is my rating reliable after five games?
  "What counts as a top rating": |
    average elo
    chess rating distribution
    what percent of players are above 1500
    yes: Is 1000 above average on chess.com?
    What does percentile mean on my stats page?
  "A draw moves your rating": |
    yes: does a draw change your elo
    yes: Do I gain points for drawing with a higher rated player?
    We drew and I went down two points while he went up two. Why?
  "Your rating change depends": |
    how many elo points per win
    uneven rating gains
    Why do some wins give more points than others?
    yes: Do I lose more for losing to someone lower rated?
    How much do I gain for beating a much stronger player?
  "Sites pair you with players": |
    win rate stuck at 50 percent
    what is a good win percentage in chess
    no: Does losing half my games mean that I'm not improving?
    I've got 412 wins and 405 losses. Shouldn't I be winning more than that by now?
  "A new account's rating is": |
    rating keeps dropping new account
    Why did my elo plummet in my first ten games?
    I picked intermediate when I signed up and have lost 500 points since. What's happening?

ratings.titles:
  "The titles rise from Candidate": |
    chess title hierarchy
    gm vs im
    What comes below grandmaster?
    yes: Is a grandmaster higher than an international master?
    no: Does a FIDE master outrank an IM?
  "The letters before a name": |
    gm meaning chess
    title abbreviations chess
    What's an NM?
    What does the W in WIM and WFM stand for?
  "There are about two thousand": |
    number of gms in the world
    How rare is it to be a grandmaster?
    At what age did the youngest GM get the title?
  "Starting as an adult, you": |
    adult beginner to grandmaster possible
    late starter chess master
    how good can an adult beginner get
    no: Do people who learn at 30 usually make it to GM?
    What's a realistic long term goal for someone who started in their twenties?
    no: If I quit my job at 28 and study full time, am I likely to become a grandmaster?
    yes: Have any late starters reached master level?
    I'm 19 and just discovered chess. Everybody says that GMs start at six. How high could I realistically go?
  "A beginner or casual player has": |
    chance of beating a gm
    no: can a 1000 beat a 2500
    no: Could a random person off the street beat a world champion by luck?
    How often does a player beat someone 400 points higher?
    What would happen if a novice played a grandmaster?
    no: With beginner's luck and unpredictable moves, would I have a shot against a master?
  "Women's events and titles": |
    why do wgm titles exist
    Why is chess split by gender?

ratings.fide:
  "FIDE is the international": |
    fide meaning
    What organisation runs world chess?
  "For a FIDE rating, join your": |
    become fide rated
    How many games do I need for a FIDE rating?
    I've only played online. What are the steps to getting on the official world list?

ratings.champions:
  "The world title is decided": |
    current chess world champion
    Who holds the world title?
    How is the world championship decided?

minimax.evaluation:
  "The evaluation bar shows": |
    eval bar meaning
    side bar in chess analysis
    What does it mean when the bar is mostly black?
    How am I supposed to read the meter next to the board?
  "A plus number favours White": |
    +0.5 meaning chess
    what does +3 mean in engine evaluation
    -1.0 eval meaning
    What units are the engine's numbers in?
    How much of an advantage is plus one?
    The analysis shows things like +2.4 and -0.7 by each move. What are those?
  "M and a number is a forced": |
    M3 meaning chess
    -M2 in analysis
    What does it mean when the evaluation says M8?
  "To judge who is ahead, count": |
    who is winning how to tell
    assess a chess position
    How do I count up who's ahead?
    What makes one side's position better than the other's?
    Without the eval bar I have no clue whether I'm winning or losing. How do I judge for myself?

minimax:
  "An engine's move can look odd": |
    engine recommendation makes no sense
    Why does Stockfish want me to give up a piece for no visible reason?
    How can I find out the point of a strange computer move?
    The best move according to the review is often something that I'd never consider and can't explain. Should I worry about that?
  "To beat a computer, choose": |
    beat chess computer
    how to win against martin bot
    strategy against ai chess
    Is there a trick to beating the computer?
    The chess game on my laptop destroys me even on the lowest settings. What's the way to get a win?
  "Many bots are strong engines": |
    bots dont play like humans
    Why does the bot play like a grandmaster and then hang a rook?
    How are the easy difficulty levels made?
  "The best engines have been far": |
    no: is chess a solved game
    yes: Do computers always beat people now?
    Will chess ever be solved?
    Who's stronger today, humans or machines?

improving.fair_play:
  "Engines, notes and other people's": |
    no: can i use an opening explorer in live games
    no: Is it OK to check just one move with the computer during a game?
    yes: Am I cheating if I look at a cheat sheet of openings while playing rapid?
    What help am I allowed to use while playing online?
  "Cheating happens, but most": |
    cheaters at low rating
    What fraction of online players cheat?
    no: Is online chess so full of cheats that it's not worth playing?
  "Sites catch cheats by comparing": |
    chess anti cheat how it works
    yes: Do cheaters actually get caught online?
    What gives an engine user away?
  "If you suspect cheating,": |
    suspect opponent using engine
    What's the proper thing to do if someone's play looks computer-like?
