# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while": |
    no: Can I castle while in check?
    no: can you castle while in check
    no: Is it legal to castle out of check?
    no: is it ok to castle out of check
    no: am i allowed to castle when i'm in check
    no: may a player castle to escape check
    no: Can a king in check castle?
    yes: can i castle later if i block the check
    yes: Can I castle later after blocking the check?
    yes: Do I have to get out of check before castling?
    yes: Do I have to deal with check before castling?
    yes: is it illegal to castle while in check
    yes: is it against the rules to castle while in check
    no: is castling allowed in check
    no: Is castling allowed during check?
    no: is castling legal in check
    no: Is castling legal during check?
    no: is castling possible in check
    no: Is castling possible during check?
    no: can i use castling to get out of check
    no: can i use castling to get away from check
    no: Do the rules let you castle when checked?
    no: Can a player ever castle out of check?
    no: may i castle if my king is attacked
    no: May I castle if my king is under attack?
    yes: does check stop you from castling on that move
    yes: Does being in check stop you from castling on that move?
    yes: Must the king be out of check to castle?
  "The king may not cross": |
    no: can i castle through check
    no: can you castle through check
    no: Is it legal to castle across an attacked square?
    no: is it ok to castle across an attacked square
    no: May the king pass through check when castling?
    no: can i castle into check
    no: can you castle into check
    no: Am I allowed to castle onto an attacked square?
    no: Is castling into check allowed?
    no: Is castling into check legal?
    yes: Does the king's path have to be safe to castle?
    yes: does the king's path have to be safe for castling
    yes: Is it illegal to castle through check?
    yes: is it forbidden to castle through check
    no: is castling through check allowed
    no: is castling through check legal
    no: is castling through check ok
    no: Can my king cross a threatened square while castling?
    no: can my king cross a controlled square while castling
    no: Can the king cross a threatened square while castling?
    no: Can the king cross a controlled square while castling?
    no: Can I castle if a bishop attacks the square my king crosses?
    no: can i castle if the queen attacks the square my king crosses
    no: May I castle if my king lands in check?
    no: may i castle if my king ends up in check
    yes: does an attacked square on the king's path stop castling
    yes: Does an attacked square on the king's path prevent castling?
  "An earlier check": |
    yes: Can I castle after being in check?
    yes: can you castle after being in check
    yes: Am I allowed to castle if I was checked earlier?
    yes: Am I allowed to castle if I was checked before?
    yes: is it legal to castle after an earlier check
    yes: is it ok to castle after an earlier check
    yes: may a king that was once checked still castle
    no: Does an earlier check stop me from castling?
    no: does a previous check stop me from castling
    no: do i lose castling forever after being checked
    no: Do you lose castling forever after being checked?
    yes: is castling still allowed after a check is over
    yes: is castling still legal after a check is over
    yes: Can a player castle if they were in check before?
    yes: Can a player castle if they have been in check before?
    yes: Can I still castle if I've been checked once?
    yes: can i still castle if i've been checked twice
    no: Does one check rule out castling for good?
    no: Does an old check rule out castling for good?
    no: is it illegal to castle after an earlier check
  "Once the king has moved": |
    no: Can I castle after moving the king?
    no: can you castle after moving the king
    no: is it legal to castle if my king has moved
    no: is it possible to castle if my king has moved
    no: May a player castle once the king has moved?
    no: Can I castle if the king moves back to its square?
    no: Can you castle if the king moves back to its square?
    no: am i allowed to castle after my king returns home
    no: do castling rights come back if the king goes back
    yes: do i lose castling by moving the king
    yes: Do you lose castling by moving the king?
    yes: Does the king have to be unmoved to castle?
    yes: does moving the king end the right to castle
    yes: Does moving the king cancel the right to castle?
    no: is castling allowed after a king move
    no: is castling legal after a king move
    no: Can I still castle if my king already moved?
    no: can i still castle if my king has moved once
    no: Can I still castle if the king already moved?
    no: Can I still castle if the king has moved once?
    no: may a king that has moved ever castle
    yes: is castling gone for good once the king moves
    yes: Is castling lost for good once the king moves?
    yes: Is it illegal to castle after moving the king?
  "You can't castle with a rook": |
    no: can i castle with a rook that has moved
    no: Can you castle with a rook that has moved?
    no: Is it legal to castle with a moved rook?
    no: is it ok to castle with a moved rook
    no: may i castle if the rook moved and came back
    no: May I castle if the rook moved and went back?
    no: can i castle with a rook after moving it
    yes: Does the rook have to be unmoved to castle?
    yes: does the rook need to be unmoved to castle
    yes: Must the rook be unmoved for castling?
    yes: is castling with a moved rook illegal
    no: is castling allowed with a rook that already moved
    no: is castling legal with a rook that already moved
    no: Can a rook that has moved still castle?
    no: Can a rook that left and came back still castle?
  "Moving one rook": |
    yes: can i castle with the other rook if one has moved
    yes: Can you castle with the other rook if one has moved?
    yes: Is it legal to castle if only the other rook moved?
    yes: is it ok to castle if only the other rook moved
    yes: may i castle kingside after moving my queenside rook
    no: Do both rooks have to be unmoved to castle?
    no: Do both rooks need to be unmoved to castle?
    no: does moving one rook stop castling on both sides
    no: does moving one rook prevent castling on both sides
  "Only the king's squares": |
    yes: can i castle if the rook is under attack
    yes: Can you castle if the rook is under attack?
    yes: is it legal to castle when my rook is attacked
    yes: Is it ok to castle when my rook is attacked?
    yes: am i allowed to castle with a threatened rook
    yes: can the rook cross an attacked square when castling
    yes: Can the rook pass over an attacked square when castling?
    yes: May the rook go through an attacked square in castling?
    no: does the rook have to be safe to castle
    no: Does the rook need to be safe to castle?
    no: does an attack on my rook stop castling
    no: Does an attack on my rook prevent castling?
    yes: is castling allowed while the rook is attacked
    yes: is castling allowed while the rook is threatened
    yes: Is castling legal while the rook is attacked?
    yes: is castling legal while the rook is threatened
    yes: Can a player castle to save an attacked rook?
  "Every square between": |
    no: can i castle with a piece in the way
    no: can you castle with a piece in the way
    no: is it legal to castle over a bishop
    no: is it legal to castle over a knight
    no: Is it possible to castle over a bishop?
    no: Is it possible to castle over a knight?
    no: May I castle with pieces between king and rook?
    no: Can I capture while castling?
    no: can you capture while castling
    no: is it legal to take a piece by castling
    no: Does castling ever capture a piece?
    yes: Do the squares between have to be empty to castle?
    yes: do the squares between have to be clear to castle
    yes: Do I have to move the knight and bishop before castling?
    yes: do i need to move the knight and bishop before castling
    no: Can I castle if the queen is in between?
    no: Can I castle if a knight is in between?
    no: can i castle if a bishop is in between
    no: can you castle if the queen is in between
    no: can you castle if a knight is in between
    no: Can you castle if a bishop is in between?
    no: Is castling allowed through other pieces?
    no: is castling possible through other pieces
    yes: must the space between king and rook be empty to castle
    yes: must the gap between king and rook be empty to castle
    yes: Does a piece in between block castling?
    yes: Does a piece in between prevent castling?
  "Each player can castle only once": |
    no: can i castle twice
    no: Can you castle twice?
    no: can a player castle twice
    no: Am I allowed to castle more than once?
    no: is it legal to castle a second time
    no: Is it possible to castle a second time?
    no: may i castle again in the same game
    yes: is castling limited to once per game
    yes: Is castling only allowed once per game?
    yes: Do I only get to castle once?
    yes: do you only get to castle once
    yes: Is there a limit on how often you castle?
    no: Can I castle two times in a game?
    no: can i castle multiple times in a game
    no: can you castle two times in a game
    no: Can you castle multiple times in a game?
    no: is castling twice allowed
    no: Is castling twice legal?
    no: can a player castle kingside and later queenside
    yes: is castling a one time move
    yes: is castling a one time thing
    yes: Can each player castle just once?
    yes: Can each side castle just once?
  "You can castle on either side": |
    yes: Can I castle on either side?
    yes: can you castle on either side
    yes: Is it legal to castle queenside?
    yes: Is it ok to castle queenside?
    yes: am i allowed to castle long
    yes: Am I allowed to castle on the queen's side?
    yes: can black castle queenside too
    yes: can i castle with either rook
    no: do i have to castle on the kingside
    no: Do you have to castle on the kingside?
    no: is castling only allowed on the king's side
    no: is castling only possible on the king's side
    no: Must castling always be short?
    yes: is queenside castling allowed
    yes: Is queenside castling legal?
    yes: Is long castling allowed?
    yes: Is long castling legal?
    yes: Is kingside castling allowed?
    yes: Is kingside castling legal?
    yes: is short castling allowed
    yes: is short castling legal
    yes: can i castle to the left
    yes: Can I castle to the right?
    yes: can you castle to the left
    yes: Can you castle to the right?
    yes: does castling work on both sides
    yes: Does castling work in either direction?
    yes: may a player choose which side to castle
  "The king always moves exactly": |
    no: Do the king and rook swap places when castling?
    no: do the king and rook switch places when castling
    no: does the king move three squares in long castling
    no: does the king move three squares in queenside castling
    no: Can the king go to the corner when castling?
    yes: does the king always move two squares when castling
    yes: Does the king move two squares when castling?
    yes: Does the rook land next to the king after castling?
    yes: does the rook end up next to the king after castling
  "Only the king and a rook": |
    no: can i castle with the queen
    no: Can you castle with the queen?
    no: is it legal to castle with a bishop
    no: Is it legal to castle with a knight?
    no: Is it possible to castle with a bishop?
    no: is it possible to castle with a knight
    no: can the queen castle with a rook
    yes: do i need a rook to castle
    yes: Do you need a rook to castle?
    yes: is castling only for the king and rook
    yes: Is castling just for the king and rook?
  "Castling counts as one": |
    yes: does castling count as one move
    yes: does castling count as a single move
    yes: Is castling a king move?
    yes: Do I move the king first when castling?
    yes: Do you move the king first when castling?
    yes: should the king go first in castling
    no: Does castling count as two moves?
    no: Does castling take two moves?
    no: do i move the rook first when castling
    no: do you move the rook first when castling
    no: can i castle with both hands in a tournament
  "Castling is never compulsory": |
    no: Do I have to castle?
    no: do you have to castle
    no: Is castling compulsory?
    no: is castling mandatory
    no: is castling required
    no: Must a player castle in every game?
    yes: is castling optional
    yes: Is castling a choice?
    yes: can i skip castling
    yes: Can you skip castling?
    yes: is it ok to play a whole game without castling
    no: do i need to castle every game
    no: Do you need to castle every game?
    no: Am I required to castle?
    no: Am I forced to castle?
    no: am i obliged to castle
    no: Is there a rule that you must castle?
    no: do i have to castle when i can
    yes: am i allowed to leave my king uncastled
    yes: Am I free to leave my king uncastled?
    yes: Can a player decline to castle?
    yes: can a player choose whether to castle
  "Castling may give check": |
    yes: can castling give check
    yes: Can castling give checkmate?
    yes: Is it legal to castle and give check?
    yes: is it possible to castle and give check
    yes: can i checkmate by castling
    yes: Can you checkmate by castling?
    yes: may the rook give check as i castle
    no: is it illegal to give check by castling
    no: Is it against the rules to give check by castling?
  "Pawn moves don't": |
    yes: Can I castle after moving the pawns?
    yes: Can you castle after moving the pawns?
    yes: is it legal to castle if my pawns have moved
    yes: is it ok to castle if my pawns have moved
    no: Do the pawns have to be unmoved to castle?
    no: Do the pawns need to be unmoved to castle?
    no: does moving a pawn stop castling
    no: does moving a pawn prevent castling
  "There is no deadline": |
    yes: Can I castle late in the game?
    yes: can you castle late in the game
    yes: Is it legal to castle in the endgame?
    yes: is it possible to castle in the endgame
    yes: Am I allowed to castle after move 20?
    yes: am i allowed to castle after move thirty
    no: Is there a deadline for castling?
    no: is there a move limit for castling
    no: Do I have to castle in the first ten moves?
    no: do you have to castle in the first ten moves
  "Castling can't save": |
    no: can i castle out of checkmate
    no: Can you castle out of checkmate?
    no: Is it legal to escape mate by castling?
    no: is it possible to escape mate by castling
    no: does castling get me out of checkmate
  "Castling is an ordinary": |
    yes: Is castling a legal move?
    yes: is castling a real move
    yes: Is castling allowed in chess?
    yes: is castling allowed in tournaments
    yes: does castling use up my turn
    yes: does castling use up your turn
    yes: Can black castle too?
    no: is castling cheating
    no: Is castling a free move?
    no: do i get another move after castling
    no: Do you get another move after castling?
  "Your opponent's castling": |
    yes: Can both players castle?
    yes: can both sides castle
    yes: Can I castle after my opponent has castled?
    yes: Can I castle if my opponent has castled?
    yes: is it legal to castle on opposite sides
    yes: is it ok to castle on opposite sides
    no: Do I have to castle on the same side as the opponent?
    no: do you have to castle on the same side as the opponent
    no: does my opponent's castling stop mine
    no: Does my opponent's castling block mine?
  "Castling can't be reversed": |
    no: Can I uncastle?
    no: can you uncastle
    no: is it legal to reverse castling
    no: Is it possible to reverse castling?
    no: is there a move that undoes castling
  "After castling, the king": |
    yes: can the king move after castling
    yes: can my king move after castling
    yes: can the rook still move after castling
    yes: Can my rook still move after castling?
    yes: Does the king move normally after castling?
    no: is the king stuck after castling
    no: Is the king frozen after castling?
    no: Does the rook have to stay put after castling?
  "The queen has no part": |
    yes: Can I castle after moving the queen?
    yes: can you castle after moving the queen
    yes: am i allowed to castle after losing my queen
    yes: Is it ok to castle without a queen?
    no: does the queen have to be unmoved to castle
    no: does the queen need to be unmoved to castle
    no: Do I need my queen to castle?
  "Castling tucks": |
    yes: is castling usually a good idea
    yes: Is castling generally a good idea?
    yes: should i castle early
    yes: should beginners castle early
    yes: Does castling protect the king?
    yes: Does castling help the king?
    no: Is castling a waste of a move?
    no: is castling pointless
    no: is castling usually bad
  "A castled king has no": |
    yes: Can a castled king be checked?
    yes: can a castled king be checkmated
    yes: can i still be checked after castling
    yes: Can you still be checked after castling?
    no: is a castled king immune to check
    no: Is the king after castling immune to check?
  "Castling needs one of your": |
    no: Can you castle with a promoted rook?
    no: Can I castle without a rook?
    no: can i castle if both rooks are gone
    yes: can i castle with only one rook left
    yes: Can you castle with only one rook left?
  "The earliest that you can castle": |
    no: can i castle on the first move
    no: can i castle on move two
    no: Can you castle on the first move?
    no: Can you castle on move two?
    yes: can i castle on move four
    yes: Can I castle as early as move four?
    yes: can you castle on move four
    yes: Can you castle as early as move four?

en_passant:
  "En passant must be played": |
    no: can i play en passant later
    no: Can you play en passant later?
    no: Is it legal to wait a turn before en passant?
    no: Is it ok to wait a turn before en passant?
    no: may i save en passant for later
    no: can i still take en passant two moves later
    yes: do i have to do en passant immediately
    yes: do you have to do en passant immediately
    yes: Does en passant expire after one turn?
    yes: Does en passant go away after one turn?
    yes: Is en passant only allowed on the next move?
    yes: must en passant be played right away
    no: Can en passant be delayed?
    no: Can en passant be played at any time?
    no: does en passant stay available later
    no: does en passant stay available for several moves
    no: am i allowed to take en passant after another move
    yes: Do I lose en passant by waiting?
    yes: Do I lose en passant by playing something else?
    yes: do you lose en passant by waiting
    yes: do you lose en passant by playing something else
    yes: Does en passant have to happen straight away?
  "Only a pawn can capture en": |
    no: Can a queen capture en passant?
    no: can a knight capture en passant
    no: Can a rook capture en passant?
    no: can a king capture en passant
    no: do other pieces get en passant
    no: Does en passant work for all pieces?
    no: can i take a knight en passant
    no: Can I take a rook en passant?
    no: Can you take a knight en passant?
    no: can you take a rook en passant
    no: can a queen be captured en passant
    no: Does en passant work against bishops?
    yes: Is en passant only for pawns?
    yes: is en passant just for pawns
    yes: Are pawns the only pieces that take en passant?
    yes: does en passant always involve two pawns
    no: can bishops do en passant
    no: Can rooks do en passant?
    no: can queens do en passant
    no: Can knights do en passant?
    no: can a pawn take a bishop en passant
    no: can a pawn take any piece en passant
    no: Is en passant allowed with other pieces?
    no: Is en passant possible with other pieces?
    yes: Do I need a pawn to play en passant?
    yes: do you need a pawn to play en passant
    yes: Can only pawns do en passant?
    yes: can only pawns use en passant
  "En passant is optional": |
    no: do i have to take en passant
    no: Do you have to take en passant?
    no: Is en passant mandatory?
    no: Is en passant compulsory?
    no: must a player always play en passant
    yes: is en passant optional
    yes: is en passant a choice
    yes: Can I decline en passant?
    yes: Can you decline en passant?
    yes: am i allowed to skip en passant
    yes: Am I allowed to ignore en passant?
    no: am i forced to capture en passant
    no: am i required to capture en passant
    no: Am I obliged to capture en passant?
    no: Do I need to play en passant when it's possible?
    no: Do you need to play en passant when it's possible?
    no: is there a rule that you must take en passant
    yes: Can a player refuse en passant?
    yes: can a player turn down en passant
    yes: is it ok to pass up en passant
    yes: Is it legal to pass up en passant?
  "En passant works only": |
    no: can i en passant a pawn that moved one square
    no: Can you en passant a pawn that moved one square?
    no: Does en passant work after a single step?
    no: does en passant work after a one square step
    no: is en passant allowed after two single steps
    yes: does the pawn have to move two squares for en passant
    yes: does the pawn need to move two squares for en passant
    yes: Is en passant only possible after a double step?
    yes: Is en passant only allowed after a double step?
  "En passant is a real": |
    yes: is en passant a real rule
    yes: Is en passant legal?
    yes: Is en passant a legal move?
    yes: is en passant an official rule
    yes: is en passant allowed in chess
    yes: is en passant allowed in tournaments
    yes: Does en passant really exist?
    no: Is en passant made up?
    no: Is en passant a new rule?
    no: is en passant a house rule
    no: Is en passant illegal?
    no: is en passant fake
  "There is no limit on en": |
    yes: can i en passant more than once
    yes: Can you en passant more than once?
    yes: is it legal to play en passant twice in a game
    yes: is it possible to play en passant twice in a game
    yes: May a player use en passant several times?
    no: is en passant limited to once per game
    no: Is en passant only allowed once per game?
    no: Is there a limit on en passant captures?
    no: is there a limit on en passant moves
  "En passant follows": |
    yes: Can en passant give check?
    yes: is it legal to check with en passant
    yes: Is it possible to check with en passant?
    yes: can i get out of check with en passant
    yes: Can you get out of check with en passant?
    yes: may i take a checking pawn en passant
  "Like any move, en": |
    no: can i play en passant if it exposes the king
    no: Can you play en passant if it exposes the king?
    no: Is en passant legal if it leaves me in check?
    no: is en passant allowed if it leaves me in check
  "If en passant is your only": |
    yes: do i have to play en passant if it's the only move
    yes: Do you have to play en passant if it's the only move?
    yes: Is en passant forced when it's my only legal move?
    yes: is en passant compulsory when it's my only legal move
  "When a pawn advances two": |
    yes: can a pawn take a pawn that just double stepped beside it
    yes: can my pawn take a pawn that just double stepped beside it
    yes: is en passant a pawn capture
    yes: Is en passant a special pawn move?
    yes: Can black play en passant?
    yes: Can both sides play en passant?
    yes: can white play en passant
  "En passant applies in every": |
    no: do both players have to agree to en passant
    no: Do we have to agree to en passant?
    no: Can my opponent refuse to allow en passant?
    no: can my opponent ban en passant
    yes: does en passant count in casual games
    yes: Does en passant count in every game?
    yes: does en passant apply in casual games
    yes: Does en passant apply in every game?

