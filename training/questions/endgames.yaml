# Model-written and model-labelled questions for lessons/endgames.yaml. The format is described in training/README.md.

endgame:
  "The endgame is the stage when": |
    What is the endgame?
    When does the endgame begin?
    barely any pieces left, whats the general plan
    yes: Is it the endgame when only a few pieces remain?
    no: Does endgame just mean the final checkmating move?
    What are the basic goals in an ending?
    yes: Is promoting a pawn the main aim in the endgame?
    How is called the last stage of the game, and what I do there?
    At what point does the middlegame become the endgame?
    When does the endgame start?
    What's the general plan once the queens and most other pieces are off?
    In the last ten minutes, what should my game plan be when only a few pieces are left?
    What should the kids be aiming for when there are only kings and pawns left?
    What are the main rules of thumb for endgames?
    I get to the end with just kings and a few pawns and I have no idea what I am doing so what are the main ideas
    Is the endgame like Avengers?
    what do i do when only kings and pawns are left
    when does the endgame start
    what should i do in the endgame
    how do i win an endgame
    tips for the endgame
  "With king and pawn against king,": |
    How do I win with king and pawn against king?
    no: Is king and one pawn versus a lone king always a win?
    yes: Should my king go in front of my last pawn against a bare king?
    i only have a king and a pawn and he has just a king, and it keeps ending in stalemate. what do i do
    no: Can I win with just an h-pawn if their king gets in front of it?
    In K+P vs K, which should advance first, king or pawn?
    yes: Is a lone edge pawn a draw when the defending king blocks it?
    When is king and pawn against king won and when is it drawn?
    no: King and one pawn can win always against alone king?
    When is king and pawn versus king a theoretical draw?
    how to win wiht king and 1 pawn
    I was a pawn up in a king ending and could not get it through. How do you know when it is winning?
    no: is king and pawn vs king always a win
    How do I escort my last peasant to his coronation?
    Is possible win with only the pawn of the border?
    yes: Should my king go in front of my pawn when I'm trying to promote it?
    no: Is a king and one pawn against a bare king invariably a theoretical win?
    How I bring the pawn to queen when I have only king and pawn?
    how do i get one pawn across with only my useless king helping
    yes: Should the king go in front of the pawn when escorting it? My son and I disagree.
    Assume king and pawn against a bare king; what determines the outcome?
    yes: Can a lone king ever snag a draw against king and pawn?
    How do I get my last pawn to the end when their king is near?
    no: Is king and pawn against king always a win?
    Does my king go in front of my pawn or behind it?
    no: With king and one pawn, always I am winning?
    How do I escort me last pawn safe to the far shore?
    how do i help my last pawn get to the end
    no: King and one pawn versus king is always win?
    Where I must put my king in a final of pawns?
    no: is k+p vs k always a win
    How does one escort a solitary pawn safely to promotion?
    no: Can king and pawn always beat a lone king?
    should my king go in front of my pawn or behind it
    yes: should my king go in front of my pawn in endings
    how do i win king and pawn against king
    how do you win king and pawn against king
    no: is king and pawn versus king always a win
    yes: should the king usually go in front of his pawn
    i can never get my last pawn past the king what is the technique
    how do i get a pawn to the other side
    how do i win with king and pawn versus king
    how do i play a king and pawn endgame
    should the king go in front of his pawn
    should i put my king in front of my pawn
    yes: should the king go in front of his pawn in the endgame
    no: is king and pawn versus king always a win
  "To defend with a lone king": |
    How do I draw with a lone king against king and pawn?
    i just have my king and he has one pawn, where do i stand
    yes: Should my bare king stay in front of the enemy pawn?
    When the pawn pushes my lone king back, which square do I retreat to?
    no: Should I retreat diagonally when defending against king and pawn?
    yes: Can I hold a draw with only my king against a single pawn?
    What is the correct defensive technique in king versus king and pawn?
    yes: Is stepping straight back the right way to give ground against a king and pawn?
    How do I draw when they have a king and pawn and I have only a king?
    How do I hold a draw with a lone king against king and pawn?
    how do i hold a draw with a lone king against one pawn
    yes: can the defender draw by keeping the opposition
    how do i (draw|hold) with a lone king against a pawn
  "The endgame turns an advantage into": |
    Which endgames should I learn first?
    why bother studying endgames
    yes: Are endgames important for a beginner?
    In what order should I learn the basic mates and endings?
    no: Can I skip learning endgames altogether?
    yes: Should I learn the two rook mate before pawn endings?
    I have an hour a week for endings. What are the essentials?
    no: Should complicated rook endings be the first endgames I study?
    do i rly need endgames at 500
    Which endgames first?
    Why is being good at endgames such a big deal?
    Which endgames should I practise first?
    I only get ten minutes between jobs and I want to use them right, which endgames should I learn first?
    From which endgames I should begin study?
    Which endgame should I study first?
    A friend told me endings should be studied first. Which ones should I begin with?
    Which finals a debutant must know?
    yes: Do beginners really need to study endgames?
    yes: is studying endgames worthwhile
    which endgames should i learn (first|)
    yes: are endgames important
    yes: should i study endgames
  "Queen against rook, with no pawns,": |
    yes: Does a queen beat a rook in the endgame?
    How do I win queen versus rook?
    no: Is king and queen against king and rook a draw?
    i have a queen, he has a castle glued to his king, no pawns. how do i make progress
    no: Is queen vs rook easy to win?
    What is the theoretical result of queen against rook without pawns?
    How can my queen pick off their last tower?
    yes: With only a rook against a queen, am I supposed to lose?
    We're debating whether a queen beats a rook when nothing else is left, who should win?
    no: Does a queen always beat a rook at the end?
    yes: Can a queen win against a single rook?
    yes: Does a queen usually beat a rook in the endgame?
    yes: Can a queen beat a rook in the endgame?
    yes: The queen wins normally against the tower alone?
    no: Can a lone rook hold out for a draw against a queen, like a non-league side in the cup?
    yes: If I had king and queen against king and rook, would that be a win in principle?
    yes: Can a queen beat a rook when there are no pawns?
    yes: Does a queen beat a rook when naught else be afloat?
    yes: is king and queen vs king and rook a win
    yes: My friend says a queen usually beats a rook in the ending. Is that correct?
    yes: is queen against rook a win
    is queen versus rook a win
  "Rook against rook, or queen against": |
    yes: Is rook versus rook a draw?
    no: Can I force a win with queen against queen and no pawns?
    we each have just a king and a castle, who wins
    no: Does a rook usually beat a lone bishop?
    What's the result of rook against knight with no pawns?
    yes: We both have only a queen left. Should we agree a draw?
    yes: Can my lone horse normally hold against a rook?
    How does a pawnless ending with one identical heavy piece each normally finish?
    yes: is rook vs rook just a draw
    Can a rook beat a bishop in the endgame?
    yes: is rook vs rook a darw
    yes: Is rook versus rook without pawns a draw only?
    yes: is rook vs bishop a draw
    yes: Is king and queen versus king and queen a draw?
    Can a rook and king beat a knight and king?
    yes: Is a rook against a lone bishop usually a score draw?
    no: Suppose I hold only a rook against a bishop, no pawns; can I expect to win?
    yes: Is rook against rook a draw?
    no: Is a rook against a bishop enough to win?
    yes: if we each have just a king and a rook and nothing else is that normally a draw
    yes: Does rook against rook just end in a draw?
    yes: Is an ending with one rook apiece ordinarily drawn?
    Can a rook beat a bishop with no pawns on the board?
    yes: Is king and rook against king and rook a draw?
    Can a rook beat a bishop with no pawns left?
    yes: is queen vs queen a draw
    yes: Is rook against knight usually a draw?
    is rook versus rook a draw
    is rook versus (bishop|knight) a draw
  "A queen nearly always beats a": |
    How do I win with a queen against a pawn?
    no: Does a queen always beat a single pawn?
    yes: Can a pawn on the seventh rank ever draw against a queen?
    Which pawns draw against a queen?
    i queened first but his last pawn is one step away, how do i stop it and win
    yes: Is queen versus one pawn usually a win?
    Why can't my queen win against an a-pawn about to promote with its king next to it?
    yes: Should I plant my queen in front of their last pawn and then walk my king over?
    how do i win queen vs one pawn
    How do I win with a queen against a pawn that's about to promote?
    no: I'm sorry, but can a queen always stop a pawn that is one step from promoting?
    Queen wins against pawn which is one step from transformation?
    How does a queen stop a pawn that's nearly promoted?
    no: so if I have a queen and they have a pawn one step from the end with their king next to it do I always win
    How does a queen stop a pawn that's one step from the end?
    yes: can a queen stop a pawn thats abt to promote
    How does a queen stop a pawn that is about to promote?
    yes: Can a queen win against a pawn that's about to promote?
    how do i win with queen versus pawn
  "To promote a pawn, trade pieces": |
    How do I get my pawn safely to the other end?
    my pawns always get eaten before they queen, tips?
    yes: Should I trade pieces before trying to promote?
    no: Should I send my pawn up the board all alone to get a queen?
    What's the best way to support a pawn on its way to promotion?
    yes: Does it help to escort a pawn with my king to make a queen?
    Which pieces should accompany a pawn that I wish to promote?
    I want a second queen. What strategy gets a pawn through?
    how do i get my last pawn to the end without it getting eaten
    How do I get a pawn safely to the far side?
    How do I escort my last pawn safely up the board?
    How do I get my pawn to the end without it dying?
    how do i get a pawn to the end without it being taken
    how to use passed pawn
    how do i promote my pawn safely
  "In rook endgames keep your rook": |
    How do I play rook endgames?
    What's the most common type of endgame?
    yes: Are rook endings often drawn even a pawn down?
    no: Should my rook sit back and defend passively in a rook ending?
    we each got one castle and some pawns, any tips
    Why do people say all rook endgames are drawn?
    no: Does an extra pawn guarantee a win in a rook endgame?
    yes: Is activity the main thing in endings with towers and pawns?
    How I defend the final of towers when I have one pawn less?
    yes: Were I a pawn down in a rook ending, would I have reasonable prospects of a draw?
    What are the basics for rook and pawn endings?
    Should my rook attack or stay defending in an ending?
    no: A friend says all rook endings are drawn. Is that actually true?
    no: Is it true that all rook endings are drawn?
    how do i play rook endgames
    what is the most common endgame
    are rook endgames drawn
    yes: should i keep my rook active
  "In queen endgames, centralise your queen": |
    How do I play queen endgames?
    we both have a queen and a few pawns left, what matters most
    yes: Should I centralise my queen in a queen ending?
    no: Is the pawn count the most important thing in a queen endgame?
    How do I avoid endless checks in a queen and pawn ending?
    yes: In a queen ending, can one far advanced passer outweigh several extra pawns?
    What principles govern endings with queens and pawns only?
    Where does my queen belong when only queens and pawns remain?
    how do i play queen endgames without getting checked forever
    how do i play queen endgames
  "In a worse endgame, trade pawns,": |
    How do I save a worse endgame?
    losing the ending, how can i swindle a draw
    yes: Should I trade pawns in a bad endgame?
    yes: Is it worth giving up my knight for their last pawn to draw?
    no: Is a worse ending hopeless?
    What drawing techniques are available to the defender in an inferior ending?
    I'm two pawns down with few pieces left. What should I aim for?
    yes: Should I look for stalemate chances when my endgame is going badly?
    Is it better to trade pawns or pieces when I'm behind in an ending?
    I only have my king left. What's my best hope?
    Should I give up a knight to stop a pawn from becoming a queen?
    What should I swap if I'm trying to get a draw?
    is it worth giving up my last piece for their last pawn
    yes: should i give up my knight for their last pawn to leave them with a lone bishop is that a known drawing idea
    how do i (draw|defend) a (lost|worse) endgame
  "To cut off the king, put": |
    What does cutting off the king mean?
    how do i use my rook to keep their king away from my pawn
    no: Can a king cross the line that my rook is cutting it off on?
    yes: Can I cut the king off along a rank as well as a file?
    Where do I put the rook to cut off the king?
    I saw a player use his tower like a fence so the king couldn't reach the pawn. What's that technique?
    yes: Can a rook act as a wall between the enemy king and my pawn?
    The book says "the black king is cut off by two files". Please explain.
    My friend told me to cut the king off with my rook. How does one do that?
    how do i cut off the king with my rook
    how do i cut off the king
    what is cutting off the king
  "In the endgame, bring your king": |
    In the endgame, should I move my king or my pawns first?
    no: Should I rush all my pawns forward as soon as the endgame starts?
    when do i start pushing pawns in the ending
    yes: Should I activate my king before advancing pawns in an ending?
    no: Is it right to push a passed pawn in the endgame with no support?
    Which pawns should I advance in an ending and which should stay home?
    Once the pieces were traded I ran my pawns up and lost them all. What should I have done first?
    yes: Is it wise to be patient with pawn moves in the endgame?
    yes: Should my king help my pawns?
    should i push a passed pawn as fast as possible
    yes: should passed pawns usually be pushed
    should i push pawns in the endgame
  "In the endgame a bishop usually": |
    Is a bishop or a knight better in the endgame?
    yes: Does a bishop beat a knight when there are pawns on both sides of the board?
    when is the horse better than the bishop in an ending
    no: Is the bishop always superior to the knight in endgames?
    yes: All the pawns are on one wing. Is the knight the better piece for the ending?
    I can go into an ending with either minor piece. Which should I choose?
    no: Is a bishop better than a knight in an ending with blocked pawns?
    What decides a bishop versus knight endgame?
    yes: Is a bishop better than a knight when there are pawns on both sides?
    yes: Is a bishop handier than a knight when there's pawns on both sides at the end?
    Is a bishop better than a knight in the endgame?
    is a (bishop|knight) better in the endgame
  "A knight, bishop or rook can": |
    yes: Can a knight stop a pawn by itself?
    yes: Can two connected pawns beat a rook?
    rook vs two pawns on the sixth, who wins
    yes: Is a lone bishop enough to stop one pawn from queening?
    no: My king is far away. Can my rook alone usually hold two connected pawns on the sixth rank?
    How does a single piece fare against a pawn in the ending?
    I have only a horse and he has one running pawn. What decides whether I can stop it?
    When are pawns stronger than a castle in the endgame?
    yes: Can a lone knight stop a pawn?
    yes: Could a lone knight, hypothetically, stop a passed pawn?
    Can a rook hold against two pawns?
    yes: My friend says two connected pawns on the sixth rank beat a rook. Can that be right?
    yes: Can a lone knight prevent a pawn from queening?
    yes: can a knight stop a passed pawn by itself
    yes: Can a knight stop a pawn from queening by itself?
    can a (knight|bishop|rook) stop a pawn
    can a rook stop two pawns
  "To practise endgames, set up one": |
    How do I practise endgames?
    yes: Is playing endgame positions against a computer good training?
    best way to drill endings?
    I read about endings but forget them during games. How can I make them stick?
    yes: Should I practise an ending from both the winning and the defending side?
    no: Is getting an endgame right once enough practice?
    My games never reach the ending. How can I train it on my own?
    no: Do I need a human partner to practise endings?
    How can I practise endgames on my own?
    What is the best way to practice endgames?
    how do i practice endgames
    how do i practise endgames
    how do i get better at endgames
  "An edge pawn, or rook's pawn,": |
    Why are rook pawns an exception in so many endings?
    My son says a pawn on the edge is harder to queen than a middle one, why would that be?
    no: Can I win with king and h-pawn if their king is sitting in the corner in front of it?
    whats so bad about the a and h pawns in endgames
    yes: Is a side pawn more difficult to queen than a central one?
    I had only an a-pawn left and it kept ending in stalemate. What went wrong?
    What is a rook's pawn, and what's special about it?
    no: Got my pawn running up the very edge and his king just parked in the corner, can I ever winkle him out and win?
    no: Pawn on edge line can win if enemy king sits in corner?
    Why is the pawn on the edge so often a draw?
    yes: Can a lone king in the corner hold off an edge pawn, arr?
    no: Does a pawn on the edge get to queen if his king's in the corner?
    yes: The pawn of the border is more difficult for make a queen?
    Why are rook pawns so often a draw?
    Why are rook pawns so hard to win with?
    why are edge pawns so hard to promote
    Why are pawns on the edge harder to promote?
    why is a rook pawn so often a draw
    why are edge pawns hard to promote
    why is a rook pawn a draw
  "Rooks, pawns and the king gain": |
    which pieces scale best into late game
    yes: Do rooks become more powerful as the board clears?
    What should I try to keep for the ending?
    yes: Does the usefulness of the pieces change between opening and endgame?
    Who are the late bloomers among the chessmen?
    When most of the men are gone, which of the remaining ones improve?
    no: do knights get better the emptier the board is
    yes: do my pieces change in value as a game goes on
    yes: do piece values change with the position
    which pieces are best in the endgame
    which pieces get stronger late
  "Basic endgames come before opening lines:": |
    yes: Should a beginner study the endgame before the opening?
    Why do coaches say to start learning from the end of the game?
    no: Should I learn opening lines before I bother with endings?
    whats more important for a noob, openings or endings
    I've time for one book, on either openings or endgames. Which?
    yes: Was Capablanca right that endings should be learnt first?
    Which deserves my attention sooner, how to begin a game or how to finish one?
    yes: Sorry, but is it worth studying endgames when my games so rarely last that long?
    yes: Should the kids learn endings before openings?
    yes: Should a beginner study endings before openings?
    Should I learn endgames first, dessert before starters?
    yes: Should I study endings before I turn to openings?
    yes: Should a beginner study endgames before openings?
    yes: Should I study endings before openings?
    yes: Should I study endgames before openings?
    should i study openings or endgames first
    openings or endgames first
    yes: should i study endgames before openings
  "Level endgames are usually lost by": |
    Why do I keep losing endgames that were equal?
    Material's even, the engine says 0.0, and ten moves later I'm lost. What's going on?
    i always throw in the endgame why
    What do beginners typically get wrong in endings?
    How can I stop spoiling drawn endings?
    I hold my own until only a few pieces remain, and then I get outplayed every time.
    yes: Are there typical errors that turn a level ending into a loss?
    Why do I keep losing endings that were equal?
    why do i lose equal endgames
    common endgame mistakes
  "Rook endings are the commonest because": |
    How come so many of my games finish with just rooks and pawns?
    yes: Is there a reason that rook endgames come up more than the others?
    why is it always rooks left at the end
    What makes the castles survive longer than the other pieces?
    Books say that rook endings are the most frequent sort. Why should that be?
    no: Is it just coincidence that I keep ending up in rook endgames?
    Explain why the rooks tend to be the final pieces standing.
    yes: Are rook endings really the most common sort?
    why are rook endings so common
    why are rook endings so common
    why are rooks traded last
  "A theoretical draw, or book draw,": |
    What do people mean by a theoretical draw?
    yes: Can I still lose a theoretically drawn endgame?
    no: Does the game end automatically once it's a book draw?
    The commentator said it's "drawn with best play", so why are they still playing?
    theoretical win meaning
    What does it mean to call an ending theoretically won or drawn?
    yes: Am I allowed to play on in a position that theory says is drawn?
    what does a theoretical draw mean
    what is a theoretical draw
    what is a theoretical draw
    what is a book draw
  "Doubled pawns usually win against a": |
    yes: Can doubled pawns win against a bare king?
    I have two pawns on the same file and he's only got a king. How do I win?
    no: Do two h-pawns win if the enemy king is sitting in the corner in front of them?
    yes: is the second stacked pawn any use in a king ending
    no: Is king and two doubled pawns against king always a draw?
    What's the result with just a pair of pawns one behind the other against the king alone?
    How does the back pawn help when my last two are doubled?
    king and doubled pawns vs king
    yes: can doubled pawns beat a lone king
  "Before trading the last pieces, work": |
    yes: Is a king and pawn ending usually won if I have five pawns against four?
    no: Should I exchange the final pair of pieces when I'm a pawn down?
    What should I check before going into an endgame with only kings and pawns?
    traded the last piece and was instantly lost, why
    Why are pawn endgames called unforgiving?
    no: Are pawn endings so simple that I can enter one without calculating?
    How do I judge whether liquidating to kings and pawns is good for me?
    How can I tell if trading down to just kings and pawns is safe?
    yes: Is a pawn ending easier to win than a rook ending?
    Is one extra pawn usually enough to win?
    should i swap the last rooks if im a pawn up
    Should I trade my last rook if I'm a pawn up?
    when to trade into a pawn ending
  "The wrong bishop is one that": |
    I had king, bishop and h-pawn against a bare king and couldn't win. Why?
    no: Do a bishop and a pawn always beat a lone king?
    wrong coloured bishop meaning
    yes: Does my bishop's colour matter when my last pawn is on the a-file?
    What do people mean by the "wrong rook's pawn"?
    How can I be four points up and unable to shift the king from the corner?
    yes: Can I draw by running to the corner that their bishop can't attack, if they only have the edge pawn heading there?
    I do apologise, but what is meant by the wrong-coloured bishop? It seems a little unkind.
    What's the story with the wrong-coloured bishop and the corner pawn?
    What is the wrong coloured bishop?
    yes: A friend said king and rook's pawn can't win with the wrong-coloured bishop. Is he right?
    what is the wrong colored bishop
    What does the wrong-colored bishop mean?
    what is the wrong bishop
    bishop and rook pawn draw
  "King and two connected pawns beat": |
    I've a king and two pawns side by side against a lone king. What's the method?
    What if his king captures the back pawn while mine is far away?
    yes: Can two neighbouring pawns look after themselves until my king arrives?
    k + 2 pawns vs k how
    no: Should I rush my two connected pawns forward without the king?
    How do I escort a pair of linked pawns to promotion when the opponent has nothing left?
    yes: Is there a risk of stalemate with two pawns against a bare king?
    how to win with two pawns
    yes: do two connected pawns beat a king
  "Rook and bishop against rook, or": |
    no: Is rook and bishop against rook normally a forced win?
    I'm a whole knight up, with a rook each and no pawns. Why does the engine say draw?
    yes: Can I hold with a lone rook against rook and knight?
    r+b v r win or draw
    What's the verdict when we both have a rook, the pawns are gone, and one side has an extra minor piece?
    yes: Is it worth playing on with rook and bishop versus rook?
    Which is harder to defend with a rook: rook plus bishop or rook plus knight?
    rook and bishop vs rook
    rook and knight vs rook
  "The endgame has no exact starting": |
    no: Does the endgame begin at a set move number?
    no: Is it automatically an endgame as soon as the queens are traded?
    Where's the line between middlegame and ending?
    how few pieces before it counts as late game
    What tells me that it's time to switch to endgame thinking?
    no: Is there an official rule that says when the ending begins?
    I never notice the transition into the final phase. What should I look for?
    By what criteria does one demarcate the middlegame from the endgame, the boundary seeming to me rather porous?
    no: is there some official moment when the endgame starts
    no: If the queens have been exchanged, is it thereby an endgame?
    When does the endgame actually begin?
    When be the battle reckoned an endgame?
    What counts as the endgame, where's the line?
    I hear games have three phases, so how do I know when the endgame has started?
    when does the middlegame turn into the endgame
    when does the endgame start
    how do i know its the endgame
  "King, knight and pawn nearly always": |
    yes: can i win with a knight and one pawn against a king
    yes: Is a horse plus a pawn enough to beat a lone king?
    no: is K+N+P v K insufficient material
    What's the technique with a knight and a single pawn left?
    no: Is knight and pawn against a bare king usually drawn?
    how should the knight help my last pawn to queen against a lone king
    When does knight and pawn versus king fail to win?
    how do i win with knight and pawn
    yes: can knight and pawn win
  "A bishop can often hold two": |
    Can a bishop hold off two pawns?
    How do I defend with a bishop against two passed pawns?
    yes: Can two pawns ever beat a bishop?
    no: Does a bishop always manage to stop two passers?
    yes: Can one bishop hold two pawns on the same diagonal?
    Who comes out on top in an ending with a bishop versus a pair of pawns?
    I've only a bishop and they have two pawns running. What's the technique?
    can a bishop stop two pawns
    bishop against two pawns

