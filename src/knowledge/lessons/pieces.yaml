# How the pieces move and capture. The format is described in docs/lessons.md.

- id: king
  title: the king
  names: [king, monarch, kng, kig, can the k, can a k, can k, my k, sovereign]
  answers:
    - say: The king moves one square in any direction, and captures the same way. It may never move to a square that an
        enemy piece attacks.
      open: [how does the king move|capture|attack, what can the king do, which piece moves one square in any direction]
      yes_to: [does the king capture the same way it moves]
    - say: "The king can step one square in any direction: forwards, backwards, sideways or diagonally."
      open: [which way can the king move]
      yes_to: [can the king move|capture backwards|forwards|sideways|diagonally|straight,
        can the king move in any direction, can the king move one square, can a king capture left or right]
      no_to: [can the king only move forwards|straight|diagonally]
    - say: The king moves just one square at a time. The one exception is castling, when it moves two.
      open: [how many squares can the king move, how far can the king move, how many squares does the king get to move]
      yes_to: [can the king only move one square (at_a_time)]
      no_to: [can the king move two|three squares, can the king move as far as it likes,
        can the king move like a queen|knight|rook, does the king get extra moves when he is the last piece,
        can a lone king move two squares, can the king move two squares on its first move,
        can the king move two squares to escape check, can the king move two squares diagonally]
    - say: The king can capture any enemy piece next to it, even one that is giving check, provided that piece is not
        protected.
      yes_to: [can the king defend|protect himself, can the king fight, can the king capture|attack (a) (piece),
        can the king capture other pieces, can the king capture|attack a piece|pawn|knight|bishop|rook|queen,
        can the king capture (a) (piece) when in check,
        can the king capture the piece|pawn|knight|bishop|rook|queen that is checking|attacking it,
        can the king capture a piece|pawn|knight|bishop|rook|queen next to it,
        can the king capture an unprotected piece|pawn|knight|bishop|rook|queen, can the king capture to escape check,
        can the king capture a piece that is not protected,
        can the king capture a pawn|piece diagonally|backwards|sideways, can the king beat a pawn|rook|queen,
        can the king capture a pawn|piece that nobody is guarding]
    - say: The king can't take a protected piece, because that would put it in check.
      open: [why cant my king capture a (protected) piece|pawn|knight|bishop|rook|queen]
      no_to: [can the king capture a protected piece|pawn|knight|bishop|rook|queen,
        can the king capture a piece|pawn|knight|bishop|rook|queen that is protected (by) (another) (piece),
        can the king capture if it would be in check after, can the king capture a piece which is protected]
    - say: Two kings can never stand on touching squares, since each would be attacking the other. So one king can't
        check or capture the other.
      open: [how close can the kings get, why cant the kings be next to each other,
        what happens if the kings are next to each other]
      yes_to: [must the kings stay apart, must there be a square between the kings]
      no_to: [can the king give checkmate, can (two) kings stand|be|move next to each other,
        can my king move next to the other|enemy king, can (two) kings touch,
        can a king check|capture|checkmate|attack the (other) king, can a king give check,
        can a king capture the other (one), can a king capture|attack a king, can a king give check to a king,
        can i checkmate with a king, can kings fight each other, can two kings fight]
    - say: The king is never captured. The game ends one step earlier, at checkmate, and a move that leaves your own
        king attacked is simply illegal.
      open: [which piece cant be captured, what happens if my king is captured, what happens when you capture the king,
        why cant you capture the king, how do i capture the king,
        why does the game stop|end before the king is captured, what if my king dies, what if i lose my king]
      yes_to: [is the king the only piece that cant be captured]
      no_to: [can you capture the king, can a piece|pawn|knight|bishop|rook|queen capture the king,
        do you have to capture the king (to) (win), do you win by capturing the king, can i sacrifice|trade my king,
        can the game go on without the king, do you capture the king in checkmate,
        can i capture the king if my opponent ignores check,
        can i capture the king if my opponent doesnt see|notice the check, can my king die,
        is the aim to capture the king, can i play without a king, does the king have lives]
    - say: The king can't jump over anything, and even castling needs the squares between king and rook to be empty.
      no_to: [can the king jump like a knight, can the king jump (a) (piece), can the king move through pieces,
        can the king jump a (own) pawn|knight|bishop|queen, can the king jump out of check]
    - say: The king may move whenever it has a safe square, in check or not.
      yes_to: [can my king move (while) in check, can the king move when not in check, can i move my king any time,
        can the king move after being in check, can the king move back to its starting square, can i move my own king,
        can the king stand in a corner]
      no_to: [can the king only move when in check, does the king have to move]
    - say: The king is the piece that the game is about, so it has no price. As a fighter in the endgame it is worth
        about four pawns.
      open: ["which is more important, the king or the queen", how much is the king worth, how many points is the king,
        why is the king so weak|important|slow, which piece is the most important]
      yes_to: [is the king the most important piece]
      no_to: [is the king worth points, is the king the strongest piece, is the queen more important than the king]
    - say: There is no limit on how often the king, or any other piece, may move in a game.
      open: [how many times can the king move]
      no_to: [is there a limit to how many times i can move my king|piece|queen]
    - say: The king and queen move in the same eight directions, but the king goes one square and the queen as far as
        the way is clear.
      open: [what is the difference between the king and the queen, how is the queens move different from the kings]
      no_to: [do the king and queen move the same]
    - say: The king can't swap places with another piece. The nearest thing is castling, in which the king moves two
        squares and the rook hops over it.
      no_to: [can the king swap|switch places with a piece|pawn|knight|bishop, can i swap my king out of check]
    - say: A king with no safe square is nothing special while another piece can move. If nothing can, it is checkmate
        when the king is in check, and stalemate when it isn't.
      open: [what if my king cant move]
    - say: What matters is whether the square is attacked. The king can stand in front of an enemy pawn, or diagonally
        beside an enemy rook, but never next to the enemy queen or king.
      open: [can the king move next to a (enemy) piece|pawn|rook|bishop|knight]
      yes_to: [can the king stand in front of a (enemy) pawn]
      no_to: [can my king move next to the enemy queen]
    - say: The king doesn't have to be surrounded to be mated. It is enough that it is in check with no way out.
      no_to: [must the king be surrounded (for) (checkmate)]
    - say: The chess king is quite different from a king in draughts. It is there from the start, steps one square in
        any direction and never captures by jumping. It is a modest fighter, and you lose the game if it is checkmated.
      no_to: [is the king like a checkers king, is a chess king the same as in draughts]
    - say: >-
        The king is important as the target, not as a fighter, like a ruler who relies on his army. Its one-square step
        is what makes the game work: a king that moved like a queen would be very hard to checkmate.
      open: [why is the king so weak, why does the king only move one square]
    - say: The king's leap, once a game and in some places like a knight, was a real rule in medieval Europe, and
        something like it survives in traditional Indian play. Castling replaced it, and in modern chess it isn't
        allowed.
      open: [what is the kings leap]
      no_to: [can the king move like a knight once]
    - say: Castling aside, a king has at most three squares to go to from a corner, five from elsewhere on the edge and
        eight from anywhere else. That is why it is easiest to mate in a corner.
      open: [how many squares can a king reach, how many moves does a cornered king have]
    - say: If your opponent leaves their king in check, you don't win by taking it. Point it out, and they must play a
        legal move instead. In a FIDE tournament, capturing the king is itself an illegal move, even in blitz.
      no_to: [can i take the king if they miss check, do i win by taking the king]
    - say: The king protects any friendly piece on a square next to it, since it could recapture there. But it can't
        recapture on a square that the enemy still guards, so a second attacker beats that defence.
      yes_to: [can the king protect other pieces, can a king defend a pawn]
    - say: A lone king gains no extra powers. It still moves one square at a time, still may not step into check, and
        can be checkmated as usual. Its hope is a draw, most often by stalemate.
      no_to: [does a lone king get extra powers, does a lone king move differently]
    - say: Pieces needn't stay together. The king may walk away from his army, and the queen or any other piece may go
        as far from him as its moves allow. Keeping a defender or two near the king is just good sense.
      no_to: [must the queen stay near the king, must my pieces stay together]
    - say: >-
        None of the pieces can capture a king, even one that is in check. They can only attack it: it must then escape,
        and if it can't, that is checkmate and the game ends with the king still on the board.
    - say: A king can capture a queen that stands next to it, provided nothing protects her. If another enemy piece
        guards her, even the enemy king, the capture is illegal.
    - say: >-
        If you put or leave your king where it can be taken, you don't lose it: the move is illegal. Take it back and
        play a legal one, with the same piece if you can. In a tournament the first such slip costs time and the second
        the game.
    - say: A king guards the squares round it against the other king too. So your king can't take a piece that stands
        next to the enemy king.
    - say: Protecting your king doesn't let it stand on an attacked square. A king can't be traded, so a check must be
        ended even if you could recapture.
    - say: Your king can't step into check even to make a threat, to win the queen or because nothing else can move. If
        every move would leave it attacked, the game is already over, by checkmate or stalemate.
    - say: A king can never give check itself, but moving it can uncover a check, or even mate, from a queen, rook or
        bishop behind it. It can also guard the piece that gives mate.
    - say: There is no escape move for a king in check, such as swapping with the queen, jumping like a knight or going
        two squares. It has only its usual one-square step.
  diagram:
    fen: 7k/8/8/8/3K4/8/8/8 w
    reach_of: d4
    caption: The white king can step to any of the eight squares around it.
  exercise:
    fen: 7k/8/1p6/2p5/3Kp3/8/8/8 w
    task: The white king can capture one of the two pawns beside it. Take that one.
    solutions: [Kxe4]
    hint: A king may never take a protected piece.
    moral: The other pawn was protected, so the king could not take it.

