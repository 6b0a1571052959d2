# Model-written and model-labelled. The format is in ../README.md.

castling:
  "In castling the king moves": |
    castling explained for dummies
    how does the king and castle switch thing work
    rules of castling in chess
    what is that move where the king and the corner piece both move
    I keep seeing people tuck their king in the corner with the rook in one go. How is it done and when may I?
    Could somebody walk me through castling step by step?
    My grandpa used to do a trick with the king and the tower but I never learned it properly, how does it go?
    how to castle properly
    what does it mean to castle your king
    eli5 castling
    Everyone tells me to castle but nobody has said what that actually is
    how do you switch the rook and king
    king rook switch rule
    what exactly happens when you castle
    I am teaching my daughter and we got to castling, and I realised I can't explain it. What is the correct way?
    yes: is there a move where the king hops two squares and the rook comes round it
    how does castling work on a real board
  "Castling is barred if the": |
    when can you not castle
    castling restrictions
    what are the (three|four|five) conditions for castling
    In which situations is castling illegal?
    list everything that stops you from castling
    what disqualifies you from castling
    I know there are a bunch of cases where you aren't allowed to do the king and rook move, what are they all?
    requirements to castle
    when is castling not permitted in chess
    My friend keeps telling me I can't castle for one reason or another. What are the real limits?
    yes: are there times when castling isn't allowed
    no: can you castle whenever you feel like it
    what has to be true before I'm allowed to castle
    exceptions to castling
  "You can't castle while you": |
    no: castle out of check
    no: castling to escape check allowed?
    no: My brother checked me with his bishop and I castled to get away. He says I can't do that. Can I?
    yes: My brother checked me with his bishop and I castled to get away. He says that's illegal. Is he right?
    no: if my king is being attacked can I do the swap with the rook to run away
    yes: is it cheating to castle when you're being checked
    no: I'm in check but my king and rook have never moved and the squares between are empty, so can I castle?
    no: Can the king get out of check by switching with the castle?
    yes: My opponent castled right after I said check. Shouldn't that be illegal?
    no: does castling count as a way of getting out of check
    no: She put me in check with her horse. Is castling one of my options?
    yes: Is it true that a king under check can't castle?
    no: can u castle when checked
    no: We were playing at lunch and my coworker answered my queen check by castling. Was he allowed to?
    yes: so I have to block or take first and castle afterwards?
    no: king currently in check, castling possible?
    no: Can you castle as a response to a check if the king ends up totally safe?
    yes: is castling forbidden when the king is under attack right now
    no: My dad has always castled out of check and says that is the whole point of the move. Is he correct?
    no: can I castle queenside while I'm in check
    what happens if I want to castle but I'm in check
    no: Is castling legal at the moment your king is threatened?
    yes: does being in check right now prevent castling
  "The king may not cross an": |
    no: castling through check
    no: castle over an attacked square
    no: My king isn't in check and wouldn't end up in check, but their bishop covers the square in between. Can I castle?
    yes: Their bishop covers the square my king would skip over. Does that stop me castling?
    no: can the king jump over a line of fire when castling
    no: if the enemy rook is aiming at f1 can white still castle kingside
    no: can I castle long when their queen controls d1
    yes: My friend says I can't castle because my king would pass a square his queen attacks, even though I don't stop there. Is he right?
    no: Is it fine to castle if the king only passes through danger and lands safely?
    no: can you castle if it puts you in check
    yes: is it illegal to castle if the king ends up attacked
    no: castling onto a square covered by a knight, legal?
    what is meant by the king passing through check
    no: I castled and my king landed right on the diagonal of her bishop. Does the move stand?
    yes: do the squares the king travels over need to be unattacked
    no: can I do the king rook swap if an enemy piece is pointing at the square next to my king that he walks over
    yes: does an attack on the square the king crosses prevent castling
    no: Am I allowed to castle if the square where my rook would land is under attack?
    no: black bishop sees g1, can I still castle short
    yes: is castling into check against the rules
    no: Can the king castle across a threatened space?
  "An earlier check doesn't": |
    yes: castle after being in check
    yes: can you castle if you have been checked before
    no: does being checked once mean you can never castle
    yes: I was checked on move 5 and blocked with my bishop. My king never moved. Can I castle now?
    no: My uncle says once your king has been in check you lose castling for the whole game. Is that true?
    yes: if I got out of check by taking the piece with my knight, may I still castle later
    no: do you lose castling rights after a check
    yes: king was checked earlier but hasn't moved, castling ok?
    no: Is it illegal to castle if your king has previously been attacked?
    yes: I put a pawn in the way of a check a few turns ago. Am I still allowed to do the castle move?
    no: At school we played that a king who has been checked can't castle any more. Is that the official rule?
    yes: can a king that's already been in check still castle
    no: does a previous check cancel castling
    yes: Can I castle on the very next move after blocking a check?
    no: My opponent was in check earlier, blocked it, and later castled. Did he cheat?
    yes: is castling still available after several checks if I blocked them all
    no: must the king never have been in check in order to castle
    yes: castling after check blocked
    no: I always thought any check permanently ruins castling. Does it?
  "Once the king has moved you": |
    no: castle after moving king
    no: can you castle if the king moved and went back
    yes: does moving the king lose castling forever
    no: I stepped my king out of check and later put it back on its home square. Can I castle now?
    yes: My sister moved her king up and back and then castled. I said that's illegal. Am I right?
    no: king moved one square, can it still castle
    no: If the king returns to its original spot does castling come back?
    yes: must the king be unmoved to castle
    no: I was forced to move my king by a check, it wasn't my choice. Do I still get to castle?
    no: my king took a queen on d1 and walked back to e1, is castling possible
    yes: Is castling gone on both sides once the king has taken a step?
    no: can I castle with the other rook if my king has already moved
    no: can you do the rook swap after you've used your king
    yes: does it have to be the king's first move
    no: the rooks never moved, only the king did, so can I castle
    yes: is it illegal to castle with a king that has moved before
    no: I escaped check by moving my king. May I castle later on?
  "You can't castle with a rook": |
    no: castle after rook moved
    no: can you castle if the rook moved and came back
    no: I slid my rook over one square and then back to the corner. My king hasn't moved. Can I castle with it?
    yes: My friend moved his tower out, returned it later and castled with it. Is that against the rules?
    no: if my castle goes back to its corner does it count as not having moved
    no: Can I castle with a rook that's already been used?
    yes: do I lose castling with a rook once I move it
    no: rook returned to h1, kingside castling allowed?
    no: is it only the king that must not have moved for castling
    no: my rook captured something and went home, can it castle
    yes: is it illegal to castle using a rook that has been out and back
  "Moving one rook costs you": |
    yes: castle with other rook after one moved
    yes: I moved my queenside rook. Can I still castle kingside?
    yes: My left castle has been all over the board but the right one and my king haven't budged. May I castle with the right one?
    no: My opponent claims that since I moved a rook I can't castle at all, even with the other one. Is he right?
    yes: if the h rook has moved can I go long instead
    yes: can I use the rook that hasn't moved yet
    no: is castling lost completely after a single rook move
    what happens to castling if only one of my rooks has moved
  "Castling needs one of your": |
    no: can you castle without a rook
    no: castling if rook is captured
    yes: One of my rooks got taken. Can I still castle with the one that's left?
    no: My corner rook was eaten, so can my king just jump two squares that way alone?
    no: can I castle with a rook I got from promoting a pawn
    no: I lost both towers. Is there still some way to castle?
    no: If I put my other rook in the corner where the captured one stood, can I castle with it?
  "Only the king's squares have": |
    yes: castle when rook is attacked
    yes: can you castle if your rook is under attack
    no: does an attack on the rook stop castling
    yes: His bishop is aiming at my corner rook but not at anything my king touches. Can I castle?
    no: My friend says I can't castle because my rook is threatened. Is he right?
    yes: can the rook pass through an attacked square while castling
    no: Is it illegal to castle to save a threatened rook?
    yes: may I castle if the castle piece is in danger but the king isn't
    no: does the rook have to be safe for castling
    yes: rook is hanging on h1, can I still castle short
    yes: Can castling be used to get my rook out of an attack?
    no: Does the no castling through check rule apply to the rook too?
    yes: can I castle if the rook is in "check"
    no: My opponent castled although I was attacking his rook. Was that an illegal move?
    yes: is it just the king that can't go through attacked squares when you castle
    yes: castling with threatened rook legal
  "In queenside castling the": |
    yes: Black's bishop covers b1 only. Is long castling legal for white?
    no: does an attack on b8 stop black castling long
    no: Can I castle queenside with my knight still on b1?
    yes: does the b1 square have to be empty for long castling
    yes: When castling on the long side, may the square right beside the rook be under attack?
    no: My opponent says all three squares must be unattacked for queenside castling, including the one by the rook. True?
  "Every square between the": |
    no: castle with pieces in between
    no: can you castle if the bishop is still there
    no: Can the king and rook jump over the horse to castle?
    yes: must the squares between king and rook be clear
    no: There's an enemy knight sitting between my king and rook. Can I castle and take it at the same time?
    no: My son castled with his bishop still in the way, hopping over it. Is that allowed?
    yes: does a piece in the way prevent castling
    no: can I castle through my own pieces
    no: can castling kill a piece
    yes: Is it illegal to castle over another piece?
  "Each player can castle only": |
    yes: is castling once per game
    no: I castled kingside earlier. Can I castle again with my other rook?
    no: My nephew castled a second time in the same game. Is that legal?
    no: can you castle on both sides in one game
    castling limit per game
    yes: Do I only get one castle?
    no: is the king rook switch something you can do over and over
    how often is a player allowed to castle in a single game
  "You can castle on either": |
    yes: can you castle on both the left and the right
    which side can you castle on
    where do the king and rook go when castling
    difference between long and short castling
    yes: can you castle with either rook
    what squares do the pieces end up on after castling
    no: is castling only possible with the nearer rook
    kingside vs queenside castling positions
    I'm playing black and want to castle. Which squares do my king and rook land on?
    what are the two types of castling
    yes: do I get to choose which way to castle
  "Long castling, on the queen's": |
    how to castle queenside
    how does long castling work
    yes: My opponent castled toward the far rook, the one with three spaces between. Is that even legal?
    no: is queenside castling illegal
    where does the king go in queenside castling
    yes: can I castle with the rook that's further away
    I know how to castle the short way but what do I do on the side where the queen was?
    no: My dad insists that castling only exists on the king's side. Is he right?
    what is a long castle
    queen side castle rules
    yes: is castling the long way a real move
  "The king always moves exactly": |
    how many squares does the king move in castling
    no: My friend castles by putting his king in the corner and the rook on the king's square. Is that right?
    yes: is it always two squares for the king, even on the long side
    no: in long castling does the king land on b1
    no: can the king go all the way to the corner when castling
    yes: Does the rook always end up right beside the king?
    how far does the king slide when you castle
  "Only the king and a rook": |
    no: castle with bishop
    no: Can the queen and rook do the castle move together?
    no: My kid tried castling his king with a knight. Is that a thing?
    yes: is castling only for king and rook
    no: can the king castle with any piece on the back row
  "Castling counts as one move,": |
    which piece do you move first when castling
    yes: does castling count as a king move
    king or rook first when castling over the board
    I'm going to my first real-life game. What's the proper way to physically castle?
    yes: should I pick up the king first to castle
  "Castling may give check,": |
    yes: can you castle and give check
    yes: can castling be checkmate
    no: is it illegal to castle if the rook ends up checking their king
    yes: I castled long and my rook landed on the same file as his king. Is that allowed and is it check?
    no: My friend says you can't castle into giving check. Is he right?
    yes: checkmate by castling possible
    yes: can the rook attack the enemy king as part of castling
  "You may castle on the move": |
    yes: can I castle while my queen is under attack
    no: does an attack on my knight stop me from castling
    yes: Can I castle after I have checked my opponent?
    no: I gave check earlier in the game. Did that cost me my own castling?
    yes: one of my pawns is threatened, am I still allowed to castle
    yes: may I castle when a piece other than the king or rook is attacked
  "Pawn moves don't affect the": |
    yes: can you castle if the pawns in front have moved
    no: do the three pawns have to be unmoved to castle
    yes: I pushed the pawn in front of my rook. Can I still castle on that side?
    no: Someone told me you need a wall of pawns in front to be allowed to castle. True?
    yes: castling with no pawns in front legal?
  "There is no deadline for": |
    yes: It's move 40 and my king and rook never moved. Can I still castle?
    yes: castling in the endgame allowed
    no: My opponent says it's too late to castle because pieces have been captured. Is he right?
  "Castling can't save you from": |
    no: My king has no squares but castling would get him away. Can I castle to avoid mate?
    yes: is it still checkmate if castling would have escaped
    no: castle to escape mate
    yes: The app called it checkmate although I hadn't used my castle yet. Is that correct?
    no: can castling be used as a last resort when mated
  "When a site won't let you": |
    why won't chess.com let me castle
    My king and rook are on their squares with nothing between and I'm not in check, yet the app refuses to castle. Why?
    lichess won't allow me to castle, what am I missing
    why does my king snap back when I try castling
    I tried to castle and the game just wouldn't do it. What could be the reason?
    why can I sometimes castle and sometimes not
    how come the computer blocks my castling when the path is clear
    why isn't the castle option showing up
  "On most websites you castle": |
    how to castle on chess.com
    how do I castle on lichess
    what do I click to castle online
    Whenever I try to castle on my phone I move the rook and my turn ends. How do I get both to move?
    how to castle in a chess app
    do I drag the king or the rook to castle on the computer
  "If your opponent's king and": |
    my opponent moved two pieces at once
    how did his king jump two squares
    The computer's king and rook suddenly switched around in a single turn. What was that?
    no: is it a glitch when the king and rook move together
    no: My opponent moved his king and his castle in the same go. Is he hacking?
    why did the enemy king teleport next to the corner
    yes: The bot moved its king two spaces and the tower hopped over. Is that a legal move?
  "Castling is meant as a precaution,": |
    why is castling through check illegal
    what is the logic behind not castling through an attacked square
    Other pieces can pass attacked squares, so why can't the king when he castles?
    reason you can't castle in check
  "Castling tucks the king behind": |
    benefits of castling
    Everybody says to castle early but I don't see what it does for me. Why is it good?
    yes: is castling actually important
  "Castling is never compulsory,": |
    no: My coach gets mad when I don't castle. Is it actually required by the rules?
  "A square attacked by a pinned": |
    no: The bishop covering f1 is pinned to its own king, so can I castle across?
    yes: does a pawn attacking the crossing square stop castling
    no: can I castle next to the enemy king
  "Castling is only ever along": |
    no: vertical castling legal?
    no: can you castle up the file with a promoted rook
    no: can the king and rook castle in the middle of the board
    yes: does castling have to be on the back row
  "The queen has no part in": |
    yes: can you castle after moving your queen
    yes: I lost my queen, can I still castle
    no: does the queen need to be on her square for castling
  "Your opponent's castling doesn't": |
    no: if my opponent castles kingside do I have to go the same side
    yes: She already castled. Am I still allowed to?

