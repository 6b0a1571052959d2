# Questions on the pieces, the board and turns, in the untidy words of everyday players. Model-written.
king:
  "The king moves one square in any direction, and": |
    the tall one with the cross, what can he do
    I keep being told to protect the king but nobody's said how he gets about
    how is walking the king and how he eats
    remind me what the king's allowed to do, moving and taking
    Haven't played since school. The king is the slow one, isn't he, so what's his move exactly?
    what r the rules for the main guy, the one you cant lose
    my grandson wants to know how the king goes and where he's not allowed
    tell me king movement and what is forbidden for him
  "The king can step one square": |
    yes: can the king go back the way he came
    yes: My wife moved her king on a slant. Is that allowed?
    no: is the king only allowed up down left right
    which ways can the one with the cross go
    yes: king can go to side also, if square is safe?
    no: I was taught the king never retreats as it's cowardly. Is that a rule?
    yes: even though he only goes one step, can that step be a diagonal
    no: does the king have to keep going forward like the pawns
  "The king moves just one square": |
    no: not castling, just normally, can the king go two
    how many steps does the king get per go
    yes: is it really only one square for the most important piece
    no: My friend slid his king three squares along an empty row. Can he?
    no: if the road is free king can go far like queen?
    yes: so apart from the castle thing he's never more than one step?
    how far does the king reach
    no: does the king get a double step on his first move like a pawn does
  "The king can capture any enemy piece next": |
    yes: can the king kill things himself or does he only run
    yes: A rook came right next to my king and checked him, and nothing's guarding it. Can I just take it?
    no: my sister says kings don't fight so they can't take pieces, is that true
    yes: can king eat backwards an undefended pawn
    no: Does being in check stop the king from capturing the unguarded piece that's checking him?
    yes: is the king allowed to take on a diagonal if the piece has no backup
    no: is the king limited to taking only pawns
    yes: there's a lonely horse beside my king, nobody protects it, may he have it
    what can the king actually take
  "The king can't take a protected": |
    no: The rook next to my king is guarded by a bishop miles away. Can I take it anyway?
    why won't it let my king eat the pawn right beside him
    yes: if something would take my king back, does that make the capture illegal
    no: the piece guarding it is pinned and can't move, so can my king take
    no: king can beat a defended figure?
    yes: So a pawn that's backed up by another pawn is off limits to my king?
    no: can my king take her knight when it's only protected by a measly pawn
    how come every other piece can take guarded stuff but the king can't
  "Two kings can never stand": |
    no: can I walk my king right up to his king
    yes: does there always have to be a gap between the two kings
    no: Only kings left and my son put his next to mine and said check. Can he?
    no: corner to corner touching, not side by side, is that ok for the kings
    how close can the kings get
    why can't my king stand beside the other king
    no: can king kill king
    yes: Even if my king is protected, is he still banned from touching the other one?
    no: is it possible to checkmate using my king as the attacker
  "The king is never captured": |
    no: do I actually knock the king off the board to win
    yes: so the king stays on the board even at the very end?
    no: My kids play until somebody eats the king. Is that how it really goes?
    no: in real chess king is killed at finish?
    yes: is it true nobody ever takes the king in a proper game
    when do I get to take his king
  "The king can't jump over anything": |
    no: my king's boxed in by his own pawns, can he hop over one
    yes: is the king stuck if all his neighbours are my own pieces, no leaping out?
    no: can the king jump a piece like in checkers
    no: king may go over own bishop to free square?
  "The king may move whenever": |
    yes: can I move my king just because I want to, when he isn't in check
    no: I was told the king has to stay put until he's been checked. Right?
    yes: is it legal to bring the king out on move two
    no: does king need a check first to be unlocked
    yes: Nobody's attacking him but I'd like him one square over, where it's safe. May I?
  "The king and queen move in the same": |
    what's the difference between how the king goes and how the queen goes
    I mix up the two tall ones. Which goes far and which goes one?
    yes: is the king basically a queen that only goes one step
    no: do the king and queen move exactly alike
  "The king can't swap places": |
    no: can my king trade spots with the queen once a game
    no: At my cousin's they let the king switch with any piece next to him. Real rule?
    yes: so there's no move where the king just changes places with a bishop?
    no: can i exchange position of king and pawn
  "A king with no safe square": |
    no: My king's hemmed in with nowhere to go, not in check, and I've lots of other pieces to move. Have I lost?
    yes: king can't move but isn't attacked and my others can, do we simply play on
    what does it mean if my king has no squares but the rest of my army's fine
    no: is the game over whenever a king is unable to move
  "What matters is whether the square": |
    yes: can my king stand directly in front of an enemy pawn if nothing else hits that square
    yes: is it ok to put my king diagonally next to her rook
    no: is the king banned from being next to any enemy piece at all
    no: can my king step up beside the enemy queen
    which enemy pieces is my king allowed to stand next to
  "The king is important as the target": |
    why is the king so useless if he's the most important
    how come the boss can only shuffle one square
    My daughter asked why the king is so slow and I had no answer
    what would go wrong if the king could move like the queen
    why king is weak piece
  "The king's leap, once a": |
    no: My grandfather let the king move like a horse once per game. Is that allowed?
    no: in our place king has one knight jump before first check, is it international rule
    yes: was there ever really a rule where the king got one special jump
    where does the idea of the king doing one horse move come from
  "If your opponent leaves their king": |
    no: He didn't see the check and moved a pawn. Can I take his king and win?
    she left her king hanging, what do I do, grab it?
    yes: do i have to tell him and let him redo it when he leaves his king attacked
    no: in blitz at a FIDE event can you snatch the king if they miss a check
    opponent not noticed my check and played other thing, what now
  "A lone king gains no extra": |
    no: when the king's the last one left does he get to move further
    no: My mate says a king on his own can go two squares. True?
    yes: can a king with no army left still be checkmated the normal way
    no: does alone king get some special power
    yes: same one step rule even when he's all I have?
  "A king can capture a queen": |
    yes: Her queen landed right next to my king with no backup. Can he take her?
    no: the queen beside my king has a bishop behind her, can I still take with the king
    no: is the queen too powerful for a king to capture
    yes: can the king eat the queen if she's alone
    no: her queen's touching my king and her own king is guarding it, may my king take it
  "If you put or leave your king": |
    no: I moved my king into the bishop's line by accident and my brother took it. Did I lose?
    yes: if I blunder my king onto an attacked square do I get to put it back
    what happens if you step into check without noticing
    no: accidentally leaving the king in danger is instant loss?
    i put king under attack by mistake in home game, what we should do
  "Protecting your king doesn't": |
    no: my king is defended by my rook, so can he stay in check, I'd take back
    no: can I move the king onto an attacked square if my queen's covering it
    yes: So guarding the king is no use, I still have to get him out of check?
    no: could we trade kings, he takes mine I take his
  "Your king can't step into check even": |
    no: if stepping into check would win me the queen can I do it
    no: nothing else of mine can move, so is the king allowed into check just this once
    yes: is there really no exception at all to the king not walking into attack
  "There is no escape move": |
    no: does the king get some emergency jump when he's in check
    no: my uncle swaps king and queen when he's checked, says it's the royal escape. Is that a thing?
    yes: even when it's mate otherwise, is the king still limited to one step
    no: can king run two squares if it is check
  "Any piece but your own king may stand": |
    yes: am I allowed to put my knight right next to his king
    no: is there a rule that you have to keep a square away from the enemy king with your rook
    yes: can my pawn go touching the other king even though it doesn't check him
