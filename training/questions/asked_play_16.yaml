# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Timed puzzle runs, such as": |
    is puzzle rush bad for you
    puzzle storm training value
    yes: Will doing tactics against a timer make me quicker in games?
    Should I do Puzzle Rush or ordinary rated puzzles?
    no: Is guessing quickly through a puzzle sprint the best way to learn tactics?
    I get 18 in the three minute mode and I keep replaying it to beat my score. Is that training or just a game?
  "A puzzle stops once you have": |
    puzzle finished but no mate
    Why did that count as solving it when nothing much happened?
    How do I tell what I gained at the end of a puzzle?
    yes: Can a puzzle be about winning a piece and not about mate?
    Lots of tactics end after a couple of captures and leave me none the wiser. What are they trying to show?
  "A puzzle wants the best move,": |
    puzzle rejected my mate in 3 for mate in 2
    Why's my answer wrong if it also wins?
    yes: Does a puzzle insist on the very best move?
    I found a way to win the queen and the puzzle wanted something else. What's the reason for being so picky?
  "To remember what you study,": |
    forgetting chess knowledge
    How can I revise chess effectively?
    Why does nothing I study stay with me?
    yes: Does testing myself work better than rereading?
    I have a notebook full of lessons that I can't recall a word of at the board. How should I be memorising them?
  "After years away from chess,": |
    relearning chess
    back to chess after decades
    What's the quickest way to get my old strength back?
    yes: Will I relearn faster than I learned the first time?
    My dad hasn't played since the seventies and wants to start again. What should he do first?
  "To stay focused through a": |
    improve focus chess
    drifting off during games
    How do I avoid lapses in concentration?
    What should I eat or do to keep my energy up in a long round?
    I have a short attention span and half hour games are a struggle. How do I stay with it?
  "Losses to weaker players": |
    lose to worse players
    Why do bad players beat me?
    How do I stop taking lower rated opponents lightly?
    no: Should I expect weaker players to just fall apart?
    I'm the top seed in my section and I always slip up against the bottom ones. What am I doing wrong?
  "Playing worse on a real board": |
    3d board vision
    Why is a physical board so much harder to read?
    How should an online player prepare their eyes for real pieces?
    I've a tournament next month and have only ever used a screen. Will I play worse, and what can I do about it?
  "Being much weaker at blitz": |
    slow thinker bad at blitz
    Why is my speed chess so poor?
    yes: Will slow games eventually help my fast ones?
    I'm fine with thirty minutes but with five I play like I've never seen a board. Is that common, and why?
  "Your style is the kind of": |
    find my playing style
    yes: Will my style show itself as I play more?

improving.thinking_ahead:
  "Candidate moves are the two to four": |
    candidate moves method
    How do I come up with a few moves to compare?
    How many different moves should I look at before choosing?
    When you see a good move, look for a better one, they say. How do I generate the alternatives?
  "Calculate when there are": |
    when is calculation needed
    How do I spot a critical moment?
    yes: Is it OK to play on general principles when nothing's forcing?
    Sometimes I calculate for ages for nothing and sometimes I don't when I should. How do you tell the two apart?
  "Hope chess is making a move": |
    playing hope chess
    What is meant by hope chess, and what's the opposite?

improving.fair_play:
  "Engines, notes and other people's": |
    no: using analysis board with engine during live game allowed
    What's considered outside assistance?
    no: Can I look up the opening while the game is going on?
    yes: Is it allowed to study with an engine between games?
    I genuinely don't know where the line is. In a live online game, may I consult anything at all?
  "Cheating happens, but most": |
    how many people cheat in online chess
    no: Are most of my losses likely to be to cheaters?
    yes: Are the majority of online opponents honest?
    I've read so much about cheating that I'm put off playing online. How bad is it for a beginner?

minimax.evaluation:
  "The evaluation bar shows": |
    white black bar chess stream
    How does the eval bar work?
    What's it mean when the bar is in the middle?
    My friend keeps saying that the bar hates my move. What's this bar?
  "M and a number is a forced": |
    M4 chess meaning
    mate in eval notation
    Why does the engine show M instead of a number?
    The analysis said M12 in a position where I saw nothing. What's that telling me?
  "To call a position winning,": |
    what does it mean a position is lost
    objectively winning meaning
    When is a position considered winning rather than just better?
    yes: Can you still lose a winning position?
    People tell me that I was completely winning in games that I lost. What do they mean by that?

piece_values.bishop_pair:
  "The bishop pair is having": |
    bishop pair meaning
    Why are two bishops worth more together?
    no: Is it no loss at all to give up one of my two bishops for a knight?

