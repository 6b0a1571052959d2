# Getting better, and how the program thinks. The format is described in docs/lessons.md.

- id: improving
  title: getting better
  names: [improve, improvement, get better, getting better, get good, become better, become good, be better,
    get stronger, play better, keep losing, always lose, stop losing, win more, suck, bad at, good at]
  answers:
    - say: Three habits do the most. Before each move, check what your opponent threatens. Solve a few tactics puzzles a
        day. Play slower games, and go over each loss to find where it turned.
      open: [i am stuck at a low rating how do i improve, what should i study|practise (first), tips for beginners,
        what is the best way to learn|improve, how do i finally beat my friend, why do i keep losing, any tips,
        how do i practise]
    - say: The usual beginners' mistakes are leaving pieces unprotected, ignoring the opponent's last move, bringing the
        queen out early, not castling, and moving too fast.
      open: [what are the (most) (common) beginner mistakes, what mistakes should i avoid]
    - say: Puzzles are the quickest way to improve, because they teach you to see patterns. Work each one out to the end
        before you move.
      open: [what are puzzles]
      yes_to: [do puzzles help (me) (improve), should i solve puzzles, are puzzles good|useful]
    - say: Go over your games, the losses most of all. Find the move where things went wrong and what you overlooked.
        Say "review" and I'll go through ours.
      open: [how do i analyse|analyze|review my games]
      yes_to: [should i analyse|analyze|review my games]
    - say: With a little practice most days you will beat casual players within a few months. Club strength usually
        takes a few years.
      open: [how long does it take to get good, how_much|how_often should i practise|play]
    - say: Chess skill comes from practice and remembered patterns far more than from cleverness or age. Anyone can get
        good enough to enjoy it.
      yes_to: [can adults get good]
      no_to: [do i have to be smart|clever|genius to play|get_good, do i need to be good at maths|math,
        am i too old to get good]

- id: improving.thinking_ahead
  title: thinking ahead
  names: [calculate, calculation, candidate move, visualise, visualize, visualisation, thought process]
  answers:
    - say: On each turn, ask what your opponent's last move threatens. Then list your checks, captures and threats, and
        for the move you like, find their best reply before you play it.
      open: [how can i think further ahead, what should i think about before each move,
        what should i check|ask before i move, how do i think ahead, what should i think about before (every) move,
        how do i choose|find a good move, what should i look for on my turn]
    - say: >-
        Seeing one full move ahead, every time, beats most beginners: your move and their best reply. Masters go much
        deeper, but only in forcing lines.
      open: [how many moves ahead should i think, how many moves ahead do grandmasters think]
      yes_to: [should i think ahead]
      no_to: [do i have to think many moves ahead]

- id: improving.accuracy
  title: accuracy
  names: [accuracy, centipawn loss, acpl]
  answers:
    - say: Accuracy scores a game from 0 to 100 by how little winning chance each move gave away, compared with an
        engine's choice.

- id: improving.blindfold
  title: blindfold chess
  names: [blindfold]
  answers:
    - say: In blindfold chess you play without seeing the board, keeping the position in your head and calling out the
        moves.

- id: improving.simul
  title: simultaneous displays
  names: [simul, simultaneous exhibition, simultaneous display]
  answers:
    - say: In a simul one strong player takes on many opponents at once, walking from board to board.

- id: improving.odds
  title: playing at odds
  names: [odds, handicap]
  answers:
    - say: At odds, the stronger player starts without a piece, or with less time, to make an even game.

- id: improving.slang
  title: chess slang
  names: [patzer, woodpusher, kibitz, kibitzer, gg]
  answers:
    - say: A patzer or woodpusher is a weak player, a kibitzer is a spectator who offers advice, and "gg" is short for
        "good game".

