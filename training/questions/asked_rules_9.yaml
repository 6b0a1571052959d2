# Model-written and model-labelled. The format is in ../README.md.

checkmate:
  "It isn't mate while any way": |
    I played Re8 and his king was stuck behind three pawns, but the game carried on since his knight could hop back in between. Why isn't that mate?
    The lesson says find the checkmate, I give a check where the king can't move, and it marks me wrong. What else could stop it being mate?
    no: He can't move his king but he can sacrifice his rook on the line. Do I win now or do we have to play it out?
    yes: Does my opponent get to block even when his king is completely trapped?
    why isn't this a checkmate, the king is stuck and in check
    thought it was mate but he got out, how
    no: Checkmate only depends on whether the king can move, right?
    yes: My dad escaped my "checkmate" by moving a pawn up to cut off my bishop. Is that a legitimate escape?
    Why did my opponent get another move after I trapped and checked his king?
    no: is it mate when the king has no moves but the check can be covered
    I keep thinking I have mate and then it turns out to be only check. What do beginners usually forget?
  "When a mate looks escapable,": |
    I've stared at the final position for ten minutes. My rook is able to take the checking knight, so how can it be checkmate?
    The app said I lost but the square behind my king was empty. How's that mate?
    why does it count as mate when I can capture the queen with my pawn
    got checkmated and don't understand how
    I think chess.com made a mistake calling this checkmate. What might I have missed?
    How did I lose here? The king isn't even surrounded.
    this doesn't look like mate to me, why is it
    My son got mated by the computer and is sure that he could have moved his king. What's the usual explanation?
  "Checkmate is a check with": |
    People say checkmate in movies all the time. What has actually happened on the board when they say it?
    checkmate in simple terms
    what's the winning position in chess called and what is it
    what do you need for a checkmate
    what qualifies as a mate
  "Checkmate ends the game at": |
    yes: I got mated by a lone rook and knight while I had nearly all my army. Is the game really over just like that?
    no: My son wants to play on after being checkmated, using his other pieces. Is that part of the rules?
    yes: checkmate = instant win?
    no: does the mated player get a turn to try something
  "To give mate, take away the": |
    I always end up just chasing the king with checks and never get mate. What's the idea I'm missing?
    how do you trap the king
    how to get checkmate as a beginner
  "A mating net is a trap round": |
    what do they mean by a mating net
  "The word comes from the Persian": |
    why do we say checkmate
    yes: does checkmate come from Persian

check:
  "A check must be answered": |
    no: We're playing in the break room and my colleague says he'll "deal with the check later" and takes my bishop. Is he allowed to put it off?
    yes: I've got a check on my king and the app will not let me do anything else. Is that how real chess is as well?
    no: Am I allowed to just not care about a check?
    no: ignoring check legal
    yes: does check force a response
    no: If the piece checking me is one he'd never want to lose, can I leave the check on?
    yes: Is there an obligation to protect the king when he's attacked?
  "There are three ways out": |
    His queen is attacking my king from across the board and I don't want to lose. What are all the ways of dealing with it?
    how to uncheck
    how do you escape when the king is threatened
    options when checked
    what can I do about a check
    how many ways are there to get out of check
  "Any of your pieces may capture": |
    yes: Can I answer a check by capturing the checking piece with my queen?
    no: My sister says that once a piece gives check it can't be taken that turn. Is that a rule?
    yes: is taking the checker a legal way out
    yes: The rook giving check is defended by another rook. May my bishop still capture it?
    no: is a piece immune from capture while it's giving check
  "It is check whenever the": |
    no: If his checking piece is hanging, can I say it isn't really check?
    yes: Does a check count when the attacker is undefended right next to my king?
  "A queen, rook or bishop checks": |
    yes: His bishop is way over in the far corner with a clear diagonal to my king. Is that check from so far?
  "A check from the next square": |
    no: can I block a check from a queen that's touching my king
  "Both kings can never be in": |
    What do we do if we find that both kings are in check on our board?
    no: Could I put him in check while I'm still in check, so that we both are?
  "A piece pinned to your king": |
    no: My bishop could block the queen's check but it's already shielding my king from a rook. Can it move over?
    yes: Is it mate if my only blocker is pinned?

