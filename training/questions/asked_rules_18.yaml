# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: rules question, can the king take an undefended piece that just checked him
    yes: Can the king take pieces like a normal piece does?
    yes: can a king kill a bishop in chess
    yes: can king kill knight
    yes: does the king capture one square in any direction
    yes: is the king able to eat
    no: is it true the king cannot attack
    yes: can you take with your king when you're in check
    yes: can the king capture the attacker himself
    yes: if i check with an unprotected rook right next to the king can he take it
    yes: king can capture right
    yes: are you allowed to kill with your king
    yes: I checked with a bishop adjacent to his king and forgot to protect it. He captured it with the king. Was he within the rules?
    yes: In chess, can a king defend itself by capturing the threatening piece?
    yes: Would the king be able to take an enemy pawn or piece to step out of a check?
  "The king can't take a protected": |
    no: can a king take a piece that would put him in check
    no: can king kill a piece with support
    no: can the king take a defended rook to escape check
    no: if a piece is guarded can the king still kill it
    yes: is a protected piece safe from the king
    no: can the king take a pawn that is protected by a pawn
    no: can you take with your king if they can take back
    why cant the king eat the rook
    why is the king not allowed to take a protected piece
    no: I checked with a bishop adjacent to his king and it was protected by my knight. He captured it with the king. Was he within the rules?
    no: Would the king be able to take a guarded piece to step out of a check?
  "A king can capture a queen": |
    yes: can the king take the queen in chess
    yes: can a king kill a queen if she checks him up close unprotected
    no: can king kill queen with support
    yes: king beats queen when adjacent?
    no: can the king take the queen if a bishop is protecting it
  "Two kings can never stand": |
    no: can a king be next to a king
    no: can you move your king next to the other king
    no: can the king checkmate the king
    no: can a king attack a king
    no: can two kings face each other with no space
    how far apart do kings have to be
    no: can a king take a king to win
  "The king is never captured.": |
    no: do you take the king in chess
    no: can you actually kill the king
    no: do you have to eat the king to win
    yes: does the game end before you take the king
  "If your opponent leaves their": |
    no: can you take the king if they don't see the check
    what happens if you don't notice check and your opponent does
    what if someone doesn't move their king out of check
    no: if they don't move out of check do they lose
  "A king with no safe square": |
    what happens when the king has no moves
    what if your king is trapped but not in check and you have other moves

check:
  "You may never put your own": |
    no: can you move a piece that puts your king in check
    no: can the king go into danger
    no: can you move into checkmate
    no: can i move my king in front of a queen's attack
  "A check must be answered": |
    yes: do you have to move out of check
    no: can you not move out of check
    yes: do you have to protect your king when in check
    no: can you make any move while in check
  "You don't have to say \"check\".": |
    no: do you have to call check in chess
    no: do you have to tell someone they're in check
    no: is it required to say check in chess
    no: do you have to say check before checkmate
  "The king doesn't have to": |
    no: do you have to move the king in check
    yes: can you move other pieces when in check to block
    yes: can you sacrifice a piece to get out of check
  "Any of your pieces may capture": |
    yes: can you take the piece that put you in check
    yes: can you kill a piece that has you in check
  "You can't answer a check": |
    no: can you put someone in check while staying in check
    no: can you checkmate while in check without getting out
    no: In check, I don't block, I just check him. Legal?
  "Three checks, or any other": |
    no: is 3 checks a checkmate
    no: is 3 checks in a row a stalemate
    no: do you lose after being checked 3 times
  "A check by itself wins nothing,": |
    how many times can you be in check
  "You may answer a check with": |
    yes: In check, I block, and the blocker checks him. Legal?

