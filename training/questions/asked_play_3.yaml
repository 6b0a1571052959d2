# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

tactics:
  "A tactic is a short, forcing": |
    what are tactics in chess
    basic chess tactics list
    types of tactics
    tactic meaning
    main tactical motifs
    What do people mean by a tactic?
    What are the common tricks for winning pieces called?
    Can you give me an overview of the basic tactical patterns?
    Everyone says chess at my level is 99 percent tactics and I'm not really sure what counts as one. Could someone explain?
    The review said I missed a tactic, which I thought just meant a plan. What is it exactly?
  "To find tactics, look at": |
    how to spot tactics
    how to find tactics in games
    checks captures threats
    how to see combinations
    signs there is a tactic
    What clues tell you that there's a way to win something?
    How do I get better at noticing forks and pins while playing?
    What does CCT stand for?
    How should I approach a position to find the winning shot?
    Strong players seem to smell when something is on. What are they looking at that tips them off?
    After each game the computer shows me two or three ways I could have won a piece. How do I learn to find those myself?
  "Study tactics first. Beginners'": |
    tactics or openings first
    what should a beginner study most
    no: Should I put openings ahead of tactics?
    What's the most valuable area to work on for a low rated player?
    I only have time to work on one thing. Should it be opening lines or puzzles?
    Why does everyone answer every question here with do more tactics?
  "Learn to spot undefended": |
    which tactics to learn first
    most important tactics for beginners
    What order should I learn the tactical themes in?
    The puzzle page lists about fifty themes. Which handful should I start with?
  "A good order to learn in": |
    what to learn after the rules
    chess learning roadmap
    what order to learn chess topics
    i know how pieces move what next
    beginner curriculum chess
    What's the next step once you know the moves?
    In what sequence should I study things?
    I've just got the rules down, and now there's openings, tactics, endgames and strategy all shouting for attention. What comes first, second and third?
    I'm teaching myself from scratch and want to do it in a logical order. What's the path?
  "A combination is a series": |
    what is a combination in chess
    tactic vs combination
    What makes a sequence a combination?
  "Tactics grow out of good": |
    how to create tactics
    how to set up tactical chances
    Why do my games never have positions like the puzzles?
    I look for forks and pins every move but there never are any. How do you make them appear?

tactics.forcing:
  "A forcing move leaves the": |
    forced move meaning
    What do they mean when they say the reply is forced?
    Why should I look at forcing moves first, and which moves are those?

tactics.deflection:
  "Deflection forces a defender": |
    removing the defender explained
    What's the tactic where you get rid of the piece that's protecting something?
    What is it called when you drag a guard away from its job?

tactics.decoy:
  "A decoy lures a piece, often": |
    attraction tactic meaning
    What's the name for sacrificing to pull the king on to a bad square?

tactics.overloading:
  "A piece is overloaded when": |
    overloaded piece meaning
    What's it called when one piece is defending two things and can't do both?

tactics.interference:
  "Interference puts a piece": |
    interference tactic explained

tactics.battery:
  "A battery is two pieces lined": |
    What's it called when the queen and bishop line up on the same diagonal?
    why double rooks
    People talk about stacking rooks on a file. What does that achieve?

tactics.trapped_piece:
  "A piece is trapped when it": |
    Why does my bishop keep getting boxed in by pawns and lost?
    I grabbed a corner pawn with my bishop in a game last week and it never got out again. What is that called?
  "To trap a queen, list every": |
    how to trap the queen
    how to capture opponents queen
    How do you win the other person's queen when it keeps running away?
    I attack her over and over and she simply moves. What's the technique for actually catching a queen?

tactics.trap:
  "A trap invites a natural": |
    swindle meaning chess
    What do you call a pawn that looks free but loses if you take it?
  "To avoid opening traps, develop,": |
    how to avoid opening traps
    keep falling for tricks in the opening
    How do I stop getting caught by cheap early tricks?
    It feels as if every opponent has some YouTube trap ready and I walk into all of them. How do I stay safe without learning each one?
  "An easy trap for Black is": |
    opening trap for black
    Can you show me a sneaky trick to win quickly with the black pieces?
  "A simple trap for White is": |
    easy trap for white to win the queen
    chess tricks to win fast as white
    Teach me a little opening trick I can try on my friends.
  "A few opening traps are worth": |
    should beginners learn opening traps
    no: Are traps a good way to improve in the long run?
    no: I've gained 200 points using nothing but trick openings from shorts. Will that keep working as I go up?

tactics.desperado:
  "A desperado is a piece that": |
    If a piece is doomed anyway, what's the name for grabbing something with it first?

tactics.quiet_move:
  "A quiet move is neither a": |
    waiting move meaning

