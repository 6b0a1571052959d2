# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

piece_values:
  "The king has no value in": |
    Why can't the king be given a price like the rest?
    How does the king's fighting strength compare with a knight's?
    Why do they say that the king's value is infinite?
  "Material is your stock of": |
    What's the word that people use for having more stuff than the other player?
    What does it mean to be two points of material down?
  "One pawn rarely decides a": |
    Does it matter much if I lose one of the little ones early?
    How much trouble am I in, generally, if I give away a horse for nothing?
  "Losing the queen for nothing": |
    yes: Can you still win after your strongest piece has gone?
    no: Is it all over for a beginner once the queen's been taken?
  "A rook is worth more than a bishop": |
    Why is the tower counted higher than the pointy one?
    yes: Is the piece that goes straight better than the one that goes diagonally?
  "A rook is worth more than a knight": |
    Why is the tower counted higher than the horse?
    Which should I care about more, my castles or my horses?
  "Two rooks, ten points, are": |
    Are both towers together better than the queen?
  "A queen, at nine points,": |
    no: Is it fine to lose my queen if I get a tower for her?
    How many of the smaller pieces does it take to equal a queen?
  "Counted in pawns, a knight": |
    Which pieces are the expensive ones and which are cheap?
    How much does each figure count?

improving:
  "Playing people a little stronger": |
    Will getting thrashed by the good players at the pub teach me anything?
    I only ever face people of my own standard, should I go looking for tougher ones?
    yes: Is it good for a child to play against stronger kids?
  "To study a master's game,": |
    I like replaying old championship games, how do I make it educational?
    What do I do when I'm following a pro game and a move baffles me?
    Is there a way of practising with famous games and not only admiring them?
  "Ten to twenty minutes of puzzles": |
    What's a good daily quota of those little chess problems?
    Should I do a few problems slowly or loads quickly?
    How much of my day should go on tactics exercises?
  "Go over a game by yourself": |
    How do I use the computer's feedback without just copying it?
    The machine finds fifteen things wrong in each game, which should I study?
    When in the review should I switch on the computer?
  "Videos and courses help if": |
    yes: Can I learn this game properly from online tutorials?
    I watch lots of lessons but nothing sinks in when I play.
    yes: Are the free lessons on the internet good enough for a starter?
    no: Will just watching tournaments make me strong?
  "A puzzle tells you that there": |
    I can find the clever move only when someone tells me that there is one.
    Why am I a different player in exercises and in matches?
    How do I notice the puzzle moments when they turn up in my own games?
  "If a puzzle beats you for": |
    When's it acceptable to peek at the answer to a problem?
    I'm stumped by a lot of the exercises, what should I do with them?
  "Books are optional. Puzzles,": |
    yes: Can I get good purely by playing and doing exercises on my phone?
    no: Do all decent players learn from books?
  "A few slow games a week,": |
    Is it better to play loads of games or just a couple with care?
    What number of matches per day is best for learning?
  "Three habits do the most.": |
    What can I do to beat more people?
    I'd like to play less badly, where do I start?
    How does an average person become good at this?
    What's your advice to somebody who wants to improve but feels lost?
    Are there a few basic things that would make me a lot better?
    What's the best way to train as a beginner?
    Is there a shortcut to getting better?
    How should I go about improving from scratch, given that I know the rules?
  "Everyone loses a great deal": |
    I never win and it's getting me down.
    yes: Does everybody get beaten this much when they're new?
  "Plateaus are normal, and": |
    I've stopped getting better.
    My level never changes no matter how much I play.
  "Tilt is playing on while": |
    I get cross, play again straight away and lose more.
    What do you do on days when you can't stop losing?
  "Won games are usually lost": |
    I'm always winning until suddenly I'm not.
    How do I stop giving back everything that I've won?
  "Fear of losing rating points": |
    I don't want to play in case my number goes down.
    Playing real people scares me.
  "Below about 1000, nearly": |
    I'm in the low hundreds and want to get to a thousand, how?
  "Chess skill comes from practice": |
    no: Do you have to be brainy to play this well?
  "Any age will do for taking": |
    yes: Can somebody my age, nearly seventy, still learn?
  "A simple study plan for half": |
    What should I practise each day?
  "Good first books are \"Bobby": |
    What should I read to get better?
  "Lichess is free, and Chess.com": |
    Where can I play on the internet?

