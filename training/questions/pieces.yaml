# Model-written and model-labelled questions for lessons/pieces.yaml. The format is described in training/README.md.

king:
  "The king moves one square in": |
    what does the king do
    Please explain the rules for the king.
    How does the piece with the cross on top move?
    How does the king move and capture?
    yes: Does the king capture the same way he moves?
    no: Can the king step onto any neighbouring square, even an attacked one?
    How walks the king?
    I'm new and keep getting my king moves rejected. Where is he allowed to go?
    yes: So the king goes one step any way as long as it's not into attack?
    no: Does the king have a separate way of taking, like the pawn does?
    king moveset?
    no: King can go to the square where enemy is attacking?
    what does the one with the cross on top do
    yes: so the king is the whole point of the game and he moves like what, one sad square?
    King walking rule is what?
    To what extent may the king perambulate about the board?
    no: King can go to a square which is under the threat?
    Why won't it let my king go on some squares?
    What restrictions are placed upon the movements of the king?
    why was it checkmate when my king had an empty square next to it
    what does the tall one with the cross do
    king moves
    in what manner does king travel
    how goes the king
    yes: does a king capture the same way he moves
    i have forgotten what the king is capable of
    talk me through the movement of the king
    what can the king do
    how does the king capture
    tell me about the king
    how does the tallest piece move
    the guy with the little plus on his hat where can he go
    how does the daddy one walk
    i have not played since school remind me how the king gets about
    how is moving the king
    how goes the king in chess
    what is the step of raja
    please explain me movement of king
    kindly describe the king powers of movement
    what restrictions apply to the movement of the king
    in what manner may the king capture
    whither may king go
    what is the king even do lol
    king kind of useless what are his moves
    how is the big man get around the board
    king movement
    the king
    rules for the king
    which piece goes just one square in any direction
    teach me how to use the king
    no: can i step my king onto a square that a pawn attacks
    how does the king (move|capture|attack)
    what can the king do
    which piece moves one square in any direction
    yes: does the king capture the same way it moves
  "The king can step one square": |
    yes: Can the king move diagonally?
    yes: Can the king go backwards?
    yes: is the king allowed to move sideways
    Which directions can the king move in?
    no: Does the king only move forwards?
    no: Is the king limited to up, down, left and right?
    yes: I walked my king up the board. Can he retreat?
    In how many directions may the king step?
    yes: Can king go in all eight sides?
    no: My friend says kings can't go slantwise. Is he right?
    does the king go straight or diagonal
    which ways can my king step
    yes: can the king go backwards too
    yes: can king move diagnoly
    yes: May the king move backwards?
    yes: Can the king duck off diagonally too?
    yes: King can walk slanted one step?
    yes: Is His Majesty permitted to step backwards?
    yes: Can the king back away from the stove, moving backwards I mean?
    yes: Is the king allowed to go diagonal?
    yes: The king can go back in arrear?
    yes: Is the king allowed to move diagonally?
    yes: can my king go backwards like the others
    yes: does my king get diagonal steps as well
    yes: can kings move diagonally
    yes: may the king step sideways
    which directions are open to a king
    which directions can the king go in
    yes: can a king move sideways
    yes: king can go back
    in which sides king is going
    which way can the king move
    yes: can the king (move|capture) (backwards|forwards|sideways|diagonally|straight)
    yes: can the king move in any direction
    yes: can the king move one square
    yes: can a king capture left or right
    no: can the king only move (forwards|straight|diagonally)
  "The king moves just one square": |
    How many squares can the king move?
    yes: Can the king ever move two squares?
    no: Can the king move three squares?
    how far does the king go
    no: Can the king run across the board in one move?
    no: Does the king get a double step when escaping from check?
    yes: Apart from castling, is the king always limited to one square?
    When is the king allowed to go more than one step?
    no: If he's my last piece, can the king move further?
    How many cells can pass the king in one turn?
    yes: does the king normally go just one space
    What is the maximum distance a king may travel in a single move?
    How many steps king can walk in one time?
    how many squares can the king move at a time
    How many paces may my sovereign stride?
    yes: How goes the king, only one step?
    no: Is possible for the king to make two steps, when is not the arrocco?
    I'm so sorry to trouble you with something this basic, but how far can the king move?
    How far may my liege the king walk in one turn?
    What is the king's maximum range per move, over?
    yes: The king seems as slow as me before my hip was done, is it only one square at a time?
    How far can me cap'n, the king, stagger in one turn?
    no: so I was playing with my nephew last night and he said the king can move two squares whenever it wants and I just want to know if that is true
    how many steps does the king get
    For such an important guy he doesn't seem to do much, how far can the king go in a turn?
    yes: does king only get 1 sq
    does my king ever get a two square jump of his own
    how far is the king allowed to walk
    yes: does the king only go one step at a time
    no: can the king run three squares if he is in danger
    yes: does the wee king just shuffle one square
    what is the range of a king
    how far can a king go
    how many squares does the king move
    yes: does the king only move one square at a time
    my son marched his king three squares and i was not sure how far does it really go
    how many cells king can walk
    how far may the king stride
    king range
    how many squares can the king move
    how far can the king move
    how many squares does the king get to move
    yes: can the king only move one square (at a time|)
    no: can the king move (two|three) squares
    no: can the king move as far as it likes
    no: can the king move like a (queen|knight|rook)
    no: does the king get extra moves when he is the last piece
    no: can a lone king move two squares
    no: can the king move two squares on its first move
    no: can the king move two squares to escape check
    no: can the king move two squares diagonally
  "The king can capture any enemy": |
    yes: Can the king capture pieces?
    yes: Can my king take the piece that's checking him?
    yes: Can a king kill an unprotected queen next to him?
    no: Is the king unable to attack anything?
    What can the king capture?
    yes: can the king eat pawns
    When is my king allowed to take something?
    no: An undefended rook is checking me from the next square. Do I have to run rather than take it with my king?
    yes: May the king himself remove an adjacent, undefended enemy man?
    no: Is the king only allowed to capture pawns?
    Which figures the king can beat?
    yes: There's a loose horse right beside my king. Can he grab it?
    yes: can the king eat the queen
    yes: King can capture when he is in check?
    yes: We're arguing over whether a king can take the piece that's checking it, can it?
    yes: Is the king allowed to capture other pieces?
    can a king take a queen if she's right next to him
    um can the king take the piece that's checking it
    yes: can teh king kill
    can my king take the piece thats checking it
    yes: is the cross one allowed to kill things
    yes: May the king draw his own sword and slay an attacker?
    yes: The king can eat other pieces?
    So the king can't capture anything, correct?
    Can my king take a piece that is checking him?
    yes: Is the king, notwithstanding its vulnerability, empowered to capture an undefended enemy piece?
    yes: If I am under check, I can eat with the king the piece not protected that attacks me?
    yes: King can eat figure which gives him check?
    yes: Can a king capture at all? My kids are shouting about it.
    yes: May the king draw his own sword and take an enemy?
    yes: King is be checked, he can eat the checking piece by self?
    yes: Is the king weapons-free on adjacent undefended hostiles, over?
    yes: Can the king take out the enemy queen at point-blank range, over?
    yes: Can the king take things himself, or does he sit about being waited on like my Harold?
    yes: Does the king have permission to delete enemy pieces?
    yes: King can eat the queen if she comes near without protection?
    yes: Can me king plunder his way out o' check?
    yes: can the king eat people too
    King can capture the queen which gives check beside him?
    yes: My friend believes the king may capture while he's in check. May he?
    yes: I've always treated my king as totally helpless, but can he take pieces himself?
    yes: can a king eat a queen
    yes: can king take while in check
    yes: Is the king entitled to capture an undefended man?
    yes: Can my king capture the piece that is checking it?
    yes: Can a king take a piece that's attacking it?
    how does the king capture things
    yes: is my king ever allowed to capture
    yes: could my king eat a queen in theory
    yes: may i attack things with my king
    can a king take the piece that is checking him
    yes: is the king able to capture things
    yes: can my king take a queen that is beside him if nothing guards her
    yes: can my king attack a pawn
    my son thinks the king can not kill anything who is right
    yes: can the king take pieces
    yes: can the king kill a queen
    yes: can my king eat a pawn that nobody is guarding
    yes: king can eat also
    yes: may the king himself slay a foe
    yes: can the king throw hands too or nah
    my friend says kings can not attack anything what is the truth
    yes: can the king capture the piece that is checking him if it is unprotected
    yes: can the king take an undefended piece that is checking him
    yes: can the king (defend|protect) himself
    yes: can the king fight
    yes: can the king (capture|attack) (a|) (piece|)
    yes: can the king capture other pieces
    yes: can the king (capture|attack) a (piece|pawn|knight|bishop|rook|queen)
    yes: can the king capture (a|) (piece|) when in check
    yes: can the king capture the (piece|pawn|knight|bishop|rook|queen) that is (checking|attacking) it
    yes: can the king capture a (piece|pawn|knight|bishop|rook|queen) next to it
    yes: can the king capture an unprotected (piece|pawn|knight|bishop|rook|queen)
    yes: can the king capture to escape check
    yes: can the king capture a piece that is not protected
    yes: can the king capture a (pawn|piece) (diagonally|backwards|sideways)
    yes: can the king beat a (pawn|rook|queen)
    yes: can the king capture a (pawn|piece) that nobody is guarding
  "The king can't take a protected": |
    no: Can the king take a protected piece?
    Why can't my king take the queen right next to him?
    no: The queen checking me is backed up by a bishop. Can my king capture her?
    yes: Is it illegal for the king to capture a defended piece?
    the app wont let my king eat a pawn beside it, why
    no: Can my king take a rook if he'd be taken back afterwards?
    What if the piece my king wants to capture is guarded?
    yes: Does defending my piece stop the enemy king from taking it?
    no: King can beat a figure which has protection?
    Why is a guarded man immune from the king?
    no: can i trade my king for a defended queen
    yes: If my queen is next to his king but covered by my rook, is she safe from the king?
    no: May the king capture a piece that is protected by another?
    why cant my king take the queen when shes right in his face
    why cant my king take a protectd peice
    I tried to take a queen with my king and the site would not let me. Why can't a king take a protected piece?
    no: Sir, can the king cut a piece which is having support?
    no: Is the king allowed to capture a protected piece?
    no: Sorry, one more from the enquiry desk: may my king take a piece that is protected by another?
    no: May my king cut down a foe who is guarded by another?
    no: Can me king take a piece that be guarded by a shipmate?
    no: Can my king take a piece that's got backup?
    yes: I tried taking a queen with my king once and the app refused, is that because she was protected?
    no: The king has the right to eat a piece who is defended?
    why couldnt i take the queen when she was right next to my king
    no: Can my king capture a piece that is protected?
    why do apps never let me take a protected piece with my king
    no: can a king take a piece that is protected
    no: could a king take a rook that another rook is defending
    no: can the king capture a protected piece
    why can not the king just take the queen when she mates him from next door
    why cant my king capture a (protected|) (piece|pawn|knight|bishop|rook|queen)
    no: can the king capture a protected (piece|pawn|knight|bishop|rook|queen)
    no: can the king capture a (piece|pawn|knight|bishop|rook|queen) that is protected (by|) (another|) (piece|)
    no: can the king capture if it would be in check after
    no: can the king capture a piece which is protected
  "Two kings can never stand on": |
    no: Can a king check the other king?
    no: can my king kill their king
    How close can the kings get?
    yes: Must there always be a square between the kings?
    Why can't the kings touch?
    no: Can the kings be diagonally adjacent?
    What happens when the two kings meet?
    yes: My friend put his king right beside mine. Is that illegal?
    no: Is it possible to attack the king with my own king?
    What distance must be between two kings?
    no: If my king is protected, may he walk right up to the other king?
    no: can kings touch each other
    Why my king cannot stay near to other king?
    no: Can a king give check?
    no: can the two kings stand next to each other
    no: can a king chek another king
    no: My friend put his king right next to mine and said check. Can kings touch?
    no: can the two big bosses stand next to each other
    no: Can the two monarchs meet in single combat?
    no: Can I make chess to the king with my king?
    no: Can two kings stand right next to each other?
    no: Can a king give check to the other king?
    no: Is it permissible, on a strict reading of the laws, for the two kings to occupy adjacent squares?
    no: can the two kings stand next to each other or is that awkward
    no: Hypothetically, may one king give check to the other?
    no: Can two rival monarchs stand on neighbouring squares?
    Two king look each other on same line with nothing between, is allowed?
    no: I can use my king to check his king ma?
    For what reason may the two kings never approach to adjacent squares?
    no: I like everyone to get along, so can the two kings stand side by side?
    no: Can the two kings occupy adjacent cells?
    no: King can say check to other king?
    no: is it ok if the two kings stand next to each other
    no: Can a king put the other king in check?
    no: We had both kings wandering around the middle the other night, are they allowed to stand side by side?
    no: Can my king kill the other king?
    Why the two kings cannot touch themselves?
    no: A king can give check to the other king?
    how close can the 2 kings get
    why wouldnt it let me put my king next to the other king
    why cant two kings stand next to each other
    no: can i ever put my king next to the other king
    how close may two kings stand i always forget
    no: can one king capture the other
    why must there always be a gap between the kings
    the app never let us me put my king beside the other king why is that
    no: can kings touch corner to corner
    how close may the two monarchs get
    no: can a king give check to a king by walking up to it
    no: can a king take the other king
    no: are kings allowed to touch
    grandpa would not let me put my king beside his why not
    how close can the two kings get
    why must there be a gap between the kings
    no: can a king walk up and check the other king himself
    how close can the kings get
    why cant the kings be next to each other
    what happens if the kings are next to each other
    yes: must the kings stay apart
    yes: must there be a square between the kings
    no: can the king give checkmate
    no: can (two|) kings (stand|be|move) next to each other
    no: can my king move next to the (other|enemy) king
    no: can (two|) kings touch
    no: can a king (check|capture|checkmate|attack) the (other|) king
    no: can a king give check
    no: can a king capture the other (one|)
    no: can a king (capture|attack) a king
    no: can a king give check to a king
    no: can i checkmate with a king
    no: can kings fight each other
    no: can two kings fight
  "The king is never captured. The": |
    no: Can the king be captured?
    no: Do you actually take the king at the end?
    Why don't you ever capture the king?
    yes: Does the game end before the king is taken?
    no: My opponent left his king under attack. Can I just take it and win?
    what happens if my king gets eaten
    no: Do I have to knock the king off the board to win?
    yes: Does the king stay on the board for the whole game?
    My brother snatched my king and said he won. How is it supposed to work?
    no: It is possible to kill the king like other figures?
    At what point is the king removed from the board?
    yes: is it true the king never really dies
    why cant i just take the king
    no: My daughter took my king and says she won, does that count?
    no: wait do you actually take the king at the end
    no: My girlfriend took my king when I missed a check and declared victory. Does that count?
    Why is the king not actually captured at the end?
    why cant i just grab their boss piece and be done
    Why is the king spared the killing blow?
    no: So the point is to capture the king, right?
    Why can't I move my king to a square that's under attack?
    no: We were playing at the depot and Terry just picked my king off the board and said he'd won, can you really capture the king?
    no: Must I truly seize the enemy king to claim the victory?
    yes: Is it true that the king is never actually removed from the board?
    no: My grandson whipped my king clean off the board and said he'd won, can he do that?
    no: Do I ever actually remove the king object to end the game?
    no: When we were kids we played until somebody grabbed the king, do you ever really capture him?
    no: Is the king actually removed from the board at the conclusion?
    yes: the game ended but nobody took my king, is that right
    no: do you actually capture the king to win
    why do i never get to actually take the king
    no: can i sacrifice my king
    no: do i actually capture the king at the end
    i won a game online and do not understand why it ended with the king still standing
    no: do you actually take the king
    no: does the king ever get removed from the board
    no: is the king truly slain at the last
    i lost online with my king still standing there why did not they have to take it
    how does the king die
    which piece cant be captured
    what happens if my king is captured
    what happens when you capture the king
    why cant you capture the king
    how do i capture the king
    why does the game (stop|end) before the king is captured
    what if my king dies
    what if i lose my king
    yes: is the king the only piece that cant be captured
    no: can you capture the king
    no: do you have to capture the king (to|) (win|)
    no: do you win by capturing the king
    no: can i (sacrifice|trade) my king
    no: can the game go on without the king
    no: do you capture the king in checkmate
    no: can i capture the king if my opponent ignores check
    no: can i capture the king if my opponent doesnt (see|notice) the check
    no: can my king die
    no: is the aim to capture the king
    no: can i play without a king
    no: does the king have lives
  "The king can't jump over anything,": |
    no: Can the king jump over pieces?
    no: can my king hop over his own pawn
    no: My king is boxed in by my own men. Can he leap out?
    yes: Is the king blocked by pieces in his way?
    no: Can the king jump over a bishop when castling?
    Which pieces can the king jump over?
    no: Does the king get one knight-style jump per game?
    no: May the king vault an enemy piece in order to escape?
    How can my king get over a piece that's in front of him?
    yes: Is it true that the king never jumps anything?
    no: King can pass above other figure?
    no: Kings jump in checkers, so do they in chess?
    no: can the king hop over a pawn
    no: can kings jump
    no: can the king jump like a knight
    no: can the king jump (a|) (piece|)
    no: can the king move through pieces
    no: can the king jump a (own|) (pawn|knight|bishop|queen)
    no: can the king jump out of check
  "The king may move whenever it": |
    yes: Can I move my king when it's not in check?
    no: Does the king only move when he's attacked?
    When am I allowed to move the king?
    yes: Is it legal to move the king early in the game?
    no: Do I have to wait for a check before moving my king?
    yes: can i move my king whenever i feel like it if the square's safe
    no: My uncle says the king must stay still until threatened. Is that a rule?
    yes: Is the king still allowed to move while he's in check?
    From which moment the king can start to walk?
    no: Is the king frozen once he's checked?
    What has to happen before my king is free to move?
    yes: May I take the king for a stroll although nothing threatens him?
    yes: can my king go bakc to where it started
    yes: my kid wants to know if the king is allowed to move around when it is not in check because she thinks it has to wait
    yes: is the king allowed to leave the back row
    yes: can the king move when he is not in check
    yes: can my king move (while|) in check
    yes: can the king move when not in check
    yes: can i move my king any time
    yes: can the king move after being in check
    yes: can the king move back to its starting square
    yes: can i move my own king
    yes: can the king stand in a corner
    no: can the king only move when in check
    no: does the king have to move
  "There is no limit on how": |
    no: Is there a limit to how many times the king can move?
    How many times can I move my king in a game?
    yes: Can the king move as many times as I want?
    no: My friend says the king only gets 16 moves in total. True?
    no: can a piece run out of moves from being used too much
    What is the maximum number of moves one piece may make during a game?
    yes: I've already moved my king ten times. Can I move him again?
    no: Do I need to count how often I've moved my king?
    yes: Does every piece have unlimited uses?
    How many times totally is permitted to move one figure?
    no: Can the king be moved only three times per game?
    how many goes does the king get altogether
    no: is there a cap on how often my king may move
    no: is there a limit to how many times i can move my king
    how many times can the king move
    no: is there a limit to how many times i can move my (king|piece|queen)
  "The king and queen move in": |
    What's the difference between the king and the queen's moves?
    no: Do the king and queen move exactly the same?
    yes: Do the king and queen move in the same directions?
    yes: Is the queen like a king that can go further?
    no: Can the king go as far as the queen?
    king vs queen movement
    I keep confusing the two royals. Which goes one step and which goes far?
    yes: is the king basically a one square queen
    How does the queen's movement compare with that of the king?
    In what is different the walk of king and of lady?
    no: Does the queen have more directions than the king?
    What do the king's and queen's moves have in common?
    whats the diff btwn how king n queen move
    How is the king's movement different from the queen's?
    how is the queen move different from the king
    yes: is the king basically a queen that only goes one square
    no: does the king move as far as the queen
    what is the difference between the king and the queen
    how is the queens move different from the kings
    no: do the king and queen move the same
  "The king can't swap places with": |
    no: Can the king swap places with another piece?
    no: Can my king and queen trade squares?
    no: can i switch my king with a pawn to get out of check
    How do I swap my king with another piece?
    no: Do the king and rook simply exchange squares?
    no: My cousin says once per game the king can change places with any piece. Is that real?
    Which pieces may the king trade places with?
    yes: Is it illegal to switch the king with the piece beside him?
    no: King can change the place with bishop?
    What's the closest thing in chess to the king swapping spots?
    yes: Am I right that castling isn't really a straight swap of places?
    no: Is there a move where the king teleports to a friendly piece's square and it takes his?
    no: can i swap my king and my queen
    no: my friend says the king can swap places with any piece once, is that true
    no: can the king swap places with the queen
    no: can the king (swap|switch) places with a (piece|pawn|knight|bishop)
    no: can i swap my king out of check
  "A king with no safe square": |
    What happens if my king can't move anywhere?
    no: Do I lose just because my king has no safe squares?
    no: My king is stuck but my pawns can move. Is that stalemate?
    yes: If my king is boxed in but not in check, can I just move another piece?
    king has nowhere to go, is it checkmate or stalemate or what
    no: Is the game automatically over when the king is immobile?
    yes: Does play continue if the king has no moves but my rook does?
    All the squares around my king are covered. What does that mean?
    no: Does my king always need to have a free square?
    My king is blocked and cannot walk, but I have other figures. What is result?
    no: I've taken away all his king's squares without checking, and he still has a bishop to move. Did I win?
    When does a king with no moves actually end the game?
    what if the king can not move but is not in check
    what if my king is all stuck and nobody is attacking him
    what if my king cant move
  "What matters is whether the square": |
    yes: Can my king stand directly in front of an enemy pawn?
    no: Can my king move next to the enemy queen?
    yes: Can the king go diagonally next to an enemy rook?
    Which enemy pieces can my king stand beside?
    yes: Is the king ever allowed to walk up to an enemy piece?
    no: Does my king have to keep away from all enemy pieces?
    Why could my king step beside a rook but not beside the queen?
    yes: can my king get right next to their horse
    How near may the king approach the opponent's men?
    no: Is every square touching an enemy piece forbidden for my king?
    How I know if king can stay near of enemy figure?
    no: Is it illegal to block a pawn by putting my king nose to nose with it?
    can the king move next to a (enemy|) (piece|pawn|rook|bishop|knight)
    yes: can the king stand in front of a (enemy|) pawn
    no: can my king move next to the enemy queen
  "The king doesn't have to be": |
    no: Does the king have to be surrounded for checkmate?
    yes: Can it be checkmate with empty squares around the king?
    no: Do I need pieces on every side of the king to win?
    How is it mate when my king isn't even surrounded?
    yes: Can you mate a king without any piece touching him?
    no: do i gotta circle the king with my guys
    There were open spaces next to my king but the app said checkmate. Why?
    no: Must the king be physically encircled in order to be mated?
    yes: Is check with no escape enough, even if nothing is near the king?
    How many pieces have to surround the king for mate?
    no: For mate is necessary to close the king from all sides with figures?
    no: My son says it's not mate unless the king is completely walled in by pieces. Is he right?
    no: must the king be surrounded (for|) (checkmate|)
  "The chess king is quite different": |
    Is the chess king as powerful as a king in checkers?
    How does a king in chess compare with a king in draughts?
    no: Do I have to earn my king, like in checkers?
    chess king vs checkers king
    yes: Is the king different from the crowned piece in draughts?
    In checkers the king is the best piece. What about in chess?
    no: Does my king hop over things the way a checkers king does?
    I'm a draughts player, so what should I know about kings here?
    no: is the king like a checkers king
    no: is a chess king the same as in draughts
  "The king is important as the": |
    Why is the king so weak if he's the most important piece?
    why is the main guy so slow
    If the king's so important, why does it only get one square?
    yes: Is there a reason the king can't run far?
    Shouldn't the boss have the best move? What's the thinking?
    What would happen if kings could move like queens?
    no: Does being the most important piece make the king the strongest?
    how come his majesty can barely walk
    How come the king's the boss and he only shifts one square?
    Why is the king so slow?
    why can the king only move one square
    why can my king only go one step
    is my king a fighter or just a target
    why is the king so slow if he is the most important
    why is the king the most important piece
    why can the king only take baby steps
    why is the king so weak if he is the boss
    what is the king job
    why is the king so weak
    why does the king only move one square
  "The king's leap, once a game": |
    yes: My late husband allowed the king one knight's leap per game. Was that ever a real rule?
    no: Does the king get one special horse jump to escape?
    In my village we let the king jump in an L one time. Where does that come from?
    yes: could kings jump in the old days
    no: Is the one-time king jump legal in tournaments?
    My grandad says the king has a single free knight move. What's he on about?
    no: Can I use a knight's move with my king if it hasn't been checked yet?
    What happened to the old rule that let a king leap?
    no: My friend claims the king gets one knight's move per game. Surely not?
    no: can a king move like a knight in an emergency
    no: can the king move like a knight once per game
    what is the kings leap
    no: can the king move like a knight once
  "Castling aside, a king has at": |
    How many squares can a king reach from a corner?
    How many options has a king got at the side of the board?
    yes: Does the king have fewer moves on the edge?
    max number of squares a king controls
    no: Does a king always have eight squares around it?
    In the middle of an empty board, how many places could my king step to?
    How many escape squares must I cover when the king's in the corner?
    yes: is it just three squares for a king in the corner
    how many squares can a king reach from the middle of an empty board
    how many moves has a king got in a corner
    how many squares can a king reach from the middle
    how many squares can a king reach
    how many moves does a cornered king have
  "If your opponent leaves their king": |
    no: He ignored my check. May I just grab his king?
    What happens if I actually capture the king in a tournament?
    yes: Is snatching the king an illegal move?
    no: in fide blitz can u take the king when they leave it hanging
    My son took my king when I overlooked a check, and says he won. What's the rule?
    no: If I walk into check by accident, can my opponent capture my king and win?
    yes: Should I tell them instead of taking the king?
    She left her king where I can take it. What am I supposed to do?
    no: can i just eat the king if my friend doesn't notice he's in check
    no: My youngest took his brother's king and declared victory, does that count?
    no: Opponent not see my check, I can directly eat his king?
    no: I did not see the check and played other thing, friend can eat my king?
    no: Is it a win if he never noticed the check and I lift his king?
    no: If my friend doesn't see the check can I grab his king?
    no: if my opponent misses a check can i just take their king
    no: my friend did not notice the check so i grabbed his king is that allowed
    no: can i take the king if they miss check
    no: do i win by taking the king
  "The king protects any friendly piece": |
    yes: Does my king count as a defender?
    How does a king guard the pieces beside it?
    no: Is my king's protection enough when two enemy pieces attack the pawn?
    yes: If my queen stands next to my king, is she protected by him?
    no: can the king defend something two squares away
    My king was guarding that pawn, so why couldn't it take back?
    yes: May I use the king as a bodyguard for my rook?
    Which of my men does my own king cover?
    yes: can the king defend other pieces
    yes: can the king protect other pieces
    yes: can the king protect other pieces
    yes: can a king defend a pawn
  "A lone king gains no extra": |
    no: does the king get extra powers when he is the last piece left
    no: does the king get extra powers when he is the last one left
    no: Can my king go two squares once all my other men are gone?
    no: My cousin says a king by himself moves like a queen. True?
    yes: Does a bare king still move just one square?
    what changes for the king when he has no army left
    no: is there a bonus move for a king that's all alone
    no: does a lone king get extra powers
    no: does a lone king move differently
  "Pieces needn't stay together. The king": |
    no: does the queen need to stay near the king
    no: does the king have to stay near his own pieces
    yes: Can the king wander off by himself?
    yes: Is my queen allowed to go to the other end of the board without the king?
    no: is there a limit on the distance between king and queen
    no: Does the king need a bodyguard next to him by the rules?
    How far can my pieces stray from my king?
    no: must the queen stay near the king
    no: must my pieces stay together

