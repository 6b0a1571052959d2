# Strategy, from the opening to the middlegame. The format is described in docs/lessons.md.

- id: piece_values
  title: what the pieces are worth
  names: [piece value, point value, point system, material value, value of the pieces, values of the pieces,
    relative value]
  answers:
    - say: Counted in pawns, a knight or bishop is worth 3, a rook 5 and the queen 9. The king has no price. These are a
        guide for trading, not a score.
      open: [how many points is each piece worth, what are the pieces worth, how do points work,
        what is the order of the pieces by value|strength, how do i count material|points, what are points for,
        rank the pieces from best to worst, how many pawns equal a rook|queen|knight|bishop,
        what score does each piece have]
      yes_to: [are the point values just a guide]
      no_to: [are all the pieces worth the same]
    - say: A bishop and a knight are each worth about three pawns. Bishops prefer open positions and knights closed
        ones.
      open: [is a bishop better|worse than a knight, "which is better, a knight or a bishop",
        should i trade a bishop for a knight, when is a knight better than a bishop]
    - say: The pawn is the weakest piece and the unit of value, but each one can become a queen.
      open: [what good are pawns, what is the point of pawns, which piece is the weakest]
      yes_to: [is the pawn the weakest (piece), are pawns important]
      no_to: [are pawns useless|worthless]
    - say: Material is your stock of pieces and pawns, counted by their values. To be up material, or "+3", is to have
        that much more than your opponent.
      open: [what is material, what does material mean, what does it mean to be up_material|down_material,
        what is a material advantage]
    - say: One pawn rarely decides a game between beginners, though among strong players it often does. A whole knight
        or bishop for nothing is serious at any level.
      open: [is losing a pawn a big deal, is it bad to lose a pawn|knight|bishop]
    - say: >-
        Losing the queen for nothing usually loses the game against a careful player. Between beginners it is worth
        playing on: keep your pieces protected and wait for a mistake in return.
      open: [is it bad to lose my queen]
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
      yes_to: [are two minor pieces better than a rook]

- id: piece_values.the_exchange
  title: the exchange
  names: [the exchange, exchange sacrifice, exchange sac, an exchange up, up an exchange, down an exchange]
  answers:
    - say: To win "the exchange" is to get a rook for a knight or bishop, a gain of about two pawns. Giving one up that
        way on purpose is an exchange sacrifice.

- id: piece_values.bishop_pair
  title: the bishop pair
  names: [bishop pair, pair of bishops, both bishops]
  answers:
    - say: The bishop pair is having both bishops when your opponent doesn't. Together they cover both colours, which is
        worth about half a pawn extra.
    - say: With the bishop pair, open the position. Against it, keep the pawns locked, find outposts for your knights or
        trade one bishop off.
      open: [how do i play against the bishop pair, how do i play with the bishop pair]

