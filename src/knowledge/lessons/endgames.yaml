# The endgame. The format is described in docs/lessons.md.

- id: endgame
  title: the endgame
  names: [endgame, end game, ending, late game]
  answers:
    - say: The endgame is the stage when few pieces are left. Bring your king to the centre, make a passed pawn and
        promote it.
    - say: With king and pawn against king, lead with the king and keep it in front of the pawn. If the defending king
        gets in front of the pawn it is often a draw, and with an edge pawn always.
    - say: To defend with a lone king against one pawn, stand in front of the pawn. When you must retreat, step straight
        back, ready to face the enemy king as it comes forward.
    - say: The endgame turns an advantage into a win. Learn the mates with two rooks, a queen and a rook first, then
        king and pawn against king.
    - say: Queen against rook, with no pawns, is nearly always a win, though a hard one. Force the rook away from its
        king, then fork it.
    - say: Rook against rook, or queen against queen, with no pawns is a draw unless there is a tactic at hand or
        someone blunders. So, usually, is a rook against one bishop or knight.
    - say: >-
        A queen nearly always beats a lone pawn: get her in front of it, and bring up the king. The exception is a
        rook's or bishop's pawn one step from promoting, with its king beside it.
    - say: To promote a pawn, trade pieces first, then escort it with your king in front or a rook behind.
    - say: In rook endgames keep your rook active, put it behind passed pawns and bring up your king. These endgames are
        the commonest, and are often drawn even a pawn down.
    - say: In queen endgames, centralise your queen and shelter your king from perpetual check. A far-advanced passed
        pawn matters more than the number of pawns.
    - say: In a worse endgame, trade pawns, keep your pieces active and get your king in front of the passed pawn. Look
        for stalemate, or give a piece for the last pawn.
    - say: To cut off the king, put your rook on a file or rank between it and the pawn. It can't cross that line.
    - say: In the endgame, bring your king up first, and push passed pawns when they have support. Don't hurry with the
        other pawns, as they can't go back.
    - say: In the endgame a bishop usually beats a knight when there are pawns on both wings. The knight does better
        when they are blocked or all on one side.
    - say: A knight, bishop or rook can usually stop one pawn, if it can cover a square in its path in time. Two
        connected pawns on the sixth rank usually beat a rook whose king is far away.
    - say: To practise endgames, set up one basic position and play it against a computer from both sides until you get
        it right every time.
    - say: An edge pawn, or rook's pawn, is the hardest to promote because your king can get round it on one side only.
        If the lone defending king reaches the corner in front of it, it can't be driven out, only stalemated.
    - say: >-
        Rooks, pawns and the king gain most as the board empties: rooks get open lines, pawns get nearer to promoting,
        and the king can come out safely. Bishops like the space too, while knights can be slow to cross it.
    - say: >-
        Basic endgames come before opening lines: the simple mates and king and pawn against king never change, and they
        let you finish won games. For the opening, a few principles are enough at first.
    - say: Level endgames are usually lost by leaving the king at home, defending passively, pushing pawns carelessly or
        moving too fast. Bring your king up, keep your rook active, and calculate before trading the last pieces.
    - say: Rook endings are the commonest because rooks come into play last. They start in the corners behind pawns, so
        the knights, bishops and queens usually meet and get traded first.
    - say: A theoretical draw, or book draw, is a position known to be drawn if both sides play correctly. The game
        doesn't stop there, and a mistake can still lose it. A theoretical win is likewise one known to be won with best
        play.
    - say: Doubled pawns usually win against a bare king, because the rear one gives you a spare move to take the
        opposition. Doubled edge pawns can't win if the defending king reaches the corner in front of them.
    - say: Before trading the last pieces, work the pawn ending out, as there is no way back and one move often decides
        it. An extra pawn usually wins there if other pawns remain, so head for it when ahead and avoid it when behind.
    - say: The wrong bishop is one that can't cover the promotion square of your edge pawn. If the lone defending king
        reaches that corner it can never be driven out, so the game is drawn although you are a bishop and a pawn up.
    - say: >-
        King and two connected pawns beat a bare king almost every time. Keep one guarding the other: if the king takes
        the rear pawn, the front one runs. Bring your own king up, advance together and watch for stalemate.
    - say: Rook and bishop against rook, or rook and knight against rook, with no pawns, is usually a draw with correct
        defence. The bishop gives real winning chances in practice, and the knight far fewer.
    - say: The endgame has no exact starting point. A good sign is that so few pieces remain that the kings can safely
        come out, which usually means that the queens are off and each side has only two or three pieces besides king
        and pawns.
    - say: King, knight and pawn nearly always beat a bare king. Keep the pawn safe, bring your king up, and use spare
        knight moves to make the enemy king give way. Don't rush an edge pawn to the seventh rank, as that can be a
        draw.
    - say: >-
        A bishop can often hold two pawns if it stops both along one diagonal, or if its king takes care of one. Two
        far-advanced pawns may overload it: when it captures one, the other promotes.
    - say: When your opponent has only a king and you have plenty, stop collecting and checking at random. Use a rook or
        queen to fence the king in, bring a second piece up, and make sure at each turn that it has a move.
    - say: >-
        A queen beats a lone bishop or knight easily. Drive the king to the edge with your king and queen, and you will
        win the piece or give mate. Just watch for knight forks, pins and stalemate.

