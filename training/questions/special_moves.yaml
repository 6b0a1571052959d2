# Model-written and model-labelled questions for lessons/special_moves.yaml. The format is described in training/README.md.

castling:
  "In castling the king moves two": |
    how do you castle
    Could you explain the full castling rule to someone who has never played?
    My friend moved his king two squares and put the tower on the other side of it. What was that?
    whats that move where the king and rook kinda switch
    Please, how is working the special move of king with tower?
    I keep hearing people say "I castled". What do they mean?
    teach me the king and castle trick
    yes: Is there a move where the king and the rook both move together?
    yes: Can the king ever go two squares and have the rook hop over him?
    castling rules
    The computer just moved two pieces at the same time and its king ended up near the corner. How does that work?
    What happens in castling, and what are the conditions for it?
    yes: Is there some special move for the king and the corner piece?
    how do you do the switchy thing with the king and the tower
    What are the conditions that must be met before one may castle?
    yes: My grandson moved his king and rook at the same time, is that a real move?
    tell me how castling works please
    What's the move where the king and rook cross over each other?
    What is the complete list of preconditions for castling?
    hwo do i castel
    whats the move where the king and the castle swap
    What is the proper way to castle?
    whats that swap thing with the tower and the tall guy
    Teach me the ancient rite of castling, how is it performed?
    How I do the enroque?
    What conditions have to be met before I can castle?
    Setting aside for the moment the question of its desirability, under what conditions is castling lawful?
    I was having a bacon roll with Dev and he swapped his king and rook about in one go, how do you do that castling business?
    Castling looks like a double substitution, so what exactly happens to the two players?
    explain castling like i wasn't listening, because i wasn't
    My son swapped his king and rook in one go and says it's legal, what's he doing?
    Assuming I wished to castle, what conditions precedent must be satisfied?
    How do I do that ripper move where the king tucks in behind the rook?
    How is the rite of castling performed?
    King and rook change position, this move how to do?
    Castling have what conditions, please list for me.
    Walk me through kingside castling by the numbers, over.
    The man at the day centre moved his king and his castle both at once, bold as brass, what was that?
    What preconditions have to evaluate to true before I can castle?
    We say rok, how I am making this move with king and castle?
    What is the recipe for castling kingside?
    okay so the guy at the park moved his king and rook at the same time and I thought he was cheating so what was that
    um how do you do the swap thing with the king and the tower
    Please teach me condition of castling.
    I saw someone move the king and rook at the same time and thought it was cheating, what was that?
    I'd like a little checklist to stick on the fridge, what are all the conditions for castling?
    What is the switchy move with the king and the tower?
    How to do the roque, please?
    how 2 castle
    Would you please take me through castling, one step at a time?
    Can you list all the conditions for castling?
    how dose casteling work
    What are all the conditions for castling?
    what conditions do i need for castling
    i never understood that king and rook shuffle
    what is that move where the king and the rook both move
    how does the rochade work
    how to make enroque
    what is the switcheroo with the king and the rook
    castling prerequisites
    how does the king retreat into his rook with the rook aid
    i saw a streamer slide the king two steps and the rook teleported explain
    what needs to be true before i am permitted to castle
    could you walk an old man through castling slowly
    the thing where the king hides in the corner in one move how is it done
    how does castling work
    when are you allowed to castle
    yes: my opponent moved his king two squares and hopped the rook over it is that legal
    what is the move where the king and rook switch places
    what is that thing where you move two pieces at once
    how do i do the swap with the king and the rook
    how does the king hide in his castle
    what is the special move with the king and the rook
    why did the king jump two squares and the rook go next to him
    how do you do the swapsies thing with the king
    what is it called when the rook leaps over the king
    the computer moved it is king and rook in the same turn and i thought it was a bug what was that
    my grandad used to do a little shuffle with his king and castle how did it go
    i tried to castle at school and they said i could not what are the conditions
    i have been playing for years and never properly learned to castle
    how to make castling
    what is rochade
    how i do the roque
    how king and rook change the place
    please explain rokirovka
    kindly enumerate the conditions for castling
    would you explain the manoeuvre involving both king and rook
    how does the king take refuge behind his rook
    pray teach me the are of castling
    by what rite do king and rook exchange their stations
    yo how do i do that rook
    what is the deal with castling
    castling makes zero sense to me break it down
    castling
    castle rules
    castling requirements
    king rook swap
    teach me to castle
    when can i castle
    what is it called when the king and rook move at once
    what is the move where the king and rook (swap|switch) (places|)
    what is the special move with the king and rook
    how did the king move two squares
    what is it when the rook jumps the king
    how do i swap the king and the rook
    what is the special move with the king and the corner piece
    yes: does castling move two pieces
    yes: can the king and rook move at once
    yes: is castling a real rule
  "Castling is barred if the king": |
    When am I not allowed to castle?
    What things make castling illegal?
    I tried to castle and my opponent said I couldn't. What might the reason be?
    yes: Are there situations in which castling is forbidden?
    no: Can I castle whenever I feel like it?
    Kindly list the circumstances that prevent a player from castling.
    In which cases the castling is prohibited?
    yes: Are there any restrictions on castling?
    My king keeps snapping back when I try the two-square move with the tower. What could be wrong?
    no: Is castling always allowed?
    reasons you can't castle
    yes: can castling ever be an illegal move
    What stops you from doing the king and rook switch?
    why wont it let me castel somtimes
    why wont it let me castle when the squares are empty
    when am i not allowed to do the move where two pieces go together
    Why sometimes is not possible to castle?
    What are all the reasons castling might not be allowed?
    Why the computer don't let me castle, also if the squares are empty?
    In what cases castling is forbidden?
    Would you kindly set forth the circumstances in which castling is forbidden?
    App is denying my castling requests. List probable causes, over.
    Why does the app keep sending my castling order back to the kitchen?
    In which cases the castling is forbidden?
    y wont it let me castle sometimes
    why does the game sometimes not let me castle
    why will not the app let me castle sometimes
    why does castling work in some of my games and not others
    how come castling is sometimes greyed out for me online
    why do websites sometimes refuse to let me castle
    what are all the things that prevent castling
    when can not you castle
    online it sometimes refuses to let me castle what reasons could there be
    when is forbidden the castling
    under what circumstances is the right to castle forfeited
    when can i not castle
    what (stops|prevents) castling
    how do i lose castling
    yes: must the king and rook be unmoved for castling
    no: can i castle any time
    no: can i castle in the middle of the board
  "You can't castle while you are": |
    no: Am I allowed to castle while my king is in check?
    no: my king is being attacked rn, can i castle to get away
    yes: Is it illegal to castle when you're in check?
    no: Dad checked me with his bishop. May I do the king and tower move to escape?
    no: Is castling a valid response to a check?
    yes: Do I have to deal with the check first and castle afterwards?
    What is the rule on castling while in check?
    Why won't the app let me castle when I'm being checked?
    yes: Is it true that a king under attack cannot castle?
    no: Opponent gives check, it is possible to make castling in this moment?
    I wanted to castle but I've just been checked. What now?
    no: If castling is my only way out of check, can I use it?
    no: castle during check ok?
    no: can u castle outta check
    no: My son says he can castle while he's in check, is that right?
    no: can i castle if i'm in check right now
    no: cna u castle out of chekc
    I tried to castle out of check last night and the app refused. Why?
    no: May my king flee to his keep while under attack?
    My uncle says you can castle out of check. What's the actual rule?
    no: Can I castle to get out of check?
    no: Dispatcher had me in check on our break, so I went to castle and she slapped my hand, can you castle out of check?
    no: can i castle out of check or is that too convenient
    no: May my king castle whilst he standeth in check?
    no: Can I castle to extract my king from check, over?
    no: Castling seems just the thing when somebody checks you, a quick getaway, is it allowed then?
    no: Can I use castling as the exception handler when I am in check?
    no: can my king run away by castling when he is in check
    no: can u castle outta check or is that patched
    no: It seems like the perfect escape hatch to me, so can I castle while I'm in check?
    no: Can I castle while I'm in check?
    no: am i ever allowed to castle out of check
    no: am i allowed to castle to get out of check
    no: may a king castle whilst under attack
    no: can i castle (while|) in check
    no: can i castle when my king is attacked
    no: can i castle to escape (check|checkmate)
    no: can a king castle under attack
    no: can a king castle while (he|) (is|stands) in check
  "The king may not cross an": |
    no: Can I castle through check?
    no: Can I castle into check?
    no: An enemy bishop is aiming at the square my king has to pass over. May I still castle?
    yes: Does the square the king skips over have to be safe when castling?
    yes: Is it illegal to castle if my king would end up attacked?
    What does "castling through check" mean?
    no: can my king just zoom past an attacked square when i castle
    no: If f1 is attacked, can White castle kingside?
    yes: Does it matter if the king passes through danger while castling?
    What if an enemy piece covers the square my king would land on after castling?
    no: King goes over a field controlled by the enemy queen, is the castling legal?
    What's the rule about attacked squares on the king's route when he castles?
    yes: Is it true you can't castle across an enemy's line of fire?
    no: My king is safe now and would be safe at the end, but the square in the middle is attacked. Is castling OK?
    no: Is allowed to castle when king passes from attacked square?
    no: Castle through check, legal?
    no: Can the king castle through an attacked square if the destination is safe?
    no: can the king walk through an attacked square while castling
    Why would it matter if the king passes an attacked square when it doesn't stop there?
    no: Can the king pass through an attacked square while castling?
    no: May the king, in the act of castling, traverse a square that an enemy piece attacks?
    no: Can I castle if my keeper would land on a square their striker is attacking?
    no: Kids' dispute over dinner: can you castle through a square that's being attacked?
    no: May the king castle across a square that lieth under enemy arrows?
    no: Is it permissible to castle if the king would thereby arrive upon an attacked square?
    yes: Does the king's castling route have to be free of attacked squares?
    no: Can me king castle through a square under cannon fire?
    no: so say all the squares in between are empty and nothing has moved but my king would end up attacked can I still castle
    no: King can pass through attacked square in castling?
    no: I can rock if my king traverses a case attacked?
    no: Is it permissible to castle if the king would thereby arrive in check?
    yes: can the app stop me castling because a bishop is aiming at the gap
    no: Can my king pass through an attacked square when castling?
    no: Can I castle if the king would land in check?
    no: can i castle if the king passes over an attacked square
    no: can i castle if the king would end up in check
    no: can you castle through check
    no: can you castle into check
    what does castling through check mean
    no: can i castle if the square my king (passes|crosses) is attacked
    no: can i castle through check
    no: can i castle into check
    no: can i castle through an attacked square
    no: can the king move through check when castling
    no: can i castle if the king would (land|end) in check
  "An earlier check doesn't matter. If": |
    yes: Can I castle if I was in check earlier in the game?
    no: Does being checked once mean I can never castle?
    yes: I blocked a check with my bishop a few moves ago. May I still castle?
    no: My uncle says a king that has been checked loses the right to castle. Is he right?
    yes: got checked before but never moved my king, can i still castle
    no: Does a previous check affect castling?
    How does an earlier check change my right to castle?
    yes: Is castling permitted after a check has been dealt with by capturing the attacker?
    no: Must the king have never been in check in order to castle?
    yes: My king had check in the past, now not. Castling is possible?
    What happens to castling if I was checked and put my horse in the way?
    no: do u lose castling forever after getting checked
    yes: I've been checked three times and blocked every one. Can I castle now that it's over?
    castling after having been in check
    yes: Am I permitted to castle if my king was checked earlier in the game?
    yes: If I was checked earlier and blocked it, do I retain castling rights?
    yes: If my king has been in check earlier, may I still castle?
    I am having one doubt, can the king do castling after getting a check?
    yes: Can I make castle if before I had a check?
    yes: If my king was checked at some earlier juncture, but did not itself move, do I retain the entitlement to castle?
    yes: If king had check earlier but not moved, he still has right for castle?
    yes: Before I was be checked but king not move, later still can castling?
    yes: Before they said check to me and I blocked, still I can make castling later?
    no: After I was checked one time, castling right is disappear?
    no: My friend says you can't castle once you've been in check, even earlier on. Is that so?
    no: My dad always said one check and you lose castling for good, was he right?
    yes: can i still castle if i got checked earlier n blocked it
    yes: what if i was checked earlier but blocked it, can i still castle
    yes: Can I castle after I've been checked earlier in the game?
    no: do i lose castling for good once i have been checked
    yes: can i still castle if i was checked earlier but blocked it
    no: does a check permanently take away castling
    no: does it matter for castling that my king was in check ten moves ago if he never moved
    yes: can you castle if you were in check earlier but the king never moved
    yes: after check is given and blocked castling is possible
    yes: can i castle if the king was checked (before|) but has not moved
    yes: can i castle after (being|) (in|) check
    yes: can i castle if i was in check before
    yes: can i castle later if i blocked a check
    yes: can i castle if my king has been checked before
    yes: can i castle if the king was in check but never moved
    yes: can i castle if my king was checked earlier (in|) (the|) (game|) but did not move
    no: does a check stop me from castling (later|forever)
    no: does a check permanently (stop|remove) castling
    no: does it matter for castling that my king was in check (before|)
  "Once the king has moved you": |
    no: Can I castle after moving my king?
    no: I moved my king and then put it back on its starting square. Can I castle?
    yes: Does moving the king lose castling for the whole game?
    no: my king only took one tiny step, can he still do the castle thing
    yes: Is it true that a king that has moved can never castle?
    What happens to castling if my king has already moved?
    no: Do I regain the right to castle by returning my king to e1?
    no: I had to step my king out of check. May I castle later on?
    My king went for a walk and came home again. Why won't it let me castle?
    yes: Must the king be unmoved in order to castle?
    no: King moved already one time, castling still possible?
    no: is there any way to get castling back after a king move
    yes: If I play Ke2, have I given up castling for good?
    How long do I have to wait to castle after moving my king?
    no: It is possible make castling after king already moved?
    no: can i still castle if my king moved and then went back
    no: I moved my king and then put it back on its square a few turns later. Can I still castle?
    no: So if my king goes back to its starting square I can castle again, right?
    no: If my king moved and then went back to its square, can I still castle?
    no: I backed my king out and then reversed him into the same spot, neat as you like, can I still castle after that?
    no: my king went for a walk and came back, can he still castle
    no: If my king hath wandered and come home again, may he yet castle?
    yes: Does one king move cancel castling for the rest of the game, over?
    no: If I've moved my king and put him back ever so neatly, can I still castle?
    no: If my king moves and then reverts to its home square, does the castling flag reset?
    no: can i still do castling if my king already had a walk
    no: I have a habit of shuffling my king out and back again, can I still castle afterwards?
    yes: Is the right to castle forfeited once the king has moved?
    I put my king back on its starting square, so why is castling still blocked?
    what does losing castling rights mean
    no: if my king moves and goes back may i still castle
    what does it mean to lose my castling rights
    no: can i still castle if my king has already moved
    no: if i move my king and then move it back can i castle
    no: if my king captured a checking piece may i castle later
    no: can you castle after moving your king
    no: if the king moves and goes back can he still castle
    yes: must the king be unmoved for castling
    yes: does moving the king stop castling
    yes: do i lose castling if i move my king
    no: can i castle if the king moved and went back
    no: can i castle if the king moved and came back
    no: can i castle if my king has moved
    no: can i castle after the king moves
    no: can i castle if the king has moved and gone back (again|)
    no: can i castle if the king moves back
    no: can i castle later if my king captured a (checking|) piece
    no: can i castle now that my king moved
  "You can't castle with a rook": |
    no: Can I castle with a rook that has already moved?
    no: My rook went out and came back to the corner. Can I castle with it?
    yes: Does the rook I castle with have to be unmoved?
    no: i slid my tower over one square and back, can i still use it for castling
    yes: Is it true that once a rook moves, that rook can't castle any more?
    Why can't I castle with my rook after returning it to h1?
    no: Does a rook recover its castling right when it returns to its original square?
    no: The king never moved, but the tower did. May I castle with that same tower?
    What if the rook I want to castle with moved earlier?
    yes: Does it matter for castling that this rook has been moved before?
    no: Both my rooks have moved. Can I still castle?
    no: Is it only the king that has to stay still, so a moved rook is fine to castle with?
    castling with a rook that left its corner and returned
    no: My corner piece has had one go already. Can it still do the switch with my king?
    no: If my rook has moved and then returned to its corner, may I still castle with it?
    yes: If my tower has once left its post, is the rite forever denied to it?
    no: Rook already moved before, still can use it castling?
    no: My rook played one time and came back, castling with him is possible?
    no: Can I castle with a rook that's been shifted and put back?
    What if my rook already moved and I want to castle?
    no: can i castle with a rook that went away and came back
    no: can you castle with a rook that has already moved
    no: can i castle if my rook has moved
    no: can i castle after the rook moves
    no: can i castle if the rook has moved and gone back
    no: can i castle with a rook that went away and came back
  "Castling needs one of your original": |
    no: Can I castle without a rook?
    no: Both my towers got eaten. Can my king still castle?
    yes: Does it have to be one of my original rooks to castle?
    no: if i turn a pawn into a rook can i castle with it
    What happens to castling if one of my rooks is captured?
    yes: My kingside rook was taken. Can I still castle with the other one?
    no: My rook was captured in the corner before it ever moved. May I castle on that side anyway?
    no: A newly promoted rook has technically never moved, so is it eligible for castling?
    yes: Do I need to still have a rook in order to castle?
    no: Is vertical castling with a pawn promoted to a rook on e8 legal?
    I have lost one tower. To which side can I make castling?
    no: Does losing one rook mean no castling at all?
    Why can't I castle with the new rook I got from my pawn?
    no: Can a promoted rook be used for castling?
    no: Is it legal to castle with a rook I got from promotion?
    no: can i castle on a side where my rook was captured
    can i castle if my rook was captured
    can i castle if i lost a rook
    no: can i castle without a rook
    no: do i need both rooks to castle
  "Moving one rook costs you castling": |
    yes: If I moved one rook, can I castle with the other?
    no: Does moving one rook stop me castling on both sides?
    yes: I moved my h-rook. Is queenside castling still allowed?
    no: Do both rooks have to be unmoved to castle?
    yes: my left tower moved but the right one didnt, can i castle right
    What castling rights do I lose when I move just one rook?
    yes: Are castling rights tracked separately for each rook?
    no: My sister says that as soon as any rook moves, castling is gone completely. Is that true?
    One rook has moved and the other hasn't. Which way can I castle?
    yes: May I castle short although my queen's rook has already been developed?
    no: Is it a problem for castling if the tower of the opposite side has moved?
    yes: does a rook move only kill castling on that side
    How does moving the a1 rook affect kingside castling?
    yes: I've been using one of my castles a lot, but the other one and my king are still at home. Can those two castle?
    yes: If one rook has moved, can I still castle with the other?
    yes: If I've moved one rook, can I still castle with the other?
    yes: If I have moved already one tower, I can castle with the other one?
    yes: Suppose one rook has moved and the other has not; is castling preserved on the other side?
    yes: Should one rook have moved, may I still castle with its fellow?
    yes: If one rook has left its station, can I still castle with the other?
    yes: If one tower has moved, I can again castle with the other?
    yes: If one rook has moved, can I castle with the other one?
    yes: If one rook has moved, can I still castle with the other one?
    yes: if i move one rook do i keep the other side for castling
    yes: if one rook has moved can you castle with the other
    yes: can i castle with the other rook (if|) (one|) (has moved|)
    yes: can i castle on the other side if one rook has moved
    yes: if one rook has moved can i castle with the other
  "Only the king's squares have to": |
    yes: Can I castle if my rook is under attack?
    yes: May the rook pass over an attacked square during castling?
    no: Does the rook have to be safe for me to castle?
    yes: b1 is attacked by a bishop. Can White still castle queenside?
    no: Is castling illegal when the tower is threatened?
    yes: their bishop is aiming at my corner rook, can i castle anyway
    Do the attacked-square rules in castling apply to the rook or just the king?
    yes: Is it only the king's squares that need to be safe when castling?
    no: My opponent said I couldn't castle long because my rook would go through an attack. Was he right?
    What if my rook is being threatened when I want to castle?
    yes: Can I rescue an attacked rook by castling with it?
    no: Must every square between king and rook be unattacked in long castling, even the one beside the rook?
    yes: Enemy attacks my tower but not the king or his road. Castling is permitted?
    no: Does an attack on the rook prevent castling?
    yes: can i castle if my rook is getting attacked
    yes: Is castling legal if the rook is attacked but the king is not?
    yes: In queenside castling, may the rook pass over an attacked b1 square?
    yes: My friend castled while my bishop was aiming at his rook. Was that legal?
    yes: can you long castle if b1 is attacked
    yes: May I rochade when the tower is attacked?
    yes: Is it okay to castle when my rook is being attacked?
    yes: In queenside castling, is the rook allowed to cross an attacked square?
    yes: Where the rook, as distinct from the king, is presently under attack, is castling on that side still permitted?
    yes: I'm sorry to fuss over details, but in long castling may the rook pass over an attacked square?
    yes: It is possible castling when rook is under attack?
    yes: If only the rook passes over an attacked square in queenside castling, is the move lawful?
    yes: Is castling lawful though my rook be besieged by an attacker?
    yes: In castling on the queen's side, may the rook traverse a menaced square?
    no: Does an attack on my rook alone throw an error when I try to castle?
    yes: When castlin' long, may me rook cross a square the enemy be aimin' at?
    yes: Rook is attacked now, still castling is possible?
    yes: In long castling, b1 square is attacked, it is okay?
    yes: My brother-in-law says you can castle even when the rook is under attack. Can you?
    yes: I get mixed up about which squares have to be safe, is castling okay if only the rook is attacked?
    yes: May the rook pass over a threatened square in the course of castling?
    what if only the rook passes over an attacked square when castling
    yes: Can I castle if my rook is being attacked?
    yes: Is it legal for the rook to cross an attacked square in long castling?
    yes: is a rook allowed to pass an attacked square when i castle
    yes: may i castle when only my rook is under attack
    can i castle queenside if only e4 is attacked
    yes: may the rook pass over an attacked square the king does not cross in long castling
    yes: is castling allowed when the rook is under attack
    yes: can the rook pass over an attacked square in long castling
    can i castle (queenside|) if b1 is attacked
    yes: can i castle if my rook is attacked
    yes: can the rook move through an attacked square when castling
    yes: can i castle queenside if the rook passes through attack
    yes: can i castle if my (queen|knight|bishop|pawn) is attacked
    yes: can the rook move through an attacked square in queenside castling
  "Every square between the king and": |
    no: Can I castle with a piece in between?
    no: Can I castle if my knight is still next to the rook?
    yes: Do all the squares between king and rook have to be empty?
    no: Can you capture a piece by castling?
    no: can the king and tower just jump over the bishop to castle
    yes: Must I move my bishop and horse out of the way before castling?
    What if there's a piece standing between my king and rook when I want to castle?
    no: An enemy knight sits on g1. May I castle and take it at the same time?
    yes: Does b1 need to be vacant for queenside castling?
    Which squares need to be cleared for castling?
    no: My queen is still beside my king. Can I castle over her?
    yes: Is it true that castling can never take anything?
    Why can't I castle while my horsey is in the way?
    no: Is possible to castle when the road between king and tower is blocked?
    no: Can I make rokade when between king and rook is standing one knight?
    no: Can my daughter capture a piece as part of castling?
    no: Can castling capture a piece on the destination square?
    no: can i castle wiht a bishop still in betwen
    Which squares must be empty for White to castle queenside?
    no: Is it possible to capture while castling?
    no: Can I capture something by castling?
    yes: Do the squares between the king and rook all have to be empty?
    no: Is permitted the castling when there is still the horse between king and tower?
    no: Can I castle if there's still a knight parked in between, mate?
    no: Between king and rook have a horse, can castling or not?
    no: May one capture an opposing piece in the course of castling?
    yes: Confirm all squares between king and rook must be vacant to castle, over.
    yes: Do the bishop and horse have to be out of the way before I castle, like clearing the hall for the hoover?
    no: May I castle with me knight still moored betwixt king and rook?
    no: Can I plunder a piece in the act o' castlin'?
    no: Can I castle with a knight still sat in the gap?
    no: can i castle if my horse is still in the way
    no: Can I eat a piece during the castling?
    Which squares must be vacant before I castle on the queen's side?
    no: can i capture something while castling
    no: can i castle with a knight still in between
    no: Can I capture a piece while castling?
    what must i clear away before castling is allowed
    no: can i castle over a knight that is still at home
    yes: do the squares between king and rook have to be empty
    can i castle long with a knight still on e4
    no: can i castle if an enemy bishop is standing between my king and rook
    yes: do the squares in between have to be empty to castle
    no: can you capture a piece while castling
    no: can you castle with a knight still in between
    what pieces need to move before castling
    yes: must the squares between (the|) (king|) (and|) (rook|) be empty for castling
    yes: do i have to move the knight and bishop (before|first) to castle
    yes: must the squares between the king and rook be empty
    no: can i castle with a (piece|pawn|knight|bishop|rook|queen) between (the|) (king|) (and|) (rook|)
    no: can i castle if a (piece|pawn|knight|bishop|rook|queen) is in the way
    no: can i castle (through|jump) pieces
    no: can i capture (a|) (piece|) by castling
    no: can i castle on the first move
    no: can i castle queenside with a (knight|bishop) on b1
    no: can i castle if there is a piece in the way
  "Each player can castle only once": |
    no: Can I castle twice?
    How many times can you castle in a game?
    yes: Is castling a once-per-game thing?
    no: I castled kingside already. Can I castle queenside later with the other rook?
    no: can i castle again
    yes: Is there a limit on the number of times a player may castle?
    Why can you only castle once?
    no: I've got two towers, so do I get two castlings?
    How often is each player permitted to castle?
    yes: Only one castling for each player, correct?
    no: Can I do the king and rook switch as many times as I want?
    no: My brother castled a second time in the same game. Is that allowed?
    max number of castles per player
    yes: Is castling used up after I've done it one time?
    how many times am i allowed to castle
    no: Can I castle on the other side later too?
    no: Can you castle more than once in a game?
    no: can you castle twice in one game
    does castling have a cooldown
    no: can i do the tower swap more than once
    no: Can I castle twice in one game?
    no: I can do the arrocco two times in the same match?
    no: Can my daughter castle twice in the same game?
    no: May I castle twice in a single campaign?
    no: In one game two times castling is being possible?
    no: Castling is possible two times in one game?
    no: I enjoyed castling so much the first time, can I do it again in the same game?
    no: can you castle twice
    no: can you castle more than once
    how many times can you castle
    no: can you castle twice in a game
    how many times can i castle
    yes: can i only castle once
    no: can i castle twice (in|) (one|) (game|)
    no: can i (undo|reverse) castling
    no: can i uncastle later
  "You can castle on either side,": |
    yes: Can I castle on either side?
    yes: Can you castle on the queen's side?
    Where do the king and rook end up after castling?
    What are short and long castling?
    no: Is castling only allowed with the rook nearest the king?
    Which squares do the pieces go to when I castle queenside?
    yes: can i castle left as well as right
    What does castling kingside mean?
    yes: Are there two kinds of castling?
    Where does Black's king land in long castling?
    yes: Does the white king go to g1 in short castling?
    What is the small castling and the big castling?
    no: I've only ever seen people castle to the right. Is that the only direction?
    yes: May I use the far-away tower for castling?
    On which squares do the king and rook finish after castling on the queen's side?
    yes: wait u can castle on both sides??
    how tf does long castle work
    What is different between small castling and big castling?
    What's the difference between castling long and castling short?
    Could you remind me where the king ends up when castling queenside?
    Where exactly do the king and rook land in kingside castling?
    How differs the long castling from the short?
    How functions the big Rochade?
    yes: Can I castle with either rook?
    Where do the king and rook end up after castling on the long side?
    What's the difference between kingside and queenside castling?
    How does castling work when I'm playing Black?
    What, in terms both of procedure and of consequence, distinguishes castling on the queen's side from castling on the king's?
    For make the castling long, where goes the king and where goes the tower?
    How to make long rokirovka, where stands king and where rook?
    What's the difference between short and long castling? I need it before bath time.
    yes: Can I castle upon the queen's flank as well?
    Upon which squares do king and tower rest after the long castling?
    Long castling and short castling difference is where?
    I'd like to try this castling before the family come on Saturday, so where do the two pieces end up?
    yes: Can I do the castling on either side, only I'm left-handed you see?
    yes: I can make rok to the long side also?
    What is difference of short rok and long rok?
    Where do king and rook drop anchor after castlin' queenside?
    My friend told me I castle wrongly on the queen's side. Where should the two pieces end up?
    I've finally learned the short version, but where do the pieces land when you castle on the queen's side?
    What is the difference between the little castle and the big castle?
    can u castle on both sides or just kingside
    long castle where does the rook end up
    yes: Is castling allowed on both sides of the board?
    Where does the rook end up after castling queenside?
    What's the difference between short and long castling?
    where does my king end up when people castle long
    where do the king and rook end up after castling long
    what is the difference between short and long castling
    yes: can i castle in either direction
    does the king land on e4 when white castles short
    does the king go to e4 in long castling
    yes: is big castling different from small castling
    i always put the rook on the wrong square when i castle
    what is the difference between kingside and queenside castling
    how do you castle on the long side
    yes: can you castle on either side
    how to do small and big castling
    long castle
    where does the rook land when castling queenside
    what does it mean to castle short
    what is the difference between kingside and queenside castling
    how do i castle (queenside|kingside)
    what is (long|short) castling
    where do the king and rook (go|end|land) when castling
    what is (big|small) castling
    does the king go to g1 when castling (kingside|queenside)
    yes: can i castle on both sides of the board
    yes: can both players castle in the same game
    yes: can i castle on both sides
    yes: can i castle (queenside|kingside)
    yes: can i castle with either rook
    yes: can black castle
    yes: can i castle on either side
    yes: can i castle in either direction
    yes: can i castle if my opponent has castled
    yes: can i castle on the left
    no: can i only castle kingside
  "The king always moves exactly two": |
    no: Do the king and rook just swap places when castling?
    How many squares does the king move when castling?
    no: Does the king move three squares in queenside castling?
    yes: Does the king always go two squares when he castles?
    no: does my king go all the way into the corner when i castle
    no: Can I choose how far the king goes when I castle?
    yes: Does the rook end up right next to the king after castling?
    How far does the king travel in long castling?
    no: Grandpa castles by putting the king where the tower was and the tower where the king was. Is that correct?
    yes: Is the king's distance the same for castling on both sides?
    no: Can I castle by moving the king only one square?
    In castling, king makes how many steps?
    no: Is castling simply an exchange of positions between king and rook?
    When castling long, does the king go two spaces or three?
    no: When castling, do the king and rook just swap places like my son says?
    How many squares does the king move in the long castle? We have one vote for two and one for three.
    no: So castling is just swapping the king and rook, right?
    How many squares does the king traverse in the act of castling?
    no: Do king and rook simply swap positions when castling, over?
    yes: I was told by a friend that the king moves two squares whichever side you castle. Is that right?
    no: My old partner says castling is simply swapping king and rook over. Is it?
    How many squares does the king go when he castles?
    no: Do the king and rook simply exchange places when one castles?
    how many squares does the king go when casteling
    no: is castling just swapping the king and rook
    my friend swapped his king and rook was he cheating
    no: do my king and rook simply trade places
    yes: does the king always move two squares when castling
    no: do the king and rook simply swap places
    no: can i pick which square my king lands on when castling
    yes: does the rook finish right beside the king after castling
    yes: does the king always go two squares when castling
    no: do the king and rook simply trade squares
    how many squares does the (king|rook) move when castling
    yes: does the king (always|) move two squares when castling
    yes: does the rook (end|land) next to the king after castling
    no: does the king move three squares when castling (queenside|)
    no: do the king and rook (swap|switch) places in castling
    no: can i choose (where|square) my king lands when castling
    no: do the king and rook (swap|switch) places
  "Only the king and a rook": |
    no: Can the queen castle?
    no: Can I castle with a bishop?
    Which pieces can castle?
    yes: Is castling only for the king and rook?
    no: can my king do the switch thing with the horse
    no: May the queen and rook castle together in the way the king does?
    What pieces are involved in castling?
    no: Can two rooks castle with each other?
    yes: Does the king's castling partner have to be a rook?
    no: My friend swapped his king and queen and called it castling. Is that a thing?
    With which figure the king makes castling?
    no: Can any other pieces castle?
    no: can pawns castle lol
    Who gets to do the castle move with the king?
    no: My daughter wants to castle with her queen instead of her king, is that allowed?
    no: can u casle with the queen insted of rook
    no: can you castle with your queen
    no: can you castle with the queen instead of the rook
    no: Can the queen do that one-two with the rook and castle in place of the king?
    no: Queen also can do castling with rook?
    no: Can me king swap berths with the queen instead o' the rook?
    no: Are the queen and king allowed to castle together?
    no: Can I castle with my queen?
    no: can i castle with my queen instead of a rook
    no: can i castle with the queen
    no: can i castle with a bishop instead of a rook
    no: do i need my queen to be alive to castle
    no: can you castle with the queen instead of a rook
    which pieces can castle
    can i castle with the queen instead of a rook
    no: can i castle (straight|forwards|diagonally)
    no: can i castle with the (queen|bishop|knight|pawn)
    no: can the king and queen (swap|switch) places
    no: can a promoted queen castle
  "Castling counts as one move, a": |
    Which piece do I move first when castling?
    yes: Does castling count as a single move?
    no: Should I move the rook first when I castle?
    no: Is castling two moves, since two pieces move?
    no: Can I use both hands to castle?
    yes: Is castling considered a king move?
    What is the proper way to physically castle in a tournament?
    king or rook first when castling otb
    yes: Do I have to touch the king before the tower when castling?
    yes: Must castling be performed with one hand?
    no: May I pick up the king and the rook at the same time to castle?
    I'm going to play on a wooden board for the first time. In what order do I move the two pieces to castle?
    no: Is castling officially a rook move?
    Should I move the king or the rook first when I castle?
    Is castling one move or two?
    yes: Should my hand move the king first when castling?
    yes: So castling counts as a single move, yes?
    Which piece I must touch for first when I castle, the king or the tower?
    yes: Please excuse me, but does castling count as just one move, although two pieces are moved?
    Which figure I must touch first when I do castling?
    yes: Does castling count as just the one move? Bargain if so!
    Castling is count one step or two step?
    yes: Ought the king to be handled before the rook when one castles?
    yes: Does the castling use up just the one go, as I wouldn't want to be greedy?
    yes: Is castling one atomic operation even though it writes two pieces?
    yes: For castling first I must hold the king, yes?
    yes: When castling, I should touch king at first?
    I'm about to play on a real board for once, which piece do I pick up first when castling?
    The castling counts for one move or for two?
    yes: Ought I to use only one hand when castling?
    Do I move the king or the rook first when I castle?
    which piece do i pick up first when castling
    does castling use up one of my turns or two
    is castling a king move or a rook move
    which piece do i move first when i castle on a real board
    which piece do you move first when you castle
    yes: does castling count as one move
    which piece do i (move|touch) first when castling
    do i move the king or the rook first when castling
    yes: is castling one move
    yes: does castling use my turn
    yes: do i (have to|) (move|touch) the king first when castling
    yes: is castling a king move
    yes: does castling count as a (move|turn)
    no: is castling two moves
    no: can i (move|touch) the rook first when castling
    no: can i use two hands to castle
  "Castling tucks the king behind its": |
    Why should I castle?
    What's the point of castling?
    When is the best time to castle?
    yes: Is it a good idea to castle early?
    yes: Does castling make my king safer?
    why does everyone keep telling me to castle
    What advantages does a player gain by castling?
    By which move should I try to be castled?
    yes: Should I castle in the first ten moves?
    no: Is castling a waste of a move?
    What is it good for, hiding the king in the corner with the tower move?
    yes: is castling actually worth it
    no: Is it usually best to save castling for late in the game?
    yes: Does castling help get my rook into play?
    Is good idea to make castling early always?
    My son refuses to castle because he says it wastes a turn, why should he?
    yes: should i castle as soon as possible
    yes: Is it wise to castle as early as possible?
    yes: Should I early castle make?
    What's the evidence that castling early helps?
    How early should I castle?
    Old boy I take to the hospital on Tuesdays says castle early, son, but never says why, so what's the point of it?
    yes: Is better that I castle soon, in the first ten moves?
    Why does my daughter's coach want her castling so early?
    To what end should a king hide himself away by castling?
    At what stage of the game is it thought prudent to castle?
    Why is everybody so keen on castling, my son-in-law goes on and on about it?
    yes: I should make castling early as possible?
    Why should I stow me king in the corner harbor by castlin'?
    yes: Is castling worth the bother, aye or naw?
    yes: My friend says you should castle within the first ten moves or so. Is that good advice?
    yes: I usually put off castling because attacking is more fun, should I be doing it sooner?
    What purpose is castling intended to serve?
    how soon should i castle
    What is the point of castling?
    why am i always told to castle early
    why is it good to castle early
    yes: is the king usually safer after castling
    what is castling good for
    why should i castle
    what is the point of castling
    when should i castle
    when is the best time to castle
    whats even the point of castling
    yes: should i castle (early|)
    yes: is castling important
  "Castling is never compulsory, though it": |
    no: Do I have to castle?
    yes: Is castling optional?
    no: Is castling mandatory in every game?
    yes: Can I play a whole game without castling?
    no: if i can castle am i forced to
    no: Is there a penalty for never castling?
    yes: I prefer to leave my king in the middle. Is that permitted by the rules?
    no: It is obligatory to make the castling?
    What happens if I never castle?
    yes: Am I allowed to skip the king and tower move?
    no: My coach always says "you must castle". Is that an actual rule?
    Is castling a requirement or a choice?
    no: My opponent has castled. Does that mean I must too?
    yes: can i just not castle
    is it fine to never castle
    yes: Is it ever better not to castle?
    no: Do I have to castle every match, like wearing shin pads?
    no: do i have to castle every game like some kind of sheep
    no: Is one obliged to castle at some juncture in every game?
    no: Is castling required in every game, like washing your hands?
    is it troll to never castle
    no: do i need to castle every game
    no: do i have to castle every game
    no: is castling mandatory
    yes: can i win without castling
    no: do i have to castle
    no: do i have to castle (early|before) (move|) (10|)
  "Kingside castling is quicker and usually": |
    Which side is better to castle on?
    yes: Is short castling safer than long castling?
    What are the pros and cons of castling queenside?
    yes: Is kingside castling quicker to get ready?
    no: Is the king usually safer after castling long?
    why do most ppl castle short
    yes: Is there any advantage to castling on the queen's side?
    I can castle both ways. How do I choose?
    no: Are both castlings equally safe?
    What is better for beginner, small castling or big castling?
    yes: Is queenside castling a bit riskier?
    When would someone prefer to castle long?
    Is it smarter to hide my king with the near tower or the far tower?
    We disagree about which side is safer to castle on, what do you say?
    Which side is the safer one to castle on?
    Which side is safer to castle on?
    Won a tenner in tips and lost a game the same night with my king in the middle, how do I pick which side to castle?
    Which side's better to castle on, do ya reckon?
    Which flank is safer to castle on, over?
    Which side is the safer pantry to castle into?
    Which side castling is more safe, short or long?
    yes: It is more prudent to castle on the little side?
    yes: Is kingside castling safer than queenside?
    yes: Is castling kingside safer than queenside?
    how do i decide between short and long castling in general
    short versus long castling
    which side is usually safer to castle on
    is it better to castle kingside or queenside
    which castling is (better|safer)
  "Castling may give check, or even": |
    yes: Can castling give check?
    yes: Can you checkmate by castling?
    no: Is it illegal to castle if it puts my opponent in check?
    yes: My rook would land on the same file as the enemy king when I castle. Is that allowed?
    yes: can u win the game with a castle move
    What happens if my rook attacks the other king right after castling?
    yes: Is it permissible to deliver check by means of castling?
    no: My friend says castling can't be used to give check. Is she right?
    yes: Does it count as check when the tower lands facing their king in castling?
    How can castling be checkmate?
    yes: Is O-O-O with mate really possible?
    no: Is there a rule against mating someone with castling?
    yes: I make castling and same time the enemy king gets check, it's legal?
    castling with check to the opponent
    yes: can castling give checkmate cuz that would be sick
    yes: Is it permitted for castling to deliver check?
    yes: Can castling put my opponent in check?
    yes: I feel I should apologise for asking, but is it possible to give check by castling?
    yes: Could a player, in theory, deliver checkmate by the act of castling?
    yes: Can the rook give check as it completes castling, over?
    yes: Be it lawful to castle and give check with the same broadside?
    yes: Can I castle and give check in the one move?
    yes: can u checkmate by castling, would be a sick clip
    yes: It is permitted to castle and give check with the tower in same time?
    What if castling puts the other king in check?
    yes: Can you give check by castling?
    yes: can castling ever give check
    yes: is it possible to deliver mate by castling
    yes: can castling give (check|checkmate) to the enemy king
    yes: can castling give (check|checkmate)
    yes: can i checkmate by castling
    yes: can i give check by castling
    yes: can castling put the (other|enemy) king in check
  "Pawn moves don't affect the right": |
    yes: Can I castle if I've moved the pawns in front of my king?
    no: Do pawn moves stop you from castling?
    no: Is there a deadline for castling?
    yes: Can I still castle on move 40 if my king and rook never moved?
    no: Do the three pawns have to be on their starting squares to castle?
    yes: i pushed my g pawn, can i still castle that side
    How late in the game am I allowed to castle?
    yes: Is castling legal in the endgame?
    What effect does advancing my h-pawn have on my right to castle?
    yes: All the little guys in front of my tower are gone. May I castle there anyway?
    no: Does the right to castle expire after a certain number of turns?
    Until which move number the castling is allowed?
    no: Is it ever too late to castle just because the game has gone on a long time?
    no: is it too late to castle after move 20
    no: Is there a deadline day for castling, some move number after which it's banned?
    no: Is there a move-number deadline for castling, over?
    yes: Is castling still on the menu late in the game?
    no: I pushed the pawns in front of my king earlier and my brother says that means I cannot castle on that side anymore is that a real rule
    no: is there a deadline for castling like move 10 or smth
    no: is it true that you cant castle after move ten
    no: Is there a point in the game when it's too late to castle?
    no: is there a deadline for me to castle by
    no: is it too late to castle after move twenty if king and rook never moved
    yes: can i castle if the pawns in front have moved
    yes: can you castle in the endgame if king and rook are unmoved
    no: is there a deadline for castling like move ten
    no: do the pawns in front have to be unmoved to castle
    yes: can i castle if my (pawns|queen) have moved
    yes: can i castle late in the game
    yes: can i castle in the endgame
    yes: can i castle after the queens are traded
    yes: can i castle in the endgame if the king and rook are unmoved
    yes: can i castle if i lost my queen
    yes: can i castle at the end
    no: is there a deadline for castling
    no: must the pawns (in|) (front|) be unmoved to castle
  "After castling, the king and the": |
    yes: Can my rook move normally after castling?
    How do the king and rook move after castling?
    no: Does castling change the way my pieces move?
    no: Is the rook stuck next to the king once I've castled?
    yes: after castling does the king still go one square at a time
    no: Does the king keep moving two squares after he has castled?
    yes: May I move the tower away on the very next turn after castling?
    no: Do the king and rook have to move together from then on once they've castled?
    I've just castled. What is my rook allowed to do now?
    no: Does the rook gain any new powers from castling?
    yes: Do both pieces retain their usual moves following castling?
    no: Is there a waiting time before I can use the rook I castled with?
    What changes in the movement of king and tower when castling is finished?
    yes: Can the rook I castled with still capture things like before?
    yes: can my king still move normally after castling
    yes: is the rook free to move after i have castled
    yes: can my (king|rook) move after castling
  "The rook moves two squares in": |
    How many squares does the rook move when castling?
    How far does the rook go in queenside castling?
    yes: Does the rook move three squares in long castling?
    no: Does the rook travel the same distance in both kinds of castling?
    yes: Does the tower go two squares in short castling?
    how many spaces does the corner piece hop when u castle
    no: Does the rook always move two squares when you castle?
    yes: Does the rook go further when castling on the queen's side?
    What distance does the rook cover in kingside castling?
    no: Does the rook move three squares when castling kingside?
    In big castling, tower makes how many steps?
    I know the king goes two when castling, but how many does the rook go?
    no: Does the rook only shift one square in castling?
    yes: My opponent's rook jumped three squares when she castled long. Is that the right number?
    why does the rook move further when you castle queenside
    why is queenside castling longer than kingside
    yes: does the rook move three squares in queenside castling
    yes: does the rook move three squares in queenside castling
    yes: does the rook move two squares in kingside castling
  "The earliest that you can castle": |
    What's the earliest you can castle?
    How many moves does it take before castling is possible?
    no: Can I castle on my first move?
    yes: Is it possible to castle on move four?
    no: Can you castle by move three?
    fastest way to castle
    What is the minimum number of moves required to castle?
    yes: Is move 4 the soonest anyone can castle?
    I want to castle as quickly as possible. Which pieces do I have to move, and how long will it take?
    no: can i castle right at the start of the game
    From which move is first possible the castling?
    How soon can my king do the switch with the tower?
    no: Could I be castled in just two turns?
    speedrun castling, how few moves?
    what is the earliest move you can castle
    no: can i castle as my very first move in ordinary chess
    what is the earliest (move|) you can castle
    how early can i castle
  "An attack on the king's path": |
    yes: If a bishop stops me castling now, can I castle later when it moves away?
    no: Do I lose castling for good if the square next to my king was attacked once?
    yes: Is an attack on the king's path only a temporary block to castling?
    yes: I captured the piece that was covering f1. Can I castle now?
    How long does an attacked square stop me from castling?
    yes: their queen was watching my castling squares but she left, am i good to castle
    no: Does it matter that the king's castling route was under attack earlier in the game?
    yes: Can I block the attack on my king's path and then castle next turn?
    What happens to my castling once the enemy stops attacking the squares my king crosses?
    no: I couldn't castle last turn because I'd have gone through check. Is that right gone forever?
    yes: Does castling become available again when the crossing square is safe?
    yes: Before, the road of my king was attacked, now is free. I can castle?
    When can I castle if an enemy piece is currently aiming at g1?
    no: Is the ban on castling permanent after an enemy piece has covered the landing square?
    yes: once the attacked square is safe again can i castle
    yes: can i castle once the (attacked|) square is safe (again|)
  "An unmoved king and rook are": |
    no: My king and rook haven't moved. Is that all I need to castle?
    My king and rook have never moved, so why can't I castle?
    no: Can I always castle as long as the king and rook are unmoved?
    Apart from not having moved the king or rook, what else does castling require?
    yes: Are there more conditions for castling than an unmoved king and rook?
    havent touched my king or tower and it still wont castle, what gives
    no: Is it sufficient for castling that neither piece has left its square?
    yes: Could castling be illegal even though both pieces are still unmoved?
    no: King and tower never moved, so castling is guaranteed?
    I know the two pieces mustn't have moved. What are the other castling rules?
    yes: Is there anything else to check before castling if king and rook are still at home?
    no: Is "neither piece has moved" the only castling rule?
    Both my king and my castle have stayed put all game. What more do I need for the special move?
    yes: Is keeping king and rook unmoved just one of the castling requirements?
    yes: can i castle after queens are traded provided king and rook have not moved
    can i castle if the king and rook are unmoved
    can i castle if my (king|rook) is unmoved
    does it matter for castling that my king was in check if it never moved
  "Your opponent can hold up your": |
    yes: Can my opponent stop me from castling?
    How can I prevent my opponent from castling?
    yes: Is there a way to take away the other player's castling for good?
    how do i ruin someones castling
    What can the other side do to interfere with my castling?
    yes: Can I keep the enemy king from castling by aiming a bishop at its path?
    yes: If I force their king to move, does that stop them castling permanently?
    no: Is my opponent powerless to stop me castling?
    By what means may one deny an opponent the right to castle?
    My brother always hides his king with the tower move. How do I stop him doing it?
    yes: Can the enemy delay my castling?
    How to make that the adversary cannot castle?
    no: Is it impossible to block the other player's castling?
    ways to keep the enemy king from castling
    How can I stop my opponent from castling?
    how can i stop an opponent from castling
    how do i stop my opponent from castling
    can my opponent stop me from castling
  "A castled king has no special": |
    no: Is my king immune from check after castling?
    yes: Can a castled king be checkmated?
    yes: Can my king move again after castling?
    no: Does the king have to stay in the corner once he has castled?
    no: does castling give my king like a shield or something so he cant be attacked
    yes: Can I check my opponent's king after they've castled?
    What special protection do the rules give a castled king?
    no: Is it impossible to lose once I've castled?
    yes: Is the king free to leave his castled position?
    no: My little cousin says nobody can attack his king because it's in its castle. Is that true?
    yes: After the castling, king can still receive check?
    What happens if someone attacks my king after I've castled?
    no: Is the king locked in place after castling?
    yes: I castled and still got mated. Is that even allowed?
    no: is a castled king immune to back rank mate
    yes: can my king be checked after castling
    no: does castling make my king invincible
  "Castling is an ordinary legal move,": |
    yes: Is castling a real move?
    no: Is castling cheating?
    yes: Can Black castle too?
    yes: Does castling use up my turn?
    no: Do I get another move after castling?
    no: Is castling only for White?
    yes: My opponent castled. Am I still allowed to castle as well?
    no: is castling just a made up house rule
    yes: Is castling allowed in official tournaments?
    Who is allowed to castle, White or Black?
    no: Is castling a free action that doesn't cost a go?
    yes: My grandson moved his king and tower together and called it castling. Is that really legal?
    no: Do I need my opponent's permission to castle?
    Whose turn is it after I castle?
    is castling a real rule or something my brother invented
    yes: is castling a real rule
    yes: is the king rook switcheroo legit
    no: is castling cheating
    no: is castling a free move
  "Castling is named after the rook,": |
    Why is it called castling?
    Where does the word "castling" come from?
    yes: Is castling named after the rook?
    yes: Is it called castling because the rook used to be called a castle?
    What is the origin of the term castling?
    why castling and not rooking lol
    no: Is castling named after a person?
    What does the king's special move have to do with castles?
    yes: Does the name castling have anything to do with the piece that looks like a castle?
    How did castling get its name?
    Why in English the king and tower move has the name "castling"?
    no: Was castling named for some famous real castle?
    etymology of castling
    If the piece is a rook, how come we say "to castle"?
    why is it called castling
  "On most websites you castle by": |
    How do I castle on a website?
    How do I castle here?
    What do I type to castle?
    yes: Do I drag the king two squares to castle online?
    no: Should I move the rook first to castle in an app?
    how to castle on lichess
    Every time I try to castle on the computer, only my rook moves. How do I do it?
    yes: Can I just say "castle kingside" to you?
    What command should I give you in order to castle on the queen's side?
    Where do I click to make the castling in online chess?
    no: Do I need a special button to castle on chess sites?
    how do u castle on ur phone
    How do I tell you that I want to castle?
    yes: Can I castle in this chat by typing it in words?
    How do I castle on a phone screen?
    On phone app I want castling, should press which piece?
    I have been trying to castle on my phone by dragging the rook and it just moves the rook so how do I do it properly online
    yes: how do i castle on my phone do i drag the king
    Do I drag the king or the rook to castle online?
    i tried to castle and only my rook moved, what did i do wrong
    How do I castle on a phone or computer?
    how do i castle online
    how do i castle on the computer
  "Put off castling when it would": |
    Under what conditions should I avoid castling?
    yes: Can castling be a mistake?
    When is it better to leave the king in the middle?
    no: Is castling always the best move when it's available?
    what does castling into it mean
    Queens are already traded. Is there still any point in castling?
    My kingside pawns are wrecked, so should I still castle there?
    what are the signs i should delay castling
    Sorry to be a bother, but how long is it sensible to put off castling?
    When's it a good idea to skip castling altogether, mate?
    when is it better not to castle
    no: is castling always the right thing to do
    when should i not castle
    no: Should I castle kingside even if their pawns are already storming that side?
    why do gms sometimes leave the king in the centre
    no: Is castling as soon as possible always best?
    In which situations is it wiser to postpone castling?
    no: Do I always still need to castle once the queens have been traded?
    I castled and the engine called it an error. How is that possible?
    yes: is it ever fine to leave my king in the middle
    when should i not castle
    yes: is castling ever a bad idea
  "Castling grew out of a medieval": |
    Who invented castling?
    no: Has castling always been part of chess?
    why is there a random move where two pieces go at once
    What's the history of the king and rook move?
    yes: Was castling added to the game later?
    What problem was castling meant to solve?
    yes: Did castling develop from an older rule?
    How did such an odd rule as castling get into the game?
    why was castling invented
    why does my king travel two squares when castling
    why does castling exist
    where did castling come from
  "Castling is meant as a precaution,": |
    If my king ends up safe, why does the square in between matter?
    What's the logic of banning castling when I'm checked?
    yes: Is there a reason the king can't pass over an attacked square?
    castling would save me from this check so why isnt it allowed
    Why may the rook cross an attacked square when the king may not?
    no: Is castling supposed to be an emergency escape from check?
    How can I make sense of the rules about castling and check?
    It seems harsh that a bishop aiming at f1 stops me castling. What's the idea?
    Why can't you castle out of check?
    why cant the king castle through check if it doesnt stop there
    why can not you castle when you are in check
    why cant you castle out of check
    why cant you castle through check
  "To get ready to castle kingside,": |
    What do I need to clear out of the way to castle long?
    yes: Does the queen have to move before I can castle queenside?
    no: Do I need to move my queen to castle kingside?
    my bishop and knight are in the way of castling, what do i do
    What's the setup for getting castled?
    yes: Must both the knight and the bishop be out before I castle?
    How do I make room between my king and rook?
    no: Should I move the rook out first to get ready for castling?
    how do i prepare to castle
    which pieces must move before castling
  "Your opponent's castling doesn't use up": |
    no: If my opponent castles kingside, must I do the same?
    yes: She has already castled. Am I still allowed to?
    no: does only the first person to castle get to do it
    yes: May I go long when White has gone short?
    no: Do the two kings have to castle to opposite wings?
    How does my opponent's castling affect my right to castle?
    yes: Can I castle straight after the other player does?
    no: If he has lost his right to castle, do I lose mine as well?
    yes: Can I still castle if my opponent already has?
    yes: is castling still allowed after my opponent has done it
    yes: can both players castle on the same side
    no: does my opponent castling stop me from doing it
    yes: can both players castle
    yes: can we castle on the same side
  "Having castling rights means that your": |
    The review says I gave up my right to castle. Meaning?
    yes: Can I have castling rights but be unable to castle just now?
    yes: are castling rights separate for each side of the board
    explain the term castling rights
    what does it mean that Black still has kingside rights
    no: Does having castling rights mean I can castle at any moment?
    what are castling rights
    what is the right to castle
  "Castling can't be reversed: there is": |
    no: can i uncastle later
    no: can you uncastle
    no: Is there a move that swaps king and rook back again?
    yes: Can I walk my king back to the middle after castling?
    I regret castling, how do I get my king and rook back where they were?
    no: is reverse castling a thing
    no: If I return both pieces home, may I castle the other way?
    no: Once I've castled can I undo it and swap them back, as I did with the curtains?
    no: can i uncastle
    no: can castling be reversed

