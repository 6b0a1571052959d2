# Model-written and model-labelled. The format is described in training/README.md.
ask.hint ask.best ask.candidates ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square: |
  (give me|can i have|can i get|i need|i want|i could use|may i have|got|how about) a (hint|clue|tip|suggestion|pointer|nudge)
  (another|one more|a bigger|a small|a tiny|next|more) (hint|clue)
  (any|some) (hints|tips|advice|suggestions|clues|pointers|thoughts|recommendations) (here|for me|for this position|)
  what (should|shall|do|can|must|could) i (play|move|try) (here|now|next|)
  what (shall|do|can|must) i do (here|now|next|)
  i (do not know|have no idea|am not sure|can not decide|have no clue) what to (do|play|move) (here|now|next|)
  i am (totally|completely|so|a bit|really|kind of) (stuck|lost|stumped|confused|out of ideas|clueless) (here|)
  (help me|can you help me|please help me|will you help me) (with this move|find a move|choose|decide|pick a move|out here|with my next move|move)
  (suggest|recommend|propose|find me|advise me) (a move|something|a good move|my next move)
  what (do|would) you (suggest|recommend|advise) (here|for me|)
  (which|what) piece (should|do|shall|must) i (move|play|bring out|use|touch|look at)
  where (should|shall|do) (i put|i move|i develop) {mine}
  where (does|should) {mine} (belong|stand|be placed)
  what (should|do) i do (with|about) {mine}
  (point|steer|push) me in the right direction
  (a|just a) (little|small|gentle) (help|hint|push) (without giving it away|but not the answer|no spoilers|)
  do not (tell me|give away) the (move|answer) just (a hint|the idea|the piece)
  (is there|do i have|am i missing|can you see) (a tactic|something good|a good move|a combination|a trick|anything clever) (here|for me|)
  how (do|can|should) i (defend|save|rescue|protect) {mine}
  how (do|can|should) i (defend|respond|reply|answer|survive|stop that|deal with that|get out of this mess|meet that) (here|now|)
  what (move|thing) (is good|you recommend|i should make|i must play|i can do good) (now|here|)
  (counsel|advise|guide|coach) me (wise one|master|oracle|here|)
  (lend|grant) me (your wisdom|thy counsel|a hand|some guidance)
  (what now|now what|what next for me|what to play|what to do|ideas|suggestions|halp)
  (i need|need|i want|could use) (some|a little|a bit of|) (help|advice|guidance) (here|with this position|with my move|finding a move)
  i (can not|do not) (see|find) (a good move|anything|any moves that work|what to do)
  what are (my|the|some) (candidate|good|sensible|top) moves
  which (rook|knight|bishop|pawn) should (go to|i put on|take on|i push to) e4
  (what is|tell me) a (good|sensible|decent|safe) (move|first move|reply|continuation) (here|for me|now|)
  my (mind|brain) is (blank|empty|fried) (help|what do i play)
  which way should i (recapture|castle|take|go)
  (whisper|give) me (a secret|an idea|a little idea|some inspiration)
  what should i be (looking at|looking for|thinking about) (here|now|)
  i am (stuck|stumped|lost) (again|here|now|on this one)
  (stuck|so stuck|i am stumped|no idea|no clue|i have no idea|i do not know) (here|now|help|at all)
  (help|help me|please help) (how can i|i need to|what stops|how to) (stop|avoid|prevent|escape|parry) (the mate|this checkmate|losing my queen|that threat|your attack)
  how (do|can) i (stop|avoid|prevent|parry|defend against) (this|that|your) (mate|checkmate|threat|attack|fork|pawn|queen)
  how (do|can) i (get out of|break|deal with) (this|that|your) (pin|fork|attack|mess|jam)
  (which|what) {piece} (belongs on|goes best on|do i want on|is better for|ought to take on) e4
  where (would|does) my {piece} (be best|do the most|be most useful|want to be)
  (which|what) (one|of them|of those|of the two) (is better|should i pick|do you recommend|would you choose|is best)
  (what would|what might) (a good|a sensible|a wise) (person|player|general|commander) do (here|now|in my position)
  (i am afraid|i confess|to be honest) i (have not the faintest idea|am rather at a loss|have lost the thread|do not see) what to (do|play)
  can you (give|lend) me a (hand|bit of help|little clue|tip) (with this|here|)
  (tell|show) me (a good move|something to do|where to go|which piece to move|what i should do|what is good)
  you can (help|advise|suggest) me (what to move|some move|which is good move|one move)
  (what|where) i (should|must|can|need to) (do|play|move|go) (now|next|here)
  (could|can) you (point me|nudge me|steer me) (towards|to) (something|a move|the idea)
  (hint|tip|clue) (me|please|time|for me|would be nice|needed)
  is there (anything|something) (good|useful|clever|strong|sensible) (i can|i could|to) (do|play) (here|now)
  what (do i|should i|would i) (open|start|begin|reply|answer|recapture|take back) with (here|now|)
  my {man} is (attacked|trapped|stuck|in trouble) (what do i do|where should it go|how do i save it|help)
  (o|oh) (wise|great|mighty) (oracle|sage|spirit|one) (show me the way|what must i do|guide my hand|which path shall i take)
  (anything|something|got anything|is there anything|any move) (better|stronger|else|good) (here|for me|than that|)
  (can|could) you give me a (tip|advice|idea|help)
  (provide|offer|i would appreciate|requesting) (a recommendation|some guidance|your advice|a suggestion) (on|for|regarding) (my next move|next steps|this position)
