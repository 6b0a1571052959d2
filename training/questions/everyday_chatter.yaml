# Questions on the commonest topics, with the story behind them, in the untidy words of everyday players. Model-written.
castling:
  "In castling the king moves two": |
    So I was playing my flatmate and she goes "you should castle" and I pretended to know. What do I move and where?
    sorry dumb question but what is castleing and can anybody do it
    I am from Brazil and here is roque. Explain me how it works, I want see if is same
    theres a move where the king sort of ducks behind the tower?? how
    Every video says get castled like I'm supposed to know. Start from nothing please, what is it and what are the catches?
  "Castling is barred if th": |
    My opponent at the library said I'd broken two castling rules at once. How many are there and what are they?
    tell me when castling is no possible
    I know how to castle, I only need the times when you mustn't
  "Castling tucks the king behind": |
    I castled and nothing seemed to happen, I didn't take anything. What was the benefit?
    why waste a whole move shuffling the king sideways
    my teacher marks me down if I don't castle and I want to know why it matters so much
  "When a site won't let you castle": |
    Both squares empty, king looks like he's at home, no red on him, and still the castle won't go. I nearly threw the phone. Any ideas?
    why sometimes castling works and sometimes no in the application
  "The king always moves exactly two": |
    My dad and I castle differently. He puts the king in the corner, I move it two. Who's right?
    how many squares does the king go in a castle, we can't agree
  "Castling is meant as a precaution": |
    My king was in danger, the whole point of castling is safety, and I wasn't allowed. Why would they design it like that?
    the rook's allowed to cross danger when castling so why not the king
en_passant:
  "If a pawn moved diagonally to an empty": |
    I was having a good game, pushed a pawn two squares so it sat beside his, and next thing it's in his captured pile and his pawn's on an empty square behind. I've emailed support. What went on?
    he take my pawn but not stand on my pawn place, how
    my pawn got eaten by thin air
  "En passant is a real rule": |
    Fine, I accept it's legal, but what were they thinking when they added en passant?
    why have a special rule just to spoil the pawn's double jump
    what for is needed this en passant
  "When a pawn advances two squares": |
    My son tried to explain the passing thing at breakfast and I got lost. Can you do better?
    wat is on pasant
    I've heard there's one time a pawn can take a pawn that's beside it. When is that?
promotion:
  "A pawn that reaches the far rank": |
    It finally happened, one of my little ones made it all the way. A box popped up with four pictures. What is this?
    what do pawns do when they run out of board
    my pawn is at the finish, he is stuck forever or what happens
    We're at the kitchen table and a pawn's just landed on the back row. Quick, what's the rule?
  "Promotion isn't limited to pieces": |
    no: We nearly fell out over this. I had my queen, got a pawn over, and he said one queen each is the law. Is it?
    yes: The box only comes with one queen per side, but may I have a second all the same?
  "If there is no spare queen": |
    Pawn's made it, my queen is still on, and it's a cheap set with no extras. How do we show the new one?
stalemate:
  "A king that is trapped but not in check": |
    I'm so annoyed. Took everything he had, shoved his king in the corner where he couldn't breathe, and it says stalemate. Why's that not mate?
    he had no moves and i had a queen right near him, why didnt i win
    My daughter trapped my king without attacking it and is furious it's not a win. What did her last move do wrong?
  "To avoid stalemate, ask": |
    I'm nine and I keep getting the other king stuck by accident and then it's a tie. How do I not?
    Whenever I'm way ahead I get scared of stalemating. What's the habit that prevents it?
    how much room should I leave his king so it isn't a draw
  "Stalemate is when the player to move": |
    Not in check. Can't move the king. Pawns all blocked. It's my turn. What's the ruling?
    what's the name for when you're stuck but not being attacked
    i see word stalemate after game, i not know it
