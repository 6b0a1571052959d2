# Model-written and model-labelled questions for the finer points of the rules, clocks and ratings.
# Many put one claim in several stock wordings, both ways round. The format is described in training/README.md.

pin:
  "A pinned piece still checks": |
    Why (does|can) a pinned piece (give check|control squares) (if|when) it (can't|cannot) (move|legally move)?
    why cant my king take a piece (defended|protected) by a pinned (piece|knight|rook), it cant recapture anyway
    What's the (logic|reasoning|rationale) behind pinned pieces still (checking|attacking) the king?
    It makes no sense that his pinned bishop stops my king. He couldn't take me without exposing his own king. Why is the rule like that?
    How (can|could) a (knight|bishop|rook) that is not allowed to move be a threat to my king?
    Explain (why|how come) a piece in an absolute pin still (guards|covers) squares against the king
    (ELI5|Explain simply) why I can't walk into the attack of a pinned piece
    if the pinned piece taking my king would be illegal then why is it check
    Why does the pin not cancel the check?
    why pinned figure have power on my king when it is frozen
    I get that the rule says a pinned piece gives check, but (why|what is the reason)?
    His queen was guarded only by a rook that I had pinned, and it was called mate. Why should that count if the rook can't move?
    Is there an intuitive way to see why pinned pieces attack squares?
    Who would lose the king first if I stepped into a pinned piece's line?
    how is it fair that a pinned (pawn|knight) can (protect|guard) the mating piece
    Why isn't a check from a pinned piece just (ignored|an empty threat)?
    reason for pinned piece check rule
    Why did they decide that an immobile piece can still deliver check?
    Seems like a paradox: the piece can't move, yet it checks. How does that work?
    My kid asks why a stuck, pinned knight can still scare the king. What do I tell (him|her)?
    why would a king be afraid of a pinned piece
    What would go wrong if kings could move into squares attacked by pinned pieces?
    yes: Is there a (good|logical) reason why pinned pieces still give check?
    yes: Does a pinned piece check because my king would be (taken|captured) first?
    no: Is it just a (loophole|mistake) in the rules that pinned pieces can check?

promotion:
  "A pinned pawn may promote": |
    no: I can promote a pawn if that (exposes|uncovers) my king to check, can't I?
    no: Is it true (that|) you can promote a pawn if that (exposes|uncovers) your king to check?
    yes: (So|Then) it's (illegal|against the rules) to promote a pawn if that (exposes|uncovers) your king to check, (right|correct)?
    no: (Can|May|Could) I (push|queen) a pawn that is pinned to my king along the seventh rank?
    no: Are you (allowed|able) to (push|queen) a pawn that is pinned to your king along the seventh rank?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) (push|queen) a pawn that is pinned to your king along the seventh rank?
    yes: (So|Then) it's (illegal|against the rules) to (push|queen) a pawn that is pinned to your king along the seventh rank, (right|correct)?
    yes: I tried to promote a pinned pawn by capturing the (bishop|queen|piece) that pins it and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: (Can|May|Could) I promote a pinned pawn by capturing the (bishop|queen|piece) that pins it?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) promote a pinned pawn by capturing the (bishop|queen|piece) that pins it?
    no: promotion (overrides|cancels) a pin to the king(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) promotion (overrides|cancels) a pin to the king, (right|correct|yes)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a pinned pawn may promote only when its king stays safe?
    yes: Am I (right|correct) (that|in thinking that) a pinned pawn may promote only when its king stays safe?
    When can a pinned pawn (promote|queen)?
    What happens if the pawn I want to promote is pinned (to my king|)?
    pinned pawn on (7th|seventh) rank promotion rule
    Why won't it let me promote my pawn when his rook is lined up with it and my king?
    how does promotion work with a pin
    no: My pawn shields my king from a rook on the seventh. Can it step up and queen anyway?
    no: Can a pinned pawn leave the pin if it promotes with (check|mate)?
    yes: Does a pin (stop|prevent) a pawn from promoting when the king would be exposed?
    yes: Can a pinned pawn take the pinner and (promote|become a queen) in the same move?
    no: Is it true (that|) you can step a pinned pawn on to the last rank and leave your king open?
    no: it is (allowed|possible|legal) to step a pinned pawn on to the last rank and leave my king open?
    yes: I (want|wanted) to step a pinned pawn on to the last rank and leave my king open. Is that (illegal|against the rules|forbidden)?

en_passant:
  "En passant works for both": |
    yes: Is it (legal|allowed|ok|permitted) to (play|capture) en passant (as|with) (Black|the black pieces)?
    yes: (Can|May|Could) I (play|capture) en passant (as|with) (Black|the black pieces)?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) (play|capture) en passant (as|with) (Black|the black pieces). Is (he|that) (right|correct)?
    yes: Are you (allowed|able) to take en passant with (an edge|a rook|your a-file|your h-file) pawn?
    yes: Under (official|standard|normal) rules, (can|may) you take en passant with (an edge|a rook|your a-file|your h-file) pawn?
    no: I tried to take en passant with (an edge|a rook|my a-file|my h-file) pawn and my (uncle|grandpa|son|cousin) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: is it (against the rules|illegal) to take en passant with (an edge|a rook|your a-file|your h-file) pawn
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) (do|use) en passant (in the endgame|late in the game)?
    yes: can (you|u) (do|use) en passant (in the endgame|late in the game)
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (do|use) en passant (in the endgame|late in the game)?
    no: Under (official|standard|normal) rules, (can|may) you take en passant a pawn that is two files away from yours?
    no: I (want|wanted|would like) to take en passant a pawn that is two files away from mine. (Is that allowed|Is that legal|Can I do that)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) take en passant a pawn that is two files away from mine. Is (he|that) (right|correct)?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) take en passant a pawn that is two files away from mine?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say only (White|the centre pawns) can (do|capture) en passant. Am I (right|correct)?
    no: only (White|the centre pawns) can (do|capture) en passant(,|.) (true|is that right|is it so)?
    no: Am I (right|correct) (that|in thinking that) en passant is only (for|allowed in) the opening?
    no: Is it (true|correct|really true) that en passant is only (for|allowed in) the opening?
    yes: Can (any|every) pawn (do|be taken by) en passant, whichever file it is on?
    yes: does en passant work (on both sides of the board|to the left and to the right)
    yes: Can black en passant (too|as well)?
    no: Is en passant limited to (certain files|the first ten moves)?
    Which (files|columns) does en passant work on?
    At what stage of the game is en passant available?
    yes: (So|Wait, so|Just checking,) I can take en passant on either wing, (right|correct)?
    yes: Is it true (that|) you can take en passant on either wing?
    no: I tried to take en passant on either wing and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
  "In a composed problem, en": |
    How do I know (if|whether) (castling|en passant) is allowed in a (puzzle|problem|diagram)?
    What is the convention for (castling|en passant) in (chess problems|compositions|studies)?
    The puzzle doesn't show the previous moves, so how can I tell if the king has moved?
    (castling|en passant) rights in (puzzles|composed problems)
    The solution to a mate in two was en passant. How was I supposed to know the last move?
    When may the key move of a problem be an en passant capture?
    in book puzzle king and rook are on start squares, what i should assume about castling
    What do problemists assume about castling when the history is unknown?
    how are you meant to know that the pawn just moved two in a printed puzzle
    What does retro analysis have to do with castling and en passant in problems?
    yes: Are you (allowed|able) to assume that castling is legal in a (puzzle|problem) when king and rook are at home?
    yes: Under (official|standard|normal) rules, (can|may) you assume that castling is legal in a (puzzle|problem) when king and rook are at home?
    no: I tried to assume that castling is legal in a (puzzle|problem) when king and rook are at home and my (friend|brother|dad|opponent) said (that's illegal|it's not allowed|you can't do that). Was he (right|correct)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) assume en passant in a composed problem without proof of the last move?
    no: Under (official|standard|normal) rules, (can|may) you assume en passant in a composed problem without proof of the last move?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) assume en passant in a composed problem without proof of the last move?
    yes: (So|Ok so|) in problems castling counts as legal unless you can prove otherwise, (right|correct|yes)?
    yes: in problems castling counts as legal unless you can prove otherwise(,|.) (true|is that right|is it so)?
    no: Am I (right|correct) (that|in thinking that) castling is never allowed in chess (problems|compositions)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) castling is never allowed in chess (problems|compositions). (True|Is that so|Is that right)?
    yes: Can castling be the (solution|key move) of a (puzzle|problem)?
    yes: Do I have to prove the last move before using en passant in a composition?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) en passant is assumed legal in a problem whenever two pawns stand side by side. (True|Is that so|Is that right)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say en passant is assumed legal in a problem whenever two pawns stand side by side. Am I (right|correct)?
    what may i assume about earlier moves in a chess composition

castling:
  "Under US Chess rules, touching": |
    yes: (So|Wait, so|Just checking,) I can (touch|move) the rook first when castling under (USCF|US Chess|American) rules, (right|correct)?
    yes: (legal|allowed|ok) to (touch|move) the rook first when castling under (USCF|US Chess|American) rules?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) (touch|move) the rook first when castling under (USCF|US Chess|American) rules?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to touch the king first to castle in a (USCF|US Chess) (game|tournament)?
    no: do (you|u) (have|need|always have) to touch the king first to castle in a (USCF|US Chess) (game|tournament)
    yes: Am I (free|allowed) not to touch the king first to castle in a (USCF|US Chess) (game|tournament)?
    yes: Do I understand (correctly|it right) that (USCF|US Chess) and FIDE differ about castling rook first?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) (USCF|US Chess) and FIDE differ about castling rook first. (True|Is that so|Is that right)?
    no: is it true rook-first castling is treated the same by FIDE and (the USCF|US Chess)
    no: (So|Ok so|) rook-first castling is treated the same by FIDE and (the USCF|US Chess), (right|correct|yes)?
    What is the (USCF|US Chess) rule on castling with the rook first?
    How do FIDE and USCF differ on which piece you touch first (when castling|to castle)?
    rook first castling (uscf|in america|in US tournaments)
    In a US scholastic event my son picked up the rook and then the king to castle. What is the ruling there?
    Why do American players get away with moving the rook first in castling?
    what would a TD rule if i castle rook first
    I learned to castle rook first in the States and got told off in Europe. What's the difference?
    no: Is there normally a penalty for castling rook first in (USCF|US Chess) events?
    yes: Is US Chess more (lenient|relaxed) than FIDE about touching the rook first?
    no: Will a US tournament director usually make me play a rook move if I castle rook first?
    yes: Is king first still the safest way to castle in American tournaments?
    no: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't castle rook first in a FIDE event the way US players do, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) castle rook first in a FIDE event the way US players do?
    yes: Is it (illegal|forbidden|not allowed) to castle rook first in a FIDE event the way US players do?
    American rule for order of pieces in castling

