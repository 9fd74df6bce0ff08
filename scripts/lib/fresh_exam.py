"""Prints an exam that nothing of ours has had a hand in: Open Sage plays the games, and judges every move of some turns.

    pip install bgsage && python3 scripts/lib/fresh_exam.py SEED POSITIONS > exam.jsonl

An exam only measures. Nothing is trained on one, and one that has chosen a setting no longer counts as fresh.
"""

import json
import random
import sys
from collections.abc import Iterator
from itertools import islice

import bgsage

Board = list[int]
# Turns of one game are alike, so only some are taken.
SHARE_TAKEN = 0.2
# The second or third best move is played this often, which leads to positions more like people's.
SHARE_OF_ERRORS = 0.15
# Moves that either player might choose are all judged in depth, and not only the few that the analyser's own filter keeps.
MOST_CANDIDATES = 8
RIVALS_MARGIN = 0.12


def side_text(board: Board) -> str:
    counts = [(point, board[point]) for point in range(25, 0, -1) if board[point] > 0]
    words = [("bar" if point == 25 else str(point)) + (f"x{count}" if count > 1 else "") for point, count in counts]
    return " ".join(words) or "-"


def position_text(board: Board) -> str:
    return f"{side_text(board)} | {side_text(bgsage.flip_board(board))}"


def turns(dice: random.Random) -> Iterator[tuple[Board, list[int], list[Board]]]:
    """Turns with a choice and their likely moves, from one game after another."""
    player = bgsage.BgBotAnalyzer(eval_level="1ply", cubeful=False, parallel_threads=1)
    while True:
        board = list(bgsage.STARTING_BOARD)
        # The opening roll is never a double.
        roll = dice.sample(range(1, 7), 2)
        while not bgsage.check_game_over(board):
            moves = player.checker_play(board, *roll, jacoby=False).moves
            if len(moves) > 1 and dice.random() < SHARE_TAKEN:
                candidates = [move.board for move in moves[:MOST_CANDIDATES] if abs(move.equity_diff) < RIVALS_MARGIN]
                yield board, sorted(roll, reverse=True), candidates
            if moves:
                board = dice.choice(moves[: 3 if dice.random() < SHARE_OF_ERRORS else 1]).board
            board, roll = bgsage.flip_board(board), dice.choices(range(1, 7), k=2)


def main(seed: str, count: str) -> None:
    # Open Sage counts plies from 1, so this is GNU Backgammon's 3-ply.
    analyser = bgsage.BgBotAnalyzer(eval_level="4ply", cubeful=False, parallel_threads=1)
    for board, roll, candidates in islice(turns(random.Random(seed)), int(count)):
        moves = analyser.checker_play(board, *roll, jacoby=False, force_boards=candidates).moves
        loss = {position_text(bgsage.flip_board(move.board)): round(abs(move.equity_diff), 4) for move in moves}
        print(json.dumps({"position": position_text(board), "dice": roll, "loss": loss}), flush=True)


main(*sys.argv[1:])
