# Model-written and model-labelled. The format is in ../README.md.

stalemate:
  "Stalemate is when the player": |
    stalemate meaning
    what counts as a stalemate
    explain stalemate in simple words
    what happens if you can't move any piece
    no legal moves but not in check
    what is it called when you have no moves and aren't in check
    It's my turn, I'm not being attacked, and literally nothing I have can move. What happens now?
    stalemate rule chess
    my king isn't in check but anywhere he goes he would be, and he's my last piece. what's that
    what causes a stalemate
    The screen said stalemate and I've no idea what that word means
    yes: is it stalemate if I have no legal move and I'm not in check
    no: is it stalemate if I have no legal move and I am in check
    when is a game declared a stalemate
    definition of stalemate for kids
  "Stalemate is a draw, however": |
    no: is stalemate a win
    yes: I had a queen and two rooks against his bare king and it was stalemate. Is that really just a tie?
    no: My friend stalemated me and claims he won since I can't move. Did he?
    no: does stalemate count as a victory for the attacker
    stalemate win or draw
    yes: is a stalemate worth half a point each
    no: If I'm up 20 points of material and it's stalemate do I get the win?
    yes: so nobody wins when it's stalemate?
    what's the result of a stalemate
    no: is there a winner after a stalemate
    yes: Is stalemate still a tie when one side has only the king?
  "The player who is stalemated": |
    no: do you lose if you get stalemated
    does stalemate affect your rating and how
    no: do I get penalised for causing a stalemate
    why did I lose rating points for a stalemate
    yes: can you gain elo from being stalemated by a higher rated player
    no: My dad says whoever gives stalemate loses. Is that right?
    no: I couldn't move anything and wasn't in check. Does that go down as a defeat for me?
  "In both, the player has no": |
    difference between checkmate and stalemate
    how do I tell if it's mate or stalemate
    I always get checkmate and stalemate mixed up, what separates them?
    The king can't move in either case, so what makes one a win and the other a tie?
    yes: is the only difference between mate and stalemate whether the king is in check
    checkmate or stalemate how to know
    how is being stalemated different from being mated
  "Stalemate is just one kind": |
    stalemate vs draw
    what's the difference between a draw and a stalemate
    no: are stalemate and draw two words for the same thing
    My friend calls every tied game a stalemate. Is there a distinction?
    yes: is stalemate only one type of draw
  "It is stalemate only if no": |
    no: is it stalemate if the king can't move but other pieces can
    no: My king is stuck but I still have a pawn that can go forward. Is it a stalemate?
    yes: do I have to move my pawn if my king has no moves
    no: My friend claimed a draw because his king was trapped, though his bishop was free. Is he right?
    yes: must all pieces be unable to move for stalemate
    no: does stalemate only look at the king
    yes: if the king is frozen but a rook can move does the game continue
    no: king has no squares, knight can still move, stalemate?
    I thought I'd got a stalemate but the game made me push a pawn. Why?
    yes: Does a single available pawn move prevent stalemate?
  "To avoid stalemate, ask before": |
    how to avoid stalemate
    I keep getting stalemates when I'm way ahead. What should I do differently?
    tips to not stalemate a lone king
    how do I make sure it's checkmate rather than stalemate when he only has a king
    Three games in a row I had a queen against nothing and drew by stalemate. How do I stop throwing these?
    prevent accidental stalemate
    what should I check before moving so I don't stalemate
  "Stalemate is a draw because": |
    why isn't stalemate a win
    stalemate is a stupid rule, why does it exist
    If the king has nowhere to go and would die next move, why shouldn't that be a win for me?
    what's the logic of stalemate being a tie
    why does the losing player get rewarded with a draw for having no moves
    In a real war a surrounded king would be finished. Why does chess call it even?
    shouldn't the player who can't move lose
    reason for the stalemate rule
    how is it fair that stalemate is a draw when I dominated the whole game
    who thought stalemate should be a draw and for what reason
  "A king that is trapped but": |
    I trapped his king so he couldn't move anywhere and the game said draw. Why didn't I win?
    why stalemate when the king can't move
    He had only a king with no place to go and it says stalemate. How is that not mate?
    no: I cornered the king without attacking it and he has no other pieces. Did I win?
    how is this a stalemate, I had him completely surrounded
    every square around his king was covered, so why was it a tie
    My queen took away all the king's squares and the app called it stalemate. What did I do wrong?
    why wasn't it checkmate when the enemy had no moves left
    I boxed in the lone king with two rooks and got half a point, why
    yes: his king wasn't attacked but couldn't go anywhere and he had nothing else, so is the draw correct
  "A stalemated player doesn't": |
    no: if you can't move do you skip your turn
    no: My opponent has no legal move. Do I just get to go again?
    no: does the king have to walk into check if there's no other move
    no: can you pass when you are stalemated
    yes: does the game just end when someone has no move, rather than them passing
    no: My brother had no moves so he said he passes and we carried on. Is that right?
  "Blocked pawns and pinned": |
    yes: can it be stalemate if I still have pawns
    yes: He had three pawns left but all were blocked. Is that still stalemate?
    yes: is it stalemate if my only other piece is pinned and can't move
    no: do you need to have only a king for stalemate
  "Any legal move, however bad,": |
    no: is it stalemate if my only move loses my queen
    yes: do I have to play my only legal move even if it's terrible
    no: every move I have leads to mate, can I call stalemate
  "Playing for stalemate is": |
    no: is it bad manners to go for stalemate
    yes: is it ok to try for a stalemate when losing
    no: My opponent gave away his last rook on purpose to get stalemated. Is that cheating?
  "To play for stalemate, get": |
    how to force a stalemate
    how do I get a stalemate when I'm losing
    stalemate tricks to save a lost game
  "A new queen covers so many": |
    why was it a draw as soon as I promoted
    I made a second queen and the game instantly ended in stalemate. Why?
  "Stalemate hasn't always been": |
    yes: was stalemate ever counted as a win
    history of the stalemate rule

