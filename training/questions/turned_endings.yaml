# Model-written and model-labelled questions on draws, clocks, conduct, notation and ratings.
# Many put one claim in several stock wordings, both ways round. The format is described in training/README.md.

draws:
  "A draw is a game": |
    What are (all|) the (ways|different ways) (a game can be drawn|to draw|to tie)?
    How (can|does) a (chess|) game end in a (draw|tie)?
    (types|kinds) of draw
    yes: Can a chess game end (in a tie|with no winner)?
    no: Does (somebody|someone) always have to win?
  "A draw scores half a": |
    How (many points|much) is a draw worth (in a tournament|)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that each player gets half a point for a draw?
    yes: each player gets half a point for a draw(,|.) (true|is that right|is it so)?
    no: Am I (right|correct) (that|in thinking that) a draw (scores nothing|is worth zero)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a draw (scores nothing|is worth zero). (True|Is that so|Is that right)?
  "Either player may offer a": |
    (How|When) (do|should) (you|I) (properly|correctly) offer a draw (over the board|in a tournament|)?
    What's the (procedure|etiquette|right order) for offering a draw?
    yes: Do I make my move first and then offer the draw?
    yes: Would it be (legal|within the rules|a legal thing) to offer a draw with either colour?
    yes: Am I (allowed|permitted) to offer a draw with either colour?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) offer a draw with either colour. Is (he|that) (right|correct)?
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I should make my move before offering a draw. Is he (right|correct)?
    yes: As a (beginner|new player|low rated player), should I make my move before offering a draw?
    no: is it (wrong|unwise|a bad habit) to make your move before offering a draw
  "You never have to accept": |
    no: do (you|u) (have|need|always have) to (accept|agree to|take) a draw (offer|when it is offered)
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (accept|agree to|take) a draw (offer|when it is offered)?
    yes: Am I (free|allowed) not to (accept|agree to|take) a draw (offer|when it is offered)?
    yes: I (want|wanted|would like) to (decline|refuse|reject|ignore) a draw offer. (Is that allowed|Is that legal|Can I do that)?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (decline|refuse|reject|ignore) a draw offer?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (decline|refuse|reject|ignore) a draw offer?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) (decline|refuse|reject|ignore) a draw offer?
    yes: Is it (legal|allowed|ok|permitted) to turn down a draw by just making my move?
    yes: Would it be (legal|within the rules|a legal thing) to turn down a draw by just making my move?
    no: (So|Then) it's (illegal|against the rules) to turn down a draw by just making your move, (right|correct)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) turn down a draw by just making your move?
    no: Must I say anything to decline a draw?
    no: (it is|is it) (necessary|compulsory) to say anything to decline a draw (or not|)
    yes: Is it (ok|legal|allowed) not to say anything to decline a draw?
    How do I (decline|refuse) a draw offer?
    no: If someone offers a draw am I obliged to take it?
    yes: Can I just ignore a draw offer and play my move?
    no: Is it against the rules to refuse a draw in an equal position?
    no: Am I (right|correct) (that|in thinking that) a draw offer has to be accepted?
    no: (So|Ok so|) a draw offer has to be accepted, (right|correct|yes)?
  "A draw offer can't be withdrawn.": |
    no: it is (allowed|possible|legal) to (withdraw|retract|cancel) (a|my) draw offer?
    no: (legal|allowed|ok) to (withdraw|retract|cancel) (a|your) draw offer?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) (withdraw|retract|cancel) (a|your) draw offer?
    no: it is (allowed|possible|legal) to change my mind after offering a draw, before my opponent answers?
    no: (sir|hello|pls tell) i can change my mind after offering a draw, before my opponent answers or not
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) change your mind after offering a draw, before your opponent answers. (Is that true|Is this correct|True)?
    yes: Am I (right|correct) (that|in thinking that) a draw offer stands until the opponent answers or touches a piece?
    yes: (So|Ok so|) a draw offer stands until the opponent answers or touches a piece, (right|correct|yes)?
    yes: I offered a draw and then spotted a mate. Can he still accept?
    yes: Is a draw offer binding?
    no: I offered a draw and he's been thinking for ten minutes. Can I take the offer back?
    no: Can I cancel a draw offer if I notice I'm winning?
    yes: Is it illegal to retract a draw offer?
    no: is it true a draw offer can be taken back before it is answered
    no: Do I understand (correctly|it right) that a draw offer can be taken back before it is answered?
  "A game can't go on": |
    no: is it true a game can go on (forever|for ever|infinitely)
    no: (So|Ok so|) a game can go on (forever|for ever|infinitely), (right|correct|yes)?
    yes: Does every game have to end eventually?
  "Stalemate, too little material to": |
    Which draws are automatic and which (must|have to) be claimed?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) all draws have to be claimed. (True|Is that so|Is that right)?
    no: Am I (right|correct) (that|in thinking that) all draws have to be claimed?
    no: is it true every kind of draw is automatic
    no: Is it (true|correct|really true) that every kind of draw is automatic?
  "Having equal pieces, or no": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that it's a draw when both players have the same pieces left?
    no: it's a draw when both players have the same pieces left(,|.) (true|is that right|is it so)?
    no: Is the game drawn once both queens are gone?
  "One draw offer is polite.": |
    How (many times|often) (can|may) I offer a draw?
    yes: Is it (rude|bad manners) to (keep offering|spam) draws?
    no: Do I have the right to offer a draw on every move to annoy my opponent?
    no: Am I (allowed|permitted) to offer a draw on every move to annoy my opponent?
    yes: Do the rules (forbid me to|say that I can't) offer a draw on every move to annoy my opponent?
    My opponent offers a draw every move. What can I do?
  "A draw by agreement needs": |
    no: Does my opponent have to agree to a (repetition|fifty-move) draw?
    no: Do I have the right to refuse a draw when my opponent correctly claims (threefold|fifty moves)?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) refuse a draw when my opponent correctly claims (threefold|fifty moves)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) refuse a draw when your opponent correctly claims (threefold|fifty moves)?
    yes: Does a draw by agreement need both players?
    no: (So|Ok so|) both players have to agree to a stalemate, (right|correct|yes)?
    no: is it true both players have to agree to a stalemate
  "Having only your king left": |
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say it is (automatically|always) a draw when one side has only a king. Am I (right|correct)?
    no: Do I understand (correctly|it right) that it is (automatically|always) a draw when one side has only a king?
    no: Is it stalemate as soon as I'm down to my king?
    yes: He has just a king and I have a rook. Does the game continue?
    no: If I lose everything but my king is the game over?
    What happens when one player has only the king left?
    yes: Do we keep playing when he's down to just the king and I have a queen?
  "Top players draw often because": |
    Why do (grandmasters|GMs|top players) draw so (much|often)?
    Why did they agree a draw with so many pieces still on the board?
  "Offering a draw when you": |
    yes: Is it (rude|bad form|disrespectful) to offer a draw when I'm (losing|a queen down|lost)?
    yes: I can offer a draw in a lost position, can't I?
    yes: it is (allowed|possible|legal) to offer a draw in a lost position?
    no: it is (forbidden|prohibited|illegal) to offer a draw in a lost position?
    no: (So|Then) it's (illegal|against the rules) to offer a draw in a lost position, (right|correct)?
    no: Is it good manners to ask for a draw when you're about to be mated?
  "A draw offer changes nothing": |
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't still play for a win after my draw offer is declined, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I can still play for a win after my draw offer is declined, can't I?
    no: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) still play for a win after my draw offer is declined. Is (she|that) (right|correct)?
    no: If he refuses my draw and then loses on time, is it a draw?
    What happens after a draw offer is (declined|refused)?
    no: Is it (true|correct|really true) that offering a draw means that I can no longer win?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) offering a draw means that I can no longer win. (True|Is that so|Is that right)?
  "A sudden draw when you": |
    I was (completely winning|way ahead|up 20 points) and (it|the game|the site) (suddenly|just) (said|ended in a) draw. (Why|What happened)?
    why is it a draw when i have (so many more pieces|3 queens|all my pieces)
    how did i tie, he only had his king
    Why did my game end in a draw when I never agreed to one?
    Up 15 points of material and the game just ended 1/2-1/2. I didn't click anything. What could it be?
    why does chess.com keep giving me draws when im winning
    Game randomly ended in a tie when I was about to win
    I was two moves from mate and it said draw, what are the possible reasons?
  "A draw can be agreed": |
    yes: I (want|wanted|would like) to agree to a draw (after just a few moves|in the opening|in any position). (Is that allowed|Is that legal|Can I do that)?
    yes: (Can|May|Could) I agree to a draw (after just a few moves|in the opening|in any position)?
    no: I tried to agree to a draw (after just a few moves|in the opening|in any position) and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: it is (forbidden|prohibited|illegal) to agree to a draw (after just a few moves|in the opening|in any position)?
    no: (sir|hello|pls tell) i can agree a draw before either player has moved or not
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) agree a draw before either player has moved?
    yes: (So|Then) it's (illegal|against the rules) to agree a draw before either player has moved, (right|correct)?
    How (early|soon) can a draw be (agreed|offered)?
    no: Is there a minimum of thirty moves before a draw in every tournament?
    no: (So|Ok so|) a draw can only be agreed in an equal position, (right|correct|yes)?
    no: Do I understand (correctly|it right) that a draw can only be agreed in an equal position?
  "To claim a draw by": |
    How do I (claim|correctly claim) (threefold repetition|the 50 move rule|a repetition) (in a tournament|over the board|with the arbiter)?
    no: Should I play the move first and then claim the repetition?
    yes: Do I write the move down and call the arbiter to claim?
    yes: can (you|u) pause the clock to claim a draw
    yes: Is it (legal|allowed|ok|permitted) to pause the clock to claim a draw?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) pause the clock to claim a draw. Is (he|that) (right|correct)?
    The position is about to repeat for the third time with my next move. What exactly do I do to get the draw?
    procedure for claiming a draw in otb
  "If a draw claim by": |
    What (happens|is the penalty) if (my|a) (draw|threefold|repetition) claim is (wrong|incorrect)?
    no: you lose the game for an incorrect draw claim(,|.) (true|is that right|is it so)?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say you lose the game for an incorrect draw claim. Am I (right|correct)?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to play the move I declared if my draw claim fails?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists|told me) (that|) I (must|have to) play the move I declared if my draw claim fails. Is (he|that) (right|correct)?
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I (don't have to|don't need to) play the move I declared if my draw claim fails. Is he (right|correct)?
  "A draw offer made before": |
    yes: is it true a draw offer made before moving is still valid
    yes: I (read|heard|was taught|was told) that a draw offer made before moving is still valid. (Is that true|Is this right|Is that correct)?
    yes: I (want|wanted|would like) to ask my opponent to make a move before I answer the draw offer. (Is that allowed|Is that legal|Can I do that)?
    yes: (legal|allowed|ok) to ask your opponent to make a move before you answer the draw offer?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) ask my opponent to make a move before I answer the draw offer?
    He offered a draw without moving first. What are my options?
  "A draw offer can't be saved": |
    no: it is (allowed|possible|legal) to accept a draw offer (several moves later|after I have already moved|that I declined earlier)?
    no: (sir|hello|pls tell) i can accept a draw offer (several moves later|after I have already moved|that I declined earlier) or not
    yes: Is it (illegal|forbidden|not allowed) to accept a draw offer (several moves later|after I have already moved|that I declined earlier)?
    no: (So|Ok so|) a draw offer stays open for the rest of the game, (right|correct|yes)?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say a draw offer stays open for the rest of the game. Am I (right|correct)?
    yes: Am I (wrong|mistaken) (to think|in thinking) that a draw offer stays open for the rest of the game?
    yes: Does the offer (expire|lapse) once I move?
    yes: Am I (required|obliged|forced) to answer a draw offer before I touch a piece, if I want it?
    yes: Is it (mandatory|compulsory|required|obligatory) to answer a draw offer before you touch a piece, if you want it?
  "A draw can't be claimed": |
    no: (sir|hello|pls tell) i can claim a draw just because the position is (equal|boring|a book draw) or not
    no: it is (allowed|possible|legal) to claim a draw just because the position is (equal|boring|a book draw)?
    yes: is it (against the rules|illegal) to claim a draw just because the position is (equal|boring|a book draw)
    yes: Do the rules (forbid me to|say that I can't) claim a draw just because the position is (equal|boring|a book draw)?
    no: Can I force a draw because we've been playing for hours?
    yes: I (want|wanted|would like) to play on in a (drawn|level) position when my opponent wants a draw. (Is that allowed|Is that legal|Can I do that)?
    yes: Are you (allowed|able) to play on in a (drawn|level) position when your opponent wants a draw?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) play on in a (drawn|level) position when my opponent wants a draw?
  "A king that keeps running": |
    no: you get a draw by running away with the king for a while(,|.) (true|is that right|is it so)?
    no: Is it (true|correct|really true) that you get a draw by running away with the king for a while?
    My opponent just keeps running with his king. How long do I have to catch it?
  "A drawn game is simply": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a drawn game goes to (overtime|extra time)?
    no: (So|Ok so|) a drawn game goes to (overtime|extra time), (right|correct|yes)?
    What happens after a draw in a knockout?
  "A grandmaster draw is a": |
    What (is a grandmaster draw|are the Sofia rules)?
  "A draw and a tie": |
    yes: I (read|heard|was taught|was told) that a tie and a draw are the same thing. (Is that true|Is this right|Is that correct)?
    yes: is it true a tie and a draw are the same thing
  "Draws are common among grandmasters,": |
    yes: (So|Ok so|) draws are common between grandmasters, (right|correct|yes)?
    yes: is it true draws are common between grandmasters
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say most beginner games are drawn. Am I (right|correct)?
    no: is it true most beginner games are drawn
  "With only your king left,": |
    I have only my king left. What can I (hope for|do)?
  "Take or offer a draw": |
    When should I (accept|take) a draw?
    no: My (girlfriend|niece|teacher|neighbour) (says|told me) (that|) I should accept a draw when I am clearly better. Is she (right|correct)?
    no: As a (beginner|new player|low rated player), should I accept a draw when I am clearly better?
    yes: is it (wrong|unwise|a bad habit) to accept a draw when you are clearly better
  "\"Draw by agreement\" means that": |
    It says draw by agreement but I never agreed. How?
  "\"Dead drawn\" is players' talk": |
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a dead drawn position ends the game automatically. Is (he|that) (right|correct)?
    no: a dead drawn position ends the game automatically(,|.) (true|is that right|is it so)?
  "You can't escape a lost": |
    no: Is it true (that|) you can refuse to move to get a draw?
    no: is it (possible|legal) to refuse to move to get a draw (in chess|)
    yes: I tried to refuse to move to get a draw and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: Is it (illegal|forbidden|not allowed) to refuse to move to get a draw?