en_passant:
  "When a pawn advances two squares": |
    My opponent's pawn moved diagonally to an empty square and my pawn vanished. What happened?
    whats that weird french pawn move
    Could you please explain the en passant rule?
    yes: Can a pawn take a pawn that has just jumped two squares and landed beside it?
    yes: Is there a special capture for pawns standing side by side?
    What is the capture "in passing"?
    I moved my pawn two steps past his and he took it anyway. How?
    When can I do en passant?
    explain en passant like im five
    yes: Is there a way to capture a pawn that double-steps past mine?
    The computer ate my little guy without landing on him. What rule is that?
    People keep telling me to google en passant. What is it?
    what is on passant
    bro how does a pawn take my pawn when its literally next to it
    How to do the capture in passing?
    Explain en passant.
    What is this en passant thing? We have nothing like it in checkers.
    what's that french rule where the pawn takes sideways or something
    I'm worried I'll miss en passant, when exactly is it allowed?
    whats en pasant
    yes: My opponent's pawn landed on an empty square and mine disappeared. Is that a real move?
    Sir, kindly explain the en passant rule in simple words.
    whats the weird french move where a little one takes an empty square
    What sorcery is this en passant?
    What is eat al paso?
    no: My friend took my pawn by moving to the empty square behind it, was he cheating?
    I have met the French expression en passant in three separate sources, none of which was lucid, so what does the rule actually provide?
    A student I dropped at the station took my pawn by landing on an empty square behind it, what on earth was that?
    The en passant, in which moment precisely I can do it?
    En passant looks like a tackle from behind, how does the ref explain it?
    what is en passant and who made it up to annoy me
    What means taking on the passage by pawn?
    My eldest took a pawn that was beside hers and now there are tears, what rule is that?
    What French sorcery is this en passant?
    Eat the passing pawn, this rule I not understand, can explain?
    Under what conditions may a pawn be taken en passant?
    Request briefing on maneuver codename en passant, over.
    How does a pawn get taken out by a pawn that lands on the empty square behind it, over?
    There's some French business with the pawns, on passong or some such, whatever is it?
    yes: My grandson took my pawn without even landing on it and said it's a special rule, is there really such a thing?
    Can you walk me through the en passant algorithm?
    My friend ate my pawn from empty square while passing, what is this rule?
    En passant sounds like a French sauce, what goes into it?
    yes: my pawn disappeared online when the other pawn went diagonally behind it and I almost reported it so was that a legal move
    what is the on passon thing the big kids do
    What is meaning of en passant? I cannot read French.
    Whit's this en passant nonsense when it's at home?
    A friend said my pawn could be taken "in passing". When exactly does that apply?
    I nearly reported a bug when my pawn vanished after an enemy pawn slid behind it, what is en passant?
    What is the sneaky pawn move with the funny name?
    How functions the prise en passant?
    wth is en passant
    My grandson has introduced me to something called en passant; under what circumstances does it apply?
    how did a pawn take my pawn without landing on it
    What's a simple way to explain en passant to a child?
    no: someone online took my pawn by going behind it is that a bug
    why do my pawns sometimes vanish after a double step
    why do sites only sometimes let me do the sideways pawn capture
    yes: can en passant be done to me as well
    what is the french pawn move everybody jokes about
    a pawn took mine by moving to the empty square behind it what was that
    no: my pawn vanished online after i pushed it two squares next to theirs is that a bug
    what is capturing in passing
    how does captura al paso work
    what is the weird sideways looking pawn capture
    en passant conditions
    by what dark are does a pawn slay one that has already marched past
    yes: an enemy pawn jumps two and lands right alongside mine can i capture it
    i heard there is a secret third way pawns can move
    on passant what is that about
    the computer ate my pawn like a ghost from next door how is that legal
    when can you take en passant
    explain the en passant rule
    what does in passing mean
    what is that weird pawn capture with the french name
    how can a pawn take a pawn that is right beside it
    my pawn vanished online and nothing landed on it i thought it was a glitch
    what is the sneaky sideways pawn trick
    what is the on passant thing
    how to take pawn on the passage
    what is eating al paso
    kindly state the conditions for an en passant capture
    how may a pawn be smitten as it passeth by
    what is the french move bro
    special pawn capture after a double step
    my pawn was captured but it was not diagonal is that a (bug|glitch)
    why was my pawn captured when it was next to the enemy pawn
    my pawn was captured from the side
    when can i do en passant
    how do i capture en passant
    what is the special pawn (capture|rule)
    what is the rule where a pawn captures a pawn next to it
    my pawn was captured by a pawn moving behind it what is that
    how did a pawn capture my pawn on an empty square
    why did my pawn (disappear|vanish)
    my pawn moved two squares and was captured by a pawn next to it
    what is it when a pawn captures a pawn that went past it
    how did that pawn capture my pawn sideways
    how did a pawn capture my pawn without landing on it
    what is the weird sideways pawn capture
    my pawn vanished after i moved it two squares is that a bug
    my pawn was captured by going behind it
    what is the pawn capture with the french name
    how can a pawn capture a pawn next to it
    can a pawn capture one that has gone past it
    which pawn is removed in en passant
    yes: can a pawn capture a pawn that moved two squares (next to|) (it|)
    yes: can i capture a pawn that jumps two and lands next to mine
    yes: can edge pawns be captured en passant
    yes: must the pawns be side by side for en passant
  "En passant must be played on": |
    no: Can I do en passant later?
    yes: Does en passant have to be played immediately?
    How long do I have to capture en passant?
    no: I missed en passant last turn. Can I still do it now?
    yes: Does the chance for en passant expire?
    no: can i save en passant for a few moves
    What happens if I make another move instead of taking en passant?
    yes: Is the right to capture en passant lost if it is not exercised at once?
    no: The pawns are still side by side three turns after his double step. May I take in passing?
    Why did the en passant option disappear after I moved my horse?
    no: Can I give a check first and then take en passant?
    yes: En passant is only for the next move, correct?
    time window for en passant
    no: If I pass up en passant, do I get a second chance on that same pawn?
    Must an en passant capture be made immediately, or may I wait a turn?
    yes: Does the right to capture en passant expire after one move?
    no: I noticed an en passant capture one turn late. Can I still play it?
    Must the passing strike be dealt at once, or may I bide my time?
    yes: do i have to do en passant right away
    Why won't the app let me capture en passant?
    no: Does the right to capture en passant persist beyond the move immediately following the pawn's double advance?
    no: Can I take en passant after one more move, not at once?
    Suppose an en passant capture becomes available; when precisely does the right lapse?
    yes: Must the en passant blow be struck on the very next turn?
    no: Should I decline to capture en passant, may I avail myself of it some moves later?
    How long does the en passant window stay open, over?
    yes: Does the en passant token expire after a single turn?
    no: Can I leave an en passant capture simmering and take it a few turns later?
    yes: En passant must be done at immediately next move?
    no: I'm the type who likes to keep options open, can I save an en passant capture for later?
    how long do i get to do ep
    yes: Must an en passant capture be made on the very next move?
    why did the app let me do en passant once but not the next time
    What if I wait a turn before capturing en passant?
    do i have to do en passant right away or can i save it
    how long do i get to take en passant
    no: can i save en passant for later
    yes: do i have to capture en passant immediately or lose the chance
    no: can i wait a turn and then take en passant
    how long does the right to take in passing last
    yes: do you have to do en passant right away
    no: can i wait a turn and then take in passing
    how long do i have to do en passant
    why cant i do en passant
    yes: must en passant be done immediately
    yes: can i only do en passant immediately
    yes: does en passant expire
    yes: do i lose en passant if i wait
    yes: must i capture en passant immediately
    no: can i do en passant later
    no: can i save en passant for later
    no: can i capture en passant later
    no: can i en passant two (turns|moves) later
  "Only a pawn can capture en": |
    no: Can I take a queen en passant?
    Which pieces can do en passant?
    yes: Is en passant only for pawns?
    no: can the horse do en passant
    no: A rook moved two squares and stopped next to my pawn. Can I take it in passing?
    What kinds of piece can be captured en passant?
    yes: Must both pieces in an en passant capture be pawns?
    no: Does en passant work with other pieces?
    no: May the king take a pawn en passant?
    yes: Is it true that the big pieces can't be taken by the French move?
    Who is allowed to take in passing, all figures or only the pawn?
    no: Can my tower take a pawn that skipped over a square it was guarding?
    no: can u en passant a knight
    no: can u en passant with a bishop lmao
    no: can i take a queen en passant if she lands next to my pawn
    no: Can a piece other than a pawn capture en passant?
    no: Thank you for your patience, sir. Can en passant be used to capture pieces other than pawns?
    no: Goes en passant also with other figures than pawns?
    no: Mick from nights reckons he can do that en passant with his bishop, can anything but a pawn do it?
    no: So sorry, but can a pawn capture a queen en passant if she slides past it?
    no: Bishop also can take en passant, or this is privilege only of pawn?
    no: Can I nab a queen en passant? That'd be a beauty!
    no: May a knight or bishop also slay en passant?
    no: Can use en passant to eat his queen ma?
    yes: Confirm en passant is strictly pawn against pawn, over.
    no: Is en passant exposed to bishops too, as a public method?
    no: With en passant I can eat queen also?
    no: Pawn can do en passant to bishop or other piece?
    no: Can a pawn do on passont to a bishop?
    yes: Is the capture in passing reserved to pawns alone?
    no: does en passant work on a rook that moves past my pawn
    no: can i en passant with a bishop
    no: could i en passant a queen
    no: can you en passant a queen
    yes: is en passant only between pawns
    no: can a king take en passant
    no: can a knight that lands next to my pawn be taken in passing
    yes: is it only pawns that can take en passant
    no: can you take a queen en passant
    which pieces can do en passant
    yes: can only pawns (capture|) en passant
    yes: is en passant only for pawns
    yes: can a pawn (capture|) en passant
    no: can a (bishop|knight|rook|queen|king) (capture|) en passant
    no: can i capture a (bishop|knight|rook|queen|king) en passant
    no: can a pawn capture a (bishop|knight|rook|queen|king) en passant
    no: can other pieces do en passant
    no: can any piece do en passant
  "En passant is optional, like any": |
    yes: Is en passant optional?
    no: Do I have to take en passant when I can?
    yes: Can I decline en passant?
    no: the memes say en passant is mandatory, is that true
    no: Is there a penalty for not playing en passant?
    yes: May I choose a different move when an en passant capture is available?
    Is en passant compulsory or is it my choice?
    no: My friend insists I must take his pawn in passing, like forced jumps in checkers. Is he right?
    yes: can i just ignore the french move
    no: It is obligation to capture en passant?
    What if I don't want to take en passant?
    yes: Is it legal to refuse en passant?
    no: I have lots of other moves. Am I still required to do the special pawn capture?
    is en passant forced or is that just a meme
    Is en passant really forced or is that just a meme?
    no: do i hav to take en passnt if i can
    no: So en passant is compulsory, right? The internet says so.
    no: Drove to the coast and back thinking about this one, if en passant is on offer do I have to take it?
    no: is en passant forced or has reddit been lying to me
    En passant is must eat or I can choose?
    no: If that en passant comes up, am I forced to do it, because the children say I am?
    no: En passant is obligatory to make?
    no: Am I forced to take en passant if it's there?
    is en passant actually forced or is chat trolling
    no: My teenager keeps showing me memes about it, so is en passant really forced?
    no: Is en passant compulsory when it's available?
    no: Is en passant forced if it's available?
    no: do i have to take en passant whenever it is there
    no: is en passant forced whenever it is available
    yes: can i (refuse|ignore) en passant
    no: do i have to (capture|) en passant
  "En passant works only against a": |
    no: Can I take en passant if the pawn moved only one square?
    yes: Does the pawn have to move two squares for en passant?
    no: A pawn came next to mine in two single steps. Can I take it en passant?
    no: Can I en passant any pawn that's beside mine?
    yes: Is en passant only possible after a double step?
    What must the enemy pawn have done for en passant to be allowed?
    His pawn moved one step and is next to mine. Why can't I take it in passing?
    no: does en passant work if i walk my pawn up next to theirs
    no: Is it enough for en passant that the two pawns stand side by side?
    yes: Must the captured pawn have made its two-square advance in a single move?
    no: Enemy pawn arrived beside mine by capturing something. En passant is possible?
    Which pawns are vulnerable to en passant?
    no: Black played d6 and later d5, next to my e5 pawn. May I capture en passant?
    yes: Is it just the big first jump that lets a pawn get taken en passant?
    no: Does en passant apply if the pawn arrived by two single steps?
    no: Does en passant work if the pawn only moved one square?
    no: I can eat en passant a pawn who has made only one step?
    no: Suppose a pawn advances two squares in two separate moves; is it liable to capture en passant?
    no: His pawn only walk one grid come my side, I can en passant?
    yes: Does the en passant only work when the other pawn has just gone two squares, or have I got that muddled?
    no: Can I board a pawn en passant if it came alongside in two single steps?
    no: can u en passant a pawn that only moved one square
    no: I can take in passing if the pawn has advanced of only one case?
    why cant i en passant a pawn that moved one square twice
    no: Is en passant possible if the pawn only moved one square?
    no: does the french move work if they only stepped one square
    no: if a pawn got beside mine in two single steps can i take it in passing
    yes: does the enemy pawn have to have just made it is two square move
    no: can you en passant a pawn that only moved one square
    yes: must the pawn move two squares for en passant
    yes: must the (enemy|) pawn have just moved two squares
    no: can i (capture|) en passant if the pawn moved (only|) one square
    no: can i do en passant if the pawn moved one square twice
    no: can i en passant a pawn that made two single steps
    no: can a pawn be captured en passant after moving (only|) one square
  "In en passant the capturing pawn": |
    Where does my pawn end up after en passant?
    Which rank does my pawn have to be on for en passant?
    no: Does my pawn move sideways when it takes en passant?
    yes: Does the capturing pawn go diagonally in en passant?
    no: In en passant, do I land on the square where the captured pawn was?
    yes: Does my pawn have to be on the fifth rank to take en passant?
    From which row can Black capture en passant?
    yes: Do I land on an empty square when taking in passing?
    which pawn comes off the board in en passant and where does mine go
    no: Can en passant be played from any row?
    My pawn is on e5 and Black has played d7-d5. On which square do I put my pawn to capture?
    yes: Is the enemy pawn removed in en passant even though I don't land on it?
    How far up the board must my little guy be to do the French capture?
    yes: Does Black take en passant from rank 4?
    On which line my pawn must be for make en passant?
    yes: Does my pawn need to be on the fifth rank for en passant?
    Which row does my pawn need to be on for en passant?
    Where does my pawn land after an en passant capture?
    Where standeth my pawn after he hath slain in passing?
    Upon which rank must my pawn stand to capture en passant?
    Which rank must my pawn be on to serve en passant?
    On which range must be my pawn for take en passant?
    where does my pawn land after ep
    Why does the captured pawn disappear from a different square in en passant?
    How does en passant work when I'm playing Black?
    which rank must my pawn be on for en passant
    where does my pawn land when taking in passing
    where must two pawns stand for en passant
    where does my pawn land after taking in passing
    yes: can black do en passant as well
    yes: does the captured pawn come off even though i did not land on it
    yes: does a white pawn need to be on the fifth rank to take en passant
    yes: does my pawn move diagonally in en passant
    yes: is there a capture where you do not land on the victim square
    where does my pawn land after en passant
    which rank must a pawn be on for en passant
    where does my pawn (go|land|end) after en passant
    which row does en passant happen on
    yes: does my pawn move diagonally in en passant
    yes: must a pawn be on the fifth rank to (capture|) en passant
    yes: is there a capture where you dont land on the (captured|) square
    no: can en passant happen on any row
    no: can en passant happen anywhere
    no: can i promote with en passant (capture|)
    no: can a pawn capture en passant backwards
  "En passant is a real rule,": |
    yes: Is en passant a real rule?
    Why does en passant exist?
    What does "en passant" mean in English?
    no: Is en passant just an internet joke?
    When was en passant invented?
    no: Is en passant a new rule?
    yes: Is en passant French?
    no: my friend did en passant on me, is he making it up
    What was the historical reason for introducing the capture in passing?
    no: Is en passant a glitch in the app?
    yes: Is en passant legal in official chess?
    How old is the en passant rule?
    From what language comes the name en passant?
    no: Is en passant cheating?
    What is the reasoning behind the en passant rule?
    no: My kid just claimed something called en passant is a real rule, is he making it up?
    is on passant a real rule or is my brother making it up
    no: My granddaughter says she may take my pawn "in passing". Is she pulling my leg?
    is en passant a bug or a feature
    En passant sounds made up. Where did it come from?
    Why does the en passant rule even exist?
    By what historical reasoning, if any is recorded, was so anomalous a rule as en passant introduced?
    What's the point of having the en passant rule anyway, cobber?
    Wherefore did the elders decree the law of en passant?
    yes: Is en passant truly a lawful move, and not some imposture of my nephew's?
    I never did French at school, we had needlework, so what do the words en passant mean?
    What scurvy reason did they have for inventin' en passant?
    no: A colleague said en passant is a recent invention, as I never learned it. Is it?
    yes: You say also en passant in English?
    For what reason they have invented the rule en passant?
    is en passant legit or a glitch
    Is en passant a real rule or did my friend make it up?
    no: my dad says i made up en passant did i
    why does en passant even exist
    yes: is en passant allowed in tournaments
    my friend called me a cheater for en passant how do i explain it to him
    when was the in passing rule added
    i have played for forty years and only now hear of this passing capture
    why does en passant exist
    who invented en passant
    what does en passant mean in (french|english)
    why does the rule of capturing en passant exist
    yes: is en passant a real (rule|)
    yes: is en passant allowed in tournaments
    yes: can (black|white) do en passant
    yes: is en passant legal
    yes: does en passant work online
    no: is en passant cheating
    no: is en passant a new rule
  "There is no limit on en": |
    How many times can you do en passant in one game?
    yes: Can I play en passant more than once?
    no: Is there a limit on en passant?
    no: Is en passant once per game, like castling?
    yes: i already did en passant, can i do it again with another pawn
    yes: May a player capture en passant every time the opportunity arises?
    no: My cousin says you only get one French move each. True?
    What's the maximum number of en passants I'm allowed?
    yes: Two en passant in same game is permitted?
    no: Does en passant get used up?
    How often am I allowed to use the special pawn capture?
    yes: Can I take en passant twice in a row if he double-steps again?
    no: Do the rules cap how many pawns I may take in passing during a game?
    en passant limit per player
    yes: Can I use en passant more than once in a game?
    En passant one game can use how many times?
    yes: May en passant be used more than once in a voyage?
    yes: can u ep more than once a game
    yes: can you do en passant more than once in a game
    yes: Can I do en passant more than once in a game?
    yes: can i do en passant more than once a game
    yes: can en passant happen more than once in a game
    how many times can i do en passant
    yes: can i do en passant twice (in|) (a|) (game|)
    no: can i only do en passant once
  "En passant follows the usual rules": |
    yes: Can en passant give check?
    yes: Can I get out of check with en passant?
    yes: A pawn moved two squares and checked my king. May I take it en passant?
    no: Is en passant always forbidden while you're in check?
    yes: can u checkmate with en passant
    How does en passant work when the double-stepping pawn gives check?
    yes: Is it legal for an en passant capture to attack the enemy king?
    no: Is there a rule against giving check by capturing in passing?
    yes: Can en passant uncover a check on the other king?
    What happens if my en passant capture puts their king in check?
    yes: Pawn gives me check with double step, can I eat it in passing?
    no: Are there special check rules for en passant?
    yes: Does taking the checking pawn en passant count as answering the check?
    en passant to escape check
    yes: Can en passant get me out of check?
    yes: Can en passant be used to get out of check?
    yes: Can I use en passant to get out of check?
    yes: Can I use en passant as a goal-line clearance to get out of check from that pawn?
    yes: Can en passant be used to eliminate a pawn that is giving check, over?
    yes: so if a pawn jumps two squares and checks my king and it is right next to my pawn can I take it en passant to get out of check
    yes: A friend told me you can escape check by capturing en passant. Is that possible?
    yes: is en passant ever a way out of check
    yes: can i get out of check with en passant if it removes the checking pawn
    yes: can en passant give checkmate
    yes: can en passant give (check|checkmate)
    yes: can i use en passant to escape check
    yes: can i escape check with en passant if it captures the checking pawn
  "It is said roughly \"on pass-ON\",": |
    How do you pronounce en passant?
    how do u say en passant
    no: Do you pronounce the T in en passant?
    yes: Is en passant pronounced the French way?
    yes: Is it said like "on pass-on"?
    no: Does en passant sound like "en peasant"?
    What is the correct pronunciation of the French pawn capture?
    I don't want to embarrass myself at the club. How should I say "en passant" out loud?
    en passant pronunciation
    no: Does passant rhyme with "ant"?
    How it sounds, the word en passant?
    Can you spell out en passant phonetically?
    Is it "en PASS-ant" or "on pass-ON"?
    yes: Is the last letter of en passant silent?
    how do you say en passant
    How do you say en passant without sounding like a galah?
    En passant this word how to read out?
    how do i pronounce en passant
    how do you (pronounce|say) en passant
  "Like any move, en passant is": |
    no: Can I play en passant if it exposes my king to check?
    no: Can a pawn take en passant if it's pinned to my king by a rook?
    yes: Is en passant illegal if it leaves my king in check?
    What if taking en passant would open a line to my own king?
    no: Both pawns would vanish from the rank and his rook would hit my king. Can I still take en passant?
    no: does en passant ignore pins on my king
    yes: Can a pin stop en passant?
    no: I'm in check from a bishop. May I play en passant even though it doesn't stop the check?
    yes: Must my king be safe after an en passant capture?
    Why won't the site let me en passant when my pawn is shielding my king?
    no: Is en passant an exception to the rule against putting yourself in check?
    no: After capture in passing my king stays attacked. It's legal?
    en passant with a pinned pawn
    yes: Could en passant be disallowed because it uncovers an attack on my king?
    no: Is en passant legal if removing both pawns exposes my king?
    What if capturing en passant would expose my king?
    no: can i take en passant if it would expose my own king
    no: can i (capture|) en passant if it exposes my (own|) king
    no: can i do en passant into check
  "If en passant is your only": |
    yes: If en passant is my only legal move, do I have to play it?
    no: Can I claim stalemate if my only move is en passant?
    What happens if en passant is the only move I have?
    yes: Is there a situation where en passant really is forced?
    no: nothing else can move except en passant, can i skip my turn
    yes: Must I capture in passing when no other legal move exists?
    no: May I decline en passant when I have no other move?
    When is en passant compulsory?
    yes: The only way out of check is en passant. Am I obliged to take?
    no: Is it a draw if all I have left is an en passant capture I don't want to make?
    yes: I have no moves, only en passant. I must do it?
    Everything of mine is stuck apart from the French pawn capture. What do I do?
    no: Is en passant still optional when it's my one legal move?
    yes: Can you be forced to en passant by having no alternatives?
    What happens if en passant is my only legal move?
    yes: If en passant were my sole legal move, would I be compelled to play it?
    what if en passant is my only legal move
    yes: must i play en passant if it is my only (legal|) move
  "En passant takes just one pawn.": |
    no: Can en passant capture two pawns at once?
    I have pawns on both sides of the pawn that just moved two. Which one takes en passant?
    yes: If two of my pawns can take en passant, may I choose either?
    How many pawns does one en passant capture remove?
    no: Can both my pawns take the same pawn en passant together?
    no: is double en passant in one move a thing
    yes: Does en passant take only one pawn?
    What happens when an enemy pawn double-steps right between two of mine?
    no: My pawn has an enemy pawn on its left and on its right. Do I get both when I take in passing?
    yes: Can either the left or the right pawn make the en passant capture?
    no: Is there a rule saying which of my two pawns must do the en passant?
    Two my pawns can capture in passing, which has priority?
    no: Can I chain en passant to take several pawns in one turn like in checkers?
    yes: He landed between my two little guys with a double jump. Do I get to pick who takes him?
    yes: if i have pawns on both sides of the one that jumped two can either take it
    no: can en passant take two pawns at once
    which of two pawns can capture en passant
    no: can en passant capture two pawns (at once|)
  "The chance of en passant comes": |
    How often does en passant happen?
    yes: Is en passant rare?
    no: Is en passant always the best move?
    no: Does en passant come up in every game?
    How do I decide whether to take en passant?
    yes: Can en passant be a bad move?
    is en passant good or nah
    How common is the capture in passing in practical play?
    no: Is it always smart to take en passant when I get the chance?
    yes: I've played twenty games and never seen en passant. Is that normal?
    When is it a good idea to capture en passant?
    no: Is en passant stronger than an ordinary capture?
    In how many games appears the en passant?
    yes: Could the French move ever be a blunder?
    How often does en passant actually come up?
    is en passant good
    yes: is en passant rare
  "To avoid en passant, don't use": |
    How do I avoid en passant?
    How can I stop my pawn from being taken en passant?
    yes: Is there a way to prevent en passant?
    i keep getting en passanted, what do i do
    yes: Can I dodge en passant by not moving my pawn two squares?
    What precaution should I take against the capture in passing?
    How to defend from en passant?
    no: Is en passant impossible to avoid?
    yes: Can I make sure my opponent never gets to play en passant?
    My sister keeps getting my pawns with that French trick. How do I not fall for it?
    Which pawn moves should I avoid so as not to allow en passant?
    yes: If I don't double-step next to an enemy pawn, am I safe from en passant?
    counter to en passant
    What should I watch for so my little guys don't get taken in passing?
    how do i avoid getting en passanted
    how do i avoid en passant
    yes: can i avoid en passant
  "\"Google en passant\" is an internet": |
    Why is everyone online so obsessed with en passant?
    why does chat keep spamming google en passant
    What's the "holy hell" thing about?
    yes: Is "en passant is forced" just a joke?
    Somebody told me to google en passant and everyone laughed. Explain?
    no: reddit says you must always take en passant, is that meme true
    Why do streamers get so excited about that weird pawn capture?
    yes: is google en passant some kind of running gag
    what is the holy hell meme pawn thing
    why does everyone say google en passant
    what does google en passant mean
    why is en passant a meme
  "Here is an example of en": |
    Can you talk me through en passant using square names?
    I don't follow the definition of en passant. Walk me through a real case.
    yes: My pawn is at e5 and Black just played d7 to d5. Can I take it?
    en passant step by step with coordinates pls
    no: If I take en passant from e5 after d7-d5, does my pawn end up at d5?
    What would the in-passing capture look like in actual moves?
    Describe a sample position where en passant happens.
    yes: After d7-d5, does my e5 pawn capture by going to d6?
    give me an example of en passant
    show en passant with squares
  "To play en passant on a": |
    Which square do I click to capture en passant in an app?
    no: Do I drag my pawn on top of theirs for en passant?
    lichess isnt letting me en passant
    no: Is there a special button for en passant on websites?
    yes: On a screen, do I move to the empty square behind their pawn?
    Our pawns are side by side but the site refuses the capture. What am I doing wrong?
    How do I enter the in-passing capture on my phone?
    no: Must I switch en passant on in the settings?
    how do i do en passant online
    why wont en passant work
  "En passant catches a pawn as": |
    Why can't my bishop take a pawn in passing as well?
    What's the reason en passant expires after one turn?
    yes: Is there a logic to en passant being for pawns only?
    the pawns are still side by side so why cant i do it later
    How come rooks and queens don't get the en passant capture?
    Why is there a time limit on that special pawn capture?
    yes: Is there a reason I can't save en passant for later?
    It seems arbitrary that en passant is now or never. Explain?
    why must en passant be immediate
    why can only pawns do en passant
  "The earliest possible en passant is": |
    no: is en passant possible on the first move of the game
    no: Could I take en passant on move two?
    yes: Can en passant happen as early as move three?
    show me the quickest way to reach an en passant
    How many moves does it take to set up en passant from the start?
    fastest en passant possible?
    no: Can Black answer 1. e4 with an en passant capture?
    what is the earliest en passant
    how soon can en passant happen

