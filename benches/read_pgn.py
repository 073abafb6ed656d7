"""Plays through every game of a PGN file with python-chess, building no game tree, and counts them."""

import sys

import chess.pgn


def count_games(path: str) -> int:
    games = 0
    with open(path, encoding="utf-8") as file:
        while chess.pgn.read_game(file, Visitor=chess.pgn.BoardBuilder) is not None:
            games += 1
    return games


if __name__ == "__main__":
    print(count_games(sys.argv[1]))
