//! What a Doska user does, shared by the terminal and the browser.
