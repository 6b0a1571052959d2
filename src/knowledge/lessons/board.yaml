# The board, the aim and the turns. The format is described in docs/lessons.md.

- id: setup
  title: setting up the board
  names: [set up, setup, setting up, starting position, initial position, start position, starting setup, arrange,
    arrangement, lay out, layout, line up, starting lineup, set the board up, set the pieces up]
  answers:
    - say: Turn the board so that each player has a light square in the near right corner. Along the back row go rook,
        knight, bishop, queen, king, bishop, knight, rook, with the queen on her own colour, and the eight pawns stand
        in front.
      open: [what goes in the back row, what order is the back row, how do i set up the board|pieces,
        where do (all) the pieces go|start, where do the pieces go on the board at the start,
        what order do the pieces go in, how do i place the pieces at the start,
        what does the board look like at the start, where does everything go, how do i get the board ready,
        what order do the back pieces go, what is the initial placement of the pieces,
        how do i check that i set it up right, how do i lay it out, what is the back rank order at the start,
        help me place the pieces]
    - say: >-
        The board goes with a light square in each player's near right corner: "light on the right". So a1, at White's
        left hand, is dark.
      open: [which way does the board go|face, what colour is the bottom_right|bottom_left (corner) square,
        which corner is white|black, how do i turn the board, how do i know if the board is sideways|wrong]
      yes_to: [is the bottom right (corner) square white, is the bottom left (corner) square black,
        does it matter which way the board goes|faces, (must) a white square be in the bottom right (corner),
        does it matter which_way_round the board is, must the white corner be on my right]
      no_to: [is the bottom right (corner) square black, is the bottom left (corner) square white]
    - say: >-
        The queen starts on her own colour: White's on the light square d1, Black's on the dark square d8. The king
        stands beside her.
      open: [which way do the king and queen go, where does the queen start|go,
        what colour (square) does the queen start on, where do the king and queen go|start,
        which side does the queen go on, is the queen on the left or right, what does queen on her (own) colour mean]
      yes_to: [does it matter which side|square the king and queen go on,
        does the queen (always) start|go on her own colour, does the queen start on the same colour,
        does the white queen start on a white square, does the queen start next to the king,
        does the black queen start on a black square, does the white queen start on the left,
        does the white queen go on white, does the black queen go on a black square]
      no_to: [can the king and queen start on either side, does the king (always) start|go on his own colour,
        does the queen start in the corner, does the white queen start on a black square,
        does the black queen start on a white square]
    - say: >-
        The kings start on the e-file, facing each other: White's at e1 and Black's at e8, each on the opposite colour
        to his own.
      open: [where does the king start, what colour (square) does the king start on,
        does the king start on (a) white or black (square), does the white|black king start on a1,
        which side does the king go on, where does the black|white king go, is the king on the left,
        is the king on the left or right]
      yes_to: [do the kings face each other at the start, do the kings start on the same file,
        do the kings start opposite each other, does the white king start on a black square,
        does the black king start on a white square, do (both) kings start on the e file]
    - say: "The rooks start in the four corners: a1 and h1 for White, a8 and h8 for Black."
      open: [where do the rooks start, which piece goes|starts in the corner, where do i place the rooks,
        what is the starting position of the rooks, who lives in the corners]
      yes_to: [do the rooks (always) start|go in the corners, is the rook the one in the corner]
      no_to: [do the knights|bishops|kings start in the corners, do the knights|bishops go in the corners]
    - say: The knights start next to the rooks, and the bishops next to the king and queen. From each corner it goes
        rook, knight, bishop.
      open: [where do the knights|bishops start, which piece goes|starts next to the rook|king|queen,
        where do i place the knights|bishops, does the knight or the bishop go next to the rook|king|queen,
        what goes between the rook and the bishop]
      yes_to: [do the knights start|go next to the rooks, do the bishops start|go next to the king|queen,
        do the knights start between the rook and the bishop]
      no_to: [do the bishops start next to the rooks, do the knights start next to the king|queen]
    - say: "The pawns fill the second row from each player: rank 2 for White and rank 7 for Black."
      open: [where do the pawns start, which row do the pawns start|go on]
      yes_to: [do the pawns start|go on the second|front row, do the pawns start in front of the pieces,
        do the pawns go in front]
      no_to: [do the pawns start|go in the back row]
    - say: "The board has 64 squares, eight by eight: 32 light and 32 dark."
      open: [how many squares are on the board, how big is the board, what size is the board,
        how many white|black squares are there, how many rows|columns are there]
      yes_to: [are there 64 squares on the board, is the board 8x8, is the board eight by eight,
        is the board the same as a checkers board, is there the same number of white and black squares,
        are there 64 squares]
    - say: >-
        Each side starts with 16 men: a king, a queen, two rooks, two bishops, two knights and eight pawns. That is 32
        in all.
      open: [how many pieces are there, how many pieces does each side start with,
        how many pawns|knights|bishops|rooks|queens|kings do i start with,
        how many pawns|knights|bishops|rooks are there, what are (all) the pieces called, what pieces are there,
        what are the different types|kinds of pieces, how many types|kinds of pieces are there,
        what is in a (complete) set]
      yes_to: [does each side start with 16 pieces, are there 32 pieces, do both sides start with the same pieces,
        do i start with eight pawns, does each side get 16 pieces, do we both start with the same pieces]
      no_to: [do i start with ten|12 pawns, do you start with two queens each]
    - say: The king is the tallest piece, with a cross on top, and the queen wears a crown. The rook is the tower, the
        bishop has a slit in its pointed hat, the knight is the horse, and the pawns are the eight small ones.
      open: [how do i tell the king and queen apart, which is the king and which is the queen,
        what does the king|queen|bishop|rook|knight|pawn look like, which piece is the tallest,
        how do i tell the pieces apart, which piece has a cross, which piece has a crown,
        what is the piece with a plus on its head]
      yes_to: [is the king the tallest piece, is the king the piece with the cross]
    - say: White's men start on ranks 1 and 2, and Black's on ranks 7 and 8.
      open: [which side|row does white|black start on, which rows do the white|black pieces start|occupy,
        where does white|black sit]
      yes_to: [does white (always) start on rows one and two, does white sit on row 1]
    - say: >-
        Black's set-up mirrors White's, so every piece faces its twin along the file: king opposite king, queen opposite
        queen.
      yes_to: [do the queens face each other (at) (the) (start), do the queens start on the same file,
        does black set up the same as white, do both sides set up the same, is the set up always the same]
      no_to: [can i set up my pieces differently|anywhere, can i choose where my pieces start,
        can i set up my (back_row) pieces however i like, can i set up the back row anywhere,
        can i start with the pieces anywhere]
    - say: Any chequered board of eight squares by eight will do. Letters and numbers round the edge only name the
        squares; if yours has them, put White on rows 1 and 2, with a1 at White's left hand.
      open: [which side of the board does white go on]
      no_to: [do i need a board with letters and numbers]
      yes_to: [can i play on a checkers board]
    - say: The colour of a square makes no difference to the moves. Any piece but a bishop can use both colours, and
        White's pieces are as free on dark squares as on light.
      yes_to: [can a king|queen|rook|pawn move on both|either colours, can a king|queen|rook|pawn land on both colours,
        can a king|queen|rook|pawn move on any colour (square), can white pieces move on black squares,
        can a king|queen|rook|pawn change colour]
      no_to: [must the king|queen|rook|pawn stay on her own colour,
        must the king|queen|rook|pawn stay on one|the_same colour, must white pieces stay on white squares,
        does the colour of the square matter]
    - say: If the pieces were set up wrongly, start again. If only the board is turned the wrong way, move the position
        on to a board that is the right way round and play on.
      open: [what if the board|pieces was set up wrong, what if the king and queen are the wrong way round,
        what if i set the board up backwards]
    - say: >-
        Anything that both players recognise can stand in for a missing piece in a friendly game: a coin or a button
        will do.
      open: [what if a piece is missing from my set]
    - say: A good first set is a plastic Staunton one, with a king about 95 mm tall and a roll-up board with squares of
        50 to 60 mm.
      open: [what set|board should i buy, what size board should i buy, which set is best for a beginner]
    - say: Many sets include a spare queen of each colour, for promotion. Leave them off the board at the start.
      open: [why are there extra queens in my set]
    - say: The alternating colours make the diagonals easy to follow. Early boards were plain.
      open: [why is the board chequered|checkered, why is the board black and white,
        why are the squares two (different) colours]
    - say: Whatever the colours of the set, the lighter side is called White and moves first.
      open: [what if my pieces are red|brown and white]
      no_to: [must the pieces be black and white]
    - say: The pieces stand inside the squares, one to a square, and all 64 squares are used, light and dark.
      yes_to: [do we use all the squares]
      no_to: [do we play only on the black|white squares]
      open: [do pieces go on the lines or in the squares]
    - say: Your two rooks are alike, and so are your knights, bishops and pawns, so either of a pair may start on either
        side.
      yes_to: [are both rooks|knights the same]
      no_to: [does it matter which rook|knight|bishop goes where]
    - say: The players sit facing each other, each behind their own pieces.
      yes_to: [do i sit opposite my opponent]
    - say: All you need is a board of 64 squares, the 32 pieces and an opponent. Here you need nothing at all.
      open: [what equipment do i need (to) (play)]
    - say: The pawns start in front because they stand for foot soldiers, who marched ahead of the army. They shield the
        king and the stronger pieces, which could otherwise capture each other from the first move.
      open: [why do pawns start in front, why are the pawns on the second row]
    - say: >-
        Each kind of piece has its own shape because each moves in its own way, and you need to tell them apart at a
        glance. There are six kinds: king, queen, rook, bishop, knight and pawn.
      open: [why are the pieces different shapes, how many kinds of piece are there]
    - say: >-
        Diagrams are normally printed with White at the bottom, so White's pawns move up the page and Black's move down.
        If there are numbers at the side, check them: White's pawns head towards 8.
      open: [which way do pawns go in a diagram, which side is white in a diagram]
    - say: In India the elephant (haathi) is usually the rook, the camel (oont) the bishop and the horse (ghoda) the
        knight. The wazir or mantri is the queen, the raja the king and the pyada the pawn. In Arabic and Russian the
        elephant is the bishop.
      open: [which piece is the elephant, which piece is the camel]
    - say: To find a square's colour, count its letter as a number (a is 1, b is 2 and so on) and add the rank. An even
        total is dark and an odd one light. So e4, 5 plus 4, is light, and d4 is dark.
      open: [how do i know a squares colour, is e4 light or dark]
    - say: White starts with rooks at a1 and h1, knights at b1 and g1, bishops at c1 and f1, the queen at d1, the king
        at e1 and pawns from a2 to h2. Black's pieces use the same files on rank 8, with pawns on rank 7.
      open: [list the starting squares, what square does each piece start on]
    - say: In Spanish the king is rey, the queen dama or reina, the rook torre, the bishop alfil, the knight caballo and
        the pawn peón. In French they are roi, dame, tour, fou, cavalier and pion.
      open: [what is alfil in english, what are the pieces called in spanish]
    - say: In German, König is the king, Dame the queen, Turm the rook, Läufer the bishop, Springer the knight and Bauer
        the pawn. Schach is check, Matt checkmate, Patt stalemate, Remis a draw and Rochade castling.
      open: [what are the pieces called in german, what does remis mean]
    - say: The starting position is the same in every game of ordinary chess, and you can't arrange the pieces as you
        like. Only variants, such as Chess960, change it.
      yes_to: [is the setup always the same]
      no_to: [can i arrange my pieces how i want]
    - say: >-
        "Light on the right" and "queen on her own colour" are conventions, so that every game starts alike. With the
        board turned wrongly, putting each queen on her colour swaps her with the king, and you play a mirror image of
        the usual game.
      open: [why is the light square on the right, why does the queen start on her colour]
    - say: Chess has 64 squares because it borrowed the eight-by-eight board of an older Indian game, ashtapada. The
        size has lasted, as it fits both armies with four empty rows between them.
      open: [why are there 64 squares, why is the board eight by eight]
    - say: Pieces are named after the side on which they start. The king's rook, knight and bishop begin on the king's
        half of the board, and the queen's on hers. The king's pawn and queen's pawn start in front of those two.
      open: [which is the kings bishop, what is the queens knight]
    - say: The two armies are light and dark simply so that you can tell them apart at a glance. They are called White
        and Black by custom, though many sets are really cream and brown, and old ones were often red and white.
      open: [why are the pieces black and white, why two colours of pieces]
    - say: If you find in mid-game that a king and queen began on each other's squares, the game is cancelled and
        replayed. In rapid and blitz that usually applies only within the first ten moves. Friends may agree to play on.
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
      open: [how do you play, what are the (basic) rules, what are the rules of the game, how does the game work,
        what are the basics]
    - say: The king steps one square any way. The rook slides straight, the bishop diagonally and the queen both ways;
        the knight jumps in an L; the pawn walks forward and captures diagonally.
      open: [how do (all) the pieces move, what does each piece do]
      no_to: [do all the pieces move the same]
    - say: "Chess has three special moves: castling, en passant and promotion."
      open: [are there any rules|moves that beginners miss, what are the special moves,
        what special|secret|hidden rules are there, how many special moves are there]
      yes_to: [are there special|secret|hidden moves|rules]
    - say: Chess grew out of the Indian game chaturanga, about 1,500 years ago, and reached Europe through Persia and
        the Arab world. The queen and bishop got their modern moves in Spain in the late 1400s.
      open: [who invented the game, where does chess come from, how old is the game, when was chess invented,
        what is the history]
    - say: "Nothing in chess is hidden or left to chance: both players see everything, and only the moves decide."
      yes_to: [is chess a game of skill]
      no_to: [is there luck in the game, is chess (a) random (game)]
    - say: The rules take about half an hour to learn, at any age. Say "teach me chess" and we can go through them
        together.
      open: [is chess hard, how long does it take to learn (the) (rules)]
      yes_to: [is chess easy to learn]
      no_to: [is chess hard to learn, am i too old to learn|start, is 25|30|40|50|60|70 too late to start|learn chess]
    - say: A game lasts about 40 moves each on average, but there is no fixed length. In time, that is anything from two
        minutes to six hours, depending on the clock.
      open: [how long does a game last, how long is a game, how many moves are in a (average) game,
        how many moves does a game take]
    - say: Chess is played by two players, one with the white pieces and one with the black.
      open: [how many players can play]
      no_to: [can three|four play]
    - say: Chess is recognised as a sport by the International Olympic Committee and by many countries, though it isn't
        in the Olympic Games.
      yes_to: [is chess a sport]
    - say: Chess uses the same board as draughts, but all 64 squares, and six kinds of piece. You capture by landing on
        a piece, not by jumping it, and you win by checkmate.
      open: [what is the difference between chess and checkers, is chess like checkers (at) (all)]
      no_to: [is chess the same as checkers]
    - say: Every piece but the pawn can move backwards.
      open: [which pieces can move backwards, can pieces move backwards or only forwards]
      yes_to: [can pieces move backwards]
    - say: The bishop moves only diagonally, and the queen and king can too. A pawn goes diagonally only to capture.
      open: [which pieces can move diagonally]
    - say: The rook, queen and king can move sideways. The bishop and pawn can't, and the knight always makes its L.
      open: [which pieces can move sideways]
    - say: The queen, rook and bishop can go as far as the way is clear. The king, knight and pawn have short, fixed
        moves.
      open: [which pieces can move as far as they like, which piece moves the furthest|farthest]
    - say: A piece can't leave the board at one edge and come back at another, or bounce off it. The edge is simply
        where it has to stop.
      no_to: [can a piece|pawn|knight|bishop|rook|queen|king wrap round the (edge) (board),
        can a piece move off the edge, can the knight jump off the edge, can the knight jump out of the board]
    - say: Any piece may go into either half of the board. There are no zones, and no squares where a piece is safe from
        capture.
      yes_to: [can the king move into the enemy half, can the king leave the back row,
        can the king move to the other side]
      no_to: [are there safe squares where pieces cant be captured, must the king stay in the back row,
        must the king stay near his own pieces]
    - say: You can play both sides yourself, which is good practice, or play against me.
      yes_to: [can i play alone, can i play against myself]
    - say: The rules of chess are the same all over the world, and are kept by FIDE, the world chess federation. Friends
        may agree on house rules.
      yes_to: [are the rules the same in every country, are the rules the same everywhere]
      open: [can i make up my own rules]
    - say: The word "chess" comes, through Old French, from the Persian "shah", meaning king.
      open: [why is it called chess]
    - say: Chess began as a picture of a battle, with foot soldiers, horsemen, elephants and chariots round a king.
      yes_to: [is chess a war game]
    - say: A friendly game can be left and finished later. Note the position and whose turn it is.
      yes_to: [can we pause and finish later|tomorrow]
    - say: The moves of the pieces haven't changed in living memory, so what you learnt long ago still holds. FIDE
        revises only details, such as clocks, phones and penalties; in 2014 it added two automatic draws for games going
        nowhere.
      open: [have the rules of chess changed, when did the rules last change]
    - say: Chess takes longer to learn than draughts, with six kinds of piece and far more possible positions. Computers
        have solved English draughts but not chess. Both games are hard to play really well.
      yes_to: [is chess harder than checkers]
      no_to: [is chess easier than draughts]
    - say: Draughts helps with looking ahead and spotting threats, but some habits must go. In chess you use both
        colours of square, capture by landing rather than jumping, needn't capture, and play for mate, not to take
        everything.
      open: [what checkers habits should i drop]
      yes_to: [does checkers help with chess]
    - say: Chaturanga was slower than modern chess. Its queen was an adviser that stepped one square diagonally, its
        bishop an elephant with a short leap, and there was no castling or two-square pawn step. King, rook and knight
        moved as now.
      open: [how is chaturanga different from chess, how was ancient chess played]
    - say: Start with how each piece moves and captures, then learn check and checkmate, and then set up the board and
        play. Castling, en passant and the draws can wait a game or two, and openings much longer.
      open: [what should i learn first, what order should i learn the rules in]
    - say: The official rules are the FIDE Laws of Chess, free to read in the handbook at fide.com. The first five
        articles cover the board, the moves and how a game ends; the rest are for competitions.
      open: [where can i read the official rules]
      yes_to: [is there an official rule book]
    - say: The moves and the ways to win are the same online as on a real board. A site simply blocks illegal moves,
        runs the clocks and often calls draws for you, and it has no touch-move rule.
      open: [how is online chess different]
      yes_to: [are the rules the same online]
    - say: >-
        There are far more possible chess games than atoms in the observable universe: a famous estimate is 1 followed
        by 120 zeros. After just one move each there are already 400 positions.
      open: [how many possible chess games are there]
      yes_to: [are there more chess games than atoms]
    - say: Hundreds of millions of people are thought to play chess at least now and then, though nobody has an exact
        count. A much-quoted estimate is 600 million. Only a tiny share of them play in rated tournaments.
      open: [how many people play chess, how popular is chess]
    - say: The longest tournament games have run to about 270 moves. The most famous, Nikolić against Arsović in
        Belgrade in 1989, took 269 moves and over 20 hours, and ended in a draw.
      open: [what is the longest game ever played, longest chess game]
    - say: An unfinished game has no winner, whoever has more pieces. If you have to stop, take a photo and finish it
        later, or agree a draw, or one of you can resign. Friends may agree to count material, but that is a house rule.
      open: [who wins if we stop early, who wins an unfinished game]
    - say: On most sites, the dots that appear when you select a piece show where it can legally go, and a ring or
        highlight round an enemy piece means that you can capture it. They don't tell you whether the move is safe or
        good.
      open: [what do the dots mean, what are the circles on the board]
    - say: The rules that beginners most often get wrong are en passant, castling out of or through check, and
        stalemate, which is a draw. Many also set the board the wrong way round, swap king and queen, or try to capture
        the king.
      open: [which rules do beginners get wrong, most misunderstood chess rules]
    - say: Chess is popular because it is quick to learn, cheap, free of dice and too deep to master, and it needs no
        shared language. Lately online play, streamers and the series The Queen's Gambit have brought in millions more
        players.
      open: [why is chess so popular, why do people like chess]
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

