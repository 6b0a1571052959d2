# Questions about the rules, as people put them in public. Model-written.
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
    I saw a guy at the library move his king and then his rook in a single turn and everyone acted like it was normal. How do I do that myself?
    how does castle work
    the king and rook thing, how's it done
    Back into chess after thirty years. Remind me how castling goes?
    castling for beginners step by step
    what is castling and how do u do it
    wat is castleing
    what's the manoeuvre where the king hides behind the tower
    I know it involves the king and one of the corner pieces but that's all I remember. What's the move?
    teach me the castling rule
    what do people mean when they say they castled
    castle move chess how
    yes: is there a way to move the king and the castle at once
    can you explain the two piece move with the king
    How exactly does one perform a castle?
    how do u castle
    what's the king tower move
    What's that thing where the king goes two and the rook goes on the other side?
    how do you do the switch with the king
    What does the move called castling look like?
    I've been playing for months without knowing how to castle. Can you fill me in?
    what happens to the king and rook in a castle
    What's the special defensive move with the king?
    castling how to
    Describe castling
    What is the name of the move where the king and rook cross over, and how's it played?
    what's the trick for moving two pieces in one turn
    How is castling performed?
    What is a castle in chess, the move I mean?
    What's the move where the king goes into a little fort?
    How do I get my king behind the three pawns in one move?
    I've been playing my uncle for years and he does this thing early on where his king ends up near the corner with the rook inside it. I'd like to learn it. How does it go?
    My daughter came home from chess club talking about castling, and I don't want to admit that I have no idea. Could you explain it so I can keep up?
    Every beginner video says "develop and castle" as if I should know what the second part means. What is castling, and how do I do it?
    I only ever learned how the pieces move, and now I find there's some move with two pieces at once. What are the steps?
    Playing on a real board for the first time after using an app that did it for me, I realise I don't actually know how castling works. Help?
    How do I castle my king?
    What's involved in castling?
    How's the castle move done?
    how do you castel
    What are the mechanics of castling?
    How does the king get to jump two squares with the rook?
    What does it mean when a player "castles"?
    Is there a simple way to remember how to castle?
    How does the king end up behind the rook?
    What's that special move with the king and the corner castle?
    castling demonstration in words
    I'd like to understand castling from scratch
    What is the rook and king manoeuvre?
    Which way do the pieces move when you castle, and what's required?
    Can someone explain castling without jargon?
    How do you perform the king's side step with the rook?
    What are you supposed to do when someone says castle your king?
    whats castling mean
    my kid wants to know how to castle
    Embarrassed to ask after a year of playing, but how exactly do you castle?
    How to do castling with king and elephant?
    how do (I|you) do the (swap|switch|thing) with the king and the (castle|tower|rook)
    People keep telling me my king should "go behind the pawns" with one special move. What's the move and how does it work?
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
    I get told off for castling illegally nearly every week at club. Can I get the full checklist of when it's not permitted?
    what prevents castling
    castling conditions checklist
    when am I not allowed to switch king and rook
    all the cases where castling is forbidden
    what rules limit castling
    under what circumstances can a player not castle
    what are the don'ts of castling
    what things take away your ability to castle
    when cant u castle
    what are the rules on when you can castle
    My coach quizzed me on the situations in which you can't castle and I only got two. What are the others?
    castling rules list
    What can make castling illegal?
    reasons you might not be able to castle
    Are there conditions on castling, and what are they?
    when is the king not allowed to castle
    what do I need to check before castling
    legal requirements for castling in chess
    I thought you could castle any time. When can't you?
    What are the do's and don'ts for the king and rook move?
    when is it legal to castle
    What are the restrictions on castling?
    When can't a player castle?
    What ruins castling?
    I got told three different reasons on three different nights why my castle wasn't legal. I'd like to hear the complete set of rules once and for all.
    I'm making a poster for the school chess club about when you may not castle. What should be on it?
    It seems like there's always some catch when I want to castle. Can you list all the catches?
    My friend and I each remember different conditions for castling and we keep arguing mid game. What are the real ones?
    What are all of the things that have to be OK before castling?
    When is the castle move off limits?
    castling not allowed when
    When is castling against the rules?
    What would stop me from being able to castle?
    Give me the reasons a castle can be illegal
    When does a player lose or lack the option to castle?
    What prerequisites are there for castling?
    I need the conditions for castling in a list
    Hi all, I'm putting together flashcards for my kids. What are the situations where you can't castle?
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
    no: Playing my neighbour yesterday, he got my king with a bishop from the side and I wanted to do the king-tower switch to hide. He wouldn't let me. Should I have been allowed?
    yes: The app greys out castling whenever my king is lit up red. Is that really the rule, that you can't do it under check?
    no: I've been taught castling is the king's emergency exit. So when he's attacked, that's when I can use it, yes?
    no: Hi all, total beginner here. If the queen is giving me check down the middle, is castling away a legal reply?
    yes: I teach a school club and two kids argued about castling as a reply to check. I ruled it illegal. Was I correct?
    no: king under fire, swap with rook to escape?
    no: if someone checks you can you castle right then
    yes: can't castle in check, true?
    no: Is a checked king permitted to castle provided he's never moved?
    no: does the rule let me castle away from a knight check
    no: In chess, can you castle when your king is in check?
    no: can we do castling when check is given
    no: Is it permissible to castle in order to get out of a check?
    no: king is on check, castling is possible or not
    yes: Does a check have to be resolved some other way than castling?
    no: My (brother|sister|dad|friend|opponent) (checked me|attacked my king|put me in check) with a (bishop|rook|knight|queen). (Can I|Am I allowed to|May I) castle (now|right away|in reply)?
    yes: My (brother|friend|son|opponent) castled (to get out of|to escape|in answer to) my check. (Is that illegal|Is that against the rules|Was that cheating)?
    no: My (brother|friend|son|opponent) castled (to get out of|to escape|in answer to) my check. (Is that legal|Can he do that|Is that allowed)?
    no: (king|my king) (is|currently) (in check|under attack|being checked), (can I castle|castling allowed|is castling an option)
    yes: Someone told me (you can't|you're not allowed to|it's illegal to) castle (when|while) (checked|in check). (Is that true|Are they right)?
    no: Someone told me (you can|you're allowed to|it's fine to) castle (when|while) (checked|in check). (Is that true|Are they right)?
    no: castle while checked
    no: castling under check rule
    no: checked by queen can i castle
    no: is castle allowed on check
    yes: castling in check illegal?
    no: can u castle to dodge a check
    no: escape check by castling queenside
    no: Quick one: in check, castle, yes or no?
    yes: Am I right that a check temporarily stops castling?
    no: If I'm being checked, can castling count as moving my king out of it?
    yes: Was the arbiter correct to undo my castling because I was in check at the time?
    no: Could the king use his rook swap to slip out of an attack on him?
    yes: Do I need to wait until I'm out of check to castle?
    no: A bishop on b4 is checking my king on e1. Is short castling legal?
    no: I'm an adult beginner and yesterday I was in check from a queen on the e-file. Castling would have been perfect, as it moves the king and develops the rook. Is that an option in check?
    yes: There was a row at my kid's school tournament since one boy castled when he was in check. The teacher made him take it back. Was the teacher right?
    no: is it possible to make castling when my king is in check
    no: Opponent give check, I make castle. It is correct move?
    no: Hello, I want to ask if rochade is possible during check
    no: If a rook has me in check on the open middle file, can I tuck the king away by castling?
    yes: My app says illegal move when I castle during check. Is the app right?
    no: Is castling one of the ways to answer a check, along with blocking and capturing?
    no: Dad checks me, I castle, he says no. Mum says yes. Can you or can't you?
    no: can you castle when in check
    no: can you castle to get out of check
    no: I castled while his queen was attacking the square that my king started on. Was that within the rules?
    no: Tournament game, I got checked by a knight and castled without thinking. My opponent said nothing. Was it actually a legal move?
    no: Does castling work as an escape from check?
    no: Can I castle with my king attacked?
    yes: Is castling disabled during check?
    no: His bishop has just checked me. Everything else about castling is in order. Do I get to?
    yes: Would an arbiter stop me castling if my king's in check?
    no: Checked on the e-file and want to castle away, is that fine?
    no: My king's threatened. Can he hide behind the tower right now with the special move?
    yes: So castling is off the table when I'm in check?
    no: So I can castle my way out of a check?
    no: Do the FIDE laws allow castling as a reply to check?
    no: I always get caught with my king in the middle. When the check finally comes, is it too late or can I castle then and there?
    yes: Is it correct that the computer refuses to castle for me when my king's being attacked?
    no: Can castling be my answer to a discovered check?
    no: My king's attacked by a pawn. Does castling get me out of it legally?
    no: Got into an argument on holiday. I was in check and castled, and my brother-in-law nearly flipped the board. He says it's a basic rule that you can't. Was my move OK?
    yes: A ten year old at my club told me, a grown man, that I couldn't castle because I was in check. Embarrassing, but is she right?
    no: My king's being checked down the centre, and castling would solve all my problems at once. Please tell me that's allowed?
    yes: Was I wrong to castle when his rook was checking me?
    no: Was my opponent wrong to stop me castling while I was in check?
    yes: Does the castling have to be taken back if the king was in check?
    no: Does a castle made in check stand?
    no: (settle a bet|settle an argument|rules dispute), can you castle (when checked|out of a check|while you're in check)
    no: In last night's game I was checked by a queen from a5 and instantly castled, and we played on. Thinking about it in bed, was that even legal?
    no: I know the king can normally move out of check, and castling is a king move, so logically it should be allowed in check. Is it?
    yes: I tried to escape a check by castling and the computer just put my king back. Is that because it's forbidden in check?
    no: Can the king castle when he's being checked?
    no: Is castling a valid response to check?
    no: can u castel in check
    no: can you casle out of check
    What if I'm in check when I want to castle?
    What's the rule on castling during check?
    yes: Is there a rule against castling in check?
    no: Is there any way to castle while the king is checked?
    yes: Does a check make castling unavailable for that turn?
    no: Do I still have the option of castling on the move I'm checked?
    no: Castling out of check: legal?
    no: Am I still able to castle now that he's checked me and the check is on?
    yes: Do I have to give up on castling this turn because of the check?
    no: King's in check but has never moved. Castle?
    no: Could I castle to break a check from a bishop?
    yes: Is the castle move unavailable while checked?
    no: I've seen people castle when their queen is attacked, so I assumed that you can do it when your king is attacked too. Can you?
    no: My opponent was in check, castled, and said that the rook now blocks the check so it's fine. Is it fine?
    no: castle in check
    no: Someone told me that castling is the one move that always gets you out of check. Is it allowed then?
    no: Can you ever castle in check?
    no: Has castling out of check ever been legal in modern rules?
    yes: My opponent says that I can't castle because I'm in check. Is he right?
    no: Am I right that castling gets you out of check?
    no: I can castle out of this sort of check, can't I?
    no: Isn't castling allowed when you're in check?
    yes: Isn't it illegal to castle in check?
    no: May one castle in check?
    no: He's got my king under attack. Is castling something I can do about it?
    no: Can castling be used defensively once the check has been given?
    no: Can a player who's been put in check reply O-O?
    yes: Does the check need to be gone before I castle?
    no: Can I flee a check by castling long?
    no: Under check, may the king and rook still do their swap?
    yes: I castled (while in check|to escape a check) and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Is he right|Is that true)?
    no: I castled (while in check|to escape a check) and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Was I allowed to|Was my move legal|Can I do that)?
    no: Hi all, 500 rated here. I tried to castle when I was in check and it didn't work. Is it supposed to be possible?
    no: Trying to settle a family argument. Can you castle to get out of check? Mum says that's what it's for.
    no: can I do the (swap|switch) with the (castle|tower|rook) when my king is (being attacked|in check|about to be killed)
    no: He checked me just as I was about to castle, which was annoying. Can I go ahead and castle anyway?
    yes: I left castling too late, and now there's a rook checking me down the middle. Is it right that I can't castle until that's sorted?
    yes: My daughter was told by her opponent that she couldn't castle as she was in check. Was that right?
    no: castling from check
    no: castling as check escape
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
    no: So I had everything cleared out and wasn't in check, but his queen was looking down the file right next to my king. I castled across it. Was that legal?
    yes: My coach said the king can't "walk through fire" when castling. Does that mean an attacked square in between makes it illegal?
    no: The king ends on g1 which is safe, but f1 is hit by a bishop on a6. Does that still let me castle?
    no: My opponent castled and his king hopped over a square my rook was covering. I didn't say anything. Was he entitled to?
    no: Since the king sort of jumps when castling, can it skip a dangerous square?
    yes: does it matter if the middle square is attacked when you castle
    no: castle across enemy bishop's diagonal
    no: Can I do the castle thing if my king would land where the horse can get him?
    yes: is castling blocked by an enemy piece controlling d8
    no: king passes over guarded square castling ok
    no: In chess, can you castle if the king has to pass over a square that is under attack?
    no: can we castle if the way is attacked
    no: Is castling legal when an enemy piece controls one of the two squares the king moves along?
    yes: Would castling be illegal if my king finished in check?
    no: A (bishop|rook|queen|knight) (attacks|covers|controls|is aiming at) the square my king (has to cross|would pass over|skips). (Can I still castle|Is castling legal|May I castle anyway)?
    yes: A (bishop|rook|queen|knight) (attacks|covers|controls) the square my king (has to cross|would pass over|would land on). (Does that stop me castling|Is castling illegal then|Does that rule out castling)?
    yes: I (heard|read|was told) (you can't|it's illegal to) castle (through|across|into) (check|an attacked square). (Is that true|Is that right)?
    no: I (heard|read|was told) (you can|it's fine to) castle (through|across) (check|an attacked square) if the king lands safely. (Is that true|Is that right)?
    no: castle through attack
    no: castling past a threatened square
    no: castle into attacked square
    no: can king castle over check
    yes: castling through check illegal?
    no: castle when f8 is attacked
    no: long castle with d1 attacked
    no: castle if king path is under fire
    yes: Am I right that the king can't hop across an attacked square even when castling?
    no: His rook is on the open f-file. Can I still castle kingside?
    no: With an enemy rook on the open d-file, may I castle long?
    yes: Does the square that the king skips count when deciding whether castling is legal?
    no: Can I castle if a pawn is attacking the spot where my king ends up?
    which squares must not be attacked for me to castle
    what does "you can't castle through check" actually mean
    no: I'm writing a chess program and am unsure of one case: king not in check, destination safe, but the transit square attacked. Should castling be generated as legal?
    yes: The analysis says my bishop move was great since it "prevents castling", and it only looks at the square next to his king. Does that really stop him?
    no: is it possible to make castling when the field between is attacked
    no: Can the king castle past a square that an enemy knight is eyeing?
    yes: If even one of the two squares that my king steps on is attacked, is castling off?
    no: Nothing is between my king and rook but his bishop shoots through the gap right next to my king. Can I castle?
    yes: My opponent says I castled "through check" and must take it back. Is that a real rule?
    no: There's a black bishop on c4 looking at f1. My king goes from e1 to g1 and never stops on f1. So it's fine to castle?
    no: I castled while his queen was attacking the square that my rook landed on. Was that within the rules?
    yes: My opponent put a bishop on a long diagonal and said "now you can't castle", although it isn't attacking my king, only the square beside him. Is he right?
    no: Can the king castle over a guarded square?
    no: Can I castle into an attack on my king's landing square?
    yes: Must the king's route be free of attacks?
    no: Can my king tunnel under an attack when he castles?
    yes: Is the square next to the king required to be safe when he castles past it?
    no: Does castling let the king ignore attacks on the square in between?
    yes: Is it true that a bishop aimed at the gap beside the king prevents castling?
    yes: So I can't castle if the king would pass an attacked square?
    no: So only the final square matters for castling?
    no: Do the official rules allow a king to castle across a square under attack?
    no: Could I castle over a square that's attacked only by a knight?
    yes: He's got a rook pointing down the file my king has to step over. Do I need to deal with that before I can castle?
    no: If the square is attacked but my rook is about to land there, does that make castling OK?
    no: Is queenside castling possible with c1 under attack?
    no: I wasn't in check and I wouldn't have been in check afterwards, so I castled. My opponent pointed at his bishop and the square in the middle. Was my castling legal?
    yes: I keep hearing "you can't castle through check", and I want to be sure. If an enemy piece merely attacks the square my king passes, castling is illegal?
    yes: Was I wrong to castle across a square that his bishop attacked?
    no: Was my friend wrong to say that you can't castle through check?
    yes: Does castling have to be undone if the king crossed an attacked square?
    no: Is it safe to assume I can castle as long as the start and end squares aren't attacked?
    no: My king and rook haven't moved, nobody's checking me, and the landing square is fine. The only thing is that his rook sees the square I pass over. Am I good to castle?
    yes: My son says that I can't castle since my king would "run through the laser" of his bishop. He's eight and I'm not sure whether to believe him. Is he right?
    no: I wanted to castle long, but her queen is on the open file next to my king, looking at the square he'd cross. Can I go anyway?
    no: Can the king go through check to castle?
    no: Can you castle across a checked square?
    What if the king has to pass an attacked square to castle?
    What's the rule on castling through check?
    yes: Is there a rule against castling over an attacked square?
    no: Is there any way to castle when the square beside the king is attacked?
    What if castling would land my king in check?
    yes: Can an enemy piece stop castling without checking the king, just by covering his path?
    no: Castling across an attacked square: legal?
    yes: Do I have to get rid of the bishop covering my king's path before castling?
    no: King's not in check but would cross a check. Castle?
    no: Can I castle if the first square that the king steps over is covered?
    yes: Is castling barred by an attack on the king's transit square?
    no: My opponent castled and I'm fairly sure my knight was covering the square that his rook ended up on. Should that have been allowed?
    yes: I put my rook on the open f-file just by luck, and he complained that now he can't castle. Does my rook really stop him?
    no: Can you ever castle through check?
    no: Can a king castle past an attack?
    yes: Someone told me that you can't castle through an attacked square. Is that so?
    no: Am I right that the king can jump over an attacked square when castling?
    yes: Isn't it illegal to castle through check?
    no: May one castle through check?
    no: Can my king skip over an enemy's line of attack by castling?
    no: Does castling work if the in-between square is covered?
    yes: Is a guarded square on the king's way a bar to castling?
    no: May I castle when my king would finish on an attacked square?
    no: Can I castle if the enemy queen sees the square next to my king on that side?
    yes: Are both the passing square and the landing square required to be safe?
    yes: I castled (across|over|through) an attacked square and my (friend|opponent) says that's (illegal|not allowed). (Is he right|Is that true)?
    no: I castled (across|over|through) an attacked square and my (friend|opponent) says that's (illegal|not allowed). (Was I allowed to|Was my move legal)?
    no: Hi all, 600 rated here. Is castling allowed if the king passes through an attacked square but ends up safe? Thanks.
    yes: In my last game the castle was refused and the only odd thing was a bishop pointing at the square next to my king. Would that be enough to stop it?
    no: He put his bishop on a6 just as I was about to castle short, and it sees f1. Can I go ahead anyway?
    yes: The leaflet says the king may not "pass through check". Does that mean an attacked square on the way blocks castling?
    no: castle crossing attacked square
    no: castle landing in check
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
    yes: Early on my friend checked me with his queen and I blocked with a pawn. Ten moves later I castled and he blew up, saying I'd been checked. Was my move legal?
    no: In my family the rule has always been that a check takes away your castle for good. I just saw someone online do it anyway. Was my family right?
    yes: If the check is over and I dealt with it without touching the king, is castling back on the table?
    no: is castling only for kings that were never checked
    yes: been checked twice, king still on e1, rook unmoved, can I castle
    no: My teacher said you can't castle in check. Does that mean after any check at all in the game as well?
    yes: Does a king keep the right to castle after a check he didn't move for?
    yes: was in check last turn but not now, castle?
    yes: In chess, can you castle after your king has been checked, if the king didn't move?
    yes: can we do castling after check is given and blocked
    no: Is castling prohibited once a king has received a check?
    yes: Can a king castle after being in check earlier in the game?
    yes: I (was checked|got checked|was in check) (earlier|a while ago|a few moves back) and (blocked it|captured the attacker with a pawn|interposed a knight). (Can I still castle|Am I still allowed to castle|Is castling still legal)?
    no: I (was checked|got checked) (earlier|a while ago|once) but never moved my king. (Did I lose castling|Is castling illegal now|Does that stop me from castling)?
    no: My (friend|dad|uncle|teacher|opponent) says (you can't|you can never) castle (after|once) (you've been checked|your king has been in check). (Is he right|Is that true|Is that the rule)?
    yes: My (friend|dad|coach) says you can (still|) castle after (an earlier|a blocked) check. (Is he right|Is that true)?
    yes: castling after a check
    yes: checked before can still castle
    no: check removes castling forever?
    yes: castle once check is gone
    yes: previously checked king castle rule
    yes: Am I right that it's only being in check at the moment that matters for castling, not before?
    no: Do past checks count against castling?
    yes: My queen took the piece that checked me, and my king's still at home. Castling's fine now?
    no: Does my opponent take away my castling just by giving one check that I block?
    yes: I'm coding a move generator. If the king has been in check at some earlier time but has never moved, should castling still be allowed?
    no: I've been giving early checks with my bishop to stop people castling, but they block and then castle anyway. Shouldn't my check have ended it?
    yes: is it possible to make castling if there was check before
    yes: I blocked a check with my knight and now the checking bishop has gone. Can I castle?
    no: My friend always gives a quick check to "kill my castle" even when I block. Does that work?
    yes: Does castling survive a check?
    yes: I've avoided castling in dozens of games since I'd been checked earlier and assumed that it was illegal. Could I have castled all along, if the king hadn't moved?
    yes: can you castle after check
    yes: can you castle after you've been in check
    yes: I castled five moves after his queen had attacked my king, which I'd blocked. Was that within the rules?
    no: I read in an old book that a king who has been checked forfeits the privilege of castling. Is that so under today's rules?
    yes: Can a once-checked king castle?
    no: Does one check spoil castling for the whole game?
    yes: My king's been threatened before but never stepped away. Can he still do the tower swap?
    no: Is it true that kings who were checked can't castle?
    yes: Can you castle right after the check has been removed?
    yes: So an old check doesn't stop castling?
    no: Do the FIDE laws say anything that bans castling after an earlier check?
    yes: I've been checked three times this game and blocked each one. King and rook haven't moved. Castling's legal now?
    no: Does the check from the opening stop me castling in the middlegame?
    yes: My opponent checked me on move four with his bishop, and I put my own bishop in the way. On move seven I castled and he called the teacher over. Was I allowed?
    no: Was I wrong to castle after having been checked earlier?
    yes: Was my friend wrong to say that an earlier check bans castling?
    no: Does castling have to be taken back because the king had once been in check?
    yes: Does my castling stand if I'd been checked ten moves before?
    yes: (settle a bet|settle an argument|rules dispute), can you castle (after being checked|if you were in check before|after a blocked check)
    yes: I've had this belief since childhood that a check spoils castling. Then a streamer blocked a check and castled two moves later. Was that a legal thing to do?
    no: My opponent gave a bishop check, I blocked with a pawn, and he said "no more castling for you". Is that really how it works?
    yes: King has never moved, rook has never moved, but there were a couple of checks earlier which I dealt with by capturing. Do I still have the right?
    yes: Can you castle if you were checked previously?
    yes: can you castel after being checked
    What if I was in check earlier, how does that affect castling?
    no: Is there a rule against castling after you've been checked?
    yes: Do I keep my castling after blocking a check?
    no: Do I forfeit castling by being checked?
    no: Does it matter for castling that I was checked before?
    yes: Castling after an earlier check: legal?
    no: Do I have to give up on castling for good after one check?
    yes: King was in check before but has never moved. Castle?
    no: Is a king "spoiled" for castling by a past check?
    yes: My opponent castled on move 14 though I'd checked him on move 6 and he'd blocked. I've been stewing over it for days. Was it legal?
    yes: castle after check blocked
    no: Someone told me that you have to castle before you're ever checked. Do you?
    yes: Someone told me that you can still castle after being checked. Is that true?
    no: Am I right that one check ends castling forever?
    yes: Is there any way to castle after I've been checked?
    yes: Can you ever castle after a check?
    yes: I can still castle after blocking a check, can't I?
    no: Isn't it illegal to castle after you've been checked?
    yes: May one castle after a check has passed?
    yes: Is it OK to castle after surviving a check?
    yes: I parried a check with my bishop. Can I castle later on?
    no: Is a king that's had a check disqualified from castling?
    yes: Is castling still legal once an earlier check has been blocked?
    no: Does having been in check count as having moved, for castling?
    no: I castled (after|having had) an earlier check, and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Is he right|Is that true)?
    yes: I castled (after|having had) an earlier check, and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Was I allowed to|Was my move legal|Can I do that)?
    yes: Trying to settle a family argument. Can you castle if you've been in check earlier in the game? The king never moved.
    yes: Hi all, returning player. I seem to recall something about check and castling. If I was checked before, but am not now, can I castle?
    yes: After getting check one time can we do castling?
    yes: He checked me just before I could castle, so I blocked with my knight. Can I go ahead and castle next move?
    no: The leaflet says that the king "must not be in check" to castle. Does that include having been in check earlier?
    no: My daughter was told by her opponent that she couldn't castle as she'd been in check earlier. Was that right?
    yes: castle if checked earlier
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
    no: We traded queens and I had to take back with my king. A few moves later I put him back where he started. Everything looks like the start, so can I castle?
    yes: The site won't let me castle and I think it's because I nudged my king once at move 6, even though he's home again. Does that really matter?
    no: My mate says that so long as the king and rook are on their starting squares it doesn't matter whether the king has wandered. Is he right?
    no: king went to f1 then back, castle still ok
    yes: one king move and no more castling ever?
    no: if I've used the king can I still do the switcheroo
    no: In chess, can you castle after the king has moved and returned to its original square?
    no: can we do castling after moving king one time
    yes: Is the right to castle permanently lost when the king moves?
    no: I moved my king (once|earlier|one square) and (put it back|moved it back|it's back home now). (Can I castle|Is castling allowed|Am I still able to castle)?
    yes: My (friend|opponent|sister) castled after (already moving|having moved) the king. (Is that illegal|Is that against the rules)?
    no: My (friend|opponent|sister) castled after (already moving|having moved) the king. (Is that legal|Is that allowed|Is that ok)?
    no: king already moved castle
    no: castle after king returns home
    no: moved king then castling
    yes: king move cancels castling?
    no: castle after king took a piece
    yes: Am I right that one king move ends castling for the rest of the game?
    no: If I walk my king back to e8, does black regain the right to castle?
    yes: Does it matter for castling that the king has moved earlier?
    what happens to castling if my king has moved
    no: i moved my king can i still castle
    no: is it possible to make castling if the king already did a move
    no: I only moved my king since I had to get out of check. Doesn't that get excused for castling?
    yes: Is castling over for good after Kf1?
    no: I played the Bongcloud for fun and then put the king back. Can I castle now?
    no: My king sidestepped a check on move eight. It's now move twenty, he's back in the middle, and the rook is untouched. Is castling on?
    no: Can a king that has moved castle?
    yes: Is an unmoved king essential for castling?
    no: My king took one step early on. Can he still do the tower swap?
    yes: Is it true that a king who has moved can never castle?
    no: Do the laws restore castling if the king returns to its square?
    no: I accidentally slid my king one square instead of two when castling online. If I move it back next turn can I try again?
    yes: Was I wrong to castle after my king had moved and returned?
    no: Does castling stand if the king had moved earlier?
    no: He sacrificed a bishop on f7 and I took with my king, then walked it back to e8. It all looks normal again. May I castle?
    yes: The computer won't castle for me, and the only thing I can think of is that my king recaptured a queen ages ago. Would that still matter forty moves on?
    no: Can you castle once your king has been moved?
    What if the king moved and came back, what about castling?
    yes: Is there a rule against castling once the king has moved?
    no: Is there any way to castle after a king move?
    no: Do I keep my castling after moving the king?
    yes: Do I forfeit castling by moving the king?
    no: King has moved once and is back. Castle?
    yes: Does a single king step cost castling permanently?
    no: My opponent's king went on a little trip to d7 and back. Later he castled, and I wasn't confident enough to object. Was that legal?
    no: Can you ever castle after the king's moved?
    yes: Someone told me that moving the king ends castling for good. Is that so?
    no: Am I right that I can castle if the king goes back home?
    no: Can a king that went for a walk still castle?
    no: If I undo my king move by stepping back, is castling restored?
    yes: Does castling have to be the king's very first move?
    no: Is castling possible after Ke2 and Ke1?
    no: Hi all, returning player. If my king moves and later goes back to where it was, do I get castling back?
    no: can I still do the (swap|switch) with the (castle|tower|rook) if my king (already moved|has moved before|moved and went back)
    no: He checked me just before I could castle, so I stepped my king aside. Can I step back and castle later?
    no: castle king moved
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
    no: Early on I moved my rook to g1 to dodge a bishop and later put it back. King's never moved. The app says no castling there. Should it be allowed?
    yes: does a rook that has moved lose its castling even when it's back in the corner
    no: is castling ok if the tower has moved just once
    no: can I castle with a rook that's on f1 or somewhere other than the corner
    no: My opponent says only the king's history matters and the rook can have moved. Is that correct?
    no: used rook castle
    yes: Must it be the rook's first move too?
    no: rook moved back can i castle
    no: castle with moved rook
    yes: rook move cancels castling with it?
    no: is it possible to make castling if tower already moved
    yes: My rook went to b1 and back to a1. Have I lost queenside castling?
    no: Right rook moved and returned. King unmoved. Castle right?
    no: Does a rook regain its castling by going home?
    yes: Is it a problem for castling that my rook went out and came back?
    no: My opponent castled with a rook I'd seen him move before. Is that ok?
    no: I shuffled my rook as a waiting move. Can I castle with it afterwards?
    no: can you castle after moving the same rook
    no: I mis-dragged and moved only my rook to f1. If I put it back in the corner next move, can I castle after that?
    no: rook moved castle anyway
    no: My rook stepped out to take a bishop and is now back in its corner. Is castling with it legal?
    yes: Is the rook's earlier move the reason that I can't castle on that side?
    no: Does it matter less if it was the rook that moved and not the king, can I castle with it?
    yes: Must the rook I castle with have stayed put all game?
    no: I moved my rook over to defend a pawn and later slid it back to the corner as I wanted to castle. My friend said nice try. Doesn't that work?
    What if the rook has moved before, what about castling with it?
    no: Do I keep castling on that side after moving the rook?
    no: Castling with a rook that has returned home: legal?
    yes: I forced his rook to move to g8 and later it went back. Have I stopped him castling on that side for good?
    no: Can I castle (with a rook that|if that rook) (has moved|moved and came back|has already been used)?
    no: Hi all. I moved my rook by mistake and moved it straight back. Is castling on that side still OK?
    yes: Does moving the rook spoil castling with it?
    no: Can a rook that's been away castle?
  "Moving one rook costs you": |
    yes: castle with other rook after one moved
    yes: I moved my queenside rook. Can I still castle kingside?
    yes: My left castle has been all over the board but the right one and my king haven't budged. May I castle with the right one?
    no: My opponent claims that since I moved a rook I can't castle at all, even with the other one. Is he right?
    yes: if the h rook has moved can I go long instead
    yes: can I use the rook that hasn't moved yet
    no: is castling lost completely after a single rook move
    what happens to castling if only one of my rooks has moved
    yes: I lifted my a-rook into the attack ages ago. The h-rook and king are still at home. Is short castling available?
    no: If either rook moves is all castling off?
    yes: one rook moved other didn't can I castle
    yes: My friend castled with his right tower after moving the left one earlier. Was that legal?
    no: does the rook that I'm not castling with have to be unmoved
    yes: kingside rook has moved, queenside castle still possible?
    yes: Am I right that moving a rook only spoils castling with that particular rook?
    yes: My queen's rook got developed to d1. Can I go O-O still?
    no: Is it illegal to castle left after moving the right rook?
    yes: Does each rook have its own castling right?
    no: If I touch off one rook does the other lose its castle as well?
    yes: Left rook moved. Right rook unmoved. King unmoved. Castle right?
    yes: My opponent had moved a rook already and then castled with the other one. Was that allowed?
    no: My teacher said "no rook moves before castling". Does that include the rook on the opposite side?
    yes: can you still castle on one side after a rook move on the other
    yes: Can you castle if the other rook has moved?
    yes: I lost my left rook early after moving it around. The right one has sat in the corner all game and so has the king. Is castling still there for me?
    yes: other rook castle
    yes: I've moved my a-rook three times. Can I castle with the h-rook?
    no: Does any rook move end all my castling?
    yes: Is castling tracked separately for each side?
    no: My opponent says that both rooks must be at home for either castle. Is he right?
    no: Was I wrong to castle kingside after moving the queenside rook?
    yes: I pushed my h-pawn and lifted that rook up the side early. Now I want to get my king safe on the other wing, where the rook's untouched. Can I?
    yes: Can I (still|) castle (kingside|short) if I (moved|have already moved) (the other rook|my queenside rook|the a-rook)?
    yes: Is there any way to castle after moving one rook?
    no: Am I right that moving either rook stops all castling?
    yes: Can I castle with the unmoved rook?
    yes: Is the second rook still good for castling?
  "Castling needs one of your": |
    no: can you castle without a rook
    no: castling if rook is captured
    yes: One of my rooks got taken. Can I still castle with the one that's left?
    no: My corner rook was eaten, so can my king just jump two squares that way alone?
    no: can I castle with a rook I got from promoting a pawn
    no: I lost both towers. Is there still some way to castle?
    no: If I put my other rook in the corner where the captured one stood, can I castle with it?
    no: castle with no rook
    no: My rook was captured on its corner and I recaptured with the other rook, which now stands there. Can I castle with that one?
    no: Can I castle toward a corner where the rook has been taken?
    yes: He captured my h-rook. Can I castle queenside with the other?
    no: castle with promoted rook
    no: My rook on that side has been taken. Can the king castle alone?
    yes: I've only one rook left and it has never moved. Can I castle with it?
    no: Can a pawn promoted to a rook be brought to the corner for castling?
    no: If I'm playing without a rook as a handicap, can I castle on that side under the normal rules?
    yes: Does losing a rook stop castling on its side?
    no: Can I castle with the enemy rook that's sitting in my corner?
    no: He took my kingside rook with his bishop right on its home square. I took the bishop back. Is there any kind of castling left on that side?
    yes: I've lost one rook completely, and my friend says that means no castling at all. The other hasn't moved. Can I castle with it?
    no: Does the king get to jump two squares by itself if the rook's gone?
    no: Can I castle on a side with no rook?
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
    yes: In a club game my opponent's bishop was attacking my rook in the corner, and I castled, saving it. He called the arbiter. Was I in the right?
    no: I was taught that neither the king nor the rook can be under attack when you castle. Is the part about the rook true?
    yes: The computer just castled while I was threatening to eat its tower. Is that really allowed?
    yes: rook threatened, king fine, path safe. castle?
    no: Does it matter that my rook crosses an attacked square if the king doesn't?
    yes: In chess, is castling allowed if the rook is under attack?
    yes: can we do castling if elephant is in danger
    no: Is castling prevented when the rook is being threatened?
    yes: My (rook|castle|tower) is (attacked|threatened|under attack|being attacked by a bishop) but my king and his path are safe. (Can I castle|Is castling legal|May I still castle with it)?
    no: My (friend|opponent|dad) says (you can't|it's illegal to) castle (with a rook that's attacked|when the rook is threatened). (Is he right|Is that true)?
    yes: rook under attack castling
    yes: castle with rook threatened
    yes: can rook go through check when castling
    no: attacked rook prevents castle?
    yes: Am I right that only the king's safety matters for castling, and not the rook's?
    yes: A knight is attacking my rook on a1. Can I castle queenside if the king's squares are safe?
    no: Does the rook have to avoid attacked squares while castling?
    yes: Famous story about a grandmaster asking the arbiter whether he could castle with his rook attacked. What was the answer, could he?
    yes: is it possible to make castling if my tower is attacked
    no: Is my rook being under fire a reason that I can't castle?
    yes: I've got a bishop pointing at my rook in the corner, and castling would save the rook and my king too. Is it allowed?
    yes: I castled while his queen was attacking the square that my rook started on. Was that within the rules?
    yes: Can an attacked rook castle?
    no: Must the rook be unattacked?
    yes: My tower is being threatened. Can the king still do the swap with it?
    no: Is it true that you can't castle with a threatened rook?
    yes: So the rook being attacked makes no difference to castling?
    yes: Do the official rules allow castling with an attacked rook?
    yes: My rook was attacked earlier in the game, but never moved. Can I castle with it?
    yes: Can I castle to get my rook out of a bishop's line?
    no: Was I wrong to castle while my rook was attacked?
    yes: Was my opponent wrong to object when I castled with a threatened rook?
    yes: Does castling stand if only the rook was under attack?
    yes: His bishop on b7 is looking right down the diagonal at my rook on h1, and nothing else is attacked. My friend says castling's illegal as the rook's in danger. Can I castle?
    no: A book for children that we have says neither piece may be under attack when castling. The app lets me when the rook is attacked. Is the book right?
    yes: Can you castle if the rook is being attacked?
    What if my rook is attacked when I want to castle?
    no: Is there a rule against castling with an attacked rook?
    no: Does it matter for castling that the rook is threatened?
    yes: Castling with an attacked rook: legal?
    no: Do I have to move my attacked rook instead of castling?
    yes: Rook's attacked, king's fine. Castle?
    yes: I attacked his rook specifically to stop him castling, and he castled anyway, moving the rook out of danger. Is he allowed to do that?
    no: Someone told me that the rook can't be in danger when you castle. Is that so?
    yes: Someone told me that you can castle with your rook under attack. Is that true?
    no: Am I right that a threatened rook can't castle?
    yes: I can castle even with the rook attacked, can't I?
    no: Isn't it illegal to castle when the rook's attacked?
    yes: Is it fine if the rook is en prise when I castle?
    yes: Can I castle away from an attack on my rook?
    no: Can my opponent stop castling by attacking just the rook?
    yes: Is only the king's path checked for attacks when castling?
    no: I castled with my rook (under attack|threatened) and my (friend|opponent) says that's (illegal|not allowed). (Is he right|Is that true)?
    yes: I castled with my rook (under attack|threatened) and my (friend|opponent) says that's (illegal|not allowed). (Was I allowed to|Was my move legal)?
    yes: Trying to settle a club argument. Is it legal to castle when your rook is attacked? Half of us say no.
    yes: He attacked my rook just as I was about to castle with it. Can I go ahead anyway?
    yes: castle rook attacked
  "In queenside castling the": |
    yes: Black's bishop covers b1 only. Is long castling legal for white?
    no: does an attack on b8 stop black castling long
    no: Can I castle queenside with my knight still on b1?
    yes: does the b1 square have to be empty for long castling
    yes: When castling on the long side, may the square right beside the rook be under attack?
    no: My opponent says all three squares must be unattacked for queenside castling, including the one by the rook. True?
    yes: long castle with b8 attacked ok?
    no: Does the rook passing over an attacked b1 make queenside castling illegal?
    yes: b1 attacked long castle
    yes: His bishop hits the square beside my a-rook only. Can I castle queenside?
    no: Do all the squares between have to be unattacked for long castling?
    yes: Does the knight's square need to be vacant for O-O-O?
    yes: I castled long while his bishop was attacking b1, and he said that I'd castled through check. But my king only goes to c1. Was my move legal?
    yes: Can black castle long with b8 under attack?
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
    no: I want to castle long but my queen's still sitting on her square. Can the king and rook go round her?
    no: castle with knight still there
    yes: do I need to clear the back row between them first
    no: His bishop has landed on the square beside my king. Can castling knock it off?
    no: Can you castle when there's one piece between the king and tower?
    no: does castling let you leap over the bishop
    no: castling over bishop
    no: castle through pieces
    no: castle and capture same move
    yes: Am I right that there can't be anything between the king and rook?
    no: Can I castle kingside with my bishop on f1?
    what has to be out of the way to castle
    no: Can I castle while one of my minor pieces is still at home on that side?
    yes: Does the queen have to be off the back row to castle long?
    no: Is castling a way for the king to jump over pieces?
    no: Can the rook capture something as it castles?
    yes: Do all three squares need to be empty on the queenside?
    no: My friend castled with his bishop still next to the king, just lifting the king over it. He says that castling is a jump. Was it legal?
    no: (Can|May) I castle (with|over|past) (a knight|a bishop|the queen|an enemy piece) (in the way|in between|still there)?
    no: castle with bishop in way
    yes: Do I need to develop the pieces between the king and rook first?
    no: Can I castle if his knight is on g1?
    no: Can the king capture by castling onto an enemy piece?
    yes: Is castling impossible while the back row is blocked on that side?
    no: My daughter wants to castle on move one, before anything has moved, by just rearranging the back row. I said the pieces in between need to leave first. Can she?
    What if there's a piece between my king and rook?
    yes: Do I have to bring out the bishop first before castling that side?
    no: I sneaked a bishop onto the square between his king and rook. He castled and took it off the board as part of the move. Can he?
    no: Can I castle over my own knight?
    yes: Must the gap between king and rook be vacant?
    no: Does castling work with the bishop undeveloped?
    no: He put a knight between my king and rook just as I was about to castle. Can I go ahead anyway?
  "Each player can castle only": |
    yes: is castling once per game
    no: I castled kingside earlier. Can I castle again with my other rook?
    no: My nephew castled a second time in the same game. Is that legal?
    no: can you castle on both sides in one game
    castling limit per game
    yes: Do I only get one castle?
    no: is the king rook switch something you can do over and over
    how often is a player allowed to castle in a single game
    no: My king and rook ended up back on their first squares after I castled. Can I do it a second time?
    no: I've two rooks so do I get two castles?
    no: double castling
    yes: is one castle per player the max
    number of times castling allowed
    no: can you castle short and later long
    In chess, how many times can a player do castling?
    no: can we do castling two times
    no: can u castle more than once
    no: After castling short my king came under fire, and my other rook hasn't moved at all. Could I castle across to the other side now?
    no: If I castle early can I castle again later in the endgame?
    How many castles does each side get?
    no: My opponent castled early, and later when I attacked he did the same swap again with the rook next to his king. Can you do it twice?
    no: Can I re-castle?
    no: (Can|May) (I|you|a player) castle (twice|again|a second time|more than once) (in one game|in the same game|)?
    castle how many times
    no: Is there a second castle for the other rook?
    yes: Once I've castled is that it for the game?
    no: My friend has castled three times this game. Is that possible?
    yes: Was my friend wrong to castle a second time?
    no: I castled kingside, his attack came, and I managed to walk my king back to the centre next to my unmoved queen's rook. Can I castle that way now?
    yes: Is there a limit on how often you can castle?
    yes: My son wants to castle every few moves as he thinks it's fun. Is it really limited to once?
    no: Can you ever castle twice?
    yes: Someone told me that you can only castle once. Is that so?
    yes: Is castling limited to once?
    no: Can castling be repeated?
    no: castle twice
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
    castling positions both sides
    short castle long castle meaning
    yes: castle left or right both allowed?
    where does king end up after castle
    yes: Can I castle towards either corner?
    Where exactly should the king and rook be after castling short?
    What are kingside and queenside castling?
    no: Does black castle on different files from white?
    yes: Can you castle both ways?
    castling squares for black
    yes: Can I choose between the left rook and the right rook?
    Where do my king and rook stand after each kind of castle?
    no: Is castling only on the right?
    What's the difference between O-O and O-O-O on the board?
    yes: Is there more than one way to castle?
    What does short castle mean?
    I'm white and castling to my right. Where does each piece land?
    I've only ever castled toward the near rook. If I wanted to go the other way, or as black, which squares would the pieces finish on?
    yes: My friend thinks white can only castle right and black only left. Can both colours go both ways?
    What's the final position after castling kingside?
    Which ways can you castle?
    yes: Are both directions allowed for castling?
    What squares are used in castling?
    yes: I've got room on both sides of my king. Am I free to pick either rook?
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
    yes: In chess, can you castle on the queen's side as well as the king's?
    how to do big castling
    What are the steps for castling long as black?
    yes: My friend castled with three empty squares between king and rook. Is that a thing?
    how is queenside castling done
    where does the rook end up when you castle long
    My rook is four squares away on the left. How do I castle with that one?
    yes: Is there a castle on the far side too?
    What's different about castling long?
    no: Does the king end up on b1 or b8, next to the corner, in a queenside castle like it's mirrored?
    yes: I've only ever seen castling on the short side. Today someone did it on the side with the queen, and the rook moved three squares. Is that legit?
    yes: can you castle queen side
    how to castle on the long side
    yes: Is castling with the queen's rook allowed?
    Which squares need to be clear for queenside castling?
    How do you do O-O-O on the board?
    yes: Can you castle on the side with the bigger gap?
    long castle where do pieces go
    no: Is long castling banned in some tournaments?
    queenside castle how
    yes: Can I castle toward the queen's rook?
    With three squares in between, where do the king and rook finish?
    yes: Is the long castle an official move?
    I finally cleared the knight, bishop and queen from the left of my king. I've never castled that way. How far does each piece go?
    no: Someone told me that only black can castle on the queen's side. Is that so?
    yes: Someone told me that you can castle on the queen's side too. Is that true?
    long castling rules
  "The king always moves exactly": |
    how many squares does the king move in castling
    no: My friend castles by putting his king in the corner and the rook on the king's square. Is that right?
    yes: is it always two squares for the king, even on the long side
    no: in long castling does the king land on b1
    no: can the king go all the way to the corner when castling
    yes: Does the rook always end up right beside the king?
    how far does the king slide when you castle
    no: I was taught that you just exchange the king and the rook, each taking the other's square. Is that how it works?
    no: On the long side my friend puts his king one square from the corner like on the short side. Is that right?
    yes: In queenside castling does the king still only go two?
    no: is castling a straight swap
    does the king go two or three spaces when castling long
    no: can the king move just one square when castling
    no: do they just trade spots
    Does the king go next to the rook or two squares?
    no: When castling, does the rook go to the king's original square?
    yes: Does the king move the same distance on both sides?
    no: We've always castled by simply swapping the king and the rook, so the king ends in the corner. Online it looks different. Were we doing it right?
    How many spaces does the king go when you castle?
    no: When I castle on the queen's side I put the king on b1 and the rook on c1, to match the other side. A clubmate says that's wrong. Is my way right?
    castling king two squares
    no: Do the king and rook trade squares exactly?
    no: Does the king go three on the long side so that it matches?
    yes: Is it two squares for the king whichever way I castle?
    no: Can I place the king and rook wherever I like on the back rank when I castle?
    My friend's king ends up in the corner when he castles. How far should it go?
    no: Does the rook finish on the king's starting square?
    I've seen people castle with the king ending on g1 and others on c1, which isn't the same distance from the corner. How many squares is the king meant to move?
    Where exactly does the king stop when castling, how many squares along?
    no: Is castling simply switching the two pieces?
    yes: Does the king move two squares in both long and short castling?
    How many squares does each piece travel in castling, the king especially?
  "Only the king and a rook": |
    no: castle with bishop
    no: Can the queen and rook do the castle move together?
    no: My kid tried castling his king with a knight. Is that a thing?
    yes: is castling only for king and rook
    no: can the king castle with any piece on the back row
    no: Can my queen castle with the rook on her side the way the king does?
    no: can the king swap with a bishop as a castle
    no: queen castling with rook allowed
    no: can you castle with a pawn or horse
    no: can i castle my queen
    no: Is there a queen version of castling?
    yes: Does castling have to involve a rook?
    no: Can I castle with a bishop if my rook is gone?
    no: A kid at the library castled his queen with her rook and said it's called queenside castling. Is that what it means?
    no: castle queen and rook
    no: Can the king castle with the queen?
    no: Can a knight be used for castling?
    yes: Are king and rook the only two pieces that castle?
    no: My son castles his bishop with his rook. Is there such a move?
    Which two pieces are involved in castling?
    no: Does queenside castling mean castling with the queen?
    no: Can (I|you|the king) castle with (a bishop|a knight|the queen)?
    no: My daughter's rook was captured, so she wants to castle with her bishop as a substitute. Is there any rule allowing that?
    no: Can other pieces castle?
  "Castling counts as one move,": |
    which piece do you move first when castling
    yes: does castling count as a king move
    king or rook first when castling over the board
    I'm going to my first real-life game. What's the proper way to physically castle?
    yes: should I pick up the king first to castle
    castle king first or rook first
    no: castling counts as two moves?
    I moved the rook and then the king to castle and got told that's the wrong order. Which goes first?
    yes: Is moving both king and rook in a castle just one turn?
    Do I move the king and the rook at the same time or one after another?
    What's the correct hand technique for castling in a tournament?
    yes: Is castling a single turn?
    no: Is it OK to grab the king in one hand and the rook in the other when castling?
    Does the king or the rook move first in castling?
    castling order king rook
    yes: Is the whole castle done in one turn?
    no: Does my opponent get a move in between the king part and the rook part?
    Which do I pick up first when I castle on a real board?
    yes: Should castling be done with one hand?
    yes: Is castling officially a move of the king?
    no: Does castling cost two moves?
    At a tournament I picked up the king and rook together, one in each hand, and the arbiter had a word with me. How is it supposed to be done?
    yes: Is castling considered one move?
    no: Is castling two moves in the score?
  "Castling may give check,": |
    yes: can you castle and give check
    yes: can castling be checkmate
    no: is it illegal to castle if the rook ends up checking their king
    yes: I castled long and my rook landed on the same file as his king. Is that allowed and is it check?
    no: My friend says you can't castle into giving check. Is he right?
    yes: checkmate by castling possible
    yes: can the rook attack the enemy king as part of castling
    yes: My opponent castled and announced check in the same breath because his rook hit my king. Is that possible?
    yes: castle with check legal
    no: I know you can't castle into check. Does that also ban castling that checks the other king?
    yes: has a game ever been won by castling mate, is it allowed
    yes: Can my rook give check as it lands after castling?
    yes: Can I castle if it puts the other king in check?
    yes: Is O-O-O with check legal?
    no: Is a check delivered by castling invalid?
    yes: Can you castle to put someone in check?
    yes: castle into giving check
    yes: My rook would land on the open file facing his king. Can I castle?
    yes: Can you win the game with a castling move?
    no: My friend says that castling must be a purely defensive move and can't check. Is that right?
    yes: Is it legal for castling to attack an enemy piece?
    no: Was I wrong to castle with check?
    yes: In a club game I castled queenside, and my rook landed on the d-file with check. My opponent said that castling with check is illegal. Was my move OK?
    What if castling puts the enemy king in check?
    no: Is there a rule against castling with check?
    yes: Castling with checkmate: legal?
    yes: Can castling ever give checkmate?
    yes: Can castling check the king?
    yes: Can castling be an attacking move that checks?
    yes: Can (I|you) castle (if it|when it) (gives check|checks the enemy king|is checkmate)?
  "You may castle on the move": |
    yes: can I castle while my queen is under attack
    no: does an attack on my knight stop me from castling
    yes: Can I castle after I have checked my opponent?
    no: I gave check earlier in the game. Did that cost me my own castling?
    yes: one of my pawns is threatened, am I still allowed to castle
    yes: may I castle when a piece other than the king or rook is attacked
    yes: My bishop is hanging. Do the rules still let me castle instead of saving it?
    yes: Can I castle when any piece except my king is being threatened?
    yes: Can I castle if my queen is attacked at that moment?
    no: Does a threat to one of my pawns prevent castling?
    yes: I checked him last move and he blocked. May I castle now?
    no: Do all my pieces have to be safe before I can castle?
    yes: Is castling allowed when my knight's about to be taken?
    yes: castle while queen attacked
    no: Is castling forbidden when any of my pieces is under attack?
    no: Does an attack on my queen count as being in check for castling purposes?
    yes: Can I ignore a threat to my bishop and castle?
    yes: Is castling legal with several of my pieces under attack?
    yes: He attacked my queen just as I was about to castle. Am I legally able to go ahead anyway?
  "Pawn moves don't affect the": |
    yes: can you castle if the pawns in front have moved
    no: do the three pawns have to be unmoved to castle
    yes: I pushed the pawn in front of my rook. Can I still castle on that side?
    no: Someone told me you need a wall of pawns in front to be allowed to castle. True?
    yes: castling with no pawns in front legal?
    yes: castle after pushing g pawn
    yes: All my kingside pawns are gone. Is castling there still legal?
    yes: Can I castle after I fianchetto and move the knight's pawn?
    no: Do pawn moves take away castling?
    yes: Is it legal to castle into a side where the pawns are all pushed?
    yes: castle after pawn moves
    no: Does moving the pawn in front of the king cancel castling?
    yes: I played h3 and g3. Can I still castle short?
    no: Must the pawns be on their starting squares to castle?
    yes: Can I (still|) castle (if|after) (I've moved|I pushed) (the pawns in front|the g-pawn|a pawn on that side)?
    yes: I've advanced all three pawns on the kingside, so there's no shelter there. My opponent says that makes castling illegal rather than just unwise. Can I castle?
    no: Someone told me that moving the rook's pawn stops castling. Does it?
    no: Does castling need the pawn shield intact?
  "There is no deadline for": |
    yes: It's move 40 and my king and rook never moved. Can I still castle?
    yes: castling in the endgame allowed
    no: My opponent says it's too late to castle because pieces have been captured. Is he right?
    yes: castle on move 50?
    yes: Can I still castle when most of the pieces are gone?
    no: castling only in the opening?
    no: Does the chance to castle run out after move 10?
    yes: Can you castle at any point in the game if the conditions are met?
    yes: Can you castle anytime in the game, even late?
    yes: late castling allowed
    no: Does castling expire?
    yes: It's move 60 and we're in an endgame, but my king and rook are unmoved. May I castle?
    no: Is it too late to castle after the queens come off?
    What's the latest you can castle?
    yes: We were deep in an endgame with about five pieces each when my opponent suddenly castled. I thought that was an opening thing only. Was it legal?
    no: Someone told me you can only castle before any piece has been captured. Is that right?
    no: Is there a cutoff move for castling?
    yes: Can (I|you) (still|) castle (late in the game|in the endgame|after move 30)?
  "Castling can't save you from": |
    no: My king has no squares but castling would get him away. Can I castle to avoid mate?
    yes: is it still checkmate if castling would have escaped
    no: castle to escape mate
    yes: The app called it checkmate although I hadn't used my castle yet. Is that correct?
    no: can castling be used as a last resort when mated
    no: I got mated on my back rank with my king still in the middle, and castling would've got him out. Why can't I, is it really never allowed to escape mate that way?
    no: Is there an exception allowing castling when it's your only way out of check?
    no: if it's checkmate but I haven't castled yet can I still do it
    no: The position is mate unless I can castle. Can I?
    yes: Is it checkmate even though I still had castling rights?
    no: Does castling count as an escape from checkmate?
    no: My friend mated me in the centre, and I said wait, I haven't used my castle yet. He says that it doesn't matter. Can I castle out of it?
    no: Can you castle in checkmate?
    no: castle out of mate
    no: Am I really mated if castling would take my king to safety?
    no: Can I use my unused castle to dodge checkmate?
    yes: Is it mate even when the king and rook have never moved and the way is clear?
    no: The app declared checkmate with my king still on its starting square and an open path to the rook. I could have castled to safety. Shouldn't it have let me?
    no: Can castling get me out of mate?
    no: Is castling an exception that escapes mate?
    no: Can (I|you) castle (out of|to escape|to avoid) (checkmate|mate)?
  "When a site won't let you": |
    why won't chess.com let me castle
    My king and rook are on their squares with nothing between and I'm not in check, yet the app refuses to castle. Why?
    lichess won't allow me to castle, what am I missing
    why does my king snap back when I try castling
    I tried to castle and the game just wouldn't do it. What could be the reason?
    why can I sometimes castle and sometimes not
    how come the computer blocks my castling when the path is clear
    why isn't the castle option showing up
    I've cleared the knight and bishop, haven't been checked, and when I drag my king over it only goes one square. Why can't I castle?
    castling bug? king won't go two squares
    how come I can castle on one side but not the other
    The computer castles all the time but when I try it's not allowed. What am I doing wrong?
    can't castle even though nothing has moved
    It let me castle last game but not this one. What changed?
    why is the game not letting me swap my king and rook
    Both pieces are unmoved as far as I remember, the row is clear, but lichess won't castle. What might be stopping it?
    why was castling refused
    why can't I castle even though I'm not in check
    the puzzle won't let me castle, why not
    The swap with the tower isn't working in my game, why?
    I had everything ready for castling but the option vanished. What happened?
    Why does chess.com sometimes refuse to let me castle when the squares are empty?
    What are the common reasons that an app rejects castling?
    chess.com can't castle
    The site has let me castle before, but today the king won't go, and there's nothing in between. What should I look for?
    lichess castling not possible why
    My app refuses queenside castling but allows kingside. What might be the reason?
    I was playing on my phone, had moved the knight and bishop out, and hadn't touched the king or rook, but it refused to castle. I wasn't in check either. What else is there?
    The castle move isn't being offered on my app although the path's clear. What are the likely causes?
    My son can't get the computer to let him castle and thinks that it's cheating. What should he check?
    Online I sometimes can't castle for no reason I can see. What hidden conditions are there?
  "On most websites you castle": |
    how to castle on chess.com
    how do I castle on lichess
    what do I click to castle online
    Whenever I try to castle on my phone I move the rook and my turn ends. How do I get both to move?
    how to castle in a chess app
    do I drag the king or the rook to castle on the computer
    how to castle in app
    how do you castle on the computer
    castle on mobile chess how
    I can't work out how to input a castle on the website, it only moves one piece
    What's the gesture for castling on a touchscreen?
    How do I make the site castle rather than just move my rook?
    how to castle online
    which piece do I click first to castle on chess.com
    I know what castling is from playing on a real board, but on my tablet I can't find any button for it. How is it done?
    castle on lichess phone
    How do you castle with a mouse?
    Every time I try it online only my rook moves. What's the right input?
    How do I get the app to do the king and rook swap?
    what to press to castle
    I tried moving my rook next to the king and then the king, but the website ended my turn after the rook. What's the trick for castling online?
    How's castling entered on a chess site?
    How do I castle with drag and drop?
  "If your opponent's king and": |
    my opponent moved two pieces at once
    how did his king jump two squares
    The computer's king and rook suddenly switched around in a single turn. What was that?
    no: is it a glitch when the king and rook move together
    no: My opponent moved his king and his castle in the same go. Is he hacking?
    why did the enemy king teleport next to the corner
    yes: The bot moved its king two spaces and the tower hopped over. Is that a legal move?
    I had his king lined up and suddenly it was two squares over with the rook on the other side of it. What move is that?
    no: king and rook switched places in one move, is that a hack
    how can the bot move 2 pieces in 1 turn
    why did my own rook jump when I moved my king
    My grandson moved his king two places and put the castle on the other side of it, all in one go, and said it's allowed. What was he doing?
    I was about to checkmate the computer and its king suddenly leapt two squares to the side while the rook jumped too. What kind of move is that?
    king and rook moved together
    How was my opponent able to move his king and his tower on the same turn?
    no: Is it cheating when the king jumps two and the rook appears beside it?
    Online the other player's king and castle swapped sides instantly. What's that called?
    yes: Is it legal that his king just moved two squares?
    I'm playing the beginner bots and they keep moving the king and the corner piece at the same time. How do they do that?
    What was it when my opponent's king and rook crossed over in one turn?
  "Castling is meant as a precaution,": |
    why is castling through check illegal
    what is the logic behind not castling through an attacked square
    Other pieces can pass attacked squares, so why can't the king when he castles?
    reason you can't castle in check
    I get that I can't castle out of check, but it seems arbitrary, since any other king move is fine. What's the reasoning?
    Why is there a rule against castling through check if the king doesn't stop there?
    How come the rook may be attacked in castling but the king can't?
    What's the reason you may not castle when checked?
    why no castling in check
    Why did they forbid castling out of check?
    What's the sense in the rule about the king crossing an attacked square?
    Why can't the king castle past an attack, when he never stands there?
    A rook can pass through attacked squares all day, so it seems odd to me that the king can't while castling. Is there some logic behind it?
    What's the reason behind the castling restrictions about check?
    Why does it matter if the king passes an attacked square?
  "Castling tucks the king behind": |
    benefits of castling
    Everybody says to castle early but I don't see what it does for me. Why is it good?
    yes: is castling actually important
    why castle in chess
    is castling worth a move, what do you gain
    what does castling achieve
    how early should you castle
    I never castle since it feels like a wasted turn. What am I missing?
    What's so great about castling?
    Why do strong players castle in nearly every game?
    What does castling do for you?
    Why is castling considered so important in the opening?
    what's the advantage of castling
    Why hide the king in the corner?
    Why does everyone put their king in the corner?
    I'm rated 400 and almost never castle since I'd rather attack. Everyone in my game reviews tells me to. What does it actually do for me?
    castling purpose
    Why would I want to castle?
    What's the idea behind castling?
    How soon should a beginner castle?
    yes: Does castling really make the king safer?
    My friend castles every game and beats me. What's he gaining from it?
    Why is castling recommended?
    What are the advantages of doing the king rook move?
    I castle because I was told to, but it just seems to trap my king in a corner where he gets back rank mated. What's the benefit supposed to be?
    What's castling for?
    When's a good time to castle?
    What's the benefit of castling early?
    What do I lose by not castling?
    Why do coaches nag about castling so much?
  "Castling is never compulsory,": |
    no: My coach gets mad when I don't castle. Is it actually required by the rules?
    no: Is it against the rules never to castle?
    yes: can you win without castling
    no: castling required
    yes: Is it OK to never castle?
    no: Do I have to castle when it becomes possible?
    no: Must you castle?
  "A square attacked by a pinned": |
    no: The bishop covering f1 is pinned to its own king, so can I castle across?
    yes: does a pawn attacking the crossing square stop castling
    no: can I castle next to the enemy king
    yes: Does a pinned bishop still prevent castling through its diagonal?
    no: castle through pinned piece's attack
    yes: Does a square guarded by the enemy king block my castling?
    no: Can I castle past a square that only a pawn attacks?
  "Castling is only ever along": |
    no: vertical castling legal?
    no: can you castle up the file with a promoted rook
    no: can the king and rook castle in the middle of the board
    yes: does castling have to be on the back row
    no: Can I castle if both king and rook have moved up to the second rank together?
    no: Castling along the e-file with a promoted rook: legal?
  "The queen has no part in": |
    yes: can you castle after moving your queen
    yes: I lost my queen, can I still castle
    no: does the queen need to be on her square for castling
    no: Does losing my queen stop me from castling queenside?
    no: Someone told me that you can't castle once your queen has moved. Is that true?
    yes: My queen has been captured, and my friend says that means no queenside castling. Can I still do it?
  "Your opponent's castling doesn't": |
    no: if my opponent castles kingside do I have to go the same side
    yes: She already castled. Am I still allowed to?
    yes: Can we castle on opposite sides?
    no: Only one player gets to castle per game, whoever does it first, right?
    yes: both sides castle
    no: Does my opponent castling first stop me?
    no: Someone told me that both players can't castle on the same side. Is that a rule?
  "An unmoved king and rook": |
    no: If my king and rook haven't moved, is that all I need to castle?
    no: neither piece has moved so I can always castle, right?
    yes: My king and rook are untouched, the gap is empty, and nothing attacks any of the king's squares. Can I castle?
    besides not having moved, what else is needed for castling
    yes: do both the king and the rook have to be unmoved
    no: Is it enough that the king and rook are on their first move?
    yes: Nothing's moved, nothing's between, no checks or attacks anywhere. May I castle?
    no: unmoved king and rook enough
    no: Both pieces are unmoved so nothing can stop me castling, right?
    What else do I need once the king and rook are unmoved?
    no: My king and rook have never moved, so I told my friend that I can castle whatever else is going on. Is that right?
    Is not having moved the only condition for castling, or what else is there?
  "An attack on the king's path": |
    yes: His bishop was stopping me from castling but I've now blocked its diagonal. Can I castle?
    no: if castling is prevented once by an attacked square is it gone for good
    yes: can I castle after the piece attacking f1 moves away
    no: Is the ban on castling through check permanent?
    yes: I chased off the queen that covered my king's path. Is castling available again?
    yes: If I capture the bishop that's covering f1, can I castle afterwards?
    yes: castle after attacker leaves
    yes: Last turn I couldn't castle because of his bishop. Now it's gone. Can I?
    no: Once castling has been blocked by an attack, is it lost?
    yes: Can I block the line to f1 and then castle?
    yes: For several moves his queen was covering the square next to my king so I couldn't castle. We've now traded queens with my rook and king unmoved. Is it back on?
  "Your opponent can hold up": |
    yes: can I prevent the other side from castling
    what's the way to take away someone's castle
    What are some ways to keep the enemy king from castling?
    My opponent always castles and gets safe. Is there something I can do to stop him?
  "Having castling rights means": |
    The game review said I "lost the right to castle". What does that mean?
    What does it mean to ruin someone's castling rights?
    What does "castling rights" refer to?
    What does it mean to still have the right to castle?
    How do you lose castling rights?
  "Castling can't be reversed:": |
    no: I castled into an attack. Can I swap them back the same way?
    no: reverse castling legal
    no: Is there an un-castle move?
    no: I castled on the wrong side and regret it. Is there a move that puts them back?
    no: Can I undo castling later in the game with one move?
  "After castling, the king": |
    yes: can I use my rook normally once I've castled
    no: is the king stuck in the corner after you castle
    no: Is there any restriction on moving the rook after castling?
    yes: Can my king leave after castling?
    yes: I've castled, and now I'd like to bring my king back to the middle for the endgame. Is he free to move?
  "A castled king has no special": |
    yes: can you still get checkmated after castling
    no: My son thinks that once he's castled his king is in a fortress and can't be checked. Is there any such protection?
  "Castling is an ordinary legal": |
    no: My friend says castling is cheating and something I made up. Is it?
    no: can I castle and then make another move
    yes: My dad has never heard of castling and won't let me do it. Is it an official move?
    no: is castling a house rule
    yes: Is castling part of the official rules?
    yes: Is the king and rook swap actually legal?
    yes: castling legal move
    yes: My grandmother says that I made castling up. Is it real?
    no: Is castling only for advanced players?
    yes: Does castling count as my move for that turn?
    yes: I castled against my grandmother, and she accused me of moving two pieces and said she'd never seen such a thing. It is a legitimate move, isn't it?
  "Kingside castling is quicker": |
    which side is better to castle
    I always go kingside out of habit. When is the other side the better choice?
    yes: is kingside castling usually safer
    pros and cons of castling queenside
    Is long castling worse than short?
    short vs long castle which better
    Which way should I castle as a beginner?
    Why do most people castle kingside?
    no: Is queenside castling safer than kingside?
    I have the choice of both castles in a lot of my games and just pick at random. How should I decide between the short and long one?
    Which castle is better?
  "The rook moves two squares": |
    how many squares does the rook move in long castling
    yes: does the rook travel three squares on the queenside
    How far does the rook go when castling?
  "The earliest that you can": |
    what's the soonest you can castle
    how many moves does it take to castle
    What's the fastest possible castle?
    yes: Is castling on move four possible?
  "Illegal castling is taken": |
    what happens if you castle illegally
    I castled in a tournament, forgetting that my king had moved. What do I have to do now?
    yes: after an illegal castle do I have to move my king
    My opponent castled through check and we noticed at once. What does he have to do?
    no: do you lose for castling illegally once
    illegal castle penalty
    I castled through check by mistake at a tournament. What happens?
    In a rated game I castled, and my opponent reminded me that I'd moved the king earlier. I put the pieces back. Am I now forced to move something in particular?
    yes: If my castling was illegal does touch move apply to my king?
  "Put off castling when it": |
    when is castling a bad idea
    no: is it always good to castle
    when should you not castle even though you can
    no: Should I castle even when he's attacking on that side?
    no: Do I need to castle once queens are traded?
    When shouldn't you castle?
    My opponent's pawns are already storming the kingside, and my habit is to castle there on move six regardless. Are there times when I should hold off?
  "Castling grew out of a medieval": |
    who came up with castling
    history of castling
    where did the castling rule come from
    When was castling invented?
    Why was castling added to chess?
  "To get ready to castle kingside,": |
    how do I set up so that I can castle
    which pieces do I need to move before castling
    what's the quickest way to get castled
    What do I have to move so that I can castle?
    How do I clear the way for castling?
    What's the usual sequence to get castled quickly?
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
    My nephew keeps threatening to "en passant" me and laughing. What is it and how does it work?
    en pessant how does it work
    what's the rule that lets a pawn take a pawn alongside it
    define en passant
    what is the in passing rule
    that french word for the pawn thing, what's the rule
    I sort of get it but not really. Can you explain the en passant capture slowly?
    yes: Is there a rule that lets you capture a pawn that tried to run past yours with a double move?
    wtf is en passant
    how to do an en passant
    en passant for beginners
    A commentator said "and he takes en passant" and a pawn came off from a square nothing landed on. Could you explain that rule?
    en passant how
    explain the special pawn capture
    what is en passant and when can it be used
    how does capturing in passing work
    what's the french rule in chess
    on pasant meaning
    what is e.p. capture
    What's the thing where you can take a pawn as though it only moved one square?
    yes: If a pawn jumps two to dodge my pawn's attack, can I still take it?
    yes: Can a pawn ever capture a pawn that's on the same row?
    what is the least known pawn rule and how does it work
    could you describe how the en passant capture goes
    How would you explain en passant to a child?
    What's the mechanism of en passant?
    I need a simple explanation of the pawn passing rule
    What does en passant let you do?
    what is en passant in chess
    how do you en passant
    What does en passant mean and how's it played?
    How does the pawn passing thing work?
    What's the pawn move everyone thinks is a glitch, and how does it work?
    I thought I knew all the rules until someone mentioned a pawn capture with a French name. I looked it up and I'm more confused than before. Can you explain it simply?
    en passant meaning
    How's en passant done?
    What's the en passant capture?
    what is on pawn sant
    what is an passant
    whats en passe
    how does enpassant work
    What's the deal with en passant?
    How does a pawn capture in passing?
    Break down en passant for me
    What sort of move is en passant?
    How can a pawn take a pawn that just passed it?
    Embarrassed to ask, but I see en passant mentioned everywhere and still don't understand it. How does it work?
    The leaflet has a paragraph about capturing "in passing" that I've read five times without understanding. What's it saying?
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
    no: I noticed one move too late that I could have taken his pawn in passing. Neither pawn has moved since. Is it still on?
    yes: My opponent waited till it suited him, about four moves, and then took my pawn en passant. I thought it had to be at once. Am I right?
    no: Does the right to en passant stay open until one of the pawns moves?
    yes: use it or lose it for en passant?
    why could I en passant last move but not now
    yes: Is the window for en passant just one move?
    no: If I make a check first, can I come back and take en passant after?
    no: does en passant carry over
    yes: My friend says I missed my chance at en passant because I castled first. Is he right?
    when does the en passant option go away
    yes: Am I right that en passant is now or never?
    no: Is en passant still legal after one intervening move?
    no: I didn't spot it at first. Can I take the pawn in passing a couple of turns afterwards?
    How many turns do I have to take en passant?
    no: I had an en passant available but took a knight first. Now the option has gone from the screen. Shouldn't it still be there?
    no: Can I (still|) (take|capture) en passant (a move later|two turns later|after playing something else first|whenever I like)?
    yes: Must en passant come straight after the two-square move?
    no: Is the pawn still capturable in passing on the turn after next?
    yes: Is en passant only legal for one turn?
    yes: Is it true that en passant has to be done at once?
    no: If I was in check when he double stepped, do I keep the en passant for afterwards?
    no: My son saves up his en passants and uses them later in the game when I've forgotten. Is he allowed?
    yes: Was my friend wrong to take en passant two moves later?
    yes: Is my pawn safe from en passant once he has played another move?
    no: He pushed his pawn two squares next to mine, I was busy with a check, and now two moves later I'd like to take it in passing. Is it still allowed?
    What if I don't take en passant straight away?
    yes: Is there a time limit on en passant?
    no: Is there any way to take en passant later on?
    no: Delayed en passant: legal?
    yes: Is en passant a one-turn opportunity?
    yes: I pushed my pawn two squares next to his, and he didn't take. Can I now relax, with the en passant gone for good?
    yes: My opponent says that I missed my chance at en passant by waiting a move. Is he right?
    no: Am I right that en passant stays available?
    no: Does the en passant chance last more than a turn?
    no: Hi all. If I don't capture en passant right away, can I do it on a later move as long as the pawns haven't moved?
    yes: en passant next move only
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
    no: If a pawn uses its double step to skip over a square my knight attacks, does the knight get to take it in passing?
    no: My pawn is on the fifth rank and his bishop just landed beside it. En passant?
    no: rook en passant
    no: can big pieces do the french move
    yes: is it strictly pawn versus pawn for en passant
    no: can you en passant the king
    no: does en passant apply to a queen moving two squares past a pawn
    no: Can every piece capture in passing or am I misunderstanding?
    no: Could a knight be taken en passant?
    no: Can my rook take a pawn en passant when it double steps past?
    yes: Is the pawn the only piece with en passant?
    no: Can I use my queen to take en passant?
    no: His knight passed by my pawn. Can I capture it in passing?
    yes: Am I right that bishops can't do en passant?
    no: If the idea is that the pawn passes through an attacked square, then surely my bishop, which attacks that square, can take it too. Can it?
    no: Does en passant work for kings?
    no: (Can|May) a (bishop|rook|knight|queen|king) (capture|take|be taken) en passant?
    no: I moved my queen two squares past his pawn and he captured her "en passant". I'd never heard of that with a queen. Is it legal?
    yes: Is en passant exclusive to pawns?
    no: Is it true that any piece can take en passant?
    no: en passant knight
    no: Can my bishop do en passant on a pawn that jumped its diagonal?
    no: Is a rook vulnerable to en passant?
    Which pieces can be captured en passant?
    yes: Do both pieces have to be pawns in en passant?
    yes: Was he wrong to take en passant with a bishop?
    yes: Is my rook safe from en passant?
    no: My friend's pawn jumped two squares across my rook's line, and I took it on the skipped square with the rook, calling en passant. Was that right?
    no: En passant by a bishop: legal?
    no: My knight hopped to the square beside his pawn on the fifth rank, and he took it by moving behind it, saying en passant. Is that legal?
    no: Someone told me that queens can do en passant too. Can they?
    yes: Someone told me that only pawns can do en passant. Is that so?
    no: Can pieces capture en passant, or be captured so, other than pawns?
    no: Can a rook be captured in passing?
    no: Can a king take in passing?
    no: en passant bishop
  "En passant is optional, like": |
    no: People online keep telling me en passant is mandatory. Is it really?
    yes: I could take in passing but it would wreck my position. May I play something else?
    no: is it illegal to refuse en passant
    no: en passant compulsory?
    no: is there a penalty if I ignore an en passant
    no: My friend says that if en passant is available you must play it. Is he right?
    no: Reddit says if you don't take en passant you get bricked. Jokes aside, do the rules make you take it?
    yes: I had the option of en passant and played something else. Was that legal?
    no: must I capture in passing when I can
    no: forced en passant real rule?
    yes: am I free to let the pawn go by
    no: do you forfeit for declining en passant
    no: My opponent typed "you have to take" when I had en passant. Did I?
    yes: can I just not en passant
    no: Is it a rule that en passant can't be refused?
    yes: Am I right that "en passant is forced" is only a joke?
    no: Do you get banned for not taking en passant?
    no: do i have to en passant
    no: Am I required to play en passant?
    yes: Is it fine to skip en passant?
    no: I declined an en passant in an online game and the opponent said he'd report me as it's forced. Is it?
    no: Is en passant obligatory?
    no: Is it true that en passant is forced?
    no: en passant mandatory
    yes: Can I choose a different move when en passant is on?
    no: Everyone on the forum says I'm obliged to take. Am I, by the laws?
    no: Is refusing en passant illegal?
    yes: Is en passant just an option like any other capture?
    no: Do I have to do the French move?
    no: Was I wrong, legally, to decline en passant?
    no: I keep seeing posts about how you have to take en passant no matter what. As a new player I can't tell if it's a joke. Is it really forced?
    no: en passant forced
    yes: Someone told me that en passant is optional. Is that true?
    no: Am I right that you have to take en passant?
    yes: Can en passant be declined?
    no: Is there a law forcing en passant?
    no: (Do I have to|Must I|Am I forced to) (take|play|capture) en passant (when I can|if it's available|)?
  "En passant works only against": |
    no: His pawn came up one step at a time and is now next to mine. Can I take it en passant?
    no: en passant after single step
    yes: My brother took my pawn in passing after I moved it just one space. Is that illegal?
    no: Does en passant apply if the pawn got there in two separate moves?
    yes: is the double move required for en passant
    no: a pawn captured its way next to mine, can I en passant it
    no: His pawn was on its third rank and moved one step to land beside mine. Can I take it in passing?
    no: does en passant work if the pawn only moved 1
    yes: Is en passant possible only right after a double step?
    no: I moved my pawn up next to his pawn. Can I now take it en passant?
    no: two pawns side by side, can one always take the other
    no: My pawn has already moved once, and then stepped next to his. Can he en passant it?
    yes: Am I right that a pawn that moves one square can't be taken en passant?
    no: His pawn went d7 to d6 and later d6 to d5, next to my pawn on e5. En passant?
    no: Can I en passant a pawn that has been sitting there when my pawn arrives next to it?
    no: I tried to en passant a pawn that had just stepped one square to get next to mine, and my friend said no. Could I have?
    yes: Does it matter whether the pawn came one square or two?
    no: Can en passant be used after a one-square pawn move?
    no: My pawn's on the fifth and an enemy pawn has been beside it since it crept up slowly. Can I take it?
    yes: Is en passant just for pawns that double jumped?
    no: Could I take en passant if his pawn advanced from the sixth rank to the fifth?
    no: My friend has just learned en passant and now takes any pawn that's next to his, however it got there. Is he doing it right?
    no: Can you en passant after a pawn moves one space?
    no: If a pawn moves one square and then another on the next turn, is that the same as two for en passant?
    no: en passant one square move
    no: Can I take in passing a pawn that captured its way beside mine?
    yes: Does the enemy pawn have to come from its starting square in one jump?
    no: My opponent's pawn crept up next to mine over two turns. Can I en passant it?
    no: Is being side by side enough for en passant?
    no: Can en passant be done on a pawn that didn't double move?
    yes: Was he wrong to take en passant after my pawn moved one square?
    yes: Is my pawn safe from en passant if I only advance it one square?
    no: His pawn was one step from its start, and then moved up one more, ending next to mine. It's on the same square as if it had jumped. Can I en passant?
    What if the pawn only moved one square, does en passant apply or not?
    yes: If I move my pawn just one square so that it ends up next to his, am I safe from the French capture?
    no: His pawn was already on the fourth row when mine came up alongside. I took it in passing, and he said no. Could I?
    no: Can I (take|capture) en passant if (his|the) pawn (moved only one square|got there in two single steps|didn't just double step)?
    yes: Must the victim have moved two squares?
    no: Is a single-step pawn open to en passant?
  "In en passant the capturing": |
    what rank does en passant happen on
    no: can en passant happen anywhere on the board
    no: do I move onto the square of the pawn I take en passant
    which row does black have to be on to capture in passing
    When I do the French capture, do I go sideways or diagonally behind it?
    yes: does the capturing pawn end up behind the captured one
    which pawn gets removed in en passant
    no: My pawn's on the sixth rank and his just double stepped past it. Does en passant work from there?
    no: as white can I en passant from the fourth rank
    yes: as black do I en passant from the fourth rank
    after en passant which square is my pawn on
    no: does the pawn move sideways in en passant
    where must my pawn be standing for en passant
    no: Can en passant be done on any rank?
    yes: Is en passant only possible from one particular rank for each side?
    which square does the pawn move to when capturing en passant
    Where do I put my pawn when I take in passing?
    yes: Is the captured pawn removed even though I don't land on its square?
    How far up the board must my pawn be for en passant?
    What row does en passant work on?
    en passant landing square
    en passant which rank
    yes: Does my pawn go diagonally forward in en passant?
    no: Does my pawn take the captured pawn's place in en passant?
    How far advanced does my pawn have to be to take in passing?
    no: Can I en passant from my starting row?
    Where does the pawn end up, and which one comes off, in en passant?
    I get when en passant is allowed, but on a real board I never know where to put my pawn afterwards, on top of his or behind it. Which is it?
    no: My pawn was only on the fourth rank, as white, when his pawn double stepped on the next file. They aren't side by side. Can I take in passing?
    Where does en passant take place on the board?
    Which square do I move to for en passant?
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
    yes: I did en passant against my grandfather and he accused me of cheating and stopped playing. Is it a legit move that I can show him?
    no: is en passant only a chess.com thing
    no: is en passant just a meme
    yes: en passant legit?
    why was such a weird rule as en passant created
    yes: Does en passant exist in over the board chess?
    how long has en passant been around
    why is en passant a thing
    no: Was en passant added in a recent update to chess?
    yes: is the french move actually allowed
    yes: My whole family says en passant is fake. Is it in the FIDE laws?
    What problem was en passant meant to solve?
    why did they add en passant
    no: Is en passant an optional rule that only some people use?
    where does en passant come from
    yes: Is en passant recognised by FIDE?
    no: Did online chess invent en passant?
    what's the reasoning behind en passant
    why is it called en passant
    yes: Is en passant used in professional chess?
    Why was the in passing capture introduced?
    yes: I took a pawn in passing at a family gathering and got called a cheat by three uncles. Please tell me, is it a genuine rule?
    I understand how en passant works, but why does it exist at all?
    What's the history behind en passant?
    yes: Is en passant an actual thing in chess?
    no: Is en passant a bug that became a rule?
    What language is en passant and what does it translate to?
    why is en passant allowed
    yes: My roommate did a strange diagonal pawn capture and said it's French. I'm sure he invented it on the spot. Is en passant really in the rules?
    yes: Would a referee accept en passant?
    I've just had en passant done to me, and it feels like a rule made up to annoy beginners. Why was it ever introduced?
    no: Was I cheating when I took en passant?
    yes: Was my dad wrong to say that en passant doesn't exist?
    yes: I used en passant in a game against my boss, who now thinks I'm a cheat. Before I bring it up again, is it definitely in the official rules?
    Why is there an en passant rule?
    yes: Is en passant an official move?
    yes: I've played for fifty years and never met this en passant business until I went online. Has it always been a proper rule?
    en passant why
    no: Someone told me that en passant was removed from the rules. Was it?
    yes: Someone told me that en passant is an official rule. Is that so?
    no: Am I right that en passant is just an internet joke?
    no: Isn't en passant an illegal move?
    yes: Is that French pawn move for real?
    no: I took en passant and my (friend|dad|opponent) says (that's cheating|I made it up|there's no such move). (Is he right|Is that true)?
    yes: I took en passant and my (friend|dad|opponent) says (that's cheating|I made it up|there's no such move). (Is it a real rule|Was I allowed to|Is it legal)?
    yes: Trying to settle a family argument. Is en passant a real move or did my cousin make it up?
    yes: My daughter's opponent took her pawn en passant and the helper allowed it. Was that right?
  "There is no limit on en passant.": |
    yes: can you en passant more than once in a game
    how many times can you en passant
    yes: I already did one en passant. Can I do another with a different pawn?
    yes: can the same side en passant twice
    yes: My opponent did en passant three times in one game. Is that many allowed?
    no: do you only get one en passant
    yes: can the same pawn be used for en passant after another pawn did it earlier
    no: Is there a maximum of one en passant for each player?
    yes: Can en passant happen several times in one game?
    What's the limit on en passant captures?
    yes: Can you do en passant twice?
    yes: multiple en passants
    no: Is en passant a single use move?
    yes: Can both players en passant in the same game?
    How often may you use en passant?
    yes: I've done it once already. Can I en passant again?
    yes: I got two en passants in the same game, and my friend said the second was illegal since it's a special move like castling. Was the second one OK?
    yes: Can en passant be repeated?
    no: Someone told me that you get one en passant per game. Is that right?
    no: Is en passant limited per game?
    yes: Can (I|you) (do|play|use) en passant (twice|more than once|several times) (in a game|)?
  "En passant follows the usual": |
    yes: can en passant be checkmate
    yes: A pawn moved two squares and checked my king. Can my pawn beside it take it en passant?
    no: is en passant banned when the double pawn move gives check
    yes: Can I capture a checking pawn en passant?
    yes: is en passant mate possible
    yes: Is it legal to take en passant while in check if it removes the checking pawn?
    yes: en passant out of check
    yes: Can an en passant capture give discovered check?
    yes: His double-stepped pawn is checking me. May I remove it in passing?
    yes: His pawn jumped two squares and attacked my king. My pawn is right beside it. Can I get out of check by taking it in passing?
    yes: Can en passant ever get you out of check?
  "Like any move, en passant": |
    no: can a pinned pawn take en passant
    no: Taking en passant would open a rook onto my king. Can I do it anyway?
    yes: is en passant illegal if it exposes my king
    no: en passant leaving own king in check
    no: Both pawns would vanish from the rank and leave my king facing his rook. Is the en passant legal?
    Why won't it let me en passant when my pawn is in front of my king on the file?
    no: Can I en passant if my pawn is pinned to the king?
    no: en passant pinned pawn
    no: Can I en passant if it leaves my king attacked?
    yes: Could en passant be illegal because of a rook on the same rank as my king?
    no: Everything seemed right for en passant, but my king was on the same row with his rook at the other end, and only the two pawns in between. Can I play it?
  "If en passant is your only": |
    yes: is en passant forced if it's the only legal move
    no: My only move is en passant. Can I refuse and claim stalemate?
    yes: do I have to en passant if nothing else can move
    yes: Puzzle question: my king's in check from a double-stepped pawn and the sole way out is en passant. Am I obliged to play it?
    yes: If en passant is the only way to avoid stalemate do I have to play it?
    When is en passant actually forced?
    yes: en passant only legal move forced
    no: Can I decline en passant and take a stalemate?
    yes: I was hoping for stalemate, then he double stepped a pawn next to mine. En passant is my only move. Do I really have to take?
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
    I was playing the computer and put my pawn right next to its pawn so it couldn't get me. It moved diagonally to nothing and my pawn was gone. What is this?
    no: I think I found a bug on lichess. Black's pawn captured my pawn although mine wasn't on the square it moved to. Is the site broken?
    My friend took my pawn by going behind it and said it's a special move. I think he's making it up. What did he do?
    pawn eaten from the side??
    yes: A pawn just killed my pawn without touching its square, right after I moved two. Can they do that?
    ghost pawn capture
    Twice now an opponent's pawn has passed mine and mine has been deleted from the board. Is there something I don't know?
    why is the game letting my pawn move diagonally to an empty square behind his pawn
    no: I'm convinced my opponent hacked. His pawn was beside mine, then it moved diagonally forward to an empty square, and mine was just gone. Was it a hack?
    I'm a new player and a pawn just captured mine in a way that makes no sense, it didn't even land on it. Can someone tell me what happened?
    bug report: pawn taken without being on the diagonal
    what just happened to my pawn
    yes: Is it normal for a pawn to take a pawn that's level with it, landing behind it?
    My pawn moved two and landed next to his, thinking it was safe. It got removed anyway. Why?
    computer cheated with its pawn, it took mine from beside
    How did white's pawn on e5 take my pawn on d5?
    The bot did some illegal pawn move where it went past my pawn and killed it. What's that?
    I captured his pawn by accident by moving behind it and have no clue why it worked
    why did two pawns next to each other result in a capture
    how did that pawn take me
    no: is this a glitch, his pawn took mine without touching it
    My pawn got captured by a pawn that was right next to it, not diagonal. How is that legal?
    The enemy pawn went behind mine and mine died. Explain?
    yes: Is a pawn allowed to kill by moving to the empty square behind my pawn?
    what kind of move was that, my pawn just vanished after I pushed it two
    I moved my pawn two squares so it stood right beside his, and then he moved diagonally behind it and took it off. I've never seen that in 20 years. What's going on?
    no: Lost a pawn to what looks like an exploit, since the capturing pawn ended on an empty square. Should I contact support?
    Why did the game give me a dot diagonally behind the enemy pawn?
    yes: My daughter's chess app lets pawns capture pawns that are beside them. Is it supposed to?
    Did the computer just make an illegal pawn capture? Mine was next to it, not diagonal.
    A pawn took my pawn "through the air", what is that
    one of my pawns is missing after his pawn moved past it
    yes: I'm 60 and have played since I was a boy. The computer just took my pawn with a pawn that was level with it. Is this some genuine move?
    Can someone look at this? His pawn was on the same row as mine and somehow captured it. How?
    I've been using a chess app for two weeks and today a black pawn moved diagonally behind my white one and mine disappeared. I replayed it three times. What is happening?
    no: I nearly reported a guy since his pawn captured mine from the side right after I moved two squares. Was he using some cheat?
    Why did a pawn capture mine by moving to an empty square?
    How could his pawn kill mine from next door?
    What's this move where the pawn takes a pawn without landing on it?
    Why did my pawn disappear after I moved it two spaces?
    no: Is there a pawn glitch on chess.com?
    yes: Can a pawn take another pawn by going behind it?
    How was my pawn captured when nothing was attacking its square?
    Why do pawns online sometimes capture a pawn that's beside them?
    What is it when a pawn disappears after another pawn moves behind it?
    Just lost a winning endgame as my passed-looking pawn jumped two squares and was captured by a pawn sitting next to its landing square. How is that possible?
    I moved my pawn two squares to get it safely past his. His pawn then moved to the square mine had jumped over, and mine was removed. I've no idea how. What was that?
    no: Playing a bot on easy, and I think it cheated: its pawn took mine while standing beside it. Do these bots break rules?
    My elderly father is convinced that his chess computer is faulty since it captured a pawn "from the side". What do I tell him?
    pawn took my pawn from the side
    pawn moved diagonally and captured nothing but my pawn is gone
    illegal pawn move by computer?
    pawn behind pawn capture bug
    A pawn of mine got removed although the enemy pawn ended on a different square. What rule is that?
    no: The opponent's pawn did something impossible and took mine. Is the game bugged?
    yes: Is it legal for a pawn to capture one that's directly next to it by going diagonally past?
    I thought pawns only take diagonally, so how did his take mine when they were side by side?
    My pawn was eaten by a pawn that landed behind it
    Why did moving my pawn two squares get it captured by a pawn that wasn't attacking that square?
    The AI keeps taking my pawns sideways. How?
    no: I've got a screenshot where a pawn takes another pawn on an empty square. I want to send it to the developers. Is it a bug?
    I'm playing the beginner bots and one of them took my pawn by moving behind it. I didn't think that bots could break rules. What was it?
    My pawn evaporated when his moved diagonally behind it
    no: Was it a glitch when a pawn captured thin air and mine vanished?
    What move removes a pawn without landing on it?
    no: Sorry if this gets asked a lot, but my opponent's pawn just took mine by moving to an empty square. Is this a hack or a bug?
    So confused right now. I pushed my pawn two squares, his pawn went diagonally behind it, and mine's gone. What the heck happened?
    Hi all, first post. Can anybody explain how a pawn captured my pawn when they were next to each other?
  "En passant needs all of these:": |
    when can you en passant
    conditions for en passant
    when is en passant not allowed
    Sometimes the game lets me take a pawn in passing and sometimes it doesn't. What decides it?
    requirements for an en passant capture
    our pawns are next to each other so how come en passant isn't available
    in what situations is en passant legal
    I was sure I had en passant but the move was rejected. What did I miss?
    I learned about en passant yesterday and tried it today, but the game wouldn't let me although the pawns were side by side. What are the exact requirements?
    en passant not working
    when exactly is en passant possible
    what has to happen for me to be able to take in passing
    why no en passant
    What are the rules for when you may and may not capture en passant?
    Why could my opponent do en passant to me but I couldn't do it to him?
    what do i need for en passant to work
    What are the conditions that make en passant legal?
    I never know when en passant is available. How can I tell?
    when does en passant apply
    What must be true for a pawn to be taken in passing?
    When is en passant legal?
    Why does en passant work in some of my games and not in others?
    What's the checklist for en passant?
    How do I know if I'm allowed to take en passant?
    en passant conditions list
    Under which circumstances may a pawn capture in passing?
    I tried en passant twice and the app refused both times. What are the rules I might be breaking?
    en passant requirements
    What stops en passant from being legal sometimes?
    When's a pawn open to being taken en passant?
    I feel like en passant appears at random in my online games. Sometimes the dot's there and sometimes not. What does it depend on?
    What makes en passant available?
    en passant when allowed
  "To play en passant on a website,": |
    how to en passant on chess.com
    where do I click for en passant
    how do I do the french move in the app
    I drag my pawn onto his pawn to take en passant and nothing happens. Where should I drop it?
    How do I actually play en passant in the app?
    en passant lichess how to
    Which square do I tap to take en passant?
    How do I capture en passant on my phone?
    The app won't take the pawn when I drop mine on it. How's en passant entered?
  "En passant catches a pawn": |
    why can only pawns capture en passant
    why does en passant have to be done immediately
    why can't a bishop take in passing too
    It seems inconsistent that pawns can capture in passing and rooks can't. What's the justification?
    Why is there a one move limit on en passant?
    why en passant only pawns
    Why can't you wait a turn for en passant?
    Why don't other pieces get en passant?
    What's the reason that en passant expires after one move?
  "En passant applies in every": |
    yes: does en passant count if my opponent didn't know the rule
    no: do we have to agree on en passant before the game
    no: My friend says en passant doesn't count since he never heard of it. Is he right?
    yes: I used en passant on a friend who'd never heard of it, and he wants it undone. Does my move stand?
    yes: Is en passant in force even in casual games?
    no: Do I need to warn a beginner before using en passant, by the rules?
    yes: Is en passant valid when we never discussed it?
    no: Do I have to explain en passant first for it to count?
    yes: My opponent says that en passant only applies if both players know about it. I took his pawn that way. Does it stand?
  "It is said roughly \"on pass-ON\",": |
    how to pronounce en passant
    how do you say en passant out loud
    Is it on pass-ont or on pass-on?
    How do I pronounce the French pawn move?
    How is en passant said?
  "\"Google en passant\" is an": |
    why does everyone reply holy hell
    what's the joke about en passant and bricks
    Someone replied "google en passant" to my post. What are they on about?
    What's "holy hell" about?
    What's the en passant joke on anarchychess?
    google en passant meme
    Why do people keep telling beginners to google en passant?
    I posted a screenshot asking about a weird pawn capture, and got forty replies saying "google en passant" and "holy hell". What's the joke?
    What's the meme about en passant being forced?
    What does "new response just dropped" and holy hell have to do with chess?
  "En passant takes just one": |
    I have pawns on both sides of the pawn that just moved two. Which one may take?
    yes: can either of two pawns capture en passant
    no: If two of my pawns can en passant do they both move?
    yes: His pawn jumped two and landed between two of my pawns. Can I pick which one captures it?
  "If en passant would capture": |
    no: His pawn double stepped with check and my king can't move, but I can take it en passant. Is it mate?
    yes: can en passant save you from checkmate
    no: Is it stalemate if my only possible move is en passant?
    no: He pushed a pawn two squares with check and said mate, but my pawn beside it can take en passant. Is it mate?
  "To avoid en passant, don't": |
    how can I stop my pawns being taken in passing
    How do I protect myself from en passant?
    What should I watch for so that my pawn isn't taken en passant?
  "The chance of en passant": |
    how rare is en passant
    no: Should I always take en passant?
    Is en passant a good move?
    How common is en passant?
  "Here is an example of en": |
    give an example of en passant with squares
    what's a sample en passant sequence
    Can you show me en passant with actual moves?
    Walk me through an en passant with real squares
    en passant example
  "En passant never captures": |
    no: can you promote with en passant
    no: Could an en passant capture take a second piece on the landing square?
  "For en passant it doesn't": |
    yes: My pawn has been on the fifth rank for twenty moves. Can it still take en passant if his pawn double steps now?
    no: Does my own pawn have to have moved two squares to capture en passant?
    yes: My pawn got to the fifth rank by capturing, rather than pushing. Can it still take en passant?
  "The earliest possible en": |
    what's the earliest move you can en passant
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
    We're playing on holiday with no rulebook and my daughter's pawn has just arrived on my back line. She says she gets a prize. What does she get?
    what happens when a pawn can't go any further because it's at the edge
    little piece got to the other end what do I do
    pawn at last square rule
    I got a pawn across and a menu with four pieces popped up. What is that?
    why did his pawn turn into a queen
    what do pawns do when they cross the whole board
    yes: do you get something for getting a pawn to the opposite side
    In chess, what happens when a pawn reaches the opposite end of the board?
    what happen when soldier reach last line
    What is the rule for a pawn arriving on the eighth rank?
    explain pawn promotion
    yes: Can you exchange a pawn for a better piece when it gets to the other side?
    how do you queen a pawn
    Playing my first real game, I got one of the small pieces right to the last row on his side. Does it just sit there or does something happen?
    pawn gets to end
    what does a pawn become
    what's the deal with pawns reaching the back rank
    how do people get new queens
    yes: Is it true that a pawn changes into another piece at the far side?
    rules for swapping a pawn at the end of the board
    pawn other side
    pawn end of board rule
    pawn to queen how
    What should I do with my pawn now that it's on the very last row?
    tell me how promotion works
    what happens at the eighth rank
    how does a pawn evolve
    yes: Can the little pieces level up?
    my pawn got to the end what happens
    What do you do when a pawn makes it to the enemy's home row?
    what happens when u get a pawn all the way
    What's supposed to happen when my soldier reaches the top of the board?
    What's the rule about pawns touching down at the far end?
    How do you make a queen?
    What is pawn promotion and how do I do it?
    When my pawn hits the opponent's edge, what are the next steps?
    no: Does a pawn just get stuck when it reaches the last row?
    no: Does a pawn get removed for nothing when it reaches the end?
    What happens when pawn come to last line?
    How to change pawn for queen?
    I'm refereeing my twins and one has pushed a pawn right to the end. They're both screaming different rules. What really happens?
    what happens when your pawn gets to the other side
    what happens when a pawn reaches the end in chess
    What does a pawn get for crossing the board?
    What changes when a pawn reaches the final row?
    How does a pawn get upgraded?
    What happens if one of the front row guys gets to the far side?
    My little piece reached the back row, do I get something?
    What do the official rules say happens to a pawn on the last rank?
    I'm playing a long game by text with my sister, and my pawn is about to land on her back row. I've no idea what I'm supposed to do then.
    After a long slog one of my pawns is about to reach the opposite edge of the board. My opponent looks worried and I don't know why. What happens when it gets there?
    I remember something from school about pawns turning into something at the end, but not the details. What's the rule?
    What becomes of a pawn on the last rank?
    pawn reached the back row
    What's the rule for a pawn that crosses the whole board?
    What do I get when my pawn makes it?
    what happens when a pon gets to the other side
    What's the payoff for pushing a pawn all the way?
    When a pawn runs out of board, what happens?
    How does a pawn become something else?
    Explain what happens at the end of a pawn's journey
    What's the promotion rule?
    yes: Does a pawn get exchanged when it reaches the last rank?
    I'm playing the beginner bots and one of their pawns suddenly became a queen on my back row. What happened?
    What's meant by promoting a pawn?
    What happens to a pawn at the end of its file?
    What do you do on reaching the eighth?
    my kid wants to know what happens when the pawn gets to the end
    Embarrassed to ask, but what happens when a pawn gets all the way across? I've never managed it until today.
    If soldier reaches the last row then what power it gets?
    what (happens|do I get|do I do) when my (pawn|little guy|soldier) (gets to|reaches|makes it to) the (far side|back row|other end|last line)
    My opponent's pawn is two squares from my end and he's grinning. What happens if it gets there?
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
    yes: When my pawn reached the end I asked for a knight and my opponent said only queens are allowed. Could I have had the knight?
    what pieces am I allowed to swap a pawn for
    no: is it always a queen when you get to the end
    yes: pawn to rook promotion allowed
    no: can a pawn turn into absolutely any piece
    In chess, which pieces can a pawn be exchanged for?
    yes: Can a pawn be promoted to something other than a queen?
    no: Is it compulsory to take a queen on promotion?
    yes: can I take horse instead of queen when pawn reach end
    yes: I'd stalemate him if I took a queen. Am I allowed a rook instead?
    what are the four promotion pieces
    yes: can a pawn be a horse
    no: do I have to take the strongest piece when promoting
    yes: Is promoting to a bishop legal?
    yes: Am I right that I can pick any of queen, rook, bishop or knight?
    no: Does the pawn automatically have to be a queen under the rules?
    what can I turn my pawn into
    yes: can i turn my pawn into a horse
    yes: Can I choose what my pawn becomes?
    What are the legal choices when promoting?
    yes: Is it up to me whether it's a queen or knight?
    yes: My pawn is about to reach the end and a knight would fork his king and queen. Can I ask for the knight?
    yes: can a pawn become a rook or bishop
    Which pieces are on offer when a pawn promotes?
    yes: Can I decline the queen and take a knight?
    no: Is it true that pawns can only become queens?
    yes: Do the laws let me pick a knight when a queen is available?
    yes: (Can|May) I (promote to|choose|ask for|pick) a (knight|rook|bishop|horse) (instead of a queen|rather than a queen)?
    yes: Taking a queen would have been stalemate so I asked for a rook. My opponent said that I have to take the queen and the draw. Could I choose the rook?
    no: Was I wrong to promote to a knight?
    no: Am I stuck with a queen when I promote?
    yes: I've got a pawn about to promote, and I fancy another knight just for fun. My opponent says it's queen or nothing. Do I get a choice?
    What pieces are available for promotion?
    yes: Can I promote to any piece except a king or pawn?
    no: Is a queen mandatory?
    no: Do I have to take a queen even if it causes stalemate?
    yes: Can I pick something else when the app offers a queen?
    What may a pawn be swapped for?
    yes: My son loves the horses and wants all of his pawns to become horses. Is he allowed to pick that?
    promotion choices
    no: Someone told me that in tournaments you must always promote to a queen. Must you?
    yes: Someone told me that you can promote to a knight. Is that so?
    no: Am I right that promotion is always to a queen?
    yes: Is there a choice of piece at promotion?
    What's on the menu when a pawn promotes?
    no: I promoted to a (knight|rook|bishop) and my (friend|opponent) says (it has to be a queen|that's not allowed). (Is he right|Is that true)?
    yes: Hi all. When promoting, am I allowed to take something other than a queen? Thanks.
    yes: I queened out of habit and it was stalemate. Could I have picked a rook instead?
  "A pawn can't become a king,": |
    no: promote to second king
    no: can you promote to your opponent's colour
    no: My little brother got a pawn across and wants another king so I'd have to mate both. Can he?
    yes: is king the one piece you can't promote to
    no: could I turn my pawn into an enemy piece to block him
    no: If I promote to a king would I have a spare life?
    no: My friend got his pawn across and said king me. Can it really be made a king?
    no: In chess, can a pawn be promoted to a king?
    why can't you promote to a king
    no: Could I promote to a black piece as white?
    no: pawn into king
    no: My king's about to be mated and my pawn is one step from the end. Could I make a new king and carry on with that one?
    no: can i get another king
    no: Is king one of the promotion options?
    yes: Is promoting to a king forbidden?
    no: (Can|May) (I|you) (promote|turn|change) a pawn (to|into) (a king|a second king|another king)?
    no: My daughter got her pawn across and asked for a second king so they could be friends. I said I'd look it up. Can she?
    no: promote pawn to king
    no: Can I get a spare king by promotion?
    no: My son wants his pawn to become a king like in checkers. Can it?
    yes: Is a king excluded from the promotion choices?
    no: Can a pawn be promoted to an enemy queen?
    no: Can one side ever have two kings?
    no: Could a pawn replace my king if he gets mated?
    yes: Was my kid wrong to promote to a king?
    no: Just curious, since kings are the most important, why would anyone pick a queen? Can't I pick a king when my pawn gets to the end?
    no: Promoting to a king: legal?
    no: Promoting to a piece of the opposite colour: legal?
    no: Can a pawn ever become a king?
    yes: My friend says that I can't promote to a king. Is he right?
    no: Can I crown my pawn as a king?
    no: Is a second king obtainable?
    no: Can I choose a king at the last rank?
    no: The leaflet says that a pawn may be exchanged for "any piece". Does that include a king?
  "Promotion is compulsory. A": |
    yes: do you have to promote
    no: Any piece I pick would be stalemate. Can I leave it as a pawn?
    no: can I delay promotion and choose the piece later
    no: can you refuse to promote a pawn
    no: promote to a pawn
    yes: must I swap the pawn as soon as it hits the end
    no: My friend left his pawn on the back row and said he'd decide in a few turns. Can he do that?
    no: My pawn reached the end and I'd rather it just sat there as a pawn. Is that my choice?
    yes: is it required to change the pawn at the last rank
    no: can you say no to promotion
    no: Can I keep the pawn on the eighth and cash it in when I need to?
    no: is promoting optional
    no: Can my pawn reach the last rank and remain a pawn until one of my pieces gets captured?
    yes: Must I pick a piece immediately when the pawn lands?
    no: can i leave it as a pawn
    yes: Do I have to change my pawn when it gets there?
    yes: Is a pawn obliged to promote?
    no: Can I postpone choosing until my next turn?
    no: My pawn reached the end but I couldn't decide, so I left it as a pawn and said I'd choose later when I saw what I needed. Is that allowed?
    no: Can you choose not to promote?
    yes: Is it true that you must promote?
    no: pawn stay pawn last rank
    yes: Am I required to exchange the pawn at the end?
    no: Can I hold off promoting to avoid stalemate, with the pawn on the last row?
    no: My opponent left a pawn on my back rank for five moves without changing it. Is that allowed?
    yes: Does the pawn have to turn into something?
    no: May I decline the upgrade?
    yes: Was I wrong to leave my pawn unpromoted on the last rank?
    no: I've a pawn on the last row, and any new piece would just get taken by his rook. I'd like to keep it as a pawn so that he doesn't bother. Can I?
    yes: Is there a rule that you must promote?
    no: Is there any way to keep it as a pawn on the last rank?
    no: Declining promotion: legal?
    yes: I pushed my pawn to the last rank and every piece that I could choose gives stalemate. Am I forced to pick one?
    no: Can (I|you) (leave|keep) (a|the) pawn as a pawn (on the last rank|at the end of the board|when it gets across)?
    yes: My opponent says that I have to promote now. Is he right?
    no: Can promotion be skipped?
    yes: Is swapping the pawn unavoidable at the last rank?
    no: Can a pawn sit on the eighth as a pawn?
    no: The leaflet says that a pawn "may" be promoted. Does that mean that I can choose not to?
    yes: promotion mandatory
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
    yes: Playing with my father-in-law, I got a pawn to the end while my queen was still alive. He said I had to take a bishop as that's all he'd captured. Could I have had a queen?
    no: We always played that you rescue a prisoner when the pawn gets across, so with no prisoners you get nothing. Is that the real rule?
    yes: The bot has two queens now and I've got one. Is that even possible in real chess?
    yes: second queen while first is alive
    no: My kid wants three queens. I told her one per side is the maximum. Was I right?
    yes: Can a pawn become a third horse if both of mine are still out there?
    no: can you only get back what you lost when a pawn crosses
    yes: is having double queens a real thing
    yes: I'm about to get a pawn across but haven't lost my queen. Everyone at the table says I can't have two. Can I?
    yes: is it ok to have 2 queens on the board at the same time
    no: do the rules cap you at the pieces that came in the box
    yes: Could I end up with four castles?
    no: When a pawn gets to the end do you only get to choose from the graveyard?
    yes: double queen allowed in tournaments
    no: My teacher said that you can only promote to a piece you've lost. Is that so?
    yes: can u get another queen if u already have one
    yes: more than one queen possible?
    no: does promotion need a captured piece to swap with
    yes: Can I make a queen although mine was never taken?
    no: is a second queen against the rules
    yes: I saw a game with four queens on the board, two each. Is that legal?
    what if my pawn gets to the end and I haven't lost any pieces
    no: Do I have to wait till my queen is taken before my pawn can become one?
    yes: three bishops on one side legal?
    yes: In chess, can a player have two queens at the same time?
    yes: In chess, can I promote a pawn to a queen when my queen is still alive?
    no: Can a pawn only be exchanged for a piece that was killed earlier?
    yes: can we make 2 queens
    yes: Is it legal to have three queens?
    no: Is there a rule against a third rook?
    yes: If I promote two pawns can they both be queens alongside my first?
    yes: My pawn (reached the end|got to the other side|made it across) and (I still have my queen|my queen is still alive|my queen hasn't been taken). (Can I get a second one|Can I have another queen|Am I allowed two)?
    no: My (friend|dad|uncle|grandpa|opponent) says (you can only promote to|a pawn can only become|you can only get) (a captured piece|something you've lost|a piece that's off the board). (Is that true|Is he right)?
    no: My (friend|dad|uncle|opponent) says (you can't have|it's illegal to have|nobody can have) (two|2|multiple) queens. (Is that true|Is he right)?
    yes: 2 queens chess
    yes: second queen rule
    yes: promote with queen still on board
    no: promote only captured pieces
    yes: extra queen allowed
    yes: Am I right that I can have a second queen without losing the first?
    no: Must the piece I promote to be one of my captured ones?
    yes: Can I promote to a rook when I still own both rooks?
    no: Does owning a queen stop me from choosing another?
    yes: The set only has one white queen. Am I still entitled to a second by the rules?
    yes: is it possible to have 4 queens
    yes: can u have more then one queen
    yes: is it fair that my opponent has two queens, is that in the rules
    no: My mum says I can't get a queen as mine's still on the board. Is she right?
    yes: Can I get a piece I haven't lost?
    no: Is swapping a pawn only for getting captured pieces back?
    yes: Are you allowed more pieces of one type than you started with?
    no: Is nine queens impossible because you're limited to what's been captured?
    yes: Can I queen a second pawn after queening the first, with all of them on the board?
    no: Do I need to have lost a knight to promote to a knight?
    yes: My opponent already has a queen and has just made another. Can he?
    no: Does the real queen have to leave the board when I promote?
    What happens if I promote and there are no captured pieces to choose from?
    yes: is it possible to have two queens in same time
    yes: I can take second queen if first is not dead?
    no: When pawn come to end I can take only the figure which I lost?
    yes: I'm reading conflicting things. One site says that you swap the pawn for a captured piece, another says any piece. Can I take a queen even if mine's on the board?
    yes: Lost to someone who had three queens by the end. It felt like cheating. Is it legit?
    no: We play that if none of your pieces are captured, the pawn waits on the last row until one is. Is that official?
    yes: can you have 2 queens in chess
    yes: can you have more than one queen in chess
    yes: can you get a second queen
    yes: can you have 3 queens
    yes: can you promote a pawn to a second queen
    yes: Queen alive, pawn on the last rank. Another queen?
    yes: We had no spare queen, so my friend said I had to settle for a rook from the captured pile. By the real rules, was I entitled to a second queen?
    no: My granddad says that in his day nobody could have two queens, and that's still the rule. Is it still the rule?
    yes: Is a second queen allowed?
    yes: Can you own more than one queen at a time?
    yes: Can I have more rooks than I began with?
    no: Does the promoted piece have to come from my captured pile?
    yes: Can I have two queens at once?
    yes: Can a pawn become a queen if the queen is still in play?
    no: Do you have to choose a piece that was taken when promoting?
    yes: Can you have 3 rooks?
    yes: Can you get 3 horses?
    no: Is it true that you can only have one queen?
    yes: Is it true that you can have several queens?
    yes: So I could have two queens at the same time?
    no: Do the official laws restrict promotion to pieces that are off the board?
    yes: In a tournament can I ask the arbiter for a second queen while my first is still in play?
    no: Is it (illegal|against the rules|cheating) to (have|get|make) (two queens|a second queen|an extra queen|three knights)?
    yes: My travel set came with only one queen of each colour, so I assumed two queens isn't allowed. Then I saw it on YouTube. Is it allowed?
    no: Was I wrong to take a second queen?
    yes: Was my grandfather wrong to say that I could only have a captured piece?
    no: Does my second queen have to come off the board?
    no: Is there anything stopping me from having three queens?
    no: Am I cheating if I promote to a queen while I still have one?
    yes: (noob question|dumb question|settle a bet), can you (have|get|own) (two|2|multiple|more than one) (queens|queen)
    yes: My sister says that since there's only one white queen in the box, I can't have another until she's captured it. I say that the box has nothing to do with it. Can I have two?
    no: In our family, a pawn at the end frees one captured piece. If nothing good has been captured you get a rubbish piece. Is that the official rule?
    yes: I watched a video where one side had five queens. I assumed that it was some modded version. Is that possible in normal chess?
    yes: Can there be two white queens?
    yes: Can both sides have multiple queens?
    no: Is promotion limited by what's been captured?
    yes: Are duplicate queens legal?
    yes: Can I have a queen and promote to another queen?
    yes: can you have too queens
    yes: are you aloud 2 queens
    What if I already have a queen when my pawn promotes?
    no: Is there a rule against having two queens?
    no: Does it matter for promotion whether my queen has been captured?
    What if none of my pieces have been taken when the pawn arrives?
    yes: Promoting to a queen with the original still on the board: legal?
    no: Do I have to pick a rook if my queen's still alive?
    yes: Can a promoted pawn duplicate a piece that I still have?
    yes: Is it fine to have the original queen plus a promoted one?
    no: Does promotion work like a prisoner exchange?
    no: Is the number of queens limited by the set?
    yes: Could I have three bishops?
    yes: Are two queens for one player allowed by FIDE?
    no: Do I get nothing if I haven't lost any pieces when my pawn arrives?
    yes: He promoted twice and has three queens now. Is that within the rules?
    yes: My opponent promoted and took a queen from the next table's set, so now he has two. I thought that you could only use your own captured pieces. Is it allowed?
    no: I always avoided promoting until my queen had been traded off, since I believed you can't have two. Was that necessary?
    yes: two queens same side
    yes: 3 queens legal
    no: Someone told me that two queens is an online thing and not allowed on a real board. Is that so?
    yes: I'm playing the beginner bots and one just got a second queen while it still had the first. Is that allowed?
    yes: Someone told me that you can have two queens. Is that true?
    no: Am I right that I can only promote to a captured piece?
    no: Am I right that one queen is the maximum?
    yes: My son says he's allowed a second queen. Is he right?
    yes: I can have a second queen, can't I?
    no: Isn't it illegal to have two queens?
    yes: May one have two queens?
    yes: Can I field two queens?
    yes: Is promoting to a piece I already have allowed?
    no: Must there be a vacancy, a lost piece, to promote into?
    yes: Can my army have more queens than it started with?
    no: Is the maximum one queen and two rooks at any time?
    no: I (made|got|promoted to) a second queen and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Is he right|Is that true)?
    yes: I (made|got|promoted to) a second queen and my (friend|dad|opponent) says that's (illegal|cheating|not allowed). (Was I allowed to|Can I do that)?
    yes: my kid wants to know if she can have lots of queens
    yes: Hi all, new player. My opponent got a second queen while he still had his first. Is that a normal thing that's allowed?
    yes: Can we take second minister when first minister is alive?
    yes: The leaflet says that a pawn may be exchanged for "any piece". Does that include a queen when I still have mine?
    yes: He's about to promote and hasn't lost anything but pawns. I told him there's nothing for him to get. Can he still have a queen?
    no: My daughter was told by her opponent that she couldn't have a second queen. Was that right?
  "You can get a queen again,": |
    yes: can you get your queen back
    how do I get my queen back after losing her
    yes: I lost my queen early. If a pawn reaches the other side do I get her back?
    how to revive a queen in chess
    yes: is there a way to bring back a dead queen
    yes: can a pawn get me my rook back
    how do you win back a piece that got eaten
    yes: My queen got killed. Is there any way to have one again?
    yes: My queen was eaten on move ten. My friend says if I walk a pawn to his end I can have her again. Is that true?
    how can I bring my queen back to life
    yes: can you respawn a queen with a pawn
    how did my opponent get his queen back after I took it
    yes: In chess, can you bring back your queen once she's been killed?
    how to get back dead pieces with a pawn
    yes: Can I recover a lost knight by getting a pawn to the end?
    yes: I blundered my queen and my friend said not to worry, I could earn her back. Is that really possible?
    yes: can i get my queen back with a pawn
    Is there a way to get pieces back in chess, and how?
    yes: Do you get a dead piece back when a pawn reaches the end?
    yes: Can a captured queen be replaced?
    What do I have to do to get a queen again?
    yes: Can I revive my rook by getting a pawn across?
    How do you resurrect pieces?
    yes: After my queen's captured can I ever have a queen again?
    yes: can you get your queen back in chess
    yes: can you get pieces back by getting a pawn across
    yes: Queen dead, pawn on the last rank. Do I get her back?
    yes: If my little piece gets to the far side can I have my queen back?
    yes: regain queen
    yes: Is it possible to get another queen after mine's been captured?
    How do I bring back my queen?
    yes: My friend got his queen back by walking a pawn to my end. Is that a real rule?
    yes: Can a pawn rescue my captured bishop, or get me one like it?
    What's the way to recover lost pieces?
    yes: I lost my queen in the first few moves and nearly gave up, but my friend hinted that there's a way to get one again. Is there?
    yes: Can I get (my queen|my rook|a lost piece) back (by promoting|if a pawn reaches the end|with a pawn)?
    yes: Is a lost queen replaceable?
    yes: My daughter cries when she loses her queen. Can I honestly tell her that there's a way to get one back?
    get queen back
    yes: Is there any way to get a queen after losing mine?
    yes: Can a dead queen be brought back with a pawn?
    How can I replace a captured queen?
    yes: Do pawns let you regain pieces?
    yes: We've both lost our queens. Can either of us get one again with a pawn?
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
    yes: The moment my pawn turned into a queen it was attacking his king along the back row. Does he have to respond right away?
    yes: I got my queen and he took it with his rook the very next move. Is that allowed?
    no: do I get a free move with the piece I just promoted to
    no: is a new queen protected from capture for one turn
    yes: In chess, if a pawn promotes and the new queen attacks the king, is it check immediately?
    no: Can I promote and move the new queen in one turn?
    yes: Can the enemy king kill my pawn right after it becomes a queen, if it's unguarded?
    yes: My pawn reached the end and became a queen, and that made it checkmate on the spot. My friend says the queen isn't active until next turn. Is it mate?
    no: After promoting I thought I'd get to move the queen straight away as part of the same turn. Do I?
    yes: Am I right that a promotion can check the king on the same move?
    no: Must a promoted piece sit out one turn before it counts as attacking?
    yes: can my opponent's rook take my queen the move after I promote
    yes: Does the check from a new queen count right away?
    no: Do I get to move twice when I promote, once the pawn and once the queen?
    yes: I promoted next to his king with nothing defending, and he took my new queen with the king straight away. Can he do that?
    yes: Can you check by promoting?
    yes: Can you mate by promoting?
    no: Can the promoted piece move on the turn that it appears?
    yes: I queened with check, and my friend ignored it, saying that the pawn only turns into a queen at the start of my next turn. Was he in check?
    no: Can I use my new queen on the same turn that I get her?
    yes: Does a promoted piece attack immediately?
    yes: Can my opponent capture the new queen before she's moved?
    no: Is there a waiting period before a promoted queen gives check?
    yes: I promoted to a knight and it forked his king at once. Does that count as check?
    no: I got my pawn to the end, swapped it for a queen, and moved her back to take his rook all in one go. He says I have to wait a turn. Could I do that?
    yes: Can (a promoted pawn|the new queen|a promotion) (give check|be checkmate) (immediately|straight away|on the same move)?
    What if my promoted piece attacks the king?
    yes: My pawn will promote on the same row as his king with nothing between. Will that be check the moment the queen goes down?
    yes: My opponent says that his new queen checks me immediately. Is he right?
    yes: Is the new queen live straight away?
    yes: Can a queen check on the move she's created?
    no: Does a new queen get to move immediately?
    yes: If I promote to a rook on his back rank and his king's trapped there, is that mate straight away?
  "A pawn promotes however it": |
    yes: If my pawn takes a rook on the back row does it also become a queen?
    no: does the pawn have to move straight to promote
    yes: capture and promote in same move
    no: My opponent says you can't kill a piece and get a queen in one turn. Is he right?
    yes: can you promote diagonally by taking something
    yes: There's a knight on his back row diagonal to my pawn. If I eat it do I also get a queen?
    yes: take and queen at once
    no: If a pawn gets to the last row by killing, does it miss out on promotion?
    yes: can a pawn capture, promote and check all in one move
    yes: promote on capture
    yes: Am I right that a capture onto the back rank still promotes?
    yes: My pawn on b7 can take the rook on a8. Does it become a queen too?
    yes: Does promotion happen if my pawn arrives by capturing?
    yes: Can a pawn take a piece on the last rank?
    yes: My pawn was blocked on the seventh but could take a bishop on the last row. My friend said it'd stay a pawn if it got there by taking. Does it promote?
    yes: Can you promote by taking a piece?
    yes: capture promotion
    yes: Can my pawn kill the rook in the corner and become a queen?
    no: Must the promotion move be a straight step?
    yes: Does it still promote if it changes file on the last move?
    no: My opponent says that I can take or promote, but not both. Is he right?
    yes: Can a pawn queen diagonally with a capture?
    no: Was I wrong to promote with a capture?
    What if my pawn reaches the last rank by capturing?
    yes: His rook's in the corner and my pawn is one step away diagonally. If I take it, do I get a queen as well as the rook?
    yes: Can a pawn (promote|become a queen) (by capturing|by taking a piece on the last row|with a diagonal capture)?
    yes: Someone told me that you can capture and promote at once. Is that true?
    yes: Is a capturing promotion legal?
  "If there is no spare queen,": |
    what to use for a second queen
    my set has only one queen, what do I do when I promote
    no extra queen for promotion
    We only have the 32 pieces and I've just queened with my first queen still on. What do we put on the board?
    yes: can I use an upside down rook as a queen at home
    how do you show a second queen on a real board
    I promoted but both queens in the set are in use. What do people normally do?
    what do you do in a tournament if there's no queen available to promote to
    how to mark a pawn as a queen when you have no spare
    yes: may I pause the clock to fetch a queen
    Got two queens for the first time on a wooden board and we didn't know what to use. We stacked two pawns. What's the usual thing?
    what do u use as a 2nd queen
    What can stand in for a second queen?
    How do we play two queens with only one in the box?
    Where do tournament players get the extra queen from?
    What do you use when you need two queens?
    We're on a train with a small magnetic set, and I've just earned a second queen. What do people use when there isn't one?
    second queen substitute
    We've run out of queens. What do we do?
    What do you put on the board when you promote and the queen's not been captured?
    yes: Is an upside-down castle OK as a queen in a friendly game?
    How do people represent extra queens?
    What if there's no extra queen in the set?
    We both promoted and neither of us has lost a queen, so we're two pieces short. What do people do?
    What represents a promoted queen when the real one's in use?
    What do I do about a missing queen for promotion?
    no second queen piece
    What do (I|you|we) use (for|as) a (second|promoted|new) queen (on a real board|if there's no spare|)?
  "Under FIDE rules an upside-down": |
    no: is an upside down rook a queen in a tournament
    yes: does a flipped rook count as just a rook under FIDE rules
    In a rated game my opponent promoted to an inverted rook and moved it diagonally. What's the ruling?
    no: Can I flip a rook to mean a queen in a FIDE rated game?
    what happens if you use an upside down rook at a tournament
    no: upside down rook queen tournament
    yes: Will an arbiter treat my inverted rook as a rook?
    no: At a tournament I couldn't find a queen, so I turned a rook upside down and said queen. The arbiter ruled that it was a rook. Shouldn't it have been a queen?
  "A promoted piece is exactly": |
    yes: does a pawn that became a queen move like a normal queen
    no: does the promoted piece have any restrictions
    yes: can a promoted queen be captured like the real one
    no: Does a queen made from a pawn only move forward?
    yes: Is my new queen just as good as the first one?
    no: are there differences between a promoted knight and a normal knight
    yes: Can a promoted rook do everything a normal rook does in moving and capturing?
    no: Does the promoted queen still move like a pawn?
    yes: Can a promoted queen go anywhere a normal queen can?
    yes: Can a promoted piece give checkmate like any other?
    no: Is a promoted queen limited to a few moves?
    yes: promoted queen same as normal
    no: Does a pawn-queen have fewer powers?
    yes: Can a promoted knight jump like the others?
    yes: Once promoted can the piece go back down the board?
    no: Is the promoted piece stuck on the last row?
    How does a promoted pawn move?
    yes: My friend says a queen that used to be a pawn can't move backwards, since it's still a pawn underneath. Can it move like a real queen?
    yes: Is a promoted queen a real queen?
  "A pawn promotes only on the": |
    which row does a pawn promote on
    yes: can a pawn promote on any square of the last row
    no: do I have to reach the queen's square to get a queen
    no: My pawn has reached the row where his pawns started. Does it promote there?
    where does a black pawn promote
    yes: Does a pawn on the edge file promote too?
    no: does it matter which column the pawn promotes in
    no: My son stopped his pawn on the seventh row, where my pawns start, and asked for a queen. Is that far enough?
    On which rank does promotion happen?
    yes: Does the pawn have to reach the very last row?
    promotion rank
    yes: Does every square of the far row promote a pawn?
    Where exactly does a pawn have to get to?
    no: Does the pawn need to land on the enemy queen's square?
    yes: My pawn's going to arrive in the very corner of the board. Does that square count for promotion like the others?
    Where do pawns promote?
    Which rank is the promotion rank?
  "One side can have at most": |
    maximum number of queens in chess
    yes: can you have nine queens
    what's the most knights one player could have
    yes: could all eight pawns become queens
    is there a cap on the number of queens, and what is it
    What's the largest number of queens one player could theoretically get?
    how many queens are allowed on the board
    how many rooks can you have at most
    Just for fun my son is trying to queen every pawn. What's the most he could end up with?
    How many queens can be on the board for one side?
    What's the limit on promoted queens?
    yes: Is nine the maximum number of queens?
    How many queens can you get in one game?
    What's the max number of queens including promotions?
    max queens chess
    How many queens is it possible to have?
    How many knights could you get at most?
    yes: Could someone really have nine queens?
    What's the upper limit for queens on one side?
    My friend claims that he once had eleven queens in a game. I think he's lying. What's the most that's possible?
    How many queens max?
    What's the theoretical maximum of queens?
    How many queens can (you|one player|one side) (have|get) (at once|in a game|at most)?
  "Only pawns promote. A rook,": |
    no: does a knight become a queen if it reaches the other side
    what happens when a bishop gets to the far end
    no: My castle reached the last row. Do I get anything?
    yes: are pawns the only pieces that can promote
    no: can other pieces upgrade at the end of the board
    no: My son ran his knight to my back row and demanded a second queen. Does it work that way?
    no: does the queen get anything for reaching the other end
    no: can a bishop be upgraded
    no: In chess, does anything happen when a knight or rook reaches the other end?
    no: can a horse be exchanged for a queen at the last row
    yes: Am I right that a rook reaching the far end stays a rook?
    what happens if my queen gets to the other side
    what happens when a horse reaches the last row
    no: Can a knight be promoted to a queen?
    no: Can a rook turn into a queen?
    no: Do all pieces get upgraded at the far end?
    Which pieces can be promoted?
    no: If my (rook|knight|bishop|queen|horse) (reaches|gets to) the (other side|last row|far end), (does it get promoted|do I get anything|can I swap it for another piece)?
    no: Is there promotion for bishops?
    no: knight promotion
    no: Does a rook that reaches the end become a queen?
    no: My friend got his bishop to my back row and swapped it for a queen. Can he?
    What do I get for taking my castle to the far side?
    no: Can a queen be upgraded?
    no: My son spent the whole game getting his knight to my back row and now wants to know what it turns into. Does it turn into anything?
    What if a piece other than a pawn reaches the far side?
    no: Do knights promote?
    no: Does a bishop get promoted at the end of the board?
    no: Can a rook be exchanged for a queen on the last rank?
    no: rook promotion
  "The new piece goes on the": |
    where does the new queen go after promotion
    yes: does the queen stay on the square where the pawn arrived
    no: can I put my new piece anywhere I want
    no: My friend placed his new queen back on d1 after promoting. Is that right?
    no: When I get my queen back, does she start again from her home square next to the king?
    which square does the promoted piece appear on
    yes: Am I right that the new queen just replaces the pawn where it stands?
    no: Do I bring the promoted piece in from my own back row?
    Where do I place the queen after my pawn gets to the end?
    no: When my brother gets a queen for his pawn, he puts her back beside his king at home, where she's safe. Is that where she goes?
    Where does a promoted pawn's new piece start?
    promoted queen placement
    no: Does my new queen start from her original square?
    yes: Do I put the queen where the pawn finished?
    no: Can I drop the promoted piece on any empty square?
    On which square does the new piece go?
    yes: Was he wrong to put his new queen on her home square?
    no: Someone told me that the promoted piece goes back to your own side. Does it?
    Where's the promoted queen put?
    no: Do I choose where the new queen goes?
    Where does (the new queen|the promoted piece|my queen) go (after promotion|when the pawn reaches the end)?
  "You may promote while in": |
    yes: can I promote while in check if the new queen blocks it
    no: I'm in check. Can I queen my pawn first and deal with the check after?
    yes: can a pawn capture the checking rook and promote
    no: can I promote a pawn while in check if it doesn't stop the check
    Can you promote while you're in check?
    no: promote instead of escaping check
    yes: If promoting blocks the check, is it legal?
    yes: His rook checks me along the back row, and my pawn can promote right in between. Does that count as blocking?
  "A pawn can't promote straight": |
    no: can a pawn promote if a piece is in front of it
    no: The king is standing on the last square in front of my pawn. Can I still queen?
    what if the promotion square is blocked
    no: His rook is parked on the queening square right in front of my pawn. Can I push in and promote?
    no: Can a pawn capture straight ahead in order to promote?
    no: promote onto occupied square
    What can my pawn do if the last square ahead is taken by a piece?
    no: My pawn's on the seventh and his king has planted itself right in front. Can I still promote somehow by pushing?
  "The pawn's owner chooses": |
    who decides what the pawn becomes
    no: does the pawn turn into the piece that started on that square
    no: My pawn reached the corner where his rook started, so does it have to become a rook?
    no: My friend says he gets to pick what my pawn turns into. Does he?
    no: Does the file decide which piece I get?
    who picks promotion piece
    no: Does the a-pawn always become a rook?
    yes: Is the choice entirely mine when I promote?
    no: My grandad says that the pawn becomes whatever piece started on the square it reaches, so mine has to be a knight. Is that right?
    no: If soldier reaches horse's place then it becomes horse only?
    Who chooses the promoted piece?
    no: Is the promotion piece random?
  "A pawn needn't survive a": |
    no: does the pawn have to survive one turn before it promotes
    no: does it take an extra move to swap the pawn for a queen
    no: My uncle says that my pawn has to stay alive for one round on the last row before it's a queen. Is he right?
    when exactly does the pawn change, the same turn or the next
    yes: Does the pawn become a queen in the same move that it arrives?
    no: I reached the last row and my opponent captured the pawn, saying it wouldn't have become a queen until my next turn anyway. Is there really a delay?
    no: pawn wait one turn to promote
    yes: Is the swap part of the same move?
    no: Someone told me that promoting takes a whole extra turn. Does it?
    yes: My pawn gets to the last row this move. Is it a queen before he gets to reply?
    no: Is there a turn where the pawn can be captured before it promotes on the last rank?
  "Changing a pawn that reaches": |
    what is it called when a pawn becomes a queen
    term for pawn reaching the end
    word for trading your pawn in for a better piece
    what's the name for when a pawn gets to the other side
    What's the term for turning a pawn into a queen?
    Is it called crowning, kinging or promoting?
    pawn to queen name of rule
    What do you call it when you swap a pawn for a queen?
    What's it called when you get a queen for a pawn?
    What's the proper term for upgrading a pawn?
    name for pawn turning into queen
  "A pawn may promote on an": |
    yes: can I promote on a square that's under attack
    no: His rook guards the last square. Does that stop my pawn from promoting?
    yes: is queening allowed even if she'll be taken straight away
    yes: If I push my pawn to the end his rook will take it at once. Do I still get to make it a queen first?
    yes: Can a pawn promote when the enemy king guards the square?
    yes: promote on guarded square
    no: Is it illegal to promote where the piece can be taken?
    yes: His king is next to my promotion square. Am I still allowed to push the pawn and promote?
  "A promotion is final. The": |
    no: can I change my promoted queen to a knight later
    no: can a promoted piece turn back into a pawn
    no: can you promote the same pawn twice
    no: I picked a rook by mistake. Can I upgrade it to a queen later by reaching the end again?
    no: Can a queen be demoted back to a pawn?
    no: After promoting can I swap for a different piece next turn?
    no: change promoted piece later
    yes: Is my choice permanent once I promote?
    no: If my promoted queen is captured does she turn back into a pawn?
    no: I chose a knight to give check, and now I'd really prefer a queen. Can I trade it in later?
  "Any number of your pawns": |
    yes: can more than one pawn promote
    no: is promotion once per game
    yes: can two pawns promote on the same square one after the other
    how many pawns can you promote in a game
    no: I've already promoted once. Is that my only one?
    yes: If three pawns get across do they all promote?
    yes: Can all of my pawns be promoted?
    no: Is there a limit of one promotion each?
    yes: promote multiple pawns
    no: Can only the first pawn to arrive be promoted?
    yes: Can a second pawn queen on the same square as the first?
    yes: I've already turned one pawn into a queen and now a second is about to arrive. My opponent says one per game. Can I promote again?
    How many times can you promote?
  "A promotion costs nothing": |
    no: do you trade in another piece when you get a queen
    no: My friend says to get a queen I have to hand over a rook as well as the pawn. Is there any price like that?
  "To promote on a real board,": |
    how do you physically promote a pawn over the board
    what's the correct procedure for queening in a tournament
    no: do I have to push the pawn onto the last square before swapping it
    When is my choice of promotion piece final over the board?
    I've only promoted online, where a menu pops up. What do I physically do in a tournament?
    What's the legal way to promote in an over the board game?
    yes: Can I just take the pawn off and put the queen on the last square?
    no: Should my opponent fetch the queen and place it for me?
  "In a tournament, leaving": |
    My opponent pushed his pawn to the eighth, said queen, and hit the clock without replacing it. What's the ruling?
    yes: is it an illegal move to press the clock without swapping the pawn
    What if I press the clock with the pawn still on the eighth rank?
    no: Is it enough to say "queen" and leave the pawn there in a tournament?
  "A promoted bishop travels": |
    yes: can you have two bishops on the same colour by promoting
    what colour is a promoted bishop
    yes: If I promote to a bishop on a light square and already have a light bishop, is that allowed?
  "Promotion rewards a pawn": |
    why do pawns get promoted
    why can a pawn turn into a queen, what's the story
    Why does a pawn become a queen, of all things?
    What's the reason for the promotion rule?
  "A pawn one step from the": |
    no: do I have to push my pawn once it's on the seventh
    yes: can I leave a pawn one square from the end as long as I want
    yes: My pawn's on the seventh, but promoting now would lose it. Can I leave it there for a while?
  "Promotion is a little like": |
    yes: is promotion like getting kinged in checkers
    no: Do you stack pawns to crown them like in checkers?
  "Promoting a pawn doesn't": |
    no: Do you win if your pawn reaches the other side?
    no: does getting a pawn to the end win the game
    no: My daughter got a pawn across and says that she's won. Has she?
    yes: Does the game continue after a pawn promotes?
    no: is the game over when someone promotes
    yes: Do I still need to checkmate after queening?
    no: Is the first player to promote the winner?
    no: pawn touchdown = win?
    no: My opponent made a new queen. Have I lost automatically?
    yes: can you still lose after promoting a pawn
    no: Is it a race to get a pawn to the last row, with the first one winning?
    no: does promotion end the match
    no: pawn reaches end you win
    no: If I queen first have I won?
    yes: Does the other player still get to play after I promote?
    no: My opponent got a pawn to my back row and stuck out his hand as if he'd won. I still have lots of pieces. Is the game over?
    no: Is reaching the last rank with a pawn the object of the game?
    no: My son got a pawn across and started packing up. Was the game finished?
    yes: Do we keep playing once somebody gets a new queen?
    no: queening = win?
    no: Does promoting count as checkmate?
    no: Is the game won by getting a pawn to the other end?
    yes: After I promote, do I still have to trap the king?
promotion.underpromotion:
  "Underpromotion is choosing a": |
    why would you promote to anything other than a queen
    when is promoting to a knight better
    yes: is there ever a reason to pick a rook over a queen
    why would anyone choose a bishop when promoting
    A queen does everything a rook and bishop do, so what's the point of being offered them?
    what does underpromote mean
    I saw a grandmaster pick a knight when his pawn got to the end. Why would he not take the queen?
    is there ever a time you wouldn't want a queen, and when
    underpromotion examples
    point of promoting to rook
    why are there options other than queen
    Why would anybody not choose a queen?
    When would you promote to a rook?
    no: Is the queen always the best promotion?
    Why pick a horse when your pawn gets across?
    underpromotion why
    Why would you ever want a knight instead of a queen?
    When is a queen the wrong choice at promotion?
    What's the use of promoting to a bishop?
    I saw someone take a rook when they could've had a queen. Were they trolling or is there a reason?
    The menu offers me a queen, rook, bishop and knight, and I can't imagine ever wanting the last three. When would they be better?
    What's the reason for promoting to a lesser piece?
    When does a knight beat a queen as a promotion?
  "Most sites show a menu of": |
    how to promote to a knight on chess.com
    my pawn automatically becomes a queen, how do I stop that
    turn off auto queen
    The app never asks me which piece I want when my pawn gets to the end. How do I choose?
    I needed a knight for mate but the site made it a queen without asking. How can I change that?
    how to underpromote on lichess
    auto queen setting
    How do I choose a different piece when promoting online?
    Why does chess.com always give me a queen?
    I had a puzzle-like position where I needed a knight, but as soon as I pushed the pawn it was a queen and I stalemated. How do I get the choice back?
king:
  "The king moves one square": |
    king movement rules
    what is the king allowed to do
    I'm brand new. What can the tall piece with the cross do?
    Total newbie. What are the rules for the king, how he moves and what he can't do?
    how does the king work in chess
    king's moves
    what can the king piece do
    What are the dos and don'ts for moving the king?
    How does the king get around and take things?
    king rules chess
    Explain the king to me
    how king moves
    What's the king's move, and are there squares he's not allowed on?
    I'm teaching my niece tonight. What do I tell her about how the king moves and takes?
    king piece abilities
    What can and can't a king do?
    How does the raja move?
    how do you use the king
    What are the rules around moving the king?
    What's the king's movement?
    How should I explain the king's move?
    I've been told that the king is the key piece, but not what he does. How does he move and what can't he do?
  "The king can step one square": |
    yes: is the king allowed to step sideways
    no: is the king limited to straight lines
    no: My friend says the king can't retreat. Is that so?
    which directions can a king go
    yes: Can my king go back to the square he just came from, behind him?
    yes: king diagonal move legal
    yes: can a king move in all 8 directions
    no: Does the king only go forward like a pawn?
    yes: Is a king allowed to move diagonally backwards?
    yes: can the king retreat
    yes: Is a king able to go on the diagonal?
    yes: Can the king move back to the first row?
    yes: May the king go left and right?
    no: Is the king restricted from moving backwards?
    yes: Can the king go one square diagonally forward?
    yes: Can a king walk backwards in a straight line?
    yes: king move backward
    yes: king sideways move
    yes: My friend told me that the king can only go straight, never diagonally. Can he go diagonally?
    no: Is the king banned from diagonal moves?
    yes: Can the king go back to his starting square?
    yes: Does the king move in all directions like the queen?
    In how many directions can a king move?
    yes: I moved my king back a row and my son said that kings can't retreat. Can they?
    no: Must the king always go forward?
    yes: Is a diagonal step legal for the king?
    yes: My grandson tells me that the king can't go backwards since kings never retreat. It sounds noble but I doubt it. Can he go back?
    yes: Can a king go diagonal?
    yes: Can the king back up?
    no: Am I right that the king can't move diagonally?
    yes: My friend says that the king can go backwards. Is he right?
    yes: Can the king move to any of the squares around him?
    yes: Does the king have diagonal moves?
  "The king moves just one square": |
    how many spaces can the king move
    no: can the king move two squares
    no: can the king move as far as he wants
    yes: is the king only allowed one step
    no: can a king go two spaces on his first move like a pawn
    how far can the king go in one turn
    no: My friend slid his king three squares to get away. Can he?
    king how many steps
    no: can the king run across the board like the queen
    yes: apart from castling is it always one square for the king
    no: Can the king ever move more than a square to capture something?
    what's the king's range
    no: Can the king jump two squares to get out of danger?
    How many steps does the king take?
    no: Does the king move like the queen, any distance?
    no: Can a king move 2 spaces diagonally?
    How many squares can a king move at a time?
    no: Can the king take two steps if the first is safe?
    king how many squares
    no: Can the king slide along a whole row?
    no: My opponent's king ran four squares to escape my rook. Is that legal?
    yes: Is the king limited to one square per move?
    no: Can the king go two squares when it's an emergency?
    no: Does the king get a double step at the start?
    no: Can a king capture something two squares away?
    no: can kings move multiple spaces
    no: My friend slides his king along like a rook whenever I attack it. He says the king is the most powerful so he can. Can he?
    yes: Does the king only go one space?
    no: Can the king travel far in one move?
    no: Can a king leap two squares to capture?
    What's the most squares a king can move?
    yes: Is it really just one square for the king, even when he's running for his life?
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
    yes: My opponent moved his bishop right up to my king and said check. Nothing was covering it so I took it with the king. He says kings can't do that. Was my move fine?
    no: I've always believed that the king is only there to be protected and has no way of taking anything. Is that so?
    yes: Dumb question from someone who started this week, but is the king able to kill things or does he only run?
    yes: if a lone rook walks up to my king can I eat it
    yes: Can a king knock out a horse?
    yes: king allowed to attack?
    no: My niece says that when you're in check the king has to flee and isn't allowed to hit back. Is she right?
    yes: There's an undefended knight diagonally behind my king. Is he able to grab it?
    yes: is it possible for the king to get rid of the attacker himself
    yes: does the king have the power to capture
    yes: Can my king start picking off his loose pieces in the endgame?
    yes: When checked by an adjacent piece nobody's defending, may the king simply take it?
    no: does a king need permission, like being in check, before it can capture
    yes: can a king eat in all directions
    yes: I'm in check from a far bishop and there's a free knight next to my king on a safe square. Can the king take it to get away?
    no: is the king a pacifist piece that can't take
    how does the king kill
    yes: kings can take stuff right?
    yes: I only have my king left. Can it still capture pieces?
    yes: In chess, can the king kill the piece that has put it in check, if that piece has no support?
    yes: In chess, is a king permitted to capture an opposing piece standing on an adjacent square?
    yes: sir can king cut other pieces
    yes: king can eat or no
    yes: Does the king have attacking power in chess?
    yes: My opponent's king just captured my knight. I had no idea that was possible. Is it?
    yes: Is it legal for a king to escape check by capturing an undefended rook?
    no: Is it true that a king can't kill anybody?
    yes: If a bishop checks from the neighbouring square and has no cover, can the king remove it?
    yes: can the king defend himself by taking
    yes: Could a king capture every other piece on the board one by one if they're unguarded?
    no: Does the king have to be out of check in order to capture?
    yes: can king beat a figure
    Which enemy pieces is a king able to take, and when?
    yes: Is the king allowed to capture toward his own side of the board?
    yes: I've been avoiding taking things with my king as I thought it was banned. Can he actually take?
    yes: An (unprotected|undefended|unguarded) (rook|bishop|knight) is (next to|touching|beside) my king. (Can my king take it|Can the king capture it|Is the king allowed to kill it)?
    no: My (friend|brother|kid|dad) says (kings can't|the king can't|the king isn't allowed to) (take|capture|kill|eat) (anything|pieces). (Is that true|Is he right)?
    yes: My (friend|brother|kid|opponent) (took|captured|ate) my (undefended|loose) (rook|bishop|knight) with the king. (Is that legal|Is that allowed|Can kings do that)?
    yes: king capture rules can he take
    yes: can kings kill
    yes: king takes checking piece
    yes: can a king capture a horse
    yes: king eating pieces allowed
    yes: can the king capture in check
    yes: may the king take backwards
    yes: can the king take sideways
    yes: Teaching my six year old, and she asked if the king can gobble up a piece that comes too close. I realised I wasn't sure. Can he?
    yes: I was in check from a knight, and there was an unguarded pawn next to my king on a safe square. I took it with the king to get away. Is that a proper move?
    no: A guy at the park told me that the king can only take pawns and never the bigger pieces. Is there any truth to it?
    yes: So I forked his king and rook with my bishop from right next door, and his king just took the bishop, which had no defender. Can a checked king do that?
    yes: I understand the king is slow, but if an enemy piece is left unguarded beside him, does he get to capture like anybody else?
    yes: Am I right that the king can take undefended pieces?
    no: Does a king capturing something break the rules?
    yes: Can the king take two different pieces on consecutive turns?
    yes: Is my loose knight in danger from his king when they're adjacent?
    yes: my friend said the king cant kill but i saw it happen online. can it or not
    yes: Sorry if this is obvious, but when an enemy piece is right beside my king and nobody's guarding it, may the king remove it?
    yes: Is the big guy with the cross able to knock out other pieces?
    yes: When my king is checked by a rook one square away, can I take the rook with the king assuming no protection?
    yes: i took a bishop with my king and my cousin flipped out, it wasnt defended, is that ok
    no: Are kings only allowed to capture in the endgame?
    yes: Does the king get to hit back when something attacks him up close?
    yes: can the king take out the horse if it's next to him
    no: Is the king only allowed to capture a piece that is checking it?
    yes: Wait, the king can take pieces?
    yes: Can the king capture a piece diagonally behind him?
    yes: Can a king in check capture the checking bishop when it's adjacent and alone?
    yes: Can kings take rooks?
    yes: Can the king take a knight that's attacking his queen, if it's next to him and loose?
    no: Does the king lack the ability to capture?
    yes: Is the king an attacking piece as well, able to take things?
    yes: Can I use my king to recapture?
    yes: He took my pawn with check and his bishop is now beside my king, undefended. Can the king take back?
    no: Is there a rule that only other pieces may do the capturing for the king?
    yes: May the king seize an unguarded piece?
    yes: is it possible for king to beat other figure
    yes: King can take the piece who give check to him?
    yes: Can the king remove an enemy horse that's standing by him with no guard?
    yes: Does my king have the right to take?
    no: I was told the king can move but never capture. Correct?
    yes: Can the raja kill other pieces?
    yes: First week of chess. An enemy rook parked itself beside my king, totally alone, and I ran away instead of taking. Could I have just captured it with the king?
    yes: My husband and I have a bet for who does the dishes. He says the king can never capture, I say he can if the piece is unprotected. Am I right?
    no: My husband says the king can never capture anything at all. Is he right?
    yes: I thought the king was just a flag you protect, but in a video it started taking pawns and a bishop. Is that normal?
    yes: If a piece comes next to my king with no bodyguard, can my king get rid of it?
    yes: Is capturing with the king legal?
    yes: Can the king be used to kill the checking piece?
    yes: Can a king take a rook that's checking it from the next square?
    yes: Can my king capture a piece that isn't threatening him?
    yes: rules question, can the king take an undefended piece that just checked him
    yes: Can the king take pieces like a normal piece does?
    yes: can a king kill a bishop in chess
    yes: can king kill knight
    yes: does the king capture one square in any direction
    yes: is the king able to eat
    no: is it true the king cannot attack
    yes: can you take with your king when you're in check
    yes: can the king capture the attacker himself
    yes: if i check with an unprotected rook right next to the king can he take it
    yes: king can capture right
    yes: are you allowed to kill with your king
    yes: I checked with a bishop adjacent to his king and forgot to protect it. He captured it with the king. Was he within the rules?
    yes: In chess, can a king defend itself by capturing the threatening piece?
    yes: Would the king be able to take an enemy pawn or piece to step out of a check?
    yes: My granddaughter moved her bishop beside my king and said "ha, check". Nothing of hers was protecting it. I haven't played in decades, may I simply take it with the king?
    yes: Been playing for a month and only ever move my king away from things. A video showed a king capturing a knight. Is that something I can do too?
    no: A coworker who claims to be good told me that kings can't take pieces, only block and run. I lost because of it. Was he telling the truth?
    yes: We were down to very few pieces and my king ate three of his in a row as they were all undefended. He says a king can't do that much damage. Can it?
    yes: Can the king take a piece to save himself?
    yes: Does the king get to capture at all?
    yes: Can a king knock off a piece that's in front of it?
    yes: Is the king able to take a castle?
    yes: Could the king kill a horse that came too close?
    yes: Are king captures legal in tournaments?
    yes: Can the king capture on the same turn he's checked?
    no: Is the king barred from taking pieces while in check?
    yes: Is it true that the king can kill?
    yes: Can the king knock out a threat by himself?
    yes: May a king take an attacker that's touching him if it has no friends defending it?
    yes: Is the king capable of capturing other pieces?
    yes: At my library club a boy said that the king is "too royal" to capture. The others weren't sure. Does the king capture in real chess?
    yes: When a rook checks from the square next door and has no defender, is taking it with the king one of the legal answers?
    yes: Is there anything in the laws that lets a king remove an enemy man from an adjoining square?
    yes: In an endgame, are kings supposed to go round taking loose pawns and pieces?
    yes: Is (the|a) king (allowed|able|permitted) to (take|capture|kill|eat) (pieces|other pieces|an enemy piece|the attacker)?
    no: Is it (illegal|against the rules|cheating) to (take|capture|kill) (a piece|something|an undefended piece) with the king?
    yes: If somebody drops a rook next to my king for free, is it legal for the king himself to grab it?
    yes: Does the king take by moving onto the piece, like the others?
    no: Do I need another piece to protect my king before he may capture?
    yes: Can the king take the checking piece instead of moving away?
    yes: I'm coming back to chess after 40 years. My recollection is that the king can take a piece that's next to it, if it's not guarded. Is my memory right?
    no: My son's friend told him kings "aren't soldiers" and so can't capture. Now he won't use his king. Is the friend correct?
    no: Was I wrong to take an undefended rook with my king?
    yes: Was my friend wrong to say that kings can't capture?
    no: Do I have to put the piece back if I took it with my king and it was unguarded?
    yes: Does a capture by the king stand when the piece had no defender?
    no: Is there anything stopping a king from taking a loose piece?
    yes: i (checked|attacked) his king with (a rook|a bishop) from right next to it and he (took it|ate it|killed it) with the king, it wasnt protected, (is that allowed|can he do that)
    yes: (hey|hi|quick question), (can|is it ok for) (the king|a king|my king) (take|capture|kill) (stuff|things|other pieces)
    yes: I've been losing games since I thought the king couldn't take anything, and people kept checking me with unprotected pieces from the next square. Could I have been taking them?
    yes: My friend moved a rook beside my king and said checkmate. I took the rook with the king since nothing was guarding it. He's furious. Is it a legal capture?
    yes: In the endgame his king started walking about and eating my pawns and even a knight. I didn't know that kings did that. Is it allowed?
    yes: Can a king capture when it's the only piece left?
    yes: Is a king able to eliminate an opposing piece?
    yes: Does the king have any way to take?
    yes: Can the king take down a rook?
    yes: Can the king remove the threat by taking it?
    yes: Can the king kill someone who's attacking him?
    yes: king takes pieces yes or no
    yes: Could my king eat the bishop that's touching him if it's all alone?
    yes: Am I permitted to capture using my king?
    yes: Can a king take a piece diagonally while in check?
    no: Is the king purely defensive, with no captures?
    no: Are there pieces that a king can't take even when they're undefended, apart from the other king?
    yes: My (opponent|friend|son) checked me with an (undefended|unprotected) (rook|bishop|pawn) on the next square. (Can the king just take it|May I capture it with the king)?
    yes: can the king tak peices
    yes: can king capture other peice if its not protected
    yes: is the king aloud to kill
    yes: can a king take a peace that is checking him
    yes: can da king eat
    What if an unprotected piece is next to my king?
    no: Is there a rule against capturing with the king?
    yes: Is there any way for the king to take the checking piece?
    What's the rule on kings capturing?
    When can a king take a piece?
    yes: King capturing an undefended checking piece: legal?
    yes: Legality of the king taking a piece while in check
    yes: King as an attacking piece: can it capture?
    no: Do I have to run with my king when I could take the loose checker with him?
    yes: Is it normal for kings to capture things?
    yes: Can the king fight for himself?
    yes: I have an enemy knight next to my king with no protection. Free piece for the king?
    yes: Does the king capture like he moves, one square any way?
    yes: Is a check from an adjacent undefended piece answerable by king takes?
    yes: Can the king win material by capturing?
    yes: My chess app let my king take a rook. Is that right by the rules?
    yes: Are there times when the king captures?
    yes: I'm making a chess game for a school project. Should the king be able to capture adjacent enemy pieces that aren't defended?
    yes: My granddad never takes with his king and says it's beneath a king's dignity. Is it actually allowed, though?
    yes: There's a pawn and a bishop next to my king. The bishop has no defender. Is the king allowed to take the bishop?
    yes: can my king hit a piece
    yes: king can attack ya or no
    yes: can the king take out enemies
    yes: can king capture checking rook
    yes: kings allowed to eat pieces
    yes: can you capture with the king in chess
    yes: Can (my|the) king (take|capture|eat) (a rook|a bishop|a knight) that's (right next to him|touching him|one square away) and (has no defender|isn't protected|is unguarded)?
    yes: My opponent looked shocked when my king took his bishop. It was undefended and right beside me. I'm now doubting myself. That's a normal move, right?
    yes: If you're in check from a piece that's adjacent and loose, can you simply take it with the king?
    yes: Someone on a forum said kings can't capture while they're in check. That sounds wrong. Can they?
    yes: When my king is the last piece, can he still eat the opponent's men if they get careless?
    yes: Does the piece with the cross on top get to knock out other pieces too?
    yes: Is the king a piece that can capture?
    yes: Can a king ever take anything?
    yes: Will the king be allowed to capture a piece that's unprotected?
    yes: Has the king got a capturing move?
    yes: Can a king get rid of a checking piece by himself?
    yes: Can you take the checking piece with your king?
    yes: Can the king kill in all directions?
    yes: Does the king capture diagonally too?
    yes: Can the king capture straight ahead?
    yes: The bot's king just ate my rook. Can it do that?
    yes: Someone told me that the king can capture pieces. Is that so?
    no: Am I right that the king isn't allowed to capture?
    no: Am I right in thinking that a king in check can't take anything?
    yes: My coach says the king can take the piece that's checking him if it's loose. Is he right?
    yes: I can take his loose rook with my king, can't I?
    no: Isn't it illegal for the king to capture?
    yes: May the king take?
    yes: Can kings capture pieces in chess, yes or no?
    yes: Is king takes rook possible?
    yes: Does the king kill?
    yes: Is the king able to capture in order to escape?
    yes: Can the king defend by capturing?
    yes: Is it a legal move for the king to take an unprotected attacker?
    yes: Can the king snack on loose pieces?
    yes: If a knight's adjacent to my king and undefended, is it mine to take?
    yes: Does a king threaten the pieces around him?
    yes: Can an enemy king take my pieces?
    yes: Do I have to watch out for the other king capturing my rook?
    no: Are my undefended pieces safe next to the enemy king?
    no: Is the enemy king harmless to my pieces?
    yes: Can the king capture while escaping?
    yes: When I was in check, I (took|captured|ate) the (checking|attacking) (rook|bishop) with my king. It wasn't (defended|protected). My (friend|dad|sister) says that's (cheating|illegal). (Was it legal|Was I allowed to|Is my move OK)?
    no: When I was in check, I (took|captured) the (undefended|unprotected) (rook|bishop) with my king. My (friend|dad) says that's (cheating|illegal). (Is he right|Is that true)?
    yes: my kid wants to know if the king can gobble pieces
    yes: im 9 and i want to know can the king kill people
    yes: for my grandson, is the king allowed to take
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
    yes: can my king (kill|take|eat) (his|her|their) (horse|castle|tower|bishop) if (nobody's guarding it|it's all alone|nothing protects it)
    yes: My opponent sacrificed a bishop on the pawn beside my king, with check, and nothing's backing it up. I'm allowed to take it with the king, yes?
    yes: I was surprised when a friend's king marched over and captured my rook in the endgame. I'd left it unguarded. Is a king really able to do so?
    yes: We're a group of parents learning alongside our kids, and none of us is sure whether the king can take. Can he?
    yes: The instruction leaflet lists how each piece captures, but skips the king. Does he capture?
    yes: I had two options when checked, run or take the unprotected checker with my king. Is the second one really legal?
    yes: My chess timer app has a rules page that doesn't mention it. Are kings able to capture enemy pieces?
    no: My daughter was told by her opponent that her king couldn't capture an undefended knight. Was that right?
    yes: king take piece ok?
    yes: is king capture a thing
    yes: can a king destroy a piece
    yes: can the king strike
    yes: can kings take other pieces out
    yes: does king kill in chess
    yes: (Is it legal|Is it allowed|Is it OK) to (take|capture) (a piece|the checking piece|an attacker) with (your|my|the) king?
    yes: (In chess|Under the rules|In a real game), can (a|the) king (capture|take|kill) (other pieces|an enemy piece)?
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
    no: His knight is next to my king and I want to take it, but his rook is behind it on the same line. The rook would get me afterwards. Can I do it?
    yes: My friend took my bishop with his king even though my pawn was guarding it. I told him that's not allowed. Am I right?
    no: If my king takes the rook I'd be in check from the queen, but I'd have won a rook. Is that a legal trade?
    Every time I try to capture the pawn next to my king the app buzzes at me. It's right there. What's stopping me?
    no: can a king eat a piece that another piece is covering
    no: king capture supported piece
    yes: so the king can only take things that aren't backed up?
    no: The checking piece is defended but only by something far away on the other side of the board. Can the king take it?
    no: Is the king allowed to kill a piece if he'd get killed right after?
    how come my king can capture some pieces but not others
    no: My rook is protected by my knight. Can the enemy king take it?
    yes: Is my bishop safe from his king so long as a pawn defends it?
    no: can the king take a checking pawn that has another pawn behind it diagonally defending
    no: Two enemy rooks are guarding each other and one is touching my king. May I capture it?
    yes: does protection make a piece untouchable for the king
    no: In chess, can a king capture a piece that is supported by another piece?
    no: can king kill the piece which have support
    no: If capturing the checking bishop puts my king in line with a rook, can I still do it?
    Why is the king unable to capture a defended piece when every other piece can?
    no: Can a king take a knight that's guarded by a pawn?
    yes: My opponent's king took my defended rook and I was about to take his king. Should his move be undone as illegal?
    no: is it legal for a king to capture and land in check
    no: Suppose the only way out of check is for my king to take a guarded piece. May I?
    no: Can the king trade himself for a protected piece?
    yes: Does a defender on the other side of the board still stop the king from capturing?
    The pawn is right there next to my king and it won't let me take. Is it because something's guarding it?
    no: king x defended knight ok?
    no: A (protected|defended|guarded) (rook|bishop|knight|pawn) is (next to|touching|beside|checking) my king. (Can my king take it|Can the king capture it|Is the king allowed to kill it)?
    no: My (friend|brother|kid|opponent) (took|captured|ate) my (defended|protected|guarded) (rook|bishop|knight|pawn) with the king. (Is that legal|Is that allowed|Can kings do that)?
    yes: My (friend|brother|kid|opponent) (took|captured) my (defended|protected|guarded) (rook|bishop|knight) with the king. (Is that illegal|Does he have to take it back)?
    no: king take guarded piece
    no: king capture into check
    no: king kills protected rook?
    no: I was playing my mum and captured her rook with my king. She said I couldn't because her bishop was "watching" it. Could I have?
    I'm in check from a rook that's right beside my king and the site won't let me take it, then says I'm mated. Why couldn't the king capture?
    no: We disagree on this: if my king takes a defended knight, I say he just has to notice and take my king. He says I can't even try. Can I?
    yes: My opponent's pawn next to my king is defended by another pawn. Is that why I can't take it?
    yes: Am I right that the king can never take something that's defended?
    no: Can my king capture the checking knight if his queen is covering it?
    no: If his king takes my guarded pawn, is that a legal move?
    no: can my king eat his castle if his other castle would eat me after
    Why does the game stop me from taking a free knight with my king? There's a bishop far behind it if that matters.
    no: Is a king allowed to capture if the square he lands on is attacked?
    no: his pawn checks me and another pawn guards it, can king take
    yes: Is it true that the king can't kill a piece that's being covered?
    no: What about when the king takes a protected piece, is that just a blunder that I'm allowed to make?
    why is Kxf7 illegal when a bishop is pointing at f7
    no: I know it's defended, but can my king take it if my rook would then be defending my king?
    no: Can the king recapture when a second enemy piece is also covering that square?
    no: His rook took on my back rank next to my king, with his other rook behind it. Can my king take back?
    no: Could a king capture a bishop that's tied to a pawn's defence, meaning the pawn guards it?
    yes: If I protect my checking piece, is the king forbidden from taking it?
    yes: Do I need to defend my rook so that his king can't take it?
    what stops a king from capturing a piece
    when can't the king take a piece
    no: Is it legal for my king to take a piece and end up attacked?
    no: is it possible for king to beat a figure which is covered
    no: King can take the piece if other piece protect it?
    Why is my king not allowed to beat this figure?
    no: Can the king take a piece when that would put him in the path of a bishop?
    no: So my king was in check from a bishop next to it. I took the bishop, and my friend took my king with his knight and said I lost. Was my capture even legal?
    Puzzle help: the rook checks right beside the king and the solution says that the king can't take it. Why can't he?
    no: I'd happily have my king take that pawn, but his bishop's covering it from the corner. Is it allowed anyway?
    yes: Does a defended piece count as off limits for the king, even a pawn?
    no: Can the king capture a piece that's being defended by another?
    no: Is it possible for a king to take a supported piece?
    no: can a king take a piece that would put him in check
    no: can king kill a piece with support
    no: can the king take a defended rook to escape check
    no: if a piece is guarded can the king still kill it
    yes: is a protected piece safe from the king
    no: can the king take a pawn that is protected by a pawn
    no: can you take with your king if they can take back
    why cant the king eat the rook
    why is the king not allowed to take a protected piece
    no: I checked with a bishop adjacent to his king and it was protected by my knight. He captured it with the king. Was he within the rules?
    no: Would the king be able to take a guarded piece to step out of a check?
    no: I had one way out of check, taking the rook with my king, but the rook was backed up by a queen. My friend called it mate. Could I have taken it anyway?
    yes: My son's king gobbled my knight although my bishop was defending the knight. I told him he has to put it back. Is that correct?
    The site lets my king take some pieces that are next to him but not this bishop, and I can't see the difference. What decides it?
    no: Can the king take a horse that's being guarded?
    no: Can the king take a castle that has backup?
    no: Is the king allowed to take something if he could be taken back?
    yes: Does my king have to leave guarded pieces alone?
    no: Can the king capture a protected piece if it's his only move?
    no: Can a king take a piece protected from a distance?
    yes: Is it true that the king can't take something that's defended?
    no: May a king take an attacker that's touching him if one of its friends is defending it?
    How does protecting a piece stop the king from taking it?
    yes: So a defended piece can't be taken by the king at all?
    no: In a position where every enemy piece touching the king is defended, can he capture any of them?
    Why do the rules forbid a king from taking a defended piece instead of letting him be taken?
    no: Does a king get to capture a guarded piece if the guard is only a pawn?
    yes: Is it (illegal|against the rules) for (the|a) king to (take|capture|kill) a (protected|defended|guarded|supported) (piece|rook|pawn|bishop)?
    no: Can my king capture a piece that's protected by a piece behind it on the same line?
    no: If two pieces are defending each other next to my king, can he take either?
    no: We're arguing over a position. His knight is beside my king and his pawn guards it. I want to take it and see if he notices. Am I permitted to?
    In puzzles the king never takes the piece that's sitting right next to him giving mate. Why doesn't he?
    yes: Was I wrong to take a defended knight with my king?
    no: Was my friend wrong to say that my king couldn't take his guarded bishop?
    yes: Do I have to put the piece back if my king took it while it was protected?
    no: Does a king's capture of a guarded piece stand?
    yes: Is there anything stopping a king from taking a defended piece?
    no: (hey|hi|quick question), can (the king|a king|my king) (take|capture|kill) (a piece|something) (that's protected|that another piece is guarding|with backup)
    no: His rook is next to my king giving check and his bishop is guarding it from way back. I figure if I take, he might not notice. Do the rules let me try?
    I keep getting mated by a piece that's right beside my king, and the app never lets me capture it. It's only one square away, so what's the problem?
    no: We were playing without knowing all the rules. I took her knight with my king, she took my king with a pawn, game over. Should I have been allowed to take that knight?
    no: Can a king capture a piece covered by a queen?
    no: Can the king take if he'll be in check afterwards?
    no: Can my king take a piece that's guarded twice?
    yes: Is a supported piece immune to the enemy king?
    no: king takes covered piece yes or no
    no: Can the king capture the checking piece regardless of protection?
    no: May the king take a defended pawn in order to avoid stalemate or mate?
    Why is a defended piece out of bounds for the king?
    no: can the king take a protected peice
    no: is the king aloud to take a piece thats being gaurded
    What if the piece my king wants to take is defended?
    yes: Is there a rule against the king taking a protected piece?
    no: Is there any way for a king to capture a defended piece?
    yes: Does it matter whether the piece is protected when the king takes it?
    no: King capturing a defended piece: legal?
    Reason the king cannot capture a guarded piece
    yes: Do I have to move away if the checking piece beside my king is defended and nothing else can take it?
    no: The checking rook is next to my king, and a bishop defends it through an open diagonal. King takes?
    no: Can a king capture first and worry about the defender later?
    no: Will the app ever let my king take a defended piece?
    yes: Is guarding my attacker enough to stop the king from eating it?
    yes: If my knight is backed by a pawn, is it safe from the enemy king?
    no: Can the king exchange himself for a piece?
    What does protection have to do with whether the king can capture?
    no: I'm making a chess game for a school project. Should the king be able to capture a piece when the square is attacked by another enemy piece?
    no: There's a pawn and a bishop next to my king. The pawn is defended by the bishop. Is the king allowed to take the pawn?
    yes: My opponent stared at my rook next to his king for ages, and then resigned. It was guarded by my other rook. Was he really unable to take it?
    no: can king capture supported rook
    no: king eat guarded piece
    no: can king take if it puts him in check
    no: Can (my|the) king (take|capture|eat) (a rook|a bishop|a knight|a pawn) that's (right next to him|touching him|one square away) but (has a defender|is protected|is guarded)?
    no: Someone on a forum said that a king may take a defended piece if it's the only way out of check. Can it?
    yes: I've noticed that the computer's king never takes my pieces when they're guarding each other. Is it actually not allowed to?
    no: Can a king ever take a defended piece?
    no: Can you take the checking piece with your king if it's protected?
    no: Does the king get to ignore defenders when capturing?
    no: Is Kx allowed on a guarded square?
    no: May a king make a capture that leaves him attacked?
    yes: Someone told me that a king can't take a defended piece. Is that true?
    no: Am I right that the king can take anything next to him, defended or not?
    yes: My friend says my king can't capture his knight since it's guarded. Is that a real rule?
    no: I can take his protected rook with my king, can't I?
    no: May the king take something guarded?
    no: Is king takes defended bishop possible?
    no: Can the enemy king take my rook if I've defended it?
    yes: Is my defended bishop safe next to the enemy king?
    no: Can a king swap himself for a queen-guarded rook?
    no: Can the king grab a pawn that's part of a chain, defended by another pawn?
    no: Would capturing a guarded piece with the king just be a legal blunder?
    yes: Must a piece be hanging for the king to capture it?
    yes: I (took|captured) a (defended|protected) (rook|bishop|knight) with my king. My (friend|dad) says that's (not allowed|illegal). (Is he right|Is that true)?
    no: Hi everyone, new here. If a piece next to my king is protected, can I still take it with the king and accept the consequences? Thanks.
    I was sure I could take the rook with my king in that puzzle, but it counted the line as mate. There was a knight nearby. How does that change things?
    no: Trying to settle a family argument. Can a king capture a piece that's protected by another piece? Grandpa says he's always done it.
    yes: Is the reason my king couldn't take the pawn that a bishop on the other side of the board was defending it?
    no: The piece checking my king has support. Can the king cut it?
    no: can my king (kill|take|eat) (his|her|their) (horse|castle|tower|bishop) if (something's guarding it|it has backup|another piece protects it)
    no: My opponent sacrificed a bishop on the pawn beside my king, with check, and his knight is covering that square. Am I allowed to take it with the king?
    no: We're a group of parents learning alongside our kids. If a piece is defended, may the king still capture it?
    yes: My friend defended his rook with a pawn and said "now your king can't touch it". Is that how it works?
    no: I'd be up a whole rook if my king could take, but there's a bishop in the far corner eyeing that square. Any chance that it's legal?
    yes: My daughter was told by her opponent that her king couldn't capture a defended knight. Was that right?
    no: king take defended ok?
    no: can king kill guarded horse
    no: can a king capture a backed up piece
  "A king can capture a queen": |
    yes: can the king kill the queen if she's right next to him and unprotected
    no: can the king take the queen if she is protected
    yes: He plonked his queen beside my king with nothing backing her up. Can I just take her?
    no: Her queen is touching my king and her bishop guards it. Can my king capture the queen?
    yes: king captures undefended queen legal
    no: My son says a king isn't allowed to kill a queen, ever. Is that true?
    why couldn't the king capture the queen in this checkmate
    no: can my king take a queen that's guarded by a pawn
    yes: I charged my queen up next to his king thinking it was mate and he just ate her with the king. I had nothing defending her. Can he do that?
    no: In scholar's mate the queen lands right next to my king with the bishop behind. Am I allowed to take her with my king?
    yes: Settle a bet: is there any situation in which the king takes the queen?
    yes: queen next to king no defender, can king take
    no: queen beside my king backed by a rook, can the king take her
    no: My wife says the king can never capture the queen because they're married. Is there any such rule?
    why can't the king kill the queen when she's right in front of him
    yes: Can the king take out the enemy queen when she checks from the next square all alone?
    no: His queen is next to my king and his knight covers her. Is capturing her with the king legal?
    when is a king allowed to capture a queen
    yes: is a lone queen vulnerable to the king if she gets too close
    yes: In chess, can the king kill the opponent's queen?
    yes: can king cut queen
    no: In chess, can the king kill a queen that has the support of a bishop?
    yes: If the queen checks me from the adjacent diagonal square and nobody is guarding her, may my king take?
    no: Is it illegal for a king to capture an undefended queen?
    no: king vs protected queen, can he take her
    yes: king takes queen, possible?
    Why can the king sometimes take the queen and other times not?
    yes: My opponent's king ate my queen when I checked him up close with no backup. Is that a legal move?
    yes: Does the queen have to be unguarded for the king to get her?
    yes: The enemy queen is (next to|touching|beside) my king and (nothing protects her|she's undefended|she has no backup). (Can I take her with the king|Can my king capture her)?
    no: The enemy queen is (next to|touching|beside) my king and (a bishop|a rook|a knight|a pawn) (protects|guards|defends) her. (Can I take her with the king|Can my king capture her)?
    yes: Am I right that a king can take a queen that isn't guarded?
    yes: Could my queen be captured by the king if I put her next to him alone?
    no: Could my queen be captured by the king if my rook defends her?
    yes: can the king kill the lady
    yes: Her queen came right up to my king all on her own. I can just munch her, can't I?
    no: His queen is on f7 with a bishop on c4 behind it. Can my king on e8 take her?
    yes: Is it possible for a queen to get killed by a king?
    how can a king take a queen if she attacks him first
    yes: If the queen gives check from one square away with no helper, can the king capture her rather than run?
    yes: is it possible for king to beat the queen
    yes: can raja kill wazir
    no: King can take queen if she has protection?
    Under what conditions can the king take the queen?
    yes: Can a king capture a queen to get out of check?
    no: The queen's next to my king with her own knight covering her. Legal to take with the king?
    yes: A lone queen sits diagonal to my king, one step away. Can he grab her?
    yes: can the king take the queen in chess
    yes: can a king kill a queen if she checks him up close unprotected
    no: can king kill queen with support
    yes: king beats queen when adjacent?
    no: can the king take the queen if a bishop is protecting it
    yes: I thought the queen was untouchable for the king since she attacks him from every side. But my opponent's king just took her when she had no support. Is that right?
    no: I lost to the four move trick and I keep thinking that my king could have just taken the queen. The bishop was behind her. Could he?
    no: Is it true that a king can't take a queen?
    yes: Is it true that a king can take an unguarded queen?
    yes: I sacrificed my queen by accident by putting her next to the king. I didn't think that he could take her as she was checking him. Can he, if she's unguarded?
    no: Was I wrong to take her unprotected queen with my king?
    yes: Was I wrong to take her protected queen with my king?
    no: Is my queen safe next to his king if nothing guards her?
    yes: Is my queen safe from his king if my bishop guards her?
    yes: My son keeps throwing his queen right next to my king with no support, and is outraged when my king takes her. Am I within my rights?
    no: Her queen is touching my king, and there's a rook behind the queen on the same file. I'd love to take her with the king. Is it possible?
    yes: Can a king ever beat a queen by taking her?
    yes: king takes lone queen yes or no
    no: Can the king take a queen that a knight is guarding?
    yes: Does the queen risk being taken by the king when she checks up close alone?
    What if the queen comes right next to my king?
    no: Is there a rule against the king taking the queen?
    yes: Can the king punish a queen that comes too close without support?
    no: Is a queen backed by a bishop takeable by the king?
    yes: King versus adjacent lone queen, can he capture?
    yes: king kill queen
    yes: king eat queen
    no: king take protected queen
    yes: Someone told me that the king is the only piece that can't take a queen. Can he, if she's undefended?
    yes: The bot's king took my queen when I checked it from the next square with nothing behind her. Can it do that?
    yes: Someone told me that a king can capture a queen. Is that so?
    no: Am I right that the queen is safe from the king?
    yes: Could a king take an enemy queen standing beside him unguarded?
    no: Could a king take an enemy queen standing beside him guarded?
    yes: Can the king out-muscle the queen and capture her up close?
    yes: Trying to settle a family argument. Can the king kill the queen? My brother says she's too powerful for him.
    no: New player here. His queen checked me from the next square and a bishop was lined up behind her. Was I allowed to take her with my king?
    yes: A pawn just promoted next to my king with no protection. Can my king take the new queen?
    no: A pawn just promoted next to my king with a rook protecting it. Can my king take the new queen?
    yes: I got greedy and took the pawn beside his king with my queen, all alone. Is he allowed to take her with the king?
    no: He took the pawn beside my king with his queen, and a knight's covering her. Am I allowed to take her with the king?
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
    no: At the end of our game my brother pushed his king up against mine and said he'd take it next turn. Is that something you can do?
    yes: I tried to move my king toward his and the site wouldn't let me get closer than one gap. Is that a rule?
    no: can my king attack their king
    no: Is king takes king ever possible?
    no: can the two kings be neighbours
    no: kings side by side legal
    no: If my king is defended by a rook, can it go right up to the other king and give check?
    yes: do the kings always need an empty square between them
    no: We're down to kings and a few pawns and my daughter wants to chase my king with hers and check it. Can she?
    why aren't kings allowed to touch
    no: can a king put the other king in check by standing next to him
    no: corner to corner, can the kings touch diagonally
    yes: My opponent placed his king adjacent to mine in blitz. Is that an illegal move?
    how many squares apart must kings be
    no: In chess, can a king give check to the opposing king?
    no: In chess, can both kings stand on adjacent squares?
    no: can king come near to other king
    no: Is there any circumstance where the two kings may touch?
    What happens if I put my king next to my opponent's king?
    no: Could I use my king to take his king if he leaves it beside mine?
    yes: Is there a rule that keeps the kings apart?
    no: king to king check
    no: can the kings kiss
    yes: Both kings are on the same row with one square between. Is that legal?
    no: Both kings are on the same row with no square between. Is that legal?
    why does the enemy king block my king from moving forward
    no: can my king checkmate their king directly
    Why can't a king capture a king?
    no: My (friend|son|brother|opponent) (moved|put) his king (right next to|beside|up against) mine. (Is that legal|Is that allowed|Can he do that)?
    yes: My (friend|son|brother|opponent) (moved|put) his king (right next to|beside|up against) mine. (Is that illegal|Does he have to move it back)?
    no: kings next to each other
    no: king check king
    no: king take king
    no: adjacent kings
    king distance rule
    no: can kings meet
    no: can 2 kings be together
    no: Endgame with my nephew: he wanted to shove my king back by stepping his right up to it. I said they can't be that close. He wants a second opinion. Can they?
    I'm trying to walk my king forward and the app won't let me go to any of the three squares near his king. Why is that?
    no: If both kings are next to each other, is the one who moves next able to capture and win?
    yes: I read that kings have a kind of force field that the other king can't enter. Is that accurate?
    yes: Am I right that kings can never be on neighbouring squares?
    no: May I use my king to give check?
    no: Can a king threaten a king?
    no: can i put my king by their king
    no: My opponent says kings can stand together as long as neither takes. Is that so?
    yes: Is there some rule about kings keeping their distance?
    What's the closest my king may get to the other king?
    no: Can you win by walking your king up to theirs?
    no: if kings are diagonal to each other and touching is that ok
    no: Can a king stand in front of the other king with no gap?
    no: Can I corner his king by touching it with mine?
    yes: Is it impossible for kings to be adjacent in a legal game?
    no: Could the king give mate by stepping beside the enemy king with a rook protecting him?
    what's the rule about kings facing each other
    yes: Can kings face each other on an open file, a few squares apart?
    no: is it possible that king stays near other king
    no: King can give check to king?
    no: Can my king go to the square touching his king if that square is protected by my pawn?
    no: In a movie the final move was a king stepping next to the other king for checkmate. Is that a legal finish?
    no: My son's strategy is to chase my king with his king. Can he ever actually attack it?
    no: Can kings be placed side by side?
    no: Can a king kill the opposite king?
    no: Is it legal to check with a king?
    no: can a king be next to a king
    no: can you move your king next to the other king
    no: can the king checkmate the king
    no: can a king attack a king
    no: can two kings face each other with no space
    how far apart do kings have to be
    no: can a king take a king to win
    no: Near the end my friend moved his king to touch mine, and said that since his rook protects it I can't take and it's checkmate. Is that a legal move?
    yes: I was teaching a kid and said that kings always have to keep a square between them. He asked if that includes diagonals. Does it?
    no: Can the kings bump into each other?
    no: Is king next to king ever OK?
    yes: Do kings repel each other?
    no: Can you trap a king by moving yours right against it?
    What happens when kings get close?
    yes: Is it true that kings can't touch?
    no: Is it true that a king can check another king?
    no: My students keep asking whether a king can ever stand beside the other king, for instance when both are protected. Can it?
    yes: Would a diagram with the kings on touching squares be an impossible position?
    no: Can my king step next to his king to get out of check?
    no: Can the kings be adjacent if it's the only legal move?
    no: In a blitz scramble my opponent slid his king next to mine, hoping I wouldn't notice. Is that a legal trick?
    yes: Was I wrong to move my king next to his?
    no: Was my dad wrong to say that kings can't touch?
    yes: Is my king prevented from approaching the other king too closely?
    no: I had a king and a pawn against his king and thought I could push him away by putting my king right against his. The app wouldn't allow it. Is that ever legal?
    no: Two of my students ended a game with the kings touching, and each says that they captured the other's. Can that position come about legally?
    yes: I heard there's a rule that kings have a personal space that the other king can't come into. Is that really a thing?
    no: Can the white king go next to the black king?
    no: kings touching yes or no
    no: Can one king put the other in checkmate?
    no: Can a king step into the other king's range?
    yes: Is there always at least one square between the kings?
    What's the minimum gap between kings?
    no: Can my king confront his king?
    no: can to kings be next to eachother
    no: can kings be beside eachother
    What if the two kings end up adjacent?
    yes: Is there a rule against kings standing together?
    no: Is there any way for a king to attack the other king?
    no: Kings on adjacent squares: legal?
    Rule about the distance between kings
    yes: Do I have to keep my king away from his?
    no: Can a king get within one square of the other king?
    no: Could two kings be diagonal neighbours?
    no: Can a king threaten the opposing king if it's supported?
    yes: Does the enemy king take away squares from mine?
    Why can't kings attack each other?
    no: I'm making a chess game for a school project. Should the program allow a king to move adjacent to the other king?
    no: On a birthday cake they've put the two kings right next to each other as a checkmate. Could that happen in a real game?
    no: king beside king
    no: king checkmate king
    no: king kill king possible
    no: (Can|May) (the two|both|the) kings (be|stand|sit) (next to each other|side by side|on touching squares|together)?
    no: Someone told me kings can stand together if it's the endgame. Can they?
    yes: I noticed the computer's king always stays two squares from mine. Is that required?
    yes: Someone told me that kings can never be next to each other. Is that so?
    no: Am I right that a protected king can stand beside the other king?
    yes: My dad says one king can't check the other. Is he right?
    no: I can put my king next to his, can't I?
    yes: Isn't it illegal for kings to touch?
    no: May kings touch?
    no: Can my king approach to touching distance of his?
    no: Is a king allowed inside the other king's eight squares?
    yes: Do the kings have to keep a one square buffer?
    no: Can the kings ever capture one another?
    no: Could a king win by attacking the other king directly?
    What stops one king from walking up to the other?
    yes: I moved my king next to (his|the other king) and my (friend|dad) says that's (illegal|not allowed). (Is he right|Is that true)?
    no: I moved my king next to (his|the other king) and my (friend|dad) says that's (illegal|not allowed). (Was I allowed to|Can I do that)?
    no: my kid wants to know if the kings can stand together
    no: im 9 and i want to know can the king kill the other king
    no: Hi everyone, new here. Can two kings be on squares next to each other? It happened in our game and we didn't know what to do.
    no: Trying to settle a family argument. Can you use your own king to put the other king in check? Dad says he's won games like that.
    yes: I've noticed in endgame videos that the kings always stop one square short of each other. Is that because they aren't allowed closer?
    no: Can king come face to face with other king without gap?
    no: The instruction leaflet doesn't say if the kings can be next to each other. Can they?
    no: My friend's plan for winning was to bring his king alongside mine and take it next move. Does that plan work?
    yes: When my king got close to his, some of the dots disappeared from the squares between them. Is that because kings can't be adjacent?
    no: king touch king
    no: kings together allowed
    no: can king attack king
  "The king is never captured.": |
    no: do you actually capture the king
    no: can the king be killed
    no: After I say checkmate do I need another move to knock the king off?
    no: My kids play until someone eats the king. Is that how it's meant to go?
    what happens when the king is captured
    no: do you win by killing the king
    no: can the king die in chess
    yes: is it true that the king never gets taken
    no: I'm confused about how the game finishes. Do I physically take the king off the board like the other pieces?
    no: My son insists he hasn't lost until I actually eat his king, even though it's checkmate. Does he have a point?
    no: is the goal to capture the king literally
    yes: so the king stays on the board even when you lose?
    no: can you eat the king in chess
    no: king capture legal
    no: If I lose my king can I keep going with my other pieces?
    no: is killing the king a thing
    no: In chess, is the king actually captured at the end?
    no: Do you need to physically knock out the king for the game to be over?
    no: can king be cut in chess
    yes: Is it right that the game stops one move before the king would be taken?
    no: After mate, do I get to play the move that takes the king?
    no: is taking the king a legal move
    no: My five year old wants to eat the king. Does that ever happen in a proper game?
    what if your king gets taken
    no: capture the king to win?
    no: do u kill the king
    no: so do i ever get to take their king
    no: Does the winner remove the king at the end?
    yes: Is it true that you never really kill the king?
    no: Can the king be eaten if he doesn't move?
    no: In a proper game does anyone's king leave the board?
    no: Is checkmate when you capture the king?
    no: Should I take the king after he's mated, to make it official?
    yes: Does chess end without the king being captured?
    no: I must take king for win?
    no: do you take the king in chess
    no: can you actually kill the king
    no: do you have to eat the king to win
    yes: does the game end before you take the king
    no: My wife and I learned from a cheap box with no rules, and we play until one of us captures the king. Someone said that's wrong. Are you meant to capture it?
    no: Does someone have to capture the king for the game to finish?
    no: Can a king be taken off the board by surprise?
    no: Do you lose when your king is eaten, is that how it ends?
    yes: So nobody ever captures the king?
    no: At the end, is the king knocked off by the winning piece?
    no: I won my first game today, but I was disappointed that the app didn't let me take the king at the end. Is it ever actually captured?
    no: I'm writing a story where the hero wins by knocking the black king off the board with his queen. A friend says that's not how games end. Is the king actually captured?
    no: When I get checkmate against my son he insists that I take the king on the next move, or it doesn't count. Do I need to?
    no: Is a king ever killed in a real game?
    no: Does checkmate mean that the king has been captured?
    no: Must the king be physically taken?
    no: Is the last move of a game the capture of the king?
    no: Do kings get captured in professional games?
    yes: Does the king always survive to the end of the game?
    no: I'm making a chess game for a school project. Should the game end when a king gets captured?
    yes: Someone told me that you never actually take the king. Is that true?
    no: Am I right that you win by capturing the king?
    no: Is the king supposed to be taken at the end?
    no: When you win do you remove their king?
    yes: Is the king the only piece that's never captured?
    no: my kid wants to know if you get to take the king
    no: Genuine question from someone who has only watched films: does the winner take the loser's king at the end?
    no: The leaflet says the object is to "capture the king". Do you literally do that?
    no: Do (you|I) (have to|need to|actually) (capture|take|kill|knock over) the king to (win|end the game)?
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
    no: I put my dad in check, he didn't see it and moved a pawn, so I took his king and said I won. He says it doesn't count. Did I win?
    yes: My friend overlooked my check. Do I have to let him take his move back instead of grabbing the king?
    no: In a casual game my opponent moved a pinned knight and left his king wide open. May I capture it and end the game?
    what's the rule when the other player forgets they're in check
    no: they missed the check, free king?
    no: Is it an automatic win for me if my opponent fails to get out of check?
    At school people just take the king when you don't notice. What should really happen?
    no: In a FIDE rapid game he left his king en prise. Should I take it to prove the illegal move?
    no: can you snipe the king if the opponent isn't paying attention
    My opponent moved his king onto a square my rook attacks. What am I meant to do?
    yes: if my opponent walks into check does he have to redo the move
    no: In chess, if my opponent fails to see that he's in check, can I kill his king on my next move?
    What should I do when my opponent makes another move while his king is in check?
    no: if opponent not see check can I cut his king
    yes: Am I obliged to point out that they're still in check instead of capturing?
    no: My opponent unpinned his own king by accident. Do I win by taking it?
    no: Does ignoring a check mean the checker wins on the spot?
    I said check, he didn't hear and pushed a pawn. What's next?
    no: is king capture a win in official blitz
    yes: If I take a king that was left in check in a FIDE event, could I be penalised myself?
    no: My (friend|son|brother|opponent) (didn't notice|missed|ignored|overlooked) my check and (moved a pawn|played something else). (Can I take the king|Do I win by capturing his king|Can I just kill the king)?
    My (friend|son|brother|opponent) (didn't notice|missed|ignored|overlooked) my check and (moved a pawn|played something else). (What happens now|What do I do|What's the rule)?
    opponent didn't see check
    opponent ignores check what happens
    no: take king after missed check
    no: Playing blitz with friends, I gave check, he premoved in real life basically and pushed a pawn, and I grabbed his king. Do the official rules give me the win?
    I'm running a kids' club and they love taking the king when the other child misses a check. What should I teach them to do instead?
    no: My wife didn't spot that my bishop was on her king. I stayed quiet, waited a turn, and took it. Fair win?
    no: my opponent didnt move out of check so i took his king, do i win
    What if the other player just doesn't realise they're in check and moves a different piece?
    no: Is capturing the king allowed when they've left it hanging?
    yes: Should I make him redo his move when he leaves his king in check?
    Opponent did not see my check and made other move. What is rule?
    no: He forgot the check. I can take king?
    no: In our office games, if you don't notice check, the other guy takes your king and you lose. Is that how official chess works?
    I checked my opponent at a tournament and he calmly played a pawn on the other side. I didn't know what to do. What should I have done?
    no: If my opponent moves a piece and uncovers his king to my rook, can I take the king?
    no: can you take the king if they don't see the check
    what happens if you don't notice check and your opponent does
    what if someone doesn't move their king out of check
    no: if they don't move out of check do they lose
    no: Can I punish a missed check by capturing the king?
    What's the correct response if my opponent stays in check?
    no: Does an unnoticed check let me win next move?
    no: Is it true that you can take the king if they miss the check?
    no: At a scholastic event a child took the other child's king after a missed check. Does the capturer get the point?
    no: My opponent was in check and made a move elsewhere. I said nothing, took his king, and he called the arbiter on me. Was I entitled to take it?
    yes: Was I wrong to take the king when he missed the check?
    no: Does my win stand if I captured the king after an ignored check?
    yes: Do I need to give the king back and let him make another move?
    no: We were both low on time and he didn't see my discovered check. I took his king and stopped the clock. It was a FIDE rated blitz. Do I get the win?
    My nephew often doesn't notice that he's in check. Up to now I've been taking his king to teach him a lesson. What do the rules say I should do?
    no: Do I get to capture the king if he doesn't get out of check?
    What is the rule if a player fails to move out of check?
    no: Can you win by stealing the king?
    yes: Must I let my opponent fix a missed check?
    What if my opponent doesn't see that he's in check?
    What if he leaves his king where I can take it?
    yes: Is there a rule against capturing a king that was left in check?
    no: Capturing the king after an ignored check: legal?
    Procedure when the opponent leaves the king in check
    no: Opponent made a move leaving his king attacked. Can I claim the game by taking it?
    no: Is "king taken, game over" a real rule for missed checks?
    What do I do if he just ignores my check?
    yes: Do we rewind one move when somebody fails to answer a check?
    no: In over the board play, can you capture a king that wasn't moved out of check?
    My kid never notices checks. Should I take the king or tell her?
    no: Someone told me that in speed chess you win by taking a king that's left in check. Is that so under FIDE rules?
    yes: Someone told me that I can't take the king even if my opponent misses a check. Is that right?
    no: Am I right that a missed check lets me take the king?
    no: He didn't respond to check, so is his king fair game?
    What's the etiquette and the rule when the opponent overlooks a check?
    no: Do missed checks end in the king being taken?
    yes: Does he have to retract a move that ignored my check?
    yes: I took the king when he (missed|ignored) my check, and he says (that's not a win|I can't do that). (Is he right|Is that true)?
    no: I took the king when he (missed|ignored) my check, and he says (that's not a win|I can't do that). (Did I win|Was I allowed to)?
    no: Trying to settle a family argument. If you don't notice you're in check, can the other person take your king and win? We've always played so.
    Played in the park today, my opponent missed a check and I didn't know if I should take the king or say something. What's the rule?
    no: My son moved his knight and opened his king to my bishop without noticing. I took the king and he cried. Did I play by the rules?
    yes: In a tournament, if my opponent stays in check, should I stop the clock and point it out instead of taking the king?
    no: My daughter missed a check, and her opponent took her king and was given the win. Was that right?
    (What happens|What's the rule|What do I do) (if|when) (my opponent|the other player|someone) (doesn't notice|ignores|misses) (a|my|the) check?
  "If you put or leave your": |
    what happens if I accidentally move my king into check
    no: do I lose if I move into check by mistake
    yes: I stepped my king onto an attacked square without noticing. Do I get to take it back?
    no: My brother snatched my king after I blundered it and says I lost. Did I?
    accidentally put myself in check over the board
    no: is it game over if you leave your king hanging
    yes: If I walk into check by accident, do I just redo the move?
    no: I didn't see her bishop and moved my king onto its diagonal. She took it and said game over. Is that really a loss for me?
    I made a move without realising I was in check. What happens to me now?
    yes: oops moved my king into danger on a real board, do I get another go
    no: do I forfeit if I don't notice I'm in check
    what if you put your own king in check without noticing
    no: Is stepping into check by accident the same as being checkmated?
    In a casual game I moved my rook and didn't notice that it exposed my king. What's supposed to happen then?
    no: My opponent says since I walked into check I automatically lose. Is that the rule?
    yes: If I move into check by mistake in a tournament, is the move taken back?
    what happens if you accidentally leave your king in check
    no: moved into check = lose?
    i moved into check without seeing it, what now
    no: If I miss that I'm in check and play on, have I lost?
    yes: Do I get to retry if I accidentally leave my king attacked?
    What's the penalty for moving into check?
    no: I hung my king in a friendly game. Does my friend win by taking it?
    yes: Do I have to choose another move if I accidentally put my king in check?
    What should happen if a beginner moves their king onto an attacked square?
    no: I'm new and often don't see bishops. Yesterday I moved my king into one's path and my friend took it and put the set away. Does a slip like that lose the game?
    no: Does a beginner who moves into check lose on the spot?
    accidentally moved into check rule
    no: I left my king where her rook could take it, by mistake. Is that the end for me?
    yes: Does a move into check get cancelled?
    What happens over the board if you don't realise that your move exposes your king?
    no: Can my opponent claim a win because I once moved into check?
    yes: Should my daughter be allowed to redo a move that puts her king in check?
    yes: Was my friend wrong to claim a win when I accidentally moved into check?
    yes: Does play go on after someone moves into check by mistake?
    I was playing at a café and moved a knight that turned out to be shielding my king. My opponent said "illegal" and waited. What was I supposed to do then?
    What if I don't notice I'm in check and move something else?
    What if I move into check by accident?
    yes: At her first tournament my daughter moved into check and burst into tears, thinking she'd lost. Does she just get to play a different move?
    (What happens|What's the rule) if I (accidentally|mistakenly) (move into check|leave my king in check|expose my king) (in a real game|over the board|against a friend|)?
    What's the consequence of moving into check over the board?
    no: Is an accidental self-check a forfeit?
    yes: Is a move that leaves the king in check just replayed?
    What's done when a player puts their own king in check?
    moved into check by mistake
  "None of the pieces can capture": |
    no: can a queen take a king
    which pieces can capture the king
    no: can a rook eat the king
    no: is a bishop able to take the king off the board
    no: My pawn is diagonal to his king. Can it capture him?
    no: can a horse kill the king
    no: is the queen able to eat the king
    no: can any piece take the king
    no: Can a pawn take the king if he's diagonal to it?
    what piece can kill the king
    no: Can a bishop kill the king?
    no: Can a pawn eat a king?
    no: Can a rook take a king that's in check?
    no: Is it possible for a pawn to kill the king?
    no: Can the queen kill the king directly?
    no: Can a knight take the king?
    no: Can a pawn take a king?
    no: pawn kill king
    no: My pawn is attacking his king and it's my move. Can the pawn eat him?
    no: Can a castle capture the king?
    Which piece is allowed to kill the king?
    no: Is the queen the one that can take the king?
    no: Can a horse take the king off the board?
    yes: Is the king immune from capture by every piece?
    no: Can a (pawn|knight|bishop|rook|queen|horse) (capture|kill|take|eat) (the|a) king?
    no: My pawn is diagonal to his king and he didn't move. My daughter says that the pawn can now eat the king. Can a pawn do so?
    no: Can the king be eaten by a pawn?
    no: Can a rook capture a king?
    no: Does any piece get to take the king?
    no: Can a pawn take down the king by capturing him?
    no: My knight is an L away from his king, and it's my turn. Do I take the king with it?
  "A king with no safe square": |
    what happens if my king can't move
    no: My king has no moves but isn't in check and I have other pieces. Did I lose?
    king is trapped what now
    what if the king is boxed in and has nowhere to go
    no: is the game over whenever the king can't move
    yes: my king is stuck but my rook can move, do we keep playing
    All the squares around my king are either mine or attacked, but he's not in check and I've lots of other pieces. Does anything happen?
    no: My friend says I lose because my king is boxed in, though I've other moves and no check. Do I?
    king has nowhere to go what does that mean
    yes: can the game go on with a king that can't move
    In chess, what happens when the king cannot move but the other pieces can?
    no: At the start of the game my king can't move at all. Is that a problem?
    what if my king is surrounded by my own pieces and can't move
    king stuck not in check other pieces can move
    My king's got no legal moves but I'm not in check and my other pieces are fine. Is that called anything?
    no: do i lose if my king cant move
    What does it mean for the game when a king has no available squares?
    no: Is a king that can't move automatically dead?
    What if my king's only moves are into check but I've got other pieces?
    What happens when a king is cornered?
    what happens when the king has no moves
    what if your king is trapped but not in check and you have other moves
    My opponent has my king hemmed in so that it can't go anywhere, but he hasn't checked me and I've a rook and pawns that can move. What happens now?
    no: Does a king having zero legal squares end the game if the rest of the army can still move?
    What if my king can't move but I can move a pawn?
    king has no moves other pieces do
    no: Is it the end of the game when my king is unable to move?
    My king's completely surrounded by my own men. Does that matter?
    yes: Can I just move another piece if my king is stuck and not in check?
    What's the outcome if a king can't go anywhere?
    no: My friend says that a trapped king is captured automatically. Is it?
    When the king can't move, what decides between mate, stalemate and playing on?
    no: My king is tucked in the corner with no squares at all, but he isn't attacked and I've got most of my army. My friend says that's game over. Is it?
    My king's been unable to move for the last ten turns since it's wedged behind pawns, and my friend keeps saying that I'm nearly stalemated. Does a stuck king matter?
    no: Does a king without moves lose automatically?
    What if the king's hemmed in but the game isn't check?
    yes: Can a game continue while one king is immobile?
    What's the status of a king that has no moves?
    no: Do I have to resign when my king can't move?
    king trapped rule
    What happens (if|when) (my|the) king (can't move|has no moves|is stuck) but (other pieces can|I have other moves)?
  "A lone king gains no extra": |
    no: does the king get special moves when he's the last piece
    no: My friend says when only the king is left it moves like a queen. True?
    yes: does a king on its own still move one square
    no: My cousin says once the king's all alone he gets to take two steps per turn. Is that a real thing?
    no: last piece king special powers
    no: Does a king with no army get extra lives or moves?
    no: When I was a kid we let the king move like a knight as well once he was the only piece left. Was that ever the proper rule?
    no: Does the king's move change when he's alone?
    no: If only my king is left does he get to move further?
    no: Is there a last stand rule for the king?
    no: Is it true that a lone king can move two squares?
    no: My cousin's down to a king and is now moving it three squares at a time, saying it's the "desperate king" rule. Does that exist?
    no: lone king moves like queen
    no: When you've only the king left, do the rules change for how he moves?
    no: My classmate says that a solo king can jump. Can it?
    yes: Does a bare king still have to avoid check?
    no: Is a lone king allowed to move twice per turn?
    no: Can a king on its own no longer be checkmated?
    yes: Was my cousin wrong to move his last king two squares?
    no: Does (the|a) king (get extra moves|move further|get special powers) when (it's alone|it's the last piece|all the other pieces are gone)?
    What if the king is the last piece, does his move change?
    yes: My teacher says that a lone king moves just like it always did. Is that right?
    no: Does a lone king get bonus moves?
    no: When king is alone can he move like horse one time?
    no: Does the last king standing get a speed boost?
    yes: Are the king's moves unchanged when he's alone?
    no: To make it fair when he's down to one piece, my son gives his king two moves per turn. Is that from the real rules?
  "Your king can't step into": |
    no: can the king move into check to take the queen
    no: can I move into check if I have no other move
    no: Could my king step onto an attacked square if I'd have mate next turn?
    no: Every square my king can reach is attacked. Am I supposed to just pick one and let him be taken?
    no: If I move my king into check but it uncovers an attack on his king, is that legal?
    no: can you give up your king on purpose to win a queen
    no: If my king has only attacked squares left must he step on one and die?
    no: Can I move my king into check to set a trap?
    no: is it ok to move into check if it's the only square
    no: Can I move my king into check if my opponent's piece would be lost by taking it?
    no: If there's nowhere safe, do I pick the least bad square for my king?
    no: Is a king sacrifice legal?
    no: Can I bait him with my king?
    no: king sacrifice
    no: Could I move into check to take his last piece?
    no: If every square is attacked do I have to walk into one?
    no: Can my king go into check if it makes a bigger threat?
    no: I could win his queen if my king were allowed to step on one attacked square for a moment. Is there any exception for that?
    no: Can the king be used as a sacrifice?
  "A king guards the squares": |
    no: can my king take a pawn that's protected by their king
    yes: can a king protect a piece from the other king
    no: The queen is guarded only by the enemy king. Can my king take her?
    yes: does the enemy king count as a defender when my king wants to capture
    no: His king is next to his pawn. Can my king capture that pawn from the other side?
    why can't my king take the queen when only his king is near her
    yes: Can a king act as the protector of a queen that gives mate?
    no: Can my king take a rook that's standing next to the enemy king?
    yes: Is a piece safe from my king when its own king is beside it?
    yes: His pawn is defended only by his king. Is that enough to keep my king from taking it?
    no: Could my king capture a queen that's touching both kings?
    no: king take piece next to enemy king
    no: His rook is beside my king and also beside his king. Can I capture it?
    yes: Can my king protect my pawn from his king?
    yes: Is the other king's protection enough to stop mine capturing?
    no: Can kings capture pieces guarded by the other king since kings can't check?
    no: He pushed his pawn next to my king, with only his own king behind it. I thought kings can't attack each other so I could take the pawn. Can I?
    no: Can my king (take|capture) a (pawn|rook|queen|knight) that's (defended|protected|guarded) only by (his king|the enemy king)?
    no: Can a king take a piece that the other king defends?
    yes: Does the enemy king defend the pieces next to it against my king?
  "The king can't swap places": |
    no: can the king swap with the queen
    no: can the king trade places with any piece
    no: is there a move where the king switches spots with a pawn
    no: My grandma swaps her king and queen when she's in trouble. Is there such a move?
    no: king queen switch rule
    no: Can the king change places with the rook anywhere on the board at any time?
    no: Can the king and queen exchange squares as a move?
    no: Is there a royal swap in chess?
    no: Can you switch your king and queen?
    no: king swap with piece
    no: Can my king exchange squares with a knight to escape?
    no: My friend swapped his king with a pawn beside it, and called it a special move. Is it?
    no: Is there a once per game king and queen switch?
    yes: Is castling the only move that's anything like swapping the king?
    no: A boy at school swaps his king with any piece that he likes, once per game, and calls it castling. Is that allowed?
    no: Can my king and my bishop exchange places?
    no: Can the king teleport by swapping?
  "The king can't jump over": |
    no: can a king hop over his own pawn
    no: My king is walled in by my own pawns. Can he hop over one to escape the rook?
    no: king jump like checkers
    no: Can the king leap over an enemy piece?
    yes: Is the king blocked by his own pieces?
    no: king jump over piece
    no: Can my king hop my own pawn to get off the back rank?
    no: My son jumps pieces with his king as in draughts. Is that allowed?
    yes: Does the king need an empty or capturable square next to him to move?
    no: Can a king jump to capture?
    no: Does the king jump?
    no: My king is stuck behind my pawns with a rook checking along the row. Can he jump over a pawn to get out?
  "The king may move whenever": |
    no: does the king only move when he's checked
    yes: am I allowed to move my king just because I want to
    yes: My friend says you may only move your king when it's in check. Can I move it at other times?
    no: Is the king frozen until someone attacks it?
    yes: Can I move my king voluntarily?
    no: Does the king have to be threatened before it moves?
    yes: Is the king allowed to move at the start of the game?
    yes: king move without check
    no: Is it true the king stays put unless he's checked?
    yes: Can I walk my king up the board whenever I like?
    yes: My opponent is marching his king around with nobody attacking it. Is he allowed?
    no: Do I need a reason to move the king?
    yes: Can the king move at any time?
    yes: My friend believes the king is only allowed to move when he's in check. I moved mine just to get it safer. Was that allowed?
  "There is no escape move for": |
    no: can the king jump like a knight once to escape check
    no: can the king move two squares when in check
    no: My uncle says a checked king may swap with the queen once a game. Is that real?
    no: My friend says that when checked, the king gets a one time teleport. Is that so?
    no: is there a special emergency move for the king in check
    no: Can a king in check switch places with a piece next to it?
    no: Does the king get one knight move to escape?
    no: king special escape move
    no: Does a king in check get to hop once like a horse?
    no: My uncle moves his king two squares whenever it's checked. Is that a rule?
    no: My father-in-law says that a king in check has a one-time right to leap like a horse. He's used it on me twice. Is it real?
    no: Does the king get any emergency power when checked?
  "The king is important as": |
    If the king is the most important piece how come he can barely move?
    My daughter asked why the king is so useless when he's the boss. What do I tell her?
    why isn't the king the strongest piece
    Why does the king move so slowly?
    What's the point of the king if he can't do much?
    why king weak queen strong
    If the king's the leader, why is he one of the weakest pieces?
    Why wasn't the king given a better move?
    It seems backwards that the piece the whole game depends on can barely move, while his wife does all the work. Why was it designed so?
    Why is the king limited to one square?
    How come the most important piece is so feeble?
    Why doesn't the king move like the queen?
  "Protecting your king doesn't": |
    no: If my king is defended by my queen, can it stand on an attacked square since I'd take back?
    no: can you trade kings
    no: My friend says he can stay in check because his king is protected. Can he?
    no: My king is guarded by two rooks, so if he takes my king I take his queen. Doesn't that mean I can leave it attacked?
    no: Can my king stay attacked if he's defended?
    no: Does guarding the king cancel a check?
    no: defended king in check ok
    no: If my queen is guarding my king, can I ignore the check?
    no: Can I move my king onto an attacked square if my rook covers it too?
    no: My son argues that his king's not in danger as his queen could take back whatever captures it. So he wants to ignore my check. Can he?
    no: Is a defended king still safe in check, so that I needn't respond?
    no: Can kings be exchanged like other pieces?
  "A king can never give check": |
    yes: can you checkmate by moving your king to uncover a rook
    yes: can a king move cause a discovered check
    yes: can the king help give checkmate by guarding the queen
    yes: Can moving the king deliver mate from another piece?
    yes: Can a king's move result in check?
    no: Can a king directly check?
    yes: Can I use my king to help with checkmate?
    yes: discovered mate with king move
    no: Can the king attack the other king to give check?
    yes: I moved my king and the bishop behind it checked him. Is that legal?
    yes: I moved my king off the file and my rook behind it was suddenly checking his king. He says that kings can't give check. Is my move legal?
  "What matters is whether the": |
    yes: can a king go next to a rook diagonally
    yes: Is my king allowed to move beside an enemy knight?
    no: can my king move to a square touching the enemy queen
    yes: Can my king go next to an enemy bishop if it's not on the bishop's diagonal?
    which enemy pieces can the king stand next to
    yes: is it legal for the king to approach an enemy rook from the corner
    yes: Can my king move next to an enemy pawn?
    yes: Is my king safe standing straight in front of a pawn?
    yes: Can a king go next to a knight?
    no: Can a king stand next to an enemy queen?
    yes: Can the king stand beside enemy pieces at all?
    yes: king next to enemy rook diagonal
    yes: Can my king stand right in front of an enemy bishop?
    yes: His knight is beside the square I want for my king. Can I go there if nothing attacks it?
    no: Is my king forbidden from touching any enemy piece?
    yes: Can the king get close to an enemy pawn from straight ahead?
    no: Can my king move directly beside an enemy rook on the same row?
    yes: I want to walk my king right up to his rook from the diagonal so as to attack it. Is my king allowed to stand that near?
  "The king protects any friendly": |
    yes: can the king defend a piece
    yes: If he takes the pawn beside my king with an unsupported bishop, does my king count as guarding it?
    yes: Does my king count as a defender of the pawns next to him?
    no: Can my king recapture if two of his pieces are attacking the square?
    yes: king defend pawn
    yes: Can my king guard my queen?
    yes: Is a piece next to my king considered protected?
    yes: My pawn is only guarded by my king, and he has one rook attacking it. Does my king count as a real defender?
    yes: Can a king guard a rook?
    yes: Does the king defend the squares around him?
    no: If my king's the only defender and he attacks twice, can I recapture?
  "The king doesn't have to": |
    no: does the king have to be surrounded on all sides to be mated
    no: Must all eight squares around the king be occupied for mate?
  "The king's leap, once a game": |
    no: My grandfather moves his king like a horse once per game. Is that allowed in modern chess?
    yes: was there an old rule that let the king jump like a knight
    where does the idea of the king moving like a knight once come from
    no: Can the king make one knight move per game?
    Was the king's knight jump ever a real rule?
  "There is no limit on how": |
    no: My friend says the king only gets 15 moves a game. True?
  "The king and queen move in": |
    what's the difference between how the king and queen move
  "The chess king is quite different": |
    no: is the chess king like a king in checkers
    no: do you get kinged in chess and jump with the king
    How is a chess king different from a checkers king?
  "Pieces needn't stay together.": |
    no: does the queen have to stay near the king
    yes: can the king leave his half of the board and go off alone
    yes: Can the king go anywhere on the board, away from his pieces?
  "Castling aside, a king has": |
    how many squares can a king reach from the corner
  "Any piece but your own king": |
    yes: Can I put my queen right next to the enemy king?
    yes: can a rook stand next to the opponent's king
    no: Is it illegal to move a piece beside the other king?
    yes: Are other pieces allowed to touch the enemy king?
    no: My friend says that nothing may come within one square of his king. Is that a rule?
    yes: Can my pawn go next to their king?
    yes: I know kings can't be adjacent, but can my bishop be adjacent to his king?
    no: Does a piece have to be protected to be allowed next to the enemy king?
    yes: may a knight sit beside the enemy king
    What happens if I move a piece right up to the enemy king?
    no: do my pieces have to keep a gap from their king
    yes: can you check from the square right next to the king
    no: Is there a safety zone around the king that my rook can't enter?
    yes: My son put his horse right beside my king without checking. Is he allowed that close?
    yes: piece next to enemy king allowed
    yes: Can I park my rook beside his king?
    no: Is there a rule against getting too close to the enemy king with my queen?
    yes: Can a bishop stand directly in front of the opposing king?
    yes: I know my king can't go next to his king. My friend says that the same goes for my queen. Can she go next to it?
    yes: Can a queen be adjacent to the enemy king?
    yes: Is it legal to move my knight next to their king?
    no: Does the no-touching rule for kings apply to other pieces?
    yes: Can my pawn stand directly in front of the enemy king?
    How close can my pieces get to the other king?
    yes: queen next to king allowed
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
    yes: In chess, does a piece that's absolutely pinned still give check?
    no: My opponent's bishop is pinned to his king by my rook. Can my king walk onto the bishop's diagonal, seeing as it can't move?
    yes: His rook is pinned and can't legally move. Does it still stop my king from crossing that file?
    Why is it checkmate when the piece defending the queen is pinned and couldn't recapture?
    no: If a piece can't move because it'd expose its king, does it stop attacking squares?
    yes: can a piece that can't move still check
    no: king takes piece guarded only by pinned knight legal?
    yes: Does a pinned pawn still guard its two diagonal squares against my king?
    no: I argued that his pinned queen can't really capture my king, so I'm not in check. Was I right?
    yes: pinned piece still defends against the king?
    no: Here's what confuses me: his knight can't move as it's pinned to his king, so how could it take my king? Can't I step onto the square it covers?
    yes: Does a piece pinned to the king still count as giving check?
    no: My queen is protected only by a pinned bishop. Can his king take my queen?
    yes: Can I checkmate using a rook that's pinned to my own king as the guard?
    no: Is a square safe for my king if the only attacker is pinned?
    why can't the king capture a piece protected by a pinned piece
    yes: do frozen pieces still attack
    no: If his rook can't leave the file without exposing his king, may my king cross its rank?
    yes: My friend says his pinned bishop is still checking me. Is he right?
    Why does a pinned piece still restrict my king when it's not allowed to move?
    no: pinned defender so king can take, right?
    yes: Must I answer a check from a piece that I have pinned?
    no: I pinned his rook to his king and then walked my king across the rook's row, because it can't move. He said that's illegal. Was my move legal?
    yes: He mated me with a queen guarded by a knight, but the knight was pinned to his king. I say that it couldn't recapture. Does the knight still protect her?
    yes: Can a pinned piece checkmate?
    no: Can the king walk into a pinned piece's attack?
    yes: Does a pinned piece still guard?
    no: Does a pinned queen lose her power to check?
    yes: Was I wrong to move my king onto a square covered by a pinned piece?
    no: Is my king safe on a square that only a pinned piece attacks?
    yes: pinned piece give check
    no: king move into pinned piece attack
    yes: Does a piece still control squares while it's pinned?
    no: Can a king capture a queen that's defended by a pinned pawn?
    yes: My rook is pinned to my king, but it's also cutting off his king. Does that still work?
    no: It seems unfair that a piece which can't move can still stop my king. Is there an exception for pinned pieces?
    yes: Check from a pinned piece: valid?
    no: Moving the king to a square covered by a pinned piece: legal?
    no: His bishop is pinned to his king by my rook, and it's the only thing defending the pawn by my king. Can my king take that pawn?
    yes: I pinned his queen to his king, but she's still lined up with my king on the diagonal. Am I in check all the same?
    yes: Someone told me that a pinned piece can still give check. Is that true?
    no: Am I right that a pinned piece doesn't attack anything?
    yes: Can a pinned piece ever give check?
    yes: Does a pinned knight still check?
    no: Can my king take a piece whose only defender is pinned?
    yes: Are squares attacked by a pinned piece off limits to my king?
    Why can a pinned piece protect a piece from my king?
    no: Can (my|the) king (move to|step on|go to) a square (attacked|covered|guarded) by a pinned (piece|knight|bishop|rook)?
    yes: Can a pinned (piece|knight|bishop|rook|queen) (give check|check the king|protect a piece from the king)?
  "A piece pinned to its king": |
    yes: can a pinned piece capture the piece pinning it
    no: can I move a piece that's pinned to my king off the line
    yes: can a pinned rook slide along the pin
    no: can I move a piece pinned to my king if that move gives checkmate
    yes: My bishop is pinned to my king by his bishop. Can I capture the pinner with it?
    no: My knight is between my king and his rook. Can it move away to give check?
    no: Can a piece that's shielding my king step aside to take his queen somewhere else?
    yes: Can a pinned piece move at all?
    no: can you break a pin to the king if you give mate with that move
    yes: May a pinned queen move closer to the piece pinning her along the same line?
    no: My pawn is pinned to my king on the diagonal. Can it advance one square?
    yes: My pawn is pinned on the file by a rook. Can it still move straight forward?
    no: Is it legal to move a piece out from between my king and an enemy rook?
    yes: can a pinned piece take the attacker
    no: Can I ignore a pin to my king?
    what moves can a pinned piece make
    yes: My knight's pinned to my queen, not my king. Do the rules allow moving it?
    no: move pinned piece legal
    yes: Can a pinned bishop move along the pin?
    no: Can a pinned knight capture?
    yes: Can a pinned pawn take the bishop that's pinning it?
    no: Can an absolutely pinned piece leave the line?
    yes: Can a pinned rook take the rook pinning it?
stalemate:
  "Stalemate is when the player": |
    stalemate meaning
    what counts as a stalemate
    explain stalemate in simple words
    what happens if you can't move any piece
    no legal moves but not in check
    what is it called when you have no moves and aren't in check
    It's my turn, I'm not being attacked, and literally nothing I have can move. What happens now?
    stalemate rule chess
    my king isn't in check but anywhere he goes he would be, and he's my last piece. what's that
    what causes a stalemate
    The screen said stalemate and I've no idea what that word means
    yes: is it stalemate if I have no legal move and I'm not in check
    no: is it stalemate if I have no legal move and I am in check
    when is a game declared a stalemate
    definition of stalemate for kids
    what happens when a player has no legal moves
    can't move anything, what now
    I hear the word stalemate on the news all the time. What does it mean in actual chess?
    what is stale mate
    what if it's my turn and every move is illegal
    when does stalemate occur
    In chess, what is a stalemate and how does it occur?
    What happens in chess if a player cannot make any legal move but is not in check?
    king not in check but cannot move anywhere and no other pieces what is result
    what's a stalemate in layman's terms
    What is the rule when the king is the only piece and it has no safe move?
    stalemate conditions
    what is the situation called where the king is safe where he is but can't go anywhere and nothing else can move
    how is stalemate determined
    no legal move not check
    stalemate def
    can't move chess rule
    What's the name for the ending where someone isn't in check but has no move?
    What is the result if it's your turn and there is nothing you're allowed to play?
    What does it mean when my game ends in stalemate?
    stalemate for dummies
    what's needed for a stalemate
    yes: If my only piece is the king and he can't move without being checked, is it stalemate?
    What happens when the king is the last piece and can't move but isn't attacked?
    what if i cant move any of my pieces
    what does stalemate mean in chess
    what happens if there are no moves left to make
    What do you call it when you aren't in check but can't move without going into check?
    What's the official definition of a stalemate?
    What situation produces a stalemate?
    In simple terms, when does the game stop for stalemate?
    All my pawns are blocked and my king has no safe step, yet I'm not attacked. What's the ruling?
    what does it mean to be stalemated
    what's the rule if a player is out of moves
    If king have no move and no check what is result?
    It's my turn, I've only a king, he's not being attacked, and all eight squares are covered. We don't know what the rule is. Help?
    what happens if the king can't move but isn't in check and nothing else can move
    what happens in chess when you can't move
    what is it called when you can't move in chess
    when is it a stalemate
    What is a stalemate position?
    How do you end up in stalemate?
    What's it called when nobody is in check but one side can't go?
    What if I'm not in check but have no legal moves?
    What does "draw by stalemate" mean?
    The game says stalemate. What is that?
    Can you tell me what stalemate is in plain English?
    What happens when the only piece I have is my king and it can't move?
    My friend used the word stalemate and I nodded along. What does it really mean on the board?
    What has to be true for a position to be stalemate?
    My game just ended with a message saying stalemate, and I've never seen that word in chess before. Nobody seems to have won. What is it?
    My son and I reached a point where he has just his king, it isn't attacked, and it can't go anywhere safe. We don't know what happens next. What's the rule?
    stalemate explained
    What exactly is stalemate?
    What is meant by a stalemate?
    How is a stalemate reached?
    What's it called if you can't make a legal move?
    When does the stalemate rule apply?
    what is a stale mate in chess
    wats a stalemait
    What if neither my king nor anything else can move, but I'm not in check?
    What if a player has no legal move?
    What do you call a position where the side to move is frozen but not checked?
    Nothing I have can legally move and I'm not in check. What does the rulebook say?
    Is there a name for being stuck with no moves, and what is it?
    What's a stalemate and when does it happen?
    I keep hearing "be careful of stalemate". Of what exactly?
    What does the stalemate rule say?
    How can a game end with no check and no moves?
    Tell me about stalemate
    What's the term for no legal moves without check?
    What happens when you're out of legal moves?
    How do stalemates work?
    my kid wants to know what stalemate is
    Embarrassed to ask, but what actually is a stalemate? I've had three and still don't know.
    If king has no place to move and no check is there, and no other coin, then what?
    what happens (if|when) my king is (trapped|stuck|cornered) but not (being attacked|in check) and (I have nothing else|nothing else can move|he's my only piece)
    A commentator said "he has to watch out for stalemate". What is the thing he's watching out for?
  "Stalemate is a draw, however": |
    yes: I had a queen and two rooks against his bare king and it was stalemate. Is that really just a tie?
    no: My friend stalemated me and claims he won since I can't move. Did he?
    no: does stalemate count as a victory for the attacker
    stalemate win or draw
    yes: is a stalemate worth half a point each
    no: If I'm up 20 points of material and it's stalemate do I get the win?
    yes: so nobody wins when it's stalemate?
    what's the result of a stalemate
    no: is there a winner after a stalemate
    yes: Is stalemate still a tie when one side has only the king?
    no: At lunch I left my coworker with no legal moves, not in check. He says draw, I say I won as I had all the pieces. Did I win?
    yes: stalemate = tie?
    who gets the point when it's stalemate
    no: does the person who causes stalemate win
    yes: My daughter was stalemated with just her king against my whole army. Does she really get a draw out of that?
    is stalemate a win, a loss or a draw
    no: do material points break a stalemate
    what does stalemate count as
    In chess, who is the winner if there is a stalemate?
    yes: Is stalemate considered a draw even if one player has far more material?
    no: in stalemate the player with more points wins?
    no: Does stalemating your opponent count as beating them?
    stalemate who gets the win
    no: Is a stalemate a win for white?
    stalemate winner
    no: stalemate counts as win
    stalemate result
    yes: Am I right that stalemate is a tie no matter who's ahead?
    no: Is stalemate a kind of victory?
    no: Does the side that can still move win a stalemate?
    We got a stalemate. Who should be counted as the winner for our family scoreboard?
    no: do i win if its stalemate and i have more pieces
    Who gets the win when one player can't move and isn't in check?
    no: If I stalemate somebody in a tournament do I get the full point?
    yes: Is it a tie even though he had one piece and I had twelve?
    no: Does stalemate go to the player with more time?
    How is a stalemate scored?
    yes: Does stalemate mean neither of us won?
    yes: Pat is draw?
    yes: I thought stalemate meant the trapped player loses, but the site gave us both half. Is a draw correct?
    no: In our club some say the stalemater wins three quarters of a point. Is that the official score?
    no: is a stalemate a win in chess
    who wins a stalemate
    no: I had my boyfriend down to a king with no legal moves and no check, and I'm claiming it as a win. He says it's a draw. Is it my win?
    yes: The computer had a whole army and I only had my king, which couldn't move, and it said stalemate. Does that mean that I actually tied with it?
    no: Does anybody win a stalemate?
    no: Can a stalemate be counted as a win for the stronger side?
    yes: Is it true that stalemate is a draw?
    no: Is it true that the player who stalemates wins?
    yes: So I can be miles ahead and still only tie by stalemate?
    yes: In a rated tournament is a stalemate recorded as a half point for both?
    no: We keep a tally at work. Today's game ended with my colleague unable to move but not in check. Do I get to put it down as my win?
    yes: Was my friend wrong to claim a win by stalemate?
    no: Was the app wrong to call my stalemate a draw when I had two queens?
    no: Have I won if I stalemate him?
    (settle a bet|settle an argument|rules dispute), (who wins|what's the result) (in a stalemate|if it's stalemate|when someone's stalemated)
    no: I had eleven pieces and she had one, and it ended in stalemate. Surely with that much difference I'm the winner?
    yes: We bet five pounds on the game and it finished in stalemate, with me way ahead. He says that nobody pays. Is it really a draw?
    Who is awarded the game in a stalemate?
    yes: Is stalemate half a point?
    no: Is stalemate a win for whoever moved last?
    no: Does the bigger army win in stalemate?
    yes: Is a stalemate equal to a tie?
    no: Does it matter who has more pieces in a stalemate?
    no: My opponent had no moves and wasn't in check, and he resigned in the chat, but the site had already put 1/2. Shouldn't I have had the win for stalemating him?
    yes: I was losing horribly and suddenly couldn't move, and the app said stalemate. Did I really get away with a draw?
    no: Do I win (a stalemate|if it's stalemate) (when|if) I have (more pieces|more points|a queen and he has nothing)?
    no: Someone told me that stalemate counts as a win in tournaments. Does it?
    no: Is stalemate ever a win in standard chess today?
    yes: Someone told me that stalemate is a draw even if you're way ahead. Is that true?
    no: Am I right that stalemate is a win for the side that can still move?
    yes: My opponent says it's a tie because he's stalemated. Is he right?
    yes: Stalemate's a draw, isn't it?
    no: Stalemate's a win, isn't it?
    Does white or black win a stalemate?
    yes: Is the result of stalemate always half each?
    no: Is a stalemate a technical win?
    yes: I stalemated my (friend|dad|brother) and he says (it's a draw|nobody wins). (Is he right|Is that true)?
    no: I stalemated my (friend|dad|brother) and he says (it's a draw|nobody wins). (Didn't I win|Did I win|Is it my win)?
    Trying to settle a family argument. If one player can't move and isn't in check, who wins?
    no: At my son's school they give the win to whoever has more pieces in a stalemate. Is that the real rule?
    yes: My daughter had two queens and left the other king with no moves and no check, and the helper said that it's a draw. Was that right?
  "The player who is stalemated": |
    no: do you lose if you get stalemated
    does stalemate affect your rating and how
    no: do I get penalised for causing a stalemate
    why did I lose rating points for a stalemate
    yes: can you gain elo from being stalemated by a higher rated player
    no: My dad says whoever gives stalemate loses. Is that right?
    no: I couldn't move anything and wasn't in check. Does that go down as a defeat for me?
    no: In chess, does the stalemated player lose?
    no: Is getting stalemated counted as a loss on my record?
    do you gain or lose elo in a stalemate
    yes: Does a stalemate count just like any other draw for rating?
    no: Is it illegal to stalemate your opponent?
    no: Did I lose if the screen says stalemate?
    My rating went down after a stalemate, but I thought it was a draw. Why?
    no: Does the player who can't move lose in a stalemate?
    no: Is the person who causes a stalemate the loser?
    How many rating points do you get for a stalemate?
    no: is a stalemate a loss in chess
    no: do you lose points for stalemate as if you'd lost
    no: Is it true that the stalemated player loses?
    no: Is there a penalty for stalemating someone?
    Why did my elo go up after I got stalemated?
    no: Does a stalemate show as a loss in my stats?
    no: I had no legal moves and wasn't in check, so did I lose?
    yes: Is stalemate rated the same as a normal draw?
    no: stalemated = lost
    no: Does stalemating count against me as a defeat?
    What does a stalemate do to my rating?
    no: Is the one who gets stalemated the winner?
    no: Have I lost if I'm stalemated?
    I got stalemated by a lower rated player and lost three rating points, even though it says draw. Why would a stalemate cost me anything?
    no: Someone told me that if you stalemate the other player you lose. Do you?
  "In both, the player has no": |
    difference between checkmate and stalemate
    how do I tell if it's mate or stalemate
    I always get checkmate and stalemate mixed up, what separates them?
    The king can't move in either case, so what makes one a win and the other a tie?
    yes: is the only difference between mate and stalemate whether the king is in check
    checkmate or stalemate how to know
    how is being stalemated different from being mated
    In chess, what's the difference between a stalemate and a checkmate?
    compare stalemate and checkmate
    How come one kind of trapped king is a win and the other's a draw?
    mate vs stale mate
    I can't work out why some games where the king can't move are wins and others are draws. What's the difference?
    checkmate stalemate difference simple
    explain mate versus stalemate like I'm five
    no: Are checkmate and stalemate both wins?
    whats the diff between stalemate and checkmate
    How do I know whether I've mated or stalemated someone?
    What distinguishes a stalemate from a checkmate?
    stalemate and checkmate, what's each
    Why is one called checkmate and the other stalemate if the king's stuck in both?
    checkmate vs stalemate explained
    no: King has no moves, is in check, and nothing can help. Is that stalemate?
    How can I remember which is stalemate and which is checkmate?
    mate or stalemate difference
    What's the one thing that separates stalemate from checkmate?
    My kids can't tell a stalemate from a checkmate. How should I explain it?
    no: Does stalemate score the same as checkmate?
    yes: Is it checkmate if the stuck king is attacked, and stalemate if he isn't?
    Why is it sometimes a win and sometimes stalemate when he can't move?
    In one game the enemy king couldn't move and I won, and in the next the enemy king couldn't move and it was a tie. They looked the same to me. What's the difference?
    I'm coaching under-eights and they put their hands up for "checkmate" when it's stalemate all the time. What's the clearest way to state the difference?
    checkmate stalemate difference
    How do mate and stalemate differ?
    What's checkmate and what's stalemate?
    Is the difference between mate and stalemate just the check, or what?
    His king can't move. How do I work out whether I've won or it's stalemate?
  "Stalemate is just one kind": |
    stalemate vs draw
    what's the difference between a draw and a stalemate
    no: are stalemate and draw two words for the same thing
    My friend calls every tied game a stalemate. Is there a distinction?
    yes: is stalemate only one type of draw
    In chess, is there any difference between a draw and a stalemate?
    no: Is a repetition draw a stalemate?
    draw or stalemate which word is right
    no: Are all ties in chess called stalemates?
    how is a stalemate different from a draw
    yes: Is every stalemate a draw but not every draw a stalemate?
    What's the relationship between stalemate and draw?
    no: Does stalemate just mean that nobody can win?
    stalemate draw same thing
    no: Is a draw by agreement a stalemate?
    no: People say stalemate for any deadlock. Is that the chess meaning?
    What makes stalemate different from other draws?
    yes: Can a game be drawn without being stalemate?
    My friend calls it a stalemate when we agree to stop, or when only kings are left. I think that's the wrong word. What's the difference from a draw?
    no: Am I right that stalemate is another word for any draw?
    Is stalemate the same as a draw, or what's the difference?
    no: Is insufficient material a stalemate?
  "It is stalemate only if no": |
    no: is it stalemate if the king can't move but other pieces can
    no: My king is stuck but I still have a pawn that can go forward. Is it a stalemate?
    yes: do I have to move my pawn if my king has no moves
    no: My friend claimed a draw because his king was trapped, though his bishop was free. Is he right?
    yes: must all pieces be unable to move for stalemate
    no: does stalemate only look at the king
    yes: if the king is frozen but a rook can move does the game continue
    no: king has no squares, knight can still move, stalemate?
    I thought I'd got a stalemate but the game made me push a pawn. Why?
    yes: Does a single available pawn move prevent stalemate?
    no: My friend's king has no safe squares and he's calling stalemate, but he has a pawn on the side that could still advance. Does he get the draw?
    yes: His king is frozen but he still has a rook running around. Does he have to keep moving the rook?
    no: is a stuck king enough for stalemate
    no: stalemate with movable pawns?
    yes: does stalemate need every single piece to be stuck
    no: In chess, if the king cannot move but other pieces can, is it a stalemate?
    no: Is it a draw when only my king is stuck?
    yes: If my king has no legal moves, am I forced to move another piece?
    no: He has a pawn that can still capture something, but his king's frozen. Stalemate?
    yes: Am I right that it's not stalemate as long as any piece can move?
    no: My king is boxed in and not in check, and my queen can move. Can I claim stalemate?
    yes: Can I be forced to push pawns until I get mated, when my king is stuck?
    no: king cant move but i have other pieces is it stalemate
    no: If his king is out of moves but he's got a free pawn, have I stalemated him?
    yes: Does he have to move his other pieces when his king has nowhere to go?
    I trapped my own king on purpose to get a stalemate but the game kept going as I still had a pawn move. Why doesn't that count?
    no: My opponent's king can't move and isn't in check, but he has a knight hopping about. He wants a draw. Does he get it?
    no: My king couldn't move and I said stalemate, but my friend pointed out that my rook could. I said that doesn't matter. Is it stalemate?
    no: (My|His|The) king (can't move|has no moves|is stuck) but (a pawn|a rook|a bishop|another piece) (can|can still move). (Is it stalemate|Is that a draw)?
    no: King has no moves, isn't in check, one pawn can still advance. Stalemate?
    yes: Do other pieces' moves count when deciding stalemate?
    yes: So if any piece can move it isn't stalemate?
    no: When people say the king can't move so it's stalemate, is the king all that matters?
    yes: I wanted a stalemate and had my king stuck, but I still had one pawn that could move, and pushing it got me mated. Was I really forced to push it?
    yes: Was he wrong to call stalemate when his pawn could move?
    yes: Does play go on when the king is stuck but a bishop can move?
    no: My friend's king was frozen in the corner and he claimed a stalemate, but he had a rook on the other side with loads of moves. Should I have accepted the draw?
    no: Does a frozen king make it stalemate regardless of other pieces?
    yes: For stalemate must the whole army be immobile?
    What if only the king is stuck, is that a stalemate or not?
    yes: Does it matter for stalemate that other pieces can move?
    yes: Do I have to keep moving my other pieces when my king is boxed in?
    no: If my king is blocked in but my queen can move, can I call it a stalemate?
    no: He has no king moves but two free pawns. Is the game drawn?
    yes: Does a pawn with a capture available stop it being stalemate?
    no: Is stalemate only about the king being unable to move?
    yes: Must I run out of pawn moves before I can be stalemated?
    Why does the game carry on when my king has no squares and isn't in check?
    yes: I've got his king frozen and I'm worried about stalemate, but he still has a pawn that can run. Am I safe as long as the pawn can move?
    no: Someone told me it's stalemate as soon as the king can't move, whatever else you have. Is it?
    yes: My friend says that it isn't stalemate as I can still move a pawn. Is he right?
    no: Am I right that a stuck king means stalemate?
    no: Trying to settle a family argument. Is it stalemate if the king can't move but there's a pawn that can?
    yes: His king has no squares, and I'm nervous. He does have a bishop that can move. So it won't be stalemate yet?
    no: stalemate other pieces can move
  "To avoid stalemate, ask before": |
    how to avoid stalemate
    I keep getting stalemates when I'm way ahead. What should I do differently?
    tips to not stalemate a lone king
    how do I make sure it's checkmate rather than stalemate when he only has a king
    Three games in a row I had a queen against nothing and drew by stalemate. How do I stop throwing these?
    prevent accidental stalemate
    what should I check before moving so I don't stalemate
    I'm 400 rated and about a quarter of my winning games end in stalemate. What habit would fix that?
    how not to stalemate with a queen
    how do I finish off a lone king without it being a tie
    any trick for spotting stalemate before it happens
    Whenever I get a couple of queens I somehow end up freezing the other king and drawing. What's the foolproof way to not do that?
    stop stalemating
    What do I need to watch for when the opponent has only his king so that it doesn't end in a tie?
    best way to prevent stalemates in the endgame
    why do I keep stalemating and how do I quit doing it
    how do i not stalemate
    I stalemate almost every time I'm winning. Advice?
    How can I check whether my move will stalemate him?
    how to win with extra queens without getting stalemate
    My kid gets up a ton of material and then stalemates every time. What rule of thumb can I give her?
    How should I play when the opponent has a bare king so as not to leave him without moves?
    ways to dodge stalemate when ahead
    how to prevent a stalemate in chess
    how to checkmate instead of stalemate
    Five of my last ten wins turned into stalemates when the opponent had only the king. It's driving me mad. What should I be doing on each move?
    What's the easiest way to avoid stalemating?
    How do I leave the king a move so that it's not a draw?
    What's a good habit to keep from stalemating in time trouble?
    avoid stalemate tips
    How can I stop throwing won games by stalemate?
    When I've a queen against a king, how do I keep from freezing him?
    What do I look at before each move to prevent stalemate?
    I'm good at winning pieces but terrible at finishing, and half the time I end up stalemating the poor king. Is there a simple method to avoid it?
    How do I mate with a queen without stalemating?
    Any way to stop blundering stalemate?
    I need a mental check to prevent stalemate
    What do good players do so they never stalemate?
    Should I leave my opponent a pawn so that I can't stalemate, or what's the trick?
    How do I keep the enemy king from getting stuck before I'm ready?
    stalemate prevention for beginners
    My students stalemate constantly. What should I drill into them?
    no more stalemates how
    In time scrambles I premove with my queen and often end up stalemating. What's a safe way to finish?
    How's stalemate avoided?
    Hi all, 450 rated. I stalemated four people this week from totally won positions. How do you guys avoid it?
    How (do|can) I (avoid|stop getting|prevent) (stalemates|stalemate) when (I'm winning|he only has a king|I have a queen)?
  "Stalemate is a draw because": |
    why isn't stalemate a win
    stalemate is a stupid rule, why does it exist
    If the king has nowhere to go and would die next move, why shouldn't that be a win for me?
    what's the logic of stalemate being a tie
    why does the losing player get rewarded with a draw for having no moves
    In a real war a surrounded king would be finished. Why does chess call it even?
    shouldn't the player who can't move lose
    reason for the stalemate rule
    how is it fair that stalemate is a draw when I dominated the whole game
    who thought stalemate should be a draw and for what reason
    I really don't get the reasoning. If my opponent can't make any move without losing his king, I've outplayed him. Why did the rule makers call it a draw?
    why does stalemate even exist
    stalemate makes no sense to me, justify it
    why not count stalemate as a win for the side with more pieces
    what would be wrong with making stalemate a loss for the stuck player
    Why am I punished for leaving my opponent with no moves?
    what's the idea behind the stalemate rule
    why is having no legal moves a tie rather than a defeat
    In chess, why is stalemate a draw instead of a win for the player who caused it?
    Why shouldn't the king be forced to move into check and lose?
    why is stalemate not a loss for the person who can't move
    What's the rationale for the stalemate rule?
    I hate stalemate. Why is it in the game?
    After two hours I finally had my dad down to a king, then stalemated him, and he's been gloating about the draw all week. Why on earth does the game reward him for being helpless?
    Coming from other board games, being unable to move normally means you lose. What's the thinking behind chess making it a tie?
    Rant incoming: I played perfectly and lost the win to stalemate. Can anyone give me one good reason for this rule?
    what purpose does stalemate serve
    why do the rules treat no moves as a draw
    Would chess be better if stalemate was a win, and why isn't it?
    stalemate why draw
    why stalemate not win
    Why does chess let a totally beaten player escape with a stalemate?
    is there a good argument for stalemate being a draw
    how does stalemate make sense
    why is stalemate even a thing
    who decided that no moves means a tie, and why
    Why isn't it a loss if you can't move? You're clearly beaten.
    explain why stalemate is fair
    What's the sense in a rule that makes you draw for being too dominant?
    Why not just let the stuck king step into check and be captured?
    Why does no legal move equal a draw?
    Can you defend the stalemate rule? It feels so unfair.
    I've been told why my game was a stalemate, but not why the rule is like that. Why should the helpless side get half a point?
    Why on earth is stalemate a tie?
    What's the justification for calling stalemate a draw?
    Why doesn't the stalemated side lose?
    I come from Go and shogi, where being out of moves doesn't save you. What is chess trying to achieve by making it a draw?
    Why is being unable to move not a defeat?
    How did they justify stalemate being a draw?
    Why would the rules give a draw to someone who has only a king and no moves?
    My nine year old asked me why you don't win when the other person can't move, and "because those are the rules" didn't satisfy her. What's the actual reason?
    I've just thrown away an hour's work to a stalemate and I'm fuming. Who benefits from this rule, and why has it never been changed?
    Why is a stalemate not counted as a victory?
    Why have a stalemate rule at all?
    What's fair about stalemate?
    Why don't they change stalemate to a win?
    why is a stale mate a draw
    Rationale for stalemate being a draw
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
    Why (is|would) stalemate (a draw|a tie) (and not a win|instead of a win|when I'm so far ahead)?
    What's the thinking behind giving a draw for stalemate?
    Why does the weaker side get saved by stalemate?
    Is there a deeper reason that stalemate isn't a win, and what is it?
    Sorry if this gets asked a lot, but why is stalemate a draw? It seems like the clearest possible win.
    Unpopular opinion: stalemate should be a win. What's the case for leaving it as a draw?
    I've accepted that stalemate is a draw, but I'd love to understand what the people who made the rule were thinking.
  "A king that is trapped but": |
    I trapped his king so he couldn't move anywhere and the game said draw. Why didn't I win?
    why stalemate when the king can't move
    He had only a king with no place to go and it says stalemate. How is that not mate?
    no: I cornered the king without attacking it and he has no other pieces. Did I win?
    how is this a stalemate, I had him completely surrounded
    every square around his king was covered, so why was it a tie
    My queen took away all the king's squares and the app called it stalemate. What did I do wrong?
    why wasn't it checkmate when the enemy had no moves left
    I boxed in the lone king with two rooks and got half a point, why
    yes: his king wasn't attacked but couldn't go anywhere and he had nothing else, so is the draw correct
    I had a queen, a rook and five pawns, and he had just the king in the corner. I moved my queen close and it said stalemate. He couldn't move, so why isn't that my win?
    New player here. The enemy king had literally zero moves and the game gave me a draw. Isn't that the whole point of checkmate? What went wrong?
    stalemate?? he had no moves, I should have won
    how did this end in stalemate when any move he makes gets his king killed
    why is it a tie if I've got the king stuck
    I cornered the computer's king so it couldn't go anywhere and it says draw by stalemate. Explain please.
    what did I do to cause a stalemate, the king was totally trapped
    My son had my king unable to move but not attacked, with nothing else left, and the app told him he didn't win. How do I explain why?
    king surrounded yet draw why
    no: He has only a king, it isn't in check and every square is covered by my pieces. That's a win for me, right?
    Why is this a stalemate? I have two queens and he can't move.
    How is it stalemate if I'm the one with all the pieces and he has no move?
    I thought I delivered mate but it came up stalemate. What was missing?
    I left the king with no squares and got a draw. Shouldn't I have won?
    stalemate when the opponent's king was stuck in the corner, why no win
    pls explain this stalemate, his king can't go anywhere
    I was so proud, I'd promoted and pushed his king to the edge and he had absolutely nowhere to go. Then the screen said Draw by stalemate. What did I miss?
    My 7 year old is in tears as she trapped the computer's king and it was called a tie. It wasn't in check, apparently. Why does that matter?
    Just started last week. Enemy king on h8, my queen a knight's move away, he can't move, and it's a draw? Why isn't it my win?
    no moves for him but I didn't win??
    his king was frozen and that was his only piece, why half a point
    How come I didn't win when the other king had no squares and no other pieces?
    What makes this stalemate rather than mate?
    I blocked every exit for his king. Why does the site say it's a draw?
    why did trapping the king tie the game
    He can't move anywhere without dying, how's that not my win
    i had 3 queens and it said stalemate wtf
    Why did I draw? His king can't move at all.
    I'm confused about why my game ended in a stalemate when he couldn't move his king without being taken.
    How is it a stalemate if his king dies wherever it goes?
    got the king in the corner with no moves and it wasnt a win
    Can somebody tell me why that's stalemate and not a win for white?
    My opponent had no possible moves, so why does it say half-half?
    I used my queen to take away every square, like the video said, and got a stalemate. Where did it go wrong?
    What's the reason this ended in stalemate instead of me winning?
    It was king and queen against king and it suddenly said stalemate. Why?
    Why is draw when opponent king have no moves?
    I was a queen and five pawns up in a school match, left his king without a move and the teacher said it's a tie. I still don't understand why I didn't win.
    I chased the bot's king into a corner, moved my queen up close without checking, and the game stopped as a draw. What's the explanation?
    After all that work the enemy king had zero options and I get half a point?? Why?
    Beginner, 300 elo. I had a rook and queen and he had a king on the edge. I moved the rook, he couldn't move, and it said stalemate. I don't get what I did wrong.
    My dad had only his king and no legal move, and he says that's a draw because I wasn't checking him. Why would that matter?
    I surrounded him completely, which I thought was the goal. Why is the result a draw?
    I (trapped|cornered|boxed in|surrounded) (his|her|the enemy) king (so it couldn't move|completely) and (it said stalemate|got a draw|it was a tie). (Why|Why didn't I win|How is that not checkmate)?
    I finally got a pawn to the end and had two queens against a lone king. Then a move later it was over as a stalemate with him unable to move. Why is that not a win?
    Playing my coach, I closed in on her king until it had no moves, and she smiled and said draw. I was too embarrassed to ask. Why was it a draw?
    Enemy king can't move, I'm not checking it, he has nothing else, and I didn't win. Explain?
    I got "draw by stalemate" with a queen and king against a king. What did I do?
    Why didn't I get the win when the king was trapped in the corner?
    How come trapping the king isn't enough to win?
    Why do I get stalemates when I trap a lone king with my queen?
    Whenever I corner the enemy king so it can't move, the site calls it a draw. What am I misunderstanding?
    Why doesn't leaving the opponent's king without a move count as beating him?
    First time I ever got the computer down to just its king. I brought my queen near, it had no move, and I got "stalemate" rather than a win. I feel cheated. Why?
    My opponent's king was on the edge, with my two rooks covering the rows either side and nothing attacking him. He couldn't move. Why's that a draw?
    I had a queen and two rooks against his lone king. After my last move he had nowhere to go, and I expected the victory screen. Instead I got stalemate. Please explain.
    I thought the whole idea was to trap the king. I trapped it completely and got a draw. What's the piece of the rules that I'm missing?
    Why does trapping the king without check give a draw?
    chess.com gave stalemate when king couldn't move
    lichess says stalemate but the king is trapped, isn't that a win
    Why do I draw when the enemy king has no squares?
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
    I'm doing the queen mate drill and keep failing with "stalemate" even though the king's stuck in the corner, just like in the lesson. What's the difference?
    The enemy king was stuck and the site gave a draw. I want to know what I did wrong.
    How can having no moves be good for my opponent? It said draw.
    I had him surrounded on all sides and didn't win. What was lacking?
    The lone king couldn't move and chess.com called it a draw. Is there something I don't get about mate?
    Hi all, 350 rated here. I had a queen and a rook and my opponent only had a king which couldn't move anywhere. It said stalemate. Can someone tell me why I didn't win?
    Sorry if this gets asked a lot, but I had the king totally trapped and the game was a draw. What am I misunderstanding about checkmate?
    So frustrated right now. Took every piece, cornered the king, he can't move, and it's a draw?! How does that work?
    I did the thing where you follow the king with your queen a knight's move away, all the way into the corner, and then it said stalemate. What went wrong?
    I took his last pawn, which I thought was tidy, and the game ended at once as a stalemate with his king stuck. Why's that not a win?
    He had a king in the corner and I had a pawn about to queen with my king right behind. I pushed, and it said stalemate. Why didn't I win?
  "A stalemated player doesn't": |
    no: if you can't move do you skip your turn
    no: My opponent has no legal move. Do I just get to go again?
    no: does the king have to walk into check if there's no other move
    no: can you pass when you are stalemated
    yes: does the game just end when someone has no move, rather than them passing
    no: My brother had no moves so he said he passes and we carried on. Is that right?
    no: I couldn't move anything, so my dad said I miss a go and he moved again and mated me. Was that right?
    no: if the king is the only piece and can't move safely does he have to move anyway
    no: no moves available, does the turn go back to the other player
    no: My opponent has nothing to move. Can I keep making moves until I mate him?
    no: In stalemate why doesn't he just pass, is passing allowed then?
    yes: If I have no moves do we stop rather than skip me?
    no: Playing with my father, I had no legal move and wasn't in check. He said in that case I have to move my king anyway and he takes it. Is that the rule?
    no: If I'm stalemated can my opponent keep moving?
    no: Do I lose my turn when I can't move?
    no: Is a player with no moves forced to move into check?
    no: When one of us can't move we just say "pass" and the other keeps going until checkmate. Is that the proper way to handle it?
    no: If one side can't move does the other side go twice?
    no: no moves skip turn
    no: If he can't move, do I get an extra move?
    no: Must a stalemated king move into check and lose?
    yes: Does having no moves end the game instead of passing the turn?
    no: We let the stuck player pass. Is that the rule?
    yes: Were we wrong to let the stalemated player pass?
    no: Does play go on when one side has no legal move?
    no: My dad had no legal moves and said "your go again", so I moved again and mated him. We were both happy with that. Is it the real rule?
    no: Do I have to move into check when there's nothing else?
    no: My daughter had no move, so I told her to take my turn while she waited. We made it up. Is there any rule where play continues?
    no: Am I right that a player with no moves just passes?
    no: Is a turn skipped in stalemate?
    no: Can a stalemated player be made to pass?
    no: stalemate pass turn
  "Blocked pawns and pinned": |
    yes: can it be stalemate if I still have pawns
    yes: He had three pawns left but all were blocked. Is that still stalemate?
    yes: is it stalemate if my only other piece is pinned and can't move
    no: do you need to have only a king for stalemate
    The game was called stalemate, but he still had a bishop and two pawns on the board. The bishop was in front of his king facing my rook. How is that stalemate?
    yes: can you be stalemated with pieces other than the king still on the board
    yes: pawns all stuck and king can't move, not in check, is that stalemate
    How can it be stalemate when he's still got four pawns?
    yes: Does a piece that can't move because of a pin count as having no move for stalemate?
    yes: King has no moves, isn't in check, and the only pawn is blocked. Stalemate?
    yes: He had a king and five pawns, so I never worried about stalemate, but all the pawns were jammed against mine. Can it be stalemate with that much left?
    yes: stalemate with blocked pawns
    no: Does having pawns on the board rule out stalemate?
    yes: My bishop's pinned, my pawns are stuck and my king can't move. Is that stalemate?
    How can there be a stalemate when a player has several pieces?
    yes: His only piece besides the king is a knight that's pinned by my rook, and the king has no squares and isn't in check. Is that stalemate?
    yes: Can stalemate happen with immobile pieces on the board?
  "Any legal move, however bad,": |
    no: is it stalemate if my only move loses my queen
    yes: do I have to play my only legal move even if it's terrible
    no: every move I have leads to mate, can I call stalemate
    yes: My only move is a pawn push that lets him mate me. Do I have to make it instead of claiming stalemate?
    no: is it stalemate when all my moves are bad
    no: Can I claim stalemate if my one move would lose the game?
    yes: If I've only one legal move must I make it?
    no: only losing moves stalemate
    yes: Do I have to play a move that gets me mated if it's my only one?
    no: Is zugzwang the same as being stalemated, so that I get a draw?
    yes: My king can't move, and my only other move is to give away my rook for nothing. My friend says I must. Do I have to?
  "Playing for stalemate is": |
    no: is it bad manners to go for stalemate
    yes: is it ok to try for a stalemate when losing
    no: My opponent gave away his last rook on purpose to get stalemated. Is that cheating?
    no: I was getting crushed so I hid my king in the corner and threw away my pieces, and got the stalemate. My friend says that's a cheap trick. Did I do anything wrong?
    yes: is aiming for stalemate a legit strategy
    no: Is it dishonourable to play on hoping for a stalemate?
    no: My opponent called me a coward for not resigning and sneaking a stalemate. Was that unsportsmanlike of me?
    no: stalemate trick unsporting
    yes: Is it acceptable to keep playing just to fish for stalemate?
    no: Is forcing a stalemate a form of cheating?
  "To play for stalemate, get": |
    how to force a stalemate
    how do I get a stalemate when I'm losing
    stalemate tricks to save a lost game
    I've only a king and a rook against a huge army. How could I trick him into stalemating me?
    how to stalemate yourself on purpose
    What's the technique for swindling a stalemate?
    How can I make my opponent stalemate me?
    how to get stalemated
    What's the best way to aim for a stalemate when I'm lost?
    I'm hopelessly behind but I've heard that you can sometimes trick people into stalemate. How do you set that up?
    How do you set a stalemate trap?
    What's the way to escape with a stalemate?
  "A new queen covers so many": |
    why was it a draw as soon as I promoted
    I made a second queen and the game instantly ended in stalemate. Why?
    I pushed my pawn, picked a queen, and it was instantly a draw. What happened?
    how do I avoid stalemate when promoting
    Why do I get stalemate when I make more queens?
    I've now twice promoted a pawn and had the game end in a draw on that very move. What is it about queening that does this?
    promotion caused stalemate
    Why should I be careful making a queen against a lone king?
    Why do people promote to a rook to dodge stalemate?
  "Stalemate hasn't always been": |
    yes: was stalemate ever counted as a win
    history of the stalemate rule
    no: was stalemate a tie in ancient chess too
    Was stalemate a win in the old days?
    yes: I read that centuries ago stalemate wasn't a draw. Is that true?
    What did stalemate count as historically?
  "Stalemate can happen at any": |
    yes: can stalemate happen in the middle of a game with lots of pieces
    yes: can the player with more material be the one stalemated
    yes: Is it possible to be stalemated early on, with most of the pieces still there?
    yes: can you stalemate yourself
    yes: Can stalemate occur with queens still on the board?
    no: Does stalemate only happen in endgames?
    yes: stalemate with many pieces
    no: Does stalemate need a lone king?
    yes: I thought stalemate was only for lone kings, but a puzzle had one with six pieces on the stuck side. Is that possible?
  "Stalemate concerns only the": |
    no: is it stalemate if he has no moves but it's my turn
    no: After my move I noticed that I'd have no legal moves if it were my turn again. It's his turn now. Is it already stalemate?
    no: Can I be stalemated on my opponent's turn?
  "Here is a simple stalemate.": |
    give me an example of a stalemate position
    what does a typical stalemate look like
    can you describe a basic stalemate with a queen and king
    I understand the definition of stalemate but can't picture one. Can you give me a simple position?
    stalemate example
    What's the most common stalemate position?
  "Stalemate is a rescue for": |
    should I be happy about getting a stalemate
    no: do grandmasters often stalemate
    is a stalemate something to be embarrassed about
    Is getting stalemated lucky?
    yes: Is stalemating someone a blunder when you're winning?
  "Stalemate ends the game by": |
    no: do you have to claim stalemate
    no: can I decline a stalemate and let him move
    no: Can we keep playing after a stalemate under the rules?
    yes: Does the game stop immediately at stalemate?
    no: stalemate needs claim
    no: Can my opponent refuse the stalemate?
    yes: Is the game over the moment that there's a stalemate?
    no: I stalemated my friend by accident, and offered to take the move back so we could go on, but a bystander said it's over. Does it need to be claimed first?
draws:
  "A draw is a game that nobody": |
    ways to draw in chess
    how can a chess game end in a tie
    yes: can you tie in chess
    list all the draw rules
    what are the types of draws
    when is a game a draw
    no: does somebody always have to win a chess game
    I didn't know chess could finish without a winner. In what ways does that happen?
    what conditions make a game drawn
    My son asked me how many different ways a chess game can be tied and I could only think of stalemate. What are the rest?
    draw rules in chess
    what does it mean when a game is drawn
    how do draws happen
    all the ways to get a tie
    What are the reasons a game can be drawn?
    besides stalemate how else can you draw
    yes: is a tie possible in chess
    How many ways can a game be drawn and what are they?
    What does 'draw' mean in chess?
    What makes a chess game a tie?
    What leads to a draw?
    In which cases is nobody the winner?
    Can you list the ways that a game ends without a winner?
    draw types chess
    My daughter's worksheet asks for five ways that a chess game can be drawn. What are they?
    What does it take for a game to finish level?
    How can nobody win in chess?
    tie rules chess
    yes: Is there such a thing as a tie game in chess?
    I only know stalemate. Are there other kinds of draw, and which?
    What are the official drawing conditions?
    When does a game end as half-half?
    Which situations are a draw under the rules?
    I assumed that chess always has a winner, but half the games in this tournament I'm following are ties. How does a game get drawn?
    What's a drawn game?
    How do you tie in chess?
    What results in a tie?
    Besides agreeing, how can a game be drawn?
    My game ended without a winner and I didn't know that was possible. What are the ways that it can happen?
  "A sudden draw when you were": |
    why was my game a draw when I was winning
    I had way more pieces and it suddenly said draw. Why?
    why did chess.com give me a draw
    game ended in a draw for no reason
    I was about to win and then it just stopped and gave us half a point each. What happened?
    why do my games keep ending in ties when I'm ahead
    I never agreed to a draw so why did I get one
    random draw while chasing the king
    He only had a king and I had loads of stuff, and the computer called it a tie. How come?
    why did the bot draw with me when I had it beaten
    Up a queen and a rook, plenty of time on the clock, and all of a sudden the box pops up saying Draw. I didn't press anything. What could have caused it?
    I took every one of his pieces and still didn't win, it said draw
    how does my opponent keep getting a draw when he's losing
    why did the game end 1/2-1/2 when I had more material
    what did I do to tie a won game
    I'm so confused. I had queen, two rooks and a bishop, he had a king, I made a move and it said game drawn. Nobody offered anything. What happened?
    unexpected draw chess.com
    how was this game a tie
    The computer keeps tying with me right when I'm about to beat it. What's causing that?
    I should've won but it was declared drawn, what are the possible reasons
    What does it mean when I'm winning and it ends in a draw?
    I dominated and got half a point, why
    i was winning and it said draw
    Why does it keep saying draw when my opponent has only a king left?
    How can it be a draw when I have all my pieces and he's got nothing?
    Played my best game ever, took all his pieces, had two queens, and the result says draw. Nothing makes sense. What are the likely reasons?
    My son says the app cheated him out of a win by calling a draw. He had loads more pieces. What probably happened?
    What triggers an automatic draw when one side is far ahead?
    the game just ended in a tie out of nowhere
    I had ten minutes left and a massive lead, and was just moving my queen around collecting pawns when it ended in a draw. What happened?
    I played a 10 minute game, won his queen and both rooks, and then while I was moving my pieces in for the kill it popped up "Draw". I'm baffled. What could it be?
    What made the site declare a draw?
    Why does the computer say draw when I have more pieces?
    Why do I keep drawing against a lone king?
    What causes a surprise draw?
    Why do so many of my online games end in a draw just when I'm about to win?
    What are the usual reasons for an unexpected draw on a chess site?
    My daughter had the bot down to a king and was happily collecting queens when the game announced a draw. She wants to know why.
    I was up by 25 points with four minutes left, made an ordinary queen move, and the game ended as a draw. I didn't agree to anything. What could have done it?
    This keeps happening: I take all their pieces, start closing in, and get a draw instead of a win. What's going on?
    winning but got a draw
    draw out of nowhere online
    game drawn even though I had more pieces
    I had mate coming and the game ended level. What are the possible causes?
    Why would a site declare a draw without either player asking?
    Ahead all game, then a surprise 1/2-1/2. Explain?
    What rule makes a won game turn into a tie?
    My opponent had almost nothing left and still got a draw. How?
    I'm playing the beginner bots and about one in three of my wins turns into a draw at the very end. Why does that keep happening?
    What turns a winning online game into a draw all of a sudden?
    I was miles ahead and it ended in a tie. Possible reasons?
    So frustrated right now. I was up a queen and two rooks and the game just ended in a draw. Can anyone tell me what causes that?
    My opponent was down to a king and a couple of stuck pawns, I made a move, and the game ended level. I didn't catch the message. What was it likely to be?
  "Either player may offer a": |
    how do you offer a draw
    when is the right moment to offer a draw, before or after moving
    what's the proper way to propose a tie over the board
    I think our position is dead even and want to call it a day. How do I suggest a draw properly?
    draw offer etiquette
    yes: can you end the game in a tie by mutual agreement
    do I offer a draw on my turn or theirs
    how to ask for a draw
    yes: Can I offer a draw even when it's not dead equal?
    What words do I use to offer a draw at a tournament?
    When may I offer a draw?
    What's the procedure for a draw offer?
    yes: Can we just call it a draw?
    offer draw how
    What's the right way to ask my opponent if he'd like a draw?
    I want to propose a tie in my club game. Do I do it before or after pressing the clock?
    yes: Can either side offer a draw?
    yes: Is it legal to simply agree that it's a tie?
    What happens when a draw offer is accepted?
    no: Is only the player who's ahead allowed to offer a draw?
    How do players agree to a draw?
    My game is completely blocked and I'd be happy with a tie. I've never offered one in person. What do I say, and when?
    How do you call a draw?
    yes: Can players decide to split the point?
    How's a draw proposed?
    When's the proper time in my turn to offer a draw?
  "You never have to accept": |
    how do I decline a draw
    no: My opponent offered a draw and got angry that I played on. Was I obliged to take it?
    yes: can I just ignore a draw request and make my move
    no: A little half sign popped up saying my opponent offers a draw. Must I take it?
    no: is it rude to turn down a draw
    what happens if I don't respond to a draw offer and just move
    yes: can I say no to a tie
    no: I'm a rook up and my opponent keeps sending draw requests and says it's unsporting to refuse. Do I need to accept?
    yes: Am I free to decline a draw and play on?
    What does it mean when my opponent offers a draw, do I need to agree?
    no: My friend offers a draw whenever he's losing and says that a gentleman always accepts. Is there any obligation to?
    no: If my opponent asks for a tie do I have to give it?
    How do I say no to a draw?
    no: must accept draw offer
    yes: I'm winning and he offered a draw. Can I just keep playing?
    no: Is there a penalty for turning down a draw?
    How do I politely refuse a draw?
    no: Do I have to answer a draw offer in words?
    yes: Can I decline as many draw offers as I like?
    no: A kid told me that after three offers I have to accept. Do I?
    What if I don't want the draw he offered?
    yes: In a tournament my opponent offered a draw and looked offended when I just played a move. Was I allowed to decline that way?
    yes: Can a draw offer be rejected?
    no: Am I forced to take a draw in a drawn position if he offers?
    What happens if I ignore the draw button?
    no: (Do I have to|Must I) (accept|take|agree to) (a draw offer|my opponent's draw offer|a tie)?
  "Having only your king left": |
    no: My opponent is down to his king and says that's automatically a tie. Is it?
    yes: does the game continue when one side has just a king
    no: lone king automatic draw
    no: is it stalemate as soon as someone has only a king
    no: I took my friend's last pawn and he said "only king left, that's a stalemate" and started packing up. I still had a queen. Is it a draw?
    yes: if he only has a king and I have a rook do we play on
    no: just a king left = tie?
    no: My friend has lost everything but the king and says you can't checkmate a king that's alone, so it's an automatic tie. I have two rooks. Is it?
    no: Once I lose my last piece apart from the king, is the game drawn right there?
    no: My sister always gives away all her pieces and then says it's a tie, because she has only the king and I "can't" win. Is it a tie?
    no: Is it a stalemate when you have only a king?
    no: Does the game end in a draw when one player is down to the king?
    no: king alone automatic stalemate
    no: My opponent's got only a king, so is the game a tie?
    yes: Can I still checkmate somebody who has just a king?
    no: My son believes that losing all his pieces earns a draw. Does it?
    no: Does the game stop when one side is reduced to a king?
    yes: With a rook against a bare king does the game go on?
    no: My opponent online had only a king left and kept typing "draw, only king". I had a rook and three pawns. Was he entitled to a draw?
    What if one player has only a king, is that a draw or not?
    no: Someone told me that you can't lose once you've only the king. Is it an automatic draw?
  "A king that keeps running": |
    no: My opponent just keeps running around with his king. Does he get a draw for that?
    what happens if the king keeps running away forever
    yes: is there a limit on how long I can chase a bare king
    how long can a king run before it's a draw
    I can't catch his last king and he keeps dodging. How long do I have?
    move limit when only the king is left
    yes: can a lone king get a draw by surviving fifty moves
    My brother has just a king and runs it round the board forever, and I can't pin it down. Is there a point where the game is called off?
    how many turns does a lone king have to survive for a draw
    no: if I dodge with my king for a while do I automatically get a tie
    yes: Is there a countdown once my opponent has only his king?
    how many moves to mate once all his other pieces are gone
    In chess, how many moves are allowed when only the king is left?
    how many steps for king alone to draw
    If my opponent has only a king, within how many moves must I checkmate?
    I have a queen, he has a king, and he's been running for thirty moves saying that he'll get a draw soon. When does he actually get one?
    lone king move count
    how long do I get to checkmate a king on its own
    no: Can a bare king claim a draw simply because he hasn't been caught yet after twenty moves?
    what's the limit for chasing the king
    how many moves do i get to kill a lone king
    My friend just runs with his king until I give up. Is there a rule that ends it?
    We're beginners, and our games often end with one king being chased for half an hour. Is there an official cutoff?
    How many moves can the lone king be chased before it's declared a draw?
    My opponent has been running his lone king for ages, and typed "10 more moves and it's a draw". What's he counting?
    how many moves until stalemate with only a king
    how many moves before a draw when only king is left
    how many moves does a king have to survive
    I can never catch a lone king, and my games against my son go on until bedtime. Is there a number of moves after which he's officially safe?
    How long can a lone king keep escaping before the game ends?
    Is there a set number of moves to catch a king that's on its own, and what is it?
    no: Is running away with the king for ten moves enough for a draw?
    yes: Do I have a limited number of moves to mate a bare king?
    How many chances do I get to checkmate when he only has his king?
    lone king how many moves to draw
    What's the rule when someone just dodges with the king?
    I've got king and rook against king but don't know the method, so I just chase. How many moves do I have before he gets a draw?
    king chase move limit
    My son says that he only has to dodge for a while with his king to get a draw. How long is it really?
    yes: Can a bare king get a draw if I take too long to mate?
    My friend's down to a king and says he'll just run until I get bored. I have a queen, but I'm bad at mating. Is there a deadline for me?
    only king left how many moves
    moves allowed to checkmate lone king
    yes: Do I have to mate a lone king within a certain number of moves?
    I have two bishops and a king and no idea how to mate, and he's just wandering about with his king. How long before the site ends it?
    How many moves until the fleeing king gets a draw?
    Trying to settle a family argument. How many moves do you get to checkmate when the other person only has a king?
    How many chances single king has for draw?
    no: Is there a draw just for surviving with the king for a minute or two?
    What's the most moves I'm allowed to take to mate a lone king?
  "A draw scores half a point": |
    what do you score for a tie in a tournament
    what does half a point mean in chess
    what's a draw worth
    how many points for win, draw and loss
    How is a draw scored?
    yes: Does each player get half a point in a draw?
    What do you get for a draw?
    draw points
    How many points do I get for a tie at a tournament?
    no: Is a draw worth nothing?
    yes: Is a win one point and a draw a half?
    What does 1/2 next to my name on the results sheet stand for?
    How much is a win worth in a chess tournament?
    What's the score for a draw?
    How many points for a tied game?
  "A draw and a tie are the": |
    yes: is a tie the same as a draw
    is it called a tie or a draw in chess
    no: Is there any difference between tying and drawing?
  "Top players draw often because": |
    why do grandmasters draw so much
    why do pros agree to draws with so many pieces left
    why are there so many ties in top level chess
    Why is almost every world championship game a draw?
    why do strong players take draws instead of fighting
    Why are draws so common at the top?
    Why did the two grandmasters just agree to a draw?
    Why is classical chess so drawish?
    why so many draws in pro chess
    Why did they shake hands for a draw after twenty moves?
    Why can't the best players beat each other more often?
    Why do super GMs agree to draws rather than play it out?
    I followed a big tournament and nearly every game was a draw, some in under an hour. Why does that happen so much at the top?
    Why is there so much drawing among professionals?
    Why do world champions settle for draws?
  "Offering a draw when you": |
    yes: is it rude to offer a draw when you're losing
    why do people offer draws when they're about to be mated
    no: is it illegal to ask for a draw in a lost position
    My opponent hung his queen and immediately offered a draw. Why do they do that, is it considered rude?
    yes: is asking for a draw when you're dead lost poor etiquette
    yes: Is it bad form to offer a draw a queen down?
    yes: Is it annoying etiquette to offer a draw when you're being mated?
    Why does my losing opponent keep asking for a draw?
    draw offer when losing rude
    yes: Is it frowned upon to offer a draw in a lost position?
    no: Should I offer a draw when I'm a queen down, in case he accepts?
    yes: I blundered my queen and offered a draw straight away, and my opponent was quite annoyed. Is that considered bad manners?
  "Having equal pieces, or no": |
    no: is it a draw if we both have the same pieces left
    no: We each have a king and a rook. Is it automatically a tie?
    no: if both queens are gone is the game drawn
    no: We've each got a queen and three pawns and my friend says equal material means it's a tie. Does it?
    no: same points = draw?
    no: If we have the same number of pieces left, is it a tie?
    no: Is queen versus queen an automatic draw?
    no: We've both got a king, a rook and two pawns. My friend says that it's even so the rules make it a draw. Do they?
    no: equal material draw
    no: We each have just a queen and king. Is the game automatically over?
    no: If nobody's ahead after an hour is it a tie?
    yes: Do we keep playing when we have exactly the same pieces?
    no: Does trading queens make it a draw?
    no: We've each got a bishop and four pawns and it looks dead even. Does the game automatically count as drawn?
    no: Is rook against rook a draw by rule?
  "With only your king left,": |
    what should I do when I only have a king left
    how to survive with just a king
    how to get a draw with a lone king
    I've lost everything but my king. What's my best chance?
    is there any point playing on with just a king, what should I aim for
    only king left what to do
    How should I play when I'm left with only the king?
    Can you give me survival tips for a bare king?
    lone king strategy
    I've only got my king against a queen. What should I try?
    Where should I put my king when it's my last piece?
    How can I get a tie when all I have is the king?
    I'm down to just my king against a queen, but my opponent is a beginner too. Rather than resign, what should I be aiming for?
    What can a lone king do?
    How do I defend with just the king?
  "A draw can't be claimed just": |
    no: can I claim a draw because the game is taking too long
    no: Neither of us is getting anywhere. Can I declare a draw without his agreement?
    no: We've been playing for three hours and I'm bored. Can I call it a draw without asking?
    no: Can I ask the arbiter for a draw because the position is boring and level?
    no: claim draw no progress without fifty
    no: It's obviously a drawn endgame but he won't agree. Can I just claim it?
    no: We've been shuffling for twenty moves and nothing is happening, but he won't take a draw. Can I force one yet?
  "To claim a draw by repetition": |
    how do I claim threefold in a tournament
    procedure for claiming a draw over the board
    what do I say to the arbiter to claim fifty moves
    The position's about to repeat a third time in my league game. What exactly do I do to claim?
    how to claim a draw otb
    claim threefold procedure
    Do I make the move first or call the arbiter first to claim a repetition?
    My next move will make the same position for the third time. I'm in a rated game, so what are the exact steps to claim?
    How do I make a fifty move claim to the arbiter?
    What do I write on the scoresheet when claiming repetition?
  "\"Draw by agreement\" means": |
    it says draw by agreement but I never agreed
    what does game drawn by agreement mean
    My game ended "by agreement" but I only tapped something by accident. What happened?
    what is the 1/2 button
    draw by agreement meaning
    The app says we agreed to a draw and I don't remember doing so. How did that happen?
    What's "game drawn by agreement" on chess.com?
    I clicked the handshake icon and the game ended. What was that?
  "One draw offer is polite.": |
    My opponent offers a draw after every single move. Is that allowed?
    how many times can you offer a draw
    yes: A kid offered me a draw six times in a lost position at a tournament. Could I have complained to the arbiter?
    Is there a limit to draw offers?
    What can I do about someone spamming draw requests?
    repeated draw offers rule
    How often is it OK to ask for a draw?
    yes: Can you be penalised for offering draws constantly?
    My opponent has hit the draw button eight times. Is that considered harassment?
  "A draw offer can't be withdrawn.": |
    no: I offered a draw, then noticed I'm winning before he answered. Can I cancel it?
    no: Can I retract my offer of a draw?
    no: cancel draw offer
    yes: Am I stuck with my draw offer until he replies?
    no: I offered a draw, and while he was thinking I spotted a winning move. I said never mind. Can I take the offer back like that?
  "A draw offer can't be saved": |
    no: He offered a draw five moves ago and I declined. Now I'm losing. Can I accept it?
    no: is a draw offer still valid later in the game
    no: Can I accept an earlier draw offer after making more moves?
    How long is a draw offer valid for?
    no: accept old draw offer
    yes: Does a draw offer lapse when I make a move?
    no: My opponent offered a draw earlier and I said "let me see" and played on. Now I'm worse. Can I take him up on it?
  "Take or offer a draw when": |
    should beginners take draws
    My opponent is higher rated and offered a draw. Should I take it?
    When does it make sense to offer a draw?
    Should I accept a draw in an equal position?
    accept draw or play on
    How do I decide whether to take a draw?
    I'm a pawn up and he offers a draw. What should a beginner do?
    Is it smart to accept a draw against a stronger player?
    In which positions should I offer a draw?
  "A drawn game is simply over,": |
    no: is there overtime if a chess game is tied
    how do they break a tie when the game is drawn
    no: Is there sudden death after a draw?
    no: overtime in chess
    What happens after a draw in a knockout?
    no: Do you keep playing until someone wins if it's drawn?
    no: do you replay the game after a draw
    no: Is a drawn game played again?
  "A draw can be agreed at any": |
    yes: can you agree a draw after just a few moves
    no: is there a minimum number of moves before offering a draw under the basic rules
    yes: Can two players agree to a draw on move five?
    When is the earliest you can offer a draw?
    yes: early draw by agreement
    no: Must we play 30 moves before agreeing a draw, in every event?
    yes: Can we agree to a draw with all the pieces still on the board?
    yes: My friend and I both only need half a point. Are we allowed to agree a draw after ten moves?
  "When you are losing, a draw": |
    how do I get a draw from a losing position
    yes: should I play for a draw when I'm way behind
    What are ways to save a draw when I'm down material?
    how to draw a lost game
    I'm down a rook. What drawing tricks should I look for?
    yes: Is a draw a good result when you're behind?
  "A game can't go on for ever.": |
    no: can a chess game last forever
    what stops a game from going on endlessly
    no: Could two stubborn players make a game go on infinitely?
    no: infinite chess game possible
    What prevents two players from moving around forever?
    no: If my kids both refuse to attack and just move pieces about, could their game really go on forever?
  "You can't escape a lost game": |
    no: My brother is about to be mated and says if he just never moves it's a draw. Is it?
    no: can I force a draw by offering one when I'm losing
    no: If I refuse to move does the game count as a draw?
    no: refuse to move for draw
    no: If I walk away from a lost game without resigning is it a tie?
  "A draw by agreement needs": |
    no: can one player declare a draw on his own just by saying so
    yes: do both players have to agree to a draw offer
    no: My opponent said "it's a draw" and began resetting the pieces, but I never agreed. Can he decide that alone?
  "Draws are common among grandmasters,": |
    what percent of games end in a draw
    How often do chess games end in draws?
    draw rate grandmasters
  "A draw offer changes nothing": |
    no: if my draw offer is declined do I lose
    what happens when a draw offer gets rejected
  "\"Dead drawn\" is players'": |
    what do commentators mean by dead drawn
    What's a dead draw?
  "A grandmaster draw is a short": |
    what's a grandmaster draw
    what are sofia rules
    What's a GM draw?
  "If a draw claim by repetition": |
    what happens if I claim threefold and I'm wrong
    What's the penalty for a wrong draw claim?
  "Chess has several kinds of": |
    why are there so many ways to draw in chess
    Why does chess have so many draw rules?
  "Stalemate, too little material": |
    Which draws happen without anybody asking for them?
  "A draw offer made before": |
    What if I offer a draw before making my move?
repetition:
  "If the same position arises": |
    threefold repetition explained
    what is draw by repetition
    what happens if we both keep making the same moves
    three move repetition rule
    We both shuffled back and forth a few times and the game ended in a draw. What rule is that?
    how many times can a position repeat before it's a draw
    what's the rule about going back and forth
    yes: can repeating moves end the game
    how does the 3 fold rule work
    My king and his rook keep going between the same squares. How does this end?
    I was dodging his checks between two squares and after a few the game ended by itself saying repetition. What exactly triggers that?
    what does threefold mean
    repetition rule chess
    3 times same position
    what's the rule when the game goes in a loop
    yes: If we both refuse to change our moves and go round in circles, is it a tie?
    what is a draw by repeated moves
    how many repeats for a draw
    why did it end in repetition when I was winning on material
    explain three fold repetition to a beginner
    Neither of us wants to back down so we keep making the same two moves. What happens?
    is there a rule about doing the same thing three times, and what is it
    I was winning and checking him with my queen, and after a few checks back and forth the game just ended as a draw by repetition. What is the rule there?
    what's "repetition" mean at the end of my game
    game drawn by repetition explanation
    yes: Is it true that doing the same moves three times each ends the game?
    repeat moves draw
    same move 3 times rule
    what is three time repetition
    yes: is it a tie if we keep doing the same moves
    What happens when the same position keeps appearing?
    yes: Is there a limit to how long we can repeat moves?
    What does draw by threefold repetition mean?
    How is the repetition rule worded?
    I checked, he moved, I checked, he moved back, and after a few of these the game ended. What rule did that?
    We got stuck in a cycle of moves. What does the rulebook say?
    what is the repetition rule in chess
    how many repeated moves is a draw
    yes: is it a draw if you repeat moves 3 times
    I was a rook up, and moved my queen back and forth a few times while thinking, and he did the same with his king. Suddenly the game ended. What rule is that?
    What's the threefold rule?
    When is a game drawn by repetition?
    What happens if you repeat moves in chess?
    yes: Can a game be drawn by moving back and forth?
    How many times do you have to repeat for a draw?
    Why did the game stop after we repeated moves?
    What's a draw by three repeats?
    Neither my friend nor I wanted to give way, so he kept attacking my queen and I kept moving her between the same two squares. How's that supposed to end?
    I was attacking his queen with my rook, she moved, I followed, she moved back, and after three rounds of this the game ended. What's that rule about?
    draw by repetition meaning
    repeating moves rule
    What if we keep repeating the same moves?
    The game ended saying "by repetition". What got repeated?
    How does a draw by repetition come about?
    What's the three times rule?
    yes: Does going back and forth three times end the game?
    I'm playing the beginner bots and the game ended with "repetition" while I was chasing the king. What does that mean?
    yes: Someone told me that three repetitions is a draw. Is that true?
    What's a repetition draw?
    When do repeated moves end the game?
    What does the rule on repeated positions say?
    What happens after three identical positions?
    yes: Is shuffling back and forth a draw?
    So confused right now. I was winning, checked him a few times, and it says draw by repetition. What is that?
    My son and I each keep making the same move and neither will budge. Is there a rule that ends it?
  "The three occurrences need": |
    no: does threefold repetition have to be consecutive
    yes: can the repeated positions be many moves apart
    why was it repetition when I didn't play the same move three times in a row
    no: do the moves need to be the same for threefold
    yes: The same position came up on moves 20, 24 and 31. Does that count?
    yes: is it positions rather than moves that must repeat
    no: must the three repeats be back to back
    I got a draw by repetition but we weren't repeating moves, how
    yes: does it count if we reached the same position by different move orders
    yes: My opponent claimed a draw for a position we'd had twice about ten moves earlier. I thought the repeats had to be one after another. Is his claim good?
    no: threefold only if in a row?
    yes: can there be other moves in between the repetitions
    The site called a draw by repetition, but I was checking from different squares each time. How can that be?
    no: Does the count start over if a different position comes in between?
    is threefold about moves or positions
    yes: Am I right that the three positions can be spread over the game?
    no: Does it have to be three identical moves in succession?
    yes: Does a position from much earlier in the game count towards threefold?
    Why was it a draw by repetition when my last three moves were all different?
    yes: The arbiter gave my opponent a draw although the three positions were about eight moves apart. I thought that they had to be one after the other. Was the arbiter right?
    no: Do the repetitions have to follow each other?
    yes: Can threefold repetition be non-consecutive?
    no: Does it need to be three times in a row?
    no: (Do|Must) the (three|3) (repetitions|positions|repeats) (have to|) (be consecutive|come in a row)?
    no: repetition consecutive only
    yes: Can the same position on moves 10, 30 and 50 be a threefold?
    no: If we play other moves in between does that wipe the count?
    yes: Is it the position that matters and not the sequence of moves?
    The site said repetition but I never repeated a move back to back. How does it count them?
    no: Was the site wrong to call repetition when the positions weren't consecutive?
    yes: Non-consecutive threefold repetition: valid?
    yes: We had the same position on moves 31, 35 and 43, with other things tried in between. Can I claim a draw?
    yes: Someone told me that the repetitions don't have to be in a row. Is that so?
    no: Am I right that threefold must be consecutive?
    yes: Can repetitions be scattered through the game?
    no: Must the repeats be successive?
  "Threefold repetition has to": |
    yes: do you have to claim a draw by repetition
    no: We repeated three times in a club game and nobody said anything. Is it drawn anyway?
    who can claim threefold repetition
    yes: do websites call repetition for you
    no: Will the arbiter stop the game at the third repetition without being asked?
    Why didn't the game end by itself after the third repetition in my club match?
    Is repetition automatic or do I have to ask for it?
    yes: Does chess.com end the game automatically on threefold?
    threefold automatic or claim
    no: Is a tournament game drawn on the spot at the third repetition?
    yes: Do I have to ask the arbiter for a repetition draw?
    no: We repeated the position at least three times in a club game, but nobody said anything and I went on to lose. Shouldn't it have been drawn automatically?
  "The whole position has to": |
    no: My opponent moved his king back and forth three times while I pushed pawns. Can he claim a draw?
    why no draw when I moved the same piece to and fro ten times
    no: can I force a tie just by shuffling my king between two squares
    yes: must every piece be on the same square for repetition
    I repeated my move three times and it wasn't a draw, why not
    no: My friend has only a king and goes left, right, left, right while I bring my pieces up. He says three times is a draw. Is it?
    no: one player repeating = draw?
    no: if I give the same check three times but his king goes somewhere new each time is that repetition
    yes: does my opponent's position have to repeat too
    no: Does moving the same piece to the same square three times draw the game?
    yes: Am I right that me repeating alone isn't enough for a draw?
    My opponent moved his rook back and forth twenty times and no draw came. Why not?
    no: I thought I could save the game by moving my king back and forth three times, but he kept making different moves. Should it have been a draw?
    no: Is it a draw if one player makes the same move three times?
    yes: Does threefold need both sides to repeat?
    no: I was losing, so I moved my bishop back and forth three times and claimed a draw while he was advancing his king. Was my claim valid?
    no: only my moves repeat draw
    no: Can I get a draw by shuffling one piece while he does other things?
    yes: Must both players' pieces be in the same places each time?
    Why doesn't going back and forth with my king draw when he keeps advancing?
    no: Is it threefold if my king visits the same square three times?
    yes: Was he wrong to claim a draw when only he had repeated?
    no: I gave check from the same square three times, but his king was on a different square each time. Is that threefold?
    no: Is it (a draw|threefold) if (only I|only one player|just my opponent) (repeats|moves back and forth|keeps making the same move)?
    no: My daughter's opponent moved his king back and forth three times while she pushed a pawn, and he claimed a draw. Was that right?
  "Playing the same move three": |
    no: is it illegal to make the same move three times
    no: do you lose if you repeat a move 3 times
    no: My friend says I'm not allowed to move my rook back and forth more than twice. Is that a rule?
    yes: can I play the same move over and over
    no: are you forced to play something different after repeating twice
    no: My cousin says whoever repeats a move three times forfeits. Do they?
    yes: is it legal to just move my knight out and back again and again
    no: is there a ban on repeating moves like in go
    no: Do I get disqualified for going back and forth?
    no: Can I be penalised for repeating moves?
    no: Does the player who repeats lose the game?
    no: In my family if you move the same piece back and forth three times you have to do something else or lose. Is that a real chess rule?
    no: Is repeating the same move against the rules?
    no: same move three times illegal
    no: Will I be forfeited for repeating?
    yes: Am I allowed to shuffle a piece back and forth?
    no: My teacher said that the third repeat is forbidden and you must vary. Is it?
    no: Have I lost if I repeat a move three times?
    no: Is there a rule against making the same move three times?
    no: Someone told me that repeating a move three times is an automatic loss. Is it?
    no: Is there a penalty for going back and forth?
  "Repetition draws however far": |
    yes: is it still a draw by repetition if I'm up a queen
    yes: can the losing player force a draw by repeating
    no: is it cheating to repeat moves to get a draw
    no: does my opponent have to agree to a repetition draw
    no: is it unsporting to go for threefold when I'm lost
    yes: I was a whole rook up and he got a draw by making the position repeat. Does my advantage really count for nothing?
    no: can I refuse a threefold repetition draw
    yes: is repeating moves on purpose a fair way to save half a point
    no: does the player who's ahead win if the position repeats
    no: Is it cheap to take a repetition when you're losing?
    yes: Can someone with just a queen against my whole army get a draw by repeating?
    yes: Does threefold apply even if one side is totally winning?
    no: Can I decline a repetition because I'm up material?
    yes: Is forcing a repetition fair play?
    yes: repetition draw when ahead
    no: Does my extra queen override the repetition rule?
    yes: My opponent was lost and repeated moves to escape. Is that legitimate?
    no: Do both of us need to want the draw for threefold?
    yes: I was up two pieces and got careless, and he managed to repeat the position three times. It seems absurd that he gets half a point. Is that really the rule?
    yes: Can a lost position be saved by repetition?
  "Checking again and again": |
    yes: is it legal to keep checking forever
    what happens if my opponent keeps checking me over and over
    no: does the player giving endless checks have to stop
    yes: My friend just checks me back and forth with his queen and I can't get away. Is it a draw?
    no: is it against the rules to spam checks
    what if I can check him forever but never mate
    yes: can I keep checking to force a draw
    yes: I was losing so I checked his king back and forth endlessly with my rook, and he called me a cheater. Am I allowed to do that?
    no: My friend says the one who keeps checking has to play something else after a while. Does he?
    endless checks what's the result
    no: is infinite checking banned
    what happens if I can't ever get out of repeated checks but it's never mate
    yes: can you just check someone forever to avoid losing
    yes: Is perpetual check legal?
    no: Is there a rule against checking too many times with the same back and forth?
    My opponent won't stop checking me and I can't escape. Does he have to stop at some point, or what happens?
    yes: I'm down a rook but can check his king forever with my queen. Is that allowed and do I get a draw?
    no: My dad says that endless checking is unsporting and against the rules. Is it against the rules?
    yes: Can a losing player check forever to get a tie?
    What's the rule about never-ending check?
    yes: Can you keep checking someone over and over?
    What happens with continuous checks?
    no: Must the attacker break off an endless series of checks?
    yes: My opponent gives the same two checks endlessly. Is he allowed to do that for a draw?
    no: Is there a rule that forces you to stop perpetual check like in Chinese chess?
    yes: Can I save a lost game by checking non-stop?
    no: Does nonstop checking get you disqualified?
    yes: If I can't get away from the checks, will it end in a draw?
    yes: endless check legal
    no: Does the checking player lose if he won't stop?
    My friend checks me over and over and there's no way out and no mate. What's the outcome?
    yes: My opponent was about to be mated, so he started checking my king left and right with his queen, forever. I couldn't get away. Is that a legit way to draw?
    What if someone just keeps checking forever?
    no: Is there a rule against endless checks?
    no: I'm winning, but she keeps checking me with her rook, and there's no shelter. Can I make her stop?
    yes: Is it allowed to check perpetually?
    What ends a never-ending chain of checks?
    repeated checks rule
  "To avoid a repetition when": |
    how to avoid draw by repetition
    I keep accidentally drawing by repetition when winning, how do I stop
    Twice this week I've thrown away a win by repeating. How do I notice and break out of it?
    how do I stop my opponent from getting a threefold
    How can I keep from drawing by repetition when I'm ahead?
    avoid threefold when winning
    My opponent keeps trying to repeat and I'm ahead. How do I get out of it?
    I keep checking the king back and forth while I think, and then the site calls a draw. How do I avoid this when I'm winning?
    How do I dodge threefold?
    What should I do when the position has come up twice and I want to win?
  "Repetition is a draw because": |
    what's the purpose of the threefold rule
    Why should the game end just because a position came up three times?
    why does the repetition rule exist
    What's the logic behind threefold repetition?
    Why is repeating moves a draw rather than being banned?
    why threefold exists
    What's the point of ending a game for repetition?
    Why does repeating end the game?
    Why three times for the repetition rule?
  "Positions count as the same": |
    yes: do castling rights matter for threefold
    the pieces were on the same squares three times, so why was my claim refused
    no: Is it the same position if it's the other player's move?
    What counts as the same position for threefold?
    yes: threefold same side to move
    no: Does it count as a repeat if I could castle the first time but not the second?
    no: The pieces were on the same squares three times, but once it was his move and twice mine. Is that threefold?
  "If you play on without claiming": |
    no: I could have claimed threefold but played on. Can I claim it now in a different position?
    what if nobody claims the repetition
    yes: Can I still claim if the position comes up a fourth time?
    no: The position occurred three times around move 30 and I didn't claim. It's move 45 now and I'm losing. Can I go back and claim?
  "Strong players often repeat": |
    why do grandmasters repeat moves once and then play on
    Why do masters repeat the position twice before continuing?
    Why repeat moves if you don't want a draw?
  "A position that has appeared": |
    no: We went back and forth twice. Is it a draw yet?
    no: We've each gone out and back once, and my opponent's claiming a draw already. Is twice enough?
fifty_moves:
  "If each player has made fifty": |
    50 move rule explained
    what is the fifty move rule in chess
    what happens if nobody captures anything for a long time
    why did my game end in a draw by 50 move rule
    yes: is there a rule that ends the game if nothing gets taken for ages
    how many moves without a capture until it's a draw
    I heard something about a draw after fifty moves. How does that work?
    I was trying to mate with a rook for ages and then the game was drawn by something called the 50 move rule. What is that?
    fifty move draw how does it work
    yes: if no pawn moves and nothing's taken for 50 moves is it a draw
    what's the no progress rule in chess
    50 moves no capture
    what is the rule with 50 in it
    In chess, what is the 50-move rule?
    yes: Can a draw be claimed after fifty moves with no capture or pawn move?
    How does the rule about fifty moves go?
    What's the rule that ends a game where nothing is happening?
    when can I claim a 50 move draw
    Explain the fifty move draw
    What does "draw by 50 move rule" mean?
    yes: Can I claim a draw if nothing has been captured and no pawn has moved in fifty moves?
    What's the fifty move thing?
    What's the move limit for a draw with no captures?
    fifty move rule meaning
    What's this about 50 moves and a draw?
    We've been moving for ages with no captures. Is there a rule that ends it, and how does it work?
    How many moves with nothing happening make a draw?
    I had king and rook against king and was slowly working it out when the site declared a draw by the fifty move rule. I'd never heard of it. What is it?
    What if nobody captures for fifty moves?
    I'm playing the beginner bots and the game ended with "50 move rule" while I was trying to mate. What does that mean?
    yes: Someone told me that there's a draw after fifty moves without a capture or pawn move. Is that so?
    What's the fifty move limit?
    When does the fifty move rule kick in?
    What's the rule about too many moves without progress?
    yes: Is there a draw for lack of captures?
    My friend is threatening to claim "fifty moves". What does he need for that?
  "Any capture or any pawn move,": |
    yes: does a pawn move reset the 50 move rule
    yes: does taking a piece restart the count
    yes: If my opponent pushes a pawn on move 49, do we start from zero?
    no: does the counter keep going after a capture
    yes: I've got a pawn left while hunting his king. If I push it do I get a fresh fifty?
    yes: does a capture by either player reset the count
    no: Is it only captures that restart the fifty, not pawn moves?
    what makes the 50 move counter go back to zero
    yes: I was at 45 moves trying to mate and then he captured my spare pawn. Does the count begin again?
    Which moves reset the counter?
    yes: My opponent was counting toward fifty with his lone king, and I pushed my last pawn at forty. He says the count continues. Does it start over?
    yes: Does moving a pawn restart the 50?
    yes: Does a capture reset the 50 move rule?
    fifty move reset
    yes: Does any pawn push restart the count?
    no: Does the count carry on if a piece gets traded?
    yes: Does my opponent's pawn move reset it for both of us?
    When does the 50 move counter restart?
    yes: I'm trying to win rook and pawn against rook and it's taking ages. Does each pawn step buy me another fifty moves?
    yes: Do pawn moves count as progress for the 50 move rule?
    What sets the fifty count to zero?
  "Checks, castling and other": |
    no: does check reset the 50 move rule
    no: does castling restart the fifty move counter
    yes: do checks count toward the fifty moves
    no: I've been checking him all along. Does that stop the fifty moves from counting?
    no: does a king move reset the 50 move count
    no: check resets fifty
    no: Does moving a different piece reset the count?
    no: I gave lots of checks during the fifty moves, so I assumed the count kept restarting. The site still called a draw. Don't checks reset it?
  "It means fifty moves by each": |
    is the 50 move rule 50 each or 25 each
    yes: is it fifty moves per player
    no: does a game end automatically at move 50
    no: is 50 the maximum number of moves in a chess game
    no: do white's and black's moves add up to make the fifty
    yes: can a game go longer than 50 moves
    no: We're on move 50 of the game and my friend says that's the limit so it's a draw. Is he right?
    yes: does one move mean both white and black have moved for the 50 move rule
    no: is it 25 moves each
    no: Is a chess game limited to fifty moves in total?
    does the fifty move rule count half moves or full moves
    Is it 50 moves for each player or 50 altogether?
    yes: Is the 50 move rule really 100 turns?
    no: My friend counted 25 of his moves and 25 of mine with no captures and claimed the fifty move draw. Is that how it's counted?
    yes: Does the 50 move rule mean 50 moves each?
    no: Does the game have to finish within 50 moves?
    50 moves each or total
    no: Is the game a draw as soon as we reach move 50?
    yes: Do both players need to make fifty moves?
    yes: Our game is on move 80. Can it be that long with the 50 move rule?
    no: Does each player's move count separately towards the fifty?
    no: My daughter's game went past move 50 and her opponent claimed a draw, although they'd been capturing all along. Was he right?
    yes: Is it 50 by white and 50 by black?
    no: Is a game drawn at move 50 regardless of captures?
  "There is no rule that a lone": |
    no: 21 moves to checkmate a lone king rule
    no: My grandfather says once he has only a king I have (10|12|13|15|20|25) moves to mate or it's a draw. Is that real?
    no: is it a draw if the king survives 16 moves alone
    no: At school we counted to 21 when somebody had just the king. Is that official?
    no: is the 15 move stalemate rule real
    yes: Is the thing about a bare king drawing after twenty moves a myth?
    no: do I only get 18 moves to finish off the king
    what is the 16 move rule in chess
    no: Where I come from, when you've only the king left you count 16 moves and if you survive it's a tie. Is that in the real rules?
    no: My coworker started counting out loud to 13 when I took his last piece and then declared a draw. Can he do that?
    no: lone king 20 moves draw
    no: is it 25 moves to mate a bare king
    no: My dad says I've got ten moves to checkmate once he's down to his king. Do I?
    is it 21 or 50 moves when only the king is left
    no: 12 move rule chess real?
    no: Does a king alone win if it survives 21 turns?
    no: In chess, is there a rule that you must checkmate within 16 moves when only the king is left?
    no: if only king left then 16 steps draw is true?
    no: Is the 21 move rule official?
    no: 16 moves king alone
    no: 21 move draw rule
    yes: Am I right that there's no special 16 move count for a lone king?
    no: My classmates say that after 18 moves with only a king it's a stalemate. Is it?
    no: Do you get just seven moves to mate a bare king?
    no: Is there a 30 move limit once a player has only the king?
    no: I was taught you get 14 moves to catch the king. Is that right?
    no: Everybody at my office believes that a lone king gets a draw after 21 moves. I can't find this anywhere. Is it real?
    no: In India we play that the king alone must be mated in 16 moves. Is it FIDE rule?
    Where does the 21 move rule come from, is it real?
    no: My (friend|uncle|dad|opponent) says it's a draw if (I don't mate|I can't catch) his lone king in (10|12|15|16|20|21|25) moves. (Is that true|Is that a real rule|Is he right)?
    no: Is the sixteen move rule a real thing?
    no: Is there a twenty one move rule?
    no: Is it a stalemate after 15 moves with only a king?
    no: Is there a 20 move rule in chess?
    no: Is there a 10 move rule for a lone king?
    no: If my king survives 25 moves alone is it a draw?
    no: Is it true that a lone king draws after 16 moves?
    no: Do the FIDE laws have a shorter move count for a bare king?
    no: My grandfather, who learned in the army, counts to eighteen once he has just the king and then says draw. Is that in any rulebook for standard chess?
    yes: Was my opponent wrong to claim a draw after 16 moves with his lone king?
    yes: Does play go on after 21 moves against a bare king?
    no: As soon as I took his last piece my friend started counting my moves aloud, and at fifteen he said "stalemate". Is there any such count?
    no: Does a lone king get a draw after a dozen moves?
    no: king alone 16 moves draw rule
    no: 20 moves with only king stalemate
    no: Is there a rule that a lone king is safe after 21 moves?
    no: Does the lone king get a countdown of 16?
    no: Is it 21 moves for stalemate?
    no: When only the king remains, is there a 20 move limit to mate?
    no: My friend's rule is eleven moves to catch the king. Official?
    no: Someone told me that a lone king needs to last just 13 moves. Is that so?
    no: Am I right that a lone king draws after 21 moves?
    yes: My coach says that the 16 move rule doesn't exist. Is he right?
    no: Do I only have 15 turns to mate after taking his last piece?
    no: Is the lone king count 12 moves?
    no: king survive 16 moves tie
    no: Is there 16 chances rule for single king?
    no: My daughter had a queen against a king, and the helper counted twenty moves and called it a draw. Is that the official rule?
  "The fifty-move rule applies": |
    no: does the 50 move rule only apply when one side has just a king
    yes: can the fifty move rule happen with lots of pieces on the board
    when does the 50 move count start
    no: Do you only start counting the fifty when someone's down to a lone king?
    yes: We've both got rooks and pawns but nothing's been captured or pushed for ages. Does the 50 move rule apply to us?
    When do you begin counting for the 50 move rule?
    no: Is the 50 move rule only for endgames?
    no: 50 move rule lone king only
    From which move is the fifty counted?
    no: My friend says that the fifty move count only starts when someone is down to a bare king. Is that right?
  "Checkmate on the fiftieth": |
    what if checkmate happens on the 50th move
    I mated him on exactly the fiftieth move and he claims a draw. Who's right?
  "The fifty-move draw has to": |
    no: is the 50 move rule automatic in over the board games
    yes: do I need to claim the fifty move draw
    no: Does the game stop by itself at 50 moves in a tournament?
    no: We passed fifty moves without a capture in a club game and nobody said anything, then he mated me on the sixtieth. Was it already drawn?
  "The players keep the fifty-move": |
    who counts the 50 moves
    how do you keep track of the fifty move rule in a casual game
    In a home game nobody's writing the moves. How would we ever know that fifty have gone by?
    How do tournament players know when fifty moves have passed?
  "The fifty-move rule stops": |
    why is there a 50 move rule
    why fifty moves and not some other number
    What's the purpose of the fifty move rule?
    It seems harsh that I can be winning and still get a draw for being slow. Why is there a fifty move rule?
    What's the reason for the 50 move draw?
  "You never have to give check": |
    no: do I have to check the lone king every few moves
    no: My friend says if I go five moves without checking his king it's a draw. True?
  "The fifty-move count doesn't": |
    no: Does the count only begin when my opponent announces that he's counting?
  "Some won endgames need more": |
    no: Is the 50 move rule extended if I have a forced mate that takes longer?
    What if a forced win takes more than 50 moves?
insufficient_material:
  "The game is drawn at once": |
    draw by insufficient material explained
    which pieces aren't enough to checkmate
    what happens when neither of us has enough pieces to win
    what combinations count as insufficient material
    yes: is it a draw if nobody can possibly checkmate with what's left
    The game stopped and said insufficient material. What's that?
    what's the rule for not enough pieces
    draw due to insufficient material why
    what is insufficient mating material
    when is there too little left on the board to carry on
    which endings are automatic draws
    What's the minimum you need on the board for the game not to be an automatic draw?
    list of insufficient material endings
    yes: Does the game end by itself if checkmate is impossible for both with the pieces left?
    what is a draw by lack of pieces
    Which piece combinations can't give checkmate?
    What is meant by insufficient material in chess?
    When does a lack of pieces end the game?
    What is a draw by insufficient material?
    insufficient material rule
    What does "not enough material to checkmate" mean?
    Which pieces left on the board make it an automatic draw?
    My game ended with "draw, insufficient material". What's the rule behind it?
    yes: Is the game drawn if neither side can possibly mate?
    We traded nearly everything and the app suddenly stopped with "insufficient material", although there were still three pieces on the board. What does it mean?
    insufficient material meaning
    I'm playing the beginner bots and the game ended with "insufficient material". I still had a piece. What does that mean?
    What's too little material to mate?
    Which leftovers can't win?
    When does a site declare insufficient material?
    How little can be left on the board before the game's automatically a tie?
  "With only the two kings left": |
    what happens if only two kings are left
    king vs king
    who wins when both players only have their king
    no: can you win with only the kings on the board
    no: We've both got nothing but kings and my son wants to keep chasing. Is there any way for one to win?
    yes: if it's just the 2 kings is the game over
    no: is king versus king called stalemate
    no: do we keep playing when only the kings remain
    all pieces are dead except the kings, now what
    no: when just the kings are left does the one who took the last piece win
    We killed off everything and there's just my king and his king wandering about. How does the game end?
    only kings left who wins
    yes: two kings alone = draw?
    no: My friend says with just kings left the first to reach the other side wins. Is that right?
    2 kings left on the board what happens
    no: Is there any trick to checkmate when we each have nothing but a king?
    what is it called when only the two kings remain
    yes: should we stop when it's king against king
    both of us have just the king
    In chess, what happens if both players are left with only their kings?
    if only king and king remain then who is winner
    yes: Is the game automatically drawn with two bare kings?
    two kings left
    only kings remaining result
    king v king who wins
    yes: Am I right that two lone kings is a dead draw?
    What's the outcome if everything gets traded off but the kings?
    no: Can one king corner the other king and win?
    just kings left now what
    yes: if theres only kings is it a tie
    My kids have been circling each other with just their kings for ten minutes. What should I tell them the result is?
    What's the result of king versus king?
    no: Can you get checkmate with just the two kings?
    Only the kings are left, what do we do?
    yes: Does the game end automatically when there are only two kings?
    yes: I have a king, he has a king. Draw?
    My son and I traded everything off and only the kings are left. He wants to keep going until somebody wins. How do I explain what the result is?
    What if there's nothing left but two kings?
    yes: Is king vs king an automatic draw?
    What happens when both sides have only a king?
    (What happens|Who wins|What's the result) (if|when) (only|just) the (two|) kings are (left|remaining)?
    no: Does play go on with only the two kings?
    I took his last pawn with my king and now it's just the two kings. My friend wants to keep playing to see who gets cornered first. What's the result?
    both players only have kings
    just two kings draw or not
    What if we both end up with only kings?
    no: Is there any way to win with king against king?
    no: Do we have to keep playing with just kings?
    Two bare kings, what's the verdict?
    yes: Is it over when only kings are on the board?
    no: Can kings alone produce a winner?
    yes: My friend says it's a draw as there are only kings left. Is he right?
    What's the ruling for king against king?
    my kid wants to know who wins if there's just two kings
    Trying to settle a family argument. What happens when only the two kings are left? My son says whoever captured last wins.
  "A king with one bishop, or": |
    no: can you checkmate with a king and a bishop
    no: can you mate with just a knight and king
    yes: king and knight versus king automatic draw?
    no: I have a horse and my king and he has only his king. Can I still win?
    no: is one bishop enough to win against a bare king
    why is king and knight against king a draw
    yes: My friend wants to play on with a lone bishop against my king. Is it already drawn?
    no: I've been chasing his king with my king and bishop for twenty minutes. Is mate even possible?
    no: king + knight vs king winnable?
    no: Can one horse and a king trap the other king?
    yes: Is it a tie if all I have left is a bishop and he has nothing?
    how do I checkmate with only a bishop and king
    how to mate with king and one knight
    no: is a single minor piece enough to mate a lone king
    no: In chess, is it possible to checkmate with only a king and a knight against a king?
    no: can king and camel checkmate lone king
    yes: Is the game drawn at once with king and bishop against king?
    king and bishop vs king
    king and knight vs king
    no: one knight checkmate possible vs bare king
    yes: Am I right that a bishop alone can't mate?
    no: If he plays badly can I mate his lone king with my king and one knight?
    no: can i win with a king and horse against his king
    Why can't a king and bishop checkmate?
    yes: Is king and knight against a bare king insufficient material?
    no: I've a king and a bishop, and he has a king. I feel sure there must be a way to corner him. Is there?
    no: Can (I|you) (checkmate|win|mate) with (only|just) a king and (a bishop|a knight|one horse) against a (lone|bare) king?
    yes: I have king and bishop, he has a king. Draw?
    yes: I have king and knight, he has a king. Is it over?
    no: Can a bishop and king checkmate a king?
    no: Can a knight and king beat a king?
    yes: Is it true that a king and knight can't checkmate a lone king?
    no: Does king plus one bishop ever mate a bare king?
    no: I ended up with king and knight against king and was excited to win, but my opponent offered his hand and said it's drawn. Could I have won?
    no: Does play go on with king and knight against king?
    no: Was the app wrong to draw my king and bishop against king?
    no: I've watched videos on mating with a queen and a rook, but I can't find any on mating with a single bishop, which is what I have. Can it be done?
    What if I have only a king and a bishop left against a king?
    no: Is there any way to mate a lone king with one knight?
    no: Is there a technique for mating with a lone bishop?
    no: Can I win with one horse?
    yes: Is a single knight too little to mate a bare king?
    yes: My opponent says that I can't mate with just a bishop. Is he right?
    no: Am I right that king and knight can beat a lone king?
    no: Can a minor piece mate on its own with the king?
    yes: Is K and B against K drawn?
    yes: My daughter had a king and a bishop against a king, and the helper stopped the game as a draw. Was that right?
  "Two knights can't force mate": |
    no: can you force checkmate with two knights
    two knights vs king
    no: I have two horses against his lone king. Is there a sure way to win?
    yes: is mate with two knights possible if the opponent blunders
    no: In chess, can two knights and a king force checkmate on a lone king?
    no: Is king and two knights versus king an automatic draw?
    no: are two horses enough to force a win
    Why does chess.com call two knights against a king a draw?
    no: Can two horses trap a king that defends properly?
    yes: Is there a checkmate position with two knights against a bare king at all?
    yes: Is king and two knights against king normally a draw?
    How do you checkmate with two knights?
    no: Can two knights force mate?
    no: Can you win by force with two knights against a king?
    Is two knights insufficient material?
    no: I kept both my horses, and he has just a king. I've tried for forty moves. Is there a forced way to do it?
    no: two knights mate forced
    Why's king and two knights against king considered a draw?
    yes: Can two knights mate if the defender makes a mistake?
    no: Is it an automatic draw under FIDE with two knights against a king?
    I have two horses and he has nothing. What can I expect?
    no: I underpromoted for fun and now have two knights against a lone king. Can I still force the win?
    no: Is there a forced mate with a pair of knights?
    no: Can (I|you) force (mate|checkmate|a win) with (two knights|two horses) against a (lone|bare) king?
  "A single pawn is enough to": |
    no: is king and pawn vs king insufficient material
    yes: does the game go on if I have just one pawn left
    yes: is one pawn enough material to win
    no: He's got a king and one pawn against my king. Can I claim a draw for lack of material?
    why isn't it insufficient material when there's only a pawn left
    yes: Is a king and a pawn sufficient material?
    no: I have king and pawn, he has a king. Automatic draw?
    no: one pawn insufficient
    no: My friend says that a single pawn can't mate so it's a draw. Is he right?
    yes: Does play go on with king and pawn against king?
    no: I've only a king and a pawn, and my opponent says it's insufficient material as a pawn is just one point. Is it a draw?
    yes: Does one pawn count as enough material?
  "A king with a queen or a": |
    no: is king and rook vs king insufficient material
    yes: is a lone rook enough material to keep playing for mate
    no: My friend says king and queen against king is an automatic draw. Is it?
    yes: I've got only a castle and king against his king. Is that enough to win?
    no: is rook and king vs king a draw by rule
    yes: Does a lone queen count as sufficient material?
    no: I have king and rook, he has a king. Draw?
    no: I have king and queen, he has a king. Is it a tie?
    yes: rook enough to mate
    yes: Can the game still be won with only a king and rook left?
    yes: Does play go on with king and rook against king?
    yes: I've got just a rook and king against his king, and he says it's impossible to win, so we should stop. Is a rook enough?
    yes: Is there any way to win with just king and rook against king?
    yes: Is a rook sufficient material?
    no: My daughter had a king and a rook against a king, and the helper stopped the game as a draw for lack of material. Was that right?
  "A lone king can never win,": |
    no: can you win with only a king
    no: can a king checkmate by himself
    no: I've only got my king. If his time runs out do I win?
    yes: is a draw the best I can do with just my king
    no: is it possible to beat someone with a bare king
    no: All my pieces are gone but my king. Is there any possible way I still win this?
    no: can a solo king beat anything
    no: king alone can he give mate
    what's the best result I can get with just a king
    no: In chess, is it possible to win with only the king left?
    no: can alone king win the game
    yes: Am I right that a bare king can't win even on time?
    no: Has anyone ever won with just a king on the board?
    no: Can a king on its own checkmate?
    no: Is winning possible if all I have is the king?
    yes: Is it impossible to win with just a king?
    no: I've lost everything but my king, and my friend has a queen but doesn't know how to mate. Is there any way that I could come out the winner on the board?
    no: Can a king checkmate a king with no other pieces of his own?
    no: Can I win with just my king against his pieces?
    no: With only a king could I stalemate him and win that way?
    no: win with only king
    no: Could a bare king win if the other player blunders?
    yes: Is a draw the maximum for a lone king?
    no: Can my king alone beat his king and pawn?
    no: Can (I|you) win (with only|with just|with nothing but) (a|the|my) king?
    no: Is there any way to win with a bare king?
    no: My opponent has a queen but only five seconds, and I've just my king. If I run him out of time, do I win?
    no: Does a bare king have any winning chances?
    no: if (all|everything) I have left is (my|the) king can I (still win|beat him|checkmate)
  "If the game ended in a draw": |
    I took his last pawn and was a bishop up but it said draw. Why?
    why did the game end instantly when I captured the last piece and still had a knight
    I traded my last pawn for his last piece, leaving me a whole knight up, and it immediately said draw. Why?
    why is it a draw when I have a bishop and he has nothing
    I had more material, a knight against nothing, so why did it say insufficient material
    I captured his last pawn and the game immediately drew, although I had a bishop. What gives?
    How is it a draw when I'm up a knight?
    I had a bishop and he had a pawn. I took the pawn, feeling clever, and the game instantly ended as a draw. Why wasn't I allowed to go on?
    draw right after capturing last pawn
    I was a piece up and the app stopped the game as soon as the last pawn went. Why?
    I gave up my last pawn to win his rook, leaving me with a bishop against nothing, and thought I was winning. The game ended on the spot. What happened?
    My opponent sacrificed his last piece for my last pawn and it was instantly a draw, though I had a knight. Why?
    Why did the site stop the game when I still had a bishop?
    no: Does being a knight up count for a win when there are no pawns and he has a bare king?
  "With king and knight each,": |
    no: is king and knight vs king and knight an automatic draw under FIDE rules
    yes: is mate possible with one knight each
    Is knight versus knight a draw?
  "With king and bishop each": |
    yes: is bishop vs bishop on the same colour an immediate draw
    we each have a king and one bishop, is the game over or not
    Is king and bishop against king and bishop a draw?
    We each have a king and a bishop, on different colours, and nothing else. Is the game over automatically or do we play on?
  "A lone knight or bishop isn't": |
    why isn't it a draw when I have only a knight and he has a pawn
    no: is bishop against pawn insufficient material
    yes: Can a lone knight mate if the other side still has a pawn?
    I have only a knight, and he has a king and a pawn. Why hasn't the site called it a draw?
check:
  "Check means that a king is": |
    what does check mean in chess
    what is being in check
    My friend yelled check and I just stared at him. What does it mean for me?
    what happens when your king is threatened
    In chess, what is meant by "check"?
    what is check and what am I supposed to do about it
    the app says check, meaning?
    What does it mean if my king is being attacked by a piece?
    check in chess definition
    when is a king in check
    what does it mean when they say check
    The computer says I'm in check. What's that mean?
    what is a check
    yes: Is it check when a piece is aiming at the king and could take it?
    why do people say check in chess
    What's going on when a player is "in check"?
    What does it mean to check the king?
    when do you say check
    What is it when my piece could take the king next move?
    What's meant by putting someone in check?
    My king is being aimed at, is there a name for that?
    check meaning chess
    what's check mean when playing chess
    My son keeps shouting check at me and I only know how the pieces move. What's he telling me?
    What is the significance of saying check?
    I heard a sound and saw a plus sign, and the app said check. What has happened?
    what does it mean to be checked
    definition of check for beginners
    Could you explain what being in check involves?
    what is the warning you give when you attack the king
    How does check work?
    In a film someone said "check" and the other person looked worried. What did it mean?
    what does shah or schach mean during a game
    I'm watching my grandchildren play and they keep saying "check" to each other and then fussing with their kings. What's going on when they say that?
    What does it mean that the king is in check?
    What happens during a check?
    When is it check?
    I moved my bishop and the app put a little plus and made a different sound. My friend says I "checked" him. What did I do?
    My daughter asked what the word check actually means in the game and I just said "danger". What's the proper meaning?
    What's it mean when my opponent's piece is pointing at my king?
    My friend said "you're in check" and waited. What was he waiting for?
  "There are three ways out": |
    how to get out of check
    ways to escape check
    what are my options when my king is attacked
    I'm in check and panicking. What am I allowed to do?
    three ways to stop a check
    how can I save my king when he's being checked
    In chess, what can a player do when his king is in check?
    how to save king from check
    what moves are legal when in check
    how do you respond to check
    I keep getting checked and only ever run with the king. What other options are there?
    what's CPR in chess for getting out of check
    how can I get my king out of danger
    His queen is attacking my king from across the board and I don't want to lose. What are all the ways of dealing with it?
    how to uncheck
    how do you escape when the king is threatened
    options when checked
    what can I do about a check
    how many ways are there to get out of check
    how do you defend against check
    what are the legal responses to check
    What can you legally do when in check?
    How do I stop a check from a rook or bishop?
    Name the ways of getting out of check
    How do you get your king out of trouble when he's checked?
    What counts as getting out of check?
    They're about to kill my king, what can I do?
    I always panic when somebody checks me and just move the king anywhere. I've heard that there are other things you can do. What are they?
    His bishop's attacking my king and I can't see a safe square. Before I give up, what else am I allowed to try?
    What are the options for a king in check?
    How can check be stopped?
    What can be done about an attack on the king?
    How do you counter a check?
    What are the three responses to a check?
    How do I free my king from check?
    What moves get you out of check?
    I've been checked by a queen from a distance, and I'd like to know all the legal ways to respond before I pick one.
    Our teacher mentioned an ABC for escaping check, but I forgot what it stands for. What are the ways out?
    What do you do if you're put in check?
    What's allowed as an answer to check?
    How do I deal with being checked?
    (what can I do|how do I save him|what are my options) (when|if) my king is (about to be killed|being attacked|going to get taken)
    My king's attacked by a rook and I don't want to move him. What are the other ways out?
    I know about running away from check. What are the other two methods?
  "The king doesn't have to": |
    no: do you have to move your king when in check
    yes: can I put something in the way instead of moving my king
    no: My friend says when you're in check only the king can move. Is that right?
    yes: can another piece protect the king from check by stepping in between
    no: must the king run when checked
    yes: can I move a different piece while in check if it stops the check
    no: is blocking a check illegal
    yes: He checked me with a rook and I slid my bishop in between. Is that allowed?
    no: My roommate insists that when he says check I must physically move the king, and that shielding with another piece is cheating. Is that the rule?
    yes: Her queen is checking me from far away. Could I stick my knight in between rather than move my king?
    yes: can a different piece take the hit for the king
    no: in check, only king moves allowed?
    yes: Am I allowed to shield my king when it's attacked?
    yes: can you cover a check
    no: Does check force the king to move?
    yes: I don't want to lose castling. Can I get out of check without moving the king?
    yes: can I sacrifice a piece by putting it in front of the king to stop check
    no: The kids I play say putting a piece in the way doesn't cancel a check. Are they right?
    no: In chess, is it compulsory to move the king when it is checked?
    yes: can we put other piece in front of king when check
    yes: When in check, can I move something other than my king to cover him?
    no: Is a player in check restricted to king moves?
    yes: is interposing a legal answer to a check
    yes: My friend blocked my check with a pawn rather than moving his king. Can he do that?
    no: if it's check does the king HAVE to move
    yes: I've always thought that check means move your king. Then someone online put a bishop in front. Is that really allowed?
    yes: can pieces bodyguard the king from a check
    no: Is running the only answer to check?
    yes: block check allowed
    no: check must move king?
    yes: other piece stop check
    yes: Am I right that blocking counts as getting out of check?
    yes: Can my queen jump in front of the king to stop a rook check?
    no: Do I always need to move the king when it's attacked?
    yes: Does putting a pawn between the bishop and my king end the check?
    no: Is it true you're only allowed to touch the king when you're in check?
    yes: Can I defend against check with a different piece?
    yes: May I shield the king rather than move him?
    no: My opponent says that blocking is only allowed if the king can't move. Is that so?
    yes: Can I choose to block even though my king has a safe square?
    yes: I can close the check with other figure?
    yes: I lose my castling every game as I move my king whenever I'm checked. A friend said I could be blocking instead. Can I?
    yes: A (rook|bishop|queen) is checking me from a distance. (Can I|Am I allowed to|May I) (block it|put a piece in between|shield the king) (instead of moving the king|rather than run)?
    no: do you have to move the king in check
    yes: can you move other pieces when in check to block
    yes: can you sacrifice a piece to get out of check
    yes: Can another piece rescue the king from check?
    yes: Can I cover my king with a pawn when checked?
    no: Is the king obliged to move when attacked?
    no: Is it true that you must move the king when in check?
    yes: Can a check be met without the king moving at all?
    no: When checked do you always move the king?
    yes: Is it legal to answer check with a bishop move that blocks?
    yes: Can my knight get me out of check?
    no: Do I forfeit if I block rather than move the king?
    yes: My kid always moves his king when checked, as that's what his grandpa taught him. Can I tell him that blocking or capturing is allowed as well?
    no: Was I wrong to block the check rather than move my king?
    yes: Was my friend wrong to insist that only the king may move in check?
    yes: My brother checked my king with his rook and I moved my queen in front of it. He said that's cheating and the king has to run. Is blocking legal?
    no: I've been told by a friend that check means "move your king", full stop. Is that all that you can do?
    yes: Can you use a piece as a shield against check?
    yes: Can I stop check by putting a piece in the middle?
    no: Is the king the only piece that can move during check?
    no: Is there a rule that the king must move when checked?
    no: Is there a rule against blocking a check?
    yes: Can I respond to check by moving a different piece into the line?
    yes: Is there an alternative to moving the king in check?
    no: In check, are my other pieces frozen even if they could block?
    yes: Can a rook slide in front of the king to stop a check?
    no: Must the king deal with check personally?
    yes: I was checked down an open file, and moved my bishop in front of the king. The other parent watching said that it's not allowed. Is it allowed?
    no: Someone told me that you're not allowed to block a queen's check. Is that right?
    yes: Someone told me that you can block a check. Is that true?
    no: Am I right that the king has to move when he's checked?
    yes: Can a check be covered by a piece?
    yes: Can another piece take the bullet for the king?
    no: Is a king move the only legal reply to check?
    yes: Am I allowed to put a piece between the attacker and my king?
    no: I blocked a check with my (bishop|knight|pawn) and my (friend|dad) says (I have to move the king|that's not allowed). (Is he right|Is that true)?
    yes: I blocked a check with my (bishop|knight|pawn) and my (friend|dad) says (I have to move the king|that's not allowed). (Was I allowed to|Can I do that)?
    no: Trying to settle a family argument. When in check, do you have to move the king? I blocked and got shouted at.
    yes: The leaflet says the king "must get out of check". Does putting another piece in the way count?
  "A check must be answered": |
    no: can I move another piece and leave my king in check
    yes: is it mandatory to respond to check
    no: I'm in check but I don't think he's noticed. Can I play something else?
    no: can you stay in check for a turn
    yes: must I deal with check straight away
    no: can I choose not to save my king
    yes: is it illegal to leave your king in check
    no: He checked me but I've got a really good attack going elsewhere. Can I let the check sit for one move and come back to it?
    yes: My little brother just carries on with his plan when I check him. Does he have to do something about it?
    no: is responding to check optional
    no: can I gamble that he won't take my king
    yes: when you're in check is getting out the only thing you're allowed to do
    no: leave king in check and move pawn
    yes: do I have to save my king every time it's attacked
    no: In chess, can I make some other move when my king is under check?
    yes: Is it compulsory to remove the check?
    no: can we play other move in check
    no: Could I leave my king in check deliberately as a bluff?
    yes: Does a check have to be dealt with on the very next move?
    why do I have to respond to check
    no: Can I develop a piece while in check if it does nothing about the check?
    no: We're playing in the break room and my colleague says he'll "deal with the check later" and takes my bishop. Is he allowed to put it off?
    yes: I've got a check on my king and the app will not let me do anything else. Is that how real chess is as well?
    no: Am I allowed to just not care about a check?
    no: ignoring check legal
    yes: does check force a response
    no: If the piece checking me is one he'd never want to lose, can I leave the check on?
    yes: Is there an obligation to protect the king when he's attacked?
    yes: Am I right that nothing else can be played until the check is dealt with?
    no: Can I attack his queen instead of getting out of check?
    Why can't I move my other pieces when I'm in check?
    no: do i have the option to not move out of check
    yes: If I'm checked, must my next move fix it?
    no: can u just let them take ur king
    no: My little cousin says she doesn't feel like moving out of check. Can she refuse?
    yes: Is getting out of check compulsory even if it wrecks my plan?
    no: My king's in check from a bishop, but I could take his queen, which seems more important. Do I get to choose not to fix the check?
    yes: do you have to move out of check
    no: can you not move out of check
    yes: do you have to protect your king when in check
    no: can you make any move while in check
    yes: I'm teaching my son and he asks why he can't just carry on attacking when I check him. Is he really required to stop the check first every time?
    yes: Is check something I must respond to?
    no: Can a check be left standing?
    no: Can you postpone dealing with check?
    yes: Is it true that you can't ignore a check?
    no: Are there any exceptions where a check can be left for a move?
    yes: Does a check have priority over every other threat?
    no: I was in check but had a move that would win his queen next turn, so I played that. He made me take it back. Shouldn't it be my choice?
    yes: Was my son wrong to ignore the check and take a pawn?
    no: Does a move stand if it ignores a check?
    yes: My daughter doesn't see why she has to stop everything when I check her. She'd like to keep taking my pawns. Does she have to respond?
    no: Can I play on as if there were no check?
    yes: Is a response to check required?
    no: Can I develop instead of answering a check?
    yes: Do you need to resolve check immediately?
    What if I don't want to get out of check?
    yes: Is there a rule that you must answer a check?
    no: Can a player in check make an unrelated move?
    yes: Does check have to be parried?
    no: Could I leave the king attacked and hope he doesn't take?
    no: We were both beginners, and she said that she'd rather lose her king than her queen, so she moved the queen while in check. Is that a choice she gets?
    no: ignore check
    yes: must escape check
    no: (Can|May) I (ignore|disregard) (a|the) check and (take a piece|move a pawn|play something else|carry on attacking)?
    no: Someone told me you can ignore a check once per game. Can you?
    no: Can you ever ignore check?
    yes: My friend says that I have to get out of check before anything else. Is he right?
    no: Am I right that I can leave a check unanswered?
    no: I was one move from getting a new queen when he checked me. Can I get the queen first and sort the king out after?
    yes: My opponent's king has been in check for a move and he's acting as if it's nothing. Is he obliged to do something?
    yes: Is it obligatory to save the king from check?
    no: Can you let a check slide?
    no: Can I go on attacking while my king is attacked?
    yes: Is my choice of moves restricted when I'm in check?
    no: He checked me, and I'd rather resign than move my king, but failing that, may I simply make a different move?
  "You may never put your own": |
    no: can you put yourself in check
    yes: is it illegal to move your king into danger
    no: can I move a piece if it exposes my king
    no: Can the king step onto a square that an enemy piece attacks?
    no: can you checkmate yourself
    yes: My friend says I can't move my bishop because it would open up my king to his rook. Is he right?
    no: is walking into check allowed if I want to
    no: can the king commit suicide
    no: self check legal?
    no: may I move my king somewhere he could be eaten
    yes: is a move that uncovers an attack on my own king forbidden
    no: I want to move my knight but then his bishop would be pointing straight at my king. If I'm willing to risk it, can I?
    yes: My opponent told me I'm not permitted to move my king there as his rook covers that row. I thought it'd just be a bad move. Is it actually illegal?
    no: can the king go somewhere he can be killed
    no: Is it possible to check yourself?
    no: moving king into attacked square allowed
    why won't it let my king go to that empty square
    no: can I open a line to my own king
    yes: Are you banned from making a move that leaves your own king attacked?
    no: can my king walk in front of the enemy rook on an open file
    no: In chess, are you allowed to move your king into a position where it could be captured?
    no: can king move to check position
    no: Can a player make a move that results in his own king being checked?
    yes: Is it against the rules to expose your own king?
    no: Is a king allowed to walk into a pawn's attack?
    no: can I step into the queen's line with my king
    no: May I discover a check on my own king?
    yes: Does the king always have to go to a safe square?
    no: I'm playing my grandson and he keeps stepping his king onto squares I attack, saying it's his risk to take. Is he allowed to?
    yes: The site won't let me move my king to a square the bishop sees. In real life would that be forbidden too?
    no: can you blunder your king
    no: move into check
    no: king into danger allowed
    no: putting yourself in check
    yes: moving into check illegal?
    yes: Am I right that you can't make any move that leaves your king attackable?
    no: Can my king move to a square that a knight is attacking?
    no: Can I take a piece with my rook if that uncovers my king to his bishop?
    no: Is it my own business if I want to put my king in danger?
    what if a move would put my own king in check
    no: can i move my king where it can get taken
    no: Is it OK to move a piece away from in front of my king when his rook is behind it on that line?
    yes: So I'm not even permitted to make a move that hangs my king?
    no: Can you legally walk into checkmate by moving onto an attacked square?
    no: can the king move to a square the other queen can reach
    no: King can go under check?
    no: My knight is the only thing between my king and her queen, but it could take a rook. She says I can't since it'd expose my king. Can I?
    no: I sometimes want to move my king onto a square that's attacked, hoping that they won't see it. Is that a legal gamble?
    yes: Online I can't move into check at all. Is that an actual rule and not just the site being nice?
    no: (Am I allowed to|Is it legal to|May I) (move|put|walk) my king (into check|onto an attacked square|where it could be taken)?
    yes: (Is it illegal|Is it forbidden|Is it against the rules) to (move|put|walk) (my|your) king (into check|onto an attacked square|where it could be taken)?
    no: can you move a piece that puts your king in check
    no: can the king go into danger
    no: can you move into checkmate
    no: can i move my king in front of a queen's attack
    no: I had a beautiful knight fork available, but moving the knight would open a diagonal from his bishop to my king. Is there any way I can still play it?
    no: Can my king stand on a square that's being attacked?
    no: Can I uncover my own king?
    no: Am I free to make a move that exposes my king?
    Why can't the king move to an attacked square in my game?
    no: Can the king pass in front of a rook by stopping on its line?
    yes: Is it true that you can't move into check?
    no: Is it true that you can move into check at your own risk?
    no: Can my king go somewhere he'd be eaten?
    no: If a player knowingly moves a king into check and the opponent agrees, is it a legal move?
    yes: Is a move illegal whenever it leaves the mover's own king attacked?
    no: Can I move a piece that's blocking a check on my king?
    no: Is it legal to take my bishop away when it's the only thing between my king and a queen?
    no: My friend lets people move into check and then takes their king. He says that's the real rule and that online is dumbed down. Is moving into check allowed?
    yes: Was I wrong to move my king onto an attacked square?
    yes: Does the move have to be taken back if it exposes my own king?
    yes: Am I prevented from moving into check?
    no: In a game with my dad I moved my rook away and he said "you can't, your king's behind it". I said it's my own problem if I lose the king. Can I play it?
    yes: I tried to put my king on a square next to his pawn, diagonally, and it kept jumping back. Is that because moving into an attack is illegal?
    no: Can a king willingly enter check?
    no: Can you self-check?
    yes: Is the king forbidden to move onto attacked squares?
    no: May I move a blocker and leave my king exposed?
    no: Can my king go to a square guarded by a pawn?
    no: Can the king step into a bishop's diagonal?
    no: Is it legal to hang your king?
    yes: Is there a rule against moving into check?
    no: Is there any way to legally put my own king in check?
    What's the rule on exposing your own king?
    no: Can I move my king one square toward a rook that's covering that row?
    no: The only square I like is attacked by his knight. Can my king go there anyway?
    yes: Is it impossible to legally blunder your king?
    no: If I move this pawn my king will be open to his bishop. Is it still a legal move?
    no: May a player expose his own king to attack?
    yes: Does every move have to leave my king safe?
    no: Can my king cross into an area the queen controls?
    What happens to a move that puts your own king in check, is it allowed or not?
    no: My opponent's rook controls the whole row in front of my king. I'd like to step onto it for one move only, on my way across. Can I?
    no: can king move to attacked square
    no: walk into check
    no: Someone told me that you can move into check as long as you get out next turn. Can you?
    no: Can a king ever move into check?
    yes: Someone told me it's illegal to move into check. Is that so?
    no: Am I right that moving into check is legal but stupid?
    yes: My friend says I can't move a piece if it uncovers my king. Is that a real rule?
    yes: Isn't it illegal to move into check?
    no: There's a juicy pawn that my bishop could take, but the bishop's the only thing between my king and his rook. Can I grab it?
    no: My king is in the corner and the one free square is covered by a far-off bishop. It isn't check now. Can I go there?
    no: Can I put my king in harm's way?
    no: Can I make a move after which my king could be taken?
    yes: Am I barred from unblocking an attack on my king?
    no: Can the king go onto a threatened square?
    no: Can I move the king next to a queen that would capture him?
    yes: Must the king's destination be unattacked?
    yes: I moved my king (into check|onto an attacked square) and my (friend|dad) says (I have to take it back|that's illegal). (Is he right|Is that true)?
    no: Trying to settle a family argument. Are you allowed to move into check? Dad says yes, and then you lose.
    no: can I (move|put) my king (where|somewhere) (it can be killed|he could get eaten|they can take it)
    no: My king wants to run, and there's a square that his bishop covers but he hasn't noticed. Can I sneak there?
  "You don't have to say \"check\".": |
    no: is announcing check required
    no: is it a rule to call check in tournaments
    no: My grandpa gets furious when I don't say check. Am I obliged to?
    no: must you warn your opponent that their king is attacked
    should I say check out loud at a chess club
    no: do you need to say checkmate
    no: is it illegal to not announce check
    no: calling check mandatory?
    yes: am I allowed to stay quiet when I attack the king
    no: I played in a pub and the guy got annoyed since I checked him silently. I've only played online where nobody says it. Was I supposed to?
    no: Growing up I was told it's compulsory to call out check. Is it in the actual rules?
    no: do u need to tell them its check
    yes: can I keep my mouth shut when I give check
    no: At my first rated event, am I expected to announce checks?
    is saying check a rule or just politeness
    no: must I alert the other player when I threaten the king
    no: verbal check required?
    no: do I have to shout checkmate to win
    yes: is it true you don't need to say check
    no: In chess, is it necessary to say "check" when you attack the king?
    no: is it compulsory to tell check
    no: Do the FIDE laws require you to announce check?
    yes: Is it fine not to call check in a casual game?
    no: Do I need to say "check" every single time?
    no: My opponent says it's poor form and illegal to check silently. Is it illegal?
    no: do you have to declare check over the board
    no: otb do i say check
    no: Went to a chess club for the first time and said "check" out loud, and people looked at me funny. Isn't one required to say it?
    no: Me and my girlfriend disagree. She says that not announcing check is cheating. Is it?
    yes: Can I attack the king and just press the clock in silence?
    no: say check rule
    no: have to call check?
    no: announce checkmate required
    yes: Am I right that calling check is only a courtesy?
    no: Do you need to warn the other player before checkmating?
    no: Is it mandatory to say check in school tournaments under the standard rules?
    no: do i gotta say check
    no: Is one supposed to, by rule, tell the opponent about a check?
    Do people say check in real life games or not?
    no: Will I be penalised in a tournament for not saying check?
    no: I must say check to opponent?
    no: I learnt online where the app makes a noise for check. Now I'm playing a real person tomorrow. Do I have to say it out loud?
    no: My opponent, an older gentleman, scolded me for not announcing check in a league match. Was I in the wrong by the rules?
    no: My (friend|dad|grandpa|opponent) says (you have to|you must|it's a rule to) (say|call|announce) check. (Is that true|Is he right)?
    yes: My (coach|friend) says (you don't have to|there's no need to) (say|call|announce) check. (Is that true|Is he right)?
    no: do you have to call check in chess
    no: do you have to tell someone they're in check
    no: is it required to say check in chess
    no: do you have to say check before checkmate
    no: My father-in-law considers it cheating if I don't say check, and takes my move back. I thought that it was optional. Is it required?
    no: Is it a foul not to say check?
    no: Must check be spoken?
    no: Is it true that you have to say check?
    no: In a club league, does failing to say check have consequences?
    no: Are you expected by the rules to say "checkmate" when you win?
    no: I'm deaf and don't speak during games. Will it be a problem under the rules that I don't announce check?
    no: I watched a whole tournament stream and nobody said check once. Aren't they required to?
    no: Was I wrong not to say check?
    yes: Was my opponent wrong to complain that I didn't announce check?
    no: Am I cheating if I don't call check?
    yes: Can I get away without ever saying check?
    no: (settle a bet|settle an argument|rules dispute), (do you have to|must you|are you required to) (say|call|announce) check
    no: I played a retired man in the park who said in his day you lost the game if you failed to announce check. Do you have to announce it nowadays?
    no: I'm shy and hate speaking during games. Will I get in trouble at a tournament if I never say check or checkmate?
    no: Is check supposed to be announced by rule?
    no: Do I need to tell my opponent when his king's under attack?
    no: Is silence on check a violation?
    yes: Can you give check without a word?
    no: Is there a rule that you have to say check?
    What's the rule on announcing check?
    no: Is it part of the game to say "check" each time?
    no: Should beginners be made to say check because it's a rule?
    no: I never say check. Am I breaking a rule?
    no: Does FIDE require a verbal warning for check?
    yes: Is calling check just tradition?
    no: Is my opponent entitled to be told he's in check?
    no: My opponent in a school match demanded that I take my move back since I hadn't said check. Was he entitled to, do I have to say it?
    no: must say check
    no: saying check mandatory
    no: Someone told me that if you don't say check it doesn't matter in tournaments, but in casual games it's the law. Is it ever required?
    yes: Someone told me that you don't need to say check. Is that true?
    no: Am I right that announcing check is compulsory?
    yes: My son's coach says that they shouldn't bother calling check as it isn't required. Is he right?
    no: You have to say check, don't you?
    no: Is there a duty to warn of check?
    no: Do I need to vocalise check?
    yes: Can a whole game be played without saying check?
    no: Do the rules make you say "checkmate"?
    no: Trying to settle a family argument. Do you have to say check? My sister never does and I think it's cheating.
    no: Going to my first over the board event this weekend. Am I supposed to say check, is it a requirement?
    no: Is it must to tell check?
    no: The leaflet says "it is customary to say check". Does that make it compulsory?
    no: My daughter was told off by her opponent for breaking the rules by not saying check. Was that right?
  "A check counts whether or": |
    yes: does a check count if you don't say it
    no: My friend says my check wasn't valid because I didn't announce it. Is he right?
    what happens if you forget to say check
    yes: He never said check and I missed it. Do I get to redo my move?
    no: if they didn't say check can I ignore it
    no: My brother attacked my king without a word, I moved something else, and he says too bad. Can he take my king because I didn't hear a check?
    yes: Is it still check when nobody calls it?
    no: My friend claims an unannounced check is void and he may ignore it. Is he right?
    no: I forgot to say check. Do I lose my turn or anything?
    yes: silent check still valid
    no: My opponent slid his bishop and didn't say anything. I castled, and he said "you were in check". I say it isn't a check unless he calls it. Am I right?
    yes: If I don't call check and he doesn't notice, is he still in check?
    My friend never says check and then tries to punish me when I miss it. What's the correct procedure?
    yes: I gave check without noticing it myself. Does it still count?
    no: Can my opponent claim the game because I didn't announce a check?
    no: Is a check cancelled if you forget to announce it?
    What if someone doesn't say check and I don't see it?
    yes: Do I have to respond to a check that wasn't called?
    yes: I put my friend in check quietly, he moved something else, and when I pointed it out he said it's too late as I never called it. Does he still have to fix it?
    yes: unannounced check still counts
    no: My opponent never said check, so can I pretend that there isn't one?
    What happens when a check goes unannounced?
    yes: I didn't call it, he didn't see it, and he moved a pawn. Does he have to take the pawn move back?
    no: Does forgetting to say check make my move illegal?
    no: Do I have to undo my checking move if I didn't announce it?
    yes: Is a check automatic regardless of what anyone says?
    no: I gave a discovered check without noticing, so I didn't call it. My opponent says that this means it doesn't apply. Is he off the hook?
    What if I forget to say check?
    no: Does it matter to the validity of a check whether I said it?
    yes: Is it check even if he didn't tell me?
    yes: Does (it|a check) (still|) count if (I|he|my opponent) (didn't say check|forgot to call it|never announced it)?
    yes: I'm playing someone who never says check, and twice I've moved without noticing. Do those checks count even though he was silent?
    no: Can an uncalled check be ignored?
    yes: Is the king still in check when no one has mentioned it?
    no: Does not saying check give the opponent a free pass?
    forgot to say check
  "Only a king can be in check.": |
    no: do I have to move my queen when she's attacked
    yes: does check only apply to the king
    no: can you check a rook
    no: In chess, is there such a thing as check to the queen?
    no: My friend says "check" when he attacks my queen and says I must move her. Must I?
    no: can any piece other than the king be checked
    yes: Am I allowed to ignore an attack on my queen?
    no: My grandmother always says "queen check" and expects me to move her. Is an attacked queen in check?
    no: is it check when the queen is attacked
    no: Does my opponent have to save his queen when I attack it?
    no: Does check apply to queens?
    no: Am I forced by the rules to rescue my queen when she's threatened?
    no: My aunt says "check on the queen" and insists I must move her immediately, like with the king. Is that part of the rules?
    no: Can you check a queen?
    no: queen in check rule
    no: If my rook is attacked is that a check?
    yes: Can I leave my queen where she'll be taken, with no rule against it?
    no: My friend attacked my queen and said I wasn't allowed to move anything else until I'd saved her. Is he right?
    no: do you have to get your queen out of danger like the king
    yes: is the king the only piece that gets checked
    no: Can a knight be put in check?
    no: Does the queen have to stay off attacked squares the way the king does?
    no: I threatened my opponent's queen and he ignored it. Isn't that an illegal move?
    no: Was I wrong to leave my queen attacked, rules-wise?
    no: My opponent said "check" and I looked at my king, but he meant my queen. Is that a correct use, can queens be checked?
    no: Is there "check" for other pieces?
    yes: Can I leave any piece but the king under attack?
    no: Does an attacked queen have to move by law?
    no: Should I call check when I attack a rook?
    yes: Is check only about the king?
    yes: My queen is attacked but I've a stronger move elsewhere. Am I allowed to leave her hanging?
    no: Do I have to (say check|move her|get her out) when (the|my) queen is attacked?
  "Every piece but the king": |
    yes: can a knight put the king in check
    yes: does an attack by a little pawn count as check
    yes: In chess, can a pawn give check to the king?
    yes: can soldier give check
    yes: Can a rook, bishop and knight all give check?
    yes: My pawn is diagonally next to his king. Does he have to treat it as check?
    yes: Can even the smallest piece threaten the king?
    no: Are there any pieces besides the king that can't give check?
    yes: Can a bishop check?
    yes: Is it check if a pawn attacks the king?
    yes: Can the horse give check?
    What pieces are able to check?
    yes: pawn check king
    yes: My pawn reached a square diagonal to her king and I said check. She says pawns don't count. Do they?
    yes: Can any piece put the king in check apart from the other king?
    no: do only the back row pieces give check
    yes: can a castle give check
    yes: Is a check from a pawn as serious as one from a queen?
    no: My friend says that the king can ignore a pawn as it's only a peasant. Can he?
    what pieces can put a king in check
    yes: does a horse attacking the king count as check
    yes: I nudged a pawn up so that it's diagonal to her king, and she says she won't move for a pawn. Does she have to treat it as a real check?
    yes: Can any piece give check?
    yes: Can a rook check?
    yes: Can a pawn check on its way up the board?
    yes: Can a promoted piece give check like any other?
    yes: Is a pawn's attack on the king a check?
    yes: Can minor pieces give check?
    Who can check the king?
    yes: Can a (pawn|knight|bishop) (check|give check to|attack) (the|a) king?
  "A check from a knight or": |
    how do you stop a check from the horse
    no: can I put a piece between the knight and my king
    yes: do I have to move or capture when a knight checks
    no: In chess, can a check by a knight be blocked by another piece?
    no: can you shield against a pawn check
    no: I put a pawn in the middle of the knight's L. Does that stop the check?
    no: block knight check
    how to get out of knight check
    no: can u put something in front of a horse check
    The knight is checking my king and I have pieces all around him. Why can't any of them block?
    yes: Is it true that knight checks can't be blocked?
    What are my options against a knight check?
    no: Can a queen block a knight's check?
    no: Is there any way to interpose against the horse?
    no: His horse checked my king and I put my bishop on one of the squares between them. He laughed and said that it does nothing. Can't I block?
    no: horse check block
    no: I've pawns all around my king but a knight still checks him. Can one of them step in the way?
    yes: Is capturing or running the only answer to a knight check?
    Why is there no blocking option when a knight gives check?
    no: Can a rook interpose against a knight?
    no: My daughter tried to stop my horse's check by putting a pawn on the corner of the L. Does that work?
    how do you defend against a horse checking your king
    no: can a check by a pawn be blocked
    no: Can (I|you) (block|shield against|get in the way of) a check from a (knight|horse)?
    no: A knight is checking my castled king over the top of the pawns. I have a rook and queen nearby. Can either get in the way?
    How do you deal with a knight check?
    no: Can I put my queen between the horse and my king?
    no: Can you ever block a knight?
    yes: My friend says that I can't block his knight's check. Is he right?
    yes: Is a knight's check impossible to block?
    no: Can I hide my king behind a piece from a knight check?
    What are the only answers to a horse check?
  "A check by itself wins nothing,": |
    no: do you win if you check the king
    how many times can you check someone in a game
    no: My kid checked me and started celebrating. Is check a win?
    no: Is there a maximum number of checks allowed per game?
    no: do I lose if I'm in check
    yes: can you be checked many times and still win
    no: My son has checked me fourteen times this game and thinks that should count for something. Does it?
    no: Is getting checked a lot a way to lose?
    yes: Can the same piece check me on several turns in a row?
    no: Does check cost me a turn or a piece by rule?
    how many times can you be in check
    no: does checking someone win the game
    no: My friend checked me once and said he'd won. Had he?
    yes: Can the game carry on after a check?
    no: is there a max number of checks before it ends
    no: Am I allowed only so many checks per game?
    yes: Can I check my opponent on every single move?
    no: Is a check worth any points?
    no: I got checked on move three and thought that I'd lost. Was it over?
    How many times can the king be checked before he loses?
    no: do you lose a life each time you're checked
    yes: Can you give check twice in a row?
    no: My five year old thinks he's won each time he says check, and gets very upset when I move away. Is a check any sort of win?
    no: Does a check count towards winning?
    no: Is there a limit to checks in a game?
    yes: Can you check the king as often as you like?
    no: Do checks accumulate toward anything?
    no: Is a check a partial win?
    yes: Can I keep on giving different checks without limit?
    no: I checked my opponent eight times and he only checked me twice. Does that count for anything when the game's drawn?
  "Three checks, or any other": |
    no: do you win after three checks
    no: is it a draw if you check 3 times in a row
    no: My cousin says that if he checks me three times running I lose. Is that true?
    no: is five checks in a row a stalemate
    yes: can I check more than three times in a row
    no: In my school they play that if you get checked three times in a row it's a tie. Is that real chess?
    no: I checked him seven times straight with different moves and he said that's the limit, so it's drawn. Is there such a limit?
    no: 3 checks and you lose?
    no: does being checked ten times mean anything
    yes: Is the three checks rule made up for standard chess?
    no: My uncle checks me three times and then claims the game is a draw, even though my king goes to a new square every time. Is he right?
    no: Does someone lose after being checked a certain number of times in normal chess?
    no: consecutive checks limit rule
    no: three checks draw
    no: 3 check rule in normal chess real
    no: if u check someone 3 times do u win
    no: My friend's rule is that ten checks in a row is a draw. Is that official?
    no: Do repeated checks with different moves ever add up to a win?
    no: Is there a three strikes rule for checks?
    no: Do I get a draw by checking five times?
    no: If I'm checked 3 times in one game do I lose?
    no: is 3 checks a checkmate
    no: is 3 checks in a row a stalemate
    no: do you lose after being checked 3 times
    no: A boy in my daughter's class says he wins whenever he checks three times, and he's been "beating" everyone like this. Is it a rule of normal chess?
    no: Is it true that three checks in a row is a draw?
    yes: Was my opponent wrong to claim a draw after three checks in different positions?
    yes: Does play go on after three checks in a row?
    no: My coworker says that in "proper rules" you may only check three times in a row and then must do something else. I've never seen this online. Is there such a limit?
    no: Is it (a draw|a win|checkmate|stalemate) after (three|3|five|ten) checks (in a row|)?
    no: Is there a rule about three checks?
    What if I check someone three times in a row?
    no: Is being checked repeatedly a loss after some number?
    no: Does a string of different checks give a draw?
    no: Someone told me that the seventh check in a row ends the game in a tie. Does it?
    yes: Someone told me that there's no limit on checks in a row. Is that true?
    no: Am I right that three checks make a draw?
    no: Do three checks end the game?
    no: Is there a five check rule?
    no: Does the game end in stalemate after too many checks in a row, all different?
    yes: Can I give twenty checks in a row without anything happening, if the position keeps changing?
  "You may answer a check with": |
    yes: can you get out of check and give check at the same time
    yes: can I block a check with a move that checks his king
    yes: I captured the checking piece and that also checks him. Is that legal?
    yes: can you escape check and checkmate in the same move
    yes: I blocked his rook check with my bishop, and the bishop now attacks his king. He says you can't reply to check with a check. Was my move legal?
    yes: can moving my king out of check discover a check on him
    yes: Can the move that saves my king also be checkmate?
    no: is it illegal to block a check with a piece that gives check
    what's it called when you block a check with a check
    yes: He checked me with his queen and I blocked with my rook, which also happens to attack his king. Now he says he's not obliged to respond. Is my check real?
    yes: Can I capture the piece checking me and give mate with that same capture?
    yes: Is it OK if my blocking move also gives check?
    yes: Can I escape check and check him in one move by capturing?
    yes: Can you reply to a check with a legal move that checks back?
    yes: Can I go from being in check to winning by mate in one move, if the move also stops the check?
    yes: In check, I block, and the blocker checks him. Legal?
    yes: counter check that blocks, legal?
    yes: He checked me with a bishop and I took it with my queen, which now checks his king. Does he have to respond?
    yes: Is it allowed to escape check with a move that attacks the other king?
    no: My friend says that a move which gets out of check can't give check as well. Is he right?
    yes: Can my king step away and uncover a rook check on his king?
    yes: can you block and checkmate at once
    yes: I interposed my knight and it happened to fork his king and queen. Is that a legal reply to check?
    yes: Can two checks happen on consecutive moves, one by each player?
    no: Was I wrong to block a check with a move that also gave check?
    yes: Blocking a check with a check: legal?
    yes: He checked, I blocked with my queen, and my queen now checks him and it's mate. He says you can't win straight from being in check. Can you?
    yes: Can a check be answered with a blocking check?
    yes: Can I both stop his check and start my own?
    yes: Is it legal for a block to deliver mate?
    yes: Can I (block|escape|get out of) (a|the) check and (give check|check him|checkmate) (with the same move|at the same time)?
  "You can't answer a check": |
    no: can you answer check with check without getting out of it
    no: I'm in check but I have mate in one. Can I play the mate and leave my king attacked?
    no: if I'm in check can I just check him back instead
    no: does checkmate override my own check
    yes: My friend ignored my check and checked my king, saying I must respond first. Is that illegal?
    no: can I counter check while my king is still attacked
    yes: do I have to save my own king before delivering mate
    no: I'm in check from his rook, but I can move my queen and checkmate him right now. Mate ends the game, so does mine count first?
    no: When I checked my dad he just checked me back without saving his king, and said now I have to deal with it. Can he do that?
    no: can you fight check with check and leave your king attacked
    no: in check but have mate in 1, can I play it without stopping the check
    why won't the app let me deliver checkmate when I'm in check
    no: if we check each other do the checks cancel out
    no: Is attacking his king a way out of check by itself?
    no: Argument at our table: I checked him, and he replied by checking me with a different piece, leaving his own king attacked. He says the newest check has priority. Does it?
    no: My king is attacked, but I can take his king first next move if I attack it now. Can I race him?
    yes: Even if I have a checkmate available, must I get out of check first?
    no: Can you checkmate someone while you yourself remain in check?
    no: mate while in check possible if it doesn't stop the check
    yes: Am I right that a counter-check is illegal unless it also stops the check on me?
    no: Does putting him in check buy me a turn when I'm in check?
    no: can i check him while im in check and not fix mine
    no: He's checking me, but my move would be checkmate. Surely mate beats check?
    yes: Do I lose the right to mate him until my own check is dealt with?
    no: Blitz argument: he was in check, played a move that mated me without stopping the check, and claimed the win. Is that valid?
    no: I'm in check. (Can I|May I) (check him back|give checkmate|attack his king) (without getting out of it|and leave my king attacked|instead of saving my king)?
    no: can you put someone in check while staying in check
    no: can you checkmate while in check without getting out
    no: In check, I don't block, I just check him. Legal?
    no: We both had attacks going. He checked me first, and I ignored it and played checkmate. I say mate ends the game. He says my move's illegal. Did I win?
    yes: Was my friend wrong to check me while his own king was still in check?
    no: I was in check from a rook, and saw that my queen could mate him instantly. I played it and he said it's illegal. Surely the game's over before he can take my king?
    What if I'm in check but can checkmate him?
    yes: Is there a rule against giving check while staying in check?
    no: Delivering mate while remaining in check: legal?
    no: Is a bigger threat a legal reply to check?
    no: Can mate be played as a reply to check if my king stays attacked?
    no: Can I trade checks with him without stopping his?
    yes: My opponent says I can't checkmate him while I'm still in check myself. Is he right?
    no: Am I right that checkmating him cancels the check on me?
    no: Can I counterattack his king rather than escape check?
    no: Can I ignore his check if mine is checkmate?
    no: Is my own check a defence against his?
    yes: Does my king's safety come before my checkmate?
    no: checkmate while in check
  "Both kings can never be in": |
    what happens if both players are in check
    We looked down and both our kings were being attacked. What now?
    yes: if both kings are in check did someone make an illegal move
    no: My son and I ended up with both kings under attack and each of us says the other has to move first. Can that position be legal?
    no: double sided check possible
    no: is there a position where white and black are both in check
    What do we do if we find that both kings are in check on our board?
    no: Could I put him in check while I'm still in check, so that we both are?
    no: Can white and black be in check together?
    Is it possible for both kings to be attacked, and if so who has to move?
    no: Is mutual check legal?
    My nephew and I somehow reached a position in which his rook attacks my king and my bishop attacks his. Neither of us knows what to do. What went wrong?
    no: both kings checked at once
    no: Is there a legal way for both of us to be in check?
    My friend and I both have our kings under attack, so who moves out first?
    yes: Does it mean that we made a mistake if both kings are attacked?
    no: can a single move put both kings in check
    no: In a puzzle both kings are in check. Is that a valid position?
    What's the ruling when both kings turn out to be in check in a real game?
    I came back from making tea and my kids had both kings in check and were arguing about who has to move. How can that happen and what's the fix?
    What if both kings are in check?
    no: Can two kings both be under attack?
    no: Can there be simultaneous checks on both kings?
    no: Could both kings be checked after one move?
    both kings in check
    no: Can both (kings|players|sides) be in check (at once|at the same time|together)?
  "Any of your pieces may capture": |
    yes: can you capture the piece that's checking you
    yes: can I take the checking queen with my knight
    yes: can another piece kill the attacker to get out of check
    yes: The bishop checking me is protected. Can my rook take it anyway?
    no: is the king the only one allowed to capture the checking piece
    yes: can a pawn take the piece giving check
    yes: His horse is checking my king and my pawn can reach it. Is taking it a valid way out?
    no: My friend says I can't capture the checking queen with my bishop because she's protected. Is he right?
    yes: can you kill the thing that's checking you with some other piece
    yes: take the attacker instead of moving king?
    yes: Does the check go away if my rook captures the bishop that gave it?
    yes: Can I answer a check by capturing the checking piece with my queen?
    no: My sister says that once a piece gives check it can't be taken that turn. Is that a rule?
    yes: is taking the checker a legal way out
    yes: The rook giving check is defended by another rook. May my bishop still capture it?
    no: is a piece immune from capture while it's giving check
    yes: Am I right that any of my pieces can take the checker?
    yes: Can I get out of check by capturing?
    yes: Can a knight capture a checking queen?
    yes: If a pawn checks me can my bishop take it?
    no: Does it have to be the king who takes the checking piece?
    yes: can you take the piece that put you in check
    yes: can you kill a piece that has you in check
    yes: His queen checked me and I took her with my knight. He says that in check I'm only allowed to move the king or block. Was capturing legal?
    yes: A bishop checked me and I saw that my pawn could just take it. It felt too easy. Is that a legal way to handle a check?
    no: Was I wrong to capture the checking piece with my knight?
    yes: Can my (pawn|knight|bishop|rook|queen) (take|capture|kill) the piece that's (checking me|giving check|attacking my king)?
    yes: Can I eliminate the checking piece with another piece?
    yes: Is capturing the attacker a way to answer check?
    yes: Someone told me that you can get out of check by taking the attacker. Is that so?
    yes: Can the checker be captured?
    yes: Can a defender capture the piece giving check?
    yes: Can I trade off the checking piece?
    yes: Is killing the attacker with my queen a legal answer to check?
  "While in check you may capture": |
    no: can I take his queen while I'm in check from his rook
    why can't I capture the free queen when I'm in check
    no: I'm in check. Can I grab some other piece first and move my king after?
    no: His bishop checks me but his queen is hanging to my pawn. Can I take the queen first?
    yes: In check, can my king capture a piece that isn't the checker if the square's safe?
    no: can you take any piece you like while in check
    no: Can I capture a pawn on the other side of the board while I'm in check?
    yes: Can you capture while in check if the capture gets you out of it?
    no: I'm in check and there's a free rook. Can I take it and deal with the check next turn?
    no: I was in check from a knight and tried to take his undefended queen with my bishop. The site blocked it. Should it have let me?
    no: take another piece while in check
    no: His rook checks me and my knight could capture his queen. Surely winning the queen is allowed first?
    yes: Can my king get out of check by eating a different pawn, if that square's safe?
    no: Is any capture legal during check?
    yes: Can I capture a piece while checked if my piece lands in the way of the check?
    no: My friend took my bishop while his king was in check from my rook, and left the check on. Is that OK?
    Which captures are allowed while you're in check?
    yes: I'm in check from a rook, and my king can take a loose pawn on a square that's off the rook's line. Is that a legal way out?
    no: Can I eat something else while I'm being checked and stay in check?
    no: Is grabbing material allowed while my king stays in check?
  "Stepping back along the line": |
    why can't my king move straight back from the rook's check
    no: can the king escape by backing away along the same diagonal
    yes: is the square behind my king still attacked by the checking queen
    no: A rook checks my king along the row. Can I move one square further away on that row?
    Why is the square behind my king not safe when the king himself is blocking the bishop?
    yes: does a check go through the king to the square behind
    His queen checks me on the diagonal, and I want to go one square further down that diagonal. Why is it refused?
    no: Does running directly away from a rook get me out of check?
    I was checked by a rook and tried to step my king straight away from it, thinking that my own body had been shielding that square. Why isn't that allowed?
    no: king retreat along check line
    no: A bishop checks me on the long diagonal. Can I step one square back on that diagonal?
    Why is the square on the far side of my king attacked by the rook?
    yes: Does the rook's attack continue past the king when he moves away along the row?
    no: Can the king hide behind his own shadow by backing up?
    no: My friend moved his king straight back from my queen's check, on the same file. Is he out of check?
    no: His bishop checks my king, and there's an empty square right behind my king on that same diagonal. The bishop can't see it yet. Can I go there?
    no: Is moving away from the attacker along the same line enough?
  "A pawn gives check just as": |
    no: is a king in check if a pawn is directly in front of it
    yes: does a pawn check diagonally
    no: His pawn walked right up in front of my king and he said check. Is it?
    yes: His pawn is one square diagonally in front of my king, facing it. Am I in check?
    no: My king is behind his pawn on the diagonal. Is that check?
    no: Can a pawn check a king that's straight ahead of it?
    no: Am I in check from a pawn that's beside my king on the same row?
    no: pawn in front of king check
    yes: Is my king in check from a pawn diagonally ahead of him that's moving toward him?
    no: Does a pawn check the square two ahead on its first move?
    no: My son pushed his pawn straight up against my king and called check. Is it check?
    From where does a pawn check the king?
    no: Can a pawn check sideways?
    no: My king is standing right in front of his pawn, blocking it. He says I'm in check and must move. Am I?
    yes: Does a pawn check the same way that it captures?
  "A piece pinned to your king": |
    no: can a pinned piece capture the checking piece
    why can't my pinned knight take the queen that's checking me
    no: My bishop could block the queen's check but it's already shielding my king from a rook. Can it move over?
    yes: Is it mate if my only blocker is pinned?
    no: Can a piece that's guarding my king from one attacker leave to capture a second attacker?
    Why can't my bishop block the check? It's between my king and his rook.
    no: pinned piece block check
    no: My knight could take the checking queen, but it's pinned to my king by a bishop. Can it?
    yes: Does a pin stop a piece from saving the king from a different check?
    no: If the only defender is pinned, may it move just this once to prevent mate?
    no: Can a rook that's shielding my king from one attacker go and block another?
    no: He checked me with a knight, and my pawn could take it, except that the pawn's on the same file as my king and his rook. Can I take?
  "If there is just one way": |
    yes: do I have to give up my queen if it's the only way out of check
    no: The only block loses my rook. Can I refuse to play it and carry on?
    yes: My only legal reply to the check is to block with my queen and lose her. Am I forced to?
    what if the only way out of check loses a piece
    yes: Is a move forced when it's the sole way out of check?
    no: Can I opt out of the only legal move since it loses my queen?
    yes: Must I block with my queen if that's all I have?
    yes: forced to lose queen to get out of check
    yes: The only legal move is to put my queen in front of the rook. Must I play it or resign?
    no: Can I claim a draw instead when my only way out of check loses everything?
    yes: If there's just one move that stops check is it compulsory?
    no: My friend says he shouldn't have to block with his queen as it's a bad move, so he passes. Can he?
    yes: I'm in check, and the only legal move is to take his protected rook with my queen, which loses her. Is there really no alternative but that or resigning?
    yes: Is the only legal move compulsory, however awful?
  "A queen, rook or bishop checks": |
    yes: can you be in check from across the board
    no: does a piece need to be next to the king to check it
    yes: His bishop is way over in the far corner with a clear diagonal to my king. Is that check from so far?
    yes: Can a queen give check from the far side of the board?
    yes: Can I be checked from the side?
    yes: long distance check valid
    yes: His rook is seven squares from my king on an empty file. Is that check?
    no: Does the checking piece need to be close?
    yes: Can a bishop check backwards?
    no: My friend says that a queen can only check from within three squares. True?
    yes: Can a king be checked from behind his own lines?
    yes: My opponent said check, and I couldn't see why until he pointed to a bishop in the opposite corner. Does it count from that far away?
  "It is check whenever the": |
    yes: is it still check if I can just take the piece
    yes: His queen attacks my king but she's hanging. Does it count as check anyway?
    no: If his checking piece is hanging, can I say it isn't really check?
    yes: Does a check count when the attacker is undefended right next to my king?
    yes: Is it a check even though the checking piece is about to be captured?
    yes: Is it check if the attacker is undefended?
    yes: My friend checks me with a piece that I can simply take. Does he still get to call it check?
    no: does a check only count when the checking piece is safe
    yes: Must I deal with a check even from a piece that's about to be captured?
    yes: My friend put his queen next to my king where I can take her for free, and said check. Is it even a check if she's about to die?
  "A check can't pass through": |
    no: am I in check if there's a piece between my king and the rook
    no: His queen is lined up with my king but his own knight is in between. Is that check?
    no: Does a rook attack my king through my own pawn?
    yes: Can a knight check me even with my pawns in between?
    no: Can a queen check me through two pieces?
    no: Is my king in check if my own knight is between him and the enemy bishop?
    no: check through a piece
    no: His rook and my king are on the same row with my bishop in between. Am I in check?
    yes: Does a pawn in between stop the bishop from checking?
    no: Can the queen see through pieces to check?
    no: My friend said check with his queen, but there's a knight standing in the line. Is it check?
    yes: Is the knight the only one that can check over other pieces?
    no: My friend's rook is lined up with my king but my pawn's between them. He keeps saying check. Am I actually in check?
    no: Can you check through another piece?
    no: Does an enemy piece check me through its own pawn?
  "Any piece but the king can": |
    yes: can I block a check with a two-square pawn move
    yes: Can I block with a piece that will just get captured?
    yes: Can a knight be used to block a bishop's check?
    yes: Can my pawn go two squares to get in the way of the check?
    yes: block check with pawn
    yes: Can I use an undefended bishop to block a check?
    yes: My pawn is on its starting square, and a double step would land it in the bishop's line. Does that stop the check?
    no: Are only certain pieces allowed to block?
    yes: Can a rook block a check from a queen?
    yes: Can the blocking piece be captured afterwards?
    no: My friend says that a blocker has to be worth as much as the checker. Is that so?
    yes: The only thing that can get between his rook and my king is a pawn. Is a pawn enough to block a rook?
  "Escaping one check into another": |
    no: My king escapes the rook but lands on the bishop's diagonal. Does that count as getting out?
    no: Can my king run from the queen's check onto a square the knight attacks?
    no: Is it OK to escape one attacker by stepping into another's line?
    no: out of check into check
    no: If I move away from the bishop's check onto a square that the rook attacks, is it legal?
    yes: Does my king need to be completely safe after I answer a check?
    no: I can get away from his rook's check, but only onto a square where his knight attacks. Does that at least count as escaping?
  "A king that glows or flashes": |
    My king has a red glow around it and most of my pieces won't move. What does that mean?
    The square under my king keeps flashing when I try to move. Why?
    what does the red highlight on the king mean
    red king on chess.com meaning
    Why does the app highlight my king in red?
    My king's square turned red online. What is it telling me?
    Why does my king flash when I try to move another piece?
    What's the red circle around my king on lichess?
  "Calling \"check\" by mistake": |
    what happens if I say check when it's not check
    no: My friend called check but it wasn't. Do I still have to move my king?
    no: Is there a penalty for a false check call?
    no: I said check, but I'd misjudged the diagonal and it wasn't. My friend says that I should lose my turn. Should I?
  "One move can capture and": |
    yes: can you take a piece and check at the same time
    yes: Can a capture be checkmate too?
    yes: Can I kill a piece and give check with the same move?
  "To spot a check, start from": |
    I keep not noticing that I'm in check on a real board. How do I see it?
    How do I notice that my king is attacked when there's no app to tell me?
    How do I get better at seeing checks?
    I miss checks from bishops all the time on a real board. Any method?
  "When you are in check, look": |
    is it better to block or move the king when checked
    What's usually the best way to answer a check?
    Should I capture, block or run when checked?
  "A check from the next square": |
    no: can I block a check from a queen that's touching my king
    no: His rook is touching my king. Is there any way to block that check?
    yes: Is it impossible to block a contact check?
  "Give check when it gains": |
    is it good to check as much as possible
    why do people say patzer sees a check patzer gives a check
    no: should I always give a check if there is one
    Should beginners give every check they see?
    When is a check a bad idea?
    no: Is checking always useful?
  "You never have to give check": |
    no: Do I have to check if I can?
    no: is giving check compulsory
    no: Once I start checking do I have to keep going?
    yes: Can I choose not to put the king in check when I have the chance?
    no: My friend says if a check is available you must play it. Is that true?
    yes: am I allowed to stop checking and make a quiet move
    no: must I attack the king whenever possible
    yes: Can I pass up a check and take a pawn instead?
    no: Is it illegal to ignore a chance to check?
    no: do you have to follow one check with another
    no: My friend says that once you begin a series of checks you have to continue until you run out, like jumps in checkers. Is that right?
    no: Are checks forced like captures in draughts?
    yes: Can I decline to check?
    no: Do I have to continue checking until mate?
    yes: Is it fine to leave the enemy king alone for a move?
    no: forced to give check?
  "To block, or interpose, is": |
    What's interposing?
checkmate:
  "Checkmate is a check with": |
    what is checkmate exactly
    what counts as checkmate
    explain checkmate to a child
    what makes a position checkmate
    what's it called when the king is attacked and can't get away
    I sort of know the moves but never understood what checkmate really means
    I get that it ends the game, but what precisely has to be true for it to be checkmate?
    meaning of check mate in chess
    what are the conditions for checkmate
    yes: Is it checkmate when the king is attacked and nothing I do can stop it?
    what does it mean when someone gets mated
    In chess, what is the meaning of checkmate?
    How is checkmate defined in the rules?
    what is a mate in chess
    yes: If the king is in check and can't move, block or capture, is that checkmate?
    People say checkmate in movies all the time. What has actually happened on the board when they say it?
    checkmate in simple terms
    what's the winning position in chess called and what is it
    what do you need for a checkmate
    what qualifies as a mate
    what is it when the king cant escape an attack
    how is a checkmate achieved according to the rules
    Explain what has to happen for me to be checkmated
    What exactly do I have to achieve to be able to say checkmate?
    What are the three things that must be impossible for it to be mate?
    Tell me what checkmate is
    What makes it checkmate?
    What is the meaning of mate?
    What does being checkmated involve?
    What does it take for the king to be considered dead?
    How do you define a checkmate for a six year old?
    I've played about twenty games online and won some, but I honestly couldn't tell you what makes the app decide it's checkmate. What's the definition?
    What are the requirements for mate?
    How does one get checkmated?
    What situation is called checkmate?
    When is the king considered trapped for good?
    What's the formal meaning of checkmate?
    What's happening when a king is mated?
    What's a checkmate, really?
    How's checkmate different from just having the king stuck, what's its definition?
    my kid wants to know what checkmate is
    What's the name for when the king can't be saved?
    My mother wants to learn chess at eighty and asked me what checkmate is. What's a clear one-line answer?
    I know it's the thing that you want, but what precisely is a checkmate made of?
    yes: If the king's attacked and can't run, and nothing can block or take, is that the end?
    What do people mean by "mate" when they talk about chess games?
  "In check the king is attacked": |
    difference between check and checkmate
    when do you say check and when do you say checkmate
    how is checkmate different from a normal check
    My kid says checkmate every time she attacks my king. How do I explain the difference between that and check?
    is check a win or only checkmate
    what makes it mate instead of just a check
    In chess, what is the difference between check and checkmate?
    check or checkmate what's the difference
    no: Are check and mate two names for one thing?
    Why is it sometimes check and sometimes checkmate?
    What's the point of check if it's not checkmate?
    yes: Is it only checkmate, and not check, that ends the game?
    I hear both words, check and checkmate. What does each mean?
    How do check and checkmate differ?
    no: Does check mean the game is over like checkmate?
    check versus mate explained
    Check and checkmate, aren't they the same thing, what differs?
    What's worse, check or checkmate?
    check and checkmate difference for kids
    My grandson says checkmate when he means check, and I can't explain it well. What's the distinction?
    no: If I'm in check have I been checkmated?
    yes: Is checkmate just a check that you can't get out of?
    Which one means I've lost, check or checkmate?
    Why are there two words, check and checkmate?
    how to know if it's check or checkmate
    My partner and I are learning together and we can't agree on when you say check and when it's checkmate. Can you lay out the difference?
    whats the difference between check and check mate
    check checkmate difference
    What separates a check from a checkmate?
    no: Do I say checkmate every time I attack the king?
    When is it just check?
    Is check the warning and checkmate the end, or how does it work?
    What's the relation between check and mate?
    How are check and checkmate not the same thing?
    I said checkmate and my friend said "no, that's just check". What does he mean by just check?
    The app sometimes says check and sometimes checkmate, and only one ends the game. What makes the difference?
    What('s| is) the difference between (check and checkmate|checkmate and check|check and mate) (in chess|exactly|)?
  "It isn't mate while any way": |
    no: is it checkmate if the king can't move but a piece can block
    His king was in check and had no squares, yet the game went on. Why wasn't that mate?
    no: My king can't move, but I can put my rook in the way. Am I mated?
    why isn't it mate when the king has nowhere to go
    yes: can another piece save the king from checkmate by blocking
    no: does it count as mate if the only defence is to throw the queen in between
    I thought I had checkmate but the computer kept playing, why
    yes: if a block is possible does the game continue
    no: My brother says it's mate as my king is stuck, but my bishop can interpose. Is he right?
    why didn't I win when I checked his trapped king
    I lined up my rook on his back row, his king was stuck behind pawns, and I was sure I'd won. Then he dropped a bishop in between. Why wasn't it over?
    no: My king is attacked and can't step anywhere, but I can put a pawn in the path. My friend says that's mate regardless. Is it?
    The puzzle says my move is only check although the king can't go anywhere. What could I be overlooking?
    no: king can't move and is in check, is that always checkmate
    yes: can you block what looks like a checkmate
    how come the game didn't end when I had his king checked and trapped
    no: Is it already mate if he can only delay it by throwing pieces in the way?
    yes: for checkmate do blocks and captures have to be impossible too
    why does my checkmate show up as just a check
    Why isn't this considered a checkmate?
    Isn't this mate? The king has no squares at all and he's in check.
    no: Is it checkmate when the king can't move out of the check but a knight can jump in between?
    I checked with my queen, the king couldn't move, and the bot just put a rook in the way. Why didn't that end it?
    puzzle says it's not mate but the king is trapped, why
    no: If my opponent can block only by losing his queen, do I get to call it mate?
    yes: Can a piece other than the king stop a checkmate?
    I played Re8 and his king was stuck behind three pawns, but the game carried on since his knight could hop back in between. Why isn't that mate?
    The lesson says find the checkmate, I give a check where the king can't move, and it marks me wrong. What else could stop it being mate?
    no: He can't move his king but he can sacrifice his rook on the line. Do I win now or do we have to play it out?
    yes: Does my opponent get to block even when his king is completely trapped?
    why isn't this a checkmate, the king is stuck and in check
    thought it was mate but he got out, how
    no: Checkmate only depends on whether the king can move, right?
    yes: My dad escaped my "checkmate" by moving a pawn up to cut off my bishop. Is that a legitimate escape?
    Why did my opponent get another move after I trapped and checked his king?
    no: is it mate when the king has no moves but the check can be covered
    I keep thinking I have mate and then it turns out to be only check. What do beginners usually forget?
    yes: is it possible to get out of it by blocking when the king can't run
    Why did the computer not give me checkmate? King couldn't move.
    no: My friend's king is in check with no squares, but his queen could step in between. Can I claim the win?
    what am I missing, why is that not mate
    I was certain I'd found a back rank mate, but the engine says it's just a check, and then he retreats a bishop in between. Why isn't it mate?
    My son had my king in check with no escape squares, and I blocked with my knight. He says that's unfair as it was checkmate. How do I explain it wasn't?
    no: The king has nowhere to run, so surely it's mate even if a pawn can block?
    yes: Do I still have a chance if my king can't move but another piece can get in between?
    Why does it show a plus sign and not a mate sign after my move?
    Isn't this checkmate? The game keeps going.
    no: is it checkmate if you can block
    no: is it checkmate if you can sacrifice a piece to stop it
    no: I checked with my bishop and the king had no squares, so I shook hands and said good game, but she pushed a pawn into the diagonal. Was it checkmate?
    no: Is the king being unable to move enough for mate when a block exists?
    yes: Can a block stop checkmate?
    Why does the game continue after my check when his king is stuck?
    Why is it only check when his king can't move anywhere?
    The king is surrounded and checked, so why no checkmate?
    I gave check and he had no king moves, how did he survive?
    no: Does a position count as mate if the only defence is a useless block that gets captured next move?
    Why do apps make you play on when the king is checked and trapped but a piece can interpose?
    no: Is it (checkmate|mate) if the king (can't move|is stuck|has no squares) but (the check can be blocked|a piece can get in the way)?
    no: I had his king checked on the back row with no squares, and said mate. He brought his queen back to block, I took her, and then it was mate. Was it already mate the first time?
    yes: Was I wrong to call checkmate when he could block?
    yes: Does play go on if the king can't move but a block exists?
    no: Have I lost if my king's stuck in check but my rook can interpose?
    I did a puzzle where I was sure my rook move was mate, as the king couldn't go anywhere, but the computer slid a bishop in between. Why doesn't the trapped king settle it?
    no: My friend had my king pinned in the corner with a bishop check and started putting the pieces away. I noticed I could push a pawn into the line. Was it mate?
    yes: Can checkmate be prevented by interposing?
    no: Does it count as mate when a block is available?
    no: Is a trapped, checked king always mated?
    yes: Can another piece come to the rescue when the king has no escape squares?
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
    My friend's king was in check and totally stuck, so I said mate. He calmly moved his knight between my rook and his king. What did I get wrong about checkmate?
    I'm doing mate-in-one puzzles and keep choosing checks where the king can't move but it says incorrect. What else do I need to consider?
    yes: My opponent says that it's not mate as he can block. Is he right?
    no: Am I right that it's mate whenever the checked king can't move?
    no: Is the game won if the checked king is immobile but a blocker exists?
    yes: Could a defender from the other side of the board spoil my mate by blocking?
    Why isn't a checked king with no moves always checkmate?
    Sorry if this gets asked a lot, but the king is in check and can't move, and it's still not mate. What other ways out does he have?
    no: The leaflet says that it's checkmate when the king can't move out of check. So if he's stuck but I can block, is it mate?
  "It isn't checkmate if the": |
    no: is it checkmate if I can take the piece that's checking me
    no: He called mate but my knight can capture his queen. Is it still mate?
    yes: can you get out of a so-called checkmate by killing the attacker
    yes: is it mate if the only piece that could capture the checker is pinned
    no: does checkmate count if the mating piece can be captured
    no: My brother slammed his rook down and shouted checkmate, but my bishop can just take the rook. Have I lost?
    yes: If I can legally capture the piece giving "mate", does the game go on?
    no: mate even though the attacker can be eaten?
    no: I gave what I thought was mate with my knight and she took it with a pawn. Should my mate have counted?
    yes: Am I right that it's not mate when the checker can be taken?
    no: He says checkmate, but his rook is unprotected and next to my king. Is it mate?
    yes: If only my king could take the checking piece and it's defended, and I have nothing else, is that mate?
    no: Can it be checkmate when I can kill the attacking piece?
    no: My queen gives check and his king has no squares, but his bishop could take her from far away. Is it mate?
    Why wasn't it mate? He just captured my checking rook.
    yes: Does being able to take the attacker get me out of mate?
    no: Does it count as checkmate if the king himself can legally take the checker?
    no: My cousin said checkmate and started celebrating, but my pawn could capture his queen. He says once it's said it's too late. Is it mate?
    no: is it checkmate if you can take the piece
    no: is it checkmate if the king can take the queen
    no: Is it (checkmate|mate) if (I|he|my opponent) can (take|capture|kill) the (checking piece|attacker|piece giving check)?
    no: If the mating piece can be taken by a pawn, is it mate?
    no: mate but can capture attacker
    no: My king can't move but my bishop can take the rook that's checking. Have I lost?
    yes: Can I get out of it by capturing the queen with a pawn, even when my king has no squares?
    no: Is it checkmate when the mating piece is hanging to a knight?
    no: My daughter checked me with an unprotected rook next to my king and says that it's mate. Is it?
    yes: If nothing can legally take the checker since my only defender's pinned, and I can't block or run, is it mate?
    yes: Does a capture of the checking piece cancel the checkmate?
    yes: Was he wrong to call mate when I could capture his queen?
    no: Have I lost if I can take the piece that's checking me?
    no: My little brother put his queen in front of my king and yelled checkmate, but my knight could hop back and take her. He's crying now. Did he win?
    What if I can capture the piece that's giving checkmate?
    no: Is it mate if the checker is en prise to my rook?
    yes: Can I cancel a mate threat on the board by taking the checking piece?
    yes: My sister says that it isn't mate since she can take my queen. Is she right?
    no: Can it be mate when the attacker can simply be captured?
    yes: Is taking the checking piece a defence to what looks like mate?
    no: My queen checks but his rook can take her. Is it over?
    no: Is the king mated if a friend can kill the attacker?
  "A queen right next to the": |
    no: is it checkmate if my queen is next to the king with no protection
    I put my queen right beside his king for mate and he just took her. Why wasn't it checkmate?
    yes: does the queen need to be protected to mate from the adjacent square
    yes: The queen is touching my king, a bishop defends her, nothing else can take her and I have no squares. Is that mate?
    no: is a queen touching the king always checkmate
    why did the king capture my queen when I thought it was mate
    no: I drove my queen right in front of his king with nothing behind her and announced mate. Was it?
    yes: Is it mate if my protected queen is directly in front of his king on the edge and nothing else can take her?
    When is a queen next to the king checkmate and when isn't it?
    Why did my four move mate not work? I took the pawn next to his king with my queen alone and he took her.
    no: is queen beside king mate if she has no support
    yes: does my queen need backup to checkmate up close
    no: I keep putting my queen next to the king and losing her. Isn't that supposed to be checkmate?
    yes: With my king guarding her, is the queen in front of his lone king on the edge mate?
    no: Queen touching the king with no defender, is that mate?
    yes: Is a supported queen directly in front of a cornered king checkmate, if no one else can take her?
    Why does my queen always get eaten when I try to checkmate with her up close?
    no: If I put my queen on f7 with nothing covering her, have I mated him?
    yes: Does a queen mate at point blank range need a guard?
    When does putting the queen beside the king win?
    no: unprotected queen next to king checkmate
    yes: If my queen's beside his cornered king and my bishop guards her, and he has nothing that can take, is it mate?
    no: My kid thinks that touching the king with the queen wins every time. Does it?
    Why does the queen need a helper to mate from the next square?
    no: I moved my queen to h7 next to his king all by herself. Is that mate?
    I copied the four move trick but left out the bishop, and when my queen took the pawn next to his king he just took her. Why wasn't it mate for me?
    yes: Does my queen have to be guarded to mate on the square next to the king?
    no: Will an unguarded queen on the adjacent square give mate?
    yes: Is the protected queen on g7 mate against a king on h8, if nothing else can take her?
    no: Is a lone queen able to mate by touching the king?
    What does the queen need to checkmate from the next square?
  "When a mate looks escapable,": |
    The computer says I'm checkmated but I think I can take the piece. What am I missing?
    why did I lose by checkmate when my king had an empty square next to it
    I don't understand why this is mate, it looks like I can block
    game says checkmate but it isn't
    app ended the game as mate though I seemed to have a way out, why
    why is it checkmate if my pawn could capture the attacker
    I just lost and I honestly can't see why. My king seems to have a free square to the left and the site says checkmate. What am I not seeing?
    The game ended in mate but my knight could have taken the queen. Why wasn't I allowed?
    false checkmate on chess.com?
    I won by checkmate but I don't get why his king couldn't run. What usually explains that?
    why am I mated when there are empty squares around my king
    it says mate but I have a piece that can block, why can't it
    no: Can the computer be wrong about checkmate when I seem to have an escape?
    Why is this considered checkmate?
    How is this mate when the king can take the queen?
    Why did the game end here? I thought my king could go up one.
    I got mated but I swear my bishop could capture the rook. Why couldn't it?
    someone explain why I'm checkmated, can't the king go diagonal
    Why can't the king just step aside in this mate?
    I've stared at the final position for ten minutes. My rook is able to take the checking knight, so how can it be checkmate?
    The app said I lost but the square behind my king was empty. How's that mate?
    why does it count as mate when I can capture the queen with my pawn
    got checkmated and don't understand how
    I think chess.com made a mistake calling this checkmate. What might I have missed?
    How did I lose here? The king isn't even surrounded.
    this doesn't look like mate to me, why is it
    My son got mated by the computer and is sure that he could have moved his king. What's the usual explanation?
    Why's that mate? Can't black just take with the knight?
    The puzzle says this is mate in one but I think the king can escape. Why can't it?
    it says i got mated but my king could have taken the piece
    Down a piece but fighting, then suddenly the game's over by checkmate. I could see an empty square right by my king. What makes a square like that unavailable?
    My daughter's puzzle book says the position is mate, but she says the king can capture the rook. Why might the book be right?
    I think I was robbed: it called mate, yet my queen was able to take the checking bishop. What would prevent that?
    Why does the computer think this is mate?
    What am I not seeing, how is my king out of moves?
    The final position looks fine to me, why did I lose
    Lost in four moves to a queen next to my king. Why was it checkmate, couldn't I take her with something or run?
    My opponent's rook is at the other end of my back row and it's mate. Why can't my king just move along one?
    What makes this mate when there seems to be a free square?
    Why is it mate if I can still move my king to the side?
    How can it be checkmate when I have pieces that could take the attacker?
    The bot says checkmate but I'm sure there's a way out. What's usually going on?
    Why does the site call it mate when the square behind my king is free?
    What are the usual reasons a position is mate even though it looks like there's a defence?
    I often lose to mates where I'm sure I had a move. What do beginners tend to overlook?
    My son lost his tournament game to a mate and swears that his rook could have taken the queen. The arbiter agreed that it was mate. What could explain it?
    Online game ended with me mated, yet I could see my pawn was able to capture the checking queen. The pawn was right in front of my king, if that matters. What did I miss?
    I was mated by a knight and a rook at once, apparently, and I could have taken the knight. The app says it's over. How can that be right?
    My king had one empty square next to it, directly away from the checking rook, and the site still called mate. How come?
    What makes an apparent escape square unavailable in a checkmate?
    Why would a capture of the checking piece be impossible in a mate?
    chess.com says checkmate but I can move
    lichess ended game as mate wrongly?
    The app says mate but I count one free square. What could be covering it?
    I was sure my king could capture the checking piece, but the site ended the game. Why?
    Lost by checkmate though my rook could have blocked. What would make the block illegal?
    A puzzle claims that it's mate, but black has a pawn that can take. What am I overlooking?
    I keep getting checkmated in positions which don't look like checkmate to me. What should I look for?
    Why would a site say checkmate when a capture looks possible?
    My friend says I'm mated and I say I can take his knight. What could make him right?
    How can it be mate with so much empty space around the king?
    I'm doing mate-in-one puzzles and the right answer often looks as if the king could just take the piece or step away. What do I keep missing?
    The computer mated me with a bishop from far off, and I had a knight that could get in the way, but it wouldn't move. How is it mate?
    What hidden things make a position checkmate when it doesn't look it?
    The site declared mate and I think my king had a capture. What explains that?
    Sorry if this gets asked a lot, but I lost by checkmate and it looks like my king could take the piece. What usually stops it?
  "There is no checkmate without": |
    no: can you checkmate without check
    no: is it checkmate if the king can't move but isn't attacked
    no: My friend surrounded my king without attacking it and says checkmate. Is it?
    no: is trapping the king enough for mate
    no: I've got my friend's king so that wherever it moves it'd be taken, but right now nothing's attacking it. He has other pieces. Is that checkmate?
    no: can it be mate if the king is safe where it stands
    yes: must the king actually be under attack for mate
    no: king can't move, not in check = checkmate?
    no: In chess, is it a checkmate if the king is not in check but has no place to move?
    no: can u win by just trapping the king without attacking it
    yes: For it to be mate does one of my pieces have to be attacking the king at that moment?
    no: Is it mate if every move he makes would put him in check but he's not in check now?
    no: I've blocked in my sister's king so that it has no squares, and I announced checkmate. She pointed out that nothing is attacking it and she moved a pawn. Had I won?
    yes: Am I right that a king that isn't in check can't be mated?
    no: Is a king with no legal moves automatically checkmated?
    no: I've taken away all his king's squares. Can I say checkmate even though nothing is hitting the king?
    yes: Is an actual attack on the king needed to win by mate?
    no: Is it possible to checkmate a king that isn't in check?
    no: If he can't move his king, have I won, check or no check?
    yes: Does checkmate always involve a check?
    no: can you win without putting the king in check by trapping it
    no: My kid has my king stuck in the corner, not attacked, and I still have a pawn to move. He's shouting checkmate. Is he right?
    no: Can a quiet move that doesn't attack the king ever be checkmate?
    no: mate without check
    no: The king has no legal move and isn't attacked. Is that called checkmate?
    no: I've fenced his king in with two rooks but neither is attacking it. Have I mated him?
    yes: Is being in check a necessary part of checkmate?
    no: Can you be checkmated when you aren't in check?
    yes: Was I wrong to call checkmate when his king wasn't attacked?
    no: Have I lost if my king can't move but isn't in check?
    no: My opponent had only a king, and I took away every square without actually attacking it. I told him that's mate as any move loses the king. Was I right?
    no: Is immobilising the king the same as mating it?
    no: Can a king be mated while not attacked?
    no: His king can't move and he has no other pieces, but I'm not attacking him. My dad says that's as good as checkmate. Is it checkmate?
    no: Is it (checkmate|mate|a win) if the king (can't move|has no squares|is trapped) but (isn't in check|isn't being attacked|nothing is attacking it)?
    yes: My friend says it's not checkmate because his king isn't in check. Is he right?
    no: Am I right that a king with no moves is checkmated?
    no: Can you have a mate with no piece attacking the king?
    yes: Is "no moves" alone insufficient for checkmate?
    no: If I leave him no safe squares without checking, is that mate?
    no: The leaflet says you win by trapping the king. He's trapped but not attacked. Have I won?
  "Mate can come at any moment,": |
    no: do you have to check before you checkmate
    yes: can the first check of the game be checkmate
    no: My sister says my mate doesn't count as I never gave a check earlier. Is she right?
    yes: can you be mated without any warning
    no: My uncle says you need to give at least one check as a warning before you're allowed to mate. Is that so?
    yes: can you go straight to checkmate
    no: I got mated out of nowhere with no checks before it. Is that against the rules?
    no: I beat my friend in four moves and he says it's not valid as you need to check the king at least once first. Do you?
    yes: Can it be mate on the very first check?
    no: Must check come before checkmate?
    no: Is a surprise checkmate invalid?
    no: Is it true that you need to check before you can mate?
    no: My wife says it's not fair to checkmate her without checking first, as she had no warning. Is a warning check required?
    yes: checkmate without prior check
    no: Do I need to have said check on an earlier move for mate to count?
    yes: Is it legal to mate someone who has never been checked in the game?
    no: My cousin says you need three checks before a mate. Is that a rule?
    yes: Can checkmate happen in the opening?
    no: Is there a minimum number of moves before you may checkmate?
    yes: I mated my friend on move four and he says it's too early to count. Does it count?
    no: Is there a rule that you must check before mating?
    yes: I got mated on move five without ever having been in check before. Can it really happen that suddenly?
    no: Someone told me that you can't checkmate in the first ten moves. Is that a rule?
    yes: Can checkmate come as a total surprise?
    no: Is a warning needed before mate?
    yes: Is an early checkmate just as valid?
  "Any piece but the king can": |
    yes: can a pawn checkmate
    yes: can you deliver mate with a knight
    no: does checkmate have to be done with the queen
    no: My friend says a pawn isn't allowed to give the final mate. Is that so?
    yes: can a pawn give mate without promoting
    yes: I pushed a pawn and it attacked his king with no escape, and it was protected. He says pawns can't finish a king. Is it a valid mate?
    yes: mate with a pawn legal
    yes: can a bishop be the piece that checkmates
    no: is it forbidden to checkmate with a pawn
    yes: The final move of my game was a little pawn step and the site said checkmate. I didn't think pawns could do that. Can they?
    yes: can a soldier checkmate the king
    yes: is checkmating with a horse allowed
    yes: Can a rook on its own be the piece that mates?
    no: Is there a rule about which piece has to deliver checkmate?
    yes: Can a single knight give the mating check?
    yes: Is a pawn mate legal?
    What pieces can checkmate a king?
    yes: can a pawn put a king in checkmate
    yes: can a knight checkmate
    yes: I finished a game by pushing a pawn, protected by my king, that attacked his king with no way out. My uncle says it doesn't count with a pawn. Does it?
    no: Is it true that a pawn can't checkmate?
    yes: pawn checkmate allowed
    yes: Can a knight deliver the final blow?
    yes: My opponent mated me with a pawn and I feel that shouldn't be possible. Is it?
    no: Do you need a queen or rook to be the checking piece in a mate?
    no: Can the king be the piece that gives mate?
    yes: is it legal to win with a pawn move
    What piece has to give the checkmate?
    yes: Was my uncle wrong to say that pawns can't checkmate?
    yes: Have I lost if a mere pawn mates me?
    yes: Can (you|I) (checkmate|give mate|deliver checkmate) with a (pawn|knight|bishop) as the checking piece?
    yes: The only checking move I have is with a pawn, and it would leave his king no way out. Is a pawn good enough to win with?
    no: Someone told me that checkmate with a pawn is illegal. Is it?
    yes: Someone told me that a pawn can give checkmate. Is that true?
    no: Am I right that only big pieces can mate?
    no: I mated with a pawn and my (friend|uncle) says (it doesn't count|that's not allowed). (Is he right|Is that true)?
    yes: I mated with a pawn and my (friend|uncle) says (it doesn't count|that's not allowed). (Did I win|Does it count)?
    yes: Is a checkmate by a knight valid?
    yes: Can any piece deliver mate?
    yes: Can the smallest piece win the game by mate?
    no: Are pawns barred from giving mate?
    yes: checkmate with pawn
    yes: My knight is giving check and his king's buried by his own pieces. Can one horse really win the game like that?
  "Checkmate stands whether or": |
    yes: does checkmate count if you don't notice it
    yes: I mated him without realising and we played on. Did I win?
    no: do I lose the win if I forget to say checkmate
    what happens if neither player sees the checkmate
    yes: Going over our game afterwards we saw I'd actually been checkmated on move 19, but we kept playing. Was the game technically over then?
    yes: is it still mate if nobody calls it
    yes: My opponent didn't realise he'd mated me and kept moving pieces around. Had he officially already won?
    no: does a checkmate have to be called to count
    yes: i checkmated and didnt say it, do i still win
    My kids played on for ten moves after a checkmate that neither saw. Who won?
    yes: is an unnoticed checkmate still a win
    no: Do I have to announce mate for it to be valid?
    We only noticed afterwards that it had been checkmate. Does it count?
    yes: I made a move and said only "check", but it was actually mate. My friend says I don't get the win since I didn't call it. Do I win?
    yes: Two beginners in my class played on past a checkmate, and the one who'd been mated ended up "winning". By the rules, did the earlier mate decide it?
    yes: unnoticed checkmate counts
    yes: I didn't realise my move was mate, and later I lost on time. Should I have been the winner?
    no: If you don't call checkmate does the opponent get to keep playing by right?
    What happens when checkmate is on the board but neither player spots it?
    yes: Does the game end at mate automatically, even in silence?
    no: My friend says a mate that isn't announced can be ignored. Can it?
    yes: Looking at the scoresheet with my coach, we found that my move 22 was already mate, but neither of us saw and I later lost. Had I technically won at move 22?
    What if nobody notices a checkmate?
    no: Do I have to say the word for checkmate to count?
    no: Someone told me that if you don't shout checkmate within a move you lose it. True?
    yes: I gave mate but only said check, and my opponent spent five minutes looking for a move and then claimed a draw. Did I win?
    yes: Does mate count even if I didn't know it was mate?
    no: Does the winner have to notice the checkmate?
    If we both miss a mate and keep playing, what's the official result?
    missed checkmate both players
    yes: Does (checkmate|a mate) (still|) count if (nobody notices|I don't say it|it isn't announced)?
  "Calling checkmate wrongly doesn't": |
    no: do you lose if you call checkmate and it isn't
    what happens if I say checkmate by mistake
    no: I yelled checkmate but he had a block. He says a false call means I forfeit. Does it?
    wrongly announced mate what happens
    no: Is there a punishment for saying mate too early?
    If I wrongly announce checkmate, do I take the move back or does it stay?
    no: At school there's a rule that if you say checkmate and it's not, you lose straight away. Is that in real chess?
    no: wrong mate call penalty
    no: I said checkmate but he could block. Do I lose for being wrong?
    yes: If I announce mate by mistake does the game just continue?
    no: Does my opponent get a free move if I call a false mate?
    no: I got excited and said checkmate when it was only check. My brother says that's an automatic loss. Is it?
    What if I call checkmate and I'm wrong?
  "The first checkmate wins,": |
    no: I was going to mate him on the very next move. Does that make it a draw?
    yes: does whoever mates first win
    no: does black get an equalising turn after white mates
    no: He mated me, but if I had one more turn I'd take his king too. Doesn't that make it a tie?
    no: can you answer a checkmate with your own checkmate
    no: My cousin says after mate the loser gets a final move to get revenge. Is that a thing?
    no: In our game she mated me, but on my next move I'd have mated her too, so I said we're even. She says no. Is it a tie?
    yes: If we both have mate in one, does the player whose turn it is simply win?
    no: if i get checkmated but could checkmate next move is it a tie
    no: After checkmate does the other player get one more move?
    yes: Does the first mate end it even when the other side was one move from mating?
    no: My brother says that as white moved first, black is owed one last move after being mated, and if that mates too it's a draw. Is he right?
    no: last move after mate
    no: I was one move away from my own checkmate. Does that earn me anything?
    yes: He mated me first, although I had mate next turn. Is it simply his win?
    no: Can I respond to checkmate by checkmating him too?
    no: Do both players get the same number of turns when one is mated?
    Who wins if both of us are about to checkmate?
    yes: Have I lost even though I had mate on my next move?
    yes: We were racing, each with a mate ready. She got hers in one move before mine. I feel that it should be a tie, but does she simply win?
    no: Do I get (a last move|one more turn|a draw) if I'm (checkmated|mated) but (have mate in one myself|could mate him next move)?
    no: Is there a rebuttal move after checkmate?
    yes: Does it not matter that I was about to win too, he mated first so he wins?
  "Checkmate ends the game at": |
    yes: does checkmate win even if I have fewer pieces
    no: can you escape from a real checkmate
    yes: If I'm checkmated, is that it, even though I still have my queen and both rooks?
    no: Is there any coming back from a checkmate?
    who wins when it's checkmate
    yes: does checkmate mean you lost
    no: do you continue after checkmate to take the king
    yes: I got mated by a lone rook and knight while I had nearly all my army. Is the game really over just like that?
    no: My son wants to play on after being checkmated, using his other pieces. Is that part of the rules?
    yes: checkmate = instant win?
    no: does the mated player get a turn to try something
    yes: Does the one who says checkmate, correctly, win?
    no: Is there anything I can do once I'm checkmated?
    What do you do when you get checkmated?
    no: Can checkmate be undone by sacrificing a piece afterwards?
    no: can you move after checkmate
    no: Can you survive checkmate?
    yes: checkmate means game over?
    no: After being mated, can I take the piece that did it with my next move?
    yes: I was mated with a queen, two rooks and a bishop still on the board. Do I really just lose?
    no: My kid wants to continue with her other pieces when her king's been mated. Is that allowed?
    Who's the winner at checkmate, the one who says it or the one who hears it?
    no: Do you play on after mate until all pieces are gone?
    yes: Is checkmate final?
    no: is there a second chance after checkmate
    What happens to the game when someone is checkmated?
    no: Does play go on after a checkmate?
    yes: Have I lost if I'm checkmated but have more pieces?
    yes: I was way ahead, with an extra queen, and he mated me on the back row with his last rook. Is that it, he wins outright?
    yes: Is the game finished at checkmate?
    no: Can a checkmated player still win?
    no: My kids believe that after checkmate the loser can "buy" a way out by giving up the queen. Is there anything like that?
    yes: Does one checkmate decide the whole game?
    no: Do you need more than one checkmate to win?
    no: Can my other pieces fight on after the king's mated?
    yes: Is there no way back after mate?
    What does checkmate mean for the result?
    no: Can a queen be promoted to king after checkmate to keep going?
    yes: I've been checkmated, but I still have a pawn that's about to become a queen. Is it over regardless?
  "The game stops at checkmate": |
    why don't you capture the king in chess
    why does the game end at checkmate instead of taking the king
    why is moving into check illegal rather than just losing
    Wouldn't it be simpler if you won by just capturing the king? Why all the check rules?
    Why is the king never actually taken in chess?
    Why is it illegal to blunder your king when you can blunder anything else?
    what's the reason the game ends one move early
    Why do we need checkmate at all rather than just playing until a king is captured?
    why stop before taking the king
    Why can't kings be captured like all the other pieces?
    What's the point of checkmate rather than capturing?
    Why aren't you allowed to just lose your king by mistake?
    Why do the rules protect you from moving into check?
    My kid asked why we don't just take the king like every other piece. What's a good answer?
    It has always bugged me that you're not allowed to make a move that loses your king, when you can make any other stupid move. What's the reason?
    why not capture the king
    Why does chess end with checkmate and not with the king being taken?
    What would change if you could just take the king, and why isn't it played so?
    Why is the final capture never played out?
    How come the king is trapped rather than killed?
    Why must you get out of check rather than simply losing if you don't?
    My son thinks it's silly that the game stops just before the exciting bit, where the king gets taken. Why does it work like that?
    Why can't the game just be "capture the king"?
    Why is the king treated differently from other pieces when it's attacked?
    What's the purpose of having check at all?
  "To be sure that it is mate,": |
    how to tell when the game is over on a real board
    We play without a computer and never know if it's really mate. How do we verify it?
    What should I go through to confirm a position is checkmate?
    how do you check if it's mate
    My kids keep calling me over to ask if it's checkmate. What's a simple test they can do?
    how can you tell that a king really has no way out
    How do I recognise checkmate?
    What's the checklist for mate?
    How would I know if my king is checkmated or only in check?
    how to verify checkmate
    What questions do I ask myself to know that a king is mated?
    My friend says it's checkmate and I'm not sure. How can we test it?
    How do beginners tell whether it's really mate?
    steps to confirm checkmate
    When we play on a real board there's no computer to tell us that it's over, and we spend ages staring. Is there a routine for confirming mate?
    How do you know when it's checkmate?
    How can I be certain that there's no way out?
    What's the quickest way to tell if a position is mate?
    How should I double check before saying checkmate?
    How do you prove a checkmate?
    My opponent claims mate, and I'd like to go through it properly before agreeing. What do I test?
  "The word comes from the Persian": |
    checkmate etymology
    why do we say checkmate
    yes: does checkmate come from Persian
    What does the word checkmate literally mean?
    origin of the word checkmate
  "A piece that is pinned to": |
    yes: is it checkmate if the piece protecting my queen is pinned
    yes: can a pinned piece support a checkmate
    yes: Does checkmate count if the piece covering the escape square is pinned?
    yes: My queen gives mate next to his king, guarded by my bishop, but my bishop is pinned to my king. He says that he can take the queen. Is it mate?
    yes: Is a mate valid when the supporting piece is pinned?
    no: Can the king take my mating queen if her guard is pinned?
  "Saying \"checkmate\" doesn't make": |
    no: My friend said checkmate but I found a way out. Does he win just because he said it?
    yes: if someone calls mate and I can escape do we play on
    no: My older brother says checkmate and sweeps up the pieces before I can look. I think I had a move. Is it over just because he called it?
    no: Is the game over if someone just says checkmate?
    What if my opponent says checkmate but I can still move?
    no: false checkmate call wins?
    yes: My opponent announced mate but my king has a square. Do I just move there?
    no: Do I have to accept it when someone says checkmate?
    yes: Can I prove that it isn't mate and carry on?
    yes: My opponent said checkmate very confidently, but I can see a free square for my king. Can I just move there and carry on?
  "If you both took it for checkmate": |
    We both thought it was checkmate and shook hands, then saw the king had a square. What's the result?
    no: I accepted a mate that wasn't one and signed the sheet. Can I get the game back?
    At my daughter's tournament both kids agreed it was mate, but I could see that it wasn't. They reported it. Does the result stay?
    What if we agreed it was checkmate and later found it wasn't?
    We packed up thinking it was mate, but the photo shows a way out. What now?
    My opponent said mate, I agreed and we shook hands. On the way home I realised that I could've blocked. Is there anything to be done?
    yes: If we mistakenly agreed that it was mate in a friendly game, can we resume?
    no: Can a signed result be reversed because the mate wasn't real?
  "You don't have to play a": |
    no: if I have mate in one am I forced to play it
    no: I missed a mate in one and my friend says that means I forfeit. Is there any penalty?
    no: Is it compulsory to play mate when you have it?
    no: must you take mate in one
    yes: Can I delay checkmate on purpose?
    no: Is there a rule that you have to mate when you can?
    yes: I can see a mate in one, but I'd like to take his queen first for fun. Is that allowed?
  "Professionals almost never say": |
    why don't grandmasters say check
    no: do pros say checkmate out loud
    Why does nobody say checkmate in the tournament videos?
    Do grandmasters announce checkmate, and if not why?
    no: Do masters call out check?
    Why is nobody saying checkmate in pro games?
  "\"Mate\" is just short for": |
    why do people just say mate
  "To give mate, take away the": |
    how do I actually checkmate someone
    I can take lots of pieces but never manage to finish the king off. How do you trap it?
    I always end up just chasing the king with checks and never get mate. What's the idea I'm missing?
    how do you trap the king
    how to get checkmate as a beginner
    How do you set up a checkmate?
    I don't know how to end games. How do I mate?
    how to corner the king for mate
    I get a winning position and then can't finish. What's the general method for mating?
    What's the trick to getting checkmate rather than endless checks?
    how many pieces do you usually need to checkmate
    How do I stop the king from running away when I'm trying to mate?
    I usually end up with a queen and a rook against a king but then just check him round and round. What's the principle for actually finishing?
    How do I go about checkmating a king?
  "Your own pieces can take": |
    yes: can I be checkmated because my own pieces block my king
    yes: My king couldn't escape since my own pawns were in the way. Is that still a valid mate?
    yes: I was mated by a rook on my back row as my own three pawns were in front of my king. Does that really count when it's my own pieces trapping him?
  "Mate can happen on any square.": |
    yes: can you checkmate in the middle of the board
    no: does the king have to be in a corner to be mated
    no: Is checkmate only possible on the edge of the board?
    yes: Can a king be mated in the centre?
  "A mating net is a trap round": |
    what do they mean by a mating net
    mating net meaning
  "Both players can't be checkmated": |
    no: Could one move checkmate both kings?
  "A flight square, or escape": |
    What's a flight square?
    What's luft or an escape square for the king?
checkmate.fools_mate:
  "Fool's mate is the fastest": |
    fastest checkmate possible
    how to win in 2 moves
    what's the fewest moves a chess game can be won in
    what's the two move checkmate
    quickest way to lose a chess game
    My friend beat me in two moves with his queen. What's that called?
    shortest possible chess game
    how does fools mate go
    What's the quickest checkmate?
    What is the least number of moves to win?
    yes: Is a two move checkmate possible?
    two move mate
    What's the fastest you can get checkmated?
    How did I lose in two moves?
    What's the minimum number of moves for checkmate?
    How do you checkmate in 2?
  "White needs at least three": |
    no: can you checkmate in one move from the start
    no: can white win in two moves
    what's the fastest mate for white
    no: one move checkmate from start
    Can white do fool's mate, and in how many moves?
pawn:
  "A pawn moves one square straight": |
    how do pawns move and attack
    what can the little pieces in front do
    I never get the pawns right. How do they work?
    In chess, how does a pawn move and kill?
    how soldier moves in chess
    Can you go over all the pawn's moves for me?
    what are pawns allowed to do
    Why does my pawn go straight sometimes and diagonal other times, what are its rules?
    how do the front pieces move
    I don't get pawns. One step, two steps, diagonal, when is which?
    how does a pawn work
    What are all the pawn rules?
    pawn movement and capture
    How do the foot soldiers move?
    Explain pawns to a beginner
    How do pawns move in chess, including taking?
    pawn moves explained
    What can a pawn do on its turn?
    I'm helping my son learn and the pawn has the most rules. Can you sum them up?
    how do pawns go
    How does the pyada move?
    What are the basics of pawn movement?
    How do the eight little ones move and capture?
    The pawns confuse me more than anything. They go one, sometimes two, and sometimes at an angle. Could you set out how they work?
    How's a pawn move?
    What are a pawn's options?
    What's the full rule for pawn moves?
    Which way do pawns go, how far, and how do they take?
    I've mastered the big pieces but keep making illegal pawn moves. What are their rules?
  "A pawn never moves or captures": |
    no: can a pawn kill diagonally behind it
    no: There's a knight diagonally behind my pawn. Can I take it?
    yes: is it illegal to retreat a pawn
    no: My nephew moved his pawn back a square to get away. Is that allowed?
    yes: are pawns forward only
    no: can the little guys go in reverse
    no: pawn eat backward?
    yes: My friend captured backwards with a pawn and I said no way. Am I right?
    no: His rook slipped past my pawn and is now sitting one square diagonally behind it. My pawn attacks diagonally, so can it take?
    no: I pushed a pawn too far and regret it. Is there any way to bring it back a step?
    no: backwards pawn capture
    no: can a pawn ever retreat, even to kill
    yes: My grandson keeps moving pawns back toward himself. Should I tell him that's not allowed?
    no: do pawns attack all four diagonals
    no: can soldiers walk back in chess
    no: Is there any exception that lets a pawn go backward?
    no: In chess, can a pawn move or kill in the backward direction?
    no: can soldier go back
    no: Is a pawn able to capture a piece that has passed it?
    no: can a pawn move back diagonally
    yes: Once a pawn advances is it stuck going forward?
    no: Can a pawn take a piece directly behind it?
    no: My (friend|son|brother|opponent) (moved a pawn|took my knight with a pawn going|captured with a pawn) (backwards|in reverse). (Is that legal|Is that allowed|Can pawns do that)?
    yes: My (friend|dad|teacher) says pawns (can't|can never) (go|move|capture|take) (backwards|back). (Is that true|Is he right)?
    no: pawn backwards
    no: pawn take behind
    no: can pawns go back
    no: can pawns attack backwards
    yes: Am I right that pawns can't take anything behind them?
    no: Is a bishop sitting diagonally behind my pawn under attack from it?
    no: Can a pawn return to its starting square?
    no: can the small ones move back
    no: Is a pawn able to attack a piece that's snuck in behind it?
    yes: Is it true pawns can never go backward?
    no: Could a pawn go back one square if it's blocked?
    no: Can I pull back a pawn that's about to be taken?
    no: Does a pawn defend the piece diagonally behind it?
    no: Is there a backwards capture for pawns like in some checkers rules?
    yes: Are pawn moves permanent?
    no: is it possible for pawn to beat backwards
    no: Pawn can go back one step?
    no: Can a peon eat backwards?
    no: I moved my bishop behind my friend's pawn, on the diagonal, and he took it with that pawn going back toward himself. Can he?
    no: My daughter says that it's not fair pawns can't go home, and wants to know if they can at least take backwards. Can they?
    no: May a pawn (retreat|step back|go in reverse) (to escape an attack|to defend the king|when it's stuck)?
    no: A (knight|bishop|rook|queen) is diagonally behind my pawn. (Can the pawn take it|Is it under attack from the pawn)?
    no: can pawns take backwards in chess
    no: can a pawn move back and forth
    no: My pawn is on e5 and his knight is on d4. As white can I take it?
    no: My white pawn is on e4. Can it go to e3?
    no: My pawn had gone past his rook, which was now one square behind it at an angle. I captured it and he protested. Was I allowed to?
    no: Can a pawn capture downwards, toward me?
    no: Is moving a pawn back legal?
    no: Is it true that pawns can capture backwards?
    no: When my pawn is about to be eaten can it run back?
    no: Can the front row guys ever go backward?
    no: Is there any variant of the pawn's move in standard chess that goes toward its own side?
    no: Can a pawn capture backwards if it has no forward move?
    no: Can a pawn retreat to protect the king?
    no: An enemy knight forked me from a square diagonally behind one of my pawns, and I thought great, I'll take it with the pawn. The app said no. Can't I?
    yes: Was I wrong to capture backwards with a pawn?
    no: Was my friend wrong to say that pawns can't retreat?
    yes: Is my knight safe from a pawn if it's behind it?
    yes: Is a pawn prevented from going back?
    no: (noob question|dumb question|sorry, beginner here), can (pawns|a pawn) (go|take|move|attack) (backwards|back|behind)
    no: His bishop slipped in behind my pawns and is sitting diagonally behind one of them. It looks so takeable. Can a pawn capture in that direction?
    no: I pushed a pawn in front of my king and now there's a hole. Can I move it back to where it was on a later turn?
    no: Can pawns reverse?
    no: Can a pawn strike behind itself?
    no: Are backward pawn captures a thing?
    no: May a pawn step back after overextending?
    no: can pons move backwards
    no: can a pawn go backwords
    yes: Is there a rule against pawns moving back?
    no: Is there any way for a pawn to capture behind it?
    no: Backward pawn capture: legal?
    no: Can a pawn go in the direction that it came from?
    no: Is a piece that's passed my pawn still capturable by it?
    no: Can pawns capture in all diagonal directions?
    yes: Are pawns one-way pieces?
    no: My pawn's attacked and the square behind is free. Can it step back?
    no: Can you un-push a pawn?
    no: My opponent's pawn was about to be captured, so she moved it back one square, saying that it's allowed once per game. Is it?
    no: pawn retreat
    no: pawn reverse move
    no: Someone told me pawns can take backwards as long as they don't move backwards otherwise. Can they?
    no: Can a pawn ever go backwards?
    no: Does a pawn ever capture backward?
    yes: Someone told me that pawns can never go backwards. Is that so?
    no: Am I right that pawns can capture backwards?
    no: Pawns can take backwards, can't they?
    yes: Isn't it illegal to move a pawn back?
    no: May a pawn go back?
    no: Can a pawn withdraw?
    no: Can a pawn hit a piece at its back?
    no: Are pawns able to go both ways?
    yes: Is forward the only way for a pawn?
    yes: I (captured|took a piece) backwards with a pawn and my (friend|dad) says that's (illegal|not allowed). (Is he right|Is that true)?
    no: I (captured|took a piece) backwards with a pawn and my (friend|dad) says that's (illegal|not allowed). (Was I allowed to|Can I do that)?
    no: my kid wants to know if pawns can go backwards
    no: Trying to settle a family argument. Can a pawn capture backwards? My aunt insists that it can, diagonally.
    no: Can soldier kill backside?
    no: can my (pawn|little guy|soldier) (kill|eat|take) (the horse|the castle|a piece) (behind it|that went past it|going backwards)
    no: The leaflet says pawns capture diagonally but doesn't say which diagonals. Do the backward ones count?
    no: My pawn ran past his bishop, and now the bishop's just behind it at an angle. Is it still a target?
    no: pawn capture backwards
  "A pawn never moves sideways.": |
    no: can a pawn take a piece directly beside it by moving sideways
    no: can a pawn go left or right
    no: My pawn is stuck. Can it shift over one column to get around?
    no: can a pawn capture horizontally
    no: An enemy rook is right next to my pawn on the same row. Can the pawn take it?
    no: can pawns switch lanes without capturing
    no: is a pawn allowed to sidestep
    no: My pawn's blocked by his pawn so I moved it one square to the right. He says I can't. Can I?
    no: do pawns ever move left and right
    how does a pawn change columns
    no: pawn sideways kill
    no: can a pawn move across
    no: Can my pawn kill the piece that's standing next to it, left or right, by stepping onto it?
    no: Can a pawn slide along the row?
    no: Is there any way for a pawn to go sideways?
    no: Do pawns attack the squares to their left and right?
    no: Is a pawn (allowed|able) to (move|go|step|capture) (sideways|horizontally|to the side)?
    no: My pawn is on e5 and his knight is on d5. Can the pawn step across and take it?
    no: Our pawns were locked, so my friend shifted his one square sideways to get around mine. He says pawns may do that when stuck. Can they?
    no: pawn move sideways
    no: Can a pawn capture a piece right beside it on the same row by moving across?
    no: My opponent shuffled a pawn left by one. Is that allowed?
    yes: Do pawns have to stay in their column unless they capture?
    no: Can a pawn dodge to the side?
    no: Is a horizontal pawn move ever legal?
    no: My pawn and his rook are shoulder to shoulder on the same row. It seems like I ought to be able to take it. Can I?
    no: Can pawns go across?
    no: Someone told me that pawns can move sideways after crossing the middle, like in Chinese chess. Can they?
    no: There's an enemy pawn beside mine that has been there for ages. I'd like to just move across and take it. Can I?
    no: Can a pawn change file without taking?
    no: Do pawns capture sideways?
    yes: Is sidestepping illegal for pawns?
    no: pawn sideways
    no: Once a pawn's in the enemy half, does it gain a sideways move?
  "A pawn captures one square": |
    yes: do pawns only kill diagonally
    no: can a pawn eat the piece in front of it
    yes: can a pawn capture to both the left and right
    no: My friend took my rook by pushing his pawn straight into it. Is that legal?
    which way do pawns attack
    no: can a pawn take forward
    no: can a pawn capture from two squares away diagonally
    yes: There's a bishop one square diagonally ahead of my pawn. Can I take it?
    no: do pawns attack the same way they move
    no: My pawn is face to face with his knight. My friend says I can't take it although it's right in front. Can I?
    yes: I've been taking straight ahead with pawns all my life and an app just refused. Is it really only on the slant?
    which squares does a pawn threaten
    no: do pawns kill forward
    how do the little ones eat
    no: pawn takes piece directly ahead legal
    yes: Can my pawn take something that's one up and one to the left?
    why can't my pawn capture the piece in front of it
    no: can a pawn capture along the whole diagonal like a bishop
    no: The queen is standing right in front of my pawn. Can the pawn take her?
    yes: The queen is one square diagonally in front of my pawn. Can the pawn capture that way?
    no: In chess, can a pawn kill a piece that is directly in front of it?
    yes: pawn cuts only cross?
    yes: Do pawns have to capture on the diagonal?
    In which direction does a pawn kill?
    no: Can a pawn take head on if it has no other move?
    no: can pawn kill straight in first move
    yes: Is it illegal for a pawn to take the piece straight ahead?
    no: There's a (knight|rook|bishop|queen) (directly|right|straight) (in front of|ahead of) my pawn. (Can the pawn take it|Can I capture it with the pawn|Can my pawn kill it)?
    yes: There's a (knight|rook|bishop) one square diagonally (in front of|ahead of) my pawn. (Is that how a pawn takes|Does my pawn attack it)?
    no: pawn attack forward
    no: pawn kill straight
    how do pawns take
    yes: Am I right that a pawn can't hurt a piece directly in front of it?
    no: Is my rook in danger if it stands right in front of an enemy pawn?
    yes: Is my rook in danger if it stands diagonally in front of an enemy pawn?
    where does a pawn attack
    no: can my pawn take the thing right in front of it
    yes: So pawns walk straight but eat diagonally?
    Why did the app refuse when I tried to take the knight ahead of my pawn?
    how does the pawn eat
    no: Can a pawn take the piece that's blocking it?
    How far can a pawn reach when it captures?
    no: Can pawns capture in any direction?
    yes: Does a pawn threaten just the two squares diagonally ahead?
    no: My son bulldozes straight through my pieces with his pawns. Is that how they take?
    no: Pawn can beat the figure in front?
    How pawn kill other piece?
    yes: Pawn takes only by diagonal?
    no: I put my queen directly in front of his pawn thinking she was safe, and he took her by moving straight ahead. Was that legal?
    yes: I put my knight diagonally in front of her pawn and she took it with the pawn. I thought they only go straight. Is that how they capture?
    no: can pawns kill forward
    no: can pawns attack straight
    yes: can pawns take diagonally
    no: A white pawn on e4 faces a black knight on e5. Can pawns capture like that?
    yes: A white pawn is on e4 and a black knight on d5. Can pawns capture like that?
    no: Can a pawn strike straight ahead?
    Which pieces is my pawn attacking, the ones ahead or at an angle?
    yes: Do pawns take at an angle?
    yes: Is it true that pawns can't take straight ahead?
    no: Is it true that pawns can take straight ahead?
    How do the front row guys take pieces?
    no: Can the little piece kill what's right ahead of it?
    My kids keep asking how pawns take. What's the simple rule?
    no: If there's nothing on the diagonals can a pawn take straight as a fallback?
    yes: Does a pawn capture differently from how it moves?
    no: My kid's pawn was nose to nose with my king's rook and she took it head on. I let it go, but is that how pawns take?
    yes: Was my son wrong to take straight ahead with his pawn?
    yes: Is my piece safe from a pawn if it's directly in front of it?
    no: Is my piece safe from a pawn if it's diagonally in front of it?
    no: Was I wrong to take diagonally with a pawn?
    no: (noob question|dumb question|sorry, beginner here), can (pawns|a pawn) (take|attack|kill) (straight ahead|forward|head on)
    no: My friend's rook stopped right in front of my pawn and I took it. He said pawns can't do that, but they move forward, so why not? Was my capture legal?
    I'm confused because my pawn couldn't take the piece in front of it, but a minute later his pawn took my piece from an angle. How do pawns take?
    What squares can a pawn capture on?
    no: Can a pawn capture vertically?
    yes: Is the pawn's capture diagonal?
    no: Can a pawn take the pawn straight opposite?
    no: can pawns attack foward
    yes: do pawns only kill diagnally
    What if there's an enemy directly in front of my pawn, how can it capture?
    no: Is there any way for a pawn to take straight ahead?
    yes: Does a pawn have to go diagonally to take something?
    no: If I push my pawn into an enemy piece does it capture?
    yes: Do pawns move one way and take another?
    What's the pawn's attack pattern?
    no: Does a pawn attack the square in front of it?
    yes: Can a pawn take to the upper left?
    no: Can a pawn capture a piece two diagonal squares away?
    How do you take something with a pawn?
    yes: I put my king's rook diagonally in front of his pawn without thinking and he took it. Do pawns really hit those squares rather than the one ahead?
    pawn attack pattern
    no: Someone told me that a pawn can take straight on its first move. Can it?
    no: Can a pawn ever capture straight ahead?
    The bot's pawn took my knight at an angle, but my pawn can't take the piece in front of it. What's the rule?
    yes: Someone told me that pawns only take diagonally. Is that true?
    no: Am I right that a pawn takes the piece in front of it?
    yes: My friend says that my pawn can't capture straight ahead. Is he right?
    no: Does a pawn capture by walking into things?
    yes: Does a pawn strike to the front left and front right?
    Which two squares does a pawn hit?
    no: Can a pawn take a king's guard that's straight in front?
    my kid wants to know how pawns take
    no: Trying to settle a family argument. Can a pawn take the piece directly in front of it? We've played it both ways.
    no: Can soldier kill straight?
    no: can my (pawn|little guy|soldier) (kill|eat|take) (the horse|the castle|the queen|a piece) (right in front of it|straight ahead|that's blocking it)
    no: I marched my pawn straight at his rook and expected to take it when I got there. Can I?
    yes: The leaflet says pawns "capture obliquely". Does that mean that they take diagonally rather than straight?
  "A pawn goes diagonally only": |
    no: can a pawn go diagonal to an empty square
    yes: does there have to be an enemy piece for a pawn to move diagonally
    no: My daughter moves her pawns slantwise whenever she likes. Is that OK?
    no: My pawn is blocked, so can it slide diagonally into the empty square to get past?
    no: pawn diagonal move with nothing to take
    yes: My friend moved his pawn diagonally onto an empty square with no pawn of mine nearby. Is that illegal?
    Why will my pawn go diagonally sometimes but usually not?
    no: Can pawns move like checkers pieces, on the diagonal?
    yes: is a capture the only time a pawn goes slantwise
    no: may a pawn step diagonally to block a check without taking anything
    yes: Am I right that a pawn can't go diagonal unless it's taking?
    no: Can a pawn's first move be diagonal onto an empty square?
    no: Can I move a pawn diagonally just to reposition it?
    yes: Does a pawn need a target to go diagonal?
    no: can pawns move diagonally without killing
    no: My grandson moves his pawns diagonally all the time, like draughts, even when there's nothing to take. Is that a legal way to move them?
    no: Can a pawn move diagonally to an empty square to avoid being blocked?
    no: pawn diagonal empty square
    no: Can I move my pawn on the slant whenever I want?
    yes: Must something be captured for a pawn to go diagonal?
    no: My son wants to zigzag his pawn up the board with no captures. Can he?
    When is a pawn allowed to go diagonally?
    no: Does a pawn get to choose between straight and diagonal on every move?
    yes: Was I wrong to move my pawn diagonally without taking anything?
    no: My pawn is blocked and there's an empty square diagonally ahead. It would be a great escape route. Can I go there without capturing?
    no: Can pawns move diagonally freely?
    no: Can a pawn (move|go|step) diagonally (to an empty square|without capturing|if there's nothing to take)?
    no: Is a diagonal pawn move possible on an empty board?
    yes: Does a pawn only change file when it captures?
    no: pawn diagonal no capture
    yes: My friend says that my pawn can only go diagonal if there's something there to eat. Is that so?
  "Each pawn may advance two": |
    yes: can every pawn move two squares on its first move
    no: is the double step only for the first move of the game
    yes: It's move 30 and this pawn hasn't moved. Can it still go two?
    when can a pawn move two spaces
    no: can only one pawn per game move 2 squares
    no: My dad says just the first pawn you move gets to go two. Is he right?
    yes: can the edge pawns move two as well
    no: do only the middle pawns get the two square jump
    yes: can an unmoved pawn double move in the endgame
    yes: Late in the game I pushed my untouched rook pawn two squares and my friend said that's only allowed in the opening. Was my move legal?
    no: I thought only your very first move of the game could be a double pawn step. Is that right?
    yes: does each of the eight pawns get its own double move
    how many pawns can do the two step
    no: is there a limit on how many pawns can jump two squares
    yes: can black's pawns move two as well
    yes: Can a pawn still go two after I've castled or been checked?
    why can pawns sometimes move two and sometimes only one
    no: Do I lose the two-square option on the other pawns once I've used it on one?
    yes: In chess, can all the pawns move two steps in their first move?
    yes: can pawn move 2 steps in middle of game if not moved before
    When exactly is a pawn allowed to advance two squares?
    no: Is the two-square move something you can use only once per game?
    yes: Does the double step apply per pawn?
    yes: My opponent moved a fourth pawn two squares. Is he allowed that many?
    pawn two squares rule
    yes: pawn first move 2 spaces all pawns
    pawn double step when
    yes: I've played with my dad for years with the rule that only the first pawn each player moves may go two. Online everybody does it with all of them. Is the online way correct?
    yes: It's the endgame and my h-pawn has been sitting at home the entire time. Does it still have its two-square jump?
    yes: Am I right that any pawn on its home square can go two?
    no: Does the double step run out after the opening?
    yes: Can two different pawns both move two squares in the same game?
    yes: can all my pawns go 2 at first
    no: Is it only on turn one that a pawn can go two squares?
    how come the computer moved its pawn two squares
    yes: can a pawn skip a square on its first go
    Which pawns are allowed the two square move?
    yes: Can I move a pawn two squares on move fifteen?
    yes: Is the double move available to every pawn once?
    no: Does the two square move need to be the first move of the whole game?
    yes: Can a pawn go two squares even when other pawns have already done so?
    yes: Every pawn can go two fields from start?
    When pawn can do two steps?
    yes: My opponent moved his fifth pawn two squares and I objected since I thought that you only get to do it once. Was he allowed?
    no: My grandfather plays that the double step is only for the first two moves of the game. Is that the real rule?
    yes: It's (late in the game|move 25|the endgame) and one of my pawns (hasn't moved|is still at home). (Can it go two squares|Does it still get the double step)?
    yes: can a pawn move 2 squares
    yes: can all pawns move 2 spaces
    no: can you only move a pawn 2 spaces on the first turn
    yes: Does every pawn get a two-step start?
    yes: Can the last unmoved pawn still go two?
    What's the rule about pawns moving two?
    no: Is it true that only the first pawn can move two?
    yes: Is it true that every pawn can go two on its first move?
    yes: So each pawn gets one chance at a double move?
    yes: Is the pawn's two-square option tied to that pawn rather than to the move number?
    yes: Can a pawn move two squares if I've already moved all the others?
    yes: Is the double step OK after pieces have been captured?
    yes: I teach chess to seniors, and one insists that after the first three moves nobody may double step a pawn. Can they do it later?
    no: Was I wrong to move an unmoved pawn two squares late in the game?
    yes: Was my dad wrong to say that only one pawn gets the double step?
    yes: I thought the two-square move was a one-off bonus at the start of the game, but the computer did it on move 31. Is that allowed?
    My grandson moves some pawns two squares and others one, and I can't see the pattern. When is the two-square move allowed?
    yes: Can any pawn start with two squares?
    When do pawns get to move twice as far?
    yes: Is the double step per pawn rather than per game?
    no: Is the two square move only for the opening move?
    no: Is there a rule against double stepping a pawn late in the game?
    no: Does it matter what move number it is for the pawn's two-square step?
    no: Do I have to use the double step in the first few moves or lose it?
    yes: Is the two-step available to a pawn that's never moved, no matter when?
    yes: Can I double step all eight pawns over the game?
    no: Is there just one double step per player?
    What decides whether a pawn can go two?
    yes: Can the pawn in front of the rook move two?
    no: Does a pawn lose its double move if it waits too long?
    yes: We're on move forty and I've a pawn that has never moved. Going two squares would win me the race. Am I still allowed?
    pawn first move two squares
    no: Someone told me only the two middle pawns can jump two squares. Is that so?
    yes: The bot moved a pawn two squares halfway through the game. Is that allowed?
    yes: Someone told me that every pawn can move two on its first go. Is that true?
    no: Am I right that the double step is only for move one?
    yes: Any pawn can go two on its first move, can't it?
    yes: Can each pawn leap two from home?
    yes: May an untouched pawn still go two in the endgame?
    no: Is the pawn's double move limited to the first turn of the game?
    no: I moved an unmoved pawn two squares (late in the game|on move 20) and my (friend|dad) says that's (illegal|only for the opening). (Is he right|Is that true)?
    yes: I moved an unmoved pawn two squares (late in the game|on move 20) and my (friend|dad) says that's (illegal|only for the opening). (Was I allowed to|Can I do that)?
    yes: Trying to settle a family argument. Can every pawn move two squares on its first move? Dad says only the first one you play.
    yes: Can all soldiers take two steps at starting?
    yes: The leaflet says "on the first move a pawn may advance two squares". Does that mean each pawn's own first move?
    no: The leaflet says "on the first move a pawn may advance two squares". Does that mean only the first move of the game?
  "The two-square step is a": |
    no: does a pawn have to move two squares first
    yes: can I move a pawn just one on its first move
    yes: On its first move is a pawn allowed to go only a single square?
    no: My friend says the first pawn move has to be two. Does it?
    yes: can I choose between one and two squares
    yes: Can I move my pawn a single square at the start?
    no: Must pawns jump two on their first go?
    no: Is one square on the first move illegal?
    yes: I always open by moving a pawn just one square, and my friend says that the first move has to be two. Am I allowed just one?
    no: Do I lose the game or the pawn if I only go one square first?
    yes: pawn one square first move
    yes: I only moved my pawn one on its first go, and my friend says it has to be two. Is one fine?
    yes: Is the two square move optional?
    no: Do centre pawns have to go two?
    yes: I'd like to play a quiet opening with the pawn going only one square, but I've only ever seen it go two. Is one square allowed?
    yes: Can a pawn start with one step?
    yes: Can a pawn open with a single step?
    no: Is a pawn obliged to go two if it can?
    no: Does a pawn (have to|need to) (move|go) two (squares|spaces) (on its first move|at the start)?
  "Once a pawn has moved, it": |
    no: can a pawn move two squares after it has moved
    no: I moved my pawn one square earlier. Can it use its double step now?
    no: can a pawn go two spaces twice
    yes: is it one square at a time after the first move
    no: can pawns always move 2
    no: My friend moved a pawn one square, and next turn moved the same pawn two, saying he'd saved his double. Can he?
    no: can a pawn go 2 squares from the third row
    no: pawn double move twice
    no: After capturing with it, can a pawn still do the two-square move?
    no: In chess, can a pawn move two steps at any time?
    no: If my pawn went one square first, does it keep the two-square move for later?
    how many squares can a pawn move after its first move
    no: can a pawn go 2 and then 2 again
    no: My son pushes the same pawn two squares every turn and has a queen in three moves. I feel like that isn't right. Can a pawn keep doing that?
    yes: Am I right that a pawn that went one step has lost the double?
    no: Can a pawn on the fourth rank move two squares?
    no: can i move the same pawn 2 squares again
    Why did my pawn go two the first time but now only goes one?
    no: Could I do the double step with a pawn that's halfway up the board?
    no: Is a pawn allowed two squares whenever the path is clear?
    what's the furthest a pawn can move
    no: can pawns move 2 spaces anytime
    no: can a pawn move 3 spaces
    no: I pushed a pawn one square at the start, and now I'd like to use its two-square move as I never did. Is it still available?
    no: Can an advanced pawn double step?
    yes: Is the two-square move only from the starting row?
    no: (Can|May) a pawn (go|move|advance) two (squares|spaces|steps) (after it has already moved|a second time|on its second move)?
    no: pawn two squares second move
    no: My pawn moved one square earlier. Can it make up for it with a double now?
    yes: Is a pawn limited to one square once it's off its home row?
    no: Can a pawn ever go three?
    no: Can a pawn sprint two squares to promote?
    How many squares does a pawn move after the first time?
    yes: Was I wrong to move a pawn two squares on its second move?
    no: I'm in a pawn race and my pawn's on the fifth row. It never used its double step as I went one at a time. Can I use it now?
    no: Can a pawn double step from the middle of the board?
    no: Can a pawn ever move two squares after its first move?
    yes: My friend says my pawn can't go two since it has already moved. Is he right?
    no: Am I right that a pawn can always go two squares?
    no: Can pawns keep going two at a time?
    no: Can a pawn take a double step to reach the last rank?
    no: pawn 2 squares after moving
    no: I captured with my pawn on its first move. Does it still have its two-square jump for later?
  "A pawn with any piece directly": |
    no: can a pawn jump over a piece
    no: My knight is right in front of my pawn. Can the pawn hop it with the two-square move?
    what can a pawn do when something's in front of it
    yes: is a pawn stuck if a piece stands in front
    no: can a pawn leap an enemy pawn on its first move
    no: There's a bishop on the square just in front of my unmoved pawn. Can I use the double move to leap over it?
    My pawn has an enemy piece right ahead of it and nothing on the diagonals. What can it do?
    no: can a pawn go around a blocker
    no: can a pawn hop over my own knight at the start
    blocked pawn what to do
    Why is my pawn not moving? There's an enemy piece ahead of it.
    no: Can a pawn move forward if my own piece is there?
    no: Can a pawn use the double move when the first square is occupied but the second is free?
    yes: does a pawn need both squares empty to move two
    no: pawn jump over piece
    pawn blocked rule
    yes: Am I right that pawns can never jump?
    What happens when a pawn runs into a piece?
    my pawn is stuck behind his pawn, can it do anything
    no: can pawns hop
    no: Can a pawn leap over a piece with its opening double step?
    yes: Is my pawn blocked by an enemy piece directly ahead?
    How do I move a pawn that has something in front of it?
    no: Can a pawn push past the piece in front?
    no: My knight is on f3 and I wanted to play my f-pawn two squares, over the knight. The board wouldn't let me. Shouldn't it?
    no: Can a pawn go through a piece?
    yes: Is a pawn frozen when something's directly in front and there's nothing to take?
    Why is my little piece stuck?
    no: Does the double step let a pawn pass over an occupied square?
    I moved my pawn up, he put his knight right in front of it, and now my pawn can't go anywhere or take the knight. What are its options?
    yes: Was my friend wrong to jump his pawn over my knight?
    no: My friend put his bishop directly in front of my unmoved pawn, so I jumped over it using the two-square move. He objected. Can a pawn do that?
    no: Can pawns jump at the start?
    yes: Does a piece directly ahead stop a pawn completely from advancing?
    What happens to a pawn that's blocked?
    no: Is there any way for a pawn to get over a piece in front of it?
    no: Pawn jumping a piece with its double step: legal?
    no: Can a pawn squeeze past a blocker?
    yes: My own knight is sitting in front of my c-pawn. Do I have to move the knight before that pawn can advance at all?
    no: Can a pawn (jump|hop|leap) over (a piece|a knight|another pawn) (on its first move|with the double step|)?
    no: Can a pawn ever jump?
    yes: My dad says that my pawn can't jump his knight. Is he right?
    yes: Is a pawn stopped dead by a piece in front?
    no: Can a pawn bypass a blocker using its double move?
    no: My pawn hasn't moved, there's a piece on the square in front and the one after that is empty. Can it go two?
    no: My pawn hasn't moved, the square in front is empty, and there's a piece on the one after. Can it still go two?
  "A pawn can capture any enemy": |
    yes: can a pawn kill a rook
    yes: can the smallest piece eat a knight
    no: My brother says a pawn is too lowly to take a queen. Is there such a rule?
    what pieces can a pawn capture
    yes: can a pawn capture a bishop
    yes: I took my husband's queen with a pawn and he says a foot soldier can't kill royalty. Does my capture stand?
    yes: can the weakest piece take the strongest
    no: are there pieces other than the king that a pawn isn't allowed to take
    yes: pawn eats castle allowed
    yes: can a pawn take a horse
    yes: In chess, can a pawn kill a queen?
    yes: can soldier kill elephant
    yes: Is a pawn allowed to capture a major piece?
    no: Is the queen safe from pawns?
    yes: pawn take queen
    yes: pawn vs rook can it capture
    yes: Am I right that a pawn can take absolutely anything but the king?
    yes: Could a mere pawn capture my queen?
    no: Do pawns need to be promoted before they can take big pieces?
    yes: can a pawn really kill the queen
    yes: Are pawns able to capture knights and bishops?
    yes: Can a pawn take a piece worth more than itself?
    yes: Will a pawn be able to take a rook?
    yes: Pawn can beat queen?
    yes: Can pawns kill any piece?
    yes: Is pawn takes queen a legal move?
    no: Are pawns limited to capturing pawns?
    yes: My five year old took my queen with a pawn and I wondered if that's truly permitted or if there's some rank system. Is it permitted?
    yes: Is a (pawn|little soldier) (allowed|able|permitted) to (take|kill|eat|capture) a (queen|rook|knight|bishop|castle|horse)?
    no: My (friend|brother|son) says a pawn (can't|isn't allowed to) (take|kill|capture) a (queen|rook|bishop). (Is he right|Is that true)?
    yes: can a pawn kill a queen in chess
    yes: can a pawn take any piece
    yes: Can a pawn beat a queen?
    yes: Can a pawn knock out a castle?
    no: Is it true that a pawn can't take a queen?
    yes: Can a pawn capture a promoted queen?
    yes: I lost my queen to a pawn and my friend laughed for five minutes. Is such a lopsided capture actually legal?
    no: Was I wrong to take a queen with a pawn?
    yes: My daughter took my queen with a pawn, and I told her pawns can only take other pawns, mostly since I was losing. Was her capture actually legal?
    yes: Can a pawn take the strongest piece?
    yes: Can a pawn capture a knight?
    no: Is there a rule against a pawn taking a queen?
    yes: Can a lowly pawn take a rook?
    yes: Are queens capturable by pawns?
    no: Someone told me that a pawn has to reach the other half before it can take big pieces. Is that right?
    yes: Someone told me that a pawn can take a queen. Is that really so?
    no: Am I right that pawns only fight pawns?
    yes: Does a pawn have the power to take a queen?
    yes: Can pawns take officers?
    yes: my kid wants to know if a pawn can get the queen
    yes: He left his queen diagonally in front of my pawn. It feels too good to be true. Can a pawn take her?
  "A pawn may capture on its": |
    yes: My pawn hasn't moved yet and there's a bishop diagonal to it. Can I take?
    no: does a pawn have to move once before it can kill
    yes: In chess, can a pawn kill on its first move?
    yes: Can a pawn take diagonally straight from its starting square?
    no: Is it illegal to capture with a pawn that hasn't moved yet?
    yes: pawn capture first move
    yes: can a pawn take right from the start square
    yes: Pawn can kill in his first step?
    yes: Is a pawn allowed to take before it has ever moved?
    yes: His knight landed diagonally in front of my home-row pawn. Can the pawn capture?
    no: Does a pawn have to leave its starting square before it can attack?
    yes: My opponent's bishop came deep into my side, diagonal to a pawn that had never moved. I took it, and he said pawns can't capture from home. Can they?
    yes: Can a pawn attack on its first move?
    no: Is it true that a pawn can't capture on its first move?
    yes: (Can|May) a pawn (take|capture|kill|eat) (on its first move|from its starting square|before it has moved)?
    yes: pawn take on first move
    yes: Can a pawn that hasn't moved capture a bishop diagonal to it?
    no: Is the first pawn move always straight ahead?
    no: My friend says that pawns are asleep until they've moved once, so they can't take. Is that right?
    yes: Do pawns on the starting row attack the squares diagonally in front?
    no: Was I wrong to capture with a pawn from its starting square?
    no: Is there a rule against capturing on a pawn's first move?
    yes: Pawn capturing from its starting square: legal?
    yes: His queen came down and took my knight, landing diagonally in front of a pawn that's still on its starting square. Can that pawn take her right away?
    yes: My friend says that a pawn can capture on its first move. Is he right?
    yes: Can a home-square pawn capture?
    yes: Is a capture allowed as a pawn's opening move?
  "A pawn's two-square step can": |
    no: can a pawn move two squares and capture
    no: can a pawn go two diagonally on its first move to take something
    no: can the double step take a piece two squares ahead
    no: In chess, can a pawn move two squares diagonally on its first move to capture?
    no: Can an unmoved pawn go one forward and then one diagonal to take, as its two steps?
    no: pawn double move capture
    no: There's a knight two squares straight ahead of my unmoved pawn. As the pawn can go two on its first move, can it land there and take?
    no: My friend captured my bishop with a pawn from two squares away diagonally, since it was the pawn's first move. Is that allowed?
    no: Does a pawn on its starting square attack two squares diagonally?
    no: Can I capture at the end of a double pawn move?
    no: My cousin moved his pawn two squares forward on its first move and knocked off my knight that was standing there. Is that a valid capture?
    no: Can a pawn take a piece two squares away on its first move?
    no: pawn two squares diagonal capture
    no: Can a pawn capture with its double move?
    no: There's a pawn two squares in front of my unmoved pawn. Can I land on it?
    no: Can a pawn combine a step and a capture on its first move?
    yes: Does the landing square have to be empty for the two-square move?
    no: My son believes that because pawns can go two on their first move, they can also take from two away on the first move. Can they?
    no: Can a pawn's double move end in a capture?
    no: Does a pawn reach two diagonals on its first move?
    no: Can a pawn (move|go) two squares and (capture|take|kill) (at the same time|on its first move|diagonally)?
  "Two pawns that meet head": |
    what happens when two pawns face each other
    no: when pawns meet head on does one get taken
    our pawns are nose to nose, who captures
    Our two pawns have run into each other in the same column. What happens to them?
    no: can my pawn take the pawn facing it
    yes: are two pawns facing each other both stuck
    My daughter and I both pushed our middle pawns and now they're touching face to face. She thinks that she can take mine. What actually happens?
    no: Do pawns destroy each other when they collide?
    no: Can pawns pass through each other?
    What do you do when pawns are blocked by each other?
    What happens when a pawn is in front of another pawn?
    no: When pawns face each other does the one that arrived first get to take?
    pawns facing each other rule
    no: Can either pawn take when they're head to head?
    yes: Do pawns that meet just block each other?
    My pawn and his are stuck nose to nose. How do they ever get free?
    no: Do both pawns come off when they meet?
    We both opened with the pawn in front of the king and now they're touching. My friend says whoever's turn it is can take the other. What really happens?
    yes: Are opposing pawns on the same file blocked when they touch?
    no: Can a pawn beat the pawn directly opposite?
  "A king can capture an unprotected": |
    yes: can a king take a pawn
    yes: can the king capture a pawn from the front
    yes: can my king kill an undefended pawn that is checking him
    yes: Can my king take a pawn that's directly in front of him, if it's undefended?
    yes: king eats pawn from behind ok?
    yes: A pawn is checking my king and nothing's defending it. Can the king eat it?
    from which side can a king take a pawn
    yes: Can a king kill a pawn?
    yes: Is the king allowed to take pawns?
    yes: Can my king capture a pawn from the side?
    yes: king take pawn
    yes: Can my king capture a pawn that's facing him?
    yes: Can the king eat an undefended pawn that's diagonal to him?
    no: Is a king unable to take pawns?
    yes: A lone pawn is right behind my king. Can he take it?
    yes: My king has walked up behind his pawns, which have nobody guarding them. Can he take them from behind?
    yes: Is a pawn capturable by the king?
  "The pawn has captured diagonally": |
    why don't pawns take the way they move
    Every other piece takes the way it moves. Why is the pawn different?
    what's the reason pawns can't take forward
    Why do pawns attack diagonally but move straight?
    why pawns capture diagonally history
    Who decided that pawns take on the diagonal, and why?
  "A pawn never turns round": |
    no: does a pawn come back the other way after reaching the end
    no: can a pawn move backwards once it gets to the last row, like in checkers
    no: My son thinks that when a pawn hits the end it turns around and marches home. Does it?
    no: Can a pawn go backwards after it reaches the other end?
    no: My pawn reached the last row and my friend told me to turn it round and walk it back the other way. Is that what happens?
  "After a capture a pawn stays": |
    no: does a pawn go back to its own column after capturing
    which way does a pawn go after it has taken something
    yes: After my pawn takes diagonally, does it go on straight up the new column?
    no: Does a pawn keep going diagonally after it has captured?
    yes: can I end up with my pawn in a different lane for good after a capture
    no: Does the pawn have to return to its original file?
    yes: Can two pawns end up in the same column after a capture?
    Where does a pawn go next after taking diagonally?
    yes: Does my pawn continue straight in its new file?
    no: Must a pawn capture back to its own column?
    My pawn took a knight and is now in a different column from where it began. Does it carry on from there or go back?
  "A pawn's two-square step may": |
    yes: can a pawn give check with its two-square move
    yes: can a pawn double step past a square attacked by a bishop
    yes: Can a pawn check the king with its first move?
    yes: If I push my pawn two squares it'll land attacking his king. Is it allowed to give check with the double move?
  "A pawn may use its two-square": |
    yes: can I move my pawn two squares to get past an enemy pawn
    yes: Is it legal to double step past an enemy pawn's attack?
    yes: His pawn is attacking the square in front of mine. Can I jump two to go past it?
  "Pawns have gone only forwards": |
    what's the reason pawns aren't allowed to retreat
    Why are pawns the only piece that can't go back?
    What's the point of pawns not being able to retreat?
  "The pawn's two-square step": |
    why can pawns move two squares on the first move
    Who came up with the pawn's double move, and why?
    Why do pawns get a double step at the start?
    no: Could pawns always move two squares, historically?
  "Players often keep the word": |
    is a pawn considered a piece
    why do people say pawns aren't pieces
    no: When someone says I won a piece, could that mean a pawn?
    yes: is a pawn technically a piece
    pawn a piece or not
    Why do commentators say "a piece and two pawns" as if pawns weren't pieces?
  "When more than one capture": |
    My pawn can take on the left or on the right. Which do I have to take?
    yes: if a pawn has two captures can I pick
    no: If my pawn attacks two pieces must it take the more valuable one?
    yes: My pawn has a knight on one diagonal and a rook on the other. Can I choose which to take?
  "Each side's pawns move away": |
    which direction do pawns move
    How do I know which way my pawns go?
    Which way is forward for black's pawns?
  "All eight pawns follow the": |
    no: do the pawns on the edge have different rules
    no: is the king's pawn special in how it moves
  "A pawn needs five moves to": |
    how many moves does it take a pawn to reach the end
    How long does it take for a pawn to promote?
  "The word \"pawn\" comes from": |
    why are they called pawns
    what does the pawn represent
    What does pawn mean?
  "A pawn can never stand on": |
    no: Could a pawn ever be on the back row?
knight:
  "The knight moves in an L:": |
    I can never remember what the horse does. Can you explain?
    explain the knight's move simply
    what's the pattern for the horse
    The horse seems to go to random places when the computer moves it. What is the rule?
    how many squares does the pony go and which way
    In chess, how does the horse move?
    what is the two and a half move of the horse
    I've watched three videos and I still put the horse on the wrong square. How does it move, in plain words?
    knight move pattern
    what does L shape mean for the knight
    how does the night move
    where can the horse go
    how do knights work
    how does the horsie move
    What shape does the knight move in?
    Can you describe the horse's jump?
    how does the horse move in chess
    What's the knight's move?
    How is the knight supposed to move?
    How does the piece shaped like a horse's head move?
    horse move rule
    What's the correct way to move a knight?
    My kid and I both get confused by the horse. What is its move exactly?
    how does the ghoda move
    knight L shape explained
    Where can a knight move to?
    Which piece goes two and then one?
    I'm 70 and learning with my granddaughter. I've got the hang of everything except the horse, which seems to go anywhere. What's its pattern?
    how does the nite move
    How's a knight move?
    What's the L move?
    How does the horse travel on the board?
    my kid wants to know how the horsey moves
    What's the movement of the knight?
    I can never see where the horse is going to land. What's the shape it moves in?
    What's the knight allowed to do?
  "The knight is the only piece": |
    yes: can the knight jump over pieces
    yes: can a horse jump over enemy pieces
    yes: can knights hop over their own pawns
    yes: can a knight leap two pieces in one move
    no: My friend says the horse can only jump his own men, not mine. Is that right?
    yes: is the knight the only one that can go over others
    yes: can a knight jump over the king
    yes: My friend built a wall of pawns and my horse went right over it. He says that's cheating. Is the horse allowed to?
    no: can other pieces jump like the horse does
    yes: can the knight leap over both friendly and enemy pieces
    what's the one piece that can hop over things
    yes: horse jump over queen allowed
    no: Is the knight limited to jumping over one piece only?
    no: can I stop a knight by putting pieces in its way
    yes: In chess, can a knight jump over the opponent's pieces?
    In chess, which is the only piece that can jump over others?
    yes: Is it legal for my knight to come out on move one over the row of pawns?
    yes: can the horse jump over anything
    no: Are there any pieces a knight cannot leap over?
    yes: knight over two pieces in a row ok
    no: Can the bishop or rook jump too, like the knight?
    yes: My kid says the horse can fly over everyone. Is she right?
    yes: Am I right that only knights can jump?
    yes: Does the horse ignore pieces in its way?
    no: Is it illegal for a knight to pass over an enemy queen?
    yes: can the horse go over people
    yes: I built a solid line of pawns and thought nothing could get through, then his horse hopped in. Is that allowed?
    Which chess piece can leap over others?
    yes: Can a knight jump over a rook?
    yes: Can the knight hop over a whole cluster of pieces?
    no: Can pieces other than the knight jump?
    no: Does a pawn in front of the knight stop it from moving?
    yes: Is a (knight|horse) (allowed|able) to (jump|hop|leap) over (enemy pieces|a row of pawns|my own pieces|the queen)?
    no: My (friend|dad|sister) says the (knight|horse) (can't|isn't allowed to) jump over (enemy pieces|her pieces|more than one piece). (Is that true|Is that right)?
    yes: can horses jump over pieces in chess
    what pieces can jump in chess
    yes: Can the pony jump over other guys?
    no: Was I wrong to jump my knight over his pieces?
    no: Is my king safe from a knight behind a wall of pawns?
    yes: My friend says that a horse may jump its own pieces but has to go round the enemy's. That doesn't match my app. Can it jump enemy pieces?
    yes: can the night jump over peices
    no: Is there any way to block a knight's move?
    no: Does it matter what colour the pieces are that a knight jumps?
    yes: Can the knight go over the top of other pieces?
    yes: Can a horse escape when it's walled in by jumping?
    no: Does the knight have to go around pieces?
    no: Someone told me that a knight can't jump over the king or queen. Is that so?
    yes: The bot's horse went straight over my pawns. Is it allowed to do that?
    yes: Someone told me that the knight can jump over anything. Is that so?
    no: Am I right that knights only jump their own pieces?
    yes: Is there any way for a piece to jump in chess?
    no: I jumped my (knight|horse) over his (pawns|pieces) and my (friend|brother) says that's (cheating|not allowed). (Is he right|Is that true)?
    yes: Can horse cross over other coins?
    yes: knight jump over enemy
    yes: My knight's completely boxed in by my own pawns and bishop. Can it hop out over them?
  "The knight captures only": |
    no: does the knight capture pieces it jumps over
    no: My son takes every piece his horse passes over. Is that right?
    yes: does a knight only kill where it lands
    how does a knight capture
    no: can a knight take pieces along the L
    no: if a horse hops my pawn is the pawn dead
    no: My horse passed over two of her pawns on its way. Do I get to take those off as well?
    no: do jumped pieces get captured in chess
    which square does the knight actually attack, the end of the L or all of it
    yes: Are the pieces a knight leaps over left alone?
    no: When the horse jumps my bishop, is the bishop killed like in checkers?
    how does the horse kill
    no: Does a knight attack the squares it passes through?
    yes: Is it only the last square of the L where the knight takes?
    yes: Am I right that jumping over a piece doesn't capture it?
    no: Can a horse kill two pieces, one it jumps and one it lands on?
    no: My friend took my pawn because his knight "trampled" it on the way. Is that real?
    no: My dad, who mostly plays checkers, removes whatever his horse jumps over. I said it only takes where it lands. Is dad right?
    no: Does the horse kill what it jumps?
    no: knight kills jumped piece
    yes: Does the knight only capture on its final square?
    no: My horse hopped over her queen. Is the queen captured?
    no: Can the knight take something that's halfway along its L?
    How does the horse take a piece?
    yes: Are pieces safe when a knight merely jumps over them?
    no: Does a knight destroy everything in its path?
    yes: Was he wrong to remove the pawn his knight jumped?
    yes: My horse is going to jump over his queen and land on a pawn. Is it only the pawn that I get?
    Where does the knight capture?
    no: Does jumping capture in chess?
    no: Am I right that the knight takes what it jumps over?
    no: Are jumped pieces removed?
    no: does the (horse|knight|horsey) (kill|eat|take) the (pieces|ones|guys) it (jumps over|hops over|passes)
    no: If my knight jumps over his king, does that count as anything?
    no: can my knight land on my own pawn
    what if there's a piece on the square where my horse lands
    yes: Does the knight capture when it lands on an enemy?
    no: Can the horse land on a square with my own piece?
    no: knight land on own piece
    yes: Can a knight land on a square that an enemy occupies?
    no: My knight's L ends on one of my own pawns. Can it land there and bump the pawn off?
  "The knight's L can point": |
    yes: can the horse do its L sideways
    no: does the knight have to go forward
    how many squares can a knight reach
    yes: My horse is deep in his territory. Can it jump back toward my side?
    yes: knight backwards move legal
    which directions can the horse jump
    yes: Can a knight retreat?
    no: Is the knight only allowed to make its L away from me?
    How many different moves does a knight have from the centre?
    yes: Can a knight go two to the side and one back?
    yes: Are knights allowed to go backwards?
    yes: can the horse move backwards in chess
    yes: knight go back
    yes: Can the horse make its L to the left or right?
    yes: My opponent's knight jumped back toward his own side. Can it do that?
    How many squares can a knight choose from?
    yes: Can a knight go two back and one across?
    no: Was I wrong to move my knight backwards?
    yes: My knight's trapped at the far end of the board and the only safe squares are back toward me. Is it allowed to jump backwards?
    yes: Can a horse go backward?
    no: Someone told me that knights can't go backwards. Is that true?
    yes: Can a knight ever move backwards?
    yes: Can (a|the) (knight|horse) (move|go|jump) (backwards|sideways|back)?
  "Two squares and then one,": |
    yes: can a knight go one then two instead of two then one
    is the knight's move 2 then 1 or 1 then 2
    no: does the order of the L matter
    yes: My friend moves his knight one forward and two to the side, I do two forward and one aside. Are both right?
    no: Must the knight do the long part of the L first?
    yes: Is one up and two across a legal knight move?
    yes: Can the horse go sideways first and then forward?
    yes: knight 1 then 2
    yes: Is it the same whether the horse goes one-then-two or two-then-one?
    My dad says that the horse goes two then one, my teacher says one then two. Which is right?
    yes: My book draws the knight going two up and one across, but my friend goes one up and two across. Are they both legal?
  "The knight always makes its": |
    no: can the horse move diagonally
    no: can a knight stop halfway
    no: Can my knight just go two squares forward without the turn?
    no: can a knight move one square
    yes: Does the horse have to complete the L every time?
    no: Can the knight go straight?
    no: knight two squares straight
    no: Can the horse move one square diagonally?
    no: Can I cut the L short if a piece is there?
    no: Is a knight ever allowed to move in a line?
    no: There's a piece on the square where my knight would finish, so I stopped it one square short. Is that allowed?
  "A knight can capture any": |
    no: can a knight capture a piece right next to it
    yes: can the horse kill a rook
    no: can a knight attack the square directly in front
    what can a knight capture
    yes: My horse is an L away from her queen. Can it take her?
    no: There's a pawn touching my knight. Can the knight eat it?
    yes: can a knight take a bishop
    no: can a knight check a king that's right beside it
    no: His king walked right next to my knight. Is he in check from it?
    no: Does a knight attack the squares around it?
    yes: can a horse eat a queen
    yes: Can a knight capture a pawn that's an L away?
    no: Can a horse take a piece that's diagonal to it?
    no: Is a piece standing beside a knight in danger from it?
    yes: Is a knight allowed to take the queen?
    Which pieces can the horse kill?
    yes: horse take queen
    no: Can a knight kill a pawn standing directly in front of it?
    yes: Can a knight take a rook that's an L away?
    no: My queen is right next to his knight. Can the knight take her?
    yes: Can the horse capture a bishop?
    no: His queen is standing right next to my knight, and I tried to take her, but the app refused. Can't a knight take something that close?
    yes: Can a knight kill a queen in chess?
    yes: knight take rook
    no: Can a knight capture in a straight line?
    no: Can a horse take an adjacent pawn?
    yes: Is the queen vulnerable to a knight?
    What is a knight able to take?
  "The knight's L covers three": |
    no: does a knight move three squares and then one
    how long is the knight's L
  "A knight needn't have anything": |
    no: does a knight need a piece to jump over
    yes: can a knight move if it's totally surrounded
    yes: Can the horse move when there's nothing to jump?
    no: Must a knight jump over something to move?
    yes: My friend says that the horse can only make its move if there's something to jump over. Can it move in open space?
  "The piece stands for a mounted": |
    is it a horse or a knight
    yes: is it ok to call the knight a horse
    why is the knight shaped like a horse
    What's the horse piece called?
    Why is the horse called a knight?
    horse piece name
    What's the real name for the horsey?
    no: Is it wrong to say horse instead of knight?
    What's the horse's proper name?
  "The knight has had its leap": |
    why can the horse jump when nothing else can
    Why is the knight's move so weird?
  "The way a knight faces makes": |
    no: does it matter which way the horse's head points
    which way should knights face
    no: Does the knight move in the direction that it's facing?
  "To get used to the knight,": |
    I can't visualise knight moves, how do I get better at seeing them
    How do I stop missing knight moves?
    What's a good drill for knight moves?
  "A knight lands on the opposite": |
    yes: does a knight always change colour
    no: Can a knight land on the same colour it started from in one move?
    yes: Does the knight alternate colours?
  "Another way to see the knight's": |
    is there an easier way to think of the knight move than the L
    yes: is one straight and one diagonal the same as the knight's move
    What's a trick for remembering the knight's move?
  "On an empty board a knight": |
    how many moves does a knight need to reach the square next to it
queen:
  "The queen moves any number": |
    what can the queen do in chess
    queen movement rules
    what are the queen's moves
    which ways can the crown piece go
    I'm confused by the queen, what is she allowed to do on a turn?
    how does the lady move
    Explain the queen's movement
    yes: Can the queen move in any straight line?
    What are the limits on the queen's move?
    What moves can the queen make?
    queen moves chess
    How's the queen supposed to move?
    I know she's the best piece, but what exactly can the queen do?
    What's the queen's range and direction?
    Describe the way the queen travels
    rules for the queen
    I'm brand new, and I keep hearing that the queen's the best piece, but I only move her one step at a time. How is she meant to move?
    How does a queen travel?
    What's special about the way the queen moves?
    Which way does the queen go?
    What's the movement of the queen?
    What can the queen do that makes her so good?
  "The queen can't jump. She": |
    no: can a queen go over her own pawns
    no: My sister flew her queen over my pawn to take my rook. Can she do that?
    no: can the queen pass through pieces
    no: queen skip over enemy piece allowed
    no: Since the queen is the most powerful piece, I assumed she could go over things. Can she?
    no: At the very start can my queen come out over the pawns?
    no: queen hop pieces
    no: Can the queen take a piece that's hiding behind another?
    yes: is the queen blocked by her own men
    no: My friend jumped my knight with his queen to give check. Legal?
    no: In chess, can the queen jump over other pieces?
    no: can queen cross over soldier
    no: My niece insists that the queen is magic and can fly over pieces, and she's beaten me twice like that. Is she allowed to?
    no: can the queen go over pieces
    no: Can a queen leap over a pawn to give check?
    yes: Must the queen stop when she meets a piece?
    no: Can the queen go through a line of pawns to take something behind them?
    no: Is the queen (allowed|able|permitted) to (jump|hop|leap|skip) over (a pawn|other pieces|my own pieces|enemy pieces)?
    yes: My (friend|sister|son) (jumped|hopped) the queen over (a pawn|my knight). (Is that illegal|Is that against the rules)?
    no: can the queen jump in chess
    no: My brother's queen leapt over his row of pawns on the first move and took my pawn. He says the queen can do anything. Can she do that?
    no: Does the queen have the ability to jump?
    yes: Is it true that the queen can't jump?
    no: queen jump pawn
    no: Can the queen pass over my own bishop?
    no: My son's queen goes straight through my pieces to reach the one he wants. Can she?
    yes: Does a single pawn block the queen's path?
    no: Is the queen allowed to leapfrog?
    no: Can the queen skip one piece if she's capturing?
    yes: Do I have to move a pawn before the queen can come out?
    yes: Was my sister wrong to jump her queen over a pawn?
    yes: Is my rook safe from his queen if there's a pawn in between?
    no: I had my queen lined up with his rook, with just one of my own pawns between them. I thought she could pass through friendly pieces. Can she?
    no: Is there any way for the queen to get over a piece?
    no: Can the queen vault over pieces?
    yes: Can the queen be blocked?
    no: Someone told me that the queen can jump once per game. Can she?
    no: Can the queen ever jump?
    yes: My friend says that the queen can't jump over pieces. Is he right?
    no: Am I right that the queen can jump?
    yes: I jumped my queen over (a pawn|a piece) and my (friend|brother) says that's (cheating|not allowed). (Is he right|Is that true)?
    no: my kid wants to know if the queen can jump
    no: Can minister jump over coins?
    no: Can the queen bypass blockers?
    no: queen jump
    no: There's just one little pawn between my queen and his rook. Can she go over it to take the rook?
  "The knight's L is the one": |
    no: can the queen move in an L
    no: My friend says the queen has the moves of every piece including the horse. Is that true?
    yes: is the knight move the only one the queen can't do
    why can't the queen move like the horse
    no: I was told the queen can do whatever any other piece can. So can she do the horse move?
    no: queen L shape move allowed
    no: Can the queen go straight and then diagonal in the same turn?
    no: does the queen have the knight's jump pattern
    yes: My brother moved his queen like a knight to take my rook. That's illegal, isn't it?
    no: In chess, can the queen move like a knight?
    no: can queen move two and half steps like horse
    no: I lost a game since I assumed my queen could take the knight that was attacking her, by going the same L back. Can't she?
    no: can the queen do the horse move
    Is there any move the queen can't make?
    no: My son is sure that the queen combines all the pieces, so she can hop in an L as well. Can she?
    no: Is the queen (allowed|able) to (move|go|jump) (like a knight|like the horse|in an L shape)?
    no: Does the queen have knight powers?
    no: Is it true that the queen can move like any piece, knight included?
    no: We always let the queen move like a knight too, and I just lost online as mine wouldn't. Is she supposed to be able to?
    no: queen move like horse
    no: Can a queen do an L?
    no: Does the queen include the knight's move?
    no: My daughter moved her queen two up and one across. Is that legal?
    yes: Is it illegal for the queen to bend her path?
    Which piece's move can't the queen copy?
    yes: Was he wrong to move his queen in an L?
    no: Is the queen a combination of all the pieces including the knight?
    no: His knight is attacking my queen from an L away. Since she's the best piece, can she take it back the same way?
    yes: Someone told me that the queen can't move like a knight. Is that true?
    no: Am I right that the queen has every piece's move?
    no: Trying to settle a family argument. Can the queen move like a knight? My son says she can do everything.
    no: Can the queen make a knight's hop?
  "The queen can be captured": |
    yes: can the queen be killed
    no: do you have to warn when you attack the queen
    what happens when your queen is taken
    no: My grandma says I must say "queen" before I can capture hers. Is that a rule?
    yes: can I take the queen without warning
    yes: I took my mom's queen and she said I had to warn her first so it doesn't count. Does the capture stand?
    no: do you say check for the queen
    yes: is it legal to capture the queen
    no: is there a word you must say when threatening the queen
    yes: can the queen be eaten like the other pieces
    What happens if I lose my queen, do I get any warning or protection?
    no: Is it against etiquette or rules to take the queen without saying anything?
    no: Is there a rule that I must give a warning before taking the queen?
    yes: Can a queen be taken by any piece?
    no: Do I need to announce an attack on the queen?
    yes: can queen be captured
    no: Must I say "watch your queen" before taking her?
    yes: My opponent took my queen with no warning at all. Is that allowed?
    no: Is the queen protected by a rule like the king is?
    What happens after the queen is killed?
    yes: Can the queen die?
    no: Do you have to give the other player a chance to move their queen?
    no: Was I wrong to take the queen without warning?
    yes: I left my queen where a bishop could get her, and he just took her without saying anything. I thought there was some warning, like check. Can he do that?
    no: Is there a rule about warning before you take the queen?
    yes: Can you take the queen?
    no: Is capturing the queen banned?
    no: Is a warning owed before capturing a queen?
  "The queen can capture any": |
    yes: can the queen take a rook from far away
    what can the queen capture
    yes: can a queen kill a pawn
    no: can the queen take two pieces in a line
    yes: Can my queen take a knight that's six squares away in a straight line?
    no: Can the queen capture one piece and carry on to the next behind it?
    how does the queen kill
    yes: can the queen eat any piece
    yes: Can the queen take a piece on the far side of the board if nothing's in the way?
    yes: Can a queen capture a bishop?
    no: Can a queen capture without moving, from a distance?
    yes: Can the queen kill sideways?
    Which pieces is the queen able to take?
    yes: Can the queen take a piece that's right next to her?
    yes: queen take rook
    yes: Can my queen capture a pawn that's five squares up the file?
    What's the queen allowed to capture?
    no: Can the queen wipe out everything along a line?
    yes: Does the queen have to stop where she captures?
    yes: Can a queen take a castle?
    yes: There's a rook at the far end of the same row as my queen with nothing in between. Can she take it from that distance?
    yes: Can the queen take any piece?
    yes: Can the queen kill from far away?
    yes: Can a queen capture a knight, bishop or rook?
    no: Can the queen take a piece that isn't in a straight line from her?
    How does the queen capture pieces?
    yes: queen take bishop
    yes: Can the queen capture straight ahead?
  "The queen goes in any of": |
    yes: can the queen go all the way across the board
    yes: Can the queen move both straight and diagonally?
    no: Is there a limit on how far the queen can travel?
    yes: is the queen just a rook and a bishop combined
    which directions does the queen move in
    How far can a queen go?
    yes: Can the queen move any number of spaces?
    yes: queen move backwards diagonally
    yes: Can the queen go from one corner to the opposite corner?
    yes: Can the queen move horizontally?
    no: My friend says that the queen can't go backwards. Is that true?
    How many spaces can a queen move?
    yes: Does the queen move in all directions?
    yes: My opponent's queen went all the way from one side of the board to the other diagonally. Is there really no limit on distance?
    yes: Can the queen go as far as she likes?
    yes: Can the queen go straight and diagonal?
    yes: Can the queen retreat?
    no: Is the queen only allowed one square like the king?
  "The queen outguns the king": |
    why is the queen the most powerful piece
    How come the queen gets all the power while the king can hardly move?
    why is a woman the strongest piece in such an old game
    Why does the queen have more power than the king?
    My daughter wants to know why the queen's the strongest. What's the story?
  "The queen is the strongest": |
    what's the most powerful piece in chess
    What's the strongest chess piece?
  "The queen may move as soon": |
    yes: can I move my queen on the second move
    no: is there a rule against bringing the queen out early
    no: Do I have to wait some number of moves before I can use my queen?
    no: Someone told me that the queen isn't allowed out until move five. Is that a rule?
    yes: My opponent brought his queen out on move two, and I said that's too early to be allowed. Is it legal?
  "\"Gardez\" is an old warning": |
    My grandfather says en garde when he attacks my queen. What is that?
  "The queen began as a weak": |
    no: did the queen always move like this
    when did the queen become so powerful
    What was the queen originally?
    How did the queen get her powers?
  "A queen, rook or bishop may": |
    yes: can the queen move only one square if I want
    yes: My friend thinks that the queen has to slide until she hits something. Can she stop wherever she likes?
  "Any piece or pawn, of either": |
    yes: do my own pieces block my bishop and rook
    no: Can long range pieces pass through friendly ones?
  "A queen can capture a knight": |
    why can't my queen take the knight that's attacking her
    yes: can a queen capture a knight on the same diagonal
    no: Can a queen take a knight that's forking her?
rook:
  "The rook moves any number": |
    how does the castle piece move
    what does the tower do
    what can the corner piece do
    how do rooks move and take
    The piece that looks like a little tower, how does it get around?
    rook movement rules
    How does a rook capture?
    how does the elephant move in chess
    What's the rook able to do?
    What directions can the rook go and how does it take?
    how does the castle thing move
    which piece moves in straight lines only
    How does the castle move and capture?
    What does the piece in the corner do?
    I keep mixing up the rook and the bishop. How does the rook go?
    how does the haathi move
    Explain the rook to me
    I've got the two castle-looking pieces in my corners and never use them as I don't know what they do. How do they move?
    How's a rook move?
    What can a castle do in chess?
    Which piece goes up, down and across?
    What's the movement of the rook?
  "The rook never moves diagonally,": |
    no: can the castle capture on a diagonal
    no: My friend took my bishop by moving his castle one square on the slant. Can rooks do that?
    no: rook diagonal one square allowed
    no: Can a tower go up and then across in a single turn?
    no: can the tower go slanted
    no: Is a (rook|castle|tower) (allowed|able) to (move|go|capture) (diagonally|on a slant)?
    no: Can the rook take a piece that's diagonal to it?
    no: Can a rook move in an L?
    no: rook diagonal
    no: Can the castle kill on a diagonal like a pawn?
    no: Can the rook go around a corner?
    yes: Is a diagonal rook move illegal?
    no: My son moved his rook three up and two over. Can he?
    no: My friend says the castle moves straight but captures diagonally, like a pawn. Is that so?
    no: Does the rook go diagonally?
  "The rook can't jump over": |
    no: can the tower hop over my own pawn to get out
    no: My rook's stuck in the corner behind my pawns. Can it hop out over them?
    no: castle piece jump over enemy
    no: Can a rook capture something on the far side of another piece?
    yes: does a rook get blocked by pieces in its way
    no: can the castle go over pieces
    no: Since the rook jumps the king in castling, can it jump other times?
    no: Is a (rook|castle|tower) (allowed|able) to (jump|hop|leap) over (a pawn|other pieces|my own men)?
    no: Can a rook skip over a pawn?
    no: Can a rook pass through my own king apart from castling?
    no: Can my castle leapfrog a bishop?
    no: rook jump
    no: Can the rook get out before the pawn in front has moved, by hopping it?
    no: Can a castle fly over enemy pieces?
    yes: Does a rook have to stop at the first piece in its way?
    no: Can my rook jump my other rook?
    no: My rooks are always stuck behind the pawns, and my son just lifts his over the top to get them out. Is he allowed to?
    no: Can a rook pass over anything?
  "The rook goes forwards, backwards": |
    how far can a rook move
    yes: Can the rook go the whole length of the board in one go?
    no: is there a limit on how many squares the castle moves
    yes: can the tower come back toward my side
    How many spaces can the castle move?
    yes: Can rooks move horizontally as well as vertically?
    yes: Can a rook go back to its corner?
    yes: Can a rook move seven squares at once?
    yes: rook backwards
    yes: Can the castle move as many squares as it wants?
    yes: Can a rook slide left and right?
    no: Is the rook only allowed to go forward?
    yes: My friend's tower shot from one end to the other. Can it go so far?
    How many squares may a rook travel?
    yes: Can the rook go left?
    yes: Can the castle move back?
    no: Someone told me rooks can't move backwards. Is that right?
    yes: My rook has gone all the way to his back row. Is it allowed to come back again?
    yes: Can (a|the) (rook|castle|tower) (move|go) (backwards|sideways|any number of squares)?
  "\"Rook\" comes from rukh, the": |
    why is the tower called a rook
    what's the proper name of the castle piece
    I got corrected for saying castle. What's it really called and why?
    What does the word rook mean?
    Why isn't the castle called a castle?
    rook or castle correct name
    Where does the name rook come from?
    Why do chess players hate it when you say castle for the piece?
    What's the tower called?
  "Rooks come out last. Develop": |
    my rooks never get into the game, how do I use them
  "The rook slides along ranks": |
    What's the difference between a rook and a bishop?
bishop:
  "The bishop moves any number": |
    what does the pointy piece do
    bishop rules chess
    how does the one with the pointy hat move
    which piece goes diagonally all the way
    What are the rules for the bishop?
    How does a bishop capture?
    how does the camel move
    What's the bishop's move?
    how does the priest piece move
    How does the bishop go and take?
    What does the tall thin piece with the notch do?
    I forget how the bishop works, remind me?
    How's a bishop move?
    What can a bishop do in chess?
    What's the movement of the bishop?
  "A diagonal is all one colour,": |
    yes: does a bishop stay on the same color all game
    no: can my light squared bishop ever get to a dark square
    no: Is there any way to get my bishop from the white squares onto the black ones?
    why does my bishop only go on dark squares
    what's a light squared bishop
    no: Can a bishop that starts on black ever stand on white?
    no: Do bishops ever switch colours?
    yes: Is each bishop stuck on one colour?
    no: bishop switch colour
    yes: Does my dark bishop have to stay on dark squares?
    Why can't my bishop attack pieces on the other colour?
    no: My bishop has ended up on a different colour from where it began. Can that happen legally?
    no: I've been trying all game to get my white-squared bishop to attack his king on a black square. Is there some way to switch it over?
    yes: Are bishops colour bound?
    What does dark-squared bishop mean?
    no: Can a bishop ever change its square colour?
  "The bishop can't jump. A": |
    no: can bishops jump over pawns
    no: can a bishop go through my own piece
    no: My pawn is on my bishop's diagonal. Can the bishop skip over it?
    no: bishop leap over enemy piece
    yes: do I need to move a pawn before my bishop can get out
    no: can the pointy one jump
    no: Can a bishop capture a piece that's behind another piece?
    no: Is a bishop (allowed|able) to (jump|hop|leap) over (a pawn|other pieces|my own men)?
    no: Can the bishop hop over a pawn at the start?
    no: Can a bishop leapfrog a knight?
    no: bishop jump
    no: Can the bishop pass over my own knight?
    yes: Is the bishop stopped by a pawn on its diagonal?
    no: My friend's bishop hopped my pawn to take my rook. Legal?
    no: On my first move I brought my bishop out over the pawns, like I do with the horse. My friend said no. Can't bishops do that?
    no: Can a bishop pass over anything?
  "The bishop goes along any": |
    how many squares can a bishop travel
    yes: Can a bishop retreat along its diagonal?
    yes: can the bishop cross the entire board in one move
    no: is the bishop limited to two or three squares
    yes: Can the bishop go backward diagonally?
    yes: Can a bishop go as far as it likes?
    yes: Are bishops allowed to move back?
    yes: bishop backwards
    no: Can bishops only go forwards?
    How far can the bishop go?
    yes: My opponent's bishop went from one corner to the other. Is that allowed?
    yes: Can the bishop travel several squares?
    no: Someone told me that bishops can only move three squares. Is that true?
    yes: Can (a|the) bishop (move|go) (backwards|any number of squares|all the way across)?
  "Your two bishops start on": |
    both my bishops are on the same colour, what went wrong
    no: should both my bishops be on white squares
    no: Is it possible to have two bishops on the same colour without promoting?
    I just noticed that both my bishops are on light squares and I haven't promoted anything. How could that have happened?
  "The bishop moves only on": |
    no: can the bishop go one square sideways
    no: My friend moved his bishop straight up the board. Is that allowed?
    no: Can a bishop move forward in a straight line?
    no: bishop straight line
    no: Can the bishop step one square sideways to change colour?
    no: Can a bishop take a piece directly in front of it?
    no: Can a bishop go horizontally?
    no: My daughter moves her bishops straight as well as diagonally as they're "nearly queens". Can they go straight?
  "Only the squares on the diagonal": |
    yes: There are pieces on both sides of the diagonal but not on it. Can my bishop pass?
    yes: There are two enemy pawns touching corner to corner, and my bishop's diagonal runs between them. Can it slip through?
  "The piece began as an elephant.": |
    why does the bishop have a cut in its head
    What's the slit on the bishop for?
    Why is there a bishop in a war game?
    Where did the bishop get its name?
  "A bishop can take an enemy": |
    no: can a light squared bishop capture a dark squared bishop
capturing:
  "You capture by moving your": |
    how do you take pieces in chess
    how does killing work
    no: do you jump over a piece to capture it like in checkers
    how do I eat my opponent's pieces
    I know how they move, but how do you actually knock an enemy piece out?
    how does taking work in chess
    no: Do I hop over the piece to take it?
    yes: do you take by landing on the same square
    how to kill in chess
    What do I physically do to capture, and which pieces can do it?
    how do pieces get eaten
    how are pieces taken off the board
    rules for capturing
    What does it mean to capture in chess?
    yes: Does my piece take the place of the one it captures?
    no: Do you capture by surrounding a piece?
    how to take a piece
    How do I get rid of an enemy piece?
    I'm used to checkers, where you jump. How does taking work in chess?
    What's the rule for killing pieces?
    no: Do you capture by moving next to a piece?
    yes: Do I capture by moving onto its square?
    how does eating work in chess
    What happens when my piece lands on an enemy piece?
    I know how all the pieces move now, but the guide never said what you actually do to take one. Do you jump it or land on it?
    How does taking a piece work?
    What's a capture?
    How are captures made?
    When my piece gets to an enemy piece, what do I do with the two of them?
  "Capturing is your choice,": |
    no: do you have to capture in chess
    no: is taking forced like in checkers
    yes: can I ignore a capture
    no: My friend says if I can kill a piece I must. Is that so?
    no: are pawns forced to take
    yes: am I allowed to leave a free piece alone
    no: mandatory capture rule chess
    no: if my pawn can eat something does it have to
    no: I'm used to draughts where you must jump. In chess, if my bishop can take a pawn, am I obliged to?
    yes: My opponent offered his knight and I smelled a trap. Can I simply not take it?
    no: do I have to eat
    no: My grandfather says refusing a capture is illegal. Is he right?
    yes: is killing optional in chess
    no: if a pawn has a diagonal capture must it take rather than go straight
    no: forced captures in normal chess?
    yes: can I move past a chance to take and do something else
    no: In chess, is it compulsory to kill a piece when you have the chance?
    no: is cutting compulsory in chess
    yes: Can a player refuse to capture?
    no: Do I lose anything by rule if I don't take an available piece?
    no: My opponent put his queen where my pawn could take her, but taking would let him mate me. He says that I'm required to capture. Am I?
    yes: I grew up on checkers so I keep feeling I have to take everything on offer. In chess can I leave it?
    yes: Am I right that taking is never compulsory unless it's my only move?
    no: Does a pawn have to take when it meets an enemy on the diagonal?
    yes: Can I decline a trade?
    no: do i have to take if i can
    no: I must beat if I can, like in draughts?
    no: If I can take the queen do I have to?
    yes: Can I leave an enemy piece that I could capture?
    no: A man in the park insisted that I had to take his pawn since it was offered, then he won my queen. Did I have to?
    no: My (friend|dad|brother|opponent) says (I have to|I must|you're forced to) (take|capture|kill) (whenever I can|if it's possible). (Is that true|Is he right)?
    yes: My (pawn|bishop|knight|rook) (can|could) (take|capture) something but I'd rather not. (Can I do something else|Is that allowed|May I refuse)?
    no: do you have to take a piece in chess if you can
    no: Is there a must-take rule in chess?
    yes: Is it legal not to capture?
    no: Is it true that you have to capture if you can?
    yes: Is it true that captures are optional?
    no: Do the laws of chess ever oblige a capture when other moves exist?
    no: My opponent sacrificed a bishop and said "you have to take it". Did he mean by the rules, am I obliged?
    no: Was I wrong not to take when I could, as far as the rules go?
    yes: Was my friend wrong to force me to capture?
    no: Am I cheating if I ignore a capture?
    no: I learned checkers first, and my chess opponent keeps leaving pieces where I can take them, as traps. Am I forced to take like in checkers?
    What if I don't want to take a piece?
    no: If an enemy piece is in range must I take it?
    yes: Is it up to me whether to capture?
    no: Does chess have compulsory capture like draughts?
    yes: Can I walk past a piece that I could take?
    yes: He took my bishop and I can take back, but I've seen something better. Am I allowed to not recapture?
    no: Someone told me that if you don't capture when you can, it's an illegal move. Is it?
    yes: Are you ever forced to capture, say when it's your only legal move?
    yes: Someone told me that you don't have to capture in chess. Is that true?
    no: Am I right that taking is compulsory?
    no: You have to take if you can, don't you?
    no: I didn't take a piece when I could and my (friend|dad) says (I had to|that's illegal). (Is he right|Is that true)?
    yes: I didn't take a piece when I could and my (friend|dad) says (I had to|that's illegal). (Was I allowed to leave it|Can I do that)?
    no: Trying to settle a family argument. If you can take a piece, do you have to? Grandad plays it that way.
    no: forced capture chess
    yes: My pawn and his pawn can take each other, and we've both left it for five moves. Is that legal?
  "You can never capture your": |
    no: can my king capture my own pawn to escape mate
    no: friendly fire in chess
    no: My own bishop is in the way. Can I just kill it?
    yes: is it illegal to capture your own piece
    no: can I remove one of my pieces from the board on purpose
    no: My king would escape mate if he could take my own pawn and stand there. Is that allowed in an emergency?
    no: can I eat my own guy to clear a path
    no: self capture allowed
    no: Can you sacrifice a piece by taking it yourself?
    no: can I land on a square my own piece is on and kick it off
    no: In chess, can you kill your own piece?
    no: Is the king allowed to take one of his own men to get out of check?
    why can't you capture your own pieces
    no: I was smothered by my own rook and pawns and a knight checked me. Couldn't my king have just taken one of my own pawns to get out?
    yes: Am I right that I can't take my own men?
    no: Could I capture my own knight with a pawn in order to promote?
    no: Is it legal to take one of my own pieces off the board to make room?
    no: Am I (allowed|permitted) to (take|capture|kill|eat) my own (pawn|piece|knight|bishop) (to make room|to escape mate|to open a line|)?
    no: can you kill your own pieces in chess
    no: My rook was stuck behind my own pawn so I took the pawn with it. My friend said no. Isn't it my pawn to do what I like with?
    no: Can a piece capture a teammate?
    no: take own piece
    no: Can I capture my own rook to give my king a square?
    no: My son takes his own pawns when they're in the way. Is he allowed?
    no: Can you destroy your own piece for a tactical reason?
    no: Is there any situation where you may take your own man?
    yes: Was I wrong to take my own pawn?
    yes: Is there a rule against taking your own pieces?
    no: Is there any way to remove my own piece?
    no: I'd have mate in one if my own pawn weren't in the way of my rook. Can I capture it myself?
    no: Can you ever take your own piece?
    yes: My friend says that I can't take my own piece. Is he right?
    no: Can I take a piece of my own colour?
    no: Is friendly capture allowed?
    no: capture own piece
  "A square holds only one piece.": |
    no: can you stack pieces
    no: can my king share a square with a rook
    no: Can two of my pawns stand on one square?
    yes: Is it one piece per square?
    what happens if two pieces land on the same square
    no: Can my piece and an enemy piece share a square?
    no: Can I put my pawn on top of my rook's square along with it?
    no: two pieces one square
    no: Can a knight and a pawn stand on the same square?
    no: My daughter puts two pieces on one square to "keep each other company". Legal?
    yes: Does a square have to be free of my own pieces for me to move there?
    no: My toddler likes to put the horse and the pawn on the same square. My older kid says that's fine if they're on the same team. Is it?
    no: Can pieces share squares?
  "A move captures one piece": |
    no: can you double jump like in checkers
    no: My rook has two pawns lined up. Can it take both in one turn?
    yes: is it one capture per turn
    no: After my knight took a pawn there was another piece an L away. Can I keep jumping and take that too?
    no: multi kill in one turn chess
    no: can a bishop sweep everything on its diagonal
    how many pieces can you take in a single move
    no: Can a queen take several pieces in one go if they're all in a line?
    no: chain captures chess
    no: can i kill two at once
    no: Can a pawn take two pieces, one on each diagonal, at the same time?
    no: Can a knight capture both pieces it forks in one move?
    no: My nephew's rook went down the row and took three of my pawns in one move, like bowling. He says rooks can. Can they?
    no: Are double captures possible?
    no: Can a piece capture, then capture again in the same turn?
    no: double capture chess
    no: Can my bishop take two pawns on the same diagonal in one move?
    no: Can I keep capturing as long as there's something to take?
    yes: Does my turn end after one capture?
    no: My friend's knight took three pieces in a row on one turn. Can it?
    yes: Was he wrong to take two pieces in one move?
    no: Can a (queen|rook|bishop|knight) (take|capture|kill) (two pieces|more than one piece|several pieces) (in one move|in a single turn|at once)?
    no: Can you take more than one piece per turn?
    no: Can captures be chained?
    yes: do I have to move onto the square of the piece I take
    yes: When my bishop takes a pawn, does it have to stop on that square?
    no: can I take a piece and go back to where I was in the same move
    no: Can my rook take a pawn and slide further along?
    yes: Does my piece stay on the square after capturing?
    no: My son takes a piece with his rook and then slides the rook back to safety in the same turn. Is that OK?
  "Any piece can capture any": |
    yes: can any piece take any piece
    no: does a piece have to be stronger to capture another
    yes: can a rook kill a knight
    no: is there a ranking of which piece can eat which
    no: My son thinks it's like Stratego, where a bigger piece beats a smaller one. Is there a pecking order for captures?
    yes: can a horse kill a castle
    yes: can a low value piece capture a high value one
    who can eat who in chess
    no: are there pieces, other than the king, that can't be captured
    yes: Can a knight take a rook even though it's worth less?
    no: Are there rules about which pieces can take which?
    yes: can a bishop kill a horse
    yes: can a castle eat a bishop
    yes: Can a rook capture a bishop?
    yes: Can a knight take a pawn?
    yes: Is a bishop allowed to capture a rook?
    yes: Is every piece except the king capturable by any other?
    yes: Can the horse eat the castle?
    yes: Can the castle kill the horse?
    yes: Can a knight capture a bishop even though they're worth the same?
    no: Do piece values decide who's allowed to capture whom?
    yes: any piece capture any piece
    yes: Can a bishop take a castle?
    no: Is there a hierarchy in which only stronger pieces take weaker ones?
    yes: My friend says that his rook is too powerful for my knight to capture. Can my knight take it?
    yes: Can a rook eat a queen?
    no: Are some pieces immune to certain others?
    yes: Can a bishop kill a pawn?
    yes: Can a (knight|bishop|rook) (take|capture|kill|eat) a (rook|queen|pawn) (in chess|by the rules)?
    yes: My friend won't let my knight take his rook as a rook is worth five and a knight only three. Can a cheaper piece take a dearer one?
    no: Am I right that a piece can only take weaker ones?
    yes: Can every piece capture every other, leaving aside kings?
    yes: Can a small piece kill a big one?
    no: Does rank matter in capturing?
    yes: Can my bishop take his queen, or anything else it can reach, whatever it's worth?
  "A capture, a check or a promotion": |
    no: My cousin takes a bonus move each time he kills something. Is that real?
    no: If I take a piece do I get to go again?
    no: extra move after kill?
    no: does promoting give you a bonus turn
    no: We play that if you capture a piece you get to move again, like in some board games. A friend said that's not chess. Do you really get a second move?
    no: Does taking a piece earn another move?
    no: Do you go again after taking a piece?
    no: extra turn after capture
    no: Do I get a free move for giving check?
    yes: Is it my opponent's turn straight after I capture?
    no: If I take the queen do I move again?
    yes: Was she wrong to move again after capturing?
    no: Do you get a bonus move for a kill?
    no: Are there bonus turns in chess?
    no: Do (I|you) get (another|an extra|a bonus) (turn|move|go) (after|for) (capturing|taking a piece|giving check)?
  "Every piece but the pawn": |
    yes: can pieces capture backwards
    yes: can a rook kill a piece behind it
    yes: can the horse capture going back
    yes: In chess, can pieces kill in the backward direction?
    yes: Can the queen take something behind her?
    no: My friend says you can only capture going forward, with any piece. True?
    yes: Is it legal for my bishop to capture while retreating?
    yes: can you take backwards in chess
    yes: Can the castle eat going backwards?
    yes: capture backwards chess
    yes: Can my queen take a piece that's behind her on the diagonal?
    no: Do captures have to be made going forward?
    yes: My friend's rook took my bishop by moving back toward his side. Is that legal?
    yes: Can a knight eat in reverse?
    Which pieces can capture backwards?
    no: Was I wrong to capture backwards with my bishop?
    yes: Is my piece still in danger from a rook if it's behind the rook?
    yes: Can a (knight|bishop|rook|queen) (take|capture|kill|attack) (backwards|a piece behind it)?
    yes: Can a bishop ever capture backwards?
    yes: Is backwards capturing allowed?
  "Pieces of the same kind can": |
    yes: can a knight capture another knight
    no: is there a rule against queens killing each other
    yes: My friend says queens can't take each other. Can they?
    yes: rook takes rook allowed
    yes: Can a bishop take a bishop of the same square colour?
    yes: Can my queen kill the other queen?
    yes: Can a queen kill a queen?
    yes: queen takes queen legal
    yes: Can a horse kill a horse?
    no: Are identical pieces unable to capture each other?
    yes: Can my castle take his castle?
    yes: Our queens are facing each other on an open column, and my friend says that queens can't attack each other out of respect. Can I take his?
    yes: Can the same type of piece capture each other?
    no: Someone told me that a queen isn't allowed to take a queen. Is that so?
  "You can't buy, swap or rescue": |
    no: can I rescue my knight by reaching its home square
    no: My friend offered to give back my rook if I give back his bishop. Is a prisoner exchange in the rules?
    no: can I swap three captured pawns for my knight
    no: My kids have started trading captured pieces back, a rook for two bishops and so on. Is there any basis for this in the rules?
  "A captured piece is out for": |
    no: can a dead piece be put back on the board
    no: Once my rook's been eaten is there some way of getting that same rook back in play?
    yes: are captured pieces gone for good
    What happens to a piece after it's captured?
    no: captured piece return
    What do you do with a piece that has been killed?
    no: Does a captured piece come back after some turns?
    Where do captured pieces go, and are they gone for good?
  "Only the king has to keep": |
    yes: can my queen pass through a square that's attacked
    yes: am I allowed to move my rook where it can be taken
    no: My friend says I can't put my bishop on a square he's attacking. Is that a rule?
    yes: can pieces other than the king move into danger
    yes: Can I deliberately put my queen where she can be captured?
    yes: can a rook cross a square that the enemy attacks
    no: Is it illegal to hang a piece?
    yes: Can a knight land on an attacked square?
    yes: Can my bishop move through squares the enemy controls?
    yes: Is sacrificing a piece on purpose legal?
    yes: Can I leave my knight where it'll be taken?
    yes: move piece into attack legal
    yes: Can my queen stop on a square that's attacked?
    no: Is it against the rules to put a piece where it can be captured?
    yes: Can a rook slide past squares that enemy pieces attack?
    no: Can my opponent capture my rook while it's passing through his line?
    yes: May I offer a piece for free?
    yes: I moved my queen across a square that his pawn attacks, and he tried to take her on the way. Is she allowed to pass through safely?
    yes: Can non-king pieces move into attack?
    yes: Can I move a piece into a threatened square?
  "A piece is protected when": |
    what does it mean that a piece is protected
    yes: can I capture a defended piece with my rook
    no: does protecting a piece make it illegal to take
    what does defended mean in chess
    yes: If my knight is protected can he still take it?
    What does it mean for a piece to have support?
    no: Is a protected piece uncapturable?
    protected piece meaning
    yes: Can my queen capture a protected pawn?
    no: My friend says that I can't take his knight as it's defended. Is that a rule for my bishop?
    What does it mean when a piece is guarded?
    yes: Is taking a defended piece legal for anything but the king?
    yes: My opponent said "you can't take that, it's protected" when I went to capture his knight with my bishop. Am I allowed to anyway?
    What does protecting a piece mean?
  "Captured pieces wait beside": |
    no: can I use the pieces I've captured as my own
    what do you do with pieces after you take them
    no: Can I put a captured enemy piece on the board as mine?
    no: My nephew has played shogi, and wants to drop the pieces that he's captured back on the board. Can you in chess?
  "There is no penalty for missing": |
    no: My uncle removed my bishop because it failed to take when it could. Is that a chess rule?
  "A piece may capture on its": |
    no: is there a rule against capturing in the first few moves
    yes: Can you take something on the second move of the game?
    yes: My bishop hasn't moved yet, but it has a clear line to his rook. Can its first move be a capture?
  "Pieces can't push or shove": |
    no: can a piece push another piece out of the way
  "King, queen, rook, bishop": |
    yes: do all pieces take the same way they move, apart from the pawn
  "A capture always succeeds.": |
    no: when two pieces fight can the defender win
    no: does my piece die too when it captures
    no: My kids roll a die to see whether a capture works. Is there any chance of a capture failing in real chess?
  "There is no limit on how": |
    no: is there a limit to how many pieces one piece can kill in a game
  "To capture on a real board,": |
    how do you take a piece properly over the board
    no: are you supposed to knock the piece over when capturing
  "When a piece is attacked": |
    no: do I have to move a piece that's being attacked
    what can I do when my knight is threatened
    no: If my rook is attacked am I obliged to move it?
    no: must move attacked piece
    What are my choices when my queen's under attack?
    yes: Can I ignore a threat to my bishop?
    no: My friend attacked my rook and says that I have to move it now. Do I?
  "A piece attacks the squares": |
    What does it mean for a piece to be attacking another?
    what's a threat in chess
objective:
  "The aim is to checkmate the": |
    I know how the pieces move but not how somebody actually wins. What's the objective?
    how does someone win a chess match
    what do you have to do to beat the other player
    win condition chess
    what's the point of the whole game
    In chess, how is the winner decided?
    what is the main objective in a game of chess
    What decides who wins?
    what are the ways to win a game of chess
    What's the aim of chess?
    How do I know when I've won?
    What is the object of chess?
    How do you beat someone at chess, what ends it?
    Which piece do I have to trap to win?
    chess goal
    how to win chess rules
    My five year old asked how you win and I wasn't totally sure. What's the real answer?
    What are you trying to accomplish in chess?
    What's the winning condition?
    yes: Do you win by trapping the king?
    When does a player win?
    yes: Can you win by the opponent resigning or running out of time?
    What's the main purpose of the game of chess?
    I get the moves, but what's it all for? How does it end in a win?
    What's the target in chess?
    What ends the game in my favour?
    How is victory achieved in chess?
    yes: Is checkmating the king the goal?
    How's a game of chess won?
    What am I aiming for?
    What's the ultimate goal in chess?
    We've set the board up and know the moves, but the box doesn't say how it ends. How do you win?
  "You win by checkmate, however": |
    no: do I need to kill everything before going for the king
    no: My son thinks the winner is whoever takes all of the other's pieces. Is that right?
    yes: I had three pieces left against his ten and mated him. Do I still win?
    no: is chess about capturing the most pieces
    no: must I wipe out his army to win
    yes: can you lose while having more pieces
    no: Do I need to take his queen before I can checkmate?
    no: is the player with the most pieces at the end the winner
    yes: Can I mate while he still has all his big pieces?
    no: Is it about who takes the most?
    yes: I was mated on move 15 while I had captured way more of his pieces. It feels wrong. Does he really win?
    no: Do you need to capture every piece to win?
    yes: Is it possible to win with just two pieces left against his eight?
    no: capture all pieces to win
    no: Does the person with more pieces left win?
    yes: I had just a rook and a bishop left and mated someone with a queen and two rooks. Is that a proper win?
    no: My nephew thinks that you have to clear the board like in checkers. Do you?
    yes: Can I ignore his pieces and go straight for the king?
    no: Is the king only allowed to be mated after the other pieces are gone?
    no: Do I need to take a certain number of pieces first?
    yes: Does checkmate beat having more material?
    no: is taking pieces how you win
    no: Do I have to take his pieces before mating?
    no: My son takes every last pawn before he'll try for mate, as he thinks that it doesn't count otherwise. Does he need to?
    no: Does whoever captures more win?
    yes: Can I win while down a queen?
    no: Must I kill the queen before the king?
    no: Do I win by having the most pieces?
    no: Do (I|you) (have|need) to (take|capture|kill) all the (other|enemy|) pieces (to win|before checkmating)?
  "Points are only a guide to": |
    no: I was +9 and got checkmated. Do my points count for anything?
    no: is chess decided by score
    no: My friend adds up the captured pieces at the end and says he won on points although I checkmated him. Did he?
    no: does the +5 next to my name decide who wins
    why did I lose when I had more points
    no: can you win on points in chess
    no: We counted up at the end and I'd captured 30 points to his 12, but he mated me. Who actually wins, is it me?
    what are the points for if they don't decide the game
    no: does reaching a certain number of points win
    no: The app shows +7 beside my name but I lost. Shouldn't the higher score win?
    yes: Can you win while behind on points?
    no: Do captured points decide the winner?
    What does the score next to the captured pieces do for winning?
    no: My friend keeps score with the piece values and says he won 31 to 20 even though I checkmated him. Does the score count?
    no: Is the winner decided on points?
    no: If I reach 39 points do I win?
    no: chess won by points
    no: I took more valuable pieces than him. Doesn't that make me the winner?
    What does the +3 under my name have to do with winning?
    yes: Can someone with a lower score checkmate and win?
    no: Do tournaments add up captured piece points?
    no: My son's club counts points to see who's won. Is that a real chess rule?
    no: Is there a score you need to reach?
    yes: Are piece points just for reference?
    no: I was ahead on points the entire game and the little number said +8, and then I got checkmated. Doesn't being ahead count for something in the result?
    no: Is there scoring in chess that picks the winner?
    What are piece points for if not for winning?
    no: Am I right that the higher score wins?
    no: Do points win games?
    no: My daughter checkmated her opponent, but he said he'd won as he had more points. Was that right?
  "Walking your king to the": |
    no: do you win if your king reaches the other side
    what happens if the king gets to the end of the board
    no: My friend marched his king to my back row and claims a draw. Is that a rule?
    no: do you get a piece back when your king reaches the far side
    no: can the king be promoted
    no: In our house, if your lone king gets to the other end you get your queen back. Is that official?
    no: king reaches 8th rank win?
    no: does the king turn into anything at the far row
    no: My opponent says that touching my back rank with his king makes it a stalemate. Does it?
    yes: Is the king-to-the-other-side thing just a made up rule?
    what do you get for walking the king all the way across
    no: do you get pawns back if your king crosses the board
    In chess, what happens when the king reaches the other side of the board?
    no: If my king gets to the opponent's first row, do I get anything?
    no: Is it a draw if my last king makes it to the enemy king's starting square?
    no: An old man at the cafe walked his bare king up to my back rank and told me it's now a draw, and that everyone knows this. Is he right?
    no: I remember from childhood that getting your king across wins you back one piece. I can't find it in any rules. Does it exist?
    yes: Am I right that nothing happens when the king reaches the far side?
    no: Does the king become a super king at the other end?
    what if my king gets to the other side
    no: can my king get a queen back at the end of the board
    no: My classmate says if his king reaches my side he gets all his pieces back. Does he?
    no: Is there any reward for getting the king across the board?
    no: My neighbour's kid got his king to my back rank and announced he'd won. I'd never heard of it. Is that a way to win?
    no: If my king (reaches|gets to) the (other side|far end|opponent's back row), (do I win|is it a draw|do I get a piece back|does it get promoted)?
    what happens when a king reaches the other side
    no: Does anything special happen when the king crosses the board?
    no: Can a king be crowned at the far side like in checkers?
    no: If my lone king reaches the end is it a stalemate?
    no: Is it true that you win if your king gets across?
    no: Is there anything in the official rules about the king reaching the last rank?
    no: When we were kids, getting your last king to the far row meant you survived and it was a draw. Is that anywhere in the rules?
    yes: Was he wrong to claim a win for getting his king across?
    yes: Does play go on when a king reaches the last rank?
    no: My son read somewhere that if your king makes it to the enemy's back row you can bring back one piece. He's now marching his king up every game. Is it true?
    king reaches other side rule
    no: king to end of board win
    What if my king makes it to the last row?
    no: Is there a rule about the king reaching the other side?
    no: Is getting the king across the board a way to win?
    no: Does a king on the eighth rank revive a piece?
    no: Is there a "king's run" rule?
    no: Can my king promote to a queen at the far end?
    What's the reward if the king reaches the enemy's home row?
    no: In the version we played at summer camp, a king that reached the far side became a queen. Is there anything like that in real chess?
    no: Someone told me that if your king touches the far wall it's an automatic draw. Is it?
    yes: My coach says that nothing happens when the king gets to the other side. Is he right?
    no: Am I right that getting my king across wins?
    no: Does crossing the board with the king do anything?
    my kid wants to know what happens if the king gets to the other side
    no: Trying to settle a family argument. If your king gets to the other side do you get a piece back? Grandpa swears by it.
  "Capturing the queen doesn't": |
    no: do you lose if your queen is captured
    no: is the game over when the queen dies
    no: can you checkmate the queen
    yes: can I still play on after losing my queen
    no: My daughter thinks she's won when she takes my queen. Has she?
    no: is killing the queen how you win
    no: His queen is trapped with no safe squares. Is that checkmate?
    no: queen dead game over?
    no: My friend always quits when I take his queen, as he thinks that's the end of the game. Is it?
    no: do i lose if they take my queen
    yes: Does the game continue without queens?
    no: My mum thinks the point of chess is to catch the queen. Is it?
    no: My kids play that whoever takes the queen wins. They swear their teacher told them. Is that right?
    no: Does losing the queen mean losing the game?
    no: Can the queen be put in checkmate?
    no: lose queen lose game
    yes: Can I win after my queen has been taken?
    no: Is the aim to capture the queen?
    no: My little sister trapped my queen and shouted checkmate. Is that a thing?
    yes: Do we play on when both queens are gone?
    no: Does the game stop when the queen falls?
    yes: Does play go on after the queen is captured?
    no: Have I lost if my queen is taken?
    What if my queen gets captured, is that the end or not?
    no: Is taking the queen the same as winning?
    yes: Can you checkmate without a queen after losing her?
    no: Is it game over without a queen?
    no: (Do I lose|Is the game over) (if|when) (my queen is taken|I lose my queen|the queen dies)?
  "Losing every other piece": |
    no: I took all his pieces except the king. Did I win?
    what happens when you lose all your pieces but the king
    no: I'm down to my king and my friend says that means he wins automatically. Does he?
    yes: do you still have to checkmate when the opponent has only a king left
    no: bare king = loss?
    what if the king is my only piece left
    no: is the game over when all your pieces except the king are gone
    In chess, what happens if only the king is left on one side?
    no: Have I lost when my king is the last one standing?
    yes: Can the king play alone?
    no: I captured everything my brother had except the king and told him that's a win. He's still moving it around. Did I win already?
    yes: Am I right that losing all my pieces doesn't end the game?
    no: Do you win by taking everything except the king?
    no: if i only have my king do i lose
    What happens when I'm left with just my king?
    no: Is it over if my opponent has captured everything but my king?
    what happens if you only have a king left
    no: Does a bare king mean that I've lost?
    no: Can you win by capturing all the pieces but the king?
    no: Is it true that you lose when only your king remains?
    yes: Am I still in the game if my king is all I have?
    no: only king left lose
    yes: I've lost all fifteen of my other pieces. Do I get to keep playing?
    no: Does capturing all his men count as a win without mate?
    What's the rule when one player has nothing but a king?
    no: My brother says a king with no army must surrender. Must he?
    yes: Do I still need to trap the king after I've taken everything else?
    no: Is a naked king an automatic defeat?
    yes: Was my brother wrong to claim a win when I had only my king left?
    yes: Does play go on when one side has only the king?
    no: I took all fifteen of my opponent's other pieces and assumed the app would give me the win, but the game went on. Shouldn't I have won?
    What if I lose everything except my king?
    yes: I'm down to only my king, and my opponent says that I have to stop playing. Am I allowed to carry on?
    no: Someone told me that baring the king wins. Does it in modern chess?
    no: Am I right that I've won once he has only a king?
    no: Does a player with only a king lose by default?
    yes: Can a king carry on by himself?
    If all my coins are killed and only king is there then what happens?
    no: if (he kills|she takes|they eat) (all my pieces|everything) (except|but) (my|the) king (do I lose|is it over|have I lost)
    only king left
  "You can win without capturing": |
    yes: can you checkmate without taking any pieces
    yes: is it possible to win with no captures at all
    yes: Can there be a checkmate with all the pieces still on the board?
    yes: checkmate with no captures
    no: Do I have to capture something before I can win?
    yes: My son mated me without taking a single piece, and I feel that there should be some minimum. Is that a valid win?
  "A game ends in checkmate,": |
    what are all the ways a chess game can end
    no: is checkmate the only way a game ends
    How does a chess game finish?
    In what ways can a game end?
    ways a chess game ends
    What are the possible outcomes of a game?
    How do you know when to stop playing?
    What can end a game of chess?
  "The king is the one piece": |
    which piece do I have to protect
    What's the most important piece in chess?
    My daughter guards her queen with her life and ignores her king. Which one actually matters most?
  "Pawns alone can win: they": |
    yes: can I win with only pawns left
    yes: I've just got my king and two pawns. Is a win still possible?
    yes: Can you checkmate with nothing but pawns and a king?
    yes: Is it possible to win with just pawns?
    no: If I've only pawns left have I no chance by the rules?
  "To see why an online game": |
    how do I find out why my game ended
    where can I see the reason for the result on chess.com
    How can I tell why I lost an online game?
    Where does lichess show how the game ended?
  "Either colour can win. White's": |
    yes: can black win in chess
  "Reaching the far side does": |
    no: do you win by getting a piece to the other side
    no: Does getting my queen to his back row score anything?
    no: Is the goal to get to the other side?
    no: Do I win by getting a rook to his back row?
    no: Is there a prize for reaching the other end with a bishop?
setup:
  "Turn the board so that each": |
    chess board setup order
    where does everything go at the start
    I got a chess set for Christmas with no instructions. Where do I put all the pieces before we begin?
    correct arrangement of chess pieces
    what order do the back row guys go in
    We found an old set in the attic and want to play tonight, but nobody remembers how to lay it out. Can you help?
    how to place chessmen on the board
    setting up chess for the first time
    I'm putting a decorative chess set on my coffee table and don't want chess people laughing at it. How should it be arranged?
    easy way to remember the chess set up
    what's the lineup from left to right
    proper way to put the figures on a chessboard
    My kid knocked all the pieces off and I have to put them back like a new game. What goes where?
    I need to set up the board for my kids in five minutes. Quick, where do the pieces go?
    chess starting layout
    how do you line up chess pieces
    pieces order left to right for white and black
    how should a chess board look at the beginning
    what goes in the first row and what goes in the second
    first time opening the box, how do I set it up
    where do all the pieces go
    How is a chessboard arranged at the start of the game?
    What's the right order for the back rank?
    Help me put the pieces on the board
    What is the starting position in chess?
    how to set up a chess board step by step
    In what order do rook, knight, bishop, queen and king go?
    how do you set up a chess board correctly
    chess piece placement
    where do chess pieces start
    Where does each piece belong at the start?
    How do I lay out a chess set?
    I've mixed all the pieces up, how do they go back?
    I'm a props person for a play and need a chessboard on stage to look correct. How are the pieces arranged at the start?
    What's the standard chess setup?
    How are the back row pieces ordered?
    chess set up diagram in words
    how to arrange chess coins
    I want to set the board without looking it up every time. What's the order?
    What goes on the back line and what goes in front?
    How do I position the chessmen before a game?
    Could you talk me through setting up, corner to corner?
    My board's empty and I have a bag of pieces. What now?
    What's the opening arrangement?
    We've unfolded the board and have two bags of pieces. Where does each one go?
  "The board goes with a light": |
    which way round does the chessboard go
    white square on right or left
    yes: does it matter which way the board is turned
    no: should the bottom right corner be black
    My friend always sets the board with a dark square at his right hand and I think it's rotated wrong. Which corner should be light?
    chess board orientation
    what colour is the corner square nearest my right hand
    yes: Is it true that there has to be a white square in each player's right-hand corner?
    what does light on the right mean
    I saw a film where people said the board was sideways. How can you tell which way it should face?
    no: can the board face any direction as long as the pieces are in order
    yes: should I have a black square on my left
    Our board has no letters or numbers. How do we know which edge faces us?
    yes: white on right?
    which corner is white on a chess board
    board direction rule
    yes: Is there a wrong way to put the board down?
    is h1 light or dark
    how do I turn the board before setting up
    chess board which way
    right corner colour
    yes: Am I right that h1 should be a white square?
    Why do chess players complain that boards in adverts are set up wrong, what's the correct way round?
    I've been playing for a year with a dark square on my right. Which way should it have been?
    Bought a wooden board with no markings. Does the light or dark corner go at my right hand?
    yes: Should each player have a light square at the right end of their nearest row?
    which way does a chess board face
    yes: does it matter how the chess board is positioned
    yes: The café's chess table has a dark square in my right corner and someone told me that it's been installed sideways. Is the light square meant to be there?
    What colour should the bottom right square be?
    Which way up does the board go?
    yes: Is the rule "white on the right" real?
    Light square on the left or the right?
    How should the board be rotated?
    We've been playing with the board turned so that each of us has a dark corner on the right. Which way should it have been?
    Is there a right way round for a chessboard, and which?
    no: Should my left corner be white?
    yes: Is the bottom left square dark?
    What's the saying for remembering how to turn the board?
    white on right meaning
    Which corner square is black?
    How do I orient the board?
  "The queen starts on her own": |
    which square does the queen go on
    king and queen which side
    I always get the king and queen mixed up when setting up. Is there a trick for which goes where?
    no: is the queen always on the left of the king for both players
    does the queen go left or right of the king
    My wife says the black queen goes on a black square and I say the king does. Who has it right?
    yes: black queen on dark square?
    where do I put the lady at the beginning
    no: When I play black should my queen be on my left like it is for white?
    queen placement chess
    yes: is the queen on the d file for both sides
    queen on white or black square
    Setting up with my son and we can't agree which of the two middle squares gets the queen. How do you tell?
    yes: white queen white square, black queen black square?
    which side of the king is the queen
    yes: is it "the dress matches the shoes" for the queen
    where do the king and queen go
    no: are both queens on the right of their king
    how to remember queen position
    queen color square
    queen left or right
    yes: Am I right that the white queen begins on d1?
    no: Does the king start on d1?
    Which of the two centre squares is the queen's?
    Every time we set up someone swaps the king and queen. What's the rule so that I can settle it?
    yes: Should the black queen be on a black square?
    no: Does the white king go on a white square?
    yes: Does the queen always start on a square matching her colour?
    Is the queen on d or e?
    which side does the queen go on for black
    does the queen go on white or black
    where does the queen go on a chess board
    I put my queen on the left and my friend put his on his left, and now they aren't facing each other. Which of us has the queen on the wrong square?
    On what colour does the queen begin?
    How do I know where the queen goes?
    I think I've mixed up my king and queen, which goes on which square?
    yes: Is "queen on her colour" the right way to set up?
    Queen on light or dark for white?
    Which side of the board does the queen start on?
    yes: Dark queen goes on a dark square, yes?
    My set's instructions say "regina regit colorem" or queen on colour. What does that tell me to do?
    yes: Does the white queen stand on a light square?
    no: Does the queen go on the e-file?
    King on left or queen on left for white?
    I can't remember if it's the king or the queen who takes their own colour. Which?
    yes: Is the king on the opposite colour and the queen on the same?
    What square is the queen's home?
    Where does the black queen start?
    Trying to settle a family argument. Which square does the queen go on? We've swapped them four times already.
  "The kings start on the e-file,": |
    where does the black king begin
    yes: white king starts on a dark square?
    Which square does the white king start on?
    Where does the king go in the setup?
    king starting square
    Where's the king supposed to stand at the start?
    no: Does the black king begin on a black square?
    yes: Is the king on e1?
    Which side of the queen does the king go?
  "The knights start next to": |
    I can never remember if the horse or the pointy one stands beside the king and queen. Which is it?
    knight and bishop starting spots
    horse or bishop next to the tower
    where do the horses start
    Where do the bishops go when setting up?
    Does the knight or the bishop go next to the corner?
    Which is next to the queen, the bishop or the knight?
    knight bishop order
    no: Does the bishop go next to the rook?
    yes: Do the horses go beside the castles?
    I always swap the knights and the bishops. Which way round are they?
    Where do the knights go when you set up?
    What's between the rook and the bishop?
    yes: Is the order rook, knight, bishop?
    no: Is it rook, bishop, knight from the corner?
  "Black's set-up mirrors White's,": |
    yes: should the queens face each other
    no: is my king supposed to be opposite their queen
    yes: We set up and both kings are in the same column. Is that how it should be?
    why is black's king on the other side from white's point of view
    yes: are the two sides mirror images
    My king is on my right but my opponent's king is on his left. Did we set up wrong?
    no: Should the queens be diagonally across from each other?
    yes: kings on the same file at the start?
    yes: Is it normal that the queens are directly opposite each other?
    yes: queens opposite each other
    Our kings aren't facing each other. Is the setup wrong?
    yes: Is black's king meant to be on black's left?
    no: Is the setup the same from each player's own point of view?
    yes: When I sit on the black side my queen's on the right, but on the white side she's on the left. Is that really correct?
  "The board has 64 squares,": |
    number of squares on a chessboard
    how big is the grid in chess
    how many black squares does the board have
    yes: is a chess board 8x8
    how many boxes in chess board
    how many rows and columns does a chessboard have
    How many squares does a chessboard have in total?
    How many white squares are there?
    What are the dimensions of a chess board in squares?
    chessboard squares count
    How many spaces are there on the board?
    no: Is a chessboard 10 by 10?
    yes: Are there 32 squares of each colour?
    How many squares across is a chessboard?
    total squares chess
  "Each side starts with 16": |
    how many pieces come in a chess set
    I bought a used set and want to check nothing is missing. How many of each should there be?
    total chessmen per player
    how many pawns does each person get
    how many horses and castles do you start with
    how many chess pieces are there altogether
    yes: does each player have 16 pieces
    what pieces does each side get
    How many pieces does white start with?
    how many pieces in chess
    How many of each chess piece are there?
    How many bishops does each player get?
    chess set piece count
    How many pieces should I have when I tip out the box?
    How many rooks, knights and bishops per side?
    How many pawns are in a full set?
    What makes up one player's army?
    I found a box of chess pieces at a charity shop and want to know if it's complete before buying. What should be in it?
    How many chessmen are there?
    How many queens does each side start with?
    no: Are there 20 pieces a side?
  "The king is the tallest piece,": |
    which one is the king and which is the queen
    names of the chess pieces and what they look like
    My set has two tall pieces, one with a cross and one with a spiky crown. Which is which?
    what's the piece with the slit in its head called
    how to tell the bishop from the pawn
    yes: is the one with the cross the king
    what are all the chess figures called
    I inherited a set and can't tell the pieces apart. What does each one look like?
    which is the bishop
    which piece is the rook
    what's the one with the round head called
    which chess piece has a crown
    How can I tell the king from the queen?
    What are the six pieces called?
    what are the chess pieces called
    how do i know which piece is which
    Which piece has the cross on top?
    Which piece is the one that looks like a tower?
    chess piece names
    Which is taller, the king or the queen?
    What's the pointy one called?
    I've a fancy set and can't identify the pieces. How are they normally told apart?
    What do you call the small pieces?
    Which piece is the knight?
    how to identify the queen
    I picked up a second-hand set and two of the tall pieces look almost the same. One has a little cross and the other a ring of points. Which is the king?
    Which chess piece is which?
    What does the bishop look like?
    What does the queen piece look like?
    What's the name of the piece with battlements?
    yes: Is the king taller than the queen?
    What are the names of all the chessmen?
    How do I recognise each piece?
  "Many sets include a spare": |
    why does my chess set have 4 queens
    My new set came with 34 pieces, two extra queens. Is that a packing mistake or are they for something?
    what are the spare queens for
    Why are there two extra pieces in my chess box?
    What are the extra queens in my set for?
    extra queens in box why
    yes: Is it normal for a set to have two queens of each colour?
    I've set up my new board and have two queens left over, one of each colour. Did I miss a square, or what are they for?
    Why did my set come with 17 pieces per side?
    no: Am I meant to start with two queens as the set has them?
  "If you find in mid-game that": |
    We are twenty moves in and just noticed my king and queen started swapped. What do we do?
    king and queen were reversed, does the game count
    what happens in a tournament if the king and queen were set up the wrong way round
    no: Halfway through we saw that my queen had started on the king's square. Does a tournament game just continue as it is?
    What if the king and queen were set up on each other's squares?
    Fifteen moves in, my opponent tried to castle and we found that his king and queen had been swapped from the start. What do the rules say?
    yes: Do we restart if the king and queen were swapped?
  "If the pieces were set up": |
    We realised halfway through that the board is rotated with a black corner on the right. What now?
    no: do we have to restart if only the board was turned the wrong way
    what's the rule if a game began with the wrong setup
    What if the board was set up incorrectly and we've already started?
    board set up wrong mid game
    no: Does the game count if we started with the knights and bishops swapped?
  "Whatever the colours of the": |
    my set is red and green, which one goes first
    We have a glass set, clear and frosted. Which side counts as white?
    gold and silver pieces who starts
    We've got a Harry Potter set with grey and brown pieces. How do we decide which is white?
    If the pieces aren't black and white, who goes first?
    red and black chess set who starts
    My set is blue and yellow. Which one plays as white?
    Our set is Simpsons characters in red and blue. Which side goes first?
  "The starting position is": |
    no: can I arrange my pieces however I want at the start
    no: My son likes to put his queen in the corner before we begin. Is he allowed to choose?
    yes: is the setup identical every game
    no: Can I swap my knights and bishops before the game?
    no: custom starting position allowed
    no: Can each player choose his own formation?
    no: My son wants to set up with his king in the corner surrounded by the big pieces. Can each player choose their own arrangement?
  "In India the elephant (haathi)": |
    which piece is the elephant in chess
    what is the camel called in english chess
    wazir in chess english name
    haathi ghoda oont names in english
    What is the elephant called in chess?
    What is the minister in chess in English?
    What's mantri in English chess?
    Is the elephant the rook or the bishop?
    I learned chess in India with elephants, camels and horses, and I'm lost with the English names. Which is which?
    What is oont in chess?
    What is the wazir called in English?
  "Diagrams are normally printed": |
    how do I know which way the pawns are going in a puzzle
    which side is white in a chess diagram
    In a newspaper puzzle which way is white moving?
    In chess puzzles, which way do white's pawns travel?
    yes: Is white always at the bottom in diagrams, normally?
    How do I know which side is which in a chess diagram?
  "White's men start on ranks": |
    yes: does white go on rows 1 and 2
    which numbers does black sit at
    My board has numbers down the side. Which colour goes at the 1 end?
    Which end of the board is white's?
    which side white numbers
    no: Does white sit at the 8 end?
  "The rooks start in the four": |
    where do the castles go at the start
    which piece goes in the corners
    Where do rooks start?
    What stands on the corner squares?
    yes: Do the towers go on the outside?
  "The pawns fill the second": |
    where do the little ones go
    which row is for pawns
    Where do the pawns line up?
  "The colour of a square makes": |
    no: is chess played only on the dark squares like checkers
    no: does the colour of the square matter for moving
    yes: Can black pieces stand on white squares?
    no: Do I have to keep my pieces on my own colour?
  "Anything that both players": |
    I lost a pawn from my set, what can I use
    yes: can we play with a bottle cap for a missing rook
  "A good first set is a plastic": |
    what chess set should a beginner buy
    what size board is tournament standard
    What kind of chess set should I get for my kid?
    best beginner chess board size
  "To find a square's colour,": |
    how can I tell a square's colour from its name
  "\"Light on the right\" and": |
    why does the white square have to be on the right
    why does the queen go on her own colour
    What difference does it make if the board's turned the wrong way?
  "Chess has 64 squares because": |
    why is the chessboard 8 by 8
  "The alternating colours make": |
    why is a chess board checkered
  "In Spanish the king is rey,": |
    what are the chess pieces called in spanish
    what's the bishop in french
  "In German, König is the king,": |
    chess piece names in german
  "White starts with rooks at": |
    starting squares of all pieces with coordinates
  "Any chequered board of eight": |
    yes: can I use my draughts board for chess
    yes: Is a checkers board the same as a chess board?
    no: Do the letters round the edge matter for playing?
  "The pieces stand inside the": |
    no: do the pieces go on the lines like in go
  "The pawns start in front": |
    Why are the pawns in front?
  "Pieces are named after the": |
    What's a king's knight or a queen's bishop?
  "The two armies are light": |
    Why are chess pieces black and white?
setup.chess:
  "The king steps one square": |
    how does each piece move
    moves of all the chess pieces
    I haven't played since I was eight. Can you remind me quickly how all six kinds of piece get around?
    cheat sheet for piece movement
    what does every figure do
    Could you run through how all the pieces move?
    I need a refresher on what each piece does
    chess pieces and their moves
    how do chess pieces move
    what are the moves for each chess piece
    I always forget how everything moves, give me the rundown
    Tell me how each of the pieces is allowed to move
    all piece moves summary
    Quick reminder of how the six pieces move, please
    Which piece moves how?
  "The rules in brief: White": |
    basic rules of chess in a nutshell
    I've got a date who plays chess tomorrow and I know nothing. What are the rules in short?
    summarise the rules of chess
    short version of the chess rules please
    What are the main rules of chess?
    give me the rules quickly
    How do you play chess, briefly?
    chess rules for complete beginners in a few lines
    simple chess rules for kids
    what do I need to know to play my first game
    chess rules summary
    I need the basic rules in thirty seconds
    What are the rules of chess?
    My grandson's visiting tomorrow and wants to play chess, and I haven't since about 1975. Can you give me the essential rules quickly?
  "Chess has three special moves:": |
    how many special moves does chess have
    yes: are there any secret moves besides castling
    I just found out about en passant. Are there any other hidden rules like that I should know the names of?
    What are the special moves called?
    What special moves exist in chess?
    special moves in chess list
    Are there any unusual moves I should know about?
  "Common house rules that aren't": |
    what are some fake chess rules people believe
    I learned from my family and suspect half our rules are made up. Which common ones aren't real?
    popular chess rule myths
    Which rules did I probably learn wrong as a kid?
    chess myths rules
    What house rules do people mistake for real ones?
    I've just learned that the way my family plays has at least two made up rules in it. What other false rules are common?
  "The rules that beginners": |
    which rules do new players usually mess up
    most misunderstood rule in chess
    what rules do beginners not know about
    What rules surprise new players?
  "Chess grew out of the Indian": |
    what country does chess come from
    how old is the game of chess
    When was chess created?
    origin of chess
    who made chess
    What's the history of chess in short?
    chess origin country
    Who came up with chess?
    no: Is chess from China?
    How long has chess existed?
  "Every piece but the pawn": |
    which chess pieces can go backwards
    yes: am I allowed to retreat my pieces
    no: My friend thinks nothing in chess may move back toward its own side. Is he right?
    what's the only piece that can't go back
    yes: Can pieces move backwards in chess?
    yes: Apart from pawns can everything retreat?
    Which pieces can't move backwards?
    yes: moving backwards allowed chess
    no: Is it illegal to retreat in chess?
    yes: My son asked if pieces can go back home. Can they, other than pawns?
  "An unfinished game has no": |
    The bell rang before we finished and I had more pieces. Who won?
    no: if we have to stop early does the player with more material win
    how to decide the winner of an unfinished game
    We ran out of lunch break mid game. How do we decide who won?
    Who wins if we don't finish?
    unfinished game who wins
    no: Do we count points if we can't finish?
    Our lunch hour ended in mid game, and my colleague says that he wins since he'd taken more pieces. How is an unfinished game decided?
    How do you score a game that wasn't finished?
    no: Is the player who's ahead the winner if we have to stop?
  "A game lasts about 40 moves": |
    how long does a chess game take
    average number of moves in a game
    How many moves is a typical game?
    How long is an average game?
    average chess game length
    How many moves do most games last?
    How long should I set aside for a casual game?
  "The official rules are the": |
    where can I read the official chess rules
    My friend and I keep arguing about rules. Where's the real rulebook so that I can show him?
    What's the official source for chess rules?
    Where do I find the FIDE laws of chess?
    official chess rulebook
    yes: Is there an official chess rulebook online?
  "US Chess and FIDE rules have": |
    uscf vs fide rules differences
    no: do the pieces move differently under american rules
    Are USCF rules different from FIDE?
    How do American tournament rules differ from international ones?
  "A house rule counts only": |
    My uncle sprang a family rule on me in the middle of the game. Whose rules apply?
    no: can my opponent enforce a house rule I never agreed to
    house rules vs official dispute
    My friend and I learned different rules. How do we decide?
  "Chess uses the same board": |
    difference between chess and checkers
    How is chess different from draughts?
    chess vs checkers rules
    no: Do you jump pieces in chess as in checkers?
  "A piece can't leave the board": |
    no: can a rook go off one side and come back on the other
  "You can play both sides yourself,": |
    yes: can you play chess by yourself
    I have nobody to play with. Is there a way to do chess alone?
    yes: is it possible to play chess against yourself
  "Chess is a game for two,": |
    what is chess and how does it work
    explain chess to someone who has never seen it
    What kind of game is chess?
    What's chess all about?
  "The queen, rook and bishop": |
    which pieces can move more than one square
    yes: can the long range pieces go as many squares as they want
    Which pieces can go any distance?
  "The rook, queen and king": |
    which pieces can go sideways
  "Chess is recognised as a": |
    why is chess considered a sport
    yes: chess a sport officially
  "The rules take about half": |
    how long does it take to learn the rules of chess
    no: is chess hard to learn the basics of
    how long to learn how to play chess
    Is chess difficult to pick up?
  "Start with how each piece": |
    what should I learn first in chess
    I know absolutely nothing. In what order do I learn the rules?
    Where do I start with learning chess?
    What's the first thing to learn in chess?
  "The moves of the pieces haven't": |
    no: have the rules changed since I played as a kid
    when were the chess rules last changed
    no: Are there any new chess moves since the 1980s?
    no: Has chess had any rule updates to the moves recently?
  "The moves and the ways to": |
    no: are the rules different online than over the board
    yes: Is online chess the same as real chess?
  "The longest tournament games": |
    what's the longest chess game ever
    most moves in a chess game ever
  "On most sites, the dots that": |
    what do the grey dots mean when I tap a piece
    What are the circles that show when I click a piece?
    no: Do the dots on chess.com show safe squares?
  "The special moves, one by": |
    explain the three special moves
    what are castling, en passant and promotion
  "Pawn (1 point): a step forward,": |
    list each piece with its move and value
  "Chess began as a picture": |
    What do the chess pieces represent?
  "Chaturanga was slower than": |
    How was ancient chess different?
  "A friendly game can be left": |
    yes: Can we pause a game and finish it tomorrow?
  "Any piece may go into either": |
    no: Is there a safe zone on the board?
  "Chess is played by two players,": |
    How many players does chess need?
  "There are far more possible": |
    how many different games of chess can be played
    number of possible chess games
    What's the Shannon number?
  "Nothing in chess is hidden": |
    is chess skill or luck
    no: luck in chess
    yes: Is chess purely skill?
  "The word \"chess\" comes, through": |
    chess name origin
  "Chess is popular because": |
    Why has chess become so big lately?
  "The bishop moves only diagonally,": |
    What pieces can go diagonal?
  "The rules of chess are the": |
    yes: Is chess played the same everywhere?
setup.chess960:
  "Chess960, or Fischer Random,": |
    what is fischer random
    freestyle chess rules
    how does 960 work
    I saw Magnus playing something called freestyle with the pieces all jumbled. What is that format?
    why is it called chess960
    yes: is fischer random the same as chess960
    how are the pieces placed in Fischer random chess
    what's the version Bobby Fischer invented
    what's chess 960 and how is it different
    yes: do pieces move the same in fischer random
    What's the variant where the back rank is shuffled?
    why did Fischer invent random chess
    fischer random rules
    What is Freestyle Chess?
    How does Fischer Random work?
    What's the point of Chess960?
    yes: Is freestyle chess just chess960?
    chess960 explained
    What's random chess?
    How's the starting position chosen in Fischer Random?
    Why are there 960 positions?
    no: Do openings matter in Fischer Random?
    I'm tired of memorising openings, and someone suggested Fischer Random. What is it, and how does it differ?
    fischer random chess meaning
    What's shuffle chess?
    Who invented Chess960?
  "In Chess960 castling ends": |
    how do you castle in fischer random
    yes: can you castle in chess960
    In a 960 game my king starts on b1. Where does he end up if I castle?
    castling rules freestyle chess
    yes: Fischer Random: do king and rook finish on the normal castling squares?
    no: does the king always move two squares when castling in 960
    how to castle in 960
    In Fischer Random my king and rook start side by side. How does castling work then?
    960 castling
    yes: Is castling possible in Fischer Random?
    Where do king and rook go when castling in freestyle?
    In a Fischer Random game my opponent castled and his king flew across five squares. How does castling work there?
    no: Is castling banned in Fischer Random?
  "If a game starts with the": |
    why are my pieces in the wrong order online
    I accepted a challenge and the back row was all scrambled with bishops in the corner. Is it a bug, what is going on?
    My knights and rooks started in strange places in an online game. Why?
    I clicked on a random open challenge and my king was on b1 with both bishops next to each other. What have I joined?
turns:
  "White always makes the first": |
    no: My friend says black moves first like in checkers. Is he right?
    which colour begins the game
    black or white first
    yes: Me and my sister argue every time. Is it the light pieces that move first?
    no: can we just flip a coin for which colour starts under official rules
    no: does smoke go before fire in chess
    first move goes to which colour
    no: My grandad always lets black begin. Is that the proper way?
    yes: is it a rule that white moves first
    who starts, light or dark
    no: does the younger player go first
    no: Is it ever black who opens the game?
    In chess, which colour moves first?
    no: can black play first in chess
    Which side plays first?
    no: Can black start if both agree in a tournament?
    who goes first white or black
    yes: does white always go first in chess
    yes: My son always wants the black pieces and also wants to go first. By the rules, does white have to start?
    Who makes the first move in a game of chess?
    no: Does black ever move first?
    yes: Light pieces first, right?
    first move chess white or black
    no: My friend set up as black and moved first. Is that allowed?
    yes: Is white first in every game?
    Which colour opens?
    no: Does the winner of a coin toss move first even with black?
    My kids fight over who starts. Which colour is it by the rules?
    no: is it dark moves first
    yes: White begins, correct?
    yes: Were we wrong to let black go first?
    no: We tossed a coin and I won, but I had the black pieces. Do I get to move first?
    no: Someone told me that whoever lost the last game moves first, even as black. Is that right?
    yes: Someone told me that white always starts. Is that true?
    no: Am I right that black goes first?
    yes: Does the white side begin?
    We've set the board up. Which of us goes first, the light pieces or the dark?
  "You must move when it is": |
    no: can you skip a turn in chess
    no: can I pass if I don't want to move
    yes: Every move I have makes my position worse. Do I really have to move?
    no: My brother said "pass" because he liked where his pieces were. Is he allowed to do that?
    no: am I allowed to forfeit my move and let the other person go
    no: can you choose not to move
    no: passing turn legal chess
    yes: do I need to play something each turn even if it loses a piece
    no: Is there a way to just stay put for one go?
    yes: is it illegal to skip your move
    no: if both players agree can one of them pass in a rated game
    no: I've got a perfect defensive setup and anything I touch ruins it. May I just tell my opponent to go again?
    yes: do you always have to make a move
    no: can I give up my go
    no: skip turn allowed?
    yes: My friend says I must move even though all my moves lose. Is he right?
    no: In the endgame can the king stay where he is for a turn?
    why can't you pass in chess
    no: In chess, can a player pass his turn?
    no: can we skip our chance
    yes: Is a player obliged to move even when it's to his disadvantage?
    no: pass move chess
    no: King and pawn ending, and whoever moves loses. It's my turn. My friend says I can't just pass. Can I?
    yes: I'd be fine if I could leave everything where it is. Is there really no way round having to move?
    no: I can miss my move if I want?
    no: Can you waive your turn?
    yes: Is it illegal to pass?
    Do you have to move in chess, or can you wait?
    no: We reached a position where neither of us wants to move, so we both said pass. Is that legal?
    no: can you pass in chess
    no: We're in an ending where if I move my king I lose my pawn. I'd rather stay still. My friend says that's not an option. Can I stay still?
    no: Is skipping a move permitted?
    yes: Is it true that you can't pass?
    no: (Can|May) (I|you|a player) (skip|pass|miss|give up) (a turn|a move|a go) in chess?
    yes: My position was fine, but every possible move made it worse, and I lost since I had to move. Is it really compulsory?
    yes: Was my friend wrong to pass his turn?
    no: Is there any way to avoid moving?
    no: I've set up a fortress and don't want to disturb it. My opponent says that I have to move something every turn. Can't I just say pass?
    yes: Is there a rule against passing?
    no: Is there any way to skip a move?
    no: Passing a move: legal?
    no: Can I sit out a turn?
    yes: Is every player required to move on their turn?
    no: Can I say "no move"?
    no: Is a null move legal?
    no: Someone told me that each player can pass once per game. Can they?
    no: Can you ever pass?
    yes: Someone told me that you can't pass in chess. Is that so?
    no: Am I right that I can skip a turn?
    no: You can pass, can't you?
    yes: I tried to (pass|skip my turn) and my (friend|opponent) says (I have to move|that's not allowed). (Is he right|Is that true)?
    yes: Is there an obligation to move?
    no: Trying to settle a family argument. Can you skip your turn in chess? My wife says it's allowed if you announce it.
  "A turn is one move of one": |
    no: can you move two pieces in one turn
    how many pieces can you move per go
    no: My nephew moves a knight and a bishop in the same turn. Is that ever allowed?
    yes: is castling the only time two pieces move together
    no: can I move two different pieces before my opponent goes
    how many moves do you get per turn
    yes: is it one piece per turn
    no: Can I ever make two moves in a row?
    no: can you move twice in chess
    no: two pieces same turn
    no: Can I move a pawn and a knight together?
    How many moves does each person make before it's the other's turn?
    no: My nephew makes two moves whenever he thinks I'm slow. Is there any rule for double moves?
    yes: Do players alternate one move at a time?
    no: Can I move one piece twice in a single turn?
    no: Is there a combo move with two pieces other than castling?
    no: My nephew says that you can move two pieces in a turn if they're both pawns. I've never heard of that. Can you?
    no: Can you move more than one piece at a time?
  "Moving two pawns on the first": |
    no: can you move two pawns at once on the first move
    no: Where I grew up we start by pushing two pawns one square each. Is that a real rule?
    yes: My opponent opened by moving both corner pawns at the same time. Is that illegal?
    no: two pawns first turn allowed
    no: do you get two moves at the start of the game
    why won't the app let me move two pawns on my first turn
    no: My father from India plays two pawn moves at the beginning. Is it in the official rules?
    yes: is the double pawn opening just a house rule
    no: instead of one pawn two squares can I begin with two pawns one square
    no: A guy at work opens every game by pushing two different pawns a square each and says that's standard in his country. Is it legal in real chess?
    no: can I move 2 pawns 1 space each for my opening move
    no: two pieces on first move rule
    no: Is there a special first turn where you get to move two soldiers?
    yes: is starting with two pawns at once illegal in tournaments
    no: I played a man from Germany who opened by moving both rook pawns at the same time, one with each hand. He said it's normal. Is it legal?
    no: Is it allowed to open with two pawns in the same turn?
    My friend always starts with two pawns at once. Where does that come from, is it legit?
    no: can you move 2 pawns on the first move
    no: My Indian colleague and my German colleague both say you may start with two pawns at once. I've never seen it online. Is it allowed?
    no: Is it true that you can move two pawns on your first turn?
    no: two pawn opening same move legal
    no: Can I push both centre pawns one square as my first turn?
    yes: Is the two-pawn start a made up rule?
    no: My uncle opens with two pawns and says that it's the international rule. Is it?
    no: Does each player get two moves on the first turn?
    no: Can you move a pawn and a knight together at the start?
    yes: Was he wrong to start with two pawns at once?
    no: Growing up in the Philippines we always began with two pawn moves in a row. Is that allowed in tournaments?
    yes: My opponent says that I can't open with two pawns at once. Is he right?
    no: Can the first move be two pawns?
    no: Is a double opening move allowed?
    no: Trying to settle an office argument. Can you move two pawns on your first go? Two of us grew up doing it.
    no: Can we play two soldiers in first chance?
    no: two pawns first move
  "Colours are usually drawn": |
    My friend and I both want white. What's the fair way to choose?
    what is the thing where you hide pawns in your hands
    how are colors picked in a casual game
    How do players choose colours?
    How do you pick who gets white?
    who gets white how to decide
    What's the traditional way to choose sides?
    My dad hid a pawn in each hand and told me to pick. What's that for?
    How is it decided who plays black?
    Do you swap colours each game, how does it work?
    My two sons both want white every time and it ends in tears. How do proper players decide who gets which colour?
    How do you choose sides in chess?
  "Moving first gives White": |
    how much does going first matter in chess
    I keep losing with black and my friend says it's because white starts. How big is that edge really?
    white win percentage vs black
    yes: Does moving first help?
    white advantage chess
    yes: Is it easier to win with white?
    no: Is black at a huge disadvantage?
    Does it matter which colour a beginner plays?
    How much better is white statistically?
    My son always demands white because he says it's better. How much truth is there in that?
    I've noticed that I win more with white than black. Is that just me, or does going first really give an edge, and how much?
    yes: Does white have a better chance of winning?
    no: Is chess completely even between the colours?
    Why do people prefer white?
    yes: Is there an advantage to starting?
  "The rules let you move the": |
    no: is there a limit to how many turns I can use the same piece
    no: My friend says I can't move my queen more than three turns running. Is that a rule?
    yes: can I keep moving just my knight every turn
    yes: Can I move the same pawn three turns in a row?
    no: Do I need to alternate pieces?
    yes: Is it legal to move one piece several turns in a row?
    no: Is it illegal to move the same piece twice in a row?
    yes: same piece consecutive moves
    yes: My opponent has moved only his queen for ten turns. Is that legal?
    no: Is there a cap on how many times one knight can move?
    yes: Can I move one pawn all the way up without moving anything else?
    no: Was I wrong to move the same knight four turns running, by the rules?
    no: Is there a rule against moving one piece repeatedly?
    yes: Can I move my queen every turn?
    no: Do pieces need to rest between moves?
    yes: Can (I|you) move the same piece (twice|three times|many times) in a row (on consecutive turns|)?
  "Only a pawn or a knight can": |
    yes: can you move a knight first
    which pieces can move on turn one
    no: My grandad says you must always open with a pawn and my horse move was illegal. Is he right?
    yes: Is starting with the horse legal?
    no: Can I move my bishop on the first move?
    what can you move at the very start
    yes: Can my first move be a horse?
    What are the legal first moves?
    yes: knight first move allowed
    no: Can I open with my queen?
    no: Can the rook move on the first turn?
    What are my options on move one?
    no: My friend says that a game has to begin with a pawn move. Does it?
    yes: Can black reply with a knight on the first move?
    yes: I opened by bringing my horse out and my opponent said you must move a pawn first. Was my opening move legal?
    Which pieces are able to move first?
    yes: Can the horse be the first piece moved?
    no: Can the king move first?
  "White moves first by convention,": |
    when did it become the rule that white starts
    I've heard people ask if white moving first has a racist origin. Where does it really come from?
    In chess, why does white always move first?
    who decided that white starts
    Has white always gone first?
    why does white move first in chess
    Why doesn't black go first?
    why white first
    What's the history of white moving first?
    no: Did white always start in the old days?
    Is there a reason that it's white and not black who begins?
    My students asked why it's white that gets to start and not black, and I didn't have an answer. Is there a reason?
  "A piece may go straight back": |
    yes: can I move a piece back to where it just was
    yes: I brought my bishop out and want to put it right back on its home square next turn. Is that legal?
    yes: Can a knight go back to the square it came from?
    yes: Can a bishop return to its starting square?
    no: Is it illegal to undo my last move by moving the piece back on my next turn?
    yes: I developed my knight, he attacked it, and the only safe square is where it started. Am I allowed to go back there?
  "If someone moves twice in": |
    I accidentally moved twice in a row, what now
    We got distracted and my friend took two turns. How do we fix it?
    What's the rule if someone moves out of turn and gets two moves?
    I was chatting and lost track, and I think that my friend made two moves in a row. What's the right way to sort it out?
  "If you forget whose turn": |
    we forgot whose move it is
    We took a dinner break and can't remember who is to play. How do we work it out?
    How do we figure out whose turn it is after a break?
    We can't remember who moved last
  "Online, colours are given": |
    why do I always get black online
    no: can I choose to be white in rated games on chess.com
    Why do I keep getting the black pieces?
    How does chess.com decide who's white?
    I've had black six times in a row online, is it rigged?
    yes: Can I pick my colour against a bot?
    Why am I black so often on chess.com?
  "There is no rule about which": |
    no: must every piece be moved at some point
    no: Do you have to move pawns first before other pieces?
    yes: Can a piece stay at home the whole game?
  "There is no rule that the": |
    no: does the loser get white in the next game
    who goes first in the second game
  "You may move only on your": |
    Black moved first by mistake, what do we do
  "You can't split a move between": |
    no: Can I move two pawns one square each instead of one pawn two squares in the middle of the game?
  "Black can feel harder because": |
    why do I play worse with black
    Why is playing black harder for me?
  "White and Black follow exactly": |
    no: are the rules different for black
turns.illegal_move:
  "An illegal move is taken": |
    illegal move penalty
    I'm playing my first tournament on Saturday and I'm scared of making an illegal move. What would happen to me?
    what's the punishment for moving a piece wrong
    FIDE rule on illegal moves
    My friend moved his bishop like a rook by mistake. What's supposed to happen?
    consequences of an illegal move over the board
    what's the rule if someone plays a move that isn't allowed
    In a casual game my friend moved a rook diagonally. Does he lose the piece, lose the game, or just redo it?
    illegal move otb what happens
    no: do you lose your turn for an illegal move
    no: do you lose the piece if you move it illegally
    What's the normal procedure after an illegal move?
    what does the arbiter do about an illegal move
    yes: does my opponent get extra time if I make an illegal move
    My opponent moved a knight three squares in a line. I noticed straight away. What happens next?
    What are the consequences when a player breaks the movement rules?
    What's the rule for illegal moves?
    What happens in a tournament when someone plays an illegal move?
    yes: Do you get a time penalty of sorts for an illegal move?
    What do you do about an illegal move in a casual game?
    illegal move rule otb
    If someone moves a piece in a way that it can't go, what do the rules say?
    My opponent castled out of check at a tournament. What's the penalty?
    yes: Is an illegal move simply replaced with a legal one?
    no: Does the piece that moved illegally get removed?
    What's the standard ruling for a first illegal move?
    no: Do I miss a turn for making an illegal move?
    How are illegal moves handled in real life, where nothing stops you?
    I'm running a little tournament at work, and I need to know what to do if somebody makes a move that isn't allowed. What's the standard procedure?
    What if someone makes an illegal move?
    What's the sanction for an illegal move?
    How is an illegal move corrected?
    yes: Must an illegal move be replaced?
  "One illegal move doesn't": |
    no: I moved my knight to a wrong square once and my opponent declared himself the winner. Is he right?
    yes: do two illegal moves lose the game
    no: is an illegal move an automatic forfeit
    yes: do you get a second chance after one illegal move
    no: are you disqualified for a single illegal move
    no: A kid at my son's tournament said one illegal move means you forfeit. Is it really that harsh?
    no: is it three illegal moves and you lose under FIDE rules
    no: instant loss for illegal move?
    yes: I've already made one illegal move this game. Will another lose it?
    yes: Am I right that the first illegal move isn't a loss?
    no: Does my friend win because I moved a pinned piece once?
    How many illegal moves are allowed?
    no: Do I forfeit for one illegal move in classical?
    no: My daughter left her king in check once at her first tournament, and the other child said that she'd lost. Is one illegal move a loss?
    no: Is one illegal move enough to lose?
    yes: Is it the second illegal move that loses?
    no: Does an illegal move mean instant defeat?
    no: illegal move = loss?
    no: I made one illegal move in a rapid event and my opponent stopped the clock to claim a win. Does he get it?
    yes: Can I keep playing after making an illegal move?
    How many illegal moves until you're forfeited?
    no: Is it one strike and you're out for illegal moves?
    yes: Do I get a warning, in effect, for the first one and lose on the second illegal move?
    no: Have I lost if I make one illegal move?
    yes: Does play go on after a first illegal move?
    no: I castled through check in a rated classical game, my first illegal move ever. Will I be forfeited?
    no: Am I right that an illegal move loses at once?
    no: Can my opponent claim the game for a single illegal move?
    How many illegal moves does FIDE allow?
    no: My daughter moved into check once at a tournament, and her opponent said that she'd forfeited. Was that right?
  "If a check went unnoticed,": |
    neither of us noticed the king was in check for several moves
    We just realised my king has been in check from a bishop for about five turns. What do we do?
    what if both players miss a check
    yes: My king was sitting in check for ages and no one saw. Do we rewind to that point?
    king was in check for 3 moves without anyone noticing, what's the rule
    no: We both overlooked a check some moves ago. Does the player who was in check lose?
    My wife and I are both beginners and we noticed that her king had been attacked by my bishop for who knows how long. How do we sort it out?
    missed check several moves ago
    no: We just spotted that his king has been in check for three turns. Can I take it now rather than go back?
    what do you do when you find out a king was in check all along
    yes: do we undo the moves if nobody saw the check
    How do you fix a game where a check was overlooked for a while?
    we played on with a king in check without realising
    Playing with my seven year old, I noticed that my own king had been in check from her bishop for maybe six moves. What's the fair thing by the rules?
    no: If we find an old unnoticed check, do we just carry on from the current position without going back?
    What if nobody noticed a check?
    My kids were playing and I walked past and saw that one king was in check, and apparently had been for ages. What's the correct ruling?
    unnoticed check rule
    Neither of us saw that my king was attacked, and we made four more moves each. What now?
    yes: Do we have to go back to when the check first happened?
    no: Do the moves that were played during an unnoticed check stand?
    We've just found that a knight has been checking the king for a while. How do we continue?
    What's the fix when both beginners miss a check?
    yes: My opponent and I both missed that his king was in check for two moves, during which he won my queen. Do I get my queen back by rewinding?
    What happens when a check is discovered late?
    Both of us overlooked a check, what's the procedure?
    unnoticed check
    What (happens|do we do) if (neither of us|nobody|no one) (noticed|saw) (a check|that the king was in check) (for several moves|until later|)?
  "A move is illegal if the": |
    examples of illegal moves in chess
    what makes a move not allowed
    What does illegal move mean in chess?
    What kinds of moves aren't allowed?
    What's the definition of an illegal move?
    no: Is giving away my queen an illegal move?
    illegal move definition
    Which moves are forbidden in chess?
    no: Is a really stupid move against the rules?
    yes: Is leaving my king in check an illegal move?
    What are the most common illegal moves?
    What would make a move illegal?
  "When a site won't accept": |
    I try to move a piece and it just jumps back to its square. What's going on?
    chess app not letting me move my pieces
    why can't I take that piece online, it keeps snapping back
    It keeps refusing my move and I can't see anything wrong with it. What are the usual reasons?
    piece won't go where I put it
    The computer only lets me move a couple of my pieces and not the others. Why?
    I'm trying to take his bishop and the piece keeps going back. Is it broken?
    Why is the computer rejecting my move?
    The app says that move isn't legal. Why not?
    Why do chess apps sometimes reject a move that looks normal?
    chess.com won't let me move my piece
    The app only accepts king moves and ignores everything else I try. What does that mean?
    Why do my pieces bounce back when I drop them online?
    lichess not accepting my move
    My son says the chess app is broken because it won't take his move. What's the likely reason?
    I'm playing the beginner bots and sometimes the app won't let me move most of my pieces, with no explanation. What's going on?
    Why does the site cancel certain moves?
    What are the reasons an online move gets rejected?
    My move keeps getting undone by the app. What are the things that it could be objecting to?
    chess app says invalid move for no reason
    Online I tried to take a pawn and got a buzz and a red flash. What does that usually mean?
    Why would a website refuse a perfectly normal looking bishop move?
    The game won't let my daughter move the piece she wants. What should she check?
  "A piece that a site won't": |
    I'm not in check but the app won't let me move my knight at all. Why is it frozen?
    why is my bishop locked in place when my king isn't attacked
    one of my pieces shows no available moves though nothing's blocking it
    Every other piece moves fine but my pawn in front of the king refuses to capture. Why?
    My rook could take his queen for free but the site won't let me, and I'm not in check. What's wrong?
    no dots appear when I click my bishop even though the diagonal is open
    why is my pawn not allowed to take even though it's diagonal and I'm not in check
    why is my horse stuck when nothing's attacking my king
    Why does my knight have no legal moves when my king is safe?
    I'm not in check, so why can't I move this one piece?
    His queen is sitting there for my knight to take, but when I click the knight nothing lights up. My king isn't in check. Is it a glitch or something else?
    Why can't I move my bishop even though I'm not in check?
    Why is my pawn unable to move when the square ahead is empty?
    My queen will only move along one line, why?
    Why would a chess site stop one piece from moving when there's no check?
    piece frozen on chess.com not in check
    The app shows no moves for my knight, although there are empty squares all round it and I'm not in check. What's the cause?
    Online my pawn couldn't take a free bishop, and it was standing between my king and a rook. Is that why, and what's it called?
    Why does lichess lock one of my pieces sometimes?
    On chess.com one of my pieces has no dots when I tap it, but the others do. Why's that?
    Online my rook can only move up and down the file and not sideways, though the row's empty. What's holding it?
    The app won't let me recapture with my pawn and I'm not in check. Is there a rule I don't know?
    Why does a site sometimes freeze the piece standing in front of my king?
  "If your opponent makes an": |
    The kid across from me castled through check in a rated game. How am I supposed to handle that?
    how to claim an illegal move
    Who do I tell when my opponent plays something illegal in a tournament?
    yes: Should I stop the clock if my opponent makes an illegal move?
    How do I respond to an opponent's illegal move?
    opponent made illegal move what to do
    Should I just tell my opponent or get the arbiter when he moves illegally?
    In my league game my opponent moved a pinned knight. I wasn't sure whether to tell him, stop the clock, or fetch someone. What's the right way?
    Should I make my move or stop the clock when I see an illegal move?
    How do I complain about an illegal move in rapid?
  "When an illegal move is found": |
    We discovered that ten moves ago my bishop hopped to the wrong colour. How far back do we go?
    illegal move noticed later in the game
    what if an illegal move isn't noticed right away
    no: In unsupervised blitz can I claim an illegal move after I've replied?
    Both my bishops are on dark squares, so one must have slipped at some point, but we can't remember when. What do the rules say we should do?
    We realised a knight made a wrong jump about six moves back. What do we do?
    yes: Do you rewind the game if an old illegal move is discovered?
    How far back do you go after discovering an illegal move?
    An illegal castling was found ten moves later in a classical game. What does the arbiter do?
    no: In blitz can an illegal move be corrected three moves later?
  "Under FIDE rules a first": |
    no: does an illegal move lose instantly in FIDE blitz
    In blitz at the park they say one illegal move and you lose. What's the official rule?
    illegal move blitz penalty
    no: Is it still true that one illegal move loses in blitz under FIDE?
    What happens after an illegal move in blitz?
    no: Does leaving your king in check lose immediately in official blitz?
    yes: Do you get a minute added for your opponent's illegal move in blitz?
    no: In a FIDE rated blitz my opponent claimed the game after my first illegal move. Is that still the rule?
    What's the FIDE blitz rule for illegal moves now?
    yes: Is it the second illegal move that loses in blitz too?
  "An illegal move found after": |
    no: I realised at home that my opponent had made an illegal move. Can the result be changed?
    yes: does the result stand if we find an illegal move after the game
    What if we only realise after checkmate that there was an illegal move earlier?
    no: Going through my lost game at home, I found that my opponent had castled illegally on move 12. Can I get the result overturned?
    no: Can a finished game be annulled for an illegal move?
    yes: Does the result stay if the illegal move is spotted the next day?
  "A checkmate given by an illegal": |
    no: He mated me by jumping his queen over a pawn. Does it count?
    no: is checkmate valid if the mating move left his own king in check
    no: My opponent mated me with a pinned piece. Does the mate stand?
    no: My friend mated me, but afterwards I saw that his mating bishop had jumped from a light square to a dark one. Does the mate count?
    no: Is mate by an illegal move valid?
    yes: Can I reject a checkmate if the move was illegal?
  "If it is your turn, you are": |
    None of my pieces will move but the game hasn't ended and my clock is running. Am I stuck?
    game won't let me move anything and it isn't checkmate
    The site says that it's my move, but nothing I try is accepted and it isn't mate. What do I do?
    I seem to have no moves online but the game isn't ending. Is it stuck?
    yes: Is there always a legal move if the site hasn't ended the game?
  "If you click back through": |
    I pressed the back arrow and now I can't move
    The board online looks like it's gone back a few moves and I can't play. How do I get to the current position?
    I scrolled the move list and now my pieces won't respond
  "Making an illegal move on": |
    yes: is it cheating to make an illegal move deliberately
    no: Can I try an illegal move in blitz and hope he doesn't see it?
    yes: A guy at our club slides his king next to yours in time scrambles, hoping you won't notice. Is that cheating?
  "A move that lets your opponent": |
    yes: Is it legal to make a move that allows mate in one?
    no: If my move lets him checkmate me next turn, do I get to take it back as illegal?
    yes: Can I play a move that leads to me being mated?
    Why does the app stop me moving into check but let me blunder mate?
    no: Is it illegal to allow checkmate?
    no: My son says he can't be mated because the move that allowed it should have been illegal. Is he right?
    yes: are you allowed to ignore a mate threat
    no: Do the rules force me to defend against a threat of mate?
    yes: If I'm not in check but he's threatening mate, can I legally play anything?
    no: does my opponent have to stop my mate threat by rule
    yes: The app won't let me move into check, but it happily let me make a move that got me mated next turn. Is such a move legal?
    yes: Is walking into a mate in one a legal move?
    no: My opponent wants to undo his move since it allowed checkmate. Was it an illegal move?
    yes: Can you blunder checkmate even though you can't blunder your king?
    no: Does the site have to block moves that lose to mate?
    yes: If I see his mate threat too late, does my move stand?
    no: allow mate in one illegal
    yes: Can I legally move my rook off the back row when it lets him mate?
    no: Is a move that loses by force against the rules?
turns.takeback:
  "Under the rules a move is": |
    no: can you take back a move in chess under the official rules
    no: I let go of my queen and immediately saw it was a blunder. Do the rules let me undo it?
    what's the rule on do-overs
    no: My friend takes back moves whenever he blunders. Do the rules allow that?
    are takebacks allowed in chess
    no: Can I change my mind after making a move, by the rules?
    Is undoing a move ever allowed?
    takeback rule chess
    no: Are do-overs legal?
    no: My son wants to redo every bad move. Do real players get to?
    yes: Can friends agree to allow takebacks?
  "Your opponent is never obliged": |
    yes: My opponent says he misclicked and wants his move back. Can I say no?
    no: am I obliged to let my friend undo his blunder
    no: I mouse slipped my queen. Does my opponent have to give me a takeback?
    yes: can I refuse a takeback request
    no: Is my opponent required to let me take back an obvious slip?
    no: must I grant a takeback
    no: My opponent begs for takebacks after each blunder. Do I have to give them?
    yes: Is it my right to deny an undo?
    yes: My opponent dropped his queen on the wrong square and asked for a takeback. I'm winning because of it. Am I allowed to refuse?
touch_move:
  "In a serious game, if you": |
    touch move rule explained
    yes: if you touch a piece do you have to move it
    what does touch move mean
    yes: At the club I picked up my bishop, thought better of it, and my opponent said I had to move it. Is that a real rule?
    no: can I pick up a piece in a tournament and then move a different one
    what happens if you touch a piece in a tournament
    yes: is touch a piece move a piece an official rule
    no: I put my fingers on my rook meaning to move it and changed my mind. Can I play the knight instead in a rated game?
    what's the rule about touching pieces
    yes: My son's first tournament is coming up and another parent warned us that touching a piece means moving it. Is that really enforced?
    yes: I lifted my queen, put her back on her square, and played a pawn. My opponent objected. Was he right to?
    touch piece rule
    yes: is "you touch it you move it" real
    no: If I just pick a piece up to think and put it back, am I free to move another in a rated game?
    what's the rule where you can't change which piece you move
    yes: do I have to move the piece I touched even if every move with it is bad
    yes: touch move in blitz too?
    explain touch and move
    yes: if i touch it do i have to move it
    How strict is the touch move rule?
    What is the touch-move rule and when does it apply?
    yes: In my first rated game I touched my queen and then wanted to move a pawn, and the arbiter made me move the queen. Was that correct?
    yes: At chess camp my son picked up his queen, saw that every queen move was bad, and was made to move her anyway. Is that really the rule?
    yes: Must a touched piece be moved?
    What does touch-piece mean?
    yes: Is touch move an official FIDE rule?
    yes: If I grab a piece in a tournament am I committed to it?
    no: Can I touch a piece and not move it in a rated game?
    yes: Is it true that you have to move a piece once you touch it?
    yes: I'm used to online, where I pick up pieces to see the dots. If I do that at a real tournament, will I be forced to move them?
    yes: Do tournaments really make you move whatever you touch?
    What's the touch rule in chess?
    no: I picked up a knight and then saw a better pawn move. Can I switch in a rated game?
    yes: Does touch move apply in kids' tournaments?
    yes: (In a tournament|In a rated game|At a club match), do I have to move a piece (if I touch it|once I've picked it up)?
    What if I touch a piece and then don't want to move it?
    yes: Is there a rule about touching pieces?
    yes: Someone told me that in tournaments you must move any piece you touch. Is that so?
    yes: Does picking up a piece oblige me to move it?
    What happens if I lift a piece and put it back in a rated game?
    no: Can I test a move with a piece and then use another one at a tournament?
    yes: Is the touch rule real?
    Why did my opponent say "touch move" to me, what does it require?
    yes: My daughter picked up her queen at a tournament, put it back, and the helper made her move it. Was that right?
  "A move is final once you": |
    when is a move considered final
    yes: I put my queen on a square but kept my finger on it. Can I still move her somewhere else?
    no: once I take my hand off can I pick another square
    yes: is the move done when you release the piece
    no: My friend lets go, looks around, then slides the piece to another square. Is that allowed?
    yes: I slid my rook to a square, held on to it, saw the danger and slid it elsewhere. He says it had touched the square so it's done. Could I change it?
    no: I let go for a split second and grabbed it again. Can I move it to a different square?
    at what point can you no longer change your move
    yes: is it ok to keep my finger on the piece while I check the square
    yes: once your hand leaves the piece is that it
    no: hand off the piece, can I still switch squares
    When is it too late to change a move?
    yes: Can I try a piece on a square and then choose another while holding it?
    yes: Piece on the new square, hand still on it. Can I change squares?
    no: Piece on the new square, hand off. Can I change squares?
    yes: My friend puts a piece down, keeps one finger on it for a minute, then takes it somewhere else. It annoys me, but is it within the rules?
    yes: Is a move complete once I let go?
    no: Can I take a move back if I only just released the piece?
    When does a move count as made?
    no: I put the piece down and took my hand away but he hasn't moved yet. Can I redo it?
    let go of piece rule
    yes: As long as I'm holding the piece can I put it on any legal square?
    no: My hand came off for a second. Is there a grace period?
    When does a move become official over the board?
    yes: Can I slide a piece to a square, look, and slide it elsewhere without releasing?
    no: Was I wrong to change squares while still holding the piece?
    no: I let go of my rook and instantly saw that it was hanging. My opponent hadn't even looked up yet. Can I quickly move it elsewhere?
    yes: Is letting go what makes a move final?
    no: Can I retract after releasing the piece?
    yes: Can I hover the piece over squares and choose another one?
    What's the rule about keeping your hand on the piece?
    hand off piece rule
    yes: Can I (change my mind about the square|pick another square) if (I haven't let go|my hand is still on the piece|I'm still holding it)?
  "Touch-move covers only deliberate": |
    no: My sleeve brushed the king as I reached for a pawn. Must I move the king?
    no: I bumped my rook while reaching across and my opponent called touch move. Is he right?
    yes: if I touch a piece that can't move am I free to play anything
    no: does accidental contact count for touch move
    no: I knocked my bishop with my knuckle while moving the knight. Does he get to make me move the bishop?
    I touched a pinned knight that has no legal move. What do I have to play?
    no: If the touched piece can't move do I have to move my king instead?
    yes: does touch move need intent
    no: I was reaching for my water and nudged a pawn. Do I have to play it?
    no: Does touch move count if it was an accident?
    What happens if the piece I touched can't legally move?
    no: Does brushing a piece count as touching it?
    no: Must I move a piece I accidentally knocked?
    yes: Can I play something else if the touched piece is pinned and has no moves?
    no: Do I have to move a piece that I (bumped|brushed|knocked|touched) (by accident|accidentally|by mistake)?
    no: accidental touch rule
    no: My elbow hit my queen. Do I have to move her?
    yes: If the piece I touched is blocked and can't move, can I pick another?
    no: Do I lose my turn if I touch a piece with no moves?
    yes: Was my opponent wrong to call touch move when I only brushed the piece?
    no: I touched my bishop intending to move it, then saw that it was pinned to my king and couldn't go anywhere. My opponent says I lose my turn. Do I?
    no: Someone told me that if you touch a piece that can't move you have to move your king. Is that still a rule?
    no: Am I right that even an accidental touch forces the move?
    no: Does a clumsy nudge trigger touch move?
    yes: Is an immovable piece exempt from touch move?
    no: My daughter's sleeve caught a pawn at a tournament, and her opponent made her move it. Was that right?
  "Touch-move is for games on": |
    no: if I click on a piece on chess.com do I have to move it
    yes: Online, can I pick up a piece, put it back and move another?
    no: touch move online
    no: Does selecting a piece in an app commit me to it?
  "In a friendly game touch-move": |
    does touch move apply in casual games or not
    My dad enforces touch move at the kitchen table. Do we have to use it at home?
    no: is touch move compulsory when playing friends at home
    We never said anything about touch move before our pub game and now he's insisting on it. Who's right?
    Should we play touch move in a casual game?
    touch move casual games
    My friend wants touch move and I don't. Which is normal for a home game?
    My brother suddenly starts enforcing touch move whenever it suits him in our kitchen games. What's the convention for casual play?
    no: Does touch move automatically apply between friends?
  "In a tournament, if you touch": |
    what happens if I touch the rook first when castling
    no: I moved my rook first and then the king in a FIDE game. Does it count as castling?
    yes: My opponent says because I grabbed the rook before the king I have to make a rook move. Is that correct?
    I always castle by picking up the rook first. Will that get me in trouble at a tournament?
    no: can I castle rook first in FIDE events
    yes: Do I have to touch the king first to castle in a tournament?
    no: Is rook-first castling OK in tournaments?
    rook first castling rule
    yes: If I touch my rook first, do I lose the chance to castle that move?
    no: I moved the rook, then the king. Will a FIDE arbiter accept it as castling?
    yes: I went to castle, picked up the rook first, and my opponent insisted that I could now only move the rook. The arbiter agreed. Is that really the rule?
  "If you deliberately touch an": |
    yes: I picked up his pawn to take it and then saw it was defended. Am I forced to take?
    what if I touch an enemy piece that I can't capture
    yes: I tapped his knight with my bishop, about to capture, then saw it was a trap. Do I have to go through with it?
    touch take rule
    no: can I pick up my opponent's piece and then decide not to take it when I legally could
    yes: Does touch move apply to the opponent's pieces too?
    yes: touch opponent's piece must capture
    no: I lifted his pawn and then realised that I can't legally take it. Am I penalised?
    yes: If I knock his piece with mine on purpose, am I committed to capturing?
    yes: I picked his knight up off the board to capture, and then realised that it loses my queen. Do I have to complete the capture?
    yes: Do I have to take a piece once I've touched it?
  "If you touch a piece while": |
    I didn't see I was in check and touched my queen. What am I required to do?
    yes: I touched my queen while in check and she can block, but I'd lose her. Must I?
    no: I was in check and touched a rook that can't help. Do I get penalised?
    touch move in check
    yes: I'm in check and touched my king. Do I have to move the king if I can?
    yes: I hadn't noticed the check and picked up my queen. The only legal queen move is to block and lose her. Do I have to?
  "Not having pressed the clock": |
    no: can I change my move if I haven't hit the clock yet
    no: I released the piece but didn't press the timer. Can I take it back?
    no: Is my move only final when I press the clock?
    no: change move before pressing clock
    no: In blitz is it clock-move, so that I can retract until I press, under FIDE?
    no: I put my knight down and let go, but my hand's still hovering over the clock. Can I change the move?
  "If you knock pieces over,": |
    what happens if you knock over pieces in blitz
    My opponent toppled three pieces and hit the clock. Whose time should be used to fix them?
    What do I do if I knock a piece over during a timed game?
    knocked over piece clock rule
    yes: Do I have to fix fallen pieces on my own time?
    In a time scramble I knocked over my bishop and pressed the clock anyway. What should I have done?
  "In a tournament each move": |
    no: can I use both hands to capture in a tournament
    yes: do you have to play with one hand
  "Claim touch-move at once,": |
    My opponent touched his queen, moved something else, and denies it. What can I do?
    how do I enforce touch move
    What if my opponent refuses to move the piece he touched?
    opponent denies touching piece
    How do you prove a touch move violation?
    My opponent clearly picked up his rook, put it down, and moved a bishop. When I objected he denied it. What can I do?
  "Touch-move makes players think": |
    why does the touch move rule exist
    what's the point of having to move what you touch
    why touch move rule
  "Hovering over a piece, or": |
    no: does hovering my hand over a piece count as touching it
    no: Is pointing at a piece the same as touching it?
  "If you deliberately touch more": |
    I touched my knight and then my bishop. Which must I move?
  "On a real board, saying a": |
    no: if I say my move out loud do I have to play it
    no: Am I bound by a move that I announce but don't play?
  "If the board is upset, rebuild": |
    the cat knocked over the board mid game, what do we do
    What happens if the board gets knocked over?
touch_move.adjust:
  "\"J'adoube\" is French for": |
    what do you say when you want to straighten a piece
    My opponent muttered something French and fiddled with his knight without moving it. What was that?
    how do I center a piece without having to move it
    j'adoube meaning
    yes: can I fix a crooked piece without being forced to play it
    what does I adjust mean
    A piece is half off its square and it's bugging me. How do I fix it without triggering touch move?
    yes: can I adjust my opponent's pieces if I say so first on my turn
    How do I adjust a piece legally?
    What's the French word you say before touching a piece?
    What is j'adoube?
    How do I tidy up my pieces during a game?
    What should I say before centring a piece?
    My opponent keeps saying "adjust" and touching his pieces. What's he doing?
    yes: Can I touch a piece just to straighten it?
    My pieces end up off centre and it bothers me, but I'm scared to touch them in a tournament. Is there something I can say first?
    What's the phrase for adjusting pieces?
    How can I recentre a piece during a tournament game?
  "You must say \"I adjust\" before": |
    no: can I say adjust after I've touched the piece
    no: can I adjust pieces on my opponent's time
    no: He grabbed his bishop, saw it would lose, and then said j'adoube. Does that get him off?
    yes: Do I have to say adjust before touching the piece?
    no: adjust on opponent's turn
    no: Does saying adjust afterwards cancel touch move?
clocks:
  "A chess clock is two timers,": |
    how does the chess timer work
    why do chess players hit that clock thing
    In films they slap a box with two buttons after every move. What is it for and how does it work?
    no: is the ten minutes shared between both players
    what's the deal with clocks in chess
    how do you use a chess clock
    what are the two timers for
    what does a 10 minute game mean, per move or total
    yes: does my clock only run on my turn
    how does timing work in chess
    Why are there two clocks on the screen and why is only one counting down?
    what are the numbers counting down next to my name
    how do timed games work
    What's a chess clock and how do you operate it?
    When do I press the button?
    why do they hit the clock in chess
    What happens when you press the chess clock?
    I've never played with a timer, how does it go?
    no: Does the clock reset after every move?
    What does 10 min mean when I start a game?
    chess clock explained
    We got a chess clock as a gift. What's the idea, and how do two people use it?
    What do the two buttons on a chess clock do?
    yes: Does pressing my side start my opponent's time?
    Is the time on the clock for the whole game or each move?
    Why do players slap the timer?
    I'm going to a club where they use those double clocks and I've never touched one. What do I do with it during the game?
    What's the clock for in chess and how's it used?
    How do players share the clock?
    What does hitting the clock do?
    How's time kept in a chess game?
    Why's there a countdown in my game?
  "If your time runs out you": |
    what happens when your time runs out
    yes: do you lose if the clock hits zero
    what if I run out of time in chess
    no: do I get to keep playing after my timer ends
    yes: My clock reached 0:00 and it said I lost though there was no checkmate. Is that normal?
    yes: can you win just because the other person runs out of time
    who wins when the timer ends
    I've never used a clock before. If mine gets down to zero in the middle of the game, what then?
    yes: out of time = loss?
    what does lost on time mean
    what does it mean to win by timeout
    no: Does the game carry on untimed after the clock runs out?
    yes: My friend's timer ran out and he wants to keep playing. Have I already won?
    time's up who wins
    yes: is losing on time a real loss
    what happens at 0:00
    no: do you get overtime when your clock expires
    time runs out chess
    clock zero what happens
    yes: Am I right that running out of time normally loses even without checkmate?
    no: Is it a draw whenever somebody's time runs out?
    what's the penalty for using up all your time
    What does "won on time" mean?
    yes: Is the game over the instant my time is gone?
    yes: First timed game ever, and I didn't notice the clock. It ended and said that I lost. Is that really how it works?
    what happens if you run out of time in chess
    What's the result when a player's clock expires?
    yes: Can you lose without being checkmated just because of the clock?
    What happens when one player's timer hits zero?
    yes: Does the other guy win if I take too long in total?
    Why did I lose when it wasn't checkmate and my clock said 0:00?
    no: Can I finish my move after the time's gone?
    yes: Is running out of time as bad as being checkmated?
    yes: Have I lost if my clock reaches zero and he has a rook?
    no: Does play go on after a flag falls?
    My friend and I want to try a clock for the first time. If one of us uses up all our time before the game's finished, what happens?
    What if my clock runs out?
    lose on time rule
    yes: Is a flag fall a loss?
    What does it mean to lose on time?
    yes: Can the clock decide the game?
    no: Do I get extra time when mine's finished?
    What's the outcome when time is up?
    I'm about to play my first game with a timer. What's the consequence if I use it all up?
  "If your time runs out but": |
    no: I ran out of time and my opponent had only a king. Do I lose?
    yes: is it a draw if I flag and he has a bare king
    what happens if time runs out and the other player can't checkmate
    no: My opponent's clock expired but I only have my king. Do I get the win?
    yes: I had a queen and was chasing his lone king when my clock ran out. Is that a draw?
    no: Can a player with only a king win on time?
    no: flag against bare king loss?
    what's the result if I run out of time and my opponent has nothing but the king
    yes: If the other person can't possibly mate me, am I safe from losing on time?
    yes: Am I right that I can't lose on time to a bare king?
    when is running out of time a draw rather than a loss
    yes: My time ran out and he has just a king. Draw?
    no: Does my opponent win on time if he has no pieces except the king?
    yes: Is it a tie when the flag falls and the other side has no way to mate?
    What's the exception to losing on time?
    no: Do you always win when the opponent runs out of time, even with a bare king?
    yes: Is it true that you can't win on time with only a king?
    yes: flag vs bare king draw
    no: He's got only a king. If my clock runs out will I lose?
    yes: Do you need mating material to win on time?
    What happens on timeout when the other side can't checkmate?
    no: Can I flag my opponent for a win with a lone king?
    no: Have I lost if I flag against a bare king?
    no: Was the site wrong to give a draw when my opponent flagged and I had only a king?
    no: Do I (lose|get a loss) if (my time runs out|I flag) and (he has|my opponent has) (only a king|a bare king|nothing but the king)?
    What if I run out of time but he only has a king?
    yes: I have ten seconds and can't mate in time, but I can grab his last pawn. If I do, and then flag, is it a draw?
    yes: Someone told me that you can't lose on time against a bare king. Is that true?
    no: Is a timeout a loss even when the opponent couldn't ever mate?
    yes: Does a bare king only get a draw when the other flag falls?
    yes: My daughter's clock ran out, but the other child had only a king left. The helper said that it's a draw. Was that right?
  "\"Timeout vs insufficient material\"": |
    why is it a draw when my opponent ran out of time
    His clock hit zero and instead of a win I got a draw with some message about material. What's that about?
    draw by timeout vs insufficient material meaning
    I ran out of time but it gave me a draw rather than a loss. Why?
    opponent flagged but game drawn
    I had a queen and rook, timed out, and it says insufficient material. How is that insufficient?
    why didn't I win on time
    I was playing blitz, my opponent's time ran out, and I expected a win, but it says draw by timeout vs insufficient material. I only had my king. What does that mean?
    timeout vs insufficient material chess.com
    what's this result, time out versus not enough material
    drawn on time??
    Why was it a tie when my clock ran out first?
    how can running out of time be a draw
    I let my clock hit zero with three queens on the board against his king and got half a point. What rule is that?
    opponent timed out and I didn't get the win, why
    explain timeout against insufficient material
    why does it say insufficient material when I had plenty of pieces and just ran out of time
    game drawn after flag fall what happened
    timeout draw why
    out of time but draw
    he ran out of time why didnt i win
    i ran out of time and it was a draw how
    What does it mean that the game was drawn by timeout versus insufficient material?
    Can you explain the "timeout vs insufficient material" result?
    Why did I only get a draw when his flag fell?
    I had king, queen and rook against a bare king and let my clock run out while trying to mate. It says draw, timeout vs insufficient material. Whose material is insufficient?
    I was dead lost with only a king, but he ran out of time, and the result was a draw. Why not a win for me?
    What's this weird draw reason involving timeout?
    My opponent had a queen and I had only my king, then his time ran out. I was happy until I saw that it was a draw. What's the rule?
    Third time this week I get "timeout vs insufficient material" and half a point. Sometimes it's my clock and sometimes theirs. What does it actually mean?
    Why is a timeout sometimes a draw?
    What does timeout vs. insufficient material mean on chess.com?
    Why did I draw when my time ran out?
    Why did I draw when my opponent's time ran out?
    Under what rule does a flag fall turn into a draw online?
    I had a completely won game with a queen against a bare king, but ran out of time. I expected a loss, and got a draw with a strange message. Can you decode it?
    timeout vs insufficient material explained
    ran out of time draw not loss
    opponent out of time but draw
    My result says "draw by timeout vs insufficient material" and I don't understand either half of it
    Who had the insufficient material in a timeout draw?
    Why isn't running out of time a loss in this game, it says draw?
    I flagged him and only got half a point. How come?
    What's a timeout draw?
    How can time running out give a draw instead of a loss?
    Sorry if this gets asked a lot, but my opponent's time ran out and it was a draw. Shouldn't running out of time always lose? What's the rule?
    Why (was it|did I get) a draw (when|after) (my opponent|I|he) (ran out of time|timed out|flagged) (online|on chess.com|)?
  "Material doesn't decide a": |
    no: if time runs out does the player with more pieces win
    yes: I was up a queen and two rooks when my clock ran out and he had a rook. Do I really lose?
    no: I had mate in one when my flag fell. Does that count for anything?
    no: are points counted when the clock expires
    How is it fair that I lose on time with way more material?
    no: We ran out of time in the school tournament, well my clock did, but I had way more pieces. Shouldn't I be given the win?
    yes: I was one move from checkmate when my time expired. He had a rook left. Is it still my loss?
    no: does the better position win when the flag falls
    how did I lose with +15 material when the clock ran out
    no: is the winner on timeout decided by who captured more
    yes: can you lose on time in a completely winning position
    no: When time's up do we count the pieces to see who won?
    yes: I'm way ahead but have two seconds. If I flag against his rook, do I lose?
    i had more pieces why did i lose when time ran out
    Why does the person with only a pawn and rook beat my whole army just because of the clock?
    no: My friend's clock ran out but he had more pieces, so he says he won, or at least drew. I had a rook and pawns. Is he right?
    yes: I (ran out of time|flagged|timed out) while (up a queen|way ahead|completely winning), and he had (a rook|some pawns|a queen) left. (Do I really lose|Is that a loss)?
    yes: I was about to mate with queen and rook, and he had two pawns and a knight, but my clock hit zero. It says he won. Is that really right?
    no: Does being ahead in pieces protect me from losing on time?
    Why does my opponent get the win on time when he was getting crushed?
    no: If the clock ends does the engine evaluation decide?
    yes: Do I lose on time even with a forced mate on the board?
    no: At our school tournament when a clock ran out they counted up the pieces to pick the winner. Is that the official way?
    no: time out more pieces wins
    yes: Can someone with a rook beat my three queens just because my clock ran out?
    no: Does the site look at who's ahead when time expires?
    I was crushing him and lost on time. How can that be a loss?
    no: If I have mate next move when I flag, is it at least a draw?
    no: Was the site wrong to give me a loss on time when I was a queen up?
    yes: I had him down to a rook and a pawn while I had nearly everything, but I was slow and my time ran out. The site gave him the win. Is that correct?
    What if I run out of time while I'm ahead?
    no: Does it matter who has more pieces when the time runs out?
    no: Someone told me that when the time runs out, the one with more points wins. Is that so?
    no: Am I right that the player with more material wins on timeout?
    yes: My opponent says that he wins as my time ran out, though I had more pieces than his rook and pawns. Is he right?
    no: Does a winning position save me if I flag?
    yes: Do I lose on time even though I had mate in two?
    Why doesn't material count when time runs out?
    yes: My daughter's clock ran out while she was a queen ahead, and the other child had a rook. The helper said that she lost. Was that right?
    lost on time while winning
  "A single pawn is enough to": |
    yes: can you win on time with just a pawn
    yes: I flagged with a queen against his king and one pawn. Is that a loss for me?
    why did I lose on time when he only had one pawn
    no: is a lone pawn insufficient material on timeout
    yes: He had a single blocked-up pawn and I had two rooks, and when my time ran out he got the full point. Is that right?
    no: I flagged against king and pawn. Shouldn't that be a draw?
    yes: pawn counts as mating material on timeout?
    How can one pawn be enough to beat me on time?
    yes: He had only a king and a pawn that I was about to capture when I flagged. Does he really win?
    no: Shouldn't it be a draw on time if his last pawn could never realistically queen?
    no: My time ran out and he has a king and one pawn. Draw?
    yes: Is one pawn sufficient material for a timeout win?
    no: Can I get a draw on timeout if he has just a pawn?
    yes: one pawn wins on time
    no: He only had a pawn, so isn't my timeout a draw?
    Why is a pawn counted as enough material on timeout?
    yes: Even a blocked pawn that could be freed wins on time?
    yes: My opponent had one pawn on the other side of the board, nowhere near promoting, when my time ran out. He got the win. Is that how it should be?
    yes: Do I lose if (I run out of time|my flag falls) and (he|my opponent) has (only|just) (a pawn|one pawn and a king)?
    yes: My daughter's clock ran out, and the other child had only a king and one pawn. The helper said that she lost. Was that right?
  "With only a knight or a bishop,": |
    My opponent ran out of time and I have just a king and knight while he has pawns. What's the result?
    can you win on time with only a bishop
    lichess gave me a loss on time against a lone knight but chess.com gives a draw, why
    yes: Under FIDE rules can king and knight win on time against king and rook?
    I had a lone bishop and he had pawns when he flagged. Win or draw?
    no: do you win on time with only a knight against a bare king
    Blitz game at the club: my flag fell, I had a rook and pawns, and he had only a knight. He claimed a win, I claimed a draw. Who was right?
    Does a lone knight win on time?
    What's the result on timeout if the other side has only a bishop?
    yes: Can a bishop win on time under FIDE rules if the opponent still has pawns?
    knight only win on time
    If I have king and bishop and he flags with a rook on the board, what's the result?
    Why do sites disagree about winning on time with a lone minor piece?
    Flag fall against a lone knight: result?
    no: Is a lone bishop always a draw on timeout under FIDE?
    What happens if I flag against king and knight?
    Why did I lose on time to a single knight on lichess?
  "Running out of time against": |
    no: I timed out with only my king left and he had a queen. Shouldn't that be a draw since I have insufficient material?
    whose material matters when the flag falls, mine or my opponent's
    yes: I had a bare king and my time ran out against a rook. Do I lose?
    why wasn't it a draw by insufficient material when I ran out of time with just a king
    no: does my own lack of pieces give me a draw if I flag
    no: I only had a king and ran out of time while he had a rook and pawns. Do I get the insufficient material draw?
    yes: If I've got nothing left and my clock runs out against a queen, is it a loss?
    is it my pieces or his that decide whether a timeout is a draw
    no: My time ran out, I have just a king and he has a rook. Draw?
    no: If I have only a king and my own time runs out, is it a draw?
    yes: Do I lose on time with a bare king when he still has a queen?
    I had insufficient material and ran out of time, so why was it a loss?
    no: Does having no mating material myself save me from a time loss?
    yes: Is it only my opponent's material that counts when I flag?
    Whose pieces get looked at for timeout versus insufficient material?
    no: bare king flagged against queen draw
    yes: I had only a king, my time ran out, and it was scored as a loss. Is that correct?
    no: I lost all my pieces and then my clock ran out. I've heard that a lone king on timeout is a draw. Does that apply to me, when he had a queen?
    Why is it sometimes a loss and sometimes a draw when I flag with only a king or so?
    yes: If I flag and he has a rook, is it a loss whatever I have?
    no: Does my bare king make my timeout a draw against his pawn?
  "Friendly games need no clock,": |
    no: is there a time limit per move in chess
    how long are you allowed to think on one move
    yes: My friend takes twenty minutes on each move and we have no clock. Is that within the rules?
    yes: can I spend all my time on a single move
    no: My brother says you only get 30 seconds for each move. Is that an official rule?
    how much time do you get per turn
    no: is there a shot clock in chess
    yes: can I take as long as I like in an untimed game
    no: do the rules say how fast you have to move
    no: Can I make my friend move if he's taking forever and we've no clock?
    no: Is there a maximum thinking time for one move in tournaments?
    no: Do you have to play chess with a clock?
    How long can one move take?
    no: My dad takes ages over every move and I told him there's a two minute limit per move in real chess. Is there?
    yes: Can you play chess with no time limit?
    no: Is there a rule on how long a turn may last?
    How much time per move in a normal game?
    time limit per move chess
    no: Is a timer compulsory for a proper game?
    yes: Can I think for half an hour on one move if I have the time?
    no: My wife says I only get one minute per turn. Is that in the rules?
    How long is too long for a move without a clock?
    yes: My father spends fifteen minutes on a move when we play without a clock. Is he technically allowed to take as long as he wants?
    yes: Can we play without a timer?
    What's the time allowed for a single move?
    no: Is there a 3 minute limit on each move?
  "Press the clock with the": |
    yes: do you have to hit the clock with the hand you moved with
    no: can I move with my right and press with my left
    which hand presses the chess clock
    yes: Somebody told me off for moving with my right hand and pressing with my left. Is that really a rule?
    no: Can I use my other hand for the clock?
    What happens if I forget to hit my clock?
    yes: same hand clock rule
    no: Can I keep one hand on the pieces and the other on the clock?
    yes: I'm left handed and the clock's on my right. Do I really have to press it with the hand that I move with?
  "Checkmate ends the game the": |
    yes: I gave checkmate and my flag fell before I could press the clock. Do I win?
    checkmate and time out at the same moment who wins
    yes: I played mate with 0.1 seconds left and then my clock showed zero. Does the mate count?
    which takes priority, checkmate or flag
    yes: If I mate just as my time expires, and the move was made first, do I win?
    yes: mate before flag counts
    no: Does the clock have to be pressed for a checkmate to be valid?
    My mate landed as the clock hit zero. What decides it?
    yes: In a blitz game I put my queen down for mate, and my time ran out before I could hit the button. My opponent claims the win. Is it my game?
    Checkmate and flag fall together: result?
  "If your opponent forgets": |
    My opponent moved but didn't hit his clock. What happens?
    yes: can I just sit there and let his time run if he forgot to press
    no: My opponent forgot to hit his clock and I noticed. Am I breaking a rule by just waiting while it ticks down?
    yes: can someone lose on time because they forgot to press the button
    what if my opponent doesn't press the clock
    yes: My opponent, a small kid, forgot to press his clock and I sat and watched it run for ten minutes. Was that legal?
    opponent forgot clock
    yes: Is it legal to let his time run when he's forgotten to press?
    My opponent made his move and walked off without pressing the clock. His time is ticking. What am I supposed to do?
  "White's clock is started": |
    who starts the clock in chess
    yes: does black get to choose where the clock sits
    Who presses the clock first?
    yes: Does black start white's clock?
    Who picks which side the clock goes on?
    who starts chess clock
    yes: Does white's time run before the first move?
    Whose clock runs first?
  "If both clocks have run out": |
    both players ran out of time who wins
    We looked up and both flags were down. What's the result?
    What if both flags fall?
    both flags down
    yes: Is it a draw if both run out of time and nobody knows who was first?
    We were so absorbed that when we finally looked at the old wind-up clock both flags were down. Who wins?
  "Having more time left on": |
    no: do I win a drawn position if I have more time on my clock
    no: does the person with more time left win a stalemate
    no: Do I get bonus points for finishing with more time?
    no: more time left wins draw
    no: We drew but I had five more minutes. Do I win on that?
    no: Someone told me that in a draw the player with more time gets the win. Do they?
  "In a live online game your": |
    no: can you pause a game on chess.com
    yes: does my timer keep going if I close the app
    I got a phone call in the middle of a rapid game and lost on time. Is there no way to pause?
    no: Does the clock stop if I switch apps?
    no: pause online chess game
    yes: Will I lose on time if I lock my phone during a game?
    What happens to my clock if I leave the app for a minute?
  "You needn't remind an opponent": |
    no: do I have to tell my opponent to press their clock
    no: can a spectator remind a player about the clock
    Should I tell my opponent he forgot the clock?
    no: obliged to remind opponent clock
  "Once your opponent has made": |
    yes: In blitz he replies before I've even hit the button. Is that legal?
    no: Do I have to wait for him to hit the clock before I move?
    yes: move before opponent hits clock
    yes: Is it legal to start my move before he's pressed the clock?
  "Make your move first and": |
    no: can I hit the clock first and then move
  "When your opponent's time": |
    how do I claim a win on time over the board
    yes: do I have to call the flag myself if the arbiter doesn't
    no: can a bystander say that a flag has fallen
    What do I say when my opponent's flag falls?
    claim flag otb
    Who calls the flag, me or the arbiter?
    I can see that my opponent's clock has hit zero but he's still thinking. What do I do?
    yes: Do I need to claim when his time runs out over the board?
  "On a real board a flag counts": |
    yes: My flag had fallen but nobody noticed, and then I checkmated him. Does the mate count?
    what if no one notices the flag fell
    no: My opponent's time ran out but I didn't notice and he mated me. Can I claim the win afterwards?
    yes: My time had run out but my opponent didn't notice, and I checkmated him two moves later. Does my win stand?
  "In a tournament you may pause": |
    when can you stop the clock in a tournament
    no: can I pause the clock to get a drink
    yes: Can I stop the clock to call the arbiter?
    pause chess clock when
    no: Can I stop the clock to go and think?
    no: I need the toilet in a tournament game and it's my move. Can I pause the clock?
  "Clocks keep a game to a known": |
    what's the purpose of the clock
    Why do chess players use a timer?
    When did chess clocks start being used?
    why chess clocks
    What's the point of timing a chess game?
  "Lag can cost you time online,": |
    I lost on time because of lag, why does that happen
    my clock dropped several seconds though I moved instantly
    Why do I lose time even when I move immediately?
    lag lost game
    Why does my clock jump down on a bad connection?
    I had three seconds and premoved everything, but still lost on time as my connection stuttered. How does lag get handled?
    How does lag compensation work?
  "On a digital clock, pick": |
    how to set a digital chess clock
    how do I put 5+3 on my clock
    How do I program a DGT clock for 10 minutes with increment?
    set up chess clock increment
    How do I set the time on a chess clock?
  "Play familiar and forced": |
    I keep losing on time, what do I do
    how to manage my clock better
    I'm always winning on the board and then run out of time in 10 minute games. How do I speed up?
    time management tips for rapid
    I always get into time trouble. How do I fix it?
    losing on time constantly
    I play well but flag in nearly every 10 minute game. Any advice?
    How should I spread my time over a game?
    I lose about a third of my rapid games on time, usually from good positions. What can I do to use the clock better?
    How can I play faster without blundering?
    I'm too slow for 10 minute games, help
  "To slow down, sit on your": |
    I move too fast and blunder, how do I slow down
    I finish 15 minute games with 14 minutes left. How do I make myself think?
    How do I stop blitzing out moves in slow games?
    playing too fast
    How can I get my kid to stop moving instantly?
    I play every move in two seconds, how do I break the habit?
  "Time that you don't use stays": |
    yes: does unused time carry over after move 40
  "Both players normally start": |
    yes: can one player have more time than the other as a handicap
    What are time odds, can we have different times?
  "You may think on your opponent's": |
    yes: am I allowed to think while it's my opponent's turn
  "A phone app will do as a": |
    what chess clock should I buy
    yes: can I use my phone as a chess timer at home
  "If the clock fails, pause": |
    what happens if the clock battery dies mid game
    What if the chess clock stops working?
  "Players may not pick up the": |
    no: are you allowed to slam the clock
  "Sudden death is a time control": |
    sudden death time control meaning
    What does SD/30 mean?
clocks.increment:
  "An increment is time added": |
    what does increment mean in chess
    what does the second number in a time control mean
    I picked a game labelled 3+2 and have no idea what the plus two is for
    what's bonus time per move called
    what does 5+3 mean in chess
    what does 10+0 mean
    what is the plus number on the clock
    Tournament flyer says 90+30. What does that mean?
    how does increment work
    what is fischer time
    What does 2+1 mean?
    What do the two numbers in 15+10 stand for?
    what does +5 seconds mean on the time setting
    What does the +2 mean?
    What does 3+0 mean?
    What is 30+20 in chess?
    How do I read a time control like 10+5?
    What's the extra time you get for each move?
    increment meaning
    What does 1+1 mean in bullet?
    What's the difference between 5+0 and 5+5?
    The game says 10 min + 5 sec. What's the five seconds?
    What is it called when you get seconds back after each move?
    time control notation explained
    A friend invited me to a game listed as 5+3. I get that the five is minutes, but what's the three?
    What does the plus mean in a time control?
    What's 25+10?
    How does added time per move work?
    What's a Fischer clock?
  "An increment is added to": |
    what's the difference between a 5 second delay and a 5 second increment
    what does d5 mean in G/30 d5, is it like increment
    increment or delay difference
    What is a simple delay?
    What's Bronstein delay compared with increment?
  "If a clock goes up during": |
    why does my opponent's time keep going up
    no: My opponent had 10 seconds and now has 25. Is he hacking the clock?
    how am I gaining time when I move
    My opponent was down to two seconds and somehow climbed back to thirty. How did he get more time?
    clock increasing after each move why
    Why does my time increase when I move fast?
    no: Is my opponent cheating if his clock goes up?
    time going up in chess game
    I had 3 minutes and after a few moves I have 3:08. Why?
    no: I had my opponent down to one second, but each time he moved his clock went back up. Is he using some kind of hack?
    Why did my opponent gain time?
  "Without an increment, games": |
    should I play with or without increment
    10+0 or 10+5 which is better
    Is no increment harder?
    How long can a 10+0 game last?
  "An increment is added for": |
    yes: Do you get the increment on the first move?
clocks.speeds:
  "Games are named by the time": |
    difference between bullet blitz and rapid
    how long is a rapid game
    is 10 minutes blitz or rapid
    I see bullet, blitz, rapid and classical on the menu and don't know what any of them mean
    chess time controls explained
    what counts as classical chess
    how fast is bullet
    what's rapid mean in chess
    what are the different speeds of chess
    How many minutes is blitz?
    What's the difference between rapid and classical?
    what is speed chess
    What do blitz and bullet mean?
    What are the chess formats by time?
    Is 5 minutes blitz or bullet?
    What does classical mean as a time control?
    rapid vs blitz
    bullet blitz rapid meaning
    What's a 3 minute game called?
    What category is 15+10?
    What's the fastest kind of chess?
    What's the definition of blitz?
    What's bullet in chess?
    What are rapid games?
    How do the time formats compare?
  "Slower games teach more,": |
    what time control should a beginner play
    I just started and keep losing 3 minute games. Which time setting is best for learning?
    Should a beginner play blitz or rapid?
    Which time control is best to improve?
    no: Is blitz good for beginners?
    best time control to learn
    Is 10 minutes enough for a beginner to improve?
    yes: Should I play longer games to get better?
    I'm new and I've been playing only three minute games as they're quick, but I'm not getting any better. What time control should I be using?
    What speed should new players choose?
    yes: Is rapid better than blitz for improving?
  "The moves are the same at": |
    no: do pieces move differently in blitz
    yes: can you castle and en passant in bullet just the same
    no: Are there different rules for how to play in blitz?
    no: Do I have to write down moves in rapid?
    yes: same rules in blitz
    no: Can you take the king in bullet because it's different rules?
  "Bullet does no lasting harm": |
    is bullet bad for your chess
    no: will playing lots of one minute games make me better
    Does bullet ruin your chess?
    is bullet chess harmful
  "In a slow tournament game": |
    how long do tournament games last per player
    how much time do grandmasters get in classical
  "For blitz, know a few simple": |
    blitz tips
    I'm fine at rapid but awful at three minute. What should I work on for blitz?
clocks.flag:
  "To flag is to run out of": |
    Streamers keep saying they got flagged. What is that?
    why is it called flagging
    what does it mean when your flag falls
    What does it mean to flag someone?
    What's zeitnot?
    What does "flagged" mean in chess?
    flag meaning chess
    What does "he flagged" mean?
    What's a flag in chess?
  "The clock is part of the": |
    no: is it bad sportsmanship to win on time
    yes: I was completely lost but moved fast until he ran out of time. Is that a legit win?
    yes: My opponent called me dirty for playing on his clock. Is it acceptable to do that?
    no: Should I feel bad for flagging someone who had mate in two?
    yes: is it fair to play for time in a lost position
    no: Is it dirty to make random fast moves to flag someone?
    yes: Does a win on time count the same as any other?
    yes: Is flagging a legitimate strategy?
    no: Is it unsporting to win on the clock when you're losing on the board?
    no: Do I owe my opponent a resignation if I'm lost but he's out of time soon?
    no: flagging bad manners
    yes: Is it OK to win a lost position on the clock?
    no: My friend says time wins don't really count. Is he right?
    no: I was down a rook, but he had five seconds, so I just shuffled until he ran out. He sent me an angry message. Did I do something unsporting?
    yes: Is playing for the flag acceptable?
    no: Is a time win less honourable by the rules?
  "Short of time, keep your": |
    what to do when I only have 10 seconds left
    how to play in time trouble
    time scramble tips
  "A clock that turns red or": |
    why did my clock go red
clocks.premove:
  "Online, a premove is a move": |
    how does my opponent move instantly with no time used
    People in bullet reply in zero seconds. How do they move before I've even finished?
    What's the red move that appears when I move on my opponent's turn?
    What does premove mean?
    How can people make moves in 0.1 seconds?
    yes: Can you make a move before it's your turn online?
    premove explained
    How do streamers move so instantly?
  "Premove only when the move": |
    when is it safe to premove
    I premoved and lost my queen, when should I use them
    Should I premove?
  "A premove can be cancelled": |
    yes: can I turn premoves off
    cancel premove lichess
  "Premoves exist only online.": |
    no: can you premove over the board
  "A premove costs little or": |
    How much time does a premove use?
    yes: Do premoves take time on chess.com?
resigning:
  "To resign is to give up the": |
    yes: can I surrender whenever I want
    what's the proper way to concede a game
    how do I resign in person
    what is resignation in chess
    yes: can you forfeit in the middle of a game
    what does "white resigned" mean
    How do I quit a game that I know I've lost?
    yes: Can I resign when it's not my turn?
    why does it say I won by resignation
    What does resigning mean in chess?
    How do you surrender?
    yes: Are you allowed to give up?
    What does it mean when a player resigns?
    yes: Can you quit a chess game partway?
    What is it called when you give up in chess?
    What should I say to resign?
    resign meaning chess
    How do I concede politely?
    My opponent said "I resign". What does that mean for the game?
    yes: Can a player just give up?
    What's the word for surrendering in chess?
    yes: Can I resign while I'm in check?
    How do you throw in the towel over the board?
    How do you forfeit a chess game?
    What's resigning?
    What's the correct way to give up at a tournament?
    How do I tell my opponent that I concede?
    yes: Is giving up allowed at any moment?
    What does resignation do?
    I've had enough of this sort of lost game. What's the formal way to end one?
  "Resigning counts as a loss,": |
    no: do you lose more rating if you resign than if you get checkmated
    yes: is resigning the same as being mated for my rating
    no: do I save any points by quitting before the mate
    no: is resigning less bad for your elo than losing
    yes: do I lose the same points if I resign
    no: Does giving up count as a draw?
    yes: if my opponent resigns do I get a full win
    what happens to my rating if I resign
    no: I always resign just before mate as I thought it costs fewer points. Does it?
    no: Is a resignation scored differently from a checkmate?
    yes: do you lose elo for resigning
    no: Do you lose less elo by resigning?
    no: Does resigning hurt my rating more?
    yes: Does a resignation go on my record as a defeat?
    Is it better for my rating to resign or get mated?
    no: Does resigning early protect your rating?
    resign rating loss
    no: Is quitting treated more kindly than being checkmated?
    yes: Does my opponent get a full point when I resign?
    no: I resigned with equal material. Does that count as a draw?
    yes: Is the rating change the same for resignation and mate?
    no: Are there extra penalty points for resigning?
    no: I'm about to be mated. If I resign first, will it look better on my rating?
    no: Someone told me that resigning only costs half the rating points. Does it?
    yes: Will resigning lower my rating?
    no: Is a resigned game left out of my stats?
    no: Does the opponent gain fewer points if I resign?
    yes: Is giving up just as much a loss as mate?
    What's the cost of resigning?
  "Strong players resign when": |
    no: should beginners resign after losing the queen
    I blundered a rook at 600 elo. Should I give up or play it out?
    People say never resign. Is that good advice at my level?
    at what point is it time to give up a game
    no: is it worth resigning as a beginner when I lose my rook
    I resign whenever I hang a piece and my friend says that's why I'm stuck at 500. When is it actually right to resign?
    How lost do I have to be before resigning?
    When is it right to give up?
    yes: Should a beginner always play on?
    Should low rated players ever resign?
    I'm down a queen at 900, resign or not?
    At what rating should I start resigning lost games?
    yes: Is it worth playing on when I'm a rook down as a beginner?
    when to resign beginner
    I lost my queen on move eight. Is there any point in continuing?
    How far behind should I be before I give up?
    yes: Do people at low ratings blunder enough to make playing on worthwhile?
    Is it better to resign or fight on?
    no: Should I resign as soon as I lose a piece?
    I'm about 600 and give up whenever I lose my queen. People say that I should play on. When does resigning make sense?
    Should I ever resign?
    Is there a rule of thumb for when to resign?
    yes: As a newcomer should I play every game to the end?
    no: Is being down a knight enough reason for a beginner to resign?
    Resign or keep playing when I'm down 8 points?
    How do I know that a game is hopeless enough to give up?
  "Resigning is perfectly polite,": |
    no: is it disrespectful to resign
    yes: My opponent got angry in chat that I played on a queen down. Is it ok to make him mate me?
    no: is it bad manners to resign one move before mate
    no: I like to play until the end even if I'm lost. Is that disrespectful to my opponent?
    no: is resigning cowardly
    no: Is it impolite to resign early and deny them the checkmate?
    yes: is it bad manners to just leave the game instead of resigning
    is it more polite to resign or let them mate you
    no: is never resigning bad sportsmanship
    no: Should I apologise for playing on until mate?
    no: I'm 700 and a guy told me it's insulting that I didn't resign when I was a rook down. Is it?
    yes: Is it acceptable to resign in the middle of a game?
    no: is it rude to resign in chess
    no: is it rude to keep playing in a lost position
    no: Is it BM to play on in a lost position?
    no: Is it wrong to make my opponent checkmate me?
    no: Am I being a bad sport if I resign straight after blundering?
    Why do some people get upset when you don't resign?
    no: I never resign because I want the endgame practice. Someone told me that I'm wasting people's time. Is it bad etiquette?
    no: not resigning rude
    no: Is it disrespectful to play to checkmate against a stronger player?
    no: Is it poor form to resign right before the mate?
    My opponent was angry that I didn't give up. Did I break some etiquette?
    yes: Is it worse manners to let the clock run out than to resign?
    no: Is it (rude|bad manners|disrespectful|unsporting) to (not resign|play on when lost|play until checkmate)?
    no: Is it insulting to keep playing a lost game?
    no: Do people think it's weak to resign?
    yes: Is it polite to resign when you're lost?
    no: Is making them checkmate me rude at a low rating?
    Is playing on when lost disrespectful or just determined?
  "Nobody can make you resign.": |
    yes: can I play until checkmate no matter what
    no: My opponent says I'm required to give up since I only have a king and a pawn. Am I?
    no: My opponent typed "resign already" about ten times when I was a queen down. Is there a rule that I must?
    yes: Am I entitled to play on in a hopeless position?
    no: Can an arbiter force me to resign?
    no: forced to resign
    yes: May I play on with just a king?
    no: My friend says I have to concede once he's up 10 points. Do I?
    no: I'm a queen and rook down, and my opponent has called the arbiter to complain that I won't resign. Can I be made to?
  "Tipping your king over is": |
    what does it mean when a player knocks over their king
    no: I bumped my king over by accident and my friend says that's resigning. Is it?
    why do people lay their king down
    yes: is toppling your king how you resign
    no: does it count as resigning if my king falls over by accident
    In the Queen's Gambit they put the king on its side. What does that signify?
    Why do players tip the king?
    no: I knocked my king over with my sleeve and my opponent jumped up and said I'd resigned. Had I?
    What does laying down the king mean?
    no: Do you have to knock over your king to resign?
    knock over king meaning
    yes: Is pushing your king over a resignation?
    no: My toddler bumped the table and my king fell. Have I resigned?
    What does it mean in movies when they topple the king?
    Why do people knock their king down?
    What's the gesture for resigning?
    no: Is it required to tip the king when you give up?
  "Strong players resign because": |
    why do grandmasters resign instead of playing to checkmate
    In pro games they just shake hands and stop while there are loads of pieces on the board and no mate. Why?
    why do you never see checkmate in top games
    I watched a world championship game and one guy resigned when he was only down a pawn or two. Why not play on?
    why do pros give up so early
    Why do chess players resign rather than play to the end?
    what makes a master give up a game
    Why do the games in my book end with "resigns" when I can't see any mate?
    why do chess players resign
    Why don't top players play until checkmate?
    Why would a grandmaster resign when he's only a piece down?
    How come pro games never end in mate?
    I've started watching top tournaments and every game ends with a handshake in a position where I can't even tell who's winning. Why do they stop?
    why GMs resign early
    Why do masters quit when they're only down an exchange?
    Why is checkmate so rare in professional chess?
    In the Netflix show everybody resigns. Why don't they finish the game?
    Why not play on in case the other grandmaster blunders?
    Why do elite players resign in positions that look playable?
    What do grandmasters see that makes them resign so soon?
    Why's there no checkmate at the end of famous games?
    Why do (grandmasters|pros|top players|masters) (resign|give up|quit) (before checkmate|instead of playing on|so early)?
  "Online, leaving a game or": |
    yes: do I lose if I disconnect
    what happens if I close the app in the middle of a game
    what does game abandoned mean
    what happens if my opponent disconnects
    yes: does abandoning count as losing
    no: If I just close the tab when I'm losing, do I avoid the loss?
    why does it say I lost by abandonment
    What happens when you abandon a game?
    yes: Do I lose rating if my internet cuts out?
    What happens if I lose connection during a game?
    yes: Is leaving a game counted as a loss?
    disconnect counts as loss?
    yes: My phone died mid game. Will I lose?
    no: If I leave a game does it just get cancelled, even after lots of moves?
    What happens to the game when I lose signal?
    yes: My train went into a tunnel in the middle of a game and when I reconnected it said I'd lost. Is that what normally happens?
    yes: Does rage quitting count as a loss?
    What's the result if someone just leaves?
    no: Can I dodge a loss by switching off my wifi?
  "An online game is aborted,": |
    no: do you lose rating for aborting
    why do people abort before the first move
    abort vs resign
    I got a warning for aborting too many games. What does aborting do?
    game aborted by server meaning
    What's the difference between aborting and resigning?
    aborted game meaning
    yes: Can I abort without losing rating?
    When can you abort a game?
    My opponent didn't make a first move and after a while the game just vanished, with no result. What happened?
    What does it mean when my opponent aborts?
    no: Do I get a win if my opponent aborts?
  "If you won online with no": |
    The game suddenly ended and said I won though his king was fine. What happened?
    I won but there's no checkmate on the board, how come?
    Why did the game end with me winning when nothing happened?
    won without checkmate online why
    The site says I won, but I never mated him. How?
    I was in a pretty even position when the site suddenly told me that I'd won. There was no mate. What might have happened?
  "By the rules a resignation": |
    no: I said I resign and then saw a saving move. Do the rules let me carry on?
    no: Can I un-resign?
    no: undo resignation rules
    yes: Is a resignation final in a tournament?
    no: I said "I resign" and then a spectator gasped, and I saw I had mate in two. Can I withdraw it?
  "An outstretched hand means": |
    no: does offering a handshake always mean resigning
    My opponent stuck out his hand and I shook it, then he said it was a draw. What does a handshake mean in the rules?
    no: Is shaking hands the same as resigning?
    handshake means resign?
    My opponent silently offered his hand. What's he offering?
    What does it mean when my opponent extends a hand mid game?
  "Claiming victory when your": |
    no: is it rude to claim victory when my opponent leaves
    should I claim the win or wait when they disconnect
    yes: Is it fair to take the win when my opponent disconnects?
    claim victory button fair?
    no: Is it bad sportsmanship to press claim victory?
    yes: My opponent vanished and a button appeared saying claim victory. Is it fair to press it?
    My opponent left. Should I claim the win or call it a draw?
  "On most websites you resign": |
    how do I offer a draw on chess.com
    How do I resign on lichess?
    What's the flag button for?
    resign button where
    How do I give up a game on chess.com?
    Where's the draw button online?
  "Resigning is choosing to": |
    resign vs forfeit
    What's the difference between forfeiting and resigning?
  "Resigning needs nobody's consent": |
    difference between resigning and offering a draw
  "Players do resign in drawn": |
    I resigned and then the analysis showed I was winning. Does that happen to others?
    yes: has a grandmaster ever resigned in a won position
    I resigned in a drawn position, is that common?
    no: Can I get the result changed if I resigned in a winning position?
  "Resigning after checkmate or": |
    no: If my opponent resigns after I've stalemated him, do I win?
touch_move.etiquette:
  "Shake hands before and after": |
    chess etiquette basics
    I'm going to a club for the first time. How do I behave so I don't offend anybody?
    What's considered good manners at the board?
    Are there any etiquette rules I should know for playing in person?
    How should I behave at a chess tournament?
    chess manners
    What are the do's and don'ts at a chess club?
    I don't want to be rude at my first over the board game. What's expected?
    What's proper chess etiquette?
    How do I avoid being rude at a chess game?
  "Making needless extra queens": |
    yes: is it rude to promote several queens instead of mating
    My opponent made four queens against my bare king. Is that bad manners?
    yes: is it legal to promote all my pawns just to show off
    why do people make five queens rather than just mating me
    yes: Is promoting extra queens seen as disrespectful?
    Is it BM to underpromote everything against someone who won't resign?
    promoting many queens rude
    yes: Is it considered trolling to make lots of queens?
    no: Is it against the rules to toy with a lone king by promoting everything?
    My opponent wouldn't resign, so I made four queens before mating. He called me a jerk. Is doing that considered rude?
  "If your opponent won't move,": |
    my opponent is stalling what can I do
    He's lost and is just letting his eight minutes run out rather than resign. What do I do?
    what if my friend refuses to make a move
    My son won't move when he's losing and we don't use a clock. What can be done?
    opponent stopped moving and is running down the clock
    how to deal with stallers
    What do I do when someone lets their time run instead of resigning?
    yes: Can I report an opponent for stalling?
    Why do people stall when they're losing, and what can I do?
    opponent stalling
    My opponent left with nine minutes on the clock in a lost position. Do I have to sit there?
    What can I do when someone won't make a move?
    How long do I have to wait if my opponent isn't moving?
    I had mate in two and my opponent simply stopped moving with twelve minutes left. Is there anything I can do other than wait?
    no: Is there a way to force a staller to move?
    What's the best response to someone running out their clock?
  "Anyone may ask for a rematch,": |
    no: I won and left, and he messaged calling me a coward. Do I owe him another game?
    yes: is it ok to never accept rematches
    why do people get mad when I don't rematch
    no: Am I supposed to give a rematch after I win?
    no: decline rematch rude
    yes: Can I leave after one game even if they want another?
    no: Is it cowardly to refuse a rematch after winning?
    no: I won a close game and declined the rematch as I had to go, and got an angry message. Was that rude of me?
  "In a tournament, stay silent": |
    no: can you chat during a tournament game
    are you allowed to talk in chess
    no: Can I talk to my opponent during a rated game?
    no: talking during tournament
    What are you allowed to say during a rated game?
  "Spectators may not give advice": |
    no: can someone watching point out an illegal move to the players
    no: My friend's dad keeps suggesting moves from the sofa. Are onlookers allowed to help?
    Watching my son's game I saw his opponent make an illegal move. Am I allowed to say anything?
    no: Can spectators talk to players about the game?
    no: spectators give advice
    no: Can a parent point out a checkmate in their kid's game?
    no: Is kibitzing allowed at tournaments?
    no: I was watching a friend's tournament game and saw that his opponent's flag was down, and that he had mate. Could I have told him?
  "Asking your opponent to resign": |
    yes: is it rude to tell someone to resign
    no: Is it OK to ask my opponent to resign?
  "In a tournament you may get": |
    yes: can you walk around during a tournament game
    why do chess players leave the table in the middle of a game
    yes: Can I leave the board while my opponent thinks?
    yes: walk around during chess game
    no: Do I have to stay seated for the whole game?
    Why do players wander off while their opponent is thinking?
  "Players shake hands before": |
    when do you shake hands
  "Win or lose, shake hands": |
    what do you say after a chess game
    what should I say to someone I just beat
    What's polite to do after losing?
    what to say after game
  "Don't distract or annoy your": |
    My opponent keeps tapping the table and humming. What can I do about it?
    no: are you allowed to distract your opponent
    no: is trash talk allowed in tournaments
    no: Can I stare at my opponent to put him off?
    opponent distracting me
    no: Is it legal to make noises to put your opponent off?
    My opponent keeps clicking his pen. What are my rights?
    My opponent kept sighing, humming and eating crisps whenever it was my move. What can I do in that situation?
  "A drink at the board is fine,": |
    yes: can you eat during a chess tournament game
    yes: can I have coffee at the board
    yes: snacks at chess tournament
  "Your time is yours to use,": |
    no: is it rude to take a long time on a move
    yes: is letting the clock run out when you're lost bad manners
  "Asking for a takeback is": |
    yes: is it ok to ask for a takeback after a misclick
    Should I give takebacks online?
    takeback etiquette
  "Online, a \"good luck\" before": |
    what do I do about rude opponents in chat
    no: do I have to say gg
    Should I say good luck before an online game?
    toxic opponent chat
    Someone's insulting me in the game chat. How should I deal with it?
    What's normal to say in online chess chat?
  "Knocking over your opponent's": |
    no: should I knock over their king when I checkmate
    yes: is it rude to flick the other person's king over after winning
    no: Am I supposed to topple his king when I win?
  "Special moves needn't be": |
    no: do you have to announce castling
    no: do I need to say en passant out loud when I play it
    no: announce castling
    no: Do you have to say "queen" when promoting?
    no: Must I tell my opponent that I'm castling?
  "You needn't warn an opponent": |
    no: should I tell my opponent he's hanging his queen
    no: is it unsporting to take a blundered queen
    no: warn opponent blunder
  "\"Good game\" is a courtesy,": |
    no: is saying gg after winning rude
    yes: is saying good game before it's over rude
    no: Is it sarcastic to say gg after a one-sided game?
  "Playing your best against": |
    no: is it mean to beat a beginner quickly
    let child win or not
    no: Is it rude to crush a beginner?
    My six year old wants to play me every day and I win easily. Should I be letting her win?
    Should I go easy on beginners?
  "Refusing a handshake is bad": |
    what happens if you refuse to shake hands in chess
  "Announcing \"mate in three\"": |
    yes: is it rude to announce mate in 3
  "You may look at other games": |
    yes: can I watch other boards during my tournament game
  "The handshake is a sign of": |
    why handshake chess
    What's the handshake before the game for?
touch_move.tournaments:
  "Most tournaments are Swiss:": |
    swiss vs round robin
    What does swiss mean in a tournament?
    swiss system explained
    I've entered a five round Swiss. What does that mean?
    What formats do chess tournaments use?
  "A bye is a round without": |
    what is a bye in chess
    I can't make Friday night's round. Can I skip it and what do I score?
    half point bye meaning
    What happens if there's an odd number of players?
    yes: Do you get a point for a bye?
    bye meaning chess
    The pairing sheet says BYE next to my son's name. What does it mean?
  "Players level on points are": |
    how do tiebreaks work in chess tournaments
    I had the same score as the winner but came third. How was that decided?
    What happens if two players finish on the same score?
    chess tiebreak rules
    Three kids got 4 out of 5. How do they pick who gets the trophy?
  "You may go to the toilet": |
    yes: can you go to the bathroom during a chess game
    no: does the clock stop if I need the restroom
    yes: toilet break chess rule
    What if I need to pee during a tournament game?
  "At your first tournament,": |
    what rules should I know before my first otb tournament
    I've only played online and have a real tournament next week. Which rules will catch me out?
    First tournament tomorrow, what do I need to remember?
    first otb tournament tips rules
    My son has his first tournament on Sunday. Which rules should he know?
  "In a Swiss or a round robin": |
    no: am I eliminated if I lose the first round of a swiss
    no: knocked out after losing swiss
    yes: Do I play all the rounds even if I lose every game?
  "Each tournament sets how": |
    what happens if you show up late to a chess game
  "Find a club or tournament": |
    how can I find over the board events near me
    find chess tournament near me
    How do I sign up for a rated tournament?
  "Most tournaments welcome beginners": |
    no: do I need a rating to enter my first tournament
    yes: I'm 35 and 800 online. Would I be allowed in a local tournament?
    yes: unrated player enter tournament
    no: Do I have to be good to play in a tournament?
    yes: Can adults who are new play in tournaments?
  "Ordinary tidy clothes will": |
    what do you wear to a chess tournament
    chess tournament dress code
    yes: Can I wear jeans to a local tournament?
  "In a Swiss tournament a computer": |
    how are pairings decided
    why did I get black twice in a row in a swiss
    swiss pairing how
    no: Can I be paired with the same person twice in a Swiss?
  "The arbiter is the referee.": |
    what do I do if there's a dispute in my game
    How do I call the tournament director?
  "If your opponent is absent,": |
    my opponent didn't show up what do I do
    opponent no show
    How long do I wait for a missing opponent?
  "Most chess clubs are glad": |
    what's it like going to a chess club for the first time
    no: am I too bad to join a chess club
    yes: Can I just turn up at a chess club as a beginner?
  "A tournament score is points": |
    what does 4.5/7 mean
    how does scoring work in chess tournaments
    What does 3/5 mean in a tournament?
  "A section called U1400, or": |
    what does U1200 mean
    U1600 meaning
    yes: Can I play in U1400 if I'm rated 900?
  "An arena is an online tournament": |
    how do arena tournaments work
    lichess arena explained
  "You may withdraw from a tournament,": |
    yes: can I leave a tournament halfway through
    How do I drop out of a tournament?
  "After the game both players": |
    What do I do when my tournament game ends?
  "A walkover, forfeit or default": |
    no: Does a forfeit win affect my rating?
  "The pairing list, posted": |
    How do I find out who I'm playing and what colour I have?
  "Before a tournament, practise": |
    tournament packing list
    yes: Should I bring my own pen and snacks?
    Do I need to bring my own board to a tournament?
  "A rapid or blitz tournament": |
    how many rounds in a chess tournament
    Will a weekend tournament take all day?
  "Most tournaments give prizes": |
    yes: Are there prizes for low rated players?
  "Many events have age groups.": |
    What are the age categories in junior chess?
repetition.fivefold:
  "When the same position has": |
    yes: is five times the same position an automatic draw
    threefold vs fivefold
    What happens on the fifth repetition?
    no: Does fivefold repetition need a claim?
fifty_moves.seventy_five:
  "After seventy-five moves each": |
    yes: can the arbiter stop the game after 75 moves without a capture
    How's the 75 move rule different from the 50 move rule?
insufficient_material.dead_position:
  "A position is dead when no": |
    what's a dead position
    All the pawns are locked across the board and neither king can ever get through. What's the result?
    yes: Is it a draw if the pawns form a wall and nobody can ever get through?
    What happens when no checkmate is possible even though there are lots of pawns?
    Our pawns are interlocked right across the board, and there's nothing else but the kings, who can't get through. Is there a rule for that?
  "Blocked pawns alone don't": |
    no: is it a draw just because all the pawns are blocked
clocks.correspondence:
  "In correspondence or daily": |
    what is daily chess
    how does a 3 days per move game work
  "In daily or correspondence": |
    yes: are opening books allowed in correspondence games
  "In daily chess, some sites": |
    What does it mean that my opponent is on vacation?
clocks.armageddon:
  "Armageddon is a tie-break": |
    why does black win with a draw in that tiebreak game
capturing.recapture:
  "To recapture is to take the": |
    no: do I have to take back after my piece is captured
discovered_attack.double_check:
  "In a double check two pieces": |
    what happens if my king is attacked by two pieces at once
    yes: Can you be in check from two pieces?
    How do you get out of a double check?
    no: Can I capture one checker with my bishop when two pieces are checking me?
    no: block double check
    yes: Is it legal to check with two pieces at once?
    My opponent moved a knight, and now both the knight and a rook are attacking my king. What can I do?
  "In a double check only the": |
    no: In double check, can my rook capture one of the two checkers?
    yes: Can the king take one of the pieces in a double check if it's undefended?
    yes: king capture in double check
checkmate.forced_mate:
  "A forced mate is one that": |
    what does mate in 3 mean
    what is a forced checkmate
    no: does mate in two count my opponent's moves as well
    mate in 2 meaning
    What does it mean when the engine says there's a forced mate?
    How are the moves counted in "mate in four"?
  "Mate in one means that the": |
    what does mate in 1 mean

piece_values:
  "The king has no value": |
    What's the king's point value?
    Why does the king have no value?
    How much is a king worth?
