# The board, the aim and the turns. The format is described in docs/lessons.md.

- id: setup
  title: setting up the board
  names: [set up, setup, setting up, starting position, initial position, start position, starting setup, arrange,
    arrangement, lay out, layout, line up, starting lineup, set the board up, set the pieces up]
  answers:
    - say: Turn the board so that each player has a light square in the near right corner. Along the back row go rook,
        knight, bishop, queen, king, bishop, knight, rook, with the queen on her own colour, and the eight pawns stand
        in front.
    - say: >-
        The board goes with a light square in each player's near right corner: "light on the right". So a1, at White's
        left hand, is dark. Turned the other way, it tends to get the kings and queens swapped.
    - say: >-
        The queen starts on her own colour: White's on the light square d1, Black's on the dark square d8. The king
        stands beside her. From your own seat she is left of the king as White, and right of him as Black.
    - say: >-
        The kings start on the e-file, facing each other: White's at e1 and Black's at e8, each on the opposite colour
        to his own.
    - say: "The rooks start in the four corners: a1 and h1 for White, a8 and h8 for Black."
    - say: The knights start next to the rooks, and the bishops next to the king and queen. From each corner it goes
        rook, knight, bishop.
    - say: "The pawns fill the second row from each player: rank 2 for White and rank 7 for Black."
    - say: "The board has 64 squares, eight by eight: 32 light and 32 dark."
    - say: >-
        Each side starts with 16 men: a king, a queen, two rooks, two bishops, two knights and eight pawns. That is 32
        in all.
    - say: The king is the tallest piece, with a cross on top, and the queen wears a crown. The rook is the tower, the
        bishop has a slit in its pointed hat, the knight is the horse, and the pawns are the eight small ones.
    - say: White's men start on ranks 1 and 2, and Black's on ranks 7 and 8.
    - say: >-
        Black's set-up mirrors White's, so every piece faces its twin along the file: king opposite king, queen opposite
        queen.
    - say: Any chequered board of eight squares by eight will do. Letters and numbers round the edge only name the
        squares; if yours has them, put White on rows 1 and 2, with a1 at White's left hand.
    - say: The colour of a square makes no difference to the moves. Any piece but a bishop can use both colours, and
        White's pieces are as free on dark squares as on light.
    - say: If the pieces were set up wrongly, start again. If only the board is turned the wrong way, move the position
        on to a board that is the right way round and play on.
    - say: >-
        Anything that both players recognise can stand in for a missing piece in a friendly game: a coin or a button
        will do.
    - say: A good first set is a plastic Staunton one, with a king about 95 mm tall and a roll-up board with squares of
        50 to 60 mm.
    - say: Many sets include a spare queen of each colour, for promotion. Leave them off the board at the start.
    - say: The alternating colours make the diagonals easy to follow. Early boards were plain.
    - say: Whatever the colours of the set, the lighter side is called White and moves first.
    - say: The pieces stand inside the squares, one to a square, and all 64 squares are used, light and dark.
    - say: Your two rooks are alike, and so are your knights, bishops and pawns, so either of a pair may start on either
        side.
    - say: The players sit facing each other, each behind their own pieces.
    - say: All you need is a board of 64 squares, the 32 pieces and an opponent. Here you need nothing at all.
    - say: The pawns start in front because they stand for foot soldiers, who marched ahead of the army. They shield the
        king and the stronger pieces, which could otherwise capture each other from the first move.
    - say: >-
        Each kind of piece has its own shape because each moves in its own way, and you need to tell them apart at a
        glance. There are six kinds: king, queen, rook, bishop, knight and pawn.
    - say: >-
        Diagrams are normally printed with White at the bottom, so White's pawns move up the page and Black's move down.
        If there are numbers at the side, check them: White's pawns head towards 8.
    - say: In India the elephant (haathi) is usually the rook, the camel (oont) the bishop and the horse (ghoda) the
        knight. The wazir or mantri is the queen, the raja the king and the pyada the pawn. In Arabic and Russian the
        elephant is the bishop.
    - say: To find a square's colour, count its letter as a number (a is 1, b is 2 and so on) and add the rank. An even
        total is dark and an odd one light. So e4, 5 plus 4, is light, and d4 is dark.
    - say: White starts with rooks at a1 and h1, knights at b1 and g1, bishops at c1 and f1, the queen at d1, the king
        at e1 and pawns from a2 to h2. Black's pieces use the same files on rank 8, with pawns on rank 7.
    - say: In Spanish the king is rey, the queen dama or reina, the rook torre, the bishop alfil, the knight caballo and
        the pawn peón. In French they are roi, dame, tour, fou, cavalier and pion.
    - say: In German, König is the king, Dame the queen, Turm the rook, Läufer the bishop, Springer the knight and Bauer
        the pawn. Schach is check, Matt checkmate, Patt stalemate, Remis a draw and Rochade castling.
    - say: The starting position is the same in every game of ordinary chess, and you can't arrange the pieces as you
        like. Only variants, such as Chess960, change it.
    - say: >-
        "Light on the right" and "queen on her own colour" are conventions, so that every game starts alike. With the
        board turned wrongly, putting each queen on her colour swaps her with the king, and you play a mirror image of
        the usual game.
    - say: Chess has 64 squares because it borrowed the eight-by-eight board of an older Indian game, ashtapada. The
        size has lasted, as it fits both armies with four empty rows between them.
    - say: Pieces are named after the side on which they start. The king's rook, knight and bishop begin on the king's
        half of the board, and the queen's on hers. The king's pawn and queen's pawn start in front of those two.
    - say: The two armies are light and dark simply so that you can tell them apart at a glance. They are called White
        and Black by custom, though many sets are really cream and brown, and old ones were often red and white.
    - say: If you find in mid-game that a king and queen began on each other's squares, the game is cancelled and
        replayed. In rapid and blitz that usually applies only within the first ten moves. Friends may agree to play on.
    - say: >-
        If a tournament game starts with the colours reversed, it is restarted with the right ones if both players have
        made fewer than ten moves. After that it goes on as it is.
  diagram:
    caption: The starting position, with White at the bottom.
  exercise:
    task: Move the white pawn in front of the king two squares forward.
    solutions: [e4]
    hint: It starts at e2. Say the square that it goes to.
    moral: That is the most popular first move of all.

