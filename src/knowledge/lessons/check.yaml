# Check and checkmate. The format is described in docs/lessons.md.

- id: check
  title: check
  names: [check, checking, chek, chk, in check, cheque]
  answers:
    - say: Check means that a king is attacked. You must end it at once, by moving the king, blocking the line or
        capturing the attacker.
      open: [what does it mean when someone says check, what does it mean when you say check,
        what does it mean to be in check, how do i know if i am in check, what happens when my king is attacked,
        what is it called when the king is attacked, how do i give check, how do i check the king,
        what is it called when the king is attacked but can escape, why is my king red, how do i see check]
      yes_to: [does check mean the king is attacked, is check only for the king, can a king be in check]
    - say: >-
        There are three ways out of check: move the king to a safe square, put a piece in the way, or capture the
        attacker. If none works, it is checkmate.
      open: [can i move another piece when in check, my opponent said check what do i do,
        which pieces can i move when in check, how do i escape check, what are the three ways out of check,
        what do i do when (my) (king) is in check, what are my options in check, how many ways out of check are there,
        what must i do when my king is attacked, what should i do when i am in check,
        how do i save my king when it is attacked]
      yes_to: [can i block a check (with) (a) (piece|pawn|knight|bishop|rook|queen),
        can i capture the piece|pawn|knight|bishop|rook|queen that is giving check, can i capture to escape check,
        can i move another piece to block a check, can i escape check by blocking|capturing,
        can another piece capture the checking piece, can i escape check without moving the king,
        can i move another piece to protect my king from check, can a pawn move two squares to block a check,
        can i put a piece in the way when my king is attacked,
        can i put another piece in front of my king to stop check]
      no_to: [do i have to move my king (when) in check, is moving the king the only way out of check,
        can i only move the king when in check, do i have to run from check]
    - say: A check must be answered at once. Any move that leaves your king attacked is illegal, even one that gives
        check itself.
      open: [what happens if i ignore a check, what if i dont notice i am in check,
        why cant i move (my) (other) pieces when in check, why cant i leave my king attacked]
      yes_to: [do i have to escape check (immediately), must a check be dealt with immediately]
      no_to: [can i ignore a check, can i leave my king in check,
        can i ignore a check and check|checkmate|attack the enemy king, can i skip when in check,
        can both kings be in check (at_once), can i leave my king in check if i have checkmate,
        can i capture a piece|queen somewhere else while in check, can i check back while my own king is still attacked,
        can i make a move that leaves my (own) king attacked, can i tank a check, can i stay in check,
        can my king stay in check]
    - say: You may never put your own king in check, either by moving it to an attacked square or by moving a piece that
        shields it.
      open: [why cant i put my king there, why wont it let me move my king, why cant my king move (there),
        what happens if i move (my) (king) into check (by_mistake), can i move the piece that is blocking check]
      no_to: [can my king move to a square where it could be captured|attacked, can i put myself in check (on_purpose),
        can i checkmate my own king, can the king move into check, can i move into check,
        can i put my own king in check, can the king move to a square that is attacked,
        can i move a piece that exposes my king (to) (check),
        can my king move to a square that a pawn|knight|bishop|rook|queen attacks, must i move into check,
        must i move into check if there is nothing else, can i checkmate myself,
        can i make a move that gets my own king checked]
    - say: You don't have to say "check". It is a courtesy in friendly games, and in tournaments players stay silent.
      open: [when do i say check, why do people say check, what if i dont say check]
      yes_to: [does a check count if i dont say it]
      no_to: [do i have to say anything when i capture|attack|move|castle (a) (piece), do i have to say check|checkmate,
        is it a rule to say check, do i need to warn my opponent that his king is attacked,
        must i say checkmate for it to count]
    - say: Only a king can be in check. Any other piece may be attacked, and left where it is.
      no_to: [can the queen|rook|bishop|knight be put in check (like) (the) (king)]
    - say: Every piece but the king can give check, even a pawn.
      open: [which pieces can give check]
      yes_to: [can a piece|pawn|knight|bishop|rook|queen give check,
        can a piece|pawn|knight|bishop|rook|queen check|attack the king,
        can a piece|pawn|knight|bishop|rook|queen put the king in check]
      no_to: [can only the queen give check]
    - say: A check from a knight or a pawn can't be blocked, as there is no line to block. Move the king or capture the
        attacker.
      open: [how do i escape a check from a knight|pawn]
      no_to: [can i block a check from a knight|pawn, can a knight check be blocked]
    - say: A check by itself wins nothing, and there is no limit on how many can be given. The game goes on as long as
        the king has a way out.
      open: [how many times can i be in check, how many checks are allowed]
      yes_to: [can i check again|twice (in_a_row)]
      no_to: [does check end the game, do i win|lose if i am in check, do i lose|win after three checks,
        is there a limit on checks, do i get points for check, is there a limit to how many times i can be checked,
        do i win by giving the most checks, is it a draw after three checks, am i dead if i am in check,
        does check cost me a turn]
    - say: Give check when it gains something. A pointless check often just helps your opponent to improve a piece.
      open: [when should i give check]
      no_to: [should i always give check, is check always good, do i have to give check (if) (i) (have) (the) (chance),
        should i check whenever i can, should i check at every chance, should i check every time i get the chance]
    - say: You may answer a check with a move that gives check too, provided it also gets your own king out of check.
        That is called a cross-check.
      open: [can i check back while in check, can i checkmate while in check]
      yes_to: [can i escape|block check and give check at once, can i answer a check with a check]
    - say: A queen, rook or bishop checks from any distance and any direction, so long as the line to the king is clear.
      yes_to: [can a king be checked from behind, can a king be checked from far (away),
        can i give check from far (away), can a king be checked from across the whole board]
    - say: A check can't pass through a piece. Only a knight checks over other pieces.
      no_to: [can a check go through (another) piece|pawn, can a rook|bishop|queen check through a piece|pawn,
        is it check if a piece is in the way, is it check if a piece is between]
    - say: Stepping back along the line of a check is no escape, as the queen, rook or bishop still attacks the king
        there. Step off the line.
      no_to: [can the king move backwards on the same line (as) (the) check]
    - say: One move can capture and give check together, or even mate.
      yes_to: [can a capture give check|checkmate, can i capture a piece and check|checkmate at once]
    - say: It is check whenever the king is attacked, even if the attacker could be captured. Taking it is then one way
        out.
      yes_to: [is it check if the piece can be captured]
    - say: A check from the next square can't be blocked, as there is no room between. Capture the attacker or move the
        king.
      no_to: [can i block a check (from) (a) (queen) next to my king]
    - say: To block, or interpose, is to put one of your pieces in the way of a check or an attack.
      open: [what does block mean, how do i block a check]
    - say: Both kings can never be in check at once. A player in check must end it with the very next move, so your own
        king is always safe by the time you give check. If both are attacked, someone has made an illegal move.
      no_to: [can both kings be in check, can both players be in check at once]
    - say: To spot a check, start from your king and trace its rank, file and diagonals out to the first piece each way,
        then think of knights and pawns. After each enemy move, ask what that piece attacks and which line it has
        opened.
      open: [how do i spot a check, how can i tell if im in check]
    - say: When you are in check, look at all three ways out before you touch the king. Capturing the attacker is often
        best if it loses nothing, and a safe block keeps your right to castle, which a king move gives up.
      open: [what is the best way out of check, should i block or move my king]
    - say: Any piece but the king can block a distant check by a queen, rook or bishop, even a pawn using its two-square
        step, if no other attack on your king results or remains. The blocker needn't be protected, but it is then
        pinned and may be captured.
      open: [which pieces can block a check]
      yes_to: [can a pawn block a check]
    - say: A pawn gives check just as it captures, one square diagonally forward. A king directly in front of it, beside
        it or behind it is not in check from that pawn.
      open: [how does a pawn give check]
      no_to: [does a pawn check straight ahead]
    - say: A king that glows or flashes red on a site is in check. It often flashes when you try a move that would leave
        it attacked. Move the king, block the check or capture the attacker.
      open: [why is my king red, what does a red king mean]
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
      open: [why did the game end when i still had (lots) pieces, why did i lose when i still had (my) (king) pieces,
        how do i know if it is checkmate, when is it checkmate,
        what is it called when the king is attacked and cant escape, what happens if i cant escape check,
        what if the king is in check and cant move, what happens after checkmate,
        what if my king is in check and has nowhere to go, when is a king checkmated,
        what if nothing can stop the check]
      yes_to: [does checkmate mean the king cant escape, is it checkmate if i cant escape check,
        must the king be in check for checkmate, do i lose if i cant escape check,
        must a king be in check for checkmate]
      no_to: [can there be checkmate without (the) (king) (in) check]
    - say: In check the king is attacked but has a way out, and the game goes on. In checkmate there is no way out, and
        the game is over.
      open: [what is the difference between check and checkmate, check versus checkmate, what is check and mate]
      no_to: [is check the same as checkmate, is every attack on the king checkmate]
    - say: Checkmate ends the game at once, and the player who gives it wins, whatever else is on the board.
      yes_to: [is the game over when it is checkmate, does checkmate end the game (immediately),
        do i win if i give checkmate, is checkmate a win, do i lose if i am checkmated,
        does checkmate win if i am behind (in) (material), do you lose if you are checkmated with more pieces]
      no_to: [can i escape checkmate, can the game continue after checkmate, do i get another move|turn after checkmate,
        is checkmate a draw, can i keep playing (with) (other) (pieces) after my king is checkmated,
        do i get a last move after checkmate, is it a draw if i could checkmate next move,
        can both players be checkmated (at_once), does a faster checkmate count for more,
        can the game carry on once the king is mated]
    - say: It isn't mate while any way out remains. Even if the king can't move, another piece may be able to block the
        check or capture the attacker.
      open: [why is it not checkmate]
      no_to: [is it checkmate if i can block, is it checkmate if i can capture the attacker|piece,
        is it always checkmate when the king cant move, is it checkmate if the check can be blocked,
        is it checkmate if i can capture the attacking|checking piece,
        is it checkmate if the king cant move but (another) piece can capture|block,
        is it checkmate if the king can capture the queen|piece|rook, is it checkmate if the king has a safe square]
    - say: Mate can come at any moment, with no earlier check and no warning.
      yes_to: [can you win without giving check first|before, can i checkmate without giving check first|before,
        can i be checkmated with all my pieces (left)]
      no_to: [do i have to give check before checkmate, do i have to check first to checkmate,
        must checkmate be preceded by a check]
    - say: >-
        To give mate, take away the king's escape squares first and check last. It usually takes two pieces: one gives
        the check while the other guards it or covers the exits.
      open: [how do i checkmate (the) (king), tips for giving checkmate, how do i finish the game when i am winning,
        how many pieces do i need to checkmate]
    - say: The word comes from the Persian "shah mat", meaning that the king is helpless.
      open: [where does the word checkmate come from, why is it called checkmate]
    - say: Any piece but the king can be the one that gives mate, even a pawn, as long as the enemy king has no way out.
      open: [which pieces can give checkmate]
      yes_to: [can a piece|pawn|knight|bishop|rook|queen give checkmate,
        can a piece|pawn|knight|bishop|rook|queen checkmate the king,
        can i checkmate with a piece|pawn|knight|bishop|rook|queen, can i checkmate without a queen]
      no_to: [can only the queen give checkmate, do i need a queen to checkmate]
    - say: '"Mate" is just short for checkmate. The two words mean the same.'
      yes_to: [is mate short for checkmate, is mate and checkmate the same]
    - say: Mate can happen on any square. It is commonest at the edge only because the king has fewer ways out there.
      yes_to: [can checkmate happen in the middle of the board, can checkmate happen anywhere]
      no_to: [must the king be on the edge|corner to be checkmated]
    - say: Your own pieces can take away your king's escape squares, and that often makes a mate possible.
      yes_to: [can my own pieces block my kings escape (and) (get) (me) (checkmated)]
    - say: Checkmate stands whether or not anyone says it. If nobody notices, the game is still over by the rules.
      open: [what if nobody notices checkmate]
      yes_to: [does checkmate count if i dont say|notice it, can i checkmate by accident]
    - say: Saying "checkmate" doesn't make it so. If the king has a way out, the game simply goes on.
      open: [what if i say checkmate and it is not]
      no_to: [do i win|lose just by saying the word checkmate]
    - say: Professionals almost never say "check" or "checkmate". Both players can see it, and talk disturbs the other
        games. Most resign before mate anyway, and just stop the clock and shake hands.
      no_to: [do pros say checkmate, do grandmasters say check]
    - say: >-
        A mating net is a trap round a king: its escape squares are taken away, often by quiet moves, until checkmate
        can't be avoided.
      open: [what is a mating net, whats a mating net]
    - say: To be sure that it is mate, first confirm that the king is in check. Then test every square next to it, see
        whether any piece can capture the attacker, and see whether any can block. If all three fail, it is checkmate.
      open: [how do i know if its checkmate, how do i confirm a checkmate]
    - say: The game stops at checkmate because the capture of the king would be certain, so there is no need to play it.
        Making it illegal to leave a king in check also means that nobody loses their king just by overlooking a check.
      open: [why dont you capture the king, why does the game stop at checkmate]
    - say: The first checkmate wins, and the loser gets no last move. It makes no difference that they could have mated
        you next turn, or that Black has had one move fewer.
      no_to: [do i get a last move after checkmate, does black get an extra turn after mate]
    - say: >-
        A flight square, or escape square, is one that a king can safely step to: not held by its own men and not
        attacked. Before you give check, count the enemy king's flight squares, since mate needs every one taken away.
      open: [what is a flight square, what is an escape square]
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
      open: [what does mate in one mean, what is mate in 1]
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
      open: [what is the fastest checkmate|win, what is the shortest game, what is the fewest moves to win|checkmate,
        how fast can you win|checkmate]
      yes_to: [can you win in two moves, can you checkmate in two moves, can i win|checkmate in three moves]
      no_to: [can the game end on the first move, can you win|checkmate on the first move, can you win in one move,
        can i check on the first move]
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