promotion:
  "A pawn that reaches the far rank": |
    yes: Can a pawn become a queen?
    yes: can a pawn turn into a queen
    yes: do pawns become queens at the other end
    yes: do pawns get promoted at the other end
    yes: Can I promote a pawn?
    yes: Can you promote a pawn?
    yes: is it possible to swap a pawn for a queen at the end
    yes: is it legal to swap a pawn for a queen at the end
    yes: Does a pawn change when it reaches the other side?
    yes: do i get a queen when a pawn reaches the end
    yes: Do I get a queen when a pawn reaches the last row?
    yes: Do you get a queen when a pawn reaches the end?
    yes: do you get a queen when a pawn reaches the last row
    yes: Can pawns be upgraded?
    yes: Can pawns turn into other pieces?
    yes: Is pawn promotion allowed?
    yes: Is pawn promotion a real rule?
    yes: is queening a pawn allowed
    yes: is queening a pawn a real rule
    yes: does something happen when a pawn gets to the end
    yes: does anything happen when a pawn gets to the end
    yes: May I turn my pawn into a queen?
  "You may choose a queen": |
    yes: Can I promote to a knight?
    yes: can i promote to a rook
    yes: can i promote to a bishop
    yes: can you promote to a knight
    yes: Can you promote to a rook?
    yes: can you promote to a bishop
    yes: Can a pawn become a knight?
    yes: Can a pawn become a rook?
    yes: Can a pawn become a bishop?
    yes: am i allowed to pick something other than a queen
    yes: is it legal to promote to a horse
    yes: Is it ok to promote to a horse?
    no: Do I have to promote to a queen?
    no: Do you have to promote to a queen?
    no: does a pawn always become a queen
    no: Does a pawn always turn into a queen?
    no: is a queen the only promotion choice
    no: is a queen the only promotion option
    yes: can pawns turn into knights
    yes: Can pawns turn into rooks?
    yes: Can pawns turn into bishops?
    yes: can pawns be promoted to knights
    yes: Can pawns be promoted to rooks?
    yes: Can pawns be promoted to bishops?
    yes: May a player choose a rook when promoting?
    yes: May a player choose a knight when promoting?
    yes: may a player pick a rook when promoting
    yes: may a player pick a knight when promoting
    yes: is promoting to a bishop allowed
    yes: is promoting to a knight allowed
    no: must a pawn be promoted to a queen
    no: Must pawns be promoted to a queen?
    no: Am I forced to take a queen when promoting?
    no: am i required to take a queen when promoting
    no: does promotion always give a queen
    no: Does promotion have to give a queen?
  "A pawn can't become a king": |
    no: can a pawn turn into a king
    no: Can I promote to a king?
    no: can you promote to a king
    no: Is it legal to get a second king?
    no: is it possible to get a second king
    no: do pawns ever become kings
    no: Can I promote to an enemy piece?
    no: can you promote to an enemy piece
    no: may a pawn become a piece of the other colour
    no: May a pawn become a piece of the other color?
    no: Can pawns be promoted to kings?
    no: Can pawns turn into kings?
    no: am i allowed to choose a king when promoting
    no: Am I allowed to pick a king when promoting?
    no: can i have two kings
    no: can you have two kings
    no: Can a player have two kings?
    no: is promoting to a king allowed
    no: Is promoting to a king legal?
  "Promotion is compulsory": |
    yes: do i have to promote a pawn on the last rank
    yes: Do you have to promote a pawn on the last rank?
    yes: Is promotion compulsory?
    yes: Is promotion mandatory?
    yes: is promotion required
    yes: must a pawn be promoted at the end
    no: can a pawn stay a pawn on the last rank
    no: Can a pawn remain a pawn on the last rank?
    no: can i refuse to promote
    no: Can you refuse to promote?
    no: Is promotion optional?
    no: am i allowed to keep it as a pawn at the end
    no: Can I leave a pawn unpromoted on the last row?
    no: can i leave a pawn unpromoted on the last rank
    no: can you leave a pawn unpromoted on the last row
    no: can you leave a pawn unpromoted on the last rank
    no: Is it legal to skip promotion?
    no: is it ok to skip promotion
    no: May a player decline to promote?
    yes: Am I forced to promote when my pawn reaches the end?
    yes: Am I required to promote when my pawn reaches the end?
    yes: do pawns always promote on the last rank
  "Promotion isn't limited": |
    yes: can i have two queens
    yes: can you have two queens
    yes: can a player have two queens
    yes: is it legal to have more than one queen
    yes: Is it possible to have more than one queen?
    yes: Am I allowed to get a second queen?
    yes: Can I have three queens?
    yes: Can I have three rooks?
    yes: can i have three knights
    yes: Can I promote to a queen while still having one?
    yes: Can you promote to a queen while still having one?
    yes: may i promote if my queen is still on the board
    yes: is it ok to promote to a piece still in play
    no: is promotion limited to captured pieces
    no: Is promotion only for captured pieces?
    no: do i have to lose the queen before promoting to one
    no: do you have to lose the queen before promoting to one
    no: Is it illegal to have two queens?
    no: Is it against the rules to have two queens?
    yes: Are two queens allowed?
    yes: Are two queens legal?
    yes: Are multiple queens allowed?
    yes: are multiple queens legal
    yes: are extra queens allowed
    yes: Are extra queens legal?
    yes: can i have 2 queens on the board
    yes: can i have 3 queens on the board
    yes: Can I have nine queens on the board?
    yes: can you have 2 queens on the board
    yes: Can you have 3 queens on the board?
    yes: Can you have nine queens on the board?
    yes: may a player have several queens at once
    yes: May a player have two queens at once?
    yes: is it ok to make a third queen
    yes: is it ok to get a third queen
    yes: Can I get a third rook?
    yes: can i get a third knight
    yes: can you get a third rook
    yes: Can you get a third knight?
    no: Am I limited to one queen?
    no: Are you limited to one queen?
    no: does my queen have to be captured before i get another
    no: Does my queen need to be captured before I get another?
    no: can i only promote to a piece already lost
    no: can you only promote to a piece already lost
  "You can get a queen again": |
    yes: Can I get the queen back by promoting?
    yes: can you get the queen back by promoting
    yes: Is it possible to get a new queen after losing mine?
    yes: is it possible to get another queen after losing mine
    yes: can a pawn replace my lost queen
    yes: Can a pawn get me back my lost queen?
  "The new piece works": |
    yes: can promotion give check right away
    yes: Can a promoted queen give check right away?
    yes: Is it legal to checkmate by promoting?
    yes: Is it possible to checkmate by promoting?
    yes: can my new queen be captured immediately
    yes: can a new queen be captured immediately
    no: Can my new queen move on the same turn?
    no: can the new queen move on the same turn
    no: do i get to move the promoted piece before the opponent replies
    no: Do you get to move the promoted piece before the opponent replies?
    no: does a promoted piece have to wait to give check
  "A pawn promotes however": |
    yes: Can a pawn promote while capturing?
    yes: is it legal to capture and promote in one move
    yes: Is it possible to capture and promote in one move?
    yes: do pawns promote if they take on the last rank
    no: Does a pawn have to move straight to promote?
    no: does a pawn need to move straight to promote
    no: Must a pawn capture something to promote?
  "A promoted piece is exactly": |
    yes: Can a promoted queen move backwards?
    yes: Can a promoted piece move backwards?
    yes: does a promoted queen move like a normal queen
    yes: does a promoted queen move like a regular queen
    yes: is a promoted rook as strong as the original
    no: is a promoted queen weaker than the original
    no: is a promoted queen different from the original
    no: Do promoted pieces have limits?
    no: Do promoted pieces have special restrictions?
  "A pawn promotes only on": |
    no: Can I promote on the seventh rank?
    no: Can you promote on the seventh rank?
    no: can a pawn promote before the last row
    no: can a pawn promote halfway up the board
    yes: does a pawn have to reach the last rank to promote
    yes: Does a pawn need to reach the last rank to promote?
    yes: can a pawn promote on any file
    yes: Can I promote on any file?
    yes: can edge pawns promote
  "A promotion is final": |
    no: can i change a promoted piece later
    no: can you change a promoted piece later
    no: can a promoted queen turn back into a pawn
    no: Can a promoted queen change back into a pawn?
    no: May I swap my promoted queen for a knight later?
    yes: Is a promotion permanent?
    yes: Is promoting permanent?
    yes: is my promotion choice final
  "Any number of your pawns": |
    yes: Can I promote more than one pawn?
    yes: Can you promote more than one pawn?
    yes: can all eight pawns promote
    yes: Can several pawns promote?
    yes: can two pawns promote
    yes: is it legal to promote twice on the same square
    no: Is promotion limited to once per game?
    no: Is promotion only allowed once per game?
    no: is there a limit on promotions
    no: is there a limit on how many pawns can promote
    yes: can i promote twice in one game
    yes: Can I promote several times in one game?
    yes: can you promote twice in one game
    yes: Can you promote several times in one game?
    yes: can every pawn become a queen
    yes: can each pawn become a queen
    yes: Can a second pawn become a queen?
    no: can only one pawn promote
    no: Can only one pawn be promoted?
    no: Can only one pawn become a queen?
  "Only pawns promote": |
    no: can a rook be promoted
    no: can a knight be promoted
    no: Can a bishop be promoted?
    no: Can a queen be promoted?
    no: do other pieces promote
    no: does a knight become a queen at the other end
    no: Does a rook become a queen at the other end?
    yes: is promotion only for pawns
    yes: Is promotion just for pawns?
    yes: are pawns the only pieces that promote
    yes: Are pawns the only pieces that can be promoted?
  "The new piece goes": |
    no: Does my new queen go to her starting square?
    no: Does the new queen go to her starting square?
    no: can i put the promoted piece anywhere
    no: can you put the promoted piece anywhere
    no: may i choose the square for my new queen
    yes: Does the new queen go where the pawn landed?
    yes: Does the promoted piece go where the pawn landed?
    yes: does the new piece start on the promotion square
  "A pawn can't promote straight": |
    no: can a pawn promote straight into an occupied square
    no: can a pawn promote straight onto an occupied square
    no: Can I promote by pushing into a blocking piece?
    no: Can you promote by pushing into a blocking piece?
  "A pawn may promote on an": |
    yes: Can I promote on an attacked square?
    yes: Can you promote on an attacked square?
    yes: is it legal to promote on a guarded square
    yes: is it ok to promote on a guarded square
    no: Does the promotion square have to be safe?
    no: does the promotion square need to be safe
  "A promotion costs": |
    no: Do I have to give up another piece to promote?
    no: do you have to give up another piece to promote
    no: does promoting cost an extra piece
    no: Does promoting cost another piece?
  "The pawn's owner": |
    yes: do i get to choose the promotion piece
    yes: do you get to choose the promotion piece
    yes: Can I pick what my pawn becomes?
    yes: Can I pick what my pawn turns into?
    no: does my opponent choose what i promote to
    no: Does the opponent choose what I promote to?
    no: does the file decide what a pawn becomes
  "A pawn needn't survive": |
    yes: Does a pawn promote immediately?
    yes: does a pawn promote right away
    yes: does a pawn promote on the same move
    yes: Is promotion instant?
    no: Do I have to wait a turn to promote?
    no: do you have to wait a turn to promote
    no: must a pawn survive a turn before promoting
  "You may promote while in check": |
    yes: can i promote to block a check
    yes: can i promote to get out of a check
    yes: can you promote to block a check
    yes: Can you promote to get out of a check?
    yes: May I promote by capturing the checking piece?
    no: Can I promote and stay in check?
    no: Can I promote and ignore the check?
    no: can you promote and stay in check
    no: can you promote and ignore the check
  "A pawn one step from": |
    yes: can i leave a pawn on the seventh rank
    yes: can i keep a pawn on the seventh rank
    yes: Can you leave a pawn on the seventh rank?
    yes: can you keep a pawn on the seventh rank
    yes: May I wait before pushing my pawn to the last rank?
    no: do i have to push a pawn on the seventh right away
    no: Do I have to push a pawn on the seventh immediately?
    no: Do you have to push a pawn on the seventh right away?
    no: do you have to push a pawn on the seventh immediately
  "If there is no spare queen": |
    yes: Can I still promote without a spare queen?
    yes: Can I promote without a spare queen?
    yes: can you still promote without a spare queen
    yes: can you promote without a spare queen
    yes: Is an upside down rook ok as a queen at home?
    yes: is an upside down rook ok as a queen in a friendly game
  "Under FIDE rules an upside": |
    no: Does an upside down rook count as a queen in tournaments?
    no: does an inverted rook count as a queen in tournaments
    no: can i use a flipped rook as a queen under fide rules
    no: Can you use a flipped rook as a queen under fide rules?
  "A promoted bishop": |
    yes: can i have two bishops on the same colour
    yes: can i have two bishops on the same color
    yes: Can you have two bishops on the same colour?
    yes: Can you have two bishops on the same color?
    yes: is it legal to promote to a second light squared bishop