- id: opening_principles
  title: opening principles
  names: [opening principle, opening, openings, opening phase, early game, opening rules, opening strategy]
  answers:
    - say: The opening is the first ten moves or so. Put a pawn in the centre, bring out your knights and bishops, and
        castle. Don't move one piece twice without a reason, or bring the queen out early.
      open: [what do i do at the start (of) (the) (game), what do i do first, what is the plan at the start,
        how should i start a game (well), what are good rules|tips for the start (of) (the) (game),
        what should i do in the opening, what should i do in the first (few) moves, how do i open a game,
        what is a good way to start, what are the (three) goals of the opening, how should black play the first moves]
      yes_to: [is the opening important]
    - say: >-
        The best first moves are e4 and d4: each takes part of the centre and frees a bishop. Nf3 and c4 are good too.
      open: [is e4 or d4 better, what is the best|good first move, which pawn should i move first,
        what is the most common|popular first move, what should my first move be,
        why do people start with the king pawn, why is e4 a good|popular first move, is e4 a good first move,
        should i always start with e4]
    - say: Start with 1. e4 and the Italian Game as White. As Black, meet e4 with e5 and d4 with d5. They follow the
        principles and need little memory.
      open: [what is the strongest opening, what is the best|good opening for beginners,
        which opening should i learn|play (first), what is an easy|simple opening,
        what is the best opening (for) (white|black)]
    - say: Keep the queen back at first. She is too valuable to stand her ground, so your opponent develops by chasing
        her.
      open: [why should i not bring|move my queen out early, when should i bring|move|develop my queen,
        why is it bad to move the queen early]
      no_to: [should i bring|move|develop my queen (out) early|first, should i attack with my queen early,
        should i bring|move|develop my queen out right away]
    - say: In the opening, move each piece once before you move any twice, unless something is threatened or can be won.
        Every repeat leaves another piece at home.
      open: [why should i not move the same piece twice, why should i not move a piece over and over at the start]
      no_to: [should i move the same piece twice (in) (the) (opening)]
    - say: Two or three pawn moves are enough at the start, and they should be central. Edge pawns gain nothing there,
        and the f-pawn exposes your king.
      open: [how many pawns should i move in the opening, how many pawn moves should i make early,
        why is moving the f pawn early bad]
      no_to: [should i move all my pawns first, should i start with the edge|side|rook pawns,
        should i move the edge|side|f pawns (first), should i move many|lots pawns in the opening,
        is starting with the edge pawns a good plan]
    - say: You don't need to memorise openings as a beginner. The principles and an eye for loose pieces will take you
        much further.
      open: [should i learn|study openings]
      no_to: [do i have to memorise|learn openings, should beginners memorise openings]
    - say: Against e4, the simplest reply is e5, and against d4, d5. Then bring out your knights and bishops and castle,
        just as White does.
      open: [what is the best first move for black, how should i reply|respond to e4 as black, how do i play as black]
    - say: There is no opening that wins by force. With good play all the main ones lead to a roughly level game.
      no_to: [is there an (best) opening that always wins, is there an unbeatable|perfect opening]
    - say: The usual opening mistakes are bringing the queen out early, moving one piece again and again, pushing too
        many pawns, hunting pawns and leaving the king in the centre.
      open: [what are (common) (beginner) mistakes in the opening, what should i avoid in the opening,
        what should i avoid early in the game]
    - say: Get your pieces out and castle first. Attacking with one or two pieces, or hunting pawns, leaves you behind
        if your opponent defends calmly.
      no_to: [should i attack before my pieces are out|developed, should i attack early|immediately,
        should i go pawn hunting in the opening]
      yes_to: [should i develop before attacking]
    - say: >-
        Copying is legal, but it soon fails: your opponent can give a check or make a capture that you can't copy.
      no_to: [should i copy|mirror my opponents (moves)]
      open: [can i copy|mirror my opponents (moves), does copying (my) (opponents) (moves) work]
    - say: Start with a centre pawn, which frees a bishop, and then bring out the knights. Starting with a knight
        towards the centre is fine too.
      open: [should i move pawns|knights first, should i start with a pawn or a knight]
    - say: >-
        There are hundreds of named openings, but three will do: one as White, one against e4 and one against d4.
      open: [how many openings are there, how many openings should i learn|know]
    - say: >-
        Openings are named after players, places or their ideas: the Ruy Lopez after a Spanish priest, the Sicilian
        after the island, and the Four Knights after what happens in it.
      open: [why do openings have names, how do openings get their names, where do opening names come from]
    - say: The opening ends when the pieces are out, the kings have castled and the rooks are connected, usually by move
        ten to fifteen. Then the middlegame begins.
      open: [when does the opening end, when does the middlegame start]
    - say: >-
        In an opening that you don't know, ask what each move threatens, and then follow the principles: centre, pieces
        out, castle. Be wary of free pawns.
      open: [what if my opponent plays an opening i dont know, what if my opponent plays an unfamiliar|unusual opening]
    - say: The principles hold for both colours, but they are only guides. Break one when you have a clear reason, such
        as winning material or meeting a threat.
      yes_to: [can i break opening principles, do (the) (same) opening principles apply to black]
    - say: 1. e4 and 1. d4 are both excellent first moves. Each takes part of the centre and frees a bishop.
      yes_to: [is it good to start with the king|queen pawn]
    - say: Study an opening by its ideas. Learn the first five or six moves and why they are played, stick with it, and
        after each game look up where you left the book.
      open: [how do i study|remember openings, how do i get better at openings]
      yes_to: [should i stick to one opening]
    - say: >-
        The worst first moves are probably f3 and g4, which weaken the king and develop nothing useful.
      open: [what is the worst first move, what is the worst opening]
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
      open: [what are eco codes, what is eco]

