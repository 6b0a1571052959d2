# Model-written and model-labelled questions for lessons/tactics.yaml. The format is described in training/README.md.

tactics:
  "A tactic is a short, forcing": |
    What is a tactic in chess?
    What are the main kinds of tactics?
    everyone keeps saying "tactics", what do they even mean
    yes: Is a fork a type of tactic?
    no: Is a tactic a long-term plan?
    What do you call a short series of forcing moves that wins a piece?
    yes: Do pins and skewers count as tactics?
    Could you list the basic tactical motifs?
    Please explain the meaning of tactical combination
    what are the basic combos every player should know
    what are the (main|basic|common) tactics
    what tactics should i learn (first|)
  "To find tactics, look at every": |
    How do I spot tactics in my games?
    I can solve puzzles but never see the combinations in real play. What should I look for?
    yes: Are there clues that a tactic is available?
    What does "checks, captures, threats" mean as a way of searching?
    how do ppl just see these crazy combos
    yes: Should I look at every check and capture when hunting for a tactic?
    yes: Is an unprotected piece a sign there might be a combination?
    What method would you recommend for finding tactical opportunities?
    no: When searching for tactics, is it enough to look at my own side's moves?
    yes: Are undefended pieces a problem even if nothing is attacking them?
    Assuming a tactic exists in a position, what evidence would put me on notice of it?
    How do I get quicker at spotting tactics, legend?
    yes: Should I look at checks and captures first every turn?
    What clues tell me that a tactic might be there?
    yes: Is putting my rook opposite their queen useful?
    yes: Should I look at checks first when hunting for a tactic?
    How do I sniff out that a tactic is ready to serve?
    what are checks captures attacks, streamer keeps chanting it
    how do i spot tactics faster
    How do I spot tactics in my own games?
    how do i learn to spot freebies
    yes: should i look for undefended pieces every move
    how do players find brilliant sacrifices
    how do i spot intermediate moves
    how do you spot a zwischenzug
    how do i find (tactics|forks|pins)
    how do i get better at tactics
  "Study tactics first. Beginners' games are": |
    Should I study openings or tactics first?
    yes: Are tactics more important than openings for a beginner?
    no: Are beginners' games mostly decided by the opening?
    What decides most games at low level?
    I have just twenty minutes a day. Is it better spent on tactics or opening theory?
    why does everyone tell noobs to grind tactics
    no: Should I learn openings before I bother with tactics?
    yes: Is tactics the first thing a new player ought to study?
    Which part of the game deserves a novice's attention first?
    My daughter wants to study openings and I think puzzles, which helps more?
    How should I split study time between tactics, openings and endgames?
    yes: Is there an empirical case for a novice devoting more hours to tactical puzzles than to opening theory?
    yes: A friend says tactics matter more than openings for a rusty player. Do they?
    what should a beginner study first
    should i study tactics or openings
    what should i study first
    what matters more to study tactics or openings
    should i study tactics or (openings|strategy|endgames) (first|)
    are tactics more important than (openings|strategy)
    should i study openings or endgames
    yes: are tactics important
    yes: should i study tactics
  "Learn to spot undefended pieces and": |
    Which tactics should I learn first?
    In what order should I study the tactical patterns?
    yes: Should I learn forks before skewers?
    no: Should I begin my tactics training with discovered attacks?
    I can spot mate in one and loose pieces now. Which tactic comes next?
    what puzzle themes do i start with
    yes: Are mates in one a good place to start with tactics?
    Pins or forks, which one first?
    I'm teaching my child tactics. What sequence of topics would you suggest?
    Which basic tactics should I know before I go?
    What tactic should I show the kids first if we have ten minutes?
    Which tactic should a kid learn first?
    there are so many tactics with funny names and I only have a few minutes a day so which should I learn first
    which tactic should i learn first
    which tactic should a beginner learn first
    in what order should i learn tactics
  "A good order to learn in": |
    In what order should I learn things?
    I know how the pieces move. What comes next, and after that?
    Could you lay out a step-by-step syllabus for a novice?
    theres so much stuff, tactics openings endgames strategy, how do i sequence it
    yes: Is there a sensible progression of topics for a new player?
    Give me a learning path from zero.
    I'm planning a term of lessons for new players. Which subjects go in which order?
    What should I learn after the basic rules?
    what should i learn after the rules
    i retired last spring and want to take chess seriously where do i begin studying
    what order should i learn things
    chess roadmap for beginners
  "A combination is a series of": |
    The book praises White's "beautiful combination". What does that word mean in chess?
    yes: are there combos in chess
    What do you call several tactics chained together?
    yes: Does a combination often begin with a sacrifice?
    How is a combination different from an ordinary fork or pin?
    Define combinational play, please.
    no: Is a combination just any two moves in a row?
    What's a combination, is it like a rehearsed set piece?
    What is a combination?
    yes: Is a combination several tactics layered like a lasagna?
    no: Is a combination the same thing as a sacrifice?
    Is a combination the same thing as a tactic?
    Is a combination just several tactics in a row?
    what is a combination
    combination vs tactic
  "Tactics grow out of good positions,": |
    Puzzles are full of combinations, but my games never seem to have any. How do I make them appear?
    no: Is there a tactic in every position?
    What's meant by "tactics flow from a superior position"?
    how do good players always get tactical chances
    yes: Do active pieces lead to more tactical opportunities?
    no: Should I try to force a combination when I can't see one?
    Where do tactical shots come from in the first place?
    Do tactics just appear or can I make them happen?
    how do i create tactics
    why do i never get tactics

tactics.forcing:
  "A forcing move leaves the opponent": |
    What is a forcing move?
    What does it mean when a move is "forced"?
    yes: Is a check a forcing move?
    no: Are forced and forcing moves the same thing?
    What do you call a move that leaves the other player hardly any choice?
    yes: Can a capture or a threat count as forcing?
    The commentator said "that's forced" though there were other legal moves. Why?
    no: Does a forcing move have to be a check?
    which kinds of moves force a reply
    What are forcing moves, the ones that leave the defence no choice?
    Supposing a move is described as forced, does that mean no other is legal?
    What are forcing moves, the orders that can't wait?
    What are forcing moves?
    what counts as a forcing move

tactics.deflection:
  "Deflection forces a defender away from": |
    What is deflection?
    What does removing the guard mean?
    What's the tactic where you make a defender leave its post?
    no: Is deflection exactly the same as removing the defender?
    yes: Is there a name for capturing the piece that protects another one?
    His castle was guarding the queen so I forced it to go away and took her. What is that called?
    yes: Does deflecting a piece mean dragging it away from what it protects?
    how do deflection puzzles work
    How can I get rid of a piece that defends my target?
    What means "deflection" in the puzzles?
    Removing the defender, meaning?
    how do you bait a defender away from its post
    what does remove the defender mean
    Kindly explain the difference between decoy and deflection.
    What does removing the defender mean?
    How I can take away the defender of a piece for win it after?
    Forgive me, but what is deflection? I've renewed the tactics book twice and still don't know.
    What is idea of deflection, explain by simple words please?
    Imagine I wished to remove a defender; how does that tactic operate?
    What is deflection in chess?
    How do I lure a guard from his post by deflection?
    What is removing the defender, like shucking an oyster first?
    whats deflection vs decoy, same thing or what
    My friend tells me to "remove the defender". What does that involve?
    What is meant by removing the defender?
    no: are deflection and decoy the same thing
    what does it mean to undermine a piece

tactics.decoy:
  "A decoy lures a piece, often": |
    What is a decoy in chess?
    What's it called when you lure the king onto a bad square?
    yes: Does a decoy usually involve a sacrifice?
    what does the attraction theme mean in puzzles
    I gave up my tower to pull his king to a square where my horse forked it. What tactic was that?
    yes: Can the king be the target of a decoy?
    no: Does a decoy work only against the king?
    How do you bait a piece onto the exact square you want?
    Kindly explain the purpose of a decoy sacrifice.
    What's a decoy?
    What does decoy mean in tactics?
    Sorry, it feels rather deceitful, but how does a decoy tactic work?
    How do I lure a piece onto a dodgy square?
    How do I lure a king onto a bad square?
    yes: Be a decoy like false lanterns drawin' a piece onto the rocks?
    What is a decoy?

tactics.overloading:
  "A piece is overloaded when it": |
    What is an overloaded piece?
    What does overworked mean in chess?
    His queen is guarding two things at once. How can I exploit that?
    yes: Is there a term for a piece with too many defensive jobs?
    yes: Can I take advantage of a defender that has two duties?
    how does overloading work
    no: Does overloaded mean a piece is attacked by lots of pieces?
    One piece must protect the bishop and also stop mate, how is called this?
    yes: Is a rook overloaded if it has to guard both a knight and the back row?
    What is meant when a piece is said to be overloaded?
    What does it mean for a defender to be overloaded?
    I understand that a defender may be described as overloaded, and I wonder how such a condition is diagnosed and exploited.
    What means overloaded defender?
    how do i tell when a piece is overloaded
    yes: Is an overloaded defender like one thread serving two requests?
    What's this overloaded piece business, like a bad lintel?
    What is a piece overcharged?
    What does it mean when a piece is overloaded?
    what do people mean by an overloaded piece

tactics.interference:
  "Interference puts a piece between a": |
    What is interference in chess?
    What's the tactic where you stick a piece between a defender and the thing it protects?
    yes: Is there a name for cutting the line between two enemy pieces?
    how do interference puzzles work
    no: Does interference mean distracting your opponent while they think?
    His two castles protected each other till I put my bishop in the middle. What's that trick called?
    yes: Can I cut off a defender by blocking its line?
    no: Does the interference tactic involve capturing the defender?
    Would you define the interference motif for me?
    What is interference in tactics?
    how does interference work as a tactic
    what is interference

tactics.clearance:
  "Clearance moves a piece out of": |
    What is clearance?
    What's a clearance sacrifice?
    My own piece is standing on the square my knight needs. What's the tactic for that?
    yes: Is there a name for moving a piece away to free its square for another?
    no: Does a clearance always have to be a sacrifice?
    what does clearing a line mean
    yes: Can clearance be used to free a diagonal as well as a square?
    no: Does clearance mean taking all the enemy pieces off the board?
    Why would someone give up a piece just to get it out of their own queen's way?
    What is a clearance sacrifice?

tactics.battery:
  "A battery is two pieces lined": |
    What is a battery in chess?
    What do you call two rooks lined up on the same file?
    yes: Can a queen and bishop form a battery?
    whats it called when the queen and bishop are stacked on one diagonal
    no: Can two knights make a battery?
    yes: Do the pieces in a battery back each other up?
    How do I set up a battery?
    The video said to put one tower behind the other tower. What's the name of this formation?
    no: Does a battery have to be on a file?
    What they call battery in chess?
    whats a batery in chess
    whats a battery in chess
    Flat battery this morning, and then I hear chess has batteries as well, what's a battery on the board?
    What's a battery in chess, mate? Guessing it's not for the ute.
    What is a battery?
    What be a battery, and how do I load one?
    What's a battery, I take it it's no for a drill?
    A friend says I ought to double my rooks. What does that gain?
    yes: Can a bishop and queen form a battery?
    what does doubling rooks mean
    what is it called when i line up my queen and bishop
    what is it called when the queen and (bishop|rook) are lined up
  "Alekhine's gun is two rooks and": |
    what is alekhine gun
    What do you call two rooks and a queen stacked on a file?
    yes: Does the queen go at the back in Alekhine's gun?
    how do I set up Alekhine's gun
    yes: is alekhine's gun a kind of battery
    A streamer shouted about Alekhine's gun, what was he on about?
    no: Is Alekhine's gun an opening?
    what is alekhines gun
    why is it called alekhines gun

tactics.trapped_piece:
  "A piece is trapped when it": |
    What is a trapped piece?
    My bishop took a pawn in the corner and then couldn't get out. What happened?
    Which pieces get trapped most often?
    yes: Can a queen get trapped?
    yes: Is a knight on the edge easier to trap?
    What's it called when a piece is attacked and has nowhere safe to go?
    why does my queen keep getting stuck with no escape squares
    no: Is a piece trapped if it still has one safe square?
    How do you trap a horse?
    How do I trap a bishop?
    Do excuse me, but how do I stop my bishops from getting trapped?
    yes: Can a queen get trapped with all that room to run?
    Why does my queen keep getting trapped?
    How can I trap a bishop?
    How do I trap a piece like a lobster in a pot?
    How do I trap a bishop that's nicked my corner pawn?
    yes: Is it risky to take the b2 pawn with my queen?
    why do my bishops keep getting trapped by pawns
    what does it mean for a piece to be trapped
    how do i win the enemy queen
  "To trap a queen, list every": |
    How to trap the opponent's queen when it comes inside my position?
    I keep attacking her majesty but she always slips away. What am I doing wrong?
    yes: Can a queen be trapped after she takes my b-pawn?
    tips for cornering the enemy queen
    What's the technique for leaving a queen with no escape squares?
    yes: Should I cut off the queen's retreat before attacking her?
    Their queen has wandered in among my pieces. How might I win it?
    How do I trap their star player, the queen, when she's wandered too far upfield?
    How do I catch a queen that wandered into my side?
    How do I trap the queen?
    How do I trap a queen?
    how do i trap the queen
    how to catch their queen

tactics.trap:
  "A trap invites a natural move": |
    What is a trap in chess?
    What's a poisoned pawn?
    What does swindle mean?
    When is it a good idea to set a trap?
    no: Should I play a bad move in the hope my opponent falls for my trick?
    yes: Is it fine to set a trap if the move is good anyway?
    I was totally lost but tricked him at the end and won. What's the word for that?
    yes: Is a swindle a trap that saves a lost game?
    no: is playing just for cheap traps a good strategy
    When is a pawn too poisonous to take?
    What be a poisoned pawn, has the grog been tampered with?
    what is a swindle in chess
    whats a poisoned pawn, is it like bait
    What is a poisoned pawn?
    what is a swindle
  "To avoid opening traps, develop, castle": |
    How do I avoid opening traps?
    I keep falling for tricks in the first few moves, help
    yes: Should I be suspicious of a free pawn in the opening?
    yes: Does castling early help against opening traps?
    no: Do I need to memorise every trap in order to avoid them?
    My classmate knows loads of sneaky openings from YouTube. How do I stay safe?
    What should I ask myself when an early move looks like a gift?
    How to not fall in trap at beginning of game?
    yes: Is there a general way to protect myself from opening tricks?
    How do I avoid losing in the first ten moves?
    How do I avoid falling for opening tricks?
    how do i avoid opening traps in general
    how do i avoid (opening|) traps
  "An easy trap for Black is": |
    got any ez opening traps for black
    How can I trick White into a quick loss?
    yes: Is there a simple opening trap I can play with the black pieces?
    What's the Blackburne Shilling trap?
    My brother always plays the Italian. I want something sneaky to catch him with.
    Teach me a fast checkmate trick for when I go second.
    black trap after e4 e5 pls
    show me a trap for black
    easy opening traps for black
  "A simple trap for White is": |
    What's a sneaky way to win the queen early as White?
    yes: Do you know an opening trap I can use with the white pieces?
    gimme a quick white trap after e4
    How does the copycat trap go?
    I'm White against my dad tonight and would love a little opening trick to try.
    What is the trap in the Petrov where Black loses the queen?
    Teach me a trap for when I move first.
    Can you teach me a trick to beat my dad?
    show me a trap for white
    easy opening traps for white
  "A few opening traps are worth": |
    whats the best cheese strat for low elo
    no: Will memorising trick openings make me a strong player?
    How much time should I spend on those "win in 8 moves" videos?
    no: Do cheap opening tricks keep working at higher ratings?
    I win with traps but get crushed whenever they fail. What should I do?
    yes: Is it useful to know the common traps even if I don't play them?
    What do you think about cheesing people in the opening?
    no: Passenger scribbled a couple of opening traps on a receipt for me, is learning traps a good way to get better?
    Are opening traps a bad habit for my children to pick up?
    yes: Are opening traps worth learning?
    should i learn opening traps
    yes: are opening traps worth learning
    no: should i rely on traps

