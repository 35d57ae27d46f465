## The command and the server

cmd-web = Open Doska in the browser
    .port = The port on 127.0.0.1; 0 takes any free one. By default 8264, or a free one if that is taken
    .no_open = Print the address without opening the browser
    .details = Prints the address and serves until Ctrl-C. Nothing leaves this computer.
web-home-entry = Open in the browser
web-serving = Doska is running at the address above. Press Ctrl-C to stop it.
web-no-browser = Could not open a browser; open the address yourself.
web-usual-port-taken = Port { $port } is taken, so another one is used.
web-port-in-use = port { $port } is already in use, perhaps by another Doska; choose another with --port, or any free one with --port 0
web-cannot-listen = cannot listen on port { $port }: { $cause }
web-forbidden = Doska answers only its own pages. Open { $address }
web-not-found = There is no such page.
web-bad-request = Doska did not understand that request. Reload the page.
web-too-many-tabs = Doska is already open in the most tabs it allows, { $limit }. Close one of them.
web-page-failed = This page stopped because of a fault in Doska.
web-upload-too-large = The file is too large: the limit is { $limit } MiB.
web-message-too-large = The text is too long: the limit is { $limit } MiB.

## The frame of every page

web-name = Doska
web-sections = Sections
web-theme-light = Light theme
web-theme-dark = Dark theme
web-offline = Doska is not answering. Start “doska web” again, and this page will carry on where it was.
web-try-again = Try again
web-close = Close
web-cancel = Cancel
web-drop-here = Drop the file to open it
web-file-unreadable = The browser could not read that file.
web-copied = Copied
web-not-copied = The browser did not allow copying.
web-not-kept = The browser has no room to keep this page through a reload. Save your work to a file.

## The home page

web-welcome = One board, many games
web-welcome-about = Play and study Russian and international draughts, watch a knight find its way, and count the moves of a chess position.
web-page-play = Play
web-page-play-about = Russian or international draughts, against the computer or a friend.
web-page-analysis = Analysis
web-page-analysis-about = Open your games, try other lines and find where it went wrong.
web-page-tour = Knight's tour
web-page-tour-about = Visit every square once, or watch a backtracking search do it.
web-page-chess = Chess moves
web-page-chess-about = How many legal moves each piece has, and why it has no more.

## The draughts board

web-board = Draughts board. Arrow keys move the cursor, Enter picks a square
web-white-man = white man
web-white-king = white king
web-black-man = black man
web-black-king = black king
web-empty-square = empty
web-can-move = can move
web-can-go-here = possible move
