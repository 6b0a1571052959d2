# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: Hi everyone, been playing for two weeks. When a piece is next to my king and isn't protected, I can just take it with the king, right? Thanks in advance.
    yes: I realise this is basic, but I've never seen it stated. The king captures the same way he moves, yes?
    yes: Played my niece today and she wouldn't let my king take her rook since "kings don't fight". The rook was undefended. Should I have been allowed?
    yes: In my game the engine suggests king takes bishop, and I didn't even know that was a legal kind of move. Is it?
    yes: Trying to settle a family argument before Christmas dinner. Can a king capture another piece? Grandma says never.
    yes: Can a king capture a rook, bishop or knight?
    yes: Is a capture by the king a normal move?
    yes: Can the king take a piece on his first move?
    yes: Could a king capture a promoted piece that's unguarded?
    yes: Can the king take the piece blocking his way if it's an enemy with no guard?
    yes: The piece checking my king is on the next square and has no support. Can the king cut it?
    yes: Can king attack and kill opponent piece by himself?
    yes: King has power to kill or not?
  "The king can't take a protected": |
    no: Hi everyone, new here. If a piece next to my king is protected, can I still take it with the king and accept the consequences? Thanks.
    I was sure I could take the rook with my king in that puzzle, but it counted the line as mate. There was a knight nearby. How does that change things?
    no: Trying to settle a family argument. Can a king capture a piece that's protected by another piece? Grandpa says he's always done it.
    yes: Is the reason my king couldn't take the pawn that a bishop on the other side of the board was defending it?
    no: The piece checking my king has support. Can the king cut it?
  "Two kings can never stand": |
    no: Hi everyone, new here. Can two kings be on squares next to each other? It happened in our game and we didn't know what to do.
    no: Trying to settle a family argument. Can you use your own king to put the other king in check? Dad says he's won games like that.
    yes: I've noticed in endgame videos that the kings always stop one square short of each other. Is that because they aren't allowed closer?
    no: Can king come face to face with other king without gap?
  "If your opponent leaves their": |
    no: Trying to settle a family argument. If you don't notice you're in check, can the other person take your king and win? We've always played so.
    Played in the park today, my opponent missed a check and I didn't know if I should take the king or say something. What's the rule?
  "A king can capture a queen": |
    yes: Trying to settle a family argument. Can the king kill the queen? My brother says she's too powerful for him.
    no: New player here. His queen checked me from the next square and a bishop was lined up behind her. Was I allowed to take her with my king?
    yes: A pawn just promoted next to my king with no protection. Can my king take the new queen?
    no: A pawn just promoted next to my king with a rook protecting it. Can my king take the new queen?
  "The king is never captured.": |
    no: Genuine question from someone who has only watched films: does the winner take the loser's king at the end?
  "A lone king gains no extra": |
    no: When king is alone can he move like horse one time?

castling:
  "You can't castle while you": |
    no: Hi all, 500 rated here. I tried to castle when I was in check and it didn't work. Is it supposed to be possible?
    no: Trying to settle a family argument. Can you castle to get out of check? Mum says that's what it's for.
  "The king may not cross an": |
    no: Hi all, 600 rated here. Is castling allowed if the king passes through an attacked square but ends up safe? Thanks.
    yes: In my last game the castle was refused and the only odd thing was a bishop pointing at the square next to my king. Would that be enough to stop it?
  "An earlier check doesn't": |
    yes: Trying to settle a family argument. Can you castle if you've been in check earlier in the game? The king never moved.
    yes: Hi all, returning player. I seem to recall something about check and castling. If I was checked before, but am not now, can I castle?
    yes: After getting check one time can we do castling?
  "Once the king has moved you": |
    no: Hi all, returning player. If my king moves and later goes back to where it was, do I get castling back?
  "Only the king's squares have": |
    yes: Trying to settle a club argument. Is it legal to castle when your rook is attacked? Half of us say no.
  "You can't castle with a rook": |
    no: Hi all. I moved my rook by mistake and moved it straight back. Is castling on that side still OK?
  "Castling is barred if the": |
    Hi all, I'm putting together flashcards for my kids. What are the situations where you can't castle?
  "In castling the king moves": |
    Embarrassed to ask after a year of playing, but how exactly do you castle?
    How to do castling with king and elephant?
  "Castling grew out of a medieval": |
    When was castling invented?
    Why was castling added to chess?
  "The rook moves two squares": |
    How far does the rook go when castling?
  "The earliest that you can": |
    yes: Is castling on move four possible?

