# Questions on first strategy, tactics and improving, in the untidy words of everyday players. Model-written.
piece_values:
  "Counted in pawns, a knight": |
    how many points is each one worth
    I never know if a swap is good because I don't know what they're all worth
    what is price of every figure
    rank the pieces from best to worst with numbers
    My son says the tower is five and the horse is three. What's the full list?
    whats the points system for the pieces
    which of my guys are the expensive ones and which are cheap
  "A bishop and a knight are each": |
    horse or pointy one, which is better
    yes: are the knight and bishop about equal
    no: My uncle says a horse is worth far more than a bishop because it jumps. Is it?
    if I have to lose one, do I give up the knight or the bishop
    what is more strong, elephant or horse
  "The pawn is the weakest": |
    which piece is the most rubbish
    no: are the little ones basically worthless
    what's the least valuable thing on the board
  "Material is your stock o": |
    what do commentators mean by material
    he said I was up material, up what?
    what does down a piece in material mean
  "One pawn rarely decides": |
    no: I dropped a pawn on move five, is the game as good as lost at my level
    how bad is it to lose one little pawn compared with a horse
    yes: is losing a whole bishop for nothing a big deal
  "Losing the queen for nothing": |
    no: my queen's gone and we're both beginners, is it hopeless
    how bad is losing the queen really
    yes: can a newbie game still be turned round after dropping the queen
  "The values 1, 3, 3, 5 an": |
    who decided a rook is five
    why those numbers for the pieces, where did they come from
    how did they work out the queen's nine and not ten
  "A rook is worth more than a bishop": |
    why is the tower worth more than the bishop when they both go as far as they like
    straight or diagonal seems the same to me, so how come the rook's five and the bishop three
    what makes a rook better than a bishop
  "A rook is worth more than a knight": |
    the horse can jump, so why's it worth less than the tower
    how come a rook beats a knight on points
    why knight only 3 if it is so tricky and rook 5
  "Two rooks, ten points, a": |
    would you rather have both towers or the queen
    yes: is getting two rooks for my queen an OK deal
    no: is the queen worth more than two rooks together
  "A number such as +3 besi": |
    what's the +5 next to the little captured pieces
    there's a plus two by his name, what's that mean
    no: is the plus number beside my name my score
  "The king has no value in points": |
    how many points is the king
    why doesn't the king have a number like the others
    no: is the king worth ten
  "A queen, at nine points,": |
    no: is it a good deal to give my queen for his tower
    no: should I take a defended bishop with my queen
    yes: is the queen worth more than a rook and a horse together
piece_values.minor_major:
  "Knights and bishops are the minor": |
    which ones are the minor pieces
    the video said heavy pieces, which are those
    no: is a pawn a minor piece
  "Giving a bishop and a knight": |
    no: I love taking on f7 with horse and bishop and getting his rook and pawn. Six for six, so is it good?
    why does the computer hate it when I give two small pieces for rook and pawn
piece_values.the_exchange:
  "To win \"the exchange\" is": |
    what does up the exchange mean
    I got his tower for my horse, is there a name for that
