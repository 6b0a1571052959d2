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
    - say: The values 1, 3, 3, 5 and 9 come from centuries of experience of which trades work out, and computer analysis
        broadly agrees. They mostly reflect how many squares a piece controls and how easily it gets about.
      open: [where do piece values come from, who decided the piece values]
    - say: One pawn matters to strong players because they rarely give anything back. They trade the pieces off, reach
        an endgame and turn the extra pawn into a queen.
      open: [why does one pawn matter, why do masters care about a pawn]
    - say: Queen and knight make a fine attacking team, because the knight's jump is the one move that the queen lacks.
        Near the enemy king they are often more dangerous than queen and bishop.
      open: [best partner for the queen]
      yes_to: [do queen and knight work well together]
    - say: A rook is worth more than a bishop because it can reach all 64 squares, while a bishop is confined to 32. It
        can also fence in a king, and force mate with its own king's help, which a bishop can't.
      open: [why is a rook better than a bishop]
      yes_to: [is a rook stronger than a bishop]
    - say: A rook is worth more than a knight because it covers up to 14 squares, against eight at most, and crosses the
        board in one move. With its king's help it can also force mate, which a knight can't.
      open: [why are rooks worth more than knights]
      yes_to: [is a rook stronger than a knight]
    - say: Two rooks, ten points, are usually a little stronger than a queen, at nine, if they work together and their
        king is safe. The queen does better when there are loose pawns to pick off and an exposed king to check.
      open: [two rooks or a queen]
      yes_to: [are two rooks usually better than a queen]
    - say: A knight or bishop is usually better than three pawns in the middlegame, where it can join an attack. The
        pawns gain as pieces come off, and in an endgame three connected passed pawns are often stronger.
      open: [a piece or three pawns, knight vs three pawns]
    - say: A number such as +3 beside a player's name or captured pieces shows their lead in material, counted in pawns.
        It isn't a score, and doesn't decide who wins.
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
    - say: Giving a bishop and a knight for a rook and a pawn is usually a poor trade, though both add up to six. In the
        opening and middlegame two active pieces do much more than a rook, which needs open files.
      open: [two pieces for rook and pawn]
      no_to: [is bishop and knight for rook and pawn good]
    - say: Three minor pieces are usually at least a match for a queen, though both add up to nine, provided that they
        protect each other and their king is safe. Two minor pieces, or a rook alone, are not nearly enough.
      open: [queen vs three minor pieces]
      yes_to: [are three minor pieces worth a queen]

