# What people of a rating would play. The shares are a model's estimates, and the words say so.
people.players: ["players rated {rating}"]
people.best_move: ["the best move here"]
people.nearest: ["I can speak only for ratings from {least} to {most}."]
people.favourite:
  - "{players} would most likely choose {move}: {share} of them, by my estimate."
  - "{move} is the likeliest choice. I estimate that {share} of {players} would play it."
people.next.one: ["Next comes {others}."]
people.next: ["Next come {others}."]
people.rare: ["{share} would choose {move}."]
people.trap: ["For all that, {move} is a mistake."]
people.difficulty.only_legal: ["There is nothing to find: no other move is legal."]
people.difficulty.error: ["{move} is no find, since there is better. I estimate that {share} of {players} would play it."]
people.difficulty.one_of_several:
  - "{move} is one of several good moves, so nothing hangs on finding it. I estimate that {share} of {players} would choose it."
people.difficulty.easy: ["{move} is not hard to find: I estimate that {share} of {players} would play it."]
people.difficulty.hard: ["{move} is hard to find: I estimate that {share} of {players} would play it."]
people.found.always: ["Even most beginners would."]
people.found.from: ["From a rating of about {rating}, most would."]
people.found.never: ["Even at {most}, fewer than half would."]