draws:
  "A draw is a game that nobody": |
    ways to draw in chess
    how can a chess game end in a tie
    yes: can you tie in chess
    list all the draw rules
    what are the types of draws
    when is a game a draw
    no: does somebody always have to win a chess game
    I didn't know chess could finish without a winner. In what ways does that happen?
    what conditions make a game drawn
  "A sudden draw when you were": |
    why was my game a draw when I was winning
    I had way more pieces and it suddenly said draw. Why?
    why did chess.com give me a draw
    game ended in a draw for no reason
    I was about to win and then it just stopped and gave us half a point each. What happened?
    why do my games keep ending in ties when I'm ahead
    I never agreed to a draw so why did I get one
    random draw while chasing the king
    He only had a king and I had loads of stuff, and the computer called it a tie. How come?
    why did the bot draw with me when I had it beaten
  "Either player may offer a": |
    how do you offer a draw
    when is the right moment to offer a draw, before or after moving
    what's the proper way to propose a tie over the board
  "You never have to accept": |
    how do I decline a draw
    no: My opponent offered a draw and got angry that I played on. Was I obliged to take it?
    yes: can I just ignore a draw request and make my move
  "Having only your king left": |
    no: My opponent is down to his king and says that's automatically a tie. Is it?
    yes: does the game continue when one side has just a king
    no: lone king automatic draw
    no: is it stalemate as soon as someone has only a king
  "A king that keeps running": |
    no: My opponent just keeps running around with his king. Does he get a draw for that?
    what happens if the king keeps running away forever
    yes: is there a limit on how long I can chase a bare king
    how long can a king run before it's a draw
    I can't catch his last king and he keeps dodging. How long do I have?
    move limit when only the king is left
    yes: can a lone king get a draw by surviving fifty moves
  "A draw scores half a point": |
    what do you score for a tie in a tournament
    what does half a point mean in chess
  "A draw and a tie are the": |
    yes: is a tie the same as a draw
    is it called a tie or a draw in chess
  "Top players draw often because": |
    why do grandmasters draw so much
    why do pros agree to draws with so many pieces left
    why are there so many ties in top level chess
  "Offering a draw when you": |
    yes: is it rude to offer a draw when you're losing
    why do people offer draws when they're about to be mated
    no: is it illegal to ask for a draw in a lost position
  "Having equal pieces, or no": |
    no: is it a draw if we both have the same pieces left
    no: We each have a king and a rook. Is it automatically a tie?
    no: if both queens are gone is the game drawn
  "With only your king left,": |
    what should I do when I only have a king left
    how to survive with just a king
    how to get a draw with a lone king
  "A draw can't be claimed just": |
    no: can I claim a draw because the game is taking too long
    no: Neither of us is getting anywhere. Can I declare a draw without his agreement?
  "To claim a draw by repetition": |
    how do I claim threefold in a tournament
    procedure for claiming a draw over the board
    what do I say to the arbiter to claim fifty moves
  "\"Draw by agreement\" means": |
    it says draw by agreement but I never agreed
    what does game drawn by agreement mean

