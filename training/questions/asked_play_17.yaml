# Model-written and model-labelled questions about playing well, as beginners post them in public.
# The format is described in training/README.md.

improving:
  "Three habits do the most.": |
    I joined the university chess society mostly for the pizza, and now I actually care about winning. What's the best way for someone like me to get stronger?
    I've been off work with a broken leg and playing loads, but I don't think I'm learning anything. What should I do so that I really improve?
    My son has overtaken me and I'd like to keep up with him for a few more years at least. What are the most effective things that I can do?
    Please no links to hour long videos. In a few sentences, what does somebody who's bad at chess do to become OK at chess?
    Hello, I am from Brazil and I start chess this year. I like very much but I lose a lot of games. What you recommend for me to evolve?
    I have the motivation and I have the time, what I don't have is any idea of what works. How do people improve?
    ok so i just started and im kinda addicted but also really bad lol. any tips on getting better
  "The usual beginners' mistakes": |
    I'm about to start playing online after learning from my grandad. So that I don't look like a total fool, what are the typical newbie errors?
    My wife says that I play like every other beginner but won't tell me what she means, as she likes winning. What do beginners all do?
    I lose quickly and often, and I suspect that it's for the same boring reasons as everybody else who's new. What are those reasons?
    just started last week and i lose like every game, what are the main things noobs mess up
  "Puzzles are the quickest": |
    yes: My friend went up three hundred points and credits it all to doing tactics on his lunch break. Could puzzles really make that much difference?
    no: I've done puzzles for a week and I'm no better, so I'm inclined to think that they're a gimmick. Should I drop them?
    I treat puzzles like a slot machine, try a move and see if it goes green. I suspect that isn't ideal. How are you meant to do them?
    yes: I only enjoy the puzzles and hardly ever play. When I do get round to playing, will they have helped?
  "Go over your games, the losses": |
    I've started saving my games, as everyone advises, and now I have a folder of forty losses. What do I do with them?
    When I look back at a game, all I think is yes, that was bad. How do I get from there to something that I can use next time?
    yes: I play about ten games a day and review none. Would swapping a couple of those for looking at the losses be a good trade?
    everyone says analyze ur games but like how, im 500 i dont know what im looking at
  "With a little practice most": |
    I'm learning so that I can play with my partner, who's been playing casually for years. How long before I stop being a pushover?
    With the guitar it took me about a year to be able to play in front of people. What's the equivalent stretch for chess?
    I've been at it since September and people still beat me easily. Am I being impatient? How long does it normally take to be decent?
  "Chess skill comes from practice": |
    no: I've been told all my life that I'm bright, and chess is the first thing that I've been truly awful at. Was everybody wrong about me?
    yes: I have a learning difficulty and things take me longer than most. Is chess something that I can get better at with repetition?
    A colleague says that chess is a pure test of intellect and that he's better because he's cleverer. How much truth is there in that?
    no: im 300 elo after a month does that mean i have low iq
  "Everyone loses a great deal": |
    I knew that I'd lose a lot, but I didn't expect it to feel so humiliating. There's no luck to blame. How do you make peace with it?
    yes: I've just lost my twelfth game out of fourteen, and I'd like some reassurance. Did the rest of you start out like this?
    Each time I lose I want to delete my account, and each morning I come back. How can I be less crushed by it?
    honestly thinking of quitting, i just lose and lose and it makes me feel awful. how do yall deal with it
  "Good first books are \"Bobby": |
    I spend all day on a computer and want to learn chess away from screens in the evening. What book would take me from the rules to basic competence?
    Our library has offered to buy two or three chess books for the beginners' group. Which ones should I ask for?
    I tried a famous strategy book and gave up on page ten. Is there something written for people who really are new?
  "Playing a computer is good": |
    I've played about two hundred games, all against bots, because I can pause when the baby wakes up. Is this decent practice, or do I need humans?
    yes: I like being able to take my time against the computer with nobody waiting. Can I learn properly like that?
    My friend says that bots are pointless and only real games count for learning. I find bots helpful. Which of us has it right?
  "Lichess is free, and Chess.com": |
    My old chess site has shut down and I need a new home, ideally with an app and people at beginner level. Where's everyone playing these days?
    I want to set up my pupils with somewhere to play and do puzzles, and the school has no budget. Which site would you use?
    whats the best app for chess, i just wanna play and learn a bit without paying
  "Any age will do for taking": |
    yes: I've just turned sixty and my doctor suggested a new hobby. I've never so much as moved a pawn. Can I learn chess now?
    no: I see children of seven who are far better than I'll ever be, and it makes me wonder whether starting at 29 is silly. Is it?
    yes: My kids are learning at school and I'd like to learn alongside them. Can a parent in her forties pick it up too?
    no: im 23 is it too late to start chess and get decent
  "Won games are usually lost": |
    I was a full queen ahead, started chatting to my flatmate, and walked into mate. That's three times this month. How do I stop losing when I'm winning?
    There's something about seeing plus nine that makes me play like an idiot. Has anyone found a way to stay disciplined with a lead?
    My daughter gets winning positions in nearly every tournament game and then rushes and loses half of them. What should I tell her?
    why do i ALWAYS throw when im up like 10 points of material
  "Plateaus are normal, and": |
    My graph went up like a ski lift for four months, and has been a pancake for the last nine. I haven't changed anything. How do I get it going again?
    I'm starting to think that this is just how good I am. A year of effort and no movement. Is there a way past this?
    Puzzles, check. Lessons, check. Daily games, check. Improvement, none since spring. What do you do when the usual advice has stopped working?
    been stuck at the same rating forever and idk what to do anymore
  "Tilt is playing on while": |
    It's one in the morning, I've lost eleven in a row and I'm typing this instead of starting a twelfth. How do I avoid nights like this?
    I'm a calm person in real life, but one mouse slip and I'm slamming the desk and throwing away the next five games. How do I manage that?
    All my rating gains take weeks and all my losses happen in one angry evening. How do I protect myself from myself?
    how do u stop tilting, i lost 200 elo today
  "Bots and people go wrong": |
    I worked my way through all the beginner and intermediate bots before daring to play online, and then lost to a 400. How is that possible?
    The bot that says 1000 gives me its queen for nothing, and the humans who say 500 never do. Are bot ratings just made up?
    i can beat the 1500 bot but im 450 against people, wtf
  "Fear of losing rating points": |
    I love everything about chess except for starting a rated game, which fills me with dread. I play perhaps one a week. How do I get over myself?
    My rating is at an all-time high and I've basically retired to preserve it. I know that it's daft. How do you stop being precious about it?
    anyone else scared to play cuz they dont wanna lose elo? how do i fix that
  "To beat a friend or relative": |
    Every Christmas my brother-in-law beats me and gives a little speech. I have eight months to prepare. How do I make this the year?
    My best friend taught me, and she still wins every game, usually with the same early attack. What's the best way to catch up with one specific person?
    need to beat my roommate at chess, hes so smug, what do i do
  "A simple study plan for half": |
    I've set aside half an hour each morning before work for chess. Tell me exactly how to spend it and I'll do it.
    I keep collecting resources and never using them. What I need is a minimal routine that I can stick to. What would you include?
    can someone give me a study plan, like what to do each day
  "Below about 1000, nearly": |
    I've read that anyone can reach 1000, which is making me feel worse about being 620 after a year. What do I need to be doing?
    My pupils are all between 300 and 700. If you had them for one term, what would you drill to get them towards 1000?
    I'm 480 and I've been studying pawn structures and the Najdorf. A friend laughed and said that's not what I need. What is?
    stuck at 400 pls help how do i get to like 800
    I get to 800, lose a few, drop to 700, climb back, and repeat. What's the missing piece for getting up to a thousand?
  "From about 1000 to 1500,": |
    All the beginner advice got me to 1100 and now it's run out. What's the equivalent advice for the next four hundred points?
    I'm 1300 and feel that I'm no longer losing to silly blunders but to being slowly outplayed. What should I work on to get to 1500?
    just hit 1000!! what should i learn now to get to 1200
  "Chess exercises concentration": |
    I'm trying to persuade our head teacher to fund a chess club, and I don't want to overclaim. What benefits can I honestly list?
  "A little every day beats": |
    I've got about three hours a week for chess in total. Am I better off spreading that out or doing it in one go?
  "Reaching 1000 online takes": |
    I'm seven months in and at 780. I don't need tips, I'd just like to know how long 1000 usually takes people.
  "You needn't pay to improve.": |
    My wife has noticed the chess subscription on the bank statement and wants to know if it's necessary. Is it?
  "If chess has stopped being fun,": |
    I've played every single day for two years and I've just realised that I haven't enjoyed it in months. What do I do?