- id: setup.chess
  title: the game of chess
  answers:
    - say: >-
        Chess is a game for two, White and Black, who take turns to move one piece. Each kind of piece moves in its own
        way, and you win by checkmate: attacking the enemy king so that it can't escape.
    - say: The king steps one square any way. The rook slides straight, the bishop diagonally and the queen both ways;
        the knight jumps in an L; the pawn walks forward and captures diagonally.
    - say: "Chess has three special moves: castling, en passant and promotion."
    - say: Chess grew out of the Indian game chaturanga, about 1,500 years ago, and reached Europe through Persia and
        the Arab world. The queen and bishop got their modern moves in Spain in the late 1400s.
    - say: "Nothing in chess is hidden or left to chance: both players see everything, and only the moves decide."
    - say: The rules take about half an hour to learn, at any age. Say "teach me chess" and we can go through them
        together.
    - say: A game lasts about 40 moves each on average, but there is no fixed length. In time, that is anything from two
        minutes to six hours, depending on the clock.
    - say: Chess is played by two players, one with the white pieces and one with the black.
    - say: Chess is recognised as a sport by the International Olympic Committee and by many countries, though it isn't
        in the Olympic Games.
    - say: Chess uses the same board as draughts, but all 64 squares, and six kinds of piece. You capture by landing on
        a piece, not by jumping it, and you win by checkmate.
    - say: Every piece but the pawn can move backwards.
    - say: The bishop moves only diagonally, and the queen and king can too. A pawn goes diagonally only to capture.
    - say: The rook, queen and king can move sideways. The bishop and pawn can't, and the knight always makes its L.
    - say: The queen, rook and bishop can go as far as the way is clear. The king, knight and pawn have short, fixed
        moves.
    - say: A piece can't leave the board at one edge and come back at another, or bounce off it. The edge is simply
        where it has to stop.
    - say: Any piece may go into either half of the board. There are no zones, and no squares where a piece is safe from
        capture.
    - say: You can play both sides yourself, which is good practice, or play against me.
    - say: The rules of chess are the same all over the world, and are kept by FIDE, the world chess federation. Friends
        may agree on house rules.
    - say: The word "chess" comes, through Old French, from the Persian "shah", meaning king.
    - say: Chess began as a picture of a battle, with foot soldiers, horsemen, elephants and chariots round a king.
    - say: A friendly game can be left and finished later. Note the position and whose turn it is.
    - say: The moves of the pieces haven't changed in living memory, so what you learnt long ago still holds. FIDE
        revises only details, such as clocks, phones and penalties; in 2014 it added two automatic draws for games going
        nowhere.
    - say: Chess takes longer to learn than draughts, with six kinds of piece and far more possible positions. Computers
        have solved English draughts but not chess. Both games are hard to play really well.
    - say: Draughts helps with looking ahead and spotting threats, but some habits must go. In chess you use both
        colours of square, capture by landing rather than jumping, needn't capture, and play for mate, not to take
        everything.
    - say: Chaturanga was slower than modern chess. Its queen was an adviser that stepped one square diagonally, its
        bishop an elephant with a short leap, and there was no castling or two-square pawn step. King, rook and knight
        moved as now.
    - say: Start with how each piece moves and captures, then learn check and checkmate, and then set up the board and
        play. Castling, en passant and the draws can wait a game or two, and openings much longer.
    - say: The official rules are the FIDE Laws of Chess, free to read in the handbook at fide.com. The first five
        articles cover the board, the moves and how a game ends; the rest are for competitions.
    - say: The moves and the ways to win are the same online as on a real board. A site simply blocks illegal moves,
        runs the clocks and often calls draws for you, and it has no touch-move rule.
    - say: >-
        There are far more possible chess games than atoms in the observable universe: a famous estimate is 1 followed
        by 120 zeros. After just one move each there are already 400 positions.
    - say: Hundreds of millions of people are thought to play chess at least now and then, though nobody has an exact
        count. A much-quoted estimate is 600 million. Only a tiny share of them play in rated tournaments.
    - say: The longest tournament games have run to about 270 moves. The most famous, Nikolić against Arsović in
        Belgrade in 1989, took 269 moves and over 20 hours, and ended in a draw.
    - say: An unfinished game has no winner, whoever has more pieces. If you have to stop, take a photo and finish it
        later, or agree a draw, or one of you can resign. Friends may agree to count material, but that is a house rule.
    - say: On most sites, the dots that appear when you select a piece show where it can legally go, and a ring or
        highlight round an enemy piece means that you can capture it. They don't tell you whether the move is safe or
        good.
    - say: The rules that beginners most often get wrong are en passant, castling out of or through check, and
        stalemate, which is a draw. Many also set the board the wrong way round, swap king and queen, or try to capture
        the king.
    - say: Chess is popular because it is quick to learn, cheap, free of dice and too deep to master, and it needs no
        shared language. Lately online play, streamers and the series The Queen's Gambit have brought in millions more
        players.
    - say: >-
        Pawn (1 point): a step forward, capturing diagonally. Knight (3): jumps in an L. Bishop (3): along diagonals.
        Rook (5): along ranks and files. Queen (9): as rook or bishop. King (priceless): one square any way.
    - say: >-
        The rules in brief: White starts, and you take turns to move one piece, capturing by landing on an enemy. Never
        leave your king attacked. Checkmate wins and stalemate draws. The special moves are castling, en passant and
        promotion.
    - say: >-
        The special moves, one by one: castling moves the king two squares and a rook over it; en passant takes a pawn
        that has just stepped two squares to land beside yours; promotion turns a pawn on the last rank into a queen,
        rook, bishop or knight.
    - say: >-
        Common house rules that aren't real: two pawn moves to start, promoting only to a captured piece, a short move
        count for a lone king, having to say "check", a draw after three checks, and winning by stalemate or by taking
        the king.
    - say: A house rule counts only if both players agreed to it before the game. Otherwise the standard rules apply, so
        settle a dispute by the FIDE Laws, go back to the disputed move and play on.
    - say: US Chess and FIDE rules have the same moves, and differ only in tournament details, such as penalties for
        illegal moves, who may call a fallen flag, and what counts as enough material to win on time.
    - say: >-
        The rules put a limit on a game's length. If the fifty-move draw is always claimed, it can't pass about 5,900
        moves; under the automatic seventy-five-move rule the limit is about 8,850.
    - say: >-
        There are thought to be about 10 to the power 44 legal positions, a number with 45 digits. The most legal moves
        known in any one position is 218, and a typical one has about 35.

