# Model-written and model-labelled. The format is in ../README.md.

turns.illegal_move:
  "A move that lets your opponent": |
    yes: Is walking into a mate in one a legal move?
    no: My opponent wants to undo his move since it allowed checkmate. Was it an illegal move?
    yes: Can you blunder checkmate even though you can't blunder your king?
    no: Does the site have to block moves that lose to mate?
    yes: If I see his mate threat too late, does my move stand?
    no: allow mate in one illegal
    yes: Can I legally move my rook off the back row when it lets him mate?
    no: Is a move that loses by force against the rules?
  "When a site won't accept": |
    My move keeps getting undone by the app. What are the things that it could be objecting to?
    chess app says invalid move for no reason
    Online I tried to take a pawn and got a buzz and a red flash. What does that usually mean?
    Why would a website refuse a perfectly normal looking bishop move?
    The game won't let my daughter move the piece she wants. What should she check?
  "A piece that a site won't": |
    On chess.com one of my pieces has no dots when I tap it, but the others do. Why's that?
    Online my rook can only move up and down the file and not sideways, though the row's empty. What's holding it?
    The app won't let me recapture with my pawn and I'm not in check. Is there a rule I don't know?
    Why does a site sometimes freeze the piece standing in front of my king?
  "If it is your turn, you are": |
    The site says that it's my move, but nothing I try is accepted and it isn't mate. What do I do?
    I seem to have no moves online but the game isn't ending. Is it stuck?
    yes: Is there always a legal move if the site hasn't ended the game?
  "If you click back through": |
    The board online looks like it's gone back a few moves and I can't play. How do I get to the current position?
    I scrolled the move list and now my pieces won't respond
  "An illegal move found after": |
    no: Can a finished game be annulled for an illegal move?
    yes: Does the result stay if the illegal move is spotted the next day?
  "When an illegal move is found": |
    How far back do you go after discovering an illegal move?
    An illegal castling was found ten moves later in a classical game. What does the arbiter do?
    no: In blitz can an illegal move be corrected three moves later?
  "If your opponent makes an": |
    Should I make my move or stop the clock when I see an illegal move?
    How do I complain about an illegal move in rapid?
  "Under FIDE rules a first": |
    What's the FIDE blitz rule for illegal moves now?
    yes: Is it the second illegal move that loses in blitz too?
  "A checkmate given by an illegal": |
    no: Is mate by an illegal move valid?
    yes: Can I reject a checkmate if the move was illegal?

promotion:
  "Promoting a pawn doesn't": |
    no: Is reaching the last rank with a pawn the object of the game?
    no: My son got a pawn across and started packing up. Was the game finished?
    yes: Do we keep playing once somebody gets a new queen?
    no: queening = win?
    no: Does promoting count as checkmate?
    no: Is the game won by getting a pawn to the other end?
    yes: After I promote, do I still have to trap the king?
  "To promote on a real board,": |
    What's the legal way to promote in an over the board game?
    yes: Can I just take the pawn off and put the queen on the last square?
    no: Should my opponent fetch the queen and place it for me?
  "In a tournament, leaving": |
    What if I press the clock with the pawn still on the eighth rank?
    no: Is it enough to say "queen" and leave the pawn there in a tournament?
  "Changing a pawn that reaches": |
    What's the proper term for upgrading a pawn?
    name for pawn turning into queen
  "A pawn needn't survive a": |
    no: Is there a turn where the pawn can be captured before it promotes on the last rank?
  "The pawn's owner chooses": |
    Who chooses the promoted piece?
    no: Is the promotion piece random?

king:
  "Any piece but your own king": |
    yes: Can a queen be adjacent to the enemy king?
    yes: Is it legal to move my knight next to their king?
    no: Does the no-touching rule for kings apply to other pieces?
    yes: Can my pawn stand directly in front of the enemy king?
    How close can my pieces get to the other king?
    yes: queen next to king allowed
  "The king is important as": |
    Why is the king limited to one square?
    How come the most important piece is so feeble?
    Why doesn't the king move like the queen?
  "The king protects any friendly": |
    yes: Can a king guard a rook?
    yes: Does the king defend the squares around him?
    no: If my king's the only defender and he attacks twice, can I recapture?
  "Protecting your king doesn't": |
    no: Is a defended king still safe in check, so that I needn't respond?
    no: Can kings be exchanged like other pieces?
  "The king's leap, once a game": |
    no: Can the king make one knight move per game?
    Was the king's knight jump ever a real rule?
  "The chess king is quite different": |
    How is a chess king different from a checkers king?
  "There is no escape move for": |
    no: Does the king get any emergency power when checked?

check:
  "You never have to give check": |
    no: Are checks forced like captures in draughts?
    yes: Can I decline to check?
    no: Do I have to continue checking until mate?
    yes: Is it fine to leave the enemy king alone for a move?
    no: forced to give check?
  "A king that glows or flashes": |
    My king's square turned red online. What is it telling me?
    Why does my king flash when I try to move another piece?
    What's the red circle around my king on lichess?
  "When you are in check, look": |
    What's usually the best way to answer a check?
    Should I capture, block or run when checked?
  "To spot a check, start from": |
    How do I get better at seeing checks?
    I miss checks from bishops all the time on a real board. Any method?
  "To block, or interpose, is": |
    What's interposing?