repetition:
  "If the same position arises": |
    threefold repetition explained
    what is draw by repetition
    what happens if we both keep making the same moves
    three move repetition rule
    We both shuffled back and forth a few times and the game ended in a draw. What rule is that?
    how many times can a position repeat before it's a draw
    what's the rule about going back and forth
    yes: can repeating moves end the game
    how does the 3 fold rule work
    My king and his rook keep going between the same squares. How does this end?
  "The three occurrences need": |
    no: does threefold repetition have to be consecutive
    yes: can the repeated positions be many moves apart
    why was it repetition when I didn't play the same move three times in a row
    no: do the moves need to be the same for threefold
    yes: The same position came up on moves 20, 24 and 31. Does that count?
    yes: is it positions rather than moves that must repeat
    no: must the three repeats be back to back
    I got a draw by repetition but we weren't repeating moves, how
    yes: does it count if we reached the same position by different move orders
  "Threefold repetition has to": |
    yes: do you have to claim a draw by repetition
    no: We repeated three times in a club game and nobody said anything. Is it drawn anyway?
    who can claim threefold repetition
    yes: do websites call repetition for you
  "The whole position has to": |
    no: My opponent moved his king back and forth three times while I pushed pawns. Can he claim a draw?
    why no draw when I moved the same piece to and fro ten times
    no: can I force a tie just by shuffling my king between two squares
    yes: must every piece be on the same square for repetition
    I repeated my move three times and it wasn't a draw, why not
  "Playing the same move three": |
    no: is it illegal to make the same move three times
    no: do you lose if you repeat a move 3 times
    no: My friend says I'm not allowed to move my rook back and forth more than twice. Is that a rule?
    yes: can I play the same move over and over
    no: are you forced to play something different after repeating twice
  "Repetition draws however far": |
    yes: is it still a draw by repetition if I'm up a queen
    yes: can the losing player force a draw by repeating
    no: is it cheating to repeat moves to get a draw
    no: does my opponent have to agree to a repetition draw
    no: is it unsporting to go for threefold when I'm lost
  "Checking again and again": |
    yes: is it legal to keep checking forever
    what happens if my opponent keeps checking me over and over
    no: does the player giving endless checks have to stop
    yes: My friend just checks me back and forth with his queen and I can't get away. Is it a draw?
    no: is it against the rules to spam checks
    what if I can check him forever but never mate
    yes: can I keep checking to force a draw
  "To avoid a repetition when": |
    how to avoid draw by repetition
    I keep accidentally drawing by repetition when winning, how do I stop
  "Repetition is a draw because": |
    what's the purpose of the threefold rule
  "Positions count as the same": |
    yes: do castling rights matter for threefold
    the pieces were on the same squares three times, so why was my claim refused

fifty_moves:
  "If each player has made fifty": |
    50 move rule explained
    what is the fifty move rule in chess
    what happens if nobody captures anything for a long time
    why did my game end in a draw by 50 move rule
    yes: is there a rule that ends the game if nothing gets taken for ages
    how many moves without a capture until it's a draw
    I heard something about a draw after fifty moves. How does that work?
  "Any capture or any pawn move,": |
    yes: does a pawn move reset the 50 move rule
    yes: does taking a piece restart the count
    yes: If my opponent pushes a pawn on move 49, do we start from zero?
    no: does the counter keep going after a capture
  "Checks, castling and other": |
    no: does check reset the 50 move rule
    no: does castling restart the fifty move counter
    yes: do checks count toward the fifty moves
  "It means fifty moves by each": |
    is the 50 move rule 50 each or 25 each
    yes: is it fifty moves per player
    no: does a game end automatically at move 50
    no: is 50 the maximum number of moves in a chess game
    no: do white's and black's moves add up to make the fifty
    yes: can a game go longer than 50 moves
  "There is no rule that a lone": |
    no: 21 moves to checkmate a lone king rule
    no: My grandfather says once he has only a king I have (10|12|13|15|20|25) moves to mate or it's a draw. Is that real?
    no: is it a draw if the king survives 16 moves alone
    no: At school we counted to 21 when somebody had just the king. Is that official?
    no: is the 15 move stalemate rule real
    yes: Is the thing about a bare king drawing after twenty moves a myth?
    no: do I only get 18 moves to finish off the king
    what is the 16 move rule in chess
  "The fifty-move rule applies": |
    no: does the 50 move rule only apply when one side has just a king
    yes: can the fifty move rule happen with lots of pieces on the board
    when does the 50 move count start
  "Checkmate on the fiftieth": |
    what if checkmate happens on the 50th move

