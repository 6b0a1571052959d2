# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    no: is it possible to make castling when my king is in check
    no: Opponent give check, I make castle. It is correct move?
    no: Hello, I want to ask if rochade is possible during check
    no: If a rook has me in check on the open middle file, can I tuck the king away by castling?
    yes: My app says illegal move when I castle during check. Is the app right?
    no: Is castling one of the ways to answer a check, along with blocking and capturing?
  "The king may not cross an": |
    no: is it possible to make castling when the field between is attacked
    no: Can the king castle past a square that an enemy knight is eyeing?
    yes: If even one of the two squares that my king steps on is attacked, is castling off?
    no: Nothing is between my king and rook but his bishop shoots through the gap right next to my king. Can I castle?
    yes: My opponent says I castled "through check" and must take it back. Is that a real rule?
  "An earlier check doesn't": |
    yes: is it possible to make castling if there was check before
    yes: I blocked a check with my knight and now the checking bishop has gone. Can I castle?
    no: My friend always gives a quick check to "kill my castle" even when I block. Does that work?
    yes: Does castling survive a check?
  "Once the king has moved you": |
    no: is it possible to make castling if the king already did a move
    no: I only moved my king since I had to get out of check. Doesn't that get excused for castling?
    yes: Is castling over for good after Kf1?
  "You can't castle with a rook": |
    no: is it possible to make castling if tower already moved
    yes: My rook went to b1 and back to a1. Have I lost queenside castling?
  "Only the king's squares have": |
    yes: is it possible to make castling if my tower is attacked
    no: Is my rook being under fire a reason that I can't castle?

king:
  "The king can capture any": |
    yes: is it possible for king to beat other figure
    yes: King can take the piece who give check to him?
    yes: Can the king remove an enemy horse that's standing by him with no guard?
    yes: Does my king have the right to take?
    no: I was told the king can move but never capture. Correct?
    yes: Can the raja kill other pieces?
  "The king can't take a protected": |
    no: is it possible for king to beat a figure which is covered
    no: King can take the piece if other piece protect it?
    Why is my king not allowed to beat this figure?
    no: Can the king take a piece when that would put him in the path of a bishop?
  "A king can capture a queen": |
    yes: is it possible for king to beat the queen
    yes: can raja kill wazir
    no: King can take queen if she has protection?
  "Two kings can never stand": |
    no: is it possible that king stays near other king
    no: King can give check to king?
    no: Can my king go to the square touching his king if that square is protected by my pawn?
  "If your opponent leaves their": |
    Opponent did not see my check and made other move. What is rule?
    no: He forgot the check. I can take king?
  "The king is never captured.": |
    no: I must take king for win?
  "A lone king gains no extra": |
    no: Does the king's move change when he's alone?
  "The king can't swap places": |
    no: Can the king change places with the rook anywhere on the board at any time?
  "None of the pieces can capture": |
    no: Can a bishop kill the king?
    no: Can a pawn eat a king?

pawn:
  "A pawn never moves or captures": |
    no: is it possible for pawn to beat backwards
    no: Pawn can go back one step?
    no: Can a peon eat backwards?
  "A pawn captures one square": |
    no: Pawn can beat the figure in front?
    How pawn kill other piece?
    yes: Pawn takes only by diagonal?
  "Each pawn may advance two": |
    yes: Every pawn can go two fields from start?
    When pawn can do two steps?
  "A pawn can capture any enemy": |
    yes: Pawn can beat queen?
  "A pawn may capture on its": |
    yes: Pawn can kill in his first step?

promotion:
  "Promotion isn't limited to": |
    yes: is it possible to have two queens in same time
    yes: I can take second queen if first is not dead?
    no: When pawn come to end I can take only the figure which I lost?
  "A pawn that reaches the far": |
    What happens when pawn come to last line?
    How to change pawn for queen?
  "Only pawns promote. A rook,": |
    no: Can a knight be promoted to a queen?
  "The new piece goes on the": |
    Where do I place the queen after my pawn gets to the end?
  "The pawn's owner chooses": |
    no: Does the file decide which piece I get?
  "A pawn can't promote straight": |
    no: Can a pawn capture straight ahead in order to promote?