check:
  "There are three ways out of check": |
    His rook came down and the app won't let me do anything I try. I think it's check. What kinds of move will it accept?
    my king is attacked and I don't want to move him, what other choices exist
    teach me the escapes from check, I heard there's an ABC for it
  "A check counts whether or not": |
    My brother never says check, waits for me to miss it, and then says I lose. What's the real rule?
    what happens if he doesn't call check and I don't notice
  "You don't have to say \"check\"": |
    I said check at the club and got shushed. Are you meant to say it or not?
    what's the deal with announcing check, rule or manners
checkmate:
  "When a mate looks escapable": |
    His queen was right next to my king and I tried to take her but the game was already over. She was just sitting there! What stopped me?
    I stared at the final position for five minutes and swear my king can step back. Why does it say mate?
  "To give mate, take away": |
    I've played twenty games and won three, all because they left. I've never actually mated anyone. How's it done?
    how do you get the king so he can't run
  "In check the king is attacked but": |
    my little brother yells checkmate whenever he attacks my king. how do I explain the two words
    shah and mat is different how
king:
  "The king moves one square in any direction, and": |
    I've been too scared to move the king at all. What's he able to do?
    king how move
    whats the move of the big one with the plus sign on his head
  "The king can't take a protected": |
    There was a knight touching my king and I went to take it and got a buzz. His pawn was near it. What's the rule there?
    what does it mean that king can't eat defended piece
  "Two kings can never stand": |
    At the end we were both walking our kings to the middle and mine wouldn't go the last step towards his. How come?
    what happens when the two kings meet
  "If your opponent leaves their king": |
    Playing my niece, I checked her and she just pushed a pawn. Her king's sitting there. What's supposed to happen?
queen:
  "The queen moves any number": |
    queen how move
    My opponent's queen seems to get everywhere. What are her actual limits?
    what's the move for the second tallest one with the crown
rook:
  "The rook moves any number": |
    rook how move and eat
    the boat, we call it boat in my language, the corner piece, how does it go
    I thought the castle just sat there guarding. Does it have a move, and what is it?
bishop:
  "The bishop moves any number": |
    bishop how move
    the camel piece, bishop I think, how does it travel
    The one that looks like it's got a mouth. What does it do on the board?
knight:
  "The knight moves in an L": |
    nite move how
    Whenever I touch the horse the dots come up in a weird circle. What's the pattern?
    I've had it explained as a 7, a hook and an L. What's the horse really do?
    my horse never goes where I expect, whats its rule
pawn:
  "A pawn moves one square straight": |
    pon move how
    I tried to take with my little one and it wouldn't, then it let me go on a slant. How do these things work?
    what do the tiny round topped ones do
  "A pawn with any piece directly": |
    His knight parked in front of my pawn and now the pawn won't do anything. Is it broken or what's the rule?
    pawn not going forward, enemy figure stands before him, why
  "A pawn captures one square diagonally": |
    I put my pawn right up to his queen thinking I'd take her next go and it wouldn't let me. So where do pawns take?
    which squares is a pawn dangerous to
capturing:
  "You capture by moving your piece": |
    First ever game and my bishop can reach his horse. What do I do with the two pieces?
    how killing works in this game
  "A captured piece is out": |
    My son keeps sneaking his dead pieces back on after a few turns, like in his video games. What's the real rule for taken pieces?
setup:
  "Turn the board so that each player": |
    We're at a holiday cottage, it's raining, there's a chess set and nobody knows how it starts. Help us set it out?
    chess bord how to put peices
    I've got the pawns in a line but the back row's a mystery, and I'm not sure of the board's direction either
  "The king is the tallest": |
    I've got a pile of wooden pieces and the instructions say bishop and rook. Which is which to look at?
    two of mine are tall, one has a cross and one has points, who's who
objective:
  "The aim is to checkmate": |
    My kid asked how you win and I said take the king and he said no. So how?
    wat is the goal of chess
    I can move everything properly now but I don't know what I'm aiming at
draws:
  "A draw is a game that nobody": |
    I've had three draws this week and each had a different message. What kinds are there?
    how can it be that nobody win in chess
  "You never have to accept": |
    A box popped up saying my opponent offers a draw. I'm winning. How do I make it go away without agreeing?
  "Take or offer a draw when": |
    Level game, I was tired, he offered, I took it and felt bad after. When should someone like me accept?