queen:
  "The queen moves any number of": |
    How does the queen move?
    what can the queen do
    Please explain the rules for the queen.
    How does the one with the pointy crown move?
    How goes the lady in chess?
    I've learned the pawns and the king. Now tell me about the queen.
    queen moves?
    yes: Does the queen move any number of squares in a straight line?
    no: Can the queen just go to any square she wants?
    My granddaughter wants to know what the queen is allowed to do.
    yes: So the queen slides straight or diagonal but never jumps, have I got it?
    how do i move my queen legally
    Queen's moves?
    How far can the queen slide in one turn?
    What exactly can the queen do that makes her so powerful?
    How would you describe the queen's movement to someone who cannot see?
    What may Her Majesty do upon the field?
    What can do the dama?
    G'day mate! How does the queen get around the board?
    What powers of movement hath Her Majesty the queen?
    What latitude of movement is afforded to the queen?
    Request full capability report on the queen, over.
    They tell me the queen does all the work, well isn't that just like life, so what can she do?
    What are the valid movement vectors for the queen?
    In Turkish we say vezir, how this piece is walking?
    Everybody tells me she's the one to watch out for, so what moves can the queen make?
    no: Can the queen go anywhere she wants?
    What powers does the queen possess?
    yes: are queens allowed backwards i was told no
    no: can my queen teleport my sister says hers can
    what powers does a queen give me
    what can the queen do exactly
    how does the queen with the crown get around
    yes: can queens go backwards
    queen movement please
    how moves the queen
    no: can the queen teleport to any square
    which piece goes both straight and slanted as far as it wants
    what powers does queen command
    yes: can the queen slide sideways
    in india we call it the minister how does the queen go
    what can a queen do
    which ways can the queen travel
    explain the queen
    what is special about the queen
    yes: can the queen go backwards
    yes: does the queen move diagonally
    yes: can a queen move sideways
    yes: can the queen move as many squares as she wants if the way is clear
    no: can the queen teleport anywhere she likes
    no: is there a limit of three squares for the queen
    yes: the queen can go also in diagonal
    what does the queen one do
    how does the one with the spiky crown move
    where can the queen go
    the second tallest piece with the little ball on the crown what does it do
    how does the king wife move
    what is the piece that goes straight and diagonal as far as it likes
    i watched the queen gambit and still do not know how the actual queen moves
    my niece zooms her queen all over the place what is it really allowed to do
    i am teaching my class tomorrow how do i describe the queen move
    how queen is walking
    how many boxes can queen go
    what is power of the queen
    how does the wazir move
    please tell the directions for queen
    would you outline the movement of the queen
    along which lines may the queen be moved
    what limits are there on the queen movement
    how moveth the queen
    tell me of queen and her powers
    by what paths may the queen roam
    queen busted what all can she do
    give me the rundown on the queen
    queen movement
    queen rules
    the queen
    remind me what queens do
    what is the queen good for
    what moves is a queen allowed to make
    how does the mum piece go
    where is a queen allowed to land
    which piece has the most ways to move
    sorry silly question but how do queens work
    how does the queen (move|capture|attack)
    what can the queen do
    which piece moves in any direction (as far as|) (it|) (likes|)
    why is the queen so strong
  "The queen goes in any of": |
    yes: Can the queen move backwards?
    yes: Can the queen go diagonally?
    yes: Is the queen like a rook and bishop combined?
    How far can the queen move?
    Which directions can the queen go?
    no: Is the queen limited to a few squares at a time?
    yes: can the queen go sideways
    no: Does the queen only move forwards?
    yes: Can my queen cross the entire board in one go if nothing's in the way?
    Which two pieces' moves does the queen combine?
    How many cells maximum can go the queen?
    no: Is the queen restricted to diagonals?
    how far can the queen go
    yes: So the queen is basically a rook and a bishop combined, right?
    How far can the queen go in one move?
    Insofar as the queen appears to combine the faculties of two other pieces, what precisely is her range of movement?
    yes: Forgive me, I ought to have looked this up, but can the queen move backwards as well as forwards?
    Queen can walk which directions, how far?
    yes: Queen is equal rook add bishop together, right?
    yes: Is the queen just a rook and bishop blended together?
    yes: The dame is like a tower and a bishop together, no?
    In which directions the queen has the right to go?
    In what directions can the queen go?
    how many directions does a queen give me
    yes: is a queen just my rook and bishop glued together
    how far can queen travel in one go
    yes: does the queen move like a rook and a bishop combined
    yes: can the queen go as far as she likes along a clear line
    no: is there a maximum distance for a queen on an open diagonal other than the edge
    how many directions has a queen got
    yes: is the queen a rook and bishop combined
    yes: can a queen cross the whole board in one go
    queen range
    yes: can the queen go in all eight directions
    how far can the queen move
    how many squares can the queen move
    which way can the queen move
    which piece moves (both|) straight and diagonally
    what is the queens range
    yes: can the queen (move|capture) (backwards|forwards|sideways|diagonally|straight)
    yes: can the queen move in any direction
    yes: can the queen move as far as she likes
    yes: can the queen move one square
    yes: can the queen move like a (rook|bishop|king)
    yes: is the queen a rook and a bishop combined
    yes: can the queen move (two|three) squares
    yes: can the queen move as far as she likes on a clear (line|diagonal)
    yes: can a queen capture left or right
    yes: can the queen go in all eight directions
    yes: can a queen cross the whole board (in one move|)
    no: is there a limit on how far the queen can move
    no: can the queen only move (diagonally|straight|forwards)
  "The queen can't jump. She stops": |
    no: Can the queen jump over pieces?
    no: can my queen hop over my own pawn
    What happens when something is in the queen's way?
    yes: Does the queen have to stop at the first piece she meets?
    no: Can the queen leap a pawn to take the rook behind it?
    yes: Do my own pieces block my queen?
    no: My sister flew her queen over my whole row of pawns. Is that allowed?
    Two enemy pieces are lined up in front of my queen. Which can she take?
    no: The lady can pass through other figures?
    Why won't my queen go past my bishop?
    no: Being the most powerful piece, may the queen pass over obstructions?
    Where does the queen stop if her path is blocked?
    no: is the queen allowed to jump
    no: can quen jump ovr peices
    no: can the crown lady jump like the horse
    no: Is the queen able for jump pieces?
    no: Can the queen jump over other pieces?
    no: May Her Majesty pass over the heads of intervening pieces?
    no: my daughter keeps hopping her queen over my pawns and says that is fine because it is the queen so is she allowed to do that
    no: can the queen jump like the horse
    no: can queen jump over stuff
    no: Is the queen allowed to jump over other pieces?
    no: is my queen allowed to leap over stuff
    no: can the queen jump over things
    no: can my queen pass through my own pawns
    no: can the queen go through her own pawns
    no: may the queen oerleap her own pawns
    what stops a queen from going further
    no: is the queen able to hop
    no: can the queen jump (a|) (own|) (piece|pawn|knight|bishop|rook|queen|)
    no: can the queen move through (own|) (pieces|pawns)
    no: can the queen jump to capture
  "The knight's L is the one": |
    no: Can the queen move like a knight?
    no: can the queen do the L thing
    no: Can the queen change direction in the middle of a move?
    Which move can't the queen do?
    no: Does the queen have the moves of every other piece?
    yes: Is there a piece whose move the queen can't copy?
    no: My friend went up three and then across two with his queen in one turn. Legal?
    yes: Must the queen keep to one straight line per move?
    Why can't my queen go like the horse?
    no: Queen can make zigzag?
    What kind of move does a knight have that a queen doesn't?
    no: May the queen turn a corner?
    no: The queen can move also like horse?
    no: can the queen move like a horse
    no: can the queen move like a knight too
    I heard the queen can move like any piece. What about the knight, then?
    no: Can the queen change direction partway through a move?
    no: The queen she can move also like the horse?
    no: My daughter says the queen can move like a knight too, can she?
    no: Can the queen leap as doth a mounted knight?
    no: Queen can turn corner in the one move?
    no: My granddaughter moved her queen in an L like the horse and looked ever so innocent, is that permitted?
    no: Queen can go like horse also?
    yes: My brother-in-law swears the queen can also move like a knight, is he pulling my leg?
    no: May the queen change direction in the course of a single move?
    If the queen can move in any direction, why can't she move like a knight?
    no: can my queen ever move like a knight
    no: can i change direction halfway through a queen move
    yes: is there anything my queen can never do
    no: can a queen move in an l shape
    no: can she turn a corner in the middle of a move the queen i mean
    yes: is there anything a queen can not do
    no: can the queen do an l shape
    no: queen can jump like knight
    no: my cousin says the queen can copy every piece including the knight is he right
    what cant the queen do
    no: can the queen turn (mid|during) a move
    no: can the queen zigzag
    no: can the queen move like a knight
    no: can the queen move in an l shape
    no: can the queen move like all the (other|) pieces
    no: can the queen change direction
    no: can the queen turn a corner
    no: can the queen teleport (to|) (any|) (square|)
    no: can the queen move to any square
    no: can the queen change direction in the middle of a move
  "The queen is the strongest piece,": |
    How much is the queen worth?
    What's the strongest piece?
    yes: Is the queen the most powerful piece?
    yes: is the queen 9 points
    no: Is the queen worth only five pawns?
    How many pawns equal a queen?
    which piece is the most op
    no: Is any piece stronger than the queen?
    What value is conventionally assigned to the queen?
    How many points costs the lady?
    no: My friend says the rook is more powerful than the queen. Is it?
    I just captured a queen! How many points is that?
    which piece is the strongest
    yes: is the one with the spiky crown the best one
    yes: Is the queen truly mightier than her lord?
    Which piece is the most strong?
    Which piece is the most powerful?
    yes: Is the queen the star striker, the most powerful player in the squad?
    Which figure is most strong on the board?
    Which of my vassals is mightiest in battle?
    yes: Is the queen really the strongest one, because I'd have thought it'd be her husband?
    yes: Be the queen the deadliest ship in the fleet?
    How many doubloons be me queen worth?
    which piece is the strongest one
    yes: is the queen just op compared to everything else
    Who is the strongest piece?
    how many points is my queen worth
    which of my pieces is the most valuable
    yes: is a queen worth nine pawns
    which is the most valuable piece after the king
    which of my crew is worth the most gold
    yes: is the queen the strongest piece
    how many points is a queen
    which piece is the most valuable
    what is the strongest piece
    yes: is the queen worth nine points
    who is the bestest piece
    how many little guys is a queen
    which one should i be saddest to lose
    how much costs the queen
    which of my warriors is of greatest worth
    what is the goat piece
    queen value
    which piece is the strongest
    what is the best piece
    which piece is worth the most
    which piece is the best
    yes: is the queen the strongest (piece|)
    yes: is the queen stronger than the king
    no: is the (rook|knight|bishop|pawn) the strongest (piece|)
    no: is the king stronger than the queen
  "The queen can be captured like": |
    yes: Can the queen be captured?
    yes: Can a pawn take a queen?
    no: Is the game over if I lose my queen?
    What happens when my queen gets taken?
    no: Is the queen immune from capture like the king?
    yes: can a little pawn really kill the queen
    yes: My dad took my queen without any warning. Is that allowed?
    Which pieces are able to capture the queen?
    no: Can only a queen take another queen?
    yes: Do I keep playing after my queen dies?
    They ate my lady. What now?
    no: Have I won by capturing the opposing queen?
    no: do i lose if my queen dies
    no: Is the game over once I lose my queen?
    is the queen just op or is there counterplay
    no: do i lose if the lady gets taken
    What befalls the realm if my queen is slain?
    no: Is the game finish when I lose my dame?
    no: Is the war lost if my queen be slain?
    yes: Does the mission continue after the queen is KIA, over?
    no: if my queen gets eaten do i lose
    no: what happens if i lose my queen, is the game over
    no: If I lose my queen, is the game over?
    no: do i lose automatically if i lose my queen
    what happens if my queen dies
    what happens if i lose my queen
    what happens when my queen is captured
    yes: can you capture the queen
    yes: can i play (on|) without a queen
    no: do i have to say anything when i attack the queen
    no: do i have to move my queen when it is attacked
    no: can the queen be in check
    no: can the queen be checkmated
    no: must i warn when attacking the queen
  "The queen may move as soon": |
    When am I allowed to move my queen?
    yes: Is it legal to bring the queen out early?
    yes: Can I move my queen on my second move?
    no: Do I have to wait a certain number of turns before using the queen?
    How soon can the queen come out?
    no: Must the other pieces be moved before the queen may move?
    yes: I pushed the pawn in front of my king. Can my queen go out now?
    no: is rushing the queen out against the rules
    What has to happen before my queen can leave her starting square?
    From which move is permitted to play the queen?
    no: My friend says the queen is locked for the first five moves. Is that so?
    yes: can i use my queen straight away once a pawn's out of her way
    Is it thought imprudent to bring the queen out at an early hour?
    yes: am i allowed to move my queen on my second turn if the way is open
    yes: can i move my queen on my second turn
    yes: can the queen move early
  "Any piece or pawn, of either": |
    yes: Can a pawn block a queen?
    What can block a rook, bishop or queen?
    yes: Do pieces of both colours block the long-range pieces?
    no: Do only enemy pieces block a line?
    no: Can rooks, bishops and queens slide through friendly pieces?
    yes: Can any piece at all stand in the way of a sliding piece?
    How does blocking work for the pieces that slide?
    no: Does it take a big piece to block a queen or rook?
    yes: If an enemy piece is blocking my line, can I capture it instead?
    What's the difference between being blocked by my own piece and by an enemy one?
    yes: is one tiny pawn enough to stop a rook or bishop getting through
    Which figures can close the road of tower, elephant and queen?
    What passes when a piece is blocking my way?
    yes: does my own pawn block my bishop
    what can block a bishop
    what stops a rook from going further
    what blocks a rook
    yes: can a pawn block a queen path
    what (stops|blocks) a (rook|bishop|queen) (from|) (moving|)
    yes: can a (pawn|piece|knight) block a (queen|rook|bishop)
    yes: does my own (pawn|piece) block my (bishop|rook|queen)
    yes: can a (queen|rook|bishop) be blocked
    no: can a (rook|bishop|queen) capture a piece behind another (piece|)
  "The queen began as a weak": |
    no: Has the queen always been so powerful?
    When did the queen get her modern move?
    yes: Did the queen use to be weak?
    How did the queen move in the old days?
    How did the queen end up stronger than the king?
    yes: Is it true the queen once moved only one square?
    when did the queen get buffed
    In which country did the queen become powerful?
    yes: Did the modern queen come from Spain?
    no: Did the queen move the same way in ancient chess?
    I should like to know the history of the queen as a piece.
    no: Thousand years ago the queen was already strongest figure?
    no: Has the queen always moved the way she does now?
    no: was the queen always this powerful
    no: was the queen always so powerful
  "\"Gardez\" is an old warning that": |
    What does "gardez" mean?
    no: Do I have to warn my opponent when I attack the queen?
    no: Must I say "gardez"?
    My grandpa says something French when he threatens my queen. What is it?
    no: Do you say check when the queen is attacked?
    What do you say when you attack the queen?
    yes: Can I attack the queen without announcing it?
    no: Is gardez an official rule?
    yes: Was there once a custom of warning about the queen?
    someone said "garday" at me during a game, whats that
    no: Is obligatory to tell the rival that his lady is in danger?
    yes: Is calling "gardez" optional?
    no: We always said "gardez" when attacking the queen. Is that still expected?
    no: Is it incumbent upon me to give warning when I attack the queen?
    no: A friend says you must warn your opponent when you attack the queen. Must you?
    no: I was taught to say "gardez" when attacking the queen; is that necessary?
    no: must i warn people when i attack their queen
    no: do i have to warn someone when i attack their queen
    what does gardez mean
    no: do i have to say gardez
  "A queen, rook or bishop may": |
    no: Does the queen have to go as far as she can?
    yes: Can a rook stop partway along its line?
    yes: Can the queen move just one square?
    no: Must a bishop slide all the way to the edge?
    Where along its path can a sliding piece stop?
    yes: can i move my castle only 2 spaces if the whole row is open
    no: Do the long-range pieces keep going until they hit something?
    yes: Do I get to choose how far my bishop goes?
    What is the shortest move a queen, rook or bishop may make?
    no: My friend says my rook has to travel to the end of the file. Is he right?
    yes: The tower can stop in the middle of the way?
    The diagonal is wide open. Which of its squares may I stop on?
    yes: is it legal to move a bishop just one square
    Can a rook stop short, or does it have to run to the edge, over?
    yes: Can the queen move just one square if required, over?
    yes: May a rook halt partway along a clear line?
    Does a rook have to go all the way, or can it stop after one square?
    yes: can a bishop go only one square
    yes: can a bishop move one square
    no: does a rook have to go all the way to the edge
    no: does a rook have to go all the way until it hits something
    yes: am i allowed tiny steps with the queen
    yes: is the queen allowed to move just one square
    yes: can the (queen|rook|bishop) stop (halfway|anywhere)
    yes: can the (queen|rook|bishop) stop in the middle
  "The queen outguns the king because": |
    why is the queen stronger than the king if hes the king
    How come the wife does all the fighting while the king hides?
    no: Was the queen always more powerful than the king?
    Why did they give the best move to the queen and not the king?
    why is the queen so op compared to him
    no: Shouldn't the king be able to do everything the queen can?
    My son wants to know why the lady beats the king at moving.
    yes: Is it deliberate that the queen is mightier than the king?
    why is the queen so much stronger than the king
    why is my queen so much stronger than my king
    why is the queen so overpowered
    why does the girl get to go further than the king
    why is the queen so op
    why is the queen stronger than the king
  "On an empty board a queen": |
    What's the most squares a bishop can attack at once?
    yes: Does a rook cover the same number of squares wherever it stands on an empty board?
    max number of moves for a queen in the middle
    no: Does a bishop see as many squares from the corner as from the centre?
    Compare how many squares the queen, rook and bishop cover.
    yes: Does the queen control more squares in the centre?
    How many possible moves has a cornered bishop got?
    With nothing in the way, how many places can the castle go to?
    yes: Does a bishop attack more squares from the center?
    how many squares can a bishop see from the middle
    how many squares would my rook cover on an empty board
    how many squares does a rook control on an empty board
    how many squares does a queen cover from the middle
    how many squares does a queen cover from the centre
    how many squares can a queen reach
    how many squares does a rook control