king:
  "The king moves one square": |
    Total newbie. What are the rules for the king, how he moves and what he can't do?
    how does the king work in chess
    king's moves
    what can the king piece do
  "The king is important as": |
    My daughter asked why the king is so useless when he's the boss. What do I tell her?
    why isn't the king the strongest piece
  "The king may move whenever": |
    yes: My friend says you may only move your king when it's in check. Can I move it at other times?
    no: Is the king frozen until someone attacks it?
  "The king can't jump over": |
    no: My king is walled in by my own pawns. Can he hop over one to escape the rook?
    no: king jump like checkers
  "The chess king is quite different": |
    no: is the chess king like a king in checkers
    no: do you get kinged in chess and jump with the king
  "Pieces needn't stay together.": |
    no: does the queen have to stay near the king
    yes: can the king leave his half of the board and go off alone
  "If you put or leave your": |
    In a casual game I moved my rook and didn't notice that it exposed my king. What's supposed to happen then?
    no: My opponent says since I walked into check I automatically lose. Is that the rule?
    yes: If I move into check by mistake in a tournament, is the move taken back?
    what happens if you accidentally leave your king in check
    no: moved into check = lose?
  "A king can never give check": |
    yes: Can moving the king deliver mate from another piece?
  "What matters is whether the": |
    yes: Can my king go next to an enemy bishop if it's not on the bishop's diagonal?
    which enemy pieces can the king stand next to
    yes: is it legal for the king to approach an enemy rook from the corner
  "There is no escape move for": |
    no: My friend says that when checked, the king gets a one time teleport. Is that so?
    no: is there a special emergency move for the king in check

pawn:
  "A pawn never moves sideways.": |
    no: My pawn's blocked by his pawn so I moved it one square to the right. He says I can't. Can I?
    no: do pawns ever move left and right
    how does a pawn change columns
    no: pawn sideways kill
  "A pawn goes diagonally only": |
    Why will my pawn go diagonally sometimes but usually not?
    no: Can pawns move like checkers pieces, on the diagonal?
    yes: is a capture the only time a pawn goes slantwise
    no: may a pawn step diagonally to block a check without taking anything
  "The two-square step is a": |
    yes: On its first move is a pawn allowed to go only a single square?
    no: My friend says the first pawn move has to be two. Does it?
    yes: can I choose between one and two squares
  "A pawn with any piece directly": |
    Why is my pawn not moving? There's an enemy piece ahead of it.
    no: Can a pawn move forward if my own piece is there?
    no: Can a pawn use the double move when the first square is occupied but the second is free?
    yes: does a pawn need both squares empty to move two
  "After a capture a pawn stays": |
    yes: After my pawn takes diagonally, does it go on straight up the new column?
    no: Does a pawn keep going diagonally after it has captured?
    yes: can I end up with my pawn in a different lane for good after a capture
  "All eight pawns follow the": |
    no: do the pawns on the edge have different rules
    no: is the king's pawn special in how it moves
  "A pawn needs five moves to": |
    how many moves does it take a pawn to reach the end
  "A pawn never turns round": |
    no: My son thinks that when a pawn hits the end it turns around and marches home. Does it?
  "The pawn has captured diagonally": |
    Every other piece takes the way it moves. Why is the pawn different?
    what's the reason pawns can't take forward
  "The word \"pawn\" comes from": |
    why are they called pawns
    what does the pawn represent
  "A king can capture an unprotected": |
    yes: A pawn is checking my king and nothing's defending it. Can the king eat it?
    from which side can a king take a pawn

knight:
  "The knight moves in an L:": |
    I've watched three videos and I still put the horse on the wrong square. How does it move, in plain words?
    knight move pattern
    what does L shape mean for the knight
    how does the night move
    where can the horse go
    how do knights work
  "The knight is the only piece": |
    yes: Is it legal for my knight to come out on move one over the row of pawns?
    yes: can the horse jump over anything
    no: Are there any pieces a knight cannot leap over?
    yes: knight over two pieces in a row ok
    no: Can the bishop or rook jump too, like the knight?
    yes: My kid says the horse can fly over everyone. Is she right?
  "The knight captures only": |
    no: When the horse jumps my bishop, is the bishop killed like in checkers?
    how does the horse kill
    no: Does a knight attack the squares it passes through?
    yes: Is it only the last square of the L where the knight takes?
  "The knight always makes its": |
    no: Can my knight just go two squares forward without the turn?
    no: can a knight move one square
    yes: Does the horse have to complete the L every time?
  "A knight lands on the opposite": |
    yes: does a knight always change colour
  "Another way to see the knight's": |
    is there an easier way to think of the knight move than the L
    yes: is one straight and one diagonal the same as the knight's move
  "On an empty board a knight": |
    how many moves does a knight need to reach the square next to it

