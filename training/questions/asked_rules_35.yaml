# Model-written and model-labelled. The format is in ../README.md.

stalemate:
  "A king that is trapped but": |
    The bot's king had no legal squares and I had tons of material, yet the result screen shows a draw. What's the catch?
    I don't get stalemate. I took away all his moves, isn't that what you're supposed to do?
    Opponent couldn't move a thing. Why did we split the point?
    Why does the website punish me with a draw for completely trapping someone?
    I squeezed his king into the corner with my queen and it counted as a tie. What should I have noticed?
    My rook and king had his king boxed in, not attacked, and it was his turn. Why didn't I win there?
    He was going to lose his king whatever he did, so why is it stalemate and not mate?
    Game review says that my last move was a blunder as it's stalemate. But he can't move, so how is that bad?
    My kid locked up my king so that it had no moves, and the app said nobody won. She's asking why.
    what went wrong, king has no moves and it's a draw
    lone king can't move anywhere, why isn't that a victory for me
    I thought no moves meant checkmate. How come I got a draw?
    Why is it called a stalemate when I've obviously got him?
    I moved my queen one square too close and the game was drawn. What happened?
    Isn't a king with nowhere to go supposed to be a win? The site says stalemate.
  "Stalemate is a draw because": |
    Why should someone with zero moves be treated the same as me?
    What's the argument for keeping stalemate as a draw?
    Stalemate seems like a loophole. Why is it allowed?
    Why is it my fault that he has no moves?
    If moving into check is illegal and he must move, why doesn't he forfeit?
    Why not make the stalemated player pass, instead of ending in a draw, what's the idea?
    Does stalemate add anything to the game? Why keep it?
    I don't understand the philosophy of stalemate
    In checkers no moves means you lose. Why is chess different?
    Why is the stalemate rule so counterintuitive?
    Tell me why stalemate isn't the dumbest rule ever
    How can it be a tie when one side clearly outplayed the other and he just can't move?
  "To avoid stalemate, ask before": |
    How do I mate with a queen without stalemating?
    Any way to stop blundering stalemate?
    I need a mental check to prevent stalemate
    What do good players do so they never stalemate?
    Should I leave my opponent a pawn so that I can't stalemate, or what's the trick?
    How do I keep the enemy king from getting stuck before I'm ready?
    stalemate prevention for beginners
    My students stalemate constantly. What should I drill into them?
  "Stalemate is when the player": |
    What do you call a position where the side to move is frozen but not checked?
    Nothing I have can legally move and I'm not in check. What does the rulebook say?
    Is there a name for being stuck with no moves, and what is it?
    What's a stalemate and when does it happen?
    I keep hearing "be careful of stalemate". Of what exactly?
    What does the stalemate rule say?
    How can a game end with no check and no moves?
    Tell me about stalemate
  "It is stalemate only if no": |
    no: If my king is blocked in but my queen can move, can I call it a stalemate?
    no: He has no king moves but two free pawns. Is the game drawn?
    yes: Does a pawn with a capture available stop it being stalemate?
    no: Is stalemate only about the king being unable to move?
    yes: Must I run out of pawn moves before I can be stalemated?
    Why does the game carry on when my king has no squares and isn't in check?

