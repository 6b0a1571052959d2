# Model-written and model-labelled. The format is in ../README.md.

draws:
  "A draw is a game that": |
    yes: Can a game finish with no winner?
    yes: are there draws in chess
    yes: Can two players ever tie?
    yes: is a draw a possible result
    no: Does every game have a winner?
    no: does anyone win in a draw
    no: Must a chess game end in a win?
    no: is there always a winner and a loser
    yes: Do games ever end with nobody winning?
    yes: can a match be drawn
    yes: Is there such a thing as a tie in chess?
    yes: can i draw a game
    yes: Is there more than one way to draw?
    no: is there a winner in a tied game
    no: Does chess always end with someone losing?
    no: does one side have to lose
    no: Do all games end in a win or a loss?
    no: does white win if it's a draw
  "A draw scores half a point": |
    yes: do i get points for a draw
    yes: Do both players score in a tie?
    yes: do you get anything for drawing
    yes: Does a player get half a point for a tie?
    no: do i get a full point for a draw
    no: Is a draw worth zero points?
    no: does a tie score the same as a win
    no: Does Black get more points for a draw?
    no: are draws worth one point each
    yes: Does a draw give each player half a point?
    yes: do ties earn points in a tournament
    yes: Is a win worth one point?
    yes: do we split the point in a draw
    yes: Does a tie count for something in the score?
    no: do you get three points for a win
    no: Does only one player score in a draw?
    no: do i get a point for losing
    no: Does a tie give both players a whole point?
    yes: is a draw worth anything
    yes: Do both sides get the same points for a draw?
    yes: Is it better to tie than to lose?
    yes: is a draw worse than a win
    yes: Is drawing better than losing?
    yes: is a win worth more than a draw
    no: Does a tie count as a win?
    no: is a draw as bad as losing
    no: Do I lose if it's a draw?
    no: is a tie a loss
    no: Is a draw a win?
    no: do both players lose in a draw
    no: Do both players win in a tie?
    no: is drawing worse than losing
    no: Is a draw better than a win?
  "Either player may offer a draw,": |
    yes: Can you offer a draw in chess?
    yes: can either player ask for a draw
    yes: Are players allowed to agree to a tie?
    yes: is it possible to propose a draw
    yes: Does the game end if a draw offer is accepted?
    yes: should i move before offering a draw
    yes: Can I ask my opponent for a draw?
    yes: can black offer a draw
    yes: Am I allowed to suggest a tie?
    yes: can we both just agree to draw
    yes: Is it legal to offer a draw?
    no: is only the losing player allowed to offer a draw
    no: Is it against the rules to ask for a tie?
  "You never have to accept a": |
    no: do i have to accept a draw
    no: Must you agree when someone offers a draw?
    no: does a player have to take a draw offer
    no: Am I forced to accept a tie?
    no: do you always need to say yes to a draw
    yes: Can you decline a draw offer?
    yes: is it ok to say no to a draw
    yes: Can a player turn down a tie?
    yes: can i ignore a draw offer and just move
    yes: Am I allowed to reject draw offers?
    no: do i need to accept when my opponent wants a draw
    no: Is accepting a draw mandatory?
    no: do players have to agree to draw offers
    no: Are you obliged to take a draw?
    yes: can my opponent refuse my draw offer
    yes: May I decline a tie?
    yes: is it possible to reject a draw
    yes: Can I keep playing if they offer a draw?
  "A draw offer can't be withdrawn.": |
    no: Can you cancel a draw offer?
    no: is it possible to withdraw an offer of a draw
    no: Can a player retract a draw offer?
    no: can i change my mind after offering a draw
    no: Am I allowed to undo a draw offer?
    no: can my opponent take back their draw offer
    yes: Does a draw offer stand until they answer?
    yes: is a draw offer binding
    no: Can I unoffer a draw?
    no: may a player cancel their own draw offer
    no: Is it ok to retract a tie offer?
  "When you are losing, a draw": |
    yes: is a draw good when i am losing
    yes: Can you still get a draw from a losing position?
    yes: is it a good idea to aim for a tie when losing
    yes: Can a losing player still draw?
    yes: is a tie a good result from a lost position
    yes: Should you look for a draw when you're far behind?
    yes: can i save a lost game with a draw
    yes: Is it worth trying for a draw when down material?
  "A game can't go on for": |
    no: Is an endless game possible?
    no: can two players keep moving forever
    no: Can chess games be infinite?
    yes: does every game end eventually
    yes: Do chess games always come to an end?
    yes: is there a rule that stops endless games
    yes: Does a game have to end at some point?
    no: can two players shuffle pieces forever
    no: Is it possible for a game to never end?
    no: could a chess game go on endlessly
  "Stalemate, too little material to mate,": |
    yes: are some draws automatic
    yes: Can a game be drawn without anyone claiming it?
    yes: do i ever need to claim a draw
    no: Do I always have to claim a draw?
    no: does every draw need a claim
    no: Do draws always happen by themselves?
  "Having equal pieces, or no queens,": |
    no: Is it a draw if we have the same pieces?
    no: is it a tie when both queens are gone
    no: Does equal material mean a draw?
    no: is the game drawn if we both lose our queens
    no: Do equal points make it a draw?
    yes: does the game go on when both queens are gone
    yes: Can you still win with equal pieces?
    yes: do we keep playing if material is even
    yes: Can someone win after the queens come off?
    no: is it a draw when there are no queens left
    no: Do we tie if we each have the same material?
    no: does the game end when the queens are traded
    no: Is it drawn if we captured the same pieces?
    no: is an even position automatically a draw
  "One draw offer is polite. Repeating": |
    yes: is spamming draw offers bad manners
    yes: Is it polite to offer a draw once?
    yes: is it annoying to ask for a draw every move
    no: Should I keep asking for a draw?
    no: is it ok to offer a draw every move
    no: Is it fine to spam draw offers?
    no: should you offer a draw again and again
    no: Is asking for a draw ten times polite?
    no: can i pester my opponent for a draw
  "A drawn game is simply over,": |
    no: Is there overtime in chess?
    no: do you get extra time after a draw
    no: Does a tied game go to extra time?
    no: is there always a tiebreak after a draw
    yes: Do some tournaments have tiebreak games?
    yes: is a drawn game just over
    yes: Can a level match go to a playoff?
    no: do you have to play again after a tie
    no: Is a drawn game replayed?
    no: can we keep playing the same game after a draw
    no: Must players start over after a draw?
    yes: is a drawn game finished
    no: Is there a rematch required after a draw?
    no: does a tie mean we restart the game
    no: Do drawn games get played again?
  "A grandmaster draw is a short": |
    yes: is a grandmaster draw a quick agreed draw
    yes: Do the Sofia rules ban quick draw offers?
    no: is a grandmaster draw a hard fought game
  "A draw by agreement needs both": |
    yes: Do both players have to agree to an agreed draw?
    yes: can a game be drawn without both players agreeing
    yes: Can you get a draw without your opponent's consent?
    yes: can a draw be forced on a player
    no: Do all draws need both players to agree?
    no: does a draw always need my opponent's consent
    no: Is agreeing the only way to draw?
    no: does every tie have to be agreed
    yes: Can a draw happen against my will?
    yes: is stalemate a draw without anyone agreeing
    yes: Does a draw by agreement take two players?
    no: can one player agree a draw alone
    no: Do I need permission for every kind of draw?
  "Having only your king left doesn't": |
    no: is the game over when you have just a king
    no: Is it automatically a draw if one player has only a king?
    no: do you win by taking all the pieces but the king
    no: Does a player lose when only the king remains?
    yes: can i keep playing with only my king
    yes: Does the game continue if one side has just a king?
    yes: can you play on with a lone king
    yes: Can I still lose with only a king left?
    yes: can a player carry on with nothing but the king
    no: Do I win when my opponent has only a king left?
    no: is it a tie as soon as i'm down to my king
    no: Does the game stop when all my other pieces are taken?
    no: have i lost if all my pieces are captured
    no: Is a lone king an automatic loss?
    yes: do i still have to checkmate a lone king
    yes: Does play go on after I lose everything but my king?
    yes: can you be checkmated with just a king left
    yes: Am I still in the game with only my king?
    no: is it checkmate when only my king is left
    no: Does losing all my pieces end the game?
  "A draw and a tie are": |
    yes: Does draw mean tie?
    yes: are ties and draws the same thing
    yes: Is a tie called a draw in chess?
    yes: is tie just another word for draw
    no: Is a tie different from a draw?
    no: are draws and ties different results
    yes: Do draw and tie mean the same?
    yes: is a drawn game a tied game
    yes: Can I call a draw a tie?
  "Draws are common among grandmasters, about": |
    yes: do top players draw a lot
    yes: Do pros often tie?
    yes: do grandmaster games often end in draws
    yes: Are draws rare for beginners?
    no: do beginners draw a lot
    no: Are draws common in beginner games?
    no: are draws rare at the top level
    no: Do new players usually draw?
    yes: are half of grandmaster games drawn
    yes: Do strong players draw more than beginners?
    yes: is it normal for masters to draw
    no: Are ties frequent among new players?
    no: do beginners draw more than grandmasters
  "With only your king left, play": |
    yes: can i get a draw with only a king
    yes: Is it possible to tie with just my king?
    yes: should i keep my lone king near the centre
    yes: Should you play for a draw with a bare king?
    yes: should i keep playing for a draw with just my king
    yes: Can a bare king be saved by stalemate?
    yes: should my lone king try to take loose pawns
    yes: Can a player with only a king get half a point?
  "Offering a draw when you are": |
    yes: Can I offer a draw when I'm losing?
    yes: is it legal to ask for a draw in a lost position
    yes: Is it bad manners to ask for a tie when you're lost?
    no: should i offer a draw when i'm clearly losing
    no: Is it polite to offer a draw in a lost game?
    no: is it illegal to offer a draw when losing
    no: Is it good manners to ask for a draw a queen down?
    no: should a losing player offer a draw
    no: Is it against the rules to offer a draw when behind?
  "A draw offer changes nothing unless": |
    yes: does the game go on if a draw is declined
    yes: Can you lose after refusing a draw?
    yes: do we keep playing if my draw offer is rejected
    no: Do I lose if my draw offer is refused?
    no: is there a penalty for a declined draw offer
    no: Does offering a draw end the game?
    no: does offering a draw count as resigning
    no: Does my clock stop when I offer a draw?
    no: do i give up my chance to win by offering a draw
    no: Is a declined draw offer a loss?
    yes: can i checkmate someone after they refuse my draw
    yes: Does play continue as normal after a refused draw?
  "A sudden draw when you were": |
    yes: Can a game be drawn even though I was winning?
    yes: is a sudden draw usually stalemate
    yes: Can I draw by accident when far ahead?
    yes: is it possible to tie with way more pieces
  "Take or offer a draw when": |
    no: should i accept a draw when i'm winning
    no: Should you take a draw in a better position?
    no: should beginners always accept draws
    no: Is it a good idea to offer a draw when ahead?
    yes: should i accept a draw when i'm worse
    yes: Should you take a draw offer if you're losing?
    yes: should i play on if i'm unsure about a draw offer
    yes: Is it smart to take a draw when nobody can make progress?
    no: should i take every draw offer
    no: Is it smart to agree a draw when I'm a piece up?
    no: should i offer a draw when i'm winning
    yes: Should I decline a draw if I'm better?
    yes: should beginners play on in level positions
    yes: Is it a good idea to offer a draw when slightly worse?
  "A draw can be agreed at": |
    yes: Can I offer a draw in the opening?
    yes: can you agree a draw early in the game
    yes: Can players agree to a draw in any position?
    yes: can a draw be offered in the middle of a game
    no: Do I have to wait for the endgame to offer a draw?
    no: can we agree a draw before any moves
    no: Does the position have to be equal to agree a draw?
    yes: can i offer a draw at any stage
    yes: Can we agree to a tie after five moves?
    yes: can tournaments ban early draw offers
  "To claim a draw by repetition": |
    yes: do i call the arbiter to claim a draw
    yes: Do I have to claim a draw on my own turn?
    yes: should i pause the clock to claim a repetition
    no: Can I claim repetition after touching a piece?
  "\"Draw by agreement\" means that one": |
    yes: does draw by agreement mean both players accepted
    yes: Does the half button offer a draw?
    no: can i undo a draw i accepted by accident
  "\"Dead drawn\" is players' talk for": |
    no: Is dead drawn an official rule?
    no: does the game stop when it's dead drawn
  "If a draw claim by repetition": |
    yes: does the game go on after a wrong draw claim
    yes: Is there a penalty for a false draw claim?
    no: do i lose if my draw claim is wrong
  "A draw offer can't be saved": |
    no: can i accept a draw offer later
    no: Can you save a draw offer for later?
    no: does a draw offer last the whole game
    no: Can I accept a draw after I've moved?
    no: can i take a draw i already declined
    yes: Does a draw offer expire?
    yes: is a draw offer gone once i move
  "A draw can't be claimed just": |
    no: Can I claim a draw because the game is too long?
    no: can you just declare a draw
    no: Can I claim a draw if the position looks equal?
    no: can a player call it a tie when bored
    no: Can I claim a draw whenever I want?
    no: can i demand a draw
    no: Is it a draw if the game gets boring?
    no: can a player claim a tie just because nothing is happening
  "You can't escape a lost game": |
    no: can i get a draw by refusing to move
    no: Can you avoid losing by never moving?
    no: is it a tie if i just stop moving
    no: Can a player stall to get a draw?
    no: can i refuse to move when i'm losing and get a tie
    no: Does offering a draw save me from losing?

stalemate:
  "Stalemate is when the player to": |
    yes: Is it stalemate if I have no moves and no check?
    yes: is it a draw when a player has no legal move and no check
    yes: Is stalemate a real rule?
    yes: does stalemate mean having no legal moves
    no: Can it be stalemate while I'm in check?
    no: do you have to be in check to be stalemated
    no: Does stalemate need a check?
    yes: is it stalemate when nothing can move and the king is safe
    yes: Does no legal move without check mean stalemate?
    yes: is it a tie if i have nowhere to move and no check
    yes: Is it called stalemate when you have no move and no check?
    no: is it stalemate if i'm in check with no moves
    no: Is a stalemated king under attack?
    no: is there a check in stalemate
  "Stalemate is a draw, however far": |
    yes: is a stalemate a tie
    yes: Is stalemate always a draw?
    yes: is it still a draw if i stalemate with more pieces
    yes: Do stalemates end in a tie?
    no: Does anyone win in a stalemate?
    no: do you get the win for stalemating
    no: Does a stalemate count as a victory?
    no: is stalemate a loss
    no: Do you lose in a stalemate?
    no: does stalemate count as losing
    yes: Do we both get half a point for stalemate?
    yes: is stalemate a draw even if i have a queen
    yes: Are stalemates draws?
    yes: is it a tie when someone is stalemated
    yes: Does a stalemate mean nobody wins?
    yes: is stalemate scored as a draw
    no: Can you win by stalemate?
    no: does stalemate have a winner
    no: Does the person who gives stalemate win?
    no: is stalemating someone a win
    no: Does White win a stalemate?
    no: can a player ever win with a stalemate
    no: Can you lose by stalemate?
    no: do i lose if i stalemate the other player
    no: Does someone lose in stalemate?
    no: is being stalemated a defeat
    no: Does the player who causes stalemate lose?
    no: do stalemates count as losses
    no: Is stalemate a victory for the attacker?
    no: do i get a full point for stalemate
    no: Does the side with the queen win a stalemate?
    no: is a stalemate ever a win nowadays
  "In both, the player has no": |
    no: Are checkmate and stalemate the same thing?
    no: does stalemate count as mate
    no: Is stalemate as good as checkmate?
    yes: is stalemate different from checkmate
    yes: Is there a difference between mate and stalemate?
    yes: is check the difference between checkmate and stalemate
    yes: Is checkmate better than stalemate?
    no: does stalemate mean checkmate
    no: Is checkmate a draw like stalemate?
    no: is stalemate another name for mate
    no: Do stalemate and checkmate both win?
    no: is it checkmate when it's stalemate
    no: Does a stalemate end the same way as a checkmate?
    no: is stalemate a type of win like mate
    yes: Is the king in check in checkmate but safe in stalemate?
    yes: do checkmate and stalemate have different results
  "Stalemate is just one kind of": |
    no: are all ties called stalemates
    no: Is stalemate just another word for draw?
    no: are draws always stalemates
    yes: Can you draw without stalemate?
    yes: is stalemate one type of draw
    yes: Can a game be tied in other ways than stalemate?
    no: is a draw always a stalemate
    no: Does draw mean the same as stalemate?
    no: is repetition a stalemate
    no: Is an agreed draw a stalemate?
  "It is stalemate only if no": |
    no: Is it stalemate if I can still move a pawn?
    no: is it stalemate if only my king is stuck
    no: Is it a draw if my king is stuck but other pieces can move?
    no: does a stuck king always mean stalemate
    no: Is it stalemate when another piece can move?
    yes: do i have to move a pawn if my king is stuck
    yes: Does the game go on if only the king is stuck?
    yes: must you move another piece when the king has no moves
    no: Is it stalemate if my king is boxed in but my rook can move?
    no: can i claim stalemate when a pawn can still move
    no: Is the game drawn just because my king has no squares?
    no: is it stalemate if i can move a bishop
    no: Does stalemate only depend on the king?
    yes: does a pawn move prevent stalemate
    yes: Do other pieces count for stalemate?
    yes: does every piece have to be unable to move for stalemate
    yes: Can I move another piece if my king has no squares?
  "To avoid stalemate, ask before each": |
    yes: can i avoid stalemate
    yes: Should I leave the enemy king a square to move to?
    yes: is there a way to prevent stalemates
    yes: Should you look out for stalemate when winning?
    yes: is it a good idea to leave a lone king a spare square
    yes: Is stalemate avoidable?
    yes: should i check that my opponent has a legal move
    yes: Can a player prevent stalemate when winning?
    yes: should i be careful of stalemate against a lone king
  "Stalemate ends the game by itself,": |
    yes: is the game over right away after stalemate
    yes: Does a stalemate finish the game immediately?
    no: can you keep playing after a stalemate
    no: Does a player need to announce stalemate?
    yes: is stalemate the end of the game
    yes: Does play stop at stalemate?
    yes: is a stalemate an instant draw
    yes: Does the game finish as soon as it's stalemate?
    no: does the game continue after stalemate
    no: Do you need to say stalemate?
    no: can my opponent decline a stalemate
    no: Do we carry on after a stalemate?
    no: can i play on from a stalemate
    no: Does stalemate need to be claimed?
    no: does the arbiter have to approve a stalemate
  "Stalemate can happen at any stage": |
    yes: Can either side be stalemated?
    yes: can white be stalemated
    yes: Can stalemate happen early in a game?
    no: do you need a lone king for stalemate
    no: Can only Black be stalemated?
    yes: can you be stalemated with many pieces
    yes: Can stalemate happen to both colours?
    yes: can a stalemate occur before the endgame
  "Playing for stalemate is perfectly fair,": |
    yes: can i play for stalemate on purpose
    yes: Is it ok to go for stalemate?
    yes: is it fair to force a stalemate
    yes: Should I try for stalemate when losing?
    yes: are you allowed to aim for stalemate
    no: Is playing for stalemate cheating?
    no: is it rude to go for a stalemate
    no: Is it bad sportsmanship to try for stalemate?
    no: is stalemating yourself on purpose illegal
    yes: Is it legal to force a stalemate?
    yes: can the losing player try for stalemate
    yes: Is going for stalemate a good idea when lost?
    yes: is stalemate a fair way to save a game
    no: Is it unfair to play for stalemate?
    no: is it against the rules to aim for stalemate
    no: Is a deliberate stalemate bad manners?
  "A new queen covers so many": |
    yes: Can a new queen stalemate the king?
    yes: is a rook sometimes safer than a queen to avoid stalemate
    yes: Should I check for stalemate before promoting?
    yes: should i think about stalemate before making a queen
    yes: Can an extra queen lead to stalemate?
    no: is promoting to a queen always safe from stalemate
  "Stalemate concerns only the player whose": |
    no: is it stalemate if my opponent has no moves on my turn
    no: Do both players have to be stuck for stalemate?
    no: does stalemate need both sides to have no moves
    yes: Is stalemate only about the player to move?
  "Any legal move, however bad, means": |
    no: Can I claim stalemate if my only move loses?
    no: is it stalemate with one legal move left
    yes: Do I have to play my only legal move even if it's bad?
    yes: does one legal move stop a stalemate
    yes: Must you make a losing move if it's the only one?
    no: is it stalemate if every move loses a piece
    no: Is it a draw when I only have terrible moves?
    no: can i call stalemate if i dislike my moves
  "Stalemate is a rescue for the": |
    yes: is stalemate good for the losing side
    yes: Is stalemate bad if I'm winning?
    yes: are stalemates common for beginners
    yes: Is it a mistake to stalemate when ahead?
    no: is stalemate good when i'm winning
    no: Do masters often get stalemates?
    no: should i stalemate my opponent when i'm ahead
    yes: Is getting stalemated lucky when I'm losing?
    yes: is stalemating my opponent a blunder when i'm ahead
    yes: Does stalemate happen a lot to new players?
  "Stalemate hasn't always been a draw.": |
    no: has stalemate always been a draw
    no: Was stalemate always a tie?
    yes: did stalemate use to have different rules
  "To play for stalemate, get your": |
    yes: Can I give away my last piece to get stalemate?
    yes: should i head for a corner to get stalemated
    yes: Does a stalemate trick need a mistake by my opponent?
  "A king that is trapped but": |
    no: do i win if the king is trapped but safe from check
    no: Is trapping the king enough to win?
    no: can you win by surrounding the king without check
    no: Is it mate if I only take away the king's squares?
    no: is a trapped king checkmated without check
    no: Do I win if their king has nowhere to go but no check?
    no: is cornering the king enough for a win
    yes: Does the king have to be attacked for me to win by mate?
    yes: is a trapped king with no check and no other moves stalemated
  "Blocked pawns and pinned pieces don't": |
    yes: Can I be stalemated while I still have pawns?
    yes: is it stalemate if my pawns are blocked and my king is stuck
    yes: Can you be stalemated with a pinned piece?
    yes: can a player with other pieces be stalemated
    yes: Is it stalemate if my only other piece is pinned and stuck?
    yes: can blocked pawns lead to stalemate
    yes: Is stalemate possible with pawns on the board?
    no: does having a blocked pawn prevent stalemate
    no: Do I have to lose all my pieces to be stalemated?
  "A stalemated player doesn't skip a": |
    no: do i skip my turn if i have no legal moves
    no: Can you pass when stalemated?
    no: do i have to move into check in a stalemate
    no: Does my opponent move again if I have no moves?
    no: can a stalemated player skip a move
    no: Do I just miss a turn in stalemate?
    no: must the king step into check if nothing else can move
    no: Do I get another go if they have no legal move?

