# Strategy, from the opening to the middlegame. The format is described in docs/lessons.md.

- id: piece_values
  title: what the pieces are worth
  names: [piece value, point value, point system, material value, value of the pieces, values of the pieces,
    relative value]
  answers:
    - say: Counted in pawns, a knight or bishop is worth 3, a rook 5 and the queen 9. The king has no price. These are a
        guide for trading, not a score.
    - say: >-
        A bishop and a knight are each worth about three pawns. Bishops prefer open positions and knights closed ones.
        On average the bishop is very slightly better.
    - say: The pawn is the weakest piece and the unit of value, but each one can become a queen.
    - say: Material is your stock of pieces and pawns, counted by their values. To be up material, or "+3", is to have
        that much more than your opponent.
    - say: One pawn rarely decides a game between beginners, though among strong players it often does. A whole knight
        or bishop for nothing is serious at any level.
    - say: >-
        Losing the queen for nothing usually loses the game against a careful player. Between beginners it is worth
        playing on: keep your pieces protected and wait for a mistake in return.
    - say: The values 1, 3, 3, 5 and 9 come from centuries of experience of which trades work out, and computer analysis
        broadly agrees. They mostly reflect how many squares a piece controls and how easily it gets about.
    - say: One pawn matters to strong players because they rarely give anything back. They trade the pieces off, reach
        an endgame and turn the extra pawn into a queen.
    - say: Queen and knight make a fine attacking team, because the knight's jump is the one move that the queen lacks.
        Near the enemy king they are often more dangerous than queen and bishop.
    - say: A rook is worth more than a bishop because it can reach all 64 squares, while a bishop is confined to 32. It
        can also fence in a king, and force mate with its own king's help, which a bishop can't.
    - say: A rook is worth more than a knight because it covers up to 14 squares, against eight at most, and crosses the
        board in one move. With its king's help it can also force mate, which a knight can't.
    - say: Two rooks, ten points, are usually a little stronger than a queen, at nine, if they work together and their
        king is safe. The queen does better when there are loose pawns to pick off and an exposed king to check.
    - say: A knight or bishop is usually better than three pawns in the middlegame, where it can join an attack. The
        pawns gain as pieces come off, and in an endgame three connected passed pawns are often stronger.
    - say: A number such as +3 beside a player's name or captured pieces shows their lead in material, counted in pawns.
        It isn't a score, and doesn't decide who wins.
    - say: >-
        The king has no value in points, because it can never be captured or traded, and checkmate ends the game. As a
        fighter in the endgame it is worth about four pawns, a little more than a knight or bishop.
    - say: >-
        A queen, at nine points, is worth much more than a rook, at five, or a knight or bishop, at three. Even a rook
        and a minor piece together fall a little short. So give her up for less only if it leads to mate or wins the
        material back.
    - say: >-
        All pawns count as one point, but they aren't equally useful. The two centre pawns matter most early on, as do
        those that shelter your king. Edge pawns are worth least, until one becomes passed in the endgame.
    - say: >-
        Knight and bishop come out level because their strengths cancel. The bishop is fast and sees far, but reaches
        only half the squares and can be blocked. The knight is slow, but jumps and can reach every square.
    - say: >-
        What makes the queen so valuable is her reach: she moves as both rook and bishop, covers up to 27 squares and
        can use either colour. So she often attacks two things at once, and is the best piece for giving mate.
  exercise:
    fen: 6k1/5ppp/2r1n3/8/3N4/7P/5PP1/6K1 w
    task: The white knight can take a rook or a knight. Take the more valuable one.
    solutions: [Nxc6]
    hint: A rook is worth 5 and a knight 3.
    moral: Five points is better than three.

- id: piece_values.minor_major
  title: minor and major pieces
  names: [minor piece, major piece, heavy piece, light piece, minor, major]
  answers:
    - say: Knights and bishops are the minor pieces. Rooks and queens are the major, or heavy, pieces.
    - say: Two minor pieces, about six points, are usually better than a rook, which is five.
    - say: Giving a bishop and a knight for a rook and a pawn is usually a poor trade, though both add up to six. In the
        opening and middlegame two active pieces do much more than a rook, which needs open files.
    - say: Three minor pieces are usually at least a match for a queen, though both add up to nine, provided that they
        protect each other and their king is safe. Two minor pieces, or a rook alone, are not nearly enough.

- id: piece_values.the_exchange
  title: the exchange
  names: [the exchange, exchange sacrifice, exchange sac, an exchange up, up an exchange, down an exchange]
  answers:
    - say: To win "the exchange" is to get a rook for a knight or bishop, a gain of about two pawns. Giving one up that
        way on purpose is an exchange sacrifice.
    - say: Giving a rook for a knight or bishop can be right when it wrecks the enemy king's cover, removes their best
        piece or wins a pawn or two as well. It works best when there are few open files for their rooks.

- id: piece_values.bishop_pair
  title: the bishop pair
  names: [bishop pair, pair of bishops, both bishops]
  answers:
    - say: The bishop pair is having both bishops when your opponent doesn't. Together they cover both colours, which is
        worth about half a pawn extra.
    - say: With the bishop pair, open the position. Against it, keep the pawns locked, find outposts for your knights or
        trade one bishop off.

