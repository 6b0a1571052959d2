# Model-written and model-labelled questions on check and the moves.
# Many put one claim in several stock wordings, both ways round. The format is described in training/README.md.

check:
  "There are three ways out": |
    What (are my options|can I do|choices do I have) when (I'm|my king is) (in check|checked|attacked)?
    how to (escape|get out of|remove|save king from) (a|) check
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) there are (exactly|only|just) three ways to get out of check. (True|Is that so|Is that right)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that there are (exactly|only|just) three ways to get out of check?
    no: Am I (right|correct) (that|in thinking that) the only way out of check is to run?
    no: Do I understand (correctly|it right) that the only way out of check is to run?
    yes: Are moving, blocking and capturing (all|the only) ways out of check?
    no: Besides moving, blocking or taking, is there (any other|another) way out of check?
  "A check must be answered": |
    no: I (want|wanted|would like) to (ignore|disregard) a check (for one move|and play something else|if I have a better move). (Is that allowed|Is that legal|Can I do that)?
    no: I can (ignore|disregard) a check (for one move|and play something else|if I have a better move), can't I?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (ignore|disregard) a check (for one move|and play something else|if I have a better move). Is (he|that) (right|correct)?
    yes: (So|Then) it's (illegal|against the rules) to (ignore|disregard) a check (for one move|and play something else|if you have a better move), (right|correct)?
    no: I can (leave|keep) my king in check (on purpose|for a turn|and develop a piece), can't I?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (leave|keep) my king in check (on purpose|for a turn|and develop a piece)?
    yes: it is (forbidden|prohibited|illegal) to (leave|keep) my king in check (on purpose|for a turn|and develop a piece)?
    yes: is it (against the rules|illegal) to (leave|keep) your king in check (on purpose|for a turn|and develop a piece)
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (respond to|answer|deal with) a check (immediately|right away|on the very next move)?
    yes: Do the rules (require|force) me to (respond to|answer|deal with) a check (immediately|right away|on the very next move)?
    no: (Can|May) I (choose|decide) not to (respond to|answer|deal with) a check (immediately|right away|on the very next move)?
    no: My opponent checked me but I don't think he'll actually take. Can I just carry on with my attack?
    yes: Does being in check (stop|prevent) me from playing any move I like?
    no: is it ok if king stays under check for 2 moves
    no: So I was playing my roommate last night and he put me in check with his bishop. I figured that if he takes my king I take his queen, so I just moved my rook. He says I can't do that. Can I?
    yes: Is it compulsory to save the king when check is given?
    what happens if you don't move out of check
    no: Is responding to check merely advisable rather than required?
    no: Are you (allowed|able) to (stay|remain) in check for a move?
    no: Under (official|standard|normal) rules, (can|may) you (stay|remain) in check for a move?
    yes: (So|Then) it's (illegal|against the rules) to (stay|remain) in check for a move, (right|correct)?
    yes: Is it (illegal|forbidden|not allowed) to (stay|remain) in check for a move?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a check can never be ignored. (True|Is that so|Is that right)?
    yes: is it true a check can never be ignored
  "You may never put your": |
    no: can (you|u) (move|walk|step) your king into check (deliberately|by choice|)
    no: (So|Wait, so|Just checking,) I can (move|walk|step) my king into check (deliberately|by choice|), (right|correct)?
    yes: I tried to (move|walk|step) my king into check (deliberately|by choice|) and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: (sir|hello|pls tell) i can move a piece (away|aside) so that my own king is (exposed|in check) or not
    no: Is it (legal|allowed|ok|permitted) to move a piece (away|aside) so that my own king is (exposed|in check)?
    yes: is it (against the rules|illegal) to move a piece (away|aside) so that your own king is (exposed|in check)
    no: (Can|May|Could) I (sacrifice|give up) my king (on purpose|to end the game)?
    no: can (you|u) (sacrifice|give up) your king (on purpose|to end the game)
    yes: Do the rules (forbid me to|say that I can't) (sacrifice|give up) my king (on purpose|to end the game)?
    yes: Is it (illegal|forbidden|not allowed) to (sacrifice|give up) my king (on purpose|to end the game)?
    yes: Is a move that puts (myself|my own king) in check (illegal|invalid)?
    no: Is a move that puts (myself|my own king) in check (legal|valid)?
    no: can king suicide in chess
    no: Can you checkmate yourself?
    no: Suppose I want to lose. Is it within the Laws to place my king en prise?
    yes: My bishop stands between my king and his rook. Is moving the bishop against the rules?
    Why am I not allowed to move my king to a square where it could be taken?
    no: can u put urself in check
    no: Is walking into check legal but just a bad move?
    no: Under (official|standard|normal) rules, (can|may) you make a move that (results in|causes) check to your own king?
    no: I can make a move that (results in|causes) check to my own king, can't I?
    yes: I tried to make a move that (results in|causes) check to my own king and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) you can never move into check?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say you can never move into check. Am I (right|correct)?
    no: moving into check is legal but loses(,|.) (true|is that right|is it so)?
  "You don't have to say": |
    no: I have to (say|announce|call|call out) (check|"check") (out loud|when I give it|in a tournament|), (right|don't I)?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (say|announce|call|call out) (check|"check") (out loud|when I give it|in a tournament|)?
    yes: Is it (ok|legal|allowed) not to (say|announce|call|call out) (check|"check") (out loud|when you give it|in a tournament|)?
    no: Is it (mandatory|compulsory|required|obligatory) to (say|announce) checkmate (when you deliver it|)?
    no: (it is|is it) (necessary|compulsory) to (say|announce) checkmate (when I deliver it|) (or not|)
    yes: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I (don't have to|don't need to) (say|announce) checkmate (when I deliver it|). Is he (right|correct)?
    no: I have to (warn|tell) my opponent that their king is attacked, (right|don't I)?
    no: Is it (mandatory|compulsory|required|obligatory) to (warn|tell) your opponent that their king is attacked?
    yes: Am I (free|allowed) not to (warn|tell) my opponent that their king is attacked?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) give check without saying (anything|a word)?
    yes: Do I have the right to give check without saying (anything|a word)?
    no: I tried to give check without saying (anything|a word) and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    What's the etiquette on saying check (in tournaments|over the board|)?
    no: My grandfather always made us say check and at the club nobody does. Are they breaking a rule?
    no: is telling check compulsory
    no: Is it a rule to say check or just (manners|politeness)... I mean, is it required?
    yes: First tournament next week. Is it normal to stay silent when you give check?
    no: Will I be penalised for failing to announce check in a rated game?
    Saying "check": rule or courtesy?
    no: does the word check need to be spoken
    yes: (So|Ok so|) saying check is only a courtesy, (right|correct|yes)?
    yes: Do I understand (correctly|it right) that saying check is only a courtesy?
    no: I (read|heard|was taught|was told) that the rules require you to say check. (Is that true|Is this right|Is that correct)?
    no: the rules require you to say check(,|.) (true|is that right|is it so)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) (keep quiet|stay silent) when I attack the king?
    yes: Am I (allowed|permitted) to (keep quiet|stay silent) when I attack the king?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (keep quiet|stay silent) when I attack the king. Is (he|that) (right|correct)?
  "Only a king can be": |
    no: the queen can be (in check|put in check|checked) like the king(,|.) (true|is that right|is it so)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) the queen can be (in check|put in check|checked) like the king. Is (she|that) (right|correct)?
    yes: only the king can be (in check|checked)(,|.) (true|is that right|is it so)?
    yes: Do I understand (correctly|it right) that only the king can be (in check|checked)?
    no: Is it (called|) check when (a rook|my queen|a bishop) is attacked?
    no: Does check apply to (any piece|other pieces) (apart from|besides) the king?
    yes: Is check (only|just) for kings?
  "Every piece but the king": |
    yes: Are you (allowed|able) to (give check|check the king) with (a pawn|a knight|a mere pawn)?
    yes: (Can|May|Could) I (give check|check the king) with (a pawn|a knight|a mere pawn)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (give check|check the king) with (a pawn|a knight|a mere pawn)?
    no: I (read|heard|was taught|was told) that pawns (are not allowed to|can't) (check|attack) the king. (Is that true|Is this right|Is that correct)?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say pawns (are not allowed to|can't) (check|attack) the king. Am I (right|correct)?
    yes: is it true every piece except the king can give check
    yes: Am I (right|correct) (that|in thinking that) every piece except the king can give check?
    no: Is the queen the only piece that can give check?
    Which pieces (can|are able to) (give check|check the king)?
    yes: can (soldier|small pawn) give check to king
    yes: Do I understand (correctly|it right) that a pawn can put the king in check?
    yes: is it true a pawn can put the king in check
  "A check from a knight": |
    no: is it (possible|legal) to block a (knight|knight's|horse) check (in chess|)
    yes: Is it (illegal|forbidden|not allowed) to block a (knight|knight's|horse) check?
    no: Is it true (that|) you can put a piece in between when a (knight|pawn) checks you?
    no: (legal|allowed|ok) to put a piece in between when a (knight|pawn) checks you?
    yes: it is (forbidden|prohibited|illegal) to put a piece in between when a (knight|pawn) checks me?
    yes: Am I (right|correct) (that|in thinking that) a knight's check can't be blocked?
    yes: Is it (true|correct|really true) that a knight's check can't be blocked?
    no: Can I stop a knight check by putting a pawn in its path?
    yes: If a knight checks me, must I either move the king or take the knight?
    How do I get out of a (knight|horse) check?
    why cant i block the knights check
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you can block a check from (a knight|a pawn)?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say you can block a check from (a knight|a pawn). Am I (right|correct)?
  "A check by itself wins": |
    yes: Do I have the right to (check|keep checking) (ten|twenty|as many) times in one game?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (check|keep checking) (ten|twenty|as many) times in one game?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (check|keep checking) (ten|twenty|as many) times in one game?
    no: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (check|keep checking) (ten|twenty|as many) times in one game. Is (she|that) (right|correct)?
    no: Do I understand (correctly|it right) that there is a (limit|maximum) on the number of checks in a game?
    no: Am I (right|correct) (that|in thinking that) there is a (limit|maximum) on the number of checks in a game?
    no: (So|Ok so|) (you win by|I get points for) giving check, (right|correct|yes)?
    no: Is it (true|correct|really true) that (you win by|I get points for) giving check?
    no: Does a check (end|win) the game?
    no: Have I lost when my opponent says check?
    How many checks are (allowed|permitted) (in a game|)?
  "You may answer a check": |
    yes: I (want|wanted|would like) to block a check with a move that (also|itself) gives check. (Is that allowed|Is that legal|Can I do that)?
    yes: Do I have the right to block a check with a move that (also|itself) gives check?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) block a check with a move that (also|itself) gives check. Is (he|that) (right|correct)?
    yes: (So|Wait, so|Just checking,) I can capture the checking piece and give check (with the same move|at the same time), (right|correct)?
    yes: is it (possible|legal) to capture the checking piece and give check (with the same move|at the same time) (in chess|)
    no: I tried to capture the checking piece and give check (with the same move|at the same time) and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't move my king out of check and uncover a check on the other king, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I tried to move my king out of check and uncover a check on the other king and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) move your king out of check and uncover a check on the other king. (Is that true|Is this correct|True)?
    What is a cross(-| )check?
    yes: He checked me with his rook, I put my bishop in the way, and the bishop now attacks his king. Is that legal?
    no: Is a blocking move illegal just because it gives check too?
    yes: Can a single move both get me out of check and put the opponent in check?
    yes: Can I get out of check and checkmate in the same move?
    yes: Is it possible to answer a check with mate, if the move also blocks the check?
    no: When I block a check, is the blocker barred from attacking the enemy king?
    yes: I can give check with the move that gets me out of check, can't I?
    yes: Would it be (legal|within the rules|a legal thing) to give check with the move that gets me out of check?
    no: Do the rules (forbid me to|say that I can't) give check with the move that gets me out of check?
  "You can't answer a check": |
    no: (So|Wait, so|Just checking,) I can answer a check by checking the other king while mine is still attacked, (right|correct)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) answer a check by checking the other king while mine is still attacked?
    yes: I tried to answer a check by checking the other king while mine is still attacked and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't (play|deliver|give) (checkmate|mate in one) while my own king (stays|remains) in check, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Is it true (that|) you can (play|deliver|give) (checkmate|mate in one) while your own king (stays|remains) in check?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (play|deliver|give) (checkmate|mate in one) while my own king (stays|remains) in check. Is (he|that) (right|correct)?
    no: I (want|wanted|would like) to counter-check instead of (saving|protecting) my king. (Is that allowed|Is that legal|Can I do that)?
    no: is it (possible|legal) to counter-check instead of (saving|protecting) your king (in chess|)
    yes: (So|Then) it's (illegal|against the rules) to counter-check instead of (saving|protecting) your king, (right|correct)?
    yes: Do the rules (forbid me to|say that I can't) counter-check instead of (saving|protecting) my king?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that checkmate (beats|overrides|trumps) check, so I can ignore a check if I mate?
    no: checkmate (beats|overrides|trumps) check, so I can ignore a check if I mate(,|.) (true|is that right|is it so)?
    no: I'm in check but I have mate in one that doesn't stop the check. Do I win if I play it?
    yes: Do I have to get out of check first even though I could mate (him|next move)?
    I was in check and mated him anyway, without dealing with the check. Who (wins|won)?
    no: if he give check can i give check back without moving my king away
    no: Can a check be answered with a checkmate that leaves my own king attacked?
    no: Both kings would be under attack, but his would be mate and mine only check. Does mine count?
    Which takes precedence, his check on me or my mate on him?
    no: My 7 year old ignored my check and checked me back, and says now I have to move. Is she right?
    yes: Is it illegal to give check while remaining in check?
    no: If I'm in check can I just put him in check too, so he has to move first?
    no: it is (allowed|possible|legal) to leave my king in check in order to (check|mate) the other king?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) leave my king in check in order to (check|mate) the other king?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) leave your king in check in order to (check|mate) the other king?
    yes: my own king has to be safe before my mate counts(,|.) (true|is that right|is it so)?
    yes: Is it (true|correct|really true) that my own king has to be safe before my mate counts?
  "A queen, rook or bishop": |
    yes: is it true a (bishop|rook|queen) can give check from the other side of the board
    yes: (So|Ok so|) a (bishop|rook|queen) can give check from the other side of the board, (right|correct|yes)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a piece has to be (close|next) to the king to give check. Is (he|that) (right|correct)?
    no: a piece has to be (close|next) to the king to give check(,|.) (true|is that right|is it so)?
    yes: Is it still check if the (rook|bishop) is (seven|six) squares away?
    no: Is there a maximum distance for a check?
  "A check can't pass through": |
    no: a (rook|bishop|queen) can give check through (a pawn|another piece|its own piece)(,|.) (true|is that right|is it so)?
    no: Am I in check if there's a piece between my king and his (rook|queen)?
    yes: Is my king safe from the bishop as long as something stands in between?
    yes: Is the knight the only piece that checks over others?
  "Stepping back along the line": |
    no: is it (possible|legal) to escape a (rook|bishop|queen) check by stepping (straight back|one square away) along the same line (in chess|)
    no: (sir|hello|pls tell) i can escape a (rook|bishop|queen) check by stepping (straight back|one square away) along the same line or not
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) escape a (rook|bishop|queen) check by stepping (straight back|one square away) along the same line?
    no: The rook checks me along the rank. Can my king move to the square behind itself on that rank?
    yes: Is the square behind my king still attacked by the checking (rook|bishop)?
    Why can't my king step directly away from the checking (rook|queen|bishop)?
  "It is check whenever the": |
    yes: Am I (right|correct) (that|in thinking that) it is still check even if I can capture the attacker?
    yes: Do I understand (correctly|it right) that it is still check even if I can capture the attacker?
    no: Do I understand (correctly|it right) that it isn't check if the checking piece is (undefended|unprotected|hanging)?
    no: I (read|heard|was taught|was told) that it isn't check if the checking piece is (undefended|unprotected|hanging). (Is that true|Is this right|Is that correct)?
    yes: Under (official|standard|normal) rules, (can|may) you give check with an (unprotected|undefended) piece?
    yes: Are you (allowed|able) to give check with an (unprotected|undefended) piece?
    no: is it (against the rules|illegal) to give check with an (unprotected|undefended) piece
    no: Does a piece need (support|protection) to give check?
  "Both kings can never be": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that both kings can be in check (simultaneously|together)?
    no: Do I understand (correctly|it right) that both kings can be in check (simultaneously|together)?
    no: Is there a legal position with (both|the two) kings under attack?
    yes: If both kings are in check, did somebody make an illegal move?
    We ended up with both kings in check. How is that possible?
  "Any piece but the king": |
    yes: Under (official|standard|normal) rules, (can|may) you block a (rook|bishop|queen) check with (a pawn|your queen|an unprotected piece)?
    yes: Am I (allowed|permitted) to block a (rook|bishop|queen) check with (a pawn|my queen|an unprotected piece)?
    no: I tried to block a (rook|bishop|queen) check with (a pawn|my queen|an unprotected piece) and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: (Can|May|Could) I use a pawn's (double step|two-square move) to block a check?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) use a pawn's (double step|two-square move) to block a check?
    no: is it (against the rules|illegal) to use a pawn's (double step|two-square move) to block a check
    no: Does the blocking piece have to be (protected|defended)?
    Which pieces can block a check?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say you can block a distant check from (a rook|a bishop|a queen). Am I (right|correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you can block a distant check from (a rook|a bishop|a queen). (True|Is that so|Is that right)?
  "A pawn gives check just": |
    yes: My (friend|brother|dad|opponent) (says|insists) (that|) I can't put my king directly in front of an enemy pawn, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I tried to put my king directly in front of an enemy pawn and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I tried to put my king directly in front of an enemy pawn and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: (So|Ok so|) a pawn checks the king that stands straight ahead of it, (right|correct|yes)?
    yes: is it true a pawn gives check diagonally
    yes: a pawn gives check diagonally(,|.) (true|is that right|is it so)?
    no: Is my king in check if it's (behind|next to|right in front of) the pawn, not diagonal?
  "Any of your pieces may": |
    yes: My (sister|mum|daughter|wife) (says|insists) (that|) I can't take the checking piece with (my knight|a pawn|my rook) even though it is protected, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) take the checking piece with (my knight|a pawn|my rook) even though it is protected?
    no: Is it (illegal|forbidden|not allowed) to take the checking piece with (my knight|a pawn|my rook) even though it is protected?
    yes: (Can|May|Could) I get out of check by capturing the attacker with another piece?
    yes: Under (official|standard|normal) rules, (can|may) you get out of check by capturing the attacker with another piece?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) get out of check by capturing the attacker with another piece?
    no: Is it (illegal|forbidden|not allowed) to get out of check by capturing the attacker with another piece?
    no: Do I understand (correctly|it right) that only the king may capture a piece that gives check?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) only the king may capture a piece that gives check. (True|Is that so|Is that right)?
    no: Does the checking queen being defended stop my (rook|bishop) from taking her?
  "A check counts whether or": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a check doesn't count (unless|until) (you say it|it is announced)?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say a check doesn't count (unless|until) (you say it|it is announced). Am I (right|correct)?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say I lose my move if I forget to say check. Am I (right|correct)?
    no: is it true I lose my move if I forget to say check
    no: I tried to take the king because my opponent missed a check that I never announced and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) take the king because my opponent missed a check that I never announced?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) take the king because my opponent missed a check that I never announced?
    yes: Is it still check if my opponent (stayed silent|didn't call it|said nothing)?
    no: Is there a penalty for not (saying|announcing) check?
    What happens if I forget to say check?
  "Three checks, or any other": |
    no: (three|3|five) checks in a row is (a draw|a stalemate|a win)(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) (three|3|five) checks in a row is (a draw|a stalemate|a win). (True|Is that so|Is that right)?
    yes: (legal|allowed|ok) to check (three|four|ten) times in a row with the same piece, in different positions?
    yes: Would it be (legal|within the rules|a legal thing) to check (three|four|ten) times in a row with the same piece, in different positions?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) check (three|four|ten) times in a row with the same piece, in different positions. Is (he|that) (right|correct)?
    no: (So|Then) it's (illegal|against the rules) to check (three|four|ten) times in a row with the same piece, in different positions, (right|correct)?
    no: Is it automatically a draw after 3 consecutive checks?
    no: if i give continuous 3 check game is draw?
    no: My cousin checked me three times from different squares and declared a tie. Is that a rule?
  "While in check you may": |
    no: (sir|hello|pls tell) i can (grab|take) a free queen elsewhere while my king stays in check or not
    no: My (friend|brother|dad|opponent) (says|insists) (that|) I can't (grab|take) a free queen elsewhere while my king stays in check, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (grab|take) a free queen elsewhere while my king stays in check?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (grab|take) a free queen elsewhere while my king stays in check?
    yes: Are you (allowed|able) to get out of check by taking a different, unprotected piece with your king?
    yes: Do I have the right to get out of check by taking a different, unprotected piece with my king?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) get out of check by taking a different, unprotected piece with my king?
    no: While in check can I capture something that isn't the attacker, leaving the check on?
    yes: Can my king escape check by capturing a pawn on a safe square?
  "A piece pinned to your": |
    no: (So|Wait, so|Just checking,) I can block a check with a piece that is pinned to my king by something else, (right|correct)?
    no: I can block a check with a piece that is pinned to my king by something else, can't I?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) block a check with a piece that is pinned to my king by something else?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) block a check with a piece that is pinned to my king by something else. Is (she|that) (right|correct)?
    no: Am I (allowed|permitted) to capture the checking piece with a pinned (knight|bishop|pawn)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) capture the checking piece with a pinned (knight|bishop|pawn)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) capture the checking piece with a pinned (knight|bishop|pawn). (Is that true|Is this correct|True)?
    yes: Is it mate if my only (blocker|defender) is pinned?
    Why can't my pinned rook take the piece that's checking me?
  "If there is just one": |
    yes: Is it (mandatory|compulsory|required|obligatory) to give up your queen if that is the only way out of check?
    yes: Am I (required|obliged|forced) to give up my queen if that is the only way out of check?
    no: Is it true (that|) you (don't have to|needn't|don't need to) give up your queen if that is the only way out of check?
    yes: (it is|is it) (necessary|compulsory) to play the only legal move that stops the check, even if it's terrible (or not|)
    yes: Is there a rule (that|saying) you (must|have to) play the only legal move that stops the check, even if it's terrible?
    no: Is it true (that|) you (don't have to|needn't|don't need to) play the only legal move that stops the check, even if it's terrible?
    no: Can I refuse to block when blocking is my only escape, and call it a draw?
  "The king doesn't have to": |
    no: Must I move my king when I am in check?
    no: Do I (have|need) to move my king when I am in check?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) move your king when you are in check?
    yes: (sir|hello|pls tell) i can (leave|keep) my king where it is and block the check instead or not
    yes: it is (allowed|possible|legal) to (leave|keep) my king where it is and block the check instead?
    no: is it (against the rules|illegal) to (leave|keep) your king where it is and block the check instead
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the king (must|has to) move (whenever|every time) it is checked. (True|Is that so|Is that right)?
    no: the king (must|has to) move (whenever|every time) it is checked(,|.) (true|is that right|is it so)?
    yes: Can (some other|a different) piece deal with the check?
    no: In check, is the king the only piece I'm allowed to (move|touch)?
    no: is it must to move king only after check
    yes: Im new, when ur in check can u use other pieces to protect the king or does he HAVE to move... can u block?
    no: My father in law insists that a checked king must always step away and that blocking is cheating. Is that so?
    yes: Can a bishop come to the rescue when the king is in check?
    no: Does check mean that I have to move the king?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) (shield|cover|protect) my king with another piece when it is checked?
    yes: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can (shield|cover|protect) my king with another piece when it is checked. Is she (right|correct)?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (shield|cover|protect) my king with another piece when it is checked. Is (he|that) (right|correct)?
    yes: Is it (true|correct|really true) that blocking is a legal answer to a check from a distance?
    yes: (So|Ok so|) blocking is a legal answer to a check from a distance, (right|correct|yes)?
  "You never have to give": |
    no: Is there a rule (that|saying) you (must|have to) give check (whenever|just because) you can?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to give check (whenever|just because) I can?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) give check (whenever|just because) you can?
    no: I have to keep checking once I have started, (right|don't I)?
    no: Do I (have|need) to keep checking once I have started?
    yes: Is it (ok|legal|allowed) not to keep checking once you have started?
    no: Is check forced if it's available?
  "Check means that a king": |
    What does (check|it mean to be in check|"check") mean?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that check means that the king is under attack?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) check means that the king is under attack. (True|Is that so|Is that right)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) check means that the game is over. (True|Is that so|Is that right)?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say check means that the game is over. Am I (right|correct)?
  "Give check when it gains": |
    no: Is it (a good idea|smart|wise|good) to give check every time you can?
    no: Should I give check every time I can?
    yes: Is it (bad|a mistake|a bad idea) to give check every time I can?
    yes: Would you (advise me|tell me) to give a check only when it gains something?
    yes: Should I give a check only when it gains something?
    no: Is it (bad|a mistake|a bad idea) to give a check only when it gains something?
  "One move can capture and": |
    yes: can (you|u) capture a piece and give check with the same move
    yes: (sir|hello|pls tell) i can capture a piece and give check with the same move or not
    no: Do the rules (forbid me to|say that I can't) capture a piece and give check with the same move?
    no: Do I understand (correctly|it right) that a capture can't also be a check?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say a capture can't also be a check. Am I (right|correct)?
  "A check from the next": |
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) block a check from a piece that is right next to my king?
    no: Do I have the right to block a check from a piece that is right next to my king?
    yes: Is it (illegal|forbidden|not allowed) to block a check from a piece that is right next to my king?
  "When you are in check,": |
    no: Is it (usually|generally) (right|best) to always move your king when you are checked?
    no: As a (beginner|new player|low rated player), should I always move my king when I am checked?
    yes: is it (wrong|unwise|a bad habit) to always move your king when you are checked
    Which is best when in check: blocking, taking or moving?
  "A king that glows or": |
    Why is my king (red|glowing|flashing red)?
    yes: Does the red square under my king mean check?
  "Calling \"check\" by mistake has": |
    no: I (read|heard|was taught|was told) that there is a penalty for saying check when it isn't. (Is that true|Is this right|Is that correct)?
    no: Am I (right|correct) (that|in thinking that) there is a penalty for saying check when it isn't?
    no: Must I move my king when my opponent wrongly calls check?
    no: Am I (required|obliged|forced) to move my king when my opponent wrongly calls check?
    yes: Am I (free|allowed) not to move my king when my opponent wrongly calls check?
  "Escaping one check into another": |
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) move my king out of one check and into another?
    no: (Can|May|Could) I move my king out of one check and into another?
    yes: (So|Then) it's (illegal|against the rules) to move your king out of one check and into another, (right|correct)?
    no: Is it (legal|allowed|ok|permitted) to escape the rook's check by stepping on to a square that a bishop attacks?
    no: Would it be (legal|within the rules|a legal thing) to escape the rook's check by stepping on to a square that a bishop attacks?
    yes: I (want|wanted) to escape the rook's check by stepping on to a square that a bishop attacks. Is that (illegal|against the rules|forbidden)?