opening_principles:
  "Against someone who only pushes": |
    beat pawn only strategy
    What do I do when their pawns keep kicking my pieces around?
    They never develop, they just roll all the pawns forward like a wall. How do I find a way in?
  "The opening ends when the": |
    when is opening over
    How many moves count as the opening?
  "The principles hold for both": |
    yes: Can opening principles be broken for a good reason?
    Why does the engine sometimes recommend moves that break the rules I was taught?
  "If you like calm games as": |
    quiet white repertoire
    What's the safest way to open as White?
  "The Sicilian, 1. e4 c5, is excellent": |
    Is the Sicilian a good idea for someone under 1000?
    yes: Is e5 easier than the Sicilian for a newcomer?
  "You can't force your opponent": |
    How do I get to play my opening if they keep playing something else?
    no: Is it possible to play the same named opening in every single game?

opening_principles.theory:
  "A book move is an opening": |
    book label chess
    What's the difference between a book move and a best move?
    Why do the book moves stop after a few turns in my review?

centre.space:
  "Space is the room behind": |
    space meaning chess
    How does one side get more space than the other?
    What does it mean to be cramped?
  "When you are cramped, trade": |
    no space for pieces what to do
    How do I play when I'm being squeezed?

centre.open_closed:
  "In an open position speed": |
    closed positions are hard
    How should I play when everything's blocked?
    Where do my pieces go when the pawns are locked?
    I get bored in blocked positions and sacrifice something just to open it up. What's the patient way to play them?

development.activity:
  "An active piece reaches many": |
    what makes a piece good or bad activity
    What does play actively mean?
    Why do they say that my pieces are passive?
    Everybody says activity is everything. What is it, in simple words?
  "To find your worst piece,": |
    How do I improve my pieces?
    find least active piece

king_safety:
  "Each pawn move in front of": |
    weakened king pawns
    What happens if I push the pawns in front of my king?
    no: Is it harmless to play g4 after castling kingside?
    I chase a bishop with my h and g pawns in most games, and later my king feels draughty. Is that connected?
  "If your opponent never castles,": |
    they dont castle what do i do
    How do I take advantage of a king that stays at home in the centre?
    My friend never castles and says that he doesn't need to. How can I prove him wrong?
  "If you can't castle any more,": |
    What do I do with my king if castling's gone?
    castle manually
  "Play h3, or h6 as Black,": |
    Is h3 useful or a waste?
    When should I play a3 or h3?

fianchetto:
  "A fianchetto develops a bishop": |
    define fianchetto
    What's a fianchettoed bishop?
    What's the name for the bishop's little house on the side?
    The opening guide says now fianchetto your bishop and moves on. What am I supposed to do?

pawn_structure:
  "Pawn structure is the way": |
    understanding pawn structures
    What do people mean by structure?
    Why do good players care so much about their pawns' shape?
    I hear that my pawn structure is bad in nearly every review. What would a good one be?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    two pawns same file
    What's bad about doubling pawns?
    What do you call it when your pawns are one in front of the other?
    yes: Are doubled pawns a small disadvantage?
  "Avoid doubled pawns when": |
    yes: Are doubled pawns often no big deal?
    Should I avoid getting doubled pawns?

passed_pawn:
  "A passed pawn has no enemy": |
    what is a passer
    When does a pawn count as passed?
    Why is a pawn with no enemy pawns ahead so valuable?
    I keep hearing create a passed pawn and I don't know what I'd be creating.
  "Stop a passed pawn by putting": |
    opponent pawn about to promote how to stop in general
    What's the best blocker for a passed pawn?
    How do I prevent promotion?

open_file:
  "An open file has no pawns": |
    open file definition
    Why are open files good for rooks?
    What's an open column in chess and who cares?
  "After castling, put your rooks": |
    rook development squares
    How do I get my rooks on to good files?
    Which rook goes where after castling?

outpost:
  "An outpost is a square in": |
    outpost definition
    What's so good about a knight that can't be chased by pawns?
    What's a hole in the pawn structure?
  "Pawns are the best weapon against": |
    anti knight strategy
    How do I make an enemy knight useless?
    What's the best way to deal with knights?
    Knights are the bane of my life. In general, how do you keep them under control?