tactics.desperado:
  "A desperado is a piece that": |
    What is a desperado?
    My piece is going to be lost anyway. What should I do with it?
    yes: Should a doomed piece grab whatever it can?
    What's the name for a piece that captures something just before it dies?
    yes: Is desperado really a chess term?
    my horse was a goner so i went kamikaze and took a pawn, whats that called
    no: Is a desperado a kind of checkmate?
    Could you explain how the desperado tactic works?
    yes: If I can't save my bishop, is it worth at least getting a pawn for it?
    What is a desperado move?
    What be a desperado, sounds like me kind o' piece?
    whats a desperado, sounds kinda hard ngl
  "A desperado rook, or crazy rook,": |
    what is a desperado rook that keeps offering itself to get a draw
    Why would someone keep checking with a rook that I can just take?
    explain the kamikaze rook trick
    yes: Can a rook force a draw by offering itself over and over?
    I captured a rook that kept checking me and it was stalemate. What's that called?
    how does the mad rook save a lost game
    yes: Is the crazy rook a stalemate trick?
    How do I use stalemate as a trick to save myself?
    what is a crazy rook
    what is a rampaging rook

tactics.quiet_move:
  "A quiet move is neither a": |
    What is a quiet move?
    What's a waiting move?
    no: Can a capture be a quiet move?
    Why are quiet moves so hard to find?
    What do you call a move that does nothing except give the turn to the opponent?
    no: Is a quiet move the same as a waiting move?
    yes: Is there a term for an attacking move that isn't a check or capture?
    The puzzle solution had no check and took nothing. What kind of move is that?
    yes: Does a waiting move leave the position basically unchanged?
    As someone forever shushing people I apologise, but what is a quiet move?
    Is it okay to make a waiting move?
    What does a quiet move mean in a puzzle?
    A friend said a waiting move would have won for me. What is a waiting move?
    yes: is a quiet move just a move without a check or capture
    What is a waiting move?
    what is a waiting move for
    how can a waiting move force the opponent to ruin his position

fork:
  "A fork is one piece attacking": |
    What's it called when one piece attacks two at the same time?
    yes: Can a fork hit three pieces at once?
    His horse attacked my king and my castle together. What is that move?
    what does getting forked mean
    yes: Is a fork when one piece threatens two?
    Why does a fork win material?
    Please explain what is double attack by one piece
    no: Does it take two attacking pieces to make a fork?
    what is a fork in chess
    What does it mean to fork somebody?
    whats a frok
    I lost my queen to a knight that checked me at the same time. What is that trick called?
    whats a fork our teacher keeps saying it
    whats it called when the horse goes after two things at once
    What is a fork, explained without arrows?
    What is the two-pronged treachery known as the fork?
    What is a Gabel with the knight?
    We say forchetta, like for the spaghetti, but how functions this tactic?
    what's a fork and why is cutlery involved
    What is a fork in chess, as opposed to on GitHub?
    what is a fork in chess i thought it was for dinner
    I got told I'd walked right into a fork, what is that?
    eli5 forks
    what is it called when i attack two things at once
    what is it called when one piece attacks two at once
    yes: can a fork hit three pieces
    someone said i got forked meaning what
    what is gabel in english chess words two targets with one piece
    how does one blade threaten two foes
    why can you usually only save one piece from a fork
    a pawn poked between my knight and bishop and attacked both what is that tactic
    what does forking mean in chess
    how does a knight fork work
    his knight attacked my king and my castle at the same time what is that trick
    what means fork
    how to attack two figures with one
    please define the tactic known as the fork
    how may one piece menace two foes at a stroke
    keep getting forked bro what is the deal with that tactic
    forks
    what is it called when one piece attacks two (pieces|) (at once|)
    what is it called when a knight attacks the king and (queen|rook) (at once|)
    what is a knight fork
    how do i fork
    what is the tactic when a piece attacks two pieces
    what is it called when a (pawn|knight) attacks two pieces
    yes: is a fork when a piece attacks two pieces (at once|)
    yes: is a fork a tactic
    yes: is a fork (good|legal)
    yes: can a piece attack two pieces (at once|)
    yes: is forking allowed
    yes: is a fork the same as a double attack
  "Every piece can fork, even a": |
    Which pieces can fork?
    yes: Can a pawn fork?
    no: Is the knight the only piece that can fork?
    yes: Can the king fork two pieces?
    Why are knights so good at forking?
    what's the best piece for forks
    yes: Can bishops and towers do forks too?
    It's always the horsey that forks me. What makes it so special at that?
    no: Is there any piece that is unable to make a fork?
    yes: Does it still count as a fork if a pawn does it? My son says only knights can.
    yes: can a pawn fork two things
    no: So only knights can fork, right?
    yes: can a pawn fork two pieces
    yes: Can the king fork pieces?
    no: Is the fork a device peculiar to the knight, as the preponderance of textbook examples would suggest?
    yes: I'm sorry to go on, but can a humble pawn fork two pieces?
    yes: can a measly pawn actually fork things
    yes: Can pieces other than knights do forks? My son says no.
    yes: Can pawns do forks too?
    yes: Can a king fork pieces?
    yes: Pawn also can make fork?
    yes: Can me king himself fork two landlubbers?
    yes: I thought only knights could do the fork thing but can a bishop or a rook attack two pieces at once too
    yes: Can a pawn do a fork?
    Can any piece make a fork, or only knights?
    yes: Can a rook do a fork?
    yes: can i fork with pieces other than knights
    yes: can my pawns fork too
    yes: could a king ever fork something
    no: are knights the only pieces that can fork
    yes: can a king fork
    yes: can a queen do forks too
    yes: can a bishop fork
    yes: can a king fork two pieces
    which pieces can fork
    why are knights good at forks
    yes: can a (piece|pawn|knight|bishop|rook|queen|king) fork (two|) (pieces|)
    yes: can a fork attack three pieces
    yes: can i fork the king
    yes: can a fork hit three pieces
    no: can only knights fork
  "When you are forked, look for": |
    What do I do when I get forked?
    How can I get out of a fork?
    Two of my pieces are attacked at once. Which should I save?
    yes: Is there any way to rescue both pieces from a fork?
    yes: Can I escape a fork by giving check?
    help his horse is hitting my queen and rook
    yes: If I can't save both forked pieces, should I keep the more valuable one?
    What is the proper defence once a fork has been played against me?
    no: Should I just give up when I've been forked?
    Is there a way to save both pieces when I get forked?
    Suppose two of my pieces are attacked at once; how do I mitigate the loss?
    How do I cope with two of my pieces being attacked at once?
    yes: Is there any way out once I have been forked?
    no: Is there always a way to save both pieces from a fork?
    what do people usually do when they are forked
    what should one do after getting forked
    what should you do when two of your pieces are forked
    how do i (see|find) (knight|) forks before they happen
    how do i escape a fork
    what do i do when i am forked
    how do i (avoid|stop) (knight|) forks
    how do i stop a knight attacking my king and (queen|rook) at once
    yes: can i escape a fork
  "A fork attacks two pieces in": |
    What's the difference between a fork and a pin?
    no: Are a fork and a pin the same thing?
    fork vs pin
    I always mix up pins and forks. How can I tell them apart?
    yes: Is a pin different from a fork?
    no: Does a pin attack in two directions the way a fork does?
    If the two targets are one behind the other, is that a fork or a pin?
    How does pinning compare with forking?
    yes: Am I right that a fork hits two pieces directly while a pin hits one with another behind?
    what is the difference between a fork and a (pin|skewer)
    no: is a fork the same as a (pin|skewer)
  "A fork needn't include check, though": |
    no: Does a fork have to include check?
    no: Does a fork always win a piece?
    yes: Is it still a fork if the king isn't one of the targets?
    yes: Can a fork fail?
    Which kind of fork is hardest to answer?
    no: are forks guaranteed free material
    I forked two pieces and ended up winning nothing. How come?
    yes: Is a fork with check harder to deal with?
    no: Must the king be attacked for it to be called a fork?
    no: Does every fork win something?
    no: does a fork have to involve check
    no: does a fork always win material
    no: must a fork be check
    no: does a fork always win (material|piece|)
    no: must a fork attack the king
  "The name comes from the table": |
    Why is it called a fork?
    yes: Is the fork named after the thing you eat with?
    Where does the chess term fork come from?
    what does cutlery have to do with chess lol
    no: Was the fork named after a player?
    What's the origin of the word "forking"?
    no: Does the name come from a fork in the road?
    My kid asked why attacking two pieces has such a funny name as fork. What do I tell her?
    yes: Is it called a fork because of the prongs?
    Why is it called a fork like for food?
    why is it named after cutlery
    why is there a fork in chess like for dinner
    why is it called a fork
  "A fork wins something only if": |
    When is a fork worth playing?
    What should I check before I play a fork?
    What makes a fork actually work?
    yes: Does my forking piece need to be on a safe square?
    no: Is it worth forking two defended pawns with my queen?
    I see a fork. How do I know whether it really wins something?
    yes: Does it matter whether the pieces I fork are protected?
    no: Should I play every fork I see without checking?
    which targets make a good fork
    when should i use a fork
    no: is a fork always good
  "A royal fork attacks the king": |
    yes: is a royal fork just king and queen
    What do you call it when a knight attacks the king and the queen together?
    Someone said they got me with a family check. Meaning?
    Is there a name for forking king, queen and rook all at once?
    royal fork vs family fork??
    Which pieces have to be attacked for a fork to be "royal"?
    no: Does a royal fork have to include a rook?
    yes: Is a royal fork the one that gets king and queen together?
    yes: Is a royal fork one that spears king and queen together?
    yes: is a royal fork the one with king and queen
    whats a royal fork
    what is a royal fork
    what makes a fork royal
    what is a family fork
    i keep losing my queen to a knight check that hits both what is the name for it
    what is a royal fork
    what is a family fork
  "To avoid knight forks, look at": |
    how do i stop getting forked by knights every game
    Knights keep forking my king and rook, how do I see it coming?
    yes: Is there a trick for spotting a knight fork before it happens to me?
    That horse gets two of my pieces every single time and I never notice until too late. Help!
    Where should I keep my king and queen so a knight can't hit both?
    no: Can a knight fork two pieces standing on different colours?
    What precautions prevent forks by the enemy knight?
    Lost my rook on Friday because a horse attacked it and my king together, how do I see those knight forks coming?
    How to find fork by horse before it happens to me?
    how do i stop getting forked by knights
    Is there a way to see quickly where a knight can jump in two moves?
    What warning signs mean I'm about to be forked?
    We say çatal when horse attacks two stones, how I can protect from it?
    How do I deal with his bloody knights forking everything?
    how do i stop getting forked by knights omg
    How do I stop falling for knight forks?
    How do I avoid getting forked by knights?
    How can I spot a knight fork before it happens to me?
    how do i see knight forks before they happen
    why do i always get forked
    how do i avoid knight forks in my games
    what patterns tell me a double attack is coming
    how do i see forks coming
    yes: do two pieces have to be on the same colour for a knight to fork them
    how do i keep my king and queen from being hit together by a knight
    how do i avoid getting forked
    how do i avoid knight forks
    how to see knight forks coming
  "A double attack is any move": |
    is a double attack the same as a fork
    yes: Is there a chess version of a two-for-one shot?
    yes: Is every fork a double attack?
    no: Is every double attack a fork?
    What do you call a move that threatens two things at the same time?
    My book says "double attack" in some places and "fork" in others. How do they differ?
    yes: if i threaten mate and a rook with one move is that a double attack
    How do I get one attacker to take on two defenders at once with a double attack?
    How do I make two threats at the same time?
    Is a double attack different from a fork?
    Is a double attack the same thing as a fork?
    yes: is a fork a kind of double attack
    double attack explained
    yes: is it legal to threaten two things with one move
    double attack
    what is a double attack
    double attack vs fork
  "A knight checking from c7 forks": |
    how do i stop getting forked on c7
    Their knight goes to b5, takes my c-pawn with check and wins my corner rook. How do I prevent that?
    What should I do about the threat of Nxc7+?
    keep losing my a1 rook to Nxc2+ help
    no: Is my queen enough to guard c7 against both a knight and a bishop?
    Why is c7 such a sore spot against knights?
    yes: Is there a defence to the early knight and bishop attack against c7?
    knight jumps to c7 and gets my rook every time how to prevent
    Might you furnish a simple example of a fork?
    i keep losing my rook to a knight that checks my king at the same time
    what is the trick with the knight landing on e4 and hitting king and rook
    forking patterns worth knowing
    give me an example of a fork
    how do i stop the c7 fork
    how to prevent the fork at c2
  "The knight is tricky because it": |
    Why is the knight considered tricky?
    What makes the horse so dangerous against beginners?
    yes: Is it normal to find knights harder to read than the other pieces?
    why does everyone hate facing knights in blitz
    I can follow rooks and bishops, yet knight moves always surprise me. How come?
    Why do people call the knight the sneakiest piece?
    yes: Do lots of players overlook knight threats?
    why is the knight tricky
    why are knights so annoying
  "To set up a knight fork,": |
    I know what a fork is, but how do I make one happen in my own games?
    What's the secret to landing forks with the horse?
    yes: Can I force my opponent's pieces into a fork?
    wanna fork king and queen more often, tips?
    How do good players engineer a knight fork a couple of moves ahead?
    What should I look for to find forking chances for my knight?
    no: Do I just have to wait for a fork to appear by luck?
    How do I find forks for my own knight?
    I know a dinner fork, but how do I set up a knight fork?
    How to make a fourchette with the knight?
    How do I set up a fork?
    how do i set up a knight fork
    how do i learn to spot forks
    how do i set up knight forks
    how do you spot forks
    how do i set up a knight fork
    how to create forks
  "The fork trick gives up a": |
    what is the fork trick in the opening
    Show me the center fork trick
    Why can Black take at e4 after Bc4 in the Four Knights?
    how does Nxe4 followed by d5 work
    no: Does the fork trick really lose a knight?
    What's that opening idea where you sac a knight and regain it with a pawn fork?
    yes: does the fork trick win the piece back
    what is the fork trick
    what is the centre fork trick

