# Castling, en passant and promotion. The format is described in docs/lessons.md.

- id: castling
  title: castling
  names: [castling, castle, castled, casteling, castleing, castlin, caslte, casle, rochade, do the castle move,
    i can castle, you can castle, u can castle, we can castle, he can castle, she can castle, they can castle,
    do a castle move, is the castle move, that castle move, whats the castle move, castle thing with, do a castle,
    do the castle thing, king rook swap, king and rook swap, rook king swap, switcheroo, roque, enroque, rokade, rocade,
    roszada, arrocco]
  answers:
    - say: In castling the king moves two squares towards a rook, and that rook hops to the square the king crossed.
        Neither may have moved before, the squares between them must be empty, and the king may not be in check, cross
        an attacked square or land on one.
      open: [how do i castle, what are the rules for castling, when can i castle,
        what is it called when the king and rook move at once,
        what is the move where the king and rook swap|switch (places), what is the special move with the king and rook,
        how did the king move two squares, my opponent moved two pieces at once what is that,
        what is it when the rook jumps the king, how do i swap the king and the rook,
        what is the special move with the king and the corner piece]
      yes_to: [does castling move two pieces, can the king and rook move at once, is castling a real rule]
    - say: Castling is barred if the king or that rook has ever moved, if a piece stands between them, or if the king is
        in check or would cross or land on an attacked square.
      open: [why cant i castle, when can i not castle, what stops|prevents castling, how do i lose castling]
      yes_to: [must the king and rook be unmoved for castling]
      no_to: [can i castle any time, can i castle in the middle of the board]
    - say: You can't castle while you are in check. If you answer the check without moving the king, you may castle
        later.
      no_to: [can i castle out of check, can i castle (while) in check, can i castle when my king is attacked,
        can i castle to escape check|checkmate, can a king castle under attack,
        can a king castle while (he) is|stands in check]
    - say: The king may not cross an attacked square when castling, or land on one.
      open: [what does castling through check mean]
      no_to: [can i castle if the square my king passes|crosses is attacked, can i castle through check,
        can i castle into check, can i castle through an attacked square,
        can the king move through check when castling, can i castle if the king would land|end in check]
    - say: An earlier check doesn't matter. If the king and that rook have never moved and you aren't in check now, you
        can still castle under the usual conditions.
      yes_to: [can i castle if the king was checked (before) but has not moved, can i castle after (being) (in) check,
        can i castle if i was in check before, can i castle later if i blocked a check,
        can i castle if my king has been checked before, can i castle if the king was in check but never moved,
        can i castle if my king was checked earlier (in) (the) (game) but did not move]
      no_to: [does a check stop me from castling later|forever, does a check permanently stop|remove castling,
        does it matter for castling that my king was in check (before)]
    - say: Once the king has moved you can never castle in that game, even if it goes back to its square.
      yes_to: [must the king be unmoved for castling, does moving the king stop castling,
        do i lose castling if i move my king]
      no_to: [can i castle if the king moved and went back, can i castle if the king moved and came back,
        can i castle if my king has moved, can i castle after the king moves,
        can i castle if the king has moved and gone back (again), can i castle if the king moves back,
        can i castle later if my king captured a (checking) piece, can i castle now that my king moved]
    - say: You can't castle with a rook that has moved, even if it has gone back.
      no_to: [can i castle if my rook has moved, can i castle after the rook moves,
        can i castle if the rook has moved and gone back, can i castle with a rook that went away and came back]
    - say: Castling needs one of your original rooks, still unmoved, so a promoted rook won't do. If one rook has been
        captured, you can castle only with the other.
      open: [can i castle if my rook was captured, can i castle if i lost a rook]
      no_to: [can i castle with a promoted rook, can i castle without a rook, do i need both rooks to castle]
    - say: Moving one rook costs you castling on that side only. You can still castle with the other, if it and the king
        haven't moved.
      yes_to: [can i castle with the other rook (if) (one) (has_moved),
        can i castle on the other side if one rook has moved, if one rook has moved can i castle with the other]
    - say: Only the king's squares have to be safe. You may castle when the rook is attacked, or when it crosses an
        attacked square.
      open: [can i castle (queenside) if b1 is attacked]
      yes_to: [can i castle if my rook is attacked, can the rook move through an attacked square when castling,
        can i castle queenside if the rook passes through attack,
        can i castle if my queen|knight|bishop|pawn is attacked,
        can the rook move through an attacked square in queenside castling]
    - say: Every square between the king and the rook must be empty, so castling never jumps over or captures another
        piece.
      yes_to: [must the squares between (the) (king) (and) (rook) be empty for castling,
        do i have to move the knight and bishop before|first to castle,
        must the squares between the king and rook be empty]
      no_to: [can i castle with a piece|pawn|knight|bishop|rook|queen between (the) (king) (and) (rook),
        can i castle if a piece|pawn|knight|bishop|rook|queen is in the way, can i castle through|jump pieces,
        can i capture (a) (piece) by castling, can i castle on the first move,
        can i castle queenside with a knight|bishop on b1, can i castle if there is a piece in the way]
      open: [what pieces need to move before castling]
    - say: Each player can castle only once in a game, since castling moves the king.
      open: [how many times can i castle]
      yes_to: [can i only castle once]
      no_to: [can i castle twice (in) (one) (game), can i undo|reverse castling, can i uncastle later]
    - say: You can castle on either side, once in a game. Kingside (short), White's king goes to g1 and the rook to f1;
        queenside (long), they go to c1 and d1. Black does the same on the eighth rank.
      open: [what is the difference between kingside and queenside castling, how do i castle queenside|kingside,
        what is long|short castling, where do the king and rook go|end|land when castling, what is big|small castling,
        does the king go to g1 when castling kingside|queenside]
      yes_to: [can i castle on both sides of the board, can both players castle in the same game,
        can i castle on both sides, can i castle queenside|kingside, can i castle with either rook, can black castle,
        can i castle on either side, can i castle in either direction, can i castle if my opponent has castled,
        can i castle on the left]
      no_to: [can i only castle kingside]
    - say: The king always moves exactly two squares in castling, on either side, and the rook lands next to it. They
        don't simply swap places.
      open: [how many squares does the king|rook move when castling]
      yes_to: [does the king (always) move two squares when castling,
        does the rook end|land next to the king after castling]
      no_to: [does the king move three squares when castling (queenside),
        do the king and rook swap|switch places in castling, can i choose where|square my king lands when castling,
        do the king and rook swap|switch places]
    - say: Only the king and a rook can castle.
      open: [which pieces can castle, can i castle with the queen instead of a rook]
      no_to: [can i castle straight|forwards|diagonally, can i castle with the queen|bishop|knight|pawn,
        can the king and queen swap|switch places, can a promoted queen castle]
    - say: Castling counts as one move, a king move. On a real board move the king first, then the rook, with the same
        hand.
      open: [which piece do i move|touch first when castling, do i move the king or the rook first when castling]
      yes_to: [is castling one move, does castling use my turn, do i (have_to) move|touch the king first when castling,
        is castling a king move, does castling count as a move|turn]
      no_to: [is castling two moves, can i move|touch the rook first when castling, can i use two hands to castle]
    - say: Castling tucks the king behind its pawns and brings a rook towards the centre, in one move. In most games it
        is wise to do it within the first ten moves or so.
      open: [what is castling good for, why should i castle, what is the point of castling, when should i castle,
        when is the best time to castle, whats even the point of castling]
      yes_to: [should i castle (early), is castling important]
    - say: Castling is never compulsory, though it is usually a good idea.
      yes_to: [can i win without castling]
      no_to: [do i have to castle, do i have to castle early|before (move) (10)]
    - say: Kingside castling is quicker and usually safer. Queenside puts the rook on a central file at once, but leaves
        the king a little more exposed.
      open: [which side should i castle, is it better to castle kingside or queenside, which castling is better|safer]
    - say: Castling may give check, or even mate, with the rook as it lands.
      yes_to: [can castling give check|checkmate to the enemy king, can castling give check|checkmate,
        can i checkmate by castling, can i give check by castling, can castling put the other|enemy king in check]
    - say: Pawn moves don't affect the right to castle, and nor does the move number. Only the king and the rook must be
        unmoved.
      yes_to: [can i castle if my pawns|queen have moved, can i castle late in the game, can i castle in the endgame,
        can i castle after the queens are traded, can i castle in the endgame if the king and rook are unmoved,
        can i castle if i lost my queen, can i castle at the end]
      no_to: [is it too late to castle, is there a deadline for castling,
        must the pawns (in) (front) be unmoved to castle]
    - say: After castling, the king and the rook move just as they did before, except that you can't castle again.
      yes_to: [can my king|rook move after castling]
    - say: The rook moves two squares in kingside castling and three in queenside castling. The king moves two either
        way.
      yes_to: [does the rook move three squares in queenside castling,
        does the rook move two squares in kingside castling]
    - say: The earliest that you can castle is move four, on the kingside, after moving the knight, a pawn and the
        bishop.
      open: [what is the earliest (move) you can castle, how early can i castle]
    - say: An attack on the king's path stops castling only while it lasts. Once those squares are safe you can castle,
        if the king and rook haven't moved.
      yes_to: [can i castle once the (attacked) square is safe (again)]
    - say: An unmoved king and rook are the first condition for castling. The squares between them must also be empty,
        and the king may not be in check, cross an attacked square or land on one.
      open: [can i castle if the king and rook are unmoved, can i castle if my king|rook is unmoved,
        does it matter for castling that my king was in check if it never moved]
    - say: Your opponent can hold up your castling by attacking a square that your king must cross or land on, and end
        it for good by making your king move.
      open: [how do i stop my opponent from castling, can my opponent stop me from castling]
    - say: A castled king has no special protection. It can be checked and mated like any other, and is free to move
        away.
      no_to: [does castling make my king invincible]
      yes_to: [can my king be checked after castling]
    - say: Castling is an ordinary legal move, open to both players, and it uses up your turn.
      no_to: [is castling cheating, is castling a free move]
    - say: Castling is named after the rook, which was often called the castle.
      open: [why is it called castling]
    - say: On most websites you castle by moving the king two squares towards the rook. Here, just say "castle kingside"
        or "castle queenside".
      open: [how do i castle online, how do i castle on the computer]
    - say: Put off castling when it would take your king into an attack, when the pawns on that side are broken, or when
        something more urgent needs doing. Once queens and most pieces are gone, the king is often better in the centre.
      open: [when should i not castle]
      yes_to: [is castling ever a bad idea]
    - say: Castling grew out of a medieval rule that let the king make one leap. Once the queen and bishop became
        powerful, the king needed a quick way to shelter, and the leap was joined with a rook move.
      open: [why does castling exist, where did castling come from]
    - say: >-
        Castling is meant as a precaution, not an escape, so it is barred when the king is in check. Think of the king
        as walking through each square on its way: it could be caught on an attacked one, so it can't cross that either.
      open: [why cant you castle out of check, why cant you castle through check]
    - say: To get ready to castle kingside, move the knight and bishop out, which takes a pawn move first to free the
        bishop. For the queenside, the queen must move too. Leave the king and that rook where they are.
      open: [how do i prepare to castle, which pieces must move before castling]
    - say: Your opponent's castling doesn't use up or limit yours. Each player decides separately, and you may castle on
        the same side or the opposite one, under the usual conditions.
      yes_to: [can both players castle, can we castle on the same side]
    - say: Having castling rights means that your king and a rook are both still unmoved, so you may castle on that side
        when the way is clear and safe. Moving the king loses both rights; moving or losing a rook loses one.
      open: [what are castling rights, what is the right to castle]
    - say: >-
        Castling can't be reversed: there is no move that puts king and rook back together. They can return by ordinary
        moves, one at a time, but you still can't castle again in that game.
      no_to: [can i uncastle, can castling be reversed]
    - say: Castling can't save you from checkmate, since it is never allowed while in check. If it would be your only
        way out, you are mated.
    - say: In queenside castling the square next to the rook, b1 or b8, must be empty but may be attacked. The king
        never crosses it.
    - say: The queen has no part in castling. She needn't be unmoved or even on the board, though she must be out of the
        way for the queenside.
    - say: There is no deadline for castling. It is legal on any move, even in the endgame or after captures, if the
        king and that rook are unmoved and the way is clear and safe.
    - say: Castling is only ever along your own back rank, from the starting squares. You can't do it up a file, with a
        promoted rook, or elsewhere on the board.
    - say: A square attacked by a pinned piece, a pawn or the enemy king still counts as attacked, so your king can't
        castle across it or on to it.
    - say: Illegal castling is taken back like any illegal move. Under touch-move you must then make another legal king
        move, which may be castling on the other side; if the king has none, play any move.
    - say: When a site won't let you castle, look for an enemy piece, often a distant bishop, that attacks the king or a
        square on its path. Otherwise the king or rook moved earlier and came back, or a piece is still between them.
    - say: If your opponent's king and rook both moved in one turn, or seemed to swap sides, that was castling. It is a
        legal move, not a bug or cheating.
  diagram:
    fen: r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R w KQkq
    moves: O-O O-O-O
    caption: White has castled kingside and Black queenside. Each king moved two squares, and the rook hopped over it.
  exercise:
    fen: r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq
    task: White can castle on one side only. Do it.
    solutions: [O-O-O]
    hint: The black bishop attacks f1, which the king would have to cross on the kingside.
    moral: The king may not cross an attacked square, so only the queenside was open.

