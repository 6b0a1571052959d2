# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

opening_principles:
  "The opening is the first ten": |
    basic opening principles
    how to start a chess game well
    what to do in the first 10 moves
    early game tips chess
    opening fundamentals for beginners
    how to play the opening
    main goals in the opening
    What am I trying to achieve at the beginning of a game?
    What are the general guidelines for the first few turns?
    How do I get a decent position out of the start?
    What's a good strategy for the early part of the game?
    People say just follow principles, but what are they?
    What exactly is an opening in chess?
    How should a beginner begin the game?
    I know how everything moves, but when I sit down at the starting position I have no idea what I'm aiming for. What should the first several moves accomplish?
    By move eight I'm always in a mess with pieces tripping over each other, while my opponent looks neat and ready. What simple rules should I follow at the start?
    I don't want names or variations. Just tell me in plain English what a sensible person does in the first part of the game.
    My granddaughter asked me how you're supposed to set out your army at the start and I realised I've always just guessed. What's the idea?
    what are the (three|main|key|most important) (rules|ideas|principles) (of|for) (the opening|starting a game)
  "The best first moves are": |
    best first move in chess
    strongest opening move for white
    good first moves
    which pawn to move first
    best starting move
    What's the best way to kick off as White?
    Which of the twenty possible first moves is strongest?
    What do computers think is the best move one?
    yes: Is pushing the pawn in front of the king two squares a good start?
    I have the white pieces against my uncle tonight and I want to at least get move one right. What should I play?
    I always begin by pushing some random pawn on the side. Which pawn should I really be moving on my first turn?
    yes: is (Nf3|c4) a good first move
  "Start with 1. e4 and the Italian": |
    best opening for beginners
    easy chess openings to learn
    what opening should i learn first
    good white opening for 600 elo
    simple beginner repertoire
    best openings under 1000
    beginner friendly openings for white and black
    Which opening would you recommend to someone who has never learned one?
    What's a simple opening that doesn't take much memorising?
    What should I play as White if I'm new?
    If I only learn one opening, which should it be?
    What are good starter openings for a kid?
    I've been winging it for two months and I think I'm ready to learn my first proper opening. There are so many. Which one is best to begin with?
    I'm about 700 and want one thing for White and one for Black that I can use every game without a lot of study. Suggestions?
    Every YouTube video claims a different opening is perfect for low rated players. What would you honestly tell a newcomer to play?
    (recommend|suggest|give me) (an|a good|an easy) opening for (a beginner|a newbie|low elo)
  "Keep the queen back at first.": |
    why not bring queen out early
    yes: is it bad to move the queen early
    no: should i get my queen out first
    early queen development downside
    She's the strongest piece, so why shouldn't I use her right away?
    What's wrong with attacking with the queen on move two?
    no: Is it a good idea to start the game by sending the queen out?
    yes: Should the queen stay home for the first few moves?
    I like getting my queen into the action straight away and it wins me some games, but everybody says it's a bad habit. Why?
    It feels wasteful to leave my most powerful piece at home while I fiddle about with horses. What's the reasoning behind that advice?
    Whenever I put my queen in the middle early she gets kicked around for ten moves. Is that why people say not to?
  "In the opening, move each piece once": |
    why not move the same piece twice in the opening
    yes: is moving a piece twice in the opening bad
    When is it OK to move the same piece again early on?
    no: Is it a good plan to keep hopping one knight around at the start?
    I've heard you shouldn't touch a piece a second time until the others are out. What's the logic, and what if it's attacked?
    My coach tuts every time I move my bishop again in the first few turns. What harm does it do?
  "Two or three pawn moves are": |
    how many pawn moves in the opening
    yes: is pushing lots of pawns early bad
    Which pawns should I move at the start and which should stay?
    no: I like to build a zigzag wall with all eight pawns before I bring out anything else. Is that a good way to begin?
    Why do people say not to touch the f pawn early on?
  "You don't need to memorise": |
    no: do beginners need to learn openings
    no: should i memorize openings
    at what rating should i study openings
    no: do openings matter under 1000
    when to start learning opening theory
    yes: Can I get by on principles without knowing any named openings?
    no: Do I have to learn long sequences by heart to be any good?
    How important is opening knowledge for a new player?
    Why does everyone tell beginners not to study openings?
    no: My opponents seem to rattle off their first moves from memory while I make it up. At 500, do I need to be learning lines too?
    yes: The thought of memorising pages of variations puts me off the whole game. Is it all right to ignore that for now?
    I'm 850 and I don't know a single opening by name. At what point does that start to hold you back?
  "Against e4, the simplest": |
    best response to e4
    what to play against d4 as a beginner
    best opening for black beginners
    how to start as black
    black's best first move
    easy reply to 1.d4
    good defence against king pawn for a novice
    What should I do when White pushes the king's pawn two squares?
    How do I answer the queen's pawn opening?
    What's the simplest way to open when I'm going second?
    I know what to do with White, but what do I play with the black pieces?
    Nearly everyone starts with the pawn in front of their king, and I never know what my first move back should be. What's a simple answer?
    I'm fine against e4 but whenever someone opens with the d pawn I freeze. What is an easy thing to do there?
    As Black I feel like I'm just reacting from the first move. What's a straightforward way to begin?
  "There is no opening that wins": |
    no: opening that always wins
    best opening in chess overall
    no: is there a guaranteed way to win at chess
    no: secret trick to win every chess game
    What's the strongest opening of all?
    no: Is there a sequence of moves I can memorise that beats everybody?
    no: Does White have a forced win with the right opening?
    Which opening can't be countered?
    no: I saw a video titled win every game with this one opening. Does anything like that really exist?
    I just want a set of moves that works no matter what the other person does and gets me the win. What is it?
    how to (always win|win every time|never lose) (at|in) chess
  "The usual opening mistakes": |
    common opening mistakes
    what not to do in the opening
    why do i lose in the first 10 moves
    What errors do beginners make at the very start of the game?
    What should I avoid during the first few moves?
    I'm often completely lost by move ten and I can't tell what I'm doing to cause it. What are the typical early slip-ups?
  "Get your pieces out and castle first.": |
    develop or attack first
    yes: Should I finish developing before I start an attack?
    no: Is it worth grabbing pawns in the opening instead of developing?
    I charge in with a knight and bishop as soon as I can, and against better players it just gets pushed back. When should I begin attacking?
  "Copying is legal, but it": |
    what happens if black copies every move
    no: is mirroring your opponent a good strategy
    yes: is it legal to copy moves
    how to beat someone who copies my moves
    no: Can you force a draw by playing symmetrically?
    My little brother just does whatever I do on his side of the board and it drives me mad. How do I break the mirror?
    no: I don't know any openings, so as Black I simply imitate White. Will that keep working?
  "Start with a centre pawn,": |
    move pawn or knight first
    yes: Is it ok to open with a knight?
    Should my very first move be a pawn or a horse?
    yes: My grandad always jumps his knight out before touching any pawn. Is that a reasonable way to start?
  "There are hundreds of named": |
    no: Do I need to learn all the openings?
    yes: Is one opening for White and two for Black enough?
    How big should a beginner's repertoire be?
    I opened the list of openings on the site and it goes on for ever. How many of these does a normal player really need?
  "Openings are named after": |
    how do chess openings get their names
    why do openings have weird names
    Who decides what an opening is called?
    Sicilian, French, Fried Liver, Dragon, where do all these names come from?
  "The opening ends when the": |
    how many moves is the opening
    How can I tell that I'm out of the opening?
    People talk about the opening and the middlegame as though there's a line between them. At what point does one turn into the other?
  "In an opening that you don't know,": |
    what to do against an opening i dont know
    facing unfamiliar openings
    How do I handle a start that I've never seen before?
    I can't possibly learn everything people might throw at me. What's the general approach when the first few moves are totally new to me?
  "The principles hold for both": |
    when to break opening principles
    yes: Do the opening principles apply to Black too?
    no: Must I always follow the opening rules?
    Why do grandmasters ignore the principles that we're taught?
    I followed the rule about developing and the engine said I should have moved the same piece again to win a pawn. So are the principles wrong?
  "1. e4 and 1. d4 are both": |
    yes: is e4 a good first move
    yes: is d4 a good opening move
    no: Is 1. d4 a bad way to start?
    yes: Are e4 and d4 both fine?
  "Study an opening by its ideas.": |
    how to study openings
    best way to learn an opening
    how to remember opening lines
    how many moves deep should i learn
    how to practice a new opening
    How do you actually go about learning an opening?
    Should I memorise the moves or understand the ideas?
    I keep forgetting my lines, how do I get them into my head?
    I've chosen an opening and watched a video on it, but in games I get muddled after move three. What's the proper way to learn it?
    There are forty variations in the course I got and I can't cram them all. How should a casual player work on an opening?
  "The worst first moves are": |
    worst opening move in chess
    worst first move
    What's the dumbest way to begin a game?
    Out of curiosity, which of White's twenty starting moves is the most terrible, and why?
  "The most popular first move": |
    most common chess openings
    most played first move
    popular openings list
    What are the main openings that everyone knows?
    Which openings will I run into most often?
    Can you name some famous openings?
    I'd like to at least recognise the names people throw around. Which openings get played the most?
  "If you like to attack, open": |
    aggressive openings for white
    best attacking opening for beginners
    aggressive defence for black
    fun sharp openings
    What should I play if I want wild, exciting games?
    Which openings lead to lots of tactics?
    Slow manoeuvring bores me to tears and I just want to go after the king. What openings would suit me?
  "For a solid game as Black,": |
    solid opening for black
    safest defence for black
    best defensive opening
    What's a hard-to-crack setup with the black pieces?
    I'm tired of getting blown off the board in fifteen moves when I'm Black. Is there something sturdy and low risk I could play?
  "A system opening uses much": |
    opening you can play against anything
    same setup every game chess
    yes: Is there an opening where I can make much the same moves whatever they do?
    I've no time for theory and would love one arrangement of pieces that I can aim for in every game. What are my options?
  "To punish an early queen,": |
    how to punish early queen attacks
    how to deal with wayward queen
    opponent brings queen out on move 2
    counter early queen
    how to beat nelson bot queen
    What do I do against people who attack with the queen straight away?
    If bringing the queen out early is so bad, why do I keep losing to it?
    How do I take advantage when their queen comes out too soon?
    Half my opponents play Qh5 on the second move. I know it's supposed to be bad, but I never manage to prove it. What's the right way to respond?
    At my level everyone flings the queen out immediately and I spend the whole opening scrambling. How do I make them pay for it?
  "An opening is any named way": |
    difference between opening and defense
    why are some openings called defence
    no: Does defence in the name mean that it's passive?
    Some are called a game, some an attack and some a defence. What do those words tell me?
  "Guarding e5 with f6 is a": |
    no: Is f6 a good way to protect my e5 pawn?
    never play f6 meaning
    When their knight attacks my centre pawn I defend it with the f pawn, and the computer always calls it a mistake. What's wrong with that?
  "1. e4 tends to lead to open": |
    e4 vs d4
    e4 or d4 for beginners
    difference between king pawn and queen pawn openings
    no: Is d4 objectively better than e4?
    How do the games differ if I start with the queen's pawn and not the king's?
    I've always pushed the king's pawn, but a friend says serious players use the other one. Which should I go with?
  "If you like calm games as": |
    safe solid white opening
    What can I play as White to avoid early tactics?
    I'm a cautious person and hate sharp positions. Which opening gives White a slow, peaceful game?
  "The Sicilian, 1. e4 c5, is excellent": |
    Why do people say the Sicilian is too hard for low rated players?
    I'm 650 and love the look of the Sicilian but everyone tells me to stay away from it. Is it really unsuitable at my level?
  "The French, 1. e4 e6, and": |
    caro kann vs french
    Should I pick the French or the Caro?
    Both of them go for d5 on move two, so what's the real difference between the Caro-Kann and the French?
  "The Italian, 3. Bc4, aims": |
    italian or ruy lopez for beginners
    Is it better to put the bishop on c4 or b5 on move three?
    I can't choose between the Spanish and the Italian. How do they compare for someone around 900?
  "Stick with the same few openings": |
    no: should i keep switching openings
    when to change your opening
    no: Is it bad to play the same opening every game?
    Is it better to try lots of openings or specialise?
    no: I've lost four in a row with my usual opening and I'm tempted to drop it and learn another. Should I?
  "After 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5,": |
    how to stop the fried liver
    defend against knight g5 and bishop c4
    knight and bishop attack on f7 how to defend
    How do I stop their knight jumping in next to my king and forking my queen and rook?
    People keep aiming a bishop at f7, then bringing the knight to g5 and taking there, and I lose my rook. What's the defence?
  "The Bongcloud is the joke": |
    no: Is moving the king on move two a real strategy?
    Why do streamers laugh when somebody plays Ke2?
  "Bringing a rook out early": |
    no: is a4 Ra3 a good opening
    Why shouldn't I push the edge pawn and bring my rook out that way?
    no: I was taught as a kid to move the corner pawns two squares and get the castles out first. Is that any good?
  "Against someone who only pushes": |
    how to beat a pawn wall
    how to punish pawn pushers
    What do I do when they just march every pawn forward and never develop?
    I keep meeting people who make ten pawn moves in a row, and my pieces get shoved back until I have no room. How do I deal with it?
  "Your choice of first move matters": |
    no: does the first move really matter
    no: Will my choice of first move decide the game at beginner level?
    How much difference does it make which sensible move I start with?
  "1. e4 e5 is so common because": |
    Why do nearly all games start with both king pawns?
    Almost every opponent I get pushes the same middle pawn first. What's so special about it?
  "Against an odd first move": |
    how to respond to weird first moves
    opponent opens with (h4|a4|Na3) what to do
    no: Do I need a special refutation for silly edge pawn openings?
    Some people start with a rook's pawn or a knight to the side and it throws me. How should I react?
  "You can't force your opponent": |
    no: can i force my opening every game
    opponents never let me play my opening
    I learned the Italian, but half the time Black doesn't play e5 and I never get it. How do I make them go into it?
  "Most of Black's set-ups can": |
    can i play a black opening as white
    Can I use my White opening when I have Black?

