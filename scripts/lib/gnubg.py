"""Lets the tests and the benchmarks put questions to GNU Backgammon: gnubg -t -q -r -p gnubg.py

Each line of the input is a JSON request, and each answer is a line that starts with ANSWER.
"""

import json
import os
import re
import sys
import tempfile
import time

import gnubg


def best_move(mover: list[int], other: list[int], dice: list[int], plies: int) -> dict:
    """Each side is its counts from point 1 to the bar. Cubeless, with the default move filter."""
    board = (other, mover)
    gnubg.command("set board " + gnubg.positionid(board))
    gnubg.command("set dice %d %d" % tuple(dice))
    context = {"cubeful": 0, "plies": plies, "deterministic": 1, "noise": 0.0, "prune": 1}
    began = time.process_time()
    ends = gnubg.findbestmove(board, CUBE, context)
    milliseconds = 1000 * (time.process_time() - began)
    steps = [(start, max(end, 0)) for start, end in zip(ends[::2], ends[1::2]) if start]
    return {"steps": steps, "milliseconds": milliseconds}


def import_match(path: str, analyse: bool) -> dict:
    """The match as GNU Backgammon has understood it, with its 2-ply cubeless analysis if asked."""
    gnubg.command("set cube use " + ("off" if analyse else "on"))
    gnubg.command('import mat "%s"' % path)
    if analyse:
        for setting in ("chequerplay eval plies 2", "chequerplay eval cubeful off", "cube off", "luck off"):
            gnubg.command("set analysis " + setting)
        gnubg.command("analyse match")
    return gnubg.match(analysis=int(analyse), boards=1, statistics=int(analyse))


def losses(path: str, plies: int) -> dict:
    """What each player's checker plays and cube decisions lose together, in units of the cube."""
    gnubg.command("set cube use on")
    gnubg.command('import mat "%s"' % path)
    for setting in ("chequerplay eval plies %d" % plies, "cubedecision eval plies %d" % plies, "luck off"):
        gnubg.command("set analysis " + setting)
    # At 4-ply its "normal" move filter, since the usual "large" one can take over 15 seconds a turn.
    for move_filter in ("0 0 8 0.16", "2 0 2 0.04"):
        gnubg.command("set analysis movefilter 4 " + move_filter)
    gnubg.command("analyse match")
    stats = gnubg.match(analysis=1, boards=0, statistics=1)["stats"]

    def total(moves: dict, cube: dict, **_: dict) -> float:
        # The cube's own "error-skill" is a mean, and not a sum.
        return moves["error-skill"] + sum(loss for name, loss in cube.items() if re.fullmatch("err-.*-skill", name))

    return {player: total(**stats[player]) for player in "XO"}


def analysis_time(path: str) -> float:
    """The CPU seconds of its usual analysis of a match: checker play, the cube and luck, at 2-ply."""
    gnubg.command("set cube use on")
    gnubg.command('import mat "%s"' % path)
    for setting in ("chequerplay eval plies 2", "cubedecision eval plies 2", "luck on"):
        gnubg.command("set analysis " + setting)
    began = time.process_time()
    gnubg.command("analyse match")
    return time.process_time() - began


def cube_equities(xgid: str, plies: int) -> dict:
    gnubg.command("set cube use on")
    gnubg.command("set xgid " + xgid)
    context = {"cubeful": 1, "plies": plies, "deterministic": 1, "noise": 0.0, "prune": 1}
    _, no_double, take, *_ = gnubg.cfevaluate(gnubg.board(), gnubg.cubeinfo(), context)
    return {"noDouble": no_double, "take": take}


def printed_by(command: str) -> str:
    """GNU Backgammon writes past Python's sys.stdout, so the file descriptor itself is redirected."""
    with tempfile.TemporaryFile("w+") as file:
        stdout = os.dup(1)
        os.dup2(file.fileno(), 1)
        gnubg.command(command)
        os.dup2(stdout, 1)
        os.close(stdout)
        file.seek(0)
        return file.read()


def roll_out_best_play(xgid: str, trials: int, turns: int) -> dict:
    """Its fastest settings that reduce variance: everything at 0-ply. With no turns, the trials are played to the end."""
    for setting in ("cube use on", "beavers 0", "output digits 5", "xgid " + xgid, "evaluation chequerplay eval plies 0"):
        gnubg.command("set " + setting)
    for setting in ("trials %d" % trials, "seed 1", "cubedecision plies 0", "truncation cubedecision plies 0"):
        gnubg.command("set rollout " + setting)
    gnubg.command("set rollout truncation chequerplay plies 0")
    gnubg.command("set rollout truncation enable " + ("on" if turns else "off"))
    gnubg.command("set rollout truncation plies %d" % max(turns, 1))
    gnubg.command("hint 1")
    gnubg.command("cmark move set rollout 1")
    began = time.process_time()
    gnubg.command("analyse rollout move")
    milliseconds = 1000 * (time.process_time() - began)
    pattern = r"Rollout +(.*?) +Eq\.: +(\S+).*?\[.*?CF +([\d.]+)\]"
    move, equity, error = re.search(pattern, printed_by("hint 100"), re.DOTALL).groups()
    return {"move": move, "equity": float(equity), "error": float(error), "milliseconds": milliseconds}


def to_sgf(path: str) -> str:
    gnubg.command("set cube use on")
    gnubg.command('import mat "%s"' % path)
    gnubg.command('save match "%s.sgf"' % path)
    with open(path + ".sgf", encoding="utf-8") as file:
        return file.read()


for setting in ("display off", "confirm save off", "confirm new off", "player 0 human", "player 1 human", "jacoby off", "cube use off", "threads 1"):
    gnubg.command("set " + setting)
gnubg.command("new game")
CUBE = gnubg.cubeinfo()

for line in sys.stdin:
    request = json.loads(line)
    calls = {call.__name__: call for call in (best_move, import_match, losses, analysis_time, cube_equities, roll_out_best_play, to_sgf)}
    answer = calls[request.pop("call")](**request)
    print("\nANSWER", json.dumps(answer), flush=True)