- id: opening_principles
  title: opening principles
  names: [opening principle, opening, openings, opening phase, early game, opening rules, opening strategy]
  answers:
    - say: The opening is the first ten moves or so. Put a pawn in the centre, bring out your knights and bishops, and
        castle. Don't move one piece twice without a reason, or bring the queen out early.
    - say: >-
        The best first moves are e4 and d4: each takes part of the centre and frees a bishop. Nf3 and c4 are good too.
    - say: Start with 1. e4 and the Italian Game as White. As Black, meet e4 with e5 and d4 with d5. They follow the
        principles and need little memory.
    - say: Keep the queen back at first. She is too valuable to stand her ground, so your opponent develops by chasing
        her.
    - say: In the opening, move each piece once before you move any twice, unless something is threatened or can be won.
        Every repeat leaves another piece at home.
    - say: Two or three pawn moves are enough at the start, and they should be central. Edge pawns gain nothing there,
        and the f-pawn exposes your king.
    - say: >-
        You don't need to memorise openings as a beginner. The principles and an eye for loose pieces will take you much
        further. Lines start to matter at around 1200 to 1500.
    - say: Against e4, the simplest reply is e5, and against d4, d5. Then bring out your knights and bishops and castle,
        just as White does.
    - say: >-
        There is no opening that wins by force. With good play all the main ones lead to a roughly level game. No trick
        or set of moves wins every time, so choose one that you understand.
    - say: The usual opening mistakes are bringing the queen out early, moving one piece again and again, pushing too
        many pawns, hunting pawns and leaving the king in the centre.
    - say: Get your pieces out and castle first. Attacking with one or two pieces, or hunting pawns, leaves you behind
        if your opponent defends calmly.
    - say: >-
        Copying is legal, but it soon fails: your opponent can give a check or make a capture that you can't copy.
    - say: Start with a centre pawn, which frees a bishop, and then bring out the knights. Starting with a knight
        towards the centre is fine too.
    - say: >-
        There are hundreds of named openings, but three will do: one as White, one against e4 and one against d4.
    - say: >-
        Openings are named after players, places or their ideas: the Ruy Lopez after a Spanish priest, the Sicilian
        after the island, and the Four Knights after what happens in it.
    - say: The opening ends when the pieces are out, the kings have castled and the rooks are connected, usually by move
        ten to fifteen. Then the middlegame begins.
    - say: >-
        In an opening that you don't know, ask what each move threatens, and then follow the principles: centre, pieces
        out, castle. Be wary of free pawns.
    - say: The principles hold for both colours, but they are only guides. Break one when you have a clear reason, such
        as winning material or meeting a threat.
    - say: 1. e4 and 1. d4 are both excellent first moves. Each takes part of the centre and frees a bishop.
    - say: Study an opening by its ideas. Learn the first five or six moves and why they are played, stick with it, and
        after each game look up where you left the book.
    - say: >-
        The worst first moves are probably f3 and g4, which weaken the king and develop nothing useful.
    - say: The most popular first move is 1. e4, followed by 1. d4. Much-played openings include the Sicilian, the
        Italian, the Ruy Lopez, the Queen's Gambit, the French, the Caro-Kann and the London System.
    - say: If you like to attack, open 1. e4 and try the Scotch Game, the Vienna or the Evans Gambit. As Black, the
        Sicilian and the King's Indian lead to fighting games. Even so, get your pieces out before you charge.
    - say: For a solid game as Black, try the Caro-Kann, 1. e4 c6, and against 1. d4 the Slav or the Queen's Gambit
        Declined. Each supports a pawn at d5 and leaves few weaknesses to attack.
    - say: >-
        A system opening uses much the same set-up against most replies: the London as White, say, or a King's Indian
        set-up as Black. It saves study, but you must still watch for threats and change your moves when needed.
    - say: The Indian defences begin 1. d4 Nf6, with Black holding the centre pawns back at first. The name recalls
        Indian players such as Moheschunder Bannerjee, who played that way against John Cochrane in Calcutta in the
        1850s.
    - say: >-
        To punish an early queen, first see what she attacks and guard it: after 1. e4 e5 2. Qh5, play Nc6 to protect
        the pawn. Then bring out pieces with moves that attack her. Your reward is a lead in development, not a quick
        win.
    - say: >-
        An opening is any named way of starting a game, and a defence is one that Black chooses, such as the French or
        the Sicilian. "Attack" usually marks a choice of White's. The names say little about style: many defences are
        aggressive.
    - say: >-
        Guarding e5 with f6 is a poor idea: it exposes your king and takes your knight's best square. After 1. e4 e5 2.
        Nf3 f6, White has 3. Nxe5, since fxe5 4. Qh5+ gives a winning attack. Play Nc6 instead.
    - say: 1. e4 tends to lead to open games with early tactics, and 1. d4 to slower ones with more manoeuvring, partly
        because the queen already guards that pawn. Neither is better, but e4 is the usual advice for learning.
    - say: If you like calm games as White, try the London System, the Colle or a slow Italian with d3. Your pieces go
        to natural squares, your king gets safe, and there are few early tactics to remember.
    - say: >-
        The Sicilian, 1. e4 c5, is excellent but demanding: the play is sharp, Black develops slowly and White has many
        tries to learn. A beginner may play it, but 1... e5 or the Caro-Kann is easier to handle.
    - say: The French, 1. e4 e6, and the Caro-Kann, 1. e4 c6, both prepare d5. The Caro-Kann lets Black's light-squared
        bishop out first and is calmer. The French shuts that bishop in, but hits back at the centre sooner with c5.
    - say: The Italian, 3. Bc4, aims at f7 and has simpler plans. The Ruy Lopez, 3. Bb5, presses on the knight that
        guards e5 and has far more theory. Both follow 1. e4 e5 2. Nf3 Nc6 and are sound, but the Italian is easier to
        start with.
    - say: Stick with the same few openings for some months, so that you learn their plans and typical mistakes. Change
        when you dislike the positions that you get, not because of a few losses, which usually come from later
        blunders.
    - say: After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5, guard f7 by blocking with d5. After 5. exd5 play Na5, since Nxd5
        allows the Fried Liver sacrifice, 6. Nxf7. Or avoid it all with 3... Bc5.
    - say: The Bongcloud is the joke opening 1. e4 e5 2. Ke2. It gives up castling, blocks the queen and bishop and
        exposes the king, so it is simply bad. Strong players use it for a laugh.
    - say: Bringing a rook out early by a4 and Ra3, or h4 and Rh3, is a poor plan. A bishop can often take it there,
        smaller pieces chase it, and you can't castle on that side. Rooks get into play by castling and using open
        files.
    - say: Against someone who only pushes pawns, put a pawn or two in the centre, develop to squares where you can't be
        chased, and castle. Then attack their pawns with yours to open lines, and use the weak squares left behind.
    - say: >-
        Your choice of first move matters little as a beginner, so long as it is sensible: e4, d4, Nf3 and c4 are all
        fine. Games at that level are decided by lost pieces and missed mates, so pick one and stick with it.
    - say: >-
        1. e4 e5 is so common because each move does a lot: it claims part of the centre and opens lines for the queen
        and a bishop, which leads to quick castling. It is also the start that most people are taught first.
    - say: Against an odd first move such as a4, h4 or Na3, you need no special reply. Put pawns in the centre, develop
        and castle, and don't go hunting for an instant win.
    - say: You can't force your opponent into your favourite opening, as both players' moves decide it. Prepare for
        their two or three commonest replies, and meet the rest with general principles.
    - say: Most of Black's set-ups can be played by White with an extra move, and are then called reversed. White's
        openings work less well for Black, who is a move behind, so check each threat.
    - say: >-
        Against 1. c4, the English, a simple reply is e5, and against 1. Nf3 it is d5. Take the share of the centre that
        White has left you, then develop and castle as usual.
  diagram:
    moves: e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 O-O
    caption: Each side has a pawn in the centre, minor pieces out and a castled king.
  exercise:
    task: Make a first move that puts a pawn in the centre.
    solutions: [e4, d4]
    hint: The centre is d4, e4, d5 and e5.
    moral: It claims the centre and opens a line for a bishop.