rook:
  "The rook moves any number of": |
    How does the rook move?
    what does the castle piece do
    Could you kindly explain the rules governing the rook's movement and capture?
    How do I take something with my tower?
    There's a piece in the corner that looks like a little turret. Where is it allowed to go?
    rook moves?
    Please, how is walking the tower in chess?
    yes: Does the rook move in straight lines?
    yes: Does a rook capture by landing on the first enemy in its path?
    yes: So the castle just slides along rows and columns, right?
    no: Does the rook capture in a different way from how it moves?
    teach me the rook
    yes: Is the rook the one that goes in a plus shape?
    no: Does the castle have some special move for eating pieces?
    What moves can a rook make?
    So I'm sat on the rank two hours with my new magnetic set and no instructions, how does the rook move?
    How does the castle-shaped one move? Toddler on my lap, keep it short.
    Along which roads may the rook be driven?
    The car, English call rook, it move how?
    Be so good as to state the movements permitted to the rook.
    The castle one, I think Harold called it a rook, like the bird, which way does that go?
    yes: Does the rook only cut in straight lines, like a julienne?
    I've been calling it the castle for forty years, what's its real name and how does it move?
    What is the displacement of the tower?
    wat does the rook do
    I should be grateful to learn in what manner the rook proceeds.
    what are my corner pieces for
    yes: please my rook goes only in straight lines yes
    yes: do rooks take sideways as well as forward
    what is the rule for the one shaped like a rook
    how does the castle shaped piece move
    yes: does the rook only travel in straight lines
    what is the little rook in the corner for
    how is the rook moving please
    rook rules
    yes: does the rook take the same way it moves
    how do the siege rooks roll across the field
    the chunky one with battlements what is it do
    yes: is the rook the one that moves like a plus sign
    yes: do rooks move along ranks and files
    remind me what the corner pieces are able to do
    what does a rook do
    what is a rook
    how does the castle move
    how do rooks capture
    tell me about rooks
    yes: does the rook only go in straight lines
    what does the rook do
    how does the little rook move
    the one that looks like a chimney how does it go
    what about the piece with the battlements on top
    how can a building move where does it go
    what do the ones on the ends do
    i always called it a castle and got laughed at what is it and how does it move
    my rooks just sit in the corners because i do not know what they can do
    we are playing at the kitchen table and forgot how the rooks work
    how is going the rook
    what is the move of rook figure
    in india we call it bishop the corner one how it moves
    how does the boat in the corner move
    please how rook is killing
    please describe the manner in which the rook moves
    what are the legal movements of a rook in general
    could you clarify how a rook effects a capture
    how does the rook advance
    by what road travels the rook
    speak to me of the stone keep and how it moves
    what is the deal with the rook
    yo how is the castle looking dude move
    rooks what do they even do
    rook movement
    rook
    which one moves like a plus sign
    what moves only horizontally and vertically
    how are rooks allowed to move
    what is the one like a little rook for
    the flat topped piece what are it is moves
    which way does a castle attack
    i forget what rooks do
    no: can i take a piece that is hiding behind another one with a rook
    how does the rook (move|capture|attack)
    what can the rook do
    how do the pieces in the corner move
    which piece moves (only|) straight
    which piece looks like a tower
    what is the rook called
    what do the corner pieces do
    yes: does the rook move along ranks and files
    yes: does the rook move like a plus
    yes: does the rook capture the same way it moves
  "The rook goes forwards, backwards or": |
    yes: can the castle go sideways
    How far can a rook travel in one turn?
    no: Is the rook limited to one square at a time?
    yes: May I move my rook just a single square?
    no: Does the tower have to slide all the way to the end?
    yes: I pushed my rook up the board and now I regret it. Can it come back the way it went?
    How many spaces does the castle get to go?
    no: Do rooks only go forward?
    yes: If nothing is in the way, can my rook zoom across the whole board?
    Which directions can the rook go in?
    no: Is there a maximum number of steps for the tower when the road is empty?
    yes: Tower can go to left and right also?
    whats the range on a rook
    yes: can the rook go sideways
    How long distance can go the rook?
    how far can a rok go
    how far can the corner ones slide
    How far may my siege towers roll?
    How many fields may the tower go?
    yes: Can the tower also backwards move?
    yes: Can my rook track back and move towards my own goal line?
    yes: Can a rook go as far as it likes, like a ute on the Nullarbor?
    yes: May my rook cross the whole realm in one turn if the way be open?
    yes: Is the rook at liberty to withdraw backwards along its file?
    Send range and headings for the rook, over.
    yes: Is the rook cleared for lateral movement, over?
    The castle stone how many squares can go?
    no: I've been moving my rooks a few squares at a time to be safe, is there a limit on how far they go?
    Which way does the tower go?
    yes: can rooks go the whole way across in 1 move
    is there a limit to how far my rooks travel
    yes: do my castles go backwards too
    yes: can i move a rook just one square if i want
    how far can a rook slide
    yes: can a rook go sideways
    which piece goes up down left and right
    yes: can a rook move only one square if i want
    yes: can a rook cross the whole board in one turn if nothing in the way
    how far can rooks go
    which directions does the rook go
    yes: can the rook go backwards
    yes: can a rook move sideways
    yes: can a rook move just one space
    yes: can the rook go all the way across the board
    yes: rook can go left and right
    which piece goes up and down and left and right
    how many steps rook can take
    rook directions
    how many spaces does the castle get
    how far can the rook move
    how many squares can the rook move
    which way can the rook move
    can the rook only move one square
    yes: can the rook (move|capture) (backwards|forwards|sideways|straight)
    yes: can the rook move as far as it likes
    yes: can the rook move one square
    yes: can the rook only move straight
    yes: can the rook move (two|three) squares
    yes: can the rook cross the whole board (in one move|)
    yes: can a rook reach every square
    yes: can a rook visit every square
    yes: can a rook capture left or right
    yes: can the rook move left
    yes: can the rook move in straight lines
    no: must the rook move all the way
    no: can the rook only move forwards
  "The rook never moves diagonally, and": |
    no: Can a rook move diagonally?
    no: can the castle go slanted
    no: May a rook change direction partway through its move?
    no: My brother moved his tower up three and then across two in one go. Is that allowed?
    yes: Does the rook have to stay on one line for the whole move?
    no: Can my rook take a pawn that is diagonal to it?
    yes: Is it illegal to move a rook on a diagonal?
    no: Can rooks turn corners?
    Why can't my castle go round a bend?
    no: Tower can make one small step in diagonal?
    yes: Do I need two turns if I want my rook to go up and then sideways?
    why won't the app let me drag my rook at an angle
    no: could a rook zigzag in a single turn
    What is the rule about rooks and diagonals?
    My husband moves the rook around corners in one turn, how is it supposed to move?
    no: Can rooks move diagonally?
    no: hey quick question can rooks go diagonal
    no: can the tower thing go slanty
    yes: Does a rook always keep either its letter or its number when it moves?
    no: Can a rook ever move diagonally?
    no: The tower can go also in diagonal, one step only?
    no: Can the siege tower, the rook, roll upon the slant?
    no: can the tower go slanty
    no: can the castle go slanty
    no: Can my rook turn a corner in one go?
    no: can a rook move diagonally if its capturing
    no: Can a rook go diagonally if it's capturing?
    no: can my rooks ever go diagonally
    no: can i go up and then across in one rook move
    no: may a rook go up and then across in one move
    no: can a rook capture something that is diagonally next to it
    no: can the rook turn a corner in one move
    no: does a rook take diagonally
    no: may the rook travel aslant
    no: can the rook go slanty
    no: can the rook (move|capture) diagonally
    no: can the rook move in (any direction|l shape)
    no: can the rook change direction
    no: can the rook turn a corner
    no: can the rook move like a (bishop|knight)
    no: can the rook move forwards and then sideways (in one move|)
  "The rook can't jump over pieces.": |
    no: Can a rook jump over pieces?
    no: can my castle hop over my own pawn
    no: Is the rook permitted to pass through an enemy piece?
    yes: Does a piece in the way stop a rook?
    When is a rook allowed to jump?
    yes: Is castling the only time the rook goes over another piece?
    no: My friend leapt his tower over his pawns on the first move. Is that legal?
    Why won't my rook go past the pawn in front of it?
    no: Tower can fly above other figures?
    yes: Can a rook be blocked?
    If rooks can't jump, how come it hops the king when you castle?
    no: Can my rook skip one piece to take the one behind it?
    What are the exceptions to the rook not jumping?
    no: do rooks leap like the horse does
    no: The tower can jump over other pieces?
    no: May a rook hop over a pawn to get out?
    no: The tower can to jump over the other pieces?
    no: can the rook jump over stuff or is that too much to ask
    no: Rook can jump one piece to eat, like cannon?
    no: I know buildings don't jump as a rule, but can the rook get over other pieces?
    no: Can me rook sail clean over me own crew?
    no: The tower can pass through my proper pieces?
    no: am i allowed to jump with a rook
    no: may my rooks pass through my own men
    no: can a rook jump over a pawn
    no: can my two rooks pass through each other
    no: can rooks jump
    no: can the castle hop over my pawn to get out
    no: my dad slid his rook right through a pawn is that allowed
    can the rook jump the king
    no: can the rook jump (a|) (own|) (piece|pawn|knight|bishop|rook|queen|)
    no: can the rook move through (own|) (pieces|pawns)
    no: can (two|) rooks move through each other
  "\"Rook\" comes from rukh, the Persian": |
    Why is it called a rook?
    Is it a rook or a castle?
    Where does the word rook come from?
    no: Is the rook named after the bird?
    yes: Are the rook and the castle the same piece?
    What is the proper name for the piece shaped like a tower?
    what does rook even mean
    yes: Was the rook originally a chariot?
    A man at the club corrected me when I called my corner piece a castle. Why?
    no: Do serious players call the rook a castle?
    yes: Does the name rook come from Persian?
    In my language we say tower. What is the English name?
    no: Is castle the official name of the corner piece?
    What is the rook supposed to represent?
    what is the castle piece really called
    yes: is a castle the same thing as a rook
    yes: Is the castle the same piece as the one they now call a rook?
    My dad calls it a castle and my friend insists on rook. Who's correct?
    yes: I do apologise, but is the piece shaped like a castle the same thing as a rook?
    yes: Is a rook the same as a castle? My son keeps correcting me.
    yes: Rook and castle is same one piece ma?
    How came the tower to bear so singular a name as rook?
    yes: I call it the castle and a man at the club corrected me so is the proper name really the rook
    Is it incorrect to refer to the rook as a castle?
    yes: Is the castle the same piece as the rook?
    yes: Is a rook the same thing as a castle?
    should i be saying rook or castle
    yes: is a castle the same piece as a rook
    why is it called a rook when it looks like a rook
    yes: is the castle the same thing as the rook
    what is the rook called
    what is the proper name for the rook
    why is it called a rook
    is it called a rook or a castle
    yes: is a rook the same as a castle
    yes: is the castle called a rook
  "Rooks come out last. Develop the": |
    How do I get my rooks out?
    When should I develop my rooks?
    no: Should I bring my rook out first?
    My castles sit in the corners all game doing nothing. How do I use them?
    yes: Should the knights and bishops come out before the rooks?
    no: Is pushing the edge pawn and lifting the rook a good way to get it into play?
    What is the best way to activate the towers?
    yes: Is castling a good way to get my rook into the game?
    my rooks are always stuck behind pawns lol what do i do
    Where should I put my rooks after the opening?
    no: Do I need to move my castles early in the game?
    yes: Are rooks meant to be the last pieces developed?
    At what stage would you advise bringing the rooks into play?
    How to make free the tower from the corner?
    My rooks never seem to leave their corners. How do I get them into the game?
    when do the corner ones get to come out
    My rooks sit in the corners all game like two cabs with their lights off, how do I get them working?
    How is one supposed to get those rooks out of the corners, mine just sit there gathering dust?
    why do my rooks always feel useless early on
    why are my rooks always shut in at the start
    how do i get my rooks into the game
    no: should rooks be developed first
    how do i usually get my rooks into play
    how do i get my rooks out
    how do i (bring|develop) my rooks
    why cant my rook move (at|) (the|) (start|)
  "The rook slides along ranks and": |
    I keep mixing up rooks and bishops. Which goes which way?
    no: Do the castle and the bishop move the same way?
    Both slide as far as they like, so what makes the rook stronger?
    yes: Can a rook get to more of the board than a bishop?
    rook vs bishop movement
    Which one goes straight and which one goes slanted?
    no: Can a bishop visit every square, like a rook?
    What can the tower do that the bishop can't?
    yes: Is the rook of greater worth than the bishop, m'lord?
    yes: is a bishop limited to half the board
    i keep mixing up what rooks and bishops do
    yes: could a rook eventually visit every square
    yes: can a rook reach every square eventually
    how do the rook and bishop differ
    why is a rook better than a bishop

