# Questions on special moves, check and stalemate, in the untidy words of everyday players. Model-written.
castling:
  "In castling the king moves two": |
    my cousin did a thing where the king and the tower both move, how do I do that myself
    I keep seeing people tuck their king in the corner in one go. What are the steps and when am I allowed?
    pls explain the king tower move, where each one is going and what is condition
    Never understood the one with two pieces at once. Walk me through it?
    We got a set for Christmas and the leaflet mentions castling but the picture is torn. How does it go?
    how u do the thing were king hides behind the rook
    what is this rokirovka in english chess, how it is made
    I know how all six pieces go. The only bit I haven't got is castling, so what is it and how's it done
  "Castling is barred if th": |
    what all can stop me doing the king and tower move
    My brother says there's like four things that ban castling but he only remembers one. What are they?
    in which situations the castling is forbidden for me
    every time I try to castle at the pub someone says you can't do that now. give me the list of when I can't
    when is it NOT ok to castle
    what do I need to tick off in my head before castling so I don't get told off
  "You can't castle while you are in check": |
    no: His bishop is hitting my king right now but I haven't moved king or rook, so can I castle away from it?
    no: she said check, can i do the tower swap to run away
    yes: So even with the path totally clear, castling is off while my king's being attacked?
    no: Grandad always castled to get out of check and said that's what it's for. Is he right?
    yes: I was checked and tried to castle and my friend made me put it back. Was she right?
    no: king is under check, both squares next to him are safe, castling possible?
    yes: is it true you can't use the castle move as your answer to a check
    no: if the check is only from a pawn can I castle out of it
    yes: do i have to deal with the check some other way before i get to castle
  "The king may not cross an attacked": |
    no: My king isn't in check and where he ends up is safe, but the square beside him is attacked, so can I still castle?
    no: her bishop looks at f1 only. i go past it quickly, castling ok?
    yes: Nothing has moved and I'm not in check, but if his rook covers the square my king passes over, does that stop me?
    no: can the king run through danger when he castles as long as he doesn't stop there
    no: I'd land in check after castling but my rook would be right there guarding him, is that allowed
    yes: does the in between square have to be safe too for castling
    yes: Am I right that I can't castle when her queen is aiming at g1, where my king would finish?
    no: the middle square is under fire from a knight, but the rook is the one who ends up on it, so castling's fine yes?
    yes: my son says I castled through check and that it isn't allowed. is that a real rule
  "An earlier check doesn't matter": |
    yes: I got checked on move 5 and put my bishop in the way. King never moved. It's move 12 now, can I castle?
    no: My uncle says once you've been checked even one time castling is gone for good. True?
    yes: king had check before but i killed the checker with pawn, now castling is possible?
    no: does a check from ages ago, which I blocked, spoil my castling
    yes: checked three times so far, never had to move the king though, and he's safe now. still good to castle?
    no: do you lose the king rook move just because somebody said check earlier
    yes: if I block the check this turn instead of moving my king, can I castle afterwards
    no: Is it a rule that the king must never have been in check before he castles?
  "Once the king has moved you can never": |
    no: I stepped my king up to dodge a check and then put him back home. Looks the same as the start. Can I castle?
    no: king moved only one time and only because he was forced, castling still allowed?
    yes: So one little king step early on and castling is gone for the whole game?
    no: we traded queens and I took back with my king, if i walk him back can i do the rook thing
    yes: Even though both rooks are untouched, does having moved my king rule out castling on both sides?
    no: is there any way to earn castling back after the king has been out
    yes: is it right that a king who went away and came back can't castle
    no: my king go e2 then again e1. rooks not moved. i can make castle?
  "You can't castle with a rook that has moved": |
    no: I slid my tower over one and later slid it back, the king never budged, can I castle with that one?
    yes: does it matter for castling that the rook went out and came home again
    no: rook is on its corner again like nothing happened. castle with it ok?
    no: Mum says only the king has to be unmoved and the rook can have been anywhere. Is that so?
    yes: So the rook I used to take a pawn earlier can't be castled with, even back in the corner?
    no: can i castle with a rook that's moved just the once
  "Moving one rook costs you": |
    yes: I moved the left tower but not the right one or the king, can I still castle on the right?
    no: does moving one rook kill castling on both sides
    yes: my a rook has been all over the board. h rook and king never moved, path is clear and safe. short castle ok?
    no: My friend said I can't castle at all because I'd moved the OTHER rook. Is he right?
    yes: one rook moved one rook not moved, castle with not moved rook is possible?
    no: do both my rooks need to be unmoved to castle
  "Only the king's squares have to be safe": |
    yes: Her bishop is aiming at my corner rook but not at the king or anything he walks on, so can I still castle?
    no: does the tower being attacked stop castling
    yes: my rook is about to get taken, can I save it by castling if the king's path is safe
    no: Our teacher told us neither piece may be under attack when you castle. Is that correct?
    yes: rook is in danger, king is not, and his squares are fine. castling legal?
    no: Must the rook's squares be safe as well as the king's?
    yes: so it's only the king that can't be threatened when castling, not the rook
    no: I castled while my rook was attacked and he called it illegal. Was it?
  "Every square between the king and the rook": |
    no: my horse is still sat between them, can the king and tower just hop over it
    yes: do I have to get the bishop and the horse out of the way before I castle
    no: There's an enemy bishop next to my rook. Can I castle and take it at the same time?
    no: only one piece in between and it's my own, castling ok?
    yes: If the queen and bishop are gone but the knight on b1 isn't, does that block long castling?
    no: can you castle on top of something
    yes: so no castling unless the gap is completely empty?
  "Each player can castle only once": |
    no: I castled early, now the attack is coming on that side, can I castle again the other way
    yes: is the king rook thing a once per game deal
    how many times can one person do the castle move
    no: i have two rooks so i get two castlings right
    yes: Am I right that having done it once I can't do it again with my other rook?
    no: can i do second castling later in same game
  "You can castle on either side": |
    yes: can the king do the hiding move to the left as well as the right
    where exactly do the king and rook end up, on each side
    no: I've only ever seen it done with the near rook. Is that the only side allowed?
    what's the difference between the short one and the long one when castling
    I'm black and I get muddled. Which squares do my two pieces land on when I castle?
    yes: do i get to pick which tower i castle with
  "The king always moves exactly two": |
    no: In my family we put the king in the corner and the rook where the king was. Is that proper castling?
    no: on the long side does the king go three since it's further
    yes: is it two steps for the king whichever way he castles
    no: can i choose how far the king slides when i castle
    no: so castling is just the two of them trading places?
    yes: My friend castled his king all the way to b1. That's too far, isn't it?
  "Only the king and a rook can castle": |
    no: can the queen do the swap thing with a tower too
    no: both my rooks are gone, can I castle with a bishop instead
    yes: is castling strictly a king and rook thing
    no: My nephew castled his queen. Is that a move?
    which pieces are allowed to do castling
  "Castling counts as one move": |
    which one do I pick up first when castling on a real board
    no: two pieces move so does castling cost me two turns
    yes: is the king and tower together counted as only one go
    no: Can I grab king in one hand and rook in the other and do it all at once?
    yes: should my hand go to the king before the rook when I castle
  "Castling tucks the king behind": |
    why does everybody bother castling, looks like the king just gets stuck in a corner
    what do I actually get out of the king tower move
    My friend keeps yelling at me to castle. I never do and I lose a lot. What's it for?
    yes: is it worth spending a turn on castling early
    how soon should i be castling and whats the point of it
    for what purpose players make castle
  "Castling is never compulsory": |
    no: the way is clear now, am I forced to castle
    yes: can I go the entire game without doing the castle thing
    no: My coach says always castle by move ten. Is that an actual rule I'd be breaking?
    yes: is it legal to just not castle even though I could
    no: castling is must?
  "Castling may give check,": |
    yes: If I castle and my rook lands facing his king, so it's check, is that allowed?
    no: he castled and it put ME in check. that's illegal surely
    yes: could you actually win the game with the castling move itself
    no: I heard castling and check can't mix. Does that stop me giving check by castling?
    yes: my king is safe all the way but the rook would attack her king after. can i still castle
  "Pawn moves don't affect": |
    yes: I've pushed all three pawns in front of where the king would go, can I still castle there
    no: do the little ones in front need to be unmoved for castling
    yes: no pawns left on that side at all but nothing attacks the king's path. castling legal?
    no: dad says moving the g pawn cancels castling, is he right
  "An attack on the king's path stops": |
    yes: Her bishop was covering f1 so I couldn't castle. I've chased it off now. Can I?
    no: if castling was blocked once by an attacked square is it lost for ever
    yes: can i put something in the way of the piece watching my king's path and castle next turn
    no: The site refused my castling since a square was attacked. Does that mean I've used up my chance?
  "Castling is meant as a precaution": |
    why on earth can't I castle out of check, that's exactly when I need it
    whats the logic of not letting the king pass an attacked square when he doesn't even stop on it
    Every other piece can run past danger. How come the castling king can't?
    who decided no castling in check and what was the thinking
    why is forbidden castling when king has check, it seems unfair
    I get that I can't castle through check, I just don't get the reason
  "Castling grew out of a m": |
    why is there even a move where two pieces go at once
    how did such a weird rule as castling get into the game
    The king goes one square all game and then suddenly two. Why did they invent that?
    where does castling come from, was it always there
    what made people add the king and rook move
  "Castling can't save you from checkmate": |
    no: He says it's mate but I haven't castled yet and that would get me out. Can I?
    yes: if castling is my only escape from the check, have I lost
    no: can castle be used as emergency exit from checkmate
    yes: The app called checkmate though my king and rook were unmoved with a clear gap. Is that right?
  "In queenside castling the square next": |
    yes: Going the long way, only b1 is attacked and my king never touches it. Can I castle?
    no: does an attack on the square right next to the far rook stop long castling
    yes: her bishop sees b8, nothing sees c8 d8 or e8, all empty, so can I still go queenside
    no: must b1 be safe for the big castle
  "There is no deadline for castling": |
    yes: It's move 45 and hardly anything's left but my king and rook never moved. Can I still castle?
    no: i was told castling has to be in the first ten moves or you lose it, true?
    no: is it ever too late in the game to castle if neither has moved
    yes: can you castle in the endgame, after loads of stuff has been taken
  "When a site won't let you castle": |
    I cleared out the horse and bishop, I drag the king over and it just snaps back. What's going on?
    why wont the app let me castle, im not even in check
    Castling worked last game and this game it doesn't, and I can't see any difference. Why?
    site is refusing my castling but between is empty, what is problem
    lichess wouldnt give me the castle dot yesterday and i lost because of it, what could the reason be
  "If your opponent's king and rook both moved": |
    no: The guy I played online moved two pieces in one turn, king and tower. Was he hacking?
    his king jumped two spaces and the corner piece teleported over it, what was that
    yes: computer moved its king AND rook at once, is that even legal
    I blinked and her king was in the corner with the rook on the wrong side of it. What happened?
    no: is it a glitch when the king and rook flip round each other
  "Your opponent's castling doesn't": |
    yes: she already castled, do I still get to
    no: he went short so do I have to go short as well
    no: is there only one castling per game, whoever gets there first
    yes: can we end up castled on different sides from each other
  "On most websites you castle": |
    what do I tap on my phone to make the castle happen
    I moved the rook next to the king online and my turn just ended. How am I meant to enter castling?
    which piece do i drag to castle on the computer
    how to do castling with mouse