stalemate:
  "Stalemate is when the player": |
    What (is|counts as|exactly is) (a|) (stalemate|stale mate|pat)?
    What happens (if|when) (I have|a player has) no legal moves (but|and) (the king isn't|there is no) (in check|check)?
    king is not in check but cant move anywhere and no other pieces, what is result
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) it is stalemate when you have no legal move and aren't in check. (True|Is that so|Is that right)?
    yes: I (read|heard|was taught|was told) that it is stalemate when you have no legal move and aren't in check. (Is that true|Is this right|Is that correct)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say it is stalemate when you have no legal move and are in check. Am I (right|correct)?
    no: is it true it is stalemate when you have no legal move and are in check
    no: Can it be stalemate if the king is in check?
    Opponent has no legal move and isn't in check. What's that called and who wins?
    what if king cant move but its not check
    If the only moves I have would put me in check, but I'm not in check now, what happens?
    My daughter's king was the last piece and every square was covered, but he wasn't attacked. We didn't know how to score it.
    yes: No check and no legal moves: is that a stalemate?
    no: Is it a loss if you can't move but aren't in check?
    wat is stalemate
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say having no legal move without being in check is a draw. Am I (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) having no legal move without being in check is a draw?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say having no legal move is always a loss. Am I (right|correct)?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) having no legal move is always a loss. Is (he|that) (right|correct)?
  "Stalemate is a draw, however": |
    yes: stalemate is a (draw|tie)(,|.) (true|is that right|is it so)?
    yes: Do I understand (correctly|it right) that stalemate is a (draw|tie)?
    no: Am I (right|correct) (that|in thinking that) stalemate is a win for the (player with more pieces|stronger side|one who causes it)?
    no: Do I understand (correctly|it right) that stalemate is a win for the (player with more pieces|stronger side|one who causes it)?
    no: Do I win if I stalemate (my opponent|him)?
    yes: Is it still a draw if I stalemate him while up (a queen|two queens|twenty points)?
    Who wins (in|if there is) a stalemate?
    no: does stalemate count as (win|a victory)
    no: I stalemated my dad. Does that mean I beat him?
    yes: Is stalemate half a point each?
    no: Is a stalemate worth more than a normal draw for the attacker?
    yes: stalemate means match is tie?
    no: Does the person with more points win in stalemate?
    Stalemate: win, loss or draw?
    no: the player who gives stalemate wins(,|.) (true|is that right|is it so)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say the player who gives stalemate wins. Am I (right|correct)?
    yes: Is it a myth that the player who gives stalemate wins?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say nobody wins a stalemate. Am I (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) nobody wins a stalemate?
    no: Am I (allowed|permitted) to claim a win when my opponent is stalemated?
    no: Would it be (legal|within the rules|a legal thing) to claim a win when my opponent is stalemated?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) claim a win when my opponent is stalemated. Is (he|that) (right|correct)?
  "In both, the player has": |
    (stalemate|Stalemate) (vs|versus|or) checkmate, how (do I tell|are they different)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that stalemate and checkmate are the same?
    no: I (read|heard|was taught|was told) that stalemate and checkmate are the same. (Is that true|Is this right|Is that correct)?
    yes: Is check the only difference between mate and stalemate?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) having no legal move while in check is a loss, not stalemate. (True|Is that so|Is that right)?
    yes: Is it (true|correct|really true) that having no legal move while in check is a loss, not stalemate?
  "Stalemate is just one kind": |
    no: Is it (true|correct|really true) that (stalemate and draw mean the same thing|every draw is a stalemate)?
    no: is it true (stalemate and draw mean the same thing|every draw is a stalemate)
    yes: every stalemate is a draw(,|.) (true|is that right|is it so)?
    yes: Am I (right|correct) (that|in thinking that) every stalemate is a draw?
    What's the difference between a (draw and a stalemate|stalemate and a tie)?
  "It is stalemate only if": |
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) it is stalemate whenever the king has no moves, even if other pieces can move. Is (he|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) it is stalemate whenever the king has no moves, even if other pieces can move?
    yes: Is it true (that|) you (must|have to) move (a pawn|another piece) when your king is stuck but not in check?
    yes: Do the rules (require|force) me to move (a pawn|another piece) when my king is stuck but not in check?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) move (a pawn|another piece) when my king is stuck but not in check. Is she (right|correct)?
    no: My king is boxed in but I still have a (rook|bishop) that can move. Is (it|that) (stalemate|a draw)?
    yes: For stalemate, do all my pieces have to be unable to move?
    Why wasn't it stalemate when his king couldn't move?
    no: Does only the king matter for stalemate?
    no: King can't move but I have pawns that can. Stalemate?
    yes: If my king has no squares but my knight does, must I play the knight?
    no: My opponent claims a draw because his king is stuck, but he still has a free pawn. Is he right?
    yes: Does one movable pawn prevent stalemate?
    no: Is a stuck king enough for stalemate?
    His king had no moves and yet the game went on. Why no stalemate?
    no: Is it true (that|) you can claim stalemate while one of your (pawns|pieces) still has a legal move?
    no: Would it be (legal|within the rules|a legal thing) to claim stalemate while one of my (pawns|pieces) still has a legal move?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) claim stalemate while one of your (pawns|pieces) still has a legal move. (Is that true|Is this correct|True)?
    yes: is it true stalemate needs every piece to be stuck
    yes: (So|Ok so|) stalemate needs every piece to be stuck, (right|correct|yes)?
  "To avoid stalemate, ask before": |
    How (do|can) I (stop|avoid|prevent) (stalemating|accidental stalemates|stalemating people)?
    I keep (stalemating|drawing by stalemate) with (a queen|tons of material). (Tips|Help|Any advice)?
    what to check before moving so it doesnt become stalemate
  "Stalemate is a draw because": |
    Why (is|does) stalemate (a draw|count as a tie|not a win)?
    Stalemate is a (stupid|dumb) rule. If he can't move why (don't I win|doesn't he lose)?
    What's the (point|logic|reasoning) (of|behind) the stalemate rule?
    In a real war a surrounded king would lose, so why is it a tie in chess?
    Who thought stalemate should be a draw? I dominated the entire game
    Why am I punished for leaving my opponent with no moves?
    If any move he makes loses the king, why isn't that my win?
    Can someone justify the stalemate rule to me?
    why not make stalemate a loss for the one who cant move
  "Stalemate ends the game by": |
    no: Is it (mandatory|compulsory|required|obligatory) to claim (a|) stalemate?
    no: (it is|is it) (necessary|compulsory) to claim (a|) stalemate (or not|)
    yes: Am I (free|allowed) not to claim (a|) stalemate?
    yes: stalemate ends the game (automatically|immediately)(,|.) (true|is that right|is it so)?
    yes: (So|Ok so|) stalemate ends the game (automatically|immediately), (right|correct|yes)?
    no: Is it true (that|) you can (play on|continue the game) after stalemate?
    no: Under (official|standard|normal) rules, (can|may) you (play on|continue the game) after stalemate?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (play on|continue the game) after stalemate. (Is that true|Is this correct|True)?
    no: a stalemate only counts if someone notices and claims it(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) a stalemate only counts if someone notices and claims it, (right|correct|yes)?
  "Playing for stalemate is perfectly": |
    yes: Is it true (that|) you can (play|aim|go) for stalemate (on purpose|when you are losing)?
    yes: Under (official|standard|normal) rules, (can|may) you (play|aim|go) for stalemate (on purpose|when you are losing)?
    no: Do the rules (forbid me to|say that I can't) (play|aim|go) for stalemate (on purpose|when I am losing)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) (play|aim|go) for stalemate (on purpose|when you are losing)?
    no: Is it (unsporting|cheap|cheating) to trick someone into stalemate?
  "Stalemate concerns only the player": |
    no: Is it stalemate if my opponent has no moves but it's my turn?
    yes: Does it matter whose turn it is for stalemate?
  "Any legal move, however bad,": |
    no: I tried to claim stalemate when my only legal move (loses my queen|leads to mate) and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: (So|Wait, so|Just checking,) I can claim stalemate when my only legal move (loses my queen|leads to mate), (right|correct)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) claim stalemate when my only legal move (loses my queen|leads to mate). Is (he|that) (right|correct)?
    no: Is it stalemate if all my moves are bad?
  "A king that is trapped": |
    Why (is|was) (this|it|my game) (a|) stalemate (and not|instead of|rather than) (checkmate|a win|mate)?
    I trapped his king with my (queen and rook|two queens|rooks) so it couldn't move, and it said stalemate. Why didn't I win?
    How is this not checkmate? The king has nowhere to go and it says draw
    had a queen, a bishop and three pawns vs lone king, he cant move, and its a draw by stalemate?? explain
    I cornered the king and got stalemate. What did I do wrong?
    Why is this a draw?? His king can't go anywhere
    I had him completely surrounded and the computer called it stalemate. How is that not mate?
    New player here. Got my second queen, his king was in the corner with no moves, and then "draw". Why?
    can someone tell me why this is stalemate, i thought i won
    Shouldn't that have been checkmate? It said stalemate though the king was trapped
    why stalemate and not win when he has no box to go
  "Blocked pawns and pinned pieces": |
    yes: I (read|heard|was taught|was told) that it can be stalemate even with pawns still on the board. (Is that true|Is this right|Is that correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) it can be stalemate even with pawns still on the board. (True|Is that so|Is that right)?
    no: Is it a myth that it can be stalemate even with pawns still on the board?
    yes: Is it stalemate if my king is stuck, not in check, and my only other piece is pinned and can't move?
    no: Do I need to have a bare king to be stalemated?
  "A stalemated player doesn't skip": |
    no: Do I understand (correctly|it right) that a stalemated player just skips a turn?
    no: Am I (right|correct) (that|in thinking that) a stalemated player just skips a turn?
    yes: Is it a myth that a stalemated player just skips a turn?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to move into check when I am stalemated?
    no: Am I (required|obliged|forced) to move into check when I am stalemated?
    yes: Is it (optional|my choice whether|up to me whether) to move into check when I am stalemated?
    no: Do I have the right to move again when my opponent is stalemated?
    no: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't move again when my opponent is stalemated, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move again when my opponent is stalemated?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) move again when your opponent is stalemated. (Is that true|Is this correct|True)?
  "The player who is stalemated": |
    no: Do I understand (correctly|it right) that the stalemated player loses?
    no: (So|Ok so|) the stalemated player loses, (right|correct|yes)?
    no: Do I get (penalised|a loss) for giving stalemate?
    How does stalemate affect my rating?
    no: (So|Ok so|) the player who gives stalemate loses, (right|correct|yes)?
    no: Is it (true|correct|really true) that the player who gives stalemate loses?
  "Stalemate can happen at any": |
    yes: is it true stalemate can happen with many pieces on the board
    yes: Do I understand (correctly|it right) that stalemate can happen with many pieces on the board?
    no: Am I (right|correct) (that|in thinking that) only the losing side can be stalemated?
    no: only the losing side can be stalemated(,|.) (true|is that right|is it so)?
  "A new queen covers so": |
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) promoting to a queen can cause stalemate. Is (he|that) (right|correct)?
    yes: I (read|heard|was taught|was told) that promoting to a queen can cause stalemate. (Is that true|Is this right|Is that correct)?
    no: My (friend|brother|dad|opponent) (says|claims) (that|) promoting to a queen can cause stalemate. Is he wrong?
    I promoted to a queen and it was instantly a draw. Why?
  "Stalemate hasn't always been a": |
    no: stalemate has always been a draw(,|.) (true|is that right|is it so)?
    no: Am I (right|correct) (that|in thinking that) stalemate has always been a draw?
    When did stalemate become a draw?
  "To play for stalemate, get": |
    How (do|can) I (force|get|trick my opponent into) (a|) stalemate when I'm losing?

repetition:
  "If the same position arises": |
    What (is|does) (threefold repetition|draw by repetition|the 3 fold rule|the three move rule) (mean|)?
    How does (repetition|the repetition rule) work?
    We both moved back and forth and the game ended in a draw. Why?
    I was winning and gave the same checks a few times and it said draw by repetition. What is that?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say the same position three times allows a draw. Am I (right|correct)?
    yes: (So|Ok so|) the same position three times allows a draw, (right|correct|yes)?
    How many times must a position repeat for a draw?
    I kept checking with my queen to gain time and the site ended the game as a draw. What rule was that?
    whats the rule about doing the same thing 3 times
    Draw by repetition, what does it mean exactly?
    yes: If we both shuffle back and forth three times is it a draw?
    We each moved a knight out and back twice and the game stopped. Why?
    yes: Is it (legal|allowed|ok|permitted) to claim a draw when the same position appears for the third time?
    yes: is it (possible|legal) to claim a draw when the same position appears for the third time (in chess|)
    no: I (want|wanted) to claim a draw when the same position appears for the third time. Is that (illegal|against the rules|forbidden)?
    no: Is it (illegal|forbidden|not allowed) to claim a draw when the same position appears for the third time?
  "The three occurrences need not": |
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the three repetitions (must|have to) be (consecutive|in a row|back to back). Am I (right|correct)?
    no: I (read|heard|was taught|was told) that the three repetitions (must|have to) be (consecutive|in a row|back to back). (Is that true|Is this right|Is that correct)?
    yes: Is it a myth that the three repetitions (must|have to) be (consecutive|in a row|back to back)?
    yes: Is it true (that|) you can claim threefold when the position came up on moves 20, 26 and 40?
    yes: Are you (allowed|able) to claim threefold when the position came up on moves 20, 26 and 40?
    no: I (want|wanted) to claim threefold when the position came up on moves 20, 26 and 40. Is that (illegal|against the rules|forbidden)?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say it is the position that has to repeat, not the moves. Am I (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) it is the position that has to repeat, not the moves?
    yes: Does it count if the same position arose by different moves?
    no: Does playing other moves in between reset the repetition count?
    Why was it a draw by repetition when we didn't repeat moves three times in a row?
    yes: Can the three positions be spread far apart in the game?
    no: Must it be the same sequence of moves three times?
    yes: Position occurred at move 31, 35 and 52. Is that threefold?
    no: Is it only a repetition if it happens on successive moves?
    yes: Does threefold count non-consecutive positions?
    Is it moves or positions that must repeat?
    no: Is it (mandatory|compulsory|required|obligatory) to have the three repetitions one after another to claim the draw?
    no: Do the rules (require|force) me to have the three repetitions one after another to claim the draw?
    yes: (Can|May) I (choose|decide) not to have the three repetitions one after another to claim the draw?
    yes: is it true the repeated positions can be many moves apart
    yes: (So|Ok so|) the repeated positions can be many moves apart, (right|correct|yes)?
  "Threefold repetition has to be": |
    yes: Is it true (that|) you (must|have to) claim threefold repetition (over the board|in a tournament) to get the draw?
    yes: Do I (have|need) to claim threefold repetition (over the board|in a tournament) to get the draw?
    no: (So|Ok so|) threefold repetition ends (a tournament|an over-the-board) game automatically, (right|correct|yes)?
    no: I (read|heard|was taught|was told) that threefold repetition ends (a tournament|an over-the-board) game automatically. (Is that true|Is this right|Is that correct)?
    no: Will the arbiter stop the game by himself at the third repetition?
    yes: Do (websites|most sites) call threefold automatically?
    no: In OTB chess is threefold automatic?
    yes: Can we keep playing after a threefold if neither of us claims?
    yes: Does somebody have to claim the repetition over the board?
    Threefold: automatic or on request?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say threefold repetition is a claim under FIDE rules. Am I (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that threefold repetition is a claim under FIDE rules?
  "Positions count as the same": |
    yes: (So|Ok so|) the same player must be to move for a position to count as repeated, (right|correct|yes)?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the same player must be to move for a position to count as repeated. Am I (right|correct)?
    no: Is it (true|correct|really true) that castling rights (don't matter|are irrelevant) for threefold repetition?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) castling rights (don't matter|are irrelevant) for threefold repetition. Is (she|that) (right|correct)?
    no: Is it the same position if en passant was possible the first time but not later?
    no: Pieces are on the same squares but it's the other player's turn. Does that count as a repetition?
    yes: Does losing the right to castle make it a different position?
    no: Does it count as the same position if I could castle before and can't now?
    What (counts as|is meant by) the "same position"?
  "The whole position has to": |
    no: Am I (right|correct) (that|in thinking that) it's a draw if just one player repeats moves three times?
    no: Do I understand (correctly|it right) that it's a draw if just one player repeats moves three times?
    no: (legal|allowed|ok) to claim a draw because you moved your king back and forth while your opponent made new moves?
    no: Under (official|standard|normal) rules, (can|may) you claim a draw because you moved your king back and forth while your opponent made new moves?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) claim a draw because I moved my king back and forth while my opponent made new moves?
    yes: it is (forbidden|prohibited|illegal) to claim a draw because I moved my king back and forth while my opponent made new moves?
    yes: Do both sides' pieces have to repeat?
    I repeated my move five times and there was no draw. Why not?
    no: I moved my bishop back and forth three times while he pushed pawns. Is that a draw?
    no: My opponent says that I repeated my move three times so he can claim a draw, though his moves were all different. Is he right?
    yes: Does the whole board have to be identical?
    no: three identical moves by one player make a draw(,|.) (true|is that right|is it so)?
    no: Do I understand (correctly|it right) that three identical moves by one player make a draw?
  "Playing the same move three": |
    yes: Am I (allowed|permitted) to (play|make) the same move three times (in a row|)?
    yes: can (you|u) (play|make) the same move three times (in a row|)
    no: I tried to (play|make) the same move three times (in a row|) and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Do the rules (forbid me to|say that I can't) (play|make) the same move three times (in a row|)?
    no: you lose if you repeat a move three times(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) you lose if you repeat a move three times, (right|correct|yes)?
  "If you play on without": |
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) claim a repetition on the fourth occurrence if I missed the third?
    yes: Am I (allowed|permitted) to claim a repetition on the fourth occurrence if I missed the third?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) claim a repetition on the fourth occurrence if you missed the third. (Is that true|Is this correct|True)?
    no: (legal|allowed|ok) to claim a threefold from ten moves ago after the position has changed?
    no: I can claim a threefold from ten moves ago after the position has changed, can't I?
    yes: I tried to claim a threefold from ten moves ago after the position has changed and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) claim a threefold from ten moves ago after the position has changed?
    What if nobody claims the threefold repetition?
  "Repetition draws however far ahead": |
    yes: Is it (legal|allowed|ok|permitted) to (force|go for) a repetition on purpose when I am losing?
    yes: Am I (allowed|permitted) to (force|go for) a repetition on purpose when I am losing?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) (force|go for) a repetition on purpose when you are losing?
    no: Is it (illegal|forbidden|not allowed) to (force|go for) a repetition on purpose when I am losing?
    yes: Is it (true|correct|really true) that repetition is a draw even if one side is a queen up?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) repetition is a draw even if one side is a queen up. (True|Is that so|Is that right)?
    no: Is it (unsporting|cheating|cheap) to repeat moves to save a lost game?
    no: I (read|heard|was taught|was told) that the player who is behind isn't allowed to repeat moves. (Is that true|Is this right|Is that correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the player who is behind isn't allowed to repeat moves?
  "A position that has appeared": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that (two|2) repetitions of a position, counting the first, are enough for a draw?
    no: is it true (two|2) repetitions of a position, counting the first, are enough for a draw
    yes: Does the first time the position appears count as one of the three?
    no: The position has come up twice. Can I claim?
    no: can (you|u) claim a draw when the position has appeared only twice
    no: Would it be (legal|within the rules|a legal thing) to claim a draw when the position has appeared only twice?
    yes: I tried to claim a draw when the position has appeared only twice and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: Do the rules (forbid me to|say that I can't) claim a draw when the position has appeared only twice?
  "Checking again and again is": |
    yes: Do I have the right to keep (checking|giving the same checks) (forever|over and over)?
    yes: is it (possible|legal) to keep (checking|giving the same checks) (forever|over and over) (in chess|)
    no: I tried to keep (checking|giving the same checks) (forever|over and over) and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: is it (against the rules|illegal) to keep (checking|giving the same checks) (forever|over and over)
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) (stop checking|vary my moves) when I am giving perpetual check. Is (she|that) (right|correct)?
    no: Must I (stop checking|vary my moves) when I am giving perpetual check?
    yes: Is it (optional|my choice whether|up to me whether) to (stop checking|vary my moves) when I am giving perpetual check?
    no: Do I understand (correctly|it right) that the player giving endless checks loses?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the player giving endless checks loses?
    My opponent won't stop checking me with his queen. What's the rule?
    no: Is it illegal to check over and over?
    yes: Can my opponent really just check me forever and get a draw?
    no: Does the attacker have to deviate after three checks, like in Chinese chess?
    no: Is there a rule against spamming checks?
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say endless checking is legal. Am I (right|correct)?
    yes: Do I understand (correctly|it right) that endless checking is legal?
  "To avoid a repetition when": |
    How do I avoid (a draw by repetition|threefold) when I'm winning?
  "Repetition is a draw because": |
    Why is repetition a draw?
  "Strong players often repeat a": |
    Why do (GMs|grandmasters) repeat moves (once|twice) and then play on?