- id: setup.chess960
  title: Chess960
  names: [chess960, chess 960, "960", fischer random, fischerandom, freestyle chess, freestyle, variant]
  answers:
    - say: Chess960, or Fischer Random, is the best-known variant. The back row is shuffled, the same for both sides,
        with the bishops on opposite colours and the king between the rooks. That makes 960 starts, and memorised
        openings useless.
    - say: >-
        In Chess960 castling ends with king and rook on the same squares as in ordinary chess, wherever they began. That
        is the g- and f-files on the kingside, and the c- and d-files on the queenside. The usual conditions hold in
        Fischer Random too.
    - say: >-
        If a game starts with the back-row pieces shuffled, it is Chess960, a variant meant to do away with memorised
        openings. The pieces move as usual. Choose standard chess to get the normal set-up. It is also called Fischer
        Random.

- id: objective
  title: the aim of the game
  names: [objective, aim, goal, object of the game, point of the game, point of chess, point of this game,
    purpose of the game, trying to do, trying to achieve, win condition, whats the point of the game,
    whats the point of chess, what is the point of the game, what is the point of chess, whats the point of this game,
    what is the point of this game, object, purpose of chess, idea of the game, idea of chess, target of the game,
    target of chess]
  answers:
    - say: >-
        The aim is to checkmate the enemy king: to attack it so that it has no way to escape. You also win if your
        opponent resigns or runs out of time.
    - say: >-
        You win by checkmate, however many pieces are left. Capturing helps only because it makes mate easier. You
        needn't take all the pieces.
    - say: "Points are only a guide to who has the stronger army. They never decide the game: checkmate does."
    - say: A game ends in checkmate, resignation, a loss on time, or a draw.
    - say: Reaching the far side does nothing for a king or any other piece. Only a pawn gains by it, by promoting.
    - say: Losing every other piece doesn't lose the game. A lone king plays on, and though it can't win, it can still
        draw by stalemate or the fifty-move rule.
    - say: The king is the one piece that you must keep safe, and the one to hunt. Lose any other, even the queen, and
        the game goes on.
    - say: >-
        Pawns alone can win: they can promote, and can even give mate themselves.
    - say: Either colour can win. White's first move is only a small edge, and the better player usually wins with
        either.
    - say: A game has one winner and one loser, or else it is a draw and each player gets half a point. Both can lose
        only by forfeit in a tournament.
    - say: You can win without capturing anything. Checkmate is all that counts, and it can come with all 32 pieces
        still on the board, as in fool's mate.
    - say: To see why an online game ended, open it from your game history and read the line beside the result or under
        the moves. It names the cause, such as checkmate, resignation, time, stalemate or repetition.
    - say: >-
        Walking your king to the far side doesn't win, draw or bring back a piece. That is a house rule: the king stays
        a king, and the game goes on.
    - say: Capturing the queen doesn't win the game, and she can't be checkmated. A trapped queen is simply lost, and
        play goes on until a king is mated.
    - say: >-
        You don't need a queen to win. A rook, two bishops, or a bishop and knight can force mate with your king's help,
        and a single pawn may become a new queen.
  diagram:
    fen: r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq
    caption: Black's king is attacked by the queen, can't take her because the bishop guards her, and has nowhere to go.
      White has won.