- id: opening_principles.transposition
  title: transposition
  names: [transposition, transpose, move order]
  answers:
    - say: A transposition reaches the same position by a different order of moves, so one opening can turn into
        another.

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
      open: [why is the centre important, why should i control the centre, what does it mean to control the centre,
        which squares are the centre]
      yes_to: [are knights|pieces better in the centre, is the centre important, should i control the centre,
        should i put my pawns|pieces|knights in the centre, does a knight|piece reach more squares from the centre]
      no_to: [should i ignore the centre]
    - say: >-
        Control the centre by putting a pawn or two in it and aiming pieces at it: knights to f3 and c3, or f6 and c6
        for Black.
      open: [how do i control|take the centre]
      yes_to: [can i control the centre from a distance|afar]
      no_to: [must i occupy the centre (to) (control) (it)]
    - say: A big pawn centre can become a target. Attack it with pawn breaks from the neighbouring files, and aim your
        pieces at it.
      open: [how do i attack|undermine the (enemy) centre]
    - say: When two pawns can recapture, taking towards the centre is usually right, since central pawns control more
        useful squares.
      open: [why capture towards the centre with pawns, which pawn should i recapture with]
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
      open: [what is space]
    - say: When you are cramped, trade a piece or two and prepare a pawn break to free yourself.
      open: [how do i play a cramped position]

- id: centre.open_closed
  title: open and closed positions
  names: [open position, closed position, open game, closed game, locked position]
  answers:
    - say: A position is open when the centre pawns have gone, which suits bishops and rooks. It is closed when they are
        locked together, which suits knights and slow plans.
    - say: >-
        In an open position speed counts: develop fast, castle and put rooks on the open files. In a closed one, take
        your time: bring knights to good squares and prepare a pawn break where you have more space.
      open: [how do i play an open position, what is the plan in an open position]

- id: development
  title: development
  names: [development, develop, developement, undeveloped, bring out my pieces, get my pieces out, bring pieces out,
    get pieces out]
  answers:
    - say: Development is bringing your pieces off the back rank to squares where they do something. Whoever gets more
        into play first can attack first.
      open: [what does it mean to develop (my) pieces, why is development important, how do i develop (my) (pieces),
        why should i get my pieces off the back row, how do i bring out pieces fast]
      yes_to: [does developing mean moving my pieces out, should i develop (my) (pieces) (early),
        is development important, should i use all my pieces]
      no_to: [should i leave pieces on the back row (all) (game)]
    - say: The usual order is a centre pawn, knights, bishops, castling, and then the queen and rooks. Knights go first
        because their best squares are clear sooner.
      open: [should i move|develop knights or bishops first, which pieces should i develop|move first,
        what order should i develop in, why knights before bishops, when should i bring|develop|move my rooks (out),
        which pieces should come out first, should i develop|move knights before bishops]
      no_to: [should i develop|bring|move my rooks (out) early|first]
    - say: Knights usually go to f3 and c3, or f6 and c6 for Black. Bishops go to open diagonals, such as c4, b5, f4 or
        g5 for White, so try not to shut them in with your own pawns.
      open: [where should i develop my knights|bishops, what are good squares for knights|bishops (at) (the) (start),
        where should my knights|bishops go early]
    - say: Pawn moves aren't development in themselves, but one or two are needed to let the bishops and queen out.
      no_to: [does moving pawns count as development]
    - say: >-
        Castling is part of development: it shelters the king and brings a rook towards the centre in one move.
      yes_to: [does castling help development, is castling development]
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
      open: [what does improve my worst piece mean]