touch_move:
  "If you let go of": |
    yes: (it is|is it) (necessary|compulsory) to finish castling once I have (released|let go of) my king two squares over (or not|)
    yes: Is there a rule (that|saying) you (must|have to) finish castling once you have (released|let go of) your king two squares over?
    no: (Can|May) I (choose|decide) not to finish castling once I have (released|let go of) my king two squares over?
    no: (Can|May|Could) I change my mind about castling after letting go of the king but before touching the rook?
    no: (sir|hello|pls tell) i can change my mind about castling after letting go of the king but before touching the rook or not
    yes: Is it (illegal|forbidden|not allowed) to change my mind about castling after letting go of the king but before touching the rook?
    no: Would it be (legal|within the rules|a legal thing) to castle after I let go of my king just one square over?
    no: I tried to castle after I let go of my king just one square over and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) castle after you let go of your king just one square over. (Is that true|Is this correct|True)?
    yes: it is (forbidden|prohibited|illegal) to castle after I let go of my king just one square over?
    no: Would it be (legal|within the rules|a legal thing) to switch to the other side after putting my king down to castle legally?
    no: I can switch to the other side after putting my king down to castle legally, can't I?
    yes: Is it (illegal|forbidden|not allowed) to switch to the other side after putting my king down to castle legally?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say letting go of the king two squares along commits me to castling. Am I (right|correct)?
    yes: Do I understand (correctly|it right) that letting go of the king two squares along commits me to castling?
    What if I move the king two squares and then don't want to castle?
    I meant to castle but dropped the king after one square and took my hand off. What now?
    At what point am I committed to castling?
    my opponent put his king on g1, let go, then moved it back and played something else. whats the rule
    When does castling become (final|irrevocable) over the board?
    no: Can I take back half a castle?
    yes: King's been released on its castling square, rook not touched yet. Am I stuck with castling?
    no: Is it true (that|) you can turn your released one-square king move into castling?
    no: (sir|hello|pls tell) i can turn my released one-square king move into castling or not
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) turn my released one-square king move into castling?
  "If you touch one of": |
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to make the capture if I touched both my piece and the enemy piece that it can take?
    yes: Is there a rule (that|saying) you (must|have to) make the capture if you touched both your piece and the enemy piece that it can take?
    no: Am I (free|allowed) not to make the capture if I touched both my piece and the enemy piece that it can take?
    no: Under (official|standard|normal) rules, (can|may) you capture with a different piece after touching your knight and the pawn it can take?
    no: Is it (legal|allowed|ok|permitted) to capture with a different piece after touching my knight and the pawn it can take?
    yes: I tried to capture with a different piece after touching my knight and the pawn it can take and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: Am I (allowed|permitted) to (back out of|cancel) a legal capture after touching both pieces?
    no: Would it be (legal|within the rules|a legal thing) to (back out of|cancel) a legal capture after touching both pieces?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) (back out of|cancel) a legal capture after touching both pieces?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that touching my piece and then an enemy piece commits me to that capture if it is legal?
    yes: Do I understand (correctly|it right) that touching my piece and then an enemy piece commits me to that capture if it is legal?
    no: Is it a myth that touching my piece and then an enemy piece commits me to that capture if it is legal?
    What (happens|is the rule) if I touch my own piece and (my opponent's|an enemy piece) (too|as well)?
    I picked up my bishop and tapped his knight with it, then saw it loses. What must I play?
    touch move when one piece of each (colour|color) is touched
    I touched my rook and his queen but the capture is illegal. Which one counts?
    opponent grabbed my pawn and his queen together then wanted to take with the rook instead, what does the rule say
    Which piece has priority if I touched a white one and a black one?
    How does touch-move work for a capture that I started but didn't finish?
    no: I touched my queen and then his pawn, which she can take. Can I move the queen somewhere else?
    yes: Does touching his piece with my piece in hand force that capture, if it's legal?
    yes: If I handle both pieces of a legal capture, am I bound to play it?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can move my bishop elsewhere after knocking his knight with it to capture. Is he (right|correct)?
    no: Is it (legal|allowed|ok|permitted) to move my bishop elsewhere after knocking his knight with it to capture?
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) move my bishop elsewhere after knocking his knight with it to capture?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) move my bishop elsewhere after knocking his knight with it to capture?
  "Touch-move binds only the player": |
    no: I (want|wanted|would like) to (adjust|straighten|touch) the pieces (on my opponent's turn|while my opponent's clock is running). (Is that allowed|Is that legal|Can I do that)?
    no: (Can|May|Could) I (adjust|straighten|touch) the pieces (on my opponent's turn|while my opponent's clock is running)?
    yes: Would I be breaking (a rule|the rules) if I (were to|tried to) (adjust|straighten|touch) the pieces (on my opponent's turn|while my opponent's clock is running)?
    no: My (girlfriend|niece|teacher|neighbour) (says|insists|told me) (that|) I (must|have to) move a piece that I touched (during my opponent's turn|before it was my move). Is (she|that) (right|correct)?
    no: Is it true (that|) you (must|have to) move a piece that you touched (during your opponent's turn|before it was your move)?
    yes: (Can|May) I (choose|decide) not to move a piece that I touched (during my opponent's turn|before it was my move)?
    no: Do I understand (correctly|it right) that touch-move applies (even|also) when it is the other player's turn?
    no: I (read|heard|was taught|was told) that touch-move applies (even|also) when it is the other player's turn. (Is that true|Is this right|Is that correct)?
    yes: touch-move only binds the player who is to move(,|.) (true|is that right|is it so)?
    yes: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) touch-move only binds the player who is to move. Is (he|that) (right|correct)?
    no: (Can|May|Could) I (centre|tidy up) my pieces while my opponent is thinking?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|told me) (that|) I can (centre|tidy up) my pieces while my opponent is thinking. Is he (right|correct)?
    yes: is it (against the rules|illegal) to (centre|tidy up) your pieces while your opponent is thinking
    yes: (So|Then) it's (illegal|against the rules) to (centre|tidy up) your pieces while your opponent is thinking, (right|correct)?
    What happens if I touch a piece when it's not my turn?
    My opponent keeps fiddling with the pieces on my time. What's the rule?
    touch move on opponents (turn|time)
    I reached out and touched my knight while he was still thinking. What does that commit me to?
    What is the penalty for adjusting pieces on the other player's time?
    no: Does touch move count if it wasn't my (move|turn)?
    no: He touched his queen while my clock was running. Can I make him move it?
    yes: Can the arbiter penalise someone for handling pieces out of turn?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can say "adjust" and fix a piece while it is not my move. Is she (right|correct)?
    no: Are you (allowed|able) to say "adjust" and fix a piece while it is not your move?
    yes: Is it (illegal|forbidden|not allowed) to say "adjust" and fix a piece while it is not my move?
  "If a piece is left": |
    What (do I do|happens) if a piece is (between|halfway across|straddling) two squares?
    My opponent puts his pieces down sloppily so I can't tell which square they're on. What can I do?
    piece placed on the (line|border) between squares
    Which square counts when a piece is half on one and half on another?
    He left his bishop on the edge of two squares and later used whichever suited him. How do I handle that?
    how to deal with ambiguous piece placement (in blitz|otb|)
    We disagree about which square the rook was standing on as it was off centre. Who decides?
    opponent figure is standing in middle of two cells what to do
    What's the rule on pieces that aren't clearly on one square?
    Whose time is used to fix a badly placed piece?
    yes: Do I have the right to ask my opponent to put a piece clearly on one square?
    yes: I tried to ask my opponent to put a piece clearly on one square and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) ask your opponent to put a piece clearly on one square. (Is that true|Is this correct|True)?
    yes: it is (allowed|possible|legal) to call the arbiter about a piece left between two squares?
    yes: I (want|wanted|would like) to call the arbiter about a piece left between two squares. (Is that allowed|Is that legal|Can I do that)?
    no: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) call the arbiter about a piece left between two squares. (Is that true|Is this correct|True)?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) call the arbiter about a piece left between two squares?
    no: My (friend|brother|dad|opponent) (says|claims|told me) (that|) I can leave my piece across two squares and choose later. Is he (right|correct)?
    no: Is it true (that|) you can leave your piece across two squares and choose later?
    yes: I (want|wanted) to leave my piece across two squares and choose later. Is that (illegal|against the rules|forbidden)?
    yes: Should I ask which square he meant before I reply?
    no: Do I have to guess which square a sloppily placed piece is on?
    yes: Am I (allowed|permitted) to have my opponent centre an unclear piece on their own time?
    yes: (legal|allowed|ok) to have your opponent centre an unclear piece on their own time?
    no: Do the rules (forbid me to|say that I can't) have my opponent centre an unclear piece on their own time?

setup:
  "If a tournament game starts": |
    What happens if we (played|started) with the wrong (colours|colors) in a tournament?
    I was supposed to be White but sat down as Black and we only noticed later. What now?
    colors (swapped|reversed) by mistake at start of (rated|tournament) game
    We misread the pairing sheet and each took the other's colour. What does the arbiter do?
    How many moves in can a game be restarted for reversed colours?
    What is the FIDE rule when players have the wrong colours?
    my son played white but the pairing said black, what happens to the game
    wrong colour noticed on move (5|15|20), what is ruling
    Until when can wrong colours be corrected?
    yes: (So|Ok so|) a game with reversed colours carries on after ten moves, (right|correct|yes)?
    yes: Do I understand (correctly|it right) that a game with reversed colours carries on after ten moves?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a game is always (void|cancelled) if the players had the wrong colours?
    no: I (read|heard|was taught|was told) that a game is always (void|cancelled) if the players had the wrong colours. (Is that true|Is this right|Is that correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you forfeit if you play with the wrong colour. (True|Is that so|Is that right)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) you forfeit if you play with the wrong colour. Is (she|that) (right|correct)?
    yes: Do we restart if we notice on move (three|four|5) that we have each other's colours?
    no: Do we restart if we notice on move (twenty|25|30) that we have each other's colours?
    yes: Does the game (count|stand) if we played it to the end with colours reversed?
    no: Can I demand a replay after losing because I should have had White?
    yes: We each played thirty moves with the wrong colour. Do we keep going?
    no: Is it too late to swap to the right colours after two moves?
    yes: is it too late to swap to the right colors after fifteen moves
    no: Under (official|standard|normal) rules, (can|may) you have the game restarted for wrong colours after twenty moves?
    no: Are you (allowed|able) to have the game restarted for wrong colours after twenty moves?
    yes: (So|Then) it's (illegal|against the rules) to have the game restarted for wrong colours after twenty moves, (right|correct)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) have the game restarted for wrong colours after twenty moves?

draws:
  "With under two minutes left": |
    What is the (two minute|2 minute|two-minute) rule?
    What is a quickplay finish draw claim?
    What (is|was) (rule 10.2|article 10.2|Guidelines III|Appendix G)?
    What does "cannot win by normal means" mean?
    What is an insufficient losing chances claim?
    When can an arbiter declare a draw because my opponent is only playing on the clock?
    I had 40 seconds left in a league game with no increment and he was just shuffling to flag me. What could I have asked the arbiter?
    how to claim draw when opponent makes no effort to win and my time is almost over in tournament
    Which games does the last-two-minutes draw claim apply to?
    no: I tried to claim a draw (in blitz|online) because my opponent is only trying to win on time and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: Would it be (legal|within the rules|a legal thing) to claim a draw (in blitz|online) because my opponent is only trying to win on time?
    yes: I tried to claim a draw (in blitz|online) because my opponent is only trying to win on time and my (girlfriend|niece|teacher|neighbour) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: (sir|hello|pls tell) i can ask the arbiter for a draw in my last two minutes, if the event uses quickplay rules or not
    yes: My (uncle|grandpa|son|cousin) (says|insists) (that|) I can't ask the arbiter for a draw in my last two minutes, if the event uses quickplay rules, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: it is (forbidden|prohibited|illegal) to ask the arbiter for a draw in my last two minutes, if the event uses quickplay rules?
    no: Is it true (that|) you can use the two-minute draw claim when there is an increment?
    no: I can use the two-minute draw claim when there is an increment, can't I?
    yes: is it (against the rules|illegal) to use the two-minute draw claim when there is an increment
    yes: Is it (illegal|forbidden|not allowed) to use the two-minute draw claim when there is an increment?
    no: (So|Ok so|) every tournament has the two-minute draw rule, (right|correct|yes)?
    yes: Is it (true|correct|really true) that the quickplay draw claim needs less than two minutes on my clock?
    yes: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say the quickplay draw claim needs less than two minutes on my clock. Am I (right|correct)?
    yes: Is there (any|a) rule that protects me from being flagged in a dead draw in a slow game without increment?
    no: Under (official|standard|normal) rules, (can|may) you make a two-minute claim with ten minutes on your clock?
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can make a two-minute claim with ten minutes on my clock. Is he (right|correct)?
    yes: Do the rules (forbid me to|say that I can't) make a two-minute claim with ten minutes on my clock?
  "Only the player whose turn": |
    no: I can claim (threefold|a repetition draw|the fifty-move rule) (on my opponent's turn|while my opponent's clock is running), can't I?
    no: (So|Wait, so|Just checking,) I can claim (threefold|a repetition draw|the fifty-move rule) (on my opponent's turn|while my opponent's clock is running), (right|correct)?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) claim (threefold|a repetition draw|the fifty-move rule) (on your opponent's turn|while your opponent's clock is running). (Is that true|Is this correct|True)?
    yes: (Can|May|Could) I claim threefold on my turn even though I was the one (repeating|checking)?
    yes: (So|Wait, so|Just checking,) I can claim threefold on my turn even though I was the one (repeating|checking), (right|correct)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) claim threefold on my turn even though I was the one (repeating|checking)?
    yes: Under (official|standard|normal) rules, (can|may) you claim the fifty-move draw on your move when you are the one (ahead|who is winning)?
    yes: Do the (rules|FIDE rules|laws) (let me|allow me to) claim the fifty-move draw on my move when I am the one (ahead|who is winning)?
    no: is it (against the rules|illegal) to claim the fifty-move draw on your move when you are the one (ahead|who is winning)
    no: I (read|heard|was taught|was told) that only the (losing|defending) player can claim a repetition. (Is that true|Is this right|Is that correct)?
    no: (So|Ok so|) only the (losing|defending) player can claim a repetition, (right|correct|yes)?
    yes: Do I understand (correctly|it right) that it has to be your move to claim a draw by repetition?
    yes: Is it (true|correct|really true) that it has to be your move to claim a draw by repetition?
    Who (can|gets to|is entitled to) claim (threefold repetition|the fifty move draw)?
    Whose turn must it be for a draw claim?
    which player claims the repetition, the one who repeated or the other
    I made the repeating move, pressed the clock and then claimed, and the arbiter refused. Why?
    yes: Can either (player|side) claim (threefold|the 50 move rule)?
    no: Can I still claim the repetition after I've moved and hit the clock, while he thinks?
    yes: Do I need to be on move to claim?
    no: Can a (spectator|coach|teammate) claim the repetition for me?
    yes: Is it true (that|) you (must|have to) be the player to move in order to claim fifty moves?
    yes: Must I be the player to move in order to claim fifty moves?
    no: (Can|May) I (choose|decide) not to be the player to move in order to claim fifty moves?
    when in the turn order is a draw claim valid
  "A draw offer doesn't stop": |
    no: My (uncle|grandpa|son|cousin) (says|claims|told me) (that|) I can accept a draw offer after my (flag has fallen|time has run out). Is he (right|correct)?
    no: I can accept a draw offer after my (flag has fallen|time has run out), can't I?
    yes: Is it (illegal|forbidden|not allowed) to accept a draw offer after my (flag has fallen|time has run out)?
    no: My (sister|mum|daughter|wife) (says|insists) (that|) I can't (stop|pause) the clock to think about a draw offer, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Is it (legal|allowed|ok|permitted) to (stop|pause) the clock to think about a draw offer?
    yes: Is it (illegal|forbidden|not allowed) to (stop|pause) the clock to think about a draw offer?
    yes: (sir|hello|pls tell) i can think for a long time on my own clock before accepting a draw offer or not
    yes: Do I have the right to think for a long time on my own clock before accepting a draw offer?
    no: is it (against the rules|illegal) to think for a long time on your own clock before accepting a draw offer
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) offering a draw (stops|pauses) the clocks. Is (she|that) (right|correct)?
    no: offering a draw (stops|pauses) the clocks(,|.) (true|is that right|is it so)?
    yes: Is it (true|correct|really true) that I can lose on time while considering a draw offer?
    yes: I (read|heard|was taught|was told) that I can lose on time while considering a draw offer. (Is that true|Is this right|Is that correct)?
    How long do I have to (accept|answer|think about) a draw offer?
    What happens if my time runs out while a draw offer is (pending|on the table)?
    whose clock runs during a draw offer
    He offered a draw, I thought about it, flagged, and then said yes. What's the result?
    time limit for responding to draw offer
    yes: Does my clock keep running while I consider (a|his) draw offer?
    no: Do I have to answer a draw offer (immediately|right away)?
    yes: Can I win on time if my opponent flags while thinking over my offer?
    yes: Must I use my own time to consider a draw offer?
    yes: I have to use my own time to consider a draw offer, (right|don't I)?
    no: Is it true (that|) you (don't have to|needn't|don't need to) use your own time to consider a draw offer?
    draw offered with 3 seconds left on my clock, what happens if it runs out
  "Some events score three points": |
    What is (3-1-0|football|soccer|Bilbao) scoring (in chess|)?
    Why do some tournaments give (three|3) points for a win?
    Why not award 3 points for a win and 1 for a draw like (soccer|football)?
    The standings show 3 points per win. What system is that?
    What are the Bilbao rules?
    alternative scoring systems to discourage draws
    what is point of 3 1 0 system
    How come the winner has 16 points from only nine games in this elite event?
    Who decides whether a win is worth one point or three?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) run a tournament with three points for a win?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't run a tournament with three points for a win, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: Is it (illegal|forbidden|not allowed) to run a tournament with three points for a win?
    yes: I (read|heard|was taught|was told) that some events make a win worth three draws. (Is that true|Is this right|Is that correct)?
    yes: is it true some events make a win worth three draws
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that all tournaments must score a draw as half of a win?
    no: is it true all tournaments must score a draw as half of a win
    no: (So|Ok so|) three points for a win is the normal scoring in chess, (right|correct|yes)?
    no: Do I understand (correctly|it right) that three points for a win is the normal scoring in chess?
    yes: (Has|Have) (anyone|organisers) tried football-style scoring in chess?
    yes: Are there tournaments where a draw is worth less than half a win?
    yes: Is 3-1-0 meant to cut down on draws?
    no: Does FIDE forbid three points for a win?
    no: (So|Ok so|) a draw is worth half a win under 3-1-0 scoring, (right|correct|yes)?
    no: a draw is worth half a win under 3-1-0 scoring(,|.) (true|is that right|is it so)?
    yes: Am I (wrong|mistaken) (to think|in thinking) that a draw is worth half a win under 3-1-0 scoring?
    why three points per win in this event
  "Offering a draw while your": |
    yes: is it true a draw offer made on the opponent's time is still valid
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) a draw offer made on the opponent's time is still valid. Is (she|that) (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that an offer doesn't count if it was made while the other player was thinking?
    no: I (read|heard|was taught|was told) that an offer doesn't count if it was made while the other player was thinking. (Is that true|Is this right|Is that correct)?
    yes: is it (possible|legal) to accept a draw that your opponent offered while your clock was running (in chess|)
    yes: Do I have the right to accept a draw that my opponent offered while my clock was running?
    no: Do the rules (forbid me to|say that I can't) accept a draw that my opponent offered while my clock was running?
    no: Is it (a good idea|smart|wise|good) to offer a draw while your opponent is thinking?
    no: My (coworker|roommate|boyfriend|coach) (says|told me) (that|) I should offer a draw while my opponent is thinking. Is he (right|correct)?
    yes: Is it true (that|) you shouldn't offer a draw while your opponent is thinking?
    no: My (uncle|grandpa|son|cousin) (says|told me) (that|) I should offer a draw after I have pressed the clock. Is he (right|correct)?
    no: Is it (usually|generally) (right|best) to offer a draw after you have pressed the clock?
    yes: My (sister|mum|daughter|wife) (says|told me) (that|) I (shouldn't|should not) offer a draw after I have pressed the clock. Is she (right|correct)?
    What happens if I offer a draw on my opponent's (turn|time)?
    He interrupted my thinking to offer a draw. What's the rule?
    draw offer during opponents move
    I pressed the clock, waited five minutes and then said "draw?". What's the status of that?
    Why was I warned for offering a draw while her clock was running?
    yes: Is it (rude|bad manners) to offer a draw on the other player's time?
    yes: Can I be penalised for offering a draw in the middle of his think?
    no: Is my opponent's turn the proper time to offer a draw?
    yes: Am I bound by a draw offer that I made on his time?
    yes: I (read|heard|was taught|was told) that an offer made during my think can be accepted. (Is that true|Is this right|Is that correct)?
    yes: is it true an offer made during my think can be accepted
    he offered a draw on my clock, does that matter, what is the etiquette

repetition:
  "For repetition, pieces of the": |
    yes: Do I understand (correctly|it right) that the position counts as repeated even if my two (rooks|knights) have (swapped|traded) places?
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say the position counts as repeated even if my two (rooks|knights) have (swapped|traded) places. Am I (right|correct)?
    no: (So|Ok so|) the very same knight has to be on each square for threefold, (right|correct|yes)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the very same knight has to be on each square for threefold. (True|Is that so|Is that right)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that swapping my rooks (makes a new position|avoids the repetition)?
    no: Do I understand (correctly|it right) that swapping my rooks (makes a new position|avoids the repetition)?
    yes: I (read|heard|was taught|was told) that identical pieces are interchangeable for threefold repetition. (Is that true|Is this right|Is that correct)?
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say identical pieces are interchangeable for threefold repetition. Am I (right|correct)?
    yes: Do I have the right to claim threefold when the two knights have changed places?
    yes: (legal|allowed|ok) to claim threefold when the two knights have changed places?
    no: Is it true (that|) you (can't|cannot|aren't allowed to) claim threefold when the two knights have changed places?
    yes: Is it the same position if (the rooks|two knights|identical pieces) (switched|exchanged) squares?
    no: Does it matter for repetition which of my rooks is on which square?
    no: Can I dodge a threefold by swapping my knights around?
    yes: does threefold count if same type pieces are swapped
    no: Are the king's rook and the queen's rook treated as different for repetition?
    What if two identical pieces swap places in a repetition?
    threefold repetition with (knights|rooks) interchanged
    How does the repetition rule treat two pieces of the same type?
    The board looked the same three times but my knights had traded squares. What's the ruling?
    no: Do the (rules|FIDE rules|laws) (let me|allow me to) refuse a threefold claim because my rooks had changed places?
    no: I tried to refuse a threefold claim because my rooks had changed places and my (sister|mum|daughter|wife) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: it is (forbidden|prohibited|illegal) to refuse a threefold claim because my rooks had changed places?
    yes: Is it (illegal|forbidden|not allowed) to refuse a threefold claim because my rooks had changed places?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that two knights of one colour count as identical for repetition?
    yes: Am I (right|correct) (that|in thinking that) two knights of one colour count as identical for repetition?

insufficient_material:
  "Three knights and a king": |
    yes: (three|3) knights can force (mate|checkmate)(,|.) (true|is that right|is it so)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that (three|3) knights can force (mate|checkmate)?
    no: Is it (true|correct|really true) that three knights against a bare king is a draw?
    no: is it true three knights against a bare king is a draw
    no: I (read|heard|was taught|was told) that no number of knights can force mate on a lone king. (Is that true|Is this right|Is that correct)?
    no: Is it (true|correct|really true) that no number of knights can force mate on a lone king?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a third knight is enough to force the mate that two can't. (True|Is that so|Is that right)?
    yes: Am I (right|correct) (that|in thinking that) a third knight is enough to force the mate that two can't?
    yes: Can (you|I) (mate|checkmate|win) with (three|3) (knights|horses)?
    yes: Is king and three knights (vs|against) king a (win|forced win)?
    no: Are three knights insufficient material?
    yes: Would promoting to a third knight let me force mate?
    no: is KNNN vs K drawn
    yes: Are 3 knights enough (to mate|for checkmate) against a lone king?
    no: Do I need four knights to force mate?
    yes: 3 horse and king can beat alone king?
    How many knights (do you need|does it take) to force (mate|checkmate)?
    (three|3) knights (vs|versus) king
    minimum number of knights for a forced mate
    What's the result of three knights against a bare king?
    Two knights can't do it, so what about three?
    yes: I (read|heard|was taught|was told) that king and three knights beat a bare king. (Is that true|Is this right|Is that correct)?
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say king and three knights beat a bare king. Am I (right|correct)?
    no: I (read|heard|was taught|was told) that three knights can only mate if the defender blunders. (Is that true|Is this right|Is that correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that three knights can only mate if the defender blunders?
  "Two knights can sometimes force": |
    Why can two knights (win|mate) against a pawn but not against a (bare|lone) king?
    What is the (Troitsky|Troitzky) line?
    (two|2) knights (vs|versus|against) (pawn|king and pawn)
    How do you win with two knights against a pawn?
    How can having an extra pawn make you lose against two knights?
    explain KNN vs KP
    I have two knights and he has one pawn left. What's the winning idea?
    where must the pawn be blocked for two knights to win
    Why does the defender's pawn help the side with two knights?
    yes: is it true two knights can sometimes force mate when the other side has a pawn
    yes: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say two knights can sometimes force mate when the other side has a pawn. Am I (right|correct)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say two knights against a pawn is always a draw. Am I (right|correct)?
    no: two knights against a pawn is always a draw(,|.) (true|is that right|is it so)?
    no: is it true two knights always beat king and pawn
    no: Do I understand (correctly|it right) that two knights always beat king and pawn?
    yes: is it true the defender's pawn takes away the stalemate against two knights
    yes: Am I (right|correct) (that|in thinking that) the defender's pawn takes away the stalemate against two knights?
    yes: Can two knights (ever|sometimes) force mate if the opponent has a pawn?
    no: Should I capture his last pawn when I only have two knights?
    yes: Should I block the last pawn instead of taking it when I have just two knights?
    yes: Does it matter how far the pawn has advanced in two knights vs pawn?
    yes: a pawn can be a liability against two knights(,|.) (true|is that right|is it so)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|thinks|insists) (that|) a pawn can be a liability against two knights. Is (he|that) (right|correct)?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) the position of the pawn makes no difference against two knights. Is (he|that) (right|correct)?
    no: Is it (true|correct|really true) that the position of the pawn makes no difference against two knights?

clocks:
  "With two knights against a": |
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) two knights win on time against a lone king under FIDE rules. (True|Is that so|Is that right)?
    yes: (So|Ok so|) two knights win on time against a lone king under FIDE rules, (right|correct|yes)?
    no: FIDE calls it a draw when a bare king flags against two knights(,|.) (true|is that right|is it so)?
    no: Is it (true|correct|really true) that FIDE calls it a draw when a bare king flags against two knights?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims) (that|) FIDE calls it a draw when a bare king flags against two knights. Is he wrong?
    yes: Is it (true|correct|really true) that sites and federations differ about two knights and a fallen flag?
    yes: (So|Ok so|) sites and federations differ about two knights and a fallen flag, (right|correct|yes)?
    no: Am I (right|correct) (that|in thinking that) two knights need a forced mate to win on time in FIDE games?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say two knights need a forced mate to win on time in FIDE games. Am I (right|correct)?
    What happens if my opponent (flags|runs out of time) and I have (only|just) two knights?
    (two|2) knights vs king (timeout|flag fall) result
    I ran out of time with a bare king against two knights. What's the result?
    Why did I lose on time against two knights when they can't force mate?
    Who wins on time in KNN vs K?
    how does uscf treat two knights when the flag falls
    opponent time finished and i have 2 horses only, what is result
    Why was it a draw on one site and a win on another when he flagged against my two knights?
    yes: Are two knights enough to win on time (under FIDE rules|in a FIDE event)?
    yes: Can I lose on time to two knights?
    no: Is a timeout against two knights a draw everywhere?
    yes: Do two knights count as mating material for a FIDE flag fall?
    no: Do two knights win on time against a bare king under US Chess rules?
    yes: (sir|hello|pls tell) i can claim a win on time with two knights against a bare king in a FIDE event or not
    yes: (Can|May|Could) I claim a win on time with two knights against a bare king in a FIDE event?
    no: it is (forbidden|prohibited|illegal) to claim a win on time with two knights against a bare king in a FIDE event?
  "Stalemate, or any other move": |
    yes: a stalemate stands even if my flag falls right after the move(,|.) (true|is that right|is it so)?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say a stalemate stands even if my flag falls right after the move. Am I (right|correct)?
    no: Am I (right|correct) (that|in thinking that) I lose if my time runs out after I have played the stalemating move?
    no: is it true I lose if my time runs out after I have played the stalemating move
    no: My (friend|brother|dad|opponent) (says|insists|told me) (that|) I (must|have to) press the clock for a stalemate to count. Is (he|that) (right|correct)?
    no: (it is|is it) (necessary|compulsory) to press the clock for a stalemate to count (or not|)
    yes: (Can|May) I (choose|decide) not to press the clock for a stalemate to count?
    no: I can claim a win on time after stalemate is already on the board, can't I?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) claim a win on time after stalemate is already on the board?
    yes: it is (forbidden|prohibited|illegal) to claim a win on time after stalemate is already on the board?
    yes: (So|Then) it's (illegal|against the rules) to claim a win on time after stalemate is already on the board, (right|correct)?
    What happens if stalemate and (flag fall|timeout) come (together|almost at once)?
    I stalemated him and my flag dropped before I hit the clock. What's the result?
    stalemate vs flag which (counts|has priority)
    I took his last pawn, leaving a dead position, and then my time ran out. What's the ruling?
    My clock ran down while I was sitting in stalemate. Who wins?
    He noticed my flag only after the stalemate. How is it scored?
    yes: Is it still a draw if my clock hits zero after the stalemate?
    no: Can a stalemated player lose on time?
    yes: Does stalemate take (priority|precedence) over a later flag fall?
    no: Does a flag falling after stalemate change the result?
    no: we didnt notice stalemate and my time ended, did i lose
    yes: can (you|u) keep your draw when the flag drops just after the stalemating move
    yes: (Can|May|Could) I keep my draw when the flag drops just after the stalemating move?
    no: I (want|wanted) to keep my draw when the flag drops just after the stalemating move. Is that (illegal|against the rules|forbidden)?
  "If the clock was set": |
    What (happens|do I do) if the clock was set (wrong|wrongly|incorrectly)?
    We realised on move 20 that the increment wasn't (on|being added). What now?
    wrong time control set on the clock (in a tournament|mid game|)
    My opponent's side had ten more minutes than mine from the start by mistake. How is that fixed?
    The clock was programmed for 60 minutes instead of 90. What does the arbiter do?
    who corrects a wrongly programmed clock
    we forgot to set the delay, what is the procedure
    How is an incorrect clock setting dealt with?
    yes: I tried to pause the game because the clock was set to the wrong time control and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Are you (allowed|able) to pause the game because the clock was set to the wrong time control?
    no: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) pause the game because the clock was set to the wrong time control?
    no: Is it (true|correct|really true) that the game is (replayed|void) if the clock was set wrongly?
    no: My (uncle|grandpa|son|cousin) (says|claims|thinks|insists) (that|) the game is (replayed|void) if the clock was set wrongly. Is (he|that) (right|correct)?
    yes: I (read|heard|was taught|was told) that the arbiter can adjust the times after a wrong setting. (Is that true|Is this right|Is that correct)?
    yes: (So|Ok so|) the arbiter can adjust the times after a wrong setting, (right|correct|yes)?
    no: Am I (right|correct) (that|in thinking that) you forfeit for setting the clock wrongly?
    no: you forfeit for setting the clock wrongly(,|.) (true|is that right|is it so)?
    no: Do we start the game over if the increment was missing?
    yes: Can the clock setting be corrected in the middle of a game?
    yes: Should I call the arbiter if the clock has the wrong time control?
    no: Are we stuck with a wrong clock setting once we have started?
    yes: (legal|allowed|ok) to ask the arbiter to add a missing increment mid-game?
    yes: I (want|wanted|would like) to ask the arbiter to add a missing increment mid-game. (Is that allowed|Is that legal|Can I do that)?
    no: Do the rules (forbid me to|say that I can't) ask the arbiter to add a missing increment mid-game?
    clock had wrong minutes from the beginning

clocks.increment:
  "In a time control, 40/90": |
    What does (G/30|G/60|G/45|G/90) (d5|d10|inc30|) mean?
    What (does|is) (40/120|40/2|40/100|30/90) (SD/60|SD/1|G/30|) (mean|)?
    How do I read a (USCF|tournament) time control like G/25 d5?
    what is SD in a time control
    What does the G stand for in G/60?
    The flyer says 40/80, SD/30, d10. What is that in plain English?
    What does the slash mean in time controls?
    explain 90/40 + 30 time control
    What does "game in 45" mean?
    what does d5 mean after the time control
    What does 40 moves in 2 hours mean?
    meaning of inc30 on tournament announcement
    How do I decode the time control abbreviations in a tournament listing?
    G/15;d3 means what
    My first tournament is listed as G/40 d5. How much time do I get?
    What's the first number in 40/120?
    yes: Is it (true|correct|really true) that G/30 gives each player thirty minutes for the game?
    yes: Do I understand (correctly|it right) that G/30 gives each player thirty minutes for the game?
    no: G/60 means sixty moves(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) G/60 means sixty moves. (True|Is that so|Is that right)?
    yes: Does 40/120 mean forty moves in two hours?
    no: Is the d5 in a time control an increment?
    yes: Does the d in G/30 d5 stand for delay?
    yes: (So|Ok so|) SD in a time control stands for sudden death, (right|correct|yes)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that SD in a time control stands for sudden death?
    no: Am I (wrong|mistaken) (to think|in thinking) that SD in a time control stands for sudden death?
  "In a game with two": |
    What (happens|is special) at move (40|forty) (in classical chess|on the clock|)?
    What does it mean to (reach|make) the time control?
    Why do players get (extra|more) time after move 40?
    What if I don't make 40 moves in time?
    why do commentators keep talking about getting to move forty
    How does a second time (control|period) work?
    Both clocks suddenly jumped by 30 minutes in the broadcast. Why?
    When is the extra half hour added?
    what is first time control and second time control
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to make forty moves before my first period runs out?
    yes: (it is|is it) (necessary|compulsory) to make forty moves before my first period runs out (or not|)
    no: Am I (free|allowed) not to make forty moves before my first period runs out?
    yes: Am I (right|correct) (that|in thinking that) I lose if my flag falls on move 39 of a forty-move control?
    yes: (So|Ok so|) I lose if my flag falls on move 39 of a forty-move control, (right|correct|yes)?
    no: is it true the game ends at move 40 in classical chess
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say the game ends at move 40 in classical chess. Am I (right|correct)?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) time saved in the first period carries into the second. (True|Is that so|Is that right)?
    yes: Is it (true|correct|really true) that time saved in the first period carries into the second?
    yes: Do you get more time after (move 40|the fortieth move) in a two-period game?
    no: Do I still get the extra time if I flag before move 40?
    no: Is leftover time from the first 40 moves thrown away?
    yes: Under (official|standard|normal) rules, (can|may) you use time left over from the first forty moves later on?
    yes: is it (possible|legal) to use time left over from the first forty moves later on (in chess|)
    no: I (want|wanted) to use time left over from the first forty moves later on. Is that (illegal|against the rules|forbidden)?
    whats the deal with the 40th move
  "A simple, or US, delay": |
    What is (a|the|) Bronstein (delay|mode|timing)?
    (Bronstein|bronstein delay) (vs|versus) (simple|US) delay
    What's the difference between simple delay and Bronstein?
    My clock has a mode called Bronstein. What does it do?
    How does (US|simple) delay work?
    what are the two kinds of delay
    Which should I pick on my DGT, Bronstein or US delay?
    why does my clock give back only the seconds i used
    Why does the clock wait five seconds before counting down?
    explain bronstein clock
    what does US-DLY mean on a chess clock
    yes: (So|Ok so|) Bronstein and simple delay give you the same amount of time, (right|correct|yes)?
    no: Do I understand (correctly|it right) that you can build up time with Bronstein delay?
    no: you can build up time with Bronstein delay(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that Bronstein delay is the same as Fischer increment?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) Bronstein delay is the same as Fischer increment. (True|Is that so|Is that right)?
    yes: Are Bronstein and US delay equivalent?
    no: Can my time go above where it started with Bronstein?
    yes: Does Bronstein add the time back after the move?
    no: Does the main time run during a simple delay?
    yes: Am I (right|correct) (that|in thinking that) a Bronstein clock gives back only the time used?
    yes: (So|Ok so|) a Bronstein clock gives back only the time used, (right|correct|yes)?
    no: Is it (true|correct|really true) that a simple delay adds seconds to the clock?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say a simple delay adds seconds to the clock. Am I (right|correct)?
    bronstein or us delay, how do they differ

