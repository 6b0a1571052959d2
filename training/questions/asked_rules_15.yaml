# Model-written and model-labelled. The format is in ../README.md.

castling:
  "Castling is barred if the": |
    My coach quizzed me on the situations in which you can't castle and I only got two. What are the others?
    castling rules list
    What can make castling illegal?
    reasons you might not be able to castle
    Are there conditions on castling, and what are they?
    when is the king not allowed to castle
    what do I need to check before castling
    legal requirements for castling in chess
    I thought you could castle any time. When can't you?
    What are the do's and don'ts for the king and rook move?
    when is it legal to castle
  "In castling the king moves": |
    What does the move called castling look like?
    I've been playing for months without knowing how to castle. Can you fill me in?
    what happens to the king and rook in a castle
    What's the special defensive move with the king?
    castling how to
    Describe castling
    What is the name of the move where the king and rook cross over, and how's it played?
    what's the trick for moving two pieces in one turn
  "When a site won't let you": |
    Both pieces are unmoved as far as I remember, the row is clear, but lichess won't castle. What might be stopping it?
    why was castling refused
    why can't I castle even though I'm not in check
    the puzzle won't let me castle, why not
  "Castling tucks the king behind": |
    Why is castling considered so important in the opening?
    what's the advantage of castling
    Why hide the king in the corner?
  "On most websites you castle": |
    What's the gesture for castling on a touchscreen?
    How do I make the site castle rather than just move my rook?
    how to castle online
    which piece do I click first to castle on chess.com
  "Castling counts as one move,": |
    What's the correct hand technique for castling in a tournament?
    yes: Is castling a single turn?
    no: Is it OK to grab the king in one hand and the rook in the other when castling?
  "Each player can castle only": |
    no: If I castle early can I castle again later in the endgame?
    How many castles does each side get?
  "Castling can't save you from": |
    no: The position is mate unless I can castle. Can I?
    yes: Is it checkmate even though I still had castling rights?
    no: Does castling count as an escape from checkmate?
  "Only the king and a rook": |
    no: Is there a queen version of castling?
    yes: Does castling have to involve a rook?
    no: Can I castle with a bishop if my rook is gone?
  "Castling needs one of your": |
    no: Can I castle toward a corner where the rook has been taken?
    yes: He captured my h-rook. Can I castle queenside with the other?
  "The king always moves exactly": |
    Does the king go next to the rook or two squares?
    no: When castling, does the rook go to the king's original square?
    yes: Does the king move the same distance on both sides?
  "There is no deadline for": |
    no: Does the chance to castle run out after move 10?
    yes: Can you castle at any point in the game if the conditions are met?

king:
  "The king moves one square": |
    What are the dos and don'ts for moving the king?
    How does the king get around and take things?
    king rules chess
    Explain the king to me
  "The king can step one square": |
    yes: Is a king able to go on the diagonal?
    yes: Can the king move back to the first row?
    yes: May the king go left and right?
    no: Is the king restricted from moving backwards?
  "The king moves just one square": |
    no: Can the king jump two squares to get out of danger?
    How many steps does the king take?
    no: Does the king move like the queen, any distance?
    no: Can a king move 2 spaces diagonally?
  "A king with no safe square": |
    What does it mean for the game when a king has no available squares?
    no: Is a king that can't move automatically dead?
    What if my king's only moves are into check but I've got other pieces?
    What happens when a king is cornered?
  "A king can capture a queen": |
    Under what conditions can the king take the queen?
    yes: Can a king capture a queen to get out of check?
    no: The queen's next to my king with her own knight covering her. Legal to take with the king?
    yes: A lone queen sits diagonal to my king, one step away. Can he grab her?
  "If you put or leave your": |
    What's the penalty for moving into check?
    no: I hung my king in a friendly game. Does my friend win by taking it?
    yes: Do I have to choose another move if I accidentally put my king in check?
    What should happen if a beginner moves their king onto an attacked square?
  "Your king can't step into": |
    no: Is a king sacrifice legal?
    no: Can I bait him with my king?
  "A king guards the squares": |
    yes: His pawn is defended only by his king. Is that enough to keep my king from taking it?
    no: Could my king capture a queen that's touching both kings?
  "There is no escape move for": |
    no: Can a king in check switch places with a piece next to it?
    no: Does the king get one knight move to escape?
  "The king is important as": |
    Why does the king move so slowly?
    What's the point of the king if he can't do much?