stalemate:
  "A king that is trapped but": |
    Hi all, 350 rated here. I had a queen and a rook and my opponent only had a king which couldn't move anywhere. It said stalemate. Can someone tell me why I didn't win?
    Sorry if this gets asked a lot, but I had the king totally trapped and the game was a draw. What am I misunderstanding about checkmate?
    So frustrated right now. Took every piece, cornered the king, he can't move, and it's a draw?! How does that work?
  "Stalemate is a draw because": |
    Sorry if this gets asked a lot, but why is stalemate a draw? It seems like the clearest possible win.
    Unpopular opinion: stalemate should be a win. What's the case for leaving it as a draw?
  "Stalemate is when the player": |
    Embarrassed to ask, but what actually is a stalemate? I've had three and still don't know.
    If king has no place to move and no check is there, and no other coin, then what?
  "Stalemate is a draw, however": |
    Trying to settle a family argument. If one player can't move and isn't in check, who wins?
  "It is stalemate only if no": |
    no: Trying to settle a family argument. Is it stalemate if the king can't move but there's a pawn that can?
  "To avoid stalemate, ask before": |
    Hi all, 450 rated. I stalemated four people this week from totally won positions. How do you guys avoid it?
  "Stalemate concerns only the": |
    no: Can I be stalemated on my opponent's turn?
  "Stalemate is a rescue for": |
    Is getting stalemated lucky?
    yes: Is stalemating someone a blunder when you're winning?

en_passant:
  "If a pawn moved diagonally": |
    no: Sorry if this gets asked a lot, but my opponent's pawn just took mine by moving to an empty square. Is this a hack or a bug?
    So confused right now. I pushed my pawn two squares, his pawn went diagonally behind it, and mine's gone. What the heck happened?
    Hi all, first post. Can anybody explain how a pawn captured my pawn when they were next to each other?
  "When a pawn advances two": |
    Embarrassed to ask, but I see en passant mentioned everywhere and still don't understand it. How does it work?
  "En passant is a real rule,": |
    yes: Trying to settle a family argument. Is en passant a real move or did my cousin make it up?
  "En passant must be played": |
    no: Hi all. If I don't capture en passant right away, can I do it on a later move as long as the pawns haven't moved?
  "En passant never captures": |
    no: Could an en passant capture take a second piece on the landing square?

promotion:
  "Promotion isn't limited to": |
    yes: Hi all, new player. My opponent got a second queen while he still had his first. Is that a normal thing that's allowed?
    yes: Can we take second minister when first minister is alive?
  "A pawn that reaches the far": |
    Embarrassed to ask, but what happens when a pawn gets all the way across? I've never managed it until today.
    If soldier reaches the last row then what power it gets?
  "You may choose a queen, rook,": |
    yes: Hi all. When promoting, am I allowed to take something other than a queen? Thanks.
  "Promotion is a little like": |
    no: Do you stack pawns to crown them like in checkers?
  "Promotion rewards a pawn": |
    What's the reason for the promotion rule?
  "The pawn's owner chooses": |
    no: If soldier reaches horse's place then it becomes horse only?

