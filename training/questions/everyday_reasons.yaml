# Questions on the reasons for rules, with ten new answers, in the untidy words of everyday players. Model-written.
castling:
  "Moving the king ends castling because": |
    why can't I castle just because my king moved once
    He's back on the very same square, so why should it matter for castling that he left?
    what's the reason king and rook have to be unmoved
    how come one king step ruins castling for ever
    why does the rook's history matter when castling
    I get the no moving before castling rule, I just want to know what it's for
    why is castling lost after king has walked
    who cares if the tower moved earlier, why's that stop the castle
    My son asked why a king that's moved can't castle and I couldn't tell him
    whats the logic behind losing castling rights
    the position's identical, so what's the sense in banning the castle after the king's been out
    why must castling be the king's first move
    for what reason moved rook cannot make castling
    Why did they make it so you can only castle with untouched pieces?
    seems harsh that a forced king move costs me castling. why is the rule like that
    explain the thinking behind the unmoved king condition
    why cant u castle after moving ur king
    where does the never moved requirement for castling come from
    how come the game remembers that my king moved and won't castle, what's the point of that
    Is there a reason that castling needs both pieces fresh, or is it just arbitrary?
    why not allow castling whenever they're on their home squares
    I lost castling by nudging my rook. Why would the rules be so picky?
    what's the purpose of forbidding castling once the king's stepped
    why is the king tower swap only for pieces that never moved
    how come going back home doesn't restore castling
promotion:
  "One king each is what makes": |
    why can't a pawn turn into a king
    If it can be a queen, why not a king?
    how come king isn't one of the choices at the far end
    what's the reason you can't have two kings
    my daughter wants to know why her pawn can't be a king
    why is promoting to a king not allowed
    in checkers you get a king at the end, why not in chess
    why only one king per side
    what would be wrong with a second king
    for what reason pawn cannot become king
    whats the logic of leaving the king off the promotion menu
    I can have nine queens but not two kings. Why?
    why cant i get a backup king
    how come the soldier can be anything but the king
    Why did they ban making extra kings?
    explain why there's no king option when I promote
    what would break if pawns could promote to kings
    why no spare king from promotion
    I know a pawn can't be a king, but what's the thinking there
    a second king would be so handy, why do the rules forbid it
    why does each player get just the one king when there's two of the others
    why not king when little one reaches the other end
    is there some reason behind no king promotions
    how come you can't crown a pawn as an actual king
    Grandson got across, asked for a king, and cried when I said no. What reason do I give him?
turns:
  "Passing is barred so that": |
    why can't I skip my turn
    what's the reason you have to move
    In Go you can pass. Why not in chess?
    how come passing isn't allowed
    why am I forced to move when every move hurts me
    whats the logic of compulsory moving
    why is it forbidden to miss a move
    It's my turn and my loss if I waste it, so why can't I?
    what would go wrong if players could pass
    why did they make moving mandatory
    a real army can stand still, why can't mine
    I lost only because I had to move. Why is that a rule?
    explain why there's no pass in chess
    for what reason i must make move always
    why cant u just do nothing for a go
    how come I can't say your turn without moving
    my kid asks why he's not allowed to skip, what do I say
    what's the point of the no passing rule
    why isn't staying put an option
    is there a reason the rules don't let you sit a turn out
    why no skipping goes
    Would chess be broken if you could pass, and why?
    why does the game make me wreck my own position rather than wait
    what's the idea behind having to move every single turn
    I know I can't pass. I want to know why not
pawn:
  "All the pawn's rules: it": |
    tell me everything a pawn can do, special stuff included
    give me all the pawn rules in one go
    pawns have so many exceptions, can you list them all
    I want the complete pawn: moving, taking, the french thing and the end of the board
    what are all the special things about pawns
    sum up every rule for the little guys
    all rules of pawn please, with special moves
    how does a pawn move, how does it take and what happens at the other end
    cheat sheet for pawns including en passant and promotion
    what's the full list of pawn moves
    I think I only know half the pawn rules. What's the whole set?
    besides going forward, what else can pawns do, all of it
    every possible thing soldier can make in chess
    run through the double step, the capture, en passant and promotion for me
    need to teach a class all about pawns tomorrow, complete summary?
    what are all the ways a pawn is different from the other pieces
    pawn rules, the lot
    what special moves does a pawn have
    is there a short version of everything pawns are allowed to do
    each time I learn one pawn rule there's another. just give me all of them
    list every move a pawn can ever make
    what powers has the pawn got, normal and weird
    a full recap on pawns please, nothing left out
    how do pawns move and what are their exceptions
    the pawn from start to finish, all its rules
checkmate:
  "Check, checkmate and stalemate": |
    what's the difference between check, checkmate and stalemate
    check, mate, stalemate, I muddle all three
    explain check vs checkmate vs stalemate
    shah, mat and pat, what is each
    my kids use check, checkmate and stalemate at random. What does each mean?
    how do I tell whether it's check, mate or stalemate
    three words I don't get: check, checkmate, stalemate
    which of check, checkmate and stalemate ends the game and who wins
    can you compare stalemate with check and checkmate
    give me one line each on check, mate and stalemate
    whats check whats checkmate and whats stalemate
    I need to explain check, checkmate and stalemate to seven year olds
    no: are check, checkmate and stalemate all the same thing
    king attacked, king trapped, king attacked and trapped, which is called what
    stalemate checkmate check difference pls
    sort out the three king situations for me, check and the two mates
    when is it just check, when is it mate and when is it stalemate
    The worksheet asks check, checkmate or stalemate for each picture. How do we decide?
    define checkmate, stalemate and check simply
    I know they're different but how: stalemate, check, checkmate
    please difference of check and checkmate and stalemate in easy english
    summary of check, mate and stalemate
    no: do check, checkmate and stalemate all end the game
    yes: is there a simple way to keep check, checkmate and stalemate apart
    what happens after a check, after a checkmate and after a stalemate