opening_principles.theory:
  "Theory, or \"the book\", is": |
    what is theory in chess
    what does main line mean
    novelty meaning chess
    What do people mean when they say an opening has a lot of theory?
    Commentators keep saying that the players are still in theory or have gone into a sideline. What's that about?
  "Professionals memorise openings,": |
    yes: do grandmasters memorize openings
    how many moves do pros know by heart
    no: Do top players have the entire game memorised beforehand?
    How much of professional chess is memory?
  "When your opponent leaves the line": |
    opponent doesnt follow the opening
    What if they don't play the moves from the video?
    I spent a week learning ten moves of an opening, and every opponent does something different on move three. What am I meant to do then?
    no: When the other player deviates, should I carry on with my memorised moves anyway?
  "A book move is an opening": |
    book icon in game review
    Why do my first few moves have a little brown book next to them?
    The review called three of my moves book although I've never read one. What does it mean?

opening_principles.transposition:
  "A transposition reaches the": |
    what does transpose mean in chess
    How did my opening turn into a different one halfway through?
    What's it called when you get the same position via other moves?
  "Move order matters, even": |
    yes: does move order matter in the opening
    no: If I end up with the same setup, can I play the moves in any order I like?

opening_principles.hypermodern:
  "Hypermodern openings let": |
    what is hypermodern chess
    Why do some openings let the other side have the whole centre?