bishop:
  "The bishop moves any number of": |
    How does the bishop move?
    what does the pointy hat piece do
    Would you please describe the rules for the bishop?
    bishop moves?
    yes: Does the bishop move diagonally?
    The piece with a slit in its head, where can it go?
    yes: Is the bishop the one that moves in an X shape?
    How is going the elephant, I think in English bishop?
    I'm playing my first game and forgot what bishops do. Remind me?
    explain bishops like im five
    yes: Bishops are the ones that slide on a slant, right?
    no: Does a bishop move the same way as a knight?
    How do I use the piece that starts between the horse and the queen?
    What are the legal moves for a bishop?
    Please, how is moving the elephant, in English I think bishop?
    How does the pointy one with the slit in its head move?
    how do bishps move
    What powers does the bishop wield, good sage?
    Bloke in the back last night kept on about his bishops for twenty minutes, how do those actually move?
    what does the bishop even do besides look pointy
    Please explain, how is walking the elephant, in English you say bishop?
    Tell me, scribe, how doth His Grace the bishop travel?
    Elephant in international chess how to walk?
    In what fashion is the bishop entitled to proceed?
    Request briefing on bishop patrol routes, over.
    I had it written on an envelope and now I've lost it, how does the bishop move again?
    How does the bishop slice across the board?
    sorry but which way does the pointy hat one go
    My daughter calls it the pointy hat guy and neither of us knows the rules, what does the bishop do?
    Of how many cases the bishop can advance?
    how does bishop move again
    i always forget what bishops do
    in my country we say bishop how does he walk
    how does the one with the bishop move
    which piece moves slantwise
    how does the bishop go i think in english it is bishop
    bishop how move
    by what paths does the bishop wander
    yes: is the bishop the one that moves in an x
    my nan calls it the bishop what does that piece do
    what are the limitations of bishops
    explain the bishop
    what do bishops do
    what is a bishop
    explain the bishop to me
    no: is the bishop limited to two squares
    what does the bishop do
    how does the one with the slit in it is head move
    the piece with the funny hat where can it go
    what is the guy that only goes in an x
    i mix up the bishop and the big pawn what does the bishop do
    it is been forty years remind me about bishops
    how is moving the bishop
    how bishop moves in chess
    how many cases can go the bishop
    what is the walk of bishop
    in my language it is the fool next to the queen how it goes
    would you kindly explain the bishop movement
    on which squares may a bishop operate
    how does the bishop wend his way
    tell me of the mitred one
    by what path goes the bishop
    what is the bishop deal
    how is the bishop looking dude move
    bishop movement
    bishops
    bishop rules
    the bishop
    teach me how bishops work
    what moves can bishops make
    how many spaces does a bishop get
    how does the bishop (move|capture|attack)
    what can the bishop do
    which piece only moves diagonally
    what is the diagonal piece called
    yes: does the bishop move in an x
  "The bishop goes along any diagonal,": |
    yes: Can a bishop move backwards?
    How far can a bishop go?
    no: Is the bishop limited to one square per move?
    yes: can my bishop go from one corner all the way to the other
    no: Do bishops only move forwards?
    yes: My bishop is being chased. Can it retreat along the diagonal it came from?
    How many squares may the bishop travel in a single turn?
    yes: Can the pointy one use all four diagonal directions?
    no: Is there a distance limit on a bishop if the diagonal is empty?
    yes: Bishop can return to behind?
    whats the bishop's range
    yes: May a bishop capture something that's diagonally behind it?
    no: Does my bishop have to stop after three squares?
    yes: Can I move the bishop just one step?
    Bishop can go back or only forward?
    yes: can the bishop move backwards
    So bishops can't move backwards, right?
    no: Bishop have limit only two grid like our elephant?
    yes: Bishop can walk to backward direction or not?
    no: Is there any limit to the distance a bishop may travel along an open diagonal?
    yes: May me bishop sail astern as well as ahead?
    Along which lines does the bishop travel?
    how far can a bishop go in one move
    how far can a bishup go in one move
    how far am i allowed to slide a bishop
    yes: may i retreat along a diagonal with a bishop
    yes: can a bishop retreat
    how far may a bishop travel in one turn
    yes: can a bishop go from one corner to the opposite corner if the way is clear
    which way do bishops travel
    yes: can the bishop go from corner to corner
    yes: bishop can come back also
    what does moving diagonally mean for a bishop
    which squares does a bishop attack in general
    i forget which way bishops go
    how far can the bishop move
    how many squares can the bishop move
    which way can the bishop move
    can the bishop only move one square
    yes: can the bishop (move|capture) (backwards|diagonally)
    yes: can the bishop move as far as it likes
    yes: can the bishop move one square
    yes: can the bishop only move diagonally
    yes: can the bishop move (two|three) squares
    yes: must the bishop move diagonally
    yes: can the bishop move forwards diagonally
    no: can the bishop only move forwards
    no: is the bishop limited to two squares
  "The bishop moves only on diagonals,": |
    no: Can a bishop move sideways?
    no: Can the bishop move in a straight line like a rook?
    yes: Does the bishop move only on diagonals?
    no: can the pointy guy slide along a row
    no: My sister moved her bishop one square to the left. Is that allowed?
    yes: Is it illegal to move a bishop horizontally?
    no: May a bishop ever travel along a rank or a file?
    Why won't my bishop move across the row?
    no: Can my bishop capture a piece standing right beside it?
    yes: So diagonal is literally all a bishop can do?
    no: Bishop can go horizontal and vertical too?
    Apart from diagonals, what other ways can a bishop go?
    no: Is there any special case where a bishop doesn't move diagonally?
    how do i get my bishop to go sideways
    yes: The runner goes only diagonal, or?
    no: Can a bishop advance straight up a file, over?
    yes: Elephant is going only cross way, true?
    yes: The fool moves only in diagonal, it is correct?
    no: do my bishop guys ever go straight
    yes: do bishops only go diagonally
    no: can the bishop move sideways
    no: can the bishop go straight
    yes: does the bishop only move diagonally
    no: can bishops go sideways
    my grandson scolded me for moving a bishop straight ahead how should it go
    no: can the bishop move in (any direction|l shape)
    no: can the bishop change direction
    no: can the bishop move like a (rook|knight)
    no: can the bishop bounce off the edge
    no: can the bishop zigzag (in one move|)
    no: can the bishop turn a corner
    no: can the bishop (move|capture) (sideways|straight)
    no: can the bishop move straight forwards like a rook
    no: Can a bishop move straight forward?
    no: can my bishop go one square straight ahead
    yes: Does a bishop have to go at an angle to move forwards?
    no: Can the bishop take the piece directly in front of it?
    How does a bishop go forwards?
    no: May a bishop advance straight up the board like a pawn?
    no: I moved the pawn in front of my bishop. Can the bishop follow straight behind it?
    Why can't my bishop step to the empty square right in front of it?
    yes: Is it illegal to push a bishop straight ahead?
    no: Bishop can walk direct to front?
    When my bishop advances, does it go straight or slanted?
    no: On its first move, can the pointy piece go straight up?
    yes: So a bishop only advances diagonally, never dead ahead?
    how do i move my bishop up the board toward the other guy
    no: can the pointy hat guy go straight ahead
    no: can a bishop move straight ahead
    can the bishop move forwards
  "A diagonal is all one colour,": |
    no: Can a bishop change colour?
    yes: Does a bishop stay on the same colour all game?
    Why is my bishop always on the dark squares?
    What does light-squared bishop mean?
    no: Can my white-square bishop ever get to a black square?
    how do i get my bishop onto the other color
    yes: Does each player have one bishop for light squares and one for dark?
    no: Can one bishop reach every square on the board?
    yes: My bishop began on a dark square and now it's on a light one. Did I move it wrong?
    What is meant by saying that a bishop is colour-bound?
    yes: Is every square on a diagonal the same colour?
    no: Bishop from black cell can pass to white cell?
    people keep saying dark square bishop, what's that
    yes: Is a bishop stuck on half of the squares forever?
    no: can a bishop change to the other color squares
    no: can a bishop ever switch to the other color
    no: can a bishop ever get onto the other colour
    why does my pointy one never land on the other colour
    yes: Is my bishop cursed to walk one colour for all eternity?
    yes: Is a bishop stuck on the same color for the whole game?
    yes: Does a bishop remain confined to squares of a single colour for the entire duration of the game?
    no: Can the bishop ever switch square colours? My kid has ended up with both on black.
    yes: Is the bishop sworn to one colour of square all his days?
    Wherefore am I granted two bishops, one on light and one on dark?
    no: White grid bishop can change to black grid later?
    yes: My bishop never seems to get off the dark squares, poor soul, is that how it's meant to be?
    no: Can a bishop ever migrate to the other square color?
    yes: do the bishops have to stay on their colour forever
    no: I noticed last night that my bishop never seems to leave the dark squares, can it ever switch?
    Why do I get two bishops?
    y r my bishops on diff colours
    yes: Is a bishop confined to squares of one colour for the entire game?
    Why do I have one bishop on light squares and one on dark?
    why can my bishops never change colour
    why do i get one light bishop and one dark
    yes: are my bishops stuck on one shade for life
    no: is there a way to get a bishop onto the other colour
    why does a bishop stay on one colour all game
    what do people mean by a light squared bishop
    no: can a dark squared bishop take something on a light square
    yes: does each player get one bishop for each colour
    why does a bishop stay on one colour
    no: can a bishop ever change colour
    no: can a light squared bishop take something on a dark square
    no: can a bishop reach every square
    why can not my bishop get on the black squares
    what is meant by a dark squared bishop
    why do i have one bishop on each colour
    why does the bishop stay on (one|the same) colour
    what is a (light|dark) squared bishop
    why do i have two bishops
    yes: does a bishop stay on one colour (for|) (the|) (entire|) (game|)
    yes: does a bishop (always|) stay on the (same|own) colour
    yes: must a bishop stay on one colour
    yes: is a bishop stuck on one colour
    yes: is a bishop limited to half the board
    yes: does each player have a bishop for each colour
    no: can a bishop change (square|) colour
    no: can a bishop move to (another|opposite) colour
    no: can a white (squared|) bishop move to a black square
    no: can a bishop reach every square
    no: do both bishops start on the same colour
    no: can a dark (squared|) bishop capture on a light square
  "The bishop can't jump. A piece": |
    no: Can a bishop jump over pieces?
    no: can my bishop hop over my own pawn
    yes: Can a bishop be blocked?
    What happens when there is a piece on my bishop's diagonal?
    no: Is the bishop permitted to pass through an opposing piece?
    yes: If an enemy is standing in my bishop's path, can I take it?
    Why can't my bishop get out at the start of the game?
    no: My cousin skipped his bishop over my knight and took my rook. Is that legal?
    yes: Do I have to move the pawn out of its way before my bishop can go?
    no: Elephant can fly above the figures?
    no: does the pointy hat piece leap like the horse
    yes: Does a bishop have to stop when it runs into something?
    why won't my bishop slide past that knight
    no: Can a bishop capture a piece that's hiding behind another on the diagonal?
    yes: Does the bishop have to stop when it meets a piece in its path?
    no: Can bishops jump?
    no: Can a bishop go over other pieces the way a checker does?
    no: Can a bishop jump over a pawn?
    no: Can my bishop go over the top of the wall like a free kick when pawns are in his way?
    no: May the holy bishop pass through mine own men?
    yes: Confirm bishop is halted by any unit sitting on its diagonal, over.
    no: Can the bishop hop over a pawn, only he seems terribly hemmed in at the start?
    no: can the bishop jump over a pawn
    no: Can the pointy one hop over people?
    why couldnt my bishop go over my own pawn
    no: can my bishops ever hop over pawns
    why are bishops stuck behind the pawns at the start
    no: can bishops jump over pieces
    no: may the bishop pass through his brethren
    yes: does the bishop have to stop at the first piece in it is way
    no: can the bishop hop over pawns
    why cant my bishop move (at|) (the|) (start|)
    why are bishops stuck (behind|) (pawns|) at the start
    no: can the bishop jump (a|) (own|) (piece|pawn|knight|bishop|rook|queen|)
    no: can the bishop move through (own|) (pieces|pawns)
  "Your two bishops start on opposite": |
    no: Can my two bishops protect each other?
    Why are both my bishops on the same colour?
    yes: I just noticed both my bishops are on dark squares and I haven't promoted. Did something go wrong?
    no: Should my two bishops start on the same colour?
    no: Will my own two bishops ever bump into each other?
    How could someone end up with two light-squared bishops?
    yes: Could promotion give me two bishops on one colour?
    no: Can I line up my starting pair of bishops on one diagonal?
    both my bishops r on white squares, what happened
    Why can't one of my bishops defend the other?
    yes: Are a player's two bishops always on opposite colours unless a pawn was promoted?
    no: Is it normal that my two elephants walk on same color?
    My opponent has two bishops on black squares. How is that possible?
    no: Do the paths of my two bishops ever meet?
    no: My kid ended up with both bishops on white squares without promoting, is that possible?
    no: Can my two original bishops ever come to occupy the same colour?
    yes: If I promote to a bishop, can I have two on the same color?
    no: will my two bishops ever be able to protect each other
    no: can my two starting bishops ever protect each other
    yes: both my bishops ended up on dark squares with no promotion did i make a mistake somewhere
    yes: both my starting bishops ended up on white squares did i do something wrong
    yes: can i have two bishops on the same colour through promotion
    why are (both|) my bishops on the same colour
    no: can my (two|) bishops protect each other
  "Only the squares on the diagonal": |
    yes: Can a bishop squeeze between two pawns?
    no: Do pieces on either side of a diagonal block it?
    yes: Can my queen slip diagonally through the gap between two pieces?
    yes: There are two pawns touching corner to corner and my bishop's line goes between them. May I pass?
    no: Does a bishop need the squares beside its path to be empty?
    Which squares have to be clear for a diagonal move?
    no: Is it jumping if my bishop goes between two pieces?
    How did his bishop get through my diagonal wall of pawns?
    yes: can the bishop thread the needle between two guys
    no: Is a gap ever too narrow for a bishop if the diagonal itself is empty?
    yes: Bishop can pass in the middle of two figures that stand left and right of his way?
    What happens if my queen's diagonal runs between two neighbouring pieces?
    yes: My bishop has a pawn directly in front and a knight directly beside it. Can it still slide out between them?
    no: Would pieces merely adjacent to the diagonal obstruct my queen?
    yes: can a bishop squeeze diagonally between two pawns that stand either side of it is path
    yes: can a bishop slip between two pawns if it is diagonal is empty
    yes: can a (bishop|queen) (move|squeeze) (diagonally|) between two (pawns|pieces)
  "The piece began as an elephant.": |
    Why is it called a bishop?
    What is a churchman doing in a war game?
    yes: Was the bishop originally an elephant?
    Why does the bishop have a slit in its top?
    how did the bishop get its name
    yes: Is the top of the bishop meant to look like a mitre?
    no: Has the bishop always been called a bishop?
    In my country this piece is elephant. Why in English it is bishop?
    What is the history of the bishop piece?
    no: Is the cut in the bishop's head supposed to be a mouth?
    yes: Is the elephant the same piece as the bishop?
    What is the bishop supposed to look like?
    no: Did the bishop start out as a religious figure?
    My daughter asked why the pointy piece is named after a priest. What do I tell her?
    why does the bishop have a cut in its hat
    Why you say bishop when we say Läufer?
    why is it called a bishop
    why does the bishop have a cut (in|) (his|) (head|)
    what is the name of the elephant that goes diagonally
  "A bishop can take an enemy": |
    Can a bishop take another bishop?
    no: Can my light-squared bishop capture his dark-squared bishop?
    yes: If both bishops are on dark squares, can one take the other?
    When can a bishop capture the opposing bishop?
    Why can't my bishop ever get his bishop?
    no: Can opposite-coloured bishops attack each other?
    yes: Do two bishops need to be on the same colour squares to trade?
    no: We each have one bishop left, mine on white squares and hers on black. Can hers ever take mine?
    Which of the enemy bishops can my bishop capture?
    yes: Elephant can eat enemy elephant if they walk on same color?
    no: Can my bishop take either one of the opponent's two starting bishops?
    bishop vs bishop, how does one kill the other
    yes: Is my bishop safe from an enemy bishop that runs on the other colour?
    Under what circumstances may bishops be exchanged for one another?
    can a white bishop capture a black bishop
    can a black bishop capture a white bishop
  "The bishop's diagonal move is inherited.": |
    why does the pointy one only go slanty
    Who decided that bishops have to stick to diagonals?
    yes: Is there a history behind the bishop's diagonal move?
    no: Has the bishop always moved the way it does now?
    What's the reason the piece with the hat travels at an angle?
    I know how a bishop moves, but where did that move come from?
    yes: did the bishop use to move differently
    how come rooks get straight lines and bishops get stuck with slanting ones
    why bishop is going only cross
    why do bishops move diagonally
    why cant the bishop go straight
  "A bishop keeps to one diagonal": |
    no: can i turn a corner with a bishop in a single move
    no: can a bishop zigzag in a single move
    no: can a bishop zigzag in one move
    yes: Must the bishop stick to one diagonal during its move?
    no: May I go up-left and then up-right with my bishop in the same turn?
    no: my friend bent his bishop's path round my pawn, is that legal
    How does a bishop change direction?
    no: can a bishop turn a corner
    no: can a bishop zigzag