repetition.fivefold:
  "When the same position has": |
    What is (fivefold|5 fold|five-fold) repetition?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to claim a fivefold repetition?
    no: My (uncle|grandpa|son|cousin) (says|insists|told me) (that|) I (must|have to) claim a fivefold repetition. Is (he|that) (right|correct)?
    yes: Is it (optional|my choice whether|up to me whether) to claim a fivefold repetition?
    yes: (So|Ok so|) five repetitions draw automatically, (right|correct|yes)?
    yes: I (read|heard|was taught|was told) that five repetitions draw automatically. (Is that true|Is this right|Is that correct)?
    no: (So|Ok so|) fivefold repetition has to be claimed, (right|correct|yes)?
    no: Is it (true|correct|really true) that fivefold repetition has to be claimed?

fifty_moves:
  "If each player has made": |
    (What is|Explain|How does) the (50|fifty)(-| )move rule (work|)?
    game said draw by 50 move rule what is that
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) claim a draw after fifty moves each with no capture or pawn move?
    yes: (legal|allowed|ok) to claim a draw after fifty moves each with no capture or pawn move?
    no: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) claim a draw after fifty moves each with no capture or pawn move. Is (she|that) (right|correct)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) claim a draw after fifty moves each with no capture or pawn move. (Is that true|Is this correct|True)?
    What's the rule about 50 moves?
    yes: Is there a move limit if nothing gets captured and no pawn moves?
    We shuffled pieces for ages with no captures. When does it become a draw?
    fifty move rule simple explanation please
  "Any capture or any pawn": |
    yes: Am I (right|correct) (that|in thinking that) (a pawn move|any capture|a promotion) (resets|restarts) the (50|fifty) move count?
    yes: (a pawn move|any capture|a promotion) (resets|restarts) the (50|fifty) move count(,|.) (true|is that right|is it so)?
    no: Is it (true|correct|really true) that only captures reset the fifty-move count, not pawn moves?
    no: I (read|heard|was taught|was told) that only captures reset the fifty-move count, not pawn moves. (Is that true|Is this right|Is that correct)?
    yes: Does my opponent's pawn move reset the counter too?
    What resets the (50|fifty) move (rule|counter)?
    no: Does the count keep running after a pawn is pushed?
    yes: Does the 50 move counter go back to zero after a capture?
    yes: If I push a pawn on move 49 do I get another fifty?
    no: Do I need both a capture and a pawn move to reset it?
    yes: Does en passant reset the fifty-move count?
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say moving a pawn starts the fifty moves again. Am I (right|correct)?
    yes: Is it (true|correct|really true) that moving a pawn starts the fifty moves again?
    no: it is (allowed|possible|legal) to claim fifty moves when there was a (capture|pawn move) ten moves ago?
    no: Is it true (that|) you can claim fifty moves when there was a (capture|pawn move) ten moves ago?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) claim fifty moves when there was a (capture|pawn move) ten moves ago. Is (he|that) (right|correct)?
  "Checks, castling and other piece": |
    no: (So|Ok so|) (a check|castling|a king move) (resets|restarts) the (50|fifty) move count, (right|correct|yes)?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say (a check|castling|a king move) (resets|restarts) the (50|fifty) move count. Am I (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that checks make no difference to the fifty-move count?
    yes: I (read|heard|was taught|was told) that checks make no difference to the fifty-move count. (Is that true|Is this right|Is that correct)?
    yes: Does the 50 move count keep going when I give check?
    no: Does giving check restart the fifty moves?
    no: Castling is irreversible, so does it reset the 50 move counter?
    yes: Can the fifty-move rule still apply though there were lots of checks?
    yes: (legal|allowed|ok) to claim the fifty-move draw even though there were checks along the way?
    yes: Am I (allowed|permitted) to claim the fifty-move draw even though there were checks along the way?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) claim the fifty-move draw even though there were checks along the way?
  "It means fifty moves by": |
    no: (So|Ok so|) the game is drawn when it reaches move (50|fifty), (right|correct|yes)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the game is drawn when it reaches move (50|fifty). Am I (right|correct)?
    yes: My (friend|brother|dad|opponent) (says|claims) (that|) the game is drawn when it reaches move (50|fifty). Is he wrong?
    yes: Is it (true|correct|really true) that the fifty-move rule means fifty moves by each side?
    yes: Do I understand (correctly|it right) that the fifty-move rule means fifty moves by each side?
    no: Is the 50 move rule 25 moves each?
    yes: Can a game last more than 50 moves?
    yes: Is the fifty-move rule 100 (half moves|plies)?
    no: Would it be (legal|within the rules|a legal thing) to claim the fifty-move draw after twenty-five moves each?
    no: Do I have the right to claim the fifty-move draw after twenty-five moves each?
    yes: I (want|wanted) to claim the fifty-move draw after twenty-five moves each. Is that (illegal|against the rules|forbidden)?
  "The fifty-move draw has to": |
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to claim the fifty-move draw in a tournament if I want it?
    yes: I have to claim the fifty-move draw in a tournament if I want it, (right|don't I)?
    yes: (Can|May|Could) I play on past fifty moves without a capture if nobody claims?
    yes: (legal|allowed|ok) to play on past fifty moves without a capture if nobody claims?
    no: Is it (illegal|forbidden|not allowed) to play on past fifty moves without a capture if nobody claims?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) play on past fifty moves without a capture if nobody claims?
    no: Is the 50 move draw automatic over the board?
    no: (So|Ok so|) the game ends by itself after fifty moves in a FIDE tournament, (right|correct|yes)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) the game ends by itself after fifty moves in a FIDE tournament. Is (he|that) (right|correct)?
  "There is no rule that": |
    no: (So|Ok so|) (you have|there are) only (16|21|15|10|20|25) moves to mate a (lone|bare) king, (right|correct|yes)?
    no: (you have|there are) only (16|21|15|10|20|25) moves to mate a (lone|bare) king(,|.) (true|is that right|is it so)?
    no: a lone king gets a draw by surviving (16|21|13|twenty) moves(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a lone king gets a draw by surviving (16|21|13|twenty) moves. (True|Is that so|Is that right)?
    How many moves do (I|you) (get|have) to (checkmate|mate) when (he has only a king|only the king is left)?
    no: When I took his last piece my friend started counting to 21 and then said draw. Is that (a real rule|official)?
    no: is there 16 (step|moves) rule in chess
    no: At school we played that a lone king draws after 15 moves. Is that real?
    yes: Do I really get a full fifty moves against a bare king?
    no: My opponent started counting my moves out loud when he had just his king and said I get 20. True?
    only king left how many moves to draw
    yes: Is the 21 move rule a myth?
    no: Is there a special countdown once a player has only the king?
    no: it is (allowed|possible|legal) to claim a draw because my lone king has survived (16|21|twenty) moves?
    no: can (you|u) claim a draw because your lone king has survived (16|21|twenty) moves
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) claim a draw because my lone king has survived (16|21|twenty) moves?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) claim a draw because my lone king has survived (16|21|twenty) moves. Is (he|that) (right|correct)?
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) mate a bare king within (16|21|twenty) moves. Is (she|that) (right|correct)?
    no: Am I (required|obliged|forced) to mate a bare king within (16|21|twenty) moves?
    yes: Is it (optional|my choice whether|up to me whether) to mate a bare king within (16|21|twenty) moves?
  "The fifty-move rule applies in": |
    no: (So|Ok so|) the fifty-move rule only applies (when one side has a bare king|in endgames), (right|correct|yes)?
    no: the fifty-move rule only applies (when one side has a bare king|in endgames)(,|.) (true|is that right|is it so)?
    yes: Does the 50 move rule apply with lots of pieces on the board?
    When does the fifty move count start?
  "Checkmate on the fiftieth move": |
    yes: I (read|heard|was taught|was told) that checkmate on the fiftieth move wins. (Is that true|Is this right|Is that correct)?
    yes: is it true checkmate on the fiftieth move wins
    no: Is it a draw if I mate on exactly the 50th move?
    Checkmate or the 50 move rule, which comes first?
    no: Do I have the right to claim fifty moves after being checkmated on the fiftieth?
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can claim fifty moves after being checkmated on the fiftieth. Is he (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) claim fifty moves after being checkmated on the fiftieth?
    yes: is it (against the rules|illegal) to claim fifty moves after being checkmated on the fiftieth
  "Some won endgames need more": |
    no: you get extra moves for endgames that need more than fifty(,|.) (true|is that right|is it so)?
    yes: Does the 50 move rule still apply if the tablebase shows a forced mate in 80?
  "The fifty-move rule stops a": |
    Why (does the 50 move rule exist|is it fifty moves)?
    Why do pawn moves and captures reset the count?
  "The players keep the fifty-move": |
    Who (counts|keeps track of) the fifty moves?
  "You never have to give": |
    no: Must I give check every few moves against a lone king?
    no: I have to give check every few moves against a lone king, (right|don't I)?
    yes: Am I (free|allowed) not to give check every few moves against a lone king?
  "The fifty-move count doesn't start": |
    no: the fifty-move count starts when a player asks for it(,|.) (true|is that right|is it so)?
    no: is it true the fifty-move count starts when a player asks for it

fifty_moves.seventy_five:
  "After seventy-five moves each with": |
    What's the difference between the 50 and (75|seventy-five) move rules?
    no: I have to claim the draw after 75 moves with no capture or pawn move, (right|don't I)?
    no: Am I (required|obliged|forced) to claim the draw after 75 moves with no capture or pawn move?
    yes: Is it (optional|my choice whether|up to me whether) to claim the draw after 75 moves with no capture or pawn move?
    yes: is it true the arbiter ends the game after seventy-five moves without progress
    yes: Am I (right|correct) (that|in thinking that) the arbiter ends the game after seventy-five moves without progress?
    no: Am I (wrong|mistaken) (to think|in thinking) that the arbiter ends the game after seventy-five moves without progress?
    no: I (read|heard|was taught|was told) that the seventy-five-move draw has to be claimed. (Is that true|Is this right|Is that correct)?
    no: (So|Ok so|) the seventy-five-move draw has to be claimed, (right|correct|yes)?

insufficient_material:
  "The game is drawn at": |
    What (is|does|counts as) insufficient (mating|) material (mean|)?
    Which (piece combinations|endings) are an automatic draw?
    What pieces (can't|are not enough to) checkmate?
    Game ended "insufficient material" but I still had a bishop. What does that mean?
    When is there not enough material to mate?
    which endings are dead draws by rule
  "With only the two kings": |
    yes: Is it (true|correct|really true) that king against king is (a draw|an immediate draw)?
    yes: (So|Ok so|) king against king is (a draw|an immediate draw), (right|correct|yes)?
    no: Am I (allowed|permitted) to (keep playing|play on for a win) with only the two kings left?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) (keep playing|play on for a win) with only the two kings left?
    yes: I (want|wanted) to (keep playing|play on for a win) with only the two kings left. Is that (illegal|against the rules|forbidden)?
    (Only|Just) kings (are left|remaining), who wins?
    no: Is king vs king called stalemate?
    yes: Two kings left, is it a tie?
    no: Can one king trap the other to win?
    we both only have kings and keep moving around, how does it end
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) one king can beat the other when nothing else is left. Is (she|that) (right|correct)?
    no: is it true one king can beat the other when nothing else is left
  "A king with one bishop,": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) (a king and one knight|a king and one bishop) can (checkmate|mate) a (lone|bare) king. (True|Is that so|Is that right)?
    no: is it true (a king and one knight|a king and one bishop) can (checkmate|mate) a (lone|bare) king
    yes: king and (knight|bishop) against king is an automatic draw(,|.) (true|is that right|is it so)?
    yes: (So|Ok so|) king and (knight|bishop) against king is an automatic draw, (right|correct|yes)?
    no: Is (one|a single) (knight|bishop|horse) enough to (win|mate) against a bare king?
    yes: Is a lone (bishop|knight) insufficient material?
    I have king and (horse|bishop), he has only king. How do I win?
    no: Can I win with only a knight and king against a king?
    yes: Is it impossible to mate a lone king with one bishop?
    no: Even if he helps, can king and knight mate a bare king?
    Why did the game end in a draw when I had a knight and he had nothing?
    no: only camel and king left with me, he has king, can i win
    yes: I (read|heard|was taught|was told) that one (knight|bishop) can't mate a bare king. (Is that true|Is this right|Is that correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) one (knight|bishop) can't mate a bare king. Is (she|that) (right|correct)?
  "Two knights can't force mate": |
    no: two knights can force mate on a (lone|bare) king(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) two knights can force mate on a (lone|bare) king, (right|correct|yes)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that mate with two knights is possible only if the defender blunders?
    yes: Is it (true|correct|really true) that mate with two knights is possible only if the defender blunders?
    no: Is king and two knights vs king an automatic draw under FIDE rules?
    yes: Does a checkmate position exist with two knights against a king?
    Why can't two knights force (mate|checkmate)?
    no: Can I force a win with two knights against a lone king?
    yes: Can two knights mate if the opponent cooperates?
    yes: Is two knights vs king a draw with best play?
    no: Is it completely impossible to mate with two knights?
    I have 2 horses and king vs king, how to win?
    yes: is it true two knights can't force mate on a bare king
    yes: Do I understand (correctly|it right) that two knights can't force mate on a bare king?
  "A single pawn is enough": |
    no: Am I (right|correct) (that|in thinking that) king and pawn against king is insufficient material?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that king and pawn against king is insufficient material?
    no: Does king and pawn always beat a lone king?
    yes: Can one pawn be enough to win?
  "A king with a queen": |
    yes: is it true (a king and rook|a king and queen) can force mate against a (lone|bare) king
    yes: (a king and rook|a king and queen) can force mate against a (lone|bare) king(,|.) (true|is that right|is it so)?
    no: I (read|heard|was taught|was told) that king and rook against a bare king is a draw. (Is that true|Is this right|Is that correct)?
    no: Am I (right|correct) (that|in thinking that) king and rook against a bare king is a draw?
    yes: Is one rook enough to win against just a king?
    no: Is a lone rook insufficient material?
    yes: Am I (right|correct) (that|in thinking that) one (rook|queen) is enough to mate a bare king?
    yes: one (rook|queen) is enough to mate a bare king(,|.) (true|is that right|is it so)?
  "With king and knight each,": |
    no: Is knight (vs|against) knight an automatic draw under FIDE rules?
    yes: Is mate possible with king and knight against king and knight?
  "A lone knight or bishop": |
    no: Is king and (bishop|knight) against king and pawn an automatic draw?
    yes: Can a lone knight mate if the other side still has a pawn?
    Why didn't the game end when I had only a bishop and he had a pawn?
  "With king and bishop each": |
    yes: (So|Ok so|) bishop against bishop on the same colour is an immediate draw, (right|correct|yes)?
    yes: Is it (true|correct|really true) that bishop against bishop on the same colour is an immediate draw?
    no: Is it an automatic draw with one bishop each on opposite colours and no pawns?
  "A lone king can never": |
    no: a (lone|bare) king can win (on time|the game)(,|.) (true|is that right|is it so)?
    no: is it true a (lone|bare) king can win (on time|the game)
    no: I only have my king and he ran out of time. Do I win?
    yes: Is a draw the best I can get with just a king?
    no: Can a king alone checkmate?
    no: Opponent had a queen and flagged, I had only my king. Shouldn't I have won?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) claim a win on time with only my king?
    no: Am I (allowed|permitted) to claim a win on time with only my king?
    yes: (So|Then) it's (illegal|against the rules) to claim a win on time with only your king, (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) claim a win on time with only your king?
  "If the game ended in": |
    The game was drawn the moment he took my last pawn, though I had a knight. Why?