check:
  "Check means that a king is": |
    What's going on when a player is "in check"?
    What does it mean to check the king?
    when do you say check
    What is it when my piece could take the king next move?
  "There are three ways out": |
    What can you legally do when in check?
    How do I stop a check from a rook or bishop?
    Name the ways of getting out of check
  "Every piece but the king": |
    yes: Can a bishop check?
    yes: Is it check if a pawn attacks the king?
    yes: Can the horse give check?
    What pieces are able to check?
  "It is check whenever the": |
    yes: Is it a check even though the checking piece is about to be captured?
  "Three checks, or any other": |
    no: Is there a three strikes rule for checks?
    no: Do I get a draw by checking five times?
    no: If I'm checked 3 times in one game do I lose?
  "A check can't pass through": |
    no: Can a queen check me through two pieces?
    no: Is my king in check if my own knight is between him and the enemy bishop?
  "A queen, rook or bishop checks": |
    yes: Can a queen give check from the far side of the board?
    yes: Can I be checked from the side?
  "Only a king can be in check.": |
    no: Does check apply to queens?
    no: Am I forced by the rules to rescue my queen when she's threatened?
  "Any of your pieces may capture": |
    yes: Can a knight capture a checking queen?
    yes: If a pawn checks me can my bishop take it?
    no: Does it have to be the king who takes the checking piece?
  "Calling \"check\" by mistake": |
    no: Is there a penalty for a false check call?

checkmate:
  "In check the king is attacked": |
    How do check and checkmate differ?
    no: Does check mean the game is over like checkmate?
    check versus mate explained
  "Checkmate ends the game at": |
    yes: Does the one who says checkmate, correctly, win?
    no: Is there anything I can do once I'm checkmated?
    What do you do when you get checkmated?
    no: Can checkmate be undone by sacrificing a piece afterwards?
  "To be sure that it is mate,": |
    How do I recognise checkmate?
    What's the checklist for mate?
    How would I know if my king is checkmated or only in check?
  "Any piece but the king can": |
    yes: Can a single knight give the mating check?
    yes: Is a pawn mate legal?
    What pieces can checkmate a king?
  "The game stops at checkmate": |
    What's the point of checkmate rather than capturing?
    Why aren't you allowed to just lose your king by mistake?
    Why do the rules protect you from moving into check?
  "To give mate, take away the": |
    How do you set up a checkmate?
    I don't know how to end games. How do I mate?

stalemate:
  "In both, the player has no": |
    What distinguishes a stalemate from a checkmate?
    stalemate and checkmate, what's each
    Why is one called checkmate and the other stalemate if the king's stuck in both?
  "Stalemate is just one kind": |
    What's the relationship between stalemate and draw?
    no: Does stalemate just mean that nobody can win?
  "A stalemated player doesn't": |
    no: If I'm stalemated can my opponent keep moving?
    no: Do I lose my turn when I can't move?
    no: Is a player with no moves forced to move into check?
  "The player who is stalemated": |
    no: Does the player who can't move lose in a stalemate?
    no: Is the person who causes a stalemate the loser?
    How many rating points do you get for a stalemate?
  "To play for stalemate, get": |
    What's the technique for swindling a stalemate?
    How can I make my opponent stalemate me?