repetition:
  "If the same position arises three": |
    I was attacking his queen, she ran, I attacked again, she ran back, and suddenly the game's over. What happened?
    game stop because of repetition, what i repeated and why it matter
fifty_moves:
  "There is no rule that a lone king": |
    Where I'm from, once you've only a king you start counting and at 16 it's a draw. The app didn't stop. What's the actual number?
insufficient_material:
  "With only the two kings": |
    Everything's been taken except the two tall guys with crosses. How does anyone win from here?
  "The game is drawn at once when neither": |
    The game ended by itself and said something about material, like fabric? What's that?
resigning:
  "Strong players resign when they": |
    My friend gives up as soon as he loses a horse, and I play until the last pawn. Which of us has it right for beginners?
    how lost should I be before I quit
touch_move:
  "In a serious game, if you deliberately": |
    My daughter came out of her first match in tears, something about touching her queen and having to move it. Can you explain that rule?
    old man in the park said you touch you move, what's he mean exactly
clocks:
  "A chess clock is two timers": |
    I've only played without a timer and the club uses them. What do I do with it?
    ten minute game, is that ten for each of us or what, how do the timers run
  "Material doesn't decide a game when": |
    I had a queen, two rooks and mate coming, he had one pawn and a knight, and it says HE won as my time ended. How is that right?
  "Play familiar and forced moves": |
    Lost four today, all on the clock, all with more pieces. I'm just slow. What can I change?
notation:
  "A move is written as the piece's": |
    My pen pal sent "1. e4" and says it's my move. How do I read that and write one back?
    what do the codes like Qxd5+ stand for, how's the system work
ratings:
  "Roughly, beginners are under": |
    Been playing since summer, mostly on the train, and I'm 780. Where does that put me?
    my kid is 1050, should I be proud or is that ordinary
  "A rating estimates your strength": |
    After every game it says plus 8 or minus 8. What's being added up?
  "Being paired with someone": |
    why did it give me an opponent 300 points higher
    yes: is it normal to get matched with someone way stronger in a tournament
  "\"Elo hell\", the idea tha": |
    no: am I stuck at 600 because of elo hell
    what's elo hell and is it real
  "A rating can't go below": |
    how low can my number go
    no: can a rating go negative
improving:
  "Three habits do the most": |
    I'm a nurse on shifts, I play on my breaks, and I lose nearly all of them. What would make the biggest difference?
    my friends all started when I did and they're way better now. how do i catch up
    how to be less noob
  "Everyone loses a great deal": |
    Downloaded the app on Monday, haven't won once, thinking of deleting it. Any words for me?
opening_principles:
  "The opening is the first ten": |
    My usual start is both side pawns and then I see what happens. I suspect that's wrong. What should the start look like?
    first moves what to do, i have no idea, simple please
  "To punish an early queen": |
    There's a boy in my class who gets his queen out first and takes my pawn and then my tower. How do I make him regret it?
hanging_piece:
  "Before each move ask two": |
    Last game I lost a horse, a bishop and a tower without getting anything. I just don't see they can be taken. How do I start seeing it?
scholars_mate:
  "Watch f7. If the queen c": |
    Pawn, bishop, queen, dead. That's how my last three games went as black. What do I play to stop it?
piece_values:
  "Counted in pawns, a knight": |
    I gave a tower for a horse and my friend winced. What's each piece meant to be worth?
    figure values pls
basic_mates:
  "With king and queen, keep": |
    I got a queen at last, he had only the king, and I chased him for fifty moves till it was a draw. What should I have done?
  "With king and rook, fence": |
    Ended up with one castle and my king against his king. I know it's meant to be a win but how?
pin:
  "A pin holds a piece in p": |
    Her bishop was pointing at my horse with my king behind, and she said that's not going anywhere. What's that trick?