improving.thinking_ahead:
  "On each turn, ask what your": |
    I realised today that I don't have any process. I look, something appeals, and I play it. What do you actually do in your head on each move?
    When I watch strong players talk through a game they seem to run through the same questions each turn. What are those questions?
    My eight year old moves instantly. I'd like to give her a little routine to say to herself before each move. What should it be?
    what am i supposed to be thinking about on my turn lol
  "Seeing one full move ahead,": |
    My uncle says that he plans ten moves ahead and that's why I'll never beat him. I can do about two. How many does anybody really need?
    I read an interview where a champion said that he usually looks only a few moves ahead. Can that be true? How far do they see?
    how many moves ahead do u guys think
  "To train calculation, solve": |
    Whenever I try to work out a sequence I get as far as the second capture and have to start again from the beginning. How can I strengthen this?
    I have a poor mind's eye and can't really picture the pieces moving. What's the gentlest way to train looking ahead?
    My tactics are fine if they're two moves long and hopeless if they're four. How do I extend my range?
  "With no idea what to play,": |
    There are turns when I look at every piece and none of them has anything to do, so I move my king back and forth. What would a better player do on such turns?
    I'm fine when there's a threat to answer. It's when I've a completely free move that I panic. How do you use a free move?
    what do u do when u literally have no idea what to play
  "Board vision is seeing at": |
    A stronger friend sat behind me and said that I'd missed nine free captures in one game. I'd thought that I was playing well. How do I learn to see them?
    I have to check each piece one at a time to know what it's attacking, and I still miss some. Does it ever become automatic, and how do I get there?
    why do i never see free pieces

