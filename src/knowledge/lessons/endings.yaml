# Draws, resigning, and the rules of competition. The format is described in docs/lessons.md.

- id: draws
  title: draws
  names: [draw, drawn, drew, tie, tied, nobody wins, no one wins, no winner, remis, remi, tablas, call it even,
    split the point, truce]
  answers:
    - say: A draw is a game that nobody wins. It comes by stalemate, agreement, threefold repetition, the fifty-move
        rule, or a position where neither side can mate. Fivefold repetition and seventy-five moves draw without a
        claim.
    - say: A draw scores half a point for each player, against one for a win and none for a loss.
    - say: Either player may offer a draw, properly just after moving, and if the other accepts the game is over. To
        offer me one, say "draw?".
    - say: You never have to accept a draw offer. Say no, or simply make your move, and the offer lapses.
    - say: A draw offer can't be withdrawn. It stands until your opponent accepts it, declines it or touches a piece to
        move.
    - say: When you are losing, a draw is a good result. Look for perpetual check or stalemate, or trade off your
        opponent's last pawns.
    - say: A game can't go on for ever. Repetition and the fifty-move and seventy-five-move rules end any game that
        makes no progress.
    - say: Stalemate, too little material to mate, fivefold repetition and the seventy-five-move rule draw at once.
        Threefold repetition and the fifty-move rule have to be claimed.
    - say: Having equal pieces, or no queens, doesn't make a draw. Play goes on, unless neither side has enough left to
        give mate.
    - say: One draw offer is polite. Repeating it move after move is bad manners, and in a tournament can be penalised.
    - say: A drawn game is simply over, with no extra time. Some events, knockouts above all, settle a level score with
        separate tie-break games.
    - say: A grandmaster draw is a short game that both players agree to draw without a fight. The Sofia rules forbid
        such draw offers.
    - say: A draw by agreement needs both players. Every other kind, such as stalemate or repetition, needs no consent.
    - say: Having only your king left doesn't end the game. It is a draw at once only if your opponent also has too
        little to give mate.
    - say: >-
        A draw and a tie are the same thing: nobody wins, and each player scores half a point.
    - say: Draws are common among grandmasters, about half of their slow games, and rare among beginners.
    - say: A draw is worth half a point, so it is better than a loss and worse than a win.
    - say: A drawn game is finished and isn't replayed, though you are free to start another.
    - say: Top players draw often because they make few mistakes, and a small edge is rarely enough to win. They agree a
        draw when both can see that the position is level, or when half a point suits them and pressing is risky.
    - say: With only your king left, play for a draw. Stay near the centre, take any unprotected piece or pawn, and get
        in front of a lone pawn. You are saved by stalemate, by the fifty-move rule or if your opponent's time runs out.
    - say: Offering a draw when you are clearly losing is legal, but most players think it poor manners. Play on or
        resign, and keep your offers for positions that are about level.
    - say: A draw offer changes nothing unless it is accepted. If your opponent declines, the game goes on as normal,
        with the clocks running, and you can still win, lose or draw.
    - say: >-
        A sudden draw when you were winning is usually stalemate: your opponent had no legal move and wasn't in check.
        It may also be repetition, the fifty-move rule, or your time running out against a bare king.
    - say: >-
        Take or offer a draw when you stand worse, or when neither side can make progress. If you are better, or just
        unsure, play on: a beginner learns most by finishing games, and level positions often don't stay level.
    - say: A draw can be agreed at any stage once both players have made a move, whatever the position. Some tournaments
        ban offers before a set move, often the thirtieth, or ban them altogether.
    - say: To claim a draw by repetition or the fifty-move rule, pause the clock on your turn, before touching a piece,
        and call the arbiter. If your next move brings it about, write that move down and declare it instead of playing
        it.
    - say: >-
        Chess has several kinds of draw because a game can get stuck in several ways: no legal move, too little left to
        mate, the same position coming back, or no progress. Each needs a rule, or the game might never end.
    - say: >-
        "Draw by agreement" means that one player offered a draw and the other accepted. Online, a button marked ½ or
        with a handshake usually offers or accepts one, so a stray click can end the game. The result stands.
    - say: >-
        "Dead drawn" is players' talk for a position so level and simple that neither side has any real chance to win.
        It isn't a rule, and play may go on, unlike in a dead position, where mate is impossible and the game ends at
        once.
    - say: If a draw claim by repetition or fifty moves proves wrong, the game goes on and your opponent gets two extra
        minutes, or one in rapid and blitz. Any move that you declared must be played.
    - say: A draw offer made before you move still counts. Your opponent may wait to see your move before answering, and
        you can't withdraw the offer meanwhile.
    - say: A draw offer can't be saved for later. Once you have declined it, or touched a piece to move, it is gone, and
        you would have to make an offer of your own.
    - say: A draw can't be claimed just because the game is long, dull or looks level. Unless your opponent agrees, you
        need threefold repetition or fifty moves each with no capture or pawn move.
    - say: You can't escape a lost game by offering a draw or refusing to move. Your opponent may decline and play on,
        and on a clock you lose when your time runs out.
    - say: >-
        A king that keeps running away doesn't earn a draw by that alone. You have fifty moves from the last capture or
        pawn move to mate it, and must avoid stalemate and a third repetition of the position.
    - say: >-
        With under two minutes left and no increment, some events let you ask the arbiter for a draw if your opponent
        can't win by normal means or isn't trying to. It must be announced beforehand, and never applies in blitz or
        online.
    - say: >-
        Only the player whose turn it is can claim a draw by repetition or fifty moves. It can be either player, whoever
        did the repeating and whoever stands better.
    - say: >-
        A draw offer doesn't stop the clock. You may think about it on your own time and accept until you touch a piece,
        but if your flag falls first, you have lost on time as usual.
    - say: >-
        Some events score three points for a win and one for a draw, as in football, to encourage fighting chess. It is
        the organiser's choice: the usual scoring is one for a win and a half for a draw.
    - say: >-
        Offering a draw while your opponent is thinking is bad form, and can be penalised as a distraction. The offer
        still counts, so they may accept it. The right moment is after your move, before you press the clock.

