# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: My opponent sacrificed a bishop on the pawn beside my king, with check, and nothing's backing it up. I'm allowed to take it with the king, yes?
    yes: I was surprised when a friend's king marched over and captured my rook in the endgame. I'd left it unguarded. Is a king really able to do so?
    yes: We're a group of parents learning alongside our kids, and none of us is sure whether the king can take. Can he?
    yes: The instruction leaflet lists how each piece captures, but skips the king. Does he capture?
    yes: I had two options when checked, run or take the unprotected checker with my king. Is the second one really legal?
    yes: My chess timer app has a rules page that doesn't mention it. Are kings able to capture enemy pieces?
    no: My daughter was told by her opponent that her king couldn't capture an undefended knight. Was that right?
    yes: king take piece ok?
    yes: is king capture a thing
    yes: can a king destroy a piece
    yes: can the king strike
    yes: can kings take other pieces out
    yes: does king kill in chess
  "The king can't take a protected": |
    no: My opponent sacrificed a bishop on the pawn beside my king, with check, and his knight is covering that square. Am I allowed to take it with the king?
    no: We're a group of parents learning alongside our kids. If a piece is defended, may the king still capture it?
    yes: My friend defended his rook with a pawn and said "now your king can't touch it". Is that how it works?
    no: I'd be up a whole rook if my king could take, but there's a bishop in the far corner eyeing that square. Any chance that it's legal?
    yes: My daughter was told by her opponent that her king couldn't capture a defended knight. Was that right?
    no: king take defended ok?
    no: can king kill guarded horse
    no: can a king capture a backed up piece
  "Two kings can never stand": |
    no: The instruction leaflet doesn't say if the kings can be next to each other. Can they?
    no: My friend's plan for winning was to bring his king alongside mine and take it next move. Does that plan work?
    yes: When my king got close to his, some of the dots disappeared from the squares between them. Is that because kings can't be adjacent?
    no: king touch king
    no: kings together allowed
    no: can king attack king
  "If your opponent leaves their": |
    no: My son moved his knight and opened his king to my bishop without noticing. I took the king and he cried. Did I play by the rules?
    yes: In a tournament, if my opponent stays in check, should I stop the clock and point it out instead of taking the king?
    no: My daughter missed a check, and her opponent took her king and was given the win. Was that right?
  "A king can capture a queen": |
    yes: I got greedy and took the pawn beside his king with my queen, all alone. Is he allowed to take her with the king?
    no: He took the pawn beside my king with his queen, and a knight's covering her. Am I allowed to take her with the king?
  "The king is never captured.": |
    no: The leaflet says the object is to "capture the king". Do you literally do that?
  "A king with no safe square": |
    king trapped rule
  "If you put or leave your": |
    moved into check by mistake

castling:
  "You can't castle while you": |
    no: He checked me just as I was about to castle, which was annoying. Can I go ahead and castle anyway?
    yes: I left castling too late, and now there's a rook checking me down the middle. Is it right that I can't castle until that's sorted?
    yes: My daughter was told by her opponent that she couldn't castle as she was in check. Was that right?
    no: castling from check
    no: castling as check escape
  "The king may not cross an": |
    no: He put his bishop on a6 just as I was about to castle short, and it sees f1. Can I go ahead anyway?
    yes: The leaflet says the king may not "pass through check". Does that mean an attacked square on the way blocks castling?
    no: castle crossing attacked square
    no: castle landing in check
  "An earlier check doesn't": |
    yes: He checked me just before I could castle, so I blocked with my knight. Can I go ahead and castle next move?
    no: The leaflet says that the king "must not be in check" to castle. Does that include having been in check earlier?
    no: My daughter was told by her opponent that she couldn't castle as she'd been in check earlier. Was that right?
    yes: castle if checked earlier
  "Once the king has moved you": |
    no: He checked me just before I could castle, so I stepped my king aside. Can I step back and castle later?
    no: castle king moved
  "Only the king's squares have": |
    yes: He attacked my rook just as I was about to castle with it. Can I go ahead anyway?
    yes: castle rook attacked
  "Every square between the": |
    no: He put a knight between my king and rook just as I was about to castle. Can I go ahead anyway?
  "You may castle on the move": |
    yes: He attacked my queen just as I was about to castle. Am I legally able to go ahead anyway?
  "Each player can castle only": |
    no: castle twice
  "Long castling, on the queen's": |
    long castling rules