checkmate:
  "Any piece but the king can": |
    yes: can a pawn put a king in checkmate
    yes: can a knight checkmate
  "There is no checkmate without": |
    no: can you win without putting the king in check by trapping it
  "It isn't checkmate if the": |
    no: is it checkmate if you can take the piece
    no: is it checkmate if the king can take the queen
  "It isn't mate while any way": |
    no: is it checkmate if you can block
    no: is it checkmate if you can sacrifice a piece to stop it
  "Checkmate ends the game at": |
    yes: does checkmate end the game
    no: can you move after checkmate

stalemate:
  "Stalemate is when the player": |
    what happens if the king can't move but isn't in check and nothing else can move
    what happens in chess when you can't move
    what is it called when you can't move in chess
    when is it a stalemate
  "Stalemate is a draw, however": |
    no: is a stalemate a win in chess
    who wins a stalemate
  "The player who is stalemated": |
    no: is a stalemate a loss in chess
    no: do you lose points for stalemate as if you'd lost
  "In both, the player has no": |
    checkmate vs stalemate explained
    no: King has no moves, is in check, and nothing can help. Is that stalemate?
  "To avoid stalemate, ask before": |
    how to prevent a stalemate in chess
    how to checkmate instead of stalemate
  "It is stalemate only if no": |
    no: King has no moves, isn't in check, one pawn can still advance. Stalemate?
  "Blocked pawns and pinned": |
    yes: King has no moves, isn't in check, and the only pawn is blocked. Stalemate?

pawn:
  "A pawn never moves or captures": |
    no: can pawns take backwards in chess
    no: can a pawn move back and forth
    no: My pawn is on e5 and his knight is on d4. As white can I take it?
    no: My white pawn is on e4. Can it go to e3?
  "A pawn captures one square": |
    no: can pawns kill forward
    no: can pawns attack straight
    yes: can pawns take diagonally
    no: A white pawn on e4 faces a black knight on e5. Can pawns capture like that?
    yes: A white pawn is on e4 and a black knight on d5. Can pawns capture like that?
  "Each pawn may advance two": |
    yes: can a pawn move 2 squares
    yes: can all pawns move 2 spaces
    no: can you only move a pawn 2 spaces on the first turn
  "Once a pawn has moved, it": |
    no: can pawns move 2 spaces anytime
    no: can a pawn move 3 spaces
  "A pawn goes diagonally only": |
    no: can pawns move diagonally without killing
  "A pawn can capture any enemy": |
    yes: can a pawn kill a queen in chess
    yes: can a pawn take any piece
  "A pawn never moves sideways.": |
    no: My pawn is on e5 and his knight is on d5. Can the pawn step across and take it?

promotion:
  "Promotion isn't limited to": |
    yes: can you have 2 queens in chess
    yes: can you have more than one queen in chess
    yes: can you get a second queen
    yes: can you have 3 queens
    yes: can you promote a pawn to a second queen
    yes: Queen alive, pawn on the last rank. Another queen?
  "You can get a queen again,": |
    yes: can you get your queen back in chess
    yes: can you get pieces back by getting a pawn across
    yes: Queen dead, pawn on the last rank. Do I get her back?
  "A pawn that reaches the far": |
    what happens when your pawn gets to the other side
    what happens when a pawn reaches the end in chess
  "You may choose a queen, rook,": |
    yes: can a pawn become a rook or bishop

castling:
  "You can't castle while you": |
    no: can you castle when in check
    no: can you castle to get out of check
    no: I castled while his queen was attacking the square that my king started on. Was that within the rules?
  "An earlier check doesn't": |
    yes: can you castle after check
    yes: can you castle after you've been in check
    yes: I castled five moves after his queen had attacked my king, which I'd blocked. Was that within the rules?
  "You can't castle with a rook": |
    no: can you castle after moving the same rook
  "Long castling, on the queen's": |
    yes: can you castle queen side
    how to castle on the long side
  "The king may not cross an": |
    no: I castled while his queen was attacking the square that my rook landed on. Was that within the rules?
  "Only the king's squares have": |
    yes: I castled while his queen was attacking the square that my rook started on. Was that within the rules?