- id: piece_values.the_exchange
  title: the exchange
  names: [the exchange, exchange sacrifice, exchange sac, an exchange up, up an exchange, down an exchange]
  answers:
    - say: To win "the exchange" is to get a rook for a knight or bishop, a gain of about two pawns. Giving one up that
        way on purpose is an exchange sacrifice.
    - say: Giving a rook for a knight or bishop can be right when it wrecks the enemy king's cover, removes their best
        piece or wins a pawn or two as well. It works best when there are few open files for their rooks.
      open: [when should i sacrifice the exchange, why give a rook for a knight]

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
    - say: The most popular first move is 1. e4, followed by 1. d4. Much-played openings include the Sicilian, the
        Italian, the Ruy Lopez, the Queen's Gambit, the French, the Caro-Kann and the London System.
      open: [what are the most popular openings, most common chess opening]
    - say: If you like to attack, open 1. e4 and try the Scotch Game, the Vienna or the Evans Gambit. As Black, the
        Sicilian and the King's Indian lead to fighting games. Even so, get your pieces out before you charge.
      open: [best aggressive opening, which openings suit an attacker]
    - say: For a solid game as Black, try the Caro-Kann, 1. e4 c6, and against 1. d4 the Slav or the Queen's Gambit
        Declined. Each supports a pawn at d5 and leaves few weaknesses to attack.
      open: [most solid defence for black, safest opening for black]
    - say: >-
        A system opening uses much the same set-up against most replies: the London as White, say, or a King's Indian
        set-up as Black. It saves study, but you must still watch for threats and change your moves when needed.
      open: [what is a system opening, one opening against everything]
    - say: The Indian defences begin 1. d4 Nf6, with Black holding the centre pawns back at first. The name recalls
        Indian players such as Moheschunder Bannerjee, who played that way against John Cochrane in Calcutta in the
        1850s.
      open: [why are they called indian defences, what is an indian defence]
    - say: >-
        To punish an early queen, first see what she attacks and guard it: after 1. e4 e5 2. Qh5, play Nc6 to protect
        the pawn. Then bring out pieces with moves that attack her. Your reward is a lead in development, not a quick
        win.
      open: [how do i punish an early queen, what to do against early queen]
    - say: >-
        An opening is any named way of starting a game, and a defence is one that Black chooses, such as the French or
        the Sicilian. "Attack" usually marks a choice of White's. The names say little about style: many defences are
        aggressive.
      open: [opening vs defence, why are some openings called defences]
    - say: >-
        Guarding e5 with f6 is a poor idea: it exposes your king and takes your knight's best square. After 1. e4 e5 2.
        Nf3 f6, White has 3. Nxe5, since fxe5 4. Qh5+ gives a winning attack. Play Nc6 instead.
      open: [why is f6 bad]
      no_to: [is f6 a good move early]
    - say: 1. e4 tends to lead to open games with early tactics, and 1. d4 to slower ones with more manoeuvring, partly
        because the queen already guards that pawn. Neither is better, but e4 is the usual advice for learning.
      open: [difference between e4 and d4]
      no_to: [is d4 better than e4]
    - say: If you like calm games as White, try the London System, the Colle or a slow Italian with d3. Your pieces go
        to natural squares, your king gets safe, and there are few early tactics to remember.
      open: [safest opening for white, quiet opening for white]
    - say: >-
        The Sicilian, 1. e4 c5, is excellent but demanding: the play is sharp, Black develops slowly and White has many
        tries to learn. A beginner may play it, but 1... e5 or the Caro-Kann is easier to handle.
      open: [should beginners play the sicilian]
      yes_to: [is the sicilian hard to learn]
    - say: The French, 1. e4 e6, and the Caro-Kann, 1. e4 c6, both prepare d5. The Caro-Kann lets Black's light-squared
        bishop out first and is calmer. The French shuts that bishop in, but hits back at the centre sooner with c5.
      open: [french or caro kann, caro kann vs french difference]
    - say: The Italian, 3. Bc4, aims at f7 and has simpler plans. The Ruy Lopez, 3. Bb5, presses on the knight that
        guards e5 and has far more theory. Both follow 1. e4 e5 2. Nf3 Nc6 and are sound, but the Italian is easier to
        start with.
      open: [italian or ruy lopez, italian vs spanish opening]
    - say: Stick with the same few openings for some months, so that you learn their plans and typical mistakes. Change
        when you dislike the positions that you get, not because of a few losses, which usually come from later
        blunders.
      open: [when should i change my opening]
      yes_to: [should i stick to one opening]
    - say: After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5, guard f7 by blocking with d5. After 5. exd5 play Na5, since Nxd5
        allows the Fried Liver sacrifice, 6. Nxf7. Or avoid it all with 3... Bc5.
      open: [how do i stop the fried liver, how to defend against ng5]
    - say: The Bongcloud is the joke opening 1. e4 e5 2. Ke2. It gives up castling, blocks the queen and bishop and
        exposes the king, so it is simply bad. Strong players use it for a laugh.
      open: [what is the bongcloud]
      no_to: [is the bongcloud good]
    - say: Bringing a rook out early by a4 and Ra3, or h4 and Rh3, is a poor plan. A bishop can often take it there,
        smaller pieces chase it, and you can't castle on that side. Rooks get into play by castling and using open
        files.
      open: [why not develop rooks first]
      no_to: [should i bring my rook out early]
    - say: Against someone who only pushes pawns, put a pawn or two in the centre, develop to squares where you can't be
        chased, and castle. Then attack their pawns with yours to open lines, and use the weak squares left behind.
      open: [how to beat a pawn pusher, opponent only moves pawns]
    - say: >-
        Your choice of first move matters little as a beginner, so long as it is sensible: e4, d4, Nf3 and c4 are all
        fine. Games at that level are decided by lost pieces and missed mates, so pick one and stick with it.
      open: [does the first move matter, how important is my first move]
    - say: >-
        1. e4 e5 is so common because each move does a lot: it claims part of the centre and opens lines for the queen
        and a bishop, which leads to quick castling. It is also the start that most people are taught first.
      open: [why is e4 e5 so common, why does everyone play e4 e5]
    - say: Against an odd first move such as a4, h4 or Na3, you need no special reply. Put pawns in the centre, develop
        and castle, and don't go hunting for an instant win.
    - say: You can't force your opponent into your favourite opening, as both players' moves decide it. Prepare for
        their two or three commonest replies, and meet the rest with general principles.
    - say: Most of Black's set-ups can be played by White with an extra move, and are then called reversed. White's
        openings work less well for Black, who is a move behind, so check each threat.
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
    - say: An opening or move is refuted when a reply has been found that shows it to be clearly bad. A sound one holds
        up against the best play, and a dubious one is suspect, though it may still work against people.
      open: [what does refuted mean, what is a sound opening]
    - say: Professionals memorise openings, often 15 or 20 moves deep, along with key endgames and thousands of
        patterns. There are far too many possibilities to learn whole games in advance, so the rest is worked out at the
        board.
      open: [how many moves do grandmasters memorise]
      no_to: [do pros memorise the whole game]
    - say: When your opponent leaves the line that you learnt, stop playing from memory. Ask what their move threatens
        and what it leaves unguarded, then carry on developing. An unusual move is seldom bad enough to lose at once.
      open: [opponent didnt follow my opening, what to do when out of book]
    - say: >-
        A book move is an opening move known from established theory. The label in a review says only that the move is a
        recognised one: it is usually sound, but some named openings are dubious.
      open: [what is a book move, what does the book icon mean]