hanging_piece.blunder:
  "Most blunders come from not": |
    I've kept a log of my last thirty losses, and twenty-six were a single move that gave something away. I know the problem. What's the solution?
    It's always when I feel most confident that I play the howler. Is there a discipline that would catch those?
    I teach juniors, and they all know tactics but still make dreadful one move errors. What routine do you give kids to prevent blunders?
    Serious question, how is it that I can look at a move for a full minute and not see that it loses instantly? How do I fix it?
    how tf do i stop blundering
    i blunder sooo much its not even funny, any advice
  "A blunder is a move that": |
    At school a blunder was just any mistake, but chess sites seem to use it for something specific. How's it defined?

hanging_piece:
  "Before each move ask two things:": |
    I counted, and in my last game I put a piece where it could be taken for free five times. My opponent noticed three. How do I get that to zero?
    My dad says that I play as though I'm trying to get rid of my pieces. I'm not, I just don't see the captures. What should I do?
    I can't get to the interesting parts of chess, because I'm always a rook and a knight down by then. How do I stop losing them?
    how do i stop leaving my stuff undefended
  "To stop losing your queen,": |
    I play really carefully for fifteen moves, finally bring my queen out, and lose her within three. What's the safe way to handle her?
    I've lost my queen to a pawn twice today. A pawn. What can I do to make sure that I notice when she's in danger?
    i literally hang my queen every other game help
  "To find your opponent's threat,": |
    My opponents' attacks always seem to come from nowhere, yet in the review they were obvious for three moves. How do I see them while there's time?
    I'm good at asking what I can do and hopeless at asking what they can do. Is there a trick for switching sides in my head?
    how do i see what my opponent is trying to do
  "To see whether a capture is safe,": |
    A pawn in the middle is attacked by my knight, bishop and queen, and guarded by two of his. I meet this all the time. How do I reason it out?

piece_values:
  "Counted in pawns, a knight": |
    My grandson keeps saying things like that's five for three, Grandad, and I've no idea what he's counting. What are the values of the pieces?
    We want to decide unfinished games at our school club by adding up what each child has captured. How many points does each piece get?
    I've played for years by feel and only just heard that the pieces have standard numerical values. What are they?
    whats each piece worth again
  "A bishop and a knight are each": |
    I always keep my knights and happily lose my bishops, and my friend does the opposite. Is either of us making the better choice?
    The chart says that both are worth three, yet commentators always seem pleased when someone gets a bishop for a knight. Which is better?
    knights or bishops whats better

