# Model-written and model-labelled. The format is in ../README.md.

draws:
  "A draw is a game that": |
    yes: Can a chess game end in a draw?
    yes: can a game finish with no winner
    yes: Are there draws in chess?
    yes: can two players ever tie
    yes: Is a draw a possible result?
    no: does every game have a winner
    no: Does anyone win in a draw?
    no: must a chess game end in a win
    no: Is there always a winner and a loser?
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
  "Either player may offer a draw,": |
    yes: Can you offer a draw in chess?
    yes: can either player ask for a draw
    yes: Are players allowed to agree to a tie?
    yes: is it possible to propose a draw
    yes: Does the game end if a draw offer is accepted?
    yes: should i move before offering a draw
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
  "A draw offer can't be withdrawn.": |
    no: Can you cancel a draw offer?
    no: is it possible to withdraw an offer of a draw
    no: Can a player retract a draw offer?
    no: can i change my mind after offering a draw
  "When you are losing, a draw": |
    yes: is a draw good when i am losing
    yes: Can you still get a draw from a losing position?
    yes: is it a good idea to aim for a tie when losing
    yes: Can a losing player still draw?
  "A game can't go on for": |
    no: Is an endless game possible?
    no: can two players keep moving forever
    no: Can chess games be infinite?
    yes: does every game end eventually
    yes: Do chess games always come to an end?
    yes: is there a rule that stops endless games
    yes: Does a game have to end at some point?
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
  "One draw offer is polite. Repeating": |
    yes: is spamming draw offers bad manners
    yes: Is it polite to offer a draw once?
    yes: is it annoying to ask for a draw every move
    no: Should I keep asking for a draw?
    no: is it ok to offer a draw every move
    no: Is it fine to spam draw offers?
  "A draw by agreement needs both": |
    yes: Do both players have to agree to an agreed draw?
    yes: can a game be drawn without both players agreeing
    yes: Can you get a draw without your opponent's consent?
    yes: can a draw be forced on a player
    no: Do all draws need both players to agree?
    no: does a draw always need my opponent's consent
    no: Is agreeing the only way to draw?
    no: does every tie have to be agreed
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
  "A draw and a tie are": |
    yes: Does draw mean tie?
    yes: are ties and draws the same thing
    yes: Is a tie called a draw in chess?
    yes: is tie just another word for draw
    no: Is a tie different from a draw?
    no: are draws and ties different results
  "Draws are common among grandmasters, about": |
    yes: do top players draw a lot
    yes: Do pros often tie?
    yes: do grandmaster games often end in draws
    yes: Are draws rare for beginners?
    no: do beginners draw a lot
    no: Are draws common in beginner games?
    no: are draws rare at the top level
    no: Do new players usually draw?
  "A draw is worth half a": |
    yes: Is it better to tie than to lose?
    yes: is a draw worse than a win
    yes: Is drawing better than losing?
    yes: is a win worth more than a draw
    no: Does a tie count as a win?
    no: is a draw as bad as losing
    no: Do I lose if it's a draw?
  "A drawn game is finished and": |
    no: do you have to play again after a tie
    no: Is a drawn game replayed?
    no: can we keep playing the same game after a draw
    no: Must players start over after a draw?
  "With only your king left, play": |
    yes: can i get a draw with only a king
    yes: Can a lone king still draw?
    yes: is it possible to tie with just my king
    yes: Should I keep my lone king near the centre?
    yes: should you play for a draw with a bare king
  "Offering a draw when you are": |
    yes: Can I offer a draw when I'm losing?
    yes: is it legal to ask for a draw in a lost position
    yes: Is it bad manners to ask for a tie when you're lost?
    no: should i offer a draw when i'm clearly losing
    no: Is it polite to offer a draw in a lost game?
    no: is it illegal to offer a draw when losing
  "A draw offer changes nothing unless": |
    yes: does the game go on if a draw is declined
    yes: Can you lose after refusing a draw?
    yes: do we keep playing if my draw offer is rejected
    no: Do I lose if my draw offer is refused?
    no: is there a penalty for a declined draw offer
    no: Does offering a draw end the game?
    no: does offering a draw count as resigning
  "Take or offer a draw when": |
    no: should i accept a draw when i'm winning
    no: Should you take a draw in a better position?
    no: should beginners always accept draws
    no: Is it a good idea to offer a draw when ahead?
    yes: should i accept a draw when i'm worse
    yes: Should you take a draw offer if you're losing?
    yes: should i play on if i'm unsure about a draw offer
    yes: Is it smart to take a draw when nobody can make progress?
  "A draw can be agreed at": |
    yes: Can I offer a draw in the opening?
    yes: can you agree a draw early in the game
    yes: Can players agree to a draw in any position?
    yes: can a draw be offered in the middle of a game
    no: Do I have to wait for the endgame to offer a draw?
    no: can we agree a draw before any moves
    no: Does the position have to be equal to agree a draw?
  "A draw can't be claimed just": |
    no: Can I claim a draw because the game is too long?
    no: can you just declare a draw
    no: Can I claim a draw if the position looks equal?
    no: can a player call it a tie when bored
    no: Can I claim a draw whenever I want?
  "You can't escape a lost game": |
    no: can i get a draw by refusing to move
    no: Can you avoid losing by never moving?
    no: is it a tie if i just stop moving
    no: Can a player stall to get a draw?