insufficient_material.dead_position:
  "A position is dead when": |
    What (is meant by|counts as) a dead (position|draw rule)?
    yes: Is it a draw at once if the pawns are locked and neither king can ever get through?
    no: I (want|wanted|would like) to play on for a win on time in a dead position. (Is that allowed|Is that legal|Can I do that)?
    no: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't play on for a win on time in a dead position, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) play on for a win on time in a dead position?
    yes: Is it (true|correct|really true) that the game is drawn once neither side can possibly mate?
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) the game is drawn once neither side can possibly mate. Is (she|that) (right|correct)?
    no: Am I (wrong|mistaken) (to think|in thinking) that the game is drawn once neither side can possibly mate?
  "Blocked pawns alone don't end": |
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say the game is drawn as soon as all the pawns are blocked. Am I (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the game is drawn as soon as all the pawns are blocked?

resigning:
  "To resign is to give": |
    yes: (Can|May|Could) I resign (at any time|whenever I want|on my first move)?
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't resign (at any time|whenever I want|on my first move), but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) resign (at any time|whenever I want|on my first move)?
    What does (resign|resigning) mean?
    How do you (give up|resign|surrender) in chess?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) you may only resign on your own move. Is (he|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) you may only resign on your own move?
  "Resigning counts as a loss,": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that resigning (costs fewer rating points|is a smaller loss) than being mated?
    no: Is it (true|correct|really true) that resigning (costs fewer rating points|is a smaller loss) than being mated?
    yes: Does resigning count (as a loss|the same as checkmate)?
    no: Is a resignation a draw?
  "Strong players resign when they": |
    When should (I|a beginner) resign?
    no: Should a beginner resign after (losing the queen|a blunder)?
    yes: Should I play on when I'm losing at my low rating?
  "Resigning is perfectly polite, and": |
    no: Is it (rude|disrespectful|bad manners) to (play on until mate|keep playing when lost|refuse to resign)?
    no: Is it (rude|impolite) to resign (early|one move before mate)?
    yes: Is it (ok|acceptable) to make my opponent checkmate me?
    no: I'm 600 and people tell me to resign in chat. Am I being disrespectful by playing on?
    yes: Is it fine to never resign?
    no: Is resigning considered cowardly or rude?
    What's the etiquette about resigning versus playing to mate?
  "Nobody can make you resign.": |
    no: Do the rules (require|force) me to resign (when I am lost|in a hopeless position|if my opponent asks)?
    no: Am I (required|obliged|forced) to resign (when I am lost|in a hopeless position|if my opponent asks)?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) resign (when you are lost|in a hopeless position|if your opponent asks)?
    yes: My (sister|mum|daughter|wife) (says|insists) (that|) I can't play on (until|to) checkmate, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: (So|Wait, so|Just checking,) I can play on (until|to) checkmate, (right|correct)?
    no: is it (against the rules|illegal) to play on (until|to) checkmate
    no: Can the arbiter make me resign?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you have to resign when you are hopelessly lost?
    no: you have to resign when you are hopelessly lost(,|.) (true|is that right|is it so)?
  "By the rules a resignation": |
    no: (sir|hello|pls tell) i can (take back|withdraw|undo) my resignation in a tournament or not
    no: Is it (legal|allowed|ok|permitted) to (take back|withdraw|undo) my resignation in a tournament?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (take back|withdraw|undo) my resignation in a tournament?
    yes: Is a resignation final?
    no: Do I understand (correctly|it right) that a resignation can be withdrawn if the opponent hasn't shaken hands yet?
    no: is it true a resignation can be withdrawn if the opponent hasn't shaken hands yet
  "Online, leaving a game or": |
    What happens if I (disconnect|lose my connection|close the app) (in|during) an online game?
    yes: Does abandoning a game count as a loss?
  "An outstretched hand means nothing": |
    no: Am I (right|correct) (that|in thinking that) a handshake (always|automatically) means resignation?
    no: Do I understand (correctly|it right) that a handshake (always|automatically) means resignation?
    He stuck out his hand without a word. I thought he resigned, he says it was a draw. What now?
  "Strong players resign because they": |
    Why do (pros|strong players|GMs) (never play to|resign before|stop before) checkmate?
    why did he resign, there was no mate
  "Resigning after checkmate or stalemate": |
    no: Does a resignation count if the position was already (stalemate|checkmate)?
    I resigned without noticing that I was stalemated. How is it scored?
  "Tipping your king over is": |
    yes: (So|Ok so|) tipping over your king means that you resign, (right|correct|yes)?
    no: I (read|heard|was taught|was told) that knocking my king over by accident counts as resigning. (Is that true|Is this right|Is that correct)?
    no: knocking my king over by accident counts as resigning(,|.) (true|is that right|is it so)?
  "Resigning needs nobody's consent and": |
    no: do (you|u) (have|need|always have) to get your opponent's consent to resign
    no: Am I (required|obliged|forced) to get my opponent's consent to resign?
    yes: Am I (free|allowed) not to get my opponent's consent to resign?
    no: is it (possible|legal) to refuse your opponent's resignation (in chess|)
    no: Is it (legal|allowed|ok|permitted) to refuse my opponent's resignation?
    yes: (So|Then) it's (illegal|against the rules) to refuse your opponent's resignation, (right|correct)?
  "Players do resign in drawn": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a resignation is cancelled if the position was really winning?
    no: (So|Ok so|) a resignation is cancelled if the position was really winning, (right|correct|yes)?
    I resigned and the engine says I was winning. What happens to the result?
  "An online game is aborted,": |
    no: (So|Ok so|) an aborted game costs rating points, (right|correct|yes)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that an aborted game costs rating points?
    What does (aborted|game aborted) mean?
  "Resigning is choosing to give": |
    no: Am I (right|correct) (that|in thinking that) resigning and forfeiting are the same thing?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) resigning and forfeiting are the same thing. Is (he|that) (right|correct)?
  "If you won online with": |
    Why did I win when there was no checkmate?
    What does won by abandonment mean?

touch_move:
  "In a serious game, if": |
    (What is|Explain) (the|) (touch move|touch-move|touch and move|touch piece) rule
    yes: Am I (required|obliged|forced) to move a piece that I (deliberately|purposely) touched (in a tournament|in a rated game), if it can move?
    yes: Do I (have|need) to move a piece that I (deliberately|purposely) touched (in a tournament|in a rated game), if it can move?
    no: Is it true (that|) you (don't have to|needn't|don't need to) move a piece that you (deliberately|purposely) touched (in a tournament|in a rated game), if it can move?
    no: (legal|allowed|ok) to touch one piece and then move another in a tournament?
    no: I (want|wanted|would like) to touch one piece and then move another in a tournament. (Is that allowed|Is that legal|Can I do that)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) touch one piece and then move another in a tournament. (Is that true|Is this correct|True)?
    yes: it is (forbidden|prohibited|illegal) to touch one piece and then move another in a tournament?
    no: Is it (legal|allowed|ok|permitted) to pick up a piece, put it back and move a different one in a rated game?
    no: can (you|u) pick up a piece, put it back and move a different one in a rated game
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) pick up a piece, put it back and move a different one in a rated game?
    yes: I grabbed my knight, saw it was a blunder, and it has legal moves. Am I stuck moving it?
    yes: Does touch move apply in (OTB blitz|rapid tournaments)?
    yes: If you touch it do you have to move it?
    yes: Is touch move a real rule?
    In a tournament my opponent lifted his bishop, put it back, and moved his knight. What's the rule?
    no: Can I test a move by picking the piece up and then play another piece in a rated game?
    yes: is touch to move compulsory in tournament
    no: Is touch-move only a custom rather than an official rule?
    yes: is it true a piece that you touch on purpose must be moved, if it can be
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) a piece that you touch on purpose must be moved, if it can be. Is (he|that) (right|correct)?
    no: touch-move only applies once you lift the piece(,|.) (true|is that right|is it so)?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say touch-move only applies once you lift the piece. Am I (right|correct)?
  "A move is final once": |
    yes: Am I (allowed|permitted) to change the square (as long as|while) I am still holding the piece?
    yes: (sir|hello|pls tell) i can change the square (as long as|while) I am still holding the piece or not
    no: I (want|wanted) to change the square (as long as|while) I am still holding the piece. Is that (illegal|against the rules|forbidden)?
    yes: Is it true (that|) you can put a piece on a square, keep your finger on it, and then move it elsewhere?
    yes: is it (possible|legal) to put a piece on a square, keep your finger on it, and then move it elsewhere (in chess|)
    no: Is it (illegal|forbidden|not allowed) to put a piece on a square, keep my finger on it, and then move it elsewhere?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) put a piece on a square, keep my finger on it, and then move it elsewhere?
    no: Are you (allowed|able) to move a piece to another square after (letting go of|releasing) it?
    no: Would it be (legal|within the rules|a legal thing) to move a piece to another square after (letting go of|releasing) it?
    yes: (So|Then) it's (illegal|against the rules) to move a piece to another square after (letting go of|releasing) it, (right|correct)?
    yes: is it (against the rules|illegal) to move a piece to another square after (letting go of|releasing) it
    yes: is it true a move is final once you (let go|take your hand off)
    yes: a move is final once you (let go|take your hand off)(,|.) (true|is that right|is it so)?
    When (exactly|) is a move (final|finished|complete)?
    no: Am I committed to a square just because the piece touched it, while I'm still holding it?
    yes: If I haven't taken my finger off the piece, can I still move it somewhere else?
    no: I let go for half a second. Can I still change the square?
    yes: Is the move made when I release the piece?
    no: Is it (legal|allowed|ok|permitted) to pick a new square after taking my hand off the piece?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) pick a new square after taking my hand off the piece?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) pick a new square after taking my hand off the piece?
    yes: (So|Then) it's (illegal|against the rules) to pick a new square after taking your hand off the piece, (right|correct)?
    no: is it true a move is final as soon as the piece touches a square, even if I keep hold of it
    no: Is it (true|correct|really true) that a move is final as soon as the piece touches a square, even if I keep hold of it?
  "Touch-move covers only deliberate touches": |
    no: Is there a rule (that|saying) you (must|have to) move a piece that you (brushed|bumped|touched) by accident?
    no: My (girlfriend|niece|teacher|neighbour) (says|insists|told me) (that|) I (must|have to) move a piece that I (brushed|bumped|touched) by accident. Is (she|that) (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) move a piece that I (brushed|bumped|touched) by accident. Is she (right|correct)?
    no: Do I (have|need) to move a touched piece that has no legal moves?
    no: My (coworker|roommate|boyfriend|coach) (says|insists|told me) (that|) I (must|have to) move a touched piece that has no legal moves. Is (he|that) (right|correct)?
    yes: Is it (ok|legal|allowed) not to move a touched piece that has no legal moves?
    yes: I can play any other move if the piece I touched can't move, can't I?
    yes: (legal|allowed|ok) to play any other move if the piece you touched can't move?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) play any other move if the piece I touched can't move?
    no: Do I understand (correctly|it right) that touch-move applies to accidental (touches|contact)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say touch-move applies to accidental (touches|contact). Am I (right|correct)?
    no: My sleeve caught my king as I reached for the rook. Must I move the king?
    no: Is there a penalty for touching a piece that can't move?
    no: I touched a pinned knight that has no legal moves. Do I have to move my king as a penalty?
    no: I bumped my queen reaching for the clock. Does touch-move apply?
    yes: Does the touch have to be intentional?
    What if the touched piece can't legally move?
    yes: Am I free to play anything after touching a blocked pawn?
    yes: Am I (right|correct) (that|in thinking that) an accidental touch doesn't count?
    yes: I (read|heard|was taught|was told) that an accidental touch doesn't count. (Is that true|Is this right|Is that correct)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) move a different piece after accidentally brushing one?
    yes: (Can|May|Could) I move a different piece after accidentally brushing one?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) move a different piece after accidentally brushing one?
  "Touch-move is for games on": |
    no: Do I understand (correctly|it right) that touch-move applies (online|on chess.com|on lichess)?
    no: I (read|heard|was taught|was told) that touch-move applies (online|on chess.com|on lichess). (Is that true|Is this right|Is that correct)?
    no: If I click a piece online do I have to move it?
    yes: I (want|wanted|would like) to pick up a piece online and then move a different one. (Is that allowed|Is that legal|Can I do that)?
    yes: Under (official|standard|normal) rules, (can|may) you pick up a piece online and then move a different one?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) pick up a piece online and then move a different one?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) pick up a piece online and then move a different one. (Is that true|Is this correct|True)?
  "In a friendly game touch-move": |
    Should we play touch move in (casual|friendly) games?
    no: Is touch-move compulsory in a casual game at home?
  "In a tournament, if you": |
    no: Under (official|standard|normal) rules, (can|may) you castle after touching your rook first under FIDE rules?
    no: (So|Wait, so|Just checking,) I can castle after touching my rook first under FIDE rules, (right|correct)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle after touching my rook first under FIDE rules?
    yes: Is it (mandatory|compulsory|required|obligatory) to make a rook move if you touch the rook before the king in a FIDE game?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to make a rook move if I touch the rook before the king in a FIDE game?
    no: Am I (free|allowed) not to make a rook move if I touch the rook before the king in a FIDE game?
    What happens if I touch the rook first when castling?
    yes: Does touching the rook first stop me from castling that move?
    no: Under FIDE rules can I castle by moving the rook first?
    yes: I moved my rook to f1 and then reached for the king. Can my opponent insist that it was a rook move?
    Opponent castled rook first in a FIDE game. What can I claim?
  "In a tournament each move": |
    no: I tried to (castle|capture|promote) with (two|both) hands in a tournament and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Am I (allowed|permitted) to (castle|capture|promote) with (two|both) hands in a tournament?
    yes: Is it (illegal|forbidden|not allowed) to (castle|capture|promote) with (two|both) hands in a tournament?
    yes: I have to use only one hand (to castle|for each move) in a tournament, (right|don't I)?
    yes: Must I use only one hand (to castle|for each move) in a tournament?
    no: Is it (ok|legal|allowed) not to use only one hand (to castle|for each move) in a tournament?
    no: two-handed castling is allowed in FIDE tournaments(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) two-handed castling is allowed in FIDE tournaments. (True|Is that so|Is that right)?
  "If you knock pieces over,": |
    What do I do if I knock (over|down) pieces (in blitz|during a tournament game)?
    yes: Is there a rule (that|saying) you (must|have to) (fix|reset) pieces that you knocked over before pressing your clock?
    yes: Is it (mandatory|compulsory|required|obligatory) to (fix|reset) pieces that you knocked over before pressing your clock?
    no: Is it (ok|legal|allowed) not to (fix|reset) pieces that you knocked over before pressing your clock?
    no: it is (allowed|possible|legal) to press the clock and then pick up the pieces I knocked over?
    no: (legal|allowed|ok) to press the clock and then pick up the pieces you knocked over?
    yes: Is it (illegal|forbidden|not allowed) to press the clock and then pick up the pieces I knocked over?
    no: (So|Ok so|) fallen pieces are put back on the opponent's time, (right|correct|yes)?
    no: fallen pieces are put back on the opponent's time(,|.) (true|is that right|is it so)?
  "Hovering over a piece, or": |
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) move a piece that I only hovered over. Is (she|that) (right|correct)?
    no: Must I move a piece that I only hovered over?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) move a piece that I only hovered over. Is she (right|correct)?
    no: Does touching (an empty square|the board) count as touch move?
  "If you deliberately touch more": |
    What if I touch (two|several) of my own pieces?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists|told me) (that|) I (must|have to) move the first piece I touched when I touched two. Is (he|that) (right|correct)?
    yes: Do I (have|need) to move the first piece I touched when I touched two?
    no: Is it (optional|my choice whether|up to me whether) to move the first piece I touched when I touched two?
  "If you touch a piece": |
    yes: Am I (required|obliged|forced) to block the check with the piece that I touched, if it can?
    yes: Is there a rule (that|saying) you (must|have to) block the check with the piece that you touched, if it can?
    no: Is it (optional|my choice whether|up to me whether) to block the check with the piece that I touched, if it can?
    no: Do the rules (require|force) me to move the piece I touched when it can't get me out of check?
    no: (it is|is it) (necessary|compulsory) to move the piece I touched when it can't get me out of check (or not|)
    yes: Am I (free|allowed) not to move the piece I touched when it can't get me out of check?
    yes: I didn't see the check and touched my queen, who can block but will be lost. Must I?
  "If you deliberately touch an": |
    yes: Is it (mandatory|compulsory|required|obligatory) to capture an enemy piece that you deliberately touched, if you legally can?
    yes: do (you|u) (have|need|always have) to capture an enemy piece that you deliberately touched, if you legally can
    no: (Can|May) I (choose|decide) not to capture an enemy piece that I deliberately touched, if I legally can?
    no: Is it true (that|) you (must|have to) capture a touched enemy piece when no legal move takes it?
    no: Is there a rule (that|saying) you (must|have to) capture a touched enemy piece when no legal move takes it?
    yes: (Can|May) I (choose|decide) not to capture a touched enemy piece when no legal move takes it?
    What happens if I touch my opponent's piece?
    yes: Does touch move apply to the opponent's pieces?
    no: is it (possible|legal) to play something else after deliberately touching an enemy piece that you can take (in chess|)
    no: Under (official|standard|normal) rules, (can|may) you play something else after deliberately touching an enemy piece that you can take?
    yes: is it (against the rules|illegal) to play something else after deliberately touching an enemy piece that you can take
  "Claim touch-move at once, before": |
    My opponent touched a piece and denies it. What (can I do|happens)?
    no: I can claim touch-move after I have already (touched a piece|made my own move), can't I?
    no: (So|Wait, so|Just checking,) I can claim touch-move after I have already (touched a piece|made my own move), (right|correct)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) claim touch-move after I have already (touched a piece|made my own move)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) claim touch-move after you have already (touched a piece|made your own move)?
  "Not having pressed the clock": |
    no: I (want|wanted|would like) to (change|take back) my move after releasing the piece, if I haven't pressed the clock. (Is that allowed|Is that legal|Can I do that)?
    no: Is it (legal|allowed|ok|permitted) to (change|take back) my move after releasing the piece, if I haven't pressed the clock?
    yes: Is it (illegal|forbidden|not allowed) to (change|take back) my move after releasing the piece, if I haven't pressed the clock?
    yes: is it (against the rules|illegal) to (change|take back) your move after releasing the piece, if you haven't pressed the clock
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say a move can be changed until you hit the clock. Am I (right|correct)?
    no: a move can be changed until you hit the clock(,|.) (true|is that right|is it so)?
    yes: Is my move fixed even though the clock isn't pressed yet?
    no: I released my bishop but my clock is still running. May I move it elsewhere?
    no: Is "clock move" the official rule in blitz?
    yes: Can my opponent hold me to a move before I press the clock, once I've let go?
  "Touch-move makes players think with": |
    Why (does touch move exist|is there a touch-move rule)?
  "If the board is upset,": |
    Someone bumped the table and all the pieces fell. What happens?
  "On a real board, saying": |
    no: Am I (required|obliged|forced) to play a move that I said out loud but haven't touched?
    no: (it is|is it) (necessary|compulsory) to play a move that I said out loud but haven't touched (or not|)
    yes: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I (don't have to|don't need to) play a move that I said out loud but haven't touched. Is he (right|correct)?