- id: setup.chess960
  title: Chess960
  names: [chess960, chess 960, "960", fischer random, fischerandom, freestyle chess, freestyle, variant]
  answers:
    - say: Chess960, or Fischer Random, is the best-known variant. The back row is shuffled, the same for both sides,
        with the bishops on opposite colours and the king between the rooks. That makes 960 starts, and memorised
        openings useless.
    - say: In Chess960 castling ends with king and rook on the same squares as in ordinary chess, wherever they began.
      open: [how does castling work in chess960]
      yes_to: [can you do castling in chess960]
    - say: If a game starts with the back-row pieces shuffled, it is Chess960, a variant meant to do away with memorised
        openings. The pieces move as usual. Choose standard chess to get the normal set-up.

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
      open: [how do you win (the) (game), what is the goal of the game, who wins, how do i know who won,
        what do i need to do to win, how do you lose (the) (game), how many ways are there to win,
        what is the game about, how is the winner decided, how do i become the winner]
      yes_to: [do i win by checkmating the king, is checkmate the goal, is the goal to trap|checkmate the (enemy) king,
        is the point to get the other king, is the aim the same for white and black]
    - say: You win by checkmate, however many pieces are left. Capturing helps only because it makes mate easier.
      yes_to: [can i win with fewer pieces, can i win without capturing (any) (pieces), can i win without my queen,
        can i checkmate without capturing]
      no_to: [do i have to capture all the (enemy) pieces to win, do i win by capturing (all) (the) (most) pieces,
        do i have to capture the queen to win, do i win if i capture the queen,
        do i lose (the) (game) if my queen is captured, does the game end when the queen is captured,
        is the goal to capture all the pieces, do i lose if i lose my queen,
        is the game over if (all) my pawns are gone|captured, do i lose if i lose all my pawns,
        does the person with the most pieces win, do i have to get all the pieces to win,
        do i win if i capture all the pawns]
    - say: "Points are only a guide to who has the stronger army. They never decide the game: checkmate does."
      no_to: [do i get points for capturing (pieces), do i need to keep|count score|points,
        do points matter (for) (winning), do points count (for) (winning), is there a score,
        do you win by having more points, do i win on points, do points decide who wins,
        does the player with the most points|pieces win, do you keep score by counting captures]
    - say: A game ends in checkmate, resignation, a loss on time, or a draw.
      open: [how does the game end, when does the game end, when is the game over, how do i know the game is over,
        when is a game of chess over]
      yes_to: [can you win without checkmate, can the game end without checkmate, can a game end without a winner]
      no_to: [is checkmate the only way to win, must a game end in checkmate, must someone win, do i have to checkmate]
    - say: Reaching the far side does nothing for a king or any other piece. Only a pawn gains by it, by promoting.
      open: [what happens when my king|rook|knight|bishop|queen reaches the other side]
      yes_to: [can only pawns promote]
      no_to: [do i win if my king|pawn|piece reaches the other side, can a king|rook|knight|bishop|queen promote,
        does anything happen when my king|rook|knight|bishop|queen reaches the other side, can other pieces promote,
        do you win by getting to the other side, do i win when i promote]
    - say: Losing every other piece doesn't lose the game. A lone king plays on, and though it can't win, it can still
        draw by stalemate or the fifty-move rule.
      open: [what happens if i run out of pieces, what happens if my king is (my) (only) last piece,
        what if i have a lone king, what happens if i lose all my pieces (except) (the) (king)]
      yes_to: [can a lone king draw]
      no_to: [do i lose if i run out of pieces, do i lose if i have no pieces left,
        do i lose if all my pieces are gone|captured except the king, is the game over if (only) my king is left,
        do i lose if (only) my king is left, can a lone king win|checkmate,
        can i win|checkmate with (lone|only) a lone king, do i lose if i lose all my pieces,
        do i (automatically) lose with a lone king]
    - say: The king is the one piece that you must keep safe, and the one to hunt. Lose any other, even the queen, and
        the game goes on.
      open: [which piece must i protect, should i attack|hunt the king or the queen]
      yes_to: [do i have to protect my king]
    - say: >-
        Pawns alone can win: they can promote, and can even give mate themselves.
      yes_to: [can i win|checkmate with only pawns]
    - say: Either colour can win. White's first move is only a small edge, and the better player usually wins with
        either.
      yes_to: [can black win, can black checkmate]
      no_to: [does white always win]
    - say: A game has one winner and one loser, or else it is a draw and each player gets half a point. Both can lose
        only by forfeit in a tournament.
      open: [can both (players) lose]
      no_to: [can both (players) win]
    - say: You can win without capturing anything. Checkmate is all that counts, and it can come with all 32 pieces
        still on the board, as in fool's mate.
      yes_to: [can you win without capturing, can you mate without taking a piece]
    - say: To see why an online game ended, open it from your game history and read the line beside the result or under
        the moves. It names the cause, such as checkmate, resignation, time, stalemate or repetition.
      open: [how do i see why a game ended, where is the reason for the result shown]
    - say: >-
        Walking your king to the far side doesn't win, draw or bring back a piece. That is a house rule: the king stays
        a king, and the game goes on.
    - say: Capturing the queen doesn't win the game, and she can't be checkmated. A trapped queen is simply lost, and
        play goes on until a king is mated.
  diagram:
    fen: r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq
    caption: Black's king is attacked by the queen, can't take her because the bishop guards her, and has nowhere to go.
      White has won.