queen:
  "The queen moves any number": |
    what does the one with the crown do
    Everyone says the queen's the best. How does she actually go?
    how the lady is moving and can she jump
    the spiky crown piece, rules please
    I've got the king figured out, now tell me about his wife and how she moves
    whats the queen allowed to do exactly, my brother seems to move it anywhere
    how does the wazir go
    what are all the things a queen can and can't do
  "The queen goes in any of the eight": |
    yes: can the queen go backwards on a slant
    yes: if nothing's in the way can she cross the whole board in one go
    no: is there a limit like four squares on the queen
    yes: is she pretty much a tower and a bishop stuck together
    which directions has the queen got
    no: My friend says the queen can't go sideways. Is he right?
    how far queen can go in one time
  "The queen can't jump. Sh": |
    no: she's the most powerful so can she hop over a pawn
    no: can my queen go over my own pieces, just not his
    yes: does even one little pawn in the way stop the queen
    no: My niece lifted her queen over the whole front row on move one. Legal?
    yes: so the queen can't get at something hiding behind another piece?
    no: queen can fly above figures?
  "The knight's L is the one move": |
    no: I was told the queen can move like every piece, so can she do the horse move
    yes: is the L the one thing the queen can't do
    no: can the queen go along and then turn in the same move
    no: dad moved his queen two up one across and says it's fine. is it
    is there any move the queen hasn't got
  "The queen is the strongest piece": |
    which piece is the best one to have
    yes: is the queen really stronger than everything else
    what's the most powerful thing on the board
    no: is there any piece better than the queen
    who is strongest figure
  "The queen can be captured like": |
    yes: can my queen be killed like any ordinary piece
    no: He took my queen without saying anything. Didn't he have to warn me?
    no: is the queen protected by the rules the way the king is
    yes: I lost the queen to a pawn, is that allowed and do we keep going
    no: must i move my queen when she's attacked
  "The queen may move as soon": |
    yes: is it legal to bring the queen out on my second move
    no: does the queen have to wait some turns before she's allowed out
    no: My teacher said no queen moves early. Is that an actual rule of the game?
    when is the queen allowed to start moving
  "A queen, rook or bishop may stop": |
    no: does the rook have to slide all the way until it hits something
    yes: can the queen move just one square if I want
    yes: can my bishop stop halfway along the diagonal
    no: long pieces must go maximum distance?
  "The queen outguns the king": |
    why is the queen so much stronger than the king
    how come the wife does all the work and the king just hides
    It's an old game, so why did they make the woman the powerful one?
    what's the reason queen has more power than king
  "The queen can capture any enemy": |
    yes: can the queen take something way across the board if the line's clear
    no: can the queen take two pieces that are in a row
    how does the queen kill
    yes: can she take a piece that's right next to her as well as far ones