pawn:
  "A pawn never moves or captures": |
    no: The leaflet says pawns capture diagonally but doesn't say which diagonals. Do the backward ones count?
    no: My pawn ran past his bishop, and now the bishop's just behind it at an angle. Is it still a target?
    no: pawn capture backwards
  "A pawn captures one square": |
    no: I marched my pawn straight at his rook and expected to take it when I got there. Can I?
    yes: The leaflet says pawns "capture obliquely". Does that mean that they take diagonally rather than straight?
  "Each pawn may advance two": |
    yes: The leaflet says "on the first move a pawn may advance two squares". Does that mean each pawn's own first move?
    no: The leaflet says "on the first move a pawn may advance two squares". Does that mean only the first move of the game?
  "A pawn with any piece directly": |
    no: My pawn hasn't moved, there's a piece on the square in front and the one after that is empty. Can it go two?
    no: My pawn hasn't moved, the square in front is empty, and there's a piece on the one after. Can it still go two?
  "A pawn can capture any enemy": |
    yes: He left his queen diagonally in front of my pawn. It feels too good to be true. Can a pawn take her?
  "A pawn never moves sideways.": |
    no: pawn sideways
  "A pawn goes diagonally only": |
    no: pawn diagonal no capture
  "Once a pawn has moved, it": |
    no: pawn 2 squares after moving

promotion:
  "Promotion isn't limited to": |
    yes: The leaflet says that a pawn may be exchanged for "any piece". Does that include a queen when I still have mine?
    yes: He's about to promote and hasn't lost anything but pawns. I told him there's nothing for him to get. Can he still have a queen?
    no: My daughter was told by her opponent that she couldn't have a second queen. Was that right?
  "A pawn can't become a king,": |
    no: The leaflet says that a pawn may be exchanged for "any piece". Does that include a king?
  "You may choose a queen, rook,": |
    yes: I queened out of habit and it was stalemate. Could I have picked a rook instead?
  "Promotion is compulsory. A": |
    no: The leaflet says that a pawn "may" be promoted. Does that mean that I can choose not to?
    yes: promotion mandatory
  "Only pawns promote. A rook,": |
    no: rook promotion
  "If there is no spare queen,": |
    no second queen piece

stalemate:
  "A king that is trapped but": |
    I did the thing where you follow the king with your queen a knight's move away, all the way into the corner, and then it said stalemate. What went wrong?
    I took his last pawn, which I thought was tidy, and the game ended at once as a stalemate with his king stuck. Why's that not a win?
    He had a king in the corner and I had a pawn about to queen with my king right behind. I pushed, and it said stalemate. Why didn't I win?
  "It is stalemate only if no": |
    yes: His king has no squares, and I'm nervous. He does have a bishop that can move. So it won't be stalemate yet?
    no: stalemate other pieces can move
  "Stalemate is a draw, however": |
    no: At my son's school they give the win to whoever has more pieces in a stalemate. Is that the real rule?
    yes: My daughter had two queens and left the other king with no moves and no check, and the helper said that it's a draw. Was that right?
  "Stalemate is a draw because": |
    I've accepted that stalemate is a draw, but I'd love to understand what the people who made the rule were thinking.
  "A stalemated player doesn't": |
    no: stalemate pass turn

