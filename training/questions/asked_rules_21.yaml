# Model-written and model-labelled. The format is in ../README.md.

clocks:
  "A chess clock is two timers,": |
    What happens when you press the chess clock?
    I've never played with a timer, how does it go?
    no: Does the clock reset after every move?
    What does 10 min mean when I start a game?
  "If your time runs out you": |
    yes: Can you lose without being checkmated just because of the clock?
    What happens when one player's timer hits zero?
    yes: Does the other guy win if I take too long in total?
    Why did I lose when it wasn't checkmate and my clock said 0:00?
    no: Can I finish my move after the time's gone?
  "If your time runs out but": |
    no: Does my opponent win on time if he has no pieces except the king?
    yes: Is it a tie when the flag falls and the other side has no way to mate?
    What's the exception to losing on time?
    no: Do you always win when the opponent runs out of time, even with a bare king?
  "Material doesn't decide a": |
    no: Does being ahead in pieces protect me from losing on time?
    Why does my opponent get the win on time when he was getting crushed?
    no: If the clock ends does the engine evaluation decide?
    yes: Do I lose on time even with a forced mate on the board?
  "A single pawn is enough to": |
    yes: Is one pawn sufficient material for a timeout win?
    no: Can I get a draw on timeout if he has just a pawn?
  "With only a knight or a bishop,": |
    Does a lone knight win on time?
    What's the result on timeout if the other side has only a bishop?
    yes: Can a bishop win on time under FIDE rules if the opponent still has pawns?
  "Friendly games need no clock,": |
    yes: Can you play chess with no time limit?
    no: Is there a rule on how long a turn may last?
    How much time per move in a normal game?
  "Press the clock with the": |
    no: Can I use my other hand for the clock?
    What happens if I forget to hit my clock?
  "You needn't remind an opponent": |
    Should I tell my opponent he forgot the clock?
  "White's clock is started": |
    yes: Does black start white's clock?
    Who picks which side the clock goes on?
  "On a digital clock, pick": |
    How do I program a DGT clock for 10 minutes with increment?
  "To slow down, sit on your": |
    How do I stop blitzing out moves in slow games?
  "Play familiar and forced": |
    I always get into time trouble. How do I fix it?
  "In a live online game your": |
    no: Does the clock stop if I switch apps?

clocks.increment:
  "An increment is time added": |
    What does 3+0 mean?
    What is 30+20 in chess?
    How do I read a time control like 10+5?
    What's the extra time you get for each move?
  "If a clock goes up during": |
    Why does my time increase when I move fast?
    no: Is my opponent cheating if his clock goes up?
  "An increment is added for": |
    yes: Do you get the increment on the first move?

clocks.speeds:
  "Games are named by the time": |
    What are the chess formats by time?
    Is 5 minutes blitz or bullet?
    What does classical mean as a time control?
    rapid vs blitz
  "The moves are the same at": |
    no: Are there different rules for how to play in blitz?
    no: Do I have to write down moves in rapid?
  "Bullet does no lasting harm": |
    Does bullet ruin your chess?

clocks.flag:
  "To flag is to run out of": |
    What does it mean to flag someone?
    What's zeitnot?
    What does "flagged" mean in chess?
  "The clock is part of the": |
    yes: Is flagging a legitimate strategy?
    no: Is it unsporting to win on the clock when you're losing on the board?
    no: Do I owe my opponent a resignation if I'm lost but he's out of time soon?

clocks.premove:
  "Online, a premove is a move": |
    What does premove mean?
    How can people make moves in 0.1 seconds?
    yes: Can you make a move before it's your turn online?
  "Premove only when the move": |
    Should I premove?

clocks.correspondence:
  "In daily chess, some sites": |
    What does it mean that my opponent is on vacation?

resigning:
  "To resign is to give up the": |
    yes: Can you quit a chess game partway?
    What is it called when you give up in chess?
    What should I say to resign?
  "Resigning counts as a loss,": |
    no: Do you lose less elo by resigning?
    no: Does resigning hurt my rating more?
    yes: Does a resignation go on my record as a defeat?
    Is it better for my rating to resign or get mated?
  "Strong players resign when": |
    Should low rated players ever resign?
    I'm down a queen at 900, resign or not?
    At what rating should I start resigning lost games?
    yes: Is it worth playing on when I'm a rook down as a beginner?
  "Resigning is perfectly polite,": |
    no: Is it BM to play on in a lost position?
    no: Is it wrong to make my opponent checkmate me?
    no: Am I being a bad sport if I resign straight after blundering?
    Why do some people get upset when you don't resign?
  "Strong players resign because": |
    Why don't top players play until checkmate?
    Why would a grandmaster resign when he's only a piece down?
    How come pro games never end in mate?
  "Tipping your king over is": |
    What does laying down the king mean?
    no: Do you have to knock over your king to resign?
  "Online, leaving a game or": |
    What happens if I lose connection during a game?
    yes: Is leaving a game counted as a loss?
  "If you won online with no": |
    Why did the game end with me winning when nothing happened?
  "On most websites you resign": |
    How do I resign on lichess?
    What's the flag button for?

