# Notation, file formats and ratings. The format is described in docs/lessons.md.

- id: notation
  title: algebraic notation
  names: [notation, algebraic, algebraic notation, san, move codes, letters and numbers, notaion]
  answers:
    - say: >-
        A move is written as the piece's letter and the square it goes to: Nf3 is knight to f3, and a pawn move is just
        the square, like e4. An x marks a capture, + is check, # is checkmate, and O-O is castling.
    - say: In tournaments with slow time controls both players must write down every move. In friendly games, rapid and
        blitz you needn't, and here plain English works too.
    - say: >-
        A game is written as numbered pairs, White's move and then Black's: "1. e4 e5 2. Nf3". Three dots, as in "2...
        Nc6", show a move of Black's by itself.
    - say: "1-0 means that White won, 0-1 that Black won, and 1/2-1/2 a draw. A * marks an unfinished game."
    - say: >-
        An x marks a capture: Bxe5 is bishop takes whatever stands at e5. A pawn capture begins with the file that the
        pawn left, as in exd5.
    - say: A + after a move means that it gives check. Old books use ++ for double check or for mate.
    - say: "A # after a move means checkmate, as in Qh7#."
    - say: >-
        O-O is castling kingside and O-O-O is castling queenside: the rings count the squares that the rook travels.
        Zeros are used too.
    - say: A promotion is the pawn's move followed by = and the new piece, so e8=Q is a pawn reaching e8 and becoming a
        queen.
    - say: En passant is written like any pawn capture, with the square where the pawn lands, as in exd6. Some add
        "e.p.".
    - say: A scoresheet has a numbered line for each move, with White's in the left column and Black's in the right.
        Write each move after it is played; at the end both players add the result and sign.
    - say: >-
        A draw offer is marked (=) on the scoresheet. Resignation and stalemate have no sign: just write the result.
    - say: If you miss or miswrite a move, correct the scoresheet as soon as you notice. You may borrow your opponent's,
        in your own time.
    - say: Record both players' moves, each after it is played. Writing your move first is allowed only for a draw
        claim.
    - say: With under five minutes left you may stop writing moves, unless you get an increment of 30 seconds or more.
    - say: Both players sign the scoresheets after the game. They belong to the organiser, though you usually get a
        copy.
    - say: On a scoresheet the signs for capture, check and mate are optional, so Be5 will do for Bxe5+.
    - say: Notation lets you read books, follow lessons and go over your own games, and it takes only minutes to learn.
    - say: >-
        Say the piece and then the square: Nf3 is "knight f3", Bxe5 is "bishop takes e5", and O-O is "castles kingside".
    - say: >-
        Skipping punctuation loses little of a game, since + for check, # for mate and = for promotion only confirm what
        the move does. You also miss opinions such as ! and ?, so turn punctuation up for annotated games.
    - say: >-
        Players write down their moves so that there is proof of what happened: it supports draw claims, shows how many
        moves have been made and settles disputes. It also lets you study the game later.
    - say: A scoresheet is only for the moves, clock times, draw offers and details of the game such as names and
        result. Writing plans, variations or reminders during play counts as using notes, which isn't allowed.
    - say: Chess diagrams are normally drawn from White's side, with White's pawns moving up the page and a1 at the
        bottom left. A caption or small marker says whose move it is. Online puzzles usually put your side at the
        bottom.
    - say: >-
        For a promotion with check, write the move, then the new piece, and put the + last: e8=Q+. With a capture it is
        dxe8=Q+, and with checkmate e8=Q#.
    - say: If a written move seems impossible, replay the game from the start. Usually an earlier move went wrong, the
        board is the wrong way round, or K was read as knight, or the file b as the bishop's B.
    - say: Castling may be written with zeros, 0-0, or capital letters, O-O, and both mean the same. FIDE's Laws use
        zeros, while PGN files need the letter O.
    - say: >-
        If your opponent isn't writing down the moves when they should, pause the clock and tell the arbiter. They will
        be made to catch up on their own time, and are usually warned first, not forfeited.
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
    - say: Ranks are the rows, numbered 1 to 8 from White's side. Files are the columns, lettered a to h from White's
        left. Diagonals are the slanting lines of one colour.
    - say: A square's name is the same for both players. From Black's seat the letters run right to left, and rank 8 is
        the nearest.
    - say: The kingside is the half of the board where the kings start, files e to h. The queenside is files a to d.
    - say: To learn the coordinates, say each square's name as you move, and find named squares against the clock for a
        few minutes a day.
    - say: >-
        You can play without knowing the squares by heart. Most boards print the letters and numbers, and they sink in
        with use.
    - say: >-
        Along a diagonal the letter and the number both change by one at each step, as in c1, d2, e3. The two long
        diagonals run corner to corner: a1, b2, c3, d4, e5, f6, g7, h8 is dark, and h1 to a8 is light.
    - say: >-
        Sites turn the board so that your own pieces are at the bottom. As Black you therefore see rank 8 nearest, the
        letters running from h to a, and your king to the left of your queen. Nothing is wrong: it is the view from
        Black's seat.
    - say: >-
        A flank, or wing, is one side of the board: the a, b and c files, or the f, g and h files. A flank attack is one
        made there, and a flank opening starts with a move such as c4 or Nf3 instead of e4 or d4.
  diagram:
    fen: 4k3/8/8/8/4P3/8/8/4K3 w
    caption: The pawn stands on the e-file and the fourth rank, so its square is e4.

