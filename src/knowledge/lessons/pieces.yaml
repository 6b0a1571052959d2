# How the pieces move and capture. The format is described in docs/lessons.md.

- id: king
  title: the king
  names: [king, monarch, kng, kig, can the k, can a k, can k, my k, sovereign]
  answers:
    - say: The king moves one square in any direction, and captures the same way. It may never move to a square that an
        enemy piece attacks.
    - say: "The king can step one square in any direction: forwards, backwards, sideways or diagonally."
    - say: The king moves just one square at a time. The one exception is castling, when it moves two.
    - say: >-
        The king can capture any enemy piece next to it, even one that is giving check, provided that piece is not
        protected. It captures in all eight directions.
    - say: >-
        The king can't take a protected piece, because that would put it in check. That holds even if the protector is
        far away, or pinned.
    - say: >-
        Two kings can never stand on touching squares, since each would be attacking the other. So one king can't check
        or capture the other. At least one square must stay between them, diagonals included.
    - say: The king is never captured. The game ends one step earlier, at checkmate, and a move that leaves your own
        king attacked is simply illegal.
    - say: The king can't jump over anything, and even castling needs the squares between king and rook to be empty.
    - say: The king may move whenever it has a safe square, in check or not.
    - say: The king is the piece that the game is about, so it has no price. As a fighter in the endgame it is worth
        about four pawns.
    - say: There is no limit on how often the king, or any other piece, may move in a game.
    - say: The king and queen move in the same eight directions, but the king goes one square and the queen as far as
        the way is clear.
    - say: The king can't swap places with another piece. The nearest thing is castling, in which the king moves two
        squares and the rook hops over it.
    - say: A king with no safe square is nothing special while another piece can move. If nothing can, it is checkmate
        when the king is in check, and stalemate when it isn't.
    - say: What matters is whether the square is attacked. The king can stand in front of an enemy pawn, or diagonally
        beside an enemy rook, but never next to the enemy queen or king.
    - say: The king doesn't have to be surrounded to be mated. It is enough that it is in check with no way out.
    - say: The chess king is quite different from a king in draughts. It is there from the start, steps one square in
        any direction and never captures by jumping. It is a modest fighter, and you lose the game if it is checkmated.
    - say: >-
        The king is important as the target, not as a fighter, like a ruler who relies on his army. Its one-square step
        is what makes the game work: a king that moved like a queen would be very hard to checkmate.
    - say: The king's leap, once a game and in some places like a knight, was a real rule in medieval Europe, and
        something like it survives in traditional Indian play. Castling replaced it, and in modern chess it isn't
        allowed.
    - say: Castling aside, a king has at most three squares to go to from a corner, five from elsewhere on the edge and
        eight from anywhere else. That is why it is easiest to mate in a corner.
    - say: If your opponent leaves their king in check, you don't win by taking it. Point it out, and they must play a
        legal move instead. In a FIDE tournament, capturing the king is itself an illegal move, even in blitz.
    - say: The king protects any friendly piece on a square next to it, since it could recapture there. But it can't
        recapture on a square that the enemy still guards, so a second attacker beats that defence.
    - say: A lone king gains no extra powers. It still moves one square at a time, still may not step into check, and
        can be checkmated as usual. Its hope is a draw, most often by stalemate.
    - say: Pieces needn't stay together. The king may walk away from his army, and the queen or any other piece may go
        as far from him as its moves allow. Keeping a defender or two near the king is just good sense.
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
    - say: >-
        Any piece but your own king may stand right next to the enemy king, whether or not it gives check. If nothing
        protects it, though, the king can take it.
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
    - say: The queen goes in any of the eight directions, as far as the way is clear, like a rook and a bishop in one.
    - say: The queen can't jump. She stops before a piece of her own, or captures the first enemy piece in her path.
    - say: The knight's L is the one move that the queen lacks. She goes in straight lines only, and can't turn during a
        move.
    - say: The queen is the strongest piece, worth about nine pawns.
    - say: The queen can be captured like any other piece, even by a pawn, and nobody has to warn you. The game goes on
        without her.
    - say: The queen may move as soon as a pawn has opened a line for her. Bringing her out early is legal, though she
        is easily chased about.
    - say: Any piece or pawn, of either colour, blocks a queen, rook or bishop. If it is an enemy, it can be captured
        instead.
    - say: The queen began as a weak piece that moved one square diagonally. She got her modern move in Spain in the
        late 1400s.
    - say: >-
        "Gardez" is an old warning that the queen is attacked. It is no part of the rules, and nobody needs to say it.
    - say: A queen, rook or bishop may stop on any empty square along its line. It needn't go as far as it can.
    - say: >-
        The queen outguns the king because the two have different jobs: he is the prize and she is the fighter. She
        began as his weak adviser, and got her long move in the late 1400s, which made the game faster. His step stayed
        the same.
    - say: On an empty board a queen reaches 27 squares from the centre and 21 from a corner. A rook reaches 14 from
        anywhere, and a bishop 13 from the centre but only 7 from a corner.
    - say: A queen can capture a knight that stands on her rank, file or diagonal with nothing between. But a knight
        that is attacking her is never on one of those lines, so she can't take that one at once.
    - say: >-
        The queen can capture any enemy piece but the king, near or far, along a clear rank, file or diagonal. She takes
        one piece and stops on its square.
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
    - say: The rook goes forwards, backwards or sideways, one square or many, as far as the way is clear.
    - say: The rook never moves diagonally, and never turns a corner in one move. It keeps to one rank or file.
    - say: The rook can't jump over pieces. It passes over its own king in castling, but that is the only exception.
    - say: >-
        "Rook" comes from rukh, the Persian name for the chariot. Many people call it a castle, but players keep that
        word for the move castling.
    - say: Rooks come out last. Develop the knight and bishop, castle, and then slide the rooks along the back rank to a
        file with no pawns in the way.
    - say: The rook slides along ranks and files, and the bishop along diagonals. A rook can get to all 64 squares and a
        bishop to only the 32 of its colour, which is one reason why the rook is worth more.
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
    - say: The bishop goes along any diagonal, forwards or backwards, as far as the way is clear.
    - say: The bishop moves only on diagonals, never straight along a rank or file.
    - say: A diagonal is all one colour, so a bishop stays on the colour it started on. Each side has one for the light
        squares and one for the dark.
    - say: The bishop can't jump. A piece on its diagonal stops it, though it may capture that piece if it is an enemy.
    - say: Your two bishops start on opposite colours and stay there, so they never meet or protect each other. Two on
        one colour means a promotion, or a slip somewhere.
    - say: Only the squares on the diagonal itself matter. A bishop or queen slips between two pieces that stand on
        either side of its path.
    - say: A bishop goes forwards only on a diagonal, never straight ahead.
    - say: The piece began as an elephant. In England its split top was taken for a bishop's hat, or mitre, and the name
        stuck.
    - say: A bishop can take an enemy bishop only if both travel on squares of the same colour.
    - say: The bishop's diagonal move is inherited. Its ancestor, the elephant, leapt two squares diagonally, and in the
        late 1400s that became a slide of any length. It makes a natural partner for the rook, which goes straight.
    - say: A bishop keeps to one diagonal for the whole of a move. It can't turn a corner, zigzag or bounce off the
        edge, so changing direction takes a second move.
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
    - say: The knight is the only piece that jumps. It leaps over pieces of either colour, so it can't be blocked.
    - say: The knight captures only on the square where it lands, which can't be one that its own side holds. Pieces
        that it jumps over are unharmed.
    - say: The knight's L can point any way, backwards and sideways included. From the centre it reaches eight squares,
        from a corner only two.
    - say: The knight always makes its whole L. It can't go in a straight line or along a diagonal, or stop part of the
        way.
    - say: A knight lands on the opposite colour with every move, which is a handy way to check that you have moved it
        correctly. Given enough moves, it can reach every square.
    - say: '"A knight on the rim is dim": from the edge it reaches four squares at most, against eight from the centre.'
    - say: The piece stands for a mounted knight, so it is carved as a horse's head. Calling it the horse is common, and
        everyone will understand.
    - say: >-
        Two squares and then one, or one and then two: both describe the same L and reach the same squares.
    - say: The knight's L covers three squares, two one way and then one to the side. It never goes three in a straight
        line.
    - say: A knight may land on an enemy piece, which captures it, but never on one of its own side.
    - say: The way a knight faces makes no difference to its moves. Point it forwards or sideways, as you like. To turn
        one during a serious game, wait for your own move and say "I adjust" first.
    - say: >-
        Another way to see the knight's move: one square straight, then one diagonally, heading away from where it
        began. From d4 it reaches b3, b5, c2, c6, e2, e6, f3 and f5.
    - say: The knight has had its leap since the earliest chess, and it suits a horse. It lands on just those nearby
        squares that a queen in its place couldn't reach, so it does a job that no other piece can.
    - say: A knight needn't have anything to jump over. It makes the same move whether the squares between are empty or
        full, and even a knight that is completely surrounded can leap out.
    - say: On an empty board a knight can reach any square in six moves at most. The square beside it takes three, one
        diagonally next to it usually two, and one that is two squares away on a diagonal takes four.
    - say: To get used to the knight, put one alone on the board and point to every square that it can reach. Then pick
        a target and hop there in as few moves as you can, or scatter some pawns and capture them one by one.
    - say: >-
        The knight's tour is a puzzle: move a knight round an empty board so that it visits all 64 squares exactly once.
        It can be done from any square. A good method is always to jump to the square with the fewest ways onward.
    - say: A piece standing beside a knight can't block its leg, as it would in Chinese chess. In ordinary chess only
        the landing square matters.
    - say: >-
        A knight can capture any enemy piece but the king, even the queen, if it stands exactly an L away. It can't take
        or check anything on a square next to it.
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
    - say: A pawn never moves or captures backwards. It is the only piece that can't retreat.
    - say: A pawn never moves sideways. It changes file only by capturing, one square diagonally forward. Even en
        passant, which takes a pawn standing beside it, is a diagonal move.
    - say: A pawn captures one square diagonally forward, to the left or right, and never straight ahead.
    - say: A pawn goes diagonally only when it captures; otherwise it moves straight ahead. En passant is the one
        capture that lands it on an empty square.
    - say: Each pawn may advance two squares on its own first move, however late in the game, if both squares are empty.
    - say: The two-square step is a choice. A pawn may always go just one.
    - say: Once a pawn has moved, it goes only one square at a time. Two squares is the most it ever goes, and only from
        its starting square.
    - say: >-
        A pawn with any piece directly in front of it is blocked. It can't jump over or take that piece, and moves again
        only when the square clears or it can capture diagonally. That rules out the two-square step as well.
    - say: A pawn can capture any enemy piece, even the queen. Only the king is never captured, though a pawn can check
        it.
    - say: Players often keep the word "piece" for everything but the pawns, so "winning a piece" means a knight or
        bishop. In the rules, all of them are pieces.
    - say: After a capture a pawn stays on its new file and carries on straight up it, one square at a time.
    - say: >-
        Each side's pawns move away from their own player: White's towards rank 8 and Black's towards rank 1.
    - say: All eight pawns follow the same rules. One on the edge just has a single diagonal to capture on, not two.
    - say: A pawn needs five moves to reach the last rank if it starts with the two-square step, and six if not.
    - say: When more than one capture is possible, you choose which to make, or make none.
    - say: A pawn may use its two-square step to pass an enemy pawn on the next file, but that pawn can then take it en
        passant.
    - say: The word "pawn" comes from an old word for a foot soldier. Each side has eight, one for each file.
    - say: The pawn has captured diagonally since the earliest chess, and the reason isn't recorded. Picture a soldier
        striking past his shield. The effect is that pawns block each other head on and guard each other in chains.
    - say: The pawn's two-square step was added in medieval Europe to speed up the opening, as the armies were slow to
        meet. It is limited to each pawn's first move, which is enough to reach the centre.
    - say: Pawns have gone only forwards since chess began, like foot soldiers who may not retreat. It makes every pawn
        move permanent and keeps the game moving on, and promotion is the reward for getting across.
    - say: A pawn may capture on its very first move, one square diagonally forward as usual. It can't capture with the
        two-square step or go two squares diagonally, and after capturing it has lost that step.
    - say: A pawn can never stand on either back rank. It starts on its second rank and only goes forwards, and on
        reaching the far rank it is at once replaced by another piece. So pawns are found only on ranks 2 to 7.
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
    - say: >-
        All the pawn's rules: it steps one square forward, or two from its starting square, never back, and captures one
        square diagonally forward. It can take en passant a pawn that has just stepped two squares to land beside it,
        and promotes on the last rank.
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
    - say: >-
        Capturing is your choice, unlike in draughts. You have to capture only when no other move is legal. Ignoring a
        capture costs no penalty.
    - say: You can never capture your own pieces, or move on to a square that one of them holds.
    - say: A square holds only one piece. Moving to an enemy's square captures it, and your own pieces' squares are
        closed to you.
    - say: A move captures one piece at most, and ends on that square. There are no chain captures as in draughts.
    - say: Any piece can capture any enemy piece but the king, whatever their values. Only a king is barred from taking
        a protected piece.
    - say: A captured piece is out for the rest of the game. The only way to gain a new piece is to promote a pawn.
    - say: A piece is protected when another of its side could capture whatever takes it. It can still be taken, but at
        a price.
    - say: A piece attacks the squares on which it could capture. A threat is something that a player would gain next
        move if you did nothing about it.
    - say: When a piece is attacked you can move it, protect it, block the line, capture the attacker or make a bigger
        threat. Only the king has to be saved, and any other piece may move to an attacked square.
    - say: >-
        A capture ends the move: your piece stops on the square of the one that it took.
    - say: A capture always succeeds. Pieces have no health or strength to compare, and the capturing piece is unharmed,
        though it may be taken next move.
    - say: There is no limit on how many captures a piece makes in a game, at one a turn.
    - say: Only the king has to keep off attacked squares. Any other piece may cross them or stop on them.
    - say: Captured pieces wait beside the board until the game is over. You can't play with the ones that you take.
    - say: Every piece but the pawn can capture backwards, just as it moves backwards. A pawn captures only diagonally
        forward.
    - say: To capture on a real board, lift the enemy piece off and put yours on its square, in either order, with one
        hand. Set the captured piece beside the board. You needn't say anything or knock it over.
    - say: Pieces can't push or shove one another. The only way to take an enemy piece's square is to capture it, which
        removes it from the board. If one of your own is in the way, you must spend a turn moving it.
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