centre:
  "The centre is the four squares": |
    why control the center
    why is the center important in chess
    what squares are the center
    importance of central squares
    What's so special about the middle of the board?
    Which squares do people mean by the centre?
    yes: Does it really matter who has the middle?
    What do I gain by having my stuff in the middle?
    Every beginner guide says to fight for the centre but none says why. The king isn't even there after castling, so what's the point?
    I prefer creeping up the sides where it's safer. Why is everybody so obsessed with those four squares?
    no: Are the edges just as good a place for pieces as the middle?
  "Control the centre by putting": |
    how to control the center
    what does controlling the center mean in practice
    ways to take the centre
    How do I actually get hold of the middle of the board?
    Which moves help me fight for the central squares?
    Do I have to stand on the centre squares or just point at them?
    I understand that the middle matters, but I don't know what I'm physically meant to do about it. Where do my pawns and knights go?
  "A big pawn centre can become": |
    how to attack a strong pawn center
    opponent controls the center what to do
    How do I fight back once they've taken over the middle?
    In some games the other player gets two or three pawns planted in the middle and I feel squashed. How do you break that up?
  "When two pawns can recapture,": |
    which pawn to recapture with
    why capture towards the center
    When either of two pawns can take back, how do I choose?
  "To centralise a piece is": |
    what does centralize mean
    What's meant by centralising a knight?