- id: turns
  title: taking turns
  names: [turn, take turns, taking turns, whose turn, alternate, take it in turns]
  answers:
    - say: White moves first, and then the players take turns, one move each. You can't pass, and you can't move twice.
    - say: White always makes the first move.
    - say: >-
        You must move when it is your turn, even if every move makes things worse. There is no passing. If you have no
        legal move at all, the game is over, by checkmate or stalemate.
    - say: A turn is one move of one piece. The only exception is castling, which moves the king and a rook together.
    - say: >-
        Colours are usually drawn by lot: one player hides a pawn in each fist and the other picks. In a series of games
        you alternate.
    - say: Moving first gives White a small edge, about 55% of the points among masters. Between beginners it hardly
        matters.
    - say: >-
        The rules let you move the same piece on as many turns running as you like. Nor is there a limit on a piece's
        moves in the whole game.
    - say: Only a pawn or a knight can make the first move, since everything else is shut in. That gives 20 possible
        first moves.
    - say: You move only the pieces of your own colour. The one time you handle an enemy piece is to take it off after a
        capture.
    - say: A move has to take a piece to a different square. Lifting one and putting it back is not a move.
    - say: There is no rule about which piece you move, so long as the move is legal. A piece may stay on its starting
        square for the whole game.
    - say: White moves first by convention, settled in the late 1800s. Before that either colour might start.
    - say: You may move only on your own turn. A move made out of turn is taken back, and if Black began by mistake it
        is simplest to start again.
    - say: White and Black follow exactly the same rules, except that White moves first. Each player keeps one colour
        for the whole game.
    - say: Black can feel harder because you start by answering White's ideas, but the real handicap is tiny. Learn one
        reply to e4 and one to d4, check what each move threatens, and practise with the board turned Black's way.
    - say: Moving two pawns on the first turn is a house rule, popular in some countries but no part of standard chess.
        You move just one piece, though a pawn may go two squares from its starting square.
    - say: A piece may go straight back to the square it came from, or to its starting square, if the move is otherwise
        legal. Only pawns can't. It costs time, though, and if both sides keep doing it the game may be drawn by
        repetition.
    - say: >-
        If you forget whose turn it is, work out the last move together. If you have been writing the moves, count them:
        White is to move when both sides have made the same number. With a clock, see whose time is running.
    - say: Online, colours are given out by the site, which keeps them roughly even over time, so a few Blacks in a row
        is normal. You can usually pick a colour against a bot or in a friendly challenge, but not in ordinary rated
        pairing.
    - say: If someone moves twice in a row, or a turn is skipped, go back to the position before the slip and play on
        from there. Nobody gets two moves in return.
    - say: There is no rule that the winner, the loser or the younger player takes White next. Friends usually swap
        colours each game, and in a tournament the pairing decides.
    - say: You can't split a move between two pieces, such as two pawns one square each, or save up a move for later.
        Each turn is one move, made there and then.
    - say: >-
        Passing is barred so that the game keeps moving: otherwise a player with a safe set-up could wait for ever. Many
        endings, even king and rook against king, are won only because the defender has to move.

