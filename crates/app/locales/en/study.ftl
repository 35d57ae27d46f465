## Help

cmd-draughts-review = Find the mistakes in games, and write them as annotated PDN
    .file = A PDN file; - is standard input
    .time = Seconds for each move; suspect moves get longer
    .depth = Search each move to this depth instead
    .threads = How many threads to use; by default, one for each core
    .game = Review only the game with this number
    .encoding = { cmd-draughts-pdn-check.encoding }
    .variant = { cmd-draughts-pdn-check.variant }
    .details = The graph and the list of mistakes go to standard error, or with -o to standard output.

## Studying

study-round = round { $round }
study-thinking = thinking…
study-depth = depth { $depth }
study-no-game = no game is open
study-no-more-games = there are no more games in the list
study-no-best-move = there is no best move yet; switch the analysis on
study-no-moves = the game has no moves to review
study-review-first = review the game first
study-no-errors = the review found nothing to try again
study-no-more-errors = there are no more mistakes that way
study-choose-move = go to a move first
study-main-line = this is the main line already
study-nothing-to-undo = there is nothing to undo
study-comment-too-long = the comment is too long
study-changed-on-disk = { $path } has been changed by another program since it was opened; save under another name
study-rescued = Unsaved changes are kept in { $path }

## Review

review-progress = Game { $game }
review-no-such-game = there is no game { $game } in { $file }, which has { $games }
review-bad-time = the time must be a number of seconds above zero
review-remark = { $kind ->
    [inaccuracy] Inaccuracy ({ $before } → { $after }). Better is { $better }.
   *[mistake] Mistake ({ $before } → { $after }). Better is { $better }.
    [blunder] Blunder ({ $before } → { $after }). Better is { $better }.
    [combination] Missed combination ({ $before } → { $after }). It starts with { $better }.
}
review-lost-here = This is where the game was lost.
review-lost-at = { $side ->
   *[white] White
    [black] Black
} lost the game with { $played }.
review-no-errors = The review found no mistakes.
review-no-losing-move = No single move decided the game.
review-none = no mistakes
review-count = { $count } { $kind ->
    [inaccuracy] { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
   *[mistake] { $count ->
        [one] mistake
       *[other] mistakes
    }
    [blunder] { $count ->
        [one] blunder
       *[other] blunders
    }
    [combination] { $count ->
        [one] missed combination
       *[other] missed combinations
    }
}

## Trying again

drill-title = Exercise { $number } of { $count } · solved { $solved }
drill-find-better = The game went { $played }. Find a better move for { $side ->
   *[white] White
    [black] Black
}.
drill-find-combination = The game went { $played }, but { $side ->
   *[white] White
    [black] Black
} had a combination. Play it to the end.
drill-go-on = Right so far: { $line }. Go on.
drill-checking = Checking your move…
drill-wrong = Not good enough: { $line }. Try another move.
drill-right = Right! { $line }
drill-also-right = That is good too. The engine's choice: { $line }
drill-answer = The answer: { $line }
