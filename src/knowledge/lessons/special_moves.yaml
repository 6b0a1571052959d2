# Castling, en passant and promotion. The format is described in docs/lessons.md.

- id: castling
  title: castling
  names: [castling, castle, castled, casteling, castleing, castlin, caslte, casle, rochade, do the castle move,
    i can castle, you can castle, u can castle, we can castle, he can castle, she can castle, they can castle,
    do a castle move, is the castle move, that castle move, whats the castle move, castle thing with, do a castle,
    do the castle thing, king rook swap, king and rook swap, rook king swap, switcheroo, roque, enroque, rokade, rocade,
    roszada, arrocco]
  answers:
    - say: In castling the king moves two squares towards a rook, and that rook hops to the square the king crossed.
        Neither may have moved before, the squares between them must be empty, and the king may not be in check, cross
        an attacked square or land on one.
    - say: Castling is barred if the king or that rook has ever moved, if a piece stands between them, or if the king is
        in check or would cross or land on an attacked square.
    - say: You can't castle while you are in check. If you answer the check without moving the king, you may castle
        later.
    - say: >-
        The king may not cross an attacked square when castling, or land on one. That is called castling through, or
        into, check. An attack on the rook doesn't matter.
    - say: An earlier check doesn't matter. If the king and that rook have never moved and you aren't in check now, you
        can still castle under the usual conditions.
    - say: Once the king has moved you can never castle in that game, even if it goes back to its square.
    - say: You can't castle with a rook that has moved, even if it has gone back.
    - say: Castling needs one of your original rooks, still unmoved, so a promoted rook won't do. If one rook has been
        captured, you can castle only with the other.
    - say: Moving one rook costs you castling on that side only. You can still castle with the other, if it and the king
        haven't moved.
    - say: >-
        Only the king's squares have to be safe. You may castle when the rook is attacked, or when it crosses an
        attacked square. The king's are the one it starts on, the one it crosses and the one it lands on.
    - say: Every square between the king and the rook must be empty, so castling never jumps over or captures another
        piece.
    - say: Each player can castle only once in a game, since castling moves the king.
    - say: You can castle on either side, once in a game. Kingside (short), White's king goes to g1 and the rook to f1;
        queenside (long), they go to c1 and d1. Black does the same on the eighth rank.
    - say: The king always moves exactly two squares in castling, on either side, and the rook lands next to it. They
        don't simply swap places.
    - say: Only the king and a rook can castle.
    - say: Castling counts as one move, a king move. On a real board move the king first, then the rook, with the same
        hand.
    - say: Castling tucks the king behind its pawns and brings a rook towards the centre, in one move. In most games it
        is wise to do it within the first ten moves or so.
    - say: Castling is never compulsory, though it is usually a good idea.
    - say: Kingside castling is quicker and usually safer. Queenside puts the rook on a central file at once, but leaves
        the king a little more exposed.
    - say: >-
        Castling may give check, or even mate, with the rook as it lands. It is only your own king that must not be in
        check.
    - say: Pawn moves don't affect the right to castle, and nor does the move number. Only the king and the rook must be
        unmoved.
    - say: After castling, the king and the rook move just as they did before, except that you can't castle again.
    - say: The rook moves two squares in kingside castling and three in queenside castling. The king moves two either
        way.
    - say: The earliest that you can castle is move four, on the kingside, after moving the knight, a pawn and the
        bishop.
    - say: An attack on the king's path stops castling only while it lasts. Once those squares are safe you can castle,
        if the king and rook haven't moved.
    - say: An unmoved king and rook are the first condition for castling. The squares between them must also be empty,
        and the king may not be in check, cross an attacked square or land on one.
    - say: Your opponent can hold up your castling by attacking a square that your king must cross or land on, and end
        it for good by making your king move.
    - say: A castled king has no special protection. It can be checked and mated like any other, and is free to move
        away.
    - say: Castling is an ordinary legal move, open to both players, and it uses up your turn.
    - say: Castling is named after the rook, which was often called the castle.
    - say: On most websites you castle by moving the king two squares towards the rook. Here, just say "castle kingside"
        or "castle queenside".
    - say: Put off castling when it would take your king into an attack, when the pawns on that side are broken, or when
        something more urgent needs doing. Once queens and most pieces are gone, the king is often better in the centre.
    - say: Castling grew out of a medieval rule that let the king make one leap. Once the queen and bishop became
        powerful, the king needed a quick way to shelter, and the leap was joined with a rook move.
    - say: >-
        Castling is meant as a precaution, not an escape, so it is barred when the king is in check. Think of the king
        as walking through each square on its way: it could be caught on an attacked one, so it can't cross that either.
    - say: To get ready to castle kingside, move the knight and bishop out, which takes a pawn move first to free the
        bishop. For the queenside, the queen must move too. Leave the king and that rook where they are.
    - say: Your opponent's castling doesn't use up or limit yours. Each player decides separately, and you may castle on
        the same side or the opposite one, under the usual conditions.
    - say: Having castling rights means that your king and a rook are both still unmoved, so you may castle on that side
        when the way is clear and safe. Moving the king loses both rights; moving or losing a rook loses one.
    - say: >-
        Castling can't be reversed: there is no move that puts king and rook back together. They can return by ordinary
        moves, one at a time, but you still can't castle again in that game.
    - say: Castling can't save you from checkmate, since it is never allowed while in check. If it would be your only
        way out, you are mated.
    - say: In queenside castling the square next to the rook, b1 or b8, must be empty but may be attacked. The king
        never crosses it.
    - say: The queen has no part in castling. She needn't be unmoved or even on the board, though she must be out of the
        way for the queenside.
    - say: There is no deadline for castling. It is legal on any move, even in the endgame or after captures, if the
        king and that rook are unmoved and the way is clear and safe.
    - say: Castling is only ever along your own back rank, from the starting squares. You can't do it up a file, with a
        promoted rook, or elsewhere on the board.
    - say: A square attacked by a pinned piece, a pawn or the enemy king still counts as attacked, so your king can't
        castle across it or on to it.
    - say: Illegal castling is taken back like any illegal move. Under touch-move you must then make another legal king
        move, which may be castling on the other side; if the king has none, play any move.
    - say: When a site won't let you castle, look for an enemy piece, often a distant bishop, that attacks the king or a
        square on its path. Otherwise the king or rook moved earlier and came back, or a piece is still between them.
    - say: If your opponent's king and rook both moved in one turn, or seemed to swap sides, that was castling. It is a
        legal move, not a bug or cheating.
    - say: >-
        Long castling, on the queen's side, is just as legal as short. The three squares between king and rook must be
        empty. The king goes two squares, to c1 or c8, and the rook three, to d1 or d8.
    - say: >-
        You may castle on the move after your check on the enemy king has been answered, or while any of your other
        pieces is attacked. Only an attack on your own king, or on a square that it crosses or lands on, stops you.
    - say: >-
        Under US Chess rules, touching the rook first when you castle normally carries no penalty, though some events
        enforce it. FIDE requires the king first, so that is the safe habit everywhere.
    - say: >-
        Moving the king ends castling because it began as a leap allowed only on the king's first move. The rook must be
        unmoved too, so it stays a one-off way to leave the starting squares, not an escape kept for any time.
  diagram:
    fen: r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R w KQkq
    moves: O-O O-O-O
    caption: White has castled kingside and Black queenside. Each king moved two squares, and the rook hopped over it.
  exercise:
    fen: r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq
    task: White can castle on one side only. Do it.
    solutions: [O-O-O]
    hint: The black bishop attacks f1, which the king would have to cross on the kingside.
    moral: The king may not cross an attacked square, so only the queenside was open.

