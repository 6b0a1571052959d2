# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

hanging_piece.blunder:
  "Most blunders come from not": |
    stop blundering pieces chess
    blunder prevention
    i blunder every game
    anti blunder routine
    how to avoid mistakes in chess
    constant blunders help
    how do you guys not blunder
    careless moves chess fix
    how to play without blunders
    What's the best habit for catching a bad move before I play it?
    How do I double check a move?
    Why do I keep making obvious mistakes that I know better than to make?
    How can I be less careless at the board?
    What do I do about brain farts in my games?
    How do strong players avoid silly oversights?
    Is there a drill for making fewer blunders?
    I make at least three blunders a game and I'm sick of it.
    I understand quite a lot about chess in theory, but every single game is decided by me overlooking something simple. How do I get rid of these lapses?
    The moment my finger leaves the screen I see exactly why the move is terrible. How can I get that realisation to come two seconds sooner?
    My last ten losses all had the same story: fine position, one awful move, resign. What can I do to stop the awful move?
    I've tried playing longer games and I still blunder, only more slowly. What am I meant to be checking for?
    My daughter rushes and makes howlers in tournaments even though she's good at puzzles. How can she learn to avoid them?
    Is it just experience, or is there an actual technique for not throwing the game away in one move?
    Whenever I find a move I like I play it at once without considering what they can do back, and it costs me. How do I fix that?
  "A blunder is a move that": |
    blunder definition
    what counts as a blunder
    mistake vs inaccuracy
    what does it mean to blunder a piece
    What does the word blunder mean in chess?
    Which is worse, a mistake or an inaccuracy?
    no: Is a blunder just the same as any small error?
    Why are some of my bad moves orange and others red in the review, and what's the difference in severity?
    My son says that he blundered whenever he loses. Is that a technical term, and what exactly does it cover?

hanging_piece:
  "Before each move ask two things:": |
    hanging pieces every game
    how to quit dropping pieces
    stop losing knights and bishops for nothing
    how not to get my pieces taken
    avoid leaving pieces unprotected
    cant stop hanging my rook
    How do I make sure that nothing of mine can be captured for free?
    What's the trick to not losing material all the time?
    How do I notice when one of my pieces is under attack?
    I keep walking my pieces into pawns.
    How can I hold on to my pieces for longer?
    My opponent attacks something, I don't notice, I play elsewhere and it's gone. This happens over and over. How do I stop it?
    I'm 350 rated and basically donate a piece every five moves. What simple thing can I do each turn to stop the bleeding?
    When I play my husband he just sits there collecting whatever I leave lying around. How do I learn to keep everything protected?
    It's never clever tactics that beat me, I simply put things on squares where they get eaten. What's the habit I'm lacking?
    i always give free pieces to opponent without seeing, how to stop this
  "To stop losing your queen,": |
    queen blunders every game
    stop hanging the queen
    how to not get my queen captured
    always lose my queen first
    How do I avoid leaving my queen where she can be taken?
    Why is it always the queen that I blunder?
    What can I do so that my queen survives the game?
    I'll be having a great game, and then a pawn or a horse takes my queen and I hadn't even seen that she was attacked. How do I prevent that?
    I don't think I've finished a game this week with my queen still on the board, and it's never a trade. Tips?
    People keep winning my queen in the first fifteen moves. How do I look after her better?
  "To find your opponent's threat,": |
    recognising threats
    how to read your opponent in chess
    notice checkmate threats
    what is my opponent threatening how to tell in general
    How do I figure out the idea behind the other side's move?
    Is there a technique for seeing danger before it lands?
    How do I get into the habit of thinking about their plans?
    Why am I always surprised by my opponent's moves?
    The advice is to ask what they're threatening, but I ask and then can't answer. How do you actually find out?
    Their move looks harmless, I carry on with my stuff, and next turn I'm mated or a rook down. How could I learn to see that in time?
  "A piece is hanging when it": |
    hanging meaning in chess
    to hang a piece definition
    what does hung a rook mean
    What's a hung piece?
    When is a piece considered to be hanging?
    A commenter wrote that I hung my knight on move nine. I'm not a native speaker and the dictionary doesn't help. What does it mean?
    What's the slang for leaving your queen to be captured by accident?
  "To see whether a capture is safe,": |
    counting captures on a square
    attackers vs defenders rule
    calculate exchanges quickly
    How do I know whether I can take a defended pawn?
    What order should I take in when several of my pieces can capture?
    How do you keep track of a long I take, you take sequence?
    I start a chain of captures feeling sure that it works and end up a piece short. What's the reliable way of counting it out?
    There's often a pile-up on a centre pawn, with both of us adding more pieces. How do I tell when it can be won?