- id: development.bad_bishop
  title: good and bad bishops
  names: [bad bishop, good bishop, bishop bad]
  answers:
    - say: A bad bishop is hemmed in by its own pawns, fixed on its colour. A good bishop has its pawns on the other
        colour, leaving its diagonals free.
      open: [what makes a bishop a bad bishop]
    - say: Trade a bad bishop, bring it outside the pawn chain, or move the pawns off its colour.
      open: [how do i fix|improve a bad bishop]
      yes_to: [should i trade my bad bishop]

- id: king_safety
  title: king safety
  names: [king safety, pawn shield, pawn shelter]
  answers:
    - say: Castle early, leave the three pawns in front of your king where they are, and keep a piece nearby to defend.
        A king left in the centre is in danger as soon as the files open.
      open: [how do i keep my king safe, how do i protect my king, tips for keeping the king safe,
        where is the king safest, how do i stop|avoid getting checkmated (early), why do i keep getting checkmated,
        why does my king always get attacked, should i keep pawns in front of my king]
      yes_to: [does castling protect the king, does castling keep the king safe, is the king safer after castling,
        is king safety important, is it risky|dangerous to leave the king in the centre,
        should i keep defenders near my king]
      no_to: [is the king safe in the centre]
    - say: Each pawn move in front of your castled king leaves a gap that can't be closed again. One small step for an
        escape square is fine.
      yes_to: [does moving the pawns in front of my (castled) king weaken it,
        is it risky to push the pawns in front of my king]
      no_to: [should i move the pawns in front of my (castled) king, should i push the pawns that protect my king]
      open: [what weakens a castled king]
    - say: Keep your king sheltered while the queens are on. In the endgame, bring it to the centre, where it is a
        strong piece.
      open: [when should i use|move|activate my king, should i centralise my king, how do i activate my king]
      yes_to: [should i use|move|activate my king in the endgame, is the king useful|good in the endgame,
        should i use my king (more) at the end]
      no_to: [should my king hide|stay (safe) the entire game, should i move my king (out) early,
        should i move|march my king in the opening, should i start by marching the king forwards]
    - say: A king is exposed when its pawn cover is gone or lines towards it are open. Other danger signs are few
        defenders nearby and several enemy pieces aiming that way.
      open: [what is an exposed king, what are the signs that a king is in danger,
        why are open lines near the king dangerous]
    - say: If you can't castle any more, walk the king to the side behind its pawns, bringing the rook out first. Keep
        the centre closed, and trade queens if you can.
      open: [how do i keep my king safe without castling, what is castling by hand, what is artificial castling]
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
      open: [what happens when players castle on opposite sides]
    - say: Meet a pawn storm by striking in the centre or attacking faster on the other wing. Avoid moving your king's
        pawns, which helps the attacker to open lines.
      open: [how do i stop a pawn storm]
    - say: Castling on opposite sides starts a race of attacks. Choose it when your pawns and pieces will reach the
        enemy king first.
      open: [should i castle on opposite sides]