repetition:
  "If the same position arises three": |
    yes: Is it a draw if the same position happens three times?
    yes: can you draw by repeating moves
    yes: Is threefold repetition a draw?
    yes: can i claim a draw after three repetitions
    yes: Is there a rule about repeating positions?
    yes: can repeating moves lead to a tie
    no: Does anyone win by threefold repetition?
    no: is threefold repetition a loss
    no: Does repeating the position three times win?
    yes: is repetition a draw
    yes: Does repeating a position three times make a tie?
    yes: can a game be drawn by repetition
    yes: Is three time repetition a real rule?
    yes: can a player claim a tie when the position repeats three times
    yes: Do repeated positions end in a draw?
    no: do i lose if the position repeats three times
    no: Can you win by repetition?
    no: does the player who repeats the position lose
    no: Is a draw by repetition a win for anyone?
  "The three occurrences need not be": |
    no: does threefold repetition need to be consecutive
    no: Must the position repeat back to back?
    no: do i need the same moves each time for repetition
    yes: Can the three repetitions be spread out?
    yes: does a repetition count with other moves in between
    yes: Can repeated positions be many moves apart?
    no: must the three repeats come one after another
    no: Do repeated positions have to be consecutive?
    no: does it have to be three times in a row
    no: Does a different move in between cancel the repetition?
  "Threefold repetition has to be claimed,": |
    yes: Do I have to claim threefold repetition?
    yes: does a repetition draw need to be claimed
    yes: Do websites claim repetition for you?
    yes: must a player ask for the draw after three repeats
    no: Is threefold repetition automatic over the board?
    no: does a tournament game end by itself on the third repetition
    no: Does the arbiter stop the game at three repetitions?
    yes: do you need to ask for a draw by repetition
    yes: Do most sites draw automatically on the third repetition?
    yes: should i claim when the position appears three times
  "Positions count as the same only": |
    yes: does it have to be the same player's turn for repetition
    yes: Does en passant affect whether a position is repeated?
    no: is it the same position if the other player is to move
  "The whole position has to repeat,": |
    no: Is it a draw if only I repeat my moves?
    no: does one player moving back and forth make a draw
    no: Can I force a draw by shuffling my king on my own?
    yes: do both players have to repeat for a draw
    yes: Do all the pieces need to be on the same squares for repetition?
    no: is it repetition if only one side repeats
    no: Does it count as repetition if my opponent keeps playing new moves?
  "To avoid a repetition when you": |
    yes: can i avoid a draw by repetition
    yes: Should I change my move when a position comes up twice?
    yes: does a pawn move stop a repetition
    no: Should I keep repeating moves when I'm winning?
  "Playing the same move three times": |
    no: Is it illegal to repeat moves?
    no: do i lose if i make the same move three times
    no: Do you get penalised for repeating a move?
    no: is moving back and forth against the rules
    yes: Can I play the same move three times?
    yes: can you move a piece back and forth
    yes: Is a player allowed to repeat moves?
    yes: is it legal to keep making the same move
    no: Is there a limit on moving the same piece back and forth?
    no: is repeating a move a foul
    no: Do you forfeit for repeating moves?
    no: is the same move three times always a draw
  "If you play on without claiming": |
    yes: can i claim a repetition if the position comes up again
    yes: Can we play on after three repetitions?
    no: can i claim a repetition from ten moves ago
  "Repetition draws however far ahead one": |
    yes: Can I repeat moves on purpose to get a draw?
    yes: is it fair to force a repetition when losing
    yes: Can a losing player draw by repetition?
    no: is drawing by repetition cheating
    no: Can my opponent refuse a repetition draw?
    no: does the player with more pieces win a repetition
    yes: Can you force a draw by repeating?
    yes: does repetition count even if one side is far ahead
  "A position that has appeared only": |
    no: is it a draw if the position repeats only twice
    no: Can I claim a draw the second time a position appears?
    yes: does the first time count towards threefold repetition
    yes: Does the position have to appear a third time?
    yes: is it safe to have the same position twice
    no: Is one repeat enough for a draw?
    no: is twofold repetition a draw
    no: Does the same position twice end the game?

repetition.fivefold:
  "When the same position has arisen": |
    yes: Is fivefold repetition an automatic draw?
    yes: does the game end after five repetitions
    yes: Is it a draw if a position appears five times?
    no: do i have to claim fivefold repetition
    no: Can you play on after the fifth repetition?
    yes: is the fifth repetition a draw without a claim
    yes: Is there a fivefold repetition rule?

fifty_moves:
  "If each player has made fifty": |
    yes: is there a fifty move rule
    yes: Is it a draw after 50 moves with no capture or pawn move?
    yes: can i claim a draw with the 50 move rule
    yes: Is the fifty move rule real?
    yes: can you draw after fifty moves without progress
    no: Do I lose under the 50 move rule?
    no: does anyone win by the fifty move rule
    yes: Is fifty moves without a capture or pawn move a tie?
    yes: does the 50 move rule give a draw
    yes: Can a player claim a draw after fifty quiet moves each?
    yes: is there a limit on moves without captures or pawn moves
    yes: Can I be saved by the fifty move rule?
  "Any capture or any pawn move,": |
    yes: Does a pawn move reset the fifty move rule?
    yes: does a capture reset the 50 move count
    yes: Do captures restart the fifty moves?
    yes: does the count go back to zero when a pawn moves
    yes: Does my opponent's capture reset the count too?
    yes: does taking a piece reset the 50 move rule
    yes: Do pawn moves restart the fifty move count?
    yes: does promoting a pawn reset the fifty moves
    yes: Does any capture start the count again?
    yes: can i reset the 50 move count by pushing a pawn
    no: Does the fifty move count keep going after a capture?
    no: does the 50 move count continue after a pawn move
    no: Do only captures reset the fifty move count?
  "Checks, castling and other piece moves": |
    no: does check reset the fifty move rule
    no: Does castling reset the 50 move count?
    no: do king moves restart the fifty moves
    no: Do checks restart the count?
    no: does moving the queen reset the 50 moves
    no: Does giving check restart the 50 move rule?
    no: does a rook move reset the fifty move count
    no: Does any move reset the 50 moves?
    no: can i reset the fifty move count with a check
  "It means fifty moves by each": |
    no: Does a game end after 50 moves?
    no: is chess limited to fifty moves
    no: Is it a draw at move 50?
    no: is it 25 moves each for the fifty move rule
    no: Do I have to win within the first 50 moves?
    yes: can a game last more than 50 moves
    yes: Can games go past move 100?
    yes: does the 50 move rule mean 100 turns in total
    no: Is the game over after fifty moves in total?
    no: is 50 the maximum number of moves
    no: Do both players' moves add up to fifty?
    no: does the fifty move count always run from the first move
  "The fifty-move draw has to be": |
    yes: do i have to claim the fifty move draw
    yes: Does the 50 move rule need to be claimed?
    yes: can you play on past fifty moves if nobody claims
    no: Is the fifty move rule automatic?
    no: does the 50 move draw happen by itself
    no: Does the game stop by itself at fifty moves over the board?
    no: is a 50 move draw given without a claim
  "There is no rule that a": |
    no: Is there a 16 move rule?
    no: is it a draw after 21 moves with a lone king
    no: Do I only get 16 moves to mate a lone king?
    no: does a lone king draw by surviving 20 moves
    no: Is the 21 move rule real?
    no: is there a 15 move limit with a lone king
    no: Is it a tie after 25 moves with only a king?
    no: do you have to mate a bare king in 21 moves
    no: Is there a 13 move rule?
    no: is there a special countdown for a lone king
  "The fifty-move rule applies in any": |
    yes: does the fifty move rule apply with many pieces left
    yes: Does the 50 move rule work in any position?
    yes: can the fifty move rule apply in the middlegame
    no: Is the 50 move rule only for a lone king?
    no: does the fifty move rule only apply in endgames
    yes: Can I claim the fifty move rule with pawns on the board?
    yes: does the 50 move rule apply to both players
  "Checkmate on the fiftieth move stands,": |
    yes: Does checkmate on the fiftieth move count?
    yes: does mate beat the fifty move rule
    no: Is it a draw if I mate on the fiftieth move?
  "The players keep the fifty-move count": |
    yes: Do players count the fifty moves themselves?
    yes: do websites count the 50 moves for you
  "You never have to give check": |
    no: Do I have to give check every few moves?
    no: must you keep checking a lone king
    no: Does a player need to check to avoid a draw?
    no: is there a rule that i must check within ten moves
    no: Do I lose if I go too long without a check?
  "The fifty-move count doesn't start afresh": |
    no: does the fifty move count start when i ask
    no: Does the 50 move count begin when someone notices?

fifty_moves.seventy_five:
  "After seventy-five moves each with no": |
    yes: Is there a 75 move rule?
    yes: is the seventy-five move draw automatic
    yes: Does the game end after 75 moves without a capture or pawn move?
    no: can you play on past the seventy-five move rule

insufficient_material:
  "The game is drawn at once": |
    yes: is insufficient material a draw
    yes: Is it a tie when nobody has enough pieces to mate?
    yes: can a game end because there are too few pieces
    yes: Does insufficient material end the game right away?
    yes: do you need enough pieces to checkmate
    no: Is insufficient material a loss?
    no: does anyone win with insufficient material
    no: Can we play on when neither side can mate?
    yes: is it a draw if neither player can checkmate
    yes: Is too little material an automatic tie?
    yes: can you draw by lack of pieces
  "With only the two kings left": |
    yes: Is king vs king a draw?
    yes: does the game end with just two kings
    yes: Are two bare kings always a draw?
    yes: is it over when we both have only a king
    no: Can a king beat a king?
    no: can anyone win with only two kings left
    no: Do we keep playing with just the kings?
    no: is it possible to win king against king
    no: Can a king checkmate the other king alone?
    yes: is it a draw with only two kings on the board
    yes: Are two kings alone a tie?
    yes: is king against king an automatic draw
    yes: Does the game stop when only kings remain?
    yes: if we both have just kings is it a draw
    no: Can I win when only the two kings are left?
    no: is there a winner with just kings
    no: Can one king trap the other and win?
    no: does anyone lose in king vs king
    no: Do you play on with two bare kings?
  "A king with one bishop, or": |
    no: can i checkmate with just a king and bishop
    no: Can a king and one bishop beat a lone king?
    no: is one bishop enough to mate
    no: Can you win with only a bishop against a king?
    no: is it possible to mate a bare king with a single bishop
    no: Can I checkmate with just a king and knight?
    no: is one knight enough to mate
    no: Can you win with only a horse against a king?
    no: can a single knight ever mate a bare king
    yes: Is king and bishop vs king a draw?
    yes: is king and knight against king a tie
    yes: Is a lone knight insufficient material?
    yes: is one bishop against a bare king an automatic draw
    yes: Do I need more than one minor piece to mate a bare king?
    no: can a bishop and king force checkmate
    no: Is a king and bishop enough to win?
    no: can a player mate a lone king with one bishop
    no: Can I win king and bishop vs king?
    no: does one bishop win against a bare king
    no: Is checkmate possible with king and bishop against king?
    no: can a knight and king force checkmate
    no: Is a king and knight enough to win?
    no: can a player mate a lone king with one knight
    no: Can I win king and knight vs king?
    no: does one horse win against a bare king
    no: Is checkmate possible with king and knight against king?
    yes: is it a draw if i only have a bishop against a king
    yes: Is it a tie if I only have a knight against a king?
    yes: is a single bishop too little to mate
    yes: Does the game end with king and knight vs king?
    no: is a lone bishop enough mating material
    no: Is a lone knight enough mating material?
    no: can one minor piece mate a bare king
    no: Can you win with a single minor piece against a lone king?
  "Two knights can't force mate against": |
    no: Can I force a win with two knights against a king?
    no: are two knights enough to force mate
    no: Is two knights vs king an automatic draw?
    no: can you always mate with a pair of knights
    yes: Is mate with two knights possible if my opponent blunders?
    yes: is two knights against a king usually a draw
    yes: Can two knights ever checkmate?
    yes: can a lone king hold against two knights
    no: Can a king and two knights force a win?
    no: do two knights win against a lone king
    no: Can two horses force mate?
    no: is there a forced mate with 2 knights
    no: Are two knights a guaranteed win?
    yes: is king and two knights vs king normally a tie
    yes: Does play go on with two knights against a king?
  "A single pawn is enough to": |
    yes: can i win with just a king and a pawn
    yes: Is one pawn enough to win?
    yes: can a single pawn ever win the game
    yes: Does the game go on with only one pawn left?
    yes: is it possible to win with only a pawn
    no: Is king and pawn vs king an automatic draw?
    no: is one pawn insufficient material
    no: Does a king and pawn always win?
    no: is king and pawn against king always a draw
    yes: Can a king and pawn beat a king?
    yes: is a pawn enough mating material
    yes: Can a player win with one pawn left?
    yes: can i still win if i only have pawns
    yes: Do we play on with king and pawn against king?
  "A king with a queen or": |
    yes: Can I checkmate with a king and a rook?
    yes: is one rook enough to win
    yes: Can a king and rook beat a lone king?
    yes: can you force mate with just rook and king
    yes: Can I checkmate with a king and a queen?
    yes: is a queen enough to win against a lone king
    yes: Can queen and king force mate?
    yes: is king and queen vs king a win
    yes: Can you win with only a queen and king?
    no: is king and rook vs king a draw
    no: Is king and queen against king a tie?
    no: is a single rook insufficient material
    no: Do I need more than king and queen to mate?
    no: do you need two rooks to checkmate
    yes: Can a rook and king checkmate a king?
    yes: can i win with only a rook left
    yes: Is a rook enough mating material?
    yes: is it possible to mate with one rook
    yes: Does a king and rook win against a bare king?
    yes: can a queen and king checkmate a king
    yes: Can I win with only a queen left?
    yes: is one queen enough to checkmate
    yes: Is it possible to mate with just king and queen?
    yes: does king and queen beat a bare king
    no: Do I need two queens to checkmate?
    no: is it a draw if i only have a rook against a king
    no: Is a lone queen insufficient material?
    no: can a bare king hold against king and rook
  "With king and knight each, mate": |
    no: can i force mate with knight against knight
    no: Is knight vs knight an automatic draw under FIDE rules?
    yes: is mate possible with a knight each
    yes: Is knight against knight normally a draw?
  "A lone knight or bishop isn't": |
    yes: Does the game go on with a knight against a pawn?
    yes: can a bishop ever mate if the other side has a pawn
    no: Is bishop against pawn an automatic draw?
    no: is knight vs pawn insufficient material
  "With king and bishop each and": |
    yes: is bishop vs bishop on the same colour a draw
    yes: Is king and bishop each usually a tie?
    no: can you force mate with bishop against bishop
  "A lone king can never win,": |
    no: Can I win with only a king?
    no: can a lone king ever win
    no: Is it possible to win with just your king?
    no: can a player with only a king still win
    no: Can a king checkmate by itself?
    yes: is a draw the best i can get with only a king
    yes: Do I need more than a king to win?
    yes: is a tie the most a lone king can hope for
    no: Can a king alone win the game?
    no: can you ever win with nothing but a king
    no: Is a king enough to win?
    no: can my lone king give mate
    no: Does a bare king have any way to win?
  "If the game ended in a": |
    yes: can it be a draw even though i'm a bishop up
    yes: Should I keep a pawn when trading down to one knight?

insufficient_material.dead_position:
  "A position is dead when no": |
    yes: Is a dead position a draw?
    yes: does the game end if checkmate is impossible
    yes: Is it a tie when nobody can ever mate?
    no: can you play on in a dead position
    no: Can anyone win a dead position?
  "Blocked pawns alone don't end the": |
    no: is it a draw if all the pawns are blocked
    no: Do locked pawns always end the game?
    no: is a blocked position automatically a tie
    yes: Do we keep playing when the pawns are blocked?
    yes: can you still win with all the pawns locked
    no: Does the game end when no pawn can move?
    no: are locked pawns a stalemate
    no: Is it a tie as soon as the pawns are stuck?