en_passant:
  "When a pawn advances two": |
    en passant explained simply
    how does en passant work exactly
    what is the french pawn move
    what's the special pawn capture called
    I keep hearing about some weird rule where a pawn takes another pawn next to it. How does it go?
    en passant rule
    can someone explain en passant like I'm five
    what does taking in passing mean
    what is that sneaky pawn move that beginners don't know
    I've played for twenty years and only today heard of en passant. What on earth is it?
    yes: can a pawn take a pawn that just moved two squares and landed next to it
    yes: His pawn jumped two and is now side by side with mine. May I capture it?
    whats the rule with a pawn going past another pawn
    name of the move where a pawn captures behind another pawn
    on passant chess meaning
  "En passant must be played": |
    no: can you en passant later
    yes: does en passant have to be immediate
    no: His pawn landed next to mine, I played a knight move, and now I want to take it en passant. Can I?
    yes: If I don't take en passant right away do I lose the chance?
    how long do you have to do en passant
    no: can I save en passant for a later turn
    no: en passant two moves later
    yes: My friend did en passant on a pawn I'd pushed three turns earlier. Was that illegal?
    no: the pawns are still side by side, so is en passant still available next turn
    no: I had to answer a check first. Can I do the en passant afterwards?
    yes: is the passing capture only good for one turn
    no: Can you wait a move before capturing in passing?
    en passant time limit
  "Only a pawn can capture en": |
    no: can a bishop en passant
    no: en passant with other pieces
    yes: is en passant only pawn takes pawn
    no: A rook moved two squares and stopped next to my pawn. Can I take it en passant?
    no: His pawn double stepped across a square my bishop attacks. Can my bishop take it in passing?
    no: can the king capture en passant
    no: can a pawn en passant a knight
    yes: My cousin took my pawn en passant with his rook. That's illegal, right?
    no: does en passant work on any piece that passes my pawn
    no: can a queen take a pawn in passing
  "En passant is optional, like": |
    no: People online keep telling me en passant is mandatory. Is it really?
    yes: I could take in passing but it would wreck my position. May I play something else?
    no: is it illegal to refuse en passant
    no: en passant compulsory?
    no: is there a penalty if I ignore an en passant
    no: My friend says that if en passant is available you must play it. Is he right?
  "En passant works only against": |
    no: His pawn came up one step at a time and is now next to mine. Can I take it en passant?
    no: en passant after single step
    yes: My brother took my pawn in passing after I moved it just one space. Is that illegal?
    no: Does en passant apply if the pawn got there in two separate moves?
    yes: is the double move required for en passant
    no: a pawn captured its way next to mine, can I en passant it
  "In en passant the capturing": |
    what rank does en passant happen on
    no: can en passant happen anywhere on the board
    no: do I move onto the square of the pawn I take en passant
    which row does black have to be on to capture in passing
    When I do the French capture, do I go sideways or diagonally behind it?
    yes: does the capturing pawn end up behind the captured one
    which pawn gets removed in en passant
  "En passant is a real rule,": |
    yes: is en passant a real move
    yes: is en passant legal in tournaments
    no: is en passant something the internet made up
    who invented en passant and why
    yes: My dad has played for 40 years and says en passant is nonsense that I invented. Is it an official rule?
    what's the point of the en passant rule
    when was en passant added to chess
    history of en passant
    yes: is en passant in the official rulebook
  "There is no limit on en passant.": |
    yes: can you en passant more than once in a game
    how many times can you en passant
    yes: I already did one en passant. Can I do another with a different pawn?
    yes: can the same side en passant twice
  "En passant follows the usual": |
    yes: can en passant be checkmate
    yes: A pawn moved two squares and checked my king. Can my pawn beside it take it en passant?
    no: is en passant banned when the double pawn move gives check
  "Like any move, en passant": |
    no: can a pinned pawn take en passant
    no: Taking en passant would open a rook onto my king. Can I do it anyway?
    yes: is en passant illegal if it exposes my king
    no: en passant leaving own king in check
  "If en passant is your only": |
    yes: is en passant forced if it's the only legal move
    no: My only move is en passant. Can I refuse and claim stalemate?
    yes: do I have to en passant if nothing else can move
  "If a pawn moved diagonally": |
    my pawn disappeared
    how did his pawn take mine when it was next to it
    no: is it a bug that a pawn captured my pawn without landing on it
    I moved my pawn two squares and the computer's pawn went diagonally behind it and mine vanished. What just happened?
    no: My opponent's pawn moved to an empty square and still killed mine. Is he cheating?
    pawn captured sideways glitch chess.com
    why did my pawn get taken when it wasn't diagonal to his
    yes: The bot's pawn slid behind my pawn and mine got removed. Is that legal?
    what is this pawn hack where it eats a pawn beside it
    how can a pawn capture on an empty square
    I pushed past his pawn so it couldn't take me and it took me anyway. How?
    no: should I report someone whose pawn took mine from the side
    weird pawn capture, the pawn just went past and mine died
    why did the computer remove my pawn after my double step
    can someone explain how black just took my pawn, they were side by side
    no: Is the app broken? A pawn took my pawn by moving to the square behind it.
  "En passant needs all of these:": |
    when can you en passant
    conditions for en passant
    when is en passant not allowed
    Sometimes the game lets me take a pawn in passing and sometimes it doesn't. What decides it?
    requirements for an en passant capture
    our pawns are next to each other so how come en passant isn't available
    in what situations is en passant legal
    I was sure I had en passant but the move was rejected. What did I miss?
  "To play en passant on a website,": |
    how to en passant on chess.com
    where do I click for en passant
    how do I do the french move in the app
    I drag my pawn onto his pawn to take en passant and nothing happens. Where should I drop it?
  "En passant catches a pawn": |
    why can only pawns capture en passant
    why does en passant have to be done immediately
    why can't a bishop take in passing too
  "En passant applies in every": |
    yes: does en passant count if my opponent didn't know the rule
    no: do we have to agree on en passant before the game
    no: My friend says en passant doesn't count since he never heard of it. Is he right?
  "It is said roughly \"on pass-ON\",": |
    how to pronounce en passant
    how do you say en passant out loud
  "\"Google en passant\" is an": |
    why does everyone reply holy hell
    what's the joke about en passant and bricks