- id: queen
  title: the queen
  names: [queen, lady, quen, qeen, quene, dame, reina, can the q, can a q, can q, my q]
  answers:
    - say: >-
        The queen moves any number of squares in a straight line: forwards, backwards, sideways or diagonally. She can't
        jump, and she is the strongest piece.
      open: [how does the queen move|capture|attack, what can the queen do,
        which piece moves in any direction (as_far_as) (it) (likes), why is the queen so powerful|strong]
    - say: The queen goes in any of the eight directions, as far as the way is clear, like a rook and a bishop in one.
      open: [how far can the queen move, how many squares can the queen move, which way can the queen move,
        which piece moves (both) straight and diagonally, what is the queens range]
      yes_to: [can the queen move|capture backwards|forwards|sideways|diagonally|straight,
        can the queen move in any direction, can the queen move as far as she likes, can the queen move one square,
        can the queen move like a rook|bishop|king, is the queen a rook and a bishop combined,
        can the queen move two|three squares, can the queen move as far as she likes on a clear line|diagonal,
        can a queen capture left or right, can the queen go in all eight directions,
        can a queen cross the whole board (in_one_move)]
      no_to: [is there a limit on how far the queen can move, can the queen only move diagonally|straight|forwards]
    - say: The queen can't jump. She stops before a piece of her own, or captures the first enemy piece in her path.
      no_to: [can the queen jump (a) (own) (piece|pawn|knight|bishop|rook|queen),
        can the queen move through (own) pieces|pawns, can the queen jump to capture]
    - say: The knight's L is the one move that the queen lacks. She goes in straight lines only, and can't turn during a
        move.
      open: [what cant the queen do]
      no_to: [can the queen turn mid|during a move, can the queen zigzag, can the queen move like a knight,
        can the queen move in an l shape, can the queen move like all the (other) pieces,
        can the queen change direction, can the queen turn a corner, can the queen teleport (to) (any) (square),
        can the queen move to any square, can the queen change direction in the middle of a move]
    - say: The queen is the strongest piece, worth about nine pawns.
      open: [which piece is the strongest, what is the best piece, which piece is worth the most,
        which piece is the best]
      yes_to: [is the queen the strongest (piece), is the queen stronger than the king]
      no_to: [is the rook|knight|bishop|pawn the strongest (piece), is the king stronger than the queen]
    - say: The queen can be captured like any other piece, even by a pawn, and nobody has to warn you. The game goes on
        without her.
      open: [what happens if my queen dies, what happens if i lose my queen, what happens when my queen is captured]
      yes_to: [can you capture the queen, can i play (on) without a queen]
      no_to: [do i have to say anything when i attack the queen, do i have to move my queen when it is attacked,
        can the queen be in check, can the queen be checkmated, must i warn when attacking the queen]
    - say: The queen may move as soon as a pawn has opened a line for her. Bringing her out early is legal, though she
        is easily chased about.
      yes_to: [can i move my queen on my second turn, can the queen move early]
    - say: Any piece or pawn, of either colour, blocks a queen, rook or bishop. If it is an enemy, it can be captured
        instead.
      open: [what stops|blocks a rook|bishop|queen (from) (moving)]
      yes_to: [can a pawn|piece|knight block a queen|rook|bishop, does my own pawn|piece block my bishop|rook|queen,
        can a queen|rook|bishop be blocked]
      no_to: [can a rook|bishop|queen capture a piece behind another (piece)]
    - say: The queen began as a weak piece that moved one square diagonally. She got her modern move in Spain in the
        late 1400s.
      no_to: [was the queen always so powerful]
    - say: >-
        "Gardez" is an old warning that the queen is attacked. It is no part of the rules, and nobody needs to say it.
      open: [what does gardez mean]
      no_to: [do i have to say gardez]
    - say: A queen, rook or bishop may stop on any empty square along its line. It needn't go as far as it can.
      yes_to: [can the queen|rook|bishop stop halfway|anywhere, can the queen|rook|bishop stop in the middle]
    - say: >-
        The queen outguns the king because the two have different jobs: he is the prize and she is the fighter. She
        began as his weak adviser, and got her long move in the late 1400s, which made the game faster. His step stayed
        the same.
      open: [why is the queen stronger than the king, why is the queen so powerful]
    - say: On an empty board a queen reaches 27 squares from the centre and 21 from a corner. A rook reaches 14 from
        anywhere, and a bishop 13 from the centre but only 7 from a corner.
      open: [how many squares can a queen reach, how many squares does a rook control]
    - say: A queen can capture a knight that stands on her rank, file or diagonal with nothing between. But a knight
        that is attacking her is never on one of those lines, so she can't take that one at once.
  diagram:
    fen: 8/7k/8/8/3Q4/8/8/1K6 w
    reach_of: d4
    caption: From the centre the queen reaches 27 squares.
  exercise:
    fen: 8/r4ppk/7p/8/3Q4/8/5PPP/6K1 w
    task: Capture the black rook with the white queen.
    solutions: [Qxa7]
    hint: Look along her diagonals.
    moral: She moved like a bishop that time, and could move like a rook the next.

