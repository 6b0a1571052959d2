# Model-written and model-labelled questions for lessons/check.yaml. The format is described in training/README.md.

check:
  "Check means that a king is": |
    What is check?
    What does it mean when someone says check?
    my friend just said check and idk what that is
    yes: Does check mean my king is being attacked?
    Could you explain the concept of check to a complete novice?
    What's it called when the king is under attack?
    What means "the king is in check"?
    How do I know if I'm in check?
    yes: Is it check when an enemy piece is aiming right at my king?
    check meaning
    no: Does check mean my king has already been captured?
    The app flashed my king red and said Check. What's going on?
    What does it mean to check somebody?
    no: Is "check" just a way of saying it's my turn?
    What am I supposed to do when somebody says check?
    what does it mean when somebody says check
    What means this dreadful cry of check?
    What means jaque in English?
    What exactly does it mean to be in check?
    Pardon my ignorance, but what does it actually mean to be in check?
    What meaneth the cry of check?
    Check this word is what meaning in chess?
    What precisely is to be understood by the king's being in check?
    Define check, keep it short, over.
    The little one keeps shouting check at me and I just smile and nod, what does it mean?
    i dont know what check means sorry
    People in movies always say check very dramatically, what does it actually mean?
    What it means exactly, to be in chess to the king?
    wdym by check
    Could you please tell me what is meant when a king is said to be in check?
    Why is my king's square glowing red?
    when i say schach what must the other player do
    what must be done when the king is threatened
    check rules
    my dad shouts check and i do not know what i am meant to do
    what does it mean to be in check
    what do i do when someone says check
    how do you put someone in check
    what happens when the king is attacked
    why do people say check
    why does my brother keep shouting check
    what do i do if the baddies are pointing at my king
    what is the word you say when you threaten the king
    the app flashed my king red and would not let me move anything else what does that mean
    my neighbour said check and looked at me expectantly what was i meant to do
    what means check
    what is meaning of giving check
    what i must do when is check to my king
    when we say check in the game
    please define the term check
    what obligations does a player have when in check
    what must be done when my king is assailed
    what is check even mean lol
    so check is like a warning or what
    check
    explain check to a five year old
    what counts as a check
    what does it mean when someone says check
    what does it mean when you say check
    what does it mean to be in check
    how do i know if i am in check
    what happens when my king is attacked
    what is it called when the king is attacked
    how do i give check
    how do i check the king
    what is it called when the king is attacked but can escape
    why is my king red
    how do i see check
    yes: does check mean the king is attacked
    yes: is check only for the king
    yes: can a king be in check
  "There are three ways out of": |
    How do I get out of check?
    What are the three ways to escape a check?
    no: Do I have to move my king when I'm in check?
    yes: Can I get out of check by capturing the attacker?
    yes: Can I block a check with another piece?
    im in check what are my options
    no: Is running with the king the only way out of check?
    How to save my king from the check?
    yes: May a piece other than the king deal with a check?
    My dad's rook is checking me. What kinds of move can I make?
    How many ways are there of answering a check?
    yes: can i just kill the thing that's checking me
    Kindly list the legal responses to check.
    no: Besides moving, blocking and capturing, is there a fourth way out of check?
    What are the three ways in which one can escape from check?
    When I am in check, I must move only the king or other piece also can help?
    what are the ways to get out of check
    can i move a different piece while i'm in check
    no: do i hav to move my king evry time im in check
    what are the three ways to get out of check
    what do i do when my main guy is about to get got
    yes: can i put a little one in front to shield the important one
    What are the ways out of check, as a short spoken list?
    By what means may my liege escape an assassin?
    yes: Can a loyal guard throw himself between the king and the blade?
    How I can go out of the check?
    yes: I can cover the check with other piece?
    Could you enumerate, exhaustively if possible, the remedies available to a player whose king has been placed in check?
    What I must do when to my king is declared check?
    Righto, what are my ways of wriggling out of check?
    By what means may my sovereign be delivered from check?
    Other people check me, I have which choices?
    What remedies are open to a gentleman whose king is checked?
    no: Am I compelled to move the king itself whenever it is checked?
    List all evasive actions for a king in check, over.
    yes: Can I cancel a check by eliminating the attacker, over?
    When my king's in check I go all of a fluster, so what are my choices?
    What are all the ways to recover from a check exception?
    yes: Can I put a lid on a check by sliding a piece in between?
    what are the ways to get out of check please
    I panic whenever my king gets attacked, so what are my options for getting out of check?
    What do I do when someone is getting my king?
    yes: Can another piece stand in the way to save my king?
    yes: Can I eat the piece that is checking me?
    What are the three manners to parry a check?
    no: When I am in check, I am forced to move the king himself?
    how do i get outta check
    By what means may a threatened king be rescued?
    what are my options when im in check
    no: Am I forced to move my king when it's in check?
    yes: Can I capture the piece that's checking me with something other than my king?
    what are my options when i am in check
    no: do i always have to move my king when i get checked
    yes: can i get out of check by taking the attacker
    what are the three ways i can escape a check
    what are my options when my king is attacked generally speaking
    no: do i always have to move the king when i am checked
    what is cpr for getting out of check
    how do you get out of check
    what are the three ways to escape check
    no: do i have to move my king when in check
    yes: can you capture the piece that is giving check
    how do i save my king when he is being attacked
    i panic whenever i get checked what are the options in general
    how to remove the check
    how king can save from check
    by which means may a check be parried
    how may a threatened king be delivered
    how do you wiggle out of check
    escaping check
    what does cpr stand for when you are checked
    can i move another piece when in check
    my opponent said check what do i do
    which pieces can i move when in check
    how do i escape check
    what do i do when (my|) (king|) is in check
    what are my options in check
    how many ways out of check are there
    what must i do when my king is attacked
    what should i do when i am in check
    how do i save my king when it is attacked
    yes: can i block a check (with|) (a|) (piece|pawn|knight|bishop|rook|queen|)
    yes: can i capture the (piece|pawn|knight|bishop|rook|queen) that is giving check
    yes: can i capture to escape check
    yes: can i move another piece to block a check
    yes: can i escape check by (blocking|capturing)
    yes: can i escape check without moving the king
    yes: can i move another piece to protect my king from check
    yes: can a pawn move two squares to block a check
    yes: can i put a piece in the way when my king is attacked
    yes: can i put another piece in front of my king to stop check
    no: do i have to move my king (when|) in check
    no: is moving the king the only way out of check
    no: can i only move the king when in check
    no: do i have to run from check
  "A check must be answered at": |
    no: Can I ignore a check?
    yes: Do I have to get out of check straight away?
    no: can i stay in check for one turn
    no: I'm in check but I could grab his queen elsewhere. Can I do that first?
    no: Can I leave my king in check if my move checks his king?
    yes: Is a move illegal if it leaves my king in check?
    What if I don't want to deal with the check?
    Why won't the app let me make my move while I'm in check?
    yes: Is obligatory to answer the check immediately?
    no: I have mate next move, but I'm in check. May I play it and leave my own king attacked?
    How long do I have to respond to a check?
    no: Can I call his bluff and leave my king attacked?
    yes: Must a check be attended to before anything else?
    How many turns can my king stay in check?
    no: Can you ignore a check if you can checkmate the other person on that move? Big argument here.
    I'm told I can't ignore a check. What's stopping me?
    no: My mate checked me, so I checked him straight back without getting out of it, like hooting at someone who hoots at you, is that allowed?
    no: Suppose I answer a check by giving check myself without curing the first; is that permissible?
    no: May I scorn a check and press mine own assault?
    no: May I answer a check by delivering one of my own, leaving my king still attacked?
    no: I was thinking about this on the bus and if my king is in check but I have mate in one can I ignore the check and mate him first
    no: I'm more of a fight-fire-with-fire person, can I answer a check by just checking back without saving my king?
    no: I can let my king in check and play other thing?
    y cant i move my other pcs when im in check
    the game only lets me move my king, whats going on
    no: am i allowed to ignore a check
    why do apps freeze my other pieces whenever i am checked
    why do i get so few legal moves whenever i am in check
    no: can i answer a check by checking back while my own king is still attacked
    sometimes online it will not let me move anything except my king why does that happen
    can i take a free queen somewhere else while i am in check
    yes: do i have to deal with a check straight away
    no: could i leave my king in check if i have mate in one myself
    no: can you ignore a check
    no: can i answer a check with a check of my own while my king still attacked
    yes: must a check be dealt with immediately
    no: can i make a move that leaves my own king under attack
    no: can i just tank a check and do something else
    what happens if i ignore a check
    what if i dont notice i am in check
    why cant i move (my|) (other|) pieces when in check
    why cant i leave my king attacked
    yes: do i have to escape check (immediately|)
    yes: must a check be dealt with immediately
    no: can i ignore a check
    no: can i leave my king in check
    no: can i ignore a check and (check|checkmate|attack) the enemy king
    no: can i skip when in check
    no: can both kings be in check (at once|)
    no: can i leave my king in check if i have checkmate
    no: can i capture a (piece|queen) somewhere else while in check
    no: can i check back while my own king is still attacked
    no: can i make a move that leaves my (own|) king attacked
    no: can i tank a check
    no: can i stay in check
    no: can my king stay in check
  "You may never put your own": |
    no: Can I move my king into check?
    no: Can I move a piece if it exposes my own king?
    yes: Is it illegal to put yourself in check?
    no: can my king walk onto a square the enemy attacks
    Why can't I move the bishop that's shielding my king?
    no: May I deliberately place my own king in check?
    Why won't the computer let my king step where the rook is aiming?
    no: King can go to a cell under attack?
    yes: My knight stands between my king and his rook. Does it have to stay there?
    no: Is self-check allowed?
    What is the rule about making a move that opens up an attack on my own king?
    no: Can I use my king as bait by moving him into danger?
    yes: Must I avoid any move that would put my own king under attack?
    no: my bro moved a pawn and now my queen sees his king, was he allowed to do that
    yes: my kid says you can't move into check is that right
    no: May my king stride knowingly into peril?
    no: Can I move a piece if doing so exposes my king?
    Why am I sometimes not allowed to move a piece even though I'm not in check?
    Parked my king on a square his bishop was looking at and he made me put it back, can a king never move into check?
    yes: If, hypothetically, my king were to step onto an attacked square, would the move be void?
    no: Can my king boldly stride onto a square the enemy threateneth?
    no: May I remove a piece if doing so would expose my own sovereign to attack?
    Why won't the tablet my daughter bought me let me put my king on certain squares?
    no: Can I move a piece if it leaves my own king over the flame?
    no: is my king allowed to go on a square where he could be eaten
    The app I use sometimes won't let me move a piece that's standing in front of my king, why would that be?
    no: can u move into check
    no: May I move a piece if doing so would expose my own king to attack?
    Why is the king not permitted to step onto an attacked square?
    why cant my king move onto an attacked square
    no: am i ever allowed to walk my king into danger
    why do sites never let me step onto attacked squares with the king
    no: is putting myself in check ever legal
    no: am i allowed to move into check
    no: may i make a move that exposes my own king
    is walking into check just a bad move or actually forbidden
    no: is it legal to move into check
    no: may a king step willingly into peril
    why can not a king go on an attacked square
    moving into check
    why cant i put my king there
    why wont it let me move my king
    why cant my king move (there|)
    what happens if i move (my|) (king|) into check (by mistake|)
    can i move the piece that is blocking check
    no: can my king move to a square where it could be (captured|attacked)
    no: can i put myself in check (on purpose|)
    no: can i checkmate my own king
    no: can the king move into check
    no: can i move into check
    no: can i put my own king in check
    no: can the king move to a square that is attacked
    no: can i move a piece that exposes my king (to|) (check|)
    no: can my king move to a square that a (pawn|knight|bishop|rook|queen) attacks
    no: must i move into check
    no: must i move into check if there is nothing else
    no: can i checkmate myself
    no: can i make a move that gets my own king checked
  "You don't have to say \"check\".": |
    no: Do I have to say check?
    yes: Can I give check without saying anything?
    no: Do tournament players announce check?
    What happens if I forget to say check?
    yes: Does a check still count if nobody says it?
    no: is there a penalty for not calling check
    yes: Is it polite to say check in a friendly game?
    When should I say "check" out loud?
    no: My grandad says it's cheating not to warn him about a check. Is it?
    no: Is obligatory to speak the word check?
    Why don't the pros ever say check?
    yes: Should I keep quiet when I give check in a competition?
    What is the etiquette on announcing check?
    no: Must my opponent tell me when my king is attacked?
    no: do i have to say check out loud
    no: My husband says you lose if you forget to announce check, true?
    Do I have to say check out loud, or is that considered rude?
    yes: can u win withotu ever saying check
    no: A guy at the pub said I lost because I never announced check. Do you have to say it?
    no: Must I say Schach when I attack the king?
    Where does it actually say I have to announce check?
    no: Is one under any statutory duty to utter the word check upon attacking the king?
    no: is there an actual rule that i have to say check out loud like a nerd
    no: Must I herald check aloud unto mine adversary?
    When I check I need speak out or can keep quiet?
    no: Would it be a breach of the laws to omit the announcement of check?
    no: Is a verbal warning required when I put their king in check, over?
    no: I was brought up not to blurt things out, so do I have to say check?
    no: Do I have to print the word check out loud?
    no: do i have to say check out loud because i dont like talking
    yes: A friend tells me announcing check is no longer required. Is that true?
    no: My neighbor got annoyed when I didn't announce it, am I required to say check?
    no: It is obligatory to prevent the adversary when I make check?
    no: do u gotta say check irl
    no: Do the laws still require one to declare check aloud?
    yes: does a check still count if nobody announces it
    no: do i need to warn my opponent that his king is attacked
    no: it is necessary to tell check loudly
    when do i say check
    why do people say check
    what if i dont say check
    yes: does a check count if i dont say it
    no: do i have to say anything when i (capture|attack|move|castle) (a|) (piece|)
    no: do i have to say (check|checkmate)
    no: is it a rule to say check
    no: do i need to warn my opponent that his king is attacked
    no: must i say checkmate for it to count
  "Only a king can be in": |
    no: Can a queen be in check?
    yes: Is the king the only piece that can be in check?
    no: Is it check when I attack a rook?
    Which pieces can be put in check?
    no: can u check a horse
    no: My friend attacked my queen and said check. Is that right?
    yes: Does check apply only to the king?
    no: Exists check for the queen also?
    Why isn't it check when my queen is attacked?
    no: Does the check rule cover other important pieces too?
    no: Can a pawn be checked?
    Is check for any piece or just the king?
    yes: So an attack on my bishop isn't a check, and I can leave it there?
    no: Is there such a thing as checking the castle?
    no: do i have to say check when i attack the queen
    no: Can the queen be in check as well, or is all that fuss only for the king?
    no: Do you say check for the queen too?
    yes: is check only for the king
    no: is it called check when the queen is attacked
    no: can the (queen|rook|bishop|knight) be put in check (like|) (the|) (king|)
  "Every piece but the king can": |
    Which pieces can give check?
    yes: can the horse put the king in check
    no: Is the queen the only piece that can check?
    yes: Does it count as check if it's just a little pawn attacking my king?
    Which piece can never give check?
    yes: Tower and elephant also can make check?
    no: Are pawns too weak to check a king?
    yes: May any piece other than the king deliver check?
    what can i use to check the king
    yes: My daughter said check with her bishop. Can bishops do that?
    no: Can all six kinds of piece give check?
    Who is allowed to attack the enemy king?
    yes: can a pawn put the king in check
    yes: Can a pawn put the enemy king in check, over?
    yes: can a pawn check the king
    no: can a king ever give check by itself
    no: can i give check with my king
    yes: can a pawn put me in check
    yes: can any piece apart from the king deliver check
    which pieces can give check
    yes: can a (piece|pawn|knight|bishop|rook|queen) give check
    yes: can a (piece|pawn|knight|bishop|rook|queen) (check|attack) the king
    yes: can a (piece|pawn|knight|bishop|rook|queen) put the king in check
    no: can only the queen give check
  "A check from a knight or": |
    no: Can you block a knight's check?
    no: Can I block a check from a pawn?
    How do I get out of a knight check?
    Which checks can't be blocked?
    no: can i put something between the horse and my king
    yes: If a knight checks me, do I have to either move the king or take it?
    Why can't I shield my king from the horse?
    no: Is possible to cover the check of horse with a figure?
    A pawn is checking my king. What can I do?
    yes: Is a knight's check unblockable?
    no: I put my bishop in the path of the knight's L. Does that stop the check?
    yes: Are moving and capturing the only answers to a pawn check?
    horsey is checking me, what now
    no: May one interpose against a check given by a knight?
    no: Can a check from a knight be blocked by another piece?
    no: can u blok a knight check
    no: Is it possible to block a check from a knight?
    no: Can I block a check from a knight?
    no: I'm terribly sorry, but may I put another piece in the way to stop a knight's check?
    no: If a knight gives check, is there any possibility of interposing?
    no: Can a shield of pieces be raised against a knight's check?
    no: Horse is giving check, I can put stone between?
    no: Can ye block a check from a knight?
    no: I've gotten pretty good at blocking checks, but does that work against a knight?
    no: Is it possible to interpose a piece against a check from a pawn?
    Why wasn't I allowed to block a check from a knight?
    no: can i ever block a check from a knight
    no: can you block a check from a knight
    no: can i block a pawn check
    how do i escape a check from a (knight|pawn)
    no: can i block a check from a (knight|pawn)
    no: can a knight check be blocked
  "A check by itself wins nothing,": |
    no: Do I win if I give check?
    no: Is there a limit on how many checks I can give?
    no: do u get points for checks
    no: Do I lose after being checked three times?
    yes: Does the game carry on after a check?
    How many times can a king be checked in one game?
    What do I win for putting someone in check?
    yes: Can I check as many times as I like?
    no: My brother says five checks in a row means he wins. Is that true?
    no: Who makes more checks is the winner?
    no: Have I lost because I'm in check?
    yes: I've been checked ten times but always escaped. Am I still in the game?
    What is the maximum number of checks permitted?
    no: Is there any reward just for checking the king?
    no: if i get checked 3 times do i lose
    no: so if i check him three times do i win
    no: I checked someone back and forth for a while and the game just ended. Is there a limit on checks?
    no: if i check you 3 times in a row do i win
    no: So three checks in a row wins the game, right?
    no: Is there a limit to how many times I can be checked?
    no: If I check my opponent three times, is the game drawn?
    no: If I give three checks of row, is automatically draw?
    yes: Is check just a shot on target, so the match carries on if I save it?
    no: Is it a draw if my son gives three checks in a row?
    no: Be checked many times will lose the game?
    no: Keep checking forever is forbidden like in Chinese chess?
    no: Have I lost as soon as somebody says check, because I've been packing the pieces away?
    no: Be there a limit on how many times I may check the bilge rat?
    no: A guy at work says three checks in a row wins the game, is there any truth to that?
    no: Do I win if I say check?
    how many times can you get checked
    no: Is there any limit to the number of consecutive checks one may give?
    no: Is there a limit to how many checks you can give?
    no: do i lose if i get checked three times
    no: do i score anything for checking
    no: is it bad for me every time i get checked
    no: does being in check mean i have lost
    no: is there a limit to how many times you can be checked
    no: do three checks win the game in normal chess
    no: do i get points for checking
    no: does check mean the game is over
    no: do you lose after three checks in normal chess
    no: do you get points for a check
    how many times can you be checked in a game
    no: does giving the most checks win the game
    yes: is it allowed to keep checking over and over
    yes: are you allowed to keep checking again and again
    what is the rule on spamming checks
    how many times can i be in check
    how many checks are allowed
    yes: can i check (again|twice) (in a row|)
    no: does check end the game
    no: do i (win|lose) if i am in check
    no: do i (lose|win) after three checks
    no: is there a limit on checks
    no: do i get points for check
    no: is there a limit to how many times i can be checked
    no: do i win by giving the most checks
    no: am i dead if i am in check
    no: does check cost me a turn
  "Give check when it gains something.": |
    no: Should I always give check when I can?
    When is it a good idea to give check?
    yes: Can a check be a bad move?
    no: Is checking always good?
    My coach says to stop giving random checks. Why?
    no: should i spam checks
    yes: Can a useless check help my opponent?
    How do I know whether a check is worth playing?
    no: Is good to make check in every opportunity?
    What's wrong with checking just for fun?
    yes: Should I skip a check if it doesn't achieve anything?
    Why did the computer call my check a mistake?
    no: Is it advisable to check merely to frighten one's opponent?
    I see a check. Should I play it or hold off?
    no: Is it good to give check every time when is possible?
    no: should i always give a check if i have one
    no: So I should give check whenever I can, right?
    no: Should I give check every time I get the chance?
    no: I beep at everybody, it's my nature, so should I be giving check every time I get the chance?
    no: is checking every chance i get a strategy, because it's mine
    no: Should I fire a check every time I spy one?
    no: Should I check him every chance I get?
    no: Should I do check every time I can?
    no: Should I give check whenever I can?
    no: is giving check always a good move
    no: must i give check if i have the chance
    what does patzer sees a check mean
    what is the use of checking if they can just move away
    no: is giving check always a good idea
    what is the point of checking
    when should i give check
    no: should i always give check
    no: is check always good
    no: do i have to give check (if|) (i|) (have|) (the|) (chance|)
    no: should i check whenever i can
    no: should i check at every chance
    no: should i check every time i get the chance
  "You may answer a check with": |
    What is a cross-check?
    yes: Can I answer a check with a check of my own, if it also saves my king?
    yes: Can I block a check and give check with the same move?
    What's it called when you get out of check and check them at once?
    yes: I can take the checking rook with my queen, and that would check his king. Is that legal?
    no: Is it forbidden to give check while escaping from one?
    When am I allowed to reply to a check with a check?
    yes: can i uno reverse a check by blocking with a check
    yes: My king steps out of check and this opens check from my tower. Is permitted?
    no: Does a move that gets me out of check have to be purely defensive?
    How does counter-checking work?
    yes: Does checking back only work if it also gets my king out of check?
    yes: May both players give check on consecutive moves?
    She blocked my check and now I'm the one in check. What just happened?
    yes: can i block a check and check him back at the same time
    Can you answer a check by checking them back?
    can i get out of check by checking them back
    So I can answer a check by checking them back, right?
    If I'm in check, can I answer by checking the other king instead?
    To the check I can answer with my own check?
    Can I answer to check by giving check back?
    yes: can u block a check n give check at the same time
    Can I answer a check by checking the other king?
    What if I block a check and that move also gives checkmate?
    Is it legal to answer a check by giving check myself?
    can i answer a check with a check of my own
    can i check back while in check
    can i checkmate while in check
    yes: can i (escape|block) check and give check at once
    yes: can i answer a check with a check
  "A queen, rook or bishop checks": |
    yes: Can a bishop give check from across the board?
    no: Does a piece have to be close to the king to check it?
    From how far away can a rook give check?
    yes: Can a queen check from behind the king?
    no: is there a max range for check
    yes: His rook is seven squares away with nothing in between. Am I really in check?
    yes: Can a rook check sideways?
    How near must be the queen for make check?
    no: Must a check come from in front of the king?
    yes: Does a long-distance check count?
    Which directions can a queen check from?
    no: Is my king safe from a bishop on an open diagonal if he's far enough away?
    yes: can the castle snipe a check from the other end
    Which pieces can check from a long way off?
    yes: Can a piece give check from the far end of the board?
    yes: can i be checked from right across the board
    yes: is a king on the same diagonal as an enemy bishop with nothing between in check
    yes: can a king be checked from across the whole board
    yes: can a king be checked from behind
    yes: can the mating piece be far away from the king
    yes: can a king be checked from behind
    yes: can a king be checked from far (away|)
    yes: can i give check from far (away|)
    yes: can a king be checked from across the whole board
  "A check can't pass through a": |
    no: Can a check go through a piece?
    no: Am I in check if there's a pawn between my king and the rook?
    yes: Is the knight the only piece that can check over others?
    no: can the queen x-ray check me through my own guy
    yes: Is my king safe from a bishop's check if something stands in between?
    no: My rook is lined up with his king, but my own bishop is in the way. Is it check?
    Which piece can give check over a wall of pawns?
    yes: Can a horse check my king even though he's hidden behind pawns?
    no: Check passes through the figures?
    Why isn't it check when my queen points at the king with a pawn in the middle?
    no: Does a check count when the line is obstructed?
    What if there's another piece standing between the rook and the king?
    yes: Does any piece already in the way stop a queen from giving check?
    no: Can a bishop check over the top of another piece?
    no: can a check go through another piece
    no: can a check go through (another|) (piece|pawn)
    no: can a (rook|bishop|queen) check through a (piece|pawn)
    no: is it check if a piece is in the way
    no: is it check if a piece is between
  "Stepping back along the line of": |
    no: Can my king escape a rook check by stepping straight back?
    Why can't my king move backwards away from the checking queen?
    yes: Am I still in check if I retreat along the same line?
    no: can i just back up one square on the bishop's diagonal to get out of check
    yes: Does my king have to step off the line of the check?
    no: Is the square behind my king safe from the rook that's checking him?
    A rook checks me along the row and the app won't let me slide further along it. Why?
    no: King can run from tower's check in the same column, only more far?
    no: Does my king shield the square behind him from a check?
    yes: Does the checking queen also cover the square on the far side of my king?
    Which way should my king step when he's checked down a file?
    no: Does getting further away from the attacker on the same line end the check?
    I moved my king directly away from the bishop and my friend says it's still check. How come?
    yes: Must I leave the diagonal if I move my king out of a bishop's check?
    no: Can a king retreat along the line of the rook that is checking it?
    no: can the king move backwards away from a rook along the same line
    no: can the king back away along the same line the rook is checking on
    no: can the king move backwards on the same line (as|) (the|) check
  "One move can capture and give": |
    yes: Can I capture and give check in the same move?
    yes: Can a capture be checkmate?
    no: Do I have to choose between taking a piece and giving check?
    yes: can u take and check at once
    yes: I took a pawn and now my queen attacks the king too. Does that count as check?
    no: Is it illegal to check with a capturing move?
    What happens if my capture also attacks the king?
    yes: Is possible to eat a figure and make mate in one time?
    no: After capturing, does my piece need to wait a turn before it gives check?
    yes: May the mating move also take a piece?
    no: My friend says taking and checking together is two moves and so cheating. Is he right?
    He took my rook and said check in the same turn. How does that work?
    yes: Can my horse grab a bishop and check the king with one jump?
    no: Does a checkmate have to be delivered without capturing anything?
    yes: can i capture and check in one go
    yes: can the moving piece capture something during a discovered check
    yes: can a capture give (check|checkmate)
    yes: can i capture a piece and (check|checkmate) at once
  "It is check whenever the king": |
    yes: Is it still check if I can capture the checking piece?
    no: Does a piece have to be protected to give check?
    yes: does it count as check if the queen is just hanging
    yes: His rook attacks my king but my pawn can take it. Am I in check?
    no: Is a check cancelled because the attacker is itself under attack?
    Why is it check when I can just take the piece?
    yes: Figure without defence also makes check?
    yes: Can I give check with a piece that could be captured right away?
    no: My sister says it's not a real check since she can take my bishop. Is she right?
    What if the piece attacking my king can be taken?
    yes: Is an attack on the king by an undefended piece regarded as check?
    no: Must my piece be on a safe square for the check to count?
    The horse attacking my king is about to get eaten. Is that check or not?
    no: Is it only check when the attacker can't be captured?
    yes: does a piece give check even when i could capture it
    yes: is it check if the piece can be captured
  "A check from the next square": |
    no: Can I block a check from a piece right next to my king?
    The queen is touching my king and giving check. What can I do?
    yes: If a rook checks from the adjacent square, must I take it or move?
    Why can't I block when the attacker is right beside my king?
    no: can u block a point blank check
    How do I get out of a check from the very next square?
    no: Can I squeeze a piece in between when the queen is up against my king?
    yes: Is a contact check impossible to block?
    Enemy tower stays in neighbour cell of my king with check. How to defend?
    no: May one interpose when there's no square between the attacker and the king?
    yes: Do I need at least one empty square in between to block a check?
    queen's right in my king's face, what are my options
    no: A bishop is checking me from one step away. Can I shield my king?
    yes: Are capturing and running my only choices against a check from next door?
    no: is it possible to block when the checking queen is right next to my king
    no: can i block a check (from|) (a|) (queen|) next to my king
  "To block, or interpose, is to": |
    What does interpose mean?
    What is blocking in chess?
    what does it mean to block a check
    yes: Is interposing the same as blocking?
    What's it called when you put a piece between your king and the attacker?
    yes: Does blocking mean putting one of my pieces in the way?
    no: Does interposing mean capturing the attacker?
    My book says "Black interposes the bishop". What is Black doing?
    What means to cover from a check?
    yes: Can you block an attack on other pieces as well as a check?
    no: Is blocking something you only do against checks?
    Please define interposition.
    Is there a word for using one piece as a body shield for another?
    How does a block work?
    how does blocking a check work
    what does block mean
    how do i block a check
  "Both kings can never be in": |
    no: Is it possible for both kings to be in check at the same moment?
    no: Is there any legal position in which both kings are in check?
    We just noticed that my king and my son's king are both attacked. What happened?
    yes: If the two kings are in check together, did one of us break a rule?
    no: is mutual check a thing
    Why can't White and Black be in check simultaneously?
    no: Could we ever checkmate each other at the same time?
    both of us are in check lol what now
    no: can both players be in check at once lol
    no: can both kings be in check at once
    what if both kings are in check at the same time
    no: Can both kings be in check at the same time?
    no: can both kings be in check
    no: can both players be in check at once
  "To spot a check, start from": |
    How do I notice a check when I cannot glance at the board?
    I keep missing that my king is attacked. What should I look for?
    yes: Is there a routine for seeing whether my king is under attack?
    On a real board nothing lights up red, so how do I know it's check?
    never see checks from far away bishops, help
    If my opponent doesn't announce it, how am I meant to notice?
    What's a quick way to scan for attacks on my king?
    no: Is it enough to look only at the piece that just moved to see if I'm in check?
    how would i recognise a check
    how would i recognise a check on a real board
    how can you tell when a king is in check
    how do i spot a check
    how can i tell if im in check
  "When you are in check, look": |
    no: Is running with the king always the best answer to a check?
    How do I choose between capturing, blocking and moving away?
    yes: Should I look for a capture before moving my king out of check?
    i always panic and move the king when checked, what should i do instead
    Which response to an early check is usually wisest?
    yes: Is it often better to block, so that I can castle later?
    I've got several legal ways to meet this check. How do I decide?
    no: Are all the ways of escaping check equally good?
    is it best to block capture or run when checked
    what is the best way out of check
    should i block or move my king
  "Any piece but the king can": |
    yes: May I use a pawn's double move to get in the way of a check?
    no: Does the piece I block with have to be defended?
    yes: can i put my queen in front of my king to stop check
    yes: Can they take the piece that I blocked with?
    What happens to my bishop after it shields the king from a check?
    no: Must the blocker be as strong as the checking piece?
    yes: Is a knight allowed to step in between a rook and my king?
    What am I allowed to use as a shield when I'm checked?
    yes: May a loyal vassal throw himself betwixt the king and a check?
    yes: Can I pop another piece in front of the king to stop a check, like a draught excluder?
    yes: Am I allowed to block a check with another piece?
    yes: can i shield my king with any piece i like
    yes: can i use my queen as a shield against a check
    yes: can you block a check with another piece
    yes: am i allowed to put a piece in the way when my king attacked
    which pieces can block a check
    yes: can a pawn block a check
  "A pawn gives check just as": |
    no: My pawn is right in front of the enemy king, face to face. Is that check?
    yes: Is it check if the king is one square diagonally ahead of my pawn?
    Where must a pawn stand to attack the king?
    no: can a pawn check a king thats behind it
    I pushed my pawn straight up to the king. Why wasn't it check?
    no: Is my king in check from a pawn standing beside it?
    Which squares near an enemy pawn would put my king in check?
    yes: Do pawns only check diagonally?
    yes: Can a pawn put a king in check?
    how does a pawn give check
    no: does a pawn check straight ahead
  "A king that glows or flashes": |
    what does it mean when a site turns my king red
    why does the king flash red on chess apps
    yes: Does the red glow mean I'm in check?
    no: Does a red king always mean I've lost?
    The square under my king blinks whenever I try to move something else
    My king lit up in the app, what should I do?
    the app will not let me move any of my pieces except the king sometimes and the king turns red so what is going on with that
    why is my king red
    what does a red king mean