endgame.lucena:
  "The Lucena position is the basic": |
    What is the Lucena position?
    how do you build a bridge in a rook ending
    yes: Is the Lucena a win?
    My king is stuck in front of my pawn on the seventh and his rook checks whenever I step out. How do I win?
    Why does the rook go to the fourth rank in the Lucena?
    no: Is Lucena a drawing technique?
    What's the standard winning method with rook and pawn against rook?
    yes: Can my rook shield my king from checks so that my last pawn promotes against a rook?
    Lucena position?
    In what does the Lucena position consist, and why is it considered canonical?
    How to build bridge in position of Lucena?
    I heard somebody mention Lucena and building a bridge and it sounded like engineering so what is that
    What is Lucena position? Please explain simply.
    A friend told me to "build a bridge" in a rook ending. How is it done?
    what does building a bridge mean
  "The Lucena and Philidor positions can": |
    no: do i need to know the lucena position yet
    At what stage are technical rook endings worth studying?
    no: I'm rated 600. Should I be drilling Lucena and Philidor?
    yes: Can I skip the Philidor position for now?
    How important is building a bridge for a novice?
    no: Must I master rook and pawn versus rook before the simple checkmates?
    everyone mentions lucena and philidor, how urgent are they
    when should i learn lucena
    no: do beginners need the lucena position