fork:
  "A fork is one piece attacking": |
    fork meaning
    forked definition chess
    explain forks simply
    What does it mean when someone says I got forked?
    How does a fork work?
    What's the name of the move where you threaten two things and they can only save one?
    My opponent typed nice fork in the chat after my horse attacked two of his pieces. I didn't know what he meant. What is it?
    I moved a pawn up and it was threatening a bishop and a knight together. Is there a word for that?
  "Every piece can fork, even": |
    yes: Does it still count as a fork if a bishop or queen does it?
    Which piece is best at forking?
    no: All the examples I've seen use the horse. Are forks only a knight thing?
  "When you are forked, look": |
    how to get out of a fork
    what to do when forked
    Which piece should I save when two are attacked at once?
    Whenever two of my pieces get attacked together I just panic and move one. What should I look for first?
  "A fork attacks two pieces in different": |
    difference between a pin and a fork
    no: Are a fork and a pin the same?
    I keep mixing up forks and pins in the lessons. How do I tell them apart?
  "A royal fork attacks the": |
    family fork meaning
    What's it called when a knight hits the king and queen together?
  "To avoid knight forks, look": |
    how to avoid knight forks
    keep getting forked
    how to see forks coming
    stop losing queen to knight fork
    How do I stop the horse from attacking two of my pieces at once?
    Is there a trick for knowing which squares are safe from a knight fork?
    In nearly every game a knight appears from nowhere, checks my king and takes my rook or queen. How can I spot it in advance?
    I'm fine with the straight line pieces, but I fall for knight forks constantly. Any tips for preventing them?
  "A knight checking from c7": |
    how to stop the c7 fork
    knight fork on c2 king and rook defence
    People keep jumping a knight to c7 early, checking me and taking my corner rook. How do I prevent that?
  "The knight is tricky because": |
    Why is it so hard to see what the horse is doing?
    Why do beginners find knights so dangerous?
  "To set up a knight fork,": |
    how to set up a fork
    how to find knight forks
    How do I get forks in my own games instead of just suffering them?
  "The fork trick gives up a": |
    what is the center fork trick

pin:
  "A pin holds a piece in place,": |
    pinned meaning
    pin tactic explained
    What's it called when a piece can't move because the king is behind it?
    What does pinning a knight mean?
    What's the term for when moving one piece would lose the queen behind it?
    The video kept saying that the knight is pinned, but nothing seemed to be touching it. What does that mean?
    My friend put his bishop in line with my horse and my king and said now it's stuck. What is that tactic?
  "A piece pinned to its king may": |
    can a pinned piece move
    yes: can a pinned piece capture the attacker
    no: Can a knight that's pinned to the king move at all?
    yes: Am I allowed to move a piece that's only pinned to my queen?
    yes: Say a bishop is pinned to its king by the enemy queen on a diagonal. Is it allowed to take that queen?
  "A pinned piece still attacks": |
    no: can my king take a piece protected by a pinned piece
    yes: Does a pinned piece still control squares?
    no: May the king step on to a square that's only attacked by a pinned piece?
    yes: It can't legally move, so it couldn't really capture my king. Does a pinned knight still stop my king going to a square it attacks?
  "Only bishops, rooks and queens can pin,": |
    no: Can a pawn pin something?
  "A pin lasts only while the": |
    how to get out of a pin
    how to unpin
    ways to break a pin
    What can I do when one of my pieces is stuck in front of my king?
    My pieces get pinned all the time and then I lose them. What are the ways to escape?
  "A pinned piece can't run,": |
    how to exploit a pin
    put pressure on the pinned piece
    I've pinned something, so how do I actually win it?
    pp on the pp meaning
  "A pin is worth making when": |
    when is a pin useful
    no: Is pinning a knight always a good move?
    What's the point of a pin if it doesn't win anything?
  "An absolute pin is a pin": |
    What are the two kinds of pin?
  "When a bishop pins your knight": |
    how to deal with bg4 pin
    bishop pins my knight to my queen what to do
    Every game they stick a bishop on g5 or g4 so that my knight can't move without losing the queen. What's the best way to handle it?
  "Any piece but the king can be pinned,": |
    yes: Can you pin a queen?

skewer:
  "A skewer attacks a valuable": |
    skewer meaning chess
    What's it called when you check the king and win the piece behind it?
    What's the name for a reverse pin?
    A rook checked my king, I had to step aside, and it took my queen on the same line. Does that trick have a name?
  "In a pin the more valuable": |
    pin vs skewer
    difference between skewer and pin
    Both have two pieces on one line with something attacking through them, so how do I know whether it's a pin or a skewer?
  "Only bishops, rooks and queens can skewer,": |
    Which pieces are able to skewer?
  "To avoid skewers, keep your": |
    how to avoid skewers
    How do I stop losing the piece that's standing behind my king?
  "A fork and a skewer are different": |
    How is a skewer different from a fork?

skewer.x_ray:
  "An x-ray is a piece acting": |
    What's it called when a piece attacks through another one?

discovered_attack:
  "A discovered attack moves": |
    what is discovered check
    discovery meaning chess
    How can I be in check from a piece that didn't move?
    My opponent moved a knight, and suddenly his bishop, which had been behind it, was hitting my queen. What's that tactic?
  "Watch for an enemy bishop,": |
    how to avoid discovered attacks
    How do I see it coming when a piece is about to be unmasked?
  "A discovered attack is strong": |
    why are discovered attacks so powerful
    How do I make the most of a discovery?
  "A discovered attack can aim": |
    discovered attack vs discovered check

discovered_attack.double_check:
  "In a double check two pieces": |
    Why is a double check so strong?
  "In a double check only the": |
    How do you get out of check from two pieces at once?
    yes: Can the king capture one of the pieces in a double check if it's unprotected?

discovered_attack.windmill:
  "A windmill is a run of checks": |
    What's the tactic where a rook keeps checking and eating everything over and over?

