"""The review that may follow any game: a verdict, the graph, its moments, and friends' awards."""