touch_move.adjust:
  "\"J'adoube\" is French for \"I": |
    What do (you|I) say (before|when) (adjusting|straightening|centering) a piece?
    What does ("I adjust"|jadoube|adjust) mean?
    yes: Would it be (legal|within the rules|a legal thing) to straighten a piece on my turn without moving it if I say "adjust" first?
    yes: Do I have the right to straighten a piece on my turn without moving it if I say "adjust" first?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) straighten a piece on your turn without moving it if you say "adjust" first. (Is that true|Is this correct|True)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can touch a piece without moving it if I say "I adjust" beforehand, on my turn. Is he (right|correct)?
    yes: I tried to touch a piece without moving it if I say "I adjust" beforehand, on my turn and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Is it (illegal|forbidden|not allowed) to touch a piece without moving it if I say "I adjust" beforehand, on my turn?
  "You must say \"I adjust\"": |
    no: (Can|May|Could) I say (j'adoube|"adjust") after touching a piece to avoid moving it?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can say (j'adoube|"adjust") after touching a piece to avoid moving it. Is he (right|correct)?
    yes: (So|Then) it's (illegal|against the rules) to say (j'adoube|"adjust") after touching a piece to avoid moving it, (right|correct)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) say (j'adoube|"adjust") after touching a piece to avoid moving it. Is (he|that) (right|correct)?
    yes: (it is|is it) (necessary|compulsory) to say (j'adoube|"I adjust") before touching the piece (or not|)
    yes: Is there a rule (that|saying) you (must|have to) say (j'adoube|"you adjust") before touching the piece?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) say (j'adoube|"I adjust") before touching the piece. Is she (right|correct)?
    no: (So|Ok so|) saying adjust afterwards cancels a touch, (right|correct|yes)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that saying adjust afterwards cancels a touch?

touch_move.etiquette:
  "In a tournament you may": |
    yes: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can (get up|walk around|stretch my legs) (during|in) a tournament game while my opponent thinks. Is he (right|correct)?
    yes: (legal|allowed|ok) to (get up|walk around|stretch your legs) (during|in) a tournament game while your opponent thinks?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) (get up|walk around|stretch your legs) (during|in) a tournament game while your opponent thinks?
    no: Am I (allowed|permitted) to leave the playing area on my own move without asking the arbiter?
    no: can (you|u) leave the playing area on your own move without asking the arbiter
    yes: Is it (illegal|forbidden|not allowed) to leave the playing area on my own move without asking the arbiter?
    no: Am I (required|obliged|forced) to stay seated for the whole game?
    no: Must I stay seated for the whole game?
    yes: (Can|May) I (choose|decide) not to stay seated for the whole game?
    no: Is it (true|correct|really true) that players must stay at the board until the game is over?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) players must stay at the board until the game is over. (True|Is that so|Is that right)?
  "Spectators may not give advice": |
    no: (sir|hello|pls tell) i can point out (an illegal move|a checkmate|a fallen flag) to the players as a spectator or not
    no: (legal|allowed|ok) to point out (an illegal move|a checkmate|a fallen flag) to the players as a spectator?
    yes: I tried to point out (an illegal move|a checkmate|a fallen flag) to the players as a spectator and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: I tried to tell the arbiter about something I saw as a spectator and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: it is (allowed|possible|legal) to tell the arbiter about something I saw as a spectator?
    no: I (want|wanted) to tell the arbiter about something I saw as a spectator. Is that (illegal|against the rules|forbidden)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) tell the arbiter about something you saw as a spectator. (Is that true|Is this correct|True)?
    I was watching a game and saw an illegal move. What should I do?
    no: (So|Ok so|) spectators are allowed to call out illegal moves, (right|correct|yes)?
    no: is it true spectators are allowed to call out illegal moves
  "In a tournament, stay silent": |
    no: Do I have the right to (chat|talk) with my opponent during a tournament game?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (chat|talk) with my opponent during a tournament game?
    yes: I (want|wanted) to (chat|talk) with my opponent during a tournament game. Is that (illegal|against the rules|forbidden)?
    What am I allowed to say during a tournament game?
  "Don't distract or annoy your": |
    My opponent keeps (humming|tapping the table|clicking his pen|staring at me). What can I do?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (distract|annoy|trash talk) my opponent in a tournament?
    no: Are you (allowed|able) to (distract|annoy|trash talk) your opponent in a tournament?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (distract|annoy|trash talk) my opponent in a tournament. Is (he|that) (right|correct)?
    yes: I (want|wanted) to (distract|annoy|trash talk) my opponent in a tournament. Is that (illegal|against the rules|forbidden)?
  "A drink at the board": |
    yes: My (sister|mum|daughter|wife) (says|insists) (that|) I can't (drink water|have a coffee|have a quiet snack) at the board, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Under (official|standard|normal) rules, (can|may) you (drink water|have a coffee|have a quiet snack) at the board?
    no: I tried to (drink water|have a coffee|have a quiet snack) at the board and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    What's the etiquette on (food|eating|snacks) during a game?
  "Anyone may ask for a": |
    no: Is there a rule (that|saying) you (must|have to) (accept|give) a rematch?
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) (accept|give) a rematch. Is (she|that) (right|correct)?
    yes: Is it (ok|legal|allowed) not to (accept|give) a rematch?
    no: Is it rude to (decline|refuse) a rematch?
  "Making needless extra queens is": |
    yes: Is it (rude|bad manners|BM) to promote (several|lots of|five) queens instead of mating?
    yes: I can make extra queens when my opponent won't resign, can't I?
    yes: (So|Wait, so|Just checking,) I can make extra queens when my opponent won't resign, (right|correct)?
    no: (So|Then) it's (illegal|against the rules) to make extra queens when your opponent won't resign, (right|correct)?
  "Your time is yours to": |
    yes: Is it (rude|bad sportsmanship) to let my clock run out instead of resigning?
    yes: Under (official|standard|normal) rules, (can|may) you think for (twenty minutes|a very long time) on one move?
    yes: Do I have the right to think for (twenty minutes|a very long time) on one move?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) think for (twenty minutes|a very long time) on one move. (Is that true|Is this correct|True)?
  "Special moves needn't be announced.": |
    no: Do I (have|need) to (announce|say|declare) (castling|en passant) when I play it?
    no: Is there a rule (that|saying) you (must|have to) (announce|say|declare) (castling|en passant) when you play it?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) (announce|say|declare) (castling|en passant) when you play it?
  "You may look at other": |
    yes: I can (watch|look at) other games (during my own game|while my opponent is thinking), can't I?
    yes: it is (allowed|possible|legal) to (watch|look at) other games (during my own game|while my opponent is thinking)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (watch|look at) other games (during my own game|while my opponent is thinking)?
    no: I (want|wanted|would like) to discuss my game with a friend while it is going on. (Is that allowed|Is that legal|Can I do that)?
    no: it is (allowed|possible|legal) to discuss my game with a friend while it is going on?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) discuss my game with a friend while it is going on?
  "Shake hands before and after": |
    What (is|are) (basic|the unwritten rules of) (chess|tournament) etiquette?
  "Players shake hands before the": |
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) players shake hands before and after the game. Is (he|that) (right|correct)?
    yes: (So|Ok so|) players shake hands before and after the game, (right|correct|yes)?
  "Asking your opponent to resign": |
    no: As a (beginner|new player|low rated player), should I tell my opponent to resign?
    no: Is it (usually|generally) (right|best) to tell your opponent to resign?
    yes: is it (wrong|unwise|a bad habit) to tell your opponent to resign
    yes: Is it rude to ask someone to resign?
  "Refusing a handshake is bad": |
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say refusing a handshake can be penalised. Am I (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that refusing a handshake can be penalised?
    What if I don't want to shake hands?
  "Asking for a takeback is": |
    no: Is it (a good idea|smart|wise|good) to ask for a takeback in a tournament?
    no: Is it (usually|generally) (right|best) to ask for a takeback in a tournament?
    yes: Is it (bad|a mistake|a bad idea) to ask for a takeback in a tournament?
  "If your opponent won't move,": |
    My opponent is (stalling|refusing to move) in a lost position. What can I do?
  "Knocking over your opponent's king": |
    no: (is it|it is) (good|correct|ok strategy) to knock over my opponent's king after mating
    no: As a (beginner|new player|low rated player), should I knock over my opponent's king after mating?
    yes: is it (wrong|unwise|a bad habit) to knock over your opponent's king after mating
  "Announcing \"mate in three\" has": |
    no: As a (beginner|new player|low rated player), should I announce mate in three in a serious game?
    no: Is it (a good idea|smart|wise|good) to announce mate in three in a serious game?
    yes: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) announce mate in three in a serious game. Is she (right|correct)?
  "You needn't warn an opponent": |
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (warn|tell) my opponent about a blunder?
    no: Must I (warn|tell) my opponent about a blunder?
    yes: (Can|May) I (choose|decide) not to (warn|tell) my opponent about a blunder?
  "\"Good game\" is a courtesy,": |
    no: (is it|it is) (good|correct|ok strategy) to say "gg" before the game is over
    no: Is it (a good idea|smart|wise|good) to say "gg" before the game is over?
    yes: My (friend|brother|dad|opponent) (says|told me) (that|) I (shouldn't|should not) say "gg" before the game is over. Is he (right|correct)?
    When is it ok to say (gg|good game)?

touch_move.tournaments:
  "Most tournaments are Swiss: nobody": |
    (What is|Explain) (a|the) Swiss (system|format|tournament)
    How do chess tournaments work?
  "Each tournament sets how late": |
    How late can (I|you) (be|arrive) (for|to) a tournament game?
    What is (zero tolerance|default time)?
    yes: Does my clock run if I'm late?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) arriving too late loses the game by default. Is (he|that) (right|correct)?
    yes: arriving too late loses the game by default(,|.) (true|is that right|is it so)?
  "Most tournaments welcome beginners and": |
    yes: I (want|wanted|would like) to (enter|play in) a tournament (without a rating|as an unrated player|as a beginner). (Is that allowed|Is that legal|Can I do that)?
    yes: it is (allowed|possible|legal) to (enter|play in) a tournament (without a rating|as an unrated player|as a beginner)?
    no: I tried to (enter|play in) a tournament (without a rating|as an unrated player|as a beginner) and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: Am I (required|obliged|forced) to have a rating to (enter|join) my first tournament?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to have a rating to (enter|join) my first tournament?
    yes: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I (don't have to|don't need to) have a rating to (enter|join) my first tournament. Is he (right|correct)?
  "In a Swiss tournament a": |
    How are (pairings|opponents) (made|decided|chosen) in a Swiss?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) you can be paired with the same opponent twice in a Swiss. Is (he|that) (right|correct)?
    no: you can be paired with the same opponent twice in a Swiss(,|.) (true|is that right|is it so)?
  "A bye is a round": |
    What (does|is) a (half point|half-point|full point) bye (mean|)?
    What happens when there's an odd number of players?
    yes: Is it true (that|) you can (skip|miss) a round by asking for a bye in advance?
    yes: Is it (legal|allowed|ok|permitted) to (skip|miss) a round by asking for a bye in advance?
    no: (So|Then) it's (illegal|against the rules) to (skip|miss) a round by asking for a bye in advance, (right|correct)?
    no: I tried to (skip|miss) a round by asking for a bye in advance and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the odd player out usually gets a free point. Am I (right|correct)?
    yes: Do I understand (correctly|it right) that the odd player out usually gets a free point?
  "Players level on points are": |
    How (are ties broken|do tiebreaks work) (in a tournament|)?
    Three of us finished on 4/5 and I got third. How was that decided?
  "The arbiter is the referee.": |
    What does (an|the) (arbiter|TD|tournament director) do?
    yes: (Can|May|Could) I appeal against an arbiter's decision?
    yes: it is (allowed|possible|legal) to appeal against an arbiter's decision?
    no: Is it (illegal|forbidden|not allowed) to appeal against an arbiter's decision?
    How do I call the arbiter?
  "In a Swiss or a": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you are (knocked out|eliminated) after losing a game in a Swiss?
    no: Do I understand (correctly|it right) that you are (knocked out|eliminated) after losing a game in a Swiss?
    yes: Do I still play the next round if I lose?
  "If your opponent is absent,": |
    What (happens|do I do) if my opponent doesn't (show up|turn up|come)?
    yes: I can start the clock when my opponent is late, can't I?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) start the clock when my opponent is late?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) start the clock when your opponent is late. (Is that true|Is this correct|True)?
  "A walkover, forfeit or default": |
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say a (forfeit win|walkover) changes my rating. Am I (right|correct)?
    no: (So|Ok so|) a (forfeit win|walkover) changes my rating, (right|correct|yes)?
    yes: Do I get the full point if my opponent defaults?
  "A section called U1400, or": |
    What does (U1200|U1600|U1800|under 1400) mean (in a tournament|)?
  "You may go to the": |
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can (go to the toilet|use the bathroom|go to the restroom) during a tournament game. Is he (right|correct)?
    yes: I can (go to the toilet|use the bathroom|go to the restroom) during a tournament game, can't I?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (go to the toilet|use the bathroom|go to the restroom) during a tournament game?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (go to the toilet|use the bathroom|go to the restroom) during a tournament game. (Is that true|Is this correct|True)?
    no: the clock is stopped for (toilet|bathroom) breaks(,|.) (true|is that right|is it so)?
    no: Do I understand (correctly|it right) that the clock is stopped for (toilet|bathroom) breaks?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists|told me) (that|) I (must|have to) ask the arbiter before going to the toilet on my own move. Is (he|that) (right|correct)?
    yes: Do I (have|need) to ask the arbiter before going to the toilet on my own move?
    no: Is it (ok|legal|allowed) not to ask the arbiter before going to the toilet on your own move?
  "Find a club or tournament": |
    How do I (find|enter|sign up for) (a|my first) (tournament|otb tournament)?
  "Before a tournament, practise with": |
    What should I bring to (a|my first) tournament?
  "Ordinary tidy clothes will do": |
    no: Do the rules (require|force) me to wear a suit to a local tournament?
    no: Am I (required|obliged|forced) to wear a suit to a local tournament?
    yes: (Can|May) I (choose|decide) not to wear a suit to a local tournament?
    What's the dress code at chess tournaments?
  "You may withdraw from a": |
    yes: it is (allowed|possible|legal) to (withdraw|drop out) (from|of) a tournament halfway?
    yes: Under (official|standard|normal) rules, (can|may) you (withdraw|drop out) (from|of) a tournament halfway?
    no: (So|Then) it's (illegal|against the rules) to (withdraw|drop out) (from|of) a tournament halfway, (right|correct)?
    no: I tried to (withdraw|drop out) (from|of) a tournament halfway and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: (it is|is it) (necessary|compulsory) to tell the arbiter if I leave a tournament early (or not|)
    yes: do (you|u) (have|need|always have) to tell the arbiter if you leave a tournament early
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I (don't have to|don't need to) tell the arbiter if I leave a tournament early. Is he (right|correct)?
  "After the game both players": |
    What do I do when my tournament game ends?
  "In a team match each": |
    What does (board one|board 1|first board) mean in a team match?
  "The pairing list, posted before": |
    How do I know (which colour I have|where to sit) in a tournament?
  "A tournament score is points": |
    What does (3.5/5|4/6|plus two) mean in tournament results?
  "An arena is an online": |
    How (do|does) (an arena|arena tournaments) work?
  "If a result has been": |
    The wrong result was posted for my game. How do I get it fixed?
  "At your first tournament, remember": |
    What do I need to know (for|before) my first (otb|over the board|) tournament?