ask.best ask.candidates: |
  what are (my|the) (main|best|sensible|good|serious) (options|candidates|candidate moves|choices) (here|now|)
  (what is|show me|give me|find|which is|name) the (best|strongest|top|winning|right|correct|perfect|optimal) move (here|for me|now|in this position|)
  (best|top|strongest|winning|engine) (move|line|continuation|reply)
  (just|simply|) tell me (what to play|the move|the answer|exactly what to do|which move to make|the solution)
  what (would|does|will) (stockfish|the engine|a grandmaster|magnus|the computer|a master) (play|do|choose|recommend) (here|)
  what would you (do|play|move) (here|in my place|in my shoes|in my position|as me|for me)
  if you (were|was) (me|in my shoes|playing my side) what would you (do|play)
  (no more hints|no hints|stop hinting|forget the clues|spoil it|spell it out) (just|) (tell me|give me the move|the exact move)
  what is my (best|strongest) (move|option|reply|try|shot|bet|defence|capture)
  (show|give|reveal|tell) (me|) the (solution|answer|exact move|actual move)
  i (want|need) (the|your) (exact|precise|very best|objectively best) move
  what is best (here|for me|now|for white|for black)
  which move (wins|is best|is the strongest|is most good) (here|now|)
  (engine|computer) (first|top) choice
  what is (objectively|really|actually) (best|strongest|the move) (here|now)
  (no|skip the|enough with the|without) (riddles|hints|clues|teasing) (what is the move|name the move|just the best move|tell me outright)
  (tell|give) me (straight|outright|plainly|precisely|directly) (what to play|the move|which piece goes where)
  best (move|try|line) for {colour} (here|)
  (and|so|ok) (which|what) (one|of them|) is (the|) best (one|of those|)
ask.plan ask.attack_plan ask.best_square ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending: |
  what (is|should be) (my|the|a good|the right) (plan|strategy|idea for me|goal|aim|approach) (here|now|from here|in this position|in this endgame)
  (give me|suggest|i need|help me make|i do not have) a (plan|strategy|game plan)
  what should i (aim for|focus on|be aiming for|be trying to do|work towards|go for) (here|now|)
  how (do|should|can) i (continue|proceed|make progress|convert this|finish you off|attack|break through|improve my position) (here|from here|now|)
  how (do|can) i win (from here|this position|this endgame|this one|now)
  (which|what) (side|wing|pawn break) should i (attack on|play on|aim for)
  (plan|long term plan|my plan|typical plans here)
  what (is|are) my (worst placed piece|long term chances|plans|targets)
  what (stratagem|battle plan|course) (should|shall) (i|my army|we) (follow|pursue)
  what (am i|should i be) (supposed to be doing|trying to achieve|playing for|working on) (here|in this position|in this structure)
  (what are|give me|explain) (the|my) (plans|ideas|goals|priorities) (here|in this position|in this middlegame|for both sides here)
  how (should|do) i (approach|handle|play|treat) (this|the) (position|ending|endgame|middlegame|structure)
  (plan|plans|ideas|strategy|best plan|typical plan) for {colour} (here|)