- id: opening_principles.transposition
  title: transposition
  names: [transposition, transpose, move order]
  answers:
    - say: A transposition reaches the same position by a different order of moves, so one opening can turn into
        another.
    - say: Move order matters, even when you are heading for the same position, because each order gives your opponent
        different chances. Meet threats first, make the moves that you are sure to need, and keep the flexible ones for
        later.
      open: [what does move order mean]
      yes_to: [does move order matter]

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
    - say: To centralise a piece is to bring it to or near the middle of the board, where it reaches more squares and
        can get to either wing. Knights gain most from it. The king should wait until the endgame.
      open: [what does centralising mean, what is centralisation]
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
    - say: Use a lead in development quickly, before your opponent catches up. Open the centre with pawn trades, bring
        your rooks to the open files and make threats, above all if their king hasn't castled.
      open: [how to use a lead in development, how do i attack an uncastled king]
    - say: >-
        Try not to block your own men: a bishop at d3 in front of an unmoved d-pawn, or a knight or queen at e2 in front
        of the bishop, holds up your development. Before placing a piece, see what it shuts in.
      open: [why is blocking my pawn bad, my pieces get in each others way]
    - say: Develop the queen after the knights and bishops, and usually after castling. A short step is enough, to a
        square such as e2, d2 or c2, or e7, d7 or c7 for Black, where she connects the rooks and is hard to chase.
      open: [where should i put my queen, when do i bring my queen out]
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
    - say: To find your worst piece, ask of each one what it attacks, what it guards and how many safe moves it has. It
        is often one still at home, on the edge or behind its own pawns. Pick a better square for it, and then find a
        route.
      open: [how do i find my worst piece, which piece should i improve]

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
    - say: Play h3, or h6 as Black, only for a reason, such as when a pin would really hurt or your king needs an escape
        square. As a habit it costs a developing move, and gives enemy pawns and sacrifices a target.
      open: [when should i play h6]
      no_to: [should i always play h3]
    - say: King safety comes before material when the danger is real, since mate ends the game however far ahead you
        are. Give up a pawn or more to stop a real attack, but if you can find no concrete threat, take what is offered.
      open: [king safety or material]
      yes_to: [is king safety more important than material]
    - say: To attack a castled king, aim several pieces at one square beside it, often h7 or g7. Remove the main
        defender, usually the knight at f6, and open the cover with a pawn or a sacrifice that you have worked out.
      open: [how do i attack a castled king, how to break a castled position]
    - say: A pawn shield is the row of pawns in front of a castled king, such as those at f2, g2 and h2. It blocks
        checks and keeps enemy pieces at a distance, and is strongest while the pawns are unmoved.
      open: [what is a pawn shield, what does pawn cover mean]
    - say: A king hunt drives the enemy king out of its shelter and chases it across the board with checks, often after
        a sacrifice. To finish one, cut off its retreat and bring up more pieces, since checks alone may let it slip
        away.
      open: [what is a king hunt, how do i hunt the king]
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
      open: [what happens when players castle on opposite sides]
    - say: Meet a pawn storm by striking in the centre or attacking faster on the other wing. Avoid moving your king's
        pawns, which helps the attacker to open lines.
      open: [how do i stop a pawn storm]
    - say: Castling on opposite sides starts a race of attacks. Choose it when your pawns and pieces will reach the
        enemy king first.
      open: [should i castle on opposite sides]
    - say: A strike in the centre answers a wing attack because it opens lines while the attacker's pieces are off to
        one side. They must come back to defend, and the pawns that they pushed may have left their own king exposed.
      open: [why meet a wing attack in the centre, why counter in the centre]