king:
  "The king can step one": |
    yes: Can the king move backwards?
    yes: Can kings move backwards?
    yes: can my king move backwards
    yes: Is the king allowed to retreat?
    yes: is the king allowed to go back
    yes: may i move my king backward
    yes: Can the king move diagonally?
    yes: can kings move diagonally
    yes: does the king move in any direction
    yes: does the king go in any direction
    yes: Is it legal to move my king sideways?
    yes: is it ok to move my king sideways
    yes: Can a king go left and right?
    no: does the king only move forward
    no: does the king only go forward
    no: Is the king limited to straight moves?
    no: Is it illegal to move the king backwards?
    no: Is it illegal to move the king diagonally?
    yes: can a king go back
    yes: Can a king go sideways?
    yes: Can a king go diagonally?
    yes: Can a king step back?
    yes: can a king step sideways
    yes: can a king step diagonally
    yes: can a king walk back
    yes: Can a king walk sideways?
    yes: Can a king walk diagonally?
    yes: Are kings allowed to move backwards?
    yes: are kings allowed to move sideways
    yes: Are kings allowed to move diagonally?
    yes: Is it possible for the king to retreat?
    yes: Is it legal for the king to retreat?
    yes: can the king move forward
    yes: can the king move in all directions
    yes: can the king move any way
    yes: do kings move diagonally
    yes: do kings move backwards
    no: Is the king limited to forward moves?
    no: Is the king stuck with forward moves?
    no: do kings only move straight
    no: do kings only move diagonally
  "The king moves just one": |
    no: can the king move more than one square normally
    no: Can kings move more than one square normally?
    no: Does the king usually move two squares?
    no: Does the king usually move two spaces?
    no: Can the king move three squares?
    no: can my king move three squares
    no: can the king slide across the board
    no: can the king run across the board
    yes: does the king usually move just one square
    yes: does the king normally move just one square
    yes: Do kings move one step at a time?
    yes: Do kings move one space at a time?
    yes: does the king ever move two squares
    no: Can the king move as far as it wants?
    no: can the king move as far as the queen
    no: do kings normally move several squares
    no: Do kings usually move several squares?
    no: Am I allowed to move my king three spaces?
    no: Am I allowed to move my king four spaces?
    no: can a king move two squares without castling
    no: can a king move two squares diagonally
    no: Can a king move two squares forward?
    yes: Is the king limited to one square apart from castling?
    yes: is the king limited to one square except for castling
    yes: Does a king normally go one space per turn?
    yes: does a king normally go one space each turn
  "The king can capture any": |
    yes: can the king capture
    yes: Can kings capture?
    yes: Can my king capture?
    yes: Can the king take other pieces?
    yes: can a king take other pieces
    yes: am i allowed to capture with my king
    yes: Am I allowed to take with my king?
    yes: is it legal to kill a piece with the king
    yes: can the king capture while in check
    yes: Can my king capture while in check?
    yes: may the king take a checking piece
    yes: May the king take an unprotected checking piece?
    yes: Can kings capture backwards?
    yes: can kings capture diagonally
    no: is it illegal to capture with the king
    no: Is it against the rules to capture with the king?
    no: Is the king banned from taking pieces?
    no: is the king barred from taking pieces
    yes: can a king kill pieces
    yes: Can a king kill other pieces?
    yes: Can a king eat pieces?
    yes: can a king eat other pieces
    yes: Can a king attack pieces?
    yes: can a king attack other pieces
    yes: do kings capture pieces
    yes: Do kings take pieces?
    yes: Is the king allowed to capture?
    yes: is the king allowed to take pieces
    yes: Is the king able to capture?
    yes: is the king able to take pieces
    yes: Can the king take a rook?
    yes: can the king take a knight
    yes: can the king take a bishop
    yes: May a player capture with the king?
    yes: is it ok to take with the king
    yes: is it possible to take with the king
    yes: Does the king ever capture?
  "The king can't take a protected": |
    no: can the king take a protected piece
    no: Can the king take a defended piece?
    no: Can my king take a protected piece?
    no: can my king take a defended piece
    no: is it legal to capture a guarded piece with my king
    no: is it ok to capture a guarded piece with my king
    no: Do kings ever capture protected pawns?
    yes: Does a piece have to be unprotected for the king to take it?
    yes: does a piece need to be unprotected for the king to take it
    yes: Is it illegal for the king to take a defended piece?
    no: Can kings take defended pieces?
    no: can kings take guarded pieces
    no: Can kings capture defended pieces?
    no: can kings capture guarded pieces
    no: am i allowed to take a protected rook with my king
    no: Am I allowed to take a protected knight with my king?
    no: May the king capture a piece that is covered?
    no: may the king capture a piece that another piece defends
    no: can the king capture into check
  "Two kings can never": |
    no: can two kings touch
    no: can the kings touch
    no: Can the kings stand next to each other?
    no: Am I allowed to move my king next to the other king?
    no: Is it legal for kings to be adjacent?
    no: is it possible for kings to be adjacent
    no: Can a king take the other king?
    no: Can a king capture the other king?
    no: Can my king take the other king?
    no: can my king capture the other king
    no: do kings ever capture each other
    no: can a king check another king
    yes: do the kings have to stay apart
    yes: Do kings have to stay apart?
    yes: must there be a square between the kings
    yes: Must there be a gap between the kings?
    yes: Is it illegal for kings to touch?
    no: can kings be side by side
    no: can kings be beside each other
    no: can kings be on adjacent squares
    no: can kings stand side by side
    no: Can kings stand beside each other?
    no: can kings stand on adjacent squares
    no: are kings allowed to touch
    no: Are kings allowed to be next to each other?
    no: Can a king go next to the enemy king?
    no: Can a king stand next to the enemy king?
    no: Can my king go next to the enemy king?
    no: can my king stand next to the enemy king
    no: Is it ok to attack the king with my king?
    no: Can a king kill a king?
    no: can a king checkmate a king
    yes: Do kings always keep a square between them?
    yes: do kings need to keep a square between them
    yes: Does my king have to stay away from the other king?
  "The king is never captured": |
    no: Can the king be captured?
    no: Can kings be captured?
    no: Do I have to take the king to win?
    no: do i have to capture the king to win
    no: do you have to take the king to win
    no: do you have to capture the king to win
    no: does the king ever get taken
    no: Does the king ever get killed?
    no: Am I allowed to take the king?
    no: can you actually capture the king
    yes: Does the game end before the king is taken?
    yes: Does the game end before the king is captured?
    yes: does the king always stay on the board
    yes: does the king stay on the board
    no: can i capture the king
    no: Can I take the king?
    no: Can I kill the king?
    no: can you capture the king
    no: Can you take the king?
    no: Can you kill the king?
    no: Can a player capture the king?
    no: Can a player take the king?
    no: can a player kill the king
    no: is it legal to capture the king
    no: Is it possible to capture the king?
    no: do i win by taking the king
    no: do i win by capturing the king
    no: do you win by taking the king
    no: Do you win by capturing the king?
    no: is the king ever captured
    no: is the king ever removed from the board
    no: can my king die
    no: Can my king get eaten?
    yes: Is it illegal to capture the king?
    yes: is it against the rules to capture the king
  "The king can't jump": |
    no: Can the king jump over pieces?
    no: Can kings jump over pieces?
    no: is the king allowed to jump over a pawn
    no: Is the king allowed to hop over a pawn?
    no: may i jump with my king
    no: does the king ever leap over anything
    no: Can a king jump over a pawn?
    no: Can a king jump over another piece?
    no: can a king hop over a pawn
    no: Can a king hop over another piece?
    no: Can a king leap over a pawn?
    no: can a king leap over another piece
    no: Can my king jump over a pawn?
    no: can my king jump over another piece
    no: can my king hop over a pawn
    no: Can my king hop over another piece?
    no: Can my king leap over a pawn?
    no: can my king leap over another piece
    no: do kings jump
    no: is it legal to jump a piece with the king
  "The king may move whenever": |
    yes: can the king move without being in check
    yes: can my king move without being in check
    yes: Am I allowed to move my king early?
    yes: am i allowed to move my king before it is checked
    yes: Is it legal to move the king in the opening?
    no: does the king have to be in check to move
    no: Does the king need to be in check to move?
    no: Does the king only move when checked?
    no: does the king only move when in check
  "There is no limit on how often": |
    no: is there a limit on king moves
    no: Is there a limit on how often the king moves?
    no: does the king run out of moves
    no: Does the king have a limited number of moves?
    yes: can i move the king as many times as needed
    yes: Can you move the king as many times as needed?
    yes: may the king move any number of times
  "The king can't swap": |
    no: Can the king swap places with the queen?
    no: can the king swap places with another piece
    no: can the king switch places with the queen
    no: Can the king switch places with another piece?
    no: am i allowed to swap my king and a pawn
    no: Do kings ever trade places with other pieces?
  "A king can capture a queen": |
    yes: Can the king take the queen?
    yes: can the king take a queen
    yes: Can kings take the queen?
    yes: Can kings take a queen?
    yes: can my king take the queen
    yes: can my king take a queen
    yes: is it legal to capture an unprotected queen with the king
    yes: Is it possible to capture an unprotected queen with the king?
    no: can the king take a protected queen
    no: Can the king take a defended queen?
    no: can my king take a protected queen
    no: can my king take a defended queen
    no: May a king capture a guarded queen?
    yes: can a king capture a queen
    yes: can a king kill a queen
    yes: can a king eat a queen
    yes: Am I allowed to take the queen with my king?
    yes: May the king take an undefended queen next to it?
    yes: May the king take an unguarded queen next to it?
  "A lone king gains": |
    no: does a lone king get extra moves
    no: does a lone king get special powers
    no: Can a lone king move like a queen?
    no: can the last king move like a queen
    no: Does the king move further when it's alone?
    yes: does a lone king still move one square
    yes: Does a bare king still move one square?
    yes: can a lone king still be checkmated
    yes: Can a lone king be checkmated?
  "None of the pieces can": |
    no: can a pawn capture the king
    no: can a queen capture the king
    no: Can a knight capture the king?
    no: can a rook capture the king
    no: Can a bishop capture the king?
    no: do pawns ever take kings
    no: Do pawns ever kill kings?
    no: Is any piece allowed to take the king?
  "If your opponent leaves": |
    no: Can I take the king if my opponent misses check?
    no: Can I take the king if they ignore check?
    no: do i win by taking a king left in check
    no: do you win by taking a king left in check
    yes: Do I have to point out a king left in check?
    yes: do i have to tell them about a king left in check
  "A king can never give check": |
    no: can the king give check directly
    no: can kings give check directly
    no: does the king itself ever give check
    no: Does the king itself ever deliver mate?
    no: May I give check with the king itself?
    yes: can a king move uncover a check
    yes: Can a king move reveal a check?
    yes: Is it possible to give discovered check by moving the king?
  "The king protects": |
    yes: can the king protect other pieces
    yes: Can the king defend other pieces?
    yes: can kings protect other pieces
    yes: Can kings defend other pieces?
    yes: does my king guard the pieces next to it
  "The king doesn't have to be surr": |
    no: Does the king have to be surrounded for checkmate?
    no: does the king need to be surrounded for checkmate
    no: do i have to surround the king to win
    no: Do you have to surround the king to win?
  "What matters is whether": |
    yes: Can the king stand diagonally next to an enemy rook?
    yes: can the king stand next to an enemy knight
    yes: can my king stand diagonally next to an enemy rook
    yes: Can my king stand next to an enemy knight?
    no: Can the king move next to the enemy queen?
    no: can the king step next to the enemy queen
    no: can my king move next to the enemy queen
    no: Can my king step next to the enemy queen?
  "There is no escape move": |
    no: does the king get a special escape move in check
    no: does the king get a special jump in check
    no: Does the king have a special escape move in check?
    no: Does the king have a special jump in check?
    no: can a checked king jump like a knight
    no: Can a checked king move two squares?
  "The king's leap": |
    no: Can the king move like a knight?
    no: can the king move like a horse
    no: Can kings move like a knight?
    no: can kings move like a horse
    no: does the king get one knight move per game
  "A king guards the squares": |
    no: Can my king take a piece next to the enemy king?
    no: can my king take a piece protected by the enemy king
    no: Can my king capture a piece next to the enemy king?
    no: can my king capture a piece protected by the enemy king
  "Pieces needn't stay": |
    no: Does the queen have to stay near the other pieces?
    no: does the queen have to stay close to the other pieces
    no: Does the king have to stay near the other pieces?
    no: does the king have to stay close to the other pieces
    yes: can the queen move far from the king
    yes: Can the king leave the back row?

queen:
  "The queen goes in any": |
    yes: can the queen move backwards
    yes: Can the queen move diagonally?
    yes: can the queen move sideways
    yes: Can queens move backwards?
    yes: Can queens move diagonally?
    yes: Can queens move sideways?
    yes: does the queen move in any direction
    yes: does the queen go in any direction
    yes: Am I allowed to move my queen back?
    yes: may the queen go straight
    yes: can the queen move like a rook
    yes: Can the queen move like a bishop?
    yes: can the queen cross the whole board
    yes: Can the queen go across the whole board?
    yes: can my queen cross the whole board
    yes: can my queen go across the whole board
    yes: Can queens move more than one square?
    no: Does the queen only move diagonally?
    no: does the queen only move forward
    no: Does the queen only move one square?
    no: Is the queen limited to three squares?
    no: is the queen limited to a few squares
    yes: can a queen go backwards
    yes: can a queen go sideways
    yes: Can a queen go straight?
    yes: can a queen go diagonally
    yes: can a queen travel backwards
    yes: can a queen travel sideways
    yes: can a queen travel straight
    yes: can a queen travel diagonally
    yes: Are queens allowed to retreat?
    yes: are queens allowed to move backwards
    yes: Is it legal to move the queen diagonally?
    yes: Is it ok to move the queen diagonally?
    yes: Can the queen move any number of squares?
    yes: Can the queen move in all directions?
    yes: Do queens move straight and diagonally?
    yes: Do queens move sideways?
    no: Is it illegal to move the queen backwards?
    no: is it illegal to move the queen sideways
    no: do queens only move straight
    no: Do queens only move forwards?
  "The queen can't jump": |
    no: Can the queen jump over pieces?
    no: Can queens jump over pieces?
    no: Can my queen jump over pieces?
    no: is the queen allowed to jump over pawns
    no: is the queen allowed to hop over pawns
    no: does the queen ever jump
    no: is it legal to move my queen through another piece
    yes: does the queen need a clear path
    yes: does the queen need a clear line
    yes: Does the queen have to stop at a piece in her way?
    yes: Does the queen have to stop for a piece in her way?
    no: can a queen jump over a pawn
    no: Can a queen jump over my own pieces?
    no: can a queen jump over enemy pieces
    no: Can a queen leap over a pawn?
    no: can a queen leap over my own pieces
    no: can a queen leap over enemy pieces
    no: Can a queen hop over a pawn?
    no: can a queen hop over my own pieces
    no: Can a queen hop over enemy pieces?
    no: Do queens jump?
    no: can the queen pass through pawns
    no: Can the queen pass through other pieces?
    no: Can the queen go through pawns?
    no: Can the queen go through other pieces?
    no: am i allowed to jump with my queen
    no: is it possible for a queen to jump
    yes: is it illegal for the queen to jump
    yes: Is it against the rules for the queen to jump?
  "The knight's L is the one": |
    no: Can the queen move like a knight?
    no: can the queen move like a horse
    no: can queens move like a knight
    no: Can queens move like a horse?
    no: is the queen allowed to move in an l shape
    no: Does the queen have every piece's move?
    no: Can the queen turn a corner in one move?
    no: can the queen change direction in one move
    yes: does the queen always move in straight lines
    yes: does the queen only move in straight lines
    yes: Must the queen keep to one line?
    no: Can a queen go in an l?
    no: Can a queen move in an l?
    no: Does the queen also move like a knight?
    no: does the queen move like a knight
    no: am i allowed to move my queen like a knight
    no: am i allowed to move my queen like a horse
    no: do queens have the knight's move
    no: Do queens get the knight's move?
  "The queen is the strongest": |
    yes: is the queen the strongest piece
    yes: Is the queen the most powerful piece?
    yes: Is the queen the best piece?
    yes: Is the queen worth nine points?
    yes: is the queen worth nine pawns
    yes: is a queen worth nine points
    yes: is a queen worth nine pawns
    no: is any piece stronger than the queen
    no: is any piece more powerful than the queen
    no: Is the queen a weak piece?
    no: Is the queen worth five points?
  "The queen can be captured": |
    yes: can the queen be captured
    yes: Can queens be captured?
    yes: can my queen be captured
    yes: am i allowed to take the queen
    yes: Am I allowed to kill the queen?
    yes: Is it legal to capture the queen without warning?
    no: is the queen immune to capture
    no: Is the queen safe from capture?
    no: is it illegal to take the queen
    no: Is it against the rules to take the queen?
  "The queen may move as soon": |
    yes: can i move the queen early
    yes: can you move the queen early
    yes: Is it legal to bring my queen out early?
    yes: Is it legal to bring the queen out early?
    yes: am i allowed to move my queen on move two
    no: Do I have to wait ten moves to use the queen?
    no: Do you have to wait ten moves to use the queen?
    no: is it illegal to bring the queen out early
  "\"Gardez\"": |
    no: do i have to say gardez
    no: do i have to warn when attacking the queen
    no: Do you have to say gardez?
    no: do you have to warn when attacking the queen
    no: Must a player announce an attack on the queen?
  "A queen, rook or bishop may stop": |
    yes: can the queen move just one square
    yes: Can a rook move just one square?
    yes: Can a bishop move just one square?
    yes: am i allowed to stop my queen halfway
    yes: Am I allowed to stop my rook halfway?
    yes: may bishops move only one step
    no: does the queen have to go as far as possible
    no: Does a rook have to go as far as possible?
    no: Does a bishop have to go as far as possible?
    no: do rooks have to move all the way
    no: do bishops have to move all the way
  "Any piece or pawn, of either": |
    yes: Can a pawn block a queen?
    yes: can a pawn block a rook
    yes: Can any piece block a queen?
    yes: can any piece block a rook
    yes: can my own piece block a queen
    yes: can my own piece block a rook
    yes: Do my own pieces block my queen?
    yes: Do friendly pieces block my queen?

rook:
  "The rook goes forwards": |
    yes: Can rooks move backwards?
    yes: Can the castle move backwards?
    yes: is it legal to move my rook back
    yes: Is it ok to move my rook back?
    yes: does the rook move sideways
    yes: Does the rook go sideways?
    yes: can rooks move left and right
    yes: can a rook move any number of squares
    yes: Can rooks move any number of squares?
    yes: May a rook cross the whole board?
    yes: does the rook move in straight lines
    no: Do rooks only move forward?
    no: Do rooks only go forward?
    no: does the rook only move one square
    no: does a rook only move one square
    no: is it illegal to move a rook backwards
    yes: Can the rook go backwards?
    yes: can the rook go sideways
    yes: Can the rook go forward?
    yes: Can the rook slide backwards?
    yes: can the rook slide sideways
    yes: can the rook slide forward
    yes: Are rooks allowed to retreat?
    yes: are rooks allowed to move sideways
    yes: Do rooks move horizontally?
    yes: do rooks move vertically
    yes: do rooks move up and down
    yes: May a player move a rook backwards?
    yes: May a player move a rook several squares?
  "The rook never moves": |
    no: Can a rook move diagonally?
    no: can rooks move diagonally
    no: can the castle move diagonally
    no: Does the rook ever go diagonally?
    no: Does the rook ever capture diagonally?
    no: am i allowed to move my rook on a diagonal
    no: Can a rook turn a corner in one move?
    no: can rooks turn a corner in one move
    no: May a rook change direction mid move?
    no: may a rook move in an l shape
    yes: do rooks always move straight
    yes: Do rooks have to move straight?
    yes: must a rook stay on one rank or file when moving
    no: do rooks move diagonally
    no: do rooks go diagonally
    no: Do rooks capture diagonally?
    no: do castles move diagonally
    no: Do castles go diagonally?
    no: Do castles capture diagonally?
    no: is it legal to move a rook diagonally
    no: is it possible to move a rook diagonally
    no: Is it ok to move a rook diagonally?
    no: Can my rook take diagonally?
    no: Can my rook attack diagonally?
    no: can the rook take diagonally
    no: can the rook attack diagonally
    no: Can a rook move like a bishop?
    yes: is it illegal to move a rook diagonally
    yes: Is it against the rules to move a rook diagonally?
  "The rook can't jump": |
    no: Can a rook jump over pieces?
    no: Can rooks jump over pieces?
    no: can the castle jump over pieces
    no: Is the rook allowed to jump over a pawn?
    no: is the rook allowed to hop over a pawn
    no: may i move my rook through other pieces
    no: do rooks jump
    yes: does a rook need a clear path
    yes: Does the rook need a clear path?
    yes: Is a rook blocked by pieces in its way?
    yes: is a rook stopped by pieces in its way
    no: can the rook jump over pawns
    no: Can the rook jump over my own pieces?
    no: Can the rook leap over pawns?
    no: can the rook leap over my own pieces
    no: Can my rook jump over pawns?
    no: can my rook jump over my own pieces
    no: can my rook leap over pawns
    no: Can my rook leap over my own pieces?
    no: Can rooks pass through pieces?
    no: Can rooks go through pieces?
    no: Is it legal to jump a pawn with a rook?
    no: is it possible to jump a pawn with a rook
    no: am i allowed to jump with a rook
  "\"Rook\" comes": |
    yes: is the rook the same piece as the castle
    yes: Is a rook the same piece as the castle?
    yes: do people call the rook a castle
    yes: Do some players call the rook a castle?
    no: are the rook and the castle different pieces
    no: Is castle the official name for the rook?
    no: is castle the proper name for the rook
  "Two rooks can't": |
    no: can two rooks swap places
    no: Can two rooks move together?
    no: can my rooks swap places
    no: can my rooks move together
    no: May I move both rooks at once?