centre.space:
  "Space is the room behind": |
    what is space in chess
    space advantage meaning
    Why is it good to have more room?
    The video said White is better because of space, but the material was equal. What does that mean?
  "When you are cramped, trade": |
    how to play cramped positions
    no room for my pieces
    My pieces always end up jammed on the back two rows with nowhere to go. How do you get out of a squeeze like that?

centre.open_closed:
  "A position is open when the": |
    open vs closed position
    what is a closed game
    How do I tell whether a position is open or closed?
    People say knights like closed positions and I just nod along. What does closed mean?
  "In an open position speed": |
    how to play closed positions
    what to do when pawns are all locked
    how to play open positions
    When all the pawns get jammed against each other and nothing can get through, I never know how to carry on. What's the plan in those games?

development:
  "Development is bringing your": |
    what does develop mean in chess
    piece development explained
    What do people mean by getting your pieces out?
    What counts as a developed piece?
    yes: Does it matter if half of my army is still on the back row?
    Everyone keeps commenting develop your pieces on my games and I'm embarrassed to ask what it means. Can someone explain?
    I usually fight with my queen and one knight and leave the others at home. Why is it so important to bring them all out?
  "The usual order is a centre": |
    what order to develop pieces
    which pieces to bring out first
    knight or bishop first
    no: Should the rooks come out before the knights?
    After my first pawn move, who goes next?
    I get that everything should come off the back row, but is there a standard sequence for doing it?
  "Knights usually go to f3": |
    best squares for knights and bishops in the opening
    where to develop bishops
    where should my knights go at the start
    How do I know which square to bring my bishop out to?
    The knights are easy, but each bishop has four or five squares to choose from early on and I pick at random. Where do they normally belong?
  "Pawn moves aren't development": |
    no: Is pushing a pawn a developing move?
  "Use a lead in development": |
    I often have all my pieces out while my opponent has only moved two. How do I cash that in before they catch up?
  "Try not to block your own": |
    why is it bad to block your own bishop
    What's wrong with putting my bishop in front of my d pawn?
    My pieces keep getting in each other's way in the opening, how do I avoid that?
  "Develop the queen after the": |
    where to put the queen in the opening
    right time to develop queen
    If not early, then when does the queen come into play?
    I've been told off so often for early queen moves that now she never leaves home. When and where should she go?

development.connected_rooks:
  "Rooks are connected when": |
    what does connect the rooks mean
    What's the point of having my two castles see each other?
    The last step in the opening checklist is connecting rooks, and I don't understand what I'm supposed to do.

development.activity:
  "An active piece reaches many": |
    what is piece activity
    active vs passive pieces
    I was told my position was too passive, though I hadn't lost anything. What does that mean?
  "To find your worst piece,": |
    how to improve your worst piece
    How do I tell which of my pieces is badly placed?
    The advice is always improve your pieces, but how do I know which one needs it and where to send it?