rook:
  "The rook moves any number": |
    how does the tower thing move
    the ones in the corners that look like little castles, what do they do
    what can the chimney looking piece do and how does it take
    how is going the tura, the tower
    I never use my corner pieces as I'm not sure how they go. Can you explain?
    rook rules please, moving and killing
    the salt shaker with battlements, how's it move
    my set has a brick tower, what's its move
  "The rook goes forwards, backwards": |
    yes: can the tower go back towards me
    yes: can the castle piece go left and right too
    no: is the rook only for going forward
    how many squares may the tower travel
    yes: if the row's empty can my rook go from one edge to the other in a single turn
    no: My son says the rook can only go up to three squares. Is that so?
  "The rook never moves diagonally": |
    no: can the tower go on a slant, even just one square
    no: can my rook go up and then along in one move if it's all clear
    yes: so a rook can't take the pawn that's diagonally touching it?
    no: rook can eat diagonal like pawn does?
    yes: is it straight lines only for the castle
    no: He went round a corner with his rook to check me. Is that allowed?
  "The rook can't jump over": |
    no: can the tower hop my own pawn to get out
    yes: do I need to move the pawn before the rook can go up the board
    no: Since it jumps the king when castling, can the rook jump other times too?
    no: can a rook take the piece behind another piece
    yes: does anything in its row stop the rook going further
  "\"Rook\" comes from rukh,": |
    why is it called a rook when it's obviously a castle
    is it castle or rook, my dad and my teacher disagree
    what's the tower got to do with a bird
    people laughed when I called it a castle, what's the proper name and where's it from
  "Rooks come out last. Dev": |
    my towers sit in the corners all game, how do I get them going
    when am I supposed to start using the rooks
    I finish games without touching either rook. What should I be doing with them?
    how to take out rook from corner in good way
  "The rook slides along ranks and files, and": |
    I always confuse the tower and the pointy one, which goes straight and which goes slanty
    what's different about how a rook and a bishop get around
    no: do the rook and bishop move the same way
  "Two rooks can't move together": |
    no: my two towers are lined up, can I move them both as one
    no: can one rook leapfrog the other
    no: is there a swap move for the two rooks
    yes: even when they're connected do rooks still move one per turn
bishop:
  "The bishop moves any number": |
    what does the one with the slot in its head do
    the pointy hat guy, how's he go
    how moves the officer, the one near king and queen
    Which way does the piece that looks like a sad fish move, the bishop?
    explain the bishop, I keep getting told off for moving it wrong
    bishop how it walk and how far
    there's one like a tall pawn with a cut in it. what are its rules
    what can the priest piece do
  "The bishop goes along any diagonal": |
    yes: can the pointy one go backwards
    no: is the bishop limited to two or three squares
    yes: with nothing in the way can a bishop go corner to corner
    how far can the slanty piece travel
    no: My neighbour says bishops only go forwards. Is she right?
    yes: bishop can return back by diagonal?
  "The bishop moves only on diagonals": |
    no: can the bishop go one square sideways just once
    yes: is it diagonal and nothing else for the bishop
    no: there's a pawn right beside my bishop on the same row, can I take it
    no: can the pointy hat go in a straight line like the tower
  "A diagonal is all one colour": |
    no: can my bishop ever get from the white squares to the black ones
    why is my bishop always on the same colour
    yes: so the one that starts on dark is on dark for the entire game?
    no: His king's on a light square and my bishop's on dark. Is there some way to switch it over?
    how come I have one bishop on each colour
    no: does bishop change colour when he reach the end of board
  "The bishop can't jump. A": |
    no: can the bishop hop over a pawn on its diagonal
    yes: is my bishop stuck at the start until I move a pawn
    no: in my country the elephant jumps, in normal chess bishop can jump too?
    yes: if my own knight's on the diagonal does the bishop have to stop short of it
    no: can a bishop take something through one of his pieces
  "Your two bishops start on opposite": |
    Both my bishops are on white squares and I haven't promoted. What went wrong?
    no: can my two starting bishops guard each other
    yes: if I've got two bishops on the same colour without promoting, did I move one wrong
  "Only the squares on the diagonal itself": |
    yes: can a bishop squeeze between two pawns that are touching corners
    no: there's a piece on each side of the diagonal but none on it, does that block my bishop
    yes: He slid his queen diagonally through the gap in my pawns. Is that legal?
  "The piece began as an elephant": |
    why's there a bishop in a war game
    what's the slit in the bishop's head meant to be
    we call it elephant, why english say bishop
    how did a churchman end up as a chess piece
  "A bishop keeps to one diagonal": |
    no: can the bishop bounce off the side like a pool ball
    no: can I zigzag with the bishop in one turn if I stay on my colour
    yes: does changing direction cost the bishop another move
    no: My son goes up one diagonal and then down another in the same go. Allowed?