- id: opening_principles.theory
  title: opening theory
  names: [theory, book move, opening book, main line, mainline, novelty, repertoire, out of book, sideline, variation,
    book]
  answers:
    - say: Theory, or "the book", is the opening moves that have been studied and named. A variation is one branch, the
        main line is the most trusted, a novelty is a new move, and your repertoire is the set you play.
    - say: ECO codes, A00 to E99, sort the openings into 500 groups. They come from the Encyclopaedia of Chess Openings.
    - say: An opening or move is refuted when a reply has been found that shows it to be clearly bad. A sound one holds
        up against the best play, and a dubious one is suspect, though it may still work against people.
    - say: Professionals memorise openings, often 15 or 20 moves deep, along with key endgames and thousands of
        patterns. There are far too many possibilities to learn whole games in advance, so the rest is worked out at the
        board.
    - say: When your opponent leaves the line that you learnt, stop playing from memory. Ask what their move threatens
        and what it leaves unguarded, then carry on developing. An unusual move is seldom bad enough to lose at once.
    - say: >-
        A book move is an opening move known from established theory. The label in a review says only that the move is a
        recognised one: it is usually sound, but some named openings are dubious.

- id: opening_principles.transposition
  title: transposition
  names: [transposition, transpose, move order]
  answers:
    - say: A transposition reaches the same position by a different order of moves, so one opening can turn into
        another.
    - say: Move order matters, even when you are heading for the same position, because each order gives your opponent
        different chances. Meet threats first, make the moves that you are sure to need, and keep the flexible ones for
        later.

- id: opening_principles.hypermodern
  title: hypermodern play
  names: [hypermodern, hyper modern]
  answers:
    - say: Hypermodern openings let the opponent fill the centre with pawns, then attack it from the sides with pieces
        and pawn breaks.

- id: centre
  title: the centre
  names: [centre, center, central, middle, middle of the board, centralise, centralize, centr]
  answers:
    - say: The centre is the four squares d4, e4, d5 and e5. Pieces there reach more squares and can get to either wing
        quickly, so whoever controls it has the freer game.
    - say: >-
        Control the centre by putting a pawn or two in it and aiming pieces at it: knights to f3 and c3, or f6 and c6
        for Black.
    - say: A big pawn centre can become a target. Attack it with pawn breaks from the neighbouring files, and aim your
        pieces at it.
    - say: When two pawns can recapture, taking towards the centre is usually right, since central pawns control more
        useful squares.
    - say: To centralise a piece is to bring it to or near the middle of the board, where it reaches more squares and
        can get to either wing. Knights gain most from it. The king should wait until the endgame.
  diagram:
    moves: e4 e6 d4
    caption: White's two pawns stand in the centre and guard the four squares in front of them.
  exercise:
    fen: rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq
    task: White to play. Put a second pawn in the centre.
    solutions: [d4]
    hint: The queen's pawn can go two squares.
    moral: Two pawns side by side make the ideal centre.

- id: centre.space
  title: space
  names: [space advantage, cramped, more space, gain space, gaining space]
  answers:
    - say: Space is the room behind your pawns. With more of it your pieces move about easily; with less you are
        cramped, and trades bring relief.
    - say: When you are cramped, trade a piece or two and prepare a pawn break to free yourself.

- id: centre.open_closed
  title: open and closed positions
  names: [open position, closed position, open game, closed game, locked position]
  answers:
    - say: A position is open when the centre pawns have gone, which suits bishops and rooks. It is closed when they are
        locked together, which suits knights and slow plans.
    - say: >-
        In an open position speed counts: develop fast, castle and put rooks on the open files. In a closed one, take
        your time: bring knights to good squares and prepare a pawn break where you have more space.

- id: development
  title: development
  names: [development, develop, developement, undeveloped, bring out my pieces, get my pieces out, bring pieces out,
    get pieces out]
  answers:
    - say: Development is bringing your pieces off the back rank to squares where they do something. Whoever gets more
        into play first can attack first.
    - say: The usual order is a centre pawn, knights, bishops, castling, and then the queen and rooks. Knights go first
        because their best squares are clear sooner.
    - say: Knights usually go to f3 and c3, or f6 and c6 for Black. Bishops go to open diagonals, such as c4, b5, f4 or
        g5 for White, so try not to shut them in with your own pawns.
    - say: Pawn moves aren't development in themselves, but one or two are needed to let the bishops and queen out.
    - say: >-
        Castling is part of development: it shelters the king and brings a rook towards the centre in one move.
    - say: Use a lead in development quickly, before your opponent catches up. Open the centre with pawn trades, bring
        your rooks to the open files and make threats, above all if their king hasn't castled.
    - say: >-
        Try not to block your own men: a bishop at d3 in front of an unmoved d-pawn, or a knight or queen at e2 in front
        of the bishop, holds up your development. Before placing a piece, see what it shuts in.
    - say: Develop the queen after the knights and bishops, and usually after castling. A short step is enough, to a
        square such as e2, d2 or c2, or e7, d7 or c7 for Black, where she connects the rooks and is hard to chase.
  diagram:
    moves: e4 a6 Nf3 h6 Bc4 a5 Nc3 h5 O-O
    caption: White has three pieces out and has castled. Black has developed nothing.
  exercise:
    fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq
    task: White to play. Develop a knight so that it attacks a pawn.
    solutions: [Nf3]
    hint: The black pawn in the centre is unprotected.
    moral: Developing with a threat makes your opponent answer you.