- id: en_passant
  title: en passant
  names: [en passant, enpassant, passant, en passent, on passant, en pasant, en pessant, on passont, un passant,
    in passing, ep, e.p., en croissant, french move, french pawn, al paso, passing capture, onpassant, en passe,
    ampassant, take on the pass, capture on the pass]
  answers:
    - say: When a pawn advances two squares and lands right beside an enemy pawn, that pawn may capture it as if it had
        moved only one. This is en passant, and it is allowed on the very next move only.
      open: [my pawn was captured but it was not diagonal is that a bug|glitch,
        why was my pawn captured when it was next to the enemy pawn, my pawn was captured from the side,
        when can i do en passant, how do i capture en passant, what is the special pawn capture|rule,
        what is the rule where a pawn captures a pawn next to it,
        my pawn was captured by a pawn moving behind it what is that, how did a pawn capture my pawn on an empty square,
        why did my pawn disappear|vanish, my pawn moved two squares and was captured by a pawn next to it,
        what is it when a pawn captures a pawn that went past it, how did that pawn capture my pawn sideways,
        how did a pawn capture my pawn without landing on it, what is the weird sideways pawn capture,
        my pawn vanished after i moved it two squares is that a bug, my pawn was captured by going behind it,
        what is the pawn capture with the french name, how can a pawn capture a pawn next to it,
        can a pawn capture one that has gone past it, which pawn is removed in en passant]
      yes_to: [can a pawn capture a pawn that moved two squares (next_to) (it),
        can i capture a pawn that jumps two and lands next to mine, can edge pawns be captured en passant,
        must the pawns be side by side for en passant]
    - say: En passant must be played on the very next move. If you play anything else, the chance to take that pawn this
        way is gone.
      open: [how long do i have to do en passant, why cant i do en passant]
      yes_to: [must en passant be done immediately, can i only do en passant immediately, does en passant expire,
        do i lose en passant if i wait, must i capture en passant immediately]
      no_to: [can i do en passant later, can i save en passant for later, can i capture en passant later,
        can i en passant two turns|moves later]
    - say: Only a pawn can capture en passant, and only a pawn can be captured that way.
      open: [which pieces can do en passant]
      yes_to: [can only pawns (capture) en passant, is en passant only for pawns, can a pawn (capture) en passant]
      no_to: [can a bishop|knight|rook|queen|king (capture) en passant,
        can i capture a bishop|knight|rook|queen|king en passant,
        can a pawn capture a bishop|knight|rook|queen|king en passant, can other pieces do en passant,
        can any piece do en passant]
    - say: En passant is optional, like any capture, unless it is your only legal move.
      yes_to: [can i refuse|ignore en passant]
      no_to: [do i have to (capture) en passant]
    - say: En passant works only against a pawn that has just advanced two squares in one move.
      yes_to: [must the pawn move two squares for en passant, must the (enemy) pawn have just moved two squares]
      no_to: [can i (capture) en passant if the pawn moved (only) one square,
        can i do en passant if the pawn moved one square twice, can i en passant a pawn that made two single steps,
        can a pawn be captured en passant after moving (only) one square]
    - say: >-
        In en passant the capturing pawn goes diagonally to the square that the other pawn skipped, and that pawn is
        removed. It starts from its fifth rank: rank 5 for White, rank 4 for Black.
      open: [where does my pawn go|land|end after en passant, which row does en passant happen on]
      yes_to: [does my pawn move diagonally in en passant, must a pawn be on the fifth rank to (capture) en passant,
        is there a capture where you dont land on the (captured) square]
      no_to: [can en passant happen on any row, can en passant happen anywhere, can i promote with en passant (capture),
        can a pawn capture en passant backwards]
    - say: En passant is a real rule, about 500 years old. It came in with the two-square step, so that a pawn couldn't
        use that step to slip past an enemy pawn. The name is French for "in passing".
      open: [why does en passant exist, who invented en passant, what does en passant mean in french|english,
        why does the rule of capturing en passant exist]
      yes_to: [is en passant a real (rule), is en passant allowed in tournaments, can black|white do en passant,
        is en passant legal, does en passant work online]
      no_to: [is en passant cheating, is en passant a new rule]
    - say: There is no limit on en passant. You may play it each time the chance arises.
      open: [how many times can i do en passant]
      yes_to: [can i do en passant twice (in) (a) (game)]
      no_to: [can i only do en passant once]
    - say: >-
        En passant follows the usual rules about check: it may give check, and it may end a check by taking the checking
        pawn.
      yes_to: [can en passant give check|checkmate, can i use en passant to escape check,
        can i escape check with en passant if it captures the checking pawn]
    - say: It is said roughly "on pass-ON", the French way.
      open: [how do you pronounce|say en passant]
    - say: Like any move, en passant is illegal if it would leave your own king in check.
      no_to: [can i (capture) en passant if it exposes my (own) king, can i do en passant into check]
    - say: If en passant is your only legal move you have to play it, as you can't pass.
      yes_to: [must i play en passant if it is my only (legal) move]
    - say: En passant takes just one pawn. If you have a pawn on each side of it, either may make the capture.
      open: [which of two pawns can capture en passant]
      no_to: [can en passant capture two pawns (at_once)]
    - say: The chance of en passant comes up in only a small share of games. Judge it like any other capture, as it may
        be good or bad.
      yes_to: [is en passant rare]
      open: [is en passant good]
    - say: To avoid en passant, don't use the two-square step to land beside an enemy pawn.
      open: [how do i avoid en passant]
      yes_to: [can i avoid en passant]
    - say: >-
        "Google en passant" is an internet joke. Beginners who meet the rule often think it is a bug or cheating, and
        are told to look it up; the stock reply is "holy hell". Fans also pretend that the capture is compulsory, but it
        isn't.
      open: [what does google en passant mean, why is en passant a meme]
    - say: Here is an example of en passant. White has a pawn at e5, and Black moves a pawn from d7 to d5, beside it. On
        the next move only, White's pawn may go from e5 to d6, and the black pawn at d5 is taken off.
      open: [give me an example of en passant, show en passant with squares]
    - say: To play en passant on a website, move your pawn diagonally to the empty square behind the enemy pawn, not on
        to the pawn itself. If that is refused, their pawn hasn't just moved two squares to land beside yours, or your
        king would be in check.
      open: [how do i do en passant online, why wont en passant work]
    - say: >-
        En passant catches a pawn as it passes, so it must be played at once. Only pawns get it because they can't go
        back: a pawn that was passed would lose its chance for good, while other pieces can give chase.
      open: [why must en passant be immediate, why can only pawns do en passant]
    - say: The earliest possible en passant is on move three, as your pawn needs two moves to reach its fifth rank. One
        example is 1. e4 a6 2. e5 d5 3. exd6.
      open: [what is the earliest en passant, how soon can en passant happen]
    - say: If a pawn moved diagonally to an empty square and your pawn beside it vanished, that was en passant, not a
        bug or cheating. Your pawn had just stepped two squares, and was taken as if it had moved one.
    - say: If en passant would capture the checking pawn and leave your king safe, it isn't checkmate. Likewise it isn't
        stalemate while an en passant capture is legal.
    - say: En passant never captures two pieces or promotes. The square where your pawn lands is always empty, since the
        enemy pawn has just crossed it, and it is on your sixth rank.
    - say: For en passant it doesn't matter how or when your own pawn reached its fifth rank. It must simply be there
        already when the enemy pawn steps two squares to land beside it.
    - say: En passant applies in every standard game, whether or not your opponent has heard of it. It needs no
        agreement or warning beforehand.
  diagram:
    fen: 4k3/3p4/8/4P3/8/8/8/4K3 b
    moves: d5
    reach_of: e5
    caption: Black's pawn has just gone from d7 to d5. White's pawn may capture it by moving to d6, the square it
      skipped.
  exercise:
    fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6
    task: Black's pawn has just advanced two squares. Capture it en passant.
    solutions: [exd6]
    hint: Move diagonally to the square that it skipped.
    moral: The white pawn lands behind the black one, which leaves the board.