- id: minimax
  title: how I think
  names: [minimax, mini max, min max, minmax, negamax, algorithm, engine, search, game tree, search tree]
  answers:
    - say: I try each of my moves, each of your replies, and so on, and score the positions at the end. Assuming that we
        both pick our best at every step, I play the move whose worst outcome is best. That is minimax.
      open: [how do you think, how do you choose|find (your) moves, how do computers play|think,
        how does the computer choose a move, how do you work, how do you know what to play,
        how do you calculate (your) moves, how were you programmed|built, how does your brain work]
    - say: I search one half-move deep, then two, and so on until my budget for the move is spent, following captures
        and checks further than quiet moves.
      open: [how many moves ahead do you think|see|calculate, how deep do you search|think|calculate,
        how far ahead do you look, how many positions do you look at|search, what is search depth,
        what is iterative deepening, what are nodes]
      yes_to: [do you think ahead]
    - say: I see only the board, just as you do, and play by the same rules. I can't know your plans; I just assume that
        you'll find the best reply.
      no_to: [do you cheat, can you read my mind, do computers cheat]
    - say: My moves come from a search, not from a language model or a store of games. Only the first few come from a
        small opening book.
      yes_to: [do you use an opening book]
      no_to: [do you use chatgpt|llm (for) (your) (moves), do you memorise every game|position|move,
        are your moves random, do you learn from our games]
    - say: >-
        The best engines have been far stronger than any human since the mid-2000s. Even so, chess isn't solved: there
        are too many positions.
      open: [how many different games|positions are there]
      yes_to: [are computers|engines better than humans|grandmasters, can computers|engines beat humans|grandmasters]
      no_to: [is chess solved, can humans beat the best computers|engines]
    - say: >-
        I do make mistakes: I see only so far ahead, and below my top level I look less deeply and don't always pick the
        best move I find.
      yes_to: [do you make mistakes, can you be beaten, can i beat the computer]
      no_to: [are you perfect|unbeatable, do you always play the best move]

- id: minimax.alpha_beta
  title: alpha-beta pruning
  names: [alpha beta, alphabeta, pruning, prune, alpha beta pruning]
  answers:
    - say: Alpha-beta pruning stops looking at a move as soon as one reply shows it to be worse than a move already
        found. The answer is the same as full minimax, and in the same time the search can go up to twice as deep.
      no_to: [do you look at every (possible) move|position]

- id: minimax.evaluation
  title: evaluation
  names: [evaluation, evaluate, eval, eval bar, evaluation bar, evaluation function, centipawn, heuristic]
  answers:
    - say: An evaluation scores a position in pawns, from material, piece activity, king safety and pawn structure. By
        custom +1 means that White is about a pawn better, and -1 that Black is. A centipawn is a hundredth of a pawn.
      open: [what does +1|+2|+3|+0|+4|+5 mean, what do the plus and minus numbers mean,
        how do you evaluate|score|judge a position, how does a computer know who is winning]

- id: minimax.quiescence
  title: the horizon effect
  names: [quiescence, horizon effect, horizon]
  answers:
    - say: >-
        A search that stops in the middle of an exchange misjudges it: that is the horizon effect. So at the end of each
        line I play on through the captures until things are quiet, which is called quiescence search.

- id: minimax.transposition_table
  title: the transposition table
  names: [transposition table, hash table, zobrist]
  answers:
    - say: The same position can be reached by different orders of moves. A transposition table remembers what the
        search found there, so the work isn't done twice.

- id: minimax.tablebase
  title: tablebases
  names: [tablebase, table base, syzygy]
  answers:
    - say: A tablebase lists the perfect result and move for every position with few pieces. They are complete up to
        seven.

- id: minimax.stockfish
  title: Stockfish and other engines
  names: [stockfish, alphazero, leela, deep blue]
  answers:
    - say: Stockfish is a free engine and among the strongest there are. Deep Blue was the first computer to beat a
        world champion in a match, in 1997, and AlphaZero and Leela taught themselves by playing. I use none of them.
      no_to: [are you stockfish]