en_passant:
  "When a pawn advances two squares": |
    what's that french pawn thing and how does it work
    Someone at work mentioned a sneaky way pawns take each other when one runs past. What is it?
    explain on pasont like im five
    there is some rule with pawn who jumps two and other pawn eats him from side, please tell
    I've played for thirty years and only today heard of en passant. What have I been missing?
    the weird pawn capture, what is it and when do i get to do it
    whats the rule when a pawn double jumps and stops next to mine
  "En passant must be played on the very next": |
    no: His pawn jumped up next to mine, I castled first, and now I want to take it the French way. Can I?
    yes: is the passing capture now or never
    no: the two pawns are still side by side three moves later, can i still en passant
    no: I was in check so I couldn't do the en passant straight away. Do I get it the turn after?
    yes: So if I don't take it in passing right away, that chance is gone?
    no: can i save up my en passant for later
    how long do i have to do the sideways pawn take
    yes: She waited a move and then tried en passant and I said too late. Was I right?
  "Only a pawn can capture en passant": |
    no: his pawn double jumped past my bishop's diagonal, can the bishop take it in passing
    no: a rook slid past my pawn and stopped beside it. can I en passant the rook
    yes: is the french move only pawn against pawn
    no: My kid took my queen en passant. That can't be right, can it?
    yes: so a knight standing next to the double stepping pawn can't do en passant?
    no: other figures also can beat on the passing?
  "En passant is optional,": |
    no: everyone on reddit says en passant is forced. I've got other moves, do I really have to?
    yes: can I ignore the french capture and play something else
    no: My friend says if you decline en passant you lose. Is it so?
    yes: if I don't fancy taking in passing and have other moves, is it fine to leave it
    no: is it compulsory to do the special pawn take whenever it shows up
  "En passant works only against a pawn": |
    no: Her pawn went one, then one again, and now it's next to mine. Can I take it in passing?
    yes: does it have to be the double jump for en passant to work
    no: pawn came beside my pawn with single step, en passant possible?
    no: can i en passant any pawn that's standing next to mine
    yes: So a pawn that crept up one square at a time can't be taken the French way?
    no: he got alongside me by capturing something, does that give me en passant
  "In en passant the capturing pawn goes": |
    when I do the french take where does my pawn actually end up
    no: do I put my pawn on the square where his pawn was, for en passant
    yes: in en passant do i land behind their pawn on the empty square
    which row must my pawn be on to take in passing, and which pawn comes off
    no: is en passant a sideways move
  "En passant is a real rule": |
    yes: My grandson swears this on passon thing is in the rules. I've played 60 years and never saw it. Is it real?
    why does en passant even exist, it feels so random
    no: did chess.com just make up en passant
    what problem was the passing capture supposed to fix
    no: is the french pawn move some new internet thing
    why would they let a pawn take something that isn't even on the square
    yes: is en passant official, like would it count in a real competition
  "If a pawn moved diagonally to an empty": |
    I moved my pawn two up next to his, he went diagonal onto NOTHING and my pawn disappeared. What was that?
    no: computer ate my pawn without landing on it, is it broken
    my pawn just vanished and nothing was on its square, how
    no: Opponent took my pawn from the side by going behind it. Should I report him for cheating?
    yes: his pawn go to empty square and my pawn is removed. this is legal??
    I thought I'd snuck safely past her pawn with the double step and the app took mine off anyway. Why?
  "En passant catches a pawn as it passes": |
    why only pawns for en passant, why can't my bishop do it
    how come you only get one turn to take in passing
    what's the reasoning behind the french capture expiring straight away
    If a pawn can be caught passing, why can't a rook be?
  "If en passant is your only legal move": |
    yes: My king's stuck, everything else is blocked, and the only thing left is en passant. Must I play it?
    no: can i refuse en passant and call it stalemate when i have no other move
    yes: en passant is optional they say, but with no other legal move am I forced
    no: if taking in passing is all I've got, may I skip my go instead
  "Like any move, en passant is illegal": |
    no: Taking in passing would open his rook onto my king. Can I do it anyway as it's a special move?
    yes: if both pawns leaving the row exposes my king, does that forbid the en passant
    no: my pawn is stuck in front of my king by her rook, can it still en passant off that file
    yes: So no French capture when it leaves me in check?
  "There is no limit on en passant": |
    yes: I did the french move once already this game, can i do it again with another pawn
    no: is en passant once per game like castling
    how many passing captures do you get
    no: He took two of my pawns in passing in one game. Isn't that one too many?
  "En passant follows the usual rules about check": |
    yes: His pawn jumped two and checked my king. Can I get out of it by taking it en passant?
    yes: can the french capture put the other king in check
    no: is en passant banned while im in check even if the pawn id take is the one checking me
  "En passant applies in every standard": |
    yes: My dad never heard of en passant and says it doesn't count in his house as we didn't agree first. Does it count by the rules?
    no: do we have to say before the game that we're playing with the french rule
    no: is en passant just for tournaments
    yes: can I use it on someone who doesn't know that en passant exists