- id: rook
  title: the rook
  names: [rook, tower, turret, the castle, a castle, my castle, your castle, his castle, their castle, two castles,
    castle piece, castle looking, castle shaped, castle thing, do castles, can castles, are castles, about castles,
    little castle, rok, rock, ruck, rooke, elephant, can the r, can an r, my r, battlements]
  answers:
    - say: The rook moves any number of squares in a straight line, along a rank or a file. It can't jump, and it
        captures by landing on the first enemy piece in its path.
      open: [how does the rook move|capture|attack, what can the rook do, how do the pieces in the corner move,
        which piece moves (only) straight, which piece looks like a tower, what is the rook called,
        what do the corner pieces do]
      yes_to: [does the rook move along ranks and files, does the rook move like a plus,
        does the rook capture the same way it moves]
    - say: The rook goes forwards, backwards or sideways, one square or many, as far as the way is clear.
      open: [how far can the rook move, how many squares can the rook move, which way can the rook move,
        can the rook only move one square]
      yes_to: [can the rook move|capture backwards|forwards|sideways|straight, can the rook move as far as it likes,
        can the rook move one square, can the rook only move straight, can the rook move two|three squares,
        can the rook cross the whole board (in_one_move), can a rook reach every square, can a rook visit every square,
        can a rook capture left or right, can the rook move left, can the rook move in straight lines]
      no_to: [must the rook move all the way, can the rook only move forwards]
    - say: The rook never moves diagonally, and never turns a corner in one move. It keeps to one rank or file.
      no_to: [can the rook move|capture diagonally, can the rook move in any_direction|l_shape,
        can the rook change direction, can the rook turn a corner, can the rook move like a bishop|knight,
        can the rook move forwards and then sideways (in_one_move)]
    - say: The rook can't jump over pieces. It passes over its own king in castling, but that is the only exception.
      open: [can the rook jump the king]
      no_to: [can the rook jump (a) (own) (piece|pawn|knight|bishop|rook|queen),
        can the rook move through (own) pieces|pawns, can (two) rooks move through each other]
    - say: >-
        "Rook" comes from rukh, the Persian name for the chariot. Many people call it a castle, but players keep that
        word for the move castling.
      open: [why is it called a rook, is it called a rook or a castle]
      yes_to: [is a rook the same as a castle, is the castle called a rook]
    - say: Rooks come out last. Develop the knight and bishop, castle, and then slide the rooks along the back rank to a
        file with no pawns in the way.
      open: [how do i get my rooks out, how do i bring|develop my rooks, why cant my rook move (at) (the) (start)]
    - say: The rook slides along ranks and files, and the bishop along diagonals. A rook can get to all 64 squares and a
        bishop to only the 32 of its colour, which is one reason why the rook is worth more.
      open: [how do the rook and bishop differ, why is a rook better than a bishop]
    - say: Two rooks can't move together, swap places or jump over each other. Lined up they protect one another, but
        each moves alone, on its own turn.
  diagram:
    fen: 7k/8/8/8/3R4/8/8/K7 w
    reach_of: d4
    caption: The rook reaches every square of its rank and its file.
  exercise:
    fen: 7k/6pp/8/1n6/8/8/6PP/1R4K1 w
    task: Capture the black knight with the white rook.
    solutions: [Rxb5]
    hint: The rook slides straight up the b-file.
    moral: The rook slid up the file and took the knight's place.