- id: development.connected_rooks
  title: connecting the rooks
  names: [connected rooks, connect the rooks, connecting rooks, connecting the rooks, connect my rooks,
    connect your rooks, connect rooks]
  answers:
    - say: Rooks are connected when nothing stands between them, so that each guards the other. It is the sign that
        development is finished.

- id: development.activity
  title: activity
  names: [activity, active piece, active, passive, mobility, coordination]
  answers:
    - say: An active piece reaches many squares and attacks something; a passive one is tied to defence or shut in. When
        you have no plan, improve your least active piece.
    - say: To find your worst piece, ask of each one what it attacks, what it guards and how many safe moves it has. It
        is often one still at home, on the edge or behind its own pawns. Pick a better square for it, and then find a
        route.
    - say: >-
        Pieces are coordinated when they work together: guarding each other, keeping out of each other's way and aiming
        at the same target. To get there, bring them all out, pick one weak pawn or square, and add attackers one at a
        time.

- id: development.bad_bishop
  title: good and bad bishops
  names: [bad bishop, good bishop, bishop bad]
  answers:
    - say: A bad bishop is hemmed in by its own pawns, fixed on its colour. A good bishop has its pawns on the other
        colour, leaving its diagonals free.
    - say: Trade a bad bishop, bring it outside the pawn chain, or move the pawns off its colour.

- id: king_safety
  title: king safety
  names: [king safety, pawn shield, pawn shelter]
  answers:
    - say: Castle early, leave the three pawns in front of your king where they are, and keep a piece nearby to defend.
        A king left in the centre is in danger as soon as the files open.
    - say: Each pawn move in front of your castled king leaves a gap that can't be closed again. One small step for an
        escape square is fine.
    - say: Keep your king sheltered while the queens are on. In the endgame, bring it to the centre, where it is a
        strong piece.
    - say: A king is exposed when its pawn cover is gone or lines towards it are open. Other danger signs are few
        defenders nearby and several enemy pieces aiming that way.
    - say: If you can't castle any more, walk the king to the side behind its pawns, bringing the rook out first. Keep
        the centre closed, and trade queens if you can.
    - say: Play h3, or h6 as Black, only for a reason, such as when a pin would really hurt or your king needs an escape
        square. As a habit it costs a developing move, and gives enemy pawns and sacrifices a target.
    - say: King safety comes before material when the danger is real, since mate ends the game however far ahead you
        are. Give up a pawn or more to stop a real attack, but if you can find no concrete threat, take what is offered.
    - say: To attack a castled king, aim several pieces at one square beside it, often h7 or g7. Remove the main
        defender, usually the knight at f6, and open the cover with a pawn or a sacrifice that you have worked out.
    - say: A pawn shield is the row of pawns in front of a castled king, such as those at f2, g2 and h2. It blocks
        checks and keeps enemy pieces at a distance, and is strongest while the pawns are unmoved.
    - say: A king hunt drives the enemy king out of its shelter and chases it across the board with checks, often after
        a sacrifice. To finish one, cut off its retreat and bring up more pieces, since checks alone may let it slip
        away.
    - say: If your opponent never castles, finish developing, castle yourself, and open the centre files with pawn
        exchanges. Then put rooks on them, and keep the queens on for the attack.
  diagram:
    moves: e4 e5 Nf3 Nc6 Bc4 Bc5 O-O
    caption: White's king is behind three unmoved pawns, with a knight and rook beside it.
  exercise:
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq
    task: White to play. Get the king to safety.
    solutions: [O-O]
    hint: One move takes it out of the centre and brings a rook in.
    moral: The king is sheltered, and the rook can join in.

- id: king_safety.pawn_storm
  title: the pawn storm
  names: [pawn storm, opposite side castling, opposite castling]
  answers:
    - say: A pawn storm throws pawns at the enemy king to open lines. It works best when the kings have castled on
        opposite sides, so your own shelter stays whole.
    - say: Meet a pawn storm by striking in the centre or attacking faster on the other wing. Avoid moving your king's
        pawns, which helps the attacker to open lines.
    - say: Castling on opposite sides starts a race of attacks. Choose it when your pawns and pieces will reach the
        enemy king first.
    - say: A strike in the centre answers a wing attack because it opens lines while the attacker's pieces are off to
        one side. They must come back to defend, and the pawns that they pushed may have left their own king exposed.

