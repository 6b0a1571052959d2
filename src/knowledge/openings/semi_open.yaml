# Other answers to 1. e4. The format is described in docs/lessons.md.

- name: Sicilian Defence
  aliases: [sicilian, sicillian]
  chosen_by: black
  main_line: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
  white: White usually opens the centre with d4, develops fast and attacks the king.
  black: Black trades the c-pawn for White's d-pawn, and counterattacks on the c-file and the queenside.
  lines:
    - { moves: e4 c5, weight: 6 }
    - { moves: e4 c5 Nf3, weight: 4 }
    - { name: Old Sicilian, moves: e4 c5 Nf3 Nc6, weight: 3, aliases: [old sicilian] }
    - { name: Modern Variations, moves: e4 c5 Nf3 d6, weight: 3 }
    - { name: French Variation, moves: e4 c5 Nf3 e6, weight: 2 }
    - { name: Open Variation, moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4, weight: 2 }
    - name: Najdorf Variation
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
      weight: 7
      aliases: [najdorf]
      idea: The little pawn move keeps White's pieces off b5 and prepares e5 or b5.
    - name: "Najdorf Variation, English Attack"
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3
      weight: 2
      aliases: [english attack]
    - name: Dragon Variation
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6
      weight: 3
      aliases: [dragon]
      idea: Black's bishop takes the long diagonal, and the kings often castle on opposite sides and race.
    - name: "Dragon Variation, Yugoslav Attack"
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3
      weight: 2
      aliases: [yugoslav]
    - { name: Classical Variation, moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6, weight: 2 }
    - { name: Richter-Rauzer Variation, moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bg5, weight: 1, aliases: [rauzer] }
    - { name: Scheveningen Variation, moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6, weight: 1, aliases: [scheveningen] }
    - name: Sveshnikov Variation
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5
      weight: 3
      aliases: [sveshnikov, pelikan]
      idea: Black accepts a hole on d5 in return for active pieces.
    - name: Accelerated Dragon
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6
      weight: 2
      aliases: [accelerated dragon]
      idea: Black saves the move d6, hoping to play d5 in one step.
    - name: "Accelerated Dragon, Maróczy Bind"
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4
      weight: 1
      aliases: [maroczy]
    - { name: Hyperaccelerated Dragon, moves: e4 c5 Nf3 g6, aliases: [hyperaccelerated dragon] }
    - { name: Löwenthal Variation, moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5, aliases: [lowenthal] }
    - { name: Kalashnikov Variation, moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5 Nb5 d6, weight: 1, aliases: [kalashnikov] }
    - { name: Kan Variation, moves: e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6, weight: 2, aliases: [the kan] }
    - { name: Taimanov Variation, moves: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6, weight: 2, aliases: [taimanov] }
    - { name: Four Knights Variation, moves: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6, weight: 1 }
    - { name: Rossolimo Attack, moves: e4 c5 Nf3 Nc6 Bb5, weight: 2, aliases: [rossolimo] }
    - { name: Moscow Variation, moves: e4 c5 Nf3 d6 Bb5+, weight: 1, aliases: [moscow] }
    - { name: O'Kelly Variation, moves: e4 c5 Nf3 a6, aliases: [okelly] }
    - name: Alapin Variation
      moves: e4 c5 c3
      weight: 2
      aliases: [alapin]
      idea: White prepares d4 so as to recapture with a pawn.
    - { name: Closed Variation, moves: e4 c5 Nc3, weight: 2 }
    - { name: Grand Prix Attack, moves: e4 c5 Nc3 Nc6 f4, weight: 1, aliases: [grand prix] }
    - name: Smith-Morra Gambit
      moves: e4 c5 d4 cxd4 c3
      aliases: [morra, smith morra]
      idea: White gives a pawn for fast development and play on the c-file and d-file.
    - { name: Bowdler Attack, moves: e4 c5 Bc4, aliases: [bowdler] }
    - { name: McDonnell Attack, moves: e4 c5 f4 }
    - { name: Wing Gambit, moves: e4 c5 b4 }

- name: French Defence
  aliases: [the french, french defence, a french, french opening]
  chosen_by: black
  main_line: e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5
  white: White gains space with e5 and attacks on the kingside.
  black: Black builds a firm pawn chain and undermines White's with c5 and f6; the light-squared bishop is the problem
    piece.
  lines:
    - { moves: e4 e6, weight: 3 }
    - { moves: e4 e6 d4 }
    - { moves: e4 e6 d4 d5, weight: 3 }
    - { name: Knight Variation, moves: e4 e6 Nf3 }
    - { name: King's Indian Attack, moves: e4 e6 d3 }
    - { name: Advance Variation, moves: e4 e6 d4 d5 e5, weight: 1 }
    - { name: "Advance Variation, Paulsen Attack", moves: e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3, weight: 3 }
    - { name: Exchange Variation, moves: e4 e6 d4 d5 exd5, weight: 1 }
    - { name: Tarrasch Variation, moves: e4 e6 d4 d5 Nd2, weight: 3 }
    - { name: Paulsen Variation, moves: e4 e6 d4 d5 Nc3, weight: 1 }
    - name: Winawer Variation
      moves: e4 e6 d4 d5 Nc3 Bb4
      weight: 2
      aliases: [winawer]
      idea: Black pins the knight, and usually gives up the bishop to damage White's pawns.
    - { name: "Winawer Variation, Advance Variation", moves: e4 e6 d4 d5 Nc3 Bb4 e5 c5, weight: 2 }
    - { name: Classical Variation, moves: e4 e6 d4 d5 Nc3 Nf6, weight: 2 }
    - { name: Steinitz Variation, moves: e4 e6 d4 d5 Nc3 Nf6 e5, weight: 1 }
    - { name: Rubinstein Variation, moves: e4 e6 d4 d5 Nc3 dxe4, weight: 1 }

- name: Caro-Kann Defence
  aliases: [caro kann, caro, carokann]
  chosen_by: black
  main_line: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6
  white: White takes space and tries to harass the light-squared bishop.
  black: Black supports d5 with a pawn, brings that bishop out before playing e6, and keeps sound pawns for the endgame.
  lines:
    - { moves: e4 c6, weight: 3 }
    - { moves: e4 c6 d4 d5, weight: 3 }
    - { name: Advance Variation, moves: e4 c6 d4 d5 e5, weight: 2 }
    - { name: "Advance Variation, Short Variation", moves: e4 c6 d4 d5 e5 Bf5 Nf3, weight: 3 }
    - { name: Exchange Variation, moves: e4 c6 d4 d5 exd5 cxd5, weight: 2 }
    - { name: Panov Attack, moves: e4 c6 d4 d5 exd5 cxd5 c4, weight: 1, aliases: [panov] }
    - { name: Main Line, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4, weight: 1 }
    - { name: Classical Variation, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5, weight: 3 }
    - { name: Karpov Variation, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7, weight: 1 }
    - { name: Tartakower Variation, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6+ exf6, weight: 1 }
    - { name: Two Knights Attack, moves: e4 c6 Nc3 d5 Nf3, weight: 1 }
    - { name: Fantasy Variation, moves: e4 c6 d4 d5 f3, aliases: [fantasy variation] }
    - { name: Hillbilly Attack, moves: e4 c6 Bc4, aliases: [hillbilly] }

- name: Scandinavian Defence
  aliases: [scandinavian, scandi, centre counter, center counter]
  chosen_by: black
  main_line: e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6
  white: White takes the pawn and gains time by attacking the queen.
  black: Black removes White's centre pawn at once and sets up solidly with c6 and e6.
  lines:
    - { moves: e4 d5 }
    - { name: Mieses-Kotroc Variation, moves: e4 d5 exd5 Qxd5, weight: 1 }
    - { name: Main Line, moves: e4 d5 exd5 Qxd5 Nc3 Qa5, weight: 2 }
    - { name: Valencian Variation, moves: e4 d5 exd5 Qxd5 Nc3 Qd8 }
    - { name: Gubinsky-Melts Defence, moves: e4 d5 exd5 Qxd5 Nc3 Qd6, weight: 1 }
    - { name: Modern Variation, moves: e4 d5 exd5 Nf6, weight: 1 }
    - { name: Icelandic Gambit, moves: e4 d5 exd5 Nf6 c4 e6, aliases: [icelandic] }

- name: Pirc Defence
  aliases: [pirc]
  chosen_by: black
  main_line: e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O
  white: White takes the whole centre and may attack with f4, or Be3 and Qd2.
  black: Black fianchettoes, castles, and then strikes at the centre with e5 or c5.
  lines:
    - { moves: e4 d6 }
    - { moves: e4 d6 d4 }
    - { moves: e4 d6 d4 Nf6 }
    - { moves: e4 d6 d4 Nf6 Nc3 g6, weight: 1 }
    - { name: Classical Variation, moves: e4 d6 d4 Nf6 Nc3 g6 Nf3, weight: 1 }
    - { name: Austrian Attack, moves: e4 d6 d4 Nf6 Nc3 g6 f4, weight: 1, aliases: [austrian] }

- name: Modern Defence
  aliases: [modern defence, the modern, robatsch]
  chosen_by: black
  main_line: e4 g6 d4 Bg7 Nc3 d6 Be3 a6
  white: White fills the centre with pawns and develops freely.
  black: Black fianchettoes first and attacks that centre later.
  lines:
    - { moves: e4 g6 }
    - { moves: e4 g6 d4 Bg7 }
    - { name: Standard Defence, moves: e4 g6 d4 Bg7 Nc3 d6, weight: 1 }

- name: Alekhine Defence
  aliases: [alekhine defence, alekhines defence, the alekhine]
  chosen_by: black
  main_line: e4 Nf6 e5 Nd5 d4 d6 Nf3 Bg4
  white: White chases the knight and gains space.
  black: Black lures the pawns forward in order to attack them.
  lines:
    - { moves: e4 Nf6 }
    - { name: Modern Variation, moves: e4 Nf6 e5 Nd5 d4 d6 Nf3, weight: 1 }
    - { name: Exchange Variation, moves: e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 exd6 }
    - { name: Four Pawns Attack, moves: e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 f4 }
    - { name: Scandinavian Variation, moves: e4 Nf6 Nc3 d5 }
    - { name: Maróczy Variation, moves: e4 Nf6 d3 }

- name: Nimzowitsch Defence
  aliases: [nimzowitsch defence, the nimzowitsch]
  chosen_by: black
  main_line: e4 Nc6 d4 d5 e5 Bf5
  white: White takes the centre with d4, or steers to usual lines with Nf3.
  black: Black develops first and challenges the centre with d5 or e5.
  lines:
    - { moves: e4 Nc6 }
    - { name: Declined Variation, moves: e4 Nc6 Nf3 }
    - { name: Franco-Nimzowitsch Variation, moves: e4 Nc6 Nf3 e6 }
    - { name: Kennedy Variation, moves: e4 Nc6 d4 e5 }
    - { name: Scandinavian Variation, moves: e4 Nc6 d4 d5 }

- name: Owen Defence
  aliases: [owen defence, owens defence, the owen]
  chosen_by: black
  main_line: e4 b6 d4 Bb7 Bd3 e6 Nf3 c5
  white: White builds a centre and guards e4 with Bd3.
  black: Black presses on e4 from the long diagonal.
  lines:
    - { moves: e4 b6 }

- name: St. George Defence
  aliases: [st george]
  chosen_by: black
  main_line: e4 a6 d4 b5 Nf3 Bb7
  white: White takes the centre and develops.
  black: Black expands with b5 and puts the bishop behind it.
  lines:
    - { moves: e4 a6 }

- name: Rat Defence
  aliases: [rat defence]
  chosen_by: black
  main_line: d4 d6 c4 e5 Nf3 e4
  white: White takes the space on offer.
  black: Black starts modestly with d6, then counters with e5 or c5.
  lines:
    - { moves: d4 d6 c4 e5 }
    - { name: Small Centre Defence, moves: d4 e6 e4 d6 }
    - { name: Harmonist, moves: e4 d6 f4 }
    - { name: Antal Defence, moves: e4 d6 d4 Nd7 }