bishop:
  "The bishop goes along any": |
    yes: Can a bishop move backwards?
    yes: Can bishops move backwards?
    yes: Can my bishop move backwards?
    yes: is it legal to retreat a bishop
    yes: is it ok to retreat a bishop
    yes: does the bishop move diagonally
    yes: can a bishop move any number of squares
    yes: Can bishops move any number of squares?
    yes: may a bishop cross the whole board
    yes: may a bishop go across the whole board
    yes: Can the bishop move more than one square?
    no: do bishops only move forward
    no: Do bishops only go forward?
    no: is the bishop limited to one square
    no: Is the bishop limited to two squares?
    no: Is it illegal to move a bishop backwards?
    yes: can the bishop go back
    yes: can the bishop go backward
    yes: can the bishop slide back
    yes: Can the bishop slide backward?
    yes: Are bishops allowed to retreat?
    yes: are bishops allowed to move backwards
    yes: do bishops move diagonally
    yes: do bishops move along diagonals
    yes: Do bishops go diagonally?
    yes: Do bishops go along diagonals?
    yes: May a player move a bishop backwards?
    yes: May a player move a bishop several squares?
  "The bishop moves only on": |
    no: can a bishop move straight
    no: can a bishop move sideways
    no: Can bishops move straight?
    no: Can bishops move sideways?
    no: does the bishop ever move horizontally
    no: does the bishop ever move vertically
    no: Am I allowed to move my bishop like a rook?
    yes: do bishops only move diagonally
    yes: Do bishops always move diagonally?
    yes: does a bishop have to stay on diagonals
    yes: Does the bishop have to stay on diagonals?
    no: Can the bishop go straight?
    no: can the bishop go sideways
    no: Can the bishop capture straight?
    no: can the bishop capture sideways
    no: Can my bishop go straight?
    no: can my bishop go sideways
    no: can my bishop capture straight
    no: can my bishop capture sideways
    no: do bishops ever move in rows and columns
    no: do bishops move in rows and columns
    no: Is it legal to move a bishop sideways?
    no: Is it legal to move a bishop along a file?
    no: Is it possible to move a bishop sideways?
    no: Is it possible to move a bishop along a file?
    yes: Is the bishop limited to diagonals?
    yes: Is the bishop restricted to diagonals?
    yes: must a bishop move diagonally
  "A diagonal is all one": |
    no: Can a bishop change colour?
    no: can a bishop change color
    no: can bishops change colour
    no: can bishops change color
    no: Does a bishop ever switch square colours?
    no: Can my light squared bishop go on dark squares?
    no: Can my white squared bishop go on dark squares?
    no: can a bishop reach every square
    yes: do bishops always stay on the same color
    yes: Do bishops stay on the same color?
    yes: does a bishop have to stay on its colour
    yes: Does my bishop have to stay on its colour?
    yes: is a bishop stuck on one color
    no: is it possible for a bishop to change colours
    no: Is it legal for a bishop to change colours?
    no: Can a dark squared bishop move to a light square?
    no: can a black squared bishop move to a light square
    no: do bishops ever switch colors
    no: Do bishops switch colors?
    yes: Must a bishop keep to one colour all game?
    yes: must a bishop remain on one colour all game
  "The bishop can't jump": |
    no: can a bishop jump over pieces
    no: Can bishops jump over pieces?
    no: can my bishop jump over pieces
    no: Is the bishop allowed to jump over pawns?
    no: is the bishop allowed to hop over pawns
    no: may i move a bishop through another piece
    no: Do bishops ever jump?
    yes: does a bishop need a clear diagonal
    yes: Does the bishop need a clear diagonal?
    yes: can a pawn block a bishop
    yes: Can a pawn stop a bishop?
    no: can the bishop jump over a pawn
    no: can the bishop jump over my own pieces
    no: can the bishop jump over enemy pieces
    no: Can the bishop leap over a pawn?
    no: Can the bishop leap over my own pieces?
    no: Can the bishop leap over enemy pieces?
    no: can bishops pass through pieces
    no: Can bishops go through pieces?
    no: Is it legal to jump with a bishop?
    no: is it possible to jump with a bishop
  "A bishop keeps to one": |
    no: can a bishop zigzag
    no: Can a bishop change direction in one move?
    no: can bishops zigzag
    no: can bishops change direction in one move
    no: Does a bishop bounce off the edge?
  "Only the squares on the diagonal": |
    yes: Can a bishop slip diagonally between two pieces?
    yes: can a bishop pass diagonally between two pieces
    yes: Can bishops slip diagonally between two pieces?
    yes: can bishops pass diagonally between two pieces
    yes: may a bishop squeeze between two pawns
  "A bishop can take an enemy": |
    yes: can a bishop take a bishop
    yes: can a bishop take another bishop
    yes: Can a bishop capture a bishop?
    yes: Can a bishop capture another bishop?
    no: Can opposite coloured bishops take each other?
    no: Can opposite coloured bishops capture each other?
    no: can opposite color bishops take each other
    no: can opposite color bishops capture each other
  "Your two bishops": |
    yes: do my two bishops start on different colours
    yes: Do my bishops start on different colours?
    no: Can my two starting bishops protect each other?
    no: can my starting bishops protect each other
    no: do both my bishops start on the same colour
    no: Do both my bishops start on the same color?

knight:
  "The knight is the only piece that jumps": |
    yes: can a knight jump over pieces
    yes: Can the horse jump over pieces?
    yes: can a knight jump over enemy pieces
    yes: can a knight jump over my own pieces
    yes: can my knight jump over enemy pieces
    yes: Can my knight jump over my own pieces?
    yes: Is the knight allowed to hop over pawns?
    yes: Do knights jump?
    yes: Is the knight the only piece that jumps?
    yes: Is the knight the only piece that can jump?
    yes: can any piece jump over others
    no: Can a knight be blocked?
    no: can knights be blocked
    no: does a knight need a clear path
    no: does the knight need a clear path
    no: Do pawns in the way stop a knight?
    yes: Can the knight jump over pawns?
    yes: Can the knight jump over a queen?
    yes: can the knight jump over the king
    yes: Can the knight leap over pawns?
    yes: Can the knight leap over a queen?
    yes: Can the knight leap over the king?
    yes: can the knight hop over pawns
    yes: can the knight hop over a queen
    yes: Can the knight hop over the king?
    yes: are knights allowed to jump
    yes: are horses allowed to jump
    yes: Is it legal to jump my knight over a piece?
    yes: is it ok to jump my knight over a piece
    yes: does the knight jump
    yes: Does the horse jump?
    yes: can a knight jump over two pieces
    yes: Can a knight jump over several pieces?
    no: is it illegal for a knight to jump over pawns
    no: Is it illegal for a knight to jump over enemy pieces?
    no: Can I block a knight's path?
    no: can you block a knight's path
  "The knight captures only": |
    no: Does a knight capture the pieces it jumps over?
    no: does a knight capture what it jumps over
    no: Does the knight capture the pieces it jumps over?
    no: Does the knight capture what it jumps over?
    no: do knights take by jumping over pieces
    no: can i kill a pawn by jumping my horse over it
    yes: does a knight only capture where it lands
    yes: Does the knight only capture where it lands?
    yes: do jumped pieces stay on the board
    yes: Do jumped pieces survive?
    no: Can a knight take a piece by jumping over it?
    no: Can a knight capture a piece by jumping over it?
    no: can knights take a piece by jumping over it
    no: can knights capture a piece by jumping over it
    no: Can the horse take a piece by jumping over it?
    no: Can the horse capture a piece by jumping over it?
    no: are pieces captured when a knight jumps them
    no: are pieces removed when a knight jumps them
    yes: does a knight have to land on a piece to take it
    yes: Does a knight need to land on a piece to take it?
    no: Can a knight land on my own piece?
    no: can my knight land on my own piece
    no: may knights land on friendly pieces
    yes: Can a knight land on an enemy piece?
    yes: Can knights land on an enemy piece?
    yes: can knights capture pieces
    yes: can the horse capture pieces
  "The knight's L can point": |
    yes: Can a knight move backwards?
    yes: Can knights move backwards?
    yes: can the horse move backwards
    yes: is it legal to move my knight back
    yes: is it ok to move my knight back
    yes: Can the knight's l go sideways?
    yes: can the knight's l go in any direction
    no: Do knights only move forward?
    no: Do knights only jump forward?
    no: does a knight have to go forwards
    no: does the knight have to go forwards
    no: Is it illegal to retreat a knight?
    yes: can the knight go back
    yes: Can the knight go backwards?
    yes: can the knight jump back
    yes: can the knight jump backwards
    yes: Are knights allowed to retreat?
    yes: Are knights allowed to move backwards?
    yes: Do knights move backwards?
    yes: Do knights jump backwards?
    yes: do horses move backwards
    yes: do horses jump backwards
    yes: may a player retreat a knight
  "The knight always makes": |
    no: can a knight move diagonally
    no: can a knight move in a straight line
    no: can knights move diagonally
    no: Can knights move in a straight line?
    no: Can the horse move just one square?
    no: can my knight move just one square
    no: May a knight stop halfway?
    yes: Does a knight always move in an l?
    yes: does the knight always move in an l
    yes: do knights have to make the whole l shape
    yes: Do knights have to finish the whole l shape?
    yes: do knights always move in an l shape
    yes: Do knights move in an l shape?
    yes: Do horses always move in an l shape?
    yes: Do horses move in an l shape?
    yes: must a knight move in an l
    yes: is the knight's move always an l
    no: Does the knight ever move straight?
    no: does the knight ever move like a bishop
    no: is it legal to move a knight two squares straight
    no: Is it ok to move a knight two squares straight?
  "A knight lands on the opp": |
    yes: does a knight change colour every move
    yes: does a knight change color every move
    yes: Does the knight change colour every move?
    yes: does the knight change color every move
    yes: Can a knight reach every square?
    yes: Can knights reach every square?
    no: Can a knight land on the same colour it left?
    no: can a knight land on the same color it left
    no: do knights stay on one colour
  "Two squares and then one": |
    yes: Can a knight go one square and then two?
    yes: can knights go one square and then two
    yes: is two then one the same as one then two
    no: does a knight have to go two squares first
    no: Does the knight have to go two squares first?
  "A knight needn't": |
    no: does a knight have to jump over something
    no: Does the knight have to jump over something?
    no: do knights need a piece to jump over
    yes: Can a knight move when surrounded?
    yes: Can a knight move without jumping anything?
    yes: can my knight move when surrounded
    yes: can my knight move without jumping anything
  "The piece stands for": |
    yes: Is the horse the same as the knight?
    yes: is the horsey the same as the knight
    yes: can i call the knight a horse
    yes: Can you call the knight a horse?
    no: are the horse and the knight different pieces

pawn:
  "A pawn never moves or captures back": |
    no: can a pawn move backwards
    no: Can a pawn go backwards?
    no: Can pawns go backwards?
    no: Can my pawn move backwards?
    no: Can my pawn go backwards?
    no: am i allowed to move a pawn back
    no: is it legal to retreat a pawn
    no: is it possible to retreat a pawn
    no: do pawns ever go back
    no: may a pawn step backward
    no: can a pawn capture backwards
    no: can a pawn take backwards
    no: Can pawns capture backwards?
    no: Can pawns take backwards?
    no: Is it ok to take a piece behind my pawn with it?
    no: Does a pawn ever attack backwards?
    no: can pawns capture diagonally backwards
    yes: Do pawns only move forward?
    yes: Do pawns always move forward?
    yes: does a pawn have to go forwards
    yes: does a pawn have to move forwards
    yes: is it illegal to move a pawn backwards
    yes: Is it against the rules to move a pawn backwards?
    yes: is the pawn the only piece unable to retreat
    no: Are pawns allowed to retreat?
    no: are pawns allowed to move backwards
    no: Are pawns allowed to go back?
    no: can the pawn retreat
    no: Can the pawn reverse?
    no: can the pawn step back
    no: Can a pawn retreat?
    no: can a pawn reverse
    no: Can a pawn step back?
    no: can i move a pawn backwards
    no: Can you move a pawn backwards?
    no: Can a player move a pawn backwards?
    no: do pawns move backwards
    no: do pawns capture backwards
    no: does a pawn ever retreat
    no: Does a pawn ever move backwards?
    no: Is it ok to pull a pawn back one square?
    no: Can a pawn kill backwards?
    no: can a pawn eat backwards
    yes: Must pawns always go forward?
    yes: Must pawns always keep going forward?
    yes: Must pawns go forward?
    yes: must pawns keep going forward
    yes: are pawns limited to going forwards
    yes: are pawns stuck going forwards
  "A pawn never moves sideways": |
    no: can a pawn move sideways
    no: can a pawn go sideways
    no: Can pawns move sideways?
    no: can pawns go sideways
    no: can my pawn move sideways
    no: Can my pawn go sideways?
    no: am i allowed to move a pawn left or right
    no: Do pawns ever move horizontally?
    no: Is it legal to slide a pawn to the side?
    no: Can a pawn capture sideways?
    no: Can a pawn attack sideways?
    no: can pawns capture sideways
    no: Can pawns attack sideways?
    no: may a pawn change files without capturing
    yes: Can a pawn change files by capturing?
    yes: Can a pawn change columns by capturing?
    yes: can pawns change files by capturing
    yes: can pawns change columns by capturing
    yes: Is it illegal to move a pawn sideways?
    yes: does a pawn have to capture to change file
    no: are pawns allowed to move sideways
    no: Are pawns allowed to step sideways?
    no: can i move a pawn sideways
    no: Can you move a pawn sideways?
    no: Can a player move a pawn sideways?
    no: do pawns move sideways
    no: do pawns move left and right
    no: Do pawns go sideways?
    no: do pawns go left and right
    no: is it ok for a pawn to sidestep
    no: Is it possible for a pawn to sidestep?
    no: May a pawn move along a row?
  "A pawn captures one square": |
    yes: Do pawns capture diagonally?
    yes: do pawns take diagonally
    yes: Do pawns attack diagonally?
    yes: Can a pawn take diagonally?
    yes: Can my pawn take diagonally?
    yes: does a pawn always capture diagonally
    yes: does a pawn have to capture diagonally
    yes: can pawns capture to the left
    yes: can pawns capture both left and right
    yes: can a pawn capture
    yes: Can pawns capture?
    no: can a pawn take straight ahead
    no: Can pawns capture straight ahead?
    no: Can pawns take straight ahead?
    no: Does a pawn capture the square directly in front?
    no: does a pawn attack the square directly in front
    no: am i allowed to capture straight forward with a pawn
    no: Can a pawn take the piece right in front of it?
    no: do pawns capture the same way they move
    yes: Is a pawn allowed to capture diagonally?
    yes: is a pawn allowed to take diagonally
    yes: Can pawns kill diagonally?
    yes: Can pawns eat diagonally?
    yes: can pawns attack diagonally
    yes: do pawns only take on the diagonal
    yes: Do pawns only kill on the diagonal?
    yes: Do pawns always take on the diagonal?
    yes: Do pawns always kill on the diagonal?
    yes: is it legal to take diagonally with a pawn
    yes: is it ok to take diagonally with a pawn
    yes: can i capture with a pawn
    yes: can you capture with a pawn
    no: Do pawns capture straight?
    no: Do pawns capture head on?
    no: Do pawns capture straight forward?
    no: do pawns take straight
    no: do pawns take head on
    no: do pawns take straight forward
    no: Do pawns kill straight?
    no: do pawns kill head on
    no: do pawns kill straight forward
    no: Is it legal for a pawn to take straight ahead?
    no: Is it ok for a pawn to take straight ahead?
    no: is it possible for a pawn to take straight ahead
    no: May a pawn capture the piece blocking it?
    no: does a pawn ever capture straight
  "A pawn goes diagonally only": |
    no: Can a pawn move diagonally without capturing?
    no: Can a pawn go diagonally without capturing?
    no: can pawns move diagonally without capturing
    no: can pawns go diagonally without capturing
    no: Am I allowed to move a pawn diagonally without taking?
    no: Do pawns normally move diagonally?
    no: do pawns usually move diagonally
    no: may a pawn go diagonal whenever it likes
    yes: Does a pawn have to capture to move diagonally?
    yes: Does a pawn need to capture to move diagonally?
    yes: do pawns only go diagonally when taking
    yes: do pawns only go diagonally when capturing
    yes: Do pawns usually move straight ahead?
    yes: do pawns normally move straight ahead
    no: is it legal for a pawn to go diagonally without capturing
    no: Is it ok for a pawn to go diagonally without capturing?
    no: can i move a pawn diagonally any time
    no: Can I move a pawn diagonally with nothing to take?
    no: Can you move a pawn diagonally any time?
    no: can you move a pawn diagonally with nothing to take
    yes: Must a pawn take something to go diagonally?
    yes: Must a pawn capture something to go diagonally?
    yes: do pawns go straight unless they capture
    yes: do pawns go straight unless they are taking
  "Each pawn may advance": |
    yes: can a pawn move two squares on the first move
    yes: Can a pawn move two spaces on the first move?
    yes: Can pawns move two squares on the first move?
    yes: can pawns move two spaces on the first move
    yes: am i allowed to push a pawn two squares at first
    yes: Is it legal to start a pawn with two steps?
    yes: can pawns ever move two squares
    yes: Can every pawn move two squares once?
    yes: can each pawn move two squares once
    yes: Do all the pawns get the double step?
    yes: Do all eight pawns get the double step?
    yes: can an unmoved pawn go two squares late in the game
    yes: can an unmoved pawn go two squares in the endgame
    no: is the double step only for the first pawn moved
    no: Is the two square move only for the first pawn moved?
    no: does the double step expire later in the game
    no: Does the double step go away later in the game?
    no: Is the pawn's double move only allowed on turn one?
    yes: Can I move a pawn two squares?
    yes: can i move a pawn two spaces
    yes: can you move a pawn two squares
    yes: can you move a pawn two spaces
    yes: Can a player move a pawn two squares?
    yes: can a player move a pawn two spaces
    yes: Are pawns allowed to move two squares at the start?
    yes: Are pawns allowed to advance two squares at the start?
    yes: May a pawn go 2 squares from its starting square?
    yes: May a pawn go two squares from its starting square?
    yes: May a pawn advance 2 squares from its starting square?
    yes: may a pawn advance two squares from its starting square
    yes: can a pawn move 2 spaces
    yes: is the pawn's double step legal
    yes: is the pawn's double step allowed
    yes: Can black pawns move two squares too?
    no: is it illegal to start a pawn with two squares
    no: Is it against the rules to start a pawn with two squares?
    no: Can only one pawn move two squares?
    no: can only the centre pawns move two squares
  "The two-square step is a choice": |
    no: Does a pawn have to move two squares at first?
    no: Does a pawn need to move two squares at first?
    no: do i have to move pawns two spaces to start
    no: Do you have to move pawns two spaces to start?
    no: is the double step compulsory
    no: is the double step mandatory
    yes: Can a pawn move just one square on the first move?
    yes: can pawns move just one square on the first move
    yes: is the double step optional
    yes: Is the two square pawn move optional?
    yes: Am I allowed to start a pawn with one step?
    yes: is it ok to push a pawn only one square
    no: Must a pawn go two squares on the first move?
    no: must a pawn advance two squares on the first move
    no: must pawns go two squares on the first move
    no: must pawns advance two squares on the first move
    no: Am I forced to use the double step?
    no: am i required to use the double step
    no: Is a pawn's first move always two squares?
    yes: May a pawn begin with a single step?
    yes: may a pawn start with a single step
    yes: Can I choose one or two squares for an unmoved pawn?
    yes: can you choose one or two squares for an unmoved pawn
  "Once a pawn has moved": |
    no: can a pawn move two squares twice
    no: can a pawn move two squares every turn
    no: Can a pawn move two squares after moving?
    no: Can pawns move two squares twice?
    no: Can pawns move two squares every turn?
    no: Can pawns move two squares after moving?
    no: can my pawn go two spaces on its second move
    no: do pawns always move two squares
    no: Can a pawn move three squares?
    no: can a pawn go three squares
    no: can pawns move three squares
    no: Can pawns go three squares?
    no: Is it legal to push a pawn three spaces?
    no: is it legal to push a pawn four spaces
    yes: does a pawn move only one square after its first move
    yes: does a pawn go only one square after its first move
    yes: Do pawns usually move one square at a time?
    yes: do pawns normally move one square at a time
    yes: Is the double step only from the starting square?
    no: Is it legal to move the same pawn two squares again?
    no: Is it ok to move the same pawn two squares again?
    no: can i move a pawn two spaces every time
    no: Can I move a pawn two spaces after it has moved?
    no: can you move a pawn two spaces every time
    no: can you move a pawn two spaces after it has moved
    no: Do pawns get a second double step?
    no: do pawns get another double step
    no: May a pawn go two squares after going one?
    yes: Is two squares the most a pawn can move?
    yes: is two squares the furthest a pawn can move
    yes: Does each pawn get the double step only once?
    yes: does each pawn get the double step just once
  "A pawn with any piece": |
    no: Can a pawn jump over pieces?
    no: Can a pawn hop over pieces?
    no: can pawns jump over pieces
    no: can pawns hop over pieces
    no: may a pawn jump another pawn
    no: Can my pawn jump a piece on its first move?
    no: can my pawn jump a piece with the double step
    no: Do pawns ever jump?
    no: Can a blocked pawn move forward?
    no: can a blocked pawn go forward
    no: can i push a pawn into an occupied square
    no: Can you push a pawn into an occupied square?
    no: may a pawn walk through a piece
    yes: can a pawn be blocked
    yes: can pawns be blocked
    yes: does a piece in front stop a pawn
    yes: Does a piece in front block a pawn?
    yes: Can a blocked pawn still capture diagonally?
    yes: Can a blocked pawn capture diagonally?
    no: are pawns allowed to jump
    no: Are pawns allowed to leap over pieces?
    no: Can my pawn jump over a knight?
    no: Can my pawn jump over an enemy pawn?
    no: Can my pawn hop over a knight?
    no: can my pawn hop over an enemy pawn
    no: is it legal to jump with a pawn
    no: is it possible to jump with a pawn
    no: Can a pawn advance with a piece directly in front?
    yes: does the square ahead have to be empty to push a pawn
    yes: Does the square ahead need to be empty to push a pawn?
  "A pawn can capture any": |
    yes: Can a pawn take a queen?
    yes: Can a pawn capture a queen?
    yes: can a pawn kill a queen
    yes: can pawns take a queen
    yes: can pawns capture a queen
    yes: can pawns kill a queen
    yes: Can a pawn take a rook?
    yes: Can a pawn take a knight?
    yes: can a pawn take a bishop
    yes: am i allowed to take the queen with a pawn
    yes: Is it legal for pawns to capture bigger pieces?
    no: Can pawns only take other pawns?
    no: Can pawns only capture other pawns?
    no: is a pawn too weak to take a queen
    no: Is a pawn too small to take a queen?
    no: is it illegal to take a queen with a pawn
    yes: Are pawns allowed to take queens?
    yes: are pawns allowed to take rooks
    yes: Are pawns allowed to take knights?
    yes: Are pawns allowed to capture queens?
    yes: are pawns allowed to capture rooks
    yes: are pawns allowed to capture knights
    yes: can the pawn capture the queen
    yes: Can the pawn eat the queen?
    yes: Can my pawn capture the queen?
    yes: Can my pawn eat the queen?
    yes: May a pawn capture a bishop?
    yes: may a pawn capture a rook
    yes: is it ok to kill a queen with a pawn
    yes: is it possible to kill a queen with a pawn
  "After a capture a pawn": |
    yes: Does a pawn stay on its new file after capturing?
    yes: does a pawn remain on its new file after capturing
    yes: Can a pawn keep going forward after a capture?
    yes: can my pawn keep going forward after a capture
    no: does a pawn have to go back to its file after capturing
    no: does a pawn go back to its file after capturing
    no: Do pawns keep moving diagonally after a capture?
  "All eight pawns": |
    yes: do all the pawns move the same way
    yes: do all eight pawns move the same way
    yes: Do edge pawns follow the same rules?
    yes: Do rook pawns follow the same rules?
    no: Do edge pawns have special rules?
    no: do centre pawns have special rules
    no: do center pawns have special rules
    no: Are some pawns different from the others?
  "When more than one capture": |
    yes: can i choose which piece my pawn takes
    yes: Can you choose which piece my pawn takes?
    yes: do i get to pick between two captures
    yes: Do I get to choose between two captures?
    no: do i have to take the bigger piece with a pawn
    no: Do you have to take the bigger piece with a pawn?
    no: must i pick the more valuable of two captures
  "A pawn may use its two": |
    yes: can a pawn pass an enemy pawn with the double step
    yes: Can my pawn pass an enemy pawn with the double step?
    yes: is it legal to move two squares past an enemy pawn
    yes: Is it ok to move two squares past an enemy pawn?
  "A pawn may capture on its very": |
    yes: can a pawn capture on the first move they make
    yes: can a pawn take on the first move they make
    yes: Can pawns capture on the first move they make?
    yes: Can pawns take on the first move they make?
    yes: can an unmoved pawn capture
    yes: Can an unmoved pawn take a piece?
    yes: may a pawn capture from its starting square
    no: Does a pawn have to move before it can capture?
    no: does a pawn need to move before it can capture
    no: Can a pawn still move two squares after capturing?
  "A pawn's two-square step can never": |
    no: Can a pawn capture two squares away?
    no: can a pawn take two squares away
    no: can pawns capture two squares away
    no: Can pawns take two squares away?
    no: Can a pawn move two squares diagonally?
    no: Can a pawn go two squares diagonally?
    no: am i allowed to capture with the double step
    no: may a pawn move two squares and take
  "A pawn's two-square step may give": |
    yes: can a pawn give check with its double step
    yes: Can a pawn attack a piece with its double step?
    yes: Is it legal to push a pawn two squares with check?
    yes: is it ok to push a pawn two squares with check
  "A king can capture an unprotected pawn": |
    yes: Can the king take a pawn?
    yes: Can the king capture a pawn?
    yes: can kings take a pawn
    yes: can kings capture a pawn
    yes: can my king take a pawn from behind
    yes: can my king take a pawn from the front
    yes: Can my king take a pawn from the side?
  "A pawn never turns round": |
    no: does a pawn turn around at the end of the board
    no: Does a pawn turn round at the end of the board?
    no: Do pawns walk back after reaching the other side?
    no: do pawns come back after reaching the other side
  "Two pawns that meet": |
    no: Can two pawns take each other head on?
    no: can facing pawns take each other head on
    no: are pawns removed when they meet head on
    yes: do pawns block each other head on
    yes: Do pawns stop each other head on?
    yes: are two pawns stuck when they meet face to face
    yes: Are two pawns stuck when they face each other?
  "Players often keep": |
    yes: Is a pawn a piece under the rules?
    yes: Are pawns pieces under the rules?
    yes: do pawns officially count as pieces
    yes: do pawns technically count as pieces