- id: stalemate
  title: stalemate
  names: [stalemate, stale mate, stalmate, stalemat, stailmate, pat, patt]
  answers:
    - say: Stalemate is when the player to move has no legal move and is not in check. The game ends at once in a draw.
        A player who has no legal move and is in check is checkmated, and loses.
    - say: >-
        Stalemate is a draw, however far ahead one side is. Nobody wins and nobody loses. Each player gets half a point.
    - say: In both, the player has no legal move. In checkmate the king is in check and that player loses; in stalemate
        it isn't, and the game is drawn.
    - say: Stalemate is just one kind of draw. The others include agreement, repetition and the fifty-move rule.
    - say: It is stalemate only if no piece at all can move. If the king is stuck but a pawn or anything else has a
        move, that move must be played.
    - say: To avoid stalemate, ask before each move whether your opponent will have a legal reply. Leave a lone king a
        spare square until you are ready to mate.
    - say: Stalemate is a draw because the king isn't attacked, so it isn't mate, and yet no legal move exists. It gives
        the losing side something to play for to the end.
    - say: Stalemate ends the game by itself, at once. Nobody has to claim it or agree to it.
    - say: Stalemate can happen at any stage and to either side, with any number of pieces left, provided that none of
        the player's pieces has a legal move.
    - say: Playing for stalemate is perfectly fair, and often the last hope in a lost game.
    - say: >-
        A new queen covers so many squares that she can easily stalemate a lone king. Look before you promote: a rook is
        sometimes safer.
    - say: Stalemate concerns only the player whose turn it is. If the other side has no move, that matters only once it
        is their turn.
    - say: Any legal move, however bad, means that it isn't stalemate. You have to play it.
    - say: Stalemate is a rescue for the side that was losing and a blunder for the side that was winning, as each gets
        half a point. It is common among beginners and rare among masters.
    - say: Here is a simple stalemate. Black has only a king, at h8, White's queen is at g6, and it is Black's turn. The
        king isn't in check, but the queen covers g8, g7 and h7, so Black has no legal move and the game is drawn.
    - say: Stalemate hasn't always been a draw. At different times and places it was a win, a half-win or simply not
        allowed, and in England it was once a loss for the player who gave it. The draw became standard in the 1800s.
    - say: To play for stalemate, get your pawns blocked or taken, and put your king where it has no moves, often in a
        corner. Then give away your last free piece, best with check. It usually needs a careless move from your
        opponent.
    - say: A king that is trapped but not in check, with no other move for its side, is stalemated. You didn't win
        because your last move took away its squares without attacking it, and mate needs a check.
    - say: Blocked pawns and pinned pieces don't prevent stalemate if they have no legal move. A player can have several
        men left and still be stalemated.
    - say: A stalemated player doesn't skip a turn or have to move into check. The game simply ends there, as a draw.
    - say: >-
        The player who is stalemated doesn't lose, and the one who gives stalemate doesn't win or get a penalty. Online
        it counts as an ordinary draw, so the lower-rated player usually gains a few rating points and the other drops a
        few.
    - say: >-
        The fastest known stalemate takes ten moves, and was composed by Sam Loyd. With every piece still on the board
        it can be done in twelve. Both need the players to cooperate.
  diagram:
    fen: 7k/8/5K2/8/8/8/8/6Q1 w
    moves: Qg6
    caption: "Black is to move, is not in check, and has no legal move: stalemate."
  exercise:
    fen: 7k/8/5K2/8/8/8/8/6Q1 w
    task: White to play. Give checkmate, and beware of stalemate.
    solutions: [Qg7#]
    hint: Mate needs a check. Put the queen where her king protects her.
    moral: One square short, at g6, would have been stalemate.

- id: repetition
  title: threefold repetition
  names: [repetition, repeat, threefold, three fold, "3 fold", threefold repetition, over and over, back and forth,
    again and again, repitition, same position, loop]
  answers:
    - say: >-
        If the same position arises three times, with the same player to move and the same possible moves, the player to
        move may claim a draw. That is threefold repetition. Most websites end the game there by themselves.
    - say: The three occurrences need not be in a row. It is the position that counts, whenever it arose and by whatever
        moves.
    - say: Threefold repetition has to be claimed, either when the position is on the board or by declaring the move
        that will bring it about. Many websites claim it for you.
    - say: Positions count as the same only if the same player is to move, and the castling and en passant possibilities
        are the same too.
    - say: The whole position has to repeat, with both sides' pieces. One player moving to and fro is no draw while the
        other does something new.
    - say: To avoid a repetition when you are winning, play something new as soon as a position comes up a second time.
        Stop giving aimless checks and bring up another piece. Any pawn move or capture means that the old position
        can't return.
    - say: Repetition is a draw because a position that keeps coming back shows that neither player can, or will, make
        progress. Without the rule, two players could shuffle to and fro for ever.
    - say: Strong players often repeat a position once, then play something else. It gains time if there is an
        increment, brings the next time control nearer and gives the opponent a chance to go wrong. Only a third
        occurrence allows a draw claim.
    - say: Playing the same move three times is neither illegal nor a loss. It matters only if the whole position comes
        up three times, and then the result is a draw, if claimed.
    - say: If you play on without claiming a repetition, you lose that chance. You may claim again if the position comes
        back, and the fifth occurrence draws by itself.
    - say: Repetition draws however far ahead one player is, and the other needn't agree. Repeating on purpose to save a
        lost game is legal and fair.
    - say: A position that has appeared only twice is no draw. It must be there a third time, and its first appearance
        counts as one of the three.
    - say: >-
        Checking again and again is legal, and the checking player needn't stop or vary. If the king can't get away,
        that is perpetual check, and the game is drawn once the same position has come up three times.
    - say: >-
        For repetition, pieces of the same kind and colour are interchangeable. If your two rooks or knights have
        swapped squares, it still counts as the same position.
  diagram:
    moves: Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
    caption: The knights have gone out and back twice, so this position has arisen three times.

- id: repetition.fivefold
  title: fivefold repetition
  names: [fivefold, five fold, "5 fold", fivefold repetition]
  answers:
    - say: When the same position has arisen five times, the game is drawn at once, with no claim needed.

- id: fifty_moves
  title: the fifty-move rule
  names: [fifty move, "50 move", fifty, "50", fifty move rule, "50 move rule"]
  answers:
    - say: If each player has made fifty moves in a row with no capture and no pawn move, the player to move may claim a
        draw.
    - say: Any capture or any pawn move, by either side, sets the fifty-move count back to zero.
    - say: Checks, castling and other piece moves don't reset the fifty-move count. Only captures and pawn moves do.
    - say: It means fifty moves by each player, a hundred turns in all, counted from the last capture or pawn move. A
        game can be far longer than fifty moves.
    - say: The fifty-move draw has to be claimed. Only at seventy-five moves does the game end by itself.
    - say: There is no rule that a lone king draws after 16 or 21 moves. The only limit is fifty moves without a capture
        or a pawn move.
    - say: The fifty-move rule applies in any position, however many pieces are left. The count starts from the last
        capture or pawn move.
    - say: Checkmate on the fiftieth move stands, since mate ends the game before any claim.
    - say: The fifty-move rule stops a player from dragging on a game that they can't win. Captures and pawn moves can
        never be undone, so they count as progress, and fifty moves is enough for all the basic mates.
    - say: >-
        The players keep the fifty-move count themselves, from the scoresheet: find the last capture or pawn move and
        count on from there. Websites count for you. In a friendly game with no record, agree to start counting aloud.
    - say: Some won endgames need more than fifty moves without a capture or pawn move, such as certain cases of two
        knights against a pawn. The rule makes no exception for them, so the defender can still claim a draw.
    - say: You never have to give check every few moves, even against a lone king. The only limit is fifty moves each
        with no capture or pawn move, and checks don't affect it.
    - say: The fifty-move count doesn't start afresh when someone notices it or asks. It runs from the last capture or
        pawn move, so against a lone king it restarts whenever you move a pawn.

- id: fifty_moves.seventy_five
  title: the seventy-five-move rule
  names: [seventy five, "75", seventy five move, "75 move", seventyfive]
  answers:
    - say: After seventy-five moves each with no capture and no pawn move, the game is drawn with no claim needed,
        unless the last move was checkmate.

- id: insufficient_material
  title: insufficient material
  names: [insufficient material, insufficient, not enough pieces, not enough material, insufficient mating material,
    lack of material, mating material, lack of pieces, too little material, too few material]
  answers:
    - say: >-
        The game is drawn at once when neither side has enough left to give mate: king against king, a king with one
        bishop or one knight against a bare king, or kings with only bishops, all on one colour.
    - say: >-
        With only the two kings left the game is a draw at once, since a king can never give check. It is called
        insufficient material, not stalemate.
    - say: A king with one bishop, or with one knight, can't mate a bare king, so the game is drawn at once.
    - say: Two knights can't force mate against a bare king. Mate is possible if the defender blunders, so the draw
        isn't automatic.
    - say: A single pawn is enough to play on, because it can promote. Whether it wins depends on where the kings stand.
    - say: A king with a queen or a rook is enough to force mate against a bare king, so the game goes on.
    - say: With king and knight each, mate can't normally be forced, but it is possible if a cornered king is shut in by
        its own knight. So under FIDE rules the draw isn't automatic, though some sites call it one at once.
    - say: A lone knight or bishop isn't an automatic draw while the other side still has a pawn. Mate remains possible,
        and the pawn might promote, so the game goes on.
    - say: With king and bishop each and nothing else, the game is drawn at once if the bishops travel on the same
        colour. On opposite colours mate is just possible, so it isn't automatic, though it can't be forced.
    - say: A lone king can never win, even on time, because it can't give check. The best that it can get is a draw.
    - say: If the game ended in a draw the moment the last pawn was taken, neither side had enough left to mate. Being a
        knight or bishop ahead doesn't count, so keep a pawn when you trade down.
    - say: >-
        Three knights and a king can force mate against a bare king, unlike two. You can get a third only by promotion,
        so it hardly ever happens.
    - say: >-
        Two knights can sometimes force mate if the defender still has a pawn, because its moves remove the stalemate.
        One knight blocks the pawn until the king is cornered. The Troitsky line shows how far the pawn may have come.
    - say: >-
        One bishop or knight is too little because it can't check a bare king and cover all its escape squares at once,
        even in a corner with your king's help. As no mate is possible, the game is drawn. A pawn is different, since it
        can promote.
  diagram:
    fen: 8/8/4k3/8/8/3BK3/8/8 w
    caption: King and bishop against king. No checkmate is possible, so it is a draw.

- id: insufficient_material.dead_position
  title: dead positions
  names: [dead position, dead draw]
  answers:
    - say: A position is dead when no series of legal moves could lead to mate, and the game is drawn at once. Too
        little material is the usual cause; a wall of locked pawns is another, though I don't detect that one.
    - say: Blocked pawns alone don't end the game. It is a draw at once only if mate has become impossible for both
        sides; while a king or piece can still get through, play goes on.

- id: resigning
  title: resigning
  names: [resign, resignation, surrender, concede, forfeiting, throw in the towel, quit]
  answers:
    - say: To resign is to give up the game, and it counts as a loss. You may do it at any time, by saying "I resign".
    - say: Resigning counts as a loss, just like being checkmated. The one exception is a draw when the opponent has too
        little left ever to give mate.
    - say: >-
        Strong players resign when they are sure to lose. As a beginner, play on: your opponent may still slip, or
        stalemate you.
    - say: Tipping your king over is a traditional way to resign. Knocking it over by accident means nothing.
    - say: Resigning is perfectly polite, and so is playing on to mate. Just leaving, or letting your clock run down, is
        not.
    - say: Nobody can make you resign. You may always play on until checkmate.
    - say: By the rules a resignation ends the game at once and can't be taken back. Against me, though, "undo"
        withdraws it.
    - say: Online, leaving a game or staying disconnected usually counts as a loss. A game aborted before both sides
        have moved doesn't count at all.
    - say: An outstretched hand means nothing by itself under the rules. It usually goes with resigning, but the player
        may be hoping for a draw, so ask "Are you resigning?" before you shake it.
    - say: Strong players resign because they can see that the loss is certain and trust the opponent to finish the job.
        It saves time and energy, and is why few master games reach checkmate.
    - say: Resigning needs nobody's consent and gives your opponent the win, unless they couldn't possibly checkmate
        you. A draw gives each player half a point, and an offer of one must be accepted. So you can't turn a loss into
        a draw by stopping.
    - say: On most websites you resign with a button marked with a flag, and offer a draw with one marked ½ or "draw",
        near the move list or in the game menu. You may be asked to confirm.
    - say: Players do resign in drawn or even winning positions, masters included, because they miss a defence that an
        engine sees at once. The loss still stands. Before giving up, look at every check and capture, and if in doubt
        play on.
    - say: An online game is aborted, or cancelled, when a player backs out before making a first move, or takes too
        long over it. Nobody wins and ratings don't change. Sites may penalise people who abort often.
    - say: Claiming victory when your opponent has left an online game is perfectly fair. The site offers it only after
        giving them time to reconnect. You may wait longer, or take a draw if that is offered, but you don't have to.
    - say: Resigning is choosing to give up a game that you are playing. A forfeit is a loss imposed by the rules, for
        not turning up, say, or for a phone that rings. Both score nothing, but an unplayed game isn't rated.
    - say: Resigning after checkmate or stalemate changes nothing. The game ended with that move, and its result stands.
    - say: If you won online with no checkmate on the board, your opponent resigned, ran out of time or left the game.
        It counts as a full win.

- id: touch_move
  title: the touch-move rule
  names: [touch move, touch, touch piece, touch take]
  answers:
    - say: In a serious game, if you deliberately touch one of your pieces you must move it, if it has a legal move.
        Touch an enemy piece and you must capture it if you can.
    - say: A move is final once you let go of the piece on its new square. Until then you may choose another square for
        the same piece.
    - say: Touch-move covers only deliberate touches of a piece that can move. Brushing one by accident, or touching one
        with no legal move, commits you to nothing.
    - say: Touch-move is for games on a real board. It doesn't apply online, or here.
    - say: In a friendly game touch-move is up to the players, so agree on it before you start.
    - say: In a tournament, if you touch the rook first you can't castle on that side that move, and must move the rook
        if you can. Touch the king first.
    - say: In a tournament each move is made with one hand only, including captures and castling.
    - say: If you knock pieces over, put them back in your own time, before you press the clock.
    - say: Touch-move makes players think with their heads, not their hands. It stops them from trying out moves on the
        board or watching for a reaction, and it prevents arguments about what was played.
    - say: >-
        Hovering over a piece, or touching an empty square, commits you to nothing: touch-move needs a deliberate touch
        of a piece. It can distract your opponent, though, so decide first and then reach out.
    - say: If you deliberately touch more than one of your pieces, you must move the first one touched that has a legal
        move. If none of them can move, you may play any legal move. King and then rook means castling, if that is
        legal.
    - say: If the board is upset, rebuild the position by replaying the written moves, or go back to the last position
        that you both agree on. In a tournament, pause the clock and call the arbiter. Friends can simply start again.
    - say: If you touch a piece while in check, you must use it to end the check if it can, however bad that is. If it
        can't, you may play any legal move.
    - say: If you deliberately touch an enemy piece on your turn, you must capture it if any legal move does. If none
        does, you may play what you like.
    - say: Claim touch-move at once, before you touch a piece yourself, or you lose the right. Pause the clock and call
        the arbiter; with no witness, a denied touch is usually not enforced.
    - say: Not having pressed the clock doesn't let you change a move. A legal move is fixed as soon as you let go of
        the piece, even in blitz.
    - say: On a real board, saying a move aloud doesn't commit you to it. Only touching a piece does, and the move is
        fixed when you let go.
    - say: >-
        If you let go of your king two squares along, you must complete castling on that side if it is legal. If you let
        go after one square, that is your move, and you can't castle.
    - say: >-
        If you touch one of your pieces and one of your opponent's, you must capture theirs with yours if that is legal.
        If it isn't, you must move or capture whichever you touched first, if you can.
    - say: >-
        Touch-move binds only the player whose turn it is. Touching pieces on your opponent's turn commits you to
        nothing, but it isn't allowed, even to adjust them, and the arbiter may penalise it.
    - say: >-
        If a piece is left between two squares, ask your opponent to place it properly, on their own time, before you
        reply. If you can't agree where it stands, pause the clock and call the arbiter.

- id: touch_move.adjust
  title: adjusting a piece
  names: [jadoube, j adoube, adjust, i adjust, straighten, crooked, tidy]
  answers:
    - say: >-
        "J'adoube" is French for "I adjust". Say it first, on your own turn, and you may straighten a piece without
        having to move it.
    - say: You must say "I adjust" before you touch the piece, and on your own turn. Said afterwards, it doesn't release
        you from moving it.

- id: touch_move.etiquette
  title: etiquette
  names: [etiquette, manners, polite, sportsmanship, handshake, shake hands, rude, bad manners, bad form, impolite,
    disrespectful, bad sportsmanship, unsporting, discourteous]
  answers:
    - say: Shake hands before and after the game, stay quiet while it is on, and don't distract your opponent or take
        advice. Win or lose, say "good game".
    - say: In a tournament you may get up and walk about the playing area on your opponent's turn. On your own turn you
        need the arbiter's permission to leave it.
    - say: Spectators may not give advice or point anything out, not even an illegal move. They can only tell the
        arbiter.
    - say: Players shake hands before the game and again at the end, whatever the result.
    - say: Win or lose, shake hands and say "good game" or "well played". Don't gloat or make excuses, and help to set
        the pieces up again.
    - say: In a tournament, stay silent except to offer a draw, say "I adjust" or resign. In a friendly game chat is
        fine if both players like it.
    - say: >-
        Don't distract or annoy your opponent: no staring, humming, tapping or slamming pieces. If it is done to you,
        pause the clock and tell the arbiter.
    - say: A drink at the board is fine, and usually a quiet snack. Take anything noisy or smelly away from the board.
    - say: Anyone may ask for a rematch, and anyone may turn one down. Neither is rude.
    - say: Asking your opponent to resign is bad manners, since everyone may play on to mate. Just win the game.
    - say: Refusing a handshake is bad manners, and some tournaments penalise it. If you would rather not touch, a nod
        and a polite word will do.
    - say: Making needless extra queens is legal, but many take it as showing off, and it risks stalemate. Mate as
        simply as you can.
    - say: Your time is yours to use, so thinking for long is fine. Letting the clock run down in a lost game, just to
        make your opponent wait, is bad manners.
    - say: Asking for a takeback is fine among friends, and so is refusing one. In a tournament, don't ask.
    - say: >-
        If your opponent won't move, just wait: with a clock they lose when their time runs out, and online you can
        report stalling. Without a clock there is no time limit, so ask politely, or agree to stop or to use a timer.
    - say: The handshake is a sign of respect, as in other sports. Before the game it promises fair play, and afterwards
        it thanks your opponent and shows that there are no hard feelings.
    - say: Online, a "good luck" before the game and "good game" after it are plenty, and silence is fine too. Don't
        taunt or hurry your opponent. If someone is rude, mute the chat, then block or report them.
    - say: Playing your best against a weaker player is perfectly polite, and so is winning quickly. With a child or a
        new player, it is kinder to give a handicap or allow takebacks openly than to lose on purpose.
    - say: Special moves needn't be announced. You castle or capture en passant just by making the move, and promote by
        putting the new piece on the board. With a new player, it is kind to explain what you have done.
    - say: Knocking over your opponent's king is poor manners, even after checkmate. Tipping a king is for its owner to
        do, as a way of resigning. When you win, leave the pieces standing and shake hands.
    - say: Announcing "mate in three" has no force, and is thought rude in a serious game. Just play the moves, since
        your opponent may make you prove it.
    - say: You needn't warn an opponent about a blunder or let them take it back, and taking the piece is no
        discourtesy. In a serious game say nothing until it is over.
    - say: >-
        "Good game" is a courtesy, not a verdict on the play, so it is fine after any result. Said before the game is
        over, or with "easy" added, it comes across as a taunt.
    - say: You may look at other games in a tournament while it is your opponent's turn. Keep quiet, stand back, and
        don't discuss any game that is still going on, above all your own.
    - say: >-
        Standing behind your opponent to see the board from their side isn't banned outright, but it can count as
        distracting them. Keep your distance, and stop if they or the arbiter object.

- id: touch_move.tournaments
  title: tournaments
  names: [swiss, swiss system, round robin, arbiter, referee, bye, tiebreak, tie break]
  answers:
    - say: >-
        Most tournaments are Swiss: nobody is knocked out, and each round you meet someone on a similar score, with a
        free point (a bye) for an odd player out. In a round robin everyone plays everyone. An arbiter applies the
        rules.
    - say: Each tournament sets how late you may arrive, from no time at all to an hour. Your clock runs meanwhile, and
        after that you lose by default.
    - say: Find a club or tournament through your national federation's website, and enter in advance. There is usually
        a small fee, and rated events often need membership.
    - say: Most tournaments welcome beginners and unrated players of any age. Many have sections by rating, so that you
        meet people of your own level, and an open section that anyone may enter.
    - say: Before a tournament, practise with a clock and writing your moves, and sleep well. Bring a pen, water and a
        snack, and ask whether sets are provided.
    - say: Ordinary tidy clothes will do at most tournaments. Only top events have a dress code, though an arbiter may
        ask to check a hat.
    - say: A rapid or blitz tournament usually takes a day or an evening. A weekend event has about five rounds, and a
        big open nine, at one a day.
    - say: In a Swiss tournament a computer pairs players on the same score, never the same two twice, and alternates
        your colours as far as it can.
    - say: A bye is a round without a game. The odd player out usually gets a full point, and many events give half a
        point for a round that you ask in advance to miss.
    - say: Players level on points are split by tie-breaks. The commonest, Buchholz, adds up your opponents' scores;
        others use your game against each other, or a fast play-off.
    - say: The arbiter is the referee. For any question or dispute, pause the clock and raise your hand. If you disagree
        with a ruling, play on and appeal afterwards.
    - say: In a Swiss or a round robin you play every round, win or lose. Only in a knockout does the loser go out.
    - say: You may withdraw from a tournament, but tell the arbiter before the next round is paired, so that nobody is
        left without a game.
    - say: If your opponent is absent, start the clock as usual and wait. Once the event's default time has passed, the
        arbiter gives you the win.
    - say: After the game both players sign the scoresheets and give the result to the arbiter. Then you are free until
        the next round.
    - say: Most tournaments give prizes for the top places, and often for the best in each rating or age group.
    - say: Most chess clubs are glad to see beginners, and let you visit before you join. Expect a few friendly games,
        often with a clock, on the club's own sets. Just say that you are new.
    - say: In a team match each player has one game against an opposite number, and the results are added up. Board 1 is
        the top board, usually for the team's strongest player, then board 2, and so on.
    - say: Many events have age groups. Junior ones run from about under 8 to under 20, and senior ones are usually for
        50 and over or 65 and over. Open tournaments mix all ages.
    - say: A walkover, forfeit or default is a win given because the opponent didn't turn up. It scores a full point,
        often shown as + against -, but an unplayed game doesn't change ratings.
    - say: The pairing list, posted before each round, gives your board number and opponent. The player named first, or
        on the left, normally has White.
    - say: A tournament score is points out of games played, with 1 for a win and a half for a draw. So 3.5/5 could be
        three wins, a draw and a loss, and "plus two" means two more wins than losses.
    - say: An arena is an online tournament that runs for a set time, with no fixed rounds. You are paired again soon
        after each game, can join late or pause, and the most points at the end wins.
    - say: A section called U1400, or "under 1400", is for players rated below that number. A small number, as in U12,
        is an age limit instead. If in doubt, enter the lowest section that you qualify for.
    - say: You may go to the toilet during a tournament game, but the clock isn't stopped. Go on your opponent's turn,
        or ask the arbiter on your own, and leave your phone behind.
    - say: If a result has been recorded wrongly, tell the arbiter at once and show your scoresheet. A result that both
        players signed normally stands, unless the arbiter decides otherwise.
    - say: You needn't play a tournament game to the end if it is lost, or stay until the others finish. Resign, report
        the result and leave quietly, but be back for the next round.
    - say: >-
        At your first tournament, remember five things: phone off, move the piece that you touch, press the clock with
        the hand that moved, write the moves if required, and call the arbiter for any doubt.
    - say: >-
        The Sonneborn-Berger tie-break adds the final scores of the opponents that you beat and half the scores of those
        that you drew with. It is used mostly in round robins, and rewards results against the leaders.
    - say: >-
        In a Swiss you may get the same colour twice running, but not normally three times, and your Whites and Blacks
        shouldn't differ by more than two. Exceptions are rare, and mostly come in the last round.
    - say: >-
        In a round robin, or all-play-all, everyone meets everyone else once, or twice with colours swapped in a double
        round robin. It suits small fields, while a Swiss handles many players in few rounds.
    - say: >-
        You may ask the arbiter to explain a rule during your game, such as whether castling is allowed with the rook
        attacked. They won't advise you on moves or say who is winning.
    - say: >-
        Playing up means entering a section above your rating. Many events allow it, sometimes for a fee or within a
        limit, and it is good practice. You can't enter a section whose ceiling is below your rating.

- id: clocks
  title: chess clocks
  names: [clock, timer, time control, time limit, stopwatch, chess watch]
  answers:
    - say: A chess clock is two timers, and only the one of the player to move runs. You move, then press your button to
        start your opponent's. Run out of time and you lose.
    - say: >-
        If your time runs out you lose, however good your position, unless your opponent has no possible way to mate
        you. Then it is a draw. You needn't be checkmated as well.
    - say: If your time runs out but your opponent couldn't mate by any series of legal moves, as with a bare king, the
        game is a draw.
    - say: Friendly games need no clock, and there is no limit for a single move. With a clock, you share out your total
        time as you like.
    - say: Press the clock with the same hand that moved the piece. If you forget, your own time just keeps running.
    - say: In a tournament you may pause the clock only for a good reason, such as calling the arbiter. If you just
        leave the board, your time runs on.
    - say: Checkmate ends the game the moment it is played, so it stands even if your time runs out before you press the
        clock.
    - say: You may think on your opponent's time, and good players do.
    - say: >-
        Sudden death is a time control with nothing added: all your remaining moves must be made in the time that you
        have left.
    - say: White's clock is started first, usually by Black. In a tournament the arbiter decides which side the clock
        stands on; in friendly games Black usually chooses.
    - say: The player whose time ran out first loses, and a digital clock shows who that was.
    - say: Both players normally start with the same time. In a friendly game they can agree to give the weaker one
        more.
    - say: Make your move first and then press the clock. Pressing it without moving counts as an illegal move.
    - say: Once your opponent has made a move you may reply, even before they press the clock. They must still be
        allowed to press it.
    - say: On a digital clock, pick a preset or enter the minutes and increment for each side, and check both displays.
        Then start White's time.
    - say: Play familiar and forced moves quickly, and save your time for captures, threats and big decisions. Glance at
        the clock each move, and play with an increment.
    - say: To slow down, sit on your hands. Before each move, name your opponent's threat and their best reply to yours.
    - say: You needn't remind an opponent to press the clock, though it is a kindness in a friendly game. Spectators
        must not.
    - say: When your opponent's time runs out, pause the clock and say so. The arbiter may call it too, but spectators
        may not.
    - say: If the clock fails, pause it and call the arbiter, who replaces it and sets the times as fairly as possible.
    - say: Time that you don't use stays on your clock for later moves, and for the next period if there is one. It
        never passes to another game.
    - say: A phone app will do as a clock for friendly games. If you buy one, choose digital, as an analogue clock can't
        add an increment.
    - say: Players may not pick up the clock, bang it or keep a finger on its button.
    - say: Clocks keep a game to a known length and share the time fairly. Before they came in, in the later 1800s, a
        player could think for hours over one move and simply wear the opponent out.
    - say: >-
        On your opponent's turn, think about general things: which pieces are unprotected, what they may be planning,
        and which of yours could stand better. Save exact calculation for your own turn.
    - say: Lag can cost you time online, and even the game. Sites give back some of the delay while your move travels,
        but only up to a limit. On a poor connection, play slower games with an increment.
    - say: In a live online game your clock keeps running on your turn if you switch apps, lock the phone or close the
        tab. There is no pause, and staying away may count as abandoning the game. If you expect interruptions, play
        daily chess.
    - say: Material doesn't decide a game when time runs out. The player whose clock hit zero loses even with far more
        pieces, or with mate next move, so long as the other side could possibly mate.
    - say: If both clocks have run out and nobody can tell which went first, the game is drawn, or goes on if another
        time period was still to come. If the clock shows who fell first, that player normally loses.
    - say: A single pawn is enough to win on time, since it could promote and mate. It makes no difference how unlikely
        that is.
    - say: With only a knight or a bishop, you win on time under FIDE rules if any legal series of moves could mate,
        which needs enemy men to hem in their own king. Against a bare king it is a draw, and some sites always call it
        one.
    - say: >-
        "Timeout vs insufficient material" means that one player ran out of time while the other had too little left to
        checkmate. Neither can be given the win, so it is a draw.
    - say: On a real board a flag counts as fallen only when the arbiter sees it or a player claims it. A checkmate
        played before that stands.
    - say: If your opponent forgets to press the clock, their time keeps running and they can lose on time. You may wait
        or reply, and you needn't tell them.
    - say: Having more time left on the clock wins nothing by itself, and doesn't break a draw. Time decides the game
        only when one player's runs out.
    - say: >-
        Running out of time against a player with a queen, a rook or a pawn is a loss, even if you were about to win. A
        draw is given only when that player has too little left to mate; what you have yourself doesn't earn one.
    - say: >-
        With two knights against a bare king you win on time under FIDE rules, since mate is possible even though it
        can't be forced. US Chess and some sites call it a draw.
    - say: >-
        Stalemate, or any other move that draws at once, ends the game when it is played. A flag that falls afterwards
        changes nothing, even if the clock hasn't been pressed.
    - say: >-
        If the clock was set wrongly, pause it and call the arbiter as soon as you notice. The setting is corrected, the
        times are adjusted as fairly as possible, and the game goes on.

- id: clocks.increment
  title: increment
  names: [increment, bonus time, added time, extra time, time delay]
  answers:
    - say: An increment is time added to your clock after each move. "3+2" means three minutes each, plus two seconds a
        move. A delay is similar, but only holds the clock for those seconds.
    - say: An increment is added to your time, so quick moves build it up. A delay only holds the clock for a few
        seconds each move, and what you don't use is lost.
    - say: An increment is added for every move from the first, unless the event says otherwise. It is good for
        learning, as you always have time to finish a won game.
    - say: Without an increment, games end on time more often, even from won positions. So 10+0 has a fixed length,
        twenty minutes at most, while 10+5 may run longer but leaves you time to finish.
    - say: If a clock goes up during a game, that is normally the increment, added after each move, and not cheating.
        Some sites also give back time lost to lag, or let a player give the opponent extra seconds.
    - say: >-
        In a time control, 40/90 means forty moves in ninety minutes. SD/30 or G/30 means thirty minutes for all the
        moves that remain. After it, d5 is a five-second delay, and +30 or inc30 is a thirty-second increment.
    - say: >-
        In a game with two time periods, you must make the set number of moves, often forty, before your first period
        runs out, or you lose on time. Then more time is added, and whatever you saved carries over.
    - say: >-
        A simple, or US, delay waits a few seconds before your clock starts to run. A Bronstein delay runs at once, then
        gives back what you used, up to that limit. They come to the same thing, and neither lets your time grow.
    - say: >-
        Seconds are added after each move so that a player always has a little time to move. Games are then decided more
        by the position and less by fast hands, and a won ending can be finished however long it takes.

- id: clocks.speeds
  title: bullet, blitz, rapid and classical
  names: [blitz, bullet, rapid, classical, speed chess, fast chess, lightning]
  answers:
    - say: Games are named by the time each player has. Bullet is under three minutes, blitz up to ten, rapid more than
        ten but under an hour, and classical an hour or more. Many websites count ten minutes as rapid.
    - say: Slower games teach more, because you have time to think. Fifteen minutes each, with an increment, is a good
        start.
    - say: The moves are the same at every speed. In rapid and blitz you needn't write them down, and some penalties are
        smaller.
    - say: For blitz, know a few simple openings, drill easy tactics and keep level on the clock. Slow games build the
        skill that it draws on.
    - say: In a slow tournament game each player commonly has 90 minutes, plus 30 seconds a move, and some events add
        more after move 40. Junior and one-day events often give 10 to 30 minutes each.
    - say: Bullet does no lasting harm in itself, but it teaches little, and a lot of it can build a habit of moving
        without checking. Play it for fun, and keep slower games for learning.

- id: clocks.flag
  title: flagging
  names: [flag, flagging, flag fall, time trouble, zeitnot, time pressure, time scramble]
  answers:
    - say: To flag is to run out of time, after the little flag that fell on old clocks. Being very short of time is
        called time trouble.
    - say: Short of time, keep your pieces protected, choose simple, safe moves and trade if you can. Before each move,
        look at least for both sides' checks and captures.
    - say: The clock is part of the game, so winning on time is legal and fair, even from a lost position.
    - say: A clock that turns red or beeps on a site is warning you that your time is nearly up. It isn't a penalty, and
        you can still play, but move quickly, as you normally lose when it reaches zero.

- id: clocks.premove
  title: premoves
  names: [premove, pre move]
  answers:
    - say: Online, a premove is a move that you enter during your opponent's turn. It is played instantly if it is
        legal, which saves time at some risk.
    - say: Premoves exist only online. On a real board you must wait until your opponent has moved before you make your
        own move, though you can have it ready in your head.
    - say: >-
        A premove costs little or no time, depending on the site: Chess.com takes a tenth of a second for each one, and
        Lichess takes nothing.
    - say: Premove only when the move is safe whatever your opponent does. A recapture is usually safe, since it is
        simply cancelled if they don't take. Any premove that is still legal gets played, even if it is now a blunder.
    - say: A premove can be cancelled at any time until your opponent moves. On most sites you right-click, or click or
        tap an empty part of the board. Once it has been played it stands. You can also turn premoves off in the
        settings.

- id: clocks.correspondence
  title: correspondence chess
  names: [correspondence, daily chess, postal chess]
  answers:
    - say: In correspondence or daily chess each move may take days, so a game lasts for weeks or months.
    - say: In daily or correspondence games most sites allow opening books and databases, but not engines or another
        person's help. Check your site's rules. In live games none of these is allowed.
    - say: In daily chess, some sites let a player take vacation time, which pauses their clocks so that they don't lose
        while away. The allowance is limited, and the game goes on when they return or it runs out.

- id: clocks.armageddon
  title: armageddon
  names: [armageddon]
  answers:
    - say: Armageddon is a tie-break game. White has more time but must win, since a draw counts as a win for Black.
