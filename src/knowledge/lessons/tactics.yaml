# Tactics and mating patterns. The format is described in docs/lessons.md.

- id: tactics
  title: tactics
  names: [tactic, tactical, combination, combo]
  answers:
    - say: A tactic is a short, forcing sequence that wins material or mates. The main kinds are the fork, the pin, the
        skewer and the discovered attack.
    - say: To find tactics, look at every check, capture and threat, for both sides. Unprotected pieces and pieces on
        one line with a king or queen are the usual clues.
    - say: Study tactics first. Beginners' games are decided by lost pieces and missed mates far more often than by the
        opening.
    - say: >-
        Learn to spot undefended pieces and mates in one first. Then take forks, pins, skewers and discovered attacks,
        in that order.
    - say: A good order to learn in is the rules, the piece values and keeping your pieces safe, the basic mates,
        opening principles, simple tactics, and then king and pawn endings. Deeper strategy and opening lines can wait.
    - say: A combination is a series of forcing moves, often starting with a sacrifice, that joins tactical ideas
        together to win something. A decoy followed by a fork is a simple example.
    - say: Tactics grow out of good positions, so develop, castle and aim your pieces at loose men and the enemy king.
        Then look at the forcing moves on every turn. Most positions hold no tactic, so don't force one.

- id: tactics.forcing
  title: forcing moves
  names: [forcing move, a forced move, forcing]
  answers:
    - say: >-
        A forcing move leaves the opponent few replies: a check, a capture or a strong threat. A forced move is the only
        legal one, or the only one that doesn't lose.
    - say: Candidate moves are the two or three most promising moves, which you list before working any of them out.
        Start with checks, captures and threats, and then compare. It stops you from playing the first thing that you
        see.
    - say: >-
        A threat is something that you could do next move if your opponent ignored it, such as winning a piece or giving
        mate. Attacking a guarded piece with a dearer one is no real threat. To make one, aim at something loose or more
        valuable.

- id: tactics.deflection
  title: deflection
  names: [deflection, deflect, distraction, removing the defender, remove the defender, removing the guard,
    removal of the guard, undermining]
  answers:
    - say: Deflection forces a defender away from what it guards. Capturing that defender instead is called removing the
        guard.

- id: tactics.decoy
  title: the decoy
  names: [decoy, attraction, lure, bait]
  answers:
    - say: A decoy lures a piece, often the king, on to a square where it can be forked, pinned or mated. The bait is
        usually a sacrifice.

- id: tactics.overloading
  title: overloading
  names: [overload, overloaded piece, overworked]
  answers:
    - say: A piece is overloaded when it has two defensive jobs. Make it do one, and the other is left undone.

- id: tactics.interference
  title: interference
  names: [interference]
  answers:
    - say: Interference puts a piece between a defender and what it guards, cutting the line.

- id: tactics.clearance
  title: clearance
  names: [clearance]
  answers:
    - say: Clearance moves a piece out of the way, with a threat or as a sacrifice, to free its square or line for
        another.

- id: tactics.battery
  title: the battery
  names: [battery, doubled rooks, doubling rooks, double rooks, alekhines gun]
  answers:
    - say: >-
        A battery is two pieces lined up on one file, rank or diagonal, each backing the other: two rooks, say, or queen
        and bishop.
    - say: Alekhine's gun is two rooks and the queen lined up on one file, with the queen at the back. It is named after
        Alexander Alekhine, who used it to beat Aron Nimzowitsch in 1930.

- id: tactics.trapped_piece
  title: trapped pieces
  names: [trapped piece, trap a piece, trapping, trapped queen, trapped bishop, trapped knight, trap the queen,
    trap a queen, trap their queen]
  answers:
    - say: A piece is trapped when it is attacked and has no safe square to go to. It happens most to queens and bishops
        that grab a distant pawn, and to knights at the edge.
    - say: To trap a queen, list every square that she can flee to, and cover those first. Only then attack her, with a
        protected pawn or piece. It works best when she has gone deep into your position to grab a pawn.