capturing:
  "You capture by moving": |
    yes: Do I capture by landing on a piece?
    yes: Do you capture by landing on a piece?
    yes: does my piece take the square of the captured piece
    yes: does my piece go to the square of the captured piece
    yes: Do captured pieces leave the board?
    yes: do captured pieces come off the board
    no: do i capture by jumping over pieces
    no: Do I take by jumping over pieces?
    no: do you capture by jumping over pieces
    no: Do you take by jumping over pieces?
    no: does capturing work like in checkers
    no: Does capturing work like in draughts?
  "Capturing is your choice": |
    no: Do I always have to capture?
    no: do i have to capture
    no: Do you always have to capture?
    no: do you have to capture
    no: is capturing compulsory
    no: is capturing mandatory
    no: Is capturing forced?
    no: is taking compulsory
    no: is taking mandatory
    no: Is taking forced?
    no: Must a player take a piece if possible?
    no: do i have to take a piece if i can
    no: Does a pawn have to capture when it can?
    yes: is capturing optional
    yes: is taking a piece optional
    yes: Can I refuse to capture?
    yes: can i decline to capture
    yes: Can you refuse to capture?
    yes: can you decline to capture
    yes: Am I allowed to ignore a capture?
    yes: Is it ok to pass up a capture?
    yes: Is it legal to pass up a capture?
    yes: Do I have to capture if it's the only legal move?
    yes: do you have to capture if it's the only legal move
    no: Am I forced to capture?
    no: Am I forced to take a piece?
    no: am i required to capture
    no: Am I required to take a piece?
    no: Am I obliged to capture?
    no: am i obliged to take a piece
    no: are captures forced
    no: Are captures mandatory?
    no: Are captures compulsory?
    no: Do I need to take whenever possible?
    no: do you need to take whenever possible
    no: must i capture like in checkers
    no: Must you capture like in checkers?
    no: does a player have to take when they can
    no: does a player have to capture when they can
    no: is there a rule that you must capture
    yes: Are captures optional?
    yes: are captures voluntary
    yes: can i choose whether to take
    yes: can i choose whether to capture
    yes: can you choose whether to take
    yes: Can you choose whether to capture?
    yes: May a player skip a capture?
    yes: may a player decline a capture
    yes: Can I move something else instead of taking?
    yes: Can I move something else instead of capturing?
  "You can never capture your own": |
    no: can i capture my own piece
    no: Can I capture my own pawn?
    no: Can I take my own piece?
    no: can i take my own pawn
    no: can i kill my own piece
    no: Can I kill my own pawn?
    no: can you capture your own pieces
    no: can you take your own pieces
    no: is it legal to capture a friendly piece
    no: Is it possible to capture a friendly piece?
    no: may a player take their own men
    no: Can the king take its own pieces?
    no: Am I allowed to remove my own pawn?
    yes: Is it illegal to take your own piece?
    yes: is it against the rules to take your own piece
    yes: Can I only capture enemy pieces?
    yes: can you only capture enemy pieces
    no: am i allowed to take my own pieces
    no: Am I allowed to capture my own pieces?
    no: am i allowed to eat my own pieces
    no: Is it ok to take my own pawn?
    no: Is it ok to kill my own pawn?
    no: Can a pawn capture a piece of its own colour?
    no: can a pawn capture a piece of its own side
    no: can the queen capture a piece of its own colour
    no: can the queen capture a piece of its own side
    no: Can a rook capture a piece of its own colour?
    no: Can a rook capture a piece of its own side?
    no: Is self capture allowed in chess?
    no: is friendly fire allowed in chess
    no: do players ever capture their own pieces
  "A square holds only": |
    no: Can two pieces share the same square?
    no: can two pieces be on the same square
    no: Can two pawns share the same square?
    no: can two pawns be on the same square
    no: Is it legal to put two pieces on one square?
    no: is it possible to put two pieces on one square
    no: Am I allowed to stack pieces?
    no: do pieces ever share a square
    yes: Is it only one piece per square?
    yes: is it always one piece per square
    yes: does each piece need its own square
    no: can i have two pieces on the same square
    no: can i put two pieces on the same square
    no: Can you have two pieces on the same square?
    no: Can you put two pieces on the same square?
    no: are two pieces allowed on one square
    no: are two pieces allowed in one square
    no: May my king and queen share a square?
    no: May two of my pieces share a square?
    no: can a square hold two pieces
    no: Can a square hold more than one piece?
  "A move captures one piece": |
    no: can i capture two pieces in one move
    no: can i take two pieces in one move
    no: Can you capture two pieces in one move?
    no: Can you take two pieces in one move?
    no: are there double jumps in chess
    no: Are there chain captures in chess?
    no: Is it possible to take several pieces at once?
    no: can a queen take two pieces in a row in one turn
    no: can the queen take two pieces in a row in one turn
    yes: can i only take one piece per turn
    yes: Can I only capture one piece per turn?
    yes: Can you only take one piece per turn?
    yes: Can you only capture one piece per turn?
    yes: is it one capture per move at most
    no: am i allowed to take two pieces in a turn
    no: am i allowed to take multiple pieces in a turn
    no: am i allowed to capture two pieces in a turn
    no: am i allowed to capture multiple pieces in a turn
    no: can a pawn capture twice in one move
    no: Can a knight capture twice in one move?
    no: can one piece capture twice in one move
    no: Is a double capture legal?
    no: Is a double capture allowed?
    no: Is a double capture possible?
    no: May a player take more than one piece per move?
    no: Can a piece keep moving after a capture?
    no: can a piece keep going after a capture
    no: can my piece keep moving after a capture
    no: can my piece keep going after a capture
    no: May a rook carry on past the piece it takes?
    no: Can I capture and stay on my own square?
    yes: does a piece have to stop after capturing
    yes: Does my piece have to stop after capturing?
    yes: Does a capture end the move?
    yes: does taking a piece end the move
  "Any piece can capture any": |
    yes: can a knight take a queen
    yes: can a knight capture a queen
    yes: Can a bishop take a queen?
    yes: Can a bishop capture a queen?
    yes: Can a rook take a queen?
    yes: Can a rook capture a queen?
    yes: can a weaker piece take a stronger one
    yes: Can a smaller piece take a stronger one?
    yes: can a queen take a pawn
    yes: can a rook take a pawn
    yes: can a bishop take a pawn
    yes: can a rook capture a knight
    yes: Can a bishop capture a knight?
    no: does piece value limit what it can capture
    no: Does piece value decide what it can capture?
    no: does a piece have to be stronger to capture
    no: Does a piece need to be stronger to capture?
  "A captured piece is out": |
    no: can a captured piece come back
    no: can a captured piece return
    no: Can captured pieces come back?
    no: can captured pieces return
    no: do captured pieces ever go back on the board
    no: Can I revive a dead piece?
    no: Can I bring back a dead piece?
    yes: Is a captured piece gone for good?
    yes: is a captured piece out for good
    yes: Are captures permanent?
    yes: do taken pieces stay off the board
    yes: Do taken pieces stay out of the game?
  "A piece is protected when": |
    yes: can i take a protected piece
    yes: Can I capture a protected piece?
    yes: can you take a protected piece
    yes: Can you capture a protected piece?
    yes: is it legal to capture a defended pawn
    yes: is it ok to capture a defended pawn
    yes: Can a guarded piece still be taken?
    no: Is a protected piece immune from capture?
    no: is a defended piece immune from capture
    no: Does protecting a piece make taking it illegal?
  "When a piece is attacked": |
    no: do i have to move an attacked piece
    no: Do I have to move a threatened piece?
    no: do you have to move an attacked piece
    no: Do you have to move a threatened piece?
    no: must i save my queen when she is attacked
    no: Must I move my queen when she is attacked?
    yes: Can I ignore an attack on a rook?
    yes: can i ignore an attack on a knight
    yes: can you ignore an attack on a rook
    yes: can you ignore an attack on a knight
    yes: Is it legal to leave a piece under attack?
    yes: Is it allowed to leave a piece under attack?
  "A capture always succeeds": |
    no: Can a capture fail?
    no: do pieces have health
    no: do pieces have hit points
    no: Does my capturing piece die too?
    no: does the capturing piece die too
    no: Can a piece fight back while being captured?
    yes: does a capture always work
    yes: Does a capture always succeed?
    yes: Does the attacker always win a capture?
    yes: does the attacking piece always win a capture
  "There is no limit on how many captures": |
    yes: Can one piece capture many times in a game?
    yes: Can one piece capture more than once in a game?
    yes: can the same piece capture many times in a game
    yes: can the same piece capture more than once in a game
    no: is there a limit on captures in a game
    no: Is there a limit on how many pieces one piece takes in a game?
  "Only the king has to keep": |
    yes: Can my queen cross an attacked square?
    yes: can my queen move to an attacked square
    yes: can a rook cross an attacked square
    yes: Can a rook move to an attacked square?
    yes: can a bishop cross an attacked square
    yes: Can a bishop move to an attacked square?
    yes: am i allowed to put a knight where it can be taken
    yes: Am I allowed to put a pawn where it can be taken?
    no: do all pieces have to avoid attacked squares
    no: do other pieces have to avoid attacked squares
    no: Is it illegal to move my queen into danger?
  "Captured pieces wait": |
    no: Can I use the pieces captured from the opponent?
    no: can i play with the pieces captured from the opponent
    no: can you use the pieces captured from the opponent
    no: can you play with the pieces captured from the opponent
    no: do captured pieces join my side
    no: Do captured pieces become mine?
    no: May I drop a captured piece on the board?
  "Every piece but the pawn can capture": |
    yes: can a rook capture backwards
    yes: can a rook take backwards
    yes: Can a bishop capture backwards?
    yes: Can a bishop take backwards?
    yes: can a knight capture backwards
    yes: can a knight take backwards
    yes: Can the queen capture backwards?
    yes: Can the queen take backwards?
    yes: do rooks attack backwards
    yes: Do bishops attack backwards?
    yes: Do knights attack backwards?
    yes: is it legal to capture backwards with a queen
    no: Can all pieces capture backwards?
    no: can every piece capture backwards
    no: do pieces only capture forwards
    no: Do pieces only take forwards?
  "Pieces can't push": |
    no: can a piece push other pieces
    no: Can pieces push other pieces?
    no: Can pawns push other pieces?
    no: is it legal to shove a piece out of the way
    no: is it possible to shove a piece out of the way
    no: Can I bump my own piece aside?
  "A capture, a check or": |
    no: Do I get another turn after capturing?
    no: Do I get an extra turn after capturing?
    no: do you get another turn after capturing
    no: Do you get an extra turn after capturing?
    no: do i move again after giving check
    no: do i move again after promoting
    no: do i go again after giving check
    no: Do I go again after promoting?
    no: does taking a piece earn a bonus move
    no: Can a player move again after a capture?
    yes: is my turn over after a capture
    yes: Is my turn over after giving check?
    yes: Is my turn over after promoting?
    yes: does the opponent move next after i capture
    no: Does a capture give me an extra turn?
    no: Does a capture give you an extra turn?
    no: does capturing give me an extra turn
    no: does capturing give you an extra turn
    no: Does check give me an extra turn?
    no: does check give you an extra turn
    no: Does promotion give me an extra turn?
    no: Does promotion give you an extra turn?
    no: am i allowed to move again after taking a piece
    no: am i allowed to move again after a check
    yes: does my turn end when a piece is taken
    yes: Does my turn end after a piece is taken?
    yes: Does your turn end when a piece is taken?
    yes: does your turn end after a piece is taken
  "Pieces of the same kind": |
    yes: Can a queen take a queen?
    yes: Can a queen capture a queen?
    yes: can a pawn take another pawn
    yes: can a pawn capture another pawn
    yes: Can knights capture each other?
    yes: can rooks capture each other
    yes: can queens capture each other
    yes: Can pawns capture each other?
    yes: may a rook take a rook
    no: Is it illegal to take a queen with a queen?
    no: is it against the rules to take a queen with a queen
  "You can't buy": |
    no: can i trade captured pieces back
    no: can i swap captured pieces back
    no: Can you trade captured pieces back?
    no: Can you swap captured pieces back?
    no: is it legal to rescue a captured piece
    no: is it possible to rescue a captured piece
    no: May I buy back my queen with prisoners?
  "There is no penalty for missing a cap": |
    no: is there a penalty for missing a capture
    no: is there a penalty for skipping a capture
    no: Do I lose my piece if I miss a capture?
    no: Do I lose my piece if I skip a capture?
    no: Is huffing allowed in chess?
    no: is huffing a rule in chess
  "A piece may capture on its own": |
    yes: can a knight capture the first time it moves
    yes: Can a bishop capture the first time it moves?
    yes: Can a piece capture the first time it moves?
    yes: can i capture on move two
    yes: Can I capture early in the game?
    yes: can you capture on move two
    yes: can you capture early in the game
    no: do i have to wait a few moves before capturing
    no: Do you have to wait a few moves before capturing?
  "King, queen, rook, bishop and knight all": |
    yes: do rooks capture the same way they move
    yes: Do bishops capture the same way they move?
    yes: do knights capture the same way they move
    yes: Do queens capture the same way they move?
    no: Do all pieces capture diagonally?
    no: Do all pieces capture the way they move?
    no: do all pieces take diagonally
    no: do all pieces take the way they move

capturing.recapture:
  "To recapture": |
    no: do i have to recapture
    no: do i have to take back after a capture
    no: Do you have to recapture?
    no: Do you have to take back after a capture?
    no: Is recapturing compulsory?
    no: is recapturing forced
    yes: is recapturing optional
    yes: is recapturing usually right
    yes: Can I recapture straight away?
    yes: Can you recapture straight away?