- id: endgame.lucena
  title: the Lucena position
  names: [lucena, building a bridge, build a bridge]
  answers:
    - say: The Lucena position is the basic win with rook and pawn against rook. Your pawn is on the seventh rank with
        your king in front, and your rook goes to the fourth rank to shield the king from checks as it comes out.
    - say: The Lucena and Philidor positions can wait until you seldom give pieces away and often reach close rook
        endings. The basic mates and king and pawn against king come first.

- id: endgame.philidor
  title: the Philidor position
  names: [philidor position, third rank defence, third rank defense]
  answers:
    - say: The Philidor position is the basic draw with rook against rook and pawn. Keep your king in front of the pawn
        and your rook on your third rank; once the pawn steps there, check from behind.
    - say: The Philidor position and the Philidor Defence share only their name, from the 18th-century French master
        François-André Philidor. The first is a drawing method in rook endings; the second is the opening 1. e4 e5 2.
        Nf3 d6.

- id: endgame.fortress
  title: the fortress
  names: [fortress, wrong bishop]
  answers:
    - say: A fortress is a set-up that the stronger side can't break into, so it draws. One is a king in the corner
        against an edge pawn and a bishop that can't reach that corner's colour.

- id: endgame.opposite_bishops
  title: opposite-coloured bishops
  names: [opposite coloured bishops, opposite colored bishops, opposite colour bishops, opposite color bishops,
    opposite bishops]
  answers:
    - say: With one bishop each, on different colours, neither can ever challenge the other. Such endings are often
        drawn even a pawn or two down.

- id: opposition
  title: the opposition
  names: [opposition]
  answers:
    - say: The kings are in opposition when they face each other with one square between. The player who does not have
        to move "has the opposition", because the other king must give way.
    - say: Kings on one line with three or five squares between them are in distant opposition. With one square between
        on a diagonal, it is diagonal opposition.
    - say: Outflanking is stepping past the enemy king once it has given way. Shouldering is using your king to keep the
        other from where it needs to go.
    - say: To take the opposition, move your king so that it faces the other with one square between, leaving your
        opponent to move. If they have it, a spare pawn move hands the turn back. It matters mainly in pawn endings.
    - say: A spare, or reserve, tempo is a harmless move, usually by a pawn, that you can play when you would rather not
        move your king. It hands the turn to your opponent, which often decides a pawn ending, so don't use it up early.
  diagram:
    fen: 8/8/4k3/8/8/3K4/4P3/8 w
    moves: Ke4
    caption: White has the opposition. The black king must give way, and White's advances.
  exercise:
    fen: 8/8/4k3/8/8/3K4/4P3/8 w
    task: White to play. Take the opposition.
    solutions: [Ke4]
    hint: Face the black king, with one square between.
    moral: Black must give way, and your king leads the pawn home.