queen:
  "The queen goes in any of": |
    yes: Can the queen move both straight and diagonally?
    no: Is there a limit on how far the queen can travel?
    yes: is the queen just a rook and a bishop combined
    which directions does the queen move in
  "A queen, rook or bishop may": |
    yes: can the queen move only one square if I want
  "Any piece or pawn, of either": |
    yes: do my own pieces block my bishop and rook
  "The queen can capture any": |
    yes: Can my queen take a knight that's six squares away in a straight line?
    no: Can the queen capture one piece and carry on to the next behind it?
    how does the queen kill
    yes: can the queen eat any piece
  "The queen outguns the king": |
    How come the queen gets all the power while the king can hardly move?
    why is a woman the strongest piece in such an old game
  "The queen can be captured": |
    What happens if I lose my queen, do I get any warning or protection?
    no: Is it against etiquette or rules to take the queen without saying anything?

promotion:
  "A pawn that reaches the far": |
    Playing my first real game, I got one of the small pieces right to the last row on his side. Does it just sit there or does something happen?
    pawn gets to end
    what does a pawn become
    what's the deal with pawns reaching the back rank
    how do people get new queens
    yes: Is it true that a pawn changes into another piece at the far side?
    rules for swapping a pawn at the end of the board
  "You may choose a queen, rook,": |
    yes: I'd stalemate him if I took a queen. Am I allowed a rook instead?
    what are the four promotion pieces
    yes: can a pawn be a horse
    no: do I have to take the strongest piece when promoting
    yes: Is promoting to a bishop legal?
  "Promotion is compulsory. A": |
    no: Can my pawn reach the last rank and remain a pawn until one of my pieces gets captured?
    yes: Must I pick a piece immediately when the pawn lands?
  "A promoted piece is exactly": |
    no: Does a queen made from a pawn only move forward?
    yes: Is my new queen just as good as the first one?
    no: are there differences between a promoted knight and a normal knight
  "A pawn promotes only on the": |
    no: My pawn has reached the row where his pawns started. Does it promote there?
    where does a black pawn promote
    yes: Does a pawn on the edge file promote too?
    no: does it matter which column the pawn promotes in
  "One side can have at most": |
    What's the largest number of queens one player could theoretically get?
    how many queens are allowed on the board
    how many rooks can you have at most
  "The pawn's owner chooses": |
    no: My pawn reached the corner where his rook started, so does it have to become a rook?
    no: My friend says he gets to pick what my pawn turns into. Does he?
  "A pawn needn't survive a": |
    no: My uncle says that my pawn has to stay alive for one round on the last row before it's a queen. Is he right?
    when exactly does the pawn change, the same turn or the next
  "A pawn can't promote straight": |
    no: His rook is parked on the queening square right in front of my pawn. Can I push in and promote?
  "You may promote while in": |
    no: can I promote a pawn while in check if it doesn't stop the check
  "Under FIDE rules an upside-down": |
    no: Can I flip a rook to mean a queen in a FIDE rated game?
    what happens if you use an upside down rook at a tournament
  "Changing a pawn that reaches": |
    what's the name for when a pawn gets to the other side
  "Promotion is a little like": |
    yes: is promotion like getting kinged in checkers

promotion.underpromotion:
  "Underpromotion is choosing a": |
    I saw a grandmaster pick a knight when his pawn got to the end. Why would he not take the queen?
    is there ever a time you wouldn't want a queen, and when
    underpromotion examples
    point of promoting to rook
    why are there options other than queen
  "Most sites show a menu of": |
    I needed a knight for mate but the site made it a queen without asking. How can I change that?
    how to underpromote on lichess

en_passant:
  "When a pawn advances two": |
    A commentator said "and he takes en passant" and a pawn came off from a square nothing landed on. Could you explain that rule?
    en passant how
    explain the special pawn capture
    what is en passant and when can it be used
    how does capturing in passing work
    what's the french rule in chess
    on pasant meaning
    what is e.p. capture
  "En passant must be played": |
    yes: Is the window for en passant just one move?
    no: If I make a check first, can I come back and take en passant after?
    no: does en passant carry over
    yes: My friend says I missed my chance at en passant because I castled first. Is he right?
    when does the en passant option go away
  "Only a pawn can capture en": |
    no: Could a knight be taken en passant?
    no: Can my rook take a pawn en passant when it double steps past?
    yes: Is the pawn the only piece with en passant?
  "En passant is optional, like": |
    no: My opponent typed "you have to take" when I had en passant. Did I?
    yes: can I just not en passant
    no: Is it a rule that en passant can't be refused?
  "En passant is a real rule,": |
    yes: My whole family says en passant is fake. Is it in the FIDE laws?
    What problem was en passant meant to solve?
    why did they add en passant
    no: Is en passant an optional rule that only some people use?
    where does en passant come from
  "For en passant it doesn't": |
    yes: My pawn has been on the fifth rank for twenty moves. Can it still take en passant if his pawn double steps now?
    no: Does my own pawn have to have moved two squares to capture en passant?
  "The earliest possible en": |
    what's the earliest move you can en passant
  "En passant applies in every": |
    yes: I used en passant on a friend who'd never heard of it, and he wants it undone. Does my move stand?