opening_principles:
  "The opening is the first ten": |
    I've got a friendly game with my boss on Friday, and I'd like to look as though I know what I'm doing for ten moves at least. What are the basics of starting?
    Every game I begin differently, since I've no idea what's important early on. Could you give me some principles to hang it on?
    I gather that there's a standard way to begin, involving the middle, the horses and castling. Could you spell it out?
    how do i start the game properly
  "The best first moves are": |
    My dad always starts with the king's pawn, my mum with the queen's, and I start with the rook's. Who's making the best first move?
    There are twenty ways to begin and they can't all be equal. Which ones do good players consider the best?
    whats the best first move
  "Start with 1. e4 and the Italian": |
    I've been playing for a month using only general principles, and I'd like a named opening to feel a bit more official. What's the friendliest one?
    My students keep asking me for an opening, and I want to give them something sound that needs almost no memory. What do you suggest?
    I don't have ambitions beyond beating my friends. Which opening gives the most for the least study?
    whats a good opening for a noob
  "Against e4, the simplest": |
    With White I just push my king's pawn and get on with it, but with Black I feel that I should be doing something cleverer. What should my first move be?
    I've been answering everything with a random knight move as Black. What are the plain, standard replies to the two centre pawn openings?
    what do i play as black lol
  "You don't need to memorise": |
    no: I bought an opening course with four hundred variations and I'm 600. Do I need to get through that before I can expect to win?
    yes: I like chess for the thinking and hate the idea of rote learning. Can I leave openings alone for the first year or so?
    no: do i gotta learn openings at 500
  "Keep the queen back at first.": |
    In every other game that I've played, you use your best weapon first. Why's chess different when it comes to the queen?
    My first three moves are always pawn, queen, queen, and a teacher told me that's why I'm stuck. What's so wrong with it?
    why does everyone say dont bring ur queen out early
  "To punish an early queen,": |
    My nephew brings his queen out at once and waves it at everything, and although I'm the better player I spend ten moves terrified. How should I treat it?
    I follow the principles and they don't, they just go queen out on move two, and I'm the one who loses. How do I turn that round?
    how do i beat ppl who bring the queen out right away
  "There is no opening that wins": |
    no: I'm a programmer and I assume that there must be an optimal opening that wins if you follow it exactly. Is there?
    no: is there an op opening that just wins
  "Study an opening by its ideas.": |
    I've picked my openings but studying them feels like learning a phone book. How do you make it meaningful and easy to recall?
    People say to look up your opening after each game, but I'm not sure what that involves. What's a sensible way to build up an opening?
    how do u actually learn openings

centre:
  "The centre is the four squares": |
    The kings are at the ends and the pieces start at the ends, so I can't see why the empty middle should be valuable. What am I missing?
    My son asked why the middle squares are better when they're the same size as the others. How would you explain it?
    why does the center matter so much

development:
  "Development is bringing your": |
    The word development comes up in every single video, and I've been too embarrassed to ask. What does it actually mean?
    I was a pawn up and the computer said that I was losing because of development. What is it, and how can it be worth more than a pawn?

strategy.middlegame:
  "A game has three phases:": |
    I've watched a dozen opening videos and they all end with and White has a comfortable game. Then what? What does one do in the middlegame?
    The start has rules and the end has techniques, but the middle seems to be pure chaos. Are there any guidelines for that part?
    what do i do after i castle and develop everything

strategy:
  "Strategy is the long-term": |
    My opponents seem to know where they want their pieces in ten moves' time, and I don't know where I want mine in one. How do I learn to plan?
    I've been asked what's your plan here so many times by my coach, and I never have one. Is there a simple way to come up with something?
    how do u make a plan in chess
  "Attack where you have more pieces": |
    I only ever win when my opponent gives me something. I'd like to win by attacking for once. What are the ingredients of an attack?
    I point a bishop at their king, feel very pleased, and then nothing happens. How do you build it into something real?
  "To defend, first work out": |
    I played someone who gave up two pieces to get at my king, and I fell apart although I was way ahead. How should I defend in games like that?
    Defending feels like guessing which of five threats is the real one. Is there a systematic way to do it?
  "To convert an advantage is": |
    I'm often a piece up by move fifteen at my level, and then the game drags on and gets messy. What's the cleanest path from there to a win?
    Strong players say that it's just a matter of technique when someone's a rook up. I'm frequently a rook up, and I have no technique. What is it?
    im up a queen but dont know how to win, this happens a lot, whats the general idea