draws:
  "Either player may offer a": |
    When may I offer a draw?
    What's the procedure for a draw offer?
    yes: Can we just call it a draw?
  "You never have to accept": |
    no: If my opponent asks for a tie do I have to give it?
    How do I say no to a draw?
  "Offering a draw when you": |
    yes: Is it annoying etiquette to offer a draw when you're being mated?
    Why does my losing opponent keep asking for a draw?
  "Take or offer a draw when": |
    Should I accept a draw in an equal position?
  "Top players draw often because": |
    Why is classical chess so drawish?
  "A draw scores half a point": |
    What do you get for a draw?
  "Having only your king left": |
    no: Is it a stalemate when you have only a king?
    no: Does the game end in a draw when one player is down to the king?

touch_move:
  "In a serious game, if you": |
    What does touch-piece mean?
    yes: Is touch move an official FIDE rule?
    yes: If I grab a piece in a tournament am I committed to it?
    no: Can I touch a piece and not move it in a rated game?
  "A move is final once you": |
    yes: Is a move complete once I let go?
    no: Can I take a move back if I only just released the piece?
    When does a move count as made?
  "Touch-move covers only deliberate": |
    no: Must I move a piece I accidentally knocked?
    yes: Can I play something else if the touched piece is pinned and has no moves?
  "In a tournament, if you touch": |
    no: Is rook-first castling OK in tournaments?
  "Claim touch-move at once,": |
    What if my opponent refuses to move the piece he touched?

touch_move.adjust:
  "\"J'adoube\" is French for": |
    What is j'adoube?
  "You must say \"I adjust\" before": |
    yes: Do I have to say adjust before touching the piece?

touch_move.etiquette:
  "Shake hands before and after": |
    How should I behave at a chess tournament?
  "Win or lose, shake hands": |
    What's polite to do after losing?
  "If your opponent won't move,": |
    Why do people stall when they're losing, and what can I do?
  "Making needless extra queens": |
    Is it BM to underpromote everything against someone who won't resign?
  "Don't distract or annoy your": |
    no: Can I stare at my opponent to put him off?
  "Spectators may not give advice": |
    no: Can spectators talk to players about the game?
  "In a tournament you may get": |
    yes: Can I leave the board while my opponent thinks?
  "Online, a \"good luck\" before": |
    Should I say good luck before an online game?
  "Asking for a takeback is": |
    Should I give takebacks online?

turns.illegal_move:
  "An illegal move is taken": |
    What happens in a tournament when someone plays an illegal move?
    yes: Do you get a time penalty of sorts for an illegal move?
    What do you do about an illegal move in a casual game?
  "One illegal move doesn't": |
    no: Is one illegal move enough to lose?
    yes: Is it the second illegal move that loses?
  "A move is illegal if the": |
    What's the definition of an illegal move?
    no: Is giving away my queen an illegal move?
  "If your opponent makes an": |
    How do I respond to an opponent's illegal move?
  "Under FIDE rules a first": |
    What happens after an illegal move in blitz?

turns:
  "White always makes the first": |
    Who makes the first move in a game of chess?
    no: Does black ever move first?
  "Colours are usually drawn": |
    How do you pick who gets white?
  "Only a pawn or a knight can": |
    What are the legal first moves?
  "The rules let you move the": |
    no: Is it illegal to move the same piece twice in a row?
  "White moves first by convention,": |
    Why doesn't black go first?

objective:
  "The aim is to checkmate the": |
    What is the object of chess?
    How do you beat someone at chess, what ends it?
  "You win by checkmate, however": |
    no: Do you need to capture every piece to win?
  "Points are only a guide to": |
    no: Is the winner decided on points?
  "A game ends in checkmate,": |
    In what ways can a game end?
  "Walking your king to the": |
    no: Can a king be crowned at the far side like in checkers?
    no: If my lone king reaches the end is it a stalemate?
  "Capturing the queen doesn't": |
    no: Does losing the queen mean losing the game?
  "Losing every other piece": |
    no: Can you win by capturing all the pieces but the king?

setup:
  "Each side starts with 16": |
    How many of each chess piece are there?
    How many bishops does each player get?
  "The board has 64 squares,": |
    What are the dimensions of a chess board in squares?
  "Many sets include a spare": |
    What are the extra queens in my set for?
  "The knights start next to": |
    Which is next to the queen, the bishop or the knight?
  "Whatever the colours of the": |
    If the pieces aren't black and white, who goes first?
  "If you find in mid-game that": |
    What if the king and queen were set up on each other's squares?

setup.chess:
  "Every piece but the pawn": |
    Which pieces can't move backwards?
  "Chess has three special moves:": |
    What special moves exist in chess?
  "Chess grew out of the Indian": |
    What's the history of chess in short?
  "A game lasts about 40 moves": |
    How long is an average game?
  "An unfinished game has no": |
    Who wins if we don't finish?
  "US Chess and FIDE rules have": |
    Are USCF rules different from FIDE?
  "The moves of the pieces haven't": |
    no: Are there any new chess moves since the 1980s?