fork:
  "To avoid knight forks, look": |
    knight forks are killing me
    defend against knight forks
    prevent forks chess
    knight fork same colour trick
    How do I stop falling for forks?
    What should I watch for when an enemy horse gets near my king?
    How can I tell that two of my pieces are forkable?
    I swear I lose more rooks to knights than to anything else, always with a check at the same time. How do I see it coming?
    My brother's whole strategy is hopping his horses around until they attack two things, and it works every time. How do I guard against that?
  "A fork is one piece attacking": |
    chess fork definition
    what does forking mean
    fork tactic example
    What's the term for attacking the rook and the bishop with one move?
    Could you explain what a fork is to a total newbie?
    Why is a fork so good?
    The puzzle said find the fork and I had no idea what I was looking for. What is one?
    Is there a name for when your knight lands somewhere and threatens two pieces, so they're bound to lose one?
    My kid came back from club saying that he forked somebody, and I nearly told him off. What does it mean?

pin:
  "A pin holds a piece in place,": |
    chess pin definition
    what does it mean to pin a piece
    What do you call it when a piece is frozen because it's shielding something more important?
    Could someone explain pinning in simple words?
    Why are pins useful in chess and what are they?
    The app's coach said that my move allows a pin. I've no idea what that is. Can you explain?
    I noticed that if I aim my rook at a piece with the queen behind it, he daren't move it. Does that idea have a name?

skewer:
  "A skewer attacks a valuable": |
    skewer tactic explained
    What's the tactic where the big piece has to move and you take the smaller one behind?
    I get forks and pins, but the lesson on skewers lost me. Can you put it simply?
  "In a pin the more valuable": |
    skewer or pin how to tell
    pin and skewer difference simple
    What makes something a skewer instead of a pin?
    Why do we need two words for pins and skewers when they look identical?
    I called it a pin when my bishop hit his queen with a rook behind, and he said that's a skewer. What's the distinction?

discovered_attack:
  "A discovered attack moves": |
    discovered attack explained
    how does a discovered check work
    What's the term for unblocking a piece so that it attacks something?
    What does it mean to reveal an attack?
    I moved a pawn and the game said check, though the pawn was nowhere near the king. It turned out to be my rook behind it. What's that known as?

tactics:
  "To find tactics, look at": |
    improve tactical vision
    how to notice winning moves
    finding tactics over the board
    How do I know when to look for a combination?
    What should I scan for so that I don't miss a tactic?
    How do people see these clever three move tricks?
    I know what forks, pins and skewers are, but knowing the definitions hasn't helped me find them. What's the method?
    What does checks, captures, attacks mean, and how do I use it to find shots?
    How can I get better at tactics during a game?
  "A tactic is a short, forcing": |
    chess tactics definition
    names of chess tactics
    what are forks pins and skewers
    What are the basic tactics that everyone should know about?
    What does tactical mean in chess?
    I keep hearing about tactics as if they were a specific set of moves with names. What are they?
  "A good order to learn in": |
    where to start studying chess
    chess syllabus for self study
    beginner progression path
    learned the rules now what
    What should a brand new player learn first, and what after that?
    What are the fundamentals I need, in order?
    Which topics can wait until later and which come first?
    I finished the how the pieces move lessons yesterday and I'm a bit lost about where to go from here. What should I tackle next?
    I'm putting together ten sessions for adult beginners who already know the moves. What sequence of topics makes sense?

