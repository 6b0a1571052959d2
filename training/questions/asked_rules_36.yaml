# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: I'm making a chess game for a school project. Should the king be able to capture adjacent enemy pieces that aren't defended?
    yes: My granddad never takes with his king and says it's beneath a king's dignity. Is it actually allowed, though?
    yes: There's a pawn and a bishop next to my king. The bishop has no defender. Is the king allowed to take the bishop?
    yes: can my king hit a piece
    yes: king can attack ya or no
    yes: can the king take out enemies
    yes: can king capture checking rook
    yes: kings allowed to eat pieces
    yes: can you capture with the king in chess
  "The king can't take a protected": |
    no: I'm making a chess game for a school project. Should the king be able to capture a piece when the square is attacked by another enemy piece?
    no: There's a pawn and a bishop next to my king. The pawn is defended by the bishop. Is the king allowed to take the pawn?
    yes: My opponent stared at my rook next to his king for ages, and then resigned. It was guarded by my other rook. Was he really unable to take it?
    no: can king capture supported rook
    no: king eat guarded piece
    no: can king take if it puts him in check
  "Two kings can never stand": |
    no: I'm making a chess game for a school project. Should the program allow a king to move adjacent to the other king?
    no: On a birthday cake they've put the two kings right next to each other as a checkmate. Could that happen in a real game?
    no: king beside king
    no: king checkmate king
    no: king kill king possible
  "The king is never captured.": |
    no: I'm making a chess game for a school project. Should the game end when a king gets captured?
  "A king with no safe square": |
    My king's been unable to move for the last ten turns since it's wedged behind pawns, and my friend keeps saying that I'm nearly stalemated. Does a stuck king matter?
  "If you put or leave your": |
    yes: At her first tournament my daughter moved into check and burst into tears, thinking she'd lost. Does she just get to play a different move?
  "A king can capture a queen": |
    yes: king kill queen
    yes: king eat queen
    no: king take protected queen

castling:
  "You can't castle while you": |
    no: I've seen people castle when their queen is attacked, so I assumed that you can do it when your king is attacked too. Can you?
    no: My opponent was in check, castled, and said that the rook now blocks the check so it's fine. Is it fine?
    no: castle in check
  "The king may not cross an": |
    no: My opponent castled and I'm fairly sure my knight was covering the square that his rook ended up on. Should that have been allowed?
    yes: I put my rook on the open f-file just by luck, and he complained that now he can't castle. Does my rook really stop him?
  "An earlier check doesn't": |
    yes: My opponent castled on move 14 though I'd checked him on move 6 and he'd blocked. I've been stewing over it for days. Was it legal?
    yes: castle after check blocked
  "Once the king has moved you": |
    no: My opponent's king went on a little trip to d7 and back. Later he castled, and I wasn't confident enough to object. Was that legal?
  "Only the king's squares have": |
    yes: I attacked his rook specifically to stop him castling, and he castled anyway, moving the rook out of danger. Is he allowed to do that?
  "You can't castle with a rook": |
    yes: I forced his rook to move to g8 and later it went back. Have I stopped him castling on that side for good?
  "Every square between the": |
    no: I sneaked a bishop onto the square between his king and rook. He castled and took it off the board as part of the move. Can he?
  "Each player can castle only": |
    yes: My son wants to castle every few moves as he thinks it's fun. Is it really limited to once?
  "Castling is barred if the": |
    castling not allowed when

en_passant:
  "En passant must be played": |
    yes: I pushed my pawn two squares next to his, and he didn't take. Can I now relax, with the en passant gone for good?
  "En passant works only against": |
    yes: If I move my pawn just one square so that it ends up next to his, am I safe from the French capture?
    no: His pawn was already on the fourth row when mine came up alongside. I took it in passing, and he said no. Could I?
  "Only a pawn can capture en": |
    no: My knight hopped to the square beside his pawn on the fifth rank, and he took it by moving behind it, saying en passant. Is that legal?
  "En passant is a real rule,": |
    yes: I've played for fifty years and never met this en passant business until I went online. Has it always been a proper rule?
    en passant why
  "If a pawn moved diagonally": |
    no: I've got a screenshot where a pawn takes another pawn on an empty square. I want to send it to the developers. Is it a bug?
  "En passant is optional, like": |
    no: en passant forced

