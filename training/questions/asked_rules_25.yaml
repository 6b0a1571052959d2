# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    no: Got into an argument on holiday. I was in check and castled, and my brother-in-law nearly flipped the board. He says it's a basic rule that you can't. Was my move OK?
    yes: A ten year old at my club told me, a grown man, that I couldn't castle because I was in check. Embarrassing, but is she right?
    no: My king's being checked down the centre, and castling would solve all my problems at once. Please tell me that's allowed?
  "The king may not cross an": |
    no: I wasn't in check and I wouldn't have been in check afterwards, so I castled. My opponent pointed at his bishop and the square in the middle. Was my castling legal?
    yes: I keep hearing "you can't castle through check", and I want to be sure. If an enemy piece merely attacks the square my king passes, castling is illegal?
  "An earlier check doesn't": |
    yes: My opponent checked me on move four with his bishop, and I put my own bishop in the way. On move seven I castled and he called the teacher over. Was I allowed?
  "Once the king has moved you": |
    no: I accidentally slid my king one square instead of two when castling online. If I move it back next turn can I try again?
  "You can't castle with a rook": |
    no: I mis-dragged and moved only my rook to f1. If I put it back in the corner next move, can I castle after that?
  "Moving one rook costs you": |
    yes: I lost my left rook early after moving it around. The right one has sat in the corner all game and so has the king. Is castling still there for me?
  "The king always moves exactly": |
    no: When I castle on the queen's side I put the king on b1 and the rook on c1, to match the other side. A clubmate says that's wrong. Is my way right?
  "Castling tucks the king behind": |
    I'm rated 400 and almost never castle since I'd rather attack. Everyone in my game reviews tells me to. What does it actually do for me?
  "On most websites you castle": |
    I know what castling is from playing on a real board, but on my tablet I can't find any button for it. How is it done?
  "If your opponent's king and": |
    I was about to checkmate the computer and its king suddenly leapt two squares to the side while the rook jumped too. What kind of move is that?

king:
  "The king can capture any": |
    yes: I'm coming back to chess after 40 years. My recollection is that the king can take a piece that's next to it, if it's not guarded. Is my memory right?
    no: My son's friend told him kings "aren't soldiers" and so can't capture. Now he won't use his king. Is the friend correct?
  "The king can't take a protected": |
    no: We're arguing over a position. His knight is beside my king and his pawn guards it. I want to take it and see if he notices. Am I permitted to?
    In puzzles the king never takes the piece that's sitting right next to him giving mate. Why doesn't he?
  "A king can capture a queen": |
    yes: I sacrificed my queen by accident by putting her next to the king. I didn't think that he could take her as she was checking him. Can he, if she's unguarded?
  "Two kings can never stand": |
    no: In a blitz scramble my opponent slid his king next to mine, hoping I wouldn't notice. Is that a legal trick?
  "If your opponent leaves their": |
    no: My opponent was in check and made a move elsewhere. I said nothing, took his king, and he called the arbiter on me. Was I entitled to take it?
  "The king is never captured.": |
    no: I won my first game today, but I was disappointed that the app didn't let me take the king at the end. Is it ever actually captured?
  "A lone king gains no extra": |
    no: My cousin's down to a king and is now moving it three squares at a time, saying it's the "desperate king" rule. Does that exist?

check:
  "You may never put your own": |
    no: My friend lets people move into check and then takes their king. He says that's the real rule and that online is dumbed down. Is moving into check allowed?
  "A check must be answered": |
    no: I was in check but had a move that would win his queen next turn, so I played that. He made me take it back. Shouldn't it be my choice?
  "You don't have to say \"check\".": |
    no: I'm deaf and don't speak during games. Will it be a problem under the rules that I don't announce check?
    no: I watched a whole tournament stream and nobody said check once. Aren't they required to?
  "The king doesn't have to": |
    yes: My kid always moves his king when checked, as that's what his grandpa taught him. Can I tell him that blocking or capturing is allowed as well?
  "Any of your pieces may capture": |
    yes: A bishop checked me and I saw that my pawn could just take it. It felt too easy. Is that a legal way to handle a check?
  "While in check you may capture": |
    no: I was in check from a knight and tried to take his undefended queen with my bishop. The site blocked it. Should it have let me?
  "Stepping back along the line": |
    I was checked by a rook and tried to step my king straight away from it, thinking that my own body had been shielding that square. Why isn't that allowed?

checkmate:
  "When a mate looks escapable,": |
    My son lost his tournament game to a mate and swears that his rook could have taken the queen. The arbiter agreed that it was mate. What could explain it?
  "It isn't mate while any way": |
    no: I had his king checked on the back row with no squares, and said mate. He brought his queen back to block, I took her, and then it was mate. Was it already mate the first time?
  "Checkmate stands whether or": |
    yes: Two beginners in my class played on past a checkmate, and the one who'd been mated ended up "winning". By the rules, did the earlier mate decide it?
  "Mate can come at any moment,": |
    no: My wife says it's not fair to checkmate her without checking first, as she had no warning. Is a warning check required?
  "The game stops at checkmate": |
    It has always bugged me that you're not allowed to make a move that loses your king, when you can make any other stupid move. What's the reason?

