# The course of a game. A persona may give any key its own wordings, with the slots used here.

welcome: ['(I''m playing at level {level}. Say "help" at any time.)']
welcome.referee: ['(Say "help" at any time.)']
acknowledged: [All right., Very well., Understood.]
line_too_long: ["That line is too long for me. I read up to 16 KB, or 1 MB for a pasted game."]
farewell: ["Goodbye, and thank you for the company.", Until next time.]
farewell.saved: ["The game is saved, and I'll offer to go on with it next time."]

side.ask:
  - Which colour will you play? If it's White, make your first move.
  - Would you like White or Black? White moves first.
  - White or Black? You can also just make a first move.
side.chosen: ["You have {yours} and I have {mine}.", "{yours} for you, {mine} for me."]
side.both: ["You move for both sides, and I'll referee."]
turn: ["It's {whose} move.", "{whose} move."]
turn.in_check: ["It's {whose} move, and {who_is} in check."]
moved: ["{who} play {move}."]
moved.castle: ["{who} castle {wing}{ending}."]
moved.capture: ["{piece} takes {victim} on {square}{ending}."]

which.move: ["Which one: {moves}?"]
which.many: ["That fits {count} moves, such as {moves}. Which piece, and where to?"]
which.promotion: ["What should the pawn become: {pieces}?"]
which.confirm: ["Did you mean {move}?"]
which.play: ["Do you play {move}?"]
sequence.offer: ["Shall I set the game up with {line}?"]
sequence.bad: ["I followed those moves as far as {move}, which isn't one legal move there. The board is as it was."]

special.castling:
  - "{whose} move was castling, the one move of two pieces: the king went to {square} and the rook to {rook_square}, beside it."
special.en_passant:
  - "{whose} capture was en passant: {others} pawn had just stepped two squares past {whose} pawn, which could take it on {square} as if it had stepped only one."
special.promotion:
  - "{whose} pawn was promoted: on reaching the far side a pawn becomes another piece, here a {role}."