checkmate:
  "Checkmate is a check with no": |
    What is checkmate?
    what does checkmate actually mean
    Could you explain precisely what constitutes checkmate?
    How do I know when it's checkmate?
    yes: Is checkmate when the king is attacked and can't escape in any way?
    What's it called when the king is in check and nothing can save him?
    explain checkmate like I'm 6
    What conditions must be for make a checkmate?
    yes: My king's in check and I can't move, block or capture. Is that checkmate?
    The screen said checkmate and I don't understand what that is.
    no: Does checkmate mean actually taking the king off the board?
    checkmate definition
    What makes a position mate?
    what does checkmate mean
    One kid says it's checkmate and the other says it isn't, how do we tell?
    how do i know if it's really checkmate
    wat is chekmate
    How shall I explain checkmate to a six-year-old?
    How shall I know that the enemy tyrant is truly mated?
    When is it matt?
    What is the definition of checkmate?
    How can I be sure that it's really checkmate?
    What it means exactly scacco matto, when the game is finish?
    What are the necessary elements of checkmate, supposing I had to prove one?
    Checkmate need satisfy what condition?
    I beg you would define checkmate with all due exactness.
    They say checkmate in all my detective programmes, but what does it actually mean on the board?
    no: Can you get out of checkmate?
    no: It can exist a mate without the king is attacked?
    Which conditions must be satisfied for a position to be checkmate?
    what has to be true for me to call it mate
    no: can a king ever escape from checkmate
    no: can you escape from checkmate
    what is it called when the king is attacked and has no way out
    what are the conditions for mate
    what is schachmatt in simple words
    how is the final blow dealt to a king
    what does getting mated mean
    mate definition
    how does checkmate work
    when is a king checkmated
    what counts as a checkmate
    no: is it still mate if the king has one safe square
    what is it called when the king is attacked and can not get away
    what do you say when you have caught the king for good
    what happens if my king is in check and there is no escape
    what if nothing can stop the check
    what is that word they say in films when they win at chess
    my little girl wants to know what checkmate is in simple words
    what means checkmate
    when is coming the mate
    explain me please the mat
    please give the definition of checkmate
    which conditions must be satisfied for checkmate
    what signifieth checkmate
    when is the king utterly undone
    what is getting mated mean
    explain checkmate
    checkmate
    checkmate rules
    what does a checkmate look like
    when do you get to say checkmate
    what has to be true for a king to be mated
    yes: if he is in check and can not move block or capture have i won
    no: can anybody rescue a checkmated king
    what exactly is being checkmated
    why did the game stop when my king was attacked and cornered
    why did the game end when i still had (lots|) pieces
    why did i lose when i still had (my|) (king|) pieces
    how do i know if it is checkmate
    when is it checkmate
    what is it called when the king is attacked and cant escape
    what happens if i cant escape check
    what if the king is in check and cant move
    what happens after checkmate
    what if my king is in check and has nowhere to go
    when is a king checkmated
    what if nothing can stop the check
    yes: does checkmate mean the king cant escape
    yes: is it checkmate if i cant escape check
    yes: must the king be in check for checkmate
    yes: do i lose if i cant escape check
    yes: must a king be in check for checkmate
  "In check the king is attacked": |
    no: Are check and checkmate the same thing?
    check vs checkmate
    yes: Is checkmate different from check?
    How do I tell whether it's check or mate?
    no: Does check end the game the way checkmate does?
    My son says check sometimes and checkmate other times. Which means what?
    yes: Is the difference that in check you can still escape, and in mate you can't?
    In what is different the check from the mate?
    no: Is check just short for checkmate?
    When does a check become a checkmate?
    Would you distinguish check from checkmate for me?
    no: Is every check a checkmate?
    i always mix up check and mate, which one ends the game
    I should like to understand the difference between check and checkmate.
    Check vs mate?
    yes: is checkmate different from just check
    What is the difference of jaque and jaque mate?
    I find the literature uses check and checkmate in close proximity, and I would welcome a rigorous distinction between the two.
    what's the difference between check and checkmate, use small words
    How doth checkmate differ from a common check, good master?
    no: Checkmate and check is same meaning ma?
    Şah and şah mat, what is difference between them in English?
    yes: Is a check just a warning that the pan is smoking, not the end of the game?
    I've been using the words interchangeably for years, what's the difference between check and checkmate?
    check vs mate whats the diff
    What is the difference between check and checkmate?
    what is it called when the king is under attack but can still escape
    what is it called when the king is in danger but can still get away
    how do i tell mate from an ordinary check
    what makes it checkmate rather than only check
    no: is check the same thing as checkmate
    my kid yells checkmate at every check how do i explain the difference
    no: is check the same as checkmate
    no: my son yells checkmate whenever he attacks my king is every attack on the king mate
    what is check and mate
    what is different of check and mate
    check versus checkmate
    what turns a check into a mate
    how is mate different from an ordinary check
    what is the difference between check and checkmate
    check versus checkmate
    what is check and mate
    no: is check the same as checkmate
    no: is every attack on the king checkmate
  "Checkmate ends the game at once,": |
    yes: Does checkmate end the game immediately?
    no: Do we keep playing after checkmate?
    yes: Can I win by checkmate even if I have fewer pieces?
    What happens after checkmate?
    no: Do I get one last move after being mated?
    I had way more pieces but got checkmated. Who wins?
    no: do points matter if u get mated
    yes: Who gives the mate is the winner?
    no: I was going to mate him on the very next move, but he mated me first. Is it a draw?
    no: Do I still need to take the king after checkmate to win?
    yes: Is it game over at mate even with most of the pieces still on the board?
    Which player wins when there's a checkmate?
    no: Can the rest of my army fight on once my king is mated?
    yes: Do I lose by checkmate even though I'm a queen ahead?
    what if we both get checkmate at the same time
    yes: Does the game conclude forthwith upon checkmate?
    yes: Can I be checkmated even with more treasure than me foe?
    yes: The party is finished immediately after the mat?
    yes: can i be mated even when i have more pieces
    yes: does being checkmated always mean i have lost
    yes: is checkmate the end of the game
    yes: does checkmate win even if i am way behind in material
    no: can i keep playing with my other pieces after my king is mated
    yes: does the person who gets checkmated lose
    yes: do you lose if you are checkmated even with more pieces
    no: can the game carry on once the king is mated
    yes: is checkmate a win for the one who gives it
    yes: after mate the game is finish
    yes: so checkmate is just gg
    who wins when there is a checkmate
    yes: is the game over when it is checkmate
    yes: does checkmate end the game (immediately|)
    yes: do i win if i give checkmate
    yes: is checkmate a win
    yes: do i lose if i am checkmated
    yes: does checkmate win if i am behind (in|) (material|)
    yes: do you lose if you are checkmated with more pieces
    no: can i escape checkmate
    no: can the game continue after checkmate
    no: do i get another (move|turn) after checkmate
    no: is checkmate a draw
    no: can i keep playing (with|) (other|) (pieces|) after my king is checkmated
    no: do i get a last move after checkmate
    no: is it a draw if i could checkmate next move
    no: does a faster checkmate count for more
    no: can the game carry on once the king is mated
  "It isn't mate while any way": |
    no: Is it checkmate if the king can't move but I can block?
    no: Is it mate if the checking piece can be captured?
    The king is in check and has nowhere to go, so why isn't it checkmate?
    yes: Can another piece save my king when he has no squares?
    no: is it automatically mate when the king's stuck in check
    yes: My king is checked and can't move, but my bishop can take the attacker. Can I play on?
    Why did the game go on when I thought I'd mated him?
    no: King has no free cell but tower can cover him. It is mate?
    yes: Do I need to rule out blocks and captures before it counts as mate?
    no: Is it checkmate if there's only one way out?
    I'm in check and my king can't go anywhere. What else should I look for before giving up?
    no: Does it count as mate when the only escape is to throw my queen in the way?
    yes: Might a check still be survivable although the king has no legal move?
    app says its not mate but his king literally cant move, why
    no: is it checkmate if they can still block it
    no: so if I am in check and the king has nowhere to go but I could take the attacker with another piece is that still checkmate
    i thought i had checkmate but the game kept going, why
    no: is it still mate if i could block
    why do i keep thinking it is mate when it is only check
    no: is it still mate if the check can be blocked
    no: is it checkmate if i can take the attacking piece legally
    no: if the king can not move but another piece can capture the checker is that mate
    no: is it checkmate if the check can be blocked
    no: is it mate if the attacker can be captured
    why is it not checkmate
    no: is it checkmate if i can block
    no: is it checkmate if i can capture the (attacker|piece)
    no: is it always checkmate when the king cant move
    no: is it checkmate if the check can be blocked
    no: is it checkmate if i can capture the (attacking|checking) piece
    no: is it checkmate if the king cant move but (another|) piece can (capture|block)
    no: is it checkmate if the king can capture the (queen|piece|rook)
    no: is it checkmate if the king has a safe square
  "Mate can come at any moment,": |
    no: Do I have to give check before I can checkmate?
    yes: Can checkmate happen without any warning?
    yes: Can the first check of the game be mate?
    no: Must I warn my opponent that mate is coming?
    yes: can u get mated out of nowhere
    no: My friend says my mate doesn't count because I never checked him earlier. Is he right?
    How many checks do you need before you can give mate?
    yes: Is possible direct mate with no checks before?
    no: Do I have to wait for the endgame to checkmate?
    At what point in a game is checkmate allowed?
    yes: Can mate happen at any time?
    no: Is there a minimum number of moves before mate is permitted?
    How was I checkmated when I hadn't even been in check all game?
    no: Was my opponent supposed to give me a heads-up before mating me?
    no: Check required before mate?
    yes: can you checkmate without checking first
    I'm sorry, but must there be a check beforehand, or can mate arrive without any earlier check in the game?
    no: Must a check have been given earlier in the game before one may administer mate?
    yes: Is it possible to checkmate without giving check first on an earlier move?
    yes: Can I checkmate someone without checking them earlier in the game?
    no: do i need to give check first before i can mate
    yes: can you checkmate without ever having checked before
    no: must there be a warning check on an earlier move before mate
    yes: can you win without giving check (first|before)
    yes: can i checkmate without giving check (first|before)
    yes: can i be checkmated with all my pieces (left|)
    no: do i have to give check before checkmate
    no: do i have to check first to checkmate
    no: must checkmate be preceded by a check
  "To give mate, take away the": |
    How do I checkmate someone?
    I keep checking but the king always runs away. What am I doing wrong?
    How many pieces does it usually take to give mate?
    yes: Should I cut off the king's escape squares before checking?
    any tips for actually landing a mate
    no: Is checking over and over the best way to get checkmate?
    yes: Do I usually need two pieces working together to mate?
    How to trap the enemy king for finish the game?
    What is the general method for constructing a checkmate?
    no: Is one piece on its own usually enough to mate?
    I win lots of pieces but can never catch the king. How do I do it?
    yes: Does my checking piece usually need a helper to make it mate?
    Should I check first or cover the exits first?
    How do my pieces team up to get the king?
    does chekmate need more then one piece
    How to use queen and king make the checkmate?
    How does anybody finish a game, dear, I just chase the king round and round like a hen in the yard?
    how many pieces does it take to mate somebody
    yes: do i have to cover every flight square for mate
    how do you checkmate someone
    how do you trap the king so he loses
    how do i checkmate (the|) (king|)
    tips for giving checkmate
    how do i finish the game when i am winning
    how many pieces do i need to checkmate
  "The word comes from the Persian": |
    Where does the word checkmate come from?
    Why is it called checkmate?
    What does shah mat mean?
    yes: Is the word checkmate Persian in origin?
    no: Does the mate in checkmate come from the word for friend?
    what language is checkmate from
    What is the literal translation of checkmate?
    yes: Does checkmate originally mean the king is helpless?
    no: Did the English invent the word checkmate?
    In my language we say shakh i mat. From where is this expression?
    I'm curious about the etymology of "checkmate".
    yes: Is checkmate related to the word shah?
    My kid asked why we say such a funny word when we win. What's its history?
    no: Is checkmate from Latin?
    no: does checkmate mean the king is dead
    Pardon me, but why is it called checkmate? I do like to know where words come from.
    From what tongue is the expression checkmate derived?
    I get that it means you won but where does the word checkmate actually come from
    From where comes the word checkmate?
    whence comes the word checkmate
    where does the word checkmate come from
    why is it called checkmate
  "Any piece but the king can": |
    yes: Can a pawn give checkmate?
    Which pieces can deliver checkmate?
    no: Do you need a queen to checkmate?
    yes: can the horse be the one that mates
    no: Can a king itself be the piece that checkmates the other king?
    yes: My brother mated me with a tiny pawn. Does that count?
    yes: Elephant can make the mate?
    Which piece is unable to give mate?
    no: Does the final blow have to come from a powerful piece?
    yes: May any piece except the king give the mating check?
    what am i allowed to checkmate with
    no: Is there a rule against mating with a pawn?
    yes: Can I finish the game with a rook giving the mate instead of my queen?
    no: Does it matter which piece gives the checkmate?
    yes: can u mate with just a pawn fr
    yes: Is it possible to win with a pawn giving the checkmate?
    yes: Can a humble pawn give checkmate?
    yes: May a lowly serf deliver checkmate?
    no: Does checkmate always involve the queen?
    yes: Can you checkmate with a pawn?
    yes: Little pawn of mine walked right up to his king last night, bold as a cyclist, can a pawn give checkmate?
    yes: Pawn can give mate to king?
    yes: Can a baseborn pawn deliver the mate?
    yes: Can a lowly pawn strike the checkmatin' blow?
    can a pawn do checkmate all by himself
    yes: can a pawn actually deliver mate, that would be so disrespectful
    yes: I love an underdog story, so can a plain old pawn deliver checkmate?
    yes: is a pawn allowed to checkmate a king
    yes: Can a lowly pawn deliver checkmate?
    yes: can i checkmate with just a pawn
    yes: can a pawn deliver checkmate
    no: do i need a queen to checkmate
    yes: can a knight give mate
    which pieces are able to give mate
    which pieces can give checkmate
    yes: can a (piece|pawn|knight|bishop|rook|queen) give checkmate
    yes: can a (piece|pawn|knight|bishop|rook|queen) checkmate the king
    yes: can i checkmate with a (piece|pawn|knight|bishop|rook|queen)
    yes: can i checkmate without a queen
    no: can only the queen give checkmate
    no: do i need a queen to checkmate
  "\"Mate\" is just short for checkmate.": |
    yes: Is mate the same as checkmate?
    What's the difference between mate and checkmate?
    What is "mate" short for?
    no: Are mate and checkmate two different things?
    yes: can i just say mate instead of checkmate
    Why do chess players say "mate"?
    no: When my opponent says "mate" at the end, is he calling me his friend?
    yes: Does getting mated mean getting checkmated?
    Mate or checkmate, which word is correct?
    no: Is mate a weaker kind of checkmate?
    yes: Are the terms mate and checkmate interchangeable?
    The streamer keeps going "that's mate". What's that word mean?
    yes: Mate and checkmate are synonyms?
    what does mated stand for
    yes: Is it same thing mate and checkmate?
    yes: Does "mate" just mean checkmate?
    yes: is mate just short for checkmate
    what does mate mean in chess
    yes: is mate short for checkmate
    yes: is mate short for checkmate
    yes: is mate and checkmate the same
  "Mate can happen on any square.": |
    yes: Can checkmate happen in the middle of the board?
    no: Does the king have to be on the edge to be checkmated?
    Why do most checkmates happen at the side of the board?
    no: do i have to get the king in a corner for it to count as mate
    Where on the board can a king be mated?
    yes: Is mate possible on any square?
    no: Is my king immune from mate in the centre?
    Why the mate is almost always near the border?
    yes: I trapped his king right in the centre with check. Does that count as mate?
    yes: Is it easier to mate a king at the edge?
    no: Are there any squares on which a king cannot be checkmated?
    no: Must checkmate happen on the back row?
    Every mate in my puzzle book has the king against the wall. Why is that?
    yes: Can a king be mated on his starting square?
    yes: somebody told me you have to get the king to the edge before you can mate it but can checkmate happen in the middle of the board
    yes: Can you checkmate a king in the middle of the board?
    no: does the king need to be at the edge to be mated
    yes: can a checkmate happen in the middle of the board
    yes: can checkmate happen in the middle of the board
    yes: can checkmate happen anywhere
    no: must the king be on the (edge|corner) to be checkmated
  "Your own pieces can take away": |
    yes: Can my own pieces block my king's escape?
    yes: Is it still checkmate if my own pawns are what's trapping my king?
    How did I get mated with so many of my pieces around my king?
    no: Is my king always safer when he's completely surrounded by his own men?
    yes: can my own guys get me checkmated by being in the way
    no: Do squares occupied by my own pieces count as escape squares?
    What happens if my king is checked and his own pieces fill all the exits?
    yes: My figures can disturb my king to run from mate?
    yes: Can I use the enemy's own pieces to box in their king for mate?
    no: Does the attacker have to cover the squares that the king's own pieces stand on?
    Why is it dangerous to crowd my king with my own pieces?
    yes: Can friendly pieces contribute to their own king's checkmate?
    How can my own army help my opponent mate me?
    no: My rook was on the only square my king could run to. Does that excuse me from the mate?
    yes: can it be mate when my king is surrounded by my own pieces
    yes: can my own pieces block my king escape and get me mated
    yes: can my own pieces block my kings escape (and|) (get|) (me|) (checkmated|)
  "Checkmate stands whether or not anyone": |
    no: Do I have to say checkmate to win?
    yes: Does checkmate count if nobody notices?
    What happens if we both miss a checkmate and keep playing?
    yes: is it still mate if i didnt call it
    no: Do I lose my win if I forget to announce mate?
    Looking back, I had mated him five moves earlier without realising. Who won?
    yes: Mate is valid also in silence?
    no: Must checkmate be declared aloud to be valid?
    yes: I checkmated her by accident and didn't even see it. Have I still won?
    no: Do the moves played after an unnoticed checkmate count?
    What if no one says checkmate?
    no: My cousin says it's like Uno and I have to shout checkmate or it doesn't count. True?
    yes: Is the game over at mate even if neither player realises?
    What do the rules say about a mate that goes unannounced?
    no: do i have to shout anything when i win
    no: my friend says that if I forget to announce checkmate then it does not count and he gets to keep going is he right
    yes: Does a checkmate stand if the winner has failed to notice it?
    no: Are you meant to announce checkmate when you play it?
    yes: does it count if i checkmate by accident
    no: must i announce mate for it to count
    no: do i have to say checkmate for it to count
    what if nobody notices checkmate
    yes: does checkmate count if i dont (say|notice) it
    yes: can i checkmate by accident
  "Saying \"checkmate\" doesn't make it so.": |
    no: Do I lose if I call checkmate by mistake?
    no: My friend yelled checkmate but my king can escape. Has he won?
    yes: Do we keep playing after a wrong checkmate call?
    no: does saying checkmate end the game
    What should I do if my opponent claims mate but I see a way out?
    yes: She said mate, but I can block. May I carry on?
    no: I told "mate" but was only check. The game is finished?
    How is an incorrect announcement of checkmate handled?
    no: Can you win just by declaring checkmate?
    yes: Does the game just continue if someone's "checkmate" turns out to be wrong?
    called mate too early lol, now what
    no: Do I have to accept it whenever my opponent says checkmate?
    no: Is a false checkmate claim an automatic forfeit?
    What happens if someone calls checkmate and it turns out not to be?
    What if I call checkmate and it turns out not to be?
    what if i say checkmate and it is not
    no: do i (win|lose) just by saying the word checkmate
  "Professionals almost never say \"check\" or": |
    no: Do the pros say checkmate out loud?
    Why does nobody announce check in top tournaments?
    no: In films they always declare "checkmate!" Do real masters do that?
    What do professionals say when they deliver mate?
    how come magnus never says check
    yes: Do elite players stay silent when they give mate?
    Why is saying check frowned upon in a playing hall?
    no: Would a serious competitor call out mate at the end?
    no: do pros say checkmate
    no: do grandmasters say check
  "A mating net is a trap": |
    The commentator said the king was caught in a net. Meaning?
    What does it mean to weave a net around the king?
    no: Is a mating net the same as checkmate itself?
    define mate net
    yes: Can a mating net be built without giving check?
    My book says "Black is in a mating net" and doesn't explain.
    yes: Does a mating net mean cutting off the king's exits?
    how does a mating net work
    what is a mating net
    whats a mating net
    what is a mating net
    whats a mating net
  "To be sure that it is": |
    We're on a real board and can't tell whether the game is over. What do we check?
    yes: Is there a checklist for recognising mate?
    i think ive mated my dad but how can i be sure
    What steps should I go through before announcing mate?
    no: Is it enough to see that the king can't move to know it's mate?
    Without a computer to tell me, how do I verify a mate?
    My friend says I'm mated. How do I test that?
    yes: Should I look for blocks and captures before accepting that I'm mated?
    I hate to be a nuisance, but how can I be certain a position is checkmate before I say so?
    How may I know for certain that my king is mated?
    What criteria confirm a checkmate, over?
    How do I know a king is fully cooked and it is really checkmate?
    I'm never quite sure when to stop playing, how can I tell that it's really checkmate?
    How I know that it is check and mat?
    how do i know if its mate or theres a way out
    how do i know for sure that its checkmate
    how can i tell that it is really mate
    yes: is there a checklist to confirm a checkmate
    how do you know when it is checkmate
    my friend said checkmate and started packing up how do i verify it
    we never know if it is really mate or just check how do we tell
    how i know king is dead
    how do you know the king cooked for good
    how do i know if its checkmate
    how do i confirm a checkmate
  "The game stops at checkmate because": |
    Wouldn't it be simpler just to take the king?
    What's the point of check if we could just capture kings?
    yes: Is there a reason the king never actually gets taken?
    why cant i have the satisfaction of killing the king
    Why does the game end one move early?
    Why is moving into check forbidden instead of just losing?
    no: Do I need to play one more move and remove the king after mate?
    How come the king is trapped rather than captured?
    y does the game end b4 the king gets taken
    why cant you just capture the king
    why is it illegal to leave the king attacked
    why do my games end before the king gets taken
    why does the game stop before the king is taken
    why do not you get to eat the king
    why does play cease before the king is captured
    why is it over when the attacked king has nowhere to run
    why dont you capture the king
    why does the game stop at checkmate
  "The first checkmate wins, and the": |
    no: I was one move from mating him when he mated me. Is it a draw?
    Who wins if we both have mate in one?
    no: White started, so does Black get a final go to even things up?
    no: can i answer checkmate with my own checkmate
    yes: Does my mate count even though she would have mated me next move?
    We were racing to mate each other. What decides it?
    yes: Is it simply whoever mates first that wins?
    no: Is there a rebuttal turn in chess?
    no: Do I get one last shot after being checkmated, over?
    no: could both players be mated at the same time
    no: if i would have mated them on the next move does that make it a tie
    no: do i get one last move after being checkmated
    no: do i get a last move after checkmate
    no: does black get an extra turn after mate
  "A flight square, or escape square,": |
    What does "take away the flight squares" mean?
    yes: Is a flight square the same as an escape square?
    no: Does an attacked square count as a flight square?
    my puzzle book keeps mentioning the king's flights, what are they
    how do I count a king's escape squares
    define flight square
    no: Can it be mate if the king still has a flight square?
    what is a flight square
    what is an escape square