development.bad_bishop:
  "A bad bishop is hemmed in": |
    good bishop vs bad bishop
    Why did the commentator call the bishop a tall pawn?
  "Trade a bad bishop, bring": |
    how to fix a bad bishop
    What can I do about a bishop that's stuck behind my own pawns?

king_safety:
  "Castle early, leave the three": |
    how to keep my king safe
    king safety tips
    how to protect the king in chess
    how to stop getting checkmated so fast
    best way to defend your king
    What does king safety mean?
    How do I build a good shelter for my king?
    Why is leaving the king in the middle dangerous?
    How do I avoid getting mated all the time?
    I'm often ahead on pieces and then get checkmated out of nowhere with my king still on its starting square. How do I look after him better?
    My king always seems to be under fire by move fifteen while my opponent's is snug. What are the basics of keeping it out of trouble?
  "Each pawn move in front of": |
    no: should i push pawns in front of my castled king
    yes: is moving pawns near your king bad
    Why shouldn't I move the pawns after castling?
    I like chasing bishops away with the pawns next to my king, and then somehow I get mated. What damage do those moves do?
  "Keep your king sheltered while": |
    when to activate the king
    yes: should the king come out in the endgame
    When is it safe to start using my king as a fighter?
    no: Should my king hide in the corner for the entire game?
    First I'm told to tuck the king away and then I'm told to march it to the middle. Which is it, and when?
  "A king is exposed when its": |
    How can I tell when a king is in danger?
    What are the signs that a king is weak?
  "If you can't castle any more,": |
    lost castling rights what now
    how to castle by hand
    How do I get my king safe after it's been forced to move?
    People sometimes sacrifice on f7 and drag my king out so I can't castle. How should I tidy things up afterwards?
  "Play h3, or h6 as Black,": |
    when to play h3
    no: should i always play h6 to stop the pin
    Is nudging the rook pawn one square a waste of a move?
    no: I play a3 and h3 in every game so that nothing can land there. Is that a good habit?
  "King safety comes before": |
    Should I grab a pawn if it leaves my king a bit open?
    What matters more, being ahead in pieces or having a safe king?
  "To attack a castled king,": |
    how to attack a castled king
    breaking through the castle
    kingside attack tips
    How do I get at a king that's hiding behind three pawns?
    Once my opponent castles I have no idea how to checkmate them.
    I can mate people who leave their king in the middle, but when it's tucked in the corner with a knight on guard I just bounce off. How do you crack it?
  "A pawn shield is the row": |
    What do you call the three pawns in front of the king?
  "If your opponent never castles,": |
    how to punish not castling
    attack king stuck in the center
    Lots of my opponents never bother to castle and seem to get away with it. How do I exploit that?

king_safety.pawn_storm:
  "A pawn storm throws pawns": |
    When is it right to throw my pawns at their king?
  "Meet a pawn storm by striking": |
    how to defend against a pawn storm
    After I castle they just run their g and h pawns at my king and rip it open. What's the way to meet that?
  "Castling on opposite sides": |
    when to castle opposite sides
    Should I castle on the same side as my opponent or the other one?

gambit:
  "A gambit is an opening that": |
    gambit meaning chess
    define gambit
    What's the point of letting them take a pawn at the start?
    What do you call an opening where you give something away on purpose?
    Loads of openings have gambit in the name and I've only ever heard the word from Netflix and X-Men. What does it mean in chess?
    Some opponents offer me a pawn on move two, clearly on purpose. What are they getting in return?
  "Taking the pawn accepts a": |
    accepted vs declined meaning
    how to play against gambits
    yes: Is it all right to refuse a gambit?
    Whenever somebody offers me a pawn early I get suspicious and don't know whether to grab it. What's the general rule?
  "A gambit is one kind of sacrifice:": |
    gambit vs sacrifice
    What's the difference between a sacrifice and a gambit?
  "A gambit gives up material for lasting": |
    gambit vs trap
    no: Is a gambit the same thing as a trap?
  "Gambits are good practice": |
    yes: are gambits good at low elo
    no: Will playing gambits ruin my chess?
    yes: I enjoy giving up a pawn for a fast attack, but I worry that I'm not learning properly. Is it OK for a new player?
  "The Queen's Gambit is a real": |
    yes: is the queens gambit a real chess move
    Why is the Netflix show called The Queen's Gambit?
  "Many of the games in the series": |
    no: is beth harmon a real person
    yes: Were the games in The Queen's Gambit based on real ones?
    How accurate is the chess in that Netflix series?
  "The Queen's Gambit is hardly": |
    no: is the queens gambit a true gambit
    Why doesn't Black just take the c4 pawn and keep it?
  "Good first gambits are the": |
    best gambits for beginners
    Which gambit is easy and fun to learn first?
  "Grandmasters do play gambits,": |
    yes: do pros play gambits
    Why don't you see the King's Gambit much at the top?