knight:
  "The knight moves in an L:": |
    how does the horsey go
    Could you explain the movement of the knight, please?
    yes: Does the knight move in an L shape?
    Which piece moves like the letter L?
    I never understand what the horse does. Help!
    knight moves?
    yes: Is the horse's move two squares and then one to the side?
    What are the rules for the piece with the animal head?
    Please, how is walking the horse in chess?
    What do people mean by the L move?
    no: Does the knight move like any of the other pieces?
    My friend's pony keeps making weird crooked moves. What's the pattern?
    yes: Is the knight the one that goes in a hook shape?
    Could you describe the movement of the knight in simple terms?
    Knight movement?
    What does the little horse do?
    um how does the knight move again
    how dose the knigth move
    wats the L shape thing exaclty
    Would you kindly explain how the knight moves, in plain words?
    How rides the noble knight?
    How moves the horse?
    The knight's displacement appears to be neither orthogonal nor diagonal, so how might one properly characterise it?
    Excuse me, the horse, in which way he moves?
    Quick one before school pickup: how do I explain the knight's move to a six-year-old?
    By what crooked path doth the knight ride?
    Horse walking method is what, please say simple.
    I should be grateful for an elucidation of the knight's peculiar gait.
    Say again the knight's movement pattern, over.
    The horse gives me such a headache, worse than my knitting patterns, where exactly does it go?
    How does me knight tack across the deck, matey?
    I keep getting confused by the horse one because it goes in a weird shape and I never land where I expect so how exactly does it move
    how does the horse go i keep getting muddled
    I've watched three videos and the horse still baffles me, can you explain how it moves?
    How does it move, the cavalier?
    knight moves?? i dont get the L
    how does the horse move
    my grandson says i move the knights wrong what is the proper way
    i can never work out where the knight is allowed to land
    what is this l shape everyone talks about
    yes: is it two squares one way and then one to the side
    how springs the knight
    what does the knight do
    how does the knight ride
    knight hops how
    describe the knight jump in words i use a screen reader
    what pattern does a knight follow
    the animal piece confuses me
    what is a knight
    explain the l shape
    i do not understand how knights move
    yes: is it two squares and then one to the side
    how does the knight hop
    where can the knight jump to
    the one shaped like an animal head how does it go
    what is the piece that goes round corners
    which one does the letter l
    what does the seahorse looking piece do
    i get all the other pieces but the knight confuses me every time
    i played at lunch and was told my knight move was wrong what is the pattern
    how is jumping the knight
    how knight is walking in chess
    how moves the knight
    please explain me the move of knight
    could you describe the knight move precisely
    what is the geometry of a knight move
    in what crooked fashion leaps the knight
    tell me of the knight and his leap
    bruh how does the knight even work
    knights are so janky what is the rule
    what is up with the l thing
    knight rules
    knight jump pattern
    the knight
    l move
    what makes the knight different from the other pieces
    teach me the knight
    two up one over which piece is that
    what can the knight do
    which piece moves in an l shape
    what is the l shape (move|)
    what is the horse called
    how many squares does the knight move
    how far can the knight move
    why does the knight move in an l shape
    where can the knight (land|go)
    why does the knight move like that
    how do i remember the knights move
    yes: does the knight (always|) move in an l shape
    yes: can the knight only move in an l shape
    yes: is the horse called a knight
    yes: does the knight move two squares and then one sideways
  "The knight is the only piece": |
    yes: Can a knight jump over pieces?
    Which pieces can jump?
    yes: can the horse hop over my own pawns
    no: Can you block a knight?
    yes: Is the knight the only piece that can leap over others?
    yes: May a knight pass over enemy pieces as well as friendly ones?
    no: Does the horse need a clear path?
    yes: My knight is surrounded on every side. Can it still hop out?
    no: In Chinese chess you can block the horse's leg. Is it the same here?
    What's the piece that goes over other pieces?
    yes: Horse can jump two figures at same time?
    no: Do I have to move a pawn before my knight can get out?
    what is the knight allowed to jump over
    no: Will a wall of pawns stop a knight going over?
    yes: can the horse jump over my own guys
    no: We disagree on whether a knight can be boxed in by the pieces right next to it, can it?
    yes: Can the horse jump over my own men?
    no: can a knight be blocked
    yes: can the horse jump over the other teams pieces too
    yes: can the horse hop over my own guys
    yes: Is the knight the only piece that can pass over occupied squares?
    yes: Can my steed vault a wall of enemy spearmen?
    yes: Can the springer over other figures jump?
    yes: So knights can jump over anything, right?
    yes: My grandson hopped his knight clean over my pawns on Sunday and I nearly dropped my tea, is that allowed?
    yes: Horse can jump also over enemy figures, yes?
    yes: Can my knight's steed clear a wall of enemy pawns?
    yes: If have piece block the horse leg, horse still can go?
    yes: Horse can jump over my own piece also?
    yes: Horse is only one who can jump, is it?
    no: Is the knight at all inconvenienced by men standing in its way?
    yes: Can the knight airlift over friendlies and hostiles alike, over?
    Interrogative: which units can bypass obstacles by jumping, over?
    yes: My sister had a pony that jumped everything, so can the chess horse jump over the other pieces too?
    yes: Does the knight skip collision detection with pieces in its path?
    yes: Hocam, the horse can jump over other stones?
    yes: um is the horsey allowed to hop over my own pieces
    yes: I always assume my back row is safe behind the pawns, but can a knight leap over them?
    yes: Is the horse the only one who can jump?
    yes: The horse can to jump also over the pieces of the adversary?
    Which pieces can jump above the others?
    no: can u block a knight from jumping
    yes: their knight jumped right over my pawns, is that legal
    yes: Can a knight jump over enemy pieces as well as my own?
    yes: can my knights always jump over things
    no: can anyone ever block my knights
    no: does my knight need a clear path
    yes: can my knights hop over enemies as well as friends
    yes: can knights jump over other pieces
    yes: can a knight leap over enemy pieces as well as mine
    no: can you block a knight by putting something in it is way
    which piece is the one that hops
    yes: can a knight jump over two pieces at once
    yes: can a knight hop over a king
    no: in xiangqi the knight leg can be blocked is it the same here
    yes: a knight went straight over my pawn wall once is that legit
    which piece can jump over others
    yes: can a knight jump over enemy pieces too
    no: can you block a knight by standing in it is way
    yes: can the knight jump over the king
    yes: may the knight vault over friend and foe alike
    which piece can jump (other|) (pieces|)
    what makes the knight different from the other pieces
    yes: can the knight jump (a|) (own|) (piece|pawn|knight|bishop|rook|queen|)
    yes: can the knight jump (enemy|two) pieces
    yes: is the knight the only piece that can jump
    yes: can the knight move through pieces
    yes: can the knight move when surrounded
    yes: can any piece jump
    yes: can the knight jump the king
    yes: can the knight jump two pieces at once
    yes: can the knight escape when surrounded
    yes: can the knight move when surrounded on all sides
    no: can any piece besides the knight jump
    no: can other pieces jump
    no: can you block a knight
    no: can all pieces jump
    no: must the knight jump (a|) (piece|)
    no: does the knight need an empty path
    no: can a knight be blocked
    no: can pieces move through each other
  "The knight captures only on the": |
    no: Does a knight capture the pieces it jumps over?
    How does the knight capture?
    What happens to the pawn my horse hopped over?
    yes: Does the knight take only on the square where it lands?
    no: My son leapt over my queen with his knight and took her off. Is that right?
    no: does the horse kill everything along the L
    yes: Are the pieces that a knight passes over safe?
    How the horse eats?
    no: Is jumping with a knight like checkers, where the jumped piece is removed?
    Which square of the L does the knight capture on?
    no: Can my knight take a piece at the bend of its L?
    yes: If an enemy knight vaults my bishop, does my bishop stay on the board?
    Does the horse get the guy it jumps or the guy it lands on?
    no: Do I hurt my own pawn by jumping my knight over it?
    no: does the horse kill the pieces it jumps over
    no: If the knight hops over a piece, does that piece come off the board?
    no: does the knight take the pieces it jumps over
    no: does the horse kill the ones it jumps over
    no: Does the knight knock off the pieces it hops over, roo style?
    no: Doth the knight slay those over whom he leapeth?
    yes: Confirm the knight only takes out the target on its landing square, over.
    no: When the horse hops over somebody, do I take that one off like we did in draughts?
    no: Does a knight eat the pieces it hops over on the way to the plate?
    no: Coming from checkers I have to ask, does the knight capture the pieces it jumps over?
    no: do i capture the pieces my knight leaps over
    no: does the knight capture the pieces it jumps over
    yes: does a knight only take on the square where it lands
    how do knights capture
    yes: does the knight only take on the square where it lands
    how the knight eats
    what happens to the piece a knight hops over
    how does the knight (capture|attack)
    what happens to the pieces that the knight jumps
    yes: does the knight (only|) capture where it lands
    no: can the knight land on my own piece
    no: does the knight capture the pieces it jumps
    no: do you capture (pieces|) by jumping
    no: does the knight capture pieces on its (path|through)
    no: can the knight capture a piece next to it
    no: can the knight land on my own pawn
    no: can the knight check a king next to it
    no: Can a knight land on my own piece?
    yes: Can a knight land on a square with an enemy piece on it?
    What if the square at the end of my knight's L is occupied?
    no: can my horse jump onto my own pawn
    no: Does the knight's landing square have to be empty?
    yes: If my horse comes down on the other player's bishop, do I take it?
    What happens when a knight lands on somebody?
    no: My own rook is exactly where my knight wants to go. May I move there anyway?
    yes: Does a friendly piece on the destination square stop my knight going there?
    no: Horse can finish his jump on my figure?
    Why can't my knight go to the square my pawn is on?
    yes: Is a knight allowed to end its move on an opponent's pawn?
    Whose pieces can a knight land on?
    no: Since the knight jumps, can it sit on top of a teammate?
    no: Can a knight land on a square held by a friendly, over?
    no: can a knight land on one of my own pawns
    can the knight land on a piece
  "The knight's L can point any": |
    yes: Can a knight move backwards?
    yes: can the horse go sideways
    How many squares can a knight reach from the centre?
    no: Does the L have to point forwards?
    yes: Can the L be upside down or mirrored?
    Which directions can a knight jump in?
    How many moves does a knight have from the corner?
    yes: My horse went too far up the board. Can it hop back?
    no: Do knights only go towards the opponent?
    yes: Does a knight in the middle really have eight options?
    What is the greatest number of destinations a knight can have?
    yes: Horse can make the L to left and to right?
    no: Is the knight banned from retreating?
    how many different ways can the L face
    yes: can knigts go backwrds
    How many squares can a knight cover from the centre circle compared with the corner flag?
    yes: Can the little horsey go backwards as well, mate?
    yes: May a knight ride back toward his own keep?
    How many squares may a knight reach from the midst of the field?
    yes: Can the horse go backwards, dear, because our milkman's horse never would?
    yes: so I was wondering since the knight jumps forward in that L thing can it also jump backwards the same way
    yes: can the horse go backwards too
    yes: Knight can jump to eight directions, is it correct?
    yes: Can the horse go backwards?
    how many sqs can a knight reach from the corner
    how many squares can a knight reach from the corner
    yes: am i allowed to go backwards with knights
    how many squares would a knight of mine have from a corner
    yes: can i do the l upside down
    yes: can the knight go backwards
    yes: can the l be upside down or sideways
    yes: does a knight in the corner only have two moves
    yes: can the knight move backwards
    yes: can the l be upside down
    yes: knight can go back side
    to how many squares may a centrally placed knight move
    which directions can a knight go
    which way can the knight move
    how many squares can a knight (reach|attack)
    how many moves does a knight have from the corner
    yes: can the knight move one and then two
    yes: can the knight (move|capture|jump) (backwards|sideways|forwards)
    yes: can the knight move in any direction
    yes: can the knight move one square first and then two
    yes: can the l shape go (backwards|sideways)
    yes: can the l be upside down
    no: can the knight only move forwards
  "The knight always makes its whole": |
    no: Can a knight move in a straight line?
    no: can the horse go diagonally
    yes: Does a knight always have to finish the whole L?
    no: Can my knight stop halfway through its move?
    no: May a knight move just one square?
    no: I want to go two forward with my horse and skip the turn at the end. Can I?
    yes: Is the L the only move a knight has?
    Why won't my knight move to the square right next to it?
    no: Horse can do only half of the L?
    yes: Is the sideways step of the knight's move compulsory?
    no: Could a knight ever slide along like a bishop?
    what if i only wanna do part of the horse move
    no: My friend moved his knight two squares diagonally. Is that legal?
    yes: Must the horse make an L every single time?
    can a knight go straight or is it always the L
    Why doth my cavalry refuse to charge in a straight line?
    no: can a knight take a piece right next to it
    no: can a knight stop halfway through it is jump
    no: can knights move diagonally like bishops
    no: can a knight stop halfway through the l
    no: can the knight move diagonally like a bishop
    no: can a knight take a piece right beside it
    no: can the knight (move|capture) (diagonally|straight)
    no: can the knight move (only|) one square
    no: can the knight stop halfway
    no: can the knight move as far as it likes
    no: can the knight stop halfway through its jump
    no: can the knight move diagonally like a bishop
    no: can the knight make a (longer|bigger) l
    no: can the knight jump twice in one turn
    no: can the knight make two jumps in one turn
  "A knight lands on the opposite": |
    yes: Does a knight change colour every move?
    no: Can a knight land on the same colour it started from?
    yes: Can a knight reach every square on the board?
    How can I check that I've moved my knight correctly?
    If my horse is on a white square, what colour will it land on?
    no: Is the knight stuck on one colour like a bishop?
    no: Are there squares a knight can never get to?
    yes: My knight went from a dark square to another dark square. Did I mess up?
    Why does the horse keep switching between light and dark?
    yes: Horse always goes from black cell to white cell and back?
    any trick with the square colors for knight moves
    yes: Given enough turns, could a knight visit all sixty-four squares?
    How much of the board can a knight eventually get to?
    no: Can a knight stay on light squares for two moves running?
    yes: Does the knight always land on a square of the opposite colour?
    yes: Does a knight always land on the opposite color?
    Why should I believe a knight changes square colour on every move?
    yes: The horse changes colour of square at every jump?
    yes: Doth my destrier alight upon a different colour with every bound?
    yes: Does the knight land on the opposite color with every leap?
    yes: does the horsey always land on the other colour or am i tripping
    Why the knight changes of color at each move?
    yes: does the knight always land on a different color
    yes: Can a knight visit every square on the board?
    yes: does the knight always land on the opposite color
    why does my knight land on a different colour every time
    yes: could my knight visit every square eventually
    yes: does a knight always land on the opposite colour
    yes: could a knight reach every square on the board eventually
    yes: does the knight (always|) change colour (every move|)
    yes: does the knight (always|) land on (another|opposite) colour
    yes: can the knight reach every square
    yes: can a knight visit every square (on|) (the|) (board|)
    no: can the knight (land|stay) on the same colour
  "\"A knight on the rim is": |
    What does "a knight on the rim is dim" mean?
    Why are knights bad on the edge?
    no: Is the side of the board a good place for my horse?
    yes: Is a knight better in the centre than on the edge?
    How many squares does a knight reach from the side of the board?
    My coach frowned when I put my knight on the a-file. Why?
    yes: Should I keep my knights away from the edges?
    whats that rhyme about knights and the rim
    no: Is a knight just as strong at the border as in the middle?
    Why horse is weak near the wall?
    yes: Does a knight lose options when it goes to the side?
    Should my horse jump to the middle or to the edge?
    What's wrong with parking a knight on the h-file?
    no: Does a knight on the rim still cover eight squares?
    Why do people say that a knight on the rim is dim?
    Why do people say a knight on the rim is dim?
    why does coach say knights on the rim are dim
    A knight on the rim is dim, supposedly. Why?
    Why is a knight on the edge supposed to be bad?
    no: I like the outside lane myself, always have, so is it all right putting my knights on the edge of the board?
    why do people hate knights on the edge, let them live
    Why people say horse in corner is no good?
    yes: Horse at the edge is really bad like they say?
    yes: Knight on edge of board is bad position?
    A friend says a knight on the rim is dim. Why should that be?
    yes: I heard a rhyme about a knight on the rim, is the edge really that bad for it?
    why do people tell me to keep my knights off the rim
    why is a knight on the rim dim
    yes: does a knight reach more squares from the centre than from the edge
    why is a knight better in the middle than on the rim
    why is a knight on the edge (bad|dim)
    where should i put my knights
    where are knights best
    yes: should i keep my knights (away|off) (from|) the (edge|corner)
    no: should i put my knight on the (edge|corner)
  "The piece stands for a mounted": |
    Why does the knight look like a horse?
    yes: Can I call the knight a horse?
    Is it called a knight or a horse?
    What is the horse piece really called?
    yes: Are the horse and the knight the same thing?
    why's it called a knight when there's no guy on it
    no: Is horse the official name of the piece?
    yes: Will people understand me if I say horsey?
    What does the knight represent?
    no: Will I confuse anybody at the club by saying horse instead of knight?
    What is English name for the figure with head of horse?
    yes: Is the knight supposed to be a soldier on horseback?
    My granddaughter wants to know why there's a pony in the set. What is it?
    yes: Do lots of people say horse for the knight?
    whats the horse one called
    Which is the difference between horse and knight?
    I've always called it the horsey and the children giggle, so what is its proper name?
    is the horse really called a horse
    yes: is horse n knight the same pc
    yes: is the knight proper name the knight
    yes: is the knight called a knight
    what is the knight real name
    why is the knight called a knight
    why is it called a knight
    why does the knight look like a horse
    yes: is the knight the same as the horse
    no: does it matter which way the knight faces
  "Two squares and then one, or": |
    Does the knight go two then one, or one then two?
    yes: Can the knight go one square first and then two?
    no: Does it matter which part of the L I do first?
    yes: Is two up and one across the same as one across and two up?
    no: Must the long leg of the knight's move come first?
    Dad says the horse goes one and then two but my teacher says two and then one. Who's right?
    no: Do I reach different squares if I do the short bit of the L first?
    yes: is 1 then 2 legit for the horse
    In which order should I count the knight's steps?
    yes: Are both ways of counting the knight's L correct?
    Horse makes first the long step or first the short step?
    no: Is it cheating to start the knight's move with the single step?
    Why do some books say 2+1 for the knight and others 1+2?
    yes: Can I do the two parts of the L in reverse order?
    My twins are arguing about whether a knight goes two then one or one then two, which is it?
    no: Does it signify whether the knight takes the long or the short part of its L first?
    no: Does it matter whether the knight travels the long or the short leg of its journey first?
    do i go two then one or one then two with the knight
    no: does it matter whether the knight goes one then two or two then one
    yes: can the knight go one first and then two
    does it matter if the knight moves one then two or two then one
  "The knight's L covers three squares,": |
    How many squares does a knight move?
    no: Can a knight go three squares in a straight line?
    yes: Does the knight's L cover three squares in total?
    no: Is the knight's move three forward and one across?
    How long is the L?
    how many steps does the horse take
    no: I heard that the knight moves three spaces. Can they be any three I like?
    no: Can the horse make a bigger L?
    Is the knight's move three squares or four?
    yes: So I count three squares for the horse, two and then one?
    How many cells I must count for horse?
    no: Does the knight travel four squares altogether?
    What size is the knight's jump, exactly?
    no: my mate went 3 straight ahead with his knight, is that a thing
    no: can a knight make a longer l like three and one
    how many squares does a knight go
    no: my friend moves his knight three up and one across is that right
    how far does the knight go
    does the knight move three squares
  "The way a knight faces makes": |
    no: does it matter which way the horses are facing
    no: Must the horse's nose point at the enemy?
    yes: Can I set my knights up looking sideways?
    no: Does a knight have to move in the direction it's looking?
    Should the horse heads point left, right or ahead when setting up?
    no: is there a rule about knight orientation
    Why do some players turn their knights to the side?
    yes: Is it OK if my horsey is facing backwards?
    no: does the direction the knight faces matter
    which way should the knights face
    no: does it matter which way knights face
  "Another way to see the knight's": |
    Can you explain the knight's move without saying it looks like an L?
    The L shape makes no sense to me. How else can I think of it?
    yes: Is one straight and one diagonal outwards the same as the knight's move?
    Describe the knight's jump using square names.
    still dont get the horse, got a different explanation
    yes: Is there an easier way to picture where the knight lands?
    Give me an example of all eight squares a knight can reach.
    no: Is the L the only way to describe how knights move?
    i can never picture the l shape
    yes: is there a trick for seeing where knights land
    yes: is there an easy trick for seeing knight moves
    my kid keeps landing the knight on the wrong square how do i explain it
    every time i count out the knight jump i get lost
    what is an easy way to remember the knight move
    explain the knight move another way
    where can a knight go from d4
  "The knight has had its leap": |
    Who thought up such a strange move for the horse?
    yes: Has the knight always moved like that?
    whats the point of the horsey moving so weird
    Why is the knight allowed to hop over things when the rest aren't?
    yes: Is there any logic to the knight's crooked move?
    no: Is the knight's jump a modern addition?
    Where does the L-shaped move come from?
    How come the knight doesn't travel in lines like everything else?
    why does the horse get to hop over everyone like it's special
    Why does the horse go in an L?
    why do knights move in an L shape
    Why is the knight the only piece that can jump?
    Why does the knight move in an L shape?
    why does the knight move so weirdly
    why knight goes two and half steps
    why does the knight move in an l
    why can knights jump
  "A knight needn't have anything to": |
    yes: Can the horse move when there's nothing to hop over?
    no: Is my knight stuck if there are pieces on every side of it?
    yes: can a knight jump two pieces in one go
    no: Does the knight need a piece to leap, like in draughts?
    How many pieces may a knight pass over in one move?
    no: Does the knight's move change when its path is empty?
    My knight is boxed in by pawns on all the neighbouring squares. How does it get out?
    yes: Is it still a legal knight move over empty squares?
    yes: May a knight move when it is entirely surrounded by other men?
    yes: what if my knight is totally surrounded, can it still move
    yes: can a boxed in knight still get out
    yes: can a knight get out when it is completely surrounded by adjacent pieces
    no: does the knight need something to jump over in order to move
    no: does the knight need something to jump over
    yes: does a surrounded knight still get to leap out
    yes: can a surrounded knight move
    no: does a knight have to jump something
  "On an empty board a knight": |
    How many hops does it take a knight to reach the square right next to it?
    What's the most moves a knight ever needs to get somewhere?
    no: Can a knight get to the square directly beside it in two moves?
    knight from corner to opposite corner how many jumps
    yes: Can a knight always get there within six moves on an empty board?
    Why does my horse take so long to get to a square that's so close?
    How far away, in knight moves, is a square two steps along the diagonal?
    yes: Are some nearby squares slow for a knight to reach?
    why does it take my knights so long to get next door
    how many hops does a knight need to get to the square next door
    how many moves does a knight need
    how fast can a knight cross the board
  "To get used to the knight,": |
    yes: Is there a drill for learning the horse's move?
    I know the rule, but I'm so slow at seeing where knights can go.
    exercises for knight vision
    What's a fun way to teach my child the knight's jump?
    yes: Will knight moves become automatic with practice?
    I keep putting my knight on the wrong square. How do I train that?
    How do I stop having to count out the L every time?
    yes: Can I work on knight moves by myself?
    How might I best commit the knight's move to memory?
    my five year old can not grasp the knight how do i explain it
    how do i practise knight moves
    how can i get used to the knight
  "The knight's tour is a puzzle:": |
    what is the knight tour puzzle
    yes: Can a knight visit every square exactly once?
    What's that puzzle where the horse has to cover the whole board?
    any tips for getting a knight round all 64 squares without repeating
    yes: Is the knight's tour really possible?
    explain the knight's tour to me please
    yes: Can a knight's tour start in a corner?
    what is the knights tour
    how do i solve the knights tour