ask.mate: |
  (is there|have i got|do i have|can you see) (a|any) (mate|checkmate|forced mate|mate in 2|forced win|winning move) (here|for me|now|available|on the board|)
  can i (checkmate|mate) (you|your king) (now|here|this turn|in one move|right now|soon|)
  can i (win|force mate|give checkmate|deliver mate) (now|here|this move|right now|in 2|in one)
  (is it|is this) mate in (2|one|two|three)
  am i (missing|close to|about to give) (a mate|checkmate)
  (any|got any) (mate|mates|checkmate) (here|for me|)
ask.purpose again.why: |
  why (did|would|do) you (play|make|choose|pick|do) (that|this|that move|it|this move)
  why (did|would) you (play|go|choose|pick) {move}
  why (did|would) you (move|push|put|bring|retreat|develop|sacrifice|give away|hang) (your|the|that) {piece} (there|to e4|back|out|)
  why (did|would) you (capture|eat|kill|take|attack|pin|trade) (my|the) {man} (on e4|with the queen|)
  why (did|have) you (castle|castled|check me|go there|move there|retreat|trade)
  why you (did|do|play|played|move|moved|make) (that|this|this move|the knight|e4|Nf3)
  (why|how come) (e4|that move|there|the knight|that square|that one|this|the queen move|knight to e4|bishop e4)
  what (is|was) the (point|purpose|idea|reason|logic|thinking|plan|intention|meaning) (of|behind|for) (that move|your move|your last move|this move|Nf3|your knight move)
  what (is|was) (that|that move|your move|Nf3|e4|that pawn move) (for|about|good for|meant to do|supposed to do)
  what does (that move|your move|your last move|that|this move) (do|achieve|accomplish|prepare)
  (explain|justify|talk me through|walk me through|help me understand) (that|that move|your last move|your reasoning|your thinking|yourself|what you just did|why you played Nf3)
  i do not (get|understand|see the point of|follow) (that move|your move|your last move|why you did that|why you played e4|that knight move)
  what (were|are) you thinking (there|with that move|with Nf3|when you played that)
  what is {yours} doing (there|on e4|over there)
  (that is|what) a (weird|strange|odd|funny|curious) move why
  how come you (played Nf3|did that|moved there|took my pawn|moved the queen|castled)
  what made you (play|choose|do) (that|Nf3|e4)
  (reason|reasoning|rationale|purpose|idea) (for that move|behind Nf3|behind your move|of e4)
  (wherefore|for what reason|to what end|for what) (did you|dost thou|you) (move|play|advance) (that|thy knight|your bishop|so)
  what (trickery|sorcery|scheme|devilry) is (this|behind that move)
  was (that|Nf3|your last move) a (mistake|blunder|good move) (by you|of yours|on your part)
  did you (just|) (blunder|make a mistake|mean to do that|hang your queen on purpose)
  what are you (trying to do|up to|trying to achieve|doing) with (that|that move|the knight|Nf3)
  why is {yours} (there|on e4|out so early)
  why are you (giving me|offering|sacrificing|leaving) (a|your|that) {man}
  why (sacrifice|give away|throw away|trade|retreat|move|push|take|give up) (the|your|that|a) {man} (there|like that|)
  why (take|capture|attack) my {man}
  why (did|do) (your|the|that) {piece} (go|move|jump|run|come|retreat) (there|back|away|out|to e4)
  (may i ask|i am curious|i would love to know|do you mind telling me|could you tell me) (why you did that|why you moved there|what that move was for|what you had in mind|the thinking behind that)
  what (did you have in mind|were you going for|are you hoping for|do you gain|do you get out of|was your plan) (there|with that|with Nf3|from that move)
  (Nf3|e4|that move|that) (why|what for|what is the idea|what is the point|explain|really why|makes no sense why)
  (for why|why for|what for) you (move|put|play|take) (this|that|the) {piece}
  (your|that) (last|) move (confuses|puzzles|baffles|surprised) me
  is there (a reason|a point|an idea|some trick) (for|to|behind) (that|that move|Nf3|your queen move)
  why (you|did you) (eat|ate|take|took|kill|killed) my {man}
  what (dark|foul|cunning) (purpose|design|plot) (lies behind|drives|guides) (that|your) (move|knight|advance)
  (Nf3|e4|that move) (purpose|point|idea|reason|rationale|intention)
  (explain|justify|account for) yourself (_|sir|villain|)
