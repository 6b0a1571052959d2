help: ["Type a move."]