- id: gambit
  title: gambits
  names: [gambit, gambet, countergambit, counter gambit]
  answers:
    - say: A gambit is an opening that gives up a pawn, or sometimes more, for faster development or control of the
        centre.
      open: [what is it called when you give_up|sacrifice a pawn in the opening, why would you give up a pawn (early)]
      yes_to: [does a gambit give up material|pieces, does a gambit give_up|sacrifice|lose a pawn,
        is a gambit an opening, is a gambit a sacrifice, are gambits risky, can black|white play a gambit,
        do grandmasters play gambits]
    - say: Taking the pawn accepts a gambit, and leaving it declines. Both are usually playable; if you accept, develop
        quickly and be ready to give it back.
      open: [should i accept a gambit, what does it mean to accept|decline a gambit,
        what does accepted or declined mean (in) (opening) (names), why give the gambit pawn back,
        how do i play against a gambit, are gambits good]
      yes_to: [can i decline a gambit]
      no_to: [do i have to accept a gambit]
    - say: "A gambit is one kind of sacrifice: a small one, made in the opening."
      open: [what is the difference between a gambit and a sacrifice]
    - say: Only an opening that offers material is a gambit. Some are quite sound, like the Queen's Gambit, and others
        work only if the opponent slips.
      no_to: [is every opening a gambit, is gambit another word for an opening, is every gambit sound]
    - say: A gambit gives up material for lasting play, even if the opponent sees the point. A trap works only if they
        miss it.
      open: [what is the difference between a gambit and a trap]
      no_to: [is a gambit the same as a trap]
    - say: >-
        Gambits are good practice for beginners: they teach quick development and attack. The risk is being a pawn down
        if the attack fades.
      yes_to: [should beginners play gambits]
    - say: >-
        The Queen's Gambit is a real opening, 1. d4 d5 2. c4, and the novel and series are named after it.
      yes_to: [is the queens gambit real, is the queens gambit a real opening]
      open: [is the queens gambit a real thing or just the show]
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
      open: [what is it called when the bishop goes on the long diagonal, how do i fianchetto (a) (bishop)]
      yes_to: [is a fianchetto (done) (with) a bishop, can i fianchetto both bishops, can i fianchetto on both sides,
        can black|white fianchetto]
      no_to: [can i fianchetto a knight|rook]
    - say: >-
        A fianchetto is no special rule, just two ordinary moves: the pawn, then the bishop. The word is Italian for
        "little flank".
      open: [where does the word fianchetto come from]
      yes_to: [does a fianchetto take two moves, is fianchetto an italian word]
      no_to: [is fianchetto a special move|rule (like) (castling), is a fianchetto one move]
    - say: A fianchettoed bishop presses on the centre from afar and guards a king castled behind it. Avoid trading it,
        as the squares around it then become weak.
      open: [why should i fianchetto, when should i fianchetto (a) (bishop)]
      yes_to: [can i castle behind a fianchetto, is a fianchetto good]
    - say: The King's Indian, Grünfeld, Catalan, Pirc and Sicilian Dragon all fianchetto the king's bishop.
      open: [which openings use a fianchetto]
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
      open: [what does it mean to gain|lose|win a tempo, how do i gain a tempo, why develop while attacking]
      yes_to: [is a tempo a move|turn, does attacking|chasing the queen (with) (a) (developing) (move) gain a tempo,
        is tempo important, can a tempo decide a game]
      no_to: [is tempo (about) the clock, does (gaining) a tempo mean i move twice]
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
      open: [what makes a pawn weak|strong in a structure, how should i arrange my pawns, what makes a pawn a weak pawn]
      yes_to: [is pawn structure important]
  diagram:
    fen: 6k1/pp3ppp/4p3/8/3P4/5P2/PP3P1P/6K1 w
    caption: White has an isolated d-pawn and doubled f-pawns. Black's pawns are all healthy.

- id: pawn_structure.doubled
  title: doubled pawns
  names: [doubled pawn, doubled, double pawns, stacked pawns, tripled pawns, tripled]
  answers:
    - say: Doubled pawns are two of one colour on the same file. They can't protect each other and one blocks the other,
        so they are usually a small weakness, though they do open a file for a rook.
      open: [why are doubled pawns bad, what is it called when two pawns are on the same file]
      yes_to: [are doubled pawns bad|weak, can two pawns be on the same file, can i have tripled pawns]
      no_to: [are doubled pawns always bad, can doubled pawns protect each other]
    - say: Avoid doubled pawns when it costs nothing, but don't fear them. An open file or the bishop pair is often
        worth more.
      open: [should i avoid doubled pawns, how do i avoid|fix doubled pawns]