promotion:
  "A pawn that reaches the far": |
    pawn reaches end of board
    what do you get when your little guy makes it all the way across
    pawn promotion rules
    My pawn just got to my opponent's back row and neither of us knows what to do now. What happens?
    how does promoting a pawn work
    yes: does a pawn turn into something when it gets to the end
    what happens if a soldier gets to the last line
    how do you turn a pawn into a queen
    pawn made it to the far side now what
    what is the reward for getting a pawn to the opposite end
    I walked a pawn to the eighth row in a game with my son. What's the official rule for that?
    how do I upgrade my pawn
  "You may choose a queen, rook,": |
    what can a pawn be promoted to
    yes: can I pick a rook instead of a queen
    which pieces can you choose when your pawn gets to the end
    yes: My pawn got across and I want a horse because it would be checkmate. Is that allowed?
    no: My friend says promotion is always to a queen, no choice. Is he right?
    pawn promotion options
    yes: can a pawn turn into a bishop
    no: is the queen the only thing you can get for a pawn
    yes: Am I free to ask for something weaker than a queen?
    no: is it illegal to promote to a castle
    what are my choices at the last row
  "A pawn can't become a king,": |
    no: promote to second king
    no: can you promote to your opponent's colour
    no: My little brother got a pawn across and wants another king so I'd have to mate both. Can he?
    yes: is king the one piece you can't promote to
    no: could I turn my pawn into an enemy piece to block him
  "Promotion is compulsory. A": |
    yes: do you have to promote
    no: Any piece I pick would be stalemate. Can I leave it as a pawn?
    no: can I delay promotion and choose the piece later
    no: can you refuse to promote a pawn
    no: promote to a pawn
    yes: must I swap the pawn as soon as it hits the end
    no: My friend left his pawn on the back row and said he'd decide in a few turns. Can he do that?
  "Promotion isn't limited to": |
    yes: two queens at once legal
    no: can you only promote to a piece that has been captured
    no: My dad says I can only swap my pawn for something he has already taken from me. Is that true?
    yes: I got a pawn to the end and my original queen is alive. Do I get a second one?
    yes: can you have 3 knights
    yes: can you have three rooks on the board
    no: does my queen need to be dead before I can get a new one
    yes: My opponent online had three queens at the same time. Is that allowed?
    no: is there a one queen limit
    yes: multiple queens in chess
    no: do I have to pick from my lost pieces when promoting
    yes: None of my pieces have been captured. Can my pawn still turn into a queen?
    no: Grandma says a second queen is cheating as the box only has one. Is she right?
    yes: can both of my pawns become queens
    what happens if I promote while my queen is still on the board
    no: is promotion restricted to pieces off the board
    yes: can a player own 2 queens
    how did my opponent get two queens
    yes: Can I get an extra bishop when I've still got both?
  "You can get a queen again,": |
    yes: can you get your queen back
    how do I get my queen back after losing her
    yes: I lost my queen early. If a pawn reaches the other side do I get her back?
    how to revive a queen in chess
    yes: is there a way to bring back a dead queen
    yes: can a pawn get me my rook back
    how do you win back a piece that got eaten
    yes: My queen got killed. Is there any way to have one again?
  "The new piece works at once,": |
    yes: can a promoted pawn give check immediately
    no: can the new queen move right away in the same turn
    yes: I queened and the new queen lines up with his king. Is he in check already?
    yes: can my opponent take my new queen straight after I promote
    no: does a promoted queen get a turn of immunity
    no: My friend promoted and then instantly moved the queen to take my rook. Can he do that?
    no: does the new piece need to wait a turn before it gives check
    yes: can the king capture a freshly promoted queen if she's unprotected
    when can I move my queen after promoting
  "A pawn promotes however it": |
    yes: If my pawn takes a rook on the back row does it also become a queen?
    no: does the pawn have to move straight to promote
    yes: capture and promote in same move
    no: My opponent says you can't kill a piece and get a queen in one turn. Is he right?
    yes: can you promote diagonally by taking something
  "If there is no spare queen,": |
    what to use for a second queen
    my set has only one queen, what do I do when I promote
    no extra queen for promotion
    We only have the 32 pieces and I've just queened with my first queen still on. What do we put on the board?
    yes: can I use an upside down rook as a queen at home
    how do you show a second queen on a real board
  "Under FIDE rules an upside-down": |
    no: is an upside down rook a queen in a tournament
    yes: does a flipped rook count as just a rook under FIDE rules
    In a rated game my opponent promoted to an inverted rook and moved it diagonally. What's the ruling?
  "A promoted piece is exactly": |
    yes: does a pawn that became a queen move like a normal queen
    no: does the promoted piece have any restrictions
    yes: can a promoted queen be captured like the real one
  "A pawn promotes only on the": |
    which row does a pawn promote on
    yes: can a pawn promote on any square of the last row
    no: do I have to reach the queen's square to get a queen
  "One side can have at most": |
    maximum number of queens in chess
    yes: can you have nine queens
    what's the most knights one player could have
    yes: could all eight pawns become queens
    is there a cap on the number of queens, and what is it
  "Only pawns promote. A rook,": |
    no: does a knight become a queen if it reaches the other side
    what happens when a bishop gets to the far end
    no: My castle reached the last row. Do I get anything?
    yes: are pawns the only pieces that can promote
    no: can other pieces upgrade at the end of the board
  "The new piece goes on the": |
    where does the new queen go after promotion
    yes: does the queen stay on the square where the pawn arrived
    no: can I put my new piece anywhere I want
    no: My friend placed his new queen back on d1 after promoting. Is that right?
  "You may promote while in": |
    yes: can I promote while in check if the new queen blocks it
    no: I'm in check. Can I queen my pawn first and deal with the check after?
    yes: can a pawn capture the checking rook and promote
  "A pawn can't promote straight": |
    no: can a pawn promote if a piece is in front of it
    no: The king is standing on the last square in front of my pawn. Can I still queen?
    what if the promotion square is blocked
  "The pawn's owner chooses": |
    who decides what the pawn becomes
    no: does the pawn turn into the piece that started on that square
  "A pawn needn't survive a": |
    no: does the pawn have to survive one turn before it promotes
    no: does it take an extra move to swap the pawn for a queen
  "Changing a pawn that reaches": |
    what is it called when a pawn becomes a queen
    term for pawn reaching the end
    word for trading your pawn in for a better piece