resigning:
  "To resign is to give up": |
    yes: Can you give up in chess?
    yes: is a player allowed to surrender
    yes: Is it possible to quit a game by resigning?
    yes: does resign mean give up
    no: do you have to be in check to resign
    no: Is resigning against the rules?
    yes: can i give up
    yes: Am I allowed to resign?
    yes: can a player concede the game
    yes: Is resigning legal?
    yes: can you resign in the opening
    yes: Can you resign while in check?
  "Resigning counts as a loss, just": |
    yes: Is giving up the same as losing?
    yes: is a resignation scored like a checkmate
    yes: Do you lose when you surrender?
    no: is resigning worse than getting checkmated
    no: Do I lose more points by resigning?
    no: does resigning usually count as a draw
    no: Can you avoid a loss by resigning?
    no: is giving up a tie
    yes: Does giving up count as losing?
    yes: does a player who resigns lose
    yes: Is surrendering a defeat?
    yes: do resignations count as losses
    no: Is it better for my score to resign than be mated?
    no: can i win by resigning
    yes: Does my opponent get the win if I give up?
    yes: is conceding a loss
  "Strong players resign when they are": |
    no: Should beginners resign?
    no: should i resign when i'm losing
    no: Should I give up if I'm down a piece?
    no: is it a good idea to resign early
    no: Should a new player quit when behind?
    yes: should i keep playing when i'm losing
    yes: Should beginners play to the end?
    yes: is it worth playing on in a lost position
    yes: Should you fight on when far behind?
    no: should i resign as soon as i lose a rook
    no: Should you give up when you're behind?
    no: is it a good idea for beginners to resign
    no: Should I surrender when things look bad?
    no: should a beginner resign a lost game
    yes: Should I play on until checkmate as a beginner?
    yes: is it a good idea to keep going when losing
    yes: Should a new player finish lost games?
    yes: is it worth continuing when i'm way behind
  "Tipping your king over is a": |
    yes: does tipping your king mean you resign
    yes: Can I resign by laying my king down?
    yes: is knocking over your own king on purpose a resignation
    no: Do I lose if I knock my king over by accident?
    no: do you have to tip your king to resign
    no: Does a king falling over by accident count as resigning?
    yes: do players lay down the king to give up
    yes: Is toppling my king a way to resign?
  "Resigning is perfectly polite, and so": |
    no: Is resigning bad manners?
    no: is it rude to play on until checkmate
    no: Is giving up disrespectful?
    no: is it ok to just leave instead of resigning
    yes: Is it polite to resign?
    yes: is it ok to resign
    yes: Is it rude to walk away instead of resigning?
    yes: is playing on to mate good manners
    no: Is resigning impolite?
    no: is it bad sportsmanship to resign
    no: Is it disrespectful to play until mate?
    no: is it rude to keep playing a lost game
  "Nobody can make you resign. You": |
    no: must a player resign in a lost position
    no: Are you ever forced to resign?
    no: is resigning mandatory
    yes: Can you always play until checkmate?
    yes: am i allowed to play on in a hopeless position
    yes: Can a player keep going until mate?
    no: do you have to give up when you're lost
    no: Am I required to resign?
    no: does a player ever have to resign
    no: Can the arbiter force me to resign?
    no: do i need to resign if i'm down a queen
  "By the rules a resignation ends": |
    no: Do the rules let a player unresign?
    no: can a player change their mind after resigning
    yes: Is resigning final under the rules?
    yes: does a resignation end the game immediately
    yes: Can I undo my resignation against you?
    no: can i continue a tournament game after resigning
    no: Can a resignation be cancelled in a real game?
  "Online, leaving a game or staying": |
    yes: do i lose if i leave an online game
    yes: Does disconnecting count as a loss?
    yes: is abandoning a game a loss
    yes: Can you lose by staying disconnected?
    no: can i avoid a loss by closing the app
    no: Is it a draw if I disconnect?
    yes: do you lose if you quit an online game
    yes: Does leaving the game count as losing?
    yes: do i lose if my internet stays down
  "An outstretched hand means nothing by": |
    no: Is offering a hand the same as a draw offer?
  "Strong players resign because they can": |
    yes: do grandmasters resign
    yes: Do pros usually resign before checkmate?
    yes: do strong players give up when they are lost
    no: Do grandmasters usually play until checkmate?
    no: do most master games end in mate
    yes: Is it normal for masters to resign?
    yes: do top games usually end before checkmate
    yes: Do grandmasters give up when a loss is certain?
  "Resigning needs nobody's consent and gives": |
    no: Can you refuse a resignation?
    no: do i need permission to resign
    yes: Does my opponent win if I resign?
    yes: is resigning different from offering a draw
    yes: Can I resign without my opponent agreeing?
    no: can my opponent reject my resignation
    no: Do both players have to agree to a resignation?
    no: does a resignation need to be accepted
  "On most websites you resign with": |
    yes: is the flag button for resigning
    yes: Is there a resign button online?
  "Players do resign in drawn or": |
    yes: Do players ever resign in winning positions?
    yes: does the loss stand if i resign by mistake in a drawn position
  "An online game is aborted, or": |
    no: does aborting a game change my rating
    no: Does anyone win an aborted game?
    yes: can i abort before my first move
    yes: Can you be penalised for aborting a lot?
  "Claiming victory when your opponent has": |
    yes: Is it ok to claim victory when my opponent leaves?
    yes: is it fair to take the win after a disconnect
    no: Do I have to wait for my opponent to reconnect after the site offers the win?
  "Resigning is choosing to give up": |
    no: is forfeiting the same as resigning
    yes: Is a forfeit a loss?
  "Resigning after checkmate or stalemate changes": |
    no: Can I resign after checkmate?
    no: does resigning after stalemate change the result
  "If you won online with no": |
    yes: does it count as a win if my opponent resigns
    yes: Is a win by resignation a full win?
    yes: do i win if my opponent quits
    no: Is checkmate the only way to win online?
    no: is a win by resignation worth less
    yes: Is a win on resignation a real win?
    yes: can i win online with no mate on the board
    yes: Do I get the full point if they give up?

touch_move:
  "In a serious game, if you": |
    yes: Do I have to move a piece if I touch it?
    yes: is touch move a real rule
    yes: Must you move the piece you touch in a tournament?
    yes: does a player have to move a touched piece
    yes: Is there a touch move rule in serious games?
    no: can i touch a piece and move a different one in a tournament
    no: Can you pick up a piece and then choose another?
    no: is touch move optional in tournaments
    yes: If I touch a piece do I have to play it?
    yes: do tournaments use touch move
    yes: Does picking up a piece mean I must move it?
    yes: is the touch move rule official
    yes: Are you forced to move a piece you touched on purpose?
    no: can i put a piece back and move another in a tournament
    no: Can a player touch pieces freely in a serious game?
    no: is touch move just a myth
  "A move is final once you": |
    yes: can i change the square while still holding the piece
    yes: Can you pick another square before letting go?
    yes: does releasing the piece finish the move
    no: Can I change my move after letting go?
    no: can you move a piece again after releasing it
    no: Is the move final while I'm still holding the piece?
    yes: can i change my mind before i let go of the piece
    yes: Is my move done when I take my hand off?
    yes: can a player try another square while holding the piece
    no: Can I take back a move once my hand is off?
    no: can a player change squares after letting go
    no: Can I redo a move after I release the piece?
  "Touch-move covers only deliberate touches of": |
    no: Do I have to move a piece I touched by accident?
    no: does brushing a piece count as touch move
    no: Do accidental touches count?
    no: is there a penalty for touching a piece with no legal move
    yes: Does a touch have to be deliberate to count?
    yes: can i move something else if the touched piece has no moves
    no: Must I move a piece I bumped?
    no: does touch move count if my sleeve hits a piece
    no: Do I lose my turn if the piece I touched has no move?
  "Touch-move is for games on a": |
    no: do i have to move a piece i clicked on
    no: Is there touch move on chess websites?
    no: does clicking a piece count as touching it
    yes: Can I click a piece and then move another?
    yes: is touch move only for real boards
    no: Is touch move enforced in online games?
    no: do you use touch move here
    no: Do I have to play a piece I selected on screen?
  "In a friendly game touch-move is": |
    no: Do we have to use touch move in a friendly game?
    no: is touch move required in casual games
    yes: Can friends skip the touch move rule?
    yes: should we agree on touch move before a casual game
    no: Must friends play touch move?
    no: do casual players always use touch move
  "In a tournament, if you touch": |
    yes: should i touch the king first when castling
    yes: Does touching the rook first stop me castling in a tournament?
    no: can i touch the rook first when castling in a tournament
  "In a tournament each move is": |
    no: Can you castle with both hands in a tournament?
    no: is capturing with two hands allowed
    yes: Do I have to move with one hand?
    yes: must a player castle with one hand
    no: Can a player use both hands to capture?
    no: is two handed castling legal in tournaments
  "Hovering over a piece, or touching": |
    no: does hovering over a piece count as touching
    no: Does touching an empty square commit me?
    yes: can i hover my hand over a piece
  "If you deliberately touch an enemy": |
    yes: do i have to capture a piece if i touch it
    yes: Must you take an enemy piece that you touched?
    yes: does touch move apply to my opponent's pieces
    no: Can I touch an enemy piece and then ignore it when I could take it?
  "Not having pressed the clock doesn't": |
    no: can i change my move before pressing the clock
    no: Can you take back a move if the clock is still unpressed?
    yes: is my move final before i press the clock
  "On a real board, saying a": |
    no: Does saying a move out loud commit me on a real board?

touch_move.adjust:
  "\"J'adoube\" is French for \"I adjust\".": |
    yes: can i adjust a piece without moving it
    yes: Can you straighten pieces on your turn?
    yes: do i have to say j'adoube before adjusting
    yes: Does j'adoube mean I adjust?
    no: can i adjust pieces on my opponent's turn
    no: Do I have to move a piece after saying j'adoube?
    yes: can i centre a piece on its square if i say adjust
    yes: Is a player allowed to tidy their pieces?

touch_move.etiquette:
  "In a tournament you may get": |
    yes: Can I get up during a tournament game?
    yes: can you walk around on your opponent's turn
    yes: Are players allowed to leave the board?
    no: do i have to stay seated the whole game
    no: Can I leave the hall on my turn without asking?
  "Spectators may not give advice or": |
    no: can spectators give advice
    no: Can someone watching point out a move?
    no: are onlookers allowed to help
  "Players shake hands before the game": |
    yes: Should I shake hands after the game?
    yes: do you shake hands after losing
    yes: Is it normal to shake hands in chess?
    yes: do you shake hands after a draw
    yes: Should the winner shake hands too?
  "Win or lose, shake hands and": |
    yes: should i say good game after losing
    yes: Is it polite to say well played?
    no: is it ok to gloat after winning
    no: Should I make excuses after a loss?
  "In a tournament, stay silent except": |
    no: Can I talk during a tournament game?
    no: are players allowed to chat in tournaments
    yes: Can we talk during a friendly game?
    yes: do you have to be quiet in a tournament game
  "Don't distract or annoy your opponent:": |
    no: can i distract my opponent
    no: Is humming at the board allowed?
    no: is it ok to slam pieces
  "A drink at the board is": |
    yes: Can I drink water during a game?
    yes: are snacks allowed at the board
    yes: Can you eat during a tournament game?
  "Anyone may ask for a rematch,": |
    yes: can i ask for a rematch
    yes: Is it ok to decline a rematch?
  "Asking your opponent to resign is": |
    no: Should I ask my opponent to resign?
    no: is it ok to tell someone to resign
    yes: Is it rude to ask your opponent to resign?
    yes: is telling someone to give up bad manners
  "Making needless extra queens is legal,": |
    yes: Is it rude to make lots of extra queens?
    yes: is promoting to many queens seen as showing off
    no: Should I make extra queens just for fun?
  "Your time is yours to use,": |
    yes: is it ok to think for a long time
    yes: Is it rude to let the clock run out in a lost game?
    yes: can i use all my time
    no: Is it rude to think a long time?
    no: is it ok to stall when i'm losing
  "Asking for a takeback is fine": |
    yes: Can I ask for a takeback in a friendly game?
    yes: is it ok to refuse a takeback
    yes: Are takebacks fine between friends?
    no: should i ask for a takeback in a tournament
    no: Do I have to give my opponent a takeback?
    no: is it rude to refuse takebacks
    no: Must I allow takebacks?
    no: do you have to accept an undo request
  "Knocking over your opponent's king is": |
    no: Should I knock over my opponent's king after mate?
    no: is it polite to topple the other king
  "You needn't warn an opponent about": |
    no: Do I have to let my opponent take back a blunder?
    no: is it rude to take a blundered queen
    yes: Is it ok to take a piece my opponent blundered?
  "\"Good game\" is a courtesy, not": |
    yes: is it rude to say good game before the game ends
    yes: Is it fine to say gg after a win?

touch_move.tournaments:
  "Each tournament sets how late you": |
    yes: Can I lose by being late to a tournament game?
    yes: does my clock run if i'm late
  "Most tournaments welcome beginners and unrated": |
    yes: Can beginners play in tournaments?
    yes: can i enter a tournament without a rating
    yes: Can adults join tournaments as beginners?
    no: are tournaments only for strong players
  "In a Swiss or a round": |
    no: Am I out of a Swiss tournament if I lose?
    no: do you get eliminated after one loss in a swiss
    yes: Do I keep playing in a Swiss after losing?
    yes: do you play every round in a round robin
  "You may go to the toilet": |
    yes: can i go to the toilet during a game
    yes: Are bathroom breaks allowed in tournaments?
    no: can i take my phone to the bathroom during a game

clocks:
  "A chess clock is two timers,": |
    yes: do i press the clock after every move
    yes: Does my clock stop on my opponent's turn?
    yes: does pressing the clock start my opponent's time
    no: Do both clocks run at the same time?
    no: does my time run during my opponent's move
    no: Do the players share one timer?
    yes: do you hit the clock after you move
    yes: Does only one timer run at a time?
    yes: does my time only go down on my turn
    yes: Does a chess clock have two timers?
  "If your time runs out you": |
    yes: Do I lose if my time runs out?
    yes: can you lose on time
    yes: Does a player usually lose when the clock hits zero?
    yes: is running out of time a loss
    yes: Can I win if my opponent runs out of time?
    no: can i keep playing after my time runs out
    no: Is running out of time always a loss?
    no: is it usually a draw when time runs out
    no: Do you get extra time when your clock hits zero?
    yes: do you lose when your timer ends
    yes: Is the game over when my clock runs out?
    yes: does the other player win if i run out of time
    yes: Can a game be lost on the clock?
    yes: is a timeout usually a loss
    yes: Can you win a game on time?
    no: can i still move after my clock hits zero
    no: Does the game carry on after a timeout?
    no: do i get a warning instead of losing on time
    no: Does running out of time just skip my turn?
    no: do i always win if their time runs out
    yes: Is zero on the clock normally a loss?
    yes: do players lose games by running out of time
  "If your time runs out but": |
    yes: is it a draw if i run out of time against a lone king
    yes: Can running out of time be a draw?
    yes: is it a tie if i flag and they only have a king
    no: Do I lose on time if my opponent has only a king?
    no: do you lose on time when the other side has no way to mate
    yes: Is it a draw if time runs out and the opponent has no way to mate?
    yes: can a timeout end in a tie
    yes: Do I get a draw if I flag against a bare king?
    no: does a lone king beat me if my time runs out
    no: Is it a loss if I flag against only a king?
  "Friendly games need no clock, and": |
    no: Do I have to use a timer?
    no: is chess always timed
    no: Must a player move within a minute?
    yes: can i spend most of my time on one move
    yes: Is untimed chess allowed?
    yes: can you take as long as you like in a friendly game
    no: Is a clock required for a casual game?
    no: do all chess games have a time limit
    no: Do I only get a set time for each move?
    no: do we need a timer to play at home
    no: Is there a maximum time for one move?
    yes: can i play chess with no timer
    yes: Is the clock optional in friendly games?
    yes: can a player think ten minutes on one move
    yes: Can you split your time however you want?
  "Press the clock with the same": |
    yes: do i have to press the clock with the same hand
    yes: Must you hit the clock with the hand that moved?
    yes: does my time keep running if i forget to press the clock
    no: Can you move with one hand and hit the clock with the other?
    yes: should i use one hand for both piece and clock
    yes: Do I lose time if I forget to hit the clock?
  "In a tournament you may pause": |
    yes: Can you ever stop the clock in a tournament?
    yes: does my clock keep running if i leave the board
    no: Can I pause the clock whenever I want?
    no: can you stop the clock to think
    no: Can a player pause the clock for a break?
    no: can i stop the timer to get a drink
    no: Is a player free to pause the clock?
  "Checkmate ends the game the moment": |
    yes: does checkmate count if my time runs out right after
    yes: Do I win if I mate with one second left?
    yes: does mate stand if my flag falls before i press the clock
    no: Do I have to press the clock after checkmate?
    no: can you lose on time after giving mate
    yes: Does mate count before I press the clock?
    yes: does checkmate beat the clock
  "You may think on your opponent's": |
    yes: Can I think during my opponent's turn?
    yes: are you allowed to think on the other player's time
    yes: Do good players think on their opponent's clock?
    no: is it cheating to think on my opponent's time
    yes: Should I think while my opponent is thinking?
    yes: can a player plan during the other side's turn
  "White's clock is started first, usually": |
    yes: Does White's clock start first?
    yes: does black start the clock
    no: Does Black's time run first?
  "Both players normally start with the": |
    yes: Do both players get the same time?
    yes: do white and black start with equal time
    no: Does White get more time?
    no: does black usually get extra time
    yes: Do both clocks start with the same minutes?
    yes: can players have different times in a friendly game
  "Make your move first and then": |
    no: can you hit the clock without making a move
    yes: Do I move first and then press the clock?
    yes: is pressing the clock without moving illegal
    no: Should I hit the clock first and then move?
    no: is it legal to press the clock and skip my move
  "Play familiar and forced moves quickly,": |
    yes: Should I play forced moves quickly?
    yes: should i save time for hard positions
    yes: Is it a good idea to glance at the clock every move?
    no: should i spend the same time on every move
    no: Should you think long on obvious moves?
  "You needn't remind an opponent to": |
    no: Do I have to remind my opponent to press the clock?
    no: can spectators tell a player to hit the clock
    no: Must you tell your opponent their clock is running?
    no: am i required to point out an unpressed clock
  "Time that you don't use stays": |
    yes: does unused time carry over to my next move
    yes: Do you keep the time you save on a move?
    no: does leftover time carry over to the next game
    no: Do I lose the time I save on a move?
    yes: can i save up time for later moves
    yes: Does spare time stay on my clock?
  "A phone app will do as": |
    yes: Is a clock app good enough for friendly games?
    yes: should i buy a digital clock
    no: Do I need to buy a real clock for casual games?
  "Lag can cost you time online,": |
    yes: Does a bad connection cost clock time?
  "In a live online game your": |
    no: can i pause a live online game
    no: Does my clock stop if I switch apps?
    yes: does my time keep running if i close the tab
  "Material doesn't decide a game when": |
    yes: Do I lose on time even with more pieces?
    yes: can you lose on time in a winning position
    yes: Can a player who is ahead still lose on time?
    yes: do i lose on time even with mate in one
    no: Do you count points when the clock runs out?
    no: does being ahead save me if i run out of time
    no: Do I win on points if time runs out?
    no: does material decide the game on a timeout
    no: Is it a draw if I run out of time while winning?
    no: does whoever is ahead win when the time ends
    yes: Can I lose on time while a queen up?
    yes: do you still lose on time if you're ahead
    yes: Can the losing side win on the clock?
  "A single pawn is enough to": |
    yes: Is one pawn enough to win on time?
    yes: do i lose on time if they only have a pawn
    no: Is it a draw if I flag against a single pawn?
    yes: can a lone pawn win on time
    yes: Does a pawn count as enough material on a timeout?
  "With only a knight or a": |
    yes: can i ever win on time with only a knight
    yes: Is it a draw on time with just a bishop against a bare king?
    no: does a lone knight always win on time
    no: Can a bishop win on time against a bare king?
  "\"Timeout vs insufficient material\" means that": |
    no: Does anyone win timeout vs insufficient material?
  "If your opponent forgets to press": |
    yes: Can my opponent lose on time by forgetting the clock?
  "Having more time left on the": |
    no: do i win if i have more time left
    no: Does having more time break a tie?
    no: do you get points for leftover time
    no: Does the faster player win a drawn game?
    no: does time left decide a drawn game
    no: Do I get a bonus for finishing faster?

clocks.increment:
  "An increment is time added to": |
    yes: Does increment add time after each move?
    yes: does 3+2 mean three minutes plus two seconds a move
    yes: Do you get extra seconds per move with increment?
    yes: do both players get the increment
    no: Does 3+2 mean five minutes each?
    no: is increment taken off my clock
    yes: Does 10+5 mean five seconds added per move?
    yes: is the second number the increment
    yes: Does my clock get time back after I move with increment?
    no: is the increment in minutes
    no: Does 10+5 mean fifteen minutes each?
    no: is increment added only once
  "An increment is added to your": |
    no: can you build up time with a delay
    yes: Can I gain time with increment?
    yes: is increment different from delay
    no: Does delay add time to my clock?
    no: do i keep unused delay seconds
  "An increment is added for every": |
    yes: Is increment good for beginners?
    yes: does increment start from move one
  "Without an increment, games end on": |
    no: does 10+0 have an increment
  "If a clock goes up during": |
    yes: Can my clock go up during a game?
    yes: is it normal for the timer to increase
    no: Is my opponent cheating if their clock goes up?