opening_principles:
  "The opening is the first ten": |
    I never know what to do at the start
    The game begins and I just push random pawns. What should I be aiming for in the first few moves?
    how to begin the game correctly
    what are the basic dos and donts for the beginning
    give me a simple recipe for the first ten moves
    I'm always in a mess by move 8, what are the rules of thumb for starting
    what do good players try to do early on
  "The best first moves are": |
    what's a good very first move
    which pawn should I push first
    I'm white and it's move one, what do people recommend and why
    best first step in chess?
  "Start with 1. e4 and the Italian": |
    which opening should a total beginner learn
    I want one easy start for white and one for black, what do you suggest
    too many openings on youtube, just pick for me
    what debut is good for novice
  "Keep the queen back at first": |
    why shouldn't I bring the queen out early, she's my best piece
    no: is it smart to get the queen out on move two
    I rush my queen out and she gets chased all over. What's wrong with that plan?
    yes: should the queen stay home for the first few moves
    how come everyone says leave the lady till later
  "In the opening, move each piece once": |
    why's it bad to keep moving the same horse at the start
    no: is it good to run around with one piece for the first six moves
    yes: can I move a piece a second time early on if it's being attacked
    what's wrong with moving a piece twice in the opening
  "Two or three pawn moves": |
    no: I like to move all eight pawns up first to make a wall. Is that good?
    how many pawns should I push at the start
    no: is starting with the side pawns a good idea
    why not make a nice zigzag of pawns before bringing anything out
  "You don't need to memorise openings": |
    no: do I have to learn openings by heart, I'm 500
    yes: can I get decent without memorising lots of lines
    at what level do I need to start studying openings
    no: My friend knows all the names and I know none. Is that why I lose?
  "Against e4, the simplest": |
    what do I do as black when they push the king's pawn two
    I'm fine as white but lost as black from move one, what's an easy reply
    how to answer first move when i have black
  "There is no opening that wins": |
    no: is there a set of moves that always wins
    tell me the secret opening nobody can beat
    no: A TikTok said this opening wins every time. Can that be true?
    yes: so there's no unbeatable start?
  "The usual opening mistakes": |
    what do beginners do wrong in the first few moves
    what should I avoid at the start
    which early habits are the bad ones
  "Get your pieces out and castle first": |
    no: should I attack straight away with my queen and a horse
    yes: is it better to get everything out before I go for his king
    attack first or set up first?
  "Copying is legal, but it": |
    yes: is my brother allowed to copy every move I make
    no: if I just mirror white will I get a draw
    how do I deal with someone who mirrors me
    no: is copying a good strategy for black
  "In an opening that you don't know": |
    he played something I've never seen on move 2 and I panicked, what should I do in that case
    what do I do when I don't recognise the opening
    how to play against unknown debut
  "The worst first moves ar": |
    what's the dumbest way to start
    which first move is the worst one
  "To punish an early queen": |
    everyone at my level brings the queen out on move two and eats my stuff. How do I punish it?
    They say early queen is bad but it keeps beating me. What do I do about it?
    how to play against fast queen attack
    his queen comes out to the side right away, how should i react
  "Bringing a rook out early": |
    no: I push the edge pawn and lift my tower out first thing. Good plan?
    why is it bad to get the rooks out through the side at the start
    my grandad always opens a4 and rook up, what's wrong with it
  "Against someone who only pushes": |
    my friend moves nothing but pawns and I get squashed, how do I beat that
    how do you break a big wall of pawns
  "Your choice of first move matters": |
    no: does it matter much whether I start e4 or d4 when I'm 400
    no: am I losing because of my first move
    yes: is any sensible first move fine for a beginner
  "Openings are named after": |
    why do openings have names like Sicilian and Spanish
    where do all the funny opening names come from
  "Stick with the same few": |
    should I play the same start every game or mix it up
    no: I lost three in a row with my opening, should I switch
    yes: is it ok to only ever use one opening for months
opening_principles.theory:
  "Theory, or \"the book\", i": |
    what do they mean by theory, it's a board game
    what's a main line
    commentator said they're out of book, what book
  "A book move is an openin": |
    there's a little book icon on my first moves in the review, what's that
    no: does book move mean it was the best move
centre:
  "The centre is the four s": |
    why does everybody go on about the middle
    what's so special about the centre squares
    which squares count as the middle and why do I want them
    the king's at the back so why fight over the middle of the board
    for what i need center
  "Control the centre by pu": |
    People say control the centre but never say how
    how do I actually take the middle
    what does controlling the middle look like in moves
development:
  "Development is bringing": |
    what does develop mean, the pieces don't grow
    everyone tells me to develop and I nod along. what is it
    why's it so important to get the back row out
    what is development of figures
  "The usual order is a cen": |
    which pieces should come out first
    horses or bishops first, and why
    in what order do I get my guys off the back row
  "Knights usually go to f3": |
    where do my horses and bishops belong at the start
    I know I should get them out but to which squares
    good first squares for the knights?