pawn:
  "A pawn moves one square straight": |
    How does a pawn move?
    what do the little guys in front do
    Please explain how pawns move and capture.
    pawn rules?
    How many squares can a pawn move?
    yes: Do pawns move one way and capture another?
    no: Does a pawn capture the same way it moves?
    I've never played before. What can I do with the row of small round-headed pieces?
    How is walking the small soldier?
    yes: Do pawns normally go one square forward?
    pawns confuse me so much, give me the basics
    yes: Is it right that pawns walk straight but take diagonally?
    Where can my pawn go?
    What are all the ways the smallest piece can move?
    no: Are pawns basically the same as regular checkers?
    By what rule do my humble footmen advance?
    no: So pawns capture the same way they move, right?
    What are the rules for moving pawns?
    Pawn one time can walk how many grid?
    Kindly furnish me with an account of the pawn's mode of progression.
    Request movement orders for pawn infantry, over.
    Those little ones along the front, like a row of skittles, how do they get about?
    I figured I'd start with the little guys since there are so many of them, how do pawns move?
    How many steps can the baby ones take?
    Can you explain me the march of the pion?
    how do pawns work pls
    Would you be so good as to describe the movement of the pawn?
    remind me what my foot pawns are capable of in this game of kings
    how far may i push a pawn in one turn
    how do the little guys move
    what do the small round headed ones do
    how walk the peasants in chess
    what are the foot pawns permitted to do
    why do pawns sometimes go one square and sometimes two
    what is the rule for the front row pieces
    the prawns how do they work
    everything about pawn moves please
    what does a pawn do
    what is a pawn
    what do the little ones do
    how do the small guys in the front move
    the short ones with round heads where can they go
    how do the prawns move
    what do the eight matching pieces do
    which piece walks straight but takes on a slant
    how many steps can the tiny pawns take
    sometimes my dad moves a pawn one and sometimes two what is the rule
    i am brand new and the front row confuses me how does it move
    how goes the pawn
    how the farmer moves the small figure
    please explain the walking of pawns
    kindly set out the rules governing pawn movement
    how does a pawn capture differ from the ordinary move
    how does the lowly pawn march
    tell me of the peasants in the front rank
    pawns are weird how do they work
    pawn movement
    pawns
    teach me about pawns
    how far do pawns go each turn
    how does the pawn move
    what can the pawn do
    how do the pieces in the front row move
    which way do pawns move
    what are the pieces in the front row called
    yes: can a pawn move (forwards|straight)
    yes: can a pawn move one square
  "A pawn never moves or captures": |
    no: Can a pawn move backwards?
    no: can pawns take backwards
    Which piece can't retreat?
    yes: Is the pawn the only piece that can't go back?
    no: I pushed my pawn too far. Can I bring it back next turn?
    no: An enemy piece is diagonally behind my pawn. May I capture it?
    yes: Is my bishop safe from a pawn once it's behind it?
    no: Soldier can return to behind?
    Why won't my little guy go back a square?
    yes: Are pawns unable to reverse?
    no: Is there any circumstance in which a pawn may retreat?
    how do i move a pawn back
    no: Can my pawn run away back home when it's attacked?
    yes: Is it illegal to step a pawn back towards my own side?
    no: can my pawn go backwards
    no: Soldier can kill to the back side?
    no: Can pawns retreat?
    no: Can the small ones in front ever go backwards?
    no: can pawns move bakwards
    no: can a pawn capure backwards diagonaly
    no: can pawns go backwards if they get stuck
    no: can the little guys go backwards
    no: May a pawn retreat when his courage fails?
    no: can pawns go backwards
    no: I do three-point turns all day long, so it got me wondering, can a pawn ever go backwards?
    no: The pedone can eat also behind of him?
    no: can pawns back up or are they committed to their terrible life choices
    no: May a humble pawn flee backward when his courage faileth?
    no: Small soldier can go back or cannot?
    no: Pawn can eat to the behind diagonal ma?
    no: Is a pawn under any circumstances suffered to retreat?
    no: Pawn wants to fall back one square. Is that authorized, over?
    no: I do change my mind a lot, ask anyone, so can a pawn go back where it came from?
    no: Can a pawn roll back to a previous square, or is it append-only?
    no: Pawn can eat to backward also?
    no: can my little pawn walk backwards if he is scared
    no: Can the wee pawns hit anything behind them or no?
    no: I tend to push my pawns too far and regret it, is there any way to bring one back?
    no: Is it possible for a pawn to take in going backward?
    no: Is a pawn ever permitted to retreat?
    no: Can a pawn capture backwards diagonally?
    no: can i ever walk a pawn backwards
    why does the app never let me capture backwards with pawns
    no: can pawns capture backwards
    no: can i take back ground with a pawn by retreating it one square
    yes: is the pawn the only piece that can not retreat
    no: can a pawn turn around
    yes: do the deckhands only march forward the pawns i mean
    no: can a pawn capture backwards
    no: can the little guys go back home
    no: pawn can go reverse
    no: may the humble pawn retreat
    no: can pawns back up or nah
    which is the only piece that can not go back
    which piece cant move backwards
    yes: can pawns only move forwards
    yes: must pawns move forwards
    yes: is the pawn the only piece that cant move backwards
    no: can a pawn (move|capture|attack) backwards
    no: can a pawn capture diagonally backwards
    no: can a pawn move diagonally backwards
    no: can a pawn go back
    no: can a pawn capture a piece behind it
    no: can a pawn move in any direction
    no: can all pieces move backwards
    no: can a pawn turn around
    no: can a pawn beat backwards
    no: can a pawn be on its own back row
  "A pawn never moves sideways. It": |
    no: Can a pawn move sideways?
    no: can a pawn take the piece right next to it
    How can a pawn get to a different file?
    yes: Is capturing the only way for a pawn to change columns?
    no: Is en passant a sideways move?
    no: My pawn is stuck. Can it sidestep to the left?
    no: Soldier can go horizontal?
    Why can't I slide my pawn one square to the right?
    yes: Is it illegal to move a pawn along a row?
    no: May a pawn capture horizontally?
    how do pawns switch lanes
    no: My nephew shuffled his little guy across to the square beside it. Is that allowed?
    yes: Does a pawn still go diagonally when it takes the pawn beside it en passant?
    no: Could I shift a pawn to the next column without taking anything?
    no: Can a pawn ever move sideways?
    no: Can a pawn play it square and move sideways along the line?
    no: May a peasant pawn shuffle sideways along his rank?
    no: After pawn pass half board, he can walk sideways like xiangqi?
    no: Can a deckhand pawn shuffle to port or starboard without plunderin'?
    no: can pawns go sideways just once
    no: Can pawns go sideways?
    no: Can pawns ever move sideways?
    no: am i ever allowed to slide a pawn sideways
    yes: can my pawns ever change file
    how do pawns change files
    how can a pawn change column
    can a pawn capture a (piece|pawn) next to it
    no: can a pawn move sideways
    no: can a pawn capture a (knight|bishop|rook|queen) next to it
    no: can a pawn capture sideways
    no: can a pawn move left
  "A pawn captures one square diagonally": |
    How does a pawn capture?
    yes: Do pawns take diagonally?
    yes: Can a pawn capture to both the left and the right?
    how do the little guys kill stuff
    Which squares does a pawn attack?
    no: Can a pawn capture from two squares away on the diagonal?
    yes: There's a knight one step diagonally in front of my pawn. Can I take it?
    How the soldier eats?
    no: My friend took my piece head-on with his pawn. Is that legal?
    In which direction may a pawn take an opposing piece?
    no: Do pawns only take to the right?
    yes: Is a pawn's capture always just one square on the slant?
    Where does an enemy have to be for my pawn to get it?
    how do pawns attack
    Pawn can eat to the front or only diagonal?
    My son insists pawns can capture sideways, how do they really take?
    no: My youngest says a pawn can go two squares and capture in the same move, yes or no?
    no: so can a pawn take the piece right in front of it
    how do pawns atack
    no: My pawn was nose to nose with another and I tried to take it. Can pawns ever capture straight ahead?
    why cant pawns take forwards
    how do the tiny ones eat other pieces
    At what angle does the peasant thrust his spear?
    How beats the farmer?
    no: Can the peon eat to the front?
    How do pawns take things?
    no: Can a pawn capture the piece directly in front of it?
    no: Given that the pawn advances rectilinearly, does it follow that it may also capture the piece standing directly before it?
    I don't understand how eats the pawn, you can explain me?
    How pawn is eating, straight or on diagonal?
    no: My son insists pawns can capture straight ahead, is he right?
    In what manner doth a lowly pawn slay his foe?
    no: May my pawn smite the varlet standing straight before him?
    Pawn eat other piece is how to eat?
    Which squares are in a pawn's field of fire, over?
    no: Can a pawn engage a hostile dead ahead, over?
    yes: I was telling Maureen that pawns take on the slant and she laughed at me, but I'm right, aren't I?
    Why my pawn is not eating the stone in front of him?
    no: can a pawn eat the one right in front of him
    I was playing on my lunch break and a pawn took me from an angle, how do they capture exactly?
    Why can't my pawn eat the one right in front of it?
    How the pawn does for eat?
    yes: do pawns only take diag
    no: May a pawn capture a man standing directly ahead of it?
    why cant my pawn take the piece right in front of it
    How do pawns capture?
    no: Can a pawn take the piece directly in front of it?
    yes: do my little guys always eat diagonally
    i have a doubt pawn is cutting straight or cross
    yes: do pawns capture diagonally
    how does a pawn eat
    yes: can a pawn take to the left as well as the right
    pawn capture direction
    no: can a pawn take a piece standing beside it like a knight or rook
    i keep trying to capture straight ahead with pawns and apps refuse why
    sir i have one doubt how the pawn is killing
    no: does a pawn guard the square straight ahead of it
    how does a pawn attack
    no: can a pawn take straight ahead
    yes: can a pawn take both left and right
    no: pawn can kill in front
    no: my brother took my pawn with the pawn directly facing it is that allowed
    how do the little bald ones eat
    why can not my pawn take the one in front of him
    we had a row at christmas about how pawns take please settle it
    how pawn is eating
    in which direction does a pawn capture
    how do my foot pawns smite the foe
    how do the lil dudes take stuff
    pawn capture
    remind me how a pawn takes
    how does a pawn (capture|attack)
    which way do pawns capture
    why cant my pawn capture forwards
    can a pawn capture left or right
    yes: can a pawn (capture|attack) diagonally
    yes: do pawns only capture diagonally
    yes: must a pawn capture diagonally
    yes: can a pawn capture in both directions
    yes: can a pawn move diagonally to capture
    yes: can a blocked pawn capture (diagonally|)
    yes: can a pawn beat diagonally
    no: can a pawn (capture|attack) (straight ahead|straight)
    no: can a pawn capture the (piece|pawn|knight|bishop|rook|queen) in front (of|) (it|)
    no: can a pawn capture the (piece|pawn|knight|bishop|rook|queen) straight ahead
    no: do pawns capture the same way they move
    no: can a pawn capture the (piece|pawn|knight|bishop|rook|queen) blocking it
    no: does a pawn (protect|attack) the square in front (of|) (it|)
    no: does a pawn protect the square straight ahead
    no: can a pawn beat (forwards|straight)
    no: can a pawn move two squares diagonally
  "A pawn goes diagonally only when": |
    no: Can a pawn move diagonally without capturing?
    When can a pawn move diagonally?
    yes: Does a pawn go diagonally only when it takes something?
    no: can my pawn go slanted just because i want to
    no: Apart from en passant, can a pawn step diagonally on to an empty square?
    Why won't my pawn go diagonal when nothing is there?
    yes: Does a pawn have to go straight if there's nothing to capture?
    no: Soldier can walk in diagonal with no eating?
    Do pawns go straight or diagonally when they aren't taking?
    no: Do pawns move diagonally all the time like checkers?
    yes: Is there any case where a pawn lands diagonally on an empty square?
    I saw a pawn go straight and later go at an angle. What decides that?
    no: My daughter moves her pawns diagonally to dodge mine without taking anything. Is that permitted?
    yes: do i need a victim to move my pawn diagonally
    no: can pawns go diagnal without takign
    no: May a pawn proceed diagonally when there is nothing there to be taken?
    no: can a pawn move diag w/o taking anything
    no: is it a glitch when a pawn goes diagonally to an empty square
    no: can my pawns go slantwise without taking anything
    no: can a pawn go diagonally when it is not capturing anything
    when can a pawn go diagonally
    no: can a pawn go diagonal without taking anything
    yes: is it really legal to capture onto an empty square
    when can a pawn move diagonally
    can a pawn move diagonally
    can a pawn move diagonally to an empty square
    yes: can a pawn only move diagonally when capturing
    no: can a pawn move diagonally without capturing
  "Each pawn may advance two squares": |
    yes: Can a pawn move two squares on its first move?
    When can a pawn move two squares?
    yes: Can every pawn do the double step?
    no: Is the two-square move only for the first turn of the game?
    yes: It's move thirty and one pawn hasn't moved yet. Can it still go two?
    no: Is only the first pawn I move allowed to go two spaces?
    Which pawns get to go two?
    no: does the double push expire later in the game
    yes: Soldier who never moved can make two steps also in the endgame?
    What are the conditions for advancing a pawn by two squares?
    no: Can I do the two-square step if the second square is occupied?
    How come his little guy went two spaces in the middle of the game?
    yes: I already moved one pawn two squares. May a different one do the same?
    May a pawn advance two squares at any time, or only on its first move?
    yes: Is a pawn that has never moved still allowed its double step late in the game? My wife says no.
    Why can a pawn sometimes move two spaces?
    can every pawn go two squares or just the first one you move
    no: Can a pawn's initial double step pass over an occupied square?
    yes: can a pawn move 2 later on if it hasnt moved yet
    yes: In our village the pawn moves only one step at the start. Is two steps also permitted?
    why do the little ones sometimes go two spaces and sometimes one
    When can the pawn walk two casillas?
    When is a pawn allowed to go two squares?
    Can every pawn move two squares the first time, or only the first pawn I play?
    yes: May a pawn that has remained stationary until late in the game still avail itself of the initial two-square advance?
    Howdy from Perth! What's the go with pawns moving two squares sometimes?
    yes: Can my footman stride two squares upon his first march?
    yes: Every pawn all have one chance for two step?
    yes: Does the pawn retain its double step, should it remain unmoved until late in the game?
    yes: Our Alfie pushed his pawn two squares right at the start and I nearly dropped my tea, is he allowed?
    yes: Is the pawn's double step only enabled on its first invocation?
    yes: Can all eight pawns get that two-square head start out of the oven?
    I've noticed pawns sometimes go two squares and sometimes one, when is the double step allowed?
    Do all the pawns get a big first step or just one of them?
    The pawn can advance of two cases also later in the party?
    When is a pawn allowed to move two squares?
    Can every pawn move two squares on its first move, or only the first pawn I play?
    when do my pawns get to go two squares
    yes: does each of my pawns get it is own long first step
    no: is the two square thing only for my very first move of the game
    yes: can a pawn move two squares on the first move
    does every pawn get the double step or only the first one i move
    when is a pawn allowed to go two
    yes: can an unmoved pawn still go two squares late in the game
    yes: can all eight pawns use the two step start
    no: can i push a pawn two if the landing square is occupied
    what is special about a pawn first move
    yes: can an unmoved pawn still go two late in the game
    no: is the two square move only for the first pawn you play
    how many steps pawn can go first time
    when pawn can make double step
    under what circumstances may a pawn advance two squares
    what is the deal with pawns going two
    pawn first move
    double step
    when can a pawn move two squares
    how many squares can a pawn move
    how far can a pawn move
    why can pawns move two squares (first|)
    what is special about a pawns first move
    what is the double step
    yes: can every pawn move two on its first move
    yes: can a pawn move two at the start
    yes: can a pawn move two squares (on|) (its|) (first|) (move|)
    yes: can a pawn move two squares at the start
    yes: can all pawns move two squares
    yes: can a pawn only move two squares on its first move
    yes: can a pawn that has not moved go two squares
    yes: can an unmoved pawn move two squares (late|) (in|) (the|) (game|)
    yes: can (black|white) pawns move two (squares|)
    no: can a pawn move two squares and capture (at once|)
    no: is the two square move only for the first pawn (you|) (play|)
  "The two-square step is a choice.": |
    no: Does a pawn have to move two squares on its first move?
    yes: Can I move a pawn just one square at the start?
    yes: Is the double step optional?
    no: Is it compulsory to advance two squares with an unmoved pawn?
    no: do i gotta push two
    yes: My friend says new pawns must always go two. Can I go only one?
    Who decides whether a pawn goes one or two on its first go?
    yes: May I choose between one and two squares for a pawn's first move?
    no: Soldier is obligated to make two steps first time?
    What if I only want my pawn to take a small step from its starting square?
    yes: Is e3 legal instead of e4?
    no: Am I breaking a rule by opening with a one-square pawn move?
    Is the pawn's two-square move a must or a choice?
    yes: can the little guy do a baby step first instead of the big one
    no: Is obligatory that the pawn makes two steps the first time?
    no: Pawn first time walk two grid is must?
    no: I don't like being rushed at my age, so must a pawn go two squares the first time?
    no: does a pawn have to do two steps the first time
    Is one obliged to advance a pawn two squares on its first move, or may one be content with one?
    no: do i have to go two the first time i push a pawn
    no: do i have to move two squares the first time i push a pawn
    no: my friend says pawns always go two is he right
    no: does a pawn have to go two the first time
    yes: is a pawn allowed to move just one square at the start
    yes: can a pawn move one square on its first move
    no: must a pawn move two squares (on|) (its|) (first|) (move|)
    no: is the double step compulsory
  "Once a pawn has moved, it": |
    no: Can a pawn move two squares twice?
    no: Can a pawn move three squares?
    no: I moved my pawn one square earlier. Can it go two now?
    yes: After its first move, does a pawn go only one square at a time?
    no: can pawns go 2 every turn
    What's the furthest a pawn can go in one move?
    Why won't my pawn go two squares any more?
    no: May I save a pawn's double step for later after moving it once?
    yes: Is two squares the most a pawn can ever move?
    How far can a pawn go on its second move?
    no: Soldier in the middle of board can make two steps?
    yes: Does a pawn lose the double move once it has left its starting square?
    no: My brother pushed his little guy four spaces at once. Is that OK?
    how many spaces does a pawn get after it's already moved
    no: can pawn go 2 sqaures after its alredy moved
    yes: Is the double march granted only on a footman's first step?
    no: It is allowed for pawn go two cells not from first position?
    no: Having once marched, may a pawn take the double stride again?
    yes: Confirm the two-square pawn advance is from the start line only, over.
    no: If me pawn crept one square first, may he leap two later, arr?
    no: can pawns go 2 sqs after theyve moved once
    My pawn moved two squares earlier, why won't it do it again?
    no: what if i move a pawn one square first, can it go two later
    no: can a pawn move two squares later if it only moved one the first time
    no: if i go one square first can i go two later
    no: can a pawn go two squares after it has already moved
    no: can a pawn ever move three squares
    no: if a pawn moved one square first can it do the double later
    no: can a pawn move two squares after it has already moved
    no: can a pawn move two squares (again|later)
    no: can a pawn move two squares after its first move
    no: can a pawn move two squares if it has moved
    no: can a pawn always move two squares (every move|)
    no: can a pawn move (three|four) squares
    no: can a pawn move as far as it likes
    no: can a pawn move two squares on its second move
    no: can a pawn move two squares after moving one square
    no: can a pawn move one square and then two
  "A pawn with any piece directly": |
    What happens when two pawns meet head on?
    no: Can a pawn jump over a piece in front of it?
    yes: Is my pawn stuck if something is directly in front of it?
    Why can't my pawn move forward?
    no: Can my pawn use its double step to hop over my knight?
    How do I unblock a pawn?
    yes: Can a blocked pawn still capture diagonally?
    no: can my pawn push the guy in front out of the way
    yes: Our pawns are nose to nose. Can mine move on once his is gone?
    Soldier has a figure just before him, what he can do?
    yes: Does my own piece block my pawn too?
    no: Is there any way for a pawn to go through a piece standing in its way?
    When may an obstructed pawn move again?
    no: Is a blocked pawn necessarily frozen for the rest of the game?
    what does my pawn do if another pawn is right in front of it
    no: Pawn can jump over a piece when he goes two steps?
    What happens when two pawns run into each other head on?
    no: can my pawn jump over a knight on its first go
    what if two little guys are stuck nose to nose
    no: A coworker said a pawn can hop over a piece on its double step. Really?
    no: can a pawn jump over a piece on its first move
    What can my pawn do if it's blocked?
    Got stuck behind a bin lorry today and thought of my pawns, what can a pawn do when another one's parked right in front of it?
    no: The pawn with the double step can jump a piece who stays in front?
    Imagine a pawn with another pawn directly in front of it; what options remain to it?
    no: Could a pawn, on its initial double step, vault a piece standing in its path?
    no: Can a pawn vault over a man who barreth his road?
    yes: Two pawn face to face, they are both stuck, yes?
    What recourse has a pawn whose path is obstructed?
    no: When two pawns meet nose to nose like shoppers in a doorway, can one take the other?
    no: If there's something sat right in front of my pawn, can it hop over with that double step, dear?
    no: Can a pawn overwrite a piece directly in front of it?
    no: Pawn can jump over a stone when he goes two squares?
    yes: so two pawns are nose to nose in the middle and nothing is diagonal to either of them and I am wondering are they just stuck there
    no: Pawn can jump over a piece by first two step move?
    This happens in nearly all my games, so when two pawns meet head on, are they just stuck?
    no: My coworker likes hopping his pawn over a knight on its first move, is he allowed to do that?
    What I can do when my pawn is blocked by a piece in front?
    no: what if two pawns are face to face, are they stuck forever
    no: If a piece is directly in front of my pawn, can I jump it with the double step?
    no: Can a pawn jump over a piece with its two-square move?
    What happens if two pawns meet head on?
    are my pawns always stuck when they meet head on
    no: may i hop over a piece with a pawn first move
    what frees a pawn once it is been blocked
    no: can a pawn jump over a piece with it is two square move
    yes: is a pawn stuck if something right in front of it and there is nothing to take
    no: can a pawn push another piece out of the way
    how do i get a pawn unstuck as a general matter
    no: can a pawn step round an obstacle
    no: can a pawn hop over my own knight
    no: can pawns jump over pieces
    yes: is a pawn stuck if something is right in front of it and there is nothing to take
    no: can a pawn use it is double step to hop a blocker
    i keep getting my pawns jammed against other pawns and do not get why they can not move
    blocked pawn what then
    how does a pawn get past something in it is way
    what happens when a pawn is blocked
    what happens when two pawns (meet|face) (each|) (other|)
    why cant my pawn move (forwards|)
    what if a piece is in front of my pawn
    why is my pawn stuck
    how do i unblock a pawn
    yes: can a pawn be blocked
    yes: is a pawn stuck if a piece is in front (of|) (it|)
    no: can a pawn jump (a|) (own|) (piece|pawn|knight|bishop|rook|queen|)
    no: can a pawn jump a (piece|pawn|knight|bishop|rook|queen) on its first move
    no: can a pawn move through pieces
    no: can a pawn move (forwards|) if it is blocked
    no: can a pawn move two squares if it is blocked
    no: can a pawn move (two|) (squares|) if a piece is in front
    no: can a pawn push a piece out of the way
    no: can a pawn go round a (piece|obstacle)
  "A pawn can capture any enemy": |
    no: Can pawns only capture other pawns?
    Which pieces can a pawn capture?
    yes: can the little guy kill a rook
    yes: My sister took my knight with a tiny pawn. Is that allowed?
    no: Is the queen too powerful to be taken by a pawn?
    yes: Small soldier can eat the big figures?
    Is there anything a pawn isn't allowed to take?
    yes: May a pawn capture a bishop?
    what can pawns eat
    yes: Can a pawn take everything except the king?
    no: Are the back row pieces immune to pawns?
    yes: Could a humble pawn really knock out my horse or my castle?
    no: My daughter says pawns aren't allowed to take a queen, is there any such rule?
    yes: Can a lowly pawn take a queen?
    no: can a pwan take a king
    yes: can a small one take a big one
    yes: May a mere serf of a pawn lay low a queen?
    yes: Can a tiny pawn really take a big piece like the queen, it seems awfully cheeky?
    yes: um I heard the little pawns are too weak to take the big pieces so can a pawn actually capture a queen
    yes: can a tiny pawn take a big queen
    yes: Is a tiny pawn allowed to get the queen?
    yes: can a mere pawn of mine kill a queen
    yes: are pawns allowed to attack kings
    yes: can a pawn take another pawn
    no: are pawns only allowed to capture other pawns
    yes: can a pawn capture (a|) (piece|)
    yes: can a pawn capture a (piece|pawn|knight|bishop|rook|queen)
    yes: can a pawn capture (bigger|stronger) pieces
    yes: can a pawn beat a (queen|knight|bishop|rook)
    no: can pawns only capture (other|) pawns
  "Players often keep the word \"piece\"": |
    Is a pawn a piece?
    Why do people say "pieces and pawns"?
    What does "winning a piece" mean?
    yes: Do the official rules count pawns as pieces?
    no: If I take a pawn, would players say I've won a piece?
    My coach said to move a piece, and when I moved a pawn he said that's not one. What did he mean?
    yes: Does "a piece up" usually mean a knight or bishop?
    whats the difference between a piece and a pawn
    yes: Do chess players often leave out pawns when they say piece?
    Why soldier is not called a piece?
    no: Is it technically wrong to call a pawn a piece?
    The commentator said she lost a piece. Which kind does that refer to?
    In chess terminology, what counts as a piece?
    no: When players talk about dropping a piece, do they mean a pawn?
    My son says pawns don't count as pieces, what is he talking about?
    Why are pawns not counted as pieces in my book?
    Someone told me pawns aren't pieces. What are they, then?
    Do pawns count as pieces?
    is a pawn a piece
    why are pawns not called pieces
  "After a capture a pawn stays": |
    Where does a pawn go after it captures?
    no: Does a pawn have to go back to its original file after taking?
    yes: Does a pawn stay in its new column after a capture?
    no: After my pawn takes, does it keep moving diagonally?
    yes: My pawn just took a knight. Does it go straight again from there?
    how does my pawn move once it's switched lanes
    no: Soldier must return to his old line after eating?
    yes: Can a pawn carry on advancing after it has captured?
    no: Does a pawn get to go two squares after a capture?
    My e-pawn captured on d5. Which file does it travel up now?
    yes: Does my little guy just continue up the new row he ended up in after taking?
    no: Does taking something change the way a pawn moves afterwards?
    What becomes of a pawn's route once it has made a capture?
    no: is my pawn stuck there for good after it takes
    yes: after a pawn captures does it carry on up it is new column
    no: does a pawn have to return to the original file after taking
    yes: does a pawn stay in it is new column after capturing
    where does a pawn go after it captures
    yes: does a pawn (stay|carry) on its new column after capturing
    yes: can a pawn change column
    no: must a pawn go back to its (original|) column after capturing
  "Each side's pawns move away from": |
    Which way do the pawns move?
    Which direction is forward for Black's pawns?
    yes: Do White's pawns move towards rank 8?
    no: Do black and white pawns go in the same direction?
    In a diagram, how do I tell which way the pawns are heading?
    yes: Do my pawns always go away from me?
    no: Do Black's pawns head for the eighth rank?
    what counts as forward for a pawn
    yes: Black soldiers walk to the line number 1?
    I'm looking at a puzzle. Are the white pawns going up or down?
    yes: Do the opponent's pawns come towards me?
    Towards which rank does each side's pawn advance?
    no: Do white pawns go from the high numbers to the low numbers?
    Which end of the board are my little guys marching to?
    yes: Do black pawns move toward the lower numbers?
    i never know which way pawns are heading
    yes: do black pawns go down the board instead of up
    yes: do black pawns move down the board toward white
    which way is forward for a pawn
    which way is forward for black pawns
    which way do (black|white) pawns move
  "All eight pawns follow the same": |
    yes: Do all pawns move the same way?
    no: Do the edge pawns have special rules?
    How does a pawn on the side of the board capture?
    no: Is the pawn in front of the king different from the others?
    yes: Does a pawn on the a-file have only one square to capture on?
    no: can an edge pawn wrap round and take on the other side
    What's different about the two outside pawns?
    yes: All eight soldiers have same rules?
    no: Do the middle pawns have any extra moves that the rest don't?
    How many squares does the h-pawn attack?
    no: Does each pawn take after the piece standing behind it?
    yes: My pawn is right against the border. Can it still capture inwards?
    Which of the eight pawns have their own special moves?
    no: Can a rook's pawn capture in two directions?
    yes: do my edge pawns follow the same rules
    yes: does a pawn on the edge only attack one square
    yes: do the edge pawns follow the same rules as the middle ones
    yes: do the edge pawns move the same as the others
    yes: can edge pawns be taken en passant
    yes: do (all|) (edge|) pawns follow the same rules
    yes: do all pawns move the same
    yes: does a pawn on the edge only attack one square
  "A pawn needs five moves to": |
    How many moves does it take a pawn to reach the other side?
    What's the fastest a pawn can promote?
    yes: Can a pawn get to the last rank in five moves?
    no: Can a pawn cross the board in four moves?
    how many turns till my little guy gets to the end
    yes: Does it take six moves to queen if I skip the double step?
    How many steps soldier needs from start to last line?
    I'm racing a pawn from its starting square. How long will it take to queen?
    yes: Does the two-square start save a move on the way to promotion?
    no: Does a pawn need eight moves to get across?
    What is the minimum number of moves required for a pawn to reach the eighth rank?
    Is it five or six pushes to get a pawn to the far end?
    If I only go one square at a time, how many moves is my pawn's whole trip?
    no: could i promote a fresh pawn in just 3 turns
    how many moves does a pawn need to cross the board
    how many moves does a pawn need to promote
    how many moves does a pawn need to reach the other side
  "When more than one capture is": |
    My pawn can take two different pieces. Which one does it capture?
    yes: Can I choose which piece to take if there are two options?
    no: If I have several captures, must I take the most valuable piece?
    What happens when more than one capture is possible?
    yes: There's an enemy on both of my pawn's diagonals. Do I get to pick?
    no: Is there a rule about which capture has priority?
    yes: If two captures are available, may I make neither?
    two of my guys can take the same piece, who has to do it
    no: Soldier can eat left or right. He must eat the left one?
    yes: Is it up to me which of my pawns makes the capture?
    Who decides which piece gets taken when I'm attacking two?
    no: Does my opponent get to say which of the two pieces my pawn takes?
    no: With a choice of captures, am I obliged to take the nearest one?
    yes: got like three things i could take rn, can i just go for whichever
    yes: if a pawn has two things it could take do i get to pick
    what if a pawn can capture two (different|) pieces
    yes: can i choose which piece to capture
    yes: if a pawn can capture two pieces can i choose
  "A pawn may use its two-square": |
    yes: Can my pawn move two squares to get past an enemy pawn?
    no: Can I safely dodge an enemy pawn by using the double step?
    What happens if my pawn goes two and lands beside an enemy pawn?
    yes: Is it legal to double-step over a square that an enemy pawn attacks?
    no: Does an enemy pawn on the next file stop me from moving two squares?
    yes: If I rush my pawn two squares past his, can he still take it?
    whats the catch if i sneak my pawn by theirs with the 2 step
    yes: Soldier can make double step for passing the enemy soldier in neighbour line?
    no: Is it cheating to skip by an opposing pawn with the two-square move?
    His pawn would take mine if I went one square. What if I go two instead?
    yes: May I bypass an advanced pawn on the adjacent file with my initial double advance?
    no: Is my pawn out of danger once it has double-jumped alongside theirs?
    What do I risk by pushing two squares past a neighbouring pawn?
    yes: Black has a pawn on d4. Am I still allowed to play my pawn from e2 to e4?
    no: does a double step let me sneak past enemy pawns safely
    no: can i sneak past an enemy pawn with the double step and be sure it can not take me
    i pushed two squares to get past his pawn and he took it anyway how come
    yes: can a pawn move two squares past (another|enemy) pawn
  "The word \"pawn\" comes from an": |
    Why is it called a pawn?
    What does the word pawn mean?
    yes: Are pawns meant to be foot soldiers?
    What do the pawns represent?
    what are the little ones in the front row called
    yes: Does each side get eight pawns?
    no: Is the pawn named after pawn shops?
    Why are there eight pawns?
    What is the etymology of "pawn"?
    yes: Is there one pawn for every column?
    no: Do I start with ten pawns?
    From where comes the name of the small figure, pawn?
    no: Does the name pawn have anything to do with prawns?
    why is it called a pawn
    why are there so many pawns
  "The pawn has captured diagonally since": |
    Why does a pawn capture differently from the way it moves?
    Why does the pawn go straight but take on a slant?
    Why do pawns move one way but capture another?
    whats the logic of the little guys attacking at an angle
    yes: Have pawns always captured on the diagonal?
    It seems odd that a pawn can't hit the thing right in front of it. What's the idea?
    no: Does anyone know for certain why pawns take diagonally?
    who came up with pawns walking forward but killing to the corners
    Wherefore doth the pawn walk one way yet strike another?
    Why do pawns walk straight but take their bites diagonally?
    Why pawn takes diagonal but walks straight?
    why do pawns capture diagonally but move straight
    Why do pawns move straight but capture diagonally?
    why can not my pawn ever take straight ahead
    why do my pawns move one way and take another
    why do pawns move one way and take another
    why can not a pawn just take what is blocking it
    why pawn go straight but kill cross
    why do pawns capture diagonally
    why cant pawns take straight ahead
  "The pawn's two-square step was added": |
    What's the point of the pawn's double step?
    no: Could pawns always go two at the start?
    how come pawns get a boost only once
    When was the double pawn move brought in?
    yes: Was the two-square move invented to make games quicker?
    Why not let a pawn go two squares every turn?
    yes: Is there a reason a pawn's first move is special?
    It seems inconsistent that pawns go two and then just one. What's behind that?
    why do the pawns get two steps sometimes
    why do pawns get to move two squares at the start
    how come my pawns only get the double step once
    why were pawns given a two square start
    why do pawns get two squares at the start
    why can pawns move two squares
    why only two squares on the first move
  "Pawns have gone only forwards since": |
    What's the reason a pawn isn't allowed to retreat?
    no: Were pawns ever able to go back in standard chess?
    everything else can reverse so why not the little ones
    yes: Is there a purpose to pawns being one-way?
    It feels unfair that my pawns can't run away. Why is that the rule?
    How come a pawn move can never be reversed?
    What's the thinking behind forward-only pawns?
    yes: Have pawns always been unable to retreat?
    y cant pawns go back
    Why can't pawns go backwards?
    why can not pawns go backwards
    why do they say pawn moves are permanent commitments
    why cant pawns move backwards
    why do pawns only go forward
  "A pawn may capture on its": |
    no: Can my unmoved pawn take something two squares along the diagonal?
    no: Does a pawn have to move forward once before it's allowed to take?
    yes: An enemy bishop is diagonally next to a pawn I haven't moved. May I take it?
    no: If my pawn's first move was a capture, can it still go two later?
    How does capturing work for a pawn still on its starting square?
    no: May a pawn go one forward and then take diagonally as its two-square move?
    yes: Do pawns on their home row attack anything?
    yes: Is it admissible for a pawn to capture upon its very first move?
    yes: Can me pawn take a scallywag with his very first move?
    no: My friend said a pawn that hasn't moved can capture two squares diagonally. Can it?
    yes: can a pawn capture on its 1st move
    yes: can a pawn capture on its very first move
    yes: may a pawn capture on the very first move
    no: can a pawn that captured on the first move go two squares next time
    yes: can a pawn capture on the very first move
    no: can a pawn capture two squares away diagonally
    yes: can a pawn capture on its first move
    no: can a pawn capture two squares away
  "A pawn can never stand on": |
    no: can a pawn ever stand on the own back rank
    no: Is a position with a white pawn on rank 1 legal?
    Why does the board editor refuse a pawn in the bottom row?
    no: could my pawn ever end up on the row where my king starts
    yes: Are pawns only ever on ranks two to seven?
    Why do I never see pawns on the back row?
    no: Is there any way for a pawn to get to its home rank?
    which ranks can pawns stand on
    no: can a pawn be on the first rank