- id: notation.letters
  title: the letters for the pieces
  names: [piece letters]
  answers:
    - say: K is the king, Q the queen, R the rook, B the bishop and N the knight, because K is taken. Pawns have no
        letter.
    - say: "A pawn move has no letter, only the square: e4 means that a pawn goes to e4."
    - say: Capitals are pieces and small letters are files. So Bxc3 is a bishop's capture, while bxc3 is a capture by
        the b-pawn.
    - say: You may use your own language's letters for the pieces, such as S for the German Springer. Books often print
        little pictures instead.
    - say: >-
        The piece letters vary with the language: the knight is N in English, S in German and C in French. The squares'
        names stay the same.
    - say: A bishop's B and the b-file sound alike, so have your screen reader announce capitals, or read letter by
        letter. B straight before a file letter, as in Bc4, is a bishop. The ones to check are captures such as Bxc3 and
        bxc3.

- id: notation.disambiguation
  title: telling two pieces apart in notation
  names: [disambiguation, disambiguate, ambiguous]
  answers:
    - say: >-
        When two pieces of a kind could go to the same square, add the file that the mover came from: Nbd7. If they
        share a file, add the rank instead: R1a3. If neither alone is enough, add both: Qh4e1.
    - say: >-
        If one of two pieces is pinned to its king and can't legally make the move, standard notation adds no file or
        rank: Ne2 is enough. Adding it anyway does no harm on a scoresheet.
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
    - say: >-
        Sites usually call a move brilliant when it is a sound sacrifice: it gives up a piece and is still the best
        move, or nearly. The label is for style, so it is no stronger than a plain best move.
    - say: >-
        Signs after a line judge the position: = is level, += slightly better for White, +/- clearly better and +-
        winning. For Black they are =+, -/+ and -+. The infinity sign means unclear.
    - say: >-
        In annotated games, N after a move marks a novelty, a new move in a known opening. A small square means the only
        move, a triangle means "with the idea of", and a circle with a dot means zugzwang.

- id: notation.other_systems
  title: other notations
  names: [descriptive notation, descriptive, long algebraic, coordinate notation, old notation, uci, p-k4]
  answers:
    - say: Long algebraic names both squares, as in Ng1-f3, and programs use g1f3. Old books use descriptive notation,
        where P-K4 is the pawn to the fourth square of the king's file.
    - say: Figurine notation is algebraic with little pictures of the pieces in place of letters, so it reads the same
        in any language.
    - say: FIDE accepts only algebraic notation on a scoresheet. Descriptive is still useful for reading old books.
    - say: >-
        In descriptive notation each side counts from its own end, so P-K4 is e4 for White and e5 for Black.
    - say: Algebraic notation is just the usual way of writing moves, such as e4 and Nf3, and involves no algebra. It is
        named for its letters and numbers. SAN, standard algebraic notation, is the form used in PGN.

- id: notation.ply
  title: moves and plies
  names: [ply, plies, half move, halfmove]
  answers:
    - say: "A ply, or half-move, is one move by one player. A numbered move is two plies: White's and Black's."

