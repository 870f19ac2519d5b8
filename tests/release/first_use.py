"""Review a contract, ask about it and open the page, as an installed copy. Prints what happened.

A script, so that connections are watched from before the first import.
"""

import contextlib
import functools
import io
import json
import sys

reached = []


def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        reached.append(arguments[1][0])
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        reached.append(arguments[0])


def printed(*words):
    from assistant.cli.main import app

    with contextlib.redirect_stdout(io.StringIO()) as output:
        app([*words, "--json"], standalone_mode=False)
    return json.loads(output.getvalue())


def page():
    import httpx

    from assistant.assistant import Assistant
    from assistant.ui.address import Address
    from assistant.ui.server import serving

    with serving(Assistant(), Address(port=0)) as running:
        return httpx.get(running.url, trust_env=False, timeout=300).raise_for_status().text


def main(contract, report):
    sys.addaudithook(watch)
    import assistant.assistant as home
    from assistant.core.llm import prompt
    from assistant.review.playbook import load_playbook

    # The commands share one, so that the models load once.
    home.Assistant = functools.cache(home.Assistant)

    seen = {
        "review": printed("review", contract, "-o", report),
        "answer": printed("ask", contract, "Which law governs this agreement?"),
        "rules": len(load_playbook("nda").rules),
        "prompt": prompt("judge_conflict.txt"),
        "reached": list(reached),
        "page": page(),
        "reached with the page": reached,
    }
    ours = [m for name, m in sys.modules.items() if name.startswith(("assistant.", "retrievers."))]
    print(json.dumps(seen | {"modules": [module.__file__ for module in ours]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