stalemate:
  "Stalemate is when the player to": |
    yes: Is it stalemate if I have no moves and no check?
    yes: is it a draw when a player has no legal move and no check
    yes: Is stalemate a real rule?
    yes: does stalemate mean having no legal moves
    no: Can it be stalemate while I'm in check?
    no: do you have to be in check to be stalemated
    no: Does stalemate need a check?
  "Stalemate is a draw, however far": |
    yes: is a stalemate a tie
    yes: Is stalemate always a draw?
    yes: is it still a draw if i stalemate with more pieces
    yes: Do stalemates end in a tie?
    no: is stalemate a win
    no: Does anyone win in a stalemate?
    no: do you get the win for stalemating
    no: Does a stalemate count as a victory?
    no: is stalemate a loss
    no: Do you lose in a stalemate?
    no: does stalemate count as losing
  "In both, the player has no": |
    no: Are checkmate and stalemate the same thing?
    no: does stalemate count as mate
    no: Is stalemate as good as checkmate?
    yes: is stalemate different from checkmate
    yes: Is there a difference between mate and stalemate?
    yes: is check the difference between checkmate and stalemate
    yes: Is checkmate better than stalemate?
  "Stalemate is just one kind of": |
    no: are all ties called stalemates
    no: Is stalemate just another word for draw?
    no: are draws always stalemates
    yes: Can you draw without stalemate?
    yes: is stalemate one type of draw
    yes: Can a game be tied in other ways than stalemate?
  "It is stalemate only if no": |
    no: Is it stalemate if I can still move a pawn?
    no: is it stalemate if only my king is stuck
    no: Is it a draw if my king is stuck but other pieces can move?
    no: does a stuck king always mean stalemate
    no: Is it stalemate when another piece can move?
    yes: do i have to move a pawn if my king is stuck
    yes: Does the game go on if only the king is stuck?
    yes: must you move another piece when the king has no moves
  "To avoid stalemate, ask before each": |
    yes: can i avoid stalemate
    yes: Should I leave the enemy king a square to move to?
    yes: is there a way to prevent stalemates
    yes: Should you look out for stalemate when winning?
    yes: is it a good idea to leave a lone king a spare square
  "Stalemate ends the game by itself,": |
    yes: is the game over right away after stalemate
    yes: Does a stalemate finish the game immediately?
    no: can you keep playing after a stalemate
    no: Does a player need to announce stalemate?
  "Stalemate can happen at any stage": |
    yes: Can either side be stalemated?
    yes: can white be stalemated
    yes: Can stalemate happen early in a game?
    no: do you need a lone king for stalemate
    no: Can only Black be stalemated?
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
  "A new queen covers so many": |
    yes: Can a new queen stalemate the king?
    yes: is a rook sometimes safer than a queen to avoid stalemate
    yes: Should I check for stalemate before promoting?
  "Any legal move, however bad, means": |
    no: Can I claim stalemate if my only move loses?
    no: is it stalemate with one legal move left
    no: Do bad moves only count as stalemate?
    yes: do i have to play my only legal move even if it's bad
    yes: Does one legal move stop a stalemate?
    yes: must you make a losing move if it's the only one
  "Stalemate is a rescue for the": |
    yes: is stalemate good for the losing side
    yes: Is stalemate bad if I'm winning?
    yes: are stalemates common for beginners
    yes: Is it a mistake to stalemate when ahead?
    no: is stalemate good when i'm winning
    no: Do masters often get stalemates?
    no: should i stalemate my opponent when i'm ahead
  "A king that is trapped but": |
    no: do i win if the king is trapped but safe from check
    no: Is trapping the king enough to win?
    no: can you win by surrounding the king without check
    no: Is it mate if I only take away the king's squares?
  "Blocked pawns and pinned pieces don't": |
    yes: Can I be stalemated while I still have pawns?
    yes: is it stalemate if my pawns are blocked and my king is stuck
    yes: Can you be stalemated with a pinned piece?
    yes: can a player with other pieces be stalemated
  "A stalemated player doesn't skip a": |
    no: do i skip my turn if i have no legal moves
    no: Can you pass when stalemated?
    no: do i have to move into check in a stalemate
    no: Does my opponent move again if I have no moves?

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
  "The three occurrences need not be": |
    no: does threefold repetition need to be consecutive
    no: Must the position repeat back to back?
    no: do i need the same moves each time for repetition
    yes: Can the three repetitions be spread out?
    yes: does a repetition count with other moves in between
    yes: Can repeated positions be many moves apart?
  "Threefold repetition has to be claimed,": |
    yes: Do I have to claim threefold repetition?
    yes: does a repetition draw need to be claimed
    yes: Do websites claim repetition for you?
    yes: must a player ask for the draw after three repeats
    no: Is threefold repetition automatic over the board?
    no: does a tournament game end by itself on the third repetition
    no: Does the arbiter stop the game at three repetitions?
  "The whole position has to repeat,": |
    no: Is it a draw if only I repeat my moves?
    no: does one player moving back and forth make a draw
    no: Can I force a draw by shuffling my king on my own?
    yes: do both players have to repeat for a draw
    yes: Do all the pieces need to be on the same squares for repetition?
  "Playing the same move three times": |
    no: Is it illegal to repeat moves?
    no: do i lose if i make the same move three times
    no: Do you get penalised for repeating a move?
    no: is moving back and forth against the rules
    yes: Can I play the same move three times?
    yes: can you move a piece back and forth
    yes: Is a player allowed to repeat moves?
    yes: is it legal to keep making the same move
  "Repetition draws however far ahead one": |
    yes: Can I repeat moves on purpose to get a draw?
    yes: is it fair to force a repetition when losing
    yes: Can a losing player draw by repetition?
    no: is drawing by repetition cheating
    no: Can my opponent refuse a repetition draw?
    no: does the player with more pieces win a repetition
  "A position that has appeared only": |
    no: is it a draw if the position repeats only twice
    no: Are two repetitions of a position in total enough?
    no: can i claim a draw the second time a position appears
    yes: Does the first time count towards threefold repetition?
    yes: does the position have to appear a third time
    yes: Is it safe to have the same position twice?