king_safety:
  "Castle early, leave the three": |
    how do I stop my king getting killed all the time
    I keep getting mated while I'm busy attacking. How do I keep him safe?
    how to protect king good
    what's the best way of hiding the king
  "Each pawn move in front": |
    no: is it fine to push all the pawns in front of my castled king
    why shouldn't I move the little guys in front of my king
    yes: is one small pawn step by the king OK for air
  "Keep your king sheltered while": |
    when should the king come out and fight
    no: should the king hide in the corner the entire game
    yes: is it safe to walk the king to the middle once nearly everything's been swapped
  "If you can't castle any more": |
    he made me move my king and now I can't castle, how do I get safe
    lost my castling, what's plan B
    king is stuck in middle without castle, what to do
  "To attack a castled king": |
    once they've castled I have no idea how to get at the king
    how do you break into the king's little house
    he's behind three pawns and a horse, how to attack that
gambit:
  "A gambit is an opening that": |
    what's a gambit, I only know the TV show
    why would anyone give away a pawn at the start on purpose
    what means gambit
  "Taking the pawn accepts": |
    he's offering me a pawn on move two, should I take it or not
    what does accepted and declined mean after an opening's name
    no: do I have to take a gambit pawn
  "The Queen's Gambit is a real": |
    yes: is the queen's gambit a real thing or only the series
    what are the moves that the Netflix show's named after
  "The Queen's Gambit is hardly": |
    no: do you give up your queen in the queen's gambit
    no: does white really lose a pawn for good in the queens gambit
fianchetto:
  "A fianchetto develops a": |
    what's it called when the bishop sits in the little pocket where the knight's pawn was
    what's a fianchetto and how do you say it
    the fee an something bishop thing, what is it
tempo:
  "A tempo is one move's wo": |
    what do they mean by with tempo
    no: is tempo about how fast I move on the clock
    he said I lost time but there was no clock, what's a tempo
pawn_structure:
  "Pawn structure is the way": |
    why do people care how the pawns are arranged
    what's pawn structure in simple words
    what makes some pawns good and some bad
pawn_structure.doubled:
  "Doubled pawns are two of": |
    I've got one pawn right behind another, is that bad and what's it called
    why do people groan about two pawns in one column
    yes: is it legal to have two of my pawns in the same lane
  "Avoid doubled pawns when": |
    no: should I refuse to take back just so my pawns don't get stacked
    no: are doubled pawns a disaster
    how much should I worry about doubling my pawns
pawn_structure.isolated:
  "An isolated pawn has no": |
    what's the name for a pawn with no friends next to it
    why's a lonely pawn weak
passed_pawn:
  "A passed pawn has no ene": |
    what's it called when no enemy pawn can stop my pawn
    commentators get excited about a passer, what's that
    what is passed pawn and why it is good
  "Stop a passed pawn by pu": |
    his pawn is running for the end and none of my pawns can stop it, what do I do
    how do I keep them from getting a new queen
    best way to halt a runaway pawn
  "A passed pawn and en passant": |
    no: is a passed pawn the same as en passant
    passed pawn, en passant, they sound alike, what's the difference
passed_pawn.square_rule:
  "Picture a square with on": |
    how can I tell if my king will catch that pawn without counting every step
    there's some trick with an imaginary box and a running pawn, what is it
open_file:
  "An open file has no pawns": |
    what's an open file and why do rooks like them
    they say put the tower on the empty column, why
  "After castling, put your rooks": |
    I've castled, where do the towers go now
    which columns are best for my rooks
trading:
  "A trade, or exchange, is": |
    when should I swap pieces
    what do people mean by trading, you can't give pieces to each other
    I take his, he takes mine, when's that a good idea
  "When you are ahead, trade": |
    yes: I'm a horse up, should I swap everything else off
    why do they say trade when you're winning
    no: when I'm ahead should I be swapping all the pawns too
  "When you are behind, keep": |
    no: I'm a piece down, should I keep swapping
    what's the way to play when I've got less stuff than him
    i am losing by a rook, exchange or not exchange
  "Trade queens when you ar": |
    he's offering to swap queens, how do I decide
    yes: should I swap queens if my king's getting attacked
    no: is it smart to trade queens when I'm the one attacking
  "A trade is good if you g": |
    how do I know if a swap is a good deal
    how can I tell who came out better after we both took stuff
    what's a fair trade
  "Trading just because you can": |
    no: I take whenever I can so there's less to think about. Is that OK?
    no: should I always swap when it's equal
    why does my coach say stop trading everything