checkmate:
  "Checkmate is a check with": |
    What (exactly|) (counts as|makes it|defines) (a|) checkmate?
    when is it checkmate
    yes: Am I (right|correct) (that|in thinking that) checkmate is a check that can't be escaped?
    yes: Is it (true|correct|really true) that checkmate is a check that can't be escaped?
    yes: Is it mate when the king is attacked and I can't move, block or take?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) it is checkmate whenever the king is attacked. Is (he|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) it is checkmate whenever the king is attacked?
  "In check the king is": |
    (check|Check) (vs|versus|and) checkmate, what's the difference?
    no: check and checkmate are the same thing(,|.) (true|is that right|is it so)?
    yes: My (sister|mum|daughter|wife) (says|claims) (that|) check and checkmate are the same thing. Is she wrong?
    yes: Does the game go on after check but not after checkmate?
    no: Is every check a checkmate?
  "Checkmate ends the game at": |
    yes: Am I (right|correct) (that|in thinking that) checkmate wins even if I have far fewer pieces?
    yes: Is it (true|correct|really true) that checkmate wins even if I have far fewer pieces?
    no: the game continues after checkmate(,|.) (true|is that right|is it so)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) the game continues after checkmate. Is (she|that) (right|correct)?
    no: Can I keep playing with my other pieces after my king is mated?
    yes: I was down a queen and two rooks but gave mate. Do I (still|really) win?
  "It isn't mate while any": |
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) it is checkmate whenever the king is in check and can't move. Is (she|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) it is checkmate whenever the king is in check and can't move?
    no: Is it (mate|checkmate) if the king can't move but I can block (with a rook|with my queen|)?
    yes: If a block is available, does the game go on even though the king has no squares?
    yes: My son says mate, but I can put my bishop in the way, though he'd take it. Is the game still on?
    no: King has zero squares and is in check, but a pawn can step in between. Is the game over?
    Why isn't this checkmate? His king couldn't move anywhere but the game went on when he blocked
    I thought I had mate and then the computer slid a rook in the way. Why does that count?
    yes: Does a useless block, where the piece is just captured, still delay the mate?
    yes: I (read|heard|was taught|was told) that it isn't mate if the check can be blocked. (Is that true|Is this right|Is that correct)?
    yes: Is it (true|correct|really true) that it isn't mate if the check can be blocked?
  "Mate can come at any": |
    no: do (you|u) (have|need|always have) to (give check|check the king) before you (checkmate|give mate)
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (give check|check the king) before I (checkmate|give mate)?
    yes: Is it (ok|legal|allowed) not to (give check|check the king) before you (checkmate|give mate)?
    yes: Are you (allowed|able) to checkmate (straight away|out of nowhere) with no earlier check?
    yes: Would it be (legal|within the rules|a legal thing) to checkmate (straight away|out of nowhere) with no earlier check?
    no: Do the rules (forbid me to|say that I can't) checkmate (straight away|out of nowhere) with no earlier check?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) there must be at least one check before checkmate. (True|Is that so|Is that right)?
    no: there must be at least one check before checkmate(,|.) (true|is that right|is it so)?
    yes: Can the first check of the game be mate?
  "Any piece but the king": |
    yes: Under (official|standard|normal) rules, (can|may) you (checkmate|give mate|deliver mate) with (a pawn|a knight|a bishop)?
    yes: it is (allowed|possible|legal) to (checkmate|give mate|deliver mate) with (a pawn|a knight|a bishop)?
    no: it is (forbidden|prohibited|illegal) to (checkmate|give mate|deliver mate) with (a pawn|a knight|a bishop)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (checkmate|give mate|deliver mate) with (a pawn|a knight|a bishop). Is (she|that) (right|correct)?
    no: I (read|heard|was taught|was told) that mate by a pawn (doesn't count|is illegal). (Is that true|Is this right|Is that correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) mate by a pawn (doesn't count|is illegal). (True|Is that so|Is that right)?
    no: Does the queen have to be the piece that mates?
    Which pieces can deliver checkmate?
  "Checkmate stands whether or not": |
    yes: is it true checkmate ends the game even if neither player notices
    yes: Do I understand (correctly|it right) that checkmate ends the game even if neither player notices?
    no: (So|Ok so|) mate only counts if you (see it|call it|announce it), (right|correct|yes)?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say mate only counts if you (see it|call it|announce it). Am I (right|correct)?
    What (happens|is the result) if (nobody|neither player) notices a checkmate and we play on?
    yes: We found afterwards that I had mated him on move 20 and we kept playing. Did I technically win?
  "The first checkmate wins, and": |
    no: I (read|heard|was taught|was told) that (Black|the mated player) gets one (last|final|more) move after checkmate. (Is that true|Is this right|Is that correct)?
    no: Am I (right|correct) (that|in thinking that) (Black|the mated player) gets one (last|final|more) move after checkmate?
    no: I got mated but I had mate in one myself. Is it a draw?
    yes: Does the first mate win even if the other side would mate next move?
    no: Am I (allowed|permitted) to make one more move after I am checkmated to mate back?
    no: Would it be (legal|within the rules|a legal thing) to make one more move after I am checkmated to mate back?
    yes: is it (against the rules|illegal) to make one more move after you are checkmated to mate back
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) make one more move after I am checkmated to mate back?
  "Calling checkmate wrongly doesn't lose": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you lose if you (call|say|announce) checkmate and it isn't?
    no: Do I understand (correctly|it right) that you lose if you (call|say|announce) checkmate and it isn't?
    yes: Am I (wrong|mistaken) (to think|in thinking) that you lose if you (call|say|announce) checkmate and it isn't?
    no: Is there a penalty for a (false|wrong|mistaken) checkmate call?
    I said checkmate but he had an escape. What happens (now|to me)?
  "If you both took it": |
    We both thought it was mate and shook hands, later I saw the king could escape. What's the result?
    no: Can I get the result changed after signing, if it wasn't really mate?
    yes: My daughter accepted a fake checkmate and the result was reported. Does it stay a loss?
    yes: Is it (true|correct|really true) that a result normally stands once you have accepted a mate that wasn't one?
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say a result normally stands once you have accepted a mate that wasn't one. Am I (right|correct)?
  "It isn't checkmate if the": |
    no: it is checkmate even though I can legally take the piece giving check(,|.) (true|is that right|is it so)?
    yes: Can I get out of "mate" by capturing the attacker, if the capture is legal?
    no: Is it mate if my (knight|pawn) can just take the checking queen?
    yes: Is it mate if only my king could take the checker, but it's protected, and I have nothing else?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that it isn't mate if the checking piece can legally be taken?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say it isn't mate if the checking piece can legally be taken. Am I (right|correct)?
  "When a mate looks escapable,": |
    (Why|How) is this (checkmate|mate)? (I|It looks like I) can (still move|take the piece|block)
    The (site|app|computer) said I got mated but I swear my king had a square. What am I missing?
    game ended in checkmate but i could have captured his rook, glitch?
    I don't understand why it's mate when my bishop could block
    Can someone explain how this is checkmate? Can't the king just take the rook?
    Lost a game just now and I don't see the mate. Why can't I capture with my pawn?
    how is that mate, i can literally move to the left
    My opponent won by checkmate but I had a knight that could take his queen. What gives?
    is the app wrong, it says checkmate but looks like king can escape
    Puzzle says it's mate but I think Black can block. What are the usual things people overlook?
  "There is no checkmate without": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a trapped king is checkmated even when it isn't in check. (True|Is that so|Is that right)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a trapped king is checkmated even when it isn't in check?
    yes: checkmate always needs a check(,|.) (true|is that right|is it so)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that checkmate always needs a check?
    no: Can (you have|there be) checkmate without check?
    yes: Must the king be (attacked|in check) for it to be mate?
  "You don't have to play": |
    no: Am I (required|obliged|forced) to play (mate in one|checkmate) when I have it?
    no: Must I play (mate in one|checkmate) when I have it?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) play (mate in one|checkmate) when I have it. Is she (right|correct)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can (skip|pass up) a checkmate and play something else. Is he (right|correct)?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't (skip|pass up) a checkmate and play something else, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: (So|Then) it's (illegal|against the rules) to (skip|pass up) a checkmate and play something else, (right|correct)?
    no: Do I (lose|get punished) for missing mate in one?
  "A piece that is pinned": |
    yes: (sir|hello|pls tell) i can checkmate with a queen that is protected only by a pinned piece or not
    yes: Am I (allowed|permitted) to checkmate with a queen that is protected only by a pinned piece?
    no: Do the rules (forbid me to|say that I can't) checkmate with a queen that is protected only by a pinned piece?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) checkmate with a queen that is protected only by a pinned piece. Is (she|that) (right|correct)?
    yes: is it true a pinned piece can support a checkmate
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say a pinned piece can support a checkmate. Am I (right|correct)?
    no: Does the pin on my bishop spoil the mate that it's guarding?
    yes: Is it still mate if the escape square is covered by a pinned (knight|rook)?
  "A queen right next to": |
    no: Is it mate if an unprotected queen checks from right beside the king?
    yes: Does my queen need (backup|protection) to mate from the square next to the king?
    I put my queen next to his king for mate and he just took it. Why wasn't it mate?
  "\"Mate\" is just short for": |
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that mate and checkmate are the same thing?
    yes: (So|Ok so|) mate and checkmate are the same thing, (right|correct|yes)?
  "Mate can happen on any": |
    yes: Under (official|standard|normal) rules, (can|may) you checkmate a king in the middle of the board?
    yes: Is it (legal|allowed|ok|permitted) to checkmate a king in the middle of the board?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) checkmate a king in the middle of the board?
    no: checkmate can only happen (on the edge|in a corner)(,|.) (true|is that right|is it so)?
    no: is it true checkmate can only happen (on the edge|in a corner)
  "Your own pieces can take": |
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a king can be mated because its own pieces block it?
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) a king can be mated because its own pieces block it. Is (he|that) (right|correct)?
  "Saying \"checkmate\" doesn't make it": |
    no: the game is over as soon as someone says checkmate(,|.) (true|is that right|is it so)?
    no: is it true the game is over as soon as someone says checkmate
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't play on when my opponent calls mate and I have a way out, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: is it (possible|legal) to play on when your opponent calls mate and you have a way out (in chess|)
    no: Is it true (that|) you (can't|cannot|aren't allowed to) play on when your opponent calls mate and you have a way out?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) play on when your opponent calls mate and you have a way out. (Is that true|Is this correct|True)?
  "Professionals almost never say \"check\"": |
    no: Am I (right|correct) (that|in thinking that) grandmasters (say|announce) check in tournaments?
    no: Do I understand (correctly|it right) that grandmasters (say|announce) check in tournaments?
    Why don't (pros|grandmasters) say check?
  "To be sure that it": |
    How (can I|do I) (tell|be sure|verify) that it's really checkmate?
  "The game stops at checkmate": |
    Why does the game (end|stop) at checkmate (instead of|rather than) (taking|capturing) the king?
    Why is moving into check illegal instead of just losing?
    Wouldn't it be simpler if you just captured the king?
  "Both players can't be checkmated": |
    no: Am I (right|correct) (that|in thinking that) both players can be checkmated at the same time?
    no: is it true both players can be checkmated at the same time