promotion:
  "A pawn that reaches the far": |
    What happens when a pawn reaches the other side?
    What is promotion?
    my little guy got to the end of the board, now what
    Would you explain how pawn promotion works?
    yes: Does something special happen when a pawn gets to the last row?
    yes: Can a pawn become a queen?
    What does it mean to queen a pawn?
    How do I turn a pawn into a queen?
    yes: Is it true that pawns transform when they cross the whole board?
    My soldier arrived to the final line. What I must do?
    My opponent pushed a pawn all the way down and suddenly it was a queen. What's going on?
    yes: do pawns level up
    pawn promotion rule
    yes: Do I get a reward for walking a pawn all the way across?
    what happens when my pawn gets to the other side
    what happens when my pawn gets all the way to the end
    What is the proper way to promote a pawn on a real board?
    What becomes of a pawn when it reaches the far side?
    what happens if my little guy gets all the way to the other side
    What reward awaits the squire who reaches the far edge of the world?
    How I coronate a pawn?
    What is pawn promotion?
    How do I choose which piece to promote to?
    Finally got a pawn all the way across last night, longest fare of my life, so what happens when it gets there?
    How does a pawn from the youth academy earn promotion to the first team?
    yes: Should I nearly always sign a queen when my pawn gets promoted?
    so my pawn crawls to the other end and gets what, a medal?
    What reward awaiteth the pawn who gaineth the farthest rank?
    Pawn walk to the bottom line, then happen what?
    What is the protocol when a pawn reaches the enemy back line, over?
    If one of my little pawns toddles all the way to the other end, bless him, what do I do with him?
    When soldier arrives to last line what is happening?
    yes: I know you can pick different pieces when the pawn gets there but is the queen pretty much the best choice most of the time
    what happens when my pawn gets all the way to the other side
    I've never managed it myself, but what happens when a pawn gets all the way across?
    What does my pawn get when it goes to the end?
    how does pawn promo work
    What becomes of a pawn upon reaching the eighth rank?
    what do i get when a pawn reaches the end
    what do i get when my pawn makes it all the way across
    what does queening mean
    what happens at the end of the road for a little pawn
    how does the pawn level up
    how is a humble pawn crowned
    pawn conversion rules please
    yes: do i choose the piece myself rather than my opponent
    pawn touchdown then what
    how does coronation of the pawn function
    what is it called when a pawn changes into something else
    how does pawn promotion work
    what do i do when my pawn gets to the end
    yes: may a lowly pawn be crowned a queen
    what prize does the pawn get for going all the way
    how does the pawn turn into a big one
    what happens when my pawn touches the last line
    what is it called when you swap a pawn for a better piece
    where does a pawn go when it runs out of board
    i got a pawn to the far end yesterday and neither of us knew what to do
    what happen when pawn arrive to last line
    how to make queen from pawn
    how is the coronation of the pawn
    pawn reached last box then what
    how to change pawn to other piece
    please explain the rule on a pawn attaining the eighth rank
    what reward awaits the pawn who crosses the whole field
    how is a pawn raised to royalty
    how do pawns level up
    how do i upgrade a pawn
    what is the pawn evolve into
    promotion
    promotion rules
    pawn at the end
    queening a pawn
    what should i usually promote to
    no: does a pawn reaching the far side win the game on the spot
    what do i get if my pawn gets to the other side
    do all pawns promote or only some
    what happens when a pawn reaches the other side
    what happens when a pawn reaches the end
    how do i promote a pawn
    what is it called when a pawn reaches the other side
    how do i get a (second|another|new) queen
    what can a pawn promote to
    which pieces can i promote to
    how does a pawn become a queen
    what are my choices on the last rank
    how do i change a pawn to another piece
    what is it called when you swap a pawn for a better piece
    what happens if i get a pawn to the other side
    my pawn got to the end now what
    yes: can any pawn promote
    yes: can black (pawns|) promote
    yes: can a pawn become a queen
    yes: does a pawn become a queen at the other side
    yes: can (all|) pawns promote
    yes: do i get a queen when my pawn reaches the other side
    yes: can i turn my pawn into a queen
    yes: can both players promote
  "You may choose a queen, rook,": |
    no: Does a pawn have to become a queen?
    What pieces can I promote to?
    yes: Can I promote to a knight?
    yes: Can my pawn turn into a tower?
    no: Is promotion automatically to a queen?
    yes: Do I get to choose what my pawn becomes?
    yes: can i get a horsey instead of a queen
    What are my options when a pawn promotes?
    yes: Is it permissible to select a bishop upon promotion?
    no: Is queen the only choice at the end of the board?
    In which figures can the pawn transform?
    no: My app always gives me a queen. Is that the only thing the rules allow?
    How many different pieces can I pick from when promoting?
    yes: Can I promote to something other than a queen?
    When a pawn reaches the eighth rank, which pieces may it become?
    I must change pawn only to queen or can choose other figure?
    Promotion options?
    do i have to pick a queen or can i pick something else
    yes: can i turn a small one into a horse
    In which pieces can the pawn convert?
    no: Do I have to pick a queen when I promote?
    When the pawn arrives in the bottom, in which pieces he can transform?
    In which figures pawn can to transform?
    yes: Can my pawn be dubbed a knight rather than a queen?
    To which dignities may a pawn be elevated upon attaining the eighth rank?
    no: Am I constrained to select a queen when promoting?
    yes: I'm rather fond of the horses, so could my pawn turn into one of those instead?
    Which types can a pawn be cast to on the last rank?
    yes: Can me pawn be crowned a knight on reachin' the far shore?
    yes: can the pawn be a horse when it gets to the end
    yes: My cousin tells me you can promote to a knight if you like. Can you really?
    In what I can transform my pawn at the last line?
    no: do i have to pick queen when i promote
    Which pieces can I choose when I promote?
    no: is it compulsory for me to choose a queen
    yes: can i turn a pawn into a knight
    what are my choices on the eighth rank
    yes: my pawn wants to know if the pawn can become a queen or a knight
    yes: may i promote to a bishop
    what can a pawn turn into
    which pieces can you promote to
    yes: can you promote to a knight
    no: do you have to promote to a queen
    yes: can my pawn grow up to be a knight
    in what figure can transform the pawn
    for which pieces may a pawn be exchanged on the final rank
    who chooses the promotion (piece|)
    yes: can a pawn promote to a (knight|rook|bishop)
    yes: can i choose what (piece|) to promote to
    yes: can i promote to something other than a queen
    yes: can i turn a pawn into a (knight|rook|bishop)
    yes: can i promote to a (knight|rook|bishop)
    no: must a pawn promote to a queen
    no: can i only promote to a queen
    no: does a pawn automatically become a queen
    no: must i choose a queen
    no: can my opponent choose my promotion piece
  "A pawn can't become a king,": |
    no: Can I promote to one of my opponent's pieces?
    no: can i get a second king by promoting
    yes: Does the promoted piece have to be my own colour?
    What can't a pawn promote to?
    no: May a white pawn be promoted to a black knight?
    yes: Is it true that you can't promote to a king?
    no: I'd like a spare king in case mine gets mated. Can my pawn turn into one?
    Why can't I choose a king when my pawn gets to the end?
    yes: Are there any pieces a pawn is forbidden to become?
    no: Pawn can transform in figure of the enemy colour?
    no: Can I promote to absolutely anything, even a king?
    no: could i troll by promoting to the other side's queen
    yes: Is the king excluded from the promotion choices?
    no: can i turn my pawn into another king
    no: Can my pawn become a second king?
    can a pawn evolve into any piece i want
    no: Can a peasant be crowned a second king?
    no: Can a pawn turn into a king?
    no: My pawn can become a second king?
    no: can i promote to a second king for backup
    no: May a pawn usurp the throne and become a king?
    no: Pawn can become second king?
    no: can my pawn turn into another king
    no: Can my pawn turn into a king?
    why wasnt king one of the choices when i promoted
    Why can't a pawn promote to a king?
    no: could i turn a pawn into a second king
    no: could i promote to one of my opponent pieces
    no: can i promote to a king
    no: can i promote to one of my opponent colour
    no: can i promote to a piece of the other colour
    no: can i promote to a king
    no: can i turn my pawn into a king
    no: can i have (two|another) kings
    no: can i promote to the other colour
    no: can a pawn promote to any piece
    no: can my pawn be a king
    no: can i get any piece at the other side
  "Promotion is compulsory. A pawn that": |
    yes: Do I have to promote my pawn?
    no: Can a pawn stay a pawn on the last rank?
    no: Can I wait and promote later?
    yes: Is promotion mandatory?
    no: can i just leave my pawn at the end and decide next turn
    no: Does changing the pawn for a queen take an extra turn?
    yes: Does the promotion happen in the same move as reaching the last row?
    What if I don't want to promote my pawn when it gets there?
    no: May a player decline to promote?
    Do I swap the pawn straight away or on my next move?
    no: Is promotion optional?
    yes: Pawn arrives at the last line, I am obliged to change it?
    no: I like my little pawn. Can he get to the end and not change?
    no: Can I promote to a pawn?
    no: Is a pawn allowed to remain a pawn upon reaching the last row?
    yes: Is promotion compulsory?
    no: May a pawn remain a pawn on the eighth rank?
    no: can i leave my pawn as a pawn when it gets to the end
    no: So a pawn can stay a pawn on the last rank if I want, right?
    no: Does promotion take an extra turn?
    no: Can I leave my pawn as a pawn on the last rank?
    no: Pushed my pawn to the end and wanted to leave it a pawn just to wind Terry up, can I do that?
    yes: Sorry, I may have misread the handbook, but must a pawn promote on the very move it reaches the last rank?
    no: My boy wants to leave his pawn as a pawn on the last row, is that allowed?
    no: May a pawn at journey's end refuse all titles and remain a pawn?
    no: Pawn change to queen need wait next turn or not?
    yes: Is field promotion mandatory on the last rank, over?
    no: Is promotion optional, so the pawn can keep its original type?
    yes: Is promotion served instantly, with no resting time?
    yes: Promotion is duty? I want to stay as pawn.
    no: Is it ok if my pawn just stays a pawn at the end?
    no: can i leave a pawn as a pawn on the last rank
    no: Can I leave a pawn on the last rank without promoting it?
    no: may i leave it as a pawn on the last rank
    no: can a pawn stay a pawn on the last row
    yes: does the promotion happen in the same move
    yes: is promoting compulsory once the pawn arrives
    no: can i delay choosing the piece until next turn
    no: does promoting take an extra turn
    when exactly does the pawn change
    can a pawn promote to a pawn
    who chooses when to promote
    yes: must a pawn promote (at|) (the|) (other side|)
    yes: does promotion happen immediately
    yes: does promotion happen in the same move
    yes: does the pawn leave the board when it promotes
    yes: must i promote
    yes: must i change the pawn at the other side
    no: can it stay a pawn
    no: can i leave my pawn as a pawn (at|) (the|) (other side|)
    no: can a pawn stay a pawn at the other side
    no: can i (refuse|skip) promotion
    no: can i promote later
    no: can i choose not to promote
    no: does promotion take (another|extra) turn
    no: can i choose the promotion piece later
  "Promotion isn't limited to pieces that": |
    yes: Can I have two queens?
    yes: Can I promote to a queen if I still have my queen?
    no: Can I only promote to a piece that has been captured?
    How many queens can you have at once?
    yes: Is it possible to have three knights?
    yes: can u really get nine queens
    no: Is there a one-queen-per-player rule?
    no: My dad says I can't have a second queen while the first is alive. Is he right?
    yes: May I take a third rook when both of mine are still on the board?
    What is the maximum number of queens one side can own?
    yes: Can all eight pawns become queens?
    What if my pawn reaches the end and my queen hasn't been taken?
    no: Must I choose the new figure from the ones already eaten?
    no: My opponent has three queens. Is that cheating?
    yes: can i have 2 queens at the same time
    yes: yo can i get like 9 queens
    yes: We can't agree, can you promote to a queen if you still have your first one?
    no: My wife says you can only promote to a piece that's been captured, is she right?
    yes: Multiple queens allowed?
    yes: can i have two queens at the same time
    yes: Can a pawn turn into a queen even if the original is still alive?
    What is the maximum number of queens one side can have?
    yes: can i get a 3rd knigt by promoting
    no: My uncle insists you can only promote to a piece that has been captured. Is that true?
    yes: I got a pawn to the end while my first queen was still alive. Can I have two?
    yes: is it true you can have 9 queens
    yes: am i allowed two of the crown ladies
    yes: Might I raise a court of nine queens?
    yes: Can I become a second queen when my first lives still?
    I've heard you can only promote to a piece you've lost. What do the rules say?
    yes: Can you have two queens at the same time?
    no: Can I only promote to a piece that has already been captured?
    What's the most queens one player could have?
    yes: Can I promote to a bishop if I still have both of mine?
    yes: Assuming my original queen remains extant, may a promoted pawn nonetheless become a second one?
    no: The wife says I can only promote to a piece she's already taken off me, has she got that right?
    yes: can i have nine queens just to be petty
    yes: My queen is still alive, pawn can become second one anyway?
    no: Does a promoted pawn have to become a piece that's been captured? That's how the kids play it.
    yes: May I crown a second queen whilst the first yet liveth?
    no: Pawn upgrade only can choose the already dead piece?
    yes: Can I operate two queens at the same time, over?
    yes: Can I have another queen when I've still got the first, though two women in one kitchen never works?
    no: We always played that you could only swap a pawn for something you'd lost, is that the real rule?
    yes: Can I have two instances of the queen running at once?
    no: For promotion I must choose only from my died pieces?
    yes: Can a pawn rise into a queen while my first queen is still in the kitchen?
    yes: I still have both my bishops and my pawn is about to reach the end so could I get a third one if I felt like it
    yes: am i allowed two queens please
    yes: Do I get a queen even if my first one's still on the board?
    no: A pal told me a pawn can only become a piece that's already been captured. Is he right?
    no: In my family you could only promote to something that had been captured, is that the official rule?
    yes: Can I have 9 queens?
    yes: I can have a second dame if the first is always on the board?
    no: Am I restricted to pieces already lost when promoting a pawn?
    How did my opponent get a second queen?
    what if i still have my queen when my pawn gets to the end
    no: can i only promote to pieces that have been captured
    yes: Is it possible to have nine queens?
    no: Does a promoted pawn have to become a piece I already lost?
    yes: Can I promote to a third knight if I still have both?
    yes: am i allowed two queens
    no: can i only promote to something i have lost
    yes: could i end up with three rooks
    no: can i only promote to a piece that is been captured
    my opponent suddenly had a second queen how
    yes: can i have three rooks
    yes: can i promote if my original queen is still alive
    yes: is it really legal to have several queens running around
    yes: can you have two queens
    no: can you only promote to a piece that is been captured
    yes: can i get a second queen while the first is still alive
    yes: can you have three rooks
    yes: pawn can become second queen
    no: my dad says i can not have another queen until i lose mine is he right
    how do people end up with two queens
    second queen
    how many queens can i have
    how many times can i promote
    how many pawns can i promote
    what is the maximum number of queens
    what if my queen is still on the board
    yes: can i have (two|three|nine|another) queens (at once|)
    yes: can i promote if my queen is still alive
    yes: can i have three (rooks|knights|bishops)
    yes: can i promote two pawns
    yes: can i promote twice
    yes: can i have two bishops on the same colour
    yes: can i promote to a (second|another) (queen|rook|knight|bishop)
    yes: can i have two bishops on the same colour by promotion
    yes: can i get a second queen while the first is alive
    no: is there a limit on how many queens i can have
    no: must i have lost my queen to promote
    no: must i have lost a piece to promote (to|) (it|)
    no: can i only promote to a piece i have lost
    no: can i only promote to a captured piece
    no: must my queen be captured (first|) to promote
    no: is there a limit on queens
    no: am i limited to one queen
    no: is there a limit on promotions (per|) (game|)
    no: can i only promote once
    no: can i only choose a captured piece when i promote
    no: is a second queen cheating
    no: do i only get back pieces i lost when i promote
  "You can get a queen again,": |
    yes: Can I get my queen back after losing her?
    How do I get a captured piece back?
    Where does the new queen go when I promote?
    yes: my queen got eaten, is there any way to get another
    yes: Can a pawn get me a rook again after I've lost mine?
    yes: Does the new piece appear on the square where the pawn arrived?
    no: Can I put my promoted piece anywhere I like?
    I lost my horse. How can I have one again?
    On which square should the replacement piece be placed after promotion?
    yes: Is it possible to recover a lost queen with a pawn?
    no: If I lose my queen, am I without one for the rest of the game no matter what?
    How to revive the queen?
    no: When my pawn wins me a tower back, does it start in the corner?
    After promotion, in which square I put the new queen?
    no: My son says a promoted pawn has to go back to the queen's starting square, does it?
    where does the queen go when my pawn turns into one
    Which square does my promoted piece go on?
    Upon which square is the newly promoted piece to be placed?
    no: Does the new queen have to go back to the queen's starting square, like going home to change?
    On which square does me promoted piece come aboard?
    no: A friend said a newly promoted queen has to go back to the queen's starting square. Does she?
    Which square does my new queen go on?
    no: their queen came back after i took it, is that a hack
    Which square does the new piece go on when I promote?
    do i get a backup queen in the rules if mine dies early
    where does my new piece appear after promoting
    do i get my dead pieces back by crossing the board
    where does the new piece go when i promote
    how do i get my queen back
    can you rescue a lost piece by walking a pawn to the end
    how do i get a new queen
    how do you get your queen back
    how do i bring a dead piece back with a pawn
    on which square is the promoted piece placed
    how do you respawn your queen
    how do i get my queen back
    how do i get back my (captured|) queen
    where does the (new|promoted) (queen|piece) (go|start)
    can i rescue a lost piece with a pawn
    yes: can i get my queen back (after|) (it|) (is|) (captured|)
    yes: can i get back my queen
    yes: can i get back a piece if my pawn reaches the other side
    yes: can i get my (rook|knight|bishop) back with a pawn
    no: must a promoted pawn go back to the starting square
  "The new piece works at once,": |
    yes: Can promoting a pawn give check?
    no: Can I move my new queen straight away in the same turn?
    yes: Can you checkmate by promoting?
    yes: Can my opponent capture my new queen before I get to move her?
    When can I start using my promoted piece?
    no: Do I get a bonus move after promoting?
    yes: is the new queen active instantly
    no: Does a freshly promoted queen have one turn of immunity?
    yes: My pawn became a queen on the same row as his king. Is he in check right now?
    no: Must a turn pass before the promoted piece gives check?
    yes: Do I have to wait until my next turn to move the new piece?
    At what moment does a promoted piece take effect?
    no: Pawn becomes queen and immediately she can eat something, same move?
    What happens if the piece I promote to attacks the king as soon as it appears?
    yes: does my new queen give check instantly when i promote
    no: Does a promoted piece get to move again straight away? My son thinks so.
    yes: Does a promoted piece give check immediately?
    no: can a promoted qeuen move right away
    no: does my new queen get to move straight away
    yes: Can a newly promoted queen give check immediately?
    yes: Can a promoted queen be captured straight away?
    no: Does my new queen get to move on the same turn she appears?
    yes: Can promoting a pawn give checkmate immediately?
    yes: The new queen, she gives check immediately when I promote in the line of the king?
    Say a pawn is promoted; on which square does the new piece stand, and when does it take effect?
    yes: May a pawn give check in the very instant of its promotion?
    yes: Can the enemy hit my new queen immediately after promotion, over?
    yes: Can a freshly promoted queen give check in the same tick it spawns?
    yes: Can the enemy sink me new queen right after she be crowned?
    yes: Promoted queen can give check at same moment?
    yes: The piece promoted can give check all of suite?
    Does promotion take effect at once, or must one wait a turn?
    how was i in check the second their pawn got to the last row
    yes: can a new queen be taken straight away
    no: do i get an extra turn after promoting
    no: Does my new queen get to move right away after promotion?
    yes: Can my opponent capture my new queen straight after I promote?
    yes: Can promoting a pawn be checkmate immediately?
    no: do i have to wait a turn for a new queen
    yes: does a freshly promoted queen give check straight away
    yes: can a promoted piece be taken immediately
    no: can my new queen move straight away on the same turn
    yes: can the new queen be captured immediately
    yes: can promoting give check right away
    yes: can i checkmate by promoting
    yes: can the new queen give check immediately
    yes: can a promoted piece be captured straight away
    can a pawn move after reaching the other side
    yes: can promotion give (check|checkmate)
    yes: can a promoted (queen|piece|pawn) be captured (immediately|)
    yes: can the new queen be captured (immediately|)
    yes: can the new queen give check (immediately|)
    yes: can they capture my new queen
    no: can the (new|promoted) (queen|piece) move immediately
  "A pawn promotes however it reaches": |
    yes: If my pawn takes a piece on the last rank, does it still promote?
    no: Does a pawn have to move straight forward to promote?
    yes: can i take the rook in the corner and get a queen in one move
    What happens when a pawn captures onto the back row?
    yes: Is it legal to capture and promote simultaneously?
    no: My friend says it doesn't count as promotion if you get there by taking something. Is that so?
    yes: Does reaching the end diagonally count for promotion?
    no: Does it matter how the pawn gets to the last rank, by step or capture?
    yes: Pawn eats a horse on the last line, it becomes queen also?
    no: Do I have to choose between capturing and promoting?
    My pawn on the seventh can take a bishop on the eighth. What does it become afterwards, or does it stay a pawn?
    yes: Is a move like bxa8=Q allowed?
    promotion with a capture
    yes: Can a pawn capture and promote in the same move?
    yes: Can a pawn score and go up in one move, capturing onto the last rank and promoting?
    yes: Can a pawn take something and get promoted in the same go?
    yes: Can a pawn promote by capturing onto the last rank, over?
    yes: Can a pawn take a bite and promote in the same move?
    yes: Can I queen a pawn by taking something on the last row?
    yes: What if my pawn captures onto the last rank, does it still promote?
    yes: Can a pawn capture and promote on the same move?
    yes: can i promote by capturing
    yes: can a pawn promote by capturing onto the last rank
    yes: can i capture and promote at once
  "If there is no spare queen,": |
    What do I do if there's no spare queen for promotion?
    yes: Is a flipped rook OK as a queen in a casual game?
    my set only has one queen, what do i use for the second
    yes: May I stop the clock to ask for an extra queen?
    What is the correct procedure when the piece I wish to promote to is not available?
    yes: Will the arbiter treat an inverted rook as a rook?
    Why do people turn a tower upside down?
    We have no second queen in the box. How to show the promoted pawn?
    yes: I'm playing at home with Grandma. Can I stand my castle on its head to be a queen?
    no: In a rated game, can I just flip a rook and say "queen"?
    Where do I get another queen from in a tournament game?
    yes: Should I ask the arbiter for a queen if there isn't one by the board?
    What should I do when I promote a pawn and there is no spare queen in the box?
    Can an upside-down rook count as a second queen? The kids are fighting about it.
    what do i use if i need another queen and there isn't one in the box
    Is an upside-down rook a valid substitute for a queen?
    We only have one spare pawn and no spare queen in our set at home. What do we use when someone promotes?
    what do i use if i need another lady and the box only has one
    What do I use for a second queen if my set only has one?
    My travel set lost its spare bits down the seat, so what do I use for a second queen when I promote?
    no: So sorry, but is an upside-down rook acceptable as a queen in a proper tournament?
    We only have one queen per side and my son just promoted, what do we use?
    If I were to place an upside-down rook as a queen, how would an arbiter construe it?
    Box have no extra queen, promotion I use what thing?
    May an inverted rook do duty for a second queen?
    Our set only came with one queen each, so what do I use for a second, I've got a thimble?
    There is no extra queen in the box, what I will put for promotion?
    no: so when my pawn gets to the end my grandpa turns a rook upside down and calls it a queen and I wonder if that is okay in a real tournament
    what do i do if there is no spare queen in the box
    Can I stick a rook upside down and call it a queen?
    Our set only came with one queen per side, so what do we use if someone gets a second?
    Is an upturned rook acceptable in place of a second queen?
    what if theres no spare queen in the box
    What do I use for a second queen if the set only has one?
    what if my set has no spare queen
    what do i use if the set has no spare queen
    our set only has one queen each what do we use for the second
    my opponent turned a rook upside down and called it a queen what is that about
    what if there is no spare queen
    what do i use for a second queen
    my set has one queen what do i use for the second
  "A promoted piece is exactly like": |
    yes: Does a promoted queen move like a normal queen?
    yes: Can a promoted piece move backwards?
    no: Is a promoted queen weaker than the original?
    no: Does a promoted piece keep any pawn moves?
    How does a pawn move after it has become a queen?
    yes: is the pawn-queen just as good as the real one
    What is the difference between a promoted queen and the starting queen?
    no: Does my new queen have to stay on the last row?
    yes: Does a knight obtained by promotion jump like any other knight?
    no: Are there restrictions on how a promoted queen may move?
    yes: My pawn turned into a tower. Can it come back down the board?
    What powers does a promoted piece have?
    no: If I promote to a knight, can it still capture like a pawn too?
    yes: The new queen from pawn has all the same powers?
    yes: does a promoted queen move like my original one
    yes: does a promoted piece move just like the regular one
    yes: does a promoted queen move like a normal one
    yes: can a promoted (pawn|queen) move backwards
    yes: is a promoted queen the same as a queen
    yes: does a promoted queen move like a queen
    yes: does a promoted piece move like a normal one
  "A pawn promotes only on the": |
    On which rank does a pawn promote?
    no: Does a pawn promote on the seventh rank?
    yes: Can a pawn promote on any file?
    no: Does the square I promote on decide which piece I get?
    Where do Black's pawns promote?
    no: do i have to land on the queen's square to get a queen
    yes: Does my pawn need to reach the very last row to promote?
    no: If my pawn gets to the corner, does it have to be a rook?
    How far does a pawn have to go to become a queen?
    yes: Can the edge pawns become queens as well?
    yes: Does Black promote on rank 1?
    no: Is reaching the row where the enemy pawns started enough to promote?
    In which line of the board the pawn transforms?
    yes: Are the promotion choices identical on all eight end squares?
    yes: I have one doubt, the pawn who captures two times can still become queen?
    no: Kindly clarify whether a pawn must become the piece of the file on which it is promoted.
    yes: Does a black pawn promote on rank one?
    no: do i need to reach a particular square to get a queen
    which row does a black pawn need to reach
    no: can a pawn promote on the seventh rank
    no: does it matter which file the pawn promotes on for what it can become
    which rank do black pawns promote on
    how far does a pawn need to go to be a queen
    which row does a (black|) pawn promote on
    which row must a (black|white) pawn reach
    where does a pawn promote
    yes: can i promote on any column
    no: can a pawn promote on the (seventh|7th) rank
    no: can a pawn promote before the last rank
    no: does it matter which column the pawn promotes on
  "A promotion is final. The new": |
    no: Can I change my promoted piece later?
    yes: Is promotion permanent?
    no: Can a promoted queen turn back into a pawn?
    no: i picked a knight by accident, can i swap it for a queen next turn
    no: Can I promote the same piece again by taking it back to the last row?
    yes: Am I stuck with the piece I chose for the rest of the game?
    How long does a promoted pawn stay a queen?
    no: Does the new queen become a pawn again if she returns to my side?
    no: May a promotion be reversed subsequently?
    What if I promoted to a rook and later want a queen instead?
    yes: The choice of promotion is forever?
    no: Does promotion wear off after a few turns?
    no: My brother wants to switch his promoted queen to a horse halfway through the game. Can he?
    How do I demote a queen back to a pawn?
    no: I picked a knight by accident when promoting, can I change it?
    no: can i change my mind about a promoted piece later
    no: can i change my mind about the piece a few moves later
    no: can i change my promoted piece again later
    no: can a promoted (queen|piece) turn back into a pawn
    no: can i change a promoted (piece|queen) (later|)
    no: can a promoted piece promote again
  "A pawn may promote on an": |
    yes: Can I promote on a square that is attacked?
    no: Does the promotion square have to be safe?
    yes: His rook guards the last row. Can I still push my pawn and make a queen?
    no: Is it illegal to promote if the new queen would be captured right away?
    What happens if I promote on a square my opponent is guarding?
    yes: can i queen even tho their king is guarding that square
    no: Does an enemy attack on the queening square prevent promotion, as with castling?
    yes: Is a pawn permitted to promote on a square controlled by the opponent?
    yes: The end square is under fire from a bishop. Does my pawn still get to change?
    no: Must I wait until the last square is unguarded before I'm allowed to promote?
    promoting on a defended square
    yes: Last field is attacked by enemy tower, promotion is legal anyway?
    no: My friend says covering the end square makes promotion against the rules. Is that right?
    What's the rule when the queening square is under attack?
    yes: can a pawn promote on an attacked square
    yes: can a pawn promote on an attacked square
  "You may promote while in check": |
    Can I promote a pawn while I'm in check?
    yes: Can I promote to block a check?
    yes: Can my pawn capture the checking piece and promote in the same move?
    no: Can I ignore a check and make a queen?
    no: im in check but my pawn is one step from queening, can i just queen first
    yes: Does a promotion have to stop the check if my king is attacked?
    Under what conditions may a player in check promote a pawn?
    no: Is promotion always forbidden when you're in check?
    yes: Can promoting be a way out of check?
    My king is in check and my pawn is about to reach the end. Which comes first?
    no: If promoting would give mate, can I do it while leaving my own king in check?
    What's the rule about promotion during check?
    yes: My king has check from tower on last line. I can promote between them to cover?
    no: Does getting a new queen take priority over answering a check?
    yes: can i promote while in check if the new piece blocks the check
    what if i promote while in check
    yes: can i promote to (block|escape) a check
  "A pawn can't promote straight ahead": |
    no: Can I promote if a piece is standing on the square in front of my pawn?
    What happens if the promotion square is occupied?
    no: Can my pawn take the piece straight ahead to promote?
    yes: Does the square ahead need to be empty for my pawn to step up and promote?
    their king is sitting right in front of my pawn on the last row, how do i queen
    yes: Can an enemy piece stop promotion just by standing in the way?
    no: Does a pawn blocked on the seventh rank get promoted anyway?
    yes: Must my pawn wait if the queening square is blocked and it has nothing to capture?
    no: My own rook is on the end square. Can my pawn promote on top of it?
    Why can't my pawn promote when there's a horse in front of it?
    no: May a pawn displace a piece directly ahead of it in order to promote?
    Last field is busy with enemy figure. What can do my pawn?
    yes: If the end square is blocked, can I get there by capturing diagonally instead?
    blocked pawn one step from promotion
    no: can a pawn promote by moving straight into a square that is occupied
    no: can a pawn promote if the square is (occupied|blocked)
    no: can a pawn promote by moving straight to an occupied square
  "Promotion is a little like being": |
    yes: Is promotion a bit like getting kinged in checkers?
    How does chess promotion compare with crowning in draughts?
    no: Do I stack two pawns when one reaches the end, like in checkers?
    yes: Does chess have something like "king me"?
    no: Is promotion exactly the same as crowning in draughts?
    I come from checkers. What's the chess version of being kinged?
    no: do u put another piece on top of the pawn like in checkers
    yes: Do pawns get something like a crown at the far side, as draughts men do?
    What is the difference between queening a pawn and kinging a checker?
    no: Does the pawn stay on the board when it's crowned, as in draughts?
    yes: In the game of dames the piece is crowned at the end. Chess has similar?
    In checkers my piece gets a crown at the last row. What about in chess?
    yes: Unlike in checkers, is the pawn actually taken off and replaced?
    promotion vs kinging
    Do I get kinged when I reach the other side?
    no: is it like getting kinged in checkers where the pawn can then go backwards as a pawn
    yes: does the pawn leave the board when it transforms
    do pawns get kinged like in checkers
    is promotion like (in|) checkers
    can a pawn move backwards after promotion like in checkers
    do pawns get kinged like in checkers
  "A promotion costs nothing but the": |
    no: Do I have to give up a piece to promote?
    no: Does promotion cost anything besides the pawn?
    yes: Is promotion free apart from losing the pawn?
    What does it cost to promote a pawn?
    no: do i have to trade in my rook to get the new queen
    no: Does my opponent get one of my pieces in exchange when I promote?
    What must I hand over in return for a promoted queen?
    yes: Is the pawn the only thing I give up when I promote?
    no: My cousin says I must pay with a horse to turn my pawn into a queen. Is it true?
    no: Is a sacrifice required in order to promote?
    What is the price for transforming the pawn?
    no: Do I need to spend points to upgrade a pawn?
    yes: Can I promote without surrendering any other piece?
    no: Do I have to take my old queen off the board to pay for the new one?
    no: do u need to lose a peice befor u can promote to it
    no: do i have to give up another piece to promote
    what does promotion cost
    do i have to give up another piece to promote
  "One side can have at most": |
    Maximum number of knights per side?
    yes: Could I in theory end up with ten bishops?
    If all eight pawns became horses, how many would I own?
    no: Can one player have eleven rooks?
    whats the cap on each type of piece
    What's the greatest possible number of bishops for one colour?
    no: Is two knights the most I can ever have?
    yes: is it legal to have three rooks at once
    How many queens I can have maximum in the same time?
    How many queens may one realm hold at the most?
    How many queens can one buccaneer have afloat at most?
    How many queens can one man have at the most?
    yes: can u legit have nine queens lmao
    max number of queens u can have?
    how many queens can you have at most
    how many queens could i have at most
    yes: could i get nine queens in theory
    how many queens can you have
    yes: is nine queens possible
    how many knights can you have
    what is the most rooks you can have
  "Promotion rewards a pawn for crossing": |
    How does it make sense for a foot soldier to turn into a queen?
    What's the idea behind upgrading a pawn at the end?
    yes: Is there a reason pawns change into something else?
    why do only pawns get to level up
    What would chess be like without promotion?
    yes: Would a pawn be stuck on the last row if it didn't promote?
    My child asks why the little one gets a prize for reaching the other side.
    how come a pawn can evolve
    why do only pawns get promoted
    why do pawns promote
    why does promotion exist
  "To promote on a real board,": |
    no: Can I just say "queen" and leave the pawn standing there in a tournament?
    What's the correct procedure for queening over the board?
    no: Do I have to push the pawn to the last row before putting the queen down?
    yes: Should the new piece be in place before I hit the clock?
    When exactly is my choice of promotion piece locked in?
    no: is it my opponents job to put my new queen on the board
    yes: May I place the queen straight on the last square and remove the pawn?
    otb promotion what do i do with my hands
    how do i promote on a real board
    how do i swap the pawn for a queen
  "Any number of your pawns may": |
    no: Is a promotion square used up after one queen?
    no: Is there a limit of one promotion per game?
    yes: I have two pawns on one file. Can both become queens in turn?
    How many times may I promote in a single game?
    yes: my new queen got taken, can i promote another pawn
    no: Does each pawn need its own separate queening square?
    What if a second pawn arrives where my first one promoted?
    yes: Are all eight of my pawns allowed to promote?
    yes: Fair dinkum, can any of the eight pawns turn into a queen?
    yes: All eight pawn can all become queen?
    yes: do all my pawns have the right to be crowned
    yes: can all eight pawns be promoted
    is there a limit to promotions and what is it
    yes: can two pawns promote on the same square
    yes: can i promote more than once