hanging_piece:
  "A piece is hanging when it": |
    hung my queen meaning
    What does it mean when they say that a piece hangs?
    What's the word for leaving something where it can be taken for free?
    People on this sub keep telling me to stop hanging pieces and I honestly don't know what the phrase means.
    The coach in the app said my bishop was left hanging. Hanging from what?
  "Before each move ask two things:": |
    how to stop hanging pieces
    keep giving away pieces for free
    how to not lose pieces
    stop leaving pieces undefended
    how to keep my pieces safe
    how to protect your pieces in chess
    How do I quit putting things where they can simply be taken?
    Why do I keep losing pieces without noticing?
    What's a quick safety check so that I don't drop stuff?
    I always move my piece on to a square that's attacked.
    Every game I lose a knight or a rook for nothing, and I see it the instant I let go. How do I stop handing over free pieces?
    By move twenty half my army has been picked off and I've taken two pawns. How do I keep my pieces from being captured all the time?
    I know not hanging pieces is the number one tip, but nobody says how. What do you actually do?
  "To see whether a capture is safe,": |
    how to count attackers and defenders
    how to know if a capture is safe
    which piece to capture with first
    How do I work out who wins when lots of pieces are aiming at one square?
    How can I tell if I'll come out ahead after a string of captures?
    When three of mine and three of theirs all point at the same pawn my brain melts. Is there a simple way to figure out whether to take?
    yes: Should I usually capture with my least valuable piece first?
  "Take a free piece, but look": |
    should i always take free pieces
    How do I tell if a free piece is a trap or a blunder?
    no: Is it always safe to grab something that's unprotected?
    When an opponent leaves something to be taken I get paranoid that it's bait and often leave it. What's the right attitude?
  "Nobody has to point out a": |
    no: Must I tell my opponent that their piece is under attack?
  "En prise, said \"on preez\",": |
    en prise meaning
    How do you say en prise and what is it?
  "LPDO stands for \"loose pieces": |
    loose pieces drop off meaning
  "A queen raiding alone mostly": |
    opponents queen takes all my pieces
    how to stop a queen rampage
    Their queen gets into my position and eats one thing after another while I chase her. How do I stop that from happening?
  "To notice distant bishops,": |
    keep missing sniper bishops
    how to see long diagonals
    I never notice the bishop sitting far away in the corner until it takes my rook. How do I stop overlooking it?
    Why am I blind to diagonal attacks from across the board?
  "To find your opponent's threat,": |
    how to see opponents threats
    how to spot threats in chess
    keep missing mate threats
    How do I work out what the other player is up to?
    How can I tell why they made their last move?
    I never see attacks coming until it's too late.
    I get checkmated in one move out of the blue, again and again, with no idea that it was threatened. How do I learn to notice what they're planning?
    What should I look at right after my opponent moves?
  "Counting attackers and defenders isn't": |
    no: Is a piece safe as long as it has as many defenders as attackers?
    I had more attackers than he had defenders and still lost material on the exchange. How is that possible?
    Why is my queen in danger from a pawn if she's protected?
  "Answering a threat with a": |
    should i counterattack or move my attacked piece
    danger levels chess
    When something of mine is attacked I like to attack something of theirs instead, and it often backfires. Why?
  "To stop losing your queen,": |
    how to stop blundering my queen
    keep losing my queen
    how to protect the queen
    i hang my queen every game
    tips to not lose queen early
    Why does my queen always get captured?
    How do I keep my queen safe?
    How can I stop giving my best piece away by accident?
    Five games today and I lost the queen in four of them, usually to a bishop or knight I didn't notice. How do I stop this?
    My son plays nicely until he leaves his queen to be taken, which happens nearly every time. What can I tell him to do?
    I get so excited attacking with the queen that I put her straight where she can be eaten. Any advice?
  "Before you move a piece, ask what": |
    keep moving pieces that were defending something
    How do I remember that a piece is busy protecting another?
    I check that the square I'm going to is safe, but then lose something else that the piece had been guarding. How do I avoid that?
    I move one thing and it opens up an attack on another of my pieces behind it. How do I catch this beforehand?
    forgetting my piece was a defender

hanging_piece.blunder:
  "A blunder is a move that": |
    blunder vs mistake vs inaccuracy
    inaccuracy meaning chess
    define blunder
    What's the difference between a mistake and a blunder?
    How bad does a move have to be to count as a blunder?
    My game summary lists two blunders, three mistakes and six inaccuracies. Aren't they all just bad moves? What separates them?
    Everyone in chess videos says blundered all the time. What does it mean?
  "Most blunders come from not": |
    how to stop blundering
    how to blunder less
    blunder check method
    reduce silly mistakes in chess
    avoid one move blunders
    tips to stop making stupid moves
    How do I cut out the careless errors?
    Why do I only see my mistake right after I've moved?
    How can I get through a game without one terrible move?
    What causes blunders and how do you prevent them?
    Is there a cure for constant blundering?
    I play twenty-five good moves and then throw it all away with one idiotic one. It happens every single game. How do I fix this?
    I can think for two minutes, reject a move, and then play something even worse without checking it. How do I stop making such dumb errors?
    People say you can reach 1000 simply by not blundering, as if it were a choice. How does one just not blunder?
    i do many silly mistake in my games how to avoid
  "After a blunder, pause and": |
    how to recover after a blunder
    one blunder leads to another
    How do I keep my head after making a horrible move?
    As soon as I make one big mistake I get flustered and make three more. What should I do in that moment?
  "Winning material can be a mistake": |
    why is taking a free piece a mistake
    engine says capturing the rook was a blunder
    How can a move that wins a pawn be bad?
    I took a completely undefended knight in a game yesterday and the review gave it a question mark. How can winning stuff be wrong?
  "In a game review, a \"miss\"": |
    miss vs blunder
    There's a red cross on one of my moves labelled miss, although I didn't lose anything. What's it telling me?
  "A move can be a mistake without": |
    why is it a blunder if i didnt lose a piece
    yes: Can a move be a mistake even though nothing gets captured?
    The analysis often marks normal looking moves of mine as mistakes when nothing bad happened afterwards. Why does it do that?
  "Even grandmasters sometimes": |
    no: Do you ever get so good that you never blunder?
    yes: It would make me feel better to know. Do the pros ever just leave their queen to be taken?