strategy:
  "Strategy is the long-term": |
    how do I come up with a plan
    I just react to whatever he does and never have an idea of my own
    what's a simple strategy for someone who only knows the moves
    people say have a plan, like what
  "Tactics are short forcing": |
    no: are tactics and strategy the same thing
    what's the difference between strategy and tactics, and which matters for me
    tactic vs strategy explain simple
  "Attack where you have more pieces": |
    how do I start an attack
    my attacks always fizzle out after two moves, how's it done properly
    how to attack the king with success
  "To defend, first work ou": |
    he throws everything at me and I crumble. How do you defend?
    what do I do against really aggressive players
    how to hold when under big attack
  "Against a stronger player, play": |
    I've got to play the best kid in school tomorrow, how should I approach it
    any advice for facing somebody much better
    no: should I swap everything off against a stronger player to get a draw
  "You need both attack and": |
    is it better to be attacking or defensive
    no: can I just sit back and defend all game
    should a beginner go forward or wait
  "To convert an advantage": |
    I win a piece and then don't know what to do with it
    how do I turn being ahead into actually winning
    up a rook, what's the method now
  "After losing your queen, keep": |
    my queen's been taken, how do I fight on without her
    what's the plan once you've blundered the queen
    how to play with no queen when he has one
strategy.middlegame:
  "A game has three phases:": |
    I've got my pieces out and castled. Then what?
    what are the stages of a game
    after the first ten moves I go blank, what's the middle part about
    what's the middlegame
tactics:
  "A tactic is a short, for": |
    what are tactics, everybody says do tactics
    what are the main tricks for winning pieces called
    what is combination and tactic in simple words
  "To find tactics, look at": |
    how do people spot those clever moves
    the review always says I missed a tactic, how do I see them
    what clues tell you there's a trick in the position
  "Study tactics first. Beg": |
    openings or tactics, which should I do first
    yes: are tactics more useful than openings for a 600
    no: should I learn openings before tactics
  "A good order to learn in": |
    I know how the pieces move. What do I learn next, and after that?
    give me a roadmap from zero
    in which order to study chess topics
fork:
  "A fork is one piece atta": |
    what's it called when one piece attacks two at the same time
    his horse hit my king and my tower at once and I lost the tower. what is that
    my son shouted forked you, meaning what
  "Every piece can fork, ev": |
    no: is it only the horse that can fork
    yes: can a pawn attack two things at once
    which pieces can do a fork
  "When you are forked, loo": |
    two of my pieces are attacked at once, which do I save
    any way out once I've been forked
    what to do when horse attacks queen and rook together
  "A fork attacks two pieces in different": |
    I mix up fork and pin
    no: is a pin the same as a fork
  "To avoid knight forks, l": |
    the horse keeps getting my king and queen together, how do I stop it happening
    how do I see knight forks coming
    I lose a rook to the pony every single game, help
  "The knight is tricky bec": |
    why are horses so hard to see coming
    how come knights cause me more trouble than queens
pin:
  "A pin holds a piece in p": |
    what's it called when a piece can't move because the king's behind it
    he said my horse is nailed to my queen, what's that
    explain pin like i never heard of it
  "A piece pinned to its king may": |
    yes: my rook's pinned to my king by his rook, can it still take that rook
    no: can a horse that's shielding my king from a bishop move at all
    yes: my knight's only pinned to my queen, not the king, so is it legal to move it
    yes: can a pinned bishop slide along the same diagonal it's pinned on
    no: can I move a piece off the line when it's pinned to my king, if it gives check
  "A pinned piece still attacks": |
    yes: his bishop is pinned and can't move, does it still count as checking me
    no: can my king step onto a square that's only covered by a pinned piece
    no: does a piece lose its power over my king while it's pinned
    yes: so even a frozen knight keeps my king off its squares?
  "A pin lasts only while t": |
    how do I get unpinned
    no: is a pinned piece stuck for the rest of the game
    my horse is stuck in front of my king, how to free it
  "A pinned piece can't run": |
    I've pinned his knight, now what
    how do I actually win something from a pin
  "A pinned piece still checks because": |
    why does a pinned piece give check when it couldn't really take my king
    It can't legally move, so how come my king can't go there? Makes no sense
    what's the logic of a stuck piece still guarding squares from the king