repetition.fivefold:
  "When the same position has arisen": |
    yes: Is fivefold repetition an automatic draw?
    yes: does the game end after five repetitions
    yes: Is it a draw if a position appears five times?
    no: do i have to claim fivefold repetition
    no: Can you play on after the fifth repetition?

fifty_moves:
  "If each player has made fifty": |
    yes: is there a fifty move rule
    yes: Is it a draw after 50 moves with no capture or pawn move?
    yes: can i claim a draw with the 50 move rule
    yes: Is the fifty move rule real?
    yes: can you draw after fifty moves without progress
    no: Do I lose under the 50 move rule?
    no: does anyone win by the fifty move rule
  "Any capture or any pawn move,": |
    yes: Does a pawn move reset the fifty move rule?
    yes: does a capture reset the 50 move count
    yes: Do captures restart the fifty moves?
    yes: does the count go back to zero when a pawn moves
    yes: Does my opponent's capture reset the count too?
  "Checks, castling and other piece moves": |
    no: does check reset the fifty move rule
    no: Does castling reset the 50 move count?
    no: do king moves restart the fifty moves
    no: Do checks restart the count?
    no: does moving the queen reset the 50 moves
  "It means fifty moves by each": |
    no: Does a game end after 50 moves?
    no: is chess limited to fifty moves
    no: Is it a draw at move 50?
    no: is it 25 moves each for the fifty move rule
    no: Do I have to win within the first 50 moves?
    yes: can a game last more than 50 moves
    yes: Can games go past move 100?
    yes: does the 50 move rule mean 100 turns in total
  "The fifty-move draw has to be": |
    yes: do i have to claim the fifty move draw
    yes: Does the 50 move rule need to be claimed?
    yes: can you play on past fifty moves if nobody claims
    no: Is the fifty move rule automatic?
    no: does the 50 move draw happen by itself
  "There is no rule that a": |
    no: Is there a 16 move rule?
    no: is it a draw after 21 moves with a lone king
    no: Do I only get 16 moves to mate a lone king?
    no: does a lone king draw by surviving 20 moves
    no: Is the 21 move rule real?
  "The fifty-move rule applies in any": |
    yes: does the fifty move rule apply with many pieces left
    yes: Does the 50 move rule work in any position?
    yes: can the fifty move rule apply in the middlegame
    no: Is the 50 move rule only for a lone king?
    no: does the fifty move rule only apply in endgames
  "You never have to give check": |
    no: Do I have to give check every few moves?
    no: must you keep checking a lone king
    no: Does a player need to check to avoid a draw?