back_rank_mate:
  "The back rank is the row": |
    what is a back rank mate
    back rank meaning
    What's the checkmate called where the king is stuck behind its own pawns?
    A rook slid down to my bottom row and it was suddenly over, though my king had three pawns guarding it. What kind of mate is that?
  "To prevent a back-rank mate,": |
    how to avoid back rank mate
    keep getting back ranked
    How do I stop getting mated on my bottom row after castling?
    I castle like I'm told to, and then my own pawns trap my king and a rook finishes me. How do I prevent it?
    How do you fix a weak back rank?

back_rank_mate.luft:
  "Luft, German for \"air\", is": |
    What's the word for moving a pawn to give your king breathing room?

smothered_mate:
  "In a smothered mate a knight": |
    What's it called when a knight mates a king surrounded by its own pieces?
  "The classic smothered mate": |
    how to do a smothered mate
    How does that queen sacrifice and knight checkmate in the corner go?

scholars_mate:
  "Scholar's mate is the four-move": |
    4 move checkmate
    how to win in four moves
    what is scholars mate
    scholar's mate moves
    quick checkmate with queen and bishop
    How do you do that fast mate that kids use at school?
    What are the steps for the four move win?
    A boy in my class beat me in about four moves with his queen and bishop, taking the pawn next to my king. What was that?
    I want to surprise my brother with a really quick checkmate using the queen and a bishop. How does it go?
  "Watch f7. If the queen comes": |
    how to stop scholars mate
    defend against 4 move checkmate
    counter scholar's mate as black
    How do I avoid losing in four moves?
    What's the best defence when queen and bishop both aim at the pawn by my king?
    How do I block the quick queen and bishop mate?
    I've been mated on f7 three times today before I even got my pieces out. What do I play to prevent it?
    My daughter's first tournament is on Saturday and I hear all the kids try the four mover. What should she do against it?
  "Scholar's mate works only": |
    no: is scholars mate a good strategy
    no: Should I go for the four move mate every game?
    no: Does scholar's mate work against good players?
    I got to 600 by trying the quick queen mate each game, but now it's stopped working and I end up worse. Why?
  "At the start f7, and f2 for": |
    weakest square in chess
    Why does everyone attack the pawn next to my king's bishop at the start?
  "Fool's mate takes two moves": |
    no: Is the two move mate the same as scholar's mate?
  "Scholar's mate is perfectly legal": |
    yes: is the 4 move checkmate legal
    no: Is it cheating to use scholar's mate?

checkmate.patterns:
  "A mating pattern is an arrangement": |
    checkmate patterns to know
    common mating patterns
    types of checkmates
    Which checkmate shapes come up most in real games?
    What are the typical ways that games end in mate?
    I'd like to recognise standard mates in the middlegame rather than stumbling on them. Which patterns should I learn?
  "To spot mate in one, first": |
    keep missing mate in 1
    how to spot checkmates
    how to solve mate in one puzzles
    How do I get better at seeing when I have checkmate?
    The review told me I had mate in one on three separate moves and I never saw it. How do I stop missing those?
  "The commonest way to mate a castled": |
    queen and bishop battery mate on h7
    How do I checkmate a castled king with my queen and bishop?

sacrifice:
  "A sacrifice gives up material": |
    sac meaning chess
    why would you give up your queen on purpose
    What's the point of letting a piece be taken deliberately?
    What's the difference between a sacrifice and a blunder?
    In highlight videos people throw away their best pieces and everyone cheers. Why is that good?
  "Sacrifice when you can see": |
    when to sacrifice a piece
    how to know if a sacrifice works
    no: Should I sacrifice on a hunch?
    When is it worth giving up a piece for an attack?
    I keep giving up bishops near their king because it looks cool, and then I'm just a piece down. How do I tell when it's justified?
  "When you are offered a sacrifice,": |
    how to respond to a sacrifice
    What should I do when someone throws a piece at my king?
  "Giving up a knight or bishop just": |
    no: is it worth sacrificing a bishop to stop castling
    no: Is Bxf7+ good just to make the king move?
    Lots of people give a piece for my f pawn so that I can't castle. Is that really a good deal for them?
  "In a game review, \"brilliant\"": |
    how to get a brilliant move
    why do i never get brilliant moves
    yes: Can you get a brilliant by accident?
    I got my first brilliant today, and honestly I just didn't see that my knight could be taken. Why did the site reward it?
  "Shouting \"the rook!\" is a": |
    why does gotham yell the rook
  "Mikhail Tal, world champion": |
    Which champion was famous for crazy sacrifices?

sacrifice.compensation:
  "Compensation is what you": |
    What do they mean by White has enough for the pawn?

zugzwang:
  "Zugzwang, German for \"compulsion": |
    What's the word for when any move you make hurts you?
    What's that German term for wishing you could skip your turn?
    I had an ending where I was fine if I could stay still, but every possible move lost something. Is there a name for that?
  "Zugzwang is no rule, and": |
    zugzwang vs stalemate
  "Zugzwang is said \"TSOOK-tsvang\",": |
    how to pronounce zugzwang

zugzwang.triangulation:
  "In triangulation the king": |
    How do you lose a move with the king?

zwischenzug:
  "A zwischenzug, or in-between": |
    intermezzo meaning chess
    What's it called when you throw in a check before taking back?
    what is an in between move
  "In-between moves are easy": |
    How do I stop overlooking in-between moves?
    no: Should I always recapture straight away without looking?