- id: turns.illegal_move
  title: illegal moves
  names: [illegal move, invalid move, impossible move]
  answers:
    - say: An illegal move is taken back and a legal one played instead, with the same piece if it has one. In a
        tournament the first gives your opponent extra time and the second loses the game.
    - say: >-
        One illegal move doesn't lose the game: it is taken back. In a tournament your opponent gets extra time, and it
        is the second that loses.
    - say: If a check went unnoticed, go back to the position before the first illegal move and play on from there.
    - say: A move is illegal if the piece can't move that way, if it leaves your own king in check, or if it breaks the
        rules of castling, en passant or promotion. A move that is merely bad is still legal.
    - say: >-
        When a site won't accept your move, the usual reason is your king: it is in check, or the move would expose it.
        Otherwise see whether the path is blocked, or whether it is really your turn. If you are in check, only a move
        that ends it is accepted.
    - say: An illegal move found after the game has ended doesn't change the result, so speak up while you are playing.
        A checkmate, though, counts only if the mating move itself was legal.
    - say: If your opponent makes an illegal move, point it out politely before you reply. In a tournament, pause the
        clock and call the arbiter; in rapid and blitz you may lose the right to complain once you have moved.
    - say: If you click back through the move list, the site shows an earlier position, and you can't move there. The
        game hasn't been undone and the clock is still running. Press the forward arrow until you reach the latest move.
    - say: If it is your turn, you are connected and the game hasn't ended, you have a legal move, perhaps only one. You
        are probably in check, so try each king step, each capture of the attacker and each block. It won't be played
        for you.
    - say: When an illegal move is found several moves later, go back to the position just before it, or the last one
        that you can rebuild. In rapid and blitz without close supervision, it stands once the opponent has replied.
    - say: >-
        Under FIDE rules a first illegal move doesn't lose even in blitz: the opponent gets an extra minute, and the
        second one loses. Instant loss is an older rule, still common in casual blitz.
    - say: A checkmate given by an illegal move doesn't count. The move is taken back and the game goes on, so object
        before you accept the result.
    - say: >-
        A piece that a site won't let you move, though you aren't in check, is probably pinned: it stands between your
        king and an enemy queen, rook or bishop, and leaving that line would expose the king.
    - say: Making an illegal move on purpose, in the hope that it goes unnoticed, is cheating. An arbiter may go beyond
        the usual time penalty and declare the game lost.
    - say: >-
        A move that lets your opponent checkmate you next turn is legal, and it stands. The rules only stop you from
        leaving your king in check right now.

- id: turns.takeback
  title: taking a move back
  names: [takeback, take back, taking back, take a move back, take my move back, take it back, undo, redo,
    change my mind, change my move, do over, mulligan]
  answers:
    - say: >-
        Under the rules a move is final once you let go of the piece. Friends often allow takebacks, and so do I: just
        say "undo".
    - say: Your opponent is never obliged to allow a takeback, even for a slip of the hand or the mouse. Only an illegal
        move has to be taken back.