skewer:
  "A skewer attacks a valuable": |
    he checked my king and when I moved he took the queen behind it, what's that called
    what's a skewer
    the kebab tactic, what is it
  "In a pin the more valuable": |
    pin and skewer look the same to me, what's the difference
    no: is skewer just another name for pin
discovered_attack:
  "A discovered attack moves": |
    He moved a horse and suddenly I was in check from a bishop that hadn't moved. What's that?
    what's it called when you move one piece out of the way and another one attacks
    yes: can it be check from a piece that didn't move
    what's a discovered check
discovered_attack.double_check:
  "In a double check two pi": |
    two pieces are checking me at once, what can I do
    yes: is it possible to be checked by two things at the same time
    no: can I block when it's two checks at once
    no: does double check mean I've automatically lost
  "In a double check only t": |
    yes: checked by two pieces, can my king take one of them if it's next to him and unguarded
    no: can my queen take one of the two checkers instead of me moving the king
hanging_piece:
  "A piece is hanging when": |
    what does it mean I hung my queen
    people say that's hanging, hanging from what
    what is free piece, hanging piece
  "Before each move ask two": |
    I keep giving pieces away for nothing, how do I stop
    every game I leave something where it can just be taken. is there a habit that fixes it
    how to not lose figures for free
    I put my bishop down and it gets eaten at once, again and again. What should I be asking myself?
  "To see whether a capture is safe": |
    lots of things are aiming at one pawn, how do I work out if I can take it
    how do I count who wins when we both keep taking on one square
    how to know if capture is safe
  "Take a free piece, but l": |
    he left a horse there for nothing, should I grab it or is it a trap
    yes: should I usually take free stuff
    no: is a free piece always safe to take
  "Nobody has to point out": |
    no: do I have to say something when I attack the queen
    no: Gran says you must say "queen" as a warning like check. Must you?
    yes: can I threaten her rook and keep my mouth shut
  "To notice distant bishops": |
    I never see the bishop sniping from the far corner
    how do I stop losing things to long diagonal shots
    bishops come out of nowhere and take my queen, how to notice them
  "To find your opponent's threat": |
    how do I work out what he's up to
    I never see what the other person is threatening until it's happened
    how to understand idea of opponent's last move
  "To stop losing your queen": |
    I lose my queen nearly every game. How do I keep her alive?
    how to not blunder the queen
    my queen always gets eaten by move 15, what am I doing wrong
hanging_piece.blunder:
  "A blunder is a move that": |
    what's a blunder and is it worse than a mistake
    the review says 3 inaccuracies 2 mistakes 4 blunders, what's the difference
    what means blunder
  "Most blunders come from": |
    I play well for twenty moves and then do one idiotic thing. How do I cut that out?
    why do I see my mistake the second I let go
    how to stop blundering
    what causes the really stupid moves and what's the cure
  "After a blunder, pause a": |
    once I mess up I fall apart completely, what should I do right after a bad move
    how do I recover in the game after a howler
  "Even grandmasters sometimes": |
    yes: do the pros ever just hang a queen
    no: is it only beginners who miss mate in one
back_rank_mate:
  "The back rank is the row": |
    I castled like they said and got mated by one rook behind my own pawns. What's that called?
    king was stuck behind his three pawns and tower came to last line, what is this
  "To prevent a back-rank m": |
    how do I stop getting mated along my bottom row
    my own pawns keep trapping my king, how to avoid that
    third time this week a rook slid down and it was over. how do I prevent it