perpetual_check:
  "Perpetual check is a series": |
    what is perpetual check
    yes: Can you get a draw by checking for ever?
    perpetual meaning chess
    What's it called when someone checks you endlessly and you can't get away?
  "To escape a run of queen": |
    how to escape perpetual check
    How do I stop a queen from checking me over and over?
    In won games my opponent often starts spamming queen checks and I can't find a way to hide. What's the technique?

endgame:
  "The endgame is the stage": |
    endgame basics
    endgame tips for beginners
    how to play endgames
    basic endgame principles
    What should I be doing when only a few pieces are left?
    What's the goal in the last part of the game?
    How do you win once most things have been traded?
    I do all right until the board empties, and then I've no idea what I'm trying to do. What's the general plan in an ending?
    When it's down to kings and a handful of pawns and there's nothing left to checkmate with, how is anybody supposed to win?
  "With king and pawn against king, lead": |
    king and pawn vs king
    how to win with one pawn
    how to promote last pawn without stalemate
    How do I get my last pawn past their king?
    yes: Should my king go in front of the pawn?
    no: Should I push the pawn first and follow with the king?
    Whenever I have just one pawn left against a bare king, I push it and it ends up stalemate or I lose it. What's the right method?
    How can I tell whether one pawn is enough to win against a lone king?
  "To defend with a lone king": |
    how to draw king vs king and pawn
    defending against king and pawn
    Where should my king stand to stop a single pawn?
    When I'm down to my king and they have one pawn, I hear it can be held. How do I do that?
  "The endgame turns an advantage": |
    which endgames to learn first
    essential endgames for beginners
    What endings does every player need to know?
    Why bother studying the endgame?
    There are 400 page books on endings and I'm rated 750. Which few do I really need?
  "Queen against rook, with": |
    queen vs rook endgame
    yes: Can a queen beat a rook with no pawns left?
  "Rook against rook, or queen": |
    rook vs bishop endgame result
    no: Can you force a win with a rook against a knight?
    yes: Is queen against queen with nothing else normally drawn?
    We each had only a king and a rook and shuffled about for ages. Can either side win that?
  "A queen nearly always beats a lone pawn:": |
    queen vs pawn on seventh
    How do I stop a pawn that's about to promote when I only have a queen?
  "To promote a pawn, trade": |
    how to get a pawn to the other side safely
    tips for promoting pawns
    How do I get a pawn all the way down without it being taken?
    My pawns always get picked off before they reach the end. How do people manage to make new queens?
  "In rook endgames keep your": |
    rook endgame tips
    how to play rook and pawn endings
    What are the main principles when we each have a rook and some pawns?
    So many of my games come down to one rook each and a few pawns, and I lose most of them. What should I know?
  "In queen endgames, centralise": |
    queen endgame tips
    How do you play endings with just queens and pawns?
  "In a worse endgame, trade": |
    how to save a lost endgame
    How do I hold a draw when I'm a pawn or two down in the ending?
  "In the endgame, bring your king up first,": |
    move king or pawns first in endgame
    how to play pawn endgames
    With only kings and pawns left, should I run the pawns or walk the king up?
    no: In endings I just shove all my pawns forward as fast as I can. Is that right?
  "In the endgame a bishop usually": |
    bishop or knight in the endgame
    Which minor piece is better to keep for the ending?
  "A knight, bishop or rook can usually stop": |
    rook vs two connected pawns
  "To practise endgames, set": |
    how to practice endgames
    best way to study endings
    how to improve my endgame
    My games rarely reach an ending, so I never get any experience. How can I train them?
  "An edge pawn, or rook's pawn,": |
    Why can't I promote my h pawn when their king sits in the corner?
  "Basic endgames come before": |
    endgames or openings first
    yes: Should I learn endings before openings?
    Why do coaches say to start with the endgame?
  "Level endgames are usually": |
    why do i always lose endgames
    I reach equal endings all the time and somehow lose every one. What am I likely to be doing wrong?
  "Before trading the last pieces,": |
    when to trade into a pawn endgame
    Is it safe to swap the last rooks when I'm one pawn up?
  "The wrong bishop is one that": |
    wrong colored bishop explained
    How can a bishop and a pawn fail to beat a lone king?
  "King and two connected pawns": |
    how to win with two pawns vs king
    yes: Are two pawns side by side enough against a bare king?
  "The endgame has no exact": |
    How do I know that I'm in the endgame?
    no: Does the endgame always begin the moment the queens come off?
    How few pieces have to be left before it counts as an ending?
  "When your opponent has only a king": |
    opponent only has king left how to win
    how to checkmate a lone king with lots of pieces
    how to finish the game when they just have a king
    I've taken everything but can't get the checkmate.
    What's the easiest way to end it when I have loads of pieces and they have none?
    I regularly capture every piece my opponent has and then spend fifty moves failing to finish, or draw by accident. What should I be doing?
    My kid gobbles up the whole army and then has no idea how to end the game. What's a simple method for her?
  "A queen beats a lone bishop": |
    queen vs knight endgame
    yes: Can king and queen beat king and bishop?
    no: Is a queen against a knight a draw?
    How do I win with a queen when they still have one horse left?

endgame.lucena:
  "The Lucena position is the": |
    building a bridge chess
  "The Lucena and Philidor positions can": |
    no: do beginners need lucena and philidor

endgame.philidor:
  "The Philidor position is": |
    philidor position explained
    How do you draw with a rook against rook and pawn?

endgame.opposite_bishops:
  "With one bishop each, on": |
    why are opposite colored bishops drawish
    I was two pawns up, but our bishops were on different colours and I couldn't win. Why is that?