scholars_mate:
  "Scholar's mate is the four-move": |
    four move checkmate steps
    checkmate in 4 moves how
    e4 Bc4 Qh5 Qxf7 mate name
    how to do the scholar's mate
    What's the trick where the queen takes the pawn beside the king and it's over at once?
    Show me the famous beginner checkmate that takes four turns.
    Years ago someone showed me a way to win in four moves with the bishop and queen, and I've forgotten it. What were the moves?
    I got mated on move four by a queen landing right next to my king, protected by a bishop. Does that have a name?
  "Watch f7. If the queen comes": |
    scholars mate defense
    how to not get checkmated in 4 moves
    refute scholar's mate
    stop Qh5 Bc4 mate
    What do I play when they line up the queen and bishop at the start?
    How do I punish someone who tries the four move mate?
    What's the easiest way to never fall for scholar's mate again?
    Every other opponent at 400 goes for the same quick mate with queen and bishop, and I still sometimes fall for it. What's the proper defence?
    A kid at school keeps beating me in four moves the same way, and everyone laughs. How do I stop him?

back_rank_mate:
  "To prevent a back-rank mate,": |
    back rank weakness prevention
    stop losing to back rank checkmate
    How do I keep my castled king from being trapped by its own pawns?
    yes: Should I give my king an escape square against rook mates?
    I was a queen up and lost because a rook came down to my last row and my king had nowhere to go. How do I make sure that never happens again?
  "The back rank is the row": |
    back rank checkmate explained
    corridor mate meaning
    What does getting back ranked mean?
    What's a weak back rank?

checkmate.patterns:
  "To spot mate in one, first": |
    missed mate in one again
    how to find checkmate in a position
    recognise mate faster
    Why can't I see checkmates that are right in front of me?
    What's the method for finding a one move mate?
    I had the king surrounded and took a pawn instead of mating, because I simply didn't see it. How do I train myself to notice?
  "A mating pattern is an arrangement": |
    must know checkmates middlegame
    list of mating patterns
    learn checkmate patterns
    What are the most common ways to checkmate someone?
    Which named mates are worth memorising?
    I only ever win when they resign or I have three queens. What standard mating setups should I learn so that I can win earlier?

sacrifice:
  "Sacrifice when you can see": |
    good vs bad sacrifice
    when is a sacrifice worth it
    should beginners sacrifice pieces
    How do players know that giving up a piece will pay off?
    no: If I can't see a follow-up, should I sac anyway?
    Tal videos have inspired me to throw pieces at the king, and my rating has plunged. How do I decide when a sacrifice is right?
    When does it make sense to give up the queen?
  "A sacrifice gives up material": |
    sacrifice definition chess
    what does sacking a piece mean
    Why would anyone lose a piece deliberately?
    I thought that the aim was to keep your pieces, yet in famous games they give them away left and right. What's the idea?

zugzwang:
  "Zugzwang, German for \"compulsion": |
    zugzwang simple explanation
    what does being in zugzwang mean
    Is there a term for being forced to move when you'd rather not?
    A commentator said Black is in zugzwang and then Black resigned with nothing attacked. What does the word mean?