pawn:
  "A pawn moves one square straight": |
    What are all the pawn rules?
    pawn movement and capture
    How do the foot soldiers move?
    Explain pawns to a beginner
  "The two-square step is a": |
    yes: Can I move my pawn a single square at the start?
    no: Must pawns jump two on their first go?
    no: Is one square on the first move illegal?
  "A pawn may capture on its": |
    yes: Is a pawn allowed to take before it has ever moved?
    yes: His knight landed diagonally in front of my home-row pawn. Can the pawn capture?
    no: Does a pawn have to leave its starting square before it can attack?
  "A pawn with any piece directly": |
    no: Can a pawn leap over a piece with its opening double step?
    yes: Is my pawn blocked by an enemy piece directly ahead?
    How do I move a pawn that has something in front of it?
    no: Can a pawn push past the piece in front?
  "A pawn never moves sideways.": |
    no: Can a pawn slide along the row?
    no: Is there any way for a pawn to go sideways?
    no: Do pawns attack the squares to their left and right?
  "A pawn can capture any enemy": |
    yes: Can pawns kill any piece?
    yes: Is pawn takes queen a legal move?
    no: Are pawns limited to capturing pawns?
  "Pawns have gone only forwards": |
    Why are pawns the only piece that can't go back?
  "A pawn may use its two-square": |
    yes: Is it legal to double step past an enemy pawn's attack?

promotion:
  "A pawn promotes however it": |
    yes: Does promotion happen if my pawn arrives by capturing?
    yes: Can a pawn take a piece on the last rank?
  "If there is no spare queen,": |
    What can stand in for a second queen?
    How do we play two queens with only one in the box?
    Where do tournament players get the extra queen from?
  "One side can have at most": |
    How many queens can be on the board for one side?
    What's the limit on promoted queens?
    yes: Is nine the maximum number of queens?
  "A pawn needn't survive a": |
    yes: Does the pawn become a queen in the same move that it arrives?
  "Only pawns promote. A rook,": |
    no: Can a rook turn into a queen?
    no: Do all pieces get upgraded at the far end?
    Which pieces can be promoted?
  "A pawn promotes only on the": |
    On which rank does promotion happen?
    yes: Does the pawn have to reach the very last row?
  "You can get a queen again,": |
    yes: Can I revive my rook by getting a pawn across?
    How do you resurrect pieces?
    yes: After my queen's captured can I ever have a queen again?

en_passant:
  "En passant needs all of these:": |
    What are the conditions that make en passant legal?
    I never know when en passant is available. How can I tell?
    when does en passant apply
    What must be true for a pawn to be taken in passing?
  "There is no limit on en passant.": |
    yes: Can en passant happen several times in one game?
    What's the limit on en passant captures?
  "En passant follows the usual": |
    yes: Is it legal to take en passant while in check if it removes the checking pawn?
  "To play en passant on a website,": |
    How do I actually play en passant in the app?
  "En passant is optional, like": |
    no: Am I required to play en passant?
    yes: Is it fine to skip en passant?
  "Only a pawn can capture en": |
    no: Does en passant work for kings?

draws:
  "A draw scores half a point": |
    How is a draw scored?
    yes: Does each player get half a point in a draw?
  "One draw offer is polite.": |
    Is there a limit to draw offers?
    What can I do about someone spamming draw requests?
  "With only your king left,": |
    How should I play when I'm left with only the king?
    Can you give me survival tips for a bare king?
  "Top players draw often because": |
    Why are draws so common at the top?
    Why did the two grandmasters just agree to a draw?
  "Having equal pieces, or no": |
    no: Is queen versus queen an automatic draw?

insufficient_material:
  "A lone king can never win,": |
    no: Can a king on its own checkmate?
    no: Is winning possible if all I have is the king?
    yes: Is it impossible to win with just a king?
  "Two knights can't force mate": |
    yes: Is king and two knights against king normally a draw?
    How do you checkmate with two knights?
    no: Can two knights force mate?
  "With only the two kings left": |
    What's the result of king versus king?
    no: Can you get checkmate with just the two kings?
    Only the kings are left, what do we do?
    yes: Does the game end automatically when there are only two kings?
  "A single pawn is enough to": |
    yes: Is a king and a pawn sufficient material?

repetition:
  "To avoid a repetition when": |
    How can I keep from drawing by repetition when I'm ahead?
  "Repetition draws however far": |
    yes: Does threefold apply even if one side is totally winning?
    no: Can I decline a repetition because I'm up material?
  "Threefold repetition has to": |
    Is repetition automatic or do I have to ask for it?
    yes: Does chess.com end the game automatically on threefold?