opposition:
  "The kings are in opposition": |
    what is opposition in chess
    king opposition explained
    What does having the opposition mean?
    What's it called when the two kings face off with one square in between?
    The endgame lesson keeps saying White has the opposition and I can't see why standing opposite matters. Can you explain it simply?
  "To take the opposition, move": |
    how to get the opposition
    How do I make their king give way in a pawn ending?
  "Kings on one line with three": |
    distant opposition meaning

basic_mates:
  "Against a bare king you can force": |
    what pieces do you need to checkmate
    minimum material to force mate
    Which piece combinations can mate a lone king?
    What's the least I need to have left to be sure of winning?
    I want to know what I must keep when trading down. With what can you actually force checkmate against just a king?
  "With king and queen, keep": |
    how to checkmate with king and queen
    queen and king vs king
    queen mate technique
    mate with just a queen
    KQ vs K
    How do I finish when I have a queen and they only have the king?
    What's the easy method for mating with one queen?
    I promote a pawn and then can't checkmate with the new queen.
    I got down to my king and queen against his bare king and chased him round for thirty moves without managing it. What's the step by step way?
    Could someone explain the queen checkmate like I'm five? I keep drawing games that I should be winning.
    how to give checkmate with only queen and king left
  "With king and rook, fence": |
    how to checkmate with a rook and king
    rook and king vs king
    one rook mate
    box method rook
    How do you mate with only one castle?
    What's the technique for finishing with a single rook?
    I can do it with a queen, but with just a rook their king always slips out and I hit the fifty move limit. How is it done?
    Yesterday I had a rook against a bare king and offered a draw because I didn't know how to win. What should I have done?
  "Two bishops, one on each": |
    how to checkmate with two bishops
    yes: Can two bishops force mate?
    What's the method with a pair of bishops against a bare king?
  "Bishop and knight force mate,": |
    bishop and knight checkmate
    yes: can you mate with knight and bishop
    no: Does the bishop and knight mate come up often?
    What's the hardest basic checkmate?
    Is it worth a beginner's time to learn mating with a knight and a bishop?
  "Against a bare king, neither": |
    no: can a queen checkmate alone
    no: Can a rook mate without help from the king?
    yes: Do I need to use my king to mate with a queen?
    no: I keep my king safe at home and go after his lone king with just the queen. Can she ever finish it by herself?
  "Learn the ladder with two": |
    basic checkmates every beginner should know
    What's the easiest mate to start with?
    In what order should I teach the basic mates?
  "From any winning position,": |
    how many moves to mate with king and queen
    How many moves should the rook mate take at most?
  "With one queen or one rook,": |
    no: Can you mate a lone king in the middle of the board with just king and queen?
    Why do I have to push the king to the edge?
  "The kiss of death is mate": |
    kiss of death checkmate
  "Checks alone only chase a": |
    king keeps running away
    i keep checking but cant checkmate
    how to trap the king
    how to corner the king
    Why does their king always escape when I check it?
    How do I stop chasing the king round in circles?
    I give check after check and he just steps away each time, all over the board. What am I doing wrong?
    no: Should I just keep giving checks until one of them is mate?
  "A queen a knight's move from": |
    How does the trick of copying the king's moves with the queen work?
  "Mating with king and rook usually": |
    why do i need a waiting move in the rook mate
    In the rook mate their king keeps sidestepping so that it's never opposite mine. What do I do about that?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    how to checkmate with two rooks
    queen and rook checkmate
    how to mate with two queens
    lawnmower mate
    What's the one where two rooks take turns pushing the king back a row?
    I often end up with both castles against a lone king and still fumble around. What's the simple way to finish?
    How do I use a queen and a rook together to end the game?

notation:
  "A move is written as the piece's": |
    how to read chess notation
    what does Nf3 mean
    chess notation explained
    how to write chess moves
    algebraic notation basics
    what do the letters and numbers in chess moves mean
    what does (Bc4|Qd2|Re1|Nc6|Kg2) mean
    How do I understand those codes people use for moves?
    Can someone teach me the shorthand for moves?
    How would I write down knight to c3?
    What's the system for recording moves?
    People in the comments answer with things like Qh5 or Rd8 and it's gibberish to me. How do I decode that?
    I was given a chess book and it's wall to wall letters and numbers. Could you explain how to read them?
    There's a list at the side of the screen that fills up with stuff like Nc3 and Be7 as we play. How does it work?
  "In tournaments with slow time": |
    do you have to write down moves in tournaments
    no: do i need to notate in blitz
    yes: Is keeping score compulsory in classical games?
    no: Must I record the moves in a casual game?
    I'm entering my first rapid event and I'm slow at notation. Will I be required to write the moves?
  "A game is written as numbered": |
    what do the three dots mean in chess notation
    1...e5 meaning
    How do I know which move is White's and which is Black's in a written game?
  "1-0 means that White won,": |
    what does 1-0 mean in chess
    0-1 meaning
    1/2-1/2 meaning
    At the end of the move list it says 0-1. Who won?
  "An x marks a capture: Bxe5": |
    what does x mean in chess notation
    exd5 meaning
    what does (Bxe5|Nxd4|Qxf7|cxd4) mean
    How do you write that one piece takes another?
    Some moves have a little x in the middle and others don't. What's it for?
  "A + after a move means that": |
    what does + mean in chess
    plus sign after a move
    What's the cross at the end of Bb5+?
  "A # after a move means checkmate,": |
    hashtag in chess notation
    What's the symbol for checkmate?
    Why does the last move of the game have a pound sign on it?
  "O-O is castling kingside": |
    0-0-0 meaning
    What's the difference between two zeros and three zeros?
    In the move list there's an entry that is only two circles with a dash and no square. What move is that?
  "A promotion is the pawn's": |
    e8=Q meaning
    How do you write a pawn turning into a queen?
    What's the equals sign in a move for?
  "En passant is written like": |
    how to notate en passant
  "A scoresheet has a numbered": |
    how to fill in a chess scoresheet
    They handed me a sheet with numbered rows and two columns at my first event. How am I meant to fill it in?
  "If you miss or miswrite a": |
    What happens if I write a move down wrong?
  "Record both players' moves,": |
    yes: do i write my opponents moves too
  "Notation lets you read books,": |
    is it worth learning chess notation
    What good will knowing notation do me if I only play on my phone?
  "Say the piece and then the": |
    how to say chess moves out loud
    How do you pronounce Nxe5?
  "Players write down their moves": |
    why do chess players write down moves
    What are the players scribbling after each move in tournaments?