improving.thinking_ahead:
  "Take long enough to check": |
    How long should I sit and look before I touch a piece?
    What's a normal amount of time to spend on a turn?
  "You needn't know what your opponent": |
    How can I plan when the other person gets a say too?
    How do people know what the other side is going to do next?
  "To cure tunnel vision, look": |
    I stare at one bit of the board and get hit from another.
    I only think about what I want to do, never about them.
  "Intuition is pattern recognition:": |
    How do experienced players know where to look straight away?
    Where does that sixth sense for good moves come from?
  "To stop overthinking, pick": |
    I freeze up because I'm afraid that every move is wrong.
    I take ages over simple decisions and still feel unsure.
  "On each turn, ask what your": |
    What am I supposed to look at before I move?
    How do you decide which piece to move?
    Is there a simple set of steps for each turn?
    How do I know what a good move is?
    What should be going through my mind during a game?
  "To train calculation, solve": |
    How do I get better at imagining what will happen a few turns from now?

improving.accuracy:
  "Accuracy scores a game from": |
    What's the mark out of 100 that the app gives my game?
    What does the percentage in the report after a match stand for?
  "Beginners often score 60": |
    What mark out of 100 do ordinary players get in the report?
    Is a game score in the low seventies anything to be pleased with?

minimax.evaluation:
  "To judge who is ahead, count": |
    How can you tell by looking which player is doing better?
    Is counting the captured pieces the way to know who's leading?

opening_principles:
  "In the opening, move each piece once": |
    Is it bad to keep using the same horse at the beginning?
    Why should I move different pieces and not the same one at first?
  "Two or three pawn moves are": |
    Should I get all the little ones moving before the big ones?
    Which of the front row should go forward at the beginning?
  "Get your pieces out and castle first.": |
    no: Should I go for their king from the very first moves?
    Is it better to set up first or to attack straight off?
  "In an opening that you don't know,": |
    What do I do when they start in a way that I've never come across?
  "If you like to attack, open": |
    Which way of starting leads to the most action?
    What's a good opening for someone impatient and aggressive?
  "A system opening uses much": |
    Is there a way of starting where I always put my pieces on the same squares?
  "Stick with the same few openings": |
    yes: Is it OK to begin every game in the same way?
    no: Do I need to keep changing how I start?
  "The opening is the first ten": |
    What should I do at the beginning?
    How do I set myself up well for the rest of the game?
    What's the right way to begin, in general terms?
    Are there rules for how to start well?
    What do good players try to do in their first few turns?
  "Start with 1. e4 and the Italian": |
    What's an easy set of starting moves that I can learn?
    Which named opening is good for someone who knows none?
    What's a nice simple opening for a child?
    Which opening would you teach first?
  "Against e4, the simplest": |
    What's a good first move when I'm the second player?
    They moved the pawn in front of their king, what's the usual answer to that in general?
    How do I start with the dark pieces?
  "Keep the queen back at first.": |
    Why can't I just use the queen for everything from the start?
    yes: Is it unwise to send my strongest piece out first?
  "To punish an early queen,": |
    They always come at me with the queen straight away, what do I do about that?
    How do I get their queen to go away when it comes out at the start?

opening_principles.theory:
  "When your opponent leaves the line": |
    I learned a sequence for the start, but the other person never plays their half of it.

centre:
  "Control the centre by putting": |
    How do I get my pieces to own the middle?

development:
  "The usual order is a centre": |
    Which of the back row should come out first?
    Horses or bishops first?
  "Develop the queen after the": |
    When should my strongest piece join the game?

king_safety:
  "Keep your king sheltered while": |
    yes: Should the king ever go forward and fight?
  "To attack a castled king,": |
    How do I get to a king that's tucked away in the corner behind its pawns?
  "Castle early, leave the three": |
    How do I hide my king?
    What's the best way to stop people getting at my king?

gambit:
  "Taking the pawn accepts a": |
    When they offer a pawn at the start on purpose, should I eat it?