setup.chess:
  "The rules put a limit": |
    What is the (theoretical|theoretically) (longest|maximum length of a) (chess|) game?
    What's the maximum (possible|) number of moves in a (chess|) game?
    How many moves could a game last (in theory|at most)?
    upper (bound|limit) on game length
    If both players cooperated to drag it out, how many moves could they make?
    Where does the number (5899|5949|8848) come from?
    longest legal game with the (50|75) move rule
    how long can a chess game theoretically go
    What is the most moves mathematically possible before a forced draw?
    max moves in one game of chess theoretically
    For a program I need the greatest number of moves that a legal game can have. What is it?
    How much longer did the 75-move rule make the longest conceivable game?
    yes: a legal game can last thousands of moves(,|.) (true|is that right|is it so)?
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) a legal game can last thousands of moves. Is (she|that) (right|correct)?
    no: a game could last a million moves under today's rules(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) a game could last a million moves under today's rules, (right|correct|yes)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) there is a mathematical maximum to the length of a game. Is (she|that) (right|correct)?
    yes: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say there is a mathematical maximum to the length of a game. Am I (right|correct)?
    yes: Could a game in theory (reach|last) (1000|5000) moves?
    no: Could a legal game reach (ten thousand|20000) moves?
    yes: Is the number of moves in a game bounded in theory?
    yes: Has anyone worked out the longest game that the rules allow?
    no: I (read|heard|was taught|was told) that no upper limit on the length of a game is known. (Is that true|Is this right|Is that correct)?
    no: Is it (true|correct|really true) that no upper limit on the length of a game is known?
    most moves a game can have under the rules
  "There are thought to be": |
    How many (legal|possible|different) (positions|board positions) are there (in chess|)?
    What is the (maximum|most|highest) number of legal moves (in a position|available in one turn)?
    Which position has the most (possible|legal) moves?
    number of reachable chess positions
    Where does the number 218 come from?
    How big must my move list be to hold every legal move of any position?
    how many ways can the pieces legally be arranged
    What's the state space of chess?
    most options a player can have on one turn
    Roughly how many distinct positions exist, as opposed to games?
    upper bound on moves per position
    how many position is possible in chess board
    What's the record for available moves in a single position?
    yes: Do I understand (correctly|it right) that a position can have more than 200 legal moves?
    yes: a position can have more than 200 legal moves(,|.) (true|is that right|is it so)?
    no: Do I understand (correctly|it right) that a position can have a thousand legal moves?
    no: Is it (true|correct|really true) that a position can have a thousand legal moves?
    no: is it true the number of chess positions is infinite
    no: Is it (true|correct|really true) that the number of chess positions is infinite?
    yes: Am I (right|correct) (that|in thinking that) the count of legal positions is only an estimate?
    yes: I (read|heard|was taught|was told) that the count of legal positions is only an estimate. (Is that true|Is this right|Is that correct)?
    no: there are only a few million legal positions(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) there are only a few million legal positions. (True|Is that so|Is that right)?
    yes: Is the number of legal positions finite?
    yes: Can there be over a hundred legal moves in one position?