- id: bishop
  title: the bishop
  names: [bishop, pointy hat, pointy one, pointy piece, pointed hat, pointy, priest, mitre, bish, bishup, slit, runner,
    alfil]
  answers:
    - say: The bishop moves any number of squares diagonally. It can't jump, and it stays on squares of one colour for
        the whole game.
      open: [how does the bishop move|capture|attack, what can the bishop do, which piece only moves diagonally,
        what is the diagonal piece called]
      yes_to: [does the bishop move in an x]
    - say: The bishop goes along any diagonal, forwards or backwards, as far as the way is clear.
      open: [how far can the bishop move, how many squares can the bishop move, which way can the bishop move,
        can the bishop only move one square]
      yes_to: [can the bishop move|capture backwards|diagonally, can the bishop move as far as it likes,
        can the bishop move one square, can the bishop only move diagonally, can the bishop move two|three squares,
        must the bishop move diagonally, can the bishop move forwards diagonally]
      no_to: [can the bishop only move forwards, is the bishop limited to two squares]
    - say: The bishop moves only on diagonals, never straight along a rank or file.
      no_to: [can the bishop move in any_direction|l_shape, can the bishop change direction,
        can the bishop move like a rook|knight, can the bishop bounce off the edge, can the bishop zigzag (in_one_move),
        can the bishop turn a corner, can the bishop move|capture sideways|straight,
        can the bishop move straight forwards like a rook]
    - say: A diagonal is all one colour, so a bishop stays on the colour it started on. Each side has one for the light
        squares and one for the dark.
      open: [why does the bishop stay on one|the_same colour, what is a light|dark squared bishop,
        why do i have two bishops]
      yes_to: [does a bishop stay on one colour (for) (the) (entire) (game),
        does a bishop (always) stay on the same|own colour, must a bishop stay on one colour,
        is a bishop stuck on one colour, is a bishop limited to half the board,
        does each player have a bishop for each colour]
      no_to: [can a bishop change (square) colour, can a bishop move to another|opposite colour,
        can a white (squared) bishop move to a black square, can a bishop reach every square,
        do both bishops start on the same colour, can a dark (squared) bishop capture on a light square]
    - say: The bishop can't jump. A piece on its diagonal stops it, though it may capture that piece if it is an enemy.
      open: [why cant my bishop move (at) (the) (start), why are bishops stuck (behind) (pawns) at the start]
      no_to: [can the bishop jump (a) (own) (piece|pawn|knight|bishop|rook|queen),
        can the bishop move through (own) pieces|pawns]
    - say: Your two bishops start on opposite colours and stay there, so they never meet or protect each other. Two on
        one colour means a promotion, or a slip somewhere.
      open: [why are (both) my bishops on the same colour]
      no_to: [can my (two) bishops protect each other]
    - say: Only the squares on the diagonal itself matter. A bishop or queen slips between two pieces that stand on
        either side of its path.
      yes_to: [can a bishop|queen move|squeeze (diagonally) between two pawns|pieces]
    - say: A bishop goes forwards only on a diagonal, never straight ahead.
      open: [can the bishop move forwards]
    - say: The piece began as an elephant. In England its split top was taken for a bishop's hat, or mitre, and the name
        stuck.
      open: [why is it called a bishop, why does the bishop have a cut (in) (his) (head),
        what is the name of the elephant that goes diagonally]
    - say: A bishop can take an enemy bishop only if both travel on squares of the same colour.
      open: [can a white bishop capture a black bishop, can a black bishop capture a white bishop]
    - say: The bishop's diagonal move is inherited. Its ancestor, the elephant, leapt two squares diagonally, and in the
        late 1400s that became a slide of any length. It makes a natural partner for the rook, which goes straight.
      open: [why do bishops move diagonally, why cant the bishop go straight]
    - say: A bishop keeps to one diagonal for the whole of a move. It can't turn a corner, zigzag or bounce off the
        edge, so changing direction takes a second move.
      no_to: [can a bishop turn a corner, can a bishop zigzag]
  diagram:
    fen: 8/7k/8/8/3B4/8/8/1K6 w
    reach_of: d4
    caption: The bishop reaches every square of its two diagonals.
  exercise:
    fen: 6k1/5ppp/r7/8/8/8/5PPP/5BK1 w
    task: Capture the black rook with the white bishop.
    solutions: [Bxa6]
    hint: Follow the diagonal up and to the left.
    moral: The bishop crossed the board along its diagonal.