tempo:
  "A tempo is one move's worth": |
    What's the name for gaining a turn by making them run away?

trading:
  "When you are ahead, trade": |
    yes: If I have more pieces than them, should I swap one for one?
  "Trade queens when you are": |
    Should I let them take my queen if I can take theirs back?
    Is it smart for both queens to come off?
  "A trade is good if you get": |
    How do I know if losing one piece to take another is worth it?
  "Trading just because you can,": |
    no: Should I take their piece every time, even when they can take mine back?
  "Swapping a bishop for a knight": |
    Is it OK to give the diagonal piece for a horse?
  "When you are behind, keep": |
    What can you do when they've got more pieces than you?
    Is there a way to turn a game round after losing a rook?

strategy:
  "You need both attack and": |
    Should I go after them or protect myself?
  "Strategy is the long-term": |
    How do I stop moving pieces around with no goal?
    What should my overall idea be in a game?
  "To convert an advantage is": |
    I have more pieces than they do in lots of games, but how do you win from there?
    What do you do after you've won a big piece?
  "Attack where you have more pieces": |
    How do I go after the other king?
    What's the right way to go on the attack?
  "To defend, first work out": |
    What do I do when they're coming at me with everything?
    How do I survive when I'm under the cosh?

tactics.trap:
  "To avoid opening traps, develop,": |
    How do I stop getting tricked out of my queen in the first few moves?

discovered_attack:
  "A discovered attack moves": |
    What's it called when moving a piece opens a path for another one to attack?

back_rank_mate:
  "To prevent a back-rank mate,": |
    My king keeps getting stuck behind its own three pawns and mated, what do I do?

checkmate.patterns:
  "To spot mate in one, first": |
    How do I notice when I can end the game in a single move?

sacrifice:
  "Sacrifice when you can see": |
    When is it clever to let them take one of my pieces?

opposition:
  "The kings are in opposition": |
    What's the thing where the kings stare at each other and one has to step aside?

notation.squares:
  "Each square is named by its": |
    What do people mean when they call a square by a letter and a number?

ratings:
  "You get a rating by playing": |
    How do I get one of those numbers that shows how good you are?
  "Roughly, beginners are under": |
    What number means that you're good?
    What sort of score does an ordinary beginner have?

hanging_piece.blunder:
  "Most blunders come from not": |
    I keep doing something daft that loses the game on the spot.
    How do I stop making moves without seeing what happens next?
    Every game has one moment where I ruin everything, how do I prevent it?
    How can I be more careful with my moves?
    I see my errors one second too late.
    What's the best way to sanity check a move?
    Why can't I go one game without a howler?
    How do I avoid the facepalm moves?

hanging_piece:
  "Before each move ask two things:": |
    My pieces keep getting eaten and I don't see it coming.
    How do I stop putting things in harm's way?
    I keep losing my horses and castles for nothing.
    What should I look at so that nothing of mine gets taken for free?
    How do I keep everything protected?
    Why does my opponent always get to take my stuff?
  "To find your opponent's threat,": |
    I never know what the other person is planning.
    How do I see their traps before I step in them?

strategy.middlegame:
  "A game has three phases:": |
    I know how to start, but what do I do next?
    What happens in the part of the game after everything has come out?
    What are you meant to do in the middle bit?

basic_mates:
  "With king and queen, keep": |
    How do I win with only my two royal pieces against their king?
    I've just a king and queen left in many games and can't end it.
  "With king and rook, fence": |
    How do I win with only a tower and my king?
    Can you explain how one castle and a king trap the other king?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    How do two towers finish off a king?
    What's the checkmate where you push the king back row by row?

endgame:
  "When your opponent has only a king": |
    They're down to only the king, how do you end a game like that?
    What do I do when there's nothing left to capture but the king won't be mated?
  "The endgame is the stage": |
    What should I do when most pieces are off the board?
    How do you play the last part?

notation:
  "A move is written as the piece's": |
    What's that code with a letter, another letter and a number?
    How do people write a move in three characters?

fork:
  "To avoid knight forks, look": |
    The horse keeps attacking two of my things together, how do I prevent it?