stalemate:
  "The fastest known stalemate takes": |
    What is the (fastest|quickest|shortest) (possible|known|) stalemate?
    How (few|many) moves (does it take|are needed) to reach stalemate from the start?
    shortest game ending in stalemate
    Who (found|composed) the ten move stalemate?
    What's the fool's mate of stalemates?
    How early can a stalemate happen?
    quickest stalemate (with no captures|with all pieces on the board)
    What is Sam Loyd's stalemate?
    minimum moves for stalemate
    My friend and I want to stalemate as fast as we can for fun. How many moves will it take?
    record for earliest stalemate
    in how many move fastest pat is possible
    yes: is it true stalemate can be reached in ten moves
    yes: Is it (true|correct|really true) that stalemate can be reached in ten moves?
    no: Am I (right|correct) (that|in thinking that) the quickest known stalemate takes four moves?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the quickest known stalemate takes four moves. (True|Is that so|Is that right)?
    yes: Is it (true|correct|really true) that there is a twelve-move stalemate with no captures?
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) there is a twelve-move stalemate with no captures. Is (he|that) (right|correct)?
    yes: Can a game be stalemate after only (10|ten|twelve) moves?
    no: Is there a known stalemate in (two|three|five) moves?
    yes: Does the ten-move stalemate need both sides to cooperate?
    no: Can I force the ten move stalemate on my opponent?
    yes: I (read|heard|was taught|was told) that Sam Loyd composed a ten-move stalemate. (Is that true|Is this right|Is that correct)?
    yes: is it true Sam Loyd composed a ten-move stalemate
    least moves to get stalemated