promotion:
  "Promotion isn't limited to": |
    yes: My opponent promoted and took a queen from the next table's set, so now he has two. I thought that you could only use your own captured pieces. Is it allowed?
    no: I always avoided promoting until my queen had been traded off, since I believed you can't have two. Was that necessary?
    yes: two queens same side
    yes: 3 queens legal
  "You may choose a queen, rook,": |
    yes: My son loves the horses and wants all of his pawns to become horses. Is he allowed to pick that?
    promotion choices
  "Promotion is compulsory. A": |
    yes: I pushed my pawn to the last rank and every piece that I could choose gives stalemate. Am I forced to pick one?
  "A pawn promotes however it": |
    yes: His rook's in the corner and my pawn is one step away diagonally. If I take it, do I get a queen as well as the rook?
  "The new piece works at once,": |
    yes: My pawn will promote on the same row as his king with nothing between. Will that be check the moment the queen goes down?
  "If there is no spare queen,": |
    We both promoted and neither of us has lost a queen, so we're two pieces short. What do people do?
  "You can get a queen again,": |
    yes: My daughter cries when she loses her queen. Can I honestly tell her that there's a way to get one back?
    get queen back

stalemate:
  "Stalemate is a draw, however": |
    no: My opponent had no moves and wasn't in check, and he resigned in the chat, but the site had already put 1/2. Shouldn't I have had the win for stalemating him?
    yes: I was losing horribly and suddenly couldn't move, and the app said stalemate. Did I really get away with a draw?
  "It is stalemate only if no": |
    yes: I've got his king frozen and I'm worried about stalemate, but he still has a pawn that can run. Am I safe as long as the pawn can move?
  "Blocked pawns and pinned": |
    yes: His only piece besides the king is a knight that's pinned by my rook, and the king has no squares and isn't in check. Is that stalemate?
  "A stalemated player doesn't": |
    no: My daughter had no move, so I told her to take my turn while she waited. We made it up. Is there any rule where play continues?
  "In both, the player has no": |
    I'm coaching under-eights and they put their hands up for "checkmate" when it's stalemate all the time. What's the clearest way to state the difference?
    checkmate stalemate difference
  "To avoid stalemate, ask before": |
    no more stalemates how

check:
  "You may never put your own": |
    no: My opponent's rook controls the whole row in front of my king. I'd like to step onto it for one move only, on my way across. Can I?
    no: can king move to attacked square
    no: walk into check
  "A check must be answered": |
    no: We were both beginners, and she said that she'd rather lose her king than her queen, so she moved the queen while in check. Is that a choice she gets?
    no: ignore check
    yes: must escape check
  "You don't have to say \"check\".": |
    no: My opponent in a school match demanded that I take my move back since I hadn't said check. Was he entitled to, do I have to say it?
    no: must say check
    no: saying check mandatory
  "The king doesn't have to": |
    yes: I was checked down an open file, and moved my bishop in front of the king. The other parent watching said that it's not allowed. Is it allowed?
  "A check from a knight or": |
    no: A knight is checking my castled king over the top of the pawns. I have a rook and queen nearby. Can either get in the way?
  "Only a king can be in check.": |
    no: My opponent said "check" and I looked at my king, but he meant my queen. Is that a correct use, can queens be checked?
  "You may answer a check with": |
    yes: He checked, I blocked with my queen, and my queen now checks him and it's mate. He says you can't win straight from being in check. Can you?
  "While in check you may capture": |
    yes: I'm in check from a rook, and my king can take a loose pawn on a square that's off the rook's line. Is that a legal way out?

checkmate:
  "Mate can come at any moment,": |
    yes: I got mated on move five without ever having been in check before. Can it really happen that suddenly?
  "Any piece but the king can": |
    yes: The only checking move I have is with a pawn, and it would leave his king no way out. Is a pawn good enough to win with?
  "Checkmate ends the game at": |
    yes: I was way ahead, with an extra queen, and he mated me on the back row with his last rook. Is that it, he wins outright?
  "There is no checkmate without": |
    no: His king can't move and he has no other pieces, but I'm not attacking him. My dad says that's as good as checkmate. Is it checkmate?
  "In check the king is attacked": |
    check checkmate difference

pawn:
  "A pawn never moves or captures": |
    no: My opponent's pawn was about to be captured, so she moved it back one square, saying that it's allowed once per game. Is it?
    no: pawn retreat
    no: pawn reverse move
  "A pawn captures one square": |
    yes: I put my king's rook diagonally in front of his pawn without thinking and he took it. Do pawns really hit those squares rather than the one ahead?
    pawn attack pattern
  "Each pawn may advance two": |
    yes: We're on move forty and I've a pawn that has never moved. Going two squares would win me the race. Am I still allowed?
    pawn first move two squares
  "A pawn may capture on its": |
    yes: His queen came down and took my knight, landing diagonally in front of a pawn that's still on its starting square. Can that pawn take her right away?
  "A pawn's two-square step can": |
    no: My son believes that because pawns can go two on their first move, they can also take from two away on the first move. Can they?
  "A pawn with any piece directly": |
    yes: My own knight is sitting in front of my c-pawn. Do I have to move the knight before that pawn can advance at all?