- id: gambit
  title: gambits
  names: [gambit, gambet, countergambit, counter gambit]
  answers:
    - say: A gambit is an opening that gives up a pawn, or sometimes more, for faster development or control of the
        centre.
    - say: Taking the pawn accepts a gambit, and leaving it declines. Both are usually playable; if you accept, develop
        quickly and be ready to give it back.
    - say: "A gambit is one kind of sacrifice: a small one, made in the opening."
    - say: Only an opening that offers material is a gambit. Some are quite sound, like the Queen's Gambit, and others
        work only if the opponent slips.
    - say: A gambit gives up material for lasting play, even if the opponent sees the point. A trap works only if they
        miss it.
    - say: >-
        Gambits are good practice for beginners: they teach quick development and attack. The risk is being a pawn down
        if the attack fades.
    - say: >-
        The Queen's Gambit is a real opening, 1. d4 d5 2. c4, and the novel and series are named after it.
    - say: Many of the games in the series The Queen's Gambit are based on real master games, chosen and adapted with
        help from Garry Kasparov and Bruce Pandolfini. Beth Harmon herself is fictional, from Walter Tevis's novel.
    - say: The Queen's Gambit is hardly a real sacrifice. After 1. d4 d5 2. c4 dxc4 White soon wins the pawn back, often
        with e3 and Bxc4. Black may take it, but should then develop, as clinging to it tends to bring trouble.
    - say: >-
        Good first gambits are the Evans, the Scotch Gambit and the Danish, all after 1. e4 e5. Each gives a pawn or two
        for quick development and open lines, so the plan is easy to follow: pieces out, castle and attack.
    - say: Black can play gambits too, such as the Benko and the Budapest. One that answers a gambit with an offer of
        its own is a countergambit, like the Albin, 1. d4 d5 2. c4 e5. The name is also used loosely for other gambits
        by Black.
    - say: The word "gambit" comes from the Italian "gambetto", a wrestler's trick of tripping up an opponent, from
        "gamba", meaning leg. The offered pawn is the foot put out to trip you.
    - say: Grandmasters do play gambits, mostly sound ones such as the Queen's Gambit, the Marshall Attack and the
        Benko. Riskier ones, like the King's Gambit, turn up mainly as a surprise or in fast games.
  diagram:
    moves: e4 e5 f4
    caption: In the King's Gambit White offers a pawn to draw Black's away from the centre.

- id: fianchetto
  title: the fianchetto
  names: [fianchetto, fianchettoed, fianchettoing, fiancheto, finachetto, long diagonal]
  answers:
    - say: >-
        A fianchetto develops a bishop to the long diagonal: move the b-pawn or g-pawn one square and put the bishop
        behind it. It is said "fee-an-KET-oh".
    - say: >-
        A fianchetto is no special rule, just two ordinary moves: the pawn, then the bishop. The word is Italian for
        "little flank".
    - say: A fianchettoed bishop presses on the centre from afar and guards a king castled behind it. Avoid trading it,
        as the squares around it then become weak.
    - say: The King's Indian, Grünfeld, Catalan, Pirc and Sicilian Dragon all fianchetto the king's bishop.
    - say: >-
        The long diagonals are the two that run from corner to corner: a1 to h8, which is dark, and h1 to a8, which is
        light. Each has eight squares and crosses the centre, which makes it a fine line for a bishop.
    - say: Fianchettoing both bishops is perfectly playable, and is seen in openings such as the Réti. It takes four
        moves and lets your opponent have the centre, so you must strike back with a pawn in good time. Beginners find
        e4 or d4 easier.
    - say: To attack a fianchettoed king, trade off its bishop, often by lining up your queen and bishop and playing
        Bh6, or Bh3 as Black. Then push your h-pawn to open a file. Keep your own king safe, usually on the other wing.
    - say: Fianchetto when the long diagonal is open or likely to open, and you can spare the extra move. It is less
        useful when your own pawns are fixed on that diagonal, or when the bishop already has a good way out.
  diagram:
    moves: g3 d5 Bg2
    reach_of: g2
    caption: From g2 the bishop looks along the longest diagonal, through the centre.
  exercise:
    fen: rnbqkbnr/ppp1pppp/8/3p4/8/6P1/PPPPPP1P/RNBQKBNR w KQkq
    task: White to play. Complete the fianchetto.
    solutions: [Bg2]
    hint: The bishop takes the square that the pawn left.
    moral: The bishop now bears on the centre from afar.

- id: tempo
  title: tempo
  names: [tempo, tempi, gain time, gaining time, waste time, wasting a move]
  answers:
    - say: A tempo is one move's worth of time. You gain a tempo by making a useful move that forces a reply, such as
        developing a piece while attacking the queen.
    - say: >-
        A tempo is worth about a third of a pawn in the opening, by an old rule of thumb: three extra developing moves
        roughly make up for a gambit pawn. It counts for more in open positions and less in closed ones.
    - say: You lose a tempo when a move achieves nothing, as when a piece takes two moves to reach a square that it
        could have reached in one, or is chased back home. In some endgames you do it on purpose, to hand over the turn.
    - say: Tempo matters because each side gets just one move a turn, so a wasted move is a free one for your opponent.
        A single tempo can decide a game, as in a pawn race or when both players are attacking the king.
    - say: Tempi is the plural of tempo, the Italian for "time". To count them in the opening, count the moves that each
        side would need to reach its present set-up, leaving out useless ones. The difference is the lead in tempi.
  diagram:
    moves: e4 d5 exd5 Qxd5 Nc3
    caption: The knight develops and attacks the queen, so Black must move her again.
  exercise:
    fen: rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq
    task: White to play. Develop a knight with tempo.
    solutions: [Nc3]
    hint: Attack the queen.
    moral: Black must move the queen again, so the knight came out for free.

- id: tempo.initiative
  title: the initiative
  names: [initiative, counterplay, counterattack, counter attack]
  answers:
    - say: You have the initiative when you make the threats and your opponent has to answer them. The defender's
        threats in return are called counterplay.

- id: pawn_structure
  title: pawn structure
  names: [pawn structure, structure, pawn formation, pawn skeleton, weak pawn, pawn weakness]
  answers:
    - say: Pawn structure is the way the pawns stand. They can't go back, so it changes slowly and shapes both sides'
        plans. Pawns that can guard each other are strong; doubled, isolated and backward ones tend to be weak.
    - say: Pawns are overextended when they have advanced too far to be supported. They become targets, and enemy pieces
        can slip into the squares behind them. Gain space only as fast as your pieces can back it up.
    - say: >-
        "Pawns are the soul of chess" is a saying of Philidor's, from the 1700s. He meant that the pawns shape the whole
        game: they decide which lines are open, where pieces can stand safely and who wins the ending.
    - say: >-
        Read a plan from the pawns: rooks go to the files that they leave open, knights to squares that enemy pawns
        can't attack, and your attack to weak pawns or the side where your chain points. Then look for a pawn break.
    - say: A ruined, or wrecked, structure is one left with doubled or isolated pawns that can't guard each other. It
        usually comes from a trade that forces a pawn to recapture, and hurts most in front of the king or in an
        endgame.
  diagram:
    fen: 6k1/pp3ppp/4p3/8/3P4/5P2/PP3P1P/6K1 w
    caption: White has an isolated d-pawn and doubled f-pawns. Black's pawns are all healthy.