checkmate.fools_mate:
  "Fool's mate is the fastest": |
    What's the (least|fewest|minimum) number of moves (for|to) checkmate?
    (2|two) move (mate|checkmate) how
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a game can end in checkmate in two moves. Is (he|that) (right|correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a game can end in checkmate in two moves. (True|Is that so|Is that right)?
    no: Can fool's mate be forced?
  "White needs at least three": |
    What's the fastest mate for White?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you can checkmate on the first move?
    no: (So|Ok so|) you can checkmate on the first move, (right|correct|yes)?

castling:
  "In castling the king moves": |
    How (do you|does one|to) (castle|do castling|do the king rook swap)?
    What are (all|) the (rules|requirements|conditions) (for|of) castling?
    whats that move called where the king and the (rook|tower|castle) (switch|move together)
    explain (casteling|castleing|rochade|rooking) (please|to me like im five)
  "Castling is barred if the": |
    (When|In which situations|Under what circumstances) (can't you|can you not|is it illegal to) castle?
    What (things|) (prevents|stops|prevent) a player from castling?
    list the cases where castling is not allowed
  "You can't castle while you": |
    no: is it (possible|legal) to castle (while|when) (you are|your king is) in check (in chess|)
    no: (sir|hello|pls tell) i can castle (while|when) (I am|my king is) in check or not
    yes: I (want|wanted) to castle (while|when) (I am|my king is) in check. Is that (illegal|against the rules|forbidden)?
    no: is it (possible|legal) to (use castling|castle) to (escape|get out of|run from) a check (in chess|)
    no: it is (allowed|possible|legal) to (use castling|castle) to (escape|get out of|run from) a check?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (use castling|castle) to (escape|get out of|run from) a check?
    yes: Am I (required|obliged|forced) to get out of check some other way before castling?
    yes: Must I get out of check some other way before castling?
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I (don't have to|don't need to) get out of check some other way before castling. Is he (right|correct)?
    yes: Does being in check (stop|prevent|keep) me from castling (that move|right then)?
    no: My king is being checked by a bishop right now, nothing has moved and the path is clear. Can I castle away from it?
    no: king is under check, castling possible?
    no: If the king lands on a safe square, is castling out of check fine?
    yes: Must my king be out of check at the moment I castle?
    no: Is castling a legal response to check?
    yes: Is castling (prohibited|ruled out|off the table) for as long as I'm in check?
    no: I was checked by the queen and castled to get away. My opponent said no. Was my move legal?
    no: can we do castling when check is given
    no: rochade during schach allowed?
    yes: Do I have to wait until the check is over to castle?
    no: Can one castle in response to a knight's check?
    no: I can castle when my king is (attacked|under attack|threatened), can't I?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) castle when my king is (attacked|under attack|threatened)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle when my king is (attacked|under attack|threatened)?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can castle (to get away from|in reply to) a (queen|rook|knight) that is checking me. Is he (right|correct)?
    no: I (want|wanted|would like) to castle (to get away from|in reply to) a (queen|rook|knight) that is checking me. (Is that allowed|Is that legal|Can I do that)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) castle (to get away from|in reply to) a (queen|rook|knight) that is checking me?
    yes: is it true a king that is in check right now can't castle
    yes: Am I (right|correct) (that|in thinking that) a king that is in check right now can't castle?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that castling is one of the ways to get out of check?
    no: I (read|heard|was taught|was told) that castling is one of the ways to get out of check. (Is that true|Is this right|Is that correct)?
  "The king may not cross": |
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) castle (through|across) (check|an attacked square|a square the enemy controls)?
    no: Would it be (legal|within the rules|a legal thing) to castle (through|across) (check|an attacked square|a square the enemy controls)?
    yes: Is it (illegal|forbidden|not allowed) to castle (through|across) (check|an attacked square|a square the enemy controls)?
    no: Would it be (legal|within the rules|a legal thing) to castle (into check|if my king would land on an attacked square)?
    no: is it (possible|legal) to castle (into check|if your king would land on an attacked square) (in chess|)
    yes: Do the rules (forbid me to|say that I can't) castle (into check|if my king would land on an attacked square)?
    no: Am I (allowed|permitted) to castle when the square my king (passes over|crosses|skips) is attacked?
    no: Would it be (legal|within the rules|a legal thing) to castle when the square my king (passes over|crosses|skips) is attacked?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle when the square my king (passes over|crosses|skips) is attacked?
    no: Do I have the right to castle kingside when a bishop is (aiming at|covering) (f1|g1)?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can castle kingside when a bishop is (aiming at|covering) (f1|g1). Is he (right|correct)?
    yes: (So|Then) it's (illegal|against the rules) to castle kingside when a bishop is (aiming at|covering) (f1|g1), (right|correct)?
    no: (sir|hello|pls tell) i can castle long when his rook (attacks|controls) (d1|c1) or not
    no: I can castle long when his rook (attacks|controls) (d1|c1), can't I?
    yes: I (want|wanted) to castle long when his rook (attacks|controls) (d1|c1). Is that (illegal|against the rules|forbidden)?
    yes: Does an attack on the square the king crosses (stop|prevent) castling?
    no: The king starts safe and ends safe but goes through the queen's line. Is the castle legal?
    yes: Must the king's path be free of attacks to castle?
    What does castling through check mean?
    no: Can the king pass over a square attacked by a knight while castling?
    no: His queen sees f1 but not e1 or g1. May White castle short?
    yes: Is castling illegal if the king would be in check halfway?
    no: can castling be done if in between box is under attack of opponent, the one king crosses
    no: I'm not in check now and wouldn't be after castling, but the square between is attacked. That's fine, isn't it?
    yes: Does the square that the king jumps over have to be safe?
    no: Can I castle if I'd end up in check?
    yes: Is it illegal to castle into check?
    no: Am I (allowed|permitted) to castle when my king, not the rook, has to cross an attacked square?
    no: Would it be (legal|within the rules|a legal thing) to castle when my king, not the rook, has to cross an attacked square?
    yes: I tried to castle when my king, not the rook, has to cross an attacked square and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: Do I have the right to castle over a square that an enemy (pawn|knight|queen) (covers|guards|watches)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) castle over a square that an enemy (pawn|knight|queen) (covers|guards|watches)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle over a square that an enemy (pawn|knight|queen) (covers|guards|watches). (Is that true|Is this correct|True)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle over a square that an enemy (pawn|knight|queen) (covers|guards|watches)?
    no: only the king's starting and landing squares matter in castling(,|.) (true|is that right|is it so)?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) only the king's starting and landing squares matter in castling. Is (he|that) (right|correct)?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say the king can't pass through check to castle. Am I (right|correct)?
    yes: Is it (true|correct|really true) that the king can't pass through check to castle?
  "An earlier check doesn't matter.": |
    yes: I can castle after (I have been|my king has been|having been) (checked|in check) (earlier|once|before), can't I?
    yes: can (you|u) castle after (you have been|your king has been|having been) (checked|in check) (earlier|once|before)
    no: it is (forbidden|prohibited|illegal) to castle after (I have been|my king has been|having been) (checked|in check) (earlier|once|before)?
    yes: it is (allowed|possible|legal) to castle later if I blocked a check without moving my king?
    yes: is it (possible|legal) to castle later if you blocked a check without moving your king (in chess|)
    no: Is it true (that|) you (can't|cannot|aren't allowed to) castle later if you blocked a check without moving your king?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle later if I blocked a check without moving my king?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) once you have been checked you can (never|no longer) castle. Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that once you have been checked you can (never|no longer) castle?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) a single check takes away castling for the rest of the game. Is (he|that) (right|correct)?
    no: (So|Ok so|) a single check takes away castling for the rest of the game, (right|correct|yes)?
    no: Does an earlier check (stop|prevent|bar) me from castling?
    no: Do I lose (castling rights|the right to castle) (by|after) being checked?
    yes: He checked me on move 5 and I took the checker with my knight. Ten moves later, can I castle?
    yes: If my king was in check but never moved, is castling still available?
    no: Must the king never have been in check in order to castle?
    yes: I got checked early on, blocked with the bishop, never touched my king. Friend says no castling now. Can I still?
    no: Does check cancel castling permanently?
    yes: can king do castling after getting check, if he didnt move
    no: My school taught that a king who's been checked forfeits castling. Is that in the FIDE rules?
    yes: Can I castle on the very next move after a check has been blocked?
    yes: Is castling still legal after several checks, as long as the king stayed put?
    no: Is it illegal to castle if you were previously in check?
    yes: Do I have the right to castle when I was in check (a few moves ago|earlier in the game|last turn) but am not now?
    yes: Am I (allowed|permitted) to castle when I was in check (a few moves ago|earlier in the game|last turn) but am not now?
    no: Do the rules (forbid me to|say that I can't) castle when I was in check (a few moves ago|earlier in the game|last turn) but am not now?
    yes: Is it (legal|allowed|ok|permitted) to castle after capturing the checking piece with my (queen|bishop|pawn)?
    yes: I tried to castle after capturing the checking piece with my (queen|bishop|pawn) and my (friend|brother|dad|opponent) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) castle after capturing the checking piece with your (queen|bishop|pawn)?
    no: I tried to castle after capturing the checking piece with my (queen|bishop|pawn) and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: Is it (true|correct|really true) that past checks don't affect castling?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that past checks don't affect castling?
  "Once the king has moved": |
    no: (sir|hello|pls tell) i can castle after (moving|I have moved) my king or not
    no: Is it (legal|allowed|ok|permitted) to castle after (moving|I have moved) my king?
    yes: I tried to castle after (moving|I have moved) my king and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Under (official|standard|normal) rules, (can|may) you castle if your king (stepped away|moved) and (came back|returned to its square)?
    no: I (want|wanted|would like) to castle if my king (stepped away|moved) and (came back|returned to its square). (Is that allowed|Is that legal|Can I do that)?
    yes: Is it (illegal|forbidden|not allowed) to castle if my king (stepped away|moved) and (came back|returned to its square)?
    yes: Do the rules (forbid me to|say that I can't) castle if my king (stepped away|moved) and (came back|returned to its square)?
    no: is it (possible|legal) to castle after your king was forced to move by a check (in chess|)
    no: Do I have the right to castle after my king was forced to move by a check?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle after your king was forced to move by a check. (Is that true|Is this correct|True)?
    yes: it is (forbidden|prohibited|illegal) to castle after my king was forced to move by a check?
    no: Am I (allowed|permitted) to castle on the other side after my king has moved?
    no: is it (possible|legal) to castle on the other side after your king has moved (in chess|)
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle on the other side after your king has moved. (Is that true|Is this correct|True)?
    no: I (read|heard|was taught|was told) that castling rights come back when the king returns home. (Is that true|Is this right|Is that correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that castling rights come back when the king returns home?
    yes: Does one king move (rule out|end|cancel) castling (for good|on both sides)?
    yes: Must the king be unmoved to castle?
    no: king moved only one time, still castling is possible?
    no: I moved my king to get out of check and later walked it back. Is castling available again?
    yes: If the king has moved, is castling gone even though both rooks are untouched?
    no: Does it reset if the king goes back to e1?
    no: Can you castle after the king has captured something and returned?
    yes: Is it illegal to castle with a king that has been moved?
    no: (Can|May|Could) I castle after I answered a check by moving my king?
    no: is it (possible|legal) to castle after you answered a check by moving your king (in chess|)
    yes: Do the rules (forbid me to|say that I can't) castle after I answered a check by moving my king?
    yes: Am I (right|correct) (that|in thinking that) a king that has moved can never castle?
    yes: Is it (true|correct|really true) that a king that has moved can never castle?
    no: I can castle as long as the king is back on its home square(,|.) (true|is that right|is it so)?
    no: I (read|heard|was taught|was told) that I can castle as long as the king is back on its home square. (Is that true|Is this right|Is that correct)?
    yes: My (uncle|grandpa|son|cousin) (says|claims) (that|) I can castle as long as the king is back on its home square. Is he wrong?
  "You can't castle with a": |
    no: is it (possible|legal) to castle with a rook that (has already moved|moved earlier) (in chess|)
    no: Is it true (that|) you can castle with a rook that (has already moved|moved earlier)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle with a rook that (has already moved|moved earlier)?
    no: Am I (allowed|permitted) to castle with a rook that went out and (came back|returned) to its corner?
    no: (Can|May|Could) I castle with a rook that went out and (came back|returned) to its corner?
    yes: (So|Then) it's (illegal|against the rules) to castle with a rook that went out and (came back|returned) to its corner, (right|correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) only the king has to be unmoved for castling, not the rook. (True|Is that so|Is that right)?
    no: Do I understand (correctly|it right) that only the king has to be unmoved for castling, not the rook?
    yes: Does moving a rook (stop|prevent) me from castling with that rook?
    no: I played Rg1 and later Rh1. Can I castle short?
    yes: Does the rook also need to be unmoved?
    no: The rook made one move and went back, the king never moved. Can I castle with that rook?
    yes: Is castling on that side lost once the rook leaves its corner?
    no: can i castle with moved rook
    no: Does the rook's history not matter so long as it's in the corner now?
    no: I (want|wanted|would like) to castle (short|kingside) when my (kingside|king's) rook has moved and returned. (Is that allowed|Is that legal|Can I do that)?
    no: I can castle (short|kingside) when my (kingside|king's) rook has moved and returned, can't I?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) castle (short|kingside) when my (kingside|king's) rook has moved and returned?
    no: I can castle (long|queenside) when my (queenside|queen's) rook has moved and returned, can't I?
    no: Am I (allowed|permitted) to castle (long|queenside) when my (queenside|queen's) rook has moved and returned?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) castle (long|queenside) when my (queenside|queen's) rook has moved and returned?
  "Castling needs one of your": |
    no: Would it be (legal|within the rules|a legal thing) to castle with a rook that I got by promotion?
    no: Under (official|standard|normal) rules, (can|may) you castle with a rook that you got by promotion?
    yes: I (want|wanted) to castle with a rook that I got by promotion. Is that (illegal|against the rules|forbidden)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle with a rook that I got by promotion?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) castle (without a rook|on the side where my rook was captured)?
    no: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't castle (without a rook|on the side where my rook was captured), but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Is it (illegal|forbidden|not allowed) to castle (without a rook|on the side where my rook was captured)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) castle (without a rook|on the side where your rook was captured)?
    no: My h1 rook was taken and my other rook recaptured there. Can I castle with it?
    yes: Does castling need an original rook?
  "Moving one rook costs you": |
    yes: it is (allowed|possible|legal) to castle (queenside|long) after moving my (kingside|h-file) rook?
    yes: Under (official|standard|normal) rules, (can|may) you castle (queenside|long) after moving your (kingside|h-file) rook?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle (queenside|long) after moving my (kingside|h-file) rook. Is (he|that) (right|correct)?
    yes: I (want|wanted|would like) to castle with (the other|my unmoved) rook when one rook has moved. (Is that allowed|Is that legal|Can I do that)?
    yes: I tried to castle with (the other|my unmoved) rook when one rook has moved and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle with (the other|my unmoved) rook when one rook has moved. Is (he|that) (right|correct)?
    no: Is it (illegal|forbidden|not allowed) to castle with (the other|my unmoved) rook when one rook has moved?
    no: I (read|heard|was taught|was told) that moving either rook ends castling on both sides. (Is that true|Is this right|Is that correct)?
    no: is it true moving either rook ends castling on both sides
    yes: Is it a myth that moving either rook ends castling on both sides?
    no: Do both rooks have to be unmoved (to castle|for castling)?
    no: Does moving my a-rook stop me from castling (kingside|short)?
    yes: one rook moved other not moved, castling with second one allowed?
    yes: Would it be (legal|within the rules|a legal thing) to castle (short|kingside) when only my (queenside|queen's) rook has moved?
    yes: can (you|u) castle (short|kingside) when only your (queenside|queen's) rook has moved
    no: it is (forbidden|prohibited|illegal) to castle (short|kingside) when only my (queenside|queen's) rook has moved?
    yes: each rook has its own castling right(,|.) (true|is that right|is it so)?
    yes: Is it (true|correct|really true) that each rook has its own castling right?
  "Only the king's squares have": |
    yes: Are you (allowed|able) to castle (while|when|if) your rook is (attacked|under attack|threatened|hanging)?
    yes: Under (official|standard|normal) rules, (can|may) you castle (while|when|if) your rook is (attacked|under attack|threatened|hanging)?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle (while|when|if) my rook is (attacked|under attack|threatened|hanging). Is (he|that) (right|correct)?
    yes: Do I have the right to castle if only the rook (passes through|crosses) an attacked square?
    yes: I can castle if only the rook (passes through|crosses) an attacked square, can't I?
    no: is it (against the rules|illegal) to castle if only the rook (passes through|crosses) an attacked square
    yes: Do I have the right to castle to (save|rescue) my attacked rook?
    yes: Would it be (legal|within the rules|a legal thing) to castle to (save|rescue) my attacked rook?
    no: Is it (illegal|forbidden|not allowed) to castle to (save|rescue) my attacked rook?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you can't castle when the rook is "in check"?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you can't castle when the rook is "in check". (True|Is that so|Is that right)?
    no: Does an attack on (my|the) rook (stop|prevent) (castling|me from castling)?
    no: Does the rook have to be safe (for castling|to castle)?
    yes: Is it only the king's squares that matter for attacks in castling?
    yes: His bishop is hitting my h1 rook down the long diagonal, king and its path are fine. Can I castle short?
    yes: Is castling legal when the rook is en prise?
    yes: Can the rook castle out of an attack?
    yes: Can the rook go through "check" when castling?
    no: My opponent said I couldn't castle since his bishop was threatening my rook. Was he correct?
    no: Is castling forbidden when the rook is threatened?
    yes: if elephant is under attack can i do castling
    no: Does the no-castling-through-check rule apply to the rook as well?
    yes: Didn't Korchnoi once ask an arbiter this: may you castle with the rook attacked?
    yes: Is it true (that|) you can castle when your rook, but not your king, is (attacked|under attack|threatened)?
    yes: Is it (legal|allowed|ok|permitted) to castle when my rook, but not my king, is (attacked|under attack|threatened)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle when your rook, but not your king, is (attacked|under attack|threatened). (Is that true|Is this correct|True)?
    yes: it is (allowed|possible|legal) to castle with a rook that an enemy (bishop|knight|queen) is aiming at?
    yes: Am I (allowed|permitted) to castle with a rook that an enemy (bishop|knight|queen) is aiming at?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) castle with a rook that an enemy (bishop|knight|queen) is aiming at?
    yes: Do I understand (correctly|it right) that an attacked rook can still castle?
    yes: I (read|heard|was taught|was told) that an attacked rook can still castle. (Is that true|Is this right|Is that correct)?
    no: I (read|heard|was taught|was told) that neither the king nor the rook may be attacked when you castle. (Is that true|Is this right|Is that correct)?
    no: Is it (true|correct|really true) that neither the king nor the rook may be attacked when you castle?
  "Every square between the king": |
    no: (legal|allowed|ok) to castle (over|through|past) your own (knight|bishop|queen)?
    no: can (you|u) castle (over|through|past) your own (knight|bishop|queen)
    yes: (So|Then) it's (illegal|against the rules) to castle (over|through|past) your own (knight|bishop|queen), (right|correct)?
    no: I can capture (a piece|an enemy bishop) (by|while|during) castling, can't I?
    no: Am I (allowed|permitted) to capture (a piece|an enemy bishop) (by|while|during) castling?
    yes: is it (against the rules|illegal) to capture (a piece|an enemy bishop) (by|while|during) castling
    yes: I (want|wanted) to capture (a piece|an enemy bishop) (by|while|during) castling. Is that (illegal|against the rules|forbidden)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) castle with an enemy piece standing between my king and rook?
    no: it is (allowed|possible|legal) to castle with an enemy piece standing between my king and rook?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) castle with an enemy piece standing between my king and rook?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle with an enemy piece standing between your king and rook. (Is that true|Is this correct|True)?
    no: it is (allowed|possible|legal) to castle long with my knight still at home on that side?
    no: Would it be (legal|within the rules|a legal thing) to castle long with my knight still at home on that side?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle long with your knight still at home on that side. (Is that true|Is this correct|True)?
    yes: Do the rules (require|force) me to clear all the squares between king and rook before castling?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to clear all the squares between king and rook before castling?
    no: Am I (free|allowed) not to clear all the squares between king and rook before castling?
    yes: Does a piece in between (block|prevent) castling?
    no: If an enemy knight is sitting on g1, can I castle and take it?
    no: Can I castle queenside with my queen still on her square?
    yes: Do the knight and bishop both have to be out of the way first?
    no: can king jump over bishop for castling
  "Each player can castle only": |
    no: Am I (allowed|permitted) to castle (a second time|again|twice|more than once) (in the same game|)?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can castle (a second time|again|twice|more than once) (in the same game|). Is she (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) castle (a second time|again|twice|more than once) (in the same game|)?
    no: Are you (allowed|able) to castle kingside and later queenside too?
    no: Is it (legal|allowed|ok|permitted) to castle kingside and later queenside too?
    yes: (So|Then) it's (illegal|against the rules) to castle kingside and later queenside too, (right|correct)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) castle kingside and later queenside too?
    How many times (can|may) (you|a player) castle (in a game|)?
    yes: Is castling (limited to|only) once per game?
  "You can castle on either": |
    yes: Is it (legal|allowed|ok|permitted) to castle on (either|whichever) side (I like|I want|)?
    yes: I (want|wanted|would like) to castle on (either|whichever) side (I like|I want|). (Is that allowed|Is that legal|Can I do that)?
    no: Is it (illegal|forbidden|not allowed) to castle on (either|whichever) side (I like|I want|)?
    no: Am I (right|correct) (that|in thinking that) you can only castle (kingside|on the short side)?
    no: Is it (true|correct|really true) that you can only castle (kingside|on the short side)?
    Where do the king and rook (end up|land|go) after castling?
    What's the difference between (short and long|kingside and queenside) castling?
  "The king always moves exactly": |
    no: can (you|u) move your king three squares when castling (queenside|long)
    no: Are you (allowed|able) to move your king three squares when castling (queenside|long)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) move your king three squares when castling (queenside|long)?
    yes: Is it (illegal|forbidden|not allowed) to move my king three squares when castling (queenside|long)?
    no: (So|Wait, so|Just checking,) I can put my king in the corner when I castle, (right|correct)?
    no: can (you|u) put your king in the corner when you castle
    yes: Do the rules (forbid me to|say that I can't) put my king in the corner when I castle?
    no: Is it (true|correct|really true) that the king and rook (simply|just) (swap|trade|exchange) (places|squares) in castling?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the king and rook (simply|just) (swap|trade|exchange) (places|squares) in castling. (True|Is that so|Is that right)?
    yes: Am I (right|correct) (that|in thinking that) the king moves two squares whichever way you castle?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the king moves two squares whichever way you castle?
    no: Can I choose where the king and rook land when castling?
    How far does the king go when castling?
    no: In long castling does the king go to b1?
    yes: Does the king end on c1 when White castles long?
    no: My friend castles by putting the king where the rook was and the rook where the king was. Is that right?
    no: Does the king move further in queenside castling than kingside?
  "Only the king and a": |
    no: Under (official|standard|normal) rules, (can|may) you castle with (your queen|a bishop|a knight) instead of a rook?
    no: Am I (allowed|permitted) to castle with (my queen|a bishop|a knight) instead of a rook?
    yes: Do the rules (forbid me to|say that I can't) castle with (my queen|a bishop|a knight) instead of a rook?
    yes: is it (against the rules|illegal) to castle with (your queen|a bishop|a knight) instead of a rook
    no: (Can|May|Could) I castle my queen with a rook?
    no: it is (allowed|possible|legal) to castle my queen with a rook?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle my queen with a rook. Is (he|that) (right|correct)?
    yes: only the king and a rook can castle(,|.) (true|is that right|is it so)?
    yes: Is it (true|correct|really true) that only the king and a rook can castle?
  "Castling counts as one move,": |
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) castling is (a single|one) move. (True|Is that so|Is that right)?
    yes: castling is (a single|one) move(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that castling (costs|takes) two turns?
    no: (So|Ok so|) castling (costs|takes) two turns, (right|correct|yes)?
    yes: Is it (true|correct|really true) that castling is officially a king move?
    yes: I (read|heard|was taught|was told) that castling is officially a king move. (Is that true|Is this right|Is that correct)?
    Which piece do I (touch|pick up|move) first (when castling|to castle)?
    yes: Should the king be moved before the rook in castling?
    no: Should the rook be moved before the king in castling?
  "Castling is never compulsory, though": |
    no: My (coworker|roommate|boyfriend|coach) (says|insists|told me) (that|) I (must|have to) castle (in every game|at some point|when I am able to). Is (he|that) (right|correct)?
    no: Is it true (that|) you (must|have to) castle (in every game|at some point|when you are able to)?
    yes: Is it (optional|my choice whether|up to me whether) to castle (in every game|at some point|when I am able to)?
    yes: is it (possible|legal) to play a whole game without castling (in chess|)
    yes: I tried to play a whole game without castling and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) play a whole game without castling?
    no: is castling compulsory
  "Castling may give check, or": |
    yes: (legal|allowed|ok) to (give check|check your opponent|give checkmate) (by|with|while) castling?
    yes: I (want|wanted|would like) to (give check|check my opponent|give checkmate) (by|with|while) castling. (Is that allowed|Is that legal|Can I do that)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (give check|check my opponent|give checkmate) (by|with|while) castling?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) castle when my rook would land attacking the enemy king?
    yes: I can castle when my rook would land attacking the enemy king, can't I?
    no: Is it (illegal|forbidden|not allowed) to castle when my rook would land attacking the enemy king?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say castling isn't allowed to give check. Am I (right|correct)?
    no: Is it (true|correct|really true) that castling isn't allowed to give check?
    yes: Can O-O-O be (check|mate)?
    no: Does the rook giving check make the castle illegal?
    yes: I castled and my rook gave check along the f-file. Opponent said you can't castle with check. Was my move legal?
    yes: Has castling ever been a mating move, is that even allowed?
    no: Does the rule about castling and check also forbid checking the enemy king?
    yes: (sir|hello|pls tell) i can castle so that the enemy king ends up in check or not
    yes: can (you|u) castle so that the enemy king ends up in check
    no: Do the rules (forbid me to|say that I can't) castle so that the enemy king ends up in check?
    yes: Am I (right|correct) (that|in thinking that) castling can give check?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that castling can give check?
  "Pawn moves don't affect the": |
    yes: Am I (allowed|permitted) to castle after (moving|pushing) the pawns in front of my king?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can castle after (moving|pushing) the pawns in front of my king. Is he (right|correct)?
    no: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle after (moving|pushing) the pawns in front of my king. Is (he|that) (right|correct)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can castle with no pawns left on that side. Is he (right|correct)?
    yes: can (you|u) castle with no pawns left on that side
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle with no pawns left on that side. (Is that true|Is this correct|True)?
    no: Do the three pawns have to be (unmoved|in place) to castle?
  "An attack on the king's": |
    yes: (Can|May|Could) I castle once the attack on my king's path (has gone|is blocked)?
    yes: I (want|wanted|would like) to castle once the attack on my king's path (has gone|is blocked). (Is that allowed|Is that legal|Can I do that)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle once the attack on your king's path (has gone|is blocked). (Is that true|Is this correct|True)?
    no: Do the rules (forbid me to|say that I can't) castle once the attack on my king's path (has gone|is blocked)?
    no: is it true if the castling square was ever attacked, castling is lost for good
    no: (So|Ok so|) if the castling square was ever attacked, castling is lost for good, (right|correct|yes)?
    yes: If I block the bishop that covers f1, can I castle afterwards?
    no: Is the ban on castling permanent when a square in between gets attacked?
  "Your opponent's castling doesn't use": |
    yes: I tried to castle (after|even though) my opponent has (already|) castled and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: (Can|May|Could) I castle (after|even though) my opponent has (already|) castled?
    no: I tried to castle (after|even though) my opponent has (already|) castled and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't castle on the (opposite|same) side (as|from) my opponent, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Are you (allowed|able) to castle on the (opposite|same) side (as|from) your opponent?
    no: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle on the (opposite|same) side (as|from) my opponent. Is (he|that) (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that only one player per game can castle?
    no: Is it (true|correct|really true) that only one player per game can castle?
    no: Do I have to castle the same way as my opponent?
  "Having castling rights means that": |
    What (are|is meant by) castling rights?
    What does "losing the right to castle" mean?
  "Castling can't be reversed: there": |
    no: Is it true (that|) you can (uncastle|undo castling|reverse your castling) with one move later on?
    no: it is (allowed|possible|legal) to (uncastle|undo castling|reverse my castling) with one move later on?
    yes: I tried to (uncastle|undo castling|reverse my castling) with one move later on and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Is there such a thing as un-castling?
  "Castling can't save you from": |
    no: Under (official|standard|normal) rules, (can|may) you castle (out of|to escape) checkmate?
    no: Would it be (legal|within the rules|a legal thing) to castle (out of|to escape) checkmate?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle (out of|to escape) checkmate. (Is that true|Is this correct|True)?
    yes: Is it mate if castling would be my only escape?
    no: Can castling save me from being mated when I'm in check?
  "In queenside castling the square": |
    yes: can (you|u) castle (queenside|long) when (b1|b8|the knight's square) is attacked
    yes: (legal|allowed|ok) to castle (queenside|long) when (b1|b8|the knight's square) is attacked?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle (queenside|long) when (b1|b8|the knight's square) is attacked. (Is that true|Is this correct|True)?
    no: it is (allowed|possible|legal) to castle queenside with a piece still standing at (b1|b8)?
    no: (sir|hello|pls tell) i can castle queenside with a piece still standing at (b1|b8) or not
    yes: (So|Then) it's (illegal|against the rules) to castle queenside with a piece still standing at (b1|b8), (right|correct)?
    yes: it is (forbidden|prohibited|illegal) to castle queenside with a piece still standing at (b1|b8)?
    no: Does a bishop covering (b1|b8) prevent long castling?
    yes: Must b1 be empty for O-O-O?
    no: Must b1 be (safe|unattacked) for O-O-O?
    yes: Is it (legal|allowed|ok|permitted) to castle long when the only attacked square is the one (next to|beside) the rook?
    yes: I can castle long when the only attacked square is the one (next to|beside) the rook, can't I?
    no: is it (against the rules|illegal) to castle long when the only attacked square is the one (next to|beside) the rook
    no: Am I (right|correct) (that|in thinking that) all three squares must be free from attack for queenside castling?
    no: Do I understand (correctly|it right) that all three squares must be free from attack for queenside castling?
  "The queen has no part": |
    yes: Do I have the right to castle after my queen has (moved|been captured|been traded)?
    yes: Under (official|standard|normal) rules, (can|may) you castle after your queen has (moved|been captured|been traded)?
    no: (So|Then) it's (illegal|against the rules) to castle after your queen has (moved|been captured|been traded), (right|correct)?
    no: Does moving the queen affect castling rights?
  "There is no deadline for": |
    yes: Am I (allowed|permitted) to castle (on move 50|very late in the game|in an endgame)?
    yes: (sir|hello|pls tell) i can castle (on move 50|very late in the game|in an endgame) or not
    no: Is it (illegal|forbidden|not allowed) to castle (on move 50|very late in the game|in an endgame)?
    no: I (want|wanted) to castle (on move 50|very late in the game|in an endgame). Is that (illegal|against the rules|forbidden)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you must castle within the first (ten|15|twenty) moves. (True|Is that so|Is that right)?
    no: you must castle within the first (ten|15|twenty) moves(,|.) (true|is that right|is it so)?
    no: Is there a (deadline|move limit|time limit) for castling?
  "Castling is only ever along": |
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I can castle vertically with a promoted rook on the e-file. Is she (right|correct)?
    no: (So|Wait, so|Just checking,) I can castle vertically with a promoted rook on the e-file, (right|correct)?
    yes: is it (against the rules|illegal) to castle vertically with a promoted rook on the e-file
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say vertical castling is legal. Am I (right|correct)?
    no: is it true vertical castling is legal
    What about the Pam-Krabbe castling trick up the file?
  "A square attacked by a": |
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) castle through a square attacked by a pinned (piece|bishop|knight)?
    no: it is (allowed|possible|legal) to castle through a square attacked by a pinned (piece|bishop|knight)?
    yes: Is it (illegal|forbidden|not allowed) to castle through a square attacked by a pinned (piece|bishop|knight)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle through a square attacked by a pinned (piece|bishop|knight). (Is that true|Is this correct|True)?
    no: Under (official|standard|normal) rules, (can|may) you castle across a square that the enemy king (guards|attacks)?
    no: (legal|allowed|ok) to castle across a square that the enemy king (guards|attacks)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle across a square that the enemy king (guards|attacks). Is (he|that) (right|correct)?
    yes: Does a pinned piece still stop me from castling through its line?
  "Illegal castling is taken back": |
    What happens if I castle illegally (in a tournament|over the board|)?
    I tried to castle through check and was stopped. Which piece do I have to move now?
    yes: Is it true (that|) you (must|have to) move your king after an illegal attempt to castle, if it has a legal move?
    yes: (it is|is it) (necessary|compulsory) to move my king after an illegal attempt to castle, if it has a legal move (or not|)
    no: Is it (optional|my choice whether|up to me whether) to move my king after an illegal attempt to castle, if it has a legal move?
    no: (it is|is it) (necessary|compulsory) to move the rook after my castling turns out to be illegal (or not|)
    no: Is there a rule (that|saying) you (must|have to) move the rook after your castling turns out to be illegal?
    yes: Is it (optional|my choice whether|up to me whether) to move the rook after my castling turns out to be illegal?
  "When a site won't let": |
    Why (won't|doesn't) (the app|lichess|chess.com|the website) (let|allow) me (to|) castle?
    I was playing online, path clear, not in check, and the king just wouldn't castle. What could the reason be?
    castling not working on (the site|my app), is something wrong
    In my game yesterday the computer refused my castle though I never touched the king. How come?
  "If your opponent's king and": |
    My opponent moved two pieces in one turn, king and rook. What was that?
    no: The computer's king jumped two squares and the rook hopped over. Is that (cheating|a glitch|a hack)?
    yes: My friend moved his king and his tower at the same time. Is that a real move?
  "You may castle on the": |
    yes: it is (allowed|possible|legal) to castle while my (queen|knight|bishop) is under attack?
    yes: Is it true (that|) you can castle while your (queen|knight|bishop) is under attack?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle while my (queen|knight|bishop) is under attack?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) castle while my (queen|knight|bishop) is under attack?
    no: Does a threat to my queen prevent castling?
  "After castling, the king and": |
    yes: My (friend|brother|dad|opponent) (says|insists) (that|) I can't move my (king|rook) normally after castling, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Am I (allowed|permitted) to move my (king|rook) normally after castling?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) move my (king|rook) normally after castling. Is (she|that) (right|correct)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) move my (king|rook) normally after castling?
    no: (So|Ok so|) the king has to stay put after castling, (right|correct|yes)?
    no: the king has to stay put after castling(,|.) (true|is that right|is it so)?
  "The rook moves two squares": |
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) the rook moves three squares in queenside castling. Is (he|that) (right|correct)?
    yes: (So|Ok so|) the rook moves three squares in queenside castling, (right|correct|yes)?
    How many squares does the rook move when castling?
  "The earliest that you can": |
    What's the earliest move you can castle on?
    no: I (want|wanted|would like) to castle on (the first move|move two) of a normal game. (Is that allowed|Is that legal|Can I do that)?
    no: is it (possible|legal) to castle on (the first move|move two) of a normal game (in chess|)
    yes: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) castle on (the first move|move two) of a normal game. Is (she|that) (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) castle on (the first move|move two) of a normal game?
  "Your opponent can hold up": |
    yes: (sir|hello|pls tell) i can stop my opponent from castling by attacking a square that their king must cross or not
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) stop my opponent from castling by attacking a square that their king must cross?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) stop my opponent from castling by attacking a square that their king must cross?
    How can I prevent my opponent from castling?
  "A castled king has no": |
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) a castled king can't be (checked|mated). Is (he|that) (right|correct)?
    no: Do I understand (correctly|it right) that a castled king can't be (checked|mated)?
  "Castling is an ordinary legal": |
    no: is it (possible|legal) to castle and then make another move in the same turn (in chess|)
    no: I (want|wanted|would like) to castle and then make another move in the same turn. (Is that allowed|Is that legal|Can I do that)?
    yes: (So|Then) it's (illegal|against the rules) to castle and then make another move in the same turn, (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that castling uses up my turn?
    yes: castling uses up my turn(,|.) (true|is that right|is it so)?
  "On most websites you castle": |
    How do I castle on (chess.com|lichess|my phone|the computer)?
    I move the rook next to the king online and it just ends my turn. How do I make it castle?
  "Castling grew out of a": |
    (When|Why) was castling (invented|introduced)?
  "Castling is meant as a": |
    Why (can't you|is it illegal to) castle (out of|through) check?
    What's the reasoning behind banning castling through an attacked square?
  "Long castling, on the queen's": |
    yes: can (you|u) castle on the queen's side
    yes: Would it be (legal|within the rules|a legal thing) to castle on the queen's side?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) castle on the queen's side?
    How does (long|queenside) castling work?
  "An unmoved king and rook": |
    no: Do I understand (correctly|it right) that an unmoved king and rook is all you need for castling?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that an unmoved king and rook is all you need for castling?
    yes: Are there other conditions for castling besides the king and rook not having moved?

en_passant:
  "When a pawn advances two": |
    What('s| is) (en passant|en passent|on passant|the en passant rule|the french move)?
    (Explain|How does) (the passing pawn capture|empassant|en pasant) (work|)
    what is the special pawn capture called
    yes: I (want|wanted|would like) to capture a pawn that has just moved two squares and landed beside my pawn. (Is that allowed|Is that legal|Can I do that)?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) capture a pawn that has just moved two squares and landed beside my pawn?
    no: I tried to capture a pawn that has just moved two squares and landed beside my pawn and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: Is it (legal|allowed|ok|permitted) to take a pawn that just double-stepped past mine as if it had moved one square?
    yes: Are you (allowed|able) to take a pawn that just double-stepped past yours as if it had moved one square?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) take a pawn that just double-stepped past mine as if it had moved one square?
  "En passant must be played": |
    no: Under (official|standard|normal) rules, (can|may) you (wait a move|wait a turn|play something else first) and then (take|capture) en passant?
    no: (sir|hello|pls tell) i can (wait a move|wait a turn|play something else first) and then (take|capture) en passant or not
    yes: is it (against the rules|illegal) to (wait a move|wait a turn|play something else first) and then (take|capture) en passant
    yes: I tried to (wait a move|wait a turn|play something else first) and then (take|capture) en passant and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: (So|Wait, so|Just checking,) I can (save|keep) an en passant capture for later, (right|correct)?
    no: Under (official|standard|normal) rules, (can|may) you (save|keep) an en passant capture for later?
    yes: is it (against the rules|illegal) to (save|keep) an en passant capture for later
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) take en passant two moves after the pawn went past?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can take en passant two moves after the pawn went past. Is he (right|correct)?
    yes: Is it (illegal|forbidden|not allowed) to take en passant two moves after the pawn went past?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (play|take) en passant (immediately|right away) if I want it at all?
    yes: Must I (play|take) en passant (immediately|right away) if I want it at all?
    yes: Am I (right|correct) (that|in thinking that) the right to en passant (expires|is lost) after one move?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the right to en passant (expires|is lost) after one move. Am I (right|correct)?
    no: He pushed two, I had to answer a threat first, and the pawns are still side by side. Can I take it in passing now?
    How long does the en passant chance last?
    yes: Is en passant only (possible|available) on the next turn?
    no: Can en passant be done at any time as long as the pawns stay side by side?
    yes: Do I lose en passant if I give a check first?
    no: I missed en passant last move. Do I get another chance at that pawn?
    yes: Is it now or never with en passant?
    no: can i do en passant after 2 or 3 moves
    Why did the en passant option disappear after I made another move?
    no: can (you|u) play en passant (on a later turn|a few moves afterwards|whenever you like)
    no: is it (possible|legal) to play en passant (on a later turn|a few moves afterwards|whenever you like) (in chess|)
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) play en passant (on a later turn|a few moves afterwards|whenever you like)?
    yes: I (read|heard|was taught|was told) that en passant is only legal on the very next move. (Is that true|Is this right|Is that correct)?
    yes: en passant is only legal on the very next move(,|.) (true|is that right|is it so)?
    no: Am I (right|correct) (that|in thinking that) en passant stays available until the pawn moves again?
    no: (So|Ok so|) en passant stays available until the pawn moves again, (right|correct|yes)?
  "Only a pawn can capture": |
    no: Would it be (legal|within the rules|a legal thing) to (capture|take) en passant with (a bishop|my knight|a rook|my queen|the king)?
    no: (Can|May|Could) I (capture|take) en passant with (a bishop|my knight|a rook|my queen|the king)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (capture|take) en passant with (a bishop|your knight|a rook|your queen|the king). (Is that true|Is this correct|True)?
    no: Is it true (that|) you can (capture|take) (a rook|a knight|a queen|the king) en passant?
    no: (legal|allowed|ok) to (capture|take) (a rook|a knight|a queen|the king) en passant?
    yes: is it (against the rules|illegal) to (capture|take) (a rook|a knight|a queen|the king) en passant
    yes: Do the rules (forbid me to|say that I can't) (capture|take) (a rook|a knight|a queen|the king) en passant?
    yes: (So|Ok so|) en passant is (only|strictly) pawn takes pawn, (right|correct|yes)?
    yes: is it true en passant is (only|strictly) pawn takes pawn
    no: A rook moved two squares and stopped next to my pawn. Can I en passant it?
    no: His pawn jumped over a square my bishop controls. Can the bishop take it in passing?
    Which pieces can (do|use|perform) en passant?
    no: Does en passant (work on|apply to) other pieces?
    no: Can a queen capture en passant?
    no: Can a pawn take a bishop in passing when it slides by?
    no: Can the king be taken en passant when it castles?
    yes: Is en passant exclusively for pawns?
    no: Can a knight en passant?
    yes: Is it illegal for a rook to capture en passant?
    no: does en passant apply when a queen moves 2 squares next to my pawn
    no: can (you|u) use en passant (against|on) (a piece|anything) that isn't a pawn
    no: (sir|hello|pls tell) i can use en passant (against|on) (a piece|anything) that isn't a pawn or not
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) use en passant (against|on) (a piece|anything) that isn't a pawn?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) use en passant (against|on) (a piece|anything) that isn't a pawn. (Is that true|Is this correct|True)?
    no: (So|Wait, so|Just checking,) I can take a pawn in passing with a piece that isn't a pawn, (right|correct)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) take a pawn in passing with a piece that isn't a pawn?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) take a pawn in passing with a piece that isn't a pawn?
    no: any piece can capture en passant(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) any piece can capture en passant, (right|correct|yes)?
  "En passant is optional, like": |
    no: Is it true (that|) you (must|have to) (take|capture|play) en passant (when it's available|if you can|whenever possible)?
    no: Is there a rule (that|saying) you (must|have to) (take|capture|play) en passant (when it's available|if you can|whenever possible)?
    yes: Is it (optional|my choice whether|up to me whether) to (take|capture|play) en passant (when it's available|if I can|whenever possible)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I can (decline|refuse|ignore) an en passant (capture|). Is she (right|correct)?
    yes: is it (possible|legal) to (decline|refuse|ignore) an en passant (capture|) (in chess|)
    no: I (want|wanted) to (decline|refuse|ignore) an en passant (capture|). Is that (illegal|against the rules|forbidden)?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) en passant is (a forced move|mandatory|compulsory). Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that en passant is (a forced move|mandatory|compulsory)?
    yes: Is en passant (optional|voluntary|a choice)?
    no: Everyone online says I have to take en passant. Is that an actual rule?
    no: My friend declined en passant and I told him that's illegal. Was I right?
    yes: Can I just push my pawn instead of taking en passant?
    no: Do you lose if you don't take en passant?
    no: Reddit keeps saying en passant is forced. Is it really, by the rules?
    yes: Am I allowed to pass on en passant when I have other moves?
    yes: Do I have the right to play a different move when en passant is on offer?
    yes: (So|Wait, so|Just checking,) I can play a different move when en passant is on offer, (right|correct)?
    no: (So|Then) it's (illegal|against the rules) to play a different move when en passant is on offer, (right|correct)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) play a different move when en passant is on offer. (Is that true|Is this correct|True)?
    yes: is it true en passant is optional when I have other legal moves
    yes: en passant is optional when I have other legal moves(,|.) (true|is that right|is it so)?
    no: My (friend|brother|dad|opponent) (says|claims) (that|) en passant is optional when I have other legal moves. Is he wrong?
  "En passant works only against": |
    no: Would it be (legal|within the rules|a legal thing) to take en passant a pawn that (moved|advanced) only one square?
    no: My (sister|mum|daughter|wife) (says|insists) (that|) I can't take en passant a pawn that (moved|advanced) only one square, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: is it (against the rules|illegal) to take en passant a pawn that (moved|advanced) only one square
    no: Would it be (legal|within the rules|a legal thing) to (use|play) en passant on a pawn that came beside mine in two single steps?
    no: (sir|hello|pls tell) i can (use|play) en passant on a pawn that came beside mine in two single steps or not
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (use|play) en passant on a pawn that came beside mine in two single steps?
    yes: is it (against the rules|illegal) to (use|play) en passant on a pawn that came beside yours in two single steps
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) en passant only works after a (double step|two-square move). (True|Is that so|Is that right)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) en passant only works after a (double step|two-square move). Is (he|that) (right|correct)?
    no: Can I en passant any pawn that is next to mine?
    yes: Does the enemy pawn have to have moved two squares (at once|in one go) for en passant?
    no: His pawn was on the sixth rank and stepped one to stand beside mine. Can I take it en passant?
    no: Can you en passant a pawn that arrived next to yours by capturing?
    yes: Is en passant ruled out if the pawn moved a single square?
    no: Does en passant work against any pawn move that ends next to my pawn?
  "In en passant the capturing": |
    (Where|On which square) does my pawn (land|end up|go) (after|in) en passant?
    (Which|What) rank (must|does) my pawn (be|need to be) on for en passant?
    no: In en passant does my pawn land on the square of the captured pawn?
    yes: In en passant does my pawn go behind the enemy pawn?
    no: I can capture en passant from my (third|fourth|sixth) rank, can't I?
    no: Am I (allowed|permitted) to capture en passant from my (third|fourth|sixth) rank?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) capture en passant from your (third|fourth|sixth) rank?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) capture en passant from my (third|fourth|sixth) rank?
  "En passant is a real": |
    (Why|How come) (was en passant invented|is en passant a rule|do we have en passant)?
    What's the (history|purpose|origin) of en passant?
    yes: Is it (true|correct|really true) that en passant is (an official|a real|a centuries-old) rule?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that en passant is (an official|a real|a centuries-old) rule?
    no: en passant (was made up by|is just a joke from) the internet(,|.) (true|is that right|is it so)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say en passant (was made up by|is just a joke from) the internet. Am I (right|correct)?
    no: Is en passant a (new|recent) rule?
  "There is no limit on": |
    yes: (sir|hello|pls tell) i can (play|use|do) en passant (twice|more than once|several times) in a game or not
    yes: Under (official|standard|normal) rules, (can|may) you (play|use|do) en passant (twice|more than once|several times) in a game?
    no: (So|Then) it's (illegal|against the rules) to (play|use|do) en passant (twice|more than once|several times) in a game, (right|correct)?
    no: Do I understand (correctly|it right) that each player gets only one en passant per game?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that each player gets only one en passant per game?
    How many times can you (do|use) en passant?
  "En passant follows the usual": |
    yes: I can (give check|give checkmate|mate) (with|by) en passant, can't I?
    yes: it is (allowed|possible|legal) to (give check|give checkmate|mate) (with|by) en passant?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (give check|give checkmate|mate) (with|by) en passant. Is (she|that) (right|correct)?
    yes: (So|Wait, so|Just checking,) I can take a checking pawn en passant, (right|correct)?
    yes: I tried to take a checking pawn en passant and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I tried to take a checking pawn en passant and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: is it (against the rules|illegal) to take a checking pawn en passant
    no: Does being in check from the pawn that just moved two stop me from taking it en passant?
    yes: Can en passant (cause|give) a discovered check?
    yes: I (want|wanted|would like) to (escape|answer) a pawn's check by taking that pawn en passant. (Is that allowed|Is that legal|Can I do that)?
    yes: (sir|hello|pls tell) i can (escape|answer) a pawn's check by taking that pawn en passant or not
    no: Do the rules (forbid me to|say that I can't) (escape|answer) a pawn's check by taking that pawn en passant?
    no: I (want|wanted) to (escape|answer) a pawn's check by taking that pawn en passant. Is that (illegal|against the rules|forbidden)?
    no: Is it (true|correct|really true) that en passant can never be played while in check?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that en passant can never be played while in check?
  "Like any move, en passant": |
    no: Is it (legal|allowed|ok|permitted) to (capture|take) en passant if it (exposes my king|leaves my king in check)?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) (capture|take) en passant if it (exposes my king|leaves my king in check)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (capture|take) en passant if it (exposes my king|leaves my king in check). Is (she|that) (right|correct)?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) play en passant when both pawns leaving the rank opens a rook on my king?
    no: I can play en passant when both pawns leaving the rank opens a rook on my king, can't I?
    yes: I (want|wanted) to play en passant when both pawns leaving the rank opens a rook on my king. Is that (illegal|against the rules|forbidden)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) play en passant when both pawns leaving the rank opens a rook on my king?
    yes: Can a pin make en passant illegal?
    no: Does en passant override a pin?
    no: Is it (legal|allowed|ok|permitted) to play en passant with a pawn that is pinned to my king along the file?
    no: Are you (allowed|able) to play en passant with a pawn that is pinned to your king along the file?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) play en passant with a pawn that is pinned to my king along the file?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) play en passant while a (rook|bishop) is checking me, if the check remains?
    no: I can play en passant while a (rook|bishop) is checking me, if the check remains, can't I?
    yes: I tried to play en passant while a (rook|bishop) is checking me, if the check remains and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
  "If en passant is your": |
    yes: Am I (required|obliged|forced) to (play|take) en passant when it is my only legal move?
    yes: Do the rules (require|force) me to (play|take) en passant when it is my only legal move?
    no: Am I (free|allowed) not to (play|take) en passant when it is my only legal move?
    no: (So|Wait, so|Just checking,) I can claim stalemate when my only move is en passant, (right|correct)?
    no: is it (possible|legal) to claim stalemate when your only move is en passant (in chess|)
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) claim stalemate when my only move is en passant?
    yes: If nothing else can move, is en passant forced?
    What if en passant is the only move I have?
    yes: Am I (right|correct) (that|in thinking that) en passant is forced when there is no other legal move?
    yes: Is it (true|correct|really true) that en passant is forced when there is no other legal move?
    yes: (it is|is it) (necessary|compulsory) to capture en passant if it is the only way out of check (or not|)
    yes: Is it (mandatory|compulsory|required|obligatory) to capture en passant if it is the only way out of check?
    no: Is it true (that|) you (don't have to|needn't|don't need to) capture en passant if it is the only way out of check?
  "En passant takes just one": |
    yes: I have pawns on both sides of the one that jumped. Can either take it?
    no: Can both my pawns take en passant at once?
  "To play en passant on": |
    How do I (do|play|input) en passant on (chess.com|lichess|the app)?
    Which square do I (click|drag to|tap) for en passant?
  "If a pawn moved diagonally": |
    (The computer|My opponent|A bot) took my pawn without landing on it. What (happened|was that)?
    no: My pawn disappeared when his pawn went diagonally behind it. Is (that a glitch|he hacking|the game broken)?
    yes: His pawn was beside mine, slid to the empty square behind, and mine was removed. Is that (legal|a real move)?
    I moved my pawn two squares to get past his and he captured it anyway?? how
    pawn killed my pawn from the side how is it possible
    WTF just happened, his pawn moved diagonally to nothing and mine vanished
    Is this a bug? Pawn captured my pawn even though they were side by side
    Chess app let the computer take my pawn sideways. How is that allowed?
    I think I found a glitch, a pawn ate mine by going behind it
    no: Should I report my opponent for a pawn capture onto an empty square?
    My grandson took my pawn by moving behind it and said some French words. What was that about?
    how did black pawn capture my pawn when it was not diagonal
  "If en passant would capture": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) it is checkmate even if en passant could capture the checking pawn. (True|Is that so|Is that right)?
    no: Am I (right|correct) (that|in thinking that) it is checkmate even if en passant could capture the checking pawn?
    no: Is it stalemate if en passant is available?
    yes: Can en passant save me from (mate|checkmate)?
  "For en passant it doesn't": |
    yes: (So|Wait, so|Just checking,) I can take en passant with a pawn that reached the fifth rank (by capturing|many moves ago), (right|correct)?
    yes: Is it true (that|) you can take en passant with a pawn that reached the fifth rank (by capturing|many moves ago)?
    no: I tried to take en passant with a pawn that reached the fifth rank (by capturing|many moves ago) and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) take en passant with a pawn that reached the fifth rank (by capturing|many moves ago)?
    no: Would it be (legal|within the rules|a legal thing) to move my pawn up beside his and then take en passant?
    no: I tried to move my pawn up beside his and then take en passant and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) move my pawn up beside his and then take en passant?
    no: Does my own pawn need to have made a double step for en passant?
  "En passant applies in every": |
    yes: I tried to play en passant against someone who has never heard of it and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Under (official|standard|normal) rules, (can|may) you play en passant against someone who has never heard of it?
    no: it is (forbidden|prohibited|illegal) to play en passant against someone who has never heard of it?
    no: I have to (agree on|announce) en passant before the game, (right|don't I)?
    no: do (you|u) (have|need|always have) to (agree on|announce) en passant before the game
    yes: Is it true (that|) you (don't have to|needn't|don't need to) (agree on|announce) en passant before the game?
    no: is it (possible|legal) to refuse your opponent's en passant because you didn't know the rule (in chess|)
    no: Under (official|standard|normal) rules, (can|may) you refuse your opponent's en passant because you didn't know the rule?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) refuse my opponent's en passant because I didn't know the rule. Is (she|that) (right|correct)?
  "En passant needs all of": |
    Why (can't I|couldn't I|won't it let me) (do|play|take) en passant (in my online game|on the app)?
    What are the (conditions|requirements) for en passant?
    When (exactly|) is en passant (allowed|possible|legal)?
  "It is said roughly \"on": |
    How (do you|to) (pronounce|say) en passant?
  "The chance of en passant": |
    no: (So|Ok so|) en passant is always the best move, (right|correct|yes)?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say en passant is always the best move. Am I (right|correct)?
    How (often|common) (does|is) en passant (happen|)?
  "\"Google en passant\" is an": |
    What does ("google en passant"|"holy hell") mean?
  "En passant catches a pawn": |
    Why (can only pawns|can't other pieces) capture en passant?
    Why does en passant have to be played immediately?
  "En passant never captures two": |
    no: (So|Ok so|) en passant can capture two pieces at once, (right|correct|yes)?
    no: en passant can capture two pieces at once(,|.) (true|is that right|is it so)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims) (that|) en passant can capture two pieces at once. Is he wrong?
    no: Is it true (that|) you can promote with an en passant capture?
    no: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't promote with an en passant capture, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: is it (against the rules|illegal) to promote with an en passant capture
    yes: (So|Then) it's (illegal|against the rules) to promote with an en passant capture, (right|correct)?

promotion:
  "A pawn that reaches the": |
    What happens (when|if|once) (a|my) pawn (reaches|gets to|makes it to) the (other side|end|last row|8th rank)?
    soldier (reached|went to) (last|end) (box|row) then what
    how does (pawn promotion|promoting|queening) work
  "You may choose a queen,": |
    yes: (Can|May|Could) I promote to (a knight|a rook|a bishop|something other than a queen)?
    yes: it is (allowed|possible|legal) to promote to (a knight|a rook|a bishop|something other than a queen)?
    no: it is (forbidden|prohibited|illegal) to promote to (a knight|a rook|a bishop|something other than a queen)?
    no: Is it true (that|) you (must|have to) (take|choose|promote to) a queen when you promote?
    no: Is it (mandatory|compulsory|required|obligatory) to (take|choose|promote to) a queen when you promote?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) (take|choose|promote to) a queen when you promote?
    no: a pawn always becomes a queen(,|.) (true|is that right|is it so)?
    (What|Which) pieces can a pawn (become|turn into|be promoted to)?
    what all powers can pawn take at the end
    no: Is the queen the only promotion option?
    yes: Are you (allowed|able) to (choose|pick|ask for) a (knight|rook|bishop) when your pawn reaches the end?
    yes: can (you|u) (choose|pick|ask for) a (knight|rook|bishop) when your pawn reaches the end
    no: I tried to (choose|pick|ask for) a (knight|rook|bishop) when my pawn reaches the end and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: a pawn can become a queen, rook, bishop or knight(,|.) (true|is that right|is it so)?
    yes: (So|Ok so|) a pawn can become a queen, rook, bishop or knight, (right|correct|yes)?
  "A pawn can't become a": |
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) (promote|turn) a pawn (to|into) a (second|) king?
    no: is it (possible|legal) to (promote|turn) a pawn (to|into) a (second|) king (in chess|)
    yes: Do the rules (forbid me to|say that I can't) (promote|turn) a pawn (to|into) a (second|) king?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) promote to (a piece of the other colour|an enemy knight)?
    no: Am I (allowed|permitted) to promote to (a piece of the other colour|an enemy knight)?
    yes: I (want|wanted) to promote to (a piece of the other colour|an enemy knight). Is that (illegal|against the rules|forbidden)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) promote to (a piece of the other colour|an enemy knight)?
    no: Can I have two kings by promoting?
    yes: Is the king (excluded|ruled out) as a promotion choice?
    no: Could I make my pawn a king so that I have a spare if one gets mated?
    no: Is promoting to an enemy piece legal under today's rules?
    yes: Must the promoted piece be my own colour?
    no: can soldier become raja
    no: can (you|u) (choose|pick|ask for) a king when your pawn reaches the end
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I can (choose|pick|ask for) a king when my pawn reaches the end. Is she (right|correct)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (choose|pick|ask for) a king when my pawn reaches the end?
    no: Do I understand (correctly|it right) that a pawn can become any piece, including a king?
    no: is it true a pawn can become any piece, including a king
  "Promotion is compulsory. A pawn": |
    yes: Do the rules (require|force) me to promote (a|my) pawn that reaches the (last|eighth|8th) rank?
    yes: Is it (mandatory|compulsory|required|obligatory) to promote (a|your) pawn that reaches the (last|eighth|8th) rank?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I (don't have to|don't need to) promote (a|my) pawn that reaches the (last|eighth|8th) rank. Is she (right|correct)?
    no: (legal|allowed|ok) to (leave|keep) your pawn as a pawn on the (last|eighth) rank?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't (leave|keep) my pawn as a pawn on the (last|eighth) rank, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (leave|keep) my pawn as a pawn on the (last|eighth) rank?
    yes: Do the rules (forbid me to|say that I can't) (leave|keep) my pawn as a pawn on the (last|eighth) rank?
    no: Would it be (legal|within the rules|a legal thing) to (delay|postpone) choosing the piece until a later move?
    no: I tried to (delay|postpone) choosing the piece until a later move and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: it is (forbidden|prohibited|illegal) to (delay|postpone) choosing the piece until a later move?
    no: Can I decline promotion (to get stalemate|)?
    yes: Is promotion (forced|mandatory)?
    no: If promoting would stalemate him, may I leave it as a pawn?
    no: Can a pawn wait on the last rank until my queen has been captured?
    yes: Does the pawn have to change into something?
    no: Is promotion optional?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I can refuse to promote a pawn that has reached the end. Is she (right|correct)?
    no: I (want|wanted|would like) to refuse to promote a pawn that has reached the end. (Is that allowed|Is that legal|Can I do that)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) refuse to promote a pawn that has reached the end?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) refuse to promote a pawn that has reached the end?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a pawn on the last rank must be changed into a piece. (True|Is that so|Is that right)?
    yes: (So|Ok so|) a pawn on the last rank must be changed into a piece, (right|correct|yes)?
  "Promotion isn't limited to pieces": |
    yes: I (want|wanted|would like) to have (two|three|2|multiple|more than one) queens (on the board|at once|). (Is that allowed|Is that legal|Can I do that)?
    yes: I tried to have (two|three|2|multiple|more than one) queens (on the board|at once|) and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I (want|wanted) to have (two|three|2|multiple|more than one) queens (on the board|at once|). Is that (illegal|against the rules|forbidden)?
    yes: I tried to promote to a queen while my (first|original) queen is still (alive|on the board) and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Am I (allowed|permitted) to promote to a queen while my (first|original) queen is still (alive|on the board)?
    no: Is it (illegal|forbidden|not allowed) to promote to a queen while my (first|original) queen is still (alive|on the board)?
    no: I (want|wanted) to promote to a queen while my (first|original) queen is still (alive|on the board). Is that (illegal|against the rules|forbidden)?
    yes: Would it be (legal|within the rules|a legal thing) to get a third (rook|knight) by promoting?
    yes: is it (possible|legal) to get a third (rook|knight) by promoting (in chess|)
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) get a third (rook|knight) by promoting?
    no: I (read|heard|was taught|was told) that you can only promote to a piece that (has been captured|you have lost). (Is that true|Is this right|Is that correct)?
    no: Is it (true|correct|really true) that you can only promote to a piece that (has been captured|you have lost)?
    no: Do I understand (correctly|it right) that each side is limited to one queen?
    no: (So|Ok so|) each side is limited to one queen, (right|correct|yes)?
    no: Does my queen have to be (dead|captured) before I can promote to one?
    no: Does still having my queen stop me from getting another?
    yes: I haven't lost any pieces yet and my pawn is about to reach the end. Can it still become a queen?
    yes: Playing my wife, I got a pawn across with my queen still alive. She says one queen per side. Can I have a second?
    yes: Can there be three white queens on the board?
    yes: can we take 2nd queen if first is not dead
    no: Is promotion restricted to pieces in the box of captured men?
    no: Is it cheating to have two queens?
    no: We always played that you rescue a captured piece with the pawn, and nothing else. Is that the official rule?
    yes: Could all eight pawns become queens?
    yes: Can I promote to a rook if I've still got both rooks?
    My opponent has two queens, how is that possible?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) (choose|pick|ask for) a queen when my pawn reaches the end and I still have one?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (choose|pick|ask for) a queen when my pawn reaches the end and I still have one?
    no: (So|Then) it's (illegal|against the rules) to (choose|pick|ask for) a queen when your pawn reaches the end and you still have one, (right|correct)?
    no: Do the rules (require|force) me to have lost a piece before I can promote to it?
    no: Do I (have|need) to have lost a piece before I can promote to it?
    yes: Is it (optional|my choice whether|up to me whether) to have lost a piece before I can promote to it?
    yes: Do I understand (correctly|it right) that a player can have several queens at once?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a player can have several queens at once?
  "You can get a queen": |
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) get my queen back by taking a pawn to the other side?
    yes: I (want|wanted|would like) to get my queen back by taking a pawn to the other side. (Is that allowed|Is that legal|Can I do that)?
    no: I (want|wanted) to get my queen back by taking a pawn to the other side. Is that (illegal|against the rules|forbidden)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) get my queen back by taking a pawn to the other side. Is (he|that) (right|correct)?
    How (do|can) I get my queen back?
    yes: I lost my queen early. Is there a way to have one again?
  "The new piece works at": |
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't (give check|give mate|checkmate) (by|with) promoting a pawn, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Am I (allowed|permitted) to (give check|give mate|checkmate) (by|with) promoting a pawn?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (give check|give mate|checkmate) (by|with) promoting a pawn. (Is that true|Is this correct|True)?
    no: I (want|wanted|would like) to move my new queen in the same turn that I promote. (Is that allowed|Is that legal|Can I do that)?
    no: Do I have the right to move my new queen in the same turn that I promote?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move my new queen in the same turn that I promote?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can capture a queen that my opponent has just promoted. Is he (right|correct)?
    yes: Is it (legal|allowed|ok|permitted) to capture a queen that my opponent has just promoted?
    no: Is it (illegal|forbidden|not allowed) to capture a queen that my opponent has just promoted?
    no: a newly promoted piece is (immune|safe from capture) for one turn(,|.) (true|is that right|is it so)?
    no: Am I (right|correct) (that|in thinking that) a newly promoted piece is (immune|safe from capture) for one turn?
    yes: Is it check (immediately|at once|straight away) if the new queen attacks the king?
    no: Does the new queen have to wait a turn before it gives check?
    yes: Can the king take the freshly promoted queen if she's unprotected?
    yes: Pawn promotes and the new queen attacks the king. Is he in check on that same move?
    yes: Can promotion be checkmate?
    no: After promoting do I get to move the queen right away?
    yes: Can my opponent take my new queen before I've had a chance to use her?
    no: Is there a grace period for a promoted piece?
    yes: is it true a promoted piece gives check the moment it appears
    yes: (So|Ok so|) a promoted piece gives check the moment it appears, (right|correct|yes)?
    yes: Do I have the right to take a new queen on the move right after the promotion?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't take a new queen on the move right after the promotion, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: (So|Then) it's (illegal|against the rules) to take a new queen on the move right after the promotion, (right|correct)?
  "A pawn promotes however it": |
    yes: Would it be (legal|within the rules|a legal thing) to (capture|take a piece) and promote (in one move|at the same time)?
    yes: Do I have the right to (capture|take a piece) and promote (in one move|at the same time)?
    no: it is (forbidden|prohibited|illegal) to (capture|take a piece) and promote (in one move|at the same time)?
    no: (So|Then) it's (illegal|against the rules) to (capture|take a piece) and promote (in one move|at the same time), (right|correct)?
    no: (So|Ok so|) a pawn can only promote by moving straight, (right|correct|yes)?
    no: Do I understand (correctly|it right) that a pawn can only promote by moving straight?
    yes: If my pawn takes a rook on the back rank does it still become a queen?
  "If there is no spare": |
    What do (I|you) (use|do) (for|when you need) a second queen if the set has only one?
    No extra queen in the box and I'm promoting. What's the procedure?
    yes: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can stop the clock to (get|ask for) a spare queen. Is he (right|correct)?
    yes: Is it (legal|allowed|ok|permitted) to stop the clock to (get|ask for) a spare queen?
    no: Do the rules (forbid me to|say that I can't) stop the clock to (get|ask for) a spare queen?
  "A promoted piece is exactly": |
    yes: Am I (right|correct) (that|in thinking that) a promoted queen moves exactly like the original?
    yes: (So|Ok so|) a promoted queen moves exactly like the original, (right|correct|yes)?
    no: a promoted queen is (weaker|more limited) than a real one(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a promoted queen is (weaker|more limited) than a real one. (True|Is that so|Is that right)?
    yes: Can a promoted (queen|rook) move backwards?
  "A pawn promotes only on": |
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) promote on the (seventh|7th) rank?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can promote on the (seventh|7th) rank. Is he (right|correct)?
    yes: it is (forbidden|prohibited|illegal) to promote on the (seventh|7th) rank?
    yes: (legal|allowed|ok) to promote on any file?
    yes: can (you|u) promote on any file
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) promote on any file?
    (Which|What) (rank|row) does a (black|white) pawn promote on?
  "A promotion is final. The": |
    no: Do I have the right to change my promoted queen into a knight later?
    no: Am I (allowed|permitted) to change my promoted queen into a knight later?
    yes: is it (against the rules|illegal) to change your promoted queen into a knight later
    no: Can a promoted piece turn back into a pawn?
  "A pawn may promote on": |
    yes: I can promote on a square that is (attacked|guarded|covered by a rook), can't I?
    yes: I (want|wanted|would like) to promote on a square that is (attacked|guarded|covered by a rook). (Is that allowed|Is that legal|Can I do that)?
    no: I tried to promote on a square that is (attacked|guarded|covered by a rook) and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Does the promotion square have to be safe?
  "You may promote while in": |
    yes: Do I have the right to get out of check by promoting a pawn that (blocks|captures the attacker)?
    yes: I tried to get out of check by promoting a pawn that (blocks|captures the attacker) and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I tried to get out of check by promoting a pawn that (blocks|captures the attacker) and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: (So|Then) it's (illegal|against the rules) to get out of check by promoting a pawn that (blocks|captures the attacker), (right|correct)?
    no: Would it be (legal|within the rules|a legal thing) to promote while in check if the promotion doesn't stop the check?
    no: (sir|hello|pls tell) i can promote while in check if the promotion doesn't stop the check or not
    yes: it is (forbidden|prohibited|illegal) to promote while in check if the promotion doesn't stop the check?
    What's the rule on promoting when I'm in check?
  "A pawn can't promote straight": |
    no: Would it be (legal|within the rules|a legal thing) to promote by pushing straight on to a square where (a rook|the enemy king|a piece) stands?
    no: I (want|wanted|would like) to promote by pushing straight on to a square where (a rook|the enemy king|a piece) stands. (Is that allowed|Is that legal|Can I do that)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) promote by pushing straight on to a square where (a rook|the enemy king|a piece) stands. Is (he|that) (right|correct)?
    yes: Can a piece on the last rank block my pawn from promoting?
  "One side can have at": |
    What's the (maximum|most|highest) number of (queens|knights|rooks) (possible|you can have)?
    How many queens can (one side|you|a player) have?
    no: Can one player have (ten|10) queens?
    yes: Can one player have (ten|10) (knights|rooks)?
  "To promote on a real": |
    What's the (correct|proper|official) (way|procedure) to promote (over the board|in a tournament)?
    no: I have to (push|move) the pawn to the last rank before putting the queen there, (right|don't I)?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (push|move) the pawn to the last rank before putting the queen there?
    yes: (Can|May) I (choose|decide) not to (push|move) the pawn to the last rank before putting the queen there?
    no: Would it be (legal|within the rules|a legal thing) to change my choice of piece after it has touched the promotion square?
    no: can (you|u) change your choice of piece after it has touched the promotion square
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) change your choice of piece after it has touched the promotion square?
    yes: (So|Then) it's (illegal|against the rules) to change your choice of piece after it has touched the promotion square, (right|correct)?
    yes: Can I just take the pawn off the seventh and put a queen on the eighth?
  "Any number of your pawns": |
    yes: is it (possible|legal) to promote (more than one|all eight|several) (pawn|pawns) in a game (in chess|)
    yes: Do I have the right to promote (more than one|all eight|several) (pawn|pawns) in a game?
    no: it is (forbidden|prohibited|illegal) to promote (more than one|all eight|several) (pawn|pawns) in a game?
    yes: I (want|wanted|would like) to promote two pawns on the same square, one after the other. (Is that allowed|Is that legal|Can I do that)?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) promote two pawns on the same square, one after the other?
    no: I tried to promote two pawns on the same square, one after the other and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you only get one promotion per game. (True|Is that so|Is that right)?
    no: you only get one promotion per game(,|.) (true|is that right|is it so)?
  "Only pawns promote. A rook,": |
    no: (sir|hello|pls tell) i can promote (a knight|a rook|a bishop) that reaches the other side or not
    no: Am I (allowed|permitted) to promote (a knight|a rook|a bishop) that reaches the other side?
    yes: (So|Then) it's (illegal|against the rules) to promote (a knight|a rook|a bishop) that reaches the other side, (right|correct)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) promote (a knight|a rook|a bishop) that reaches the other side?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) only pawns can be promoted. (True|Is that so|Is that right)?
    yes: Am I (right|correct) (that|in thinking that) only pawns can be promoted?
    What happens when a (rook|knight|bishop|queen) gets to the far end?
  "The new piece goes on": |
    no: can (you|u) put your new queen on (her starting square|any square you like)
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can put my new queen on (her starting square|any square I like). Is he (right|correct)?
    yes: is it (against the rules|illegal) to put your new queen on (her starting square|any square you like)
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) put your new queen on (her starting square|any square you like)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the new piece appears where the pawn promoted. (True|Is that so|Is that right)?
    yes: the new piece appears where the pawn promoted(,|.) (true|is that right|is it so)?
    Where (does|do I put) the (new|promoted) queen (go|)?
  "The pawn's owner chooses the": |
    no: (So|Ok so|) the pawn becomes whichever piece started on that (square|file), (right|correct|yes)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) the pawn becomes whichever piece started on that (square|file). Is (she|that) (right|correct)?
    no: Is it (true|correct|really true) that my opponent chooses what my pawn becomes?
    no: I (read|heard|was taught|was told) that my opponent chooses what my pawn becomes. (Is that true|Is this right|Is that correct)?
    yes: Am I (wrong|mistaken) (to think|in thinking) that my opponent chooses what my pawn becomes?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't get a queen when my pawn promotes (in the corner|on the knight's file), but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) get a queen when my pawn promotes (in the corner|on the knight's file)?
    no: Is it (illegal|forbidden|not allowed) to get a queen when my pawn promotes (in the corner|on the knight's file)?
    Who decides what a pawn promotes to?
  "Under FIDE rules an upside-down": |
    no: Do I understand (correctly|it right) that an (upside-down|inverted|flipped) rook counts as a queen in FIDE tournaments?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say an (upside-down|inverted|flipped) rook counts as a queen in FIDE tournaments. Am I (right|correct)?
    no: Is it true (that|) you can move an upside-down rook diagonally in a FIDE game?
    no: (So|Wait, so|Just checking,) I can move an upside-down rook diagonally in a FIDE game, (right|correct)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) move an upside-down rook diagonally in a FIDE game. Is (he|that) (right|correct)?
    yes: If I promote to a rook turned on its head, will the arbiter treat it as a rook?
    What happens if I use a flipped rook for a queen in a rated game?
  "In a tournament, leaving a": |
    What if (I|my opponent) (push|pushes) the pawn to the last rank and (hit|hits) the clock without replacing it?
    no: Under (official|standard|normal) rules, (can|may) you say "queen", leave the pawn there and press the clock in a tournament?
    no: I can say "queen", leave the pawn there and press the clock in a tournament, can't I?
    yes: I tried to say "queen", leave the pawn there and press the clock in a tournament and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: Is it an illegal move to leave the pawn unpromoted and press the clock?
  "Promoting a pawn doesn't win": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you win (when|if) a pawn reaches the other side. (True|Is that so|Is that right)?
    no: Do I understand (correctly|it right) that you win (when|if) a pawn reaches the other side?
    yes: Is it a myth that you win (when|if) a pawn reaches the other side?
    no: Does promoting end the game?
    yes: Do I still need to checkmate after queening?
  "A promotion costs nothing but": |
    no: Is there a rule (that|saying) you (must|have to) give up another piece to promote?
    no: Must I give up another piece to promote?
    yes: (Can|May) I (choose|decide) not to give up another piece to promote?
  "A pawn needn't survive a": |
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) a pawn must survive one turn on the last rank before it promotes. Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that a pawn must survive one turn on the last rank before it promotes?
    yes: a pawn is promoted in the same move that it arrives(,|.) (true|is that right|is it so)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a pawn is promoted in the same move that it arrives?
  "A pawn one step from": |
    yes: it is (allowed|possible|legal) to leave a pawn on the seventh rank as long as I like?
    yes: Am I (allowed|permitted) to leave a pawn on the seventh rank as long as I like?
    no: Do the rules (forbid me to|say that I can't) leave a pawn on the seventh rank as long as I like?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) leave a pawn on the seventh rank as long as you like?
    no: Is it (mandatory|compulsory|required|obligatory) to push your pawn from the seventh when you have other moves?
    no: I have to push my pawn from the seventh when I have other moves, (right|don't I)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I (don't have to|don't need to) push my pawn from the seventh when I have other moves. Is he (right|correct)?
  "A promoted bishop travels on": |
    yes: Am I (allowed|permitted) to promote to a bishop on the same colour as the one I have?
    yes: is it (possible|legal) to promote to a bishop on the same colour as the one you have (in chess|)
    no: Do the rules (forbid me to|say that I can't) promote to a bishop on the same colour as the one I have?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) promote to a bishop on the same colour as the one I have?
    no: Am I (right|correct) (that|in thinking that) a promoted bishop must be on the opposite colour to my other one?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a promoted bishop must be on the opposite colour to my other one?

promotion.underpromotion:
  "Underpromotion is choosing a knight,": |
    (Why|When) would (you|anyone|I) (promote to|choose|pick) a (knight|rook|bishop) (instead of|over|rather than) a queen?
    yes: Is it ever (better|right) not to promote to a queen?
    no: Is a queen always the best promotion?
  "Most sites show a menu": |
    How do I (underpromote|promote to a knight) (online|on chess.com|on lichess)?
    Why does my pawn automatically become a queen?

king:
  "The king can step one": |
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) move my king (backwards|diagonally|sideways|back)?
    yes: Under (official|standard|normal) rules, (can|may) you move your king (backwards|diagonally|sideways|back)?
    no: it is (forbidden|prohibited|illegal) to move my king (backwards|diagonally|sideways|back)?
    no: (So|Ok so|) the king can only move (forwards|straight), (right|correct|yes)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say the king can only move (forwards|straight). Am I (right|correct)?
    (Which|What) directions can the king (go|move)?
  "The king moves just one": |
    no: (Can|May|Could) I move my king (two|three) squares (without castling|to run away)?
    no: Am I (allowed|permitted) to move my king (two|three) squares (without castling|to run away)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move my king (two|three) squares (without castling|to run away)?
    yes: is it (against the rules|illegal) to move your king (two|three) squares (without castling|to run away)
    How (far|many squares|many spaces) (can|does) the king (move|go)?
    yes: Apart from castling, is the king limited to one square?
  "The king can capture any": |
    yes: is it (possible|legal) to (capture|take|kill|eat) (an unprotected|an undefended) piece with your king (in chess|)
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) (capture|take|kill|eat) (an unprotected|an undefended) piece with my king?
    no: is it (against the rules|illegal) to (capture|take|kill|eat) (an unprotected|an undefended) piece with your king
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (capture|take|kill|eat) (an unprotected|an undefended) piece with my king?
    yes: I can use my king to take an undefended piece that is checking it, can't I?
    yes: Is it (legal|allowed|ok|permitted) to use my king to take an undefended piece that is checking it?
    no: I (want|wanted) to use my king to take an undefended piece that is checking it. Is that (illegal|against the rules|forbidden)?
    yes: I can capture (backwards|diagonally|sideways) with my king, can't I?
    yes: Under (official|standard|normal) rules, (can|may) you capture (backwards|diagonally|sideways) with your king?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) capture (backwards|diagonally|sideways) with your king?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) the king (can't|isn't allowed to) (capture|attack|take pieces). Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that the king (can't|isn't allowed to) (capture|attack|take pieces)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) a king that is in check isn't allowed to capture. Is (she|that) (right|correct)?
    no: I (read|heard|was taught|was told) that a king that is in check isn't allowed to capture. (Is that true|Is this right|Is that correct)?
    no: Does being in check stop my king from taking the unguarded attacker?
    yes: can (raja|king) (cut|kill|beat) other (coins|pieces|figures)
    yes: Can the king attack?
    yes: Can a king take a pawn?
    yes: Is the king allowed to kill a piece that gives it check, if it has no support?
    no: My brother says the king can only run and never capture. Is he right?
    yes: Can the king capture a rook that's next to it and undefended?
    no: Is it illegal for the king to capture while in check?
    yes: Can my king eat the knight standing beside it if nothing covers that square?
    yes: (Can|May|Could) I take a (knight|bishop|rook|pawn) with my king when nothing (defends|protects|guards) it?
    yes: Is it (legal|allowed|ok|permitted) to take a (knight|bishop|rook|pawn) with my king when nothing (defends|protects|guards) it?
    no: Do the rules (forbid me to|say that I can't) take a (knight|bishop|rook|pawn) with my king when nothing (defends|protects|guards) it?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) take a (knight|bishop|rook|pawn) with my king when nothing (defends|protects|guards) it?
    yes: the king captures like any other piece, if the square is safe(,|.) (true|is that right|is it so)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the king captures like any other piece, if the square is safe. (True|Is that so|Is that right)?
    no: Am I (wrong|mistaken) (to think|in thinking) that the king captures like any other piece, if the square is safe?
  "The king can't take a": |
    no: Is it (legal|allowed|ok|permitted) to (capture|take) a (protected|defended|guarded) (piece|pawn|rook) with my king?
    no: I (want|wanted|would like) to (capture|take) a (protected|defended|guarded) (piece|pawn|rook) with my king. (Is that allowed|Is that legal|Can I do that)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) (capture|take) a (protected|defended|guarded) (piece|pawn|rook) with your king?
    yes: is it (against the rules|illegal) to (capture|take) a (protected|defended|guarded) (piece|pawn|rook) with your king
    no: Do I have the right to take the checking piece with my king when (a bishop|something|a rook) defends it?
    no: (legal|allowed|ok) to take the checking piece with your king when (a bishop|something|a rook) defends it?
    yes: Is it (illegal|forbidden|not allowed) to take the checking piece with my king when (a bishop|something|a rook) defends it?
    yes: I (want|wanted) to take the checking piece with my king when (a bishop|something|a rook) defends it. Is that (illegal|against the rules|forbidden)?
    yes: Does a defender far away stop my king from capturing?
    no: Can the king take a defended piece if I'm willing to risk it?
    Why (can't|won't) my king (take|capture) the (piece|rook|pawn) (next to|beside) it?
    yes: Must a piece be undefended for the king to capture it?
    no: Can king kill a piece which has support?
    no: His rook is next to my king, backed by a bishop across the board. Can I take it with the king?
    yes: Is it illegal for the king to capture a defended pawn?
    no: If the king captures the checker but would then be in check from something else, is that ok?
    The game won't let my king take the bishop that's right there. Why not?
    no: Can my king take a guarded piece if it would be mate for him next move?
    no: Is it (legal|allowed|ok|permitted) to take a (knight|bishop|rook|pawn) with my king when something (defends|protects|guards) it?
    no: I (want|wanted|would like) to take a (knight|bishop|rook|pawn) with my king when something (defends|protects|guards) it. (Is that allowed|Is that legal|Can I do that)?
    yes: Is it (illegal|forbidden|not allowed) to take a (knight|bishop|rook|pawn) with my king when something (defends|protects|guards) it?
    no: is it true the king can take any piece next to it, defended or not
    no: Is it (true|correct|really true) that the king can take any piece next to it, defended or not?
  "Two kings can never stand": |
    no: Do I have the right to (move|put) my king (next to|beside|diagonally adjacent to) the (other|enemy) king?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't (move|put) my king (next to|beside|diagonally adjacent to) the (other|enemy) king, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I (want|wanted) to (move|put) my king (next to|beside|diagonally adjacent to) the (other|enemy) king. Is that (illegal|against the rules|forbidden)?
    yes: is it (against the rules|illegal) to (move|put) your king (next to|beside|diagonally adjacent to) the (other|enemy) king
    no: it is (allowed|possible|legal) to (check|checkmate|attack|capture) the enemy king with my king?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't (check|checkmate|attack|capture) the enemy king with my king, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (check|checkmate|attack|capture) the enemy king with my king?
    yes: Am I (right|correct) (that|in thinking that) the kings must always have a square between them?
    yes: the kings must always have a square between them(,|.) (true|is that right|is it so)?
    no: is it true kings can touch (at the corners|diagonally|in the endgame)
    no: Do I understand (correctly|it right) that kings can touch (at the corners|diagonally|in the endgame)?
    How close can the two kings (get|be|stand)?
    no: can 2 kings (face each other|meet|stand together) with no gap
    yes: Can the kings stand with exactly one square between them?
    no: Can kings be on adjacent squares?
    no: My little brother walked his king up to mine and said check. Can he do that?
    no: Can a king checkmate a king?
    yes: Is it illegal for two kings to touch?
    Why can't the kings stand next to each other?
    What happens if the two kings meet?
    no: can king give check to other king
    yes: Do kings need a one square gap even diagonally?
    no: Is it (legal|allowed|ok|permitted) to (step|walk|go) with my king on to a square touching the other king?
    no: I can (step|walk|go) with my king on to a square touching the other king, can't I?
    yes: Is it (illegal|forbidden|not allowed) to (step|walk|go) with my king on to a square touching the other king?
    yes: I tried to (step|walk|go) with my king on to a square touching the other king and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    yes: Do I understand (correctly|it right) that one king can't check the other?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) one king can't check the other. Is (he|that) (right|correct)?
    no: Is it a myth that one king can't check the other?
    no: (So|Ok so|) a king can attack the enemy king if it has support, (right|correct|yes)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a king can attack the enemy king if it has support?
    yes: Is it a myth that a king can attack the enemy king if it has support?
  "The king is never captured.": |
    no: Do the rules (require|force) me to (physically|actually) (capture|take|remove) the king to win?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (physically|actually) (capture|take|remove) the king to win?
    yes: Is it (ok|legal|allowed) not to (physically|actually) (capture|take|remove) the king to win?
    yes: is it true the king is never actually (taken|captured)
    yes: Is it (true|correct|really true) that the king is never actually (taken|captured)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the game ends when the king is (captured|killed|eaten). (True|Is that so|Is that right)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the game ends when the king is (captured|killed|eaten). Am I (right|correct)?
    yes: My (friend|brother|dad|opponent) (says|claims) (that|) the game ends when the king is (captured|killed|eaten). Is he wrong?
    no: Is the king taken off the board at the end?
    yes: (So|Ok so|) the game ends at checkmate without the king being taken, (right|correct|yes)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the game ends at checkmate without the king being taken. (True|Is that so|Is that right)?
  "The king may move whenever": |
    yes: (So|Wait, so|Just checking,) I can move my king when it is not in check, (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't move my king when it is not in check, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Is it (illegal|forbidden|not allowed) to move my king when it is not in check?
    no: Am I (right|correct) (that|in thinking that) the king may only move when it is checked?
    no: I (read|heard|was taught|was told) that the king may only move when it is checked. (Is that true|Is this right|Is that correct)?
  "The king can't swap places": |
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can (swap|switch|exchange) my king with (my queen|a pawn|any piece) once a game. Is he (right|correct)?
    no: Am I (allowed|permitted) to (swap|switch|exchange) my king with (my queen|a pawn|any piece) once a game?
    yes: it is (forbidden|prohibited|illegal) to (swap|switch|exchange) my king with (my queen|a pawn|any piece) once a game?
    no: Is there a move where king and queen trade places?
    no: Can the king change places with a pawn to escape check?
    no: My friend swapped his king and queen mid game and called it a royal switch. Is it real?
  "The king's leap, once a": |
    no: is it (possible|legal) to move your king like a knight once per game (in chess|)
    no: (So|Wait, so|Just checking,) I can move my king like a knight once per game, (right|correct)?
    yes: Is it (illegal|forbidden|not allowed) to move my king like a knight once per game?
    no: Is it (true|correct|really true) that the king gets one (horse|knight) jump if it hasn't been checked?
    no: Am I (right|correct) (that|in thinking that) the king gets one (horse|knight) jump if it hasn't been checked?
    no: In my village we play that king can go two and half steps one time. Is it official?
  "If your opponent leaves their": |
    no: it is (allowed|possible|legal) to (take|capture|grab) the king when my opponent (misses|overlooks|ignores) a check?
    no: Am I (allowed|permitted) to (take|capture|grab) the king when my opponent (misses|overlooks|ignores) a check?
    yes: I (want|wanted) to (take|capture|grab) the king when my opponent (misses|overlooks|ignores) a check. Is that (illegal|against the rules|forbidden)?
    no: Am I (right|correct) (that|in thinking that) you win by capturing a king that was left in check?
    no: you win by capturing a king that was left in check(,|.) (true|is that right|is it so)?
    no: He didn't see the check and moved a pawn, so I took his king. Did I win?
    yes: Is taking the king itself an illegal move (in FIDE blitz|in tournaments)?
    My opponent left his king in check. What am I supposed to do?
    no: In a casual blitz game he left his king hanging. By the official rules can I take it and win?
    yes: If my opponent doesn't notice check, do I have to let him redo the move?
    What's the ruling if a player captures the king in a tournament?
    no: opponent forgot to save his king, can i kill it and win
    no: is it true in FIDE blitz you win by taking the king
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that in FIDE blitz you win by taking the king?
    yes: Am I (wrong|mistaken) (to think|in thinking) that in FIDE blitz you win by taking the king?
    yes: Is there a rule (that|saying) you (must|have to) let your opponent replace a move that left their king in check, rather than take the king?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists|told me) (that|) I (must|have to) let my opponent replace a move that left their king in check, rather than take the king. Is (she|that) (right|correct)?
    no: Am I (free|allowed) not to let my opponent replace a move that left their king in check, rather than take the king?
  "A lone king gains no": |
    no: Is it (true|correct|really true) that a lone king (can move two squares|gets extra moves|moves like a queen)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) a lone king (can move two squares|gets extra moves|moves like a queen). Is (she|that) (right|correct)?
    no: Does the king get special powers when it's the last piece?
    yes: Can a bare king still be checkmated?
  "A king can capture a": |
    yes: My (sister|mum|daughter|wife) (says|insists) (that|) I can't (take|capture) an (unprotected|undefended) queen with my king, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Am I (allowed|permitted) to (take|capture) an (unprotected|undefended) queen with my king?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (take|capture) an (unprotected|undefended) queen with your king. (Is that true|Is this correct|True)?
    no: Do the rules (forbid me to|say that I can't) (take|capture) an (unprotected|undefended) queen with my king?
    no: (legal|allowed|ok) to (take|capture) a queen with your king when she is (protected|guarded|backed up) by (a bishop|a knight|a pawn)?
    no: I can (take|capture) a queen with my king when she is (protected|guarded|backed up) by (a bishop|a knight|a pawn), can't I?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (take|capture) a queen with my king when she is (protected|guarded|backed up) by (a bishop|a knight|a pawn)?
    yes: is it (against the rules|illegal) to (take|capture) a queen with your king when she is (protected|guarded|backed up) by (a bishop|a knight|a pawn)
    yes: She's right next to my king and nothing guards her. Can he take the queen?
    no: Her queen checks from the next square, supported by a rook. Can my king take it?
    When can a king capture a queen?
    yes: Can the king kill the queen if she has no support?
    no: Can the king take the queen if a pawn is defending her?
    no: Can my king capture a queen two squares away?
    yes: The queen gave check from the next square with no backup. May the king simply take her?
    yes: I (read|heard|was taught|was told) that a king can take an unguarded queen. (Is that true|Is this right|Is that correct)?
    yes: a king can take an unguarded queen(,|.) (true|is that right|is it so)?
    no: I (read|heard|was taught|was told) that a king can never take a queen. (Is that true|Is this right|Is that correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a king can never take a queen. (True|Is that so|Is that right)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims) (that|) a king can never take a queen. Is he wrong?
  "If you put or leave": |
    no: (So|Ok so|) I lose (instantly|on the spot) if I accidentally move my king into check, (right|correct|yes)?
    no: is it true I lose (instantly|on the spot) if I accidentally move my king into check
    What happens if I (accidentally|mistakenly) (move into|put myself in) check?
    yes: I stepped into check by mistake. Do I get to take it back?
    no: I moved my king onto an attacked square and my brother snatched it and said he won. Did he?
  "A king guards the squares": |
    no: is it (possible|legal) to take a (pawn|piece|rook) with your king when only the enemy king (protects|defends) it (in chess|)
    no: I can take a (pawn|piece|rook) with my king when only the enemy king (protects|defends) it, can't I?
    yes: is it (against the rules|illegal) to take a (pawn|piece|rook) with your king when only the enemy king (protects|defends) it
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say a king can protect a piece from the other king. Am I (right|correct)?
    yes: (So|Ok so|) a king can protect a piece from the other king, (right|correct|yes)?
    yes: Does his king guarding the queen stop my king from taking her?
  "Protecting your king doesn't let": |
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) move my king to an attacked square if my king is (protected|defended) there?
    no: Are you (allowed|able) to move your king to an attacked square if your king is (protected|defended) there?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) move my king to an attacked square if my king is (protected|defended) there. Is (he|that) (right|correct)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move my king to an attacked square if my king is (protected|defended) there?
    no: (legal|allowed|ok) to stand your king beside the other king as long as yours is backed up by a piece?
    no: Is it (legal|allowed|ok|permitted) to stand my king beside the other king as long as mine is backed up by a piece?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) stand my king beside the other king as long as mine is backed up by a piece. Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that a defended king can't be in check?
    no: I (read|heard|was taught|was told) that a defended king can't be in check. (Is that true|Is this right|Is that correct)?
    no: Can you trade kings?
  "Your king can't step into": |
    no: can (you|u) move into check when you have no other move
    no: Do I have the right to move into check when I have no other move?
    yes: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) move into check when I have no other move. Is (she|that) (right|correct)?
    no: it is (allowed|possible|legal) to step into check (to win the queen|to make a threat)?
    no: Do I have the right to step into check (to win the queen|to make a threat)?
    yes: (So|Then) it's (illegal|against the rules) to step into check (to win the queen|to make a threat), (right|correct)?
  "A king can never give": |
    yes: (sir|hello|pls tell) i can give a discovered check by moving my king or not
    yes: Is it true (that|) you can give a discovered check by moving your king?
    no: it is (forbidden|prohibited|illegal) to give a discovered check by moving my king?
    no: Do the rules (forbid me to|say that I can't) give a discovered check by moving my king?
    yes: Can a king move (deliver|result in) checkmate by uncovering a rook?
    yes: is it true a king move can uncover check from another piece
    yes: a king move can uncover check from another piece(,|.) (true|is that right|is it so)?
  "There is no escape move": |
    no: Do I have the right to (jump|leap) my king two squares to escape a check?
    no: Would it be (legal|within the rules|a legal thing) to (jump|leap) my king two squares to escape a check?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (jump|leap) my king two squares to escape a check?
    no: Does the king get a special move when he's in check?
  "The king can't jump over": |
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) jump my king over (a pawn|another piece)?
    no: Am I (allowed|permitted) to jump my king over (a pawn|another piece)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) jump my king over (a pawn|another piece)?
  "There is no limit on": |
    no: Am I (right|correct) (that|in thinking that) the king may only move a limited number of times?
    no: the king may only move a limited number of times(,|.) (true|is that right|is it so)?
    yes: Is it a myth that the king may only move a limited number of times?
  "What matters is whether the": |
    yes: Is it true (that|) you can put your king diagonally next to an enemy rook, if the square isn't attacked?
    yes: is it (possible|legal) to put your king diagonally next to an enemy rook, if the square isn't attacked (in chess|)
    no: Is it true (that|) you (can't|cannot|aren't allowed to) put your king diagonally next to an enemy rook, if the square isn't attacked?
    no: I tried to put my king next to the enemy queen and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I (want|wanted|would like) to put my king next to the enemy queen. (Is that allowed|Is that legal|Can I do that)?
    yes: is it (against the rules|illegal) to put your king next to the enemy queen
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) put my king next to the enemy queen?
  "The king doesn't have to": |
    no: the king has to be surrounded on all sides to be mated(,|.) (true|is that right|is it so)?
    no: Do I understand (correctly|it right) that the king has to be surrounded on all sides to be mated?
  "The king is important as": |
    Why (is the king so weak|can the king only move one square)?
  "The king protects any friendly": |
    yes: Do I understand (correctly|it right) that the king protects the pieces next to it?
    yes: the king protects the pieces next to it(,|.) (true|is that right|is it so)?
    yes: (So|Wait, so|Just checking,) I can defend a pawn with my king, (right|correct)?
    yes: Is it (legal|allowed|ok|permitted) to defend a pawn with my king?
    no: I (want|wanted) to defend a pawn with my king. Is that (illegal|against the rules|forbidden)?
  "None of the pieces can": |
    no: I (want|wanted|would like) to capture the king with (a pawn|my queen|a knight). (Is that allowed|Is that legal|Can I do that)?
    no: Under (official|standard|normal) rules, (can|may) you capture the king with (a pawn|your queen|a knight)?
    yes: it is (forbidden|prohibited|illegal) to capture the king with (a pawn|my queen|a knight)?
    no: Do I have the right to (capture|take) a king that is in check?
    no: (Can|May|Could) I (capture|take) a king that is in check?
    yes: (So|Then) it's (illegal|against the rules) to (capture|take) a king that is in check, (right|correct)?
    yes: I (want|wanted) to (capture|take) a king that is in check. Is that (illegal|against the rules|forbidden)?
    no: (So|Ok so|) any piece can take the king, (right|correct|yes)?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) any piece can take the king. Is (he|that) (right|correct)?
    no: Do I have the right to take the king with a (knight|bishop|rook|pawn)?
    no: (So|Wait, so|Just checking,) I can take the king with a (knight|bishop|rook|pawn), (right|correct)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) take the king with a (knight|bishop|rook|pawn)?
    yes: Do I understand (correctly|it right) that no piece ever captures the king?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say no piece ever captures the king. Am I (right|correct)?
  "Any piece but your own": |
    yes: Is it true (that|) you can put your (queen|rook|knight) right next to the enemy king?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) put my (queen|rook|knight) right next to the enemy king?
    no: I (want|wanted) to put my (queen|rook|knight) right next to the enemy king. Is that (illegal|against the rules|forbidden)?