trading:
  "An early queen trade is usually": |
    queens traded on move 4
    What's the plan in games without queens?
    no: Is it unsporting to force an early queen swap?
  "Against someone who trades everything,": |
    trade happy opponents
    How do I beat people who exchange everything?
    It's no fun when they hoover all the pieces off by move fifteen. What can I do about that style?
  "Trade your passive pieces": |
    What makes an equal trade good for one side?
    Which of my pieces should I be happy to swap?

strategy:
  "Knights are best near the": |
    use knights better
    use bishops better
    How do I get good with knights?
    What are the ideal spots for bishops and knights?
    My bishops never seem to do anything all game. How should they be used?
  "A weakness is something hard": |
    how to find a target
    What's a weak pawn or square, and how do I spot one?
    How do I exploit weaknesses?
  "Push a pawn to take space,": |
    should i push pawns or not
    When is advancing a pawn a good idea?
    Why must I be careful with pawn moves?
  "Against someone who only defends,": |
    beat ultra defensive player
    How do I attack someone who just sits there?
    He keeps everything on his first three rows and protects it all twice. What's the way to beat people like that?
  "After losing your queen, keep": |
    strategy without queen vs queen
    What are my best chances when I'm a queen down?
    How do people win games after blundering the queen?

tactics:
  "Learn to spot undefended": |
    tactics priority list
    What's the first tactic that I should learn?
    Which motifs come up the most for beginners?
  "Tactics grow out of good": |
    how to get tactical positions
    How do I set up tactics rather than wait for them?
    no: Should I force a combination when there isn't one?

tactics.forcing:
  "A forcing move leaves the": |
    forcing move examples
    What does it mean to force your opponent?
    Why's a check called forcing?

tactics.trapped_piece:
  "To trap a queen, list every": |
    trap opponents queen tips
    How do I win a queen that keeps dodging?
    What's the secret to trapping the queen?

tactics.trap:
  "A few opening traps are worth": |
    traps for beginners worth it
    Should I learn traps or principles?
    no: Is playing for traps a good long term plan?
  "An easy trap for Black is": |
    best trap for black beginners
  "A simple trap for White is": |
    chess tricks for beginners to win quickly

fork:
  "The knight is tricky because": |
    why do i hate knights
    Why are horses so hard to predict?
    Why do knights cause beginners so much trouble?
  "To set up a knight fork,": |
    how to fork
    How do I make forks happen?
    What's the trick to finding a fork with the horse?
  "A knight checking from c7": |
    knight forks king and rook in opening how to prevent

pin:
  "When a bishop pins your knight": |
    pin on my knight every game
    What's the best reply to Bg5 pinning my knight?
    How do I unpin my knight from the queen in the opening?

skewer:
  "A skewer attacks a valuable": |
    skewer chess
    What do chess players mean by skewer?
    What's the tactic named after a kebab stick?
    I attacked his king along a row and won the rook hiding behind it. What have I just done?
  "In a pin the more valuable": |
    skewer pin confusion
    What's the simplest way to remember pin versus skewer?

hanging_piece:
  "A queen raiding alone mostly": |
    queen eats all my pieces
    How do I play against someone who's great with the queen?
    Why does the enemy queen always manage to win so much stuff, and how do I stop it?
  "To notice distant bishops,": |
    sniper bishop
    How do I stop getting sniped from across the board?
    I only look at the pieces near where I'm moving and forget the far away bishops.
  "Answering a threat with a": |
    Should I defend my attacked piece or counterattack?

hanging_piece.blunder:
  "Winning material can be a mistake": |
    why not take the free pawn
    Why does the review punish me for captures that win something?
    How can taking a rook be worse than not taking it?
  "In a game review, a \"miss\"": |
    what does miss mean chess
    What did I do wrong when a move's labelled a miss?
    yes: Does a miss mean that I overlooked a chance?
  "A move can be a mistake without": |
    why was my move an inaccuracy in general
    What makes a move bad if it doesn't hang anything?
    I don't understand how a quiet move can be a blunder. Can you explain how that happens?

back_rank_mate:
  "The back rank is the row": |
    back rank mate meaning
    What's a back-ranker?
    I lost to something that my opponent called back rank. What is it?

scholars_mate:
  "Scholar's mate works only": |
    should i use scholars mate
    Why is going for the four move checkmate frowned upon?
  "At the start f7, and f2 for": |
    f7 square importance
    Why do so many traps involve the f7 pawn?
    Which square should I watch most carefully in the opening?

sacrifice:
  "A sacrifice gives up material": |
    what is a sac
    What's it called when you let them take something in order to get more?
    Why do players give away their queen in famous games?
  "In a game review, \"brilliant\"": |
    how rare are brilliant moves
    How can I get a brilliant?
    Why was my hanging piece called brilliant?
  "Giving up a knight or bishop just": |
    Is it worth giving a piece to make them lose castling rights?