piece_values:
  "Counted in pawns, a knight": |
    points of chess pieces
    chess scoring values pieces
    relative value of pieces
    queen points chess
    rook value
    bishop how many points
    horse points in chess
    piece hierarchy chess
    order of importance of chess pieces
    How many pawns is a queen worth?
    What number goes with each piece?
    How valuable is each of the pieces?
    How do the pieces rank from strongest to weakest?
    What are the standard values that people use for the pieces?
    How much is the pointy one that moves diagonally worth?
    What's the second most valuable piece after the queen?
    no: Is a bishop worth 4 points?
    no: Is the queen worth 10 points in the usual system?
    People say things like I'm up five points, so each piece must have a number, but nobody ever told me them. What are they?
    I'm making flash cards for my class and want to put the worth of each chessman on the back. Can you give me the list?
    When two different pieces are both attacked I don't know which one to save. How much is each kind worth?
    what is the points of elephant, horse, camel and queen
  "A bishop and a knight are each": |
    knight vs bishop which is more valuable
    bishops or knights for beginners
    horse or bishop better
    no: is a bishop much stronger than a knight
    yes: is a bishop slightly better than a knight
    Which would you rather have, a knight or a bishop?
    In what kinds of position does each of the two minor pieces shine?
    How can a knight equal a bishop when it's so slow?
    A bishop only ever sees half the board while a knight can get everywhere. So why do masters tend to prefer the bishop?
    At my level knights seem far more dangerous, but I'm told that they're the same value. Which one is really superior?
  "Material is your stock of": |
    material definition chess
    what does down material mean
    material count
    What does being a piece up mean?
    What do they mean by equal material?
    The feedback said this loses material and I thought of fabric. What does it refer to?
  "Losing the queen for nothing": |
    lost queen is it over
    chances of winning without queen
    yes: Can I still beat a beginner after I've lost my queen?
    yes: Does losing the queen usually mean losing against a careful player?
    How big a disaster is it to drop your queen?
    no: My son gives up the moment his queen goes, saying that there's no way to win. Between kids, is he right?
  "The king has no value in": |
    is the king worth infinity
    Why isn't the king included in the point system?
  "A queen, at nine points,": |
    is a queen better than a rook
    queen for two pieces trade
    no: Should I give up my queen to take a rook?
    yes: Is it a bad deal to swap my queen for a bishop?
    yes: Is it good for me if I lose a rook but get their queen?
    yes: I sometimes get the chance to take the queen at the cost of a knight. Is that always worth doing on points?
  "Two rooks, ten points, are": |
    queen or two rooks which is stronger
    trade queen for 2 rooks
    no: Is a queen clearly better than a pair of rooks?
    Who's usually better off when one side has the queen and the other has both rooks?