pin:
  "A pin holds a piece in": |
    What is a pin?
    What does it mean when a piece is pinned?
    What's it called when a piece can't move since the king is behind it?
    yes: Is it a pin if moving my knight would expose my queen?
    explain pinning like im five
    yes: Is there a name for a piece being stuck shielding a more valuable one?
    no: Does a pin always have the king at the back?
    His bishop points at my horse, and my queen is right behind it. What is this situation?
    How does the pin tactic work?
    yes: is a pin when your piece is stuck
    wdym my piece cant move cuz its pinned
    Can you explain me what is pin with simple example?
    What is meant by a piece being pinned?
    what does it mean if a piece is pinned, pinned to what
    By what binding spell is a piece said to be pinned?
    How you say clavada in English and what is it?
    I'm so sorry, but what is a pin, in the gentlest terms you can manage?
    What is açmaz, my book translates like pin?
    what does pin mean does it hurt the piece
    My teacher said pin but what is a pin?
    what is a pin in chess
    why do apps sometimes glue a piece in front of my king
    what is the name for when a piece can not move because the king is behind it
    what is the term for a bodyguard who dare not leave his post in front of the king
    pins for dummies
    why are pins so annoying to play against
    how do pins work
    what is it called when a piece can not move because the king is behind it
    the app would not let me move my knight as it was shielding my king what is the term
    why is a piece stuck when it stands in front of the king
    what means pinned figure
    kindly explain the nature of a pin
    what is it when a guard dare not stir lest his king be exposed
    pins are so annoying how do they work
    pins
    what is it called when a piece cant move because the king is behind it
    what is it called when moving a piece would expose the (king|queen)
    how do i pin a piece
    what is a pinned piece
    yes: is a pin when a piece cant move (because|) (the|) (king|) (is|) (behind|)
    yes: is a pin a tactic
    yes: can a (piece|pawn|knight|bishop|rook|queen) be pinned
    no: can the king be pinned
  "A piece pinned to its king": |
    When can a pinned piece move?
    yes: Can a pinned piece capture the piece that's pinning it?
    no: Can a knight pinned to the king move?
    yes: Is it legal to move a piece that's pinned to my queen?
    yes: My rook is pinned to my king by another rook. May it slide along that file?
    no: Can I move a piece off the line if it's pinned to my king?
    What moves does a pinned bishop have?
    no: is a pinned piece always totally frozen
    How do the movement rules differ between an absolute and a relative pin?
    yes: Can a pinned piece capture the pinner?
    Absolute vs relative pin?
    yes: May a pinned piece move along the line of the pin?
    What distinguishes an absolute pin from a relative pin?
    Is a pinned piece allowed to move at all?
    What is the difference between an absolute pin and a relative pin?
    What's the difference between an absolute pin and a relative pin?
    Can a pinned piece capture the piece that is pinning it?
    yes: A piece nailed in front of the queen, pinned you say, he can move the same?
    can a pinned piece move or is it grounded like me
    yes: Is a piece pinned to its king write-locked from leaving that line?
    yes: so if my bishop is pinned to my king by their bishop am I still allowed to capture the one that is pinning it
    A piece nailed in front of the king has the right to move?
    I clicked my knight and no dots showed up. Is it pinned?
    yes: can a pinned piece move along the line of the pin
    can a pinned piece still move
    yes: am i ever allowed to move a pinned piece
    yes: may i slide along the line of a pin
    no: can a piece pinned to the king move off the line
    yes: can a pinned piece capture the piece that is pinning it if it moves that way
    yes: can a pinned rook slide along the line of the pin
    no: can a knight pinned to the king ever move
    yes: can a pawn pinned on the file still move straight forward
    no: can a knight that is pinned to the king move
    can i move a piece pinned to my king
    can i move a pinned piece
    can a pinned (piece|pawn|knight|bishop|rook|queen) (move|capture)
    can a pinned (rook|bishop) move along the line of the pin
    what is the difference between an absolute and a relative pin
    why cant my pinned piece move
    yes: can a pinned piece capture the piece that is (pinning|attacking) it
    yes: can a pinned piece move along the line (of|) (the|) (pin|)
    yes: can a pawn pinned on its file move (straight|) forward
    yes: can a pinned queen move along the line of the pin
    no: can a knight pinned to the king move
    no: can a knight that is pinned to its king move
  "A pinned piece still attacks squares.": |
    yes: Can a pinned piece give check?
    no: Can my king move to a square attacked by a pinned piece?
    yes: Does a pinned piece still attack squares?
    no: His queen is protected only by a pinned bishop. Can my king take her?
    How good a defender is a pinned piece?
    Why can't my king go there if the horse guarding that square is pinned?
    yes: Can a pinned piece help deliver checkmate by covering an escape square?
    what happens to the squares a piece controls when it gets pinned
    no: Can I rely on a pinned piece to recapture off its line?
    yes: Can a piece that is pinned to its king still give check?
    no: My son says my king can step onto a square his pinned bishop attacks, is that legal?
    yes: Does a pinned piece still give check?
    no: Can my king capture a piece whose only defender is pinned?
    yes: My opponent's knight was pinned so I tried to step onto a square it covered. Does a pinned piece still control squares?
    yes: Can a pinned piece give check to the opposite king?
    How can a pinned piece give check if it can't even move?
    no: Is it legal to move into check if the attacking piece is pinned?
    Does a pinned piece still protect other pieces?
    yes: Can a piece that is pinned to its own king, and hence immobile, still be said to give check to the opposing king?
    no: Do forgive me, but if the protecting piece is itself pinned, may my king step onto a square it attacks?
    yes: Pinned figure still can give check to my king?
    no: King is allowed go on cell which is attacked by pinned figure?
    Can a pinned piece still protect something?
    yes: Can a pinned piece still emit a check?
    yes: Does a pinned enemy piece still guard squares against me king?
    yes: Pinned piece can still give check to king?
    no: Can my king step next to a pinned piece's line of fire, seeing as it cannae move?
    no: A friend told me a pinned piece can't give checkmate. Is that true?
    yes: Here's one that stumped our whole book club, can a pinned piece still give check?
    no: can my king go on a sq covered by a pinned pc
    no: Is the app wrong if a pinned piece gives me check?
    what if the piece next to my king is protected by a pinned piece
    Why does a pinned piece still control squares?
    no: Can my king move to a square that's only attacked by a pinned piece?
    yes: can a pinned piece of mine still give check
    does a pinned piece still count as a defender
    no: can my king step onto a square attacked only by a pinned piece
    no: can my king capture a piece that is defended only by a pinned piece
    my coach says a pinned piece does not really defend why
    yes: can a pinned piece deliver checkmate
    yes: can a pinned (piece|pawn|knight|bishop|rook|queen) give (check|checkmate)
    yes: does a pinned piece (protect|attack) (other|) (pieces|)
    yes: can a pinned piece check the king
    no: can the king move to a square attacked by a pinned piece
    no: can the king capture a piece protected by a pinned piece
  "Only bishops, rooks and queens can": |
    Which pieces can pin?
    no: Can a knight pin?
    no: Can a pawn pin a piece?
    yes: Can a rook make a pin?
    no: Is the bishop the only piece that pins?
    Why can't the horse pin anything?
    yes: is the queen able to pin stuff
    What kind of piece do I need to create a pin?
    Why the king cannot make pin?
    no: Can a knight pin something?
    yes: Can the queen be used to pin things?
    Which pieces can do the pinning, like a toothpick through a sandwich?
    yes: is a queen able to pin a piece
    which of my pieces are capable of pinning
    no: can knights ever pin anything
    which pieces are able to pin
    yes: can a rook pin along a rank
    no: can a knight pin a piece
    which pieces can pin
    yes: can a (bishop|rook|queen) pin (a|) (piece|)
    no: can a (knight|pawn|king) pin (a|) (piece|)
  "A pin lasts only while the": |
    How do I get out of a pin?
    How long does a pin last?
    no: Is a pin permanent?
    yes: Can I break a pin by putting another piece in between?
    That annoying bishop keeps pinning my knight to my queen. What can I do about it?
    yes: If I move my king away, is the piece free again?
    ways to unpin
    yes: Can I end a pin by chasing off the attacker?
    What are the methods of defending against a pin?
    What should I do when one of my pieces gets pinned?
    how do i deal with a bishop pinning my knight to my queen
    How do I get out of a pin? My eight-year-old does it to me nightly.
    How do I unstick a piece that is pinned to the pan?
    How do I get out of a pin without losing the lot?
    what are the usual ways to break a pin
    how do you break a pin
    what does unpinning mean
    how do you get out of a pin
    how do i (escape|break|stop) a pin
    how do i unpin a piece
    what do i do when my piece is pinned
    yes: can i (break|escape) a pin
    no: is a pin (permanent|forever)
  "A pinned piece can't run, so": |
    How do I take advantage of a pin?
    I pinned his knight, now what?
    yes: Should I attack a pinned piece again?
    What's the best piece to attack a pinned piece with?
    What does "put pressure on the pinned piece" mean?
    yes: Is a pawn good for piling up on a pinned piece?
    how do i actually win the piece i pinned
    yes: Can I win a pinned horse by pushing a pawn at it?
    Why do coaches say to add attackers to a pinned piece?
    yes: Is it smart to attack a pinned piece again instead of taking it?
    Their defender's stuck man-marking in front of his king, how do I cash in on a pinned piece?
    Should I take a pinned piece right away?
    How do I win material from a pin?
    yes: Should I pile more cannons on a pinned piece?
    How I can profit of a clouage?
    no: Should I always capture a pinned piece right away?
    yes: Should I attack a pinned piece again instead of taking it?
    why am i told to pile up on pinned pieces
    why do people say pin it and win it
    what does piling up on a pinned piece mean
    my coach keeps saying pin it and win it what does he mean
    how to use pinning
    how do you take advantage of a pinned piece
    why do people say put pressure on the pinned piece
    how do i exploit a pin
    why are pins (good|useful)
    yes: should i attack a pinned piece
    yes: is a pin useful
  "A pin is worth making when": |
    When is a pin worth making?
    no: Is every pin useful?
    no: Should I pin a piece whenever I can?
    What makes a pin good or pointless?
    I always pin the knight and my bishop just gets kicked away. When should I bother?
    yes: Is a pin worthwhile if it stops the piece from defending something?
    yes: Can a pin be a waste of time?
    How do I decide whether to pin?
    Under what circumstances does pinning achieve anything?
    no: is a pin always good
  "An absolute pin is a pin": |
    What's the difference between absolute and relative pins?
    yes: Are there different types of pin?
    no: Is a pin against the queen an absolute pin?
    hard pin vs soft pin??
    The lesson calls one pin "absolute" and another "relative". How do I tell them apart?
    What's the name for a pin where the king is the piece behind?
    yes: Is a pin to the king the one that's called absolute?
    yes: Apologies, but is there a difference between an absolute pin and a relative one?
    yes: Suppose a piece is pinned to the queen rather than the king; may it lawfully move?
    If I were to allege an absolute pin as opposed to a relative one, what is the distinction?
    yes: Is a pin to the king stronger than a pin to the queen?
    yes: If my stone is pinned to queen, it is legal to play it anyway?
    What be the difference 'twixt an absolute pin and a relative one, arr?
    My friend told me there are two kinds of pin. What's the distinction?
    What distinguishes an absolute pin from a relative one?
    no: what if my piece is pinned to my queen, is it illegal to move it
    how do i tell an absolute pin from a relative one
    what is the difference between an absolute and a relative pin
    yes: is it legal to move a piece that is pinned to my queen
    a piece is nailed to the king how do you call this
    yes: can a piece pinned to the queen legally move
    absolute pin
    what is an absolute pin
    what is a relative pin
  "When a bishop pins your knight": |
    Every game they stick a bishop at g5 and my knight is frozen. What's the standard reply?
    What does "putting the question to the bishop" mean?
    yes: Is Be2 a good way to meet the pin from g4?
    that bishop pin on my f3 knight is so annoying what do i do
    no: Should I always chase the pinning bishop with h3 and g4?
    How worried should I be when my king's knight is pinned against the queen in the opening?
    What are my options after Bg5 pins my knight?
    Dennis stuck his bishop so my knight couldn't shift without losing the queen, how do I get out of a pin like that?
    Should I chase a bishop away with pawns when it pins my knight?
    why do bishops keep coming to e4 to stare at the knight in front of the queen
    how to deal with the bg4 pin
    bishop pins my knight to my queen
  "Any piece but the king can": |
    yes: can pawns be pinned
    Which pieces can be pinned?
    yes: Is it possible to pin a rook?
    no: Is the queen immune to pins?
    yes: do pins apply to pawns as well as pieces
    what happens when my queen is pinned to my king
    yes: Can I pin their queen with my bishop?
    yes: can a pawn be pinned
    yes: can a queen be pinned
  "A king can't be pinned, since": |
    no: Is it a pin when the king is in front and the queen behind?
    Why can't the king be pinned?
    no: could a rook pin my king to my queen
    what's it called when the king is the front piece on the line
    yes: Is the king the only piece that can't be pinned?
    no: Is there such a thing as a pinned king?
    no: does a king ever have to stay put to shield another piece
    no: can a king be pinned
    no: can i pin the king

skewer:
  "A skewer attacks a valuable piece": |
    What is a skewer?
    What's it called when you check the king and take the queen behind it?
    yes: Is a skewer like a reverse pin?
    what does getting skewered mean
    How does a skewer work?
    My king had to step aside and then the bishop ate my castle behind him. What trick was that?
    yes: Is there a name for making a big piece move so you can grab the one behind?
    Please give definition of skewer tactic
    yes: In a skewer, is it the back piece that gets captured?
    I don't understand word "skewer", what it is?
    what's a skewer in chess
    what's a skewer
    How works the infilata, the skewer, you make me an example?
    My daughter says she skewered me, what did she do?
    How do I run two ships through with one skewer?
    what is a skewer um my book said it
    Is a skewer like a kebab?
    yes: The enfilade, it is the same thing than the skewer?
    yes: is a skewer just a backwards pin
    yes: Is a skewer just a pin the other way round?
    what is it called when my king steps aside and i lose what is behind
    what is a skewer in chess
    yes: is a skewer like a pin in reverse
    my king got checked moved away and i lost the queen behind it what is that called
    what is the kebab tactic
    why is it dangerous to have king and queen on one line with the king in front
    you attack a big piece so it runs and you take the one behind name
    how does one run two foes through with a single lance
    commentator said she got skewered meaning
    what does skewered mean in chess
    what is it called when the king has to move and the piece behind it gets taken
    he checked me along a line and won the rook standing behind my king what is that tactic
    what is the kebab trick
    what means skewer
    how to attack big piece so it run and i take the back one
    please define the skewer
    how are two foes run through upon one lance
    just got skewered apparently what is that
    skewers
    skewer tactic
    what is it called when the king has to move and the piece behind it is captured
    what is a reverse pin
    what is it called when the king is checked and i lose the (queen|rook) behind it
    how do i skewer
    yes: is a skewer a tactic
    yes: is the more valuable piece in front in a skewer
  "In a pin the more valuable": |
    What's the difference between a pin and a skewer?
    no: Are pins and skewers the same?
    skewer vs pin
    If the more valuable piece is in front, is it a pin or a skewer?
    yes: Is the valuable piece behind in a pin and in front in a skewer?
    Both have two pieces on a line, so how do I tell a skewer from a pin?
    no: If the king is in front and the queen behind, is that a pin?
    I can never remember which is the pin and which is the skewer
    yes: Does the order of the pieces decide whether it's a pin or a skewer?
    My kids are arguing over pin versus skewer, which is which?
    pin vs skewr whats the diffrence
    I keep mixing up two tactics that both line pieces up. What is the difference between a pin and a skewer?
    no: So a pin and a skewer are the same thing, right?
    How is a pin different from a skewer?
    How does one differentiate a pin from a skewer, seeing that both involve two pieces arranged along one line?
    pin vs skewer, go, i have a tiny attention span
    How is a skewer different from a pin?
    How is a skewer implemented differently from a pin?
    yes: Does a skewer put the pricier meat at the front of the kebab?
    What is difference of pin and skewer?
    I think I understand pins now, but how is a skewer different?
    how do i tell a skewer from a pin
    yes: is the more valuable piece in front in a skewer
    pin versus skewer
    yes: is a skewer the (opposite|reverse) of a pin
    no: is a skewer the same as a pin
  "Only bishops, rooks and queens can": |
    Which pieces can skewer?
    no: Can a knight do a skewer?
    yes: Can a bishop skewer?
    no: Can pawns skewer?
    Why can't a horse skewer two pieces?
    yes: Are skewers possible with the castle?
    no: is it only the queen that can skewer
    What type of piece is required to carry out a skewer?
    who can do skewers and who cant
    yes: Does a skewer always happen along a straight line?
    yes: Can a bishop skewer a king and a queen?
    yes: Can a bishop skewer a rook?
    yes: Is the queen capable of delivering a skewer?
    yes: can a bishop skewer a king and a rook
    which pieces can i skewer with
    no: can a knight skewer
    yes: can a bishop skewer two rooks
    which pieces can do skewers
    no: can a pawn skewer anything
    yes: can a rook skewer a king and queen
    yes: can a bishop skewer a king and queen
    no: can a pawn make a skewer
    which pieces can skewer
    yes: can a (bishop|rook|queen) skewer (a|) (piece|)
    yes: can a (bishop|rook|queen) skewer a king and queen
    yes: can a (bishop|queen) skewer two rooks
    no: can a (knight|pawn|king) skewer (a|) (piece|)
  "A skewer needn't be a check.": |
    no: Does a skewer have to be a check?
    yes: Can you skewer a queen?
    no: Must the king be the front piece in a skewer?
    yes: Is it still a skewer if no king is involved?
    Which pieces can be the front target of a skewer?
    yes: My bishop attacks his queen with a rook behind her, no check. Does that count as a skewer?
    How can a skewer work without check?
    what can you skewer apart from the king
    no: Are skewers only ever against the king?
    give me an example of a skewer
    no: must a skewer be check
    no: must a skewer attack the king
  "To avoid skewers, keep your king": |
    How do I avoid skewers?
    What do I do if I've been skewered?
    yes: Can you escape from a skewer?
    yes: Can a skewer be blocked?
    I keep losing my queen because she's behind my king when he gets checked. How do I stop that?
    no: Is it safe to leave my king and queen on the same open line?
    best defence vs a skewer
    yes: Can I save both skewered pieces by moving the front one with check?
    How should I place my pieces so as not to be skewered?
    yes: Is it risky to have my king and queen on the same line?
    how do i stop getting skewered in endings
    how do i avoid being skewered
    yes: is there any escape from a skewer
    how do i (avoid|escape) a skewer
  "A skewer pays when your attacker": |
    When does a skewer win material?
    How do I find skewers in my games?
    no: Does a skewer always win something?
    What should I check before playing a skewer?
    yes: Does it matter if the piece at the back of my skewer is defended?
    no: Is a skewer any good if my attacking piece can just be taken?
    I skewered his king and only got an even trade. What makes a skewer pay off?
    what do i look for to set up a skewer
    yes: Is an enemy king in line with another piece a hint to look for a skewer?
    Love a barbie, so how do I set up a skewer?
    when do skewers tend to turn up
    how to spot skewering chances
    how do i set up a skewer
    how do you spot a chance to skewer
    when should i use a skewer
    why is a skewer good
    no: is a skewer always good
  "A fork and a skewer are": |
    How do I tell a fork from a skewer?
    no: Are skewer and fork just two names for one trick?
    yes: Is there any real difference between forking and skewering?
    I keep muddling up forks and skewers, since both go after two pieces. Which is which?
    what makes a skewer not a fork
    Please compare the skewer with the fork.
    no: My bishop checked the king and won the rook behind him. Does that count as a fork rather than a skewer?
    no: is a skewer the same as a fork
    fork vs skewer
    no: is a skewer the same as a fork
  "In rook endings a check often": |
    how do skewers come up in rook endings
    What's the Rh8 trick with a pawn on the seventh?
    yes: Can a skewer decide a rook endgame?
    my rook is stuck in front of my a-pawn, what tactic frees it
    Give me a position where a rook skewers king and rook
    yes: are skewers common in rook endgames
    Why is it risky to have king and rook on the same rank in an ending?
    how do skewers work in rook endings
    show me a skewer example