endgame.philidor:
  "The Philidor position is the basic": |
    What is the Philidor position?
    How do I draw with a rook against rook and pawn?
    yes: Is the Philidor position a draw?
    whats the third rank defence
    In the Philidor ending, when do I start checking from behind?
    no: Should my rook stay on the third rank after the pawn steps onto it?
    yes: I have a rook, she has a rook and a pawn, and my king is in front of it. Can I hold?
    no: Is the Philidor rook ending a way to win?
    What's the Philidor position, the one they call the textbook defensive drill for rook endings?
    If I had to defend the Philidor position, what would my case be?
    How does the Philidor draw work in rook endings?
    What's the Philidor thing in rook endings for?
    How do I hold a draw with the Philidor position?
    What's the Philidor position?
    how does the philidor defence in rook endings work
  "The Philidor position and the Philidor": |
    Is the Philidor position related to the Philidor Defence?
    no: Are the Philidor Defence and the Philidor position the same thing?
    is philidor an opening or an endgame im confused
    yes: Are the Philidor opening and the rook ending named after the same man?
    Why does the name Philidor turn up in both my opening book and my endgame book?
    no: Does playing the Philidor Defense usually lead to the Philidor position?
    Where does the Philidor position get its name?
    who was philidor
    philidor position vs philidor defence