- id: en_passant
  title: en passant
  names: [en passant, enpassant, passant, en passent, on passant, en pasant, en pessant, on passont, un passant,
    in passing, ep, e.p., en croissant, french move, french pawn, al paso, passing capture, onpassant, en passe,
    ampassant, take on the pass, capture on the pass]
  answers:
    - say: When a pawn advances two squares and lands right beside an enemy pawn, that pawn may capture it as if it had
        moved only one. This is en passant, and it is allowed on the very next move only.
    - say: En passant must be played on the very next move. If you play anything else, the chance to take that pawn this
        way is gone.
    - say: >-
        Only a pawn can capture en passant, and only a pawn can be captured that way. A bishop, queen or any other piece
        has no such right.
    - say: En passant is optional, like any capture, unless it is your only legal move.
    - say: >-
        En passant works only against a pawn that has just advanced two squares in one move. One that came by two single
        steps can't be taken that way.
    - say: >-
        In en passant the capturing pawn goes diagonally to the square that the other pawn skipped, and that pawn is
        removed. It starts from its fifth rank: rank 5 for White, rank 4 for Black.
    - say: En passant is a real rule, about 500 years old. It came in with the two-square step, so that a pawn couldn't
        use that step to slip past an enemy pawn. The name is French for "in passing".
    - say: There is no limit on en passant. You may play it each time the chance arises.
    - say: >-
        En passant follows the usual rules about check: it may give check, and it may end a check by taking the checking
        pawn.
    - say: It is said roughly "on pass-ON", the French way.
    - say: Like any move, en passant is illegal if it would leave your own king in check.
    - say: If en passant is your only legal move you have to play it, as you can't pass.
    - say: En passant takes just one pawn. If you have a pawn on each side of it, either may make the capture.
    - say: The chance of en passant comes up in only a small share of games. Judge it like any other capture, as it may
        be good or bad.
    - say: To avoid en passant, don't use the two-square step to land beside an enemy pawn.
    - say: >-
        "Google en passant" is an internet joke. Beginners who meet the rule often think it is a bug or cheating, and
        are told to look it up; the stock reply is "holy hell". Fans also pretend that the capture is compulsory, but it
        isn't.
    - say: Here is an example of en passant. White has a pawn at e5, and Black moves a pawn from d7 to d5, beside it. On
        the next move only, White's pawn may go from e5 to d6, and the black pawn at d5 is taken off.
    - say: To play en passant on a website, move your pawn diagonally to the empty square behind the enemy pawn, not on
        to the pawn itself. If that is refused, their pawn hasn't just moved two squares to land beside yours, or your
        king would be in check.
    - say: >-
        En passant catches a pawn as it passes, so it must be played at once. Only pawns get it because they can't go
        back: a pawn that was passed would lose its chance for good, while other pieces can give chase.
    - say: The earliest possible en passant is on move three, as your pawn needs two moves to reach its fifth rank. One
        example is 1. e4 a6 2. e5 d5 3. exd6.
    - say: If a pawn moved diagonally to an empty square and your pawn beside it vanished, that was en passant, not a
        bug or cheating. Your pawn had just stepped two squares, and was taken as if it had moved one.
    - say: If en passant would capture the checking pawn and leave your king safe, it isn't checkmate. Likewise it isn't
        stalemate while an en passant capture is legal.
    - say: En passant never captures two pieces or promotes. The square where your pawn lands is always empty, since the
        enemy pawn has just crossed it, and it is on your sixth rank.
    - say: For en passant it doesn't matter how or when your own pawn reached its fifth rank. It must simply be there
        already when the enemy pawn steps two squares to land beside it.
    - say: En passant applies in every standard game, whether or not your opponent has heard of it. It needs no
        agreement or warning beforehand.
    - say: >-
        En passant needs all of these: your pawn is on its fifth rank, an enemy pawn has just gone two squares in one
        move to land directly beside it, you capture on the very next turn, and your king is safe afterwards. If it was
        refused, one of them was missing.
    - say: >-
        En passant works for both colours and on every file, the edge ones included, at any stage of the game. The two
        pawns must be on neighbouring files, side by side.
    - say: >-
        In a composed problem, en passant is allowed on the first move only if it can be proved that the last move was
        the two-square step. Castling is assumed legal unless it can be proved not to be. Online puzzles show the last
        move.
  diagram:
    fen: 4k3/3p4/8/4P3/8/8/8/4K3 b
    moves: d5
    reach_of: e5
    caption: Black's pawn has just gone from d7 to d5. White's pawn may capture it by moving to d6, the square it
      skipped.
  exercise:
    fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6
    task: Black's pawn has just advanced two squares. Capture it en passant.
    solutions: [exd6]
    hint: Move diagonally to the square that it skipped.
    moral: The white pawn lands behind the black one, which leaves the board.