clocks.speeds:
  "Games are named by the time": |
    yes: is a five minute game blitz
    yes: Is one minute chess called bullet?
    yes: is classical slower than rapid
    no: Is rapid faster than blitz?
    no: is a five minute game rapid
    no: Is blitz slower than classical?
    yes: is a three minute game blitz
    yes: Is a 15 minute game rapid?
    yes: is bullet the fastest of the usual time controls
    no: Is rapid the same as blitz?
    no: is a one minute game rapid
    no: Is classical a fast time control?
  "Slower games teach more, because you": |
    yes: Should beginners play slow games?
    yes: are longer games better for learning
    yes: Is 15 minutes a good time control for a beginner?
    yes: should i play rapid to improve
    no: Should beginners start with blitz?
    no: is blitz the best way to learn
    no: Do fast games teach you more?
    yes: is rapid better than blitz for learning
    yes: Should a new player use a long time control?
    yes: do slow games help you improve more
  "The moves are the same at": |
    yes: are the moves the same in blitz
    yes: Do pieces move the same way in speed chess?
    yes: can you castle in blitz
    no: Do the pieces move differently in blitz?
    no: does bullet have different moves
    no: Are there special moves in blitz?
    no: do the pieces move differently in rapid
  "Bullet does no lasting harm in": |
    no: Is bullet good for improving?
    no: does bullet chess ruin your game
    no: Should I play bullet to get better?
    yes: can bullet give me bad habits
    yes: Is it ok to play bullet for fun?
    no: should beginners play lots of bullet
    no: Does one minute chess teach you much?
    no: is bullet the best way to improve

clocks.flag:
  "To flag is to run out": |
    yes: does flagging mean running out of time
    yes: Is time trouble being low on time?
    no: does flagging mean resigning
  "Short of time, keep your pieces": |
    yes: Should I play simple moves when low on time?
    yes: should i trade pieces in time trouble
    no: Should I go for complications when my clock is low?
  "The clock is part of the": |
    yes: is it fair to win on time
    yes: Does a win on time count?
    yes: is flagging your opponent allowed
    yes: Is it ok to play for time in a lost position?
    no: is flagging cheating
    no: Is winning on time unfair?
    no: is a win on time worth less
    yes: Is winning on the clock a real win?
    yes: can i try to run my opponent out of time
    yes: Is it legal to flag someone?
    yes: is a time win legitimate
  "A clock that turns red or": |
    no: Is a red clock a penalty?
    yes: does a red clock mean i'm low on time

clocks.premove:
  "Online, a premove is a move": |
    yes: can i enter a move during my opponent's turn online
    yes: Are premoves allowed online?
    no: is premoving cheating
    no: Does an illegal premove get played?
    yes: is a premove played instantly
    yes: Can I queue a move online?
    yes: can you move in advance on a chess site
  "Premoves exist only online. On a": |
    no: Can I premove on a real board?
    no: are premoves allowed over the board
    yes: Are premoves only online?
  "Premove only when the move is": |
    yes: Are premoves risky?
    yes: can a premove be a blunder
    no: Are premoves always safe?
  "A premove can be cancelled at": |
    yes: can you turn premoves off

clocks.correspondence:
  "In correspondence or daily chess each": |
    yes: Can a daily game last for weeks?
    yes: do you get days per move in correspondence chess
  "In daily or correspondence games most": |
    no: can i use an engine in daily chess
    no: Can I use an opening book in a live game?
    yes: can i use opening books in daily games

clocks.armageddon:
  "Armageddon is a tie-break game. White": |
    yes: does black win a drawn armageddon game
    yes: Does White get more time in Armageddon?
    no: is a draw enough for white in armageddon

notation:
  "A move is written as the": |
    yes: Does Nf3 mean knight to f3?
    yes: is a move written as the piece and its square
    yes: Is there a standard way to write chess moves?
    yes: does the piece letter come first
    no: Do I have to write the starting square?
    no: does the square come before the piece letter
    yes: Does Bc4 mean the bishop goes to c4?
    yes: is the square in a move where the piece lands
    yes: Is Qd2 a queen move?
    no: is the square in nf3 where the knight started
    no: Does notation show the colour of the piece?
  "In tournaments with slow time controls": |
    yes: do i have to write my moves in a classical tournament
    yes: Do players record moves in slow tournament games?
    yes: must both players keep score in long games
    yes: Can I play without writing moves in a friendly game?
    no: do i have to write down moves in a casual game
    no: Do you need to record moves in blitz?
    no: is notation required to play chess
    no: Do players have to write moves in rapid?
    no: do i always have to write my moves down
    no: Do I need to keep score in a friendly game?
    no: must you write the moves in speed chess
    no: Do beginners have to write moves down at home?
    no: is writing moves required in every game
    yes: Do you have to notate in slow tournaments?
    yes: is recording moves required in classical chess
    yes: Can I skip writing moves in blitz?
  "A game is written as numbered": |
    yes: Is White's move written first?
    yes: do three dots mean it's black's move
    yes: Does each move number cover both players?
    no: is black's move written first
    no: Does Black's move get its own number?
    yes: does 1. e4 e5 show one move for each side
    yes: Does 2... Nc6 mean Black moved?
  "1-0 means that White won, 0-1": |
    yes: is 0-1 a loss for white
    yes: Is White's score written first?
    no: is 1-0 a draw
    no: Does 1/2-1/2 mean the game is unfinished?
    yes: is 1-0 a win for white
    yes: Is 0-1 a win for Black?
    yes: is half-half a tie
    yes: Does a star mean the game is unfinished?
    no: is 0-1 a win for white
    no: Is 1-0 a win for Black?
    no: does 0-1 mean a draw
  "An x marks a capture: Bxe5": |
    yes: Does x mean a capture?
    yes: does the x in a move mean takes
    yes: Is Bxe5 a capture?
    yes: is exd5 a pawn capture
    yes: Are captures written with an x?
    no: does x mean check
    no: Does the x in notation mean checkmate?
    no: does x mean a bad move
    no: Do you write which piece was captured?
    yes: is x the symbol for taking a piece
    yes: Does Nxe5 mean the knight captures?
    yes: does the letter x show a piece was taken
    yes: Does Qxd4 mean queen takes on d4?
    no: is x the sign for castling
    no: Is x a piece?
    no: does the x mean a trade offer
    no: Is x the symbol for check?
  "A + after a move means": |
    yes: is the plus sign for check
    yes: Does a plus after a move mean the king is attacked?
    yes: is check written with a plus
    yes: Can ++ mean double check?
    no: Does the plus sign mean a capture?
    no: does a plus after a move mean it's good
    no: Does + mean promotion?
    yes: is + the symbol for check
    yes: Does Qh5+ mean the queen gives check?
    yes: do you write a plus for check
    yes: Does the little cross after a move mean check?
    no: is a single plus the sign for mate
    no: Does + mean I won a piece?
    no: does the plus mean extra points
    no: Is + the symbol for castling?
  "A # after a move means": |
    yes: is the hashtag the sign for mate
    yes: Does a hash after a move mean the game is won?
    yes: is checkmate written with a pound sign
    yes: Is Qh7# checkmate?
    no: does # mean just check
    no: Does the hashtag mean a draw?
    no: is # the symbol for stalemate
    no: Does the hash sign mean a capture?
    yes: is # the symbol for checkmate
    yes: Does the number sign mean mate?
    yes: do you write a hash for checkmate
    yes: Does a move ending in # end the game?
    no: does # mean the move number
    no: Is the hash a sign for a bad move?
    no: does the game go on after a move with #
  "O-O is castling kingside and O-O-O": |
    yes: is o-o kingside castling
    yes: Does 0-0-0 mean long castling?
    yes: is there a special symbol for castling
    no: Is O-O queenside castling?
    no: is o-o-o kingside castling
    no: Are O-O and O-O-O the same move?
    no: does 0-0 mean a draw
    yes: Does 0-0 mean castling kingside?
    yes: do three o's mean queenside castling
    yes: Is short castling written O-O?
    yes: do two zeros mean castling
    no: Does O-O mean a pass?
    no: does o-o-o mean short castling
    no: Do two zeros mean long castling?
    no: does o-o mean checkmate
  "A promotion is the pawn's move": |
    yes: Does =Q mean promoting to a queen?
    yes: is e8=q a promotion
    yes: Do you write promotion with an equals sign?
    yes: do i write which piece i promote to
    no: Does e8=Q mean a queen moved to e8?
    no: does =q mean a draw
    yes: Does the equals sign in e8=Q mean promotion?
    yes: does e8=n mean the pawn becomes a knight
    yes: Is the new piece written after the move?
  "En passant is written like any": |
    no: do i have to write e.p. for en passant
    no: Does en passant need a special symbol?
    yes: does e.p. mean en passant
    no: Is en passant written with the captured pawn's square?
    no: is e.p. compulsory
  "A draw offer is marked (=)": |
    no: is there a sign for resigning
    yes: Do I mark a draw offer on the scoresheet?
  "Record both players' moves, each after": |
    yes: do i write my opponent's moves too
    yes: Do you record both players' moves?
    yes: should i write the move after playing it
    no: Can I write my move before I play it?
    no: do i only record my own moves
    no: Should I write the move down first and then play it?
    no: is it enough to write only white's moves
  "With under five minutes left you": |
    yes: Can I stop writing moves with under five minutes and no increment?
    no: can i stop recording moves with a 30 second increment
  "On a scoresheet the signs for": |
    no: Do I have to write the plus for check?
    no: is the x required on a scoresheet
    no: Must you write # for mate?
    yes: can i leave out the x for captures
    yes: Are check signs optional on a scoresheet?
    no: are the check and capture signs compulsory
    no: Do I get penalised for leaving out the plus sign?
  "Notation lets you read books, follow": |
    yes: should i learn chess notation
    yes: Is notation easy to learn?
    yes: is it worth learning to read moves
    yes: Does knowing notation help you improve?
    no: is chess notation hard
    no: Does notation take long to learn?
    yes: is it useful to know notation
    yes: Should beginners learn to read chess moves?
    yes: can i learn notation in a few minutes
  "A scoresheet is only for the": |
    no: can i write notes on my scoresheet
    no: Can I write my plans down during a game?
  "For a promotion with check, write": |
    yes: does the plus go after the promoted piece
    yes: Is e8=Q+ a promotion with check?
  "Castling may be written with zeros,": |
    no: is 0-0 different from o-o

notation.squares:
  "Each square is named by its": |
    yes: Is a1 on White's left?
    yes: does the letter come before the number in a square's name
    no: Is a1 on White's right?
    no: can two squares have the same name
  "Ranks are the rows, numbered 1": |
    yes: do files have letters
    yes: Are ranks numbered?
    no: are ranks the columns
    no: Are ranks and files the same thing?
    yes: do ranks run across the board
    yes: Do files run up and down?
    yes: are the columns lettered a to h
    no: Do ranks have letters?
    no: are files numbered
    no: Are files the rows?
  "A square's name is the same": |
    yes: Are square names the same for both players?
    yes: is e4 the same square for black
    no: Does Black count the ranks from their own side?
    no: is a1 a different square for black
    no: Do square names flip for Black?
  "The kingside is the half of": |
    yes: is the kingside files e to h
    yes: Is the a file on the queenside?
    no: is the h file on the queenside
    no: Does the kingside change when the king moves?
  "You can play without knowing the": |
    no: do i have to memorise the squares
    no: Do you need to know the coordinates to play?
    yes: can i play without knowing the square names

notation.letters:
  "K is the king, Q the": |
    yes: is k the king
    yes: Does B mean bishop?
    yes: does r stand for rook
    yes: Is Q the letter for the queen?
    no: is the knight written as k
    no: Does N mean king?
    no: does b mean black in a move
    no: Is H the letter for the horse?
    yes: is the knight written as n
    yes: Is the king written K?
    yes: is the rook's letter r
    yes: Does Q stand for queen?
    no: is k the knight
    no: Is C the letter for the rook in English?
    no: does r mean resign
    no: Do king and knight share a letter?
  "A pawn move has no letter,": |
    no: Do I write P for pawn moves?
    no: does a pawn move need a piece letter
    yes: Is e4 a pawn move?
    yes: does a move with just a square mean a pawn
    yes: Are pawn moves written without a letter?
    no: is there a letter for the pawn
    no: Do you put a P before pawn moves?
    no: is e4 a king move
  "Capitals are pieces and small letters": |
    yes: do capital letters matter in notation
    yes: Are pieces written in capitals?
    no: are bxc3 and bxc3 the same move
    no: Is a lower case letter a piece?
    no: are capital letters used for files
  "You may use your own language's": |
    yes: Can I use my own language's piece letters?

notation.disambiguation:
  "When two pieces of a kind": |
    yes: does nbd7 mean the knight from the b file
    yes: Do I have to say which knight moved if both could?

notation.annotation:
  "Marks after a move are a": |
    yes: Does ! mean a good move?
    yes: does a question mark mean a mistake
    yes: Does ?? mean a blunder?
    yes: does ?! mean dubious
    no: Does an exclamation mark mean check?
    no: does a question mark mean a good move
    no: Does ?? mean an illegal move?
    yes: Is !! a brilliant move?
    yes: is ? a bad move
    yes: Does !? mean an interesting move?
    yes: are two question marks worse than one
    yes: Are the ! and ? marks just opinions?
    no: is ?? a good move
    no: Does ! mean a blunder?
    no: does ! mean a capture
    no: Is ? worse than ???
  "Sites usually call a move brilliant": |
    yes: does a brilliant move usually involve a sacrifice
    no: Is a brilliant move stronger than the best move?
  "Signs after a line judge the": |
    yes: Does = after a line mean the position is equal?
    yes: does +- mean white is winning
    no: Does +- mean Black is winning?
    no: does += mean white is winning easily

notation.other_systems:
  "FIDE accepts only algebraic notation on": |
    no: can i use descriptive notation in fide tournaments
  "Algebraic notation is just the usual": |
    no: does algebraic notation involve maths
    no: Do I need algebra for chess notation?
    yes: is algebraic the normal way to write moves

notation.ply:
  "A ply, or half-move, is one": |
    yes: Is a ply half a move?

pgn:
  "A PGN records a whole game,": |
    no: does a fen record the whole game
    yes: Does a PGN hold all the moves?
    yes: is a fen just one position

ratings:
  "A rating estimates your strength from": |
    yes: Does my rating go up when I win?
    yes: do you lose rating when you lose
    yes: Does a higher rating mean a stronger player?
    yes: can my rating go down
    no: Does the higher rated player always win?
    no: does my rating go up when i lose
    yes: Do I gain more for beating a stronger player?
    yes: does losing lower my elo
    yes: Is a rating based on results?
  "Roughly, beginners are under 1000, club": |
    yes: is 800 a beginner rating
    yes: Is 2200 master level?
    yes: is 1500 a club player's rating
    no: Is 1000 a master rating?
    no: is 1800 a beginner rating
  "You get a rating by playing": |
    yes: Do I have to play rated games to get a rating?
    yes: can i get a rating online
    no: Does everyone start at zero rating?
  "Elo is the usual system for": |
    no: does elo stand for something
    yes: Is Elo named after a person?
    yes: is elo a rating system
  "Each site and federation keeps its": |
    no: are ratings the same on every site
    no: Is my Lichess rating the same as Chess.com?
    no: is my blitz rating the same as my rapid rating
    yes: Are Lichess ratings higher than Chess.com?
    yes: does each time control have its own rating
  "Only the result and the two": |
    no: Do I get more rating for winning fast?
    no: does capturing more pieces earn more rating
    no: Does accuracy affect my rating?
    yes: does only the result count for my rating
  "An unrated or casual game doesn't": |
    no: do casual games affect my rating
    no: Do I lose rating in an unrated game?
    no: do friendly games change your elo
  "Ratings swing by a hundred points": |
    yes: Is it normal for my rating to go up and down?
    yes: is a 100 point swing normal
    no: Should I worry about a small rating drop?
  "Games against bots don't usually count": |
    no: do bot games usually change my rating
    no: Does beating a 1500 bot make me 1500?
  "A rating can't go below zero": |
    no: Can my Elo go below zero?
  "A puzzle rating is on a": |
    no: is my puzzle rating my real rating
    yes: Is it normal for my puzzle rating to be higher?
  "Ratings have no upper limit. In": |
    no: has a human reached 2900 in fide classical
  "A rating doesn't fall while you": |
    no: Does my rating drop if I stop playing?
    no: do ratings decay over time
  "A draw moves your rating towards": |
    yes: can i gain rating from a draw
    yes: Can you lose points for a draw against a weaker player?
    no: does a draw always cost rating
    no: Do I gain rating for drawing a lower rated player?

ratings.titles:
  "Grandmaster is the highest title, for": |
    yes: is grandmaster the highest title
    yes: Do you need 2500 to be a grandmaster?
    no: is international master higher than grandmaster
  "FIDE titles are for life, even": |
    no: Do you lose your title if your rating drops?
  "Most tournaments and all the main": |
    yes: can women become grandmasters

ratings.olympiad:
  "Chess isn't in the Olympic Games.": |
    no: Is chess an Olympic event?

tactics:
  "A tactic is a short, forcing": |
    yes: are pins and skewers tactics
    yes: Can tactics win material?
    no: is a tactic a long term plan
    no: Are tactics special rules?
    yes: are tactics short sequences of moves
    yes: Is a discovered attack a tactic?
    yes: can a tactic lead to checkmate
  "To find tactics, look at every": |
    yes: Should I look at checks and captures every move?
    yes: are loose pieces a clue to tactics
    yes: Should you look for your opponent's tactics too?
    yes: should i check all forcing moves first
    yes: Is there a way to spot tactics?
    yes: do undefended pieces often lead to tactics
  "Study tactics first. Beginners' games are": |
    yes: should beginners study tactics first
    yes: Are tactics more important than openings?
    yes: is it a good idea to practise tactics
    yes: Do tactics decide most beginner games?
    no: should i study openings before tactics
    no: Are openings more important than tactics?
    no: can a beginner skip tactics
    yes: Should I focus on tactics as a beginner?
    yes: are tactics the best thing to study first
    yes: Do new players lose mostly to tactics?
    no: should a beginner start with opening theory instead of tactics
    no: Do openings decide most beginner games?
  "Learn to spot undefended pieces and": |
    yes: Should I learn to spot hanging pieces first?
  "A combination is a series of": |
    yes: Does a combination often start with a sacrifice?
    no: is a combination a single move
  "Tactics grow out of good positions,": |
    no: is there always a tactic
    no: Does every position have a combination?
    no: should i try to force tactics
    yes: Do tactics come from good positions?

tactics.forcing:
  "A forcing move leaves the opponent": |
    yes: Are captures forcing moves?
    yes: is a strong threat a forcing move
    yes: Is the only legal move a forced move?
    no: are checks the only forcing moves

tactics.deflection:
  "Deflection forces a defender away from": |
    yes: Does deflection pull a defender away?
    yes: is capturing a defender called removing the guard

tactics.decoy:
  "A decoy lures a piece, often": |
    yes: does a decoy lure a piece to a bad square
    yes: Is a decoy usually a sacrifice?

tactics.overloading:
  "A piece is overloaded when it": |
    yes: Is a piece overloaded if it has two jobs?
    yes: can i exploit an overloaded defender

tactics.battery:
  "A battery is two pieces lined": |
    yes: can two rooks form a battery
    yes: Can a queen and bishop make a battery?
    no: can two knights form a battery

tactics.trapped_piece:
  "A piece is trapped when it": |
    yes: can you trap a bishop
    yes: Is a piece trapped if it's attacked with no safe square?
    yes: can a knight get trapped on the edge
    yes: Can grabbing a pawn get my queen trapped?

tactics.trap:
  "A trap invites a natural move": |
    no: should i play a bad move to set a trap
    no: Do traps always work?
  "To avoid opening traps, develop, castle": |
    yes: Should I be wary of free pawns in the opening?
    yes: can i avoid opening traps
    yes: Does castling early help against traps?
  "A few opening traps are worth": |
    yes: should i learn a few opening traps
    yes: Do traps work on beginners?
    no: should i rely on opening traps
    no: Do opening tricks work on strong players?

tactics.quiet_move:
  "A quiet move is neither a": |
    no: Is a check a quiet move?
    no: is a capture a quiet move