- id: turns
  title: taking turns
  names: [turn, take turns, taking turns, whose turn, alternate, take it in turns]
  answers:
    - say: White moves first, and then the players take turns, one move each. You can't pass, and you can't move twice.
      open: [how do turns work, how many pieces can i move at once, what is the order of play, what counts as one turn]
      yes_to: [do players take turns, does black move second, do players take turns for the entire game,
        is it one move each]
      no_to: [do both players move at once, can i save a turn for later]
    - say: White always makes the first move.
      open: [who goes|moves|plays first, who starts (the) (game), does white or black go|start first,
        who has the first move, who starts white or black]
      yes_to: [does white (always) go|move|play first, does white (always) start (the) (game),
        is it (always) white who starts]
      no_to: [can black go|move|play first, does black (always) start (the) (game), does the youngest (player) start,
        does the youngest (player) go first]
    - say: You must move when it is your turn, even if every move makes things worse. There is no passing.
      yes_to: [do i have to move every turn, do i have to move on my turn, is moving compulsory,
        must i move if every move loses|hurts]
      no_to: [can i skip if every move loses, can i skip my go, can i skip if i dont like my moves,
        can i skip if i have no good moves, can i skip (a) (turn), can i skip my move, can i choose not to move,
        can i not move on my turn, can i skip my turn and let my opponent go (again), can i skip on purpose]
      open: [what if i dont want to move on my turn, what if i want to skip]
    - say: A turn is one move of one piece. The only exception is castling, which moves the king and a rook together.
      open: [how many moves do i get each turn, how many times can i move on my turn]
      yes_to: [can i only move one piece per turn, is castling the only time two pieces move at once]
      no_to: [do i get another go|turn if i capture a piece, do i go again if i capture (a) (piece),
        do i get a second|extra|bonus move|turn for capturing, can i move two pieces|pawns at once,
        can i move two pieces|pawns on my (first) turn, can i move twice (in_a_row),
        can i make two moves in_a_row|at_once, do i get another turn|move after a capture|check,
        do i go again after a capture|check, can i move two pawns on the first move,
        do i get a bonus|extra move|turn for check, do i get an extra turn for capturing,
        can two rooks|knights|bishops move together, can i move two pawns one square each]
    - say: >-
        Colours are usually drawn by lot: one player hides a pawn in each fist and the other picks. In a series of games
        you alternate.
      open: [how do you decide who plays white|black, who gets to be white|black, how do you choose colours|sides,
        why hide a pawn in each hand, does the winner go first (next) (game), do we roll a dice to start]
      yes_to: [do players swap|change colours (next) (game)]
    - say: Moving first gives White a small edge, about 55% of the points among masters. Between beginners it hardly
        matters.
      open: [is it unfair that white starts|goes (first), is the game fair, is it better to be white or black,
        which colour is better, why is white better]
      yes_to: [does white have an advantage, is it better to go first, is white better than black,
        is going first an advantage, does white win more, does going first give an edge|advantage]
    - say: The rules let you move the same piece on as many turns running as you like.
      yes_to: [can i move a piece and then move it back, can a piece go back to where it was,
        can i move the same piece|pawn|knight|bishop|rook|queen twice|again (in_a_row),
        can i move the same piece in_a_row]
      no_to: [must i move a different piece (every_turn)]
    - say: Only a pawn or a knight can make the first move, since everything else is shut in. That gives 20 possible
        first moves.
      open: [which pieces can move first, how many first moves are there, what can i move on the first turn]
      yes_to: [can i move a knight|pawn first, can i start (the) (game) with a knight|pawn,
        can a knight move before the pawns]
      no_to: [do i have to move a pawn first, do i have to start with a pawn,
        can i move the queen|bishop|rook|king first, can i capture|promote on the first move (of) (the) (game)]
    - say: You move only the pieces of your own colour. The one time you handle an enemy piece is to take it off after a
        capture.
      no_to: [can i move my opponents pieces, can i move the enemy pawn|knight|bishop|rook|queen|king]
    - say: A move has to take a piece to a different square. Lifting one and putting it back is not a move.
      no_to: [can i lift a piece and put it back on the same square]
      open: [can i pick up a piece and put it back]
    - say: There is no rule about which piece you move, so long as the move is legal. A piece may stay on its starting
        square for the whole game.
      no_to: [must i move all my pieces, must i move the pieces in order]
      yes_to: [can i move any piece i choose]
    - say: White moves first by convention, settled in the late 1800s. Before that either colour might start.
      open: [why does white go first]
    - say: You may move only on your own turn. A move made out of turn is taken back, and if Black began by mistake it
        is simplest to start again.
      no_to: [can i move out of turn]
      open: [what if i move out of turn, what if black moved first by mistake]
    - say: White and Black follow exactly the same rules, except that White moves first. Each player keeps one colour
        for the whole game.
      yes_to: [do white and black have the same rules]
      no_to: [can we swap sides in the middle (of) (the) (game)]
    - say: Black can feel harder because you start by answering White's ideas, but the real handicap is tiny. Learn one
        reply to e4 and one to d4, check what each move threatens, and practise with the board turned Black's way.
      open: [why am i worse with black, how do i get better with black]
    - say: Moving two pawns on the first turn is a house rule, popular in some countries but no part of standard chess.
        You move just one piece, though a pawn may go two squares from its starting square.
      no_to: [can i move two pawns at the start, can you move two pawns at once]
    - say: A piece may go straight back to the square it came from, or to its starting square, if the move is otherwise
        legal. Only pawns can't. It costs time, though, and if both sides keep doing it the game may be drawn by
        repetition.
      yes_to: [can i move a piece back where it was, can a piece return to its starting square]
    - say: >-
        If you forget whose turn it is, work out the last move together. If you have been writing the moves, count them:
        White is to move when both sides have made the same number. With a clock, see whose time is running.
      open: [what if we forget whose turn it is, how do we work out who moves next]
    - say: Online, colours are given out by the site, which keeps them roughly even over time, so a few Blacks in a row
        is normal. You can usually pick a colour against a bot or in a friendly challenge, but not in ordinary rated
        pairing.
      open: [why do i keep getting black, how are colours chosen online]
    - say: If someone moves twice in a row, or a turn is skipped, go back to the position before the slip and play on
        from there. Nobody gets two moves in return.
    - say: There is no rule that the winner, the loser or the younger player takes White next. Friends usually swap
        colours each game, and in a tournament the pairing decides.
    - say: You can't split a move between two pieces, such as two pawns one square each, or save up a move for later.
        Each turn is one move, made there and then.