stalemate:
  "A king that is trapped but": |
    First time I ever got the computer down to just its king. I brought my queen near, it had no move, and I got "stalemate" rather than a win. I feel cheated. Why?
    My opponent's king was on the edge, with my two rooks covering the rows either side and nothing attacking him. He couldn't move. Why's that a draw?
  "Stalemate is a draw, however": |
    no: We keep a tally at work. Today's game ended with my colleague unable to move but not in check. Do I get to put it down as my win?
  "It is stalemate only if no": |
    yes: I wanted a stalemate and had my king stuck, but I still had one pawn that could move, and pushing it got me mated. Was I really forced to push it?
  "Blocked pawns and pinned": |
    yes: He had a king and five pawns, so I never worried about stalemate, but all the pawns were jammed against mine. Can it be stalemate with that much left?
  "A new queen covers so many": |
    I've now twice promoted a pawn and had the game end in a draw on that very move. What is it about queening that does this?

pawn:
  "A pawn captures one square": |
    no: My kid's pawn was nose to nose with my king's rook and she took it head on. I let it go, but is that how pawns take?
  "A pawn never moves or captures": |
    no: An enemy knight forked me from a square diagonally behind one of my pawns, and I thought great, I'll take it with the pawn. The app said no. Can't I?
  "Each pawn may advance two": |
    yes: I teach chess to seniors, and one insists that after the first three moves nobody may double step a pawn. Can they do it later?
  "A pawn with any piece directly": |
    I moved my pawn up, he put his knight right in front of it, and now my pawn can't go anywhere or take the knight. What are its options?
  "A pawn can capture any enemy": |
    yes: I lost my queen to a pawn and my friend laughed for five minutes. Is such a lopsided capture actually legal?

promotion:
  "Promotion isn't limited to": |
    yes: My travel set came with only one queen of each colour, so I assumed two queens isn't allowed. Then I saw it on YouTube. Is it allowed?
  "A pawn that reaches the far": |
    I'm playing a long game by text with my sister, and my pawn is about to land on her back row. I've no idea what I'm supposed to do then.
  "You may choose a queen, rook,": |
    yes: Taking a queen would have been stalemate so I asked for a rook. My opponent said that I have to take the queen and the draw. Could I choose the rook?
  "The new piece works at once,": |
    yes: I queened with check, and my friend ignored it, saying that the pawn only turns into a queen at the start of my next turn. Was he in check?
  "If there is no spare queen,": |
    We're on a train with a small magnetic set, and I've just earned a second queen. What do people use when there isn't one?

en_passant:
  "If a pawn moved diagonally": |
    Just lost a winning endgame as my passed-looking pawn jumped two squares and was captured by a pawn sitting next to its landing square. How is that possible?
  "En passant must be played": |
    no: My son saves up his en passants and uses them later in the game when I've forgotten. Is he allowed?
  "En passant is a real rule,": |
    I've just had en passant done to me, and it feels like a rule made up to annoy beginners. Why was it ever introduced?

draws:
  "A sudden draw when you were": |
    My daughter had the bot down to a king and was happily collecting queens when the game announced a draw. She wants to know why.
  "A king that keeps running": |
    I've got king and rook against king but don't know the method, so I just chase. How many moves do I have before he gets a draw?
  "Having equal pieces, or no": |
    no: We've both got a king, a rook and two pawns. My friend says that it's even so the rules make it a draw. Do they?

repetition:
  "If the same position arises": |
    Neither my friend nor I wanted to give way, so he kept attacking my queen and I kept moving her between the same two squares. How's that supposed to end?
  "The whole position has to": |
    no: I was losing, so I moved my bishop back and forth three times and claimed a draw while he was advancing his king. Was my claim valid?

fifty_moves:
  "There is no rule that a lone": |
    no: My grandfather, who learned in the army, counts to eighteen once he has just the king and then says draw. Is that in any rulebook for standard chess?

insufficient_material:
  "A king with one bishop, or": |
    no: I ended up with king and knight against king and was excited to win, but my opponent offered his hand and said it's drawn. Could I have won?
  "Two knights can't force mate": |
    no: I kept both my horses, and he has just a king. I've tried for forty moves. Is there a forced way to do it?

clocks:
  "Material doesn't decide a": |
    no: At our school tournament when a clock ran out they counted up the pieces to pick the winner. Is that the official way?
  "If your opponent forgets": |
    yes: My opponent, a small kid, forgot to press his clock and I sat and watched it run for ten minutes. Was that legal?

resigning:
  "Strong players resign because": |
    I've started watching top tournaments and every game ends with a handshake in a position where I can't even tell who's winning. Why do they stop?
  "Resigning is perfectly polite,": |
    no: I never resign because I want the endgame practice. Someone told me that I'm wasting people's time. Is it bad etiquette?

touch_move:
  "In a serious game, if you": |
    yes: I'm used to online, where I pick up pieces to see the dots. If I do that at a real tournament, will I be forced to move them?

turns.illegal_move:
  "If a check went unnoticed,": |
    My kids were playing and I walked past and saw that one king was in check, and apparently had been for ages. What's the correct ruling?

objective:
  "Walking your king to the": |
    no: When we were kids, getting your last king to the far row meant you survived and it was a draw. Is that anywhere in the rules?

setup:
  "Turn the board so that each": |
    I'm a props person for a play and need a chessboard on stage to look correct. How are the pieces arranged at the start?

capturing:
  "Capturing is your choice,": |
    no: My opponent sacrificed a bishop and said "you have to take it". Did he mean by the rules, am I obliged?

queen:
  "The knight's L is the one": |
    no: We always let the queen move like a knight too, and I just lost online as mine wouldn't. Is she supposed to be able to?

turns:
  "You must move when it is": |
    yes: My position was fine, but every possible move made it worse, and I lost since I had to move. Is it really compulsory?