promotion.underpromotion:
  "Underpromotion is choosing a knight, rook": |
    What is underpromotion?
    Why would anyone promote to a knight?
    yes: Is it ever better not to take a queen when promoting?
    no: Is a queen always the best promotion?
    why pick a rook when u could get a queen
    yes: Is there any point in promoting to a horse?
    What do you call promoting to something other than a queen?
    Under what circumstances is it advisable to promote to a lesser piece?
    yes: Can promoting to a knight be stronger than a queen?
    I saw a grandmaster turn a pawn into a knight on purpose. What was the idea?
    no: Is underpromoting just showing off?
    What means "to underpromote"?
    yes: Is choosing a bishop for my pawn called underpromotion?
    When should I choose a weaker piece at the end of the board?
    yes: Is there ever a reason to promote to something other than a queen? My husband says never.
    I watched someone promote to a knight on purpose. Why would anyone do that?
    yes: is there ever a reason to pick rook over queen when promoting
    Why would any hero choose knighthood over a crown when promoting?
    If the queen is best, why would anybody underpromote?
    Why would anyone promote to a knight instead of a queen?
    Since the queen is by common consent the strongest piece, what could motivate a rational agent to promote to anything lesser?
    I hardly like to ask, but when would a knight be a better choice than a queen for a promoting pawn?
    why would anyone promote to a knight when queens exist
    Under what circumstances would a reasonable person promote to something less than a queen?
    Why somebody promote to horse, not want queen?
    Define underpromotion, over.
    Why would anyone downgrade to a knight when the queen upgrade is free?
    What is underpromotion, ordering the salad when steak is free?
    Why would anybody take a knight instead of a queen when promoting?
    yes: is underpromoting ever the best move or just a flex
    I read that people sometimes promote to a knight, why on earth would they pass up a queen?
    whats underpromotion
    yes: Is it normal that the computer promoted to a rook instead of a queen?
    Why would anyone promote to something other than a queen?
    yes: Does underpromotion ever come up in real games?
    When is it better to promote to a rook?
    why would i ever pick a knight over a queen
    why would anyone choose something other than a queen
    when is a knight better than a queen to promote to
    why do people sometimes make a rook instead of a queen
    why would anyone pick a knight instead of a queen when promoting
    why would you choose a (knight|rook|bishop) instead of a queen
    why would you promote to a (knight|rook|bishop)
    why not always promote to a queen
    when should i not promote to a queen
    what should i promote to
    no: is a queen always the best promotion
  "Most sites show a menu of": |
    how do i promote to a knight instead of auto queen
    Why does the app turn my pawn into a queen without asking?
    yes: Can I stop a website from always giving me a queen?
    I wanted a rook but the site made a queen and it was stalemate. How do I get the choice?
    what does the auto-queen setting do
    yes: Is there an option on lichess to pick the promotion piece?
    The promotion menu never pops up on my phone.
    no: Am I stuck with a queen every time I promote on chess.com?
    yes: my pawn turned into a queen without asking me, is that a setting
    Why did a menu with four pieces pop up when my pawn reached the end?
    yes: can i turn off auto queen
    What does auto-queen mean in the settings?
    why do apps pop up four pieces when my pawn gets across
    what is the menu of four pieces that pops up when a pawn gets to the top
    a menu with four pieces popped up when my pawn reached the top why
    how do i turn off auto queen
    how do i underpromote online
