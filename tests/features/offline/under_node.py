"""The very files that a browser gets, run by the worker's own script under Node."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

_SCRIPT = Path(__file__).with_name("under-node.js")


class Device:
    def __init__(self, process):
        self.process = process

    def reply(self, name, request):
        print(json.dumps([name, request]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def ask(self, name, **request):
        return _answer_in(self.reply(name, request))

    def call(self, source, *arguments):
        """Run a program there, and call its `main`. What goes in and out is JSON."""
        call = f"import json; json.dumps(main(*json.loads({json.dumps(arguments)!r})))"
        return _answer_in(self.reply("python", f"load_hank()\n{source}\n{call}"))

    def new_game(self, table_id="here", **terms):
        return {"id": table_id, "log": [], "advised": False, **self.ask("open", **terms)}


def _answer_in(reply):
    assert "answer" in reply, reply.get("failure", reply)
    return reply["answer"]


@contextmanager
def device(files, folder, locale="en"):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    command = ["node", "--experimental-vm-modules", "--no-warnings", _SCRIPT, folder, locale]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        yield Device(process)
