# Model-written and model-labelled. The format is in ../README.md.

resigning:
  "To resign is to give up the": |
    What's the correct way to give up at a tournament?
    How do I tell my opponent that I concede?
    yes: Is giving up allowed at any moment?
    What does resignation do?
    I've had enough of this sort of lost game. What's the formal way to end one?
  "Resigning counts as a loss,": |
    yes: Will resigning lower my rating?
    no: Is a resigned game left out of my stats?
    no: Does the opponent gain fewer points if I resign?
    yes: Is giving up just as much a loss as mate?
    What's the cost of resigning?
  "Strong players resign when": |
    Is there a rule of thumb for when to resign?
    yes: As a newcomer should I play every game to the end?
    no: Is being down a knight enough reason for a beginner to resign?
    Resign or keep playing when I'm down 8 points?
    How do I know that a game is hopeless enough to give up?
  "Resigning is perfectly polite,": |
    no: Is it insulting to keep playing a lost game?
    no: Do people think it's weak to resign?
    yes: Is it polite to resign when you're lost?
    no: Is making them checkmate me rude at a low rating?
    Is playing on when lost disrespectful or just determined?
  "Strong players resign because": |
    Why do elite players resign in positions that look playable?
    What do grandmasters see that makes them resign so soon?
    Why's there no checkmate at the end of famous games?
  "Online, leaving a game or": |
    yes: Does rage quitting count as a loss?
    What's the result if someone just leaves?
    no: Can I dodge a loss by switching off my wifi?
  "Tipping your king over is": |
    What's the gesture for resigning?
    no: Is it required to tip the king when you give up?
  "An online game is aborted,": |
    What does it mean when my opponent aborts?
    no: Do I get a win if my opponent aborts?

draws:
  "Either player may offer a": |
    yes: Can players decide to split the point?
    How's a draw proposed?
    When's the proper time in my turn to offer a draw?
  "You never have to accept": |
    yes: Can a draw offer be rejected?
    no: Am I forced to take a draw in a drawn position if he offers?
    What happens if I ignore the draw button?
  "Top players draw often because": |
    Why is there so much drawing among professionals?
    Why do world champions settle for draws?
  "Take or offer a draw when": |
    Is it smart to accept a draw against a stronger player?
    In which positions should I offer a draw?
  "With only your king left,": |
    What can a lone king do?
    How do I defend with just the king?
  "Having equal pieces, or no": |
    no: Is rook against rook a draw by rule?
  "A draw scores half a point": |
    How many points for a tied game?
  "A draw is a game that nobody": |
    What results in a tie?
    Besides agreeing, how can a game be drawn?

touch_move:
  "In a serious game, if you": |
    yes: Does picking up a piece oblige me to move it?
    What happens if I lift a piece and put it back in a rated game?
    no: Can I test a move with a piece and then use another one at a tournament?
    yes: Is the touch rule real?
    Why did my opponent say "touch move" to me, what does it require?
  "A move is final once you": |
    yes: Is letting go what makes a move final?
    no: Can I retract after releasing the piece?
    yes: Can I hover the piece over squares and choose another one?
    What's the rule about keeping your hand on the piece?
  "Touch-move covers only deliberate": |
    no: Does a clumsy nudge trigger touch move?
    yes: Is an immovable piece exempt from touch move?
  "If you deliberately touch an": |
    yes: Do I have to take a piece once I've touched it?
  "In a friendly game touch-move": |
    no: Does touch move automatically apply between friends?

touch_move.adjust:
  "\"J'adoube\" is French for": |
    What's the phrase for adjusting pieces?
    How can I recentre a piece during a tournament game?

clocks:
  "A chess clock is two timers,": |
    How do players share the clock?
    What does hitting the clock do?
    How's time kept in a chess game?
    Why's there a countdown in my game?
  "If your time runs out you": |
    yes: Is a flag fall a loss?
    What does it mean to lose on time?
    yes: Can the clock decide the game?
    no: Do I get extra time when mine's finished?
    What's the outcome when time is up?
  "If your time runs out but": |
    no: Is a timeout a loss even when the opponent couldn't ever mate?
    yes: Does a bare king only get a draw when the other flag falls?
  "Friendly games need no clock,": |
    yes: Can we play without a timer?
    What's the time allowed for a single move?
    no: Is there a 3 minute limit on each move?
  "Material doesn't decide a": |
    no: Does a winning position save me if I flag?
    yes: Do I lose on time even though I had mate in two?
    Why doesn't material count when time runs out?
  "Play familiar and forced": |
    How can I play faster without blundering?
    I'm too slow for 10 minute games, help
  "White's clock is started": |
    Whose clock runs first?