knight:
  "The knight moves in an L": |
    how does the horse thing move
    I can do all of them except the horsey. Help?
    the horse goes in some funny shape, what is it
    how is jumping the horse, i not understand
    My opponent's pony seems to teleport. What's the rule for where it can go?
    the seahorse looking piece, how's it go and can it jump
    what's the deal with the knight's move, explain slowly
    ghoda ki chaal in english please, how knight goes
    is it two and one or three and one or what, how does the horse go
  "The knight is the only piece that jumps": |
    yes: can the horse go over enemy pieces as well as mine
    which pieces can hop over others
    no: if I build a solid wall of pawns does that stop the horse getting over
    yes: can the knight jump two pieces at once
    no: apart from the horse and leaving out castling, can anything else jump
    no: My cousin says the horse can't leap over a king or queen. Is that right?
    yes: horse can go out at start even though pawns are in front?
  "The knight captures only on the square": |
    no: does the horse kill the pieces it jumps over
    yes: so the knight only takes what it lands on?
    no: My brother jumped my pawn with his horse and took it off like in checkers. Can he?
    which piece gets taken when the horse jumps, the one under it or the one at the end
    no: can a knight take everything along the L
    yes: is my bishop safe if his horse just passes over it
  "The knight's L can point any": |
    yes: can the horse go backwards
    yes: does the L work lying on its side or upside down
    no: must the knight always go two forward first, never back
    how many different places can a horse in the middle go to
    no: is horse only allowed towards enemy
  "The knight always makes its whole": |
    no: can the horse stop halfway through its L
    no: can I move the knight only one square if I want
    yes: does the horse have to do the full shape every time
    no: can the knight just go two straight without the turn
    no: my horse can go diagonal one step for eat a pawn?
  "A knight lands on the opposite colour": |
    yes: does the horse switch colour every time it moves
    no: My knight went from a white square to a white square. Can that be right?
    is there a quick way of checking I moved the horse properly
    yes: could a knight get to every square eventually
  "\"A knight on the rim is": |
    why do people tell me off for putting the horse at the side
    what's so bad about a knight on the edge
    my coach says something about rim and dim, what's he on about
  "The piece stands for a mounted": |
    why's it called a knight when it's just a horse
    yes: is it ok if I call it the horse
    no: will people not understand me if I say horse instead of knight
    where's the rider, why only a horse head
  "Two squares and then one, or": |
    yes: I do one then two and my friend does two then one. Are both OK?
    no: does it matter which leg of the L the horse does first
    is the long bit first or the short bit first with the knight
  "A knight may land on an enemy": |
    no: can my horse land where my own pawn is
    yes: if there's one of hers on the square the knight ends on, can I still go there
    no: since it jumps, can the knight share a square with my bishop
  "The way a knight faces m": |
    no: does the horse have to move the way its nose points
    which way should the horses' heads face
    no: He turns his knights sideways. Does it change anything?
  "Another way to see the k": |
    I just can't picture the L. Is there a different way to think of it?
    the L explanation doesn't work for my kid, got another
    someone described the horse as one straight and one slanted, how does that go
  "The knight has had its leap": |
    why does the horse move in such a weird way
    who came up with an L of all things, and what for
    how come only the knight gets to jump
    what is reason horse goes like letter G
  "A knight needn't have anything": |
    no: does there have to be something there for the horse to jump over
    yes: my knight's totally surrounded, can it still get out
    yes: can the horse do its move across empty squares
  "A knight can capture any enemy": |
    yes: can the horse take the queen
    no: there's a pawn right next to my knight, can I take it
    yes: can a knight take a rook that's exactly an L away
    no: is my king in check from a horse that's touching him
pawn:
  "A pawn moves one square straight": |
    the small guys confuse me, sometimes one, sometimes two, sometimes slanted. What's the rule?
    how soldier is going and how he is killing
    what can the eight identical ones do
    Teaching my son tonight. What do I tell him about pawns, both moving and taking?
    how do the bobble headed pieces work
    give me the whole story on how a pawn goes
    why does the app sometimes show two dots for my pawn and sometimes one, how do they move
  "A pawn never moves or captures backwards": |
    no: I pushed my pawn too far, can I bring it back a square
    no: his bishop is diagonally behind my pawn, can I take it
    yes: is it true the little ones can never retreat
    no: can a pawn step back if it's the only way to block a check
    no: soldier can kill in back direction?
    yes: So once a pawn's gone past something it can't turn and take it?
    which piece can't go in reverse
    no: My aunt lets pawns go backwards when they're capturing. Is that proper?
  "A pawn never moves sideways": |
    no: my pawn's blocked, can it shuffle to the side to get round
    no: can a pawn take the rook that's right next to it on the same row
    yes: is taking something the only way for a pawn to change lanes
    no: pawn can go left or right one step?
    how do I get my pawn onto the next column
  "A pawn captures one square diagonally": |
    no: there's a piece straight in front of my pawn, can I take it
    how do the little guys kill
    yes: can a pawn take to either side, left diagonal or right
    no: We've always played that pawns take forwards, the way they walk. Is that right?
    yes: so my pawn attacks the two slanting squares ahead and not the one in front?
    no: can a pawn take something that's three squares away on the diagonal
    in which direction pawn eats
  "A pawn goes diagonally only when": |
    no: can my pawn go slantways when there's nothing there to take
    yes: en passant aside, does there need to be an enemy on the square for a pawn to go diagonal
    no: I'm stuck behind his pawn, may I go diagonally onto the empty square to get past
    when is a pawn allowed to go on the slant
  "Each pawn may advance two": |
    yes: It's move 30 and this pawn has never moved. Can it still go two?
    no: is the double step only for the very first move of the game
    yes: do all eight get the two square thing or only the first one I move
    no: I already did a two step with one pawn. Does that use it up for the others?
    yes: can the edge pawns jump two as well if they're still at home and the way's clear
    no: my dad says only the middle two pawns may go two squares, is he right
    when exactly can the little one go two
  "The two-square step is a choice": |
    no: does a pawn have to go two the first time
    yes: can I start a pawn with just one step
    no: first move of pawn is obligatory double?
    yes: Both squares are free but I only want to go one. Is that fine?
  "Once a pawn has moved, i": |
    no: I only went one the first time, so can I use the two step now
    no: can a pawn go two every turn
    yes: after its first go is it always single steps
    no: My friend moved a pawn three squares at the start. Is that a thing?
    no: pawn is in the middle of board and road is free, can go 2?
    yes: so if I don't use the double straight away that pawn loses it?
  "A pawn with any piece directly": |
    no: my horse is right in front of my pawn, can the pawn double step over it
    what can my pawn do when something's standing in its face
    yes: is a pawn just stuck when there's a piece ahead and nothing on the diagonals
    no: can a pawn jump over a piece on its first move if the landing square is free
    why can't I move my pawn, there's only a bishop in front of it
    yes: does one of his pieces directly ahead stop the two step too
  "A pawn can capture any enemy piece, even": |
    yes: can the smallest piece really take the queen
    no: are pawns only allowed to take other pawns
    yes: my pawn's diagonal to his tower, can it take something that big
    no: My grandson says a pawn is too weak to kill a knight. Is he right?
    what is a pawn allowed to take
  "After a capture a pawn stays": |
    no: after my pawn takes diagonally does it have to go back to its own column
    which way does a pawn go once it's captured something
    no: does the pawn keep going diagonally after it takes
    yes: it took and now it's in a new lane, does it just carry on straight from there
  "The pawn has captured diagonally": |
    why do pawns walk one way and kill another
    how come the little ones can't take what's right in front of them
    what's the logic of pawns attacking on a slant
    My kid asked why pawns take sideways-forward and I said because. Is there a better reason?
  "The pawn's two-square step was added": |
    why do pawns get two squares only at the start
    what's the reason for the double step
    how come a pawn is fast once and then slow forever
  "Pawns have gone only forwards": |
    why aren't pawns allowed to go back when everyone else can
    what's the point of making the little ones one way only
    how come soldiers can't retreat
  "A pawn may capture on its very first": |
    yes: my pawn hasn't moved yet and there's a bishop diagonal to it, can I take
    no: does a pawn have to step forward once before it can capture
    yes: can a pawn kill from its starting square
    no: if its first move was a capture does it still get the double step after
  "A pawn's two-square step can never capture": |
    no: can I take something two squares ahead with the opening double move
    no: on its first go can a pawn take two squares diagonally
    yes: does the landing square have to be empty for the double step
    no: can the pawn go one forward and then take, all as its first move
  "A pawn never turns round": |
    no: when the pawn hits the end does it turn around and come back
    no: At school we played that pawns walk home again after reaching the far side. Is that real?
    yes: so it changes into something rather than marching back the other way?
  "Two pawns that meet head on": |
    our pawns have bumped into each other, who takes who
    no: when two pawns are nose to nose does one of them die
    yes: do face to face pawns just sit there
    two soldiers stand opposite touching, what happens with them
    no: can I shove past his pawn when they meet in the same column
  "A king can capture an unprotected pawn": |
    yes: can my king take an unguarded pawn from straight in front
    no: does the king have to get behind a pawn to take it
    from which sides can a king safely come at a pawn