- id: promotion
  title: promotion
  names: [promotion, promote, queening, queen a pawn, upgrade, turn into, turns into, turned into, become, became,
    transform, convert, change into, changes into, evolve, crowned, kinged, coronation, crowning, crown a pawn,
    crown my pawn, turn a pawn into, turn my pawn into, turn it into, level up, conversion, transformation,
    pawn to a queen]
  answers:
    - say: >-
        A pawn that reaches the far rank is at once replaced by a queen, rook, bishop or knight of its colour, as you
        choose. This is promotion, and nearly everyone takes a queen. It needn't be a piece that you have lost.
    - say: You may choose a queen, rook, bishop or knight. It doesn't have to be a queen.
    - say: A pawn can't become a king, or a piece of the other colour. The choices are your own queen, rook, bishop or
        knight.
    - say: Promotion is compulsory. A pawn that reaches the last rank can't stay a pawn, and the change is part of the
        same move.
    - say: >-
        Promotion isn't limited to pieces that have been captured. You can have two queens, or in theory nine, and
        likewise extra rooks, bishops or knights. Your first queen may still be on the board.
    - say: You can get a queen again, or a rook, bishop or knight, by promoting a pawn. It is a new piece, and appears
        on the square where the pawn arrived.
    - say: The new piece works at once, so promoting can give check or mate. It can't move until your next turn, and it
        can be captured before then.
    - say: A pawn promotes however it reaches the last rank, by a step or by a capture.
    - say: If there is no spare queen, stop the clock and ask for one. In a friendly game an upside-down rook will do,
        but in a tournament it counts as a rook.
    - say: A promoted piece is exactly like any other of its kind. It keeps nothing of the pawn, and moves backwards as
        freely as the original.
    - say: >-
        A pawn promotes only on the last rank: rank 8 for White and rank 1 for Black. Any file will do, and the choice
        of piece is the same on all of them.
    - say: A promotion is final. The new piece can't be changed later, or turn back into a pawn.
    - say: A pawn may promote on an attacked square, though the new piece can then be taken.
    - say: You may promote while in check only if that move ends the check, by blocking it or by capturing the attacker.
    - say: A pawn can't promote straight ahead on to an occupied square. It has to wait, or capture diagonally.
    - say: Promotion is a little like being crowned in draughts, but the pawn leaves the board and a queen, rook, bishop
        or knight takes its place.
    - say: A promotion costs nothing but the pawn. You don't hand over another piece, or need to have lost one.
    - say: >-
        One side can have at most nine queens, or ten rooks, ten bishops or ten knights: those that it starts with, plus
        eight promoted pawns. In real games even a third knight or rook is very rare.
    - say: Promotion rewards a pawn for crossing the board, like a soldier raised to officer. Without it a pawn would be
        stuck at the far end, and many endgames could never be won.
    - say: To promote on a real board, take the pawn off and put the new piece on the promotion square, with one hand,
        before you press the clock. You needn't push the pawn there first. The choice is final once the new piece
        touches the square.
    - say: >-
        Any number of your pawns may promote, on the same square or on different ones. A square isn't used up: it only
        has to be empty again before the next pawn steps straight on to it.
    - say: Only pawns promote. A rook, knight, bishop or queen that reaches the far side stays what it is, and earns you
        nothing.
    - say: The new piece goes on the very square where the pawn reached the last rank. You can't put it on its starting
        square or anywhere else.
    - say: Changing a pawn that reaches the far side into another piece is called promotion, or queening when you choose
        a queen.
    - say: >-
        The pawn's owner chooses the new piece, freely. Your opponent has no say, and nor does the file: a pawn in the
        corner needn't become a rook.
    - say: A pawn needn't survive a turn on the last rank, or wait for a piece to be captured. It is replaced as it
        arrives, in that same move, before your opponent can reply.
    - say: A pawn one step from the last rank may stay there as long as you like. You have to advance it only if you
        have no other legal move.
    - say: Under FIDE rules an upside-down rook is just a rook, whatever you call it, so moving it diagonally is
        illegal. Pause the clock and ask for a queen. Friends may agree to let it stand for one.
    - say: In a tournament, leaving a pawn on the last rank and pressing the clock counts as an illegal move, and the
        pawn is replaced by a queen. In a friendly game, just name the piece and put it on.
    - say: A promoted bishop travels on the colour of its promotion square, even if you already have a bishop of that
        colour. Two on one colour is legal.
    - say: >-
        Promoting a pawn doesn't win or end the game. It only gives you a stronger piece, and you still have to
        checkmate.
    - say: >-
        A pinned pawn may promote only if its king is safe afterwards, as when it captures the pinner on the last rank.
        Promotion is no exception to the rule against exposing your king.
    - say: >-
        One king each is what makes checkmate work, and that is why a pawn can't become another. With a spare king there
        would be no single target, and trapping one would settle nothing.
  diagram:
    fen: 8/4P3/8/8/8/2k5/8/6K1 w
    moves: e8=Q
    caption: The pawn has stepped from e7 to e8 and become a queen.
  exercise:
    fen: 8/1P6/8/8/8/5k2/8/7K w
    task: Promote the pawn to a queen.
    solutions: [b8=Q]
    hint: Push it to the last rank and name the piece.
    moral: One pawn has become the strongest piece on the board.

- id: promotion.underpromotion
  title: underpromotion
  names: [underpromotion, underpromote, under promotion, under promote]
  answers:
    - say: Underpromotion is choosing a knight, rook or bishop in place of a queen. A knight may give a check or fork
        that a queen can't, and a rook can avoid stalemate.
    - say: Most sites show a menu of four pieces when your pawn reaches the last rank. If you always get a queen without
        being asked, turn off the setting called "auto-queen" or "always promote to queen".
  diagram:
    fen: 8/2q1P1k1/8/8/8/8/P7/7K w
    moves: e8=N+
    caption: By becoming a knight, the pawn attacks the king and the queen at once.
  exercise:
    fen: 8/2q1P1k1/8/8/8/8/P7/7K w
    task: White to play. Promote so as to win the black queen.
    solutions: [e8=N+]
    hint: Which piece would give check from e8?
    moral: The new knight forks king and queen.