clocks.increment:
  "An increment is time added": |
    What does the plus mean in a time control?
    What's 25+10?
    How does added time per move work?
    What's a Fischer clock?
  "If a clock goes up during": |
    Why did my opponent gain time?

clocks.speeds:
  "Games are named by the time": |
    What's the definition of blitz?
    What's bullet in chess?
    What are rapid games?
    How do the time formats compare?
  "Slower games teach more,": |
    What speed should new players choose?
    yes: Is rapid better than blitz for improving?

clocks.flag:
  "The clock is part of the": |
    yes: Is playing for the flag acceptable?
    no: Is a time win less honourable by the rules?
  "To flag is to run out of": |
    What's a flag in chess?

turns.illegal_move:
  "An illegal move is taken": |
    What's the sanction for an illegal move?
    How is an illegal move corrected?
    yes: Must an illegal move be replaced?
  "One illegal move doesn't": |
    no: Can my opponent claim the game for a single illegal move?
    How many illegal moves does FIDE allow?
  "If a check went unnoticed,": |
    What happens when a check is discovered late?
    Both of us overlooked a check, what's the procedure?
  "A move is illegal if the": |
    What would make a move illegal?
  "When a site won't accept": |
    Why does the site cancel certain moves?
    What are the reasons an online move gets rejected?

fifty_moves:
  "If each player has made fifty": |
    What's the fifty move limit?
    When does the fifty move rule kick in?
    What's the rule about too many moves without progress?
    yes: Is there a draw for lack of captures?
  "Any capture or any pawn move,": |
    yes: Do pawn moves count as progress for the 50 move rule?
    What sets the fifty count to zero?
  "It means fifty moves by each": |
    yes: Is it 50 by white and 50 by black?
    no: Is a game drawn at move 50 regardless of captures?
  "There is no rule that a lone": |
    no: Do I only have 15 turns to mate after taking his last piece?
    no: Is the lone king count 12 moves?
    no: king survive 16 moves tie

repetition:
  "If the same position arises": |
    What does the rule on repeated positions say?
    What happens after three identical positions?
    yes: Is shuffling back and forth a draw?
  "The three occurrences need": |
    yes: Can repetitions be scattered through the game?
    no: Must the repeats be successive?
  "Repetition draws however far": |
    yes: Can a lost position be saved by repetition?
  "Checking again and again": |
    yes: Is it allowed to check perpetually?
    What ends a never-ending chain of checks?
  "Playing the same move three": |
    no: Is there a penalty for going back and forth?

insufficient_material:
  "The game is drawn at once": |
    What's too little material to mate?
    Which leftovers can't win?
    When does a site declare insufficient material?
  "A king with one bishop, or": |
    no: Can a minor piece mate on its own with the king?
    yes: Is K and B against K drawn?
  "Two knights can't force mate": |
    no: Is there a forced mate with a pair of knights?
  "A lone king can never win,": |
    no: Does a bare king have any winning chances?
  "A king with a queen or a": |
    yes: Is a rook sufficient material?
  "A single pawn is enough to": |
    yes: Does one pawn count as enough material?
  "With only the two kings left": |
    my kid wants to know who wins if there's just two kings

objective:
  "The aim is to checkmate the": |
    How's a game of chess won?
    What am I aiming for?
    What's the ultimate goal in chess?
  "You win by checkmate, however": |
    no: Do I win by having the most pieces?
  "Points are only a guide to": |
    no: Do points win games?
  "Losing every other piece": |
    no: Does a player with only a king lose by default?
    yes: Can a king carry on by himself?
  "Capturing the queen doesn't": |
    no: Is it game over without a queen?
  "Walking your king to the": |
    my kid wants to know what happens if the king gets to the other side

turns:
  "White always makes the first": |
    yes: Does the white side begin?
  "Moving first gives White": |
    yes: Is there an advantage to starting?
  "Moving two pawns on the first": |
    no: Can the first move be two pawns?
    no: Is a double opening move allowed?
  "You must move when it is": |
    yes: Is there an obligation to move?

setup:
  "The queen starts on her own": |
    What square is the queen's home?
    Where does the black queen start?
  "The board goes with a light": |
    How do I orient the board?
  "Turn the board so that each": |
    What's the opening arrangement?
  "The king is the tallest piece,": |
    How do I recognise each piece?

