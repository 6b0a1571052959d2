# Model-written and model-labelled. The format is in ../README.md.

draws:
  "A draw is a game that nobody": |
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
  "A draw scores half a point": |
    draw points
    How many points do I get for a tie at a tournament?
    no: Is a draw worth nothing?
    yes: Is a win one point and a draw a half?
    What does 1/2 next to my name on the results sheet stand for?
    How much is a win worth in a chess tournament?
  "Either player may offer a": |
    offer draw how
    What's the right way to ask my opponent if he'd like a draw?
    I want to propose a tie in my club game. Do I do it before or after pressing the clock?
    yes: Can either side offer a draw?
    yes: Is it legal to simply agree that it's a tie?
    What happens when a draw offer is accepted?
    no: Is only the player who's ahead allowed to offer a draw?
    How do players agree to a draw?
  "You never have to accept": |
    no: must accept draw offer
    yes: I'm winning and he offered a draw. Can I just keep playing?
    no: Is there a penalty for turning down a draw?
    How do I politely refuse a draw?
    no: Do I have to answer a draw offer in words?
    yes: Can I decline as many draw offers as I like?
    no: A kid told me that after three offers I have to accept. Do I?
  "When you are losing, a draw": |
    how to draw a lost game
    I'm down a rook. What drawing tricks should I look for?
    yes: Is a draw a good result when you're behind?
  "A game can't go on for ever.": |
    no: infinite chess game possible
    What prevents two players from moving around forever?
  "Having equal pieces, or no": |
    no: equal material draw
    no: We each have just a queen and king. Is the game automatically over?
    no: If nobody's ahead after an hour is it a tie?
    yes: Do we keep playing when we have exactly the same pieces?
    no: Does trading queens make it a draw?
  "One draw offer is polite.": |
    repeated draw offers rule
    How often is it OK to ask for a draw?
    yes: Can you be penalised for offering draws constantly?
    My opponent has hit the draw button eight times. Is that considered harassment?
  "A draw offer can't be withdrawn.": |
    no: cancel draw offer
    yes: Am I stuck with my draw offer until he replies?
  "A drawn game is simply over,": |
    no: overtime in chess
    What happens after a draw in a knockout?
    no: Do you keep playing until someone wins if it's drawn?
  "Having only your king left": |
    no: king alone automatic stalemate
    no: My opponent's got only a king, so is the game a tie?
    yes: Can I still checkmate somebody who has just a king?
    no: My son believes that losing all his pieces earns a draw. Does it?
    no: Does the game stop when one side is reduced to a king?
    yes: With a rook against a bare king does the game go on?
  "Draws are common among grandmasters,": |
    How often do chess games end in draws?
    draw rate grandmasters
  "Top players draw often because": |
    why so many draws in pro chess
    Why did they shake hands for a draw after twenty moves?
    Why can't the best players beat each other more often?
    Why do super GMs agree to draws rather than play it out?
  "With only your king left,": |
    lone king strategy
    I've only got my king against a queen. What should I try?
    Where should I put my king when it's my last piece?
    How can I get a tie when all I have is the king?
  "Offering a draw when you": |
    draw offer when losing rude
    yes: Is it frowned upon to offer a draw in a lost position?
    no: Should I offer a draw when I'm a queen down, in case he accepts?
  "Take or offer a draw when": |
    accept draw or play on
    How do I decide whether to take a draw?
    I'm a pawn up and he offers a draw. What should a beginner do?
  "A draw can be agreed at any": |
    yes: early draw by agreement
    no: Must we play 30 moves before agreeing a draw, in every event?
    yes: Can we agree to a draw with all the pieces still on the board?
  "To claim a draw by repetition": |
    claim threefold procedure
    Do I make the move first or call the arbiter first to claim a repetition?
  "\"Draw by agreement\" means": |
    draw by agreement meaning
    The app says we agreed to a draw and I don't remember doing so. How did that happen?
  "A draw offer can't be saved": |
    no: accept old draw offer
    yes: Does a draw offer lapse when I make a move?
  "A draw can't be claimed just": |
    no: claim draw no progress without fifty
    no: It's obviously a drawn endgame but he won't agree. Can I just claim it?
  "You can't escape a lost game": |
    no: refuse to move for draw
    no: If I walk away from a lost game without resigning is it a tie?
  "A king that keeps running": |
    king chase move limit
    My son says that he only has to dodge for a while with his king to get a draw. How long is it really?
    yes: Can a bare king get a draw if I take too long to mate?