game.new: [A new game., The pieces are back in place.]
game.new_chess960: ["A game of Chess960: the back rank is shuffled, and castling ends on the usual squares."]
game.confirm_abandon: [Shall I leave the game we are playing?]
game.play_on: [Then we play on., On we go.]
game.is_over: ['The game is over. You can say "new game", "review" or "undo".']
game.still_in_play: [The game isn't over.]
game.not_started: [We haven't begun yet. Which colour will you play?]
game.reopened: [Then the game goes on.]
game.copied: ["The finished game stays as it was. This is a copy, which doesn't count towards your score."]
game.unrated: ["As the game had begun, it is now unrated."]
game.offer_rematch: [Another game?, Would you like another?]
undo.done: ["I've taken back {line}.", "{line}: taken back."]
undo.offer: ['Shall I take your last move back?']
undo.nothing: [There is no move of yours to take back.]
redo.nothing: [There is nothing to redo.]
confirm.plain_yes: ['I have done nothing yet. Say a plain "yes" to go ahead, or "no".']
resign.confirm: ["Do you want to resign? That ends the game."]
practice.offer:
  - You are so far ahead that I could resign. Would you like to practise the checkmate instead?
practice.begin: ['Good. Drive my king to the edge, and beware of stalemate. Say "hint" if you get stuck.']

draw.accept: [I accept the draw.]
draw.decline_ahead: ["No, thank you: I think I stand better.", I like my position too much to accept.]
draw.decline_early: [It's too early for a draw. Let's play on a while.]
draw.decline_play_left: [Not yet. There is still a good deal of play here.]
draw.before_both_moved: [A draw cannot be agreed until both sides have made a move.]
draw.claim: ["I stand worse, so I claim the draw."]
claimable.threefold_repetition: ["This position has now occurred three times, so a draw can be claimed. Do you claim it?"]
claimable.fifty_moves: ["Fifty moves have passed with no capture or pawn move, so a draw can be claimed. Do you claim it?"]
false_claim.repetition: ["That claim is false: this position has occurred only {times}, and it takes three times."]
false_claim.fifty_moves: ["That claim is false: the count of moves with no capture or pawn move stands at {count}, not fifty."]
false_claim.stalemate: ["That claim is false: the side to move has a legal move, so it isn't stalemate."]
false_claim.dead_position: ["That claim is false as far as I can prove: I find nothing that rules out a mate."]
false_claim.no_grounds:
  - "That claim is false: this position hasn't occurred three times, nor have fifty moves passed with no capture or pawn move."
false_claim.play_on: ['The game goes on, though you can say "I offer a draw".']

end.checkmate.user_wins: ["Checkmate. You win, {result}."]
end.checkmate.bot_wins: ["Checkmate. I win, {result}."]
end.checkmate.referee: ["Checkmate. {winner} wins, {result}."]
end.resignation.user_wins: ["My position is hopeless, so I resign. You win, {result}."]
end.resignation.bot_wins: ["You resign, so I win, {result}."]
end.resignation.referee: ["{loser} resigns, so {winner} wins, {result}."]
end.resignation.drawn: ["The other side could never give mate, so by the Laws the resignation is a draw, {result}."]
end.timeout.user_wins: ["My time has run out. You win, {result}."]
end.timeout.bot_wins: ["Your time has run out. I win, {result}."]
end.timeout.referee: ["{loser} is out of time, so {winner} wins, {result}."]
end.timeout.drawn: ["Time has run out, but the other side could never give mate, so it is a draw, {result}."]
end.agreement: ["A draw by agreement, {result}."]
end.stalemate: ["Stalemate: the side to move has no legal move and is not in check. A draw, {result}."]
end.insufficient_material: ["Neither side has enough material left to mate. A draw, {result}."]
end.dead_position: ["No series of legal moves can lead to mate, so the position is dead. A draw, {result}."]
end.threefold_repetition: ["A draw by threefold repetition, {result}."]
end.fivefold_repetition: ["The same position has occurred five times, which ends the game. A draw, {result}."]
end.fifty_moves: ["A draw by the fifty-move rule, {result}."]
end.seventy_five_moves: ["Seventy-five moves have passed with no capture or pawn move, which ends the game. A draw, {result}."]

clock.shows: ["Clock: White {white}, Black {black}."]
clock.paused: ['The clock is paused until the next move, or until you say "go on".']
clock.resumed: [The clock is running again.]

unknown:
  - I didn't follow that. Try a move such as "knight to f3", or say "help".
  - I'm not sure what you mean. Say "help" to see what I understand.
unknown.maybe: ["I didn't quite follow that. {guess}"]
unknown.move: ['If it was a move, name the piece and the square, as in "knight to f3".']
unknown.square: ['The files run from a to h and the ranks from 1 to 8.']
unknown.unanswerable: ["I can't answer that as it stands. Could you ask it in smaller steps?"]
revert.done: ["Sorry, I misunderstood. It's back as it was."]
revert.nothing: ["Nothing has been changed. What did you mean?"]
revert.saved: ['The earlier game is kept: say "my games" to open it again.']

help.intro: ["Just type as you would talk. For example:"]
help.by_ear: ['By ear: "rank by rank", "where are your pieces?", "spell that", "recap", "phonetic files", "say where each move starts", "don''t repeat my moves".']
help.guided: ['When in doubt: "hint", "what can I move?", "I don''t get it", "where were we?", "undo".']
help.moves: ['Moves: "e4", "Nf3", "knight to f3", "take the bishop", "castle".']
help.questions: ['Advice: "why?", "hint", "was my move good?", "what if I play d4?", "what are you threatening?", "who is winning?", "review".']
help.board: ['The board: "board", "flip", "bigger board", "explain the screen", "where can my knight go?", "what attacks e5?", "read rank 4", "moves", "FEN", "PGN".']
help.lessons: ['Learning: "guide me", "teach me chess", "how does the knight move?", "what does Nbd7 mean?", "teach me the Italian".']
help.game: ['The game: "undo", "draw?", "resign", "new game", "swap sides", "five minutes each", "Chess960", "quit".']
help.opponent: ['Your opponent: "go easier", "play like a 1500", "match my level", "who else can I play?".']
help.settings: ['Settings: "talk less", "explain more", "coach mode", "use letters", "blindfold", "screen reader", "call me Sam", "forget me".']
help.files: ['Saved games: "my games", "step through the game", "export to game.pgn", or paste a FEN or a PGN.']