capturing:
  "Any piece can capture any": |
    yes: Can every piece capture every other, leaving aside kings?
    yes: Can a small piece kill a big one?
  "You can never capture your": |
    no: Can I take a piece of my own colour?
  "Every piece but the pawn": |
    yes: Is backwards capturing allowed?
  "Only the king has to keep": |
    yes: Can non-king pieces move into attack?

pin:
  "A pinned piece still attacks": |
    yes: Does a pinned knight still check?
    no: Can my king take a piece whose only defender is pinned?
    yes: Are squares attacked by a pinned piece off limits to my king?
    Why can a pinned piece protect a piece from my king?
  "A piece pinned to its king": |
    no: Can an absolutely pinned piece leave the line?
    yes: Can a pinned rook take the rook pinning it?

checkmate.fools_mate:
  "Fool's mate is the fastest": |
    What's the minimum number of moves for checkmate?
    How do you checkmate in 2?

promotion.underpromotion:
  "Underpromotion is choosing a": |
    What's the reason for promoting to a lesser piece?
    When does a knight beat a queen as a promotion?

promotion:
  "A pawn can't become a king,": |
    no: Can I crown my pawn as a king?
  "Promotion is compulsory. A": |
    no: Can promotion be skipped?
  "The new piece works at once,": |
    yes: Is the new queen live straight away?
  "If there is no spare queen,": |
    What represents a promoted queen when the real one's in use?
  "Only pawns promote. A rook,": |
    no: Do knights promote?
  "The new piece goes on the": |
    Where's the promoted queen put?
  "Promotion isn't limited to": |
    yes: my kid wants to know if she can have lots of queens
  "A pawn that reaches the far": |
    my kid wants to know what happens when the pawn gets to the end

en_passant:
  "Only a pawn can capture en": |
    no: Can pieces capture en passant, or be captured so, other than pawns?
  "En passant works only against": |
    yes: Must the victim have moved two squares?
  "En passant is optional, like": |
    yes: Can en passant be declined?
  "En passant needs all of these:": |
    What makes en passant available?

castling:
  "Each player can castle only": |
    yes: Is castling limited to once?
  "Moving one rook costs you": |
    yes: Can I castle with the unmoved rook?
  "Castling can't save you from": |
    no: Can castling get me out of mate?
  "Castling may give check,": |
    yes: Can castling check the king?
  "On most websites you castle": |
    How's castling entered on a chess site?
  "In castling the king moves": |
    my kid wants to know how to castle

king:
  "A lone king gains no extra": |
    no: Does a lone king get bonus moves?
  "If you put or leave your": |
    What's the consequence of moving into check over the board?
  "A king guards the squares": |
    no: Can a king take a piece that the other king defends?
  "The king can capture any": |
    yes: my kid wants to know if the king can gobble pieces
    yes: im 9 and i want to know can the king kill people
    yes: for my grandson, is the king allowed to take
  "Two kings can never stand": |
    no: my kid wants to know if the kings can stand together
    no: im 9 and i want to know can the king kill the other king
  "The king is never captured.": |
    no: my kid wants to know if you get to take the king

check:
  "Three checks, or any other": |
    no: Do three checks end the game?
  "Any of your pieces may capture": |
    yes: Can the checker be captured?
  "You may answer a check with": |
    yes: Can a check be answered with a blocking check?
  "You can't answer a check": |
    no: Can I counterattack his king rather than escape check?
  "Both kings can never be in": |
    no: Can there be simultaneous checks on both kings?

stalemate:
  "In both, the player has no": |
    How do mate and stalemate differ?
  "To avoid stalemate, ask before": |
    How's stalemate avoided?
  "Stalemate is just one kind": |
    Is stalemate the same as a draw, or what's the difference?
  "A stalemated player doesn't": |
    no: Is a turn skipped in stalemate?
  "Stalemate is when the player": |
    my kid wants to know what stalemate is

pawn:
  "A pawn never moves or captures": |
    no: my kid wants to know if pawns can go backwards
  "A pawn captures one square": |
    my kid wants to know how pawns take
  "A pawn can capture any enemy": |
    yes: my kid wants to know if a pawn can get the queen

queen:
  "The queen can't jump. She": |
    no: my kid wants to know if the queen can jump

knight:
  "The knight moves in an L:": |
    my kid wants to know how the horsey moves

checkmate:
  "Checkmate is a check with": |
    my kid wants to know what checkmate is