clocks:
  "A chess clock is two": |
    How (does a chess clock|do chess clocks|does the timer) work?
    Why do players hit (that|the) (clock|button) after each move?
  "If your time runs out you": |
    What happens (when|if) (my|your) (time|clock) (runs out|hits zero|ends)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you normally lose when your time runs out?
    yes: you normally lose when your time runs out(,|.) (true|is that right|is it so)?
    no: running out of time is always a loss, whatever the opponent has(,|.) (true|is that right|is it so)?
    no: is it true running out of time is always a loss, whatever the opponent has
    no: Does my opponent still have to checkmate me after my flag falls?
    yes: Do you lose if your time runs out?
    yes: I was about to mate and my clock hit zero, he had a rook. Is that really a loss?
    no: Is running out of time normally a draw?
    what happens when timer finishes in chess
    yes: Can you win a game just on the clock?
  "If your time runs out but": |
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that it's a draw if I (flag|run out of time) and my opponent has only a king?
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) it's a draw if I (flag|run out of time) and my opponent has only a king. Is (he|that) (right|correct)?
    no: (So|Ok so|) I lose on time even when my opponent has a bare king, (right|correct|yes)?
    no: is it true I lose on time even when my opponent has a bare king
    no: My clock ran out but he had nothing but his king. Did I lose?
    time over and opponent has only king, what is result
    no: Do I win on time if all I have is a king?
    yes: If I flag but he has no pieces, is it a draw?
    My time ran out and I got a draw instead of a loss. He had only his king. Why?
    yes: Is there an exception to losing on time when the opponent can't possibly mate?
    yes: (sir|hello|pls tell) i can claim a draw when my flag falls and my opponent has only a king or not
    yes: Would it be (legal|within the rules|a legal thing) to claim a draw when my flag falls and my opponent has only a king?
    no: I (want|wanted) to claim a draw when my flag falls and my opponent has only a king. Is that (illegal|against the rules|forbidden)?
  "Friendly games need no clock,": |
    no: do (you|u) (have|need|always have) to use a clock (in a friendly game|to play chess)
    no: (it is|is it) (necessary|compulsory) to use a clock (in a friendly game|to play chess) (or not|)
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I (don't have to|don't need to) use a clock (in a friendly game|to play chess). Is he (right|correct)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say there is a time limit for each single move. Am I (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that there is a time limit for each single move?
    yes: I tried to spend half of my time on one move and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: (legal|allowed|ok) to spend half of your time on one move?
    no: Is it (illegal|forbidden|not allowed) to spend half of my time on one move?
    How long (am I allowed to|can you) (think|take) (per|for one) move?
    yes: Is it (legal|allowed|ok|permitted) to take as long as I like over one move, within my total time?
    yes: (Can|May|Could) I take as long as I like over one move, within my total time?
    no: it is (forbidden|prohibited|illegal) to take as long as I like over one move, within my total time?
    no: Is it (illegal|forbidden|not allowed) to take as long as I like over one move, within my total time?
  "Press the clock with the": |
    yes: Is it true (that|) you (must|have to) press the clock with the hand that (moved|you moved with)?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to press the clock with the hand that (moved|I moved with)?
    no: Am I (free|allowed) not to press the clock with the hand that (moved|I moved with)?
    no: Are you (allowed|able) to (move|play) with one hand and (hit|press) the clock with the other?
    no: can (you|u) (move|play) with one hand and (hit|press) the clock with the other
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (move|play) with one hand and (hit|press) the clock with the other?
    no: I'm left handed. Can I move with my left and press with my right?
    yes: Is it against the rules to use one hand for the pieces and the other for the clock?
    no: Can I keep my other hand on the clock to be faster?
    My opponent moves with his right and hits the clock with his left. What does the rule say?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say either hand may press the clock, whichever one moved. Am I (right|correct)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) either hand may press the clock, whichever one moved. Is (she|that) (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) the hand that moves must press the clock?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the hand that moves must press the clock?
  "In a tournament you may": |
    yes: can (you|u) (pause|stop) the clock to (call|fetch|get) the arbiter
    yes: (sir|hello|pls tell) i can (pause|stop) the clock to (call|fetch|get) the arbiter or not
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (pause|stop) the clock to (call|fetch|get) the arbiter?
    no: Is it (legal|allowed|ok|permitted) to (pause|stop) the clock (to think|to take a break|to get a drink)?
    no: it is (allowed|possible|legal) to (pause|stop) the clock (to think|to take a break|to get a drink)?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (pause|stop) the clock (to think|to take a break|to get a drink). Is (he|that) (right|correct)?
    When (are you allowed to|can I) (stop|pause) the clock?
    no: is it true you can stop the clock whenever you like in a tournament
    no: you can stop the clock whenever you like in a tournament(,|.) (true|is that right|is it so)?
  "Checkmate ends the game the": |
    no: My (uncle|grandpa|son|cousin) (says|insists|told me) (that|) I (must|have to) press the clock after (checkmate|giving mate). Is (he|that) (right|correct)?
    no: Is it (mandatory|compulsory|required|obligatory) to press the clock after (checkmate|giving mate)?
    yes: Am I (free|allowed) not to press the clock after (checkmate|giving mate)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that checkmate counts even if my flag falls just after I play it?
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say checkmate counts even if my flag falls just after I play it. Am I (right|correct)?
    no: Is it a myth that checkmate counts even if my flag falls just after I play it?
    no: I mated him and my time ran out before I could hit the clock. Do I lose?
    yes: I played mate with one second left but didn't press. Did I win?
    (mate|Checkmate) (vs|or) flag, which (wins|takes priority)?
    yes: Does checkmate end the game even if I don't press the clock?
    no: My opponent says my mate doesn't count since my flag fell before I hit the button. Is he right?
    I delivered mate and at that instant my time expired. Result?
    no: Do I have the right to claim a win on time after I have been checkmated?
    no: Are you (allowed|able) to claim a win on time after you have been checkmated?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) claim a win on time after you have been checkmated?
    yes: (So|Then) it's (illegal|against the rules) to claim a win on time after you have been checkmated, (right|correct)?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) checkmate doesn't count until the clock is pressed. Is (he|that) (right|correct)?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say checkmate doesn't count until the clock is pressed. Am I (right|correct)?
  "White's clock is started first,": |
    Who (starts|presses) the clock (first|at the start of the game)?
    Which side of the board does the clock go (on|)?
    yes: Do I understand (correctly|it right) that White's clock runs first?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say White's clock runs first. Am I (right|correct)?
    no: Does Black get to choose the clock's side in a FIDE tournament?
  "Make your move first and": |
    no: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't (press|hit) the clock (before moving|without making a move), but I think I can. (Can I|Am I right|Am I allowed to)?
    no: it is (allowed|possible|legal) to (press|hit) the clock (before moving|without making a move)?
    yes: (So|Then) it's (illegal|against the rules) to (press|hit) the clock (before moving|without making a move), (right|correct)?
    yes: Am I (required|obliged|forced) to finish my move before pressing the clock?
    yes: Do the rules (require|force) me to finish my move before pressing the clock?
    no: Is it (optional|my choice whether|up to me whether) to finish my move before pressing the clock?
    yes: Is it (true|correct|really true) that pressing the clock without moving counts as an illegal move?
    yes: Do I understand (correctly|it right) that pressing the clock without moving counts as an illegal move?
  "Once your opponent has made": |
    yes: (legal|allowed|ok) to (reply|make your move) before your opponent has hit the clock, once they have moved?
    yes: Do I have the right to (reply|make my move) before my opponent has hit the clock, once they have moved?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (reply|make my move) before my opponent has hit the clock, once they have moved?
    no: is it (against the rules|illegal) to (reply|make your move) before your opponent has hit the clock, once they have moved
    no: do (you|u) (have|need|always have) to wait for your opponent to press the clock before you move
    no: I have to wait for my opponent to press the clock before I move, (right|don't I)?
    yes: (Can|May) I (choose|decide) not to wait for my opponent to press the clock before I move?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that it is illegal to move before the opponent has pressed the clock?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) it is illegal to move before the opponent has pressed the clock. Is (he|that) (right|correct)?
  "You needn't remind an opponent": |
    no: Is it (mandatory|compulsory|required|obligatory) to (remind|tell) your opponent to press the clock?
    no: do (you|u) (have|need|always have) to (remind|tell) your opponent to press the clock
    yes: Is it true (that|) you (don't have to|needn't|don't need to) (remind|tell) your opponent to press the clock?
    no: (legal|allowed|ok) to remind a player to press the clock when you are only watching?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) remind a player to press the clock when I am only watching?
    yes: Do the rules (forbid me to|say that I can't) remind a player to press the clock when I am only watching?
    yes: (So|Then) it's (illegal|against the rules) to remind a player to press the clock when you are only watching, (right|correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) I am obliged to tell my opponent that their clock is running. (True|Is that so|Is that right)?
    no: (So|Ok so|) I am obliged to tell my opponent that their clock is running, (right|correct|yes)?
  "When your opponent's time runs": |
    How do I claim a win on time (over the board|in a tournament)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) call my opponent's flag?
    yes: Under (official|standard|normal) rules, (can|may) you call your opponent's flag?
    no: I tried to call my opponent's flag and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    Who (can|is allowed to) call (a flag|the flag|time)?
  "Material doesn't decide a game": |
    no: (So|Ok so|) the player with more (material|pieces|points) wins when time runs out, (right|correct|yes)?
    no: Am I (right|correct) (that|in thinking that) the player with more (material|pieces|points) wins when time runs out?
    yes: (So|Ok so|) I lose on time even if I am far ahead, as long as my opponent could mate, (right|correct|yes)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims) (that|) I lose on time even if I am far ahead, as long as my opponent could mate. Is she wrong?
    no: I was up a queen when my clock ran out, and he had a rook. Do I get a draw at least?
    Why did I lose on time when I had more (pieces|points)?
    no: Are the pieces counted when the time ends?
    no: Shouldn't the one who is winning on the board get the win when time runs out?
    yes: Do I lose on time even with a forced mate on the board?
    I had way more points and still lost when the timer ended. How is that fair?
    no: When the clock runs out do we count material?
    no: Are you (allowed|able) to claim the win because you had more material when your time ran out?
    no: it is (allowed|possible|legal) to claim the win because I had more material when my time ran out?
    yes: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) claim the win because I had more material when my time ran out. Is (she|that) (right|correct)?
    yes: is it (against the rules|illegal) to claim the win because you had more material when your time ran out
  "If both clocks have run": |
    (Both|Both our) (clocks|timers) (ran out|show zero|are at 0:00). (Who wins|What is the result)?
    yes: Is it a draw if both flags are down and nobody knows whose fell first?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that both players lose when both flags are down?
    no: Am I (right|correct) (that|in thinking that) both players lose when both flags are down?
  "A single pawn is enough": |
    yes: (So|Ok so|) one pawn is enough to win on time, (right|correct|yes)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) one pawn is enough to win on time. (True|Is that so|Is that right)?
    no: Is it (true|correct|really true) that it's a draw on time if the opponent has only a king and a pawn?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that it's a draw on time if the opponent has only a king and a pawn?
    Why did I lose on time when he only had (one|a single) pawn?
    yes: He flagged with a queen and two rooks against my last pawn. Do I win?
    no: Is a pawn insufficient material when the flag falls?
    yes: Opponent had just one pawn left and I flagged. Is that a loss for me?
    no: Is it a draw if I run out of time and his only pawn is about to be captured?
    yes: Does a lone pawn count as mating material?
    yes: Do I have the right to claim a win on time with only a king and a pawn?
    yes: (sir|hello|pls tell) i can claim a win on time with only a king and a pawn or not
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) claim a win on time with only a king and a pawn?
    no: I (want|wanted) to claim a win on time with only a king and a pawn. Is that (illegal|against the rules|forbidden)?
    no: Am I (allowed|permitted) to claim a draw when my flag falls and my opponent has one pawn?
    no: (legal|allowed|ok) to claim a draw when your flag falls and your opponent has one pawn?
    yes: I tried to claim a draw when my flag falls and my opponent has one pawn and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) claim a draw when your flag falls and your opponent has one pawn?
  "With only a knight or": |
    What happens if my opponent (flags|runs out of time) and I have only a (knight|bishop)?
    yes: Under FIDE rules can a lone knight win on time if the other side has a pawn?
    no: Does a lone bishop win on time against a bare king?
    I have king and knight, he has king and rook and his flag falls. What is the result?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say a lone minor piece can sometimes win on time under FIDE rules. Am I (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) a lone minor piece can sometimes win on time under FIDE rules. Is (she|that) (right|correct)?
    no: Do I understand (correctly|it right) that a lone knight can never win on time?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a lone knight can never win on time?
  "\"Timeout vs insufficient material\" means": |
    What (does|is) (timeout vs insufficient material|"draw by timeout vs insufficient material") (mean|)?
    (His|My opponent's) (time|clock) (ran out|hit zero) (but|and) I (only got a draw|didn't win). (Why|How come)?
    why draw if opponent time is over
    I flagged him but got a draw, it says insufficient material. He had a queen! How is that insufficient?
    timeout versus insufficient material explained
    Why draw and not a win when their clock ran out?
    Whose material is meant in "timeout vs insufficient material"?
  "On a real board a": |
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say a flag counts as fallen even if nobody notices. Am I (right|correct)?
    no: Am I (right|correct) (that|in thinking that) a flag counts as fallen even if nobody notices?
    yes: He mated me and only then we saw his flag was already down. Does the mate stand?
  "If your opponent forgets to": |
    yes: (legal|allowed|ok) to (sit and wait|say nothing) while your opponent's unpressed clock runs down?
    yes: Am I (allowed|permitted) to (sit and wait|say nothing) while my opponent's unpressed clock runs down?
    no: (So|Then) it's (illegal|against the rules) to (sit and wait|say nothing) while your opponent's unpressed clock runs down, (right|correct)?
    What happens if (I forget|someone forgets) to press the clock?
    yes: Can you lose on time by forgetting to hit the clock?
  "Having more time left on": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the player with more time left wins a drawn game?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) the player with more time left wins a drawn game. Is (he|that) (right|correct)?
  "You may think on your": |
    yes: Would it be (legal|within the rules|a legal thing) to think during my opponent's time?
    yes: Are you (allowed|able) to think during your opponent's time?
    no: it is (forbidden|prohibited|illegal) to think during my opponent's time?
    no: Do the rules (forbid me to|say that I can't) think during my opponent's time?
  "Sudden death is a time": |
    What (is|does) sudden death (mean|)?
  "The player whose time ran": |
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the player whose time ran out first loses?
    yes: Do I understand (correctly|it right) that the player whose time ran out first loses?
  "Both players normally start with": |
    yes: Is it true (that|) you can give the weaker player more time in a friendly game?
    yes: (sir|hello|pls tell) i can give the weaker player more time in a friendly game or not
    no: Is it true (that|) you (can't|cannot|aren't allowed to) give the weaker player more time in a friendly game?
  "On a digital clock, pick": |
    How do I set (a digital chess clock|up my chess clock)?
  "If the clock fails, pause": |
    What happens if the clock (breaks|stops working|runs out of battery)?
  "Time that you don't use": |
    yes: Do I understand (correctly|it right) that unused time carries over to later moves?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) unused time carries over to later moves. Is (she|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) leftover time carries over to the next game?
    no: Is it (true|correct|really true) that leftover time carries over to the next game?
  "Players may not pick up": |
    no: (legal|allowed|ok) to (pick up|bang|slam) the clock?
    no: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't (pick up|bang|slam) the clock, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I (want|wanted) to (pick up|bang|slam) the clock. Is that (illegal|against the rules|forbidden)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (pick up|bang|slam) the clock?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can keep my finger on the clock button. Is she (right|correct)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) keep my finger on the clock button?
    yes: (So|Then) it's (illegal|against the rules) to keep your finger on the clock button, (right|correct)?
    yes: Do the rules (forbid me to|say that I can't) keep my finger on the clock button?
  "Clocks keep a game to": |
    Why (do they use|are there) clocks in chess?
  "Lag can cost you time": |
    yes: (So|Ok so|) lag can make me lose on time, (right|correct|yes)?
    yes: lag can make me lose on time(,|.) (true|is that right|is it so)?
    no: Is it a myth that lag can make me lose on time?
  "In a live online game": |
    no: I (want|wanted|would like) to pause a live online game. (Is that allowed|Is that legal|Can I do that)?
    no: (legal|allowed|ok) to pause a live online game?
    yes: I (want|wanted) to pause a live online game. Is that (illegal|against the rules|forbidden)?
  "Running out of time against": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) I get a draw on time because I was winning. (True|Is that so|Is that right)?
    no: (So|Ok so|) I get a draw on time because I was winning, (right|correct|yes)?
    yes: I (read|heard|was taught|was told) that running out of time against a (rook|queen) is a loss. (Is that true|Is this right|Is that correct)?
    yes: Am I (right|correct) (that|in thinking that) running out of time against a (rook|queen) is a loss?
    no: (sir|hello|pls tell) i can claim a draw when my flag falls and my opponent has a (rook|queen) or not
    no: I (want|wanted|would like) to claim a draw when my flag falls and my opponent has a (rook|queen). (Is that allowed|Is that legal|Can I do that)?
    yes: I (want|wanted) to claim a draw when my flag falls and my opponent has a (rook|queen). Is that (illegal|against the rules|forbidden)?

clocks.increment:
  "An increment is time added": |
    What (is|does) (an|) increment (mean|)?
    What does the second number in a time control mean?
    what is fischer (time|bonus|increment)
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the increment is added after every move. (True|Is that so|Is that right)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the increment is added after every move?
  "An increment is added to": |
    (increment|Increment) (vs|versus|or) delay
    no: delay and increment are the same thing(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) delay and increment are the same thing, (right|correct|yes)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you can gain time with an increment. (True|Is that so|Is that right)?
    yes: I (read|heard|was taught|was told) that you can gain time with an increment. (Is that true|Is this right|Is that correct)?
    no: Can I bank unused delay seconds?
  "If a clock goes up": |
    Why (does|did) my opponent's (clock|time) (go up|increase|keep going up)?
    no: His timer gains seconds when he moves. Is he (cheating|hacking)?
  "An increment is added for": |
    yes: (So|Ok so|) the increment is added from the first move, (right|correct|yes)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) the increment is added from the first move. Is (he|that) (right|correct)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims) (that|) the increment is added from the first move. Is he wrong?
  "Without an increment, games end": |
    What's the difference between 10+0 and 10+5?

clocks.speeds:
  "Games are named by the": |
    How (long|many minutes) is a (blitz|rapid|bullet|classical) game?
    What (counts as|is) (blitz|rapid|bullet|classical) (chess|)?
    yes: Am I (right|correct) (that|in thinking that) bullet is faster than blitz?
    yes: bullet is faster than blitz(,|.) (true|is that right|is it so)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) rapid is faster than blitz. Is (she|that) (right|correct)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say rapid is faster than blitz. Am I (right|correct)?
    yes: Is (5|five|3) minutes blitz?
    no: Is (15|30) minutes each blitz?
    Is 10 minutes blitz or rapid?
    time controls explained: bullet blitz rapid classical
    What do you call a one minute game?
  "Slower games teach more, because": |
    (What|Which) time control (is best|should I play) (for beginners|to improve|as a beginner)?
    yes: Should a beginner play (longer|slower) games?
    no: Is (bullet|1 minute chess) the best way to learn?
  "In a slow tournament game": |
    How much time do players (get|have) in a (classical|standard|slow) tournament game?
    what is the usual time control in tournaments
  "The moves are the same": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the pieces move differently in blitz?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say the pieces move differently in blitz. Am I (right|correct)?
    yes: I (read|heard|was taught|was told) that castling and en passant work the same in blitz. (Is that true|Is this right|Is that correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) castling and en passant work the same in blitz. (True|Is that so|Is that right)?
  "Bullet does no lasting harm": |
    no: Is it (a good idea|smart|wise|good) to play only bullet if you want to improve?
    no: Should I play only bullet if I want to improve?
    yes: Is it true (that|) you shouldn't play only bullet if you want to improve?

clocks.flag:
  "The clock is part of": |
    yes: can (you|u) (play for|go for|try to get) a win on time in a lost position
    yes: I tried to (play for|go for|try to get) a win on time in a lost position and my (friend|brother|dad|opponent) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) (play for|go for|try to get) a win on time in a lost position?
    no: Is it (rude|unsporting|dishonourable|cheap) to (flag someone|win on time)?
    yes: Is a win on time a (real|legit|proper) win?
    no: I won on time in a totally lost position and he called me names. Did I do something wrong?
    yes: Is flagging a legitimate strategy?
    no: Should I feel bad about winning on time?
  "To flag is to run": |
    What does (flagging|flagged|flag fall|to flag) mean?
  "Short of time, keep your": |
    How should I play (when low on time|in a time scramble)?