fork:
  "A fork is one piece attacking": |
    yes: can one piece attack two pieces at once
    yes: Is a fork an attack on two pieces?
    yes: are forks legal
    yes: Does a fork usually win material?
    no: is forking against the rules
    no: Can I capture both pieces in one move with a fork?
    no: does a fork use two attacking pieces
    yes: Can I attack two pieces at the same time?
    yes: is it called a fork when one piece attacks two
    yes: Can a knight attack two pieces at once?
    yes: are forks good for the attacker
  "Every piece can fork, even a": |
    yes: Can bishops make forks?
    yes: can any piece do a fork
    yes: Can a rook fork?
    yes: can the queen fork pieces
    yes: Are knights the best at forking?
    no: does a fork have to be with a knight
    no: Is the knight the only piece that forks?
    no: are forks just for horses
    yes: Can pawns fork two pieces?
    yes: is a pawn fork possible
    yes: Can the king make a fork?
    yes: can you fork with a bishop
    yes: Can you fork with a rook?
    yes: can i fork with my queen
    yes: Can a knight fork?
    no: do you need a knight to fork
    no: Are knights the only forking pieces?
    no: is a king fork illegal
    no: Are pawn forks impossible?
    yes: can every piece make a fork
    yes: Can even a pawn fork a rook and a knight?
    yes: do kings ever fork
  "When you are forked, look for": |
    yes: can i get out of a fork
    yes: Should I save the more valuable piece in a fork?
    yes: can you escape a fork with a check
    yes: Is it ever possible to save both forked pieces?
    no: should i save the cheaper piece when forked
    no: Do I always lose a piece when I'm forked?
    yes: is there a defence to a fork
    yes: Can a player escape a fork?
    yes: can i answer a fork with a bigger threat
    yes: Should I move the queen rather than the rook when forked?
  "A fork attacks two pieces in": |
    no: Is a fork the same as a pin?
    no: are pins and forks the same thing
    no: Is a pin a type of fork?
    yes: is a fork different from a pin
    yes: Is there a difference between pins and forks?
    no: does fork mean the same as pin
    no: Is a fork just another name for a pin?
    no: do forks and pins work the same way
  "A fork needn't include check, though": |
    no: do forks always work
    yes: Can you fork without giving check?
    yes: can i capture the piece that forks me
    no: Is a fork always a check?
    no: is a fork guaranteed to win material
    no: Does the king need to be part of a fork?
  "A fork wins something only if": |
    yes: does the forking piece need to be safe
    yes: Should the forked pieces be undefended or worth more?
    no: is a fork good if my piece just gets taken
  "A royal fork attacks the king": |
    yes: Can you fork the king and queen?
    yes: is a royal fork on the king and queen
    yes: Does a royal fork usually win the queen?
    no: is a royal fork checkmate
    no: Does a royal fork have to be made by a queen?
    yes: can a knight attack my king and queen at once
    yes: Do I usually lose my queen in a royal fork?
    yes: does a family fork hit a rook too
  "To avoid knight forks, look at": |
    yes: can i avoid knight forks
    yes: Should I watch where the enemy knight can jump?
    yes: does a knight only fork pieces on same coloured squares
    no: Can a knight fork pieces on different coloured squares?
  "The knight is tricky because it": |
    yes: Are knight threats hard to see?
    yes: can a knight attack a queen without being attacked back
    no: Can you block a knight's attack?

pin:
  "A pin holds a piece in": |
    yes: is a pin a legal tactic
    yes: Does a pin involve a more valuable piece behind?
    yes: is pinning allowed in chess
    yes: Does a pin hold a piece in place?
    no: is pinning cheating
    no: Is a pin the same as check?
    no: does a pin capture the piece
    yes: Is a piece pinned if moving it exposes the king?
    yes: is it a pin when my queen is behind the attacked piece
    yes: Are pins part of normal chess?
    no: is a pin a special move
    no: Does a pin mean the piece is captured?
    no: are pins illegal
  "A piece pinned to its king": |
    yes: Can a pinned piece ever move?
    yes: can a pinned piece take the piece pinning it
    yes: Can a pinned rook move along the pin?
    yes: can i move a piece that's pinned to my queen
    yes: Can a pinned bishop capture the pinner?
    yes: can pinned pieces slide along the line of the pin
    no: Can I move a pinned piece and expose my king?
    no: is a pinned piece always frozen
    no: Is it illegal to move a piece pinned to the queen?
    yes: can a pinned piece capture its attacker along the pin
    yes: Can a pinned queen move along the line?
    yes: is it legal to move a piece pinned to a rook
    yes: Are pinned pieces sometimes allowed to move?
    yes: can a player move a pinned piece toward the pinner
    no: Can I move my knight if it's pinned to my king?
    no: can a piece pinned to the king move anywhere
    no: Can a piece pinned to my king capture off the line?
    no: can you ignore a pin to your king
    no: Can a bishop pinned to the king by a rook move?
  "A pinned piece still attacks squares.": |
    yes: can a pinned piece still protect against the king
    yes: Do pinned pieces still control squares?
    yes: can a pinned piece help checkmate
    no: Is a pinned piece a good defender?
    no: can i ignore check from a pinned piece
    yes: Does check from a pinned piece count?
    yes: can a pinned knight still check the king
    yes: Does a pinned piece stop the enemy king from moving there?
    yes: can a pinned piece guard a mating queen
    no: Does a pinned piece lose its power to check?
    no: can a king walk into the attack of a pinned piece
    no: Does a pin stop a piece from attacking squares?
    no: can the king capture something a pinned piece defends
  "Only bishops, rooks and queens can": |
    yes: Can a bishop pin a piece?
    yes: can rooks pin
    yes: Can the queen make a pin?
    yes: do you need a long range piece to pin
    no: Can pawns pin?
    no: can a king pin something
    no: Can every piece make a pin?
    no: are bishops the only pieces that pin
    yes: Can bishops pin knights?
    yes: can i pin with a rook
    yes: Can you pin with a queen?
    yes: are bishops, rooks and queens the only pinners
    no: Can I pin with a knight?
    no: can you pin with a pawn
    no: Can a horse make a pin?
    no: can the king pin a piece
    no: Do knights ever pin?
  "A pin lasts only while the": |
    yes: can i break a pin
    yes: Can you get out of a pin?
    yes: is it possible to unpin a piece
    yes: Does moving the king away end a pin?
    yes: can i chase away the pinning piece
    no: Does a piece stay pinned forever?
    no: does a pin last after the pinner moves off the line
    yes: Is there a way out of a pin?
    yes: can i block a pin with another piece
    yes: Does capturing the pinner end the pin?
    yes: can a pin be broken
    yes: Can a player unpin by moving the queen away?
    no: are pins forever
    no: Am I stuck in a pin for the rest of the game?
    no: is it impossible to break a pin
  "A pinned piece can't run, so": |
    yes: Is it good to pile up on a pinned piece?
    yes: should you attack pinned pieces with a pawn
    yes: Can I win a pinned piece?
    yes: is a pinned piece a good target
    yes: Should I add pressure to a pinned knight?
    yes: is it a good idea to attack a pinned piece twice
  "A pin is worth making when": |
    no: does every pin win material
    no: Should I pin whenever I can?
    yes: is a pin useful if i can attack the piece again
    yes: Can a pin be useless?
    no: are all pins worth making
    no: Is a pinned piece always lost?
  "An absolute pin is a pin": |
    yes: Is a pin to the king an absolute pin?
    yes: is a pin to the queen a relative pin
    yes: Are there two kinds of pin?
    yes: is it legal to move in a relative pin
    no: Are absolute and relative pins the same?
    no: is every pin absolute
    yes: Does an absolute pin make leaving the line illegal?
    yes: can a relatively pinned piece move
    no: Is it illegal to break a relative pin?
    no: is a pin to a rook absolute
  "When a bishop pins your knight": |
    yes: can i play h3 to question the pinning bishop
    yes: Should I block a pin on my knight with my bishop?
    no: should i panic when my knight is pinned to my queen
    no: Should I always chase a pinning bishop with the g pawn?
  "Any piece but the king can": |
    yes: Can you pin a rook?
    yes: can a knight get pinned
    yes: Is it possible to pin a bishop?
    no: are pawns immune to pins
    no: Can only knights be pinned?
    yes: can any piece except the king be pinned
    yes: Can I pin the queen to the king?
    yes: can a pawn be pinned to the king
    yes: Can rooks get pinned?
    no: are only minor pieces pinnable
  "A king can't be pinned, since": |
    no: can you pin the king
    no: Is it possible to pin a king to a queen?
    no: can kings ever get pinned
    no: Is a king ever pinned?
    no: can my king be pinned to my rook
    no: Can a bishop pin the king itself?

skewer:
  "A skewer attacks a valuable piece": |
    yes: Can you skewer a king?
    yes: does a skewer win the piece behind
    yes: Are skewers legal?
    yes: does the front piece move away in a skewer
    yes: Can a skewer win a queen?
    yes: is a skewer a tactic on one line
  "In a pin the more valuable": |
    no: are pins and skewers the same thing
    no: Is the more valuable piece behind in a skewer?
    yes: is a skewer different from a pin
    no: Does skewer mean pin?
    no: is a skewer just another word for a pin
    no: Do pins and skewers work the same way?
  "Only bishops, rooks and queens can": |
    no: Can any piece make a skewer?
    no: can a king skewer something
    yes: Can rooks make skewers?
    yes: can a queen skewer two pieces
    no: Can I skewer with a knight?
    no: can you skewer with a pawn
    no: Do knights ever skewer?
  "A skewer needn't be a check.": |
    no: must a skewer involve the king
    yes: Can I skewer without giving check?
    no: is every skewer a check
    no: Do skewers only work on kings?
  "To avoid skewers, keep your king": |
    yes: Can I get out of a skewer?
    yes: can you block a skewer
    yes: Is it possible to avoid skewers?
  "A fork and a skewer are": |
    no: Is a skewer a kind of fork?
    no: are forks and skewers the same
    no: Does skewer mean fork?

skewer.x_ray:
  "An x-ray is a piece acting": |
    yes: Can a piece defend through another with an x-ray?
    no: does an x-ray let a piece jump

discovered_attack:
  "A discovered attack moves one piece": |
    yes: are discovered attacks allowed
    yes: Can the moving piece make a second threat in a discovery?
    yes: can moving one piece uncover an attack by another
    yes: Can I check with a piece that stayed still?
    yes: does a discovered check count as check
    yes: Can one move make two threats with a discovery?
  "A discovered attack can aim at": |
    no: Does a discovered attack have to be check?
    yes: can you discover an attack on any piece
    no: Is a discovered attack always against the king?
    no: do discovered attacks only work with check
  "The piece that is uncovered must": |
    no: can a knight be the uncovered attacker
    no: Can a pawn be the piece that is uncovered?
    yes: can a pawn move give a discovered check
    yes: Can the king move to give discovered check?
    yes: can any piece step aside for a discovered attack
  "A discovered attack is strong because": |
    yes: are discovered attacks strong
    yes: Is a discovered attack best with check?
  "A discovered check can be checkmate,": |
    yes: Can a discovered check be checkmate?
    yes: can you mate with a double check
  "The piece that moves in a": |
    yes: can i capture while giving discovered check
    yes: Can the moving piece take something in a discovered check?

discovered_attack.double_check:
  "In a double check two pieces": |
    yes: Does the king have to move in double check?
    yes: is double check legal
    yes: Is a double check possible?
    no: is double check automatically checkmate
    no: Can another piece capture to stop a double check?
    yes: can a king be checked by two pieces
    yes: Must I move my king in a double check?
    yes: can you be in check twice at once
    yes: Is moving the king the only answer to double check?
    no: can you block both checks at once
    no: Is a double check always mate?
    no: is double check against the rules
    no: Does double check win the game instantly?
  "Two checks at once is the": |
    no: is triple check possible
    no: Can a king be in check from three pieces?
    no: is there such a thing as a triple check
  "In a double check only the": |
    yes: Can my king take one of the checkers in double check?

hanging_piece:
  "A piece is hanging when it": |
    yes: Does hanging mean a piece can be taken for free?
    yes: is a hanging piece in danger
    yes: Is it bad to leave pieces hanging?
    yes: does hanging my queen mean leaving her to be captured
    yes: Is a piece hanging if they can take it for nothing?
    no: is a hanging piece safe
    no: Is it illegal to leave a piece hanging?
    no: does hanging mean the piece is already captured
    no: Is hanging a piece a good thing?
    yes: is an attacked piece with no defender hanging
    yes: Can a defended piece still be hanging?
    yes: does hanging a rook mean losing it for nothing
  "Before each move ask two things:": |
    yes: should i check if my piece is safe before i move
    yes: Should I look at what my opponent's last move attacks?
    yes: is there a way to stop hanging pieces
    yes: Should you ask what is attacked before every move?
    yes: can i learn to stop giving away pieces
  "To see whether a capture is": |
    yes: Should I count attackers and defenders before capturing?
    yes: is there a way to tell if a capture is safe
    yes: Do you usually take with the least valuable piece?
    yes: does counting defenders help before a trade
    no: Should I capture with my most valuable piece first?
    no: should you take with the queen before the pawn
    no: Is every capture safe?
  "Take a free piece, but look": |
    yes: is it good to capture hanging pieces
    yes: Can a free piece be a trap?
    yes: should i look for a trick before taking a free piece
    yes: Is a free piece sometimes bait?
    yes: should you usually grab an undefended piece
    no: Is a free piece always safe to take?
    no: is every hanging piece a trap
    no: Should you grab free pieces without looking?
    no: is it always right to take free material
    yes: Should I capture a piece that's left undefended?
    yes: is it usually right to take free material
    yes: Can a free queen be bait?
  "Nobody has to point out a": |
    no: Do you have to say when the queen is attacked?
    no: must a player announce threats
    no: Do I need to point out a hanging piece?
    no: does my opponent have to tell me my queen is in danger
    yes: Can I attack the queen without saying anything?
    yes: can you take the queen without warning
    yes: Is it up to me to notice threats?
    no: do you have to call out an attack on the queen
    no: Is there a rule to warn about the queen?
    no: do i need to say anything when i threaten a piece
  "En prise, said \"on preez\", is": |
    yes: does en prise mean a piece can be taken
    no: Is en prise the same as en passant?
    no: is a piece en prise safe
  "LPDO stands for \"loose pieces drop": |
    yes: Is a loose piece an unprotected one?
    yes: are loose pieces targets for forks
    yes: Is an undefended piece a risk even before it's attacked?
  "To find your opponent's threat, imagine": |
    yes: should i look for my opponent's threats every move
    yes: Should I ask why they made their last move?
    no: can i just focus on my own plan and ignore threats
  "Counting attackers and defenders isn't enough:": |
    no: Is my queen safe from a pawn if she's protected?
    no: is counting attackers and defenders enough
    no: Do more attackers always win the exchange?
    yes: can a protected piece still be in danger
    yes: Do piece values matter when counting attackers?
    yes: should i move a defended queen when a pawn attacks her
    no: Is a guarded queen safe from a knight?
    no: does protecting a piece always make it safe
  "Answering a threat with a threat": |
    yes: is it risky to answer a threat with a threat
    yes: Should I save my attacked piece first?
    yes: can a counterattack backfire
    no: Should I always counterattack when a piece is threatened?
    no: is it safe to ignore a threat and make my own

hanging_piece.blunder:
  "A blunder is a move that": |
    yes: is a mistake worse than an inaccuracy
    yes: Is losing a piece for nothing a blunder?
    yes: is a blunder a really bad move
    no: Is a blunder the same as a mistake?
    no: is an inaccuracy worse than a blunder
    no: Is a blunder an illegal move?
    no: is an inaccuracy a big error
    yes: Is hanging my queen a blunder?
    yes: is an inaccuracy just a small slip
    yes: Can one blunder lose the game?
  "Most blunders come from not looking": |
    yes: Can I learn to blunder less?
    yes: should i check for blunders before every move
    yes: Should you picture your move before playing it?
    yes: does looking at the reply prevent blunders
  "After a blunder, pause and look": |
    yes: should i keep playing after a blunder
    yes: Can you recover from a blunder?
    yes: should i slow down after blundering
    yes: Can I still win after a big mistake?
    no: should i resign after one blunder
    no: Is the game over after a blunder?
    no: should you move fast after blundering
    no: Should I give up when I hang a piece?
    no: does one blunder always lose
  "Winning material can be a mistake": |
    yes: Can winning material be a mistake?
    yes: can taking a pawn be a bad move
    no: Is capturing a piece always the best move?
  "In a game review, a \"miss\"": |
    no: is a miss the same as losing a piece
  "A move can be a mistake": |
    yes: Can a move be a mistake without losing anything?
  "Even grandmasters sometimes hang a queen": |
    yes: do pros ever hang their queen
    yes: Can a world champion miss mate in one?
    yes: do strong players make blunders too
    no: Do grandmasters blunder often?
    no: are grandmasters always perfect
    no: Do top players hang pieces a lot?

back_rank_mate:
  "The back rank is the row": |
    yes: Can my own pawns trap my king on the back rank?
    yes: can a rook give back rank mate
    yes: Can a queen deliver a back rank mate?
    yes: is the back rank where the pieces start
    no: Can a knight give a back rank mate?
    no: does a bishop deliver back rank mate
    yes: Is a back rank mate caused by my own pawns?
    yes: can i get mated on the back row
    yes: Can one rook mate a castled king on the back rank?
  "To prevent a back-rank mate, in": |
    yes: can i prevent a back rank mate
    yes: Should I keep a rook on my back rank?
    yes: does moving a pawn stop back rank mates
    yes: Should you guard against back rank mate?
    yes: should i give my king an escape square
    yes: Is back rank mate avoidable?

back_rank_mate.luft:
  "Luft, German for \"air\", is an": |
    yes: Is luft an escape square for the king?
    yes: is luft usually made with the h pawn
    yes: Does luft mean air?
    no: is luft a special move

smothered_mate:
  "In a smothered mate a knight": |
    yes: is smothered mate given by a knight
    yes: Is the king blocked by its own men in a smothered mate?
    no: can a rook do a smothered mate
    no: Does the queen deliver a smothered mate?
  "The classic smothered mate starts with": |
    no: Does smothered mate need a queen sacrifice?
    no: does the king have to be in the corner for smothered mate
  "A knight's check can't be blocked,": |
    no: can the king move in a smothered mate

scholars_mate:
  "Scholar's mate is the four-move checkmate:": |
    yes: can you checkmate in four moves
    yes: Is scholar's mate the four move checkmate?
    yes: does scholar's mate use the queen and bishop
    yes: Can I get mated in four moves?
    no: does scholar's mate take two moves
    no: Does scholar's mate use a rook?
    yes: is there a four move checkmate
    yes: Can a game be won in four moves?
    yes: does scholar's mate attack f7
    yes: Is mate in 4 moves from the start possible?
  "Watch f7. If the queen comes": |
    yes: Can I stop scholar's mate?
    yes: is there a defence to the four move checkmate
    yes: Can you defend against scholar's mate?
    yes: does qe7 stop scholar's mate
    yes: Is the 4 move mate avoidable?
    no: is scholar's mate unstoppable
    no: Is the four move mate hard to stop?
    yes: can i defend the four move mate
    yes: Is scholar's mate easy to stop?
    yes: should i guard f7 against the queen and bishop
    yes: Can Black prevent scholar's mate?
  "Scholar's mate works only if your": |
    no: does scholar's mate always work
    no: Should I go for scholar's mate every game?
    no: is the four move checkmate a good strategy
    no: Does scholar's mate work on good players?
    no: is it a good idea to try the 4 move mate
    yes: Can scholar's mate backfire?
    yes: does scholar's mate rely on a mistake
    yes: Is trying scholar's mate risky?
    no: is scholar's mate a good opening
    no: Should beginners rely on scholar's mate?
    no: is the four move mate a forced win
    no: Does the 4 move checkmate work every time?
  "At the start f7, and f2": |
    yes: Is f7 a weak square?
    yes: is f2 white's weakest square at the start
    yes: Is the king the only defender of f7?
    no: is f7 well protected at the start
    no: Does the queen defend f7 at the start?
  "Fool's mate takes two moves and": |
    no: is fool's mate the same as scholar's mate
    no: Is scholar's mate faster than fool's mate?
    yes: is fool's mate quicker than scholar's mate
    yes: Are fool's mate and scholar's mate different?
    no: are fool's mate and the four move mate the same
    no: Does fool's mate take four moves?
  "Scholar's mate is perfectly legal and": |
    yes: Is scholar's mate legal?
    yes: does a four move win count
    yes: Is it fair to use scholar's mate?
    yes: is scholar's mate allowed in tournaments
    no: Is scholar's mate cheating?
    no: is the four move checkmate banned
    no: Is scholar's mate against the rules?
    no: is it unfair to win with scholar's mate
    no: Is the 4 move mate illegal?
  "Black can give scholar's mate too,": |
    yes: can black do scholar's mate
    yes: Does the four move mate work with Black?
    no: is scholar's mate only for white
    no: Do I have to be White for scholar's mate?