check:
  "You may never put your own": |
    no: My king wants to run, and there's a square that his bishop covers but he hasn't noticed. Can I sneak there?
  "A check must be answered": |
    no: He checked me, and I'd rather resign than move my king, but failing that, may I simply make a different move?
  "You don't have to say \"check\".": |
    no: The leaflet says "it is customary to say check". Does that make it compulsory?
    no: My daughter was told off by her opponent for breaking the rules by not saying check. Was that right?
  "The king doesn't have to": |
    yes: The leaflet says the king "must get out of check". Does putting another piece in the way count?
  "A check counts whether or": |
    forgot to say check
  "You can't answer a check": |
    no: checkmate while in check
  "Both kings can never be in": |
    both kings in check

checkmate:
  "It isn't mate while any way": |
    no: The leaflet says that it's checkmate when the king can't move out of check. So if he's stuck but I can block, is it mate?
  "There is no checkmate without": |
    no: The leaflet says you win by trapping the king. He's trapped but not attacked. Have I won?
  "Any piece but the king can": |
    yes: checkmate with pawn
  "Checkmate stands whether or": |
    missed checkmate both players

en_passant:
  "When a pawn advances two": |
    The leaflet has a paragraph about capturing "in passing" that I've read five times without understanding. What's it saying?
  "En passant is a real rule,": |
    yes: My daughter's opponent took her pawn en passant and the helper allowed it. Was that right?
  "En passant must be played": |
    yes: en passant next move only
  "Only a pawn can capture en": |
    no: en passant bishop
  "En passant needs all of these:": |
    en passant when allowed

draws:
  "A sudden draw when you were": |
    My opponent was down to a king and a couple of stuck pawns, I made a move, and the game ended level. I didn't catch the message. What was it likely to be?

clocks:
  "If your time runs out but": |
    yes: My daughter's clock ran out, but the other child had only a king left. The helper said that it's a draw. Was that right?
  "A single pawn is enough to": |
    yes: My daughter's clock ran out, and the other child had only a king and one pawn. The helper said that she lost. Was that right?
  "Material doesn't decide a": |
    yes: My daughter's clock ran out while she was a queen ahead, and the other child had a rook. The helper said that she lost. Was that right?
    lost on time while winning

insufficient_material:
  "A king with one bishop, or": |
    yes: My daughter had a king and a bishop against a king, and the helper stopped the game as a draw. Was that right?
  "A king with a queen or a": |
    no: My daughter had a king and a rook against a king, and the helper stopped the game as a draw for lack of material. Was that right?

fifty_moves:
  "There is no rule that a lone": |
    no: My daughter had a queen against a king, and the helper counted twenty moves and called it a draw. Is that the official rule?

touch_move:
  "In a serious game, if you": |
    yes: My daughter picked up her queen at a tournament, put it back, and the helper made her move it. Was that right?
  "Touch-move covers only deliberate": |
    no: My daughter's sleeve caught a pawn at a tournament, and her opponent made her move it. Was that right?
  "A move is final once you": |
    hand off piece rule

turns.illegal_move:
  "One illegal move doesn't": |
    no: My daughter moved into check once at a tournament, and her opponent said that she'd forfeited. Was that right?
  "If a check went unnoticed,": |
    unnoticed check

repetition:
  "The whole position has to": |
    no: My daughter's opponent moved his king back and forth three times while she pushed a pawn, and he claimed a draw. Was that right?
  "Checking again and again": |
    repeated checks rule

objective:
  "Points are only a guide to": |
    no: My daughter checkmated her opponent, but he said he'd won as he had more points. Was that right?
  "Losing every other piece": |
    only king left

turns:
  "Moving two pawns on the first": |
    no: two pawns first move

capturing:
  "Capturing is your choice,": |
    no: forced capture chess
  "You can never capture your": |
    no: capture own piece

queen:
  "The queen can't jump. She": |
    no: queen jump

knight:
  "The knight is the only piece": |
    yes: knight jump over enemy