ask.why_not: |
  why (did you not|did not you|would you not|you did not) {do}
  why (did you not|did not you) (take|capture) my {man}
  how come you did not {do}
  you could have {done} why (did you not|not)
  why (Nf3|e4|that) (and not|instead of|rather than) (Nf3|e4|castling|taking)
  was not {move} (better|stronger) for you
ask.judge ask.judge_best: |
  (but|) why is (that|it|this|my move|that one) (wrong|bad|no good|not right|a mistake)
  what is wrong with (that|it|my move|that one)
  (was|is) my (last|previous|) move (any|) {good}
  (was|is) my (last|previous|) move {bad}
  was (that|it|this) {good}
  was (that|it|this) {bad}
  was {doing} {good}
  was {doing} {bad}
  was (Nf3|e4|my knight move|my capture|my sacrifice|that trade|my pawn push) (a good move|a good idea|the right call|the best move|a mistake|accurate|theory)
  did i (play|do|move|choose) (well|good|ok|right|badly|wrong|the right thing|the best move) (there|just now|)
  did i (make a mistake|mess up|screw up|go wrong there|hang something|make a good move|do a bad move|do something wrong|blunder) (just now|there|with Nf3|)
  have i (just|) (blundered|made a mistake|messed up|ruined it|erred)
  (rate|grade|judge|score|assess|critique|evaluate|comment on|analyse|check) (my last move|that move of mine|the move i just played|what i just did|my previous move)
  what (do|did) you think (of|about) (my move|my last move|what i just played|the move i made|my sacrifice)
  how (good|bad|strong) was (that|my move|Nf3|my last move|e4)
  how (did i do with|was|about) (that move|my move|that one|my Nf3)
  (do|did) you like my (move|last move|knight move|sacrifice)
  i (just|) {did} was (that|it) {good}
  i (just|) {did} was (that|it) {bad}
  (why|how) was (my move|that|Nf3|my last move) (bad|a mistake|a blunder|wrong)
  what (was wrong with|did i allow with|is wrong with) (my move|my last move|what i played)
  (feedback|opinion|verdict|thoughts) on my (last|) move
  my (last|) move (is|was) (good|bad|mistake|right) (or no|or not|yes|)
  was i (right|wrong|wise|silly) to {do}
  (did|was) my (last|) (manoeuvre|blow|charge|gambit|strike) (please you|wise|folly|well judged)
  (that was|i think that was) (a blunder|a mistake|bad|good) (by me|of mine|) (was it not|right|yes)
  (last move|my move|prev move) (ok|good|bad|blunder|check)
  (good|bad|ok|decent|smart) move (right|yes|or not|was it not|by me|on my part)
  did i (do|play) (that|it) (right|well|correctly|wrong)
  (i hope|tell me|be honest) (that|my move) was (not too bad|not a blunder|all right|sensible|not silly)
  how (did|do) you (like|rate|find) (that|my) (move|one|sacrifice|capture|last move)
  (oops|uh oh|oh no|hmm) (was that|did i just make|is that) a (mistake|blunder|bad move)
  was my (Nf3|e4|knight move|queen trade|pawn sacrifice|castling|recapture) (sound|dubious|accurate|premature|too slow|justified|book|any good)
  did (my last move|that|Nf3) (lose|hang|drop|throw away|ruin) (anything|something|the game|a piece|my advantage)
  i (did|made|played) (good|a good move|right|mistake|well) (or no|yes|just now)
ask.best ask.judge_best: |
  what (would have been|was) (better|best|stronger|the best move|the right move) (there|instead|last move|)
  (was there|did i have|did i miss) (a better move|anything better|something stronger|a better option|something|a tactic|a win) (there|last move|than Nf3|)
  what (should|could) i have (done|played|moved) (there|differently|last turn|)
  (should|could) i have {done} (instead|there|)
  would {doing} have been (better|stronger|good|safer|smarter) (than Nf3|instead|)
  (was|were) {move} better (than what i played|than my move|last move)
  what did i (miss|overlook) (there|just now|last move|)
  i (should|ought to|could) have {done} (earlier|instead|there|before|last move|right|)
  (i wish|if only) i had {done} (earlier|instead|before|)
  (maybe|perhaps|i guess|probably) {move} (was|would have been) (better|the move|right|stronger)
  what if i had {done} (instead|)
  was there (anything|something|a move) (better|stronger) (than that|than my move|available|i missed|)