checkmate.patterns:
  "A mating pattern is an arrangement": |
    yes: should i learn mating patterns
    yes: Are there common checkmate patterns?
    yes: should i learn the back rank mate first among the patterns
  "The commonest way to mate a": |
    yes: can a queen and bishop mate on h7
    no: Does the queen mate on h7 work if a knight guards it?

sacrifice:
  "A sacrifice gives up material on": |
    yes: is sacrificing allowed
    yes: Can a sacrifice win the game?
    yes: is it ever good to lose a piece on purpose
    yes: Can you sacrifice the queen?
    yes: are sacrifices deliberate
    no: Is giving up material always bad?
    no: is a sacrifice a special move
    yes: Is it ok to sacrifice a piece?
    yes: do good players sacrifice pieces
    yes: Can giving up my queen be a good move?
    yes: is sacrificing a real strategy
  "Sacrifice when you can see what": |
    no: Should I sacrifice if I'm unsure it works?
    no: should beginners sacrifice pieces on a hunch
    no: Is it a good idea to sacrifice and hope?
    no: are sacrifices always good
    yes: Should I sacrifice if it leads to mate?
    yes: should you calculate before sacrificing
    yes: Should I keep my piece if the sacrifice is unclear?
    yes: is a sacrifice good when i win more back
    no: Should I give up pieces just to open the king without a follow up?
    no: should you sacrifice whenever you can
  "You may decline a sacrifice, unless": |
    no: must you take a sacrificed piece
    no: Am I always forced to capture an offered piece?
    yes: can you refuse to take a sacrificed piece
    yes: Is a player allowed to ignore a sacrifice?
    no: am i obliged to take a sacrifice
    no: Do the rules make me accept a sacrifice?
  "When you are offered a sacrifice,": |
    yes: Should I take a sacrifice if I see no danger?
    yes: can i give the material back after accepting a sacrifice
    no: Should I always accept a sacrifice?
    no: should you always decline sacrifices
  "Giving up a knight or bishop": |
    no: Is it worth a piece to stop castling?
    no: should i sacrifice a bishop just to stop them castling
    no: Is giving a knight to prevent castling a good idea?

zugzwang:
  "Zugzwang, German for \"compulsion to move\",": |
    yes: Is zugzwang bad for the player to move?
    yes: does zugzwang mean every move makes things worse
    yes: Is zugzwang common in endgames?
    no: is being in zugzwang good
    no: Is having the move always an advantage?
  "Zugzwang is no rule, and ends": |
    no: can i pass in zugzwang
    no: Is zugzwang a rule?
    yes: do i still have to move in zugzwang
    yes: Do you have legal moves in zugzwang?
    yes: is zugzwang different from stalemate
    no: Do I lose automatically in zugzwang?
    no: can a player skip a move in zugzwang
    no: Does zugzwang mean no legal moves?
  "Zugzwang can happen in the middlegame,": |
    no: Is zugzwang only in endgames?
    no: is zugzwang common in the middlegame

zwischenzug:
  "A zwischenzug, or in-between move, is": |
    yes: Is a zwischenzug an in-between move?
    yes: can i give a check before recapturing
  "In-between moves are easy to miss": |
    no: Should I always recapture right away?
    no: is taking back immediately always best
  "Any forcing move can be an": |
    no: does an in-between move have to be a check
    yes: Can a capture be a zwischenzug?

perpetual_check:
  "Perpetual check is a series of": |
    yes: can i draw by checking forever
    yes: Can endless checks save a lost game?
    yes: can you keep checking to get a tie
    yes: Does perpetual check lead to repetition?
    no: is perpetual check a win
    no: Do I lose if I get checked forever?
    no: can you win by checking over and over
    no: Is perpetual check the same as checkmate?
    yes: can i keep checking forever for a draw
    yes: Is constant checking a tie?
    yes: does perpetual check count as a draw
    yes: Is it legal to check over and over?
    yes: can a player force a draw with repeated checks
    no: Does the checking player win a perpetual?
    no: is endless checking against the rules
    no: Do you lose for giving perpetual check?
    no: does perpetual check count as a loss
  "To escape a run of queen": |
    yes: Can I sometimes escape a run of queen checks?
    yes: should i hide my king behind pawns to stop the checks
    no: Can you always escape perpetual check?
  "The queen is by far the": |
    yes: can a knight give a perpetual
    yes: Is the queen best at perpetual check?
    no: can only the queen give perpetual check
    no: Do I need a queen for a perpetual?

piece_values:
  "Counted in pawns, a knight or": |
    yes: Is a rook worth five points?
    yes: is a knight worth three pawns
    yes: Is a bishop worth 3 points?
    yes: do chess pieces have point values
    yes: Is the queen the most valuable piece to capture?
    yes: is a queen better than a bishop
    yes: Is a knight worth more than a pawn?
    yes: is a rook worth less than a queen
    yes: Is a queen stronger than a knight?
    no: is a rook worth more than a queen
    no: Is the queen worth ten points?
    no: is a rook worth three points
    no: Is a pawn worth as much as a bishop?
    no: Is the king worth any points?
    no: is there a price for the king
    no: Do all pieces have equal value?
    yes: is the queen worth 9
    yes: Is a rook worth 5 pawns?
    yes: are knights worth three points
    yes: Are bishops worth three pawns?
    yes: are pawns worth 1 point each
    yes: Is a castle worth five points?
    yes: does each piece except the king have a value
    yes: Is the queen more valuable than a knight?
    yes: are queens better than rooks
    yes: Is a bishop more valuable than a pawn?
    yes: is a rook worth more than a pawn
    yes: Is a pawn worth less than a knight?
    yes: is a queen worth more than a rook and a knight
    yes: Is a rook worth more than three pawns?
    no: is a knight worth more than a queen
    no: Are rooks stronger than queens?
    no: is a pawn more valuable than a knight
    no: Is a rook as valuable as the queen?
    no: is a bishop as good as a queen
    no: Is a pawn worth more than a rook?
    no: are two pawns worth a rook
    no: Is a bishop worth five points?
    no: is a rook worth 7 points
    no: Is the queen worth 5 points?
    no: are knights worth two points
    no: Is a pawn worth two points?
    no: is the king worth ten points
    no: Is a rook worth nine?
    no: does the king count as points
    no: Is a knight worth four points?
    no: is a bishop worth two points
    no: Is a queen worth less than a rook?
    no: is a rook worth as much as two bishops
    yes: Is a knight three points?
    yes: is the rook five points
    yes: Is a queen worth about three knights?
    yes: is a rook the second most valuable piece you can capture
  "A bishop and a knight are": |
    yes: are bishops and knights worth the same
    yes: Is a knight about equal to a bishop?
    yes: is a horse as good as a bishop
    no: Is a bishop always better than a knight?
    no: is a knight always better than a bishop
    no: Is a bishop worth much more than a knight?
    no: are knights worth more points than bishops
    no: Are knights better in open positions?
    yes: do knights and bishops have the same value
    yes: Is a bishop roughly equal to a knight?
    yes: are a horse and a bishop both worth three
    yes: Can a knight be better than a bishop?
    yes: can a bishop be stronger than a knight
    yes: Do knights like closed positions?
    no: are bishops always stronger than knights
    no: Is a horse worth more than a bishop?
    no: is there a big gap between a bishop and a knight
    no: Are bishops better in closed positions?
    no: do knights and bishops have different point values
  "The pawn is the weakest piece": |
    yes: Is the pawn the weakest piece?
    yes: are pawns worth the least
    yes: Is a pawn the least valuable piece?
    yes: are pawns worth anything
    no: Are pawns useless?
    no: is any piece weaker than a pawn
    yes: Are pawns the weakest pieces?
    yes: is a pawn the cheapest piece
    yes: Do pawns matter?
    yes: can a pawn become valuable
    no: Is the knight the weakest piece?
    no: is the bishop the least valuable piece
    no: Are pawns unimportant?
  "Material is your stock of pieces": |
    yes: does material mean pieces and pawns
    yes: Does up material mean I have more piece value?
  "One pawn rarely decides a game": |
    no: Is losing a pawn a big deal for beginners?
    no: is the game lost if i drop a pawn
    no: Does one pawn usually decide a beginner's game?
    no: should i panic if i lose a pawn
    yes: Is dropping a bishop a big deal?
    yes: does one pawn matter to strong players
    yes: Is being a whole piece down bad?
    no: is being a pawn down hopeless
    no: Should I resign if I'm a pawn down?
    no: does losing one pawn lose the game
    no: Is one pawn a winning lead for beginners?
  "Losing the queen for nothing usually": |
    yes: should i play on after losing my queen
    yes: Is losing the queen bad?
    yes: can you come back after blundering a queen
    yes: Is it possible to win a queen down?
    no: should i resign after losing my queen
    no: Do you automatically lose without your queen?
    no: does a player always lose after dropping the queen
    yes: Can a player win after losing the queen?
    yes: is there hope after i lose my queen
    yes: Should you keep going without a queen?
    yes: does losing the queen for nothing usually lose
    yes: Is losing your queen serious?
    no: do i lose when my queen is captured
    no: Does the game end when the queen is taken?
    no: should you give up when your queen is gone
    no: Is it hopeless for a beginner without a queen?
    no: do i win if i take their queen
  "The values 1, 3, 3, 5": |
    yes: Do piece values come from experience?
    yes: do computers agree with the usual piece values
    no: Are the piece values just random?
  "A rook is worth more than a bishop": |
    yes: is a rook better than a bishop
    yes: Are rooks stronger than bishops?
    yes: is a bishop weaker than a rook
    yes: Is a castle more valuable than a bishop?
    no: is a bishop better than a rook
    no: Is a bishop worth as much as a rook?
    no: are bishops and rooks equal
    no: Are bishops more valuable than rooks?
    yes: does a rook count for more than a bishop
    yes: Is the rook usually the stronger piece against a bishop?
    yes: should i value a rook above a bishop
    yes: Is a bishop worth less than a rook?
    no: are bishops stronger than rooks
    no: Do a rook and a bishop have the same value?
    no: is a rook weaker than a bishop
    no: Is a bishop better than a castle?
  "A rook is worth more than a knight": |
    yes: Is a rook better than a knight?
    yes: Are rooks stronger than knights?
    yes: is a knight weaker than a rook
    yes: Is a castle more valuable than a horse?
    no: is a knight better than a rook
    no: Is a knight worth as much as a rook?
    no: are knights and rooks equal
    no: Are knights more valuable than rooks?
    yes: does a rook count for more than a knight
    yes: Is the rook usually the stronger piece against a knight?
    yes: should i value a rook above a knight
    yes: Is a knight worth less than a rook?
    no: are knights stronger than rooks
    no: Is a knight worth more than a rook?
    no: do a rook and a knight have the same value
    no: Is a rook weaker than a knight?
    no: is a horse better than a castle
  "Two rooks, ten points, are usually": |
    yes: are two rooks worth more than a queen
    yes: Should I give my queen for two rooks?
    yes: is a queen usually weaker than two rooks
    yes: Can a queen ever be better than two rooks?
    no: is a queen worth more than two rooks
    no: Is a queen usually stronger than both rooks?
    no: are two rooks always better than a queen
    no: Should I usually give two rooks for a queen?
    yes: are both rooks together stronger than a queen
    yes: Is getting two rooks for my queen a good deal?
    yes: do two rooks usually outweigh a queen
    yes: Are 2 rooks worth ten points?
    no: is one queen better than two rooks
    no: Does a queen count for more than a pair of rooks?
    no: are two rooks much weaker than a queen
  "A knight or bishop is usually": |
    yes: Is a knight usually better than three pawns?
    yes: is a bishop better than three pawns in the middlegame
    yes: Can three pawns beat a piece in the endgame?
    no: are three pawns always better than a knight
    no: Should I give a bishop for three pawns in the middlegame?
    no: are three pawns usually better than a piece in the middlegame
    no: Should I swap my knight for three pawns early on?
  "A number such as +3 beside": |
    no: is the +3 next to my name a score
    no: Can you win chess on points?
    no: does the player who captures more win
    yes: Does +3 by my name mean I'm ahead in material?
    yes: can i lose with more points
    yes: Can you win with fewer points?
    yes: does the number by the captured pieces show a material lead
    no: Do you win by getting the most points?
    no: do captured pieces count as a score
    no: Is the winner the one with more material?
    no: do points matter for the result
    no: Does being +5 mean I've won?
    yes: can the player with less material still win
    yes: Is the plus number just a material count?
    yes: can you be ahead on points and lose

piece_values.minor_major:
  "Knights and bishops are the minor": |
    yes: Is a knight a minor piece?
    yes: are bishops minor pieces
    yes: Is a rook a major piece?
    yes: is the queen a major piece
    yes: Are heavy pieces the same as major pieces?
    no: is a bishop a major piece
    no: Are pawns minor pieces?
    no: is a knight a heavy piece
    no: Is the king a major piece?
    yes: are knights and bishops minor pieces
    yes: Are rooks heavy pieces?
    yes: does the queen count as a heavy piece
    no: Is the queen a minor piece?
    no: are knights major pieces
    no: Do rooks count as minor pieces?
  "Two minor pieces, about six points,": |
    yes: are a bishop and knight worth more than a rook
    yes: Are two knights better than a rook?
    yes: should i give a rook for two bishops
    no: Is a rook better than two minor pieces?
    no: is a rook worth more than two knights
    no: Should I give two bishops for a rook?
    no: is a rook stronger than a knight and bishop together
    yes: Are two bishops worth more than a rook?
    yes: is it good to get two minor pieces for a rook
    yes: Do a knight and bishop outweigh a rook?
    no: is one rook worth two knights
    no: Is it good to give knight and bishop for a rook?
    no: are two minor pieces weaker than a rook
  "Giving a bishop and a knight": |
    no: Should I trade a bishop and knight for a rook and pawn?
    no: is giving two pieces for rook and pawn a good deal
    no: Is it a good idea to swap knight and bishop for rook and pawn?
    yes: are two pieces usually better than a rook and pawn
    yes: Is bishop and knight for rook and pawn a bad trade?
    no: is knight and bishop for rook and pawn worth it
    no: Should you give two pieces for a rook and a pawn on f7?
  "Three minor pieces are usually at": |
    yes: are three minor pieces as good as a queen
    yes: Is a queen better than two minor pieces?
    yes: can three pieces match a queen
    no: Are two minor pieces enough for a queen?
    no: should i give my queen for two knights
    no: Is a rook enough for a queen?
    no: is a queen much stronger than three minor pieces
    no: Are two bishops worth a queen?
    no: are a knight and bishop equal to a queen

piece_values.the_exchange:
  "To win \"the exchange\" is to": |
    yes: Is it good to trade a knight for a rook?
    yes: should i give my bishop for a rook
    yes: Is winning the exchange good?
    yes: does winning the exchange mean getting a rook for a minor piece
    no: Is rook for knight an even trade?
    no: is a rook for a bishop an equal trade
    no: Does winning the exchange mean winning a queen?
    yes: is taking a rook with my knight worth losing the knight
    yes: Do I gain by winning a rook for a bishop?
    yes: is the exchange worth about two pawns
    no: Do I lose material by giving a knight for a rook?
    no: is losing a rook for a bishop usually good
    no: Is a knight for a rook an equal swap?
  "Giving a rook for a knight": |
    yes: is it ever good to give a rook for a knight
    yes: Can sacrificing the exchange be right?
    yes: is it sometimes worth giving a rook for a bishop
    no: Is giving a rook for a bishop always bad?
    no: is an exchange sacrifice always a mistake
    yes: Can giving up the exchange be good?
    yes: do strong players sometimes give a rook for a knight

piece_values.bishop_pair:
  "The bishop pair is having both": |
    yes: Is the bishop pair an advantage?
    yes: is it good to have both bishops
    yes: Are two bishops usually better than two knights?
    yes: should i try to keep both my bishops
    yes: Do two bishops cover both colours?
    no: is having both bishops a weakness
    yes: Are two bishops strong together?
    yes: is the pair of bishops worth extra
    yes: Does having both bishops help?
    yes: is it worth keeping the bishop pair