fianchetto:
  "A fianchetto develops a bishop": |
    how to pronounce fianchetto
    What's it called when the bishop sits in the little gap where the knight's pawn was?
    I see people move the g pawn one square and tuck the bishop in behind it. Does that setup have a name?
  "A fianchettoed bishop presses": |
    why fianchetto a bishop
    What's the benefit of putting the bishop on g2?
    no: Should I readily trade off my fianchettoed bishop?
  "To attack a fianchettoed": |
    how to attack a fianchetto
    How do I break down a king that has a bishop sitting right in front of it on g7?
  "Fianchetto when the long": |
    when should i fianchetto
  "Fianchettoing both bishops": |
    is double fianchetto good
    yes: Is it playable to put both bishops on the long diagonals?

tempo:
  "A tempo is one move's worth": |
    what is tempo in chess
    with tempo meaning
    what does gaining a tempo mean
    How do you win a tempo?
    no: Does tempo have anything to do with the clock?
    Streamers keep saying this comes with tempo, and I thought it was about playing quickly. What do they mean?
    What's the word for getting a free move because they have to respond to your threat?
  "You lose a tempo when a move": |
    what does losing a tempo mean
    The review says that my move wastes a tempo. What did I waste?
  "Tempo matters because each": |
    why is tempo important
    yes: Can one wasted move really decide a game?

tempo.initiative:
  "You have the initiative when": |
    what is the initiative in chess
    counterplay meaning
    What do you call it when one player makes all the threats and the other just responds?

pawn_structure:
  "Pawn structure is the way": |
    why does pawn structure matter
    good vs bad pawn structure
    What makes a pawn weak or strong?
    People talk about structure as if it's hugely important, but to me they're just pawns in various places. What should a beginner know about it?
  "Pawns are overextended when": |
    yes: Can you push your pawns too far?
  "Read a plan from the pawns:": |
    how to make a plan from pawn structure
    How do the pawns tell you where your pieces belong?

pawn_structure.doubled:
  "Doubled pawns are two of": |
    stacked pawns meaning
    What's wrong with having two pawns on the same column?
    I took back with a pawn, so one ended up directly in front of another, and my friend winced. What's the problem?
  "Avoid doubled pawns when": |
    yes: can doubled pawns be good
    no: Do doubled pawns matter much at beginner level?
    no: I go to great lengths so that my pawns never get stacked, even retreating good pieces. Is it worth all that?

pawn_structure.isolated:
  "An isolated pawn has no friendly": |
    what is an isolated pawn
    why are isolated pawns weak
    What's the name for a pawn with no neighbours?
    iqp meaning
  "Against an isolated pawn,": |
    how to play against an isolated queen pawn
    What's the plan when I'm the one with the isolani?

pawn_structure.backward:
  "A backward pawn has been": |
    What do you call a pawn that's been left behind by the ones next to it?

pawn_structure.chain:
  "Pawns on neighbouring files": |
    how to break a pawn chain
    Where do you attack a diagonal line of pawns that all protect each other?

pawn_structure.islands:
  "A pawn island is a group": |
    Why is it better to have fewer groups of pawns?

pawn_structure.break:
  "A pawn break is a pawn move": |
    Videos often say that Black needs to go for the c5 break. What's a break?
  "Make a pawn break when your": |
    when to play a pawn break
    why keep the tension
    How do I know when it's time to open up the position with a pawn?
  "When centre pawns attack": |
    take or push pawn
    when to capture center pawns
    When two pawns are staring at each other diagonally I never know whether to take, go past or leave it. How do you decide?

pawn_structure.majority:
  "A majority is more pawns": |
    minority attack explained

passed_pawn:
  "A passed pawn has no enemy": |
    passer meaning chess
    What do you call a pawn that no other pawn can stop?
    The commentator got very excited about a passed pawn, and it looked like any other pawn to me. What makes it special?
  "Stop a passed pawn by putting": |
    how to stop a passed pawn
    how to stop a pawn from promoting
    What's the best way to deal with an enemy pawn that's running for the end?
    I keep losing endings because one of their pawns slips through and queens. How should I be stopping it?
  "To make a passed pawn, advance": |
    how to create a passed pawn
    With three pawns against two on one side, how do I get one through?
  "In a pawn race, count the": |
    how to calculate pawn races
    When we're both running a pawn, how can I tell who queens first?
  "A rook belongs behind a passed": |
    why put rooks behind passed pawns
    Should the rook go in front of my pawn or behind it?
  "A breakthrough gives up pawns": |
    three pawns vs three pawns breakthrough
    What's that trick where you sacrifice two pawns so the third one queens?

passed_pawn.square_rule:
  "Picture a square with one": |
    rule of the square explained
    how to know if king can catch a pawn
    Is there a quick way to see whether a pawn will outrun the king?
    I always count I go, he goes, on my fingers to see if my king gets back in time, and I get it wrong. What's the shortcut?