ask.try ask.try_best ask.try_wins ask.trade ask.breaks: |
  is (now|this) (a good|the right|a bad) (time|moment) to (castle|trade queens|push e4|take)
  which (side|way) (should i|is best to|do i) castle (on|) (here|now)
  (what if|what happens if|what would happen if|and if|how about if|suppose|supposing|say|imagine|what will happen if) i {do} (here|now|)
  (what if|suppose|let us say|imagine|assuming|what would happen if) i {did} (here|now|instead|)
  (what if|what about|how about|what happens after|and after|thoughts on|opinion on|how is|how does it go after) {move}
  (what about|how about|what do you think of|how do you feel about|what do you make of|your view on) {doing}
  (should|shall|ought|do you think) i {do} (here|now|or not|)
  (is|would) {doing} (be|) {good} (here|now|for me|)
  (is|would) {doing} (be|) {bad} (here|now|for me|)
  is {move} (a good move|a good idea|any good|worth it|an option|worth a try|the move|winning|losing|a trap) (here|now|)
  (is it|would it be) {good} to {do}
  (is it|would it be) {bad} to {do}
  (does|would|will|could) {doing} (work|win|lose|hang anything|win material|lose a piece|help|hold|make sense|blunder something) (here|)
  if i {do} (what happens|what then|what will you do|do i lose|will you take it|is that good|what would you play|can you take it|am i safe)
  (can|could) i (safely|get away with|afford to) {do}
  (i am|i was) (thinking of|thinking about|considering|tempted by|looking at|wondering about|leaning towards|toying with) {doing}
  i (wonder|am wondering|was wondering) (if|whether) (i should {do}|{move} works|{move} is good)
  (maybe|perhaps) i (should|could|might|ought to) {do}
  i (might|could|may) {do} (but i am not sure|what do you think|)
  (analyse|evaluate|assess|calculate|look at|check|consider|test|simulate) {move} (for me|first|without playing it|)
  (hypothetically|in theory|just asking|theoretically|for the sake of argument) (speaking|) {move}
  (why not|why not just|what is wrong with|what is the problem with|any reason not to play|what is the downside of|what refutes) {move}
  why (should i not|is it bad to|would i not) {do}
  (which is better|what is better|better|should i play|compare) {move} or {move}
  {move} (or|versus|vs) {move} (which one|which is better|)
  should i {do} or {do}
  is {move} (better|stronger|worse|safer) than {move}
  {move} (good|ok|safe|bad|any good|good idea|yes or no|good or bad|thoughts|what do you think|is that good|is it safe|does that work)
  (how would you|what would you|what do you) (answer|reply to|respond to|meet|do after|play against) {move}
  (show me|give me|what is) the (line|variation|continuation|eval|refutation) (after|for|of) {move}
  (is|would) {move} (be|) (mate|checkmate|stalemate|check|a draw|a fork)
  (do|would|will) i (lose|win|hang|drop) (my queen|a piece|material|anything|the pawn) (if i {do}|after {move})
  (were i to|if i were to|should i dare to|dare i) {do} (what fate awaits|what then|)
  before i (move|play it|decide|do it) (is|tell me if) {move} (is|) {good}
  {relative} (says|told me|thinks|recommends) {move} (is best|is good|) (is that right|do you agree|true)
  (risks|consequences|advantages|downsides|merits|dangers) of {doing}
  it is (good|bad|ok|good idea|mistake) (if i|to|when i) {do}
  (do you think|you think|would you say|do you reckon) {move} is {good}
  would you (recommend|advise|play|suggest) {doing} (here|in my place|)
  (what about|and|how about) (with|using) the {piece} (instead|)
  is (the|that|your) (pawn|e4 pawn|knight|bishop) (poisoned|safe to take|really free|worth taking)
  how (does|would) {move} (look|work out|turn out|go|fare|sound)
  how about this {move}
  (i want|i need|i would like) to (know|understand|see|check|find out) (if|whether|why|how) {move} (works|is good|is bad|is safe)
  (help me with|help me decide on|let us look at|let us analyse|let us think about|let me see|talk me through) {move}
  (candidates|candidate moves|my options are|i am torn between|choosing between|so many options|either) {move} (and|or|) {move}
  i (go|play|take) (Nf3|e4) (you take|and you take back|you go e4) (then what|and then|right|what next)
  (can|could|will|would) you (take|capture|punish|trap|eat) (it|me|my knight) if i {do}
  {move} (then what|and then what|now or later|too risky|too early|too slow|worth it|or is that bad|or no)
  (i have doubt|i can not decide|i hesitate|i am choosing|it is) between {move} and {move}
  what (fate|doom|fortune) (awaits me|would befall me|follows) (should|if|were) my {man} (take|takes|go to|to take) e4
  (pray|please) do not (take this as|count this as|play) my move but (what of|what about|how is) {move}
  should i {do} here
  (dry run|simulate|test|preview|what if) {move}
  what (are you going to|will you|would you) (do|play) if i {do}
