# Notation, file formats and ratings. The format is described in docs/lessons.md.

- id: notation
  title: algebraic notation
  names: [notation, algebraic, algebraic notation, san, move codes, letters and numbers, notaion]
  answers:
    - say: >-
        A move is written as the piece's letter and the square it goes to: Nf3 is knight to f3, and a pawn move is just
        the square, like e4. An x marks a capture, + is check, # is checkmate, and O-O is castling.
      open: [how do i read|write (a) move, how do i read|write notation, how are moves written,
        what do the symbols|letters in a move mean, how do i record a game]
    - say: In tournaments with slow time controls both players must write down every move. In friendly games, rapid and
        blitz you needn't, and here plain English works too.
      open: [why do players write their moves, do i have to write my moves]
      no_to: [do i need to learn|know notation (to) (play)]
    - say: >-
        A game is written as numbered pairs, White's move and then Black's: "1. e4 e5 2. Nf3". Three dots, as in "2...
        Nc6", show a move of Black's by itself.
      open: [what do the dots (in) (notation) mean, what do the numbers before the moves mean, how are moves numbered,
        what is a move number, why are there two moves after each number]
    - say: "1-0 means that White won, 0-1 that Black won, and 1/2-1/2 a draw. A * marks an unfinished game."
      open: [how is the result|score written, how do you write a draw|win, what does 1-0|0-1|1/2-1/2|½-½|1/2 mean]
      yes_to: [does 1-0 mean white won, does 0-1 mean black won, does 1/2-1/2|½-½ mean a draw]
      no_to: [does 1-0 mean black won, does 0-1 mean white won]
    - say: >-
        An x marks a capture: Bxe5 is bishop takes whatever stands at e5. A pawn capture begins with the file that the
        pawn left, as in exd5.
      open: [what does the x (in) (a) (move) mean, how do you write a (pawn) capture, what is the symbol for a capture]
      yes_to: [does x mean capture]
      no_to: [does x mean check|checkmate]
    - say: A + after a move means that it gives check. Old books use ++ for double check or for mate.
      open: [what does + (after) (a) (move) mean, how do you write check, what is the symbol for check]
      yes_to: [does + mean check]
      no_to: [does + mean checkmate|capture]
    - say: "A # after a move means checkmate, as in Qh7#."
      open: ["what does # (after) (a) (move) mean", how do you write checkmate, what is the symbol for checkmate]
      yes_to: ["does # mean checkmate"]
      no_to: ["does # mean check|draw"]
    - say: >-
        O-O is castling kingside and O-O-O is castling queenside: the rings count the squares that the rook travels.
        Zeros are used too.
      open: [what does o-o mean, how do you write castling, what is the symbol|notation for castling]
      yes_to: [does o-o mean castling]
    - say: A promotion is the pawn's move followed by = and the new piece, so e8=Q is a pawn reaching e8 and becoming a
        queen.
      open: [how do you write promotion, what does = (in) (a) (move) mean, what is the symbol|notation for promotion]
    - say: En passant is written like any pawn capture, with the square where the pawn lands, as in exd6. Some add
        "e.p.".
      open: [how do you write en passant, what is the notation for en passant]
  diagram:
    moves: e4 e5 Nf3 Nc6
    caption: These four moves are written 1. e4 e5 2. Nf3 Nc6.
  exercise:
    task: Play the move that is written Nf3, in your own words if you like.
    solutions: [Nf3]
    hint: N is the knight, and f3 is where it goes.
    moral: N for knight, f3 for the square.

- id: notation.squares
  title: naming the squares
  names: [coordinates, coords, square names, names of the squares, grid reference]
  answers:
    - say: Each square is named by its file, a letter from a to h, and its rank, a number from 1 to 8. Seen from White's
        side, a1 is the near left corner and h8 the far right.
      open: [why are there letters|numbers on the edge|side of the board, how are the squares named|numbered,
        what are the letters and numbers on the (edge) (of) (the) board, how do i know which square is which,
        what do the letters|numbers on the board mean, how do i find a square]
      yes_to: [does every square have a name, does the letter come first]
    - say: Ranks are the rows, numbered 1 to 8 from White's side. Files are the columns, lettered a to h from White's
        left. Diagonals are the slanting lines of one colour.
      open: [what are ranks and files, what is a rank, what is a file, what is a diagonal,
        what are the rows|columns called, what is the difference between a rank and a file,
        what is the first|seventh rank]
      yes_to: [are ranks horizontal, are files vertical, are files the letters, are ranks the numbers]
      no_to: [are ranks vertical, are files horizontal, are files the numbers, are ranks the letters]
    - say: A square's name is the same for both players. From Black's seat the letters run right to left, and rank 8 is
        the nearest.
      yes_to: [are the coordinates|squares the same for black]
      no_to: [do the coordinates|letters|numbers change|flip for black]
    - say: The kingside is the half of the board where the kings start, files e to h. The queenside is files a to d.
      open: [what is the kingside|queenside, what is a flank, which side is the kingside|queenside]
  diagram:
    fen: 4k3/8/8/8/4P3/8/8/4K3 w
    caption: The pawn stands on the e-file and the fourth rank, so its square is e4.