pawn:
  "A pawn never moves or captures": |
    no: Trying to settle a family argument. Can a pawn capture backwards? My aunt insists that it can, diagonally.
    no: Can soldier kill backside?
  "A pawn captures one square": |
    no: Trying to settle a family argument. Can a pawn take the piece directly in front of it? We've played it both ways.
    no: Can soldier kill straight?
  "Each pawn may advance two": |
    yes: Trying to settle a family argument. Can every pawn move two squares on its first move? Dad says only the first one you play.
    yes: Can all soldiers take two steps at starting?
  "A pawn can never stand on": |
    no: Could a pawn ever be on the back row?
  "The word \"pawn\" comes from": |
    What does pawn mean?
  "Pawns have gone only forwards": |
    What's the point of pawns not being able to retreat?
  "The pawn's two-square step": |
    Why do pawns get a double step at the start?
    no: Could pawns always move two squares, historically?

check:
  "You don't have to say \"check\".": |
    no: Trying to settle a family argument. Do you have to say check? My sister never does and I think it's cheating.
    no: Going to my first over the board event this weekend. Am I supposed to say check, is it a requirement?
    no: Is it must to tell check?
  "You may never put your own": |
    no: Trying to settle a family argument. Are you allowed to move into check? Dad says yes, and then you lose.
  "The king doesn't have to": |
    no: Trying to settle a family argument. When in check, do you have to move the king? I blocked and got shouted at.
  "Every piece but the king": |
    yes: Can a pawn check on its way up the board?
    yes: Can a promoted piece give check like any other?
  "A check by itself wins nothing,": |
    yes: Can you check the king as often as you like?
  "A check from the next square": |
    no: His rook is touching my king. Is there any way to block that check?
    yes: Is it impossible to block a contact check?

checkmate:
  "It isn't mate while any way": |
    Sorry if this gets asked a lot, but the king is in check and can't move, and it's still not mate. What other ways out does he have?
  "When a mate looks escapable,": |
    Sorry if this gets asked a lot, but I lost by checkmate and it looks like my king could take the piece. What usually stops it?
  "Checkmate is a check with": |
    What's the name for when the king can't be saved?
  "A flight square, or escape": |
    What's a flight square?
    What's luft or an escape square for the king?

draws:
  "A sudden draw when you were": |
    So frustrated right now. I was up a queen and two rooks and the game just ended in a draw. Can anyone tell me what causes that?
  "A king that keeps running": |
    Trying to settle a family argument. How many moves do you get to checkmate when the other person only has a king?
    How many chances single king has for draw?

clocks:
  "\"Timeout vs insufficient material\"": |
    Sorry if this gets asked a lot, but my opponent's time ran out and it was a draw. Shouldn't running out of time always lose? What's the rule?

repetition:
  "If the same position arises": |
    So confused right now. I was winning, checked him a few times, and it says draw by repetition. What is that?

insufficient_material:
  "With only the two kings left": |
    Trying to settle a family argument. What happens when only the two kings are left? My son says whoever captured last wins.

objective:
  "Walking your king to the": |
    no: Trying to settle a family argument. If your king gets to the other side do you get a piece back? Grandpa swears by it.
  "Losing every other piece": |
    If all my coins are killed and only king is there then what happens?

turns:
  "You must move when it is": |
    no: Trying to settle a family argument. Can you skip your turn in chess? My wife says it's allowed if you announce it.
  "Moving two pawns on the first": |
    no: Trying to settle an office argument. Can you move two pawns on your first go? Two of us grew up doing it.
    no: Can we play two soldiers in first chance?

capturing:
  "Capturing is your choice,": |
    no: Trying to settle a family argument. If you can take a piece, do you have to? Grandad plays it that way.

queen:
  "The knight's L is the one": |
    no: Trying to settle a family argument. Can the queen move like a knight? My son says she can do everything.
  "The queen can't jump. She": |
    no: Can minister jump over coins?

setup:
  "The queen starts on her own": |
    Trying to settle a family argument. Which square does the queen go on? We've swapped them four times already.

fifty_moves:
  "There is no rule that a lone": |
    no: Is there 16 chances rule for single king?

knight:
  "The knight is the only piece": |
    yes: Can horse cross over other coins?