resigning:
  "To resign is to give up the": |
    resign meaning chess
    How do I concede politely?
    My opponent said "I resign". What does that mean for the game?
    yes: Can a player just give up?
    What's the word for surrendering in chess?
    yes: Can I resign while I'm in check?
    How do you throw in the towel over the board?
  "Resigning counts as a loss,": |
    resign rating loss
    no: Is quitting treated more kindly than being checkmated?
    yes: Does my opponent get a full point when I resign?
    no: I resigned with equal material. Does that count as a draw?
    yes: Is the rating change the same for resignation and mate?
    no: Are there extra penalty points for resigning?
  "Strong players resign when": |
    when to resign beginner
    I lost my queen on move eight. Is there any point in continuing?
    How far behind should I be before I give up?
    yes: Do people at low ratings blunder enough to make playing on worthwhile?
    Is it better to resign or fight on?
    no: Should I resign as soon as I lose a piece?
  "Tipping your king over is": |
    knock over king meaning
    yes: Is pushing your king over a resignation?
    no: My toddler bumped the table and my king fell. Have I resigned?
    What does it mean in movies when they topple the king?
  "Resigning is perfectly polite,": |
    no: not resigning rude
    no: Is it disrespectful to play to checkmate against a stronger player?
    no: Is it poor form to resign right before the mate?
    My opponent was angry that I didn't give up. Did I break some etiquette?
    yes: Is it worse manners to let the clock run out than to resign?
  "Nobody can make you resign.": |
    no: forced to resign
    yes: May I play on with just a king?
    no: My friend says I have to concede once he's up 10 points. Do I?
  "By the rules a resignation": |
    no: undo resignation rules
    yes: Is a resignation final in a tournament?
  "Online, leaving a game or": |
    disconnect counts as loss?
    yes: My phone died mid game. Will I lose?
    no: If I leave a game does it just get cancelled, even after lots of moves?
    What happens to the game when I lose signal?
  "An outstretched hand means": |
    handshake means resign?
    My opponent silently offered his hand. What's he offering?
  "Strong players resign because": |
    why GMs resign early
    Why do masters quit when they're only down an exchange?
    Why is checkmate so rare in professional chess?
    In the Netflix show everybody resigns. Why don't they finish the game?
    Why not play on in case the other grandmaster blunders?
  "On most websites you resign": |
    resign button where
    How do I give up a game on chess.com?
  "An online game is aborted,": |
    aborted game meaning
    yes: Can I abort without losing rating?
    When can you abort a game?
  "Claiming victory when your": |
    claim victory button fair?
    no: Is it bad sportsmanship to press claim victory?
  "If you won online with no": |
    won without checkmate online why
    The site says I won, but I never mated him. How?

touch_move:
  "In a serious game, if you": |
    yes: Do tournaments really make you move whatever you touch?
    What's the touch rule in chess?
    no: I picked up a knight and then saw a better pawn move. Can I switch in a rated game?
    yes: Does touch move apply in kids' tournaments?
  "A move is final once you": |
    let go of piece rule
    yes: As long as I'm holding the piece can I put it on any legal square?
    no: My hand came off for a second. Is there a grace period?
    When does a move become official over the board?
    yes: Can I slide a piece to a square, look, and slide it elsewhere without releasing?
  "Touch-move covers only deliberate": |
    no: accidental touch rule
    no: My elbow hit my queen. Do I have to move her?
    yes: If the piece I touched is blocked and can't move, can I pick another?
    no: Do I lose my turn if I touch a piece with no moves?
  "Touch-move is for games on": |
    no: touch move online
    no: Does selecting a piece in an app commit me to it?
  "In a friendly game touch-move": |
    touch move casual games
    My friend wants touch move and I don't. Which is normal for a home game?
  "In a tournament, if you touch": |
    rook first castling rule
    yes: If I touch my rook first, do I lose the chance to castle that move?
    no: I moved the rook, then the king. Will a FIDE arbiter accept it as castling?
  "If you knock pieces over,": |
    knocked over piece clock rule
    yes: Do I have to fix fallen pieces on my own time?
  "If you touch a piece while": |
    touch move in check
    yes: I'm in check and touched my king. Do I have to move the king if I can?
  "If you deliberately touch an": |
    yes: touch opponent's piece must capture
    no: I lifted his pawn and then realised that I can't legally take it. Am I penalised?
    yes: If I knock his piece with mine on purpose, am I committed to capturing?
  "Claim touch-move at once,": |
    opponent denies touching piece
    How do you prove a touch move violation?
  "Not having pressed the clock": |
    no: change move before pressing clock
    no: In blitz is it clock-move, so that I can retract until I press, under FIDE?
  "Touch-move makes players think": |
    why touch move rule