capturing:
  "You capture by moving your piece": |
    How do you capture a piece?
    how do i kill the other guy's pieces
    Could you explain how capturing works in chess?
    no: Do you capture by jumping over a piece, like in checkers?
    yes: Do I take a piece by moving on to its square?
    What does it mean to take a piece?
    How to eat the figures of the opponent?
    Which piece captures differently from how it moves?
    no: Do I capture a piece just by moving next to it?
    It's my first game and I want to knock one of Dad's men off the board. What do I do?
    taking pieces, how's that work
    no: Do I have to surround a piece to capture it?
    How does capturing work?
    How do you capture something if you don't jump over it?
    how do i get the other persons stuff off the board
    yes: When I vanquish a piece, doth my warrior take his very square?
    yes: Horse eat piece is same way as he walk?
    How to eat opponent piece, I put my piece where?
    By what procedure is an adversary's man properly captured?
    yes: Do the pieces, the pawn excepted, capture in the same manner as they move?
    Request standard procedure for capturing a hostile, over.
    yes: When I eat a piece, does mine have to sit on its plate?
    How one makes for capture a piece?
    yes: does a piece have to take the square of the piece it captures
    how do bishops take other pieces
    yes: do i take with bishops the same way i move them
    yes: does a bishop capture along the diagonal too
    how does a bishop take a piece
    yes: do bishops capture the same way they move
    bishop is killing how
    yes: can the queen capture diagonally
    how does the queen take
    yes: does the queen capture the same way she moves
    queen kills in which way
    yes: does my piece move onto the square of the one it takes
    how do i take somebody piece in chess
    how does eating work
    what does it mean when people say takes
    no: can i capture from a distance without moving my piece
    how are enemy pawns slain in this game
    capture mechanics
    if i land on an enemy what happens
    how do you knock pieces off the board legally
    how does taking work
    how do i kill pieces in chess
    what does capture mean
    how do you eat pieces
    when am i allowed to take something
    no: do you jump over a piece to take it
    yes: are captured pieces removed from the board
    no: can you capture without moving
    how do i gobble up the other guys
    how do you get someone out
    how do i knock his pieces off
    what happens if i land on somebody
    i come from draughts where you hop over things how do you take in chess
    i understand moving but not how you get rid of enemy pieces
    how to beat a figure
    how i can eat the piece of opponent
    how to cut the pieces in chess
    how is working the hitting of figures
    please explain the procedure for capturing
    how is an opposing piece removed from play
    how does one slay an enemy piece
    how are prisoners taken in this war
    how do you yoink a piece
    how do i take out their dudes
    what is the deal with snagging pieces
    capturing
    capture rules
    taking pieces
    teach me how to take things
    what are the rules about taking
    how do pieces attack and take each other
    how does fighting work in chess
    how do you steal the other person pieces
    how do i capture a piece
    how does capturing pieces work
    where does my piece go when it captures
    what happens if i land on an enemy (piece|)
    what does takes mean
    yes: does my piece stay on the square after it captures
    yes: do i land on the square of the piece i capture
    yes: does my piece move to the square of the piece it captures
    yes: does the (bishop|queen) capture the same way it moves
    no: can i capture without moving (my|) (piece|)
    no: can i capture from a distance
  "Capturing is your choice, unlike in": |
    no: Do I have to capture if I can?
    yes: Is capturing optional?
    no: In checkers you must take. Is chess the same?
    When am I forced to capture?
    yes: can i just ignore a free piece
    yes: If a capture is my only legal move, must I play it?
    no: Eating is obligatory in chess?
    no: Grandpa says I have to take his pawn because I'm able to. Is he right?
    yes: May I decline a capture and play something else?
    What if I don't want to take the piece?
    no: Does my pawn have to take when something is on its diagonal?
    What happens if I miss a capture?
    no: Can my opponent huff my piece for failing to take?
    no: Is one obliged to capture a piece whenever the opportunity arises?
    no: Is capturing mandatory?
    no: In checkers you have to take a jump. Do you have to capture in chess?
    no: Can I huff a piece if my opponent misses a capture?
    no: A guy told me I had to take his piece because it was available. Are captures compulsory in chess?
    no: do i have to take something if i can like in checkers
    no: Am I bound by honour to strike whenever a foe is in reach?
    no: Is obligatory eat when I can?
    yes: So captures are optional, right?
    no: In draughts, with which I have some passing acquaintance, capture is obligatory; does the same obligation obtain in chess?
    no: is taking a piece mandatory like in checkers
    no: Am I bound by honour to capture whenever I am able?
    yes: I can eat but I not want eat, is okay?
    no: Is a capture obligatory, as it is in the game of draughts?
    no: Target in range. Do the rules force me to take it, over?
    no: I hate taking the children's pieces, they get so upset, do I have to if I can?
    no: Is capturing a mandatory call whenever it is available?
    no: do i have to eat a piece if i can
    yes: A friend told me you have to capture when it's the only way out of check. Is that right?
    no: I grew up on checkers where you have to jump, so are captures compulsory here too?
    no: Do I have to take somebody if I don't want to?
    no: I am obliged to take when a taking is possible?
    no: do u have to capture if u can
    no: In draughts one is huffed for failing to capture; is there any such penalty in chess?
    no: do i have to capture whenever i can
    no: do i forfeit a piece if i miss a capture like in draughts
    no: is it a must to beat a figure when it is possible
    no: my cousin says i am forced to take whenever possible true
    no: do you have to capture if you can
    no: is taking compulsory like in checkers
    no: is it obligatory to eat
    no: must i slay every foe within my reach
    no: my gran took my piece away because i did not capture with it is that a rule
    forced captures
    no: am i forced to take a piece that is offered
    no: do i have to accept whenever someone offers a queen trade
    no: do i have to accept every trade
    yes: can i (choose|refuse) not to capture
    yes: can i (refuse|ignore|skip) a capture
    yes: can i not capture
    no: do i have to capture (a|) (piece|)
    no: must i capture like in checkers
    no: must a (piece|pawn|knight|bishop|rook|queen) capture (if|) (it|) (can|)
    no: must i capture if i have the chance
    no: must i beat (a|) (piece|)
  "You can never capture your own": |
    no: Can I capture my own piece?
    no: can i eat my own pawn to get it out of the way
    no: Is there friendly fire in chess?
    yes: Is it illegal to take one of my own men?
    no: My king is trapped by my own bishop. Can he take it to escape?
    Why can't I take my own pieces?
    no: May a player remove one of his own pieces by capturing it?
    yes: Can I only capture the other colour?
    no: White figure can kill white figure?
    What happens if I try to capture one of my own guys?
    no: Can my queen take over the square my own pawn is on by knocking it off?
    no: My little brother took his own rook to make room. Is that allowed?
    yes: Are my own pieces off limits for capturing?
    how do i kill my own piece that's blocking me
    no: can i eat my own piece if its in the way
    no: Can I take one of my own pieces to get it out of the way?
    no: can you take your own pieces if theyre in the way
    no: can i knock off my own piece if its in the way
    no: can i take my own piece
    no: I can eat my own piece if he disturbs me the passage?
    no: Could I capture one of my own pieces if it were in my interest to do so?
    no: May I put mine own man to the sword to clear a square?
    no: Is friendly fire possible in chess, over?
    no: My own pieces are forever under my feet, can I take one of them off to make room?
    no: Can I send one o' me own crew to Davy Jones to clear a square?
    no: can i take my own piece if its in the way
    no: I'm forever getting boxed in by my own army, can I take one of my own pieces to make room?
    what if my own piece is on the square i want
    no: Can I capture my own piece to escape checkmate?
    no: Can I take my own piece to get it out of the way?
    no: can i ever take my own pieces
    no: is friendly fire a thing in chess
    no: can i take my own pieces
    no: can i remove my own pawn if it is in my way
    no: is friendly fire on in chess
    no: can you take your own pieces
    no: can i knock off my own guy if he is in the way
    no: can i land on a square my own piece is on
    no: can i capture my own (piece|pawn|knight|bishop|rook|queen)
    no: can a (piece|pawn|knight|bishop|rook|queen|king) capture its own (piece|pawn|knight|bishop|rook|queen)
    no: can i capture my own piece to escape (check|checkmate)
    no: can i capture my own king
    no: can i move to a square occupied by my own piece
    no: can a (piece|pawn|knight|bishop|rook|queen|king) land on its own piece
    no: is there friendly fire
  "A square holds only one piece.": |
    no: Can two pieces be on the same square?
    no: can i stack my pieces
    yes: Is it strictly one piece per square?
    no: Can my king and queen share a square?
    What happens if two pieces end up on the same space?
    no: May my piece stand on an enemy's square without capturing it?
    no: Two figures can stay together in one cell?
    yes: Does moving to a square with an enemy on it always capture, rather than share?
    no: In Ludo you can double up on a spot. Can you in chess?
    What if the square I want is already occupied?
    no: My kid put two pawns on one square to make them stronger. Is that a real rule?
    yes: Does each piece need a square to itself?
    What is the rule about sharing squares?
    no: can two pieces share one square
    no: Can I stack two pieces on one square?
    no: can two things share a square
    no: Can I two figures on one field put?
    no: Can two pieces share a square?
    no: I hope it isn't a silly thing to ask, but may two pieces ever share a square?
    no: Hypothetically, may two of my own pieces occupy one square?
    no: Two piece can stand in same one grid?
    no: Can two pieces share the same address on the board?
    no: Can two pieces share the same square?
    no: can two of my pieces share a square
    no: can i stack one piece on top of another
    no: can two pieces be on the same square
    no: can two (piece|pawn|knight|bishop|rook|queen) share a square
    no: can two pieces (swap|switch) places
    no: can i stack pieces
    no: can i push pieces away
  "A move captures one piece at": |
    no: Can I capture two pieces in one move?
    no: Are there double jumps like in checkers?
    How many pieces can I take in one turn?
    yes: Is it only one capture per move?
    no: can my queen wipe out a whole row at once
    no: Three enemy pawns are lined up on my bishop's diagonal. Can I take them all in one go?
    no: Are chain captures permitted in chess?
    no: Is possible to eat many figures in same turn?
    yes: Do I need two separate turns to take two pieces?
    What's the most pieces a single move can capture?
    no: can u get a double kill
    no: My friend zigzagged his pawn and took three of mine in a turn. Is that legal?
    yes: Is chess different from draughts in having no multiple captures?
    how do i do a combo capture like in checkers
    no: can i take two pieces in one go like in checkers
    no: Is there anything like a double jump in chess?
    no: can u take 2 peices in one mvoe
    no: Can a rook smash through two foes in one charge?
    no: Can a single piece capture two enemy pieces in one move, provided both lie along its path?
    no: Can one stroke fell two foes in the same turn?
    no: In draughts we'd go hop hop hop and take three at once, can you do that in chess?
    no: In one move I can eat two stones like in dama?
    no: can i eat two pieces in one go like checkers
    no: I like a good double jump in checkers, so can I capture twice in one turn in chess?
    no: Can I take two pieces in one move like in checkers?
    no: can you capture two pieces in one move like in checkers
    no: could i ever take two things with one pawn jump
    no: can i take several pieces in a row with one queen move
    how many pieces may i take per turn
    no: can you chain captures like in draughts
    no: can you take two pieces in one move
    how many pieces can be taken in a single turn
    how many pieces can i capture at once
    no: can i capture two pieces (at once|)
    no: can a (piece|pawn|knight|bishop|rook|queen|king) capture two pieces (at once|)
    no: can i capture twice (at once|)
    no: can a (piece|pawn|knight|bishop|rook|queen) keep moving after it captures
    no: can i do a double (capture|jump) like in checkers
    no: can i chain captures (like|) (in|) (checkers|)
    no: Can my piece keep moving after it captures?
    Where does my piece end up after taking something?
    yes: Does my piece have to stop on the square where it captured?
    no: can my rook take a pawn and carry on sliding
    no: Does the capturing piece go back to where it came from?
    yes: Does a capture end my move?
    no: Can I take a piece from a distance without moving mine there?
    After eating, where I put my figure?
    yes: Do I put my piece exactly where the taken one was standing?
    no: My uncle took my knight with his queen and slid her two more squares to safety. Is that allowed?
    no: Do I land on the square behind the piece that I capture?
    When I take, do I stay put or move into its spot?
    yes: Must the capturing piece occupy its victim's square?
    no: can i grab a piece and dip in the same move
    Does the capturing piece always take the place of the piece it has captured?
    no: Do I get another turn after I take something?
    yes: Do I put my piece on the same square as the one I captured?
    yes: When I capture, does my piece end up on the square the other one was on?
    Sorry to interrupt, but when I capture something, where does my own piece end up?
    no: After eat one piece I get one more turn ma?
    no: May a piece continue upon its journey after effecting a capture?
    When I take one of his, and it doesn't happen often, where does my own piece end up?
    This is probably a silly one, but when I capture something, where does my piece end up?
    no: can u keep moving after u take smth
    When I capture something, where does my piece end up?
    yes: do i have to stop when a rook of mine captures
    yes: does the rook stop when it captures
    yes: does a queen have to stop when she takes something
    no: can a piece keep going after it captures
    where does my piece go after it captures
    yes: does a capture count as my move
    no: can a piece keep going after it takes something
    yes: must a (piece|queen|rook|bishop) stop when it captures
    yes: does my turn end after a capture
    yes: does a (rook|bishop|queen) stop when it captures
    yes: does a capture count as my move
  "Any piece can capture any enemy": |
    yes: Can a weaker piece capture a stronger one?
    yes: Can a knight take a queen?
    no: Do point values decide what can capture what?
    Which pieces can capture which?
    no: Is there a ranking like in Stratego, where small pieces can't take big ones?
    yes: Is my rook allowed to take a protected piece?
    Which piece isn't allowed to take a defended piece?
    yes: Can every enemy piece except the king be captured?
    no: Does my piece need to be worth more than the one it takes?
    yes: Horse can eat the tower?
    no: My friend says my bishop can't take his queen because she's higher. Is he right?
    Are there any restrictions on which pieces may take which?
    yes: Is the king the only one that's forbidden to capture something guarded?
    yes: Can a queen capture the other queen?
    yes: Small piece can eat big piece or have level limit?
    can any pc take any other pc
    yes: can a bishop take a rook
    yes: can a queen take the other queen
    yes: can my small pieces take big ones
    yes: is there any piece i am never allowed to capture
    yes: can a weaker piece take a stronger one
    yes: can i capture a piece that has never moved
    which pieces can be taken and which can not
    yes: can a knight take a knight same kind against same kind
    yes: can every piece capture
    yes: can a rook or bishop take a piece that is protected
    which pieces can capture (which|) (pieces|)
    what can capture a (piece|pawn|knight|bishop|rook|queen)
    which pieces can be captured
    yes: can any piece capture any (other|) piece
    yes: can a (knight|bishop|rook|queen) capture a (piece|pawn|knight|bishop|rook|queen)
    yes: can any piece capture the queen
    yes: can a (weaker|smaller) piece capture a (stronger|bigger) piece
    yes: can i capture a protected piece
    yes: can a (knight|bishop|rook|queen|pawn) capture a protected (piece|pawn|knight|bishop|rook|queen)
    yes: can a (piece|knight|bishop|rook|queen) capture a piece behind it
    yes: can a (pawn|rook|knight|bishop) be captured
    yes: can a piece be captured on its starting square
    yes: can i capture a piece that just moved
  "A captured piece is out for": |
    no: Can a captured piece come back?
    How do I get my lost pieces back?
    yes: Is a taken piece gone for the rest of the game?
    no: do pieces respawn
    no: Can I rescue my captured knight?
    yes: Is promotion the only way to get a new piece?
    no: I lost my rook. Can I buy it back by giving up a couple of pawns?
    no: Dead figure can return to the board?
    What ways are there to gain an extra piece during a game?
    yes: Is capture permanent?
    how do i revive my horse
    no: If I take the piece that took my bishop, do I get my bishop back?
    How long does a captured piece have to stay out?
    can i get my dead pieces back
    Can I get my captured pieces back?
    no: can captured pieces respawn
    no: I'm embarrassed to ask, but does a captured piece ever come back onto the board, other than by promotion?
    no: The piece already be eaten, can come back to board?
    Any way to recover captured personnel, over?
    do i get my dead pieces back ever
    no: can dead pieces come back alive
    no: Can my cleric heal a fallen comrade?
    no: do taken pieces ever come back to life
    what happens to a piece after it is taken
    yes: is a taken piece out for the rest of the game
    what happens to a piece when it is taken
    what happen with killed pieces
    what becomes of a captured man
    what fate befalls the fallen
    where do i put captured pieces
    what happens to captured pieces
    where do captured pieces go
    where do the pieces go when they are captured
    yes: is a captured piece out for the rest of the game
    yes: are captured pieces removed from the board
    no: can captured pieces come back
    no: can i trade back captured pieces
  "A piece is protected when another": |
    What does it mean for a piece to be protected?
    yes: Can a protected piece still be captured?
    no: Does defending a piece make it impossible to take?
    How do I know if my piece is defended?
    what does guarded mean in chess
    How does one piece protect another?
    yes: Is my knight protected if my pawn could take whatever captures it?
    My bishop was defended but he took it anyway. How come?
    no: Is protection like a shield that stops the capture?
    What means "the pawn is covered by the tower"?
    What is the point of backing up a piece with another one?
    yes: Does defended just mean that I can take back?
    no: Is my queen invincible as long as something guards her?
    Please define the term "supported piece".
    How do I protect a piece if blocking the square behind it doesn't work?
    How do I protect my pieces?
    yes: am i allowed to take something that is defended
    yes: am i allowed to take a piece that is defended
    no: does defending a piece mean nobody is allowed to take it
    how to know if a figure is protected
    kindly explain what it is for a piece to be defended
    how do you protect a piece
    what is a protected pawn
    what does protect mean
    what does it mean to protect a piece
    what is a protected piece
    how do i protect my pieces
    yes: can the (king|pawn) protect a (piece|pawn|knight|bishop|rook|queen)
  "A piece attacks the squares on": |
    What is a threat in chess?
    What does it mean to attack a piece?
    What's the difference between an attack and a threat?
    yes: Does a piece attack the squares it could capture on?
    no: Is attacking a piece the same as capturing it?
    what does "under attack" mean
    My teacher keeps asking what my opponent is threatening. What does she mean?
    What is an attacked square?
    yes: Is a threat something my opponent could gain next move if I ignore it?
    What means "the horse attacks the queen"?
    no: Does a piece have to be touching mine to be attacking it?
    How do I tell which squares a piece is attacking?
    yes: If I could take a piece next turn, am I attacking it?
    Could you define "threaten" as chess players use it?
    What does it mean to control a square?
    what is the difference between attacking a piece and capturing it
    what is the difference between attacking and capturing
    what does it mean to control a square
    what does attack mean
    what is a threat
    what is the difference between attacking and capturing (a|) (piece|)
  "When a piece is attacked you": |
    What can I do when my piece is attacked?
    no: Do I have to move a piece that is under attack?
    My queen is being attacked, what are my options?
    how do i save my horse from getting taken
    yes: Can I protect an attacked piece instead of moving it?
    no: Is running away the only answer to an attack?
    yes: Can I respond to an attack by making a bigger threat?
    What are the ways of meeting a threat to a piece?
    Enemy wants to eat my tower. What I can do?
    yes: Am I allowed to leave my attacked bishop where it is and do something else?
    no: Do the rules force me to rescue my rook when it's threatened?
    Someone's about to take my guy, help!
    yes: Is taking the attacker one way to save my knight?
    I panic whenever a piece of mine is threatened. What choices should I go through?
    yes: can i answer a threat with a bigger threat
    no: When they attack one of my players, do I always have to retreat him rather than counter-attack?
    whenever something attacks one of my pieces I just panic and run away with it so what other options do I have
    Is it better to defend an attacked piece or move it?
    no: do i have to rescue my queen whenever she is attacked
    what are my choices whenever a piece gets attacked
    what are the ways to rescue an attacked piece
    what do i do when my (piece|pawn|knight|bishop|rook|queen) is attacked
    how do i escape an attack
    yes: can i move a piece to a square that is attacked
    yes: can a (pawn|knight|bishop|rook|queen) move to an attacked square
    no: do i have to move a (piece|pawn|knight|bishop|rook|queen) that is attacked
  "A capture always succeeds. Pieces have": |
    no: Can a capture fail?
    no: Do chess pieces have health points?
    yes: Does the attacker always win when it captures?
    When two pieces fight, who wins?
    no: Does my piece die too when it takes one?
    no: do u roll dice to see if the kill works
    no: Do I need to hit the queen more than once to take her?
    yes: Is my piece unharmed after it makes a capture?
    How much damage does a rook do?
    no: Can a piece fight back to stop itself being taken?
    How is the battle decided when my pawn lands on a stronger piece?
    yes: One hit is enough for kill any figure I capture?
    no: Does a piece get weaker after capturing something?
    how much hp does a knight have
    do pieces have hp or is everything a one shot
    Do my warriors have hit points, or does one blow fell them?
    yes: does the attacker always win the fight
    no: do pieces have hit points
    no: do i lose my own piece too when i capture
    no: do pieces have health
    who wins when two pieces meet
    yes: does the attacker always win (the|) (fight|)
    no: do pieces have health
    no: do pieces have hit points
    no: do i lose my own piece when i capture
  "There is no limit on how": |
    no: Is there a limit to how many pieces one piece can capture in a game?
    How many captures can a single piece make over the whole game?
    yes: Can my queen keep taking pieces turn after turn?
    no: does a pawn only get one kill
    yes: My knight has already taken three pieces. Can it take another?
    no: Does a piece have to rest for a turn between captures?
    yes: May the same piece capture on consecutive moves?
    How many times one figure can eat during the match?
    no: Does a piece get retired after a certain number of captures?
    yes: Could one rook take all eight pawns over the course of a game?
    whats the max kills per piece
    no: My friend says my bishop has used up its captures. Is that a rule?
    yes: Can a piece capture more than once per game?
    no: is there a cooldown on taking stuff
    no: is there a limit on how many pieces one piece can take during a game
    no: is there a limit on how many captures one piece can make in a game
    no: is there a limit on how many pieces a piece can capture
  "Only the king has to keep": |
    yes: Can my queen move through an attacked square?
    yes: Can I move a piece to a square where it can be taken?
    no: Is it illegal to put my rook in danger?
    Which pieces have to stay off attacked squares?
    yes: Is the king the only piece that can't step on to an attacked square?
    no: Does my bishop get captured if it passes through the enemy's line of fire?
    yes: can my horse land somewhere that's under attack
    no: Does the rule about not walking into attack apply to every piece?
    yes: Tower can cross a cell which enemy controls?
    What happens if my rook slides over a square that a pawn is guarding?
    no: My opponent says my queen can't go past squares his bishop covers. Is he right?
    yes: May a pawn advance to a square controlled by an opposing piece?
    no: Can the enemy intercept my piece halfway through its move?
    Apart from the king, who is allowed on threatened squares?
    yes: is a pawn allowed to advance onto an attacked square
    yes: can a (rook|bishop|queen) move through an attacked square
  "Captured pieces wait beside the board": |
    Where do I put the pieces I've captured?
    no: Can I use the pieces I capture as my own?
    What do you do with taken pieces?
    yes: Do captured pieces just sit beside the board?
    no: In shogi you can drop captured pieces. Can you in chess?
    no: can i make his dead queen fight for me
    Where go the eaten figures?
    yes: Should I leave the men I take next to the board until the game ends?
    no: Do captured pieces switch sides?
    I just took my first pawn and I'm holding it. Where does it go?
    no: May I place an opponent's captured knight on the board and play with it?
    What use are the prisoners I've collected?
    no: Do I get to do anything with the pieces I've won?
    is there a graveyard or something for taken pieces
    What I do with the pieces after I capture them?
    where do the dead ones go
    no: Can I turn captured enemies to my cause?
    Where should I put the pieces I've captured?
    What becometh of the fallen once they are borne from the field?
    no: In shogi I can drop captured piece. Chess also can?
    Where do the pieces go when they die?
    no: Can I use the pieces I took from my brother?
    What happens to pieces after they're captured?
    Where should I put the pieces I capture?
    where do i put the men i have taken
    no: can i use the pieces i capture
    no: can i use the pieces i have captured as my own
    no: can i drop a captured piece back on the board like in shogi
    where do the dead pieces go
    no: can i use the pieces i captured as my own
    what do i do with the pieces i have won
    no: can i use the enemy pieces that i captured (as|) (my|) (own|)
  "Every piece but the pawn can": |
    yes: Are you allowed to capture backwards in chess?
    yes: Can my bishop take something that is behind it?
    Which pieces are able to attack behind them?
    no: Do captures always have to go forwards?
    yes: can the horse kill going back toward my side
    no: If I sneak in behind an enemy rook, am I safe because it can't take backwards?
    yes: May a queen retreat and capture in the same move?
    whats the rule on taking in reverse
    yes: Can units capture toward the rear, over?
    yes: can bishops take backwards
    yes: can a bishop capture backwards
    yes: can a rook take a piece behind it
    yes: can rooks capture backwards
    yes: can a king capture backwards
    yes: can i capture backwards with most pieces
    yes: can you eat backwards with the big pieces
    yes: can you capture backwards
    yes: can pieces take backwards
  "To capture on a real board,": |
    On a real set, do I pick up their piece first or mine?
    no: Do I need to announce a capture?
    whats the proper hand technique for taking
    yes: May I remove the enemy piece before moving my own?
    I've only played on a screen. What do I actually do with my hands to take something?
    no: Am I supposed to bash the piece off its square like in the films?
    yes: Is either order fine when swapping my piece for the captured one?
    What's the polite way to take a man off the board?
    What is the correct procedure for taking an opponent's man?
    my son just bashes my men off the board how is it properly done
    how do i physically capture a piece
    no: do i knock over the piece i take
  "Pieces can't push or shove one": |
    no: can i shove a piece out of the way instead of taking it
    no: Can my rook bump an enemy piece back a square?
    no: May I nudge my own pawn aside to make room for the bishop?
    no: does a pawn push the piece in front of it along
    no: Is knocking a piece on to the next square a legal move?
    what happens if i try to barge a piece off its square
    no: Could I displace his knight without capturing it?
    no: can i push a piece out of the way
    no: can pieces push each other