ask.try ask.try_best ask.try_wins: |
  (is|would) (that|it|this) (be|) {good}
  (is|would) (that|it|this) (be|) {bad}
  is (that|it|this) a good (idea|move|plan)
  (what do you think|thoughts|your opinion|good or bad|yes or no|does that work|would that work|how does that look|any good|should i|wise or not|what say you about it)
  what (would|will|could) (happen|go wrong) (then|)
  (is this|is that) (legal|ok|allowed|alright|a blunder|sound) (do you think|or not|)
line.next: |
  (and|so|ok|) (then what|what then|what next|after that|what happens next|what comes next|what follows)
  (and then|and after that|and next|then)
  (continue|finish|extend|show me the rest of|go on with|play out) (the|that) (line|variation|sequence)
  how does (it|the line|that) (go on|continue|end)
ask.evaluate ask.level: |
  who is (ahead|better|leading|on top|in the lead|losing|doing better|worse|going to win|winning) (here|now|right now|so far|at the moment|and why)
  who (has|holds|has got) the (advantage|upper hand|edge|better game|initiative|better chances)
  who (stands better|wins this|do you think is winning|will win|win now)
  am i (ahead|better|worse|behind|lost|doing well|doing ok|in trouble|beating you|going to lose|going to win|any good here|busted|toast|cooked) (here|now|)
  am i (still|already|really|actually) (winning|losing)
  am i (winning|losing) (here|now|this|yet|right now|or not)
  are you (winning|losing|ahead|better|beating me|worse|in trouble) (here|now|)
  is {colour} (winning|better|losing|worse|ahead|ok) (here|)
  how (is|does) (my position|the position|it|my game|the game|this) (look|looking|going|stand) (for me|)
  how (are we doing|do i stand|do things stand|goes the battle|fares my army|bad is it|bad is my position|am i looking|am i getting on)
  (evaluate|assess|judge|rate|score|analyse) (the|this|my|the current) position
  (what is|give me|show) (the|your) (evaluation|eval|assessment|score|verdict|engine score|eval bar|centipawn score) (here|now|of the position|)
  (evaluation|assessment|score|position eval|status|standing)
  what are my (chances|odds|winning chances|prospects)
  (is|are) (this|it|the position|we|things|the game) (equal|even|level|balanced|drawn|lost|won|hopeless|winnable|a dead draw|a theoretical draw) (here|now|for me|)
  (can i still|is there any way i can|is it possible for me to) (win|save this|draw this|come back|hold this)
  (is there|do i have) any (hope|chance|advantage) (for me|left|)
  (should i|is it time to|do you think i should) (resign|give up)
  (i think|i feel like|looks like|it seems) i am (winning|losing|better|worse) (am i right|right|correct|true|do you agree)
  (whose|which) (position|side|army) is (better|stronger|winning)
  (does|whom does) (the tide of battle|fortune|fate) favour (me|)
  (why|by how much|how much) (am i|are you) (winning|losing|better|worse)
  what do you think (of|about) (the|my|this) position
  my position is (good|bad|better) (or not|or bad|yes)
  (is this|is it|is the position|would this be) (a draw|a win|drawn|winning|lost) (with perfect play|with correct play|objectively|in theory)
  (do i|have i) (still|even|) (have|got|stand) (a chance|any chances|a shot|a hope|any winning chances) (here|left|at all|)
  what does (stockfish|the computer|your engine|the eval bar|the machine) (say|think|show|give) (here|about this|now|)
  (looks|seems|feels) (equal|level|even|drawish|good for me|bad for me|lost|winning) (to me|) (right|agree|am i wrong|do you agree|no|is it)
  (plus or minus|how many centipawns|how big is my advantage|how far behind am i|how much better am i|give me a number)
  (am i|i am) doing (good|well|ok|badly|alright|terribly) (so far|or not|or bad)
  (be honest|honestly|tell me straight) (how bad is it|am i dead|is it over for me|am i done for)
  (is it|is this) (looking|going) (good|bad|well|badly|grim) for (me|you)
  how (goes|stands|fares) (the war|our contest|the field|my kingdom|the day)
  who (is|will be) the (winner|leader|stronger side) (now|so far|at this point)
  (which|who) of us (is|stands|has) (closer to winning|nearer to victory|ahead|better|the advantage|the better of it)
  (tell me|i wonder|let me know|please advise) (how i am getting on|how i am doing|who is winning|how things stand|whether i am winning|who has the advantage)
  (provide|give me|i would like|requesting) (a status update|an assessment|an evaluation|a summary) (on|of) (the|my|the current) position