smothered_mate:
  "In a smothered mate a knight": |
    a single horse mated me while I was surrounded by my own guys, what's that
    what's smothered mate
scholars_mate:
  "Scholar's mate is the four-move": |
    how does the four move win go
    A kid beat me in four moves with his queen and bishop. What did he do?
    what's the quick mate with the queen on the pawn beside the king
    show me children's mat in 4 steps
  "Watch f7. If the queen c": |
    my brother gets me with the same four move thing every time, how do I stop it
    how do I defend when the queen and bishop both point at the pawn by my king
    how to not lose in 4 moves
    what's the antidote to that cheap queen and bishop trick
  "Scholar's mate works only": |
    no: should I go for the four move mate every game
    no: does the 4 move trick work on good players
    why has my quick queen mate stopped working
  "At the start f7, and f2": |
    why does everyone go for that one pawn next to my king
    which is the weak spot at the beginning
  "Scholar's mate is perfectly legal": |
    yes: does a four move win really count
    no: my friend says the quick mate is banned in tournaments, is it
    no: is it cheating to use scholars mate
sacrifice:
  "A sacrifice gives up mat": |
    why would anyone give up their queen on purpose
    what's a sac
    what's the difference between sacrificing and just losing a piece
  "Sacrifice when you can see": |
    how do I know when giving up a piece will work
    no: should I sacrifice because it feels cool even if I can't see the follow up
    my sacrifices never work, when is it right
zugzwang:
  "Zugzwang, German for \"co": |
    what's the word for when any move you make ruins things and you wish you could pass
    what's zugzwang
    the german zug thing, meaning?
  "Zugzwang is no rule, and": |
    no: is zugzwang the same as stalemate
    yes: do I still have to move in zugzwang
    no: does the game end when you're in zugzwang
tactics.trap:
  "To avoid opening traps,": |
    I keep falling for tricks from youtube in the first ten moves, how do I avoid them
    how not to get caught in opening traps without learning them all
  "A few opening traps are worth": |
    no: is learning loads of traps a good way to improve
    are the trick openings on tiktok worth it
endgame:
  "The endgame is the stage": |
    hardly any pieces left and I don't know what I'm meant to do
    what's the endgame and what's the plan in it
    how to play when board is almost empty
  "With king and pawn against king, lead": |
    I've got one pawn and he's only got a king, how do I get it to the end
    my last pawn always gets blocked by his king and it's a draw. what's the technique
    should the king or the pawn go first when that's all I have
  "To defend with a lone king": |
    he has a king and one pawn and I've only my king, how do I hold it
    where do I put my king to stop the last pawn
  "To promote a pawn, trade": |
    how do I get a pawn safely to the other end
    my pawns always get eaten before they become queens, how do I escort one
  "When your opponent has only a king and": |
    He's only got his king, I've got half my army, and I still can't finish. What do I do?
    loads of pieces against a lone king and I just go round in circles
    how to end game when enemy has only king and i have many
  "The endgame has no exact": |
    when does it officially become the endgame
    no: does the endgame start at a certain move number
basic_mates:
  "Against a bare king you can force": |
    what's the least I need left to be able to checkmate
    which pieces are enough to finish a lone king
  "With king and queen, keep": |
    I've got a queen and king against his king and can't mate, how's it done
    how to mate with only the lady and king
    got my new queen, he has nothing, what are the steps
  "With king and rook, fence": |
    how do you finish with just one tower
    king and rook against king, I tried for forty moves. What's the method?
    how make mat with one rook
  "Against a bare king, neither": |
    no: can my queen mate a lone king all by herself
    yes: do I have to bring my king up to help the rook
    no: can I leave my king at home and mate with just the queen against a bare king
  "Learn the ladder with two": |
    which checkmates should I learn first
    what finishing patterns does a beginner actually need
  "Checks alone only chase": |
    I check and check and his king just walks away. What am I doing wrong?
    why doesn't checking over and over with my queen ever end in mate
    chasing the king all round the board, how do I corner him
  "Two bishops, one on each": |
    yes: can two bishops and a king finish a lone king
    how do I mate with just both pointy ones
  "Bishop and knight force": |
    yes: is a horse and a bishop enough against a bare king
    how hard is the knight and bishop mate