touch_move.adjust:
  "\"J'adoube\" is French for": |
    How do I tidy up my pieces during a game?
    What should I say before centring a piece?
    My opponent keeps saying "adjust" and touching his pieces. What's he doing?
    yes: Can I touch a piece just to straighten it?
  "You must say \"I adjust\" before": |
    no: adjust on opponent's turn
    no: Does saying adjust afterwards cancel touch move?

touch_move.etiquette:
  "Shake hands before and after": |
    chess manners
    What are the do's and don'ts at a chess club?
    I don't want to be rude at my first over the board game. What's expected?
  "In a tournament you may get": |
    yes: walk around during chess game
    no: Do I have to stay seated for the whole game?
    Why do players wander off while their opponent is thinking?
  "Spectators may not give advice": |
    no: spectators give advice
    no: Can a parent point out a checkmate in their kid's game?
    no: Is kibitzing allowed at tournaments?
  "Win or lose, shake hands": |
    what to say after game
  "In a tournament, stay silent": |
    no: talking during tournament
    What are you allowed to say during a rated game?
  "Don't distract or annoy your": |
    opponent distracting me
    no: Is it legal to make noises to put your opponent off?
    My opponent keeps clicking his pen. What are my rights?
  "A drink at the board is fine,": |
    yes: snacks at chess tournament
  "Anyone may ask for a rematch,": |
    no: decline rematch rude
    yes: Can I leave after one game even if they want another?
    no: Is it cowardly to refuse a rematch after winning?
  "Making needless extra queens": |
    promoting many queens rude
    yes: Is it considered trolling to make lots of queens?
    no: Is it against the rules to toy with a lone king by promoting everything?
  "If your opponent won't move,": |
    opponent stalling
    My opponent left with nine minutes on the clock in a lost position. Do I have to sit there?
    What can I do when someone won't make a move?
    How long do I have to wait if my opponent isn't moving?
  "Online, a \"good luck\" before": |
    toxic opponent chat
    Someone's insulting me in the game chat. How should I deal with it?
  "Playing your best against": |
    let child win or not
    no: Is it rude to crush a beginner?
  "Special moves needn't be": |
    no: announce castling
    no: Do you have to say "queen" when promoting?
  "You needn't warn an opponent": |
    no: warn opponent blunder
  "Asking for a takeback is": |
    takeback etiquette
  "The handshake is a sign of": |
    why handshake chess
    What's the handshake before the game for?

touch_move.tournaments:
  "Most tournaments are Swiss:": |
    swiss system explained
    I've entered a five round Swiss. What does that mean?
    What formats do chess tournaments use?
  "Find a club or tournament": |
    find chess tournament near me
    How do I sign up for a rated tournament?
  "Most tournaments welcome beginners": |
    yes: unrated player enter tournament
    no: Do I have to be good to play in a tournament?
    yes: Can adults who are new play in tournaments?
  "Before a tournament, practise": |
    tournament packing list
    yes: Should I bring my own pen and snacks?
    Do I need to bring my own board to a tournament?
  "Ordinary tidy clothes will": |
    chess tournament dress code
    yes: Can I wear jeans to a local tournament?
  "A rapid or blitz tournament": |
    how many rounds in a chess tournament
    Will a weekend tournament take all day?
  "In a Swiss tournament a computer": |
    swiss pairing how
    no: Can I be paired with the same person twice in a Swiss?
  "A bye is a round without": |
    bye meaning chess
    The pairing sheet says BYE next to my son's name. What does it mean?
  "Players level on points are": |
    chess tiebreak rules
    Three kids got 4 out of 5. How do they pick who gets the trophy?
  "The arbiter is the referee.": |
    How do I call the tournament director?
  "In a Swiss or a round robin": |
    no: knocked out after losing swiss
    yes: Do I play all the rounds even if I lose every game?
  "You may withdraw from a tournament,": |
    How do I drop out of a tournament?
  "If your opponent is absent,": |
    opponent no show
    How long do I wait for a missing opponent?
  "Most tournaments give prizes": |
    yes: Are there prizes for low rated players?
  "Most chess clubs are glad": |
    yes: Can I just turn up at a chess club as a beginner?
  "Many events have age groups.": |
    What are the age categories in junior chess?
  "A tournament score is points": |
    What does 3/5 mean in a tournament?
  "An arena is an online tournament": |
    lichess arena explained
  "A section called U1400, or": |
    U1600 meaning
    yes: Can I play in U1400 if I'm rated 900?
  "You may go to the toilet": |
    yes: toilet break chess rule
    What if I need to pee during a tournament game?
  "At your first tournament,": |
    first otb tournament tips rules
    My son has his first tournament on Sunday. Which rules should he know?