ask.threats ask.mate_threat ask.king_safety ask.danger ask.plan: |
  (what am i threatening|am i threatening anything|do i have any threats|what are my threats|do i threaten something) (here|now|)
  what (is|are) (your|the) (threat|threats) (here|now|)
  (are you|you are) threatening (anything|something|mate|me|my queen|to take something)
  (any|are there any|is there a|is there any) (threats|threat|danger|traps|tricks) (here|i should know about|against me|now|)
  what (should|must|do) i (be careful of|be worried about|worry about|look out for|beware of|guard against|have to watch) (here|now|)
  (am i|is my army) in (danger|any danger|peril|immediate danger) (here|right now|)
  (am i about to|am i going to|will i|could i) (get mated|be checkmated|lose my queen|lose a piece|get forked|fall into a trap)
  (can|will|are you going to|could) you (mate|checkmate|fork|trap) me (next move|soon|now|)
  what (are you|is black|is white|is the enemy) (planning|up to|plotting|scheming|going to do next|aiming at|attacking|after|threatening now)
  what (happens|would you do|do you play) if i (do nothing|pass|ignore that|skip)
  (does|did) (that|your move|Nf3|your last move|your queen) (threaten|attack) (anything|something|mate)
  what does (that|Nf3|your move|your queen|your knight) threaten
  (threats|threat|danger|dangers|threat check|show threats|list the threats)
  is my king (in danger|exposed|weak|ok|in trouble|under threat|safe here|safe enough)
  is (this|that|it) a (trap|trick)
  what (peril|danger|menace|doom) (awaits|lurks|threatens|approaches) (me|my king|)
  (warn|tell) me (of|about) (any|the|your) (dangers|threats)
  (do you have|is there) a (mate|mating) threat
  you (want|try) to (attack|capture|eat|take) something
  (is there|there is) (anything|something) i (need to|should|must|ought to) (watch|worry about|be careful about|be aware of|look out for|know about)
  what (do i|should i) (need|have) to (be careful about|look out for|defend against|keep an eye on|worry about)
  (should i|do i need to) be (worried|scared|afraid|concerned|careful) (about anything|here|right now|of something)
  what (are you|you are) (trying|going|about|hoping) to (do|take|capture|eat|win) (to me|next|now)
  (are you|you are) (up to|planning|plotting|cooking|setting up) (something|anything|a trap|something sneaky|a trick)
  (which|what) (danger|dangers|threats) (i have|do i face|is there for me|are on the board)
  (is|are) (mate|checkmate|a fork|anything nasty) (coming|threatened|on the way|looming)
  what is your (idea|plan|intention|scheme|next move|game) (here|now|)
  am i (safe|ok|out of danger|in the clear|under threat|under attack) (here|now|for now|)
  (does|do|is) (any|some) _ (hang over|threaten|loom over|await|stalk) (me|my men|my king|my army)