- id: turns.illegal_move
  title: illegal moves
  names: [illegal move, invalid move, impossible move]
  answers:
    - say: An illegal move is taken back and a legal one played instead, with the same piece if it has one. In a
        tournament the first gives your opponent extra time and the second loses the game.
      open: [what happens if i make an illegal move, what is the penalty for an illegal move,
        what happens if i do|make a move that is not allowed]
    - say: >-
        One illegal move doesn't lose the game: it is taken back. In a tournament your opponent gets extra time, and it
        is the second that loses.
      no_to: [do i lose (immediately) if i make an illegal move, do i lose if i put my king in check by mistake,
        do i lose if i move into check]
    - say: If a check went unnoticed, go back to the position before the first illegal move and play on from there.
      open: [what if we both missed a check (for) (several) (moves)]
    - say: A move is illegal if the piece can't move that way, if it leaves your own king in check, or if it breaks the
        rules of castling, en passant or promotion. A move that is merely bad is still legal.
      open: [what is an illegal move, what counts as an illegal move]
    - say: >-
        When a site won't accept your move, the usual reason is your king: it is in check, or the move would expose it.
        Otherwise see whether the path is blocked, or whether it is really your turn.
      open: [why wont the app let me move, why does my piece snap back]
    - say: An illegal move found after the game has ended doesn't change the result, so speak up while you are playing.
        A checkmate, though, counts only if the mating move itself was legal.
      open: [what if we find an illegal move afterwards]
      no_to: [does an illegal move cancel the result]
    - say: If your opponent makes an illegal move, point it out politely before you reply. In a tournament, pause the
        clock and call the arbiter; in rapid and blitz you may lose the right to complain once you have moved.
      open: [how do i claim an illegal move]
      yes_to: [should i point out an illegal move]
    - say: If you click back through the move list, the site shows an earlier position, and you can't move there. The
        game hasn't been undone and the clock is still running. Press the forward arrow until you reach the latest move.
      open: [why cant i move after clicking back, how do i get back to the current position]
    - say: If it is your turn, you are connected and the game hasn't ended, you have a legal move, perhaps only one. You
        are probably in check, so try each king step, each capture of the attacker and each block. It won't be played
        for you.
      open: [why wont any of my pieces move, what if i cant find a legal move]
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

- id: turns.takeback
  title: taking a move back
  names: [takeback, take back, taking back, take a move back, take my move back, take it back, undo, redo,
    change my mind, change my move, do over, mulligan]
  answers:
    - say: >-
        Under the rules a move is final once you let go of the piece. Friends often allow takebacks, and so do I: just
        say "undo".
      open: [can i take back a move (if) (i) (make) (a) (mistake)]
      no_to: [can you take back a move in a tournament, can i take back a move after i let go]
    - say: Your opponent is never obliged to allow a takeback, even for a slip of the hand or the mouse. Only an illegal
        move has to be taken back.
