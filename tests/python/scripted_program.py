"""Stands in for a program with the tracer in it, on an H200.

Usage: scripted_program.py STEPS [QUIRK [TEXT]]
Each step launches one kernel that scales, and a cooperative grid that needs 40 SMs.
"""

import json
import os
import signal
import socket
import sys
import time
from pathlib import Path

ONGOING = 3  # in measure/interference.hpp
COOPERATIVE, GREEN_CONTEXT = 1, 2  # in trace/pass.hpp
DEVICE = json.loads((Path(__file__).parents[1] / "trace" / "h200.json").read_text())


def kernel(name, in_range):
    shape = {"grid": [8192, 1, 1], "block": [256, 1, 1], "cluster": 1, "bytes": 0}
    identity = {"shape": shape, "range": in_range, "name": name, "is_unrecorded": False}
    return {"id": identity, "registers": 16, "blocks_per_sm": 8, "overlaps": False}


def call(deal, place, whole_s, quirk):
    site = {"launch": place + 1, "before": place}
    dealt = [dict(counts) for known, counts in deal["by_site"] if known == site] if deal else []
    sms = dealt[0].get(0, 132) if dealt else 0
    cause = COOPERATIVE if place == 1 and 0 < sms < 40 else None
    return {
        "site": site,
        "position": 0,
        "repeats": 1,
        "after": 0,
        "sms": sms,
        "group": 2,
        "first_sms": [],
        "unconfined": GREEN_CONTEXT if sms and quirk == "green" else cause,
        "is_recorded_graph": False,
        "portions": [{"kernel": place, "calls": 1, "time_s": whole_s * 132 / (sms or 132)}],
    }


def pass_for(request, quirk="", text="", whole_s=1e-3):
    first = kernel("_ZN12_GLOBAL__N_19visit_smsEPi", "graph")
    return {
        "device": DEVICE,
        "kernels": [kernel(text, text) if quirk == "name" else first, kernel("together", "")],
        "calls": [call(request["deal"], 0, whole_s, quirk), call(request["deal"], 1, 1e-6, quirk)],
        "sequence": [{"kernel": 0, "count": 1}, {"kernel": 1, "count": 1}],
        "facts": [],
        "foreign_launches": int(quirk == "second-gpu"),
        "elapsed_s": whole_s,
        "rested_clock_mhz": 1980,
        "clock_mhz": 1980,
        "interference": 0,
    }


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


def signal_smscale(number):
    time.sleep(0.5)
    os.kill(os.getppid(), number)
    time.sleep(60)


def main(steps, quirk="", text=""):
    if "SMSCALE_TRACE_SOCKET" not in os.environ:
        return
    print("started with", text, flush=True)
    if quirk == "idle-parent" and (request := request_for(parent := connect())):
        send(parent, {"pass": pass_for(request, "name", "idle", 1e-6)})
    channel = connect()
    if quirk == "no-cupti":
        send(channel, {"failure": "a profile needs CUPTI", "is_the_programs": False})
        return
    for step in range(int(steps)):
        if step == 4 and quirk == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if step == 4 and quirk in ("ctrl-c", "kill"):
            signal_smscale(signal.SIGINT if quirk == "ctrl-c" else signal.SIGKILL)
        if not (request := request_for(channel)):
            break
        if step == 3 and quirk == "worker":
            assert request_for(connect()) is None
        one = pass_for(request, quirk, text)
        one["interference"] = ONGOING if step >= 4 and quirk == "disturbed" else 0
        send(channel, {"pass": one})
    if quirk == "late-ctrl-c":
        while not Path(text).exists():
            time.sleep(0.05)
        signal_smscale(signal.SIGINT)
    print("ended")


if __name__ == "__main__":
    main(*sys.argv[1:])