- id: tactics.trap
  title: traps
  names: [trap, opening trap, swindle, cheapo, poisoned pawn, hope chess]
  answers:
    - say: A trap invites a natural move that loses, such as taking a "poisoned" pawn. One that rescues a lost game is a
        swindle. Set one only if your move is good even when it is seen through.
    - say: To avoid opening traps, develop, castle early and be wary of free pawns. When a move looks like a gift, ask
        what it threatens.
    - say: An easy trap for Black is 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4. If White grabs with 4. Nxe5, then Qg5 5. Nxf7 Qxg2
        6. Rf1 Qxe4+ 7. Be2 Nf3 is mate. It is a gamble, as 4. Nxd4 leaves White better.
    - say: A simple trap for White is 1. e4 e5 2. Nf3 Nf6 3. Nxe5. If Black copies with Nxe4, play 4. Qe2. Should the
        knight then retreat to f6, 5. Nc6+ uncovers check and wins the queen.
    - say: A few opening traps are worth knowing, mainly so that you don't fall for them. Tricks win some quick games
        against beginners, but stop working as your opponents improve. Taking loose pieces and guarding your own wins
        far more.

- id: tactics.desperado
  title: the desperado
  names: [desperado]
  answers:
    - say: A desperado is a piece that is lost anyway, so it takes whatever it can before it goes.
    - say: A desperado rook, or crazy rook, checks the enemy king again and again, offering itself each time. Its own
        side has no other move, so taking it gives stalemate, and if the checks can't be escaped the game is drawn
        anyway.

- id: tactics.quiet_move
  title: quiet moves
  names: [quiet move, waiting move]
  answers:
    - say: A quiet move is neither a check nor a capture, which makes it easy to miss in an attack. A waiting move
        changes nothing and just hands over the turn.

- id: fork
  title: the fork
  names: [fork, double attack, royal fork, family fork, forks]
  answers:
    - say: A fork is one piece attacking two or more enemy pieces at once. There is usually time to save only one, so
        the other is lost.
    - say: Every piece can fork, even a pawn or the king. Knights are best at it, since the pieces they attack can't
        attack them back, unless those are knights too.
    - say: When you are forked, look for a way to move one piece with check or a threat, or so that it guards the other.
        Failing that, save the dearer one.
    - say: A fork attacks two pieces in different directions at once. A pin attacks one piece, which can't move without
        exposing another behind it on the same line.
    - say: >-
        A fork needn't include check, though one with check is the hardest to meet. Nor does it always win something:
        the forker may be taken, or one target may escape with a threat.
    - say: >-
        The name comes from the table fork: one handle, with prongs pointing at two or more targets.
    - say: >-
        A fork wins something only if the forking piece is safe and the targets are undefended or worth more. Check too
        that neither can escape with a threat.
    - say: A royal fork attacks the king and queen at once, so the queen is usually lost. One that hits a rook as well
        is often called a family fork. The attacker is most often a knight.
    - say: To avoid knight forks, look at every square that an enemy knight can reach next, and what it would attack
        from there. It can only fork pieces on squares of one colour, so take care when your king shares a colour with
        your queen or rook.
    - say: A double attack is any move that makes two threats at once, and a fork is the kind in which one piece makes
        both. The term is wider, as it also covers discovered attacks and threats such as mate plus a capture.
    - say: >-
        A knight checking from c7 forks Black's king and rook. When one reaches b5 or d5, count the guards of c7: the
        queen alone won't do if the knight has support. Castle, add a guard or trade the knight off. As White, watch c2,
        b4 and d4.
    - say: The knight is tricky because it doesn't move along a line, so its threats are hard to see. It jumps over
        pieces, can't be blocked, and attacks a queen, rook or bishop without being attacked back.
    - say: To set up a knight fork, look for two targets on squares of one colour, and a safe square from which a knight
        would hit both. If they aren't in place yet, use a check, a trade or a threat to force one of them there.
    - say: The fork trick gives up a knight for a centre pawn, then wins a piece back with a pawn fork. After 1. e4 e5
        2. Nf3 Nc6 3. Nc3 Nf6 4. Bc4, Black plays Nxe4, and 5. Nxe4 d5 forks the bishop and knight.
  diagram:
    fen: r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w
    moves: Nc7+
    caption: The knight attacks the king and the rook. The king must move, and the rook falls.
  exercise:
    fen: 2q3k1/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 w
    task: White to play. Fork the king and queen.
    solutions: [Ne7+]
    hint: Find a knight check that attacks the queen too.
    moral: The king must move, and the knight takes the queen.

