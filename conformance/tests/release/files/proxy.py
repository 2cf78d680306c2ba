"""`fourteen adapter` behind another hello, with a fault or a log if asked. Other arguments are passed on to it."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from hashlib import sha256
from pathlib import Path

parser = ArgumentParser(allow_abbrev=False)
parser.add_argument("hello", type=Path, help="a JSON file with the rule sets to declare")
parser.add_argument("--never-offer", metavar="ACTION", help="leave this action out of what is legal")
parser.add_argument("--wrong-target", metavar="DIGEST", help="misstate the target, in reply to this one request")
parser.add_argument("--log", type=Path, help="add each request to this file, with its digest")
flags, rest = parser.parse_known_args()


def digest(request):
    fields = {name: value for name, value in request.items() if name != "id"}
    return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:12]


def altered(request, reply):
    if request["op"] == "hello":
        return reply | {"name": "proxy", "version": "1", "rulesets": json.loads(flags.hello.read_bytes())}
    if flags.log:
        with flags.log.open("a") as log:
            print(json.dumps([digest(request), request]), file=log)
    for state in reply.get("states", ()):
        for actions in state.get("legal", {}).values():
            if flags.never_offer in actions:
                actions.remove(flags.never_offer)
    if flags.wrong_target and flags.wrong_target == digest(request):
        reply["states"][0]["target"] += 1
    return reply


with subprocess.Popen(["fourteen", "adapter", *rest], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as adapter:
    for line in sys.stdin.buffer:
        adapter.stdin.write(line)
        adapter.stdin.flush()
        print(json.dumps(altered(json.loads(line), json.loads(adapter.stdout.readline()))), flush=True)