- id: pawn_structure.doubled
  title: doubled pawns
  names: [doubled pawn, doubled, double pawns, stacked pawns, tripled pawns, tripled]
  answers:
    - say: Doubled pawns are two of one colour on the same file. They can't protect each other and one blocks the other,
        so they are usually a small weakness, though they do open a file for a rook.
    - say: Avoid doubled pawns when it costs nothing, but don't fear them. An open file or the bishop pair is often
        worth more.
    - say: Tripled pawns are three of one colour on the same file, which can happen after captures. They are legal but
        usually very weak, as they can't guard each other and the front one blocks the rest.

- id: pawn_structure.isolated
  title: isolated pawns
  names: [isolated pawn, isolated, isolani, iqp, isolated queens pawn, isolated queen's pawn, isolated queen pawn,
    isolated d pawn]
  answers:
    - say: An isolated pawn has no friendly pawn on either neighbouring file. Pieces have to guard it, and the square in
        front of it is a safe post for the enemy.
    - say: An isolated centre pawn gives open lines and active pieces in the middlegame. It becomes weaker as pieces are
        traded.
    - say: Against an isolated pawn, put a piece in front of it, trade pieces and attack it with your rooks. With one,
        keep pieces on and attack, or push it to open the game.

- id: pawn_structure.backward
  title: backward pawns
  names: [backward pawn]
  answers:
    - say: A backward pawn has been left behind by its neighbours, so none can guard it, and it can't safely advance.

- id: pawn_structure.chain
  title: pawn chains
  names: [pawn chain, chain, connected pawns, phalanx]
  answers:
    - say: Pawns on neighbouring files are connected. In a diagonal chain each guards the next, so the place to attack
        is the base.
    - say: A phalanx is two or more pawns side by side on one rank, such as d4 and e4. Together they cover a row of
        squares in front of them, and when either steps forward the other guards it.

- id: pawn_structure.islands
  title: pawn islands
  names: [pawn island, island, hanging pawns]
  answers:
    - say: A pawn island is a group of pawns with no friends on the files beside it; the fewer you have the better. An
        island of two, side by side on half-open files, is called hanging pawns.

- id: pawn_structure.break
  title: pawn breaks
  names: [pawn break, lever, breakthrough, tension]
  answers:
    - say: A pawn break is a pawn move that attacks an enemy pawn, to open lines. While either could take the other,
        there is said to be tension.
    - say: Make a pawn break when your pieces are ready to use the lines that it opens. Keep the tension unless
        capturing gains something, as it often frees your opponent.
    - say: When centre pawns attack each other, capture if it wins something or opens lines for your better-developed
        pieces. Push past to gain space or drive off a knight, though it closes the centre. If neither helps, guard the
        pawn and wait.

- id: pawn_structure.majority
  title: pawn majorities
  names: [pawn majority, majority, minority attack]
  answers:
    - say: A majority is more pawns than your opponent on one wing, and it can make a passed pawn. A minority attack
        advances the smaller group to leave a weakness in the larger.

- id: passed_pawn
  title: passed pawns
  names: [passed pawn, passed, passer, pass pawn, past pawn]
  answers:
    - say: A passed pawn has no enemy pawn ahead of it on its own file or the two beside it. Only pieces can stop it
        from promoting, which makes it strong in the endgame.
    - say: Stop a passed pawn by putting a piece in front of it, ideally a knight or the king. A rook does best behind
        it, whichever side it is on.
    - say: >-
        Only enemy pawns decide whether a pawn is passed: one ahead on its own or a neighbouring file spoils it, but a
        piece in the way doesn't. It moves like any other pawn.
    - say: To make a passed pawn, advance on the wing where you have more pawns, leading with the one that has no
        opponent, and trade the rest off.
    - say: In a pawn race, count the moves that each pawn needs, remembering whose turn it is. Then see whether the
        first new queen gives check or can stop the other pawn.
    - say: An outside passed pawn is far from the other pawns. It draws the enemy king away while yours takes the rest.
    - say: Connected passed pawns, on neighbouring files, are usually stronger than separated ones, as they guard each
        other while they advance. With only kings and pawns left, two far apart can be just as good, since a king can't
        chase both.
    - say: A rook belongs behind a passed pawn because each step that the pawn takes gives the rook more room, while it
        still guards or attacks the pawn. A rook in front loses room with every step. This is known as Tarrasch's rule.
    - say: Pawns grow in value as the board empties and as they advance, because fewer pieces are left to stop them
        promoting. A well-supported passed pawn near the last rank can be worth a knight, a bishop or even more.
    - say: A breakthrough gives up pawns so that another can run through. With White's at a5, b5 and c5 against Black's
        at a7, b7 and c7, play b6. Then axb6 is met by c6 bxc6 a6, and cxb6 by a6 bxa6 c6. It needs the enemy king to be
        far away.
    - say: >-
        A protected passed pawn is a passed pawn guarded by another pawn. It is very strong in pawn endings: the enemy
        king can't take it, and can't stray far without letting it run, while your own king is free.
    - say: To blockade a pawn is to stand a piece directly in front of it, so that it can't advance. A knight does it
        best, as it still attacks freely from there. A queen or rook is wasted on the job and easily chased off.
    - say: >-
        "Passed pawns must be pushed" is a saying, not a rule. Each step brings the pawn nearer to promoting and ties
        enemy pieces to stopping it. Push only when it is safe, as a pawn that outruns its support is easily lost.
    - say: A passed pawn and en passant are different things. A passed pawn is one that no enemy pawn can block or
        capture on its way to promotion. En passant is a special capture of a pawn that has just advanced two squares.
    - say: A candidate pawn is one that isn't passed yet but can become so. It has no enemy pawn ahead on its own file,
        and enough neighbours to trade off those that guard its path. Advance it first when you use a majority.
  diagram:
    fen: 6k1/5ppp/8/1P6/8/8/5PPP/6K1 w
    caption: No black pawn can block or capture White's b-pawn. It is passed.
  exercise:
    fen: 7k/5ppp/8/1P6/8/8/5PPP/6K1 w
    task: White to play. Push the passed pawn.
    solutions: [b6]
    hint: Which pawn has no enemy pawn ahead of it or beside its path?
    moral: The black king is too far away to catch it.