skewer.x_ray:
  "An x-ray is a piece acting": |
    What is an x-ray in chess?
    What does x-ray defence mean?
    yes: Is there a name for a piece acting through another piece?
    The streamer said the rook is x-raying the queen. What's he on about?
    yes: Can an x-ray defend as well as attack?
    What do you call it when a bishop sort of sees through a piece to what's beyond?
    no: Does x-ray mean a piece can jump over another?
    how does an xray attack work
    yes: Do the pieces have to be on the same line for an x-ray?
    X-ray attack?
    is an x ray the same as a skewer
    What is an x-ray attack?
    Sorry, but what is an X-ray in chess? I assume nothing medical.
    yes: Is an x-ray a fair dinkum chess tactic?
    What is an x-ray attack, seeing through the pastry?
    whats an xray attack

discovered_attack:
  "A discovered attack moves one piece": |
    What is a discovered attack?
    What's a discovered check?
    What's it called when you move one piece and the one behind it attacks?
    yes: Can I give check with a piece I didn't move, by getting another out of its way?
    He moved his horse and suddenly his bishop was checking me. What just happened?
    how do discoveries work
    yes: In a discovered attack, can the moving piece make its own threat too?
    Please explain the revealed attack tactic.
    yes: Is there a term for uncovering an attack?
    Could you explain what a discovered attack is?
    My daughter keeps yelling "discovered check" at her brother, what is it actually?
    can you explain discovered attack in simple words
    wat is a discoverd check
    My opponent moved a knight and suddenly his bishop was checking me. How do discovered checks work?
    yes: Is a discovered attack a kind of ambush?
    By what mechanism does a discovered attack operate, and why is it held to be so difficult to meet?
    yes: Is a discovered check like a dummy run, where one piece moves away and the one behind gives the check?
    what's a discovered attack, who's discovering it
    How do I set up a discovered attack?
    What is the difference between a discovered check and a normal one?
    What triggers a discovered attack as a side effect?
    What be a discovered check, some manner of hidden broadside?
    How I find discovered attack in my game?
    yes: I keep getting hit by pieces that didn't even move, is that what a discovered attack is?
    What is it, a check at the discovery?
    whats a discovered atk
    How does a discovered check come about?
    how was i in check from a piece that didnt even move
    what is it called when i move one piece and another attacks
    how do discovered checks work i keep falling for them
    yes: can i give check with a piece i did not move
    how does one set up a discovery
    what is it called when you move one piece and the one behind it attacks
    what is a discovered check
    a knight hopped away and suddenly a bishop was hitting my queen what is that trick
    how do i set up a discovery
    what is a revealed attack
    what is the ambush where one pawn steps aside so the archer can fire
    abzugsschach what is it in english
    how do discovered attacks work
    yes: does a discovered attack involve two of your own pieces
    yes: is a discovered check legal
    he moved his knight and suddenly his bishop was hitting my queen what is that trick
    how can you be checked by a piece that did not even move
    what is the peekaboo attack
    what means open check from behind piece
    how to make discovery attack
    please explain the unmasking of an attack
    what is the ambush where one man steps aside to reveal another
    what is a disco check
    discovered attack
    revealed check
    give me an example of a discovered attack
    what is it called when moving a piece reveals an (attack|check) (by|) (another|) (piece|)
    how do i set up a discovered attack
    yes: can a discovered attack give (check|checkmate)
    yes: can a (pawn|king|knight) make a discovered attack
    yes: can i give check by moving another piece out of the way
    yes: can a (pawn|knight|bishop|rook) move uncover an (attack|check)
    yes: is a discovered check legal
    yes: can the moving piece capture in a discovered attack
  "A discovered attack can aim at": |
    no: Does a discovered attack have to be on the king?
    What's the difference between a discovered attack and a discovered check?
    yes: Can a discovered attack target the queen?
    no: Is every discovered attack a discovered check?
    Which pieces can be the target of a discovered attack?
    no: I uncovered my bishop onto his rook. Is that a discovered check?
    yes: is it still a discovered attack without check
    When does a discovered attack count as a discovered check?
    yes: Can you aim a discovery at a mere pawn?
    no: does every discovered attack involve the king
    no: does every discovered attack involve the king
    no: must a discovered attack involve the (king|check)
  "The piece that is uncovered must": |
    Which pieces can make a discovered attack?
    no: Can a knight be the piece that gets uncovered in a discovered attack?
    yes: Can a pawn be the piece that steps aside in a discovery?
    yes: Can the king move out of the way to give a discovered check?
    What piece has to be at the back for a discovered attack?
    no: Can a pawn be the hidden attacker in a discovered check?
    yes: can any piece be the front one in a discovered attack
    Why do discovered attacks always come from bishops, rooks or queens?
    Which men may serve as the front and rear pieces of a discovery?
    yes: can a pawn move uncover an attack
    yes: can a king move give discovered check
    no: can a knight be the piece that gets unmasked in a discovered attack
    no: can a (knight|pawn) be the piece that is uncovered in a discovered attack
  "Watch for an enemy bishop, rook": |
    How do I defend against discovered attacks?
    How can I see a discovered check coming?
    I keep losing my queen to a bishop hiding behind another piece. How do I prevent it?
    yes: Should I move my queen if an enemy rook is lined up with her behind its own knight?
    no: Is my king safe opposite his rook just because his own bishop is in between?
    what are the warning signs of a discovery
    yes: Can discovered attacks be prevented?
    How to avoid the discovered check?
    yes: Should I step off the line before my opponent uncovers the attack?
    How can I spot a discovered attack before it hits me?
    how do i see discovered attacks before they hit me
    why are uncovered attacks so hard for me to see
    how do i notice hidden attackers lined up behind other pieces
    how do you defend against unmasking tactics
    how do i spot a discovery
    how do you defend against discoveries
    how do i (avoid|stop) a discovered attack
    how do i find discovered attacks
  "A discovered attack is strong because": |
    Why are discovered attacks so strong?
    When does a discovered attack work best?
    yes: Is a discovered attack better when one of the threats is check?
    What should I check before unleashing a discovery?
    no: Does a discovered attack always win material?
    whats so op about discovered attacks
    I've got a discovered attack lined up. How do I get the most out of it?
    yes: Can my discovered attack backfire if one of my pieces is left to be taken?
    What makes an uncovered attack so difficult to meet?
    yes: Is a discovered check stronger than a normal check?
    why are discoveries so dangerous
    why are discovered checks so dangerous
    why is a discovered attack good
    when should i use a discovered attack
  "A discovered check can be checkmate,": |
    yes: Can a discovered check also be checkmate?
    yes: I moved my knight and the rook behind it gave mate. Does that count?
    no: Does the piece I move have to be the one that delivers checkmate?
    yes: can u win with a double check mate
    What happens if I uncover a check and the king has no escape at all?
    yes: Is it possible to mate by moving a piece out of the way?
    Tell me about checkmating by discovery.
    yes: can a discovered check be mate
    what is a discovered mate
    yes: can a discovered check be mate
  "The piece that moves in a": |
    yes: Can a discovered check also capture a piece?
    yes: Is it legal to grab the queen with my knight while uncovering check from my rook?
    no: Does the piece that steps aside have to go to an empty square?
    how does a discovered check win material
    yes: can i snatch a defended piece with discovered check
    Why couldn't I recapture after his discovered check took my rook?
    yes: May one move both take something and reveal a check?
    yes: can a discovered check capture
    yes: can i take with a discovered check

discovered_attack.double_check:
  "In a double check two pieces": |
    What is a double check?
    yes: Can two pieces give check at the same time?
    no: Can you block a double check?
    How does a double check happen?
    yes: Do I have to move my king in a double check?
    His horse and his tower are both checking me at once. What's that called?
    why is double check so powerful
    Why can't a double check be blocked?
    yes: Is it legal to check with two pieces in one move?
    yes: I was checked by two pieces at once and tried to block. Is moving the king the only option there?
    no: Is double check the same thing as double attack?
    What if two assassins threaten the crown at once?
    yes: So in a double check the king has to move, correct?
    yes: When confronted with a double check, is one invariably compelled to move the king?
    yes: Is true that the double check cannot be blocked?
    no: can i block a double check or am i cooked
    yes: Could two pieces, hypothetically, give check at the same moment?
    What is a double check and why is it scary?
    yes: When two checks fire concurrently, is moving the king the only handler?
    Can you explain me double check with easy English?
    no: Double check can be blocked by some piece?
    no: is a discovered check the same as a double check
    I heard a commentator get very excited about a double check, how do you get out of one?
    no: If two pieces give check in same time, I can interpose something?
    whats dbl check
    Why do I have to move the king in double check?
    yes: is it possible to be in check from two pieces at once
    yes: can a king be checked by two pieces at the same time
    yes: can i check with two pieces at once
    how does double check work
    yes: does the king have to move in a double check
    yes: can two pieces check the king at the same time
    what is the difference between discovered check and double check
    what is double check
    how do i escape a double check
    yes: can two pieces give check at once
    yes: can the king be in check from two pieces (at once|)
    yes: must the king move in a double check
    no: can i block a double check
  "Two checks at once is the": |
    no: Is a triple check possible?
    What's the most pieces that can give check at once?
    no: Can three pieces check the king at the same time?
    yes: Is two the maximum number of simultaneous checks?
    yes: Can en passant uncover two checks at once?
    why is there no such thing as triple check
    no: could you ever get a quadruple check
    How many checks can a single move produce?
    How could a double check occur without the moved piece giving check?
    no: can you be checked by three pieces at once
    no: is a triple check possible in a normal game
    no: can three pieces give check at once
  "In a double check only the": |
    yes: Can the king capture a piece to get out of double check?
    no: In a double check, can my queen take one of the checking pieces?
    Which pieces am I allowed to move in a double check?
    no: Can my king take a protected piece when in double check?
    yes: Two pieces are checking me and one is undefended right next to my king. May he take it?
    When is it possible to capture during a double check?
    yes: is the king the only one who can capture in double check
    Why wouldn't the app let my rook take the knight when I was checked by two pieces?
    no: Does a double check forbid the king from capturing?
    how do u get out of a double check
    What are the legal responses to a double check?
    what are my choices against a double check
    can i capture in a double check
    yes: can the king capture in a double check

discovered_attack.windmill:
  "A windmill is a run of": |
    What is a windmill in chess?
    What's the tactic where a rook keeps giving discovered checks and eats everything?
    Which pieces make a windmill?
    yes: Is a windmill usually done with a rook and bishop?
    how does the see-saw tactic work
    yes: Does a windmill use discovered checks?
    I saw a clip where a castle swung back and forth with check, taking a piece each time. What's the name for it?
    no: Is the windmill an opening?
    yes: Can you win several pieces in a row with a windmill?
    how does the windmill combo work
    What is a windmill?
    What's the windmill, where one side just keeps scoring over and over?
    What's the windmill tactic all about, mate?
    How does the windmill plunder so much loot?
    whats a windmill, saw a clip and it was nasty