insufficient_material:
  "The game is drawn at once": |
    draw by insufficient material explained
    which pieces aren't enough to checkmate
    what happens when neither of us has enough pieces to win
    what combinations count as insufficient material
    yes: is it a draw if nobody can possibly checkmate with what's left
    The game stopped and said insufficient material. What's that?
  "With only the two kings left": |
    what happens if only two kings are left
    king vs king
    who wins when both players only have their king
    no: can you win with only the kings on the board
    no: We've both got nothing but kings and my son wants to keep chasing. Is there any way for one to win?
    yes: if it's just the 2 kings is the game over
    no: is king versus king called stalemate
    no: do we keep playing when only the kings remain
    all pieces are dead except the kings, now what
    no: when just the kings are left does the one who took the last piece win
  "A king with one bishop, or": |
    no: can you checkmate with a king and a bishop
    no: can you mate with just a knight and king
    yes: king and knight versus king automatic draw?
    no: I have a horse and my king and he has only his king. Can I still win?
    no: is one bishop enough to win against a bare king
    why is king and knight against king a draw
    yes: My friend wants to play on with a lone bishop against my king. Is it already drawn?
  "Two knights can't force mate": |
    no: can you force checkmate with two knights
    two knights vs king
    no: I have two horses against his lone king. Is there a sure way to win?
    yes: is mate with two knights possible if the opponent blunders
  "A single pawn is enough to": |
    no: is king and pawn vs king insufficient material
    yes: does the game go on if I have just one pawn left
    yes: is one pawn enough material to win
  "A king with a queen or a": |
    no: is king and rook vs king insufficient material
    yes: is a lone rook enough material to keep playing for mate
    no: My friend says king and queen against king is an automatic draw. Is it?
  "A lone king can never win,": |
    no: can you win with only a king
    no: can a king checkmate by himself
    no: I've only got my king. If his time runs out do I win?
    yes: is a draw the best I can do with just my king
    no: is it possible to beat someone with a bare king
  "If the game ended in a draw": |
    I took his last pawn and was a bishop up but it said draw. Why?
    why did the game end instantly when I captured the last piece and still had a knight