checkmate.forced_mate:
  "A forced mate is one that": |
    What is a forced mate?
    What does mate in two mean?
    the puzzle says mate in 3, what's that mean
    no: Can you escape a forced mate if the attacker plays correctly?
    yes: Does mate in two have to work against every reply?
    How are the moves counted in "mate in two"?
    no: Does mate in two mean I move twice in a row?
    What's it called when checkmate is coming no matter what you do?
    yes: Is mate in two my move, their move, then my checkmate?
    What means "White has forced checkmate"?
    no: Is it a forced mate if it only works when my opponent blunders?
    The computer says I missed a mate in four. What is it telling me?
    no: Do the opponent's moves count towards the number in "mate in 2"?
    yes: Does a forced mate mean the defender is lost whatever they play?
    What does "mate in two" mean exactly? We're squabbling over a newspaper puzzle.
    What does mate in three mean?
    no: The newspaper column says "White to play and mate in two". Do Black's moves count towards the two?
    What means mate in two in the problems of the newspaper?
    Were you to announce mate in five, what would be the basis for that assertion?
    I keep seeing mate in two on puzzles and I am not sure whose moves are being counted so what does it mean
    The newspaper puzzle says "White to play and mate in two"; what is being asked of me?
    no: Does mate in two count my opponent's moves too?
    what do people mean when they tell me mate in three
  "Mate in one means that the": |
    The puzzle says "White to mate in one". What am I meant to do?
    yes: Does mate in one mean my very next move is checkmate?
    what's a one-move mate
    The review says I missed mate in 1, what is that?
    explain checkmate in one
    no: Does the opponent get a reply in a mate in one?
    what do people mean by hanging mate in one
    what does mate in one mean
    what is mate in 1