capturing:
  "You capture by moving your piece": |
    how do you actually kill a piece
    do I jump over it or land on it or what, how does taking work
    how to eat the figures of opponent
    I know how they move but not how they take each other
    what happens when my piece runs into one of his
    My granddaughter asks how you get the other person's pieces off the board
    how do i knock someone out in chess
  "Capturing is your choice": |
    no: if I can take something do I have to
    no: In checkers you must jump. Same in chess?
    yes: can I leave his queen there even though I could take her
    no: eating is obligatory?
    yes: Am I allowed to not capture, as long as I have some other legal move?
    no: my grandad says you've got to take when a pawn's offered, is it true
    yes: is taking optional
  "You can never capture your own": |
    no: my own pawn's in the way, can I just take it off
    no: can my king eat his own bishop to escape mate
    yes: so no friendly fire at all, even when it would help me?
    no: can i sacrifice my own piece by capturing it myself
    no: is allowed to kill own figure
  "A square holds only one": |
    no: can two pieces stand on the same square
    no: can I stack my pawn and rook together like in draughts
    yes: is it strictly one piece to a box
    no: could my piece and his share a square without anybody being taken
  "A move captures one piece at most": |
    no: two of his pawns are lined up, can my rook take both in one sweep
    no: can you do double jumps and take several like in checkers
    yes: is it one kill per turn maximum
    no: after taking, if there's another one I could take, do I keep going
    how many pieces can i eat in one move
  "Any piece can capture any enemy": |
    no: does my piece have to be worth more than the one it takes
    yes: can a bishop take a rook even though the rook's stronger
    yes: It's defended, but is my knight still allowed to take it?
    no: is it like Stratego where only higher ranks beat lower ones
    who can take who
  "A captured piece is out": |
    no: do dead pieces ever come back
    yes: once my horse is taken is that it for the game, apart from promoting a pawn
    no: do pieces respawn after some turns
    no: eaten figure can return by itself later?
  "A piece is protected when": |
    what do people mean when they say a piece is defended
    no: if my bishop's protected does that mean he's not allowed to take it
    yes: can she still take my knight even though I'm guarding it
    My friend says "that's covered" about his pawn. Covered how?
    how does one piece protect another, it doesn't block anything
  "When a piece is attacked you can": |
    he's threatening my rook, what are my choices
    no: do I have to move a piece just because it's attacked
    what can I do when something of mine is about to be eaten other than run
    my horse is under attack, what are the ways to save it in general
  "A capture ends the move:": |
    no: can my bishop take the pawn and carry on sliding
    yes: do I have to stop on the square where I took
    no: can I take and then go back to where I was, like shooting
    where does my piece end up after it takes
  "A capture always succeeds": |
    no: do pieces have hit points
    no: can the piece I attack fight back and win
    no: do both pieces die when one takes the other
    yes: does the attacker always win, even a pawn against a queen
  "Only the king has to keep off": |
    yes: can my queen move onto a square where she could be taken
    yes: can a rook slide across squares that his bishop is attacking
    no: is it illegal to put my knight somewhere it's attacked
    no: does the no walking into danger rule apply to the other pieces too
  "Every piece but the pawn can capture backwards": |
    yes: can my bishop take something behind it
    yes: tower can eat to the back?
    no: are captures only allowed going forward
    which pieces can kill backwards
  "A capture, a check or a promotion earns": |
    no: I took his piece, do I get another go
    no: do you get a bonus move for checking
    yes: after I capture is it simply her turn
    no: In ludo you go again after a kill. Chess too?
  "Pieces of the same kind can": |
    yes: can a queen take a queen
    no: My friend says horses can't kill horses. Is that true?
    yes: rook eats rook is allowed?
  "You can't buy, swap or rescue": |
    no: can I give him back his rook in return for my rook
    no: if I get a piece to where my dead knight started does it come back to life
    no: can we do a prisoner exchange under the real rules
    yes: so there's no trading three pawns in to get my bishop back?
  "There is no penalty for missing a capture": |
    no: I didn't notice I could take and Grandpa removed my piece for it. Can he do that?
    no: is there huffing in chess
    no: do i get punished for not eating
  "Pieces can't push or sho": |
    no: can my rook push a pawn along in front of it
    no: can I bump his piece back a square instead of taking it
    yes: if my own piece is in the way do I have to use a whole turn moving it
  "King, queen, rook, bishop and knight all": |
    no: do all the pieces take the same way as they move, pawns included
    which piece kills differently from how it walks
    yes: is the pawn the only odd one out when it comes to taking