objective:
  "Walking your king to the": |
    what happens when a king reaches the other side
  "Losing every other piece": |
    what happens if you only have a king left

draws:
  "A king that keeps running": |
    how many moves until stalemate with only a king
    how many moves before a draw when only king is left
    how many moves does a king have to survive

clocks:
  "If your time runs out but": |
    yes: My time ran out and he has just a king. Draw?
  "A single pawn is enough to": |
    no: My time ran out and he has a king and one pawn. Draw?
  "Running out of time against": |
    no: My time ran out, I have just a king and he has a rook. Draw?
  "If your time runs out you": |
    what happens if you run out of time in chess
  "A chess clock is two timers,": |
    why do they hit the clock in chess

insufficient_material:
  "A king with one bishop, or": |
    yes: I have king and bishop, he has a king. Draw?
    yes: I have king and knight, he has a king. Is it over?
  "A king with a queen or a": |
    no: I have king and rook, he has a king. Draw?
    no: I have king and queen, he has a king. Is it a tie?
  "A single pawn is enough to": |
    no: I have king and pawn, he has a king. Automatic draw?
  "With only the two kings left": |
    yes: I have a king, he has a king. Draw?

touch_move:
  "A move is final once you": |
    yes: Piece on the new square, hand still on it. Can I change squares?
    no: Piece on the new square, hand off. Can I change squares?

setup.chess:
  "The king steps one square": |
    how do chess pieces move
    what are the moves for each chess piece
    I always forget how everything moves, give me the rundown
  "The rules in brief: White": |
    simple chess rules for kids
    what do I need to know to play my first game
  "Chess grew out of the Indian": |
    origin of chess
    who made chess
  "There are far more possible": |
    how many different games of chess can be played
  "The rules take about half": |
    how long to learn how to play chess
  "Nothing in chess is hidden": |
    is chess skill or luck
  "The rules that beginners": |
    what rules do beginners not know about
  "You can play both sides yourself,": |
    yes: is it possible to play chess against yourself

setup:
  "Turn the board so that each": |
    how do you set up a chess board correctly
    chess piece placement
    where do chess pieces start
  "The queen starts on her own": |
    does the queen go on white or black
    where does the queen go on a chess board
  "The board goes with a light": |
    which way does a chess board face
    yes: does it matter how the chess board is positioned
  "The king is the tallest piece,": |
    what are the chess pieces called
    how do i know which piece is which
  "Each side starts with 16": |
    how many pieces in chess

turns:
  "White always makes the first": |
    who goes first white or black
    yes: does white always go first in chess
  "White moves first by convention,": |
    why does white move first in chess
  "You must move when it is": |
    no: can you pass in chess
  "Moving two pawns on the first": |
    no: can you move 2 pawns on the first move
  "A turn is one move of one": |
    no: can you move twice in chess

resigning:
  "Strong players resign because": |
    why do chess players resign
  "Resigning is perfectly polite,": |
    no: is it rude to resign in chess
    no: is it rude to keep playing in a lost position
  "Resigning counts as a loss,": |
    yes: do you lose elo for resigning

en_passant:
  "When a pawn advances two": |
    what is en passant in chess
    how do you en passant
  "En passant is a real rule,": |
    why is en passant allowed

repetition:
  "If the same position arises": |
    what is the repetition rule in chess
    how many repeated moves is a draw
    yes: is it a draw if you repeat moves 3 times

knight:
  "The knight moves in an L:": |
    how does the horse move in chess
  "The knight is the only piece": |
    yes: can horses jump over pieces in chess
    what pieces can jump in chess
  "The knight's L can point": |
    yes: can the horse move backwards in chess

queen:
  "The queen can't jump. She": |
    no: can the queen jump in chess

capturing:
  "Capturing is your choice,": |
    no: do you have to take a piece in chess if you can
  "You can never capture your": |
    no: can you kill your own pieces in chess
  "Every piece but the pawn": |
    yes: can you take backwards in chess