hanging_piece:
  "A piece is hanging when it": |
    What is a hanging piece?
    What does "I hung my queen" mean?
    What's the word for a piece that can be taken for free?
    yes: Does hanging mean it can be captured for nothing?
    yes: Can a defended queen still be hanging if a pawn attacks her?
    chat keeps yelling that my rook hangs, what does that mean
    What does en prise mean?
    no: Is it a good thing when my piece is hanging?
    Could you explain the expression "to hang a piece"?
    what does it mean when my teacher says my piece is hanging
    En prise?
    what does it mean when a piece is hanging
    what does hanging a piece mean
    So a hanging piece is one that nobody's defending, yes?
    Kid in the back told his mum he'd hung his queen and I nearly pulled over, what does hanging a piece mean?
    what does hanging a piece mean, sounds dark
    What does it mean when a piece is hanging, is it frozen like an app?
    My friend says I keep leaving things hanging, does that just mean undefended?
    what do people mean when they say i hung something
    what does hanging mean in chess
    what does it mean to hang your queen
    yes: is an undefended piece that is under attack hanging
    what is the term for leaving something where it can be taken for nothing
    what do streamers mean by a free piece
    my friend said i hung a rook what is he on about
    yes: can a pawn be hanging
    what does dropping a piece mean
    what is the word for a pawn left without a guard
    why do they say a piece is dangling
    what does it mean to hang a piece
    yes: is a hanging piece one that can be taken for free
    no: is hanging a piece the same as trading it
    what is it called when you leave a piece where it can be taken for nothing
    the streamer shouted that he hung his queen what does that mean
    what means piece is hanging
    what call you a man left unguarded before the foe
    what do people mean by a free piece
    hanging pieces
    what is a hanging piece
    what does it mean to hang a (piece|queen)
    what is it called when a piece can be captured for free
    what is it called when a piece is not protected
    what does it mean that i hung a (rook|knight|bishop|pawn|queen)
    yes: does hanging mean not protected
    yes: is a hanging piece bad
    yes: can a (pawn|queen) be hanging
    yes: is an undefended piece under attack hanging
  "Before each move ask two things:": |
    How do I stop hanging pieces?
    I keep giving away my pieces for free. What can I do?
    What should I ask myself before each move so I don't lose pieces?
    yes: Should I check what my opponent's last move attacks?
    yes: Is there a quick checklist to keep my pieces from getting taken?
    my queen gets eaten every game and i never see it coming
    How can I notice when one of my pieces is under attack?
    yes: Should I look whether a square is safe before putting my piece there?
    Always I leave the pieces without protection and lose them, how to fix?
    how do i stop losing my queen all the time
    How do I teach them to check their moves so we stop arguing about take-backs?
    How do I stop overlooking attacks from clear across the board?
    why do i keep losing my queen
    How do I work out what my opponent is threatening?
    What should I ask myself before I make each move?
    how do i stop losing all my guys for nothing
    What should I check with my fingers before every move?
    How do I stop giving away my queen?
    how do i notice what my opponent is threatening
    Thirty years without a prang, yet I give a piece away every single game, how do I cut that out?
    I check my mirrors before every turn without thinking, what should I be checking before every chess move?
    how do i quit donating pieces like a charity
    What question should I ask myself after each enemy move?
    yes: Is there a quick checklist to run before I let go of a piece?
    Do I need to scan the whole board each turn?
    How do I check that a square is safe before I go there?
    What lint checks should I run before committing each move?
    I am always leaving my stones free to eat, how I stop this?
    I lose my queen in nearly every game and it is getting embarrassing so how do I keep her safe
    How do I stop handing over my queen like an eejit?
    A friend said I lose because I don't see loose pieces. How do I train that?
    I give away a piece almost every game, what should I look at before I move?
    How do I stop my queen getting eaten all the time?
    any tips to stop hanging pcs
    What should I check before every move?
    If I remember only one chess tip, what should it be?
    How do I stop losing pieces for free?
    What should I look for before every move?
    how do i stop giving stuff away for free every game
    what habit would stop me leaving things undefended
    what is a good habit for noticing unguarded pieces
    i always leave my men unguarded and they get picked off how do i notice
    how do i stop (hanging|losing) (my|) (pieces|queen)
    why do i keep losing my (pieces|queen)
    how do i avoid giving away pieces
    i keep hanging my (queen|pieces)
  "To see whether a capture is": |
    How do I know if a capture is safe?
    How do you count attackers and defenders?
    yes: Should I capture with my cheapest piece first?
    Lots of pieces are aiming at the same pawn. How do I work out who comes out ahead?
    no: When several of my pieces can take on a defended square, should the queen go first?
    in what order should i take when theres a pile up on one square
    yes: Is there a way to calculate whether a series of captures wins or loses?
    I have three attackers against two defenders. How can I tell whether to take?
    yes: Do I need to count the defenders before I capture?
    How do I calculate whether a series of captures on one square is favorable?
    how do i count attackers and defenders on a square
    How do I work out whether a capture is safe when lots of pieces are aiming at one square?
    yes: Should I capture with my least valuable piece first?
    Had a pile-up on one square with four pieces all pointing at it, how do I work out who comes off best if we all take?
    How to count who wins when many figures attack one cell?
    how do i count if a big pile of captures on one square ends good for me
    Which piece should capture first when I have several that can?
    How do I tell if a square has enough guards afore I board it?
    How do I work out who comes off best when we're all piling on one square?
    How may I judge whether a series of captures will end in my favour?
    how do i count attackers and defenders before capturing
    How do I work out whether a capture is safe?
    how do i count attackers and defenders
    how can i tell in general whether a piece is safe
    how do i tell in general whether a piece is safe
    which piece should i normally recapture with
    how do i know if a (capture|square|move) is safe
    how do i count attackers and defenders
    no: should i always capture (a|) (piece|) (when|) (i|) (can|)
    no: is it always safe to capture a hanging piece
  "Take a free piece, but look": |
    yes: Should I take a free piece?
    no: Is it always safe to grab an undefended piece?
    My opponent left his bishop unprotected. What should I do?
    yes: Can a free piece be bait?
    he just left his queen sitting there, take it or nah
    What should I look at before capturing a hanging piece?
    no: Should I snap up free pieces without thinking?
    yes: Is it usually right to capture something that's been left hanging?
    How should one respond when the opponent appears to have left a piece for nothing?
    no: is it good to take every piece i can
    yes: Should I be suspicious when a stronger player offers me a free piece?
    no: shoud i always take free pawns
    no: Should I always take a free piece?
    How do I know if a free pawn is really a trap?
    no: I hate to seem greedy, but should I always take a piece that appears to be free?
    no: Should my daughter always take a piece that looks free?
    no: Is a free piece usually a trap?
    Ought I grab every bit o' free loot the enemy dangles?
    Should I grab every free pawn that's lying about?
    yes: Ought I to be suspicious when a piece is offered to me for nothing?
    should i capture a free pawn
    yes: should i capture a hanging piece
  "Nobody has to point out a": |
    no: Do I have to warn my opponent when I attack their queen?
    no: Must you say "gardez" when you threaten the queen?
    yes: Can I take the queen without any warning?
    My grandpa says I have to announce an attack on his queen. What's the rule?
    no: Is my opponent supposed to tell me that my piece is in danger?
    Whose job is it to point out threats?
    yes: Is it fair to keep quiet when my friend hasn't noticed his rook is attacked?
    what do you have to say when you attack the queen
    no: Is there something like "check" that has to be called for the queen?
    no: My brother-in-law says you have to warn someone when you attack their queen, do you?
    no: Do I need to warn my opponent when I attack their queen?
    Why didn't the app warn me that my queen was attacked?
    no: does my opponent have to warn me that my piece can be taken
    no: must my opponent warn me that my (piece|queen) can be captured
  "En prise, said \"on preez\", is": |
    My book says White left the bishop en prise. What's that?
    How do you pronounce en prise?
    yes: Is en prise the same thing as hanging?
    no: Is en prise another name for en passant?
    whats the french term for a piece that can be taken
    Please translate "en prise" into plain English.
    someone told me my rook was on prees??
    Sorry, I couldn't find it in our dictionary; what does en prise mean?
    yes: Does en prise mean a piece is left out on the counter for anyone to eat?
    What is meant by the expression "en prise"?
    yes: Is en prise the same as hanging?
    what is en prise
    what does en prise mean
    what is en prise
  "LPDO stands for \"loose pieces drop": |
    A reply to my post just said "LPDO". What does that stand for?
    Explain the saying "loose pieces drop off".
    yes: Does it matter that a piece is undefended if nothing is attacking it?
    why do coaches go on about loose pieces
    What do the letters L P D O mean in chess?
    The video said my bishop was "loose". Loose how?
    yes: Is an unprotected piece more likely to be lost to a tactic?
    Do all my pieces need to be protected all the time?
    What is a loose piece and why should I care?
    How do I spot which enemy pieces are undefended?
    yes: Is a loose piece the same as an undefended one?
    Should I keep my pieces protected at all times?
    no: is loose the same as hanging
    why do loose pieces drop off
    what is a loose piece
    what does loose pieces drop off mean
    what is lpdo
    why is it bad to leave pieces unprotected if nothing attacks them yet
    what is the difference between loose and hanging
    what does undefended mean
    yes: is it bad to leave pieces unprotected
    what does it mean when a piece has no friend protecting it
    loose pieces drop off
    what does lpdo mean
    what is a loose piece
  "A queen raiding alone mostly wins": |
    how do i stop someone who keeps taking all my stuff with their queen
    My friend's queen runs around eating everything. What can I do?
    What is the best way to deal with a rampaging queen?
    I lose a pawn, then a rook, then a knight, all to the enemy queen. How do I defend?
    yes: Is there a way to handle a player who only ever moves the queen?
    enemy queen is farming my whole board help
    How can I keep the opposing queen from picking off my men one by one?
    how to deal with queen spammers in low elo
    how do i stop queen raids
    their queen keeps taking my pieces
  "To notice distant bishops, find each": |
    I never notice the bishops coming from far away. How can I train my eye?
    sniper bishop got my queen again how do i stop this
    Why do I overlook attacks along diagonals, and what's the cure?
    yes: Is there a habit that helps with seeing diagonal threats?
    A bishop tucked in the corner takes my rook from across the board in half my games.
    Any tips for diagonal blindness?
    How can I stop walking into a bishop's line of fire?
    I never notice bishops from far away, how can I see them better
    Why do I keep missing long bishop moves?
    why do i never notice long diagonal moves
    i keep missing bishops
    how to notice long range bishops
  "To find your opponent's threat, imagine": |
    Everyone says to ask what their move does, but how do I actually figure that out?
    yes: Is there a method for reading my opponent's intentions?
    i never see their attacks coming till its too late
    What should I look at right after the other player moves?
    I get so absorbed in my own plan that I miss theirs. Any technique for that?
    How can I become more aware of danger on the board?
    How I understand what wants to do my adversary with his last move?
    How can I tell what the other person is threatening?
    How do I tell a real threat from a fake one?
    how to see checkmate coming before is too late
    How do I figure out my opponent's plan?
    I keep forgetting that pieces can capture backwards. How can I catch those moves?
    What do I do when my opponent plays a move that makes no sense to me?
    I never notice what the other person is up to until it is too late so how do I get better at seeing threats
    How do I spot what he's up to before it lands on me?
    How I can see the menaces of my adversary?
    How do I figure out what my opponent is threatening?
    How can I figure out what my opponent is planning?
    how do i get better at seeing threats
    how do i spot threats
    how to see what they threaten
  "Counting attackers and defenders isn't enough:": |
    I had two attackers against one defender and still lost material. Why?
    my rook was protected so why was it a blunder to let the bishop take it
    yes: Do I need to move my queen when a pawn attacks her, even though she's guarded?
    yes: Does the value of the pieces matter when I count attackers and defenders?
    When does simply counting the pieces aimed at a square give the wrong answer?
    no: Can I ignore a knight's attack against my rook as long as the rook is protected?
    How can I lose points on a piece that is properly defended?
    no: If a piece is defended, may I presume it is safe?
    no: is a protected queen safe from pawns as a rule
    yes: can a defended piece still be lost to a cheaper attacker
    no: is a defended piece always safe
    no: do more attackers always win
  "Answering a threat with a threat": |
    They attacked my bishop, so I attacked their queen, and I ended up losing a piece. How?
    what are danger levels
    no: Is it always safe to ignore an attack if I threaten something bigger?
    When my knight is attacked, is it smarter to retreat or hit one of theirs?
    Why do my counter-threats keep backfiring?
    yes: Should I just rescue the attacked piece if I can't calculate the counterattack?
    What can go wrong with "you take mine, I take yours"?
    Is it better to hit back than to defend?
    Can I ignore a threat if I have a bigger one?
    should i counterattack or defend my piece
    yes: is answering a threat with a threat risky
  "A piece is underdefended when it": |
    The coach said my pawn was under-defended. Meaning?
    yes: Can a protected piece still be underdefended?
    what do I do when a piece has two attackers and one guard
    no: Is underdefended the same as undefended?
    explain insufficiently protected
    how do i fix an underprotected knight
    What's the word for a piece with too few defenders?
    What are my options when one of my pieces gets attacked?
    How do I defend a piece that is attacked twice?
    what does underdefended mean
    what is an underdefended piece

hanging_piece.blunder:
  "A blunder is a move that": |
    What is a blunder?
    What's the difference between a blunder, a mistake and an inaccuracy?
    yes: Is a blunder worse than a mistake?
    no: Is an inaccuracy a serious error?
    The game review says I had five inaccuracies. What are those?
    what do you call a really terrible move
    no: Are mistake and blunder the same thing in chess?
    How bad must a move be to count as a blunder?
    yes: Does throwing away a whole piece count as a blunder?
    whats a blunder
    no: is an inaccuracy worse than a mistake
    the app keeps saying blunder what does that mean
    whats an inacuracy
    What does my grandson mean when he says I have blundered?
    whats the difference between an inaccuracy a mistake and a blunder
    yes: Is an inaccuracy less serious than a mistake?
    How do you tell a mistake from a blunder?
    How do annotators discriminate among an inaccuracy, a mistake and a blunder, these being near synonyms in ordinary speech?
    I see always the word blunder in my analysis, what thing is?
    what is a blunder, since apparently i'm a collector
    How would one distinguish an inaccuracy from a mistake from a blunder, if they were degrees of negligence?
    What's the difference between a blunder and a mistake?
    What means blunder, the application always says this to me?
    the review thing after my game lists inaccuracies and mistakes and blunders and they all sound bad so what is the difference
    What's a blunder as opposed to just a rubbish move?
    yo what does it mean when chat spams blunder
    The review screen tells me I made six blunders, how is a blunder different from a mistake?
    yes: Is a blunder a bad thing?
    what counts as a blunder rather than a mistake
    what is the difference between an inaccuracy and a mistake
    what is the difference between a blunder and a mistake
    yes: is a blunder a mistake
    yes: is a blunder a bad move
    yes: is a blunder worse than a mistake
  "Most blunders come from not looking": |
    How do I stop blundering?
    Why do I blunder so much?
    What is a blunder check?
    yes: Should I imagine my move on the board before I play it?
    I only see my awful mistake the second after I move. How can I catch it sooner?
    yes: Is there a habit that cuts down on blunders?
    What causes most blunders?
    yes: Will looking for my opponent's checks and captures first help me blunder less?
    no: Are blunders just bad luck?
    how do i stop blunderign
    why do i keep hanging my queen
    I am doing silly mistakes in every game. What is the remedy?
    How can I do less errors?
    How do I quit giving my queen away for free?
    yes: Is it useful to picture the board after my move before playing it?
    I move a piece and then the thing it was guarding gets eaten. How do I stop doing that?
    why do i only see my mistake the second after i move
    Should I trust my gut when a move feels right?
    why do i keep losing my pieces by mistake
    why do i keep hanging my pieces
    how do i stop overlooking in betweeners when i calculate
    how do i stop blundering so much
    why do i only see my mistakes after i move
    what is a good routine for checking a move is safe
    how do i stop making silly mistakes in my games
    how do i stop making so many blunders
    how do i (stop|avoid) blundering
    why do i keep blundering
    how do i make fewer (mistakes|blunders)
    how do i stop making mistakes
    how do i (quit|stop) losing my queen (all|) (the|) (time|)
  "After a blunder, pause and look": |
    What should I do after I blunder?
    no: Should I resign right after a blunder?
    How do I recover from a big mistake in the middle of a game?
    yes: Is it worth playing on after a horrible move?
    every time i mess up once i tilt and mess up again, what do i do
    yes: Is it common for one blunder to lead to another?
    yes: Should I take a moment to calm down after blundering?
    I have just made a dreadful error and feel panicky. How ought I to proceed?
    no: Is the game over once I've blundered?
    How can I recover my composure after a terrible blunder?
    How do I keep my head after conceding a howler in the middle of a game?
    After one mistake I make three more. How can I steady myself?
    How do I come back after losing a piece?
    what do i do after a blunder
  "Winning material can be a mistake": |
    The computer marked my move as a mistake even though it won a pawn. How can winning material be wrong?
    i took a free piece and the engine gave it a question mark wtf
    What's so bad about pawn grabbing?
    no: Is a capture that gains points always the best move?
    Why do people warn against being greedy in chess?
    How come my evaluation dropped after I captured something for nothing?
    yes: Can it be an error to snatch an undefended pawn?
    why did the review call my move a blunder when it won a pawn
    why was taking a pawn a mistake
    yes: can winning material be bad
  "In a game review, a \"miss\"": |
    what does miss mean in game review
    How is a miss different from a blunder?
    My analysis shows 3 misses. What did I do?
    no: Does a "miss" always mean that I lost a piece?
    chess.com labelled my move Miss, huh?
    Could you explain the "miss" category in the report after a game?
    yes: Is a miss when I fail to punish their mistake?
    Is a "miss" in game review worse than a mistake?
    what is a miss in game review
    what does missed win mean
  "A move can be a mistake": |
    Why would you call my move a mistake if I didn't lose anything?
    It says blunder, but none of my pieces got taken. Explain?
    no: Does a move have to drop a piece to count as an error?
    nothing was hanging so why the question mark
    How can a perfectly safe-looking move be marked down in the review?
    yes: Is it still a blunder if my opponent didn't punish it?
    I won the game and that move cost me nothing, so what's the analysis complaining about?
    Why do you call a move a mistake even when it doesn't lose a piece?
    why a mistake if i lost nothing
    yes: can a move be bad without losing material
  "Even grandmasters sometimes hang a queen": |
    yes: Do grandmasters ever hang their queen?
    yes: Has a world champion ever missed mate in one?
    no: Is it only beginners who give pieces away?
    how often do top players make howlers
    yes: do the pros ever make really silly mistakes like mine
    Tell me a famous blunder by a great player
    no: Do GMs drop their queens often in classical games?
    yes: Do strong players blunder too?
    no: Can I learn to stop blundering completely?
    yes: do grandmasters blunder
    yes: do masters hang pieces