check:
  "Check means that": |
    yes: does check mean my king is attacked
    yes: Does check mean my king is under attack?
    yes: does check mean the king is attacked
    yes: Does check mean the king is under attack?
    yes: is it check when the king is threatened
  "There are three ways": |
    yes: Can I block a check?
    yes: can you block a check
    yes: is it legal to block instead of moving the king
    yes: Is it ok to block instead of moving the king?
    yes: Can I move another piece to stop check?
    yes: can i move another piece to get out of check
    yes: Am I allowed to put a piece in the way of check?
    yes: can a king run away from check
    yes: can a king move away from check
    no: Do I always have to move the king when in check?
    no: Do I have to move the king when in check?
    no: do you always have to move the king when in check
    no: Do you have to move the king when in check?
    no: is moving the king the only way out of check
    no: must the king move when checked
    no: Must the king move when it is in check?
    yes: Is blocking a check allowed?
    yes: Is blocking a check legal?
    yes: Is blocking check allowed?
    yes: is blocking check legal
    yes: can a check be blocked
    yes: can checks be blocked
    yes: May a player block check?
    yes: may a player shield the king from check
    yes: Can I escape check?
    yes: can i get out of check
    yes: can you escape check
    yes: Can you get out of check?
    yes: Is it possible to stop check without moving the king?
    yes: is it possible to end check without moving the king
    no: Am I forced to move my king when checked?
    no: am i required to move my king when checked
    no: is the king the only piece that can move in check
    no: does a check always force the king to move
    no: Does a check force the king to move?
  "A check must be answered": |
    no: Can I ignore a check?
    no: can i ignore check
    no: can you ignore a check
    no: can you ignore check
    no: can a player ignore a check
    no: Can a player ignore check?
    no: am i allowed to stay in check
    no: am i allowed to leave my king in check
    no: Is it legal to deal with a check later?
    no: Is it ok to deal with a check later?
    no: May the king remain in check for a turn?
    yes: Do I always have to get out of check?
    yes: do i have to get out of check
    yes: do you always have to get out of check
    yes: Do you have to get out of check?
    yes: Must I respond to check immediately?
    yes: Must a player respond to check immediately?
    yes: is it illegal to ignore check
    yes: is it against the rules to ignore check
    yes: Does a check have to be answered right away?
    no: is ignoring a check allowed
    no: Is ignoring a check legal?
    no: is skipping a check allowed
    no: is skipping a check legal
    no: Can I leave the king in check?
    no: Can you leave the king in check?
    no: can my king stay in check
    no: Can the king stay in check?
    no: may i play on and leave my king attacked
    no: may i carry on and leave my king attacked
    no: Is it possible to ignore a check?
    yes: am i forced to escape check
    yes: am i forced to answer check
    yes: Am I required to escape check?
    yes: Am I required to answer check?
    yes: Am I obliged to escape check?
    yes: am i obliged to answer check
    yes: Do I need to stop check at once?
    yes: do i need to deal with check at once
    yes: Do you need to stop check at once?
    yes: Do you need to deal with check at once?
    yes: does a player have to get out of check
    yes: Must I save the king when in check?
    yes: must you save the king when in check
  "You may never put": |
    no: Can I move into check?
    no: Can you move into check?
    no: can the king move into check
    no: can a king move into check
    no: Am I allowed to put myself in check?
    no: Am I allowed to put my own king in check?
    no: is it legal to walk into check
    no: is it ok to walk into check
    no: May the king step onto an attacked square?
    no: may the king move onto an attacked square
    no: can i move a piece that exposes my king
    no: Can I move a piece and expose my king?
    no: Is it legal to uncover a check on my own king?
    no: is it allowed to uncover a check on my own king
    no: may a player expose their own king to check
    yes: is it illegal to move into check
    yes: Is it against the rules to move into check?
    yes: does my king have to avoid attacked squares
    yes: Does the king have to avoid attacked squares?
    yes: Is moving into check forbidden?
    no: Can you put your own king in check?
    no: Can you place your own king in check?
    no: Can a player put their own king in check?
    no: is moving into check allowed
    no: Is moving into check legal?
    no: is moving into check ok
    no: Are kings allowed to move into check?
    no: are kings allowed to move into danger
    no: are kings allowed to walk into check
    no: are kings allowed to walk into danger
    no: Can I sacrifice the king?
    no: can you sacrifice the king
    no: can i check myself
    no: Can I check my own king?
    no: may i move my king where it can be taken
    no: May I move my king where it can be captured?
    yes: Must my king always move to a safe square?
    yes: must my king move to a safe square
    yes: Must the king always move to a safe square?
    yes: must the king move to a safe square
    yes: Is it illegal to expose my king?
    yes: is it illegal to put myself in check
  "You don't have to say": |
    no: Do I have to say check?
    no: do i have to announce check
    no: Do I have to call check?
    no: Do you have to announce check?
    no: do you have to call check
    no: is saying check required
    no: Is saying check mandatory?
    no: is saying check a rule
    no: must a player announce check
    no: must a player declare check
    no: Do I need to tell my opponent they are in check?
    no: do tournament players usually say check
    yes: is saying check optional
    yes: is announcing check optional
    yes: can i give check without saying it
    yes: Can you give check without saying it?
    yes: Is it ok to stay silent when giving check?
    yes: Is it ok to keep quiet when giving check?
    yes: May I say check in a friendly game?
    no: Am I required to say check?
    no: Am I supposed to say check?
    no: am i obliged to say check
    no: is it necessary to say check
    no: Is it necessary to call check?
    no: Is it compulsory to say check?
    no: Is it compulsory to call check?
    no: does check have to be announced
    no: does a check have to be announced
    no: Does my opponent have to say check?
    no: does my opponent have to call check
    no: must i say check out loud
    no: Must you say check out loud?
    no: do you always need to say check
    yes: am i allowed to check silently
    yes: Am I allowed to give check without a word?
    yes: is saying check just a courtesy
    yes: Is saying check only a courtesy?
  "Only a king can be": |
    no: can the queen be in check
    no: can a queen be in check
    no: Can a rook be in check?
    no: can a pawn be in check
    no: Does check apply to the queen?
    no: Does check apply to other pieces?
    no: Is attacking the queen check?
    no: is attacking the queen called check
    yes: Is check only for the king?
    yes: Is check just for the king?
    yes: is the king the only piece that can be checked
    yes: is the king the only piece that can be in check
  "Every piece but the king can give": |
    yes: can a pawn check the king
    yes: Can pawns give check?
    yes: Can pawns check the king?
    yes: can a knight give check
    yes: Can a knight check the king?
    yes: can a bishop give check
    yes: can a bishop check the king
    yes: can a rook give check
    yes: can a rook check the king
    yes: am i allowed to check with a pawn
    yes: Is it legal for a pawn to put the king in check?
    yes: Is it possible for a pawn to put the king in check?
    no: Is the queen the only piece that gives check?
    no: Is the queen the only piece that can give check?
    no: can every piece give check
    no: can all the pieces give check
    no: Is it illegal to check with a pawn?
    yes: Are pawns allowed to give check?
    yes: Are pawns allowed to attack the king?
    yes: Can knights put the king in check?
    yes: can bishops put the king in check
    yes: can rooks put the king in check
    yes: may a pawn check a king
    yes: may a pawn threaten a king
    yes: Do pawns ever give check?
    yes: do pawns give check
  "A check from a knight or": |
    no: Can I block a knight check?
    no: can i block a pawn check
    no: Can you block a pawn check?
    no: is it possible to block check from a knight
    no: is it possible to block check from a horse
    no: Can a knight's check be blocked?
    yes: do i have to move or capture after a knight check
    yes: Do I have to move or capture against a knight check?
    yes: Is a knight check unblockable?
    yes: is a pawn check unblockable
  "A check by itself": |
    no: Does check win the game?
    no: Does check end the game?
    no: Does a check win the game?
    no: Does a check end the game?
    no: Do I lose when there is a check?
    no: do i win when there is a check
    no: Do you lose when there is a check?
    no: do you win when there is a check
    no: do you get points for check
    no: do you get points for giving check
    no: is there a limit on checks
    no: is there a limit on how many checks you give
    yes: does the game continue after check
    yes: Does the game go on after check?
    yes: can i give check again and again
    yes: can i give check several times in a row
    yes: can you give check again and again
    yes: Can you give check several times in a row?
    yes: Am I allowed to keep checking?
    no: is the game over after a check
    no: Is the game over when I'm in check?
    no: does check mean i lose
    no: Does check mean I lost?
    no: does check mean i win
    no: Have I lost if I'm in check?
    no: Does a player win by giving check?
    yes: Can I still win after being checked?
    yes: can i keep playing after being checked
    yes: is it legal to check many times
    yes: Is it ok to check many times?
  "Give check when": |
    no: Should I always give check?
    no: Should you always give check?
    no: is check always a good move
    no: is giving check always a good move
    no: Do I have to give check when possible?
    no: do you have to give check when possible
    yes: can a check be a bad move
    yes: can a check be a mistake
    yes: Can a check be pointless?
  "You may answer a check with": |
    yes: Can I block a check and give check at once?
    yes: can you block a check and give check at once
    yes: is it legal to escape check with a check
    yes: Is it possible to escape check with a check?
    yes: is a cross-check legal
    yes: Is a cross-check allowed?
  "A queen, rook or bishop checks": |
    yes: can a queen give check from far away
    yes: can a queen check from far away
    yes: Can a rook give check from far away?
    yes: can a rook check from far away
    yes: Can a bishop give check from far away?
    yes: can a bishop check from far away
    yes: is it still check from across the board
    yes: Is it check from across the board?
    yes: Can a rook check from behind?
    no: does a piece have to be next to the king to check
    no: Does a piece need to be next to the king to check?
    no: Is there a distance limit on check?
    no: is there a range limit on check
  "A check can't pass": |
    no: Can a queen check through another piece?
    no: Can a queen check through a pawn?
    no: can a rook check through another piece
    no: can a rook check through a pawn
    no: Can a bishop check through another piece?
    no: can a bishop check through a pawn
    no: Does check go through pieces?
    no: does check pass through pieces
    no: is my king in check from a blocked rook
    yes: Can a knight give check over other pieces?
    yes: Can a knight check over other pieces?
    yes: Can knights give check over other pieces?
    yes: can knights check over other pieces
    yes: does a piece in between stop a rook's check
  "One move can capture": |
    yes: can i capture and give check at the same time
    yes: can i take and give check at the same time
    yes: Can you capture and give check at the same time?
    yes: Can you take and give check at the same time?
    yes: is it legal to capture with check
    yes: Is it possible to capture with check?
    yes: can a capture also be checkmate
    yes: Can a capture be checkmate?
  "It is check whenever": |
    yes: is it still check if i can take the attacker
    yes: is it check if i can take the attacker
    yes: Does a check count if the piece can be captured?
    yes: Does a check count if the piece is unprotected?
    no: Does a piece have to be protected to give check?
    no: does a piece need to be protected to give check
  "Both kings can never": |
    no: Can both kings be in check at once?
    no: can both kings be in check at the same time
    no: Can both players be in check at once?
    no: can both players be in check at the same time
    no: is it legal for both kings to be in check
    no: Is it possible for both kings to be in check?
    no: are both sides ever in check together
  "Any piece but the king can block": |
    yes: Can a pawn block a check?
    yes: can a pawn block check
    yes: Can a knight block a check?
    yes: Can a knight block check?
    yes: can the queen block a check
    yes: can the queen block check
    yes: can a rook block a check
    yes: Can a rook block check?
    yes: Can a bishop block a check?
    yes: can a bishop block check
    yes: am i allowed to block check with a pawn
    yes: Am I allowed to block check with an unprotected piece?
    no: Does the blocking piece have to be protected?
    no: does the blocking piece need to be protected
    no: is it illegal to block check with a pawn
  "A pawn gives check just": |
    yes: Do pawns give check diagonally?
    yes: Do pawns check diagonally?
    yes: can my king stand directly in front of an enemy pawn
    yes: can the king stand directly in front of an enemy pawn
    no: Does a pawn give check straight ahead?
    no: Does a pawn check straight ahead?
    no: is my king in check directly in front of a pawn
    no: is my king in check beside a pawn
    no: is my king in check behind a pawn
    no: Can pawns check backwards?
  "Any of your pieces may": |
    yes: Can I take the piece giving check?
    yes: can i capture the piece giving check
    yes: Can you take the piece giving check?
    yes: Can you capture the piece giving check?
    yes: am i allowed to capture the checking piece
    yes: Am I allowed to capture to get out of check?
    yes: can a pawn take the checking piece
    yes: can my queen take the checking piece
    yes: Can another piece take the checking piece?
    yes: does capturing the attacker end the check
    no: does the king have to be the one to take the checker
    no: does the king have to be the one to capture the checker
    no: Is it illegal to capture the checking piece?
    yes: is it legal to take the piece that is checking me
    yes: Is it ok to take the piece that is checking me?
    yes: is it possible to take the piece that is checking me
    yes: can a player answer check by capturing
    yes: Can a player escape check by capturing?
    yes: May I kill the queen that checks my king?
    yes: May I kill the knight that checks my king?
    yes: May I take the queen that checks my king?
    yes: may i take the knight that checks my king
  "A check counts whether": |
    yes: does a check count if nobody says it
    yes: does a check count if nobody announces it
    yes: Does check count if nobody says it?
    yes: Does check count if nobody announces it?
    yes: Is a silent check valid?
    yes: is an unannounced check valid
    no: is there a penalty for forgetting to say check
    no: Is there a penalty for a silent check?
    no: Do I lose for forgetting to say check?
    no: do you lose for forgetting to say check
  "Three checks": |
    no: do three checks in a row win the game
    no: do three checks in a row draw the game
    no: Do five checks in a row win the game?
    no: Do five checks in a row draw the game?
    no: do i lose after being checked three times
    no: Do you lose after being checked three times?
    no: is there a three check rule in normal chess
  "You can't answer a check just": |
    no: can i ignore check to give checkmate
    no: Can I ignore check by giving checkmate?
    no: can you ignore check to give checkmate
    no: Can you ignore check by giving checkmate?
    no: May I stay in check and check them back?
    no: may i remain in check and check them back
    no: is it legal to mate while my king stays in check
  "While in check you may": |
    no: Can I take a free queen and stay in check?
    no: can i take another piece and stay in check
    no: am i allowed to grab a piece before answering check
    no: Am I allowed to grab a piece before dealing with check?
    yes: can i capture another piece if that ends the check
    yes: Can you capture another piece if that ends the check?
    yes: Can my king escape check by taking a different piece?
    yes: can my king escape check by capturing a different piece
  "If there is just one way": |
    yes: do i have to give up the queen if only that stops check
    yes: do i have to sacrifice the queen if only that stops check
    yes: Do you have to give up the queen if only that stops check?
    yes: Do you have to sacrifice the queen if only that stops check?
    yes: Must I play the only move that stops check?
    yes: must i play the only move that escapes check
  "Escaping one check": |
    no: Can I move from one check into another?
    no: can you move from one check into another
    no: can the king move from one check into another
    no: Is it legal to escape check into another check?
    no: is it ok to escape check into another check
  "A check from the next square": |
    no: can i block a check from the next square
    no: can i block a check from an adjacent square
    no: can you block a check from the next square
    no: Can you block a check from an adjacent square?
    no: Can I block a queen right next to my king?
  "Stepping back along": |
    no: Can my king step back along the line of check?
    no: can my king move back along the line of check
    no: Can the king step back along the line of check?
    no: can the king move back along the line of check
    no: does backing straight away from a rook escape its check
  "A piece pinned to your king": |
    no: can a pinned piece block a check from another piece
    no: Can a pinned piece stop a check from another piece?
    no: may a pinned piece take another piece giving check
    no: May a pinned piece capture another piece giving check?