- id: promotion
  title: promotion
  names: [promotion, promote, queening, queen a pawn, upgrade, turn into, turns into, turned into, become, became,
    transform, convert, change into, changes into, evolve, crowned, kinged, coronation, crowning, crown a pawn,
    crown my pawn, turn a pawn into, turn my pawn into, turn it into, level up, conversion, transformation,
    pawn to a queen]
  answers:
    - say: A pawn that reaches the far rank is at once replaced by a queen, rook, bishop or knight of its colour, as you
        choose. Nearly everyone takes a queen.
      open: [what do i get if my pawn gets to the other side, do all pawns promote or only some,
        what happens when a pawn reaches the other side, what happens when a pawn reaches the end,
        how do i promote a pawn, what is it called when a pawn reaches the other side,
        how do i get a second|another|new queen, what can a pawn promote to, which pieces can i promote to,
        how does a pawn become a queen, what are my choices on the last rank, how do i change a pawn to another piece,
        what is it called when you swap a pawn for a better piece, what happens if i get a pawn to the other side,
        my pawn got to the end now what]
      yes_to: [can any pawn promote, can black (pawns) promote, can a pawn become a queen,
        does a pawn become a queen at the other side, can (all) pawns promote,
        do i get a queen when my pawn reaches the other side, can i turn my pawn into a queen, can both players promote]
    - say: You may choose a queen, rook, bishop or knight. It doesn't have to be a queen.
      open: [who chooses the promotion (piece)]
      yes_to: [can a pawn promote to a knight|rook|bishop, can i choose what (piece) to promote to,
        can i promote to something other than a queen, can i turn a pawn into a knight|rook|bishop,
        can i promote to a knight|rook|bishop]
      no_to: [must a pawn promote to a queen, can i only promote to a queen, does a pawn automatically become a queen,
        must i choose a queen, can my opponent choose my promotion piece]
    - say: A pawn can't become a king, or a piece of the other colour. The choices are your own queen, rook, bishop or
        knight.
      no_to: [can i promote to a king, can a pawn become a king, can i turn my pawn into a king,
        can i have two|another kings, can i promote to the other colour, can a pawn promote to any piece,
        can my pawn be a king, can i get any piece at the other side]
    - say: Promotion is compulsory. A pawn that reaches the last rank can't stay a pawn, and the change is part of the
        same move.
      open: [can a pawn promote to a pawn, who chooses when to promote]
      yes_to: [must a pawn promote (at) (the) (other_side), does promotion happen immediately,
        does promotion happen in the same move, does the pawn leave the board when it promotes, must i promote,
        must i change the pawn at the other side]
      no_to: [can it stay a pawn, can i leave my pawn as a pawn (at) (the) (other_side),
        can a pawn stay a pawn at the other side, can i refuse|skip promotion, can i promote later,
        can i choose not to promote, does promotion take another|extra turn, can i choose the promotion piece later]
    - say: Promotion isn't limited to pieces that have been captured. You can have two queens, or in theory nine, and
        likewise extra rooks, bishops or knights.
      open: [how many queens can i have, how many times can i promote, how many pawns can i promote,
        what is the maximum number of queens, what if my queen is still on the board]
      yes_to: [can i have two|three|nine|another queens (at_once), can i promote if my queen is still alive,
        can i have three rooks|knights|bishops, can i promote two pawns, can i promote twice,
        can i have two bishops on the same colour, can i promote to a second|another queen|rook|knight|bishop,
        can i have two bishops on the same colour by promotion, can i get a second queen while the first is alive]
      no_to: [is there a limit on how many queens i can have, must i have lost my queen to promote,
        must i have lost a piece to promote (to) (it), can i only promote to a piece i have lost,
        can i only promote to a captured piece, must my queen be captured (first) to promote,
        is there a limit on queens, am i limited to one queen, is there a limit on promotions (per) (game),
        can i only promote once, can i only choose a captured piece when i promote, is a second queen cheating,
        do i only get back pieces i lost when i promote]
    - say: You can get a queen again, or a rook, bishop or knight, by promoting a pawn. It is a new piece, and appears
        on the square where the pawn arrived.
      open: [how do i get my queen back, how do i get back my (captured) queen,
        where does the new|promoted queen|piece go|start, can i rescue a lost piece with a pawn]
      yes_to: [can i get my queen back (after) (it) (is) (captured), can i get back my queen,
        can i get back a piece if my pawn reaches the other side, can i get my rook|knight|bishop back with a pawn]
      no_to: [does the promoted queen go back to her starting square, does the new queen go back to the starting square,
        must a promoted pawn go back to the starting square]
    - say: The new piece works at once, so promoting can give check or mate. It can't move until your next turn, and it
        can be captured before then.
      open: [can a pawn move after reaching the other side]
      yes_to: [can promotion give check|checkmate, can a promoted queen|piece|pawn be captured (immediately),
        can the new queen be captured (immediately), can the new queen give check (immediately),
        can they capture my new queen]
      no_to: [can the new|promoted queen|piece move immediately]
    - say: A pawn promotes however it reaches the last rank, by a step or by a capture.
      yes_to: [can a pawn promote by capturing, can i capture and promote at once]
    - say: If there is no spare queen, stop the clock and ask for one. In a friendly game an upside-down rook will do,
        but in a tournament it counts as a rook.
      open: [what if there is no spare queen, what do i use for a second queen,
        can i use an upside down rook as a queen, my set has one queen what do i use for the second]
    - say: A promoted piece is exactly like any other of its kind. It keeps nothing of the pawn, and moves backwards as
        freely as the original.
      yes_to: [can a promoted pawn|queen move backwards, is a promoted queen the same as a queen,
        does a promoted queen move like a queen, does a promoted piece move like a normal one]
    - say: >-
        A pawn promotes only on the last rank: rank 8 for White and rank 1 for Black. Any file will do, and the choice
        of piece is the same on all of them.
      open: [which row does a (black) pawn promote on, which row must a black|white pawn reach,
        where does a pawn promote]
      no_to: [can a pawn promote on the seventh|7th rank, can a pawn promote before the last rank,
        does it matter which column the pawn promotes on]
      yes_to: [can i promote on any column]
    - say: A promotion is final. The new piece can't be changed later, or turn back into a pawn.
      no_to: [can a promoted queen|piece turn back into a pawn, can i change a promoted piece|queen (later),
        can a promoted piece promote again]
    - say: A pawn may promote on an attacked square, though the new piece can then be taken.
      yes_to: [can a pawn promote on an attacked square]
    - say: You may promote while in check only if that move ends the check, by blocking it or by capturing the attacker.
      open: [what if i promote while in check]
      yes_to: [can i promote to block|escape a check]
    - say: A pawn can't promote straight ahead on to an occupied square. It has to wait, or capture diagonally.
      no_to: [can a pawn promote if the square is occupied|blocked,
        can a pawn promote by moving straight to an occupied square]
    - say: Promotion is a little like being crowned in draughts, but the pawn leaves the board and a queen, rook, bishop
        or knight takes its place.
      open: [is promotion like (in) checkers, can a pawn move backwards after promotion like in checkers,
        do pawns get kinged like in checkers]
    - say: A promotion costs nothing but the pawn. You don't hand over another piece, or need to have lost one.
      open: [what does promotion cost, do i have to give up another piece to promote]
    - say: >-
        One side can have at most nine queens, or ten rooks, ten bishops or ten knights: those that it starts with, plus
        eight promoted pawns. In real games even a third knight or rook is very rare.
      open: [how many knights can you have, what is the most rooks you can have]
    - say: Promotion rewards a pawn for crossing the board, like a soldier raised to officer. Without it a pawn would be
        stuck at the far end, and many endgames could never be won.
      open: [why do pawns promote, why does promotion exist]
    - say: To promote on a real board, take the pawn off and put the new piece on the promotion square, with one hand,
        before you press the clock. You needn't push the pawn there first. The choice is final once the new piece
        touches the square.
      open: [how do i promote on a real board, how do i swap the pawn for a queen]
    - say: >-
        Any number of your pawns may promote, on the same square or on different ones. A square isn't used up: it only
        has to be empty again before the next pawn steps straight on to it.
      yes_to: [can two pawns promote on the same square, can i promote more than once]
    - say: Only pawns promote. A rook, knight, bishop or queen that reaches the far side stays what it is, and earns you
        nothing.
    - say: The new piece goes on the very square where the pawn reached the last rank. You can't put it on its starting
        square or anywhere else.
    - say: Changing a pawn that reaches the far side into another piece is called promotion, or queening when you choose
        a queen.
    - say: >-
        The pawn's owner chooses the new piece, freely. Your opponent has no say, and nor does the file: a pawn in the
        corner needn't become a rook.
    - say: A pawn needn't survive a turn on the last rank, or wait for a piece to be captured. It is replaced as it
        arrives, in that same move, before your opponent can reply.
    - say: A pawn one step from the last rank may stay there as long as you like. You have to advance it only if you
        have no other legal move.
    - say: Under FIDE rules an upside-down rook is just a rook, whatever you call it, so moving it diagonally is
        illegal. Pause the clock and ask for a queen. Friends may agree to let it stand for one.
    - say: In a tournament, leaving a pawn on the last rank and pressing the clock counts as an illegal move, and the
        pawn is replaced by a queen. In a friendly game, just name the piece and put it on.
    - say: A promoted bishop travels on the colour of its promotion square, even if you already have a bishop of that
        colour. Two on one colour is legal.
  diagram:
    fen: 8/4P3/8/8/8/2k5/8/6K1 w
    moves: e8=Q
    caption: The pawn has stepped from e7 to e8 and become a queen.
  exercise:
    fen: 8/1P6/8/8/8/5k2/8/7K w
    task: Promote the pawn to a queen.
    solutions: [b8=Q]
    hint: Push it to the last rank and name the piece.
    moral: One pawn has become the strongest piece on the board.

- id: promotion.underpromotion
  title: underpromotion
  names: [underpromotion, underpromote, under promotion, under promote]
  answers:
    - say: Underpromotion is choosing a knight, rook or bishop in place of a queen. A knight may give a check or fork
        that a queen can't, and a rook can avoid stalemate.
      open: [why would you choose a knight|rook|bishop instead of a queen,
        why would you promote to a knight|rook|bishop, why not always promote to a queen,
        when should i not promote to a queen, what should i promote to]
      no_to: [is a queen always the best promotion]
    - say: Most sites show a menu of four pieces when your pawn reaches the last rank. If you always get a queen without
        being asked, turn off the setting called "auto-queen" or "always promote to queen".
      open: [how do i turn off auto queen, how do i underpromote online]
  diagram:
    fen: 8/2q1P1k1/8/8/8/8/P7/7K w
    moves: e8=N+
    caption: By becoming a knight, the pawn attacks the king and the queen at once.
  exercise:
    fen: 8/2q1P1k1/8/8/8/8/P7/7K w
    task: White to play. Promote so as to win the black queen.
    solutions: [e8=N+]
    hint: Which piece would give check from e8?
    moral: The new knight forks king and queen.