- id: knight
  title: the knight
  names: [knight, horse, horsey, horsie, horsy, pony, night, nite, knite, horse head, stallion, kight, knght, cavalier,
    springer, caballo, can the n, can an n, my n, animal piece]
  answers:
    - say: >-
        The knight moves in an L: two squares along a rank or file, then one to the side. It is the only piece that
        jumps over others.
      open: [how does the knight move, what can the knight do, which piece moves in an l shape,
        what is the l shape (move), what is the horse called, how many squares does the knight move,
        how far can the knight move, why does the knight move in an l shape, where can the knight land|go,
        why does the knight move like that, how do i remember the knights move]
      yes_to: [does the knight (always) move in an l shape, can the knight only move in an l shape,
        is the horse called a knight, does the knight move two squares and then one sideways]
    - say: The knight is the only piece that jumps. It leaps over pieces of either colour, so it can't be blocked.
      open: [which piece can jump (other) (pieces), what makes the knight different from the other pieces]
      yes_to: [can the knight jump (a) (own) (piece|pawn|knight|bishop|rook|queen),
        can the knight jump enemy|two pieces, is the knight the only piece that can jump,
        can the knight move through pieces, can the knight move when surrounded, can any piece jump,
        can the knight jump the king, can the knight jump two pieces at once, can the knight escape when surrounded,
        can the knight move when surrounded on all sides]
      no_to: [can any piece besides the knight jump, can other pieces jump, can you block a knight, can all pieces jump,
        must the knight jump (a) (piece), does the knight need an empty path, can a knight be blocked,
        can pieces move through each other]
    - say: The knight captures only on the square where it lands, which can't be one that its own side holds. Pieces
        that it jumps over are unharmed.
      open: [how does the knight capture|attack, what happens to the pieces that the knight jumps]
      yes_to: [does the knight (only) capture where it lands]
      no_to: [can the knight land on my own piece, does the knight capture the pieces it jumps,
        do you capture (pieces) by jumping, does the knight capture pieces on its path|through,
        can the knight capture a piece next to it, can the knight land on my own pawn,
        can the knight check a king next to it]
    - say: The knight's L can point any way, backwards and sideways included. From the centre it reaches eight squares,
        from a corner only two.
      open: [which way can the knight move, how many squares can a knight reach|attack,
        how many moves does a knight have from the corner]
      yes_to: [can the knight move one and then two, can the knight move|capture|jump backwards|sideways|forwards,
        can the knight move in any direction, can the knight move one square first and then two,
        can the l shape go backwards|sideways, can the l be upside down]
      no_to: [can the knight only move forwards]
    - say: The knight always makes its whole L. It can't go in a straight line or along a diagonal, or stop part of the
        way.
      no_to: [can the knight move|capture diagonally|straight, can the knight move (only) one square,
        can the knight stop halfway, can the knight move as far as it likes,
        can the knight stop halfway through its jump, can the knight move diagonally like a bishop,
        can the knight make a longer|bigger l, can the knight jump twice in one turn,
        can the knight make two jumps in one turn]
    - say: A knight lands on the opposite colour with every move, which is a handy way to check that you have moved it
        correctly. Given enough moves, it can reach every square.
      yes_to: [does the knight (always) change colour (every_move),
        does the knight (always) land on another|opposite colour, can the knight reach every square,
        can a knight visit every square (on) (the) (board)]
      no_to: [can the knight land|stay on the same colour]
    - say: '"A knight on the rim is dim": from the edge it reaches four squares at most, against eight from the centre.'
      open: [why is a knight on the edge bad|dim, where should i put my knights, where are knights best]
      yes_to: [should i keep my knights away|off (from) the edge|corner]
      no_to: [should i put my knight on the edge|corner]
    - say: The piece stands for a mounted knight, so it is carved as a horse's head. Calling it the horse is common, and
        everyone will understand.
      open: [why is it called a knight, why does the knight look like a horse]
      yes_to: [is the knight the same as the horse]
      no_to: [does it matter which way the knight faces]
    - say: >-
        Two squares and then one, or one and then two: both describe the same L and reach the same squares.
      open: [does it matter if the knight moves one then two or two then one]
    - say: The knight's L covers three squares, two one way and then one to the side. It never goes three in a straight
        line.
      open: [does the knight move three squares]
    - say: A knight may land on an enemy piece, which captures it, but never on one of its own side.
      open: [can the knight land on a piece]
    - say: The way a knight faces makes no difference to its moves. Point it forwards or sideways, as you like. To turn
        one during a serious game, wait for your own move and say "I adjust" first.
      open: [which way should the knights face]
      no_to: [does it matter which way knights face]
    - say: >-
        Another way to see the knight's move: one square straight, then one diagonally, heading away from where it
        began. From d4 it reaches b3, b5, c2, c6, e2, e6, f3 and f5.
      open: [explain the knight move another way, where can a knight go from d4]
    - say: The knight has had its leap since the earliest chess, and it suits a horse. It lands on just those nearby
        squares that a queen in its place couldn't reach, so it does a job that no other piece can.
      open: [why does the knight move in an l, why can knights jump]
    - say: A knight needn't have anything to jump over. It makes the same move whether the squares between are empty or
        full, and even a knight that is completely surrounded can leap out.
      yes_to: [can a surrounded knight move]
      no_to: [does a knight have to jump something]
    - say: On an empty board a knight can reach any square in six moves at most. The square beside it takes three, one
        diagonally next to it usually two, and one that is two squares away on a diagonal takes four.
      open: [how many moves does a knight need, how fast can a knight cross the board]
    - say: To get used to the knight, put one alone on the board and point to every square that it can reach. Then pick
        a target and hop there in as few moves as you can, or scatter some pawns and capture them one by one.
      open: [how do i practise knight moves, how can i get used to the knight]
    - say: >-
        The knight's tour is a puzzle: move a knight round an empty board so that it visits all 64 squares exactly once.
        It can be done from any square. A good method is always to jump to the square with the fewest ways onward.
      open: [what is the knights tour, how do i solve the knights tour]
    - say: A piece standing beside a knight can't block its leg, as it would in Chinese chess. In ordinary chess only
        the landing square matters.
  diagram:
    fen: 7k/8/8/8/3N4/8/P7/K7 w
    reach_of: d4
    caption: The knight reaches eight squares, each an L away.
  exercise:
    fen: 6k1/5ppp/8/8/8/2r5/PPP2PPP/1N4K1 w
    task: Capture the black rook with the white knight.
    solutions: [Nxc3]
    hint: Two squares up and one to the right, over the pawns.
    moral: The knight jumped over its own pawns.