- id: opposition.key_squares
  title: key squares
  names: [key square, critical square]
  answers:
    - say: A pawn's key squares are those from which its king can force promotion. For a pawn in its own half, other
        than an edge pawn, they are the three squares two ranks ahead of it.

- id: basic_mates
  title: the basic checkmates
  names: [basic mate, basic checkmate, elementary mate, simple checkmate]
  answers:
    - say: Against a bare king you can force mate with a queen, a rook, two bishops, or bishop and knight. Each time you
        drive the king to the edge, with your own king helping.
    - say: With king and queen, keep the queen a knight's move from the enemy king until it is on the edge. Leave it two
        squares, walk your king up, and mate.
    - say: With king and rook, fence the enemy king in with the rook and bring your king up. When the kings face each
        other, check to push it back a rank, and repeat until the edge.
    - say: Two bishops, one on each colour, force mate. Side by side they make a wall, and with the king's help they
        drive the enemy king into a corner.
    - say: Bishop and knight force mate, but only in a corner of the bishop's colour, and it can take over thirty moves.
        It is rare and hard.
    - say: Against a bare king, neither a queen nor a rook can mate unaided. Your king has to come and help.
    - say: Learn the ladder with two rooks first, then king and queen, then king and rook. Add the back-rank mate, and
        you can finish most won games.
    - say: From any winning position, best play mates a lone king within 10 moves with king and queen, 16 with a rook,
        19 with two bishops and 33 with bishop and knight.
    - say: With one queen or one rook, you can mate a lone king only on the edge of the board, so drive it there first.
    - say: The kiss of death is mate by a protected queen standing right in front of a king on the edge.
    - say: >-
        Checks alone only chase a king about. Use your queen or rook to fence it in, shrink the box, and bring your own
        king up before you give mate.
    - say: Mating with king and rook usually takes a waiting move or two. When the kings are a knight's move apart and
        it is your turn, slide the rook along its line, keeping the fence. The enemy king must then face yours or run
        towards the side.
    - say: A queen a knight's move from a lone king boxes it in without giving check, and it can't attack her. Copy each
        of its steps and the box shrinks. Stop once it is on the edge and bring up your king, or you may give stalemate
        in the corner.
    - say: With two bishops any corner will do, since you have a bishop for each colour, so drive the king to the
        nearest. The colour of the corner matters when you are mating with bishop and knight.
    - say: The W manoeuvre is the knight's zigzag in the bishop and knight mate, such as f7, e5, d7, c5, b7. With help
        from king and bishop, it drives the enemy king along the edge from the safe corner to one of the bishop's
        colour.
    - say: >-
        With a queen or rook plus a bishop or knight against a bare king, use the ordinary queen or rook mate: fence the
        king in and bring up your own. The extra piece can guard the queen as she mates, but it also makes stalemate
        easier, so take care.
  diagram:
    fen: 4k3/8/4K3/8/8/8/8/R7 w
    moves: Ra8#
    caption: The king guards the squares in front, and the rook checks along the edge.
  exercise:
    fen: 3k4/8/3K4/8/8/8/8/7R w
    task: White to play and mate in one.
    solutions: [Rh8#]
    hint: The kings face each other, so check along the edge.
    moral: That is how the rook mate usually ends.

- id: basic_mates.ladder
  title: the ladder mate
  names: [ladder, ladder mate, ladder checkmate, lawnmower, lawnmower mate, staircase, rook roller]
  answers:
    - say: >-
        In the ladder mate two rooks, or rook and queen, take turns: one holds a rank while the other checks on the
        next, walking the king to the edge. Your own king isn't needed. Two queens work the same way. If the king comes
        near a rook, slide it to the far side.
  diagram:
    fen: 8/8/4k3/R7/8/8/8/1R4K1 w
    moves: Rb6+ Ke7 Ra7+ Ke8 Rb8#
    caption: The rooks have climbed rank by rank, and the king has run out of board.
  exercise:
    fen: 4k3/R7/8/8/8/8/8/1R4K1 w
    task: White to play and mate in one.
    solutions: [Rb8#]
    hint: One rook holds the seventh rank. Use the other.
    moral: That is the last rung of the ladder.