back_rank_mate:
  "The back rank is the row": |
    What is the back rank?
    My king was stuck behind his own three pawns and a rook mated him. What's that called?
    yes: Can a queen give a back-rank mate?
    yes: Is the back rank the row where my pieces start?
    how does corridor mate work
    Which pieces deliver checkmate on the last row?
    no: Can a bishop deliver a back-rank mate?
    yes: Can my own pawns shut my king in so a castle mates him along the bottom row?
    yes: Is back rank just another name for the first or eighth rank?
    What is the mate of the corridor, I don't know the name English?
    yes: Can my keeper get mated behind his own three-pawn wall by a single rook?
    what's a back rank mate and why is it my whole personality
    What's the way to deliver a back rank mate?
    How do I cook up a back-rank mate?
    What is "back rank mate" and how to prevent?
    Can you explain the mate of the corridor?
    back rank mate wat is it
    Why did I get mated by one rook when I was safely castled?
    yes: Is the back rank the row my king starts on?
    why do i keep getting mated behind my own pawns
    what makes a back rank weak
    what is that mate where a rook lands on my first row
    i keep getting mated by a rook while my king is stuck behind his own pawns
    yes: can a single rook mate a king trapped behind three pawns
    what is a weak back rank
    what is a corridor mate
    no: can a bishop deliver the usual back rank mate along the rank
    what is a back ranker
    what is the mate on the bottom row called
    how do you exploit a king with no window
    a rook slid down to my home row and it was just over what happened there
    yes: can back rank mate happen even when i am far ahead
    how is a king slain behind his own shield wall
    last rank mate pattern
    what are the warning signs of back rank trouble
    what does weak back rank mean
    how does a back row checkmate work
    yes: can a single rook give a back rank mate
    yes: can a queen mate on the back rank too
    what is the mate where the king is stuck behind his own pawns
    a rook came down to my first row and my three pawns blocked the king in what is that called
    why did my own pawns trap my king when the rook came
    what is mate on last line
    please explain the corridor mate
    how is a king undone behind his own wall of pawns
    got back ranked again how does that work
    back rank mate
    back rank weakness
    how do i set up a back rank checkmate
    how do you spot a back rank threat
    what is the checkmate where the king is stuck behind its (own|) pawns
    what is it called when a rook checkmates on the last row
    yes: can a (rook|queen) give a back rank mate
    yes: can my own pawns (trap|block) my king
    yes: can a (lone|) rook checkmate a king trapped behind (three|) pawns
    yes: is back rank mate common (among|) (beginners|)
    yes: can i get back rank mated after castling
  "To prevent a back-rank mate, in": |
    How do I prevent back-rank mate?
    I keep getting mated on the bottom row after castling. How do I stop it?
    yes: Should I keep a rook on my first rank to guard against mate?
    yes: Does moving a pawn in front of my king stop back-rank mates?
    how to not get back ranked
    no: Is it safe to take both rooks off the back row while my king is boxed in by pawns?
    What is the remedy for a weak back rank?
    yes: Is there an easy way to avoid getting checkmated behind my pawns?
    How I can protect my king from tower checkmate on last line?
    why do i keep getting back ranked
    My rook got mated along with my king stuck behind three pawns. How do I avoid getting caught on the back row?
    How do I avoid a back rank mate?
    how do i avoid back rank mate
    yes: Should I push a pawn to give my king an escape square?
    What prophylactic measures would you prescribe against being mated upon one's own back rank?
    yes: Is it worth making an escape square for the king? My kids keep getting mated on the back row.
    I keep getting mated on the last row by a rook. What am I missing?
    How do I patch the back-rank vulnerability?
    Should I cut a porthole for me king by nudgin' a pawn?
    how do i stop getting back ranked its so embarrassing
    I keep getting mated behind my own three pawns, how do I prevent that?
    yes: Is it advisable to make an escape square for one's castled king?
    Should I make an escape square for my king?
    how do i avoid back rank mates in my games
    how do i prevent back row mates
    why keep a rook on the first rank as a guard
    how do i avoid back rank mates
    yes: does moving a pawn help prevent back rank mate
    i keep losing to a rook on the bottom line after castling
    how do i avoid being checkmated on the back rank
    how do i (avoid|stop) a back rank mate
    why keep a rook on the first rank
    yes: does luft help (against|stop) back rank mate
    yes: does moving a pawn (help|) prevent back rank mate

back_rank_mate.luft:
  "Luft, German for \"air\", is an": |
    What is luft?
    What does "making luft" mean?
    yes: Is luft a German word?
    Which pawn should I move to make luft?
    What's the name for the little escape hole you make for your king?
    yes: Is the h-pawn the usual one for giving the king air?
    Why do players push h3 after castling and call it breathing room?
    no: Is luft a special move like castling?
    what language is luft and what does it translate to
    Define luft.
    What do people mean by making luft?
    What is the little escape hole for the king called?
    What does luft mean?
    yes: Is useful to make a little window for the king with the pawn h?
    Should I move h3 or g3 to give my king some air?
    What is luft, like letting steam out of a pie?
    What's luft, and dinnae give me a lecture?
    what does it mean to give my king luft
    why do people push a pawn one square in front of their castled king
    yes: does making an escape square help against back rank mate
    which pawn is best to move to give the king some air
    yes: can i get back rank mated after castling
    what does giving the king breathing room mean
    why do players make an escape square for the king
    how to make window for king
    what does giving the king some air mean
    which pawn should i move to give the king (air|luft)
    how do i make luft

smothered_mate:
  "In a smothered mate a knight": |
    What's it called when a horse mates a king surrounded by its own pieces?
    Which piece gives smothered mate?
    yes: Can a single knight checkmate a king that's boxed in by its own men?
    no: Can a bishop give smothered mate?
    yes: In a smothered mate, is it the king's own pieces that block him?
    what does smothered mean in chess
    My king was totally buried among my own guys and one knight check ended the game. What was that?
    yes: Is smothered mate always given by a knight?
    What's a smothered mate?
    yes: I saw a knight mate a king that was surrounded by its own pieces. Does that pattern have a name?
    Tell me the legend of the smothered mate.
    what is smothered mate
    I got boxed in by two vans outside the market and my mate said it's like a smothered mate, what's one of those?
    what's a smothered mate, sounds like my mom
    What is the drowned mate with horse, where king is closed by own stones?
    yes: Can a lone knight mate a king hemmed in by his own crew?
    Is smothered mate anything like smothered pork chops?
    What's a smothered mate then?
    Someone described a smothered mate to me and it sounded awful, how does it work?
    yes: The mate suffocated is possible only with the knight?
    yes: Does smothered mate always use a knight?
    yes: Is a knight the only piece that can give smothered mate?
    yes: can i be mated by just a knight
    what is it called when my own pieces suffocate my king
    what is the mate where a knight gets a king boxed in by it is own pieces
    no: can a rook give a smothered mate
    why is it called smothered
    yes: can one knight really mate a king that is surrounded by it is own men
    i got mated by a lone knight because all my own stuff was in the way
    what is the suffocation checkmate
    the king choked by his own courtiers what is that ending called
    mate de la because in english
    how does smothered mate work
    which piece gives a smothered mate
    yes: is the king blocked by his own pieces in a smothered mate
    what is the mate where a knight checks a king surrounded by his own men
    what is it called when the king is squished by all his friends and the knight gets him
    my king was boxed in by my own rook and pawns and one knight finished me name
    what is suffocated mate
    how knight alone make mate to closed king
    how is a king stifled by his own courtiers
    what is that sick knight mate in the corner
    smothered mate
    smothered mate pattern
    what is the checkmate where a knight checkmates a king surrounded by its own pieces
    what is it called when the king is surrounded by its own pieces
    yes: is smothered mate done with a knight
    yes: is it always a knight in smothered mate
    yes: can a knight checkmate a king surrounded by its own pieces
    no: can a (queen|rook|bishop|pawn) give smothered mate
  "The classic smothered mate starts with": |
    no: Does a smothered mate need a queen sacrifice?
    no: Does the king have to be in the corner for a smothered mate?
    yes: Can a smothered mate happen in the opening?
    How does the classic smothered mate sequence go?
    Why do you give up the queen in a smothered mate?
    how do i set up a smothered mate
    yes: Can a king be smothered in the middle of the back row?
    What is the combination known as Philidor's legacy?
    How do you force the rook to sit next to the king so the horse can mate?
    how does the smothered mate pattern go
    why give up a queen in a smothered mate
    what ingredients do i need for philidor legacy
    what is philidor legacy
    how does the queen sacrifice on e4 followed by knight mate go
    yes: can smothered mate happen in the opening
    what are the steps of the classic smother pattern
    no: does a smothered mate always need a queen sacrifice
    how do i pull off that fancy knight mate in the corner
    how do you do a smothered mate
    no: do you always need a queen sacrifice for smothered mate
    i saw a clip where he gave up the queen and mated with a knight in the corner what is that
    please explain philidor legacy
    give an example of a smothered checkmate
    what are the steps of the classic smother
    how do i set up a smothered mate
    yes: can smothered mate happen in the opening
    no: must the king be in the corner for a smothered mate
    no: does a smothered mate (always|) need a (queen|) sacrifice
  "A knight's check can't be blocked,": |
    no: Can you block a smothered mate?
    Why can't the king escape a smothered mate?
    What defence is there against a knight checking my smothered king?
    yes: Is capturing the knight the only way out of a smothered check?
    no: My king is boxed in and the horse checks him. Can I put a piece in between?
    why is smothered mate even mate when i have so many pieces around
    yes: If I can take the knight, does that stop the smothered mate?
    Why can't all those defenders shield the king from the knight in a smothered mate?
    no: Can a smothered king run away from the knight?
    no: can you block the check in a smothered mate
    no: can i block (the|) (check|) (in|) a smothered mate
  "To avoid a smothered mate, give": |
    how do i avoid getting smothered
    I keep being mated by a knight in the corner. What can I do?
    What are the warning signs of a smothered mate?
    yes: Does an escape square help against smothered mate?
    defence against the queen and knight corner trick
    yes: Can smothered mate be prevented?
    how to keep my own pieces from suffocating my king
    how do i avoid smothered mate
    how do i stop a smothered mate

scholars_mate:
  "Scholar's mate is the four-move checkmate:": |
    What is scholar's mate?
    How do you checkmate in four moves?
    yes: Is it possible to win in 4 moves?
    What are the moves of the scholar's mate?
    A kid at school beat me right at the start with just his queen and bishop. What was that?
    yes: Is the four-move checkmate the same as scholar's mate?
    Which pieces are used in the four move mate?
    teach me the 4 move win
    yes: Does scholar's mate end with the queen taking on f7?
    how do i win in 4 moves
    What is the Scholar's Mate the janitor shows her?
    yes: Are there any opening traps I can try on my roommate?
    how do i beat my friend in 4 moves
    Which squares are involved in Scholar's Mate?
    How is the mate del pastor?
    How does Scholar's Mate work?
    How is Scholar's Mate brought about?
    how did i get checkmated in four moves
    why do i keep losing in four moves
    what is that queen and bishop trick my brother always gets me with
    what is the four move checkmate
    how does scholar mate go
    yes: can you really win in four moves
    what is the wayward queen attack aiming for
    what is shepherd mate
    in russia we call it children mate what is it here
    is there a cheap trick to beat my brother really fast
    yes: does scholar mate use the queen and a bishop
    what is the noob mate everyone tries online
    what is scholar mate
    how do you win in four moves
    yes: can you really checkmate in four moves
    a boy at school beats everyone in four moves how does he do it
    i keep getting mated right at the start by a queen next to my king what is that
    what is the quick trick with the queen and the bishop
    how to make children mate in 2 steps
    kindly show the sequence known as scholar mate
    by what ruse is a novice felled in four moves
    what is that cheesy four mover noobs try
    scholar mate
    what are the moves of the scholar mate
    what is the beginner trap with Nf3 and Nf3
    how do i (win|lose) in four moves
    what is the quick checkmate with the queen and bishop
    yes: is scholars mate (real|legal)
    yes: does scholars mate use the queen (and|) (bishop|)
    yes: can you win in four moves
    yes: can (black|white) do scholars mate
    no: is scholars mate the fastest (checkmate|)
  "Watch f7. If the queen comes": |
    How do I stop scholar's mate?
    What should I play against 2. Qh5?
    yes: Can the four-move checkmate be defended?
    My brother always gets me with the queen and bishop trick. How do I block it?
    I played g6 and the queen went back to f3. What now?
    yes: Does Qe7 stop the scholar's mate?
    how to counter wayward queen
    yes: Is Nc6 a good answer to e4 e5 Qh5?
    no: With the bishop on c4 and the queen on h5, is Nf6 a safe reply?
    my brother always gets me with his queen and bishop super fast how do i stop it
    how do i punish wayward queen noobs
    how do i stop that four move checkmate
    What do I do if their queen comes charging out on move two?
    I keep getting mated in four moves by a queen and a bishop. How do I stop it?
    how do i counter the early queen rush
    how do i punish the wayward queen attack
    How do I ward off the four-move doom of the scholar?
    how do i stop the four move checkmate
    Twelve-year-old beat me in four moves with his queen and bishop while his dad was paying, how do I stop that happening again?
    how do i stop getting mated in four moves by my smug cousin
    how do i stop the 4 move checkmate
    How do I firewall against Scholar's Mate?
    how do i stop my brother beating me in four moves
    My nephew beats me in four moves every Thanksgiving, how do I stop him?
    How to defend against the coup du berger?
    how do i stop the four move mate kids try on me
    how do i defend against the early queen and bishop attack on e4
    kids at school keep beating me in like four moves with the queen
    what is the usual antidote when people open with Nf3 and Nf3
    how do i stop falling for that quick queen mate next to my king
    how do i stop scholar mate
    how do you defend against the early queen and bishop attack
    how do i (stop|avoid) scholars mate
    how do i (stop|punish) an early queen (attack|)
    how do i stop losing in four moves
    what is the wayward queen (attack|)
    how do i stop the quick queen checkmate
    how do i (beat|punish) someone who brings their queen out early
    yes: can scholars mate be stopped
  "Scholar's mate works only if your": |
    no: Is scholar's mate a good strategy?
    no: Does the four-move mate always work?
    Why do people say not to go for scholar's mate?
    What happens if my opponent sees the scholar's mate coming?
    no: Should I try the four move checkmate every game?
    yes: Can going for scholar's mate backfire?
    the 4 move mate used to win me games and now it doesnt, why
    no: Will scholar's mate work on an experienced player?
    What are the drawbacks of attempting the quick queen and bishop mate?
    If Scholar's Mate wins in four, why doesn't everybody play it?
    no: Is it worth going for the four-move mate every match to nick an early goal?
    Is the four-move checkmate worth teaching my son?
    no: Is going for scholar's mate every game a good way to climb?
    no: Shepherd mate is working against strong players also?
    no: is scholars mate a free elo glitch
    no: does scholars mate work on good players
    is scholar mate worth my learning
    no: does the four move checkmate work on good players
    no: is scholar mate forced
    no: does scholar mate work against good players
    no: should beginners rely on the four move mate
    no: does scholar mate work on strong players
    no: should i try scholars mate
    no: does scholars mate always work
  "At the start f7, and f2": |
    Why is f7 so weak?
    What's the weakest square at the start of the game?
    yes: Is f2 a weak spot for White?
    Why does everybody attack the pawn diagonally in front of my king, on the bishop's side?
    yes: Is the king the only defender of f7 at the beginning?
    whats the deal with f7 and f2
    no: Is f7 well protected in the starting position?
    Where do most early attacks aim?
    Which of White's pawns is most vulnerable in the initial position?
    Why the square f7 is so weak?
    Why is f7 regarded as the weakest square?
    whats so special about the f7 square
    Why do people call f7 a weak square?
    Why does everybody attack f7?
    Every game I lose, it's that pawn next to my king's bishop that goes first, like the same pothole every day, why is f7 so weak?
    yes: Cell f7 is really most weak place of black?
    What is so special about the f7 square?
    Why is f7 such a common exploit target at startup?
    Why people say f7 square is weak point?
    Why the case f7 is so fragile?
    Why is f7 such a weak square?
    Why is f7 considered a weak square?
    why does everyone go after my e4 pawn
    why is e4 such a target at the start
    why is e4 so weak
    what is the weakest square
    why is f7 weak
    why is f7 a weak square
  "Fool's mate takes two moves and": |
    What's the difference between fool's mate and scholar's mate?
    no: Are fool's mate and scholar's mate the same?
    Which is quicker, scholar's mate or fool's mate?
    yes: Is fool's mate faster than scholar's mate?
    fools mate vs scholars mate
    no: Is fool's mate just another name for the four-move mate?
    I confuse the two-move mate with the four-move one. Which is which?
    no: Does fool's mate attack f7 like scholar's mate does?
    How do those two famous quick checkmates compare?
    no: Are fool's mate and scholar's mate the same thing? We have a bet on it.
    no: is the scholars mate the same as the fools mate
    Why is fool's mate possible and how do I never let it happen?
    A friend said Fool's Mate and Scholar's Mate are different things. How do they differ?
    no: is fool mate the same as scholar mate
    no: is scholar mate the same as fool mate
    what is the difference between scholars mate and fools mate
    no: is scholars mate the same as fools mate
  "Scholar's mate is perfectly legal and": |
    no: My son says the four-move checkmate is cheating, is it?
    yes: Does it still count if I win in just 4 moves?
    no: Is scholar's mate banned in tournaments?
    no: is it bad manners to scholars mate someone
    My friend says my quick queen and bishop mate was unfair and wants it cancelled. Who is right?
    yes: Is the 4 move mate a legit win?
    no: Is there a rule against checkmating that early with the queen and bishop?
    yes: is scholar mate easy to stop
    yes: is the four move checkmate allowed
    no: is scholars mate cheating
  "Black can give scholar's mate too,": |
    yes: can black do scholar mate too
    no: Is the four-move checkmate only for White?
    Show me the 4 move mate with the black pieces
    yes: Could I fall for scholar's mate when I'm White?
    which square does Black target in scholar's mate
    yes: does the queen and bishop trick work from the other side
    What's Black's version of the four-mover?
    how does black do scholars mate
    yes: can black do scholars mate
  "\"Scholar\" in scholar's mate has its": |
    why is it named after scholars
    why is it called scholar mate
    no: Was scholar's mate named after a person called Scholar?
    Where did the four-move mate get its name?
    yes: Is shepherd's mate the same as scholar's mate?
    what's so scholarly about it if it's a beginner's trick
    How old is the name scholar's mate?
    why is it called scholars mate
    who was the scholar