- id: pawn
  title: the pawn
  names: [pawn, little ones, little guys, little pieces, small ones, small pieces, small guys, little men,
    little dudes, tiny ones, short ones, smallest piece, foot soldier, soldier, prawn, pon, pwan, pawm, paun, peon,
    front row pieces, front row guys, pown]
  answers:
    - say: A pawn moves one square straight forward, or two from its starting square. It captures differently, one
        square diagonally forward, and it never goes backwards.
      open: [how does the pawn move, what can the pawn do, how do the pieces in the front row move,
        which way do pawns move, what are the pieces in the front row called]
      yes_to: [can a pawn move forwards|straight, can a pawn move one square]
    - say: A pawn never moves or captures backwards. It is the only piece that can't retreat.
      open: [which piece cant move backwards]
      yes_to: [can pawns only move forwards, must pawns move forwards,
        is the pawn the only piece that cant move backwards]
      no_to: [can a pawn move|capture|attack backwards, can a pawn capture diagonally backwards,
        can a pawn move diagonally backwards, can a pawn go back, can a pawn capture a piece behind it,
        can a pawn move in any direction, can all pieces move backwards, can a pawn turn around,
        can a pawn beat backwards, can a pawn be on its own back row]
    - say: A pawn never moves sideways. It changes file only by capturing, one square diagonally forward. Even en
        passant, which takes a pawn standing beside it, is a diagonal move.
      open: [can a pawn capture a piece|pawn next to it]
      no_to: [can a pawn move sideways, can a pawn capture a knight|bishop|rook|queen next to it,
        can a pawn capture sideways, can a pawn move left]
    - say: A pawn captures one square diagonally forward, to the left or right, and never straight ahead.
      open: [how does a pawn capture|attack, which way do pawns capture,
        why cant my pawn capture forwards, can a pawn capture left or right]
      yes_to: [can a pawn capture|attack diagonally, do pawns only capture diagonally, must a pawn capture diagonally,
        can a pawn capture in both directions,
        can a pawn move diagonally to capture, can a blocked pawn capture (diagonally), can a pawn beat diagonally]
      no_to: [can a pawn capture|attack straight_ahead|straight,
        can a pawn capture the piece|pawn|knight|bishop|rook|queen in front (of) (it),
        can a pawn capture the piece|pawn|knight|bishop|rook|queen straight ahead,
        do pawns capture the same way they move, can a pawn capture two squares (diagonally),
        can a pawn capture the piece|pawn|knight|bishop|rook|queen blocking it,
        does a pawn protect|attack the square in front (of) (it), does a pawn protect the square straight ahead,
        can a pawn capture two squares (diagonally) on its first move, can a pawn beat forwards|straight,
        can a pawn move two squares diagonally]
    - say: A pawn goes diagonally only when it captures; otherwise it moves straight ahead. En passant is the one
        capture that lands it on an empty square.
      open: [when can a pawn move diagonally, can a pawn move diagonally, can a pawn move diagonally to an empty square]
      yes_to: [can a pawn only move diagonally when capturing]
      no_to: [can a pawn move diagonally without capturing]
    - say: Each pawn may advance two squares on its own first move, however late in the game, if both squares are empty.
      open: [when can a pawn move two squares, how many squares can a pawn move, how far can a pawn move,
        why can pawns move two squares (first), what is special about a pawns first move, what is the double step]
      yes_to: [can every pawn move two on its first move, can a pawn move two at the start,
        can a pawn move two squares (on) (its) (first) (move), can a pawn move two squares at the start,
        can all pawns move two squares, can a pawn only move two squares on its first move,
        can a pawn that has not moved go two squares, can an unmoved pawn move two squares (late) (in) (the) (game),
        can black|white pawns move two (squares)]
      no_to: [can a pawn move two squares and capture (at_once),
        is the two square move only for the first pawn (you) (play)]
    - say: The two-square step is a choice. A pawn may always go just one.
      yes_to: [can a pawn move one square on its first move]
      no_to: [must a pawn move two squares (on) (its) (first) (move), is the double step compulsory]
    - say: Once a pawn has moved, it goes only one square at a time. Two squares is the most it ever goes, and only from
        its starting square.
      no_to: [can a pawn move two squares again|later, can a pawn move two squares after its first move,
        can a pawn move two squares if it has moved, can a pawn always move two squares (every_move),
        can a pawn move three|four squares, can a pawn move as far as it likes,
        can a pawn move two squares on its second move, can a pawn move two squares after moving one square,
        can a pawn move one square and then two]
    - say: A pawn with any piece directly in front of it is blocked. It can't jump over or take that piece, and moves
        again only when the square clears or it can capture diagonally.
      open: [what happens when a pawn is blocked, what happens when two pawns meet|face (each) (other),
        why cant my pawn move (forwards), what if a piece is in front of my pawn, why is my pawn stuck,
        how do i unblock a pawn]
      yes_to: [can a pawn be blocked, is a pawn stuck if a piece is in front (of) (it)]
      no_to: [can a pawn jump (a) (own) (piece|pawn|knight|bishop|rook|queen),
        can a pawn jump a piece|pawn|knight|bishop|rook|queen on its first move, can a pawn move through pieces,
        can a pawn move (forwards) if it is blocked, can a pawn move two squares if it is blocked,
        can a pawn move (two) (squares) if a piece is in front, can a pawn push a piece out of the way,
        can a pawn go round a piece|obstacle]
    - say: A pawn can capture any enemy piece, even the queen. Only the king is never captured, though a pawn can check
        it.
      yes_to: [can a pawn capture (a) (piece), can a pawn capture a piece|pawn|knight|bishop|rook|queen,
        can a pawn capture bigger|stronger pieces, can a pawn beat a queen|knight|bishop|rook]
      no_to: [can pawns only capture (other) pawns]
    - say: Players often keep the word "piece" for everything but the pawns, so "winning a piece" means a knight or
        bishop. In the rules, all of them are pieces.
      open: [is a pawn a piece, why are pawns not called pieces]
    - say: After a capture a pawn stays on its new file and carries on straight up it, one square at a time.
      open: [where does a pawn go after it captures]
      yes_to: [does a pawn stay|carry on its new column after capturing, can a pawn change column]
      no_to: [must a pawn go back to its (original) column after capturing]
    - say: >-
        Each side's pawns move away from their own player: White's towards rank 8 and Black's towards rank 1.
      open: [which way do black|white pawns move]
    - say: All eight pawns follow the same rules. One on the edge just has a single diagonal to capture on, not two.
      yes_to: [do (all) (edge) pawns follow the same rules, do all pawns move the same,
        does a pawn on the edge only attack one square]
    - say: A pawn needs five moves to reach the last rank if it starts with the two-square step, and six if not.
      open: [how many moves does a pawn need to promote, how many moves does a pawn need to reach the other side]
    - say: When more than one capture is possible, you choose which to make, or make none.
      open: [what if a pawn can capture two (different) pieces]
      yes_to: [can i choose which piece to capture, if a pawn can capture two pieces can i choose]
    - say: A pawn may use its two-square step to pass an enemy pawn on the next file, but that pawn can then take it en
        passant.
      yes_to: [can a pawn move two squares past another|enemy pawn]
    - say: The word "pawn" comes from an old word for a foot soldier. Each side has eight, one for each file.
      open: [why is it called a pawn, why are there so many pawns]
    - say: The pawn has captured diagonally since the earliest chess, and the reason isn't recorded. Picture a soldier
        striking past his shield. The effect is that pawns block each other head on and guard each other in chains.
      open: [why do pawns capture diagonally, why cant pawns take straight ahead]
    - say: The pawn's two-square step was added in medieval Europe to speed up the opening, as the armies were slow to
        meet. It is limited to each pawn's first move, which is enough to reach the centre.
      open: [why can pawns move two squares, why only two squares on the first move]
    - say: Pawns have gone only forwards since chess began, like foot soldiers who may not retreat. It makes every pawn
        move permanent and keeps the game moving on, and promotion is the reward for getting across.
      open: [why cant pawns move backwards, why do pawns only go forward]
    - say: A pawn may capture on its very first move, one square diagonally forward as usual. It can't capture with the
        two-square step or go two squares diagonally, and after capturing it has lost that step.
      yes_to: [can a pawn capture on its first move]
      no_to: [can a pawn capture two squares away]
    - say: A pawn can never stand on either back rank. It starts on its second rank and only goes forwards, and on
        reaching the far rank it is at once replaced by another piece. So pawns are found only on ranks 2 to 7.
      open: [which ranks can pawns stand on]
      no_to: [can a pawn be on the first rank]
    - say: A pawn's two-square step can never capture, either straight ahead or diagonally. Both squares must be empty,
        and a capture is always exactly one square diagonally forward.
    - say: A pawn's two-square step may give check or attack a piece from the square where it lands. It may also cross
        an attacked square; only an enemy pawn can punish that, by en passant.
    - say: >-
        A king can capture an unprotected pawn from any side: in front, behind, beside or diagonally. It just can't stop
        on either of the two squares that the pawn attacks.
    - say: A pawn never turns round at the far end and walks back. It is promoted there, and the new piece moves in its
        own way.
    - say: Two pawns that meet head on simply block each other. Neither is captured or removed, and they stay there
        until one is taken or can capture diagonally.
  diagram:
    fen: 4k3/8/8/8/8/3p1p2/4P3/K7 w
    reach_of: e2
    caption: The white pawn can advance one square or two, or capture diagonally on either side.
  exercise:
    fen: 6k1/8/8/3rp3/4P3/8/8/6K1 w
    task: Capture something with the white pawn.
    solutions: [exd5]
    hint: Pawns capture diagonally, never straight ahead.
    moral: The black pawn blocked the way, but the rook stood on the diagonal.