checkmate:
  "Professionals almost never say": |
    no: Do masters call out check?
    Why is nobody saying checkmate in pro games?
  "If you both took it for checkmate": |
    yes: If we mistakenly agreed that it was mate in a friendly game, can we resume?
    no: Can a signed result be reversed because the mate wasn't real?
  "A mating net is a trap round": |
    mating net meaning
  "A piece that is pinned to": |
    yes: Is a mate valid when the supporting piece is pinned?
    no: Can the king take my mating queen if her guard is pinned?
  "A queen right next to the": |
    yes: Is the protected queen on g7 mate against a king on h8, if nothing else can take her?
    no: Is a lone queen able to mate by touching the king?
    What does the queen need to checkmate from the next square?

castling:
  "You may castle on the move": |
    no: Does an attack on my queen count as being in check for castling purposes?
    yes: Can I ignore a threat to my bishop and castle?
    yes: Is castling legal with several of my pieces under attack?
  "Castling is meant as a precaution,": |
    What's the reason behind the castling restrictions about check?
    Why does it matter if the king passes an attacked square?
  "Having castling rights means": |
    What does it mean to still have the right to castle?
    How do you lose castling rights?
  "To get ready to castle kingside,": |
    How do I clear the way for castling?
    What's the usual sequence to get castled quickly?
  "Castling can't be reversed:": |
    no: Can I undo castling later in the game with one move?
  "Illegal castling is taken": |
    yes: If my castling was illegal does touch move apply to my king?
  "A square attacked by a pinned": |
    no: Can I castle past a square that only a pawn attacks?
  "In queenside castling the": |
    yes: Can black castle long with b8 under attack?
  "An unmoved king and rook": |
    Is not having moved the only condition for castling, or what else is there?

en_passant:
  "To play en passant on a website,": |
    How do I capture en passant on my phone?
    The app won't take the pawn when I drop mine on it. How's en passant entered?
  "En passant catches a pawn": |
    Why don't other pieces get en passant?
    What's the reason that en passant expires after one move?
  "Here is an example of en": |
    Walk me through an en passant with real squares
    en passant example
  "\"Google en passant\" is an": |
    What's the meme about en passant being forced?
    What does "new response just dropped" and holy hell have to do with chess?
  "To avoid en passant, don't": |
    What should I watch for so that my pawn isn't taken en passant?

stalemate:
  "Here is a simple stalemate.": |
    stalemate example
    What's the most common stalemate position?
  "To play for stalemate, get": |
    How do you set a stalemate trap?
    What's the way to escape with a stalemate?
  "Stalemate hasn't always been": |
    What did stalemate count as historically?
  "A new queen covers so many": |
    Why do people promote to a rook to dodge stalemate?

draws:
  "\"Draw by agreement\" means": |
    What's "game drawn by agreement" on chess.com?
    I clicked the handshake icon and the game ended. What was that?
  "To claim a draw by repetition": |
    How do I make a fifty move claim to the arbiter?
    What do I write on the scoresheet when claiming repetition?
  "\"Dead drawn\" is players'": |
    What's a dead draw?
  "Chess has several kinds of": |
    Why does chess have so many draw rules?
  "If a draw claim by repetition": |
    What's the penalty for a wrong draw claim?
  "A grandmaster draw is a short": |
    What's a GM draw?
  "A draw offer made before": |
    What if I offer a draw before making my move?
  "A king that keeps running": |
    no: Is there a draw just for surviving with the king for a minute or two?
    What's the most moves I'm allowed to take to mate a lone king?

repetition:
  "To avoid a repetition when": |
    How do I dodge threefold?
    What should I do when the position has come up twice and I want to win?
  "Repetition is a draw because": |
    Why does repeating end the game?
    Why three times for the repetition rule?
  "Strong players often repeat": |
    Why repeat moves if you don't want a draw?

repetition.fivefold:
  "When the same position has": |
    What happens on the fifth repetition?
    no: Does fivefold repetition need a claim?

fifty_moves.seventy_five:
  "After seventy-five moves each": |
    How's the 75 move rule different from the 50 move rule?

fifty_moves:
  "The fifty-move rule stops": |
    What's the reason for the 50 move draw?
  "The players keep the fifty-move": |
    How do tournament players know when fifty moves have passed?
  "Some won endgames need more": |
    What if a forced win takes more than 50 moves?

insufficient_material:
  "If the game ended in a draw": |
    My opponent sacrificed his last piece for my last pawn and it was instantly a draw, though I had a knight. Why?
    Why did the site stop the game when I still had a bishop?
    no: Does being a knight up count for a win when there are no pawns and he has a bare king?