endgame.fortress:
  "A fortress is a set-up that": |
    What is a fortress in chess?
    what does wrong coloured bishop mean
    no: Can I win with a bishop and edge pawn if their king is in the corner and my bishop is the other colour?
    What's it called when you're way behind but the opponent just can't break in?
    yes: Is a fortress a draw?
    no: Is a fortress the same as castling?
    I was a bishop and an h-pawn up and couldn't get his king out of the corner. Why?
    yes: Can a side with less material build a setup that can never be broken?
    What is meant by the wrong-coloured bishop?
    What is a fortress?
    yes: Is it true that a bishop and a rook pawn sometimes can't win?
    yes: Can I park the bus so well that a stronger army can't break through, and what's that called?
    whats a fortress, chat was spamming it
    What is a fortress in the endgame?

endgame.opposite_bishops:
  "With one bishop each, on different": |
    What are opposite-coloured bishops?
    yes: Are opposite colored bishop endings usually drawn?
    why is it so drawish when my bishop is on light and his is on dark
    no: Can my light-squared bishop ever trade itself for their dark-squared one?
    no: Is one extra pawn normally enough to win with bishops of opposite colours?
    I was two pawns up, with one bishop each on different colours, and only drew. How come?
    yes: I'm a pawn down. Would an ending with bishops on different colours help me hold?
    What is special about endings in which the two bishops can never meet?
    Why bishops of different color is often draw?
    no: Are opposite-colored bishop endings always drawn?
    no: are opposite colored bishops always a draw
    So opposite coloured bishops usually means a draw, right?
    yes: Is it true, as is frequently asserted, that endings with bishops of opposite colours tend toward a draw?
    no: Endgame with bishops of different colour is always draw?
    no: Are opposite coloured bishops always a draw?
    yes: Different color bishops ending is mostly draw?
    yes: Different color bishops ending becomes draw easily?
    yes: With bishops of opposed colors, it is often null?
    yes: are opposite coloured bishop endings often drawn