- id: capturing
  title: capturing
  names: [capture, take, taken, took, eat, ate, eaten, kill, knock out, knock off, take out, remove, captur, capure,
    destroy, die, dead, grab, steal, dies, captured, nab, snag, kick off the board, bump off, gobble, slay,
    beat a piece, beat a figure, beat pieces, beat figures, wipe out]
  answers:
    - say: You capture by moving your piece on to a square held by an enemy piece, which leaves the board for good.
        Every piece captures the way it moves, except the pawn, which captures diagonally.
      open: [how do i capture a piece, how does capturing pieces work, where does my piece go when it captures,
        what happens if i land on an enemy (piece), what does takes mean]
      yes_to: [does my piece stay on the square after it captures, must pieces capture the way they move,
        do i land on the square of the piece i capture, do pieces capture the same way they move,
        does my piece move to the square of the piece it captures, do most pieces capture the same way they move,
        does the bishop|queen capture the same way it moves]
      no_to: [can i capture without moving (my) (piece), can i capture from a distance]
    - say: Capturing is your choice, unlike in draughts. You have to capture only when no other move is legal.
      yes_to: [can i choose|refuse not to capture, can i refuse|ignore|skip a capture, can i not capture]
      no_to: [do i have to capture (a) (piece), must i capture like in checkers,
        must a piece|pawn|knight|bishop|rook|queen capture (if) (it) (can),
        is there huffing (if) (i) (miss) (a) (capture), is there a penalty for not capturing,
        must i capture if i have the chance, must i beat (a) (piece)]
    - say: You can never capture your own pieces, or move on to a square that one of them holds.
      no_to: [can i capture my own piece|pawn|knight|bishop|rook|queen,
        can a piece|pawn|knight|bishop|rook|queen|king capture its own piece|pawn|knight|bishop|rook|queen,
        can i capture my own piece to escape check|checkmate, can i capture my own king,
        can i move to a square occupied by my own piece,
        can a piece|pawn|knight|bishop|rook|queen|king land on its own piece, is there friendly fire]
    - say: A square holds only one piece. Moving to an enemy's square captures it, and your own pieces' squares are
        closed to you.
      no_to: [can two pieces be on the same square, can two piece|pawn|knight|bishop|rook|queen share a square,
        can two pieces swap|switch places, can i stack pieces, can i push pieces away]
    - say: A move captures one piece at most, and ends on that square. There are no chain captures as in draughts.
      open: [how many pieces can i capture at once]
      no_to: [can i capture two pieces (at_once),
        can a piece|pawn|knight|bishop|rook|queen|king capture two pieces (at_once), can i capture twice (at_once),
        can a piece|pawn|knight|bishop|rook|queen keep moving after it captures,
        can i do a double capture|jump like in checkers, can i chain captures (like) (in) (checkers)]
    - say: Any piece can capture any enemy piece but the king, whatever their values. Only a king is barred from taking
        a protected piece.
      open: [which pieces can capture (which) (pieces), what can capture a piece|pawn|knight|bishop|rook|queen,
        which pieces can be captured]
      yes_to: [can any piece capture any (other) piece,
        can a knight|bishop|rook|queen capture a piece|pawn|knight|bishop|rook|queen, can any piece capture the queen,
        can a weaker|smaller piece capture a stronger|bigger piece, can i capture a protected piece,
        can a knight|bishop|rook|queen|pawn capture a protected piece|pawn|knight|bishop|rook|queen,
        can a piece|knight|bishop|rook|queen capture a piece behind it,
        can a pawn|rook|knight|bishop be captured, can a piece be captured on its starting square,
        can i capture a piece that just moved]
    - say: A captured piece is out for the rest of the game. The only way to gain a new piece is to promote a pawn.
      open: [where do i put captured pieces, what happens to captured pieces, where do captured pieces go,
        where do the pieces go when they are captured]
      yes_to: [is a captured piece out for the rest of the game, are captured pieces removed from the board]
      no_to: [can captured pieces come back, can i trade back captured pieces]
    - say: A piece is protected when another of its side could capture whatever takes it. It can still be taken, but at
        a price.
      open: [what does protect mean, what does it mean to protect a piece, what is a protected piece,
        how do i protect my pieces]
      yes_to: [can the king|pawn protect a piece|pawn|knight|bishop|rook|queen]
    - say: A piece attacks the squares on which it could capture. A threat is something that a player would gain next
        move if you did nothing about it.
      open: [what does it mean to control a square, what does attack mean, what is a threat,
        what is the difference between attacking and capturing (a) (piece)]
    - say: When a piece is attacked you can move it, protect it, block the line, capture the attacker or make a bigger
        threat. Only the king has to be saved, and any other piece may move to an attacked square.
      open: [what do i do when my piece|pawn|knight|bishop|rook|queen is attacked, how do i escape an attack]
      yes_to: [can i move a piece to a square that is attacked,
        can a pawn|knight|bishop|rook|queen move to an attacked square]
      no_to: [do i have to move a piece|pawn|knight|bishop|rook|queen that is attacked]
    - say: >-
        A capture ends the move: your piece stops on the square of the one that it took.
      yes_to: [must a piece|queen|rook|bishop stop when it captures, does my turn end after a capture,
        does a rook|bishop|queen stop when it captures, does a capture count as my move]
    - say: A capture always succeeds. Pieces have no health or strength to compare, and the capturing piece is unharmed,
        though it may be taken next move.
      yes_to: [does the attacker always win (the) (fight)]
      no_to: [do pieces have health, do pieces have hit points, do i lose my own piece when i capture]
      open: [who wins when two pieces meet]
    - say: There is no limit on how many captures a piece makes in a game, at one a turn.
      no_to: [is there a limit on how many pieces a piece can capture]
    - say: Only the king has to keep off attacked squares. Any other piece may cross them or stop on them.
      yes_to: [can a rook|bishop|queen move through an attacked square]
    - say: Captured pieces wait beside the board until the game is over. You can't play with the ones that you take.
      no_to: [can i use the enemy pieces that i captured (as) (my) (own)]
    - say: Every piece but the pawn can capture backwards, just as it moves backwards. A pawn captures only diagonally
        forward.
      yes_to: [can you capture backwards, can pieces take backwards]
    - say: To capture on a real board, lift the enemy piece off and put yours on its square, in either order, with one
        hand. Set the captured piece beside the board. You needn't say anything or knock it over.
      open: [how do i physically capture a piece]
      no_to: [do i knock over the piece i take]
    - say: Pieces can't push or shove one another. The only way to take an enemy piece's square is to capture it, which
        removes it from the board. If one of your own is in the way, you must spend a turn moving it.
      no_to: [can i push a piece out of the way, can pieces push each other]
    - say: >-
        King, queen, rook, bishop and knight all capture just as they move, by landing on the enemy piece. The pawn
        alone differs: it moves straight ahead but captures one square diagonally forward.
    - say: A capture, a check or a promotion earns no extra turn. Your move is over, and your opponent plays next.
    - say: >-
        Pieces of the same kind can capture each other: queen takes queen, rook takes rook, knight takes knight and pawn
        takes pawn. Only the two kings can't.
    - say: A piece may capture on its own first move, and there is no waiting period at the start of a game. The
        earliest capture comes on move two, as in 1. e4 d5 2. exd5.
    - say: >-
        You can't buy, swap or rescue a captured piece, whether by giving back a prisoner or by reaching its starting
        square. Those are house rules: only promoting a pawn gives you a new piece.
    - say: There is no penalty for missing a capture. Huffing, or removing a piece that failed to take, is an old
        draughts rule and has never been part of standard chess.
  diagram:
    fen: 6k1/5ppp/3n4/8/8/8/5PPP/3R2K1 w
    moves: Rxd6
    caption: The rook has moved up the file and taken the place of a black knight.
  exercise:
    fen: 6k1/5ppp/4p3/1b1n4/8/2N5/5PPP/6K1 w
    task: The white knight can capture two pieces. Take the one that isn't protected.
    solutions: [Nxb5]
    hint: A black pawn guards one of them.
    moral: Nothing can take back, so White has won a piece for nothing.

- id: capturing.recapture
  title: recapturing
  names: [recapture, retake, capture back]
  answers:
    - say: To recapture is to take the piece that has just taken yours. It is never compulsory, but it is usually right.
      no_to: [do i have to recapture, do i have to take back when my piece is captured]
      open: [should i always recapture]