queen:
  "The queen moves any number": |
    How (does|can) the (queen|minister|wazir|lady) (move|go|walk)?
    what are the moves of queen
  "The queen can't jump. She": |
    no: Am I (allowed|permitted) to (jump|hop|leap) over (a pawn|pieces|my own pieces) with my queen?
    no: is it (possible|legal) to (jump|hop|leap) over (a pawn|pieces|your own pieces) with your queen (in chess|)
    yes: is it (against the rules|illegal) to (jump|hop|leap) over (a pawn|pieces|your own pieces) with your queen
    yes: Am I (right|correct) (that|in thinking that) the queen can't jump?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) the queen can't jump. Is (he|that) (right|correct)?
    yes: Does a pawn in the way stop the queen?
    no: Is it (true|correct|really true) that the queen can jump over pieces?
    no: is it true the queen can jump over pieces
  "The knight's L is the": |
    no: is it (possible|legal) to move your queen (in an L|in an L shape|like a horse) (in chess|)
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't move my queen (in an L|in an L shape|like a horse), but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I tried to move my queen (in an L|in an L shape|like a horse) and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the queen has the moves of (all|every one of) the other pieces?
    no: is it true the queen has the moves of (all|every one of) the other pieces
    no: is it (possible|legal) to turn a corner with your queen in one move (in chess|)
    no: My (friend|brother|dad|opponent) (says|insists) (that|) I can't turn a corner with my queen in one move, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I tried to turn a corner with my queen in one move and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: Since the queen is the most powerful, can she also jump in an L?
    yes: Is the knight's move the only one a queen can't make?
    no: can wazir move like ghoda
  "The queen can be captured": |
    yes: I tried to (take|capture) the queen with (a pawn|any piece) without warning and my (friend|brother|dad|opponent) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Is it (legal|allowed|ok|permitted) to (take|capture) the queen with (a pawn|any piece) without warning?
    no: it is (forbidden|prohibited|illegal) to (take|capture) the queen with (a pawn|any piece) without warning?
    no: I (want|wanted) to (take|capture) the queen with (a pawn|any piece) without warning. Is that (illegal|against the rules|forbidden)?
    yes: Does the game (continue|go on) after the queen is taken?
  "\"Gardez\" is an old warning": |
    no: Is it (mandatory|compulsory|required|obligatory) to (say|call) ("gardez"|"queen check"|"guard your queen"|"en garde") when attacking the queen?
    no: Do the rules (require|force) me to (say|call) ("gardez"|"queen check"|"guard your queen"|"en garde") when attacking the queen?
    yes: Am I (free|allowed) not to (say|call) ("gardez"|"queen check"|"guard your queen"|"en garde") when attacking the queen?
    no: Is it true (that|) you (must|have to) warn your opponent that their queen is (attacked|in danger)?
    no: I have to warn my opponent that their queen is (attacked|in danger), (right|don't I)?
    yes: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I (don't have to|don't need to) warn my opponent that their queen is (attacked|in danger). Is he (right|correct)?
    What does gardez mean?
  "A queen, rook or bishop": |
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to move my (rook|bishop|queen) as far as it can go?
    no: Do the rules (require|force) me to move my (rook|bishop|queen) as far as it can go?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) move your (rook|bishop|queen) as far as it can go?
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't move my (rook|bishop|queen) just one square, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Under (official|standard|normal) rules, (can|may) you move your (rook|bishop|queen) just one square?
    no: I (want|wanted) to move my (rook|bishop|queen) just one square. Is that (illegal|against the rules|forbidden)?
  "The queen goes in any": |
    yes: Is it (legal|allowed|ok|permitted) to move my queen (backwards|diagonally|all the way across an empty board)?
    yes: (legal|allowed|ok) to move your queen (backwards|diagonally|all the way across an empty board)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) move my queen (backwards|diagonally|all the way across an empty board)?
  "The queen may move as": |
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (move|bring out) my queen on the second move, once a pawn has made way?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) (move|bring out) my queen on the second move, once a pawn has made way?
    no: Do the rules (forbid me to|say that I can't) (move|bring out) my queen on the second move, once a pawn has made way?
    no: Do I understand (correctly|it right) that the queen isn't allowed to move until other pieces have?
    no: I (read|heard|was taught|was told) that the queen isn't allowed to move until other pieces have. (Is that true|Is this right|Is that correct)?
  "Any piece or pawn, of": |
    yes: (So|Ok so|) my own pieces block my (queen|rook|bishop), (right|correct|yes)?
    yes: my own pieces block my (queen|rook|bishop)(,|.) (true|is that right|is it so)?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't move my (rook|queen|bishop) through an enemy piece, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: (Can|May|Could) I move my (rook|queen|bishop) through an enemy piece?
    yes: I (want|wanted) to move my (rook|queen|bishop) through an enemy piece. Is that (illegal|against the rules|forbidden)?
  "A queen can capture a": |
    yes: it is (allowed|possible|legal) to capture a knight with my queen along a clear line?
    yes: is it (possible|legal) to capture a knight with your queen along a clear line (in chess|)
    no: it is (forbidden|prohibited|illegal) to capture a knight with my queen along a clear line?
  "The queen can capture any": |
    yes: (Can|May|Could) I capture with my queen from (far away|across the board)?
    yes: (So|Wait, so|Just checking,) I can capture with my queen from (far away|across the board), (right|correct)?
    no: Is it (illegal|forbidden|not allowed) to capture with my queen from (far away|across the board)?

rook:
  "The rook goes forwards, backwards": |
    yes: Is it true (that|) you can move your rook (backwards|sideways|back)?
    yes: Under (official|standard|normal) rules, (can|may) you move your rook (backwards|sideways|back)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move my rook (backwards|sideways|back)?
    How (many squares|far) can (a rook|the castle|the tower) move?
  "The rook never moves diagonally,": |
    no: it is (allowed|possible|legal) to move my (rook|castle|tower) diagonally?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can move my (rook|castle|tower) diagonally. Is she (right|correct)?
    yes: it is (forbidden|prohibited|illegal) to move my (rook|castle|tower) diagonally?
    no: Is it (legal|allowed|ok|permitted) to (capture|take) diagonally with a rook?
    no: Are you (allowed|able) to (capture|take) diagonally with a rook?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (capture|take) diagonally with a rook. (Is that true|Is this correct|True)?
    yes: Is the rook limited to straight lines?
  "The rook can't jump over": |
    no: I (want|wanted|would like) to jump over (a pawn|pieces|my own pawn) with my (rook|castle). (Is that allowed|Is that legal|Can I do that)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) jump over (a pawn|pieces|my own pawn) with my (rook|castle)?
    yes: I (want|wanted) to jump over (a pawn|pieces|my own pawn) with my (rook|castle). Is that (illegal|against the rules|forbidden)?
    yes: Is castling the only time a rook jumps?
    no: rooks can jump over pawns(,|.) (true|is that right|is it so)?
    no: I (read|heard|was taught|was told) that rooks can jump over pawns. (Is that true|Is this right|Is that correct)?
  "\"Rook\" comes from rukh, the": |
    Is it called a rook or a castle?
    Why is (the rook|the castle) called a rook?
  "Two rooks can't move together,": |
    no: can (you|u) move both rooks in one turn
    no: (So|Wait, so|Just checking,) I can move both rooks in one turn, (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) move both rooks in one turn?
    no: Am I (allowed|permitted) to swap my two rooks?
    no: Is it (legal|allowed|ok|permitted) to swap my two rooks?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) swap my two rooks. Is (he|that) (right|correct)?