checkmate.fools_mate:
  "Fool's mate is the fastest checkmate,": |
    What is fool's mate?
    yes: Can you really checkmate in two moves?
    how do i win in 2 moves
    no: Can I force the two-move checkmate without my opponent's help?
    What are the moves of fool's mate?
    yes: Is fool's mate the quickest way a game can end in checkmate?
    no: Is there a checkmate in just one move from the start?
    I moved two pawns near my king and the black queen mated me right away. What was that?
    Which is the most short mate in chess?
    yes: Does White have to blunder for fool's mate to work?
    Why does f3 followed by g4 lose?
    What is the fewest number of moves in which one can be checkmated?
    no: Is the four-move checkmate the fastest there is?
    yes: can you really win in only 2 moves
    yes: Can you really lose in only two moves?
    yes: Can you get checkmated without losing a single piece?
    how to do fools mtae
    yes: My friend claims he can win in two moves. Is that really possible?
    whats the fastest way to lose
    whats the speedrun record for fewest moves to checkmate
    whats the quickest way anyone can win
    Can you describe a simple checkmate square by square?
    yes: Can a kingdom really fall in but two moves?
    yes: can you really lose in two moves
    yes: Customer bet me the fare you can get checkmated in two moves, can you really?
    yes: is there a mate in two moves, asking for a lazy friend
    What is the swiftest mate ever sung of by the bards?
    yes: Is it true you can be beaten in just two moves, as I'd hardly have sat down?
    What is the shortest execution path to checkmate from the start?
    yes: Can a fool truly be sunk in two moves?
    what is the quickest checkmate there is
    yes: Just for bragging rights at the office, is it true you can win in two moves?
    What is the fastest way to win ever?
    yes: The game ended after just two moves, is that really possible?
    yes: Is fool's mate the fastest possible checkmate?
    can you show me an example of a checkmate
    What's the quickest possible checkmate?
    yes: can black win in two moves
    what is the fewest moves i could ever be mated in
    give me a simple example of checkmate
    what is fool mate
    yes: can a game end in two moves
    what is the quickest possible checkmate
    no: can you checkmate on the first move
    shortest game possible
    2 move mate
    what is the fastest (checkmate|win)
    what is the shortest game
    what is the fewest moves to (win|checkmate)
    how fast can you (win|checkmate)
    yes: can you win in two moves
    yes: can you checkmate in two moves
    yes: can i (win|checkmate) in three moves
    no: can the game end on the first move
    no: can you (win|checkmate) on the first move
    no: can you win in one move
    no: can i check on the first move
