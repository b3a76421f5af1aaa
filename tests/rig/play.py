"""A board of everyday words, and players who see a game on it through."""

QUESTIONS = {
    "honey": "What do bees make?",
    "Paris": "What is the capital of France?",
    "fish": "What is a salmon?",
    "bird": "What is a sparrow?",
    "Rome": "What is the capital of Italy?",
    "dog": "What is a poodle?",
    "fruit": "What is a mango?",
    "insect": "What is a beetle?",
    "Tokyo": "What is the capital of Japan?",
    "snake": "What is a cobra?",
    "cheese": "What is cheddar?",
    "vegetable": "What is a carrot?",
    "London": "What is the capital of England?",
    "horse": "What is a pony?",
    "pasta": "What is spaghetti?",
    "dinosaur": "What is a triceratops?",
}
BOARD = [{"word": word, "points": 3} for word in QUESTIONS]
MOST_MOVES = 60


def deal(user, **options):
    """Start a game on BOARD, replacing any other."""
    return user.game("start_game", words=BOARD, first_team=1, replace=True, **options)


def open_words(snapshot):
    return [card["word"] for card in snapshot["cards"] if not card["captured_by"]]


def position(snapshot):
    """Return the part of a snapshot that the moves decide."""
    keys = ("game_id", "status", "current_team", "teams", "cards", "last_turn")
    return {key: snapshot[key] for key in keys}


def play_to_the_end(user, ask=None, place_bonus=None):
    """Play until a team wins, by actions unless other ways to move are given."""
    ask = ask or (lambda word: user.game("ask", word=word, question=QUESTIONS[word]))
    place_bonus = place_bonus or (lambda word: user.game("place_bonus", word=word))
    tried, offered = [], []
    for _ in range(MOST_MOVES):
        snapshot = user.game("get_game")
        if snapshot["status"] == "finished":
            assert snapshot["teams"][snapshot["winner"] - 1]["score"] >= 16
            return snapshot
        if snapshot["status"] == "placing_bonus":
            offered.append(min(snapshot["bonus_choices"], key=offered.count))
            place_bonus(offered[-1])
        else:
            tried.append(min(open_words(snapshot), key=tried.count))
            ask(tried[-1])
    raise AssertionError(f"No winner after {MOST_MOVES} moves: {snapshot}")