bishop:
  "The bishop goes along any": |
    yes: it is (allowed|possible|legal) to move my bishop (backwards|back along the diagonal|across the whole board)?
    yes: (Can|May|Could) I move my bishop (backwards|back along the diagonal|across the whole board)?
    no: (So|Then) it's (illegal|against the rules) to move your bishop (backwards|back along the diagonal|across the whole board), (right|correct)?
    no: bishops can only go forward(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that bishops can only go forward?
  "The bishop moves only on": |
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can move my bishop (straight|sideways|along a file). Is he (right|correct)?
    no: (legal|allowed|ok) to move your bishop (straight|sideways|along a file)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) move your bishop (straight|sideways|along a file)?
    yes: it is (forbidden|prohibited|illegal) to move my bishop (straight|sideways|along a file)?
    yes: Does a bishop only move diagonally?
  "A diagonal is all one": |
    no: I tried to (move|switch) my bishop (to|onto) the other (colour|color) and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Would it be (legal|within the rules|a legal thing) to (move|switch) my bishop (to|onto) the other (colour|color)?
    yes: is it (against the rules|illegal) to (move|switch) your bishop (to|onto) the other (colour|color)
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say a bishop stays on the same colour all game. Am I (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a bishop stays on the same colour all game?
    no: Can my light squared bishop ever get to a dark square?
  "The bishop can't jump. A": |
    no: I can (jump|hop) over (pawns|pieces|my own piece) with (a|my) (bishop|camel), can't I?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can (jump|hop) over (pawns|pieces|my own piece) with (a|my) (bishop|camel). Is he (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (jump|hop) over (pawns|pieces|my own piece) with (a|my) (bishop|camel). Is (she|that) (right|correct)?
    yes: (So|Then) it's (illegal|against the rules) to (jump|hop) over (pawns|pieces|your own piece) with (a|your) (bishop|camel), (right|correct)?
    yes: Is a bishop blocked by its own pawns?
    no: bishops can jump over pieces(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) bishops can jump over pieces, (right|correct|yes)?
  "Only the squares on the": |
    yes: Would it be (legal|within the rules|a legal thing) to move my bishop diagonally between two pawns that touch corners?
    yes: (So|Wait, so|Just checking,) I can move my bishop diagonally between two pawns that touch corners, (right|correct)?
    no: Is it (illegal|forbidden|not allowed) to move my bishop diagonally between two pawns that touch corners?
    no: Do pieces on either side of the diagonal block a bishop?
  "Your two bishops start on": |
    How did I end up with both bishops on the same colour without promoting?
    yes: Am I (right|correct) (that|in thinking that) each player starts with one bishop on each colour?
    yes: is it true each player starts with one bishop on each colour
  "A bishop can take an": |
    no: is it true a light-squared bishop can capture a dark-squared bishop
    no: Is it (true|correct|really true) that a light-squared bishop can capture a dark-squared bishop?
  "A bishop keeps to one": |
    no: (sir|hello|pls tell) i can (bounce|turn) my bishop off the edge in one move or not
    no: can (you|u) (bounce|turn) your bishop off the edge in one move
    yes: is it (against the rules|illegal) to (bounce|turn) your bishop off the edge in one move

knight:
  "The knight is the only": |
    yes: (Can|May|Could) I jump over (my own|enemy|both sides') (pieces|pawns) with my (knight|horse)?
    yes: (So|Wait, so|Just checking,) I can jump over (my own|enemy|both sides') (pieces|pawns) with my (knight|horse), (right|correct)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) jump over (my own|enemy|both sides') (pieces|pawns) with my (knight|horse)?
    yes: Would it be (legal|within the rules|a legal thing) to jump over two pieces at once with a knight?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) jump over two pieces at once with a knight?
    no: I tried to jump over two pieces at once with a knight and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) jump over two pieces at once with a knight. Is (he|that) (right|correct)?
    no: a knight can be blocked by a wall of pawns(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a knight can be blocked by a wall of pawns?
    yes: Is it (true|correct|really true) that the knight is the only piece that can jump?
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say the knight is the only piece that can jump. Am I (right|correct)?
    Which pieces can jump (over others|)?
    yes: Can the knight jump over the enemy king?
    yes: Can a horse jump even when it's completely walled in by pawns?
    no: Can any piece besides the knight jump?
    no: Does the knight need a clear path?
    yes: (So|Ok so|) knights can jump over pieces of either colour, (right|correct|yes)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) knights can jump over pieces of either colour. Is (he|that) (right|correct)?
  "The knight captures only on": |
    no: a knight (captures|kills|takes) the pieces it (jumps|passes) over(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) a knight (captures|kills|takes) the pieces it (jumps|passes) over, (right|correct|yes)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a knight only captures where it lands. Is (he|that) (right|correct)?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say a knight only captures where it lands. Am I (right|correct)?
    no: Is it a myth that a knight only captures where it lands?
    no: Do I remove the pawn that my horse leapt over?
  "The knight's L can point": |
    yes: Under (official|standard|normal) rules, (can|may) you move your (knight|horse) backwards?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't move my (knight|horse) backwards, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: I (want|wanted) to move my (knight|horse) backwards. Is that (illegal|against the rules|forbidden)?
    no: knights can only (go|jump) forward(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) knights can only (go|jump) forward, (right|correct|yes)?
  "Two squares and then one,": |
    yes: (legal|allowed|ok) to move your knight one square and then two, instead of two and then one?
    yes: Would it be (legal|within the rules|a legal thing) to move my knight one square and then two, instead of two and then one?
    no: I tried to move my knight one square and then two, instead of two and then one and my (coworker|roommate|boyfriend|coach) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Does it matter which leg of the L comes first?
  "The knight always makes its": |
    no: (legal|allowed|ok) to move your knight (in a straight line|diagonally|just one square)?
    no: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't move my knight (in a straight line|diagonally|just one square), but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) move my knight (in a straight line|diagonally|just one square)?
    yes: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) move my knight (in a straight line|diagonally|just one square). Is (she|that) (right|correct)?
    no: My (sister|mum|daughter|wife) (says|insists) (that|) I can't stop my knight halfway through its L, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: (sir|hello|pls tell) i can stop my knight halfway through its L or not
    yes: Is it (illegal|forbidden|not allowed) to stop my knight halfway through its L?
  "A knight lands on the": |
    yes: a knight changes colour with every move(,|.) (true|is that right|is it so)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a knight changes colour with every move. (True|Is that so|Is that right)?
    yes: is it true a knight can reach every square on the board
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say a knight can reach every square on the board. Am I (right|correct)?
  "A knight needn't have anything": |
    yes: is it (possible|legal) to move your knight when there is nothing to jump over (in chess|)
    yes: (sir|hello|pls tell) i can move my knight when there is nothing to jump over or not
    no: it is (forbidden|prohibited|illegal) to move my knight when there is nothing to jump over?
    no: I (want|wanted) to move my knight when there is nothing to jump over. Is that (illegal|against the rules|forbidden)?
    no: do (you|u) (have|need|always have) to jump over a piece when you move a knight
    no: My (uncle|grandpa|son|cousin) (says|insists|told me) (that|) I (must|have to) jump over a piece when I move a knight. Is (he|that) (right|correct)?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) jump over a piece when you move a knight?
  "A knight can capture any": |
    yes: Am I (allowed|permitted) to capture a queen with a knight?
    yes: Do I have the right to capture a queen with a knight?
    no: Is it (illegal|forbidden|not allowed) to capture a queen with a knight?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) capture a queen with a knight?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't capture a piece right next to my knight with that knight, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: is it (possible|legal) to capture a piece right next to your knight with that knight (in chess|)
    yes: it is (forbidden|prohibited|illegal) to capture a piece right next to my knight with that knight?

