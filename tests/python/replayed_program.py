"""Stands in for a program with the tracer in it, by replaying tests/trace/counting_program.jsonl.

Usage: replayed_program.py STEPS [QUIRK [TEXT]]
"""

import json
import os
import signal
import socket
import sys
import time
from pathlib import Path

ONGOING = 3  # in measure/interference.hpp


def recorded_passes():
    lines = (Path(__file__).parents[1] / "trace" / "counting_program.jsonl").read_text()
    messages = list(map(json.loads, lines.splitlines()))
    return {request["sms"]: one for request, one in zip(messages[::2], messages[1::2], strict=True)}


def connect():
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(("\0" + os.environ["SMSCALE_TRACE_SOCKET"]).ljust(108, "\0"))
    return connection.makefile("rw", encoding="utf-8")


def send(channel, message):
    print(json.dumps(message), file=channel, flush=True)


def request_for(channel):
    try:
        send(channel, {"ready": True})
        return json.loads(channel.readline() or "null")
    except ConnectionError:
        return None


def main(steps, quirk="", text=""):
    if "SMSCALE_TRACE_SOCKET" not in os.environ:
        return
    print("started with", text, flush=True)
    channel, passes = connect(), recorded_passes()
    if quirk == "no-cupti":
        send(channel, {"failure": "a profile needs CUPTI", "is_the_programs": False})
        return
    for step in range(int(steps)):
        if step == 4 and quirk == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if step == 4 and quirk in ("ctrl-c", "kill"):
            time.sleep(0.5)
            os.kill(os.getppid(), signal.SIGINT if quirk == "ctrl-c" else signal.SIGKILL)
            time.sleep(60)
        if step == 1 and quirk == "worker":
            assert request_for(connect()) is None
        if not (request := request_for(channel)):
            break
        message = passes[request["sms"]]
        message["pass"]["foreign_launches"] = int(quirk == "second-gpu")
        message["pass"]["interference"] = ONGOING if step >= 4 and quirk == "disturbed" else 0
        for tally in message["pass"]["tallies"] if quirk == "name" else []:
            if tally["kernel"]["range"] == "graph":
                tally["kernel"].update(name=text, range=text)
        send(channel, message)
    print("ended")


if __name__ == "__main__":
    main(*sys.argv[1:])