checkmate.patterns:
  "A mating pattern is an arrangement": |
    What is a mating pattern?
    Which checkmate patterns should I learn first?
    What are the most common checkmates?
    yes: Is it worth learning checkmate patterns?
    yes: Should I learn the back-rank mate before the smothered mate?
    gimme a list of basic mates to know
    yes: Do the same checkmate shapes keep appearing in real games?
    In what order would you advise studying the standard mates?
    no: Is smothered mate the first pattern a beginner should study?
    Which checkmate pattern should I learn first?
    Which checkmate patterns should a beginner learn first of all?
    Which checkmate patterns come up most often?
    Which are the schemes of mate that a beginner must know for first?
    Which checkmate patterns should a new bloke learn first?
    yes: I keep seeing named checkmates like Anastasia and Arabian and so on and I wonder is it worth learning those patterns
    My friend says there are standard mating patterns worth relearning. Which come first?
    Which checkmating patterns would you have a novice learn first?
    Which checkmate patterns should I know?
    yes: is back rank mate common among beginners
    yes: is back rank mate common for beginners
    how do i set up a checkmate
  "To spot mate in one, first": |
    How can I get better at spotting mate in one?
    The review says that I had M1 three times and never saw it. What can I do?
    any method for solving mate in 1 puzzles
    yes: Can I train myself to notice when checkmate is available?
    What should I look for to find the mating move?
    My child walks straight past one-move mates. How do we practise that?
    How does one recognise an immediate checkmate opportunity?
    how do i spot mate in one
    i keep missing checkmates
  "The commonest way to mate a": |
    How do I use a queen and bishop battery against a castled king?
    people keep mating me at h2 with queen + bishop how does that work
    I've lined up my queen and bishop against the pawn by his king. What's the next step?
    no: Does Qxh7 give mate if their knight at f6 can take my queen?
    yes: Should the queen go in front of the bishop for the mate at h7?
    Why does everyone put a bishop at d3 and then bring the queen to h5?
    Describe the typical diagonal battery checkmate.
    How do queen and bishop team up for mate?
    Their queen and bishop always line up at my h pawn. How is that normally defended?
    How do the queen and bishop work together to checkmate?
    why is a knight on e4 such a good guard
    how to mate with queen and bishop
    what is the h7 mate
  "In the epaulette mate a king": |
    Describe the epaulet checkmate
    What's the mate where the king is stuck between its own two rooks?
    how does the epaulette pattern work
    yes: Is it usually the queen that gives the epaulette mate?
    which mate is named after shoulder decorations
    A puzzle theme said "epaulette", what should I look for?
    yes: do the king's own pieces block it in an epaulette mate
    what is an epaulette mate
    why is it called epaulette mate

checkmate.arabian:
  "In the Arabian mate a rook": |
    What is the Arabian mate?
    Which pieces are used in the Arabian mate?
    What's the mate with a rook and knight against a king in the corner?
    yes: Does the knight protect the rook in the Arabian mate?
    no: Do you need a queen for the Arabian mate?
    how does arabian checkmate work
    yes: Does the Arabian mate happen in the corner?
    My castle was touching his cornered king and my horse guarded it. What's that checkmate named?
    What job does the knight do in an Arabian mate?
    How do rook and knight checkmate in the corner?
    yes: is the arabian mate the one with a rook and knight

checkmate.anastasia:
  "In Anastasia's mate a knight takes": |
    What is Anastasia's mate?
    How does Anastasia's mate work?
    yes: Does Anastasia's mate use a knight and a rook?
    What's the pattern where a knight on e7 covers the escapes and a rook mates on the h-file?
    no: Is it the knight that gives the final check in Anastasia's mate?
    which pieces do i need for anastasia
    yes: Is the king at the side of the board in Anastasia's mate?
    The horse blocked the king's exits and the tower mated down the edge. What is this called?
    Could you describe the checkmate named after Anastasia?
    What does Anastasia's mate look like?
    What's Anastasia's mate?
    what is anastasia mate

checkmate.boden:
  "In Boden's mate two bishops on": |
    What is Boden's mate?
    What's the checkmate with two bishops criss-crossing?
    yes: Does Boden's mate use two bishops?
    When does Boden's mate usually happen?
    no: Is there a knight giving check in Boden's mate?
    yes: Does Boden's mate tend to come after queenside castling?
    I castled long and got mated by two bishops making an X. What's the name of that?
    boden mate explain pls
    Which pieces deliver Boden's checkmate?
    what is boden mate

checkmate.legal:
  "Légal's mate gives up the queen": |
    What is Légal's mate?
    How does the Legal trap work?
    yes: Do you sacrifice the queen in Legal's mate?
    What's the mate where you move a pinned knight and let them take your queen?
    Which pieces give the checkmate in Légal's mate?
    no: Does Legal's mate just mean a checkmate that's allowed by the rules?
    I took his queen with my bishop early on and got mated by two horses and a bishop. What was that?
    yes: Does Légal's mate involve moving a pinned knight?
    no: Is the queen the mating piece in Légal's mate?
    Could you please explain Legal's mate?
    A friend said I fell for Legal's mate. What is that?
    How does Legal's mate work?
    what is legal trap

sacrifice:
  "A sacrifice gives up material on": |
    What is a sacrifice in chess?
    what does sac mean
    no: Is a sacrifice the same as losing a piece by accident?
    yes: Do players ever let their queen be taken deliberately?
    What's the point of a queen sacrifice?
    What is it called when you give away material to get checkmate?
    yes: Is a sacrifice meant to get you something better in return?
    Please explain me the meaning of sacrificing
    why would anybody give away their queen on purpose
    what does sac the rook mean
    Why would anybody give away a piece on purpose?
    yes: Is a queen sacrifice ever actually good?
    why do people give away their queen on purpose
    no: is a queen sac only good if it leads to mate
    no: Is a sacrifice the same as a blunder?
    yes: Can giving up me queen ever be a good move?
    yes: Is sacrificing the queen ever a good idea?
    Why peoples are giving their stones free and calling it sacrifice?
    yes: Can sacrificing my queen ever be worth the food cost?
    Whit's a sacrifice and how's it different from just losing a piece?
    Why would you let someone take your piece on purpose?
    whats the difference between a sacrifice and a blunder
    no: Is a trade the same as a sacrifice?
    no: do sacrifices need to lead to checkmate to be good
    Why would you give away a piece on purpose?
    why would i ever give up a piece on purpose
    what separates a sacrifice from a blunder
    yes: can giving up the queen ever be good
    no: do sacrifices always lead to mate
    what should i get in return for giving up material
    yes: is it legal to let a piece be taken deliberately
    i saw a master let his queen be taken and then win how does that work
    what is a queen sacrifice
    what is the difference between a sacrifice and a blunder
    yes: is it ever good to give away your queen
    yes: is sac short for sacrifice
    yes: can giving up a piece win the game
    what is it called when you let them take something to get something better
    i saw tal throw away a rook and still win what is the idea behind that
    why would you let your own guy get eaten
    what means to sacrifice figure
    why would a general offer up his own knight
    what is saccing a piece
    sacrifices
    what is the difference between a sacrifice and a (mistake|blunder)
    what makes it a sacrifice and not a (mistake|blunder)
    why would you give up a (piece|queen) (on purpose|)
    what is it called when you (lose|give up) a piece on purpose
    why would i let a piece be captured (on purpose|)
    what is a queen sacrifice
    yes: is a sacrifice on purpose
    yes: can i sacrifice my queen
    yes: can i give up a piece on purpose
    yes: can a (pawn|knight|bishop|rook|piece) be sacrificed
    yes: can i let a piece be captured on purpose
    no: is a sacrifice the same as a (blunder|trade)
  "Sacrifice when you can see what": |
    When should I sacrifice a piece?
    How do I know if my sacrifice is good?
    no: Should I sacrifice if I can't see what happens next?
    no: is it smart to sac a piece just on vibes
    yes: Should I calculate to the end before giving up a piece?
    My sacrifices never work. How do I decide when to go for one?
    yes: Is it right to sacrifice when I can see a forced mate?
    At what point is it justified for a beginner to give up a rook for an attack?
    yes: If I'm unsure about a sacrifice, should I keep my piece?
    Sir, how to know whether a sacrifice is correct or not?
    When is it wise to sacrifice a brave soul?
    yes: Is it ever good to sacrifice a piece?
    no: Is a queen sacrifice only worth it if it leads to mate?
    Heard two professors arguing in the back about throwing away a rook on purpose, how do you know when a sacrifice is worth it?
    why is my sacrifice a blunder but magnus's is brilliant
    Suppose I am contemplating a sacrifice; what test tells me whether it is sound?
    when is it right to sacrifice something
    Is it worth giving up a piece for two pawns in front of the king?
    How do I know a sacrifice works before I play it?
    I'm careful with money and with pieces, so when does a sacrifice make sense?
    yes: is it ever worth it to sac ur queen
    how do i know if a sacrifice will work
    When is it a good idea to sacrifice a piece?
    yes: Is it ever worth giving up my queen?
    how do i know when sacrifices are sound
    no: do i need to see all the way to mate before sacrificing
    how do i know when a sacrifice is sound
    when is it worth smashing a bishop into the pawns round the king
    when should a general spend a life to win the war
    how do i learn to sacrifice with confidence
    when should you sacrifice
    how do you know if a sacrifice is sound
    no: are all sacrifices good
    when is good to give piece for attack
    when should i sacrifice (a|) (piece|)
    is it ever good to sacrifice (my|) (queen|)
    how do i know if a sacrifice is good
    what should i get for giving up (material|piece)
    yes: can giving up a piece win the game
    no: do sacrifices always (work|win|checkmate)
    no: are all sacrifices good
  "You may decline a sacrifice, unless": |
    no: Do I have to accept a sacrifice?
    yes: Can I decline a sacrifice?
    yes: Is it legal to ignore a piece my opponent offers?
    no: My friend says I must take when he sacrifices his queen. Is he right?
    When is accepting a sacrifice compulsory?
    yes: Do I have to take the sacrificed piece if it's my only legal move?
    What's the rule about refusing a sacrifice?
    yes: can i just say no thanks to a sac
    no: Is it against the rules to turn down an offered piece?
    no: do you have to accept a sacrifice
    should i accept a sacrifice
    yes: can i decline a sacrifice
    no: must i accept a sacrifice
  "When you are offered a sacrifice,": |
    How do I defend against a sacrifice?
    My opponent just sacrificed a bishop. How do I decide whether to take?
    no: Is it always best to accept a sacrifice?
    yes: Can giving the material back stop an attack?
    What should I think about when someone offers me a piece on purpose?
    yes: If I see no danger in a sacrifice, should I take it?
    dude keeps saccing stuff next to my king, how do i handle it
    I accepted a sacrifice and now the attack is scary. What can I do?
    Is it wiser to accept or decline a sacrifice?
    yes: Should I accept a sacrifice if I can't see why it's bad?
    how do i (stop|meet) a sacrifice
  "Shouting \"the rook!\" is a catchphrase": |
    why does that streamer scream about sacrificing the rook
    Where does "and he sacrifices THE ROOOOK" come from?
    My kids yell "THE ROOK!" whenever we play. What's that about?
    yes: Is "sacrifice the rook" a GothamChess thing?
    explain the gotham rook joke
    Why does everybody in the comments get so excited about rook sacrifices?
    Which YouTuber is famous for bellowing about the rook?
    why does the streamer yell THE ROOOOK when he sacs it
    what is the rook meme
    who shouts the rook
  "Giving up a knight or bishop": |
    no: is it worth giving up a knight to stop them castling
    I like to take at f7 with my bishop early so their king has to move. How good is that?
    Why does the computer call it a blunder when I sac a piece to take away their castling rights?
    no: Does making the king move make up for losing a bishop?
    How much material is it worth to keep the enemy king from castling?
    yes: Is it usually a mistake to throw a knight at f7 only to drag the king out?
    my opponent gave up a bishop so i cant castle, who is better
    no: should i always sac on f7 for the content
    no: should i sacrifice to stop castling
    no: is stopping castling worth a piece
  "A sham sacrifice wins the material": |
    what is a speculative sac
    what is the difference between a real and a sham sacrifice
    What does pseudo-sacrifice mean?
    no: Is it a true sacrifice if I win the piece straight back by force?
    explain real sacrifices versus temporary ones
    yes: Do players ever sacrifice without seeing it through to the end?
    The commentator called the sac speculative. Meaning what?
    what is a sham sacrifice
    what is a speculative sacrifice
  "Mikhail Tal, world champion from 1960": |
    why was tal famous for throwing pieces away
    Who was the Magician from Riga?
    no: Were all of Tal's sacrifices correct?
    what does it mean to play like Tal
    yes: Was Tal ever world champion?
    Which great player is best known for sacrifices?
    how did tal get away with giving up so much material
    who was mikhail tal
    why is tal famous

sacrifice.greek_gift:
  "The Greek gift is a bishop": |
    What is the Greek gift?
    What's the bishop sacrifice on h7 called?
    What are the follow-up moves after Bxh7+?
    yes: Is the Greek gift a bishop sacrifice?
    Which pieces do I need for the Greek gift?
    no: Do you give up the queen in the Greek gift?
    yes: Is the Greek gift played against a castled king?
    He smashed his bishop into my h-pawn, then checked with the horse and brought the queen. What attack is that?
    how does the classic bishop sac go
    Greek gift?
    What is the Greek gift sacrifice?
    What is the sacrifice of the bishop in h7, the Greek gift?
    no: Sacrifice of bishop on h7 is working always?
    Is the bishop sacrifice on h7 something a beginner should try?
    yes: Be the Greek gift a bishop thrown overboard on h7?
    whats the greek gift sac everyone hypes
    how does the greek gift work
    give me an example of a good sacrifice

sacrifice.compensation:
  "Compensation is what you have in": |
    What is compensation in chess?
    What's a positional sacrifice?
    The commentator said White is a pawn down but "has comp". What does that mean?
    yes: Can faster development make up for lost material?
    no: Does a positional sacrifice have to win the material back quickly?
    What sorts of things count as compensation for a piece?
    yes: Can an attack count as compensation?
    What do you call giving up material just for long-term advantages?
    no: Does compensation mean I get my captured piece returned?
    What is meant by having compensation for a pawn?
    What does compensation mean when someone is down a pawn?
    Could you explain the notion of compensation, whereby a player with less material is said not to be worse?
    If I were said to have compensation for a pawn, what would I have received?
    Is having active pieces more important than an extra pawn?
    What is compensation?
    someone said I had compensation for the pawn and I nodded like I understood so what is compensation
    what does compensation mean when hes literally down a piece
    what does compensation mean in chess
    What does compensation mean?
    what counts as compensation for a piece
    what is a positional sacrifice
    please explain the notion of compensation for sacrificed material