clocks:
  "A chess clock is two timers,": |
    chess clock explained
    We got a chess clock as a gift. What's the idea, and how do two people use it?
    What do the two buttons on a chess clock do?
    yes: Does pressing my side start my opponent's time?
    Is the time on the clock for the whole game or each move?
    Why do players slap the timer?
  "If your time runs out but": |
    yes: flag vs bare king draw
    no: He's got only a king. If my clock runs out will I lose?
    yes: Do you need mating material to win on time?
    What happens on timeout when the other side can't checkmate?
    no: Can I flag my opponent for a win with a lone king?
  "Friendly games need no clock,": |
    time limit per move chess
    no: Is a timer compulsory for a proper game?
    yes: Can I think for half an hour on one move if I have the time?
    no: My wife says I only get one minute per turn. Is that in the rules?
    How long is too long for a move without a clock?
  "Press the clock with the": |
    yes: same hand clock rule
    no: Can I keep one hand on the pieces and the other on the clock?
  "In a tournament you may pause": |
    pause chess clock when
    no: Can I stop the clock to go and think?
  "Checkmate ends the game the": |
    yes: mate before flag counts
    no: Does the clock have to be pressed for a checkmate to be valid?
    My mate landed as the clock hit zero. What decides it?
  "Sudden death is a time control": |
    sudden death time control meaning
    What does SD/30 mean?
  "White's clock is started": |
    who starts chess clock
    yes: Does white's time run before the first move?
  "Once your opponent has made": |
    yes: move before opponent hits clock
  "On a digital clock, pick": |
    set up chess clock increment
  "Play familiar and forced": |
    losing on time constantly
    I play well but flag in nearly every 10 minute game. Any advice?
    How should I spread my time over a game?
  "To slow down, sit on your": |
    playing too fast
    How can I get my kid to stop moving instantly?
  "You needn't remind an opponent": |
    no: obliged to remind opponent clock
  "When your opponent's time": |
    claim flag otb
    Who calls the flag, me or the arbiter?
  "Clocks keep a game to a known": |
    why chess clocks
  "Lag can cost you time online,": |
    lag lost game
    Why does my clock jump down on a bad connection?
  "In a live online game your": |
    no: pause online chess game
  "Material doesn't decide a": |
    no: time out more pieces wins
    yes: Can someone with a rook beat my three queens just because my clock ran out?
    no: Does the site look at who's ahead when time expires?
    I was crushing him and lost on time. How can that be a loss?
    no: If I have mate next move when I flag, is it at least a draw?
  "If both clocks have run out": |
    both flags down
    yes: Is it a draw if both run out of time and nobody knows who was first?
  "A single pawn is enough to": |
    yes: one pawn wins on time
    no: He only had a pawn, so isn't my timeout a draw?
    Why is a pawn counted as enough material on timeout?
    yes: Even a blocked pawn that could be freed wins on time?
  "With only a knight or a bishop,": |
    knight only win on time
    If I have king and bishop and he flags with a rook on the board, what's the result?
    Why do sites disagree about winning on time with a lone minor piece?
  "If your opponent forgets": |
    opponent forgot clock
    yes: Is it legal to let his time run when he's forgotten to press?
  "Having more time left on": |
    no: more time left wins draw
    no: We drew but I had five more minutes. Do I win on that?
  "Running out of time against": |
    no: bare king flagged against queen draw
    yes: I had only a king, my time ran out, and it was scored as a loss. Is that correct?