checkmate:
  "Checkmate is a check with": |
    yes: does checkmate mean the king has no way out
    yes: does checkmate mean the king has no escape
    yes: Is it checkmate if there's no way out of check?
    yes: Is it mate if there's no way out of check?
    no: Can I escape checkmate?
    no: can i get out of checkmate
    no: can you escape checkmate
    no: Can you get out of checkmate?
    no: can a king escape checkmate
    no: Can a king get out of checkmate?
    no: is there a way out of checkmate
    no: Is there any way out of checkmate?
    no: can checkmate be blocked
  "In check the king is attacked": |
    no: Is check the same as checkmate?
    no: is a check the same as checkmate
    no: do check and checkmate mean the same thing
    no: is every check a checkmate
    no: Is every check mate?
    no: Are check and mate the same?
    yes: is there a difference between check and checkmate
    yes: is there a difference between check and mate
    yes: is checkmate different from check
    yes: Is checkmate worse than check?
    yes: Are check and checkmate different?
  "Checkmate ends the game": |
    yes: Does checkmate win the game?
    yes: does mate end the game
    yes: does mate win the game
    yes: Is the game over after checkmate?
    yes: is the game over at checkmate
    yes: do i lose when checkmated
    yes: Do you lose when checkmated?
    yes: Do I win if I checkmate my opponent?
    yes: does checkmate always win
    no: Can I keep playing after checkmate?
    no: Can you keep playing after checkmate?
    no: does the game continue after mate
    no: does the game go on after mate
    no: Is checkmate ever a draw?
    no: is checkmate a draw
    yes: Is checkmate a win?
    yes: is checkmate the end of the game
    yes: is mate a win
    yes: Is mate the end of the game?
    yes: Does checkmate mean game over?
    yes: does checkmate mean the game is finished
    yes: have i lost if i get checkmated
    yes: Have I lost the game if I get checkmated?
    yes: Does the game stop right away at checkmate?
    yes: does the game end right away at checkmate
    no: Can I move after being checkmated?
    no: can i make a move after being checkmated
    no: Can you move after being checkmated?
    no: can you make a move after being checkmated
    no: Can a player move after being checkmated?
    no: Can a player make a move after being checkmated?
    no: is it possible to play on after mate
    no: is it legal to play on after mate
  "It isn't mate while": |
    no: is it checkmate if i can still block
    no: is it checkmate if i can block
    no: is it mate if i can still block
    no: Is it mate if I can block?
    no: Is it always checkmate when a checked king is stuck?
    yes: Can another piece save a checked king that is stuck?
    yes: Can a block save a checked king that is stuck?
    yes: do i play on if i can block the check
  "Mate can come at any": |
    yes: can i checkmate without an earlier check
    yes: Can I checkmate without checking first?
    yes: can i checkmate without warning
    yes: Can you checkmate without an earlier check?
    yes: Can you checkmate without checking first?
    yes: can you checkmate without warning
    yes: can the first check of the game be mate
    no: do i have to give check before checkmate
    no: do i have to warn the opponent before checkmate
    no: Do you have to give check before checkmate?
    no: Do you have to warn the opponent before checkmate?
    no: Does checkmate need an earlier check?
  "Any piece but the king can be": |
    yes: Can a pawn give checkmate?
    yes: can a pawn checkmate the king
    yes: can pawns give checkmate
    yes: Can pawns checkmate the king?
    yes: Can a knight give checkmate?
    yes: Can a knight checkmate the king?
    yes: Can a bishop give checkmate?
    yes: Can a bishop checkmate the king?
    yes: can a rook give checkmate
    yes: can a rook checkmate the king
    yes: is it legal to mate with a pawn
    yes: is it possible to mate with a pawn
    yes: Can I checkmate without a queen?
    yes: can you checkmate without a queen
    no: Do I need a queen to checkmate?
    no: do you need a queen to checkmate
    no: does checkmate have to be given by the queen
    no: Does mate have to be given by the queen?
    yes: can i checkmate with a pawn
    yes: Can I checkmate with a knight?
    yes: Can I checkmate with a bishop?
    yes: can i checkmate with a rook
    yes: can i mate with a pawn
    yes: Can I mate with a knight?
    yes: can i mate with a bishop
    yes: Can I mate with a rook?
    yes: Can you checkmate with a pawn?
    yes: can you checkmate with a knight
    yes: Can you checkmate with a bishop?
    yes: Can you checkmate with a rook?
    yes: can you mate with a pawn
    yes: Can you mate with a knight?
    yes: Can you mate with a bishop?
    yes: can you mate with a rook
    yes: are pawns allowed to checkmate
    yes: are pawns allowed to deliver mate
    yes: does checkmate with a pawn count
    no: is it illegal to checkmate with a pawn
    no: Is it against the rules to checkmate with a pawn?
    no: can only the queen checkmate
    no: Can only the queen give mate?
  "\"Mate\" is just": |
    yes: Is mate the same as checkmate?
    yes: is mate short for checkmate
    yes: do mate and checkmate mean the same
    yes: Does mate mean checkmate?
    no: Is mate different from checkmate?
    no: is there a difference between mate and checkmate
  "Mate can happen on any": |
    yes: can checkmate happen in the middle of the board
    yes: Can checkmate happen in the centre of the board?
    yes: Can mate happen in the middle of the board?
    yes: can mate happen in the centre of the board
    yes: can a king be mated on any square
    no: Does the king have to be in a corner for checkmate?
    no: does the king have to be on the edge for checkmate
    no: Does mate only happen on the back rank?
  "Checkmate stands whether": |
    no: do i have to say checkmate
    no: Do I have to announce checkmate?
    no: Do you have to say checkmate?
    no: do you have to announce checkmate
    no: is saying checkmate required
    no: is saying checkmate mandatory
    no: Must a player call mate to win?
    yes: does checkmate count if nobody notices
    yes: Does checkmate count if nobody says it?
    yes: Does mate count if nobody notices?
    yes: does mate count if nobody says it
    yes: Can I win without saying checkmate?
    no: am i required to say checkmate
    no: Am I required to call checkmate?
    no: Am I obliged to say checkmate?
    no: Am I obliged to call checkmate?
    no: does checkmate have to be announced
    no: does mate have to be announced
    yes: Is it still checkmate if I stay silent?
    yes: is it checkmate if i stay silent
  "The first checkmate wins": |
    no: does the loser get one last move after checkmate
    no: Does the loser get a final move after checkmate?
    no: does black get one last move after checkmate
    no: does black get a final move after checkmate
    no: Can I checkmate back after being mated?
    yes: does the first checkmate always win
    yes: Does the first checkmate win?
    yes: does the first player to mate always win
    yes: Does the first player to mate win?
  "Calling checkmate wrongly": |
    no: Do I lose for calling checkmate wrongly?
    no: Do I lose for calling checkmate by mistake?
    no: do you lose for calling checkmate wrongly
    no: Do you lose for calling checkmate by mistake?
    no: is there a penalty for a false checkmate call
    no: is there a penalty for a wrong checkmate call
  "There is no checkmate without": |
    no: Can there be checkmate without check?
    no: can you have checkmate without check
    no: Is a trapped king always checkmated?
    no: is a stuck king always checkmated
    yes: does the king have to be in check for checkmate
    yes: Does the king have to be in check for mate?
    yes: Does the king need to be in check for checkmate?
    yes: does the king need to be in check for mate
    yes: does checkmate require a check
  "You don't have to play a checkmate": |
    no: Do I have to play checkmate when it's available?
    no: do i have to give checkmate when it's available
    no: do you have to play checkmate when it's available
    no: Do you have to give checkmate when it's available?
    no: is there a penalty for missing a checkmate
    no: Is there a penalty for missing mate in one?
    yes: Am I allowed to delay a checkmate?
    yes: am i allowed to skip a checkmate
  "Both players can't": |
    no: Can both players be checkmated?
    no: can both kings be checkmated
    no: can both sides be checkmated
    no: Is a double checkmate possible?
    no: is mutual checkmate possible
  "It isn't checkmate if the checking": |
    no: is it checkmate if i can legally take the checking piece
    no: is it checkmate if i can legally capture the checking piece
    no: Is it mate if I can legally take the checking piece?
    no: Is it mate if I can legally capture the checking piece?
    yes: can a legal capture mean it's only check
    yes: Can taking the attacker mean it's only check?
  "Saying \"checkmate\" doesn't": |
    no: Does saying checkmate end the game by itself?
    no: does saying checkmate win the game by itself
    no: does calling checkmate end the game by itself
    no: does calling checkmate win the game by itself
    no: Is it checkmate just because my opponent says so?

checkmate.fools_mate:
  "Fool's mate is": |
    yes: can i be checkmated in two moves
    yes: Can I lose by mate in two moves?
    yes: can you be checkmated in two moves
    yes: can you lose by mate in two moves
    yes: Is checkmate in two moves from the start possible?
    yes: Is mate in two moves from the start possible?
    yes: is fool's mate the fastest checkmate
    yes: Is fool's mate the quickest checkmate?
  "White needs at least": |
    no: can i checkmate on the first move
    no: Can I give mate on the first move?
    no: can you checkmate on the first move
    no: can you give mate on the first move
    no: Can white win by mate on move two?
    no: Can white checkmate on move two?
    yes: Can white checkmate on move three?
    yes: can white give mate on move three

turns:
  "White always makes": |
    yes: does white always move first
    yes: does white go first
    yes: does white move first
    yes: Does white always start the game?
    yes: Does white start the game?
    yes: Do the white pieces start?
    yes: do the white pieces begin
    yes: Do I move first if I'm white?
    yes: does black always move second
    yes: does black move second
    no: can black go first
    no: Can black move first?
    no: Does black ever start?
    no: Does black start?
    no: is it legal for black to make the first move
    no: is it ok for black to make the first move
    no: Do I go first as black?
    no: may black begin the game
    yes: Is white always first to move?
    yes: is white always the first player
    yes: is white first to move
    yes: is white the first player
    yes: does white have to start
    yes: Does white have to go first?
    yes: does white get to start
    yes: does white get to go first
    yes: Must white begin?
    yes: Must white make the first move?
    yes: Does the white player begin?
    yes: Does the white player move first?
    no: does black go first
    no: Does black move first?
    no: Does black play first?
    no: Is black ever allowed to start?
    no: Is black ever allowed to go first?
    no: Is black allowed to start?
    no: Is black allowed to go first?
    no: do the black pieces start
    no: do the black pieces move first
    no: can i start the game as black
    no: can you start the game as black
  "You must move when": |
    no: can i pass a turn
    no: Can I skip a turn?
    no: can you pass a turn
    no: can you skip a turn
    no: can a player pass a turn
    no: Can a player skip a turn?
    no: Am I allowed to pass?
    no: am i allowed to skip my move
    no: is it legal to pass in chess
    no: Is it ok to pass in chess?
    no: is it possible to pass in chess
    no: Is passing allowed?
    no: Can I pass if all my moves are bad?
    yes: Do I always have to move?
    yes: do i have to move
    yes: Do you always have to move?
    yes: Do you have to move?
    yes: must i move every turn
    yes: must a player move every turn
    yes: Is moving compulsory?
    yes: Is making a move compulsory?
    yes: Do I have to move even if it hurts me?
    yes: do i have to move even if it loses
    yes: is it illegal to skip a turn
    no: Can I skip my go?
    no: Can I skip a move?
    no: can i pass my go
    no: Can I pass a move?
    no: can you skip my go
    no: Can you skip a move?
    no: Can you pass my go?
    no: can you pass a move
    no: May I pass?
    no: may i miss a turn on purpose
    no: May a player pass?
    no: may a player miss a turn on purpose
    no: Is skipping a turn allowed?
    no: is skipping a turn legal
    no: is skipping a turn ok
    no: can i just do nothing on my turn
    no: can i do nothing on my turn
    no: is there a pass move in chess
    no: Do the rules let you pass?
    yes: Am I forced to move on my turn?
    yes: Am I required to move on my turn?
    yes: Am I obliged to move on my turn?
    yes: does a player have to move each turn
    yes: does a player have to move every turn
    yes: does a player need to move each turn
    yes: does a player need to move every turn
    yes: Is passing illegal?
    yes: Is passing against the rules?
  "White moves first, and then": |
    no: can i move twice in a row
    no: Can you move twice in a row?
    no: Can a player move twice in a row?
    no: am i allowed to make two moves in one turn
    no: am i allowed to play two moves in one turn
    no: Do you ever get two turns in a row?
    yes: do players take turns
    yes: Do players alternate moves?
    yes: Do we take turns?
    yes: do we alternate moves
    yes: is it one move each
    yes: is it one move per turn
    yes: Do you only get one move at a time?
    no: Is it legal to move twice in one turn?
    no: Is it ok to move twice in one turn?
    no: is it possible to move twice in one turn
    no: May a player make two moves at once?
    no: may a player take two moves at once
    no: can white go twice
    no: Can black go twice?
    yes: do white and black alternate
    yes: do white and black take turns
    yes: Does each player get one move per turn?
    yes: Does each player make one move per turn?
  "A turn is one move": |
    no: can i normally move two pieces in one turn
    no: can i usually move two pieces in one turn
    no: can you normally move two pieces in one turn
    no: Can you usually move two pieces in one turn?
    no: am i allowed to move several pieces at once
    no: Am I allowed to move three pieces at once?
    no: May I move a knight and a bishop together?
    yes: Do I normally move only one piece per turn?
    yes: do i usually move only one piece per turn
    yes: Do you normally move only one piece per turn?
    yes: do you usually move only one piece per turn
    yes: Is castling the only move with two pieces?
    yes: do two pieces ever move in one turn
  "Moving first gives": |
    yes: does white have an advantage
    yes: Does white have an edge?
    yes: Is going first an advantage?
    yes: is moving first an advantage
    yes: is white slightly better at the start
    no: is moving first a huge advantage
    no: Is playing white a huge advantage?
    no: Does black have the advantage at the start?
    no: does going first matter much for beginners
  "The rules let you move the same": |
    yes: Can I move the same piece twice in a row?
    yes: can i move the same piece again next turn
    yes: Can I move the same piece every turn?
    yes: can you move the same piece twice in a row
    yes: can you move the same piece again next turn
    yes: Can you move the same piece every turn?
    yes: Is it legal to keep moving one piece?
    yes: is it allowed to keep moving one piece
    yes: am i allowed to move the same pawn on consecutive turns
    no: Do I have to move a different piece each turn?
    no: Do you have to move a different piece each turn?
    no: is there a limit on moving the same piece
    no: is there a rule against moving the same piece
    yes: May a player move one piece two turns running?
    yes: may a player move one piece three turns running
    yes: may a player move the same piece two turns running
    yes: May a player move the same piece three turns running?
    yes: Is it ok to use the same piece again next move?
    yes: is it possible to use the same piece again next move
    yes: Can I move my queen two turns in a row?
    yes: can i move my knight two turns in a row
  "Only a pawn or a knight": |
    yes: Can I start with a knight?
    yes: can i open with a knight
    yes: can you start with a knight
    yes: can you open with a knight
    yes: Can a knight move first?
    yes: Can the horse move first?
    yes: am i allowed to move a knight before any pawn
    yes: Can I start with any pawn?
    no: do i have to start with a pawn
    no: do i have to move a pawn first
    no: Do you have to start with a pawn?
    no: do you have to move a pawn first
    no: Must the first move be a pawn move?
    no: can i move the queen on the first move
    no: Can I move the bishop on the first move?
    no: Can I move the rook on the first move?
    no: Can you move the queen on the first move?
    no: Can you move the bishop on the first move?
    no: can you move the rook on the first move
    no: can any piece make the first move
    yes: Is it legal to open with a knight move?
    yes: is it legal to begin with a knight move
    yes: Is it ok to open with a knight move?
    yes: Is it ok to begin with a knight move?
    yes: is it possible to open with a knight move
    yes: is it possible to begin with a knight move
    yes: Can knights go on the first turn?
    yes: can knights move on the first turn
    yes: May a player start with a knight?
    yes: may a player start with a pawn
    no: Does the first move have to be a pawn?
    no: Does the first move need to be a pawn?
    no: do games always start with a pawn move
    no: do players always start with a pawn move
  "You move only the pieces": |
    no: can i move my opponent's pieces
    no: can i move the other player's pieces
    no: Can I move enemy pieces?
    no: Is it legal to move an opponent's pawn?
    no: Is it ok to move an opponent's pawn?
    no: may white move a black piece
    yes: do i only move pieces of one colour
    yes: Do I only move pieces of one color?
    yes: do you only move pieces of one colour
    yes: do you only move pieces of one color
    yes: Do players only move their own pieces?
  "There is no rule about which": |
    no: Do I have to move every piece during a game?
    no: Do I have to move all the pawns during a game?
    no: do you have to move every piece during a game
    no: Do you have to move all the pawns during a game?
    no: do pieces have to be moved in a set order
    no: do pieces have to be moved in a certain order
    yes: can i choose which piece to move
    yes: Can I choose any piece to move?
    yes: Can you choose which piece to move?
    yes: can you choose any piece to move
    yes: can a piece stay unmoved all game
    yes: Can a piece stay at home all game?
  "You may move only on your own": |
    no: can i move out of turn
    no: Can I move on the opponent's turn?
    no: can you move out of turn
    no: Can you move on the opponent's turn?
    no: am i allowed to move before my opponent has moved
    no: Am I allowed to move before my opponent replies?
    yes: do i have to wait for the opponent to move
    yes: do you have to wait for the opponent to move
    yes: Must a player wait their turn?
  "White and Black follow": |
    yes: Do white and black have the same rules?
    yes: Do white and black follow the same rules?
    yes: do both sides have the same rules
    yes: do both sides follow the same rules
    yes: Do black pieces move like white ones?
    yes: do black pieces move the same as white ones
    no: Does black have different rules?
    no: does black have special rules
    no: Do players swap colours during a game?
    no: do players swap sides during a game
    no: Do we swap colours during a game?
    no: do we swap sides during a game
  "Moving two pawns on the first": |
    no: can i move two pawns on the first turn
    no: can i move two pawns at the start
    no: Can I move two pawns to open?
    no: Can you move two pawns on the first turn?
    no: can you move two pawns at the start
    no: Can you move two pawns to open?
    no: is it legal to start with two pawn moves at once
    no: is it ok to start with two pawn moves at once
    no: Is the two pawn start a real rule?
    no: Is the two pawn start an official rule?
    yes: Is moving two pawns at the start just a house rule?
    yes: is moving two pawns at the start illegal
  "A piece may go straight back": |
    yes: Can I move a knight back to where it was?
    yes: can i move a bishop back to where it was
    yes: Can I move a rook back to where it was?
    yes: Can you move a knight back to where it was?
    yes: can you move a bishop back to where it was
    yes: Can you move a rook back to where it was?
    yes: may a piece return to its starting square
    yes: is it legal to move back and forth
    yes: is it allowed to move back and forth
    no: is it illegal to return a piece to its previous square
    no: Is it against the rules to return a piece to its previous square?
  "There is no rule that the winner": |
    no: does the winner have to play white next game
    no: Does the winner have to go first next game?
    no: Does the loser have to play white next game?
    no: does the loser have to go first next game
    no: Does the younger player have to play white next game?
    no: does the younger player have to go first next game
    no: is there a rule that the loser starts
  "You can't split": |
    no: Can I move two pawns one square each?
    no: can you move two pawns one square each
    no: Can I split a move between two pieces?
    no: can i save up a move for later
  "A move has to take": |
    no: Does lifting a piece and putting it back count as a move?
    no: does picking up a piece and putting it back count as a move
    no: Can I move a piece to the square it's already on?
    no: can you move a piece to the square it's already on
    yes: does a piece have to change squares to make a move
    yes: Does a piece have to go somewhere to make a move?
  "Colours are usually": |
    yes: Are colours usually chosen at random?
    yes: are colours normally chosen at random
    yes: Are colors usually chosen at random?
    yes: are colors normally chosen at random
    yes: can we toss a coin for white
    yes: Can we draw lots for white?

turns.illegal_move:
  "One illegal move doesn't": |
    no: do i lose for one illegal move
    no: Do I lose after one illegal move?
    no: do you lose for one illegal move
    no: Do you lose after one illegal move?
    no: Does an illegal move lose the game?
    no: does a single illegal move lose the game
    no: is an illegal move an automatic loss
    no: Is an illegal move an instant loss?
    yes: Can I keep playing after an illegal move?
    yes: can you keep playing after an illegal move
    yes: Do two illegal moves lose a tournament game?
    yes: do two illegal moves lose in a tournament
  "An illegal move is taken back": |
    yes: Do I have to take back an illegal move?
    yes: do i have to undo an illegal move
    yes: do you have to take back an illegal move
    yes: do you have to undo an illegal move
    yes: Is there a penalty for illegal moves in tournaments?
    yes: is there a time penalty for illegal moves in tournaments
    yes: Does an illegal move get corrected?
    no: does an illegal move normally count
    no: Does an illegal move count?
    no: can i just leave an illegal move on the board
    no: Can you just leave an illegal move on the board?
  "A move is illegal if": |
    no: is a bad move illegal
    no: is a blunder illegal
    no: Is a silly move illegal?
    no: Is it against the rules to play a bad move?
    yes: is a bad move still legal
    yes: Is a terrible move still legal?
  "A checkmate given by": |
    no: Does checkmate count if the move was illegal?
    no: Does mate count if the move was illegal?
    no: can i checkmate with an illegal move
    no: can you checkmate with an illegal move
  "If a check went unnoticed": |
    yes: do we go back if nobody noticed a check
    yes: Do we rewind if nobody noticed a check?
    yes: Should we undo the moves after a missed check?
    yes: should we take back the moves after a missed check
    no: can we just carry on with a king left in check
    no: Can we carry on with a king left in check?
  "An illegal move found after": |
    no: Does an illegal move found after the game change the result?
    no: Does a rule slip found after the game change the result?
    no: can i claim an illegal move after the game ends
    no: can i claim an illegal move after the game is over
  "Making an illegal move on purpose": |
    yes: Is a deliberate illegal move cheating?
    yes: is an intentional illegal move cheating
    no: is it ok to make an illegal move on purpose
    no: Is it allowed to make an illegal move on purpose?

