# Check and checkmate. The format is described in docs/lessons.md.

- id: check
  title: check
  names: [check, checking, chek, chk, in check, cheque]
  answers:
    - say: Check means that a king is attacked. You must end it at once, by moving the king, blocking the line or
        capturing the attacker.
    - say: >-
        There are three ways out of check: move the king to a safe square, put a piece in the way, or capture the
        attacker. If none works, it is checkmate.
    - say: A check must be answered at once. Any move that leaves your king attacked is illegal, even one that gives
        check itself.
    - say: >-
        You may never put your own king in check, either by moving it to an attacked square or by moving a piece that
        shields it. Such a move doesn't lose: it is taken back.
    - say: >-
        You don't have to say "check". It is a courtesy in friendly games, and in tournaments players stay silent. The
        same goes for "checkmate", and the check counts either way.
    - say: Only a king can be in check. Any other piece may be attacked, and left where it is.
    - say: Every piece but the king can give check, even a pawn.
    - say: A check from a knight or a pawn can't be blocked, as there is no line to block. Move the king or capture the
        attacker.
    - say: A check by itself wins nothing, and there is no limit on how many can be given. The game goes on as long as
        the king has a way out.
    - say: Give check when it gains something. A pointless check often just helps your opponent to improve a piece.
    - say: You may answer a check with a move that gives check too, provided it also gets your own king out of check.
        That is called a cross-check.
    - say: A queen, rook or bishop checks from any distance and any direction, so long as the line to the king is clear.
    - say: A check can't pass through a piece. Only a knight checks over other pieces.
    - say: Stepping back along the line of a check is no escape, as the queen, rook or bishop still attacks the king
        there. Step off the line.
    - say: One move can capture and give check together, or even mate.
    - say: It is check whenever the king is attacked, even if the attacker could be captured. Taking it is then one way
        out.
    - say: A check from the next square can't be blocked, as there is no room between. Capture the attacker or move the
        king.
    - say: To block, or interpose, is to put one of your pieces in the way of a check or an attack.
    - say: Both kings can never be in check at once. A player in check must end it with the very next move, so your own
        king is always safe by the time you give check. If both are attacked, someone has made an illegal move.
    - say: To spot a check, start from your king and trace its rank, file and diagonals out to the first piece each way,
        then think of knights and pawns. After each enemy move, ask what that piece attacks and which line it has
        opened.
    - say: When you are in check, look at all three ways out before you touch the king. Capturing the attacker is often
        best if it loses nothing, and a safe block keeps your right to castle, which a king move gives up.
    - say: Any piece but the king can block a distant check by a queen, rook or bishop, even a pawn using its two-square
        step, if no other attack on your king results or remains. The blocker needn't be protected, but it is then
        pinned and may be captured.
    - say: A pawn gives check just as it captures, one square diagonally forward. A king directly in front of it, beside
        it or behind it is not in check from that pawn.
    - say: A king that glows or flashes red on a site is in check. It often flashes when you try a move that would leave
        it attacked. Move the king, block the check or capture the attacker.
    - say: Any of your pieces may capture the one that is giving check, even if the checker is protected, so long as
        your king is safe afterwards. Only the king itself needs the checker to be unprotected.
    - say: A check counts whether or not anyone announces it, and keeping quiet carries no penalty. If you missed it and
        played something else, your move is taken back; your king can't be captured.
    - say: Three checks, or any other number in a row, neither win nor draw. Checking leads to a draw only if the same
        position comes up three times, or under the fifty-move rule.
    - say: You can't answer a check just by giving check, or even mate, yourself. Your own king comes first, so the move
        is legal only if it also ends the check on you.
    - say: While in check you may capture a different piece only if that move also ends the check, as when your king
        takes something on a safe square. Otherwise even a free queen must wait.
    - say: A piece pinned to your king can't block or capture a check from another piece, since moving would expose the
        king to the pinner. If nothing else helps, it is checkmate.
    - say: If there is just one way out of check you must play it, even if it costs your queen. Your only other choice
        is to resign.
    - say: Calling "check" by mistake has no effect and no penalty. If the king isn't really attacked, your opponent may
        play any legal move.
    - say: Escaping one check into another is illegal. After your move your king must be attacked by nothing at all,
        though your opponent may check it again next turn.
    - say: >-
        The king doesn't have to be the piece that moves when it is in check. Blocking the line or capturing the
        attacker with another piece is just as legal, unless two pieces give check at once.
    - say: >-
        You never have to give check just because you can, or to keep checking once you have begun. Any legal move will
        do.
  diagram:
    fen: 4k3/8/8/8/8/8/8/R5K1 w
    moves: Re1+
    caption: The rook attacks the black king along the e-file. That is check, and the king must step aside.
  exercise:
    fen: 4r1k1/5ppp/8/8/8/8/3P1P2/2BQKB2 w
    task: White is in check from the rook. Block the check.
    solutions: [Be2, Qe2]
    hint: Put a piece on the e-file, between the rook and the king.
    moral: The line is closed, so the king is out of check.