notation.disambiguation:
  "If one of two pieces": |
    no: do (you|u) (have|need|always have) to (disambiguate|add the file letter) when the other knight is pinned
    no: Am I (required|obliged|forced) to (disambiguate|add the file letter) when the other knight is pinned?
    yes: (Can|May) I (choose|decide) not to (disambiguate|add the file letter) when the other knight is pinned?
    no: Do the rules (require|force) me to say which rook moved if the other one is pinned to my king?
    no: I have to say which rook moved if the other one is pinned to my king, (right|don't I)?
    yes: Is it true (that|) you (don't have to|needn't|don't need to) say which rook moved if the other one is pinned to your king?
    yes: it is (allowed|possible|legal) to write just Ne2 when my other knight is pinned and can't go there?
    yes: Would it be (legal|within the rules|a legal thing) to write just Ne2 when my other knight is pinned and can't go there?
    no: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) write just Ne2 when my other knight is pinned and can't go there. Is (he|that) (right|correct)?
    yes: (So|Ok so|) PGN ignores pinned pieces when disambiguating, (right|correct|yes)?
    yes: I (read|heard|was taught|was told) that PGN ignores pinned pieces when disambiguating. (Is that true|Is this right|Is that correct)?
    no: Am I (right|correct) (that|in thinking that) a pinned piece still makes the notation ambiguous?
    no: Is it (true|correct|really true) that a pinned piece still makes the notation ambiguous?
    How do I write the move if two knights reach the square but one is pinned?
    disambiguation with a pinned piece (in SAN|in PGN|)
    Why does the site write Ne2 and not Nge2 when my other knight is pinned?
    Which is right when one knight is pinned, Ne7 or Nge7?
    My parser fails when two pieces attack a square and only one can legally go. What does the standard say?
    notation when only one of two rooks can legally move there
    yes: Is it harmless to add the file anyway when the other piece is pinned?
    no: Does SAN count illegal moves when deciding if a move is ambiguous?
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) leave out the file letter when the second rook is pinned?
    yes: Under (official|standard|normal) rules, (can|may) you leave out the file letter when the second rook is pinned?
    no: it is (forbidden|prohibited|illegal) to leave out the file letter when the second rook is pinned?
    pinned knight and ambiguous notation

notation.annotation:
  "In annotated games, N after": |
    What does (N|TN|the letter N) after a move mean?
    What does the (little|small|) (square|box) symbol (after a move|in chess books) mean?
    What is the triangle (sign|symbol) in (annotations|chess books)?
    circle with a dot (symbol|sign) in chess notation
    What are the (Informant|Informator) symbols?
    What is the symbol for (only move|zugzwang|a novelty|with the idea)?
    My book has odd shapes like squares and triangles next to moves. What are they?
    why is there a capital N at the end of the move
    how do annotators mark a forced move
    what does delta mean in chess analysis
    How is a new opening move marked in a book?
    strange geometric signs in game annotation meaning
    yes: an N after a move stands for novelty(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) the small square after a move means check, (right|correct|yes)?
    no: the small square after a move means check(,|.) (true|is that right|is it so)?
    yes: Do I understand (correctly|it right) that the triangle in annotations shows the idea behind a move?
    yes: Am I (right|correct) (that|in thinking that) the triangle in annotations shows the idea behind a move?
    no: Does an N at the end of a move mean knight?
    yes: Is there a (symbol|sign) for (zugzwang|the only move)?
    yes: Does the box symbol mean it was the only move?
    no: Is the triangle a warning that the move is bad?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a small box after a move marks the only move. (True|Is that so|Is that right)?
    yes: Am I (right|correct) (that|in thinking that) a small box after a move marks the only move?
    no: Is it a myth that a small box after a move marks the only move?
    no: is it true the triangle sign means a draw
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say the triangle sign means a draw. Am I (right|correct)?