pawn:
  "A pawn never moves or": |
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) move (a|my) pawn (backwards|back|in reverse)?
    no: Am I (allowed|permitted) to move (a|my) pawn (backwards|back|in reverse)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) move (a|your) pawn (backwards|back|in reverse)?
    yes: Is it (illegal|forbidden|not allowed) to move (a|my) pawn (backwards|back|in reverse)?
    no: Are you (allowed|able) to (capture|take|kill) (backwards|diagonally backwards) with a pawn?
    no: Am I (allowed|permitted) to (capture|take|kill) (backwards|diagonally backwards) with a pawn?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (capture|take|kill) (backwards|diagonally backwards) with a pawn. (Is that true|Is this correct|True)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (capture|take|kill) (backwards|diagonally backwards) with a pawn?
    no: it is (allowed|possible|legal) to retreat a pawn to block a check?
    no: (So|Wait, so|Just checking,) I can retreat a pawn to block a check, (right|correct)?
    yes: Is it (illegal|forbidden|not allowed) to retreat a pawn to block a check?
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) pawns (only ever|can only) go forward. Is (she|that) (right|correct)?
    yes: I (read|heard|was taught|was told) that pawns (only ever|can only) go forward. (Is that true|Is this right|Is that correct)?
    yes: Is the pawn the only piece that can't go back?
    no: An enemy knight is diagonally behind my pawn. Can the pawn take it?
    no: Can pawns take backwards?
    no: Can a pawn go back to where it came from?
    yes: Is it illegal to move a pawn backwards?
    no: Once a pawn has passed a piece, can it capture it behind?
    no: can soldier come back one step
    no: I tried to take a piece that is behind my pawn with that pawn and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Do I have the right to take a piece that is behind my pawn with that pawn?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) take a piece that is behind your pawn with that pawn?
    yes: Do the rules (forbid me to|say that I can't) take a piece that is behind my pawn with that pawn?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) pawns can capture backwards. Is (he|that) (right|correct)?
    no: Am I (right|correct) (that|in thinking that) pawns can capture backwards?
    yes: Is it a myth that pawns can capture backwards?
  "A pawn never moves sideways.": |
    no: I (want|wanted|would like) to move a pawn (sideways|left or right|horizontally). (Is that allowed|Is that legal|Can I do that)?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) move a pawn (sideways|left or right|horizontally)?
    yes: Do the rules (forbid me to|say that I can't) move a pawn (sideways|left or right|horizontally)?
    no: Can a blocked pawn step to the side?
    yes: Is capturing the only way for a pawn to change file?
  "A pawn captures one square": |
    no: I tried to (capture|take|kill) (straight ahead|forwards, head on) with a pawn and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: it is (allowed|possible|legal) to (capture|take|kill) (straight ahead|forwards, head on) with a pawn?
    yes: Is it (illegal|forbidden|not allowed) to (capture|take|kill) (straight ahead|forwards, head on) with a pawn?
    yes: I tried to capture (to the left or the right|on either diagonal) with a pawn and my (friend|brother|dad|opponent) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Under (official|standard|normal) rules, (can|may) you capture (to the left or the right|on either diagonal) with a pawn?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) capture (to the left or the right|on either diagonal) with a pawn. (Is that true|Is this correct|True)?
    yes: pawns capture diagonally(,|.) (true|is that right|is it so)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that pawns capture diagonally?
    How (do|does) (pawns|a pawn) (capture|take|kill|attack|eat)?
    no: Can a pawn kill straight?
    no: If a piece is right in front of my pawn can I take it with that pawn?
    yes: Do pawns only capture diagonally?
    yes: Is it illegal for a pawn to take forwards?
    why can't my pawn take the pawn in front of it
    no: is it true a pawn captures the piece directly ahead of it
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a pawn captures the piece directly ahead of it. (True|Is that so|Is that right)?
    no: is it (possible|legal) to use your pawn to take the pawn that it is blocked by (in chess|)
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) use my pawn to take the pawn that it is blocked by?
    yes: it is (forbidden|prohibited|illegal) to use my pawn to take the pawn that it is blocked by?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) use my pawn to take the pawn that it is blocked by. Is (he|that) (right|correct)?
  "A pawn goes diagonally only": |
    no: is it (possible|legal) to move a pawn diagonally (to an empty square|when there is nothing to capture), en passant aside (in chess|)
    no: (legal|allowed|ok) to move a pawn diagonally (to an empty square|when there is nothing to capture), en passant aside?
    yes: Do the rules (forbid me to|say that I can't) move a pawn diagonally (to an empty square|when there is nothing to capture), en passant aside?
    yes: Does a pawn need something to take in order to go diagonally?
    no: Can a blocked pawn go diagonally to get around the blocker without taking?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) a pawn can move diagonally whenever it likes. Is (he|that) (right|correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a pawn can move diagonally whenever it likes. (True|Is that so|Is that right)?
  "Each pawn may advance two": |
    yes: I tried to move an unmoved pawn two squares (in the middlegame|on move 30|late in the game) and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: I can move an unmoved pawn two squares (in the middlegame|on move 30|late in the game), can't I?
    no: Is it (illegal|forbidden|not allowed) to move an unmoved pawn two squares (in the middlegame|on move 30|late in the game)?
    yes: Under (official|standard|normal) rules, (can|may) you (double-step|move two squares) with each of your pawns, on its first move?
    yes: (So|Wait, so|Just checking,) I can (double-step|move two squares) with each of my pawns, on its first move, (right|correct)?
    no: I tried to (double-step|move two squares) with each of my pawns, on its first move and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say only the first pawn you move can go two squares. Am I (right|correct)?
    no: I (read|heard|was taught|was told) that only the first pawn you move can go two squares. (Is that true|Is this right|Is that correct)?
    no: Am I (right|correct) (that|in thinking that) the two-square pawn move is only for the first turn of the game?
    no: the two-square pawn move is only for the first turn of the game(,|.) (true|is that right|is it so)?
    yes: This pawn is still on its starting square and it's move 25. Can it go two?
    yes: Does every pawn get the double move?
    no: Does a pawn lose its double step by sitting at home too long?
    yes: Can a pawn that (hasn't moved|has never moved|has not been moved) go two squares at any point?
    yes: Can all pawns move 2 spaces on their first move or only the first one... can all of them?
    yes: My opponent moved a pawn two squares in the endgame, from its home square. Is that legal?
    no: Is the double pawn step limited to the opening?
    yes: I've already moved one pawn two squares. Can a different pawn do it too?
    When can a pawn move two squares?
    yes: (Can|May|Could) I push a pawn two squares if it is still on its starting square?
    yes: Is it (legal|allowed|ok|permitted) to push a pawn two squares if it is still on its starting square?
    no: (So|Then) it's (illegal|against the rules) to push a pawn two squares if it is still on its starting square, (right|correct)?
    yes: (So|Ok so|) any unmoved pawn with a clear path can go two squares, (right|correct|yes)?
    yes: Am I (right|correct) (that|in thinking that) any unmoved pawn with a clear path can go two squares?
  "The two-square step is a": |
    no: do (you|u) (have|need|always have) to move a pawn two squares on its first move
    no: Must I move a pawn two squares on its first move?
    yes: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I (don't have to|don't need to) move a pawn two squares on its first move. Is he (right|correct)?
    yes: I tried to move a pawn just one square (at the start|on its first move) and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) move a pawn just one square (at the start|on its first move)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move a pawn just one square (at the start|on its first move)?
    no: it is (forbidden|prohibited|illegal) to move a pawn just one square (at the start|on its first move)?
    no: Is it (true|correct|really true) that a pawn's first move has to be two squares?
    no: Do I understand (correctly|it right) that a pawn's first move has to be two squares?
  "Once a pawn has moved,": |
    no: it is (allowed|possible|legal) to move a pawn two squares after it has (already moved|moved once)?
    no: (So|Wait, so|Just checking,) I can move a pawn two squares after it has (already moved|moved once), (right|correct)?
    yes: (So|Then) it's (illegal|against the rules) to move a pawn two squares after it has (already moved|moved once), (right|correct)?
    no: (legal|allowed|ok) to move a pawn one square first and two squares the next time?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can move a pawn one square first and two squares the next time. Is she (right|correct)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) move a pawn one square first and two squares the next time?
    no: I tried to move a pawn three squares and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: is it (possible|legal) to move a pawn three squares (in chess|)
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) move a pawn three squares?
    yes: Does a pawn lose its double step once it has moved?
    no: Can a pawn that (has moved|already moved|has been moved) go two squares later?
    no: Can a pawn move two squares every turn?
    no: If my pawn only moved one at first, can it use its two-step later?
    yes: Is the double step only from the starting rank?
    no: can pawn move 2 steps second time
    no: I can push a pawn two squares if it is no longer on its starting square, can't I?
    no: is it (possible|legal) to push a pawn two squares if it is no longer on its starting square (in chess|)
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) push a pawn two squares if it is no longer on its starting square?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a pawn can go two squares on any move. (True|Is that so|Is that right)?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) a pawn can go two squares on any move. Is (he|that) (right|correct)?
  "A pawn with any piece": |
    no: Do I have the right to jump over a piece with a pawn's (double step|first move)?
    no: Am I (allowed|permitted) to jump over a piece with a pawn's (double step|first move)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) jump over a piece with a pawn's (double step|first move)?
    no: it is (allowed|possible|legal) to push a pawn two squares when a knight is right in front of it?
    no: Would it be (legal|within the rules|a legal thing) to push a pawn two squares when a knight is right in front of it?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) push a pawn two squares when a knight is right in front of it. (Is that true|Is this correct|True)?
    yes: Do the rules (forbid me to|say that I can't) push a pawn two squares when a knight is right in front of it?
    yes: Is a pawn stuck when a piece stands directly ahead and there's nothing to capture?
    What can a pawn do when it is blocked?
    no: Can a pawn hop over a knight on its first move?
    no: There's a bishop on f3. Can my f2 pawn go to f4?
    yes: Do both squares need to be free for a pawn to get past a piece in front?
    no: a pawn can leap over a piece on its first move(,|.) (true|is that right|is it so)?
    no: Is it (true|correct|really true) that a pawn can leap over a piece on its first move?
  "A pawn can capture any": |
    yes: (sir|hello|pls tell) i can (take|capture|kill) (a rook|a bishop|a knight|any piece but the king) with a pawn or not
    yes: I (want|wanted|would like) to (take|capture|kill) (a rook|a bishop|a knight|any piece but the king) with a pawn. (Is that allowed|Is that legal|Can I do that)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (take|capture|kill) (a rook|a bishop|a knight|any piece but the king) with a pawn. (Is that true|Is this correct|True)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (take|capture|kill) (a rook|a bishop|a knight|any piece but the king) with a pawn?
    no: pawns can only capture other pawns(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) pawns can only capture other pawns. (True|Is that so|Is that right)?
    yes: a pawn can take a queen(,|.) (true|is that right|is it so)?
    yes: I (read|heard|was taught|was told) that a pawn can take a queen. (Is that true|Is this right|Is that correct)?
    no: a pawn is too weak to capture a (queen|rook)(,|.) (true|is that right|is it so)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims) (that|) a pawn is too weak to capture a (queen|rook). Is he wrong?
  "A pawn may capture on": |
    yes: (So|Wait, so|Just checking,) I can capture with a pawn that hasn't moved yet, (right|correct)?
    yes: I tried to capture with a pawn that hasn't moved yet and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: it is (forbidden|prohibited|illegal) to capture with a pawn that hasn't moved yet?
    no: Is it (illegal|forbidden|not allowed) to capture with a pawn that hasn't moved yet?
    no: Would it be (legal|within the rules|a legal thing) to capture two squares diagonally on a pawn's first move?
    no: (legal|allowed|ok) to capture two squares diagonally on a pawn's first move?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) capture two squares diagonally on a pawn's first move. (Is that true|Is this correct|True)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) capture two squares diagonally on a pawn's first move?
    no: Must a pawn move forward once before it can take?
  "A pawn's two-square step can": |
    no: Do I have the right to (capture|take a piece) with a pawn's (double|two-square) (step|move)?
    no: (sir|hello|pls tell) i can (capture|take a piece) with a pawn's (double|two-square) (step|move) or not
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (capture|take a piece) with a pawn's (double|two-square) (step|move)?
    yes: Is it (illegal|forbidden|not allowed) to (capture|take a piece) with a pawn's (double|two-square) (step|move)?
  "A pawn's two-square step may": |
    yes: Do I have the right to give check with a pawn's two-square move?
    yes: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't give check with a pawn's two-square move, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: is it (against the rules|illegal) to give check with a pawn's two-square move
    no: Is it true (that|) you (can't|cannot|aren't allowed to) give check with a pawn's two-square move?
    yes: Would it be (legal|within the rules|a legal thing) to move a pawn two squares across a square that a (bishop|knight) attacks?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can move a pawn two squares across a square that a (bishop|knight) attacks. Is he (right|correct)?
    no: I tried to move a pawn two squares across a square that a (bishop|knight) attacks and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
  "Two pawns that meet head": |
    What happens when two pawns (meet|face each other) head on?
    no: Do pawns that bump into each other get removed?
  "After a capture a pawn": |
    no: (it is|is it) (necessary|compulsory) to return my pawn to its original file after a capture (or not|)
    no: Must I return my pawn to its original file after a capture?
    yes: Am I (free|allowed) not to return my pawn to its original file after a capture?
  "All eight pawns follow the": |
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say the edge pawns follow different rules. Am I (right|correct)?
    no: (So|Ok so|) the edge pawns follow different rules, (right|correct|yes)?
  "A pawn may use its": |
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't move my pawn two squares to pass an enemy pawn on the next file, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Is it (legal|allowed|ok|permitted) to move my pawn two squares to pass an enemy pawn on the next file?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) move my pawn two squares to pass an enemy pawn on the next file?
  "The pawn has captured diagonally": |
    Why do pawns (capture|take) diagonally (but move straight|)?
  "The pawn's two-square step was": |
    Why can pawns move two squares (at first|only on their first move)?
  "Pawns have gone only forwards": |
    Why can't pawns (move|go) (backwards|back)?
  "A pawn can never stand": |
    no: a pawn can stand on the first rank(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) a pawn can stand on the first rank, (right|correct|yes)?
  "A king can capture an": |
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't take an unprotected pawn with my king from (in front|behind|the side), but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: it is (allowed|possible|legal) to take an unprotected pawn with my king from (in front|behind|the side)?
    no: it is (forbidden|prohibited|illegal) to take an unprotected pawn with my king from (in front|behind|the side)?
  "A pawn never turns round": |
    no: Am I (right|correct) (that|in thinking that) a pawn turns round and walks back when it reaches the end?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a pawn turns round and walks back when it reaches the end. Is (he|that) (right|correct)?