capturing.recapture:
  "To recapture is to take": |
    no: he took my knight, am I forced to take back
    yes: should I normally take the piece that just took mine
    what do they mean by taking back after a capture
setup:
  "Turn the board so that each player": |
    just opened the box, where does everything go
    I've tipped all the pieces out and there's no instructions. How do I lay them out?
    how to put figures on the desk for start
    what order do the big ones go in along the back
    Found an old set in the loft and want to surprise my son. How's it set out and which way round?
    wheres each piece start
    can u tell me how to arrange it, left to right
    we always argue about the setup so give me the right one
  "The board goes with a light square": |
    which way round does the board go
    yes: does it matter which corner the white square is in
    no: I've got a black square at my right hand corner, is that correct
    there's a rhyme about white and right, what is it
    yes: should the bottom left be dark for both of us
    no: The board's a square so any way round is fine, isn't it?
    how to turn the board correct before putting pieces
  "The queen starts on her own": |
    I always mix up the two middle ones. Which square does the queen get?
    yes: does the black queen go on a black square
    no: is the queen always on the left for both players
    queen left or right of king?
    no: Mum puts the white queen on the dark square. Is that right?
    something about her dress matching her shoes, how does that tell me where the queen goes
    yes: queen on own colour is correct?
  "The kings start on the e-file": |
    where does the one with the cross start
    no: does the white king begin on a white square
    which colour square is the king meant to be on at the start
    yes: should the two kings be straight across from each other on e
  "The rooks start in the four": |
    what goes in the corners
    yes: towers on the very ends?
    where do the little castles stand at the start
    no: do the horses go in the corners
  "The knights start next to": |
    horse or pointy one next to the tower?
    no: does the bishop go beside the rook
    I can never remember whether knights or bishops are nearer the king
    yes: are the bishops the ones hugging the king and queen
  "The pawns fill the second": |
    where do all the small ones go at the start
    yes: little guys in the front row, big ones behind?
    no: do the pawns go on the row nearest me
  "The board has 64 squares": |
    how many boxes are on the board
    no: My board is ten by ten, is that a chess board?
    yes: is it eight each way
    how much cells has chess desk
  "Each side starts with 16": |
    I bought a set at a charity shop. How many of each should there be?
    how many bits should be in the box
    yes: I count sixteen white ones, is that all of them
    no: should there be ten pawns each
    how many horses and towers does each person get
  "The king is the tallest": |
    which one's the king and which is the queen, they're both tall
    what are all these pieces called, there's a horse, a tower, a pointy one
    how do I tell the bishop from the pawn
    yes: is the one with the little cross on top the king
    what's the name of the one with a slit in it
    i dont know names of figures, describe how each looks
    no: is the one with the spiky crown the king
  "Black's set-up mirrors W": |
    yes: should my queen be looking straight at his queen
    no: my king is opposite her queen at the start, is that how it's meant to be
    yes: is black just a mirror of white
  "Any chequered board of e": |
    yes: can we use our draughts board, it's eight by eight
    no: my board has no letters round the edge, is that a problem
    no: do I need a special board for chess if I have a normal 8x8 checkers one
  "The colour of a square makes": |
    no: do white pieces have to stay on white squares
    no: is my piece stronger on its own colour
    yes: can my black rook stop on a light square
  "If the pieces were set up wrongly": |
    Ten moves in we noticed the board is sideways. What do we do?
    we had the horses and bishops swapped from the start, carry on or restart
    no: do we need to start over if only the board was turned wrong
  "Anything that both players recognise": |
    the dog ate a pawn, can we still play somehow
    yes: can I use a bottle cap for a lost rook at home
    one figure is missing from my set, what to do
  "A good first set is a pl": |
    what sort of set should I get for a nine year old who's just starting
    I want to buy a proper board and not a fancy one. What size and kind?
    which chess set to purchase for beginner
  "Many sets include a spare": |
    why are there four queens in my box
    no: I have an extra queen of each colour, do they go on the board at the start
    got 34 pieces, two spare ladies, what are they for
  "Whatever the colours of the set": |
    my set is red and gold, so who's white
    we've got glass pieces, clear and frosted, which side starts
    yes: with green and cream pieces does the cream count as white
  "The pieces stand inside": |
    no: do the pieces go on the lines where they cross
    no: do we only use the dark squares like in draughts
    yes: are both colours of square used
  "The starting position is the same": |
    no: can I arrange my back row however I like
    yes: is the setup identical every single game
    no: My friend puts his queen in the corner at the start as his strategy. Allowed?
  "\"Light on the right\" and": |
    why does it matter which way the board faces
    what's the reason the queen has to be on her colour
    why white square on right, what changes if not
  "The pawns start in front because": |
    why are the weak ones put at the front
    how come the pawns stand ahead of all the good pieces