- id: passed_pawn.square_rule
  title: the rule of the square
  names: [rule of the square, square rule, square of the pawn]
  answers:
    - say: Picture a square with one side running from the pawn to its promotion square, counting an unmoved pawn as one
        step on. If the defending king, on its turn, can step into it, the king catches the pawn.

- id: open_file
  title: open files
  names: [open file, half open file, semi open file, open column, half open, semi open]
  answers:
    - say: An open file has no pawns on it, and a half-open file has only your opponent's. Rooks belong on them, because
        from there they can reach the enemy position.
    - say: Only pawns decide whether a file is open; other pieces on it don't count. A file opens when its pawns are
        traded, or capture on to another file.
    - say: To control an open file, put a rook on it first and back it up with the other. Then use it to enter the enemy
        position, usually on the seventh rank.
    - say: >-
        After castling, put your rooks on open or half-open files, or behind the centre pawns, on the d-file and e-file.
    - say: >-
        To make an open file, exchange pawns so that neither side has one left on it. Have a rook ready to take it over.
    - say: >-
        Semi-open and half-open mean the same: a file on which you have no pawn but your opponent has one. A rook there
        presses on that pawn. A closed file has pawns of both colours.
    - say: A queen can use an open file just as a rook does, but she is easily driven off it by a protected enemy rook.
        So put a rook there first, and let the queen back it up from behind.
    - say: To contest a file is to put your rook opposite the enemy rook there, so that your opponent must trade, give
        way or share it. Make sure that yours is protected, ideally by your other rook, which then takes over the file.
    - say: An entry square is a square in the enemy position, usually on the seventh or eighth rank, where your rook can
        land safely. An open file is worth little if your opponent guards all its entry squares.
  diagram:
    fen: 5rk1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R5K1 w
    moves: Rd1
    reach_of: d1
    caption: The d-file has no pawns, so the rook sees all the way down it.
  exercise:
    fen: 5rk1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R5K1 w
    task: White to play. Put the rook on the open file.
    solutions: [Rd1]
    hint: Find the file with no pawns at all.
    moral: From there the rook can go to the seventh rank.

- id: open_file.seventh_rank
  title: rooks on the seventh
  names: [seventh rank, "7th rank", on the seventh, on the 7th, pigs]
  answers:
    - say: A rook on the seventh rank attacks the pawns that haven't moved and shuts the king on its back rank. Two
        rooks there often win by themselves.

- id: open_file.rook_lift
  title: the rook lift
  names: [rook lift]
  answers:
    - say: A rook lift brings a rook up to the third or fourth rank, so that it can swing across in front of its own
        pawns to attack.

- id: outpost
  title: outposts
  names: [outpost, out post, weak square, hole, strong square, octopus knight, octopus]
  answers:
    - say: An outpost is a square in the enemy half that your pawn protects and no enemy pawn can ever attack. A knight
        there is hard to shift. For the defender such a square is a hole.
    - say: Pawns can't drive a knight from an outpost, so trade a bishop or knight of your own for it. Better still,
        think before a pawn move, as each one leaves squares that it can never guard again.
    - say: >-
        Pawns are the best weapon against knights: use them to guard the squares that a knight wants, and to chase it
        when it comes close. Opening the position for your bishops helps too, and a well-placed knight can be traded
        off.
    - say: Any piece can use an outpost, and a bishop or rook can be strong there. A knight gains most, because its
        short reach means that it must stand close to its targets, while the others work well from a distance.
    - say: To create an outpost, trade off or lure forward the enemy pawns that could attack the square, and guard it
        with a pawn of your own. Then swap off the bishop or knight that could challenge you there, and move your knight
        in.
    - say: The best outposts are near the centre, on your fifth or sixth rank. A knight anchored there, meaning guarded
        by a pawn, reaches deep into the enemy camp. On the sixth it is nicknamed an octopus, and can be as useful as a
        rook.
  diagram:
    fen: 6k1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/6K1 w
    moves: Nd5
    caption: A pawn protects the knight, and no black pawn can ever attack it.
  exercise:
    fen: 6k1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/6K1 w
    task: White to play. Put the knight on its outpost.
    solutions: [Nd5]
    hint: Look for a central square that no black pawn can attack.
    moral: No pawn can drive it from there.