zugzwang:
  "Zugzwang, German for \"compulsion to move\",": |
    What is zugzwang?
    What's it called when every move you have makes things worse?
    yes: Is zugzwang a German word?
    What does zugzwang literally translate to?
    yes: Can having to move be a disadvantage?
    I'd have been fine if I could skip my turn, but I had to move and lost. What's the word for that?
    yes: Is zugzwang important in endgames?
    zugzwang meaning
    no: Is it good to be in zugzwang?
    What does the German word "zugzwang" mean?
    yes: Is there a name for when any move you make hurts you?
    I heard a commentator say White was in zugzwang. What is that?
    What is this curse named zugzwang?
    yes: Say English people really Zugzwang too?
    What does zugzwang mean?
    The German loanword zugzwang is used rather loosely by my colleagues, so what is its technical signification?
    zugzwang. did someone sneeze or is that a word
    what is zugzwang in easy words
    What is zugzwang, in terms a state machine person would get?
    Please explain zugzwang by easy English.
    I came across zugzwang in a crossword of all places, what does it mean?
    What if every move I have makes my position worse?
    whats zugzwang
    yes: Can it ever be a disadvantage to have the move in a pawn ending?
    what is it called when every move i have makes things worse
    yes: can having the move ever hurt me
    why would i ever want to lose a move
    what is it called when any move you make worsens your position
    that german word for being forced to move
    i lost a pawn ending only because it was my turn is there a name for that
    why would anyone want to lose a move
    the curse where standing still would save you but you must step what is it
    what does running out of useful moves mean
    how does zugzwang work
    what is it called when every move makes your position worse
    what is the word for when you wish you could pass
    i had a fine endgame except that it was my turn and anything i did lost is there a name
    what is the funny z word for when all your moves are bad
    what means zugzwang please
    how is called situation when obligation to move is losing
    kindly define zugzwang
    what call you the plight wherein to move is to perish
    commentator said he is in zug huh
    zugzwang
    why does zugzwang matter in endings
    what is it called when every move is bad
    what is it called when any move makes my position worse
    what if all my moves are bad
    what is the german word for being forced to move
    yes: is zugzwang bad
    yes: do i have to move in zugzwang
    yes: can having to move be a disadvantage
    yes: is zugzwang (mostly|) in the endgame
    yes: is zugzwang german
    no: can i skip in zugzwang
    no: is zugzwang the same as stalemate
    no: is zugzwang an automatic draw
  "Zugzwang is no rule, and ends": |
    no: Is zugzwang the same as stalemate?
    What's the difference between zugzwang and stalemate?
    no: Does zugzwang end the game?
    yes: Do I still have to move if I'm in zugzwang?
    no: Is zugzwang an official rule?
    no: can i claim a draw cause im in zugzwang
    yes: Do you still have legal moves in zugzwang?
    If all my moves are bad but legal, is that stalemate or zugzwang?
    What do the rules say happens when a player is in zugzwang?
    no: is zugzwang a kind of stalemate
    no: can i pass if i am in zugzwang
    no: does zugzwang end the game by itself
    yes: do you still have to move in zugzwang
    what is the difference between zugzwang and stalemate
    is zugzwang a draw
    yes: do i have legal moves in zugzwang
    no: does zugzwang end the game (automatically|)
  "Zugzwang can happen in the middlegame,": |
    yes: Can zugzwang happen in the middlegame?
    no: Does zugzwang only occur in endgames?
    Why is zugzwang so rare with lots of pieces on the board?
    no: Is middlegame zugzwang common?
    How often does zugzwang come up before the endgame?
    yes: Is zugzwang possible with a nearly full board?
    why do i only ever see zugzwang in endings
    yes: Could a player be put in zugzwang halfway through a game?
    Apart from the ending, in what phase can zugzwang arise?
    no: does zugzwang only happen in endings
    yes: is zugzwang mostly an endgame thing
    yes: can zugzwang occur in the middlegame
    yes: can zugzwang happen in the middlegame
  "Zugzwang is said \"TSOOK-tsvang\", and zwischenzug": |
    How do you pronounce zugzwang?
    How do you say zwischenzug?
    zugzwang pronunciation
    yes: Does the z in zugzwang sound like "ts"?
    no: Is the w in zwischenzug pronounced like an English w?
    I don't want to embarrass myself at the club. How are those German chess words starting with z said?
    no: Does the start of zugzwang rhyme with "bug"?
    Could you spell out zwischenzug phonetically?
    yes: Is it said "tsook-tsvang"?
    how do you say zugzwang
    how do you pronounce zwischenzug
    how do you pronounce (zugzwang|zwischenzug)
  "Mutual zugzwang is a position in": |
    what is the trebuchet position
    Explain reciprocal zugzwang
    yes: Can both players be in zugzwang in the same position?
    yes: Is there a position where whoever moves loses?
    what's a trébuchet in a pawn ending
    Both kings attack and guard two blocked pawns. What is that called?
    show me a double zugzwang
    what is mutual zugzwang
    what is the trebuchet
  "Here is a simple zugzwang. White": |
    Can you give me an easy example of zugzwang?
    What does zugzwang look like on the board?
    I don't get zugzwang, walk me through a position
    simplest position where having to move loses
    illustrate zugzwang with king and pawn
    I'd like a concrete case of someone being in zugzwang
    describe a basic zugzwang position
    zugzwang example
    show me a zugzwang
  "To put someone in zugzwang, block": |
    how do people put each other in zugzwang
    how do i put someone in zugzwang
    how do you put someone in zugzwang
    What's the method for running my opponent out of good moves?
    I keep running out of safe moves in endings, how can I prevent that?
    yes: Do spare pawn moves help against zugzwang?
    yes: Can a waiting move force zugzwang?
    how do i create zugzwang
    how do i avoid zugzwang

zugzwang.triangulation:
  "In triangulation the king takes three": |
    What is triangulation?
    How can my king lose a move in the endgame?
    Why would a king walk in a little triangle?
    yes: Is there a way to reach the same position but with my opponent to move?
    How many moves does it take to triangulate?
    yes: Is triangulation done with the king?
    what's the point of triangulating
    no: Does triangulation mean arranging three pieces in a triangle?
    yes: Is triangulating a way to hand the turn to the other player?
    Triangulation?
    Sir, what is triangulation and why is it needed?
    What is the triangulation of the king in the finals?
    Suppose I wanted to lose a move deliberately; how does triangulation achieve it?
    What is triangulation, other than how I cut sandwiches?
    whats triangulation, sounds like geometry homework
    what is triangulation used for
    yes: is it ever useful to lose a tempo
    why would i want to lose a move

zwischenzug:
  "A zwischenzug, or in-between move, is": |
    What is a zwischenzug?
    what does intermezzo mean in chess
    yes: Is zwischenzug the same as an intermediate move?
    I expected him to take back but he threw in a check first. What is that called?
    yes: Can I slip in a check before recapturing?
    no: Does an in-between move mean I get to move twice?
    yes: Can a zwischenzug be a threat rather than a check?
    Would you explain how the zwischenzug tactic works?
    whats a zwischenzug or however u spell it
    I have seen reference to an intermediate move, or zwischenzug, and should like to know what it is intermediate between.
    What is intermediate move and for what it is needed?
    yes: Is a zwischenzug like an interrupt inserted before the expected recapture?
    whats a zwischenzug, caster said it and i felt dumb
    What is an intermediate move?
    What does zwischenzug mean?
    what is it called if i throw in a check before recapturing
    yes: is an intermezzo the same as a zwischenzug
    yes: is intermezzo the same as zwischenzug
    what is it called when you throw in a check before recapturing
    i expected them to take back but they did something else first and i lost a piece what is that idea
    no: does a zwischenzug have to be a check
    why should not i recapture automatically
    what does inserting a move mean
    what is a zwischenschach
    the long german word for a surprise move in the middle of a trade
    yes: does an intermezzo need to be forcing to work
    no: does an in between move mean i move twice
    what is the tactic of delaying the obvious reply with a bigger threat
    how does an intermediate move work
    yes: is a zwischenzug the same as an intermezzo
    no: does an in between move have to be a check
    yes: can a zwischenzug win material
    no: is an in between move an extra turn
    i expected him to take back but he made another threat first what is that tactic
    what is the long german word for a surprise move in the middle of a trade
    what is the sneaky move you squeeze in before the obvious one
    what means intermediate move
    why to make middle move before take back
    please define the term zwischenzug
    what is the stroke slipped betwixt capture and recapture
    what is a zwischy
    zwischenzug
    in between check
    when should you delay a recapture
    what is it called when you give check before recapturing
    yes: can a zwischenzug be a (capture|check|threat)
    no: must a zwischenzug be check
    no: does a zwischenzug mean i move twice
  "A zwischenzug is a surprise move": |
    What's the difference between zugzwang and zwischenzug?
    no: Are zugzwang and zwischenzug the same thing?
    zwischenzug vs zugzwang
    I mix up the two German z words. Which is which?
    no: Is zugzwang the one that means an in-between move?
    yes: Do zwischenzug and zugzwang mean different things?
    Which one is the surprise move, zugzwang or zwischenzug?
    no: Is zwischenzug just another spelling of zugzwang?
    How can I remember zugzwang apart from zwischenzug?
    no: is zwischenzug the same as zugzwang
    what is the difference between zwischenzug and zugzwang
    no: is zwischenzug the same as zugzwang
  "In-between moves are easy to miss": |
    why do i always miss in between moves
    how do i train myself to see in between moves
    why are in between moves so easy to miss
    Any tips for finding an intermezzo?
    My calculations keep getting wrecked by a check thrown in mid-trade
    yes: Should I look for something better before recapturing?
    how can I stop being surprised by a zwischenzug
    no: Must I always recapture straight away?
    how do i spot in between moves
    why do i miss zwischenzugs
  "Any forcing move can be an": |
    yes: can an in between move be a capture
    yes: can you answer a zwischenzug with another one
    why are intermediate checks so strong
    What kinds of move can be an intermezzo?
    yes: Does a mate threat count as an in-between move?
    yes: could both players throw in zwischenzugs one after the other
    Which sort of in-between move is the most reliable?
    yes: can a zwischenzug be a capture
    no: must a zwischenzug be a check
  "Here is an in-between move. After": |
    give an example of an intermezzo
    What does a zwischenzug look like in a real game?
    walk me through an intermediate move
    I'd understand in-between moves better with some actual moves
    Show me a line where someone delays a recapture to make a threat
    simple illustration of zwischenzug please
    Why does Black play Qf6 instead of recapturing in the Scotch?
    zwischenzug example
    show me an in between move

perpetual_check:
  "Perpetual check is a series of": |
    What happens if someone keeps checking me forever?
    yes: Can I save a lost game by checking over and over?
    no: Do I win if I can give endless checks?
    what does "he has a perp" mean
    Her queen checked me again and again and my king could never get away. What is that called?
    yes: Does never-ending check lead to a draw by repetition?
    Why would a losing player aim for a perpetual?
    What exactly is meant by perpetual check?
    My son keeps checking me over and over with no end, what's the rule on that?
    yes: can i spam checks forever to force a draw
    yes: Can a doomed army save itself by harrying the king without end?
    yes: So perpetual check is a draw, isn't it?
    yes: Is checking someone forever a draw?
    yes: Fella at the cab shelter checked me over and over till my tea went cold, is it a draw if the checks never end?
    I do beg your pardon, but what is meant by perpetual check?
    yes: Eternal check, it is draw?
    yes: Can I get a draw by checking forever?
    yes: Is an infinite loop of checks a legit way to avoid losing?
    What be this perpetual check the old salts mutter about?
    no: Continuous check is foul in chess?
    yes: Can he just keep checking me all night and get a draw out of it?
    yes: can i farm a draw by spamming checks when im losing
    A friend told me there's a name for drawing by endless checks. What is it called?
    What is the perpetual check, I don't understand him?
    yes: if i spam checks forever is it a draw
    Does perpetual check bring the game to an end?
    i kept checking him and the game just stopped, why
    is perpetual check a tactic or a rule
    yes: If I keep checking forever, is that a draw?
    no: is perpetual check a cheap way to avoid losing
    yes: am i allowed to repeat on purpose to avoid losing
    yes: can the losing player use repetition to escape
    yes: am i allowed to keep checking forever
    yes: can endless checks save me a lost game
    what happens if someone never stops checking me
    no: is it cheap to draw by nonstop checks
    what happens if someone just checks me forever
    yes: is endless checking a draw
    yes: can perpetual check save a lost game
    what does a perp mean
    no: does the checking player lose for perpetual like in xiangqi
    no: is perpetual check a separate rule in the current laws
    i was up a rook but their queen would not stop checking and we drew
    what is eternal check
    no: does perpetual check count as a win
    what does bailing out with a perpetual mean
    no: is spamming checks to get a draw cheating
    how does a perpetual actually turn into a draw
    yes: hounding the king without end has that a name
    what happens if someone keeps checking forever
    how does a perpetual work
    how can checking over and over save a lost game
    no: does perpetual check win the game
    no: is giving perpetual check cheating
    what is it called when the checks never stop but there is no mate
    i was way ahead but his queen checked me nonstop and we drew what is that
    my brother just goes check check check and i can not hide what happens
    opponent give continuous checks what is result
    kindly explain the draw by perpetual check
    what if the king be harried with checks without end
    what is a perp
    perpetual check
    infinite checks
    what if someone checks me forever
    what if the checks never (stop|end)
    what happens if i check over and over
    what if my opponent keeps checking me
    what if the checks never stop
    what if my opponent gives continuous checks
    yes: can i check forever
    yes: is perpetual check allowed
    yes: can i check over and over (to|) (draw|)
    yes: can i keep checking the king (to|) (draw|)
    yes: can perpetual check save a lost game
    yes: can a (rook|queen|knight|bishop) give perpetual check
    no: is perpetual check a (win|loss)
    no: is perpetual check the same as stalemate
    no: is perpetual check cheating
  "To escape a run of queen": |
    How do I get away from endless queen checks?
    I'm way ahead but their queen just checks me over and over. What can I do?
    opponent spamming checks with queen how do i get out
    Where should my king run to avoid a perpetual?
    no: Is there always a way out of repeated queen checks?
    yes: Can blocking with my own queen put an end to the checking?
    What's the technique for hiding a king from a queen that won't leave it alone?
    how to make the queen stop checking me over and over
    how do i escape endless queen checks
    How do I avoid a perpetual check when I'm ahead?
    how do i avoid perpetuals in queen endings
    how do i escape a never ending series of checks
    how do i escape endless checks
    how do i avoid allowing a perpetual when i am winning
    how do i escape perpetual check
    how to stop endless checks
  "The queen is by far the": |
    which piece is best at giving perpetual
    which piece is best at giving perpetual check
    no: Is the queen the only piece that can give a perpetual?
    no: do I need a queen for endless checks
    yes: Could a bishop ever check for ever?
    What pieces can deliver a perpetual?
    Why is it nearly always the queen in perpetual checks?
    yes: can a knight give perpetual check
    yes: can a rook give perpetual check
  "To find a perpetual, keep your": |
    how do i look for a perpetual when i am losing
    give me an example of a perpetual
    Show me what endless checking looks like
    What's the technique for saving a game with repeated checks?
    yes: Should I keep my queen if I'm hoping for a perpetual?
    how to set up perpetual check
    Walk me through a typical queen perpetual
    how do i find a perpetual
    perpetual check example
  "Perpetual check is common in queen": |
    why are queen endings so full of perpetuals
    yes: Is perpetual check common in queen endgames?
    Why is it so hard to win a queen ending a pawn up?
    How come a lone queen can keep checking for ever?
    no: Does an extra pawn always win a queen endgame?
    what makes the queen so good at perpetuals
    Every time we get down to queens and pawns it ends in endless checks. Why?
    why are queen endings often drawn
    why so many checks in queen endings

improving.thinking_ahead:
  "Candidate moves are the two": |
    My coach tells me to list my candidates. What does she mean?
    There are thirty legal moves. How do I narrow down which to think about?
    how many options should i consider each turn
    no: Do I need to calculate every possible move?
    yes: Should I compare a few moves before choosing one?
    What's the point of "when you see a good move, look for a better one"?
    I always play the first idea that pops into my head. What should I do instead?
    how do i choose between two moves that both look fine
    What are candidate moves?
    what are candidate moves
    how do i pick candidate moves

notation.annotation:
  "Sites usually call a move": |
    What makes the game review call a move brilliant instead of best?
    yes: Do brilliant moves usually involve a sacrifice?
    i hung my bishop by mistake and it said brilliant lol why
    no: Am I a bad player because I've never had a brilliant?
    How does Chess.com decide on those turquoise brilliancy badges?
    yes: Can a beginner get a brilliant move by luck?
    My son is desperate for a "brilliant" in his review. What does he have to do?
    why was giving away my rook marked brilliant
    what is a brilliant move
    how do i get a brilliant move