- id: notation.letters
  title: the letters for the pieces
  names: [piece letters]
  answers:
    - say: K is the king, Q the queen, R the rook, B the bishop and N the knight, because K is taken. Pawns have no
        letter.
      open: [what letter is the knight|king|queen|rook|bishop, what does n (stand_for) (in) (notation),
        why is the knight n (and) (not) (k), what are the letters for the pieces,
        how do you write a knight|king|queen|rook|bishop move, what does the letter r mean]
    - say: "A pawn move has no letter, only the square: e4 means that a pawn goes to e4."
      open: [how do you write a pawn move, what letter is the pawn, why do some moves have no letter,
        why do pawns not have a letter, what does p stand for]
      no_to: [do pawns have a letter, is p used for pawns]
    - say: Capitals are pieces and small letters are files. So Bxc3 is a bishop's capture, while bxc3 is a capture by
        the b-pawn.
      open: [why are some letters capitals, what is the difference between capital (and) (small) b]
      yes_to: [do capitals matter (in) (notation)]

- id: notation.disambiguation
  title: telling two pieces apart in notation
  names: [disambiguation, disambiguate, ambiguous]
  answers:
    - say: >-
        When two pieces of a kind could go to the same square, add the file that the mover came from: Nbd7. If they
        share a file, add the rank instead: R1a3. If neither alone is enough, add both: Qh4e1.
      open: [how do you write it when two knights|rooks|pieces|queens can move to the same square,
        how do i know which knight|rook|piece moved (in) (notation), why do some moves have an extra letter|number,
        what if two knights|rooks|pieces can move to the same square, what if both knights|rooks can reach the square]
  exercise:
    fen: 4k3/8/8/8/8/5N2/8/1N2K3 w
    task: Both white knights can reach d2. Play Nbd2.
    solutions: [Nbd2]
    hint: The b names the file that the knight comes from.
    moral: The other would have been Nfd2.

- id: notation.annotation
  title: the marks ! and ?
  names: [annotation, exclamation, exclamation mark, exclamation point, question mark, "!", "!!", "?", "??", "!?",
    "?!", brilliant, brilliancy, dubious]
  answers:
    - say: >-
        Marks after a move are a commentator's opinion: ! is good, !! brilliant, ? a mistake, ?? a blunder, !?
        interesting and ?! dubious.

- id: notation.other_systems
  title: other notations
  names: [descriptive notation, descriptive, long algebraic, coordinate notation, old notation, uci]
  answers:
    - say: Long algebraic names both squares, as in Ng1-f3, and programs use g1f3. Old books use descriptive notation,
        where P-K4 is the pawn to the fourth square of the king's file.

- id: notation.ply
  title: moves and plies
  names: [ply, plies, half move, halfmove]
  answers:
    - say: "A ply, or half-move, is one move by one player. A numbered move is two plies: White's and Black's."