- id: pin
  title: the pin
  names: [pin, pinned, absolute pin, relative pin]
  answers:
    - say: A pin holds a piece in place, because moving it would expose a more valuable one behind it. If that is the
        king, moving off the line is illegal.
    - say: A piece pinned to its king may move only along the line of the pin, which includes capturing the pinner, so a
        knight can't move at all. Pinned to anything else a piece may move freely, at a price.
    - say: A pinned piece still attacks squares. It gives check, and the enemy king may not step where it attacks or
        take what it guards. Against other pieces it is a poor guard, as it can't leave the line to recapture.
    - say: Only bishops, rooks and queens can pin, since it takes a piece that attacks along a line.
    - say: A pin lasts only while the pieces stay lined up. To break it, move the piece behind, put another in between,
        or chase away or capture the pinner.
    - say: A pinned piece can't run, so attack it again, best of all with a pawn.
    - say: >-
        A pin is worth making when you can attack the pinned piece again, or when it stops that piece from defending.
        Otherwise it may just be chased away.
    - say: >-
        An absolute pin is a pin to the king, so moving the piece off the line is illegal. A relative pin is to anything
        else, such as the queen: the piece may move, but usually at a price.
    - say: When a bishop pins your knight to your queen, don't panic. Put your own bishop in between, or ask the pinner
        to decide with h3 or h6. Make sure that the knight can't be attacked again, and think twice before chasing with
        the g-pawn.
    - say: Any piece but the king can be pinned, from a pawn to the queen. A pinned pawn may be unable to advance or to
        capture, and a queen pinned to her king by a protected rook or bishop is usually lost for it.
    - say: A king can't be pinned, since an attack on it is check and must be answered at once. It is the piece that
        others are pinned to. If the king has to step aside and expose a piece behind it, that is a skewer.
    - say: >-
        A pinned piece still checks because of who would lose their king first. If a king stepped on to a square that it
        attacks, the pinned piece would take that king before its own could be taken. So the pin is no excuse.
  diagram:
    fen: 4k3/ppp2ppp/2n5/8/8/8/PPP2PPP/4KB2 w
    moves: Bb5
    caption: The bishop pins the knight to the king, so the knight may not move.
  exercise:
    fen: 4k3/pp3ppp/8/4q3/8/8/PP1B1PPP/R4K2 w
    task: White to play. Pin the black queen to her king.
    solutions: [Re1]
    hint: King and queen stand on the same file.
    moral: The queen can't leave the file, so she is lost for a rook.

- id: skewer
  title: the skewer
  names: [skewer, skewered, skewr]
  answers:
    - say: A skewer attacks a valuable piece so that, when it moves away, another behind it can be taken. It is a pin
        the other way round.
    - say: In a pin the more valuable piece is behind, so the front one stays put. In a skewer it is in front, so it
        must move and leave the other to be taken.
    - say: Only bishops, rooks and queens can skewer, since it takes a piece that attacks along a line.
    - say: A skewer needn't be a check. Any piece that has to run will do in front, such as a queen attacked by a
        protected bishop.
    - say: To avoid skewers, keep your king and queen off the same open line. If you are caught, try to block, or to
        move the front piece with check or so that it guards the other.
    - say: >-
        A skewer pays when your attacker is safe and the piece behind is undefended or worth more than yours. Look for a
        king or queen in line with another piece.
    - say: >-
        A fork and a skewer are different tactics. A fork attacks two pieces at once, in different directions. A skewer
        attacks along one line: the front piece has to move, and the one behind it is taken.
    - say: In rook endings a check often skewers a king to the rook behind it. Say White has a rook at a8 and a pawn at
        a7, and Black a king at f7 and a rook at a1. White plays Rh8, and if Rxa7, then Rh7+ wins the rook.
  diagram:
    fen: 4q3/8/8/4k3/8/8/8/R4K2 w
    moves: Re1+
    caption: The king must step off the file, and then the rook takes the queen.
  exercise:
    fen: 8/8/8/2k3q1/8/8/8/R6K w
    task: White to play. Skewer the king and win the queen.
    solutions: [Ra5+]
    hint: King and queen stand on the same rank.
    moral: The king must move, and the rook takes the queen behind it.