- id: pawn_structure.isolated
  title: isolated pawns
  names: [isolated pawn, isolated, isolani, iqp, isolated queens pawn, isolated queen's pawn, isolated queen pawn,
    isolated d pawn]
  answers:
    - say: An isolated pawn has no friendly pawn on either neighbouring file. Pieces have to guard it, and the square in
        front of it is a safe post for the enemy.
      open: [why are isolated pawns bad, what is a pawn with no pawns next to it called]
      yes_to: [are isolated pawns bad|weak]
      no_to: [can an isolated pawn be protected by another pawn]
    - say: An isolated centre pawn gives open lines and active pieces in the middlegame. It becomes weaker as pieces are
        traded.
      no_to: [is an isolated pawn always bad]
    - say: Against an isolated pawn, put a piece in front of it, trade pieces and attack it with your rooks. With one,
        keep pieces on and attack, or push it to open the game.
      open: [how do i attack an isolated pawn, how do i play with|against an isolated pawn]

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
      open: [how do i attack|break a pawn chain]
      yes_to: [are pawn chains good]

- id: pawn_structure.islands
  title: pawn islands
  names: [pawn island, island, hanging pawns]
  answers:
    - say: A pawn island is a group of pawns with no friends on the files beside it; the fewer you have the better. An
        island of two, side by side on half-open files, is called hanging pawns.
      yes_to: [are fewer pawn islands better]

- id: pawn_structure.break
  title: pawn breaks
  names: [pawn break, lever, breakthrough, tension]
  answers:
    - say: A pawn break is a pawn move that attacks an enemy pawn, to open lines. While either could take the other,
        there is said to be tension.
    - say: Make a pawn break when your pieces are ready to use the lines that it opens. Keep the tension unless
        capturing gains something, as it often frees your opponent.
      open: [when should i make a pawn break, should i keep the tension]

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
      open: [what makes a pawn passed, why are passed pawns good, what is a pawn called when no pawns can stop it,
        what is a protected|outside|connected passed pawn]
      yes_to: [can a passed pawn promote, can a passed pawn be blocked, are passed pawns good,
        should i push passed pawns, are passed pawns dangerous|good in the endgame]
      no_to: [is a passed pawn the same as en passant]
    - say: Stop a passed pawn by putting a piece in front of it, ideally a knight or the king. A rook does best behind
        it, whichever side it is on.
      open: [how do i stop|block a passed pawn, how do i stop a pawn from promoting, what is a blockade]
      yes_to: [do rooks belong behind passed pawns, should my rook go behind a passed pawn]
    - say: >-
        Only enemy pawns decide whether a pawn is passed: one ahead on its own or a neighbouring file spoils it, but a
        piece in the way doesn't. It moves like any other pawn.
      yes_to: [can a pawn be passed with a piece|knight|bishop|king in front of it]
      no_to: [does a passed pawn move differently,
        is a pawn passed if an enemy pawn is ahead of it (on) (the) (next) (file)]
    - say: To make a passed pawn, advance on the wing where you have more pawns, leading with the one that has no
        opponent, and trade the rest off.
      open: [how do i create a passed pawn, how do i use a pawn majority to win]
    - say: In a pawn race, count the moves that each pawn needs, remembering whose turn it is. Then see whether the
        first new queen gives check or can stop the other pawn.
      open: [what is a pawn race, how do i judge|win a pawn race]
    - say: An outside passed pawn is far from the other pawns. It draws the enemy king away while yours takes the rest.
      open: [why is an outside passed pawn good]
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
      open: [how do i know if my king can catch a pawn]