promotion.underpromotion:
  "Underpromotion is choosing a": |
    why would you promote to anything other than a queen
    when is promoting to a knight better
    yes: is there ever a reason to pick a rook over a queen
    why would anyone choose a bishop when promoting
    A queen does everything a rook and bishop do, so what's the point of being offered them?
    what does underpromote mean
  "Most sites show a menu of": |
    how to promote to a knight on chess.com
    my pawn automatically becomes a queen, how do I stop that
    turn off auto queen
    The app never asks me which piece I want when my pawn gets to the end. How do I choose?

king:
  "The king moves one square": |
    king movement rules
    what is the king allowed to do
    I'm brand new. What can the tall piece with the cross do?
  "The king can step one square": |
    yes: is the king allowed to step sideways
    no: is the king limited to straight lines
    no: My friend says the king can't retreat. Is that so?
    which directions can a king go
  "The king moves just one square": |
    how many spaces can the king move
    no: can the king move two squares
    no: can the king move as far as he wants
    yes: is the king only allowed one step
    no: can a king go two spaces on his first move like a pawn
    how far can the king go in one turn
  "The king can capture any": |
    yes: can the king kill
    yes: can a king take pieces
    yes: can the king capture the piece that is checking him
    yes: can the king eat a piece to get out of check
    no: is the king forbidden from capturing
    yes: Her rook is right next to my king giving check and nothing defends it. Can my king just take it?
    no: My friend says kings can only run away and never attack. Is he right?
    yes: can the king capture backwards
    yes: can a king take diagonally
    yes: king takes unprotected bishop legal?
    yes: can the king attack other pieces
    yes: is the king able to take out a knight standing beside him if it's undefended
    no: is it illegal for the king to take the attacker when nothing guards it
    yes: While in check from a rook, can my king escape by taking a loose pawn on a safe square?
    yes: can the king fight back
    what pieces can the king capture
    no: My daughter took my checking bishop with her king and I had nothing guarding it. Did she break a rule?
    yes: can a king kill a rook
    yes: does the king get to capture like other pieces do
  "The king can't take a protected": |
    no: can a king capture a defended piece
    why can't my king take the piece next to it
    no: The rook checking me is guarded by a bishop across the board. Can my king take it anyway?
    yes: is it illegal for the king to capture a guarded piece
    no: can the king capture if it puts him in check
    why won't the game let my king eat that pawn
    yes: My friend says my king can't take his knight since his pawn would take back. Is he right?
    no: can the king kill a piece that has backup
    no: king takes defended pawn allowed?
    why can't the king just capture the rook that's checking him
    no: Can my king take a bishop if another piece could then capture my king?
    yes: does a piece have to be undefended for the king to take it
    no: may the king capture into check
    There's a bishop touching my king and the app refuses to let me take it. Why?
  "A king can capture a queen": |
    yes: can the king kill the queen if she's right next to him and unprotected
    no: can the king take the queen if she is protected
    yes: He plonked his queen beside my king with nothing backing her up. Can I just take her?
    no: Her queen is touching my king and her bishop guards it. Can my king capture the queen?
    yes: king captures undefended queen legal
    no: My son says a king isn't allowed to kill a queen, ever. Is that true?
    why couldn't the king capture the queen in this checkmate
    no: can my king take a queen that's guarded by a pawn
  "Two kings can never stand": |
    no: can two kings be next to each other
    no: can kings touch
    yes: do kings have to stay one square apart
    no: can the kings stand diagonally adjacent
    no: My friend walked his king right up to mine and said check. Can he do that?
    no: can you checkmate with your king by moving it next to theirs
    why can't I move my king next to the other king
    no: can my king go beside the enemy king if mine is protected
    yes: is it illegal to put your king adjacent to the opponent's
    what happens if the two kings meet
    no: king vs king face to face with no gap allowed?
    yes: must there be a space between the kings
    no: Can one king attack the other directly?
    We ended up with both kings touching each other. Is that possible, and who takes whom?
    minimum distance between kings
  "The king is never captured.": |
    no: do you actually capture the king
    no: can the king be killed
    no: After I say checkmate do I need another move to knock the king off?
    no: My kids play until someone eats the king. Is that how it's meant to go?
    what happens when the king is captured
    no: do you win by killing the king
    no: can the king die in chess
    yes: is it true that the king never gets taken
  "If your opponent leaves their": |
    no: My opponent didn't notice he was in check and moved something else. Can I take his king?
    no: if they ignore check do I win by capturing the king
    what do I do if my opponent doesn't move out of check
    no: opponent left king in check, can I capture it
    yes: do I have to tell my opponent that he left his king in check
    no: My friend moved his king right into my bishop's line. Do I get to take it and win?
    no: can you take the king in FIDE blitz if they miss a check
    yes: is capturing the king an illegal move in a tournament
    I checked my sister, she didn't see it, and I grabbed her king. She says that's not a win. Who's right?
    no: do I win if the other player accidentally exposes their king
    no: can I kill the king if he forgot to move it
    what happens if the other person doesn't see the check
  "If you put or leave your": |
    what happens if I accidentally move my king into check
    no: do I lose if I move into check by mistake
    yes: I stepped my king onto an attacked square without noticing. Do I get to take it back?
    no: My brother snatched my king after I blundered it and says I lost. Did I?
    accidentally put myself in check over the board
    no: is it game over if you leave your king hanging
    yes: If I walk into check by accident, do I just redo the move?
  "None of the pieces can capture": |
    no: can a queen take a king
    which pieces can capture the king
    no: can a rook eat the king
    no: is a bishop able to take the king off the board
  "A king with no safe square": |
    what happens if my king can't move
    no: My king has no moves but isn't in check and I have other pieces. Did I lose?
    king is trapped what now
    what if the king is boxed in and has nowhere to go
    no: is the game over whenever the king can't move
    yes: my king is stuck but my rook can move, do we keep playing
  "A lone king gains no extra": |
    no: does the king get special moves when he's the last piece
    no: My friend says when only the king is left it moves like a queen. True?
    yes: does a king on its own still move one square
  "Your king can't step into": |
    no: can the king move into check to take the queen
    no: can I move into check if I have no other move
    no: Could my king step onto an attacked square if I'd have mate next turn?
  "A king guards the squares": |
    no: can my king take a pawn that's protected by their king
    yes: can a king protect a piece from the other king
    no: The queen is guarded only by the enemy king. Can my king take her?
    yes: does the enemy king count as a defender when my king wants to capture
  "The king can't swap places": |
    no: can the king swap with the queen
    no: can the king trade places with any piece
    no: is there a move where the king switches spots with a pawn
  "The king can't jump over": |
    no: can a king hop over his own pawn
  "The king may move whenever": |
    no: does the king only move when he's checked
    yes: am I allowed to move my king just because I want to
  "There is no escape move for": |
    no: can the king jump like a knight once to escape check
    no: can the king move two squares when in check
    no: My uncle says a checked king may swap with the queen once a game. Is that real?
  "The king is important as": |
    If the king is the most important piece how come he can barely move?

pin:
  "A pinned piece still attacks": |
    no: The knight guarding his queen is pinned to his king, so can my king take the queen?
    yes: does a pinned piece still protect other pieces from the king
    yes: Am I in check from a bishop that can't legally move because it's pinned?
    why can't my king go there when the rook covering it is pinned
    no: is a check from a pinned piece ignorable
    no: His rook couldn't really take my king since that would expose his own. So can I step into its line?
    no: can the king capture a piece defended by a pinned piece
    If the piece can't move without exposing its king, why does it still count as attacking my king?
  "A piece pinned to its king": |
    yes: can a pinned piece capture the piece pinning it
    no: can I move a piece that's pinned to my king off the line
    yes: can a pinned rook slide along the pin
    no: can I move a piece pinned to my king if that move gives checkmate