open_file:
  "An open file has no pawns": |
    why put rooks on open files
    What do you call a column with no pawns on it?
    The review keeps saying that my rook should take the open file. What is that, and why does it matter?
  "After castling, put your rooks": |
    where do rooks go after castling
    which file to put rooks on
    Where should I place my rooks once the other pieces are out?
    I've castled and cleared the back row, and now both rooks just sit there. Which squares do they belong on?
  "To make an open file, exchange": |
    how to open a file for my rook
    All the pawns are still on and my rooks have no lines. How do I create one?
  "Semi-open and half-open mean": |
    open vs semi open file

open_file.seventh_rank:
  "A rook on the seventh rank": |
    why is a rook on the 7th rank good
    pigs on the seventh meaning
    What's so strong about getting a rook on to their pawn row?

open_file.rook_lift:
  "A rook lift brings a rook": |
    What's it called when the rook goes up a couple of squares and then swings sideways?

outpost:
  "An outpost is a square in": |
    knight outpost meaning
    What's the term for a spot where my knight can never be kicked by a pawn?
    Someone told me my pawn move left a hole. What's a hole?
  "Pawns can't drive a knight from": |
    how to get rid of a knight on an outpost
    Sometimes an enemy knight parks in my half where no pawn can touch it and ruins my game. What's the remedy?
  "Pawns are the best weapon against": |
    how to play against knights
    how to restrict enemy knights
    How do I keep their horses from hopping into my position?

trading:
  "A trade, or exchange, is": |
    when to trade pieces
    when should i exchange
    trading pieces basics
    How do I know when to swap pieces and when to keep them?
    What does it mean to trade?
    In what situations are equal exchanges a good idea?
    I often get the chance to take a knight with my knight and be taken back, and I never know if I should. Is there a rule of thumb?
    Stronger players seem to know just when to swap things off and when to avoid it. What are they going by?
  "When you are ahead, trade": |
    yes: should i trade pieces when ahead
    why trade when up material
    no: Should I avoid exchanges when I'm winning?
    When I'm up a piece, is it pawns or pieces that I should swap?
    Why does swapping equal pieces help the side that has more?
    yes: I've heard that once you win a knight you should exchange everything else. It feels wrong to give up my attackers. Is that really correct?
  "When you are behind, keep": |
    no: should i trade when im losing
    how to play when down material
    how to come back from a losing position
    what to do when down a piece
    yes: Should I avoid swaps when I have fewer pieces?
    What's the best way to fight on when you're behind?
    I usually drop a bishop or something early and then slowly get ground down. How do I give myself the best chance of a comeback?
    How do people turn around games that look lost?
  "Trade queens when you are": |
    when to trade queens
    should i accept a queen trade
    yes: Is swapping queens good when you're ahead?
    no: Should I trade queens when I'm the one attacking?
    How do I decide whether to keep the queens on?
    I hate playing without my queen so I always run away when they offer to swap. When is it actually right to agree?
  "Trade your passive pieces": |
    How do I know which of my pieces to keep and which to swap off?
    Which of the opponent's pieces should I try to exchange?
  "A trade is good if you get": |
    how to know if a trade is good
    what is a good trade in chess
    no: is a knight for a pawn a good trade
    no: is giving a bishop for two pawns worth it
    How do I work out whether I come out ahead in an exchange?
    What makes a trade fair or unfair?
    I take things whenever I can and then discover I've lost more than I gained. How do I judge whether a swap is worth it?
  "Trading just because you can,": |
    no: should i always trade when i can
    yes: is trading everything a bad habit
    no: Should I take every even exchange on offer?
    to take is a mistake meaning
    no: I swap off as many pieces as possible because fewer pieces means less to blunder. Is that a good strategy?
  "Swapping a bishop for a knight": |
    when to take the knight with my bishop
    yes: Is bishop for knight an even trade?
    When my bishop pins a knight and they poke it with a pawn, how do I choose between taking and retreating?
    I routinely give both bishops for their knights because I'm scared of forks. When is that swap justified?
  "An early queen trade is usually": |
    how to play without queens on the board
    no: Is it cowardly to swap queens in the opening?
    Lots of my opponents force the queens off by move six and I lose castling. How should I play those games?
  "Simplifying, trading down": |
    what does simplify mean in chess
    trade down meaning
    What do commentators mean by liquidating?
  "Against someone who trades everything,": |
    opponent trades everything
    how to play against people who just swap pieces
    Everyone at my rating captures at the first opportunity and we end up with only pawns by move twenty. How do I handle that style?