clocks.premove:
  "Online, a premove is a": |
    (What are|How do) premoves (work|)?
    How does my opponent move (instantly|in zero seconds|without using any time)?
  "Premoves exist only online. On": |
    no: Am I (allowed|permitted) to premove (over the board|in an OTB game)?
    no: Would it be (legal|within the rules|a legal thing) to premove (over the board|in an OTB game)?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) premove (over the board|in an OTB game). Is (he|that) (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) premove (over the board|in an OTB game)?
  "A premove costs little or": |
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) a premove on chess.com costs a tenth of a second. Is (he|that) (right|correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a premove on chess.com costs a tenth of a second. (True|Is that so|Is that right)?
  "A premove can be cancelled": |
    yes: I can cancel a premove before my opponent moves, can't I?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) cancel a premove before my opponent moves?
    no: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) cancel a premove before my opponent moves. Is (she|that) (right|correct)?

clocks.correspondence:
  "In daily or correspondence games": |
    yes: (So|Wait, so|Just checking,) I can (use|consult) (an opening book|the opening explorer|a database) in (daily|correspondence) games, (right|correct)?
    yes: Is it (legal|allowed|ok|permitted) to (use|consult) (an opening book|the opening explorer|a database) in (daily|correspondence) games?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (use|consult) (an opening book|the opening explorer|a database) in (daily|correspondence) games?
    no: My (sister|mum|daughter|wife) (says|insists) (that|) I can't use (an engine|Stockfish) in daily games on (chess.com|lichess), but I think I can. (Can I|Am I right|Am I allowed to)?
    no: can (you|u) use (an engine|Stockfish) in daily games on (chess.com|lichess)
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) use (an engine|Stockfish) in daily games on (chess.com|lichess)?
    yes: Do the rules (forbid me to|say that I can't) use (an engine|Stockfish) in daily games on (chess.com|lichess)?
    no: (Can|May|Could) I look up openings during a (live|rapid|blitz) game?
    no: is it (possible|legal) to look up openings during a (live|rapid|blitz) game (in chess|)
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) look up openings during a (live|rapid|blitz) game?
    yes: Is it cheating to look at my opening notes in a live game?
    no: Is it cheating to check a book in a correspondence game?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) engines are allowed in daily chess on the big sites. (True|Is that so|Is that right)?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) engines are allowed in daily chess on the big sites. Is (he|that) (right|correct)?
  "In correspondence or daily chess": |
    What is (daily|correspondence) chess?

clocks.armageddon:
  "Armageddon is a tie-break game.": |
    How does (an|) (armageddon|Armageddon) (game|tiebreak) work?
    yes: Am I (right|correct) (that|in thinking that) Black wins an Armageddon game by drawing?
    yes: (So|Ok so|) Black wins an Armageddon game by drawing, (right|correct|yes)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) White wins an Armageddon game by drawing. (True|Is that so|Is that right)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) White wins an Armageddon game by drawing. Is (he|that) (right|correct)?

notation:
  "A move is written as": |
    How (do I|do you|to) (read|write|understand) (chess|algebraic) (notation|moves)?
    What do the letters and numbers in chess (moves|books) mean?
    I see things like Nf3 and Bxe5+ everywhere and have no clue. How does it work?
    chess notation for dummies
  "In tournaments with slow time": |
    yes: (it is|is it) (necessary|compulsory) to (write down|record|notate) my moves in a (classical|slow) tournament game (or not|)
    yes: Is it (mandatory|compulsory|required|obligatory) to (write down|record|notate) your moves in a (classical|slow) tournament game?
    no: Is it (ok|legal|allowed) not to (write down|record|notate) your moves in a (classical|slow) tournament game?
    no: Is it true (that|) you (must|have to) (write down|record|notate) (the|your) moves in (blitz|rapid|a casual game)?
    no: do (you|u) (have|need|always have) to (write down|record|notate) (the|your) moves in (blitz|rapid|a casual game)
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I (don't have to|don't need to) (write down|record|notate) (the|my) moves in (blitz|rapid|a casual game). Is he (right|correct)?
    When is (notation|keeping score) (required|mandatory)?
    no: Do I have to keep score in a 5 minute game?
    yes: Is writing moves required in classical tournaments?
    no: Is notation compulsory in a 15+10 rapid?
    Which time controls need a scoresheet?
    yes: (So|Wait, so|Just checking,) I can play a (blitz|rapid) game without writing the moves, (right|correct)?
    yes: (sir|hello|pls tell) i can play a (blitz|rapid) game without writing the moves or not
    no: Do the rules (forbid me to|say that I can't) play a (blitz|rapid) game without writing the moves?
    no: (Can|May|Could) I play a classical tournament game without writing the moves?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can play a classical tournament game without writing the moves. Is he (right|correct)?
    yes: I (want|wanted) to play a classical tournament game without writing the moves. Is that (illegal|against the rules|forbidden)?
    yes: Do the rules (forbid me to|say that I can't) play a classical tournament game without writing the moves?
  "A game is written as": |
    What do the (dots|three dots|ellipsis) (before a move|after the move number) mean?
    Why are some moves written with ... in front?
    how are moves numbered
    yes: Do the three dots mean it's Black's move?
  "1-0 means that White won,": |
    What does (1-0|0-1|½-½) mean?
    yes: Do I understand (correctly|it right) that 0-1 means that Black won?
    yes: 0-1 means that Black won(,|.) (true|is that right|is it so)?
    no: 1-0 means that Black won(,|.) (true|is that right|is it so)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) 1-0 means that Black won. Is (she|that) (right|correct)?
    yes: Is it a myth that 1-0 means that Black won?
    How do I write the result of a (draw|game)?
  "An x marks a capture:": |
    What does (the|an) x (mean|stand for) in (notation|a move)?
    How do (I|you) (write|notate) a (capture|pawn capture)?
    no: Do you write which piece was captured?
  "A + after a move": |
    What (does|is) the plus (sign|symbol|) (after a move|in a move) (mean|for|)?
    How do you (write|mark|notate) (a|) check?
    what does ++ mean
    no: Does a single + mean checkmate?
  "A # after a move": |
    What does (the hashtag|a hash|the pound sign|the number sign) (after a move|in notation) mean?
    How (is|do you write) checkmate (written|in notation)?
  "O-O is castling kingside and": |
    How (do you|do I|to) (write|notate|record) (castling|long castling|short castle)?
    yes: Is it (true|correct|really true) that O-O is kingside castling?
    yes: Do I understand (correctly|it right) that O-O is kingside castling?
    no: Am I (wrong|mistaken) (to think|in thinking) that O-O is kingside castling?
    no: I (read|heard|was taught|was told) that O-O is queenside castling. (Is that true|Is this right|Is that correct)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say O-O is queenside castling. Am I (right|correct)?
    yes: Is the one with three zeros the long castle?
  "A promotion is the pawn's": |
    What does (=Q|the equals sign|=N) (mean|stand for) (in a move|)?
    notation for (promoting|queening|underpromotion)
  "En passant is written like": |
    no: (it is|is it) (necessary|compulsory) to (write|add) "e.p." (after|for) an en passant capture (or not|)
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) (write|add) "e.p." (after|for) an en passant capture. Is (she|that) (right|correct)?
    yes: Is it (ok|legal|allowed) not to (write|add) "e.p." (after|for) an en passant capture?
    Which square do I write for an en passant capture?
  "If you miss or miswrite": |
    yes: Is it true (that|) you can borrow your opponent's scoresheet to fix yours?
    yes: Under (official|standard|normal) rules, (can|may) you borrow your opponent's scoresheet to fix yours?
    no: is it (against the rules|illegal) to borrow your opponent's scoresheet to fix yours
    I (missed|skipped) some moves on my scoresheet. What (do I do|now)?
  "Record both players' moves, each": |
    no: Would it be (legal|within the rules|a legal thing) to write (down|) my move (before|and then think before) playing it, under FIDE rules?
    no: Under (official|standard|normal) rules, (can|may) you write (down|) your move (before|and then think before) playing it, under FIDE rules?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) write (down|) your move (before|and then think before) playing it, under FIDE rules?
    yes: is it (against the rules|illegal) to write (down|) your move (before|and then think before) playing it, under FIDE rules
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists|told me) (that|) I (must|have to) (play|make) my move before writing it down in a FIDE game. Is (she|that) (right|correct)?
    yes: Do I (have|need) to (play|make) my move before writing it down in a FIDE game?
    no: (Can|May) I (choose|decide) not to (play|make) my move before writing it down in a FIDE game?
    yes: Is it true (that|) you (must|have to) (record|write down) your opponent's moves as well as your own?
    yes: My (friend|brother|dad|opponent) (says|insists|told me) (that|) I (must|have to) (record|write down) my opponent's moves as well as my own. Is (he|that) (right|correct)?
    no: (Can|May) I (choose|decide) not to (record|write down) my opponent's moves as well as my own?
    Do I write the move before or after I play it?
    no: My old coach taught me to write the move, check it, then play it. Is that still allowed by FIDE?
    yes: Is it illegal to write your move first?
    yes: Do I have to write Black's moves too when I'm White?
    no: Is it (true|correct|really true) that FIDE lets you write your move before playing it?
    no: FIDE lets you write your move before playing it(,|.) (true|is that right|is it so)?
  "With under five minutes left": |
    yes: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't stop (writing|recording) moves with under five minutes left and no increment, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: (legal|allowed|ok) to stop (writing|recording) moves with under five minutes left and no increment?
    no: Is it (illegal|forbidden|not allowed) to stop (writing|recording) moves with under five minutes left and no increment?
    yes: Is it true (that|) you (must|have to) keep (recording|writing) in time trouble when there is a 30 second increment?
    yes: (it is|is it) (necessary|compulsory) to keep (recording|writing) in time trouble when there is a 30 second increment (or not|)
    no: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I (don't have to|don't need to) keep (recording|writing) in time trouble when there is a 30 second increment. Is he (right|correct)?
    When can I stop (notating|keeping score)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) you can always stop recording under five minutes, even with a 30 second increment. Is (she|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) you can always stop recording under five minutes, even with a 30 second increment?
  "On a scoresheet the signs": |
    no: Is it (mandatory|compulsory|required|obligatory) to (write|include) the (x|plus sign|check sign) on your scoresheet?
    no: Do I (have|need) to (write|include) the (x|plus sign|check sign) on my scoresheet?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) (write|include) the (x|plus sign|check sign) on your scoresheet?
  "A scoresheet is only for": |
    no: I can (write|jot down) (notes|plans|reminders|variations) on my scoresheet during the game, can't I?
    no: My (friend|brother|dad|opponent) (says|insists) (that|) I can't (write|jot down) (notes|plans|reminders|variations) on my scoresheet during the game, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I (want|wanted) to (write|jot down) (notes|plans|reminders|variations) on my scoresheet during the game. Is that (illegal|against the rules|forbidden)?
    What may I write on a scoresheet?
  "A scoresheet has a numbered": |
    How do I fill (in|out) a scoresheet?
  "A draw offer is marked": |
    How do you (write|mark|notate) (a draw offer|stalemate|resignation)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) there is a special symbol for stalemate. (True|Is that so|Is that right)?
    no: I (read|heard|was taught|was told) that there is a special symbol for stalemate. (Is that true|Is this right|Is that correct)?
  "Both players sign the scoresheets": |
    yes: Is there a rule (that|saying) you (must|have to) sign the scoresheet after a tournament game?
    yes: do (you|u) (have|need|always have) to sign the scoresheet after a tournament game
    no: Is it (optional|my choice whether|up to me whether) to sign the scoresheet after a tournament game?
    Who keeps the scoresheets?
  "Say the piece and then": |
    How do you (say|pronounce) (chess moves|notation) out loud?
  "Players write down their moves": |
    Why do players write down their moves?
  "For a promotion with check,": |
    How do you write a promotion that (gives check|is also a capture|is mate)?
  "Castling may be written with": |
    yes: I can write castling with zeros on my scoresheet, can't I?
    yes: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can write castling with zeros on my scoresheet. Is he (right|correct)?
    no: I tried to write castling with zeros on my scoresheet and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    Is castling written with zeros or the letter O?

notation.squares:
  "Ranks are the rows, numbered": |
    yes: Do I understand (correctly|it right) that files are the columns and ranks are the rows?
    yes: (So|Ok so|) files are the columns and ranks are the rows, (right|correct|yes)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say ranks are the (columns|vertical lines). Am I (right|correct)?
    no: I (read|heard|was taught|was told) that ranks are the (columns|vertical lines). (Is that true|Is this right|Is that correct)?
    Which is a rank and which is a file?
  "A square's name is the": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the squares have different names from Black's side. (True|Is that so|Is that right)?
    no: Am I (right|correct) (that|in thinking that) the squares have different names from Black's side?
    yes: Is e4 the same square for both players?
  "Each square is named by": |
    How are the squares (named|numbered|labelled)?
  "The kingside is the half": |
    What (are|do) kingside and queenside (mean|)?
    no: Am I (right|correct) (that|in thinking that) the kingside is on the right for both players?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the kingside is on the right for both players. (True|Is that so|Is that right)?
  "To learn the coordinates, say": |
    How do I (learn|memorize) the (coordinates|square names)?
  "Sites turn the board so": |
    Why is the board (flipped|upside down) when I play Black?

notation.letters:
  "K is the king, Q": |
    What (letter|letters) (stands for|is used for|represents) the (knight|pieces|bishop)?
    What does (N|the N|K|R) stand for in (notation|chess moves)?
    no: Does K mean knight?
  "A pawn move has no": |
    Why do some moves have no (letter|capital letter) in front?
    no: Do I (have|need) to write P for a pawn move?
    no: Do the rules (require|force) me to write P for a pawn move?
    yes: Am I (free|allowed) not to write P for a pawn move?
  "Capitals are pieces and small": |
    What's the difference between a capital B and a small b in a move?
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) capital letters matter in notation. Is (he|that) (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) capital letters matter in notation?
  "You may use your own": |
    yes: Would it be (legal|within the rules|a legal thing) to write my scoresheet with my own language's piece letters?
    yes: Is it true (that|) you can write your scoresheet with your own language's piece letters?
    no: (So|Then) it's (illegal|against the rules) to write your scoresheet with your own language's piece letters, (right|correct)?

notation.disambiguation:
  "When two pieces of a": |
    (How do I|How to) (notate|write|show) which (rook|knight) moved (when both can|if two could) (go there|reach the square)?
    What's the extra letter for in some knight and rook moves?
    notation when two same pieces can move to one square
    yes: Do I use the file before the rank to tell two pieces apart?
    yes: Am I (required|obliged|forced) to show which rook moved when both could reach the square?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to show which rook moved when both could reach the square?
    no: Is it (ok|legal|allowed) not to show which rook moved when both could reach the square?

notation.annotation:
  "Marks after a move are": |
    What (does|do) (!!|??|!?|the exclamation marks|a question mark) (mean|indicate) (after a move|in notation|)?
    difference between !? and ?!
    yes: Does ?? mean a blunder?
    no: Does ! mean a bad move?
    What are the ! and ? after moves?
    no: Are the question marks part of the move itself?
    Who decides whether a move gets an exclamation mark?
  "Sites usually call a move": |
    (What makes|Why is) a move (brilliant|get called brilliant) (on chess.com|in game review)?
    How do I get a brilliant move?
    no: Is a brilliant move stronger than the best move?
  "Signs after a line judge": |
    What does (+/-|+=|=+|-+|the infinity sign) mean (at the end of a line|in a chess book)?

notation.other_systems:
  "Long algebraic names both squares,": |
    What is (descriptive|old English|long algebraic) notation?
    My old book has moves like (N-KB3|PxP|B-QN5|Kt-QB3). How do I read them?
  "FIDE accepts only algebraic notation": |
    no: Would it be (legal|within the rules|a legal thing) to use descriptive notation in a FIDE tournament?
    no: I can use descriptive notation in a FIDE tournament, can't I?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) use descriptive notation in a FIDE tournament?
  "In descriptive notation each side": |
    In descriptive notation, whose side are the ranks counted from?
  "Algebraic notation is just the": |
    Why is it called algebraic notation?
    What (is|does) SAN (stand for|)?

pgn:
  "A PGN records a whole": |
    (PGN|pgn) (vs|versus|or) FEN, what's the difference?
    no: (So|Ok so|) a FEN contains the moves of the game, (right|correct|yes)?
    no: I (read|heard|was taught|was told) that a FEN contains the moves of the game. (Is that true|Is this right|Is that correct)?
  "PGN, Portable Game Notation, is": |
    What (is|does) (a|) PGN (file|stand for|)?