stalemate:
  "Stalemate is when the player": |
    If king have no move and no check what is result?
  "Stalemate is a draw, however": |
    yes: Pat is draw?
    yes: I thought stalemate meant the trapped player loses, but the site gave us both half. Is a draw correct?
    no: In our club some say the stalemater wins three quarters of a point. Is that the official score?
  "A king that is trapped but": |
    Why is draw when opponent king have no moves?
    I was a queen and five pawns up in a school match, left his king without a move and the teacher said it's a tie. I still don't understand why I didn't win.
    I chased the bot's king into a corner, moved my queen up close without checking, and the game stopped as a draw. What's the explanation?
    After all that work the enemy king had zero options and I get half a point?? Why?
  "To avoid stalemate, ask before": |
    My kid gets up a ton of material and then stalemates every time. What rule of thumb can I give her?
    How should I play when the opponent has a bare king so as not to leave him without moves?
    ways to dodge stalemate when ahead
  "It is stalemate only if no": |
    I trapped my own king on purpose to get a stalemate but the game kept going as I still had a pawn move. Why doesn't that count?
    no: My opponent's king can't move and isn't in check, but he has a knight hopping about. He wants a draw. Does he get it?

check:
  "You don't have to say \"check\".": |
    no: I must say check to opponent?
  "You may never put your own": |
    no: King can go under check?
  "The king doesn't have to": |
    yes: I can close the check with other figure?
  "A check must be answered": |
    no: My little cousin says she doesn't feel like moving out of check. Can she refuse?
    yes: Is getting out of check compulsory even if it wrecks my plan?
  "You can't answer a check": |
    no: Blitz argument: he was in check, played a move that mated me without stopping the check, and claimed the win. Is that valid?
  "You may answer a check with": |
    yes: Is it OK if my blocking move also gives check?
    yes: Can I escape check and check him in one move by capturing?

turns:
  "You must move when it is": |
    no: I can miss my move if I want?
  "Moving two pawns on the first": |
    no: Is it allowed to open with two pawns in the same turn?
    My friend always starts with two pawns at once. Where does that come from, is it legit?
  "Only a pawn or a knight can": |
    yes: Can my first move be a horse?

capturing:
  "Capturing is your choice,": |
    no: I must beat if I can, like in draughts?
  "A capture, a check or a promotion": |
    no: Does taking a piece earn another move?
  "You can never capture your": |
    no: Is it legal to take one of my own pieces off the board to make room?
  "A move captures one piece": |
    no: Can a pawn take two pieces, one on each diagonal, at the same time?
    no: Can a knight capture both pieces it forks in one move?

checkmate:
  "When a mate looks escapable,": |
    Down a piece but fighting, then suddenly the game's over by checkmate. I could see an empty square right by my king. What makes a square like that unavailable?
    My daughter's puzzle book says the position is mate, but she says the king can capture the rook. Why might the book be right?
    I think I was robbed: it called mate, yet my queen was able to take the checking bishop. What would prevent that?
    Why does the computer think this is mate?
    What am I not seeing, how is my king out of moves?
    The final position looks fine to me, why did I lose
  "It isn't mate while any way": |
    I was certain I'd found a back rank mate, but the engine says it's just a check, and then he retreats a bishop in between. Why isn't it mate?
    My son had my king in check with no escape squares, and I blocked with my knight. He says that's unfair as it was checkmate. How do I explain it wasn't?
    no: The king has nowhere to run, so surely it's mate even if a pawn can block?
    yes: Do I still have a chance if my king can't move but another piece can get in between?
    Why does it show a plus sign and not a mate sign after my move?
  "A queen right next to the": |
    no: I keep putting my queen next to the king and losing her. Isn't that supposed to be checkmate?
    yes: With my king guarding her, is the queen in front of his lone king on the edge mate?
  "There is no checkmate without": |
    no: I've taken away all his king's squares. Can I say checkmate even though nothing is hitting the king?
    yes: Is an actual attack on the king needed to win by mate?
  "Checkmate is a check with": |
    What exactly do I have to achieve to be able to say checkmate?
    What are the three things that must be impossible for it to be mate?
    Tell me what checkmate is