- id: checkmate
  title: checkmate
  names: [checkmate, mate, check mate, checkmat, chekmate, mating, schachmatt, jaque mate, mated]
  answers:
    - say: >-
        Checkmate is a check with no way out: the king can't move to safety, and the attacker can't be blocked or
        captured. It ends the game, and the player who gives it wins.
    - say: In check the king is attacked but has a way out, and the game goes on. In checkmate there is no way out, and
        the game is over.
    - say: Checkmate ends the game at once, and the player who gives it wins, whatever else is on the board.
    - say: >-
        It isn't mate while any way out remains. Even if the king can't move, another piece may be able to block the
        check or capture the attacker. That defence counts even if it gives up a piece.
    - say: Mate can come at any moment, with no earlier check and no warning.
    - say: >-
        To give mate, take away the king's escape squares first and check last. It usually takes two pieces: one gives
        the check while the other guards it or covers the exits.
    - say: The word comes from the Persian "shah mat", meaning that the king is helpless.
    - say: Any piece but the king can be the one that gives mate, even a pawn, as long as the enemy king has no way out.
    - say: '"Mate" is just short for checkmate. The two words mean the same.'
    - say: Mate can happen on any square. It is commonest at the edge only because the king has fewer ways out there.
    - say: Your own pieces can take away your king's escape squares, and that often makes a mate possible.
    - say: Checkmate stands whether or not anyone says it. If nobody notices, the game is still over by the rules.
    - say: Saying "checkmate" doesn't make it so. If the king has a way out, the game simply goes on.
    - say: Professionals almost never say "check" or "checkmate". Both players can see it, and talk disturbs the other
        games. Most resign before mate anyway, and just stop the clock and shake hands.
    - say: >-
        A mating net is a trap round a king: its escape squares are taken away, often by quiet moves, until checkmate
        can't be avoided.
    - say: To be sure that it is mate, first confirm that the king is in check. Then test every square next to it, see
        whether any piece can capture the attacker, and see whether any can block. If all three fail, it is checkmate.
    - say: The game stops at checkmate because the capture of the king would be certain, so there is no need to play it.
        Making it illegal to leave a king in check also means that nobody loses their king just by overlooking a check.
    - say: The first checkmate wins, and the loser gets no last move. It makes no difference that they could have mated
        you next turn, or that Black has had one move fewer.
    - say: >-
        A flight square, or escape square, is one that a king can safely step to: not held by its own men and not
        attacked. Before you give check, count the enemy king's flight squares, since mate needs every one taken away.
    - say: Calling checkmate wrongly doesn't lose the game, and there is no penalty for an honest mistake. Your move
        stands as an ordinary move, and play goes on.
    - say: If you both took it for checkmate and it wasn't, friends can simply play on. In a tournament, once you have
        resigned or signed the result it normally stands, so look for a way out before shaking hands.
    - say: It isn't checkmate if the checking piece can legally be captured. It is mate, though, if only the king could
        take it and it is protected, or if the piece that could take is pinned, and there is no other way out.
    - say: When a mate looks escapable, the usual reasons are that the checker is protected from afar, your defender is
        pinned, two pieces give check at once, or the escape square is attacked, perhaps through your king.
    - say: >-
        There is no checkmate without check. A king that is trapped but not attacked isn't mated: another piece must
        move, and if none can, it is stalemate.
    - say: You don't have to play a checkmate just because it is there, and there is no penalty for missing one. The
        game goes on, and the chance may be gone.
    - say: Both players can't be checkmated at once. The game ends at the first legal mate, so there is never a second
        one, and no draw by mutual mate.
    - say: A piece that is pinned to your own king can still guard the mating piece or cover an escape square. The mate
        stands, as the enemy king may never step on to an attacked square.
    - say: >-
        A queen right next to the king is mate only if she is protected, no other piece can take her, and the king has
        no safe square. If nothing protects her, the king simply captures her.
    - say: >-
        Check, checkmate and stalemate: in check the king is attacked but can be saved, so play goes on. In checkmate it
        is attacked and can't be saved, which loses. In stalemate it isn't attacked but its side has no legal move,
        which draws.
  diagram:
    fen: 7k/8/5K2/8/8/8/8/6Q1 w
    moves: Qg7#
    caption: The queen attacks the king and covers every square around it, and her own king protects her.
  exercise:
    fen: 4k3/8/4K3/8/8/8/8/7R w
    task: White to play and give checkmate in one move.
    solutions: [Rh8#]
    hint: The white king guards the three squares in front of Black's. Check along the eighth rank.
    moral: The rook checks along the edge and the king covers the way out.

- id: checkmate.forced_mate
  title: forced mate
  names: [a forced mate, a forced checkmate, is forced mate, does forced mate, mate in, mate in one, mate in two,
    mate in three, mate in 1, mate in 2, mate in 3, mating net, m1, m2, m3]
  answers:
    - say: A forced mate is one that the defender can't avoid, whatever they play. "Mate in two" means your move, any
        reply, and then your mating move.
    - say: >-
        Mate in one means that the player to move can give checkmate straight away, with a single move. Sites show it as
        M1 or #1. In a puzzle, look at every check until you find the one that leaves no way out.
    - say: A slower checkmate wins just as fully as the fastest one. In a game, choose the line that you are sure of;
        only a puzzle with a set number of moves demands the shortest.

- id: checkmate.fools_mate
  title: fool's mate
  names: [fools mate, fool mate, fools checkmate, two move checkmate, "2 move checkmate", two move mate, "2 move mate",
    checkmate in two moves, checkmate in 2 moves]
  answers:
    - say: >-
        Fool's mate is the fastest checkmate, in two moves: 1. f3 e5 2. g4 Qh4#. It needs White's help, as both pawn
        moves open the diagonal to the king.
    - say: White needs at least three moves to give mate, as in 1. e4 f6 2. d4 g5 3. Qh5#, while Black can do it in two.
        Both need the loser's help, and mate on the first move is impossible.
  diagram:
    moves: f3 e5 g4 Qh4#
    caption: Nothing can block the diagonal, and the white king has no free square.
  exercise:
    fen: rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq
    task: Black to play and give checkmate in one move.
    solutions: [Qh4#]
    hint: Look at the open diagonal that leads to the white king.
    moral: That is fool's mate.