opposition:
  "The kings are in opposition when": |
    What is the opposition?
    how do i know who has the opposition
    The two kings are staring at each other with one square between. What's that called?
    no: Do I have the opposition if the kings face off and it's my move?
    yes: Does the player who isn't to move have the opposition?
    Why does having the opposition matter in king endings?
    no: Does "the opposition" in an endgame book just mean my opponent?
    How do I take the opposition with my king?
    What does it mean to have the opposition?
    yes: Is the opposition in chess like having the move in checkers?
    whats oposition
    Somebody told me I lost because I did not have the opposition. What were they talking about?
    What is opposition, using coordinates?
    The concept of the opposition in pawn endings eludes me, although I have read the definition repeatedly; could you elucidate it?
    what's opposition, the kings having a staring contest?
    What does opposition mean with the kings?
    How does the opposition work as a mutex between kings?
    What is "opposition" in the king ending?
    My friend says I should "take the opposition". What is he on about?
    My endgame book mentions the opposition on page one as if I'd know, what is it?
    whats opposition in endgames
    what is the opposition and why does it matter
    what does it mean if i have the opposition
    why does it matter when kings face each other
    why do i always botch pawn endings with the kings staring at each other
    what is it called when the kings face each other with one square between
    yes: does the player who does not have to move hold the opposition
    why does opposition matter in pawn endings
    no: does opposition just mean my opponent
    the staring contest between kings what is the point of it
    what does losing the opposition mean
    how does opposition work in king and pawn endings
    why does the opposition matter
    no: does the player who has to move have the opposition
    no: does opposition just mean the opponent in endgame books
    i had king and pawn against king and only drew they said i lost the opposition
    why do the kings have a staring contest at the end
    what means opposition of kings
    please explain direct opposition
    when two monarchs stand face to face which must give way
    what is the king standoff thing in endgames
    opposition
    king opposition
    how do i tell who has the opposition
    what is the opposition in king (and|) (pawn|) endgames
    why is the opposition important
    how do i (get|take) the opposition
    what is it called when the kings face each other
    how do i make the enemy king give way in the endgame
    what does taking the opposition mean
    yes: does the player who does not have to move have the opposition
    yes: is the opposition important
    yes: is the opposition (mainly|) for endgames
    yes: can the opposition decide a pawn ending
    yes: can the defender draw by keeping the opposition
    no: does opposition mean my opponent
  "Kings on one line with three": |
    What is distant opposition?
    whats diagonal opposition
    yes: Can kings be in opposition from far apart?
    yes: Does opposition work on a diagonal?
    How many squares must lie between the kings for distant opposition?
    no: Is it distant opposition with four squares between the kings?
    The kings are on the same file with five empty squares between them. Is there a name for that?
    What other kinds of opposition exist besides the direct one?
    What's distant opposition?
    how does distant opposition work
    yes: is there such a thing as diagonal opposition
    what is diagonal opposition
    what is (distant|diagonal) opposition
    yes: is there (diagonal|distant) opposition
  "Outflanking is stepping past the enemy": |
    What is outflanking?
    what does shouldering mean in endgames
    What's it called when my king body-checks the other king to keep it away?
    yes: Can I use my king to block the enemy king's path?
    I took the opposition and his king stepped aside. How do I get past it?
    no: Are outflanking and shouldering the same thing?
    yes: Does outflanking mean walking my king round the other one after it gives way?
    no: Does shouldering mean my king actually pushes the other king off its square?
    How does one king shoulder-barge the other off the ball in an endgame?
    what does shouldering mean in king endings
    what is (outflanking|shouldering)
  "To take the opposition, move your": |
    I understand what opposition is, but how do I actually take it?
    yes: Can a pawn move give me the opposition?
    their king always ends up facing mine on my turn, how do i flip that
    What's a spare or reserve tempo in a king ending?
    Where should I step with my king to make his give way?
    no: Do I need to worry about the opposition in the middlegame?
    What can be done when my opponent holds the opposition?
    how do i take the opposition
    how do i make the enemy king give way
    what does taking the opposition mean
    yes: is opposition mainly for endgames
    yes: can the opposition decide a pawn ending
    how do you make the other king step aside
    how to win the opposition
    how do i get the opposition
    how to win back the opposition
  "A spare, or reserve, tempo is": |
    Why should I save pawn moves in a king and pawn ending?
    What does having a tempo in hand mean?
    yes: Can a spare pawn move win an endgame?
    How do I use a spare tempo?
    yes: Should I keep my waiting pawn moves for later in a pawn ending?
    reserve tempi explained
    The book says White wins thanks to a spare move. How does that help?
    what is a spare tempo
    what is a reserve tempo