- id: skewer.x_ray
  title: the x-ray
  names: [x ray, xray]
  answers:
    - say: An x-ray is a piece acting through another on the same line, attacking or defending what stands beyond it.

- id: discovered_attack
  title: the discovered attack
  names: [discovered attack, discovery, discovered check, discovered, discover, revealed attack, revealed check,
    uncovered attack, uncovered check]
  answers:
    - say: A discovered attack moves one piece out of the way to uncover an attack by another behind it. The piece that
        moves can make a second threat. If the king is the target, it is a discovered check.
    - say: A discovered attack can aim at any piece. Only when the target is the king is it a discovered check.
    - say: The piece that is uncovered must be a bishop, rook or queen, since only they attack along a line. The one
        that steps aside can be of any kind.
    - say: Watch for an enemy bishop, rook or queen aimed at your king or queen with one of its own men in between. Step
        off that line before the front piece moves.
    - say: >-
        A discovered attack is strong because it makes two threats in one move. It works best when one is a check; make
        sure that neither of your pieces can simply be taken.
    - say: A discovered check can be checkmate, like any other check, if the king has no way out. So can a double check.
        The piece that steps aside often helps by covering an escape square.
    - say: The piece that moves in a discovered check may capture as it goes. It can often take even a protected piece
        and get away, because the opponent has to answer the check first.
  diagram:
    fen: 4k3/1q3ppp/8/8/4N3/8/5PPP/4R1K1 w
    moves: Nc5+
    caption: The knight has uncovered the rook's check, and attacks the queen as well.
  exercise:
    fen: 3q2k1/pp3ppp/8/8/8/3B4/PP3PPP/3R2K1 w
    task: White to play. Uncover an attack on the queen, with check.
    solutions: [Bxh7+]
    hint: Move the bishop so that Black has no time to save her.
    moral: Black must answer the check, and then the rook takes the queen.

- id: discovered_attack.double_check
  title: double check
  names: [double check]
  answers:
    - say: In a double check two pieces give check at once, one by moving and one by being uncovered. The king has to
        move, since no block or capture by another piece stops both.
    - say: >-
        Two checks at once is the most there can be: one from the piece that moves and one uncovered, or rarely two
        uncovered by en passant.
    - say: In a double check only the king may move. It can capture one of the checking pieces, if that is next to it
        and unprotected.
  diagram:
    fen: 4k3/1q3ppp/8/8/4N3/8/5PPP/4R1K1 w
    moves: Nd6+
    caption: Knight and rook both give check, so the king must move.

- id: discovered_attack.windmill
  title: the windmill
  names: [windmill, see saw, seesaw]
  answers:
    - say: A windmill is a run of checks and discovered checks, usually by rook and bishop, with the rook taking
        something on each swing.

- id: hanging_piece
  title: hanging pieces
  names: [hanging, hang, hung, en prise, loose piece, undefended, unprotected, unguarded, free piece, dropping a piece,
    drop a piece, underdefended, lpdo]
  answers:
    - say: A piece is hanging when it can be taken for nothing, or for less than it is worth. "Hanging your queen" means
        leaving her to be taken like that.
    - say: >-
        Before each move ask two things: what does my opponent's last move attack, and can the piece I'm about to move
        be taken where it lands?
    - say: To see whether a capture is safe, count the attackers and defenders of the square and play the captures
        through, cheapest piece first.
    - say: Take a free piece, but look first at what your opponent can do next. Now and then it is bait.
    - say: Nobody has to point out a threat, even to the queen. Noticing what is attacked is part of the game.
    - say: En prise, said "on preez", is French for "in a position to be taken". A piece left en prise can be captured,
        usually for nothing, so it means much the same as hanging.
    - say: LPDO stands for "loose pieces drop off", a saying made popular by John Nunn. A loose piece is one that
        nothing protects. Even if it isn't attacked yet, it is the natural target of a fork or other tactic.
    - say: A queen raiding alone mostly wins things that are unprotected, so keep your men guarded, above all at b7 and
        f7, or b2 and f2. After each queen move trace all her lines, look for mate threats, then chase her or offer a
        trade of queens.
    - say: >-
        To notice distant bishops, find each enemy bishop before you move and run your eye along its diagonals to the
        end. Note the colour of the square that you are moving to: only the bishop of that colour can take you there.
    - say: To find your opponent's threat, imagine that they could move again at once, and list their checks and
        captures. Look at what the piece that just moved now attacks, and at any line that it opened behind it.
    - say: >-
        Counting attackers and defenders isn't enough: their values matter too. A queen attacked by a pawn is in danger
        however well she is guarded, and two attackers gain nothing if the first to capture is worth more than all that
        you win.
    - say: Answering a threat with a threat of your own is risky, as you then have two things to keep track of. Your
        opponent may move away with check or a new attack, leaving your piece still hanging. If unsure, save your piece
        first.
    - say: >-
        A piece is underdefended when it has some protection, but not enough: usually it has more attackers than
        defenders, so the captures would cost you material. Add a defender, move it, or trade off an attacker.
    - say: >-
        To stop losing your queen, bring her out late, and check after every enemy move whether she is attacked. Before
        moving her, see what guards the square, above all knights and distant bishops. Keep her off open lines with your
        king.
    - say: >-
        Before you move a piece, ask what it is guarding or shielding now. Many pieces are lost because their defender
        walked away, or because a move opened a line to them.
  diagram:
    fen: 6k1/pp3ppp/8/2b5/8/7P/PP3PP1/2R3K1 w
    caption: The black bishop is attacked by the rook and nothing protects it. It is hanging.
  exercise:
    fen: 6k1/pp3pp1/2n4p/8/2R3b1/8/PP3PPP/6K1 w
    task: "White to play. The rook attacks two pieces: take the one that is hanging."
    solutions: [Rxg4]
    hint: A pawn protects one of them.
    moral: Nothing protected the bishop, so it was free.