check:
  "Check means that a king is": |
    what does check mean in chess
    what is being in check
    My friend yelled check and I just stared at him. What does it mean for me?
    what happens when your king is threatened
  "There are three ways out": |
    how to get out of check
    ways to escape check
    what are my options when my king is attacked
    I'm in check and panicking. What am I allowed to do?
    three ways to stop a check
    how can I save my king when he's being checked
  "The king doesn't have to": |
    no: do you have to move your king when in check
    yes: can I put something in the way instead of moving my king
    no: My friend says when you're in check only the king can move. Is that right?
    yes: can another piece protect the king from check by stepping in between
    no: must the king run when checked
    yes: can I move a different piece while in check if it stops the check
    no: is blocking a check illegal
    yes: He checked me with a rook and I slid my bishop in between. Is that allowed?
  "A check must be answered": |
    no: can I move another piece and leave my king in check
    yes: is it mandatory to respond to check
    no: I'm in check but I don't think he's noticed. Can I play something else?
    no: can you stay in check for a turn
    yes: must I deal with check straight away
    no: can I choose not to save my king
    yes: is it illegal to leave your king in check
  "You may never put your own": |
    no: can you put yourself in check
    yes: is it illegal to move your king into danger
    no: can I move a piece if it exposes my king
    no: Can the king step onto a square that an enemy piece attacks?
    no: can you checkmate yourself
    yes: My friend says I can't move my bishop because it would open up my king to his rook. Is he right?
    no: is walking into check allowed if I want to
    no: can the king commit suicide
    no: self check legal?
    no: may I move my king somewhere he could be eaten
    yes: is a move that uncovers an attack on my own king forbidden
  "You don't have to say \"check\".": |
    no: is announcing check required
    no: is it a rule to call check in tournaments
    no: My grandpa gets furious when I don't say check. Am I obliged to?
    no: must you warn your opponent that their king is attacked
    should I say check out loud at a chess club
    no: do you need to say checkmate
    no: is it illegal to not announce check
    no: calling check mandatory?
    yes: am I allowed to stay quiet when I attack the king
  "A check counts whether or": |
    yes: does a check count if you don't say it
    no: My friend says my check wasn't valid because I didn't announce it. Is he right?
    what happens if you forget to say check
    yes: He never said check and I missed it. Do I get to redo my move?
    no: if they didn't say check can I ignore it
  "Only a king can be in check.": |
    no: do I have to move my queen when she's attacked
    yes: does check only apply to the king
    no: can you check a rook
  "Every piece but the king": |
    yes: can a knight put the king in check
    yes: does an attack by a little pawn count as check
  "A check from a knight or": |
    how do you stop a check from the horse
    no: can I put a piece between the knight and my king
    yes: do I have to move or capture when a knight checks
  "A check by itself wins nothing,": |
    no: do you win if you check the king
    how many times can you check someone in a game
  "Three checks, or any other": |
    no: do you win after three checks
    no: is it a draw if you check 3 times in a row
    no: My cousin says that if he checks me three times running I lose. Is that true?
    no: is five checks in a row a stalemate
    yes: can I check more than three times in a row
  "You may answer a check with": |
    yes: can you get out of check and give check at the same time
    yes: can I block a check with a move that checks his king
    yes: I captured the checking piece and that also checks him. Is that legal?
    yes: can you escape check and checkmate in the same move
  "You can't answer a check": |
    no: can you answer check with check without getting out of it
    no: I'm in check but I have mate in one. Can I play the mate and leave my king attacked?
    no: if I'm in check can I just check him back instead
    no: does checkmate override my own check
    yes: My friend ignored my check and checked my king, saying I must respond first. Is that illegal?
    no: can I counter check while my king is still attacked
    yes: do I have to save my own king before delivering mate
  "Both kings can never be in": |
    what happens if both players are in check
    We looked down and both our kings were being attacked. What now?
    yes: if both kings are in check did someone make an illegal move
  "Any of your pieces may capture": |
    yes: can you capture the piece that's checking you
    yes: can I take the checking queen with my knight
    yes: can another piece kill the attacker to get out of check
    yes: The bishop checking me is protected. Can my rook take it anyway?
    no: is the king the only one allowed to capture the checking piece
    yes: can a pawn take the piece giving check
  "While in check you may capture": |
    no: can I take his queen while I'm in check from his rook
    why can't I capture the free queen when I'm in check
    no: I'm in check. Can I grab some other piece first and move my king after?
  "Stepping back along the line": |
    why can't my king move straight back from the rook's check
    no: can the king escape by backing away along the same diagonal
    yes: is the square behind my king still attacked by the checking queen
  "A pawn gives check just as": |
    no: is a king in check if a pawn is directly in front of it
    yes: does a pawn check diagonally
  "A piece pinned to your king": |
    no: can a pinned piece capture the checking piece
    why can't my pinned knight take the queen that's checking me
  "If there is just one way": |
    yes: do I have to give up my queen if it's the only way out of check
    no: The only block loses my rook. Can I refuse to play it and carry on?
  "A queen, rook or bishop checks": |
    yes: can you be in check from across the board
    no: does a piece need to be next to the king to check it