trading:
  "A trade, or exchange, is": |
    Sometimes the computer loves my trades and sometimes it hates them, and they're all knight for knight. When's an even swap a good idea?
    I grew up thinking that you should never let a piece be taken, even for an equal one. When is it actually good to exchange?
  "When you are behind, keep": |
    My coach has banned me from resigning, so I now spend a lot of time a piece down. How do I make the best of those games?
    I'd like to be the sort of player who's annoying to finish off. What should I do when I'm behind on material?

king_safety:
  "Castle early, leave the three": |
    I never think about my king until somebody says check, and by then it's usually too late. What should I be doing for it from the start?
    My opponents' kings always look so cosy and mine always looks like it's standing in a field. How do I get it safe?

tactics:
  "To find tactics, look at": |
    I've been shown that nearly every game of mine has a hidden two move win for somebody. What should I be scanning for so that I'm the one who finds it?
    I play sensible moves and wait, and I never notice when the moment for a combination has come. What are the signs?
  "A good order to learn in": |
    I know the rules, I've played thirty games, and I'm ready to learn properly. If you were my teacher, what would the first few topics be?

fork:
  "To avoid knight forks, look": |
    I can see a knight's next move if I try, but I never think to look until my queen's already gone. Is there a simple way to stay fork-proof?
    My grandad's knights always end up attacking two of my things, and he chuckles every time. How do I deny him the pleasure?
  "A fork is one piece attacking": |
    There's a lesson called forks and I assumed that it was about choosing between two plans, like a fork in the road. What is it really?

pin:
  "A pin holds a piece in place,": |
    I lined my bishop up with his knight and king by accident, and he groaned and said nice pin. What had I done?

scholars_mate:
  "Scholar's mate is the four-move": |
    When I was at school everyone knew a way to win in four goes, and now my own son wants me to show him. Can you remind me?
  "Watch f7. If the queen comes": |
    My son comes home from chess club upset each week because the same boy mates him in four. What exactly should he play to stop it?
    how do i stop that stupid 4 move checkmate

basic_mates:
  "With king and queen, keep": |
    I had nine minutes, a queen and a king against his king, and it ended as a draw. I never want that to happen again. What's the method?
    I know that the queen's supposed to shepherd the king to the edge, but mine just checks him back to the middle. How's it done properly?
    how do u mate with just king and queen
  "With king and rook, fence": |
    I swapped everything off so as to be left with one rook, feeling clever, and then couldn't win. Please explain the rook and king mate.
    I've watched the rook checkmate twice and it still falls apart when the king runs the other way. What's the core idea?
    how do u mate with just king and rook
  "Checks alone only chase a": |
    I get the enemy king out in the open and think it's over, and then he dances away from ten checks in a row. How do I close the net?

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    I've been told that if I keep both rooks I never need to learn anything harder. How does the two rook checkmate work?

endgame:
  "When your opponent has only a king": |
    The game's been effectively won for twenty moves, he's got a king and I've got six pieces, and I just can't land it. This is how all my wins go. What's the approach?
  "With king and pawn against king, lead": |
    I understand that a single pawn can win by queening, but the other king always gets in the way. How do I get it through?
  "The endgame is the stage": |
    I've only just started surviving long enough to see endgames, and they baffle me. What should a newcomer be trying to do in them?

notation:
  "A move is written as the piece's": |
    I want to ask for help with my games here, but I don't know how to write the moves the way that everybody else does. How does it work?
    I found a notebook of my late father's games, all in letters and numbers like e4 and Nf3, and I'd love to replay them. How do I read it?

ratings:
  "Roughly, beginners are under": |
    I've got to 1000 after eight months and don't know whether to be proud or embarrassed. How do the rating levels break down?
    Someone on a dating app put 1700 in their profile. Is that actually impressive?
    is 600 elo bad be honest
  "A rating estimates your strength": |
    My son talks about his rating constantly, and I nod along. Could someone explain to a non-player what it is and how it changes?
  "Each site and federation keeps": |
    I told someone that I was 1400 and they asked where, then smirked when I said Lichess. Why does it matter which site?

ratings.titles:
  "Grandmaster is the highest title,": |
    I'd always assumed that grandmaster was just a compliment. Apparently it's a real qualification. How do you get it?

improving.children:
  "Most children can start at": |
    I'd love to share chess with my four and six year olds without putting them off for life. What's the right age and the right approach?

gambit:
  "A gambit is an opening that": |
    A video promised to teach me three deadly gambits, and never said what a gambit is. Could you fill me in?