ratings:
  "Elo works from an expected": |
    (How|How exactly) is (Elo|an Elo rating|a rating change) (calculated|computed|worked out)?
    What is the (Elo|rating) (formula|equation)?
    How do I calculate my (new rating|rating change) (after a game|by hand)?
    (math|maths) behind elo
    How do you get the expected score from a rating difference?
    How many points do I gain for beating someone with the same rating?
    I want to code Elo for my office ladder. What's the calculation?
    what is the 400 in the elo formula
    formula for expected score
    how fide calculate rating plus minus after game
    Walk me through an Elo update
    Where does the K go in the rating equation?
    What numbers do I need to work out how much rating I'll win?
    yes: (So|Ok so|) the rating change is K times actual minus expected score, (right|correct|yes)?
    yes: I (read|heard|was taught|was told) that the rating change is K times actual minus expected score. (Is that true|Is this right|Is that correct)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) Elo adds a fixed number of points for every win. Is (she|that) (right|correct)?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say Elo adds a fixed number of points for every win. Am I (right|correct)?
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) Elo is based on an expected score. Is (she|that) (right|correct)?
    yes: Do I understand (correctly|it right) that Elo is based on an expected score?
    yes: Is there a formula for (Elo|rating changes)?
    yes: Can I work out my Elo change myself?
    yes: With K 20, do I get ten points for beating an equal?
    yes: Do I understand (correctly|it right) that the Elo formula uses the difference between the two ratings?
    yes: (So|Ok so|) the Elo formula uses the difference between the two ratings, (right|correct|yes)?
    elo calculation example
  "Winning a game never lowers": |
    no: you can lose rating points (by|for) winning a game(,|.) (true|is that right|is it so)?
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say you can lose rating points (by|for) winning a game. Am I (right|correct)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you can gain rating by losing to a (much stronger player|grandmaster)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you can gain rating by losing to a (much stronger player|grandmaster). (True|Is that so|Is that right)?
    yes: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) a win can give zero rating points. Is (he|that) (right|correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a win can give zero rating points?
    yes: Am I (right|correct) (that|in thinking that) my rating can drop after a tournament in which I won most of my games?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that my rating can drop after a tournament in which I won most of my games?
    no: Can my (rating|Elo) go down (if|when|after) I win?
    no: Can my rating go up (from|after) a loss?
    no: Will beating a (much weaker|very low rated) player cost me points?
    no: Do I get any rating for losing a close game to a master?
    yes: Is it possible to win and gain (nothing|0 points)?
    yes: Can I win a tournament and still lose rating?
    yes: Does a win always leave my rating at least where it was?
    Why did I get (+0|zero points|no points) for a win?
    I scored 4 out of 5 and my rating still fell. How?
    won the game but rating not increased why
    How can Carlsen finish first and lose rating?
    What is the least that a win can give me?
    why does my elo stay the same after beating a beginner
    yes: Do I understand (correctly|it right) that a loss never raises my rating?
    yes: Is it (true|correct|really true) that a loss never raises my rating?
    no: (So|Ok so|) beating a beginner can lower my Elo, (right|correct|yes)?
    no: Do I understand (correctly|it right) that beating a beginner can lower my Elo?
  "The lower-rated player can always": |
    What are my (chances|odds) against someone (100|200|300|400) points (higher|above me)?
    How often does the lower rated player win?
    How (big|much) of a difference is (100|200|300) (rating|Elo) points?
    win (probability|percentage) by rating difference
    I'm (1100|1300|1600) and paired with a (1700|1800). What are the odds?
    How likely is an upset (in chess|with a 300 point gap)?
    Out of ten games how many would a 1000 take off a 1200?
    what does a 100 elo gap mean in practice
    How (common|rare) is it to beat someone rated 400 more?
    expected score against a player 200 points stronger
    yes: Can (a|an) (800|1000|1200) (ever|) beat (a|an) (1300|1400)?
    yes: Do I have (a|any) chance against someone (200|300) points higher?
    no: Does the higher rated player always win?
    yes: Can a lower rated player beat a higher rated one?
    no: Is it (hopeless|impossible to win) against a player 300 points above me?
    yes: is it normal to sometimes lose to people 200 below me
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims|thinks|insists) (that|) upsets happen even at a gap of 400 points. Is (she|that) (right|correct)?
    yes: upsets happen even at a gap of 400 points(,|.) (true|is that right|is it so)?
    no: My (friend|brother|dad|opponent) (says|claims) (that|) upsets happen even at a gap of 400 points. Is he wrong?
    no: Is it (true|correct|really true) that a 100 point rating edge guarantees a win?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a 100 point rating edge guarantees a win?
    yes: Am I (right|correct) (that|in thinking that) a player 200 points lower scores about a quarter?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a player 200 points lower scores about a quarter?
    yes: Does the underdog get about a third of the points at a 100 point gap?
    no: Is it (true|correct|really true) that the weaker player never wins at a 200 point gap?
    no: My (friend|brother|dad|opponent) (says|claims|thinks|insists) (that|) the weaker player never wins at a 200 point gap. Is (he|that) (right|correct)?
  "A live rating is an": |
    What is a live rating?
    (live|unofficial) rating (vs|versus) official rating
    (How often|When) (are|do) FIDE ratings (updated|get published|come out)?
    Why hasn't my FIDE rating changed after my tournament?
    When will my tournament show up in my FIDE rating?
    Why is the number on 2700chess different from FIDE's?
    what do commentators mean by number one in the live ratings
    how long does fide take to update rating
    When is the next rating list?
    I finished an event last week and my profile shows the old Elo. How long do I wait?
    yes: FIDE publishes ratings (monthly|once a month)(,|.) (true|is that right|is it so)?
    yes: Am I (right|correct) (that|in thinking that) FIDE publishes ratings (monthly|once a month)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) my official FIDE rating changes right after each game. (True|Is that so|Is that right)?
    no: I (read|heard|was taught|was told) that my official FIDE rating changes right after each game. (Is that true|Is this right|Is that correct)?
    no: (So|Ok so|) live ratings are official, (right|correct|yes)?
    no: is it true live ratings are official
    yes: Am I (right|correct) (that|in thinking that) a live rating can differ from the published one?
    yes: a live rating can differ from the published one(,|.) (true|is that right|is it so)?
    no: Is FIDE's list updated (daily|every week)?
    yes: Do I have to wait for the next monthly list to see my new rating?
    yes: Does a live rating include games that aren't in the list yet?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) FIDE ratings change only when the new list comes out. (True|Is that so|Is that right)?
    yes: Am I (right|correct) (that|in thinking that) FIDE ratings change only when the new list comes out?
    no: FIDE updates its list once a year(,|.) (true|is that right|is it so)?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that FIDE updates its list once a year?

ratings.fide:
  "The lowest FIDE rating is": |
    What is the (lowest|minimum) (possible|) FIDE rating?
    What happens if my FIDE rating (falls|drops|goes) below 1400?
    FIDE rating floor
    Why are there no FIDE ratings under 1400?
    Why did my FIDE rating (disappear|vanish) after a bad tournament?
    When did FIDE raise the minimum rating?
    where does fide elo start from
    My son was 1410, lost some games and now shows as unrated. Why?
    How low can an official international rating go?
    what happened to the 1000 rated fide players
    yes: is it true FIDE ratings start at 1400
    yes: (So|Ok so|) FIDE ratings start at 1400, (right|correct|yes)?
    no: FIDE still publishes ratings of 1100(,|.) (true|is that right|is it so)?
    no: is it true FIDE still publishes ratings of 1100
    yes: Am I (wrong|mistaken) (to think|in thinking) that FIDE still publishes ratings of 1100?
    yes: (So|Ok so|) you become unrated if you fall under FIDE's floor, (right|correct|yes)?
    no: Can you have a FIDE rating of (800|1000|1200)?
    yes: Can I lose my FIDE rating by dropping too low?
    yes: Can I get a FIDE rating back after falling off the list?
    yes: Is there a minimum FIDE rating?
    no: Is the FIDE floor still 1000?
    no: Does my FIDE rating just stay at 1400 if I keep losing?
    no: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a FIDE rating can go down to zero?
    no: I (read|heard|was taught|was told) that a FIDE rating can go down to zero. (Is that true|Is this right|Is that correct)?
    fide minimum elo