notation.squares:
  "Each square is named by its": |
    how are chess squares named
    chess board coordinates
    where is e4 on the board
    What are the letters and numbers around the edge of the board for?
    How do I find a square like f6?
    Which corner is a1?
    People say things like put it on d5 and I have no idea where that is. How does the grid work?
  "Ranks are the rows, numbered": |
    ranks and files
    what is a file in chess
    Are files the rows or the columns?
    What are the vertical and horizontal lines on the board called?
    I can never remember which way ranks go and which way files go.
  "A square's name is the same": |
    no: do the coordinates change for black
    When I'm Black, is my bottom left corner still a1?
  "The kingside is the half": |
    kingside vs queenside
    Which half of the board is the queenside?
    no: Does the kingside change if the king walks over to the other half?
  "To learn the coordinates,": |
    how to memorize chess squares
    get faster at coordinates
    How do people know instantly where g5 is?
    I have to count along the edge with my finger each time a video names a square. How do I make it automatic?
  "You can play without knowing the squares": |
    no: do i need to memorize the coordinates
    yes: Can I play fine without knowing the names of the squares?
  "Sites turn the board so that": |
    Why are the letters backwards when I play Black online?

notation.letters:
  "K is the king, Q the queen,": |
    chess piece abbreviations
    what does N stand for in chess
    Knight starts with a K, so why do they write it with an N?
  "A pawn move has no letter,": |
    why do pawns have no letter
    When a move is only a square like d4, which piece is moving?
  "Capitals are pieces and small": |
    Bxc3 vs bxc3
    yes: Does upper or lower case matter in notation?

notation.disambiguation:
  "When two pieces of a kind": |
    Rae1 meaning
    How do you write it when both rooks can go to the same square?
    Some moves have an additional letter, like Nfd2 or Rfe1. What's that extra letter telling me?

notation.annotation:
  "Marks after a move are a": |
    what does !! mean in chess
    ?? meaning chess
    !? vs ?!
    What do the exclamation and question marks after moves mean?
    My book puts punctuation after some of the moves, sometimes two marks together. What does each one stand for?
  "Sites usually call a move brilliant": |
    brilliant vs best move
    What makes a move count as brilliant?
  "Signs after a line judge": |
    what does += mean
    +- symbol chess

notation.other_systems:
  "Long algebraic names both": |
    what is P-K4
    descriptive notation explained
    I found my grandfather's old chess book and the moves look like P-Q4 and N-KB3. What system is that?

notation.ply:
  "A ply, or half-move, is one": |
    Does one move mean one player's turn or both?

fen:
  "A FEN is a position written": |
    what is fen in chess
    What's that long string of letters and slashes that describes a position?

pgn:
  "PGN, Portable Game Notation,": |
    Someone asked me to post the PGN of my game. What's that?
  "A PGN records a whole game,": |
    pgn vs fen
  "To replay a PGN, paste it": |
    how to open a pgn file