setup.chess:
  "Chess is a game for two,": |
    I know literally nothing. What is chess, in a couple of sentences?
    what's the general idea of this game
    my boyfriend plays all day and I want to know roughly what's going on
    what kind of game is chess
  "The king steps one square any way": |
    just tell me quick how all of them move
    I need a cheat sheet for how each piece goes
    how every figure is moving, all six
    Playing my father in law in ten minutes. Run through the moves of the pieces?
    remind me which one goes which way, the whole lot
  "Chess has three special": |
    how many weird moves are there
    what are the names of the odd moves nobody tells beginners about
    yes: are castling, en passant and promotion the only special moves
    no: is there a fourth secret move I don't know about
  "Chess grew out of the Indian": |
    who made this game up
    where's chess from originally and how old is it
    no: did the Russians invent chess
    yes: my dad says it came from India, is he right
  "Nothing in chess is hidden": |
    no: is there any luck in it, like dice or cards
    yes: is it all skill
    no: My brother says he only lost because he was unlucky. Is chance part of the game?
  "The rules take about half": |
    how long until I know enough to play a game
    no: is it really hard to learn the rules, I'm not clever
    yes: could I pick up the rules in one evening
  "A game lasts about 40 mo": |
    how long does a game usually take, I've got a bus at six
    how many moves is a normal game
    no: is there a set number of turns in a game
  "Chess uses the same board as": |
    I only know checkers, how's this different
    no: is chess just draughts with fancier pieces
    what's the same and what's not between chess and checkers
  "Every piece but the pawn can move": |
    which ones can go backwards
    yes: apart from pawns can everything retreat
    no: do all the big pieces have to keep going forwards
  "A piece can't leave the board": |
    no: can my rook go off one side and come back on the other like pacman
    no: does the board wrap round
    yes: does a piece just have to stop at the edge
  "The rules of chess are the same all": |
    no: are the rules different in America
    yes: I learned in Nigeria, will the official rules be the same in Germany
    who's in charge of the rules
  "The moves of the pieces haven't changed": |
    no: I last played in 1975. Have they changed how anything moves?
    yes: is what my grandfather taught me about the moves still valid
    what's new in the rules since I was a kid
  "Start with how each piece moves": |
    there's so much, which rules do I learn first
    what order should I pick up the rules in as a total newbie
    no: do I need en passant and all that before my first game
  "An unfinished game has no winner": |
    Dinner's ready and we have to stop. Who wins?
    no: if we run out of lunch break does the one with more pieces win
    we can't finish the game, how to decide the result
  "On most sites, the dots": |
    what are the little grey dots when I tap a piece
    no: do the dots mean those squares are safe
    why's there a ring round his pawn when I click my bishop
  "Pawn (1 point): a step f": |
    tell me every piece, its move and its worth
    can I have all six with how they go and how many points
    list the pieces with what they do and what they're worth, for my fridge
    each figure, movement and price please
    I want one summary of moves plus values
  "The rules in brief: Whit": |
    give me all the rules, short version
    how do you play chess, start to finish, without the waffle
    I have to explain the whole game to my mum in one minute. What do I say?
    basic rules of chess pls
    what's the least I need to know to get through a legal game
  "The special moves, one by one": |
    explain all three of the weird moves to me
    I know the normal moves. What are the special ones and how does each work?
    castling, the french one and the pawn upgrade, quick rundown of each?
  "Common house rules that": |
    which rules that families play by are actually made up
    I learned from my uncle and suspect half of it's wrong. What are the usual fake rules?
    what are some chess rule myths
  "A house rule counts only": |
    my friend pulled out a rule I've never heard of halfway through, whose rules do we go by
    no: It's his house and his board, so do his rules count even though I never agreed?
    yes: can we use our own made up rule if we both say so beforehand
objective:
  "The aim is to checkmate": |
    so how do you actually win
    what am I trying to do, I'm just moving things about
    what is target for be winner
    We've been playing for an hour and neither of us knows what the goal is
    whats the point of the whole thing, get the king?
    what do i have to do to beat him, like by the rules
  "You win by checkmate, however": |
    no: do I have to take all his pieces to win
    yes: can I win even though I've got way fewer pieces left
    no: My son thinks whoever captures the most wins. Is he right?
    yes: I was down a queen and two rooks but mated her. Does that count as my win?
    no: must all the pawns be gone before you can go after the king
  "Points are only a guide": |
    no: it said I was plus nine, so didn't I win on points
    no: do you add up the taken pieces at the end to see who won
    yes: so the points don't decide anything?
    I had more points and still lost, how does that work
  "A game ends in checkmate, resignation": |
    what are all the ways a game can finish
    other than mate how can it end
    how do we know when to stop playing, what endings are there
  "Losing every other piece": |
    no: I've only got my king left, have I lost
    yes: do I keep playing with nothing but the king
    no: My dad says once your king's alone you lose automatically. True?
  "Walking your king to the far": |
    no: if my king gets to the other end is it a draw
    no: I marched my king to his back row. Do I get a piece back?
    yes: so nothing at all happens when the king reaches the far side?
    no: king arrive last line means win?
  "Capturing the queen doesn't win": |
    no: I got her queen! Is that the game?
    no: can you checkmate a queen
    yes: do we play on after a queen's been taken
  "You don't need a queen t": |
    yes: can I still win without my queen
    no: is it impossible to checkmate once both queens are gone
    yes: only have a rook and some pawns, is a win still possible
  "To see why an online game ended": |
    the game just stopped and I've no idea why, where can I see the reason
    how do i find out what I lost by on the app
    it ended suddenly and I closed the popup, how to check what happened