opposition.key_squares:
  "A pawn's key squares are those": |
    What are key squares in a pawn ending?
    how do i work out where a pawn's key squares are
    Which squares must my king reach to be sure my last pawn promotes?
    yes: Are there special spots where the king guarantees that his pawn becomes a queen?
    no: Is the square directly in front of a pawn on its starting rank one of its key squares?
    My endgame book keeps mentioning critical squares for king and pawn and never explains them. What are they?
    yes: Are the key squares two ranks ahead of a centre pawn that's still in its own half?
    How many key squares does a pawn have before it crosses the middle?
    no: Do edge pawns have the same three key squares as the others?
    What are key squares in pawn endings?
    Apologies, but what are the key squares in a king and pawn ending?
    My friend said I should know the key squares in pawn endings. Which are they?
    what are key squares

basic_mates:
  "Against a bare king you can": |
    Which pieces are enough to force checkmate against a lone king?
    what's the least material i need to force mate when they only have a king
    How do you checkmate somebody who has nothing but the king left?
    yes: Can a bare king be mated by force without me having a queen?
    no: Is the queen the only piece that can finish off a lonely king?
    Please list the combinations of pieces that win against a solitary king.
    I took all my brother's guys except his king. What pieces do I need to still have to beat him?
    yes: Is there one general method that works for all the lone king mates?
    Enemy has only king. With which figures is possible to make mat for sure?
    Minimum material to mate?
    What is the least material I need to force checkmate?
    no: Is it possible to win with only a bishop and a king?
    Can two knights checkmate a lonely king?
    what is the least i need to be able to win
    what counts as mating material
    minimum force needed for checkmate
    what is the minimum material required to deliver mate
    what are the elementary mates
    basic checkmates
    how do i checkmate a lone king
    how do i (catch|corner) a king that keeps running away
    how do i checkmate in the endgame
    how do i drive a king to the edge
    how do i finish when they have only a king left
    i chase the king (forever|) and cannot (checkmate|finish)
    how do i finish off a lone king
    how do i push the king to the edge
  "With king and queen, keep the": |
    How do I checkmate with king and queen?
    queen + king vs king technique
    I promoted my pawn and now it's my queen and king against his king. What are the steps to finish an ending like that?
    What's that trick where the queen stays a horse jump away from the king?
    yes: Is there an easy method for mating with just my queen and king?
    yes: Should the queen stay a knight's move from the lone king while driving it to the edge?
    no: Do I keep squeezing with the queen once the king is stuck on the edge with two squares?
    In the queen mate, when do I start walking my king up?
    How much room should my queen leave the enemy king at the side before I mate it?
    how do i mate with a queen fast without stalemating
    How to make mate with only queen and king?
    how do i checkmate with just a queen and a king
    How do I mate with king and queen, one step at a time?
    How do I checkmate with a king and a queen?
    Chased a lone king round with my queen for the whole of my dinner break, how do you actually finish him off?
    how do i mate with a queen without chasing the king for a year
    How do I checkmate with just a queen and my king?
    I keep stalemating my little sister when I have way more stuff. How do I stop?
    How I make mat with queen and king only?
    how do i catch the king with just my queen and king
    I chased a king around with my queen for half an hour last week, what's the proper way to finish?
    how to mate w k+q
    What is the method of mating with king and queen against a bare king?
    how do i checkmate with a king and queen
    how do i mate with just a king and queen
    i have a queen and he has only a king and i just chase him round what is the method
    how make mate with queen against alone king
    how do i corner a solitary king with my queen
    queen and king mate
    how do i (checkmate|win) with (a|) (king|) and a queen
    how do i checkmate a lone king with a queen
    how do i win king and queen versus king
    is king and queen versus king a (forced|) win
    how do i checkmate with just a queen
    yes: can a king and a queen (force|) checkmate
    yes: is king and queen enough to (checkmate|win) (a|) (lone|) (king|)
    yes: can i (checkmate|win) with (lone|only|) a king and a queen
    yes: can i checkmate a lone king with a queen
  "With king and rook, fence the": |
    How do I mate with one rook and my king?
    How to win with tower and king against king alone?
    i only ever have one castle left at the end and cant finish, teach me the steps
    yes: Can king and rook beat a lone king?
    no: Is a single rook plus king versus king just a draw?
    In the rook mate, when is the right moment to give check?
    yes: With king and rook, should I check when the two kings face each other?
    Kindly explain how a rook and king push the opposing king back rank by rank.
    K+R vs K how
    Could you take me through the method of checkmating with a king and rook?
    Could you walk me through mating with a king and rook?
    I chased a king around with my rook for ten minutes and never caught it. What is the technique?
    How may my king and one tower hunt down the lone usurper?
    How do I checkmate with just one rook and my king?
    Would you set out, as a reproducible procedure, how king and rook compel mate against a lone king?
    How does the king and rook box method go? My son has to show it on Thursday.
    How do I round up a lone king with a rook and me king, kelpie style?
    yes: Can a king and one rook force mate?
    How do I box the king in with one rook?
    What is the step-by-step routine for mating with king and rook?
    How to make checkmate by one rook and king?
    How to mate with king and tower against king?
    How do you mate with just a rook and king?
    how do i mate with just a king and rook
    krk procedure
    how do i corner a lone king with my last rook
    how to make mat with king and rook
    how do you mate with a king and rook
    how to give mate with only rook
    rook mate technique
    how do i (checkmate|win) with (a|) (king|) and a rook
    how do i checkmate a lone king with a rook
    how do i win king and rook versus king
    what is the box method
    how do i corner a lone king with a rook
    is king and rook versus king a (forced|) win
    how do i checkmate with just a rook
    yes: can a king and a rook (force|) checkmate
    yes: is king and rook enough to (checkmate|win) (a|) (lone|) (king|)
    yes: can i (checkmate|win) with (lone|only|) a king and a rook
    yes: can i checkmate a lone king with a rook
    yes: can you force checkmate with just a rook and king
  "Two bishops, one on each colour,": |
    How do you checkmate with two bishops?
    yes: Can a pair of bishops force mate on a lone king?
    no: Is king and two bishops against king a draw?
    I've got both the pointy hat pieces and he has just a king. How is that ending won?
    yes: Do the two bishops have to be on different colours to mate?
    Where do I have to drive the king for the double bishop mate?
    how do 2 bishops make a wall against the king
    yes: Does my king have to help in the two-bishop mate?
    What is the method for winning with two elephants, the diagonal ones, versus a bare king?
    yes: Is it possible to force checkmate with two bishops?
    yes: can 2 bishps checkmate
    yes: can you checkmate with two bishops
    yes: Will a pair of holy bishops suffice to end the war?
    yes: Can two bishops checkmate a lone king?
    yes: Got both my bishops and nothing else after a long one at the shelter, can two bishops force mate?
    yes: Is it possible to force mate with two bishops? My eldest has bet me the washing up.
    How do you mate with a pair of bishops?
    yes: Can two bishops and me cap'n force mate on a lone king?
    yes: Two bishops can checkmate lonely king?
    yes: It is possible to win with only the two bishops?
    yes: Can two bishops compel checkmate with the king's assistance?
    yes: Is it possible to force mate with two bishops?
    yes: Is it possible to mate with two bishops?
    yes: can two bishops force checkmate against a bare king
    how do you mate with two bishops
    how do i checkmate with two bishops
    yes: can two bishops (and|) (a|) (king|) (force|) checkmate
    yes: can i (checkmate|win) with two bishops
    yes: are two bishops enough to (checkmate|win)
    yes: can two bishops (force|) checkmate (against|) a lone king
  "Bishop and knight force mate, but": |
    How does the bishop and knight checkmate work?
    yes: Can you force mate with a horse and a bishop?
    no: Is the knight and bishop mate easy?
    Which corner do I need for mating with bishop and knight?
    no: Can bishop and knight force the mate in any corner I like?
    why does everyone say B+N mate is such a nightmare
    no: Does the bishop plus knight ending come up often?
    My friend said one knight and one bishop against a king is a draw, I said it's a win. Who's right?
    yes: Does my bishop's colour matter when mating with it and a knight?
    Bishop and knight mate worth learning?
    yes: Is king, bishop and knight versus king a forced win?
    no: Do I really need to know the bishop and knight checkmate?
    no: is bishop and knight mate worth labbing
    yes: Can you force mate with a bishop and a knight?
    no: Do I really need to learn the bishop and knight mate?
    no: The mate with bishop and horse, I must learn it now that I am beginner?
    no: Beginner must know mate with bishop and horse?
    no: Do I need to learn the bishop and knight mate?
    yes: Can a bishop and knight together finish off a bare king?
    no: is knight and bishop mate worth grinding at my elo
    no: do i rly need to learn bishop knight mate
    no: do i really need to learn bishop and knight mate
    Is bishop and knight checkmate worth learning?
    yes: Does it matter which corner I drive the king into with bishop and knight?
    should i bother learning bishop and knight mate
    yes: is bishop and knight against king a forced win
    which corner do you need for the bishop and knight mate
    yes: is the bishop and knight mate hard
    yes: can bishop and knight force checkmate
    how does the bishop and knight mate go
    how do i checkmate with a bishop and a knight
    yes: can a bishop and a knight (force|) checkmate
    yes: can i (checkmate|win) with a bishop and a knight
    yes: are a bishop and a knight enough to (checkmate|win)
    yes: is bishop and knight versus king a (forced|) win
  "Against a bare king, neither a": |
    no: Can a queen checkmate a lone king all by herself?
    no: can one rook mate a bare king with no help
    yes: Do I need my king to help when I'm mating with just a queen?
    no: May I leave my king at home and let my only castle do the checkmate on his lonely king?
    Why can't my queen finish off a bare king on her own?
    yes: Must the king join in for a single rook to deliver mate?
    What else has to take part if my one queen is to mate a solitary king?
    no: The queen is so OP, surely she can solo the enemy king when it's the last piece?
    Why do I have to bring my king up when I already have a rook against nothing?
    no: Can a queen checkmate without any help from the king?
    yes: I'm sorry to take up your time, but do I need my king's help to checkmate with a lone queen?
    no: Can a queen checkmate all by herself? My daughter's been trying since breakfast.
    no: Can my queen checkmate all alone with no helper?
    yes: I tried to checkmate with only my queen and left my king at home and it never worked so do I need to bring the king
    yes: Do I need my king's help to mate with a queen?
    yes: do i need my king help to mate with a queen
    yes: do i need my king help to mate with one queen
    no: can a queen alone mate a bare king with no help at all
    no: can a queen mate a bare king without any help
    no: can a (queen|rook) checkmate alone
    no: can a (queen|rook) checkmate without (the|) (king|) help
    no: can a (queen|rook) checkmate by itself
    no: can a (queen|rook) checkmate a (lone|) king with no help
  "Learn the ladder with two rooks": |
    Which checkmates should I learn first?
    What order should a beginner study the basic mates in?
    must know mates for noobs
    I have time to practise only a few ways of finishing a game. Which mating techniques matter most?
    yes: Should I learn the two-rook ladder before the king and queen mate?
    no: Is king and rook the first mate I should study?
    I've got the ladder mate down, which one is next?
    no: Do I need to know dozens of checkmates to finish most won games?
    What are the essential checkmates for a new player?
    which checkmates ought i to know first
    which checkmates should a beginner learn first
    which elementary checkmates ought one to learn
    which checkmates should (i|beginners) learn first
    what is the easiest checkmate
  "From any winning position, best play": |
    How many moves does it take to mate a lone king with a queen?
    What's the maximum number of moves for king and rook mate with best play?
    how long does the two bishop mate take
    With perfect play, how many moves at most does bishop and knight need?
    yes: Can the queen mate always be done within ten moves?
    no: Should mating with a rook take 40 moves if I play it perfectly?
    yes: Is fifty moves enough for each of the basic mates?
    How much faster is it to mate a bare king with a queen than with a castle?
    It took me ages to catch a lone king yesterday. How quickly can the basic mates be done?
    How many moves should it take to mate with a queen? My daughter says her brother is just dragging it out.
    Does the fifty move rule matter when I am trying to mate?
    How many moves should it take to mate with king and queen?
    how many moves should king and queen against king take
    how many moves does king and (queen|rook) versus king take
    how many moves does it take to checkmate with a (queen|rook)
  "With one queen or one rook,": |
    no: Can I mate a lone king in the middle of the board with king and queen?
    yes: Does the king have to be on the edge for me to mate it with one rook?
    Why do I have to push the enemy king to the side first?
    Where on the board can a bare king be mated by a single queen?
    no: is a centre mate possible with only king and castle
    Which way should I herd his king when I have just one tower?
    yes: Must I drive the lonely king to the border before my queen can finish it?
    What's the point of forcing the king to the rim in the basic mates?
    no: With a single queen against a bare king, will any square do for the checkmate?
    yes: Do I have to push the king to an edge to mate with a rook?
    Do I have to push the king to the edge to checkmate it?
    Do I need to push the king to the edge to mate him?
    Why must the enemy king be driven to the edge of the board?
    yes: do i have to drive the king to the edge to mate it
    Why do I need to push the enemy king to the edge?
    no: can a rook mate a lone king in the middle of the board
    yes: do i have to drive the king to the edge to mate with a rook
    no: can a (rook|queen) checkmate a lone king in the centre
  "The kiss of death is mate": |
    What is the kiss of death in chess?
    What's it called when the queen mates standing right in front of the king?
    kiss of death mate meaning
    yes: Does the queen need to be protected in the kiss of death?
    no: Is the kiss of death given by a rook?
    My coach said my queen should kiss the king. What did he mean?
    yes: Is there a name for the mate where a guarded queen is face to face with a king on the edge?
    Where does the queen stand for the kiss of death?
    Would you describe the checkmate known as the queen's kiss?
    what is the kiss of death mate
    what is the kiss of death (mate|)
  "Checks alone only chase a king": |
    I keep checking the king and it just runs away. What am I doing wrong?
    Why do all my checks never turn into checkmate?
    no: If I keep checking a lone king, will I mate it sooner or later?
    how do i stop chasing the king round and round the board
    no: Should I give check every move when the other side has only a king?
    What does shrinking the box mean?
    yes: Is fencing the king in better than checking it over and over?
    bro his king always escapes even when im up a whole queen, how do I trap it
    I give check, check, check but the king always go away. How to catch him?
    How do I corner a king that keeps running away?
    I keep chasing the king around the board and never mate it, what am I doing wrong?
    What's the box method?
    How do I catch the king when he keeps running away?
    what is the box method
    i keep chasing the king around with checks and never mate, what am i doing wrong
    why can i never finish off a lone king
    how do i herd a king to the edge
    i always end up chasing the king in circles what is the technique
    how does the shrinking box work
    i chase the king around forever and can never finish him off
    how do i drive a king to the edge
    how does one hunt down a king who has lost his whole army
    i get a queen up and then just give random checks what is the method
    how do i finish off a lone king
    i take all their pieces and then can not get the king how is it done
    how do i push the king to the side of the board
    why cant i catch the king
    how do i (catch|corner) a running king
  "Mating with king and rook usually": |
    yes: Do I need waiting moves to mate with a rook?
    In king and rook versus king, his king sidesteps whenever I line mine up. What now?
    how do i get the kings to face each other on my turn in the rook mate
    Why did the tutorial move the rook one square for no apparent reason just before mating?
    How do I lose a tempo when checkmating with a lone rook?
    I have a rook and the enemy king is on the edge, but we just dance back and forth.
    yes: Does it help to waste a move with the rook when I'm trying to mate a bare king?
    When do I need a waiting move in the endgame?
    how do i use a waiting move in the rook mate
    waiting move in the rook mate
    yes: do i need waiting moves with a rook
  "A queen a knight's move from": |
    why keep the queen a knight move away from the king
    What's the point of the knight's distance trick in the queen mate?
    How does shadowing the king with my queen work?
    yes: Can the knight's move method with the queen end in stalemate?
    no: Should my queen keep following a knight's move away once the king is in the corner?
    When do I stop mirroring the king with my queen?
    queen an L shape away from the king, why
    why keep the queen a knights move away
    why does the queen copy the king
  "With two bishops any corner will": |
    which corner do i aim for with two bishops
    no: Does the corner's colour matter in the two-bishop mate?
    no: Is there a wrong corner when mating with a pair of bishops?
    Where should I drive the king when I have both bishops?
    light or dark corner for the 2 bishop checkmate
    yes: Will the nearest corner do for mate with two bishops?
    I have king and two bishops. Which of the four corners am I heading for?
    which corner for two bishops
    yes: can two bishops mate in any corner
  "The W manoeuvre is the knight's": |
    How does the knight's W pattern work in the bishop and knight mate?
    Why is it called the W maneuver?
    How do I get the king out of the wrong corner with bishop and knight?
    yes: Is the W manoeuvre used for mating with bishop and knight?
    Which squares does the knight visit in the W?
    w technique endgame explain
    yes: Is it the knight that traces the W shape?
    what is the w manoeuvre
    what is the w method