promotion:
  "A pawn that reaches the far rank": |
    what happens when my little guy gets to the other end
    I got a pawn all the way across and we both just stared at it. Now what?
    pawn is arrived to last line, what i do
    my daughter walked a soldier to my back row and says she gets a prize, what's the rule
    the small one made it to the top of the board and can't go any further, so what becomes of it
    whats the deal with pawns reaching the end and what can i get
    what do you get for making it across with a pawn
  "You may choose a queen, rook": |
    yes: when the pawn gets to the end can I have a horse instead of a queen
    no: does it always have to be a queen when you get across
    what are my options when the little one reaches the far side
    yes: A queen would be stalemate so I'd like a tower. Am I allowed?
    no: My friend says the pawn is automatically a queen, no choice. Right?
    yes: can pawn become bishop if i don't want queen
  "A pawn can't become a king": |
    no: can I turn my pawn into a second king so I have a spare life
    no: My son got to the end and said king me. Does he get a king?
    yes: so a king is the one thing that I can't ask for at the far end, apart from a pawn?
    no: could i promote to one of HIS colour to block him in
    no: pawn can be new king if old king is in trouble?
  "Promotion is compulsory.": |
    no: Can I leave it as a pawn on the last row and decide later?
    yes: do I have to swap it the moment it gets there, even if I'd rather not
    no: any new piece would stalemate him so can it just stay a pawn
    yes: is changing the pawn at the end a must
    no: can i say no thanks to the upgrade
  "Promotion isn't limited to pieces": |
    yes: I still have my queen and my pawn's about to get to the other end. Can I have two?
    no: Nan says you can only get back a piece that's been taken. Is that the real rule?
    yes: nothing of mine has been captured yet, can my pawn still turn into a queen
    no: is it against the rules to have two queens at once
    no: does my first queen need to be dead before i make another one
    yes: both my horses are alive, can I get a third from a pawn
    yes: The computer had three queens against me. Is that really allowed?
    no: in my village we play only one queen at a time is allowed, this is correct rule?
  "You can get a queen again": |
    yes: I lost my queen on move six like an idiot. Is there any way of getting her back?
    how do i get my queen back
    yes: can a pawn reaching the end get me a rook again after both were taken
    my lady is dead, how i can have new one
  "The new piece works at once": |
    yes: If my pawn turns into a queen and she's lined up with his king, is that check straight away?
    no: can the new queen move right away in the same turn
    yes: I got my queen and he took it instantly with his rook before I'd even used it. Can he do that?
    no: does a fresh queen get one turn of being safe
    yes: can getting to the end be checkmate in that same move
    no: is the new piece asleep for a turn, so it doesn't give check yet
  "A pawn promotes however it reaches": |
    yes: if my pawn gets to the last row by taking his rook, do I still get a queen
    no: does the pawn have to walk in straight for the upgrade to count
    yes: can you capture and promote all in one go
    no: My opponent says I get the capture or the queen but not both. Is she right?
  "If there is no spare queen": |
    I got a second queen but the box only has one. What do we put on the board?
    yes: at home can we flip a tower upside down for the extra queen
    what do people use for queen number two
    we don't have other queen figure, what to do when pawn is promoted
  "A promoted piece is exactly like": |
    yes: can the queen I got from a pawn go backwards like a normal one
    no: is a promoted queen weaker than the real one
    no: My brother says a made queen can only go one square as she's really a pawn. True?
    yes: does the new horse jump same as the original
  "A pawn promotes only on the last rank": |
    no: my pawn reached the row where his pawns started, is that far enough for a queen
    yes: does it have to be the very last row, not the one before
    how far does the little one have to go to change
    no: must the pawn arrive on the queen's own square to become one
    yes: will any square on the far row do for promoting
  "You may promote while in check": |
    yes: I'm in check from a rook on the back row and my pawn can take it and queen. Allowed?
    no: I'm in check but one step from a queen, and queening doesn't stop the check. Can I do it first?
    yes: if the new queen would block the check, can i promote while checked
    no: does getting a queen come before dealing with check
  "A pawn can't promote straight ahead": |
    no: his king is sat right in front of my pawn on the last row, can I promote anyway
    yes: if a rook's standing on the end square does my pawn have to wait or take something diagonally
    no: can my pawn knock off the piece straight in front if it's for a queen
    my pawn is one from the end but something's in the way, what can it do
  "Promotion rewards a pawn": |
    why does the weakest piece get to turn into the best one
    what's the idea behind pawns changing at the end
    how come a foot soldier becomes a queen, makes no sense
    why is promotion a rule at all
  "Only pawns promote. A ro": |
    no: my horse got to the other end, does it turn into anything
    no: I got my rook to his back row. Do I get a piece back?
    yes: is it just the little ones that get upgraded at the far side
    no: bishop reach last line, he become queen also?
    yes: so my queen reaching the end earns me nothing?
  "The new piece goes on the very square": |
    no: does my new queen go back to where the queen starts
    where do I put the queen once my pawn's made it
    yes: does the new piece stay right there where the pawn finished
    no: We've always let you drop the new queen anywhere you like. Is that correct?
  "The pawn's owner chooses": |
    no: In India we were taught the pawn becomes whatever piece started on that square. Is that the rule?
    who picks what the pawn turns into, me or the other person
    no: my pawn got there in the corner so does it have to be a rook
    yes: can I take a queen though my pawn arrived on the knight's square and my opponent objects
  "Promoting a pawn doesn't win": |
    no: I got a pawn to the other end so I win, right?
    yes: do I still need checkmate after making a new queen
    no: is it first one to get a pawn across wins
    yes: he's queened a pawn, do we carry on playing
  "A pawn needn't survive a turn": |
    no: does the pawn have to last one go at the end before it changes
    yes: is it a queen straight away, before he gets to move
    no: My uncle took my pawn on the last row and said it hadn't turned yet, it takes a turn. Does it?
  "A pawn may promote on an attacked": |
    yes: his rook guards the end square, am I still allowed to push and queen there
    no: does the last square need to be safe for me to promote
    yes: can I promote right next to her king even though he'll just eat it
