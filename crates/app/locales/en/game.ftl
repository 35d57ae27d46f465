cmd-draughts-play = Play a game, full screen