insufficient_material:
  "One bishop or knight is too little": |
    why can't a king and bishop checkmate
    how come one horse isn't enough to win
    I'm a whole piece up against a bare king, so why is it a draw?
    what's the reason a lone knight can't mate
    why is a bishop insufficient material
    why does a single bishop count as nothing at the end
    explain why king and knight v king can never be won
    even in the corner, why can't my one bishop finish him
    why one horse and king cannot make mat
    a knight's worth three pawns, so why can a pawn win and a knight can't
    whats the logic of calling it a draw when I still have a bishop
    why won't they let me at least try with king and knight
    how come the pointy one can't mate with just the king helping
    what stops a single minor piece from mating
    my son wants to know why his last horse couldn't win it
    why is it impossible to mate with only a bishop
    for what reason bishop alone is draw
    why isnt a knight enough
    I don't see why a bishop and king can't trap a king. What's missing?
    why does the game give up on me when I have one knight against nothing
    what is it about a lone bishop that makes mate impossible
    how come being a knight ahead is worthless when the pawns are gone
    why do the rules say one small piece is too little
    if he blunders into the corner why still no mate with my bishop
    why's king plus horse an automatic tie
clocks.increment:
  "Seconds are added after each move so": |
    why do they add seconds after every move
    what's the point of increment
    how come you get time back for moving
    why not just give more minutes instead of bonus seconds
    what is the extra two seconds for
    why was increment invented
    what problem does added time per move solve
    for what purpose clock gives plus seconds
    whats the idea behind the plus 5
    Seems odd to reward people with time just for moving. Why do it?
    why do tournaments use thirty seconds a move on top
    explain the reason for bonus time
    why would anyone want increment
    what good does a couple of seconds a move do
    why does chess have time added on each turn
    I know what increment is but not why it exists
    how come serious games always have the added seconds
    what's the thinking behind the Fischer clock adding time
    why have an increment at all
    is there a reason for the per move bonus
    why does my club insist on playing with increment
    why give seconds back, doesn't that defeat the clock
    what's increment meant to prevent
    why do ppl like the plus seconds
    my dad thinks added seconds are for wimps, what are they actually for
piece_values:
  "Knight and bishop come out level": |
    why are the horse and bishop worth the same
    the bishop goes across the whole board, so how come it's only equal to a knight
    why are both three points when they move so differently
    how can a slow horse be as good as a bishop
    the knight can jump, so why isn't it worth more than the bishop
    what makes knight and bishop equal
    why same price for horse and elephant
    explain why a bishop isn't worth more than a knight
    whats the logic of 3 and 3 for the minor pieces
    a bishop covers more squares. why's it not rated higher than the horse
    how come swapping a bishop for a knight counts as even
    My son insists the horse should be four and the bishop three. Why are they level?
    why do the pointy one and the pony have the same value
    what balances out between knight and bishop
    for what reason knight equals bishop
    why isnt the knight better than the bishop
    what's the reasoning for valuing bishops and knights alike
    one's long range and one hops, why the same number
    I know they're both three but why
    how did they decide that a knight matches a bishop
    why is the bishop only three like the horse
    what does the knight have that makes up for being slow next to a bishop
    why do books call bishop and knight equal
    how come neither of the two minor pieces is ranked above the other
    is there a reason that horses and bishops score the same
  "What makes the queen so valuable": |
    why is the queen worth so much
    what makes the queen nine points
    how come the queen's the best piece
    why is everyone so scared of the queen
    why's losing the queen such a big deal
    what's so good about the queen
    why queen is most expensive figure
    explain why she's worth nearly two rooks
    why is the queen better than a rook
    how come one piece is worth nine pawns
    my daughter asks why the queen counts for the most points
    whats the reason the queen is so valuable
    why do people give up when they lose the lady, what's so special about her
    what does the queen have that the others don't, to be worth that
    for what queen has 9
    why is the queen rated so far above everything else
    I know she's the strongest but why exactly
    what gives the queen her value
    why does everybody promote to a queen, what makes her that good
    why's the crown piece worth more than the tower
    how come the queen is so dangerous
    why should I care so much about keeping my queen
    why is queen op
    what is it about how the queen moves that makes her worth most
    is there a reason the queen gets the biggest number
improving.other_games:
  "Horde, fog of war and duck chess": |
    what's the one with a duck on the board
    what is duck chess
    there's a yellow rubber duck in my game, what is this
    how does fog of war chess work
    what's the version where you can't see the other person's pieces
    half the board was dark and I couldn't see his men, what mode is that
    what's horde
    I saw a game where one side was nothing but dozens of pawns, what's that
    what is the variant with a whole swarm of pawns against normal pieces
    explain horde chess
    what's fog of war
    my son plays something with a duck that blocks squares, how's it go
    no: is the duck part of normal chess
    yes: is duck chess a real variant
    yes: is there a kind of chess where the enemy pieces are hidden
    what are horde and duck chess
    what is chess with fog
    how many pawns are there in horde
    what does the duck do
    why does white have so many pawns in this mode
    tell me about fog of war and horde
    what's dark chess, where you only see where you can move
    streamers keep playing with a duck, what's the idea
    the app has a thing called Horde in the menu, what is it
    no: is fog of war the same as ordinary chess