objective:
  "Walking your king to the": |
    no: In the version we played at summer camp, a king that reached the far side became a queen. Is there anything like that in real chess?
  "Losing every other piece": |
    yes: I'm down to only my king, and my opponent says that I have to stop playing. Am I allowed to carry on?
  "You win by checkmate, however": |
    no: My son takes every last pawn before he'll try for mate, as he thinks that it doesn't count otherwise. Does he need to?

draws:
  "A king that keeps running": |
    I have two bishops and a king and no idea how to mate, and he's just wandering about with his king. How long before the site ends it?
  "You never have to accept": |
    yes: In a tournament my opponent offered a draw and looked offended when I just played a move. Was I allowed to decline that way?
  "Having equal pieces, or no": |
    no: We've each got a bishop and four pawns and it looks dead even. Does the game automatically count as drawn?

repetition:
  "The whole position has to": |
    no: I gave check from the same square three times, but his king was on a different square each time. Is that threefold?
  "The three occurrences need": |
    yes: We had the same position on moves 31, 35 and 43, with other things tried in between. Can I claim a draw?
  "Checking again and again": |
    no: I'm winning, but she keeps checking me with her rook, and there's no shelter. Can I make her stop?

fifty_moves:
  "It means fifty moves by each": |
    no: My daughter's game went past move 50 and her opponent claimed a draw, although they'd been capturing all along. Was he right?
  "Any capture or any pawn move,": |
    yes: I'm trying to win rook and pawn against rook and it's taking ages. Does each pawn step buy me another fifty moves?

insufficient_material:
  "If the game ended in a draw": |
    I gave up my last pawn to win his rook, leaving me with a bishop against nothing, and thought I was winning. The game ended on the spot. What happened?
  "Two knights can't force mate": |
    no: I underpromoted for fun and now have two knights against a lone king. Can I still force the win?
  "The game is drawn at once": |
    insufficient material meaning

clocks:
  "If your time runs out but": |
    yes: I have ten seconds and can't mate in time, but I can grab his last pawn. If I do, and then flag, is it a draw?
  "Running out of time against": |
    no: I lost all my pieces and then my clock ran out. I've heard that a lone king on timeout is a draw. Does that apply to me, when he had a queen?
  "Friendly games need no clock,": |
    yes: My father spends fifteen minutes on a move when we play without a clock. Is he technically allowed to take as long as he wants?
  "If your time runs out you": |
    lose on time rule

turns:
  "Moving two pawns on the first": |
    no: Growing up in the Philippines we always began with two pawn moves in a row. Is that allowed in tournaments?
  "White always makes the first": |
    no: We tossed a coin and I won, but I had the black pieces. Do I get to move first?

capturing:
  "Capturing is your choice,": |
    yes: He took my bishop and I can take back, but I've seen something better. Am I allowed to not recapture?
  "You can never capture your": |
    no: I'd have mate in one if my own pawn weren't in the way of my rook. Can I capture it myself?

queen:
  "The knight's L is the one": |
    no: His knight is attacking my queen from an L away. Since she's the best piece, can she take it back the same way?

knight:
  "The knight captures only": |
    yes: My horse is going to jump over his queen and land on a pawn. Is it only the pawn that I get?

touch_move:
  "A move is final once you": |
    no: I let go of my rook and instantly saw that it was hanging. My opponent hadn't even looked up yet. Can I quickly move it elsewhere?
  "If you deliberately touch an": |
    yes: I picked his knight up off the board to capture, and then realised that it loses my queen. Do I have to complete the capture?

turns.illegal_move:
  "If a check went unnoticed,": |
    yes: My opponent and I both missed that his king was in check for two moves, during which he won my queen. Do I get my queen back by rewinding?
  "One illegal move doesn't": |
    no: I castled through check in a rated classical game, my first illegal move ever. Will I be forfeited?

pin:
  "A pinned piece still attacks": |
    no: His bishop is pinned to his king by my rook, and it's the only thing defending the pawn by my king. Can my king take that pawn?
    yes: I pinned his queen to his king, but she's still lined up with my king on the diagonal. Am I in check all the same?

setup:
  "The queen starts on her own": |
    My set's instructions say "regina regit colorem" or queen on colour. What does that tell me to do?
  "The board goes with a light": |
    We've been playing with the board turned so that each of us has a dark corner on the right. Which way should it have been?

resigning:
  "Resigning counts as a loss,": |
    no: I'm about to be mated. If I resign first, will it look better on my rating?