opening_principles:
  "The opening is the first ten": |
    yes: Are there basic rules for the opening?
    yes: should i follow opening principles
    yes: Should I develop and castle in the opening?
    yes: is it a good idea to start with centre, pieces and castling
    yes: Should I start by taking the centre and developing?
    yes: are there simple guidelines for the first moves
    yes: Is the opening about the first ten moves?
    yes: do opening principles help beginners
  "The best first moves are e4": |
    yes: Is d4 a good first move?
    yes: is nf3 a good way to start
    yes: Is c4 a decent first move?
    yes: is it good to open with the king's pawn
    no: Is e4 a bad first move?
    no: do i have to start with e4
    no: Is starting with d4 a mistake?
    yes: should i open with e4
    yes: Is 1. d4 a good start?
    yes: is the queen's pawn a good first move
    yes: Is moving the king's pawn two squares a good start?
    yes: can i open well with c4
    no: Is Nf3 a bad first move?
    no: is d4 a weak opening move
    no: Is there only one good first move?
    no: is c4 a mistake on move one
  "Start with 1. e4 and the": |
    yes: Should a beginner play the Italian?
    yes: is there an easy opening for beginners
    yes: Should new players start with e4?
    no: is the italian too hard for beginners
    no: Does the Italian Game need lots of memorising?
    yes: should i learn the italian game first
    yes: Is the Italian a good first opening?
    yes: is e4 e5 a good start for a new player
    yes: Is there a simple opening I can start with?
  "Keep the queen back at first.": |
    no: is it a good idea to move the queen early
    no: Should you develop the queen first?
    no: is an early queen attack good
    no: Should beginners lead with the queen?
    no: is it smart to get the queen out on move two
    yes: Is it bad to bring the queen out early?
    yes: should i keep my queen back at first
    yes: Is moving the queen early a mistake?
    yes: can an early queen get chased around
    yes: Is it risky to use your queen in the opening?
    no: is it good to get my queen out fast
    no: Should a player develop the queen early?
    no: should i attack with my queen in the first few moves
    no: Is bringing the queen out right away a good plan?
    no: should the queen come out before the other pieces
    no: Is it wise to use the queen early?
    no: is qh5 on move two a good idea
    yes: Should I wait to bring out my queen?
    yes: is it better to leave the queen at home early on
    yes: Is an early queen move usually bad?
    yes: should beginners avoid early queen moves
    yes: Does bringing the queen out early lose time?
    no: should my queen be the first piece out
    no: Is an early queen raid a sound plan?
    no: do good players bring the queen out early
  "In the opening, move each piece": |
    no: Should I move the same piece twice in the opening?
    no: is it good to keep moving one piece early on
    no: Is it always wrong to move a piece twice in the opening?
    no: should you play the opening with just one knight
    yes: Is it usually bad to move a piece twice in the opening?
    yes: should i move each piece once first
    yes: Can I move a piece twice in the opening if it's attacked?
    yes: does moving one piece again and again waste time
    no: Is it a good idea to move one piece several times early?
    no: should a player keep moving the same knight in the opening
    no: Is moving a piece twice in the opening illegal?
    no: should i move my bishop again before developing the rest
    yes: Should I avoid moving the same piece twice early?
    yes: is it better to bring out a new piece each move
    yes: Is it ever ok to move a piece twice in the opening?
    yes: should you develop every piece before moving one again
  "Two or three pawn moves are": |
    no: should i move lots of pawns in the opening
    no: Is it good to push all my pawns first?
    no: should you start with the edge pawns
    no: Is it a good idea to move the f pawn early?
    no: are side pawns good opening moves
    yes: Are two or three pawn moves enough in the opening?
    yes: is it bad to make many pawn moves early
    yes: Is pushing the f pawn early risky?
    yes: are early edge pawn moves a waste
    no: Should I move all my pawns before my pieces?
    no: is h4 a good way to start
    no: Is a4 a good opening move?
    no: should beginners push lots of pawns early
    no: Is it good to open with the rook pawns?
    no: should i only move pawns at the start
    yes: Should I limit my pawn moves in the opening?
    yes: should my first pawn moves be in the centre
    yes: Can you make too many pawn moves in the opening?
    yes: should i leave my f pawn alone early on
  "You don't need to memorise openings": |
    no: Do I have to memorise openings?
    no: do beginners need to learn opening theory
    no: Should a new player memorize opening lines?
    no: do you need to know openings to play
    no: Is memorising openings important for beginners?
    yes: can i play well without memorising openings
    yes: Are principles enough for a beginner's opening?
    yes: can you get by without learning opening lines
    no: Do I need to study openings as a beginner?
    no: must a player know openings by heart
    no: Should I memorize lots of opening moves?
    no: do you have to learn opening names
    no: Is opening theory necessary for new players?
  "Against e4, the simplest reply is": |
    yes: is e5 a good reply to e4
    yes: Should I answer d4 with d5?
    yes: should black develop and castle like white
    yes: Is d5 good against d4?
    yes: should i answer e4 with e5
    yes: Is d5 a simple reply to d4?
    yes: can black follow the same opening plan as white
  "There is no opening that wins": |
    no: Is there an unbeatable opening?
    no: can you force a win from the opening
    no: Does any opening guarantee a win?
    no: is there one perfect opening
    yes: Do the main openings lead to an equal game?
    yes: can every opening be defended against
    no: Is there a guaranteed winning opening?
    no: does white have a forced win with some opening
    no: Is there an opening that beats everything?
    no: can i win every game with one opening
    no: Is there a secret opening that never loses?
  "The usual opening mistakes are bringing": |
    yes: is pushing too many pawns a common opening mistake
    yes: Are there typical opening mistakes to avoid?
    yes: is leaving the king in the centre an opening mistake
  "Get your pieces out and castle": |
    no: Should I attack right away?
    no: is it good to attack before developing
    no: Should you go pawn hunting in the opening?
    no: is attacking with one or two pieces a good idea
    yes: Should you castle before you attack?
    yes: is it bad to attack too early
    yes: Is grabbing pawns early risky?
    no: should i go for checkmate straight away
    no: Should you attack as early as possible?
    no: is it smart to grab pawns before castling
    no: Should a beginner attack before getting the pieces out?
    yes: should i get all my pieces out before i attack
    yes: Is it better to develop than to chase pawns?
    yes: should a player castle first and attack later
  "Copying is legal, but it soon": |
    yes: can i copy my opponent's moves
    yes: Is mirroring moves legal?
    yes: is black allowed to copy white
    yes: Is copying moves a bad strategy?
    no: is copying my opponent a good strategy
    no: Can you draw by mirroring every move?
    no: is it illegal to copy moves
    no: Does mirroring always work?
    no: should i just copy white's moves
    yes: Can you mirror your opponent?
    yes: is it allowed to play the same moves as white
    yes: Can copying moves get me in trouble?
    no: can black copy white forever
    no: Is symmetrical copying a safe way to draw?
    no: is it a good idea to mirror my opponent
    no: Is copying moves cheating?
  "Start with a centre pawn, which": |
    yes: Should I start with a centre pawn?
    yes: is it ok to start with a knight
    yes: Is a knight a good first move?
    yes: should you usually move a pawn first
    no: Is it bad to open with a knight?
    no: is a pawn the only good way to start
  "There are hundreds of named openings,": |
    no: do i need to know lots of openings
    no: Should I learn every opening?
    no: does a player need dozens of openings
    yes: Are three openings enough?
    yes: is one opening as white enough
    yes: Are there hundreds of openings?
    no: do beginners need many openings
    no: Must I know ten openings?
    no: do i need a different opening for every game
  "The opening ends when the pieces": |
    yes: is the opening over once i've developed and castled
    yes: Does the opening usually end by move fifteen?
    no: does the opening end on an exact move
    no: Is the opening just the first move?
  "In an opening that you don't": |
    yes: Should I follow principles in an unfamiliar opening?
    yes: can i cope with an opening i've never seen
  "The principles hold for both colours,": |
    yes: is it ever right to ignore opening principles
    yes: Are opening principles just guidelines?
    no: do i always have to follow opening principles
    no: Are opening principles actual rules?
    no: are the principles different for black
    no: Must opening principles never be broken?
    no: is it illegal to break opening principles
    no: Do the principles only apply to White?
  "The worst first moves are probably": |
    no: Is f3 a good first move?
    no: is g4 a good opening move
    no: Should I start with f3?
    yes: is f3 a bad first move
    yes: Is g4 one of the worst first moves?
    no: is opening with the f pawn one square a good idea
    no: Should you open with g4?
    no: is f3 a safe way to start
  "The most popular first move is": |
    yes: is e4 the most popular first move
    yes: Is the Sicilian a popular opening?
    no: is d4 more popular than e4
  "If you like to attack, open": |
    yes: Is the Scotch a good attacking opening?
    yes: is the vienna good for aggressive players
  "For a solid game as Black,": |
    yes: is the caro-kann solid
    yes: Is the Caro-Kann a good defence?
    yes: is the slav a solid opening
    no: Is the Caro-Kann a risky opening?
  "A system opening uses much the": |
    yes: Can I play the London against most replies?
    yes: do system openings save study
    no: Can I play a system without watching my opponent's moves?
  "To punish an early queen, first": |
    yes: Can I punish an early queen?
    yes: should i chase an early queen with my pieces
    yes: Should you defend first against an early queen?
  "Guarding e5 with f6 is a": |
    no: Is f6 a good way to defend e5?
    no: should i protect my e5 pawn with f6
    yes: Is defending e5 with f6 bad?
  "1. e4 tends to lead to": |
    no: is d4 stronger than e4
    yes: Is e4 more tactical than d4?
    yes: does d4 lead to slower games
    no: Is one of e4 and d4 clearly better?
    no: is the king's pawn opening stronger than the queen's pawn
  "If you like calm games as": |
    yes: Is the London System a calm opening?
    yes: is the london good for quiet players
  "The Sicilian, 1. e4 c5, is": |
    yes: is the sicilian hard for beginners
    yes: Can a beginner play the Sicilian?
    yes: is the sicilian a good opening
    no: Is the Sicilian easy to learn?
    no: is the sicilian the simplest defence for beginners
  "The Italian, 3. Bc4, aims at": |
    yes: is the italian easier than the ruy lopez
    yes: Is the Ruy Lopez sound?
    yes: does the ruy lopez have more theory than the italian
    no: Is the Italian the same as the Ruy Lopez?
    no: is the ruy lopez easier than the italian
  "Stick with the same few openings": |
    yes: Is it good to play the same opening every game?
    yes: should beginners keep the same few openings
    no: Should I change openings after a few losses?
    no: is it bad to always play the same opening
    no: Should you try a new opening every game?
    yes: should i keep playing the same opening
    yes: Is it ok to use just one opening for months?
    yes: does repeating one opening help me learn
  "The Bongcloud is the joke opening": |
    no: Is the Bongcloud a good opening?
    no: should i play ke2 on move two
    yes: Is the Bongcloud a joke?
    yes: is the bongcloud bad
  "Bringing a rook out early by": |
    no: should i bring my rooks out early
    no: Is a4 and Ra3 a good plan?
    no: is it a good idea to develop the rook first
    no: Should you get a rook out by pushing the edge pawn?
    yes: is it bad to bring a rook out early
    yes: Is h4 and Rh3 a mistake?
    no: should rooks come out in the first few moves
    no: Is h4 then Rh3 a good way to develop?
    no: should a beginner get the rooks out first
  "Your choice of first move matters": |
    no: does my first move matter much as a beginner
    no: Does the first move decide the game?
    no: is the first move very important for beginners
    no: Will the wrong sensible first move lose me the game?
  "Against an odd first move such": |
    no: do i need a special reply to a weird first move
    no: Should I try to punish a4 right away?
    yes: should i just develop against a strange opening
  "You can't force your opponent into": |
    no: Can you play the same opening moves no matter what?

opening_principles.theory:
  "Professionals memorise openings, often 15 or": |
    yes: do grandmasters memorise openings
    yes: Do pros know openings twenty moves deep?
    no: do grandmasters memorise every possible game
  "A book move is an opening": |
    yes: is a book move a known opening move
    yes: Are book moves usually good?
    no: is playing book moves cheating

centre:
  "The centre is the four squares": |
    yes: does controlling the center matter
    yes: Should I fight for the middle of the board?
    yes: are pieces stronger in the centre
    yes: Is e4 a centre square?
    no: can i just ignore the centre
    no: Are the edges as important as the middle?
    no: do you win automatically by controlling the center
    yes: Should you try to control the centre?
    yes: is the middle of the board the most important part
    yes: Is it good to control the center?
    yes: does the centre give my pieces more moves
    yes: Are there four centre squares?
    yes: is d5 part of the centre
    no: Is the centre overrated?
    no: is it better to play on the sides than the middle
    no: Is c3 one of the four centre squares?
    no: are the corners the best squares
  "Control the centre by putting a": |
    yes: Should I put pawns in the centre?
    yes: can pieces control the centre from a distance
    yes: Do knights on f3 and c3 help control the center?
    yes: is it good to have pawns in the middle
    yes: Should I aim my pieces at the centre?
    yes: do centre pawns help control the center
    no: Do I need all my pawns in the centre?
    no: are pawns the only way to control the centre
  "When two pawns can recapture, taking": |
    yes: Should I capture towards the centre?
    yes: is it usually better to recapture toward the middle
    no: Should you usually take away from the centre?
    no: do i always have to recapture towards the center
    yes: Should pawns capture toward the center?
    yes: is taking towards the middle usually right
  "To centralise a piece is to": |
    yes: should i centralise my pieces
    yes: Do knights gain most from centralising?
    no: should i centralise my king early

development:
  "Development is bringing your pieces off": |
    yes: Should I get my pieces out early?
    yes: does developing mean bringing pieces off the back rank
    yes: Is it good to develop quickly?
    no: should i leave my pieces on the back rank
    no: Does developing mean promoting a pawn?
    yes: should you develop all your pieces
    yes: Does development matter in the opening?
    yes: is it important to bring out my pieces
    yes: Does faster development give an advantage?
    no: is it fine to leave my pieces at home
    no: Is development a waste of time?
    no: does development mean capturing pieces
  "The usual order is a centre": |
    yes: do knights usually come out first
    yes: Should you develop minor pieces before the queen?
    yes: do rooks usually develop last
    no: Should bishops usually come out before knights?
    no: do i always have to move knights before bishops
    no: Should I develop rooks before knights?
    yes: is knights before bishops good advice
    yes: Should I bring my knights out first?
    yes: should i castle before bringing out the rooks
    yes: Is there a usual order for developing?
    no: should i get my bishops out before my knights
    no: Is knights before bishops a strict rule?
    no: should the rooks be developed first
  "Knights usually go to f3 and": |
    yes: Is f3 a good square for a knight?
    yes: is c4 a good square for my bishop
    yes: Should bishops go on open diagonals?
    yes: should my knights go to f3 and c3
    yes: Is Nf6 a good developing move?
    yes: is g5 a normal square for a bishop
    no: Should I develop my knight to h3?
    no: is a3 a good square for a knight
    no: Should I shut my bishop in with pawns?
  "Pawn moves aren't development in themselves,": |
    no: is pushing a pawn developing
    yes: Do I need pawn moves to get my bishops out?
    no: is moving pawns the same as developing
    no: Does e4 count as developing a piece?
  "Castling is part of development: it": |
    yes: Is castling a developing move?
    yes: does castling help the rook get into play
  "Try not to block your own": |
    no: Should I put my bishop in front of my unmoved d pawn?
    no: is it good to block my own pieces
    yes: Is it bad to block my own bishop?
    yes: should i avoid blocking my centre pawns
  "Develop the queen after the knights": |
    yes: should the queen come out after the knights and bishops
    yes: Is e2 a good square for the queen?
    yes: should i castle before developing my queen

development.connected_rooks:
  "Rooks are connected when nothing stands": |
    yes: Should I connect my rooks?
    yes: do connected rooks protect each other
    yes: Is connecting the rooks good?
    no: do rooks have to be side by side to be connected
    no: Are rooks connected with a piece between them?
    yes: are rooks connected when nothing is between them
    yes: Does connecting rooks mean development is done?

development.activity:
  "An active piece reaches many squares": |
    yes: are active pieces better than passive ones
    yes: Should I improve my least active piece?
    no: is a passive piece a good thing

development.bad_bishop:
  "A bad bishop is hemmed in": |
    yes: is a bishop bad if my own pawns block it
    yes: Should my pawns be on the opposite colour to my bishop?
    no: should i fix my pawns on my bishop's colour
    no: Does bad bishop mean a captured bishop?

king_safety:
  "Castle early, leave the three pawns": |
    yes: is it dangerous to leave my king in the centre
    yes: Should you keep a defender near your king?
    yes: is it a good idea to get the king safe early
    no: Is it safe to leave my king in the middle with open files?
    no: can i ignore king safety
    no: Should you keep the king in the centre in the opening?
    yes: should i protect my king early
    yes: Is a king in the centre unsafe when files open?
    yes: is castling early good for king safety
    yes: Should I leave the pawns in front of my king alone?
  "Each pawn move in front of": |
    no: Should I push the pawns in front of my castled king?
    no: is it a good idea to advance my king's pawn cover
    no: Is it always bad to move a pawn near my king?
    yes: does moving pawns in front of my king weaken it
    yes: Is one small pawn move in front of the king ok?
    yes: is it risky to push pawns after castling
    no: Should you move the pawns that shield your king?
    no: is pushing g4 in front of my castled king safe
  "Keep your king sheltered while the": |
    yes: should i use my king in the endgame
    yes: Should the king stay hidden while queens are on?
    yes: should you activate your king late in the game
    yes: Can the king be an attacker in endgames?
    no: should i hide my king in the endgame
    no: Should I bring my king out in the middlegame?
    no: is the king always a weak piece
    no: Should the king stay in the corner all game?
    yes: should my king come to the centre in the endgame
    yes: Is it good to be active with the king in endings?
    yes: should i keep my king sheltered in the middlegame
    yes: Is the king useful when few pieces are left?
    no: should i attack with my king early
    no: Is it safe to walk my king out with queens on?
    no: should you leave the king at home in the ending
  "If you can't castle any more,": |
    yes: can i keep my king safe without castling
    yes: Should I trade queens if I've lost castling?
    yes: can you walk the king to safety by hand
  "Play h3, or h6 as Black,": |
    no: Is h6 a good move in every game?
    no: should you play h3 out of habit
    yes: Is h3 ok to stop a nasty pin?
    yes: can h6 be a waste of time
    no: Should I push my h pawn every game?
    no: is h3 always useful
  "King safety comes before material when": |
    yes: should i give up a pawn to stop a real attack
    no: Is material more important than king safety?
    no: should i grab a pawn when my king is in real danger
    no: Is a pawn worth more than a safe king?

king_safety.pawn_storm:
  "A pawn storm throws pawns at": |
    yes: Is a pawn storm best with opposite side castling?
    yes: do pawn storms open lines to the king
  "Castling on opposite sides starts a": |
    yes: Is castling on opposite sides risky?
    yes: does opposite side castling lead to a race

gambit:
  "A gambit is an opening that": |
    yes: Does a gambit give up a pawn?
    yes: is a gambit a type of opening
    yes: Do gambits trade material for development?
    yes: can a gambit give up more than a pawn
    no: Is a gambit a special move?
    no: does a gambit mean giving up the queen
  "Taking the pawn accepts a gambit,": |
    no: must you take the gambit pawn
    no: Is accepting a gambit always bad?
    yes: is it ok to take the gambit pawn
    yes: Can you accept a gambit safely?
    no: am i forced to take the pawn in a gambit
    no: Is declining a gambit always a mistake?
  "A gambit is one kind of": |
    yes: Is a gambit a kind of sacrifice?
  "Only an opening that offers material": |
    no: are all gambits bad
    no: Are gambits always sound?
    yes: are some gambits sound
    yes: Is the Queen's Gambit sound?
  "Gambits are good practice for beginners:": |
    yes: are gambits good for learning
    yes: Do gambits teach you to attack?
    no: should beginners avoid gambits
    no: Are gambits risk free?
  "The Queen's Gambit is a real": |
    yes: Is the Queen's Gambit a real opening?
    yes: is the show named after a chess opening
    no: Was the Queen's Gambit opening made up for the show?
  "The Queen's Gambit is hardly a": |
    no: Should Black cling to the Queen's Gambit pawn?
    yes: can black take the pawn in the queen's gambit
    yes: Does White get the pawn back in the Queen's Gambit?
  "Black can play gambits too, such": |
    yes: Can Black play a gambit?
    yes: are there gambits for black
  "Grandmasters do play gambits, mostly sound": |
    yes: Do pros use the Queen's Gambit?
    no: is the king's gambit common in top slow games

fianchetto:
  "A fianchetto develops a bishop to": |
    yes: is g3 and bg2 a fianchetto
    no: Can you fianchetto a knight?
  "A fianchetto is no special rule,": |
    no: Is a fianchetto a special move?
    no: is a fianchetto done in one move
  "A fianchettoed bishop presses on the": |
    yes: is a fianchettoed bishop good
    yes: Does a fianchetto bishop protect the king?
  "Fianchettoing both bishops is perfectly playable,": |
    yes: Is a double fianchetto playable?

tempo:
  "A tempo is one move's worth": |
    yes: is a tempo one move
    yes: Do I gain a tempo by attacking the queen while developing?
    yes: is gaining a tempo good
    no: Does tempo mean how fast I move?
  "You lose a tempo when a": |
    yes: can you lose a tempo on purpose
    yes: Does a wasted move lose a tempo?

tempo.initiative:
  "You have the initiative when you": |
    yes: Is it good to have the initiative?
    yes: do i have the initiative if i'm making the threats

pawn_structure:
  "Pawn structure is the way the": |
    yes: are pawns stronger when they protect each other
    yes: Should I care about my pawn structure?
    yes: does pawn structure affect your plans
    no: Can I just ignore pawn structure?
    no: does pawn structure change quickly

pawn_structure.doubled:
  "Doubled pawns are two of one": |
    yes: Are doubled pawns a weakness?
    yes: are doubled pawns usually bad
    yes: Can I have two pawns on the same file?
    yes: can doubled pawns be useful
    yes: Do doubled pawns open a file for a rook?
    yes: is it legal to stack two pawns in one column
    no: Are doubled pawns illegal?
    no: are doubled pawns two pawns side by side
    no: Are doubled pawns usually strong?
    no: do doubled pawns lose the game
    yes: Is it bad to double my pawns?
    yes: are stacked pawns a little weak
    yes: Can two of my pawns share a file?
    no: is it good to have doubled pawns in general
    no: Are doubled pawns a disaster?
  "Avoid doubled pawns when it costs": |
    no: should i avoid doubled pawns at all costs
    no: Should I be afraid of doubling my pawns?
    no: do you always have to avoid doubled pawns
    yes: Is it ok to accept doubled pawns for an open file?
    yes: should i avoid doubled pawns if it costs nothing
    yes: Is the bishop pair worth doubled pawns?
    no: are doubled pawns worth losing a piece to avoid
    no: Should beginners fear doubled pawns?
  "Tripled pawns are three of one": |
    yes: Can you have three pawns on one file?
    yes: are tripled pawns legal
    yes: Are tripled pawns weak?
    no: are tripled pawns good
    no: Can tripled pawns defend each other?

pawn_structure.isolated:
  "An isolated pawn has no friendly": |
    yes: is an isolated pawn a weakness
    yes: Do pieces have to guard an isolated pawn?
    yes: is a pawn isolated with no friendly pawns on the next files
    no: Can another pawn protect an isolated pawn?
    no: is an isolated pawn the same as a passed pawn
    yes: Are isolated pawns usually weak?
    yes: is the square in front of an isolated pawn good for my opponent
  "An isolated centre pawn gives open": |
    yes: Can an isolated pawn be good?
    yes: does an isolated pawn get weaker in the endgame
    no: Are isolated pawns always bad?
    no: is an isolated centre pawn stronger after trades