basic_mates.ladder:
  "In the ladder mate two rooks,": |
    What is the ladder mate?
    How do I checkmate with two rooks?
    What's the one where two castles take turns walking the king to the edge?
    no: Do I need my king for the two-rook mate?
    yes: Can the ladder be done with a queen and a rook?
    explain the lawnmower checkmate pls
    yes: Can two towers mate a lone king without any other help?
    How should queen and rook work together to mate a bare king?
    no: In the staircase mate, does the same rook give all the checks?
    how do i trap the king with two castles
    what is the ladder checkmate
    How do two rooks trap a king?
    what's the ladder mate
    how do you do the ladder mate with two rooks
    how do i trap their last guy using my two towers
    How I give mate with two towers?
    How does the ladder mate work?
    How does the ladder mate with two rooks work?
    yes: are two rooks enough to mate without using my king
    Had two rooks left and a passenger leaned over and said do the ladder, how does that go?
    yes: Can I put away the open goal with two rooks without bringing my king upfield?
    How to put mate by two rooks, like ladder?
    What's the easiest checkmate to teach a child who can never finish a game?
    how do two rooks do the ladder thing
    yes: Two castles can make mat without help of king?
    How do two rooks walk the enemy king down the plank?
    how do two castles trap the king
    whats a ladder mate, streamer did it in like 2 secs
    How do you do the ladder with two rooks?
    2 rook mate how
    what is a ladder mate
    yes: can two rooks checkmate without the kings help
    yes: Is mating with two rooks easier than with a queen?
    what is the ladder method with two rooks
    how do two rooks checkmate
    yes: can two rooks mate without the king help
    what is the lawnmower
    staircase checkmate how is it go
    how do i close out a game when i have two queens
    no: do two rooks need the king help to mate
    what is the one where two rooks take turns walking the king to the edge
    what is the lawnmower mate
    how do i checkmate with two (rooks|queens)
    how do i checkmate with a queen and a rook
    how do i (win|finish) (a|) (game|) with two (queens|rooks)
    yes: can i (checkmate|win) with two rooks
    yes: can two (rooks|queens) checkmate without (the|) (king|) help
    yes: can two rooks checkmate alone
    yes: can two rooks checkmate without the king
    no: do two rooks need the kings help to checkmate