checkmate:
  "Checkmate is a check with": |
    what is checkmate exactly
    what counts as checkmate
    explain checkmate to a child
    what makes a position checkmate
    what's it called when the king is attacked and can't get away
    I sort of know the moves but never understood what checkmate really means
  "In check the king is attacked": |
    difference between check and checkmate
    when do you say check and when do you say checkmate
    how is checkmate different from a normal check
  "It isn't mate while any way": |
    no: is it checkmate if the king can't move but a piece can block
    His king was in check and had no squares, yet the game went on. Why wasn't that mate?
    no: My king can't move, but I can put my rook in the way. Am I mated?
    why isn't it mate when the king has nowhere to go
    yes: can another piece save the king from checkmate by blocking
    no: does it count as mate if the only defence is to throw the queen in between
    I thought I had checkmate but the computer kept playing, why
    yes: if a block is possible does the game continue
    no: My brother says it's mate as my king is stuck, but my bishop can interpose. Is he right?
    why didn't I win when I checked his trapped king
  "It isn't checkmate if the": |
    no: is it checkmate if I can take the piece that's checking me
    no: He called mate but my knight can capture his queen. Is it still mate?
    yes: can you get out of a so-called checkmate by killing the attacker
    yes: is it mate if the only piece that could capture the checker is pinned
    no: does checkmate count if the mating piece can be captured
  "A queen right next to the": |
    no: is it checkmate if my queen is next to the king with no protection
    I put my queen right beside his king for mate and he just took her. Why wasn't it checkmate?
    yes: does the queen need to be protected to mate from the adjacent square
    yes: The queen is touching my king, a bishop defends her, nothing else can take her and I have no squares. Is that mate?
    no: is a queen touching the king always checkmate
    why did the king capture my queen when I thought it was mate
  "When a mate looks escapable,": |
    The computer says I'm checkmated but I think I can take the piece. What am I missing?
    why did I lose by checkmate when my king had an empty square next to it
    I don't understand why this is mate, it looks like I can block
    game says checkmate but it isn't
    app ended the game as mate though I seemed to have a way out, why
    why is it checkmate if my pawn could capture the attacker
  "There is no checkmate without": |
    no: can you checkmate without check
    no: is it checkmate if the king can't move but isn't attacked
    no: My friend surrounded my king without attacking it and says checkmate. Is it?
    no: is trapping the king enough for mate
  "Mate can come at any moment,": |
    no: do you have to check before you checkmate
    yes: can the first check of the game be checkmate
    no: My sister says my mate doesn't count as I never gave a check earlier. Is she right?
    yes: can you be mated without any warning
  "Any piece but the king can": |
    yes: can a pawn checkmate
    yes: can you deliver mate with a knight
    no: does checkmate have to be done with the queen
    no: My friend says a pawn isn't allowed to give the final mate. Is that so?
    yes: can a pawn give mate without promoting
  "Checkmate stands whether or": |
    yes: does checkmate count if you don't notice it
    yes: I mated him without realising and we played on. Did I win?
    no: do I lose the win if I forget to say checkmate
    what happens if neither player sees the checkmate
  "Calling checkmate wrongly doesn't": |
    no: do you lose if you call checkmate and it isn't
    what happens if I say checkmate by mistake
  "The first checkmate wins,": |
    no: I was going to mate him on the very next move. Does that make it a draw?
    yes: does whoever mates first win
    no: does black get an equalising turn after white mates
  "Checkmate ends the game at": |
    yes: does checkmate win even if I have fewer pieces
    no: can you escape from a real checkmate
  "The game stops at checkmate": |
    why don't you capture the king in chess
    why does the game end at checkmate instead of taking the king
    why is moving into check illegal rather than just losing
    Wouldn't it be simpler if you won by just capturing the king? Why all the check rules?
  "To be sure that it is mate,": |
    how to tell when the game is over on a real board
    We play without a computer and never know if it's really mate. How do we verify it?
  "The word comes from the Persian": |
    checkmate etymology
  "A piece that is pinned to": |
    yes: is it checkmate if the piece protecting my queen is pinned
    yes: can a pinned piece support a checkmate

checkmate.fools_mate:
  "Fool's mate is the fastest": |
    fastest checkmate possible
    how to win in 2 moves
    what's the fewest moves a chess game can be won in