ask.danger ask.defends ask.captures: |
  (is|are) (anything|something|any of my pieces|any piece|any of my men|my stuff) (hanging|loose|undefended|unprotected|en prise|in danger|under attack|threatened|at risk) (here|right now|)
  (what|which piece|which of my men|which pieces) (is|are) (hanging|loose|undefended|unprotected|in danger|threatened|being attacked|en prise)
  (am i|did i leave|have i left|do i have) (hanging anything|something hanging|a piece unprotected|anything undefended|loose pieces|hanging pieces)
  is {mine} (safe|hanging|in danger|threatened|in trouble|at risk|going to get taken|ok there|trapped|about to die)
  (can|could|will) you (take|capture|eat|win|kill|get) (anything|something|any of my pieces|one of my guys|{mine}) (right now|next|for free|)
  (are|is) (any of your pieces|anything of yours|{yours}) (hanging|loose|free|up for grabs|unprotected)
  (is there|do you have|are there) (anything|something|any pieces|a piece) (free|hanging|loose|i can win|i can take for free|undefended)
  (can i|what can i) (win|take|get|grab) (anything|something|material|a piece|) for free
  (hanging pieces|loose pieces|anything hanging|what hangs|free pieces|undefended pieces)
  which of my (soldiers|troops|guys|figures) (is|are) in (peril|danger|trouble)
  (is|are) (anybody|anyone|someone|something|you|any of your guys) (trying to|going to|about to|able to) (get|eat|take|kill|catch|hurt) {mine}
  (will|is) {mine} (get|going to be|be) (eaten|taken|killed|captured)
  (have i|did i) (left|leave|put) (anything|something|a piece) (where you can take it|lying around|for you to take|out in the open|exposed)
  (tell me|confirm|let me know) (if|whether) (any of my pieces|anything of mine|{mine}) is (in danger|at risk|hanging)
  (anything|something|any piece) (attacked|hanging|loose|in danger) (i was not looking|now|here|)
  (which|what) (of my pieces|piece) am i (blundering|hanging|losing|about to lose) (this time|now|)
review ask.worst_move ask.best_played: |
  (review|analyse|go over|go through|look over|annotate|recap|break down|summarise|critique) (this|my|our|the whole|that|the entire) game
  (can|could|shall) (we|you) (review|analyse|go over|go through|look back at) (the game|it all|my play|my moves|everything|what happened)
  (game review|post mortem|postmortem|full analysis|game report|game analysis|review|analysis|debrief)
  (what|which) (were|are|was) my (mistakes|blunders|errors|biggest mistake|worst moves|best moves|inaccuracies) (so far|in this game|today|)
  (show|list|tell|point out) (me|) (all|) my (mistakes|blunders|errors)
  how (many|much) (mistakes|blunders|errors) (did i make|have i made|i made)
  how (accurate was i|accurately did i play|well did i play|did i play|was my play) (overall|this game|in that game|so far|)
  (what was|tell me|give me|show) my (accuracy|accuracy score|centipawn loss|performance)
  (where|when|at what point) did (it all go wrong|i lose the game|i lose it|the game turn|things go bad|i start losing|i mess up)
  (what|which move) was the (turning point|losing move|critical moment|decisive mistake|key moment)
  (why|how) did i lose (that|this|the) (game|one|)
  what (could|should) i (have done better|learn|do differently) (in|from) (this|that) game
  (recount|chronicle|tell) the (tale|story) of (our|this) (battle|game) and my errors
  (give me|i want|i would like) (a|some) (review|feedback|report|summary|analysis) (of|on) (the|my|this) (game|play)
  (what is|how was|how high is|how about) my accuracy (so far|this game|percentage|)
  (how did i do|how have i played|how was my play|how did i play) (overall|in this game|today|in the whole game)
  (walk|take|talk) me (back|) through (the game|my mistakes|what went wrong|the key moments)
  (what went wrong|where did i blunder|where was i winning|what did i do wrong) (in this game|overall|in the game|today)
  (i should be glad of|i would welcome|may i have|please send|i would appreciate) your (annotations|notes|comments|analysis|remarks|assessment) (to|on|of) (the|this|our) (whole|entire|) game
review.retry: |
  let me (retry|redo|replay|fix|practise) my (mistakes|blunders|errors)
  (quiz|test|drill) me on my (mistakes|blunders|errors)
  (let me|can i|i want to) try (again|that position again|those again|to find the better move)
  (next|another) (mistake|blunder)
  (turn|make) my mistakes into puzzles