- id: fen
  title: FEN
  names: [fen, fen string, forsyth edwards, forsyth, position string, rnbqkbnr]
  answers:
    - say: >-
        A FEN is a position written as one line, in six fields: the pieces, the side to move, castling rights, the en
        passant square, the count towards the fifty-move rule, and the move number.
    - say: The first field lists the ranks from 8 down to 1, split by slashes. Capitals are White's pieces, small
        letters are Black's, and a digit counts empty squares.
    - say: "The second field is the side to move: w for White or b for Black."
    - say: >-
        The third field is the castling rights: K and Q for White's kingside and queenside, k and q for Black's, or a
        dash for none.
    - say: The fourth field is the square that a pawn has just skipped with a two-square step, where it could be taken
        en passant. Usually it is a dash.
    - say: The fifth field counts the half-moves since the last capture or pawn move, for the fifty-move rule. The sixth
        is the number of the current move.
    - say: FEN stands for Forsyth-Edwards Notation. David Forsyth, a Scottish journalist, devised it in the 1880s, and
        Steven Edwards extended it for computers.
    - say: >-
        The starting position in FEN is: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    - say: To load a FEN on most sites and programs, open the analysis board or board editor and paste the whole line
        into the box marked FEN. The same place usually lets you copy the FEN of a position.
    - say: A FEN always uses the English piece letters, K, Q, R, B, N and P, whatever your language, and the moves in a
        standard PGN use English letters too. That is how every program can read them.
    - say: >-
        A FEN is usually rejected for a copying slip: it needs eight ranks of eight squares each, with spaces between
        the fields. It may also be an impossible position, with a king missing, a pawn on a back rank or the wrong side
        in check.

- id: pgn
  title: PGN
  names: [pgn, pgn file, portable game notation, game file]
  answers:
    - say: >-
        PGN, Portable Game Notation, is the text format for whole games: a few tags such as the players and result, then
        the moves. Nearly every chess program and site reads it.
    - say: A PGN records a whole game, move by move. A FEN records a single position, without the moves that led to it.
    - say: >-
        A PGN begins with tags in square brackets: Event, Site, Date, Round, White, Black and Result. Among the moves,
        braces hold comments or clock times, and round brackets hold alternative lines. One file can hold many games.
    - say: >-
        A PGN can start from any position: a FEN tag at the top gives the set-up, and the moves follow from there.
    - say: >-
        I save every game as PGN after each move, and offer to go on with it next time. On a website, look for a share
        or download button.
    - say: To replay a PGN, paste it or open the file in a chess site's analysis board or import page, then step through
        the moves with the arrows. It is plain text, so any text editor can show it too.
    - say: A PGN is usually easier to follow by ear than a FEN, as it is a list of moves in order. A FEN packs a
        position into a run of letters and digits, so it has to be read one character at a time, with capitals
        announced.
    - say: To get a FEN from a PGN, load the game into an analysis board, step to the position that you want and copy
        the FEN shown. It doesn't work the other way round, as a FEN holds no record of the moves.