basic_mates.ladder:
  "In the ladder mate two r": |
    how do I mate with two towers
    the one where two rooks take turns pushing the king to the edge, how does it go
    I've got two queens, what's the easy way to finish
    no: do I need my king's help when I have two rooks
opposition:
  "The kings are in opposition": |
    what's the thing where the kings stare at each other with a gap
    what does having the opposition mean
checkmate.forced_mate:
  "A forced mate is one tha": |
    what does mate in 3 mean, three of my moves or three in total
    what's a forced mate
    it said I had mate in two, meaning what
  "Mate in one means that t": |
    what's M1
    the puzzle says mate in one, what am I meant to do
improving:
  "Three habits do the most": |
    I know the rules but I lose every game. How do I get less bad?
    how do i get good
    what's the best way for an ordinary person to get better at this
    i want become strong player, what i must do
    Been playing for two months on my phone and I'm not getting anywhere. Where do I start?
    give me three things to do so I stop being terrible
    sick of losing, help me improve
  "The usual beginners' mistakes": |
    what do newbies always get wrong
    what are the classic rookie errors
    which bad habits should I watch for as a new player
  "Puzzles are the quickest": |
    yes: do those puzzle things actually help
    why does everyone say do puzzles
    no: are puzzles a waste of time as the positions never come up
  "Go over your games, the losses": |
    yes: is it worth looking back at games I lost
    how do I learn from a game after it's over
    people say analyse your games, what am I looking for
  "With a little practice most days": |
    how long until I'm not rubbish
    how many months before I can beat normal people
    how much time need to become good
  "Chess skill comes from practice": |
    no: do you have to be a genius to be good at chess
    no: I keep losing, does that mean I'm stupid
    yes: can someone of average brains get decent
    no: is it all down to IQ
  "Everyone loses a great deal": |
    I've lost eleven in a row and feel like an idiot. Is that normal?
    yes: does everybody lose this much at first
    how do I cope with losing all the time
  "Good first books are \"Bo": |
    what book should I get my dad, he's just started
    any good book for someone who only knows the moves
    recommend book for beginner pls
  "Playing a computer is good": |
    is it better to practise on bots or humans
    yes: can I learn by playing the computer
    no: is it enough to only ever play bots
  "Chess exercises concentration": |
    no: will chess raise my IQ
    what does chess do for your brain, if anything
    no: is it proven that it makes kids smarter
  "Ten to twenty minutes of puzzles": |
    how many puzzles a day should I do
    no: do I need to do hours of puzzles
    yes: is a quarter of an hour of puzzles enough
  "Lichess is free, and Che": |
    what's a good app to play on
    where can I play people online without paying
    which site is best for start
  "Nerves fade with practic": |
    my hands shake and my heart pounds when I play a real person, what helps
    how do I calm down during games
    I get so nervous at the board that I can't think
  "Videos and courses help": |
    I watch hours of chess youtube and don't get better, how should I be using it
    yes: can videos help if I pause and think along
  "A puzzle tells you that": |
    I'm good at puzzles but never see that stuff in games, why
    how come I solve tactics fine and miss them when playing
  "Any age will do for taki": |
    no: I'm 67, is it too late to start
    yes: can an adult who never played as a kid still learn
    no: is 35 too old for chess
    yes: just retired and fancy taking it up, is that realistic
  "Won games are usually lost": |
    I'm always winning and then I throw it away. Why?
    how do I stop losing from a queen up
    i get big advantage and then lose, every time
  "Reaching 1000 online tak": |
    how long does it take to hit 1000
    I'm at 550 now, when might I see four digits
  "Plateaus are normal, and": |
    I've been stuck at the same number for six months
    my rating won't budge whatever I do, how do I get unstuck
    no progress long time, why and what to do
  "Tilt is playing on while": |
    I lose one, get angry, and lose eight more. How do I stop?
    what does tilted mean
    can't stop hitting new game to win my points back
  "Bots and people go wrong": |
    I beat the 1300 bot but lose to 600 humans, how
    why are real people so much harder than computers with the same number
  "Fear of losing rating po": |
    I'm scared to press play in case my number drops
    how to get over rating anxiety
    I hit 1000 and now I daren't play
  "A puzzle wants the best": |
    my move won a rook and the puzzle said wrong, why
    why is my answer incorrect when it's a perfectly good move
  "After years away from ch": |
    I played as a kid forty years ago, how do I get back into it
    coming back after a long break, where do I begin
    yes: will it come back to me after twenty years off
  "To beat a friend or relative": |
    my dad has beaten me every game for ten years. How do I finally get him?
    I just want to beat my smug coworker once
    how to win against my older brother
  "A simple study plan for": |
    I've got thirty minutes a day, how should I use it
    make me an easy practice routine
    what daily schedule for learning chess with full time job
  "Playing worse on a real board": |
    I'm fine on my phone but blind on a real board, why
    yes: is it normal to be worse with actual wooden pieces
  "You don't need a special memory": |
    no: do I need to be good at maths for chess
    no: my memory's awful, does that rule me out
  "Below about 1000, nearly": |
    I'm 450, what should I work on
    how do I get out of the 600s
    what matters most to reach 1000
  "From about 1000 to 1500,": |
    I've got to 1100, what's needed for the next step
    what to study at 1250 to get to 1500
  "You needn't pay to impro": |
    no: do I need the premium membership to get better
    yes: can I improve without spending anything
    is the diamond subscription worth it
  "Good free video series f": |
    who should I watch on youtube as a beginner
    any good channels for learning from scratch