clocks.increment:
  "An increment is time added": |
    increment meaning
    What does 1+1 mean in bullet?
    What's the difference between 5+0 and 5+5?
    The game says 10 min + 5 sec. What's the five seconds?
    What is it called when you get seconds back after each move?
    time control notation explained
  "An increment is added to": |
    increment or delay difference
    What is a simple delay?
    What's Bronstein delay compared with increment?
  "Without an increment, games": |
    Is no increment harder?
    How long can a 10+0 game last?
  "If a clock goes up during": |
    time going up in chess game
    I had 3 minutes and after a few moves I have 3:08. Why?

clocks.speeds:
  "Games are named by the time": |
    bullet blitz rapid meaning
    What's a 3 minute game called?
    What category is 15+10?
    What's the fastest kind of chess?
  "Slower games teach more,": |
    best time control to learn
    Is 10 minutes enough for a beginner to improve?
    yes: Should I play longer games to get better?
  "The moves are the same at": |
    yes: same rules in blitz
    no: Can you take the king in bullet because it's different rules?
  "For blitz, know a few simple": |
    blitz tips
    I'm fine at rapid but awful at three minute. What should I work on for blitz?
  "Bullet does no lasting harm": |
    is bullet chess harmful

clocks.flag:
  "To flag is to run out of": |
    flag meaning chess
    What does "he flagged" mean?
  "The clock is part of the": |
    no: flagging bad manners
    yes: Is it OK to win a lost position on the clock?
    no: My friend says time wins don't really count. Is he right?
  "Short of time, keep your": |
    time scramble tips

clocks.premove:
  "Online, a premove is a move": |
    premove explained
    How do streamers move so instantly?
  "A premove can be cancelled": |
    cancel premove lichess
  "A premove costs little or": |
    yes: Do premoves take time on chess.com?

setup.chess:
  "Chess is a game for two,": |
    What kind of game is chess?
    What's chess all about?
  "The king steps one square": |
    all piece moves summary
    Quick reminder of how the six pieces move, please
    Which piece moves how?
  "Chess has three special moves:": |
    special moves in chess list
    Are there any unusual moves I should know about?
  "Chess grew out of the Indian": |
    chess origin country
    Who came up with chess?
    no: Is chess from China?
    How long has chess existed?
  "Nothing in chess is hidden": |
    no: luck in chess
    yes: Is chess purely skill?
  "The rules take about half": |
    Is chess difficult to pick up?
  "A game lasts about 40 moves": |
    average chess game length
    How many moves do most games last?
    How long should I set aside for a casual game?
  "Chess is recognised as a": |
    yes: chess a sport officially
  "Chess uses the same board": |
    chess vs checkers rules
    no: Do you jump pieces in chess as in checkers?
  "Every piece but the pawn": |
    yes: moving backwards allowed chess
    no: Is it illegal to retreat in chess?
    yes: My son asked if pieces can go back home. Can they, other than pawns?
  "The official rules are the": |
    official chess rulebook
  "An unfinished game has no": |
    unfinished game who wins
    no: Do we count points if we can't finish?
  "The rules in brief: White": |
    chess rules summary
    I need the basic rules in thirty seconds
    What are the rules of chess?
  "Common house rules that aren't": |
    chess myths rules
    What house rules do people mistake for real ones?
  "A house rule counts only": |
    house rules vs official dispute
  "US Chess and FIDE rules have": |
    How do American tournament rules differ from international ones?
  "There are far more possible": |
    number of possible chess games
    What's the Shannon number?
  "The longest tournament games": |
    most moves in a chess game ever
  "On most sites, the dots that": |
    What are the circles that show when I click a piece?
  "The word \"chess\" comes, through": |
    chess name origin
  "Chess is popular because": |
    Why has chess become so big lately?

setup.chess960:
  "Chess960, or Fischer Random,": |
    chess960 explained
    What's random chess?
    How's the starting position chosen in Fischer Random?
    Why are there 960 positions?
    no: Do openings matter in Fischer Random?
  "In Chess960 castling ends": |
    960 castling
    yes: Is castling possible in Fischer Random?
    Where do king and rook go when castling in freestyle?

checkmate.fools_mate:
  "Fool's mate is the fastest": |
    two move mate
    What's the fastest you can get checkmated?
    How did I lose in two moves?
  "White needs at least three": |
    no: one move checkmate from start
    Can white do fool's mate, and in how many moves?

checkmate.forced_mate:
  "A forced mate is one that": |
    mate in 2 meaning
    What does it mean when the engine says there's a forced mate?
    How are the moves counted in "mate in four"?