checkmate:
  "It isn't mate while any way": |
    The app didn't give me the win though the king was checked and had no squares. What are the other ways he can get out?
    no: Checked king, no flight squares, but a rook can interpose. Is that mate?
    yes: Can my opponent avoid mate by sticking a piece in front even if I'll just take it?
    Why is my checkmate not being recognised by chess.com?
    puzzle won't accept my checkmate, king can't move
    I announced mate and my friend blocked with a bishop from the other side of the board. What did I forget to look at?
    no: Is it enough for mate that the king is checked and can't move?
    yes: Does mate require that no piece can block?
    My checks keep getting blocked when I think they're mate. What does mate really need?
    no: If the block only delays mate by one move is it already checkmate?
  "When a mate looks escapable,": |
    The app says mate but I count one free square. What could be covering it?
    I was sure my king could capture the checking piece, but the site ended the game. Why?
    Lost by checkmate though my rook could have blocked. What would make the block illegal?
    A puzzle claims that it's mate, but black has a pawn that can take. What am I overlooking?
    I keep getting checkmated in positions which don't look like checkmate to me. What should I look for?
    Why would a site say checkmate when a capture looks possible?
    My friend says I'm mated and I say I can take his knight. What could make him right?
    How can it be mate with so much empty space around the king?
  "There is no checkmate without": |
    no: Is immobilising the king the same as mating it?
    no: Can a king be mated while not attacked?
  "It isn't checkmate if the": |
    no: Is it mate if the checker is en prise to my rook?
    yes: Can I cancel a mate threat on the board by taking the checking piece?
  "Checkmate is a check with": |
    What's the formal meaning of checkmate?
    What's happening when a king is mated?

king:
  "The king can capture any": |
    yes: Is it normal for kings to capture things?
    yes: Can the king fight for himself?
    yes: I have an enemy knight next to my king with no protection. Free piece for the king?
    yes: Does the king capture like he moves, one square any way?
    yes: Is a check from an adjacent undefended piece answerable by king takes?
    yes: Can the king win material by capturing?
    yes: My chess app let my king take a rook. Is that right by the rules?
    yes: Are there times when the king captures?
  "The king can't take a protected": |
    no: The checking rook is next to my king, and a bishop defends it through an open diagonal. King takes?
    no: Can a king capture first and worry about the defender later?
    no: Will the app ever let my king take a defended piece?
    yes: Is guarding my attacker enough to stop the king from eating it?
    yes: If my knight is backed by a pawn, is it safe from the enemy king?
    no: Can the king exchange himself for a piece?
    What does protection have to do with whether the king can capture?
  "If your opponent leaves their": |
    no: Opponent made a move leaving his king attacked. Can I claim the game by taking it?
    no: Is "king taken, game over" a real rule for missed checks?
    What do I do if he just ignores my check?
    yes: Do we rewind one move when somebody fails to answer a check?
    no: In over the board play, can you capture a king that wasn't moved out of check?
    My kid never notices checks. Should I take the king or tell her?
  "Two kings can never stand": |
    no: Can a king get within one square of the other king?
    no: Could two kings be diagonal neighbours?
    no: Can a king threaten the opposing king if it's supported?
    yes: Does the enemy king take away squares from mine?
    Why can't kings attack each other?
  "The king is never captured.": |
    no: Is the last move of a game the capture of the king?
    no: Do kings get captured in professional games?
    yes: Does the king always survive to the end of the game?
  "A king can capture a queen": |
    yes: Can the king punish a queen that comes too close without support?
    no: Is a queen backed by a bishop takeable by the king?
    yes: King versus adjacent lone queen, can he capture?

check:
  "You may never put your own": |
    no: Can I move my king one square toward a rook that's covering that row?
    no: The only square I like is attacked by his knight. Can my king go there anyway?
    yes: Is it impossible to legally blunder your king?
    no: If I move this pawn my king will be open to his bishop. Is it still a legal move?
    no: May a player expose his own king to attack?
    yes: Does every move have to leave my king safe?
    no: Can my king cross into an area the queen controls?
    What happens to a move that puts your own king in check, is it allowed or not?
  "You don't have to say \"check\".": |
    no: Is it part of the game to say "check" each time?
    no: Should beginners be made to say check because it's a rule?
    no: I never say check. Am I breaking a rule?
    no: Does FIDE require a verbal warning for check?
    yes: Is calling check just tradition?
    no: Is my opponent entitled to be told he's in check?
  "The king doesn't have to": |
    yes: Can I respond to check by moving a different piece into the line?
    yes: Is there an alternative to moving the king in check?
    no: In check, are my other pieces frozen even if they could block?
    yes: Can a rook slide in front of the king to stop a check?
    no: Must the king deal with check personally?
  "A check must be answered": |
    no: Can a player in check make an unrelated move?
    yes: Does check have to be parried?
    no: Could I leave the king attacked and hope he doesn't take?
  "There are three ways out": |
    What are the three responses to a check?
    How do I free my king from check?
    What moves get you out of check?
  "You can't answer a check": |
    no: Is a bigger threat a legal reply to check?
    no: Can mate be played as a reply to check if my king stays attacked?
    no: Can I trade checks with him without stopping his?
  "Any of your pieces may capture": |
    yes: Can I eliminate the checking piece with another piece?
    yes: Is capturing the attacker a way to answer check?
  "Three checks, or any other": |
    no: Is being checked repeatedly a loss after some number?
    no: Does a string of different checks give a draw?