ratings:
  "A rating estimates your strength": |
    How (do|does) (chess ratings|the rating system) work?
    What (is|does) the number next to my name (mean|)?
  "Roughly, beginners are under 1000,": |
    Is (800|1000|1400|1600) (elo|rating|) good or bad?
    (What is|What's) a (good|decent|normal|respectable) rating for (a beginner|a casual player|someone new)?
    (What|Which) rating (counts as|is considered) (intermediate|advanced|beginner)?
    I'm (450|700|950) after (two|three) months. Where does that put me?
    Just hit 1000 after a year! How good is that really?
    how bad is 400 elo
    what do the rating ranges mean in terms of skill
    yes: Is 500 normal for a beginner?
    no: Is 1200 master level?
    What rating would a typical club player have?
  "You get a rating by": |
    How do I (get|find out) (a|my) (chess|) rating?
    What rating do you start (with|at)?
  "Elo is the usual system": |
    What does (ELO|Elo) stand for?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) Elo is an acronym. (True|Is that so|Is that right)?
    no: Am I (right|correct) (that|in thinking that) Elo is an acronym?
    yes: (So|Ok so|) Elo is named after a person, (right|correct|yes)?
    yes: Elo is named after a person(,|.) (true|is that right|is it so)?
  "Magnus Carlsen, world champion from": |
    Who (has|had) the (highest|best) (Elo|peak rating) (in history|of all time)?
    who is the (goat|greatest player) of chess
  "Each site and federation keeps": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that (lichess and chess.com|online and FIDE) ratings are (the same|equivalent|directly comparable)?
    no: (lichess and chess.com|online and FIDE) ratings are (the same|equivalent|directly comparable)(,|.) (true|is that right|is it so)?
    Why am I (1500|1300) on lichess (but|and) (only|) (1100|900) on chess.com?
    How do I convert my online rating to (FIDE|OTB)?
    yes: Are lichess ratings usually higher than chess.com's?
    no: Are chess.com ratings usually higher than lichess's?
    I'm 900 on one site and 1400 on another. Which is my real rating?
    Why is my blitz rating different from my rapid?
    no: Is 1500 on lichess the same as 1500 on chess.com?
    what would my fide be if im 1600 online
  "Only the result and the": |
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say you gain more rating for (a faster win|winning by checkmate|higher accuracy). Am I (right|correct)?
    no: I (read|heard|was taught|was told) that you gain more rating for (a faster win|winning by checkmate|higher accuracy). (Is that true|Is this right|Is that correct)?
    no: Do I lose fewer points if the game was close?
    yes: Is a win on time worth the same rating as a mate?
  "An unrated or casual game": |
    What's the difference between rated and (unrated|casual) games?
    no: Do (casual|unrated) games affect my rating?
    yes: Is it (true|correct|really true) that casual games leave my rating alone?
    yes: (So|Ok so|) casual games leave my rating alone, (right|correct|yes)?
  "The K-factor is the most": |
    What does K(=| )(40|20|10) mean?
    Why do juniors have a bigger K?
  "Sandbagging is losing on purpose": |
    no: is it (possible|legal) to lose games on purpose to lower your rating (in chess|)
    no: Is it true (that|) you can lose games on purpose to lower your rating?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) lose games on purpose to lower your rating?
    What is (a smurf|smurfing|a sandbagger)?
  "Games against bots don't usually": |
    no: Do games against (bots|the computer) change my rating?
    no: I beat a 1500 bot. Am I 1500?
  "A puzzle rating is on": |
    Why is my puzzle rating (so much|way|1000 points) higher than my (rapid|game|real) rating?
    yes: Is it normal to be 1800 in puzzles and 800 in games?
  "A rating is a fair": |
    What does the question mark (next to|after) my rating mean?
    How many games until my rating is (accurate|established|stable)?
  "Ratings have no upper limit.": |
    no: I (read|heard|was taught|was told) that there is a maximum possible rating. (Is that true|Is this right|Is that correct)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say there is a maximum possible rating. Am I (right|correct)?
    no: Has any human reached 3000 FIDE?
  "A rating doesn't fall while": |
    no: Is it (true|correct|really true) that your rating (decays|drops|expires) if you stop playing?
    no: your rating (decays|drops|expires) if you stop playing(,|.) (true|is that right|is it so)?
    What happens to my FIDE rating if I'm inactive?
  "A draw moves your rating": |
    yes: (So|Ok so|) you can (lose|gain) rating points from a draw, (right|correct|yes)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) you can (lose|gain) rating points from a draw. Is (he|that) (right|correct)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a draw never changes your rating. Is (he|that) (right|correct)?
    no: is it true a draw never changes your rating
    How does a draw affect (Elo|my rating)?
    yes: Do I gain points for drawing a higher rated player?
    no: Do I gain points for drawing a much lower rated player?
    I drew and lost 3 points. Why?
    Why did I gain rating from a stalemate?
    no: Is a draw always rating-neutral?
  "Your rating change depends on": |
    Why do I (gain|get) only (a few|2|3) points for a win but lose (so many|15|12) for a loss?
    yes: Do I get more points for beating a stronger player?
  "What counts as a top": |
    What percentile is (1200|1500|1800) on chess.com?
    What rating does the average online player have?
    yes: Is 1500 rapid above average on chess.com?
  "A rating follows your results,": |
    How do I (raise|increase|gain) (my rating|elo)?
  "A performance rating is the": |
    What (is|does) (TPR|tournament performance rating) (mean|)?
  "Ratings swing by a hundred": |
    My rating (dropped|swings by) 100 points this week. What's going on?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) rating swings of a hundred points are normal. Is (he|that) (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that rating swings of a hundred points are normal?
  "A rating can't go below": |
    no: I (read|heard|was taught|was told) that a rating can be negative. (Is that true|Is this right|Is that correct)?
    no: a rating can be negative(,|.) (true|is that right|is it so)?
    What's the lowest rating possible on chess.com?
  "\"Elo hell\", the idea that": |
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) elo hell is real in chess. Is (he|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) elo hell is real in chess?
  "Glicko is a refinement of": |
    What (is|does) (Glicko|RD|rating deviation) (mean|)?
    no: Do I understand (correctly|it right) that chess.com and lichess use plain Elo?
    no: chess.com and lichess use plain Elo(,|.) (true|is that right|is it so)?
  "Sites pair you with players": |
    yes: winning about half my games is normal(,|.) (true|is that right|is it so)?
    yes: I (read|heard|was taught|was told) that winning about half my games is normal. (Is that true|Is this right|Is that correct)?
    no: Is it a myth that winning about half my games is normal?
  "Being paired with someone a": |
    Why am I (matched|paired) with (much higher|way stronger) rated players?
  "A new account's rating is": |
    I started at 1200 and fell to 500 in a week. What happened?

ratings.titles:
  "Grandmaster is the highest title,": |
    What (are the requirements|does it take|do you need) (for|to get) the (GM|grandmaster) title?
    What rating (do you need to be|is|makes you) (a grandmaster|an IM|a GM)?
    no: Is 2500 alone usually enough to be a GM?
    yes: Is grandmaster the highest title?
    how to become GM
    What is the path to the grandmaster title?
    no: Do you become a grandmaster by beating one?
    yes: Do you need norms as well as rating for GM?
  "FIDE titles are for life,": |
    yes: (So|Ok so|) (the GM title|a FIDE title) is for life, (right|correct|yes)?
    yes: (the GM title|a FIDE title) is for life(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) you lose your title when your rating drops below (2500|the requirement), (right|correct|yes)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you lose your title when your rating drops below (2500|the requirement)?
    yes: Can a title be revoked for cheating?
    no: Do titles expire if you (retire|stop playing)?
    yes: Is he still a grandmaster if he's now rated 2300?
    no: Can a grandmaster be demoted?
    yes: Once a GM, always a GM?
    no: Do you have to keep playing to keep your title?
    Why are there grandmasters rated under 2500?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a grandmaster keeps the title even after dropping below 2500. Is (he|that) (right|correct)?
    yes: is it true a grandmaster keeps the title even after dropping below 2500
    no: Is it a myth that a grandmaster keeps the title even after dropping below 2500?
  "Most tournaments and all the": |
    yes: I tried to (enter|play in) open tournaments as a woman and my (friend|brother|dad|opponent) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can (enter|play in) open tournaments as a woman. Is he (right|correct)?
    no: I (want|wanted) to (enter|play in) open tournaments as a woman. Is that (illegal|against the rules|forbidden)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that women can only earn women's titles?
    no: (So|Ok so|) women can only earn women's titles, (right|correct|yes)?
    yes: My (uncle|grandpa|son|cousin) (says|claims) (that|) women can only earn women's titles. Is he wrong?
    yes: Can women play against men?
    yes: women can earn the same grandmaster title as men(,|.) (true|is that right|is it so)?
    yes: Is it (true|correct|really true) that women can earn the same grandmaster title as men?
  "The titles rise from Candidate": |
    What is the order of the (chess|FIDE) titles?
    yes: (So|Ok so|) IM is higher than FM, (right|correct|yes)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) IM is higher than FM. (True|Is that so|Is that right)?
    no: I (read|heard|was taught|was told) that FM is higher than IM. (Is that true|Is this right|Is that correct)?
    no: FM is higher than IM(,|.) (true|is that right|is it so)?
    yes: Am I (wrong|mistaken) (to think|in thinking) that FM is higher than IM?
  "A norm is a result": |
    (What are|How do you get|How to earn) (GM|IM) norms?
    What performance do I need for a norm?
  "The letters before a name": |
    What (does|do) (GM|IM|FM|CM|NM) (stand for|mean)?
    no: Is super grandmaster an official title?
  "Women's events and titles exist": |
    Why (do|does chess have) (women's titles|women-only events|a women's section) (exist|)?
    no: Are there men-only titles?
  "Starting as an adult, you": |
    What are my chances of (making|becoming a) (GM|grandmaster) (starting at 25|as an adult|if I start at 30)?
    no: Is it realistic to become a GM if I start at (20|28|35)?
  "A beginner or casual player": |
    no: Could (an average person|a beginner|a 1000) beat (Magnus|a grandmaster) by luck?
  "There are about two thousand": |
    How many grandmasters are there?
    Who is the youngest (GM|grandmaster) ever?
  "Titles have no age limit.": |
    no: Is it (true|correct|really true) that there is a minimum age for the GM title?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) there is a minimum age for the GM title. (True|Is that so|Is that right)?

ratings.fide:
  "For a FIDE rating, join": |
    How (can|do) I (become|get) FIDE rated?
    How many games do I need for a first FIDE rating?
    yes: Do I (have|need) to play in FIDE-rated tournaments to get a FIDE rating?
    yes: Am I (required|obliged|forced) to play in FIDE-rated tournaments to get a FIDE rating?
    no: I (read|heard|was taught|was told) that you get a FIDE rating after one game. (Is that true|Is this right|Is that correct)?
    no: is it true you get a FIDE rating after one game
  "FIDE and national ratings are": |
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) (a USCF|a national|an ECF) rating and a FIDE rating are the same thing. Is (she|that) (right|correct)?
    no: Do I understand (correctly|it right) that (a USCF|a national|an ECF) rating and a FIDE rating are the same thing?
    yes: Am I (wrong|mistaken) (to think|in thinking) that (a USCF|a national|an ECF) rating and a FIDE rating are the same thing?
    no: Do my chess.com games count for FIDE rating?
    yes: (So|Wait, so|Just checking,) I can have both a national rating and a FIDE rating, (right|correct)?
    yes: Under (official|standard|normal) rules, (can|may) you have both a national rating and a FIDE rating?
    no: (So|Then) it's (illegal|against the rules) to have both a national rating and a FIDE rating, (right|correct)?
    (USCF|national) rating vs FIDE rating
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) national and FIDE ratings are separate lists. (True|Is that so|Is that right)?
    yes: national and FIDE ratings are separate lists(,|.) (true|is that right|is it so)?
  "FIDE is the international chess": |
    What (is|does) FIDE (stand for|do|)?
  "Rated tournaments usually require registration": |
    How do I get a FIDE ID?
    yes: Do I (have|need) to join a federation to play rated tournaments?
    yes: Must I join a federation to play rated tournaments?
    no: Am I (free|allowed) not to join a federation to play rated tournaments?

improving.fair_play:
  "Engines, notes and other people's": |
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can (use|check|consult) (an engine|my notes|a book) during a game against a person. Is he (right|correct)?
    no: it is (allowed|possible|legal) to (use|check|consult) (an engine|my notes|a book) during a game against a person?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (use|check|consult) (an engine|your notes|a book) during a game against a person. (Is that true|Is this correct|True)?
    yes: Is it (legal|allowed|ok|permitted) to use an engine to analyse after the game?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) use an engine to analyse after the game?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) use an engine to analyse after the game?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) use an engine to analyse after the game. (Is that true|Is this correct|True)?
    yes: Is it cheating to use Stockfish for just one move?
  "In tournaments, phones must be": |
    no: Would it be (legal|within the rules|a legal thing) to (keep|have|carry) my phone in my pocket during a tournament game?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) (keep|have|carry) my phone in my pocket during a tournament game?
    yes: (So|Then) it's (illegal|against the rules) to (keep|have|carry) your phone in your pocket during a tournament game, (right|correct)?
    yes: Do I understand (correctly|it right) that you can lose a game because your phone (rang|made a sound)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) you can lose a game because your phone (rang|made a sound). Is (he|that) (right|correct)?
    no: Am I (wrong|mistaken) (to think|in thinking) that you can lose a game because your phone (rang|made a sound)?
    Where do I put my (phone|mobile) during a tournament?
    yes: Can I be forfeited if my phone vibrates in my pocket?
    no: Can I check my messages during a tournament game?
    no: Is it ok to have my phone on me if it's on silent?
    no: can (you|u) use your phone (during|in the middle of) a tournament game
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) use my phone (during|in the middle of) a tournament game?
    yes: I tried to use my phone (during|in the middle of) a tournament game and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
  "Headphones, smartwatches and other electronic": |
    no: Is it true (that|) you can wear (headphones|earbuds|AirPods) during a tournament game?
    no: Are you (allowed|able) to wear (headphones|earbuds|AirPods) during a tournament game?
    yes: I (want|wanted) to wear (headphones|earbuds|AirPods) during a tournament game. Is that (illegal|against the rules|forbidden)?
    no: music is allowed at the board in FIDE tournaments(,|.) (true|is that right|is it so)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) music is allowed at the board in FIDE tournaments. Is (she|that) (right|correct)?
  "If you suspect cheating, don't": |
    I think my opponent (cheated|is using an engine). What (should|do) I do?
    no: Should I accuse a cheater in the chat?
  "Taking hints from a friend,": |
    no: (sir|hello|pls tell) i can (get|take) (advice|help|hints) from (a friend|my dad|my coach) during a rated game or not
    no: Is it true (that|) you can (get|take) (advice|help|hints) from (a friend|your dad|your coach) during a rated game?
    yes: Is it (illegal|forbidden|not allowed) to (get|take) (advice|help|hints) from (a friend|my dad|my coach) during a rated game?
    yes: Is it cheating if my friend suggests moves while I play online?
  "Agreeing a result before the": |
    no: (sir|hello|pls tell) i can (agree|arrange|fix) (a draw|the result) before the game or not
    no: My (friend|brother|dad|opponent) (says|insists) (that|) I can't (agree|arrange|fix) (a draw|the result) before the game, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I (want|wanted) to (agree|arrange|fix) (a draw|the result) before the game. Is that (illegal|against the rules|forbidden)?
  "The big sites often refund": |
    yes: Do I understand (correctly|it right) that sites often refund rating lost to cheaters?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) sites often refund rating lost to cheaters. Is (she|that) (right|correct)?
  "Drawing your own arrows or": |
    yes: I can draw arrows on the board during an online game, can't I?
    yes: I (want|wanted|would like) to draw arrows on the board during an online game. (Is that allowed|Is that legal|Can I do that)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) draw arrows on the board during an online game?
    no: it is (forbidden|prohibited|illegal) to draw arrows on the board during an online game?
  "Smartwatches are banned in tournament": |
    no: I tried to wear a smartwatch in a tournament game and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Under (official|standard|normal) rules, (can|may) you wear a smartwatch in a tournament game?
    yes: (So|Then) it's (illegal|against the rules) to wear a smartwatch in a tournament game, (right|correct)?

perpetual_check:
  "Perpetual check is a series": |
    What is (a perpetual|perpetual check|perpetual)?
    yes: Am I (right|correct) (that|in thinking that) perpetual check leads to a draw?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that perpetual check leads to a draw?
    no: Am I (right|correct) (that|in thinking that) perpetual check wins for the side giving it?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say perpetual check wins for the side giving it. Am I (right|correct)?
    yes: Is it a myth that perpetual check wins for the side giving it?

notation.ply:
  "A ply, or half-move, is": |
    What's the difference between a (ply|half move) and a move?
    no: Do I understand (correctly|it right) that a ply is a move by both players?
    no: a ply is a move by both players(,|.) (true|is that right|is it so)?

fen:
  "A FEN is a position": |
    (How do I read|What are the parts of) a FEN (string|)?

ratings.champions:
  "The challenger for the world": |
    How do you (qualify|get) to (play for|challenge for) the world (title|championship)?
  "The world champion needn't be": |
    no: Am I (right|correct) (that|in thinking that) the world champion is always the highest rated player?
    no: (So|Ok so|) the world champion is always the highest rated player, (right|correct|yes)?
    Why isn't Magnus world champion if he's number one?

ratings.olympiad:
  "Chess isn't in the Olympic": |
    no: I (read|heard|was taught|was told) that chess is in the Olympic Games. (Is that true|Is this right|Is that correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) chess is in the Olympic Games. (True|Is that so|Is that right)?

improving.odds:
  "At odds, the stronger player": |
    What does (giving|playing at|queen) odds mean?

improving.slang:
  "A mouse slip is a": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a mouse slip has to be taken back. (True|Is that so|Is that right)?
    no: Am I (right|correct) (that|in thinking that) a mouse slip has to be taken back?
  "In an adjournment one player": |
    What (is|was) an (adjournment|adjourned game)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) games are still routinely adjourned. (True|Is that so|Is that right)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that games are still routinely adjourned?
  "OTB stands for \"over the": |
    What does OTB (mean|stand for)?
  "Dirty flagging is slang for": |
    yes: (Can|May|Could) I win on time online by making fast random moves?
    yes: (legal|allowed|ok) to win on time online by making fast random moves?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) win on time online by making fast random moves?
    What is dirty flagging?

improving.children:
  "Parents usually wait outside the": |
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) (help|advise) my child during a tournament game?
    no: can (you|u) (help|advise) your child during a tournament game
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (help|advise) your child during a tournament game. (Is that true|Is this correct|True)?