- id: hanging_piece.blunder
  title: blunders
  names: [blunder, inaccuracy, inaccuracies]
  answers:
    - say: A blunder is a move that throws away a lot, such as a piece or the game. A mistake is less serious, and an
        inaccuracy only a small slip.
    - say: >-
        Most blunders come from not looking at the reply. Choose your move, picture it played, and look for your
        opponent's checks and captures before you make it. Do it on every move, even obvious ones, and play slowly
        enough to have the time.
    - say: >-
        After a blunder, pause and look at the position afresh, since a second often follows the first. Then play on:
        your opponent can blunder too.
    - say: >-
        Winning material can be a mistake if it costs something bigger: time, your king's safety, or a piece that gets
        trapped. There may also have been a much stronger move. Look at the best reply to see which it was.
    - say: >-
        In a game review, a "miss" is a move that let a chance go by: your opponent slipped, and you could have won
        material, mated or got on top. It needn't lose anything that you already had.
    - say: A move can be a mistake without losing anything at once. It is judged against the best move, so it may have
        missed a win, weakened your position or allowed a tactic that your opponent then overlooked.
    - say: Even grandmasters sometimes hang a queen or miss mate in one, mostly when tired or short of time. In slow
        games it is very rare. In 2006 the world champion, Vladimir Kramnik, overlooked a mate in one against a
        computer.