repetition:
  "If the same position arises": |
    What happens if you repeat moves in chess?
    yes: Can a game be drawn by moving back and forth?
    How many times do you have to repeat for a draw?
    Why did the game stop after we repeated moves?
  "The three occurrences need": |
    yes: Can threefold repetition be non-consecutive?
    no: Does it need to be three times in a row?
  "The whole position has to": |
    no: Is it a draw if one player makes the same move three times?
    yes: Does threefold need both sides to repeat?
  "Playing the same move three": |
    no: Is repeating the same move against the rules?
  "Checking again and again": |
    yes: Can you keep checking someone over and over?
    What happens with continuous checks?
    no: Must the attacker break off an endless series of checks?
  "Repetition draws however far": |
    yes: Is forcing a repetition fair play?

fifty_moves:
  "If each player has made fifty": |
    What's the move limit for a draw with no captures?
  "It means fifty moves by each": |
    yes: Does the 50 move rule mean 50 moves each?
  "Any capture or any pawn move,": |
    yes: Does moving a pawn restart the 50?
    yes: Does a capture reset the 50 move rule?
  "There is no rule that a lone": |
    no: Is it a stalemate after 15 moves with only a king?
    no: Is there a 20 move rule in chess?
    no: Is there a 10 move rule for a lone king?
    no: If my king survives 25 moves alone is it a draw?

insufficient_material:
  "A king with one bishop, or": |
    no: Can a bishop and king checkmate a king?
    no: Can a knight and king beat a king?
  "Two knights can't force mate": |
    no: Can you win by force with two knights against a king?
    Is two knights insufficient material?
  "A lone king can never win,": |
    no: Can a king checkmate a king with no other pieces of his own?
    no: Can I win with just my king against his pieces?
  "With only the two kings left": |
    yes: Is king vs king an automatic draw?
    What happens when both sides have only a king?

promotion:
  "Promotion isn't limited to": |
    yes: Can I have two queens at once?
    yes: Can a pawn become a queen if the queen is still in play?
    no: Do you have to choose a piece that was taken when promoting?
    yes: Can you have 3 rooks?
    yes: Can you get 3 horses?
  "Promotion is compulsory. A": |
    no: Can you choose not to promote?
  "A pawn promotes however it": |
    yes: Can you promote by taking a piece?
  "If there is no spare queen,": |
    What do you use when you need two queens?
  "The new piece goes on the": |
    Where does a promoted pawn's new piece start?
  "One side can have at most": |
    How many queens can you get in one game?

castling:
  "Castling is barred if the": |
    What are the restrictions on castling?
    When can't a player castle?
  "You can castle on either": |
    yes: Can you castle both ways?
  "The king always moves exactly": |
    How many spaces does the king go when you castle?
  "Moving one rook costs you": |
    yes: Can you castle if the other rook has moved?
  "Castling may give check,": |
    yes: Can you castle to put someone in check?
  "Castling can't save you from": |
    no: Can you castle in checkmate?
  "Castling counts as one move,": |
    Does the king or the rook move first in castling?
  "There is no deadline for": |
    yes: Can you castle anytime in the game, even late?

en_passant:
  "En passant is optional, like": |
    no: Is en passant obligatory?
  "There is no limit on en passant.": |
    yes: Can you do en passant twice?
  "En passant works only against": |
    no: Can you en passant after a pawn moves one space?
  "En passant needs all of these:": |
    When is en passant legal?
  "In en passant the capturing": |
    What row does en passant work on?

checkmate.fools_mate:
  "Fool's mate is the fastest": |
    What's the quickest checkmate?
    What is the least number of moves to win?
    yes: Is a two move checkmate possible?

knight:
  "The knight moves in an L:": |
    How is the knight supposed to move?
  "The knight always makes its": |
    no: Can the knight go straight?

queen:
  "The queen moves any number": |
    What moves can the queen make?
  "The queen goes in any of": |
    yes: Can the queen move any number of spaces?

capturing:
  "A capture, a check or a promotion": |
    no: Do you go again after taking a piece?
  "Pieces of the same kind can": |
    yes: Can a queen kill a queen?

check:
  "Only a king can be in check.": |
    no: Can you check a queen?

discovered_attack.double_check:
  "In a double check two pieces": |
    yes: Can you be in check from two pieces?
    How do you get out of a double check?
    no: Can I capture one checker with my bishop when two pieces are checking me?

pawn:
  "A pawn moves one square straight": |
    How do pawns move in chess, including taking?
  "A pawn may capture on its": |
    yes: Can a pawn attack on its first move?
  "A pawn's two-square step can": |
    no: Can a pawn take a piece two squares away on its first move?
  "Two pawns that meet head": |
    What happens when a pawn is in front of another pawn?

king:
  "The king moves just one square": |
    How many squares can a king move at a time?
  "None of the pieces can capture": |
    no: Can a pawn take a king?
  "The king can't swap places": |
    no: Can you switch your king and queen?