fork:
  "A fork is one piece atta": |
    His pawn stepped up and was suddenly threatening both my bishop and my horse. Has that got a name?
turns.illegal_move:
  "A piece that a site won't let": |
    My rook could have taken his queen, clear as day, and the thing wouldn't lift. No check on me. His bishop was sort of behind it, towards my king. What gives?
setup.chess:
  "A game lasts about 40 mo": |
    My husband says one quick game and vanishes for the evening. How long is a game meant to be?
  "Chess is popular because": |
    why is everyone suddenly into chess
    what do people see in this game
  "There are far more possible": |
    yes: is it true there's more games than atoms
    how many different games could there be
  "Chess takes longer to learn than": |
    yes: is chess harder to pick up than checkers
    which is more difficult, draughts or chess
  "A friendly game can be left": |
    yes: can we leave the board and finish tomorrow
    no: do we have to finish a home game in one sitting
  "Chess is played by two p": |
    how many people do you need
    no: can three of us play normal chess together
  "US Chess and FIDE rules have": |
    no: do American tournaments use different moves from FIDE
    what's different between USCF and FIDE rules
  "Chess began as a picture": |
    what are the pieces supposed to represent
    yes: is chess meant to be a war
touch_move.tournaments:
  "The pairing list, posted": |
    there's a sheet on the wall with names in two columns, how do I know where I sit and what colour I am
    yes: if my name's on the left am I normally white
  "A tournament score is points": |
    my son got 2.5 out of 5, how do you get a half
    what does 3/5 mean in the results
  "Players level on points": |
    she had the same score as the winner but came third, why
    how do they split people who tie in a tournament
  "If your opponent is absent": |
    my opponent hasn't turned up, what do I do
    yes: do I start the clock if the other chair's empty
  "After the game both players sign": |
    game's over, who do I tell
    what do we do once we've finished our tournament game
  "You may withdraw from a": |
    yes: can we go home after round three if my kid's had enough
    how do I drop out of a tournament properly
  "Ordinary tidy clothes wi": |
    what do I wear to a chess competition
    no: do I need a suit for a local tournament
  "A rapid or blitz tournament usually": |
    how long will we be there, is a tournament all day
    how many games do you play in a weekend event
  "An arena is an online to": |
    what's an arena, it has no rounds
    yes: can I join an arena after it's started
  "You may ask the arbiter to explain": |
    yes: can I ask the referee how en passant works in the middle of my game
    no: will the arbiter tell me if my move is good
improving.children:
  "Parents usually wait out": |
    no: can I sit next to my child during her tournament game
    where are mums and dads meant to be while the kids play
improving.fair_play:
  "Headphones, smartwatches": |
    no: can I listen to music during a tournament game
    yes: do I have to take my earbuds out for a rated game in a hall
  "The big sites often refund": |
    I got a message giving me points back, what's that about
    yes: might I get my rating back if the guy who beat me gets banned
  "Moving pieces on a second board": |
    no: can I try moves on my real board while playing live online
    yes: in a daily game can I usually shuffle pieces on the analysis board without the engine
clocks.premove:
  "A premove can be cancelled": |
    I queued a move by accident, how do I get rid of it
    yes: can I cancel a premove before he plays
  "Premove only when the mo": |
    I premoved and lost my queen. When is it safe to do?
notation.squares:
  "Each square is named by": |
    I'd like to play by typing but don't know what the boxes are called. How are they labelled?
back_rank_mate:
  "To prevent a back-rank m": |
    I was a queen up, left my bottom row empty for one move, and his tower came down and that was it. How do I make sure it never happens again?
strategy.middlegame:
  "A game has three phases:": |
    I do the opening like the videos say and then around move twelve I just sit there. What comes next?
improving.thinking_ahead:
  "Take long enough to check": |
    how long should I be spending on each move
    no: is two seconds a move enough thinking in a ten minute game
  "Hope chess is making a m": |
    my coach says I play hope chess, what's that
    no: is it ok to make a threat and just pray he misses it