opening_principles:
  "The opening is the first ten": |
    chess opening rules of thumb
    how to open in chess
    first few moves strategy
    good way to begin a chess match
    opening checklist
    What should I focus on in the beginning of the game?
    What makes an opening good?
    What are the dos and don'ts for starting off?
    How do I get better at the opening phase?
    What's the general idea behind the first moves everyone plays?
    I'm playing my father-in-law this weekend and haven't played since I was ten. What should I keep in mind for the start of the game?
    Without memorising anything, how can I make sure that I come out of the first dozen moves in reasonable shape?
    I heard there are three things that you should do at the start of every game, something about the middle and castling. What are they?
    My first moves are basically random and then I wonder why I'm cramped and under attack. What should guide them?
    how i should play in starting of the game for get good position
  "The best first moves are": |
    best move to start chess
    top first moves for white
    ideal first move
    what to play on move 1
    What's the smartest first move?
    Which piece should I move first, and where to?
    What do most strong players consider the best way to open?
    What first move gives White the best chances?
    Is there one opening move that's better than all the rest?
    Total novice here, I sit staring at the starting position for ages. Just tell me a good move to begin with.
    If you had one game to play for your life with White, what would your first move be?
  "Start with 1. e4 and the Italian": |
    good openings for new players
    easiest opening to learn
    best chess opening for (400|500|700|800|900) elo
    openings every beginner should know
    first opening for white
    simple openings for kids
    best opening for white beginner
    What's a good, no-nonsense opening for somebody just starting?
    Which openings teach good habits?
    What opening do coaches give their new students?
    yes: Is the Italian a good choice for my first opening?
    What are two or three openings that would cover me as a novice?
    I've been told that it's time to pick an opening, but the names mean nothing to me. Which is the most forgiving for a low rated player?
    Coming back to chess as an adult with little spare time. What simple openings would you set me up with for both colours?
    My eight year old is playing in her first event and asked me what opening to use. What's the standard recommendation for children?
  "Against e4, the simplest": |
    black openings for beginners
    how to respond to e4
    simple defense against d4
    what to play as black
    first move for black
    how to answer 1.e4 as a new player
    What's a good reply when White starts with a centre pawn?
    How should I open when I don't get to go first?
    yes: Can I just meet d4 with d5?
    Which defence is the easiest for a novice with Black?
    I win a fair amount with White but have no setup at all for Black. What's the most basic thing to play against the two common first moves?
    When the other person moves the pawn in front of the queen two squares, what's the normal thing for me to do?
  "You don't need to memorise": |
    no: is opening theory necessary for beginners
    are openings important at low elo
    no: Is it essential to know openings by name?
    yes: Can I reach 1000 without studying openings?
    When should I begin learning real opening lines?
    yes: Is memorising openings a waste of time at 600?
    no: Do you have to learn loads of openings before you can enjoy chess?
    no: I've been putting off playing people until I've learned a few openings properly. Is that necessary?
    Half the advice says learn an opening and the other half says don't bother until 1500. How much do they matter for someone new?
  "Keep the queen back at first.": |
    queen out early bad why
    no: is Qh5 on move 2 good
    developing queen first
    What's the danger in leading with the queen?
    Why do teachers tell kids not to rush the queen out?
    yes: Is it a mistake to use the queen in the first few moves?
    no: Since the queen can do the most damage, shouldn't she be first into battle?
    My whole game plan is to get the queen out on move two and start grabbing things. A stronger friend says that it'll hold me back. Why?
    The computer always marks my early queen moves as inaccurate even when they threaten something. What's so wrong with them?
  "To punish an early queen,": |
    dealing with early queen aggression
    how to counter queen rush
    wayward queen attack refutation
    beat players who only use their queen early
    How do I chase away a queen that comes out on the second move?
    What's the best reply to an immediate queen sortie?
    Everyone says that early queen attacks are easy to punish, so how?
    I play e5, they bring the queen to the edge, and two moves later I've lost a pawn and a rook. What should I be doing against that?
    I'm so tired of opponents who open with the queen and hunt for cheap shots. How do I come out on top against them?
  "There is no opening that wins": |
    no: is there a perfect opening
    no: chess cheat code to always win
    most powerful opening
    no: Is there one strategy that can't be beaten?
    Which opening guarantees a win?
    no: Can White win every game by playing the right first moves?
    What's objectively the number one opening?
    no: In noughts and crosses there's a method that never loses. Is there a simple opening recipe like that which always wins in chess?
    I have a bet on a game tomorrow and need a foolproof opening that's certain to win. What is it?
  "Study an opening by its ideas.": |
    learning openings efficiently
    how to memorize chess openings
    how to build an opening repertoire
    opening study method
    What does it mean to learn an opening, in practice?
    How much of an opening do I need to know before using it?
    What's the best way to drill my first moves?
    When people say that they know the Italian, do they mean three moves or thirty? How should I go about learning one?
    I try to learn lines by rote and they fall out of my head within days. Is there a smarter approach to openings?

opening_principles.theory:
  "When your opponent leaves the line": |
    nobody plays the main line at my level
    opponent deviates from theory
    What's the use of learning an opening if the other side plays random moves?
    How do I continue when they go off script early?
    I know my opening as long as Black cooperates, but one unexpected move and I'm lost. How should I react when that happens?
    The course assumes sensible replies, yet my 500 rated opponents play things it never mentions. What then?

centre:
  "The centre is the four squares": |
    center control why
    why play in the middle of the board
    what is the centre in chess
    Why are pieces better in the middle?
    What's the advantage of occupying e4 and d4?
    Why do all openings seem to revolve around the middle squares?
    Putting my pieces in the middle just seems to expose them to more attacks. Why is it considered a good thing?
    My daughter asked why she has to go for the middle and I could only say because they say so. What's the real reason?
  "Control the centre by putting": |
    how to fight for the centre
    how to take the middle in chess
    center control tips
    What does it look like to have control of the centre?
    How do I claim the middle at the start of a game?
    Which pieces should I use to hold the centre?
    Control the centre is the first tip in every list, but it's so vague. Which actual moves achieve it?

development:
  "Development is bringing your": |
    development meaning chess
    developing move definition
    why develop pieces
    What does it mean to be behind in development?
    Why must I bring out all of my pieces?
    What's meant by undeveloped?
    The review says this develops a piece, as if that's obviously good. What does developing mean and why do I want it?
    Is developing just moving something off its starting square, or is there more to it?
  "The usual order is a centre": |
    development order
    which piece to develop first
    knights before bishops reason
    how to develop pieces properly
    What's the right sequence for getting my army out?
    Which pieces should be moved early and which left until later?
    I've heard that horses should come out ahead of bishops, but never why. What's the thinking, and where do the rest fit in?