pawn_structure.backward:
  "A backward pawn has been left": |
    yes: Is a backward pawn weak?
    no: can a backward pawn move backwards
    no: Can other pawns guard a backward pawn?

pawn_structure.chain:
  "Pawns on neighbouring files are connected.": |
    yes: should i attack the base of a pawn chain
    yes: Do pawns in a chain protect each other?
    no: should i attack a pawn chain at the front

pawn_structure.islands:
  "A pawn island is a group": |
    yes: is it better to have fewer pawn islands
    no: Are more pawn islands better?

pawn_structure.break:
  "Make a pawn break when your": |
    no: should i always capture when pawns attack each other
    no: Do I have to release the tension?

passed_pawn:
  "A passed pawn has no enemy": |
    yes: Is a passed pawn good?
    yes: are passed pawns strong in the endgame
    yes: Is it an advantage to have a passed pawn?
    yes: does it take a piece to stop a passed pawn
    no: Can enemy pawns stop a passed pawn?
    no: is a passed pawn a weakness
    no: Has a passed pawn already promoted?
    yes: are passed pawns dangerous
    yes: Is a pawn passed if no enemy pawn can stop it?
    yes: should i value a passed pawn
  "Stop a passed pawn by putting": |
    yes: can i stop a passed pawn
    yes: Should I block a passed pawn with a knight?
    yes: can a king block a passed pawn
    no: Is a passed pawn unstoppable?
    no: do passed pawns always promote
    yes: Should I put a piece in front of a passed pawn?
    yes: can a rook stop a passed pawn from behind
  "Only enemy pawns decide whether a": |
    yes: Is a pawn still passed with a piece in front of it?
    yes: does a passed pawn move like a normal pawn
    no: Does a passed pawn have special moves?
    no: is a pawn passed with an enemy pawn ahead on the next file
  "To make a passed pawn, advance": |
    yes: can i create a passed pawn with a majority
  "Connected passed pawns, on neighbouring files,": |
    yes: Are connected passed pawns usually better than separated ones?
  "A rook belongs behind a passed": |
    yes: should rooks go behind passed pawns
    yes: Is a rook best behind a passed pawn?
    no: should my rook go in front of my passed pawn
  "Pawns grow in value as the": |
    yes: Does a pawn gain value as it advances?
    yes: can a pawn be worth as much as a knight
    no: Is a pawn always worth just one point?
  "A protected passed pawn is a": |
    yes: Is a protected passed pawn strong?
  "To blockade a pawn is to": |
    yes: is a knight a good blockader
    no: Is the queen a good blockader?
  "\"Passed pawns must be pushed\" is": |
    no: Do I have to push a passed pawn?
    no: should you always push passed pawns
    yes: Should I push my passed pawn when it's safe?
    yes: can i push a passed pawn too soon
    no: Is pushing passed pawns a rule?
    no: should i push a passed pawn even if it gets taken

passed_pawn.square_rule:
  "Picture a square with one side": |
    yes: can i tell if my king will catch a pawn
    yes: Does the king catch the pawn if it gets inside the square?

open_file:
  "An open file has no pawns": |
    yes: Is a file with no pawns open?
    yes: do rooks belong on open columns
    no: Does an open file have pawns on it?
    no: are rooks better on closed files
    yes: Is it good to have a rook on an open file?
    yes: should you use half-open files for rooks
  "Only pawns decide whether a file": |
    yes: is a file still open with a piece on it
    no: Does a file have to be totally empty to be open?
  "After castling, put your rooks on": |
    yes: should my rooks go to the central files
    yes: Should I put rooks behind my centre pawns?
    no: should i leave my rooks in the corners
  "Semi-open and half-open mean the same:": |
    yes: is semi-open the same as half-open
    no: Is a half-open file the same as an open file?

open_file.seventh_rank:
  "A rook on the seventh rank": |
    yes: is a rook on the seventh rank strong
    yes: Are two rooks on the 7th rank good?
    yes: should i put my rook on the seventh

outpost:
  "An outpost is a square in": |
    yes: is an outpost good for a knight
    yes: Does an outpost need pawn protection?
    no: can enemy pawns attack an outpost
    no: Is a knight on an outpost easy to chase?

trading:
  "A trade, or exchange, is a": |
    yes: is a trade a capture and a recapture
    yes: Should I trade when I'm cramped?
    yes: is it good to trade when under attack
    yes: Should you swap a bad piece for a good one?
    yes: is an exchange the same as a trade
    no: Is trading always bad?
    no: is a trade the same as losing a piece
    yes: Is trading pieces sometimes good?
    yes: is it ok to trade pieces
    yes: Should I swap pieces to ease an attack?
  "When you are ahead, trade pieces": |
    yes: Is it good to trade when you're winning?
    yes: should you exchange pieces when up material
    yes: Should I keep pawns when I'm ahead?
    yes: do trades help the player who is ahead
    yes: Is it a good idea to swap pieces when a piece up?
    no: should i avoid trades when i'm winning
    no: Should you trade all the pawns when ahead?
    no: is it bad to exchange pieces when up material
    no: Should I keep all the pieces on when ahead?
    yes: should a player who is winning trade down
    yes: Is simplifying good when I have extra material?
    yes: should i swap pieces if i'm a rook up
    yes: Are even trades good when I'm ahead?
  "When you are behind, keep pieces": |
    no: should i trade pieces when i'm behind
    no: Is it good to exchange pieces when losing?
    no: should you swap pieces when down material
    no: Do piece trades help the losing side?
    no: is it a good idea to simplify when a piece down
    yes: Should I avoid piece trades when I'm losing?
    yes: should you trade pawns when behind
    yes: Should I keep pieces on when down material?
    yes: is it bad to swap pieces when behind
    no: Should a player who is losing trade down?
    no: are even piece trades good when i'm behind
    no: Should I swap pieces if I'm a rook down?
  "Trade queens when you are ahead": |
    yes: Should I trade queens when I'm ahead?
    yes: is a queen trade good if my king is in danger
    yes: Should you keep queens on when attacking?
    yes: is it ever good to swap queens
    yes: Should I exchange queens when under attack?
    no: should i always trade queens
    no: Should I trade queens when I'm attacking?
    no: should you swap queens whenever you can
    yes: Is a queen swap good when I'm up material?
    yes: should i offer a queen trade when my king is exposed
    no: Should I swap queens in the middle of my attack?
    no: is it always good to exchange queens
  "A trade is good if you": |
    yes: Is it good to trade a rook for a queen?
    yes: should i give a pawn for a knight
    yes: Is a pawn for a rook a good trade?
    yes: is rook for rook an even trade
    yes: Should I give my bishop to win a queen?
    yes: is it worth losing a knight to take the queen
    no: Should I give my queen for a rook?
    no: is it good to give a knight for a pawn
    no: Should you give up a queen to take a bishop?
    no: is it worth losing a rook to take a pawn
    no: Should I give a bishop for two pawns?
    no: is queen for knight a fair trade
    yes: Is a queen for a queen an even trade?
    yes: is knight for knight a fair trade
    yes: Should I lose a pawn to win a bishop?
    yes: is it good to give a rook to get their queen
    yes: Is a trade good if I get more points than I give?
    no: should i trade my queen for a knight
    no: Is it good to swap my queen for a pawn?
    no: should i trade a rook for a pawn
    no: Is a bishop for a pawn a fair trade?
    no: should you trade a knight for two pawns
    no: Is queen for rook an even trade?
    no: is a trade good if i give more than i get
  "Trading just because you can, or": |
    no: is it good to trade everything
    no: Should you always take an even trade?
    no: should beginners swap pieces at every chance
    no: Is every equal trade a good idea?
    yes: is it bad to trade for no reason
    yes: Can an even trade be a mistake?
    yes: should i have a reason to trade
    no: Should I capture every time I can trade?
    no: is it a good habit to swap everything off
    no: Do I need to take every trade offered?
  "Swapping a bishop for a knight": |
    yes: Is a bishop for a knight an even trade?
    yes: is it ok to swap a bishop for a knight
    yes: Is knight for bishop a fair exchange?
    yes: should i have a reason to give bishop for knight
    no: Should I always trade bishops for knights?
    no: do i lose material trading a bishop for a knight
    no: Is bishop for knight always a bad trade?
    yes: is trading a knight for a bishop fine
    yes: Can I swap bishop for knight without losing material?
    yes: is it good to give a bishop for a knight to wreck their pawns
  "An early queen trade is usually": |
    yes: is it ok to trade queens early
    yes: Is an early queen trade sound?
    yes: can you still win after an early queen swap
    no: Is an early queen trade bad?
    no: is trading queens early cowardly
    no: Does an early queen exchange mean a draw?
    no: is swapping queens early a mistake
    no: Is it wrong to exchange queens in the opening?

strategy:
  "Strategy is the long-term side of": |
    yes: Do I need a plan in chess?
    yes: should i improve my worst piece when i have no plan
    yes: Is strategy about the long term?
  "Tactics are short forcing sequences that": |
    no: is strategy more important than tactics for beginners
    yes: Is strategy different from tactics?
    yes: do tactics matter more than strategy for a beginner
    no: Does strategy mean tactics?
    no: are beginner games decided by strategy
  "Attack where you have more pieces": |
    yes: Should I bring several pieces to attack the king?
    yes: should you finish developing before attacking the king
    no: Can I usually attack the king with just one piece?
  "Knights are best near the centre,": |
    yes: Are knights better in the centre?
    yes: do bishops like long open diagonals
    yes: Should I keep my knights near the middle?
    no: are knights good on the edge
    no: Is a knight in the corner well placed?
    no: should i put my knight on the rim
    no: Should knights go to the side of the board?
    no: is the edge a good place for a knight
    no: Do bishops like being behind their own pawns?
    yes: is a knight on the rim usually bad
    yes: Should my bishops be on open diagonals?
  "Push a pawn to take space,": |
    yes: should i think before pushing a pawn
    yes: Can a pawn push leave weak squares?
  "Against a stronger player, play your": |
    yes: Should I play normally against a stronger player?
    no: should i trade everything against a stronger player
  "Assume that your opponent will see": |
    no: should i hope my opponent misses my trick
    no: Is hope chess a good idea?
  "You need both attack and defence,": |
    no: Should I only defend?
    no: is attacking always better than defending
    no: Should you attack no matter what?
    yes: do i need to both attack and defend
    yes: Should I deal with real threats before attacking?
    no: is it best to just defend and wait
    no: Should I attack and ignore real threats?
  "To convert an advantage is to": |
    yes: should i trade down when i'm a piece up to win
    yes: Is an extra piece usually enough to win?
    no: does an extra piece win by itself
  "Retreating a piece is fine when": |
    yes: Is it ok to retreat a piece?
    yes: should i move a piece back when it's attacked
    yes: Can retreating be a good move?
    no: is retreating always bad
    no: Is it better to lose a piece than to retreat?
    yes: can moving a piece backwards be right
    yes: Is it fine to pull a piece back to safety?
  "Every move should have a purpose,": |
    no: do i need a big plan for every move

strategy.middlegame:
  "A game has three phases: the": |
    yes: does a chess game have three phases
    yes: Does the middlegame come after the opening?

endgame:
  "The endgame is the stage when": |
    yes: is the endgame when few pieces are left
    yes: Should I try to promote a pawn in the endgame?
    yes: should you make a passed pawn in the ending
    no: Does endgame mean the game is over?
    no: is the endgame the same as checkmate
    yes: Should I centralise my king once few pieces are left?
    yes: is promotion the main goal in the endgame
  "With king and pawn against king,": |
    yes: Should my king go in front of my pawn?
    yes: should i lead with the king in king and pawn vs king
    yes: Can king and pawn against king be a draw?
    no: should i push the pawn ahead of my king
    no: Can I always promote with king and pawn against king?
    no: does an edge pawn win if the king gets in front
    no: Is king and pawn vs king always won?
  "To defend with a lone king": |
    yes: can a lone king stop a pawn
    yes: Should my king stand in front of the enemy pawn?
    yes: can i draw with a king against king and pawn
    yes: Should I step straight back when defending against a pawn?
  "The endgame turns an advantage into": |
    yes: Should beginners learn endgames?
    yes: is it worth studying endings
    no: Can I skip learning endgames?
    no: are endgames only for advanced players
    yes: Should I study the endgame?
    yes: do i need to know basic endings
    yes: Does endgame knowledge win games?
  "Queen against rook, with no pawns,": |
    yes: is queen vs rook a win
    yes: Is queen against rook hard to win?
    no: is queen vs rook usually a draw
    no: Is queen against rook an easy win?
    yes: can a queen beat a rook with no pawns
    yes: Does king and queen usually beat king and rook?
  "Rook against rook, or queen against": |
    yes: Is rook vs rook a draw?
    yes: is queen against queen usually drawn
    yes: Is rook against bishop usually a draw?
    yes: is rook vs knight normally a tie
    no: Can I force a win with rook against rook?
    no: is queen vs queen usually a win
    no: Does a rook always win against a knight?
    yes: is king and rook against king and rook normally drawn
    yes: Is a queen each with no pawns a draw?
    no: can i usually win rook against knight
    no: Is king and rook vs king and rook a win?
  "A queen nearly always beats a": |
    yes: does a queen beat a pawn
    yes: Can a pawn ever draw against a queen?
    no: does a queen always win against one pawn
    yes: Can my queen stop a lone pawn?
    yes: is queen against pawn usually a win
  "To promote a pawn, trade pieces": |
    yes: Should I escort my pawn with the king?
    yes: is it easier to promote after trading pieces
    no: Should I just run my pawn without support?
  "In rook endgames keep your rook": |
    yes: are rook endgames common
    yes: Are rook endings often drawn?
    yes: should i keep my rook active in the endgame
    no: Does an extra pawn always win a rook ending?
    no: should my rook stay passive in the endgame
    yes: Should my rook go behind passed pawns in a rook ending?
    yes: can i draw a rook endgame a pawn down
  "In the endgame, bring your king": |
    no: should i rush all my pawns forward in the endgame
    yes: Should I bring my king up before pushing pawns?
  "In the endgame a bishop usually": |
    yes: Is a bishop better than a knight with pawns on both sides?
    yes: is a knight better in a blocked endgame
    no: Is a bishop always better in the endgame?
    yes: are bishops usually better than knights in open endgames
    yes: Is a knight good when all the pawns are on one side?
  "A knight, bishop or rook can": |
    yes: can a knight stop a pawn
    yes: Can a bishop stop one pawn?
    yes: can a rook stop a single pawn
    yes: Can two pawns beat a rook?
  "An edge pawn, or rook's pawn,": |
    yes: is a rook pawn harder to promote
    yes: Is an edge pawn a draw if the king reaches the corner?
    no: can i win with an edge pawn if their king holds the corner
    no: Is the h pawn the easiest to promote?
  "Basic endgames come before opening lines:": |
    yes: should i learn endgames before openings
    yes: Are basic endings more useful than opening lines?
    no: should i learn opening lines before basic endgames
  "A theoretical draw, or book draw,": |
    no: Does the game stop at a theoretical draw?
    yes: can i still lose a theoretical draw
  "Before trading the last pieces, work": |
    yes: Does an extra pawn usually win a pawn ending?
    yes: should i calculate before trading into a pawn ending
    no: Should I trade into a pawn endgame a pawn down?
  "The wrong bishop is one that": |
    yes: can bishop and pawn against king be a draw
    no: Do bishop and pawn always beat a lone king?
  "King and two connected pawns beat": |
    yes: Can two connected pawns beat a lone king?
    yes: do king and two connected pawns usually win
    no: Is two connected pawns vs king usually a draw?
  "Rook and bishop against rook, or": |
    yes: is rook and bishop vs rook usually a draw
    no: Does rook and knight usually beat a rook?
  "The endgame has no exact starting": |
    no: Does the endgame start on a certain move?
    no: is there an exact point where the endgame begins
  "King, knight and pawn nearly always": |
    yes: do knight and pawn usually beat a lone king
  "When your opponent has only a": |
    no: should i keep promoting and checking against a lone king
    yes: Should I fence in a lone king with my rook?

endgame.opposite_bishops:
  "With one bishop each, on different": |
    yes: are opposite coloured bishop endings drawish
    yes: Can opposite bishops draw a pawn down?
    no: are opposite bishop endings always drawn
    no: Does an extra pawn usually win with opposite coloured bishops?
    no: can bishops on different colours attack each other

opposition:
  "The kings are in opposition when": |
    yes: Is it good to have the opposition?
    yes: are kings in opposition with one square between them
    yes: Does the player to move have to give way in opposition?
    no: does the player to move have the opposition
    no: Is opposition a rule?
    yes: does opposition matter in pawn endings
    yes: Is opposition about the two kings facing each other?

basic_mates:
  "Against a bare king you can": |
    yes: Can you force mate against a lone king?
    yes: do i drive the king to the edge to mate it
    yes: Can a bare king be checkmated?
    no: can any one piece force mate on a lone king
    no: Is a bare king safe from checkmate?
    yes: can i always force mate with a rook or queen against a bare king
    yes: Does my king help in the basic mates?
  "With king and queen, keep the": |
    yes: should i keep my queen a knight's move from the king
    yes: Is king and queen mate easy to learn?
    yes: can i mate with the queen by walking my king up
    yes: Should I leave the king two squares in the queen mate?
  "With king and rook, fence the": |
    yes: Should I cut the king off with my rook to mate?
    yes: do the kings need to face each other in the rook mate
  "Two bishops, one on each colour,": |
    yes: can two bishops checkmate
    yes: Can I force mate with two bishops?
    yes: are two bishops enough to win
    yes: Can a king and two bishops beat a lone king?
    yes: is it possible to mate with a pair of bishops
    no: Is two bishops vs king a draw?
    no: can two bishops on the same colour mate
    no: Can two bishops mate without the king's help?
    yes: can 2 bishops mate a lone king
    yes: Do two bishops win against a bare king?
    yes: do i need my king to mate with two bishops
  "Bishop and knight force mate, but": |
    yes: Can a bishop and knight checkmate?
    yes: can i force mate with knight and bishop
    yes: Is bishop and knight mate hard?
    yes: are a knight and a bishop enough to win
    yes: Is it possible to mate with a bishop and a horse?
    no: is bishop and knight vs king a draw
    no: Is the bishop and knight mate easy?
    no: is bishop and knight mate common
    no: Can bishop and knight force mate in any corner?
    yes: do bishop and knight win against a bare king
    yes: Can a player mate with one knight and one bishop?
    yes: does the corner colour matter with bishop and knight
  "Against a bare king, neither a": |
    no: can a queen checkmate a lone king by herself
    no: Can a rook mate a bare king on its own?
    no: can i mate a lone king with one queen and no king help
    no: Can one rook alone mate a bare king?
    yes: do i need my king to mate with a queen
    yes: Does the king have to help the rook checkmate?
    yes: must i bring my king up to mate with one rook
    no: Can my queen mate a bare king without my king?
    no: is a rook alone enough to mate without the king's help
  "Learn the ladder with two rooks": |
    yes: Should I learn the ladder mate first?
    yes: should beginners learn the basic checkmates
  "With one queen or one rook,": |
    no: Can I mate a lone king in the middle with one queen?
    no: can king and rook mate in the centre
    yes: Does the king have to be on the edge for a rook mate?
    yes: do i need to push the king to the side to mate with a queen
    no: Can a lone king be mated in the middle by king and queen?
    no: can i checkmate with one rook away from the edge
  "Checks alone only chase a king": |
    no: Should I keep checking the lone king?
    no: will i get mate if i just keep giving checks
    yes: Should I box the king in instead of checking?
    no: do lots of checks eventually mate a lone king
    no: Is checking every move the way to mate?
  "With two bishops any corner will": |
    no: does the corner colour matter with two bishops

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    yes: can two rooks checkmate
    yes: Can I mate with two rooks without my king?
    yes: can a queen and rook do the ladder mate
    yes: Are two rooks enough to mate a lone king?
    no: do i need my king for the ladder mate
    no: Does the king have to help two rooks mate?
    yes: is the ladder mate done with two rooks
    yes: Can you checkmate with just two rooks?
    yes: can a rook and queen mate without the king