pawn:
  "A pawn never moves or captures": |
    no: Can a pawn go in the direction that it came from?
    no: Is a piece that's passed my pawn still capturable by it?
    no: Can pawns capture in all diagonal directions?
    yes: Are pawns one-way pieces?
    no: My pawn's attacked and the square behind is free. Can it step back?
    no: Can you un-push a pawn?
  "A pawn captures one square": |
    no: If I push my pawn into an enemy piece does it capture?
    yes: Do pawns move one way and take another?
    What's the pawn's attack pattern?
    no: Does a pawn attack the square in front of it?
    yes: Can a pawn take to the upper left?
    no: Can a pawn capture a piece two diagonal squares away?
    How do you take something with a pawn?
  "Each pawn may advance two": |
    yes: Is the two-step available to a pawn that's never moved, no matter when?
    yes: Can I double step all eight pawns over the game?
    no: Is there just one double step per player?
    What decides whether a pawn can go two?
    yes: Can the pawn in front of the rook move two?
    no: Does a pawn lose its double move if it waits too long?
  "A pawn can capture any enemy": |
    yes: Can a lowly pawn take a rook?
    yes: Are queens capturable by pawns?
  "A pawn with any piece directly": |
    no: Can a pawn squeeze past a blocker?
  "Once a pawn has moved, it": |
    no: Can a pawn double step from the middle of the board?

promotion:
  "Promotion isn't limited to": |
    yes: Can a promoted pawn duplicate a piece that I still have?
    yes: Is it fine to have the original queen plus a promoted one?
    no: Does promotion work like a prisoner exchange?
    no: Is the number of queens limited by the set?
    yes: Could I have three bishops?
    yes: Are two queens for one player allowed by FIDE?
    no: Do I get nothing if I haven't lost any pieces when my pawn arrives?
    yes: He promoted twice and has three queens now. Is that within the rules?
  "A pawn that reaches the far": |
    What's the payoff for pushing a pawn all the way?
    When a pawn runs out of board, what happens?
    How does a pawn become something else?
    Explain what happens at the end of a pawn's journey
    What's the promotion rule?
    yes: Does a pawn get exchanged when it reaches the last rank?
  "You may choose a queen, rook,": |
    yes: Can I pick something else when the app offers a queen?
    What may a pawn be swapped for?
  "You can get a queen again,": |
    yes: Is a lost queen replaceable?

castling:
  "You can't castle while you": |
    no: King's in check but has never moved. Castle?
    no: Could I castle to break a check from a bishop?
    yes: Is the castle move unavailable while checked?
  "The king may not cross an": |
    no: King's not in check but would cross a check. Castle?
    no: Can I castle if the first square that the king steps over is covered?
    yes: Is castling barred by an attack on the king's transit square?
  "An earlier check doesn't": |
    yes: King was in check before but has never moved. Castle?
    no: Is a king "spoiled" for castling by a past check?
  "Castling is barred if the": |
    What are all of the things that have to be OK before castling?
    When is the castle move off limits?
  "Once the king has moved you": |
    no: King has moved once and is back. Castle?
    yes: Does a single king step cost castling permanently?
  "Only the king's squares have": |
    yes: Rook's attacked, king's fine. Castle?
  "In castling the king moves": |
    What are the mechanics of castling?
    How does the king get to jump two squares with the rook?