- id: back_rank_mate
  title: back-rank mate
  names: [back rank, backrank, back rank mate, back rank checkmate, back row mate, back row checkmate, corridor mate,
    backrank mate, back ranker, last rank mate, bottom row mate]
  answers:
    - say: The back rank is the row where a player's pieces start. In a back-rank mate a rook or queen checks along it,
        and the king is shut in by its own pawns.
    - say: >-
        To prevent a back-rank mate, in which a rook or queen checks a king shut in behind its own pawns, keep a rook on
        your first rank or move one of those pawns a square to give the king a way out.
  diagram:
    fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w
    moves: Rd8#
    caption: The rook checks along the back rank, and Black's own pawns shut the king in.
  exercise:
    fen: 6k1/1r3ppp/8/8/8/7P/5PP1/4R1K1 w
    task: White to play and mate in one.
    solutions: [Re8#]
    hint: The black king has no way off its back rank.
    moral: That is a back-rank mate.

- id: back_rank_mate.luft
  title: luft
  names: [luft, escape square, flight square, breathing room]
  answers:
    - say: Luft, German for "air", is an escape square made for the castled king by moving one of its pawns, usually the
        h-pawn, so that a back-rank check isn't mate.

- id: smothered_mate
  title: smothered mate
  names: [smothered mate, smothered, smother, smothered checkmate, philidors legacy, suffocation mate,
    suffocation checkmate]
  answers:
    - say: In a smothered mate a knight checks a king that is so hemmed in by its own pieces that it can't move.
    - say: The classic smothered mate starts with a queen sacrifice, which forces a rook next to the cornered king, and
        then the knight mates. But it needs neither the sacrifice nor the corner, and can happen even in the opening.
    - say: A knight's check can't be blocked, and a smothered king can't move. The only defence would be to capture the
        knight.
    - say: >-
        To avoid a smothered mate, give your king an escape square, and watch any knight that comes near it. Be most
        careful when a queen checks your king into the corner: a knight check at f7, or f2, often comes next.
  diagram:
    fen: 5r1k/6pp/7N/3Q4/8/8/6PP/7K w
    moves: Qg8+ Rxg8 Nf7#
    caption: The queen gave herself up to force the rook into the king's last free square, and the knight mates.
  exercise:
    fen: 6rk/6pp/8/6N1/8/8/6PP/7K w
    task: White to play and mate in one.
    solutions: [Nf7#]
    hint: The king has no free square, so any safe check will do.
    moral: That is a smothered mate.

- id: scholars_mate
  title: scholar's mate
  names: [scholars mate, scholar mate, scholars checkmate, four move checkmate, 4 move checkmate, four move mate,
    4 move mate, checkmate in four moves, checkmate in 4 moves, mate in four moves, mate in 4 moves,
    checkmated in 4 moves, checkmated in four moves, shepherd mate, shepherds mate, shepherds checkmate, four mover,
    childrens mate, noob mate]
  answers:
    - say: >-
        Scholar's mate is the four-move checkmate: 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#. Queen and bishop both aim at
        f7, which only the king defends.
    - say: Watch f7. If the queen comes to h5 first, guard e5 with Nc6, meet Bc4 with g6, and meet Qf3 with Nf6. If the
        bishop is already at c4 when she arrives, mate is threatened at once, and Qe7 guards both f7 and e5.
    - say: Scholar's mate works only if your opponent misses it. Against anyone who doesn't, your queen gets chased
        about and you fall behind.
    - say: At the start f7, and f2 for White, is the weakest square, because only the king defends it. Many early
        attacks aim there.
    - say: Fool's mate takes two moves and needs the loser to open the diagonal to their own king. Scholar's mate takes
        four, with queen and bishop attacking f7.
    - say: Scholar's mate is perfectly legal and fair, and a win in four moves counts like any other. It is just easy to
        stop once you have seen it, so learn to guard f7.
    - say: Black can give scholar's mate too, by aiming queen and bishop at f2. One way is 1. e4 e5 2. Nc3 Bc5 3. d3 Qh4
        4. Nf3 Qxf2#. As with White's version, it works only if the opponent misses the threat.
    - say: >-
        "Scholar" in scholar's mate has its old sense of a pupil or learner: it is the mate that catches beginners. The
        name goes back to the 1600s. In French, Spanish and German it is the shepherd's mate.
  diagram:
    moves: e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#
    caption: The bishop protects the queen, so the king can't take her.
  exercise:
    fen: r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq
    task: White to play and mate in one.
    solutions: [Qxf7#]
    hint: Which square do the queen and bishop both attack?
    moral: That is scholar's mate.

- id: checkmate.patterns
  title: mating patterns
  names: [mating pattern, checkmate pattern, mate pattern, types of checkmate, kinds of checkmate]
  answers:
    - say: A mating pattern is an arrangement that gives mate again and again in real games. Learn the back-rank mate
        first, then the ladder with two rooks, the protected queen next to the king, and the smothered mate.
    - say: To spot mate in one, first see which squares the enemy king can go to. Then try every check that you have,
        and ask whether the king can move, or the check be blocked or the piece taken. Daily mate-in-one puzzles make it
        quick.
    - say: The commonest way to mate a castled king with queen and bishop is to aim both at h7, or at h2 against White,
        and take there with the queen. It fails while a knight guards that square, so remove or chase the knight first.
    - say: In the epaulette mate a king on the edge has its own pieces, usually rooks, on both sides, like shoulder pads
        on a uniform. A queen checks from two squares in front, and covers every square that is left.

- id: checkmate.arabian
  title: Arabian mate
  names: [arabian mate, arabian]
  answers:
    - say: In the Arabian mate a rook stands next to a cornered king, while a knight both protects the rook and covers
        the escape.
  diagram:
    fen: 7k/R7/5N2/8/8/8/8/6K1 w
    moves: Rh7#
    caption: The knight guards the rook and the square beside the king.

- id: checkmate.anastasia
  title: Anastasia's mate
  names: [anastasias mate, anastasia]
  answers:
    - say: In Anastasia's mate a knight takes away the escape squares of a king at the side of the board, and a rook
        mates along the edge file.
  diagram:
    fen: 8/4N1pk/8/8/8/3R4/8/6K1 w
    moves: Rh3#
    caption: The knight covers g8 and g6, and the rook checks up the file.

- id: checkmate.boden
  title: Boden's mate
  names: [bodens mate, boden]
  answers:
    - say: In Boden's mate two bishops on crossing diagonals mate a king hemmed in by its own men, usually after
        queenside castling.
  diagram:
    fen: 2kr4/3n4/8/8/5B2/8/4B3/6K1 w
    moves: Ba6#
    caption: One bishop checks, and the other covers the way out.

- id: checkmate.legal
  title: Légal's mate
  names: [legals mate, legal trap]
  answers:
    - say: Légal's mate gives up the queen by moving a pinned knight, and then mates with a bishop and two knights.
  diagram:
    moves: e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#
    caption: Black took the queen, and three minor pieces gave mate.

- id: sacrifice
  title: the sacrifice
  names: [sacrifice, sac, sack, sacrafice, sacrifise]
  answers:
    - say: >-
        A sacrifice gives up material on purpose for something worth more: checkmate, a strong attack, or more material
        a few moves later.
    - say: Sacrifice when you can see what you get back. If you can't work it out to mate or a clear gain, keep your
        piece.
    - say: You may decline a sacrifice, unless taking is your only legal move. Work out what your opponent has in mind,
        and take if you can find nothing wrong.
    - say: >-
        When you are offered a sacrifice, work out what follows if you take. If you see no danger, take it; otherwise
        decline, or give the material back to stop the attack.
    - say: Shouting "the rook!" is a catchphrase of Levy Rozman, known as GothamChess, for when a player sacrifices one.
        A rook is worth five pawns, so giving it up on purpose is dramatic, and usually needs mate or a big gain to
        follow.
    - say: Giving up a knight or bishop just to stop castling is rarely worth it. You usually get only a pawn for three
        points, and the king can often walk to safety. It seldom works unless you have more pieces ready to attack at
        once.
    - say: >-
        In a game review, "brilliant" usually marks a good sacrifice: a strong move that leaves a piece to be taken. The
        label comes from the site's own formula, so you can earn one by accident, or play very well without any.
    - say: A sham sacrifice wins the material back, or mates, by force, so it risks nothing. A real one gives material
        for an attack or other chances that can't be worked out to the end. A very risky one is called speculative.
    - say: Mikhail Tal, world champion from 1960 to 1961, was famous for daring sacrifices. Not all were sound, but they
        made positions so complicated that opponents went wrong. He was called the Magician from Riga.
  diagram:
    fen: 5r1k/6pp/7N/3Q4/8/8/6PP/7K w
    moves: Qg8+
    caption: White gives up the queen. The rook must take her, and then the knight mates from f7.
  exercise:
    fen: 5r1k/6pp/7N/3Q4/8/8/6PP/7K w
    task: White to play. Give up the queen to force mate next move.
    solutions: [Qg8+]
    hint: Make the black rook fill the king's last free square.
    moral: The rook must take, and then the knight mates from f7.

- id: sacrifice.greek_gift
  title: the Greek gift
  names: [greek gift]
  answers:
    - say: The Greek gift is a bishop sacrifice at h7 against the castled king, followed by a knight check from g5 and
        the queen's arrival at h5.
  diagram:
    moves: e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 Nf3 Bb4 Bd3 O-O Bxh7+ Kxh7 Ng5+
    caption: The bishop has dragged the king out, the knight checks, and the queen is ready to follow.

- id: sacrifice.compensation
  title: compensation
  names: [compensation, positional sacrifice]
  answers:
    - say: >-
        Compensation is what you have in return for lost material: faster development, an attack, or lasting weaknesses
        in the enemy position. A positional sacrifice is made for that alone.

- id: zugzwang
  title: zugzwang
  names: [zugzwang, zugswang, zugzwag, zug]
  answers:
    - say: Zugzwang, German for "compulsion to move", is when every move makes your position worse and you would pass if
        you could. It decides many endgames.
    - say: Zugzwang is no rule, and ends nothing by itself. You still have legal moves and must play one, whereas in
        stalemate you have none.
    - say: Zugzwang can happen in the middlegame, but rarely, as there is nearly always a harmless move to spare.
    - say: Zugzwang is said "TSOOK-tsvang", and zwischenzug "TSVISH-en-tsook".
    - say: Mutual zugzwang is a position in which whoever has to move is worse off. In the trébuchet, White has a king
        at f5 and a pawn at e4, and Black a king at d4 and a pawn at e5. Whoever moves loses their pawn, and the game.
    - say: Here is a simple zugzwang. White has a king at d6 and a pawn at e7, and Black's king, at e8, blocks the pawn.
        Black would like to pass, but has to play Kf7. Then White plays Kd7, and the pawn promotes.
    - say: To put someone in zugzwang, block their pawns and tie their pieces to defence, then make a waiting move. To
        avoid it yourself, keep a piece free or a spare pawn move in hand. In pawn endings, count each side's spare
        moves.
  diagram:
    fen: 3k4/8/3PK3/8/8/8/8/8 w
    moves: d7
    caption: Black would like to pass. The king's only move is to c7, and then White's king steps to e7 and the pawn
      promotes.

- id: zugzwang.triangulation
  title: triangulation
  names: [triangulation, triangulate]
  answers:
    - say: In triangulation the king takes three moves to return to its square, so that the same position arises with
        the opponent to move.

- id: zwischenzug
  title: the in-between move
  names: [zwischenzug, in between move, inbetween move, intermezzo, intermediate move, zwishenzug, zwischenschach,
    intermediate check, in between check]
  answers:
    - say: A zwischenzug, or in-between move, is a check or threat slipped in before the move that was expected, usually
        a recapture.
    - say: A zwischenzug is a surprise move slipped in before the expected one. Zugzwang is having to move when every
        move hurts.
    - say: In-between moves are easy to miss because we assume that a capture must be answered by a recapture. At each
        step of a trade, stop and look for a check or a bigger threat, for both sides, before you take back.
    - say: >-
        Any forcing move can be an in-between move: a check, a capture or a big threat. Checks work best, as they must
        be answered. Against anything else, your opponent may slip in an in-between move of their own.
    - say: Here is an in-between move. After 1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Bc5 5. Nxc6, Black doesn't take back
        at once but plays Qf6, threatening mate at f2. White has to defend, and Black then takes the knight.
  diagram:
    moves: d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5 Nxd5 Bxd8 Bb4+
    caption: Black has lost the queen, but checks before taking the bishop. White must block with the queen, and Black
      ends a piece up.

- id: perpetual_check
  title: perpetual check
  names: [perpetual check, perpetual, perp, endless check, infinite check, keep checking, keeps checking,
    constant check]
  answers:
    - say: Perpetual check is a series of checks that the king can never escape. It leads to a draw by repetition, so it
        is a way to save a lost game.
    - say: To escape a run of queen checks, walk your king towards your own pawns or pieces for shelter. Best of all is
        to block with your queen so that she gives check or forces a trade. If the checks never run out, your opponent
        can force a draw.
    - say: The queen is by far the best at perpetual check, as she can check from so many directions. Other pieces can
        do it too, such as a rook or a knight, but usually only when the king is hemmed in or they have help.
    - say: >-
        To find a perpetual, keep your queen and look for two checking squares that she can shuttle between. Say Black's
        king is at g8, with just a pawn at g7 for cover: Qe8+ Kh7, Qh5+ Kg8, Qe8+ goes on for ever.
    - say: Perpetual check is common in queen endings because a queen can check from so many directions, and few pawns
        or pieces are left to shelter the king. That is why even an extra pawn or two may not win.
  diagram:
    fen: 6k1/6p1/8/7Q/8/8/qr4PP/7K w
    moves: Qe8+ Kh7 Qh5+ Kg8
    caption: White is a rook down, but the queen checks from e8 and h5 for ever.