gambit:
  "A gambit is an opening that": |
    gambit definition
    what makes an opening a gambit
    What does the word gambit mean when chess players use it?
    Why would anybody play a gambit if it loses a pawn?
    A friend said he plays gambits and I nodded as though I understood. What are they?
    Is there a name for deliberately offering a pawn in the first few moves to get ahead in other ways?

tempo:
  "A tempo is one move's worth": |
    tempo definition chess
    develop with tempo meaning
    What does it mean to gain time on the queen?
    Could you explain tempo like I'm five?
    I keep reading that a move wins a tempo, but both players still get one move each, so what has been won?

strategy.middlegame:
  "A game has three phases:": |
    middlegame plans for beginners
    lost after the opening
    finished development now what
    middle game strategy
    opening middlegame endgame explained
    what to do mid game chess
    How do I proceed once everything is developed?
    What should I be aiming for between the opening and the ending?
    What are some middlegame principles?
    After castling I never know what to do.
    How do I go from a good opening to an actual advantage?
    I've got my pawns in the centre, knights and bishops out, castled and rooks connected. Then I sit there like a lemon. What's the next step?
    The first ten moves feel like following a recipe, and afterwards the recipe just stops. How do you guys handle the part that follows?
    I come out of the opening ahead according to the computer, and then lose the thread entirely. What should I be thinking about in the middlegame?

strategy:
  "Strategy is the long-term": |
    planning in chess
    how to find a plan
    general chess strategy tips
    good strategies for chess
    what is the best strategy in chess
    How do I play with a purpose?
    How do strong players decide on a long-term goal?
    What are some simple strategies that a casual player can use?
    How can I begin thinking strategically?
    I can spot a fork, but when there's no tactic I have no sense of direction. How do you create a plan out of nothing?
    Commentators say White's plan is obvious here and it never is to me. How do I learn to come up with plans?
  "Tactics are short forcing": |
    strategy versus tactics chess
    tactical vs strategic play
    What separates a tactic from a strategy?
    yes: Are beginner games decided more by tactics than by strategy?
    Someone told me I should forget strategy and do tactics, and I didn't realise that they were two things. How do they differ?
  "Attack where you have more pieces": |
    attacking chess basics
    how to start an attack
    how to attack the king
    i play too passively how to attack
    What are the principles of a successful attack?
    How do I create threats and put my opponent on the back foot?
    How do I get my pieces working together against the king?
    I'm always the one defending and I'd like to be the one attacking for a change. How do I go about it?
    I send in one piece at a time and each gets chased off. How do good players get an attack to break through?
  "To defend, first work out": |
    defending tips chess
    how to handle aggressive opponents
    how to stop an attack on my king
    What's the best way to respond when lots of pieces are heading for my king?
    How do I stay solid against someone who keeps making threats?
    As soon as somebody starts attacking me I make panicky pawn moves and it gets worse. How should I defend?
    Hyper aggressive opponents run me over even when their play is unsound. What's the recipe for weathering it?
  "To convert an advantage is": |
    how to finish a winning game
    up a piece now what
    how to close out chess games
    how to press an advantage
    cant convert winning positions
    What's the plan after I win their queen?
    How should my play change once I'm well ahead?
    I have more pieces, so how do I make them count?
    Everyone says the rest is technique once you're a knight up. What is that technique?
    I won a bishop on move eight in my last game and it still took me seventy moves and a lot of luck. How do you win those efficiently?
    Getting ahead isn't my problem, it's that I don't know what to do with the extra material. What are the steps from there to checkmate?