promotion.underpromotion:
  "Underpromotion is choosing": |
    why would anybody pick a horse when they could have a queen
    Saw a video where the guy got to the end and took a rook on purpose. What for?
    yes: is there ever a good reason not to take the queen when promoting
    when is smaller piece better than queen for the pawn
  "Most sites show a menu o": |
    the app always gives me a queen without asking, how do I get a knight
    I wanted a rook and it made a queen and stalemated him. Where do I change that?
    how do i pick what my pawn becomes on the website
check:
  "Check means that a king is attacked": |
    my friend shouted check and I have no idea what I'm meant to do
    what does it mean when they say check, is it bad
    what is this "shah" warning to king, what it means in game
    I'm watching my kids play and they keep saying check. What is that?
    whats check and do i have to do something about it
    so check is what exactly, in normal words
  "There are three ways out of check": |
    her queen is pointing at my king, what are my options
    I always just run with the king when he's attacked. What else can be done?
    how to save king from check, tell all ways
    king's being threatened, how do I get out of it
    how many different ways can you answer a check and what are they
    I panic every time I'm checked. What can I actually do?
  "A check must be answered at once": |
    no: I'm in check but I've got a really good move elsewhere, can I do that first
    yes: do I have to sort out the check right now, this very turn
    no: can i just ignore a check and hope he doesn't notice
    no: If I don't mind the risk, may I leave my king attacked for one go?
    yes: so nothing else is allowed until my king's not being attacked
    no: it's only a pawn checking me, can I leave it
    yes: king has check, i must answer it obligatory?
  "You may never put your own king in check": |
    no: can I move my bishop away if that leaves my king open to his rook
    no: am I allowed to walk my king into danger on purpose
    yes: Is it actually illegal, not only stupid, to put my own king where he's attacked?
    no: can you check yourself
    yes: I moved a pawn and it uncovered my own king, does that have to be taken back
    no: if he hasn't spotted it can i put my king on an attacked square
  "You don't have to say \"check\"": |
    no: is it a rule that you have to say check out loud
    yes: can I attack the king and just keep quiet
    no: I went to a club and nobody said check. Weren't they supposed to?
    yes: So announcing check is only politeness and not required?
    no: must i tell to opponent when i give him check
    no: we were taught at school you always have to call it when you attack the king, is that in the rules
  "Only a king can be in check": |
    no: is it check when my queen is attacked
    yes: so check is only ever about the king?
    no: can you put a rook in check
    no: He attacked my queen and said check. Is that a thing?
  "Every piece but the king can give check": |
    yes: can a tiny pawn really check a king
    which pieces are able to check
    no: is it only the big pieces that can say check
    yes: horse can give check also?
    no: my sister says pawns aren't important enough to check the king, is she right
  "A check from a knight or a pawn can't": |
    no: the horse is checking me, can I stick something in between
    yes: So with a knight check it's only move the king or take the knight?
    no: my king is totally walled in by pawns, doesn't that block the horse's check
    how do you stop a check from the horse thing when it jumps over everything
    no: can i put my bishop on the corner of the L to block the check
  "A check by itself wins nothing": |
    no: I checked him, did I win
    no: do you get points for checks
    yes: does the game carry on after a check if the king can get away
    no: is there a maximum number of times I can check someone
    no: she's checked me way more than I've checked her, does that count for anything at the end
  "You may answer a check with a move": |
    yes: If I block with my rook and that rook also checks him, is that OK?
    yes: can I take the piece that's checking me and give check with the same move
    no: is it illegal to give check while getting out of check, when my king ends up safe
  "A queen, rook or bishop checks from any": |
    yes: her bishop is way over in the far corner with nothing between, is that still check
    no: does a piece have to be close to the king to check
    yes: can a rook check from behind, from the whole board away
    no: is there a range limit on the queen's check
  "A check can't pass through": |
    no: his rook is lined up with my king but my pawn's in between, am I in check
    yes: if one of her OWN pieces is between her queen and my king, am I safe for now
    no: does the queen's check go through things
  "Stepping back along the line": |
    no: rook checks me down the column, can I just back up one square on the same column
    yes: is the square behind my king still attacked by the bishop that's checking him
    no: my king himself shields the square behind him so he can retreat there, no?
    why can't I move my king directly away from the queen that's checking
  "Both kings can never be in check": |
    no: can both kings be in check at the same time
    We looked up and both our kings were under attack. How did that happen?
    yes: if we're both in check does it mean somebody messed up earlier
  "Any of your pieces may capture the one": |
    yes: The queen checking me is protected, but can my knight take her anyway?
    no: is it only the king who's allowed to take the attacker
    yes: can i kill the checking piece with a pawn instead of running
    no: does the checker being guarded stop my rook from taking it
  "A check counts whether or not": |
    no: He didn't say check, I moved something else, and he grabbed my king and said he won. Did he?
    yes: is it still check if nobody said it
    no: she never announced it so I can ignore the check, can't I
    no: do i get punished for forgetting to call check
  "Three checks, or any other number": |
    no: A kid at school said three checks in a row and you win. Is that true?
    no: I've been checked ten times running, all on different squares, is that a draw now
    yes: so in normal chess checking three times doesn't end anything?
    no: 3 check continuous means game over?
  "You can't answer a check just by": |
    no: I'm in check but I can checkmate him in one. My king would still be attacked. Do I win?
    no: can I check her back instead of saving my king
    yes: Even with mate on the board for me, do I have to fix my own check first?
    no: does a check cancel out a check
  "While in check you may capture a different": |
    no: I'm in check from his bishop and his queen is hanging somewhere else. Can I grab her first?
    yes: can my king get out of check by taking some other undefended pawn on a safe square
    no: while checked can my rook eat some other piece if the check stays on
  "If there is just one way out": |
    yes: The only way to stop the check is to throw my queen in front. Do I really have to?
    no: if the sole escape loses my rook can I refuse to play it and carry on
    yes: one legal move out of check and it's awful, am i forced
  "The king doesn't have to be the piece": |
    no: I was always told that in check you must move the king. Is that so?
    yes: can some other piece deal with the check while my king stays put
    no: when check, only king can move?
    yes: He checked with a rook, I put my bishop between, he says that's not allowed. It's allowed, right?
  "A pawn gives check just as": |
    no: his pawn is directly in front of my king, nose to nose, is that check
    yes: is my king in check from a pawn that's diagonally in front and coming towards him
    no: my king's got behind her pawn, can it check him backwards
    from where does a pawn check the king
  "A king that glows or fla": |
    why has my king gone red
    the king keeps flashing whenever I try to move my horse, what's it telling me
    red circle under king on the app means what