turns.takeback:
  "Under the rules a move is final": |
    yes: Is a move final once I let go?
    yes: is a move final once you let go
    yes: is a move final when i let go
    yes: Is a move final when you let go?
    yes: Are takebacks ok in friendly games?
    yes: are takebacks common in friendly games
    yes: do you allow takebacks
    yes: Do you permit takebacks?
    no: Can I take back a move in a tournament?
    no: can i undo a move in a tournament
    no: can you take back a move in a tournament
    no: can you undo a move in a tournament
    no: Do the official rules allow takebacks?
    no: Do the fide rules allow takebacks?
    no: can i change my move after letting go in a tournament
  "Your opponent is never": |
    no: do i have to allow a takeback
    no: do i have to accept a takeback
    no: Do I have to give a takeback?
    no: does my opponent have to let me undo a move
    no: Does my opponent have to let me take back a move?
    yes: Can I refuse a takeback?
    yes: can you refuse a takeback
    yes: Can my opponent refuse a takeback?
    yes: Is it ok to decline a takeback?
    yes: is it ok to say no to a takeback

objective:
  "The aim is to": |
    yes: Is checkmate the goal of chess?
    yes: Is checkmate the aim of chess?
    yes: is checkmating the king the goal of chess
    yes: is checkmating the king the aim of chess
    yes: Do I win by checkmate?
    yes: Do you win by checkmate?
    yes: can i win without checkmate
    yes: can you win without checkmate
    yes: do i win if my opponent resigns
    yes: Do I win if my opponent gives up?
    no: Is checkmate the only way to win?
    no: do i always need checkmate to win
    no: Do I always have to give checkmate to win?
    no: do you always need checkmate to win
    no: do you always have to give checkmate to win
  "You win by checkmate, however": |
    no: do i have to take all the pieces to win
    no: Do I have to capture all the pieces to win?
    no: Do you have to take all the pieces to win?
    no: do you have to capture all the pieces to win
    no: Is the goal to capture everything?
    no: is the aim to capture everything
    no: Does the player with more pieces automatically win?
    no: does the player with more pieces always win
    yes: Can I win with fewer pieces?
    yes: can i win with less pieces
    yes: can you win with fewer pieces
    yes: can you win with less pieces
    yes: Is it possible to win while behind in material?
    yes: Is it possible to lose while ahead in material?
    no: do i need to take every piece to win
    no: do i need to kill every piece to win
    no: do you need to take every piece to win
    no: Do you need to kill every piece to win?
    no: Must a player capture all the pawns to win?
    no: Must a player capture all the enemy pieces to win?
    no: Do I win by capturing the most pieces?
    no: do you win by capturing the most pieces
    yes: can i win without taking all the pieces
    yes: Can I win without capturing all the pieces?
    yes: Can you win without taking all the pieces?
    yes: can you win without capturing all the pieces
    yes: Can a player with fewer material still win?
    yes: can a player with less material still win
  "Points are only": |
    no: do points decide the winner
    no: Do points determine the winner?
    no: can i win on points
    no: can you win on points
    no: Does the player with more points automatically win?
    no: does the player with the most points automatically win
    no: Do you have to keep score of points?
    yes: are points just a guide
    yes: are points only a guide
    yes: Are piece values just a guide?
    yes: Are piece values only a guide?
    yes: Can I win with fewer points?
    no: Is chess won on points?
    no: is chess decided on points
    no: do captured pieces count towards the result
    no: do points count towards the result
    no: Do I win if I have more points?
  "Losing every other piece": |
    no: Do I lose when only the king is left?
    no: do you lose when only the king is left
    no: is the game always over with a lone king
    no: Is the game automatically over with a lone king?
    no: can a lone king win
    no: can a king alone win
    no: Can just a king win?
    no: Can I win with only my king?
    yes: Can I keep playing with just a king?
    yes: can i play on with just a king
    yes: can you keep playing with just a king
    yes: Can you play on with just a king?
    yes: can a lone king still draw
    yes: can a lone king draw
    yes: Can a bare king still draw?
    yes: Can a bare king draw?
    no: have i lost if i only have my king
    no: have i automatically lost if i only have my king
    no: Can I win with a lone king?
    no: Can I checkmate with a lone king?
    no: can you win with a lone king
    no: Can you checkmate with a lone king?
    no: Do I have to resign with only a king?
    no: do i have to give up with only a king
    yes: is a draw still possible with only a king
    yes: Is a draw possible with only a king?
    yes: Am I allowed to continue with only my king?
    yes: am i allowed to play on with only my king
  "The king is the one piece": |
    yes: is the king the most important piece
    yes: does the game go on after i lose my queen
    yes: Does the game continue after I lose my queen?
    no: is the queen more important than the king
    no: Do I lose the game by losing the queen?
    no: Do you lose the game by losing the queen?
    yes: can i keep playing without a queen
    yes: Can I still win without a queen?
    yes: Can I play on without a queen?
    yes: can you keep playing without a queen
    yes: can you still win without a queen
    yes: Can you play on without a queen?
    yes: Does play continue after the queen is captured?
    yes: does play continue once the queen is captured
    no: Is the game over when my queen is taken?
    no: Is the game over when my queen dies?
    no: is the game lost when my queen is taken
    no: is the game lost when my queen dies
  "Pawns alone can": |
    yes: Can I win with only pawns?
    yes: can i win with just pawns
    yes: Can you win with only pawns?
    yes: Can you win with just pawns?
    yes: are a king and pawns enough to win
    yes: are pawns alone enough to win
  "Either colour can": |
    yes: can black win
    yes: Can black beat white?
    yes: is it possible to win as black
    yes: is it possible to win going second
    yes: Can either side win?
    yes: Can either colour win?
    no: does white always win
    no: Does black always lose?
    no: does the second player always lose
  "A game has one winner": |
    yes: can a game end in a draw
    yes: can a game end in a tie
    yes: can chess end in a draw
    yes: can a chess game end in a draw
    yes: Can a chess game end in a tie?
    yes: Are draws possible in chess?
    yes: Are ties possible in chess?
    no: can both players win
    no: Can both sides win?
    no: Does a game always have a winner?
    no: does chess always have a winner
    no: does someone always have to win
    no: Does someone have to win?
  "You can win without capturing": |
    yes: can i win without capturing anything
    yes: can i checkmate without capturing anything
    yes: Can you win without capturing anything?
    yes: Can you checkmate without capturing anything?
    yes: is mate possible with all the pieces on the board
    no: do i have to capture something before checkmating
    no: Do I have to take something before checkmating?
    no: Do you have to capture something before checkmating?
    no: do you have to take something before checkmating
  "Walking your king": |
    no: do i win by getting the king to the other side
    no: Do you win by getting the king to the other side?
    no: does my king get a piece back at the far end
    no: Does the king get a piece back at the far end?
    no: is it a draw if my king reaches the last rank
    no: Does anything happen when the king reaches the other end?
  "Capturing the queen doesn't": |
    no: do i win by taking the queen
    no: do i win by capturing the queen
    no: do you win by taking the queen
    no: do you win by capturing the queen
    no: Does taking the queen end the game?
    no: Does killing the queen end the game?
    no: does trapping the queen end the game
    no: Can the queen be checkmated?
    no: Can a queen be checkmated?
    no: is taking the queen a win
    no: Is taking the queen checkmate?
    no: is capturing the queen a win
    no: Is capturing the queen checkmate?
    no: Have I won if I take the queen?
    no: Have I won if I trap the queen?
    no: does a player win by capturing the queen
  "Reaching the far side": |
    no: Does a rook get anything for reaching the other side?
    no: does a knight get anything for reaching the other side
    no: does a bishop get anything for reaching the other side
    no: Do I win by reaching the other side?
    no: do i win by reaching the end of the board
    no: Do you win by reaching the other side?
    no: do you win by reaching the end of the board

setup:
  "The board goes with": |
    yes: does the light square go on the right
    yes: does the white square go on the right
    yes: Is the bottom right square white?
    yes: Is the bottom right square light?
    yes: is the bottom right corner white
    yes: is the bottom right corner light
    yes: Is a1 a dark square?
    yes: is a1 black
    yes: Does it matter which way the board faces?
    yes: Does it matter which way the board goes?
    no: does the dark square go in my right corner
    no: Does the black square go in my right corner?
    no: Is a1 a light square?
    no: is a1 white
    no: Can the board face any way round?
    no: can the board go any way round
    yes: should a white square be on my right
    yes: should a white square be in the right hand corner
    yes: Should the light square be on my right?
    yes: should the light square be in the right hand corner
    yes: Is h1 a light square?
    yes: is h1 a white square
    yes: Do both players have a light square on the right?
    no: Should a black square be on my right?
    no: Should a black square be in the right hand corner?
    no: should the dark square be on my right
    no: should the dark square be in the right hand corner
    no: is the bottom left square white
    no: Is the bottom left square light?
  "The queen starts on her own": |
    yes: Does the queen start on her own color?
    yes: Does the queen go on her own colour?
    yes: does the queen go on her own color
    yes: Does the white queen start on a light square?
    yes: Does the white queen start on d1?
    yes: does the black queen go on a dark square
    yes: does the black queen go on d8
    yes: does the queen start next to the king
    no: Does the white queen start on a dark square?
    no: Does the white queen start on e1?
    no: Does the white queen go on a dark square?
    no: Does the white queen go on e1?
    no: does the black queen start on a light square
    no: does the black queen start on a white square
    no: does the queen start on the opposite colour
    yes: Do queens go on their own colour?
    yes: do queens go on their own color
    yes: do queens start on their own colour
    yes: Do queens start on their own color?
    yes: does the queen match her square at the start
    yes: Does the queen go on the d-file at the start?
    yes: Should the white queen go on white?
    yes: should the black queen go on black
    no: should the white queen go on black
    no: should the black queen go on white
    no: Do the queens start on the e-file?
  "The kings start on": |
    yes: Do the kings start on the e-file?
    yes: do the kings begin on the e-file
    yes: does the white king start on e1
    yes: does the white king start on a dark square
    yes: Does the black king start on e8?
    no: does the king start on his own color
    no: Does the king start on its own color?
    no: does the king go on his own color
    no: does the king go on its own color
    no: Does the white king start on d1?
    no: Does the white king start on a light square?
  "The rooks start in": |
    yes: do the rooks go in the corners
    yes: Do rooks go in the corners?
    yes: do rooks start in the corners
    yes: do the castles go in the corners
    yes: Do the castles start in the corners?
    yes: does a rook start on a1
    no: do the knights go in the corners
    no: Do the knights start in the corners?
    no: do the bishops go in the corners
    no: Do the bishops start in the corners?
    no: Do the rooks start next to the king?
  "The knights start next": |
    yes: Do the knights go next to the rooks?
    yes: Do the knights start next to the rooks?
    yes: Do the horses go next to the rooks?
    yes: do the horses start next to the rooks
    yes: do bishops go beside the king and queen
    yes: do bishops start beside the king and queen
    no: do the knights go next to the king
    no: Do the knights start next to the king?
    no: do the bishops go next to the rooks
    no: Do the bishops start next to the rooks?
  "The pawns fill": |
    yes: do the pawns start on the second row
    yes: Do the pawns go on the second row?
    yes: do pawns start on the second row
    yes: do pawns go on the second row
    yes: Do pawns go in front of the other pieces?
    no: Do the pawns start on the back row?
    no: do the pawns go on the back row
    no: do pawns start on the back row
    no: Do pawns go on the back row?
  "The board has 64": |
    yes: Does a chessboard have 64 squares?
    yes: does the board have 64 squares
    yes: is a chessboard 8 by 8
    yes: is a chessboard eight by eight
    yes: Is the board 8 by 8?
    yes: Is the board eight by eight?
    no: does a chessboard have 100 squares
    no: does a chessboard have 81 squares
    no: does the board have 100 squares
    no: Does the board have 81 squares?
    no: Are there more dark squares than light?
  "Each side starts with 16": |
    yes: does each side start with 16 pieces
    yes: does each side start with eight pawns
    yes: does each side get 16 pieces
    yes: does each side get eight pawns
    yes: Does each player start with 16 pieces?
    yes: Does each player start with eight pawns?
    yes: Does each player get 16 pieces?
    yes: does each player get eight pawns
    yes: Are there 32 pieces in total?
    yes: Are there 32 pieces in a set?
    no: Do I start with two queens?
    no: Do I start with ten pawns?
    no: do you start with two queens
    no: do you start with ten pawns
    no: does white start with more pieces than black
  "Black's set-up mirrors": |
    yes: do the queens face each other at the start
    yes: do the kings face each other at the start
    yes: Is black's setup a mirror of white's?
    yes: Do both queens start on the same file?
    no: Does the king start on a different file for black?
    no: does the queen start on a different file for black
    no: does my king start opposite their queen
  "The colour of a square makes": |
    yes: can white pieces go on black squares
    yes: Can white pieces go on dark squares?
    yes: can white pieces land on black squares
    yes: Can white pieces land on dark squares?
    yes: Can a rook use both square colours?
    yes: can the queen use both square colours
    yes: can the king use both square colours
    no: do pieces have to stay on their own colour
    no: Do pieces have to stay on their own color?
    no: do white pieces only use squares of their colour
    no: Do black pieces only use squares of their colour?
  "The starting position is the same": |
    yes: is the starting position always the same
    yes: Is the setup always the same?
    yes: Does every normal game start from the same position?
    yes: does every standard game start from the same position
    no: Can I arrange my pieces however I like?
    no: Can I arrange my pieces any way I like?
    no: can i set up my pieces however i like
    no: can i set up my pieces any way i like
    no: am i allowed to change the starting position
    no: Am I allowed to choose the starting position?
  "The king is the tallest": |
    yes: Is the king the tallest piece?
    yes: Is the king the one with the cross?
    yes: Is the rook the tower?
    yes: is the rook the one like a tower
    yes: are pawns the smallest pieces
    yes: are pawns the little pieces
    no: Is the queen the tallest piece?
    no: is the queen the one with the cross
    no: Is the bishop the horse?
    no: is the bishop the tower
  "Many sets include": |
    yes: are the extra queens for promotion
    yes: Are the spare queens for promotion?
    yes: Is it normal for a set to have four queens?
    yes: is it normal for a set to have spare queens
    no: Do the extra queens go on the board at the start?
    no: do the spare queens go on the board at the start
  "Anything that both": |
    yes: can i use a coin for a missing piece
    yes: Can I use a button for a missing piece?
    yes: can we use a coin for a missing piece
    yes: Can we use a button for a missing piece?
    yes: is it ok to replace a lost pawn with something else
  "The pieces stand inside": |
    yes: Do pieces go inside the squares?
    yes: Do pieces stand inside the squares?
    yes: does chess use all 64 squares
    yes: does chess use both colours of square
    no: do pieces go on the lines
    no: do pieces stand on the lines
    no: Is chess played only on the dark squares?
    no: Is chess played only on the black squares?
  "Your two rooks are alike": |
    no: Does it matter which rook goes on which side?
    no: does it matter which knight goes on which side
    no: does it matter which bishop goes on which side
    no: Is there a left and a right knight?
    yes: are the two rooks the same
    yes: Are the two knights the same?
    yes: Are both rooks the same?
    yes: are both knights the same
  "If the pieces were set up": |
    yes: Do we restart if the pieces were set up wrong?
    yes: do we start again if the pieces were set up wrong
    yes: Can we continue if the board was turned wrong?
    yes: can we play on if the board was turned wrong

setup.chess:
  "Every piece but the pawn can move": |
    yes: can pieces move backwards
    yes: Can pieces go backwards?
    yes: Can most pieces move backwards?
    yes: can most pieces go backwards
    yes: can chess pieces move backwards
    yes: Can chess pieces go backwards?
    yes: is moving backwards allowed in chess
    yes: Is retreating allowed in chess?
    no: can all pieces move backwards
    no: can all pieces go backwards
    no: Can every piece move backwards?
    no: can every piece go backwards
    no: Do all pieces have to move forward?
  "A piece can't leave": |
    no: can a piece wrap around the board
    no: Can pieces wrap around the board?
    no: Can a rook wrap around the board?
    no: can i go off one edge and come back on the other
    no: can i move off one edge and come back on the other
    no: do pieces bounce off the edge
    no: Do pieces bounce off the side?
  "Any piece may go into": |
    yes: Can any piece go into the enemy half?
    yes: can any piece cross to the enemy half
    yes: can my king go into the enemy half
    yes: Can my king cross to the enemy half?
    yes: can the queen go into the enemy half
    yes: Can the queen cross to the enemy half?
    no: Are there any safe squares in chess?
    no: are there any safe zones in chess
    no: Are there safe squares in chess?
    no: are there safe zones in chess
    no: does the king have to stay in its own half
  "Nothing in chess is hidden": |
    no: Does chess use dice?
    no: Does chess use hidden information?
    no: does chess use random elements
    no: Does chess have dice?
    no: does chess have hidden information
    no: does chess have random elements
    no: is chess a game of luck
    no: Is chess a game of chance?
    yes: is chess a game of pure skill
    yes: is chess a game of skill
    yes: Can both players see everything?
  "The rules of chess are the same": |
    yes: are the rules the same everywhere
    yes: Are the rules the same in every country?
    yes: Are chess rules the same everywhere?
    yes: are chess rules the same in every country
    no: Do the rules change from country to country?
    no: do the rules differ from country to country
    no: do chess rules change from country to country
    no: Do chess rules differ from country to country?
  "You can play both sides": |
    yes: can i play chess alone
    yes: Can I play against myself?
    yes: can i play both sides
    yes: is it ok to play chess by yourself
    yes: Is it possible to play chess by yourself?
  "Chess is played by two": |
    yes: is chess a two player game
    yes: is chess a 2 player game
    yes: Does chess have two players?
    yes: Does chess take two players?
    no: Does normal chess have three players?
    no: does normal chess have four players
    no: does standard chess have three players
    no: Does standard chess have four players?
  "Chess has three special": |
    yes: Are there any special moves in chess?
    yes: are there special moves in chess
    yes: Does chess have three special moves?
    yes: does chess have special moves
    no: Is castling the only special move?
    no: are there more than three special moves
  "Chess uses the same board": |
    yes: Is a chess board the same as a checkers board?
    yes: is a chess board the same as a draughts board
    yes: can i play chess on a checkers board
    yes: Can you play chess on a checkers board?
    no: Is chess the same game as checkers?
    no: is chess the same game as draughts
    no: Is chess the same as checkers?
    no: is chess the same as draughts
  "The rules take about": |
    yes: are the rules easy to learn
    yes: Are the rules quick to learn?
    yes: can i learn the rules in a day
    yes: can you learn the rules in a day
    yes: Can an adult learn the rules in a day?
    no: Do the rules take long to learn?
    no: do the rules take months to learn
  "The moves and the ways to win": |
    yes: are the rules the same online
    yes: Are the moves the same online?
    yes: is online chess the same game as over the board
    no: do pieces move differently online
    no: Do pieces move differently on websites?
  "A friendly game can be": |
    yes: can we pause a friendly game
    yes: Can we finish a friendly game later?
    yes: Can you pause a friendly game?
    yes: can you finish a friendly game later
    no: do we have to finish a friendly game in one sitting
    no: Do you have to finish a friendly game in one sitting?
  "A house rule counts": |
    yes: Can we use house rules?
    yes: can we agree on house rules
    yes: Can friends use house rules?
    yes: can friends agree on house rules
    yes: do both players have to agree to a house rule
    no: can my opponent make up a rule during the game
    no: Can my opponent add a rule during the game?