trading:
  "A trade, or exchange, is": |
    trade or not to trade
    rules for exchanging pieces
    when are equal trades good
    what does trading pieces mean
    When should I take a piece of the same value?
    How do I decide whether to accept an exchange?
    What's the purpose of swapping a piece for an identical one?
    If we both lose a bishop nothing has changed, so why would I ever want that, or not want it?
    Every few moves there's a possible swap, and I decide by coin flip. What are the guidelines for when to go for it?
  "When you are ahead, trade": |
    trade down when winning
    yes: is simplifying good when up a piece
    yes: Does exchanging favour the player with more material?
    no: If I'm a rook up, should I keep as many pieces on as I can?
    Why do good players rush to swap everything once they're ahead?
    I was told to trade pieces but not pawns when I'm winning. What's the reason behind that?
  "When you are behind, keep": |
    playing from behind chess
    comeback tips
    down material strategy
    What should my approach be after I've lost a piece for nothing?
    no: Is it smart to exchange pieces when I'm a rook down?
    How do I make life hard for an opponent who's winning?
    People say never resign at my level, but they don't say how to play when you're losing. What gives the best chance?
  "Trade queens when you are": |
    queen trade good or bad
    is it worth trading queens
    When is queen for queen a good deal?
    yes: Should I offer to swap queens if my king is under attack?
    Why would anyone want to exchange their strongest piece?
    Opponents keep putting their queen right opposite mine and daring me to take. How do I know when I should?

king_safety:
  "Castle early, leave the three": |
    protecting the king basics
    keep getting checkmated early
    safest place for the king
    how to defend against checkmate
    What's the best way to shield my king?
    Where should my king be during most of the game?
    How do I make it hard for people to mate me?
    I tend to forget about my king completely until it's being checked all over the place. What should I do earlier on to keep it secure?
    Why do I get mated so quickly, and what should I do for my king to prevent it?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    doubled pawns meaning
    yes: are doubled pawns usually a weakness
    What's the drawback of two pawns lined up one behind the other?
    Why do people try to double my pawns?
    Opponents often give a bishop for my knight just so that I have to recapture with a pawn and get two on a file. What does that gain them?

passed_pawn:
  "A passed pawn has no enemy": |
    passed pawn definition
    what makes a pawn passed
    What's the name for a pawn that has a clear run to the end?
    Why does everybody make such a fuss about passed pawns?

pawn_structure:
  "Pawn structure is the way": |
    pawn structure basics
    pawn formation tips
    Why does it matter where my pawns are?
    What does a healthy pawn setup look like?
    I move pawns without any thought, and I'm told my structure is terrible. What does that mean, and why should I care?

basic_mates:
  "With king and queen, keep": |
    queen checkmate step by step
    king queen endgame how to win
    cant checkmate with queen
    lone king vs my queen
    What's the foolproof way to mate with king and queen?
    How do I corner the king with my queen and actually finish?
    How do you do the queen and king mate quickly when you're low on time?
    All I have left is a queen and he has nothing. I know that it's supposed to be easy, but how is it done in general?
    Three times this week I've queened a pawn and then failed to win against the bare king. Please teach me the pattern.
    My students can all get a queen, but none of them can mate with it. What's the simplest technique to show them?
  "With king and rook, fence": |
    king rook checkmate steps
    rook vs lone king
    cant mate with rook
    KR vs K technique
    How do I push the king to the edge with a single rook?
    What's the procedure for king and castle against king?
    How do my king and rook work together to give mate?
    I traded down to a rook against nothing thinking it was an easy win, and then realised that I'd never learned how. Can you explain it?
    Whenever I check with my last rook, his king just walks up and attacks it. What's the correct way to do this mate?
  "Checks alone only chase a": |
    endless checks no mate
    king always escapes my checks
    how to box in the king
    How do I take away the king's squares instead of just checking?
    Why doesn't checking over and over lead to checkmate?
    I can put him in check all day, but there's always one more square to run to. How do you pin him down for good?
    no: My method at the end is to check with every move and hope. Is that the way to do it?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    two rook checkmate
    rook ladder
    staircase checkmate
    checkmate with 2 queens vs king
    rook roller technique
    How do I walk the king to the edge using both rooks?
    What's the way to mate with a rook and a queen against a bare king?
    I make a second queen and then usually stalemate. What's the clean way of mating with two?
    I saw someone move two rooks alternately, like climbing stairs, until the king ran out of room. How does that work?