- id: fen
  title: FEN
  names: [fen, fen string, forsyth edwards, forsyth]
  answers:
    - say: >-
        A FEN is a position written as one line, in six fields: the pieces, the side to move, castling rights, the en
        passant square, the count towards the fifty-move rule, and the move number.
      open: [how do i read a fen, what are the (six) fields|parts of a fen, how do i write|share a position (as) (text)]
      yes_to: [is a fen a position, does a fen show where the pieces are]
    - say: The first field lists the ranks from 8 down to 1, split by slashes. Capitals are White's pieces, small
        letters are Black's, and a digit counts empty squares.
      open: [what is the first field|part of a fen, what do the letters|numbers|slashes|capitals in a fen mean,
        how are empty squares written in a fen]
      yes_to: [are capitals white in a fen]
      no_to: [are capitals black in a fen]
    - say: "The second field is the side to move: w for White or b for Black."
      open: [what is the second field|part of a fen, what does the b in a fen mean,
        how does a fen show whose turn it is]
      yes_to: [does a fen show whose turn it is]
    - say: >-
        The third field is the castling rights: K and Q for White's kingside and queenside, k and q for Black's, or a
        dash for none.
      open: [what is the third field|part of a fen, what does kqkq mean, how does a fen show castling]
    - say: The fourth field is the square that a pawn has just skipped with a two-square step, where it could be taken
        en passant. Usually it is a dash.
      open: [what is the fourth field|part of a fen, what does the dash in a fen mean, how does a fen show en passant]
    - say: The fifth field counts the half-moves since the last capture or pawn move, for the fifty-move rule. The sixth
        is the number of the current move.
      open: [what is the fifth|sixth|last field|part of a fen, what are the last two numbers in a fen,
        what is the halfmove clock, what is the fullmove number]

- id: pgn
  title: PGN
  names: [pgn, pgn file, portable game notation]
  answers:
    - say: >-
        PGN, Portable Game Notation, is the text format for whole games: a few tags such as the players and result, then
        the moves. Nearly every chess program and site reads it.
      open: [what is a pgn for, how do i open|read a pgn, how do people share games]
      yes_to: [does a pgn record|show|save the (entire) game|moves, is a pgn text]
    - say: A PGN records a whole game, move by move. A FEN records a single position, without the moves that led to it.
      open: [what is the difference between pgn and fen]
      no_to: [is a pgn the same as a fen, does a fen include|show|record the moves]
    - say: >-
        A PGN begins with tags in square brackets: Event, Site, Date, Round, White, Black and Result. Among the moves,
        braces hold comments and round brackets hold alternative lines.
      open: [what are the tags|brackets|headers|comments in a pgn]
      yes_to: [can a pgn have comments, can a pgn hold several games]

- id: ratings
  title: ratings
  names: [rating, ratings, rated, elo, glicko, ranking, elo rating]
  answers:
    - say: A rating estimates your strength from your results. It rises when you win and falls when you lose, and by
        more when the result is a surprise. A player 200 points higher is expected to score about three points in four.
      open: [how do ratings work, how are ratings calculated|decided, how is a rating calculated]
      yes_to: [does my rating go down if i lose, does my rating go up if i win, can a draw change my rating,
        is a higher rating better]
    - say: Roughly, beginners are under 1000, club players 1400 to 1900, masters above 2200 and grandmasters above 2500.
        Each site and federation has its own scale, so the numbers don't carry over.
      open: [is 800|1000|1200|1500|600|400|500|2000|700|900|300|1100 good,
        what is a good|average|normal rating (for) (a) (beginner), what rating is a beginner,
        is 800|1000|1200|1500|600|400|500|2000 a good rating, what is the highest rating]
      no_to: [are online ratings the same as fide ratings]
    - say: You get a rating by playing rated games, on a website or in tournaments run by a chess federation. It is
        provisional until you have played enough.
      open: [how do i get a rating, what is a provisional rating]
    - say: Elo isn't an abbreviation. The system is named after Arpad Elo, the physics professor who devised it.
      open: [what does elo stand for, who invented elo, why is it called elo]
    - say: Magnus Carlsen, world champion from 2013 to 2023, reached the highest rating so far, 2882. He, Garry Kasparov
        and Bobby Fischer are the usual picks for the greatest ever.
      open: [who is the best player (in) (the) (world), who is the greatest player,
        who is magnus|carlsen|kasparov|fischer, who has the highest rating]

- id: ratings.titles
  title: titles
  names: [grandmaster, grand master, gm, international master, fide master, candidate master, master, title, fm, norm,
    an im, wgm, cm, nm]
  answers:
    - say: Grandmaster is the highest title, for a rating of 2500 and usually three strong tournament results called
        norms. Below it come International Master (2400), FIDE Master (2300) and Candidate Master (2200).
      open: [how do you become a grandmaster, what rating is a grandmaster]
      yes_to: [is grandmaster the highest|best title]

- id: ratings.fide
  title: FIDE
  names: [fide, federation]
  answers:
    - say: FIDE is the international chess federation, founded in 1924. It keeps the Laws of Chess, the world ratings
        and the titles, and runs the world championship.
      open: [who makes the rules]