ratings.titles:
  "The women's titles are Woman": |
    What is the difference between (a|) WGM and (a|) GM?
    What rating (do you need|is needed) for (WGM|WIM|WFM|WCM)?
    What are the women's titles (and their requirements|in order)?
    (WGM|WIM|WFM) requirements
    How does a (WIM|WGM) compare with an (IM|FM)?
    How much lower are the requirements for women's titles?
    how to become woman grandmaster
    Which is the (lowest|highest) of the women-only titles?
    My daughter is rated 1950. Which women's title comes first?
    wfm vs fm
    no: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say a WGM is (the same as|equal to) a GM. Am I (right|correct)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a WGM is (the same as|equal to) a GM. (True|Is that so|Is that right)?
    yes: is it true women's titles need 200 points less than the open ones
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) women's titles need 200 points less than the open ones. (True|Is that so|Is that right)?
    no: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) a Woman Grandmaster needs a rating of 2500. Is (she|that) (right|correct)?
    no: a Woman Grandmaster needs a rating of 2500(,|.) (true|is that right|is it so)?
    no: Is WGM just what a female GM is called?
    yes: Is WGM easier to get than (GM|IM)?
    yes: Is WIM higher than WFM?
    no: Are the requirements for WIM and IM the same?
    yes: Is 2000 the rating for WCM?
    no: Is a WGM above an IM?
    yes: Am I (right|correct) (that|in thinking that) WGM needs a rating of 2300?
    yes: Do I understand (correctly|it right) that WGM needs a rating of 2300?
    no: Is it a myth that WGM needs a rating of 2300?
    elo needed for woman international master
  "National titles come from a": |
    What is a (National Master|national master title|Class A player|Class B player|class C player)?
    How do (I|you) become (an NM|a National Master)?
    What rating is (Expert|Class A|Class B|NM) (in the US|in USCF|)?
    What are the (USCF|US Chess) (rating|) (classes|categories)?
    NM (vs|versus) (CM|FIDE titles)
    Who (awards|gives out) the NM title?
    what does it mean to be an expert in uscf
    I'm 1650 USCF. What class is that?
    What's the difference between a national title and a FIDE title?
    how strong is a class player
    no: NM is a FIDE title(,|.) (true|is that right|is it so)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) NM is a FIDE title. (True|Is that so|Is that right)?
    yes: Do I understand (correctly|it right) that a US Chess rating of 2200 makes you a National Master?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) a US Chess rating of 2200 makes you a National Master. (True|Is that so|Is that right)?
    no: Do I understand (correctly|it right) that Expert is higher than master?
    no: Am I (right|correct) (that|in thinking that) Expert is higher than master?
    yes: Is 2000 USCF an Expert?
    no: Does FIDE award the National Master title?
    yes: Is Class A stronger than Class B?
    no: Do you need a FIDE rating to be an NM in America?
    yes: Can countries have their own chess titles?
    no: Is 1800 enough for National Master in the US?
    yes: (So|Ok so|) Expert in US Chess starts at 2000, (right|correct|yes)?
    yes: Expert in US Chess starts at 2000(,|.) (true|is that right|is it so)?
    uscf class letters explained
  "For a FIDE title you": |
    no: My (sister|mum|daughter|wife) (says|insists|told me) (that|) I (must|have to) (keep|hold) my rating at 2500 until the GM title is awarded. Is (she|that) (right|correct)?
    no: Do the rules (require|force) me to (keep|hold) my rating at 2500 until the GM title is awarded?
    yes: (Can|May) I (choose|decide) not to (keep|hold) my rating at 2500 until the GM title is awarded?
    no: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (earn|get|score) norms for (FM|CM|FIDE Master|Candidate Master)?
    no: Is it (mandatory|compulsory|required|obligatory) to (earn|get|score) norms for (FM|CM|FIDE Master|Candidate Master)?
    yes: Is it (ok|legal|allowed) not to (earn|get|score) norms for (FM|CM|FIDE Master|Candidate Master)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists|told me) (that|) I (must|have to) (apply|pay a fee) to get a FIDE title. Is (she|that) (right|correct)?
    yes: (Quick|Rules|Newbie) question(,|:) do I (really|actually|) have to (apply|pay a fee) to get a FIDE title?
    no: Do I understand (correctly|it right) that titles are given automatically when you hit the rating?
    no: (So|Ok so|) titles are given automatically when you hit the rating, (right|correct|yes)?
    yes: Am I (right|correct) (that|in thinking that) touching the rating once is enough for the title's rating requirement?
    yes: is it true touching the rating once is enough for the title's rating requirement
    no: Is it a myth that touching the rating once is enough for the title's rating requirement?
    How do I (claim|apply for) (my|the) (FM|CM) title?
    Which titles (need no|don't require) norms?
    I crossed 2300 in the middle of an event and then dropped. What happens about FM?
    Why do some 2200 players have no title?
    who sends the title application to fide
    yes: Does a live rating of 2500 count for the GM title?
    no: Are FIDE titles free (of charge|)?
    no: Must the rating and the norms be held at the same time?
    yes: Is FM based on rating alone?
    yes: My (friend|brother|dad|opponent) and I (argued|disagree) about this. I say my federation has to apply for my title. Am I (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) my federation has to apply for my title?
    what paperwork is needed for a title
  "An online rating, however high,": |
    no: is it true you can become a (grandmaster|GM|FIDE Master) by playing online
    no: Do I understand (correctly|it right) that you can become a (grandmaster|GM|FIDE Master) by playing online?
    no: reaching 2500 on (chess.com|lichess) makes you a grandmaster(,|.) (true|is that right|is it so)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims) (that|) reaching 2500 on (chess.com|lichess) makes you a grandmaster. Is he wrong?
    yes: (it is|is it) (necessary|compulsory) to play over the board to (become a GM|earn the FM title) (or not|)
    yes: I have to play over the board to (become a GM|earn the FM title), (right|don't I)?
    no: Do I understand (correctly|it right) that an Arena Grandmaster is a real GM?
    no: (So|Ok so|) an Arena Grandmaster is a real GM, (right|correct|yes)?
    What is an (AGM|Arena Grandmaster|AIM|AFM|arena title)?
    How do people get the (GM|IM) (badge|tag) next to their username?
    Why is this 2700 player on lichess untitled?
    What title do I get for 2200 on chess.com?
    AGM vs GM
    what are fide online arena titles worth
    no: Can I (get|earn) (a GM|an IM|the CM) title (online|on chess.com|from home)?
    no: Do online (games|ratings) count towards (the GM title|norms)?
    yes: Are arena titles easier than the normal ones?
    no: If I hit 2300 online am I an FM?
    yes: Can someone be 2500 online without a title?
    no: Does chess.com award grandmaster titles?
    yes: arena titles are separate from the over-the-board ones(,|.) (true|is that right|is it so)?
    yes: (So|Ok so|) arena titles are separate from the over-the-board ones, (right|correct|yes)?
    no: My (uncle|grandpa|son|cousin) and I (argued|disagree) about this. I say a high blitz rating on a website gives you the IM title. Am I (right|correct)?
    no: I (read|heard|was taught|was told) that a high blitz rating on a website gives you the IM title. (Is that true|Is this right|Is that correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims) (that|) a high blitz rating on a website gives you the IM title. Is she wrong?

touch_move.tournaments:
  "The Sonneborn-Berger tie-break adds the": |
    What is (the|) (Sonneborn-Berger|Sonneborn Berger|Neustadtl) (score|tiebreak|system|)?
    How (is|do you calculate) (SB|Sonneborn-Berger) (calculated|)?
    What does the SB column in the (standings|crosstable) mean?
    Sonneborn-Berger (vs|compared with) Buchholz
    Which tiebreak is used in (round robins|an all-play-all)?
    Buchholz is the same for everyone tied in our round robin, so what do we use?
    explain berger tiebreak
    I lost first place on Sonneborn. What is that?
    why does beating the winner give a better SB
    which tiebreak counts the scores of the people you beat
    sonnenborn berger meaning
    How do draws count in Sonneborn-Berger?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) Sonneborn-Berger rewards beating players who finish high. (True|Is that so|Is that right)?
    yes: Do I understand (correctly|it right) that Sonneborn-Berger rewards beating players who finish high?
    no: (So|Ok so|) losses add to my Sonneborn-Berger score, (right|correct|yes)?
    no: losses add to my Sonneborn-Berger score(,|.) (true|is that right|is it so)?
    no: Sonneborn-Berger is just another name for Buchholz(,|.) (true|is that right|is it so)?
    no: (So|Ok so|) Sonneborn-Berger is just another name for Buchholz, (right|correct|yes)?
    yes: Do draws count half in SB?
    yes: Is Sonneborn-Berger (used|meant) for round robins?
    no: Does Sonneborn-Berger use ratings?
    yes: Is a higher SB better?
    yes: is it true Sonneborn-Berger adds up the scores of the opponents I beat
    yes: Do I understand (correctly|it right) that Sonneborn-Berger adds up the scores of the opponents I beat?
    SB tiebreak example
  "In a Swiss you may": |
    Why did I get (Black|White) twice in a row (in the tournament|in a Swiss)?
    How many times in a row can I (have|get) the same (colour|color) in a (Swiss|tournament)?
    What are the colour (rules|limits) in Swiss pairings?
    I had three blacks and two whites in a five round Swiss. Why?
    max color imbalance swiss
    arbiter gave me black again in next round, what is rule
    When can a player be given the same colour three rounds running?
    how uneven can whites and blacks be in a weekend tournament
    yes: I (read|heard|was taught|was told) that you can be paired with Black two rounds running. (Is that true|Is this right|Is that correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that you can be paired with Black two rounds running?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say colours must strictly alternate every round in a Swiss. Am I (right|correct)?
    no: Am I (right|correct) (that|in thinking that) colours must strictly alternate every round in a Swiss?
    no: Do I understand (correctly|it right) that three Blacks in a row is normal in a Swiss?
    no: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say three Blacks in a row is normal in a Swiss. Am I (right|correct)?
    yes: My (girlfriend|niece|teacher|neighbour) (says|claims) (that|) three Blacks in a row is normal in a Swiss. Is she wrong?
    yes: I (read|heard|was taught|was told) that a Swiss keeps your Whites and Blacks within two of each other, as a rule. (Is that true|Is this right|Is that correct)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that a Swiss keeps your Whites and Blacks within two of each other, as a rule?
    yes: Can I get (White|Black) (twice|two times) in a row in a (Swiss|tournament)?
    no: Is it a pairing error if I have Black in two consecutive rounds?
    no: Am I guaranteed equal whites and blacks in a Swiss?
    yes: Is three of the same colour in a row normally avoided?
    no: Can I refuse to play Black twice in a row?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) I can never have White in two rounds running. (True|Is that so|Is that right)?
    no: Am I (right|correct) (that|in thinking that) I can never have White in two rounds running?
    same colour two rounds in a row, why
  "In a round robin, or": |
    What is a (double|) round robin (tournament|)?
    What does all-play-all mean?
    (Difference between|Compare) Swiss and round robin
    round robin (vs|or) swiss for (8|ten|60) players
    How many games do I play in a round robin?
    Why do elite events use round robins and opens use Swiss?
    what is the format called where everybody plays everybody
    How does a double round-robin work?
    We have six people at the office. Which format lets all of us meet?
    what does RR mean in tournament format
    How are colours handled in a double round robin?
    yes: (So|Ok so|) everyone plays everyone in a round robin, (right|correct|yes)?
    no: I (read|heard|was taught|was told) that a round robin is the same as a Swiss. (Is that true|Is this right|Is that correct)?
    no: is it true a round robin is the same as a Swiss
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you meet each opponent twice in a double round robin. (True|Is that so|Is that right)?
    yes: you meet each opponent twice in a double round robin(,|.) (true|is that right|is it so)?
    no: Is a round robin practical for a hundred players?
    yes: Is all-play-all the same as round robin?
    yes: Do I get both colours against each player in a double round robin?
    no: Do round robin pairings depend on my score?
    yes: Does a Swiss need fewer rounds than a round robin?
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say losers drop out of a round robin. Am I (right|correct)?
    no: Is it (true|correct|really true) that losers drop out of a round robin?
    yes: My (sister|mum|daughter|wife) (says|claims) (that|) losers drop out of a round robin. Is she wrong?
    yes: Do I understand (correctly|it right) that a round robin suits a small field?
    yes: I (read|heard|was taught|was told) that a round robin suits a small field. (Is that true|Is this right|Is that correct)?
  "You may ask the arbiter": |
    yes: Would it be (legal|within the rules|a legal thing) to ask the arbiter (about a rule|to explain a rule) (during|in the middle of) my game?
    yes: is it (possible|legal) to ask the arbiter (about a rule|to explain a rule) (during|in the middle of) your game (in chess|)
    no: Do the rules (forbid me to|say that I can't) ask the arbiter (about a rule|to explain a rule) (during|in the middle of) my game?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't ask the (arbiter|TD) how en passant works while I am playing, but I think I can. (Can I|Am I right|Am I allowed to)?
    yes: (legal|allowed|ok) to ask the (arbiter|TD) how en passant works while you are playing?
    no: I (want|wanted) to ask the (arbiter|TD) how en passant works while I am playing. Is that (illegal|against the rules|forbidden)?
    no: My (girlfriend|niece|teacher|neighbour) (says|claims|told me) (that|) I can ask the arbiter (which move to play|whether my position is winning). Is she (right|correct)?
    no: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) ask the arbiter (which move to play|whether my position is winning)?
    yes: Is it true (that|) you (can't|cannot|aren't allowed to) ask the arbiter (which move to play|whether your position is winning)?
    no: (So|Ok so|) asking the arbiter about the rules counts as outside help, (right|correct|yes)?
    yes: My (coworker|roommate|boyfriend|coach) and I (argued|disagree) about this. I say an arbiter will explain the Laws but not give advice. Am I (right|correct)?
    yes: Am I (right|correct) (that|in thinking that) an arbiter will explain the Laws but not give advice?
    What (may|can) I ask the (arbiter|tournament director) during a game?
    I'm not sure about a rule in the middle of a tournament game. What do I do?
    who can i ask if i forget a rule while playing otb
    What kind of questions will an arbiter answer?
    My child is unsure of the castling rules. Whom may she ask during the round?
    no: Will the arbiter tell me if I should take the draw?
    yes: Will the arbiter clarify a rule if I ask?
    no: Is it cheating to check a rule with the arbiter?
    yes: Is it (legal|allowed|ok|permitted) to ask the arbiter whether a way of castling is legal in principle?
    yes: Am I (allowed|permitted) to ask the arbiter whether a way of castling is legal in principle?
    no: it is (forbidden|prohibited|illegal) to ask the arbiter whether a way of castling is legal in principle?
    no: Do the rules (forbid me to|say that I can't) ask the arbiter whether a way of castling is legal in principle?
    no: Do I have the right to get an opinion on my position from the arbiter?
    no: Are you (allowed|able) to get an opinion on your position from the arbiter?
    yes: is it (against the rules|illegal) to get an opinion on your position from the arbiter
    yes: Is there a rule (that says|saying) (I can't|I may not|I'm not allowed to) get an opinion on my position from the arbiter?
  "Playing up means entering a": |
    What does (playing up|"play up") mean (in a tournament|)?
    What is a play-up fee?
    I'm rated 1150. What are the rules on entering the U1600 instead of the U1200?
    rules for joining a higher section
    Why would someone enter a stronger section than they need to?
    what happens if my rating is above the section limit
    yes: can (you|u) (enter|play in) a section above your rating, where the event permits it
    yes: (legal|allowed|ok) to (enter|play in) a section above your rating, where the event permits it?
    no: I (want|wanted) to (enter|play in) a section above my rating, where the event permits it. Is that (illegal|against the rules|forbidden)?
    no: Are you (allowed|able) to (enter|play in) the under-1400 section with a rating of 1500?
    no: Under (official|standard|normal) rules, (can|may) you (enter|play in) the under-1400 section with a rating of 1500?
    yes: I (read|heard|was told) (that|) (you can't|you may not|it's illegal to) (enter|play in) the under-1400 section with a rating of 1500. (Is that true|Is this correct|True)?
    no: Under (official|standard|normal) rules, (can|may) you play down in a section below your rating?
    no: (So|Wait, so|Just checking,) I can play down in a section below my rating, (right|correct)?
    yes: it is (forbidden|prohibited|illegal) to play down in a section below my rating?
    yes: (So|Then) it's (illegal|against the rules) to play down in a section below your rating, (right|correct)?
    yes: many tournaments let you play up(,|.) (true|is that right|is it so)?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that many tournaments let you play up?
    no: (So|Ok so|) you must always play in the lowest section that you qualify for, (right|correct|yes)?
    no: Am I (right|correct) (that|in thinking that) you must always play in the lowest section that you qualify for?
    yes: Is playing up a section good (practice|for improving)?
    no: Can a 1900 enter the U1600?
    yes: Can a 1300 usually enter a higher section?
    yes: is it (possible|legal) to choose a stronger section at many events (in chess|)
    yes: (Dumb|Quick|Beginner|Noob) question(,|:) (can I|am I allowed to) choose a stronger section at many events?
    no: I tried to choose a stronger section at many events and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: Would I be breaking (a rule|the rules) if I (were to|tried to) choose a stronger section at many events?

improving.accuracy:
  "Average centipawn loss, or ACPL,": |
    What (is|does) (average centipawn loss|ACPL|centipawn loss) (mean|)?
    What is a good (ACPL|average centipawn loss) (for a beginner|)?
    Lichess says (45|62|110) average centipawn loss. What does that tell me?
    How is centipawn loss (calculated|measured)?
    What ACPL do (grandmasters|masters) have?
    acpl meaning
    explain the centipawn loss number under my game
    what should my average cp loss be
    Why is my centipawn loss so high?
    What would zero centipawn loss mean?
    how to read centipawn loss in analysis
    yes: Do I understand (correctly|it right) that a lower centipawn loss is better?
    yes: Is it (true|correct|really true) that a lower centipawn loss is better?
    no: Is it (true|correct|really true) that a high ACPL means I played well?
    no: a high ACPL means I played well(,|.) (true|is that right|is it so)?
    yes: is it true centipawn loss compares my moves with the engine's
    yes: I (read|heard|was taught|was told) that centipawn loss compares my moves with the engine's. (Is that true|Is this right|Is that correct)?
    yes: Is (15|20) average centipawn loss good?
    no: Is (120|150) ACPL good?
    no: Does centipawn loss count the pawns that I lost?
    yes: Is an ACPL near 100 normal for a beginner?
    no: Do I want my ACPL to go up?
    yes: masters have a lower centipawn loss than beginners(,|.) (true|is that right|is it so)?
    yes: (So|Ok so|) masters have a lower centipawn loss than beginners, (right|correct|yes)?
    what is cp loss

improving.fair_play:
  "Moving pieces on a second": |
    no: I tried to try out (moves|lines|variations) on a (second|separate|pocket) board during a (tournament|live|rapid) game and my (friend|brother|dad|opponent) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    no: (legal|allowed|ok) to try out (moves|lines|variations) on a (second|separate|pocket) board during a (tournament|live|rapid) game?
    yes: (So|Then) it's (illegal|against the rules) to try out (moves|lines|variations) on a (second|separate|pocket) board during a (tournament|live|rapid) game, (right|correct)?
    no: (So|Wait, so|Just checking,) I can open the analysis board during a live game, even with the engine off, (right|correct)?
    no: it is (allowed|possible|legal) to open the analysis board during a live game, even with the engine off?
    yes: I tried to open the analysis board during a live game, even with the engine off and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    yes: Under (official|standard|normal) rules, (can|may) you move pieces around on (a real board|the analysis board) in a daily game?
    yes: My (girlfriend|niece|teacher|neighbour) (says|insists) (that|) I can't move pieces around on (a real board|the analysis board) in a daily game, but I think I can. (Can I|Am I right|Am I allowed to)?
    no: I tried to move pieces around on (a real board|the analysis board) in a daily game and my (sister|mum|daughter|wife) said (that's illegal|it's not allowed|you can't do that). Was she (right|correct)?
    no: Is it (true|correct|really true) that a second board is fine in tournaments as long as there is no engine?
    no: Am I (right|correct) (that|in thinking that) a second board is fine in tournaments as long as there is no engine?
    yes: Is it cheating to test variations on a physical board while playing (rapid|live) online?
    no: Is it cheating to use the analysis board without an engine in (daily|correspondence) chess?
    no: Can I bring a little travel set to calculate on during my tournament game?
    yes: Do I have to calculate only in my head during a live game?
    What's the rule on using another board to work out moves?
    When is the analysis board allowed during a game?
    side board for calculating during online game rules
    I play 15 minute games online and shuffle pieces on my wooden set to see ahead. How do sites view that?
    in which games may i try moves on another board
    yes: Does playing out lines on a spare set count as outside help in a live game?
    no: My (sister|mum|daughter|wife) (says|claims|told me) (that|) I can play through a variation on a spare board during my tournament game. Is she (right|correct)?
    no: (So|Wait, so|Just checking,) I can play through a variation on a spare board during my tournament game, (right|correct)?
    yes: My (coworker|roommate|boyfriend|coach) (says|claims|insists|told me) (that|) I (can't|cannot|am not allowed to) play through a variation on a spare board during my tournament game. Is (he|that) (right|correct)?
    can people use a second board to think, and when

notation:
  "If your opponent isn't writing": |
    What (do I do|happens) if my opponent (isn't|stops) (writing|recording) (the|his|her) moves?
    What's the penalty for not keeping score?
    my opponent is not notating and has an hour left
    He blitzed out ten moves without writing any while I was in time trouble. What can I do?
    opponent refuses to fill in the scoresheet
    What will the arbiter do if I forget to record my moves?
    Whose time is used to bring a scoresheet up to date?
    the other kid stopped writing at move 12, what should my son have done
    punishment for not writing moves in tournament
    Who do I tell when the other player doesn't notate?
    yes: Under (official|standard|normal) rules, (can|may) you call the arbiter because your opponent has stopped recording?
    yes: Are you (allowed|able) to call the arbiter because your opponent has stopped recording?
    no: Do the rules (forbid me to|say that I can't) call the arbiter because my opponent has stopped recording?
    no: I (want|wanted) to call the arbiter because my opponent has stopped recording. Is that (illegal|against the rules|forbidden)?
    no: I can claim an immediate win because my opponent isn't writing the moves, can't I?
    no: I tried to claim an immediate win because my opponent isn't writing the moves and my (coworker|roommate|boyfriend|coach) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Is it (illegal|forbidden|not allowed) to claim an immediate win because my opponent isn't writing the moves?
    yes: Do the rules (forbid me to|say that I can't) claim an immediate win because my opponent isn't writing the moves?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) you are forfeited at once for not keeping score. (True|Is that so|Is that right)?
    no: My (girlfriend|niece|teacher|neighbour) and I (argued|disagree) about this. I say you are forfeited at once for not keeping score. Am I (right|correct)?
    yes: Is it (true|correct|really true) that a player who falls behind on the scoresheet catches up on their own clock?
    yes: Am I (right|correct) (that|in thinking that) a player who falls behind on the scoresheet catches up on their own clock?
    yes: Can the arbiter make my opponent update the scoresheet?
    yes: Is a warning the usual first penalty for not notating?
    opponent not keeping score what are my rights

objective:
  "You don't need a queen": |
    no: (it is|is it) (necessary|compulsory) to have a queen to (checkmate|win) (or not|)
    no: Do the rules (require|force) me to have a queen to (checkmate|win)?
    yes: Is it (ok|legal|allowed) not to have a queen to (checkmate|win)?
    yes: I tried to (win|checkmate) without (a|my) queen and my (girlfriend|niece|teacher|neighbour) (stopped me|objected|got upset). (Was I allowed to|Is it legal|Is it actually allowed)?
    yes: Is it (legal|allowed|ok|permitted) to (win|checkmate) without (a|my) queen?
    no: Is it (illegal|forbidden|not allowed) to (win|checkmate) without (a|my) queen?
    no: is it true (you can't|it is impossible to) (win|checkmate) without a queen
    no: My (sister|mum|daughter|wife) and I (argued|disagree) about this. I say (you can't|it is impossible to) (win|checkmate) without a queen. Am I (right|correct)?
    yes: My (sister|mum|daughter|wife) (says|claims) (that|) (you can't|it is impossible to) (win|checkmate) without a queen. Is she wrong?
    yes: I (read|heard|was taught|was told) that a game can be won after both queens are gone. (Is that true|Is this right|Is that correct)?
    yes: (So|Ok so|) a game can be won after both queens are gone, (right|correct|yes)?
    yes: Can I still (win|checkmate) (after losing|without) my queen?
    no: Is the queen (necessary|needed|required) for checkmate?
    yes: queen is dead, can i still win the game
    yes: Can other pieces mate if the queens have been traded?
    no: Does every checkmate involve a queen?
    How (do|can) you (win|checkmate) (without a queen|with no queen)?
    We traded queens. What can I mate with now?
    what pieces can win when there is no queen
    yes: My daughter gives up once her queen goes. Is a win still possible without it?
    no: Is it hopeless to look for mate once the queens are off?
    yes: Is checkmate possible with just rooks and no queen?
    yes: Am I (right|correct) (that|in thinking that) two rooks can win without any queen?
    yes: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) two rooks can win without any queen. (True|Is that so|Is that right)?
    mating without the queen

touch_move.etiquette:
  "Standing behind your opponent to": |
    What's the (rule|etiquette) on standing behind (my|your) opponent?
    My opponent keeps getting up and looking at the board over my shoulder. What can I do?
    viewing the board from the opponent's side in a tournament
    Why do some players walk round to look from the other side, and how is it regarded?
    he stands behind my chair while i think, whats the rule
    How close may I stand behind the other player?
    looking at position from other side of table etiquette
    no: (So|Ok so|) the Laws specifically ban standing behind your opponent, (right|correct|yes)?
    no: (Someone|A guy|A kid) (at my club|online|at school) (said|told me) the Laws specifically ban standing behind your opponent. (True|Is that so|Is that right)?
    yes: is it true standing behind an opponent can count as a distraction
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that standing behind an opponent can count as a distraction?
    yes: is it (possible|legal) to ask the arbiter to stop your opponent from standing behind you (in chess|)
    yes: Is it true (that|) you can ask the arbiter to stop your opponent from standing behind you?
    no: it is (forbidden|prohibited|illegal) to ask the arbiter to stop my opponent from standing behind me?
    no: As a (beginner|new player|low rated player), should I hover right behind my opponent's shoulder?
    no: Is it (usually|generally) (right|best) to hover right behind your opponent's shoulder?
    yes: is it (wrong|unwise|a bad habit) to hover right behind your opponent's shoulder
    yes: Can I look at the board from my opponent's side if it bothers nobody?
    no: Can I keep standing behind her after she has objected?
    yes: Could I be warned for looming behind my opponent?
    no: Is it cheating to view the position from the other side?
    no: Do I forfeit for walking behind my opponent?
    yes: (Settle an argument|Please confirm|Help me out here): is it (true|the case) that the arbiter can tell a player not to stand behind the opponent?
    yes: My (sister|mum|daughter|wife) (says|claims|thinks|insists) (that|) the arbiter can tell a player not to stand behind the opponent. Is (she|that) (right|correct)?
    opponent lurking behind me during game