zugzwang:
  "Zugzwang, German for \"compulsion": |
    What is it when you'd like to pass but have to move and lose?

endgame:
  "To defend with a lone king": |
    king vs king and pawn defense
    How do I hold the draw when they have the last pawn?
    Where do I put my king against a lone pawn?
  "To promote a pawn, trade": |
    how to push a pawn to promotion
    What's the technique for queening a pawn?
    How do I get my pawns to the end?
  "In the endgame, bring your king up first,": |
    only pawns left how to play
    What do I do when it's just kings and pawns?
    How do I win pawn endings?
    We traded everything and had six pawns each, and he won easily by using his king. What's the right approach there?
  "To practise endgames, set": |
    get better at endgames
    What's the best way to learn endgames?
    How can I train endings without an opponent?
  "Level endgames are usually": |
    endgame mistakes beginners
    Why am I so bad at endings?
    How do I stop losing drawn endgames?
  "Queen against rook, with": |
    How hard is queen versus rook?

basic_mates:
  "Against a bare king you can force": |
    what do you need to checkmate a king
    Which pieces are sufficient for a forced mate?
  "Learn the ladder with two": |
    checkmates for beginners
    What are the simplest checkmates?
    Which basic mates do I need to know?

notation:
  "In tournaments with slow time": |
    writing moves required?
    Do I have to notate my games?
    yes: Is a scoresheet mandatory in slow tournaments?

notation.squares:
  "To learn the coordinates,": |
    learn the board by heart
    How do I get quicker at naming squares?
    What's the best way to practise coordinates?

notation.annotation:
  "Sites usually call a move brilliant": |
    brilliant move criteria
    What does the double exclam in game review mean?

ratings:
  "Elo is the usual system for": |
    whats elo
    Why do people say elo instead of rating?
    What's ELO short for?
  "A puzzle rating is on a scale": |
    puzzle rating way higher than rapid
    What does my puzzle rating say about my real level?
    Why don't my puzzle and game ratings match?
  "What counts as a top rating": |
    average rapid rating
    What's the typical rating on chess.com?
    What percentile is 1200?
  "Your rating change depends": |
    why only +1 elo
    How many points do you get for a win?
    Why are my rating gains and losses unequal?
  "A new account's rating is": |
    rating fell after creating account
    Why did I start so high and sink so fast?
  "A rating is a fair guide": |
    how many games for accurate elo
    When does a rating stop being provisional?
    Why does my rating move so much at the start?
  "Sites pair you with players": |
    50 50 win loss
    Why does the site always seem to keep me at half wins?
  "Only the result and the two": |
    no: Does winning with more material give extra elo?
    no: Is my rating affected by how many blunders I make in a win?

ratings.titles:
  "There are about two thousand": |
    how many gms exist
    Who became a GM the youngest?
  "The letters before a name": |
    what does IM mean
    What do the letters in front of streamers' names stand for?

ratings.fide:
  "For a FIDE rating, join your": |
    get official chess rating fide
    What's the minimum FIDE rating and how do I earn one?

minimax:
  "The best engines have been far": |
    computers vs humans chess
    no: Can people still beat the top chess programs?
    Why hasn't chess been solved?
  "An engine is a program that plays chess. I try": |
    how do chess bots work
    How does a chess computer think?
    What's the algorithm behind chess programs?
  "To beat a computer, choose": |
    how to defeat computer in chess
    What's the easiest way to beat a bot?

improving.children:
  "Giving a child a handicap": |
    yes: Is giving odds better than letting a child win?
    How do I play my kid so that they don't get discouraged?
  "Tears after a loss are common": |
    How do I teach my child to lose gracefully at chess?
    yes: Is it normal for young kids to cry when they lose?

centre:
  "A big pawn centre can become": |
    They have both central pawns up, how do I strike back in general?
    break opponents center

development.connected_rooks:
  "Rooks are connected when": |
    why connect the rooks
    What are connected rooks?

pawn_structure.break:
  "When centre pawns attack": |
    Do I capture or push when pawns meet in the middle?
    take or leave pawn tension

strategy.middlegame:
  "The middlegame decides most": |
    How can I get better at the middlegame?
    middlegame improvement

perpetual_check:
  "Perpetual check is a series": |
    What does perpetual mean in chess?

endgame.opposite_bishops:
  "With one bishop each, on": |
    Why are different coloured bishops a draw so often?