stalemate:
  "In both, the player has no": |
    I can't work out why some games where the king can't move are wins and others are draws. What's the difference?
    checkmate stalemate difference simple
    explain mate versus stalemate like I'm five
    no: Are checkmate and stalemate both wins?
  "A stalemated player doesn't": |
    no: My opponent has nothing to move. Can I keep making moves until I mate him?
    no: In stalemate why doesn't he just pass, is passing allowed then?
    yes: If I have no moves do we stop rather than skip me?
  "Any legal move, however bad,": |
    yes: My only move is a pawn push that lets him mate me. Do I have to make it instead of claiming stalemate?
    no: is it stalemate when all my moves are bad
  "A new queen covers so many": |
    I pushed my pawn, picked a queen, and it was instantly a draw. What happened?
    how do I avoid stalemate when promoting
  "Stalemate hasn't always been": |
    no: was stalemate a tie in ancient chess too
  "Stalemate is a rescue for": |
    no: do grandmasters often stalemate
    is a stalemate something to be embarrassed about

draws:
  "A king that keeps running": |
    I have a queen, he has a king, and he's been running for thirty moves saying that he'll get a draw soon. When does he actually get one?
    lone king move count
    how long do I get to checkmate a king on its own
    no: Can a bare king claim a draw simply because he hasn't been caught yet after twenty moves?
    what's the limit for chasing the king
  "With only your king left,": |
    I've lost everything but my king. What's my best chance?
    is there any point playing on with just a king, what should I aim for
    only king left what to do
  "Top players draw often because": |
    Why is almost every world championship game a draw?
    why do strong players take draws instead of fighting
  "A draw scores half a point": |
    what's a draw worth
    how many points for win, draw and loss
  "\"Draw by agreement\" means": |
    My game ended "by agreement" but I only tapped something by accident. What happened?
    what is the 1/2 button
  "To claim a draw by repetition": |
    The position's about to repeat a third time in my league game. What exactly do I do to claim?
    how to claim a draw otb
  "Chess has several kinds of": |
    why are there so many ways to draw in chess

insufficient_material:
  "A single pawn is enough to": |
    no: He's got a king and one pawn against my king. Can I claim a draw for lack of material?
    why isn't it insufficient material when there's only a pawn left
  "A king with a queen or a": |
    yes: I've got only a castle and king against his king. Is that enough to win?
    no: is rook and king vs king a draw by rule
  "If the game ended in a draw": |
    I traded my last pawn for his last piece, leaving me a whole knight up, and it immediately said draw. Why?
    why is it a draw when I have a bishop and he has nothing
    I had more material, a knight against nothing, so why did it say insufficient material
  "Two knights can't force mate": |
    Why does chess.com call two knights against a king a draw?
    no: Can two horses trap a king that defends properly?
    yes: Is there a checkmate position with two knights against a bare king at all?
  "The game is drawn at once": |
    What's the minimum you need on the board for the game not to be an automatic draw?
    list of insufficient material endings
    yes: Does the game end by itself if checkmate is impossible for both with the pieces left?
    what is a draw by lack of pieces

fifty_moves:
  "Checks, castling and other": |
    no: I've been checking him all along. Does that stop the fifty moves from counting?
    no: does a king move reset the 50 move count
  "The fifty-move rule applies": |
    no: Do you only start counting the fifty when someone's down to a lone king?
    yes: We've both got rooks and pawns but nothing's been captured or pushed for ages. Does the 50 move rule apply to us?
  "The fifty-move count doesn't": |
    no: Does the count only begin when my opponent announces that he's counting?
  "Some won endgames need more": |
    no: Is the 50 move rule extended if I have a forced mate that takes longer?
  "Checkmate on the fiftieth": |
    I mated him on exactly the fiftieth move and he claims a draw. Who's right?