- id: ratings
  title: ratings
  names: [rating, ratings, rated, elo, glicko, ranking, elo rating]
  answers:
    - say: A rating estimates your strength from your results. It rises when you win and falls when you lose, and by
        more when the result is a surprise. A player 200 points higher is expected to score about three points in four.
    - say: >-
        Roughly, beginners are under 1000, club players 1400 to 1900, masters above 2200 and grandmasters above 2500.
        Each site and federation has its own scale. Online, 400 to 800 is normal for a newcomer, and 1200 beats most
        casual players.
    - say: You get a rating by playing rated games, on a website or in tournaments run by a chess federation. Sites
        usually start you somewhere from 400 to 1500, and the number is provisional until you have played enough.
    - say: >-
        Elo is the usual system for rating a player's strength. It isn't an abbreviation: it is named after Arpad Elo,
        the physics professor who devised it.
    - say: Magnus Carlsen, world champion from 2013 to 2023, reached the highest rating so far, 2882. He, Garry Kasparov
        and Bobby Fischer are the usual picks for the greatest ever.
    - say: >-
        Each site and federation keeps its own rating pool, with a separate rating for each speed. So your numbers will
        differ, often by hundreds, and Lichess's tend to run higher than Chess.com's. Beginners usually quote their
        rapid rating.
    - say: Only the result and the two players' ratings count. A quick win, or one with many pieces to spare, earns no
        more.
    - say: An unrated or casual game doesn't change anyone's rating. An unrated player simply hasn't got a rating yet.
    - say: The K-factor is the most that one game can move your rating. FIDE uses 40 for newcomers and most juniors, 20
        for most others and 10 once you have reached 2400.
    - say: Sandbagging is losing on purpose to lower your rating, and smurfing is playing on a new, low-rated account.
        Both mislead opponents, and sites forbid them.
    - say: A rating follows your results, so the way to raise it is to blunder less. Solve puzzles, play slower games
        and go over your losses.
    - say: A performance rating is the level that you played at in one event, worked out from your score and your
        opponents' ratings.
    - say: Ratings swing by a hundred points or so for no special reason. Watch the trend over months, and mind your
        mistakes more than the number.
    - say: >-
        Games against bots don't usually count towards a site's rating. A bot's own number is only a guide: my levels
        copy the mistakes of people at each rating, but weren't earned in games.
    - say: >-
        A rating can't go below zero in practice. Sites and federations set a floor, such as 100 on Chess.com.
    - say: >-
        A puzzle rating is on a scale of its own, and is often hundreds of points above a playing rating. That is
        normal: a puzzle tells you that there is something to find, and has no opponent pressing you.
    - say: A rating is a fair guide after about 20 to 30 games. Early on it moves in big jumps and may be marked as
        provisional. Lichess shows a question mark beside it while it is uncertain, as it can be again after a long
        break.
    - say: >-
        "Elo hell", the idea that a rating band traps good players, is a myth in chess, where you have no teammates to
        hold you back. Luck evens out over many games, so play better and your rating will follow.
    - say: >-
        What counts as a top rating depends on the pool. On Chess.com most rapid players are under 1000, and 2000 is
        well inside the top one per cent. Your stats page usually shows your percentile: the share of players below you.
    - say: Ratings have no upper limit. In practice they level off, because beating players far below you earns almost
        nothing. No human has reached 2900 in FIDE's classical list, though online ratings pass 3000.
    - say: A rating doesn't fall while you are away. FIDE just marks you inactive after a year without a rated game. On
        most sites it moves in bigger steps for a while when you come back.
    - say: A draw moves your rating towards your opponent's. You gain a little against a higher-rated player, lose a
        little against a lower-rated one, and stay about the same against an equal.
    - say: Your rating change depends on how likely the result was. Beating a much weaker player earns little and losing
        to one costs a lot; against a much stronger player it is the other way round.
    - say: Glicko is a refinement of Elo that also tracks how certain your rating is, a figure called rating deviation,
        or RD. The higher your RD, the more each game moves you. Chess.com and Lichess both use forms of it.
    - say: Sites pair you with players near your own rating, so winning about half your games is normal at almost any
        level. As you improve you meet stronger opponents, and progress shows in your rating instead.
    - say: Being paired with someone a few hundred points away is normal when few players are waiting, when your rating
        is new, or in a tournament. You lose little if a much stronger player beats you. Many sites let you narrow the
        range.
    - say: A new account's rating is only a starting guess, so a steep fall in your first games doesn't mean that you
        are getting worse. It is just finding your level, and soon settles.
    - say: >-
        Elo works from an expected score: 1 / (1 + 10^(D/400)), where D is your opponent's rating minus yours. Your
        rating then changes by K times your actual score minus that. With K at 20, beating an equal gains 10 points.
    - say: >-
        Winning a game never lowers your rating, and losing one never raises it. A win over a far weaker player may earn
        nothing, and you can lose points over a whole tournament by scoring less than expected.
    - say: >-
        The lower-rated player can always win, just less often. On average they score about 36% at a gap of 100 points,
        24% at 200, 15% at 300 and under 10% at 400, counting draws as half.
    - say: >-
        A live rating is an unofficial figure, updated after every game. FIDE's official ratings change only once a
        month, when the new list takes in the tournaments that have been reported.