checkmate:
  "Checkmate is a check with no way out": |
    what actually counts as checkmate, we never know when we've finished
    I know you win by checkmate but I couldn't tell you what it is
    what is meaning of mat, when king is dead?
    explain checkmate so my six year old would get it
    people say checkmate in films all the time, what has to be true on the board
  "In check the king is attacked but": |
    no: are check and checkmate the same thing
    I said checkmate and she said no that's only check. What's the difference?
    check vs mate, which one ends it
    yes: is there a difference between check and checkmate or is it just a longer word
    why does the game go on after check but not after checkmate
  "It isn't mate while any way out": |
    no: His king can't move anywhere but he can put a bishop in the way. Is that mate?
    yes: my king has no squares but I can block, so I'm still alive?
    no: is it checkmate if the only defence is to give away the queen
    no: The block is pointless, I'd just take it next go. Can I call it mate already?
    yes: does a block count as a way out even when the king himself is frozen
  "Mate can come at any moment": |
    no: don't you have to check someone at least once before you can mate them
    yes: I got mated out of nowhere, no check before it. Is that allowed?
    no: should he have warned me that mate was coming
    yes: can the very first check of the game be checkmate
  "To give mate, take away": |
    I take all their stuff but I can never actually finish. How do you trap the king?
    how do i make a checkmate happen instead of just checking
    the king always slips out, what's the trick to ending it
    how to do the checkmate, i only give check check check
  "Any piece but the king can be the one": |
    yes: can a little pawn be the one that finishes the king
    no: does the final blow have to come from the queen
    yes: I got mated by a horse, is that legit
    no: my granddad says mating with a pawn isn't allowed, is he right
  "Checkmate stands whether or not": |
    yes: I mated him without realising and didn't say anything. Do I still win?
    no: do you have to say the word checkmate for it to count
    yes: We played on five more moves then saw it had been mate. Was the game already over?
  "To be sure that it is mate": |
    how can I tell for certain it's mate on a real board with no computer to say
    We argue every game about whether it's really over. What should we look at?
    is there a checklist for making sure the king's really done for
    how i know it is checkmate or only looks like
  "The game stops at checkmate because": |
    why don't you get to actually take the king
    It feels unfinished stopping one move before. What's the reason?
    how come it's illegal to leave your king attacked rather than just losing him
    why not simply play until someone eats the king
    what's the point of the check rule, why not let people blunder the king
  "The first checkmate wins": |
    no: He mated me but I had mate next move. Is that a tie?
    no: white went first so doesn't black get one last go after being mated
    yes: if we're both one move from mate does whoever does it first just win
  "Calling checkmate wrongly": |
    no: I shouted checkmate and it wasn't. My brother says that means I lose. Do I?
    yes: if I call mate by mistake do we just keep playing
    no: is there penalty for false checkmate
  "It isn't checkmate if the checking piece": |
    no: My king can't move but my knight is free to take the queen that's checking. Is it mate?
    yes: only my king could take the checking rook, it's guarded, and I've no other way out. Is that mate?
    no: is it still checkmate when they can just legally take the piece
  "When a mate looks escapable": |
    The app said checkmate but I could have taken the queen with my king! Why did I lose?
    it says mate and there's an empty square right next to my king, how
    why is it checkmate when my bishop looks like it could block
    game ended but i think i had escape, what am i not seeing
  "There is no checkmate without check": |
    no: His king is trapped but not attacked. Is that checkmate?
    yes: does the king have to actually be under attack for it to be mate
    no: every square round her king is covered, though he isn't in check, so I've mated her right
    yes: so boxing the king in without checking him isn't mate?
  "A queen right next to the king": |
    no: I put my queen right up against his king with nothing backing her up. Mate?
    yes: does my queen need a bodyguard to mate from the next square
    I stuck my queen next to the king thinking it was over and he just ate her. What did I miss?