pawn:
  "A pawn moves one square straight": |
    how do pawns move and attack
    what can the little pieces in front do
    I never get the pawns right. How do they work?
  "A pawn never moves or captures": |
    no: can a pawn kill diagonally behind it
    no: There's a knight diagonally behind my pawn. Can I take it?
    yes: is it illegal to retreat a pawn
    no: My nephew moved his pawn back a square to get away. Is that allowed?
    yes: are pawns forward only
    no: can the little guys go in reverse
    no: pawn eat backward?
    yes: My friend captured backwards with a pawn and I said no way. Am I right?
  "A pawn never moves sideways.": |
    no: can a pawn take a piece directly beside it by moving sideways
    no: can a pawn go left or right
    no: My pawn is stuck. Can it shift over one column to get around?
    no: can a pawn capture horizontally
  "A pawn captures one square": |
    no: can a pawn capture straight ahead
    yes: do pawns only kill diagonally
    no: can a pawn eat the piece in front of it
    yes: can a pawn capture to both the left and right
    no: My friend took my rook by pushing his pawn straight into it. Is that legal?
    which way do pawns attack
    no: can a pawn take forward
    no: can a pawn capture from two squares away diagonally
    yes: There's a bishop one square diagonally ahead of my pawn. Can I take it?
    no: do pawns attack the same way they move
  "A pawn goes diagonally only": |
    no: can a pawn go diagonal to an empty square
    yes: does there have to be an enemy piece for a pawn to move diagonally
    no: My daughter moves her pawns slantwise whenever she likes. Is that OK?
  "Each pawn may advance two": |
    yes: can every pawn move two squares on its first move
    no: is the double step only for the first move of the game
    yes: It's move 30 and this pawn hasn't moved. Can it still go two?
    when can a pawn move two spaces
    no: can only one pawn per game move 2 squares
    no: My dad says just the first pawn you move gets to go two. Is he right?
    yes: can the edge pawns move two as well
    no: do only the middle pawns get the two square jump
    yes: can an unmoved pawn double move in the endgame
  "The two-square step is a": |
    no: does a pawn have to move two squares first
    yes: can I move a pawn just one on its first move
  "Once a pawn has moved, it": |
    no: can a pawn move two squares after it has moved
    no: I moved my pawn one square earlier. Can it use its double step now?
    no: can a pawn go two spaces twice
    yes: is it one square at a time after the first move
    no: can pawns always move 2
  "A pawn with any piece directly": |
    no: can a pawn jump over a piece
    no: My knight is right in front of my pawn. Can the pawn hop it with the two-square move?
    what can a pawn do when something's in front of it
    yes: is a pawn stuck if a piece stands in front
    no: can a pawn leap an enemy pawn on its first move
  "A pawn can capture any enemy": |
    yes: can a pawn kill a rook
    yes: can the smallest piece eat a knight
    no: My brother says a pawn is too lowly to take a queen. Is there such a rule?
    what pieces can a pawn capture
    yes: can a pawn capture a bishop
  "A pawn may capture on its": |
    yes: My pawn hasn't moved yet and there's a bishop diagonal to it. Can I take?
    no: does a pawn have to move once before it can kill
  "A pawn's two-square step can": |
    no: can a pawn move two squares and capture
    no: can a pawn go two diagonally on its first move to take something
    no: can the double step take a piece two squares ahead
  "Two pawns that meet head": |
    what happens when two pawns face each other
    no: when pawns meet head on does one get taken
    our pawns are nose to nose, who captures
  "A king can capture an unprotected": |
    yes: can a king take a pawn
    yes: can the king capture a pawn from the front
    yes: can my king kill an undefended pawn that is checking him
  "The pawn has captured diagonally": |
    why don't pawns take the way they move
  "A pawn never turns round": |
    no: does a pawn come back the other way after reaching the end
    no: can a pawn move backwards once it gets to the last row, like in checkers
  "After a capture a pawn stays": |
    no: does a pawn go back to its own column after capturing
    which way does a pawn go after it has taken something

knight:
  "The knight moves in an L:": |
    I can never remember what the horse does. Can you explain?
  "The knight is the only piece": |
    yes: can the knight jump over pieces
    yes: can a horse jump over enemy pieces
    yes: can knights hop over their own pawns
    yes: can a knight leap two pieces in one move
    no: My friend says the horse can only jump his own men, not mine. Is that right?
    yes: is the knight the only one that can go over others
    yes: can a knight jump over the king
  "The knight captures only": |
    no: does the knight capture pieces it jumps over
    no: My son takes every piece his horse passes over. Is that right?
    yes: does a knight only kill where it lands
    how does a knight capture
    no: can a knight take pieces along the L
    no: if a horse hops my pawn is the pawn dead
  "The knight's L can point": |
    yes: can the horse do its L sideways
    no: does the knight have to go forward
    how many squares can a knight reach
  "Two squares and then one,": |
    yes: can a knight go one then two instead of two then one
    is the knight's move 2 then 1 or 1 then 2
    no: does the order of the L matter
  "The knight always makes its": |
    no: can the horse move diagonally
    no: can a knight stop halfway
  "A knight can capture any": |
    no: can a knight capture a piece right next to it
    yes: can the horse kill a rook
    no: can a knight attack the square directly in front
    what can a knight capture