clocks:
  "With only a knight or a bishop,": |
    no: Is a lone bishop always a draw on timeout under FIDE?
    What happens if I flag against king and knight?
    Why did I lose on time to a single knight on lichess?
  "In a live online game your": |
    yes: Will I lose on time if I lock my phone during a game?
    What happens to my clock if I leave the app for a minute?
  "Lag can cost you time online,": |
    How does lag compensation work?
  "Clocks keep a game to a known": |
    What's the point of timing a chess game?
  "To slow down, sit on your": |
    I play every move in two seconds, how do I break the habit?
  "On a digital clock, pick": |
    How do I set the time on a chess clock?
  "When your opponent's time": |
    yes: Do I need to claim when his time runs out over the board?
  "If the clock fails, pause": |
    What if the chess clock stops working?
  "Once your opponent has made": |
    yes: Is it legal to start my move before he's pressed the clock?
  "Both players normally start": |
    What are time odds, can we have different times?
  "Running out of time against": |
    Why is it sometimes a loss and sometimes a draw when I flag with only a king or so?
    yes: If I flag and he has a rook, is it a loss whatever I have?
    no: Does my bare king make my timeout a draw against his pawn?

resigning:
  "Players do resign in drawn": |
    I resigned in a drawn position, is that common?
    no: Can I get the result changed if I resigned in a winning position?
  "Resigning is choosing to": |
    What's the difference between forfeiting and resigning?
  "An outstretched hand means": |
    What does it mean when my opponent extends a hand mid game?
  "Claiming victory when your": |
    My opponent left. Should I claim the win or call it a draw?
  "On most websites you resign": |
    Where's the draw button online?

touch_move:
  "If the board is upset, rebuild": |
    What happens if the board gets knocked over?
  "Hovering over a piece, or": |
    no: Is pointing at a piece the same as touching it?
  "On a real board, saying a": |
    no: Am I bound by a move that I announce but don't play?

touch_move.etiquette:
  "Shake hands before and after": |
    What's proper chess etiquette?
    How do I avoid being rude at a chess game?
  "If your opponent won't move,": |
    no: Is there a way to force a staller to move?
    What's the best response to someone running out their clock?
  "Knocking over your opponent's": |
    no: Am I supposed to topple his king when I win?
  "Special moves needn't be": |
    no: Must I tell my opponent that I'm castling?
  "Playing your best against": |
    Should I go easy on beginners?
  "Online, a \"good luck\" before": |
    What's normal to say in online chess chat?
  "\"Good game\" is a courtesy,": |
    no: Is it sarcastic to say gg after a one-sided game?

objective:
  "To see why an online game": |
    How can I tell why I lost an online game?
    Where does lichess show how the game ended?

turns:
  "Online, colours are given": |
    yes: Can I pick my colour against a bot?
    Why am I black so often on chess.com?
  "Black can feel harder because": |
    Why is playing black harder for me?
  "If you forget whose turn": |
    We can't remember who moved last

setup:
  "Many sets include a spare": |
    Why did my set come with 17 pieces per side?
    no: Am I meant to start with two queens as the set has them?
  "If you find in mid-game that": |
    yes: Do we restart if the king and queen were swapped?
  "Diagrams are normally printed": |
    How do I know which side is which in a chess diagram?
  "In India the elephant (haathi)": |
    What is oont in chess?
    What is the wazir called in English?
  "\"Light on the right\" and": |
    What difference does it make if the board's turned the wrong way?
  "The pawns start in front": |
    Why are the pawns in front?
  "Pieces are named after the": |
    What's a king's knight or a queen's bishop?
  "The two armies are light": |
    Why are chess pieces black and white?

setup.chess:
  "An unfinished game has no": |
    How do you score a game that wasn't finished?
    no: Is the player who's ahead the winner if we have to stop?
  "The official rules are the": |
    yes: Is there an official chess rulebook online?
  "The rules that beginners": |
    What rules surprise new players?
  "On most sites, the dots that": |
    no: Do the dots on chess.com show safe squares?
  "The moves of the pieces haven't": |
    no: Has chess had any rule updates to the moves recently?
  "A house rule counts only": |
    My friend and I learned different rules. How do we decide?
  "Start with how each piece": |
    What's the first thing to learn in chess?

queen:
  "The queen can capture any": |
    yes: Can the queen take any piece?
    yes: Can the queen kill from far away?
    yes: Can a queen capture a knight, bishop or rook?
    no: Can the queen take a piece that isn't in a straight line from her?
    How does the queen capture pieces?
    yes: queen take bishop
    yes: Can the queen capture straight ahead?
  "A queen can capture a knight": |
    no: Can a queen take a knight that's forking her?

knight:
  "A knight can capture any": |
    yes: Can a knight kill a queen in chess?
    yes: knight take rook
    no: Can a knight capture in a straight line?
    no: Can a horse take an adjacent pawn?
    yes: Is the queen vulnerable to a knight?
    What is a knight able to take?
  "The way a knight faces makes": |
    no: Does the knight move in the direction that it's facing?
  "To get used to the knight,": |
    What's a good drill for knight moves?
  "Another way to see the knight's": |
    What's a trick for remembering the knight's move?

setup.chess960:
  "Chess960, or Fischer Random,": |
    fischer random chess meaning
    What's shuffle chess?
    Who invented Chess960?
  "In Chess960 castling ends": |
    no: Is castling banned in Fischer Random?