strategy:
  "Strategy is the long-term": |
    how to make a plan in chess
    basic chess strategy
    chess strategy for beginners
    how to come up with a plan
    what is strategy in chess
    simple winning strategies
    How do I form a long-term idea instead of going move by move?
    What does having a plan even look like?
    What are the main strategic ideas I should know?
    They say a bad plan is better than no plan, but I have no plan at all, I only react. How do you find one?
    My moves are each fine by themselves but they never add up to anything. How do players decide what to aim for?
  "Tactics are short forcing": |
    tactics vs strategy
    difference between tactical and positional
    no: Are strategy and tactics the same thing?
    Which matters more for a beginner, tactics or strategy?
    I've always used the words tactics and strategy interchangeably, but chess people seem to mean different things. What's the distinction?
  "Attack where you have more pieces": |
    how to attack in chess
    how to build an attack
    how to be more aggressive
    attacking tips for beginners
    How many pieces do I need for an attack to work?
    How do I go on the offensive?
    How do I know when I'm ready to attack?
    I can set up a nice safe position but then I just sit there waiting for mistakes. How do I start putting pressure on?
    My attacks always run out of steam after a check or two. What's the proper way to organise one?
  "To defend, first work out": |
    how to defend in chess
    how to play against aggressive players
    defensive tips
    how to survive an attack
    What should I do when I'm under heavy pressure?
    How do I get better at defending?
    I crumble whenever somebody throws everything at my king. What's the right way to hold things together?
    My friend attacks like a maniac from the first move and I always panic and collapse. How do you deal with that sort of player?
  "Knights are best near the": |
    how to use knights and bishops effectively
    where are knights strongest
    How do I get the most out of my bishops?
    What's a good square for a minor piece in the middlegame?
  "Attack on the side where": |
    which side to attack on
    How do I choose between playing on the kingside and the queenside?
  "A weakness is something hard": |
    how to find weaknesses in opponents position
    How do I pick a target?
    I'm told to attack weaknesses, but the other side's position always looks fine to me. What am I looking for?
  "Push a pawn to take space,": |
    when to push pawns
    how to use pawns effectively
    How do I know whether a pawn move is good or weakening?
    The engine is forever suggesting pawn moves, and when I try one myself it's a mistake. When should pawns advance?
  "Against a stronger player, play": |
    how to beat a higher rated player
    tips vs stronger opponent
    no: Should I change my style against someone much better?
    I'm paired with someone 500 points above me in the first round tomorrow. How should I approach the game?
  "Assume that your opponent will see": |
    no: Is it a good idea to make a bad move if it sets a sneaky trap?
    When is it worth gambling that they won't spot my idea?
  "You need both attack and": |
    is it better to attack or defend in chess
    offense or defense for beginners
    no: Can I win by only defending?
    Should a new player be aggressive or cautious?
    I can never decide whether to carry on with my own attack or stop and respond to theirs. Which comes first?
  "Against someone who only defends,": |
    opponent turtles
    My dad never attacks, he just huddles everything on his own side and waits for me to overreach. How do I get through?
  "Your dark squares are weak": |
    what does weak on the dark squares mean
    color complex explained
  "Positional play is improving": |
    what is positional chess
    positional advantage meaning
    How can somebody be better when the pieces are equal and nothing is threatened?
    People call Karpov a positional player. What does playing positionally involve?
  "To convert an advantage is": |
    how to convert a winning position
    how to win when up a piece
    what to do when ahead in material
    converting meaning chess
    How do I turn extra pieces into an actual win?
    I'm good at winning material but then don't know how to close it out.
    I often win a rook early and then wander about for forty moves without getting anywhere. What are the steps to finish the job?
    What's the technique for winning once you have a big lead?
  "Retreating a piece is fine": |
    no: is retreating bad in chess
    yes: Is it OK to move a piece backwards to safety?
    no: I hate going back because it feels like admitting a mistake, so I leave pieces forward. Is retreating really a waste?
  "Every move should have a": |
    yes: does every move need a purpose
    no: Do I need a master plan behind each move?
  "After losing your queen, keep": |
    how to play after losing your queen
    tips for winning without a queen
    What's the best strategy once my queen is gone and they still have theirs?
    I lose my queen in about a third of my games and want to stop resigning. How should I go about fighting on?

strategy.middlegame:
  "A game has three phases:": |
    what to do after the opening
    middlegame tips for beginners
    what are the three phases of chess
    what to do after developing and castling
    how to play the middlegame
    what is the midgame
    My pieces are all out and my king is safe, so what comes next?
    What's the goal in the middle part of the game?
    What are the stages of a chess game?
    I always get lost around move ten or twelve.
    I follow all the opening principles, get a nice position and then have absolutely no idea how to continue. What are you supposed to do in the middlegame?
    Every guide covers the start and the checkmates, but the big bit in between is a mystery to me. What should I be doing there?
    Once my memorised moves run out and everything's developed I just drift until I blunder. What should I aim for at that stage?
  "The middlegame decides most": |
    how to study the middlegame
    how to improve middlegame
    What's the best way to train the middle part of the game?
    My openings and endings are OK according to the stats, but my middlegame score is awful. How do I work on it?
  "Imbalances are the differences": |
    what are imbalances in chess
  "To equalise is to reach a": |
    what does equalize mean
  "In the middlegame the queen": |
    how to use the queen effectively
    Where does my queen belong in the middlegame?

strategy.prophylaxis:
  "Prophylaxis is asking what": |
    What's the word for stopping their plan before it starts?

strategy.sharp:
  "A sharp position is full": |
    what does sharp mean in chess
    What do people mean by a solid position?
  "A double-edged game or move": |
    double edged meaning chess