en_passant:
  "If a pawn moved diagonally": |
    I moved my pawn two squares so it stood right beside his, and then he moved diagonally behind it and took it off. I've never seen that in 20 years. What's going on?
    no: Lost a pawn to what looks like an exploit, since the capturing pawn ended on an empty square. Should I contact support?
    Why did the game give me a dot diagonally behind the enemy pawn?
    yes: My daughter's chess app lets pawns capture pawns that are beside them. Is it supposed to?
    Did the computer just make an illegal pawn capture? Mine was next to it, not diagonal.
    A pawn took my pawn "through the air", what is that
    one of my pawns is missing after his pawn moved past it
  "En passant works only against": |
    no: I tried to en passant a pawn that had just stepped one square to get next to mine, and my friend said no. Could I have?
    yes: Does it matter whether the pawn came one square or two?
  "En passant is a real rule,": |
    yes: I took a pawn in passing at a family gathering and got called a cheat by three uncles. Please tell me, is it a genuine rule?
    I understand how en passant works, but why does it exist at all?

draws:
  "A sudden draw when you were": |
    Played my best game ever, took all his pieces, had two queens, and the result says draw. Nothing makes sense. What are the likely reasons?
    My son says the app cheated him out of a win by calling a draw. He had loads more pieces. What probably happened?
    What triggers an automatic draw when one side is far ahead?
    the game just ended in a tie out of nowhere
  "A king that keeps running": |
    We're beginners, and our games often end with one king being chased for half an hour. Is there an official cutoff?
    How many moves can the lone king be chased before it's declared a draw?
  "Having only your king left": |
    no: Once I lose my last piece apart from the king, is the game drawn right there?

clocks:
  "\"Timeout vs insufficient material\"": |
    I had king, queen and rook against a bare king and let my clock run out while trying to mate. It says draw, timeout vs insufficient material. Whose material is insufficient?
    I was dead lost with only a king, but he ran out of time, and the result was a draw. Why not a win for me?
    What's this weird draw reason involving timeout?
  "If your time runs out you": |
    yes: First timed game ever, and I didn't notice the clock. It ended and said that I lost. Is that really how it works?
  "A single pawn is enough to": |
    yes: He had only a king and a pawn that I was about to capture when I flagged. Does he really win?
    no: Shouldn't it be a draw on time if his last pawn could never realistically queen?
  "Material doesn't decide a": |
    no: My friend's clock ran out but he had more pieces, so he says he won, or at least drew. I had a rook and pawns. Is he right?

repetition:
  "If the same position arises": |
    I checked, he moved, I checked, he moved back, and after a few of these the game ended. What rule did that?
    We got stuck in a cycle of moves. What does the rulebook say?
  "The whole position has to": |
    no: I thought I could save the game by moving my king back and forth three times, but he kept making different moves. Should it have been a draw?
  "Checking again and again": |
    yes: I'm down a rook but can check his king forever with my queen. Is that allowed and do I get a draw?
    no: My dad says that endless checking is unsporting and against the rules. Is it against the rules?

turns.illegal_move:
  "If a check went unnoticed,": |
    Playing with my seven year old, I noticed that my own king had been in check from her bishop for maybe six moves. What's the fair thing by the rules?
    no: If we find an old unnoticed check, do we just carry on from the current position without going back?
  "An illegal move is taken": |
    My opponent moved a knight three squares in a line. I noticed straight away. What happens next?
    What are the consequences when a player breaks the movement rules?
  "If your opponent makes an": |
    Who do I tell when my opponent plays something illegal in a tournament?
    yes: Should I stop the clock if my opponent makes an illegal move?
  "A move is illegal if the": |
    What does illegal move mean in chess?
    What kinds of moves aren't allowed?
  "Under FIDE rules a first": |
    no: Is it still true that one illegal move loses in blitz under FIDE?