en_passant:
  "If a pawn moved diagonally": |
    A pawn of mine got removed although the enemy pawn ended on a different square. What rule is that?
    no: The opponent's pawn did something impossible and took mine. Is the game bugged?
    yes: Is it legal for a pawn to capture one that's directly next to it by going diagonally past?
    I thought pawns only take diagonally, so how did his take mine when they were side by side?
    My pawn was eaten by a pawn that landed behind it
    Why did moving my pawn two squares get it captured by a pawn that wasn't attacking that square?
    The AI keeps taking my pawns sideways. How?
  "When a pawn advances two": |
    What's the deal with en passant?
    How does a pawn capture in passing?
    Break down en passant for me
  "En passant must be played": |
    yes: Is en passant a one-turn opportunity?

draws:
  "A sudden draw when you were": |
    I had mate coming and the game ended level. What are the possible causes?
    Why would a site declare a draw without either player asking?
    Ahead all game, then a surprise 1/2-1/2. Explain?
    What rule makes a won game turn into a tie?
    My opponent had almost nothing left and still got a draw. How?

clocks:
  "\"Timeout vs insufficient material\"": |
    My result says "draw by timeout vs insufficient material" and I don't understand either half of it
    Who had the insufficient material in a timeout draw?
    Why isn't running out of time a loss in this game, it says draw?
    I flagged him and only got half a point. How come?

repetition:
  "If the same position arises": |
    The game ended saying "by repetition". What got repeated?
    How does a draw by repetition come about?
    What's the three times rule?
    yes: Does going back and forth three times end the game?

objective:
  "Walking your king to the": |
    no: Is getting the king across the board a way to win?
    no: Does a king on the eighth rank revive a piece?
    no: Is there a "king's run" rule?
    no: Can my king promote to a queen at the far end?
    What's the reward if the king reaches the enemy's home row?

fifty_moves:
  "There is no rule that a lone": |
    no: Does the lone king get a countdown of 16?
    no: Is it 21 moves for stalemate?
    no: When only the king remains, is there a 20 move limit to mate?
    no: My friend's rule is eleven moves to catch the king. Official?

insufficient_material:
  "With only the two kings left": |
    Two bare kings, what's the verdict?
    yes: Is it over when only kings are on the board?
    no: Can kings alone produce a winner?
  "A king with one bishop, or": |
    no: Is there a technique for mating with a lone bishop?
    no: Can I win with one horse?
    yes: Is a single knight too little to mate a bare king?

capturing:
  "Capturing is your choice,": |
    no: If an enemy piece is in range must I take it?
    yes: Is it up to me whether to capture?
    no: Does chess have compulsory capture like draughts?
    yes: Can I walk past a piece that I could take?

turns:
  "You must move when it is": |
    no: Can I sit out a turn?
    yes: Is every player required to move on their turn?
    no: Can I say "no move"?
    no: Is a null move legal?

queen:
  "The queen can't jump. She": |
    no: Can the queen vault over pieces?
    yes: Can the queen be blocked?
  "The knight's L is the one": |
    no: Is the queen a combination of all the pieces including the knight?

knight:
  "The knight is the only piece": |
    yes: Can the knight go over the top of other pieces?
    yes: Can a horse escape when it's walled in by jumping?
    no: Does the knight have to go around pieces?

setup:
  "The queen starts on her own": |
    Queen on light or dark for white?
    Which side of the board does the queen start on?
    yes: Dark queen goes on a dark square, yes?
  "The board goes with a light": |
    Light square on the left or the right?
    How should the board be rotated?
  "Turn the board so that each": |
    What's the standard chess setup?
    How are the back row pieces ordered?