turns:
  "White moves first, and then": |
    how do turns work
    do we go one after another or at the same time or what
    what's the order of play and how many moves each
    yes: is it just one move me, one move you, all game
  "White always makes the first": |
    who starts
    no: can black go first if we feel like it, by the official rules
    yes: is it always the white ones that begin
    no: My nan says black starts, like in draughts. Is that right?
    which colour is beginning the party
  "You must move when it is your turn": |
    no: every move I have makes things worse, can I skip
    yes: do I have to move even if I like everything where it is
    no: can i say pass
    no: Is there something like knocking in dominoes, when you don't want to go?
    yes: so no missing a turn, not even once?
    no: if my opponent agrees, do the rules let me not move
  "A turn is one move of one": |
    no: can I move two different pieces in one turn, not counting castling
    how many pieces do I get to move each go
    yes: is castling the only time two of my things move together
  "Colours are usually drawn": |
    we both want white, how do we settle it
    what's the thing where you hide pawns in your hands
    how is decided who plays which colour
  "Moving first gives White": |
    yes: does white have a bit of an advantage
    no: My son says he only loses because he's black. Does it matter much for beginners?
    how much does going first help
  "The rules let you move the same": |
    yes: can I move the same horse five turns in a row
    no: do I have to use a different piece each turn
    no: my friend says max three moves running with the queen, is that a rule
  "Only a pawn or a knight": |
    no: does the first move have to be a pawn
    yes: can I open with the horse
    which pieces can actually move at the very start
  "White moves first by convention": |
    why does white get to go first
    how come it's never black that starts
    who decided on white starting and when
  "Moving two pawns on the first": |
    no: Where I grew up you move two pawns on your first go. Is that allowed?
    no: at start we can play two moves together?
    yes: so the double pawn start my uncle does is just a house rule?
    no: can I open with both edge pawns at the same time
  "A piece may go straight back": |
    yes: can I move my bishop right back where it just came from
    no: is it illegal to undo my last move by moving the knight back next turn
    yes: may a rook return to its starting corner
  "If you forget whose turn": |
    we went to make tea and now don't know whose go it is
    how do we work out who moves next, we both forgot
    lost track of the turn, what to do
  "If someone moves twice i": |
    My little brother moved twice while I wasn't looking. How do we fix it?
    no: he went two times in a row so do I get two as well
    what happens if somebody's turn got skipped by accident
turns.illegal_move:
  "An illegal move is taken back and": |
    what happens if you make a move that isn't allowed
    I moved my horse wrong in a school match. What's the punishment meant to be?
    what is penalty for wrong move against rules
    someone moves a bishop like a rook by mistake, what's the procedure
  "One illegal move doesn't lose": |
    no: do I lose straight away for one illegal move
    no: A boy told my daughter she'd lost as she moved a knight wrong once. Is that right?
    yes: is it the second illegal move that loses in a tournament
    yes: if I slip up once with a move that's not allowed, do I get to keep playing
  "If a check went unnoticed": |
    We just realised my king's been in check for three moves. What now?
    neither of us saw the check and we both kept going, how do we sort it
    yes: do we rewind when it turns out a king was attacked ages ago
    king was under check long time nobody see, what to do
  "A move is illegal if the": |
    what makes a move illegal as opposed to just bad
    no: is giving away my queen for nothing an illegal move
    which kinds of moves are against the rules
  "When a site won't accept your move": |
    the app keeps putting my piece back, why
    I try to move and it just buzzes at me. What are the usual reasons?
    why website not let me make my move
    none of my pieces will go where I drag them, what's wrong
  "An illegal move found after": |
    no: I found out at home that he'd castled illegally. Can I get the result changed?
    yes: does the loss stand if we only spotted the illegal move after signing
    game finished and then we noticed a wrong move in the middle, what happens
  "If your opponent makes an illegal": |
    the other kid moved his pawn backwards, what am I supposed to do
    how do I complain about an illegal move without being rude
    my opponent did a move that's not allowed in a tournament, do I say something or call someone
  "A checkmate given by an illegal": |
    no: He mated me by jumping his queen over a pawn. Does it count?
    yes: if the mating move left her own king in check does it get taken back
    no: is mate still mate when the last move was against the rules
  "A piece that a site won't let": |
    I'm not in check but my knight won't move at all. Why?
    every other piece works but this one bishop in front of my king is frozen
    why can't i take the free queen with my pawn, im not in check, the app wont let me
  "A move that lets your opponent checkmate": |
    yes: is it legal to make a move that lets him mate me next turn
    no: shouldn't the app have stopped me playing into mate in one
    no: do I get to take it back since it allowed checkmate
turns.takeback:
  "Under the rules a move is final": |
    no: by the proper rules, can I change my mind after I've put the piece down and let go
    yes: are do overs OK between friends
    what's the rule on taking a move back
    My sister redoes her move every time I'm about to take something. What do the rules say?
  "Your opponent is never obliged": |
    no: my finger slipped, does he have to give me a takeback
    yes: can I say no when she asks to undo
    no: I let him take one back earlier, so is he obliged to let me now
    yes: It was obviously a misclick, but may I still refuse?