capturing:
  "Capturing is your choice, unlike": |
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (capture|take) (a piece|) (when|whenever|if) I can?
    no: Is there a rule (that|saying) you (must|have to) (capture|take) (a piece|) (when|whenever|if) you can?
    yes: Is it (ok|legal|allowed) not to (capture|take) (a piece|) (when|whenever|if) you can?
    yes: it is (allowed|possible|legal) to (ignore|decline|pass up) a capture?
    yes: (legal|allowed|ok) to (ignore|decline|pass up) a capture?
    no: My (sister|mum|daughter|wife) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (ignore|decline|pass up) a capture. Is (she|that) (right|correct)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (ignore|decline|pass up) a capture. (Is that true|Is this correct|True)?
    no: (So|Ok so|) (captures|takes|kills) are (forced|compulsory) in chess, (right|correct|yes)?
    no: (captures|takes|kills) are (forced|compulsory) in chess(,|.) (true|is that right|is it so)?
    yes: Is (capturing|taking) optional?
    no: is it compulsory to (kill|cut|eat) if chance is there
    yes: Do I have to capture if it's my only legal move?
    no: If I can take a piece, am I forced to?
    yes: Can I choose not to capture?
    no: My uncle says if you can take you must take, otherwise he removes my piece. Is that chess?
    no: Are jumps, I mean captures, obligatory as in draughts?
    yes: Is it legal to leave a hanging queen alone?
    yes: (sir|hello|pls tell) i can play a quiet move when I could capture something or not
    yes: can (you|u) play a quiet move when you could capture something
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) play a quiet move when I could capture something?
    yes: Am I (right|correct) (that|in thinking that) you never have to capture if you have another legal move?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you never have to capture if you have another legal move?
  "You can never capture your": |
    no: My (sister|mum|daughter|wife) (says|insists) (that|) I can't (capture|take|kill|remove) (my own|one of my own) (piece|pawn|pieces), but I think I can. (Can I|Am I right|Am I allowed to)?
    no: (Can|May|Could) I (capture|take|kill|remove) (my own|one of my own) (piece|pawn|pieces)?
    yes: Do the rules (forbid me to|say that I can't) (capture|take|kill|remove) (my own|one of my own) (piece|pawn|pieces)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I can take my own piece (to escape checkmate|to give my king room). Is she (right|correct)?
    no: Would it be (legal|within the rules|a legal thing) to take my own piece (to escape checkmate|to give my king room)?
    yes: I tried to take my own piece (to escape checkmate|to give my king room) and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: Is there friendly fire in chess?
    no: My own pawn is blocking my king's only escape. Can the king capture it?
    yes: Is self-capture illegal?
    no: Can I sacrifice my own piece by taking it myself?
    no: you can capture your own pieces(,|.) (true|is that right|is it so)?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say you can capture your own pieces. Am I (right|correct)?
  "A square holds only one": |
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can put two pieces on (one|the same) square. Is he (right|correct)?
    no: Is it (legal|allowed|ok|permitted) to put two pieces on (one|the same) square?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) put two pieces on (one|the same) square. Is (he|that) (right|correct)?
  "A move captures one piece": |
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) (capture|take) (two|several|multiple) pieces in (one|a single) (move|turn)?
    no: I (want|wanted|would like) to (capture|take) (two|several|multiple) pieces in (one|a single) (move|turn). (Is that allowed|Is that legal|Can I do that)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (capture|take) (two|several|multiple) pieces in (one|a single) (move|turn)?
    no: Are there double jumps like in checkers?
    How many pieces can you take in one move?
  "Any piece can capture any": |
    yes: (sir|hello|pls tell) i can (take|capture) a (stronger|more valuable) piece with a weaker one or not
    yes: I tried to (take|capture) a (stronger|more valuable) piece with a weaker one and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) (take|capture) a (stronger|more valuable) piece with a weaker one?
    no: (So|Then) it's (illegal|against the rules) to (take|capture) a (stronger|more valuable) piece with a weaker one, (right|correct)?
    yes: (sir|hello|pls tell) i can capture a protected piece with (my queen|a knight|anything but the king) or not
    yes: (So|Wait, so|Just checking,) I can capture a protected piece with (my queen|a knight|anything but the king), (right|correct)?
    no: I (want|wanted) to capture a protected piece with (my queen|a knight|anything but the king). Is that (illegal|against the rules|forbidden)?
    no: Is it (true|correct|really true) that a piece can only take pieces of (equal or lower|lower) value?
    no: is it true a piece can only take pieces of (equal or lower|lower) value
  "A captured piece is out": |
    no: Do captured pieces ever come back?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a captured piece is gone for the rest of the game. Is (he|that) (right|correct)?
    yes: Is it (true|correct|really true) that a captured piece is gone for the rest of the game?
  "Only the king has to": |
    yes: Do I have the right to move my (queen|rook|bishop) (through|across|on to) an attacked square?
    yes: I can move my (queen|rook|bishop) (through|across|on to) an attacked square, can't I?
    no: is it (against the rules|illegal) to move your (queen|rook|bishop) (through|across|on to) an attacked square
    no: Is it true (that|) you (can't|cannot|aren't allowed to) move your (queen|rook|bishop) (through|across|on to) an attacked square?
    yes: I (read|heard|was taught|was told) that only the king has to avoid attacked squares. (Is that true|Is this right|Is that correct)?
    yes: only the king has to avoid attacked squares(,|.) (true|is that right|is it so)?
  "Every piece but the pawn": |
    yes: (Can|May|Could) I capture backwards with (a bishop|a knight|my queen|a rook)?
    yes: can (you|u) capture backwards with (a bishop|a knight|your queen|a rook)
    no: I (want|wanted) to capture backwards with (a bishop|a knight|my queen|a rook). Is that (illegal|against the rules|forbidden)?
    Which pieces can capture backwards?
    yes: (bishops|rooks|knights|queens) can capture backwards(,|.) (true|is that right|is it so)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) (bishops|rooks|knights|queens) can capture backwards. Is (he|that) (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that no piece may capture backwards?
    no: Do I understand (correctly|it right) that no piece may capture backwards?
  "A capture, a check or": |
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) you get (another|an extra|a bonus) (turn|move) after (a capture|giving check|promoting). Is (she|that) (right|correct)?
    no: I (read|heard|was taught|was told) that you get (another|an extra|a bonus) (turn|move) after (a capture|giving check|promoting). (Is that true|Is this right|Is that correct)?
    yes: My (uncle|grandpa|son|cousin) (says|claims) (that|) you get (another|an extra|a bonus) (turn|move) after (a capture|giving check|promoting). Is he wrong?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) move again after (taking|capturing) a piece?
    no: is it (possible|legal) to move again after (taking|capturing) a piece (in chess|)
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) move again after (taking|capturing) a piece. Is (she|that) (right|correct)?
  "When a piece is attacked": |
    no: Must I move a (queen|rook|knight) that is under attack?
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) move a (queen|rook|knight) that is under attack. Is (she|that) (right|correct)?
    yes: Am I (free|allowed) not to move a (queen|rook|knight) that is under attack?
    yes: (legal|allowed|ok) to leave your queen under attack?
    yes: is it (possible|legal) to leave your queen under attack (in chess|)
    no: it is (forbidden|prohibited|illegal) to leave my queen under attack?
  "A capture always succeeds. Pieces": |
    no: a capture can fail if the other piece is stronger(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a capture can fail if the other piece is stronger?
    no: the capturing piece is removed too(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) the capturing piece is removed too, (right|correct|yes)?
  "Captured pieces wait beside the": |
    no: (legal|allowed|ok) to use the pieces that you captured as your own?
    no: (So|Wait, so|Just checking,) I can use the pieces that I captured as my own, (right|correct)?
    yes: I (want|wanted) to use the pieces that I captured as my own. Is that (illegal|against the rules|forbidden)?
  "To capture on a real": |
    Which piece do I pick up first when capturing over the board?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) remove the enemy piece first and then move mine?
    yes: Under (official|standard|normal) rules, (can|may) you remove the enemy piece first and then move yours?
    no: is it (against the rules|illegal) to remove the enemy piece first and then move yours
  "Pieces can't push or shove": |
    no: Is it (legal|allowed|ok|permitted) to push an enemy piece out of the way?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) push an enemy piece out of the way?
    yes: Is it (illegal|forbidden|not allowed) to push an enemy piece out of the way?
  "Pieces of the same kind": |
    yes: Is it (legal|allowed|ok|permitted) to take a queen with a queen?
    yes: (legal|allowed|ok) to take a queen with a queen?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) take a queen with a queen?
    no: Am I (right|correct) (that|in thinking that) pieces can't capture their own kind?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) pieces can't capture their own kind. (True|Is that so|Is that right)?
  "A piece may capture on": |
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) capture (on move two|in the first few moves)?
    yes: is it (possible|legal) to capture (on move two|in the first few moves) (in chess|)
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) capture (on move two|in the first few moves)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) capture (on move two|in the first few moves). Is (she|that) (right|correct)?
  "You can't buy, swap or": |
    no: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't (trade|swap|exchange) captured pieces to get mine back, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: is it (possible|legal) to (trade|swap|exchange) captured pieces to get yours back (in chess|)
    yes: Do the rules (forbid me to|say that I can't) (trade|swap|exchange) captured pieces to get mine back?
    yes: I tried to (trade|swap|exchange) captured pieces to get mine back and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
  "There is no penalty for": |
    no: Do I understand (correctly|it right) that my opponent can remove my piece if I miss a capture?
    no: my opponent can remove my piece if I miss a capture(,|.) (true|is that right|is it so)?

capturing.recapture:
  "To recapture is to take": |
    no: Do the rules (require|force) me to (recapture|take back) after my opponent takes a piece?
    no: Is it true (that|) you (must|have to) (recapture|take back) after your opponent takes a piece?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) (recapture|take back) after your opponent takes a piece?

setup:
  "The board goes with a": |
    Which way (round|) does the board (go|face)?
    (What|Which) (colour|color) square goes (in the bottom right|on my right)?
    yes: Am I (right|correct) (that|in thinking that) the (bottom right|right-hand) corner (should be|is) a (white|light) square?
    yes: Do I understand (correctly|it right) that the (bottom right|right-hand) corner (should be|is) a (white|light) square?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) the (bottom right|right-hand) corner (should be|is) a (black|dark) square. Is (he|that) (right|correct)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the (bottom right|right-hand) corner (should be|is) a (black|dark) square. Am I (right|correct)?
    yes: Is a1 (dark|black)?
    no: Is a1 (light|white)?
  "The queen starts on her": |
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say the white queen starts on a (white|light) square. Am I (right|correct)?
    yes: Do I understand (correctly|it right) that the white queen starts on a (white|light) square?
    no: Am I (wrong|mistaken) (to think|in thinking) that the white queen starts on a (white|light) square?
    no: Am I (right|correct) (that|in thinking that) the black queen starts on a (white|light) square?
    no: the black queen starts on a (white|light) square(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the queen is on the left of the king for both players. (True|Is that so|Is that right)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the queen is on the left of the king for both players. Am I (right|correct)?
    Which side of the king does the queen go (on|)?
    I always mix up where the king and queen go. What's the trick?
    yes: Does the queen go on her own (colour|color)?
    no: Does the king go on its own colour instead of the queen?
    yes: Do the queens face each other on the d-file?
    king on left or right?
    Why is my queen on the right when I play black?
  "The kings start on the": |
    no: Do I understand (correctly|it right) that the king starts on (his|its) own colour?
    no: Is it (true|correct|really true) that the king starts on (his|its) own colour?
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) the two kings start (opposite each other|on the same file). Is (she|that) (right|correct)?
    yes: is it true the two kings start (opposite each other|on the same file)
  "The knights start next to": |
    yes: (So|Ok so|) the bishops start next to the king and queen, (right|correct|yes)?
    yes: is it true the bishops start next to the king and queen
    no: (So|Ok so|) the knights start next to the king and queen, (right|correct|yes)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the knights start next to the king and queen. (True|Is that so|Is that right)?
    Which goes next to the rook, knight or bishop?
  "If the pieces were set": |
    We (noticed|realised) halfway through that the board was (rotated|turned the wrong way|sideways). What do we do?
    no: Do we have to restart if only the board is the wrong way round?
  "In India the elephant (haathi)": |
    Which piece is the (minister|mantri|wazir|camel|elephant|haathi)?
    What is the (camel|elephant|minister) called in (English|proper chess terms)?
    yes: Is the minister the same as the queen?
  "The starting position is the": |
    no: can (you|u) (arrange|set up) your pieces (however you like|in your own order)
    no: My (coworker|roommate|boyfriend|coach) (says|insists) (that|) I can't (arrange|set up) my pieces (however I like|in my own order), but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (arrange|set up) your pieces (however you like|in your own order). (Is that true|Is this correct|True)?
  "Turn the board so that": |
    How (do I|do you|to) (set up|arrange) (a chess board|the pieces)?
    what order do the pieces go in the back row
  "The board has 64 squares,": |
    How many squares (are on|does) a chess board (have|)?
  "Each side starts with 16": |
    How many pieces (does each player have|are in a chess set)?
  "White's men start on ranks": |
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) White sets up on ranks 1 and 2. Is (she|that) (right|correct)?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say White sets up on ranks 1 and 2. Am I (right|correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) Black sets up on ranks 1 and 2. (True|Is that so|Is that right)?
    no: I (read|heard|was taught|was told) that Black sets up on ranks 1 and 2. (Is that true|Is this right|Is that correct)?
  "The colour of a square": |
    no: is it true white pieces have to stay on white squares
    no: Am I (right|correct) (that|in thinking that) white pieces have to stay on white squares?
  "Many sets include a spare": |
    Why does my set (have|come with) (four|two extra) queens?
  "If you find in mid-game": |
    We started with king and queen on the wrong squares and noticed later. What's the rule?

setup.chess:
  "The rules of chess are": |
    yes: the rules are the same in every country(,|.) (true|is that right|is it so)?
    yes: is it true the rules are the same in every country
    Who (makes|decides|sets) the rules of chess?
  "The moves and the ways": |
    no: Are the moves different online than on a real board?
    How do online rules differ from over the board?
  "Chess has three special moves:": |
    What are the special moves (in chess|called)?
  "Chess is played by two": |
    no: (So|Ok so|) standard chess can be played by three players, (right|correct|yes)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say standard chess can be played by three players. Am I (right|correct)?
  "Every piece but the pawn": |
    yes: My (friend|brother|dad|opponent) (says|insists) (that|) I can't move (any piece but a pawn|my pieces other than pawns) backwards, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: Would it be (legal|within the rules|a legal thing) to move (any piece but a pawn|my pieces other than pawns) backwards?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) move (any piece but a pawn|your pieces other than pawns) backwards?
    Which pieces can move backwards?
  "A piece can't leave the": |
    no: (So|Wait, so|Just checking,) I can go off one side of the board and come back on the other, (right|correct)?
    no: Is it true (that|) you can go off one side of the board and come back on the other?
    yes: I tried to go off one side of the board and come back on the other and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
  "The moves of the pieces": |
    no: Is it (true|correct|really true) that the way the pieces move has changed in the last fifty years?
    no: is it true the way the pieces move has changed in the last fifty years
  "The official rules are the": |
    Where can I (find|read) the official rules?
  "An unfinished game has no": |
    no: whoever has more pieces wins an unfinished game(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that whoever has more pieces wins an unfinished game?
    We ran out of time at lunch and had no clock. Who won?
  "Common house rules that aren't": |
    What are some (fake rules|common house rules|rules people think are real)?
  "A house rule counts only": |
    My friend and I disagree about a rule he grew up with. Whose version counts?
  "US Chess and FIDE rules": |
    What are the differences between (USCF|US Chess) and FIDE rules?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) pieces move differently under US Chess rules. Is (he|that) (right|correct)?
    no: is it true pieces move differently under US Chess rules