fifty_moves:
  "It means fifty moves by each": |
    Is it 50 moves for each player or 50 altogether?
    yes: Is the 50 move rule really 100 turns?
  "The fifty-move rule stops": |
    What's the purpose of the fifty move rule?

clocks:
  "Friendly games need no clock,": |
    no: Do you have to play chess with a clock?
    How long can one move take?
  "Checkmate ends the game the": |
    yes: If I mate just as my time expires, and the move was made first, do I win?
  "If both clocks have run out": |
    What if both flags fall?
  "Play familiar and forced": |
    time management tips for rapid

clocks.increment:
  "An increment is time added": |
    What does 2+1 mean?
    What do the two numbers in 15+10 stand for?
    what does +5 seconds mean on the time setting
  "An increment is added to": |
    what does d5 mean in G/30 d5, is it like increment

clocks.speeds:
  "Games are named by the time": |
    How many minutes is blitz?
    What's the difference between rapid and classical?
    what is speed chess
  "Slower games teach more,": |
    Should a beginner play blitz or rapid?
    Which time control is best to improve?
    no: Is blitz good for beginners?

clocks.premove:
  "Online, a premove is a move": |
    What's the red move that appears when I move on my opponent's turn?
  "A premove costs little or": |
    How much time does a premove use?

resigning:
  "To resign is to give up the": |
    What does resigning mean in chess?
    How do you surrender?
    yes: Are you allowed to give up?
  "Online, leaving a game or": |
    What happens when you abandon a game?
    yes: Do I lose rating if my internet cuts out?
  "An online game is aborted,": |
    What's the difference between aborting and resigning?

touch_move:
  "Touch-move covers only deliberate": |
    no: Does touch move count if it was an accident?
    What happens if the piece I touched can't legally move?
  "In a friendly game touch-move": |
    Should we play touch move in a casual game?

touch_move.adjust:
  "\"J'adoube\" is French for": |
    How do I adjust a piece legally?
    What's the French word you say before touching a piece?

turns.illegal_move:
  "One illegal move doesn't": |
    How many illegal moves are allowed?
    no: Do I forfeit for one illegal move in classical?
  "When a site won't accept": |
    Why is the computer rejecting my move?
    The app says that move isn't legal. Why not?

objective:
  "Losing every other piece": |
    What happens when I'm left with just my king?
    no: Is it over if my opponent has captured everything but my king?
  "Points are only a guide to": |
    no: Do captured points decide the winner?
    What does the score next to the captured pieces do for winning?
  "You can win without capturing": |
    yes: Can there be a checkmate with all the pieces still on the board?

capturing:
  "Any piece can capture any": |
    yes: Can a rook capture a bishop?
    yes: Can a knight take a pawn?
    yes: Is a bishop allowed to capture a rook?
  "Capturing is your choice,": |
    no: If I can take the queen do I have to?
    yes: Can I leave an enemy piece that I could capture?
  "Only the king has to keep": |
    yes: Can a knight land on an attacked square?
    yes: Can my bishop move through squares the enemy controls?

knight:
  "The knight is the only piece": |
    yes: Can a knight jump over a rook?
    yes: Can the knight hop over a whole cluster of pieces?
    no: Can pieces other than the knight jump?
    no: Does a pawn in front of the knight stop it from moving?
  "Two squares and then one,": |
    yes: Is one up and two across a legal knight move?
    yes: Can the horse go sideways first and then forward?
  "The knight's L can point": |
    yes: Are knights allowed to go backwards?

queen:
  "The queen goes in any of": |
    How far can a queen go?

setup:
  "The board has 64 squares,": |
    How many squares does a chessboard have in total?
    How many white squares are there?
  "The knights start next to": |
    Where do the bishops go when setting up?
    Does the knight or the bishop go next to the corner?
  "The kings start on the e-file,": |
    Which square does the white king start on?
    Where does the king go in the setup?

turns:
  "White always makes the first": |
    Which side plays first?
    no: Can black start if both agree in a tournament?
  "You must move when it is": |
    no: Can you waive your turn?
    yes: Is it illegal to pass?
    Do you have to move in chess, or can you wait?