capturing:
  "You capture by moving your": |
    What do I physically do to capture, and which pieces can do it?
    how do pieces get eaten
    how are pieces taken off the board
    rules for capturing
  "King, queen, rook, bishop": |
    yes: do all pieces take the same way they move, apart from the pawn
  "A capture always succeeds.": |
    no: when two pieces fight can the defender win
    no: does my piece die too when it captures
  "There is no limit on how": |
    no: is there a limit to how many pieces one piece can kill in a game
  "To capture on a real board,": |
    how do you take a piece properly over the board
    no: are you supposed to knock the piece over when capturing
  "When a piece is attacked": |
    no: do I have to move a piece that's being attacked
    what can I do when my knight is threatened
  "A piece is protected when": |
    what does defended mean in chess
    yes: If my knight is protected can he still take it?
  "You can't buy, swap or rescue": |
    no: My friend offered to give back my rook if I give back his bishop. Is a prisoner exchange in the rules?
    no: can I swap three captured pawns for my knight
  "A move captures one piece": |
    no: Can a queen take several pieces in one go if they're all in a line?
    no: chain captures chess
  "Only the king has to keep": |
    yes: Can I deliberately put my queen where she can be captured?
    yes: can a rook cross a square that the enemy attacks
    no: Is it illegal to hang a piece?

objective:
  "Points are only a guide to": |
    no: We counted up at the end and I'd captured 30 points to his 12, but he mated me. Who actually wins, is it me?
    what are the points for if they don't decide the game
    no: does reaching a certain number of points win
  "You win by checkmate, however": |
    no: Do I need to take his queen before I can checkmate?
    no: is the player with the most pieces at the end the winner
    yes: Can I mate while he still has all his big pieces?
  "Either colour can win. White's": |
    yes: can black win in chess
  "Reaching the far side does": |
    no: do you win by getting a piece to the other side
    no: Does getting my queen to his back row score anything?

turns:
  "The rules let you move the": |
    yes: Can I move the same pawn three turns in a row?
    no: Do I need to alternate pieces?
  "There is no rule about which": |
    no: must every piece be moved at some point
  "Only a pawn or a knight can": |
    yes: Is starting with the horse legal?
    no: Can I move my bishop on the first move?
    what can you move at the very start
  "There is no rule that the": |
    no: does the loser get white in the next game
    who goes first in the second game
  "You may move only on your": |
    Black moved first by mistake, what do we do
  "You can't split a move between": |
    no: Can I move two pawns one square each instead of one pawn two squares in the middle of the game?
  "Black can feel harder because": |
    why do I play worse with black
  "White and Black follow exactly": |
    no: are the rules different for black

setup:
  "Black's set-up mirrors White's,": |
    My king is on my right but my opponent's king is on his left. Did we set up wrong?
    no: Should the queens be diagonally across from each other?
    yes: kings on the same file at the start?
  "The king is the tallest piece,": |
    I inherited a set and can't tell the pieces apart. What does each one look like?
    which is the bishop
    which piece is the rook
    what's the one with the round head called
    which chess piece has a crown
  "Each side starts with 16": |
    how many chess pieces are there altogether
    yes: does each player have 16 pieces
    what pieces does each side get
  "The board has 64 squares,": |
    how many boxes in chess board
    how many rows and columns does a chessboard have
  "\"Light on the right\" and": |
    why does the white square have to be on the right
    why does the queen go on her own colour
  "Chess has 64 squares because": |
    why is the chessboard 8 by 8
  "The alternating colours make": |
    why is a chess board checkered
  "In Spanish the king is rey,": |
    what are the chess pieces called in spanish
    what's the bishop in french
  "In German, König is the king,": |
    chess piece names in german
  "White starts with rooks at": |
    starting squares of all pieces with coordinates
  "Any chequered board of eight": |
    yes: can I use my draughts board for chess

clocks:
  "With only a knight or a bishop,": |
    yes: Under FIDE rules can king and knight win on time against king and rook?
    I had a lone bishop and he had pawns when he flagged. Win or draw?
    no: do you win on time with only a knight against a bare king
  "Checkmate ends the game the": |
    yes: I played mate with 0.1 seconds left and then my clock showed zero. Does the mate count?
    which takes priority, checkmate or flag
  "Both players normally start": |
    yes: can one player have more time than the other as a handicap
  "You may think on your opponent's": |
    yes: am I allowed to think while it's my opponent's turn
  "A phone app will do as a": |
    what chess clock should I buy
    yes: can I use my phone as a chess timer at home
  "If the clock fails, pause": |
    what happens if the clock battery dies mid game
  "Players may not pick up the": |
    no: are you allowed to slam the clock