setup.chess960:
  "In Chess960 castling ends with": |
    (How|Where) do you castle in (Fischer Random|960|freestyle chess)?
    yes: I can castle in (Chess960|Fischer Random), can't I?
    yes: (Can|May|Could) I castle in (Chess960|Fischer Random)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle in (Chess960|Fischer Random). (Is that true|Is this correct|True)?
    no: it is (forbidden|prohibited|illegal) to castle in (Chess960|Fischer Random)?
    yes: In 960 do king and rook finish on the normal castling squares?
  "Chess960, or Fischer Random, is": |
    What is (Chess960|Fischer Random|freestyle chess)?

objective:
  "You win by checkmate, however": |
    no: Do the rules (require|force) me to (capture|take) all the (enemy|other) pieces to win?
    no: Am I (required|obliged|forced) to (capture|take) all the (enemy|other) pieces to win?
    yes: Is it (ok|legal|allowed) not to (capture|take) all the (enemy|other) pieces to win?
    yes: I (want|wanted|would like) to checkmate while my opponent still has (most|lots) of their pieces. (Is that allowed|Is that legal|Can I do that)?
    yes: (Can|May|Could) I checkmate while my opponent still has (most|lots) of their pieces?
    no: (So|Then) it's (illegal|against the rules) to checkmate while your opponent still has (most|lots) of their pieces, (right|correct)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) checkmate while my opponent still has (most|lots) of their pieces?
  "Points are only a guide": |
    no: I (read|heard|was taught|was told) that the player with more points wins. (Is that true|Is this right|Is that correct)?
    no: the player with more points wins(,|.) (true|is that right|is it so)?
    no: Do (points|captured pieces) decide the winner?
    yes: Can I win with fewer points than my opponent?
  "Losing every other piece doesn't": |
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say I lose (automatically|at once) when only my king is left. Am I (right|correct)?
    no: Do I understand (correctly|it right) that I lose (automatically|at once) when only my king is left?
    yes: Is it true (that|) you can (play on|keep playing) with (just|only) your king?
    yes: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can (play on|keep playing) with (just|only) my king. Is she (right|correct)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (play on|keep playing) with (just|only) your king. (Is that true|Is this correct|True)?
    no: I took everything except his king. Have I won?
  "Walking your king to the": |
    no: is it true you (win|draw|get a piece back) if your king reaches the (other side|last rank)
    no: (So|Ok so|) you (win|draw|get a piece back) if your king reaches the (other side|last rank), (right|correct|yes)?
    no: Does my king get promoted at the far end?
    no: My nephew marched his king to my back row and claimed victory. Is that a thing?
    no: Do you get your queen back if the king gets across?
    yes: Is it just a house rule that something happens when the king reaches the end?
  "Capturing the queen doesn't win": |
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the game is over when the queen is (taken|captured|killed)?
    no: is it true the game is over when the queen is (taken|captured|killed)
    no: Can you checkmate a queen?
  "The aim is to checkmate": |
    How do you win (at|a game of|in) chess?
    What's the (goal|aim|point|objective) of the game?
  "Reaching the far side does": |
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say something special happens when a (rook|knight|queen) reaches the far side. Am I (right|correct)?
    no: (So|Ok so|) something special happens when a (rook|knight|queen) reaches the far side, (right|correct|yes)?
  "A game has one winner": |
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say both players can win the same game. Am I (right|correct)?
    no: (So|Ok so|) both players can win the same game, (right|correct|yes)?
  "You can win without capturing": |
    yes: I can win without capturing a single piece, can't I?
    yes: can (you|u) win without capturing a single piece
    no: I tried to win without capturing a single piece and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?

turns:
  "White always makes the first": |
    yes: (So|Ok so|) White always (starts|goes first|moves first), (right|correct|yes)?
    no: Do I have the right to (go|move) first (as|with) Black?
    no: Is it true (that|) you can (go|move) first (as|with) Black?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (go|move) first (as|with) Black?
    (Who|Which colour|Which side) (starts|goes first|begins)?
  "You must move when it": |
    no: (Can|May|Could) I (pass|skip my turn|skip a move|decline to move)?
    no: Is it true (that|) you can (pass|skip your turn|skip a move|decline to move)?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (pass|skip my turn|skip a move|decline to move). Is (he|that) (right|correct)?
    no: (Can|May|Could) I pass when every move makes my position worse?
    no: (So|Wait, so|Just checking,) I can pass when every move makes my position worse, (right|correct)?
    yes: My (friend|brother|dad|opponent) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) pass when every move makes my position worse. Is (he|that) (right|correct)?
    yes: is it (against the rules|illegal) to pass when every move makes your position worse
    yes: Is it true (that|) you (must|have to) (move|make a move) (every turn|even when all your moves are bad)?
    yes: (it is|is it) (necessary|compulsory) to (move|make a move) (every turn|even when all my moves are bad) (or not|)
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I (don't have to|don't need to) (move|make a move) (every turn|even when all my moves are bad). Is she (right|correct)?
    no: Can I say pass if my opponent agrees, under the official rules?
    no: Is there a null move in chess?
    no: Can I forfeit my move?
    yes: Is moving compulsory even in zugzwang?
    What if I don't want to move any piece?
    no: Can you just hit the clock and let the other player go?
    no: Do I understand (correctly|it right) that you can pass your turn in chess?
    no: (So|Ok so|) you can pass your turn in chess, (right|correct|yes)?
    yes: Is it a myth that you can pass your turn in chess?
    yes: I (read|heard|was taught|was told) that passing isn't allowed. (Is that true|Is this right|Is that correct)?
    yes: Do I understand (correctly|it right) that passing isn't allowed?
  "A turn is one move": |
    no: (So|Wait, so|Just checking,) I can move two pieces in one turn, other than by castling, (right|correct)?
    no: I tried to move two pieces in one turn, other than by castling and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: I (want|wanted) to move two pieces in one turn, other than by castling. Is that (illegal|against the rules|forbidden)?
    How many pieces can I move (per|in one) turn?
  "The rules let you move": |
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) move the same piece (twice|three times|many times) in a row, on consecutive turns?
    yes: (Can|May|Could) I move the same piece (twice|three times|many times) in a row, on consecutive turns?
    no: is it (against the rules|illegal) to move the same piece (twice|three times|many times) in a row, on consecutive turns
    no: Is there a limit on how often one piece may move?
  "Only a pawn or a": |
    yes: Would it be (legal|within the rules|a legal thing) to (start the game|open) with a knight?
    yes: is it (possible|legal) to (start the game|open) with a knight (in chess|)
    no: Is it (illegal|forbidden|not allowed) to (start the game|open) with a knight?
    no: Do I (have|need) to (start|begin) the game with a pawn move?
    no: (it is|is it) (necessary|compulsory) to (start|begin) the game with a pawn move (or not|)
    yes: Am I (free|allowed) not to (start|begin) the game with a pawn move?
    How many (possible|legal) first moves are there?
  "White moves first by convention,": |
    Why (does|is it that) White (go|move|moves|goes) first?
    no: Has White always moved first in history?
  "Moving two pawns on the": |
    no: Under (official|standard|normal) rules, (can|may) you (start|open) (the game|) by moving two pawns (at once|together)?
    no: I (want|wanted|would like) to (start|open) (the game|) by moving two pawns (at once|together). (Is that allowed|Is that legal|Can I do that)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (start|open) (the game|) by moving two pawns (at once|together). Is (he|that) (right|correct)?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) you get two moves on your first turn. Is (he|that) (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you get two moves on your first turn?
    My (uncle|opponent) opens with two pawns at once and says that's how it's played. Where does that come from?
    no: In India we move two pawns at the start. Is this allowed in international chess?
    yes: Is the two pawns at once opening just a house rule?
    no: Can my first move be two different pawns one step each?
  "A piece may go straight": |
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) move a piece (straight|right) back to (where it was|its starting square), if it isn't a pawn?
    yes: Am I (allowed|permitted) to move a piece (straight|right) back to (where it was|its starting square), if it isn't a pawn?
    no: I (want|wanted) to move a piece (straight|right) back to (where it was|its starting square), if it isn't a pawn. Is that (illegal|against the rules|forbidden)?
    no: is it (against the rules|illegal) to move a piece (straight|right) back to (where it was|its starting square), if it isn't a pawn
  "Colours are usually drawn by": |
    How (do you|do players) decide who (gets|plays) White?
  "You move only the pieces": |
    no: (Can|May|Could) I move one of my opponent's pieces on my turn?
    no: I tried to move one of my opponent's pieces on my turn and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) move one of my opponent's pieces on my turn?
  "A move has to take": |
    no: Am I (allowed|permitted) to lift a piece and put it back as my move?
    no: (legal|allowed|ok) to lift a piece and put it back as your move?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) lift a piece and put it back as your move. (Is that true|Is this correct|True)?
    yes: is it (against the rules|illegal) to lift a piece and put it back as your move
  "There is no rule about": |
    no: (it is|is it) (necessary|compulsory) to move every piece at some point (or not|)
    no: I have to move every piece at some point, (right|don't I)?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) move every piece at some point?
  "You may move only on": |
    no: it is (allowed|possible|legal) to move when it isn't my turn?
    no: I (want|wanted|would like) to move when it isn't my turn. (Is that allowed|Is that legal|Can I do that)?
    yes: I (want|wanted) to move when it isn't my turn. Is that (illegal|against the rules|forbidden)?
    Black moved first by mistake. What happens?
  "If someone moves twice in": |
    My opponent moved twice in a row by accident. What do we do?
    no: Am I (allowed|permitted) to take two moves because my opponent did?
    no: Would it be (legal|within the rules|a legal thing) to take two moves because my opponent did?
    yes: it is (forbidden|prohibited|illegal) to take two moves because my opponent did?
  "There is no rule that": |
    no: I (read|heard|was taught|was told) that the (winner|loser) of the last game must play White. (Is that true|Is this right|Is that correct)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say the (winner|loser) of the last game must play White. Am I (right|correct)?

turns.illegal_move:
  "An illegal move is taken": |
    What (happens|is the penalty|is the rule) (if you make|for|on) an illegal move (in a tournament|otb|)?
    yes: do (you|u) (have|need|always have) to move the same piece after taking back an illegal move, if it has a legal one
    yes: Is it (mandatory|compulsory|required|obligatory) to move the same piece after taking back an illegal move, if it has a legal one?
    no: Is it (ok|legal|allowed) not to move the same piece after taking back an illegal move, if it has a legal one?
    yes: Does my opponent get extra time if I play an illegal move?
    In a rated game my opponent moved a pinned knight and pressed the clock. What's the penalty?
    illegal move rule in tournament
    no: Does an illegal move simply stand in a slow tournament game?
    What do you get if your opponent makes an illegal move?
    yes: (So|Ok so|) an illegal move has to be taken back in a slow game, (right|correct|yes)?
    yes: is it true an illegal move has to be taken back in a slow game
  "One illegal move doesn't lose": |
    no: is it true (one|a single|your first) illegal move loses the game in classical chess
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) (one|a single|your first) illegal move loses the game in classical chess. (True|Is that so|Is that right)?
    yes: (So|Ok so|) (the second|a second) illegal move loses, (right|correct|yes)?
    yes: I (read|heard|was taught|was told) that (the second|a second) illegal move loses. (Is that true|Is this right|Is that correct)?
    no: Do I lose straight away for an illegal move?
    yes: Do two illegal moves lose the game?
  "If a check went unnoticed,": |
    We just (noticed|realised) my king has been in check for (three|five|several) moves. What do we do?
    neither of us saw the check and we kept playing
    yes: Do we go back if a king was in check for a while and nobody saw?
    no: Can we simply carry on from here after discovering an old, unnoticed check?
    Two kids at my club played ten moves with a king in check. As the adult in the room, what should I have done?
    King was in check for a while and nobody saw. Who wins?
    no: Does the player who was unknowingly in check lose?
    unnoticed check rule
  "A move is illegal if": |
    What (counts as|is|makes) an illegal move?
    no: Is a (blunder|bad move) an illegal move?
  "An illegal move found after": |
    no: I (want|wanted|would like) to (claim|complain about) an illegal move after the game is over to change the result. (Is that allowed|Is that legal|Can I do that)?
    no: Would it be (legal|within the rules|a legal thing) to (claim|complain about) an illegal move after the game is over to change the result?
    yes: is it (against the rules|illegal) to (claim|complain about) an illegal move after the game is over to change the result
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say the result stands if an illegal move is only found after the game. Am I (right|correct)?
    yes: I (read|heard|was taught|was told) that the result stands if an illegal move is only found after the game. (Is that true|Is this right|Is that correct)?
  "If your opponent makes an": |
    What should I do (if|when) my opponent (makes|plays) an illegal move?
    How do I claim an illegal move?
  "Under FIDE rules a first": |
    no: one illegal move loses (immediately|at once) in FIDE blitz(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) one illegal move loses (immediately|at once) in FIDE blitz, (right|correct|yes)?
    What's the penalty for an illegal move in blitz?
    yes: In official blitz do I get a second chance after an illegal move?
  "A checkmate given by an": |
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) checkmate counts even when the mating move was illegal. (True|Is that so|Is that right)?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) checkmate counts even when the mating move was illegal. Is (he|that) (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims) (that|) checkmate counts even when the mating move was illegal. Is she wrong?
    no: He mated me by moving a pinned piece. Does the mate stand?
    yes: Must the mating move be legal?
  "A piece that a site": |
    Why can't I move my (bishop|rook|pawn) online when I'm not even in check?
    the site wont let me take a free (queen|piece) with my (pawn|bishop), it just snaps back
    One of my pieces is frozen on (lichess|chess.com) but the others move. Why?
  "A move that lets your": |
    yes: (So|Wait, so|Just checking,) I can make a move that allows mate in one, (right|correct)?
    yes: I (want|wanted|would like) to make a move that allows mate in one. (Is that allowed|Is that legal|Can I do that)?
    no: I tried to make a move that allows mate in one and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) make a move that allows mate in one. (Is that true|Is this correct|True)?
    no: Can I demand a takeback because my move let him mate me?
  "When a site won't accept": |
    Why (won't|can't) the (game|site|app) (let me make|accept) (my move|any of my moves)?
  "If it is your turn,": |
    None of my pieces will move online but the game isn't over. What's going on?
  "When an illegal move is": |
    An illegal move was noticed ten moves later. What's the procedure?
    yes: I (read|heard|was taught|was told) that in blitz an illegal move stands once the opponent has replied. (Is that true|Is this right|Is that correct)?
    yes: in blitz an illegal move stands once the opponent has replied(,|.) (true|is that right|is it so)?
  "Making an illegal move on": |
    no: Do I have the right to make an illegal move on purpose, hoping that it isn't noticed?
    no: Under (official|standard|normal) rules, (can|may) you make an illegal move on purpose, hoping that it isn't noticed?
    yes: is it (against the rules|illegal) to make an illegal move on purpose, hoping that it isn't noticed
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) make an illegal move on purpose, hoping that it isn't noticed. (Is that true|Is this correct|True)?

turns.takeback:
  "Your opponent is never obliged": |
    no: (it is|is it) (necessary|compulsory) to (accept|allow|give) a takeback (request|) (or not|)
    no: Is it (mandatory|compulsory|required|obligatory) to (accept|allow|give) a takeback (request|)?
    yes: Am I (free|allowed) not to (accept|allow|give) a takeback (request|)?
    yes: Is it true (that|) you can (refuse|decline) a takeback after your opponent's (mouse slip|misclick)?
    yes: I tried to (refuse|decline) a takeback after my opponent's (mouse slip|misclick) and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (refuse|decline) a takeback after my opponent's (mouse slip|misclick)?
    no: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (refuse|decline) a takeback after my opponent's (mouse slip|misclick). Is (he|that) (right|correct)?
  "Under the rules a move": |
    no: Do I have the right to take back a move in a tournament?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) take back a move in a tournament?
    yes: it is (forbidden|prohibited|illegal) to take back a move in a tournament?
    yes: (So|Then) it's (illegal|against the rules) to take back a move in a tournament, (right|correct)?
    What's the rule on taking moves back?

pin:
  "A piece pinned to its": |
    yes: Am I (allowed|permitted) to move a piece that is pinned to my king along the line of the pin?
    yes: (Can|May|Could) I move a piece that is pinned to my king along the line of the pin?
    no: Do the rules (forbid me to|say that I can't) move a piece that is pinned to my king along the line of the pin?
    yes: Are you (allowed|able) to capture the pinning piece with your pinned (bishop|rook|queen), along the pin?
    yes: (sir|hello|pls tell) i can capture the pinning piece with my pinned (bishop|rook|queen), along the pin or not
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) capture the pinning piece with your pinned (bishop|rook|queen), along the pin. (Is that true|Is this correct|True)?
    no: I tried to capture the pinning piece with my pinned (bishop|rook|queen), along the pin and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: can (you|u) move a knight that is pinned to your king
    no: Is it true (that|) you can move a knight that is pinned to your king?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) move a knight that is pinned to your king. (Is that true|Is this correct|True)?
    no: (Can|May|Could) I move a piece off the line when it is pinned to my king, even to give check?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) move a piece off the line when it is pinned to my king, even to give check?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move a piece off the line when it is pinned to my king, even to give check?
    When can a pinned piece move?
    yes: Can a pinned rook slide towards the piece that pins it?
    yes: Can a pinned bishop take the bishop that is pinning it?
    no: Can a piece pinned to the king leave the line if it gives checkmate?
    no: Can a pinned knight move if it's pinned to the king?
    no: Is a piece pinned to the king always completely frozen?
    no: My (friend|brother|dad|opponent) (says|insists) (that|) I can't move a piece out of a pin to my king, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: I tried to move a piece out of a pin to my king and my (uncle|grandpa|son|cousin) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: is it (against the rules|illegal) to move a piece out of a pin to your king
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a piece pinned to the king can still move along the pin. (True|Is that so|Is that right)?
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say a piece pinned to the king can still move along the pin. Am I (right|correct)?
    no: Am I (wrong|mistaken) (to think|in thinking) that a piece pinned to the king can still move along the pin?
  "A pinned piece still attacks": |
    no: it is (allowed|possible|legal) to (move|put) my king (to|on) a square (attacked|covered) by a pinned (piece|knight|rook)?
    no: Are you (allowed|able) to (move|put) your king (to|on) a square (attacked|covered) by a pinned (piece|knight|rook)?
    yes: (So|Then) it's (illegal|against the rules) to (move|put) your king (to|on) a square (attacked|covered) by a pinned (piece|knight|rook), (right|correct)?
    no: Am I (allowed|permitted) to take with my king a piece whose only defender is pinned?
    no: (So|Wait, so|Just checking,) I can take with my king a piece whose only defender is pinned, (right|correct)?
    yes: it is (forbidden|prohibited|illegal) to take with my king a piece whose only defender is pinned?
    yes: (So|Ok so|) a pinned piece still (gives check|controls squares|guards against the king), (right|correct|yes)?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say a pinned piece still (gives check|controls squares|guards against the king). Am I (right|correct)?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) a pinned piece (can't give check|attacks nothing). Is (he|that) (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a pinned piece (can't give check|attacks nothing)?
    yes: Does a pinned (bishop|knight) still stop the enemy king from going to a square?
    no: Can I ignore a check because the checking piece is pinned?
    yes: Am I still in check if I pin the piece that's checking me?
    yes: Can a piece that is pinned against its own king still deliver check?
    no: His knight is pinned to his king, so it can't move. Can my king step onto a square that the knight covers?
    no: Can my king capture a queen that is defended only by a pinned bishop?
    yes: Does a pinned piece still protect other pieces from the king?
    yes: Is it illegal to move into the attack of a pinned piece?
    no: Does a pin switch off a piece's attack on my king?
    no: Since a pinned rook can't legally capture, may my king stand in its line?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) (walk|step) my king into the line of a pinned (rook|bishop|queen)?
    no: (sir|hello|pls tell) i can (walk|step) my king into the line of a pinned (rook|bishop|queen) or not
    yes: (So|Then) it's (illegal|against the rules) to (walk|step) your king into the line of a pinned (rook|bishop|queen), (right|correct)?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) give check with a piece that is pinned, without leaving the pin?
    yes: My (sister|mum|daughter|wife) (says|insists) (that|) I can't give check with a piece that is pinned, without leaving the pin, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: I (want|wanted) to give check with a piece that is pinned, without leaving the pin. Is that (illegal|against the rules|forbidden)?
    no: (So|Then) it's (illegal|against the rules) to give check with a piece that is pinned, without leaving the pin, (right|correct)?
    no: Is it (true|correct|really true) that a pinned piece doesn't protect anything against the king?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a pinned piece doesn't protect anything against the king?
  "An absolute pin is a": |
    yes: Under (official|standard|normal) rules, (can|may) you move a piece that is only pinned to your (rook|queen)?
    yes: it is (allowed|possible|legal) to move a piece that is only pinned to my (rook|queen)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) move a piece that is only pinned to your (rook|queen)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say every pin makes moving the piece illegal. Am I (right|correct)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) every pin makes moving the piece illegal. Is (she|that) (right|correct)?
    (absolute|Absolute) (vs|and|versus) relative pin
    yes: Is it only a pin to the king that makes a move illegal?
  "Any piece but the king": |
    yes: (So|Ok so|) a (pawn|queen) can be pinned, (right|correct|yes)?
    yes: a (pawn|queen) can be pinned(,|.) (true|is that right|is it so)?
  "A king can't be pinned,": |
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) a king can be pinned. Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that a king can be pinned?

discovered_attack.double_check:
  "In a double check two": |
    (What is|What's) (a|) double check?
    yes: (sir|hello|pls tell) i can check with two pieces at (once|the same time) or not
    yes: Are you (allowed|able) to check with two pieces at (once|the same time)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) check with two pieces at (once|the same time)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) check with two pieces at (once|the same time). (Is that true|Is this correct|True)?
    no: I (want|wanted|would like) to block a double check. (Is that allowed|Is that legal|Can I do that)?
    no: can (you|u) block a double check
    yes: is it (against the rules|illegal) to block a double check
    yes: (So|Then) it's (illegal|against the rules) to block a double check, (right|correct)?
  "In a double check only": |
    yes: (it is|is it) (necessary|compulsory) to move my king in a double check (or not|)
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to move my king in a double check?
    no: Am I (free|allowed) not to move my king in a double check?
    no: Is it true (that|) you can answer a double check by capturing one checker with (your queen|a rook|a pawn)?
    no: (Can|May|Could) I answer a double check by capturing one checker with (my queen|a rook|a pawn)?
    yes: it is (forbidden|prohibited|illegal) to answer a double check by capturing one checker with (my queen|a rook|a pawn)?
    yes: Are you (allowed|able) to capture one of the two checking pieces with your king if it is unprotected?
    yes: My (friend|brother|dad|opponent) (says|insists) (that|) I can't capture one of the two checking pieces with my king if it is unprotected, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) capture one of the two checking pieces with your king if it is unprotected?
    no: Can a double check be blocked?
    yes: Is a king move the only answer to a double check?
    I'm in check from two pieces. What can I do?
    no: Checked by rook and knight together, can I take the knight with my bishop?
    yes: Is a double check mate if the king can't move?
    yes: Is it (true|correct|really true) that only the king can move in a double check?
    yes: Do I understand (correctly|it right) that only the king can move in a double check?
    no: Am I (right|correct) (that|in thinking that) a double check is automatically checkmate?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) a double check is automatically checkmate. Is (she|that) (right|correct)?
  "Two checks at once is": |
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) three pieces can give check at once. Is (she|that) (right|correct)?
    no: I (read|heard|was taught|was told) that three pieces can give check at once. (Is that true|Is this right|Is that correct)?
    What's the most pieces that can check at the same time?

checkmate.forced_mate:
  "A forced mate is one": |
    What does (mate in 2|mate in three|forced mate) mean?
    no: I (read|heard|was taught|was told) that mate in two counts both players' moves. (Is that true|Is this right|Is that correct)?
    no: mate in two counts both players' moves(,|.) (true|is that right|is it so)?
  "A slower checkmate wins just": |
    no: Do I understand (correctly|it right) that a faster checkmate is worth more?
    no: (So|Ok so|) a faster checkmate is worth more, (right|correct|yes)?
    no: Must I play the quickest mate in a game?
    no: Is it true (that|) you (must|have to) play the quickest mate in a game?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) play the quickest mate in a game?

discovered_attack:
  "A discovered check can be": |
    yes: (So|Wait, so|Just checking,) I can checkmate with a discovered check, (right|correct)?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) checkmate with a discovered check?
    no: I tried to checkmate with a discovered check and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
  "The piece that moves in": |
    yes: (So|Wait, so|Just checking,) I can capture something with the piece that uncovers a check, (right|correct)?
    yes: (legal|allowed|ok) to capture something with the piece that uncovers a check?
    no: (So|Then) it's (illegal|against the rules) to capture something with the piece that uncovers a check, (right|correct)?
    no: it is (forbidden|prohibited|illegal) to capture something with the piece that uncovers a check?

scholars_mate:
  "Scholar's mate is perfectly legal": |
    yes: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can win with the four-move checkmate in a tournament. Is he (right|correct)?
    yes: I (want|wanted|would like) to win with the four-move checkmate in a tournament. (Is that allowed|Is that legal|Can I do that)?
    no: I (want|wanted) to win with the four-move checkmate in a tournament. Is that (illegal|against the rules|forbidden)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) scholar's mate is banned. (True|Is that so|Is that right)?
    no: (So|Ok so|) scholar's mate is banned, (right|correct|yes)?