- id: open_file
  title: open files
  names: [open file, half open file, semi open file, open column, half open, semi open]
  answers:
    - say: An open file has no pawns on it, and a half-open file has only your opponent's. Rooks belong on them, because
        from there they can reach the enemy position.
      open: [why do rooks like open files, where should i put my rooks, how do i activate my rooks,
        what is a file with no pawns called, where do rooks belong in the middlegame, where are my rooks supposed to go,
        what is an open line for a rook]
      yes_to: [does open file mean no pawns, is an open file a file with no pawns, are open files good for rooks,
        should i put my rooks on open files, can a queen use an open file, do rooks belong on open files,
        is a file open if it has no pawns]
      no_to: [does an open file have pawns]
    - say: Only pawns decide whether a file is open; other pieces on it don't count. A file opens when its pawns are
        traded, or capture on to another file.
      open: [how do i open a file]
      yes_to: [is a file open if a knight|piece|bishop is on it]
      no_to: [is a file open if (both) (sides) have a pawn on it]
    - say: To control an open file, put a rook on it first and back it up with the other. Then use it to enter the enemy
        position, usually on the seventh rank.
      open: [how do i control|contest|use an open file, how do i fight for control of a file,
        what does contesting the file mean]
    - say: >-
        After castling, put your rooks on open or half-open files, or behind the centre pawns, on the d-file and e-file.
      open: [where do rooks belong|go after castling]
    - say: >-
        To make an open file, exchange pawns so that neither side has one left on it. Have a rook ready to take it over.
      open: [how do i create an open file]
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
      open: [why is a rook on the seventh good]
      yes_to: [is a rook on the seventh good]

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
      open: [why are outposts good for knights, what is a square that enemy pawns can never attack called]
      yes_to: [are outposts good for knights, should i put a knight on an outpost,
        should an outpost be protected by a pawn, can a bishop|rook use an outpost, is an outpost a square]
      no_to: [can a pawn attack an outpost]
    - say: Pawns can't drive a knight from an outpost, so trade a bishop or knight of your own for it. Better still,
        think before a pawn move, as each one leaves squares that it can never guard again.
      open: [how do i get rid of a knight on an outpost, how do i avoid giving away outposts, how do i stop an outpost]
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
      open: [when should i trade (pieces), is it good to trade pieces, how do i know if a trade is good,
        what is a good|fair|equal trade, why would i trade pieces]
      yes_to: [does trading (pieces) help a cramped position, does trading help the defender (against) (an) (attack),
        should i trade when under attack]
      no_to: [do i have to trade (pieces), should i take|accept every trade]
    - say: When you are ahead, trade pieces but keep pawns. The emptier the board, the more your extra material counts.
      open: [why should i trade when i am_ahead|winning, how do i win when i am up a queen|rook|knight|bishop,
        what should i do when i am ahead, how do i win when i am ahead, how do i convert an advantage,
        how do i win with an extra pawn, how do i stop throwing won games]
      yes_to: [should i trade (pieces|queens) when i am_ahead|winning]
      no_to: [should i trade pawns when i am ahead]
    - say: When you are behind, keep pieces on to keep your chances, and trade pawns instead.
      open: [what should i do when i am_behind|losing, how do i come back when i am_behind|losing,
        how should i play when i have fewer pieces]
      no_to: [should i trade (pieces|queens) when i am_behind|losing, should i always trade (pieces)]
    - say: Trade queens when you are ahead or your king is in danger. Keep them when you are the one attacking.
      open: [when should i trade queens, should i trade queens, is it bad to trade queens early]
      yes_to: [can i trade queens, does trading queens make my king safer]
    - say: >-
        Trade your passive pieces for your opponent's active ones, and keep those that suit the pawns: bishops in open
        positions, knights in closed ones.
      open: [which pieces should i trade, how do i know which pieces to trade]
    - say: >-
        A trade is good if you get at least as much as you give: pawn 1, knight or bishop 3, rook 5, queen 9. Even
        trades suit you when you are ahead, cramped or under attack.
      open: [how do i know if a trade is good or bad, why is a trade good]