- id: gambit
  title: gambits
  names: [gambit, gambet, countergambit, counter gambit]
  answers:
    - say: A gambit is an opening that gives up a pawn, or sometimes more, for faster development or control of the
        centre.
      open: [what is it called when you give_up|sacrifice a pawn in the opening, why would you give up a pawn (early)]
      yes_to: [does a gambit give up material|pieces, does a gambit give_up|sacrifice|lose a pawn,
        is a gambit an opening, is a gambit a sacrifice, are gambits risky, can black|white play a gambit]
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
    - say: Many of the games in the series The Queen's Gambit are based on real master games, chosen and adapted with
        help from Garry Kasparov and Bruce Pandolfini. Beth Harmon herself is fictional, from Walter Tevis's novel.
      yes_to: [are the queens gambit games real]
      no_to: [is beth harmon real]
    - say: The Queen's Gambit is hardly a real sacrifice. After 1. d4 d5 2. c4 dxc4 White soon wins the pawn back, often
        with e3 and Bxc4. Black may take it, but should then develop, as clinging to it tends to bring trouble.
      open: [should i take the queens gambit pawn]
      no_to: [is the queens gambit a real sacrifice]
    - say: >-
        Good first gambits are the Evans, the Scotch Gambit and the Danish, all after 1. e4 e5. Each gives a pawn or two
        for quick development and open lines, so the plan is easy to follow: pieces out, castle and attack.
      open: [which gambit should i learn, best gambit for beginners]
    - say: Black can play gambits too, such as the Benko and the Budapest. One that answers a gambit with an offer of
        its own is a countergambit, like the Albin, 1. d4 d5 2. c4 e5. The name is also used loosely for other gambits
        by Black.
      open: [what is a countergambit]
      yes_to: [can black play gambits]
    - say: The word "gambit" comes from the Italian "gambetto", a wrestler's trick of tripping up an opponent, from
        "gamba", meaning leg. The offered pawn is the foot put out to trip you.
      open: [where does the word gambit come from, why is it called a gambit]
    - say: Grandmasters do play gambits, mostly sound ones such as the Queen's Gambit, the Marshall Attack and the
        Benko. Riskier ones, like the King's Gambit, turn up mainly as a surprise or in fast games.
      open: [which gambits do masters play]
      yes_to: [do grandmasters play gambits]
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
    - say: >-
        The long diagonals are the two that run from corner to corner: a1 to h8, which is dark, and h1 to a8, which is
        light. Each has eight squares and crosses the centre, which makes it a fine line for a bishop.
      open: [what is the long diagonal, where are the long diagonals]
    - say: Fianchettoing both bishops is perfectly playable, and is seen in openings such as the Réti. It takes four
        moves and lets your opponent have the centre, so you must strike back with a pawn in good time. Beginners find
        e4 or d4 easier.
      open: [what is a double fianchetto]
      yes_to: [can i fianchetto both bishops]
    - say: To attack a fianchettoed king, trade off its bishop, often by lining up your queen and bishop and playing
        Bh6, or Bh3 as Black. Then push your h-pawn to open a file. Keep your own king safe, usually on the other wing.
      open: [how do you attack a fianchetto, how to beat a fianchetto]
    - say: Fianchetto when the long diagonal is open or likely to open, and you can spare the extra move. It is less
        useful when your own pawns are fixed on that diagonal, or when the bishop already has a good way out.
      open: [when should you fianchetto, when is a fianchetto good]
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
    - say: >-
        A tempo is worth about a third of a pawn in the opening, by an old rule of thumb: three extra developing moves
        roughly make up for a gambit pawn. It counts for more in open positions and less in closed ones.
      open: [how much is a tempo worth, what is the value of a tempo]
    - say: You lose a tempo when a move achieves nothing, as when a piece takes two moves to reach a square that it
        could have reached in one, or is chased back home. In some endgames you do it on purpose, to hand over the turn.
      open: [how do you lose a tempo, what is a wasted tempo]
    - say: Tempo matters because each side gets just one move a turn, so a wasted move is a free one for your opponent.
        A single tempo can decide a game, as in a pawn race or when both players are attacking the king.
      open: [why does tempo matter]
      yes_to: [can one tempo decide a game]
    - say: Tempi is the plural of tempo, the Italian for "time". To count them in the opening, count the moves that each
        side would need to reach its present set-up, leaving out useless ones. The difference is the lead in tempi.
      open: [how do you count tempi, what does tempi mean]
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
    - say: Pawns are overextended when they have advanced too far to be supported. They become targets, and enemy pieces
        can slip into the squares behind them. Gain space only as fast as your pieces can back it up.
      open: [what does overextended mean]
      yes_to: [can i push pawns too far]
    - say: >-
        "Pawns are the soul of chess" is a saying of Philidor's, from the 1700s. He meant that the pawns shape the whole
        game: they decide which lines are open, where pieces can stand safely and who wins the ending.
      open: [why are pawns the soul of chess, who said pawns are the soul of chess]
    - say: >-
        Read a plan from the pawns: rooks go to the files that they leave open, knights to squares that enemy pawns
        can't attack, and your attack to weak pawns or the side where your chain points. Then look for a pawn break.
      open: [how do pawns suggest a plan, how to read a pawn structure]
    - say: A ruined, or wrecked, structure is one left with doubled or isolated pawns that can't guard each other. It
        usually comes from a trade that forces a pawn to recapture, and hurts most in front of the king or in an
        endgame.
      open: [what is a ruined pawn structure, what are shattered pawns]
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
      yes_to: [are doubled pawns bad|weak, can two pawns be on the same file]
      no_to: [are doubled pawns always bad, can doubled pawns protect each other]
    - say: Avoid doubled pawns when it costs nothing, but don't fear them. An open file or the bishop pair is often
        worth more.
      open: [should i avoid doubled pawns, how do i avoid|fix doubled pawns]
    - say: Tripled pawns are three of one colour on the same file, which can happen after captures. They are legal but
        usually very weak, as they can't guard each other and the front one blocks the rest.
      open: [what are tripled pawns]
      yes_to: [can you have tripled pawns]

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
    - say: A phalanx is two or more pawns side by side on one rank, such as d4 and e4. Together they cover a row of
        squares in front of them, and when either steps forward the other guards it.
      open: [what is a phalanx, what is a pawn duo]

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
    - say: When centre pawns attack each other, capture if it wins something or opens lines for your better-developed
        pieces. Push past to gain space or drive off a knight, though it closes the centre. If neither helps, guard the
        pawn and wait.
      open: [should i take or push the pawn, when to push past a pawn]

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
        are passed pawns dangerous|good in the endgame]
      no_to: [is a passed pawn the same as en passant]
    - say: Stop a passed pawn by putting a piece in front of it, ideally a knight or the king. A rook does best behind
        it, whichever side it is on.
      open: [how do i stop|block a passed pawn, how do i stop a pawn from promoting]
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
    - say: Connected passed pawns, on neighbouring files, are usually stronger than separated ones, as they guard each
        other while they advance. With only kings and pawns left, two far apart can be just as good, since a king can't
        chase both.
      open: [what are connected passed pawns]
      yes_to: [are connected passed pawns strong]
    - say: A rook belongs behind a passed pawn because each step that the pawn takes gives the rook more room, while it
        still guards or attacks the pawn. A rook in front loses room with every step. This is known as Tarrasch's rule.
      open: [why do rooks go behind passed pawns, what is the tarrasch rule]
    - say: Pawns grow in value as the board empties and as they advance, because fewer pieces are left to stop them
        promoting. A well-supported passed pawn near the last rank can be worth a knight, a bishop or even more.
      yes_to: [are pawns worth more in the endgame, are advanced pawns worth more]
    - say: A breakthrough gives up pawns so that another can run through. With White's at a5, b5 and c5 against Black's
        at a7, b7 and c7, play b6. Then axb6 is met by c6 bxc6 a6, and cxb6 by a6 bxa6 c6. It needs the enemy king to be
        far away.
      open: [what is a pawn breakthrough, three pawns against three trick]
    - say: >-
        A protected passed pawn is a passed pawn guarded by another pawn. It is very strong in pawn endings: the enemy
        king can't take it, and can't stray far without letting it run, while your own king is free.
      open: [what is a protected passed pawn, why are protected passers strong]
    - say: To blockade a pawn is to stand a piece directly in front of it, so that it can't advance. A knight does it
        best, as it still attacks freely from there. A queen or rook is wasted on the job and easily chased off.
      open: [what is a blockade, which piece is the best blockader]
    - say: >-
        "Passed pawns must be pushed" is a saying, not a rule. Each step brings the pawn nearer to promoting and ties
        enemy pieces to stopping it. Push only when it is safe, as a pawn that outruns its support is easily lost.
      open: [why must passed pawns be pushed, when should i push a passed pawn]
    - say: A passed pawn and en passant are different things. A passed pawn is one that no enemy pawn can block or
        capture on its way to promotion. En passant is a special capture of a pawn that has just advanced two squares.
      open: [passed pawn or en passant]
      no_to: [is a passed pawn en passant]
    - say: A candidate pawn is one that isn't passed yet but can become so. It has no enemy pawn ahead on its own file,
        and enough neighbours to trade off those that guard its path. Advance it first when you use a majority.
      open: [what is a candidate pawn, what is a candidate passer]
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
        should i put my rooks on open files, do rooks belong on open files,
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
    - say: >-
        Semi-open and half-open mean the same: a file on which you have no pawn but your opponent has one. A rook there
        presses on that pawn. A closed file has pawns of both colours.
      open: [what is a semi open file, what is a closed file]
    - say: A queen can use an open file just as a rook does, but she is easily driven off it by a protected enemy rook.
        So put a rook there first, and let the queen back it up from behind.
      yes_to: [can a queen use an open file]
      no_to: [are open files only for rooks]
    - say: To contest a file is to put your rook opposite the enemy rook there, so that your opponent must trade, give
        way or share it. Make sure that yours is protected, ideally by your other rook, which then takes over the file.
      open: [what does contesting the file mean, how do i contest an open file]
    - say: An entry square is a square in the enemy position, usually on the seventh or eighth rank, where your rook can
        land safely. An open file is worth little if your opponent guards all its entry squares.
      open: [what is an entry square, what is a penetration square]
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
    - say: >-
        Pawns are the best weapon against knights: use them to guard the squares that a knight wants, and to chase it
        when it comes close. Opening the position for your bishops helps too, and a well-placed knight can be traded
        off.
      open: [how do i play against knights, how to restrict a knight]
    - say: Any piece can use an outpost, and a bishop or rook can be strong there. A knight gains most, because its
        short reach means that it must stand close to its targets, while the others work well from a distance.
      yes_to: [can a bishop use an outpost]
      no_to: [are outposts only for knights]
    - say: To create an outpost, trade off or lure forward the enemy pawns that could attack the square, and guard it
        with a pawn of your own. Then swap off the bishop or knight that could challenge you there, and move your knight
        in.
      open: [how do i create an outpost, how to make an outpost]
    - say: The best outposts are near the centre, on your fifth or sixth rank. A knight anchored there, meaning guarded
        by a pawn, reaches deep into the enemy camp. On the sixth it is nicknamed an octopus, and can be as useful as a
        rook.
      open: [what is an octopus knight, which ranks are best for outposts]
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
    - say: Trading just because you can, or to have less to think about, is a poor habit. It may swap your good piece
        for a bad one, or help your opponent to develop. Simplify when you are ahead or under attack; otherwise ask who
        gains.
      no_to: [should i trade whenever i can, is trading everything a good idea]
    - say: Swapping a bishop for a knight is an even trade, but have a reason, since it often gives away the bishop
        pair. Good ones are damaging their pawns, removing a key defender or a strong knight, or a closed position.
      open: [should i trade bishop for knight, when to give a bishop for a knight]
    - say: An early queen trade is usually sound, and neither cowardly nor a sure draw. There is less danger of a quick
        mate, so losing the right to castle matters less. Develop as usual, and fight for open files and weak pawns.
      open: [how to play without queens]
      no_to: [is trading queens early bad]
    - say: Simplifying, trading down and liquidating all mean exchanging pieces to reach a simpler position, often an
        endgame. Players do it to make extra material count, or to take the sting out of an attack.
      open: [what does simplifying mean, what is trading down]
    - say: Against someone who trades everything, recapture in ways that develop your pieces or improve your pawns, and
        learn basic endgames. Even trades don't hurt you, and you can often step away from one.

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
      open: [how do i attack (the) (king), when should i attack,
        should i play aggressively|defensively, should i attack or defend]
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
    - say: >-
        You need both attack and defence, and the position says which. Meet any real threat first. If there is none, and
        your pieces are out and your king is safe, play actively: only defending lets your opponent try things for free.
      open: [should i attack or defend, is attack better than defence]
    - say: >-
        Against someone who only defends, take the centre, develop everything and castle. Then gather your pieces behind
        a pawn break and open a line. Don't sacrifice out of impatience: a passive opponent gives you time.
      open: [how to beat a defensive player, how do i beat passive play]
    - say: Your dark squares are weak when your pawns stand on light ones and your dark-squared bishop has gone, so
        little can guard them. Enemy pieces can then settle there. The same goes for light squares, and it is called a
        weak colour complex.
      open: [what does weak dark squares mean, what is a colour complex]
    - say: >-
        When a stronger player offers a draw, look hard at the board first: they may think that they stand worse. Accept
        if you are worse or the half point matters to you. If you are better, or want to learn, play on.
      open: [should i accept a draw offer, stronger player offered a draw]
    - say: >-
        Positional play is improving your position bit by bit when there is nothing to win at once: better squares for
        your pieces, sounder pawns, more space. A positional advantage is a lead in such things, not in material.
      open: [what is positional play, what is a positional advantage]
    - say: To convert an advantage is to turn it into a win. When you are a piece up, make your king safe, bring every
        piece into play and offer even trades. Then use the extra piece to win pawns, promote one and mate.
      open: [how do i convert an advantage, how to win when a piece up]
    - say: Retreating a piece is fine when it is attacked or has a better square to go to. Going back may cost a little
        time, but that is far cheaper than losing the piece. Choose a square where it still has work to do.
      yes_to: [is it ok to move backwards]
      no_to: [is retreating bad]
    - say: >-
        Every move should have a purpose, but a small one will do: developing, guarding something, improving a piece or
        stopping a threat. You don't need a grand plan each turn. If you can't say what a move is for, look for another.
      yes_to: [should every move have a purpose]
      no_to: [do i need a plan every move]
    - say: After losing your queen, keep your other pieces protected and on the board, make your king safe and create
        threats. Look for a fork or pin on their queen, as beginners often give one back.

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
    - say: In the middlegame the queen does best on a fairly central square where pawns and smaller pieces can't chase
        her. Keep her off the lines of enemy rooks and bishops, and send her forward only with support and a way back.
      open: [where does the queen go in the middlegame, best middlegame square for the queen]

- id: strategy.prophylaxis
  title: prophylaxis
  names: [prophylaxis, prophylactic, overprotection]
  answers:
    - say: Prophylaxis is asking what your opponent wants to do, and preventing it before it becomes a threat.
    - say: Overprotection is guarding an important pawn or square more times than it needs. Any one defender is then
        free to leave, and all of them tend to stand well. The idea is Aron Nimzowitsch's.
      open: [what does overprotection mean, why overprotect a pawn]

- id: strategy.sharp
  title: sharp and solid play
  names: [sharp, solid, double edged]
  answers:
    - say: A sharp position is full of tactics, and one slip decides it. A solid one has few weaknesses and little risk.
    - say: A dynamic advantage, such as a lead in development, fades unless it is used quickly. A static one, such as
        extra material or better pawns, lasts.
      open: [what does dynamic|static mean]
    - say: A double-edged game or move gives both sides real winning chances and real risks, as when the kings castle on
        opposite wings and both attack. It may be level on paper, but one slip can swing it either way.
      open: [what is a double edged game, what does double edged mean]