checkmate.fools_mate:
  "Fool's mate is the fastest": |
    what's the quickest you can possibly lose
    I moved two pawns near my king and was mated on move two. What was that?
    yes: is it true a game can be over in two moves
    how does the 2 move win go
stalemate:
  "Stalemate is when the player to move": |
    what's it called when you're trapped but not attacked, and what happens then
    it's my go, I'm not in check, and there's literally nothing I'm allowed to move. now what
    the screen said stalemate, what's that
    king no have check but no have any move, other pieces also no. what is this
    People say stalemate about politics. What's it mean in the actual game?
    what happens if someone has no moves left but their king is fine where he is
  "Stalemate is a draw, however": |
    no: I had a queen and two rooks and he had only a king when it went stalemate. Surely I win?
    yes: is stalemate a tie even if one side has way more stuff
    who wins a stalemate
    no: does the one with more points get the stalemate
    yes: so nobody wins when it's stalemate, not even the one who did the trapping?
    no: Dad counts stalemate as a win for him. Is it?
  "In both, the player has no legal move": |
    stalemate, checkmate, the king's stuck in both so what's different
    no: is stalemate just another word for checkmate
    how do I tell the stuck-and-lose one from the stuck-and-draw one
    mat and pat what is difference
    yes: is being in check the only thing that separates mate from stalemate
  "It is stalemate only if no piece": |
    no: My king can't go anywhere and isn't in check, but I've a pawn that can still step. Stalemate?
    yes: if my king is frozen but my rook isn't, do I have to move the rook
    no: is it a draw as soon as just the king has no moves
    yes: does every single piece have to be stuck for stalemate
    no: He claimed stalemate with a bishop free to move on the other side. Was he right?
  "To avoid stalemate, ask": |
    Three games running I've had loads of pieces and ended up with stalemate. How do I stop doing that?
    how to not accidentally tie when they only have a king
    what should I look at before each move so I don't trap him without check
    i always make pat when winning, give advice
  "Stalemate is a draw because": |
    why is it a draw when I've completely trapped him, that's so unfair
    If any move he makes loses the king, why isn't that a win for me?
    who thought stalemate should be a tie and why
    what's the sense in rewarding somebody for having no moves
    why stalemate is not victory
    I understand the stalemate rule, I just think it's dumb. Justify it
  "Playing for stalemate is perfectly fair": |
    no: is it cheap to go for stalemate when I'm getting crushed
    yes: I gave away my last rook on purpose to get stuck and draw. Is that fair play?
    no: my opponent called me a coward for tricking him into stalemate, did I do something wrong
  "Any legal move, however bad": |
    no: my only move throws away my queen, can I call it stalemate
    yes: if the one move I have left gets me mated next turn do I still have to make it
    no: no GOOD moves, is that the same as stalemate
  "A king that is trapped but not in check": |
    I had his king totally cornered, he couldn't move a thing, and it said draw. Why didn't I win?
    I moved my queen close, his lone king had nowhere to go, and I got half a point. What did I do wrong?
    he cant move!! why is that not my win on the board i just had
    i closed all squares of king with two queens and app gives no victory, why
  "A stalemated player doesn't skip": |
    no: if he can't move anything do I just go again
    no: when all my moves walk into check do I have to pick one and lose
    yes: So when she's got no legal move and isn't in check we stop, rather than skip her turn?
    no: We play that a stuck player misses a go. Is that right?
  "Blocked pawns and pinned pieces": |
    yes: I've still got three pawns but they're all jammed and my king can't move and isn't in check. Stalemate?
    no: does stalemate only happen with a bare king
    yes: my last bishop is pinned and can't move, nor can the king, no check. is that a draw