endgame:
  "When your opponent has only a king": |
    cant finish off lone king
    opponent has no pieces left how do i checkmate
    winning by a lot but cant mate
    How do I actually end the game once I've captured everything?
    Why is it so hard to catch one king with a whole army?
    What do I do when the other player has just the king and keeps dodging?
    I had a queen, two rooks and a bishop against only a king, and it took me forty moves of random checks. What's the efficient way?
    My wife and I are both new, and our games always end with one bare king wandering round until we give up. How do you finish?
  "The endgame is the stage": |
    endgame meaning
    endgame strategy
    late game chess tips
    general rules for endings
    What changes in how you play when the board is nearly empty?
    What are the most important ideas for the final phase?
    I have no idea what to do once the queens and rooks are gone.
    If a game of mine lasts long enough that there's hardly anything left, I just move at random. What should I be working towards?
    Can someone give a beginner three simple rules for the end of the game?
  "With king and pawn against king, lead": |
    one pawn endgame how to win
    escort pawn with king
    KP vs K
    king and pawn ending technique
    How do I queen my only pawn when their king is blocking it?
    Why does my last pawn always end in a draw?
    yes: Can a king and one pawn beat a king?
    I was a pawn up with nothing else on the board, marched it down with my king behind, and it was stalemate. How should it be done?

opposition:
  "The kings are in opposition": |
    opposition meaning
    why is opposition important
    direct opposition chess
    Who has the opposition when the kings face each other?
    Why is it bad to be the one to move when the kings are nose to nose?
    Everyone said that I lost my pawn ending because I gave up the opposition. What is that?

notation:
  "A move is written as the piece's": |
    understanding chess notation
    chess move abbreviations
    how are moves recorded
    read chess moves
    what is Qe7
    meaning of Nc3 in chess
    How do you read something like Bb5 or Rd1?
    What's the code that chess players use to describe moves?
    How do I note down a game?
    What do all the symbols in a written game stand for?
    I'd like to follow the discussions here, but everyone writes in letters and numbers. Is there a quick guide to it?
    The newspaper column prints whole games in some kind of shorthand. How do I turn that into moves on my board?
    My son has to record his games at the next tournament and neither of us knows how moves are written. Can you explain?

ratings:
  "Roughly, beginners are under": |
    good elo for a beginner
    what is a decent rating
    is (300|500|700|900|1100|1300|1400|2000) elo good
    elo ranges explained
    what rating is considered good at chess
    is 1000 still beginner
    How good is somebody rated 1200?
    What rating would make me an intermediate player?
    Where do novices, club players and masters fall on the scale?
    What level is 850?
    What's a typical rating for somebody in their first few months?
    I just crossed 1000 and I'm thrilled, but my cousin says that's nothing. How is it generally regarded?
    My nine year old is rated 650. I don't play, so I have no frame of reference. What do the different numbers correspond to?
    At what rating can you tell people that you're good at chess?
  "A rating estimates your strength": |
    chess elo explained
    how do rating points work
    what does elo measure
    How does the site decide how many points I have?
    What is a chess rating, exactly?
    What makes a rating rise and fall?
    Everybody here introduces themselves with a number, and I seem to have one too. What does it represent and how is it worked out?
    If I'm 1000 and my friend is 1200, how often should he be expected to beat me?
  "Each site and federation keeps": |
    lichess vs chess.com rating difference
    chess.com to fide conversion
    rapid rating higher than blitz
    no: Can I compare ratings from different websites?
    Why am I hundreds of points apart on two apps?
    no: Is my online elo my official elo?
    My friend brags about being 1500, but that's on Lichess, and I'm 1150 on the other site. Are those numbers comparable at all?

ratings.titles:
  "Grandmaster is the highest title,": |
    gm requirements
    how do you earn chess titles
    what does grandmaster mean
    How does someone qualify as a grandmaster?
    What's the highest title in chess and how do you get it?
    People throw around the word grandmaster for anyone who's good. Is it an official thing, and what's needed for it?

king:
  "The king is the piece that the game": |
    king points chess
    worth of king in pawns
    What number would you give the king?
    no: My friend says the king is worth ten points since the queen is nine. Is that so?