improving.thinking_ahead:
  "On each turn, ask what y": |
    what should be going through my head on each move
    I just move whatever looks nice. Is there a routine for choosing?
    how to think in chess, step by step
  "Seeing one full move ahead": |
    how many moves ahead am I supposed to see
    no: do I need to think ten moves ahead to be any good
    yes: is looking just one move ahead enough against other beginners
  "To train calculation, so": |
    I lose the picture after two moves in my head, how do I train that
    how do I get better at seeing ahead
  "With no idea what to play": |
    nothing's attacked and I can't attack anything, what do I move
    what do you do when you've no clue what to do
    sometimes all moves look the same to me, how do I pick one
  "You needn't know what your opponent": |
    how can I plan when I don't know what she'll do
    he never plays what I expect so what's the use of thinking ahead
  "To cure tunnel vision, l": |
    I get so into my own plan that I miss what he's doing
    I only look at one corner of the board, how do I fix that
improving.accuracy:
  "Accuracy scores a game f": |
    what's the percent it gives me after a game
    how is accuracy worked out
  "Beginners often score 60": |
    I got 68 accuracy, is that good
    what's a normal accuracy for a newbie
  "Accuracy is an average o": |
    I had higher accuracy than him and still lost, how
    yes: can you lose with the better percentage
  "A review's \"you played like": |
    no: it says I played like a 1600, am I really that good
    why does the estimated rating jump about so much each game
improving.coaching:
  "Plenty of people get good": |
    no: do I need to pay for a teacher
    yes: can I get good on my own
    would lessons from a coach be worth it for me
improving.children:
  "Most children can start": |
    how do I teach my five year old without boring her
    what age can kids start
    yes: is six old enough for chess
    how to explain chess to small child
  "Giving a child a handicap": |
    should I let my son win
    no: is secretly losing to my daughter the best way to keep her keen
    I always beat my kid and he's losing interest, what do I do
  "Tears after a loss are c": |
    my boy cries and flips the board when he loses
    how do I help my daughter handle losing at chess
minimax.evaluation:
  "To judge who is ahead, c": |
    how can I tell who's winning just by looking
    how do you work out who's ahead in the middle of a game
  "The evaluation bar shows": |
    what's the black and white bar at the side that goes up and down
    the thermometer thing next to the board, what is it
  "A plus number favours Wh": |
    it says -2.3, is that good for me if I'm black
    what does +1.5 mean in the analysis