- id: ratings.titles
  title: titles
  names: [grandmaster, grand master, gm, international master, fide master, candidate master, master, title, fm, norm,
    an im, wgm, cm, nm]
  answers:
    - say: Grandmaster is the highest title, for a rating of 2500 and usually three strong tournament results called
        norms. Below it come International Master (2400), FIDE Master (2300) and Candidate Master (2200).
    - say: FIDE titles are for life, even if your rating falls. They are taken away only for such things as cheating.
    - say: Most tournaments and all the main titles are open to everyone. There are also events and titles for women
        only. Judit Polgár reached eighth in the world.
    - say: There are about two thousand grandmasters. Nearly all began as children and worked at it for ten years or so;
        the youngest, Abhimanyu Mishra, qualified at twelve in 2021.
    - say: >-
        Titles have no age limit. Dozens of players have become grandmasters before turning fifteen.
    - say: >-
        Even grandmasters lose, mostly to each other, and they all lost a great many games while learning.
    - say: >-
        The titles rise from Candidate Master through FIDE Master and International Master to Grandmaster, the highest.
    - say: A norm is a result at title standard in one strong tournament, usually of at least nine games, with titled
        and foreign opponents. A grandmaster norm needs a performance of 2600, and an International Master norm 2450.
    - say: >-
        The letters before a name are a title: GM is Grandmaster, IM International Master, FM FIDE Master and CM
        Candidate Master. A W in front marks a women's title, and NM is a national master. "Super GM" is informal, for
        about 2700 up.
    - say: Women's events and titles exist to encourage more women to play, as they are a small minority of tournament
        players. The other events are open, not men's, and women can enter both.
    - say: >-
        Starting as an adult, you are very unlikely to become a grandmaster: nearly all of them trained hard from
        childhood. A strong club level, around 1800 to 2000, is within reach with years of work, and a few late starters
        have become masters.
    - say: >-
        A beginner or casual player has practically no chance against a grandmaster, since there is too little luck in
        chess. At a gap of 400 rating points the weaker player scores about one point in ten, and at 800 about one in a
        hundred.
    - say: >-
        The women's titles are Woman Grandmaster (2300), Woman International Master (2200), Woman FIDE Master (2100) and
        Woman Candidate Master (2000). Each is 200 points below the open title, so a WGM is not the same as a GM.
    - say: >-
        National titles come from a country's own federation, not FIDE. In US Chess, a rating of 2200 makes a National
        Master and 2000 an Expert. Below that come Class A, from 1800, and Classes B, C and D, each 200 points lower.
    - say: >-
        For a FIDE title you need to reach the rating only once, even in mid-tournament. Your federation then applies,
        and there is a fee. Candidate Master and FIDE Master need no norms.
    - say: >-
        An online rating, however high, earns no title such as GM or FM. Those need FIDE-rated games over the board, and
        sites only display them. FIDE's arena titles, such as AGM, are won online but are separate and far easier.

- id: ratings.fide
  title: FIDE
  names: [fide, federation]
  answers:
    - say: FIDE is the international chess federation, founded in 1924. It keeps the Laws of Chess, the world ratings
        and the titles, and runs the world championship.
    - say: >-
        For a FIDE rating, join your national federation and play in FIDE-rated tournaments. You need five games against
        rated players, and a result worth at least 1400.
    - say: Rated tournaments usually require registration with a national federation, such as the AICF in India or US
        Chess, which can also get you a FIDE ID, your player number. Unrated events often need neither.
    - say: FIDE and national ratings are separate. Many federations, such as those of England and the United States,
        keep their own lists, so you can have both, with different numbers. Games on ordinary chess sites count for
        neither.
    - say: >-
        The lowest FIDE rating is 1400, raised from 1000 in 2024. A player who drops below it becomes unrated, and can
        earn a new rating in the usual way.

- id: ratings.champions
  title: the world championship
  names: [world champion, world championship, world chess champion, world chess championship]
  answers:
    - say: The world title is decided in a match between the champion and a challenger. Wilhelm Steinitz was the first
        champion, in 1886, and Gukesh Dommaraju became the eighteenth in 2024.
    - say: The challenger for the world title is the winner of the Candidates Tournament, usually of eight players. They
        earn their places through events such as the World Cup and the Grand Swiss, or by rating.
    - say: Bobby Fischer beat Boris Spassky for the world title in Reykjavik in 1972. An American ending 24 years of
        Soviet champions, during the Cold War, made headlines everywhere and set off a chess boom.
    - say: >-
        The world champion needn't be the top-rated player: the title is won in a match, while the ranking follows all
        rated games. Magnus Carlsen chose not to defend his title in 2023, yet stayed number one.
    - say: The Soviet Union dominated chess because the state backed it for prestige. Millions played, gifted children
        got expert coaching, and masters were paid to train. Its players held the world title from 1948 to 1972, and
        again from 1975.

- id: ratings.olympiad
  title: the Chess Olympiad
  names: [olympiad, olympics]
  answers:
    - say: Chess isn't in the Olympic Games. It has its own Olympiad, a tournament for national teams held every two
        years.