objective:
  "Points are only a guide to": |
    no: The app shows +7 beside my name but I lost. Shouldn't the higher score win?
    yes: Can you win while behind on points?
  "Walking your king to the": |
    no: My classmate says if his king reaches my side he gets all his pieces back. Does he?
    no: Is there any reward for getting the king across the board?
  "Capturing the queen doesn't": |
    yes: Does the game continue without queens?
    no: My mum thinks the point of chess is to catch the queen. Is it?

knight:
  "The knight is the only piece": |
    yes: I built a solid line of pawns and thought nothing could get through, then his horse hopped in. Is that allowed?
    Which chess piece can leap over others?
  "The knight captures only": |
    no: My friend took my pawn because his knight "trampled" it on the way. Is that real?

queen:
  "The knight's L is the one": |
    no: My son is sure that the queen combines all the pieces, so she can hop in an L as well. Can she?
  "The queen can't jump. She": |
    no: Can the queen go through a line of pawns to take something behind them?
  "The queen can be captured": |
    no: Is there a rule that I must give a warning before taking the queen?
    yes: Can a queen be taken by any piece?

setup:
  "The queen starts on her own": |
    Every time we set up someone swaps the king and queen. What's the rule so that I can settle it?
    yes: Should the black queen be on a black square?
    no: Does the white king go on a white square?
  "The board goes with a light": |
    I've been playing for a year with a dark square on my right. Which way should it have been?
  "Black's set-up mirrors White's,": |
    yes: Is it normal that the queens are directly opposite each other?

fifty_moves:
  "There is no rule that a lone": |
    no: Everybody at my office believes that a lone king gets a draw after 21 moves. I can't find this anywhere. Is it real?
    no: In India we play that the king alone must be mated in 16 moves. Is it FIDE rule?
    Where does the 21 move rule come from, is it real?

insufficient_material:
  "With only the two kings left": |
    My kids have been circling each other with just their kings for ten minutes. What should I tell them the result is?
  "A king with one bishop, or": |
    no: I've a king and a bishop, and he has a king. I feel sure there must be a way to corner him. Is there?

touch_move:
  "In a serious game, if you": |
    yes: In my first rated game I touched my queen and then wanted to move a pawn, and the arbiter made me move the queen. Was that correct?
  "Touch-move covers only deliberate": |
    no: I was reaching for my water and nudged a pawn. Do I have to play it?
  "If you deliberately touch an": |
    yes: Does touch move apply to the opponent's pieces too?
  "If you touch a piece while": |
    no: I was in check and touched a rook that can't help. Do I get penalised?

resigning:
  "Resigning is perfectly polite,": |
    no: I'm 700 and a guy told me it's insulting that I didn't resign when I was a rook down. Is it?
    yes: Is it acceptable to resign in the middle of a game?
  "Strong players resign because": |
    Why do the games in my book end with "resigns" when I can't see any mate?
  "If you won online with no": |
    I won but there's no checkmate on the board, how come?

setup.chess:
  "The king steps one square": |
    Could you run through how all the pieces move?
    I need a refresher on what each piece does
    chess pieces and their moves
  "The rules in brief: White": |
    What are the main rules of chess?
    give me the rules quickly
  "Chess grew out of the Indian": |
    When was chess created?
  "Every piece but the pawn": |
    yes: Can pieces move backwards in chess?
    yes: Apart from pawns can everything retreat?
  "An unfinished game has no": |
    We ran out of lunch break mid game. How do we decide who won?
  "Common house rules that aren't": |
    Which rules did I probably learn wrong as a kid?
  "Chess has three special moves:": |
    What are the special moves called?
  "A game lasts about 40 moves": |
    How many moves is a typical game?