queen:
  "The queen moves any number": |
    what can the queen do in chess
    queen movement rules
  "The queen can't jump. She": |
    no: can a queen go over her own pawns
    no: My sister flew her queen over my pawn to take my rook. Can she do that?
    no: can the queen pass through pieces
    no: queen skip over enemy piece allowed
  "The knight's L is the one": |
    no: can the queen move in an L
    no: My friend says the queen has the moves of every piece including the horse. Is that true?
    yes: is the knight move the only one the queen can't do
    why can't the queen move like the horse
  "The queen can be captured": |
    yes: can the queen be killed
    no: do you have to warn when you attack the queen
    what happens when your queen is taken
    no: My grandma says I must say "queen" before I can capture hers. Is that a rule?
    yes: can I take the queen without warning
  "The queen can capture any": |
    yes: can the queen take a rook from far away
    what can the queen capture
    yes: can a queen kill a pawn
    no: can the queen take two pieces in a line
  "The queen goes in any of": |
    yes: can the queen go all the way across the board
  "The queen outguns the king": |
    why is the queen the most powerful piece

rook:
  "The rook moves any number": |
    how does the castle piece move
    what does the tower do
  "The rook never moves diagonally,": |
    no: can the castle capture on a diagonal
  "The rook can't jump over": |
    no: can the tower hop over my own pawn to get out
  "The rook goes forwards, backwards": |
    how far can a rook move
  "\"Rook\" comes from rukh, the": |
    why is the tower called a rook

bishop:
  "The bishop moves any number": |
    what does the pointy piece do
  "A diagonal is all one colour,": |
    yes: does a bishop stay on the same color all game
    no: can my light squared bishop ever get to a dark square
  "The bishop can't jump. A": |
    no: can bishops jump over pawns
    no: can a bishop go through my own piece
  "The bishop goes along any": |
    how many squares can a bishop travel
  "Your two bishops start on": |
    both my bishops are on the same colour, what went wrong
    no: should both my bishops be on white squares

capturing:
  "You capture by moving your": |
    how do you take pieces in chess
    how does killing work
    no: do you jump over a piece to capture it like in checkers
    how do I eat my opponent's pieces
  "Capturing is your choice,": |
    no: do you have to capture in chess
    no: is taking forced like in checkers
    yes: can I ignore a capture
    no: My friend says if I can kill a piece I must. Is that so?
    no: are pawns forced to take
    yes: am I allowed to leave a free piece alone
    no: mandatory capture rule chess
    no: if my pawn can eat something does it have to
  "You can never capture your": |
    no: can my king capture my own pawn to escape mate
    no: friendly fire in chess
    no: My own bishop is in the way. Can I just kill it?
    yes: is it illegal to capture your own piece
    no: can I remove one of my pieces from the board on purpose
  "A square holds only one piece.": |
    no: can you stack pieces
  "A move captures one piece": |
    no: can you double jump like in checkers
    no: My rook has two pawns lined up. Can it take both in one turn?
    yes: is it one capture per turn
  "Any piece can capture any": |
    yes: can any piece take any piece
    no: does a piece have to be stronger to capture another
    yes: can a rook kill a knight
    no: is there a ranking of which piece can eat which
  "A capture, a check or a promotion": |
    no: My cousin takes a bonus move each time he kills something. Is that real?
  "Every piece but the pawn": |
    yes: can pieces capture backwards
    yes: can a rook kill a piece behind it
    yes: can the horse capture going back
  "Pieces of the same kind can": |
    yes: can a knight capture another knight
    no: is there a rule against queens killing each other
  "A capture ends the move:": |
    yes: do I have to move onto the square of the piece I take
  "You can't buy, swap or rescue": |
    no: can I rescue my knight by reaching its home square
  "A captured piece is out for": |
    no: can a dead piece be put back on the board

objective:
  "The aim is to checkmate the": |
    how do you win at chess
  "You win by checkmate, however": |
    no: do I need to kill everything before going for the king
  "Points are only a guide to": |
    no: I was +9 and got checkmated. Do my points count for anything?
    no: is chess decided by score
  "Walking your king to the": |
    no: do you win if your king reaches the other side
    what happens if the king gets to the end of the board
    no: My friend marched his king to my back row and claims a draw. Is that a rule?
    no: do you get a piece back when your king reaches the far side
    no: can the king be promoted
  "Capturing the queen doesn't": |
    no: do you lose if your queen is captured
    no: is the game over when the queen dies
    no: can you checkmate the queen
    yes: can I still play on after losing my queen
  "Losing every other piece": |
    no: I took all his pieces except the king. Did I win?
    what happens when you lose all your pieces but the king