capturing.recapture:
  "To recapture is to take the": |
    What is a recapture?
    no: Do I have to take back when my piece is captured?
    yes: Is it usually a good idea to recapture?
    what does "takes back" mean when commentators talk about a capture
    yes: Can I capture the piece that just took mine?
    no: Is recapturing compulsory?
    yes: He just took my knight and I can take his bishop that did it. Should I, normally?
    What's it called when you take the piece that took yours?
    yes: May I play something else instead of recapturing?
    What means to eat back?
    no: Does a recapture happen automatically?
    yes: can i get revenge on the guy that killed my pawn
    Should I always recapture?
    Could you define the term "retake" in an exchange?
    no: Do I always have to recapture right away?
    no: Were my opponent to capture something, would I be well advised always to recapture at once?
    no: Do I always have to bite back when my piece is eaten?
    no: Do I always need to recapture immediately?
    no: am i obliged to recapture
    no: do i have to take back when someone takes my piece
    what does recapture mean
    should i always recapture
    no: do i have to recapture
    no: do i have to take back when my piece is captured

piece_values:
  "The king has no value": |
    How many points is the king worth?
    what's the value of the king
    no: Does the king have a point value like the others?
    Why is there no number for the king in the piece value list?
    How strong is the king as a fighting piece?
    yes: Is the king priceless?
    no: Is the king worth zero?
    yes: Is the king worth about four pawns in the endgame?
    How much costs the king?
    no: queen is 9 so is the king 10 points
    Were one to rate the king's fighting power in pawns, what would it be?
    no: Is the king worthless as a fighter late in the game?
    no: is the king worth 100 points
    no: is the king worht any points
    Why is the king not given a number of points like the others?
    no: Does the king have a point value?
    no: The king has a value in points like the others?
    Imagine the king had to be assigned a point value; what would it be?
    How many points is the king, dear, as they've left him off the list in my library book?
    King is how many points?
    Why isn't the king given a point value?
    yes: is the king any use as a fighting piece late in the game
    what is my king worth in points
    what is the king worth
    how many points is the king
    which is more important, the king or the queen
    how much is the king worth
    how many points is the king
    why is the king so (weak|important|slow)
    which piece is the most important
    yes: is the king the most important piece
    no: is the king worth points
    no: is the king the strongest piece
    no: is the queen more important than the king