- id: strategy
  title: strategy and planning
  names: [strategy, strategies, positional, planning, plan, game plan]
  answers:
    - say: >-
        Strategy is the long-term side of chess: a safe king, active pieces and sound pawns. For a plan, find your worst
        piece and improve it, or find a weak pawn or square and aim at it.
      open: [how do i make a plan, what is a good|basic strategy (for) (beginners),
        what do i do when i dont know what to do, what should i do when i dont know what to move,
        how do i find a plan in the middlegame]
      yes_to: [should i have a plan]
    - say: Tactics are short forcing sequences that win something now. Strategy is the slow improvement that makes them
        appear. Beginners' games are nearly all decided by tactics.
      open: [what is the difference between tactics and strategy]
      no_to: [are tactics the same as strategy]
    - say: Attack where you have more pieces than the defender. Finish developing, bring at least three pieces towards
        the king, and open a line with a pawn.
      open: [how do i attack (the) (king), when should i attack, is it better to attack or defend,
        should i play aggressively|defensively, should i attack or defend, how do i attack a castled king]
    - say: To defend, first work out exactly what is threatened. Then trade off the strongest attacker, bring pieces
        back to your king, and avoid needless pawn moves.
      open: [how do i defend (better), how do i defend against an attack]
    - say: Knights are best near the centre, on squares where no pawn can chase them. Bishops want long, open diagonals,
        with your pawns on the other colour.
      open: [where are knights|bishops best placed, what is a good strategy for knights|bishops,
        how should i use my knights|bishops well]
    - say: Attack on the side where you have more space or pieces, usually where your pawn chain points. A wing attack
        needs a stable centre.
      open: [which side should i attack on, should i attack on the wing]
    - say: >-
        A weakness is something hard to defend: a loose piece, an exposed king, or a pawn or square that no pawn can
        guard. Find one and aim more pieces at it.
      open: [how do i find|spot weaknesses (in) (a) (position)]
    - say: Push a pawn to take space, open a line or drive a piece away. It can't go back, so look first at the squares
        that it stops guarding.
      open: [when should i push a pawn]
    - say: Against a stronger player, play your usual game, and check each threat before believing it. Don't trade
        everything just in the hope of a draw.
      open: [how do i play against a stronger player, how do i beat a stronger player]
    - say: Assume that your opponent will see the trick. Set one only if the move is good anyway, or you are already
        lost.
      no_to: [should i play for tricks]

- id: strategy.middlegame
  title: the middlegame
  names: [middlegame, middle game, midgame, mid game, phases, stages]
  answers:
    - say: >-
        A game has three phases: the opening, when pieces come out; the middlegame, when they fight; and the endgame,
        when few are left. In the middlegame, put rooks on open files, improve your worst piece and watch for tactics.
      open: [what should i do after the opening, what do i do after developing|castling,
        what should i do in the middlegame, what are the three parts of a game]
    - say: To equalise is to reach a level position, which is Black's first aim in the opening.
      open: [what does equalise|equalize|equalising|equalizing|equality mean]
    - say: Imbalances are the differences between the two sides, such as bishop against knight, space or pawn structure.
        A plan tries to make yours count.
      open: [what are imbalances]
    - say: The middlegame decides most games. Study it through tactics puzzles, annotated master games and the usual
        plans of your own openings.
      open: [how do i study the middlegame]
      yes_to: [is the middlegame important]

- id: strategy.prophylaxis
  title: prophylaxis
  names: [prophylaxis, prophylactic, overprotection]
  answers:
    - say: Prophylaxis is asking what your opponent wants to do, and preventing it before it becomes a threat.

- id: strategy.sharp
  title: sharp and solid play
  names: [sharp, solid, double edged]
  answers:
    - say: A sharp position is full of tactics, and one slip decides it. A solid one has few weaknesses and little risk.
    - say: A dynamic advantage, such as a lead in development, fades unless it is used quickly. A static one, such as
        extra material or better pawns, lasts.
      open: [what does dynamic|static mean]