ratings:
  "A rating estimates your strength": |
    how is elo calculated
    what does my rating mean
    chess rating system explained
    What's the number in brackets next to my username?
    Why does my number go up and down after each game?
    What does a 200 point gap mean in terms of winning chances?
    I'm new and everybody describes themselves as a 900 or a 1400. What are those numbers and where do they come from?
    After each game I get plus eight or minus eight. Can somebody explain the system in simple terms?
  "Roughly, beginners are under": |
    is (600|800|1000|1200|1500|1800) a good rating
    beginner elo range
    chess rating levels
    what rating is intermediate
    what elo is considered advanced
    is 400 elo bad
    rating categories beginner to master
    At what number do you stop being a beginner?
    What rating does a typical club player have?
    yes: Is 500 a normal rating for someone who just started?
    How strong is a 1600 player?
    What would count as a respectable rating for a hobbyist?
    I've been playing for three months and I'm at 750 rapid. I have no idea whether that's good, bad or ordinary. Where does it put me?
    A guy at work mentioned that he's 1900 as if I should be impressed. How good is that?
    yes: Would a 1200 beat most people who only play casually?
  "You get a rating by playing": |
    how to get a chess rating
    how do i find out my elo
    How can I know what my level is in numbers?
    Where do you go to get rated?
    People keep asking what my elo is, and I've only ever played with family. How do I get one?
    What number does a brand new account begin on?
  "Elo is the usual system for": |
    elo meaning
    Why is the rating called Elo?
    Who invented the rating system?
    I see the word elo in every post and I only know it as a band. What is it?
  "Magnus Carlsen, world champion": |
    best chess player of all time
    highest chess rating ever
    who is the goat of chess
    magnus peak elo
    Who's the greatest player in history?
    What's the highest that any human has been rated?
    My friends were arguing over Fischer, Kasparov and Carlsen. Who is generally considered the best ever?
  "Each site and federation keeps": |
    why is my lichess rating higher than chess.com
    online rating vs fide rating
    no: is chess.com rating the same as real elo
    convert lichess to chess.com rating
    why are my blitz and rapid ratings different
    no: Does 1200 on one site mean 1200 on another?
    Why do I have several different ratings?
    I'm 1350 on one app and barely 900 on the other, and I'm the same person. Which is my true rating?
    If I'm 1100 online, what would I be in over the board tournaments?
  "Only the result and the two": |
    no: do you gain more elo for winning faster
    no: does accuracy affect rating
    no: Do I lose fewer points if I resign instead of getting mated?
    no: Is a checkmate worth more rating than a win on time?
  "An unrated or casual game": |
    rated vs unrated games
    no: Do casual games affect my elo?
  "The K-factor is the most": |
    what is k factor
  "Sandbagging is losing on": |
    smurf meaning chess
    Why would somebody lose games on purpose to drop their rating?
  "A rating follows your results,": |
    how to increase my elo
    gain rating fast
    How do I get my number to go up?
    What's the quickest way to pick up a couple of hundred points?
  "A performance rating is the": |
    what is performance rating
  "Ratings swing by a hundred": |
    yes: is it normal to drop 100 elo
    why does my rating fluctuate so much
    suddenly lost 150 rating points
    Why do I play great one day and terribly the next?
    no: Last week I was 950 and now I'm 840 without doing anything differently. Have I really got worse?
    My graph looks like a roller coaster. How much up and down is normal?
  "Games against bots don't": |
    no: do bot games affect rating
    Why didn't my rating go up when I beat a bot?
  "A rating can't go below zero": |
    lowest possible chess rating
    no: Can your elo go negative?
  "A puzzle rating is on a scale": |
    puzzle rating vs real rating
    yes: Is it normal to be 1800 in puzzles and 700 in rapid?
    no: Does my tactics rating show my playing strength?
  "A rating is a fair guide": |
    how many games until rating is accurate
    question mark next to rating lichess
    Why am I gaining and losing over a hundred points per game on my new account?
  "\"Elo hell\", the idea that": |
    no: is elo hell real in chess
    no: I swear the 500s play better than the 1000s. Can you be trapped in a bracket that's below your real level?
  "What counts as a top rating": |
    average chess.com rating
    what percentile is 1000
    What's the average person's rating online?
  "Ratings have no upper limit.": |
    no: is there a maximum elo
    no: Has any human reached 3000 FIDE?
  "A rating doesn't fall while": |
    no: does elo decay
    no: Will I lose my rating if I don't play for a year?
  "A draw moves your rating": |
    why did i lose points for a draw
    What happens to ratings when a game is drawn?
  "Your rating change depends": |
    why do i lose more points than i gain
    Why did I only get two points for a win?
    I won and got plus three, then lost and got minus thirteen. How is that fair?
  "Glicko is a refinement of": |
    glicko vs elo
  "Sites pair you with players": |
    Why do I only win half my games however much I improve?
  "Being paired with someone": |
    why am i matched with higher rated players
  "A new account's rating is": |
    started at 1200 and dropped to 500
    yes: Is it normal for your rating to crash when you first join?
    no: I signed up at 800 and have slid to 350 within a week. Am I getting worse by playing?

ratings.titles:
  "Grandmaster is the highest title,": |
    how to become a grandmaster
    what rating is gm
    requirements for gm title
    What does it take to be officially called a master?
    What rating do you need for each title?
    no: Do you become a grandmaster by beating one?
    no: If I reach 2500 online, am I a GM?
  "FIDE titles are for life,": |
    can a gm lose the title
    yes: Do you stay a grandmaster if your rating drops?
  "Most tournaments and all the main": |
    yes: can women play against men in chess
    yes: Are there any female grandmasters?
    Who is the strongest woman ever to play?
  "There are about two thousand": |
    youngest grandmaster ever
    How many years does it take to become a GM?
  "The titles rise from Candidate": |
    chess titles in order
  "The letters before a name": |
    what does (IM|FM|CM|NM|WGM) mean in chess
    what is a super gm
    Some usernames have red letters such as GM or FM in front. What do they stand for?
  "Women's events and titles": |
    why is there separate womens chess
    It's not a physical sport, so why do women have their own tournaments and titles?
  "Starting as an adult, you": |
    can i become a grandmaster starting at (20|25|30|40)
    yes: is it too late to become a gm at 25
    no: Is it realistic for an adult beginner to aim for grandmaster?
    How far can somebody get if they only begin as a grown-up?
    yes: Can an adult learner reach 1800 with years of work?
    I'm 22, rated 900 after four months, and willing to study six hours a day. What are my chances of making GM?
    What's the rating ceiling for late starters?
  "A beginner or casual player has": |
    no: can a beginner beat a grandmaster
    no: could an average person beat magnus carlsen
    odds of a 1000 beating a 2000
    no: Could I get lucky and win against a GM?
    My mate reckons that if he played a grandmaster a hundred times he'd win at least once. He's about 800. What are his real chances?
    How big is the gap between a casual player and a grandmaster?

ratings.fide:
  "FIDE is the international": |
    Who is in charge of chess worldwide?
  "For a FIDE rating, join your": |
    how to get a fide rating
    What do I have to do to get an official international rating?

ratings.champions:
  "The world title is decided": |
    first world chess champion
    How does somebody become world champion?
  "The world champion needn't": |
    why is magnus not world champion
    How can the number one player not be the champion?
  "Bobby Fischer beat Boris": |
    why is bobby fischer famous
  "The Soviet Union dominated": |
    why are russians so good at chess