- id: trading
  title: trading
  names: [trade, exchange, exchanging, swap, simplify, simplification, trade off, liquidate, liquidation]
  answers:
    - say: A trade, or exchange, is a capture and a recapture of about equal value. Trade when you are ahead in
        material, when you are cramped or under attack, or to swap a poor piece for a good one.
    - say: When you are ahead, trade pieces but keep pawns. The emptier the board, the more your extra material counts.
    - say: >-
        When you are behind, keep pieces on to keep your chances, and trade pawns instead. Make your king safe, create
        threats, and wait for a mistake in return.
    - say: Trade queens when you are ahead or your king is in danger. Keep them when you are the one attacking.
    - say: >-
        Trade your passive pieces for your opponent's active ones, and keep those that suit the pawns: bishops in open
        positions, knights in closed ones.
    - say: >-
        A trade is good if you get at least as much as you give: pawn 1, knight or bishop 3, rook 5, queen 9. Even
        trades suit you when you are ahead, cramped or under attack.
    - say: Trading just because you can, or to have less to think about, is a poor habit. It may swap your good piece
        for a bad one, or help your opponent to develop. Simplify when you are ahead or under attack; otherwise ask who
        gains.
    - say: Swapping a bishop for a knight is an even trade, but have a reason, since it often gives away the bishop
        pair. Good ones are damaging their pawns, removing a key defender or a strong knight, or a closed position.
    - say: An early queen trade is usually sound, and neither cowardly nor a sure draw. There is less danger of a quick
        mate, so losing the right to castle matters less. Develop as usual, and fight for open files and weak pawns.
    - say: Simplifying, trading down and liquidating all mean exchanging pieces to reach a simpler position, often an
        endgame. Players do it to make extra material count, or to take the sting out of an attack.
    - say: Against someone who trades everything, recapture in ways that develop your pieces or improve your pawns, and
        learn basic endgames. Even trades don't hurt you, and you can often step away from one.

- id: strategy
  title: strategy and planning
  names: [strategy, strategies, positional, planning, plan, game plan]
  answers:
    - say: >-
        Strategy is the long-term side of chess: a safe king, active pieces and sound pawns. For a plan, find your worst
        piece and improve it, or find a weak pawn or square and aim at it.
    - say: Tactics are short forcing sequences that win something now. Strategy is the slow improvement that makes them
        appear. Beginners' games are nearly all decided by tactics.
    - say: Attack where you have more pieces than the defender. Finish developing, bring at least three pieces towards
        the king, and open a line with a pawn.
    - say: >-
        To defend, first work out exactly what is threatened. Then trade off the strongest attacker, bring pieces back
        to your king, and avoid needless pawn moves. Once a hasty attack is stopped, the attacker's own position is
        often weak.
    - say: Knights are best near the centre, on squares where no pawn can chase them. Bishops want long, open diagonals,
        with your pawns on the other colour.
    - say: Attack on the side where you have more space or pieces, usually where your pawn chain points. A wing attack
        needs a stable centre.
    - say: >-
        A weakness is something hard to defend: a loose piece, an exposed king, or a pawn or square that no pawn can
        guard. Find one and aim more pieces at it.
    - say: Push a pawn to take space, open a line or drive a piece away. It can't go back, so look first at the squares
        that it stops guarding.
    - say: Against a stronger player, play your usual game, and check each threat before believing it. Don't trade
        everything just in the hope of a draw.
    - say: Assume that your opponent will see the trick. Set one only if the move is good anyway, or you are already
        lost.
    - say: >-
        You need both attack and defence, and the position says which. Meet any real threat first. If there is none, and
        your pieces are out and your king is safe, play actively: only defending lets your opponent try things for free.
    - say: >-
        Against someone who only defends, take the centre, develop everything and castle. Then gather your pieces behind
        a pawn break and open a line. Don't sacrifice out of impatience: a passive opponent gives you time.
    - say: Your dark squares are weak when your pawns stand on light ones and your dark-squared bishop has gone, so
        little can guard them. Enemy pieces can then settle there. The same goes for light squares, and it is called a
        weak colour complex.
    - say: >-
        When a stronger player offers a draw, look hard at the board first: they may think that they stand worse. Accept
        if you are worse or the half point matters to you. If you are better, or want to learn, play on.
    - say: >-
        Positional play is improving your position bit by bit when there is nothing to win at once: better squares for
        your pieces, sounder pawns, more space. A positional advantage is a lead in such things, not in material.
    - say: To convert an advantage is to turn it into a win. When you are a piece up, make your king safe, bring every
        piece into play and offer even trades. Then use the extra piece to win pawns, promote one and mate.
    - say: Retreating a piece is fine when it is attacked or has a better square to go to. Going back may cost a little
        time, but that is far cheaper than losing the piece. Choose a square where it still has work to do.
    - say: >-
        Every move should have a purpose, but a small one will do: developing, guarding something, improving a piece or
        stopping a threat. You don't need a grand plan each turn. If you can't say what a move is for, look for another.
    - say: After losing your queen, keep your other pieces protected and on the board, make your king safe and create
        threats. Look for a fork or pin on their queen, as beginners often give one back.

- id: strategy.middlegame
  title: the middlegame
  names: [middlegame, middle game, midgame, mid game, phases, stages]
  answers:
    - say: >-
        A game has three phases: the opening, when pieces come out; the middlegame, when they fight; and the endgame,
        when few are left. Once you have developed, put rooks on open files, improve your worst piece, aim at a weak
        pawn and watch for tactics.
    - say: To equalise is to reach a level position, which is Black's first aim in the opening.
    - say: Imbalances are the differences between the two sides, such as bishop against knight, space or pawn structure.
        A plan tries to make yours count.
    - say: The middlegame decides most games. Study it through tactics puzzles, annotated master games and the usual
        plans of your own openings.
    - say: In the middlegame the queen does best on a fairly central square where pawns and smaller pieces can't chase
        her. Keep her off the lines of enemy rooks and bishops, and send her forward only with support and a way back.

- id: strategy.prophylaxis
  title: prophylaxis
  names: [prophylaxis, prophylactic, overprotection]
  answers:
    - say: Prophylaxis is asking what your opponent wants to do, and preventing it before it becomes a threat.
    - say: Overprotection is guarding an important pawn or square more times than it needs. Any one defender is then
        free to leave, and all of them tend to stand well. The idea is Aron Nimzowitsch's.

- id: strategy.sharp
  title: sharp and solid play
  names: [sharp, solid, double edged]
  answers:
    - say: A sharp position is full of tactics, and one slip decides it. A solid one has few weaknesses and little risk.
    - say: A dynamic advantage, such as a lead in development, fades unless it is used quickly. A static one, such as
        extra material or better pawns, lasts.
    - say: A double-edged game or move gives both sides real winning chances and real risks, as when the kings castle on
        opposite wings and both attack. It may be level on paper, but one slip can swing it either way.
